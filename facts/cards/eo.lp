% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Éomer, King of Rohan").
legal("Éomer, King of Rohan").
printed_size("Éomer, King of Rohan",2,2).
mana_value("Éomer, King of Rohan",5).
cost_symbol("Éomer, King of Rohan",1,r).
cost_symbol("Éomer, King of Rohan",2,w).
identity("Éomer, King of Rohan",w).
identity("Éomer, King of Rohan",r).
printed("Éomer, King of Rohan",supertype(legendary)).
printed("Éomer, King of Rohan",type(creature)).
printed("Éomer, King of Rohan",subtype(creature,"Human")).
printed("Éomer, King of Rohan",subtype(creature,"Noble")).
printed("Éomer, King of Rohan",color(w)).
printed("Éomer, King of Rohan",color(r)).
printed("Éomer, King of Rohan",keyword("double strike")).
printed("Éomer, King of Rohan",ability(("Éomer, King of Rohan",1))).
ability(("Éomer, King of Rohan",1),static).
on_entering(("Éomer, King of Rohan",1)).
instruction(("Éomer, King of Rohan",1),1,self,put("+1/+1",count(filter(except(except(battlefield(you),self),self),subtype(creature,"Human"))))).
printed("Éomer, King of Rohan",ability(("Éomer, King of Rohan",2))).
ability(("Éomer, King of Rohan",2),triggered).
targeted(("Éomer, King of Rohan",2)).
triggers(("Éomer, King of Rohan",2),enters(filter(self,anything))).
target(("Éomer, King of Rohan",2),1,1,1,player(everyone)).
target(("Éomer, King of Rohan",2),2,1,1,any).
instruction(("Éomer, King of Rohan",2),1,game,might(life)).
instruction(("Éomer, King of Rohan",2),2,slot(2),damage(total(power,filter(self,anything)))).

card("Éomer, Marshal of Rohan").
legal("Éomer, Marshal of Rohan").
printed_size("Éomer, Marshal of Rohan",4,4).
mana_value("Éomer, Marshal of Rohan",4).
cost_symbol("Éomer, Marshal of Rohan",1,r).
cost_symbol("Éomer, Marshal of Rohan",2,r).
identity("Éomer, Marshal of Rohan",r).
printed("Éomer, Marshal of Rohan",supertype(legendary)).
printed("Éomer, Marshal of Rohan",type(creature)).
printed("Éomer, Marshal of Rohan",subtype(creature,"Human")).
printed("Éomer, Marshal of Rohan",subtype(creature,"Knight")).
printed("Éomer, Marshal of Rohan",color(r)).
printed("Éomer, Marshal of Rohan",keyword("haste")).
printed("Éomer, Marshal of Rohan",ability(("Éomer, Marshal of Rohan",1))).
ability(("Éomer, Marshal of Rohan",1),triggered).
may_trigger(("Éomer, Marshal of Rohan",1),leaves(filter(only(except(battlefield(you),self),attacking),both(supertype(legendary),type(creature))))).
instruction(("Éomer, Marshal of Rohan",1),1,each(filter(battlefield(you),type(creature))),untap).
instruction(("Éomer, Marshal of Rohan",1),2,self,might(traits)).
instruction(("Éomer, Marshal of Rohan",1),2,self,might(size)).
instruction(("Éomer, Marshal of Rohan",1),2,self,might(presence)).
instruction(("Éomer, Marshal of Rohan",1),2,self,might(counters)).

card("Éomer of the Riddermark").
legal("Éomer of the Riddermark").
printed_size("Éomer of the Riddermark",5,4).
mana_value("Éomer of the Riddermark",5).
cost_symbol("Éomer of the Riddermark",1,r).
identity("Éomer of the Riddermark",r).
printed("Éomer of the Riddermark",supertype(legendary)).
printed("Éomer of the Riddermark",type(creature)).
printed("Éomer of the Riddermark",subtype(creature,"Human")).
printed("Éomer of the Riddermark",subtype(creature,"Knight")).
printed("Éomer of the Riddermark",color(r)).
printed("Éomer of the Riddermark",keyword("haste")).
printed("Éomer of the Riddermark",ability(("Éomer of the Riddermark",1))).
ability(("Éomer of the Riddermark",1),triggered).

card("Eon Frolicker").
legal("Eon Frolicker").
printed_size("Eon Frolicker",5,5).
mana_value("Eon Frolicker",4).
cost_symbol("Eon Frolicker",1,u).
cost_symbol("Eon Frolicker",2,u).
identity("Eon Frolicker",u).
printed("Eon Frolicker",type(creature)).
printed("Eon Frolicker",subtype(creature,"Elemental")).
printed("Eon Frolicker",subtype(creature,"Otter")).
printed("Eon Frolicker",color(u)).
printed("Eon Frolicker",keyword("flying")).
printed("Eon Frolicker",ability(("Eon Frolicker",1))).
ability(("Eon Frolicker",1),triggered).
targeted(("Eon Frolicker",1)).
lasting(("Eon Frolicker",1)).
continuous(("Eon Frolicker",1),1,filter(battlefield(you),type(planeswalker)),always).
change(("Eon Frolicker",1),1,add(keyword("protection from that player"))).
triggers(("Eon Frolicker",1),enters(filter(self,anything))).
triggers_if(("Eon Frolicker",1),exists(filter(only(self,mark("cast")),anything))).
target(("Eon Frolicker",1),1,1,1,player(opponents)).
instruction(("Eon Frolicker",1),1,all,might(traits)).
instruction(("Eon Frolicker",1),1,players(you),might(traits)).
shield(keyword("protection from that player"),protection,unknown).

card("Eon Hub").
legal("Eon Hub").
mana_value("Eon Hub",5).
printed("Eon Hub",type(artifact)).
printed("Eon Hub",ability(("Eon Hub",1))).
ability(("Eon Hub",1),static).

card("Éowyn, Fearless Knight").
legal("Éowyn, Fearless Knight").
printed_size("Éowyn, Fearless Knight",3,4).
mana_value("Éowyn, Fearless Knight",4).
cost_symbol("Éowyn, Fearless Knight",1,r).
cost_symbol("Éowyn, Fearless Knight",2,w).
identity("Éowyn, Fearless Knight",w).
identity("Éowyn, Fearless Knight",r).
printed("Éowyn, Fearless Knight",supertype(legendary)).
printed("Éowyn, Fearless Knight",type(creature)).
printed("Éowyn, Fearless Knight",subtype(creature,"Human")).
printed("Éowyn, Fearless Knight",subtype(creature,"Knight")).
printed("Éowyn, Fearless Knight",color(w)).
printed("Éowyn, Fearless Knight",color(r)).
printed("Éowyn, Fearless Knight",keyword("haste")).
printed("Éowyn, Fearless Knight",ability(("Éowyn, Fearless Knight",1))).
ability(("Éowyn, Fearless Knight",1),triggered).
targeted(("Éowyn, Fearless Knight",1)).
lasting(("Éowyn, Fearless Knight",1)).
continuous(("Éowyn, Fearless Knight",1),1,filter(battlefield(you),both(supertype(legendary),type(creature))),always).
change(("Éowyn, Fearless Knight",1),1,add(keyword("protection from each of that creature's colors"))).
triggers(("Éowyn, Fearless Knight",1),enters(filter(self,anything))).
target(("Éowyn, Fearless Knight",1),1,1,1,roughly(permanent(filter(battlefield(opponents),type(creature))))).
instruction(("Éowyn, Fearless Knight",1),1,slot(1),move(exile)).
instruction(("Éowyn, Fearless Knight",1),2,all,might(brief(traits))).
shield(keyword("protection from each of that creature's colors"),protection,unknown).

card("Éowyn, Lady of Rohan").
legal("Éowyn, Lady of Rohan").
printed_size("Éowyn, Lady of Rohan",2,4).
mana_value("Éowyn, Lady of Rohan",3).
cost_symbol("Éowyn, Lady of Rohan",1,w).
identity("Éowyn, Lady of Rohan",w).
printed("Éowyn, Lady of Rohan",supertype(legendary)).
printed("Éowyn, Lady of Rohan",type(creature)).
printed("Éowyn, Lady of Rohan",subtype(creature,"Human")).
printed("Éowyn, Lady of Rohan",subtype(creature,"Noble")).
printed("Éowyn, Lady of Rohan",color(w)).
printed("Éowyn, Lady of Rohan",ability(("Éowyn, Lady of Rohan",1))).
ability(("Éowyn, Lady of Rohan",1),triggered).
targeted(("Éowyn, Lady of Rohan",1)).
lasting(("Éowyn, Lady of Rohan",1)).
unmodelled(("Éowyn, Lady of Rohan",1),keyword("first strike"),filter(target,anything)).
unmodelled(("Éowyn, Lady of Rohan",1),keyword("vigilance"),filter(target,anything)).
may_trigger(("Éowyn, Lady of Rohan",1),turn_ends(you)).
target(("Éowyn, Lady of Rohan",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Éowyn, Lady of Rohan",1),1,slot(1),might(brief(traits))).
printed("Éowyn, Lady of Rohan",ability(("Éowyn, Lady of Rohan",2))).
ability(("Éowyn, Lady of Rohan",2),static).

card("Éowyn, Shieldmaiden").
legal("Éowyn, Shieldmaiden").
printed_size("Éowyn, Shieldmaiden",5,4).
mana_value("Éowyn, Shieldmaiden",5).
cost_symbol("Éowyn, Shieldmaiden",1,u).
cost_symbol("Éowyn, Shieldmaiden",2,r).
cost_symbol("Éowyn, Shieldmaiden",3,w).
identity("Éowyn, Shieldmaiden",w).
identity("Éowyn, Shieldmaiden",u).
identity("Éowyn, Shieldmaiden",r).
printed("Éowyn, Shieldmaiden",supertype(legendary)).
printed("Éowyn, Shieldmaiden",type(creature)).
printed("Éowyn, Shieldmaiden",subtype(creature,"Human")).
printed("Éowyn, Shieldmaiden",subtype(creature,"Knight")).
printed("Éowyn, Shieldmaiden",color(w)).
printed("Éowyn, Shieldmaiden",color(u)).
printed("Éowyn, Shieldmaiden",color(r)).
printed("Éowyn, Shieldmaiden",keyword("first strike")).
printed("Éowyn, Shieldmaiden",ability(("Éowyn, Shieldmaiden",1))).
ability(("Éowyn, Shieldmaiden",1),triggered).
may_trigger(("Éowyn, Shieldmaiden",1),turn_ends(you)).
triggers_if(("Éowyn, Shieldmaiden",1),unknown).
instruction(("Éowyn, Shieldmaiden",1),1,game,might(newcomers)).
instruction(("Éowyn, Shieldmaiden",1),2,game,draw).
guard(("Éowyn, Shieldmaiden",1),2,only_if(at_least(count(filter(battlefield(you),subtype(creature,"Human"))),6))).

card("EPF Point Squad").
printed_size("EPF Point Squad",2,1).
mana_value("EPF Point Squad",3).
cost_symbol("EPF Point Squad",1,r).
cost_symbol("EPF Point Squad",1,w).
cost_symbol("EPF Point Squad",2,r).
cost_symbol("EPF Point Squad",2,w).
identity("EPF Point Squad",w).
identity("EPF Point Squad",r).
printed("EPF Point Squad",type(creature)).
printed("EPF Point Squad",subtype(creature,"Human")).
printed("EPF Point Squad",subtype(creature,"Soldier")).
printed("EPF Point Squad",color(w)).
printed("EPF Point Squad",color(r)).
printed("EPF Point Squad",ability(("EPF Point Squad",1))).
ability(("EPF Point Squad",1),triggered).
triggers(("EPF Point Squad",1),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(("EPF Point Squad",1),1,self,put("+1/+1",1)).

card("Ephara, Ever-Sheltering").
legal("Ephara, Ever-Sheltering").
printed_size("Ephara, Ever-Sheltering",4,4).
mana_value("Ephara, Ever-Sheltering",3).
costless("Ephara, Ever-Sheltering").
identity("Ephara, Ever-Sheltering",w).
identity("Ephara, Ever-Sheltering",u).
printed("Ephara, Ever-Sheltering",supertype(legendary)).
printed("Ephara, Ever-Sheltering",type(enchantment)).
printed("Ephara, Ever-Sheltering",type(creature)).
printed("Ephara, Ever-Sheltering",subtype(creature,"God")).
printed("Ephara, Ever-Sheltering",color(w)).
printed("Ephara, Ever-Sheltering",color(u)).
printed("Ephara, Ever-Sheltering",ability(("Ephara, Ever-Sheltering",1))).
ability(("Ephara, Ever-Sheltering",1),static).
continuous(("Ephara, Ever-Sheltering",1),1,filter(self,anything),at_least(count(filter(except(battlefield(you),self),type(enchantment))),3)).
change(("Ephara, Ever-Sheltering",1),1,add(keyword("lifelink"))).
change(("Ephara, Ever-Sheltering",1),1,add(keyword("indestructible"))).
printed("Ephara, Ever-Sheltering",ability(("Ephara, Ever-Sheltering",2))).
ability(("Ephara, Ever-Sheltering",2),triggered).
triggers(("Ephara, Ever-Sheltering",2),enters(filter(except(battlefield(you),self),type(enchantment)))).
instruction(("Ephara, Ever-Sheltering",2),1,game,draw).
face_of("Ephara, Ever-Sheltering","Invasion of Theros // Ephara, Ever-Sheltering",2).

card("Ephara, God of the Polis").
legal("Ephara, God of the Polis").
printed_size("Ephara, God of the Polis",6,5).
mana_value("Ephara, God of the Polis",4).
cost_symbol("Ephara, God of the Polis",1,w).
cost_symbol("Ephara, God of the Polis",2,u).
identity("Ephara, God of the Polis",w).
identity("Ephara, God of the Polis",u).
printed("Ephara, God of the Polis",supertype(legendary)).
printed("Ephara, God of the Polis",type(enchantment)).
printed("Ephara, God of the Polis",type(creature)).
printed("Ephara, God of the Polis",subtype(creature,"God")).
printed("Ephara, God of the Polis",color(w)).
printed("Ephara, God of the Polis",color(u)).
printed("Ephara, God of the Polis",keyword("indestructible")).
printed("Ephara, God of the Polis",ability(("Ephara, God of the Polis",1))).
ability(("Ephara, God of the Polis",1),static).
continuous(("Ephara, God of the Polis",1),1,filter(self,anything),non(at_least(sum(total(symbols(or(w,u)),filter(battlefield(you),anything)),devotion_bonus),7))).
change(("Ephara, God of the Polis",1),1,remove(type(creature))).
printed("Ephara, God of the Polis",ability(("Ephara, God of the Polis",2))).
ability(("Ephara, God of the Polis",2),triggered).
may_trigger(("Ephara, God of the Polis",2),turn_begins(everyone)).
triggers_if(("Ephara, God of the Polis",2),unknown).
instruction(("Ephara, God of the Polis",2),1,game,draw).

card("Ephara's Dispersal").
legal("Ephara's Dispersal").
mana_value("Ephara's Dispersal",3).
cost_symbol("Ephara's Dispersal",1,u).
identity("Ephara's Dispersal",u).
printed("Ephara's Dispersal",type(instant)).
printed("Ephara's Dispersal",color(u)).
printed("Ephara's Dispersal",ability(("Ephara's Dispersal",1))).
ability(("Ephara's Dispersal",1),spell).
targeted(("Ephara's Dispersal",1)).
target(("Ephara's Dispersal",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ephara's Dispersal",1),1,slot(1),move(bounce)).
instruction(("Ephara's Dispersal",1),2,game,might(cards)).

card("Ephara's Enlightenment").
legal("Ephara's Enlightenment").
mana_value("Ephara's Enlightenment",3).
cost_symbol("Ephara's Enlightenment",1,w).
cost_symbol("Ephara's Enlightenment",2,u).
identity("Ephara's Enlightenment",w).
identity("Ephara's Enlightenment",u).
printed("Ephara's Enlightenment",type(enchantment)).
printed("Ephara's Enlightenment",subtype(enchantment,"Aura")).
printed("Ephara's Enlightenment",color(w)).
printed("Ephara's Enlightenment",color(u)).
printed("Ephara's Enlightenment",keyword("enchant")).
printed("Ephara's Enlightenment",ability(("Ephara's Enlightenment",1))).
ability(("Ephara's Enlightenment",1),static).
enchants(("Ephara's Enlightenment",1)).
target(("Ephara's Enlightenment",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Ephara's Enlightenment",ability(("Ephara's Enlightenment",2))).
ability(("Ephara's Enlightenment",2),triggered).
triggers(("Ephara's Enlightenment",2),enters(filter(self,anything))).
instruction(("Ephara's Enlightenment",2),1,each(filter(attached,anything)),put("+1/+1",1)).
printed("Ephara's Enlightenment",ability(("Ephara's Enlightenment",3))).
ability(("Ephara's Enlightenment",3),static).
continuous(("Ephara's Enlightenment",3),1,filter(attached,anything),always).
change(("Ephara's Enlightenment",3),1,add(keyword("flying"))).
printed("Ephara's Enlightenment",ability(("Ephara's Enlightenment",4))).
ability(("Ephara's Enlightenment",4),triggered).
triggers(("Ephara's Enlightenment",4),enters(filter(battlefield(you),type(creature)))).
instruction(("Ephara's Enlightenment",4),1,self,might(presence)).
instruction(("Ephara's Enlightenment",4),1,game,might(cards)).

card("Ephara's Radiance").
legal("Ephara's Radiance").
mana_value("Ephara's Radiance",1).
cost_symbol("Ephara's Radiance",1,w).
identity("Ephara's Radiance",w).
printed("Ephara's Radiance",type(enchantment)).
printed("Ephara's Radiance",subtype(enchantment,"Aura")).
printed("Ephara's Radiance",color(w)).
printed("Ephara's Radiance",keyword("enchant")).
printed("Ephara's Radiance",ability(("Ephara's Radiance",1))).
ability(("Ephara's Radiance",1),static).
enchants(("Ephara's Radiance",1)).
target(("Ephara's Radiance",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Ephara's Radiance",ability(("Ephara's Radiance",2))).
ability(("Ephara's Radiance",2),static).
ability(("Ephara's Radiance",3),activated).
tap_cost(("Ephara's Radiance",3)).
instruction(("Ephara's Radiance",3),1,players(you),gain_life(3)).
continuous(("Ephara's Radiance",2),1,filter(attached,anything),always).
change(("Ephara's Radiance",2),1,add(ability(("Ephara's Radiance",3)))).

card("Ephara's Warden").
legal("Ephara's Warden").
printed_size("Ephara's Warden",1,2).
mana_value("Ephara's Warden",4).
cost_symbol("Ephara's Warden",1,w).
identity("Ephara's Warden",w).
printed("Ephara's Warden",type(creature)).
printed("Ephara's Warden",subtype(creature,"Human")).
printed("Ephara's Warden",subtype(creature,"Cleric")).
printed("Ephara's Warden",color(w)).
printed("Ephara's Warden",ability(("Ephara's Warden",1))).
ability(("Ephara's Warden",1),activated).
tap_cost(("Ephara's Warden",1)).
targeted(("Ephara's Warden",1)).
target(("Ephara's Warden",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),non(at_least(power,4)))))).
instruction(("Ephara's Warden",1),1,slot(1),tap).

card("Ephemeral Shields").
legal("Ephemeral Shields").
mana_value("Ephemeral Shields",2).
cost_symbol("Ephemeral Shields",1,w).
identity("Ephemeral Shields",w).
printed("Ephemeral Shields",type(instant)).
printed("Ephemeral Shields",color(w)).
printed("Ephemeral Shields",keyword("convoke")).
printed("Ephemeral Shields",ability(("Ephemeral Shields",1))).
ability(("Ephemeral Shields",1),spell).
targeted(("Ephemeral Shields",1)).
lasting(("Ephemeral Shields",1)).
continuous(("Ephemeral Shields",1),1,filter(target,anything),always).
change(("Ephemeral Shields",1),1,add(keyword("indestructible"))).
target(("Ephemeral Shields",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ephemeral Shields",1),1,slot(1),grant("indestructible")).

card("Ephemerate").
legal("Ephemerate").
mana_value("Ephemerate",1).
cost_symbol("Ephemerate",1,w).
identity("Ephemerate",w).
printed("Ephemerate",type(instant)).
printed("Ephemerate",color(w)).
printed("Ephemerate",keyword("rebound")).
printed("Ephemerate",ability(("Ephemerate",1))).
ability(("Ephemerate",1),spell).
targeted(("Ephemerate",1)).
target(("Ephemerate",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Ephemerate",1),1,future,might(anything)).

card("Ephemeron").
legal("Ephemeron").
printed_size("Ephemeron",4,4).
mana_value("Ephemeron",6).
cost_symbol("Ephemeron",1,u).
cost_symbol("Ephemeron",2,u).
identity("Ephemeron",u).
printed("Ephemeron",type(creature)).
printed("Ephemeron",subtype(creature,"Illusion")).
printed("Ephemeron",color(u)).
printed("Ephemeron",keyword("flying")).
printed("Ephemeron",ability(("Ephemeron",1))).
ability(("Ephemeron",1),activated).
cost(("Ephemeron",1),give(discard,1,filter(hand(you),anything))).
instruction(("Ephemeron",1),1,self,move(bounce)).

card("Epic Confrontation").
legal("Epic Confrontation").
mana_value("Epic Confrontation",2).
cost_symbol("Epic Confrontation",1,g).
identity("Epic Confrontation",g).
printed("Epic Confrontation",type(sorcery)).
printed("Epic Confrontation",color(g)).
printed("Epic Confrontation",ability(("Epic Confrontation",1))).
ability(("Epic Confrontation",1),spell).
targeted(("Epic Confrontation",1)).
lasting(("Epic Confrontation",1)).
continuous(("Epic Confrontation",1),1,filter(target,anything),always).
change(("Epic Confrontation",1),1,boost(1,2)).
target(("Epic Confrontation",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Epic Confrontation",1),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Epic Confrontation",1),1,slot(1),boost(1,2)).
instruction(("Epic Confrontation",1),2,slot(2),might(presence)).
instruction(("Epic Confrontation",1),2,slot(1),might(presence)).
instruction(("Epic Confrontation",1),2,game,might(cards)).

card("Epic Downfall").
legal("Epic Downfall").
mana_value("Epic Downfall",2).
cost_symbol("Epic Downfall",1,b).
identity("Epic Downfall",b).
printed("Epic Downfall",type(sorcery)).
printed("Epic Downfall",color(b)).
printed("Epic Downfall",ability(("Epic Downfall",1))).
ability(("Epic Downfall",1),spell).
targeted(("Epic Downfall",1)).
target(("Epic Downfall",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),at_least(mana_value,3))))).
instruction(("Epic Downfall",1),1,slot(1),move(exile)).

card("Epic Experiment").
legal("Epic Experiment").
mana_value("Epic Experiment",2).
cost_symbol("Epic Experiment",1,u).
cost_symbol("Epic Experiment",2,r).
identity("Epic Experiment",u).
identity("Epic Experiment",r).
printed("Epic Experiment",type(sorcery)).
printed("Epic Experiment",color(u)).
printed("Epic Experiment",color(r)).
printed("Epic Experiment",ability(("Epic Experiment",1))).
ability(("Epic Experiment",1),spell).
instruction(("Epic Experiment",1),1,game,might(cards)).
x_symbols("Epic Experiment",1).

card("Epic Fight").
mana_value("Epic Fight",3).
cost_symbol("Epic Fight",1,g).
identity("Epic Fight",g).
printed("Epic Fight",type(sorcery)).
printed("Epic Fight",color(g)).
printed("Epic Fight",ability(("Epic Fight",1))).
ability(("Epic Fight",1),spell).
targeted(("Epic Fight",1)).
lasting(("Epic Fight",1)).
unmodelled(("Epic Fight",1),size,filter(target,anything)).
target(("Epic Fight",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target(("Epic Fight",1),1,0,many,permanent(filter(battlefield(you),type(creature)))).
target(("Epic Fight",1),1,0,many,permanent(filter(battlefield(opponents),type(creature)))).
target_limit(("Epic Fight",1),1,uncounted).
instruction(("Epic Fight",1),1,slot(1),might(brief(size))).
instruction(("Epic Fight",1),1,slot(1),might(presence)).
instruction(("Epic Fight",1),1,game,might(cards)).

card("Epic Proportions").
legal("Epic Proportions").
mana_value("Epic Proportions",6).
cost_symbol("Epic Proportions",1,g).
cost_symbol("Epic Proportions",2,g).
identity("Epic Proportions",g).
printed("Epic Proportions",type(enchantment)).
printed("Epic Proportions",subtype(enchantment,"Aura")).
printed("Epic Proportions",color(g)).
printed("Epic Proportions",keyword("flash")).
printed("Epic Proportions",keyword("enchant")).
printed("Epic Proportions",ability(("Epic Proportions",1))).
ability(("Epic Proportions",1),static).
enchants(("Epic Proportions",1)).
target(("Epic Proportions",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Epic Proportions",ability(("Epic Proportions",2))).
ability(("Epic Proportions",2),static).
continuous(("Epic Proportions",2),1,filter(attached,anything),always).
change(("Epic Proportions",2),1,boost(5,5)).
change(("Epic Proportions",2),1,add(keyword("trample"))).

card("Epic Struggle").
legal("Epic Struggle").
mana_value("Epic Struggle",4).
cost_symbol("Epic Struggle",1,g).
cost_symbol("Epic Struggle",2,g).
identity("Epic Struggle",g).
printed("Epic Struggle",type(enchantment)).
printed("Epic Struggle",color(g)).
printed("Epic Struggle",ability(("Epic Struggle",1))).
ability(("Epic Struggle",1),triggered).
may_trigger(("Epic Struggle",1),turn_begins(you)).
triggers_if(("Epic Struggle",1),at_least(count(filter(battlefield(you),type(creature))),20)).
instruction(("Epic Struggle",1),1,game,might(rules)).

card("Epicenter").
legal("Epicenter").
mana_value("Epicenter",5).
cost_symbol("Epicenter",1,r).
identity("Epicenter",r).
printed("Epicenter",type(sorcery)).
printed("Epicenter",color(r)).
printed("Epicenter",ability(("Epicenter",1))).
ability(("Epicenter",1),spell).
targeted(("Epicenter",1)).
target(("Epicenter",1),1,1,1,player(everyone)).
instruction(("Epicenter",1),1,each(filter(battlefield(everyone),type(land))),might(presence)).
instruction(("Epicenter",1),1,game,might(cards)).
instruction(("Epicenter",1),1,all,might(presence)).

card("Epicure of Blood").
legal("Epicure of Blood").
printed_size("Epicure of Blood",4,4).
mana_value("Epicure of Blood",5).
cost_symbol("Epicure of Blood",1,b).
identity("Epicure of Blood",b).
printed("Epicure of Blood",type(creature)).
printed("Epicure of Blood",subtype(creature,"Vampire")).
printed("Epicure of Blood",color(b)).
printed("Epicure of Blood",ability(("Epicure of Blood",1))).
ability(("Epicure of Blood",1),triggered).
may_trigger(("Epicure of Blood",1),life).
instruction(("Epicure of Blood",1),1,players(opponents),lose_life(1)).

card("Epiphany at the Drownyard").
legal("Epiphany at the Drownyard").
mana_value("Epiphany at the Drownyard",1).
cost_symbol("Epiphany at the Drownyard",1,u).
identity("Epiphany at the Drownyard",u).
printed("Epiphany at the Drownyard",type(instant)).
printed("Epiphany at the Drownyard",color(u)).
printed("Epiphany at the Drownyard",ability(("Epiphany at the Drownyard",1))).
ability(("Epiphany at the Drownyard",1),spell).
instruction(("Epiphany at the Drownyard",1),1,game,might(cards)).
x_symbols("Epiphany at the Drownyard",1).

card("Epiphany Storm").
legal("Epiphany Storm").
mana_value("Epiphany Storm",1).
cost_symbol("Epiphany Storm",1,r).
identity("Epiphany Storm",r).
printed("Epiphany Storm",type(enchantment)).
printed("Epiphany Storm",subtype(enchantment,"Aura")).
printed("Epiphany Storm",color(r)).
printed("Epiphany Storm",keyword("enchant")).
printed("Epiphany Storm",ability(("Epiphany Storm",1))).
ability(("Epiphany Storm",1),static).
enchants(("Epiphany Storm",1)).
target(("Epiphany Storm",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Epiphany Storm",ability(("Epiphany Storm",2))).
ability(("Epiphany Storm",2),static).
ability(("Epiphany Storm",3),activated).
tap_cost(("Epiphany Storm",3)).
cost(("Epiphany Storm",3),give(discard,1,filter(hand(you),anything))).
instruction(("Epiphany Storm",3),1,game,draw).
continuous(("Epiphany Storm",2),1,filter(attached,anything),always).
change(("Epiphany Storm",2),1,add(ability(("Epiphany Storm",3)))).

card("Epistolary Librarian").
legal("Epistolary Librarian").
printed_size("Epistolary Librarian",3,4).
mana_value("Epistolary Librarian",4).
cost_symbol("Epistolary Librarian",1,w).
cost_symbol("Epistolary Librarian",2,u).
identity("Epistolary Librarian",w).
identity("Epistolary Librarian",u).
printed("Epistolary Librarian",type(creature)).
printed("Epistolary Librarian",subtype(creature,"Astartes")).
printed("Epistolary Librarian",subtype(creature,"Wizard")).
printed("Epistolary Librarian",color(w)).
printed("Epistolary Librarian",color(u)).
printed("Epistolary Librarian",ability(("Epistolary Librarian",1))).
ability(("Epistolary Librarian",1),triggered).

card("Epitaph Golem").
legal("Epitaph Golem").
printed_size("Epitaph Golem",3,5).
mana_value("Epitaph Golem",5).
printed("Epitaph Golem",type(artifact)).
printed("Epitaph Golem",type(creature)).
printed("Epitaph Golem",subtype(creature,"Golem")).
printed("Epitaph Golem",ability(("Epitaph Golem",1))).
ability(("Epitaph Golem",1),activated).
targeted(("Epitaph Golem",1)).
target(("Epitaph Golem",1),1,1,1,card(filter(graveyard(you),anything))).
instruction(("Epitaph Golem",1),1,slot(1),might(presence)).
instruction(("Epitaph Golem",1),1,game,might(cards)).

card("Epochrasite").
legal("Epochrasite").
printed_size("Epochrasite",1,1).
mana_value("Epochrasite",2).
printed("Epochrasite",type(artifact)).
printed("Epochrasite",type(creature)).
printed("Epochrasite",subtype(creature,"Construct")).
printed("Epochrasite",ability(("Epochrasite",1))).
ability(("Epochrasite",1),static).
on_entering(("Epochrasite",1)).
instruction(("Epochrasite",1),1,self,put("+1/+1",3)).
guard(("Epochrasite",1),1,only_if(unknown)).
printed("Epochrasite",ability(("Epochrasite",2))).
ability(("Epochrasite",2),triggered).
lasting(("Epochrasite",2)).
continuous(("Epochrasite",2),1,filter(target,anything),always).
change(("Epochrasite",2),1,add(keyword("suspend"))).
triggers(("Epochrasite",2),dies(filter(self,anything))).
instruction(("Epochrasite",2),1,self,might(counters)).
instruction(("Epochrasite",2),1,self,might(presence)).
instruction(("Epochrasite",2),1,game,might(cards)).
instruction(("Epochrasite",2),1,self,might(traits)).

card("Equal Treatment").
legal("Equal Treatment").
mana_value("Equal Treatment",2).
cost_symbol("Equal Treatment",1,w).
identity("Equal Treatment",w).
printed("Equal Treatment",type(instant)).
printed("Equal Treatment",color(w)).
printed("Equal Treatment",ability(("Equal Treatment",1))).
ability(("Equal Treatment",1),spell).
instruction(("Equal Treatment",1),1,self,might(damage)).
instruction(("Equal Treatment",1),1,game,might(life)).
instruction(("Equal Treatment",1),1,game,might(cards)).

card("Equestrian Skill").
legal("Equestrian Skill").
mana_value("Equestrian Skill",4).
cost_symbol("Equestrian Skill",1,g).
identity("Equestrian Skill",g).
printed("Equestrian Skill",type(enchantment)).
printed("Equestrian Skill",subtype(enchantment,"Aura")).
printed("Equestrian Skill",color(g)).
printed("Equestrian Skill",keyword("enchant")).
printed("Equestrian Skill",ability(("Equestrian Skill",1))).
ability(("Equestrian Skill",1),static).
enchants(("Equestrian Skill",1)).
target(("Equestrian Skill",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Equestrian Skill",ability(("Equestrian Skill",2))).
ability(("Equestrian Skill",2),static).
continuous(("Equestrian Skill",2),1,filter(attached,anything),always).
change(("Equestrian Skill",2),1,boost(3,3)).
printed("Equestrian Skill",ability(("Equestrian Skill",3))).
ability(("Equestrian Skill",3),static).
continuous(("Equestrian Skill",3),1,filter(attached,anything),exists(filter(attached,subtype(creature,"Human")))).
change(("Equestrian Skill",3),1,add(keyword("trample"))).

card("Equilibrium").
legal("Equilibrium").
mana_value("Equilibrium",3).
cost_symbol("Equilibrium",1,u).
cost_symbol("Equilibrium",2,u).
identity("Equilibrium",u).
printed("Equilibrium",type(enchantment)).
printed("Equilibrium",color(u)).
printed("Equilibrium",ability(("Equilibrium",1))).
ability(("Equilibrium",1),triggered).
targeted(("Equilibrium",1)).
triggers(("Equilibrium",1),cast(you,filter(self,type(creature)))).
target(("Equilibrium",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Equilibrium",1),1,slot(1),might(presence)).
instruction(("Equilibrium",1),1,game,might(cards)).

card("Equilibrium Adept").
legal("Equilibrium Adept").
printed_size("Equilibrium Adept",2,4).
mana_value("Equilibrium Adept",4).
cost_symbol("Equilibrium Adept",1,r).
identity("Equilibrium Adept",r).
printed("Equilibrium Adept",type(creature)).
printed("Equilibrium Adept",subtype(creature,"Dog")).
printed("Equilibrium Adept",subtype(creature,"Monk")).
printed("Equilibrium Adept",color(r)).
printed("Equilibrium Adept",ability(("Equilibrium Adept",1))).
ability(("Equilibrium Adept",1),triggered).
triggers(("Equilibrium Adept",1),enters(filter(self,anything))).
instruction(("Equilibrium Adept",1),1,game,might(cards)).
printed("Equilibrium Adept",ability(("Equilibrium Adept",2))).
ability(("Equilibrium Adept",2),triggered).
lasting(("Equilibrium Adept",2)).
on_source(("Equilibrium Adept",2)).
continuous(("Equilibrium Adept",2),1,filter(target,anything),always).
change(("Equilibrium Adept",2),1,add(keyword("double strike"))).
may_trigger(("Equilibrium Adept",2),cast(you,filter(self,anything))).
instruction(("Equilibrium Adept",2),1,self,grant("double strike")).

card("Equinox").
legal("Equinox").
mana_value("Equinox",1).
cost_symbol("Equinox",1,w).
identity("Equinox",w).
printed("Equinox",type(enchantment)).
printed("Equinox",subtype(enchantment,"Aura")).
printed("Equinox",color(w)).
printed("Equinox",keyword("enchant")).
printed("Equinox",ability(("Equinox",1))).
ability(("Equinox",1),static).
enchants(("Equinox",1)).
target(("Equinox",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
printed("Equinox",ability(("Equinox",2))).
ability(("Equinox",2),static).
ability(("Equinox",3),activated).
tap_cost(("Equinox",3)).
targeted(("Equinox",3)).
target(("Equinox",3),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Equinox",3),1,future,might(presence)).
instruction(("Equinox",3),1,game,might(cards)).
instruction(("Equinox",3),1,future,might(stack)).
continuous(("Equinox",2),1,filter(attached,anything),always).
change(("Equinox",2),1,add(ability(("Equinox",3)))).

card("Equipoise").
legal("Equipoise").
mana_value("Equipoise",3).
cost_symbol("Equipoise",1,w).
identity("Equipoise",w).
printed("Equipoise",type(enchantment)).
printed("Equipoise",color(w)).
printed("Equipoise",ability(("Equipoise",1))).
ability(("Equipoise",1),triggered).
targeted(("Equipoise",1)).
may_trigger(("Equipoise",1),turn_begins(you)).
target(("Equipoise",1),1,1,1,unknown).
instruction(("Equipoise",1),1,future,might(anything)).

card("Era of Enlightenment").
legal("Era of Enlightenment").
mana_value("Era of Enlightenment",2).
cost_symbol("Era of Enlightenment",1,w).
identity("Era of Enlightenment",w).
printed("Era of Enlightenment",type(enchantment)).
printed("Era of Enlightenment",subtype(enchantment,"Saga")).
printed("Era of Enlightenment",color(w)).
printed("Era of Enlightenment",ability(("Era of Enlightenment",1))).
ability(("Era of Enlightenment",1),triggered).
triggers(("Era of Enlightenment",1),enters(filter(self,anything))).
printed("Era of Enlightenment",ability(("Era of Enlightenment",2))).
ability(("Era of Enlightenment",2),triggered).
may_trigger(("Era of Enlightenment",2),turn_begins(you)).
may_trigger(("Era of Enlightenment",2),more_lore).
instruction(("Era of Enlightenment",2),1,players(you),gain_life(2)).
printed("Era of Enlightenment",ability(("Era of Enlightenment",3))).
ability(("Era of Enlightenment",3),triggered).
may_trigger(("Era of Enlightenment",3),turn_begins(you)).
may_trigger(("Era of Enlightenment",3),more_lore).
instruction(("Era of Enlightenment",3),1,future,might(anything)).
starts_with("Era of Enlightenment","lore",1).
face_of("Era of Enlightenment","Era of Enlightenment // Hand of Enlightenment",1).

card("Era of Innovation").
legal("Era of Innovation").
mana_value("Era of Innovation",2).
cost_symbol("Era of Innovation",1,u).
identity("Era of Innovation",u).
printed("Era of Innovation",type(enchantment)).
printed("Era of Innovation",color(u)).
printed("Era of Innovation",ability(("Era of Innovation",1))).
ability(("Era of Innovation",1),triggered).
triggers(("Era of Innovation",1),enters(filter(battlefield(you),either(type(artifact),subtype(creature,"Artificer"))))).
instruction(("Era of Innovation",1),1,game,might(life)).
printed("Era of Innovation",ability(("Era of Innovation",2))).
ability(("Era of Innovation",2),activated).
cost(("Era of Innovation",2),pay("energy",6)).
cost(("Era of Innovation",2),give(sacrifice,1,filter(self,anything))).
instruction(("Era of Innovation",2),1,game,draw).

card("Eradicate").
legal("Eradicate").
mana_value("Eradicate",4).
cost_symbol("Eradicate",1,b).
cost_symbol("Eradicate",2,b).
identity("Eradicate",b).
printed("Eradicate",type(sorcery)).
printed("Eradicate",color(b)).
printed("Eradicate",ability(("Eradicate",1))).
ability(("Eradicate",1),spell).
targeted(("Eradicate",1)).
target(("Eradicate",1),1,1,1,permanent(filter(battlefield(everyone),both(non(color(b)),type(creature))))).
instruction(("Eradicate",1),1,slot(1),move(exile)).
instruction(("Eradicate",1),2,game,might(cards)).

card("Eradicator Valkyrie").
legal("Eradicator Valkyrie").
printed_size("Eradicator Valkyrie",4,3).
mana_value("Eradicator Valkyrie",4).
cost_symbol("Eradicator Valkyrie",1,b).
cost_symbol("Eradicator Valkyrie",2,b).
identity("Eradicator Valkyrie",b).
printed("Eradicator Valkyrie",type(creature)).
printed("Eradicator Valkyrie",subtype(creature,"Angel")).
printed("Eradicator Valkyrie",subtype(creature,"Berserker")).
printed("Eradicator Valkyrie",color(b)).
printed("Eradicator Valkyrie",keyword("flying")).
printed("Eradicator Valkyrie",keyword("lifelink")).
printed("Eradicator Valkyrie",keyword("hexproof from planeswalkers")).
printed("Eradicator Valkyrie",ability(("Eradicator Valkyrie",1))).
ability(("Eradicator Valkyrie",1),activated).
cost(("Eradicator Valkyrie",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
restriction(("Eradicator Valkyrie",1),each_turn(1)).
restriction(("Eradicator Valkyrie",1),only_if(exists(filter(only(self,attacking),anything)))).
instruction(("Eradicator Valkyrie",1),1,all,might(presence)).
instruction(("Eradicator Valkyrie",1),1,game,might(cards)).
shield(keyword("hexproof from planeswalkers"),hexproof,filter(self,type(planeswalker))).

card("Erase").
legal("Erase").
mana_value("Erase",1).
cost_symbol("Erase",1,w).
identity("Erase",w).
printed("Erase",type(instant)).
printed("Erase",color(w)).
printed("Erase",ability(("Erase",1))).
ability(("Erase",1),spell).
targeted(("Erase",1)).
target(("Erase",1),1,1,1,permanent(filter(battlefield(everyone),type(enchantment)))).
instruction(("Erase",1),1,slot(1),move(exile)).

card("Erase (Not the Urza's Legacy One)").
mana_value("Erase (Not the Urza's Legacy One)",3).
cost_symbol("Erase (Not the Urza's Legacy One)",1,w).
identity("Erase (Not the Urza's Legacy One)",w).
printed("Erase (Not the Urza's Legacy One)",type(instant)).
printed("Erase (Not the Urza's Legacy One)",color(w)).
printed("Erase (Not the Urza's Legacy One)",ability(("Erase (Not the Urza's Legacy One)",1))).
ability(("Erase (Not the Urza's Legacy One)",1),spell).
targeted(("Erase (Not the Urza's Legacy One)",1)).
target(("Erase (Not the Urza's Legacy One)",1),1,1,1,permanent(filter(battlefield(everyone),type(enchantment)))).
instruction(("Erase (Not the Urza's Legacy One)",1),1,slot(1),move(exile)).

card("Erayo, Soratami Ascendant").
legal("Erayo, Soratami Ascendant").
printed_size("Erayo, Soratami Ascendant",1,1).
mana_value("Erayo, Soratami Ascendant",2).
cost_symbol("Erayo, Soratami Ascendant",1,u).
identity("Erayo, Soratami Ascendant",u).
printed("Erayo, Soratami Ascendant",supertype(legendary)).
printed("Erayo, Soratami Ascendant",type(creature)).
printed("Erayo, Soratami Ascendant",subtype(creature,"Moonfolk")).
printed("Erayo, Soratami Ascendant",subtype(creature,"Monk")).
printed("Erayo, Soratami Ascendant",color(u)).
printed("Erayo, Soratami Ascendant",keyword("flying")).
printed("Erayo, Soratami Ascendant",ability(("Erayo, Soratami Ascendant",1))).
ability(("Erayo, Soratami Ascendant",1),triggered).
may_trigger(("Erayo, Soratami Ascendant",1),cast(everyone,filter(self,anything))).
instruction(("Erayo, Soratami Ascendant",1),1,self,might(traits)).
instruction(("Erayo, Soratami Ascendant",1),1,self,might(size)).
instruction(("Erayo, Soratami Ascendant",1),1,self,might(presence)).
instruction(("Erayo, Soratami Ascendant",1),1,self,might(counters)).
face_of("Erayo, Soratami Ascendant","Erayo, Soratami Ascendant // Erayo's Essence",1).

card("Erayo's Essence").
legal("Erayo's Essence").
mana_value("Erayo's Essence",2).
cost_symbol("Erayo's Essence",1,u).
identity("Erayo's Essence",u).
printed("Erayo's Essence",supertype(legendary)).
printed("Erayo's Essence",type(enchantment)).
printed("Erayo's Essence",color(u)).
printed("Erayo's Essence",ability(("Erayo's Essence",1))).
ability(("Erayo's Essence",1),triggered).
may_trigger(("Erayo's Essence",1),cast(opponents,filter(self,anything))).
instruction(("Erayo's Essence",1),1,all,might(stack)).
face_of("Erayo's Essence","Erayo, Soratami Ascendant // Erayo's Essence",2).

card("Erdwal Illuminator").
legal("Erdwal Illuminator").
printed_size("Erdwal Illuminator",1,3).
mana_value("Erdwal Illuminator",2).
cost_symbol("Erdwal Illuminator",1,u).
identity("Erdwal Illuminator",u).
printed("Erdwal Illuminator",type(creature)).
printed("Erdwal Illuminator",subtype(creature,"Spirit")).
printed("Erdwal Illuminator",color(u)).
printed("Erdwal Illuminator",keyword("flying")).
printed("Erdwal Illuminator",ability(("Erdwal Illuminator",1))).
ability(("Erdwal Illuminator",1),triggered).
may_trigger(("Erdwal Illuminator",1),effect).
instruction(("Erdwal Illuminator",1),1,game,might(newcomers)).

card("Erdwal Ripper").
legal("Erdwal Ripper").
printed_size("Erdwal Ripper",2,1).
mana_value("Erdwal Ripper",3).
cost_symbol("Erdwal Ripper",1,r).
cost_symbol("Erdwal Ripper",2,r).
identity("Erdwal Ripper",r).
printed("Erdwal Ripper",type(creature)).
printed("Erdwal Ripper",subtype(creature,"Vampire")).
printed("Erdwal Ripper",color(r)).
printed("Erdwal Ripper",keyword("haste")).
printed("Erdwal Ripper",ability(("Erdwal Ripper",1))).
ability(("Erdwal Ripper",1),triggered).

card("Erebor Flamesmith").
legal("Erebor Flamesmith").
printed_size("Erebor Flamesmith",2,1).
mana_value("Erebor Flamesmith",2).
cost_symbol("Erebor Flamesmith",1,r).
identity("Erebor Flamesmith",r).
printed("Erebor Flamesmith",type(creature)).
printed("Erebor Flamesmith",subtype(creature,"Dwarf")).
printed("Erebor Flamesmith",subtype(creature,"Artificer")).
printed("Erebor Flamesmith",color(r)).
printed("Erebor Flamesmith",ability(("Erebor Flamesmith",1))).
ability(("Erebor Flamesmith",1),triggered).
triggers(("Erebor Flamesmith",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Erebor Flamesmith",1),1,players(opponents),damage(1)).

card("Erebos, Bleak-Hearted").
legal("Erebos, Bleak-Hearted").
printed_size("Erebos, Bleak-Hearted",5,6).
mana_value("Erebos, Bleak-Hearted",4).
cost_symbol("Erebos, Bleak-Hearted",1,b).
identity("Erebos, Bleak-Hearted",b).
printed("Erebos, Bleak-Hearted",supertype(legendary)).
printed("Erebos, Bleak-Hearted",type(enchantment)).
printed("Erebos, Bleak-Hearted",type(creature)).
printed("Erebos, Bleak-Hearted",subtype(creature,"God")).
printed("Erebos, Bleak-Hearted",color(b)).
printed("Erebos, Bleak-Hearted",keyword("indestructible")).
printed("Erebos, Bleak-Hearted",ability(("Erebos, Bleak-Hearted",1))).
ability(("Erebos, Bleak-Hearted",1),static).
continuous(("Erebos, Bleak-Hearted",1),1,filter(self,anything),non(at_least(sum(total(symbols(b),filter(battlefield(you),anything)),devotion_bonus),5))).
change(("Erebos, Bleak-Hearted",1),1,remove(type(creature))).
printed("Erebos, Bleak-Hearted",ability(("Erebos, Bleak-Hearted",2))).
ability(("Erebos, Bleak-Hearted",2),triggered).
triggers(("Erebos, Bleak-Hearted",2),dies(filter(except(battlefield(you),self),type(creature)))).
instruction(("Erebos, Bleak-Hearted",2),1,game,might(life)).
instruction(("Erebos, Bleak-Hearted",2),1,game,might(cards)).
printed("Erebos, Bleak-Hearted",ability(("Erebos, Bleak-Hearted",3))).
ability(("Erebos, Bleak-Hearted",3),activated).
targeted(("Erebos, Bleak-Hearted",3)).
lasting(("Erebos, Bleak-Hearted",3)).
continuous(("Erebos, Bleak-Hearted",3),1,filter(target,anything),always).
change(("Erebos, Bleak-Hearted",3),1,boost(-2,-1)).
cost(("Erebos, Bleak-Hearted",3),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
target(("Erebos, Bleak-Hearted",3),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Erebos, Bleak-Hearted",3),1,slot(1),boost(-2,-1)).

card("Erebos, God of the Dead").
legal("Erebos, God of the Dead").
printed_size("Erebos, God of the Dead",5,7).
mana_value("Erebos, God of the Dead",4).
cost_symbol("Erebos, God of the Dead",1,b).
identity("Erebos, God of the Dead",b).
printed("Erebos, God of the Dead",supertype(legendary)).
printed("Erebos, God of the Dead",type(enchantment)).
printed("Erebos, God of the Dead",type(creature)).
printed("Erebos, God of the Dead",subtype(creature,"God")).
printed("Erebos, God of the Dead",color(b)).
printed("Erebos, God of the Dead",keyword("indestructible")).
printed("Erebos, God of the Dead",ability(("Erebos, God of the Dead",1))).
ability(("Erebos, God of the Dead",1),static).
continuous(("Erebos, God of the Dead",1),1,filter(self,anything),non(at_least(sum(total(symbols(b),filter(battlefield(you),anything)),devotion_bonus),5))).
change(("Erebos, God of the Dead",1),1,remove(type(creature))).
printed("Erebos, God of the Dead",ability(("Erebos, God of the Dead",2))).
ability(("Erebos, God of the Dead",2),static).
governs(("Erebos, God of the Dead",2),unread(life),all,always).
printed("Erebos, God of the Dead",ability(("Erebos, God of the Dead",3))).
ability(("Erebos, God of the Dead",3),activated).
cost(("Erebos, God of the Dead",3),pay("life",2)).
instruction(("Erebos, God of the Dead",3),1,game,draw).

card("Erebos's Emissary").
legal("Erebos's Emissary").
printed_size("Erebos's Emissary",3,3).
mana_value("Erebos's Emissary",4).
cost_symbol("Erebos's Emissary",1,b).
identity("Erebos's Emissary",b).
printed("Erebos's Emissary",type(enchantment)).
printed("Erebos's Emissary",type(creature)).
printed("Erebos's Emissary",subtype(creature,"Snake")).
printed("Erebos's Emissary",color(b)).
printed("Erebos's Emissary",keyword("bestow")).
printed("Erebos's Emissary",ability(("Erebos's Emissary",1))).
ability(("Erebos's Emissary",1),static).
continuous(("Erebos's Emissary",1),1,filter(self,anything),exists(filter(attached,anything))).
change(("Erebos's Emissary",1),1,clear(types)).
change(("Erebos's Emissary",1),1,clear(subtypes(enchantment))).
change(("Erebos's Emissary",1),1,add(subtype(enchantment,"Aura"))).
change(("Erebos's Emissary",1),1,add(type(enchantment))).
printed("Erebos's Emissary",ability(("Erebos's Emissary",2))).
ability(("Erebos's Emissary",2),activated).
lasting(("Erebos's Emissary",2)).
unmodelled(("Erebos's Emissary",2),size,filter(target,anything)).
cost(("Erebos's Emissary",2),give(discard,1,filter(hand(you),type(creature)))).
instruction(("Erebos's Emissary",2),1,self,might(brief(size))).
instruction(("Erebos's Emissary",2),1,all,might(brief(size))).
printed("Erebos's Emissary",ability(("Erebos's Emissary",3))).
ability(("Erebos's Emissary",3),static).
continuous(("Erebos's Emissary",3),1,filter(attached,anything),always).
change(("Erebos's Emissary",3),1,boost(3,3)).

card("Erebos's Intervention").
legal("Erebos's Intervention").
mana_value("Erebos's Intervention",1).
cost_symbol("Erebos's Intervention",1,b).
identity("Erebos's Intervention",b).
printed("Erebos's Intervention",type(instant)).
printed("Erebos's Intervention",color(b)).
printed("Erebos's Intervention",ability(("Erebos's Intervention",1))).
ability(("Erebos's Intervention",1),spell).
targeted(("Erebos's Intervention",1)).
lasting(("Erebos's Intervention",1)).
unmodelled(("Erebos's Intervention",1),size,filter(target,anything)).
target(("Erebos's Intervention",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target(("Erebos's Intervention",1),1,0,many,card(filter(graveyard(everyone),anything))).
target_limit(("Erebos's Intervention",1),1,uncounted).
instruction(("Erebos's Intervention",1),1,slot(1),might(brief(size))).
instruction(("Erebos's Intervention",1),1,slot(1),might(presence)).
instruction(("Erebos's Intervention",1),1,game,might(life)).
instruction(("Erebos's Intervention",1),1,game,might(cards)).
x_symbols("Erebos's Intervention",1).

card("Erebos's Titan").
legal("Erebos's Titan").
printed_size("Erebos's Titan",5,5).
mana_value("Erebos's Titan",4).
cost_symbol("Erebos's Titan",1,b).
cost_symbol("Erebos's Titan",2,b).
cost_symbol("Erebos's Titan",3,b).
identity("Erebos's Titan",b).
printed("Erebos's Titan",type(creature)).
printed("Erebos's Titan",subtype(creature,"Giant")).
printed("Erebos's Titan",color(b)).
printed("Erebos's Titan",ability(("Erebos's Titan",1))).
ability(("Erebos's Titan",1),static).
continuous(("Erebos's Titan",1),1,filter(self,anything),non(exists(filter(battlefield(opponents),type(creature))))).
change(("Erebos's Titan",1),1,add(keyword("indestructible"))).
printed("Erebos's Titan",ability(("Erebos's Titan",2))).
ability(("Erebos's Titan",2),triggered).
may_trigger(("Erebos's Titan",2),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Erebos's Titan",2),cards).
instruction(("Erebos's Titan",2),1,game,might(cards)).
instruction(("Erebos's Titan",2),1,self,might(presence)).

card("Erestor of the Council").
legal("Erestor of the Council").
printed_size("Erestor of the Council",2,4).
mana_value("Erestor of the Council",3).
cost_symbol("Erestor of the Council",1,g).
cost_symbol("Erestor of the Council",2,u).
identity("Erestor of the Council",u).
identity("Erestor of the Council",g).
printed("Erestor of the Council",supertype(legendary)).
printed("Erestor of the Council",type(creature)).
printed("Erestor of the Council",subtype(creature,"Elf")).
printed("Erestor of the Council",subtype(creature,"Noble")).
printed("Erestor of the Council",color(u)).
printed("Erestor of the Council",color(g)).
printed("Erestor of the Council",ability(("Erestor of the Council",1))).
ability(("Erestor of the Council",1),triggered).
may_trigger(("Erestor of the Council",1),effect).
instruction(("Erestor of the Council",1),1,game,might(newcomers)).
instruction(("Erestor of the Council",1),2,game,draw).

card("Erg Raiders").
legal("Erg Raiders").
printed_size("Erg Raiders",2,3).
mana_value("Erg Raiders",2).
cost_symbol("Erg Raiders",1,b).
identity("Erg Raiders",b).
printed("Erg Raiders",type(creature)).
printed("Erg Raiders",subtype(creature,"Human")).
printed("Erg Raiders",subtype(creature,"Warrior")).
printed("Erg Raiders",color(b)).
printed("Erg Raiders",ability(("Erg Raiders",1))).
ability(("Erg Raiders",1),triggered).
may_trigger(("Erg Raiders",1),turn_ends(you)).
triggers_if(("Erg Raiders",1),unknown).
instruction(("Erg Raiders",1),1,self,might(damage)).
instruction(("Erg Raiders",1),1,game,might(life)).

card("Erhnam Djinn").
legal("Erhnam Djinn").
printed_size("Erhnam Djinn",4,5).
mana_value("Erhnam Djinn",4).
cost_symbol("Erhnam Djinn",1,g).
identity("Erhnam Djinn",g).
printed("Erhnam Djinn",type(creature)).
printed("Erhnam Djinn",subtype(creature,"Djinn")).
printed("Erhnam Djinn",color(g)).
printed("Erhnam Djinn",ability(("Erhnam Djinn",1))).
ability(("Erhnam Djinn",1),triggered).
targeted(("Erhnam Djinn",1)).
lasting(("Erhnam Djinn",1)).
continuous(("Erhnam Djinn",1),1,filter(target,anything),always).
change(("Erhnam Djinn",1),1,add(keyword("forestwalk"))).
may_trigger(("Erhnam Djinn",1),turn_begins(you)).
target(("Erhnam Djinn",1),1,1,1,permanent(filter(battlefield(opponents),both(non(subtype(creature,"Wall")),type(creature))))).
instruction(("Erhnam Djinn",1),1,slot(1),might(traits)).

card("Erhnam Djinn Avatar").
printed("Erhnam Djinn Avatar",type(vanguard)).
printed("Erhnam Djinn Avatar",ability(("Erhnam Djinn Avatar",1))).
ability(("Erhnam Djinn Avatar",1),triggered).
triggers(("Erhnam Djinn Avatar",1),cast(you,filter(self,type(creature)))).
instruction(("Erhnam Djinn Avatar",1),1,game,might(newcomers)).

card("Eriette of the Charmed Apple").
legal("Eriette of the Charmed Apple").
printed_size("Eriette of the Charmed Apple",2,4).
mana_value("Eriette of the Charmed Apple",3).
cost_symbol("Eriette of the Charmed Apple",1,w).
cost_symbol("Eriette of the Charmed Apple",2,b).
identity("Eriette of the Charmed Apple",w).
identity("Eriette of the Charmed Apple",b).
printed("Eriette of the Charmed Apple",supertype(legendary)).
printed("Eriette of the Charmed Apple",type(creature)).
printed("Eriette of the Charmed Apple",subtype(creature,"Human")).
printed("Eriette of the Charmed Apple",subtype(creature,"Warlock")).
printed("Eriette of the Charmed Apple",color(w)).
printed("Eriette of the Charmed Apple",color(b)).
printed("Eriette of the Charmed Apple",ability(("Eriette of the Charmed Apple",1))).
ability(("Eriette of the Charmed Apple",1),static).
printed("Eriette of the Charmed Apple",ability(("Eriette of the Charmed Apple",2))).
ability(("Eriette of the Charmed Apple",2),triggered).
may_trigger(("Eriette of the Charmed Apple",2),turn_ends(you)).
instruction(("Eriette of the Charmed Apple",2),1,game,might(life)).

card("Eriette, the Beguiler").
legal("Eriette, the Beguiler").
printed_size("Eriette, the Beguiler",4,4).
mana_value("Eriette, the Beguiler",4).
cost_symbol("Eriette, the Beguiler",1,w).
cost_symbol("Eriette, the Beguiler",2,u).
cost_symbol("Eriette, the Beguiler",3,b).
identity("Eriette, the Beguiler",w).
identity("Eriette, the Beguiler",u).
identity("Eriette, the Beguiler",b).
printed("Eriette, the Beguiler",supertype(legendary)).
printed("Eriette, the Beguiler",type(creature)).
printed("Eriette, the Beguiler",subtype(creature,"Human")).
printed("Eriette, the Beguiler",subtype(creature,"Warlock")).
printed("Eriette, the Beguiler",color(w)).
printed("Eriette, the Beguiler",color(u)).
printed("Eriette, the Beguiler",color(b)).
printed("Eriette, the Beguiler",keyword("lifelink")).
printed("Eriette, the Beguiler",ability(("Eriette, the Beguiler",1))).
ability(("Eriette, the Beguiler",1),triggered).
lasting(("Eriette, the Beguiler",1)).
continuous(("Eriette, the Beguiler",1),1,filter(target,anything),always).
change(("Eriette, the Beguiler",1),1,take_control).
may_trigger(("Eriette, the Beguiler",1),effect).
instruction(("Eriette, the Beguiler",1),1,all,might(control)).

card("Eriette's Lullaby").
legal("Eriette's Lullaby").
mana_value("Eriette's Lullaby",2).
cost_symbol("Eriette's Lullaby",1,w).
identity("Eriette's Lullaby",w).
printed("Eriette's Lullaby",type(sorcery)).
printed("Eriette's Lullaby",color(w)).
printed("Eriette's Lullaby",ability(("Eriette's Lullaby",1))).
ability(("Eriette's Lullaby",1),spell).
targeted(("Eriette's Lullaby",1)).
target(("Eriette's Lullaby",1),1,1,1,permanent(filter(only(battlefield(everyone),tapped),type(creature)))).
instruction(("Eriette's Lullaby",1),1,slot(1),move(destroy)).
instruction(("Eriette's Lullaby",1),2,players(you),gain_life(2)).

card("Eriette's Tempting Apple").
legal("Eriette's Tempting Apple").
mana_value("Eriette's Tempting Apple",4).
printed("Eriette's Tempting Apple",supertype(legendary)).
printed("Eriette's Tempting Apple",type(artifact)).
printed("Eriette's Tempting Apple",subtype(artifact,"Food")).
printed("Eriette's Tempting Apple",ability(("Eriette's Tempting Apple",1))).
ability(("Eriette's Tempting Apple",1),triggered).
targeted(("Eriette's Tempting Apple",1)).
lasting(("Eriette's Tempting Apple",1)).
continuous(("Eriette's Tempting Apple",1),1,filter(target,anything),always).
change(("Eriette's Tempting Apple",1),1,take_control).
change(("Eriette's Tempting Apple",1),1,add(keyword("haste"))).
triggers(("Eriette's Tempting Apple",1),enters(filter(self,anything))).
target(("Eriette's Tempting Apple",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Eriette's Tempting Apple",1),1,slot(1),seize(turn)).
instruction(("Eriette's Tempting Apple",1),2,slot(1),untap).
instruction(("Eriette's Tempting Apple",1),3,self,might(brief(traits))).
instruction(("Eriette's Tempting Apple",1),3,slot(1),might(brief(traits))).
printed("Eriette's Tempting Apple",ability(("Eriette's Tempting Apple",2))).
ability(("Eriette's Tempting Apple",2),activated).
tap_cost(("Eriette's Tempting Apple",2)).
cost(("Eriette's Tempting Apple",2),give(sacrifice,1,filter(self,anything))).
instruction(("Eriette's Tempting Apple",2),1,players(you),gain_life(3)).
printed("Eriette's Tempting Apple",ability(("Eriette's Tempting Apple",3))).
ability(("Eriette's Tempting Apple",3),activated).
tap_cost(("Eriette's Tempting Apple",3)).
targeted(("Eriette's Tempting Apple",3)).
cost(("Eriette's Tempting Apple",3),give(sacrifice,1,filter(self,anything))).
target(("Eriette's Tempting Apple",3),1,1,1,player(opponents)).
instruction(("Eriette's Tempting Apple",3),1,slot(1),lose_life(3)).

card("Eriette's Whisper").
legal("Eriette's Whisper").
mana_value("Eriette's Whisper",4).
cost_symbol("Eriette's Whisper",1,b).
identity("Eriette's Whisper",b).
printed("Eriette's Whisper",type(sorcery)).
printed("Eriette's Whisper",color(b)).
printed("Eriette's Whisper",ability(("Eriette's Whisper",1))).
ability(("Eriette's Whisper",1),spell).
targeted(("Eriette's Whisper",1)).
target(("Eriette's Whisper",1),1,1,1,player(opponents)).
target(("Eriette's Whisper",1),2,0,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Eriette's Whisper",1),1,future,might(anything)).

card("Erinis, Gloom Stalker").
legal("Erinis, Gloom Stalker").
printed_size("Erinis, Gloom Stalker",3,3).
mana_value("Erinis, Gloom Stalker",3).
cost_symbol("Erinis, Gloom Stalker",1,g).
identity("Erinis, Gloom Stalker",g).
printed("Erinis, Gloom Stalker",supertype(legendary)).
printed("Erinis, Gloom Stalker",type(creature)).
printed("Erinis, Gloom Stalker",subtype(creature,"Halfling")).
printed("Erinis, Gloom Stalker",subtype(creature,"Ranger")).
printed("Erinis, Gloom Stalker",color(g)).
printed("Erinis, Gloom Stalker",keyword("deathtouch")).
printed("Erinis, Gloom Stalker",keyword("choose a background")).
printed("Erinis, Gloom Stalker",ability(("Erinis, Gloom Stalker",1))).
ability(("Erinis, Gloom Stalker",1),triggered).
targeted(("Erinis, Gloom Stalker",1)).

card("Eris, Roar of the Storm").
legal("Eris, Roar of the Storm").
printed_size("Eris, Roar of the Storm",4,4).
mana_value("Eris, Roar of the Storm",10).
cost_symbol("Eris, Roar of the Storm",1,u).
cost_symbol("Eris, Roar of the Storm",2,r).
identity("Eris, Roar of the Storm",u).
identity("Eris, Roar of the Storm",r).
printed("Eris, Roar of the Storm",supertype(legendary)).
printed("Eris, Roar of the Storm",type(creature)).
printed("Eris, Roar of the Storm",subtype(creature,"Elemental")).
printed("Eris, Roar of the Storm",subtype(creature,"Warlock")).
printed("Eris, Roar of the Storm",color(u)).
printed("Eris, Roar of the Storm",color(r)).
printed("Eris, Roar of the Storm",keyword("flying")).
printed("Eris, Roar of the Storm",keyword("prowess")).
printed("Eris, Roar of the Storm",ability(("Eris, Roar of the Storm",1))).
ability(("Eris, Roar of the Storm",1),static).
printed("Eris, Roar of the Storm",ability(("Eris, Roar of the Storm",2))).
ability(("Eris, Roar of the Storm",2),triggered).
may_trigger(("Eris, Roar of the Storm",2),cast(you,filter(self,anything))).
instruction(("Eris, Roar of the Storm",2),1,game,might(newcomers)).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Erithizon").
legal("Erithizon").
printed_size("Erithizon",4,4).
mana_value("Erithizon",4).
cost_symbol("Erithizon",1,g).
cost_symbol("Erithizon",2,g).
identity("Erithizon",g).
printed("Erithizon",type(creature)).
printed("Erithizon",subtype(creature,"Beast")).
printed("Erithizon",color(g)).
printed("Erithizon",ability(("Erithizon",1))).
ability(("Erithizon",1),triggered).
targeted(("Erithizon",1)).

card("Erkenbrand, Lord of Westfold").
legal("Erkenbrand, Lord of Westfold").
printed_size("Erkenbrand, Lord of Westfold",3,3).
mana_value("Erkenbrand, Lord of Westfold",4).
cost_symbol("Erkenbrand, Lord of Westfold",1,r).
identity("Erkenbrand, Lord of Westfold",r).
printed("Erkenbrand, Lord of Westfold",supertype(legendary)).
printed("Erkenbrand, Lord of Westfold",type(creature)).
printed("Erkenbrand, Lord of Westfold",subtype(creature,"Human")).
printed("Erkenbrand, Lord of Westfold",subtype(creature,"Soldier")).
printed("Erkenbrand, Lord of Westfold",color(r)).
printed("Erkenbrand, Lord of Westfold",ability(("Erkenbrand, Lord of Westfold",1))).
ability(("Erkenbrand, Lord of Westfold",1),triggered).
lasting(("Erkenbrand, Lord of Westfold",1)).
continuous(("Erkenbrand, Lord of Westfold",1),1,filter(battlefield(you),type(creature)),always).
change(("Erkenbrand, Lord of Westfold",1),1,boost(1,0)).
triggers(("Erkenbrand, Lord of Westfold",1),enters(filter(self,anything))).
triggers(("Erkenbrand, Lord of Westfold",1),enters(filter(except(battlefield(you),self),subtype(creature,"Human")))).
instruction(("Erkenbrand, Lord of Westfold",1),1,each(filter(battlefield(you),type(creature))),boost(1,0)).

card("Erode").
mana_value("Erode",1).
cost_symbol("Erode",1,w).
identity("Erode",w).
printed("Erode",type(instant)).
printed("Erode",color(w)).
printed("Erode",ability(("Erode",1))).
ability(("Erode",1),spell).
targeted(("Erode",1)).
target(("Erode",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Erode",1),1,slot(1),move(destroy)).
instruction(("Erode",1),2,game,might(newcomers)).
instruction(("Erode",1),2,game,might(cards)).

card("Eroded Canyon").
legal("Eroded Canyon").
identity("Eroded Canyon",u).
identity("Eroded Canyon",r).
printed("Eroded Canyon",type(land)).
printed("Eroded Canyon",subtype(land,"Desert")).
printed("Eroded Canyon",ability(("Eroded Canyon",1))).
ability(("Eroded Canyon",1),static).
on_entering(("Eroded Canyon",1)).
instruction(("Eroded Canyon",1),1,self,tap).
printed("Eroded Canyon",ability(("Eroded Canyon",2))).
ability(("Eroded Canyon",2),triggered).
targeted(("Eroded Canyon",2)).
triggers(("Eroded Canyon",2),enters(filter(self,anything))).
target(("Eroded Canyon",2),1,1,1,player(opponents)).
instruction(("Eroded Canyon",2),1,slot(1),damage(1)).
printed("Eroded Canyon",ability(("Eroded Canyon",3))).
ability(("Eroded Canyon",3),activated).
tap_cost(("Eroded Canyon",3)).
adds(("Eroded Canyon",3),mana(or(u,r),1)).
instruction(("Eroded Canyon",3),1,game,might(mana)).

card("Eron the Relentless").
legal("Eron the Relentless").
printed_size("Eron the Relentless",5,2).
mana_value("Eron the Relentless",5).
cost_symbol("Eron the Relentless",1,r).
cost_symbol("Eron the Relentless",2,r).
identity("Eron the Relentless",r).
printed("Eron the Relentless",supertype(legendary)).
printed("Eron the Relentless",type(creature)).
printed("Eron the Relentless",subtype(creature,"Human")).
printed("Eron the Relentless",subtype(creature,"Rogue")).
printed("Eron the Relentless",color(r)).
printed("Eron the Relentless",keyword("haste")).
printed("Eron the Relentless",ability(("Eron the Relentless",1))).
ability(("Eron the Relentless",1),activated).
instruction(("Eron the Relentless",1),1,self,might(shield)).

card("Erosion").
legal("Erosion").
mana_value("Erosion",3).
cost_symbol("Erosion",1,u).
cost_symbol("Erosion",2,u).
cost_symbol("Erosion",3,u).
identity("Erosion",u).
printed("Erosion",type(enchantment)).
printed("Erosion",subtype(enchantment,"Aura")).
printed("Erosion",color(u)).
printed("Erosion",keyword("enchant")).
printed("Erosion",ability(("Erosion",1))).
ability(("Erosion",1),static).
enchants(("Erosion",1)).
target(("Erosion",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
printed("Erosion",ability(("Erosion",2))).
ability(("Erosion",2),triggered).
may_trigger(("Erosion",2),turn_begins(everyone)).
instruction(("Erosion",2),1,self,might(presence)).
instruction(("Erosion",2),1,game,might(cards)).
instruction(("Erosion",2),1,game,might(life)).

card("Errand of Duty").
legal("Errand of Duty").
mana_value("Errand of Duty",2).
cost_symbol("Errand of Duty",1,w).
identity("Errand of Duty",w).
printed("Errand of Duty",type(instant)).
printed("Errand of Duty",color(w)).
printed("Errand of Duty",ability(("Errand of Duty",1))).
ability(("Errand of Duty",1),spell).
instruction(("Errand of Duty",1),1,game,might(newcomers)).

card("Errand-Rider of Gondor").
legal("Errand-Rider of Gondor").
printed_size("Errand-Rider of Gondor",3,2).
mana_value("Errand-Rider of Gondor",3).
cost_symbol("Errand-Rider of Gondor",1,w).
identity("Errand-Rider of Gondor",w).
printed("Errand-Rider of Gondor",type(creature)).
printed("Errand-Rider of Gondor",subtype(creature,"Human")).
printed("Errand-Rider of Gondor",subtype(creature,"Soldier")).
printed("Errand-Rider of Gondor",color(w)).
printed("Errand-Rider of Gondor",ability(("Errand-Rider of Gondor",1))).
ability(("Errand-Rider of Gondor",1),triggered).
triggers(("Errand-Rider of Gondor",1),enters(filter(self,anything))).
instruction(("Errand-Rider of Gondor",1),1,game,draw).
instruction(("Errand-Rider of Gondor",1),2,game,might(cards)).
guard(("Errand-Rider of Gondor",1),2,only_if(non(exists(filter(battlefield(you),both(supertype(legendary),type(creature))))))).

card("Errant and Giada").
legal("Errant and Giada").
printed_size("Errant and Giada",2,3).
mana_value("Errant and Giada",3).
cost_symbol("Errant and Giada",1,w).
cost_symbol("Errant and Giada",2,u).
identity("Errant and Giada",w).
identity("Errant and Giada",u).
printed("Errant and Giada",supertype(legendary)).
printed("Errant and Giada",type(creature)).
printed("Errant and Giada",subtype(creature,"Human")).
printed("Errant and Giada",subtype(creature,"Angel")).
printed("Errant and Giada",color(w)).
printed("Errant and Giada",color(u)).
printed("Errant and Giada",keyword("flash")).
printed("Errant and Giada",keyword("flying")).
printed("Errant and Giada",ability(("Errant and Giada",1))).
ability(("Errant and Giada",1),static).
printed("Errant and Giada",ability(("Errant and Giada",2))).
ability(("Errant and Giada",2),static).

card("Errant Doomsayers").
legal("Errant Doomsayers").
printed_size("Errant Doomsayers",1,1).
mana_value("Errant Doomsayers",2).
cost_symbol("Errant Doomsayers",1,w).
identity("Errant Doomsayers",w).
printed("Errant Doomsayers",type(creature)).
printed("Errant Doomsayers",subtype(creature,"Human")).
printed("Errant Doomsayers",subtype(creature,"Rebel")).
printed("Errant Doomsayers",color(w)).
printed("Errant Doomsayers",ability(("Errant Doomsayers",1))).
ability(("Errant Doomsayers",1),activated).
tap_cost(("Errant Doomsayers",1)).
targeted(("Errant Doomsayers",1)).
target(("Errant Doomsayers",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),non(at_least(toughness,3)))))).
instruction(("Errant Doomsayers",1),1,slot(1),tap).

card("Errant Ephemeron").
legal("Errant Ephemeron").
printed_size("Errant Ephemeron",4,4).
mana_value("Errant Ephemeron",7).
cost_symbol("Errant Ephemeron",1,u).
identity("Errant Ephemeron",u).
printed("Errant Ephemeron",type(creature)).
printed("Errant Ephemeron",subtype(creature,"Illusion")).
printed("Errant Ephemeron",color(u)).
printed("Errant Ephemeron",keyword("flying")).
printed("Errant Ephemeron",keyword("suspend")).

card("Errant Minion").
legal("Errant Minion").
mana_value("Errant Minion",3).
cost_symbol("Errant Minion",1,u).
identity("Errant Minion",u).
printed("Errant Minion",type(enchantment)).
printed("Errant Minion",subtype(enchantment,"Aura")).
printed("Errant Minion",color(u)).
printed("Errant Minion",keyword("enchant")).
printed("Errant Minion",ability(("Errant Minion",1))).
ability(("Errant Minion",1),static).
enchants(("Errant Minion",1)).
target(("Errant Minion",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Errant Minion",ability(("Errant Minion",2))).
ability(("Errant Minion",2),triggered).
may_trigger(("Errant Minion",2),turn_begins(everyone)).
instruction(("Errant Minion",2),1,self,might(damage)).
instruction(("Errant Minion",2),1,game,might(life)).
instruction(("Errant Minion",2),1,self,might(shield)).

card("Errant, Street Artist").
legal("Errant, Street Artist").
printed_size("Errant, Street Artist",0,3).
mana_value("Errant, Street Artist",1).
cost_symbol("Errant, Street Artist",1,u).
identity("Errant, Street Artist",u).
printed("Errant, Street Artist",supertype(legendary)).
printed("Errant, Street Artist",type(creature)).
printed("Errant, Street Artist",subtype(creature,"Human")).
printed("Errant, Street Artist",subtype(creature,"Rogue")).
printed("Errant, Street Artist",color(u)).
printed("Errant, Street Artist",keyword("flash")).
printed("Errant, Street Artist",keyword("defender")).
printed("Errant, Street Artist",keyword("haste")).
printed("Errant, Street Artist",ability(("Errant, Street Artist",1))).
ability(("Errant, Street Artist",1),activated).
tap_cost(("Errant, Street Artist",1)).
targeted(("Errant, Street Artist",1)).
target(("Errant, Street Artist",1),1,1,1,roughly(spell(you,filter(self,anything)))).
instruction(("Errant, Street Artist",1),1,future,might(anything)).

card("Errantry").
legal("Errantry").
mana_value("Errantry",2).
cost_symbol("Errantry",1,r).
identity("Errantry",r).
printed("Errantry",type(enchantment)).
printed("Errantry",subtype(enchantment,"Aura")).
printed("Errantry",color(r)).
printed("Errantry",keyword("enchant")).
printed("Errantry",ability(("Errantry",1))).
ability(("Errantry",1),static).
enchants(("Errantry",1)).
target(("Errantry",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Errantry",ability(("Errantry",2))).
ability(("Errantry",2),static).
continuous(("Errantry",2),1,filter(attached,anything),always).
change(("Errantry",2),1,boost(3,0)).

card("Erratic Apparition").
legal("Erratic Apparition").
printed_size("Erratic Apparition",1,3).
mana_value("Erratic Apparition",3).
cost_symbol("Erratic Apparition",1,u).
identity("Erratic Apparition",u).
printed("Erratic Apparition",type(creature)).
printed("Erratic Apparition",subtype(creature,"Spirit")).
printed("Erratic Apparition",color(u)).
printed("Erratic Apparition",keyword("flying")).
printed("Erratic Apparition",keyword("vigilance")).
printed("Erratic Apparition",ability(("Erratic Apparition",1))).
ability(("Erratic Apparition",1),triggered).
lasting(("Erratic Apparition",1)).
on_source(("Erratic Apparition",1)).
continuous(("Erratic Apparition",1),1,filter(target,anything),always).
change(("Erratic Apparition",1),1,boost(1,1)).
triggers(("Erratic Apparition",1),enters(filter(battlefield(you),type(enchantment)))).
instruction(("Erratic Apparition",1),1,self,boost(1,1)).

card("Erratic Cyclops").
legal("Erratic Cyclops").
printed_size("Erratic Cyclops",0,8).
mana_value("Erratic Cyclops",4).
cost_symbol("Erratic Cyclops",1,r).
identity("Erratic Cyclops",r).
printed("Erratic Cyclops",type(creature)).
printed("Erratic Cyclops",subtype(creature,"Cyclops")).
printed("Erratic Cyclops",subtype(creature,"Shaman")).
printed("Erratic Cyclops",color(r)).
printed("Erratic Cyclops",keyword("trample")).
printed("Erratic Cyclops",ability(("Erratic Cyclops",1))).
ability(("Erratic Cyclops",1),triggered).
lasting(("Erratic Cyclops",1)).
on_source(("Erratic Cyclops",1)).
unmodelled(("Erratic Cyclops",1),size,filter(target,anything)).
triggers(("Erratic Cyclops",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Erratic Cyclops",1),1,self,might(brief(size))).

card("Erratic Explosion").
legal("Erratic Explosion").
mana_value("Erratic Explosion",3).
cost_symbol("Erratic Explosion",1,r).
identity("Erratic Explosion",r).
printed("Erratic Explosion",type(sorcery)).
printed("Erratic Explosion",color(r)).
printed("Erratic Explosion",ability(("Erratic Explosion",1))).
ability(("Erratic Explosion",1),spell).
targeted(("Erratic Explosion",1)).
target(("Erratic Explosion",1),1,1,1,any).
instruction(("Erratic Explosion",1),1,slot(1),might(damage)).
instruction(("Erratic Explosion",1),1,game,might(life)).
instruction(("Erratic Explosion",1),1,game,might(cards)).

card("Erratic Mutation").
legal("Erratic Mutation").
mana_value("Erratic Mutation",3).
cost_symbol("Erratic Mutation",1,u).
identity("Erratic Mutation",u).
printed("Erratic Mutation",type(instant)).
printed("Erratic Mutation",color(u)).
printed("Erratic Mutation",ability(("Erratic Mutation",1))).
ability(("Erratic Mutation",1),spell).
targeted(("Erratic Mutation",1)).
lasting(("Erratic Mutation",1)).
unmodelled(("Erratic Mutation",1),size,filter(target,anything)).
target(("Erratic Mutation",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Erratic Mutation",1),1,slot(1),might(brief(size))).
instruction(("Erratic Mutation",1),1,slot(1),might(presence)).
instruction(("Erratic Mutation",1),1,game,might(cards)).

card("Erratic Portal").
legal("Erratic Portal").
mana_value("Erratic Portal",4).
printed("Erratic Portal",type(artifact)).
printed("Erratic Portal",ability(("Erratic Portal",1))).
ability(("Erratic Portal",1),activated).
tap_cost(("Erratic Portal",1)).
targeted(("Erratic Portal",1)).
target(("Erratic Portal",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Erratic Portal",1),1,slot(1),might(presence)).
instruction(("Erratic Portal",1),1,game,might(cards)).

card("Erratic Visionary").
legal("Erratic Visionary").
printed_size("Erratic Visionary",1,3).
mana_value("Erratic Visionary",2).
cost_symbol("Erratic Visionary",1,u).
identity("Erratic Visionary",u).
printed("Erratic Visionary",type(creature)).
printed("Erratic Visionary",subtype(creature,"Human")).
printed("Erratic Visionary",subtype(creature,"Wizard")).
printed("Erratic Visionary",color(u)).
printed("Erratic Visionary",ability(("Erratic Visionary",1))).
ability(("Erratic Visionary",1),activated).
tap_cost(("Erratic Visionary",1)).
instruction(("Erratic Visionary",1),1,game,draw).
instruction(("Erratic Visionary",1),2,game,might(cards)).

card("Error").
legal("Error").
mana_value("Error",2).
cost_symbol("Error",1,u).
cost_symbol("Error",2,b).
identity("Error",w).
identity("Error",u).
identity("Error",b).
printed("Error",type(instant)).
printed("Error",color(u)).
printed("Error",color(b)).
printed("Error",ability(("Error",1))).
ability(("Error",1),spell).
targeted(("Error",1)).
target(("Error",1),1,1,1,spell(everyone,filter(self,at_least(color_count,2)))).
instruction(("Error",1),1,slot(1),cancel).
face_of("Error","Trial // Error",2).

card("Ersatz Gnomes").
legal("Ersatz Gnomes").
printed_size("Ersatz Gnomes",1,1).
mana_value("Ersatz Gnomes",3).
printed("Ersatz Gnomes",type(artifact)).
printed("Ersatz Gnomes",type(creature)).
printed("Ersatz Gnomes",subtype(creature,"Gnome")).
printed("Ersatz Gnomes",ability(("Ersatz Gnomes",1))).
ability(("Ersatz Gnomes",1),activated).
tap_cost(("Ersatz Gnomes",1)).
targeted(("Ersatz Gnomes",1)).
target(("Ersatz Gnomes",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Ersatz Gnomes",1),1,slot(1),begin(game)).
instruction(("Ersatz Gnomes",1),1,slot(1),otherwise(traits)).
instruction(("Ersatz Gnomes",1),1,slot(1),otherwise(size)).
instruction(("Ersatz Gnomes",1),1,slot(1),otherwise(presence)).
instruction(("Ersatz Gnomes",1),1,slot(1),otherwise(counters)).
printed("Ersatz Gnomes",ability(("Ersatz Gnomes",2))).
ability(("Ersatz Gnomes",2),activated).
tap_cost(("Ersatz Gnomes",2)).
targeted(("Ersatz Gnomes",2)).
lasting(("Ersatz Gnomes",2)).
continuous(("Ersatz Gnomes",2),1,filter(target,anything),always).
change(("Ersatz Gnomes",2),1,clear(colors)).
target(("Ersatz Gnomes",2),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Ersatz Gnomes",2),1,slot(1),begin(turn)).
instruction(("Ersatz Gnomes",2),1,slot(1),otherwise(brief(traits))).
instruction(("Ersatz Gnomes",2),1,slot(1),otherwise(brief(size))).
instruction(("Ersatz Gnomes",2),1,slot(1),otherwise(presence)).
instruction(("Ersatz Gnomes",2),1,slot(1),otherwise(counters)).

card("Ersta, Friend to All").
mana_value("Ersta, Friend to All",5).
cost_symbol("Ersta, Friend to All",1,w).
cost_symbol("Ersta, Friend to All",2,u).
cost_symbol("Ersta, Friend to All",3,b).
cost_symbol("Ersta, Friend to All",4,r).
cost_symbol("Ersta, Friend to All",5,g).
identity("Ersta, Friend to All",w).
identity("Ersta, Friend to All",u).
identity("Ersta, Friend to All",b).
identity("Ersta, Friend to All",r).
identity("Ersta, Friend to All",g).
printed("Ersta, Friend to All",supertype(legendary)).
printed("Ersta, Friend to All",type(planeswalker)).
printed("Ersta, Friend to All",subtype(planeswalker,"Ersta")).
printed("Ersta, Friend to All",color(w)).
printed("Ersta, Friend to All",color(u)).
printed("Ersta, Friend to All",color(b)).
printed("Ersta, Friend to All",color(r)).
printed("Ersta, Friend to All",color(g)).
printed("Ersta, Friend to All",ability(("Ersta, Friend to All",1))).
ability(("Ersta, Friend to All",1),loyalty).
cost(("Ersta, Friend to All",1),put("loyalty",1)).
instruction(("Ersta, Friend to All",1),1,game,might(newcomers)).
printed("Ersta, Friend to All",ability(("Ersta, Friend to All",2))).
ability(("Ersta, Friend to All",2),loyalty).
cost(("Ersta, Friend to All",2),remove("loyalty",3)).
instruction(("Ersta, Friend to All",2),1,future,might(anything)).
printed("Ersta, Friend to All",ability(("Ersta, Friend to All",3))).
ability(("Ersta, Friend to All",3),loyalty).
cost(("Ersta, Friend to All",3),remove("loyalty",8)).
instruction(("Ersta, Friend to All",3),1,future,might(anything)).
printed("Ersta, Friend to All",ability(("Ersta, Friend to All",4))).
ability(("Ersta, Friend to All",4),static).
starts_with("Ersta, Friend to All","loyalty",5).

card("Erstwhile Trooper").
legal("Erstwhile Trooper").
printed_size("Erstwhile Trooper",2,2).
mana_value("Erstwhile Trooper",3).
cost_symbol("Erstwhile Trooper",1,b).
cost_symbol("Erstwhile Trooper",2,g).
identity("Erstwhile Trooper",b).
identity("Erstwhile Trooper",g).
printed("Erstwhile Trooper",type(creature)).
printed("Erstwhile Trooper",subtype(creature,"Zombie")).
printed("Erstwhile Trooper",subtype(creature,"Soldier")).
printed("Erstwhile Trooper",color(b)).
printed("Erstwhile Trooper",color(g)).
printed("Erstwhile Trooper",ability(("Erstwhile Trooper",1))).
ability(("Erstwhile Trooper",1),activated).
lasting(("Erstwhile Trooper",1)).
on_source(("Erstwhile Trooper",1)).
continuous(("Erstwhile Trooper",1),1,filter(target,anything),always).
change(("Erstwhile Trooper",1),1,boost(2,2)).
change(("Erstwhile Trooper",1),1,add(keyword("trample"))).
cost(("Erstwhile Trooper",1),give(discard,1,filter(hand(you),type(creature)))).
restriction(("Erstwhile Trooper",1),each_turn(1)).
instruction(("Erstwhile Trooper",1),1,self,boost(2,2)).
instruction(("Erstwhile Trooper",1),1,self,grant("trample")).

card("Ertai").
printed("Ertai",type(vanguard)).
printed("Ertai",ability(("Ertai",1))).
ability(("Ertai",1),static).
continuous(("Ertai",1),1,filter(battlefield(you),type(creature)),always).
change(("Ertai",1),1,add(keyword("hexproof"))).

card("Ertai Resurrected").
legal("Ertai Resurrected").
printed_size("Ertai Resurrected",3,2).
mana_value("Ertai Resurrected",4).
cost_symbol("Ertai Resurrected",1,u).
cost_symbol("Ertai Resurrected",2,b).
identity("Ertai Resurrected",u).
identity("Ertai Resurrected",b).
printed("Ertai Resurrected",supertype(legendary)).
printed("Ertai Resurrected",type(creature)).
printed("Ertai Resurrected",subtype(creature,"Phyrexian")).
printed("Ertai Resurrected",subtype(creature,"Human")).
printed("Ertai Resurrected",subtype(creature,"Wizard")).
printed("Ertai Resurrected",color(u)).
printed("Ertai Resurrected",color(b)).
printed("Ertai Resurrected",keyword("flash")).
printed("Ertai Resurrected",ability(("Ertai Resurrected",1))).
ability(("Ertai Resurrected",1),triggered).
targeted(("Ertai Resurrected",1)).
triggers(("Ertai Resurrected",1),enters(filter(self,anything))).
target(("Ertai Resurrected",1),1,0,many,spell(everyone,filter(self,anything))).
target(("Ertai Resurrected",1),1,0,many,ability(everyone,activated)).
target(("Ertai Resurrected",1),1,0,many,ability(everyone,triggered)).
target(("Ertai Resurrected",1),1,0,many,roughly(permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker)))))).
target_limit(("Ertai Resurrected",1),1,uncounted).
instruction(("Ertai Resurrected",1),1,slot(1),might(stack)).
instruction(("Ertai Resurrected",1),1,game,might(cards)).
instruction(("Ertai Resurrected",1),1,slot(1),might(presence)).

card("Ertai, the Corrupted").
legal("Ertai, the Corrupted").
printed_size("Ertai, the Corrupted",3,4).
mana_value("Ertai, the Corrupted",5).
cost_symbol("Ertai, the Corrupted",1,w).
cost_symbol("Ertai, the Corrupted",2,u).
cost_symbol("Ertai, the Corrupted",3,b).
identity("Ertai, the Corrupted",w).
identity("Ertai, the Corrupted",u).
identity("Ertai, the Corrupted",b).
printed("Ertai, the Corrupted",supertype(legendary)).
printed("Ertai, the Corrupted",type(creature)).
printed("Ertai, the Corrupted",subtype(creature,"Phyrexian")).
printed("Ertai, the Corrupted",subtype(creature,"Human")).
printed("Ertai, the Corrupted",subtype(creature,"Wizard")).
printed("Ertai, the Corrupted",color(w)).
printed("Ertai, the Corrupted",color(u)).
printed("Ertai, the Corrupted",color(b)).
printed("Ertai, the Corrupted",ability(("Ertai, the Corrupted",1))).
ability(("Ertai, the Corrupted",1),activated).
tap_cost(("Ertai, the Corrupted",1)).
targeted(("Ertai, the Corrupted",1)).
cost(("Ertai, the Corrupted",1),give(sacrifice,1,filter(battlefield(everyone),either(type(creature),type(enchantment))))).
target(("Ertai, the Corrupted",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Ertai, the Corrupted",1),1,slot(1),cancel).

card("Ertai, Wizard Adept").
legal("Ertai, Wizard Adept").
printed_size("Ertai, Wizard Adept",1,1).
mana_value("Ertai, Wizard Adept",3).
cost_symbol("Ertai, Wizard Adept",1,u).
identity("Ertai, Wizard Adept",u).
printed("Ertai, Wizard Adept",supertype(legendary)).
printed("Ertai, Wizard Adept",type(creature)).
printed("Ertai, Wizard Adept",subtype(creature,"Human")).
printed("Ertai, Wizard Adept",subtype(creature,"Wizard")).
printed("Ertai, Wizard Adept",color(u)).
printed("Ertai, Wizard Adept",ability(("Ertai, Wizard Adept",1))).
ability(("Ertai, Wizard Adept",1),activated).
tap_cost(("Ertai, Wizard Adept",1)).
targeted(("Ertai, Wizard Adept",1)).
target(("Ertai, Wizard Adept",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Ertai, Wizard Adept",1),1,slot(1),cancel).

card("Ertai's Familiar").
legal("Ertai's Familiar").
printed_size("Ertai's Familiar",2,2).
mana_value("Ertai's Familiar",2).
cost_symbol("Ertai's Familiar",1,u).
identity("Ertai's Familiar",u).
printed("Ertai's Familiar",type(creature)).
printed("Ertai's Familiar",subtype(creature,"Illusion")).
printed("Ertai's Familiar",color(u)).
printed("Ertai's Familiar",keyword("phasing")).
printed("Ertai's Familiar",ability(("Ertai's Familiar",1))).
ability(("Ertai's Familiar",1),triggered).
may_trigger(("Ertai's Familiar",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Ertai's Familiar",1),effect).
instruction(("Ertai's Familiar",1),1,game,might(cards)).
printed("Ertai's Familiar",ability(("Ertai's Familiar",2))).
ability(("Ertai's Familiar",2),activated).
instruction(("Ertai's Familiar",2),1,self,might(presence)).
instruction(("Ertai's Familiar",2),1,game,might(cards)).
may_trigger(keyword("phasing"),turn_begins(you)).
instruction(keyword("phasing"),1,self,might(presence)).

card("Ertai's Meddling").
legal("Ertai's Meddling").
mana_value("Ertai's Meddling",1).
cost_symbol("Ertai's Meddling",1,u).
identity("Ertai's Meddling",u).
printed("Ertai's Meddling",type(instant)).
printed("Ertai's Meddling",color(u)).
printed("Ertai's Meddling",ability(("Ertai's Meddling",1))).
ability(("Ertai's Meddling",1),spell).
targeted(("Ertai's Meddling",1)).
on_casting(("Ertai's Meddling",1)).
restriction(("Ertai's Meddling",1),positive_x).
target(("Ertai's Meddling",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Ertai's Meddling",1),1,future,might(anything)).
x_symbols("Ertai's Meddling",1).

card("Ertai's Scorn").
legal("Ertai's Scorn").
mana_value("Ertai's Scorn",3).
cost_symbol("Ertai's Scorn",1,u).
cost_symbol("Ertai's Scorn",2,u).
identity("Ertai's Scorn",u).
printed("Ertai's Scorn",type(instant)).
printed("Ertai's Scorn",color(u)).
printed("Ertai's Scorn",ability(("Ertai's Scorn",1))).
ability(("Ertai's Scorn",1),spell).
targeted(("Ertai's Scorn",1)).
target(("Ertai's Scorn",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Ertai's Scorn",1),1,slot(1),cancel).

card("Ertai's Trickery").
legal("Ertai's Trickery").
mana_value("Ertai's Trickery",1).
cost_symbol("Ertai's Trickery",1,u).
identity("Ertai's Trickery",u).
printed("Ertai's Trickery",type(instant)).
printed("Ertai's Trickery",color(u)).
printed("Ertai's Trickery",ability(("Ertai's Trickery",1))).
ability(("Ertai's Trickery",1),spell).
targeted(("Ertai's Trickery",1)).
target(("Ertai's Trickery",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Ertai's Trickery",1),1,slot(1),might(stack)).

card("Ertha Jo, Frontier Mentor").
legal("Ertha Jo, Frontier Mentor").
printed_size("Ertha Jo, Frontier Mentor",2,4).
mana_value("Ertha Jo, Frontier Mentor",4).
cost_symbol("Ertha Jo, Frontier Mentor",1,r).
cost_symbol("Ertha Jo, Frontier Mentor",2,w).
identity("Ertha Jo, Frontier Mentor",w).
identity("Ertha Jo, Frontier Mentor",r).
printed("Ertha Jo, Frontier Mentor",supertype(legendary)).
printed("Ertha Jo, Frontier Mentor",type(creature)).
printed("Ertha Jo, Frontier Mentor",subtype(creature,"Kor")).
printed("Ertha Jo, Frontier Mentor",subtype(creature,"Advisor")).
printed("Ertha Jo, Frontier Mentor",color(w)).
printed("Ertha Jo, Frontier Mentor",color(r)).
printed("Ertha Jo, Frontier Mentor",ability(("Ertha Jo, Frontier Mentor",1))).
ability(("Ertha Jo, Frontier Mentor",1),triggered).
triggers(("Ertha Jo, Frontier Mentor",1),enters(filter(self,anything))).
instruction(("Ertha Jo, Frontier Mentor",1),1,game,might(newcomers)).
printed("Ertha Jo, Frontier Mentor",ability(("Ertha Jo, Frontier Mentor",2))).
ability(("Ertha Jo, Frontier Mentor",2),triggered).
may_trigger(("Ertha Jo, Frontier Mentor",2),targeted).
may_trigger(("Ertha Jo, Frontier Mentor",2),activated).
instruction(("Ertha Jo, Frontier Mentor",2),1,future,might(anything)).

card("Erudite Wizard").
legal("Erudite Wizard").
printed_size("Erudite Wizard",2,3).
mana_value("Erudite Wizard",3).
cost_symbol("Erudite Wizard",1,u).
identity("Erudite Wizard",u).
printed("Erudite Wizard",type(creature)).
printed("Erudite Wizard",subtype(creature,"Human")).
printed("Erudite Wizard",subtype(creature,"Wizard")).
printed("Erudite Wizard",color(u)).
printed("Erudite Wizard",ability(("Erudite Wizard",1))).
ability(("Erudite Wizard",1),triggered).
may_trigger(("Erudite Wizard",1),drawing).
instruction(("Erudite Wizard",1),1,self,put("+1/+1",1)).

card("Erupting Dreadwolf").
legal("Erupting Dreadwolf").
printed_size("Erupting Dreadwolf",6,4).
mana_value("Erupting Dreadwolf",4).
costless("Erupting Dreadwolf").
identity("Erupting Dreadwolf",r).
printed("Erupting Dreadwolf",type(creature)).
printed("Erupting Dreadwolf",subtype(creature,"Eldrazi")).
printed("Erupting Dreadwolf",subtype(creature,"Werewolf")).
printed("Erupting Dreadwolf",ability(("Erupting Dreadwolf",1))).
ability(("Erupting Dreadwolf",1),triggered).
targeted(("Erupting Dreadwolf",1)).
face_of("Erupting Dreadwolf","Smoldering Werewolf // Erupting Dreadwolf",2).

card("Eruth, Tormented Prophet").
legal("Eruth, Tormented Prophet").
printed_size("Eruth, Tormented Prophet",2,4).
mana_value("Eruth, Tormented Prophet",3).
cost_symbol("Eruth, Tormented Prophet",1,u).
cost_symbol("Eruth, Tormented Prophet",2,r).
identity("Eruth, Tormented Prophet",u).
identity("Eruth, Tormented Prophet",r).
printed("Eruth, Tormented Prophet",supertype(legendary)).
printed("Eruth, Tormented Prophet",type(creature)).
printed("Eruth, Tormented Prophet",subtype(creature,"Human")).
printed("Eruth, Tormented Prophet",subtype(creature,"Wizard")).
printed("Eruth, Tormented Prophet",color(u)).
printed("Eruth, Tormented Prophet",color(r)).
printed("Eruth, Tormented Prophet",ability(("Eruth, Tormented Prophet",1))).
ability(("Eruth, Tormented Prophet",1),static).

card("Escape Artist").
legal("Escape Artist").
printed_size("Escape Artist",1,1).
mana_value("Escape Artist",2).
cost_symbol("Escape Artist",1,u).
identity("Escape Artist",u).
printed("Escape Artist",type(creature)).
printed("Escape Artist",subtype(creature,"Human")).
printed("Escape Artist",subtype(creature,"Wizard")).
printed("Escape Artist",color(u)).
printed("Escape Artist",ability(("Escape Artist",1))).
ability(("Escape Artist",1),static).
printed("Escape Artist",ability(("Escape Artist",2))).
ability(("Escape Artist",2),activated).
cost(("Escape Artist",2),give(discard,1,filter(hand(you),anything))).
instruction(("Escape Artist",2),1,self,move(bounce)).

card("Escape Detection").
legal("Escape Detection").
mana_value("Escape Detection",3).
cost_symbol("Escape Detection",1,u).
cost_symbol("Escape Detection",2,u).
identity("Escape Detection",u).
printed("Escape Detection",type(instant)).
printed("Escape Detection",color(u)).
printed("Escape Detection",keyword("freerunning")).
printed("Escape Detection",ability(("Escape Detection",1))).
ability(("Escape Detection",1),spell).
targeted(("Escape Detection",1)).
target(("Escape Detection",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Escape Detection",1),1,slot(1),move(bounce)).
instruction(("Escape Detection",1),2,game,draw).

card("Escape from Orthanc").
legal("Escape from Orthanc").
mana_value("Escape from Orthanc",1).
cost_symbol("Escape from Orthanc",1,w).
identity("Escape from Orthanc",w).
printed("Escape from Orthanc",type(instant)).
printed("Escape from Orthanc",color(w)).
printed("Escape from Orthanc",ability(("Escape from Orthanc",1))).
ability(("Escape from Orthanc",1),spell).
targeted(("Escape from Orthanc",1)).
lasting(("Escape from Orthanc",1)).
continuous(("Escape from Orthanc",1),1,filter(target,anything),always).
change(("Escape from Orthanc",1),1,boost(1,3)).
change(("Escape from Orthanc",1),1,add(keyword("flying"))).
target(("Escape from Orthanc",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Escape from Orthanc",1),1,slot(1),boost(1,3)).
instruction(("Escape from Orthanc",1),1,slot(1),grant("flying")).
instruction(("Escape from Orthanc",1),2,slot(1),untap).

card("Escape Protocol").
legal("Escape Protocol").
mana_value("Escape Protocol",2).
cost_symbol("Escape Protocol",1,u).
identity("Escape Protocol",u).
printed("Escape Protocol",type(enchantment)).
printed("Escape Protocol",color(u)).
printed("Escape Protocol",ability(("Escape Protocol",1))).
ability(("Escape Protocol",1),triggered).

card("Escape Routes").
legal("Escape Routes").
mana_value("Escape Routes",3).
cost_symbol("Escape Routes",1,u).
identity("Escape Routes",u).
printed("Escape Routes",type(enchantment)).
printed("Escape Routes",color(u)).
printed("Escape Routes",ability(("Escape Routes",1))).
ability(("Escape Routes",1),activated).
targeted(("Escape Routes",1)).
target(("Escape Routes",1),1,1,1,permanent(filter(battlefield(you),either(both(color(w),type(creature)),both(color(b),type(creature)))))).
instruction(("Escape Routes",1),1,slot(1),move(bounce)).

card("Escape to the Wilds").
legal("Escape to the Wilds").
mana_value("Escape to the Wilds",5).
cost_symbol("Escape to the Wilds",1,r).
cost_symbol("Escape to the Wilds",2,g).
identity("Escape to the Wilds",r).
identity("Escape to the Wilds",g).
printed("Escape to the Wilds",type(sorcery)).
printed("Escape to the Wilds",color(r)).
printed("Escape to the Wilds",color(g)).
printed("Escape to the Wilds",ability(("Escape to the Wilds",1))).
ability(("Escape to the Wilds",1),spell).
instruction(("Escape to the Wilds",1),1,game,might(cards)).

card("Escape Tunnel").
legal("Escape Tunnel").
printed("Escape Tunnel",type(land)).
printed("Escape Tunnel",ability(("Escape Tunnel",1))).
ability(("Escape Tunnel",1),activated).
tap_cost(("Escape Tunnel",1)).
cost(("Escape Tunnel",1),give(sacrifice,1,filter(self,anything))).
instruction(("Escape Tunnel",1),1,game,might(newcomers)).
instruction(("Escape Tunnel",1),1,game,might(cards)).
printed("Escape Tunnel",ability(("Escape Tunnel",2))).
ability(("Escape Tunnel",2),activated).
tap_cost(("Escape Tunnel",2)).
targeted(("Escape Tunnel",2)).
cost(("Escape Tunnel",2),give(sacrifice,1,filter(self,anything))).
target(("Escape Tunnel",2),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),non(at_least(power,3)))))).

card("Escape Velocity").
legal("Escape Velocity").
mana_value("Escape Velocity",1).
cost_symbol("Escape Velocity",1,r).
identity("Escape Velocity",r).
printed("Escape Velocity",type(enchantment)).
printed("Escape Velocity",subtype(enchantment,"Aura")).
printed("Escape Velocity",color(r)).
printed("Escape Velocity",keyword("enchant")).
printed("Escape Velocity",keyword("escape")).
printed("Escape Velocity",ability(("Escape Velocity",1))).
ability(("Escape Velocity",1),static).
enchants(("Escape Velocity",1)).
target(("Escape Velocity",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Escape Velocity",ability(("Escape Velocity",2))).
ability(("Escape Velocity",2),static).
continuous(("Escape Velocity",2),1,filter(attached,anything),always).
change(("Escape Velocity",2),1,boost(1,0)).
change(("Escape Velocity",2),1,add(keyword("haste"))).

card("Escaped Experiment").
legal("Escaped Experiment").
printed_size("Escaped Experiment",2,1).
mana_value("Escaped Experiment",2).
cost_symbol("Escaped Experiment",1,u).
identity("Escaped Experiment",u).
printed("Escaped Experiment",type(artifact)).
printed("Escaped Experiment",type(creature)).
printed("Escaped Experiment",subtype(creature,"Phyrexian")).
printed("Escaped Experiment",subtype(creature,"Beast")).
printed("Escaped Experiment",color(u)).
printed("Escaped Experiment",ability(("Escaped Experiment",1))).
ability(("Escaped Experiment",1),triggered).
targeted(("Escaped Experiment",1)).
lasting(("Escaped Experiment",1)).
unmodelled(("Escaped Experiment",1),size,filter(target,anything)).

card("Escaped Null").
legal("Escaped Null").
printed_size("Escaped Null",1,2).
mana_value("Escaped Null",4).
cost_symbol("Escaped Null",1,b).
identity("Escaped Null",b).
printed("Escaped Null",type(creature)).
printed("Escaped Null",subtype(creature,"Zombie")).
printed("Escaped Null",subtype(creature,"Berserker")).
printed("Escaped Null",color(b)).
printed("Escaped Null",keyword("lifelink")).
printed("Escaped Null",ability(("Escaped Null",1))).
ability(("Escaped Null",1),triggered).
lasting(("Escaped Null",1)).
continuous(("Escaped Null",1),1,filter(target,anything),always).
change(("Escaped Null",1),1,boost(5,0)).

card("Escaped Shapeshifter").
legal("Escaped Shapeshifter").
printed_size("Escaped Shapeshifter",3,4).
mana_value("Escaped Shapeshifter",5).
cost_symbol("Escaped Shapeshifter",1,u).
cost_symbol("Escaped Shapeshifter",2,u).
identity("Escaped Shapeshifter",u).
printed("Escaped Shapeshifter",type(creature)).
printed("Escaped Shapeshifter",subtype(creature,"Shapeshifter")).
printed("Escaped Shapeshifter",color(u)).
printed("Escaped Shapeshifter",ability(("Escaped Shapeshifter",1))).
ability(("Escaped Shapeshifter",1),static).
unmodelled(("Escaped Shapeshifter",1),keyword("flying"),filter(self,anything)).
unmodelled(("Escaped Shapeshifter",1),keywords,filter(self,anything)).
shield(keyword("protection from any color"),protection,unknown).

card("Escarpment Fortress").
legal("Escarpment Fortress").
printed_size("Escarpment Fortress",3,5).
mana_value("Escarpment Fortress",5).
cost_symbol("Escarpment Fortress",1,w).
identity("Escarpment Fortress",w).
printed("Escarpment Fortress",type(creature)).
printed("Escarpment Fortress",subtype(creature,"Wall")).
printed("Escarpment Fortress",color(w)).
printed("Escarpment Fortress",keyword("defender")).
printed("Escarpment Fortress",keyword("reach")).
printed("Escarpment Fortress",ability(("Escarpment Fortress",1))).
ability(("Escarpment Fortress",1),static).
continuous(("Escarpment Fortress",1),1,filter(except(battlefield(you),self),type(creature)),always).
change(("Escarpment Fortress",1),1,boost(1,0)).
printed("Escarpment Fortress",ability(("Escarpment Fortress",2))).
ability(("Escarpment Fortress",2),triggered).

card("Eshki Dragonclaw").
legal("Eshki Dragonclaw").
printed_size("Eshki Dragonclaw",4,4).
mana_value("Eshki Dragonclaw",4).
cost_symbol("Eshki Dragonclaw",1,g).
cost_symbol("Eshki Dragonclaw",2,u).
cost_symbol("Eshki Dragonclaw",3,r).
identity("Eshki Dragonclaw",u).
identity("Eshki Dragonclaw",r).
identity("Eshki Dragonclaw",g).
printed("Eshki Dragonclaw",supertype(legendary)).
printed("Eshki Dragonclaw",type(creature)).
printed("Eshki Dragonclaw",subtype(creature,"Human")).
printed("Eshki Dragonclaw",subtype(creature,"Warrior")).
printed("Eshki Dragonclaw",color(u)).
printed("Eshki Dragonclaw",color(r)).
printed("Eshki Dragonclaw",color(g)).
printed("Eshki Dragonclaw",keyword("vigilance")).
printed("Eshki Dragonclaw",keyword("trample")).
printed("Eshki Dragonclaw",keyword("ward")).
printed("Eshki Dragonclaw",ability(("Eshki Dragonclaw",1))).
ability(("Eshki Dragonclaw",1),triggered).
may_trigger(("Eshki Dragonclaw",1),turn_ends(you)).
triggers_if(("Eshki Dragonclaw",1),unknown).
instruction(("Eshki Dragonclaw",1),1,game,draw).
instruction(("Eshki Dragonclaw",1),2,self,put("+1/+1",2)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Eshki, Temur's Roar").
legal("Eshki, Temur's Roar").
printed_size("Eshki, Temur's Roar",2,2).
mana_value("Eshki, Temur's Roar",3).
cost_symbol("Eshki, Temur's Roar",1,g).
cost_symbol("Eshki, Temur's Roar",2,u).
cost_symbol("Eshki, Temur's Roar",3,r).
identity("Eshki, Temur's Roar",u).
identity("Eshki, Temur's Roar",r).
identity("Eshki, Temur's Roar",g).
printed("Eshki, Temur's Roar",supertype(legendary)).
printed("Eshki, Temur's Roar",type(creature)).
printed("Eshki, Temur's Roar",subtype(creature,"Human")).
printed("Eshki, Temur's Roar",subtype(creature,"Warrior")).
printed("Eshki, Temur's Roar",color(u)).
printed("Eshki, Temur's Roar",color(r)).
printed("Eshki, Temur's Roar",color(g)).
printed("Eshki, Temur's Roar",ability(("Eshki, Temur's Roar",1))).
ability(("Eshki, Temur's Roar",1),triggered).
triggers(("Eshki, Temur's Roar",1),cast(you,filter(self,type(creature)))).
instruction(("Eshki, Temur's Roar",1),1,self,put("+1/+1",1)).
instruction(("Eshki, Temur's Roar",1),2,game,might(cards)).
instruction(("Eshki, Temur's Roar",1),2,self,might(damage)).
instruction(("Eshki, Temur's Roar",1),2,game,might(life)).

card("Esika, God of the Tree").
legal("Esika, God of the Tree").
printed_size("Esika, God of the Tree",1,4).
mana_value("Esika, God of the Tree",3).
cost_symbol("Esika, God of the Tree",1,g).
cost_symbol("Esika, God of the Tree",2,g).
identity("Esika, God of the Tree",w).
identity("Esika, God of the Tree",u).
identity("Esika, God of the Tree",b).
identity("Esika, God of the Tree",r).
identity("Esika, God of the Tree",g).
printed("Esika, God of the Tree",supertype(legendary)).
printed("Esika, God of the Tree",type(creature)).
printed("Esika, God of the Tree",subtype(creature,"God")).
printed("Esika, God of the Tree",color(g)).
printed("Esika, God of the Tree",keyword("vigilance")).
printed("Esika, God of the Tree",ability(("Esika, God of the Tree",1))).
ability(("Esika, God of the Tree",1),activated).
tap_cost(("Esika, God of the Tree",1)).
adds(("Esika, God of the Tree",1),mana(any_color,1)).
instruction(("Esika, God of the Tree",1),1,game,might(mana)).
printed("Esika, God of the Tree",ability(("Esika, God of the Tree",2))).
ability(("Esika, God of the Tree",2),static).
ability(("Esika, God of the Tree",3),activated).
tap_cost(("Esika, God of the Tree",3)).
adds(("Esika, God of the Tree",3),mana(any_color,1)).
instruction(("Esika, God of the Tree",3),1,game,might(mana)).
continuous(("Esika, God of the Tree",2),1,filter(except(battlefield(you),self),both(supertype(legendary),type(creature))),always).
change(("Esika, God of the Tree",2),1,add(keyword("vigilance"))).
change(("Esika, God of the Tree",2),1,add(ability(("Esika, God of the Tree",3)))).
face_of("Esika, God of the Tree","Esika, God of the Tree // The Prismatic Bridge",1).

card("Esika's Chariot").
legal("Esika's Chariot").
printed_size("Esika's Chariot",4,4).
mana_value("Esika's Chariot",4).
cost_symbol("Esika's Chariot",1,g).
identity("Esika's Chariot",g).
printed("Esika's Chariot",supertype(legendary)).
printed("Esika's Chariot",type(artifact)).
printed("Esika's Chariot",subtype(artifact,"Vehicle")).
printed("Esika's Chariot",color(g)).
printed("Esika's Chariot",keyword("crew")).
printed("Esika's Chariot",ability(("Esika's Chariot",1))).
ability(("Esika's Chariot",1),triggered).
triggers(("Esika's Chariot",1),enters(filter(self,anything))).
instruction(("Esika's Chariot",1),1,game,might(newcomers)).
printed("Esika's Chariot",ability(("Esika's Chariot",2))).
ability(("Esika's Chariot",2),triggered).
targeted(("Esika's Chariot",2)).
printed("Esika's Chariot",ability(("Esika's Chariot",3))).
ability(("Esika's Chariot",3),activated).
lasting(("Esika's Chariot",3)).
on_source(("Esika's Chariot",3)).
continuous(("Esika's Chariot",3),1,filter(target,anything),always).
change(("Esika's Chariot",3),1,add(type(artifact))).
change(("Esika's Chariot",3),1,add(type(creature))).
cost(("Esika's Chariot",3),crew(4,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Esika's Chariot",3),1,self,begin(turn)).
instruction(("Esika's Chariot",3),1,self,otherwise(brief(traits))).
instruction(("Esika's Chariot",3),1,self,otherwise(brief(size))).
instruction(("Esika's Chariot",3),1,self,otherwise(presence)).
instruction(("Esika's Chariot",3),1,self,otherwise(counters)).

card("Esior, Wardwing Familiar").
legal("Esior, Wardwing Familiar").
printed_size("Esior, Wardwing Familiar",1,3).
mana_value("Esior, Wardwing Familiar",2).
cost_symbol("Esior, Wardwing Familiar",1,u).
identity("Esior, Wardwing Familiar",u).
printed("Esior, Wardwing Familiar",supertype(legendary)).
printed("Esior, Wardwing Familiar",type(creature)).
printed("Esior, Wardwing Familiar",subtype(creature,"Bird")).
printed("Esior, Wardwing Familiar",color(u)).
printed("Esior, Wardwing Familiar",keyword("flying")).
printed("Esior, Wardwing Familiar",keyword("partner")).
printed("Esior, Wardwing Familiar",ability(("Esior, Wardwing Familiar",1))).
ability(("Esior, Wardwing Familiar",1),static).

card("Esix, Fractal Bloom").
legal("Esix, Fractal Bloom").
printed_size("Esix, Fractal Bloom",4,4).
mana_value("Esix, Fractal Bloom",6).
cost_symbol("Esix, Fractal Bloom",1,g).
cost_symbol("Esix, Fractal Bloom",2,u).
identity("Esix, Fractal Bloom",u).
identity("Esix, Fractal Bloom",g).
printed("Esix, Fractal Bloom",supertype(legendary)).
printed("Esix, Fractal Bloom",type(creature)).
printed("Esix, Fractal Bloom",subtype(creature,"Fractal")).
printed("Esix, Fractal Bloom",color(u)).
printed("Esix, Fractal Bloom",color(g)).
printed("Esix, Fractal Bloom",keyword("flying")).
printed("Esix, Fractal Bloom",ability(("Esix, Fractal Bloom",1))).
ability(("Esix, Fractal Bloom",1),static).

card("Esoteric Duplicator").
legal("Esoteric Duplicator").
mana_value("Esoteric Duplicator",3).
cost_symbol("Esoteric Duplicator",1,u).
identity("Esoteric Duplicator",u).
printed("Esoteric Duplicator",type(artifact)).
printed("Esoteric Duplicator",subtype(artifact,"Clue")).
printed("Esoteric Duplicator",color(u)).
printed("Esoteric Duplicator",ability(("Esoteric Duplicator",1))).
ability(("Esoteric Duplicator",1),triggered).
may_trigger(("Esoteric Duplicator",1),leaves(filter(battlefield(everyone),anything))).
instruction(("Esoteric Duplicator",1),1,future,might(anything)).
printed("Esoteric Duplicator",ability(("Esoteric Duplicator",2))).
ability(("Esoteric Duplicator",2),activated).
cost(("Esoteric Duplicator",2),give(sacrifice,1,filter(self,anything))).
instruction(("Esoteric Duplicator",2),1,game,draw).

card("Esper").
printed("Esper",type(plane)).
printed("Esper",subtype(plane,"Alara")).
printed("Esper",ability(("Esper",1))).
ability(("Esper",1),static).
printed("Esper",ability(("Esper",2))).
ability(("Esper",2),triggered).
lasting(("Esper",2)).
continuous(("Esper",2),1,filter(battlefield(you),both(type(creature),either(either(color(w),color(u)),color(b)))),always).
change(("Esper",2),1,add(type(artifact))).
unmodelled(("Esper",2),keyword("vigilance"),filter(battlefield(everyone),anything)).
unmodelled(("Esper",2),keyword("menace"),filter(battlefield(everyone),anything)).
unmodelled(("Esper",2),keyword("lifelink"),filter(battlefield(everyone),anything)).

card("Esper Battlemage").
legal("Esper Battlemage").
printed_size("Esper Battlemage",2,2).
mana_value("Esper Battlemage",3).
cost_symbol("Esper Battlemage",1,u).
identity("Esper Battlemage",w).
identity("Esper Battlemage",u).
identity("Esper Battlemage",b).
printed("Esper Battlemage",type(artifact)).
printed("Esper Battlemage",type(creature)).
printed("Esper Battlemage",subtype(creature,"Human")).
printed("Esper Battlemage",subtype(creature,"Wizard")).
printed("Esper Battlemage",color(u)).
printed("Esper Battlemage",ability(("Esper Battlemage",1))).
ability(("Esper Battlemage",1),activated).
tap_cost(("Esper Battlemage",1)).
instruction(("Esper Battlemage",1),1,future,might(shield)).
printed("Esper Battlemage",ability(("Esper Battlemage",2))).
ability(("Esper Battlemage",2),activated).
tap_cost(("Esper Battlemage",2)).
targeted(("Esper Battlemage",2)).
lasting(("Esper Battlemage",2)).
continuous(("Esper Battlemage",2),1,filter(target,anything),always).
change(("Esper Battlemage",2),1,boost(-1,-1)).
target(("Esper Battlemage",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Esper Battlemage",2),1,slot(1),boost(-1,-1)).

card("Esper Charm").
legal("Esper Charm").
mana_value("Esper Charm",3).
cost_symbol("Esper Charm",1,w).
cost_symbol("Esper Charm",2,u).
cost_symbol("Esper Charm",3,b).
identity("Esper Charm",w).
identity("Esper Charm",u).
identity("Esper Charm",b).
printed("Esper Charm",type(instant)).
printed("Esper Charm",color(w)).
printed("Esper Charm",color(u)).
printed("Esper Charm",color(b)).
printed("Esper Charm",ability(("Esper Charm",1))).
ability(("Esper Charm",1),spell).
targeted(("Esper Charm",1)).
mode_target(("Esper Charm",1),1,permanent(filter(battlefield(everyone),type(enchantment)))).
mode_target(("Esper Charm",1),2,player(everyone)).
target(("Esper Charm",1),1,0,1,permanent(filter(battlefield(everyone),type(enchantment)))).
target(("Esper Charm",1),1,0,1,player(everyone)).
target_limit(("Esper Charm",1),1,modal).
instruction(("Esper Charm",1),1,slot(1),might(presence)).
instruction(("Esper Charm",1),1,game,might(cards)).

card("Esper Cormorants").
legal("Esper Cormorants").
printed_size("Esper Cormorants",3,3).
mana_value("Esper Cormorants",4).
cost_symbol("Esper Cormorants",1,w).
cost_symbol("Esper Cormorants",2,u).
identity("Esper Cormorants",w).
identity("Esper Cormorants",u).
printed("Esper Cormorants",type(artifact)).
printed("Esper Cormorants",type(creature)).
printed("Esper Cormorants",subtype(creature,"Bird")).
printed("Esper Cormorants",color(w)).
printed("Esper Cormorants",color(u)).
printed("Esper Cormorants",keyword("flying")).

card("Esper Origins").
legal("Esper Origins").
mana_value("Esper Origins",2).
cost_symbol("Esper Origins",1,g).
identity("Esper Origins",g).
printed("Esper Origins",type(sorcery)).
printed("Esper Origins",color(g)).
printed("Esper Origins",keyword("flashback")).
printed("Esper Origins",ability(("Esper Origins",1))).
ability(("Esper Origins",1),spell).
instruction(("Esper Origins",1),1,players(you),gain_life(2)).
instruction(("Esper Origins",1),2,future,might(anything)).
face_of("Esper Origins","Esper Origins // Summon: Esper Maduin",1).

card("Esper Panorama").
legal("Esper Panorama").
printed("Esper Panorama",type(land)).
printed("Esper Panorama",ability(("Esper Panorama",1))).
ability(("Esper Panorama",1),activated).
tap_cost(("Esper Panorama",1)).
adds(("Esper Panorama",1),mana(c,1)).
instruction(("Esper Panorama",1),1,game,might(mana)).
printed("Esper Panorama",ability(("Esper Panorama",2))).
ability(("Esper Panorama",2),activated).
tap_cost(("Esper Panorama",2)).
cost(("Esper Panorama",2),give(sacrifice,1,filter(self,anything))).
instruction(("Esper Panorama",2),1,future,might(anything)).

card("Esper Sentinel").
legal("Esper Sentinel").
printed_size("Esper Sentinel",1,1).
mana_value("Esper Sentinel",1).
cost_symbol("Esper Sentinel",1,w).
identity("Esper Sentinel",w).
printed("Esper Sentinel",type(artifact)).
printed("Esper Sentinel",type(creature)).
printed("Esper Sentinel",subtype(creature,"Human")).
printed("Esper Sentinel",subtype(creature,"Soldier")).
printed("Esper Sentinel",color(w)).
printed("Esper Sentinel",ability(("Esper Sentinel",1))).
ability(("Esper Sentinel",1),triggered).
may_trigger(("Esper Sentinel",1),cast(opponents,filter(self,anything))).
instruction(("Esper Sentinel",1),1,game,might(cards)).

card("Esper Sojourners").
legal("Esper Sojourners").
printed_size("Esper Sojourners",2,3).
mana_value("Esper Sojourners",3).
cost_symbol("Esper Sojourners",1,w).
cost_symbol("Esper Sojourners",2,u).
cost_symbol("Esper Sojourners",3,b).
identity("Esper Sojourners",w).
identity("Esper Sojourners",u).
identity("Esper Sojourners",b).
printed("Esper Sojourners",type(artifact)).
printed("Esper Sojourners",type(creature)).
printed("Esper Sojourners",subtype(creature,"Vedalken")).
printed("Esper Sojourners",subtype(creature,"Wizard")).
printed("Esper Sojourners",color(w)).
printed("Esper Sojourners",color(u)).
printed("Esper Sojourners",color(b)).
printed("Esper Sojourners",keyword("cycling")).
printed("Esper Sojourners",ability(("Esper Sojourners",1))).
ability(("Esper Sojourners",1),triggered).
targeted(("Esper Sojourners",1)).
triggers(("Esper Sojourners",1),dies(filter(self,anything))).
target(("Esper Sojourners",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Esper Sojourners",1),1,slot(1),might(tapped)).
printed("Esper Sojourners",ability(("Esper Sojourners",2))).
ability(("Esper Sojourners",2),activated).
cost(("Esper Sojourners",2),give(discard,1,filter(self,anything))).
restriction(("Esper Sojourners",2),elsewhere).

card("Esper Stormblade").
legal("Esper Stormblade").
printed_size("Esper Stormblade",2,1).
mana_value("Esper Stormblade",2).
cost_symbol("Esper Stormblade",1,w).
cost_symbol("Esper Stormblade",1,b).
cost_symbol("Esper Stormblade",2,u).
identity("Esper Stormblade",w).
identity("Esper Stormblade",u).
identity("Esper Stormblade",b).
printed("Esper Stormblade",type(artifact)).
printed("Esper Stormblade",type(creature)).
printed("Esper Stormblade",subtype(creature,"Vedalken")).
printed("Esper Stormblade",subtype(creature,"Wizard")).
printed("Esper Stormblade",color(w)).
printed("Esper Stormblade",color(u)).
printed("Esper Stormblade",color(b)).
printed("Esper Stormblade",ability(("Esper Stormblade",1))).
ability(("Esper Stormblade",1),static).
continuous(("Esper Stormblade",1),1,filter(self,anything),exists(filter(except(battlefield(you),self),at_least(color_count,2)))).
change(("Esper Stormblade",1),1,boost(1,1)).
change(("Esper Stormblade",1),1,add(keyword("flying"))).

card("Esper Terra").
legal("Esper Terra").
printed_size("Esper Terra",6,6).
mana_value("Esper Terra",3).
costless("Esper Terra").
identity("Esper Terra",w).
identity("Esper Terra",u).
identity("Esper Terra",b).
identity("Esper Terra",r).
identity("Esper Terra",g).
printed("Esper Terra",supertype(legendary)).
printed("Esper Terra",type(enchantment)).
printed("Esper Terra",type(creature)).
printed("Esper Terra",subtype(enchantment,"Saga")).
printed("Esper Terra",subtype(creature,"Wizard")).
printed("Esper Terra",color(r)).
printed("Esper Terra",color(g)).
printed("Esper Terra",keyword("flying")).
printed("Esper Terra",ability(("Esper Terra",1))).
ability(("Esper Terra",1),triggered).
targeted(("Esper Terra",1)).
lasting(("Esper Terra",1)).
continuous(("Esper Terra",1),1,filter(target,anything),always).
change(("Esper Terra",1),1,add(keyword("haste"))).
triggers(("Esper Terra",1),enters(filter(self,anything))).
may_trigger(("Esper Terra",1),turn_begins(you)).
may_trigger(("Esper Terra",1),more_lore).
target(("Esper Terra",1),1,1,1,permanent(filter(battlefield(you),both(non(supertype(legendary)),type(enchantment))))).
instruction(("Esper Terra",1),1,future,might(anything)).
printed("Esper Terra",ability(("Esper Terra",2))).
ability(("Esper Terra",2),triggered).
adds(("Esper Terra",2),plus(plus(plus(plus(mana(w,2),mana(u,2)),mana(b,2)),mana(r,2)),mana(g,2))).
may_trigger(("Esper Terra",2),turn_begins(you)).
may_trigger(("Esper Terra",2),more_lore).
instruction(("Esper Terra",2),1,future,might(anything)).
starts_with("Esper Terra","lore",1).
face_of("Esper Terra","Terra, Magical Adept // Esper Terra",2).

card("Espers to Magicite").
legal("Espers to Magicite").
mana_value("Espers to Magicite",4).
cost_symbol("Espers to Magicite",1,b).
identity("Espers to Magicite",b).
printed("Espers to Magicite",type(instant)).
printed("Espers to Magicite",color(b)).
printed("Espers to Magicite",ability(("Espers to Magicite",1))).
ability(("Espers to Magicite",1),spell).
instruction(("Espers to Magicite",1),1,future,might(anything)).

card("Esperzoa").
legal("Esperzoa").
printed_size("Esperzoa",4,3).
mana_value("Esperzoa",3).
cost_symbol("Esperzoa",1,u).
identity("Esperzoa",u).
printed("Esperzoa",type(artifact)).
printed("Esperzoa",type(creature)).
printed("Esperzoa",subtype(creature,"Jellyfish")).
printed("Esperzoa",color(u)).
printed("Esperzoa",keyword("flying")).
printed("Esperzoa",ability(("Esperzoa",1))).
ability(("Esperzoa",1),triggered).
may_trigger(("Esperzoa",1),turn_begins(you)).
instruction(("Esperzoa",1),1,each(filter(battlefield(you),type(artifact))),might(presence)).
instruction(("Esperzoa",1),1,game,might(cards)).

card("Esquire of the King").
legal("Esquire of the King").
printed_size("Esquire of the King",1,1).
mana_value("Esquire of the King",1).
cost_symbol("Esquire of the King",1,w).
identity("Esquire of the King",w).
printed("Esquire of the King",type(creature)).
printed("Esquire of the King",subtype(creature,"Human")).
printed("Esquire of the King",subtype(creature,"Soldier")).
printed("Esquire of the King",color(w)).
printed("Esquire of the King",ability(("Esquire of the King",1))).
ability(("Esquire of the King",1),activated).
tap_cost(("Esquire of the King",1)).
lasting(("Esquire of the King",1)).
continuous(("Esquire of the King",1),1,filter(battlefield(you),type(creature)),always).
change(("Esquire of the King",1),1,boost(1,1)).
instruction(("Esquire of the King",1),1,each(filter(battlefield(you),type(creature))),boost(1,1)).

card("Essence Anchor").
legal("Essence Anchor").
mana_value("Essence Anchor",3).
cost_symbol("Essence Anchor",1,u).
identity("Essence Anchor",u).
printed("Essence Anchor",type(artifact)).
printed("Essence Anchor",color(u)).
printed("Essence Anchor",ability(("Essence Anchor",1))).
ability(("Essence Anchor",1),triggered).
may_trigger(("Essence Anchor",1),turn_begins(you)).
instruction(("Essence Anchor",1),1,game,might(cards)).
printed("Essence Anchor",ability(("Essence Anchor",2))).
ability(("Essence Anchor",2),activated).
tap_cost(("Essence Anchor",2)).
restriction(("Essence Anchor",2),only_if(your_turn)).
restriction(("Essence Anchor",2),only_if(unknown)).
instruction(("Essence Anchor",2),1,game,might(newcomers)).

card("Essence Backlash").
legal("Essence Backlash").
mana_value("Essence Backlash",4).
cost_symbol("Essence Backlash",1,u).
cost_symbol("Essence Backlash",2,r).
identity("Essence Backlash",u).
identity("Essence Backlash",r).
printed("Essence Backlash",type(instant)).
printed("Essence Backlash",color(u)).
printed("Essence Backlash",color(r)).
printed("Essence Backlash",ability(("Essence Backlash",1))).
ability(("Essence Backlash",1),spell).
targeted(("Essence Backlash",1)).
target(("Essence Backlash",1),1,1,1,spell(everyone,filter(self,type(creature)))).
instruction(("Essence Backlash",1),1,slot(1),cancel).
instruction(("Essence Backlash",1),2,slot(1),might(damage)).
instruction(("Essence Backlash",1),2,game,might(life)).

card("Essence Bottle").
legal("Essence Bottle").
mana_value("Essence Bottle",2).
printed("Essence Bottle",type(artifact)).
printed("Essence Bottle",ability(("Essence Bottle",1))).
ability(("Essence Bottle",1),activated).
tap_cost(("Essence Bottle",1)).
instruction(("Essence Bottle",1),1,self,put("elixir",1)).
printed("Essence Bottle",ability(("Essence Bottle",2))).
ability(("Essence Bottle",2),activated).
tap_cost(("Essence Bottle",2)).
cost(("Essence Bottle",2),remove("elixir",all)).
instruction(("Essence Bottle",2),1,game,might(life)).

card("Essence Capture").
legal("Essence Capture").
mana_value("Essence Capture",2).
cost_symbol("Essence Capture",1,u).
cost_symbol("Essence Capture",2,u).
identity("Essence Capture",u).
printed("Essence Capture",type(instant)).
printed("Essence Capture",color(u)).
printed("Essence Capture",ability(("Essence Capture",1))).
ability(("Essence Capture",1),spell).
targeted(("Essence Capture",1)).
target(("Essence Capture",1),1,1,1,spell(everyone,filter(self,type(creature)))).
target(("Essence Capture",1),2,0,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Essence Capture",1),1,slot(1),cancel).
instruction(("Essence Capture",1),2,slot(2),put("+1/+1",1)).

card("Essence Channeler").
legal("Essence Channeler").
printed_size("Essence Channeler",2,1).
mana_value("Essence Channeler",2).
cost_symbol("Essence Channeler",1,w).
identity("Essence Channeler",w).
printed("Essence Channeler",type(creature)).
printed("Essence Channeler",subtype(creature,"Bat")).
printed("Essence Channeler",subtype(creature,"Cleric")).
printed("Essence Channeler",color(w)).
printed("Essence Channeler",ability(("Essence Channeler",1))).
ability(("Essence Channeler",1),static).
continuous(("Essence Channeler",1),1,filter(self,anything),at_least(stat(you,"life_lost"),1)).
change(("Essence Channeler",1),1,add(keyword("flying"))).
change(("Essence Channeler",1),1,add(keyword("vigilance"))).
printed("Essence Channeler",ability(("Essence Channeler",2))).
ability(("Essence Channeler",2),triggered).
may_trigger(("Essence Channeler",2),life).
instruction(("Essence Channeler",2),1,self,put("+1/+1",1)).
printed("Essence Channeler",ability(("Essence Channeler",3))).
ability(("Essence Channeler",3),triggered).
targeted(("Essence Channeler",3)).
triggers(("Essence Channeler",3),dies(filter(self,anything))).
target(("Essence Channeler",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Essence Channeler",3),1,slot(1),might(counters)).
instruction(("Essence Channeler",3),1,self,might(counters)).

card("Essence Depleter").
legal("Essence Depleter").
printed_size("Essence Depleter",2,3).
mana_value("Essence Depleter",3).
cost_symbol("Essence Depleter",1,b).
identity("Essence Depleter",b).
printed("Essence Depleter",type(creature)).
printed("Essence Depleter",subtype(creature,"Eldrazi")).
printed("Essence Depleter",subtype(creature,"Drone")).
printed("Essence Depleter",keyword("devoid")).
printed("Essence Depleter",ability(("Essence Depleter",1))).
ability(("Essence Depleter",1),activated).
targeted(("Essence Depleter",1)).
target(("Essence Depleter",1),1,1,1,player(opponents)).
instruction(("Essence Depleter",1),1,slot(1),lose_life(1)).
instruction(("Essence Depleter",1),2,players(you),gain_life(1)).

card("Essence Drain").
legal("Essence Drain").
mana_value("Essence Drain",5).
cost_symbol("Essence Drain",1,b).
identity("Essence Drain",b).
printed("Essence Drain",type(sorcery)).
printed("Essence Drain",color(b)).
printed("Essence Drain",ability(("Essence Drain",1))).
ability(("Essence Drain",1),spell).
targeted(("Essence Drain",1)).
target(("Essence Drain",1),1,1,1,any).
instruction(("Essence Drain",1),1,slot(1),damage(3)).
instruction(("Essence Drain",1),2,players(you),gain_life(3)).

card("Essence Extraction").
legal("Essence Extraction").
mana_value("Essence Extraction",3).
cost_symbol("Essence Extraction",1,b).
cost_symbol("Essence Extraction",2,b).
identity("Essence Extraction",b).
printed("Essence Extraction",type(instant)).
printed("Essence Extraction",color(b)).
printed("Essence Extraction",ability(("Essence Extraction",1))).
ability(("Essence Extraction",1),spell).
targeted(("Essence Extraction",1)).
target(("Essence Extraction",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Essence Extraction",1),1,slot(1),damage(3)).
instruction(("Essence Extraction",1),2,players(you),gain_life(3)).

card("Essence Feed").
legal("Essence Feed").
mana_value("Essence Feed",6).
cost_symbol("Essence Feed",1,b).
identity("Essence Feed",b).
printed("Essence Feed",type(sorcery)).
printed("Essence Feed",color(b)).
printed("Essence Feed",ability(("Essence Feed",1))).
ability(("Essence Feed",1),spell).
targeted(("Essence Feed",1)).
target(("Essence Feed",1),1,1,1,player(everyone)).
instruction(("Essence Feed",1),1,slot(1),lose_life(3)).
instruction(("Essence Feed",1),2,players(you),gain_life(3)).
instruction(("Essence Feed",1),3,game,might(newcomers)).

card("Essence Filter").
legal("Essence Filter").
mana_value("Essence Filter",3).
cost_symbol("Essence Filter",1,g).
cost_symbol("Essence Filter",2,g).
identity("Essence Filter",g).
printed("Essence Filter",type(sorcery)).
printed("Essence Filter",color(g)).
printed("Essence Filter",ability(("Essence Filter",1))).
ability(("Essence Filter",1),spell).
instruction(("Essence Filter",1),1,each(filter(battlefield(everyone),either(type(enchantment),both(non(color(w)),type(enchantment))))),move(destroy)).

card("Essence Flare").
legal("Essence Flare").
mana_value("Essence Flare",1).
cost_symbol("Essence Flare",1,u).
identity("Essence Flare",u).
printed("Essence Flare",type(enchantment)).
printed("Essence Flare",subtype(enchantment,"Aura")).
printed("Essence Flare",color(u)).
printed("Essence Flare",keyword("enchant")).
printed("Essence Flare",ability(("Essence Flare",1))).
ability(("Essence Flare",1),static).
enchants(("Essence Flare",1)).
target(("Essence Flare",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Essence Flare",ability(("Essence Flare",2))).
ability(("Essence Flare",2),static).
continuous(("Essence Flare",2),1,filter(attached,anything),always).
change(("Essence Flare",2),1,boost(2,0)).
printed("Essence Flare",ability(("Essence Flare",3))).
ability(("Essence Flare",3),triggered).
may_trigger(("Essence Flare",3),turn_begins(everyone)).
instruction(("Essence Flare",3),1,self,might(counters)).

card("Essence Flux").
legal("Essence Flux").
mana_value("Essence Flux",1).
cost_symbol("Essence Flux",1,u).
identity("Essence Flux",u).
printed("Essence Flux",type(instant)).
printed("Essence Flux",color(u)).
printed("Essence Flux",ability(("Essence Flux",1))).
ability(("Essence Flux",1),spell).
targeted(("Essence Flux",1)).
target(("Essence Flux",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Essence Flux",1),1,future,might(anything)).

card("Essence Fracture").
legal("Essence Fracture").
mana_value("Essence Fracture",5).
cost_symbol("Essence Fracture",1,u).
cost_symbol("Essence Fracture",2,u).
identity("Essence Fracture",u).
printed("Essence Fracture",type(sorcery)).
printed("Essence Fracture",color(u)).
printed("Essence Fracture",keyword("cycling")).
printed("Essence Fracture",ability(("Essence Fracture",1))).
ability(("Essence Fracture",1),spell).
targeted(("Essence Fracture",1)).
target(("Essence Fracture",1),1,2,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Essence Fracture",1),1,slot(1),move(bounce)).
printed("Essence Fracture",ability(("Essence Fracture",2))).
ability(("Essence Fracture",2),activated).
cost(("Essence Fracture",2),give(discard,1,filter(self,anything))).
restriction(("Essence Fracture",2),elsewhere).

card("Essence Harvest").
legal("Essence Harvest").
mana_value("Essence Harvest",3).
cost_symbol("Essence Harvest",1,b).
identity("Essence Harvest",b).
printed("Essence Harvest",type(sorcery)).
printed("Essence Harvest",color(b)).
printed("Essence Harvest",ability(("Essence Harvest",1))).
ability(("Essence Harvest",1),spell).
targeted(("Essence Harvest",1)).
target(("Essence Harvest",1),1,1,1,player(everyone)).
instruction(("Essence Harvest",1),1,game,might(life)).

card("Essence Infusion").
legal("Essence Infusion").
mana_value("Essence Infusion",2).
cost_symbol("Essence Infusion",1,b).
identity("Essence Infusion",b).
printed("Essence Infusion",type(sorcery)).
printed("Essence Infusion",color(b)).
printed("Essence Infusion",ability(("Essence Infusion",1))).
ability(("Essence Infusion",1),spell).
targeted(("Essence Infusion",1)).
lasting(("Essence Infusion",1)).
continuous(("Essence Infusion",1),1,filter(target,anything),always).
change(("Essence Infusion",1),1,add(keyword("lifelink"))).
target(("Essence Infusion",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Essence Infusion",1),1,slot(1),put("+1/+1",2)).
instruction(("Essence Infusion",1),2,slot(1),grant("lifelink")).

card("Essence Leak").
legal("Essence Leak").
mana_value("Essence Leak",1).
cost_symbol("Essence Leak",1,u).
identity("Essence Leak",u).
printed("Essence Leak",type(enchantment)).
printed("Essence Leak",subtype(enchantment,"Aura")).
printed("Essence Leak",color(u)).
printed("Essence Leak",keyword("enchant")).
printed("Essence Leak",ability(("Essence Leak",1))).
ability(("Essence Leak",1),static).
enchants(("Essence Leak",1)).
target(("Essence Leak",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
printed("Essence Leak",ability(("Essence Leak",2))).
ability(("Essence Leak",2),static).
ability(("Essence Leak",3),triggered).
may_trigger(("Essence Leak",3),turn_begins(you)).
instruction(("Essence Leak",3),1,self,might(presence)).
instruction(("Essence Leak",3),1,game,might(cards)).
continuous(("Essence Leak",2),1,filter(attached,anything),exists(filter(attached,either(color(r),color(g))))).
change(("Essence Leak",2),1,add(ability(("Essence Leak",3)))).

card("Essence of Ajani").
token_card("Essence of Ajani").
mana_value("Essence of Ajani",3).
cost_symbol("Essence of Ajani",1,w).
printed("Essence of Ajani",color(w)).
printed("Essence of Ajani",ability(("Essence of Ajani",1))).
ability(("Essence of Ajani",1),triggered).

card("Essence of Antiquity").
legal("Essence of Antiquity").
printed_size("Essence of Antiquity",1,10).
mana_value("Essence of Antiquity",5).
cost_symbol("Essence of Antiquity",1,w).
cost_symbol("Essence of Antiquity",2,w).
identity("Essence of Antiquity",w).
printed("Essence of Antiquity",type(artifact)).
printed("Essence of Antiquity",type(creature)).
printed("Essence of Antiquity",subtype(creature,"Golem")).
printed("Essence of Antiquity",color(w)).
printed("Essence of Antiquity",keyword("disguise")).
printed("Essence of Antiquity",ability(("Essence of Antiquity",1))).
ability(("Essence of Antiquity",1),triggered).
lasting(("Essence of Antiquity",1)).
continuous(("Essence of Antiquity",1),1,filter(battlefield(you),type(creature)),always).
change(("Essence of Antiquity",1),1,add(keyword("hexproof"))).

card("Essence of Orthodoxy").
legal("Essence of Orthodoxy").
printed_size("Essence of Orthodoxy",3,3).
mana_value("Essence of Orthodoxy",5).
cost_symbol("Essence of Orthodoxy",1,w).
cost_symbol("Essence of Orthodoxy",2,w).
identity("Essence of Orthodoxy",w).
printed("Essence of Orthodoxy",type(creature)).
printed("Essence of Orthodoxy",subtype(creature,"Phyrexian")).
printed("Essence of Orthodoxy",color(w)).
printed("Essence of Orthodoxy",keyword("flying")).
printed("Essence of Orthodoxy",ability(("Essence of Orthodoxy",1))).
ability(("Essence of Orthodoxy",1),triggered).
triggers(("Essence of Orthodoxy",1),enters(filter(self,anything))).
triggers(("Essence of Orthodoxy",1),enters(filter(except(battlefield(you),self),subtype(creature,"Phyrexian")))).
instruction(("Essence of Orthodoxy",1),1,game,might(newcomers)).

card("Essence of the Wild").
legal("Essence of the Wild").
printed_size("Essence of the Wild",6,6).
mana_value("Essence of the Wild",6).
cost_symbol("Essence of the Wild",1,g).
cost_symbol("Essence of the Wild",2,g).
cost_symbol("Essence of the Wild",3,g).
identity("Essence of the Wild",g).
printed("Essence of the Wild",type(creature)).
printed("Essence of the Wild",subtype(creature,"Avatar")).
printed("Essence of the Wild",color(g)).
printed("Essence of the Wild",ability(("Essence of the Wild",1))).
ability(("Essence of the Wild",1),static).
governs(("Essence of the Wild",1),unread(entering),filter(battlefield(you),type(creature)),always).

card("Essence Pulse").
legal("Essence Pulse").
mana_value("Essence Pulse",4).
cost_symbol("Essence Pulse",1,b).
identity("Essence Pulse",b).
printed("Essence Pulse",type(sorcery)).
printed("Essence Pulse",color(b)).
printed("Essence Pulse",ability(("Essence Pulse",1))).
ability(("Essence Pulse",1),spell).
lasting(("Essence Pulse",1)).
unmodelled(("Essence Pulse",1),size,filter(battlefield(everyone),type(creature))).
instruction(("Essence Pulse",1),1,players(you),gain_life(2)).
instruction(("Essence Pulse",1),2,all,might(brief(size))).
instruction(("Essence Pulse",1),2,all,might(presence)).

card("Essence Reliquary").
legal("Essence Reliquary").
mana_value("Essence Reliquary",3).
cost_symbol("Essence Reliquary",1,w).
identity("Essence Reliquary",w).
printed("Essence Reliquary",type(artifact)).
printed("Essence Reliquary",color(w)).
printed("Essence Reliquary",ability(("Essence Reliquary",1))).
ability(("Essence Reliquary",1),activated).
tap_cost(("Essence Reliquary",1)).
targeted(("Essence Reliquary",1)).
restriction(("Essence Reliquary",1),only_if(your_turn)).
target(("Essence Reliquary",1),1,1,1,permanent(filter(battlefield(you),anything))).
target_limit(("Essence Reliquary",1),1,not_source).
instruction(("Essence Reliquary",1),1,all,might(presence)).
instruction(("Essence Reliquary",1),1,game,might(cards)).

card("Essence Scatter").
legal("Essence Scatter").
mana_value("Essence Scatter",2).
cost_symbol("Essence Scatter",1,u).
identity("Essence Scatter",u).
printed("Essence Scatter",type(instant)).
printed("Essence Scatter",color(u)).
printed("Essence Scatter",ability(("Essence Scatter",1))).
ability(("Essence Scatter",1),spell).
targeted(("Essence Scatter",1)).
target(("Essence Scatter",1),1,1,1,spell(everyone,filter(self,type(creature)))).
instruction(("Essence Scatter",1),1,slot(1),cancel).

card("Essence Sliver").
legal("Essence Sliver").
printed_size("Essence Sliver",3,3).
mana_value("Essence Sliver",4).
cost_symbol("Essence Sliver",1,w).
identity("Essence Sliver",w).
printed("Essence Sliver",type(creature)).
printed("Essence Sliver",subtype(creature,"Sliver")).
printed("Essence Sliver",color(w)).
printed("Essence Sliver",ability(("Essence Sliver",1))).
ability(("Essence Sliver",1),triggered).
may_trigger(("Essence Sliver",1),damage).
instruction(("Essence Sliver",1),1,game,might(life)).

card("Essence Symbiote").
legal("Essence Symbiote").
printed_size("Essence Symbiote",2,2).
mana_value("Essence Symbiote",2).
cost_symbol("Essence Symbiote",1,g).
identity("Essence Symbiote",g).
printed("Essence Symbiote",type(creature)).
printed("Essence Symbiote",subtype(creature,"Beast")).
printed("Essence Symbiote",color(g)).
printed("Essence Symbiote",ability(("Essence Symbiote",1))).
ability(("Essence Symbiote",1),triggered).

card("Essence Vortex").
legal("Essence Vortex").
mana_value("Essence Vortex",3).
cost_symbol("Essence Vortex",1,u).
cost_symbol("Essence Vortex",2,b).
identity("Essence Vortex",u).
identity("Essence Vortex",b).
printed("Essence Vortex",type(instant)).
printed("Essence Vortex",color(u)).
printed("Essence Vortex",color(b)).
printed("Essence Vortex",ability(("Essence Vortex",1))).
ability(("Essence Vortex",1),spell).
targeted(("Essence Vortex",1)).
target(("Essence Vortex",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Essence Vortex",1),1,slot(1),might(presence)).
instruction(("Essence Vortex",1),1,game,might(cards)).
instruction(("Essence Vortex",1),1,game,might(life)).

card("Essence Warden").
legal("Essence Warden").
printed_size("Essence Warden",1,1).
mana_value("Essence Warden",1).
cost_symbol("Essence Warden",1,g).
identity("Essence Warden",g).
printed("Essence Warden",type(creature)).
printed("Essence Warden",subtype(creature,"Elf")).
printed("Essence Warden",subtype(creature,"Shaman")).
printed("Essence Warden",color(g)).
printed("Essence Warden",ability(("Essence Warden",1))).
ability(("Essence Warden",1),triggered).
triggers(("Essence Warden",1),enters(filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Essence Warden",1),1,players(you),gain_life(1)).

card("Essenceknit Scholar").
printed_size("Essenceknit Scholar",3,1).
mana_value("Essenceknit Scholar",3).
cost_symbol("Essenceknit Scholar",1,b).
cost_symbol("Essenceknit Scholar",2,b).
cost_symbol("Essenceknit Scholar",2,g).
cost_symbol("Essenceknit Scholar",3,g).
identity("Essenceknit Scholar",b).
identity("Essenceknit Scholar",g).
printed("Essenceknit Scholar",type(creature)).
printed("Essenceknit Scholar",subtype(creature,"Dryad")).
printed("Essenceknit Scholar",subtype(creature,"Warlock")).
printed("Essenceknit Scholar",color(b)).
printed("Essenceknit Scholar",color(g)).
printed("Essenceknit Scholar",ability(("Essenceknit Scholar",1))).
ability(("Essenceknit Scholar",1),triggered).
triggers(("Essenceknit Scholar",1),enters(filter(self,anything))).
instruction(("Essenceknit Scholar",1),1,game,might(newcomers)).
printed("Essenceknit Scholar",ability(("Essenceknit Scholar",2))).
ability(("Essenceknit Scholar",2),triggered).
may_trigger(("Essenceknit Scholar",2),turn_ends(you)).
triggers_if(("Essenceknit Scholar",2),unknown).
instruction(("Essenceknit Scholar",2),1,game,draw).

card("Establishing Shot").
mana_value("Establishing Shot",1).
cost_symbol("Establishing Shot",1,r).
identity("Establishing Shot",r).
printed("Establishing Shot",type(instant)).
printed("Establishing Shot",color(r)).
printed("Establishing Shot",ability(("Establishing Shot",1))).
ability(("Establishing Shot",1),spell).
targeted(("Establishing Shot",1)).
target(("Establishing Shot",1),1,1,1,any).
instruction(("Establishing Shot",1),1,slot(1),might(damage)).
instruction(("Establishing Shot",1),1,game,might(life)).
instruction(("Establishing Shot",1),1,self,might(damage)).

card("Estinien Varlineau").
legal("Estinien Varlineau").
printed_size("Estinien Varlineau",3,3).
mana_value("Estinien Varlineau",4).
cost_symbol("Estinien Varlineau",1,w).
cost_symbol("Estinien Varlineau",2,b).
identity("Estinien Varlineau",w).
identity("Estinien Varlineau",b).
printed("Estinien Varlineau",supertype(legendary)).
printed("Estinien Varlineau",type(creature)).
printed("Estinien Varlineau",subtype(creature,"Elf")).
printed("Estinien Varlineau",subtype(creature,"Warrior")).
printed("Estinien Varlineau",color(w)).
printed("Estinien Varlineau",color(b)).
printed("Estinien Varlineau",ability(("Estinien Varlineau",1))).
ability(("Estinien Varlineau",1),triggered).
lasting(("Estinien Varlineau",1)).
continuous(("Estinien Varlineau",1),1,filter(target,anything),always).
change(("Estinien Varlineau",1),1,add(keyword("flying"))).
triggers(("Estinien Varlineau",1),cast(you,filter(self,non(type(creature))))).
instruction(("Estinien Varlineau",1),1,self,put("+1/+1",1)).
instruction(("Estinien Varlineau",1),2,all,might(brief(traits))).
instruction(("Estinien Varlineau",1),2,self,might(brief(traits))).
printed("Estinien Varlineau",ability(("Estinien Varlineau",2))).
ability(("Estinien Varlineau",2),triggered).
may_trigger(("Estinien Varlineau",2),turn_ends(you)).
instruction(("Estinien Varlineau",2),1,game,might(life)).
instruction(("Estinien Varlineau",2),1,game,might(cards)).

card("Estrid, the Masked").
legal("Estrid, the Masked").
mana_value("Estrid, the Masked",4).
cost_symbol("Estrid, the Masked",1,g).
cost_symbol("Estrid, the Masked",2,w).
cost_symbol("Estrid, the Masked",3,u).
identity("Estrid, the Masked",w).
identity("Estrid, the Masked",u).
identity("Estrid, the Masked",g).
printed("Estrid, the Masked",supertype(legendary)).
printed("Estrid, the Masked",type(planeswalker)).
printed("Estrid, the Masked",subtype(planeswalker,"Estrid")).
printed("Estrid, the Masked",color(w)).
printed("Estrid, the Masked",color(u)).
printed("Estrid, the Masked",color(g)).
printed("Estrid, the Masked",ability(("Estrid, the Masked",1))).
ability(("Estrid, the Masked",1),loyalty).
cost(("Estrid, the Masked",1),put("loyalty",2)).
instruction(("Estrid, the Masked",1),1,each(filter(only(battlefield(you),enchanted),anything)),untap).
printed("Estrid, the Masked",ability(("Estrid, the Masked",2))).
ability(("Estrid, the Masked",2),loyalty).
targeted(("Estrid, the Masked",2)).
lasting(("Estrid, the Masked",2)).
unmodelled(("Estrid, the Masked",2),nonmana_abilities,filter(target,anything)).
unmodelled(("Estrid, the Masked",2),keyword("enchant"),filter(target,anything)).
unmodelled(("Estrid, the Masked",2),keyword("umbra armor"),filter(target,anything)).
cost(("Estrid, the Masked",2),remove("loyalty",1)).
target(("Estrid, the Masked",2),1,1,1,permanent(filter(battlefield(everyone),anything))).
target_limit(("Estrid, the Masked",2),1,not_source).
instruction(("Estrid, the Masked",2),1,game,might(newcomers)).
instruction(("Estrid, the Masked",2),1,all,might(traits)).
printed("Estrid, the Masked",ability(("Estrid, the Masked",3))).
ability(("Estrid, the Masked",3),loyalty).
cost(("Estrid, the Masked",3),remove("loyalty",7)).
instruction(("Estrid, the Masked",3),1,future,might(anything)).
printed("Estrid, the Masked",ability(("Estrid, the Masked",4))).
ability(("Estrid, the Masked",4),static).
starts_with("Estrid, the Masked","loyalty",3).
governs(keyword("umbra armor"),unread(destroying),filter(attached,anything),always).

card("Estrid's Invocation").
legal("Estrid's Invocation").
mana_value("Estrid's Invocation",3).
cost_symbol("Estrid's Invocation",1,u).
identity("Estrid's Invocation",u).
printed("Estrid's Invocation",type(enchantment)).
printed("Estrid's Invocation",color(u)).
printed("Estrid's Invocation",ability(("Estrid's Invocation",1))).
ability(("Estrid's Invocation",1),static).
on_entering(("Estrid's Invocation",1)).
enters_as_copy(("Estrid's Invocation",1),filter(battlefield(you),type(enchantment))).
ability(("Estrid's Invocation",2),triggered).
may_trigger(("Estrid's Invocation",2),turn_begins(you)).
instruction(("Estrid's Invocation",2),1,future,might(anything)).
copy_exception("Estrid's Invocation",add(ability(("Estrid's Invocation",2)))).

card("Estwald Shieldbasher").
legal("Estwald Shieldbasher").
printed_size("Estwald Shieldbasher",4,2).
mana_value("Estwald Shieldbasher",4).
cost_symbol("Estwald Shieldbasher",1,w).
identity("Estwald Shieldbasher",w).
printed("Estwald Shieldbasher",type(creature)).
printed("Estwald Shieldbasher",subtype(creature,"Human")).
printed("Estwald Shieldbasher",subtype(creature,"Soldier")).
printed("Estwald Shieldbasher",color(w)).
printed("Estwald Shieldbasher",ability(("Estwald Shieldbasher",1))).
ability(("Estwald Shieldbasher",1),triggered).
lasting(("Estwald Shieldbasher",1)).
continuous(("Estwald Shieldbasher",1),1,filter(target,anything),always).
change(("Estwald Shieldbasher",1),1,add(keyword("indestructible"))).

card("Etali, Primal Conqueror").
legal("Etali, Primal Conqueror").
printed_size("Etali, Primal Conqueror",7,7).
mana_value("Etali, Primal Conqueror",7).
cost_symbol("Etali, Primal Conqueror",1,r).
cost_symbol("Etali, Primal Conqueror",2,r).
identity("Etali, Primal Conqueror",r).
identity("Etali, Primal Conqueror",g).
printed("Etali, Primal Conqueror",supertype(legendary)).
printed("Etali, Primal Conqueror",type(creature)).
printed("Etali, Primal Conqueror",subtype(creature,"Elder")).
printed("Etali, Primal Conqueror",subtype(creature,"Dinosaur")).
printed("Etali, Primal Conqueror",color(r)).
printed("Etali, Primal Conqueror",keyword("trample")).
printed("Etali, Primal Conqueror",ability(("Etali, Primal Conqueror",1))).
ability(("Etali, Primal Conqueror",1),triggered).
triggers(("Etali, Primal Conqueror",1),enters(filter(self,anything))).
instruction(("Etali, Primal Conqueror",1),1,future,might(anything)).
printed("Etali, Primal Conqueror",ability(("Etali, Primal Conqueror",2))).
ability(("Etali, Primal Conqueror",2),activated).
instruction(("Etali, Primal Conqueror",2),1,self,might(traits)).
instruction(("Etali, Primal Conqueror",2),1,self,might(size)).
instruction(("Etali, Primal Conqueror",2),1,self,might(presence)).
instruction(("Etali, Primal Conqueror",2),1,self,might(counters)).
face_of("Etali, Primal Conqueror","Etali, Primal Conqueror // Etali, Primal Sickness",1).

card("Etali, Primal Sickness").
legal("Etali, Primal Sickness").
printed_size("Etali, Primal Sickness",11,11).
mana_value("Etali, Primal Sickness",7).
costless("Etali, Primal Sickness").
identity("Etali, Primal Sickness",r).
identity("Etali, Primal Sickness",g).
printed("Etali, Primal Sickness",supertype(legendary)).
printed("Etali, Primal Sickness",type(creature)).
printed("Etali, Primal Sickness",subtype(creature,"Phyrexian")).
printed("Etali, Primal Sickness",subtype(creature,"Elder")).
printed("Etali, Primal Sickness",subtype(creature,"Dinosaur")).
printed("Etali, Primal Sickness",color(r)).
printed("Etali, Primal Sickness",color(g)).
printed("Etali, Primal Sickness",keyword("trample")).
printed("Etali, Primal Sickness",keyword("indestructible")).
printed("Etali, Primal Sickness",ability(("Etali, Primal Sickness",1))).
ability(("Etali, Primal Sickness",1),triggered).
face_of("Etali, Primal Sickness","Etali, Primal Conqueror // Etali, Primal Sickness",2).

card("Etali, Primal Storm").
legal("Etali, Primal Storm").
printed_size("Etali, Primal Storm",6,6).
mana_value("Etali, Primal Storm",6).
cost_symbol("Etali, Primal Storm",1,r).
cost_symbol("Etali, Primal Storm",2,r).
identity("Etali, Primal Storm",r).
printed("Etali, Primal Storm",supertype(legendary)).
printed("Etali, Primal Storm",type(creature)).
printed("Etali, Primal Storm",subtype(creature,"Elder")).
printed("Etali, Primal Storm",subtype(creature,"Dinosaur")).
printed("Etali, Primal Storm",color(r)).
printed("Etali, Primal Storm",ability(("Etali, Primal Storm",1))).
ability(("Etali, Primal Storm",1),triggered).

card("Etali's Favor").
legal("Etali's Favor").
mana_value("Etali's Favor",3).
cost_symbol("Etali's Favor",1,r).
identity("Etali's Favor",r).
printed("Etali's Favor",type(enchantment)).
printed("Etali's Favor",subtype(enchantment,"Aura")).
printed("Etali's Favor",color(r)).
printed("Etali's Favor",keyword("enchant")).
printed("Etali's Favor",ability(("Etali's Favor",1))).
ability(("Etali's Favor",1),static).
enchants(("Etali's Favor",1)).
target(("Etali's Favor",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
printed("Etali's Favor",ability(("Etali's Favor",2))).
ability(("Etali's Favor",2),triggered).
triggers(("Etali's Favor",2),enters(filter(self,anything))).
instruction(("Etali's Favor",2),1,future,might(anything)).
printed("Etali's Favor",ability(("Etali's Favor",3))).
ability(("Etali's Favor",3),static).
continuous(("Etali's Favor",3),1,filter(attached,anything),always).
change(("Etali's Favor",3),1,boost(1,1)).
change(("Etali's Favor",3),1,add(keyword("trample"))).

card("Etched Champion").
legal("Etched Champion").
printed_size("Etched Champion",2,2).
mana_value("Etched Champion",3).
printed("Etched Champion",type(artifact)).
printed("Etched Champion",type(creature)).
printed("Etched Champion",subtype(creature,"Soldier")).
printed("Etched Champion",ability(("Etched Champion",1))).
ability(("Etched Champion",1),static).
continuous(("Etched Champion",1),1,filter(self,anything),at_least(count(filter(battlefield(you),type(artifact))),3)).
change(("Etched Champion",1),1,add(keyword("protection from white"))).
change(("Etched Champion",1),1,add(keyword("protection from blue"))).
change(("Etched Champion",1),1,add(keyword("protection from black"))).
change(("Etched Champion",1),1,add(keyword("protection from red"))).
change(("Etched Champion",1),1,add(keyword("protection from green"))).
shield(keyword("protection from white"),protection,filter(self,color(w))).
shield(keyword("protection from blue"),protection,filter(self,color(u))).
shield(keyword("protection from black"),protection,filter(self,color(b))).
shield(keyword("protection from red"),protection,filter(self,color(r))).
shield(keyword("protection from green"),protection,filter(self,color(g))).

card("Etched Cornfield").
legal("Etched Cornfield").
identity("Etched Cornfield",w).
identity("Etched Cornfield",g).
printed("Etched Cornfield",type(land)).
printed("Etched Cornfield",ability(("Etched Cornfield",1))).
ability(("Etched Cornfield",1),static).
on_entering(("Etched Cornfield",1)).
instruction(("Etched Cornfield",1),1,self,tap).
guard(("Etched Cornfield",1),1,only_if(unknown)).
printed("Etched Cornfield",ability(("Etched Cornfield",2))).
ability(("Etched Cornfield",2),activated).
tap_cost(("Etched Cornfield",2)).
adds(("Etched Cornfield",2),mana(or(g,w),1)).
instruction(("Etched Cornfield",2),1,game,might(mana)).

card("Etched Familiar").
legal("Etched Familiar").
printed_size("Etched Familiar",3,2).
mana_value("Etched Familiar",3).
cost_symbol("Etched Familiar",1,b).
identity("Etched Familiar",b).
printed("Etched Familiar",type(artifact)).
printed("Etched Familiar",type(creature)).
printed("Etched Familiar",subtype(creature,"Phyrexian")).
printed("Etched Familiar",subtype(creature,"Fox")).
printed("Etched Familiar",color(b)).
printed("Etched Familiar",ability(("Etched Familiar",1))).
ability(("Etched Familiar",1),triggered).
triggers(("Etched Familiar",1),dies(filter(self,anything))).
instruction(("Etched Familiar",1),1,players(opponents),lose_life(2)).
instruction(("Etched Familiar",1),2,players(you),gain_life(2)).

card("Etched Host Doombringer").
legal("Etched Host Doombringer").
printed_size("Etched Host Doombringer",3,5).
mana_value("Etched Host Doombringer",5).
cost_symbol("Etched Host Doombringer",1,b).
identity("Etched Host Doombringer",b).
printed("Etched Host Doombringer",type(creature)).
printed("Etched Host Doombringer",subtype(creature,"Phyrexian")).
printed("Etched Host Doombringer",subtype(creature,"Demon")).
printed("Etched Host Doombringer",color(b)).
printed("Etched Host Doombringer",ability(("Etched Host Doombringer",1))).
ability(("Etched Host Doombringer",1),triggered).
targeted(("Etched Host Doombringer",1)).
triggers(("Etched Host Doombringer",1),enters(filter(self,anything))).
mode_target(("Etched Host Doombringer",1),1,player(opponents)).
mode_target(("Etched Host Doombringer",1),2,permanent(filter(battlefield(everyone),type(battle)))).
target(("Etched Host Doombringer",1),1,1,1,player(opponents)).
target(("Etched Host Doombringer",1),1,1,1,permanent(filter(battlefield(everyone),type(battle)))).
target_limit(("Etched Host Doombringer",1),1,modal).
instruction(("Etched Host Doombringer",1),1,game,might(life)).
instruction(("Etched Host Doombringer",1),1,self,might(counters)).
instruction(("Etched Host Doombringer",1),1,slot(1),might(counters)).
instruction(("Etched Host Doombringer",1),1,self,might(presence)).
instruction(("Etched Host Doombringer",1),1,slot(1),might(presence)).

card("Etched Monstrosity").
legal("Etched Monstrosity").
printed_size("Etched Monstrosity",10,10).
mana_value("Etched Monstrosity",5).
identity("Etched Monstrosity",w).
identity("Etched Monstrosity",u).
identity("Etched Monstrosity",b).
identity("Etched Monstrosity",r).
identity("Etched Monstrosity",g).
printed("Etched Monstrosity",type(artifact)).
printed("Etched Monstrosity",type(creature)).
printed("Etched Monstrosity",subtype(creature,"Phyrexian")).
printed("Etched Monstrosity",subtype(creature,"Golem")).
printed("Etched Monstrosity",ability(("Etched Monstrosity",1))).
ability(("Etched Monstrosity",1),static).
on_entering(("Etched Monstrosity",1)).
instruction(("Etched Monstrosity",1),1,self,put("-1/-1",5)).
printed("Etched Monstrosity",ability(("Etched Monstrosity",2))).
ability(("Etched Monstrosity",2),activated).
targeted(("Etched Monstrosity",2)).
cost(("Etched Monstrosity",2),remove("-1/-1",5)).
target(("Etched Monstrosity",2),1,1,1,player(everyone)).
instruction(("Etched Monstrosity",2),1,game,might(cards)).

card("Etched Oracle").
legal("Etched Oracle").
printed_size("Etched Oracle",0,0).
mana_value("Etched Oracle",4).
printed("Etched Oracle",type(artifact)).
printed("Etched Oracle",type(creature)).
printed("Etched Oracle",subtype(creature,"Wizard")).
printed("Etched Oracle",keyword("sunburst")).
printed("Etched Oracle",ability(("Etched Oracle",1))).
ability(("Etched Oracle",1),activated).
targeted(("Etched Oracle",1)).
cost(("Etched Oracle",1),remove("+1/+1",4)).
target(("Etched Oracle",1),1,1,1,player(everyone)).
instruction(("Etched Oracle",1),1,game,might(cards)).
frail("Etched Oracle").
on_entering(keyword("sunburst")).
instruction(keyword("sunburst"),1,self,might(counters)).

card("Etched Oracle Avatar").
printed("Etched Oracle Avatar",type(vanguard)).
printed("Etched Oracle Avatar",ability(("Etched Oracle Avatar",1))).
ability(("Etched Oracle Avatar",1),static).

card("Etched Slith").
legal("Etched Slith").
printed_size("Etched Slith",1,1).
mana_value("Etched Slith",2).
cost_symbol("Etched Slith",1,b).
identity("Etched Slith",b).
printed("Etched Slith",type(artifact)).
printed("Etched Slith",type(creature)).
printed("Etched Slith",subtype(creature,"Phyrexian")).
printed("Etched Slith",subtype(creature,"Slith")).
printed("Etched Slith",color(b)).
printed("Etched Slith",keyword("menace")).
printed("Etched Slith",ability(("Etched Slith",1))).
ability(("Etched Slith",1),triggered).

card("Etching of Kumano").
legal("Etching of Kumano").
printed_size("Etching of Kumano",2,2).
mana_value("Etching of Kumano",1).
costless("Etching of Kumano").
identity("Etching of Kumano",r).
printed("Etching of Kumano",type(enchantment)).
printed("Etching of Kumano",type(creature)).
printed("Etching of Kumano",subtype(creature,"Human")).
printed("Etching of Kumano",subtype(creature,"Shaman")).
printed("Etching of Kumano",color(r)).
printed("Etching of Kumano",keyword("haste")).
printed("Etching of Kumano",ability(("Etching of Kumano",1))).
ability(("Etching of Kumano",1),static).
governs(("Etching of Kumano",1),unread(leaving),all,always).
face_of("Etching of Kumano","Kumano Faces Kakkazan // Etching of Kumano",2).

card("Etchings of the Chosen").
legal("Etchings of the Chosen").
mana_value("Etchings of the Chosen",3).
cost_symbol("Etchings of the Chosen",1,w).
cost_symbol("Etchings of the Chosen",2,b).
identity("Etchings of the Chosen",w).
identity("Etchings of the Chosen",b).
printed("Etchings of the Chosen",type(enchantment)).
printed("Etchings of the Chosen",color(w)).
printed("Etchings of the Chosen",color(b)).
choice("Etchings of the Chosen",type,creature_types).
printed("Etchings of the Chosen",ability(("Etchings of the Chosen",1))).
ability(("Etchings of the Chosen",1),static).
printed("Etchings of the Chosen",ability(("Etchings of the Chosen",2))).
ability(("Etchings of the Chosen",2),static).
continuous(("Etchings of the Chosen",2),1,of_chosen(type,subtypes(creature),battlefield(you),type(creature)),always).
change(("Etchings of the Chosen",2),1,boost(1,1)).
printed("Etchings of the Chosen",ability(("Etchings of the Chosen",3))).
ability(("Etchings of the Chosen",3),activated).
targeted(("Etchings of the Chosen",3)).
lasting(("Etchings of the Chosen",3)).
continuous(("Etchings of the Chosen",3),1,filter(target,anything),always).
change(("Etchings of the Chosen",3),1,add(keyword("indestructible"))).
cost(("Etchings of the Chosen",3),unknown).
target(("Etchings of the Chosen",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Etchings of the Chosen",3),1,slot(1),grant("indestructible")).

card("Eternal Acrobat Toast").
printed("Eternal Acrobat Toast",ability(("Eternal Acrobat Toast",1))).
ability(("Eternal Acrobat Toast",1),triggered).
targeted(("Eternal Acrobat Toast",1)).
printed("Eternal Acrobat Toast",ability(("Eternal Acrobat Toast",2))).
ability(("Eternal Acrobat Toast",2),activated).
tap_cost(("Eternal Acrobat Toast",2)).
targeted(("Eternal Acrobat Toast",2)).
target(("Eternal Acrobat Toast",2),1,1,1,permanent(filter(battlefield(everyone),anything))).
target_limit(("Eternal Acrobat Toast",2),1,not_source).
instruction(("Eternal Acrobat Toast",2),1,slot(1),untap).
printed("Eternal Acrobat Toast",ability(("Eternal Acrobat Toast",3))).
ability(("Eternal Acrobat Toast",3),static).
unmodelled(("Eternal Acrobat Toast",3),size,filter(battlefield(everyone),anything)).
printed("Eternal Acrobat Toast",ability(("Eternal Acrobat Toast",4))).
ability(("Eternal Acrobat Toast",4),static).
unmodelled(("Eternal Acrobat Toast",4),size,filter(battlefield(everyone),anything)).

card("Eternal Dominion").
legal("Eternal Dominion").
mana_value("Eternal Dominion",10).
cost_symbol("Eternal Dominion",1,u).
cost_symbol("Eternal Dominion",2,u).
cost_symbol("Eternal Dominion",3,u).
identity("Eternal Dominion",u).
printed("Eternal Dominion",type(sorcery)).
printed("Eternal Dominion",color(u)).
printed("Eternal Dominion",keyword("epic")).
printed("Eternal Dominion",ability(("Eternal Dominion",1))).
ability(("Eternal Dominion",1),spell).
targeted(("Eternal Dominion",1)).
target(("Eternal Dominion",1),1,1,1,player(opponents)).
instruction(("Eternal Dominion",1),1,future,might(anything)).

card("Eternal Dragon").
legal("Eternal Dragon").
printed_size("Eternal Dragon",5,5).
mana_value("Eternal Dragon",7).
cost_symbol("Eternal Dragon",1,w).
cost_symbol("Eternal Dragon",2,w).
identity("Eternal Dragon",w).
printed("Eternal Dragon",type(creature)).
printed("Eternal Dragon",subtype(creature,"Dragon")).
printed("Eternal Dragon",subtype(creature,"Spirit")).
printed("Eternal Dragon",color(w)).
printed("Eternal Dragon",keyword("flying")).
printed("Eternal Dragon",keyword("plainscycling")).
printed("Eternal Dragon",ability(("Eternal Dragon",1))).
ability(("Eternal Dragon",1),activated).
restriction(("Eternal Dragon",1),elsewhere).
restriction(("Eternal Dragon",1),only_if(your_turn)).
printed("Eternal Dragon",ability(("Eternal Dragon",2))).
ability(("Eternal Dragon",2),activated).
cost(("Eternal Dragon",2),give(discard,1,filter(self,anything))).
restriction(("Eternal Dragon",2),elsewhere).

card("Eternal Flame").
legal("Eternal Flame").
mana_value("Eternal Flame",4).
cost_symbol("Eternal Flame",1,r).
cost_symbol("Eternal Flame",2,r).
identity("Eternal Flame",r).
printed("Eternal Flame",type(sorcery)).
printed("Eternal Flame",color(r)).
printed("Eternal Flame",ability(("Eternal Flame",1))).
ability(("Eternal Flame",1),spell).
targeted(("Eternal Flame",1)).
target(("Eternal Flame",1),1,1,1,player(opponents)).
target(("Eternal Flame",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Eternal Flame",1),1,slot(1),might(damage)).
instruction(("Eternal Flame",1),1,game,might(life)).

card("Eternal Isolation").
legal("Eternal Isolation").
mana_value("Eternal Isolation",2).
cost_symbol("Eternal Isolation",1,w).
identity("Eternal Isolation",w).
printed("Eternal Isolation",type(sorcery)).
printed("Eternal Isolation",color(w)).
printed("Eternal Isolation",ability(("Eternal Isolation",1))).
ability(("Eternal Isolation",1),spell).
targeted(("Eternal Isolation",1)).
target(("Eternal Isolation",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),at_least(power,4))))).
instruction(("Eternal Isolation",1),1,slot(1),might(presence)).
instruction(("Eternal Isolation",1),1,game,might(cards)).

card("Eternal of Harsh Truths").
legal("Eternal of Harsh Truths").
printed_size("Eternal of Harsh Truths",1,3).
mana_value("Eternal of Harsh Truths",3).
cost_symbol("Eternal of Harsh Truths",1,u).
identity("Eternal of Harsh Truths",u).
printed("Eternal of Harsh Truths",type(creature)).
printed("Eternal of Harsh Truths",subtype(creature,"Zombie")).
printed("Eternal of Harsh Truths",subtype(creature,"Cleric")).
printed("Eternal of Harsh Truths",color(u)).
printed("Eternal of Harsh Truths",keyword("afflict")).
printed("Eternal of Harsh Truths",ability(("Eternal of Harsh Truths",1))).
ability(("Eternal of Harsh Truths",1),triggered).

card("Eternal Scourge").
legal("Eternal Scourge").
printed_size("Eternal Scourge",3,3).
mana_value("Eternal Scourge",3).
printed("Eternal Scourge",type(creature)).
printed("Eternal Scourge",subtype(creature,"Eldrazi")).
printed("Eternal Scourge",subtype(creature,"Horror")).
printed("Eternal Scourge",ability(("Eternal Scourge",1))).
ability(("Eternal Scourge",1),static).
printed("Eternal Scourge",ability(("Eternal Scourge",2))).
ability(("Eternal Scourge",2),triggered).
triggers(("Eternal Scourge",2),targeted(filter(self,anything),opponents)).
instruction(("Eternal Scourge",2),1,self,move(exile)).

card("Eternal Skylord").
legal("Eternal Skylord").
printed_size("Eternal Skylord",3,3).
mana_value("Eternal Skylord",5).
cost_symbol("Eternal Skylord",1,u).
identity("Eternal Skylord",u).
printed("Eternal Skylord",type(creature)).
printed("Eternal Skylord",subtype(creature,"Zombie")).
printed("Eternal Skylord",subtype(creature,"Wizard")).
printed("Eternal Skylord",color(u)).
printed("Eternal Skylord",ability(("Eternal Skylord",1))).
ability(("Eternal Skylord",1),triggered).
lasting(("Eternal Skylord",1)).
continuous(("Eternal Skylord",1),1,filter(target,anything),always).
change(("Eternal Skylord",1),1,add(subtype(creature,"Zombie"))).
triggers(("Eternal Skylord",1),enters(filter(self,anything))).
instruction(("Eternal Skylord",1),1,all,might(counters)).
instruction(("Eternal Skylord",1),1,game,might(newcomers)).
printed("Eternal Skylord",ability(("Eternal Skylord",2))).
ability(("Eternal Skylord",2),static).
continuous(("Eternal Skylord",2),1,filter(only(battlefield(you),token),subtype(creature,"Zombie")),always).
change(("Eternal Skylord",2),1,add(keyword("flying"))).

card("Eternal Student").
printed_size("Eternal Student",4,2).
mana_value("Eternal Student",4).
cost_symbol("Eternal Student",1,b).
identity("Eternal Student",b).
printed("Eternal Student",type(creature)).
printed("Eternal Student",subtype(creature,"Zombie")).
printed("Eternal Student",subtype(creature,"Warlock")).
printed("Eternal Student",color(b)).
printed("Eternal Student",ability(("Eternal Student",1))).
ability(("Eternal Student",1),activated).
cost(("Eternal Student",1),give(exile,1,filter(self,anything))).
restriction(("Eternal Student",1),elsewhere).

card("Eternal Taskmaster").
legal("Eternal Taskmaster").
printed_size("Eternal Taskmaster",2,3).
mana_value("Eternal Taskmaster",2).
cost_symbol("Eternal Taskmaster",1,b).
identity("Eternal Taskmaster",b).
printed("Eternal Taskmaster",type(creature)).
printed("Eternal Taskmaster",subtype(creature,"Zombie")).
printed("Eternal Taskmaster",color(b)).
printed("Eternal Taskmaster",ability(("Eternal Taskmaster",1))).
ability(("Eternal Taskmaster",1),static).
on_entering(("Eternal Taskmaster",1)).
instruction(("Eternal Taskmaster",1),1,self,tap).
printed("Eternal Taskmaster",ability(("Eternal Taskmaster",2))).
ability(("Eternal Taskmaster",2),triggered).
targeted(("Eternal Taskmaster",2)).

card("Eternal Thirst").
legal("Eternal Thirst").
mana_value("Eternal Thirst",2).
cost_symbol("Eternal Thirst",1,b).
identity("Eternal Thirst",b).
printed("Eternal Thirst",type(enchantment)).
printed("Eternal Thirst",subtype(enchantment,"Aura")).
printed("Eternal Thirst",color(b)).
printed("Eternal Thirst",keyword("enchant")).
printed("Eternal Thirst",ability(("Eternal Thirst",1))).
ability(("Eternal Thirst",1),static).
enchants(("Eternal Thirst",1)).
target(("Eternal Thirst",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Eternal Thirst",ability(("Eternal Thirst",2))).
ability(("Eternal Thirst",2),static).
ability(("Eternal Thirst",3),triggered).
triggers(("Eternal Thirst",3),dies(filter(battlefield(opponents),type(creature)))).
instruction(("Eternal Thirst",3),1,self,put("+1/+1",1)).
continuous(("Eternal Thirst",2),1,filter(attached,anything),always).
change(("Eternal Thirst",2),1,add(keyword("lifelink"))).
change(("Eternal Thirst",2),1,add(ability(("Eternal Thirst",3)))).

card("Eternal Warrior").
legal("Eternal Warrior").
mana_value("Eternal Warrior",1).
cost_symbol("Eternal Warrior",1,r).
identity("Eternal Warrior",r).
printed("Eternal Warrior",type(enchantment)).
printed("Eternal Warrior",subtype(enchantment,"Aura")).
printed("Eternal Warrior",color(r)).
printed("Eternal Warrior",keyword("enchant")).
printed("Eternal Warrior",ability(("Eternal Warrior",1))).
ability(("Eternal Warrior",1),static).
enchants(("Eternal Warrior",1)).
target(("Eternal Warrior",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Eternal Warrior",ability(("Eternal Warrior",2))).
ability(("Eternal Warrior",2),static).
continuous(("Eternal Warrior",2),1,filter(attached,anything),always).
change(("Eternal Warrior",2),1,add(keyword("vigilance"))).

card("Eternal Witness").
legal("Eternal Witness").
printed_size("Eternal Witness",2,1).
mana_value("Eternal Witness",3).
cost_symbol("Eternal Witness",1,g).
cost_symbol("Eternal Witness",2,g).
identity("Eternal Witness",g).
printed("Eternal Witness",type(creature)).
printed("Eternal Witness",subtype(creature,"Human")).
printed("Eternal Witness",subtype(creature,"Shaman")).
printed("Eternal Witness",color(g)).
printed("Eternal Witness",ability(("Eternal Witness",1))).
ability(("Eternal Witness",1),triggered).
targeted(("Eternal Witness",1)).
triggers(("Eternal Witness",1),enters(filter(self,anything))).
target(("Eternal Witness",1),1,1,1,card(filter(graveyard(you),anything))).
instruction(("Eternal Witness",1),1,slot(1),might(presence)).
instruction(("Eternal Witness",1),1,game,might(cards)).

card("Eternity Snare").
legal("Eternity Snare").
mana_value("Eternity Snare",6).
cost_symbol("Eternity Snare",1,u).
identity("Eternity Snare",u).
printed("Eternity Snare",type(enchantment)).
printed("Eternity Snare",subtype(enchantment,"Aura")).
printed("Eternity Snare",color(u)).
printed("Eternity Snare",keyword("enchant")).
printed("Eternity Snare",ability(("Eternity Snare",1))).
ability(("Eternity Snare",1),static).
enchants(("Eternity Snare",1)).
target(("Eternity Snare",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Eternity Snare",ability(("Eternity Snare",2))).
ability(("Eternity Snare",2),triggered).
triggers(("Eternity Snare",2),enters(filter(self,anything))).
instruction(("Eternity Snare",2),1,game,draw).
printed("Eternity Snare",ability(("Eternity Snare",3))).
ability(("Eternity Snare",3),static).
governs(("Eternity Snare",3),stays_tapped,filter(attached,anything),always).

card("Eternity Vessel").
legal("Eternity Vessel").
mana_value("Eternity Vessel",6).
printed("Eternity Vessel",type(artifact)).
printed("Eternity Vessel",ability(("Eternity Vessel",1))).
ability(("Eternity Vessel",1),static).
on_entering(("Eternity Vessel",1)).
instruction(("Eternity Vessel",1),1,self,put("charge",stat(you,"life"))).
printed("Eternity Vessel",ability(("Eternity Vessel",2))).
ability(("Eternity Vessel",2),triggered).
triggers(("Eternity Vessel",2),enters(filter(battlefield(you),type(land)))).
instruction(("Eternity Vessel",2),1,self,might(counters)).
instruction(("Eternity Vessel",2),1,self,might(traits)).
instruction(("Eternity Vessel",2),1,self,might(size)).
instruction(("Eternity Vessel",2),1,self,might(presence)).
instruction(("Eternity Vessel",2),1,game,might(life)).

card("Ether").
legal("Ether").
mana_value("Ether",4).
cost_symbol("Ether",1,u).
identity("Ether",u).
printed("Ether",type(artifact)).
printed("Ether",color(u)).
printed("Ether",ability(("Ether",1))).
ability(("Ether",1),activated).
tap_cost(("Ether",1)).
adds(("Ether",1),mana(u,1)).
sacrifices_source(("Ether",1)).
cost(("Ether",1),give(exile,1,filter(self,anything))).
instruction(("Ether",1),1,future,might(anything)).

card("Ether Well").
legal("Ether Well").
mana_value("Ether Well",4).
cost_symbol("Ether Well",1,u).
identity("Ether Well",u).
printed("Ether Well",type(instant)).
printed("Ether Well",color(u)).
printed("Ether Well",ability(("Ether Well",1))).
ability(("Ether Well",1),spell).
targeted(("Ether Well",1)).
target(("Ether Well",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ether Well",1),1,slot(1),might(presence)).
instruction(("Ether Well",1),1,game,might(cards)).

card("Ethercaste Knight").
legal("Ethercaste Knight").
printed_size("Ethercaste Knight",1,3).
mana_value("Ethercaste Knight",2).
cost_symbol("Ethercaste Knight",1,w).
cost_symbol("Ethercaste Knight",2,u).
identity("Ethercaste Knight",w).
identity("Ethercaste Knight",u).
printed("Ethercaste Knight",type(artifact)).
printed("Ethercaste Knight",type(creature)).
printed("Ethercaste Knight",subtype(creature,"Human")).
printed("Ethercaste Knight",subtype(creature,"Knight")).
printed("Ethercaste Knight",color(w)).
printed("Ethercaste Knight",color(u)).
printed("Ethercaste Knight",keyword("exalted")).

card("Ethereal Absolution").
legal("Ethereal Absolution").
mana_value("Ethereal Absolution",6).
cost_symbol("Ethereal Absolution",1,w).
cost_symbol("Ethereal Absolution",2,b).
identity("Ethereal Absolution",w).
identity("Ethereal Absolution",b).
printed("Ethereal Absolution",type(enchantment)).
printed("Ethereal Absolution",color(w)).
printed("Ethereal Absolution",color(b)).
printed("Ethereal Absolution",ability(("Ethereal Absolution",1))).
ability(("Ethereal Absolution",1),static).
continuous(("Ethereal Absolution",1),1,filter(battlefield(you),type(creature)),always).
change(("Ethereal Absolution",1),1,boost(1,1)).
printed("Ethereal Absolution",ability(("Ethereal Absolution",2))).
ability(("Ethereal Absolution",2),static).
continuous(("Ethereal Absolution",2),1,filter(battlefield(opponents),type(creature)),always).
change(("Ethereal Absolution",2),1,boost(-1,-1)).
governs(("Ethereal Absolution",2),unread(shrinking),all,always).
printed("Ethereal Absolution",ability(("Ethereal Absolution",3))).
ability(("Ethereal Absolution",3),activated).
targeted(("Ethereal Absolution",3)).
target(("Ethereal Absolution",3),1,1,1,roughly(card(unknown))).
instruction(("Ethereal Absolution",3),1,slot(1),might(presence)).
instruction(("Ethereal Absolution",3),1,game,might(cards)).
instruction(("Ethereal Absolution",3),1,game,might(newcomers)).

card("Ethereal Ambush").
legal("Ethereal Ambush").
mana_value("Ethereal Ambush",5).
cost_symbol("Ethereal Ambush",1,g).
cost_symbol("Ethereal Ambush",2,u).
identity("Ethereal Ambush",u).
identity("Ethereal Ambush",g).
printed("Ethereal Ambush",type(instant)).
printed("Ethereal Ambush",color(u)).
printed("Ethereal Ambush",color(g)).
printed("Ethereal Ambush",ability(("Ethereal Ambush",1))).
ability(("Ethereal Ambush",1),spell).
instruction(("Ethereal Ambush",1),1,game,might(newcomers)).
instruction(("Ethereal Ambush",1),1,game,might(cards)).

card("Ethereal Armor").
legal("Ethereal Armor").
mana_value("Ethereal Armor",1).
cost_symbol("Ethereal Armor",1,w).
identity("Ethereal Armor",w).
printed("Ethereal Armor",type(enchantment)).
printed("Ethereal Armor",subtype(enchantment,"Aura")).
printed("Ethereal Armor",color(w)).
printed("Ethereal Armor",keyword("enchant")).
printed("Ethereal Armor",ability(("Ethereal Armor",1))).
ability(("Ethereal Armor",1),static).
enchants(("Ethereal Armor",1)).
target(("Ethereal Armor",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Ethereal Armor",ability(("Ethereal Armor",2))).
ability(("Ethereal Armor",2),static).
continuous(("Ethereal Armor",2),1,filter(attached,anything),always).
change(("Ethereal Armor",2),1,boost(count(filter(battlefield(you),type(enchantment))),count(filter(battlefield(you),type(enchantment))))).
change(("Ethereal Armor",2),1,add(keyword("first strike"))).

card("Ethereal Champion").
legal("Ethereal Champion").
printed_size("Ethereal Champion",3,4).
mana_value("Ethereal Champion",5).
cost_symbol("Ethereal Champion",1,w).
cost_symbol("Ethereal Champion",2,w).
cost_symbol("Ethereal Champion",3,w).
identity("Ethereal Champion",w).
printed("Ethereal Champion",type(creature)).
printed("Ethereal Champion",subtype(creature,"Avatar")).
printed("Ethereal Champion",color(w)).
printed("Ethereal Champion",ability(("Ethereal Champion",1))).
ability(("Ethereal Champion",1),activated).
cost(("Ethereal Champion",1),pay("life",1)).
instruction(("Ethereal Champion",1),1,future,might(shield)).

card("Ethereal Elk").
legal("Ethereal Elk").
printed_size("Ethereal Elk",3,3).
mana_value("Ethereal Elk",5).
cost_symbol("Ethereal Elk",1,g).
cost_symbol("Ethereal Elk",2,g).
identity("Ethereal Elk",g).
printed("Ethereal Elk",type(creature)).
printed("Ethereal Elk",subtype(creature,"Elk")).
printed("Ethereal Elk",subtype(creature,"Spirit")).
printed("Ethereal Elk",color(g)).
printed("Ethereal Elk",keyword("trample")).
printed("Ethereal Elk",ability(("Ethereal Elk",1))).
ability(("Ethereal Elk",1),triggered).
triggers(("Ethereal Elk",1),enters(filter(self,anything))).
instruction(("Ethereal Elk",1),1,game,might(cards)).

card("Ethereal Escort").
printed_size("Ethereal Escort",3,3).
mana_value("Ethereal Escort",3).
cost_symbol("Ethereal Escort",1,w).
identity("Ethereal Escort",w).
printed("Ethereal Escort",type(creature)).
printed("Ethereal Escort",subtype(creature,"Spirit")).
printed("Ethereal Escort",color(w)).
printed("Ethereal Escort",keyword("lifelink")).
printed("Ethereal Escort",ability(("Ethereal Escort",1))).
ability(("Ethereal Escort",1),triggered).
lasting(("Ethereal Escort",1)).
unmodelled(("Ethereal Escort",1),keyword("lifelink"),filter(target,anything)).
triggers(("Ethereal Escort",1),enters(filter(self,anything))).
instruction(("Ethereal Escort",1),1,future,might(anything)).

card("Ethereal Forager").
legal("Ethereal Forager").
printed_size("Ethereal Forager",3,3).
mana_value("Ethereal Forager",6).
cost_symbol("Ethereal Forager",1,u).
cost_symbol("Ethereal Forager",2,u).
identity("Ethereal Forager",u).
printed("Ethereal Forager",type(creature)).
printed("Ethereal Forager",subtype(creature,"Elemental")).
printed("Ethereal Forager",subtype(creature,"Whale")).
printed("Ethereal Forager",color(u)).
printed("Ethereal Forager",keyword("delve")).
printed("Ethereal Forager",keyword("flying")).
printed("Ethereal Forager",ability(("Ethereal Forager",1))).
ability(("Ethereal Forager",1),triggered).

card("Ethereal Grasp").
mana_value("Ethereal Grasp",3).
cost_symbol("Ethereal Grasp",1,u).
identity("Ethereal Grasp",u).
printed("Ethereal Grasp",type(instant)).
printed("Ethereal Grasp",color(u)).
printed("Ethereal Grasp",ability(("Ethereal Grasp",1))).
ability(("Ethereal Grasp",1),spell).
targeted(("Ethereal Grasp",1)).
lasting(("Ethereal Grasp",1)).
unmodelled(("Ethereal Grasp",1),nonmana_abilities,filter(target,anything)).
target(("Ethereal Grasp",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ethereal Grasp",1),1,slot(1),tap).
instruction(("Ethereal Grasp",1),2,slot(1),might(traits)).

card("Ethereal Guidance").
legal("Ethereal Guidance").
mana_value("Ethereal Guidance",3).
cost_symbol("Ethereal Guidance",1,w).
identity("Ethereal Guidance",w).
printed("Ethereal Guidance",type(sorcery)).
printed("Ethereal Guidance",color(w)).
printed("Ethereal Guidance",ability(("Ethereal Guidance",1))).
ability(("Ethereal Guidance",1),spell).
lasting(("Ethereal Guidance",1)).
continuous(("Ethereal Guidance",1),1,filter(battlefield(you),type(creature)),always).
change(("Ethereal Guidance",1),1,boost(2,1)).
instruction(("Ethereal Guidance",1),1,each(filter(battlefield(you),type(creature))),boost(2,1)).

card("Ethereal Haze").
legal("Ethereal Haze").
mana_value("Ethereal Haze",1).
cost_symbol("Ethereal Haze",1,w).
identity("Ethereal Haze",w).
printed("Ethereal Haze",type(instant)).
printed("Ethereal Haze",subtype(instant,"Arcane")).
printed("Ethereal Haze",color(w)).
printed("Ethereal Haze",ability(("Ethereal Haze",1))).
ability(("Ethereal Haze",1),spell).
instruction(("Ethereal Haze",1),1,future,might(shield)).

card("Ethereal Investigator").
legal("Ethereal Investigator").
printed_size("Ethereal Investigator",2,3).
mana_value("Ethereal Investigator",4).
cost_symbol("Ethereal Investigator",1,u).
identity("Ethereal Investigator",u).
printed("Ethereal Investigator",type(creature)).
printed("Ethereal Investigator",subtype(creature,"Spirit")).
printed("Ethereal Investigator",color(u)).
printed("Ethereal Investigator",keyword("flying")).
printed("Ethereal Investigator",ability(("Ethereal Investigator",1))).
ability(("Ethereal Investigator",1),triggered).
triggers(("Ethereal Investigator",1),enters(filter(self,anything))).
instruction(("Ethereal Investigator",1),1,game,might(newcomers)).
printed("Ethereal Investigator",ability(("Ethereal Investigator",2))).
ability(("Ethereal Investigator",2),triggered).
may_trigger(("Ethereal Investigator",2),drawing).
instruction(("Ethereal Investigator",2),1,game,might(newcomers)).

card("Ethereal Usher").
legal("Ethereal Usher").
printed_size("Ethereal Usher",2,3).
mana_value("Ethereal Usher",6).
cost_symbol("Ethereal Usher",1,u).
identity("Ethereal Usher",u).
printed("Ethereal Usher",type(creature)).
printed("Ethereal Usher",subtype(creature,"Spirit")).
printed("Ethereal Usher",color(u)).
printed("Ethereal Usher",keyword("transmute")).
printed("Ethereal Usher",ability(("Ethereal Usher",1))).
ability(("Ethereal Usher",1),activated).
tap_cost(("Ethereal Usher",1)).
targeted(("Ethereal Usher",1)).
target(("Ethereal Usher",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Ethereal Valkyrie").
legal("Ethereal Valkyrie").
printed_size("Ethereal Valkyrie",4,4).
mana_value("Ethereal Valkyrie",6).
cost_symbol("Ethereal Valkyrie",1,w).
cost_symbol("Ethereal Valkyrie",2,u).
identity("Ethereal Valkyrie",w).
identity("Ethereal Valkyrie",u).
printed("Ethereal Valkyrie",type(creature)).
printed("Ethereal Valkyrie",subtype(creature,"Spirit")).
printed("Ethereal Valkyrie",subtype(creature,"Angel")).
printed("Ethereal Valkyrie",color(w)).
printed("Ethereal Valkyrie",color(u)).
printed("Ethereal Valkyrie",keyword("flying")).
printed("Ethereal Valkyrie",ability(("Ethereal Valkyrie",1))).
ability(("Ethereal Valkyrie",1),triggered).
triggers(("Ethereal Valkyrie",1),enters(filter(self,anything))).
instruction(("Ethereal Valkyrie",1),1,future,might(anything)).

card("Ethereal Whiskergill").
legal("Ethereal Whiskergill").
printed_size("Ethereal Whiskergill",4,3).
mana_value("Ethereal Whiskergill",4).
cost_symbol("Ethereal Whiskergill",1,u).
identity("Ethereal Whiskergill",u).
printed("Ethereal Whiskergill",type(creature)).
printed("Ethereal Whiskergill",subtype(creature,"Elemental")).
printed("Ethereal Whiskergill",color(u)).
printed("Ethereal Whiskergill",keyword("flying")).
printed("Ethereal Whiskergill",ability(("Ethereal Whiskergill",1))).
ability(("Ethereal Whiskergill",1),static).

card("Etherium Abomination").
legal("Etherium Abomination").
printed_size("Etherium Abomination",4,3).
mana_value("Etherium Abomination",5).
cost_symbol("Etherium Abomination",1,u).
cost_symbol("Etherium Abomination",2,b).
identity("Etherium Abomination",u).
identity("Etherium Abomination",b).
printed("Etherium Abomination",type(artifact)).
printed("Etherium Abomination",type(creature)).
printed("Etherium Abomination",subtype(creature,"Horror")).
printed("Etherium Abomination",color(u)).
printed("Etherium Abomination",color(b)).
printed("Etherium Abomination",keyword("unearth")).

card("Etherium Astrolabe").
legal("Etherium Astrolabe").
mana_value("Etherium Astrolabe",3).
cost_symbol("Etherium Astrolabe",1,u).
identity("Etherium Astrolabe",u).
identity("Etherium Astrolabe",b).
printed("Etherium Astrolabe",type(artifact)).
printed("Etherium Astrolabe",color(u)).
printed("Etherium Astrolabe",keyword("flash")).
printed("Etherium Astrolabe",ability(("Etherium Astrolabe",1))).
ability(("Etherium Astrolabe",1),activated).
tap_cost(("Etherium Astrolabe",1)).
cost(("Etherium Astrolabe",1),give(sacrifice,1,filter(battlefield(everyone),type(artifact)))).
instruction(("Etherium Astrolabe",1),1,game,draw).

card("Etherium Cell").
token_card("Etherium Cell").
printed("Etherium Cell",type(artifact)).
printed("Etherium Cell",ability(("Etherium Cell",1))).
ability(("Etherium Cell",1),activated).
tap_cost(("Etherium Cell",1)).
adds(("Etherium Cell",1),mana(any_color,1)).
sacrifices_source(("Etherium Cell",1)).
cost(("Etherium Cell",1),give(sacrifice,1,filter(self,anything))).
instruction(("Etherium Cell",1),1,game,might(mana)).

card("Etherium-Horn Sorcerer").
legal("Etherium-Horn Sorcerer").
printed_size("Etherium-Horn Sorcerer",3,6).
mana_value("Etherium-Horn Sorcerer",6).
cost_symbol("Etherium-Horn Sorcerer",1,u).
cost_symbol("Etherium-Horn Sorcerer",2,r).
identity("Etherium-Horn Sorcerer",u).
identity("Etherium-Horn Sorcerer",r).
printed("Etherium-Horn Sorcerer",type(artifact)).
printed("Etherium-Horn Sorcerer",type(creature)).
printed("Etherium-Horn Sorcerer",subtype(creature,"Minotaur")).
printed("Etherium-Horn Sorcerer",subtype(creature,"Wizard")).
printed("Etherium-Horn Sorcerer",subtype(creature,"Sorcerer")).
printed("Etherium-Horn Sorcerer",color(u)).
printed("Etherium-Horn Sorcerer",color(r)).
printed("Etherium-Horn Sorcerer",keyword("cascade")).
printed("Etherium-Horn Sorcerer",ability(("Etherium-Horn Sorcerer",1))).
ability(("Etherium-Horn Sorcerer",1),activated).
instruction(("Etherium-Horn Sorcerer",1),1,self,move(bounce)).
triggers(keyword("cascade"),cast_itself).
instruction(keyword("cascade"),1,future,might(anything)).

card("Etherium Pteramander").
legal("Etherium Pteramander").
printed_size("Etherium Pteramander",1,1).
mana_value("Etherium Pteramander",1).
cost_symbol("Etherium Pteramander",1,b).
identity("Etherium Pteramander",b).
printed("Etherium Pteramander",type(artifact)).
printed("Etherium Pteramander",type(creature)).
printed("Etherium Pteramander",subtype(creature,"Salamander")).
printed("Etherium Pteramander",subtype(creature,"Drake")).
printed("Etherium Pteramander",color(b)).
printed("Etherium Pteramander",keyword("flying")).
printed("Etherium Pteramander",ability(("Etherium Pteramander",1))).
ability(("Etherium Pteramander",1),static).
printed("Etherium Pteramander",ability(("Etherium Pteramander",2))).
ability(("Etherium Pteramander",2),activated).
instruction(("Etherium Pteramander",2),1,self,might(counters)).

card("Etherium Sculptor").
legal("Etherium Sculptor").
printed_size("Etherium Sculptor",1,2).
mana_value("Etherium Sculptor",2).
cost_symbol("Etherium Sculptor",1,u).
identity("Etherium Sculptor",u).
printed("Etherium Sculptor",type(artifact)).
printed("Etherium Sculptor",type(creature)).
printed("Etherium Sculptor",subtype(creature,"Vedalken")).
printed("Etherium Sculptor",subtype(creature,"Artificer")).
printed("Etherium Sculptor",color(u)).
printed("Etherium Sculptor",ability(("Etherium Sculptor",1))).
ability(("Etherium Sculptor",1),static).

card("Etherium Spinner").
legal("Etherium Spinner").
printed_size("Etherium Spinner",2,1).
mana_value("Etherium Spinner",3).
cost_symbol("Etherium Spinner",1,u).
identity("Etherium Spinner",u).
printed("Etherium Spinner",type(artifact)).
printed("Etherium Spinner",type(creature)).
printed("Etherium Spinner",subtype(creature,"Human")).
printed("Etherium Spinner",subtype(creature,"Wizard")).
printed("Etherium Spinner",color(u)).
printed("Etherium Spinner",ability(("Etherium Spinner",1))).
ability(("Etherium Spinner",1),triggered).
may_trigger(("Etherium Spinner",1),cast(you,filter(self,anything))).
instruction(("Etherium Spinner",1),1,game,might(newcomers)).

card("Ethersworn Adjudicator").
legal("Ethersworn Adjudicator").
printed_size("Ethersworn Adjudicator",4,4).
mana_value("Ethersworn Adjudicator",5).
cost_symbol("Ethersworn Adjudicator",1,u).
identity("Ethersworn Adjudicator",w).
identity("Ethersworn Adjudicator",u).
identity("Ethersworn Adjudicator",b).
printed("Ethersworn Adjudicator",type(artifact)).
printed("Ethersworn Adjudicator",type(creature)).
printed("Ethersworn Adjudicator",subtype(creature,"Vedalken")).
printed("Ethersworn Adjudicator",subtype(creature,"Knight")).
printed("Ethersworn Adjudicator",color(u)).
printed("Ethersworn Adjudicator",keyword("flying")).
printed("Ethersworn Adjudicator",ability(("Ethersworn Adjudicator",1))).
ability(("Ethersworn Adjudicator",1),activated).
tap_cost(("Ethersworn Adjudicator",1)).
targeted(("Ethersworn Adjudicator",1)).
target(("Ethersworn Adjudicator",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(enchantment))))).
instruction(("Ethersworn Adjudicator",1),1,slot(1),move(destroy)).
printed("Ethersworn Adjudicator",ability(("Ethersworn Adjudicator",2))).
ability(("Ethersworn Adjudicator",2),activated).
instruction(("Ethersworn Adjudicator",2),1,self,untap).

card("Ethersworn Canonist").
legal("Ethersworn Canonist").
printed_size("Ethersworn Canonist",2,2).
mana_value("Ethersworn Canonist",2).
cost_symbol("Ethersworn Canonist",1,w).
identity("Ethersworn Canonist",w).
printed("Ethersworn Canonist",type(artifact)).
printed("Ethersworn Canonist",type(creature)).
printed("Ethersworn Canonist",subtype(creature,"Human")).
printed("Ethersworn Canonist",subtype(creature,"Cleric")).
printed("Ethersworn Canonist",color(w)).
printed("Ethersworn Canonist",ability(("Ethersworn Canonist",1))).
ability(("Ethersworn Canonist",1),static).
governs(("Ethersworn Canonist",1),unread(casting),all,always).

card("Ethersworn Shieldmage").
legal("Ethersworn Shieldmage").
printed_size("Ethersworn Shieldmage",2,2).
mana_value("Ethersworn Shieldmage",3).
cost_symbol("Ethersworn Shieldmage",1,w).
cost_symbol("Ethersworn Shieldmage",2,u).
identity("Ethersworn Shieldmage",w).
identity("Ethersworn Shieldmage",u).
printed("Ethersworn Shieldmage",type(artifact)).
printed("Ethersworn Shieldmage",type(creature)).
printed("Ethersworn Shieldmage",subtype(creature,"Vedalken")).
printed("Ethersworn Shieldmage",subtype(creature,"Wizard")).
printed("Ethersworn Shieldmage",color(w)).
printed("Ethersworn Shieldmage",color(u)).
printed("Ethersworn Shieldmage",keyword("flash")).
printed("Ethersworn Shieldmage",ability(("Ethersworn Shieldmage",1))).
ability(("Ethersworn Shieldmage",1),triggered).
triggers(("Ethersworn Shieldmage",1),enters(filter(self,anything))).
instruction(("Ethersworn Shieldmage",1),1,future,might(shield)).

card("Ethersworn Sphinx").
legal("Ethersworn Sphinx").
printed_size("Ethersworn Sphinx",4,4).
mana_value("Ethersworn Sphinx",9).
cost_symbol("Ethersworn Sphinx",1,w).
cost_symbol("Ethersworn Sphinx",2,u).
identity("Ethersworn Sphinx",w).
identity("Ethersworn Sphinx",u).
printed("Ethersworn Sphinx",type(artifact)).
printed("Ethersworn Sphinx",type(creature)).
printed("Ethersworn Sphinx",subtype(creature,"Sphinx")).
printed("Ethersworn Sphinx",color(w)).
printed("Ethersworn Sphinx",color(u)).
printed("Ethersworn Sphinx",keyword("affinity")).
printed("Ethersworn Sphinx",keyword("flying")).
printed("Ethersworn Sphinx",keyword("cascade")).
triggers(keyword("cascade"),cast_itself).
instruction(keyword("cascade"),1,future,might(anything)).

card("Etherwrought Page").
legal("Etherwrought Page").
mana_value("Etherwrought Page",4).
cost_symbol("Etherwrought Page",1,w).
cost_symbol("Etherwrought Page",2,u).
cost_symbol("Etherwrought Page",3,b).
identity("Etherwrought Page",w).
identity("Etherwrought Page",u).
identity("Etherwrought Page",b).
printed("Etherwrought Page",type(artifact)).
printed("Etherwrought Page",color(w)).
printed("Etherwrought Page",color(u)).
printed("Etherwrought Page",color(b)).
printed("Etherwrought Page",ability(("Etherwrought Page",1))).
ability(("Etherwrought Page",1),triggered).
may_trigger(("Etherwrought Page",1),turn_begins(you)).
instruction(("Etherwrought Page",1),1,game,might(life)).
instruction(("Etherwrought Page",1),1,game,might(cards)).

card("Ethrimik, Imagined Fiend").
printed_size("Ethrimik, Imagined Fiend",4,4).
mana_value("Ethrimik, Imagined Fiend",3).
cost_symbol("Ethrimik, Imagined Fiend",1,w).
cost_symbol("Ethrimik, Imagined Fiend",2,w).
identity("Ethrimik, Imagined Fiend",w).
printed("Ethrimik, Imagined Fiend",supertype(legendary)).
printed("Ethrimik, Imagined Fiend",type(creature)).
printed("Ethrimik, Imagined Fiend",subtype(creature,"Illusion")).
printed("Ethrimik, Imagined Fiend",subtype(creature,"Beast")).
printed("Ethrimik, Imagined Fiend",color(w)).
printed("Ethrimik, Imagined Fiend",ability(("Ethrimik, Imagined Fiend",1))).
ability(("Ethrimik, Imagined Fiend",1),triggered).
triggers(("Ethrimik, Imagined Fiend",1),enters(filter(self,anything))).
instruction(("Ethrimik, Imagined Fiend",1),1,game,might(newcomers)).
instruction(("Ethrimik, Imagined Fiend",1),1,game,might(cards)).
printed("Ethrimik, Imagined Fiend",ability(("Ethrimik, Imagined Fiend",2))).
ability(("Ethrimik, Imagined Fiend",2),static).
continuous(("Ethrimik, Imagined Fiend",2),1,filter(except(battlefield(you),self),type(creature)),always).
change(("Ethrimik, Imagined Fiend",2),1,boost(1,1)).
printed("Ethrimik, Imagined Fiend",ability(("Ethrimik, Imagined Fiend",3))).
ability(("Ethrimik, Imagined Fiend",3),static).

card("Etrata, Deadly Fugitive").
legal("Etrata, Deadly Fugitive").
printed_size("Etrata, Deadly Fugitive",1,4).
mana_value("Etrata, Deadly Fugitive",3).
cost_symbol("Etrata, Deadly Fugitive",1,u).
cost_symbol("Etrata, Deadly Fugitive",2,b).
identity("Etrata, Deadly Fugitive",u).
identity("Etrata, Deadly Fugitive",b).
printed("Etrata, Deadly Fugitive",supertype(legendary)).
printed("Etrata, Deadly Fugitive",type(creature)).
printed("Etrata, Deadly Fugitive",subtype(creature,"Vampire")).
printed("Etrata, Deadly Fugitive",subtype(creature,"Assassin")).
printed("Etrata, Deadly Fugitive",color(u)).
printed("Etrata, Deadly Fugitive",color(b)).
printed("Etrata, Deadly Fugitive",keyword("deathtouch")).
printed("Etrata, Deadly Fugitive",ability(("Etrata, Deadly Fugitive",1))).
ability(("Etrata, Deadly Fugitive",1),static).
ability(("Etrata, Deadly Fugitive",3),activated).
instruction(("Etrata, Deadly Fugitive",3),1,future,might(anything)).
continuous(("Etrata, Deadly Fugitive",1),1,filter(only(battlefield(you),face_down),type(creature)),always).
change(("Etrata, Deadly Fugitive",1),1,add(ability(("Etrata, Deadly Fugitive",3)))).
printed("Etrata, Deadly Fugitive",ability(("Etrata, Deadly Fugitive",2))).
ability(("Etrata, Deadly Fugitive",2),triggered).

card("Etrata, the Silencer").
legal("Etrata, the Silencer").
printed_size("Etrata, the Silencer",3,5).
mana_value("Etrata, the Silencer",4).
cost_symbol("Etrata, the Silencer",1,u).
cost_symbol("Etrata, the Silencer",2,b).
identity("Etrata, the Silencer",u).
identity("Etrata, the Silencer",b).
printed("Etrata, the Silencer",supertype(legendary)).
printed("Etrata, the Silencer",type(creature)).
printed("Etrata, the Silencer",subtype(creature,"Vampire")).
printed("Etrata, the Silencer",subtype(creature,"Assassin")).
printed("Etrata, the Silencer",color(u)).
printed("Etrata, the Silencer",color(b)).
printed("Etrata, the Silencer",ability(("Etrata, the Silencer",1))).
ability(("Etrata, the Silencer",1),static).
printed("Etrata, the Silencer",ability(("Etrata, the Silencer",2))).
ability(("Etrata, the Silencer",2),triggered).
targeted(("Etrata, the Silencer",2)).

card("Ettercap").
legal("Ettercap").
printed_size("Ettercap",2,5).
mana_value("Ettercap",5).
cost_symbol("Ettercap",1,g).
identity("Ettercap",g).
printed("Ettercap",type(creature)).
printed("Ettercap",subtype(creature,"Spider")).
printed("Ettercap",subtype(creature,"Beast")).
printed("Ettercap",color(g)).
printed("Ettercap",keyword("reach")).
face_of("Ettercap","Ettercap // Web Shot",1).

