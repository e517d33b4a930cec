% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Eager Beaver").
printed_size("Eager Beaver",3,2).
mana_value("Eager Beaver",3).
cost_symbol("Eager Beaver",1,g).
identity("Eager Beaver",g).
printed("Eager Beaver",type(creature)).
printed("Eager Beaver",subtype(creature,"Beaver")).
printed("Eager Beaver",color(g)).
printed("Eager Beaver",ability(("Eager Beaver",1))).
ability(("Eager Beaver",1),triggered).
targeted(("Eager Beaver",1)).
triggers(("Eager Beaver",1),enters(filter(self,anything))).
target(("Eager Beaver",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Eager Beaver",1),1,slot(1),might(tapped)).

card("Eager Cadet").
legal("Eager Cadet").
printed_size("Eager Cadet",1,1).
mana_value("Eager Cadet",1).
cost_symbol("Eager Cadet",1,w).
identity("Eager Cadet",w).
printed("Eager Cadet",type(creature)).
printed("Eager Cadet",subtype(creature,"Human")).
printed("Eager Cadet",subtype(creature,"Soldier")).
printed("Eager Cadet",color(w)).

card("Eager Construct").
legal("Eager Construct").
printed_size("Eager Construct",2,2).
mana_value("Eager Construct",2).
printed("Eager Construct",type(artifact)).
printed("Eager Construct",type(creature)).
printed("Eager Construct",subtype(creature,"Construct")).
printed("Eager Construct",ability(("Eager Construct",1))).
ability(("Eager Construct",1),triggered).
triggers(("Eager Construct",1),enters(filter(self,anything))).

card("Eager First-Year").
legal("Eager First-Year").
printed_size("Eager First-Year",2,2).
mana_value("Eager First-Year",2).
cost_symbol("Eager First-Year",1,w).
identity("Eager First-Year",w).
printed("Eager First-Year",type(creature)).
printed("Eager First-Year",subtype(creature,"Human")).
printed("Eager First-Year",subtype(creature,"Wizard")).
printed("Eager First-Year",color(w)).
printed("Eager First-Year",ability(("Eager First-Year",1))).
ability(("Eager First-Year",1),triggered).
lasting(("Eager First-Year",1)).
on_source(("Eager First-Year",1)).
continuous(("Eager First-Year",1),1,filter(target,anything),always).
change(("Eager First-Year",1),1,boost(1,0)).
triggers(("Eager First-Year",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
triggers(("Eager First-Year",1),copied(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Eager First-Year",1),1,self,boost(1,0)).

card("Eager Flameguide").
printed_size("Eager Flameguide",3,3).
mana_value("Eager Flameguide",3).
cost_symbol("Eager Flameguide",1,r).
identity("Eager Flameguide",r).
printed("Eager Flameguide",type(enchantment)).
printed("Eager Flameguide",type(creature)).
printed("Eager Flameguide",subtype(creature,"Raccoon")).
printed("Eager Flameguide",subtype(creature,"Glimmer")).
printed("Eager Flameguide",color(r)).
printed("Eager Flameguide",ability(("Eager Flameguide",1))).
ability(("Eager Flameguide",1),triggered).
adds(("Eager Flameguide",1),mana(c,3)).
spending(("Eager Flameguide",1),only_to(cast(type(creature)))).
triggers(("Eager Flameguide",1),enters(filter(self,anything))).
instruction(("Eager Flameguide",1),1,game,might(mana)).
printed("Eager Flameguide",ability(("Eager Flameguide",2))).
ability(("Eager Flameguide",2),triggered).
triggers(("Eager Flameguide",2),dies(filter(self,anything))).
instruction(("Eager Flameguide",2),1,future,might(anything)).

card("Eager Glyphmage").
printed_size("Eager Glyphmage",3,3).
mana_value("Eager Glyphmage",4).
cost_symbol("Eager Glyphmage",1,w).
identity("Eager Glyphmage",w).
printed("Eager Glyphmage",type(creature)).
printed("Eager Glyphmage",subtype(creature,"Cat")).
printed("Eager Glyphmage",subtype(creature,"Cleric")).
printed("Eager Glyphmage",color(w)).
printed("Eager Glyphmage",ability(("Eager Glyphmage",1))).
ability(("Eager Glyphmage",1),triggered).
triggers(("Eager Glyphmage",1),enters(filter(self,anything))).
instruction(("Eager Glyphmage",1),1,game,might(newcomers)).

card("Eager Trufflesnout").
legal("Eager Trufflesnout").
printed_size("Eager Trufflesnout",4,2).
mana_value("Eager Trufflesnout",3).
cost_symbol("Eager Trufflesnout",1,g).
identity("Eager Trufflesnout",g).
printed("Eager Trufflesnout",type(creature)).
printed("Eager Trufflesnout",subtype(creature,"Boar")).
printed("Eager Trufflesnout",color(g)).
printed("Eager Trufflesnout",keyword("trample")).
printed("Eager Trufflesnout",ability(("Eager Trufflesnout",1))).
ability(("Eager Trufflesnout",1),triggered).

card("Eagle of Deliverance").
legal("Eagle of Deliverance").
printed_size("Eagle of Deliverance",5,5).
mana_value("Eagle of Deliverance",6).
cost_symbol("Eagle of Deliverance",1,w).
cost_symbol("Eagle of Deliverance",2,w).
identity("Eagle of Deliverance",w).
printed("Eagle of Deliverance",type(creature)).
printed("Eagle of Deliverance",subtype(creature,"Bird")).
printed("Eagle of Deliverance",subtype(creature,"Soldier")).
printed("Eagle of Deliverance",color(w)).
printed("Eagle of Deliverance",keyword("flying")).
printed("Eagle of Deliverance",ability(("Eagle of Deliverance",1))).
ability(("Eagle of Deliverance",1),triggered).
targeted(("Eagle of Deliverance",1)).
triggers(("Eagle of Deliverance",1),enters(filter(self,anything))).
target(("Eagle of Deliverance",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Eagle of Deliverance",1),1,not_source).
instruction(("Eagle of Deliverance",1),1,slot(1),put("indestructible",1)).
instruction(("Eagle of Deliverance",1),2,game,might(cards)).

card("Eagle of the Watch").
legal("Eagle of the Watch").
printed_size("Eagle of the Watch",2,1).
mana_value("Eagle of the Watch",3).
cost_symbol("Eagle of the Watch",1,w).
identity("Eagle of the Watch",w).
printed("Eagle of the Watch",type(creature)).
printed("Eagle of the Watch",subtype(creature,"Bird")).
printed("Eagle of the Watch",color(w)).
printed("Eagle of the Watch",keyword("flying")).
printed("Eagle of the Watch",keyword("vigilance")).

card("Eagle Vision").
legal("Eagle Vision").
mana_value("Eagle Vision",5).
cost_symbol("Eagle Vision",1,u).
identity("Eagle Vision",u).
printed("Eagle Vision",type(sorcery)).
printed("Eagle Vision",color(u)).
printed("Eagle Vision",keyword("freerunning")).
printed("Eagle Vision",ability(("Eagle Vision",1))).
ability(("Eagle Vision",1),spell).
instruction(("Eagle Vision",1),1,game,draw).

card("Eagles of the North").
legal("Eagles of the North").
printed_size("Eagles of the North",3,3).
mana_value("Eagles of the North",6).
cost_symbol("Eagles of the North",1,w).
identity("Eagles of the North",w).
printed("Eagles of the North",type(creature)).
printed("Eagles of the North",subtype(creature,"Bird")).
printed("Eagles of the North",subtype(creature,"Soldier")).
printed("Eagles of the North",color(w)).
printed("Eagles of the North",keyword("flying")).
printed("Eagles of the North",keyword("plainscycling")).
printed("Eagles of the North",ability(("Eagles of the North",1))).
ability(("Eagles of the North",1),triggered).
lasting(("Eagles of the North",1)).
continuous(("Eagles of the North",1),1,filter(battlefield(you),type(creature)),always).
change(("Eagles of the North",1),1,boost(1,0)).
change(("Eagles of the North",1),1,add(keyword("first strike"))).
triggers(("Eagles of the North",1),enters(filter(self,anything))).
instruction(("Eagles of the North",1),1,each(filter(battlefield(you),type(creature))),boost(1,0)).
instruction(("Eagles of the North",1),1,each(filter(battlefield(you),type(creature))),grant("first strike")).
printed("Eagles of the North",ability(("Eagles of the North",2))).
ability(("Eagles of the North",2),activated).
cost(("Eagles of the North",2),give(discard,1,filter(self,anything))).
restriction(("Eagles of the North",2),elsewhere).

card("Earl of Squirrel").
printed_size("Earl of Squirrel",4,4).
mana_value("Earl of Squirrel",6).
cost_symbol("Earl of Squirrel",1,g).
cost_symbol("Earl of Squirrel",2,g).
identity("Earl of Squirrel",g).
printed("Earl of Squirrel",type(creature)).
printed("Earl of Squirrel",subtype(creature,"Squirrel")).
printed("Earl of Squirrel",subtype(creature,"Noble")).
printed("Earl of Squirrel",subtype(creature,"Advisor")).
printed("Earl of Squirrel",color(g)).
printed("Earl of Squirrel",ability(("Earl of Squirrel",1))).
ability(("Earl of Squirrel",1),static).
printed("Earl of Squirrel",ability(("Earl of Squirrel",2))).
ability(("Earl of Squirrel",2),static).
continuous(("Earl of Squirrel",2),1,filter(only(battlefield(you),token),type(creature)),always).
change(("Earl of Squirrel",2),1,add(subtype(creature,"Squirrel"))).
printed("Earl of Squirrel",ability(("Earl of Squirrel",3))).
ability(("Earl of Squirrel",3),static).
continuous(("Earl of Squirrel",3),1,filter(except(battlefield(you),self),subtype(creature,"Squirrel")),always).
change(("Earl of Squirrel",3),1,boost(1,1)).

card("Early Frost").
legal("Early Frost").
mana_value("Early Frost",2).
cost_symbol("Early Frost",1,u).
identity("Early Frost",u).
printed("Early Frost",type(instant)).
printed("Early Frost",color(u)).
printed("Early Frost",ability(("Early Frost",1))).
ability(("Early Frost",1),spell).
targeted(("Early Frost",1)).
target(("Early Frost",1),1,0,3,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Early Frost",1),1,slot(1),tap).

card("Early Harvest").
legal("Early Harvest").
mana_value("Early Harvest",3).
cost_symbol("Early Harvest",1,g).
cost_symbol("Early Harvest",2,g).
identity("Early Harvest",g).
printed("Early Harvest",type(instant)).
printed("Early Harvest",color(g)).
printed("Early Harvest",ability(("Early Harvest",1))).
ability(("Early Harvest",1),spell).
targeted(("Early Harvest",1)).
target(("Early Harvest",1),1,1,1,player(everyone)).
instruction(("Early Harvest",1),1,all,might(tapped)).

card("Early Winter").
legal("Early Winter").
mana_value("Early Winter",5).
cost_symbol("Early Winter",1,b).
identity("Early Winter",b).
printed("Early Winter",type(instant)).
printed("Early Winter",color(b)).
printed("Early Winter",ability(("Early Winter",1))).
ability(("Early Winter",1),spell).
targeted(("Early Winter",1)).
mode_target(("Early Winter",1),1,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Early Winter",1),2,player(opponents)).
target(("Early Winter",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Early Winter",1),1,1,1,player(opponents)).
target_limit(("Early Winter",1),1,modal).
instruction(("Early Winter",1),1,slot(1),might(presence)).
instruction(("Early Winter",1),1,game,might(cards)).
instruction(("Early Winter",1),1,all,might(presence)).

card("Earnest Fellowship").
legal("Earnest Fellowship").
mana_value("Earnest Fellowship",2).
cost_symbol("Earnest Fellowship",1,w).
identity("Earnest Fellowship",w).
printed("Earnest Fellowship",type(enchantment)).
printed("Earnest Fellowship",color(w)).
printed("Earnest Fellowship",ability(("Earnest Fellowship",1))).
ability(("Earnest Fellowship",1),static).
continuous(("Earnest Fellowship",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Earnest Fellowship",1),1,add(keyword("protection from its colors"))).
shield(keyword("protection from its colors"),protection,unknown).

card("Earsplitting Rats").
legal("Earsplitting Rats").
printed_size("Earsplitting Rats",2,1).
mana_value("Earsplitting Rats",4).
cost_symbol("Earsplitting Rats",1,b).
identity("Earsplitting Rats",b).
printed("Earsplitting Rats",type(creature)).
printed("Earsplitting Rats",subtype(creature,"Rat")).
printed("Earsplitting Rats",color(b)).
printed("Earsplitting Rats",ability(("Earsplitting Rats",1))).
ability(("Earsplitting Rats",1),triggered).
triggers(("Earsplitting Rats",1),enters(filter(self,anything))).
instruction(("Earsplitting Rats",1),1,game,might(cards)).
printed("Earsplitting Rats",ability(("Earsplitting Rats",2))).
ability(("Earsplitting Rats",2),activated).
cost(("Earsplitting Rats",2),give(discard,1,filter(hand(you),anything))).
instruction(("Earsplitting Rats",2),1,self,might(shield)).

card("Earth").
legal("Earth").
mana_value("Earth",2).
cost_symbol("Earth",1,r).
cost_symbol("Earth",2,r).
identity("Earth",r).
identity("Earth",g).
printed("Earth",type(sorcery)).
printed("Earth",color(r)).
printed("Earth",keyword("aftermath")).
printed("Earth",ability(("Earth",1))).
ability(("Earth",1),spell).
instruction(("Earth",1),1,each(filter(battlefield(everyone),both(type(creature),non(keyword("flying"))))),damage(x)).
x_symbols("Earth",1).
face_of("Earth","Heaven // Earth",2).

card("Earth-Cult Elemental").
legal("Earth-Cult Elemental").
printed_size("Earth-Cult Elemental",6,6).
mana_value("Earth-Cult Elemental",6).
cost_symbol("Earth-Cult Elemental",1,r).
cost_symbol("Earth-Cult Elemental",2,r).
identity("Earth-Cult Elemental",r).
printed("Earth-Cult Elemental",type(creature)).
printed("Earth-Cult Elemental",subtype(creature,"Elemental")).
printed("Earth-Cult Elemental",color(r)).
printed("Earth-Cult Elemental",ability(("Earth-Cult Elemental",1))).
ability(("Earth-Cult Elemental",1),triggered).
triggers(("Earth-Cult Elemental",1),enters(filter(self,anything))).
instruction(("Earth-Cult Elemental",1),1,all,might(presence)).
instruction(("Earth-Cult Elemental",1),1,game,might(cards)).

card("Earth Elemental").
legal("Earth Elemental").
printed_size("Earth Elemental",4,5).
mana_value("Earth Elemental",5).
cost_symbol("Earth Elemental",1,r).
cost_symbol("Earth Elemental",2,r).
identity("Earth Elemental",r).
printed("Earth Elemental",type(creature)).
printed("Earth Elemental",subtype(creature,"Elemental")).
printed("Earth Elemental",color(r)).

card("Earth Kingdom General").
printed_size("Earth Kingdom General",2,2).
mana_value("Earth Kingdom General",4).
cost_symbol("Earth Kingdom General",1,g).
identity("Earth Kingdom General",g).
printed("Earth Kingdom General",type(creature)).
printed("Earth Kingdom General",subtype(creature,"Human")).
printed("Earth Kingdom General",subtype(creature,"Soldier")).
printed("Earth Kingdom General",subtype(creature,"Ally")).
printed("Earth Kingdom General",color(g)).
printed("Earth Kingdom General",ability(("Earth Kingdom General",1))).
ability(("Earth Kingdom General",1),triggered).
lasting(("Earth Kingdom General",1)).
continuous(("Earth Kingdom General",1),1,filter(target,anything),always).
change(("Earth Kingdom General",1),1,add(type(creature))).
change(("Earth Kingdom General",1),1,set_size(0,0)).
change(("Earth Kingdom General",1),1,add(keyword("haste"))).
triggers(("Earth Kingdom General",1),enters(filter(self,anything))).
instruction(("Earth Kingdom General",1),1,self,might(traits)).
instruction(("Earth Kingdom General",1),1,self,might(size)).
instruction(("Earth Kingdom General",1),1,self,might(presence)).
instruction(("Earth Kingdom General",1),1,self,might(counters)).
printed("Earth Kingdom General",ability(("Earth Kingdom General",2))).
ability(("Earth Kingdom General",2),triggered).
may_trigger(("Earth Kingdom General",2),gets_counters(filter(battlefield(everyone),type(creature)))).
instruction(("Earth Kingdom General",2),1,future,might(anything)).

card("Earth Kingdom Jailer").
printed_size("Earth Kingdom Jailer",3,3).
mana_value("Earth Kingdom Jailer",3).
cost_symbol("Earth Kingdom Jailer",1,w).
identity("Earth Kingdom Jailer",w).
printed("Earth Kingdom Jailer",type(creature)).
printed("Earth Kingdom Jailer",subtype(creature,"Human")).
printed("Earth Kingdom Jailer",subtype(creature,"Soldier")).
printed("Earth Kingdom Jailer",subtype(creature,"Ally")).
printed("Earth Kingdom Jailer",color(w)).
printed("Earth Kingdom Jailer",ability(("Earth Kingdom Jailer",1))).
ability(("Earth Kingdom Jailer",1),triggered).
targeted(("Earth Kingdom Jailer",1)).
triggers(("Earth Kingdom Jailer",1),enters(filter(self,anything))).
target(("Earth Kingdom Jailer",1),1,0,1,permanent(filter(battlefield(opponents),either(either(both(type(artifact),at_least(mana_value,3)),both(type(creature),at_least(mana_value,3))),both(type(enchantment),at_least(mana_value,3)))))).
instruction(("Earth Kingdom Jailer",1),1,slot(1),might(presence)).
instruction(("Earth Kingdom Jailer",1),1,game,might(cards)).
returns_exiled("Earth Kingdom Jailer").

card("Earth Kingdom Protectors").
printed_size("Earth Kingdom Protectors",1,1).
mana_value("Earth Kingdom Protectors",1).
cost_symbol("Earth Kingdom Protectors",1,w).
identity("Earth Kingdom Protectors",w).
printed("Earth Kingdom Protectors",type(creature)).
printed("Earth Kingdom Protectors",subtype(creature,"Human")).
printed("Earth Kingdom Protectors",subtype(creature,"Soldier")).
printed("Earth Kingdom Protectors",subtype(creature,"Ally")).
printed("Earth Kingdom Protectors",color(w)).
printed("Earth Kingdom Protectors",keyword("vigilance")).
printed("Earth Kingdom Protectors",ability(("Earth Kingdom Protectors",1))).
ability(("Earth Kingdom Protectors",1),activated).
targeted(("Earth Kingdom Protectors",1)).
lasting(("Earth Kingdom Protectors",1)).
continuous(("Earth Kingdom Protectors",1),1,filter(target,anything),always).
change(("Earth Kingdom Protectors",1),1,add(keyword("indestructible"))).
cost(("Earth Kingdom Protectors",1),give(sacrifice,1,filter(self,anything))).
target(("Earth Kingdom Protectors",1),1,1,1,permanent(filter(battlefield(you),subtype(creature,"Ally")))).
target_limit(("Earth Kingdom Protectors",1),1,not_source).
instruction(("Earth Kingdom Protectors",1),1,slot(1),grant("indestructible")).

card("Earth Kingdom Soldier").
printed_size("Earth Kingdom Soldier",3,4).
mana_value("Earth Kingdom Soldier",5).
cost_symbol("Earth Kingdom Soldier",1,g).
cost_symbol("Earth Kingdom Soldier",1,w).
identity("Earth Kingdom Soldier",w).
identity("Earth Kingdom Soldier",g).
printed("Earth Kingdom Soldier",type(creature)).
printed("Earth Kingdom Soldier",subtype(creature,"Human")).
printed("Earth Kingdom Soldier",subtype(creature,"Soldier")).
printed("Earth Kingdom Soldier",color(w)).
printed("Earth Kingdom Soldier",color(g)).
printed("Earth Kingdom Soldier",keyword("vigilance")).
printed("Earth Kingdom Soldier",ability(("Earth Kingdom Soldier",1))).
ability(("Earth Kingdom Soldier",1),triggered).
targeted(("Earth Kingdom Soldier",1)).
triggers(("Earth Kingdom Soldier",1),enters(filter(self,anything))).
target(("Earth Kingdom Soldier",1),1,0,2,permanent(filter(battlefield(you),type(creature)))).
instruction(("Earth Kingdom Soldier",1),1,slot(1),put("+1/+1",1)).

card("Earth King's Lieutenant").
printed_size("Earth King's Lieutenant",1,1).
mana_value("Earth King's Lieutenant",2).
cost_symbol("Earth King's Lieutenant",1,g).
cost_symbol("Earth King's Lieutenant",2,w).
identity("Earth King's Lieutenant",w).
identity("Earth King's Lieutenant",g).
printed("Earth King's Lieutenant",type(creature)).
printed("Earth King's Lieutenant",subtype(creature,"Human")).
printed("Earth King's Lieutenant",subtype(creature,"Soldier")).
printed("Earth King's Lieutenant",subtype(creature,"Ally")).
printed("Earth King's Lieutenant",color(w)).
printed("Earth King's Lieutenant",color(g)).
printed("Earth King's Lieutenant",keyword("trample")).
printed("Earth King's Lieutenant",ability(("Earth King's Lieutenant",1))).
ability(("Earth King's Lieutenant",1),triggered).
triggers(("Earth King's Lieutenant",1),enters(filter(self,anything))).
instruction(("Earth King's Lieutenant",1),1,each(filter(except(battlefield(you),self),both(subtype(creature,"Ally"),type(creature)))),put("+1/+1",1)).
printed("Earth King's Lieutenant",ability(("Earth King's Lieutenant",2))).
ability(("Earth King's Lieutenant",2),triggered).
triggers(("Earth King's Lieutenant",2),enters(filter(except(battlefield(you),self),subtype(creature,"Ally")))).
instruction(("Earth King's Lieutenant",2),1,self,put("+1/+1",1)).

card("Earth-Origin Yak").
legal("Earth-Origin Yak").
printed_size("Earth-Origin Yak",2,4).
mana_value("Earth-Origin Yak",4).
cost_symbol("Earth-Origin Yak",1,w).
identity("Earth-Origin Yak",w).
printed("Earth-Origin Yak",type(creature)).
printed("Earth-Origin Yak",subtype(creature,"Ox")).
printed("Earth-Origin Yak",color(w)).
printed("Earth-Origin Yak",ability(("Earth-Origin Yak",1))).
ability(("Earth-Origin Yak",1),triggered).
lasting(("Earth-Origin Yak",1)).
continuous(("Earth-Origin Yak",1),1,filter(battlefield(you),type(creature)),always).
change(("Earth-Origin Yak",1),1,boost(1,1)).
triggers(("Earth-Origin Yak",1),enters(filter(self,anything))).
instruction(("Earth-Origin Yak",1),1,each(filter(battlefield(you),type(creature))),boost(1,1)).

card("Earth Rift").
legal("Earth Rift").
mana_value("Earth Rift",4).
cost_symbol("Earth Rift",1,r).
identity("Earth Rift",r).
printed("Earth Rift",type(sorcery)).
printed("Earth Rift",color(r)).
printed("Earth Rift",keyword("flashback")).
printed("Earth Rift",ability(("Earth Rift",1))).
ability(("Earth Rift",1),spell).
targeted(("Earth Rift",1)).
target(("Earth Rift",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Earth Rift",1),1,slot(1),move(destroy)).

card("Earth Rumble").
mana_value("Earth Rumble",4).
cost_symbol("Earth Rumble",1,g).
identity("Earth Rumble",g).
printed("Earth Rumble",type(sorcery)).
printed("Earth Rumble",color(g)).
printed("Earth Rumble",ability(("Earth Rumble",1))).
ability(("Earth Rumble",1),spell).
lasting(("Earth Rumble",1)).
unmodelled(("Earth Rumble",1),type(creature),filter(target,anything)).
unmodelled(("Earth Rumble",1),size,filter(target,anything)).
unmodelled(("Earth Rumble",1),keyword("haste"),filter(target,anything)).
instruction(("Earth Rumble",1),1,self,might(traits)).
instruction(("Earth Rumble",1),1,self,might(size)).
instruction(("Earth Rumble",1),1,self,might(presence)).
instruction(("Earth Rumble",1),1,self,might(counters)).
instruction(("Earth Rumble",1),1,all,might(presence)).
instruction(("Earth Rumble",1),1,game,might(cards)).

card("Earth Rumble Wrestlers").
printed_size("Earth Rumble Wrestlers",3,4).
mana_value("Earth Rumble Wrestlers",4).
cost_symbol("Earth Rumble Wrestlers",1,r).
cost_symbol("Earth Rumble Wrestlers",1,g).
identity("Earth Rumble Wrestlers",r).
identity("Earth Rumble Wrestlers",g).
printed("Earth Rumble Wrestlers",type(creature)).
printed("Earth Rumble Wrestlers",subtype(creature,"Human")).
printed("Earth Rumble Wrestlers",subtype(creature,"Warrior")).
printed("Earth Rumble Wrestlers",subtype(creature,"Performer")).
printed("Earth Rumble Wrestlers",color(r)).
printed("Earth Rumble Wrestlers",color(g)).
printed("Earth Rumble Wrestlers",keyword("reach")).
printed("Earth Rumble Wrestlers",ability(("Earth Rumble Wrestlers",1))).
ability(("Earth Rumble Wrestlers",1),static).
unmodelled(("Earth Rumble Wrestlers",1),size,filter(self,anything)).
unmodelled(("Earth Rumble Wrestlers",1),keyword("trample"),filter(self,anything)).

card("Earth Servant").
legal("Earth Servant").
printed_size("Earth Servant",4,4).
mana_value("Earth Servant",6).
cost_symbol("Earth Servant",1,r).
identity("Earth Servant",r).
printed("Earth Servant",type(creature)).
printed("Earth Servant",subtype(creature,"Elemental")).
printed("Earth Servant",color(r)).
printed("Earth Servant",ability(("Earth Servant",1))).
ability(("Earth Servant",1),static).
continuous(("Earth Servant",1),1,filter(self,anything),always).
change(("Earth Servant",1),1,boost(0,count(filter(battlefield(you),subtype(land,"Mountain"))))).

card("Earth Surge").
legal("Earth Surge").
mana_value("Earth Surge",4).
cost_symbol("Earth Surge",1,g).
identity("Earth Surge",g).
printed("Earth Surge",type(enchantment)).
printed("Earth Surge",color(g)).
printed("Earth Surge",ability(("Earth Surge",1))).
ability(("Earth Surge",1),static).
continuous(("Earth Surge",1),1,filter(battlefield(everyone),both(type(land),type(creature))),always).
change(("Earth Surge",1),1,boost(2,2)).

card("Earth Tremor").
legal("Earth Tremor").
mana_value("Earth Tremor",4).
cost_symbol("Earth Tremor",1,r).
identity("Earth Tremor",r).
printed("Earth Tremor",type(instant)).
printed("Earth Tremor",color(r)).
printed("Earth Tremor",ability(("Earth Tremor",1))).
ability(("Earth Tremor",1),spell).
targeted(("Earth Tremor",1)).
target(("Earth Tremor",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Earth Tremor",1),1,slot(1),might(damage)).
instruction(("Earth Tremor",1),1,game,might(life)).

card("Earth Village Ruffians").
printed_size("Earth Village Ruffians",3,1).
mana_value("Earth Village Ruffians",3).
cost_symbol("Earth Village Ruffians",1,b).
cost_symbol("Earth Village Ruffians",1,g).
identity("Earth Village Ruffians",b).
identity("Earth Village Ruffians",g).
printed("Earth Village Ruffians",type(creature)).
printed("Earth Village Ruffians",subtype(creature,"Human")).
printed("Earth Village Ruffians",subtype(creature,"Soldier")).
printed("Earth Village Ruffians",subtype(creature,"Rogue")).
printed("Earth Village Ruffians",color(b)).
printed("Earth Village Ruffians",color(g)).
printed("Earth Village Ruffians",ability(("Earth Village Ruffians",1))).
ability(("Earth Village Ruffians",1),triggered).
lasting(("Earth Village Ruffians",1)).
continuous(("Earth Village Ruffians",1),1,filter(target,anything),always).
change(("Earth Village Ruffians",1),1,add(type(creature))).
change(("Earth Village Ruffians",1),1,set_size(0,0)).
change(("Earth Village Ruffians",1),1,add(keyword("haste"))).
triggers(("Earth Village Ruffians",1),dies(filter(self,anything))).
instruction(("Earth Village Ruffians",1),1,self,might(traits)).
instruction(("Earth Village Ruffians",1),1,self,might(size)).
instruction(("Earth Village Ruffians",1),1,self,might(presence)).
instruction(("Earth Village Ruffians",1),1,self,might(counters)).

card("Earthbender Ascension").
mana_value("Earthbender Ascension",3).
cost_symbol("Earthbender Ascension",1,g).
identity("Earthbender Ascension",g).
printed("Earthbender Ascension",type(enchantment)).
printed("Earthbender Ascension",color(g)).
printed("Earthbender Ascension",ability(("Earthbender Ascension",1))).
ability(("Earthbender Ascension",1),triggered).
lasting(("Earthbender Ascension",1)).
continuous(("Earthbender Ascension",1),1,filter(target,anything),always).
change(("Earthbender Ascension",1),1,add(type(creature))).
change(("Earthbender Ascension",1),1,set_size(0,0)).
change(("Earthbender Ascension",1),1,add(keyword("haste"))).
triggers(("Earthbender Ascension",1),enters(filter(self,anything))).
instruction(("Earthbender Ascension",1),1,self,might(traits)).
instruction(("Earthbender Ascension",1),1,self,might(size)).
instruction(("Earthbender Ascension",1),1,self,might(presence)).
instruction(("Earthbender Ascension",1),1,self,might(counters)).
instruction(("Earthbender Ascension",1),1,game,might(newcomers)).
instruction(("Earthbender Ascension",1),1,game,might(cards)).
printed("Earthbender Ascension",ability(("Earthbender Ascension",2))).
ability(("Earthbender Ascension",2),triggered).
lasting(("Earthbender Ascension",2)).
continuous(("Earthbender Ascension",2),1,filter(target,anything),always).
change(("Earthbender Ascension",2),1,add(keyword("trample"))).
triggers(("Earthbender Ascension",2),enters(filter(battlefield(you),type(land)))).
instruction(("Earthbender Ascension",2),1,self,put("quest",1)).
instruction(("Earthbender Ascension",2),2,all,might(counters)).
instruction(("Earthbender Ascension",2),2,all,might(traits)).
instruction(("Earthbender Ascension",2),2,subject,might(brief(traits))).
instruction(("Earthbender Ascension",2),2,self,might(brief(traits))).
instruction(("Earthbender Ascension",2),2,all,might(brief(traits))).

card("Earthbending Lesson").
mana_value("Earthbending Lesson",4).
cost_symbol("Earthbending Lesson",1,g).
identity("Earthbending Lesson",g).
printed("Earthbending Lesson",type(sorcery)).
printed("Earthbending Lesson",subtype(instant,"Lesson")).
printed("Earthbending Lesson",color(g)).
printed("Earthbending Lesson",ability(("Earthbending Lesson",1))).
ability(("Earthbending Lesson",1),spell).
lasting(("Earthbending Lesson",1)).
continuous(("Earthbending Lesson",1),1,filter(target,anything),always).
change(("Earthbending Lesson",1),1,add(type(creature))).
change(("Earthbending Lesson",1),1,set_size(0,0)).
change(("Earthbending Lesson",1),1,add(keyword("haste"))).
instruction(("Earthbending Lesson",1),1,self,might(traits)).
instruction(("Earthbending Lesson",1),1,self,might(size)).
instruction(("Earthbending Lesson",1),1,self,might(presence)).
instruction(("Earthbending Lesson",1),1,self,might(counters)).

card("Earthbending Student").
printed_size("Earthbending Student",1,3).
mana_value("Earthbending Student",3).
cost_symbol("Earthbending Student",1,g).
identity("Earthbending Student",g).
printed("Earthbending Student",type(creature)).
printed("Earthbending Student",subtype(creature,"Human")).
printed("Earthbending Student",subtype(creature,"Warrior")).
printed("Earthbending Student",subtype(creature,"Ally")).
printed("Earthbending Student",color(g)).
printed("Earthbending Student",ability(("Earthbending Student",1))).
ability(("Earthbending Student",1),triggered).
lasting(("Earthbending Student",1)).
continuous(("Earthbending Student",1),1,filter(target,anything),always).
change(("Earthbending Student",1),1,add(type(creature))).
change(("Earthbending Student",1),1,set_size(0,0)).
change(("Earthbending Student",1),1,add(keyword("haste"))).
triggers(("Earthbending Student",1),enters(filter(self,anything))).
instruction(("Earthbending Student",1),1,self,might(traits)).
instruction(("Earthbending Student",1),1,self,might(size)).
instruction(("Earthbending Student",1),1,self,might(presence)).
instruction(("Earthbending Student",1),1,self,might(counters)).
printed("Earthbending Student",ability(("Earthbending Student",2))).
ability(("Earthbending Student",2),static).
continuous(("Earthbending Student",2),1,filter(battlefield(you),both(type(land),type(creature))),always).
change(("Earthbending Student",2),1,add(keyword("vigilance"))).

card("Earthbind").
legal("Earthbind").
mana_value("Earthbind",1).
cost_symbol("Earthbind",1,r).
identity("Earthbind",r).
printed("Earthbind",type(enchantment)).
printed("Earthbind",subtype(enchantment,"Aura")).
printed("Earthbind",color(r)).
printed("Earthbind",keyword("enchant")).
printed("Earthbind",ability(("Earthbind",1))).
ability(("Earthbind",1),static).
enchants(("Earthbind",1)).
target(("Earthbind",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Earthbind",ability(("Earthbind",2))).
ability(("Earthbind",2),triggered).
lasting(("Earthbind",2)).
on_source(("Earthbind",2)).
ability(("Earthbind",3),static).
continuous(("Earthbind",2),1,filter(target,anything),always).
change(("Earthbind",2),1,add(ability(("Earthbind",3)))).
unmodelled(("Earthbind",2),keyword("flying"),filter(union(only(battlefield(everyone),equipped),only(battlefield(everyone),enchanted)),anything)).
triggers(("Earthbind",2),enters(filter(self,anything))).
triggers_if(("Earthbind",2),exists(filter(attached,keyword("flying")))).
instruction(("Earthbind",2),1,self,might(damage)).
instruction(("Earthbind",2),1,game,might(life)).
instruction(("Earthbind",2),1,self,might(traits)).

card("Earthblighter").
legal("Earthblighter").
printed_size("Earthblighter",1,1).
mana_value("Earthblighter",2).
cost_symbol("Earthblighter",1,b).
identity("Earthblighter",b).
printed("Earthblighter",type(creature)).
printed("Earthblighter",subtype(creature,"Human")).
printed("Earthblighter",subtype(creature,"Cleric")).
printed("Earthblighter",color(b)).
printed("Earthblighter",ability(("Earthblighter",1))).
ability(("Earthblighter",1),activated).
tap_cost(("Earthblighter",1)).
targeted(("Earthblighter",1)).
cost(("Earthblighter",1),give(sacrifice,1,filter(battlefield(everyone),subtype(creature,"Goblin")))).
target(("Earthblighter",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Earthblighter",1),1,slot(1),move(destroy)).

card("Earthbrawn").
legal("Earthbrawn").
mana_value("Earthbrawn",2).
cost_symbol("Earthbrawn",1,g).
identity("Earthbrawn",g).
printed("Earthbrawn",type(instant)).
printed("Earthbrawn",color(g)).
printed("Earthbrawn",keyword("reinforce")).
printed("Earthbrawn",ability(("Earthbrawn",1))).
ability(("Earthbrawn",1),spell).
targeted(("Earthbrawn",1)).
lasting(("Earthbrawn",1)).
continuous(("Earthbrawn",1),1,filter(target,anything),always).
change(("Earthbrawn",1),1,boost(3,3)).
target(("Earthbrawn",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Earthbrawn",1),1,slot(1),boost(3,3)).

card("Earthcraft").
legal("Earthcraft").
mana_value("Earthcraft",2).
cost_symbol("Earthcraft",1,g).
identity("Earthcraft",g).
printed("Earthcraft",type(enchantment)).
printed("Earthcraft",color(g)).
printed("Earthcraft",ability(("Earthcraft",1))).
ability(("Earthcraft",1),activated).
targeted(("Earthcraft",1)).
cost(("Earthcraft",1),give(tap,1,filter(battlefield(you),type(creature)))).
target(("Earthcraft",1),1,1,1,permanent(filter(battlefield(everyone),both(supertype(basic),type(land))))).
instruction(("Earthcraft",1),1,slot(1),untap).

card("Earthen Ally").
printed_size("Earthen Ally",0,2).
mana_value("Earthen Ally",1).
cost_symbol("Earthen Ally",1,g).
identity("Earthen Ally",w).
identity("Earthen Ally",u).
identity("Earthen Ally",b).
identity("Earthen Ally",r).
identity("Earthen Ally",g).
printed("Earthen Ally",type(creature)).
printed("Earthen Ally",subtype(creature,"Human")).
printed("Earthen Ally",subtype(creature,"Soldier")).
printed("Earthen Ally",subtype(creature,"Ally")).
printed("Earthen Ally",color(g)).
printed("Earthen Ally",ability(("Earthen Ally",1))).
ability(("Earthen Ally",1),static).
continuous(("Earthen Ally",1),1,filter(self,anything),always).
change(("Earthen Ally",1),1,boost(variety(colors,filter(battlefield(you),subtype(creature,"Ally"))),0)).
printed("Earthen Ally",ability(("Earthen Ally",2))).
ability(("Earthen Ally",2),activated).
lasting(("Earthen Ally",2)).
continuous(("Earthen Ally",2),1,filter(target,anything),always).
change(("Earthen Ally",2),1,add(type(creature))).
change(("Earthen Ally",2),1,set_size(0,0)).
change(("Earthen Ally",2),1,add(keyword("haste"))).
instruction(("Earthen Ally",2),1,self,might(traits)).
instruction(("Earthen Ally",2),1,self,might(size)).
instruction(("Earthen Ally",2),1,self,might(presence)).
instruction(("Earthen Ally",2),1,self,might(counters)).

card("Earthen Arms").
legal("Earthen Arms").
mana_value("Earthen Arms",2).
cost_symbol("Earthen Arms",1,g).
identity("Earthen Arms",g).
printed("Earthen Arms",type(sorcery)).
printed("Earthen Arms",color(g)).
printed("Earthen Arms",keyword("awaken")).
printed("Earthen Arms",ability(("Earthen Arms",1))).
ability(("Earthen Arms",1),spell).
targeted(("Earthen Arms",1)).
lasting(("Earthen Arms",1)).
continuous(("Earthen Arms",1),1,filter(target,anything),always).
change(("Earthen Arms",1),1,add(subtype(creature,"Elemental"))).
change(("Earthen Arms",1),1,add(type(creature))).
change(("Earthen Arms",1),1,set_size(0,0)).
change(("Earthen Arms",1),1,add(keyword("haste"))).
target(("Earthen Arms",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Earthen Arms",1),1,slot(1),put("+1/+1",2)).

card("Earthen Goo").
legal("Earthen Goo").
printed_size("Earthen Goo",2,2).
mana_value("Earthen Goo",3).
cost_symbol("Earthen Goo",1,r).
identity("Earthen Goo",r).
identity("Earthen Goo",g).
printed("Earthen Goo",type(creature)).
printed("Earthen Goo",subtype(creature,"Ooze")).
printed("Earthen Goo",color(r)).
printed("Earthen Goo",keyword("trample")).
printed("Earthen Goo",keyword("cumulative upkeep")).
printed("Earthen Goo",ability(("Earthen Goo",1))).
ability(("Earthen Goo",1),static).
continuous(("Earthen Goo",1),1,filter(self,anything),always).
change(("Earthen Goo",1),1,boost(total(counters("age"),filter(self,anything)),total(counters("age"),filter(self,anything)))).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

card("Earthlink").
legal("Earthlink").
mana_value("Earthlink",6).
cost_symbol("Earthlink",1,b).
cost_symbol("Earthlink",2,r).
cost_symbol("Earthlink",3,g).
identity("Earthlink",b).
identity("Earthlink",r).
identity("Earthlink",g).
printed("Earthlink",type(enchantment)).
printed("Earthlink",color(b)).
printed("Earthlink",color(r)).
printed("Earthlink",color(g)).
printed("Earthlink",ability(("Earthlink",1))).
ability(("Earthlink",1),triggered).
may_trigger(("Earthlink",1),turn_begins(you)).
instruction(("Earthlink",1),1,self,might(presence)).
instruction(("Earthlink",1),1,game,might(cards)).
printed("Earthlink",ability(("Earthlink",2))).
ability(("Earthlink",2),triggered).
triggers(("Earthlink",2),dies(filter(battlefield(everyone),type(creature)))).
instruction(("Earthlink",2),1,all,might(presence)).
instruction(("Earthlink",2),1,game,might(cards)).

card("Earthlore").
legal("Earthlore").
mana_value("Earthlore",1).
cost_symbol("Earthlore",1,g).
identity("Earthlore",g).
printed("Earthlore",type(enchantment)).
printed("Earthlore",subtype(enchantment,"Aura")).
printed("Earthlore",color(g)).
printed("Earthlore",keyword("enchant")).
printed("Earthlore",ability(("Earthlore",1))).
ability(("Earthlore",1),static).
enchants(("Earthlore",1)).
target(("Earthlore",1),1,1,1,permanent(filter(battlefield(you),type(land)))).
printed("Earthlore",ability(("Earthlore",2))).
ability(("Earthlore",2),activated).
targeted(("Earthlore",2)).
lasting(("Earthlore",2)).
continuous(("Earthlore",2),1,filter(target,anything),always).
change(("Earthlore",2),1,boost(1,2)).
cost(("Earthlore",2),give(tap,1,filter(attached,anything))).
restriction(("Earthlore",2),only_if(exists(filter(except(attached,tapped),anything)))).
target(("Earthlore",2),1,1,1,permanent(filter(only(battlefield(everyone),mark("blocking")),type(creature)))).
instruction(("Earthlore",2),1,slot(1),boost(1,2)).

card("Earthquake").
legal("Earthquake").
mana_value("Earthquake",1).
cost_symbol("Earthquake",1,r).
identity("Earthquake",r).
printed("Earthquake",type(sorcery)).
printed("Earthquake",color(r)).
printed("Earthquake",ability(("Earthquake",1))).
ability(("Earthquake",1),spell).
instruction(("Earthquake",1),1,each(filter(battlefield(everyone),both(type(creature),non(keyword("flying"))))),damage(x)).
instruction(("Earthquake",1),1,players(everyone),damage(x)).
x_symbols("Earthquake",1).

card("Earthquake Dragon").
legal("Earthquake Dragon").
printed_size("Earthquake Dragon",10,10).
mana_value("Earthquake Dragon",15).
cost_symbol("Earthquake Dragon",1,g).
identity("Earthquake Dragon",g).
printed("Earthquake Dragon",type(creature)).
printed("Earthquake Dragon",subtype(creature,"Elemental")).
printed("Earthquake Dragon",subtype(creature,"Dragon")).
printed("Earthquake Dragon",color(g)).
printed("Earthquake Dragon",keyword("flying")).
printed("Earthquake Dragon",keyword("trample")).
printed("Earthquake Dragon",ability(("Earthquake Dragon",1))).
ability(("Earthquake Dragon",1),static).
printed("Earthquake Dragon",ability(("Earthquake Dragon",2))).
ability(("Earthquake Dragon",2),activated).
cost(("Earthquake Dragon",2),give(sacrifice,1,filter(battlefield(everyone),type(land)))).
restriction(("Earthquake Dragon",2),elsewhere).

card("Earthrumbler").
legal("Earthrumbler").
printed_size("Earthrumbler",7,6).
mana_value("Earthrumbler",5).
cost_symbol("Earthrumbler",1,g).
identity("Earthrumbler",g).
printed("Earthrumbler",type(artifact)).
printed("Earthrumbler",subtype(artifact,"Vehicle")).
printed("Earthrumbler",color(g)).
printed("Earthrumbler",keyword("vigilance")).
printed("Earthrumbler",keyword("trample")).
printed("Earthrumbler",keyword("crew")).
printed("Earthrumbler",ability(("Earthrumbler",1))).
ability(("Earthrumbler",1),activated).
lasting(("Earthrumbler",1)).
on_source(("Earthrumbler",1)).
continuous(("Earthrumbler",1),1,filter(target,anything),always).
change(("Earthrumbler",1),1,add(type(artifact))).
change(("Earthrumbler",1),1,add(type(creature))).
cost(("Earthrumbler",1),give(exile,1,filter(graveyard(you),either(type(artifact),type(creature))))).
instruction(("Earthrumbler",1),1,self,begin(turn)).
instruction(("Earthrumbler",1),1,self,otherwise(brief(traits))).
instruction(("Earthrumbler",1),1,self,otherwise(brief(size))).
instruction(("Earthrumbler",1),1,self,otherwise(presence)).
instruction(("Earthrumbler",1),1,self,otherwise(counters)).
printed("Earthrumbler",ability(("Earthrumbler",2))).
ability(("Earthrumbler",2),activated).
lasting(("Earthrumbler",2)).
on_source(("Earthrumbler",2)).
continuous(("Earthrumbler",2),1,filter(target,anything),always).
change(("Earthrumbler",2),1,add(type(artifact))).
change(("Earthrumbler",2),1,add(type(creature))).
cost(("Earthrumbler",2),crew(3,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Earthrumbler",2),1,self,begin(turn)).
instruction(("Earthrumbler",2),1,self,otherwise(brief(traits))).
instruction(("Earthrumbler",2),1,self,otherwise(brief(size))).
instruction(("Earthrumbler",2),1,self,otherwise(presence)).
instruction(("Earthrumbler",2),1,self,otherwise(counters)).

card("Earth's Mightiest Heroes").
mana_value("Earth's Mightiest Heroes",6).
cost_symbol("Earth's Mightiest Heroes",1,g).
cost_symbol("Earth's Mightiest Heroes",2,g).
identity("Earth's Mightiest Heroes",g).
printed("Earth's Mightiest Heroes",type(sorcery)).
printed("Earth's Mightiest Heroes",color(g)).
printed("Earth's Mightiest Heroes",keyword("teamwork")).
printed("Earth's Mightiest Heroes",ability(("Earth's Mightiest Heroes",1))).
ability(("Earth's Mightiest Heroes",1),spell).
instruction(("Earth's Mightiest Heroes",1),1,future,might(anything)).

card("Earthshaker").
legal("Earthshaker").
printed_size("Earthshaker",4,5).
mana_value("Earthshaker",6).
cost_symbol("Earthshaker",1,r).
cost_symbol("Earthshaker",2,r).
identity("Earthshaker",r).
printed("Earthshaker",type(creature)).
printed("Earthshaker",subtype(creature,"Spirit")).
printed("Earthshaker",color(r)).
printed("Earthshaker",ability(("Earthshaker",1))).
ability(("Earthshaker",1),triggered).
triggers(("Earthshaker",1),cast(you,filter(self,either(subtype(creature,"Spirit"),subtype(instant,"Arcane"))))).
instruction(("Earthshaker",1),1,each(filter(battlefield(everyone),both(type(creature),non(keyword("flying"))))),damage(2)).

card("Earthshaker Dreadmaw").
legal("Earthshaker Dreadmaw").
printed_size("Earthshaker Dreadmaw",6,6).
mana_value("Earthshaker Dreadmaw",6).
cost_symbol("Earthshaker Dreadmaw",1,g).
cost_symbol("Earthshaker Dreadmaw",2,g).
identity("Earthshaker Dreadmaw",g).
printed("Earthshaker Dreadmaw",type(creature)).
printed("Earthshaker Dreadmaw",subtype(creature,"Dinosaur")).
printed("Earthshaker Dreadmaw",color(g)).
printed("Earthshaker Dreadmaw",keyword("trample")).
printed("Earthshaker Dreadmaw",ability(("Earthshaker Dreadmaw",1))).
ability(("Earthshaker Dreadmaw",1),triggered).
triggers(("Earthshaker Dreadmaw",1),enters(filter(self,anything))).
instruction(("Earthshaker Dreadmaw",1),1,game,might(cards)).

card("Earthshaker Giant").
legal("Earthshaker Giant").
printed_size("Earthshaker Giant",6,6).
mana_value("Earthshaker Giant",6).
cost_symbol("Earthshaker Giant",1,g).
cost_symbol("Earthshaker Giant",2,g).
identity("Earthshaker Giant",g).
printed("Earthshaker Giant",type(creature)).
printed("Earthshaker Giant",subtype(creature,"Giant")).
printed("Earthshaker Giant",subtype(creature,"Druid")).
printed("Earthshaker Giant",color(g)).
printed("Earthshaker Giant",keyword("trample")).
printed("Earthshaker Giant",ability(("Earthshaker Giant",1))).
ability(("Earthshaker Giant",1),triggered).
lasting(("Earthshaker Giant",1)).
unmodelled(("Earthshaker Giant",1),size,filter(except(battlefield(you),self),type(creature))).
unmodelled(("Earthshaker Giant",1),keyword("trample"),filter(except(battlefield(you),self),type(creature))).
triggers(("Earthshaker Giant",1),enters(filter(self,anything))).
instruction(("Earthshaker Giant",1),1,each(filter(except(battlefield(you),self),type(creature))),boost(3,3)).
instruction(("Earthshaker Giant",1),1,each(filter(except(battlefield(you),self),type(creature))),grant("trample")).

card("Earthshaker Khenra").
legal("Earthshaker Khenra").
printed_size("Earthshaker Khenra",2,1).
mana_value("Earthshaker Khenra",2).
cost_symbol("Earthshaker Khenra",1,r).
identity("Earthshaker Khenra",r).
printed("Earthshaker Khenra",type(creature)).
printed("Earthshaker Khenra",subtype(creature,"Jackal")).
printed("Earthshaker Khenra",subtype(creature,"Warrior")).
printed("Earthshaker Khenra",color(r)).
printed("Earthshaker Khenra",keyword("haste")).
printed("Earthshaker Khenra",keyword("eternalize")).
printed("Earthshaker Khenra",ability(("Earthshaker Khenra",1))).
ability(("Earthshaker Khenra",1),triggered).
targeted(("Earthshaker Khenra",1)).
triggers(("Earthshaker Khenra",1),enters(filter(self,anything))).
target(("Earthshaker Khenra",1),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Earthshaker Khenra",1),1,future,might(anything)).

card("Earthshaker Khenra Token").
true_name("Earthshaker Khenra Token","Earthshaker Khenra").
token_card("Earthshaker Khenra Token").
printed_size("Earthshaker Khenra Token",4,4).
printed("Earthshaker Khenra Token",type(creature)).
printed("Earthshaker Khenra Token",subtype(creature,"Zombie")).
printed("Earthshaker Khenra Token",subtype(creature,"Jackal")).
printed("Earthshaker Khenra Token",subtype(creature,"Warrior")).
printed("Earthshaker Khenra Token",color(b)).
printed("Earthshaker Khenra Token",keyword("haste")).
printed("Earthshaker Khenra Token",ability(("Earthshaker Khenra Token",1))).
ability(("Earthshaker Khenra Token",1),triggered).
targeted(("Earthshaker Khenra Token",1)).
may_trigger(("Earthshaker Khenra Token",1),enters(filter(self,anything))).
target(("Earthshaker Khenra Token",1),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Earthshaker Khenra Token",1),1,future,might(anything)).

card("Earthshaking Si").
legal("Earthshaking Si").
printed_size("Earthshaking Si",5,5).
mana_value("Earthshaking Si",6).
cost_symbol("Earthshaking Si",1,g).
identity("Earthshaking Si",g).
printed("Earthshaking Si",type(creature)).
printed("Earthshaking Si",subtype(creature,"Beast")).
printed("Earthshaking Si",color(g)).
printed("Earthshaking Si",keyword("trample")).

card("Earthshape").
mana_value("Earthshape",3).
cost_symbol("Earthshape",1,w).
identity("Earthshape",w).
printed("Earthshape",type(instant)).
printed("Earthshape",color(w)).
printed("Earthshape",ability(("Earthshape",1))).
ability(("Earthshape",1),spell).
lasting(("Earthshape",1)).
continuous(("Earthshape",1),1,filter(target,anything),always).
change(("Earthshape",1),1,add(type(creature))).
change(("Earthshape",1),1,set_size(0,0)).
change(("Earthshape",1),1,add(keyword("haste"))).
unmodelled(("Earthshape",1),keyword("hexproof"),filter(battlefield(everyone),anything)).
unmodelled(("Earthshape",1),keyword("indestructible"),filter(battlefield(everyone),anything)).
instruction(("Earthshape",1),1,future,might(anything)).
instruction(("Earthshape",1),2,players(you),grant("hexproof")).

card("Earwig Squad").
legal("Earwig Squad").
printed_size("Earwig Squad",5,3).
mana_value("Earwig Squad",5).
cost_symbol("Earwig Squad",1,b).
cost_symbol("Earwig Squad",2,b).
identity("Earwig Squad",b).
printed("Earwig Squad",type(creature)).
printed("Earwig Squad",subtype(creature,"Goblin")).
printed("Earwig Squad",subtype(creature,"Rogue")).
printed("Earwig Squad",color(b)).
printed("Earwig Squad",keyword("prowl")).
printed("Earwig Squad",ability(("Earwig Squad",1))).
ability(("Earwig Squad",1),triggered).
targeted(("Earwig Squad",1)).
triggers(("Earwig Squad",1),enters(filter(self,anything))).
triggers_if(("Earwig Squad",1),unknown).
target(("Earwig Squad",1),1,1,1,player(opponents)).
instruction(("Earwig Squad",1),1,slot(1),might(presence)).
instruction(("Earwig Squad",1),1,game,might(cards)).

card("East-Mark Cavalier").
legal("East-Mark Cavalier").
printed_size("East-Mark Cavalier",2,2).
mana_value("East-Mark Cavalier",2).
cost_symbol("East-Mark Cavalier",1,w).
identity("East-Mark Cavalier",w).
printed("East-Mark Cavalier",type(creature)).
printed("East-Mark Cavalier",subtype(creature,"Human")).
printed("East-Mark Cavalier",subtype(creature,"Knight")).
printed("East-Mark Cavalier",color(w)).
printed("East-Mark Cavalier",keyword("vigilance")).
printed("East-Mark Cavalier",ability(("East-Mark Cavalier",1))).
ability(("East-Mark Cavalier",1),triggered).
may_trigger(("East-Mark Cavalier",1),damage).
instruction(("East-Mark Cavalier",1),1,all,might(presence)).
instruction(("East-Mark Cavalier",1),1,game,might(cards)).

card("East Wind Avatar").
printed_size("East Wind Avatar",2,4).
mana_value("East Wind Avatar",4).
cost_symbol("East Wind Avatar",1,w).
identity("East Wind Avatar",w).
printed("East Wind Avatar",type(creature)).
printed("East Wind Avatar",subtype(creature,"Bird")).
printed("East Wind Avatar",subtype(creature,"Spirit")).
printed("East Wind Avatar",subtype(creature,"Avatar")).
printed("East Wind Avatar",color(w)).
printed("East Wind Avatar",keyword("flying")).
printed("East Wind Avatar",keyword("vigilance")).
printed("East Wind Avatar",ability(("East Wind Avatar",1))).
ability(("East Wind Avatar",1),triggered).
lasting(("East Wind Avatar",1)).
on_source(("East Wind Avatar",1)).
continuous(("East Wind Avatar",1),1,filter(target,anything),always).
change(("East Wind Avatar",1),1,boost(1,0)).
triggers(("East Wind Avatar",1),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(("East Wind Avatar",1),1,self,boost(1,0)).

card("Easterling Vanguard").
legal("Easterling Vanguard").
printed_size("Easterling Vanguard",2,1).
mana_value("Easterling Vanguard",2).
cost_symbol("Easterling Vanguard",1,b).
identity("Easterling Vanguard",b).
printed("Easterling Vanguard",type(creature)).
printed("Easterling Vanguard",subtype(creature,"Human")).
printed("Easterling Vanguard",subtype(creature,"Warrior")).
printed("Easterling Vanguard",color(b)).
printed("Easterling Vanguard",ability(("Easterling Vanguard",1))).
ability(("Easterling Vanguard",1),triggered).
lasting(("Easterling Vanguard",1)).
continuous(("Easterling Vanguard",1),1,filter(target,anything),always).
change(("Easterling Vanguard",1),1,add(subtype(creature,"Orc"))).
triggers(("Easterling Vanguard",1),dies(filter(self,anything))).
instruction(("Easterling Vanguard",1),1,all,might(counters)).
instruction(("Easterling Vanguard",1),1,game,might(newcomers)).

card("Eastern Paladin").
legal("Eastern Paladin").
printed_size("Eastern Paladin",3,3).
mana_value("Eastern Paladin",4).
cost_symbol("Eastern Paladin",1,b).
cost_symbol("Eastern Paladin",2,b).
identity("Eastern Paladin",b).
printed("Eastern Paladin",type(creature)).
printed("Eastern Paladin",subtype(creature,"Phyrexian")).
printed("Eastern Paladin",subtype(creature,"Zombie")).
printed("Eastern Paladin",subtype(creature,"Knight")).
printed("Eastern Paladin",color(b)).
printed("Eastern Paladin",ability(("Eastern Paladin",1))).
ability(("Eastern Paladin",1),activated).
tap_cost(("Eastern Paladin",1)).
targeted(("Eastern Paladin",1)).
target(("Eastern Paladin",1),1,1,1,permanent(filter(battlefield(everyone),both(color(g),type(creature))))).
instruction(("Eastern Paladin",1),1,slot(1),move(destroy)).

card("Eastfarthing Farmer").
legal("Eastfarthing Farmer").
printed_size("Eastfarthing Farmer",2,3).
mana_value("Eastfarthing Farmer",3).
cost_symbol("Eastfarthing Farmer",1,w).
identity("Eastfarthing Farmer",w).
printed("Eastfarthing Farmer",type(creature)).
printed("Eastfarthing Farmer",subtype(creature,"Halfling")).
printed("Eastfarthing Farmer",subtype(creature,"Peasant")).
printed("Eastfarthing Farmer",color(w)).
printed("Eastfarthing Farmer",ability(("Eastfarthing Farmer",1))).
ability(("Eastfarthing Farmer",1),triggered).
lasting(("Eastfarthing Farmer",1)).
unmodelled(("Eastfarthing Farmer",1),size,filter(target,anything)).
triggers(("Eastfarthing Farmer",1),enters(filter(self,anything))).
instruction(("Eastfarthing Farmer",1),1,game,might(newcomers)).
instruction(("Eastfarthing Farmer",1),1,all,might(brief(size))).

card("Easy Prey").
legal("Easy Prey").
mana_value("Easy Prey",2).
cost_symbol("Easy Prey",1,b).
identity("Easy Prey",b).
printed("Easy Prey",type(instant)).
printed("Easy Prey",color(b)).
printed("Easy Prey",keyword("cycling")).
printed("Easy Prey",ability(("Easy Prey",1))).
ability(("Easy Prey",1),spell).
targeted(("Easy Prey",1)).
target(("Easy Prey",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),non(at_least(mana_value,3)))))).
instruction(("Easy Prey",1),1,slot(1),move(destroy)).
printed("Easy Prey",ability(("Easy Prey",2))).
ability(("Easy Prey",2),activated).
cost(("Easy Prey",2),give(discard,1,filter(self,anything))).
restriction(("Easy Prey",2),elsewhere).

card("Eat to Extinction").
legal("Eat to Extinction").
mana_value("Eat to Extinction",4).
cost_symbol("Eat to Extinction",1,b).
identity("Eat to Extinction",b).
printed("Eat to Extinction",type(instant)).
printed("Eat to Extinction",color(b)).
printed("Eat to Extinction",ability(("Eat to Extinction",1))).
ability(("Eat to Extinction",1),spell).
targeted(("Eat to Extinction",1)).
target(("Eat to Extinction",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Eat to Extinction",1),1,slot(1),move(exile)).
instruction(("Eat to Extinction",1),2,game,might(cards)).

card("Eaten Alive").
legal("Eaten Alive").
mana_value("Eaten Alive",1).
cost_symbol("Eaten Alive",1,b).
identity("Eaten Alive",b).
printed("Eaten Alive",type(sorcery)).
printed("Eaten Alive",color(b)).
printed("Eaten Alive",ability(("Eaten Alive",1))).
ability(("Eaten Alive",1),spell).
targeted(("Eaten Alive",1)).
on_casting(("Eaten Alive",1)).
cost(("Eaten Alive",1),unknown).
target(("Eaten Alive",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Eaten Alive",1),1,slot(1),move(exile)).

card("Eaten by Piranhas").
legal("Eaten by Piranhas").
mana_value("Eaten by Piranhas",2).
cost_symbol("Eaten by Piranhas",1,u).
identity("Eaten by Piranhas",u).
printed("Eaten by Piranhas",type(enchantment)).
printed("Eaten by Piranhas",subtype(enchantment,"Aura")).
printed("Eaten by Piranhas",color(u)).
printed("Eaten by Piranhas",keyword("flash")).
printed("Eaten by Piranhas",keyword("enchant")).
printed("Eaten by Piranhas",ability(("Eaten by Piranhas",1))).
ability(("Eaten by Piranhas",1),static).
enchants(("Eaten by Piranhas",1)).
target(("Eaten by Piranhas",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Eaten by Piranhas",ability(("Eaten by Piranhas",2))).
ability(("Eaten by Piranhas",2),static).
continuous(("Eaten by Piranhas",2),1,filter(attached,anything),always).
change(("Eaten by Piranhas",2),1,clear(abilities)).
change(("Eaten by Piranhas",2),1,clear(types)).
change(("Eaten by Piranhas",2),1,clear(colors)).
change(("Eaten by Piranhas",2),1,clear(subtypes(creature))).
change(("Eaten by Piranhas",2),1,add(color(b))).
change(("Eaten by Piranhas",2),1,add(subtype(creature,"Skeleton"))).
change(("Eaten by Piranhas",2),1,add(type(creature))).
change(("Eaten by Piranhas",2),1,set_size(1,1)).
governs(("Eaten by Piranhas",2),unread(shrinking),filter(attached,anything),always).

card("Eaten by Spiders").
legal("Eaten by Spiders").
mana_value("Eaten by Spiders",3).
cost_symbol("Eaten by Spiders",1,g).
identity("Eaten by Spiders",g).
printed("Eaten by Spiders",type(instant)).
printed("Eaten by Spiders",color(g)).
printed("Eaten by Spiders",ability(("Eaten by Spiders",1))).
ability(("Eaten by Spiders",1),spell).
targeted(("Eaten by Spiders",1)).
target(("Eaten by Spiders",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),keyword("flying"))))).
instruction(("Eaten by Spiders",1),1,all,might(presence)).
instruction(("Eaten by Spiders",1),1,game,might(cards)).

card("Eater of Days").
legal("Eater of Days").
printed_size("Eater of Days",9,8).
mana_value("Eater of Days",4).
printed("Eater of Days",type(artifact)).
printed("Eater of Days",type(creature)).
printed("Eater of Days",subtype(creature,"Leviathan")).
printed("Eater of Days",keyword("flying")).
printed("Eater of Days",keyword("trample")).
printed("Eater of Days",ability(("Eater of Days",1))).
ability(("Eater of Days",1),triggered).
triggers(("Eater of Days",1),enters(filter(self,anything))).
instruction(("Eater of Days",1),1,future,might(untapping)).

card("Eater of Hope").
legal("Eater of Hope").
printed_size("Eater of Hope",6,4).
mana_value("Eater of Hope",7).
cost_symbol("Eater of Hope",1,b).
cost_symbol("Eater of Hope",2,b).
identity("Eater of Hope",b).
printed("Eater of Hope",type(creature)).
printed("Eater of Hope",subtype(creature,"Demon")).
printed("Eater of Hope",color(b)).
printed("Eater of Hope",keyword("flying")).
printed("Eater of Hope",ability(("Eater of Hope",1))).
ability(("Eater of Hope",1),activated).
cost(("Eater of Hope",1),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Eater of Hope",1),1,self,might(shield)).
printed("Eater of Hope",ability(("Eater of Hope",2))).
ability(("Eater of Hope",2),activated).
targeted(("Eater of Hope",2)).
cost(("Eater of Hope",2),give(sacrifice,2,filter(except(battlefield(everyone),self),type(creature)))).
target(("Eater of Hope",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Eater of Hope",2),1,slot(1),move(destroy)).

card("Eater of the Dead").
legal("Eater of the Dead").
printed_size("Eater of the Dead",3,4).
mana_value("Eater of the Dead",5).
cost_symbol("Eater of the Dead",1,b).
identity("Eater of the Dead",b).
printed("Eater of the Dead",type(creature)).
printed("Eater of the Dead",subtype(creature,"Horror")).
printed("Eater of the Dead",color(b)).
printed("Eater of the Dead",ability(("Eater of the Dead",1))).
ability(("Eater of the Dead",1),activated).
targeted(("Eater of the Dead",1)).
target(("Eater of the Dead",1),1,1,1,card(filter(graveyard(everyone),type(creature)))).
instruction(("Eater of the Dead",1),1,slot(1),might(tapped)).
instruction(("Eater of the Dead",1),1,self,might(tapped)).
instruction(("Eater of the Dead",1),1,slot(1),might(presence)).
instruction(("Eater of the Dead",1),1,self,might(presence)).
instruction(("Eater of the Dead",1),1,game,might(cards)).
guard(("Eater of the Dead",1),1,only_if(exists(filter(only(self,tapped),anything)))).

card("Eater of Virtue").
legal("Eater of Virtue").
mana_value("Eater of Virtue",1).
printed("Eater of Virtue",supertype(legendary)).
printed("Eater of Virtue",type(artifact)).
printed("Eater of Virtue",subtype(artifact,"Equipment")).
printed("Eater of Virtue",keyword("equip")).
printed("Eater of Virtue",ability(("Eater of Virtue",1))).
ability(("Eater of Virtue",1),triggered).
triggers(("Eater of Virtue",1),dies(filter(attached,anything))).
instruction(("Eater of Virtue",1),1,all,might(presence)).
instruction(("Eater of Virtue",1),1,game,might(cards)).
printed("Eater of Virtue",ability(("Eater of Virtue",2))).
ability(("Eater of Virtue",2),static).
continuous(("Eater of Virtue",2),1,filter(attached,anything),always).
change(("Eater of Virtue",2),1,boost(2,0)).
printed("Eater of Virtue",ability(("Eater of Virtue",3))).
ability(("Eater of Virtue",3),static).
continuous(("Eater of Virtue",3),1,filter(attached,anything),exists(filter(exiled_with,keyword("flying")))).
change(("Eater of Virtue",3),1,add(keyword("flying"))).
unmodelled(("Eater of Virtue",3),keywords,filter(attached,anything)).
printed("Eater of Virtue",ability(("Eater of Virtue",4))).
ability(("Eater of Virtue",4),activated).
targeted(("Eater of Virtue",4)).
target(("Eater of Virtue",4),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Eater of Virtue",4),1,slot(1),attach).

card("Ebon Dragon").
legal("Ebon Dragon").
printed_size("Ebon Dragon",5,4).
mana_value("Ebon Dragon",7).
cost_symbol("Ebon Dragon",1,b).
cost_symbol("Ebon Dragon",2,b).
identity("Ebon Dragon",b).
printed("Ebon Dragon",type(creature)).
printed("Ebon Dragon",subtype(creature,"Dragon")).
printed("Ebon Dragon",color(b)).
printed("Ebon Dragon",keyword("flying")).
printed("Ebon Dragon",ability(("Ebon Dragon",1))).
ability(("Ebon Dragon",1),triggered).
targeted(("Ebon Dragon",1)).
triggers(("Ebon Dragon",1),enters(filter(self,anything))).
target(("Ebon Dragon",1),1,1,1,player(opponents)).
instruction(("Ebon Dragon",1),1,game,might(cards)).

card("Ebon Drake").
legal("Ebon Drake").
printed_size("Ebon Drake",3,3).
mana_value("Ebon Drake",3).
cost_symbol("Ebon Drake",1,b).
identity("Ebon Drake",b).
printed("Ebon Drake",type(creature)).
printed("Ebon Drake",subtype(creature,"Drake")).
printed("Ebon Drake",color(b)).
printed("Ebon Drake",keyword("flying")).
printed("Ebon Drake",ability(("Ebon Drake",1))).
ability(("Ebon Drake",1),triggered).
triggers(("Ebon Drake",1),cast(everyone,filter(self,anything))).
instruction(("Ebon Drake",1),1,players(you),lose_life(1)).

card("Ebon Praetor").
legal("Ebon Praetor").
printed_size("Ebon Praetor",5,5).
mana_value("Ebon Praetor",6).
cost_symbol("Ebon Praetor",1,b).
cost_symbol("Ebon Praetor",2,b).
identity("Ebon Praetor",b).
printed("Ebon Praetor",type(creature)).
printed("Ebon Praetor",subtype(creature,"Avatar")).
printed("Ebon Praetor",subtype(creature,"Praetor")).
printed("Ebon Praetor",color(b)).
printed("Ebon Praetor",keyword("first strike")).
printed("Ebon Praetor",keyword("trample")).
printed("Ebon Praetor",ability(("Ebon Praetor",1))).
ability(("Ebon Praetor",1),triggered).
may_trigger(("Ebon Praetor",1),turn_begins(you)).
instruction(("Ebon Praetor",1),1,self,put("-2/-2",1)).
printed("Ebon Praetor",ability(("Ebon Praetor",2))).
ability(("Ebon Praetor",2),activated).
cost(("Ebon Praetor",2),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
restriction(("Ebon Praetor",2),only_if(your_turn)).
restriction(("Ebon Praetor",2),each_turn(1)).
instruction(("Ebon Praetor",2),1,self,might(counters)).
instruction(("Ebon Praetor",2),1,self,might(presence)).

card("Ebon Stronghold").
legal("Ebon Stronghold").
identity("Ebon Stronghold",b).
printed("Ebon Stronghold",type(land)).
printed("Ebon Stronghold",ability(("Ebon Stronghold",1))).
ability(("Ebon Stronghold",1),static).
on_entering(("Ebon Stronghold",1)).
instruction(("Ebon Stronghold",1),1,self,tap).
printed("Ebon Stronghold",ability(("Ebon Stronghold",2))).
ability(("Ebon Stronghold",2),activated).
tap_cost(("Ebon Stronghold",2)).
adds(("Ebon Stronghold",2),mana(b,1)).
instruction(("Ebon Stronghold",2),1,game,might(mana)).
printed("Ebon Stronghold",ability(("Ebon Stronghold",3))).
ability(("Ebon Stronghold",3),activated).
tap_cost(("Ebon Stronghold",3)).
adds(("Ebon Stronghold",3),mana(b,2)).
sacrifices_source(("Ebon Stronghold",3)).
cost(("Ebon Stronghold",3),give(sacrifice,1,filter(self,anything))).
instruction(("Ebon Stronghold",3),1,game,might(mana)).

card("Ebonblade Reaper").
legal("Ebonblade Reaper").
printed_size("Ebonblade Reaper",1,1).
mana_value("Ebonblade Reaper",3).
cost_symbol("Ebonblade Reaper",1,b).
identity("Ebonblade Reaper",b).
printed("Ebonblade Reaper",type(creature)).
printed("Ebonblade Reaper",subtype(creature,"Human")).
printed("Ebonblade Reaper",subtype(creature,"Cleric")).
printed("Ebonblade Reaper",color(b)).
printed("Ebonblade Reaper",keyword("morph")).
printed("Ebonblade Reaper",ability(("Ebonblade Reaper",1))).
ability(("Ebonblade Reaper",1),triggered).
printed("Ebonblade Reaper",ability(("Ebonblade Reaper",2))).
ability(("Ebonblade Reaper",2),triggered).

card("Ebondeath, Dracolich").
legal("Ebondeath, Dracolich").
printed_size("Ebondeath, Dracolich",5,2).
mana_value("Ebondeath, Dracolich",4).
cost_symbol("Ebondeath, Dracolich",1,b).
cost_symbol("Ebondeath, Dracolich",2,b).
identity("Ebondeath, Dracolich",b).
printed("Ebondeath, Dracolich",supertype(legendary)).
printed("Ebondeath, Dracolich",type(creature)).
printed("Ebondeath, Dracolich",subtype(creature,"Zombie")).
printed("Ebondeath, Dracolich",subtype(creature,"Dragon")).
printed("Ebondeath, Dracolich",color(b)).
printed("Ebondeath, Dracolich",keyword("flash")).
printed("Ebondeath, Dracolich",keyword("flying")).
printed("Ebondeath, Dracolich",ability(("Ebondeath, Dracolich",1))).
ability(("Ebondeath, Dracolich",1),static).
on_entering(("Ebondeath, Dracolich",1)).
instruction(("Ebondeath, Dracolich",1),1,self,tap).
printed("Ebondeath, Dracolich",ability(("Ebondeath, Dracolich",2))).
ability(("Ebondeath, Dracolich",2),static).

card("Ebony Charm").
legal("Ebony Charm").
mana_value("Ebony Charm",1).
cost_symbol("Ebony Charm",1,b).
identity("Ebony Charm",b).
printed("Ebony Charm",type(instant)).
printed("Ebony Charm",color(b)).
printed("Ebony Charm",ability(("Ebony Charm",1))).
ability(("Ebony Charm",1),spell).
targeted(("Ebony Charm",1)).
lasting(("Ebony Charm",1)).
continuous(("Ebony Charm",1),1,filter(target,anything),always).
change(("Ebony Charm",1),1,add(keyword("fear"))).
target(("Ebony Charm",1),1,0,many,player(opponents)).
target(("Ebony Charm",1),1,0,many,roughly(card(unknown))).
target(("Ebony Charm",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Ebony Charm",1),1,uncounted).
instruction(("Ebony Charm",1),1,game,might(life)).
instruction(("Ebony Charm",1),1,slot(1),might(presence)).
instruction(("Ebony Charm",1),1,game,might(cards)).
instruction(("Ebony Charm",1),1,slot(1),might(brief(traits))).

card("Ebony Fly").
legal("Ebony Fly").
mana_value("Ebony Fly",2).
printed("Ebony Fly",type(artifact)).
printed("Ebony Fly",ability(("Ebony Fly",1))).
ability(("Ebony Fly",1),static).
on_entering(("Ebony Fly",1)).
instruction(("Ebony Fly",1),1,self,tap).
printed("Ebony Fly",ability(("Ebony Fly",2))).
ability(("Ebony Fly",2),activated).
tap_cost(("Ebony Fly",2)).
adds(("Ebony Fly",2),mana(c,1)).
instruction(("Ebony Fly",2),1,game,might(mana)).
printed("Ebony Fly",ability(("Ebony Fly",3))).
ability(("Ebony Fly",3),activated).
lasting(("Ebony Fly",3)).
on_source(("Ebony Fly",3)).
continuous(("Ebony Fly",3),1,filter(target,anything),always).
change(("Ebony Fly",3),1,clear(subtypes(creature))).
change(("Ebony Fly",3),1,add(subtype(creature,"Insect"))).
change(("Ebony Fly",3),1,add(type(artifact))).
change(("Ebony Fly",3),1,add(type(creature))).
change(("Ebony Fly",3),1,add(keyword("flying"))).
unmodelled(("Ebony Fly",3),size,filter(target,anything)).
instruction(("Ebony Fly",3),1,self,might(brief(traits))).
instruction(("Ebony Fly",3),1,self,might(brief(size))).
instruction(("Ebony Fly",3),1,self,might(presence)).
instruction(("Ebony Fly",3),1,self,might(counters)).
printed("Ebony Fly",ability(("Ebony Fly",4))).
ability(("Ebony Fly",4),triggered).
targeted(("Ebony Fly",4)).
lasting(("Ebony Fly",4)).
continuous(("Ebony Fly",4),1,filter(target,anything),always).
change(("Ebony Fly",4),1,add(keyword("flying"))).

card("Ebony Horse").
legal("Ebony Horse").
mana_value("Ebony Horse",3).
printed("Ebony Horse",type(artifact)).
printed("Ebony Horse",ability(("Ebony Horse",1))).
ability(("Ebony Horse",1),activated).
tap_cost(("Ebony Horse",1)).
targeted(("Ebony Horse",1)).
target(("Ebony Horse",1),1,1,1,permanent(filter(only(battlefield(you),attacking),type(creature)))).
instruction(("Ebony Horse",1),1,slot(1),untap).
instruction(("Ebony Horse",1),2,future,might(shield)).

card("Ebony Owl Netsuke").
legal("Ebony Owl Netsuke").
mana_value("Ebony Owl Netsuke",2).
printed("Ebony Owl Netsuke",type(artifact)).
printed("Ebony Owl Netsuke",ability(("Ebony Owl Netsuke",1))).
ability(("Ebony Owl Netsuke",1),triggered).
may_trigger(("Ebony Owl Netsuke",1),turn_begins(opponents)).
triggers_if(("Ebony Owl Netsuke",1),unknown).
instruction(("Ebony Owl Netsuke",1),1,self,might(damage)).
instruction(("Ebony Owl Netsuke",1),1,game,might(life)).

card("Ebony Rhino").
legal("Ebony Rhino").
printed_size("Ebony Rhino",4,5).
mana_value("Ebony Rhino",7).
printed("Ebony Rhino",type(artifact)).
printed("Ebony Rhino",type(creature)).
printed("Ebony Rhino",subtype(creature,"Rhino")).
printed("Ebony Rhino",keyword("trample")).

card("Ebony Treefolk").
legal("Ebony Treefolk").
printed_size("Ebony Treefolk",3,3).
mana_value("Ebony Treefolk",3).
cost_symbol("Ebony Treefolk",1,b).
cost_symbol("Ebony Treefolk",2,g).
identity("Ebony Treefolk",b).
identity("Ebony Treefolk",g).
printed("Ebony Treefolk",type(creature)).
printed("Ebony Treefolk",subtype(creature,"Treefolk")).
printed("Ebony Treefolk",color(b)).
printed("Ebony Treefolk",color(g)).
printed("Ebony Treefolk",ability(("Ebony Treefolk",1))).
ability(("Ebony Treefolk",1),activated).
lasting(("Ebony Treefolk",1)).
on_source(("Ebony Treefolk",1)).
continuous(("Ebony Treefolk",1),1,filter(target,anything),always).
change(("Ebony Treefolk",1),1,boost(1,1)).
instruction(("Ebony Treefolk",1),1,self,boost(1,1)).

card("Eccentric Apprentice").
legal("Eccentric Apprentice").
printed_size("Eccentric Apprentice",2,2).
mana_value("Eccentric Apprentice",3).
cost_symbol("Eccentric Apprentice",1,u).
identity("Eccentric Apprentice",u).
printed("Eccentric Apprentice",type(creature)).
printed("Eccentric Apprentice",subtype(creature,"Tiefling")).
printed("Eccentric Apprentice",subtype(creature,"Wizard")).
printed("Eccentric Apprentice",color(u)).
printed("Eccentric Apprentice",keyword("flying")).
printed("Eccentric Apprentice",ability(("Eccentric Apprentice",1))).
ability(("Eccentric Apprentice",1),triggered).
triggers(("Eccentric Apprentice",1),enters(filter(self,anything))).
instruction(("Eccentric Apprentice",1),1,future,might(anything)).
printed("Eccentric Apprentice",ability(("Eccentric Apprentice",2))).
ability(("Eccentric Apprentice",2),triggered).
targeted(("Eccentric Apprentice",2)).
lasting(("Eccentric Apprentice",2)).
continuous(("Eccentric Apprentice",2),1,filter(target,anything),always).
change(("Eccentric Apprentice",2),1,clear(subtypes(creature))).
change(("Eccentric Apprentice",2),1,add(subtype(creature,"Bird"))).
change(("Eccentric Apprentice",2),1,set_size(1,1)).
change(("Eccentric Apprentice",2),1,add(keyword("flying"))).
may_trigger(("Eccentric Apprentice",2),turn_ends(you)).
triggers_if(("Eccentric Apprentice",2),at_least(stat(you,"dungeons_completed"),1)).
target(("Eccentric Apprentice",2),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Eccentric Apprentice",2),1,slot(1),begin(turn)).
instruction(("Eccentric Apprentice",2),1,slot(1),otherwise(brief(size))).
instruction(("Eccentric Apprentice",2),1,slot(1),otherwise(presence)).
instruction(("Eccentric Apprentice",2),1,slot(1),otherwise(brief(traits))).
instruction(("Eccentric Apprentice",2),1,slot(1),otherwise(counters)).

card("Eccentric Farmer").
legal("Eccentric Farmer").
printed_size("Eccentric Farmer",2,3).
mana_value("Eccentric Farmer",3).
cost_symbol("Eccentric Farmer",1,g).
identity("Eccentric Farmer",g).
printed("Eccentric Farmer",type(creature)).
printed("Eccentric Farmer",subtype(creature,"Human")).
printed("Eccentric Farmer",subtype(creature,"Peasant")).
printed("Eccentric Farmer",color(g)).
printed("Eccentric Farmer",ability(("Eccentric Farmer",1))).
ability(("Eccentric Farmer",1),triggered).
triggers(("Eccentric Farmer",1),enters(filter(self,anything))).
instruction(("Eccentric Farmer",1),1,game,might(cards)).

card("Eccentric Pestfinder").
printed_size("Eccentric Pestfinder",5,5).
mana_value("Eccentric Pestfinder",4).
cost_symbol("Eccentric Pestfinder",1,b).
cost_symbol("Eccentric Pestfinder",2,g).
identity("Eccentric Pestfinder",b).
identity("Eccentric Pestfinder",g).
printed("Eccentric Pestfinder",type(creature)).
printed("Eccentric Pestfinder",subtype(creature,"Troll")).
printed("Eccentric Pestfinder",subtype(creature,"Druid")).
printed("Eccentric Pestfinder",color(b)).
printed("Eccentric Pestfinder",color(g)).
printed("Eccentric Pestfinder",keyword("trample")).
printed("Eccentric Pestfinder",ability(("Eccentric Pestfinder",1))).
ability(("Eccentric Pestfinder",1),triggered).
may_trigger(("Eccentric Pestfinder",1),turn_ends(everyone)).
triggers_if(("Eccentric Pestfinder",1),at_least(stat(you,"life_gained"),1)).
instruction(("Eccentric Pestfinder",1),1,self,begin(game)).
instruction(("Eccentric Pestfinder",1),1,self,otherwise(traits)).
instruction(("Eccentric Pestfinder",1),1,self,otherwise(size)).
instruction(("Eccentric Pestfinder",1),1,self,otherwise(presence)).
instruction(("Eccentric Pestfinder",1),1,self,otherwise(counters)).
face_of("Eccentric Pestfinder","Eccentric Pestfinder // Turn Stones",1).

card("Echo Chamber").
legal("Echo Chamber").
mana_value("Echo Chamber",4).
printed("Echo Chamber",type(artifact)).
printed("Echo Chamber",ability(("Echo Chamber",1))).
ability(("Echo Chamber",1),activated).
tap_cost(("Echo Chamber",1)).
targeted(("Echo Chamber",1)).
lasting(("Echo Chamber",1)).
continuous(("Echo Chamber",1),1,filter(target,anything),always).
change(("Echo Chamber",1),1,add(keyword("haste"))).
target(("Echo Chamber",1),1,1,1,unknown).
instruction(("Echo Chamber",1),1,future,might(anything)).

card("Echo Circlet").
legal("Echo Circlet").
mana_value("Echo Circlet",2).
printed("Echo Circlet",type(artifact)).
printed("Echo Circlet",subtype(artifact,"Equipment")).
printed("Echo Circlet",keyword("equip")).
printed("Echo Circlet",ability(("Echo Circlet",1))).
ability(("Echo Circlet",1),static).
printed("Echo Circlet",ability(("Echo Circlet",2))).
ability(("Echo Circlet",2),activated).
targeted(("Echo Circlet",2)).
target(("Echo Circlet",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Echo Circlet",2),1,slot(1),attach).

card("Echo Inspector").
legal("Echo Inspector").
printed_size("Echo Inspector",2,3).
mana_value("Echo Inspector",4).
cost_symbol("Echo Inspector",1,u).
identity("Echo Inspector",u).
printed("Echo Inspector",type(creature)).
printed("Echo Inspector",subtype(creature,"Bird")).
printed("Echo Inspector",subtype(creature,"Rogue")).
printed("Echo Inspector",color(u)).
printed("Echo Inspector",keyword("flying")).
printed("Echo Inspector",ability(("Echo Inspector",1))).
ability(("Echo Inspector",1),triggered).
triggers(("Echo Inspector",1),enters(filter(self,anything))).
instruction(("Echo Inspector",1),1,game,might(cards)).
instruction(("Echo Inspector",1),1,self,might(counters)).

card("Echo Mage").
legal("Echo Mage").
printed_size("Echo Mage",2,3).
mana_value("Echo Mage",3).
cost_symbol("Echo Mage",1,u).
cost_symbol("Echo Mage",2,u).
identity("Echo Mage",u).
printed("Echo Mage",type(creature)).
printed("Echo Mage",subtype(creature,"Human")).
printed("Echo Mage",subtype(creature,"Wizard")).
printed("Echo Mage",color(u)).
printed("Echo Mage",keyword("level up")).
printed("Echo Mage",ability(("Echo Mage",1))).
ability(("Echo Mage",1),activated).
instruction(("Echo Mage",1),1,self,put("level",1)).
printed("Echo Mage",ability(("Echo Mage",2))).
ability(("Echo Mage",2),static).
continuous(("Echo Mage",2),1,filter(self,anything),both(at_least(total(counters("level"),filter(self,anything)),2),non(at_least(total(counters("level"),filter(self,anything)),4)))).
change(("Echo Mage",2),1,set_size(2,4)).
governs(("Echo Mage",2),unread(shrinking),filter(self,anything),always).
printed("Echo Mage",ability(("Echo Mage",3))).
ability(("Echo Mage",3),static).
ability(("Echo Mage",6),activated).
tap_cost(("Echo Mage",6)).
targeted(("Echo Mage",6)).
target(("Echo Mage",6),1,1,1,spell(everyone,filter(self,either(type(instant),type(sorcery))))).
instruction(("Echo Mage",6),1,future,might(anything)).
continuous(("Echo Mage",3),1,filter(self,anything),both(at_least(total(counters("level"),filter(self,anything)),2),non(at_least(total(counters("level"),filter(self,anything)),4)))).
change(("Echo Mage",3),1,add(ability(("Echo Mage",6)))).
printed("Echo Mage",ability(("Echo Mage",4))).
ability(("Echo Mage",4),static).
continuous(("Echo Mage",4),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),4)).
change(("Echo Mage",4),1,set_size(2,5)).
governs(("Echo Mage",4),unread(shrinking),filter(self,anything),always).
printed("Echo Mage",ability(("Echo Mage",5))).
ability(("Echo Mage",5),static).
ability(("Echo Mage",7),activated).
tap_cost(("Echo Mage",7)).
targeted(("Echo Mage",7)).
target(("Echo Mage",7),1,1,1,unknown).
instruction(("Echo Mage",7),1,future,might(anything)).
continuous(("Echo Mage",5),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),4)).
change(("Echo Mage",5),1,add(ability(("Echo Mage",7)))).

card("Echo of Death's Wail").
legal("Echo of Death's Wail").
printed_size("Echo of Death's Wail",3,3).
mana_value("Echo of Death's Wail",2).
costless("Echo of Death's Wail").
identity("Echo of Death's Wail",b).
printed("Echo of Death's Wail",type(enchantment)).
printed("Echo of Death's Wail",type(creature)).
printed("Echo of Death's Wail",subtype(creature,"Spirit")).
printed("Echo of Death's Wail",color(b)).
printed("Echo of Death's Wail",keyword("flying")).
printed("Echo of Death's Wail",keyword("haste")).
printed("Echo of Death's Wail",ability(("Echo of Death's Wail",1))).
ability(("Echo of Death's Wail",1),triggered).
lasting(("Echo of Death's Wail",1)).
continuous(("Echo of Death's Wail",1),1,filter(only(battlefield(everyone),token),subtype(creature,"Rat")),always).
change(("Echo of Death's Wail",1),1,take_control).
triggers(("Echo of Death's Wail",1),enters(filter(self,anything))).
instruction(("Echo of Death's Wail",1),1,each(filter(only(battlefield(everyone),token),subtype(creature,"Rat"))),seize(game)).
printed("Echo of Death's Wail",ability(("Echo of Death's Wail",2))).
ability(("Echo of Death's Wail",2),triggered).
face_of("Echo of Death's Wail","Tribute to Horobi // Echo of Death's Wail",2).

card("Echo of Dusk").
legal("Echo of Dusk").
printed_size("Echo of Dusk",2,2).
mana_value("Echo of Dusk",2).
cost_symbol("Echo of Dusk",1,b).
identity("Echo of Dusk",b).
printed("Echo of Dusk",type(creature)).
printed("Echo of Dusk",subtype(creature,"Vampire")).
printed("Echo of Dusk",subtype(creature,"Spirit")).
printed("Echo of Dusk",color(b)).
printed("Echo of Dusk",ability(("Echo of Dusk",1))).
ability(("Echo of Dusk",1),static).
continuous(("Echo of Dusk",1),1,filter(self,anything),at_least(count(filter(graveyard(you),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker)))),4)).
change(("Echo of Dusk",1),1,boost(1,1)).
change(("Echo of Dusk",1),1,add(keyword("lifelink"))).

card("Echo of Eons").
legal("Echo of Eons").
mana_value("Echo of Eons",6).
cost_symbol("Echo of Eons",1,u).
cost_symbol("Echo of Eons",2,u).
identity("Echo of Eons",u).
printed("Echo of Eons",type(sorcery)).
printed("Echo of Eons",color(u)).
printed("Echo of Eons",keyword("flashback")).
printed("Echo of Eons",ability(("Echo of Eons",1))).
ability(("Echo of Eons",1),spell).
instruction(("Echo of Eons",1),1,game,might(cards)).

card("Echo, Perceptive Prodigy").
printed_size("Echo, Perceptive Prodigy",1,4).
mana_value("Echo, Perceptive Prodigy",3).
cost_symbol("Echo, Perceptive Prodigy",1,u).
identity("Echo, Perceptive Prodigy",u).
printed("Echo, Perceptive Prodigy",supertype(legendary)).
printed("Echo, Perceptive Prodigy",type(creature)).
printed("Echo, Perceptive Prodigy",subtype(creature,"Human")).
printed("Echo, Perceptive Prodigy",subtype(creature,"Hero")).
printed("Echo, Perceptive Prodigy",color(u)).
printed("Echo, Perceptive Prodigy",keyword("vigilance")).
printed("Echo, Perceptive Prodigy",ability(("Echo, Perceptive Prodigy",1))).
ability(("Echo, Perceptive Prodigy",1),activated).
tap_cost(("Echo, Perceptive Prodigy",1)).
targeted(("Echo, Perceptive Prodigy",1)).
target(("Echo, Perceptive Prodigy",1),1,1,1,roughly(ability(you,activated))).
target(("Echo, Perceptive Prodigy",1),1,1,1,roughly(ability(you,triggered))).
instruction(("Echo, Perceptive Prodigy",1),1,future,might(anything)).

card("Echo Storm").
legal("Echo Storm").
mana_value("Echo Storm",5).
cost_symbol("Echo Storm",1,u).
cost_symbol("Echo Storm",2,u).
identity("Echo Storm",u).
printed("Echo Storm",type(sorcery)).
printed("Echo Storm",color(u)).
printed("Echo Storm",ability(("Echo Storm",1))).
ability(("Echo Storm",1),triggered).
triggers(("Echo Storm",1),cast_itself).
instruction(("Echo Storm",1),1,future,might(anything)).
printed("Echo Storm",ability(("Echo Storm",2))).
ability(("Echo Storm",2),spell).
targeted(("Echo Storm",2)).
target(("Echo Storm",2),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Echo Storm",2),1,future,might(anything)).

card("Echo Tracer").
legal("Echo Tracer").
printed_size("Echo Tracer",2,2).
mana_value("Echo Tracer",3).
cost_symbol("Echo Tracer",1,u).
identity("Echo Tracer",u).
printed("Echo Tracer",type(creature)).
printed("Echo Tracer",subtype(creature,"Human")).
printed("Echo Tracer",subtype(creature,"Wizard")).
printed("Echo Tracer",color(u)).
printed("Echo Tracer",keyword("morph")).
printed("Echo Tracer",ability(("Echo Tracer",1))).
ability(("Echo Tracer",1),triggered).
targeted(("Echo Tracer",1)).

card("Echocasting Symposium").
mana_value("Echocasting Symposium",6).
cost_symbol("Echocasting Symposium",1,u).
cost_symbol("Echocasting Symposium",2,u).
identity("Echocasting Symposium",u).
printed("Echocasting Symposium",type(sorcery)).
printed("Echocasting Symposium",subtype(instant,"Lesson")).
printed("Echocasting Symposium",color(u)).
printed("Echocasting Symposium",keyword("paradigm")).
printed("Echocasting Symposium",ability(("Echocasting Symposium",1))).
ability(("Echocasting Symposium",1),spell).
targeted(("Echocasting Symposium",1)).
target(("Echocasting Symposium",1),1,1,1,player(everyone)).
target(("Echocasting Symposium",1),2,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Echocasting Symposium",1),1,future,might(anything)).

card("Echoes of Eternity").
legal("Echoes of Eternity").
mana_value("Echoes of Eternity",6).
cost_symbol("Echoes of Eternity",1,c).
cost_symbol("Echoes of Eternity",2,c).
cost_symbol("Echoes of Eternity",3,c).
printed("Echoes of Eternity",type(kindred)).
printed("Echoes of Eternity",type(enchantment)).
printed("Echoes of Eternity",subtype(creature,"Eldrazi")).
printed("Echoes of Eternity",ability(("Echoes of Eternity",1))).
ability(("Echoes of Eternity",1),static).
governs(("Echoes of Eternity",1),unread(triggering),all,always).
triggers_again(("Echoes of Eternity",1),filter(except(battlefield(you),self),non(at_least(color_count,1))),always).
printed("Echoes of Eternity",ability(("Echoes of Eternity",2))).
ability(("Echoes of Eternity",2),triggered).
triggers(("Echoes of Eternity",2),cast(you,filter(self,non(at_least(color_count,1))))).
instruction(("Echoes of Eternity",2),1,future,might(anything)).

card("Echoes of the Kin Tree").
legal("Echoes of the Kin Tree").
mana_value("Echoes of the Kin Tree",2).
cost_symbol("Echoes of the Kin Tree",1,w).
identity("Echoes of the Kin Tree",w).
printed("Echoes of the Kin Tree",type(enchantment)).
printed("Echoes of the Kin Tree",color(w)).
printed("Echoes of the Kin Tree",ability(("Echoes of the Kin Tree",1))).
ability(("Echoes of the Kin Tree",1),activated).
instruction(("Echoes of the Kin Tree",1),1,all,might(counters)).
instruction(("Echoes of the Kin Tree",1),1,game,might(newcomers)).

card("Echoing Assault").
legal("Echoing Assault").
mana_value("Echoing Assault",5).
cost_symbol("Echoing Assault",1,r).
identity("Echoing Assault",r).
printed("Echoing Assault",type(enchantment)).
printed("Echoing Assault",color(r)).
printed("Echoing Assault",ability(("Echoing Assault",1))).
ability(("Echoing Assault",1),static).
continuous(("Echoing Assault",1),1,filter(only(battlefield(you),token),type(creature)),always).
change(("Echoing Assault",1),1,add(keyword("menace"))).
printed("Echoing Assault",ability(("Echoing Assault",2))).
ability(("Echoing Assault",2),triggered).
targeted(("Echoing Assault",2)).

card("Echoing Boon").
legal("Echoing Boon").
printed("Echoing Boon",type(conspiracy)).
printed("Echoing Boon",keyword("hidden agenda")).
printed("Echoing Boon",ability(("Echoing Boon",1))).
ability(("Echoing Boon",1),triggered).
triggers(("Echoing Boon",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
triggers_if(("Echoing Boon",1),unknown).
instruction(("Echoing Boon",1),1,future,might(anything)).

card("Echoing Calm").
legal("Echoing Calm").
mana_value("Echoing Calm",2).
cost_symbol("Echoing Calm",1,w).
identity("Echoing Calm",w).
printed("Echoing Calm",type(instant)).
printed("Echoing Calm",color(w)).
printed("Echoing Calm",ability(("Echoing Calm",1))).
ability(("Echoing Calm",1),spell).
targeted(("Echoing Calm",1)).
target(("Echoing Calm",1),1,1,1,permanent(filter(battlefield(everyone),type(enchantment)))).
instruction(("Echoing Calm",1),1,all,might(presence)).
instruction(("Echoing Calm",1),1,game,might(cards)).

card("Echoing Cavern").
printed("Echoing Cavern",type(land)).
printed("Echoing Cavern",subtype(land,"Cave")).
choice("Echoing Cavern",type,creature_types).
printed("Echoing Cavern",ability(("Echoing Cavern",1))).
ability(("Echoing Cavern",1),static).
printed("Echoing Cavern",ability(("Echoing Cavern",2))).
ability(("Echoing Cavern",2),activated).
tap_cost(("Echoing Cavern",2)).
adds(("Echoing Cavern",2),mana(c,1)).
instruction(("Echoing Cavern",2),1,game,might(mana)).
printed("Echoing Cavern",ability(("Echoing Cavern",3))).
ability(("Echoing Cavern",3),activated).
tap_cost(("Echoing Cavern",3)).
adds(("Echoing Cavern",3),mana(any_color,1)).
spending(("Echoing Cavern",3),only_to(cast(anything))).
spending(("Echoing Cavern",3),only_to(other)).
instruction(("Echoing Cavern",3),1,game,might(mana)).
printed("Echoing Cavern",ability(("Echoing Cavern",4))).
ability(("Echoing Cavern",4),activated).
tap_cost(("Echoing Cavern",4)).
restriction(("Echoing Cavern",4),once).
instruction(("Echoing Cavern",4),1,game,might(cards)).

card("Echoing Courage").
legal("Echoing Courage").
mana_value("Echoing Courage",2).
cost_symbol("Echoing Courage",1,g).
identity("Echoing Courage",g).
printed("Echoing Courage",type(instant)).
printed("Echoing Courage",color(g)).
printed("Echoing Courage",ability(("Echoing Courage",1))).
ability(("Echoing Courage",1),spell).
targeted(("Echoing Courage",1)).
lasting(("Echoing Courage",1)).
unmodelled(("Echoing Courage",1),size,filter(battlefield(everyone),anything)).
target(("Echoing Courage",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Echoing Courage",1),1,all,might(brief(size))).

card("Echoing Decay").
legal("Echoing Decay").
mana_value("Echoing Decay",2).
cost_symbol("Echoing Decay",1,b).
identity("Echoing Decay",b).
printed("Echoing Decay",type(instant)).
printed("Echoing Decay",color(b)).
printed("Echoing Decay",ability(("Echoing Decay",1))).
ability(("Echoing Decay",1),spell).
targeted(("Echoing Decay",1)).
lasting(("Echoing Decay",1)).
unmodelled(("Echoing Decay",1),size,filter(battlefield(everyone),anything)).
target(("Echoing Decay",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Echoing Decay",1),1,all,might(brief(size))).
instruction(("Echoing Decay",1),1,all,might(presence)).

card("Echoing Deeps").
legal("Echoing Deeps").
printed("Echoing Deeps",type(land)).
printed("Echoing Deeps",subtype(land,"Cave")).
printed("Echoing Deeps",ability(("Echoing Deeps",1))).
ability(("Echoing Deeps",1),static).
on_entering(("Echoing Deeps",1)).
enters_as_copy(("Echoing Deeps",1),unknown).
instruction(("Echoing Deeps",1),1,self,tap).
copy_exception("Echoing Deeps",add(subtype(land,"Cave"))).
printed("Echoing Deeps",ability(("Echoing Deeps",2))).
ability(("Echoing Deeps",2),activated).
tap_cost(("Echoing Deeps",2)).
adds(("Echoing Deeps",2),mana(c,1)).
instruction(("Echoing Deeps",2),1,game,might(mana)).

card("Echoing Echo").
mana_value("Echoing Echo",1).
cost_symbol("Echoing Echo",1,w).
identity("Echoing Echo",w).
printed("Echoing Echo",type(sorcery)).
printed("Echoing Echo",color(w)).
printed("Echoing Echo",ability(("Echoing Echo",1))).
ability(("Echoing Echo",1),spell).
targeted(("Echoing Echo",1)).
lasting(("Echoing Echo",1)).
unmodelled(("Echoing Echo",1),keyword("echo"),filter(battlefield(everyone),anything)).
target(("Echoing Echo",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Echoing Echo",1),1,all,might(traits)).
may_trigger(keyword("echo"),turn_begins(you)).
instruction(keyword("echo"),1,self,might(presence)).

card("Echoing Equation").
legal("Echoing Equation").
mana_value("Echoing Equation",5).
cost_symbol("Echoing Equation",1,u).
cost_symbol("Echoing Equation",2,u).
identity("Echoing Equation",u).
identity("Echoing Equation",g).
printed("Echoing Equation",type(sorcery)).
printed("Echoing Equation",color(u)).
printed("Echoing Equation",ability(("Echoing Equation",1))).
ability(("Echoing Equation",1),spell).
targeted(("Echoing Equation",1)).
lasting(("Echoing Equation",1)).
unmodelled(("Echoing Equation",1),types,filter(except(battlefield(you),self),type(creature))).
unmodelled(("Echoing Equation",1),colors,filter(except(battlefield(you),self),type(creature))).
unmodelled(("Echoing Equation",1),abilities,filter(except(battlefield(you),self),type(creature))).
unmodelled(("Echoing Equation",1),size,filter(except(battlefield(you),self),type(creature))).
unmodelled(("Echoing Equation",1),name,filter(except(battlefield(you),self),type(creature))).
unmodelled(("Echoing Equation",1),supertype(legendary),filter(battlefield(everyone),anything)).
target(("Echoing Equation",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Echoing Equation",1),1,future,might(anything)).
face_of("Echoing Equation","Augmenter Pugilist // Echoing Equation",2).

card("Echoing Return").
legal("Echoing Return").
mana_value("Echoing Return",1).
cost_symbol("Echoing Return",1,b).
identity("Echoing Return",b).
printed("Echoing Return",type(sorcery)).
printed("Echoing Return",color(b)).
printed("Echoing Return",ability(("Echoing Return",1))).
ability(("Echoing Return",1),spell).
targeted(("Echoing Return",1)).
target(("Echoing Return",1),1,1,1,roughly(card(unknown))).
instruction(("Echoing Return",1),1,slot(1),might(presence)).
instruction(("Echoing Return",1),1,game,might(cards)).

card("Echoing Ruin").
legal("Echoing Ruin").
mana_value("Echoing Ruin",2).
cost_symbol("Echoing Ruin",1,r).
identity("Echoing Ruin",r).
printed("Echoing Ruin",type(sorcery)).
printed("Echoing Ruin",color(r)).
printed("Echoing Ruin",ability(("Echoing Ruin",1))).
ability(("Echoing Ruin",1),spell).
targeted(("Echoing Ruin",1)).
target(("Echoing Ruin",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Echoing Ruin",1),1,all,might(presence)).
instruction(("Echoing Ruin",1),1,game,might(cards)).

card("Echoing Truth").
legal("Echoing Truth").
mana_value("Echoing Truth",2).
cost_symbol("Echoing Truth",1,u).
identity("Echoing Truth",u).
printed("Echoing Truth",type(instant)).
printed("Echoing Truth",color(u)).
printed("Echoing Truth",ability(("Echoing Truth",1))).
ability(("Echoing Truth",1),spell).
targeted(("Echoing Truth",1)).
target(("Echoing Truth",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Echoing Truth",1),1,all,might(presence)).
instruction(("Echoing Truth",1),1,game,might(cards)).

card("Eclipsed Boggart").
printed_size("Eclipsed Boggart",2,3).
mana_value("Eclipsed Boggart",3).
cost_symbol("Eclipsed Boggart",1,b).
cost_symbol("Eclipsed Boggart",1,r).
cost_symbol("Eclipsed Boggart",2,b).
cost_symbol("Eclipsed Boggart",2,r).
cost_symbol("Eclipsed Boggart",3,b).
cost_symbol("Eclipsed Boggart",3,r).
identity("Eclipsed Boggart",b).
identity("Eclipsed Boggart",r).
printed("Eclipsed Boggart",type(creature)).
printed("Eclipsed Boggart",subtype(creature,"Goblin")).
printed("Eclipsed Boggart",subtype(creature,"Scout")).
printed("Eclipsed Boggart",color(b)).
printed("Eclipsed Boggart",color(r)).
printed("Eclipsed Boggart",ability(("Eclipsed Boggart",1))).
ability(("Eclipsed Boggart",1),triggered).
triggers(("Eclipsed Boggart",1),enters(filter(self,anything))).
instruction(("Eclipsed Boggart",1),1,game,might(cards)).

card("Eclipsed Elf").
printed_size("Eclipsed Elf",3,2).
mana_value("Eclipsed Elf",3).
cost_symbol("Eclipsed Elf",1,b).
cost_symbol("Eclipsed Elf",1,g).
cost_symbol("Eclipsed Elf",2,b).
cost_symbol("Eclipsed Elf",2,g).
cost_symbol("Eclipsed Elf",3,b).
cost_symbol("Eclipsed Elf",3,g).
identity("Eclipsed Elf",b).
identity("Eclipsed Elf",g).
printed("Eclipsed Elf",type(creature)).
printed("Eclipsed Elf",subtype(creature,"Elf")).
printed("Eclipsed Elf",subtype(creature,"Scout")).
printed("Eclipsed Elf",color(b)).
printed("Eclipsed Elf",color(g)).
printed("Eclipsed Elf",ability(("Eclipsed Elf",1))).
ability(("Eclipsed Elf",1),triggered).
triggers(("Eclipsed Elf",1),enters(filter(self,anything))).
instruction(("Eclipsed Elf",1),1,game,might(cards)).

card("Eclipsed Flamekin").
printed_size("Eclipsed Flamekin",1,4).
mana_value("Eclipsed Flamekin",3).
cost_symbol("Eclipsed Flamekin",1,u).
cost_symbol("Eclipsed Flamekin",1,r).
cost_symbol("Eclipsed Flamekin",2,u).
cost_symbol("Eclipsed Flamekin",2,r).
identity("Eclipsed Flamekin",u).
identity("Eclipsed Flamekin",r).
printed("Eclipsed Flamekin",type(creature)).
printed("Eclipsed Flamekin",subtype(creature,"Elemental")).
printed("Eclipsed Flamekin",subtype(creature,"Scout")).
printed("Eclipsed Flamekin",color(u)).
printed("Eclipsed Flamekin",color(r)).
printed("Eclipsed Flamekin",ability(("Eclipsed Flamekin",1))).
ability(("Eclipsed Flamekin",1),triggered).
triggers(("Eclipsed Flamekin",1),enters(filter(self,anything))).
instruction(("Eclipsed Flamekin",1),1,game,might(cards)).

card("Eclipsed Kithkin").
printed_size("Eclipsed Kithkin",2,1).
mana_value("Eclipsed Kithkin",2).
cost_symbol("Eclipsed Kithkin",1,g).
cost_symbol("Eclipsed Kithkin",1,w).
cost_symbol("Eclipsed Kithkin",2,g).
cost_symbol("Eclipsed Kithkin",2,w).
identity("Eclipsed Kithkin",w).
identity("Eclipsed Kithkin",g).
printed("Eclipsed Kithkin",type(creature)).
printed("Eclipsed Kithkin",subtype(creature,"Kithkin")).
printed("Eclipsed Kithkin",subtype(creature,"Scout")).
printed("Eclipsed Kithkin",color(w)).
printed("Eclipsed Kithkin",color(g)).
printed("Eclipsed Kithkin",ability(("Eclipsed Kithkin",1))).
ability(("Eclipsed Kithkin",1),triggered).
triggers(("Eclipsed Kithkin",1),enters(filter(self,anything))).
instruction(("Eclipsed Kithkin",1),1,game,might(cards)).

card("Eclipsed Merrow").
printed_size("Eclipsed Merrow",2,3).
mana_value("Eclipsed Merrow",3).
cost_symbol("Eclipsed Merrow",1,w).
cost_symbol("Eclipsed Merrow",1,u).
cost_symbol("Eclipsed Merrow",2,w).
cost_symbol("Eclipsed Merrow",2,u).
cost_symbol("Eclipsed Merrow",3,w).
cost_symbol("Eclipsed Merrow",3,u).
identity("Eclipsed Merrow",w).
identity("Eclipsed Merrow",u).
printed("Eclipsed Merrow",type(creature)).
printed("Eclipsed Merrow",subtype(creature,"Merfolk")).
printed("Eclipsed Merrow",subtype(creature,"Scout")).
printed("Eclipsed Merrow",color(w)).
printed("Eclipsed Merrow",color(u)).
printed("Eclipsed Merrow",ability(("Eclipsed Merrow",1))).
ability(("Eclipsed Merrow",1),triggered).
triggers(("Eclipsed Merrow",1),enters(filter(self,anything))).
instruction(("Eclipsed Merrow",1),1,game,might(cards)).

card("Eclipsed Realms").
printed("Eclipsed Realms",type(land)).
choice("Eclipsed Realms",type,value("Elemental")).
choice("Eclipsed Realms",type,value("Elf")).
choice("Eclipsed Realms",type,value("Faerie")).
choice("Eclipsed Realms",type,value("Giant")).
choice("Eclipsed Realms",type,value("Goblin")).
choice("Eclipsed Realms",type,value("Kithkin")).
choice("Eclipsed Realms",type,value("Merfolk")).
choice("Eclipsed Realms",type,value("Treefolk")).
printed("Eclipsed Realms",ability(("Eclipsed Realms",1))).
ability(("Eclipsed Realms",1),static).
printed("Eclipsed Realms",ability(("Eclipsed Realms",2))).
ability(("Eclipsed Realms",2),activated).
tap_cost(("Eclipsed Realms",2)).
adds(("Eclipsed Realms",2),mana(c,1)).
instruction(("Eclipsed Realms",2),1,game,might(mana)).
printed("Eclipsed Realms",ability(("Eclipsed Realms",3))).
ability(("Eclipsed Realms",3),activated).
tap_cost(("Eclipsed Realms",3)).
adds(("Eclipsed Realms",3),mana(any_color,1)).
spending(("Eclipsed Realms",3),only_to(either(cast(anything),activate(anything)))).
spending(("Eclipsed Realms",3),only_to(other)).
instruction(("Eclipsed Realms",3),1,game,might(mana)).

card("Eclipsed Steppe").
identity("Eclipsed Steppe",w).
identity("Eclipsed Steppe",b).
printed("Eclipsed Steppe",type(land)).
printed("Eclipsed Steppe",subtype(land,"Plains")).
printed("Eclipsed Steppe",subtype(land,"Swamp")).
printed("Eclipsed Steppe",ability(("Eclipsed Steppe",1))).
ability(("Eclipsed Steppe",1),static).
on_entering(("Eclipsed Steppe",1)).
instruction(("Eclipsed Steppe",1),1,self,tap).
guard(("Eclipsed Steppe",1),1,only_if(non(at_least(count(filter(except(battlefield(you),self),both(supertype(basic),type(land)))),2)))).

card("Ecological Appreciation").
legal("Ecological Appreciation").
mana_value("Ecological Appreciation",3).
cost_symbol("Ecological Appreciation",1,g).
identity("Ecological Appreciation",g).
printed("Ecological Appreciation",type(sorcery)).
printed("Ecological Appreciation",color(g)).
printed("Ecological Appreciation",ability(("Ecological Appreciation",1))).
ability(("Ecological Appreciation",1),spell).
instruction(("Ecological Appreciation",1),1,future,might(anything)).
instruction(("Ecological Appreciation",1),2,self,move(exile)).
x_symbols("Ecological Appreciation",1).

card("Ecologist's Terrarium").
legal("Ecologist's Terrarium").
mana_value("Ecologist's Terrarium",2).
printed("Ecologist's Terrarium",type(artifact)).
printed("Ecologist's Terrarium",ability(("Ecologist's Terrarium",1))).
ability(("Ecologist's Terrarium",1),triggered).
triggers(("Ecologist's Terrarium",1),enters(filter(self,anything))).
instruction(("Ecologist's Terrarium",1),1,game,might(cards)).
printed("Ecologist's Terrarium",ability(("Ecologist's Terrarium",2))).
ability(("Ecologist's Terrarium",2),activated).
tap_cost(("Ecologist's Terrarium",2)).
targeted(("Ecologist's Terrarium",2)).
cost(("Ecologist's Terrarium",2),give(sacrifice,1,filter(self,anything))).
target(("Ecologist's Terrarium",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ecologist's Terrarium",2),1,slot(1),put("+1/+1",1)).

card("Ecstatic Awakener").
legal("Ecstatic Awakener").
printed_size("Ecstatic Awakener",1,1).
mana_value("Ecstatic Awakener",1).
cost_symbol("Ecstatic Awakener",1,b).
identity("Ecstatic Awakener",b).
printed("Ecstatic Awakener",type(creature)).
printed("Ecstatic Awakener",subtype(creature,"Human")).
printed("Ecstatic Awakener",subtype(creature,"Wizard")).
printed("Ecstatic Awakener",color(b)).
printed("Ecstatic Awakener",ability(("Ecstatic Awakener",1))).
ability(("Ecstatic Awakener",1),activated).
cost(("Ecstatic Awakener",1),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
restriction(("Ecstatic Awakener",1),each_turn(1)).
instruction(("Ecstatic Awakener",1),1,self,might(traits)).
instruction(("Ecstatic Awakener",1),1,self,might(size)).
instruction(("Ecstatic Awakener",1),1,self,might(presence)).
instruction(("Ecstatic Awakener",1),1,self,might(counters)).
instruction(("Ecstatic Awakener",1),1,game,might(cards)).
face_of("Ecstatic Awakener","Ecstatic Awakener // Awoken Demon",1).

card("Ecstatic Beauty").
legal("Ecstatic Beauty").
mana_value("Ecstatic Beauty",3).
cost_symbol("Ecstatic Beauty",1,r).
identity("Ecstatic Beauty",r).
printed("Ecstatic Beauty",type(sorcery)).
printed("Ecstatic Beauty",color(r)).
printed("Ecstatic Beauty",keyword("suspend")).
printed("Ecstatic Beauty",ability(("Ecstatic Beauty",1))).
ability(("Ecstatic Beauty",1),spell).
instruction(("Ecstatic Beauty",1),1,game,might(cards)).

card("Ecstatic Electromancer").
legal("Ecstatic Electromancer").
printed_size("Ecstatic Electromancer",2,3).
mana_value("Ecstatic Electromancer",3).
cost_symbol("Ecstatic Electromancer",1,u).
cost_symbol("Ecstatic Electromancer",1,r).
cost_symbol("Ecstatic Electromancer",2,u).
cost_symbol("Ecstatic Electromancer",2,r).
identity("Ecstatic Electromancer",u).
identity("Ecstatic Electromancer",r).
printed("Ecstatic Electromancer",type(creature)).
printed("Ecstatic Electromancer",subtype(creature,"Goblin")).
printed("Ecstatic Electromancer",subtype(creature,"Wizard")).
printed("Ecstatic Electromancer",color(u)).
printed("Ecstatic Electromancer",color(r)).
printed("Ecstatic Electromancer",keyword("prowess")).
printed("Ecstatic Electromancer",ability(("Ecstatic Electromancer",1))).
ability(("Ecstatic Electromancer",1),triggered).
triggers(("Ecstatic Electromancer",1),enters(filter(self,anything))).
instruction(("Ecstatic Electromancer",1),1,game,might(cards)).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Ecstatic Piper").
token_card("Ecstatic Piper").
printed_size("Ecstatic Piper",2,2).
printed("Ecstatic Piper",type(creature)).
printed("Ecstatic Piper",subtype(creature,"Satyr")).
printed("Ecstatic Piper",subtype(creature,"Reveler")).
printed("Ecstatic Piper",ability(("Ecstatic Piper",1))).
ability(("Ecstatic Piper",1),triggered).
may_trigger(("Ecstatic Piper",1),enters(filter(self,anything))).
printed("Ecstatic Piper",ability(("Ecstatic Piper",2))).
ability(("Ecstatic Piper",2),triggered).
triggers(("Ecstatic Piper",2),leaves(filter(self,anything))).
instruction(("Ecstatic Piper",2),1,players(everyone),gain_life(2)).

card("ED-E, Lonesome Eyebot").
legal("ED-E, Lonesome Eyebot").
printed_size("ED-E, Lonesome Eyebot",2,1).
mana_value("ED-E, Lonesome Eyebot",3).
printed("ED-E, Lonesome Eyebot",supertype(legendary)).
printed("ED-E, Lonesome Eyebot",type(artifact)).
printed("ED-E, Lonesome Eyebot",type(creature)).
printed("ED-E, Lonesome Eyebot",subtype(creature,"Robot")).
printed("ED-E, Lonesome Eyebot",keyword("flying")).
printed("ED-E, Lonesome Eyebot",ability(("ED-E, Lonesome Eyebot",1))).
ability(("ED-E, Lonesome Eyebot",1),triggered).
printed("ED-E, Lonesome Eyebot",ability(("ED-E, Lonesome Eyebot",2))).
ability(("ED-E, Lonesome Eyebot",2),activated).
cost(("ED-E, Lonesome Eyebot",2),give(sacrifice,1,filter(self,anything))).
instruction(("ED-E, Lonesome Eyebot",2),1,game,might(cards)).

card("Eddie Brock").
legal("Eddie Brock").
printed_size("Eddie Brock",3,3).
mana_value("Eddie Brock",3).
cost_symbol("Eddie Brock",1,b).
identity("Eddie Brock",b).
identity("Eddie Brock",r).
identity("Eddie Brock",g).
printed("Eddie Brock",supertype(legendary)).
printed("Eddie Brock",type(creature)).
printed("Eddie Brock",subtype(creature,"Human")).
printed("Eddie Brock",subtype(creature,"Hero")).
printed("Eddie Brock",subtype(creature,"Villain")).
printed("Eddie Brock",color(b)).
printed("Eddie Brock",ability(("Eddie Brock",1))).
ability(("Eddie Brock",1),triggered).
targeted(("Eddie Brock",1)).
triggers(("Eddie Brock",1),enters(filter(self,anything))).
target(("Eddie Brock",1),1,1,1,card(filter(graveyard(you),both(type(creature),non(at_least(mana_value,2)))))).
instruction(("Eddie Brock",1),1,future,might(anything)).
printed("Eddie Brock",ability(("Eddie Brock",2))).
ability(("Eddie Brock",2),activated).
instruction(("Eddie Brock",2),1,self,might(traits)).
instruction(("Eddie Brock",2),1,self,might(size)).
instruction(("Eddie Brock",2),1,self,might(presence)).
instruction(("Eddie Brock",2),1,self,might(counters)).
face_of("Eddie Brock","Eddie Brock // Venom, Lethal Protector",1).

card("Eddymurk Crab").
legal("Eddymurk Crab").
printed_size("Eddymurk Crab",5,5).
mana_value("Eddymurk Crab",7).
cost_symbol("Eddymurk Crab",1,u).
cost_symbol("Eddymurk Crab",2,u).
identity("Eddymurk Crab",u).
printed("Eddymurk Crab",type(creature)).
printed("Eddymurk Crab",subtype(creature,"Elemental")).
printed("Eddymurk Crab",subtype(creature,"Crab")).
printed("Eddymurk Crab",color(u)).
printed("Eddymurk Crab",keyword("flash")).
printed("Eddymurk Crab",ability(("Eddymurk Crab",1))).
ability(("Eddymurk Crab",1),static).
printed("Eddymurk Crab",ability(("Eddymurk Crab",2))).
ability(("Eddymurk Crab",2),static).
on_entering(("Eddymurk Crab",2)).
instruction(("Eddymurk Crab",2),1,self,tap).
guard(("Eddymurk Crab",2),1,only_if(non(your_turn))).
printed("Eddymurk Crab",ability(("Eddymurk Crab",3))).
ability(("Eddymurk Crab",3),triggered).
targeted(("Eddymurk Crab",3)).
triggers(("Eddymurk Crab",3),enters(filter(self,anything))).
target(("Eddymurk Crab",3),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Eddymurk Crab",3),1,slot(1),tap).

card("Eddytrail Hawk").
legal("Eddytrail Hawk").
printed_size("Eddytrail Hawk",1,2).
mana_value("Eddytrail Hawk",2).
cost_symbol("Eddytrail Hawk",1,w).
identity("Eddytrail Hawk",w).
printed("Eddytrail Hawk",type(creature)).
printed("Eddytrail Hawk",subtype(creature,"Bird")).
printed("Eddytrail Hawk",color(w)).
printed("Eddytrail Hawk",keyword("flying")).
printed("Eddytrail Hawk",ability(("Eddytrail Hawk",1))).
ability(("Eddytrail Hawk",1),triggered).
triggers(("Eddytrail Hawk",1),enters(filter(self,anything))).
instruction(("Eddytrail Hawk",1),1,game,might(life)).
printed("Eddytrail Hawk",ability(("Eddytrail Hawk",2))).
ability(("Eddytrail Hawk",2),triggered).
targeted(("Eddytrail Hawk",2)).
lasting(("Eddytrail Hawk",2)).
continuous(("Eddytrail Hawk",2),1,filter(target,anything),always).
change(("Eddytrail Hawk",2),1,add(keyword("flying"))).

card("Edea, Possessed Sorceress").
printed_size("Edea, Possessed Sorceress",2,5).
mana_value("Edea, Possessed Sorceress",5).
cost_symbol("Edea, Possessed Sorceress",1,u).
cost_symbol("Edea, Possessed Sorceress",2,b).
cost_symbol("Edea, Possessed Sorceress",3,r).
identity("Edea, Possessed Sorceress",u).
identity("Edea, Possessed Sorceress",b).
identity("Edea, Possessed Sorceress",r).
printed("Edea, Possessed Sorceress",supertype(legendary)).
printed("Edea, Possessed Sorceress",type(creature)).
printed("Edea, Possessed Sorceress",subtype(creature,"Human")).
printed("Edea, Possessed Sorceress",subtype(creature,"Warlock")).
printed("Edea, Possessed Sorceress",color(u)).
printed("Edea, Possessed Sorceress",color(b)).
printed("Edea, Possessed Sorceress",color(r)).
printed("Edea, Possessed Sorceress",keyword("ward")).
printed("Edea, Possessed Sorceress",ability(("Edea, Possessed Sorceress",1))).
ability(("Edea, Possessed Sorceress",1),triggered).
targeted(("Edea, Possessed Sorceress",1)).
lasting(("Edea, Possessed Sorceress",1)).
continuous(("Edea, Possessed Sorceress",1),1,filter(target,anything),always).
change(("Edea, Possessed Sorceress",1),1,take_control).
change(("Edea, Possessed Sorceress",1),1,add(keyword("haste"))).
may_trigger(("Edea, Possessed Sorceress",1),turn_ends(you)).
target(("Edea, Possessed Sorceress",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Edea, Possessed Sorceress",1),1,slot(1),seize(turn)).
instruction(("Edea, Possessed Sorceress",1),2,slot(1),untap).
instruction(("Edea, Possessed Sorceress",1),3,slot(1),grant("haste")).
printed("Edea, Possessed Sorceress",ability(("Edea, Possessed Sorceress",2))).
ability(("Edea, Possessed Sorceress",2),triggered).
triggers(("Edea, Possessed Sorceress",2),dies(filter(except(battlefield(you),owned),type(creature)))).
instruction(("Edea, Possessed Sorceress",2),1,future,might(anything)).
instruction(("Edea, Possessed Sorceress",2),2,game,draw).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Eden, Seat of the Sanctum").
legal("Eden, Seat of the Sanctum").
printed("Eden, Seat of the Sanctum",type(land)).
printed("Eden, Seat of the Sanctum",subtype(land,"Town")).
printed("Eden, Seat of the Sanctum",ability(("Eden, Seat of the Sanctum",1))).
ability(("Eden, Seat of the Sanctum",1),activated).
tap_cost(("Eden, Seat of the Sanctum",1)).
adds(("Eden, Seat of the Sanctum",1),mana(c,1)).
instruction(("Eden, Seat of the Sanctum",1),1,game,might(mana)).
printed("Eden, Seat of the Sanctum",ability(("Eden, Seat of the Sanctum",2))).
ability(("Eden, Seat of the Sanctum",2),activated).
tap_cost(("Eden, Seat of the Sanctum",2)).
instruction(("Eden, Seat of the Sanctum",2),1,game,might(cards)).
instruction(("Eden, Seat of the Sanctum",2),1,self,might(presence)).

card("Edgar, Charmed Groom").
legal("Edgar, Charmed Groom").
printed_size("Edgar, Charmed Groom",4,4).
mana_value("Edgar, Charmed Groom",4).
cost_symbol("Edgar, Charmed Groom",1,w).
cost_symbol("Edgar, Charmed Groom",2,b).
identity("Edgar, Charmed Groom",w).
identity("Edgar, Charmed Groom",b).
printed("Edgar, Charmed Groom",supertype(legendary)).
printed("Edgar, Charmed Groom",type(creature)).
printed("Edgar, Charmed Groom",subtype(creature,"Vampire")).
printed("Edgar, Charmed Groom",subtype(creature,"Noble")).
printed("Edgar, Charmed Groom",color(w)).
printed("Edgar, Charmed Groom",color(b)).
printed("Edgar, Charmed Groom",ability(("Edgar, Charmed Groom",1))).
ability(("Edgar, Charmed Groom",1),static).
continuous(("Edgar, Charmed Groom",1),1,filter(except(battlefield(you),self),subtype(creature,"Vampire")),always).
change(("Edgar, Charmed Groom",1),1,boost(1,1)).
printed("Edgar, Charmed Groom",ability(("Edgar, Charmed Groom",2))).
ability(("Edgar, Charmed Groom",2),triggered).
triggers(("Edgar, Charmed Groom",2),dies(filter(self,anything))).
instruction(("Edgar, Charmed Groom",2),1,future,might(anything)).
face_of("Edgar, Charmed Groom","Edgar, Charmed Groom // Edgar Markov's Coffin",1).

card("Edgar, King of Figaro").
legal("Edgar, King of Figaro").
printed_size("Edgar, King of Figaro",4,5).
mana_value("Edgar, King of Figaro",6).
cost_symbol("Edgar, King of Figaro",1,u).
cost_symbol("Edgar, King of Figaro",2,u).
identity("Edgar, King of Figaro",u).
printed("Edgar, King of Figaro",supertype(legendary)).
printed("Edgar, King of Figaro",type(creature)).
printed("Edgar, King of Figaro",subtype(creature,"Human")).
printed("Edgar, King of Figaro",subtype(creature,"Artificer")).
printed("Edgar, King of Figaro",subtype(creature,"Noble")).
printed("Edgar, King of Figaro",color(u)).
printed("Edgar, King of Figaro",ability(("Edgar, King of Figaro",1))).
ability(("Edgar, King of Figaro",1),triggered).
triggers(("Edgar, King of Figaro",1),enters(filter(self,anything))).
instruction(("Edgar, King of Figaro",1),1,game,might(cards)).
printed("Edgar, King of Figaro",ability(("Edgar, King of Figaro",2))).
ability(("Edgar, King of Figaro",2),static).

card("Edgar Markov").
legal("Edgar Markov").
printed_size("Edgar Markov",4,4).
mana_value("Edgar Markov",6).
cost_symbol("Edgar Markov",1,r).
cost_symbol("Edgar Markov",2,w).
cost_symbol("Edgar Markov",3,b).
identity("Edgar Markov",w).
identity("Edgar Markov",b).
identity("Edgar Markov",r).
printed("Edgar Markov",supertype(legendary)).
printed("Edgar Markov",type(creature)).
printed("Edgar Markov",subtype(creature,"Vampire")).
printed("Edgar Markov",subtype(creature,"Knight")).
printed("Edgar Markov",color(w)).
printed("Edgar Markov",color(b)).
printed("Edgar Markov",color(r)).
printed("Edgar Markov",keyword("first strike")).
printed("Edgar Markov",keyword("haste")).
printed("Edgar Markov",ability(("Edgar Markov",1))).
ability(("Edgar Markov",1),triggered).
may_trigger(("Edgar Markov",1),cast(you,filter(self,anything))).
triggers_if(("Edgar Markov",1),unknown).
instruction(("Edgar Markov",1),1,game,might(newcomers)).
printed("Edgar Markov",ability(("Edgar Markov",2))).
ability(("Edgar Markov",2),triggered).

card("Edgar Markov's Coffin").
legal("Edgar Markov's Coffin").
mana_value("Edgar Markov's Coffin",4).
costless("Edgar Markov's Coffin").
identity("Edgar Markov's Coffin",w).
identity("Edgar Markov's Coffin",b).
printed("Edgar Markov's Coffin",supertype(legendary)).
printed("Edgar Markov's Coffin",type(artifact)).
printed("Edgar Markov's Coffin",color(w)).
printed("Edgar Markov's Coffin",color(b)).
printed("Edgar Markov's Coffin",ability(("Edgar Markov's Coffin",1))).
ability(("Edgar Markov's Coffin",1),triggered).
may_trigger(("Edgar Markov's Coffin",1),turn_begins(you)).
instruction(("Edgar Markov's Coffin",1),1,game,might(newcomers)).
instruction(("Edgar Markov's Coffin",1),2,self,put("bloodline",1)).
instruction(("Edgar Markov's Coffin",1),3,self,might(counters)).
instruction(("Edgar Markov's Coffin",1),3,self,might(presence)).
instruction(("Edgar Markov's Coffin",1),3,self,might(traits)).
instruction(("Edgar Markov's Coffin",1),3,self,might(size)).
face_of("Edgar Markov's Coffin","Edgar, Charmed Groom // Edgar Markov's Coffin",2).

card("Edgar, Master Machinist").
legal("Edgar, Master Machinist").
printed_size("Edgar, Master Machinist",2,4).
mana_value("Edgar, Master Machinist",4).
cost_symbol("Edgar, Master Machinist",1,r).
cost_symbol("Edgar, Master Machinist",2,w).
identity("Edgar, Master Machinist",w).
identity("Edgar, Master Machinist",r).
printed("Edgar, Master Machinist",supertype(legendary)).
printed("Edgar, Master Machinist",type(creature)).
printed("Edgar, Master Machinist",subtype(creature,"Human")).
printed("Edgar, Master Machinist",subtype(creature,"Artificer")).
printed("Edgar, Master Machinist",subtype(creature,"Noble")).
printed("Edgar, Master Machinist",color(w)).
printed("Edgar, Master Machinist",color(r)).
printed("Edgar, Master Machinist",ability(("Edgar, Master Machinist",1))).
ability(("Edgar, Master Machinist",1),static).
governs(("Edgar, Master Machinist",1),unread(entering_tapped),all,always).
printed("Edgar, Master Machinist",ability(("Edgar, Master Machinist",2))).
ability(("Edgar, Master Machinist",2),triggered).
lasting(("Edgar, Master Machinist",2)).
on_source(("Edgar, Master Machinist",2)).
unmodelled(("Edgar, Master Machinist",2),size,filter(target,anything)).

card("Edgar's Awakening").
legal("Edgar's Awakening").
mana_value("Edgar's Awakening",5).
cost_symbol("Edgar's Awakening",1,b).
cost_symbol("Edgar's Awakening",2,b).
identity("Edgar's Awakening",b).
printed("Edgar's Awakening",type(sorcery)).
printed("Edgar's Awakening",color(b)).
printed("Edgar's Awakening",ability(("Edgar's Awakening",1))).
ability(("Edgar's Awakening",1),spell).
targeted(("Edgar's Awakening",1)).
target(("Edgar's Awakening",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Edgar's Awakening",1),1,future,might(anything)).
printed("Edgar's Awakening",ability(("Edgar's Awakening",2))).
ability(("Edgar's Awakening",2),triggered).
may_trigger(("Edgar's Awakening",2),cards).
instruction(("Edgar's Awakening",2),1,game,might(cards)).

card("Edge of Autumn").
legal("Edge of Autumn").
mana_value("Edge of Autumn",2).
cost_symbol("Edge of Autumn",1,g).
identity("Edge of Autumn",g).
printed("Edge of Autumn",type(sorcery)).
printed("Edge of Autumn",color(g)).
printed("Edge of Autumn",keyword("cycling")).
printed("Edge of Autumn",ability(("Edge of Autumn",1))).
ability(("Edge of Autumn",1),spell).
instruction(("Edge of Autumn",1),1,game,might(newcomers)).
instruction(("Edge of Autumn",1),1,game,might(cards)).
guard(("Edge of Autumn",1),1,only_if(non(at_least(count(filter(battlefield(you),type(land))),5)))).
printed("Edge of Autumn",ability(("Edge of Autumn",2))).
ability(("Edge of Autumn",2),activated).
cost(("Edge of Autumn",2),give(sacrifice,1,filter(battlefield(everyone),type(land)))).
cost(("Edge of Autumn",2),give(discard,1,filter(self,anything))).
restriction(("Edge of Autumn",2),elsewhere).

card("Edge of Malacol").
printed("Edge of Malacol",type(plane)).
printed("Edge of Malacol",subtype(plane,"Belenon")).
printed("Edge of Malacol",ability(("Edge of Malacol",1))).
ability(("Edge of Malacol",1),static).
governs(("Edge of Malacol",1),unread(untapping),all,always).
printed("Edge of Malacol",ability(("Edge of Malacol",2))).
ability(("Edge of Malacol",2),triggered).

card("Edge of the Divinity").
legal("Edge of the Divinity").
mana_value("Edge of the Divinity",1).
cost_symbol("Edge of the Divinity",1,w).
cost_symbol("Edge of the Divinity",1,b).
identity("Edge of the Divinity",w).
identity("Edge of the Divinity",b).
printed("Edge of the Divinity",type(enchantment)).
printed("Edge of the Divinity",subtype(enchantment,"Aura")).
printed("Edge of the Divinity",color(w)).
printed("Edge of the Divinity",color(b)).
printed("Edge of the Divinity",keyword("enchant")).
printed("Edge of the Divinity",ability(("Edge of the Divinity",1))).
ability(("Edge of the Divinity",1),static).
enchants(("Edge of the Divinity",1)).
target(("Edge of the Divinity",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Edge of the Divinity",ability(("Edge of the Divinity",2))).
ability(("Edge of the Divinity",2),static).
continuous(("Edge of the Divinity",2),1,filter(attached,anything),exists(filter(attached,color(w)))).
change(("Edge of the Divinity",2),1,boost(1,2)).
printed("Edge of the Divinity",ability(("Edge of the Divinity",3))).
ability(("Edge of the Divinity",3),static).
continuous(("Edge of the Divinity",3),1,filter(attached,anything),exists(filter(attached,color(b)))).
change(("Edge of the Divinity",3),1,boost(2,1)).

card("Edge Rover").
legal("Edge Rover").
printed_size("Edge Rover",2,2).
mana_value("Edge Rover",1).
cost_symbol("Edge Rover",1,g).
identity("Edge Rover",g).
printed("Edge Rover",type(artifact)).
printed("Edge Rover",type(creature)).
printed("Edge Rover",subtype(creature,"Robot")).
printed("Edge Rover",subtype(creature,"Scout")).
printed("Edge Rover",color(g)).
printed("Edge Rover",keyword("reach")).
printed("Edge Rover",ability(("Edge Rover",1))).
ability(("Edge Rover",1),triggered).
triggers(("Edge Rover",1),dies(filter(self,anything))).
instruction(("Edge Rover",1),1,game,might(newcomers)).

card("Edgewalker").
legal("Edgewalker").
printed_size("Edgewalker",2,2).
mana_value("Edgewalker",3).
cost_symbol("Edgewalker",1,w).
cost_symbol("Edgewalker",2,b).
identity("Edgewalker",w).
identity("Edgewalker",b).
printed("Edgewalker",type(creature)).
printed("Edgewalker",subtype(creature,"Human")).
printed("Edgewalker",subtype(creature,"Cleric")).
printed("Edgewalker",color(w)).
printed("Edgewalker",color(b)).
printed("Edgewalker",ability(("Edgewalker",1))).
ability(("Edgewalker",1),static).

card("Edgewall Inn").
legal("Edgewall Inn").
printed("Edgewall Inn",type(land)).
choice("Edgewall Inn",color,colors).
printed("Edgewall Inn",ability(("Edgewall Inn",1))).
ability(("Edgewall Inn",1),static).
on_entering(("Edgewall Inn",1)).
instruction(("Edgewall Inn",1),1,self,tap).
printed("Edgewall Inn",ability(("Edgewall Inn",2))).
ability(("Edgewall Inn",2),static).
printed("Edgewall Inn",ability(("Edgewall Inn",3))).
ability(("Edgewall Inn",3),activated).
tap_cost(("Edgewall Inn",3)).
adds(("Edgewall Inn",3),mana(chosen(color),1)).
instruction(("Edgewall Inn",3),1,game,might(mana)).
printed("Edgewall Inn",ability(("Edgewall Inn",4))).
ability(("Edgewall Inn",4),activated).
tap_cost(("Edgewall Inn",4)).
targeted(("Edgewall Inn",4)).
cost(("Edgewall Inn",4),give(sacrifice,1,filter(self,anything))).
target(("Edgewall Inn",4),1,1,1,roughly(card(unknown))).
instruction(("Edgewall Inn",4),1,future,might(anything)).

card("Edgewall Innkeeper").
legal("Edgewall Innkeeper").
printed_size("Edgewall Innkeeper",1,1).
mana_value("Edgewall Innkeeper",1).
cost_symbol("Edgewall Innkeeper",1,g).
identity("Edgewall Innkeeper",g).
printed("Edgewall Innkeeper",type(creature)).
printed("Edgewall Innkeeper",subtype(creature,"Human")).
printed("Edgewall Innkeeper",subtype(creature,"Peasant")).
printed("Edgewall Innkeeper",color(g)).
printed("Edgewall Innkeeper",ability(("Edgewall Innkeeper",1))).
ability(("Edgewall Innkeeper",1),triggered).
may_trigger(("Edgewall Innkeeper",1),cast(you,filter(self,anything))).
instruction(("Edgewall Innkeeper",1),1,game,draw).

card("Edgewall Pack").
legal("Edgewall Pack").
printed_size("Edgewall Pack",3,3).
mana_value("Edgewall Pack",4).
cost_symbol("Edgewall Pack",1,r).
identity("Edgewall Pack",r).
printed("Edgewall Pack",type(creature)).
printed("Edgewall Pack",subtype(creature,"Dog")).
printed("Edgewall Pack",color(r)).
printed("Edgewall Pack",keyword("menace")).
printed("Edgewall Pack",ability(("Edgewall Pack",1))).
ability(("Edgewall Pack",1),triggered).
triggers(("Edgewall Pack",1),enters(filter(self,anything))).
instruction(("Edgewall Pack",1),1,game,might(newcomers)).

card("Edifice of Authority").
legal("Edifice of Authority").
mana_value("Edifice of Authority",3).
printed("Edifice of Authority",type(artifact)).
printed("Edifice of Authority",ability(("Edifice of Authority",1))).
ability(("Edifice of Authority",1),activated).
tap_cost(("Edifice of Authority",1)).
targeted(("Edifice of Authority",1)).
target(("Edifice of Authority",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Edifice of Authority",1),1,self,put("brick",1)).
printed("Edifice of Authority",ability(("Edifice of Authority",2))).
ability(("Edifice of Authority",2),activated).
tap_cost(("Edifice of Authority",2)).
targeted(("Edifice of Authority",2)).
lasting(("Edifice of Authority",2)).
governs(("Edifice of Authority",2),forbid(all),filter(target,anything),always).
restriction(("Edifice of Authority",2),only_if(at_least(total(counters("brick"),filter(self,anything)),3))).
target(("Edifice of Authority",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Edifice of Authority",2),1,future,might(traits)).

card("Edric, Spymaster of Trest").
legal("Edric, Spymaster of Trest").
printed_size("Edric, Spymaster of Trest",2,2).
mana_value("Edric, Spymaster of Trest",3).
cost_symbol("Edric, Spymaster of Trest",1,g).
cost_symbol("Edric, Spymaster of Trest",2,u).
identity("Edric, Spymaster of Trest",u).
identity("Edric, Spymaster of Trest",g).
printed("Edric, Spymaster of Trest",supertype(legendary)).
printed("Edric, Spymaster of Trest",type(creature)).
printed("Edric, Spymaster of Trest",subtype(creature,"Elf")).
printed("Edric, Spymaster of Trest",subtype(creature,"Rogue")).
printed("Edric, Spymaster of Trest",color(u)).
printed("Edric, Spymaster of Trest",color(g)).
printed("Edric, Spymaster of Trest",ability(("Edric, Spymaster of Trest",1))).
ability(("Edric, Spymaster of Trest",1),triggered).

card("Educated Detective").
printed_size("Educated Detective",2,4).
mana_value("Educated Detective",4).
cost_symbol("Educated Detective",1,u).
identity("Educated Detective",u).
printed("Educated Detective",type(creature)).
printed("Educated Detective",subtype(creature,"Weird")).
printed("Educated Detective",subtype(creature,"Detective")).
printed("Educated Detective",color(u)).
printed("Educated Detective",ability(("Educated Detective",1))).
ability(("Educated Detective",1),activated).
tap_cost(("Educated Detective",1)).
instruction(("Educated Detective",1),1,game,might(cards)).

card("Edward Kenway").
legal("Edward Kenway").
printed_size("Edward Kenway",5,5).
mana_value("Edward Kenway",5).
cost_symbol("Edward Kenway",1,u).
cost_symbol("Edward Kenway",2,b).
cost_symbol("Edward Kenway",3,r).
identity("Edward Kenway",u).
identity("Edward Kenway",b).
identity("Edward Kenway",r).
printed("Edward Kenway",supertype(legendary)).
printed("Edward Kenway",type(creature)).
printed("Edward Kenway",subtype(creature,"Human")).
printed("Edward Kenway",subtype(creature,"Assassin")).
printed("Edward Kenway",subtype(creature,"Pirate")).
printed("Edward Kenway",color(u)).
printed("Edward Kenway",color(b)).
printed("Edward Kenway",color(r)).
printed("Edward Kenway",ability(("Edward Kenway",1))).
ability(("Edward Kenway",1),triggered).
may_trigger(("Edward Kenway",1),turn_ends(you)).
instruction(("Edward Kenway",1),1,game,might(newcomers)).
printed("Edward Kenway",ability(("Edward Kenway",2))).
ability(("Edward Kenway",2),triggered).

