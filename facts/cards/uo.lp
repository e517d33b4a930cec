% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Up the Beanstalk").
legal("Up the Beanstalk").
mana_value("Up the Beanstalk",2).
cost_symbol("Up the Beanstalk",1,g).
identity("Up the Beanstalk",g).
printed("Up the Beanstalk",type(enchantment)).
printed("Up the Beanstalk",color(g)).
printed("Up the Beanstalk",ability(("Up the Beanstalk",1))).
ability(("Up the Beanstalk",1),triggered).
triggers(("Up the Beanstalk",1),enters(filter(self,anything))).
may_trigger(("Up the Beanstalk",1),cast(you,filter(self,anything))).
instruction(("Up the Beanstalk",1),1,game,draw).

card("Updraft").
legal("Updraft").
mana_value("Updraft",2).
cost_symbol("Updraft",1,u).
identity("Updraft",u).
printed("Updraft",type(instant)).
printed("Updraft",color(u)).
printed("Updraft",ability(("Updraft",1))).
ability(("Updraft",1),spell).
targeted(("Updraft",1)).
lasting(("Updraft",1)).
continuous(("Updraft",1),1,filter(target,anything),always).
change(("Updraft",1),1,add(keyword("flying"))).
target(("Updraft",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Updraft",1),1,slot(1),grant("flying")).
instruction(("Updraft",1),2,game,might(cards)).

card("Updraft Elemental").
legal("Updraft Elemental").
printed_size("Updraft Elemental",1,4).
mana_value("Updraft Elemental",3).
cost_symbol("Updraft Elemental",1,u).
identity("Updraft Elemental",u).
printed("Updraft Elemental",type(creature)).
printed("Updraft Elemental",subtype(creature,"Elemental")).
printed("Updraft Elemental",color(u)).
printed("Updraft Elemental",keyword("flying")).

card("Upheaval").
legal("Upheaval").
mana_value("Upheaval",6).
cost_symbol("Upheaval",1,u).
cost_symbol("Upheaval",2,u).
identity("Upheaval",u).
printed("Upheaval",type(sorcery)).
printed("Upheaval",color(u)).
printed("Upheaval",ability(("Upheaval",1))).
ability(("Upheaval",1),spell).
instruction(("Upheaval",1),1,each(filter(battlefield(everyone),anything)),move(bounce)).

card("Uphill Battle").
legal("Uphill Battle").
mana_value("Uphill Battle",3).
cost_symbol("Uphill Battle",1,r).
identity("Uphill Battle",r).
printed("Uphill Battle",type(enchantment)).
printed("Uphill Battle",color(r)).
printed("Uphill Battle",ability(("Uphill Battle",1))).
ability(("Uphill Battle",1),static).
governs(("Uphill Battle",1),unread(entering_tapped),all,always).

card("Upriser Renegade").
legal("Upriser Renegade").
printed_size("Upriser Renegade",1,3).
mana_value("Upriser Renegade",2).
cost_symbol("Upriser Renegade",1,r).
identity("Upriser Renegade",r).
printed("Upriser Renegade",type(creature)).
printed("Upriser Renegade",subtype(creature,"Human")).
printed("Upriser Renegade",subtype(creature,"Samurai")).
printed("Upriser Renegade",color(r)).
printed("Upriser Renegade",ability(("Upriser Renegade",1))).
ability(("Upriser Renegade",1),static).
continuous(("Upriser Renegade",1),1,filter(self,anything),always).
change(("Upriser Renegade",1),1,boost(product(2,count(filter(only(except(battlefield(you),self),modified),type(creature)))),0)).

card("Uproot").
legal("Uproot").
mana_value("Uproot",4).
cost_symbol("Uproot",1,g).
identity("Uproot",g).
printed("Uproot",type(sorcery)).
printed("Uproot",subtype(instant,"Arcane")).
printed("Uproot",color(g)).
printed("Uproot",ability(("Uproot",1))).
ability(("Uproot",1),spell).
targeted(("Uproot",1)).
target(("Uproot",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Uproot",1),1,slot(1),might(presence)).
instruction(("Uproot",1),1,game,might(cards)).

card("Upwelling").
legal("Upwelling").
mana_value("Upwelling",4).
cost_symbol("Upwelling",1,g).
identity("Upwelling",g).
printed("Upwelling",type(enchantment)).
printed("Upwelling",color(g)).
printed("Upwelling",ability(("Upwelling",1))).
ability(("Upwelling",1),static).
governs(("Upwelling",1),unread(emptying),all,always).

card("Ur-Drago").
legal("Ur-Drago").
printed_size("Ur-Drago",4,4).
mana_value("Ur-Drago",7).
cost_symbol("Ur-Drago",1,u).
cost_symbol("Ur-Drago",2,u).
cost_symbol("Ur-Drago",3,b).
cost_symbol("Ur-Drago",4,b).
identity("Ur-Drago",u).
identity("Ur-Drago",b).
printed("Ur-Drago",supertype(legendary)).
printed("Ur-Drago",type(creature)).
printed("Ur-Drago",subtype(creature,"Elemental")).
printed("Ur-Drago",color(u)).
printed("Ur-Drago",color(b)).
printed("Ur-Drago",keyword("first strike")).
printed("Ur-Drago",ability(("Ur-Drago",1))).
ability(("Ur-Drago",1),static).

card("Ur-Golem's Eye").
legal("Ur-Golem's Eye").
mana_value("Ur-Golem's Eye",4).
printed("Ur-Golem's Eye",type(artifact)).
printed("Ur-Golem's Eye",ability(("Ur-Golem's Eye",1))).
ability(("Ur-Golem's Eye",1),activated).
tap_cost(("Ur-Golem's Eye",1)).
adds(("Ur-Golem's Eye",1),mana(c,2)).
instruction(("Ur-Golem's Eye",1),1,game,might(mana)).

card("Urabrask").
legal("Urabrask").
printed_size("Urabrask",4,4).
mana_value("Urabrask",4).
cost_symbol("Urabrask",1,r).
cost_symbol("Urabrask",2,r).
identity("Urabrask",r).
printed("Urabrask",supertype(legendary)).
printed("Urabrask",type(creature)).
printed("Urabrask",subtype(creature,"Phyrexian")).
printed("Urabrask",subtype(creature,"Praetor")).
printed("Urabrask",color(r)).
printed("Urabrask",keyword("first strike")).
printed("Urabrask",ability(("Urabrask",1))).
ability(("Urabrask",1),triggered).
targeted(("Urabrask",1)).
adds(("Urabrask",1),mana(r,1)).
triggers(("Urabrask",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
target(("Urabrask",1),1,1,1,player(opponents)).
instruction(("Urabrask",1),1,slot(1),damage(1)).
instruction(("Urabrask",1),2,game,might(mana)).
printed("Urabrask",ability(("Urabrask",2))).
ability(("Urabrask",2),activated).
restriction(("Urabrask",2),only_if(unknown)).
instruction(("Urabrask",2),1,future,might(anything)).
face_of("Urabrask","Urabrask // The Great Work",1).

card("Urabrask, Heretic Praetor").
legal("Urabrask, Heretic Praetor").
printed_size("Urabrask, Heretic Praetor",4,4).
mana_value("Urabrask, Heretic Praetor",5).
cost_symbol("Urabrask, Heretic Praetor",1,r).
cost_symbol("Urabrask, Heretic Praetor",2,r).
identity("Urabrask, Heretic Praetor",r).
printed("Urabrask, Heretic Praetor",supertype(legendary)).
printed("Urabrask, Heretic Praetor",type(creature)).
printed("Urabrask, Heretic Praetor",subtype(creature,"Phyrexian")).
printed("Urabrask, Heretic Praetor",subtype(creature,"Praetor")).
printed("Urabrask, Heretic Praetor",color(r)).
printed("Urabrask, Heretic Praetor",keyword("haste")).
printed("Urabrask, Heretic Praetor",ability(("Urabrask, Heretic Praetor",1))).
ability(("Urabrask, Heretic Praetor",1),triggered).
may_trigger(("Urabrask, Heretic Praetor",1),turn_begins(you)).
instruction(("Urabrask, Heretic Praetor",1),1,game,might(cards)).
printed("Urabrask, Heretic Praetor",ability(("Urabrask, Heretic Praetor",2))).
ability(("Urabrask, Heretic Praetor",2),triggered).
may_trigger(("Urabrask, Heretic Praetor",2),turn_begins(opponents)).
instruction(("Urabrask, Heretic Praetor",2),1,future,might(presence)).
instruction(("Urabrask, Heretic Praetor",2),1,game,might(cards)).

card("Urabrask the Hidden").
legal("Urabrask the Hidden").
printed_size("Urabrask the Hidden",4,4).
mana_value("Urabrask the Hidden",5).
cost_symbol("Urabrask the Hidden",1,r).
cost_symbol("Urabrask the Hidden",2,r).
identity("Urabrask the Hidden",r).
printed("Urabrask the Hidden",supertype(legendary)).
printed("Urabrask the Hidden",type(creature)).
printed("Urabrask the Hidden",subtype(creature,"Phyrexian")).
printed("Urabrask the Hidden",subtype(creature,"Praetor")).
printed("Urabrask the Hidden",color(r)).
printed("Urabrask the Hidden",ability(("Urabrask the Hidden",1))).
ability(("Urabrask the Hidden",1),static).
continuous(("Urabrask the Hidden",1),1,filter(battlefield(you),type(creature)),always).
change(("Urabrask the Hidden",1),1,add(keyword("haste"))).
printed("Urabrask the Hidden",ability(("Urabrask the Hidden",2))).
ability(("Urabrask the Hidden",2),static).
governs(("Urabrask the Hidden",2),enters_tapped,filter(battlefield(opponents),type(creature)),always).

card("Urabrask's Anointer").
legal("Urabrask's Anointer").
printed_size("Urabrask's Anointer",4,2).
mana_value("Urabrask's Anointer",4).
cost_symbol("Urabrask's Anointer",1,r).
identity("Urabrask's Anointer",r).
printed("Urabrask's Anointer",type(artifact)).
printed("Urabrask's Anointer",type(creature)).
printed("Urabrask's Anointer",subtype(creature,"Phyrexian")).
printed("Urabrask's Anointer",subtype(creature,"Wizard")).
printed("Urabrask's Anointer",color(r)).
printed("Urabrask's Anointer",ability(("Urabrask's Anointer",1))).
ability(("Urabrask's Anointer",1),triggered).
targeted(("Urabrask's Anointer",1)).
triggers(("Urabrask's Anointer",1),enters(filter(self,anything))).
target(("Urabrask's Anointer",1),1,1,1,any).
instruction(("Urabrask's Anointer",1),1,slot(1),might(damage)).
instruction(("Urabrask's Anointer",1),1,self,might(damage)).
instruction(("Urabrask's Anointer",1),1,game,might(life)).

card("Urabrask's Forge").
legal("Urabrask's Forge").
mana_value("Urabrask's Forge",3).
cost_symbol("Urabrask's Forge",1,r).
identity("Urabrask's Forge",r).
printed("Urabrask's Forge",type(artifact)).
printed("Urabrask's Forge",color(r)).
printed("Urabrask's Forge",ability(("Urabrask's Forge",1))).
ability(("Urabrask's Forge",1),triggered).
may_trigger(("Urabrask's Forge",1),turn_ends(you)).
instruction(("Urabrask's Forge",1),1,self,might(counters)).
instruction(("Urabrask's Forge",1),1,game,might(newcomers)).
instruction(("Urabrask's Forge",1),1,future,might(presence)).
instruction(("Urabrask's Forge",1),1,game,might(cards)).

card("Urban Burgeoning").
legal("Urban Burgeoning").
mana_value("Urban Burgeoning",1).
cost_symbol("Urban Burgeoning",1,g).
identity("Urban Burgeoning",g).
printed("Urban Burgeoning",type(enchantment)).
printed("Urban Burgeoning",subtype(enchantment,"Aura")).
printed("Urban Burgeoning",color(g)).
printed("Urban Burgeoning",keyword("enchant")).
printed("Urban Burgeoning",ability(("Urban Burgeoning",1))).
ability(("Urban Burgeoning",1),static).
enchants(("Urban Burgeoning",1)).
target(("Urban Burgeoning",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
printed("Urban Burgeoning",ability(("Urban Burgeoning",2))).
ability(("Urban Burgeoning",2),static).
ability(("Urban Burgeoning",3),static).
governs(("Urban Burgeoning",3),untaps_each_turn,filter(self,anything),always).
continuous(("Urban Burgeoning",2),1,filter(attached,anything),always).
change(("Urban Burgeoning",2),1,add(ability(("Urban Burgeoning",3)))).

card("Urban Daggertooth").
legal("Urban Daggertooth").
printed_size("Urban Daggertooth",4,3).
mana_value("Urban Daggertooth",4).
cost_symbol("Urban Daggertooth",1,g).
cost_symbol("Urban Daggertooth",2,g).
identity("Urban Daggertooth",g).
printed("Urban Daggertooth",type(creature)).
printed("Urban Daggertooth",subtype(creature,"Dinosaur")).
printed("Urban Daggertooth",color(g)).
printed("Urban Daggertooth",keyword("vigilance")).
printed("Urban Daggertooth",ability(("Urban Daggertooth",1))).
ability(("Urban Daggertooth",1),triggered).
may_trigger(("Urban Daggertooth",1),damage).
instruction(("Urban Daggertooth",1),1,all,might(counters)).
instruction(("Urban Daggertooth",1),1,all,might(presence)).
instruction(("Urban Daggertooth",1),1,game,might(life)).

card("Urban Evolution").
legal("Urban Evolution").
mana_value("Urban Evolution",5).
cost_symbol("Urban Evolution",1,g).
cost_symbol("Urban Evolution",2,u).
identity("Urban Evolution",u).
identity("Urban Evolution",g).
printed("Urban Evolution",type(sorcery)).
printed("Urban Evolution",color(u)).
printed("Urban Evolution",color(g)).
printed("Urban Evolution",ability(("Urban Evolution",1))).
ability(("Urban Evolution",1),spell).
instruction(("Urban Evolution",1),1,game,draw).

card("Urban Retreat").
legal("Urban Retreat").
identity("Urban Retreat",w).
identity("Urban Retreat",u).
identity("Urban Retreat",g).
printed("Urban Retreat",type(land)).
printed("Urban Retreat",ability(("Urban Retreat",1))).
ability(("Urban Retreat",1),static).
on_entering(("Urban Retreat",1)).
instruction(("Urban Retreat",1),1,self,tap).
printed("Urban Retreat",ability(("Urban Retreat",2))).
ability(("Urban Retreat",2),activated).
tap_cost(("Urban Retreat",2)).
adds(("Urban Retreat",2),mana(or(or(g,w),u),1)).
instruction(("Urban Retreat",2),1,game,might(mana)).
printed("Urban Retreat",ability(("Urban Retreat",3))).
ability(("Urban Retreat",3),activated).
cost(("Urban Retreat",3),give(bounce,1,filter(only(battlefield(you),tapped),type(creature)))).
restriction(("Urban Retreat",3),elsewhere).

card("Urban Utopia").
legal("Urban Utopia").
mana_value("Urban Utopia",2).
cost_symbol("Urban Utopia",1,g).
identity("Urban Utopia",g).
printed("Urban Utopia",type(enchantment)).
printed("Urban Utopia",subtype(enchantment,"Aura")).
printed("Urban Utopia",color(g)).
printed("Urban Utopia",keyword("enchant")).
printed("Urban Utopia",ability(("Urban Utopia",1))).
ability(("Urban Utopia",1),static).
enchants(("Urban Utopia",1)).
target(("Urban Utopia",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
printed("Urban Utopia",ability(("Urban Utopia",2))).
ability(("Urban Utopia",2),triggered).
triggers(("Urban Utopia",2),enters(filter(self,anything))).
instruction(("Urban Utopia",2),1,game,draw).
printed("Urban Utopia",ability(("Urban Utopia",3))).
ability(("Urban Utopia",3),static).
ability(("Urban Utopia",4),activated).
tap_cost(("Urban Utopia",4)).
adds(("Urban Utopia",4),mana(any_color,1)).
instruction(("Urban Utopia",4),1,game,might(mana)).
continuous(("Urban Utopia",3),1,filter(attached,anything),always).
change(("Urban Utopia",3),1,add(ability(("Urban Utopia",4)))).

card("Urbis Protector").
legal("Urbis Protector").
printed_size("Urbis Protector",1,1).
mana_value("Urbis Protector",6).
cost_symbol("Urbis Protector",1,w).
cost_symbol("Urbis Protector",2,w).
identity("Urbis Protector",w).
printed("Urbis Protector",type(creature)).
printed("Urbis Protector",subtype(creature,"Human")).
printed("Urbis Protector",subtype(creature,"Cleric")).
printed("Urbis Protector",color(w)).
printed("Urbis Protector",ability(("Urbis Protector",1))).
ability(("Urbis Protector",1),triggered).
triggers(("Urbis Protector",1),enters(filter(self,anything))).
instruction(("Urbis Protector",1),1,game,might(newcomers)).

card("Urborg").
legal("Urborg").
identity("Urborg",b).
printed("Urborg",supertype(legendary)).
printed("Urborg",type(land)).
printed("Urborg",ability(("Urborg",1))).
ability(("Urborg",1),activated).
tap_cost(("Urborg",1)).
adds(("Urborg",1),mana(b,1)).
instruction(("Urborg",1),1,game,might(mana)).
printed("Urborg",ability(("Urborg",2))).
ability(("Urborg",2),activated).
tap_cost(("Urborg",2)).
targeted(("Urborg",2)).
lasting(("Urborg",2)).
unmodelled(("Urborg",2),keyword("first strike"),filter(target,anything)).
unmodelled(("Urborg",2),keyword("swampwalk"),filter(target,anything)).
target(("Urborg",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Urborg",2),1,slot(1),begin(turn)).
instruction(("Urborg",2),1,slot(1),otherwise(brief(traits))).

card("Urborg Drake").
legal("Urborg Drake").
printed_size("Urborg Drake",2,3).
mana_value("Urborg Drake",3).
cost_symbol("Urborg Drake",1,u).
cost_symbol("Urborg Drake",2,b).
identity("Urborg Drake",u).
identity("Urborg Drake",b).
printed("Urborg Drake",type(creature)).
printed("Urborg Drake",subtype(creature,"Drake")).
printed("Urborg Drake",color(u)).
printed("Urborg Drake",color(b)).
printed("Urborg Drake",keyword("flying")).
printed("Urborg Drake",ability(("Urborg Drake",1))).
ability(("Urborg Drake",1),static).

card("Urborg Elf").
legal("Urborg Elf").
printed_size("Urborg Elf",1,1).
mana_value("Urborg Elf",2).
cost_symbol("Urborg Elf",1,g).
identity("Urborg Elf",u).
identity("Urborg Elf",b).
identity("Urborg Elf",g).
printed("Urborg Elf",type(creature)).
printed("Urborg Elf",subtype(creature,"Elf")).
printed("Urborg Elf",subtype(creature,"Druid")).
printed("Urborg Elf",color(g)).
printed("Urborg Elf",ability(("Urborg Elf",1))).
ability(("Urborg Elf",1),activated).
tap_cost(("Urborg Elf",1)).
adds(("Urborg Elf",1),mana(or(or(b,g),u),1)).
instruction(("Urborg Elf",1),1,game,might(mana)).

card("Urborg Emissary").
legal("Urborg Emissary").
printed_size("Urborg Emissary",3,1).
mana_value("Urborg Emissary",3).
cost_symbol("Urborg Emissary",1,b).
identity("Urborg Emissary",u).
identity("Urborg Emissary",b).
printed("Urborg Emissary",type(creature)).
printed("Urborg Emissary",subtype(creature,"Human")).
printed("Urborg Emissary",subtype(creature,"Wizard")).
printed("Urborg Emissary",color(b)).
printed("Urborg Emissary",keyword("kicker")).
printed("Urborg Emissary",ability(("Urborg Emissary",1))).
ability(("Urborg Emissary",1),triggered).
targeted(("Urborg Emissary",1)).
triggers(("Urborg Emissary",1),enters(filter(self,anything))).
triggers_if(("Urborg Emissary",1),exists(filter(only(self,mark("kicked")),anything))).
target(("Urborg Emissary",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Urborg Emissary",1),1,slot(1),move(bounce)).

card("Urborg Justice").
legal("Urborg Justice").
mana_value("Urborg Justice",2).
cost_symbol("Urborg Justice",1,b).
cost_symbol("Urborg Justice",2,b).
identity("Urborg Justice",b).
printed("Urborg Justice",type(instant)).
printed("Urborg Justice",color(b)).
printed("Urborg Justice",ability(("Urborg Justice",1))).
ability(("Urborg Justice",1),spell).
targeted(("Urborg Justice",1)).
target(("Urborg Justice",1),1,1,1,player(opponents)).
instruction(("Urborg Justice",1),1,each(filter(battlefield(everyone),type(creature))),might(presence)).
instruction(("Urborg Justice",1),1,game,might(cards)).

card("Urborg Lhurgoyf").
legal("Urborg Lhurgoyf").
printed_size("Urborg Lhurgoyf",0,1).
mana_value("Urborg Lhurgoyf",2).
cost_symbol("Urborg Lhurgoyf",1,g).
identity("Urborg Lhurgoyf",u).
identity("Urborg Lhurgoyf",b).
identity("Urborg Lhurgoyf",g).
printed("Urborg Lhurgoyf",type(creature)).
printed("Urborg Lhurgoyf",subtype(creature,"Lhurgoyf")).
printed("Urborg Lhurgoyf",color(g)).
printed("Urborg Lhurgoyf",keyword("kicker")).
printed("Urborg Lhurgoyf",ability(("Urborg Lhurgoyf",1))).
ability(("Urborg Lhurgoyf",1),static).
on_entering(("Urborg Lhurgoyf",1)).
instruction(("Urborg Lhurgoyf",1),1,game,might(cards)).
printed("Urborg Lhurgoyf",ability(("Urborg Lhurgoyf",2))).
ability(("Urborg Lhurgoyf",2),static).
continuous(("Urborg Lhurgoyf",2),1,filter(self,anything),always).
change(("Urborg Lhurgoyf",2),1,define_size(count(filter(graveyard(you),type(creature))),sum(count(filter(graveyard(you),type(creature))),1))).
frail("Urborg Lhurgoyf").

card("Urborg Mindsucker").
legal("Urborg Mindsucker").
printed_size("Urborg Mindsucker",2,2).
mana_value("Urborg Mindsucker",3).
cost_symbol("Urborg Mindsucker",1,b).
identity("Urborg Mindsucker",b).
printed("Urborg Mindsucker",type(creature)).
printed("Urborg Mindsucker",subtype(creature,"Horror")).
printed("Urborg Mindsucker",color(b)).
printed("Urborg Mindsucker",ability(("Urborg Mindsucker",1))).
ability(("Urborg Mindsucker",1),activated).
targeted(("Urborg Mindsucker",1)).
cost(("Urborg Mindsucker",1),give(sacrifice,1,filter(self,anything))).
target(("Urborg Mindsucker",1),1,1,1,player(opponents)).
instruction(("Urborg Mindsucker",1),1,game,might(cards)).

card("Urborg Panther").
legal("Urborg Panther").
printed_size("Urborg Panther",2,2).
mana_value("Urborg Panther",3).
cost_symbol("Urborg Panther",1,b).
identity("Urborg Panther",b).
printed("Urborg Panther",type(creature)).
printed("Urborg Panther",subtype(creature,"Nightstalker")).
printed("Urborg Panther",subtype(creature,"Cat")).
printed("Urborg Panther",color(b)).
printed("Urborg Panther",ability(("Urborg Panther",1))).
ability(("Urborg Panther",1),activated).
targeted(("Urborg Panther",1)).
cost(("Urborg Panther",1),give(sacrifice,1,filter(self,anything))).
target(("Urborg Panther",1),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Urborg Panther",1),1,slot(1),move(destroy)).
printed("Urborg Panther",ability(("Urborg Panther",2))).
ability(("Urborg Panther",2),activated).
cost(("Urborg Panther",2),unknown).
instruction(("Urborg Panther",2),1,future,might(anything)).

card("Urborg Phantom").
legal("Urborg Phantom").
printed_size("Urborg Phantom",3,1).
mana_value("Urborg Phantom",3).
cost_symbol("Urborg Phantom",1,b).
identity("Urborg Phantom",u).
identity("Urborg Phantom",b).
printed("Urborg Phantom",type(creature)).
printed("Urborg Phantom",subtype(creature,"Spirit")).
printed("Urborg Phantom",subtype(creature,"Minion")).
printed("Urborg Phantom",color(b)).
printed("Urborg Phantom",ability(("Urborg Phantom",1))).
ability(("Urborg Phantom",1),static).
printed("Urborg Phantom",ability(("Urborg Phantom",2))).
ability(("Urborg Phantom",2),activated).
instruction(("Urborg Phantom",2),1,future,might(shield)).

card("Urborg Repossession").
legal("Urborg Repossession").
mana_value("Urborg Repossession",1).
cost_symbol("Urborg Repossession",1,b).
identity("Urborg Repossession",b).
identity("Urborg Repossession",g).
printed("Urborg Repossession",type(sorcery)).
printed("Urborg Repossession",color(b)).
printed("Urborg Repossession",keyword("kicker")).
printed("Urborg Repossession",ability(("Urborg Repossession",1))).
ability(("Urborg Repossession",1),spell).
targeted(("Urborg Repossession",1)).
target(("Urborg Repossession",1),1,0,many,card(filter(graveyard(you),type(creature)))).
target(("Urborg Repossession",1),1,0,many,card(filter(graveyard(you),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker))))).
target_limit(("Urborg Repossession",1),1,uncounted).
instruction(("Urborg Repossession",1),1,slot(1),might(presence)).
instruction(("Urborg Repossession",1),1,game,might(cards)).
instruction(("Urborg Repossession",1),1,game,might(life)).

card("Urborg Scavengers").
legal("Urborg Scavengers").
printed_size("Urborg Scavengers",2,2).
mana_value("Urborg Scavengers",3).
cost_symbol("Urborg Scavengers",1,b).
identity("Urborg Scavengers",b).
printed("Urborg Scavengers",type(creature)).
printed("Urborg Scavengers",subtype(creature,"Spirit")).
printed("Urborg Scavengers",color(b)).
printed("Urborg Scavengers",ability(("Urborg Scavengers",1))).
ability(("Urborg Scavengers",1),triggered).
targeted(("Urborg Scavengers",1)).
triggers(("Urborg Scavengers",1),enters(filter(self,anything))).
target(("Urborg Scavengers",1),1,1,1,card(filter(graveyard(everyone),anything))).
instruction(("Urborg Scavengers",1),1,slot(1),move(exile)).
instruction(("Urborg Scavengers",1),2,self,put("+1/+1",1)).
printed("Urborg Scavengers",ability(("Urborg Scavengers",2))).
ability(("Urborg Scavengers",2),static).
continuous(("Urborg Scavengers",2),1,filter(self,anything),exists(filter(exiled_with,keyword("flying")))).
change(("Urborg Scavengers",2),1,add(keyword("flying"))).
unmodelled(("Urborg Scavengers",2),keywords,filter(self,anything)).

card("Urborg Shambler").
legal("Urborg Shambler").
printed_size("Urborg Shambler",4,3).
mana_value("Urborg Shambler",4).
cost_symbol("Urborg Shambler",1,b).
cost_symbol("Urborg Shambler",2,b).
identity("Urborg Shambler",b).
printed("Urborg Shambler",type(creature)).
printed("Urborg Shambler",subtype(creature,"Horror")).
printed("Urborg Shambler",color(b)).
printed("Urborg Shambler",ability(("Urborg Shambler",1))).
ability(("Urborg Shambler",1),static).
continuous(("Urborg Shambler",1),1,filter(except(battlefield(everyone),self),both(color(b),type(creature))),always).
change(("Urborg Shambler",1),1,boost(-1,-1)).
governs(("Urborg Shambler",1),unread(shrinking),all,always).

card("Urborg Skeleton").
legal("Urborg Skeleton").
printed_size("Urborg Skeleton",0,1).
mana_value("Urborg Skeleton",1).
cost_symbol("Urborg Skeleton",1,b).
identity("Urborg Skeleton",b).
printed("Urborg Skeleton",type(creature)).
printed("Urborg Skeleton",subtype(creature,"Skeleton")).
printed("Urborg Skeleton",color(b)).
printed("Urborg Skeleton",keyword("kicker")).
printed("Urborg Skeleton",ability(("Urborg Skeleton",1))).
ability(("Urborg Skeleton",1),activated).
instruction(("Urborg Skeleton",1),1,self,might(shield)).
printed("Urborg Skeleton",ability(("Urborg Skeleton",2))).
ability(("Urborg Skeleton",2),static).
on_entering(("Urborg Skeleton",2)).
instruction(("Urborg Skeleton",2),1,self,put("+1/+1",1)).
guard(("Urborg Skeleton",2),1,only_if(exists(filter(only(self,mark("kicked")),anything)))).

card("Urborg Stalker").
legal("Urborg Stalker").
printed_size("Urborg Stalker",2,4).
mana_value("Urborg Stalker",4).
cost_symbol("Urborg Stalker",1,b).
identity("Urborg Stalker",b).
printed("Urborg Stalker",type(creature)).
printed("Urborg Stalker",subtype(creature,"Horror")).
printed("Urborg Stalker",color(b)).
printed("Urborg Stalker",ability(("Urborg Stalker",1))).
ability(("Urborg Stalker",1),triggered).
may_trigger(("Urborg Stalker",1),turn_begins(everyone)).
triggers_if(("Urborg Stalker",1),unknown).
instruction(("Urborg Stalker",1),1,all,might(damage)).
instruction(("Urborg Stalker",1),1,game,might(life)).

card("Urborg Syphon-Mage").
legal("Urborg Syphon-Mage").
printed_size("Urborg Syphon-Mage",2,2).
mana_value("Urborg Syphon-Mage",3).
cost_symbol("Urborg Syphon-Mage",1,b).
identity("Urborg Syphon-Mage",b).
printed("Urborg Syphon-Mage",type(creature)).
printed("Urborg Syphon-Mage",subtype(creature,"Human")).
printed("Urborg Syphon-Mage",subtype(creature,"Spellshaper")).
printed("Urborg Syphon-Mage",color(b)).
printed("Urborg Syphon-Mage",ability(("Urborg Syphon-Mage",1))).
ability(("Urborg Syphon-Mage",1),activated).
tap_cost(("Urborg Syphon-Mage",1)).
cost(("Urborg Syphon-Mage",1),give(discard,1,filter(hand(you),anything))).
instruction(("Urborg Syphon-Mage",1),1,game,might(life)).

card("Urborg, Tomb of Yawgmoth").
legal("Urborg, Tomb of Yawgmoth").
printed("Urborg, Tomb of Yawgmoth",supertype(legendary)).
printed("Urborg, Tomb of Yawgmoth",type(land)).
printed("Urborg, Tomb of Yawgmoth",ability(("Urborg, Tomb of Yawgmoth",1))).
ability(("Urborg, Tomb of Yawgmoth",1),static).
continuous(("Urborg, Tomb of Yawgmoth",1),1,filter(battlefield(everyone),type(land)),always).
change(("Urborg, Tomb of Yawgmoth",1),1,add(subtype(land,"Swamp"))).

card("Urborg Uprising").
legal("Urborg Uprising").
mana_value("Urborg Uprising",5).
cost_symbol("Urborg Uprising",1,b).
identity("Urborg Uprising",b).
printed("Urborg Uprising",type(sorcery)).
printed("Urborg Uprising",color(b)).
printed("Urborg Uprising",ability(("Urborg Uprising",1))).
ability(("Urborg Uprising",1),spell).
targeted(("Urborg Uprising",1)).
target(("Urborg Uprising",1),1,0,2,card(filter(graveyard(you),type(creature)))).
instruction(("Urborg Uprising",1),1,slot(1),might(presence)).
instruction(("Urborg Uprising",1),1,game,might(cards)).
instruction(("Urborg Uprising",1),2,game,draw).

card("Urborg Volcano").
legal("Urborg Volcano").
identity("Urborg Volcano",b).
identity("Urborg Volcano",r).
printed("Urborg Volcano",type(land)).
printed("Urborg Volcano",ability(("Urborg Volcano",1))).
ability(("Urborg Volcano",1),static).
on_entering(("Urborg Volcano",1)).
instruction(("Urborg Volcano",1),1,self,tap).
printed("Urborg Volcano",ability(("Urborg Volcano",2))).
ability(("Urborg Volcano",2),activated).
tap_cost(("Urborg Volcano",2)).
adds(("Urborg Volcano",2),mana(or(b,r),1)).
instruction(("Urborg Volcano",2),1,game,might(mana)).

card("Urdnan, Dromoka Warrior").
legal("Urdnan, Dromoka Warrior").
printed_size("Urdnan, Dromoka Warrior",1,1).
mana_value("Urdnan, Dromoka Warrior",2).
cost_symbol("Urdnan, Dromoka Warrior",1,w).
identity("Urdnan, Dromoka Warrior",w).
printed("Urdnan, Dromoka Warrior",supertype(legendary)).
printed("Urdnan, Dromoka Warrior",type(creature)).
printed("Urdnan, Dromoka Warrior",subtype(creature,"Human")).
printed("Urdnan, Dromoka Warrior",subtype(creature,"Warrior")).
printed("Urdnan, Dromoka Warrior",color(w)).
printed("Urdnan, Dromoka Warrior",ability(("Urdnan, Dromoka Warrior",1))).
ability(("Urdnan, Dromoka Warrior",1),triggered).
targeted(("Urdnan, Dromoka Warrior",1)).
triggers(("Urdnan, Dromoka Warrior",1),enters(filter(self,anything))).
target(("Urdnan, Dromoka Warrior",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Urdnan, Dromoka Warrior",1),1,slot(1),put("+1/+1",1)).
printed("Urdnan, Dromoka Warrior",ability(("Urdnan, Dromoka Warrior",2))).
ability(("Urdnan, Dromoka Warrior",2),triggered).
targeted(("Urdnan, Dromoka Warrior",2)).
lasting(("Urdnan, Dromoka Warrior",2)).
unmodelled(("Urdnan, Dromoka Warrior",2),keyword("first strike"),filter(target,anything)).
unmodelled(("Urdnan, Dromoka Warrior",2),keyword("double strike"),filter(target,anything)).

card("Ureni of the Unwritten").
legal("Ureni of the Unwritten").
printed_size("Ureni of the Unwritten",7,7).
mana_value("Ureni of the Unwritten",7).
cost_symbol("Ureni of the Unwritten",1,g).
cost_symbol("Ureni of the Unwritten",2,u).
cost_symbol("Ureni of the Unwritten",3,r).
identity("Ureni of the Unwritten",u).
identity("Ureni of the Unwritten",r).
identity("Ureni of the Unwritten",g).
printed("Ureni of the Unwritten",supertype(legendary)).
printed("Ureni of the Unwritten",type(creature)).
printed("Ureni of the Unwritten",subtype(creature,"Spirit")).
printed("Ureni of the Unwritten",subtype(creature,"Dragon")).
printed("Ureni of the Unwritten",color(u)).
printed("Ureni of the Unwritten",color(r)).
printed("Ureni of the Unwritten",color(g)).
printed("Ureni of the Unwritten",keyword("flying")).
printed("Ureni of the Unwritten",keyword("trample")).
printed("Ureni of the Unwritten",ability(("Ureni of the Unwritten",1))).
ability(("Ureni of the Unwritten",1),triggered).
triggers(("Ureni of the Unwritten",1),enters(filter(self,anything))).
instruction(("Ureni of the Unwritten",1),1,future,might(anything)).

card("Ureni, the Song Unending").
legal("Ureni, the Song Unending").
printed_size("Ureni, the Song Unending",10,10).
mana_value("Ureni, the Song Unending",8).
cost_symbol("Ureni, the Song Unending",1,g).
cost_symbol("Ureni, the Song Unending",2,u).
cost_symbol("Ureni, the Song Unending",3,r).
identity("Ureni, the Song Unending",u).
identity("Ureni, the Song Unending",r).
identity("Ureni, the Song Unending",g).
printed("Ureni, the Song Unending",supertype(legendary)).
printed("Ureni, the Song Unending",type(creature)).
printed("Ureni, the Song Unending",subtype(creature,"Spirit")).
printed("Ureni, the Song Unending",subtype(creature,"Dragon")).
printed("Ureni, the Song Unending",color(u)).
printed("Ureni, the Song Unending",color(r)).
printed("Ureni, the Song Unending",color(g)).
printed("Ureni, the Song Unending",keyword("flying")).
printed("Ureni, the Song Unending",keyword("protection from white")).
printed("Ureni, the Song Unending",keyword("protection from black")).
printed("Ureni, the Song Unending",ability(("Ureni, the Song Unending",1))).
ability(("Ureni, the Song Unending",1),triggered).
targeted(("Ureni, the Song Unending",1)).
triggers(("Ureni, the Song Unending",1),enters(filter(self,anything))).
target(("Ureni, the Song Unending",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ureni, the Song Unending",1),1,all,might(damage)).
instruction(("Ureni, the Song Unending",1),1,game,might(life)).
shield(keyword("protection from white"),protection,filter(self,color(w))).
shield(keyword("protection from black"),protection,filter(self,color(b))).

card("Ureni's Counsel").
mana_value("Ureni's Counsel",7).
cost_symbol("Ureni's Counsel",1,u).
identity("Ureni's Counsel",u).
identity("Ureni's Counsel",r).
printed("Ureni's Counsel",type(sorcery)).
printed("Ureni's Counsel",color(u)).
printed("Ureni's Counsel",keyword("harmonize")).
printed("Ureni's Counsel",ability(("Ureni's Counsel",1))).
ability(("Ureni's Counsel",1),spell).
instruction(("Ureni's Counsel",1),1,game,might(cards)).

card("Ureni's Rebuff").
legal("Ureni's Rebuff").
mana_value("Ureni's Rebuff",2).
cost_symbol("Ureni's Rebuff",1,u).
identity("Ureni's Rebuff",u).
printed("Ureni's Rebuff",type(sorcery)).
printed("Ureni's Rebuff",color(u)).
printed("Ureni's Rebuff",keyword("harmonize")).
printed("Ureni's Rebuff",ability(("Ureni's Rebuff",1))).
ability(("Ureni's Rebuff",1),spell).
targeted(("Ureni's Rebuff",1)).
target(("Ureni's Rebuff",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ureni's Rebuff",1),1,slot(1),move(bounce)).

card("Urge to Feed").
legal("Urge to Feed").
mana_value("Urge to Feed",2).
cost_symbol("Urge to Feed",1,b).
cost_symbol("Urge to Feed",2,b).
identity("Urge to Feed",b).
printed("Urge to Feed",type(instant)).
printed("Urge to Feed",color(b)).
printed("Urge to Feed",ability(("Urge to Feed",1))).
ability(("Urge to Feed",1),spell).
targeted(("Urge to Feed",1)).
lasting(("Urge to Feed",1)).
continuous(("Urge to Feed",1),1,filter(target,anything),always).
change(("Urge to Feed",1),1,boost(-3,-3)).
target(("Urge to Feed",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Urge to Feed",1),1,slot(1),boost(-3,-3)).
instruction(("Urge to Feed",1),2,all,might(tapped)).
instruction(("Urge to Feed",1),2,slot(1),might(counters)).
instruction(("Urge to Feed",1),2,all,might(counters)).

card("Urgent Exorcism").
legal("Urgent Exorcism").
mana_value("Urgent Exorcism",2).
cost_symbol("Urgent Exorcism",1,w).
identity("Urgent Exorcism",w).
printed("Urgent Exorcism",type(instant)).
printed("Urgent Exorcism",color(w)).
printed("Urgent Exorcism",ability(("Urgent Exorcism",1))).
ability(("Urgent Exorcism",1),spell).
targeted(("Urgent Exorcism",1)).
target(("Urgent Exorcism",1),1,1,1,permanent(filter(battlefield(everyone),either(subtype(creature,"Spirit"),type(enchantment))))).
instruction(("Urgent Exorcism",1),1,slot(1),move(destroy)).

card("Urgent Necropsy").
legal("Urgent Necropsy").
mana_value("Urgent Necropsy",4).
cost_symbol("Urgent Necropsy",1,b).
cost_symbol("Urgent Necropsy",2,g).
identity("Urgent Necropsy",b).
identity("Urgent Necropsy",g).
printed("Urgent Necropsy",type(instant)).
printed("Urgent Necropsy",color(b)).
printed("Urgent Necropsy",color(g)).
printed("Urgent Necropsy",ability(("Urgent Necropsy",1))).
ability(("Urgent Necropsy",1),spell).
targeted(("Urgent Necropsy",1)).
on_casting(("Urgent Necropsy",1)).
cost(("Urgent Necropsy",1),x).
cost(("Urgent Necropsy",1),unknown).
target(("Urgent Necropsy",1),1,0,many,permanent(filter(battlefield(everyone),type(artifact)))).
target(("Urgent Necropsy",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target(("Urgent Necropsy",1),1,0,many,permanent(filter(battlefield(everyone),type(enchantment)))).
target(("Urgent Necropsy",1),1,0,many,permanent(filter(battlefield(everyone),type(planeswalker)))).
target_limit(("Urgent Necropsy",1),1,uncounted).
instruction(("Urgent Necropsy",1),1,slot(1),might(presence)).
instruction(("Urgent Necropsy",1),1,game,might(cards)).

card("Urgoros, the Empty One").
legal("Urgoros, the Empty One").
printed_size("Urgoros, the Empty One",4,3).
mana_value("Urgoros, the Empty One",6).
cost_symbol("Urgoros, the Empty One",1,b).
cost_symbol("Urgoros, the Empty One",2,b).
identity("Urgoros, the Empty One",b).
printed("Urgoros, the Empty One",supertype(legendary)).
printed("Urgoros, the Empty One",type(creature)).
printed("Urgoros, the Empty One",subtype(creature,"Specter")).
printed("Urgoros, the Empty One",color(b)).
printed("Urgoros, the Empty One",keyword("flying")).
printed("Urgoros, the Empty One",ability(("Urgoros, the Empty One",1))).
ability(("Urgoros, the Empty One",1),triggered).

card("Urianger Augurelt").
legal("Urianger Augurelt").
printed_size("Urianger Augurelt",1,3).
mana_value("Urianger Augurelt",2).
cost_symbol("Urianger Augurelt",1,w).
cost_symbol("Urianger Augurelt",2,u).
identity("Urianger Augurelt",w).
identity("Urianger Augurelt",u).
printed("Urianger Augurelt",supertype(legendary)).
printed("Urianger Augurelt",type(creature)).
printed("Urianger Augurelt",subtype(creature,"Elf")).
printed("Urianger Augurelt",subtype(creature,"Advisor")).
printed("Urianger Augurelt",color(w)).
printed("Urianger Augurelt",color(u)).
printed("Urianger Augurelt",ability(("Urianger Augurelt",1))).
ability(("Urianger Augurelt",1),triggered).
may_trigger(("Urianger Augurelt",1),enters(filter(battlefield(everyone),anything))).
may_trigger(("Urianger Augurelt",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Urianger Augurelt",1),cast(everyone,filter(self,anything))).
instruction(("Urianger Augurelt",1),1,players(you),gain_life(2)).
printed("Urianger Augurelt",ability(("Urianger Augurelt",2))).
ability(("Urianger Augurelt",2),activated).
tap_cost(("Urianger Augurelt",2)).
instruction(("Urianger Augurelt",2),1,self,might(presence)).
instruction(("Urianger Augurelt",2),1,game,might(cards)).
printed("Urianger Augurelt",ability(("Urianger Augurelt",3))).
ability(("Urianger Augurelt",3),activated).
tap_cost(("Urianger Augurelt",3)).

card("Uril, the Miststalker").
legal("Uril, the Miststalker").
printed_size("Uril, the Miststalker",5,5).
mana_value("Uril, the Miststalker",5).
cost_symbol("Uril, the Miststalker",1,r).
cost_symbol("Uril, the Miststalker",2,g).
cost_symbol("Uril, the Miststalker",3,w).
identity("Uril, the Miststalker",w).
identity("Uril, the Miststalker",r).
identity("Uril, the Miststalker",g).
printed("Uril, the Miststalker",supertype(legendary)).
printed("Uril, the Miststalker",type(creature)).
printed("Uril, the Miststalker",subtype(creature,"Beast")).
printed("Uril, the Miststalker",color(w)).
printed("Uril, the Miststalker",color(r)).
printed("Uril, the Miststalker",color(g)).
printed("Uril, the Miststalker",keyword("hexproof")).
printed("Uril, the Miststalker",ability(("Uril, the Miststalker",1))).
ability(("Uril, the Miststalker",1),static).
continuous(("Uril, the Miststalker",1),1,filter(self,anything),always).
change(("Uril, the Miststalker",1),1,boost(product(2,count(filter(attachments,subtype(enchantment,"Aura")))),product(2,count(filter(attachments,subtype(enchantment,"Aura")))))).

card("Urn of Godfire").
legal("Urn of Godfire").
mana_value("Urn of Godfire",1).
printed("Urn of Godfire",type(artifact)).
printed("Urn of Godfire",ability(("Urn of Godfire",1))).
ability(("Urn of Godfire",1),activated).
adds(("Urn of Godfire",1),mana(any_color,1)).
instruction(("Urn of Godfire",1),1,game,might(mana)).
printed("Urn of Godfire",ability(("Urn of Godfire",2))).
ability(("Urn of Godfire",2),activated).
tap_cost(("Urn of Godfire",2)).
targeted(("Urn of Godfire",2)).
cost(("Urn of Godfire",2),give(sacrifice,1,filter(self,anything))).
target(("Urn of Godfire",2),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(enchantment))))).
instruction(("Urn of Godfire",2),1,slot(1),move(destroy)).

card("Uro, Titan of Nature's Wrath").
legal("Uro, Titan of Nature's Wrath").
printed_size("Uro, Titan of Nature's Wrath",6,6).
mana_value("Uro, Titan of Nature's Wrath",3).
cost_symbol("Uro, Titan of Nature's Wrath",1,g).
cost_symbol("Uro, Titan of Nature's Wrath",2,u).
identity("Uro, Titan of Nature's Wrath",u).
identity("Uro, Titan of Nature's Wrath",g).
printed("Uro, Titan of Nature's Wrath",supertype(legendary)).
printed("Uro, Titan of Nature's Wrath",type(creature)).
printed("Uro, Titan of Nature's Wrath",subtype(creature,"Elder")).
printed("Uro, Titan of Nature's Wrath",subtype(creature,"Giant")).
printed("Uro, Titan of Nature's Wrath",color(u)).
printed("Uro, Titan of Nature's Wrath",color(g)).
printed("Uro, Titan of Nature's Wrath",keyword("escape")).
printed("Uro, Titan of Nature's Wrath",ability(("Uro, Titan of Nature's Wrath",1))).
ability(("Uro, Titan of Nature's Wrath",1),triggered).
triggers(("Uro, Titan of Nature's Wrath",1),enters(filter(self,anything))).
instruction(("Uro, Titan of Nature's Wrath",1),1,self,might(presence)).
instruction(("Uro, Titan of Nature's Wrath",1),1,game,might(cards)).
printed("Uro, Titan of Nature's Wrath",ability(("Uro, Titan of Nature's Wrath",2))).
ability(("Uro, Titan of Nature's Wrath",2),triggered).
triggers(("Uro, Titan of Nature's Wrath",2),enters(filter(self,anything))).
instruction(("Uro, Titan of Nature's Wrath",2),1,future,might(anything)).

card("Ursapine").
legal("Ursapine").
printed_size("Ursapine",3,3).
mana_value("Ursapine",5).
cost_symbol("Ursapine",1,g).
cost_symbol("Ursapine",2,g).
identity("Ursapine",g).
printed("Ursapine",type(creature)).
printed("Ursapine",subtype(creature,"Beast")).
printed("Ursapine",color(g)).
printed("Ursapine",ability(("Ursapine",1))).
ability(("Ursapine",1),activated).
targeted(("Ursapine",1)).
lasting(("Ursapine",1)).
continuous(("Ursapine",1),1,filter(target,anything),always).
change(("Ursapine",1),1,boost(1,1)).
target(("Ursapine",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ursapine",1),1,slot(1),boost(1,1)).

card("Ursine Champion").
legal("Ursine Champion").
printed_size("Ursine Champion",2,2).
mana_value("Ursine Champion",2).
cost_symbol("Ursine Champion",1,g).
identity("Ursine Champion",g).
printed("Ursine Champion",type(creature)).
printed("Ursine Champion",subtype(creature,"Human")).
printed("Ursine Champion",subtype(creature,"Berserker")).
printed("Ursine Champion",color(g)).
printed("Ursine Champion",ability(("Ursine Champion",1))).
ability(("Ursine Champion",1),activated).
lasting(("Ursine Champion",1)).
on_source(("Ursine Champion",1)).
continuous(("Ursine Champion",1),1,filter(target,anything),always).
change(("Ursine Champion",1),1,boost(3,3)).
change(("Ursine Champion",1),1,clear(subtypes(creature))).
change(("Ursine Champion",1),1,add(subtype(creature,"Bear"))).
change(("Ursine Champion",1),1,add(subtype(creature,"Berserker"))).
restriction(("Ursine Champion",1),each_turn(1)).
instruction(("Ursine Champion",1),1,self,might(brief(size))).
instruction(("Ursine Champion",1),1,self,might(brief(traits))).
instruction(("Ursine Champion",1),1,self,might(presence)).
instruction(("Ursine Champion",1),1,self,might(counters)).

card("Ursine Fylgja").
legal("Ursine Fylgja").
printed_size("Ursine Fylgja",3,3).
mana_value("Ursine Fylgja",5).
cost_symbol("Ursine Fylgja",1,w).
identity("Ursine Fylgja",w).
printed("Ursine Fylgja",type(creature)).
printed("Ursine Fylgja",subtype(creature,"Spirit")).
printed("Ursine Fylgja",subtype(creature,"Bear")).
printed("Ursine Fylgja",color(w)).
printed("Ursine Fylgja",ability(("Ursine Fylgja",1))).
ability(("Ursine Fylgja",1),static).
on_entering(("Ursine Fylgja",1)).
instruction(("Ursine Fylgja",1),1,self,put("healing",4)).
printed("Ursine Fylgja",ability(("Ursine Fylgja",2))).
ability(("Ursine Fylgja",2),activated).
cost(("Ursine Fylgja",2),remove("healing",1)).
instruction(("Ursine Fylgja",2),1,future,might(shield)).
printed("Ursine Fylgja",ability(("Ursine Fylgja",3))).
ability(("Ursine Fylgja",3),activated).
instruction(("Ursine Fylgja",3),1,self,put("healing",1)).

card("Ursine Guide").
printed_size("Ursine Guide",3,3).
mana_value("Ursine Guide",3).
cost_symbol("Ursine Guide",1,g).
identity("Ursine Guide",g).
printed("Ursine Guide",type(creature)).
printed("Ursine Guide",subtype(creature,"Bear")).
printed("Ursine Guide",subtype(creature,"Druid")).
printed("Ursine Guide",color(g)).
printed("Ursine Guide",ability(("Ursine Guide",1))).
ability(("Ursine Guide",1),static).
printed("Ursine Guide",ability(("Ursine Guide",2))).
ability(("Ursine Guide",2),triggered).
may_trigger(("Ursine Guide",2),cast(you,filter(self,anything))).
instruction(("Ursine Guide",2),1,future,might(anything)).
face_of("Ursine Guide","Ursine Guide // Ranger's Merit",1).

card("Ursine Monstrosity").
legal("Ursine Monstrosity").
printed_size("Ursine Monstrosity",3,3).
mana_value("Ursine Monstrosity",3).
cost_symbol("Ursine Monstrosity",1,g).
identity("Ursine Monstrosity",g).
printed("Ursine Monstrosity",type(creature)).
printed("Ursine Monstrosity",subtype(creature,"Bear")).
printed("Ursine Monstrosity",subtype(creature,"Mutant")).
printed("Ursine Monstrosity",color(g)).
printed("Ursine Monstrosity",keyword("trample")).
printed("Ursine Monstrosity",ability(("Ursine Monstrosity",1))).
ability(("Ursine Monstrosity",1),triggered).
lasting(("Ursine Monstrosity",1)).
on_source(("Ursine Monstrosity",1)).
continuous(("Ursine Monstrosity",1),1,filter(target,anything),always).
change(("Ursine Monstrosity",1),1,add(keyword("indestructible"))).
unmodelled(("Ursine Monstrosity",1),size,filter(target,anything)).
may_trigger(("Ursine Monstrosity",1),turn_ends(you)).
instruction(("Ursine Monstrosity",1),1,game,might(cards)).
instruction(("Ursine Monstrosity",1),1,self,might(brief(size))).
instruction(("Ursine Monstrosity",1),1,self,might(brief(traits))).

card("Urtet, Remnant of Memnarch").
legal("Urtet, Remnant of Memnarch").
printed_size("Urtet, Remnant of Memnarch",2,2).
mana_value("Urtet, Remnant of Memnarch",3).
identity("Urtet, Remnant of Memnarch",w).
identity("Urtet, Remnant of Memnarch",u).
identity("Urtet, Remnant of Memnarch",b).
identity("Urtet, Remnant of Memnarch",r).
identity("Urtet, Remnant of Memnarch",g).
printed("Urtet, Remnant of Memnarch",supertype(legendary)).
printed("Urtet, Remnant of Memnarch",type(artifact)).
printed("Urtet, Remnant of Memnarch",type(creature)).
printed("Urtet, Remnant of Memnarch",subtype(creature,"Myr")).
printed("Urtet, Remnant of Memnarch",ability(("Urtet, Remnant of Memnarch",1))).
ability(("Urtet, Remnant of Memnarch",1),triggered).
triggers(("Urtet, Remnant of Memnarch",1),cast(you,filter(self,subtype(creature,"Myr")))).
instruction(("Urtet, Remnant of Memnarch",1),1,game,might(newcomers)).
printed("Urtet, Remnant of Memnarch",ability(("Urtet, Remnant of Memnarch",2))).
ability(("Urtet, Remnant of Memnarch",2),triggered).
may_trigger(("Urtet, Remnant of Memnarch",2),turn_ends(you)).
instruction(("Urtet, Remnant of Memnarch",2),1,each(filter(battlefield(you),subtype(creature,"Myr"))),untap).
printed("Urtet, Remnant of Memnarch",ability(("Urtet, Remnant of Memnarch",3))).
ability(("Urtet, Remnant of Memnarch",3),activated).
tap_cost(("Urtet, Remnant of Memnarch",3)).
restriction(("Urtet, Remnant of Memnarch",3),only_if(your_turn)).
instruction(("Urtet, Remnant of Memnarch",3),1,each(filter(battlefield(you),subtype(creature,"Myr"))),put("+1/+1",3)).

card("Uruk-hai Berserker").
legal("Uruk-hai Berserker").
printed_size("Uruk-hai Berserker",3,2).
mana_value("Uruk-hai Berserker",3).
cost_symbol("Uruk-hai Berserker",1,b).
identity("Uruk-hai Berserker",b).
printed("Uruk-hai Berserker",type(creature)).
printed("Uruk-hai Berserker",subtype(creature,"Orc")).
printed("Uruk-hai Berserker",subtype(creature,"Berserker")).
printed("Uruk-hai Berserker",color(b)).
printed("Uruk-hai Berserker",ability(("Uruk-hai Berserker",1))).
ability(("Uruk-hai Berserker",1),triggered).
lasting(("Uruk-hai Berserker",1)).
continuous(("Uruk-hai Berserker",1),1,filter(target,anything),always).
change(("Uruk-hai Berserker",1),1,add(supertype(legendary))).
triggers(("Uruk-hai Berserker",1),enters(filter(self,anything))).
instruction(("Uruk-hai Berserker",1),1,future,might(anything)).

card("Urza").
printed("Urza",type(vanguard)).
printed("Urza",ability(("Urza",1))).
ability(("Urza",1),activated).
targeted(("Urza",1)).
target(("Urza",1),1,1,1,any).
instruction(("Urza",1),1,slot(1),damage(1)).

card("Urza, Academy Headmaster").
mana_value("Urza, Academy Headmaster",5).
cost_symbol("Urza, Academy Headmaster",1,w).
cost_symbol("Urza, Academy Headmaster",2,u).
cost_symbol("Urza, Academy Headmaster",3,b).
cost_symbol("Urza, Academy Headmaster",4,r).
cost_symbol("Urza, Academy Headmaster",5,g).
identity("Urza, Academy Headmaster",w).
identity("Urza, Academy Headmaster",u).
identity("Urza, Academy Headmaster",b).
identity("Urza, Academy Headmaster",r).
identity("Urza, Academy Headmaster",g).
printed("Urza, Academy Headmaster",supertype(legendary)).
printed("Urza, Academy Headmaster",type(planeswalker)).
printed("Urza, Academy Headmaster",subtype(planeswalker,"Urza")).
printed("Urza, Academy Headmaster",color(w)).
printed("Urza, Academy Headmaster",color(u)).
printed("Urza, Academy Headmaster",color(b)).
printed("Urza, Academy Headmaster",color(r)).
printed("Urza, Academy Headmaster",color(g)).
printed("Urza, Academy Headmaster",ability(("Urza, Academy Headmaster",1))).
ability(("Urza, Academy Headmaster",1),loyalty).
cost(("Urza, Academy Headmaster",1),put("loyalty",1)).
instruction(("Urza, Academy Headmaster",1),1,future,might(anything)).
printed("Urza, Academy Headmaster",ability(("Urza, Academy Headmaster",2))).
ability(("Urza, Academy Headmaster",2),loyalty).
cost(("Urza, Academy Headmaster",2),remove("loyalty",1)).
instruction(("Urza, Academy Headmaster",2),1,future,might(anything)).
printed("Urza, Academy Headmaster",ability(("Urza, Academy Headmaster",3))).
ability(("Urza, Academy Headmaster",3),loyalty).
cost(("Urza, Academy Headmaster",3),remove("loyalty",6)).
instruction(("Urza, Academy Headmaster",3),1,future,might(anything)).
starts_with("Urza, Academy Headmaster","loyalty",4).

card("Urza Assembles the Titans").
legal("Urza Assembles the Titans").
mana_value("Urza Assembles the Titans",5).
cost_symbol("Urza Assembles the Titans",1,w).
cost_symbol("Urza Assembles the Titans",2,w).
identity("Urza Assembles the Titans",w).
printed("Urza Assembles the Titans",type(enchantment)).
printed("Urza Assembles the Titans",subtype(enchantment,"Saga")).
printed("Urza Assembles the Titans",color(w)).
printed("Urza Assembles the Titans",keyword("read ahead")).
printed("Urza Assembles the Titans",ability(("Urza Assembles the Titans",1))).
ability(("Urza Assembles the Titans",1),triggered).
triggers(("Urza Assembles the Titans",1),enters(filter(self,anything))).
instruction(("Urza Assembles the Titans",1),1,game,might(cards)).
printed("Urza Assembles the Titans",ability(("Urza Assembles the Titans",2))).
ability(("Urza Assembles the Titans",2),triggered).
may_trigger(("Urza Assembles the Titans",2),turn_begins(you)).
may_trigger(("Urza Assembles the Titans",2),more_lore).
instruction(("Urza Assembles the Titans",2),1,future,might(anything)).
printed("Urza Assembles the Titans",ability(("Urza Assembles the Titans",3))).
ability(("Urza Assembles the Titans",3),triggered).
may_trigger(("Urza Assembles the Titans",3),turn_begins(you)).
may_trigger(("Urza Assembles the Titans",3),more_lore).
instruction(("Urza Assembles the Titans",3),1,future,might(anything)).
starts_with("Urza Assembles the Titans","lore",1).
on_entering(keyword("read ahead")).
instruction(keyword("read ahead"),1,self,might(counters)).

card("Urza, Chief Artificer").
legal("Urza, Chief Artificer").
printed_size("Urza, Chief Artificer",4,5).
mana_value("Urza, Chief Artificer",6).
cost_symbol("Urza, Chief Artificer",1,w).
cost_symbol("Urza, Chief Artificer",2,u).
cost_symbol("Urza, Chief Artificer",3,b).
identity("Urza, Chief Artificer",w).
identity("Urza, Chief Artificer",u).
identity("Urza, Chief Artificer",b).
printed("Urza, Chief Artificer",supertype(legendary)).
printed("Urza, Chief Artificer",type(creature)).
printed("Urza, Chief Artificer",subtype(creature,"Human")).
printed("Urza, Chief Artificer",subtype(creature,"Artificer")).
printed("Urza, Chief Artificer",color(w)).
printed("Urza, Chief Artificer",color(u)).
printed("Urza, Chief Artificer",color(b)).
printed("Urza, Chief Artificer",keyword("affinity")).
printed("Urza, Chief Artificer",ability(("Urza, Chief Artificer",1))).
ability(("Urza, Chief Artificer",1),static).
continuous(("Urza, Chief Artificer",1),1,filter(battlefield(you),both(type(artifact),type(creature))),always).
change(("Urza, Chief Artificer",1),1,add(keyword("menace"))).
printed("Urza, Chief Artificer",ability(("Urza, Chief Artificer",2))).
ability(("Urza, Chief Artificer",2),triggered).
may_trigger(("Urza, Chief Artificer",2),turn_ends(you)).
instruction(("Urza, Chief Artificer",2),1,game,might(newcomers)).

card("Urza, Lord High Artificer").
legal("Urza, Lord High Artificer").
printed_size("Urza, Lord High Artificer",1,4).
mana_value("Urza, Lord High Artificer",4).
cost_symbol("Urza, Lord High Artificer",1,u).
cost_symbol("Urza, Lord High Artificer",2,u).
identity("Urza, Lord High Artificer",u).
printed("Urza, Lord High Artificer",supertype(legendary)).
printed("Urza, Lord High Artificer",type(creature)).
printed("Urza, Lord High Artificer",subtype(creature,"Human")).
printed("Urza, Lord High Artificer",subtype(creature,"Artificer")).
printed("Urza, Lord High Artificer",color(u)).
printed("Urza, Lord High Artificer",ability(("Urza, Lord High Artificer",1))).
ability(("Urza, Lord High Artificer",1),triggered).
triggers(("Urza, Lord High Artificer",1),enters(filter(self,anything))).
instruction(("Urza, Lord High Artificer",1),1,game,might(newcomers)).
printed("Urza, Lord High Artificer",ability(("Urza, Lord High Artificer",2))).
ability(("Urza, Lord High Artificer",2),activated).
adds(("Urza, Lord High Artificer",2),mana(u,1)).
cost(("Urza, Lord High Artificer",2),give(tap,1,filter(battlefield(you),type(artifact)))).
instruction(("Urza, Lord High Artificer",2),1,game,might(mana)).
printed("Urza, Lord High Artificer",ability(("Urza, Lord High Artificer",3))).
ability(("Urza, Lord High Artificer",3),activated).
instruction(("Urza, Lord High Artificer",3),1,game,might(cards)).

card("Urza, Lord Protector").
legal("Urza, Lord Protector").
printed_size("Urza, Lord Protector",2,4).
mana_value("Urza, Lord Protector",3).
cost_symbol("Urza, Lord Protector",1,w).
cost_symbol("Urza, Lord Protector",2,u).
identity("Urza, Lord Protector",w).
identity("Urza, Lord Protector",u).
printed("Urza, Lord Protector",supertype(legendary)).
printed("Urza, Lord Protector",type(creature)).
printed("Urza, Lord Protector",subtype(creature,"Human")).
printed("Urza, Lord Protector",subtype(creature,"Artificer")).
printed("Urza, Lord Protector",color(w)).
printed("Urza, Lord Protector",color(u)).
printed("Urza, Lord Protector",ability(("Urza, Lord Protector",1))).
ability(("Urza, Lord Protector",1),static).
printed("Urza, Lord Protector",ability(("Urza, Lord Protector",2))).
ability(("Urza, Lord Protector",2),activated).
instruction(("Urza, Lord Protector",2),1,future,might(anything)).

card("Urza, Planeswalker").
legal("Urza, Planeswalker").
mana_value("Urza, Planeswalker",8).
costless("Urza, Planeswalker").
identity("Urza, Planeswalker",w).
identity("Urza, Planeswalker",u).
printed("Urza, Planeswalker",supertype(legendary)).
printed("Urza, Planeswalker",type(planeswalker)).
printed("Urza, Planeswalker",subtype(planeswalker,"Urza")).
printed("Urza, Planeswalker",color(w)).
printed("Urza, Planeswalker",color(u)).
printed("Urza, Planeswalker",ability(("Urza, Planeswalker",1))).
ability(("Urza, Planeswalker",1),static).
governs(("Urza, Planeswalker",1),unread(permitting),all,always).
printed("Urza, Planeswalker",ability(("Urza, Planeswalker",2))).
ability(("Urza, Planeswalker",2),loyalty).
cost(("Urza, Planeswalker",2),put("loyalty",2)).
instruction(("Urza, Planeswalker",2),1,players(you),gain_life(2)).
printed("Urza, Planeswalker",ability(("Urza, Planeswalker",3))).
ability(("Urza, Planeswalker",3),loyalty).
cost(("Urza, Planeswalker",3),put("loyalty",1)).
instruction(("Urza, Planeswalker",3),1,game,draw).
instruction(("Urza, Planeswalker",3),2,game,might(cards)).
printed("Urza, Planeswalker",ability(("Urza, Planeswalker",4))).
ability(("Urza, Planeswalker",4),loyalty).
instruction(("Urza, Planeswalker",4),1,game,might(newcomers)).
printed("Urza, Planeswalker",ability(("Urza, Planeswalker",5))).
ability(("Urza, Planeswalker",5),loyalty).
targeted(("Urza, Planeswalker",5)).
cost(("Urza, Planeswalker",5),remove("loyalty",3)).
target(("Urza, Planeswalker",5),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Urza, Planeswalker",5),1,slot(1),move(exile)).
printed("Urza, Planeswalker",ability(("Urza, Planeswalker",6))).
ability(("Urza, Planeswalker",6),loyalty).
lasting(("Urza, Planeswalker",6)).
continuous(("Urza, Planeswalker",6),1,filter(battlefield(you),either(type(artifact),type(planeswalker))),always).
change(("Urza, Planeswalker",6),1,add(keyword("indestructible"))).
cost(("Urza, Planeswalker",6),remove("loyalty",10)).
instruction(("Urza, Planeswalker",6),1,each(filter(battlefield(you),either(type(artifact),type(planeswalker)))),grant("indestructible")).
instruction(("Urza, Planeswalker",6),2,each(filter(battlefield(everyone),non(type(land)))),move(destroy)).
starts_with("Urza, Planeswalker","loyalty",7).

card("Urza, Powerstone Prodigy").
legal("Urza, Powerstone Prodigy").
printed_size("Urza, Powerstone Prodigy",1,3).
mana_value("Urza, Powerstone Prodigy",3).
cost_symbol("Urza, Powerstone Prodigy",1,u).
identity("Urza, Powerstone Prodigy",u).
printed("Urza, Powerstone Prodigy",supertype(legendary)).
printed("Urza, Powerstone Prodigy",type(creature)).
printed("Urza, Powerstone Prodigy",subtype(creature,"Human")).
printed("Urza, Powerstone Prodigy",subtype(creature,"Artificer")).
printed("Urza, Powerstone Prodigy",color(u)).
printed("Urza, Powerstone Prodigy",keyword("vigilance")).
printed("Urza, Powerstone Prodigy",ability(("Urza, Powerstone Prodigy",1))).
ability(("Urza, Powerstone Prodigy",1),activated).
tap_cost(("Urza, Powerstone Prodigy",1)).
instruction(("Urza, Powerstone Prodigy",1),1,game,draw).
instruction(("Urza, Powerstone Prodigy",1),2,game,might(cards)).
printed("Urza, Powerstone Prodigy",ability(("Urza, Powerstone Prodigy",2))).
ability(("Urza, Powerstone Prodigy",2),triggered).
may_trigger(("Urza, Powerstone Prodigy",2),cards).
instruction(("Urza, Powerstone Prodigy",2),1,game,might(newcomers)).

card("Urza, Prince of Kroog").
legal("Urza, Prince of Kroog").
printed_size("Urza, Prince of Kroog",2,3).
mana_value("Urza, Prince of Kroog",4).
cost_symbol("Urza, Prince of Kroog",1,w).
cost_symbol("Urza, Prince of Kroog",2,u).
identity("Urza, Prince of Kroog",w).
identity("Urza, Prince of Kroog",u).
printed("Urza, Prince of Kroog",supertype(legendary)).
printed("Urza, Prince of Kroog",type(creature)).
printed("Urza, Prince of Kroog",subtype(creature,"Human")).
printed("Urza, Prince of Kroog",subtype(creature,"Artificer")).
printed("Urza, Prince of Kroog",color(w)).
printed("Urza, Prince of Kroog",color(u)).
printed("Urza, Prince of Kroog",ability(("Urza, Prince of Kroog",1))).
ability(("Urza, Prince of Kroog",1),static).
continuous(("Urza, Prince of Kroog",1),1,filter(battlefield(you),both(type(artifact),type(creature))),always).
change(("Urza, Prince of Kroog",1),1,boost(2,2)).
printed("Urza, Prince of Kroog",ability(("Urza, Prince of Kroog",2))).
ability(("Urza, Prince of Kroog",2),activated).
targeted(("Urza, Prince of Kroog",2)).
target(("Urza, Prince of Kroog",2),1,1,1,permanent(filter(battlefield(you),type(artifact)))).
instruction(("Urza, Prince of Kroog",2),1,future,might(anything)).

card("Urzan Automaton").
token_card("Urzan Automaton").
printed_size("Urzan Automaton",0,0).
printed("Urzan Automaton",type(creature)).
printed("Urzan Automaton",subtype(creature,"Urzan")).
printed("Urzan Automaton",subtype(creature,"Automaton")).
frail("Urzan Automaton").
printed("Urzan Automaton",ability(("Urzan Automaton",1))).
ability(("Urzan Automaton",1),static).
unmodelled(("Urzan Automaton",1),size,filter(self,anything)).

card("Urza's Armor").
legal("Urza's Armor").
mana_value("Urza's Armor",6).
printed("Urza's Armor",type(artifact)).
printed("Urza's Armor",ability(("Urza's Armor",1))).
ability(("Urza's Armor",1),static).
governs(("Urza's Armor",1),unread(damage),all,always).

card("Urza's Avenger").
legal("Urza's Avenger").
printed_size("Urza's Avenger",4,4).
mana_value("Urza's Avenger",6).
printed("Urza's Avenger",type(artifact)).
printed("Urza's Avenger",type(creature)).
printed("Urza's Avenger",subtype(creature,"Shapeshifter")).
printed("Urza's Avenger",ability(("Urza's Avenger",1))).
ability(("Urza's Avenger",1),activated).
lasting(("Urza's Avenger",1)).
on_source(("Urza's Avenger",1)).
continuous(("Urza's Avenger",1),1,filter(target,anything),always).
change(("Urza's Avenger",1),1,boost(-1,-1)).
unmodelled(("Urza's Avenger",1),keyword("banding"),filter(target,anything)).
unmodelled(("Urza's Avenger",1),keyword("flying"),filter(target,anything)).
unmodelled(("Urza's Avenger",1),keyword("first strike"),filter(target,anything)).
unmodelled(("Urza's Avenger",1),keyword("trample"),filter(target,anything)).
instruction(("Urza's Avenger",1),1,self,might(brief(size))).
instruction(("Urza's Avenger",1),1,self,might(presence)).
instruction(("Urza's Avenger",1),1,self,might(brief(traits))).

card("Urza's Bauble").
legal("Urza's Bauble").
printed("Urza's Bauble",type(artifact)).
printed("Urza's Bauble",ability(("Urza's Bauble",1))).
ability(("Urza's Bauble",1),activated).
tap_cost(("Urza's Bauble",1)).
targeted(("Urza's Bauble",1)).
cost(("Urza's Bauble",1),give(sacrifice,1,filter(self,anything))).
target(("Urza's Bauble",1),1,1,1,player(everyone)).
instruction(("Urza's Bauble",1),1,game,might(cards)).

card("Urza's Blueprints").
legal("Urza's Blueprints").
mana_value("Urza's Blueprints",6).
printed("Urza's Blueprints",type(artifact)).
printed("Urza's Blueprints",keyword("echo")).
printed("Urza's Blueprints",ability(("Urza's Blueprints",1))).
ability(("Urza's Blueprints",1),activated).
tap_cost(("Urza's Blueprints",1)).
instruction(("Urza's Blueprints",1),1,game,draw).
may_trigger(keyword("echo"),turn_begins(you)).
instruction(keyword("echo"),1,self,might(presence)).

card("Urza's Cave").
legal("Urza's Cave").
printed("Urza's Cave",type(land)).
printed("Urza's Cave",subtype(land,"Urza's")).
printed("Urza's Cave",subtype(land,"Cave")).
printed("Urza's Cave",ability(("Urza's Cave",1))).
ability(("Urza's Cave",1),activated).
tap_cost(("Urza's Cave",1)).
adds(("Urza's Cave",1),mana(c,1)).
instruction(("Urza's Cave",1),1,game,might(mana)).
printed("Urza's Cave",ability(("Urza's Cave",2))).
ability(("Urza's Cave",2),activated).
tap_cost(("Urza's Cave",2)).
cost(("Urza's Cave",2),give(sacrifice,1,filter(self,anything))).
instruction(("Urza's Cave",2),1,future,might(anything)).

card("Urza's Chalice").
legal("Urza's Chalice").
mana_value("Urza's Chalice",1).
printed("Urza's Chalice",type(artifact)).
printed("Urza's Chalice",ability(("Urza's Chalice",1))).
ability(("Urza's Chalice",1),triggered).
triggers(("Urza's Chalice",1),cast(everyone,filter(self,type(artifact)))).
instruction(("Urza's Chalice",1),1,game,might(life)).

card("Urza's Command").
legal("Urza's Command").
mana_value("Urza's Command",4).
cost_symbol("Urza's Command",1,u).
cost_symbol("Urza's Command",2,u).
identity("Urza's Command",u).
printed("Urza's Command",type(instant)).
printed("Urza's Command",color(u)).
printed("Urza's Command",ability(("Urza's Command",1))).
ability(("Urza's Command",1),spell).
lasting(("Urza's Command",1)).
continuous(("Urza's Command",1),1,filter(battlefield(opponents),type(creature)),always).
change(("Urza's Command",1),1,boost(-2,0)).
instruction(("Urza's Command",1),1,all,might(brief(size))).
instruction(("Urza's Command",1),1,all,might(presence)).
instruction(("Urza's Command",1),1,game,might(newcomers)).
instruction(("Urza's Command",1),1,game,might(cards)).

card("Urza's Construction Drone").
printed_size("Urza's Construction Drone",3,3).
mana_value("Urza's Construction Drone",3).
printed("Urza's Construction Drone",type(artifact)).
printed("Urza's Construction Drone",type(creature)).
printed("Urza's Construction Drone",subtype(creature,"Construct")).
printed("Urza's Construction Drone",ability(("Urza's Construction Drone",1))).
ability(("Urza's Construction Drone",1),triggered).
triggers(("Urza's Construction Drone",1),enters(filter(self,anything))).
instruction(("Urza's Construction Drone",1),1,game,might(cards)).
printed("Urza's Construction Drone",ability(("Urza's Construction Drone",2))).
ability(("Urza's Construction Drone",2),triggered).
triggers(("Urza's Construction Drone",2),dies(filter(self,anything))).
instruction(("Urza's Construction Drone",2),1,game,might(cards)).

card("Urza's Contact Lenses").
printed("Urza's Contact Lenses",type(artifact)).
printed("Urza's Contact Lenses",ability(("Urza's Contact Lenses",1))).
ability(("Urza's Contact Lenses",1),static).
on_entering(("Urza's Contact Lenses",1)).
instruction(("Urza's Contact Lenses",1),1,self,tap).
printed("Urza's Contact Lenses",ability(("Urza's Contact Lenses",2))).
ability(("Urza's Contact Lenses",2),static).
governs(("Urza's Contact Lenses",2),stays_tapped,filter(self,anything),always).
printed("Urza's Contact Lenses",ability(("Urza's Contact Lenses",3))).
ability(("Urza's Contact Lenses",3),static).
printed("Urza's Contact Lenses",ability(("Urza's Contact Lenses",4))).
ability(("Urza's Contact Lenses",4),activated).
cost(("Urza's Contact Lenses",4),unknown).
instruction(("Urza's Contact Lenses",4),1,self,might(tapped)).

card("Urza's Dark Cannonball").
printed("Urza's Dark Cannonball",keyword("exalted")).
printed("Urza's Dark Cannonball",keyword("shadow")).
printed("Urza's Dark Cannonball",ability(("Urza's Dark Cannonball",1))).
ability(("Urza's Dark Cannonball",1),static).
unmodelled(("Urza's Dark Cannonball",1),size,filter(battlefield(everyone),anything)).
printed("Urza's Dark Cannonball",ability(("Urza's Dark Cannonball",2))).
ability(("Urza's Dark Cannonball",2),static).
unmodelled(("Urza's Dark Cannonball",2),size,filter(battlefield(everyone),anything)).

card("Urza's Engine").
legal("Urza's Engine").
printed_size("Urza's Engine",1,5).
mana_value("Urza's Engine",5).
printed("Urza's Engine",type(artifact)).
printed("Urza's Engine",type(creature)).
printed("Urza's Engine",subtype(creature,"Juggernaut")).
printed("Urza's Engine",keyword("trample")).
printed("Urza's Engine",ability(("Urza's Engine",1))).
ability(("Urza's Engine",1),activated).
lasting(("Urza's Engine",1)).
on_source(("Urza's Engine",1)).
continuous(("Urza's Engine",1),1,filter(target,anything),always).
change(("Urza's Engine",1),1,add(keyword("banding"))).
instruction(("Urza's Engine",1),1,self,grant("banding")).
printed("Urza's Engine",ability(("Urza's Engine",2))).
ability(("Urza's Engine",2),activated).
lasting(("Urza's Engine",2)).
unmodelled(("Urza's Engine",2),keyword("trample"),filter(only(battlefield(everyone),attacking),type(creature))).
instruction(("Urza's Engine",2),1,all,might(brief(traits))).

card("Urza's Factory").
legal("Urza's Factory").
printed("Urza's Factory",type(land)).
printed("Urza's Factory",subtype(land,"Urza's")).
printed("Urza's Factory",ability(("Urza's Factory",1))).
ability(("Urza's Factory",1),activated).
tap_cost(("Urza's Factory",1)).
adds(("Urza's Factory",1),mana(c,1)).
instruction(("Urza's Factory",1),1,game,might(mana)).
printed("Urza's Factory",ability(("Urza's Factory",2))).
ability(("Urza's Factory",2),activated).
tap_cost(("Urza's Factory",2)).
instruction(("Urza's Factory",2),1,game,might(newcomers)).

card("Urza's Filter").
legal("Urza's Filter").
mana_value("Urza's Filter",4).
printed("Urza's Filter",type(artifact)).
printed("Urza's Filter",ability(("Urza's Filter",1))).
ability(("Urza's Filter",1),static).

card("Urza's Fun House").
printed("Urza's Fun House",type(land)).
printed("Urza's Fun House",subtype(land,"Urza's")).
printed("Urza's Fun House",ability(("Urza's Fun House",1))).
ability(("Urza's Fun House",1),activated).
tap_cost(("Urza's Fun House",1)).
adds(("Urza's Fun House",1),mana(c,1)).
instruction(("Urza's Fun House",1),1,game,might(mana)).
printed("Urza's Fun House",ability(("Urza's Fun House",2))).
ability(("Urza's Fun House",2),activated).
tap_cost(("Urza's Fun House",2)).
unmodelled(("Urza's Fun House",2),mana,filter(self,anything)).
restriction(("Urza's Fun House",2),once).
restriction(("Urza's Fun House",2),only_if(both(both(exists(filter(battlefield(you),both(subtype(land,"Urza's"),subtype(land,"Mine")))),exists(filter(battlefield(you),both(subtype(land,"Urza's"),subtype(land,"Power-Plant"))))),exists(filter(battlefield(you),both(subtype(land,"Urza's"),subtype(land,"Tower"))))))).
instruction(("Urza's Fun House",2),1,game,might(mana)).
printed("Urza's Fun House",ability(("Urza's Fun House",3))).
ability(("Urza's Fun House",3),activated).
tap_cost(("Urza's Fun House",3)).
instruction(("Urza's Fun House",3),1,future,might(anything)).

card("Urza's Guilt").
legal("Urza's Guilt").
mana_value("Urza's Guilt",4).
cost_symbol("Urza's Guilt",1,u).
cost_symbol("Urza's Guilt",2,b).
identity("Urza's Guilt",u).
identity("Urza's Guilt",b).
printed("Urza's Guilt",type(sorcery)).
printed("Urza's Guilt",color(u)).
printed("Urza's Guilt",color(b)).
printed("Urza's Guilt",ability(("Urza's Guilt",1))).
ability(("Urza's Guilt",1),spell).
instruction(("Urza's Guilt",1),1,game,might(cards)).
instruction(("Urza's Guilt",1),1,game,might(life)).

card("Urza's Hot Dog Stand").
printed_size("Urza's Hot Dog Stand",3,3).
printed("Urza's Hot Dog Stand",type(artifact)).
printed("Urza's Hot Dog Stand",type(land)).
printed("Urza's Hot Dog Stand",subtype(land,"Urza's")).
printed("Urza's Hot Dog Stand",subtype(artifact,"Vehicle")).
printed("Urza's Hot Dog Stand",keyword("hexproof from red")).
printed("Urza's Hot Dog Stand",ability(("Urza's Hot Dog Stand",1))).
ability(("Urza's Hot Dog Stand",1),activated).
tap_cost(("Urza's Hot Dog Stand",1)).
adds(("Urza's Hot Dog Stand",1),mana(c,1)).
instruction(("Urza's Hot Dog Stand",1),1,game,might(mana)).
printed("Urza's Hot Dog Stand",ability(("Urza's Hot Dog Stand",2))).
ability(("Urza's Hot Dog Stand",2),activated).
tap_cost(("Urza's Hot Dog Stand",2)).
instruction(("Urza's Hot Dog Stand",2),1,game,might(newcomers)).
printed("Urza's Hot Dog Stand",ability(("Urza's Hot Dog Stand",3))).
ability(("Urza's Hot Dog Stand",3),triggered).
may_trigger(("Urza's Hot Dog Stand",3),leaves(filter(battlefield(everyone),anything))).
instruction(("Urza's Hot Dog Stand",3),1,game,might(newcomers)).
printed("Urza's Hot Dog Stand",ability(("Urza's Hot Dog Stand",4))).
ability(("Urza's Hot Dog Stand",4),activated).
lasting(("Urza's Hot Dog Stand",4)).
on_source(("Urza's Hot Dog Stand",4)).
continuous(("Urza's Hot Dog Stand",4),1,filter(target,anything),always).
change(("Urza's Hot Dog Stand",4),1,add(type(artifact))).
change(("Urza's Hot Dog Stand",4),1,add(type(creature))).
cost(("Urza's Hot Dog Stand",4),give(tap,2,filter(battlefield(you),subtype(artifact,"Food")))).
instruction(("Urza's Hot Dog Stand",4),1,self,begin(turn)).
instruction(("Urza's Hot Dog Stand",4),1,self,otherwise(brief(traits))).
instruction(("Urza's Hot Dog Stand",4),1,self,otherwise(brief(size))).
instruction(("Urza's Hot Dog Stand",4),1,self,otherwise(presence)).
instruction(("Urza's Hot Dog Stand",4),1,self,otherwise(counters)).
shield(keyword("hexproof from red"),hexproof,filter(self,color(r))).

card("Urza's Hot Tub").
mana_value("Urza's Hot Tub",2).
printed("Urza's Hot Tub",type(artifact)).
printed("Urza's Hot Tub",ability(("Urza's Hot Tub",1))).
ability(("Urza's Hot Tub",1),activated).
cost(("Urza's Hot Tub",1),give(discard,1,filter(hand(you),anything))).
instruction(("Urza's Hot Tub",1),1,game,might(cards)).

card("Urza's Incubator").
legal("Urza's Incubator").
mana_value("Urza's Incubator",3).
printed("Urza's Incubator",type(artifact)).
choice("Urza's Incubator",type,creature_types).
printed("Urza's Incubator",ability(("Urza's Incubator",1))).
ability(("Urza's Incubator",1),static).
printed("Urza's Incubator",ability(("Urza's Incubator",2))).
ability(("Urza's Incubator",2),static).

card("Urza's Mine").
legal("Urza's Mine").
printed("Urza's Mine",type(land)).
printed("Urza's Mine",subtype(land,"Urza's")).
printed("Urza's Mine",subtype(land,"Mine")).
printed("Urza's Mine",ability(("Urza's Mine",1))).
ability(("Urza's Mine",1),activated).
tap_cost(("Urza's Mine",1)).
adds(("Urza's Mine",1),if(both(exists(filter(battlefield(you),both(subtype(land,"Urza's"),subtype(land,"Power-Plant")))),exists(filter(battlefield(you),both(subtype(land,"Urza's"),subtype(land,"Tower"))))),mana(c,2),mana(c,1))).
instruction(("Urza's Mine",1),1,game,might(mana)).

card("Urza's Miter").
legal("Urza's Miter").
mana_value("Urza's Miter",3).
printed("Urza's Miter",type(artifact)).
printed("Urza's Miter",ability(("Urza's Miter",1))).
ability(("Urza's Miter",1),triggered).
triggers(("Urza's Miter",1),dies(filter(battlefield(you),type(artifact)))).
triggers_if(("Urza's Miter",1),unknown).
instruction(("Urza's Miter",1),1,game,might(cards)).

card("Urza's Power Plant").
legal("Urza's Power Plant").
printed("Urza's Power Plant",type(land)).
printed("Urza's Power Plant",subtype(land,"Urza's")).
printed("Urza's Power Plant",subtype(land,"Power-Plant")).
printed("Urza's Power Plant",ability(("Urza's Power Plant",1))).
ability(("Urza's Power Plant",1),activated).
tap_cost(("Urza's Power Plant",1)).
adds(("Urza's Power Plant",1),if(both(exists(filter(battlefield(you),both(subtype(land,"Urza's"),subtype(land,"Mine")))),exists(filter(battlefield(you),both(subtype(land,"Urza's"),subtype(land,"Tower"))))),mana(c,2),mana(c,1))).
instruction(("Urza's Power Plant",1),1,game,might(mana)).

card("Urza's Rage").
legal("Urza's Rage").
mana_value("Urza's Rage",3).
cost_symbol("Urza's Rage",1,r).
identity("Urza's Rage",r).
printed("Urza's Rage",type(instant)).
printed("Urza's Rage",color(r)).
printed("Urza's Rage",keyword("kicker")).
printed("Urza's Rage",ability(("Urza's Rage",1))).
ability(("Urza's Rage",1),spell).
targeted(("Urza's Rage",1)).
governs(("Urza's Rage",1),unread(countering),filter(self,anything),always).
target(("Urza's Rage",1),1,1,1,any).
instruction(("Urza's Rage",1),1,slot(1),might(damage)).
instruction(("Urza's Rage",1),1,game,might(life)).
instruction(("Urza's Rage",1),1,self,might(damage)).
instruction(("Urza's Rage",1),1,slot(1),might(shield)).
instruction(("Urza's Rage",1),1,self,might(shield)).

card("Urza's Rebuff").
legal("Urza's Rebuff").
mana_value("Urza's Rebuff",3).
cost_symbol("Urza's Rebuff",1,u).
cost_symbol("Urza's Rebuff",2,u).
identity("Urza's Rebuff",u).
printed("Urza's Rebuff",type(instant)).
printed("Urza's Rebuff",color(u)).
printed("Urza's Rebuff",ability(("Urza's Rebuff",1))).
ability(("Urza's Rebuff",1),spell).
targeted(("Urza's Rebuff",1)).
target(("Urza's Rebuff",1),1,0,many,spell(everyone,filter(self,anything))).
target(("Urza's Rebuff",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Urza's Rebuff",1),1,uncounted).
instruction(("Urza's Rebuff",1),1,slot(1),might(stack)).
instruction(("Urza's Rebuff",1),1,slot(1),might(tapped)).

card("Urza's Ruinous Blast").
legal("Urza's Ruinous Blast").
mana_value("Urza's Ruinous Blast",5).
cost_symbol("Urza's Ruinous Blast",1,w).
identity("Urza's Ruinous Blast",w).
printed("Urza's Ruinous Blast",supertype(legendary)).
printed("Urza's Ruinous Blast",type(sorcery)).
printed("Urza's Ruinous Blast",color(w)).
printed("Urza's Ruinous Blast",ability(("Urza's Ruinous Blast",1))).
ability(("Urza's Ruinous Blast",1),spell).
instruction(("Urza's Ruinous Blast",1),1,each(filter(battlefield(everyone),both(non(type(land)),non(supertype(legendary))))),move(exile)).

card("Urza's Saga").
legal("Urza's Saga").
printed("Urza's Saga",type(enchantment)).
printed("Urza's Saga",type(land)).
printed("Urza's Saga",subtype(land,"Urza's")).
printed("Urza's Saga",subtype(enchantment,"Saga")).
printed("Urza's Saga",ability(("Urza's Saga",1))).
ability(("Urza's Saga",1),triggered).
lasting(("Urza's Saga",1)).
chapter(("Urza's Saga",1),1).
ability(("Urza's Saga",4),activated).
tap_cost(("Urza's Saga",4)).
adds(("Urza's Saga",4),mana(c,1)).
instruction(("Urza's Saga",4),1,game,might(mana)).
continuous(("Urza's Saga",1),1,filter(self,anything),always).
change(("Urza's Saga",1),1,add(ability(("Urza's Saga",4)))).
triggers(("Urza's Saga",1),enters(filter(self,anything))).
instruction(("Urza's Saga",1),1,self,begin(game)).
instruction(("Urza's Saga",1),1,self,otherwise(traits)).
printed("Urza's Saga",ability(("Urza's Saga",2))).
ability(("Urza's Saga",2),triggered).
lasting(("Urza's Saga",2)).
chapter(("Urza's Saga",2),2).
ability(("Urza's Saga",5),activated).
tap_cost(("Urza's Saga",5)).
instruction(("Urza's Saga",5),1,game,might(newcomers)).
continuous(("Urza's Saga",2),1,filter(self,anything),always).
change(("Urza's Saga",2),1,add(ability(("Urza's Saga",5)))).
may_trigger(("Urza's Saga",2),turn_begins(you)).
may_trigger(("Urza's Saga",2),more_lore).
instruction(("Urza's Saga",2),1,self,begin(game)).
instruction(("Urza's Saga",2),1,self,otherwise(traits)).
printed("Urza's Saga",ability(("Urza's Saga",3))).
ability(("Urza's Saga",3),triggered).
may_trigger(("Urza's Saga",3),turn_begins(you)).
may_trigger(("Urza's Saga",3),more_lore).
instruction(("Urza's Saga",3),1,future,might(anything)).
starts_with("Urza's Saga","lore",1).

card("Urza's Science Fair Project").
printed_size("Urza's Science Fair Project",4,4).
mana_value("Urza's Science Fair Project",6).
printed("Urza's Science Fair Project",type(artifact)).
printed("Urza's Science Fair Project",type(creature)).
printed("Urza's Science Fair Project",subtype(creature,"Construct")).
printed("Urza's Science Fair Project",ability(("Urza's Science Fair Project",1))).
ability(("Urza's Science Fair Project",1),activated).
ability(("Urza's Science Fair Project",2),activated).
lasting(("Urza's Science Fair Project",2)).
continuous(("Urza's Science Fair Project",2),1,filter(target,anything),always).
change(("Urza's Science Fair Project",2),1,boost(-2,-2)).
ability(("Urza's Science Fair Project",3),activated).
lasting(("Urza's Science Fair Project",3)).
continuous(("Urza's Science Fair Project",3),1,filter(target,anything),always).
change(("Urza's Science Fair Project",3),1,add(keyword("vigilance"))).
ability(("Urza's Science Fair Project",4),activated).
lasting(("Urza's Science Fair Project",4)).
continuous(("Urza's Science Fair Project",4),1,filter(target,anything),always).
change(("Urza's Science Fair Project",4),1,add(keyword("first strike"))).
ability(("Urza's Science Fair Project",5),activated).
lasting(("Urza's Science Fair Project",5)).
continuous(("Urza's Science Fair Project",5),1,filter(target,anything),always).
change(("Urza's Science Fair Project",5),1,add(keyword("flying"))).
ability(("Urza's Science Fair Project",6),activated).
lasting(("Urza's Science Fair Project",6)).
continuous(("Urza's Science Fair Project",6),1,filter(target,anything),always).
change(("Urza's Science Fair Project",6),1,boost(2,2)).
instruction(("Urza's Science Fair Project",1),1,future,might(anything)).

card("Urza's Sylex").
legal("Urza's Sylex").
mana_value("Urza's Sylex",3).
identity("Urza's Sylex",w).
printed("Urza's Sylex",supertype(legendary)).
printed("Urza's Sylex",type(artifact)).
printed("Urza's Sylex",ability(("Urza's Sylex",1))).
ability(("Urza's Sylex",1),activated).
tap_cost(("Urza's Sylex",1)).
cost(("Urza's Sylex",1),give(exile,1,filter(self,anything))).
instruction(("Urza's Sylex",1),1,each(filter(except(battlefield(everyone),self),anything)),move(destroy)).
printed("Urza's Sylex",ability(("Urza's Sylex",2))).
ability(("Urza's Sylex",2),triggered).
may_trigger(("Urza's Sylex",2),leaves(filter(self,anything))).
instruction(("Urza's Sylex",2),1,game,might(cards)).

card("Urza's Tome").
legal("Urza's Tome").
mana_value("Urza's Tome",2).
printed("Urza's Tome",type(artifact)).
printed("Urza's Tome",subtype(artifact,"Book")).
printed("Urza's Tome",ability(("Urza's Tome",1))).
ability(("Urza's Tome",1),activated).
tap_cost(("Urza's Tome",1)).
instruction(("Urza's Tome",1),1,game,draw).
instruction(("Urza's Tome",1),2,game,might(cards)).

card("Urza's Tower").
legal("Urza's Tower").
printed("Urza's Tower",type(land)).
printed("Urza's Tower",subtype(land,"Urza's")).
printed("Urza's Tower",subtype(land,"Tower")).
printed("Urza's Tower",ability(("Urza's Tower",1))).
ability(("Urza's Tower",1),activated).
tap_cost(("Urza's Tower",1)).
adds(("Urza's Tower",1),if(both(exists(filter(battlefield(you),both(subtype(land,"Urza's"),subtype(land,"Mine")))),exists(filter(battlefield(you),both(subtype(land,"Urza's"),subtype(land,"Power-Plant"))))),mana(c,3),mana(c,1))).
instruction(("Urza's Tower",1),1,game,might(mana)).

card("Urza's Workshop").
legal("Urza's Workshop").
printed("Urza's Workshop",type(land)).
printed("Urza's Workshop",subtype(land,"Urza's")).
printed("Urza's Workshop",ability(("Urza's Workshop",1))).
ability(("Urza's Workshop",1),activated).
tap_cost(("Urza's Workshop",1)).
adds(("Urza's Workshop",1),mana(c,1)).
instruction(("Urza's Workshop",1),1,game,might(mana)).
printed("Urza's Workshop",ability(("Urza's Workshop",2))).
ability(("Urza's Workshop",2),activated).
tap_cost(("Urza's Workshop",2)).
adds(("Urza's Workshop",2),mana(c,count(filter(battlefield(you),both(subtype(land,"Urza's"),type(land)))))).
restriction(("Urza's Workshop",2),only_if(at_least(count(filter(battlefield(you),type(artifact))),3))).
instruction(("Urza's Workshop",2),1,game,might(mana)).

card("Usher of the Fallen").
legal("Usher of the Fallen").
printed_size("Usher of the Fallen",2,1).
mana_value("Usher of the Fallen",1).
cost_symbol("Usher of the Fallen",1,w).
identity("Usher of the Fallen",w).
printed("Usher of the Fallen",type(creature)).
printed("Usher of the Fallen",subtype(creature,"Spirit")).
printed("Usher of the Fallen",subtype(creature,"Warrior")).
printed("Usher of the Fallen",color(w)).
printed("Usher of the Fallen",ability(("Usher of the Fallen",1))).
ability(("Usher of the Fallen",1),activated).
restriction(("Usher of the Fallen",1),each_turn(1)).
restriction(("Usher of the Fallen",1),only_if(exists(filter(only(self,attacking),anything)))).
instruction(("Usher of the Fallen",1),1,game,might(newcomers)).

card("Usher to Safety").
legal("Usher to Safety").
mana_value("Usher to Safety",1).
cost_symbol("Usher to Safety",1,w).
identity("Usher to Safety",w).
printed("Usher to Safety",type(instant)).
printed("Usher to Safety",subtype(instant,"Adventure")).
printed("Usher to Safety",color(w)).
printed("Usher to Safety",ability(("Usher to Safety",1))).
ability(("Usher to Safety",1),spell).
targeted(("Usher to Safety",1)).
target(("Usher to Safety",1),1,1,1,permanent(filter(battlefield(you),anything))).
instruction(("Usher to Safety",1),1,slot(1),move(bounce)).
face_of("Usher to Safety","Shepherd of the Flock // Usher to Safety",2).

card("Uthden Troll").
legal("Uthden Troll").
printed_size("Uthden Troll",2,2).
mana_value("Uthden Troll",3).
cost_symbol("Uthden Troll",1,r).
identity("Uthden Troll",r).
printed("Uthden Troll",type(creature)).
printed("Uthden Troll",subtype(creature,"Troll")).
printed("Uthden Troll",color(r)).
printed("Uthden Troll",ability(("Uthden Troll",1))).
ability(("Uthden Troll",1),activated).
instruction(("Uthden Troll",1),1,self,might(shield)).

card("Uthgardt Fury").
mana_value("Uthgardt Fury",3).
cost_symbol("Uthgardt Fury",1,r).
cost_symbol("Uthgardt Fury",2,r).
identity("Uthgardt Fury",r).
printed("Uthgardt Fury",type(enchantment)).
printed("Uthgardt Fury",color(r)).
printed("Uthgardt Fury",ability(("Uthgardt Fury",1))).
ability(("Uthgardt Fury",1),triggered).
targeted(("Uthgardt Fury",1)).
may_trigger(("Uthgardt Fury",1),enters(filter(self,anything))).
target(("Uthgardt Fury",1),1,1,1,any).
instruction(("Uthgardt Fury",1),1,slot(1),damage(4)).
printed("Uthgardt Fury",ability(("Uthgardt Fury",2))).
ability(("Uthgardt Fury",2),static).
governs(("Uthgardt Fury",2),unread(damage),all,always).

card("Uthros Psionicist").
legal("Uthros Psionicist").
printed_size("Uthros Psionicist",2,4).
mana_value("Uthros Psionicist",3).
cost_symbol("Uthros Psionicist",1,u).
identity("Uthros Psionicist",u).
printed("Uthros Psionicist",type(creature)).
printed("Uthros Psionicist",subtype(creature,"Jellyfish")).
printed("Uthros Psionicist",subtype(creature,"Scientist")).
printed("Uthros Psionicist",color(u)).
printed("Uthros Psionicist",ability(("Uthros Psionicist",1))).
ability(("Uthros Psionicist",1),static).

card("Uthros Research Craft").
legal("Uthros Research Craft").
printed_size("Uthros Research Craft",0,8).
mana_value("Uthros Research Craft",3).
cost_symbol("Uthros Research Craft",1,u).
identity("Uthros Research Craft",u).
printed("Uthros Research Craft",type(artifact)).
printed("Uthros Research Craft",subtype(artifact,"Spacecraft")).
printed("Uthros Research Craft",color(u)).
printed("Uthros Research Craft",keyword("station")).
printed("Uthros Research Craft",ability(("Uthros Research Craft",1))).
ability(("Uthros Research Craft",1),activated).
cost(("Uthros Research Craft",1),give(tap,1,filter(except(battlefield(you),self),type(creature)))).
instruction(("Uthros Research Craft",1),1,self,might(counters)).
printed("Uthros Research Craft",ability(("Uthros Research Craft",2))).
ability(("Uthros Research Craft",2),static).
ability(("Uthros Research Craft",6),triggered).
triggers(("Uthros Research Craft",6),cast(you,filter(self,type(artifact)))).
instruction(("Uthros Research Craft",6),1,game,draw).
instruction(("Uthros Research Craft",6),2,self,put("charge",1)).
continuous(("Uthros Research Craft",2),1,filter(self,anything),at_least(total(counters("charge"),filter(self,anything)),3)).
change(("Uthros Research Craft",2),1,add(ability(("Uthros Research Craft",6)))).
printed("Uthros Research Craft",ability(("Uthros Research Craft",3))).
ability(("Uthros Research Craft",3),static).
continuous(("Uthros Research Craft",3),1,filter(self,anything),at_least(total(counters("charge"),filter(self,anything)),12)).
change(("Uthros Research Craft",3),1,add(type(creature))).
printed("Uthros Research Craft",ability(("Uthros Research Craft",4))).
ability(("Uthros Research Craft",4),static).
continuous(("Uthros Research Craft",4),1,filter(self,anything),at_least(total(counters("charge"),filter(self,anything)),12)).
change(("Uthros Research Craft",4),1,add(keyword("flying"))).
printed("Uthros Research Craft",ability(("Uthros Research Craft",5))).
ability(("Uthros Research Craft",5),static).
continuous(("Uthros Research Craft",5),1,filter(self,anything),at_least(total(counters("charge"),filter(self,anything)),12)).
change(("Uthros Research Craft",5),1,boost(count(filter(battlefield(you),type(artifact))),0)).

card("Uthros Scanship").
legal("Uthros Scanship").
printed_size("Uthros Scanship",4,4).
mana_value("Uthros Scanship",4).
cost_symbol("Uthros Scanship",1,u).
identity("Uthros Scanship",u).
printed("Uthros Scanship",type(artifact)).
printed("Uthros Scanship",subtype(artifact,"Spacecraft")).
printed("Uthros Scanship",color(u)).
printed("Uthros Scanship",keyword("station")).
printed("Uthros Scanship",ability(("Uthros Scanship",1))).
ability(("Uthros Scanship",1),triggered).
triggers(("Uthros Scanship",1),enters(filter(self,anything))).
instruction(("Uthros Scanship",1),1,game,draw).
instruction(("Uthros Scanship",1),2,game,might(cards)).
printed("Uthros Scanship",ability(("Uthros Scanship",2))).
ability(("Uthros Scanship",2),activated).
cost(("Uthros Scanship",2),give(tap,1,filter(except(battlefield(you),self),type(creature)))).
instruction(("Uthros Scanship",2),1,self,might(counters)).
printed("Uthros Scanship",ability(("Uthros Scanship",3))).
ability(("Uthros Scanship",3),static).
continuous(("Uthros Scanship",3),1,filter(self,anything),at_least(total(counters("charge"),filter(self,anything)),8)).
change(("Uthros Scanship",3),1,add(type(creature))).
printed("Uthros Scanship",ability(("Uthros Scanship",4))).
ability(("Uthros Scanship",4),static).
continuous(("Uthros Scanship",4),1,filter(self,anything),at_least(total(counters("charge"),filter(self,anything)),8)).
change(("Uthros Scanship",4),1,add(keyword("flying"))).

card("Uthros, Titanic Godcore").
legal("Uthros, Titanic Godcore").
identity("Uthros, Titanic Godcore",u).
printed("Uthros, Titanic Godcore",type(land)).
printed("Uthros, Titanic Godcore",subtype(land,"Planet")).
printed("Uthros, Titanic Godcore",keyword("station")).
printed("Uthros, Titanic Godcore",ability(("Uthros, Titanic Godcore",1))).
ability(("Uthros, Titanic Godcore",1),static).
on_entering(("Uthros, Titanic Godcore",1)).
instruction(("Uthros, Titanic Godcore",1),1,self,tap).
printed("Uthros, Titanic Godcore",ability(("Uthros, Titanic Godcore",2))).
ability(("Uthros, Titanic Godcore",2),activated).
tap_cost(("Uthros, Titanic Godcore",2)).
adds(("Uthros, Titanic Godcore",2),mana(u,1)).
instruction(("Uthros, Titanic Godcore",2),1,game,might(mana)).
printed("Uthros, Titanic Godcore",ability(("Uthros, Titanic Godcore",3))).
ability(("Uthros, Titanic Godcore",3),activated).
cost(("Uthros, Titanic Godcore",3),give(tap,1,filter(except(battlefield(you),self),type(creature)))).
instruction(("Uthros, Titanic Godcore",3),1,self,might(counters)).
printed("Uthros, Titanic Godcore",ability(("Uthros, Titanic Godcore",4))).
ability(("Uthros, Titanic Godcore",4),static).
ability(("Uthros, Titanic Godcore",5),activated).
tap_cost(("Uthros, Titanic Godcore",5)).
adds(("Uthros, Titanic Godcore",5),mana(u,count(filter(battlefield(you),type(artifact))))).
instruction(("Uthros, Titanic Godcore",5),1,game,might(mana)).
continuous(("Uthros, Titanic Godcore",4),1,filter(self,anything),at_least(total(counters("charge"),filter(self,anything)),12)).
change(("Uthros, Titanic Godcore",4),1,add(ability(("Uthros, Titanic Godcore",5)))).

card("Utility Knife").
legal("Utility Knife").
mana_value("Utility Knife",1).
printed("Utility Knife",type(artifact)).
printed("Utility Knife",subtype(artifact,"Equipment")).
printed("Utility Knife",keyword("equip")).
printed("Utility Knife",ability(("Utility Knife",1))).
ability(("Utility Knife",1),triggered).
targeted(("Utility Knife",1)).
triggers(("Utility Knife",1),enters(filter(self,anything))).
target(("Utility Knife",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Utility Knife",1),1,all,might(traits)).
instruction(("Utility Knife",1),1,all,might(size)).
instruction(("Utility Knife",1),1,all,might(presence)).
printed("Utility Knife",ability(("Utility Knife",2))).
ability(("Utility Knife",2),static).
continuous(("Utility Knife",2),1,filter(attached,anything),always).
change(("Utility Knife",2),1,boost(1,1)).
printed("Utility Knife",ability(("Utility Knife",3))).
ability(("Utility Knife",3),activated).
targeted(("Utility Knife",3)).
target(("Utility Knife",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Utility Knife",3),1,slot(1),attach).

card("Utopia Mycon").
legal("Utopia Mycon").
printed_size("Utopia Mycon",0,2).
mana_value("Utopia Mycon",1).
cost_symbol("Utopia Mycon",1,g).
identity("Utopia Mycon",g).
printed("Utopia Mycon",type(creature)).
printed("Utopia Mycon",subtype(creature,"Fungus")).
printed("Utopia Mycon",color(g)).
printed("Utopia Mycon",ability(("Utopia Mycon",1))).
ability(("Utopia Mycon",1),triggered).
may_trigger(("Utopia Mycon",1),turn_begins(you)).
instruction(("Utopia Mycon",1),1,self,put("spore",1)).
printed("Utopia Mycon",ability(("Utopia Mycon",2))).
ability(("Utopia Mycon",2),activated).
cost(("Utopia Mycon",2),remove("spore",3)).
instruction(("Utopia Mycon",2),1,game,might(newcomers)).
printed("Utopia Mycon",ability(("Utopia Mycon",3))).
ability(("Utopia Mycon",3),activated).
adds(("Utopia Mycon",3),mana(any_color,1)).
cost(("Utopia Mycon",3),give(sacrifice,1,filter(battlefield(everyone),subtype(creature,"Saproling")))).
instruction(("Utopia Mycon",3),1,game,might(mana)).

card("Utopia Sprawl").
legal("Utopia Sprawl").
mana_value("Utopia Sprawl",1).
cost_symbol("Utopia Sprawl",1,g).
identity("Utopia Sprawl",g).
printed("Utopia Sprawl",type(enchantment)).
printed("Utopia Sprawl",subtype(enchantment,"Aura")).
printed("Utopia Sprawl",color(g)).
printed("Utopia Sprawl",keyword("enchant")).
choice("Utopia Sprawl",color,colors).
printed("Utopia Sprawl",ability(("Utopia Sprawl",1))).
ability(("Utopia Sprawl",1),static).
enchants(("Utopia Sprawl",1)).
target(("Utopia Sprawl",1),1,1,1,permanent(filter(battlefield(everyone),subtype(land,"Forest")))).
printed("Utopia Sprawl",ability(("Utopia Sprawl",2))).
ability(("Utopia Sprawl",2),static).
printed("Utopia Sprawl",ability(("Utopia Sprawl",3))).
ability(("Utopia Sprawl",3),triggered).
adds(("Utopia Sprawl",3),mana(chosen(color),1)).
tap_trigger(("Utopia Sprawl",3),filter(attached,anything),always,tapped).
may_trigger(("Utopia Sprawl",3),mana).
instruction(("Utopia Sprawl",3),1,game,might(mana)).
receiver(("Utopia Sprawl",3),tapper).
unread_trigger(("Utopia Sprawl",3),filter(battlefield(everyone),anything),mana).

card("Utopia Tree").
legal("Utopia Tree").
printed_size("Utopia Tree",0,2).
mana_value("Utopia Tree",2).
cost_symbol("Utopia Tree",1,g).
identity("Utopia Tree",g).
printed("Utopia Tree",type(creature)).
printed("Utopia Tree",subtype(creature,"Plant")).
printed("Utopia Tree",color(g)).
printed("Utopia Tree",ability(("Utopia Tree",1))).
ability(("Utopia Tree",1),activated).
tap_cost(("Utopia Tree",1)).
adds(("Utopia Tree",1),mana(any_color,1)).
instruction(("Utopia Tree",1),1,game,might(mana)).

card("Utopia Vow").
legal("Utopia Vow").
mana_value("Utopia Vow",2).
cost_symbol("Utopia Vow",1,g).
identity("Utopia Vow",g).
printed("Utopia Vow",type(enchantment)).
printed("Utopia Vow",subtype(enchantment,"Aura")).
printed("Utopia Vow",color(g)).
printed("Utopia Vow",keyword("enchant")).
printed("Utopia Vow",ability(("Utopia Vow",1))).
ability(("Utopia Vow",1),static).
enchants(("Utopia Vow",1)).
target(("Utopia Vow",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Utopia Vow",ability(("Utopia Vow",2))).
ability(("Utopia Vow",2),static).
printed("Utopia Vow",ability(("Utopia Vow",3))).
ability(("Utopia Vow",3),static).
ability(("Utopia Vow",4),activated).
tap_cost(("Utopia Vow",4)).
adds(("Utopia Vow",4),mana(any_color,1)).
instruction(("Utopia Vow",4),1,game,might(mana)).
continuous(("Utopia Vow",3),1,filter(attached,anything),always).
change(("Utopia Vow",3),1,add(ability(("Utopia Vow",4)))).

card("Utrom Monitor").
printed_size("Utrom Monitor",3,3).
mana_value("Utrom Monitor",5).
cost_symbol("Utrom Monitor",1,u).
identity("Utrom Monitor",u).
printed("Utrom Monitor",type(artifact)).
printed("Utrom Monitor",type(creature)).
printed("Utrom Monitor",subtype(creature,"Utrom")).
printed("Utrom Monitor",subtype(creature,"Scientist")).
printed("Utrom Monitor",color(u)).
printed("Utrom Monitor",keyword("affinity")).
printed("Utrom Monitor",keyword("flying")).

card("Utrom Scientists").
printed_size("Utrom Scientists",2,2).
mana_value("Utrom Scientists",3).
cost_symbol("Utrom Scientists",1,u).
identity("Utrom Scientists",u).
printed("Utrom Scientists",type(artifact)).
printed("Utrom Scientists",type(creature)).
printed("Utrom Scientists",subtype(creature,"Utrom")).
printed("Utrom Scientists",subtype(creature,"Robot")).
printed("Utrom Scientists",subtype(creature,"Scientist")).
printed("Utrom Scientists",color(u)).
printed("Utrom Scientists",ability(("Utrom Scientists",1))).
ability(("Utrom Scientists",1),triggered).
targeted(("Utrom Scientists",1)).
triggers(("Utrom Scientists",1),enters(filter(self,anything))).
target(("Utrom Scientists",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Utrom Scientists",1),1,slot(1),tap).
instruction(("Utrom Scientists",1),2,slot(1),put("stun",1)).

card("Utter End").
legal("Utter End").
mana_value("Utter End",4).
cost_symbol("Utter End",1,w).
cost_symbol("Utter End",2,b).
identity("Utter End",w).
identity("Utter End",b).
printed("Utter End",type(instant)).
printed("Utter End",color(w)).
printed("Utter End",color(b)).
printed("Utter End",ability(("Utter End",1))).
ability(("Utter End",1),spell).
targeted(("Utter End",1)).
target(("Utter End",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Utter End",1),1,slot(1),move(exile)).

card("Utter Insignificance").
legal("Utter Insignificance").
mana_value("Utter Insignificance",2).
cost_symbol("Utter Insignificance",1,u).
identity("Utter Insignificance",u).
printed("Utter Insignificance",type(enchantment)).
printed("Utter Insignificance",subtype(enchantment,"Aura")).
printed("Utter Insignificance",color(u)).
printed("Utter Insignificance",keyword("flash")).
printed("Utter Insignificance",keyword("enchant")).
printed("Utter Insignificance",ability(("Utter Insignificance",1))).
ability(("Utter Insignificance",1),static).
enchants(("Utter Insignificance",1)).
target(("Utter Insignificance",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Utter Insignificance",ability(("Utter Insignificance",2))).
ability(("Utter Insignificance",2),static).
continuous(("Utter Insignificance",2),1,filter(attached,anything),always).
change(("Utter Insignificance",2),1,clear(abilities)).
change(("Utter Insignificance",2),1,set_size(1,1)).
governs(("Utter Insignificance",2),unread(shrinking),filter(attached,anything),always).
printed("Utter Insignificance",ability(("Utter Insignificance",3))).
ability(("Utter Insignificance",3),activated).
instruction(("Utter Insignificance",3),1,each(filter(attached,anything)),move(exile)).

card("Utvara Hellkite").
legal("Utvara Hellkite").
printed_size("Utvara Hellkite",6,6).
mana_value("Utvara Hellkite",8).
cost_symbol("Utvara Hellkite",1,r).
cost_symbol("Utvara Hellkite",2,r).
identity("Utvara Hellkite",r).
printed("Utvara Hellkite",type(creature)).
printed("Utvara Hellkite",subtype(creature,"Dragon")).
printed("Utvara Hellkite",color(r)).
printed("Utvara Hellkite",keyword("flying")).
printed("Utvara Hellkite",ability(("Utvara Hellkite",1))).
ability(("Utvara Hellkite",1),triggered).

card("Utvara Scalper").
legal("Utvara Scalper").
printed_size("Utvara Scalper",1,2).
mana_value("Utvara Scalper",2).
cost_symbol("Utvara Scalper",1,r).
identity("Utvara Scalper",r).
printed("Utvara Scalper",type(creature)).
printed("Utvara Scalper",subtype(creature,"Goblin")).
printed("Utvara Scalper",subtype(creature,"Scout")).
printed("Utvara Scalper",color(r)).
printed("Utvara Scalper",keyword("flying")).
printed("Utvara Scalper",ability(("Utvara Scalper",1))).
ability(("Utvara Scalper",1),static).

