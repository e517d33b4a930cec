% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Road").
legal("Road").
mana_value("Road",3).
cost_symbol("Road",1,g).
identity("Road",r).
identity("Road",g).
printed("Road",type(instant)).
printed("Road",color(g)).
printed("Road",ability(("Road",1))).
ability(("Road",1),spell).
instruction(("Road",1),1,game,might(newcomers)).
instruction(("Road",1),1,game,might(cards)).
face_of("Road","Road // Ruin",1).

card("Road of Return").
legal("Road of Return").
mana_value("Road of Return",2).
cost_symbol("Road of Return",1,g).
cost_symbol("Road of Return",2,g).
identity("Road of Return",g).
printed("Road of Return",type(sorcery)).
printed("Road of Return",color(g)).
printed("Road of Return",keyword("entwine")).
printed("Road of Return",ability(("Road of Return",1))).
ability(("Road of Return",1),spell).
targeted(("Road of Return",1)).
mode_target(("Road of Return",1),1,card(filter(graveyard(you),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker))))).
target(("Road of Return",1),1,0,1,card(filter(graveyard(you),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker))))).
target_limit(("Road of Return",1),1,modal).
instruction(("Road of Return",1),1,slot(1),might(presence)).
instruction(("Road of Return",1),1,game,might(cards)).
instruction(("Road of Return",1),1,all,might(presence)).

card("Road Rage").
legal("Road Rage").
mana_value("Road Rage",1).
cost_symbol("Road Rage",1,r).
identity("Road Rage",r).
printed("Road Rage",type(instant)).
printed("Road Rage",color(r)).
printed("Road Rage",ability(("Road Rage",1))).
ability(("Road Rage",1),spell).
targeted(("Road Rage",1)).
target(("Road Rage",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Road Rage",1),1,all,might(damage)).
instruction(("Road Rage",1),1,game,might(life)).

card("Road // Ruin").
legal("Road // Ruin").
mana_value("Road // Ruin",6).
cost_symbol("Road // Ruin",1,g).
cost_symbol("Road // Ruin",2,r).
cost_symbol("Road // Ruin",3,r).
identity("Road // Ruin",r).
identity("Road // Ruin",g).
printed("Road // Ruin",type(instant)).
printed("Road // Ruin",type(sorcery)).
printed("Road // Ruin",color(r)).
printed("Road // Ruin",color(g)).

card("Roadkill Rodney").
printed_size("Roadkill Rodney",2,1).
mana_value("Roadkill Rodney",2).
printed("Roadkill Rodney",type(artifact)).
printed("Roadkill Rodney",type(creature)).
printed("Roadkill Rodney",subtype(creature,"Robot")).
printed("Roadkill Rodney",keyword("squad")).
printed("Roadkill Rodney",keyword("deathtouch")).
printed("Roadkill Rodney",ability(("Roadkill Rodney",1))).
ability(("Roadkill Rodney",1),triggered).

card("Roadside Assistance").
legal("Roadside Assistance").
mana_value("Roadside Assistance",3).
cost_symbol("Roadside Assistance",1,w).
identity("Roadside Assistance",w).
printed("Roadside Assistance",type(enchantment)).
printed("Roadside Assistance",subtype(enchantment,"Aura")).
printed("Roadside Assistance",color(w)).
printed("Roadside Assistance",keyword("enchant")).
printed("Roadside Assistance",ability(("Roadside Assistance",1))).
ability(("Roadside Assistance",1),static).
enchants(("Roadside Assistance",1)).
target(("Roadside Assistance",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),subtype(artifact,"Vehicle"))))).
printed("Roadside Assistance",ability(("Roadside Assistance",2))).
ability(("Roadside Assistance",2),triggered).
triggers(("Roadside Assistance",2),enters(filter(self,anything))).
instruction(("Roadside Assistance",2),1,future,might(anything)).
printed("Roadside Assistance",ability(("Roadside Assistance",3))).
ability(("Roadside Assistance",3),static).
continuous(("Roadside Assistance",3),1,filter(attached,anything),always).
change(("Roadside Assistance",3),1,boost(1,1)).
change(("Roadside Assistance",3),1,add(keyword("lifelink"))).

card("Roadside Blowout").
legal("Roadside Blowout").
mana_value("Roadside Blowout",3).
cost_symbol("Roadside Blowout",1,u).
identity("Roadside Blowout",u).
printed("Roadside Blowout",type(sorcery)).
printed("Roadside Blowout",color(u)).
printed("Roadside Blowout",ability(("Roadside Blowout",1))).
ability(("Roadside Blowout",1),spell).
targeted(("Roadside Blowout",1)).
target(("Roadside Blowout",1),1,1,1,permanent(filter(battlefield(opponents),either(type(creature),subtype(artifact,"Vehicle"))))).
instruction(("Roadside Blowout",1),1,slot(1),move(bounce)).
instruction(("Roadside Blowout",1),2,game,draw).

card("Roadside Reliquary").
legal("Roadside Reliquary").
printed("Roadside Reliquary",type(land)).
printed("Roadside Reliquary",ability(("Roadside Reliquary",1))).
ability(("Roadside Reliquary",1),activated).
tap_cost(("Roadside Reliquary",1)).
adds(("Roadside Reliquary",1),mana(c,1)).
instruction(("Roadside Reliquary",1),1,game,might(mana)).
printed("Roadside Reliquary",ability(("Roadside Reliquary",2))).
ability(("Roadside Reliquary",2),activated).
tap_cost(("Roadside Reliquary",2)).
cost(("Roadside Reliquary",2),give(sacrifice,1,filter(self,anything))).
instruction(("Roadside Reliquary",2),1,game,might(cards)).

card("Roalesk, Apex Hybrid").
legal("Roalesk, Apex Hybrid").
printed_size("Roalesk, Apex Hybrid",4,5).
mana_value("Roalesk, Apex Hybrid",5).
cost_symbol("Roalesk, Apex Hybrid",1,g).
cost_symbol("Roalesk, Apex Hybrid",2,g).
cost_symbol("Roalesk, Apex Hybrid",3,u).
identity("Roalesk, Apex Hybrid",u).
identity("Roalesk, Apex Hybrid",g).
printed("Roalesk, Apex Hybrid",supertype(legendary)).
printed("Roalesk, Apex Hybrid",type(creature)).
printed("Roalesk, Apex Hybrid",subtype(creature,"Human")).
printed("Roalesk, Apex Hybrid",subtype(creature,"Mutant")).
printed("Roalesk, Apex Hybrid",color(u)).
printed("Roalesk, Apex Hybrid",color(g)).
printed("Roalesk, Apex Hybrid",keyword("flying")).
printed("Roalesk, Apex Hybrid",keyword("trample")).
printed("Roalesk, Apex Hybrid",ability(("Roalesk, Apex Hybrid",1))).
ability(("Roalesk, Apex Hybrid",1),triggered).
targeted(("Roalesk, Apex Hybrid",1)).
triggers(("Roalesk, Apex Hybrid",1),enters(filter(self,anything))).
target(("Roalesk, Apex Hybrid",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Roalesk, Apex Hybrid",1),1,not_source).
instruction(("Roalesk, Apex Hybrid",1),1,slot(1),put("+1/+1",2)).
printed("Roalesk, Apex Hybrid",ability(("Roalesk, Apex Hybrid",2))).
ability(("Roalesk, Apex Hybrid",2),triggered).
triggers(("Roalesk, Apex Hybrid",2),dies(filter(self,anything))).
instruction(("Roalesk, Apex Hybrid",2),1,all,might(counters)).
instruction(("Roalesk, Apex Hybrid",2),1,all,might(presence)).
instruction(("Roalesk, Apex Hybrid",2),1,game,might(life)).

card("Roalesk, Prime Specimen").
printed_size("Roalesk, Prime Specimen",4,5).
mana_value("Roalesk, Prime Specimen",4).
cost_symbol("Roalesk, Prime Specimen",1,g).
cost_symbol("Roalesk, Prime Specimen",2,u).
identity("Roalesk, Prime Specimen",u).
identity("Roalesk, Prime Specimen",g).
printed("Roalesk, Prime Specimen",supertype(legendary)).
printed("Roalesk, Prime Specimen",type(creature)).
printed("Roalesk, Prime Specimen",subtype(creature,"Human")).
printed("Roalesk, Prime Specimen",subtype(creature,"Mutant")).
printed("Roalesk, Prime Specimen",color(u)).
printed("Roalesk, Prime Specimen",color(g)).
printed("Roalesk, Prime Specimen",keyword("flying")).
printed("Roalesk, Prime Specimen",keyword("disguise")).
printed("Roalesk, Prime Specimen",ability(("Roalesk, Prime Specimen",1))).
ability(("Roalesk, Prime Specimen",1),triggered).
lasting(("Roalesk, Prime Specimen",1)).
ability(("Roalesk, Prime Specimen",2),activated).
instruction(("Roalesk, Prime Specimen",2),1,self,might(traits)).
instruction(("Roalesk, Prime Specimen",2),1,self,might(size)).
instruction(("Roalesk, Prime Specimen",2),1,self,might(presence)).
instruction(("Roalesk, Prime Specimen",2),1,self,might(counters)).
continuous(("Roalesk, Prime Specimen",1),1,filter(target,anything),always).
change(("Roalesk, Prime Specimen",1),1,add(ability(("Roalesk, Prime Specimen",2)))).

card("Roamer's Routine").
legal("Roamer's Routine").
mana_value("Roamer's Routine",3).
cost_symbol("Roamer's Routine",1,g).
identity("Roamer's Routine",g).
printed("Roamer's Routine",type(sorcery)).
printed("Roamer's Routine",color(g)).
printed("Roamer's Routine",keyword("harmonize")).
printed("Roamer's Routine",ability(("Roamer's Routine",1))).
ability(("Roamer's Routine",1),spell).
instruction(("Roamer's Routine",1),1,game,might(newcomers)).
instruction(("Roamer's Routine",1),1,game,might(cards)).

card("Roaming Ghostlight").
legal("Roaming Ghostlight").
printed_size("Roaming Ghostlight",3,2).
mana_value("Roaming Ghostlight",5).
cost_symbol("Roaming Ghostlight",1,u).
cost_symbol("Roaming Ghostlight",2,u).
identity("Roaming Ghostlight",u).
printed("Roaming Ghostlight",type(creature)).
printed("Roaming Ghostlight",subtype(creature,"Spirit")).
printed("Roaming Ghostlight",color(u)).
printed("Roaming Ghostlight",keyword("flying")).
printed("Roaming Ghostlight",ability(("Roaming Ghostlight",1))).
ability(("Roaming Ghostlight",1),triggered).
targeted(("Roaming Ghostlight",1)).
triggers(("Roaming Ghostlight",1),enters(filter(self,anything))).
target(("Roaming Ghostlight",1),1,0,1,permanent(filter(battlefield(everyone),both(non(subtype(creature,"Spirit")),type(creature))))).
instruction(("Roaming Ghostlight",1),1,slot(1),move(bounce)).

card("Roaming Throne").
legal("Roaming Throne").
printed_size("Roaming Throne",4,4).
mana_value("Roaming Throne",4).
printed("Roaming Throne",type(artifact)).
printed("Roaming Throne",type(creature)).
printed("Roaming Throne",subtype(creature,"Golem")).
printed("Roaming Throne",keyword("ward")).
choice("Roaming Throne",type,creature_types).
printed("Roaming Throne",ability(("Roaming Throne",1))).
ability(("Roaming Throne",1),static).
printed("Roaming Throne",ability(("Roaming Throne",2))).
ability(("Roaming Throne",2),static).
continuous(("Roaming Throne",2),1,filter(self,anything),always).
change(("Roaming Throne",2),1,add_chosen(type,subtypes(creature))).
printed("Roaming Throne",ability(("Roaming Throne",3))).
ability(("Roaming Throne",3),static).
governs(("Roaming Throne",3),unread(triggering),all,always).
triggers_again(("Roaming Throne",3),of_chosen(type,subtypes(creature),except(battlefield(you),self),type(creature)),always).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Roar of Challenge").
legal("Roar of Challenge").
mana_value("Roar of Challenge",3).
cost_symbol("Roar of Challenge",1,g).
identity("Roar of Challenge",g).
printed("Roar of Challenge",type(sorcery)).
printed("Roar of Challenge",color(g)).
printed("Roar of Challenge",ability(("Roar of Challenge",1))).
ability(("Roar of Challenge",1),spell).
targeted(("Roar of Challenge",1)).
lasting(("Roar of Challenge",1)).
continuous(("Roar of Challenge",1),1,filter(target,anything),always).
change(("Roar of Challenge",1),1,add(keyword("indestructible"))).
target(("Roar of Challenge",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Roar of Challenge",1),1,future,might(anything)).

card("Roar of Endless Song").
legal("Roar of Endless Song").
mana_value("Roar of Endless Song",5).
cost_symbol("Roar of Endless Song",1,g).
cost_symbol("Roar of Endless Song",2,u).
cost_symbol("Roar of Endless Song",3,r).
identity("Roar of Endless Song",u).
identity("Roar of Endless Song",r).
identity("Roar of Endless Song",g).
printed("Roar of Endless Song",type(enchantment)).
printed("Roar of Endless Song",subtype(enchantment,"Saga")).
printed("Roar of Endless Song",color(u)).
printed("Roar of Endless Song",color(r)).
printed("Roar of Endless Song",color(g)).
printed("Roar of Endless Song",ability(("Roar of Endless Song",1))).
ability(("Roar of Endless Song",1),triggered).
triggers(("Roar of Endless Song",1),enters(filter(self,anything))).
may_trigger(("Roar of Endless Song",1),turn_begins(you)).
may_trigger(("Roar of Endless Song",1),more_lore).
instruction(("Roar of Endless Song",1),1,game,might(newcomers)).
printed("Roar of Endless Song",ability(("Roar of Endless Song",2))).
ability(("Roar of Endless Song",2),triggered).
lasting(("Roar of Endless Song",2)).
unmodelled(("Roar of Endless Song",2),size,filter(battlefield(everyone),anything)).
may_trigger(("Roar of Endless Song",2),turn_begins(you)).
may_trigger(("Roar of Endless Song",2),more_lore).
instruction(("Roar of Endless Song",2),1,all,might(brief(size))).
instruction(("Roar of Endless Song",2),1,all,might(presence)).
starts_with("Roar of Endless Song","lore",1).

card("Roar of Jukai").
legal("Roar of Jukai").
mana_value("Roar of Jukai",3).
cost_symbol("Roar of Jukai",1,g).
identity("Roar of Jukai",g).
printed("Roar of Jukai",type(instant)).
printed("Roar of Jukai",subtype(instant,"Arcane")).
printed("Roar of Jukai",color(g)).
printed("Roar of Jukai",ability(("Roar of Jukai",1))).
ability(("Roar of Jukai",1),spell).
lasting(("Roar of Jukai",1)).
unmodelled(("Roar of Jukai",1),size,filter(battlefield(everyone),anything)).
instruction(("Roar of Jukai",1),1,all,might(brief(size))).
instruction(("Roar of Jukai",1),2,game,might(life)).
guard(("Roar of Jukai",1),1,only_if(exists(filter(battlefield(you),subtype(land,"Forest"))))).

card("Roar of Reclamation").
legal("Roar of Reclamation").
mana_value("Roar of Reclamation",7).
cost_symbol("Roar of Reclamation",1,w).
cost_symbol("Roar of Reclamation",2,w).
identity("Roar of Reclamation",w).
printed("Roar of Reclamation",type(sorcery)).
printed("Roar of Reclamation",color(w)).
printed("Roar of Reclamation",ability(("Roar of Reclamation",1))).
ability(("Roar of Reclamation",1),spell).
instruction(("Roar of Reclamation",1),1,future,might(anything)).

card("Roar of Resistance").
legal("Roar of Resistance").
mana_value("Roar of Resistance",2).
cost_symbol("Roar of Resistance",1,r).
identity("Roar of Resistance",r).
printed("Roar of Resistance",type(enchantment)).
printed("Roar of Resistance",color(r)).
printed("Roar of Resistance",ability(("Roar of Resistance",1))).
ability(("Roar of Resistance",1),static).
continuous(("Roar of Resistance",1),1,filter(only(battlefield(you),token),type(creature)),always).
change(("Roar of Resistance",1),1,add(keyword("haste"))).
printed("Roar of Resistance",ability(("Roar of Resistance",2))).
ability(("Roar of Resistance",2),triggered).
lasting(("Roar of Resistance",2)).
unmodelled(("Roar of Resistance",2),size,filter(battlefield(everyone),anything)).

card("Roar of the Crowd").
legal("Roar of the Crowd").
mana_value("Roar of the Crowd",4).
cost_symbol("Roar of the Crowd",1,r).
identity("Roar of the Crowd",r).
printed("Roar of the Crowd",type(sorcery)).
printed("Roar of the Crowd",color(r)).
printed("Roar of the Crowd",ability(("Roar of the Crowd",1))).
ability(("Roar of the Crowd",1),spell).
targeted(("Roar of the Crowd",1)).
target(("Roar of the Crowd",1),1,1,1,any).
instruction(("Roar of the Crowd",1),1,slot(1),might(damage)).
instruction(("Roar of the Crowd",1),1,game,might(life)).

card("Roar of the Fifth People").
legal("Roar of the Fifth People").
mana_value("Roar of the Fifth People",3).
costless("Roar of the Fifth People").
identity("Roar of the Fifth People",w).
identity("Roar of the Fifth People",r).
identity("Roar of the Fifth People",g).
printed("Roar of the Fifth People",type(enchantment)).
printed("Roar of the Fifth People",subtype(enchantment,"Saga")).
printed("Roar of the Fifth People",color(w)).
printed("Roar of the Fifth People",color(r)).
printed("Roar of the Fifth People",color(g)).
printed("Roar of the Fifth People",ability(("Roar of the Fifth People",1))).
ability(("Roar of the Fifth People",1),triggered).
triggers(("Roar of the Fifth People",1),enters(filter(self,anything))).
instruction(("Roar of the Fifth People",1),1,game,might(newcomers)).
printed("Roar of the Fifth People",ability(("Roar of the Fifth People",2))).
ability(("Roar of the Fifth People",2),triggered).
lasting(("Roar of the Fifth People",2)).
chapter(("Roar of the Fifth People",2),2).
ability(("Roar of the Fifth People",5),static).
continuous(("Roar of the Fifth People",2),1,filter(self,anything),always).
change(("Roar of the Fifth People",2),1,add(ability(("Roar of the Fifth People",5)))).
ability(("Roar of the Fifth People",6),activated).
tap_cost(("Roar of the Fifth People",6)).
adds(("Roar of the Fifth People",6),mana(or(or(r,g),w),1)).
instruction(("Roar of the Fifth People",6),1,game,might(mana)).
continuous(("Roar of the Fifth People",2),2,filter(battlefield(you),type(creature)),always).
change(("Roar of the Fifth People",2),2,add(ability(("Roar of the Fifth People",6)))).
may_trigger(("Roar of the Fifth People",2),turn_begins(you)).
may_trigger(("Roar of the Fifth People",2),more_lore).
instruction(("Roar of the Fifth People",2),1,self,begin(game)).
instruction(("Roar of the Fifth People",2),1,self,otherwise(traits)).
printed("Roar of the Fifth People",ability(("Roar of the Fifth People",3))).
ability(("Roar of the Fifth People",3),triggered).
may_trigger(("Roar of the Fifth People",3),turn_begins(you)).
may_trigger(("Roar of the Fifth People",3),more_lore).
instruction(("Roar of the Fifth People",3),1,game,might(cards)).
printed("Roar of the Fifth People",ability(("Roar of the Fifth People",4))).
ability(("Roar of the Fifth People",4),triggered).
lasting(("Roar of the Fifth People",4)).
continuous(("Roar of the Fifth People",4),1,filter(battlefield(you),subtype(creature,"Dinosaur")),always).
change(("Roar of the Fifth People",4),1,add(keyword("double strike"))).
change(("Roar of the Fifth People",4),1,add(keyword("trample"))).
may_trigger(("Roar of the Fifth People",4),turn_begins(you)).
may_trigger(("Roar of the Fifth People",4),more_lore).
instruction(("Roar of the Fifth People",4),1,each(filter(battlefield(you),subtype(creature,"Dinosaur"))),grant("double strike")).
instruction(("Roar of the Fifth People",4),1,each(filter(battlefield(you),subtype(creature,"Dinosaur"))),grant("trample")).
starts_with("Roar of the Fifth People","lore",1).
face_of("Roar of the Fifth People","Huatli, Poet of Unity // Roar of the Fifth People",2).

card("Roar of the Kha").
legal("Roar of the Kha").
mana_value("Roar of the Kha",2).
cost_symbol("Roar of the Kha",1,w).
identity("Roar of the Kha",w).
printed("Roar of the Kha",type(instant)).
printed("Roar of the Kha",color(w)).
printed("Roar of the Kha",keyword("entwine")).
printed("Roar of the Kha",ability(("Roar of the Kha",1))).
ability(("Roar of the Kha",1),spell).
lasting(("Roar of the Kha",1)).
continuous(("Roar of the Kha",1),1,filter(battlefield(you),type(creature)),always).
change(("Roar of the Kha",1),1,boost(1,1)).
instruction(("Roar of the Kha",1),1,all,might(brief(size))).
instruction(("Roar of the Kha",1),1,all,might(tapped)).

card("Roar of the Wurm").
legal("Roar of the Wurm").
mana_value("Roar of the Wurm",7).
cost_symbol("Roar of the Wurm",1,g).
identity("Roar of the Wurm",g).
printed("Roar of the Wurm",type(sorcery)).
printed("Roar of the Wurm",color(g)).
printed("Roar of the Wurm",keyword("flashback")).
printed("Roar of the Wurm",ability(("Roar of the Wurm",1))).
ability(("Roar of the Wurm",1),spell).
instruction(("Roar of the Wurm",1),1,game,might(newcomers)).

card("Roaring Earth").
legal("Roaring Earth").
mana_value("Roaring Earth",2).
cost_symbol("Roaring Earth",1,g).
identity("Roaring Earth",g).
printed("Roaring Earth",type(enchantment)).
printed("Roaring Earth",color(g)).
printed("Roaring Earth",ability(("Roaring Earth",1))).
ability(("Roaring Earth",1),triggered).
targeted(("Roaring Earth",1)).
triggers(("Roaring Earth",1),enters(filter(battlefield(you),type(land)))).
target(("Roaring Earth",1),1,1,1,permanent(filter(battlefield(you),either(type(creature),subtype(artifact,"Vehicle"))))).
instruction(("Roaring Earth",1),1,slot(1),put("+1/+1",1)).
printed("Roaring Earth",ability(("Roaring Earth",2))).
ability(("Roaring Earth",2),activated).
targeted(("Roaring Earth",2)).
lasting(("Roaring Earth",2)).
continuous(("Roaring Earth",2),1,filter(target,anything),always).
change(("Roaring Earth",2),1,clear(colors)).
change(("Roaring Earth",2),1,add(color(g))).
change(("Roaring Earth",2),1,add(subtype(creature,"Spirit"))).
change(("Roaring Earth",2),1,add(type(creature))).
change(("Roaring Earth",2),1,set_size(0,0)).
change(("Roaring Earth",2),1,add(keyword("haste"))).
cost(("Roaring Earth",2),x).
cost(("Roaring Earth",2),give(discard,1,filter(self,anything))).
restriction(("Roaring Earth",2),elsewhere).

card("Roaring Furnace").
legal("Roaring Furnace").
mana_value("Roaring Furnace",2).
cost_symbol("Roaring Furnace",1,r).
identity("Roaring Furnace",u).
identity("Roaring Furnace",r).
printed("Roaring Furnace",type(enchantment)).
printed("Roaring Furnace",subtype(enchantment,"Room")).
printed("Roaring Furnace",color(r)).
printed("Roaring Furnace",ability(("Roaring Furnace",1))).
ability(("Roaring Furnace",1),triggered).
targeted(("Roaring Furnace",1)).
triggers(("Roaring Furnace",1),enters(filter(self,anything))).
target(("Roaring Furnace",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Roaring Furnace",1),1,slot(1),might(damage)).
instruction(("Roaring Furnace",1),1,game,might(life)).
face_of("Roaring Furnace","Roaring Furnace // Steaming Sauna",1).

card("Roaring Furnace // Steaming Sauna").
legal("Roaring Furnace // Steaming Sauna").
mana_value("Roaring Furnace // Steaming Sauna",7).
cost_symbol("Roaring Furnace // Steaming Sauna",1,r).
cost_symbol("Roaring Furnace // Steaming Sauna",2,u).
cost_symbol("Roaring Furnace // Steaming Sauna",3,u).
identity("Roaring Furnace // Steaming Sauna",u).
identity("Roaring Furnace // Steaming Sauna",r).
printed("Roaring Furnace // Steaming Sauna",type(enchantment)).
printed("Roaring Furnace // Steaming Sauna",subtype(enchantment,"Room")).
printed("Roaring Furnace // Steaming Sauna",color(u)).
printed("Roaring Furnace // Steaming Sauna",color(r)).
printed("Roaring Furnace // Steaming Sauna",ability(("Roaring Furnace // Steaming Sauna",1))).
ability(("Roaring Furnace // Steaming Sauna",1),triggered).
targeted(("Roaring Furnace // Steaming Sauna",1)).
triggers(("Roaring Furnace // Steaming Sauna",1),enters(filter(self,anything))).
target(("Roaring Furnace // Steaming Sauna",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Roaring Furnace // Steaming Sauna",1),1,slot(1),might(damage)).
instruction(("Roaring Furnace // Steaming Sauna",1),1,game,might(life)).
printed("Roaring Furnace // Steaming Sauna",ability(("Roaring Furnace // Steaming Sauna",2))).
ability(("Roaring Furnace // Steaming Sauna",2),static).
printed("Roaring Furnace // Steaming Sauna",ability(("Roaring Furnace // Steaming Sauna",3))).
ability(("Roaring Furnace // Steaming Sauna",3),triggered).
may_trigger(("Roaring Furnace // Steaming Sauna",3),turn_ends(you)).
instruction(("Roaring Furnace // Steaming Sauna",3),1,game,draw).

card("Roaring Primadox").
legal("Roaring Primadox").
printed_size("Roaring Primadox",4,4).
mana_value("Roaring Primadox",4).
cost_symbol("Roaring Primadox",1,g).
identity("Roaring Primadox",g).
printed("Roaring Primadox",type(creature)).
printed("Roaring Primadox",subtype(creature,"Beast")).
printed("Roaring Primadox",color(g)).
printed("Roaring Primadox",ability(("Roaring Primadox",1))).
ability(("Roaring Primadox",1),triggered).
may_trigger(("Roaring Primadox",1),turn_begins(you)).
instruction(("Roaring Primadox",1),1,each(filter(battlefield(you),type(creature))),might(presence)).
instruction(("Roaring Primadox",1),1,game,might(cards)).

card("Roaring Slagwurm").
legal("Roaring Slagwurm").
printed_size("Roaring Slagwurm",6,4).
mana_value("Roaring Slagwurm",7).
cost_symbol("Roaring Slagwurm",1,g).
cost_symbol("Roaring Slagwurm",2,g).
identity("Roaring Slagwurm",g).
printed("Roaring Slagwurm",type(creature)).
printed("Roaring Slagwurm",subtype(creature,"Wurm")).
printed("Roaring Slagwurm",color(g)).
printed("Roaring Slagwurm",ability(("Roaring Slagwurm",1))).
ability(("Roaring Slagwurm",1),triggered).

card("Roast").
legal("Roast").
mana_value("Roast",2).
cost_symbol("Roast",1,r).
identity("Roast",r).
printed("Roast",type(sorcery)).
printed("Roast",color(r)).
printed("Roast",ability(("Roast",1))).
ability(("Roast",1),spell).
targeted(("Roast",1)).
target(("Roast",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),non(keyword("flying")))))).
instruction(("Roast",1),1,slot(1),damage(5)).

card("Rob the Archives").
legal("Rob the Archives").
mana_value("Rob the Archives",2).
cost_symbol("Rob the Archives",1,r).
identity("Rob the Archives",r).
printed("Rob the Archives",type(sorcery)).
printed("Rob the Archives",color(r)).
printed("Rob the Archives",keyword("casualty")).
printed("Rob the Archives",ability(("Rob the Archives",1))).
ability(("Rob the Archives",1),spell).
instruction(("Rob the Archives",1),1,game,might(cards)).

card("Rob the Hoard").
legal("Rob the Hoard").
mana_value("Rob the Hoard",2).
cost_symbol("Rob the Hoard",1,w).
identity("Rob the Hoard",w).
printed("Rob the Hoard",type(sorcery)).
printed("Rob the Hoard",subtype(instant,"Adventure")).
printed("Rob the Hoard",color(w)).
printed("Rob the Hoard",ability(("Rob the Hoard",1))).
ability(("Rob the Hoard",1),spell).
targeted(("Rob the Hoard",1)).
target(("Rob the Hoard",1),1,1,1,card(filter(graveyard(you),either(either(type(artifact),type(enchantment)),supertype(legendary))))).
instruction(("Rob the Hoard",1),1,slot(1),might(presence)).
instruction(("Rob the Hoard",1),1,game,might(cards)).
face_of("Rob the Hoard","Crystal Dragon // Rob the Hoard",2).

card("Robaran Mercenaries").
legal("Robaran Mercenaries").
printed_size("Robaran Mercenaries",3,4).
mana_value("Robaran Mercenaries",4).
cost_symbol("Robaran Mercenaries",1,w).
identity("Robaran Mercenaries",w).
printed("Robaran Mercenaries",type(creature)).
printed("Robaran Mercenaries",subtype(creature,"Human")).
printed("Robaran Mercenaries",subtype(creature,"Mercenary")).
printed("Robaran Mercenaries",color(w)).
printed("Robaran Mercenaries",keyword("vigilance")).
printed("Robaran Mercenaries",ability(("Robaran Mercenaries",1))).
ability(("Robaran Mercenaries",1),static).
continuous(("Robaran Mercenaries",1),1,filter(self,anything),always).
change(("Robaran Mercenaries",1),1,borrow(filter(battlefield(you),both(supertype(legendary),type(creature))),activated)).

card("Robber Fly").
legal("Robber Fly").
printed_size("Robber Fly",1,1).
mana_value("Robber Fly",3).
cost_symbol("Robber Fly",1,r).
identity("Robber Fly",r).
printed("Robber Fly",type(creature)).
printed("Robber Fly",subtype(creature,"Insect")).
printed("Robber Fly",color(r)).
printed("Robber Fly",keyword("flying")).
printed("Robber Fly",ability(("Robber Fly",1))).
ability(("Robber Fly",1),triggered).

card("Robber of the Rich").
legal("Robber of the Rich").
printed_size("Robber of the Rich",2,2).
mana_value("Robber of the Rich",2).
cost_symbol("Robber of the Rich",1,r).
identity("Robber of the Rich",r).
printed("Robber of the Rich",type(creature)).
printed("Robber of the Rich",subtype(creature,"Human")).
printed("Robber of the Rich",subtype(creature,"Archer")).
printed("Robber of the Rich",subtype(creature,"Rogue")).
printed("Robber of the Rich",color(r)).
printed("Robber of the Rich",keyword("reach")).
printed("Robber of the Rich",keyword("haste")).
printed("Robber of the Rich",ability(("Robber of the Rich",1))).
ability(("Robber of the Rich",1),triggered).

card("Robe of Mirrors").
legal("Robe of Mirrors").
mana_value("Robe of Mirrors",1).
cost_symbol("Robe of Mirrors",1,u).
identity("Robe of Mirrors",u).
printed("Robe of Mirrors",type(enchantment)).
printed("Robe of Mirrors",subtype(enchantment,"Aura")).
printed("Robe of Mirrors",color(u)).
printed("Robe of Mirrors",keyword("enchant")).
printed("Robe of Mirrors",ability(("Robe of Mirrors",1))).
ability(("Robe of Mirrors",1),static).
enchants(("Robe of Mirrors",1)).
target(("Robe of Mirrors",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Robe of Mirrors",ability(("Robe of Mirrors",2))).
ability(("Robe of Mirrors",2),static).
continuous(("Robe of Mirrors",2),1,filter(attached,anything),always).
change(("Robe of Mirrors",2),1,add(keyword("shroud"))).

card("Robe of Stars").
legal("Robe of Stars").
mana_value("Robe of Stars",2).
cost_symbol("Robe of Stars",1,w).
identity("Robe of Stars",w).
printed("Robe of Stars",type(artifact)).
printed("Robe of Stars",subtype(artifact,"Equipment")).
printed("Robe of Stars",color(w)).
printed("Robe of Stars",keyword("equip")).
printed("Robe of Stars",ability(("Robe of Stars",1))).
ability(("Robe of Stars",1),static).
continuous(("Robe of Stars",1),1,filter(attached,anything),always).
change(("Robe of Stars",1),1,boost(0,3)).
printed("Robe of Stars",ability(("Robe of Stars",2))).
ability(("Robe of Stars",2),activated).
instruction(("Robe of Stars",2),1,all,might(presence)).
instruction(("Robe of Stars",2),1,game,might(cards)).
printed("Robe of Stars",ability(("Robe of Stars",3))).
ability(("Robe of Stars",3),activated).
targeted(("Robe of Stars",3)).
target(("Robe of Stars",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Robe of Stars",3),1,slot(1),attach).

card("Robe of the Archmagi").
legal("Robe of the Archmagi").
mana_value("Robe of the Archmagi",3).
cost_symbol("Robe of the Archmagi",1,u).
identity("Robe of the Archmagi",u).
printed("Robe of the Archmagi",type(artifact)).
printed("Robe of the Archmagi",subtype(artifact,"Equipment")).
printed("Robe of the Archmagi",color(u)).
printed("Robe of the Archmagi",keyword("equip")).
printed("Robe of the Archmagi",ability(("Robe of the Archmagi",1))).
ability(("Robe of the Archmagi",1),triggered).
printed("Robe of the Archmagi",ability(("Robe of the Archmagi",2))).
ability(("Robe of the Archmagi",2),activated).
targeted(("Robe of the Archmagi",2)).
target(("Robe of the Archmagi",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Robe of the Archmagi",2),1,slot(1),attach).
printed("Robe of the Archmagi",ability(("Robe of the Archmagi",3))).
ability(("Robe of the Archmagi",3),activated).
targeted(("Robe of the Archmagi",3)).
target(("Robe of the Archmagi",3),1,1,1,permanent(filter(battlefield(you),either(either(both(subtype(creature,"Shaman"),type(creature)),both(subtype(creature,"Warlock"),type(creature))),both(subtype(creature,"Wizard"),type(creature)))))).
instruction(("Robe of the Archmagi",3),1,slot(1),attach).

card("Robo-").
printed_size("Robo-",1,1).
printed("Robo-",type(artifact)).
printed("Robo-",type(creature)).
printed("Robo-",subtype(creature,"Construct")).
printed("Robo-",keyword("augment")).
printed("Robo-",ability(("Robo-",1))).
ability(("Robo-",1),triggered).
may_trigger(("Robo-",1),turn_ends(everyone)).
instruction(("Robo-",1),1,future,might(anything)).
frail("Robo-").

card("Robo-Piñata").
legal("Robo-Piñata").
printed_size("Robo-Piñata",2,1).
mana_value("Robo-Piñata",3).
cost_symbol("Robo-Piñata",1,w).
identity("Robo-Piñata",w).
printed("Robo-Piñata",type(artifact)).
printed("Robo-Piñata",type(creature)).
printed("Robo-Piñata",subtype(creature,"Clown")).
printed("Robo-Piñata",subtype(creature,"Robot")).
printed("Robo-Piñata",color(w)).
printed("Robo-Piñata",ability(("Robo-Piñata",1))).
ability(("Robo-Piñata",1),triggered).
triggers(("Robo-Piñata",1),dies(filter(self,anything))).
instruction(("Robo-Piñata",1),1,future,might(anything)).

card("Robobrain War Mind").
legal("Robobrain War Mind").
printed_size("Robobrain War Mind",0,5).
mana_value("Robobrain War Mind",4).
cost_symbol("Robobrain War Mind",1,u).
identity("Robobrain War Mind",u).
printed("Robobrain War Mind",type(artifact)).
printed("Robobrain War Mind",type(creature)).
printed("Robobrain War Mind",subtype(creature,"Robot")).
printed("Robobrain War Mind",color(u)).
printed("Robobrain War Mind",ability(("Robobrain War Mind",1))).
ability(("Robobrain War Mind",1),static).
continuous(("Robobrain War Mind",1),1,filter(self,anything),always).
change(("Robobrain War Mind",1),1,define_size(count(filter(hand(you),anything)),same)).
printed("Robobrain War Mind",ability(("Robobrain War Mind",2))).
ability(("Robobrain War Mind",2),triggered).
triggers(("Robobrain War Mind",2),enters(filter(self,anything))).
instruction(("Robobrain War Mind",2),1,game,might(life)).
printed("Robobrain War Mind",ability(("Robobrain War Mind",3))).
ability(("Robobrain War Mind",3),triggered).

card("Robot").
token_card("Robot").
printed("Robot",type(artifact)).
printed("Robot",type(creature)).
printed("Robot",subtype(creature,"Robot")).
variant("Robot","Robot (2/2 colorless)").
variant("Robot","Robot (3/3 colorless)").
variant("Robot","Robot (1/1 colorless)").
variant("Robot","Robot (4/4 colorless)").
printed("Robot",ability(("Robot",0))).
ability(("Robot",0),static).
unmodelled(("Robot",0),keyword("flying"),filter(self,anything)).
unmodelled(("Robot",0),nonmana_abilities,filter(self,anything)).
unmodelled(("Robot",0),size,filter(self,anything)).

card("Robot (1/1 colorless)").
true_name("Robot (1/1 colorless)","Robot").
token_card("Robot (1/1 colorless)").
printed_size("Robot (1/1 colorless)",1,1).
printed("Robot (1/1 colorless)",type(artifact)).
printed("Robot (1/1 colorless)",type(creature)).
printed("Robot (1/1 colorless)",subtype(creature,"Robot")).
printed("Robot (1/1 colorless)",keyword("flying")).

card("Robot (2/2 colorless)").
true_name("Robot (2/2 colorless)","Robot").
token_card("Robot (2/2 colorless)").
printed_size("Robot (2/2 colorless)",2,2).
printed("Robot (2/2 colorless)",type(artifact)).
printed("Robot (2/2 colorless)",type(creature)).
printed("Robot (2/2 colorless)",subtype(creature,"Robot")).

card("Robot (3/3 colorless)").
true_name("Robot (3/3 colorless)","Robot").
token_card("Robot (3/3 colorless)").
printed_size("Robot (3/3 colorless)",3,3).
printed("Robot (3/3 colorless)",type(artifact)).
printed("Robot (3/3 colorless)",type(creature)).
printed("Robot (3/3 colorless)",subtype(creature,"Robot")).

card("Robot (4/4 colorless)").
true_name("Robot (4/4 colorless)","Robot").
token_card("Robot (4/4 colorless)").
printed_size("Robot (4/4 colorless)",4,4).
printed("Robot (4/4 colorless)",type(artifact)).
printed("Robot (4/4 colorless)",type(creature)).
printed("Robot (4/4 colorless)",subtype(creature,"Robot")).
printed("Robot (4/4 colorless)",ability(("Robot (4/4 colorless)",1))).
ability(("Robot (4/4 colorless)",1),static).

card("Robot Chicken").
printed_size("Robot Chicken",2,2).
mana_value("Robot Chicken",4).
printed("Robot Chicken",type(artifact)).
printed("Robot Chicken",type(creature)).
printed("Robot Chicken",subtype(creature,"Chicken")).
printed("Robot Chicken",subtype(creature,"Construct")).
printed("Robot Chicken",ability(("Robot Chicken",1))).
ability(("Robot Chicken",1),triggered).
triggers(("Robot Chicken",1),cast(you,filter(self,anything))).
instruction(("Robot Chicken",1),1,future,might(anything)).
printed("Robot Chicken",ability(("Robot Chicken",2))).
ability(("Robot Chicken",2),triggered).
targeted(("Robot Chicken",2)).
triggers(("Robot Chicken",2),dies(filter(battlefield(you),subtype(creature,"Egg")))).
target(("Robot Chicken",2),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(creature))))).
instruction(("Robot Chicken",2),1,slot(1),move(destroy)).

card("Robot Domination").
mana_value("Robot Domination",4).
cost_symbol("Robot Domination",1,b).
identity("Robot Domination",b).
printed("Robot Domination",type(enchantment)).
printed("Robot Domination",subtype(enchantment,"Plan")).
printed("Robot Domination",color(b)).
printed("Robot Domination",ability(("Robot Domination",1))).
ability(("Robot Domination",1),triggered).
may_trigger(("Robot Domination",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Robot Domination",1),cards).
instruction(("Robot Domination",1),1,game,might(life)).
instruction(("Robot Domination",1),1,game,might(cards)).
instruction(("Robot Domination",1),2,self,put("plan",1)).
printed("Robot Domination",ability(("Robot Domination",2))).
ability(("Robot Domination",2),triggered).
may_trigger(("Robot Domination",2),gets_counters(filter(self,anything))).
instruction(("Robot Domination",2),1,self,move(sacrifice)).
instruction(("Robot Domination",2),2,game,might(newcomers)).

card("Robot Warrior").
token_card("Robot Warrior").
printed_size("Robot Warrior",3,3).
printed("Robot Warrior",type(artifact)).
printed("Robot Warrior",type(creature)).
printed("Robot Warrior",subtype(creature,"Robot")).
printed("Robot Warrior",subtype(creature,"Warrior")).
printed("Robot Warrior",color(u)).

card("Robotics Mastery").
legal("Robotics Mastery").
mana_value("Robotics Mastery",5).
cost_symbol("Robotics Mastery",1,u).
identity("Robotics Mastery",u).
printed("Robotics Mastery",type(enchantment)).
printed("Robotics Mastery",subtype(enchantment,"Aura")).
printed("Robotics Mastery",color(u)).
printed("Robotics Mastery",keyword("flash")).
printed("Robotics Mastery",keyword("enchant")).
printed("Robotics Mastery",ability(("Robotics Mastery",1))).
ability(("Robotics Mastery",1),static).
enchants(("Robotics Mastery",1)).
target(("Robotics Mastery",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Robotics Mastery",ability(("Robotics Mastery",2))).
ability(("Robotics Mastery",2),triggered).
triggers(("Robotics Mastery",2),enters(filter(self,anything))).
instruction(("Robotics Mastery",2),1,game,might(newcomers)).
printed("Robotics Mastery",ability(("Robotics Mastery",3))).
ability(("Robotics Mastery",3),static).
continuous(("Robotics Mastery",3),1,filter(attached,anything),always).
change(("Robotics Mastery",3),1,boost(2,2)).

card("Roc Charger").
legal("Roc Charger").
printed_size("Roc Charger",1,3).
mana_value("Roc Charger",3).
cost_symbol("Roc Charger",1,w).
identity("Roc Charger",w).
printed("Roc Charger",type(creature)).
printed("Roc Charger",subtype(creature,"Bird")).
printed("Roc Charger",color(w)).
printed("Roc Charger",keyword("flying")).
printed("Roc Charger",ability(("Roc Charger",1))).
ability(("Roc Charger",1),triggered).
targeted(("Roc Charger",1)).
lasting(("Roc Charger",1)).
continuous(("Roc Charger",1),1,filter(target,anything),always).
change(("Roc Charger",1),1,add(keyword("flying"))).

card("Roc Egg").
legal("Roc Egg").
printed_size("Roc Egg",0,3).
mana_value("Roc Egg",3).
cost_symbol("Roc Egg",1,w).
identity("Roc Egg",w).
printed("Roc Egg",type(creature)).
printed("Roc Egg",subtype(creature,"Bird")).
printed("Roc Egg",subtype(creature,"Egg")).
printed("Roc Egg",color(w)).
printed("Roc Egg",keyword("defender")).
printed("Roc Egg",ability(("Roc Egg",1))).
ability(("Roc Egg",1),triggered).
triggers(("Roc Egg",1),dies(filter(self,anything))).
instruction(("Roc Egg",1),1,game,might(newcomers)).

card("Roc Hatchling").
legal("Roc Hatchling").
printed_size("Roc Hatchling",0,1).
mana_value("Roc Hatchling",1).
cost_symbol("Roc Hatchling",1,r).
identity("Roc Hatchling",r).
printed("Roc Hatchling",type(creature)).
printed("Roc Hatchling",subtype(creature,"Bird")).
printed("Roc Hatchling",color(r)).
printed("Roc Hatchling",ability(("Roc Hatchling",1))).
ability(("Roc Hatchling",1),static).
on_entering(("Roc Hatchling",1)).
instruction(("Roc Hatchling",1),1,self,put("shell",4)).
printed("Roc Hatchling",ability(("Roc Hatchling",2))).
ability(("Roc Hatchling",2),triggered).
may_trigger(("Roc Hatchling",2),turn_begins(you)).
instruction(("Roc Hatchling",2),1,self,might(counters)).
instruction(("Roc Hatchling",2),1,self,might(presence)).
printed("Roc Hatchling",ability(("Roc Hatchling",3))).
ability(("Roc Hatchling",3),static).
continuous(("Roc Hatchling",3),1,filter(self,anything),non(at_least(total(counters("shell"),filter(self,anything)),1))).
change(("Roc Hatchling",3),1,boost(3,2)).
change(("Roc Hatchling",3),1,add(keyword("flying"))).

card("Roc Hunter").
legal("Roc Hunter").
printed_size("Roc Hunter",3,1).
mana_value("Roc Hunter",2).
cost_symbol("Roc Hunter",1,r).
identity("Roc Hunter",r).
printed("Roc Hunter",type(creature)).
printed("Roc Hunter",subtype(creature,"Human")).
printed("Roc Hunter",subtype(creature,"Soldier")).
printed("Roc Hunter",color(r)).
printed("Roc Hunter",keyword("reach")).

card("Roc of Kher Ridges").
legal("Roc of Kher Ridges").
printed_size("Roc of Kher Ridges",3,3).
mana_value("Roc of Kher Ridges",4).
cost_symbol("Roc of Kher Ridges",1,r).
identity("Roc of Kher Ridges",r).
printed("Roc of Kher Ridges",type(creature)).
printed("Roc of Kher Ridges",subtype(creature,"Bird")).
printed("Roc of Kher Ridges",color(r)).
printed("Roc of Kher Ridges",keyword("flying")).

card("Rocco, Cabaretti Caterer").
legal("Rocco, Cabaretti Caterer").
printed_size("Rocco, Cabaretti Caterer",3,1).
mana_value("Rocco, Cabaretti Caterer",3).
cost_symbol("Rocco, Cabaretti Caterer",1,r).
cost_symbol("Rocco, Cabaretti Caterer",2,g).
cost_symbol("Rocco, Cabaretti Caterer",3,w).
identity("Rocco, Cabaretti Caterer",w).
identity("Rocco, Cabaretti Caterer",r).
identity("Rocco, Cabaretti Caterer",g).
printed("Rocco, Cabaretti Caterer",supertype(legendary)).
printed("Rocco, Cabaretti Caterer",type(creature)).
printed("Rocco, Cabaretti Caterer",subtype(creature,"Elf")).
printed("Rocco, Cabaretti Caterer",subtype(creature,"Druid")).
printed("Rocco, Cabaretti Caterer",color(w)).
printed("Rocco, Cabaretti Caterer",color(r)).
printed("Rocco, Cabaretti Caterer",color(g)).
printed("Rocco, Cabaretti Caterer",ability(("Rocco, Cabaretti Caterer",1))).
ability(("Rocco, Cabaretti Caterer",1),triggered).
triggers(("Rocco, Cabaretti Caterer",1),enters(filter(self,anything))).
triggers_if(("Rocco, Cabaretti Caterer",1),exists(filter(only(self,mark("cast")),anything))).
instruction(("Rocco, Cabaretti Caterer",1),1,future,might(anything)).
x_symbols("Rocco, Cabaretti Caterer",1).

card("Rocco, Street Chef").
legal("Rocco, Street Chef").
printed_size("Rocco, Street Chef",2,4).
mana_value("Rocco, Street Chef",3).
cost_symbol("Rocco, Street Chef",1,r).
cost_symbol("Rocco, Street Chef",2,g).
cost_symbol("Rocco, Street Chef",3,w).
identity("Rocco, Street Chef",w).
identity("Rocco, Street Chef",r).
identity("Rocco, Street Chef",g).
printed("Rocco, Street Chef",supertype(legendary)).
printed("Rocco, Street Chef",type(creature)).
printed("Rocco, Street Chef",subtype(creature,"Elf")).
printed("Rocco, Street Chef",subtype(creature,"Druid")).
printed("Rocco, Street Chef",color(w)).
printed("Rocco, Street Chef",color(r)).
printed("Rocco, Street Chef",color(g)).
printed("Rocco, Street Chef",ability(("Rocco, Street Chef",1))).
ability(("Rocco, Street Chef",1),triggered).
may_trigger(("Rocco, Street Chef",1),turn_ends(you)).
instruction(("Rocco, Street Chef",1),1,game,might(cards)).
printed("Rocco, Street Chef",ability(("Rocco, Street Chef",2))).
ability(("Rocco, Street Chef",2),triggered).
targeted(("Rocco, Street Chef",2)).
may_trigger(("Rocco, Street Chef",2),enters(filter(battlefield(everyone),anything))).
may_trigger(("Rocco, Street Chef",2),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Rocco, Street Chef",2),cast(everyone,filter(self,anything))).
target(("Rocco, Street Chef",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Rocco, Street Chef",2),1,slot(1),might(counters)).
instruction(("Rocco, Street Chef",2),1,game,might(newcomers)).

card("Rock").
token_card("Rock").
printed("Rock",type(artifact)).
printed("Rock",subtype(artifact,"Equipment")).
printed("Rock",keyword("equip")).
printed("Rock",ability(("Rock",1))).
ability(("Rock",1),static).
ability(("Rock",3),activated).
tap_cost(("Rock",3)).
targeted(("Rock",3)).
cost(("Rock",3),unknown).
target(("Rock",3),1,1,1,any).
instruction(("Rock",3),1,slot(1),damage(2)).
continuous(("Rock",1),1,filter(attached,anything),always).
change(("Rock",1),1,add(ability(("Rock",3)))).
printed("Rock",ability(("Rock",2))).
ability(("Rock",2),activated).
targeted(("Rock",2)).
target(("Rock",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Rock",2),1,slot(1),attach).

card("Rock Badger").
legal("Rock Badger").
printed_size("Rock Badger",3,3).
mana_value("Rock Badger",5).
cost_symbol("Rock Badger",1,r).
identity("Rock Badger",r).
printed("Rock Badger",type(creature)).
printed("Rock Badger",subtype(creature,"Badger")).
printed("Rock Badger",subtype(creature,"Beast")).
printed("Rock Badger",color(r)).
printed("Rock Badger",keyword("mountainwalk")).

card("Rock Basilisk").
legal("Rock Basilisk").
printed_size("Rock Basilisk",4,5).
mana_value("Rock Basilisk",6).
cost_symbol("Rock Basilisk",1,r).
cost_symbol("Rock Basilisk",2,g).
identity("Rock Basilisk",r).
identity("Rock Basilisk",g).
printed("Rock Basilisk",type(creature)).
printed("Rock Basilisk",subtype(creature,"Basilisk")).
printed("Rock Basilisk",color(r)).
printed("Rock Basilisk",color(g)).
printed("Rock Basilisk",ability(("Rock Basilisk",1))).
ability(("Rock Basilisk",1),triggered).

card("Rock Hydra").
legal("Rock Hydra").
printed_size("Rock Hydra",0,0).
mana_value("Rock Hydra",2).
cost_symbol("Rock Hydra",1,r).
cost_symbol("Rock Hydra",2,r).
identity("Rock Hydra",r).
printed("Rock Hydra",type(creature)).
printed("Rock Hydra",subtype(creature,"Hydra")).
printed("Rock Hydra",color(r)).
printed("Rock Hydra",ability(("Rock Hydra",1))).
ability(("Rock Hydra",1),static).
on_entering(("Rock Hydra",1)).
instruction(("Rock Hydra",1),1,self,put("+1/+1",x)).
printed("Rock Hydra",ability(("Rock Hydra",2))).
ability(("Rock Hydra",2),static).
governs(("Rock Hydra",2),unread(damage),all,always).
printed("Rock Hydra",ability(("Rock Hydra",3))).
ability(("Rock Hydra",3),activated).
instruction(("Rock Hydra",3),1,future,might(shield)).
printed("Rock Hydra",ability(("Rock Hydra",4))).
ability(("Rock Hydra",4),activated).
restriction(("Rock Hydra",4),only_if(your_turn)).
instruction(("Rock Hydra",4),1,self,put("+1/+1",1)).
x_symbols("Rock Hydra",1).
frail("Rock Hydra").

card("Rock Jockey").
legal("Rock Jockey").
printed_size("Rock Jockey",3,3).
mana_value("Rock Jockey",3).
cost_symbol("Rock Jockey",1,r).
identity("Rock Jockey",r).
printed("Rock Jockey",type(creature)).
printed("Rock Jockey",subtype(creature,"Goblin")).
printed("Rock Jockey",color(r)).
printed("Rock Jockey",ability(("Rock Jockey",1))).
ability(("Rock Jockey",1),static).
on_casting(("Rock Jockey",1)).
restriction(("Rock Jockey",1),only_if(unknown)).
printed("Rock Jockey",ability(("Rock Jockey",2))).
ability(("Rock Jockey",2),static).

card("Rock Lobster").
printed_size("Rock Lobster",4,3).
mana_value("Rock Lobster",4).
printed("Rock Lobster",type(artifact)).
printed("Rock Lobster",type(creature)).
printed("Rock Lobster",subtype(creature,"Lobster")).
printed("Rock Lobster",ability(("Rock Lobster",1))).
ability(("Rock Lobster",1),static).

card("Rock Slide").
legal("Rock Slide").
mana_value("Rock Slide",1).
cost_symbol("Rock Slide",1,r).
identity("Rock Slide",r).
printed("Rock Slide",type(instant)).
printed("Rock Slide",color(r)).
printed("Rock Slide",ability(("Rock Slide",1))).
ability(("Rock Slide",1),spell).
targeted(("Rock Slide",1)).
target(("Rock Slide",1),1,0,many,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),both(type(creature),non(keyword("flying")))))).
instruction(("Rock Slide",1),1,slot(1),might(damage)).
instruction(("Rock Slide",1),1,game,might(life)).
x_symbols("Rock Slide",1).

card("Rock Soldiers").
printed_size("Rock Soldiers",4,3).
mana_value("Rock Soldiers",4).
cost_symbol("Rock Soldiers",1,r).
identity("Rock Soldiers",r).
printed("Rock Soldiers",type(artifact)).
printed("Rock Soldiers",type(creature)).
printed("Rock Soldiers",subtype(creature,"Elemental")).
printed("Rock Soldiers",subtype(creature,"Soldier")).
printed("Rock Soldiers",color(r)).
printed("Rock Soldiers",ability(("Rock Soldiers",1))).
ability(("Rock Soldiers",1),triggered).
targeted(("Rock Soldiers",1)).
triggers(("Rock Soldiers",1),enters(filter(self,anything))).
target(("Rock Soldiers",1),1,0,1,permanent(filter(battlefield(everyone),both(non(type(creature)),type(artifact))))).
instruction(("Rock Soldiers",1),1,slot(1),move(destroy)).

card("Rock Star").
printed_size("Rock Star",4,5).
mana_value("Rock Star",5).
cost_symbol("Rock Star",1,r).
identity("Rock Star",r).
printed("Rock Star",type(creature)).
printed("Rock Star",subtype(creature,"Elemental")).
printed("Rock Star",subtype(creature,"Performer")).
printed("Rock Star",color(r)).
printed("Rock Star",keyword("reach")).
printed("Rock Star",ability(("Rock Star",1))).
ability(("Rock Star",1),triggered).
triggers(("Rock Star",1),enters(filter(self,anything))).
instruction(("Rock Star",1),1,game,might(cards)).

card("Rockalanche").
mana_value("Rockalanche",3).
cost_symbol("Rockalanche",1,g).
identity("Rockalanche",g).
printed("Rockalanche",type(sorcery)).
printed("Rockalanche",subtype(instant,"Lesson")).
printed("Rockalanche",color(g)).
printed("Rockalanche",keyword("flashback")).
printed("Rockalanche",ability(("Rockalanche",1))).
ability(("Rockalanche",1),spell).
lasting(("Rockalanche",1)).
continuous(("Rockalanche",1),1,filter(target,anything),always).
change(("Rockalanche",1),1,add(type(creature))).
change(("Rockalanche",1),1,set_size(0,0)).
change(("Rockalanche",1),1,add(keyword("haste"))).
instruction(("Rockalanche",1),1,self,might(traits)).
instruction(("Rockalanche",1),1,self,might(size)).
instruction(("Rockalanche",1),1,self,might(presence)).
instruction(("Rockalanche",1),1,self,might(counters)).

card("Rockcaster Platoon").
legal("Rockcaster Platoon").
printed_size("Rockcaster Platoon",5,7).
mana_value("Rockcaster Platoon",7).
cost_symbol("Rockcaster Platoon",1,w).
cost_symbol("Rockcaster Platoon",2,w).
identity("Rockcaster Platoon",w).
identity("Rockcaster Platoon",g).
printed("Rockcaster Platoon",type(creature)).
printed("Rockcaster Platoon",subtype(creature,"Rhino")).
printed("Rockcaster Platoon",subtype(creature,"Soldier")).
printed("Rockcaster Platoon",color(w)).
printed("Rockcaster Platoon",ability(("Rockcaster Platoon",1))).
ability(("Rockcaster Platoon",1),activated).
instruction(("Rockcaster Platoon",1),1,each(filter(battlefield(everyone),both(type(creature),keyword("flying")))),damage(2)).
instruction(("Rockcaster Platoon",1),1,players(everyone),damage(2)).

card("Rocket Launcher").
legal("Rocket Launcher").
mana_value("Rocket Launcher",4).
printed("Rocket Launcher",type(artifact)).
printed("Rocket Launcher",ability(("Rocket Launcher",1))).
ability(("Rocket Launcher",1),activated).
targeted(("Rocket Launcher",1)).
restriction(("Rocket Launcher",1),only_if(unknown)).
target(("Rocket Launcher",1),1,1,1,any).
instruction(("Rocket Launcher",1),1,slot(1),damage(1)).
instruction(("Rocket Launcher",1),2,future,might(presence)).
instruction(("Rocket Launcher",1),2,game,might(cards)).

card("Rocket-Powered Goblin Glider").
legal("Rocket-Powered Goblin Glider").
mana_value("Rocket-Powered Goblin Glider",3).
printed("Rocket-Powered Goblin Glider",type(artifact)).
printed("Rocket-Powered Goblin Glider",subtype(artifact,"Equipment")).
printed("Rocket-Powered Goblin Glider",keyword("equip")).
printed("Rocket-Powered Goblin Glider",keyword("mayhem")).
printed("Rocket-Powered Goblin Glider",ability(("Rocket-Powered Goblin Glider",1))).
ability(("Rocket-Powered Goblin Glider",1),triggered).
targeted(("Rocket-Powered Goblin Glider",1)).
triggers(("Rocket-Powered Goblin Glider",1),enters(filter(self,anything))).
triggers_if(("Rocket-Powered Goblin Glider",1),unknown).
target(("Rocket-Powered Goblin Glider",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Rocket-Powered Goblin Glider",1),1,all,might(traits)).
instruction(("Rocket-Powered Goblin Glider",1),1,all,might(size)).
instruction(("Rocket-Powered Goblin Glider",1),1,all,might(presence)).
printed("Rocket-Powered Goblin Glider",ability(("Rocket-Powered Goblin Glider",2))).
ability(("Rocket-Powered Goblin Glider",2),static).
continuous(("Rocket-Powered Goblin Glider",2),1,filter(attached,anything),always).
change(("Rocket-Powered Goblin Glider",2),1,boost(2,0)).
change(("Rocket-Powered Goblin Glider",2),1,add(keyword("flying"))).
change(("Rocket-Powered Goblin Glider",2),1,add(keyword("haste"))).
printed("Rocket-Powered Goblin Glider",ability(("Rocket-Powered Goblin Glider",3))).
ability(("Rocket-Powered Goblin Glider",3),activated).
targeted(("Rocket-Powered Goblin Glider",3)).
target(("Rocket-Powered Goblin Glider",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Rocket-Powered Goblin Glider",3),1,slot(1),attach).

card("Rocket-Powered Turbo Slug").
printed_size("Rocket-Powered Turbo Slug",3,1).
mana_value("Rocket-Powered Turbo Slug",4).
cost_symbol("Rocket-Powered Turbo Slug",1,r).
identity("Rocket-Powered Turbo Slug",r).
printed("Rocket-Powered Turbo Slug",type(creature)).
printed("Rocket-Powered Turbo Slug",subtype(creature,"Slug")).
printed("Rocket-Powered Turbo Slug",color(r)).
printed("Rocket-Powered Turbo Slug",ability(("Rocket-Powered Turbo Slug",1))).
ability(("Rocket-Powered Turbo Slug",1),static).
unmodelled(("Rocket-Powered Turbo Slug",1),mana,filter(self,anything)).

card("Rocket Volley").
mana_value("Rocket Volley",2).
cost_symbol("Rocket Volley",1,r).
identity("Rocket Volley",r).
printed("Rocket Volley",type(sorcery)).
printed("Rocket Volley",color(r)).
unreadable("Rocket Volley").
printed("Rocket Volley",ability(("Rocket Volley",1))).
ability(("Rocket Volley",1),static).
unmodelled(("Rocket Volley",1),mana,filter(self,anything)).
unmodelled(("Rocket Volley",1),types,filter(battlefield(everyone),anything)).
unmodelled(("Rocket Volley",1),colors,filter(battlefield(everyone),anything)).
unmodelled(("Rocket Volley",1),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Rocket Volley",1),size,filter(battlefield(everyone),anything)).
unmodelled(("Rocket Volley",1),name,filter(battlefield(everyone),anything)).
unmodelled(("Rocket Volley",1),control,filter(battlefield(everyone),anything)).
unmodelled(("Rocket Volley",1),mana_of_others,filter(battlefield(everyone),anything)).
lasting(("Rocket Volley",1)).
face_of("Rocket Volley","Maelstrom Artisan // Rocket Volley",2).

card("Rocketeer Boostbuggy").
legal("Rocketeer Boostbuggy").
printed_size("Rocketeer Boostbuggy",3,2).
mana_value("Rocketeer Boostbuggy",2).
cost_symbol("Rocketeer Boostbuggy",1,r).
cost_symbol("Rocketeer Boostbuggy",2,g).
identity("Rocketeer Boostbuggy",r).
identity("Rocketeer Boostbuggy",g).
printed("Rocketeer Boostbuggy",type(artifact)).
printed("Rocketeer Boostbuggy",subtype(artifact,"Vehicle")).
printed("Rocketeer Boostbuggy",color(r)).
printed("Rocketeer Boostbuggy",color(g)).
printed("Rocketeer Boostbuggy",keyword("crew")).
printed("Rocketeer Boostbuggy",ability(("Rocketeer Boostbuggy",1))).
ability(("Rocketeer Boostbuggy",1),triggered).
printed("Rocketeer Boostbuggy",ability(("Rocketeer Boostbuggy",2))).
ability(("Rocketeer Boostbuggy",2),activated).
lasting(("Rocketeer Boostbuggy",2)).
on_source(("Rocketeer Boostbuggy",2)).
continuous(("Rocketeer Boostbuggy",2),1,filter(target,anything),always).
change(("Rocketeer Boostbuggy",2),1,add(type(artifact))).
change(("Rocketeer Boostbuggy",2),1,add(type(creature))).
restriction(("Rocketeer Boostbuggy",2),once).
instruction(("Rocketeer Boostbuggy",2),1,self,might(traits)).
instruction(("Rocketeer Boostbuggy",2),1,self,might(size)).
instruction(("Rocketeer Boostbuggy",2),1,self,might(presence)).
instruction(("Rocketeer Boostbuggy",2),1,self,might(counters)).
instruction(("Rocketeer Boostbuggy",2),2,self,put("+1/+1",1)).
printed("Rocketeer Boostbuggy",ability(("Rocketeer Boostbuggy",3))).
ability(("Rocketeer Boostbuggy",3),activated).
lasting(("Rocketeer Boostbuggy",3)).
on_source(("Rocketeer Boostbuggy",3)).
continuous(("Rocketeer Boostbuggy",3),1,filter(target,anything),always).
change(("Rocketeer Boostbuggy",3),1,add(type(artifact))).
change(("Rocketeer Boostbuggy",3),1,add(type(creature))).
cost(("Rocketeer Boostbuggy",3),crew(1,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Rocketeer Boostbuggy",3),1,self,begin(turn)).
instruction(("Rocketeer Boostbuggy",3),1,self,otherwise(brief(traits))).
instruction(("Rocketeer Boostbuggy",3),1,self,otherwise(brief(size))).
instruction(("Rocketeer Boostbuggy",3),1,self,otherwise(presence)).
instruction(("Rocketeer Boostbuggy",3),1,self,otherwise(counters)).

card("Rockface Village").
legal("Rockface Village").
identity("Rockface Village",r).
printed("Rockface Village",type(land)).
printed("Rockface Village",ability(("Rockface Village",1))).
ability(("Rockface Village",1),activated).
tap_cost(("Rockface Village",1)).
adds(("Rockface Village",1),mana(c,1)).
instruction(("Rockface Village",1),1,game,might(mana)).
printed("Rockface Village",ability(("Rockface Village",2))).
ability(("Rockface Village",2),activated).
tap_cost(("Rockface Village",2)).
adds(("Rockface Village",2),mana(r,1)).
spending(("Rockface Village",2),only_to(cast(type(creature)))).
instruction(("Rockface Village",2),1,game,might(mana)).
printed("Rockface Village",ability(("Rockface Village",3))).
ability(("Rockface Village",3),activated).
tap_cost(("Rockface Village",3)).
targeted(("Rockface Village",3)).
lasting(("Rockface Village",3)).
continuous(("Rockface Village",3),1,filter(target,anything),always).
change(("Rockface Village",3),1,boost(1,0)).
change(("Rockface Village",3),1,add(keyword("haste"))).
target(("Rockface Village",3),1,1,1,permanent(filter(battlefield(you),either(either(either(subtype(creature,"Lizard"),subtype(creature,"Mouse")),subtype(creature,"Otter")),subtype(creature,"Raccoon"))))).
instruction(("Rockface Village",3),1,slot(1),boost(1,0)).
instruction(("Rockface Village",3),1,slot(1),grant("haste")).

card("Rockfall Vale").
legal("Rockfall Vale").
identity("Rockfall Vale",r).
identity("Rockfall Vale",g).
printed("Rockfall Vale",type(land)).
printed("Rockfall Vale",ability(("Rockfall Vale",1))).
ability(("Rockfall Vale",1),static).
on_entering(("Rockfall Vale",1)).
instruction(("Rockfall Vale",1),1,self,tap).
guard(("Rockfall Vale",1),1,only_if(non(at_least(count(filter(except(except(battlefield(you),self),self),type(land))),2)))).
printed("Rockfall Vale",ability(("Rockfall Vale",2))).
ability(("Rockfall Vale",2),activated).
tap_cost(("Rockfall Vale",2)).
adds(("Rockfall Vale",2),mana(or(r,g),1)).
instruction(("Rockfall Vale",2),1,game,might(mana)).

card("Rockshard Elemental").
legal("Rockshard Elemental").
printed_size("Rockshard Elemental",4,3).
mana_value("Rockshard Elemental",7).
cost_symbol("Rockshard Elemental",1,r).
cost_symbol("Rockshard Elemental",2,r).
identity("Rockshard Elemental",r).
printed("Rockshard Elemental",type(creature)).
printed("Rockshard Elemental",subtype(creature,"Elemental")).
printed("Rockshard Elemental",color(r)).
printed("Rockshard Elemental",keyword("double strike")).
printed("Rockshard Elemental",keyword("morph")).

card("Rockslide Ambush").
legal("Rockslide Ambush").
mana_value("Rockslide Ambush",2).
cost_symbol("Rockslide Ambush",1,r).
identity("Rockslide Ambush",r).
printed("Rockslide Ambush",type(sorcery)).
printed("Rockslide Ambush",color(r)).
printed("Rockslide Ambush",ability(("Rockslide Ambush",1))).
ability(("Rockslide Ambush",1),spell).
targeted(("Rockslide Ambush",1)).
target(("Rockslide Ambush",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Rockslide Ambush",1),1,slot(1),might(damage)).
instruction(("Rockslide Ambush",1),1,game,might(life)).

card("Rockslide Elemental").
legal("Rockslide Elemental").
printed_size("Rockslide Elemental",1,1).
mana_value("Rockslide Elemental",3).
cost_symbol("Rockslide Elemental",1,r).
identity("Rockslide Elemental",r).
printed("Rockslide Elemental",type(creature)).
printed("Rockslide Elemental",subtype(creature,"Elemental")).
printed("Rockslide Elemental",color(r)).
printed("Rockslide Elemental",keyword("first strike")).
printed("Rockslide Elemental",ability(("Rockslide Elemental",1))).
ability(("Rockslide Elemental",1),triggered).
triggers(("Rockslide Elemental",1),dies(filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Rockslide Elemental",1),1,self,might(counters)).

card("Rockslide Sorcerer").
legal("Rockslide Sorcerer").
printed_size("Rockslide Sorcerer",3,3).
mana_value("Rockslide Sorcerer",4).
cost_symbol("Rockslide Sorcerer",1,r).
identity("Rockslide Sorcerer",r).
printed("Rockslide Sorcerer",type(creature)).
printed("Rockslide Sorcerer",subtype(creature,"Human")).
printed("Rockslide Sorcerer",subtype(creature,"Wizard")).
printed("Rockslide Sorcerer",subtype(creature,"Sorcerer")).
printed("Rockslide Sorcerer",color(r)).
printed("Rockslide Sorcerer",ability(("Rockslide Sorcerer",1))).
ability(("Rockslide Sorcerer",1),triggered).
targeted(("Rockslide Sorcerer",1)).
triggers(("Rockslide Sorcerer",1),cast(you,filter(self,either(either(type(instant),type(sorcery)),subtype(creature,"Wizard"))))).
target(("Rockslide Sorcerer",1),1,1,1,any).
instruction(("Rockslide Sorcerer",1),1,slot(1),damage(1)).

card("Rocksteady, Crash Courser").
printed_size("Rocksteady, Crash Courser",7,7).
mana_value("Rocksteady, Crash Courser",6).
cost_symbol("Rocksteady, Crash Courser",1,g).
cost_symbol("Rocksteady, Crash Courser",2,g).
identity("Rocksteady, Crash Courser",g).
printed("Rocksteady, Crash Courser",supertype(legendary)).
printed("Rocksteady, Crash Courser",type(creature)).
printed("Rocksteady, Crash Courser",subtype(creature,"Rhino")).
printed("Rocksteady, Crash Courser",subtype(creature,"Mutant")).
printed("Rocksteady, Crash Courser",color(g)).
printed("Rocksteady, Crash Courser",keyword("forestcycling")).
printed("Rocksteady, Crash Courser",ability(("Rocksteady, Crash Courser",1))).
ability(("Rocksteady, Crash Courser",1),static).
printed("Rocksteady, Crash Courser",ability(("Rocksteady, Crash Courser",2))).
ability(("Rocksteady, Crash Courser",2),static).
printed("Rocksteady, Crash Courser",ability(("Rocksteady, Crash Courser",3))).
ability(("Rocksteady, Crash Courser",3),activated).
cost(("Rocksteady, Crash Courser",3),give(discard,1,filter(self,anything))).
restriction(("Rocksteady, Crash Courser",3),elsewhere).

card("Rocksteady, Mutant Marauder").
printed_size("Rocksteady, Mutant Marauder",3,3).
mana_value("Rocksteady, Mutant Marauder",3).
cost_symbol("Rocksteady, Mutant Marauder",1,g).
identity("Rocksteady, Mutant Marauder",g).
printed("Rocksteady, Mutant Marauder",supertype(legendary)).
printed("Rocksteady, Mutant Marauder",type(creature)).
printed("Rocksteady, Mutant Marauder",subtype(creature,"Rhino")).
printed("Rocksteady, Mutant Marauder",subtype(creature,"Mutant")).
printed("Rocksteady, Mutant Marauder",color(g)).
printed("Rocksteady, Mutant Marauder",keyword("partner")).
printed("Rocksteady, Mutant Marauder",keyword("trample")).
printed("Rocksteady, Mutant Marauder",ability(("Rocksteady, Mutant Marauder",1))).
ability(("Rocksteady, Mutant Marauder",1),triggered).
targeted(("Rocksteady, Mutant Marauder",1)).
triggers(("Rocksteady, Mutant Marauder",1),enters(filter(except(except(battlefield(you),self),token),type(creature)))).
target(("Rocksteady, Mutant Marauder",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Rocksteady, Mutant Marauder",1),1,slot(1),put("+1/+1",1)).

card("Rocky Rebuke").
mana_value("Rocky Rebuke",2).
cost_symbol("Rocky Rebuke",1,g).
identity("Rocky Rebuke",g).
printed("Rocky Rebuke",type(instant)).
printed("Rocky Rebuke",color(g)).
printed("Rocky Rebuke",ability(("Rocky Rebuke",1))).
ability(("Rocky Rebuke",1),spell).
targeted(("Rocky Rebuke",1)).
target(("Rocky Rebuke",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Rocky Rebuke",1),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Rocky Rebuke",1),1,slot(1),might(damage)).
instruction(("Rocky Rebuke",1),1,slot(2),might(damage)).
instruction(("Rocky Rebuke",1),1,game,might(life)).

card("Rocky Roads").
legal("Rocky Roads").
identity("Rocky Roads",r).
printed("Rocky Roads",type(land)).
printed("Rocky Roads",ability(("Rocky Roads",1))).
ability(("Rocky Roads",1),static).
on_entering(("Rocky Roads",1)).
instruction(("Rocky Roads",1),1,self,tap).
guard(("Rocky Roads",1),1,only_if(non(either(exists(filter(except(battlefield(you),self),subtype(creature,"Mount"))),exists(filter(except(battlefield(you),self),subtype(artifact,"Vehicle"))))))).
printed("Rocky Roads",ability(("Rocky Roads",2))).
ability(("Rocky Roads",2),activated).
tap_cost(("Rocky Roads",2)).
adds(("Rocky Roads",2),mana(r,1)).
instruction(("Rocky Roads",2),1,game,might(mana)).
printed("Rocky Roads",ability(("Rocky Roads",3))).
ability(("Rocky Roads",3),activated).
tap_cost(("Rocky Roads",3)).
cost(("Rocky Roads",3),give(sacrifice,1,filter(self,anything))).
instruction(("Rocky Roads",3),1,future,might(anything)).

card("Rocky Tar Pit").
legal("Rocky Tar Pit").
printed("Rocky Tar Pit",type(land)).
printed("Rocky Tar Pit",ability(("Rocky Tar Pit",1))).
ability(("Rocky Tar Pit",1),static).
on_entering(("Rocky Tar Pit",1)).
instruction(("Rocky Tar Pit",1),1,self,tap).
printed("Rocky Tar Pit",ability(("Rocky Tar Pit",2))).
ability(("Rocky Tar Pit",2),activated).
tap_cost(("Rocky Tar Pit",2)).
cost(("Rocky Tar Pit",2),give(sacrifice,1,filter(self,anything))).
instruction(("Rocky Tar Pit",2),1,game,might(newcomers)).
instruction(("Rocky Tar Pit",2),1,game,might(cards)).
instruction(("Rocky Tar Pit",2),1,game,might(life)).

card("Rod of Absorption").
legal("Rod of Absorption").
mana_value("Rod of Absorption",3).
cost_symbol("Rod of Absorption",1,u).
identity("Rod of Absorption",u).
printed("Rod of Absorption",type(artifact)).
printed("Rod of Absorption",color(u)).
printed("Rod of Absorption",ability(("Rod of Absorption",1))).
ability(("Rod of Absorption",1),triggered).
triggers(("Rod of Absorption",1),cast(everyone,filter(self,either(type(instant),type(sorcery))))).
instruction(("Rod of Absorption",1),1,game,might(cards)).
printed("Rod of Absorption",ability(("Rod of Absorption",2))).
ability(("Rod of Absorption",2),activated).
tap_cost(("Rod of Absorption",2)).
cost(("Rod of Absorption",2),x).
cost(("Rod of Absorption",2),give(sacrifice,1,filter(self,anything))).
instruction(("Rod of Absorption",2),1,future,might(anything)).

card("Rod of Ruin").
legal("Rod of Ruin").
mana_value("Rod of Ruin",4).
printed("Rod of Ruin",type(artifact)).
printed("Rod of Ruin",ability(("Rod of Ruin",1))).
ability(("Rod of Ruin",1),activated).
tap_cost(("Rod of Ruin",1)).
targeted(("Rod of Ruin",1)).
target(("Rod of Ruin",1),1,1,1,any).
instruction(("Rod of Ruin",1),1,slot(1),damage(1)).

card("Rod of Spanking").
mana_value("Rod of Spanking",1).
printed("Rod of Spanking",type(artifact)).
printed("Rod of Spanking",ability(("Rod of Spanking",1))).
ability(("Rod of Spanking",1),activated).
tap_cost(("Rod of Spanking",1)).
targeted(("Rod of Spanking",1)).
target(("Rod of Spanking",1),1,1,1,player(everyone)).
instruction(("Rod of Spanking",1),1,slot(1),damage(1)).
instruction(("Rod of Spanking",1),2,self,might(tapped)).

card("Rodeo Pyromancers").
legal("Rodeo Pyromancers").
printed_size("Rodeo Pyromancers",3,4).
mana_value("Rodeo Pyromancers",4).
cost_symbol("Rodeo Pyromancers",1,r).
identity("Rodeo Pyromancers",r).
printed("Rodeo Pyromancers",type(creature)).
printed("Rodeo Pyromancers",subtype(creature,"Human")).
printed("Rodeo Pyromancers",subtype(creature,"Mercenary")).
printed("Rodeo Pyromancers",color(r)).
printed("Rodeo Pyromancers",ability(("Rodeo Pyromancers",1))).
ability(("Rodeo Pyromancers",1),triggered).
adds(("Rodeo Pyromancers",1),mana(r,2)).
may_trigger(("Rodeo Pyromancers",1),cast(you,filter(self,anything))).
instruction(("Rodeo Pyromancers",1),1,game,might(mana)).

card("Rodolf Duskbringer").
legal("Rodolf Duskbringer").
printed_size("Rodolf Duskbringer",4,4).
mana_value("Rodolf Duskbringer",6).
cost_symbol("Rodolf Duskbringer",1,b).
identity("Rodolf Duskbringer",w).
identity("Rodolf Duskbringer",b).
printed("Rodolf Duskbringer",supertype(legendary)).
printed("Rodolf Duskbringer",type(creature)).
printed("Rodolf Duskbringer",subtype(creature,"Vampire")).
printed("Rodolf Duskbringer",subtype(creature,"Angel")).
printed("Rodolf Duskbringer",color(b)).
printed("Rodolf Duskbringer",keyword("flying")).
printed("Rodolf Duskbringer",keyword("deathtouch")).
printed("Rodolf Duskbringer",keyword("lifelink")).
printed("Rodolf Duskbringer",ability(("Rodolf Duskbringer",1))).
ability(("Rodolf Duskbringer",1),triggered).
lasting(("Rodolf Duskbringer",1)).
on_source(("Rodolf Duskbringer",1)).
continuous(("Rodolf Duskbringer",1),1,filter(target,anything),always).
change(("Rodolf Duskbringer",1),1,add(keyword("indestructible"))).
may_trigger(("Rodolf Duskbringer",1),life).
instruction(("Rodolf Duskbringer",1),1,self,grant("indestructible")).
printed("Rodolf Duskbringer",ability(("Rodolf Duskbringer",2))).
ability(("Rodolf Duskbringer",2),triggered).
may_trigger(("Rodolf Duskbringer",2),turn_ends(you)).
instruction(("Rodolf Duskbringer",2),1,future,might(anything)).

card("Rofellos").
printed("Rofellos",type(vanguard)).
printed("Rofellos",ability(("Rofellos",1))).
ability(("Rofellos",1),triggered).
triggers(("Rofellos",1),dies(filter(battlefield(you),type(creature)))).
instruction(("Rofellos",1),1,game,draw).

card("Rofellos, Llanowar Emissary").
legal("Rofellos, Llanowar Emissary").
printed_size("Rofellos, Llanowar Emissary",2,1).
mana_value("Rofellos, Llanowar Emissary",2).
cost_symbol("Rofellos, Llanowar Emissary",1,g).
cost_symbol("Rofellos, Llanowar Emissary",2,g).
identity("Rofellos, Llanowar Emissary",g).
printed("Rofellos, Llanowar Emissary",supertype(legendary)).
printed("Rofellos, Llanowar Emissary",type(creature)).
printed("Rofellos, Llanowar Emissary",subtype(creature,"Elf")).
printed("Rofellos, Llanowar Emissary",subtype(creature,"Druid")).
printed("Rofellos, Llanowar Emissary",color(g)).
printed("Rofellos, Llanowar Emissary",ability(("Rofellos, Llanowar Emissary",1))).
ability(("Rofellos, Llanowar Emissary",1),activated).
tap_cost(("Rofellos, Llanowar Emissary",1)).
adds(("Rofellos, Llanowar Emissary",1),mana(g,count(filter(battlefield(you),subtype(land,"Forest"))))).
instruction(("Rofellos, Llanowar Emissary",1),1,game,might(mana)).

card("Rofellos's Gift").
legal("Rofellos's Gift").
mana_value("Rofellos's Gift",1).
cost_symbol("Rofellos's Gift",1,g).
identity("Rofellos's Gift",g).
printed("Rofellos's Gift",type(sorcery)).
printed("Rofellos's Gift",color(g)).
printed("Rofellos's Gift",ability(("Rofellos's Gift",1))).
ability(("Rofellos's Gift",1),spell).
instruction(("Rofellos's Gift",1),1,game,might(cards)).

card("Rograkh, Son of Rohgahh").
legal("Rograkh, Son of Rohgahh").
printed_size("Rograkh, Son of Rohgahh",0,1).
identity("Rograkh, Son of Rohgahh",r).
printed("Rograkh, Son of Rohgahh",supertype(legendary)).
printed("Rograkh, Son of Rohgahh",type(creature)).
printed("Rograkh, Son of Rohgahh",subtype(creature,"Kobold")).
printed("Rograkh, Son of Rohgahh",subtype(creature,"Warrior")).
printed("Rograkh, Son of Rohgahh",color(r)).
printed("Rograkh, Son of Rohgahh",keyword("first strike")).
printed("Rograkh, Son of Rohgahh",keyword("menace")).
printed("Rograkh, Son of Rohgahh",keyword("trample")).
printed("Rograkh, Son of Rohgahh",keyword("partner")).

card("Rogue").
token_card("Rogue").
printed_size("Rogue",2,2).
printed("Rogue",type(creature)).
printed("Rogue",subtype(creature,"Rogue")).
printed("Rogue",color(b)).
variant("Rogue","Rogue (2/2 black)").
variant("Rogue","Rogue (2/2 black menace)").
printed("Rogue",ability(("Rogue",0))).
ability(("Rogue",0),static).
unmodelled(("Rogue",0),keyword("menace"),filter(self,anything)).

card("Rogue (2/2 black)").
true_name("Rogue (2/2 black)","Rogue").
token_card("Rogue (2/2 black)").
printed_size("Rogue (2/2 black)",2,2).
printed("Rogue (2/2 black)",type(creature)).
printed("Rogue (2/2 black)",subtype(creature,"Rogue")).
printed("Rogue (2/2 black)",color(b)).

card("Rogue (2/2 black menace)").
true_name("Rogue (2/2 black menace)","Rogue").
token_card("Rogue (2/2 black menace)").
printed_size("Rogue (2/2 black menace)",2,2).
printed("Rogue (2/2 black menace)",type(creature)).
printed("Rogue (2/2 black menace)",subtype(creature,"Rogue")).
printed("Rogue (2/2 black menace)",color(b)).
printed("Rogue (2/2 black menace)",keyword("menace")).

card("Rogue Class").
legal("Rogue Class").
mana_value("Rogue Class",2).
cost_symbol("Rogue Class",1,u).
cost_symbol("Rogue Class",2,b).
identity("Rogue Class",u).
identity("Rogue Class",b).
printed("Rogue Class",type(enchantment)).
printed("Rogue Class",subtype(enchantment,"Class")).
printed("Rogue Class",color(u)).
printed("Rogue Class",color(b)).
printed("Rogue Class",ability(("Rogue Class",1))).
ability(("Rogue Class",1),triggered).
printed("Rogue Class",ability(("Rogue Class",2))).
ability(("Rogue Class",2),activated).
instruction(("Rogue Class",2),1,future,might(anything)).
printed("Rogue Class",ability(("Rogue Class",3))).
ability(("Rogue Class",3),static).
continuous(("Rogue Class",3),1,filter(battlefield(you),type(creature)),at_least(total(counters("level"),filter(self,anything)),2)).
change(("Rogue Class",3),1,add(keyword("menace"))).
printed("Rogue Class",ability(("Rogue Class",4))).
ability(("Rogue Class",4),activated).
instruction(("Rogue Class",4),1,future,might(anything)).
printed("Rogue Class",ability(("Rogue Class",5))).
ability(("Rogue Class",5),static).

card("Rogue Elephant").
legal("Rogue Elephant").
printed_size("Rogue Elephant",3,3).
mana_value("Rogue Elephant",1).
cost_symbol("Rogue Elephant",1,g).
identity("Rogue Elephant",g).
printed("Rogue Elephant",type(creature)).
printed("Rogue Elephant",subtype(creature,"Elephant")).
printed("Rogue Elephant",color(g)).
printed("Rogue Elephant",ability(("Rogue Elephant",1))).
ability(("Rogue Elephant",1),triggered).
triggers(("Rogue Elephant",1),enters(filter(self,anything))).
instruction(("Rogue Elephant",1),1,all,might(presence)).
instruction(("Rogue Elephant",1),1,game,might(cards)).

card("Rogue Kavu").
legal("Rogue Kavu").
printed_size("Rogue Kavu",1,1).
mana_value("Rogue Kavu",2).
cost_symbol("Rogue Kavu",1,r).
identity("Rogue Kavu",r).
printed("Rogue Kavu",type(creature)).
printed("Rogue Kavu",subtype(creature,"Kavu")).
printed("Rogue Kavu",color(r)).
printed("Rogue Kavu",ability(("Rogue Kavu",1))).
ability(("Rogue Kavu",1),triggered).
lasting(("Rogue Kavu",1)).
on_source(("Rogue Kavu",1)).
continuous(("Rogue Kavu",1),1,filter(target,anything),always).
change(("Rogue Kavu",1),1,boost(2,0)).

card("Rogue Refiner").
legal("Rogue Refiner").
printed_size("Rogue Refiner",3,2).
mana_value("Rogue Refiner",3).
cost_symbol("Rogue Refiner",1,g).
cost_symbol("Rogue Refiner",2,u).
identity("Rogue Refiner",u).
identity("Rogue Refiner",g).
printed("Rogue Refiner",type(creature)).
printed("Rogue Refiner",subtype(creature,"Human")).
printed("Rogue Refiner",subtype(creature,"Rogue")).
printed("Rogue Refiner",color(u)).
printed("Rogue Refiner",color(g)).
printed("Rogue Refiner",ability(("Rogue Refiner",1))).
ability(("Rogue Refiner",1),triggered).
triggers(("Rogue Refiner",1),enters(filter(self,anything))).
instruction(("Rogue Refiner",1),1,game,might(life)).
instruction(("Rogue Refiner",1),1,game,might(cards)).

card("Rogue Skycaptain").
legal("Rogue Skycaptain").
printed_size("Rogue Skycaptain",3,4).
mana_value("Rogue Skycaptain",3).
cost_symbol("Rogue Skycaptain",1,r).
identity("Rogue Skycaptain",r).
printed("Rogue Skycaptain",type(creature)).
printed("Rogue Skycaptain",subtype(creature,"Human")).
printed("Rogue Skycaptain",subtype(creature,"Rogue")).
printed("Rogue Skycaptain",subtype(creature,"Mercenary")).
printed("Rogue Skycaptain",color(r)).
printed("Rogue Skycaptain",keyword("flying")).
printed("Rogue Skycaptain",ability(("Rogue Skycaptain",1))).
ability(("Rogue Skycaptain",1),triggered).
lasting(("Rogue Skycaptain",1)).
unmodelled(("Rogue Skycaptain",1),control,filter(battlefield(everyone),anything)).
may_trigger(("Rogue Skycaptain",1),turn_begins(you)).
instruction(("Rogue Skycaptain",1),1,self,put("wage",1)).
instruction(("Rogue Skycaptain",1),2,self,might(counters)).
instruction(("Rogue Skycaptain",1),2,self,might(presence)).
instruction(("Rogue Skycaptain",1),2,self,might(control)).

card("Rogues' Gallery").
legal("Rogues' Gallery").
mana_value("Rogues' Gallery",3).
cost_symbol("Rogues' Gallery",1,b).
identity("Rogues' Gallery",b).
printed("Rogues' Gallery",type(sorcery)).
printed("Rogues' Gallery",color(b)).
printed("Rogues' Gallery",ability(("Rogues' Gallery",1))).
ability(("Rogues' Gallery",1),spell).
targeted(("Rogues' Gallery",1)).
target(("Rogues' Gallery",1),1,0,many,roughly(card(unknown))).
target_limit(("Rogues' Gallery",1),1,uncounted).
instruction(("Rogues' Gallery",1),1,slot(1),might(presence)).
instruction(("Rogues' Gallery",1),1,game,might(cards)).

card("Rogue's Gloves").
legal("Rogue's Gloves").
mana_value("Rogue's Gloves",2).
printed("Rogue's Gloves",type(artifact)).
printed("Rogue's Gloves",subtype(artifact,"Equipment")).
printed("Rogue's Gloves",keyword("equip")).
printed("Rogue's Gloves",ability(("Rogue's Gloves",1))).
ability(("Rogue's Gloves",1),triggered).
printed("Rogue's Gloves",ability(("Rogue's Gloves",2))).
ability(("Rogue's Gloves",2),activated).
targeted(("Rogue's Gloves",2)).
target(("Rogue's Gloves",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Rogue's Gloves",2),1,slot(1),attach).

card("Rogue's Passage").
legal("Rogue's Passage").
printed("Rogue's Passage",type(land)).
printed("Rogue's Passage",ability(("Rogue's Passage",1))).
ability(("Rogue's Passage",1),activated).
tap_cost(("Rogue's Passage",1)).
adds(("Rogue's Passage",1),mana(c,1)).
instruction(("Rogue's Passage",1),1,game,might(mana)).
printed("Rogue's Passage",ability(("Rogue's Passage",2))).
ability(("Rogue's Passage",2),activated).
tap_cost(("Rogue's Passage",2)).
targeted(("Rogue's Passage",2)).
target(("Rogue's Passage",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Rohgahh, Kher Keep Overlord").
legal("Rohgahh, Kher Keep Overlord").
printed_size("Rohgahh, Kher Keep Overlord",4,4).
mana_value("Rohgahh, Kher Keep Overlord",5).
cost_symbol("Rohgahh, Kher Keep Overlord",1,b).
cost_symbol("Rohgahh, Kher Keep Overlord",2,r).
identity("Rohgahh, Kher Keep Overlord",b).
identity("Rohgahh, Kher Keep Overlord",r).
printed("Rohgahh, Kher Keep Overlord",supertype(legendary)).
printed("Rohgahh, Kher Keep Overlord",type(creature)).
printed("Rohgahh, Kher Keep Overlord",subtype(creature,"Kobold")).
printed("Rohgahh, Kher Keep Overlord",subtype(creature,"Warrior")).
printed("Rohgahh, Kher Keep Overlord",color(b)).
printed("Rohgahh, Kher Keep Overlord",color(r)).
printed("Rohgahh, Kher Keep Overlord",ability(("Rohgahh, Kher Keep Overlord",1))).
ability(("Rohgahh, Kher Keep Overlord",1),static).
continuous(("Rohgahh, Kher Keep Overlord",1),1,filter(except(battlefield(you),self),subtype(creature,"Kobold")),always).
change(("Rohgahh, Kher Keep Overlord",1),1,boost(2,2)).
printed("Rohgahh, Kher Keep Overlord",ability(("Rohgahh, Kher Keep Overlord",2))).
ability(("Rohgahh, Kher Keep Overlord",2),triggered).
triggers(("Rohgahh, Kher Keep Overlord",2),cast(you,filter(self,subtype(creature,"Kobold")))).
instruction(("Rohgahh, Kher Keep Overlord",2),1,game,might(newcomers)).
printed("Rohgahh, Kher Keep Overlord",ability(("Rohgahh, Kher Keep Overlord",3))).
ability(("Rohgahh, Kher Keep Overlord",3),triggered).
triggers(("Rohgahh, Kher Keep Overlord",3),cast(you,filter(self,subtype(creature,"Dragon")))).
instruction(("Rohgahh, Kher Keep Overlord",3),1,game,might(newcomers)).

card("Rohgahh of Kher Keep").
legal("Rohgahh of Kher Keep").
printed_size("Rohgahh of Kher Keep",5,5).
mana_value("Rohgahh of Kher Keep",6).
cost_symbol("Rohgahh of Kher Keep",1,b).
cost_symbol("Rohgahh of Kher Keep",2,b).
cost_symbol("Rohgahh of Kher Keep",3,r).
cost_symbol("Rohgahh of Kher Keep",4,r).
identity("Rohgahh of Kher Keep",b).
identity("Rohgahh of Kher Keep",r).
printed("Rohgahh of Kher Keep",supertype(legendary)).
printed("Rohgahh of Kher Keep",type(creature)).
printed("Rohgahh of Kher Keep",subtype(creature,"Kobold")).
printed("Rohgahh of Kher Keep",color(b)).
printed("Rohgahh of Kher Keep",color(r)).
printed("Rohgahh of Kher Keep",ability(("Rohgahh of Kher Keep",1))).
ability(("Rohgahh of Kher Keep",1),triggered).
lasting(("Rohgahh of Kher Keep",1)).
unmodelled(("Rohgahh of Kher Keep",1),control,filter(battlefield(everyone),anything)).
may_trigger(("Rohgahh of Kher Keep",1),turn_begins(you)).
instruction(("Rohgahh of Kher Keep",1),1,all,might(tapped)).
instruction(("Rohgahh of Kher Keep",1),1,all,might(control)).
printed("Rohgahh of Kher Keep",ability(("Rohgahh of Kher Keep",2))).
ability(("Rohgahh of Kher Keep",2),static).
continuous(("Rohgahh of Kher Keep",2),1,filter(only(battlefield(you),named("Kobolds of Kher Keep")),type(creature)),always).
change(("Rohgahh of Kher Keep",2),1,boost(2,2)).

card("Rohirrim Chargers").
legal("Rohirrim Chargers").
printed_size("Rohirrim Chargers",4,4).
mana_value("Rohirrim Chargers",4).
cost_symbol("Rohirrim Chargers",1,r).
cost_symbol("Rohirrim Chargers",2,w).
identity("Rohirrim Chargers",w).
identity("Rohirrim Chargers",r).
printed("Rohirrim Chargers",type(creature)).
printed("Rohirrim Chargers",subtype(creature,"Human")).
printed("Rohirrim Chargers",subtype(creature,"Knight")).
printed("Rohirrim Chargers",color(w)).
printed("Rohirrim Chargers",color(r)).
printed("Rohirrim Chargers",ability(("Rohirrim Chargers",1))).
ability(("Rohirrim Chargers",1),static).
printed("Rohirrim Chargers",ability(("Rohirrim Chargers",2))).
ability(("Rohirrim Chargers",2),triggered).
may_trigger(("Rohirrim Chargers",2),tapping).
instruction(("Rohirrim Chargers",2),1,future,might(anything)).

card("Rohirrim Lancer").
legal("Rohirrim Lancer").
printed_size("Rohirrim Lancer",1,1).
mana_value("Rohirrim Lancer",1).
cost_symbol("Rohirrim Lancer",1,r).
identity("Rohirrim Lancer",r).
printed("Rohirrim Lancer",type(creature)).
printed("Rohirrim Lancer",subtype(creature,"Human")).
printed("Rohirrim Lancer",subtype(creature,"Knight")).
printed("Rohirrim Lancer",color(r)).
printed("Rohirrim Lancer",keyword("menace")).
printed("Rohirrim Lancer",ability(("Rohirrim Lancer",1))).
ability(("Rohirrim Lancer",1),triggered).
lasting(("Rohirrim Lancer",1)).
continuous(("Rohirrim Lancer",1),1,filter(target,anything),always).
change(("Rohirrim Lancer",1),1,add(supertype(legendary))).
triggers(("Rohirrim Lancer",1),dies(filter(self,anything))).
instruction(("Rohirrim Lancer",1),1,future,might(anything)).

card("Roil Cartographer").
legal("Roil Cartographer").
printed_size("Roil Cartographer",1,3).
mana_value("Roil Cartographer",2).
cost_symbol("Roil Cartographer",1,u).
identity("Roil Cartographer",u).
printed("Roil Cartographer",type(creature)).
printed("Roil Cartographer",subtype(creature,"Merfolk")).
printed("Roil Cartographer",subtype(creature,"Rogue")).
printed("Roil Cartographer",color(u)).
printed("Roil Cartographer",ability(("Roil Cartographer",1))).
ability(("Roil Cartographer",1),triggered).
triggers(("Roil Cartographer",1),enters(filter(battlefield(you),type(land)))).
instruction(("Roil Cartographer",1),1,game,might(life)).
printed("Roil Cartographer",ability(("Roil Cartographer",2))).
ability(("Roil Cartographer",2),activated).
tap_cost(("Roil Cartographer",2)).
cost(("Roil Cartographer",2),pay("energy",6)).
instruction(("Roil Cartographer",2),1,game,draw).

card("Roil Elemental").
legal("Roil Elemental").
printed_size("Roil Elemental",3,2).
mana_value("Roil Elemental",6).
cost_symbol("Roil Elemental",1,u).
cost_symbol("Roil Elemental",2,u).
cost_symbol("Roil Elemental",3,u).
identity("Roil Elemental",u).
printed("Roil Elemental",type(creature)).
printed("Roil Elemental",subtype(creature,"Elemental")).
printed("Roil Elemental",color(u)).
printed("Roil Elemental",keyword("flying")).
printed("Roil Elemental",ability(("Roil Elemental",1))).
ability(("Roil Elemental",1),triggered).
targeted(("Roil Elemental",1)).
lasting(("Roil Elemental",1)).
continuous(("Roil Elemental",1),1,filter(target,anything),always).
change(("Roil Elemental",1),1,take_control).
triggers(("Roil Elemental",1),enters(filter(battlefield(you),type(land)))).
target(("Roil Elemental",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Roil Elemental",1),1,slot(1),might(control)).
instruction(("Roil Elemental",1),1,self,might(control)).

card("Roil Eruption").
legal("Roil Eruption").
mana_value("Roil Eruption",2).
cost_symbol("Roil Eruption",1,r).
identity("Roil Eruption",r).
printed("Roil Eruption",type(sorcery)).
printed("Roil Eruption",color(r)).
printed("Roil Eruption",keyword("kicker")).
printed("Roil Eruption",ability(("Roil Eruption",1))).
ability(("Roil Eruption",1),spell).
targeted(("Roil Eruption",1)).
target(("Roil Eruption",1),1,1,1,any).
instruction(("Roil Eruption",1),1,slot(1),might(damage)).
instruction(("Roil Eruption",1),1,game,might(life)).
instruction(("Roil Eruption",1),1,self,might(damage)).

card("Roil Spout").
legal("Roil Spout").
mana_value("Roil Spout",3).
cost_symbol("Roil Spout",1,w).
cost_symbol("Roil Spout",2,u).
identity("Roil Spout",w).
identity("Roil Spout",u).
printed("Roil Spout",type(sorcery)).
printed("Roil Spout",color(w)).
printed("Roil Spout",color(u)).
printed("Roil Spout",keyword("awaken")).
printed("Roil Spout",ability(("Roil Spout",1))).
ability(("Roil Spout",1),spell).
targeted(("Roil Spout",1)).
lasting(("Roil Spout",1)).
continuous(("Roil Spout",1),1,filter(target,anything),always).
change(("Roil Spout",1),1,add(subtype(creature,"Elemental"))).
change(("Roil Spout",1),1,add(type(creature))).
change(("Roil Spout",1),1,set_size(0,0)).
change(("Roil Spout",1),1,add(keyword("haste"))).
target(("Roil Spout",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Roil Spout",1),1,slot(1),might(presence)).
instruction(("Roil Spout",1),1,game,might(cards)).

card("Roiling Dragonstorm").
legal("Roiling Dragonstorm").
mana_value("Roiling Dragonstorm",2).
cost_symbol("Roiling Dragonstorm",1,u).
identity("Roiling Dragonstorm",u).
printed("Roiling Dragonstorm",type(enchantment)).
printed("Roiling Dragonstorm",color(u)).
printed("Roiling Dragonstorm",ability(("Roiling Dragonstorm",1))).
ability(("Roiling Dragonstorm",1),triggered).
triggers(("Roiling Dragonstorm",1),enters(filter(self,anything))).
instruction(("Roiling Dragonstorm",1),1,game,draw).
instruction(("Roiling Dragonstorm",1),2,game,might(cards)).
printed("Roiling Dragonstorm",ability(("Roiling Dragonstorm",2))).
ability(("Roiling Dragonstorm",2),triggered).
triggers(("Roiling Dragonstorm",2),enters(filter(battlefield(you),subtype(creature,"Dragon")))).
instruction(("Roiling Dragonstorm",2),1,self,move(bounce)).

card("Roiling Horror").
legal("Roiling Horror").
printed_size("Roiling Horror",0,0).
mana_value("Roiling Horror",5).
cost_symbol("Roiling Horror",1,b).
cost_symbol("Roiling Horror",2,b).
identity("Roiling Horror",b).
printed("Roiling Horror",type(creature)).
printed("Roiling Horror",subtype(creature,"Horror")).
printed("Roiling Horror",color(b)).
printed("Roiling Horror",keyword("suspend")).
printed("Roiling Horror",ability(("Roiling Horror",1))).
ability(("Roiling Horror",1),static).
unmodelled(("Roiling Horror",1),size,filter(self,anything)).
printed("Roiling Horror",ability(("Roiling Horror",2))).
ability(("Roiling Horror",2),triggered).
targeted(("Roiling Horror",2)).
may_trigger(("Roiling Horror",2),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Roiling Horror",2),counters).
target(("Roiling Horror",2),1,1,1,player(everyone)).
instruction(("Roiling Horror",2),1,slot(1),lose_life(1)).
instruction(("Roiling Horror",2),2,players(you),gain_life(1)).
frail("Roiling Horror").

card("Roiling Regrowth").
legal("Roiling Regrowth").
mana_value("Roiling Regrowth",3).
cost_symbol("Roiling Regrowth",1,g).
identity("Roiling Regrowth",g).
printed("Roiling Regrowth",type(instant)).
printed("Roiling Regrowth",color(g)).
printed("Roiling Regrowth",ability(("Roiling Regrowth",1))).
ability(("Roiling Regrowth",1),spell).
instruction(("Roiling Regrowth",1),1,each(filter(battlefield(you),type(land))),might(presence)).
instruction(("Roiling Regrowth",1),1,game,might(cards)).
instruction(("Roiling Regrowth",1),1,game,might(newcomers)).

card("Roiling Terrain").
legal("Roiling Terrain").
mana_value("Roiling Terrain",4).
cost_symbol("Roiling Terrain",1,r).
cost_symbol("Roiling Terrain",2,r).
identity("Roiling Terrain",r).
printed("Roiling Terrain",type(sorcery)).
printed("Roiling Terrain",color(r)).
printed("Roiling Terrain",ability(("Roiling Terrain",1))).
ability(("Roiling Terrain",1),spell).
targeted(("Roiling Terrain",1)).
target(("Roiling Terrain",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Roiling Terrain",1),1,slot(1),might(presence)).
instruction(("Roiling Terrain",1),1,self,might(presence)).
instruction(("Roiling Terrain",1),1,game,might(cards)).
instruction(("Roiling Terrain",1),1,slot(1),might(damage)).
instruction(("Roiling Terrain",1),1,self,might(damage)).
instruction(("Roiling Terrain",1),1,game,might(life)).

card("Roiling Vortex").
legal("Roiling Vortex").
mana_value("Roiling Vortex",2).
cost_symbol("Roiling Vortex",1,r).
identity("Roiling Vortex",r).
printed("Roiling Vortex",type(enchantment)).
printed("Roiling Vortex",color(r)).
printed("Roiling Vortex",ability(("Roiling Vortex",1))).
ability(("Roiling Vortex",1),triggered).
may_trigger(("Roiling Vortex",1),turn_begins(everyone)).
instruction(("Roiling Vortex",1),1,self,might(damage)).
instruction(("Roiling Vortex",1),1,game,might(life)).
printed("Roiling Vortex",ability(("Roiling Vortex",2))).
ability(("Roiling Vortex",2),triggered).
triggers(("Roiling Vortex",2),cast(everyone,filter(self,anything))).
triggers_if(("Roiling Vortex",2),unknown).
instruction(("Roiling Vortex",2),1,self,might(damage)).
instruction(("Roiling Vortex",2),1,game,might(life)).
printed("Roiling Vortex",ability(("Roiling Vortex",3))).
ability(("Roiling Vortex",3),activated).
instruction(("Roiling Vortex",3),1,game,might(life)).
instruction(("Roiling Vortex",3),1,game,might(brief(rules))).

card("Roiling Waters").
legal("Roiling Waters").
mana_value("Roiling Waters",7).
cost_symbol("Roiling Waters",1,u).
cost_symbol("Roiling Waters",2,u).
identity("Roiling Waters",u).
printed("Roiling Waters",type(sorcery)).
printed("Roiling Waters",color(u)).
printed("Roiling Waters",ability(("Roiling Waters",1))).
ability(("Roiling Waters",1),spell).
targeted(("Roiling Waters",1)).
target(("Roiling Waters",1),1,0,2,permanent(filter(battlefield(opponents),type(creature)))).
target(("Roiling Waters",1),2,1,1,player(everyone)).
instruction(("Roiling Waters",1),1,slot(1),move(bounce)).
instruction(("Roiling Waters",1),2,game,might(cards)).

card("Roilmage's Trick").
legal("Roilmage's Trick").
mana_value("Roilmage's Trick",4).
cost_symbol("Roilmage's Trick",1,u).
identity("Roilmage's Trick",u).
printed("Roilmage's Trick",type(instant)).
printed("Roilmage's Trick",color(u)).
printed("Roilmage's Trick",ability(("Roilmage's Trick",1))).
ability(("Roilmage's Trick",1),spell).
lasting(("Roilmage's Trick",1)).
unmodelled(("Roilmage's Trick",1),size,filter(battlefield(opponents),type(creature))).
instruction(("Roilmage's Trick",1),1,all,might(brief(size))).
instruction(("Roilmage's Trick",1),1,all,might(presence)).
instruction(("Roilmage's Trick",1),2,game,draw).

card("Roil's Retribution").
legal("Roil's Retribution").
mana_value("Roil's Retribution",5).
cost_symbol("Roil's Retribution",1,w).
cost_symbol("Roil's Retribution",2,w).
identity("Roil's Retribution",w).
printed("Roil's Retribution",type(instant)).
printed("Roil's Retribution",color(w)).
printed("Roil's Retribution",ability(("Roil's Retribution",1))).
ability(("Roil's Retribution",1),spell).
targeted(("Roil's Retribution",1)).
target(("Roil's Retribution",1),1,0,many,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),type(creature)))).
instruction(("Roil's Retribution",1),1,slot(1),might(damage)).
instruction(("Roil's Retribution",1),1,game,might(life)).

card("Roku's Mastery").
mana_value("Roku's Mastery",2).
cost_symbol("Roku's Mastery",1,r).
cost_symbol("Roku's Mastery",2,r).
identity("Roku's Mastery",r).
printed("Roku's Mastery",type(instant)).
printed("Roku's Mastery",color(r)).
printed("Roku's Mastery",ability(("Roku's Mastery",1))).
ability(("Roku's Mastery",1),spell).
targeted(("Roku's Mastery",1)).
target(("Roku's Mastery",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Roku's Mastery",1),1,slot(1),damage(x)).
x_symbols("Roku's Mastery",1).

card("Role Reversal").
legal("Role Reversal").
mana_value("Role Reversal",3).
cost_symbol("Role Reversal",1,u).
cost_symbol("Role Reversal",2,u).
cost_symbol("Role Reversal",3,r).
identity("Role Reversal",u).
identity("Role Reversal",r).
printed("Role Reversal",type(sorcery)).
printed("Role Reversal",color(u)).
printed("Role Reversal",color(r)).
printed("Role Reversal",ability(("Role Reversal",1))).
ability(("Role Reversal",1),spell).
targeted(("Role Reversal",1)).
lasting(("Role Reversal",1)).
unmodelled(("Role Reversal",1),control,filter(target,anything)).
target(("Role Reversal",1),1,2,2,roughly(permanent(filter(battlefield(everyone),anything)))).
instruction(("Role Reversal",1),1,slot(1),might(control)).

card("Roller Coaster").
printed("Roller Coaster",type(artifact)).
printed("Roller Coaster",subtype(artifact,"Attraction")).
printed("Roller Coaster",ability(("Roller Coaster",1))).
ability(("Roller Coaster",1),static).
ability(("Roller Coaster",2),static).
lasting(("Roller Coaster",2)).
continuous(("Roller Coaster",2),1,filter(battlefield(you),type(creature)),always).
change(("Roller Coaster",2),1,boost(2,0)).

card("Rollick of Abandon").
legal("Rollick of Abandon").
mana_value("Rollick of Abandon",5).
cost_symbol("Rollick of Abandon",1,r).
cost_symbol("Rollick of Abandon",2,r).
identity("Rollick of Abandon",r).
printed("Rollick of Abandon",type(sorcery)).
printed("Rollick of Abandon",color(r)).
printed("Rollick of Abandon",ability(("Rollick of Abandon",1))).
ability(("Rollick of Abandon",1),spell).
lasting(("Rollick of Abandon",1)).
continuous(("Rollick of Abandon",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Rollick of Abandon",1),1,boost(2,-2)).
instruction(("Rollick of Abandon",1),1,each(filter(battlefield(everyone),type(creature))),boost(2,-2)).

card("Rollicking Throng").
token_card("Rollicking Throng").
printed_size("Rollicking Throng",1,3).
printed("Rollicking Throng",type(creature)).
printed("Rollicking Throng",subtype(creature,"Human")).
printed("Rollicking Throng",subtype(creature,"Reveler")).
printed("Rollicking Throng",ability(("Rollicking Throng",1))).
ability(("Rollicking Throng",1),triggered).
may_trigger(("Rollicking Throng",1),enters(filter(self,anything))).

card("Rolling Earthquake").
legal("Rolling Earthquake").
mana_value("Rolling Earthquake",1).
cost_symbol("Rolling Earthquake",1,r).
identity("Rolling Earthquake",r).
printed("Rolling Earthquake",type(sorcery)).
printed("Rolling Earthquake",color(r)).
printed("Rolling Earthquake",ability(("Rolling Earthquake",1))).
ability(("Rolling Earthquake",1),spell).
instruction(("Rolling Earthquake",1),1,each(filter(battlefield(everyone),both(type(creature),non(keyword("horsemanship"))))),damage(x)).
instruction(("Rolling Earthquake",1),1,players(everyone),damage(x)).
x_symbols("Rolling Earthquake",1).

card("Rolling Hamsphere").
legal("Rolling Hamsphere").
printed_size("Rolling Hamsphere",4,4).
mana_value("Rolling Hamsphere",7).
printed("Rolling Hamsphere",type(artifact)).
printed("Rolling Hamsphere",subtype(artifact,"Vehicle")).
printed("Rolling Hamsphere",keyword("crew")).
printed("Rolling Hamsphere",ability(("Rolling Hamsphere",1))).
ability(("Rolling Hamsphere",1),static).
continuous(("Rolling Hamsphere",1),1,filter(self,anything),always).
change(("Rolling Hamsphere",1),1,boost(count(filter(battlefield(you),subtype(creature,"Hamster"))),count(filter(battlefield(you),subtype(creature,"Hamster"))))).
printed("Rolling Hamsphere",ability(("Rolling Hamsphere",2))).
ability(("Rolling Hamsphere",2),triggered).
targeted(("Rolling Hamsphere",2)).
printed("Rolling Hamsphere",ability(("Rolling Hamsphere",3))).
ability(("Rolling Hamsphere",3),activated).
lasting(("Rolling Hamsphere",3)).
on_source(("Rolling Hamsphere",3)).
continuous(("Rolling Hamsphere",3),1,filter(target,anything),always).
change(("Rolling Hamsphere",3),1,add(type(artifact))).
change(("Rolling Hamsphere",3),1,add(type(creature))).
cost(("Rolling Hamsphere",3),crew(3,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Rolling Hamsphere",3),1,self,begin(turn)).
instruction(("Rolling Hamsphere",3),1,self,otherwise(brief(traits))).
instruction(("Rolling Hamsphere",3),1,self,otherwise(brief(size))).
instruction(("Rolling Hamsphere",3),1,self,otherwise(presence)).
instruction(("Rolling Hamsphere",3),1,self,otherwise(counters)).

card("Rolling Spoil").
legal("Rolling Spoil").
mana_value("Rolling Spoil",4).
cost_symbol("Rolling Spoil",1,g).
cost_symbol("Rolling Spoil",2,g).
identity("Rolling Spoil",b).
identity("Rolling Spoil",g).
printed("Rolling Spoil",type(sorcery)).
printed("Rolling Spoil",color(g)).
printed("Rolling Spoil",ability(("Rolling Spoil",1))).
ability(("Rolling Spoil",1),spell).
targeted(("Rolling Spoil",1)).
lasting(("Rolling Spoil",1)).
continuous(("Rolling Spoil",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Rolling Spoil",1),1,boost(-1,-1)).
target(("Rolling Spoil",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Rolling Spoil",1),1,slot(1),move(destroy)).
instruction(("Rolling Spoil",1),2,all,might(brief(size))).
instruction(("Rolling Spoil",1),2,all,might(presence)).

card("Rolling Stones").
legal("Rolling Stones").
mana_value("Rolling Stones",2).
cost_symbol("Rolling Stones",1,w).
identity("Rolling Stones",w).
printed("Rolling Stones",type(enchantment)).
printed("Rolling Stones",color(w)).
printed("Rolling Stones",ability(("Rolling Stones",1))).
ability(("Rolling Stones",1),static).

card("Rolling Temblor").
legal("Rolling Temblor").
mana_value("Rolling Temblor",3).
cost_symbol("Rolling Temblor",1,r).
identity("Rolling Temblor",r).
printed("Rolling Temblor",type(sorcery)).
printed("Rolling Temblor",color(r)).
printed("Rolling Temblor",keyword("flashback")).
printed("Rolling Temblor",ability(("Rolling Temblor",1))).
ability(("Rolling Temblor",1),spell).
instruction(("Rolling Temblor",1),1,each(filter(battlefield(everyone),both(type(creature),non(keyword("flying"))))),damage(2)).

card("Rolling Thunder").
legal("Rolling Thunder").
mana_value("Rolling Thunder",2).
cost_symbol("Rolling Thunder",1,r).
cost_symbol("Rolling Thunder",2,r).
identity("Rolling Thunder",r).
printed("Rolling Thunder",type(sorcery)).
printed("Rolling Thunder",color(r)).
printed("Rolling Thunder",ability(("Rolling Thunder",1))).
ability(("Rolling Thunder",1),spell).
targeted(("Rolling Thunder",1)).
target(("Rolling Thunder",1),1,0,many,any).
instruction(("Rolling Thunder",1),1,slot(1),might(damage)).
instruction(("Rolling Thunder",1),1,game,might(life)).
x_symbols("Rolling Thunder",1).

card("Romana II").
legal("Romana II").
printed_size("Romana II",3,3).
mana_value("Romana II",4).
cost_symbol("Romana II",1,w).
identity("Romana II",w).
printed("Romana II",supertype(legendary)).
printed("Romana II",type(creature)).
printed("Romana II",subtype(creature,"Time Lord")).
printed("Romana II",subtype(creature,"Scientist")).
printed("Romana II",color(w)).
printed("Romana II",keyword("vigilance")).
printed("Romana II",keyword("doctor's companion")).
printed("Romana II",ability(("Romana II",1))).
ability(("Romana II",1),activated).
tap_cost(("Romana II",1)).
targeted(("Romana II",1)).
target(("Romana II",1),1,1,1,roughly(permanent(filter(only(battlefield(everyone),token),anything)))).
instruction(("Romana II",1),1,future,might(anything)).

card("Romantic Rendezvous").
legal("Romantic Rendezvous").
mana_value("Romantic Rendezvous",2).
cost_symbol("Romantic Rendezvous",1,r).
identity("Romantic Rendezvous",r).
printed("Romantic Rendezvous",type(sorcery)).
printed("Romantic Rendezvous",color(r)).
printed("Romantic Rendezvous",ability(("Romantic Rendezvous",1))).
ability(("Romantic Rendezvous",1),spell).
instruction(("Romantic Rendezvous",1),1,game,might(cards)).
instruction(("Romantic Rendezvous",1),2,game,draw).

card("Rona, Disciple of Gix").
legal("Rona, Disciple of Gix").
printed_size("Rona, Disciple of Gix",2,2).
mana_value("Rona, Disciple of Gix",3).
cost_symbol("Rona, Disciple of Gix",1,u).
cost_symbol("Rona, Disciple of Gix",2,b).
identity("Rona, Disciple of Gix",u).
identity("Rona, Disciple of Gix",b).
printed("Rona, Disciple of Gix",supertype(legendary)).
printed("Rona, Disciple of Gix",type(creature)).
printed("Rona, Disciple of Gix",subtype(creature,"Human")).
printed("Rona, Disciple of Gix",subtype(creature,"Artificer")).
printed("Rona, Disciple of Gix",color(u)).
printed("Rona, Disciple of Gix",color(b)).
printed("Rona, Disciple of Gix",ability(("Rona, Disciple of Gix",1))).
ability(("Rona, Disciple of Gix",1),triggered).
targeted(("Rona, Disciple of Gix",1)).
triggers(("Rona, Disciple of Gix",1),enters(filter(self,anything))).
target(("Rona, Disciple of Gix",1),1,1,1,card(filter(graveyard(you),either(type(artifact),either(supertype(legendary),subtype(enchantment,"Saga")))))).
instruction(("Rona, Disciple of Gix",1),1,slot(1),might(presence)).
instruction(("Rona, Disciple of Gix",1),1,game,might(cards)).
printed("Rona, Disciple of Gix",ability(("Rona, Disciple of Gix",2))).
ability(("Rona, Disciple of Gix",2),static).
printed("Rona, Disciple of Gix",ability(("Rona, Disciple of Gix",3))).
ability(("Rona, Disciple of Gix",3),activated).
tap_cost(("Rona, Disciple of Gix",3)).
instruction(("Rona, Disciple of Gix",3),1,game,might(cards)).

card("Rona, Herald of Invasion").
legal("Rona, Herald of Invasion").
printed_size("Rona, Herald of Invasion",1,3).
mana_value("Rona, Herald of Invasion",2).
cost_symbol("Rona, Herald of Invasion",1,u).
identity("Rona, Herald of Invasion",u).
identity("Rona, Herald of Invasion",b).
printed("Rona, Herald of Invasion",supertype(legendary)).
printed("Rona, Herald of Invasion",type(creature)).
printed("Rona, Herald of Invasion",subtype(creature,"Human")).
printed("Rona, Herald of Invasion",subtype(creature,"Wizard")).
printed("Rona, Herald of Invasion",color(u)).
printed("Rona, Herald of Invasion",ability(("Rona, Herald of Invasion",1))).
ability(("Rona, Herald of Invasion",1),triggered).
triggers(("Rona, Herald of Invasion",1),cast(you,filter(self,supertype(legendary)))).
instruction(("Rona, Herald of Invasion",1),1,self,untap).
printed("Rona, Herald of Invasion",ability(("Rona, Herald of Invasion",2))).
ability(("Rona, Herald of Invasion",2),activated).
tap_cost(("Rona, Herald of Invasion",2)).
instruction(("Rona, Herald of Invasion",2),1,game,draw).
instruction(("Rona, Herald of Invasion",2),2,game,might(cards)).
printed("Rona, Herald of Invasion",ability(("Rona, Herald of Invasion",3))).
ability(("Rona, Herald of Invasion",3),activated).
instruction(("Rona, Herald of Invasion",3),1,self,might(traits)).
instruction(("Rona, Herald of Invasion",3),1,self,might(size)).
instruction(("Rona, Herald of Invasion",3),1,self,might(presence)).
instruction(("Rona, Herald of Invasion",3),1,self,might(counters)).
face_of("Rona, Herald of Invasion","Rona, Herald of Invasion // Rona, Tolarian Obliterator",1).

card("Rona, Sheoldred's Faithful").
legal("Rona, Sheoldred's Faithful").
printed_size("Rona, Sheoldred's Faithful",3,4).
mana_value("Rona, Sheoldred's Faithful",4).
cost_symbol("Rona, Sheoldred's Faithful",1,u).
cost_symbol("Rona, Sheoldred's Faithful",2,b).
cost_symbol("Rona, Sheoldred's Faithful",3,b).
identity("Rona, Sheoldred's Faithful",u).
identity("Rona, Sheoldred's Faithful",b).
printed("Rona, Sheoldred's Faithful",supertype(legendary)).
printed("Rona, Sheoldred's Faithful",type(creature)).
printed("Rona, Sheoldred's Faithful",subtype(creature,"Human")).
printed("Rona, Sheoldred's Faithful",subtype(creature,"Wizard")).
printed("Rona, Sheoldred's Faithful",color(u)).
printed("Rona, Sheoldred's Faithful",color(b)).
printed("Rona, Sheoldred's Faithful",ability(("Rona, Sheoldred's Faithful",1))).
ability(("Rona, Sheoldred's Faithful",1),triggered).
triggers(("Rona, Sheoldred's Faithful",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Rona, Sheoldred's Faithful",1),1,players(opponents),lose_life(1)).
printed("Rona, Sheoldred's Faithful",ability(("Rona, Sheoldred's Faithful",2))).
ability(("Rona, Sheoldred's Faithful",2),static).

card("Rona, Tolarian Obliterator").
legal("Rona, Tolarian Obliterator").
printed_size("Rona, Tolarian Obliterator",5,5).
mana_value("Rona, Tolarian Obliterator",2).
costless("Rona, Tolarian Obliterator").
identity("Rona, Tolarian Obliterator",u).
identity("Rona, Tolarian Obliterator",b).
printed("Rona, Tolarian Obliterator",supertype(legendary)).
printed("Rona, Tolarian Obliterator",type(creature)).
printed("Rona, Tolarian Obliterator",subtype(creature,"Phyrexian")).
printed("Rona, Tolarian Obliterator",subtype(creature,"Wizard")).
printed("Rona, Tolarian Obliterator",color(u)).
printed("Rona, Tolarian Obliterator",color(b)).
printed("Rona, Tolarian Obliterator",keyword("trample")).
printed("Rona, Tolarian Obliterator",ability(("Rona, Tolarian Obliterator",1))).
ability(("Rona, Tolarian Obliterator",1),triggered).
may_trigger(("Rona, Tolarian Obliterator",1),damage).
instruction(("Rona, Tolarian Obliterator",1),1,future,might(anything)).
face_of("Rona, Tolarian Obliterator","Rona, Herald of Invasion // Rona, Tolarian Obliterator",2).

card("Rona's Vortex").
legal("Rona's Vortex").
mana_value("Rona's Vortex",1).
cost_symbol("Rona's Vortex",1,u).
identity("Rona's Vortex",u).
identity("Rona's Vortex",b).
printed("Rona's Vortex",type(instant)).
printed("Rona's Vortex",color(u)).
printed("Rona's Vortex",keyword("kicker")).
printed("Rona's Vortex",ability(("Rona's Vortex",1))).
ability(("Rona's Vortex",1),spell).
targeted(("Rona's Vortex",1)).
target(("Rona's Vortex",1),1,1,1,permanent(filter(battlefield(opponents),either(type(creature),type(planeswalker))))).
instruction(("Rona's Vortex",1),1,slot(1),might(presence)).
instruction(("Rona's Vortex",1),1,game,might(cards)).
instruction(("Rona's Vortex",1),1,self,might(presence)).

card("Ronin Cavekeeper").
legal("Ronin Cavekeeper").
printed_size("Ronin Cavekeeper",4,3).
mana_value("Ronin Cavekeeper",6).
cost_symbol("Ronin Cavekeeper",1,r).
identity("Ronin Cavekeeper",r).
printed("Ronin Cavekeeper",type(creature)).
printed("Ronin Cavekeeper",subtype(creature,"Human")).
printed("Ronin Cavekeeper",subtype(creature,"Samurai")).
printed("Ronin Cavekeeper",color(r)).
printed("Ronin Cavekeeper",keyword("bushido")).

card("Ronin Cliffrider").
legal("Ronin Cliffrider").
printed_size("Ronin Cliffrider",2,2).
mana_value("Ronin Cliffrider",5).
cost_symbol("Ronin Cliffrider",1,r).
cost_symbol("Ronin Cliffrider",2,r).
identity("Ronin Cliffrider",r).
printed("Ronin Cliffrider",type(creature)).
printed("Ronin Cliffrider",subtype(creature,"Human")).
printed("Ronin Cliffrider",subtype(creature,"Samurai")).
printed("Ronin Cliffrider",color(r)).
printed("Ronin Cliffrider",keyword("bushido")).
printed("Ronin Cliffrider",ability(("Ronin Cliffrider",1))).
ability(("Ronin Cliffrider",1),triggered).

card("Ronin Houndmaster").
legal("Ronin Houndmaster").
printed_size("Ronin Houndmaster",2,2).
mana_value("Ronin Houndmaster",3).
cost_symbol("Ronin Houndmaster",1,r).
identity("Ronin Houndmaster",r).
printed("Ronin Houndmaster",type(creature)).
printed("Ronin Houndmaster",subtype(creature,"Human")).
printed("Ronin Houndmaster",subtype(creature,"Samurai")).
printed("Ronin Houndmaster",color(r)).
printed("Ronin Houndmaster",keyword("haste")).
printed("Ronin Houndmaster",keyword("bushido")).

card("Ronin, Shadow Stalker").
printed_size("Ronin, Shadow Stalker",3,3).
mana_value("Ronin, Shadow Stalker",3).
cost_symbol("Ronin, Shadow Stalker",1,b).
identity("Ronin, Shadow Stalker",b).
printed("Ronin, Shadow Stalker",supertype(legendary)).
printed("Ronin, Shadow Stalker",type(creature)).
printed("Ronin, Shadow Stalker",subtype(creature,"Human")).
printed("Ronin, Shadow Stalker",subtype(creature,"Rogue")).
printed("Ronin, Shadow Stalker",subtype(creature,"Hero")).
printed("Ronin, Shadow Stalker",color(b)).
printed("Ronin, Shadow Stalker",ability(("Ronin, Shadow Stalker",1))).
ability(("Ronin, Shadow Stalker",1),activated).
adds(("Ronin, Shadow Stalker",1),mana(any_color,2)).
spending(("Ronin, Shadow Stalker",1),only_to(either(cast(subtype(artifact,"Equipment")),other))).
cost(("Ronin, Shadow Stalker",1),pay("life",2)).
restriction(("Ronin, Shadow Stalker",1),each_turn(1)).
instruction(("Ronin, Shadow Stalker",1),1,game,might(mana)).
printed("Ronin, Shadow Stalker",ability(("Ronin, Shadow Stalker",2))).
ability(("Ronin, Shadow Stalker",2),activated).
tap_cost(("Ronin, Shadow Stalker",2)).
targeted(("Ronin, Shadow Stalker",2)).
lasting(("Ronin, Shadow Stalker",2)).
continuous(("Ronin, Shadow Stalker",2),1,filter(target,anything),always).
change(("Ronin, Shadow Stalker",2),1,boost(-4,-4)).
cost(("Ronin, Shadow Stalker",2),give(sacrifice,1,filter(attachments,subtype(artifact,"Equipment")))).
target(("Ronin, Shadow Stalker",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ronin, Shadow Stalker",2),1,slot(1),boost(-4,-4)).

card("Ronin Warclub").
legal("Ronin Warclub").
mana_value("Ronin Warclub",3).
printed("Ronin Warclub",type(artifact)).
printed("Ronin Warclub",subtype(artifact,"Equipment")).
printed("Ronin Warclub",keyword("equip")).
printed("Ronin Warclub",ability(("Ronin Warclub",1))).
ability(("Ronin Warclub",1),static).
continuous(("Ronin Warclub",1),1,filter(attached,anything),always).
change(("Ronin Warclub",1),1,boost(2,1)).
printed("Ronin Warclub",ability(("Ronin Warclub",2))).
ability(("Ronin Warclub",2),triggered).
triggers(("Ronin Warclub",2),enters(filter(battlefield(you),type(creature)))).
instruction(("Ronin Warclub",2),1,subject,attach).
printed("Ronin Warclub",ability(("Ronin Warclub",3))).
ability(("Ronin Warclub",3),activated).
targeted(("Ronin Warclub",3)).
target(("Ronin Warclub",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Ronin Warclub",3),1,slot(1),attach).

card("Ronom Hulk").
legal("Ronom Hulk").
printed_size("Ronom Hulk",5,6).
mana_value("Ronom Hulk",5).
cost_symbol("Ronom Hulk",1,g).
identity("Ronom Hulk",g).
printed("Ronom Hulk",type(creature)).
printed("Ronom Hulk",subtype(creature,"Beast")).
printed("Ronom Hulk",color(g)).
printed("Ronom Hulk",keyword("protection from snow")).
printed("Ronom Hulk",keyword("cumulative upkeep")).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).
shield(keyword("protection from snow"),protection,filter(self,supertype(snow))).

card("Ronom Serpent").
legal("Ronom Serpent").
printed_size("Ronom Serpent",5,6).
mana_value("Ronom Serpent",6).
cost_symbol("Ronom Serpent",1,u).
identity("Ronom Serpent",u).
printed("Ronom Serpent",supertype(snow)).
printed("Ronom Serpent",type(creature)).
printed("Ronom Serpent",subtype(creature,"Serpent")).
printed("Ronom Serpent",color(u)).
printed("Ronom Serpent",ability(("Ronom Serpent",1))).
ability(("Ronom Serpent",1),static).
printed("Ronom Serpent",ability(("Ronom Serpent",2))).
ability(("Ronom Serpent",2),triggered).
may_trigger(("Ronom Serpent",2),state(non(exists(filter(battlefield(you),both(supertype(snow),type(land))))))).
instruction(("Ronom Serpent",2),1,self,move(sacrifice)).

card("Ronom Unicorn").
legal("Ronom Unicorn").
printed_size("Ronom Unicorn",2,2).
mana_value("Ronom Unicorn",2).
cost_symbol("Ronom Unicorn",1,w).
identity("Ronom Unicorn",w).
printed("Ronom Unicorn",type(creature)).
printed("Ronom Unicorn",subtype(creature,"Unicorn")).
printed("Ronom Unicorn",color(w)).
printed("Ronom Unicorn",ability(("Ronom Unicorn",1))).
ability(("Ronom Unicorn",1),activated).
targeted(("Ronom Unicorn",1)).
cost(("Ronom Unicorn",1),give(sacrifice,1,filter(self,anything))).
target(("Ronom Unicorn",1),1,1,1,permanent(filter(battlefield(everyone),type(enchantment)))).
instruction(("Ronom Unicorn",1),1,slot(1),move(destroy)).

card("Roofstalker Wight").
legal("Roofstalker Wight").
printed_size("Roofstalker Wight",2,1).
mana_value("Roofstalker Wight",2).
cost_symbol("Roofstalker Wight",1,b).
identity("Roofstalker Wight",u).
identity("Roofstalker Wight",b).
printed("Roofstalker Wight",type(creature)).
printed("Roofstalker Wight",subtype(creature,"Zombie")).
printed("Roofstalker Wight",color(b)).
printed("Roofstalker Wight",ability(("Roofstalker Wight",1))).
ability(("Roofstalker Wight",1),activated).
lasting(("Roofstalker Wight",1)).
on_source(("Roofstalker Wight",1)).
continuous(("Roofstalker Wight",1),1,filter(target,anything),always).
change(("Roofstalker Wight",1),1,add(keyword("flying"))).
instruction(("Roofstalker Wight",1),1,self,grant("flying")).

card("Rooftop Assassin").
legal("Rooftop Assassin").
printed_size("Rooftop Assassin",2,2).
mana_value("Rooftop Assassin",4).
cost_symbol("Rooftop Assassin",1,b).
identity("Rooftop Assassin",b).
printed("Rooftop Assassin",type(creature)).
printed("Rooftop Assassin",subtype(creature,"Vampire")).
printed("Rooftop Assassin",subtype(creature,"Assassin")).
printed("Rooftop Assassin",color(b)).
printed("Rooftop Assassin",keyword("flash")).
printed("Rooftop Assassin",keyword("flying")).
printed("Rooftop Assassin",keyword("lifelink")).
printed("Rooftop Assassin",ability(("Rooftop Assassin",1))).
ability(("Rooftop Assassin",1),triggered).
targeted(("Rooftop Assassin",1)).
triggers(("Rooftop Assassin",1),enters(filter(self,anything))).
target(("Rooftop Assassin",1),1,1,1,roughly(permanent(filter(battlefield(opponents),type(creature))))).
instruction(("Rooftop Assassin",1),1,slot(1),might(presence)).
instruction(("Rooftop Assassin",1),1,game,might(cards)).

card("Rooftop Bypass").
legal("Rooftop Bypass").
mana_value("Rooftop Bypass",3).
cost_symbol("Rooftop Bypass",1,u).
cost_symbol("Rooftop Bypass",2,b).
identity("Rooftop Bypass",u).
identity("Rooftop Bypass",b).
printed("Rooftop Bypass",type(enchantment)).
printed("Rooftop Bypass",color(u)).
printed("Rooftop Bypass",color(b)).
printed("Rooftop Bypass",ability(("Rooftop Bypass",1))).
ability(("Rooftop Bypass",1),triggered).

card("Rooftop Nuisance").
legal("Rooftop Nuisance").
mana_value("Rooftop Nuisance",3).
cost_symbol("Rooftop Nuisance",1,u).
identity("Rooftop Nuisance",u).
printed("Rooftop Nuisance",type(sorcery)).
printed("Rooftop Nuisance",color(u)).
printed("Rooftop Nuisance",keyword("casualty")).
printed("Rooftop Nuisance",ability(("Rooftop Nuisance",1))).
ability(("Rooftop Nuisance",1),spell).
targeted(("Rooftop Nuisance",1)).
target(("Rooftop Nuisance",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Rooftop Nuisance",1),1,slot(1),tap).
instruction(("Rooftop Nuisance",1),2,slot(1),hold).
instruction(("Rooftop Nuisance",1),3,game,draw).

card("Rooftop Percher").
printed_size("Rooftop Percher",3,3).
mana_value("Rooftop Percher",5).
printed("Rooftop Percher",type(creature)).
printed("Rooftop Percher",subtype(creature,"Shapeshifter")).
printed("Rooftop Percher",keyword("changeling")).
printed("Rooftop Percher",every(creature)).
printed("Rooftop Percher",keyword("flying")).
printed("Rooftop Percher",ability(("Rooftop Percher",1))).
ability(("Rooftop Percher",1),triggered).
targeted(("Rooftop Percher",1)).
triggers(("Rooftop Percher",1),enters(filter(self,anything))).
target(("Rooftop Percher",1),1,0,2,card(filter(graveyard(everyone),anything))).
instruction(("Rooftop Percher",1),1,slot(1),move(exile)).
instruction(("Rooftop Percher",1),2,players(you),gain_life(3)).

card("Rooftop Saboteurs").
legal("Rooftop Saboteurs").
printed_size("Rooftop Saboteurs",2,3).
mana_value("Rooftop Saboteurs",4).
costless("Rooftop Saboteurs").
identity("Rooftop Saboteurs",u).
printed("Rooftop Saboteurs",type(creature)).
printed("Rooftop Saboteurs",subtype(creature,"Moonfolk")).
printed("Rooftop Saboteurs",subtype(creature,"Ninja")).
printed("Rooftop Saboteurs",color(u)).
printed("Rooftop Saboteurs",keyword("flying")).
printed("Rooftop Saboteurs",ability(("Rooftop Saboteurs",1))).
ability(("Rooftop Saboteurs",1),triggered).
face_of("Rooftop Saboteurs","Invasion of Kamigawa // Rooftop Saboteurs",2).

card("Rooftop Storm").
legal("Rooftop Storm").
mana_value("Rooftop Storm",6).
cost_symbol("Rooftop Storm",1,u).
identity("Rooftop Storm",u).
printed("Rooftop Storm",type(enchantment)).
printed("Rooftop Storm",color(u)).
printed("Rooftop Storm",ability(("Rooftop Storm",1))).
ability(("Rooftop Storm",1),static).

card("Rook Turret").
legal("Rook Turret").
printed_size("Rook Turret",3,3).
mana_value("Rook Turret",4).
cost_symbol("Rook Turret",1,u).
identity("Rook Turret",u).
printed("Rook Turret",type(artifact)).
printed("Rook Turret",type(creature)).
printed("Rook Turret",subtype(creature,"Construct")).
printed("Rook Turret",color(u)).
printed("Rook Turret",keyword("flying")).
printed("Rook Turret",ability(("Rook Turret",1))).
ability(("Rook Turret",1),triggered).
triggers(("Rook Turret",1),enters(filter(except(battlefield(you),self),type(artifact)))).
instruction(("Rook Turret",1),1,game,might(cards)).

card("Rookie Mistake").
legal("Rookie Mistake").
mana_value("Rookie Mistake",1).
cost_symbol("Rookie Mistake",1,u).
identity("Rookie Mistake",u).
printed("Rookie Mistake",type(instant)).
printed("Rookie Mistake",color(u)).
printed("Rookie Mistake",ability(("Rookie Mistake",1))).
ability(("Rookie Mistake",1),spell).
targeted(("Rookie Mistake",1)).
lasting(("Rookie Mistake",1)).
unmodelled(("Rookie Mistake",1),size,filter(target,anything)).
target(("Rookie Mistake",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Rookie Mistake",1),2,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Rookie Mistake",1),2,distinct).
instruction(("Rookie Mistake",1),1,slot(1),might(brief(size))).
instruction(("Rookie Mistake",1),1,slot(2),might(brief(size))).
instruction(("Rookie Mistake",1),1,slot(1),might(presence)).
instruction(("Rookie Mistake",1),1,slot(2),might(presence)).

card("Roon of the Hidden Realm").
legal("Roon of the Hidden Realm").
printed_size("Roon of the Hidden Realm",4,4).
mana_value("Roon of the Hidden Realm",5).
cost_symbol("Roon of the Hidden Realm",1,g).
cost_symbol("Roon of the Hidden Realm",2,w).
cost_symbol("Roon of the Hidden Realm",3,u).
identity("Roon of the Hidden Realm",w).
identity("Roon of the Hidden Realm",u).
identity("Roon of the Hidden Realm",g).
printed("Roon of the Hidden Realm",supertype(legendary)).
printed("Roon of the Hidden Realm",type(creature)).
printed("Roon of the Hidden Realm",subtype(creature,"Rhino")).
printed("Roon of the Hidden Realm",subtype(creature,"Soldier")).
printed("Roon of the Hidden Realm",color(w)).
printed("Roon of the Hidden Realm",color(u)).
printed("Roon of the Hidden Realm",color(g)).
printed("Roon of the Hidden Realm",keyword("vigilance")).
printed("Roon of the Hidden Realm",keyword("trample")).
printed("Roon of the Hidden Realm",ability(("Roon of the Hidden Realm",1))).
ability(("Roon of the Hidden Realm",1),activated).
tap_cost(("Roon of the Hidden Realm",1)).
targeted(("Roon of the Hidden Realm",1)).
target(("Roon of the Hidden Realm",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Roon of the Hidden Realm",1),1,not_source).
instruction(("Roon of the Hidden Realm",1),1,slot(1),move(exile)).
instruction(("Roon of the Hidden Realm",1),2,future,might(anything)).

card("Roost of Drakes").
legal("Roost of Drakes").
mana_value("Roost of Drakes",1).
cost_symbol("Roost of Drakes",1,u).
identity("Roost of Drakes",u).
printed("Roost of Drakes",type(enchantment)).
printed("Roost of Drakes",color(u)).
printed("Roost of Drakes",keyword("kicker")).
printed("Roost of Drakes",ability(("Roost of Drakes",1))).
ability(("Roost of Drakes",1),triggered).
triggers(("Roost of Drakes",1),enters(filter(self,anything))).
triggers_if(("Roost of Drakes",1),exists(filter(only(self,mark("kicked")),anything))).
instruction(("Roost of Drakes",1),1,game,might(newcomers)).
printed("Roost of Drakes",ability(("Roost of Drakes",2))).
ability(("Roost of Drakes",2),triggered).
may_trigger(("Roost of Drakes",2),cast(you,filter(self,anything))).
instruction(("Roost of Drakes",2),1,game,might(newcomers)).

card("Roost Seek").
legal("Roost Seek").
mana_value("Roost Seek",1).
cost_symbol("Roost Seek",1,g).
identity("Roost Seek",g).
printed("Roost Seek",type(sorcery)).
printed("Roost Seek",subtype(instant,"Omen")).
printed("Roost Seek",color(g)).
printed("Roost Seek",ability(("Roost Seek",1))).
ability(("Roost Seek",1),spell).
instruction(("Roost Seek",1),1,game,might(cards)).
face_of("Roost Seek","Sagu Wildling // Roost Seek",2).

card("Root Cage").
legal("Root Cage").
mana_value("Root Cage",2).
cost_symbol("Root Cage",1,g).
identity("Root Cage",g).
printed("Root Cage",type(enchantment)).
printed("Root Cage",color(g)).
printed("Root Cage",ability(("Root Cage",1))).
ability(("Root Cage",1),static).
governs(("Root Cage",1),stays_tapped,filter(battlefield(everyone),subtype(creature,"Mercenary")),always).

card("Root Elemental").
legal("Root Elemental").
printed_size("Root Elemental",6,5).
mana_value("Root Elemental",6).
cost_symbol("Root Elemental",1,g).
cost_symbol("Root Elemental",2,g).
identity("Root Elemental",g).
printed("Root Elemental",type(creature)).
printed("Root Elemental",subtype(creature,"Elemental")).
printed("Root Elemental",color(g)).
printed("Root Elemental",keyword("morph")).
printed("Root Elemental",ability(("Root Elemental",1))).
ability(("Root Elemental",1),triggered).

card("Root Greevil").
legal("Root Greevil").
printed_size("Root Greevil",2,3).
mana_value("Root Greevil",4).
cost_symbol("Root Greevil",1,g).
identity("Root Greevil",g).
printed("Root Greevil",type(creature)).
printed("Root Greevil",subtype(creature,"Beast")).
printed("Root Greevil",color(g)).
printed("Root Greevil",ability(("Root Greevil",1))).
ability(("Root Greevil",1),activated).
tap_cost(("Root Greevil",1)).
cost(("Root Greevil",1),give(sacrifice,1,filter(self,anything))).
instruction(("Root Greevil",1),1,all,might(presence)).
instruction(("Root Greevil",1),1,game,might(cards)).

card("Root-Kin Ally").
legal("Root-Kin Ally").
printed_size("Root-Kin Ally",3,3).
mana_value("Root-Kin Ally",6).
cost_symbol("Root-Kin Ally",1,g).
cost_symbol("Root-Kin Ally",2,g).
identity("Root-Kin Ally",g).
printed("Root-Kin Ally",type(creature)).
printed("Root-Kin Ally",subtype(creature,"Elemental")).
printed("Root-Kin Ally",subtype(creature,"Warrior")).
printed("Root-Kin Ally",color(g)).
printed("Root-Kin Ally",keyword("convoke")).
printed("Root-Kin Ally",ability(("Root-Kin Ally",1))).
ability(("Root-Kin Ally",1),activated).
lasting(("Root-Kin Ally",1)).
on_source(("Root-Kin Ally",1)).
continuous(("Root-Kin Ally",1),1,filter(target,anything),always).
change(("Root-Kin Ally",1),1,boost(2,2)).
cost(("Root-Kin Ally",1),give(tap,2,filter(battlefield(you),type(creature)))).
instruction(("Root-Kin Ally",1),1,self,boost(2,2)).

card("Root Manipulation").
mana_value("Root Manipulation",5).
cost_symbol("Root Manipulation",1,b).
cost_symbol("Root Manipulation",2,g).
identity("Root Manipulation",b).
identity("Root Manipulation",g).
printed("Root Manipulation",type(sorcery)).
printed("Root Manipulation",color(b)).
printed("Root Manipulation",color(g)).
printed("Root Manipulation",ability(("Root Manipulation",1))).
ability(("Root Manipulation",1),spell).
lasting(("Root Manipulation",1)).
ability(("Root Manipulation",2),triggered).
continuous(("Root Manipulation",1),1,filter(battlefield(you),type(creature)),always).
change(("Root Manipulation",1),1,boost(2,2)).
change(("Root Manipulation",1),1,add(keyword("menace"))).
change(("Root Manipulation",1),1,add(ability(("Root Manipulation",2)))).
instruction(("Root Manipulation",1),1,all,might(brief(size))).
instruction(("Root Manipulation",1),1,all,might(brief(traits))).

card("Root Maze").
legal("Root Maze").
mana_value("Root Maze",1).
cost_symbol("Root Maze",1,g).
identity("Root Maze",g).
printed("Root Maze",type(enchantment)).
printed("Root Maze",color(g)).
printed("Root Maze",ability(("Root Maze",1))).
ability(("Root Maze",1),static).
governs(("Root Maze",1),enters_tapped,filter(battlefield(everyone),either(type(artifact),type(land))),always).

card("Root Out").
legal("Root Out").
mana_value("Root Out",3).
cost_symbol("Root Out",1,g).
identity("Root Out",g).
printed("Root Out",type(sorcery)).
printed("Root Out",color(g)).
printed("Root Out",ability(("Root Out",1))).
ability(("Root Out",1),spell).
targeted(("Root Out",1)).
target(("Root Out",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Root Out",1),1,slot(1),move(destroy)).
instruction(("Root Out",1),2,game,might(newcomers)).

card("Root Sliver").
legal("Root Sliver").
printed_size("Root Sliver",2,2).
mana_value("Root Sliver",4).
cost_symbol("Root Sliver",1,g).
identity("Root Sliver",g).
printed("Root Sliver",type(creature)).
printed("Root Sliver",subtype(creature,"Sliver")).
printed("Root Sliver",color(g)).
printed("Root Sliver",ability(("Root Sliver",1))).
ability(("Root Sliver",1),static).
governs(("Root Sliver",1),unread(countering),filter(self,anything),always).
printed("Root Sliver",ability(("Root Sliver",2))).
ability(("Root Sliver",2),static).
governs(("Root Sliver",2),unread(countering),all,always).

card("Root Snare").
legal("Root Snare").
mana_value("Root Snare",2).
cost_symbol("Root Snare",1,g).
identity("Root Snare",g).
printed("Root Snare",type(instant)).
printed("Root Snare",color(g)).
printed("Root Snare",ability(("Root Snare",1))).
ability(("Root Snare",1),spell).
instruction(("Root Snare",1),1,future,might(shield)).

card("Root Spider").
legal("Root Spider").
printed_size("Root Spider",2,2).
mana_value("Root Spider",4).
cost_symbol("Root Spider",1,g).
identity("Root Spider",g).
printed("Root Spider",type(creature)).
printed("Root Spider",subtype(creature,"Spider")).
printed("Root Spider",color(g)).
printed("Root Spider",ability(("Root Spider",1))).
ability(("Root Spider",1),triggered).
lasting(("Root Spider",1)).
on_source(("Root Spider",1)).
continuous(("Root Spider",1),1,filter(target,anything),always).
change(("Root Spider",1),1,boost(1,0)).
change(("Root Spider",1),1,add(keyword("first strike"))).

card("Rootborn Defenses").
legal("Rootborn Defenses").
mana_value("Rootborn Defenses",3).
cost_symbol("Rootborn Defenses",1,w).
identity("Rootborn Defenses",w).
printed("Rootborn Defenses",type(instant)).
printed("Rootborn Defenses",color(w)).
printed("Rootborn Defenses",ability(("Rootborn Defenses",1))).
ability(("Rootborn Defenses",1),spell).
lasting(("Rootborn Defenses",1)).
continuous(("Rootborn Defenses",1),1,filter(battlefield(you),type(creature)),always).
change(("Rootborn Defenses",1),1,add(keyword("indestructible"))).
instruction(("Rootborn Defenses",1),1,future,might(anything)).
instruction(("Rootborn Defenses",1),2,each(filter(battlefield(you),type(creature))),grant("indestructible")).

card("Rootbound Crag").
legal("Rootbound Crag").
identity("Rootbound Crag",r).
identity("Rootbound Crag",g).
printed("Rootbound Crag",type(land)).
printed("Rootbound Crag",ability(("Rootbound Crag",1))).
ability(("Rootbound Crag",1),static).
on_entering(("Rootbound Crag",1)).
instruction(("Rootbound Crag",1),1,self,tap).
guard(("Rootbound Crag",1),1,only_if(non(either(exists(filter(except(battlefield(you),self),subtype(land,"Mountain"))),exists(filter(except(battlefield(you),self),subtype(land,"Forest"))))))).
printed("Rootbound Crag",ability(("Rootbound Crag",2))).
ability(("Rootbound Crag",2),activated).
tap_cost(("Rootbound Crag",2)).
adds(("Rootbound Crag",2),mana(or(r,g),1)).
instruction(("Rootbound Crag",2),1,game,might(mana)).

card("Rootbreaker Wurm").
legal("Rootbreaker Wurm").
printed_size("Rootbreaker Wurm",6,6).
mana_value("Rootbreaker Wurm",7).
cost_symbol("Rootbreaker Wurm",1,g).
cost_symbol("Rootbreaker Wurm",2,g).
identity("Rootbreaker Wurm",g).
printed("Rootbreaker Wurm",type(creature)).
printed("Rootbreaker Wurm",subtype(creature,"Wurm")).
printed("Rootbreaker Wurm",color(g)).
printed("Rootbreaker Wurm",keyword("trample")).

card("Rootcast Apprenticeship").
legal("Rootcast Apprenticeship").
mana_value("Rootcast Apprenticeship",4).
cost_symbol("Rootcast Apprenticeship",1,g).
identity("Rootcast Apprenticeship",g).
printed("Rootcast Apprenticeship",type(sorcery)).
printed("Rootcast Apprenticeship",color(g)).
printed("Rootcast Apprenticeship",ability(("Rootcast Apprenticeship",1))).
ability(("Rootcast Apprenticeship",1),spell).
targeted(("Rootcast Apprenticeship",1)).
target(("Rootcast Apprenticeship",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target(("Rootcast Apprenticeship",1),1,0,many,permanent(filter(only(battlefield(you),token),anything))).
target(("Rootcast Apprenticeship",1),1,0,many,player(everyone)).
target(("Rootcast Apprenticeship",1),1,0,many,player(opponents)).
target_limit(("Rootcast Apprenticeship",1),1,uncounted).
instruction(("Rootcast Apprenticeship",1),1,future,might(anything)).

card("Rootcoil Creeper").
legal("Rootcoil Creeper").
printed_size("Rootcoil Creeper",2,2).
mana_value("Rootcoil Creeper",2).
cost_symbol("Rootcoil Creeper",1,g).
cost_symbol("Rootcoil Creeper",2,u).
identity("Rootcoil Creeper",u).
identity("Rootcoil Creeper",g).
printed("Rootcoil Creeper",type(creature)).
printed("Rootcoil Creeper",subtype(creature,"Plant")).
printed("Rootcoil Creeper",subtype(creature,"Horror")).
printed("Rootcoil Creeper",color(u)).
printed("Rootcoil Creeper",color(g)).
printed("Rootcoil Creeper",ability(("Rootcoil Creeper",1))).
ability(("Rootcoil Creeper",1),activated).
tap_cost(("Rootcoil Creeper",1)).
adds(("Rootcoil Creeper",1),mana(any_color,1)).
instruction(("Rootcoil Creeper",1),1,game,might(mana)).
printed("Rootcoil Creeper",ability(("Rootcoil Creeper",2))).
ability(("Rootcoil Creeper",2),activated).
tap_cost(("Rootcoil Creeper",2)).
adds(("Rootcoil Creeper",2),mana(any_color,2)).
spending(("Rootcoil Creeper",2),only_to(other)).
instruction(("Rootcoil Creeper",2),1,game,might(mana)).
printed("Rootcoil Creeper",ability(("Rootcoil Creeper",3))).
ability(("Rootcoil Creeper",3),activated).
tap_cost(("Rootcoil Creeper",3)).
targeted(("Rootcoil Creeper",3)).
cost(("Rootcoil Creeper",3),give(exile,1,filter(self,anything))).
target(("Rootcoil Creeper",3),1,1,1,roughly(card(unknown))).
instruction(("Rootcoil Creeper",3),1,slot(1),might(presence)).
instruction(("Rootcoil Creeper",3),1,game,might(cards)).

card("Rootgrapple").
legal("Rootgrapple").
mana_value("Rootgrapple",5).
cost_symbol("Rootgrapple",1,g).
identity("Rootgrapple",g).
printed("Rootgrapple",type(kindred)).
printed("Rootgrapple",type(instant)).
printed("Rootgrapple",subtype(creature,"Treefolk")).
printed("Rootgrapple",color(g)).
printed("Rootgrapple",ability(("Rootgrapple",1))).
ability(("Rootgrapple",1),spell).
targeted(("Rootgrapple",1)).
target(("Rootgrapple",1),1,1,1,permanent(filter(battlefield(everyone),non(type(creature))))).
instruction(("Rootgrapple",1),1,slot(1),move(destroy)).
instruction(("Rootgrapple",1),2,game,draw).
guard(("Rootgrapple",1),2,only_if(exists(filter(battlefield(you),subtype(creature,"Treefolk"))))).

card("Rootha, Mastering the Moment").
printed_size("Rootha, Mastering the Moment",3,4).
mana_value("Rootha, Mastering the Moment",4).
cost_symbol("Rootha, Mastering the Moment",1,u).
cost_symbol("Rootha, Mastering the Moment",2,r).
identity("Rootha, Mastering the Moment",u).
identity("Rootha, Mastering the Moment",r).
printed("Rootha, Mastering the Moment",supertype(legendary)).
printed("Rootha, Mastering the Moment",type(creature)).
printed("Rootha, Mastering the Moment",subtype(creature,"Orc")).
printed("Rootha, Mastering the Moment",subtype(creature,"Sorcerer")).
printed("Rootha, Mastering the Moment",color(u)).
printed("Rootha, Mastering the Moment",color(r)).
printed("Rootha, Mastering the Moment",ability(("Rootha, Mastering the Moment",1))).
ability(("Rootha, Mastering the Moment",1),triggered).
may_trigger(("Rootha, Mastering the Moment",1),turn_ends(you)).
triggers_if(("Rootha, Mastering the Moment",1),unknown).
instruction(("Rootha, Mastering the Moment",1),1,game,might(newcomers)).

card("Rootha, Mercurial Artist").
legal("Rootha, Mercurial Artist").
printed_size("Rootha, Mercurial Artist",1,4).
mana_value("Rootha, Mercurial Artist",3).
cost_symbol("Rootha, Mercurial Artist",1,u).
cost_symbol("Rootha, Mercurial Artist",2,r).
identity("Rootha, Mercurial Artist",u).
identity("Rootha, Mercurial Artist",r).
printed("Rootha, Mercurial Artist",supertype(legendary)).
printed("Rootha, Mercurial Artist",type(creature)).
printed("Rootha, Mercurial Artist",subtype(creature,"Orc")).
printed("Rootha, Mercurial Artist",subtype(creature,"Shaman")).
printed("Rootha, Mercurial Artist",color(u)).
printed("Rootha, Mercurial Artist",color(r)).
printed("Rootha, Mercurial Artist",ability(("Rootha, Mercurial Artist",1))).
ability(("Rootha, Mercurial Artist",1),activated).
targeted(("Rootha, Mercurial Artist",1)).
cost(("Rootha, Mercurial Artist",1),give(bounce,1,filter(self,anything))).
target(("Rootha, Mercurial Artist",1),1,1,1,spell(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Rootha, Mercurial Artist",1),1,future,might(anything)).

card("Rooting Kavu").
legal("Rooting Kavu").
printed_size("Rooting Kavu",4,3).
mana_value("Rooting Kavu",4).
cost_symbol("Rooting Kavu",1,g).
cost_symbol("Rooting Kavu",2,g).
identity("Rooting Kavu",g).
printed("Rooting Kavu",type(creature)).
printed("Rooting Kavu",subtype(creature,"Kavu")).
printed("Rooting Kavu",color(g)).
printed("Rooting Kavu",ability(("Rooting Kavu",1))).
ability(("Rooting Kavu",1),triggered).
triggers(("Rooting Kavu",1),dies(filter(self,anything))).
instruction(("Rooting Kavu",1),1,self,might(presence)).
instruction(("Rooting Kavu",1),1,game,might(cards)).

card("Rooting Moloch").
legal("Rooting Moloch").
printed_size("Rooting Moloch",4,4).
mana_value("Rooting Moloch",5).
cost_symbol("Rooting Moloch",1,r).
identity("Rooting Moloch",r).
printed("Rooting Moloch",type(creature)).
printed("Rooting Moloch",subtype(creature,"Lizard")).
printed("Rooting Moloch",color(r)).
printed("Rooting Moloch",keyword("cycling")).
printed("Rooting Moloch",ability(("Rooting Moloch",1))).
ability(("Rooting Moloch",1),triggered).
targeted(("Rooting Moloch",1)).
triggers(("Rooting Moloch",1),enters(filter(self,anything))).
target(("Rooting Moloch",1),1,1,1,roughly(card(unknown))).
instruction(("Rooting Moloch",1),1,slot(1),move(exile)).
printed("Rooting Moloch",ability(("Rooting Moloch",2))).
ability(("Rooting Moloch",2),activated).
cost(("Rooting Moloch",2),give(discard,1,filter(self,anything))).
restriction(("Rooting Moloch",2),elsewhere).

card("Rootless Yew").
legal("Rootless Yew").
printed_size("Rootless Yew",5,4).
mana_value("Rootless Yew",5).
cost_symbol("Rootless Yew",1,g).
cost_symbol("Rootless Yew",2,g).
identity("Rootless Yew",g).
printed("Rootless Yew",type(creature)).
printed("Rootless Yew",subtype(creature,"Treefolk")).
printed("Rootless Yew",color(g)).
printed("Rootless Yew",ability(("Rootless Yew",1))).
ability(("Rootless Yew",1),triggered).
triggers(("Rootless Yew",1),dies(filter(self,anything))).
instruction(("Rootless Yew",1),1,game,might(cards)).

card("Rootpath Purifier").
legal("Rootpath Purifier").
printed_size("Rootpath Purifier",3,4).
mana_value("Rootpath Purifier",4).
cost_symbol("Rootpath Purifier",1,g).
identity("Rootpath Purifier",g).
printed("Rootpath Purifier",type(creature)).
printed("Rootpath Purifier",subtype(creature,"Elf")).
printed("Rootpath Purifier",subtype(creature,"Druid")).
printed("Rootpath Purifier",color(g)).
printed("Rootpath Purifier",ability(("Rootpath Purifier",1))).
ability(("Rootpath Purifier",1),static).
continuous(("Rootpath Purifier",1),1,filter(battlefield(you),type(land)),always).
change(("Rootpath Purifier",1),1,add(supertype(basic))).

card("Rootrider Faun").
legal("Rootrider Faun").
printed_size("Rootrider Faun",1,3).
mana_value("Rootrider Faun",2).
cost_symbol("Rootrider Faun",1,g).
identity("Rootrider Faun",g).
printed("Rootrider Faun",type(creature)).
printed("Rootrider Faun",subtype(creature,"Satyr")).
printed("Rootrider Faun",subtype(creature,"Scout")).
printed("Rootrider Faun",color(g)).
printed("Rootrider Faun",ability(("Rootrider Faun",1))).
ability(("Rootrider Faun",1),activated).
tap_cost(("Rootrider Faun",1)).
adds(("Rootrider Faun",1),mana(g,1)).
instruction(("Rootrider Faun",1),1,game,might(mana)).
printed("Rootrider Faun",ability(("Rootrider Faun",2))).
ability(("Rootrider Faun",2),activated).
tap_cost(("Rootrider Faun",2)).
adds(("Rootrider Faun",2),mana(any_color,1)).
instruction(("Rootrider Faun",2),1,game,might(mana)).

card("Rootrunner").
legal("Rootrunner").
printed_size("Rootrunner",3,3).
mana_value("Rootrunner",4).
cost_symbol("Rootrunner",1,g).
cost_symbol("Rootrunner",2,g).
identity("Rootrunner",g).
printed("Rootrunner",type(creature)).
printed("Rootrunner",subtype(creature,"Spirit")).
printed("Rootrunner",color(g)).
printed("Rootrunner",keyword("soulshift")).
printed("Rootrunner",ability(("Rootrunner",1))).
ability(("Rootrunner",1),activated).
targeted(("Rootrunner",1)).
cost(("Rootrunner",1),give(sacrifice,1,filter(self,anything))).
target(("Rootrunner",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Rootrunner",1),1,slot(1),might(presence)).
instruction(("Rootrunner",1),1,self,might(presence)).
instruction(("Rootrunner",1),1,game,might(cards)).
triggers(keyword("soulshift"),dies(filter(self,anything))).
instruction(keyword("soulshift"),1,game,might(cards)).

card("Roots").
legal("Roots").
mana_value("Roots",4).
cost_symbol("Roots",1,g).
identity("Roots",g).
printed("Roots",type(enchantment)).
printed("Roots",subtype(enchantment,"Aura")).
printed("Roots",color(g)).
printed("Roots",keyword("enchant")).
printed("Roots",ability(("Roots",1))).
ability(("Roots",1),static).
enchants(("Roots",1)).
target(("Roots",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),non(keyword("flying")))))).
printed("Roots",ability(("Roots",2))).
ability(("Roots",2),triggered).
triggers(("Roots",2),enters(filter(self,anything))).
instruction(("Roots",2),1,each(filter(attached,anything)),tap).
printed("Roots",ability(("Roots",3))).
ability(("Roots",3),static).
governs(("Roots",3),stays_tapped,filter(attached,anything),always).

card("Roots of All Evil").
printed("Roots of All Evil",type(scheme)).
printed("Roots of All Evil",ability(("Roots of All Evil",1))).
ability(("Roots of All Evil",1),triggered).

card("Roots of Life").
legal("Roots of Life").
mana_value("Roots of Life",3).
cost_symbol("Roots of Life",1,g).
cost_symbol("Roots of Life",2,g).
identity("Roots of Life",g).
printed("Roots of Life",type(enchantment)).
printed("Roots of Life",color(g)).
choice("Roots of Life",type,value("Island")).
choice("Roots of Life",type,value("Swamp")).
printed("Roots of Life",ability(("Roots of Life",1))).
ability(("Roots of Life",1),static).
printed("Roots of Life",ability(("Roots of Life",2))).
ability(("Roots of Life",2),triggered).
may_trigger(("Roots of Life",2),tapping).
instruction(("Roots of Life",2),1,players(you),gain_life(1)).
other_trigger(("Roots of Life",2),filter(battlefield(everyone),anything),unknown,becomes_tapped).
trigger_effect(("Roots of Life",2),1,other).

card("Roots of Wisdom").
legal("Roots of Wisdom").
mana_value("Roots of Wisdom",2).
cost_symbol("Roots of Wisdom",1,g).
identity("Roots of Wisdom",g).
printed("Roots of Wisdom",type(sorcery)).
printed("Roots of Wisdom",color(g)).
printed("Roots of Wisdom",ability(("Roots of Wisdom",1))).
ability(("Roots of Wisdom",1),spell).
instruction(("Roots of Wisdom",1),1,game,might(cards)).

card("Rootwalla").
legal("Rootwalla").
printed_size("Rootwalla",2,2).
mana_value("Rootwalla",3).
cost_symbol("Rootwalla",1,g).
identity("Rootwalla",g).
printed("Rootwalla",type(creature)).
printed("Rootwalla",subtype(creature,"Lizard")).
printed("Rootwalla",color(g)).
printed("Rootwalla",ability(("Rootwalla",1))).
ability(("Rootwalla",1),activated).
lasting(("Rootwalla",1)).
on_source(("Rootwalla",1)).
continuous(("Rootwalla",1),1,filter(target,anything),always).
change(("Rootwalla",1),1,boost(2,2)).
restriction(("Rootwalla",1),each_turn(1)).
instruction(("Rootwalla",1),1,self,boost(2,2)).

card("Rootwater Alligator").
legal("Rootwater Alligator").
printed_size("Rootwater Alligator",3,2).
mana_value("Rootwater Alligator",4).
cost_symbol("Rootwater Alligator",1,g).
identity("Rootwater Alligator",g).
printed("Rootwater Alligator",type(creature)).
printed("Rootwater Alligator",subtype(creature,"Crocodile")).
printed("Rootwater Alligator",color(g)).
printed("Rootwater Alligator",ability(("Rootwater Alligator",1))).
ability(("Rootwater Alligator",1),activated).
cost(("Rootwater Alligator",1),give(sacrifice,1,filter(battlefield(everyone),subtype(land,"Forest")))).
instruction(("Rootwater Alligator",1),1,self,might(shield)).

card("Rootwater Commando").
legal("Rootwater Commando").
printed_size("Rootwater Commando",2,2).
mana_value("Rootwater Commando",3).
cost_symbol("Rootwater Commando",1,u).
identity("Rootwater Commando",u).
printed("Rootwater Commando",type(creature)).
printed("Rootwater Commando",subtype(creature,"Merfolk")).
printed("Rootwater Commando",color(u)).
printed("Rootwater Commando",keyword("islandwalk")).

card("Rootwater Depths").
legal("Rootwater Depths").
identity("Rootwater Depths",u).
identity("Rootwater Depths",b).
printed("Rootwater Depths",type(land)).
printed("Rootwater Depths",ability(("Rootwater Depths",1))).
ability(("Rootwater Depths",1),activated).
tap_cost(("Rootwater Depths",1)).
adds(("Rootwater Depths",1),mana(c,1)).
instruction(("Rootwater Depths",1),1,game,might(mana)).
printed("Rootwater Depths",ability(("Rootwater Depths",2))).
ability(("Rootwater Depths",2),activated).
tap_cost(("Rootwater Depths",2)).
adds(("Rootwater Depths",2),mana(or(u,b),1)).
instruction(("Rootwater Depths",2),1,game,might(mana)).
instruction(("Rootwater Depths",2),1,self,might(tapped)).
instruction(("Rootwater Depths",2),1,self,might(untapping)).

card("Rootwater Diver").
legal("Rootwater Diver").
printed_size("Rootwater Diver",1,1).
mana_value("Rootwater Diver",1).
cost_symbol("Rootwater Diver",1,u).
identity("Rootwater Diver",u).
printed("Rootwater Diver",type(creature)).
printed("Rootwater Diver",subtype(creature,"Merfolk")).
printed("Rootwater Diver",color(u)).
printed("Rootwater Diver",ability(("Rootwater Diver",1))).
ability(("Rootwater Diver",1),activated).
tap_cost(("Rootwater Diver",1)).
targeted(("Rootwater Diver",1)).
cost(("Rootwater Diver",1),give(sacrifice,1,filter(self,anything))).
target(("Rootwater Diver",1),1,1,1,card(filter(graveyard(you),type(artifact)))).
instruction(("Rootwater Diver",1),1,slot(1),might(presence)).
instruction(("Rootwater Diver",1),1,game,might(cards)).

card("Rootwater Hunter").
legal("Rootwater Hunter").
printed_size("Rootwater Hunter",1,1).
mana_value("Rootwater Hunter",3).
cost_symbol("Rootwater Hunter",1,u).
identity("Rootwater Hunter",u).
printed("Rootwater Hunter",type(creature)).
printed("Rootwater Hunter",subtype(creature,"Merfolk")).
printed("Rootwater Hunter",color(u)).
printed("Rootwater Hunter",ability(("Rootwater Hunter",1))).
ability(("Rootwater Hunter",1),activated).
tap_cost(("Rootwater Hunter",1)).
targeted(("Rootwater Hunter",1)).
target(("Rootwater Hunter",1),1,1,1,any).
instruction(("Rootwater Hunter",1),1,slot(1),damage(1)).

card("Rootwater Matriarch").
legal("Rootwater Matriarch").
printed_size("Rootwater Matriarch",2,3).
mana_value("Rootwater Matriarch",4).
cost_symbol("Rootwater Matriarch",1,u).
cost_symbol("Rootwater Matriarch",2,u).
identity("Rootwater Matriarch",u).
printed("Rootwater Matriarch",type(creature)).
printed("Rootwater Matriarch",subtype(creature,"Merfolk")).
printed("Rootwater Matriarch",color(u)).
printed("Rootwater Matriarch",ability(("Rootwater Matriarch",1))).
ability(("Rootwater Matriarch",1),activated).
tap_cost(("Rootwater Matriarch",1)).
targeted(("Rootwater Matriarch",1)).
lasting(("Rootwater Matriarch",1)).
continuous(("Rootwater Matriarch",1),1,filter(target,anything),always).
change(("Rootwater Matriarch",1),1,take_control).
target(("Rootwater Matriarch",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Rootwater Matriarch",1),1,slot(1),might(control)).

card("Rootwater Mystic").
legal("Rootwater Mystic").
printed_size("Rootwater Mystic",1,1).
mana_value("Rootwater Mystic",1).
cost_symbol("Rootwater Mystic",1,u).
identity("Rootwater Mystic",u).
printed("Rootwater Mystic",type(creature)).
printed("Rootwater Mystic",subtype(creature,"Merfolk")).
printed("Rootwater Mystic",subtype(creature,"Wizard")).
printed("Rootwater Mystic",color(u)).
printed("Rootwater Mystic",ability(("Rootwater Mystic",1))).
ability(("Rootwater Mystic",1),activated).
targeted(("Rootwater Mystic",1)).
target(("Rootwater Mystic",1),1,1,1,player(everyone)).

card("Rootwater Shaman").
legal("Rootwater Shaman").
printed_size("Rootwater Shaman",2,2).
mana_value("Rootwater Shaman",3).
cost_symbol("Rootwater Shaman",1,u).
identity("Rootwater Shaman",u).
printed("Rootwater Shaman",type(creature)).
printed("Rootwater Shaman",subtype(creature,"Merfolk")).
printed("Rootwater Shaman",subtype(creature,"Shaman")).
printed("Rootwater Shaman",color(u)).
printed("Rootwater Shaman",ability(("Rootwater Shaman",1))).
ability(("Rootwater Shaman",1),static).

card("Rootwater Thief").
legal("Rootwater Thief").
printed_size("Rootwater Thief",1,2).
mana_value("Rootwater Thief",2).
cost_symbol("Rootwater Thief",1,u).
identity("Rootwater Thief",u).
printed("Rootwater Thief",type(creature)).
printed("Rootwater Thief",subtype(creature,"Merfolk")).
printed("Rootwater Thief",subtype(creature,"Rogue")).
printed("Rootwater Thief",color(u)).
printed("Rootwater Thief",ability(("Rootwater Thief",1))).
ability(("Rootwater Thief",1),activated).
lasting(("Rootwater Thief",1)).
on_source(("Rootwater Thief",1)).
continuous(("Rootwater Thief",1),1,filter(target,anything),always).
change(("Rootwater Thief",1),1,add(keyword("flying"))).
instruction(("Rootwater Thief",1),1,self,grant("flying")).
printed("Rootwater Thief",ability(("Rootwater Thief",2))).
ability(("Rootwater Thief",2),triggered).

card("Rootweaver Druid").
legal("Rootweaver Druid").
printed_size("Rootweaver Druid",2,1).
mana_value("Rootweaver Druid",3).
cost_symbol("Rootweaver Druid",1,g).
identity("Rootweaver Druid",g).
printed("Rootweaver Druid",type(creature)).
printed("Rootweaver Druid",subtype(creature,"Elf")).
printed("Rootweaver Druid",subtype(creature,"Druid")).
printed("Rootweaver Druid",color(g)).
printed("Rootweaver Druid",ability(("Rootweaver Druid",1))).
ability(("Rootweaver Druid",1),triggered).
triggers(("Rootweaver Druid",1),enters(filter(self,anything))).
instruction(("Rootweaver Druid",1),1,future,might(anything)).

card("Rootwire Amalgam").
legal("Rootwire Amalgam").
printed_size("Rootwire Amalgam",5,5).
mana_value("Rootwire Amalgam",5).
identity("Rootwire Amalgam",g).
printed("Rootwire Amalgam",type(artifact)).
printed("Rootwire Amalgam",type(creature)).
printed("Rootwire Amalgam",subtype(creature,"Golem")).
printed("Rootwire Amalgam",keyword("prototype")).
printed("Rootwire Amalgam",ability(("Rootwire Amalgam",1))).
ability(("Rootwire Amalgam",1),activated).
lasting(("Rootwire Amalgam",1)).
continuous(("Rootwire Amalgam",1),1,filter(target,anything),always).
change(("Rootwire Amalgam",1),1,add(keyword("haste"))).
cost(("Rootwire Amalgam",1),give(sacrifice,1,filter(self,anything))).
instruction(("Rootwire Amalgam",1),1,game,might(newcomers)).
instruction(("Rootwire Amalgam",1),2,self,grant("haste")).

card("Rootwise Survivor").
legal("Rootwise Survivor").
printed_size("Rootwise Survivor",3,4).
mana_value("Rootwise Survivor",5).
cost_symbol("Rootwise Survivor",1,g).
cost_symbol("Rootwise Survivor",2,g).
identity("Rootwise Survivor",g).
printed("Rootwise Survivor",type(creature)).
printed("Rootwise Survivor",subtype(creature,"Human")).
printed("Rootwise Survivor",subtype(creature,"Survivor")).
printed("Rootwise Survivor",color(g)).
printed("Rootwise Survivor",keyword("haste")).
printed("Rootwise Survivor",ability(("Rootwise Survivor",1))).
ability(("Rootwise Survivor",1),triggered).
targeted(("Rootwise Survivor",1)).
lasting(("Rootwise Survivor",1)).
continuous(("Rootwise Survivor",1),1,filter(target,anything),always).
change(("Rootwise Survivor",1),1,add(subtype(creature,"Elemental"))).
change(("Rootwise Survivor",1),1,add(type(creature))).
change(("Rootwise Survivor",1),1,set_size(0,0)).
change(("Rootwise Survivor",1),1,add(keyword("haste"))).
may_trigger(("Rootwise Survivor",1),turn_ends(you)).
triggers_if(("Rootwise Survivor",1),exists(filter(only(self,tapped),anything))).
target(("Rootwise Survivor",1),1,0,1,permanent(filter(battlefield(you),type(land)))).
instruction(("Rootwise Survivor",1),1,slot(1),put("+1/+1",3)).
instruction(("Rootwise Survivor",1),2,self,might(traits)).
instruction(("Rootwise Survivor",1),2,slot(1),might(traits)).
instruction(("Rootwise Survivor",1),2,self,might(size)).
instruction(("Rootwise Survivor",1),2,slot(1),might(size)).
instruction(("Rootwise Survivor",1),2,self,might(presence)).
instruction(("Rootwise Survivor",1),2,slot(1),might(presence)).
instruction(("Rootwise Survivor",1),2,self,might(counters)).
instruction(("Rootwise Survivor",1),2,slot(1),might(counters)).

card("Rope").
legal("Rope").
mana_value("Rope",1).
cost_symbol("Rope",1,g).
identity("Rope",g).
printed("Rope",type(artifact)).
printed("Rope",subtype(artifact,"Clue")).
printed("Rope",subtype(artifact,"Equipment")).
printed("Rope",color(g)).
printed("Rope",keyword("equip")).
printed("Rope",ability(("Rope",1))).
ability(("Rope",1),static).
continuous(("Rope",1),1,filter(attached,anything),always).
change(("Rope",1),1,boost(1,2)).
change(("Rope",1),1,add(keyword("reach"))).
printed("Rope",ability(("Rope",2))).
ability(("Rope",2),activated).
cost(("Rope",2),give(sacrifice,1,filter(self,anything))).
instruction(("Rope",2),1,game,draw).
printed("Rope",ability(("Rope",3))).
ability(("Rope",3),activated).
targeted(("Rope",3)).
target(("Rope",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Rope",3),1,slot(1),attach).

card("Rope Line Attendant").
printed_size("Rope Line Attendant",2,2).
mana_value("Rope Line Attendant",2).
cost_symbol("Rope Line Attendant",1,g).
cost_symbol("Rope Line Attendant",2,w).
identity("Rope Line Attendant",w).
identity("Rope Line Attendant",g).
printed("Rope Line Attendant",type(creature)).
printed("Rope Line Attendant",subtype(creature,"Cat")).
printed("Rope Line Attendant",subtype(creature,"Citizen")).
printed("Rope Line Attendant",color(w)).
printed("Rope Line Attendant",color(g)).
printed("Rope Line Attendant",ability(("Rope Line Attendant",1))).
ability(("Rope Line Attendant",1),triggered).
lasting(("Rope Line Attendant",1)).
unmodelled(("Rope Line Attendant",1),nonmana_abilities,filter(elsewhere(everyone),type(creature))).
may_trigger(("Rope Line Attendant",1),enters(filter(self,anything))).

card("Rorix Bladewing").
legal("Rorix Bladewing").
printed_size("Rorix Bladewing",6,5).
mana_value("Rorix Bladewing",6).
cost_symbol("Rorix Bladewing",1,r).
cost_symbol("Rorix Bladewing",2,r).
cost_symbol("Rorix Bladewing",3,r).
identity("Rorix Bladewing",r).
printed("Rorix Bladewing",supertype(legendary)).
printed("Rorix Bladewing",type(creature)).
printed("Rorix Bladewing",subtype(creature,"Dragon")).
printed("Rorix Bladewing",color(r)).
printed("Rorix Bladewing",keyword("flying")).
printed("Rorix Bladewing",keyword("haste")).

card("Rory Williams").
legal("Rory Williams").
printed_size("Rory Williams",3,3).
mana_value("Rory Williams",2).
cost_symbol("Rory Williams",1,w).
cost_symbol("Rory Williams",2,u).
identity("Rory Williams",w).
identity("Rory Williams",u).
printed("Rory Williams",supertype(legendary)).
printed("Rory Williams",type(creature)).
printed("Rory Williams",subtype(creature,"Human")).
printed("Rory Williams",subtype(creature,"Soldier")).
printed("Rory Williams",color(w)).
printed("Rory Williams",color(u)).
printed("Rory Williams",keyword("partner")).
printed("Rory Williams",keyword("first strike")).
printed("Rory Williams",keyword("lifelink")).
printed("Rory Williams",ability(("Rory Williams",1))).
ability(("Rory Williams",1),triggered).
lasting(("Rory Williams",1)).
continuous(("Rory Williams",1),1,filter(target,anything),always).
change(("Rory Williams",1),1,add(keyword("suspend"))).
may_trigger(("Rory Williams",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Rory Williams",1),cast(you,filter(self,anything))).
instruction(("Rory Williams",1),1,all,might(counters)).
instruction(("Rory Williams",1),1,all,might(presence)).
instruction(("Rory Williams",1),1,game,might(cards)).
instruction(("Rory Williams",1),1,all,might(traits)).
instruction(("Rory Williams",1),1,game,might(newcomers)).

card("Rosa, Resolute White Mage").
legal("Rosa, Resolute White Mage").
printed_size("Rosa, Resolute White Mage",2,3).
mana_value("Rosa, Resolute White Mage",4).
cost_symbol("Rosa, Resolute White Mage",1,w).
identity("Rosa, Resolute White Mage",w).
printed("Rosa, Resolute White Mage",supertype(legendary)).
printed("Rosa, Resolute White Mage",type(creature)).
printed("Rosa, Resolute White Mage",subtype(creature,"Human")).
printed("Rosa, Resolute White Mage",subtype(creature,"Noble")).
printed("Rosa, Resolute White Mage",subtype(creature,"Cleric")).
printed("Rosa, Resolute White Mage",color(w)).
printed("Rosa, Resolute White Mage",keyword("reach")).
printed("Rosa, Resolute White Mage",ability(("Rosa, Resolute White Mage",1))).
ability(("Rosa, Resolute White Mage",1),triggered).
targeted(("Rosa, Resolute White Mage",1)).
lasting(("Rosa, Resolute White Mage",1)).
continuous(("Rosa, Resolute White Mage",1),1,filter(target,anything),always).
change(("Rosa, Resolute White Mage",1),1,add(keyword("lifelink"))).
may_trigger(("Rosa, Resolute White Mage",1),turn_ends(you)).
target(("Rosa, Resolute White Mage",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Rosa, Resolute White Mage",1),1,slot(1),put("+1/+1",1)).
instruction(("Rosa, Resolute White Mage",1),2,slot(1),grant("lifelink")).

card("Rose, Cutthroat Raider").
legal("Rose, Cutthroat Raider").
printed_size("Rose, Cutthroat Raider",3,2).
mana_value("Rose, Cutthroat Raider",4).
cost_symbol("Rose, Cutthroat Raider",1,r).
cost_symbol("Rose, Cutthroat Raider",2,r).
identity("Rose, Cutthroat Raider",r).
printed("Rose, Cutthroat Raider",supertype(legendary)).
printed("Rose, Cutthroat Raider",type(artifact)).
printed("Rose, Cutthroat Raider",type(creature)).
printed("Rose, Cutthroat Raider",subtype(creature,"Robot")).
printed("Rose, Cutthroat Raider",color(r)).
printed("Rose, Cutthroat Raider",keyword("first strike")).
printed("Rose, Cutthroat Raider",ability(("Rose, Cutthroat Raider",1))).
ability(("Rose, Cutthroat Raider",1),triggered).
printed("Rose, Cutthroat Raider",ability(("Rose, Cutthroat Raider",2))).
ability(("Rose, Cutthroat Raider",2),triggered).
adds(("Rose, Cutthroat Raider",2),mana(r,1)).
may_trigger(("Rose, Cutthroat Raider",2),leaves(filter(battlefield(everyone),anything))).
instruction(("Rose, Cutthroat Raider",2),1,game,might(mana)).

card("Rose Noble").
printed_size("Rose Noble",2,3).
mana_value("Rose Noble",4).
cost_symbol("Rose Noble",1,u).
identity("Rose Noble",u).
printed("Rose Noble",supertype(legendary)).
printed("Rose Noble",type(creature)).
printed("Rose Noble",subtype(creature,"Human")).
printed("Rose Noble",color(u)).
printed("Rose Noble",keyword("ward")).
printed("Rose Noble",keyword("doctor's companion")).
printed("Rose Noble",ability(("Rose Noble",1))).
ability(("Rose Noble",1),triggered).
may_trigger(("Rose Noble",1),cast(you,filter(self,anything))).
instruction(("Rose Noble",1),1,game,draw).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Rose Room Treasurer").
legal("Rose Room Treasurer").
printed_size("Rose Room Treasurer",4,3).
mana_value("Rose Room Treasurer",4).
cost_symbol("Rose Room Treasurer",1,r).
identity("Rose Room Treasurer",r).
printed("Rose Room Treasurer",type(creature)).
printed("Rose Room Treasurer",subtype(creature,"Ogre")).
printed("Rose Room Treasurer",subtype(creature,"Warrior")).
printed("Rose Room Treasurer",color(r)).
printed("Rose Room Treasurer",ability(("Rose Room Treasurer",1))).
ability(("Rose Room Treasurer",1),triggered).
triggers(("Rose Room Treasurer",1),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(("Rose Room Treasurer",1),1,all,might(brief(traits))).
instruction(("Rose Room Treasurer",1),1,game,might(newcomers)).
instruction(("Rose Room Treasurer",1),1,all,might(damage)).
instruction(("Rose Room Treasurer",1),1,game,might(life)).

card("Rose Tyler").
legal("Rose Tyler").
printed_size("Rose Tyler",2,2).
mana_value("Rose Tyler",2).
cost_symbol("Rose Tyler",1,w).
identity("Rose Tyler",w).
printed("Rose Tyler",supertype(legendary)).
printed("Rose Tyler",type(creature)).
printed("Rose Tyler",subtype(creature,"Human")).
printed("Rose Tyler",color(w)).
printed("Rose Tyler",keyword("doctor's companion")).
printed("Rose Tyler",ability(("Rose Tyler",1))).
ability(("Rose Tyler",1),static).
continuous(("Rose Tyler",1),1,filter(self,anything),always).
change(("Rose Tyler",1),1,boost(total(counters("time"),filter(self,anything)),total(counters("time"),filter(self,anything)))).
printed("Rose Tyler",ability(("Rose Tyler",2))).
ability(("Rose Tyler",2),triggered).

card("Rosecot Knight").
legal("Rosecot Knight").
printed_size("Rosecot Knight",3,4).
mana_value("Rosecot Knight",5).
cost_symbol("Rosecot Knight",1,w).
identity("Rosecot Knight",w).
printed("Rosecot Knight",type(creature)).
printed("Rosecot Knight",subtype(creature,"Human")).
printed("Rosecot Knight",subtype(creature,"Knight")).
printed("Rosecot Knight",color(w)).
printed("Rosecot Knight",keyword("vigilance")).
printed("Rosecot Knight",ability(("Rosecot Knight",1))).
ability(("Rosecot Knight",1),triggered).
triggers(("Rosecot Knight",1),enters(filter(self,anything))).
instruction(("Rosecot Knight",1),1,game,might(cards)).
instruction(("Rosecot Knight",1),1,self,might(counters)).

card("Rosemane Centaur").
legal("Rosemane Centaur").
printed_size("Rosemane Centaur",4,4).
mana_value("Rosemane Centaur",5).
cost_symbol("Rosemane Centaur",1,g).
cost_symbol("Rosemane Centaur",2,w).
identity("Rosemane Centaur",w).
identity("Rosemane Centaur",g).
printed("Rosemane Centaur",type(creature)).
printed("Rosemane Centaur",subtype(creature,"Centaur")).
printed("Rosemane Centaur",subtype(creature,"Soldier")).
printed("Rosemane Centaur",color(w)).
printed("Rosemane Centaur",color(g)).
printed("Rosemane Centaur",keyword("convoke")).
printed("Rosemane Centaur",keyword("vigilance")).

card("Rosethorn Acolyte").
legal("Rosethorn Acolyte").
printed_size("Rosethorn Acolyte",2,3).
mana_value("Rosethorn Acolyte",3).
cost_symbol("Rosethorn Acolyte",1,g).
identity("Rosethorn Acolyte",g).
printed("Rosethorn Acolyte",type(creature)).
printed("Rosethorn Acolyte",subtype(creature,"Elf")).
printed("Rosethorn Acolyte",subtype(creature,"Druid")).
printed("Rosethorn Acolyte",color(g)).
printed("Rosethorn Acolyte",ability(("Rosethorn Acolyte",1))).
ability(("Rosethorn Acolyte",1),activated).
tap_cost(("Rosethorn Acolyte",1)).
adds(("Rosethorn Acolyte",1),mana(any_color,1)).
instruction(("Rosethorn Acolyte",1),1,game,might(mana)).
face_of("Rosethorn Acolyte","Rosethorn Acolyte // Seasonal Ritual",1).

card("Rosethorn Halberd").
legal("Rosethorn Halberd").
mana_value("Rosethorn Halberd",1).
cost_symbol("Rosethorn Halberd",1,g).
identity("Rosethorn Halberd",g).
printed("Rosethorn Halberd",type(artifact)).
printed("Rosethorn Halberd",subtype(artifact,"Equipment")).
printed("Rosethorn Halberd",color(g)).
printed("Rosethorn Halberd",keyword("equip")).
printed("Rosethorn Halberd",ability(("Rosethorn Halberd",1))).
ability(("Rosethorn Halberd",1),triggered).
targeted(("Rosethorn Halberd",1)).
triggers(("Rosethorn Halberd",1),enters(filter(self,anything))).
target(("Rosethorn Halberd",1),1,1,1,permanent(filter(battlefield(you),both(non(subtype(creature,"Human")),type(creature))))).
instruction(("Rosethorn Halberd",1),1,all,might(traits)).
instruction(("Rosethorn Halberd",1),1,all,might(size)).
instruction(("Rosethorn Halberd",1),1,all,might(presence)).
printed("Rosethorn Halberd",ability(("Rosethorn Halberd",2))).
ability(("Rosethorn Halberd",2),static).
continuous(("Rosethorn Halberd",2),1,filter(attached,anything),always).
change(("Rosethorn Halberd",2),1,boost(2,1)).
printed("Rosethorn Halberd",ability(("Rosethorn Halberd",3))).
ability(("Rosethorn Halberd",3),activated).
targeted(("Rosethorn Halberd",3)).
target(("Rosethorn Halberd",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Rosethorn Halberd",3),1,slot(1),attach).

card("Rosewater's Nemesis").
printed_size("Rosewater's Nemesis",4,6).
mana_value("Rosewater's Nemesis",5).
cost_symbol("Rosewater's Nemesis",1,w).
cost_symbol("Rosewater's Nemesis",2,w).
identity("Rosewater's Nemesis",w).
printed("Rosewater's Nemesis",type(creature)).
printed("Rosewater's Nemesis",subtype(creature,"Monkey")).
printed("Rosewater's Nemesis",subtype(creature,"Cleric")).
printed("Rosewater's Nemesis",color(w)).
printed("Rosewater's Nemesis",keyword("vigilance")).
printed("Rosewater's Nemesis",keyword("protection from phyrexians")).
printed("Rosewater's Nemesis",ability(("Rosewater's Nemesis",1))).
ability(("Rosewater's Nemesis",1),static).
shield(keyword("protection from phyrexians"),protection,filter(self,subtype(creature,"Phyrexian"))).

card("Roshan, Hidden Magister").
legal("Roshan, Hidden Magister").
printed_size("Roshan, Hidden Magister",4,4).
mana_value("Roshan, Hidden Magister",4).
cost_symbol("Roshan, Hidden Magister",1,b).
identity("Roshan, Hidden Magister",b).
printed("Roshan, Hidden Magister",supertype(legendary)).
printed("Roshan, Hidden Magister",type(creature)).
printed("Roshan, Hidden Magister",subtype(creature,"Human")).
printed("Roshan, Hidden Magister",subtype(creature,"Assassin")).
printed("Roshan, Hidden Magister",color(b)).
printed("Roshan, Hidden Magister",ability(("Roshan, Hidden Magister",1))).
ability(("Roshan, Hidden Magister",1),static).
continuous(("Roshan, Hidden Magister",1),1,filter(except(battlefield(you),self),type(creature)),always).
change(("Roshan, Hidden Magister",1),1,add(subtype(creature,"Assassin"))).
continuous(("Roshan, Hidden Magister",1),2,filter(elsewhere(you),type(creature)),always).
change(("Roshan, Hidden Magister",1),2,add(subtype(creature,"Assassin"))).
printed("Roshan, Hidden Magister",ability(("Roshan, Hidden Magister",2))).
ability(("Roshan, Hidden Magister",2),static).
continuous(("Roshan, Hidden Magister",2),1,filter(only(battlefield(you),face_down),type(creature)),always).
change(("Roshan, Hidden Magister",2),1,add(keyword("menace"))).
printed("Roshan, Hidden Magister",ability(("Roshan, Hidden Magister",3))).
ability(("Roshan, Hidden Magister",3),triggered).

card("Rosheen Meanderer").
legal("Rosheen Meanderer").
printed_size("Rosheen Meanderer",4,4).
mana_value("Rosheen Meanderer",4).
cost_symbol("Rosheen Meanderer",1,r).
cost_symbol("Rosheen Meanderer",1,g).
identity("Rosheen Meanderer",r).
identity("Rosheen Meanderer",g).
printed("Rosheen Meanderer",supertype(legendary)).
printed("Rosheen Meanderer",type(creature)).
printed("Rosheen Meanderer",subtype(creature,"Giant")).
printed("Rosheen Meanderer",subtype(creature,"Shaman")).
printed("Rosheen Meanderer",color(r)).
printed("Rosheen Meanderer",color(g)).
printed("Rosheen Meanderer",ability(("Rosheen Meanderer",1))).
ability(("Rosheen Meanderer",1),activated).
tap_cost(("Rosheen Meanderer",1)).
adds(("Rosheen Meanderer",1),mana(c,4)).
spending(("Rosheen Meanderer",1),only_to(other)).
instruction(("Rosheen Meanderer",1),1,game,might(mana)).

card("Rosheen, Roaring Prophet").
legal("Rosheen, Roaring Prophet").
printed_size("Rosheen, Roaring Prophet",4,4).
mana_value("Rosheen, Roaring Prophet",4).
cost_symbol("Rosheen, Roaring Prophet",1,r).
cost_symbol("Rosheen, Roaring Prophet",2,g).
identity("Rosheen, Roaring Prophet",r).
identity("Rosheen, Roaring Prophet",g).
printed("Rosheen, Roaring Prophet",supertype(legendary)).
printed("Rosheen, Roaring Prophet",type(creature)).
printed("Rosheen, Roaring Prophet",subtype(creature,"Giant")).
printed("Rosheen, Roaring Prophet",subtype(creature,"Shaman")).
printed("Rosheen, Roaring Prophet",color(r)).
printed("Rosheen, Roaring Prophet",color(g)).
printed("Rosheen, Roaring Prophet",ability(("Rosheen, Roaring Prophet",1))).
ability(("Rosheen, Roaring Prophet",1),triggered).
triggers(("Rosheen, Roaring Prophet",1),enters(filter(self,anything))).
instruction(("Rosheen, Roaring Prophet",1),1,game,might(cards)).
printed("Rosheen, Roaring Prophet",ability(("Rosheen, Roaring Prophet",2))).
ability(("Rosheen, Roaring Prophet",2),activated).
tap_cost(("Rosheen, Roaring Prophet",2)).
unmodelled(("Rosheen, Roaring Prophet",2),mana,filter(self,anything)).
instruction(("Rosheen, Roaring Prophet",2),1,game,might(mana)).

card("Rosie Cotton of South Lane").
legal("Rosie Cotton of South Lane").
printed_size("Rosie Cotton of South Lane",1,1).
mana_value("Rosie Cotton of South Lane",3).
cost_symbol("Rosie Cotton of South Lane",1,w).
identity("Rosie Cotton of South Lane",w).
printed("Rosie Cotton of South Lane",supertype(legendary)).
printed("Rosie Cotton of South Lane",type(creature)).
printed("Rosie Cotton of South Lane",subtype(creature,"Halfling")).
printed("Rosie Cotton of South Lane",subtype(creature,"Peasant")).
printed("Rosie Cotton of South Lane",color(w)).
printed("Rosie Cotton of South Lane",ability(("Rosie Cotton of South Lane",1))).
ability(("Rosie Cotton of South Lane",1),triggered).
triggers(("Rosie Cotton of South Lane",1),enters(filter(self,anything))).
instruction(("Rosie Cotton of South Lane",1),1,game,might(newcomers)).
printed("Rosie Cotton of South Lane",ability(("Rosie Cotton of South Lane",2))).
ability(("Rosie Cotton of South Lane",2),triggered).
targeted(("Rosie Cotton of South Lane",2)).
may_trigger(("Rosie Cotton of South Lane",2),enters(filter(battlefield(everyone),anything))).
target(("Rosie Cotton of South Lane",2),1,1,1,permanent(filter(except(battlefield(you),self),type(creature)))).
instruction(("Rosie Cotton of South Lane",2),1,slot(1),put("+1/+1",1)).

card("Rosnakht, Heir of Rohgahh").
legal("Rosnakht, Heir of Rohgahh").
printed_size("Rosnakht, Heir of Rohgahh",0,1).
mana_value("Rosnakht, Heir of Rohgahh",1).
cost_symbol("Rosnakht, Heir of Rohgahh",1,r).
identity("Rosnakht, Heir of Rohgahh",r).
printed("Rosnakht, Heir of Rohgahh",supertype(legendary)).
printed("Rosnakht, Heir of Rohgahh",type(creature)).
printed("Rosnakht, Heir of Rohgahh",subtype(creature,"Kobold")).
printed("Rosnakht, Heir of Rohgahh",subtype(creature,"Warrior")).
printed("Rosnakht, Heir of Rohgahh",color(r)).
printed("Rosnakht, Heir of Rohgahh",keyword("battle cry")).
printed("Rosnakht, Heir of Rohgahh",ability(("Rosnakht, Heir of Rohgahh",1))).
ability(("Rosnakht, Heir of Rohgahh",1),triggered).
may_trigger(("Rosnakht, Heir of Rohgahh",1),cast(you,filter(self,anything))).
instruction(("Rosnakht, Heir of Rohgahh",1),1,game,might(newcomers)).

card("Rot-Curse Rakshasa").
legal("Rot-Curse Rakshasa").
printed_size("Rot-Curse Rakshasa",5,5).
mana_value("Rot-Curse Rakshasa",2).
cost_symbol("Rot-Curse Rakshasa",1,b).
identity("Rot-Curse Rakshasa",b).
printed("Rot-Curse Rakshasa",type(creature)).
printed("Rot-Curse Rakshasa",subtype(creature,"Demon")).
printed("Rot-Curse Rakshasa",color(b)).
printed("Rot-Curse Rakshasa",keyword("trample")).
printed("Rot-Curse Rakshasa",keyword("decayed")).
printed("Rot-Curse Rakshasa",ability(("Rot-Curse Rakshasa",1))).
ability(("Rot-Curse Rakshasa",1),activated).
targeted(("Rot-Curse Rakshasa",1)).
cost(("Rot-Curse Rakshasa",1),x).
cost(("Rot-Curse Rakshasa",1),give(exile,1,filter(self,anything))).
restriction(("Rot-Curse Rakshasa",1),elsewhere).

card("Rot Farm Mortipede").
legal("Rot Farm Mortipede").
printed_size("Rot Farm Mortipede",3,4).
mana_value("Rot Farm Mortipede",4).
cost_symbol("Rot Farm Mortipede",1,b).
identity("Rot Farm Mortipede",b).
printed("Rot Farm Mortipede",type(creature)).
printed("Rot Farm Mortipede",subtype(creature,"Insect")).
printed("Rot Farm Mortipede",color(b)).
printed("Rot Farm Mortipede",ability(("Rot Farm Mortipede",1))).
ability(("Rot Farm Mortipede",1),triggered).
lasting(("Rot Farm Mortipede",1)).
on_source(("Rot Farm Mortipede",1)).
continuous(("Rot Farm Mortipede",1),1,filter(target,anything),always).
change(("Rot Farm Mortipede",1),1,boost(1,0)).
change(("Rot Farm Mortipede",1),1,add(keyword("menace"))).
change(("Rot Farm Mortipede",1),1,add(keyword("lifelink"))).
may_trigger(("Rot Farm Mortipede",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Rot Farm Mortipede",1),cards).
instruction(("Rot Farm Mortipede",1),1,self,boost(1,0)).
instruction(("Rot Farm Mortipede",1),1,self,grant("menace")).
instruction(("Rot Farm Mortipede",1),1,self,grant("lifelink")).

card("Rot Farm Skeleton").
legal("Rot Farm Skeleton").
printed_size("Rot Farm Skeleton",4,1).
mana_value("Rot Farm Skeleton",4).
cost_symbol("Rot Farm Skeleton",1,b).
cost_symbol("Rot Farm Skeleton",2,g).
identity("Rot Farm Skeleton",b).
identity("Rot Farm Skeleton",g).
printed("Rot Farm Skeleton",type(creature)).
printed("Rot Farm Skeleton",subtype(creature,"Plant")).
printed("Rot Farm Skeleton",subtype(creature,"Skeleton")).
printed("Rot Farm Skeleton",color(b)).
printed("Rot Farm Skeleton",color(g)).
printed("Rot Farm Skeleton",ability(("Rot Farm Skeleton",1))).
ability(("Rot Farm Skeleton",1),static).
printed("Rot Farm Skeleton",ability(("Rot Farm Skeleton",2))).
ability(("Rot Farm Skeleton",2),activated).
cost(("Rot Farm Skeleton",2),mill).
restriction(("Rot Farm Skeleton",2),elsewhere).

card("Rot Hulk").
legal("Rot Hulk").
printed_size("Rot Hulk",5,5).
mana_value("Rot Hulk",7).
cost_symbol("Rot Hulk",1,b).
cost_symbol("Rot Hulk",2,b).
identity("Rot Hulk",b).
printed("Rot Hulk",type(creature)).
printed("Rot Hulk",subtype(creature,"Zombie")).
printed("Rot Hulk",color(b)).
printed("Rot Hulk",keyword("menace")).
printed("Rot Hulk",ability(("Rot Hulk",1))).
ability(("Rot Hulk",1),triggered).
targeted(("Rot Hulk",1)).
triggers(("Rot Hulk",1),enters(filter(self,anything))).
target(("Rot Hulk",1),1,0,many,card(filter(graveyard(you),subtype(creature,"Zombie")))).
target_limit(("Rot Hulk",1),1,uncounted).
instruction(("Rot Hulk",1),1,future,might(anything)).

card("Rot Like the Scum You Are").
printed("Rot Like the Scum You Are",type(scheme)).
printed("Rot Like the Scum You Are",ability(("Rot Like the Scum You Are",1))).
ability(("Rot Like the Scum You Are",1),triggered).

card("Rot Shambler").
legal("Rot Shambler").
printed_size("Rot Shambler",1,1).
mana_value("Rot Shambler",2).
cost_symbol("Rot Shambler",1,g).
identity("Rot Shambler",g).
printed("Rot Shambler",type(creature)).
printed("Rot Shambler",subtype(creature,"Fungus")).
printed("Rot Shambler",color(g)).
printed("Rot Shambler",ability(("Rot Shambler",1))).
ability(("Rot Shambler",1),triggered).
triggers(("Rot Shambler",1),dies(filter(except(battlefield(you),self),type(creature)))).
instruction(("Rot Shambler",1),1,self,put("+1/+1",1)).

card("Rot-Tide Gargantua").
legal("Rot-Tide Gargantua").
printed_size("Rot-Tide Gargantua",5,4).
mana_value("Rot-Tide Gargantua",5).
cost_symbol("Rot-Tide Gargantua",1,b).
cost_symbol("Rot-Tide Gargantua",2,b).
identity("Rot-Tide Gargantua",b).
printed("Rot-Tide Gargantua",type(creature)).
printed("Rot-Tide Gargantua",subtype(creature,"Zombie")).
printed("Rot-Tide Gargantua",subtype(creature,"Kraken")).
printed("Rot-Tide Gargantua",color(b)).
printed("Rot-Tide Gargantua",keyword("exploit")).
printed("Rot-Tide Gargantua",ability(("Rot-Tide Gargantua",1))).
ability(("Rot-Tide Gargantua",1),triggered).
may_trigger(("Rot-Tide Gargantua",1),leaves(filter(battlefield(everyone),anything))).
instruction(("Rot-Tide Gargantua",1),1,each(filter(battlefield(opponents),type(creature))),might(presence)).
instruction(("Rot-Tide Gargantua",1),1,game,might(cards)).
triggers(keyword("exploit"),enters(filter(self,anything))).
instruction(keyword("exploit"),1,all,might(presence)).
instruction(keyword("exploit"),1,game,might(cards)).

card("Rot Wolf").
legal("Rot Wolf").
printed_size("Rot Wolf",2,2).
mana_value("Rot Wolf",3).
cost_symbol("Rot Wolf",1,g).
identity("Rot Wolf",g).
printed("Rot Wolf",type(creature)).
printed("Rot Wolf",subtype(creature,"Phyrexian")).
printed("Rot Wolf",subtype(creature,"Wolf")).
printed("Rot Wolf",color(g)).
printed("Rot Wolf",keyword("infect")).
printed("Rot Wolf",ability(("Rot Wolf",1))).
ability(("Rot Wolf",1),triggered).
may_trigger(("Rot Wolf",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Rot Wolf",1),damage).
instruction(("Rot Wolf",1),1,game,might(cards)).

card("Rotating Fireplace").
legal("Rotating Fireplace").
mana_value("Rotating Fireplace",3).
printed("Rotating Fireplace",type(artifact)).
printed("Rotating Fireplace",ability(("Rotating Fireplace",1))).
ability(("Rotating Fireplace",1),static).
on_entering(("Rotating Fireplace",1)).
instruction(("Rotating Fireplace",1),1,self,put("time",1)).
instruction(("Rotating Fireplace",1),1,self,tap).
printed("Rotating Fireplace",ability(("Rotating Fireplace",2))).
ability(("Rotating Fireplace",2),activated).
tap_cost(("Rotating Fireplace",2)).
adds(("Rotating Fireplace",2),mana(c,total(counters("time"),filter(self,anything)))).
instruction(("Rotating Fireplace",2),1,game,might(mana)).
printed("Rotating Fireplace",ability(("Rotating Fireplace",3))).
ability(("Rotating Fireplace",3),activated).
tap_cost(("Rotating Fireplace",3)).
instruction(("Rotating Fireplace",3),1,all,might(counters)).
instruction(("Rotating Fireplace",3),1,all,might(presence)).
instruction(("Rotating Fireplace",3),1,game,might(life)).

card("Rotcrown Ghoul").
legal("Rotcrown Ghoul").
printed_size("Rotcrown Ghoul",3,3).
mana_value("Rotcrown Ghoul",5).
cost_symbol("Rotcrown Ghoul",1,u).
identity("Rotcrown Ghoul",u).
printed("Rotcrown Ghoul",type(creature)).
printed("Rotcrown Ghoul",subtype(creature,"Zombie")).
printed("Rotcrown Ghoul",color(u)).
printed("Rotcrown Ghoul",ability(("Rotcrown Ghoul",1))).
ability(("Rotcrown Ghoul",1),triggered).
targeted(("Rotcrown Ghoul",1)).
triggers(("Rotcrown Ghoul",1),dies(filter(self,anything))).
target(("Rotcrown Ghoul",1),1,1,1,player(everyone)).
instruction(("Rotcrown Ghoul",1),1,game,might(cards)).

card("Roterothopter").
legal("Roterothopter").
printed_size("Roterothopter",0,2).
mana_value("Roterothopter",1).
printed("Roterothopter",type(artifact)).
printed("Roterothopter",type(creature)).
printed("Roterothopter",subtype(creature,"Thopter")).
printed("Roterothopter",keyword("flying")).
printed("Roterothopter",ability(("Roterothopter",1))).
ability(("Roterothopter",1),activated).
lasting(("Roterothopter",1)).
on_source(("Roterothopter",1)).
continuous(("Roterothopter",1),1,filter(target,anything),always).
change(("Roterothopter",1),1,boost(1,0)).
restriction(("Roterothopter",1),each_turn(2)).
instruction(("Roterothopter",1),1,self,boost(1,0)).

card("Rotfeaster Maggot").
legal("Rotfeaster Maggot").
printed_size("Rotfeaster Maggot",3,5).
mana_value("Rotfeaster Maggot",5).
cost_symbol("Rotfeaster Maggot",1,b).
identity("Rotfeaster Maggot",b).
printed("Rotfeaster Maggot",type(creature)).
printed("Rotfeaster Maggot",subtype(creature,"Insect")).
printed("Rotfeaster Maggot",color(b)).
printed("Rotfeaster Maggot",ability(("Rotfeaster Maggot",1))).
ability(("Rotfeaster Maggot",1),triggered).
targeted(("Rotfeaster Maggot",1)).
triggers(("Rotfeaster Maggot",1),enters(filter(self,anything))).
target(("Rotfeaster Maggot",1),1,1,1,card(filter(graveyard(everyone),type(creature)))).
instruction(("Rotfeaster Maggot",1),1,slot(1),move(exile)).
instruction(("Rotfeaster Maggot",1),2,game,might(life)).

card("Rothga, Bonded Engulfer").
printed_size("Rothga, Bonded Engulfer",4,4).
mana_value("Rothga, Bonded Engulfer",4).
cost_symbol("Rothga, Bonded Engulfer",1,g).
cost_symbol("Rothga, Bonded Engulfer",2,g).
identity("Rothga, Bonded Engulfer",g).
printed("Rothga, Bonded Engulfer",supertype(legendary)).
printed("Rothga, Bonded Engulfer",type(creature)).
printed("Rothga, Bonded Engulfer",subtype(creature,"Phyrexian")).
printed("Rothga, Bonded Engulfer",subtype(creature,"Beast")).
printed("Rothga, Bonded Engulfer",color(g)).
printed("Rothga, Bonded Engulfer",keyword("trample")).
printed("Rothga, Bonded Engulfer",ability(("Rothga, Bonded Engulfer",1))).
ability(("Rothga, Bonded Engulfer",1),triggered).
triggers(("Rothga, Bonded Engulfer",1),enters(filter(self,anything))).
instruction(("Rothga, Bonded Engulfer",1),1,future,might(anything)).

card("Rotisserie Elemental").
legal("Rotisserie Elemental").
printed_size("Rotisserie Elemental",1,1).
mana_value("Rotisserie Elemental",1).
cost_symbol("Rotisserie Elemental",1,r).
identity("Rotisserie Elemental",r).
printed("Rotisserie Elemental",type(creature)).
printed("Rotisserie Elemental",subtype(creature,"Elemental")).
printed("Rotisserie Elemental",color(r)).
printed("Rotisserie Elemental",keyword("menace")).
printed("Rotisserie Elemental",ability(("Rotisserie Elemental",1))).
ability(("Rotisserie Elemental",1),triggered).

card("Rotlung Reanimator").
legal("Rotlung Reanimator").
printed_size("Rotlung Reanimator",2,2).
mana_value("Rotlung Reanimator",3).
cost_symbol("Rotlung Reanimator",1,b).
identity("Rotlung Reanimator",b).
printed("Rotlung Reanimator",type(creature)).
printed("Rotlung Reanimator",subtype(creature,"Zombie")).
printed("Rotlung Reanimator",subtype(creature,"Cleric")).
printed("Rotlung Reanimator",color(b)).
printed("Rotlung Reanimator",ability(("Rotlung Reanimator",1))).
ability(("Rotlung Reanimator",1),triggered).
triggers(("Rotlung Reanimator",1),dies(filter(self,anything))).
triggers(("Rotlung Reanimator",1),dies(filter(except(battlefield(everyone),self),subtype(creature,"Cleric")))).
instruction(("Rotlung Reanimator",1),1,game,might(newcomers)).

card("Rotted Hulk").
legal("Rotted Hulk").
printed_size("Rotted Hulk",2,5).
mana_value("Rotted Hulk",4).
cost_symbol("Rotted Hulk",1,b).
identity("Rotted Hulk",b).
printed("Rotted Hulk",type(creature)).
printed("Rotted Hulk",subtype(creature,"Elemental")).
printed("Rotted Hulk",color(b)).

card("Rotted Hystrix").
legal("Rotted Hystrix").
printed_size("Rotted Hystrix",3,6).
mana_value("Rotted Hystrix",5).
cost_symbol("Rotted Hystrix",1,g).
identity("Rotted Hystrix",g).
printed("Rotted Hystrix",type(creature)).
printed("Rotted Hystrix",subtype(creature,"Phyrexian")).
printed("Rotted Hystrix",subtype(creature,"Beast")).
printed("Rotted Hystrix",color(g)).

card("Rotted Ones, Lay Siege").
printed("Rotted Ones, Lay Siege",type(scheme)).
printed("Rotted Ones, Lay Siege",ability(("Rotted Ones, Lay Siege",1))).
ability(("Rotted Ones, Lay Siege",1),triggered).

card("Rotten Reunion").
legal("Rotten Reunion").
mana_value("Rotten Reunion",1).
cost_symbol("Rotten Reunion",1,b).
identity("Rotten Reunion",b).
printed("Rotten Reunion",type(instant)).
printed("Rotten Reunion",color(b)).
printed("Rotten Reunion",keyword("flashback")).
printed("Rotten Reunion",ability(("Rotten Reunion",1))).
ability(("Rotten Reunion",1),spell).
targeted(("Rotten Reunion",1)).
target(("Rotten Reunion",1),1,0,1,card(filter(graveyard(everyone),anything))).
instruction(("Rotten Reunion",1),1,slot(1),move(exile)).
instruction(("Rotten Reunion",1),2,game,might(newcomers)).

card("Rottenheart Ghoul").
legal("Rottenheart Ghoul").
printed_size("Rottenheart Ghoul",2,4).
mana_value("Rottenheart Ghoul",4).
cost_symbol("Rottenheart Ghoul",1,b).
identity("Rottenheart Ghoul",b).
printed("Rottenheart Ghoul",type(creature)).
printed("Rottenheart Ghoul",subtype(creature,"Zombie")).
printed("Rottenheart Ghoul",color(b)).
printed("Rottenheart Ghoul",ability(("Rottenheart Ghoul",1))).
ability(("Rottenheart Ghoul",1),triggered).
targeted(("Rottenheart Ghoul",1)).
triggers(("Rottenheart Ghoul",1),dies(filter(self,anything))).
target(("Rottenheart Ghoul",1),1,1,1,player(everyone)).
instruction(("Rottenheart Ghoul",1),1,game,might(cards)).

card("Rottenmouth Viper").
legal("Rottenmouth Viper").
printed_size("Rottenmouth Viper",6,6).
mana_value("Rottenmouth Viper",6).
cost_symbol("Rottenmouth Viper",1,b).
identity("Rottenmouth Viper",b).
printed("Rottenmouth Viper",type(creature)).
printed("Rottenmouth Viper",subtype(creature,"Elemental")).
printed("Rottenmouth Viper",subtype(creature,"Snake")).
printed("Rottenmouth Viper",color(b)).
printed("Rottenmouth Viper",ability(("Rottenmouth Viper",1))).
ability(("Rottenmouth Viper",1),static).
printed("Rottenmouth Viper",ability(("Rottenmouth Viper",2))).
ability(("Rottenmouth Viper",2),triggered).
triggers(("Rottenmouth Viper",2),enters(filter(self,anything))).
instruction(("Rottenmouth Viper",2),1,self,put("blight",1)).
instruction(("Rottenmouth Viper",2),2,all,might(presence)).
instruction(("Rottenmouth Viper",2),2,game,might(cards)).
instruction(("Rottenmouth Viper",2),2,game,might(life)).

card("Rotting Fensnake").
legal("Rotting Fensnake").
printed_size("Rotting Fensnake",5,1).
mana_value("Rotting Fensnake",4).
cost_symbol("Rotting Fensnake",1,b).
identity("Rotting Fensnake",b).
printed("Rotting Fensnake",type(creature)).
printed("Rotting Fensnake",subtype(creature,"Zombie")).
printed("Rotting Fensnake",subtype(creature,"Snake")).
printed("Rotting Fensnake",color(b)).

card("Rotting Giant").
legal("Rotting Giant").
printed_size("Rotting Giant",3,3).
mana_value("Rotting Giant",2).
cost_symbol("Rotting Giant",1,b).
identity("Rotting Giant",b).
printed("Rotting Giant",type(creature)).
printed("Rotting Giant",subtype(creature,"Zombie")).
printed("Rotting Giant",subtype(creature,"Giant")).
printed("Rotting Giant",color(b)).
printed("Rotting Giant",ability(("Rotting Giant",1))).
ability(("Rotting Giant",1),triggered).

card("Rotting Legion").
legal("Rotting Legion").
printed_size("Rotting Legion",4,5).
mana_value("Rotting Legion",5).
cost_symbol("Rotting Legion",1,b).
identity("Rotting Legion",b).
printed("Rotting Legion",type(creature)).
printed("Rotting Legion",subtype(creature,"Zombie")).
printed("Rotting Legion",color(b)).
printed("Rotting Legion",ability(("Rotting Legion",1))).
ability(("Rotting Legion",1),static).
on_entering(("Rotting Legion",1)).
instruction(("Rotting Legion",1),1,self,tap).

card("Rotting Mastodon").
legal("Rotting Mastodon").
printed_size("Rotting Mastodon",2,8).
mana_value("Rotting Mastodon",5).
cost_symbol("Rotting Mastodon",1,b).
identity("Rotting Mastodon",b).
printed("Rotting Mastodon",type(creature)).
printed("Rotting Mastodon",subtype(creature,"Zombie")).
printed("Rotting Mastodon",subtype(creature,"Elephant")).
printed("Rotting Mastodon",color(b)).

card("Rotting Rats").
legal("Rotting Rats").
printed_size("Rotting Rats",1,1).
mana_value("Rotting Rats",2).
cost_symbol("Rotting Rats",1,b).
identity("Rotting Rats",b).
printed("Rotting Rats",type(creature)).
printed("Rotting Rats",subtype(creature,"Zombie")).
printed("Rotting Rats",subtype(creature,"Rat")).
printed("Rotting Rats",color(b)).
printed("Rotting Rats",keyword("unearth")).
printed("Rotting Rats",ability(("Rotting Rats",1))).
ability(("Rotting Rats",1),triggered).
triggers(("Rotting Rats",1),enters(filter(self,anything))).
instruction(("Rotting Rats",1),1,game,might(cards)).

card("Rotting Regisaur").
legal("Rotting Regisaur").
printed_size("Rotting Regisaur",7,6).
mana_value("Rotting Regisaur",3).
cost_symbol("Rotting Regisaur",1,b).
identity("Rotting Regisaur",b).
printed("Rotting Regisaur",type(creature)).
printed("Rotting Regisaur",subtype(creature,"Zombie")).
printed("Rotting Regisaur",subtype(creature,"Dinosaur")).
printed("Rotting Regisaur",color(b)).
printed("Rotting Regisaur",ability(("Rotting Regisaur",1))).
ability(("Rotting Regisaur",1),triggered).
may_trigger(("Rotting Regisaur",1),turn_begins(you)).
instruction(("Rotting Regisaur",1),1,game,might(cards)).

card("Rotwidow Pack").
legal("Rotwidow Pack").
printed_size("Rotwidow Pack",2,4).
mana_value("Rotwidow Pack",4).
cost_symbol("Rotwidow Pack",1,b).
cost_symbol("Rotwidow Pack",2,g).
identity("Rotwidow Pack",b).
identity("Rotwidow Pack",g).
printed("Rotwidow Pack",type(creature)).
printed("Rotwidow Pack",subtype(creature,"Spider")).
printed("Rotwidow Pack",color(b)).
printed("Rotwidow Pack",color(g)).
printed("Rotwidow Pack",keyword("reach")).
printed("Rotwidow Pack",ability(("Rotwidow Pack",1))).
ability(("Rotwidow Pack",1),activated).
cost(("Rotwidow Pack",1),give(exile,1,filter(graveyard(you),type(creature)))).
instruction(("Rotwidow Pack",1),1,game,might(life)).
instruction(("Rotwidow Pack",1),1,game,might(newcomers)).

card("Rough").
legal("Rough").
mana_value("Rough",2).
cost_symbol("Rough",1,r).
identity("Rough",r).
printed("Rough",type(sorcery)).
printed("Rough",color(r)).
printed("Rough",ability(("Rough",1))).
ability(("Rough",1),spell).
instruction(("Rough",1),1,each(filter(battlefield(everyone),both(type(creature),non(keyword("flying"))))),damage(2)).
face_of("Rough","Rough // Tumble",1).

card("Rough Rhino Cavalry").
printed_size("Rough Rhino Cavalry",5,5).
mana_value("Rough Rhino Cavalry",5).
cost_symbol("Rough Rhino Cavalry",1,r).
identity("Rough Rhino Cavalry",r).
printed("Rough Rhino Cavalry",type(creature)).
printed("Rough Rhino Cavalry",subtype(creature,"Human")).
printed("Rough Rhino Cavalry",subtype(creature,"Mercenary")).
printed("Rough Rhino Cavalry",color(r)).
printed("Rough Rhino Cavalry",keyword("firebending")).
printed("Rough Rhino Cavalry",ability(("Rough Rhino Cavalry",1))).
ability(("Rough Rhino Cavalry",1),triggered).
adds(("Rough Rhino Cavalry",1),mana(r,2)).
printed("Rough Rhino Cavalry",ability(("Rough Rhino Cavalry",2))).
ability(("Rough Rhino Cavalry",2),activated).
lasting(("Rough Rhino Cavalry",2)).
continuous(("Rough Rhino Cavalry",2),1,filter(target,anything),always).
change(("Rough Rhino Cavalry",2),1,add(keyword("trample"))).
restriction(("Rough Rhino Cavalry",2),once).
instruction(("Rough Rhino Cavalry",2),1,self,put("+1/+1",2)).
instruction(("Rough Rhino Cavalry",2),2,self,grant("trample")).

card("Rough // Tumble").
legal("Rough // Tumble").
mana_value("Rough // Tumble",8).
cost_symbol("Rough // Tumble",1,r).
cost_symbol("Rough // Tumble",2,r).
identity("Rough // Tumble",r).
printed("Rough // Tumble",type(sorcery)).
printed("Rough // Tumble",color(r)).

card("Roughshod Duo").
legal("Roughshod Duo").
printed_size("Roughshod Duo",3,2).
mana_value("Roughshod Duo",3).
cost_symbol("Roughshod Duo",1,r).
identity("Roughshod Duo",r).
printed("Roughshod Duo",type(creature)).
printed("Roughshod Duo",subtype(creature,"Mouse")).
printed("Roughshod Duo",subtype(creature,"Raccoon")).
printed("Roughshod Duo",color(r)).
printed("Roughshod Duo",keyword("trample")).
printed("Roughshod Duo",ability(("Roughshod Duo",1))).
ability(("Roughshod Duo",1),triggered).
targeted(("Roughshod Duo",1)).
lasting(("Roughshod Duo",1)).
continuous(("Roughshod Duo",1),1,filter(target,anything),always).
change(("Roughshod Duo",1),1,boost(1,1)).
change(("Roughshod Duo",1),1,add(keyword("trample"))).
may_trigger(("Roughshod Duo",1),cast(everyone,filter(self,anything))).
target(("Roughshod Duo",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Roughshod Duo",1),1,slot(1),boost(1,1)).
instruction(("Roughshod Duo",1),1,slot(1),grant("trample")).

card("Roughshod Mentor").
legal("Roughshod Mentor").
printed_size("Roughshod Mentor",5,4).
mana_value("Roughshod Mentor",6).
cost_symbol("Roughshod Mentor",1,g).
identity("Roughshod Mentor",g).
printed("Roughshod Mentor",type(creature)).
printed("Roughshod Mentor",subtype(creature,"Giant")).
printed("Roughshod Mentor",subtype(creature,"Warrior")).
printed("Roughshod Mentor",color(g)).
printed("Roughshod Mentor",ability(("Roughshod Mentor",1))).
ability(("Roughshod Mentor",1),static).
continuous(("Roughshod Mentor",1),1,filter(battlefield(you),both(color(g),type(creature))),always).
change(("Roughshod Mentor",1),1,add(keyword("trample"))).

card("Rouse").
legal("Rouse").
mana_value("Rouse",2).
cost_symbol("Rouse",1,b).
identity("Rouse",b).
printed("Rouse",type(instant)).
printed("Rouse",color(b)).
printed("Rouse",ability(("Rouse",1))).
ability(("Rouse",1),spell).
targeted(("Rouse",1)).
lasting(("Rouse",1)).
continuous(("Rouse",1),1,filter(target,anything),always).
change(("Rouse",1),1,boost(2,0)).
target(("Rouse",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Rouse",1),1,slot(1),boost(2,0)).

card("Rouse the Mob").
legal("Rouse the Mob").
mana_value("Rouse the Mob",1).
cost_symbol("Rouse the Mob",1,r).
identity("Rouse the Mob",r).
printed("Rouse the Mob",type(instant)).
printed("Rouse the Mob",color(r)).
printed("Rouse the Mob",ability(("Rouse the Mob",1))).
ability(("Rouse the Mob",1),spell).
targeted(("Rouse the Mob",1)).
lasting(("Rouse the Mob",1)).
unmodelled(("Rouse the Mob",1),size,filter(target,anything)).
unmodelled(("Rouse the Mob",1),keyword("trample"),filter(target,anything)).
target(("Rouse the Mob",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Rouse the Mob",1),1,slot(1),boost(2,0)).
instruction(("Rouse the Mob",1),1,slot(1),grant("trample")).

card("Rousing of Souls").
legal("Rousing of Souls").
mana_value("Rousing of Souls",3).
cost_symbol("Rousing of Souls",1,w).
identity("Rousing of Souls",w).
printed("Rousing of Souls",type(sorcery)).
printed("Rousing of Souls",color(w)).
printed("Rousing of Souls",ability(("Rousing of Souls",1))).
ability(("Rousing of Souls",1),spell).
instruction(("Rousing of Souls",1),1,game,might(newcomers)).
instruction(("Rousing of Souls",1),1,game,might(cards)).

card("Rousing Read").
legal("Rousing Read").
mana_value("Rousing Read",3).
cost_symbol("Rousing Read",1,u).
identity("Rousing Read",u).
printed("Rousing Read",type(enchantment)).
printed("Rousing Read",subtype(enchantment,"Aura")).
printed("Rousing Read",color(u)).
printed("Rousing Read",keyword("enchant")).
printed("Rousing Read",ability(("Rousing Read",1))).
ability(("Rousing Read",1),static).
enchants(("Rousing Read",1)).
target(("Rousing Read",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Rousing Read",ability(("Rousing Read",2))).
ability(("Rousing Read",2),triggered).
triggers(("Rousing Read",2),enters(filter(self,anything))).
instruction(("Rousing Read",2),1,game,draw).
instruction(("Rousing Read",2),2,game,might(cards)).
printed("Rousing Read",ability(("Rousing Read",3))).
ability(("Rousing Read",3),static).
continuous(("Rousing Read",3),1,filter(attached,anything),always).
change(("Rousing Read",3),1,boost(1,1)).
change(("Rousing Read",3),1,add(keyword("flying"))).

card("Rousing Refrain").
legal("Rousing Refrain").
mana_value("Rousing Refrain",5).
cost_symbol("Rousing Refrain",1,r).
cost_symbol("Rousing Refrain",2,r).
identity("Rousing Refrain",r).
printed("Rousing Refrain",type(sorcery)).
printed("Rousing Refrain",color(r)).
printed("Rousing Refrain",keyword("suspend")).
printed("Rousing Refrain",ability(("Rousing Refrain",1))).
ability(("Rousing Refrain",1),spell).
targeted(("Rousing Refrain",1)).
unmodelled(("Rousing Refrain",1),mana,filter(self,anything)).
target(("Rousing Refrain",1),1,1,1,player(opponents)).
instruction(("Rousing Refrain",1),1,game,might(mana)).
instruction(("Rousing Refrain",1),1,self,might(brief(traits))).
instruction(("Rousing Refrain",1),1,self,might(counters)).
instruction(("Rousing Refrain",1),1,slot(1),might(counters)).
instruction(("Rousing Refrain",1),1,self,might(presence)).
instruction(("Rousing Refrain",1),1,slot(1),might(presence)).
instruction(("Rousing Refrain",1),1,game,might(cards)).

card("Rout").
legal("Rout").
mana_value("Rout",5).
cost_symbol("Rout",1,w).
cost_symbol("Rout",2,w).
identity("Rout",w).
printed("Rout",type(sorcery)).
printed("Rout",color(w)).
printed("Rout",ability(("Rout",1))).
ability(("Rout",1),spell).
instruction(("Rout",1),1,each(filter(battlefield(everyone),type(creature))),move(destroy)).

card("Routeway Moose").
printed_size("Routeway Moose",3,3).
mana_value("Routeway Moose",2).
cost_symbol("Routeway Moose",1,g).
identity("Routeway Moose",g).
printed("Routeway Moose",type(creature)).
printed("Routeway Moose",subtype(creature,"Elk")).
printed("Routeway Moose",subtype(creature,"Mount")).
printed("Routeway Moose",color(g)).
printed("Routeway Moose",keyword("saddle")).
printed("Routeway Moose",ability(("Routeway Moose",1))).
ability(("Routeway Moose",1),triggered).
printed("Routeway Moose",ability(("Routeway Moose",2))).
ability(("Routeway Moose",2),activated).
cost(("Routeway Moose",2),crew(2,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Routeway Moose",2),1,self,might(brief(traits))).
instruction(("Routeway Moose",2),1,self,might(brief(size))).
instruction(("Routeway Moose",2),1,self,might(presence)).
instruction(("Routeway Moose",2),1,self,might(counters)).

card("Rover Blades").
legal("Rover Blades").
printed_size("Rover Blades",2,2).
mana_value("Rover Blades",3).
printed("Rover Blades",type(artifact)).
printed("Rover Blades",subtype(artifact,"Equipment")).
printed("Rover Blades",subtype(artifact,"Vehicle")).
printed("Rover Blades",keyword("double strike")).
printed("Rover Blades",keyword("equip")).
printed("Rover Blades",keyword("crew")).
printed("Rover Blades",ability(("Rover Blades",1))).
ability(("Rover Blades",1),static).
continuous(("Rover Blades",1),1,filter(attached,anything),always).
change(("Rover Blades",1),1,add(keyword("double strike"))).
printed("Rover Blades",ability(("Rover Blades",2))).
ability(("Rover Blades",2),activated).
targeted(("Rover Blades",2)).
target(("Rover Blades",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Rover Blades",2),1,slot(1),attach).
printed("Rover Blades",ability(("Rover Blades",3))).
ability(("Rover Blades",3),activated).
lasting(("Rover Blades",3)).
on_source(("Rover Blades",3)).
continuous(("Rover Blades",3),1,filter(target,anything),always).
change(("Rover Blades",3),1,add(type(artifact))).
change(("Rover Blades",3),1,add(type(creature))).
cost(("Rover Blades",3),crew(2,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Rover Blades",3),1,self,begin(turn)).
instruction(("Rover Blades",3),1,self,otherwise(brief(traits))).
instruction(("Rover Blades",3),1,self,otherwise(brief(size))).
instruction(("Rover Blades",3),1,self,otherwise(presence)).
instruction(("Rover Blades",3),1,self,otherwise(counters)).

card("Roving Actuator").
legal("Roving Actuator").
printed_size("Roving Actuator",3,4).
mana_value("Roving Actuator",4).
cost_symbol("Roving Actuator",1,r).
identity("Roving Actuator",r).
printed("Roving Actuator",type(artifact)).
printed("Roving Actuator",type(creature)).
printed("Roving Actuator",subtype(creature,"Robot")).
printed("Roving Actuator",color(r)).
printed("Roving Actuator",ability(("Roving Actuator",1))).
ability(("Roving Actuator",1),triggered).
targeted(("Roving Actuator",1)).
triggers(("Roving Actuator",1),enters(filter(self,anything))).
triggers_if(("Roving Actuator",1),unknown).
target(("Roving Actuator",1),1,0,1,card(filter(graveyard(you),either(both(type(instant),non(at_least(mana_value,3))),both(type(sorcery),non(at_least(mana_value,3))))))).
instruction(("Roving Actuator",1),1,slot(1),move(exile)).
instruction(("Roving Actuator",1),2,future,might(anything)).

card("Roving Harper").
legal("Roving Harper").
printed_size("Roving Harper",2,2).
mana_value("Roving Harper",3).
cost_symbol("Roving Harper",1,w).
identity("Roving Harper",w).
printed("Roving Harper",type(creature)).
printed("Roving Harper",subtype(creature,"Elf")).
printed("Roving Harper",subtype(creature,"Scout")).
printed("Roving Harper",color(w)).
printed("Roving Harper",ability(("Roving Harper",1))).
ability(("Roving Harper",1),triggered).
triggers(("Roving Harper",1),enters(filter(self,anything))).
instruction(("Roving Harper",1),1,game,draw).

card("Roving Keep").
legal("Roving Keep").
printed_size("Roving Keep",5,7).
mana_value("Roving Keep",7).
printed("Roving Keep",type(artifact)).
printed("Roving Keep",type(creature)).
printed("Roving Keep",subtype(creature,"Wall")).
printed("Roving Keep",keyword("defender")).
printed("Roving Keep",ability(("Roving Keep",1))).
ability(("Roving Keep",1),activated).
lasting(("Roving Keep",1)).
on_source(("Roving Keep",1)).
continuous(("Roving Keep",1),1,filter(target,anything),always).
change(("Roving Keep",1),1,boost(2,0)).
change(("Roving Keep",1),1,add(keyword("trample"))).
instruction(("Roving Keep",1),1,self,boost(2,0)).
instruction(("Roving Keep",1),1,self,grant("trample")).
instruction(("Roving Keep",1),2,self,might(brief(traits))).

card("Rowan, Fearless Sparkmage").
legal("Rowan, Fearless Sparkmage").
mana_value("Rowan, Fearless Sparkmage",5).
cost_symbol("Rowan, Fearless Sparkmage",1,r).
cost_symbol("Rowan, Fearless Sparkmage",2,r).
identity("Rowan, Fearless Sparkmage",r).
printed("Rowan, Fearless Sparkmage",supertype(legendary)).
printed("Rowan, Fearless Sparkmage",type(planeswalker)).
printed("Rowan, Fearless Sparkmage",subtype(planeswalker,"Rowan")).
printed("Rowan, Fearless Sparkmage",color(r)).
printed("Rowan, Fearless Sparkmage",ability(("Rowan, Fearless Sparkmage",1))).
ability(("Rowan, Fearless Sparkmage",1),loyalty).
targeted(("Rowan, Fearless Sparkmage",1)).
lasting(("Rowan, Fearless Sparkmage",1)).
continuous(("Rowan, Fearless Sparkmage",1),1,filter(target,anything),always).
change(("Rowan, Fearless Sparkmage",1),1,boost(3,0)).
change(("Rowan, Fearless Sparkmage",1),1,add(keyword("first strike"))).
cost(("Rowan, Fearless Sparkmage",1),put("loyalty",1)).
target(("Rowan, Fearless Sparkmage",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Rowan, Fearless Sparkmage",1),1,slot(1),boost(3,0)).
instruction(("Rowan, Fearless Sparkmage",1),1,slot(1),grant("first strike")).
printed("Rowan, Fearless Sparkmage",ability(("Rowan, Fearless Sparkmage",2))).
ability(("Rowan, Fearless Sparkmage",2),loyalty).
targeted(("Rowan, Fearless Sparkmage",2)).
cost(("Rowan, Fearless Sparkmage",2),remove("loyalty",2)).
target(("Rowan, Fearless Sparkmage",2),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Rowan, Fearless Sparkmage",2),1,slot(1),damage(1)).
printed("Rowan, Fearless Sparkmage",ability(("Rowan, Fearless Sparkmage",3))).
ability(("Rowan, Fearless Sparkmage",3),loyalty).
lasting(("Rowan, Fearless Sparkmage",3)).
continuous(("Rowan, Fearless Sparkmage",3),1,filter(battlefield(everyone),type(creature)),always).
change(("Rowan, Fearless Sparkmage",3),1,take_control).
change(("Rowan, Fearless Sparkmage",3),1,add(keyword("haste"))).
cost(("Rowan, Fearless Sparkmage",3),remove("loyalty",9)).
instruction(("Rowan, Fearless Sparkmage",3),1,each(filter(battlefield(everyone),type(creature))),seize(turn)).
instruction(("Rowan, Fearless Sparkmage",3),2,all,might(tapped)).
instruction(("Rowan, Fearless Sparkmage",3),2,all,might(brief(traits))).
starts_with("Rowan, Fearless Sparkmage","loyalty",5).

card("Rowan Kenrith").
legal("Rowan Kenrith").
mana_value("Rowan Kenrith",6).
cost_symbol("Rowan Kenrith",1,r).
cost_symbol("Rowan Kenrith",2,r).
identity("Rowan Kenrith",r).
printed("Rowan Kenrith",supertype(legendary)).
printed("Rowan Kenrith",type(planeswalker)).
printed("Rowan Kenrith",subtype(planeswalker,"Rowan")).
printed("Rowan Kenrith",color(r)).
printed("Rowan Kenrith",keyword("partner")).
printed("Rowan Kenrith",ability(("Rowan Kenrith",1))).
ability(("Rowan Kenrith",1),loyalty).
targeted(("Rowan Kenrith",1)).
cost(("Rowan Kenrith",1),put("loyalty",2)).
target(("Rowan Kenrith",1),1,1,1,player(everyone)).
printed("Rowan Kenrith",ability(("Rowan Kenrith",2))).
ability(("Rowan Kenrith",2),loyalty).
targeted(("Rowan Kenrith",2)).
cost(("Rowan Kenrith",2),remove("loyalty",2)).
target(("Rowan Kenrith",2),1,1,1,unknown).
instruction(("Rowan Kenrith",2),1,all,might(damage)).
instruction(("Rowan Kenrith",2),1,game,might(life)).
printed("Rowan Kenrith",ability(("Rowan Kenrith",3))).
ability(("Rowan Kenrith",3),loyalty).
targeted(("Rowan Kenrith",3)).
cost(("Rowan Kenrith",3),remove("loyalty",8)).
target(("Rowan Kenrith",3),1,1,1,player(everyone)).
instruction(("Rowan Kenrith",3),1,future,might(anything)).
printed("Rowan Kenrith",ability(("Rowan Kenrith",4))).
ability(("Rowan Kenrith",4),static).
starts_with("Rowan Kenrith","loyalty",4).

card("Rowan Kenrith Emblem").
token_card("Rowan Kenrith Emblem").
printed("Rowan Kenrith Emblem",ability(("Rowan Kenrith Emblem",1))).
ability(("Rowan Kenrith Emblem",1),triggered).

card("Rowan, Scholar of Sparks").
legal("Rowan, Scholar of Sparks").
mana_value("Rowan, Scholar of Sparks",3).
cost_symbol("Rowan, Scholar of Sparks",1,r).
identity("Rowan, Scholar of Sparks",u).
identity("Rowan, Scholar of Sparks",r).
printed("Rowan, Scholar of Sparks",supertype(legendary)).
printed("Rowan, Scholar of Sparks",type(planeswalker)).
printed("Rowan, Scholar of Sparks",subtype(planeswalker,"Rowan")).
printed("Rowan, Scholar of Sparks",color(r)).
printed("Rowan, Scholar of Sparks",ability(("Rowan, Scholar of Sparks",1))).
ability(("Rowan, Scholar of Sparks",1),static).
printed("Rowan, Scholar of Sparks",ability(("Rowan, Scholar of Sparks",2))).
ability(("Rowan, Scholar of Sparks",2),loyalty).
cost(("Rowan, Scholar of Sparks",2),put("loyalty",1)).
instruction(("Rowan, Scholar of Sparks",2),1,self,might(damage)).
instruction(("Rowan, Scholar of Sparks",2),1,game,might(life)).
printed("Rowan, Scholar of Sparks",ability(("Rowan, Scholar of Sparks",3))).
ability(("Rowan, Scholar of Sparks",3),loyalty).
cost(("Rowan, Scholar of Sparks",3),remove("loyalty",4)).
instruction(("Rowan, Scholar of Sparks",3),1,future,might(anything)).
starts_with("Rowan, Scholar of Sparks","loyalty",2).
face_of("Rowan, Scholar of Sparks","Rowan, Scholar of Sparks // Will, Scholar of Frost",1).

card("Rowan, Scholar of Sparks Emblem").
token_card("Rowan, Scholar of Sparks Emblem").
printed("Rowan, Scholar of Sparks Emblem",ability(("Rowan, Scholar of Sparks Emblem",1))).
ability(("Rowan, Scholar of Sparks Emblem",1),triggered).

card("Rowan, Scion of War").
legal("Rowan, Scion of War").
printed_size("Rowan, Scion of War",4,2).
mana_value("Rowan, Scion of War",3).
cost_symbol("Rowan, Scion of War",1,b).
cost_symbol("Rowan, Scion of War",2,r).
identity("Rowan, Scion of War",b).
identity("Rowan, Scion of War",r).
printed("Rowan, Scion of War",supertype(legendary)).
printed("Rowan, Scion of War",type(creature)).
printed("Rowan, Scion of War",subtype(creature,"Human")).
printed("Rowan, Scion of War",subtype(creature,"Wizard")).
printed("Rowan, Scion of War",color(b)).
printed("Rowan, Scion of War",color(r)).
printed("Rowan, Scion of War",keyword("menace")).
printed("Rowan, Scion of War",ability(("Rowan, Scion of War",1))).
ability(("Rowan, Scion of War",1),activated).
tap_cost(("Rowan, Scion of War",1)).

card("Rowan Treefolk").
legal("Rowan Treefolk").
printed_size("Rowan Treefolk",3,4).
mana_value("Rowan Treefolk",4).
cost_symbol("Rowan Treefolk",1,g).
identity("Rowan Treefolk",g).
printed("Rowan Treefolk",type(creature)).
printed("Rowan Treefolk",subtype(creature,"Treefolk")).
printed("Rowan Treefolk",color(g)).

card("Rowan's Battleguard").
legal("Rowan's Battleguard").
printed_size("Rowan's Battleguard",3,3).
mana_value("Rowan's Battleguard",4).
cost_symbol("Rowan's Battleguard",1,r).
identity("Rowan's Battleguard",r).
printed("Rowan's Battleguard",type(creature)).
printed("Rowan's Battleguard",subtype(creature,"Human")).
printed("Rowan's Battleguard",subtype(creature,"Knight")).
printed("Rowan's Battleguard",color(r)).
printed("Rowan's Battleguard",keyword("first strike")).
printed("Rowan's Battleguard",ability(("Rowan's Battleguard",1))).
ability(("Rowan's Battleguard",1),static).
continuous(("Rowan's Battleguard",1),1,filter(self,anything),exists(filter(battlefield(you),both(subtype(planeswalker,"Rowan"),type(planeswalker))))).
change(("Rowan's Battleguard",1),1,boost(3,0)).

card("Rowan's Grim Search").
legal("Rowan's Grim Search").
mana_value("Rowan's Grim Search",3).
cost_symbol("Rowan's Grim Search",1,b).
identity("Rowan's Grim Search",b).
printed("Rowan's Grim Search",type(instant)).
printed("Rowan's Grim Search",color(b)).
printed("Rowan's Grim Search",keyword("bargain")).
printed("Rowan's Grim Search",ability(("Rowan's Grim Search",1))).
ability(("Rowan's Grim Search",1),spell).
instruction(("Rowan's Grim Search",1),1,game,might(cards)).
instruction(("Rowan's Grim Search",1),2,game,draw).
instruction(("Rowan's Grim Search",1),3,players(you),lose_life(2)).
guard(("Rowan's Grim Search",1),1,only_if(exists(filter(only(self,mark("bargained")),anything)))).

card("Rowan's Stalwarts").
legal("Rowan's Stalwarts").
printed_size("Rowan's Stalwarts",5,2).
mana_value("Rowan's Stalwarts",5).
cost_symbol("Rowan's Stalwarts",1,r).
identity("Rowan's Stalwarts",r).
printed("Rowan's Stalwarts",type(creature)).
printed("Rowan's Stalwarts",subtype(creature,"Human")).
printed("Rowan's Stalwarts",subtype(creature,"Knight")).
printed("Rowan's Stalwarts",color(r)).
printed("Rowan's Stalwarts",ability(("Rowan's Stalwarts",1))).
ability(("Rowan's Stalwarts",1),triggered).
triggers(("Rowan's Stalwarts",1),enters(filter(self,anything))).
instruction(("Rowan's Stalwarts",1),1,game,might(cards)).

card("Rowan's Talent").
legal("Rowan's Talent").
mana_value("Rowan's Talent",4).
cost_symbol("Rowan's Talent",1,r).
cost_symbol("Rowan's Talent",2,r).
identity("Rowan's Talent",r).
printed("Rowan's Talent",type(enchantment)).
printed("Rowan's Talent",subtype(enchantment,"Aura")).
printed("Rowan's Talent",color(r)).
printed("Rowan's Talent",keyword("enchant")).
printed("Rowan's Talent",ability(("Rowan's Talent",1))).
ability(("Rowan's Talent",1),static).
enchants(("Rowan's Talent",1)).
target(("Rowan's Talent",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
printed("Rowan's Talent",ability(("Rowan's Talent",2))).
ability(("Rowan's Talent",2),static).
ability(("Rowan's Talent",4),loyalty).
targeted(("Rowan's Talent",4)).
lasting(("Rowan's Talent",4)).
continuous(("Rowan's Talent",4),1,filter(target,anything),always).
change(("Rowan's Talent",4),1,boost(2,0)).
change(("Rowan's Talent",4),1,add(keyword("first strike"))).
change(("Rowan's Talent",4),1,add(keyword("trample"))).
cost(("Rowan's Talent",4),put("loyalty",1)).
target(("Rowan's Talent",4),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Rowan's Talent",4),1,slot(1),boost(2,0)).
instruction(("Rowan's Talent",4),1,slot(1),grant("first strike")).
instruction(("Rowan's Talent",4),1,slot(1),grant("trample")).
continuous(("Rowan's Talent",2),1,filter(attached,anything),always).
change(("Rowan's Talent",2),1,add(ability(("Rowan's Talent",4)))).
printed("Rowan's Talent",ability(("Rowan's Talent",3))).
ability(("Rowan's Talent",3),triggered).
may_trigger(("Rowan's Talent",3),activated).
instruction(("Rowan's Talent",3),1,future,might(anything)).

card("Rowdy Crew").
legal("Rowdy Crew").
printed_size("Rowdy Crew",3,3).
mana_value("Rowdy Crew",4).
cost_symbol("Rowdy Crew",1,r).
cost_symbol("Rowdy Crew",2,r).
identity("Rowdy Crew",r).
printed("Rowdy Crew",type(creature)).
printed("Rowdy Crew",subtype(creature,"Human")).
printed("Rowdy Crew",subtype(creature,"Pirate")).
printed("Rowdy Crew",color(r)).
printed("Rowdy Crew",keyword("trample")).
printed("Rowdy Crew",ability(("Rowdy Crew",1))).
ability(("Rowdy Crew",1),triggered).
triggers(("Rowdy Crew",1),enters(filter(self,anything))).
instruction(("Rowdy Crew",1),1,game,draw).
instruction(("Rowdy Crew",1),2,game,might(cards)).
instruction(("Rowdy Crew",1),2,self,might(counters)).

card("Rowdy Research").
legal("Rowdy Research").
mana_value("Rowdy Research",7).
cost_symbol("Rowdy Research",1,u).
identity("Rowdy Research",u).
printed("Rowdy Research",type(instant)).
printed("Rowdy Research",color(u)).
printed("Rowdy Research",ability(("Rowdy Research",1))).
ability(("Rowdy Research",1),spell).
instruction(("Rowdy Research",1),1,game,draw).

card("Rowdy Snowballers").
printed_size("Rowdy Snowballers",2,2).
mana_value("Rowdy Snowballers",3).
cost_symbol("Rowdy Snowballers",1,u).
identity("Rowdy Snowballers",u).
printed("Rowdy Snowballers",type(creature)).
printed("Rowdy Snowballers",subtype(creature,"Human")).
printed("Rowdy Snowballers",subtype(creature,"Peasant")).
printed("Rowdy Snowballers",subtype(creature,"Ally")).
printed("Rowdy Snowballers",color(u)).
printed("Rowdy Snowballers",ability(("Rowdy Snowballers",1))).
ability(("Rowdy Snowballers",1),triggered).
targeted(("Rowdy Snowballers",1)).
triggers(("Rowdy Snowballers",1),enters(filter(self,anything))).
target(("Rowdy Snowballers",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Rowdy Snowballers",1),1,slot(1),tap).
instruction(("Rowdy Snowballers",1),2,slot(1),put("stun",1)).

card("Rowen").
legal("Rowen").
mana_value("Rowen",4).
cost_symbol("Rowen",1,g).
cost_symbol("Rowen",2,g).
identity("Rowen",g).
printed("Rowen",type(enchantment)).
printed("Rowen",color(g)).
printed("Rowen",ability(("Rowen",1))).
ability(("Rowen",1),static).

card("Roxanne, Starfall Savant").
legal("Roxanne, Starfall Savant").
printed_size("Roxanne, Starfall Savant",4,3).
mana_value("Roxanne, Starfall Savant",5).
cost_symbol("Roxanne, Starfall Savant",1,r).
cost_symbol("Roxanne, Starfall Savant",2,g).
identity("Roxanne, Starfall Savant",r).
identity("Roxanne, Starfall Savant",g).
printed("Roxanne, Starfall Savant",supertype(legendary)).
printed("Roxanne, Starfall Savant",type(creature)).
printed("Roxanne, Starfall Savant",subtype(creature,"Cat")).
printed("Roxanne, Starfall Savant",subtype(creature,"Druid")).
printed("Roxanne, Starfall Savant",color(r)).
printed("Roxanne, Starfall Savant",color(g)).
printed("Roxanne, Starfall Savant",ability(("Roxanne, Starfall Savant",1))).
ability(("Roxanne, Starfall Savant",1),triggered).
triggers(("Roxanne, Starfall Savant",1),enters(filter(self,anything))).
instruction(("Roxanne, Starfall Savant",1),1,future,might(anything)).
printed("Roxanne, Starfall Savant",ability(("Roxanne, Starfall Savant",2))).
ability(("Roxanne, Starfall Savant",2),triggered).
adds(("Roxanne, Starfall Savant",2),mana(produced,1)).
tap_trigger(("Roxanne, Starfall Savant",2),filter(only(battlefield(you),token),type(artifact)),always,tapped).
may_trigger(("Roxanne, Starfall Savant",2),mana).
instruction(("Roxanne, Starfall Savant",2),1,game,might(mana)).
unread_trigger(("Roxanne, Starfall Savant",2),filter(battlefield(everyone),anything),mana).

card("Roxi, Publicist to the Stars").
legal("Roxi, Publicist to the Stars").
printed_size("Roxi, Publicist to the Stars",0,4).
mana_value("Roxi, Publicist to the Stars",4).
cost_symbol("Roxi, Publicist to the Stars",1,u).
cost_symbol("Roxi, Publicist to the Stars",2,r).
identity("Roxi, Publicist to the Stars",u).
identity("Roxi, Publicist to the Stars",r).
printed("Roxi, Publicist to the Stars",supertype(legendary)).
printed("Roxi, Publicist to the Stars",type(creature)).
printed("Roxi, Publicist to the Stars",subtype(creature,"Human")).
printed("Roxi, Publicist to the Stars",subtype(creature,"Employee")).
printed("Roxi, Publicist to the Stars",color(u)).
printed("Roxi, Publicist to the Stars",color(r)).
printed("Roxi, Publicist to the Stars",keyword("flying")).
printed("Roxi, Publicist to the Stars",ability(("Roxi, Publicist to the Stars",1))).
ability(("Roxi, Publicist to the Stars",1),static).
unmodelled(("Roxi, Publicist to the Stars",1),size,filter(self,anything)).
printed("Roxi, Publicist to the Stars",ability(("Roxi, Publicist to the Stars",2))).
ability(("Roxi, Publicist to the Stars",2),triggered).
triggers(("Roxi, Publicist to the Stars",2),enters(filter(self,anything))).
instruction(("Roxi, Publicist to the Stars",2),1,future,might(anything)).

card("Roxxon Brutes").
printed_size("Roxxon Brutes",4,4).
mana_value("Roxxon Brutes",5).
cost_symbol("Roxxon Brutes",1,b).
identity("Roxxon Brutes",b).
printed("Roxxon Brutes",type(creature)).
printed("Roxxon Brutes",subtype(creature,"Human")).
printed("Roxxon Brutes",subtype(creature,"Berserker")).
printed("Roxxon Brutes",subtype(creature,"Villain")).
printed("Roxxon Brutes",color(b)).
printed("Roxxon Brutes",keyword("menace")).
printed("Roxxon Brutes",keyword("basic landcycling")).
printed("Roxxon Brutes",ability(("Roxxon Brutes",1))).
ability(("Roxxon Brutes",1),triggered).
targeted(("Roxxon Brutes",1)).
may_trigger(("Roxxon Brutes",1),drawing).
target(("Roxxon Brutes",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Roxxon Brutes",1),1,slot(1),put("+1/+1",1)).
printed("Roxxon Brutes",ability(("Roxxon Brutes",2))).
ability(("Roxxon Brutes",2),activated).
cost(("Roxxon Brutes",2),give(discard,1,filter(self,anything))).
restriction(("Roxxon Brutes",2),elsewhere).

card("Royal").
token_card("Royal").
printed("Royal",type(enchantment)).
printed("Royal",subtype(enchantment,"Aura")).
printed("Royal",subtype(enchantment,"Role")).
printed("Royal",keyword("enchant")).
printed("Royal",ability(("Royal",1))).
ability(("Royal",1),static).
enchants(("Royal",1)).
target(("Royal",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Royal",ability(("Royal",2))).
ability(("Royal",2),static).
continuous(("Royal",2),1,filter(attached,anything),always).
change(("Royal",2),1,boost(1,1)).
change(("Royal",2),1,add(keyword("ward"))).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Royal Assassin").
legal("Royal Assassin").
printed_size("Royal Assassin",1,1).
mana_value("Royal Assassin",3).
cost_symbol("Royal Assassin",1,b).
cost_symbol("Royal Assassin",2,b).
identity("Royal Assassin",b).
printed("Royal Assassin",type(creature)).
printed("Royal Assassin",subtype(creature,"Human")).
printed("Royal Assassin",subtype(creature,"Assassin")).
printed("Royal Assassin",color(b)).
printed("Royal Assassin",ability(("Royal Assassin",1))).
ability(("Royal Assassin",1),activated).
tap_cost(("Royal Assassin",1)).
targeted(("Royal Assassin",1)).
target(("Royal Assassin",1),1,1,1,permanent(filter(only(battlefield(everyone),tapped),type(creature)))).
instruction(("Royal Assassin",1),1,slot(1),move(destroy)).

card("Royal Assassin Avatar").
printed("Royal Assassin Avatar",type(vanguard)).
printed("Royal Assassin Avatar",ability(("Royal Assassin Avatar",1))).
ability(("Royal Assassin Avatar",1),triggered).
may_trigger(("Royal Assassin Avatar",1),turn_begins(you)).
instruction(("Royal Assassin Avatar",1),1,game,draw).
instruction(("Royal Assassin Avatar",1),2,players(you),lose_life(1)).

card("Royal Booster").
printed("Royal Booster",type(phenomenon)).
printed("Royal Booster",ability(("Royal Booster",1))).
ability(("Royal Booster",1),triggered).

card("Royal Decree").
legal("Royal Decree").
mana_value("Royal Decree",4).
cost_symbol("Royal Decree",1,w).
cost_symbol("Royal Decree",2,w).
identity("Royal Decree",w).
printed("Royal Decree",type(enchantment)).
printed("Royal Decree",color(w)).
printed("Royal Decree",keyword("cumulative upkeep")).
printed("Royal Decree",ability(("Royal Decree",1))).
ability(("Royal Decree",1),triggered).
triggers(("Royal Decree",1),taps(filter(battlefield(everyone),either(either(either(subtype(land,"Swamp"),subtype(land,"Mountain")),color(b)),color(r))))).
instruction(("Royal Decree",1),1,subject,might(damage)).
instruction(("Royal Decree",1),1,game,might(life)).
other_trigger(("Royal Decree",1),filter(battlefield(everyone),either(either(either(subtype(land,"Swamp"),subtype(land,"Mountain")),color(b)),color(r))),always,becomes_tapped).
trigger_effect(("Royal Decree",1),1,other).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

card("Royal Falcon").
legal("Royal Falcon").
printed_size("Royal Falcon",1,1).
mana_value("Royal Falcon",2).
cost_symbol("Royal Falcon",1,w).
identity("Royal Falcon",w).
printed("Royal Falcon",type(creature)).
printed("Royal Falcon",subtype(creature,"Bird")).
printed("Royal Falcon",color(w)).
printed("Royal Falcon",keyword("flying")).

card("Royal Herbalist").
legal("Royal Herbalist").
printed_size("Royal Herbalist",1,1).
mana_value("Royal Herbalist",1).
cost_symbol("Royal Herbalist",1,w).
identity("Royal Herbalist",w).
printed("Royal Herbalist",type(creature)).
printed("Royal Herbalist",subtype(creature,"Human")).
printed("Royal Herbalist",subtype(creature,"Cleric")).
printed("Royal Herbalist",color(w)).
printed("Royal Herbalist",ability(("Royal Herbalist",1))).
ability(("Royal Herbalist",1),activated).
cost(("Royal Herbalist",1),mill).
instruction(("Royal Herbalist",1),1,players(you),gain_life(1)).

card("Royal Talon Fighter Jet").
printed_size("Royal Talon Fighter Jet",1,1).
mana_value("Royal Talon Fighter Jet",2).
cost_symbol("Royal Talon Fighter Jet",1,w).
cost_symbol("Royal Talon Fighter Jet",2,w).
identity("Royal Talon Fighter Jet",w).
printed("Royal Talon Fighter Jet",type(artifact)).
printed("Royal Talon Fighter Jet",subtype(artifact,"Vehicle")).
printed("Royal Talon Fighter Jet",color(w)).
printed("Royal Talon Fighter Jet",keyword("flying")).
printed("Royal Talon Fighter Jet",keyword("crew")).
printed("Royal Talon Fighter Jet",ability(("Royal Talon Fighter Jet",1))).
ability(("Royal Talon Fighter Jet",1),static).
on_entering(("Royal Talon Fighter Jet",1)).
instruction(("Royal Talon Fighter Jet",1),1,self,put("+1/+1",x)).
printed("Royal Talon Fighter Jet",ability(("Royal Talon Fighter Jet",2))).
ability(("Royal Talon Fighter Jet",2),triggered).
triggers(("Royal Talon Fighter Jet",2),enters(filter(self,anything))).
instruction(("Royal Talon Fighter Jet",2),1,game,might(newcomers)).
printed("Royal Talon Fighter Jet",ability(("Royal Talon Fighter Jet",3))).
ability(("Royal Talon Fighter Jet",3),activated).
lasting(("Royal Talon Fighter Jet",3)).
on_source(("Royal Talon Fighter Jet",3)).
continuous(("Royal Talon Fighter Jet",3),1,filter(target,anything),always).
change(("Royal Talon Fighter Jet",3),1,add(type(artifact))).
change(("Royal Talon Fighter Jet",3),1,add(type(creature))).
cost(("Royal Talon Fighter Jet",3),crew(2,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Royal Talon Fighter Jet",3),1,self,begin(turn)).
instruction(("Royal Talon Fighter Jet",3),1,self,otherwise(brief(traits))).
instruction(("Royal Talon Fighter Jet",3),1,self,otherwise(brief(size))).
instruction(("Royal Talon Fighter Jet",3),1,self,otherwise(presence)).
instruction(("Royal Talon Fighter Jet",3),1,self,otherwise(counters)).
x_symbols("Royal Talon Fighter Jet",1).

card("Royal Treatment").
legal("Royal Treatment").
mana_value("Royal Treatment",1).
cost_symbol("Royal Treatment",1,g).
identity("Royal Treatment",g).
printed("Royal Treatment",type(instant)).
printed("Royal Treatment",color(g)).
printed("Royal Treatment",ability(("Royal Treatment",1))).
ability(("Royal Treatment",1),spell).
targeted(("Royal Treatment",1)).
lasting(("Royal Treatment",1)).
continuous(("Royal Treatment",1),1,filter(target,anything),always).
change(("Royal Treatment",1),1,add(keyword("hexproof"))).
target(("Royal Treatment",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Royal Treatment",1),1,slot(1),grant("hexproof")).
instruction(("Royal Treatment",1),2,future,might(anything)).

card("Royal Trooper").
legal("Royal Trooper").
printed_size("Royal Trooper",2,2).
mana_value("Royal Trooper",3).
cost_symbol("Royal Trooper",1,w).
identity("Royal Trooper",w).
printed("Royal Trooper",type(creature)).
printed("Royal Trooper",subtype(creature,"Human")).
printed("Royal Trooper",subtype(creature,"Soldier")).
printed("Royal Trooper",color(w)).
printed("Royal Trooper",ability(("Royal Trooper",1))).
ability(("Royal Trooper",1),triggered).
lasting(("Royal Trooper",1)).
on_source(("Royal Trooper",1)).
continuous(("Royal Trooper",1),1,filter(target,anything),always).
change(("Royal Trooper",1),1,boost(2,2)).

card("Royal Warden").
legal("Royal Warden").
printed_size("Royal Warden",3,2).
mana_value("Royal Warden",5).
cost_symbol("Royal Warden",1,b).
cost_symbol("Royal Warden",2,b).
identity("Royal Warden",b).
printed("Royal Warden",type(artifact)).
printed("Royal Warden",type(creature)).
printed("Royal Warden",subtype(creature,"Necron")).
printed("Royal Warden",color(b)).
printed("Royal Warden",keyword("unearth")).
printed("Royal Warden",ability(("Royal Warden",1))).
ability(("Royal Warden",1),triggered).
triggers(("Royal Warden",1),enters(filter(self,anything))).
instruction(("Royal Warden",1),1,game,might(newcomers)).

