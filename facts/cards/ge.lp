% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Gearbane Orangutan").
legal("Gearbane Orangutan").
printed_size("Gearbane Orangutan",2,2).
mana_value("Gearbane Orangutan",3).
cost_symbol("Gearbane Orangutan",1,r).
identity("Gearbane Orangutan",r).
printed("Gearbane Orangutan",type(creature)).
printed("Gearbane Orangutan",subtype(creature,"Ape")).
printed("Gearbane Orangutan",color(r)).
printed("Gearbane Orangutan",keyword("reach")).
printed("Gearbane Orangutan",ability(("Gearbane Orangutan",1))).
ability(("Gearbane Orangutan",1),triggered).
targeted(("Gearbane Orangutan",1)).
triggers(("Gearbane Orangutan",1),enters(filter(self,anything))).
mode_target(("Gearbane Orangutan",1),1,permanent(filter(battlefield(everyone),type(artifact)))).
target(("Gearbane Orangutan",1),1,0,1,permanent(filter(battlefield(everyone),type(artifact)))).
target_limit(("Gearbane Orangutan",1),1,modal).
instruction(("Gearbane Orangutan",1),1,slot(1),might(presence)).
instruction(("Gearbane Orangutan",1),1,game,might(cards)).
instruction(("Gearbane Orangutan",1),1,each(filter(battlefield(you),type(artifact))),might(presence)).
instruction(("Gearbane Orangutan",1),1,self,might(counters)).

card("Gearseeker Serpent").
legal("Gearseeker Serpent").
printed_size("Gearseeker Serpent",5,6).
mana_value("Gearseeker Serpent",7).
cost_symbol("Gearseeker Serpent",1,u).
cost_symbol("Gearseeker Serpent",2,u).
identity("Gearseeker Serpent",u).
printed("Gearseeker Serpent",type(creature)).
printed("Gearseeker Serpent",subtype(creature,"Serpent")).
printed("Gearseeker Serpent",color(u)).
printed("Gearseeker Serpent",keyword("affinity")).
printed("Gearseeker Serpent",ability(("Gearseeker Serpent",1))).
ability(("Gearseeker Serpent",1),activated).

card("Gearshift Ace").
legal("Gearshift Ace").
printed_size("Gearshift Ace",2,1).
mana_value("Gearshift Ace",2).
cost_symbol("Gearshift Ace",1,w).
identity("Gearshift Ace",w).
printed("Gearshift Ace",type(creature)).
printed("Gearshift Ace",subtype(creature,"Dwarf")).
printed("Gearshift Ace",subtype(creature,"Pilot")).
printed("Gearshift Ace",color(w)).
printed("Gearshift Ace",keyword("first strike")).
printed("Gearshift Ace",ability(("Gearshift Ace",1))).
ability(("Gearshift Ace",1),triggered).
lasting(("Gearshift Ace",1)).
continuous(("Gearshift Ace",1),1,filter(target,anything),always).
change(("Gearshift Ace",1),1,add(keyword("first strike"))).
may_trigger(("Gearshift Ace",1),tapping).
instruction(("Gearshift Ace",1),1,all,might(brief(traits))).

card("Gearsmith Guardian").
legal("Gearsmith Guardian").
printed_size("Gearsmith Guardian",3,5).
mana_value("Gearsmith Guardian",5).
printed("Gearsmith Guardian",type(artifact)).
printed("Gearsmith Guardian",type(creature)).
printed("Gearsmith Guardian",subtype(creature,"Construct")).
printed("Gearsmith Guardian",ability(("Gearsmith Guardian",1))).
ability(("Gearsmith Guardian",1),static).
continuous(("Gearsmith Guardian",1),1,filter(self,anything),exists(filter(battlefield(you),both(color(u),type(creature))))).
change(("Gearsmith Guardian",1),1,boost(2,0)).

card("Gearsmith Prodigy").
legal("Gearsmith Prodigy").
printed_size("Gearsmith Prodigy",1,2).
mana_value("Gearsmith Prodigy",1).
cost_symbol("Gearsmith Prodigy",1,u).
identity("Gearsmith Prodigy",u).
printed("Gearsmith Prodigy",type(creature)).
printed("Gearsmith Prodigy",subtype(creature,"Human")).
printed("Gearsmith Prodigy",subtype(creature,"Artificer")).
printed("Gearsmith Prodigy",color(u)).
printed("Gearsmith Prodigy",ability(("Gearsmith Prodigy",1))).
ability(("Gearsmith Prodigy",1),static).
continuous(("Gearsmith Prodigy",1),1,filter(self,anything),exists(filter(battlefield(you),type(artifact)))).
change(("Gearsmith Prodigy",1),1,boost(1,0)).

card("Geek Lotus Warrior").
printed("Geek Lotus Warrior",ability(("Geek Lotus Warrior",1))).
ability(("Geek Lotus Warrior",1),activated).
lasting(("Geek Lotus Warrior",1)).
on_source(("Geek Lotus Warrior",1)).
continuous(("Geek Lotus Warrior",1),1,filter(target,anything),always).
change(("Geek Lotus Warrior",1),1,boost(2,0)).
instruction(("Geek Lotus Warrior",1),1,self,boost(2,0)).
printed("Geek Lotus Warrior",ability(("Geek Lotus Warrior",2))).
ability(("Geek Lotus Warrior",2),triggered).
targeted(("Geek Lotus Warrior",2)).
may_trigger(("Geek Lotus Warrior",2),enters(filter(battlefield(everyone),type(creature)))).
target(("Geek Lotus Warrior",2),1,1,1,player(everyone)).
instruction(("Geek Lotus Warrior",2),1,slot(1),damage(2)).
printed("Geek Lotus Warrior",ability(("Geek Lotus Warrior",3))).
ability(("Geek Lotus Warrior",3),static).
unmodelled(("Geek Lotus Warrior",3),size,filter(battlefield(everyone),anything)).
printed("Geek Lotus Warrior",ability(("Geek Lotus Warrior",4))).
ability(("Geek Lotus Warrior",4),static).
unmodelled(("Geek Lotus Warrior",4),size,filter(battlefield(everyone),anything)).

card("Geier Reach Bandit").
legal("Geier Reach Bandit").
printed_size("Geier Reach Bandit",3,2).
mana_value("Geier Reach Bandit",3).
cost_symbol("Geier Reach Bandit",1,r).
identity("Geier Reach Bandit",r).
printed("Geier Reach Bandit",type(creature)).
printed("Geier Reach Bandit",subtype(creature,"Human")).
printed("Geier Reach Bandit",subtype(creature,"Rogue")).
printed("Geier Reach Bandit",subtype(creature,"Werewolf")).
printed("Geier Reach Bandit",color(r)).
printed("Geier Reach Bandit",keyword("haste")).
printed("Geier Reach Bandit",ability(("Geier Reach Bandit",1))).
ability(("Geier Reach Bandit",1),triggered).
may_trigger(("Geier Reach Bandit",1),turn_begins(everyone)).
triggers_if(("Geier Reach Bandit",1),unknown).
instruction(("Geier Reach Bandit",1),1,self,might(traits)).
instruction(("Geier Reach Bandit",1),1,self,might(size)).
instruction(("Geier Reach Bandit",1),1,self,might(presence)).
instruction(("Geier Reach Bandit",1),1,self,might(counters)).
face_of("Geier Reach Bandit","Geier Reach Bandit // Vildin-Pack Alpha",1).

card("Geier Reach Sanitarium").
legal("Geier Reach Sanitarium").
printed("Geier Reach Sanitarium",supertype(legendary)).
printed("Geier Reach Sanitarium",type(land)).
printed("Geier Reach Sanitarium",ability(("Geier Reach Sanitarium",1))).
ability(("Geier Reach Sanitarium",1),activated).
tap_cost(("Geier Reach Sanitarium",1)).
adds(("Geier Reach Sanitarium",1),mana(c,1)).
instruction(("Geier Reach Sanitarium",1),1,game,might(mana)).
printed("Geier Reach Sanitarium",ability(("Geier Reach Sanitarium",2))).
ability(("Geier Reach Sanitarium",2),activated).
tap_cost(("Geier Reach Sanitarium",2)).
instruction(("Geier Reach Sanitarium",2),1,game,might(cards)).

card("Geist-Fueled Scarecrow").
legal("Geist-Fueled Scarecrow").
printed_size("Geist-Fueled Scarecrow",4,4).
mana_value("Geist-Fueled Scarecrow",4).
printed("Geist-Fueled Scarecrow",type(artifact)).
printed("Geist-Fueled Scarecrow",type(creature)).
printed("Geist-Fueled Scarecrow",subtype(creature,"Scarecrow")).
printed("Geist-Fueled Scarecrow",ability(("Geist-Fueled Scarecrow",1))).
ability(("Geist-Fueled Scarecrow",1),static).

card("Geist-Honored Monk").
legal("Geist-Honored Monk").
printed_size("Geist-Honored Monk",0,0).
mana_value("Geist-Honored Monk",5).
cost_symbol("Geist-Honored Monk",1,w).
cost_symbol("Geist-Honored Monk",2,w).
identity("Geist-Honored Monk",w).
printed("Geist-Honored Monk",type(creature)).
printed("Geist-Honored Monk",subtype(creature,"Human")).
printed("Geist-Honored Monk",subtype(creature,"Monk")).
printed("Geist-Honored Monk",color(w)).
printed("Geist-Honored Monk",keyword("vigilance")).
printed("Geist-Honored Monk",ability(("Geist-Honored Monk",1))).
ability(("Geist-Honored Monk",1),static).
continuous(("Geist-Honored Monk",1),1,filter(self,anything),always).
change(("Geist-Honored Monk",1),1,define_size(count(filter(battlefield(you),type(creature))),count(filter(battlefield(you),type(creature))))).
printed("Geist-Honored Monk",ability(("Geist-Honored Monk",2))).
ability(("Geist-Honored Monk",2),triggered).
triggers(("Geist-Honored Monk",2),enters(filter(self,anything))).
instruction(("Geist-Honored Monk",2),1,game,might(newcomers)).
frail("Geist-Honored Monk").

card("Geist of Regret").
printed_size("Geist of Regret",5,5).
mana_value("Geist of Regret",5).
cost_symbol("Geist of Regret",1,u).
identity("Geist of Regret",u).
printed("Geist of Regret",type(creature)).
printed("Geist of Regret",subtype(creature,"Spirit")).
printed("Geist of Regret",color(u)).
printed("Geist of Regret",keyword("flying")).
printed("Geist of Regret",ability(("Geist of Regret",1))).
ability(("Geist of Regret",1),triggered).
may_trigger(("Geist of Regret",1),enters(filter(self,anything))).
instruction(("Geist of Regret",1),1,game,might(cards)).
printed("Geist of Regret",ability(("Geist of Regret",2))).
ability(("Geist of Regret",2),triggered).
may_trigger(("Geist of Regret",2),cast(you,filter(self,anything))).
instruction(("Geist of Regret",2),1,future,might(anything)).

card("Geist of Saint Traft").
legal("Geist of Saint Traft").
printed_size("Geist of Saint Traft",2,2).
mana_value("Geist of Saint Traft",3).
cost_symbol("Geist of Saint Traft",1,w).
cost_symbol("Geist of Saint Traft",2,u).
identity("Geist of Saint Traft",w).
identity("Geist of Saint Traft",u).
printed("Geist of Saint Traft",supertype(legendary)).
printed("Geist of Saint Traft",type(creature)).
printed("Geist of Saint Traft",subtype(creature,"Spirit")).
printed("Geist of Saint Traft",subtype(creature,"Cleric")).
printed("Geist of Saint Traft",color(w)).
printed("Geist of Saint Traft",color(u)).
printed("Geist of Saint Traft",keyword("hexproof")).
printed("Geist of Saint Traft",ability(("Geist of Saint Traft",1))).
ability(("Geist of Saint Traft",1),triggered).

card("Geist of the Archives").
legal("Geist of the Archives").
printed_size("Geist of the Archives",0,4).
mana_value("Geist of the Archives",3).
cost_symbol("Geist of the Archives",1,u).
identity("Geist of the Archives",u).
printed("Geist of the Archives",type(creature)).
printed("Geist of the Archives",subtype(creature,"Spirit")).
printed("Geist of the Archives",color(u)).
printed("Geist of the Archives",keyword("defender")).
printed("Geist of the Archives",ability(("Geist of the Archives",1))).
ability(("Geist of the Archives",1),triggered).
may_trigger(("Geist of the Archives",1),turn_begins(you)).

card("Geist of the Lonely Vigil").
legal("Geist of the Lonely Vigil").
printed_size("Geist of the Lonely Vigil",2,3).
mana_value("Geist of the Lonely Vigil",2).
cost_symbol("Geist of the Lonely Vigil",1,w).
identity("Geist of the Lonely Vigil",w).
printed("Geist of the Lonely Vigil",type(creature)).
printed("Geist of the Lonely Vigil",subtype(creature,"Spirit")).
printed("Geist of the Lonely Vigil",subtype(creature,"Cleric")).
printed("Geist of the Lonely Vigil",color(w)).
printed("Geist of the Lonely Vigil",keyword("defender")).
printed("Geist of the Lonely Vigil",keyword("flying")).
printed("Geist of the Lonely Vigil",ability(("Geist of the Lonely Vigil",1))).
ability(("Geist of the Lonely Vigil",1),static).

card("Geist of the Moors").
legal("Geist of the Moors").
printed_size("Geist of the Moors",3,1).
mana_value("Geist of the Moors",3).
cost_symbol("Geist of the Moors",1,w).
cost_symbol("Geist of the Moors",2,w).
identity("Geist of the Moors",w).
printed("Geist of the Moors",type(creature)).
printed("Geist of the Moors",subtype(creature,"Spirit")).
printed("Geist of the Moors",color(w)).
printed("Geist of the Moors",keyword("flying")).

card("Geist Snatch").
legal("Geist Snatch").
mana_value("Geist Snatch",4).
cost_symbol("Geist Snatch",1,u).
cost_symbol("Geist Snatch",2,u).
identity("Geist Snatch",u).
printed("Geist Snatch",type(instant)).
printed("Geist Snatch",color(u)).
printed("Geist Snatch",ability(("Geist Snatch",1))).
ability(("Geist Snatch",1),spell).
targeted(("Geist Snatch",1)).
target(("Geist Snatch",1),1,1,1,spell(everyone,filter(self,type(creature)))).
instruction(("Geist Snatch",1),1,slot(1),cancel).
instruction(("Geist Snatch",1),2,game,might(newcomers)).

card("Geist Trappers").
legal("Geist Trappers").
printed_size("Geist Trappers",3,5).
mana_value("Geist Trappers",5).
cost_symbol("Geist Trappers",1,g).
identity("Geist Trappers",g).
printed("Geist Trappers",type(creature)).
printed("Geist Trappers",subtype(creature,"Human")).
printed("Geist Trappers",subtype(creature,"Warrior")).
printed("Geist Trappers",color(g)).
printed("Geist Trappers",keyword("soulbond")).
printed("Geist Trappers",ability(("Geist Trappers",1))).
ability(("Geist Trappers",1),static).
unmodelled(("Geist Trappers",1),keyword("reach"),filter(only(battlefield(you),mark("paired")),type(creature))).

card("Geistblast").
legal("Geistblast").
mana_value("Geistblast",3).
cost_symbol("Geistblast",1,r).
identity("Geistblast",u).
identity("Geistblast",r).
printed("Geistblast",type(instant)).
printed("Geistblast",color(r)).
printed("Geistblast",ability(("Geistblast",1))).
ability(("Geistblast",1),spell).
targeted(("Geistblast",1)).
target(("Geistblast",1),1,1,1,any).
instruction(("Geistblast",1),1,slot(1),damage(2)).
printed("Geistblast",ability(("Geistblast",2))).
ability(("Geistblast",2),activated).
targeted(("Geistblast",2)).
cost(("Geistblast",2),give(exile,1,filter(self,anything))).
restriction(("Geistblast",2),elsewhere).

card("Geistcatcher's Rig").
legal("Geistcatcher's Rig").
printed_size("Geistcatcher's Rig",4,5).
mana_value("Geistcatcher's Rig",6).
printed("Geistcatcher's Rig",type(artifact)).
printed("Geistcatcher's Rig",type(creature)).
printed("Geistcatcher's Rig",subtype(creature,"Construct")).
printed("Geistcatcher's Rig",ability(("Geistcatcher's Rig",1))).
ability(("Geistcatcher's Rig",1),triggered).
targeted(("Geistcatcher's Rig",1)).
triggers(("Geistcatcher's Rig",1),enters(filter(self,anything))).
target(("Geistcatcher's Rig",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),keyword("flying"))))).
instruction(("Geistcatcher's Rig",1),1,slot(1),might(damage)).
instruction(("Geistcatcher's Rig",1),1,self,might(damage)).
instruction(("Geistcatcher's Rig",1),1,game,might(life)).

card("Geistchanneler").
printed_size("Geistchanneler",1,3).
mana_value("Geistchanneler",2).
cost_symbol("Geistchanneler",1,u).
identity("Geistchanneler",u).
printed("Geistchanneler",type(creature)).
printed("Geistchanneler",subtype(creature,"Human")).
printed("Geistchanneler",subtype(creature,"Wizard")).
printed("Geistchanneler",color(u)).
printed("Geistchanneler",ability(("Geistchanneler",1))).
ability(("Geistchanneler",1),triggered).
lasting(("Geistchanneler",1)).
unmodelled(("Geistchanneler",1),nonmana_abilities,filter(target,anything)).
triggers(("Geistchanneler",1),enters(filter(self,anything))).
instruction(("Geistchanneler",1),1,self,might(traits)).

card("Geistflame").
legal("Geistflame").
mana_value("Geistflame",1).
cost_symbol("Geistflame",1,r).
identity("Geistflame",r).
printed("Geistflame",type(instant)).
printed("Geistflame",color(r)).
printed("Geistflame",keyword("flashback")).
printed("Geistflame",ability(("Geistflame",1))).
ability(("Geistflame",1),spell).
targeted(("Geistflame",1)).
target(("Geistflame",1),1,1,1,any).
instruction(("Geistflame",1),1,slot(1),damage(1)).

card("Geistflame Reservoir").
legal("Geistflame Reservoir").
mana_value("Geistflame Reservoir",3).
cost_symbol("Geistflame Reservoir",1,r).
identity("Geistflame Reservoir",r).
printed("Geistflame Reservoir",type(artifact)).
printed("Geistflame Reservoir",color(r)).
printed("Geistflame Reservoir",ability(("Geistflame Reservoir",1))).
ability(("Geistflame Reservoir",1),triggered).
triggers(("Geistflame Reservoir",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Geistflame Reservoir",1),1,self,put("charge",1)).
printed("Geistflame Reservoir",ability(("Geistflame Reservoir",2))).
ability(("Geistflame Reservoir",2),activated).
tap_cost(("Geistflame Reservoir",2)).
targeted(("Geistflame Reservoir",2)).
cost(("Geistflame Reservoir",2),x).
cost(("Geistflame Reservoir",2),remove("charge",x)).
target(("Geistflame Reservoir",2),1,1,1,any).
instruction(("Geistflame Reservoir",2),1,slot(1),might(damage)).
instruction(("Geistflame Reservoir",2),1,self,might(damage)).
instruction(("Geistflame Reservoir",2),1,game,might(life)).
printed("Geistflame Reservoir",ability(("Geistflame Reservoir",3))).
ability(("Geistflame Reservoir",3),activated).
tap_cost(("Geistflame Reservoir",3)).
instruction(("Geistflame Reservoir",3),1,game,might(cards)).

card("Geistlight Snare").
legal("Geistlight Snare").
mana_value("Geistlight Snare",3).
cost_symbol("Geistlight Snare",1,u).
identity("Geistlight Snare",u).
printed("Geistlight Snare",type(instant)).
printed("Geistlight Snare",color(u)).
printed("Geistlight Snare",ability(("Geistlight Snare",1))).
ability(("Geistlight Snare",1),spell).
targeted(("Geistlight Snare",1)).
target(("Geistlight Snare",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Geistlight Snare",1),1,slot(1),might(stack)).

card("Geistpack Alpha").
printed_size("Geistpack Alpha",5,4).
mana_value("Geistpack Alpha",4).
cost_symbol("Geistpack Alpha",1,g).
identity("Geistpack Alpha",g).
printed("Geistpack Alpha",type(creature)).
printed("Geistpack Alpha",subtype(creature,"Wolf")).
printed("Geistpack Alpha",color(g)).
printed("Geistpack Alpha",keyword("trample")).
printed("Geistpack Alpha",ability(("Geistpack Alpha",1))).
ability(("Geistpack Alpha",1),triggered).
triggers(("Geistpack Alpha",1),dies(filter(self,anything))).
instruction(("Geistpack Alpha",1),1,game,might(cards)).

card("Geistwave").
legal("Geistwave").
mana_value("Geistwave",2).
cost_symbol("Geistwave",1,u).
identity("Geistwave",u).
printed("Geistwave",type(instant)).
printed("Geistwave",color(u)).
printed("Geistwave",ability(("Geistwave",1))).
ability(("Geistwave",1),spell).
targeted(("Geistwave",1)).
target(("Geistwave",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Geistwave",1),1,slot(1),move(bounce)).
instruction(("Geistwave",1),2,game,might(cards)).

card("Gelatinous Cube").
legal("Gelatinous Cube").
printed_size("Gelatinous Cube",4,3).
mana_value("Gelatinous Cube",4).
cost_symbol("Gelatinous Cube",1,b).
cost_symbol("Gelatinous Cube",2,b).
identity("Gelatinous Cube",b).
printed("Gelatinous Cube",type(creature)).
printed("Gelatinous Cube",subtype(creature,"Ooze")).
printed("Gelatinous Cube",color(b)).
printed("Gelatinous Cube",ability(("Gelatinous Cube",1))).
ability(("Gelatinous Cube",1),triggered).
targeted(("Gelatinous Cube",1)).
triggers(("Gelatinous Cube",1),enters(filter(self,anything))).
target(("Gelatinous Cube",1),1,1,1,permanent(filter(battlefield(opponents),both(non(subtype(creature,"Ooze")),type(creature))))).
instruction(("Gelatinous Cube",1),1,slot(1),might(presence)).
instruction(("Gelatinous Cube",1),1,game,might(cards)).
printed("Gelatinous Cube",ability(("Gelatinous Cube",2))).
ability(("Gelatinous Cube",2),activated).
targeted(("Gelatinous Cube",2)).
cost(("Gelatinous Cube",2),x).
target(("Gelatinous Cube",2),1,1,1,roughly(card(unknown))).
instruction(("Gelatinous Cube",2),1,slot(1),might(presence)).
instruction(("Gelatinous Cube",2),1,game,might(cards)).
returns_exiled("Gelatinous Cube").

card("Gelatinous Genesis").
legal("Gelatinous Genesis").
mana_value("Gelatinous Genesis",1).
cost_symbol("Gelatinous Genesis",1,g).
identity("Gelatinous Genesis",g).
printed("Gelatinous Genesis",type(sorcery)).
printed("Gelatinous Genesis",color(g)).
printed("Gelatinous Genesis",ability(("Gelatinous Genesis",1))).
ability(("Gelatinous Genesis",1),spell).
instruction(("Gelatinous Genesis",1),1,game,might(newcomers)).
x_symbols("Gelatinous Genesis",2).

card("Gelectrode").
legal("Gelectrode").
printed_size("Gelectrode",0,1).
mana_value("Gelectrode",3).
cost_symbol("Gelectrode",1,u).
cost_symbol("Gelectrode",2,r).
identity("Gelectrode",u).
identity("Gelectrode",r).
printed("Gelectrode",type(creature)).
printed("Gelectrode",subtype(creature,"Weird")).
printed("Gelectrode",color(u)).
printed("Gelectrode",color(r)).
printed("Gelectrode",ability(("Gelectrode",1))).
ability(("Gelectrode",1),activated).
tap_cost(("Gelectrode",1)).
targeted(("Gelectrode",1)).
target(("Gelectrode",1),1,1,1,any).
instruction(("Gelectrode",1),1,slot(1),damage(1)).
printed("Gelectrode",ability(("Gelectrode",2))).
ability(("Gelectrode",2),triggered).
triggers(("Gelectrode",2),cast(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Gelectrode",2),1,self,might(tapped)).

card("Gelid Shackles").
legal("Gelid Shackles").
mana_value("Gelid Shackles",1).
cost_symbol("Gelid Shackles",1,w).
identity("Gelid Shackles",w).
printed("Gelid Shackles",supertype(snow)).
printed("Gelid Shackles",type(enchantment)).
printed("Gelid Shackles",subtype(enchantment,"Aura")).
printed("Gelid Shackles",color(w)).
printed("Gelid Shackles",keyword("enchant")).
printed("Gelid Shackles",ability(("Gelid Shackles",1))).
ability(("Gelid Shackles",1),static).
enchants(("Gelid Shackles",1)).
target(("Gelid Shackles",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Gelid Shackles",ability(("Gelid Shackles",2))).
ability(("Gelid Shackles",2),static).
governs(("Gelid Shackles",2),forbid(all),filter(attached,anything),always).
printed("Gelid Shackles",ability(("Gelid Shackles",3))).
ability(("Gelid Shackles",3),activated).
lasting(("Gelid Shackles",3)).
continuous(("Gelid Shackles",3),1,filter(target,anything),always).
change(("Gelid Shackles",3),1,add(keyword("defender"))).
instruction(("Gelid Shackles",3),1,each(filter(attached,anything)),grant("defender")).

card("Gem Bazaar").
printed("Gem Bazaar",type(land)).
printed("Gem Bazaar",ability(("Gem Bazaar",1))).
ability(("Gem Bazaar",1),triggered).
may_trigger(("Gem Bazaar",1),enters(filter(battlefield(everyone),anything))).
printed("Gem Bazaar",ability(("Gem Bazaar",2))).
ability(("Gem Bazaar",2),activated).
tap_cost(("Gem Bazaar",2)).
unmodelled(("Gem Bazaar",2),mana,filter(self,anything)).
instruction(("Gem Bazaar",2),1,game,might(mana)).

card("Gem of Becoming").
legal("Gem of Becoming").
mana_value("Gem of Becoming",3).
printed("Gem of Becoming",type(artifact)).
printed("Gem of Becoming",ability(("Gem of Becoming",1))).
ability(("Gem of Becoming",1),activated).
tap_cost(("Gem of Becoming",1)).
cost(("Gem of Becoming",1),give(sacrifice,1,filter(self,anything))).
instruction(("Gem of Becoming",1),1,game,might(cards)).

card("Gemcutter Buccaneer").
legal("Gemcutter Buccaneer").
printed_size("Gemcutter Buccaneer",1,3).
mana_value("Gemcutter Buccaneer",4).
cost_symbol("Gemcutter Buccaneer",1,r).
identity("Gemcutter Buccaneer",r).
printed("Gemcutter Buccaneer",type(creature)).
printed("Gemcutter Buccaneer",subtype(creature,"Orc")).
printed("Gemcutter Buccaneer",subtype(creature,"Pirate")).
printed("Gemcutter Buccaneer",subtype(creature,"Artificer")).
printed("Gemcutter Buccaneer",color(r)).
printed("Gemcutter Buccaneer",ability(("Gemcutter Buccaneer",1))).
ability(("Gemcutter Buccaneer",1),triggered).
triggers(("Gemcutter Buccaneer",1),enters(filter(self,anything))).
triggers(("Gemcutter Buccaneer",1),enters(filter(except(battlefield(you),self),subtype(creature,"Pirate")))).
instruction(("Gemcutter Buccaneer",1),1,game,might(newcomers)).
printed("Gemcutter Buccaneer",ability(("Gemcutter Buccaneer",2))).
ability(("Gemcutter Buccaneer",2),static).
continuous(("Gemcutter Buccaneer",2),1,filter(battlefield(you),subtype(artifact,"Treasure")),always).
change(("Gemcutter Buccaneer",2),1,add(subtype(artifact,"Equipment"))).
unmodelled(("Gemcutter Buccaneer",2),nonmana_abilities,filter(battlefield(you),subtype(artifact,"Treasure"))).
unmodelled(("Gemcutter Buccaneer",2),keyword("equip"),filter(battlefield(you),subtype(artifact,"Treasure"))).
unmodelled(("Gemcutter Buccaneer",2),size,filter(union(only(battlefield(everyone),equipped),only(battlefield(everyone),enchanted)),anything)).

card("Gemhide Sliver").
legal("Gemhide Sliver").
printed_size("Gemhide Sliver",1,1).
mana_value("Gemhide Sliver",2).
cost_symbol("Gemhide Sliver",1,g).
identity("Gemhide Sliver",g).
printed("Gemhide Sliver",type(creature)).
printed("Gemhide Sliver",subtype(creature,"Sliver")).
printed("Gemhide Sliver",color(g)).
printed("Gemhide Sliver",ability(("Gemhide Sliver",1))).
ability(("Gemhide Sliver",1),static).
ability(("Gemhide Sliver",2),activated).
tap_cost(("Gemhide Sliver",2)).
adds(("Gemhide Sliver",2),mana(any_color,1)).
instruction(("Gemhide Sliver",2),1,game,might(mana)).
continuous(("Gemhide Sliver",1),1,filter(battlefield(everyone),subtype(creature,"Sliver")),always).
change(("Gemhide Sliver",1),1,add(ability(("Gemhide Sliver",2)))).

card("Gemini Engine").
legal("Gemini Engine").
printed_size("Gemini Engine",3,4).
mana_value("Gemini Engine",6).
printed("Gemini Engine",type(artifact)).
printed("Gemini Engine",type(creature)).
printed("Gemini Engine",subtype(creature,"Construct")).
printed("Gemini Engine",ability(("Gemini Engine",1))).
ability(("Gemini Engine",1),triggered).
lasting(("Gemini Engine",1)).
unmodelled(("Gemini Engine",1),size,filter(target,anything)).

card("Gempalm Avenger").
legal("Gempalm Avenger").
printed_size("Gempalm Avenger",3,5).
mana_value("Gempalm Avenger",6).
cost_symbol("Gempalm Avenger",1,w).
identity("Gempalm Avenger",w).
printed("Gempalm Avenger",type(creature)).
printed("Gempalm Avenger",subtype(creature,"Human")).
printed("Gempalm Avenger",subtype(creature,"Soldier")).
printed("Gempalm Avenger",color(w)).
printed("Gempalm Avenger",keyword("cycling")).
printed("Gempalm Avenger",ability(("Gempalm Avenger",1))).
ability(("Gempalm Avenger",1),activated).
cost(("Gempalm Avenger",1),give(discard,1,filter(self,anything))).
restriction(("Gempalm Avenger",1),elsewhere).
printed("Gempalm Avenger",ability(("Gempalm Avenger",2))).
ability(("Gempalm Avenger",2),triggered).
lasting(("Gempalm Avenger",2)).
continuous(("Gempalm Avenger",2),1,filter(battlefield(everyone),both(subtype(creature,"Soldier"),type(creature))),always).
change(("Gempalm Avenger",2),1,boost(1,1)).
change(("Gempalm Avenger",2),1,add(keyword("first strike"))).

card("Gempalm Incinerator").
legal("Gempalm Incinerator").
printed_size("Gempalm Incinerator",2,1).
mana_value("Gempalm Incinerator",3).
cost_symbol("Gempalm Incinerator",1,r).
identity("Gempalm Incinerator",r).
printed("Gempalm Incinerator",type(creature)).
printed("Gempalm Incinerator",subtype(creature,"Goblin")).
printed("Gempalm Incinerator",color(r)).
printed("Gempalm Incinerator",keyword("cycling")).
printed("Gempalm Incinerator",ability(("Gempalm Incinerator",1))).
ability(("Gempalm Incinerator",1),activated).
cost(("Gempalm Incinerator",1),give(discard,1,filter(self,anything))).
restriction(("Gempalm Incinerator",1),elsewhere).
printed("Gempalm Incinerator",ability(("Gempalm Incinerator",2))).
ability(("Gempalm Incinerator",2),triggered).
targeted(("Gempalm Incinerator",2)).

card("Gempalm Polluter").
legal("Gempalm Polluter").
printed_size("Gempalm Polluter",4,3).
mana_value("Gempalm Polluter",6).
cost_symbol("Gempalm Polluter",1,b).
identity("Gempalm Polluter",b).
printed("Gempalm Polluter",type(creature)).
printed("Gempalm Polluter",subtype(creature,"Zombie")).
printed("Gempalm Polluter",color(b)).
printed("Gempalm Polluter",keyword("cycling")).
printed("Gempalm Polluter",ability(("Gempalm Polluter",1))).
ability(("Gempalm Polluter",1),activated).
cost(("Gempalm Polluter",1),give(discard,1,filter(self,anything))).
restriction(("Gempalm Polluter",1),elsewhere).
printed("Gempalm Polluter",ability(("Gempalm Polluter",2))).
ability(("Gempalm Polluter",2),triggered).
targeted(("Gempalm Polluter",2)).

card("Gempalm Sorcerer").
legal("Gempalm Sorcerer").
printed_size("Gempalm Sorcerer",2,2).
mana_value("Gempalm Sorcerer",3).
cost_symbol("Gempalm Sorcerer",1,u).
identity("Gempalm Sorcerer",u).
printed("Gempalm Sorcerer",type(creature)).
printed("Gempalm Sorcerer",subtype(creature,"Human")).
printed("Gempalm Sorcerer",subtype(creature,"Wizard")).
printed("Gempalm Sorcerer",subtype(creature,"Sorcerer")).
printed("Gempalm Sorcerer",color(u)).
printed("Gempalm Sorcerer",keyword("cycling")).
printed("Gempalm Sorcerer",ability(("Gempalm Sorcerer",1))).
ability(("Gempalm Sorcerer",1),activated).
cost(("Gempalm Sorcerer",1),give(discard,1,filter(self,anything))).
restriction(("Gempalm Sorcerer",1),elsewhere).
printed("Gempalm Sorcerer",ability(("Gempalm Sorcerer",2))).
ability(("Gempalm Sorcerer",2),triggered).
lasting(("Gempalm Sorcerer",2)).
continuous(("Gempalm Sorcerer",2),1,filter(battlefield(everyone),both(subtype(creature,"Wizard"),type(creature))),always).
change(("Gempalm Sorcerer",2),1,add(keyword("flying"))).

card("Gempalm Strider").
legal("Gempalm Strider").
printed_size("Gempalm Strider",2,2).
mana_value("Gempalm Strider",2).
cost_symbol("Gempalm Strider",1,g).
identity("Gempalm Strider",g).
printed("Gempalm Strider",type(creature)).
printed("Gempalm Strider",subtype(creature,"Elf")).
printed("Gempalm Strider",color(g)).
printed("Gempalm Strider",keyword("cycling")).
printed("Gempalm Strider",ability(("Gempalm Strider",1))).
ability(("Gempalm Strider",1),activated).
cost(("Gempalm Strider",1),give(discard,1,filter(self,anything))).
restriction(("Gempalm Strider",1),elsewhere).
printed("Gempalm Strider",ability(("Gempalm Strider",2))).
ability(("Gempalm Strider",2),triggered).
lasting(("Gempalm Strider",2)).
continuous(("Gempalm Strider",2),1,filter(battlefield(everyone),both(subtype(creature,"Elf"),type(creature))),always).
change(("Gempalm Strider",2),1,boost(2,2)).

card("Gemrazer").
legal("Gemrazer").
printed_size("Gemrazer",4,4).
mana_value("Gemrazer",4).
cost_symbol("Gemrazer",1,g).
identity("Gemrazer",g).
printed("Gemrazer",type(creature)).
printed("Gemrazer",subtype(creature,"Beast")).
printed("Gemrazer",color(g)).
printed("Gemrazer",keyword("mutate")).
printed("Gemrazer",keyword("reach")).
printed("Gemrazer",keyword("trample")).
printed("Gemrazer",ability(("Gemrazer",1))).
ability(("Gemrazer",1),triggered).
targeted(("Gemrazer",1)).

card("Gemstone Array").
legal("Gemstone Array").
mana_value("Gemstone Array",4).
printed("Gemstone Array",type(artifact)).
printed("Gemstone Array",ability(("Gemstone Array",1))).
ability(("Gemstone Array",1),activated).
instruction(("Gemstone Array",1),1,self,put("charge",1)).
printed("Gemstone Array",ability(("Gemstone Array",2))).
ability(("Gemstone Array",2),activated).
adds(("Gemstone Array",2),mana(any_color,1)).
cost(("Gemstone Array",2),remove("charge",1)).
instruction(("Gemstone Array",2),1,game,might(mana)).

card("Gemstone Caverns").
legal("Gemstone Caverns").
printed("Gemstone Caverns",supertype(legendary)).
printed("Gemstone Caverns",type(land)).
printed("Gemstone Caverns",ability(("Gemstone Caverns",1))).
ability(("Gemstone Caverns",1),static).
printed("Gemstone Caverns",ability(("Gemstone Caverns",2))).
ability(("Gemstone Caverns",2),activated).
tap_cost(("Gemstone Caverns",2)).
adds(("Gemstone Caverns",2),if(at_least(total(counters("luck"),filter(self,anything)),1),mana(any_color,1),mana(c,1))).
instruction(("Gemstone Caverns",2),1,game,might(mana)).

card("Gemstone Mine").
legal("Gemstone Mine").
printed("Gemstone Mine",type(land)).
printed("Gemstone Mine",ability(("Gemstone Mine",1))).
ability(("Gemstone Mine",1),static).
on_entering(("Gemstone Mine",1)).
instruction(("Gemstone Mine",1),1,self,put("mining",3)).
printed("Gemstone Mine",ability(("Gemstone Mine",2))).
ability(("Gemstone Mine",2),activated).
tap_cost(("Gemstone Mine",2)).
adds(("Gemstone Mine",2),mana(any_color,1)).
cost(("Gemstone Mine",2),remove("mining",1)).
instruction(("Gemstone Mine",2),1,game,might(mana)).
instruction(("Gemstone Mine",2),2,self,move(sacrifice)).
guard(("Gemstone Mine",2),2,only_if(non(at_least(total(counters("mining"),filter(self,anything)),1)))).

card("Gen, Confider of Ages").
printed_size("Gen, Confider of Ages",0,0).
mana_value("Gen, Confider of Ages",5).
cost_symbol("Gen, Confider of Ages",1,w).
cost_symbol("Gen, Confider of Ages",2,u).
cost_symbol("Gen, Confider of Ages",3,b).
cost_symbol("Gen, Confider of Ages",4,r).
cost_symbol("Gen, Confider of Ages",5,g).
identity("Gen, Confider of Ages",w).
identity("Gen, Confider of Ages",u).
identity("Gen, Confider of Ages",b).
identity("Gen, Confider of Ages",r).
identity("Gen, Confider of Ages",g).
printed("Gen, Confider of Ages",supertype(legendary)).
printed("Gen, Confider of Ages",type(creature)).
printed("Gen, Confider of Ages",subtype(creature,"Human")).
printed("Gen, Confider of Ages",subtype(creature,"Wizard")).
printed("Gen, Confider of Ages",color(w)).
printed("Gen, Confider of Ages",color(u)).
printed("Gen, Confider of Ages",color(b)).
printed("Gen, Confider of Ages",color(r)).
printed("Gen, Confider of Ages",color(g)).
printed("Gen, Confider of Ages",ability(("Gen, Confider of Ages",1))).
ability(("Gen, Confider of Ages",1),static).
unmodelled(("Gen, Confider of Ages",1),size,filter(self,anything)).
printed("Gen, Confider of Ages",ability(("Gen, Confider of Ages",2))).
ability(("Gen, Confider of Ages",2),triggered).
frail("Gen, Confider of Ages").

card("Genasi Enforcers").
legal("Genasi Enforcers").
printed_size("Genasi Enforcers",1,3).
mana_value("Genasi Enforcers",2).
cost_symbol("Genasi Enforcers",1,r).
identity("Genasi Enforcers",r).
printed("Genasi Enforcers",type(creature)).
printed("Genasi Enforcers",subtype(creature,"Elemental")).
printed("Genasi Enforcers",subtype(creature,"Shaman")).
printed("Genasi Enforcers",color(r)).
printed("Genasi Enforcers",keyword("myriad")).
printed("Genasi Enforcers",ability(("Genasi Enforcers",1))).
ability(("Genasi Enforcers",1),activated).
lasting(("Genasi Enforcers",1)).
continuous(("Genasi Enforcers",1),1,filter(only(battlefield(you),named("Genasi Enforcers")),type(creature)),always).
change(("Genasi Enforcers",1),1,boost(1,0)).
instruction(("Genasi Enforcers",1),1,all,might(brief(size))).

card("Genasi Rabble-Rouser").
printed_size("Genasi Rabble-Rouser",1,3).
mana_value("Genasi Rabble-Rouser",2).
cost_symbol("Genasi Rabble-Rouser",1,r).
identity("Genasi Rabble-Rouser",r).
printed("Genasi Rabble-Rouser",type(creature)).
printed("Genasi Rabble-Rouser",subtype(creature,"Elemental")).
printed("Genasi Rabble-Rouser",subtype(creature,"Shaman")).
printed("Genasi Rabble-Rouser",color(r)).
printed("Genasi Rabble-Rouser",keyword("double team")).
printed("Genasi Rabble-Rouser",ability(("Genasi Rabble-Rouser",1))).
ability(("Genasi Rabble-Rouser",1),activated).
lasting(("Genasi Rabble-Rouser",1)).
continuous(("Genasi Rabble-Rouser",1),1,filter(only(battlefield(you),named("Genasi Rabble-Rouser")),type(creature)),always).
change(("Genasi Rabble-Rouser",1),1,boost(1,0)).
instruction(("Genasi Rabble-Rouser",1),1,all,might(brief(size))).

card("Gene Pollinator").
legal("Gene Pollinator").
printed_size("Gene Pollinator",1,2).
mana_value("Gene Pollinator",1).
cost_symbol("Gene Pollinator",1,g).
identity("Gene Pollinator",g).
printed("Gene Pollinator",type(artifact)).
printed("Gene Pollinator",type(creature)).
printed("Gene Pollinator",subtype(creature,"Robot")).
printed("Gene Pollinator",subtype(creature,"Insect")).
printed("Gene Pollinator",color(g)).
printed("Gene Pollinator",ability(("Gene Pollinator",1))).
ability(("Gene Pollinator",1),activated).
tap_cost(("Gene Pollinator",1)).
adds(("Gene Pollinator",1),mana(any_color,1)).
cost(("Gene Pollinator",1),give(tap,1,filter(battlefield(you),anything))).
instruction(("Gene Pollinator",1),1,game,might(mana)).

card("Genemorph Imago").
legal("Genemorph Imago").
printed_size("Genemorph Imago",1,3).
mana_value("Genemorph Imago",2).
cost_symbol("Genemorph Imago",1,g).
cost_symbol("Genemorph Imago",2,u).
identity("Genemorph Imago",u).
identity("Genemorph Imago",g).
printed("Genemorph Imago",type(creature)).
printed("Genemorph Imago",subtype(creature,"Insect")).
printed("Genemorph Imago",subtype(creature,"Druid")).
printed("Genemorph Imago",color(u)).
printed("Genemorph Imago",color(g)).
printed("Genemorph Imago",keyword("flying")).
printed("Genemorph Imago",ability(("Genemorph Imago",1))).
ability(("Genemorph Imago",1),triggered).
targeted(("Genemorph Imago",1)).
lasting(("Genemorph Imago",1)).
unmodelled(("Genemorph Imago",1),size,filter(target,anything)).
triggers(("Genemorph Imago",1),enters(filter(battlefield(you),type(land)))).
target(("Genemorph Imago",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Genemorph Imago",1),1,slot(1),might(brief(size))).
instruction(("Genemorph Imago",1),1,slot(1),might(presence)).
instruction(("Genemorph Imago",1),1,slot(1),might(brief(traits))).
instruction(("Genemorph Imago",1),1,subject,might(brief(size))).
instruction(("Genemorph Imago",1),1,subject,might(presence)).
instruction(("Genemorph Imago",1),1,subject,might(brief(traits))).

card("General Ferrous Rokiric").
legal("General Ferrous Rokiric").
printed_size("General Ferrous Rokiric",3,1).
mana_value("General Ferrous Rokiric",3).
cost_symbol("General Ferrous Rokiric",1,r).
cost_symbol("General Ferrous Rokiric",2,w).
identity("General Ferrous Rokiric",w).
identity("General Ferrous Rokiric",r).
printed("General Ferrous Rokiric",supertype(legendary)).
printed("General Ferrous Rokiric",type(creature)).
printed("General Ferrous Rokiric",subtype(creature,"Human")).
printed("General Ferrous Rokiric",subtype(creature,"Soldier")).
printed("General Ferrous Rokiric",color(w)).
printed("General Ferrous Rokiric",color(r)).
printed("General Ferrous Rokiric",keyword("hexproof from monocolored")).
printed("General Ferrous Rokiric",ability(("General Ferrous Rokiric",1))).
ability(("General Ferrous Rokiric",1),triggered).
triggers(("General Ferrous Rokiric",1),cast(you,filter(self,at_least(color_count,2)))).
instruction(("General Ferrous Rokiric",1),1,game,might(newcomers)).
shield(keyword("hexproof from monocolored"),hexproof,filter(self,both(at_least(color_count,1),non(at_least(color_count,2))))).

card("General Jarkeld").
legal("General Jarkeld").
printed_size("General Jarkeld",1,2).
mana_value("General Jarkeld",4).
cost_symbol("General Jarkeld",1,w).
identity("General Jarkeld",w).
printed("General Jarkeld",supertype(legendary)).
printed("General Jarkeld",type(creature)).
printed("General Jarkeld",subtype(creature,"Human")).
printed("General Jarkeld",subtype(creature,"Soldier")).
printed("General Jarkeld",color(w)).
printed("General Jarkeld",ability(("General Jarkeld",1))).
ability(("General Jarkeld",1),activated).
tap_cost(("General Jarkeld",1)).
targeted(("General Jarkeld",1)).
target(("General Jarkeld",1),1,2,2,unknown).
instruction(("General Jarkeld",1),1,future,might(anything)).

card("General Kreat, the Boltbringer").
legal("General Kreat, the Boltbringer").
printed_size("General Kreat, the Boltbringer",2,2).
mana_value("General Kreat, the Boltbringer",3).
cost_symbol("General Kreat, the Boltbringer",1,r).
identity("General Kreat, the Boltbringer",r).
printed("General Kreat, the Boltbringer",supertype(legendary)).
printed("General Kreat, the Boltbringer",type(creature)).
printed("General Kreat, the Boltbringer",subtype(creature,"Goblin")).
printed("General Kreat, the Boltbringer",subtype(creature,"Soldier")).
printed("General Kreat, the Boltbringer",color(r)).
printed("General Kreat, the Boltbringer",ability(("General Kreat, the Boltbringer",1))).
ability(("General Kreat, the Boltbringer",1),triggered).
printed("General Kreat, the Boltbringer",ability(("General Kreat, the Boltbringer",2))).
ability(("General Kreat, the Boltbringer",2),triggered).
triggers(("General Kreat, the Boltbringer",2),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(("General Kreat, the Boltbringer",2),1,players(opponents),damage(1)).

card("General Kudro of Drannith").
legal("General Kudro of Drannith").
printed_size("General Kudro of Drannith",3,3).
mana_value("General Kudro of Drannith",3).
cost_symbol("General Kudro of Drannith",1,w).
cost_symbol("General Kudro of Drannith",2,b).
identity("General Kudro of Drannith",w).
identity("General Kudro of Drannith",b).
printed("General Kudro of Drannith",supertype(legendary)).
printed("General Kudro of Drannith",type(creature)).
printed("General Kudro of Drannith",subtype(creature,"Human")).
printed("General Kudro of Drannith",subtype(creature,"Soldier")).
printed("General Kudro of Drannith",color(w)).
printed("General Kudro of Drannith",color(b)).
printed("General Kudro of Drannith",ability(("General Kudro of Drannith",1))).
ability(("General Kudro of Drannith",1),static).
continuous(("General Kudro of Drannith",1),1,filter(except(battlefield(you),self),subtype(creature,"Human")),always).
change(("General Kudro of Drannith",1),1,boost(1,1)).
printed("General Kudro of Drannith",ability(("General Kudro of Drannith",2))).
ability(("General Kudro of Drannith",2),triggered).
targeted(("General Kudro of Drannith",2)).
triggers(("General Kudro of Drannith",2),enters(filter(self,anything))).
triggers(("General Kudro of Drannith",2),enters(filter(except(battlefield(you),self),subtype(creature,"Human")))).
target(("General Kudro of Drannith",2),1,1,1,roughly(card(unknown))).
instruction(("General Kudro of Drannith",2),1,slot(1),might(presence)).
instruction(("General Kudro of Drannith",2),1,game,might(cards)).
printed("General Kudro of Drannith",ability(("General Kudro of Drannith",3))).
ability(("General Kudro of Drannith",3),activated).
targeted(("General Kudro of Drannith",3)).
cost(("General Kudro of Drannith",3),give(sacrifice,2,filter(battlefield(everyone),subtype(creature,"Human")))).
target(("General Kudro of Drannith",3),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),at_least(power,4))))).
instruction(("General Kudro of Drannith",3),1,slot(1),move(destroy)).

card("General Leo Cristophe").
legal("General Leo Cristophe").
printed_size("General Leo Cristophe",2,2).
mana_value("General Leo Cristophe",5).
cost_symbol("General Leo Cristophe",1,w).
identity("General Leo Cristophe",w).
printed("General Leo Cristophe",supertype(legendary)).
printed("General Leo Cristophe",type(creature)).
printed("General Leo Cristophe",subtype(creature,"Human")).
printed("General Leo Cristophe",subtype(creature,"Soldier")).
printed("General Leo Cristophe",color(w)).
printed("General Leo Cristophe",ability(("General Leo Cristophe",1))).
ability(("General Leo Cristophe",1),triggered).
targeted(("General Leo Cristophe",1)).
triggers(("General Leo Cristophe",1),enters(filter(self,anything))).
target(("General Leo Cristophe",1),1,0,1,card(filter(graveyard(you),both(type(creature),non(at_least(mana_value,4)))))).
instruction(("General Leo Cristophe",1),1,future,might(anything)).

card("General Marhault Elsdragon").
legal("General Marhault Elsdragon").
printed_size("General Marhault Elsdragon",4,4).
mana_value("General Marhault Elsdragon",4).
cost_symbol("General Marhault Elsdragon",1,r).
cost_symbol("General Marhault Elsdragon",2,g).
identity("General Marhault Elsdragon",r).
identity("General Marhault Elsdragon",g).
printed("General Marhault Elsdragon",supertype(legendary)).
printed("General Marhault Elsdragon",type(creature)).
printed("General Marhault Elsdragon",subtype(creature,"Elf")).
printed("General Marhault Elsdragon",subtype(creature,"Warrior")).
printed("General Marhault Elsdragon",color(r)).
printed("General Marhault Elsdragon",color(g)).
printed("General Marhault Elsdragon",ability(("General Marhault Elsdragon",1))).
ability(("General Marhault Elsdragon",1),triggered).
lasting(("General Marhault Elsdragon",1)).
unmodelled(("General Marhault Elsdragon",1),size,filter(target,anything)).

card("General Tazri").
legal("General Tazri").
printed_size("General Tazri",3,4).
mana_value("General Tazri",5).
cost_symbol("General Tazri",1,w).
identity("General Tazri",w).
identity("General Tazri",u).
identity("General Tazri",b).
identity("General Tazri",r).
identity("General Tazri",g).
printed("General Tazri",supertype(legendary)).
printed("General Tazri",type(creature)).
printed("General Tazri",subtype(creature,"Human")).
printed("General Tazri",subtype(creature,"Ally")).
printed("General Tazri",color(w)).
printed("General Tazri",ability(("General Tazri",1))).
ability(("General Tazri",1),triggered).
triggers(("General Tazri",1),enters(filter(self,anything))).
instruction(("General Tazri",1),1,game,might(cards)).
printed("General Tazri",ability(("General Tazri",2))).
ability(("General Tazri",2),activated).
lasting(("General Tazri",2)).
unmodelled(("General Tazri",2),size,filter(battlefield(you),both(subtype(creature,"Ally"),type(creature)))).
instruction(("General Tazri",2),1,all,might(brief(size))).

card("General Thunderbolt Ross").
printed_size("General Thunderbolt Ross",1,1).
mana_value("General Thunderbolt Ross",1).
cost_symbol("General Thunderbolt Ross",1,w).
identity("General Thunderbolt Ross",w).
printed("General Thunderbolt Ross",supertype(legendary)).
printed("General Thunderbolt Ross",type(creature)).
printed("General Thunderbolt Ross",subtype(creature,"Human")).
printed("General Thunderbolt Ross",subtype(creature,"Soldier")).
printed("General Thunderbolt Ross",color(w)).
printed("General Thunderbolt Ross",keyword("first strike")).
printed("General Thunderbolt Ross",ability(("General Thunderbolt Ross",1))).
ability(("General Thunderbolt Ross",1),triggered).
lasting(("General Thunderbolt Ross",1)).
continuous(("General Thunderbolt Ross",1),1,filter(only(battlefield(everyone),attacking),type(creature)),always).
change(("General Thunderbolt Ross",1),1,boost(1,0)).

card("General Traag, Heart of Stone").
printed_size("General Traag, Heart of Stone",4,3).
mana_value("General Traag, Heart of Stone",5).
cost_symbol("General Traag, Heart of Stone",1,r).
cost_symbol("General Traag, Heart of Stone",2,r).
identity("General Traag, Heart of Stone",r).
printed("General Traag, Heart of Stone",supertype(legendary)).
printed("General Traag, Heart of Stone",type(artifact)).
printed("General Traag, Heart of Stone",type(creature)).
printed("General Traag, Heart of Stone",subtype(creature,"Elemental")).
printed("General Traag, Heart of Stone",subtype(creature,"Soldier")).
printed("General Traag, Heart of Stone",color(r)).
printed("General Traag, Heart of Stone",keyword("trample")).
printed("General Traag, Heart of Stone",ability(("General Traag, Heart of Stone",1))).
ability(("General Traag, Heart of Stone",1),triggered).
triggers(("General Traag, Heart of Stone",1),enters(filter(self,anything))).
instruction(("General Traag, Heart of Stone",1),1,each(filter(battlefield(you),type(artifact))),might(presence)).
instruction(("General Traag, Heart of Stone",1),1,game,might(cards)).
instruction(("General Traag, Heart of Stone",1),1,all,might(damage)).
instruction(("General Traag, Heart of Stone",1),1,game,might(life)).

card("General's Enforcer").
legal("General's Enforcer").
printed_size("General's Enforcer",2,3).
mana_value("General's Enforcer",2).
cost_symbol("General's Enforcer",1,w).
cost_symbol("General's Enforcer",2,b).
identity("General's Enforcer",w).
identity("General's Enforcer",b).
printed("General's Enforcer",type(creature)).
printed("General's Enforcer",subtype(creature,"Human")).
printed("General's Enforcer",subtype(creature,"Soldier")).
printed("General's Enforcer",color(w)).
printed("General's Enforcer",color(b)).
printed("General's Enforcer",ability(("General's Enforcer",1))).
ability(("General's Enforcer",1),static).
continuous(("General's Enforcer",1),1,filter(battlefield(you),both(supertype(legendary),subtype(creature,"Human"))),always).
change(("General's Enforcer",1),1,add(keyword("indestructible"))).
printed("General's Enforcer",ability(("General's Enforcer",2))).
ability(("General's Enforcer",2),activated).
targeted(("General's Enforcer",2)).
target(("General's Enforcer",2),1,1,1,card(filter(graveyard(everyone),anything))).
instruction(("General's Enforcer",2),1,slot(1),move(exile)).
instruction(("General's Enforcer",2),2,game,might(newcomers)).

card("General's Kabuto").
legal("General's Kabuto").
mana_value("General's Kabuto",4).
printed("General's Kabuto",type(artifact)).
printed("General's Kabuto",subtype(artifact,"Equipment")).
printed("General's Kabuto",keyword("equip")).
printed("General's Kabuto",ability(("General's Kabuto",1))).
ability(("General's Kabuto",1),static).
continuous(("General's Kabuto",1),1,filter(attached,anything),always).
change(("General's Kabuto",1),1,add(keyword("shroud"))).
printed("General's Kabuto",ability(("General's Kabuto",2))).
ability(("General's Kabuto",2),static).
governs(("General's Kabuto",2),unread(damage),filter(attached,anything),always).
printed("General's Kabuto",ability(("General's Kabuto",3))).
ability(("General's Kabuto",3),activated).
targeted(("General's Kabuto",3)).
target(("General's Kabuto",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("General's Kabuto",3),1,slot(1),attach).

card("General's Regalia").
legal("General's Regalia").
mana_value("General's Regalia",3).
printed("General's Regalia",type(artifact)).
printed("General's Regalia",ability(("General's Regalia",1))).
ability(("General's Regalia",1),activated).
targeted(("General's Regalia",1)).
target(("General's Regalia",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("General's Regalia",1),1,future,might(damage)).
instruction(("General's Regalia",1),1,game,might(life)).
instruction(("General's Regalia",1),1,future,might(shield)).
instruction(("General's Regalia",1),1,slot(1),might(redirecting)).

card("Generated Horizons").
mana_value("Generated Horizons",4).
cost_symbol("Generated Horizons",1,g).
cost_symbol("Generated Horizons",2,g).
identity("Generated Horizons",g).
printed("Generated Horizons",type(enchantment)).
printed("Generated Horizons",color(g)).
printed("Generated Horizons",ability(("Generated Horizons",1))).
ability(("Generated Horizons",1),triggered).
may_trigger(("Generated Horizons",1),turn_begins(you)).
instruction(("Generated Horizons",1),1,game,might(newcomers)).

card("Generator Servant").
legal("Generator Servant").
printed_size("Generator Servant",2,1).
mana_value("Generator Servant",2).
cost_symbol("Generator Servant",1,r).
identity("Generator Servant",r).
printed("Generator Servant",type(creature)).
printed("Generator Servant",subtype(creature,"Elemental")).
printed("Generator Servant",color(r)).
printed("Generator Servant",ability(("Generator Servant",1))).
ability(("Generator Servant",1),activated).
tap_cost(("Generator Servant",1)).
adds(("Generator Servant",1),mana(c,2)).
sacrifices_source(("Generator Servant",1)).
lasting(("Generator Servant",1)).
continuous(("Generator Servant",1),1,filter(target,anything),always).
change(("Generator Servant",1),1,add(keyword("haste"))).
cost(("Generator Servant",1),give(sacrifice,1,filter(self,anything))).
instruction(("Generator Servant",1),1,game,might(mana)).
instruction(("Generator Servant",1),1,self,might(brief(traits))).

card("Generous Ent").
legal("Generous Ent").
printed_size("Generous Ent",5,7).
mana_value("Generous Ent",6).
cost_symbol("Generous Ent",1,g).
identity("Generous Ent",g).
printed("Generous Ent",type(creature)).
printed("Generous Ent",subtype(creature,"Treefolk")).
printed("Generous Ent",color(g)).
printed("Generous Ent",keyword("reach")).
printed("Generous Ent",keyword("forestcycling")).
printed("Generous Ent",ability(("Generous Ent",1))).
ability(("Generous Ent",1),triggered).
triggers(("Generous Ent",1),enters(filter(self,anything))).
instruction(("Generous Ent",1),1,game,might(newcomers)).
printed("Generous Ent",ability(("Generous Ent",2))).
ability(("Generous Ent",2),activated).
cost(("Generous Ent",2),give(discard,1,filter(self,anything))).
restriction(("Generous Ent",2),elsewhere).

card("Generous Gift").
legal("Generous Gift").
mana_value("Generous Gift",3).
cost_symbol("Generous Gift",1,w).
identity("Generous Gift",w).
printed("Generous Gift",type(instant)).
printed("Generous Gift",color(w)).
printed("Generous Gift",ability(("Generous Gift",1))).
ability(("Generous Gift",1),spell).
targeted(("Generous Gift",1)).
target(("Generous Gift",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Generous Gift",1),1,slot(1),move(destroy)).
instruction(("Generous Gift",1),2,game,might(newcomers)).

card("Generous Patron").
legal("Generous Patron").
printed_size("Generous Patron",1,4).
mana_value("Generous Patron",3).
cost_symbol("Generous Patron",1,g).
identity("Generous Patron",g).
printed("Generous Patron",type(creature)).
printed("Generous Patron",subtype(creature,"Elf")).
printed("Generous Patron",subtype(creature,"Advisor")).
printed("Generous Patron",color(g)).
printed("Generous Patron",ability(("Generous Patron",1))).
ability(("Generous Patron",1),triggered).
triggers(("Generous Patron",1),enters(filter(self,anything))).
instruction(("Generous Patron",1),1,all,might(counters)).
instruction(("Generous Patron",1),1,game,might(newcomers)).
printed("Generous Patron",ability(("Generous Patron",2))).
ability(("Generous Patron",2),triggered).
may_trigger(("Generous Patron",2),gets_counters(filter(battlefield(opponents),type(creature)))).
instruction(("Generous Patron",2),1,game,draw).

card("Generous Plunderer").
legal("Generous Plunderer").
printed_size("Generous Plunderer",2,2).
mana_value("Generous Plunderer",2).
cost_symbol("Generous Plunderer",1,r).
identity("Generous Plunderer",r).
printed("Generous Plunderer",type(creature)).
printed("Generous Plunderer",subtype(creature,"Human")).
printed("Generous Plunderer",subtype(creature,"Rogue")).
printed("Generous Plunderer",color(r)).
printed("Generous Plunderer",keyword("menace")).
printed("Generous Plunderer",ability(("Generous Plunderer",1))).
ability(("Generous Plunderer",1),triggered).
may_trigger(("Generous Plunderer",1),turn_begins(you)).
instruction(("Generous Plunderer",1),1,game,might(newcomers)).
printed("Generous Plunderer",ability(("Generous Plunderer",2))).
ability(("Generous Plunderer",2),triggered).

card("Generous Pup").
legal("Generous Pup").
printed_size("Generous Pup",2,2).
mana_value("Generous Pup",2).
cost_symbol("Generous Pup",1,w).
identity("Generous Pup",w).
printed("Generous Pup",type(creature)).
printed("Generous Pup",subtype(creature,"Dog")).
printed("Generous Pup",color(w)).
printed("Generous Pup",keyword("vigilance")).
printed("Generous Pup",ability(("Generous Pup",1))).
ability(("Generous Pup",1),triggered).
may_trigger(("Generous Pup",1),gets_counters(filter(self,anything))).
instruction(("Generous Pup",1),1,each(filter(except(battlefield(you),self),type(creature))),put("+1/+1",1)).

card("Generous Soul").
legal("Generous Soul").
printed_size("Generous Soul",4,4).
mana_value("Generous Soul",2).
costless("Generous Soul").
identity("Generous Soul",w).
printed("Generous Soul",type(creature)).
printed("Generous Soul",subtype(creature,"Spirit")).
printed("Generous Soul",color(w)).
printed("Generous Soul",keyword("flying")).
printed("Generous Soul",keyword("vigilance")).
printed("Generous Soul",ability(("Generous Soul",1))).
ability(("Generous Soul",1),static).
governs(("Generous Soul",1),unread(leaving),filter(self,anything),always).
face_of("Generous Soul","Beloved Beggar // Generous Soul",2).

card("Generous Stray").
legal("Generous Stray").
printed_size("Generous Stray",1,2).
mana_value("Generous Stray",3).
cost_symbol("Generous Stray",1,g).
identity("Generous Stray",g).
printed("Generous Stray",type(creature)).
printed("Generous Stray",subtype(creature,"Cat")).
printed("Generous Stray",color(g)).
printed("Generous Stray",ability(("Generous Stray",1))).
ability(("Generous Stray",1),triggered).
triggers(("Generous Stray",1),enters(filter(self,anything))).
instruction(("Generous Stray",1),1,game,draw).

card("Generous Visitor").
legal("Generous Visitor").
printed_size("Generous Visitor",1,1).
mana_value("Generous Visitor",1).
cost_symbol("Generous Visitor",1,g).
identity("Generous Visitor",g).
printed("Generous Visitor",type(creature)).
printed("Generous Visitor",subtype(creature,"Spirit")).
printed("Generous Visitor",color(g)).
printed("Generous Visitor",ability(("Generous Visitor",1))).
ability(("Generous Visitor",1),triggered).
targeted(("Generous Visitor",1)).
triggers(("Generous Visitor",1),cast(you,filter(self,type(enchantment)))).
target(("Generous Visitor",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Generous Visitor",1),1,slot(1),put("+1/+1",1)).

card("Genesis").
legal("Genesis").
printed_size("Genesis",4,4).
mana_value("Genesis",5).
cost_symbol("Genesis",1,g).
identity("Genesis",g).
printed("Genesis",type(creature)).
printed("Genesis",subtype(creature,"Incarnation")).
printed("Genesis",color(g)).
printed("Genesis",ability(("Genesis",1))).
ability(("Genesis",1),triggered).
targeted(("Genesis",1)).
may_trigger(("Genesis",1),turn_begins(you)).
works_elsewhere(("Genesis",1)).
triggers_if(("Genesis",1),unknown).
target(("Genesis",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Genesis",1),1,slot(1),might(presence)).
instruction(("Genesis",1),1,game,might(cards)).

card("Genesis Chamber").
legal("Genesis Chamber").
mana_value("Genesis Chamber",2).
printed("Genesis Chamber",type(artifact)).
printed("Genesis Chamber",ability(("Genesis Chamber",1))).
ability(("Genesis Chamber",1),triggered).
triggers(("Genesis Chamber",1),enters(filter(except(battlefield(everyone),token),type(creature)))).
triggers_if(("Genesis Chamber",1),exists(filter(except(self,tapped),anything))).
instruction(("Genesis Chamber",1),1,game,might(newcomers)).

card("Genesis Hydra").
legal("Genesis Hydra").
printed_size("Genesis Hydra",0,0).
mana_value("Genesis Hydra",2).
cost_symbol("Genesis Hydra",1,g).
cost_symbol("Genesis Hydra",2,g).
identity("Genesis Hydra",g).
printed("Genesis Hydra",type(creature)).
printed("Genesis Hydra",subtype(creature,"Plant")).
printed("Genesis Hydra",subtype(creature,"Hydra")).
printed("Genesis Hydra",color(g)).
printed("Genesis Hydra",ability(("Genesis Hydra",1))).
ability(("Genesis Hydra",1),triggered).
triggers(("Genesis Hydra",1),cast_itself).
instruction(("Genesis Hydra",1),1,future,might(anything)).
printed("Genesis Hydra",ability(("Genesis Hydra",2))).
ability(("Genesis Hydra",2),static).
on_entering(("Genesis Hydra",2)).
instruction(("Genesis Hydra",2),1,self,put("+1/+1",x)).
x_symbols("Genesis Hydra",1).
frail("Genesis Hydra").

card("Genesis of the Daleks").
legal("Genesis of the Daleks").
mana_value("Genesis of the Daleks",6).
cost_symbol("Genesis of the Daleks",1,b).
cost_symbol("Genesis of the Daleks",2,b).
identity("Genesis of the Daleks",b).
printed("Genesis of the Daleks",type(enchantment)).
printed("Genesis of the Daleks",subtype(enchantment,"Saga")).
printed("Genesis of the Daleks",color(b)).
printed("Genesis of the Daleks",ability(("Genesis of the Daleks",1))).
ability(("Genesis of the Daleks",1),triggered).
triggers(("Genesis of the Daleks",1),enters(filter(self,anything))).
may_trigger(("Genesis of the Daleks",1),turn_begins(you)).
may_trigger(("Genesis of the Daleks",1),more_lore).
instruction(("Genesis of the Daleks",1),1,game,might(newcomers)).
printed("Genesis of the Daleks",ability(("Genesis of the Daleks",2))).
ability(("Genesis of the Daleks",2),triggered).
may_trigger(("Genesis of the Daleks",2),turn_begins(you)).
may_trigger(("Genesis of the Daleks",2),more_lore).
instruction(("Genesis of the Daleks",2),1,all,might(presence)).
instruction(("Genesis of the Daleks",2),1,game,might(cards)).
instruction(("Genesis of the Daleks",2),1,game,might(life)).
starts_with("Genesis of the Daleks","lore",1).

card("Genesis Storm").
legal("Genesis Storm").
mana_value("Genesis Storm",6).
cost_symbol("Genesis Storm",1,g).
cost_symbol("Genesis Storm",2,g).
identity("Genesis Storm",g).
printed("Genesis Storm",type(sorcery)).
printed("Genesis Storm",color(g)).
printed("Genesis Storm",ability(("Genesis Storm",1))).
ability(("Genesis Storm",1),triggered).
triggers(("Genesis Storm",1),cast_itself).
instruction(("Genesis Storm",1),1,future,might(anything)).
printed("Genesis Storm",ability(("Genesis Storm",2))).
ability(("Genesis Storm",2),spell).
instruction(("Genesis Storm",2),1,future,might(anything)).

card("Genesis Ultimatum").
legal("Genesis Ultimatum").
mana_value("Genesis Ultimatum",7).
cost_symbol("Genesis Ultimatum",1,g).
cost_symbol("Genesis Ultimatum",2,g).
cost_symbol("Genesis Ultimatum",3,u).
cost_symbol("Genesis Ultimatum",4,u).
cost_symbol("Genesis Ultimatum",5,u).
cost_symbol("Genesis Ultimatum",6,r).
cost_symbol("Genesis Ultimatum",7,r).
identity("Genesis Ultimatum",u).
identity("Genesis Ultimatum",r).
identity("Genesis Ultimatum",g).
printed("Genesis Ultimatum",type(sorcery)).
printed("Genesis Ultimatum",color(u)).
printed("Genesis Ultimatum",color(r)).
printed("Genesis Ultimatum",color(g)).
printed("Genesis Ultimatum",ability(("Genesis Ultimatum",1))).
ability(("Genesis Ultimatum",1),spell).
instruction(("Genesis Ultimatum",1),1,future,might(anything)).
instruction(("Genesis Ultimatum",1),2,self,move(exile)).

card("Genesis Wave").
legal("Genesis Wave").
mana_value("Genesis Wave",3).
cost_symbol("Genesis Wave",1,g).
cost_symbol("Genesis Wave",2,g).
cost_symbol("Genesis Wave",3,g).
identity("Genesis Wave",g).
printed("Genesis Wave",type(sorcery)).
printed("Genesis Wave",color(g)).
printed("Genesis Wave",ability(("Genesis Wave",1))).
ability(("Genesis Wave",1),spell).
instruction(("Genesis Wave",1),1,future,might(anything)).
x_symbols("Genesis Wave",1).

card("Genestealer Locus").
legal("Genestealer Locus").
printed_size("Genestealer Locus",3,3).
mana_value("Genestealer Locus",4).
cost_symbol("Genestealer Locus",1,u).
identity("Genestealer Locus",u).
printed("Genestealer Locus",type(creature)).
printed("Genestealer Locus",subtype(creature,"Tyranid")).
printed("Genestealer Locus",subtype(creature,"Human")).
printed("Genestealer Locus",color(u)).
printed("Genestealer Locus",ability(("Genestealer Locus",1))).
ability(("Genestealer Locus",1),triggered).
lasting(("Genestealer Locus",1)).
continuous(("Genestealer Locus",1),1,filter(target,anything),always).
change(("Genestealer Locus",1),1,boost(-1,0)).
printed("Genestealer Locus",ability(("Genestealer Locus",2))).
ability(("Genestealer Locus",2),triggered).
lasting(("Genestealer Locus",2)).
continuous(("Genestealer Locus",2),1,filter(target,anything),always).
change(("Genestealer Locus",2),1,boost(0,1)).

card("Genestealer Patriarch").
legal("Genestealer Patriarch").
printed_size("Genestealer Patriarch",4,4).
mana_value("Genestealer Patriarch",5).
cost_symbol("Genestealer Patriarch",1,u).
identity("Genestealer Patriarch",u).
printed("Genestealer Patriarch",type(creature)).
printed("Genestealer Patriarch",subtype(creature,"Tyranid")).
printed("Genestealer Patriarch",color(u)).
printed("Genestealer Patriarch",ability(("Genestealer Patriarch",1))).
ability(("Genestealer Patriarch",1),triggered).
targeted(("Genestealer Patriarch",1)).
printed("Genestealer Patriarch",ability(("Genestealer Patriarch",2))).
ability(("Genestealer Patriarch",2),triggered).
triggers(("Genestealer Patriarch",2),dies(filter(only(battlefield(everyone),counter("infection")),type(creature)))).
instruction(("Genestealer Patriarch",2),1,future,might(anything)).

card("Genetic Recombinator").
printed("Genetic Recombinator",type(artifact)).
printed("Genetic Recombinator",subtype(artifact,"Contraption")).
printed("Genetic Recombinator",ability(("Genetic Recombinator",1))).
ability(("Genetic Recombinator",1),triggered).
targeted(("Genetic Recombinator",1)).
lasting(("Genetic Recombinator",1)).
continuous(("Genetic Recombinator",1),1,filter(target,anything),always).
change(("Genetic Recombinator",1),1,boost(2,2)).

card("Genevieve, Conniving Dragon").
printed_size("Genevieve, Conniving Dragon",5,5).
mana_value("Genevieve, Conniving Dragon",5).
cost_symbol("Genevieve, Conniving Dragon",1,w).
cost_symbol("Genevieve, Conniving Dragon",2,u).
cost_symbol("Genevieve, Conniving Dragon",3,b).
cost_symbol("Genevieve, Conniving Dragon",4,r).
cost_symbol("Genevieve, Conniving Dragon",5,g).
identity("Genevieve, Conniving Dragon",w).
identity("Genevieve, Conniving Dragon",u).
identity("Genevieve, Conniving Dragon",b).
identity("Genevieve, Conniving Dragon",r).
identity("Genevieve, Conniving Dragon",g).
printed("Genevieve, Conniving Dragon",supertype(legendary)).
printed("Genevieve, Conniving Dragon",type(creature)).
printed("Genevieve, Conniving Dragon",subtype(creature,"Elder")).
printed("Genevieve, Conniving Dragon",subtype(creature,"Dragon")).
printed("Genevieve, Conniving Dragon",subtype(creature,"Gamer")).
printed("Genevieve, Conniving Dragon",color(w)).
printed("Genevieve, Conniving Dragon",color(u)).
printed("Genevieve, Conniving Dragon",color(b)).
printed("Genevieve, Conniving Dragon",color(r)).
printed("Genevieve, Conniving Dragon",color(g)).
printed("Genevieve, Conniving Dragon",keyword("flying")).
printed("Genevieve, Conniving Dragon",ability(("Genevieve, Conniving Dragon",1))).
ability(("Genevieve, Conniving Dragon",1),triggered).
may_trigger(("Genevieve, Conniving Dragon",1),turn_ends(you)).
instruction(("Genevieve, Conniving Dragon",1),1,game,might(newcomers)).

card("Genghis Frog").
printed_size("Genghis Frog",1,3).
mana_value("Genghis Frog",2).
cost_symbol("Genghis Frog",1,g).
cost_symbol("Genghis Frog",2,u).
identity("Genghis Frog",u).
identity("Genghis Frog",g).
printed("Genghis Frog",supertype(legendary)).
printed("Genghis Frog",type(creature)).
printed("Genghis Frog",subtype(creature,"Frog")).
printed("Genghis Frog",subtype(creature,"Mutant")).
printed("Genghis Frog",subtype(creature,"Rogue")).
printed("Genghis Frog",color(u)).
printed("Genghis Frog",color(g)).
printed("Genghis Frog",keyword("trample")).
printed("Genghis Frog",ability(("Genghis Frog",1))).
ability(("Genghis Frog",1),triggered).
triggers(("Genghis Frog",1),enters(filter(self,anything))).
triggers(("Genghis Frog",1),enters(filter(except(battlefield(you),self),subtype(creature,"Mutant")))).
instruction(("Genghis Frog",1),1,game,might(newcomers)).

card("Genji Glove").
legal("Genji Glove").
mana_value("Genji Glove",5).
printed("Genji Glove",type(artifact)).
printed("Genji Glove",subtype(artifact,"Equipment")).
printed("Genji Glove",keyword("equip")).
printed("Genji Glove",ability(("Genji Glove",1))).
ability(("Genji Glove",1),static).
continuous(("Genji Glove",1),1,filter(attached,anything),always).
change(("Genji Glove",1),1,add(keyword("double strike"))).
printed("Genji Glove",ability(("Genji Glove",2))).
ability(("Genji Glove",2),triggered).
printed("Genji Glove",ability(("Genji Glove",3))).
ability(("Genji Glove",3),activated).
targeted(("Genji Glove",3)).
target(("Genji Glove",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Genji Glove",3),1,slot(1),attach).

card("Genju of the Cedars").
legal("Genju of the Cedars").
mana_value("Genju of the Cedars",1).
cost_symbol("Genju of the Cedars",1,g).
identity("Genju of the Cedars",g).
printed("Genju of the Cedars",type(enchantment)).
printed("Genju of the Cedars",subtype(enchantment,"Aura")).
printed("Genju of the Cedars",color(g)).
printed("Genju of the Cedars",keyword("enchant")).
printed("Genju of the Cedars",ability(("Genju of the Cedars",1))).
ability(("Genju of the Cedars",1),static).
enchants(("Genju of the Cedars",1)).
target(("Genju of the Cedars",1),1,1,1,permanent(filter(battlefield(everyone),subtype(land,"Forest")))).
printed("Genju of the Cedars",ability(("Genju of the Cedars",2))).
ability(("Genju of the Cedars",2),activated).
lasting(("Genju of the Cedars",2)).
continuous(("Genju of the Cedars",2),1,filter(target,anything),always).
change(("Genju of the Cedars",2),1,clear(colors)).
change(("Genju of the Cedars",2),1,add(color(g))).
change(("Genju of the Cedars",2),1,add(subtype(creature,"Spirit"))).
change(("Genju of the Cedars",2),1,add(type(creature))).
change(("Genju of the Cedars",2),1,set_size(4,4)).
instruction(("Genju of the Cedars",2),1,all,might(brief(traits))).
instruction(("Genju of the Cedars",2),1,all,might(brief(size))).
instruction(("Genju of the Cedars",2),1,all,might(presence)).
instruction(("Genju of the Cedars",2),1,all,might(counters)).
instruction(("Genju of the Cedars",2),1,all,might(traits)).
instruction(("Genju of the Cedars",2),1,all,might(size)).
printed("Genju of the Cedars",ability(("Genju of the Cedars",3))).
ability(("Genju of the Cedars",3),triggered).
may_trigger(("Genju of the Cedars",3),leaves(filter(attached,anything))).
may_trigger(("Genju of the Cedars",3),cards).
instruction(("Genju of the Cedars",3),1,self,might(presence)).
instruction(("Genju of the Cedars",3),1,game,might(cards)).

card("Genju of the Falls").
legal("Genju of the Falls").
mana_value("Genju of the Falls",1).
cost_symbol("Genju of the Falls",1,u).
identity("Genju of the Falls",u).
printed("Genju of the Falls",type(enchantment)).
printed("Genju of the Falls",subtype(enchantment,"Aura")).
printed("Genju of the Falls",color(u)).
printed("Genju of the Falls",keyword("enchant")).
printed("Genju of the Falls",ability(("Genju of the Falls",1))).
ability(("Genju of the Falls",1),static).
enchants(("Genju of the Falls",1)).
target(("Genju of the Falls",1),1,1,1,permanent(filter(battlefield(everyone),subtype(land,"Island")))).
printed("Genju of the Falls",ability(("Genju of the Falls",2))).
ability(("Genju of the Falls",2),activated).
lasting(("Genju of the Falls",2)).
continuous(("Genju of the Falls",2),1,filter(target,anything),always).
change(("Genju of the Falls",2),1,clear(colors)).
change(("Genju of the Falls",2),1,add(color(u))).
change(("Genju of the Falls",2),1,add(subtype(creature,"Spirit"))).
change(("Genju of the Falls",2),1,add(type(creature))).
change(("Genju of the Falls",2),1,set_size(3,2)).
change(("Genju of the Falls",2),1,add(keyword("flying"))).
instruction(("Genju of the Falls",2),1,all,might(brief(traits))).
instruction(("Genju of the Falls",2),1,all,might(brief(size))).
instruction(("Genju of the Falls",2),1,all,might(presence)).
instruction(("Genju of the Falls",2),1,all,might(counters)).
instruction(("Genju of the Falls",2),1,all,might(traits)).
instruction(("Genju of the Falls",2),1,all,might(size)).
printed("Genju of the Falls",ability(("Genju of the Falls",3))).
ability(("Genju of the Falls",3),triggered).
may_trigger(("Genju of the Falls",3),leaves(filter(attached,anything))).
may_trigger(("Genju of the Falls",3),cards).
instruction(("Genju of the Falls",3),1,self,might(presence)).
instruction(("Genju of the Falls",3),1,game,might(cards)).

card("Genju of the Fens").
legal("Genju of the Fens").
mana_value("Genju of the Fens",1).
cost_symbol("Genju of the Fens",1,b).
identity("Genju of the Fens",b).
printed("Genju of the Fens",type(enchantment)).
printed("Genju of the Fens",subtype(enchantment,"Aura")).
printed("Genju of the Fens",color(b)).
printed("Genju of the Fens",keyword("enchant")).
printed("Genju of the Fens",ability(("Genju of the Fens",1))).
ability(("Genju of the Fens",1),static).
enchants(("Genju of the Fens",1)).
target(("Genju of the Fens",1),1,1,1,permanent(filter(battlefield(everyone),subtype(land,"Swamp")))).
printed("Genju of the Fens",ability(("Genju of the Fens",2))).
ability(("Genju of the Fens",2),activated).
lasting(("Genju of the Fens",2)).
ability(("Genju of the Fens",4),activated).
lasting(("Genju of the Fens",4)).
on_source(("Genju of the Fens",4)).
continuous(("Genju of the Fens",4),1,filter(target,anything),always).
change(("Genju of the Fens",4),1,boost(1,1)).
instruction(("Genju of the Fens",4),1,self,boost(1,1)).
continuous(("Genju of the Fens",2),1,filter(target,anything),always).
change(("Genju of the Fens",2),1,clear(colors)).
change(("Genju of the Fens",2),1,add(color(b))).
change(("Genju of the Fens",2),1,add(subtype(creature,"Spirit"))).
change(("Genju of the Fens",2),1,add(type(creature))).
change(("Genju of the Fens",2),1,set_size(2,2)).
change(("Genju of the Fens",2),1,add(ability(("Genju of the Fens",4)))).
instruction(("Genju of the Fens",2),1,all,might(brief(traits))).
instruction(("Genju of the Fens",2),1,all,might(brief(size))).
instruction(("Genju of the Fens",2),1,all,might(presence)).
instruction(("Genju of the Fens",2),1,all,might(counters)).
instruction(("Genju of the Fens",2),1,all,might(traits)).
instruction(("Genju of the Fens",2),1,all,might(size)).
printed("Genju of the Fens",ability(("Genju of the Fens",3))).
ability(("Genju of the Fens",3),triggered).
may_trigger(("Genju of the Fens",3),leaves(filter(attached,anything))).
may_trigger(("Genju of the Fens",3),cards).
instruction(("Genju of the Fens",3),1,self,might(presence)).
instruction(("Genju of the Fens",3),1,game,might(cards)).

card("Genju of the Fields").
legal("Genju of the Fields").
mana_value("Genju of the Fields",1).
cost_symbol("Genju of the Fields",1,w).
identity("Genju of the Fields",w).
printed("Genju of the Fields",type(enchantment)).
printed("Genju of the Fields",subtype(enchantment,"Aura")).
printed("Genju of the Fields",color(w)).
printed("Genju of the Fields",keyword("enchant")).
printed("Genju of the Fields",ability(("Genju of the Fields",1))).
ability(("Genju of the Fields",1),static).
enchants(("Genju of the Fields",1)).
target(("Genju of the Fields",1),1,1,1,permanent(filter(battlefield(everyone),subtype(land,"Plains")))).
printed("Genju of the Fields",ability(("Genju of the Fields",2))).
ability(("Genju of the Fields",2),activated).
lasting(("Genju of the Fields",2)).
ability(("Genju of the Fields",4),triggered).
may_trigger(("Genju of the Fields",4),damage).
instruction(("Genju of the Fields",4),1,game,might(life)).
continuous(("Genju of the Fields",2),1,filter(target,anything),always).
change(("Genju of the Fields",2),1,clear(colors)).
change(("Genju of the Fields",2),1,add(color(w))).
change(("Genju of the Fields",2),1,add(subtype(creature,"Spirit"))).
change(("Genju of the Fields",2),1,add(type(creature))).
change(("Genju of the Fields",2),1,set_size(2,5)).
change(("Genju of the Fields",2),1,add(ability(("Genju of the Fields",4)))).
instruction(("Genju of the Fields",2),1,game,begin(turn)).
instruction(("Genju of the Fields",2),1,all,otherwise(brief(traits))).
instruction(("Genju of the Fields",2),1,all,otherwise(brief(size))).
instruction(("Genju of the Fields",2),1,all,otherwise(presence)).
instruction(("Genju of the Fields",2),1,all,otherwise(counters)).
printed("Genju of the Fields",ability(("Genju of the Fields",3))).
ability(("Genju of the Fields",3),triggered).
may_trigger(("Genju of the Fields",3),leaves(filter(attached,anything))).
may_trigger(("Genju of the Fields",3),cards).
instruction(("Genju of the Fields",3),1,self,might(presence)).
instruction(("Genju of the Fields",3),1,game,might(cards)).

card("Genju of the Realm").
legal("Genju of the Realm").
mana_value("Genju of the Realm",5).
cost_symbol("Genju of the Realm",1,w).
cost_symbol("Genju of the Realm",2,u).
cost_symbol("Genju of the Realm",3,b).
cost_symbol("Genju of the Realm",4,r).
cost_symbol("Genju of the Realm",5,g).
identity("Genju of the Realm",w).
identity("Genju of the Realm",u).
identity("Genju of the Realm",b).
identity("Genju of the Realm",r).
identity("Genju of the Realm",g).
printed("Genju of the Realm",supertype(legendary)).
printed("Genju of the Realm",type(enchantment)).
printed("Genju of the Realm",subtype(enchantment,"Aura")).
printed("Genju of the Realm",color(w)).
printed("Genju of the Realm",color(u)).
printed("Genju of the Realm",color(b)).
printed("Genju of the Realm",color(r)).
printed("Genju of the Realm",color(g)).
printed("Genju of the Realm",keyword("enchant")).
printed("Genju of the Realm",ability(("Genju of the Realm",1))).
ability(("Genju of the Realm",1),static).
enchants(("Genju of the Realm",1)).
target(("Genju of the Realm",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
printed("Genju of the Realm",ability(("Genju of the Realm",2))).
ability(("Genju of the Realm",2),activated).
lasting(("Genju of the Realm",2)).
continuous(("Genju of the Realm",2),1,filter(target,anything),always).
change(("Genju of the Realm",2),1,add(supertype(legendary))).
change(("Genju of the Realm",2),1,add(subtype(creature,"Spirit"))).
change(("Genju of the Realm",2),1,add(type(creature))).
change(("Genju of the Realm",2),1,set_size(8,12)).
change(("Genju of the Realm",2),1,add(keyword("trample"))).
instruction(("Genju of the Realm",2),1,all,might(brief(traits))).
instruction(("Genju of the Realm",2),1,all,might(brief(size))).
instruction(("Genju of the Realm",2),1,all,might(presence)).
instruction(("Genju of the Realm",2),1,all,might(counters)).
instruction(("Genju of the Realm",2),1,all,might(traits)).
instruction(("Genju of the Realm",2),1,all,might(size)).
printed("Genju of the Realm",ability(("Genju of the Realm",3))).
ability(("Genju of the Realm",3),triggered).
may_trigger(("Genju of the Realm",3),leaves(filter(attached,anything))).
may_trigger(("Genju of the Realm",3),cards).
instruction(("Genju of the Realm",3),1,self,might(presence)).
instruction(("Genju of the Realm",3),1,game,might(cards)).

card("Genju of the Spires").
legal("Genju of the Spires").
mana_value("Genju of the Spires",1).
cost_symbol("Genju of the Spires",1,r).
identity("Genju of the Spires",r).
printed("Genju of the Spires",type(enchantment)).
printed("Genju of the Spires",subtype(enchantment,"Aura")).
printed("Genju of the Spires",color(r)).
printed("Genju of the Spires",keyword("enchant")).
printed("Genju of the Spires",ability(("Genju of the Spires",1))).
ability(("Genju of the Spires",1),static).
enchants(("Genju of the Spires",1)).
target(("Genju of the Spires",1),1,1,1,permanent(filter(battlefield(everyone),subtype(land,"Mountain")))).
printed("Genju of the Spires",ability(("Genju of the Spires",2))).
ability(("Genju of the Spires",2),activated).
lasting(("Genju of the Spires",2)).
continuous(("Genju of the Spires",2),1,filter(target,anything),always).
change(("Genju of the Spires",2),1,clear(colors)).
change(("Genju of the Spires",2),1,add(color(r))).
change(("Genju of the Spires",2),1,add(subtype(creature,"Spirit"))).
change(("Genju of the Spires",2),1,add(type(creature))).
change(("Genju of the Spires",2),1,set_size(6,1)).
instruction(("Genju of the Spires",2),1,all,might(brief(traits))).
instruction(("Genju of the Spires",2),1,all,might(brief(size))).
instruction(("Genju of the Spires",2),1,all,might(presence)).
instruction(("Genju of the Spires",2),1,all,might(counters)).
instruction(("Genju of the Spires",2),1,all,might(traits)).
instruction(("Genju of the Spires",2),1,all,might(size)).
printed("Genju of the Spires",ability(("Genju of the Spires",3))).
ability(("Genju of the Spires",3),triggered).
may_trigger(("Genju of the Spires",3),leaves(filter(attached,anything))).
may_trigger(("Genju of the Spires",3),cards).
instruction(("Genju of the Spires",3),1,self,might(presence)).
instruction(("Genju of the Spires",3),1,game,might(cards)).

card("Genku, Future Shaper").
legal("Genku, Future Shaper").
printed_size("Genku, Future Shaper",2,5).
mana_value("Genku, Future Shaper",4).
cost_symbol("Genku, Future Shaper",1,w).
cost_symbol("Genku, Future Shaper",2,u).
identity("Genku, Future Shaper",w).
identity("Genku, Future Shaper",u).
printed("Genku, Future Shaper",supertype(legendary)).
printed("Genku, Future Shaper",type(creature)).
printed("Genku, Future Shaper",subtype(creature,"Moonfolk")).
printed("Genku, Future Shaper",subtype(creature,"Wizard")).
printed("Genku, Future Shaper",color(w)).
printed("Genku, Future Shaper",color(u)).
printed("Genku, Future Shaper",ability(("Genku, Future Shaper",1))).
ability(("Genku, Future Shaper",1),triggered).
triggers(("Genku, Future Shaper",1),leaves(filter(except(except(battlefield(you),self),token),anything))).
instruction(("Genku, Future Shaper",1),1,future,might(anything)).
printed("Genku, Future Shaper",ability(("Genku, Future Shaper",2))).
ability(("Genku, Future Shaper",2),activated).
instruction(("Genku, Future Shaper",2),1,each(filter(battlefield(you),type(creature))),put("+1/+1",1)).

card("Gentleman's Rise").
legal("Gentleman's Rise").
mana_value("Gentleman's Rise",3).
cost_symbol("Gentleman's Rise",1,b).
identity("Gentleman's Rise",w).
identity("Gentleman's Rise",b).
printed("Gentleman's Rise",type(instant)).
printed("Gentleman's Rise",subtype(instant,"Adventure")).
printed("Gentleman's Rise",color(b)).
printed("Gentleman's Rise",ability(("Gentleman's Rise",1))).
ability(("Gentleman's Rise",1),spell).
instruction(("Gentleman's Rise",1),1,game,might(newcomers)).
face_of("Gentleman's Rise","Hildibrand Manderville // Gentleman's Rise",2).

card("Geode Golem").
legal("Geode Golem").
printed_size("Geode Golem",5,3).
mana_value("Geode Golem",5).
printed("Geode Golem",type(artifact)).
printed("Geode Golem",type(creature)).
printed("Geode Golem",subtype(creature,"Golem")).
printed("Geode Golem",keyword("trample")).
printed("Geode Golem",ability(("Geode Golem",1))).
ability(("Geode Golem",1),triggered).

card("Geode Grotto").
legal("Geode Grotto").
mana_value("Geode Grotto",2).
costless("Geode Grotto").
identity("Geode Grotto",r).
printed("Geode Grotto",type(land)).
printed("Geode Grotto",subtype(land,"Cave")).
printed("Geode Grotto",ability(("Geode Grotto",1))).
ability(("Geode Grotto",1),activated).
tap_cost(("Geode Grotto",1)).
adds(("Geode Grotto",1),mana(r,1)).
instruction(("Geode Grotto",1),1,game,might(mana)).
printed("Geode Grotto",ability(("Geode Grotto",2))).
ability(("Geode Grotto",2),activated).
tap_cost(("Geode Grotto",2)).
targeted(("Geode Grotto",2)).
lasting(("Geode Grotto",2)).
continuous(("Geode Grotto",2),1,filter(target,anything),always).
change(("Geode Grotto",2),1,add(keyword("haste"))).
unmodelled(("Geode Grotto",2),size,filter(target,anything)).
target(("Geode Grotto",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Geode Grotto",2),1,slot(1),might(brief(size))).
instruction(("Geode Grotto",2),1,slot(1),might(brief(traits))).
face_of("Geode Grotto","Dowsing Device // Geode Grotto",2).

card("Geode Rager").
legal("Geode Rager").
printed_size("Geode Rager",4,3).
mana_value("Geode Rager",6).
cost_symbol("Geode Rager",1,r).
cost_symbol("Geode Rager",2,r).
identity("Geode Rager",r).
printed("Geode Rager",type(creature)).
printed("Geode Rager",subtype(creature,"Elemental")).
printed("Geode Rager",color(r)).
printed("Geode Rager",keyword("first strike")).
printed("Geode Rager",ability(("Geode Rager",1))).
ability(("Geode Rager",1),triggered).
targeted(("Geode Rager",1)).
triggers(("Geode Rager",1),enters(filter(battlefield(you),type(land)))).
target(("Geode Rager",1),1,1,1,unknown).

card("Geological Appraiser").
legal("Geological Appraiser").
printed_size("Geological Appraiser",3,2).
mana_value("Geological Appraiser",4).
cost_symbol("Geological Appraiser",1,r).
cost_symbol("Geological Appraiser",2,r).
identity("Geological Appraiser",r).
printed("Geological Appraiser",type(creature)).
printed("Geological Appraiser",subtype(creature,"Human")).
printed("Geological Appraiser",subtype(creature,"Artificer")).
printed("Geological Appraiser",color(r)).
printed("Geological Appraiser",ability(("Geological Appraiser",1))).
ability(("Geological Appraiser",1),triggered).
triggers(("Geological Appraiser",1),enters(filter(self,anything))).
triggers_if(("Geological Appraiser",1),exists(filter(only(self,mark("cast")),anything))).
instruction(("Geological Appraiser",1),1,future,might(anything)).

card("Geology Enthusiast").
legal("Geology Enthusiast").
printed_size("Geology Enthusiast",2,5).
mana_value("Geology Enthusiast",5).
cost_symbol("Geology Enthusiast",1,u).
cost_symbol("Geology Enthusiast",2,u).
identity("Geology Enthusiast",u).
printed("Geology Enthusiast",type(creature)).
printed("Geology Enthusiast",subtype(creature,"Human")).
printed("Geology Enthusiast",subtype(creature,"Artificer")).
printed("Geology Enthusiast",color(u)).
printed("Geology Enthusiast",ability(("Geology Enthusiast",1))).
ability(("Geology Enthusiast",1),triggered).
may_trigger(("Geology Enthusiast",1),turn_ends(you)).
instruction(("Geology Enthusiast",1),1,game,might(newcomers)).
printed("Geology Enthusiast",ability(("Geology Enthusiast",2))).
ability(("Geology Enthusiast",2),activated).
instruction(("Geology Enthusiast",2),1,game,draw).
instruction(("Geology Enthusiast",2),2,self,put("+1/+1",1)).

card("Geomancer's Gambit").
legal("Geomancer's Gambit").
mana_value("Geomancer's Gambit",3).
cost_symbol("Geomancer's Gambit",1,r).
identity("Geomancer's Gambit",r).
printed("Geomancer's Gambit",type(sorcery)).
printed("Geomancer's Gambit",color(r)).
printed("Geomancer's Gambit",ability(("Geomancer's Gambit",1))).
ability(("Geomancer's Gambit",1),spell).
targeted(("Geomancer's Gambit",1)).
target(("Geomancer's Gambit",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Geomancer's Gambit",1),1,slot(1),move(destroy)).
instruction(("Geomancer's Gambit",1),2,game,might(newcomers)).
instruction(("Geomancer's Gambit",1),2,game,might(cards)).
instruction(("Geomancer's Gambit",1),3,game,draw).

card("Geometer's Arthropod").
printed_size("Geometer's Arthropod",1,4).
mana_value("Geometer's Arthropod",2).
cost_symbol("Geometer's Arthropod",1,g).
cost_symbol("Geometer's Arthropod",2,u).
identity("Geometer's Arthropod",u).
identity("Geometer's Arthropod",g).
printed("Geometer's Arthropod",type(creature)).
printed("Geometer's Arthropod",subtype(creature,"Fractal")).
printed("Geometer's Arthropod",subtype(creature,"Crab")).
printed("Geometer's Arthropod",color(u)).
printed("Geometer's Arthropod",color(g)).
printed("Geometer's Arthropod",ability(("Geometer's Arthropod",1))).
ability(("Geometer's Arthropod",1),triggered).
may_trigger(("Geometer's Arthropod",1),cast(you,filter(self,anything))).
instruction(("Geometer's Arthropod",1),1,game,might(cards)).

card("Geometric Nexus").
legal("Geometric Nexus").
mana_value("Geometric Nexus",2).
printed("Geometric Nexus",type(artifact)).
printed("Geometric Nexus",ability(("Geometric Nexus",1))).
ability(("Geometric Nexus",1),triggered).
triggers(("Geometric Nexus",1),cast(everyone,filter(self,either(type(instant),type(sorcery))))).
instruction(("Geometric Nexus",1),1,self,might(counters)).
printed("Geometric Nexus",ability(("Geometric Nexus",2))).
ability(("Geometric Nexus",2),activated).
tap_cost(("Geometric Nexus",2)).
cost(("Geometric Nexus",2),remove("charge",all)).
instruction(("Geometric Nexus",2),1,game,might(newcomers)).
instruction(("Geometric Nexus",2),1,self,might(counters)).

card("Geometric Weird").
printed_size("Geometric Weird",1,1).
mana_value("Geometric Weird",1).
cost_symbol("Geometric Weird",1,r).
identity("Geometric Weird",r).
printed("Geometric Weird",type(creature)).
printed("Geometric Weird",subtype(creature,"Weird")).
printed("Geometric Weird",color(r)).
printed("Geometric Weird",ability(("Geometric Weird",1))).
ability(("Geometric Weird",1),triggered).
lasting(("Geometric Weird",1)).
unmodelled(("Geometric Weird",1),size,filter(battlefield(everyone),anything)).
may_trigger(("Geometric Weird",1),turn_ends(everyone)).
instruction(("Geometric Weird",1),1,all,might(size)).
instruction(("Geometric Weird",1),1,all,might(presence)).
instruction(("Geometric Weird",1),1,all,might(traits)).
instruction(("Geometric Weird",1),1,all,might(counters)).

card("Geosurge").
legal("Geosurge").
mana_value("Geosurge",4).
cost_symbol("Geosurge",1,r).
cost_symbol("Geosurge",2,r).
cost_symbol("Geosurge",3,r).
cost_symbol("Geosurge",4,r).
identity("Geosurge",r).
printed("Geosurge",type(sorcery)).
printed("Geosurge",color(r)).
printed("Geosurge",ability(("Geosurge",1))).
ability(("Geosurge",1),spell).
adds(("Geosurge",1),mana(r,7)).
spending(("Geosurge",1),only_to(cast(either(type(artifact),type(creature))))).
instruction(("Geosurge",1),1,game,might(mana)).

card("Geothermal Bog").
legal("Geothermal Bog").
identity("Geothermal Bog",b).
identity("Geothermal Bog",r).
printed("Geothermal Bog",type(land)).
printed("Geothermal Bog",subtype(land,"Swamp")).
printed("Geothermal Bog",subtype(land,"Mountain")).
printed("Geothermal Bog",ability(("Geothermal Bog",1))).
ability(("Geothermal Bog",1),static).
on_entering(("Geothermal Bog",1)).
instruction(("Geothermal Bog",1),1,self,tap).

card("Geothermal Crevice").
legal("Geothermal Crevice").
identity("Geothermal Crevice",b).
identity("Geothermal Crevice",r).
identity("Geothermal Crevice",g).
printed("Geothermal Crevice",type(land)).
printed("Geothermal Crevice",ability(("Geothermal Crevice",1))).
ability(("Geothermal Crevice",1),static).
on_entering(("Geothermal Crevice",1)).
instruction(("Geothermal Crevice",1),1,self,tap).
printed("Geothermal Crevice",ability(("Geothermal Crevice",2))).
ability(("Geothermal Crevice",2),activated).
tap_cost(("Geothermal Crevice",2)).
adds(("Geothermal Crevice",2),mana(r,1)).
instruction(("Geothermal Crevice",2),1,game,might(mana)).
printed("Geothermal Crevice",ability(("Geothermal Crevice",3))).
ability(("Geothermal Crevice",3),activated).
tap_cost(("Geothermal Crevice",3)).
adds(("Geothermal Crevice",3),plus(mana(b,1),mana(g,1))).
sacrifices_source(("Geothermal Crevice",3)).
cost(("Geothermal Crevice",3),give(sacrifice,1,filter(self,anything))).
instruction(("Geothermal Crevice",3),1,game,might(mana)).

card("Geothermal Kami").
legal("Geothermal Kami").
printed_size("Geothermal Kami",4,3).
mana_value("Geothermal Kami",4).
cost_symbol("Geothermal Kami",1,g).
identity("Geothermal Kami",g).
printed("Geothermal Kami",type(creature)).
printed("Geothermal Kami",subtype(creature,"Spirit")).
printed("Geothermal Kami",color(g)).
printed("Geothermal Kami",ability(("Geothermal Kami",1))).
ability(("Geothermal Kami",1),triggered).
triggers(("Geothermal Kami",1),enters(filter(self,anything))).
instruction(("Geothermal Kami",1),1,each(filter(battlefield(you),type(enchantment))),might(presence)).
instruction(("Geothermal Kami",1),1,game,might(cards)).
instruction(("Geothermal Kami",1),1,game,might(life)).

card("Geralf, the Fleshwright").
legal("Geralf, the Fleshwright").
printed_size("Geralf, the Fleshwright",2,3).
mana_value("Geralf, the Fleshwright",3).
cost_symbol("Geralf, the Fleshwright",1,u).
identity("Geralf, the Fleshwright",u).
printed("Geralf, the Fleshwright",supertype(legendary)).
printed("Geralf, the Fleshwright",type(creature)).
printed("Geralf, the Fleshwright",subtype(creature,"Human")).
printed("Geralf, the Fleshwright",subtype(creature,"Warlock")).
printed("Geralf, the Fleshwright",color(u)).
printed("Geralf, the Fleshwright",ability(("Geralf, the Fleshwright",1))).
ability(("Geralf, the Fleshwright",1),triggered).
may_trigger(("Geralf, the Fleshwright",1),cast(you,filter(self,anything))).
instruction(("Geralf, the Fleshwright",1),1,game,might(newcomers)).
printed("Geralf, the Fleshwright",ability(("Geralf, the Fleshwright",2))).
ability(("Geralf, the Fleshwright",2),triggered).
triggers(("Geralf, the Fleshwright",2),enters(filter(battlefield(you),subtype(creature,"Zombie")))).
instruction(("Geralf, the Fleshwright",2),1,subject,might(counters)).

card("Geralf, Visionary Stitcher").
legal("Geralf, Visionary Stitcher").
printed_size("Geralf, Visionary Stitcher",1,4).
mana_value("Geralf, Visionary Stitcher",3).
cost_symbol("Geralf, Visionary Stitcher",1,u).
identity("Geralf, Visionary Stitcher",u).
printed("Geralf, Visionary Stitcher",supertype(legendary)).
printed("Geralf, Visionary Stitcher",type(creature)).
printed("Geralf, Visionary Stitcher",subtype(creature,"Human")).
printed("Geralf, Visionary Stitcher",subtype(creature,"Wizard")).
printed("Geralf, Visionary Stitcher",color(u)).
printed("Geralf, Visionary Stitcher",ability(("Geralf, Visionary Stitcher",1))).
ability(("Geralf, Visionary Stitcher",1),static).
continuous(("Geralf, Visionary Stitcher",1),1,filter(battlefield(you),subtype(creature,"Zombie")),always).
change(("Geralf, Visionary Stitcher",1),1,add(keyword("flying"))).
printed("Geralf, Visionary Stitcher",ability(("Geralf, Visionary Stitcher",2))).
ability(("Geralf, Visionary Stitcher",2),activated).
tap_cost(("Geralf, Visionary Stitcher",2)).
cost(("Geralf, Visionary Stitcher",2),give(sacrifice,1,filter(except(except(battlefield(everyone),self),token),type(creature)))).
instruction(("Geralf, Visionary Stitcher",2),1,game,might(newcomers)).

card("Geralf's Masterpiece").
legal("Geralf's Masterpiece").
printed_size("Geralf's Masterpiece",7,7).
mana_value("Geralf's Masterpiece",5).
cost_symbol("Geralf's Masterpiece",1,u).
cost_symbol("Geralf's Masterpiece",2,u).
identity("Geralf's Masterpiece",u).
printed("Geralf's Masterpiece",type(creature)).
printed("Geralf's Masterpiece",subtype(creature,"Zombie")).
printed("Geralf's Masterpiece",subtype(creature,"Horror")).
printed("Geralf's Masterpiece",color(u)).
printed("Geralf's Masterpiece",keyword("flying")).
printed("Geralf's Masterpiece",ability(("Geralf's Masterpiece",1))).
ability(("Geralf's Masterpiece",1),static).
continuous(("Geralf's Masterpiece",1),1,filter(self,anything),always).
change(("Geralf's Masterpiece",1),1,boost(product(-1,count(filter(hand(you),anything))),product(-1,count(filter(hand(you),anything))))).
governs(("Geralf's Masterpiece",1),unread(shrinking),all,always).
printed("Geralf's Masterpiece",ability(("Geralf's Masterpiece",2))).
ability(("Geralf's Masterpiece",2),activated).
cost(("Geralf's Masterpiece",2),give(discard,3,filter(hand(you),anything))).
restriction(("Geralf's Masterpiece",2),elsewhere).

card("Geralf's Messenger").
legal("Geralf's Messenger").
printed_size("Geralf's Messenger",3,2).
mana_value("Geralf's Messenger",3).
cost_symbol("Geralf's Messenger",1,b).
cost_symbol("Geralf's Messenger",2,b).
cost_symbol("Geralf's Messenger",3,b).
identity("Geralf's Messenger",b).
printed("Geralf's Messenger",type(creature)).
printed("Geralf's Messenger",subtype(creature,"Zombie")).
printed("Geralf's Messenger",color(b)).
printed("Geralf's Messenger",keyword("undying")).
printed("Geralf's Messenger",ability(("Geralf's Messenger",1))).
ability(("Geralf's Messenger",1),static).
on_entering(("Geralf's Messenger",1)).
instruction(("Geralf's Messenger",1),1,self,tap).
printed("Geralf's Messenger",ability(("Geralf's Messenger",2))).
ability(("Geralf's Messenger",2),triggered).
targeted(("Geralf's Messenger",2)).
triggers(("Geralf's Messenger",2),enters(filter(self,anything))).
target(("Geralf's Messenger",2),1,1,1,player(opponents)).
instruction(("Geralf's Messenger",2),1,slot(1),lose_life(2)).
triggers(keyword("undying"),dies(filter(self,anything))).
instruction(keyword("undying"),1,future,might(anything)).

card("Geralf's Mindcrusher").
legal("Geralf's Mindcrusher").
printed_size("Geralf's Mindcrusher",5,5).
mana_value("Geralf's Mindcrusher",6).
cost_symbol("Geralf's Mindcrusher",1,u).
cost_symbol("Geralf's Mindcrusher",2,u).
identity("Geralf's Mindcrusher",u).
printed("Geralf's Mindcrusher",type(creature)).
printed("Geralf's Mindcrusher",subtype(creature,"Zombie")).
printed("Geralf's Mindcrusher",subtype(creature,"Horror")).
printed("Geralf's Mindcrusher",color(u)).
printed("Geralf's Mindcrusher",keyword("undying")).
printed("Geralf's Mindcrusher",ability(("Geralf's Mindcrusher",1))).
ability(("Geralf's Mindcrusher",1),triggered).
targeted(("Geralf's Mindcrusher",1)).
triggers(("Geralf's Mindcrusher",1),enters(filter(self,anything))).
target(("Geralf's Mindcrusher",1),1,1,1,player(everyone)).
instruction(("Geralf's Mindcrusher",1),1,game,might(cards)).
triggers(keyword("undying"),dies(filter(self,anything))).
instruction(keyword("undying"),1,future,might(anything)).

card("Germ").
token_card("Germ").
printed_size("Germ",0,0).
printed("Germ",type(creature)).
printed("Germ",subtype(creature,"Germ")).
printed("Germ",color(b)).
frail("Germ").

card("Germinating Wurm").
legal("Germinating Wurm").
printed_size("Germinating Wurm",5,5).
mana_value("Germinating Wurm",5).
cost_symbol("Germinating Wurm",1,g).
identity("Germinating Wurm",g).
printed("Germinating Wurm",type(creature)).
printed("Germinating Wurm",subtype(creature,"Plant")).
printed("Germinating Wurm",subtype(creature,"Wurm")).
printed("Germinating Wurm",color(g)).
printed("Germinating Wurm",keyword("warp")).
printed("Germinating Wurm",ability(("Germinating Wurm",1))).
ability(("Germinating Wurm",1),triggered).
triggers(("Germinating Wurm",1),enters(filter(self,anything))).
instruction(("Germinating Wurm",1),1,players(you),gain_life(2)).

card("Germination Practicum").
mana_value("Germination Practicum",5).
cost_symbol("Germination Practicum",1,g).
cost_symbol("Germination Practicum",2,g).
identity("Germination Practicum",g).
printed("Germination Practicum",type(sorcery)).
printed("Germination Practicum",subtype(instant,"Lesson")).
printed("Germination Practicum",color(g)).
printed("Germination Practicum",keyword("paradigm")).
printed("Germination Practicum",ability(("Germination Practicum",1))).
ability(("Germination Practicum",1),spell).
instruction(("Germination Practicum",1),1,each(filter(battlefield(you),type(creature))),put("+1/+1",2)).

card("Gerrard").
printed("Gerrard",type(vanguard)).
printed("Gerrard",ability(("Gerrard",1))).
ability(("Gerrard",1),triggered).
may_trigger(("Gerrard",1),turn_begins(you)).
instruction(("Gerrard",1),1,game,might(cards)).

card("Gerrard and Hanna").
printed_size("Gerrard and Hanna",3,4).
mana_value("Gerrard and Hanna",4).
cost_symbol("Gerrard and Hanna",1,w).
identity("Gerrard and Hanna",w).
printed("Gerrard and Hanna",supertype(legendary)).
printed("Gerrard and Hanna",type(creature)).
printed("Gerrard and Hanna",subtype(creature,"Human")).
printed("Gerrard and Hanna",subtype(creature,"Soldier")).
printed("Gerrard and Hanna",subtype(creature,"Artificer")).
printed("Gerrard and Hanna",color(w)).
printed("Gerrard and Hanna",ability(("Gerrard and Hanna",1))).
ability(("Gerrard and Hanna",1),triggered).
targeted(("Gerrard and Hanna",1)).

card("Gerrard Capashen").
legal("Gerrard Capashen").
printed_size("Gerrard Capashen",3,4).
mana_value("Gerrard Capashen",5).
cost_symbol("Gerrard Capashen",1,w).
cost_symbol("Gerrard Capashen",2,w).
identity("Gerrard Capashen",w).
printed("Gerrard Capashen",supertype(legendary)).
printed("Gerrard Capashen",type(creature)).
printed("Gerrard Capashen",subtype(creature,"Human")).
printed("Gerrard Capashen",subtype(creature,"Soldier")).
printed("Gerrard Capashen",color(w)).
printed("Gerrard Capashen",ability(("Gerrard Capashen",1))).
ability(("Gerrard Capashen",1),triggered).
targeted(("Gerrard Capashen",1)).
may_trigger(("Gerrard Capashen",1),turn_begins(you)).
target(("Gerrard Capashen",1),1,1,1,player(opponents)).
instruction(("Gerrard Capashen",1),1,game,might(life)).
printed("Gerrard Capashen",ability(("Gerrard Capashen",2))).
ability(("Gerrard Capashen",2),activated).
targeted(("Gerrard Capashen",2)).
restriction(("Gerrard Capashen",2),only_if(exists(filter(only(self,attacking),anything)))).
target(("Gerrard Capashen",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Gerrard Capashen",2),1,slot(1),tap).

card("Gerrard, Weatherlight Hero").
legal("Gerrard, Weatherlight Hero").
printed_size("Gerrard, Weatherlight Hero",3,3).
mana_value("Gerrard, Weatherlight Hero",4).
cost_symbol("Gerrard, Weatherlight Hero",1,r).
cost_symbol("Gerrard, Weatherlight Hero",2,w).
identity("Gerrard, Weatherlight Hero",w).
identity("Gerrard, Weatherlight Hero",r).
printed("Gerrard, Weatherlight Hero",supertype(legendary)).
printed("Gerrard, Weatherlight Hero",type(creature)).
printed("Gerrard, Weatherlight Hero",subtype(creature,"Human")).
printed("Gerrard, Weatherlight Hero",subtype(creature,"Soldier")).
printed("Gerrard, Weatherlight Hero",color(w)).
printed("Gerrard, Weatherlight Hero",color(r)).
printed("Gerrard, Weatherlight Hero",keyword("first strike")).
printed("Gerrard, Weatherlight Hero",ability(("Gerrard, Weatherlight Hero",1))).
ability(("Gerrard, Weatherlight Hero",1),triggered).
triggers(("Gerrard, Weatherlight Hero",1),dies(filter(self,anything))).
instruction(("Gerrard, Weatherlight Hero",1),1,future,might(anything)).

card("Gerrard's Battle Cry").
legal("Gerrard's Battle Cry").
mana_value("Gerrard's Battle Cry",1).
cost_symbol("Gerrard's Battle Cry",1,w).
identity("Gerrard's Battle Cry",w).
printed("Gerrard's Battle Cry",type(enchantment)).
printed("Gerrard's Battle Cry",color(w)).
printed("Gerrard's Battle Cry",ability(("Gerrard's Battle Cry",1))).
ability(("Gerrard's Battle Cry",1),activated).
lasting(("Gerrard's Battle Cry",1)).
continuous(("Gerrard's Battle Cry",1),1,filter(battlefield(you),type(creature)),always).
change(("Gerrard's Battle Cry",1),1,boost(1,1)).
instruction(("Gerrard's Battle Cry",1),1,each(filter(battlefield(you),type(creature))),boost(1,1)).

card("Gerrard's Command").
legal("Gerrard's Command").
mana_value("Gerrard's Command",2).
cost_symbol("Gerrard's Command",1,g).
cost_symbol("Gerrard's Command",2,w).
identity("Gerrard's Command",w).
identity("Gerrard's Command",g).
printed("Gerrard's Command",type(instant)).
printed("Gerrard's Command",color(w)).
printed("Gerrard's Command",color(g)).
printed("Gerrard's Command",ability(("Gerrard's Command",1))).
ability(("Gerrard's Command",1),spell).
targeted(("Gerrard's Command",1)).
lasting(("Gerrard's Command",1)).
continuous(("Gerrard's Command",1),1,filter(target,anything),always).
change(("Gerrard's Command",1),1,boost(3,3)).
target(("Gerrard's Command",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Gerrard's Command",1),1,slot(1),untap).
instruction(("Gerrard's Command",1),2,slot(1),boost(3,3)).

card("Gerrard's Hourglass Pendant").
legal("Gerrard's Hourglass Pendant").
mana_value("Gerrard's Hourglass Pendant",1).
printed("Gerrard's Hourglass Pendant",supertype(legendary)).
printed("Gerrard's Hourglass Pendant",type(artifact)).
printed("Gerrard's Hourglass Pendant",keyword("flash")).
printed("Gerrard's Hourglass Pendant",ability(("Gerrard's Hourglass Pendant",1))).
ability(("Gerrard's Hourglass Pendant",1),static).
printed("Gerrard's Hourglass Pendant",ability(("Gerrard's Hourglass Pendant",2))).
ability(("Gerrard's Hourglass Pendant",2),activated).
tap_cost(("Gerrard's Hourglass Pendant",2)).
cost(("Gerrard's Hourglass Pendant",2),give(exile,1,filter(self,anything))).
instruction(("Gerrard's Hourglass Pendant",2),1,future,might(anything)).

card("Gerrard's Irregulars").
legal("Gerrard's Irregulars").
printed_size("Gerrard's Irregulars",4,2).
mana_value("Gerrard's Irregulars",5).
cost_symbol("Gerrard's Irregulars",1,r).
identity("Gerrard's Irregulars",r).
printed("Gerrard's Irregulars",type(creature)).
printed("Gerrard's Irregulars",subtype(creature,"Human")).
printed("Gerrard's Irregulars",subtype(creature,"Soldier")).
printed("Gerrard's Irregulars",color(r)).
printed("Gerrard's Irregulars",keyword("trample")).
printed("Gerrard's Irregulars",keyword("haste")).

card("Gerrard's Verdict").
legal("Gerrard's Verdict").
mana_value("Gerrard's Verdict",2).
cost_symbol("Gerrard's Verdict",1,w).
cost_symbol("Gerrard's Verdict",2,b).
identity("Gerrard's Verdict",w).
identity("Gerrard's Verdict",b).
printed("Gerrard's Verdict",type(sorcery)).
printed("Gerrard's Verdict",color(w)).
printed("Gerrard's Verdict",color(b)).
printed("Gerrard's Verdict",ability(("Gerrard's Verdict",1))).
ability(("Gerrard's Verdict",1),spell).
targeted(("Gerrard's Verdict",1)).
target(("Gerrard's Verdict",1),1,1,1,player(everyone)).
instruction(("Gerrard's Verdict",1),1,game,might(cards)).
instruction(("Gerrard's Verdict",1),1,game,might(life)).

card("Gerrard's Wisdom").
legal("Gerrard's Wisdom").
mana_value("Gerrard's Wisdom",4).
cost_symbol("Gerrard's Wisdom",1,w).
cost_symbol("Gerrard's Wisdom",2,w).
identity("Gerrard's Wisdom",w).
printed("Gerrard's Wisdom",type(sorcery)).
printed("Gerrard's Wisdom",color(w)).
printed("Gerrard's Wisdom",ability(("Gerrard's Wisdom",1))).
ability(("Gerrard's Wisdom",1),spell).
instruction(("Gerrard's Wisdom",1),1,game,might(life)).

card("Gerrymandering").
mana_value("Gerrymandering",3).
cost_symbol("Gerrymandering",1,g).
identity("Gerrymandering",g).
printed("Gerrymandering",type(sorcery)).
printed("Gerrymandering",color(g)).
printed("Gerrymandering",ability(("Gerrymandering",1))).
ability(("Gerrymandering",1),spell).
instruction(("Gerrymandering",1),1,each(filter(battlefield(everyone),type(land))),move(exile)).
instruction(("Gerrymandering",1),2,future,might(anything)).

card("Gert and Old Lace, Runaways").
printed_size("Gert and Old Lace, Runaways",4,3).
mana_value("Gert and Old Lace, Runaways",3).
cost_symbol("Gert and Old Lace, Runaways",1,r).
cost_symbol("Gert and Old Lace, Runaways",1,g).
identity("Gert and Old Lace, Runaways",r).
identity("Gert and Old Lace, Runaways",g).
printed("Gert and Old Lace, Runaways",supertype(legendary)).
printed("Gert and Old Lace, Runaways",type(creature)).
printed("Gert and Old Lace, Runaways",subtype(creature,"Human")).
printed("Gert and Old Lace, Runaways",subtype(creature,"Dinosaur")).
printed("Gert and Old Lace, Runaways",subtype(creature,"Hero")).
printed("Gert and Old Lace, Runaways",color(r)).
printed("Gert and Old Lace, Runaways",color(g)).
printed("Gert and Old Lace, Runaways",keyword("trample")).
printed("Gert and Old Lace, Runaways",ability(("Gert and Old Lace, Runaways",1))).
ability(("Gert and Old Lace, Runaways",1),triggered).
may_trigger(("Gert and Old Lace, Runaways",1),enters(filter(self,anything))).
instruction(("Gert and Old Lace, Runaways",1),1,game,might(cards)).

card("Get a Leg Up").
legal("Get a Leg Up").
mana_value("Get a Leg Up",1).
cost_symbol("Get a Leg Up",1,g).
identity("Get a Leg Up",g).
printed("Get a Leg Up",type(instant)).
printed("Get a Leg Up",color(g)).
printed("Get a Leg Up",ability(("Get a Leg Up",1))).
ability(("Get a Leg Up",1),spell).
targeted(("Get a Leg Up",1)).
lasting(("Get a Leg Up",1)).
continuous(("Get a Leg Up",1),1,filter(target,anything),always).
change(("Get a Leg Up",1),1,add(keyword("reach"))).
unmodelled(("Get a Leg Up",1),size,filter(target,anything)).
target(("Get a Leg Up",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Get a Leg Up",1),1,slot(1),might(brief(size))).
instruction(("Get a Leg Up",1),1,slot(1),might(brief(traits))).

card("Get a Life").
mana_value("Get a Life",1).
cost_symbol("Get a Life",1,w).
identity("Get a Life",w).
printed("Get a Life",type(instant)).
printed("Get a Life",color(w)).
printed("Get a Life",ability(("Get a Life",1))).
ability(("Get a Life",1),spell).
targeted(("Get a Life",1)).
target(("Get a Life",1),1,1,1,player(everyone)).
instruction(("Get a Life",1),1,future,might(anything)).

card("Get Lost").
legal("Get Lost").
mana_value("Get Lost",2).
cost_symbol("Get Lost",1,w).
identity("Get Lost",w).
printed("Get Lost",type(instant)).
printed("Get Lost",color(w)).
printed("Get Lost",ability(("Get Lost",1))).
ability(("Get Lost",1),spell).
targeted(("Get Lost",1)).
target(("Get Lost",1),1,1,1,permanent(filter(battlefield(everyone),either(either(type(creature),type(enchantment)),type(planeswalker))))).
instruction(("Get Lost",1),1,slot(1),move(destroy)).
instruction(("Get Lost",1),2,game,might(newcomers)).

card("Get Out").
legal("Get Out").
mana_value("Get Out",2).
cost_symbol("Get Out",1,u).
cost_symbol("Get Out",2,u).
identity("Get Out",u).
printed("Get Out",type(instant)).
printed("Get Out",color(u)).
printed("Get Out",ability(("Get Out",1))).
ability(("Get Out",1),spell).
targeted(("Get Out",1)).
target(("Get Out",1),1,0,many,spell(everyone,filter(self,either(type(creature),type(enchantment))))).
target(("Get Out",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Get Out",1),1,uncounted).
instruction(("Get Out",1),1,slot(1),might(stack)).
instruction(("Get Out",1),1,all,might(presence)).
instruction(("Get Out",1),1,game,might(cards)).

card("Get the Point").
legal("Get the Point").
mana_value("Get the Point",5).
cost_symbol("Get the Point",1,b).
cost_symbol("Get the Point",2,r).
identity("Get the Point",b).
identity("Get the Point",r).
printed("Get the Point",type(instant)).
printed("Get the Point",color(b)).
printed("Get the Point",color(r)).
printed("Get the Point",ability(("Get the Point",1))).
ability(("Get the Point",1),spell).
targeted(("Get the Point",1)).
target(("Get the Point",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Get the Point",1),1,slot(1),move(destroy)).

card("Get Your Head in the Game").
mana_value("Get Your Head in the Game",3).
cost_symbol("Get Your Head in the Game",1,w).
identity("Get Your Head in the Game",w).
printed("Get Your Head in the Game",type(enchantment)).
printed("Get Your Head in the Game",color(w)).
printed("Get Your Head in the Game",keyword("flash")).
printed("Get Your Head in the Game",ability(("Get Your Head in the Game",1))).
ability(("Get Your Head in the Game",1),triggered).
targeted(("Get Your Head in the Game",1)).
triggers(("Get Your Head in the Game",1),enters(filter(self,anything))).
target(("Get Your Head in the Game",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Get Your Head in the Game",1),1,all,might(presence)).
instruction(("Get Your Head in the Game",1),1,game,might(cards)).
instruction(("Get Your Head in the Game",1),1,future,might(presence)).
returns_exiled("Get Your Head in the Game").

card("Getaway Car").
legal("Getaway Car").
printed_size("Getaway Car",4,3).
mana_value("Getaway Car",3).
printed("Getaway Car",type(artifact)).
printed("Getaway Car",subtype(artifact,"Vehicle")).
printed("Getaway Car",keyword("haste")).
printed("Getaway Car",keyword("crew")).
printed("Getaway Car",ability(("Getaway Car",1))).
ability(("Getaway Car",1),triggered).
targeted(("Getaway Car",1)).
printed("Getaway Car",ability(("Getaway Car",2))).
ability(("Getaway Car",2),activated).
lasting(("Getaway Car",2)).
on_source(("Getaway Car",2)).
continuous(("Getaway Car",2),1,filter(target,anything),always).
change(("Getaway Car",2),1,add(type(artifact))).
change(("Getaway Car",2),1,add(type(creature))).
cost(("Getaway Car",2),crew(1,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Getaway Car",2),1,self,begin(turn)).
instruction(("Getaway Car",2),1,self,otherwise(brief(traits))).
instruction(("Getaway Car",2),1,self,otherwise(brief(size))).
instruction(("Getaway Car",2),1,self,otherwise(presence)).
instruction(("Getaway Car",2),1,self,otherwise(counters)).

card("Getaway Glamer").
legal("Getaway Glamer").
mana_value("Getaway Glamer",1).
cost_symbol("Getaway Glamer",1,w).
identity("Getaway Glamer",w).
printed("Getaway Glamer",type(instant)).
printed("Getaway Glamer",color(w)).
printed("Getaway Glamer",keyword("spree")).
printed("Getaway Glamer",ability(("Getaway Glamer",1))).
ability(("Getaway Glamer",1),spell).
targeted(("Getaway Glamer",1)).
mode_target(("Getaway Glamer",1),1,permanent(filter(except(battlefield(everyone),token),type(creature)))).
mode_target(("Getaway Glamer",1),2,permanent(filter(battlefield(everyone),type(creature)))).
target(("Getaway Glamer",1),1,1,2,permanent(filter(except(battlefield(everyone),token),type(creature)))).
target(("Getaway Glamer",1),1,1,2,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Getaway Glamer",1),1,modal).
instruction(("Getaway Glamer",1),1,future,might(anything)).

card("Geth, Lord of the Vault").
legal("Geth, Lord of the Vault").
printed_size("Geth, Lord of the Vault",5,5).
mana_value("Geth, Lord of the Vault",6).
cost_symbol("Geth, Lord of the Vault",1,b).
cost_symbol("Geth, Lord of the Vault",2,b).
identity("Geth, Lord of the Vault",b).
printed("Geth, Lord of the Vault",supertype(legendary)).
printed("Geth, Lord of the Vault",type(creature)).
printed("Geth, Lord of the Vault",subtype(creature,"Phyrexian")).
printed("Geth, Lord of the Vault",subtype(creature,"Zombie")).
printed("Geth, Lord of the Vault",color(b)).
printed("Geth, Lord of the Vault",keyword("intimidate")).
printed("Geth, Lord of the Vault",ability(("Geth, Lord of the Vault",1))).
ability(("Geth, Lord of the Vault",1),activated).
targeted(("Geth, Lord of the Vault",1)).
cost(("Geth, Lord of the Vault",1),x).
target(("Geth, Lord of the Vault",1),1,1,1,roughly(card(unknown))).
instruction(("Geth, Lord of the Vault",1),1,future,might(anything)).

card("Geth, Thane of Contracts").
legal("Geth, Thane of Contracts").
printed_size("Geth, Thane of Contracts",3,4).
mana_value("Geth, Thane of Contracts",3).
cost_symbol("Geth, Thane of Contracts",1,b).
cost_symbol("Geth, Thane of Contracts",2,b).
identity("Geth, Thane of Contracts",b).
printed("Geth, Thane of Contracts",supertype(legendary)).
printed("Geth, Thane of Contracts",type(creature)).
printed("Geth, Thane of Contracts",subtype(creature,"Phyrexian")).
printed("Geth, Thane of Contracts",subtype(creature,"Zombie")).
printed("Geth, Thane of Contracts",color(b)).
printed("Geth, Thane of Contracts",ability(("Geth, Thane of Contracts",1))).
ability(("Geth, Thane of Contracts",1),static).
continuous(("Geth, Thane of Contracts",1),1,filter(except(battlefield(you),self),type(creature)),always).
change(("Geth, Thane of Contracts",1),1,boost(-1,-1)).
governs(("Geth, Thane of Contracts",1),unread(shrinking),all,always).
printed("Geth, Thane of Contracts",ability(("Geth, Thane of Contracts",2))).
ability(("Geth, Thane of Contracts",2),activated).
tap_cost(("Geth, Thane of Contracts",2)).
targeted(("Geth, Thane of Contracts",2)).
lasting(("Geth, Thane of Contracts",2)).
ability(("Geth, Thane of Contracts",3),static).
governs(("Geth, Thane of Contracts",3),unread(leaving),filter(self,anything),always).
continuous(("Geth, Thane of Contracts",2),1,filter(target,anything),always).
change(("Geth, Thane of Contracts",2),1,add(ability(("Geth, Thane of Contracts",3)))).
target(("Geth, Thane of Contracts",2),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Geth, Thane of Contracts",2),1,future,might(anything)).

card("Geth's Grimoire").
legal("Geth's Grimoire").
mana_value("Geth's Grimoire",4).
printed("Geth's Grimoire",type(artifact)).
printed("Geth's Grimoire",subtype(artifact,"Book")).
printed("Geth's Grimoire",ability(("Geth's Grimoire",1))).
ability(("Geth's Grimoire",1),triggered).
may_trigger(("Geth's Grimoire",1),cards).
instruction(("Geth's Grimoire",1),1,game,might(cards)).

card("Geth's Summons").
legal("Geth's Summons").
mana_value("Geth's Summons",4).
cost_symbol("Geth's Summons",1,b).
cost_symbol("Geth's Summons",2,b).
identity("Geth's Summons",b).
printed("Geth's Summons",type(sorcery)).
printed("Geth's Summons",color(b)).
printed("Geth's Summons",ability(("Geth's Summons",1))).
ability(("Geth's Summons",1),spell).
targeted(("Geth's Summons",1)).
target(("Geth's Summons",1),1,0,many,card(filter(graveyard(you),type(creature)))).
target(("Geth's Summons",1),1,0,many,roughly(card(unknown))).
target_limit(("Geth's Summons",1),1,uncounted).
instruction(("Geth's Summons",1),1,future,might(anything)).

card("Geth's Verdict").
legal("Geth's Verdict").
mana_value("Geth's Verdict",2).
cost_symbol("Geth's Verdict",1,b).
cost_symbol("Geth's Verdict",2,b).
identity("Geth's Verdict",b).
printed("Geth's Verdict",type(instant)).
printed("Geth's Verdict",color(b)).
printed("Geth's Verdict",ability(("Geth's Verdict",1))).
ability(("Geth's Verdict",1),spell).
targeted(("Geth's Verdict",1)).
target(("Geth's Verdict",1),1,1,1,player(everyone)).
instruction(("Geth's Verdict",1),1,all,might(presence)).
instruction(("Geth's Verdict",1),1,game,might(cards)).
instruction(("Geth's Verdict",1),1,game,might(life)).

card("Gev, Scaled Scorch").
legal("Gev, Scaled Scorch").
printed_size("Gev, Scaled Scorch",3,2).
mana_value("Gev, Scaled Scorch",2).
cost_symbol("Gev, Scaled Scorch",1,b).
cost_symbol("Gev, Scaled Scorch",2,r).
identity("Gev, Scaled Scorch",b).
identity("Gev, Scaled Scorch",r).
printed("Gev, Scaled Scorch",supertype(legendary)).
printed("Gev, Scaled Scorch",type(creature)).
printed("Gev, Scaled Scorch",subtype(creature,"Lizard")).
printed("Gev, Scaled Scorch",subtype(creature,"Mercenary")).
printed("Gev, Scaled Scorch",color(b)).
printed("Gev, Scaled Scorch",color(r)).
printed("Gev, Scaled Scorch",keyword("ward")).
printed("Gev, Scaled Scorch",ability(("Gev, Scaled Scorch",1))).
ability(("Gev, Scaled Scorch",1),static).
governs(("Gev, Scaled Scorch",1),unread(entering_counters),filter(except(battlefield(you),self),type(creature)),always).
printed("Gev, Scaled Scorch",ability(("Gev, Scaled Scorch",2))).
ability(("Gev, Scaled Scorch",2),triggered).
targeted(("Gev, Scaled Scorch",2)).
triggers(("Gev, Scaled Scorch",2),cast(you,filter(self,subtype(creature,"Lizard")))).
target(("Gev, Scaled Scorch",2),1,1,1,player(opponents)).
instruction(("Gev, Scaled Scorch",2),1,slot(1),damage(1)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Geyadrone Dihada").
legal("Geyadrone Dihada").
mana_value("Geyadrone Dihada",4).
cost_symbol("Geyadrone Dihada",1,u).
cost_symbol("Geyadrone Dihada",2,b).
cost_symbol("Geyadrone Dihada",3,r).
identity("Geyadrone Dihada",u).
identity("Geyadrone Dihada",b).
identity("Geyadrone Dihada",r).
printed("Geyadrone Dihada",supertype(legendary)).
printed("Geyadrone Dihada",type(planeswalker)).
printed("Geyadrone Dihada",subtype(planeswalker,"Dihada")).
printed("Geyadrone Dihada",color(u)).
printed("Geyadrone Dihada",color(b)).
printed("Geyadrone Dihada",color(r)).
printed("Geyadrone Dihada",keyword("protection from permanents with corruption counters on them")).
printed("Geyadrone Dihada",ability(("Geyadrone Dihada",1))).
ability(("Geyadrone Dihada",1),loyalty).
targeted(("Geyadrone Dihada",1)).
cost(("Geyadrone Dihada",1),put("loyalty",1)).
target(("Geyadrone Dihada",1),1,0,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
target_limit(("Geyadrone Dihada",1),1,not_source).
instruction(("Geyadrone Dihada",1),1,players(opponents),lose_life(2)).
instruction(("Geyadrone Dihada",1),2,players(you),gain_life(2)).
instruction(("Geyadrone Dihada",1),3,slot(1),put("corruption",1)).
printed("Geyadrone Dihada",ability(("Geyadrone Dihada",2))).
ability(("Geyadrone Dihada",2),loyalty).
targeted(("Geyadrone Dihada",2)).
lasting(("Geyadrone Dihada",2)).
continuous(("Geyadrone Dihada",2),1,filter(target,anything),always).
change(("Geyadrone Dihada",2),1,take_control).
change(("Geyadrone Dihada",2),1,add(keyword("haste"))).
cost(("Geyadrone Dihada",2),remove("loyalty",3)).
target(("Geyadrone Dihada",2),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Geyadrone Dihada",2),1,slot(1),seize(turn)).
instruction(("Geyadrone Dihada",2),2,slot(1),untap).
instruction(("Geyadrone Dihada",2),3,slot(1),put("corruption",1)).
instruction(("Geyadrone Dihada",2),4,slot(1),grant("haste")).
printed("Geyadrone Dihada",ability(("Geyadrone Dihada",3))).
ability(("Geyadrone Dihada",3),loyalty).
lasting(("Geyadrone Dihada",3)).
continuous(("Geyadrone Dihada",3),1,filter(only(battlefield(everyone),counter("corruption")),anything),always).
change(("Geyadrone Dihada",3),1,take_control).
cost(("Geyadrone Dihada",3),remove("loyalty",7)).
instruction(("Geyadrone Dihada",3),1,each(filter(only(battlefield(everyone),counter("corruption")),anything)),seize(game)).
starts_with("Geyadrone Dihada","loyalty",4).
shield(keyword("protection from permanents with corruption counters on them"),protection,unknown).

card("Geyser Drake").
legal("Geyser Drake").
printed_size("Geyser Drake",2,3).
mana_value("Geyser Drake",3).
cost_symbol("Geyser Drake",1,u).
identity("Geyser Drake",u).
printed("Geyser Drake",type(creature)).
printed("Geyser Drake",subtype(creature,"Drake")).
printed("Geyser Drake",color(u)).
printed("Geyser Drake",keyword("flying")).
printed("Geyser Drake",ability(("Geyser Drake",1))).
ability(("Geyser Drake",1),static).

card("Geyser Glider").
legal("Geyser Glider").
printed_size("Geyser Glider",4,4).
mana_value("Geyser Glider",5).
cost_symbol("Geyser Glider",1,r).
cost_symbol("Geyser Glider",2,r).
identity("Geyser Glider",r).
printed("Geyser Glider",type(creature)).
printed("Geyser Glider",subtype(creature,"Elemental")).
printed("Geyser Glider",subtype(creature,"Beast")).
printed("Geyser Glider",color(r)).
printed("Geyser Glider",ability(("Geyser Glider",1))).
ability(("Geyser Glider",1),triggered).
lasting(("Geyser Glider",1)).
on_source(("Geyser Glider",1)).
continuous(("Geyser Glider",1),1,filter(target,anything),always).
change(("Geyser Glider",1),1,add(keyword("flying"))).
triggers(("Geyser Glider",1),enters(filter(battlefield(you),type(land)))).
instruction(("Geyser Glider",1),1,self,grant("flying")).

card("Geyser Leaper").
printed_size("Geyser Leaper",4,3).
mana_value("Geyser Leaper",5).
cost_symbol("Geyser Leaper",1,u).
identity("Geyser Leaper",u).
printed("Geyser Leaper",type(creature)).
printed("Geyser Leaper",subtype(creature,"Human")).
printed("Geyser Leaper",subtype(creature,"Warrior")).
printed("Geyser Leaper",subtype(creature,"Ally")).
printed("Geyser Leaper",color(u)).
printed("Geyser Leaper",keyword("flying")).
printed("Geyser Leaper",ability(("Geyser Leaper",1))).
ability(("Geyser Leaper",1),activated).
instruction(("Geyser Leaper",1),1,game,draw).
instruction(("Geyser Leaper",1),2,game,might(cards)).

card("Geyserfield Stalker").
legal("Geyserfield Stalker").
printed_size("Geyserfield Stalker",3,2).
mana_value("Geyserfield Stalker",5).
cost_symbol("Geyserfield Stalker",1,b).
identity("Geyserfield Stalker",b).
printed("Geyserfield Stalker",type(creature)).
printed("Geyserfield Stalker",subtype(creature,"Elemental")).
printed("Geyserfield Stalker",color(b)).
printed("Geyserfield Stalker",keyword("menace")).
printed("Geyserfield Stalker",ability(("Geyserfield Stalker",1))).
ability(("Geyserfield Stalker",1),triggered).
lasting(("Geyserfield Stalker",1)).
on_source(("Geyserfield Stalker",1)).
continuous(("Geyserfield Stalker",1),1,filter(target,anything),always).
change(("Geyserfield Stalker",1),1,boost(2,2)).
triggers(("Geyserfield Stalker",1),enters(filter(battlefield(you),type(land)))).
instruction(("Geyserfield Stalker",1),1,self,boost(2,2)).

card("Ghalma the Shaper").
printed_size("Ghalma the Shaper",3,3).
mana_value("Ghalma the Shaper",3).
cost_symbol("Ghalma the Shaper",1,w).
cost_symbol("Ghalma the Shaper",2,w).
identity("Ghalma the Shaper",w).
printed("Ghalma the Shaper",supertype(legendary)).
printed("Ghalma the Shaper",type(creature)).
printed("Ghalma the Shaper",subtype(creature,"Elephant")).
printed("Ghalma the Shaper",subtype(creature,"Artificer")).
printed("Ghalma the Shaper",color(w)).
printed("Ghalma the Shaper",keyword("vigilance")).
printed("Ghalma the Shaper",ability(("Ghalma the Shaper",1))).
ability(("Ghalma the Shaper",1),triggered).

card("Ghalma's Warden").
legal("Ghalma's Warden").
printed_size("Ghalma's Warden",2,4).
mana_value("Ghalma's Warden",4).
cost_symbol("Ghalma's Warden",1,w).
identity("Ghalma's Warden",w).
printed("Ghalma's Warden",type(creature)).
printed("Ghalma's Warden",subtype(creature,"Elephant")).
printed("Ghalma's Warden",subtype(creature,"Soldier")).
printed("Ghalma's Warden",color(w)).
printed("Ghalma's Warden",ability(("Ghalma's Warden",1))).
ability(("Ghalma's Warden",1),static).
continuous(("Ghalma's Warden",1),1,filter(self,anything),at_least(count(filter(battlefield(you),type(artifact))),3)).
change(("Ghalma's Warden",1),1,boost(2,2)).

card("Ghalta and Mavren").
legal("Ghalta and Mavren").
printed_size("Ghalta and Mavren",12,12).
mana_value("Ghalta and Mavren",7).
cost_symbol("Ghalta and Mavren",1,g).
cost_symbol("Ghalta and Mavren",2,g).
cost_symbol("Ghalta and Mavren",3,w).
cost_symbol("Ghalta and Mavren",4,w).
identity("Ghalta and Mavren",w).
identity("Ghalta and Mavren",g).
printed("Ghalta and Mavren",supertype(legendary)).
printed("Ghalta and Mavren",type(creature)).
printed("Ghalta and Mavren",subtype(creature,"Dinosaur")).
printed("Ghalta and Mavren",subtype(creature,"Vampire")).
printed("Ghalta and Mavren",color(w)).
printed("Ghalta and Mavren",color(g)).
printed("Ghalta and Mavren",keyword("trample")).
printed("Ghalta and Mavren",ability(("Ghalta and Mavren",1))).
ability(("Ghalta and Mavren",1),triggered).

card("Ghalta, Primal Hunger").
legal("Ghalta, Primal Hunger").
printed_size("Ghalta, Primal Hunger",12,12).
mana_value("Ghalta, Primal Hunger",12).
cost_symbol("Ghalta, Primal Hunger",1,g).
cost_symbol("Ghalta, Primal Hunger",2,g).
identity("Ghalta, Primal Hunger",g).
printed("Ghalta, Primal Hunger",supertype(legendary)).
printed("Ghalta, Primal Hunger",type(creature)).
printed("Ghalta, Primal Hunger",subtype(creature,"Elder")).
printed("Ghalta, Primal Hunger",subtype(creature,"Dinosaur")).
printed("Ghalta, Primal Hunger",color(g)).
printed("Ghalta, Primal Hunger",keyword("trample")).
printed("Ghalta, Primal Hunger",ability(("Ghalta, Primal Hunger",1))).
ability(("Ghalta, Primal Hunger",1),static).

card("Ghalta, Stampede Tyrant").
legal("Ghalta, Stampede Tyrant").
printed_size("Ghalta, Stampede Tyrant",12,12).
mana_value("Ghalta, Stampede Tyrant",8).
cost_symbol("Ghalta, Stampede Tyrant",1,g).
cost_symbol("Ghalta, Stampede Tyrant",2,g).
cost_symbol("Ghalta, Stampede Tyrant",3,g).
identity("Ghalta, Stampede Tyrant",g).
printed("Ghalta, Stampede Tyrant",supertype(legendary)).
printed("Ghalta, Stampede Tyrant",type(creature)).
printed("Ghalta, Stampede Tyrant",subtype(creature,"Elder")).
printed("Ghalta, Stampede Tyrant",subtype(creature,"Dinosaur")).
printed("Ghalta, Stampede Tyrant",color(g)).
printed("Ghalta, Stampede Tyrant",keyword("trample")).
printed("Ghalta, Stampede Tyrant",ability(("Ghalta, Stampede Tyrant",1))).
ability(("Ghalta, Stampede Tyrant",1),triggered).
triggers(("Ghalta, Stampede Tyrant",1),enters(filter(self,anything))).
instruction(("Ghalta, Stampede Tyrant",1),1,future,might(anything)).

card("Ghastbark Twins").
legal("Ghastbark Twins").
printed_size("Ghastbark Twins",7,7).
mana_value("Ghastbark Twins",7).
cost_symbol("Ghastbark Twins",1,g).
cost_symbol("Ghastbark Twins",2,g).
identity("Ghastbark Twins",g).
printed("Ghastbark Twins",type(creature)).
printed("Ghastbark Twins",subtype(creature,"Treefolk")).
printed("Ghastbark Twins",color(g)).
printed("Ghastbark Twins",keyword("trample")).
printed("Ghastbark Twins",ability(("Ghastbark Twins",1))).
ability(("Ghastbark Twins",1),static).

card("Ghastlord of Fugue").
legal("Ghastlord of Fugue").
printed_size("Ghastlord of Fugue",4,4).
mana_value("Ghastlord of Fugue",5).
cost_symbol("Ghastlord of Fugue",1,u).
cost_symbol("Ghastlord of Fugue",1,b).
cost_symbol("Ghastlord of Fugue",2,u).
cost_symbol("Ghastlord of Fugue",2,b).
cost_symbol("Ghastlord of Fugue",3,u).
cost_symbol("Ghastlord of Fugue",3,b).
cost_symbol("Ghastlord of Fugue",4,u).
cost_symbol("Ghastlord of Fugue",4,b).
cost_symbol("Ghastlord of Fugue",5,u).
cost_symbol("Ghastlord of Fugue",5,b).
identity("Ghastlord of Fugue",u).
identity("Ghastlord of Fugue",b).
printed("Ghastlord of Fugue",type(creature)).
printed("Ghastlord of Fugue",subtype(creature,"Spirit")).
printed("Ghastlord of Fugue",subtype(creature,"Avatar")).
printed("Ghastlord of Fugue",color(u)).
printed("Ghastlord of Fugue",color(b)).
printed("Ghastlord of Fugue",ability(("Ghastlord of Fugue",1))).
ability(("Ghastlord of Fugue",1),static).
printed("Ghastlord of Fugue",ability(("Ghastlord of Fugue",2))).
ability(("Ghastlord of Fugue",2),triggered).

card("Ghastly Conscription").
legal("Ghastly Conscription").
mana_value("Ghastly Conscription",7).
cost_symbol("Ghastly Conscription",1,b).
cost_symbol("Ghastly Conscription",2,b).
identity("Ghastly Conscription",b).
printed("Ghastly Conscription",type(sorcery)).
printed("Ghastly Conscription",color(b)).
printed("Ghastly Conscription",ability(("Ghastly Conscription",1))).
ability(("Ghastly Conscription",1),spell).
targeted(("Ghastly Conscription",1)).
target(("Ghastly Conscription",1),1,1,1,player(everyone)).
instruction(("Ghastly Conscription",1),1,slot(1),might(presence)).
instruction(("Ghastly Conscription",1),1,game,might(cards)).
instruction(("Ghastly Conscription",1),1,game,might(newcomers)).

card("Ghastly Death Tyrant").
legal("Ghastly Death Tyrant").
printed_size("Ghastly Death Tyrant",6,5).
mana_value("Ghastly Death Tyrant",6).
cost_symbol("Ghastly Death Tyrant",1,b).
cost_symbol("Ghastly Death Tyrant",2,b).
identity("Ghastly Death Tyrant",b).
printed("Ghastly Death Tyrant",type(creature)).
printed("Ghastly Death Tyrant",subtype(creature,"Beholder")).
printed("Ghastly Death Tyrant",subtype(creature,"Skeleton")).
printed("Ghastly Death Tyrant",color(b)).
printed("Ghastly Death Tyrant",ability(("Ghastly Death Tyrant",1))).
ability(("Ghastly Death Tyrant",1),triggered).
targeted(("Ghastly Death Tyrant",1)).
lasting(("Ghastly Death Tyrant",1)).
continuous(("Ghastly Death Tyrant",1),1,filter(battlefield(you),type(creature)),always).
change(("Ghastly Death Tyrant",1),1,add(keyword("deathtouch"))).
triggers(("Ghastly Death Tyrant",1),enters(filter(self,anything))).
mode_target(("Ghastly Death Tyrant",1),1,permanent(filter(battlefield(opponents),type(enchantment)))).
target(("Ghastly Death Tyrant",1),1,0,1,permanent(filter(battlefield(opponents),type(enchantment)))).
target_limit(("Ghastly Death Tyrant",1),1,modal).
instruction(("Ghastly Death Tyrant",1),1,slot(1),might(presence)).
instruction(("Ghastly Death Tyrant",1),1,game,might(cards)).
instruction(("Ghastly Death Tyrant",1),1,game,might(life)).
instruction(("Ghastly Death Tyrant",1),1,all,might(brief(traits))).

card("Ghastly Demise").
legal("Ghastly Demise").
mana_value("Ghastly Demise",1).
cost_symbol("Ghastly Demise",1,b).
identity("Ghastly Demise",b).
printed("Ghastly Demise",type(instant)).
printed("Ghastly Demise",color(b)).
printed("Ghastly Demise",ability(("Ghastly Demise",1))).
ability(("Ghastly Demise",1),spell).
targeted(("Ghastly Demise",1)).
target(("Ghastly Demise",1),1,1,1,permanent(filter(battlefield(everyone),both(non(color(b)),type(creature))))).
instruction(("Ghastly Demise",1),1,slot(1),might(presence)).
instruction(("Ghastly Demise",1),1,game,might(cards)).

card("Ghastly Discovery").
legal("Ghastly Discovery").
mana_value("Ghastly Discovery",3).
cost_symbol("Ghastly Discovery",1,u).
identity("Ghastly Discovery",u).
printed("Ghastly Discovery",type(sorcery)).
printed("Ghastly Discovery",color(u)).
printed("Ghastly Discovery",keyword("conspire")).
printed("Ghastly Discovery",ability(("Ghastly Discovery",1))).
ability(("Ghastly Discovery",1),spell).
instruction(("Ghastly Discovery",1),1,game,draw).
instruction(("Ghastly Discovery",1),2,game,might(cards)).

card("Ghastly Gloomhunter").
legal("Ghastly Gloomhunter").
printed_size("Ghastly Gloomhunter",1,1).
mana_value("Ghastly Gloomhunter",2).
cost_symbol("Ghastly Gloomhunter",1,b).
identity("Ghastly Gloomhunter",b).
printed("Ghastly Gloomhunter",type(creature)).
printed("Ghastly Gloomhunter",subtype(creature,"Zombie")).
printed("Ghastly Gloomhunter",subtype(creature,"Bat")).
printed("Ghastly Gloomhunter",color(b)).
printed("Ghastly Gloomhunter",keyword("kicker")).
printed("Ghastly Gloomhunter",keyword("flying")).
printed("Ghastly Gloomhunter",keyword("lifelink")).
printed("Ghastly Gloomhunter",ability(("Ghastly Gloomhunter",1))).
ability(("Ghastly Gloomhunter",1),static).
on_entering(("Ghastly Gloomhunter",1)).
instruction(("Ghastly Gloomhunter",1),1,self,put("+1/+1",2)).
guard(("Ghastly Gloomhunter",1),1,only_if(exists(filter(only(self,mark("kicked")),anything)))).

card("Ghastly Haunting").
legal("Ghastly Haunting").
mana_value("Ghastly Haunting",5).
costless("Ghastly Haunting").
identity("Ghastly Haunting",u).
printed("Ghastly Haunting",type(enchantment)).
printed("Ghastly Haunting",subtype(enchantment,"Aura")).
printed("Ghastly Haunting",color(u)).
printed("Ghastly Haunting",keyword("enchant")).
printed("Ghastly Haunting",ability(("Ghastly Haunting",1))).
ability(("Ghastly Haunting",1),static).
enchants(("Ghastly Haunting",1)).
target(("Ghastly Haunting",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Ghastly Haunting",ability(("Ghastly Haunting",2))).
ability(("Ghastly Haunting",2),static).
continuous(("Ghastly Haunting",2),1,filter(attached,anything),always).
change(("Ghastly Haunting",2),1,take_control).
face_of("Ghastly Haunting","Soul Seizer // Ghastly Haunting",2).

card("Ghastly Mimicry").
legal("Ghastly Mimicry").
mana_value("Ghastly Mimicry",4).
costless("Ghastly Mimicry").
identity("Ghastly Mimicry",u).
printed("Ghastly Mimicry",type(enchantment)).
printed("Ghastly Mimicry",subtype(enchantment,"Aura")).
printed("Ghastly Mimicry",color(u)).
printed("Ghastly Mimicry",keyword("enchant")).
printed("Ghastly Mimicry",ability(("Ghastly Mimicry",1))).
ability(("Ghastly Mimicry",1),static).
enchants(("Ghastly Mimicry",1)).
target(("Ghastly Mimicry",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Ghastly Mimicry",ability(("Ghastly Mimicry",2))).
ability(("Ghastly Mimicry",2),triggered).
may_trigger(("Ghastly Mimicry",2),turn_begins(you)).
instruction(("Ghastly Mimicry",2),1,future,might(anything)).
printed("Ghastly Mimicry",ability(("Ghastly Mimicry",3))).
ability(("Ghastly Mimicry",3),static).
governs(("Ghastly Mimicry",3),unread(leaving),filter(self,anything),always).
face_of("Ghastly Mimicry","Mirrorhall Mimic // Ghastly Mimicry",2).

card("Ghastly Remains").
legal("Ghastly Remains").
printed_size("Ghastly Remains",0,0).
mana_value("Ghastly Remains",3).
cost_symbol("Ghastly Remains",1,b).
cost_symbol("Ghastly Remains",2,b).
cost_symbol("Ghastly Remains",3,b).
identity("Ghastly Remains",b).
printed("Ghastly Remains",type(creature)).
printed("Ghastly Remains",subtype(creature,"Zombie")).
printed("Ghastly Remains",color(b)).
printed("Ghastly Remains",keyword("amplify")).
printed("Ghastly Remains",ability(("Ghastly Remains",1))).
ability(("Ghastly Remains",1),triggered).
may_trigger(("Ghastly Remains",1),turn_begins(you)).
works_elsewhere(("Ghastly Remains",1)).
triggers_if(("Ghastly Remains",1),unknown).
instruction(("Ghastly Remains",1),1,game,might(cards)).
frail("Ghastly Remains").
on_entering(keyword("amplify")).
instruction(keyword("amplify"),1,self,might(counters)).

card("Ghave, Guru of Spores").
legal("Ghave, Guru of Spores").
printed_size("Ghave, Guru of Spores",0,0).
mana_value("Ghave, Guru of Spores",5).
cost_symbol("Ghave, Guru of Spores",1,w).
cost_symbol("Ghave, Guru of Spores",2,b).
cost_symbol("Ghave, Guru of Spores",3,g).
identity("Ghave, Guru of Spores",w).
identity("Ghave, Guru of Spores",b).
identity("Ghave, Guru of Spores",g).
printed("Ghave, Guru of Spores",supertype(legendary)).
printed("Ghave, Guru of Spores",type(creature)).
printed("Ghave, Guru of Spores",subtype(creature,"Fungus")).
printed("Ghave, Guru of Spores",subtype(creature,"Shaman")).
printed("Ghave, Guru of Spores",color(w)).
printed("Ghave, Guru of Spores",color(b)).
printed("Ghave, Guru of Spores",color(g)).
printed("Ghave, Guru of Spores",ability(("Ghave, Guru of Spores",1))).
ability(("Ghave, Guru of Spores",1),static).
on_entering(("Ghave, Guru of Spores",1)).
instruction(("Ghave, Guru of Spores",1),1,self,put("+1/+1",5)).
printed("Ghave, Guru of Spores",ability(("Ghave, Guru of Spores",2))).
ability(("Ghave, Guru of Spores",2),activated).
cost(("Ghave, Guru of Spores",2),unknown).
instruction(("Ghave, Guru of Spores",2),1,game,might(newcomers)).
printed("Ghave, Guru of Spores",ability(("Ghave, Guru of Spores",3))).
ability(("Ghave, Guru of Spores",3),activated).
targeted(("Ghave, Guru of Spores",3)).
cost(("Ghave, Guru of Spores",3),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
target(("Ghave, Guru of Spores",3),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ghave, Guru of Spores",3),1,slot(1),put("+1/+1",1)).
frail("Ghave, Guru of Spores").

card("Ghazbán Ogre").
legal("Ghazbán Ogre").
printed_size("Ghazbán Ogre",2,2).
mana_value("Ghazbán Ogre",1).
cost_symbol("Ghazbán Ogre",1,g).
identity("Ghazbán Ogre",g).
printed("Ghazbán Ogre",type(creature)).
printed("Ghazbán Ogre",subtype(creature,"Ogre")).
printed("Ghazbán Ogre",color(g)).
printed("Ghazbán Ogre",ability(("Ghazbán Ogre",1))).
ability(("Ghazbán Ogre",1),triggered).
lasting(("Ghazbán Ogre",1)).
unmodelled(("Ghazbán Ogre",1),control,filter(target,anything)).
may_trigger(("Ghazbán Ogre",1),turn_begins(you)).
triggers_if(("Ghazbán Ogre",1),unknown).
instruction(("Ghazbán Ogre",1),1,self,might(control)).
instruction(("Ghazbán Ogre",1),1,game,might(life)).

card("Ghazbán Ogress").
printed_size("Ghazbán Ogress",2,2).
mana_value("Ghazbán Ogress",1).
cost_symbol("Ghazbán Ogress",1,g).
identity("Ghazbán Ogress",g).
printed("Ghazbán Ogress",type(creature)).
printed("Ghazbán Ogress",subtype(creature,"Ogre")).
printed("Ghazbán Ogress",color(g)).
printed("Ghazbán Ogress",ability(("Ghazbán Ogress",1))).
ability(("Ghazbán Ogress",1),triggered).
lasting(("Ghazbán Ogress",1)).
unmodelled(("Ghazbán Ogress",1),control,filter(target,anything)).
triggers(("Ghazbán Ogress",1),enters(filter(self,anything))).
triggers_if(("Ghazbán Ogress",1),unknown).
instruction(("Ghazbán Ogress",1),1,self,might(control)).

card("Ghen, Arcanum Weaver").
legal("Ghen, Arcanum Weaver").
printed_size("Ghen, Arcanum Weaver",2,3).
mana_value("Ghen, Arcanum Weaver",3).
cost_symbol("Ghen, Arcanum Weaver",1,r).
cost_symbol("Ghen, Arcanum Weaver",2,w).
cost_symbol("Ghen, Arcanum Weaver",3,b).
identity("Ghen, Arcanum Weaver",w).
identity("Ghen, Arcanum Weaver",b).
identity("Ghen, Arcanum Weaver",r).
printed("Ghen, Arcanum Weaver",supertype(legendary)).
printed("Ghen, Arcanum Weaver",type(creature)).
printed("Ghen, Arcanum Weaver",subtype(creature,"Human")).
printed("Ghen, Arcanum Weaver",subtype(creature,"Wizard")).
printed("Ghen, Arcanum Weaver",color(w)).
printed("Ghen, Arcanum Weaver",color(b)).
printed("Ghen, Arcanum Weaver",color(r)).
printed("Ghen, Arcanum Weaver",ability(("Ghen, Arcanum Weaver",1))).
ability(("Ghen, Arcanum Weaver",1),activated).
tap_cost(("Ghen, Arcanum Weaver",1)).
targeted(("Ghen, Arcanum Weaver",1)).
cost(("Ghen, Arcanum Weaver",1),give(sacrifice,1,filter(battlefield(everyone),type(enchantment)))).
target(("Ghen, Arcanum Weaver",1),1,1,1,card(filter(graveyard(you),type(enchantment)))).
instruction(("Ghen, Arcanum Weaver",1),1,future,might(anything)).

card("Ghirapur").
printed("Ghirapur",type(plane)).
printed("Ghirapur",subtype(plane,"Avishkar")).
printed("Ghirapur",ability(("Ghirapur",1))).
ability(("Ghirapur",1),triggered).
lasting(("Ghirapur",1)).
ability(("Ghirapur",3),activated).
lasting(("Ghirapur",3)).
on_source(("Ghirapur",3)).
continuous(("Ghirapur",3),1,filter(target,anything),always).
change(("Ghirapur",3),1,add(type(artifact))).
change(("Ghirapur",3),1,add(type(creature))).
cost(("Ghirapur",3),crew(2,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Ghirapur",3),1,self,begin(turn)).
instruction(("Ghirapur",3),1,self,otherwise(brief(traits))).
instruction(("Ghirapur",3),1,self,otherwise(brief(size))).
instruction(("Ghirapur",3),1,self,otherwise(presence)).
instruction(("Ghirapur",3),1,self,otherwise(counters)).
continuous(("Ghirapur",1),1,filter(battlefield(you),both(both(non(type(creature)),non(subtype(artifact,"Vehicle"))),type(artifact))),always).
change(("Ghirapur",1),1,add(subtype(artifact,"Vehicle"))).
change(("Ghirapur",1),1,set_size(5,3)).
change(("Ghirapur",1),1,add(keyword("trample"))).
change(("Ghirapur",1),1,add(keyword("haste"))).
change(("Ghirapur",1),1,add(keyword("crew"))).
change(("Ghirapur",1),1,add(ability(("Ghirapur",3)))).
may_trigger(("Ghirapur",1),turn_ends(you)).
instruction(("Ghirapur",1),1,all,might(brief(traits))).
instruction(("Ghirapur",1),1,all,might(brief(size))).
instruction(("Ghirapur",1),1,all,might(presence)).
instruction(("Ghirapur",1),1,all,might(counters)).
printed("Ghirapur",ability(("Ghirapur",2))).
ability(("Ghirapur",2),triggered).
targeted(("Ghirapur",2)).

card("Ghirapur Aether Grid").
legal("Ghirapur Aether Grid").
mana_value("Ghirapur Aether Grid",3).
cost_symbol("Ghirapur Aether Grid",1,r).
identity("Ghirapur Aether Grid",r).
printed("Ghirapur Aether Grid",type(enchantment)).
printed("Ghirapur Aether Grid",color(r)).
printed("Ghirapur Aether Grid",ability(("Ghirapur Aether Grid",1))).
ability(("Ghirapur Aether Grid",1),activated).
targeted(("Ghirapur Aether Grid",1)).
cost(("Ghirapur Aether Grid",1),give(tap,2,filter(battlefield(you),type(artifact)))).
target(("Ghirapur Aether Grid",1),1,1,1,any).
instruction(("Ghirapur Aether Grid",1),1,slot(1),damage(1)).

card("Ghirapur Gearcrafter").
legal("Ghirapur Gearcrafter").
printed_size("Ghirapur Gearcrafter",2,1).
mana_value("Ghirapur Gearcrafter",3).
cost_symbol("Ghirapur Gearcrafter",1,r).
identity("Ghirapur Gearcrafter",r).
printed("Ghirapur Gearcrafter",type(creature)).
printed("Ghirapur Gearcrafter",subtype(creature,"Human")).
printed("Ghirapur Gearcrafter",subtype(creature,"Artificer")).
printed("Ghirapur Gearcrafter",color(r)).
printed("Ghirapur Gearcrafter",ability(("Ghirapur Gearcrafter",1))).
ability(("Ghirapur Gearcrafter",1),triggered).
triggers(("Ghirapur Gearcrafter",1),enters(filter(self,anything))).
instruction(("Ghirapur Gearcrafter",1),1,game,might(newcomers)).

card("Ghirapur Grand Prix").
printed("Ghirapur Grand Prix",type(plane)).
printed("Ghirapur Grand Prix",subtype(plane,"Avishkar")).
printed("Ghirapur Grand Prix",ability(("Ghirapur Grand Prix",1))).
ability(("Ghirapur Grand Prix",1),triggered).
printed("Ghirapur Grand Prix",ability(("Ghirapur Grand Prix",2))).
ability(("Ghirapur Grand Prix",2),triggered).
targeted(("Ghirapur Grand Prix",2)).
may_trigger(("Ghirapur Grand Prix",2),turn_ends(you)).
target(("Ghirapur Grand Prix",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Ghirapur Grand Prix",2),1,slot(1),might(counters)).
printed("Ghirapur Grand Prix",ability(("Ghirapur Grand Prix",3))).
ability(("Ghirapur Grand Prix",3),triggered).

card("Ghirapur Guide").
legal("Ghirapur Guide").
printed_size("Ghirapur Guide",3,2).
mana_value("Ghirapur Guide",3).
cost_symbol("Ghirapur Guide",1,g).
identity("Ghirapur Guide",g).
printed("Ghirapur Guide",type(creature)).
printed("Ghirapur Guide",subtype(creature,"Elf")).
printed("Ghirapur Guide",subtype(creature,"Scout")).
printed("Ghirapur Guide",color(g)).
printed("Ghirapur Guide",ability(("Ghirapur Guide",1))).
ability(("Ghirapur Guide",1),activated).
targeted(("Ghirapur Guide",1)).
target(("Ghirapur Guide",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).

card("Ghirapur Orrery").
legal("Ghirapur Orrery").
mana_value("Ghirapur Orrery",4).
printed("Ghirapur Orrery",type(artifact)).
printed("Ghirapur Orrery",ability(("Ghirapur Orrery",1))).
ability(("Ghirapur Orrery",1),static).
printed("Ghirapur Orrery",ability(("Ghirapur Orrery",2))).
ability(("Ghirapur Orrery",2),triggered).
may_trigger(("Ghirapur Orrery",2),turn_begins(everyone)).
triggers_if(("Ghirapur Orrery",2),unknown).
instruction(("Ghirapur Orrery",2),1,game,might(cards)).

card("Ghirapur Osprey").
legal("Ghirapur Osprey").
printed_size("Ghirapur Osprey",2,2).
mana_value("Ghirapur Osprey",3).
cost_symbol("Ghirapur Osprey",1,w).
identity("Ghirapur Osprey",w).
printed("Ghirapur Osprey",type(creature)).
printed("Ghirapur Osprey",subtype(creature,"Bird")).
printed("Ghirapur Osprey",color(w)).
printed("Ghirapur Osprey",keyword("flying")).

card("Ghired, Conclave Exile").
legal("Ghired, Conclave Exile").
printed_size("Ghired, Conclave Exile",2,5).
mana_value("Ghired, Conclave Exile",5).
cost_symbol("Ghired, Conclave Exile",1,r).
cost_symbol("Ghired, Conclave Exile",2,g).
cost_symbol("Ghired, Conclave Exile",3,w).
identity("Ghired, Conclave Exile",w).
identity("Ghired, Conclave Exile",r).
identity("Ghired, Conclave Exile",g).
printed("Ghired, Conclave Exile",supertype(legendary)).
printed("Ghired, Conclave Exile",type(creature)).
printed("Ghired, Conclave Exile",subtype(creature,"Human")).
printed("Ghired, Conclave Exile",subtype(creature,"Shaman")).
printed("Ghired, Conclave Exile",color(w)).
printed("Ghired, Conclave Exile",color(r)).
printed("Ghired, Conclave Exile",color(g)).
printed("Ghired, Conclave Exile",ability(("Ghired, Conclave Exile",1))).
ability(("Ghired, Conclave Exile",1),triggered).
triggers(("Ghired, Conclave Exile",1),enters(filter(self,anything))).
instruction(("Ghired, Conclave Exile",1),1,game,might(newcomers)).
printed("Ghired, Conclave Exile",ability(("Ghired, Conclave Exile",2))).
ability(("Ghired, Conclave Exile",2),triggered).

card("Ghired, Mirror of the Wilds").
legal("Ghired, Mirror of the Wilds").
printed_size("Ghired, Mirror of the Wilds",3,3).
mana_value("Ghired, Mirror of the Wilds",3).
cost_symbol("Ghired, Mirror of the Wilds",1,r).
cost_symbol("Ghired, Mirror of the Wilds",2,g).
cost_symbol("Ghired, Mirror of the Wilds",3,w).
identity("Ghired, Mirror of the Wilds",w).
identity("Ghired, Mirror of the Wilds",r).
identity("Ghired, Mirror of the Wilds",g).
printed("Ghired, Mirror of the Wilds",supertype(legendary)).
printed("Ghired, Mirror of the Wilds",type(creature)).
printed("Ghired, Mirror of the Wilds",subtype(creature,"Human")).
printed("Ghired, Mirror of the Wilds",subtype(creature,"Shaman")).
printed("Ghired, Mirror of the Wilds",color(w)).
printed("Ghired, Mirror of the Wilds",color(r)).
printed("Ghired, Mirror of the Wilds",color(g)).
printed("Ghired, Mirror of the Wilds",keyword("haste")).
printed("Ghired, Mirror of the Wilds",ability(("Ghired, Mirror of the Wilds",1))).
ability(("Ghired, Mirror of the Wilds",1),static).
ability(("Ghired, Mirror of the Wilds",2),activated).
tap_cost(("Ghired, Mirror of the Wilds",2)).
targeted(("Ghired, Mirror of the Wilds",2)).
target(("Ghired, Mirror of the Wilds",2),1,1,1,roughly(permanent(filter(only(battlefield(you),token),anything)))).
instruction(("Ghired, Mirror of the Wilds",2),1,future,might(anything)).
continuous(("Ghired, Mirror of the Wilds",1),1,filter(except(battlefield(you),token),type(creature)),always).
change(("Ghired, Mirror of the Wilds",1),1,add(ability(("Ghired, Mirror of the Wilds",2)))).

card("Ghired's Belligerence").
legal("Ghired's Belligerence").
mana_value("Ghired's Belligerence",2).
cost_symbol("Ghired's Belligerence",1,r).
cost_symbol("Ghired's Belligerence",2,r).
identity("Ghired's Belligerence",r).
printed("Ghired's Belligerence",type(sorcery)).
printed("Ghired's Belligerence",color(r)).
printed("Ghired's Belligerence",ability(("Ghired's Belligerence",1))).
ability(("Ghired's Belligerence",1),spell).
targeted(("Ghired's Belligerence",1)).
target(("Ghired's Belligerence",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ghired's Belligerence",1),1,future,might(anything)).
x_symbols("Ghired's Belligerence",1).

card("Ghitu Amplifier").
legal("Ghitu Amplifier").
printed_size("Ghitu Amplifier",1,2).
mana_value("Ghitu Amplifier",2).
cost_symbol("Ghitu Amplifier",1,r).
identity("Ghitu Amplifier",u).
identity("Ghitu Amplifier",r).
printed("Ghitu Amplifier",type(creature)).
printed("Ghitu Amplifier",subtype(creature,"Human")).
printed("Ghitu Amplifier",subtype(creature,"Wizard")).
printed("Ghitu Amplifier",color(r)).
printed("Ghitu Amplifier",keyword("kicker")).
printed("Ghitu Amplifier",ability(("Ghitu Amplifier",1))).
ability(("Ghitu Amplifier",1),triggered).
targeted(("Ghitu Amplifier",1)).
triggers(("Ghitu Amplifier",1),enters(filter(self,anything))).
triggers_if(("Ghitu Amplifier",1),exists(filter(only(self,mark("kicked")),anything))).
target(("Ghitu Amplifier",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Ghitu Amplifier",1),1,slot(1),move(bounce)).
printed("Ghitu Amplifier",ability(("Ghitu Amplifier",2))).
ability(("Ghitu Amplifier",2),triggered).
lasting(("Ghitu Amplifier",2)).
on_source(("Ghitu Amplifier",2)).
continuous(("Ghitu Amplifier",2),1,filter(target,anything),always).
change(("Ghitu Amplifier",2),1,boost(2,0)).
triggers(("Ghitu Amplifier",2),cast(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Ghitu Amplifier",2),1,self,boost(2,0)).

card("Ghitu Chronicler").
legal("Ghitu Chronicler").
printed_size("Ghitu Chronicler",1,3).
mana_value("Ghitu Chronicler",2).
cost_symbol("Ghitu Chronicler",1,r).
identity("Ghitu Chronicler",r).
printed("Ghitu Chronicler",type(creature)).
printed("Ghitu Chronicler",subtype(creature,"Human")).
printed("Ghitu Chronicler",subtype(creature,"Wizard")).
printed("Ghitu Chronicler",color(r)).
printed("Ghitu Chronicler",keyword("kicker")).
printed("Ghitu Chronicler",ability(("Ghitu Chronicler",1))).
ability(("Ghitu Chronicler",1),triggered).
targeted(("Ghitu Chronicler",1)).
triggers(("Ghitu Chronicler",1),enters(filter(self,anything))).
triggers_if(("Ghitu Chronicler",1),exists(filter(only(self,mark("kicked")),anything))).
target(("Ghitu Chronicler",1),1,1,1,card(filter(graveyard(you),either(type(instant),type(sorcery))))).
instruction(("Ghitu Chronicler",1),1,slot(1),might(presence)).
instruction(("Ghitu Chronicler",1),1,game,might(cards)).

card("Ghitu Embercoiler").
printed_size("Ghitu Embercoiler",2,2).
mana_value("Ghitu Embercoiler",2).
cost_symbol("Ghitu Embercoiler",1,r).
identity("Ghitu Embercoiler",r).
printed("Ghitu Embercoiler",type(creature)).
printed("Ghitu Embercoiler",subtype(creature,"Human")).
printed("Ghitu Embercoiler",subtype(creature,"Wizard")).
printed("Ghitu Embercoiler",color(r)).
printed("Ghitu Embercoiler",keyword("prowess")).
printed("Ghitu Embercoiler",ability(("Ghitu Embercoiler",1))).
ability(("Ghitu Embercoiler",1),triggered).
may_trigger(("Ghitu Embercoiler",1),turn_begins(you)).
instruction(("Ghitu Embercoiler",1),1,game,might(cards)).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Ghitu Encampment").
legal("Ghitu Encampment").
identity("Ghitu Encampment",r).
printed("Ghitu Encampment",type(land)).
printed("Ghitu Encampment",ability(("Ghitu Encampment",1))).
ability(("Ghitu Encampment",1),static).
on_entering(("Ghitu Encampment",1)).
instruction(("Ghitu Encampment",1),1,self,tap).
printed("Ghitu Encampment",ability(("Ghitu Encampment",2))).
ability(("Ghitu Encampment",2),activated).
tap_cost(("Ghitu Encampment",2)).
adds(("Ghitu Encampment",2),mana(r,1)).
instruction(("Ghitu Encampment",2),1,game,might(mana)).
printed("Ghitu Encampment",ability(("Ghitu Encampment",3))).
ability(("Ghitu Encampment",3),activated).
lasting(("Ghitu Encampment",3)).
on_source(("Ghitu Encampment",3)).
continuous(("Ghitu Encampment",3),1,filter(target,anything),always).
change(("Ghitu Encampment",3),1,clear(colors)).
change(("Ghitu Encampment",3),1,add(color(r))).
change(("Ghitu Encampment",3),1,add(subtype(creature,"Warrior"))).
change(("Ghitu Encampment",3),1,add(type(creature))).
change(("Ghitu Encampment",3),1,set_size(2,1)).
change(("Ghitu Encampment",3),1,add(keyword("first strike"))).
instruction(("Ghitu Encampment",3),1,self,begin(turn)).
instruction(("Ghitu Encampment",3),1,self,otherwise(brief(traits))).
instruction(("Ghitu Encampment",3),1,self,otherwise(brief(size))).
instruction(("Ghitu Encampment",3),1,self,otherwise(presence)).
instruction(("Ghitu Encampment",3),1,self,otherwise(counters)).

card("Ghitu Fire").
legal("Ghitu Fire").
mana_value("Ghitu Fire",1).
cost_symbol("Ghitu Fire",1,r).
identity("Ghitu Fire",r).
printed("Ghitu Fire",type(sorcery)).
printed("Ghitu Fire",color(r)).
printed("Ghitu Fire",ability(("Ghitu Fire",1))).
ability(("Ghitu Fire",1),spell).
targeted(("Ghitu Fire",1)).
target(("Ghitu Fire",1),1,1,1,any).
instruction(("Ghitu Fire",1),1,slot(1),damage(x)).
x_symbols("Ghitu Fire",1).

card("Ghitu Fire-Eater").
legal("Ghitu Fire-Eater").
printed_size("Ghitu Fire-Eater",2,2).
mana_value("Ghitu Fire-Eater",3).
cost_symbol("Ghitu Fire-Eater",1,r).
identity("Ghitu Fire-Eater",r).
printed("Ghitu Fire-Eater",type(creature)).
printed("Ghitu Fire-Eater",subtype(creature,"Human")).
printed("Ghitu Fire-Eater",subtype(creature,"Nomad")).
printed("Ghitu Fire-Eater",color(r)).
printed("Ghitu Fire-Eater",ability(("Ghitu Fire-Eater",1))).
ability(("Ghitu Fire-Eater",1),activated).
tap_cost(("Ghitu Fire-Eater",1)).
targeted(("Ghitu Fire-Eater",1)).
cost(("Ghitu Fire-Eater",1),give(sacrifice,1,filter(self,anything))).
target(("Ghitu Fire-Eater",1),1,1,1,any).
instruction(("Ghitu Fire-Eater",1),1,slot(1),might(damage)).
instruction(("Ghitu Fire-Eater",1),1,game,might(life)).

card("Ghitu Firebreathing").
legal("Ghitu Firebreathing").
mana_value("Ghitu Firebreathing",2).
cost_symbol("Ghitu Firebreathing",1,r).
identity("Ghitu Firebreathing",r).
printed("Ghitu Firebreathing",type(enchantment)).
printed("Ghitu Firebreathing",subtype(enchantment,"Aura")).
printed("Ghitu Firebreathing",color(r)).
printed("Ghitu Firebreathing",keyword("flash")).
printed("Ghitu Firebreathing",keyword("enchant")).
printed("Ghitu Firebreathing",ability(("Ghitu Firebreathing",1))).
ability(("Ghitu Firebreathing",1),static).
enchants(("Ghitu Firebreathing",1)).
target(("Ghitu Firebreathing",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Ghitu Firebreathing",ability(("Ghitu Firebreathing",2))).
ability(("Ghitu Firebreathing",2),activated).
lasting(("Ghitu Firebreathing",2)).
continuous(("Ghitu Firebreathing",2),1,filter(target,anything),always).
change(("Ghitu Firebreathing",2),1,boost(1,0)).
instruction(("Ghitu Firebreathing",2),1,each(filter(attached,anything)),boost(1,0)).
printed("Ghitu Firebreathing",ability(("Ghitu Firebreathing",3))).
ability(("Ghitu Firebreathing",3),activated).
instruction(("Ghitu Firebreathing",3),1,self,move(bounce)).

card("Ghitu Journeymage").
legal("Ghitu Journeymage").
printed_size("Ghitu Journeymage",3,2).
mana_value("Ghitu Journeymage",3).
cost_symbol("Ghitu Journeymage",1,r).
identity("Ghitu Journeymage",r).
printed("Ghitu Journeymage",type(creature)).
printed("Ghitu Journeymage",subtype(creature,"Human")).
printed("Ghitu Journeymage",subtype(creature,"Wizard")).
printed("Ghitu Journeymage",color(r)).
printed("Ghitu Journeymage",ability(("Ghitu Journeymage",1))).
ability(("Ghitu Journeymage",1),triggered).
triggers(("Ghitu Journeymage",1),enters(filter(self,anything))).
triggers_if(("Ghitu Journeymage",1),exists(filter(except(battlefield(you),self),subtype(creature,"Wizard")))).
instruction(("Ghitu Journeymage",1),1,players(opponents),damage(2)).

card("Ghitu Lavarunner").
legal("Ghitu Lavarunner").
printed_size("Ghitu Lavarunner",1,2).
mana_value("Ghitu Lavarunner",1).
cost_symbol("Ghitu Lavarunner",1,r).
identity("Ghitu Lavarunner",r).
printed("Ghitu Lavarunner",type(creature)).
printed("Ghitu Lavarunner",subtype(creature,"Human")).
printed("Ghitu Lavarunner",subtype(creature,"Wizard")).
printed("Ghitu Lavarunner",color(r)).
printed("Ghitu Lavarunner",ability(("Ghitu Lavarunner",1))).
ability(("Ghitu Lavarunner",1),static).
continuous(("Ghitu Lavarunner",1),1,filter(self,anything),at_least(count(filter(graveyard(you),either(type(instant),type(sorcery)))),2)).
change(("Ghitu Lavarunner",1),1,boost(1,0)).
change(("Ghitu Lavarunner",1),1,add(keyword("haste"))).

card("Ghitu Slinger").
legal("Ghitu Slinger").
printed_size("Ghitu Slinger",2,2).
mana_value("Ghitu Slinger",3).
cost_symbol("Ghitu Slinger",1,r).
identity("Ghitu Slinger",r).
printed("Ghitu Slinger",type(creature)).
printed("Ghitu Slinger",subtype(creature,"Human")).
printed("Ghitu Slinger",subtype(creature,"Nomad")).
printed("Ghitu Slinger",color(r)).
printed("Ghitu Slinger",keyword("echo")).
printed("Ghitu Slinger",ability(("Ghitu Slinger",1))).
ability(("Ghitu Slinger",1),triggered).
targeted(("Ghitu Slinger",1)).
triggers(("Ghitu Slinger",1),enters(filter(self,anything))).
target(("Ghitu Slinger",1),1,1,1,any).
instruction(("Ghitu Slinger",1),1,slot(1),damage(2)).
may_trigger(keyword("echo"),turn_begins(you)).
instruction(keyword("echo"),1,self,might(presence)).

card("Ghitu War Cry").
legal("Ghitu War Cry").
mana_value("Ghitu War Cry",3).
cost_symbol("Ghitu War Cry",1,r).
identity("Ghitu War Cry",r).
printed("Ghitu War Cry",type(enchantment)).
printed("Ghitu War Cry",color(r)).
printed("Ghitu War Cry",ability(("Ghitu War Cry",1))).
ability(("Ghitu War Cry",1),activated).
targeted(("Ghitu War Cry",1)).
lasting(("Ghitu War Cry",1)).
continuous(("Ghitu War Cry",1),1,filter(target,anything),always).
change(("Ghitu War Cry",1),1,boost(1,0)).
target(("Ghitu War Cry",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ghitu War Cry",1),1,slot(1),boost(1,0)).

card("Ghor-Clan Bloodscale").
legal("Ghor-Clan Bloodscale").
printed_size("Ghor-Clan Bloodscale",2,1).
mana_value("Ghor-Clan Bloodscale",4).
cost_symbol("Ghor-Clan Bloodscale",1,r).
identity("Ghor-Clan Bloodscale",r).
identity("Ghor-Clan Bloodscale",g).
printed("Ghor-Clan Bloodscale",type(creature)).
printed("Ghor-Clan Bloodscale",subtype(creature,"Lizard")).
printed("Ghor-Clan Bloodscale",subtype(creature,"Warrior")).
printed("Ghor-Clan Bloodscale",color(r)).
printed("Ghor-Clan Bloodscale",keyword("first strike")).
printed("Ghor-Clan Bloodscale",ability(("Ghor-Clan Bloodscale",1))).
ability(("Ghor-Clan Bloodscale",1),activated).
lasting(("Ghor-Clan Bloodscale",1)).
on_source(("Ghor-Clan Bloodscale",1)).
continuous(("Ghor-Clan Bloodscale",1),1,filter(target,anything),always).
change(("Ghor-Clan Bloodscale",1),1,boost(2,2)).
restriction(("Ghor-Clan Bloodscale",1),each_turn(1)).
instruction(("Ghor-Clan Bloodscale",1),1,self,boost(2,2)).

card("Ghor-Clan Rampager").
legal("Ghor-Clan Rampager").
printed_size("Ghor-Clan Rampager",4,4).
mana_value("Ghor-Clan Rampager",4).
cost_symbol("Ghor-Clan Rampager",1,r).
cost_symbol("Ghor-Clan Rampager",2,g).
identity("Ghor-Clan Rampager",r).
identity("Ghor-Clan Rampager",g).
printed("Ghor-Clan Rampager",type(creature)).
printed("Ghor-Clan Rampager",subtype(creature,"Beast")).
printed("Ghor-Clan Rampager",color(r)).
printed("Ghor-Clan Rampager",color(g)).
printed("Ghor-Clan Rampager",keyword("trample")).
printed("Ghor-Clan Rampager",ability(("Ghor-Clan Rampager",1))).
ability(("Ghor-Clan Rampager",1),activated).
targeted(("Ghor-Clan Rampager",1)).
lasting(("Ghor-Clan Rampager",1)).
continuous(("Ghor-Clan Rampager",1),1,filter(target,anything),always).
change(("Ghor-Clan Rampager",1),1,boost(4,4)).
change(("Ghor-Clan Rampager",1),1,add(keyword("trample"))).
cost(("Ghor-Clan Rampager",1),give(discard,1,filter(self,anything))).
restriction(("Ghor-Clan Rampager",1),elsewhere).

card("Ghor-Clan Savage").
legal("Ghor-Clan Savage").
printed_size("Ghor-Clan Savage",2,3).
mana_value("Ghor-Clan Savage",5).
cost_symbol("Ghor-Clan Savage",1,g).
cost_symbol("Ghor-Clan Savage",2,g).
identity("Ghor-Clan Savage",g).
printed("Ghor-Clan Savage",type(creature)).
printed("Ghor-Clan Savage",subtype(creature,"Centaur")).
printed("Ghor-Clan Savage",subtype(creature,"Berserker")).
printed("Ghor-Clan Savage",color(g)).
printed("Ghor-Clan Savage",keyword("bloodthirst")).
on_entering(keyword("bloodthirst")).
instruction(keyword("bloodthirst"),1,self,might(counters)).

card("Ghor-Clan Wrecker").
legal("Ghor-Clan Wrecker").
printed_size("Ghor-Clan Wrecker",2,2).
mana_value("Ghor-Clan Wrecker",4).
cost_symbol("Ghor-Clan Wrecker",1,r).
identity("Ghor-Clan Wrecker",r).
printed("Ghor-Clan Wrecker",type(creature)).
printed("Ghor-Clan Wrecker",subtype(creature,"Human")).
printed("Ghor-Clan Wrecker",subtype(creature,"Warrior")).
printed("Ghor-Clan Wrecker",color(r)).
printed("Ghor-Clan Wrecker",keyword("riot")).
printed("Ghor-Clan Wrecker",keyword("menace")).
printed("Ghor-Clan Wrecker",ability(("Ghor-Clan Wrecker",1))).
ability(("Ghor-Clan Wrecker",1),static).
unmodelled(("Ghor-Clan Wrecker",1),keyword("haste"),filter(self,anything)).
on_entering(keyword("riot")).
instruction(keyword("riot"),1,self,might(counters)).
instruction(keyword("riot"),1,self,might(traits)).

card("Ghost Ark").
legal("Ghost Ark").
printed_size("Ghost Ark",3,3).
mana_value("Ghost Ark",4).
printed("Ghost Ark",type(artifact)).
printed("Ghost Ark",subtype(artifact,"Vehicle")).
printed("Ghost Ark",keyword("flying")).
printed("Ghost Ark",keyword("crew")).
printed("Ghost Ark",ability(("Ghost Ark",1))).
ability(("Ghost Ark",1),triggered).
lasting(("Ghost Ark",1)).
continuous(("Ghost Ark",1),1,filter(graveyard(you),both(type(artifact),type(creature))),always).
change(("Ghost Ark",1),1,add(keyword("unearth"))).
may_trigger(("Ghost Ark",1),state(unknown)).
printed("Ghost Ark",ability(("Ghost Ark",2))).
ability(("Ghost Ark",2),activated).
lasting(("Ghost Ark",2)).
on_source(("Ghost Ark",2)).
continuous(("Ghost Ark",2),1,filter(target,anything),always).
change(("Ghost Ark",2),1,add(type(artifact))).
change(("Ghost Ark",2),1,add(type(creature))).
cost(("Ghost Ark",2),crew(2,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Ghost Ark",2),1,self,begin(turn)).
instruction(("Ghost Ark",2),1,self,otherwise(brief(traits))).
instruction(("Ghost Ark",2),1,self,otherwise(brief(size))).
instruction(("Ghost Ark",2),1,self,otherwise(presence)).
instruction(("Ghost Ark",2),1,self,otherwise(counters)).

card("Ghost Council of Orzhova").
legal("Ghost Council of Orzhova").
printed_size("Ghost Council of Orzhova",4,4).
mana_value("Ghost Council of Orzhova",4).
cost_symbol("Ghost Council of Orzhova",1,w).
cost_symbol("Ghost Council of Orzhova",2,w).
cost_symbol("Ghost Council of Orzhova",3,b).
cost_symbol("Ghost Council of Orzhova",4,b).
identity("Ghost Council of Orzhova",w).
identity("Ghost Council of Orzhova",b).
printed("Ghost Council of Orzhova",supertype(legendary)).
printed("Ghost Council of Orzhova",type(creature)).
printed("Ghost Council of Orzhova",subtype(creature,"Spirit")).
printed("Ghost Council of Orzhova",color(w)).
printed("Ghost Council of Orzhova",color(b)).
printed("Ghost Council of Orzhova",ability(("Ghost Council of Orzhova",1))).
ability(("Ghost Council of Orzhova",1),triggered).
targeted(("Ghost Council of Orzhova",1)).
triggers(("Ghost Council of Orzhova",1),enters(filter(self,anything))).
target(("Ghost Council of Orzhova",1),1,1,1,player(opponents)).
instruction(("Ghost Council of Orzhova",1),1,slot(1),lose_life(1)).
instruction(("Ghost Council of Orzhova",1),2,players(you),gain_life(1)).
printed("Ghost Council of Orzhova",ability(("Ghost Council of Orzhova",2))).
ability(("Ghost Council of Orzhova",2),activated).
cost(("Ghost Council of Orzhova",2),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Ghost Council of Orzhova",2),1,self,move(exile)).
instruction(("Ghost Council of Orzhova",2),2,future,might(anything)).

card("Ghost Hounds").
legal("Ghost Hounds").
printed_size("Ghost Hounds",1,1).
mana_value("Ghost Hounds",2).
cost_symbol("Ghost Hounds",1,b).
identity("Ghost Hounds",b).
printed("Ghost Hounds",type(creature)).
printed("Ghost Hounds",subtype(creature,"Dog")).
printed("Ghost Hounds",subtype(creature,"Spirit")).
printed("Ghost Hounds",color(b)).
printed("Ghost Hounds",keyword("vigilance")).
printed("Ghost Hounds",ability(("Ghost Hounds",1))).
ability(("Ghost Hounds",1),triggered).
lasting(("Ghost Hounds",1)).
on_source(("Ghost Hounds",1)).
continuous(("Ghost Hounds",1),1,filter(target,anything),always).
change(("Ghost Hounds",1),1,add(keyword("first strike"))).

card("Ghost Lantern").
legal("Ghost Lantern").
mana_value("Ghost Lantern",1).
cost_symbol("Ghost Lantern",1,b).
identity("Ghost Lantern",b).
printed("Ghost Lantern",type(artifact)).
printed("Ghost Lantern",subtype(artifact,"Equipment")).
printed("Ghost Lantern",color(b)).
printed("Ghost Lantern",keyword("equip")).
printed("Ghost Lantern",ability(("Ghost Lantern",1))).
ability(("Ghost Lantern",1),triggered).
triggers(("Ghost Lantern",1),dies(filter(battlefield(you),type(creature)))).
instruction(("Ghost Lantern",1),1,each(filter(attached,anything)),put("+1/+1",1)).
printed("Ghost Lantern",ability(("Ghost Lantern",2))).
ability(("Ghost Lantern",2),activated).
targeted(("Ghost Lantern",2)).
target(("Ghost Lantern",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Ghost Lantern",2),1,slot(1),attach).
face_of("Ghost Lantern","Ghost Lantern // Bind Spirit",1).

card("Ghost-Lit Drifter").
legal("Ghost-Lit Drifter").
printed_size("Ghost-Lit Drifter",2,2).
mana_value("Ghost-Lit Drifter",3).
cost_symbol("Ghost-Lit Drifter",1,u).
identity("Ghost-Lit Drifter",u).
printed("Ghost-Lit Drifter",type(creature)).
printed("Ghost-Lit Drifter",subtype(creature,"Spirit")).
printed("Ghost-Lit Drifter",color(u)).
printed("Ghost-Lit Drifter",keyword("flying")).
printed("Ghost-Lit Drifter",ability(("Ghost-Lit Drifter",1))).
ability(("Ghost-Lit Drifter",1),activated).
targeted(("Ghost-Lit Drifter",1)).
lasting(("Ghost-Lit Drifter",1)).
continuous(("Ghost-Lit Drifter",1),1,filter(target,anything),always).
change(("Ghost-Lit Drifter",1),1,add(keyword("flying"))).
target(("Ghost-Lit Drifter",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Ghost-Lit Drifter",1),1,not_source).
instruction(("Ghost-Lit Drifter",1),1,slot(1),grant("flying")).
printed("Ghost-Lit Drifter",ability(("Ghost-Lit Drifter",2))).
ability(("Ghost-Lit Drifter",2),activated).
targeted(("Ghost-Lit Drifter",2)).
lasting(("Ghost-Lit Drifter",2)).
continuous(("Ghost-Lit Drifter",2),1,filter(target,anything),always).
change(("Ghost-Lit Drifter",2),1,add(keyword("flying"))).
cost(("Ghost-Lit Drifter",2),x).
cost(("Ghost-Lit Drifter",2),give(discard,1,filter(self,anything))).
restriction(("Ghost-Lit Drifter",2),elsewhere).

card("Ghost-Lit Nourisher").
legal("Ghost-Lit Nourisher").
printed_size("Ghost-Lit Nourisher",2,1).
mana_value("Ghost-Lit Nourisher",3).
cost_symbol("Ghost-Lit Nourisher",1,g).
identity("Ghost-Lit Nourisher",g).
printed("Ghost-Lit Nourisher",type(creature)).
printed("Ghost-Lit Nourisher",subtype(creature,"Spirit")).
printed("Ghost-Lit Nourisher",color(g)).
printed("Ghost-Lit Nourisher",ability(("Ghost-Lit Nourisher",1))).
ability(("Ghost-Lit Nourisher",1),activated).
tap_cost(("Ghost-Lit Nourisher",1)).
targeted(("Ghost-Lit Nourisher",1)).
lasting(("Ghost-Lit Nourisher",1)).
continuous(("Ghost-Lit Nourisher",1),1,filter(target,anything),always).
change(("Ghost-Lit Nourisher",1),1,boost(2,2)).
target(("Ghost-Lit Nourisher",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ghost-Lit Nourisher",1),1,slot(1),boost(2,2)).
printed("Ghost-Lit Nourisher",ability(("Ghost-Lit Nourisher",2))).
ability(("Ghost-Lit Nourisher",2),activated).
targeted(("Ghost-Lit Nourisher",2)).
lasting(("Ghost-Lit Nourisher",2)).
continuous(("Ghost-Lit Nourisher",2),1,filter(target,anything),always).
change(("Ghost-Lit Nourisher",2),1,boost(4,4)).
cost(("Ghost-Lit Nourisher",2),give(discard,1,filter(self,anything))).
restriction(("Ghost-Lit Nourisher",2),elsewhere).

card("Ghost-Lit Raider").
legal("Ghost-Lit Raider").
printed_size("Ghost-Lit Raider",2,1).
mana_value("Ghost-Lit Raider",3).
cost_symbol("Ghost-Lit Raider",1,r).
identity("Ghost-Lit Raider",r).
printed("Ghost-Lit Raider",type(creature)).
printed("Ghost-Lit Raider",subtype(creature,"Spirit")).
printed("Ghost-Lit Raider",color(r)).
printed("Ghost-Lit Raider",ability(("Ghost-Lit Raider",1))).
ability(("Ghost-Lit Raider",1),activated).
tap_cost(("Ghost-Lit Raider",1)).
targeted(("Ghost-Lit Raider",1)).
target(("Ghost-Lit Raider",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ghost-Lit Raider",1),1,slot(1),damage(2)).
printed("Ghost-Lit Raider",ability(("Ghost-Lit Raider",2))).
ability(("Ghost-Lit Raider",2),activated).
targeted(("Ghost-Lit Raider",2)).
cost(("Ghost-Lit Raider",2),give(discard,1,filter(self,anything))).
restriction(("Ghost-Lit Raider",2),elsewhere).

card("Ghost-Lit Redeemer").
legal("Ghost-Lit Redeemer").
printed_size("Ghost-Lit Redeemer",1,1).
mana_value("Ghost-Lit Redeemer",1).
cost_symbol("Ghost-Lit Redeemer",1,w).
identity("Ghost-Lit Redeemer",w).
printed("Ghost-Lit Redeemer",type(creature)).
printed("Ghost-Lit Redeemer",subtype(creature,"Spirit")).
printed("Ghost-Lit Redeemer",color(w)).
printed("Ghost-Lit Redeemer",ability(("Ghost-Lit Redeemer",1))).
ability(("Ghost-Lit Redeemer",1),activated).
tap_cost(("Ghost-Lit Redeemer",1)).
instruction(("Ghost-Lit Redeemer",1),1,players(you),gain_life(2)).
printed("Ghost-Lit Redeemer",ability(("Ghost-Lit Redeemer",2))).
ability(("Ghost-Lit Redeemer",2),activated).
cost(("Ghost-Lit Redeemer",2),give(discard,1,filter(self,anything))).
restriction(("Ghost-Lit Redeemer",2),elsewhere).

card("Ghost-Lit Stalker").
legal("Ghost-Lit Stalker").
printed_size("Ghost-Lit Stalker",1,1).
mana_value("Ghost-Lit Stalker",1).
cost_symbol("Ghost-Lit Stalker",1,b).
identity("Ghost-Lit Stalker",b).
printed("Ghost-Lit Stalker",type(creature)).
printed("Ghost-Lit Stalker",subtype(creature,"Spirit")).
printed("Ghost-Lit Stalker",color(b)).
printed("Ghost-Lit Stalker",ability(("Ghost-Lit Stalker",1))).
ability(("Ghost-Lit Stalker",1),activated).
tap_cost(("Ghost-Lit Stalker",1)).
targeted(("Ghost-Lit Stalker",1)).
target(("Ghost-Lit Stalker",1),1,1,1,player(everyone)).
instruction(("Ghost-Lit Stalker",1),1,game,might(cards)).
printed("Ghost-Lit Stalker",ability(("Ghost-Lit Stalker",2))).
ability(("Ghost-Lit Stalker",2),activated).
targeted(("Ghost-Lit Stalker",2)).
cost(("Ghost-Lit Stalker",2),give(discard,1,filter(self,anything))).
restriction(("Ghost-Lit Stalker",2),elsewhere).

card("Ghost-Lit Warder").
legal("Ghost-Lit Warder").
printed_size("Ghost-Lit Warder",1,1).
mana_value("Ghost-Lit Warder",2).
cost_symbol("Ghost-Lit Warder",1,u).
identity("Ghost-Lit Warder",u).
printed("Ghost-Lit Warder",type(creature)).
printed("Ghost-Lit Warder",subtype(creature,"Spirit")).
printed("Ghost-Lit Warder",color(u)).
printed("Ghost-Lit Warder",ability(("Ghost-Lit Warder",1))).
ability(("Ghost-Lit Warder",1),activated).
tap_cost(("Ghost-Lit Warder",1)).
targeted(("Ghost-Lit Warder",1)).
target(("Ghost-Lit Warder",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Ghost-Lit Warder",1),1,slot(1),might(stack)).
printed("Ghost-Lit Warder",ability(("Ghost-Lit Warder",2))).
ability(("Ghost-Lit Warder",2),activated).
targeted(("Ghost-Lit Warder",2)).
cost(("Ghost-Lit Warder",2),give(discard,1,filter(self,anything))).
restriction(("Ghost-Lit Warder",2),elsewhere).

card("Ghost of Ramirez DePietro").
legal("Ghost of Ramirez DePietro").
printed_size("Ghost of Ramirez DePietro",2,3).
mana_value("Ghost of Ramirez DePietro",3).
cost_symbol("Ghost of Ramirez DePietro",1,u).
identity("Ghost of Ramirez DePietro",u).
printed("Ghost of Ramirez DePietro",supertype(legendary)).
printed("Ghost of Ramirez DePietro",type(creature)).
printed("Ghost of Ramirez DePietro",subtype(creature,"Spirit")).
printed("Ghost of Ramirez DePietro",subtype(creature,"Pirate")).
printed("Ghost of Ramirez DePietro",color(u)).
printed("Ghost of Ramirez DePietro",keyword("partner")).
printed("Ghost of Ramirez DePietro",ability(("Ghost of Ramirez DePietro",1))).
ability(("Ghost of Ramirez DePietro",1),static).
printed("Ghost of Ramirez DePietro",ability(("Ghost of Ramirez DePietro",2))).
ability(("Ghost of Ramirez DePietro",2),triggered).
targeted(("Ghost of Ramirez DePietro",2)).

card("Ghost Quarter").
legal("Ghost Quarter").
printed("Ghost Quarter",type(land)).
printed("Ghost Quarter",ability(("Ghost Quarter",1))).
ability(("Ghost Quarter",1),activated).
tap_cost(("Ghost Quarter",1)).
adds(("Ghost Quarter",1),mana(c,1)).
instruction(("Ghost Quarter",1),1,game,might(mana)).
printed("Ghost Quarter",ability(("Ghost Quarter",2))).
ability(("Ghost Quarter",2),activated).
tap_cost(("Ghost Quarter",2)).
targeted(("Ghost Quarter",2)).
cost(("Ghost Quarter",2),give(sacrifice,1,filter(self,anything))).
target(("Ghost Quarter",2),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Ghost Quarter",2),1,slot(1),move(destroy)).
instruction(("Ghost Quarter",2),2,game,might(newcomers)).
instruction(("Ghost Quarter",2),2,game,might(cards)).

card("Ghost Ship").
legal("Ghost Ship").
printed_size("Ghost Ship",2,4).
mana_value("Ghost Ship",4).
cost_symbol("Ghost Ship",1,u).
cost_symbol("Ghost Ship",2,u).
identity("Ghost Ship",u).
printed("Ghost Ship",type(creature)).
printed("Ghost Ship",subtype(creature,"Spirit")).
printed("Ghost Ship",color(u)).
printed("Ghost Ship",keyword("flying")).
printed("Ghost Ship",ability(("Ghost Ship",1))).
ability(("Ghost Ship",1),activated).
instruction(("Ghost Ship",1),1,self,might(shield)).

card("Ghost, Spectral Saboteur").
printed_size("Ghost, Spectral Saboteur",2,2).
mana_value("Ghost, Spectral Saboteur",3).
cost_symbol("Ghost, Spectral Saboteur",1,u).
cost_symbol("Ghost, Spectral Saboteur",1,b).
identity("Ghost, Spectral Saboteur",u).
identity("Ghost, Spectral Saboteur",b).
printed("Ghost, Spectral Saboteur",supertype(legendary)).
printed("Ghost, Spectral Saboteur",type(creature)).
printed("Ghost, Spectral Saboteur",subtype(creature,"Human")).
printed("Ghost, Spectral Saboteur",subtype(creature,"Rogue")).
printed("Ghost, Spectral Saboteur",subtype(creature,"Villain")).
printed("Ghost, Spectral Saboteur",color(u)).
printed("Ghost, Spectral Saboteur",color(b)).
printed("Ghost, Spectral Saboteur",keyword("flash")).
printed("Ghost, Spectral Saboteur",ability(("Ghost, Spectral Saboteur",1))).
ability(("Ghost, Spectral Saboteur",1),static).

card("Ghost-Spider").
legal("Ghost-Spider").
printed_size("Ghost-Spider",4,4).
mana_value("Ghost-Spider",5).
cost_symbol("Ghost-Spider",1,u).
cost_symbol("Ghost-Spider",2,r).
cost_symbol("Ghost-Spider",3,w).
identity("Ghost-Spider",w).
identity("Ghost-Spider",u).
identity("Ghost-Spider",r).
printed("Ghost-Spider",supertype(legendary)).
printed("Ghost-Spider",type(creature)).
printed("Ghost-Spider",subtype(creature,"Spider")).
printed("Ghost-Spider",subtype(creature,"Human")).
printed("Ghost-Spider",subtype(creature,"Hero")).
printed("Ghost-Spider",color(w)).
printed("Ghost-Spider",color(u)).
printed("Ghost-Spider",color(r)).
printed("Ghost-Spider",keyword("flying")).
printed("Ghost-Spider",keyword("vigilance")).
printed("Ghost-Spider",keyword("haste")).
printed("Ghost-Spider",ability(("Ghost-Spider",1))).
ability(("Ghost-Spider",1),triggered).
may_trigger(("Ghost-Spider",1),enters(filter(battlefield(everyone),anything))).
may_trigger(("Ghost-Spider",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Ghost-Spider",1),cast(everyone,filter(self,anything))).
instruction(("Ghost-Spider",1),1,self,put("+1/+1",1)).
printed("Ghost-Spider",ability(("Ghost-Spider",2))).
ability(("Ghost-Spider",2),activated).
cost(("Ghost-Spider",2),unknown).
instruction(("Ghost-Spider",2),1,game,might(cards)).
face_of("Ghost-Spider","Gwen Stacy // Ghost-Spider",2).

card("Ghost-Spider, Gwen Stacy").
legal("Ghost-Spider, Gwen Stacy").
printed_size("Ghost-Spider, Gwen Stacy",4,4).
mana_value("Ghost-Spider, Gwen Stacy",5).
cost_symbol("Ghost-Spider, Gwen Stacy",1,r).
cost_symbol("Ghost-Spider, Gwen Stacy",2,r).
identity("Ghost-Spider, Gwen Stacy",r).
printed("Ghost-Spider, Gwen Stacy",supertype(legendary)).
printed("Ghost-Spider, Gwen Stacy",type(creature)).
printed("Ghost-Spider, Gwen Stacy",subtype(creature,"Spider")).
printed("Ghost-Spider, Gwen Stacy",subtype(creature,"Human")).
printed("Ghost-Spider, Gwen Stacy",subtype(creature,"Hero")).
printed("Ghost-Spider, Gwen Stacy",color(r)).
printed("Ghost-Spider, Gwen Stacy",keyword("menace")).
printed("Ghost-Spider, Gwen Stacy",ability(("Ghost-Spider, Gwen Stacy",1))).
ability(("Ghost-Spider, Gwen Stacy",1),triggered).

card("Ghost Tactician").
legal("Ghost Tactician").
printed_size("Ghost Tactician",2,5).
mana_value("Ghost Tactician",5).
cost_symbol("Ghost Tactician",1,w).
identity("Ghost Tactician",w).
printed("Ghost Tactician",type(creature)).
printed("Ghost Tactician",subtype(creature,"Spirit")).
printed("Ghost Tactician",subtype(creature,"Spellshaper")).
printed("Ghost Tactician",color(w)).
printed("Ghost Tactician",ability(("Ghost Tactician",1))).
ability(("Ghost Tactician",1),activated).
tap_cost(("Ghost Tactician",1)).
lasting(("Ghost Tactician",1)).
continuous(("Ghost Tactician",1),1,filter(battlefield(you),type(creature)),always).
change(("Ghost Tactician",1),1,boost(1,0)).
cost(("Ghost Tactician",1),give(discard,1,filter(hand(you),anything))).
instruction(("Ghost Tactician",1),1,each(filter(battlefield(you),type(creature))),boost(1,0)).

card("Ghost Town").
legal("Ghost Town").
printed("Ghost Town",type(land)).
printed("Ghost Town",ability(("Ghost Town",1))).
ability(("Ghost Town",1),activated).
tap_cost(("Ghost Town",1)).
adds(("Ghost Town",1),mana(c,1)).
instruction(("Ghost Town",1),1,game,might(mana)).
printed("Ghost Town",ability(("Ghost Town",2))).
ability(("Ghost Town",2),activated).
restriction(("Ghost Town",2),only_if(non(your_turn))).
instruction(("Ghost Town",2),1,self,move(bounce)).

card("Ghost Vacuum").
legal("Ghost Vacuum").
mana_value("Ghost Vacuum",1).
printed("Ghost Vacuum",type(artifact)).
printed("Ghost Vacuum",ability(("Ghost Vacuum",1))).
ability(("Ghost Vacuum",1),activated).
tap_cost(("Ghost Vacuum",1)).
targeted(("Ghost Vacuum",1)).
target(("Ghost Vacuum",1),1,1,1,card(filter(graveyard(everyone),anything))).
instruction(("Ghost Vacuum",1),1,slot(1),move(exile)).
printed("Ghost Vacuum",ability(("Ghost Vacuum",2))).
ability(("Ghost Vacuum",2),activated).
tap_cost(("Ghost Vacuum",2)).
lasting(("Ghost Vacuum",2)).
continuous(("Ghost Vacuum",2),1,filter(target,anything),always).
change(("Ghost Vacuum",2),1,add(subtype(creature,"Spirit"))).
change(("Ghost Vacuum",2),1,set_size(1,1)).
cost(("Ghost Vacuum",2),give(sacrifice,1,filter(self,anything))).
instruction(("Ghost Vacuum",2),1,future,might(anything)).

card("Ghost Warden").
legal("Ghost Warden").
printed_size("Ghost Warden",1,1).
mana_value("Ghost Warden",2).
cost_symbol("Ghost Warden",1,w).
identity("Ghost Warden",w).
printed("Ghost Warden",type(creature)).
printed("Ghost Warden",subtype(creature,"Spirit")).
printed("Ghost Warden",color(w)).
printed("Ghost Warden",ability(("Ghost Warden",1))).
ability(("Ghost Warden",1),activated).
tap_cost(("Ghost Warden",1)).
targeted(("Ghost Warden",1)).
lasting(("Ghost Warden",1)).
continuous(("Ghost Warden",1),1,filter(target,anything),always).
change(("Ghost Warden",1),1,boost(1,1)).
target(("Ghost Warden",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ghost Warden",1),1,slot(1),boost(1,1)).

card("Ghostblade Eidolon").
legal("Ghostblade Eidolon").
printed_size("Ghostblade Eidolon",1,1).
mana_value("Ghostblade Eidolon",3).
cost_symbol("Ghostblade Eidolon",1,w).
identity("Ghostblade Eidolon",w).
printed("Ghostblade Eidolon",type(enchantment)).
printed("Ghostblade Eidolon",type(creature)).
printed("Ghostblade Eidolon",subtype(creature,"Spirit")).
printed("Ghostblade Eidolon",color(w)).
printed("Ghostblade Eidolon",keyword("bestow")).
printed("Ghostblade Eidolon",keyword("double strike")).
printed("Ghostblade Eidolon",ability(("Ghostblade Eidolon",1))).
ability(("Ghostblade Eidolon",1),static).
continuous(("Ghostblade Eidolon",1),1,filter(self,anything),exists(filter(attached,anything))).
change(("Ghostblade Eidolon",1),1,clear(types)).
change(("Ghostblade Eidolon",1),1,clear(subtypes(enchantment))).
change(("Ghostblade Eidolon",1),1,add(subtype(enchantment,"Aura"))).
change(("Ghostblade Eidolon",1),1,add(type(enchantment))).
printed("Ghostblade Eidolon",ability(("Ghostblade Eidolon",2))).
ability(("Ghostblade Eidolon",2),static).
continuous(("Ghostblade Eidolon",2),1,filter(attached,anything),always).
change(("Ghostblade Eidolon",2),1,boost(1,1)).
change(("Ghostblade Eidolon",2),1,add(keyword("double strike"))).

card("Ghostfire").
legal("Ghostfire").
mana_value("Ghostfire",3).
cost_symbol("Ghostfire",1,r).
identity("Ghostfire",r).
printed("Ghostfire",type(instant)).
printed("Ghostfire",ability(("Ghostfire",1))).
ability(("Ghostfire",1),spell).
targeted(("Ghostfire",1)).
target(("Ghostfire",1),1,1,1,any).
instruction(("Ghostfire",1),1,future,might(anything)).
instruction(("Ghostfire",1),2,slot(1),damage(3)).

card("Ghostfire Blade").
legal("Ghostfire Blade").
mana_value("Ghostfire Blade",1).
printed("Ghostfire Blade",type(artifact)).
printed("Ghostfire Blade",subtype(artifact,"Equipment")).
printed("Ghostfire Blade",keyword("equip")).
printed("Ghostfire Blade",ability(("Ghostfire Blade",1))).
ability(("Ghostfire Blade",1),static).
continuous(("Ghostfire Blade",1),1,filter(attached,anything),always).
change(("Ghostfire Blade",1),1,boost(2,2)).
printed("Ghostfire Blade",ability(("Ghostfire Blade",2))).
ability(("Ghostfire Blade",2),activated).
targeted(("Ghostfire Blade",2)).
target(("Ghostfire Blade",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Ghostfire Blade",2),1,slot(1),attach).
printed("Ghostfire Blade",ability(("Ghostfire Blade",3))).
ability(("Ghostfire Blade",3),static).

card("Ghostfire Slice").
legal("Ghostfire Slice").
mana_value("Ghostfire Slice",3).
cost_symbol("Ghostfire Slice",1,r).
identity("Ghostfire Slice",r).
printed("Ghostfire Slice",type(instant)).
printed("Ghostfire Slice",keyword("devoid")).
printed("Ghostfire Slice",ability(("Ghostfire Slice",1))).
ability(("Ghostfire Slice",1),spell).
targeted(("Ghostfire Slice",1)).
target(("Ghostfire Slice",1),1,1,1,any).
instruction(("Ghostfire Slice",1),1,slot(1),damage(4)).

card("Ghostflame Sliver").
legal("Ghostflame Sliver").
printed_size("Ghostflame Sliver",2,2).
mana_value("Ghostflame Sliver",2).
cost_symbol("Ghostflame Sliver",1,b).
cost_symbol("Ghostflame Sliver",2,r).
identity("Ghostflame Sliver",b).
identity("Ghostflame Sliver",r).
printed("Ghostflame Sliver",type(creature)).
printed("Ghostflame Sliver",subtype(creature,"Sliver")).
printed("Ghostflame Sliver",color(b)).
printed("Ghostflame Sliver",color(r)).
printed("Ghostflame Sliver",ability(("Ghostflame Sliver",1))).
ability(("Ghostflame Sliver",1),static).
continuous(("Ghostflame Sliver",1),1,filter(battlefield(everyone),subtype(creature,"Sliver")),always).
change(("Ghostflame Sliver",1),1,clear(colors)).

card("Ghostform").
legal("Ghostform").
mana_value("Ghostform",2).
cost_symbol("Ghostform",1,u).
identity("Ghostform",u).
printed("Ghostform",type(sorcery)).
printed("Ghostform",color(u)).
printed("Ghostform",ability(("Ghostform",1))).
ability(("Ghostform",1),spell).
targeted(("Ghostform",1)).
target(("Ghostform",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).

card("Ghosthelm Courier").
legal("Ghosthelm Courier").
printed_size("Ghosthelm Courier",2,1).
mana_value("Ghosthelm Courier",3).
cost_symbol("Ghosthelm Courier",1,u).
identity("Ghosthelm Courier",u).
printed("Ghosthelm Courier",type(creature)).
printed("Ghosthelm Courier",subtype(creature,"Human")).
printed("Ghosthelm Courier",subtype(creature,"Wizard")).
printed("Ghosthelm Courier",color(u)).
printed("Ghosthelm Courier",ability(("Ghosthelm Courier",1))).
ability(("Ghosthelm Courier",1),static).
governs(("Ghosthelm Courier",1),unread(untapping),filter(self,anything),always).
printed("Ghosthelm Courier",ability(("Ghosthelm Courier",2))).
ability(("Ghosthelm Courier",2),activated).
tap_cost(("Ghosthelm Courier",2)).
targeted(("Ghosthelm Courier",2)).
lasting(("Ghosthelm Courier",2)).
continuous(("Ghosthelm Courier",2),1,filter(target,anything),always).
change(("Ghosthelm Courier",2),1,boost(2,2)).
change(("Ghosthelm Courier",2),1,add(keyword("shroud"))).
target(("Ghosthelm Courier",2),1,1,1,permanent(filter(battlefield(everyone),both(subtype(creature,"Wizard"),type(creature))))).
instruction(("Ghosthelm Courier",2),1,slot(1),might(size)).
instruction(("Ghosthelm Courier",2),1,self,might(size)).
instruction(("Ghosthelm Courier",2),1,slot(1),might(traits)).
instruction(("Ghosthelm Courier",2),1,self,might(traits)).

card("Ghostly Castigator").
legal("Ghostly Castigator").
printed_size("Ghostly Castigator",3,4).
mana_value("Ghostly Castigator",2).
costless("Ghostly Castigator").
identity("Ghostly Castigator",u).
printed("Ghostly Castigator",type(creature)).
printed("Ghostly Castigator",subtype(creature,"Spirit")).
printed("Ghostly Castigator",color(u)).
printed("Ghostly Castigator",keyword("flying")).
printed("Ghostly Castigator",ability(("Ghostly Castigator",1))).
ability(("Ghostly Castigator",1),triggered).
targeted(("Ghostly Castigator",1)).
triggers(("Ghostly Castigator",1),enters(filter(self,anything))).
target(("Ghostly Castigator",1),1,0,3,card(filter(graveyard(you),anything))).
instruction(("Ghostly Castigator",1),1,slot(1),might(presence)).
instruction(("Ghostly Castigator",1),1,game,might(cards)).
printed("Ghostly Castigator",ability(("Ghostly Castigator",2))).
ability(("Ghostly Castigator",2),static).
governs(("Ghostly Castigator",2),unread(leaving),filter(self,anything),always).
face_of("Ghostly Castigator","Covetous Castaway // Ghostly Castigator",2).

card("Ghostly Changeling").
legal("Ghostly Changeling").
printed_size("Ghostly Changeling",2,2).
mana_value("Ghostly Changeling",3).
cost_symbol("Ghostly Changeling",1,b).
identity("Ghostly Changeling",b).
printed("Ghostly Changeling",type(creature)).
printed("Ghostly Changeling",subtype(creature,"Shapeshifter")).
printed("Ghostly Changeling",color(b)).
printed("Ghostly Changeling",keyword("changeling")).
printed("Ghostly Changeling",every(creature)).
printed("Ghostly Changeling",ability(("Ghostly Changeling",1))).
ability(("Ghostly Changeling",1),activated).
lasting(("Ghostly Changeling",1)).
on_source(("Ghostly Changeling",1)).
continuous(("Ghostly Changeling",1),1,filter(target,anything),always).
change(("Ghostly Changeling",1),1,boost(1,1)).
instruction(("Ghostly Changeling",1),1,self,boost(1,1)).

card("Ghostly Dancers").
legal("Ghostly Dancers").
printed_size("Ghostly Dancers",2,5).
mana_value("Ghostly Dancers",5).
cost_symbol("Ghostly Dancers",1,w).
cost_symbol("Ghostly Dancers",2,w).
identity("Ghostly Dancers",w).
printed("Ghostly Dancers",type(creature)).
printed("Ghostly Dancers",subtype(creature,"Spirit")).
printed("Ghostly Dancers",color(w)).
printed("Ghostly Dancers",keyword("flying")).
printed("Ghostly Dancers",ability(("Ghostly Dancers",1))).
ability(("Ghostly Dancers",1),triggered).
triggers(("Ghostly Dancers",1),enters(filter(self,anything))).
instruction(("Ghostly Dancers",1),1,future,might(anything)).
printed("Ghostly Dancers",ability(("Ghostly Dancers",2))).
ability(("Ghostly Dancers",2),triggered).
triggers(("Ghostly Dancers",2),enters(filter(battlefield(you),type(enchantment)))).
instruction(("Ghostly Dancers",2),1,game,might(newcomers)).

card("Ghostly Flame").
legal("Ghostly Flame").
mana_value("Ghostly Flame",2).
cost_symbol("Ghostly Flame",1,b).
cost_symbol("Ghostly Flame",2,r).
identity("Ghostly Flame",b).
identity("Ghostly Flame",r).
printed("Ghostly Flame",type(enchantment)).
printed("Ghostly Flame",color(b)).
printed("Ghostly Flame",color(r)).
printed("Ghostly Flame",ability(("Ghostly Flame",1))).
ability(("Ghostly Flame",1),static).
unmodelled(("Ghostly Flame",1),colors,filter(battlefield(everyone),color(r))).

card("Ghostly Flicker").
legal("Ghostly Flicker").
mana_value("Ghostly Flicker",3).
cost_symbol("Ghostly Flicker",1,u).
identity("Ghostly Flicker",u).
printed("Ghostly Flicker",type(instant)).
printed("Ghostly Flicker",color(u)).
printed("Ghostly Flicker",ability(("Ghostly Flicker",1))).
ability(("Ghostly Flicker",1),spell).
targeted(("Ghostly Flicker",1)).
target(("Ghostly Flicker",1),1,2,2,unknown).
instruction(("Ghostly Flicker",1),1,future,might(anything)).

card("Ghostly Keybearer").
legal("Ghostly Keybearer").
printed_size("Ghostly Keybearer",3,3).
mana_value("Ghostly Keybearer",4).
cost_symbol("Ghostly Keybearer",1,u).
identity("Ghostly Keybearer",u).
printed("Ghostly Keybearer",type(creature)).
printed("Ghostly Keybearer",subtype(creature,"Spirit")).
printed("Ghostly Keybearer",color(u)).
printed("Ghostly Keybearer",keyword("flying")).
printed("Ghostly Keybearer",ability(("Ghostly Keybearer",1))).
ability(("Ghostly Keybearer",1),triggered).
targeted(("Ghostly Keybearer",1)).

card("Ghostly Pilferer").
legal("Ghostly Pilferer").
printed_size("Ghostly Pilferer",2,1).
mana_value("Ghostly Pilferer",2).
cost_symbol("Ghostly Pilferer",1,u).
identity("Ghostly Pilferer",u).
printed("Ghostly Pilferer",type(creature)).
printed("Ghostly Pilferer",subtype(creature,"Spirit")).
printed("Ghostly Pilferer",subtype(creature,"Rogue")).
printed("Ghostly Pilferer",color(u)).
printed("Ghostly Pilferer",ability(("Ghostly Pilferer",1))).
ability(("Ghostly Pilferer",1),triggered).
triggers(("Ghostly Pilferer",1),untaps(filter(self,anything))).
instruction(("Ghostly Pilferer",1),1,game,might(cards)).
printed("Ghostly Pilferer",ability(("Ghostly Pilferer",2))).
ability(("Ghostly Pilferer",2),triggered).
may_trigger(("Ghostly Pilferer",2),cast(opponents,filter(self,anything))).
instruction(("Ghostly Pilferer",2),1,game,draw).
printed("Ghostly Pilferer",ability(("Ghostly Pilferer",3))).
ability(("Ghostly Pilferer",3),activated).
cost(("Ghostly Pilferer",3),give(discard,1,filter(hand(you),anything))).

card("Ghostly Possession").
legal("Ghostly Possession").
mana_value("Ghostly Possession",3).
cost_symbol("Ghostly Possession",1,w).
identity("Ghostly Possession",w).
printed("Ghostly Possession",type(enchantment)).
printed("Ghostly Possession",subtype(enchantment,"Aura")).
printed("Ghostly Possession",color(w)).
printed("Ghostly Possession",keyword("enchant")).
printed("Ghostly Possession",ability(("Ghostly Possession",1))).
ability(("Ghostly Possession",1),static).
enchants(("Ghostly Possession",1)).
target(("Ghostly Possession",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Ghostly Possession",ability(("Ghostly Possession",2))).
ability(("Ghostly Possession",2),static).
continuous(("Ghostly Possession",2),1,filter(attached,anything),always).
change(("Ghostly Possession",2),1,add(keyword("flying"))).
printed("Ghostly Possession",ability(("Ghostly Possession",3))).
ability(("Ghostly Possession",3),static).
governs(("Ghostly Possession",3),unread(damage),filter(attached,anything),always).

card("Ghostly Prison").
legal("Ghostly Prison").
mana_value("Ghostly Prison",3).
cost_symbol("Ghostly Prison",1,w).
identity("Ghostly Prison",w).
printed("Ghostly Prison",type(enchantment)).
printed("Ghostly Prison",color(w)).
printed("Ghostly Prison",ability(("Ghostly Prison",1))).
ability(("Ghostly Prison",1),static).

card("Ghostly Sentinel").
legal("Ghostly Sentinel").
printed_size("Ghostly Sentinel",3,3).
mana_value("Ghostly Sentinel",5).
cost_symbol("Ghostly Sentinel",1,w).
identity("Ghostly Sentinel",w).
printed("Ghostly Sentinel",type(creature)).
printed("Ghostly Sentinel",subtype(creature,"Kor")).
printed("Ghostly Sentinel",subtype(creature,"Spirit")).
printed("Ghostly Sentinel",color(w)).
printed("Ghostly Sentinel",keyword("flying")).
printed("Ghostly Sentinel",keyword("vigilance")).

card("Ghostly Touch").
legal("Ghostly Touch").
mana_value("Ghostly Touch",2).
cost_symbol("Ghostly Touch",1,u).
identity("Ghostly Touch",u).
printed("Ghostly Touch",type(enchantment)).
printed("Ghostly Touch",subtype(enchantment,"Aura")).
printed("Ghostly Touch",color(u)).
printed("Ghostly Touch",keyword("enchant")).
printed("Ghostly Touch",ability(("Ghostly Touch",1))).
ability(("Ghostly Touch",1),static).
enchants(("Ghostly Touch",1)).
target(("Ghostly Touch",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Ghostly Touch",ability(("Ghostly Touch",2))).
ability(("Ghostly Touch",2),static).
ability(("Ghostly Touch",3),triggered).
targeted(("Ghostly Touch",3)).
continuous(("Ghostly Touch",2),1,filter(attached,anything),always).
change(("Ghostly Touch",2),1,add(ability(("Ghostly Touch",3)))).

card("Ghostly Visit").
legal("Ghostly Visit").
mana_value("Ghostly Visit",3).
cost_symbol("Ghostly Visit",1,b).
identity("Ghostly Visit",b).
printed("Ghostly Visit",type(sorcery)).
printed("Ghostly Visit",color(b)).
printed("Ghostly Visit",ability(("Ghostly Visit",1))).
ability(("Ghostly Visit",1),spell).
targeted(("Ghostly Visit",1)).
target(("Ghostly Visit",1),1,1,1,permanent(filter(battlefield(everyone),both(non(color(b)),type(creature))))).
instruction(("Ghostly Visit",1),1,slot(1),move(destroy)).

card("Ghostly Wings").
legal("Ghostly Wings").
mana_value("Ghostly Wings",2).
cost_symbol("Ghostly Wings",1,u).
identity("Ghostly Wings",u).
printed("Ghostly Wings",type(enchantment)).
printed("Ghostly Wings",subtype(enchantment,"Aura")).
printed("Ghostly Wings",color(u)).
printed("Ghostly Wings",keyword("enchant")).
printed("Ghostly Wings",ability(("Ghostly Wings",1))).
ability(("Ghostly Wings",1),static).
enchants(("Ghostly Wings",1)).
target(("Ghostly Wings",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Ghostly Wings",ability(("Ghostly Wings",2))).
ability(("Ghostly Wings",2),static).
continuous(("Ghostly Wings",2),1,filter(attached,anything),always).
change(("Ghostly Wings",2),1,boost(1,1)).
change(("Ghostly Wings",2),1,add(keyword("flying"))).
printed("Ghostly Wings",ability(("Ghostly Wings",3))).
ability(("Ghostly Wings",3),activated).
cost(("Ghostly Wings",3),give(discard,1,filter(hand(you),anything))).
instruction(("Ghostly Wings",3),1,each(filter(attached,anything)),move(bounce)).

card("Ghosts of the Damned").
legal("Ghosts of the Damned").
printed_size("Ghosts of the Damned",0,2).
mana_value("Ghosts of the Damned",3).
cost_symbol("Ghosts of the Damned",1,b).
cost_symbol("Ghosts of the Damned",2,b).
identity("Ghosts of the Damned",b).
printed("Ghosts of the Damned",type(creature)).
printed("Ghosts of the Damned",subtype(creature,"Spirit")).
printed("Ghosts of the Damned",color(b)).
printed("Ghosts of the Damned",ability(("Ghosts of the Damned",1))).
ability(("Ghosts of the Damned",1),activated).
tap_cost(("Ghosts of the Damned",1)).
targeted(("Ghosts of the Damned",1)).
lasting(("Ghosts of the Damned",1)).
continuous(("Ghosts of the Damned",1),1,filter(target,anything),always).
change(("Ghosts of the Damned",1),1,boost(-1,0)).
target(("Ghosts of the Damned",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ghosts of the Damned",1),1,slot(1),boost(-1,0)).

card("Ghosts of the Innocent").
legal("Ghosts of the Innocent").
printed_size("Ghosts of the Innocent",4,5).
mana_value("Ghosts of the Innocent",7).
cost_symbol("Ghosts of the Innocent",1,w).
cost_symbol("Ghosts of the Innocent",2,w).
identity("Ghosts of the Innocent",w).
printed("Ghosts of the Innocent",type(creature)).
printed("Ghosts of the Innocent",subtype(creature,"Spirit")).
printed("Ghosts of the Innocent",color(w)).
printed("Ghosts of the Innocent",ability(("Ghosts of the Innocent",1))).
ability(("Ghosts of the Innocent",1),static).
governs(("Ghosts of the Innocent",1),unread(damage),all,always).

card("Ghostway").
legal("Ghostway").
mana_value("Ghostway",3).
cost_symbol("Ghostway",1,w).
identity("Ghostway",w).
printed("Ghostway",type(instant)).
printed("Ghostway",color(w)).
printed("Ghostway",ability(("Ghostway",1))).
ability(("Ghostway",1),spell).
instruction(("Ghostway",1),1,each(filter(battlefield(you),type(creature))),move(exile)).
instruction(("Ghostway",1),2,future,might(anything)).

card("Ghoulcaller Gisa").
legal("Ghoulcaller Gisa").
printed_size("Ghoulcaller Gisa",3,4).
mana_value("Ghoulcaller Gisa",5).
cost_symbol("Ghoulcaller Gisa",1,b).
cost_symbol("Ghoulcaller Gisa",2,b).
identity("Ghoulcaller Gisa",b).
printed("Ghoulcaller Gisa",supertype(legendary)).
printed("Ghoulcaller Gisa",type(creature)).
printed("Ghoulcaller Gisa",subtype(creature,"Human")).
printed("Ghoulcaller Gisa",subtype(creature,"Wizard")).
printed("Ghoulcaller Gisa",color(b)).
printed("Ghoulcaller Gisa",ability(("Ghoulcaller Gisa",1))).
ability(("Ghoulcaller Gisa",1),activated).
tap_cost(("Ghoulcaller Gisa",1)).
cost(("Ghoulcaller Gisa",1),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Ghoulcaller Gisa",1),1,game,might(newcomers)).

card("Ghoulcaller's Accomplice").
legal("Ghoulcaller's Accomplice").
printed_size("Ghoulcaller's Accomplice",2,2).
mana_value("Ghoulcaller's Accomplice",2).
cost_symbol("Ghoulcaller's Accomplice",1,b).
identity("Ghoulcaller's Accomplice",b).
printed("Ghoulcaller's Accomplice",type(creature)).
printed("Ghoulcaller's Accomplice",subtype(creature,"Human")).
printed("Ghoulcaller's Accomplice",subtype(creature,"Rogue")).
printed("Ghoulcaller's Accomplice",color(b)).
printed("Ghoulcaller's Accomplice",ability(("Ghoulcaller's Accomplice",1))).
ability(("Ghoulcaller's Accomplice",1),activated).
cost(("Ghoulcaller's Accomplice",1),give(exile,1,filter(self,anything))).
restriction(("Ghoulcaller's Accomplice",1),elsewhere).

card("Ghoulcaller's Bell").
legal("Ghoulcaller's Bell").
mana_value("Ghoulcaller's Bell",1).
printed("Ghoulcaller's Bell",type(artifact)).
printed("Ghoulcaller's Bell",ability(("Ghoulcaller's Bell",1))).
ability(("Ghoulcaller's Bell",1),activated).
tap_cost(("Ghoulcaller's Bell",1)).
instruction(("Ghoulcaller's Bell",1),1,game,might(cards)).

card("Ghoulcaller's Chant").
legal("Ghoulcaller's Chant").
mana_value("Ghoulcaller's Chant",1).
cost_symbol("Ghoulcaller's Chant",1,b).
identity("Ghoulcaller's Chant",b).
printed("Ghoulcaller's Chant",type(sorcery)).
printed("Ghoulcaller's Chant",color(b)).
printed("Ghoulcaller's Chant",ability(("Ghoulcaller's Chant",1))).
ability(("Ghoulcaller's Chant",1),spell).
targeted(("Ghoulcaller's Chant",1)).
target(("Ghoulcaller's Chant",1),1,0,many,card(filter(graveyard(you),type(creature)))).
target(("Ghoulcaller's Chant",1),1,0,many,card(filter(graveyard(you),subtype(creature,"Zombie")))).
target_limit(("Ghoulcaller's Chant",1),1,uncounted).
instruction(("Ghoulcaller's Chant",1),1,slot(1),might(presence)).
instruction(("Ghoulcaller's Chant",1),1,game,might(cards)).

card("Ghoulcaller's Harvest").
legal("Ghoulcaller's Harvest").
mana_value("Ghoulcaller's Harvest",2).
cost_symbol("Ghoulcaller's Harvest",1,b).
cost_symbol("Ghoulcaller's Harvest",2,g).
identity("Ghoulcaller's Harvest",b).
identity("Ghoulcaller's Harvest",g).
printed("Ghoulcaller's Harvest",type(sorcery)).
printed("Ghoulcaller's Harvest",color(b)).
printed("Ghoulcaller's Harvest",color(g)).
printed("Ghoulcaller's Harvest",keyword("flashback")).
printed("Ghoulcaller's Harvest",ability(("Ghoulcaller's Harvest",1))).
ability(("Ghoulcaller's Harvest",1),spell).
instruction(("Ghoulcaller's Harvest",1),1,game,might(newcomers)).

card("Ghoulflesh").
legal("Ghoulflesh").
mana_value("Ghoulflesh",1).
cost_symbol("Ghoulflesh",1,b).
identity("Ghoulflesh",b).
printed("Ghoulflesh",type(enchantment)).
printed("Ghoulflesh",subtype(enchantment,"Aura")).
printed("Ghoulflesh",color(b)).
printed("Ghoulflesh",keyword("enchant")).
printed("Ghoulflesh",ability(("Ghoulflesh",1))).
ability(("Ghoulflesh",1),static).
enchants(("Ghoulflesh",1)).
target(("Ghoulflesh",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Ghoulflesh",ability(("Ghoulflesh",2))).
ability(("Ghoulflesh",2),static).
continuous(("Ghoulflesh",2),1,filter(attached,anything),always).
change(("Ghoulflesh",2),1,boost(-1,-1)).
change(("Ghoulflesh",2),1,add(color(b))).
change(("Ghoulflesh",2),1,add(subtype(creature,"Zombie"))).
governs(("Ghoulflesh",2),unread(shrinking),filter(attached,anything),always).

card("Ghoulish Impetus").
legal("Ghoulish Impetus").
mana_value("Ghoulish Impetus",3).
cost_symbol("Ghoulish Impetus",1,b).
identity("Ghoulish Impetus",b).
printed("Ghoulish Impetus",type(enchantment)).
printed("Ghoulish Impetus",subtype(enchantment,"Aura")).
printed("Ghoulish Impetus",color(b)).
printed("Ghoulish Impetus",keyword("enchant")).
printed("Ghoulish Impetus",ability(("Ghoulish Impetus",1))).
ability(("Ghoulish Impetus",1),static).
enchants(("Ghoulish Impetus",1)).
target(("Ghoulish Impetus",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Ghoulish Impetus",ability(("Ghoulish Impetus",2))).
ability(("Ghoulish Impetus",2),static).
continuous(("Ghoulish Impetus",2),1,filter(attached,anything),always).
change(("Ghoulish Impetus",2),1,boost(1,1)).
change(("Ghoulish Impetus",2),1,add(keyword("deathtouch"))).
printed("Ghoulish Impetus",ability(("Ghoulish Impetus",3))).
ability(("Ghoulish Impetus",3),triggered).
triggers(("Ghoulish Impetus",3),dies(filter(attached,anything))).
instruction(("Ghoulish Impetus",3),1,future,might(anything)).

card("Ghoulish Procession").
legal("Ghoulish Procession").
mana_value("Ghoulish Procession",2).
cost_symbol("Ghoulish Procession",1,b).
identity("Ghoulish Procession",b).
printed("Ghoulish Procession",type(enchantment)).
printed("Ghoulish Procession",color(b)).
printed("Ghoulish Procession",ability(("Ghoulish Procession",1))).
ability(("Ghoulish Procession",1),triggered).
may_trigger(("Ghoulish Procession",1),leaves(filter(except(battlefield(everyone),token),type(creature)))).
instruction(("Ghoulish Procession",1),1,game,might(newcomers)).

card("Ghoulraiser").
legal("Ghoulraiser").
printed_size("Ghoulraiser",2,2).
mana_value("Ghoulraiser",3).
cost_symbol("Ghoulraiser",1,b).
cost_symbol("Ghoulraiser",2,b).
identity("Ghoulraiser",b).
printed("Ghoulraiser",type(creature)).
printed("Ghoulraiser",subtype(creature,"Zombie")).
printed("Ghoulraiser",color(b)).
printed("Ghoulraiser",ability(("Ghoulraiser",1))).
ability(("Ghoulraiser",1),triggered).
triggers(("Ghoulraiser",1),enters(filter(self,anything))).
instruction(("Ghoulraiser",1),1,game,might(cards)).

card("Ghoul's Feast").
legal("Ghoul's Feast").
mana_value("Ghoul's Feast",2).
cost_symbol("Ghoul's Feast",1,b).
identity("Ghoul's Feast",b).
printed("Ghoul's Feast",type(instant)).
printed("Ghoul's Feast",color(b)).
printed("Ghoul's Feast",ability(("Ghoul's Feast",1))).
ability(("Ghoul's Feast",1),spell).
targeted(("Ghoul's Feast",1)).
lasting(("Ghoul's Feast",1)).
unmodelled(("Ghoul's Feast",1),size,filter(target,anything)).
target(("Ghoul's Feast",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ghoul's Feast",1),1,slot(1),might(brief(size))).

card("Ghouls' Night Out").
legal("Ghouls' Night Out").
mana_value("Ghouls' Night Out",5).
cost_symbol("Ghouls' Night Out",1,b).
cost_symbol("Ghouls' Night Out",2,b).
identity("Ghouls' Night Out",b).
printed("Ghouls' Night Out",type(sorcery)).
printed("Ghouls' Night Out",color(b)).
printed("Ghouls' Night Out",ability(("Ghouls' Night Out",1))).
ability(("Ghouls' Night Out",1),spell).
lasting(("Ghouls' Night Out",1)).
continuous(("Ghouls' Night Out",1),1,filter(target,anything),always).
change(("Ghouls' Night Out",1),1,add(color(b))).
change(("Ghouls' Night Out",1),1,add(subtype(creature,"Zombie"))).
change(("Ghouls' Night Out",1),1,add(keyword("decayed"))).
instruction(("Ghouls' Night Out",1),1,future,might(anything)).

card("Ghoulsteed").
legal("Ghoulsteed").
printed_size("Ghoulsteed",4,4).
mana_value("Ghoulsteed",5).
cost_symbol("Ghoulsteed",1,b).
identity("Ghoulsteed",b).
printed("Ghoulsteed",type(creature)).
printed("Ghoulsteed",subtype(creature,"Zombie")).
printed("Ghoulsteed",subtype(creature,"Horse")).
printed("Ghoulsteed",color(b)).
printed("Ghoulsteed",ability(("Ghoulsteed",1))).
ability(("Ghoulsteed",1),activated).
cost(("Ghoulsteed",1),give(discard,2,filter(hand(you),anything))).
restriction(("Ghoulsteed",1),elsewhere).

card("Ghoultree").
legal("Ghoultree").
printed_size("Ghoultree",10,10).
mana_value("Ghoultree",8).
cost_symbol("Ghoultree",1,g).
identity("Ghoultree",g).
printed("Ghoultree",type(creature)).
printed("Ghoultree",subtype(creature,"Zombie")).
printed("Ghoultree",subtype(creature,"Treefolk")).
printed("Ghoultree",color(g)).
printed("Ghoultree",ability(("Ghoultree",1))).
ability(("Ghoultree",1),static).

card("Ghyrson Starn, Kelermorph").
legal("Ghyrson Starn, Kelermorph").
printed_size("Ghyrson Starn, Kelermorph",3,2).
mana_value("Ghyrson Starn, Kelermorph",3).
cost_symbol("Ghyrson Starn, Kelermorph",1,u).
cost_symbol("Ghyrson Starn, Kelermorph",2,r).
identity("Ghyrson Starn, Kelermorph",u).
identity("Ghyrson Starn, Kelermorph",r).
printed("Ghyrson Starn, Kelermorph",supertype(legendary)).
printed("Ghyrson Starn, Kelermorph",type(creature)).
printed("Ghyrson Starn, Kelermorph",subtype(creature,"Tyranid")).
printed("Ghyrson Starn, Kelermorph",subtype(creature,"Human")).
printed("Ghyrson Starn, Kelermorph",color(u)).
printed("Ghyrson Starn, Kelermorph",color(r)).
printed("Ghyrson Starn, Kelermorph",keyword("ward")).
printed("Ghyrson Starn, Kelermorph",ability(("Ghyrson Starn, Kelermorph",1))).
ability(("Ghyrson Starn, Kelermorph",1),triggered).
may_trigger(("Ghyrson Starn, Kelermorph",1),damage).
instruction(("Ghyrson Starn, Kelermorph",1),1,all,might(damage)).
instruction(("Ghyrson Starn, Kelermorph",1),1,game,might(life)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

