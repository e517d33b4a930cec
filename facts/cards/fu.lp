% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Fuel for the Cause").
legal("Fuel for the Cause").
mana_value("Fuel for the Cause",4).
cost_symbol("Fuel for the Cause",1,u).
cost_symbol("Fuel for the Cause",2,u).
identity("Fuel for the Cause",u).
printed("Fuel for the Cause",type(instant)).
printed("Fuel for the Cause",color(u)).
printed("Fuel for the Cause",ability(("Fuel for the Cause",1))).
ability(("Fuel for the Cause",1),spell).
targeted(("Fuel for the Cause",1)).
target(("Fuel for the Cause",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Fuel for the Cause",1),1,slot(1),might(stack)).
instruction(("Fuel for the Cause",1),1,all,might(counters)).
instruction(("Fuel for the Cause",1),1,all,might(presence)).
instruction(("Fuel for the Cause",1),1,game,might(life)).

card("Fuel Tank Feaster").
printed_size("Fuel Tank Feaster",1,3).
mana_value("Fuel Tank Feaster",2).
cost_symbol("Fuel Tank Feaster",1,g).
identity("Fuel Tank Feaster",g).
printed("Fuel Tank Feaster",type(creature)).
printed("Fuel Tank Feaster",subtype(creature,"Ooze")).
printed("Fuel Tank Feaster",subtype(creature,"Druid")).
printed("Fuel Tank Feaster",color(g)).
printed("Fuel Tank Feaster",ability(("Fuel Tank Feaster",1))).
ability(("Fuel Tank Feaster",1),triggered).
lasting(("Fuel Tank Feaster",1)).
unmodelled(("Fuel Tank Feaster",1),nonmana_abilities,filter(battlefield(everyone),anything)).
unmodelled(("Fuel Tank Feaster",1),nonmana_abilities,filter(elsewhere(everyone),anything)).
may_trigger(("Fuel Tank Feaster",1),turn_begins(you)).
printed("Fuel Tank Feaster",ability(("Fuel Tank Feaster",2))).
ability(("Fuel Tank Feaster",2),activated).
tap_cost(("Fuel Tank Feaster",2)).
adds(("Fuel Tank Feaster",2),mana(any_color,1)).
instruction(("Fuel Tank Feaster",2),1,game,might(mana)).

card("Fuel the Flames").
legal("Fuel the Flames").
mana_value("Fuel the Flames",3).
cost_symbol("Fuel the Flames",1,r).
identity("Fuel the Flames",r).
printed("Fuel the Flames",type(instant)).
printed("Fuel the Flames",color(r)).
printed("Fuel the Flames",keyword("cycling")).
printed("Fuel the Flames",ability(("Fuel the Flames",1))).
ability(("Fuel the Flames",1),spell).
instruction(("Fuel the Flames",1),1,each(filter(battlefield(everyone),type(creature))),damage(2)).
printed("Fuel the Flames",ability(("Fuel the Flames",2))).
ability(("Fuel the Flames",2),activated).
cost(("Fuel the Flames",2),give(discard,1,filter(self,anything))).
restriction(("Fuel the Flames",2),elsewhere).

card("Fugitive Codebreaker").
legal("Fugitive Codebreaker").
printed_size("Fugitive Codebreaker",2,1).
mana_value("Fugitive Codebreaker",2).
cost_symbol("Fugitive Codebreaker",1,r).
identity("Fugitive Codebreaker",r).
printed("Fugitive Codebreaker",type(creature)).
printed("Fugitive Codebreaker",subtype(creature,"Goblin")).
printed("Fugitive Codebreaker",subtype(creature,"Rogue")).
printed("Fugitive Codebreaker",color(r)).
printed("Fugitive Codebreaker",keyword("prowess")).
printed("Fugitive Codebreaker",keyword("haste")).
printed("Fugitive Codebreaker",keyword("disguise")).
printed("Fugitive Codebreaker",ability(("Fugitive Codebreaker",1))).
ability(("Fugitive Codebreaker",1),triggered).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Fugitive Droid").
printed_size("Fugitive Droid",1,1).
mana_value("Fugitive Droid",1).
cost_symbol("Fugitive Droid",1,u).
identity("Fugitive Droid",u).
printed("Fugitive Droid",type(artifact)).
printed("Fugitive Droid",type(creature)).
printed("Fugitive Droid",subtype(creature,"Robot")).
printed("Fugitive Droid",subtype(creature,"Scientist")).
printed("Fugitive Droid",color(u)).
printed("Fugitive Droid",ability(("Fugitive Droid",1))).
ability(("Fugitive Droid",1),static).
printed("Fugitive Droid",ability(("Fugitive Droid",2))).
ability(("Fugitive Droid",2),activated).
targeted(("Fugitive Droid",2)).
cost(("Fugitive Droid",2),give(sacrifice,1,filter(self,anything))).
target(("Fugitive Droid",2),1,1,1,unknown).
instruction(("Fugitive Droid",2),1,slot(1),cancel).

card("Fugitive Druid").
legal("Fugitive Druid").
printed_size("Fugitive Druid",3,2).
mana_value("Fugitive Druid",4).
cost_symbol("Fugitive Druid",1,g).
identity("Fugitive Druid",g).
printed("Fugitive Druid",type(creature)).
printed("Fugitive Druid",subtype(creature,"Human")).
printed("Fugitive Druid",subtype(creature,"Druid")).
printed("Fugitive Druid",color(g)).
printed("Fugitive Druid",ability(("Fugitive Druid",1))).
ability(("Fugitive Druid",1),triggered).
may_trigger(("Fugitive Druid",1),targeted(filter(self,anything),everyone)).
instruction(("Fugitive Druid",1),1,game,draw).

card("Fugitive of the Judoon").
legal("Fugitive of the Judoon").
mana_value("Fugitive of the Judoon",5).
cost_symbol("Fugitive of the Judoon",1,g).
identity("Fugitive of the Judoon",g).
printed("Fugitive of the Judoon",type(enchantment)).
printed("Fugitive of the Judoon",subtype(enchantment,"Saga")).
printed("Fugitive of the Judoon",color(g)).
printed("Fugitive of the Judoon",ability(("Fugitive of the Judoon",1))).
ability(("Fugitive of the Judoon",1),triggered).
triggers(("Fugitive of the Judoon",1),enters(filter(self,anything))).
instruction(("Fugitive of the Judoon",1),1,game,might(newcomers)).
printed("Fugitive of the Judoon",ability(("Fugitive of the Judoon",2))).
ability(("Fugitive of the Judoon",2),triggered).
may_trigger(("Fugitive of the Judoon",2),turn_begins(you)).
may_trigger(("Fugitive of the Judoon",2),more_lore).
instruction(("Fugitive of the Judoon",2),1,game,might(newcomers)).
printed("Fugitive of the Judoon",ability(("Fugitive of the Judoon",3))).
ability(("Fugitive of the Judoon",3),triggered).
may_trigger(("Fugitive of the Judoon",3),turn_begins(you)).
may_trigger(("Fugitive of the Judoon",3),more_lore).
instruction(("Fugitive of the Judoon",3),1,future,might(anything)).
starts_with("Fugitive of the Judoon","lore",1).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Fugitive Wizard").
legal("Fugitive Wizard").
printed_size("Fugitive Wizard",1,1).
mana_value("Fugitive Wizard",1).
cost_symbol("Fugitive Wizard",1,u).
identity("Fugitive Wizard",u).
printed("Fugitive Wizard",type(creature)).
printed("Fugitive Wizard",subtype(creature,"Human")).
printed("Fugitive Wizard",subtype(creature,"Wizard")).
printed("Fugitive Wizard",color(u)).

card("Fugue").
legal("Fugue").
mana_value("Fugue",5).
cost_symbol("Fugue",1,b).
cost_symbol("Fugue",2,b).
identity("Fugue",b).
printed("Fugue",type(sorcery)).
printed("Fugue",color(b)).
printed("Fugue",ability(("Fugue",1))).
ability(("Fugue",1),spell).
targeted(("Fugue",1)).
target(("Fugue",1),1,1,1,player(everyone)).
instruction(("Fugue",1),1,game,might(cards)).

card("Fulgent Distraction").
legal("Fulgent Distraction").
mana_value("Fulgent Distraction",3).
cost_symbol("Fulgent Distraction",1,w).
identity("Fulgent Distraction",w).
printed("Fulgent Distraction",type(instant)).
printed("Fulgent Distraction",color(w)).
printed("Fulgent Distraction",ability(("Fulgent Distraction",1))).
ability(("Fulgent Distraction",1),spell).
targeted(("Fulgent Distraction",1)).
target(("Fulgent Distraction",1),1,2,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Fulgent Distraction",1),1,all,might(tapped)).
instruction(("Fulgent Distraction",1),1,all,might(traits)).
instruction(("Fulgent Distraction",1),1,all,might(size)).
instruction(("Fulgent Distraction",1),1,all,might(presence)).

card("Full Bore").
legal("Full Bore").
mana_value("Full Bore",1).
cost_symbol("Full Bore",1,r).
identity("Full Bore",r).
printed("Full Bore",type(instant)).
printed("Full Bore",color(r)).
printed("Full Bore",ability(("Full Bore",1))).
ability(("Full Bore",1),spell).
targeted(("Full Bore",1)).
lasting(("Full Bore",1)).
unmodelled(("Full Bore",1),size,filter(target,anything)).
unmodelled(("Full Bore",1),keyword("trample"),filter(target,anything)).
unmodelled(("Full Bore",1),keyword("haste"),filter(target,anything)).
target(("Full Bore",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Full Bore",1),1,slot(1),boost(3,2)).
instruction(("Full Bore",1),2,slot(1),might(brief(traits))).

card("Full Flowering").
legal("Full Flowering").
mana_value("Full Flowering",1).
cost_symbol("Full Flowering",1,g).
identity("Full Flowering",g).
printed("Full Flowering",type(sorcery)).
printed("Full Flowering",color(g)).
printed("Full Flowering",ability(("Full Flowering",1))).
ability(("Full Flowering",1),spell).
instruction(("Full Flowering",1),1,future,might(anything)).
x_symbols("Full Flowering",2).

card("Full Moon's Rise").
legal("Full Moon's Rise").
mana_value("Full Moon's Rise",2).
cost_symbol("Full Moon's Rise",1,g).
identity("Full Moon's Rise",g).
printed("Full Moon's Rise",type(enchantment)).
printed("Full Moon's Rise",color(g)).
printed("Full Moon's Rise",ability(("Full Moon's Rise",1))).
ability(("Full Moon's Rise",1),static).
continuous(("Full Moon's Rise",1),1,filter(battlefield(you),both(subtype(creature,"Werewolf"),type(creature))),always).
change(("Full Moon's Rise",1),1,boost(1,0)).
change(("Full Moon's Rise",1),1,add(keyword("trample"))).
printed("Full Moon's Rise",ability(("Full Moon's Rise",2))).
ability(("Full Moon's Rise",2),activated).
cost(("Full Moon's Rise",2),give(sacrifice,1,filter(self,anything))).
instruction(("Full Moon's Rise",2),1,all,might(shield)).

card("Full Steam Ahead").
legal("Full Steam Ahead").
mana_value("Full Steam Ahead",5).
cost_symbol("Full Steam Ahead",1,g).
cost_symbol("Full Steam Ahead",2,g).
identity("Full Steam Ahead",g).
printed("Full Steam Ahead",type(sorcery)).
printed("Full Steam Ahead",color(g)).
printed("Full Steam Ahead",ability(("Full Steam Ahead",1))).
ability(("Full Steam Ahead",1),spell).
lasting(("Full Steam Ahead",1)).
ability(("Full Steam Ahead",2),static).
continuous(("Full Steam Ahead",1),1,filter(battlefield(you),type(creature)),always).
change(("Full Steam Ahead",1),1,boost(2,2)).
change(("Full Steam Ahead",1),1,add(keyword("trample"))).
change(("Full Steam Ahead",1),1,add(ability(("Full Steam Ahead",2)))).
instruction(("Full Steam Ahead",1),1,all,might(brief(size))).
instruction(("Full Steam Ahead",1),1,all,might(brief(traits))).

card("Full Throttle").
legal("Full Throttle").
mana_value("Full Throttle",6).
cost_symbol("Full Throttle",1,r).
cost_symbol("Full Throttle",2,r).
identity("Full Throttle",r).
printed("Full Throttle",type(sorcery)).
printed("Full Throttle",color(r)).
printed("Full Throttle",ability(("Full Throttle",1))).
ability(("Full Throttle",1),spell).
instruction(("Full Throttle",1),1,future,might(tapped)).

card("Fully Grown").
legal("Fully Grown").
mana_value("Fully Grown",3).
cost_symbol("Fully Grown",1,g).
identity("Fully Grown",g).
printed("Fully Grown",type(instant)).
printed("Fully Grown",color(g)).
printed("Fully Grown",ability(("Fully Grown",1))).
ability(("Fully Grown",1),spell).
targeted(("Fully Grown",1)).
lasting(("Fully Grown",1)).
continuous(("Fully Grown",1),1,filter(target,anything),always).
change(("Fully Grown",1),1,boost(3,3)).
target(("Fully Grown",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Fully Grown",1),1,slot(1),boost(3,3)).
instruction(("Fully Grown",1),2,slot(1),put("trample",1)).

card("Fully-Grown Treefolk").
printed_size("Fully-Grown Treefolk",0,0).
mana_value("Fully-Grown Treefolk",1).
cost_symbol("Fully-Grown Treefolk",1,g).
identity("Fully-Grown Treefolk",g).
printed("Fully-Grown Treefolk",type(creature)).
printed("Fully-Grown Treefolk",subtype(creature,"Treefolk")).
printed("Fully-Grown Treefolk",color(g)).
printed("Fully-Grown Treefolk",ability(("Fully-Grown Treefolk",1))).
ability(("Fully-Grown Treefolk",1),static).
continuous(("Fully-Grown Treefolk",1),1,filter(self,anything),always).
change(("Fully-Grown Treefolk",1),1,define_size(count(filter(battlefield(you),type(land))),count(filter(battlefield(you),type(land))))).
frail("Fully-Grown Treefolk").
face_of("Fully-Grown Treefolk","Plant a Sapling // Fully-Grown Treefolk",2).

card("Fulminator Mage").
legal("Fulminator Mage").
printed_size("Fulminator Mage",2,2).
mana_value("Fulminator Mage",3).
cost_symbol("Fulminator Mage",1,b).
cost_symbol("Fulminator Mage",1,r).
cost_symbol("Fulminator Mage",2,b).
cost_symbol("Fulminator Mage",2,r).
identity("Fulminator Mage",b).
identity("Fulminator Mage",r).
printed("Fulminator Mage",type(creature)).
printed("Fulminator Mage",subtype(creature,"Elemental")).
printed("Fulminator Mage",subtype(creature,"Shaman")).
printed("Fulminator Mage",color(b)).
printed("Fulminator Mage",color(r)).
printed("Fulminator Mage",ability(("Fulminator Mage",1))).
ability(("Fulminator Mage",1),activated).
targeted(("Fulminator Mage",1)).
cost(("Fulminator Mage",1),give(sacrifice,1,filter(self,anything))).
target(("Fulminator Mage",1),1,1,1,permanent(filter(battlefield(everyone),both(non(supertype(basic)),type(land))))).
instruction(("Fulminator Mage",1),1,slot(1),move(destroy)).

card("Fumarole").
legal("Fumarole").
mana_value("Fumarole",5).
cost_symbol("Fumarole",1,b).
cost_symbol("Fumarole",2,r).
identity("Fumarole",b).
identity("Fumarole",r).
printed("Fumarole",type(sorcery)).
printed("Fumarole",color(b)).
printed("Fumarole",color(r)).
printed("Fumarole",ability(("Fumarole",1))).
ability(("Fumarole",1),spell).
targeted(("Fumarole",1)).
on_casting(("Fumarole",1)).
cost(("Fumarole",1),pay("life",3)).
target(("Fumarole",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Fumarole",1),2,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Fumarole",1),1,slot(1),move(destroy)).
instruction(("Fumarole",1),1,slot(2),move(destroy)).

card("Fumble").
legal("Fumble").
mana_value("Fumble",2).
cost_symbol("Fumble",1,u).
identity("Fumble",u).
printed("Fumble",type(instant)).
printed("Fumble",color(u)).
printed("Fumble",ability(("Fumble",1))).
ability(("Fumble",1),spell).
targeted(("Fumble",1)).
lasting(("Fumble",1)).
unmodelled(("Fumble",1),control,filter(battlefield(everyone),either(subtype(enchantment,"Aura"),subtype(artifact,"Equipment")))).
target(("Fumble",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Fumble",1),1,slot(1),move(bounce)).
instruction(("Fumble",1),2,all,might(control)).
instruction(("Fumble",1),2,all,might(traits)).
instruction(("Fumble",1),2,all,might(size)).
instruction(("Fumble",1),2,all,might(presence)).

card("Fume Spitter").
legal("Fume Spitter").
printed_size("Fume Spitter",1,1).
mana_value("Fume Spitter",1).
cost_symbol("Fume Spitter",1,b).
identity("Fume Spitter",b).
printed("Fume Spitter",type(creature)).
printed("Fume Spitter",subtype(creature,"Phyrexian")).
printed("Fume Spitter",subtype(creature,"Horror")).
printed("Fume Spitter",color(b)).
printed("Fume Spitter",ability(("Fume Spitter",1))).
ability(("Fume Spitter",1),activated).
targeted(("Fume Spitter",1)).
cost(("Fume Spitter",1),give(sacrifice,1,filter(self,anything))).
target(("Fume Spitter",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Fume Spitter",1),1,slot(1),put("-1/-1",1)).

card("Fumigate").
legal("Fumigate").
mana_value("Fumigate",5).
cost_symbol("Fumigate",1,w).
cost_symbol("Fumigate",2,w).
identity("Fumigate",w).
printed("Fumigate",type(sorcery)).
printed("Fumigate",color(w)).
printed("Fumigate",ability(("Fumigate",1))).
ability(("Fumigate",1),spell).
instruction(("Fumigate",1),1,each(filter(battlefield(everyone),type(creature))),move(destroy)).
instruction(("Fumigate",1),2,game,might(life)).

card("Fumiko the Lowblood").
legal("Fumiko the Lowblood").
printed_size("Fumiko the Lowblood",3,2).
mana_value("Fumiko the Lowblood",4).
cost_symbol("Fumiko the Lowblood",1,r).
cost_symbol("Fumiko the Lowblood",2,r).
identity("Fumiko the Lowblood",r).
printed("Fumiko the Lowblood",supertype(legendary)).
printed("Fumiko the Lowblood",type(creature)).
printed("Fumiko the Lowblood",subtype(creature,"Human")).
printed("Fumiko the Lowblood",subtype(creature,"Samurai")).
printed("Fumiko the Lowblood",color(r)).
printed("Fumiko the Lowblood",ability(("Fumiko the Lowblood",1))).
ability(("Fumiko the Lowblood",1),static).
continuous(("Fumiko the Lowblood",1),1,filter(self,anything),always).
change(("Fumiko the Lowblood",1),1,add(keyword("bushido"))).
printed("Fumiko the Lowblood",ability(("Fumiko the Lowblood",2))).
ability(("Fumiko the Lowblood",2),static).

card("Fuming Effigy").
legal("Fuming Effigy").
printed_size("Fuming Effigy",4,3).
mana_value("Fuming Effigy",4).
cost_symbol("Fuming Effigy",1,r).
identity("Fuming Effigy",r).
printed("Fuming Effigy",type(creature)).
printed("Fuming Effigy",subtype(creature,"Spirit")).
printed("Fuming Effigy",color(r)).
printed("Fuming Effigy",ability(("Fuming Effigy",1))).
ability(("Fuming Effigy",1),triggered).
may_trigger(("Fuming Effigy",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Fuming Effigy",1),cards).
instruction(("Fuming Effigy",1),1,players(opponents),damage(1)).

card("Fumulus, the Infestation").
legal("Fumulus, the Infestation").
printed_size("Fumulus, the Infestation",2,2).
mana_value("Fumulus, the Infestation",4).
cost_symbol("Fumulus, the Infestation",1,b).
identity("Fumulus, the Infestation",b).
printed("Fumulus, the Infestation",supertype(legendary)).
printed("Fumulus, the Infestation",type(creature)).
printed("Fumulus, the Infestation",subtype(creature,"Vampire")).
printed("Fumulus, the Infestation",subtype(creature,"Insect")).
printed("Fumulus, the Infestation",color(b)).
printed("Fumulus, the Infestation",keyword("flying")).
printed("Fumulus, the Infestation",keyword("deathtouch")).
printed("Fumulus, the Infestation",ability(("Fumulus, the Infestation",1))).
ability(("Fumulus, the Infestation",1),triggered).
may_trigger(("Fumulus, the Infestation",1),leaves(filter(battlefield(everyone),anything))).
instruction(("Fumulus, the Infestation",1),1,game,might(newcomers)).
printed("Fumulus, the Infestation",ability(("Fumulus, the Infestation",2))).
ability(("Fumulus, the Infestation",2),triggered).

card("Funeral Charm").
legal("Funeral Charm").
mana_value("Funeral Charm",1).
cost_symbol("Funeral Charm",1,b).
identity("Funeral Charm",b).
printed("Funeral Charm",type(instant)).
printed("Funeral Charm",color(b)).
printed("Funeral Charm",ability(("Funeral Charm",1))).
ability(("Funeral Charm",1),spell).
ability(("Funeral Charm",2),spell).
lasting(("Funeral Charm",2)).
continuous(("Funeral Charm",2),1,filter(target,anything),always).
change(("Funeral Charm",2),1,boost(2,-1)).
ability(("Funeral Charm",3),spell).
lasting(("Funeral Charm",3)).
continuous(("Funeral Charm",3),1,filter(target,anything),always).
change(("Funeral Charm",3),1,add(keyword("swampwalk"))).
mode_target(("Funeral Charm",1),1,player(everyone)).
mode_target(("Funeral Charm",1),2,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Funeral Charm",1),3,permanent(filter(battlefield(everyone),type(creature)))).
target(("Funeral Charm",1),1,1,1,player(everyone)).
target(("Funeral Charm",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Funeral Charm",1),1,modal).
instruction(("Funeral Charm",1),1,game,might(cards)).
instruction(("Funeral Charm",1),1,slot(1),might(brief(size))).
instruction(("Funeral Charm",1),1,slot(1),might(presence)).
instruction(("Funeral Charm",1),1,slot(1),might(brief(traits))).

card("Funeral Longboat").
legal("Funeral Longboat").
printed_size("Funeral Longboat",3,3).
mana_value("Funeral Longboat",2).
printed("Funeral Longboat",type(artifact)).
printed("Funeral Longboat",subtype(artifact,"Vehicle")).
printed("Funeral Longboat",keyword("vigilance")).
printed("Funeral Longboat",keyword("crew")).
printed("Funeral Longboat",ability(("Funeral Longboat",1))).
ability(("Funeral Longboat",1),activated).
lasting(("Funeral Longboat",1)).
on_source(("Funeral Longboat",1)).
continuous(("Funeral Longboat",1),1,filter(target,anything),always).
change(("Funeral Longboat",1),1,add(type(artifact))).
change(("Funeral Longboat",1),1,add(type(creature))).
cost(("Funeral Longboat",1),crew(1,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Funeral Longboat",1),1,self,begin(turn)).
instruction(("Funeral Longboat",1),1,self,otherwise(brief(traits))).
instruction(("Funeral Longboat",1),1,self,otherwise(brief(size))).
instruction(("Funeral Longboat",1),1,self,otherwise(presence)).
instruction(("Funeral Longboat",1),1,self,otherwise(counters)).

card("Funeral March").
legal("Funeral March").
mana_value("Funeral March",3).
cost_symbol("Funeral March",1,b).
cost_symbol("Funeral March",2,b).
identity("Funeral March",b).
printed("Funeral March",type(enchantment)).
printed("Funeral March",subtype(enchantment,"Aura")).
printed("Funeral March",color(b)).
printed("Funeral March",keyword("enchant")).
printed("Funeral March",ability(("Funeral March",1))).
ability(("Funeral March",1),static).
enchants(("Funeral March",1)).
target(("Funeral March",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Funeral March",ability(("Funeral March",2))).
ability(("Funeral March",2),triggered).
triggers(("Funeral March",2),leaves(filter(attached,anything))).
instruction(("Funeral March",2),1,all,might(presence)).
instruction(("Funeral March",2),1,game,might(cards)).

card("Funeral Pyre").
legal("Funeral Pyre").
mana_value("Funeral Pyre",1).
cost_symbol("Funeral Pyre",1,w).
identity("Funeral Pyre",w).
printed("Funeral Pyre",type(instant)).
printed("Funeral Pyre",color(w)).
printed("Funeral Pyre",ability(("Funeral Pyre",1))).
ability(("Funeral Pyre",1),spell).
targeted(("Funeral Pyre",1)).
target(("Funeral Pyre",1),1,1,1,card(filter(graveyard(everyone),anything))).
instruction(("Funeral Pyre",1),1,slot(1),move(exile)).
instruction(("Funeral Pyre",1),2,game,might(newcomers)).

card("Funeral Rites").
legal("Funeral Rites").
mana_value("Funeral Rites",3).
cost_symbol("Funeral Rites",1,b).
identity("Funeral Rites",b).
printed("Funeral Rites",type(sorcery)).
printed("Funeral Rites",color(b)).
printed("Funeral Rites",ability(("Funeral Rites",1))).
ability(("Funeral Rites",1),spell).
instruction(("Funeral Rites",1),1,game,might(life)).
instruction(("Funeral Rites",1),1,game,might(cards)).

card("Funeral Room").
legal("Funeral Room").
mana_value("Funeral Room",3).
cost_symbol("Funeral Room",1,b).
identity("Funeral Room",b).
printed("Funeral Room",type(enchantment)).
printed("Funeral Room",subtype(enchantment,"Room")).
printed("Funeral Room",color(b)).
printed("Funeral Room",ability(("Funeral Room",1))).
ability(("Funeral Room",1),triggered).
triggers(("Funeral Room",1),dies(filter(battlefield(you),type(creature)))).
instruction(("Funeral Room",1),1,players(opponents),lose_life(1)).
instruction(("Funeral Room",1),2,players(you),gain_life(1)).
face_of("Funeral Room","Funeral Room // Awakening Hall",1).

card("Funeral Room // Awakening Hall").
legal("Funeral Room // Awakening Hall").
mana_value("Funeral Room // Awakening Hall",11).
cost_symbol("Funeral Room // Awakening Hall",1,b).
cost_symbol("Funeral Room // Awakening Hall",2,b).
cost_symbol("Funeral Room // Awakening Hall",3,b).
identity("Funeral Room // Awakening Hall",b).
printed("Funeral Room // Awakening Hall",type(enchantment)).
printed("Funeral Room // Awakening Hall",subtype(enchantment,"Room")).
printed("Funeral Room // Awakening Hall",color(b)).
printed("Funeral Room // Awakening Hall",ability(("Funeral Room // Awakening Hall",1))).
ability(("Funeral Room // Awakening Hall",1),triggered).
triggers(("Funeral Room // Awakening Hall",1),dies(filter(battlefield(you),type(creature)))).
instruction(("Funeral Room // Awakening Hall",1),1,players(opponents),lose_life(1)).
instruction(("Funeral Room // Awakening Hall",1),2,players(you),gain_life(1)).
printed("Funeral Room // Awakening Hall",ability(("Funeral Room // Awakening Hall",2))).
ability(("Funeral Room // Awakening Hall",2),triggered).
triggers(("Funeral Room // Awakening Hall",2),enters(filter(self,anything))).
instruction(("Funeral Room // Awakening Hall",2),1,future,might(anything)).

card("Fungal Behemoth").
legal("Fungal Behemoth").
printed_size("Fungal Behemoth",0,0).
mana_value("Fungal Behemoth",4).
cost_symbol("Fungal Behemoth",1,g).
identity("Fungal Behemoth",g).
printed("Fungal Behemoth",type(creature)).
printed("Fungal Behemoth",subtype(creature,"Fungus")).
printed("Fungal Behemoth",color(g)).
printed("Fungal Behemoth",keyword("suspend")).
printed("Fungal Behemoth",ability(("Fungal Behemoth",1))).
ability(("Fungal Behemoth",1),static).
continuous(("Fungal Behemoth",1),1,filter(self,anything),always).
change(("Fungal Behemoth",1),1,define_size(total(counters("+1/+1"),filter(battlefield(you),type(creature))),total(counters("+1/+1"),filter(battlefield(you),type(creature))))).
printed("Fungal Behemoth",ability(("Fungal Behemoth",2))).
ability(("Fungal Behemoth",2),triggered).
targeted(("Fungal Behemoth",2)).
may_trigger(("Fungal Behemoth",2),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Fungal Behemoth",2),counters).
target(("Fungal Behemoth",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Fungal Behemoth",2),1,slot(1),might(counters)).
frail("Fungal Behemoth").

card("Fungal Bloom").
legal("Fungal Bloom").
mana_value("Fungal Bloom",2).
cost_symbol("Fungal Bloom",1,g).
cost_symbol("Fungal Bloom",2,g).
identity("Fungal Bloom",g).
printed("Fungal Bloom",type(enchantment)).
printed("Fungal Bloom",color(g)).
printed("Fungal Bloom",ability(("Fungal Bloom",1))).
ability(("Fungal Bloom",1),activated).
targeted(("Fungal Bloom",1)).
target(("Fungal Bloom",1),1,1,1,permanent(filter(battlefield(everyone),subtype(creature,"Fungus")))).
instruction(("Fungal Bloom",1),1,slot(1),put("spore",1)).

card("Fungal Colossus").
legal("Fungal Colossus").
printed_size("Fungal Colossus",5,5).
mana_value("Fungal Colossus",7).
cost_symbol("Fungal Colossus",1,g).
identity("Fungal Colossus",g).
printed("Fungal Colossus",type(creature)).
printed("Fungal Colossus",subtype(creature,"Fungus")).
printed("Fungal Colossus",subtype(creature,"Beast")).
printed("Fungal Colossus",color(g)).
printed("Fungal Colossus",ability(("Fungal Colossus",1))).
ability(("Fungal Colossus",1),static).

card("Fungal Fortitude").
legal("Fungal Fortitude").
mana_value("Fungal Fortitude",2).
cost_symbol("Fungal Fortitude",1,b).
identity("Fungal Fortitude",b).
printed("Fungal Fortitude",type(enchantment)).
printed("Fungal Fortitude",subtype(enchantment,"Aura")).
printed("Fungal Fortitude",color(b)).
printed("Fungal Fortitude",keyword("flash")).
printed("Fungal Fortitude",keyword("enchant")).
printed("Fungal Fortitude",ability(("Fungal Fortitude",1))).
ability(("Fungal Fortitude",1),static).
enchants(("Fungal Fortitude",1)).
target(("Fungal Fortitude",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Fungal Fortitude",ability(("Fungal Fortitude",2))).
ability(("Fungal Fortitude",2),static).
continuous(("Fungal Fortitude",2),1,filter(attached,anything),always).
change(("Fungal Fortitude",2),1,boost(2,0)).
printed("Fungal Fortitude",ability(("Fungal Fortitude",3))).
ability(("Fungal Fortitude",3),triggered).
triggers(("Fungal Fortitude",3),dies(filter(attached,anything))).
instruction(("Fungal Fortitude",3),1,future,might(anything)).

card("Fungal Infection").
legal("Fungal Infection").
mana_value("Fungal Infection",1).
cost_symbol("Fungal Infection",1,b).
identity("Fungal Infection",b).
printed("Fungal Infection",type(instant)).
printed("Fungal Infection",color(b)).
printed("Fungal Infection",ability(("Fungal Infection",1))).
ability(("Fungal Infection",1),spell).
targeted(("Fungal Infection",1)).
lasting(("Fungal Infection",1)).
continuous(("Fungal Infection",1),1,filter(target,anything),always).
change(("Fungal Infection",1),1,boost(-1,-1)).
target(("Fungal Infection",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Fungal Infection",1),1,slot(1),boost(-1,-1)).
instruction(("Fungal Infection",1),2,game,might(newcomers)).

card("Fungal Plots").
legal("Fungal Plots").
mana_value("Fungal Plots",2).
cost_symbol("Fungal Plots",1,g).
identity("Fungal Plots",g).
printed("Fungal Plots",type(enchantment)).
printed("Fungal Plots",color(g)).
printed("Fungal Plots",ability(("Fungal Plots",1))).
ability(("Fungal Plots",1),activated).
cost(("Fungal Plots",1),give(exile,1,filter(graveyard(you),type(creature)))).
instruction(("Fungal Plots",1),1,game,might(newcomers)).
printed("Fungal Plots",ability(("Fungal Plots",2))).
ability(("Fungal Plots",2),activated).
cost(("Fungal Plots",2),give(sacrifice,2,filter(battlefield(everyone),subtype(creature,"Saproling")))).
instruction(("Fungal Plots",2),1,players(you),gain_life(2)).
instruction(("Fungal Plots",2),2,game,draw).

card("Fungal Reaches").
legal("Fungal Reaches").
identity("Fungal Reaches",r).
identity("Fungal Reaches",g).
printed("Fungal Reaches",type(land)).
printed("Fungal Reaches",ability(("Fungal Reaches",1))).
ability(("Fungal Reaches",1),activated).
tap_cost(("Fungal Reaches",1)).
adds(("Fungal Reaches",1),mana(c,1)).
instruction(("Fungal Reaches",1),1,game,might(mana)).
printed("Fungal Reaches",ability(("Fungal Reaches",2))).
ability(("Fungal Reaches",2),activated).
tap_cost(("Fungal Reaches",2)).
instruction(("Fungal Reaches",2),1,self,put("storage",1)).
printed("Fungal Reaches",ability(("Fungal Reaches",3))).
ability(("Fungal Reaches",3),activated).
adds(("Fungal Reaches",3),combination(or(r,g),paid(up_to(total(counters("storage"),filter(self,anything)))))).
cost(("Fungal Reaches",3),x).
cost(("Fungal Reaches",3),remove("storage",x)).
instruction(("Fungal Reaches",3),1,game,might(mana)).

card("Fungal Rebirth").
legal("Fungal Rebirth").
mana_value("Fungal Rebirth",3).
cost_symbol("Fungal Rebirth",1,g).
identity("Fungal Rebirth",g).
printed("Fungal Rebirth",type(instant)).
printed("Fungal Rebirth",color(g)).
printed("Fungal Rebirth",ability(("Fungal Rebirth",1))).
ability(("Fungal Rebirth",1),spell).
targeted(("Fungal Rebirth",1)).
target(("Fungal Rebirth",1),1,1,1,card(filter(graveyard(you),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker))))).
instruction(("Fungal Rebirth",1),1,slot(1),might(presence)).
instruction(("Fungal Rebirth",1),1,game,might(cards)).
instruction(("Fungal Rebirth",1),1,game,might(newcomers)).

card("Fungal Shambler").
legal("Fungal Shambler").
printed_size("Fungal Shambler",6,4).
mana_value("Fungal Shambler",7).
cost_symbol("Fungal Shambler",1,b).
cost_symbol("Fungal Shambler",2,g).
cost_symbol("Fungal Shambler",3,u).
identity("Fungal Shambler",u).
identity("Fungal Shambler",b).
identity("Fungal Shambler",g).
printed("Fungal Shambler",type(creature)).
printed("Fungal Shambler",subtype(creature,"Fungus")).
printed("Fungal Shambler",subtype(creature,"Beast")).
printed("Fungal Shambler",color(u)).
printed("Fungal Shambler",color(b)).
printed("Fungal Shambler",color(g)).
printed("Fungal Shambler",keyword("trample")).
printed("Fungal Shambler",ability(("Fungal Shambler",1))).
ability(("Fungal Shambler",1),triggered).
may_trigger(("Fungal Shambler",1),damage).
instruction(("Fungal Shambler",1),1,game,might(cards)).

card("Fungal Sprouting").
legal("Fungal Sprouting").
mana_value("Fungal Sprouting",4).
cost_symbol("Fungal Sprouting",1,g).
identity("Fungal Sprouting",g).
printed("Fungal Sprouting",type(sorcery)).
printed("Fungal Sprouting",color(g)).
printed("Fungal Sprouting",ability(("Fungal Sprouting",1))).
ability(("Fungal Sprouting",1),spell).
instruction(("Fungal Sprouting",1),1,game,might(newcomers)).

card("Fungus").
token_card("Fungus").
printed_size("Fungus",1,1).
printed("Fungus",type(creature)).
printed("Fungus",subtype(creature,"Fungus")).
printed("Fungus",color(b)).
printed("Fungus",ability(("Fungus",1))).
ability(("Fungus",1),static).

card("Fungus Beast").
token_card("Fungus Beast").
printed_size("Fungus Beast",4,4).
printed("Fungus Beast",type(creature)).
printed("Fungus Beast",subtype(creature,"Fungus")).
printed("Fungus Beast",subtype(creature,"Beast")).
printed("Fungus Beast",color(g)).
printed("Fungus Beast",keyword("trample")).

card("Fungus Dinosaur").
token_card("Fungus Dinosaur").
printed_size("Fungus Dinosaur",0,0).
printed("Fungus Dinosaur",type(creature)).
printed("Fungus Dinosaur",subtype(creature,"Fungus")).
printed("Fungus Dinosaur",subtype(creature,"Dinosaur")).
printed("Fungus Dinosaur",color(g)).
frail("Fungus Dinosaur").
printed("Fungus Dinosaur",ability(("Fungus Dinosaur",1))).
ability(("Fungus Dinosaur",1),static).
unmodelled(("Fungus Dinosaur",1),size,filter(self,anything)).

card("Fungus Elemental").
legal("Fungus Elemental").
printed_size("Fungus Elemental",3,3).
mana_value("Fungus Elemental",4).
cost_symbol("Fungus Elemental",1,g).
identity("Fungus Elemental",g).
printed("Fungus Elemental",type(creature)).
printed("Fungus Elemental",subtype(creature,"Fungus")).
printed("Fungus Elemental",subtype(creature,"Elemental")).
printed("Fungus Elemental",color(g)).
printed("Fungus Elemental",ability(("Fungus Elemental",1))).
ability(("Fungus Elemental",1),activated).
cost(("Fungus Elemental",1),give(sacrifice,1,filter(battlefield(everyone),subtype(land,"Forest")))).
restriction(("Fungus Elemental",1),only_if(exists(filter(only(self,mark("entered_this_turn")),anything)))).
instruction(("Fungus Elemental",1),1,self,put("+2/+2",1)).

card("Fungus Frolic").
legal("Fungus Frolic").
mana_value("Fungus Frolic",3).
cost_symbol("Fungus Frolic",1,g).
identity("Fungus Frolic",g).
printed("Fungus Frolic",type(instant)).
printed("Fungus Frolic",subtype(instant,"Adventure")).
printed("Fungus Frolic",color(g)).
printed("Fungus Frolic",ability(("Fungus Frolic",1))).
ability(("Fungus Frolic",1),spell).
instruction(("Fungus Frolic",1),1,game,might(newcomers)).
face_of("Fungus Frolic","Brightcap Badger // Fungus Frolic",2).

card("Fungus Sliver").
legal("Fungus Sliver").
printed_size("Fungus Sliver",2,2).
mana_value("Fungus Sliver",4).
cost_symbol("Fungus Sliver",1,g).
identity("Fungus Sliver",g).
printed("Fungus Sliver",type(creature)).
printed("Fungus Sliver",subtype(creature,"Fungus")).
printed("Fungus Sliver",subtype(creature,"Sliver")).
printed("Fungus Sliver",color(g)).
printed("Fungus Sliver",ability(("Fungus Sliver",1))).
ability(("Fungus Sliver",1),static).
ability(("Fungus Sliver",2),triggered).
may_trigger(("Fungus Sliver",2),damage).
instruction(("Fungus Sliver",2),1,all,might(counters)).
continuous(("Fungus Sliver",1),1,filter(battlefield(everyone),both(subtype(creature,"Sliver"),type(creature))),always).
change(("Fungus Sliver",1),1,add(ability(("Fungus Sliver",2)))).

card("Fungusaur").
legal("Fungusaur").
printed_size("Fungusaur",2,2).
mana_value("Fungusaur",4).
cost_symbol("Fungusaur",1,g).
identity("Fungusaur",g).
printed("Fungusaur",type(creature)).
printed("Fungusaur",subtype(creature,"Fungus")).
printed("Fungusaur",subtype(creature,"Dinosaur")).
printed("Fungusaur",color(g)).
printed("Fungusaur",ability(("Fungusaur",1))).
ability(("Fungusaur",1),triggered).
may_trigger(("Fungusaur",1),damage).
instruction(("Fungusaur",1),1,all,might(counters)).

card("Funnel-Web Recluse").
legal("Funnel-Web Recluse").
printed_size("Funnel-Web Recluse",3,5).
mana_value("Funnel-Web Recluse",5).
cost_symbol("Funnel-Web Recluse",1,g).
identity("Funnel-Web Recluse",g).
printed("Funnel-Web Recluse",type(creature)).
printed("Funnel-Web Recluse",subtype(creature,"Spider")).
printed("Funnel-Web Recluse",color(g)).
printed("Funnel-Web Recluse",keyword("reach")).
printed("Funnel-Web Recluse",ability(("Funnel-Web Recluse",1))).
ability(("Funnel-Web Recluse",1),triggered).
triggers(("Funnel-Web Recluse",1),enters(filter(self,anything))).
triggers_if(("Funnel-Web Recluse",1),unknown).
instruction(("Funnel-Web Recluse",1),1,game,might(newcomers)).

card("Furgul, Quag Nurturer").
printed_size("Furgul, Quag Nurturer",2,4).
mana_value("Furgul, Quag Nurturer",4).
cost_symbol("Furgul, Quag Nurturer",1,b).
cost_symbol("Furgul, Quag Nurturer",2,g).
identity("Furgul, Quag Nurturer",b).
identity("Furgul, Quag Nurturer",g).
printed("Furgul, Quag Nurturer",supertype(legendary)).
printed("Furgul, Quag Nurturer",type(creature)).
printed("Furgul, Quag Nurturer",subtype(creature,"Elf")).
printed("Furgul, Quag Nurturer",subtype(creature,"Shaman")).
printed("Furgul, Quag Nurturer",color(b)).
printed("Furgul, Quag Nurturer",color(g)).
printed("Furgul, Quag Nurturer",ability(("Furgul, Quag Nurturer",1))).
ability(("Furgul, Quag Nurturer",1),triggered).
may_trigger(("Furgul, Quag Nurturer",1),turn_ends(you)).
instruction(("Furgul, Quag Nurturer",1),1,future,might(anything)).
printed("Furgul, Quag Nurturer",ability(("Furgul, Quag Nurturer",2))).
ability(("Furgul, Quag Nurturer",2),activated).
tap_cost(("Furgul, Quag Nurturer",2)).
adds(("Furgul, Quag Nurturer",2),mana(g,paid(one_of(power,filter(battlefield(you),type(creature)))))).
cost(("Furgul, Quag Nurturer",2),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Furgul, Quag Nurturer",2),1,game,might(mana)).

card("Furious").
legal("Furious").
mana_value("Furious",5).
cost_symbol("Furious",1,r).
cost_symbol("Furious",2,r).
identity("Furious",r).
printed("Furious",type(sorcery)).
printed("Furious",color(r)).
printed("Furious",ability(("Furious",1))).
ability(("Furious",1),spell).
instruction(("Furious",1),1,each(filter(battlefield(everyone),both(type(creature),non(keyword("flying"))))),damage(3)).
face_of("Furious","Fast // Furious",2).

card("Furious (2)").
true_name("Furious (2)","Furious").
mana_value("Furious (2)",3).
cost_symbol("Furious (2)",1,r).
identity("Furious (2)",r).
printed("Furious (2)",type(instant)).
printed("Furious (2)",color(r)).
printed("Furious (2)",keyword("fuse")).
printed("Furious (2)",ability(("Furious (2)",1))).
ability(("Furious (2)",1),spell).
targeted(("Furious (2)",1)).
lasting(("Furious (2)",1)).
continuous(("Furious (2)",1),1,filter(target,anything),always).
change(("Furious (2)",1),1,boost(3,0)).
target(("Furious (2)",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Furious (2)",1),1,slot(1),boost(3,0)).
face_of("Furious (2)","Fast // Furious (2)",2).

card("Furious Assault").
legal("Furious Assault").
mana_value("Furious Assault",3).
cost_symbol("Furious Assault",1,r).
identity("Furious Assault",r).
printed("Furious Assault",type(enchantment)).
printed("Furious Assault",color(r)).
printed("Furious Assault",ability(("Furious Assault",1))).
ability(("Furious Assault",1),triggered).
targeted(("Furious Assault",1)).
triggers(("Furious Assault",1),cast(you,filter(self,type(creature)))).
target(("Furious Assault",1),1,1,1,player(everyone)).
target(("Furious Assault",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Furious Assault",1),1,slot(1),damage(1)).

card("Furious Bellow").
legal("Furious Bellow").
mana_value("Furious Bellow",2).
cost_symbol("Furious Bellow",1,r).
identity("Furious Bellow",r).
printed("Furious Bellow",type(instant)).
printed("Furious Bellow",color(r)).
printed("Furious Bellow",ability(("Furious Bellow",1))).
ability(("Furious Bellow",1),spell).
targeted(("Furious Bellow",1)).
lasting(("Furious Bellow",1)).
continuous(("Furious Bellow",1),1,filter(target,anything),always).
change(("Furious Bellow",1),1,boost(3,0)).
change(("Furious Bellow",1),1,add(keyword("first strike"))).
target(("Furious Bellow",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Furious Bellow",1),1,slot(1),boost(3,0)).
instruction(("Furious Bellow",1),1,slot(1),grant("first strike")).

card("Furious Forebear").
legal("Furious Forebear").
printed_size("Furious Forebear",3,1).
mana_value("Furious Forebear",2).
cost_symbol("Furious Forebear",1,w).
identity("Furious Forebear",w).
printed("Furious Forebear",type(creature)).
printed("Furious Forebear",subtype(creature,"Spirit")).
printed("Furious Forebear",subtype(creature,"Warrior")).
printed("Furious Forebear",color(w)).
printed("Furious Forebear",ability(("Furious Forebear",1))).
ability(("Furious Forebear",1),triggered).
may_trigger(("Furious Forebear",1),leaves(filter(battlefield(you),type(creature)))).
may_trigger(("Furious Forebear",1),cards).
instruction(("Furious Forebear",1),1,self,might(presence)).
instruction(("Furious Forebear",1),1,game,might(cards)).

card("Furious Reprisal").
legal("Furious Reprisal").
mana_value("Furious Reprisal",4).
cost_symbol("Furious Reprisal",1,r).
identity("Furious Reprisal",r).
printed("Furious Reprisal",type(sorcery)).
printed("Furious Reprisal",color(r)).
printed("Furious Reprisal",ability(("Furious Reprisal",1))).
ability(("Furious Reprisal",1),spell).
targeted(("Furious Reprisal",1)).
target(("Furious Reprisal",1),1,2,2,any).
instruction(("Furious Reprisal",1),1,slot(1),damage(2)).

card("Furious Resistance").
legal("Furious Resistance").
mana_value("Furious Resistance",1).
cost_symbol("Furious Resistance",1,r).
identity("Furious Resistance",r).
printed("Furious Resistance",type(instant)).
printed("Furious Resistance",color(r)).
printed("Furious Resistance",ability(("Furious Resistance",1))).
ability(("Furious Resistance",1),spell).
targeted(("Furious Resistance",1)).
lasting(("Furious Resistance",1)).
continuous(("Furious Resistance",1),1,filter(target,anything),always).
change(("Furious Resistance",1),1,boost(3,0)).
change(("Furious Resistance",1),1,add(keyword("first strike"))).
target(("Furious Resistance",1),1,1,1,permanent(filter(only(battlefield(everyone),mark("blocking")),type(creature)))).
instruction(("Furious Resistance",1),1,slot(1),boost(3,0)).
instruction(("Furious Resistance",1),1,slot(1),grant("first strike")).

card("Furious Rise").
legal("Furious Rise").
mana_value("Furious Rise",3).
cost_symbol("Furious Rise",1,r).
identity("Furious Rise",r).
printed("Furious Rise",type(enchantment)).
printed("Furious Rise",color(r)).
printed("Furious Rise",ability(("Furious Rise",1))).
ability(("Furious Rise",1),triggered).
may_trigger(("Furious Rise",1),turn_ends(you)).
triggers_if(("Furious Rise",1),exists(filter(battlefield(you),both(type(creature),at_least(power,4))))).
instruction(("Furious Rise",1),1,game,might(cards)).
instruction(("Furious Rise",1),1,self,might(presence)).

card("Furious Spinesplitter").
legal("Furious Spinesplitter").
printed_size("Furious Spinesplitter",3,3).
mana_value("Furious Spinesplitter",4).
cost_symbol("Furious Spinesplitter",1,r).
cost_symbol("Furious Spinesplitter",1,g).
cost_symbol("Furious Spinesplitter",2,r).
cost_symbol("Furious Spinesplitter",2,g).
identity("Furious Spinesplitter",r).
identity("Furious Spinesplitter",g).
printed("Furious Spinesplitter",type(creature)).
printed("Furious Spinesplitter",subtype(creature,"Ogre")).
printed("Furious Spinesplitter",subtype(creature,"Warrior")).
printed("Furious Spinesplitter",color(r)).
printed("Furious Spinesplitter",color(g)).
printed("Furious Spinesplitter",keyword("trample")).
printed("Furious Spinesplitter",ability(("Furious Spinesplitter",1))).
ability(("Furious Spinesplitter",1),triggered).
may_trigger(("Furious Spinesplitter",1),turn_ends(you)).
instruction(("Furious Spinesplitter",1),1,self,might(counters)).

card("Furious Strength").
mana_value("Furious Strength",3).
cost_symbol("Furious Strength",1,r).
identity("Furious Strength",r).
printed("Furious Strength",type(enchantment)).
printed("Furious Strength",subtype(enchantment,"Aura")).
printed("Furious Strength",color(r)).
printed("Furious Strength",keyword("enchant")).
printed("Furious Strength",ability(("Furious Strength",1))).
ability(("Furious Strength",1),static).
enchants(("Furious Strength",1)).
target(("Furious Strength",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Furious Strength",ability(("Furious Strength",2))).
ability(("Furious Strength",2),static).
continuous(("Furious Strength",2),1,filter(attached,anything),always).
change(("Furious Strength",2),1,boost(2,2)).
change(("Furious Strength",2),1,add(keyword("menace"))).

card("Furnace-Blessed Conqueror").
legal("Furnace-Blessed Conqueror").
printed_size("Furnace-Blessed Conqueror",3,3).
mana_value("Furnace-Blessed Conqueror",2).
costless("Furnace-Blessed Conqueror").
identity("Furnace-Blessed Conqueror",w).
identity("Furnace-Blessed Conqueror",r).
printed("Furnace-Blessed Conqueror",type(creature)).
printed("Furnace-Blessed Conqueror",subtype(creature,"Phyrexian")).
printed("Furnace-Blessed Conqueror",subtype(creature,"Cleric")).
printed("Furnace-Blessed Conqueror",color(w)).
printed("Furnace-Blessed Conqueror",color(r)).
printed("Furnace-Blessed Conqueror",ability(("Furnace-Blessed Conqueror",1))).
ability(("Furnace-Blessed Conqueror",1),triggered).
face_of("Furnace-Blessed Conqueror","Sun-Blessed Guardian // Furnace-Blessed Conqueror",2).

card("Furnace Brood").
legal("Furnace Brood").
printed_size("Furnace Brood",3,3).
mana_value("Furnace Brood",4).
cost_symbol("Furnace Brood",1,r).
identity("Furnace Brood",r).
printed("Furnace Brood",type(creature)).
printed("Furnace Brood",subtype(creature,"Elemental")).
printed("Furnace Brood",color(r)).
printed("Furnace Brood",ability(("Furnace Brood",1))).
ability(("Furnace Brood",1),activated).
targeted(("Furnace Brood",1)).
target(("Furnace Brood",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Furnace Celebration").
legal("Furnace Celebration").
mana_value("Furnace Celebration",3).
cost_symbol("Furnace Celebration",1,r).
cost_symbol("Furnace Celebration",2,r).
identity("Furnace Celebration",r).
printed("Furnace Celebration",type(enchantment)).
printed("Furnace Celebration",color(r)).
printed("Furnace Celebration",ability(("Furnace Celebration",1))).
ability(("Furnace Celebration",1),triggered).
targeted(("Furnace Celebration",1)).
may_trigger(("Furnace Celebration",1),leaves(filter(battlefield(everyone),anything))).
target(("Furnace Celebration",1),1,1,1,any).
instruction(("Furnace Celebration",1),1,slot(1),might(damage)).
instruction(("Furnace Celebration",1),1,game,might(life)).

card("Furnace Dragon").
legal("Furnace Dragon").
printed_size("Furnace Dragon",5,5).
mana_value("Furnace Dragon",9).
cost_symbol("Furnace Dragon",1,r).
cost_symbol("Furnace Dragon",2,r).
cost_symbol("Furnace Dragon",3,r).
identity("Furnace Dragon",r).
printed("Furnace Dragon",type(creature)).
printed("Furnace Dragon",subtype(creature,"Dragon")).
printed("Furnace Dragon",color(r)).
printed("Furnace Dragon",keyword("affinity")).
printed("Furnace Dragon",keyword("flying")).
printed("Furnace Dragon",ability(("Furnace Dragon",1))).
ability(("Furnace Dragon",1),triggered).
triggers(("Furnace Dragon",1),enters(filter(self,anything))).
triggers_if(("Furnace Dragon",1),exists(filter(only(self,mark("cast_from_hand")),anything))).
instruction(("Furnace Dragon",1),1,each(filter(battlefield(everyone),type(artifact))),move(exile)).

card("Furnace Gremlin").
legal("Furnace Gremlin").
printed_size("Furnace Gremlin",1,2).
mana_value("Furnace Gremlin",2).
cost_symbol("Furnace Gremlin",1,r).
identity("Furnace Gremlin",r).
printed("Furnace Gremlin",type(creature)).
printed("Furnace Gremlin",subtype(creature,"Phyrexian")).
printed("Furnace Gremlin",subtype(creature,"Gremlin")).
printed("Furnace Gremlin",color(r)).
printed("Furnace Gremlin",ability(("Furnace Gremlin",1))).
ability(("Furnace Gremlin",1),activated).
lasting(("Furnace Gremlin",1)).
on_source(("Furnace Gremlin",1)).
continuous(("Furnace Gremlin",1),1,filter(target,anything),always).
change(("Furnace Gremlin",1),1,boost(1,0)).
instruction(("Furnace Gremlin",1),1,self,boost(1,0)).
printed("Furnace Gremlin",ability(("Furnace Gremlin",2))).
ability(("Furnace Gremlin",2),triggered).
triggers(("Furnace Gremlin",2),dies(filter(self,anything))).
instruction(("Furnace Gremlin",2),1,game,might(newcomers)).

card("Furnace Hellkite").
legal("Furnace Hellkite").
printed_size("Furnace Hellkite",5,5).
mana_value("Furnace Hellkite",7).
cost_symbol("Furnace Hellkite",1,r).
cost_symbol("Furnace Hellkite",2,r).
identity("Furnace Hellkite",r).
printed("Furnace Hellkite",type(artifact)).
printed("Furnace Hellkite",type(creature)).
printed("Furnace Hellkite",subtype(creature,"Dragon")).
printed("Furnace Hellkite",color(r)).
printed("Furnace Hellkite",keyword("affinity")).
printed("Furnace Hellkite",keyword("flying")).
printed("Furnace Hellkite",ability(("Furnace Hellkite",1))).
ability(("Furnace Hellkite",1),activated).
lasting(("Furnace Hellkite",1)).
on_source(("Furnace Hellkite",1)).
continuous(("Furnace Hellkite",1),1,filter(target,anything),always).
change(("Furnace Hellkite",1),1,boost(1,0)).
instruction(("Furnace Hellkite",1),1,self,boost(1,0)).

card("Furnace Host Charger").
legal("Furnace Host Charger").
printed_size("Furnace Host Charger",5,5).
mana_value("Furnace Host Charger",6).
cost_symbol("Furnace Host Charger",1,r).
identity("Furnace Host Charger",r).
printed("Furnace Host Charger",type(creature)).
printed("Furnace Host Charger",subtype(creature,"Phyrexian")).
printed("Furnace Host Charger",subtype(creature,"Giant")).
printed("Furnace Host Charger",color(r)).
printed("Furnace Host Charger",keyword("haste")).
printed("Furnace Host Charger",keyword("mountaincycling")).
printed("Furnace Host Charger",ability(("Furnace Host Charger",1))).
ability(("Furnace Host Charger",1),activated).
cost(("Furnace Host Charger",1),give(discard,1,filter(self,anything))).
restriction(("Furnace Host Charger",1),elsewhere).

card("Furnace Layer").
printed("Furnace Layer",type(plane)).
printed("Furnace Layer",subtype(plane,"New")).
printed("Furnace Layer",subtype(plane,"Phyrexia")).
printed("Furnace Layer",ability(("Furnace Layer",1))).
ability(("Furnace Layer",1),triggered).
targeted(("Furnace Layer",1)).
may_trigger(("Furnace Layer",1),turn_begins(you)).
target(("Furnace Layer",1),1,1,1,player(everyone)).
instruction(("Furnace Layer",1),1,future,might(anything)).
printed("Furnace Layer",ability(("Furnace Layer",2))).
ability(("Furnace Layer",2),triggered).
targeted(("Furnace Layer",2)).

card("Furnace of Rath").
legal("Furnace of Rath").
mana_value("Furnace of Rath",4).
cost_symbol("Furnace of Rath",1,r).
cost_symbol("Furnace of Rath",2,r).
cost_symbol("Furnace of Rath",3,r).
identity("Furnace of Rath",r).
printed("Furnace of Rath",type(enchantment)).
printed("Furnace of Rath",color(r)).
printed("Furnace of Rath",ability(("Furnace of Rath",1))).
ability(("Furnace of Rath",1),static).
governs(("Furnace of Rath",1),unread(damage),all,always).

card("Furnace Oriflamme").
mana_value("Furnace Oriflamme",3).
cost_symbol("Furnace Oriflamme",1,r).
identity("Furnace Oriflamme",r).
printed("Furnace Oriflamme",type(enchantment)).
printed("Furnace Oriflamme",color(r)).
printed("Furnace Oriflamme",ability(("Furnace Oriflamme",1))).
ability(("Furnace Oriflamme",1),static).
continuous(("Furnace Oriflamme",1),1,filter(battlefield(you),type(creature)),always).
change(("Furnace Oriflamme",1),1,boost(1,0)).
printed("Furnace Oriflamme",ability(("Furnace Oriflamme",2))).
ability(("Furnace Oriflamme",2),static).
unmodelled(("Furnace Oriflamme",2),keyword("haste"),filter(battlefield(you),type(creature))).
printed("Furnace Oriflamme",ability(("Furnace Oriflamme",3))).
ability(("Furnace Oriflamme",3),static).
unmodelled(("Furnace Oriflamme",3),keyword("trample"),filter(battlefield(you),type(creature))).

card("Furnace Punisher").
legal("Furnace Punisher").
printed_size("Furnace Punisher",3,3).
mana_value("Furnace Punisher",3).
cost_symbol("Furnace Punisher",1,r).
identity("Furnace Punisher",r).
printed("Furnace Punisher",type(creature)).
printed("Furnace Punisher",subtype(creature,"Phyrexian")).
printed("Furnace Punisher",subtype(creature,"Warrior")).
printed("Furnace Punisher",color(r)).
printed("Furnace Punisher",keyword("menace")).
printed("Furnace Punisher",ability(("Furnace Punisher",1))).
ability(("Furnace Punisher",1),triggered).
may_trigger(("Furnace Punisher",1),turn_begins(everyone)).
instruction(("Furnace Punisher",1),1,all,might(damage)).
instruction(("Furnace Punisher",1),1,game,might(life)).

card("Furnace Reins").
legal("Furnace Reins").
mana_value("Furnace Reins",3).
cost_symbol("Furnace Reins",1,r).
identity("Furnace Reins",r).
printed("Furnace Reins",type(sorcery)).
printed("Furnace Reins",color(r)).
printed("Furnace Reins",ability(("Furnace Reins",1))).
ability(("Furnace Reins",1),spell).
targeted(("Furnace Reins",1)).
lasting(("Furnace Reins",1)).
ability(("Furnace Reins",2),triggered).
continuous(("Furnace Reins",1),1,filter(target,anything),always).
change(("Furnace Reins",1),1,take_control).
change(("Furnace Reins",1),1,add(keyword("haste"))).
change(("Furnace Reins",1),1,add(ability(("Furnace Reins",2)))).
target(("Furnace Reins",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Furnace Reins",1),1,slot(1),seize(turn)).
instruction(("Furnace Reins",1),2,slot(1),untap).
instruction(("Furnace Reins",1),3,slot(1),might(brief(traits))).

card("Furnace Scamp").
legal("Furnace Scamp").
printed_size("Furnace Scamp",1,1).
mana_value("Furnace Scamp",1).
cost_symbol("Furnace Scamp",1,r).
identity("Furnace Scamp",r).
printed("Furnace Scamp",type(creature)).
printed("Furnace Scamp",subtype(creature,"Phyrexian")).
printed("Furnace Scamp",subtype(creature,"Beast")).
printed("Furnace Scamp",color(r)).
printed("Furnace Scamp",ability(("Furnace Scamp",1))).
ability(("Furnace Scamp",1),triggered).

card("Furnace Skullbomb").
legal("Furnace Skullbomb").
mana_value("Furnace Skullbomb",1).
identity("Furnace Skullbomb",r).
printed("Furnace Skullbomb",type(artifact)).
printed("Furnace Skullbomb",ability(("Furnace Skullbomb",1))).
ability(("Furnace Skullbomb",1),activated).
cost(("Furnace Skullbomb",1),give(sacrifice,1,filter(self,anything))).
instruction(("Furnace Skullbomb",1),1,game,draw).
printed("Furnace Skullbomb",ability(("Furnace Skullbomb",2))).
ability(("Furnace Skullbomb",2),activated).
targeted(("Furnace Skullbomb",2)).
cost(("Furnace Skullbomb",2),give(sacrifice,1,filter(self,anything))).
target(("Furnace Skullbomb",2),1,1,1,permanent(filter(battlefield(you),either(type(artifact),type(creature))))).
instruction(("Furnace Skullbomb",2),1,slot(1),put("oil",2)).
instruction(("Furnace Skullbomb",2),2,game,draw).

card("Furnace Spirit").
legal("Furnace Spirit").
printed_size("Furnace Spirit",1,1).
mana_value("Furnace Spirit",3).
cost_symbol("Furnace Spirit",1,r).
identity("Furnace Spirit",r).
printed("Furnace Spirit",type(creature)).
printed("Furnace Spirit",subtype(creature,"Spirit")).
printed("Furnace Spirit",color(r)).
printed("Furnace Spirit",keyword("haste")).
printed("Furnace Spirit",ability(("Furnace Spirit",1))).
ability(("Furnace Spirit",1),activated).
lasting(("Furnace Spirit",1)).
on_source(("Furnace Spirit",1)).
continuous(("Furnace Spirit",1),1,filter(target,anything),always).
change(("Furnace Spirit",1),1,boost(1,0)).
instruction(("Furnace Spirit",1),1,self,boost(1,0)).

card("Furnace Strider").
legal("Furnace Strider").
printed_size("Furnace Strider",4,5).
mana_value("Furnace Strider",5).
cost_symbol("Furnace Strider",1,r).
identity("Furnace Strider",r).
printed("Furnace Strider",type(creature)).
printed("Furnace Strider",subtype(creature,"Phyrexian")).
printed("Furnace Strider",subtype(creature,"Beast")).
printed("Furnace Strider",color(r)).
printed("Furnace Strider",ability(("Furnace Strider",1))).
ability(("Furnace Strider",1),static).
on_entering(("Furnace Strider",1)).
instruction(("Furnace Strider",1),1,self,put("oil",2)).
printed("Furnace Strider",ability(("Furnace Strider",2))).
ability(("Furnace Strider",2),activated).
targeted(("Furnace Strider",2)).
lasting(("Furnace Strider",2)).
continuous(("Furnace Strider",2),1,filter(target,anything),always).
change(("Furnace Strider",2),1,add(keyword("haste"))).
cost(("Furnace Strider",2),remove("oil",1)).
target(("Furnace Strider",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Furnace Strider",2),1,slot(1),grant("haste")).

card("Furnace Whelp").
legal("Furnace Whelp").
printed_size("Furnace Whelp",2,2).
mana_value("Furnace Whelp",4).
cost_symbol("Furnace Whelp",1,r).
cost_symbol("Furnace Whelp",2,r).
identity("Furnace Whelp",r).
printed("Furnace Whelp",type(creature)).
printed("Furnace Whelp",subtype(creature,"Dragon")).
printed("Furnace Whelp",color(r)).
printed("Furnace Whelp",keyword("flying")).
printed("Furnace Whelp",ability(("Furnace Whelp",1))).
ability(("Furnace Whelp",1),activated).
lasting(("Furnace Whelp",1)).
on_source(("Furnace Whelp",1)).
continuous(("Furnace Whelp",1),1,filter(target,anything),always).
change(("Furnace Whelp",1),1,boost(1,0)).
instruction(("Furnace Whelp",1),1,self,boost(1,0)).

card("Furor of the Bitten").
legal("Furor of the Bitten").
mana_value("Furor of the Bitten",1).
cost_symbol("Furor of the Bitten",1,r).
identity("Furor of the Bitten",r).
printed("Furor of the Bitten",type(enchantment)).
printed("Furor of the Bitten",subtype(enchantment,"Aura")).
printed("Furor of the Bitten",color(r)).
printed("Furor of the Bitten",keyword("enchant")).
printed("Furor of the Bitten",ability(("Furor of the Bitten",1))).
ability(("Furor of the Bitten",1),static).
enchants(("Furor of the Bitten",1)).
target(("Furor of the Bitten",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Furor of the Bitten",ability(("Furor of the Bitten",2))).
ability(("Furor of the Bitten",2),static).
continuous(("Furor of the Bitten",2),1,filter(attached,anything),always).
change(("Furor of the Bitten",2),1,boost(2,2)).

card("Furtive Analyst").
legal("Furtive Analyst").
printed_size("Furtive Analyst",1,4).
mana_value("Furtive Analyst",3).
cost_symbol("Furtive Analyst",1,u).
identity("Furtive Analyst",u).
printed("Furtive Analyst",type(creature)).
printed("Furtive Analyst",subtype(creature,"Human")).
printed("Furtive Analyst",subtype(creature,"Wizard")).
printed("Furtive Analyst",color(u)).
printed("Furtive Analyst",keyword("vigilance")).
printed("Furtive Analyst",ability(("Furtive Analyst",1))).
ability(("Furtive Analyst",1),activated).
tap_cost(("Furtive Analyst",1)).
instruction(("Furtive Analyst",1),1,game,draw).
instruction(("Furtive Analyst",1),2,game,might(cards)).

card("Furtive Courier").
legal("Furtive Courier").
printed_size("Furtive Courier",3,2).
mana_value("Furtive Courier",3).
cost_symbol("Furtive Courier",1,u).
identity("Furtive Courier",u).
printed("Furtive Courier",type(creature)).
printed("Furtive Courier",subtype(creature,"Merfolk")).
printed("Furtive Courier",subtype(creature,"Advisor")).
printed("Furtive Courier",color(u)).
printed("Furtive Courier",ability(("Furtive Courier",1))).
ability(("Furtive Courier",1),static).
printed("Furtive Courier",ability(("Furtive Courier",2))).
ability(("Furtive Courier",2),triggered).

card("Furtive Homunculus").
legal("Furtive Homunculus").
printed_size("Furtive Homunculus",2,1).
mana_value("Furtive Homunculus",2).
cost_symbol("Furtive Homunculus",1,u).
identity("Furtive Homunculus",u).
printed("Furtive Homunculus",type(creature)).
printed("Furtive Homunculus",subtype(creature,"Homunculus")).
printed("Furtive Homunculus",color(u)).
printed("Furtive Homunculus",keyword("skulk")).

card("Fury").
legal("Fury").
printed_size("Fury",3,3).
mana_value("Fury",5).
cost_symbol("Fury",1,r).
cost_symbol("Fury",2,r).
identity("Fury",r).
printed("Fury",type(creature)).
printed("Fury",subtype(creature,"Elemental")).
printed("Fury",subtype(creature,"Incarnation")).
printed("Fury",color(r)).
printed("Fury",keyword("double strike")).
printed("Fury",keyword("evoke")).
printed("Fury",ability(("Fury",1))).
ability(("Fury",1),triggered).
targeted(("Fury",1)).
triggers(("Fury",1),enters(filter(self,anything))).
target(("Fury",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Fury",1),1,all,might(damage)).
instruction(("Fury",1),1,game,might(life)).

card("Fury Charm").
legal("Fury Charm").
mana_value("Fury Charm",2).
cost_symbol("Fury Charm",1,r).
identity("Fury Charm",r).
printed("Fury Charm",type(instant)).
printed("Fury Charm",color(r)).
printed("Fury Charm",ability(("Fury Charm",1))).
ability(("Fury Charm",1),spell).
targeted(("Fury Charm",1)).
lasting(("Fury Charm",1)).
continuous(("Fury Charm",1),1,filter(target,anything),always).
change(("Fury Charm",1),1,boost(1,1)).
change(("Fury Charm",1),1,add(keyword("trample"))).
mode_target(("Fury Charm",1),1,permanent(filter(battlefield(everyone),type(artifact)))).
mode_target(("Fury Charm",1),2,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Fury Charm",1),3,card(unknown)).
target(("Fury Charm",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
target(("Fury Charm",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Fury Charm",1),1,1,1,roughly(card(unknown))).
target_limit(("Fury Charm",1),1,modal).
instruction(("Fury Charm",1),1,slot(1),might(presence)).
instruction(("Fury Charm",1),1,game,might(cards)).
instruction(("Fury Charm",1),1,slot(1),might(brief(size))).
instruction(("Fury Charm",1),1,slot(1),might(brief(traits))).
instruction(("Fury Charm",1),1,slot(1),might(counters)).

card("Fury of the Horde").
legal("Fury of the Horde").
mana_value("Fury of the Horde",7).
cost_symbol("Fury of the Horde",1,r).
cost_symbol("Fury of the Horde",2,r).
identity("Fury of the Horde",r).
printed("Fury of the Horde",type(sorcery)).
printed("Fury of the Horde",color(r)).
printed("Fury of the Horde",ability(("Fury of the Horde",1))).
ability(("Fury of the Horde",1),spell).
instruction(("Fury of the Horde",1),1,all,might(tapped)).
instruction(("Fury of the Horde",1),1,self,might(traits)).
instruction(("Fury of the Horde",1),1,self,might(size)).
instruction(("Fury of the Horde",1),1,self,might(presence)).
instruction(("Fury of the Horde",1),1,self,might(counters)).

card("Fury Sliver").
legal("Fury Sliver").
printed_size("Fury Sliver",3,3).
mana_value("Fury Sliver",6).
cost_symbol("Fury Sliver",1,r).
identity("Fury Sliver",r).
printed("Fury Sliver",type(creature)).
printed("Fury Sliver",subtype(creature,"Sliver")).
printed("Fury Sliver",color(r)).
printed("Fury Sliver",ability(("Fury Sliver",1))).
ability(("Fury Sliver",1),static).
continuous(("Fury Sliver",1),1,filter(battlefield(everyone),both(subtype(creature,"Sliver"),type(creature))),always).
change(("Fury Sliver",1),1,add(keyword("double strike"))).

card("Fury Storm").
legal("Fury Storm").
mana_value("Fury Storm",4).
cost_symbol("Fury Storm",1,r).
cost_symbol("Fury Storm",2,r).
identity("Fury Storm",r).
printed("Fury Storm",type(instant)).
printed("Fury Storm",color(r)).
printed("Fury Storm",ability(("Fury Storm",1))).
ability(("Fury Storm",1),triggered).
triggers(("Fury Storm",1),cast_itself).
instruction(("Fury Storm",1),1,future,might(anything)).
printed("Fury Storm",ability(("Fury Storm",2))).
ability(("Fury Storm",2),spell).
targeted(("Fury Storm",2)).
target(("Fury Storm",2),1,1,1,spell(everyone,filter(self,either(type(instant),type(sorcery))))).
instruction(("Fury Storm",2),1,future,might(anything)).

card("Furyblade Vampire").
legal("Furyblade Vampire").
printed_size("Furyblade Vampire",1,2).
mana_value("Furyblade Vampire",2).
cost_symbol("Furyblade Vampire",1,r).
identity("Furyblade Vampire",r).
printed("Furyblade Vampire",type(creature)).
printed("Furyblade Vampire",subtype(creature,"Vampire")).
printed("Furyblade Vampire",subtype(creature,"Berserker")).
printed("Furyblade Vampire",color(r)).
printed("Furyblade Vampire",keyword("trample")).
printed("Furyblade Vampire",ability(("Furyblade Vampire",1))).
ability(("Furyblade Vampire",1),triggered).
lasting(("Furyblade Vampire",1)).
on_source(("Furyblade Vampire",1)).
continuous(("Furyblade Vampire",1),1,filter(target,anything),always).
change(("Furyblade Vampire",1),1,boost(3,0)).
may_trigger(("Furyblade Vampire",1),turn_ends(you)).
instruction(("Furyblade Vampire",1),1,game,might(cards)).
instruction(("Furyblade Vampire",1),1,self,might(brief(size))).

card("Furyborn Hellkite").
legal("Furyborn Hellkite").
printed_size("Furyborn Hellkite",6,6).
mana_value("Furyborn Hellkite",7).
cost_symbol("Furyborn Hellkite",1,r).
cost_symbol("Furyborn Hellkite",2,r).
cost_symbol("Furyborn Hellkite",3,r).
identity("Furyborn Hellkite",r).
printed("Furyborn Hellkite",type(creature)).
printed("Furyborn Hellkite",subtype(creature,"Dragon")).
printed("Furyborn Hellkite",color(r)).
printed("Furyborn Hellkite",keyword("bloodthirst")).
printed("Furyborn Hellkite",keyword("flying")).
on_entering(keyword("bloodthirst")).
instruction(keyword("bloodthirst"),1,self,might(counters)).

card("Furycalm Snarl").
legal("Furycalm Snarl").
identity("Furycalm Snarl",w).
identity("Furycalm Snarl",r).
printed("Furycalm Snarl",type(land)).
printed("Furycalm Snarl",ability(("Furycalm Snarl",1))).
ability(("Furycalm Snarl",1),static).
on_entering(("Furycalm Snarl",1)).
instruction(("Furycalm Snarl",1),2,self,tap).
guard(("Furycalm Snarl",1),2,only_if(unknown)).
printed("Furycalm Snarl",ability(("Furycalm Snarl",2))).
ability(("Furycalm Snarl",2),activated).
tap_cost(("Furycalm Snarl",2)).
adds(("Furycalm Snarl",2),mana(or(r,w),1)).
instruction(("Furycalm Snarl",2),1,game,might(mana)).

card("Furygale Flocking").
mana_value("Furygale Flocking",10).
cost_symbol("Furygale Flocking",1,r).
cost_symbol("Furygale Flocking",2,r).
identity("Furygale Flocking",r).
printed("Furygale Flocking",type(sorcery)).
printed("Furygale Flocking",color(r)).
printed("Furygale Flocking",ability(("Furygale Flocking",1))).
ability(("Furygale Flocking",1),spell).
lasting(("Furygale Flocking",1)).
unmodelled(("Furygale Flocking",1),keyword("haste"),filter(target,anything)).
instruction(("Furygale Flocking",1),1,game,might(newcomers)).
instruction(("Furygale Flocking",1),1,self,might(brief(traits))).

card("Furystoke Giant").
legal("Furystoke Giant").
printed_size("Furystoke Giant",3,3).
mana_value("Furystoke Giant",5).
cost_symbol("Furystoke Giant",1,r).
cost_symbol("Furystoke Giant",2,r).
identity("Furystoke Giant",r).
printed("Furystoke Giant",type(creature)).
printed("Furystoke Giant",subtype(creature,"Giant")).
printed("Furystoke Giant",subtype(creature,"Warrior")).
printed("Furystoke Giant",color(r)).
printed("Furystoke Giant",keyword("persist")).
printed("Furystoke Giant",ability(("Furystoke Giant",1))).
ability(("Furystoke Giant",1),triggered).
lasting(("Furystoke Giant",1)).
unmodelled(("Furystoke Giant",1),nonmana_abilities,filter(except(battlefield(you),self),type(creature))).
triggers(("Furystoke Giant",1),enters(filter(self,anything))).
instruction(("Furystoke Giant",1),1,game,begin(turn)).
instruction(("Furystoke Giant",1),1,all,otherwise(brief(traits))).
triggers(keyword("persist"),dies(filter(self,anything))).
instruction(keyword("persist"),1,future,might(anything)).

card("Fusion Elemental").
legal("Fusion Elemental").
printed_size("Fusion Elemental",8,8).
mana_value("Fusion Elemental",5).
cost_symbol("Fusion Elemental",1,w).
cost_symbol("Fusion Elemental",2,u).
cost_symbol("Fusion Elemental",3,b).
cost_symbol("Fusion Elemental",4,r).
cost_symbol("Fusion Elemental",5,g).
identity("Fusion Elemental",w).
identity("Fusion Elemental",u).
identity("Fusion Elemental",b).
identity("Fusion Elemental",r).
identity("Fusion Elemental",g).
printed("Fusion Elemental",type(creature)).
printed("Fusion Elemental",subtype(creature,"Elemental")).
printed("Fusion Elemental",color(w)).
printed("Fusion Elemental",color(u)).
printed("Fusion Elemental",color(b)).
printed("Fusion Elemental",color(r)).
printed("Fusion Elemental",color(g)).

card("Fuss").
legal("Fuss").
mana_value("Fuss",3).
cost_symbol("Fuss",1,r).
cost_symbol("Fuss",1,w).
identity("Fuss",w).
identity("Fuss",u).
identity("Fuss",r).
printed("Fuss",type(instant)).
printed("Fuss",color(w)).
printed("Fuss",color(r)).
printed("Fuss",ability(("Fuss",1))).
ability(("Fuss",1),spell).
instruction(("Fuss",1),1,each(filter(only(battlefield(you),attacking),type(creature))),put("+1/+1",1)).
face_of("Fuss","Fuss // Bother",1).

card("Fuss // Bother").
legal("Fuss // Bother").
mana_value("Fuss // Bother",9).
cost_symbol("Fuss // Bother",1,r).
cost_symbol("Fuss // Bother",1,w).
cost_symbol("Fuss // Bother",2,w).
cost_symbol("Fuss // Bother",2,u).
cost_symbol("Fuss // Bother",3,w).
cost_symbol("Fuss // Bother",3,u).
identity("Fuss // Bother",w).
identity("Fuss // Bother",u).
identity("Fuss // Bother",r).
printed("Fuss // Bother",type(instant)).
printed("Fuss // Bother",type(sorcery)).
printed("Fuss // Bother",color(w)).
printed("Fuss // Bother",color(u)).
printed("Fuss // Bother",color(r)).

card("Future Flight").
legal("Future Flight").
mana_value("Future Flight",4).
cost_symbol("Future Flight",1,u).
cost_symbol("Future Flight",2,u).
identity("Future Flight",u).
printed("Future Flight",type(enchantment)).
printed("Future Flight",subtype(enchantment,"Aura")).
printed("Future Flight",color(u)).
printed("Future Flight",keyword("enchant")).
printed("Future Flight",ability(("Future Flight",1))).
ability(("Future Flight",1),static).
enchants(("Future Flight",1)).
target(("Future Flight",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Future Flight",ability(("Future Flight",2))).
ability(("Future Flight",2),triggered).
triggers(("Future Flight",2),enters(filter(self,anything))).
instruction(("Future Flight",2),1,game,draw).
printed("Future Flight",ability(("Future Flight",3))).
ability(("Future Flight",3),static).
continuous(("Future Flight",3),1,filter(attached,anything),always).
change(("Future Flight",3),1,boost(2,0)).
change(("Future Flight",3),1,add(keyword("flying"))).

card("Future Sight").
legal("Future Sight").
mana_value("Future Sight",5).
cost_symbol("Future Sight",1,u).
cost_symbol("Future Sight",2,u).
cost_symbol("Future Sight",3,u).
identity("Future Sight",u).
printed("Future Sight",type(enchantment)).
printed("Future Sight",color(u)).
printed("Future Sight",ability(("Future Sight",1))).
ability(("Future Sight",1),static).
printed("Future Sight",ability(("Future Sight",2))).
ability(("Future Sight",2),static).

card("Futurist Forge").
mana_value("Futurist Forge",2).
cost_symbol("Futurist Forge",1,u).
identity("Futurist Forge",u).
printed("Futurist Forge",type(artifact)).
printed("Futurist Forge",color(u)).
printed("Futurist Forge",ability(("Futurist Forge",1))).
ability(("Futurist Forge",1),triggered).
triggers(("Futurist Forge",1),enters(filter(self,anything))).
instruction(("Futurist Forge",1),1,game,draw).
printed("Futurist Forge",ability(("Futurist Forge",2))).
ability(("Futurist Forge",2),activated).
cost(("Futurist Forge",2),give(sacrifice,1,filter(self,anything))).
instruction(("Futurist Forge",2),1,game,draw).

card("Futurist Operative").
legal("Futurist Operative").
printed_size("Futurist Operative",3,4).
mana_value("Futurist Operative",4).
cost_symbol("Futurist Operative",1,u).
identity("Futurist Operative",u).
printed("Futurist Operative",type(creature)).
printed("Futurist Operative",subtype(creature,"Human")).
printed("Futurist Operative",subtype(creature,"Ninja")).
printed("Futurist Operative",color(u)).
printed("Futurist Operative",ability(("Futurist Operative",1))).
ability(("Futurist Operative",1),static).
continuous(("Futurist Operative",1),1,filter(self,anything),exists(filter(only(self,tapped),anything))).
change(("Futurist Operative",1),1,clear(subtypes(creature))).
change(("Futurist Operative",1),1,add(subtype(creature,"Human"))).
change(("Futurist Operative",1),1,add(subtype(creature,"Citizen"))).
change(("Futurist Operative",1),1,set_size(1,1)).
governs(("Futurist Operative",1),unread(shrinking),filter(self,anything),always).
printed("Futurist Operative",ability(("Futurist Operative",2))).
ability(("Futurist Operative",2),activated).
instruction(("Futurist Operative",2),1,self,untap).

card("Futurist Sentinel").
legal("Futurist Sentinel").
printed_size("Futurist Sentinel",6,6).
mana_value("Futurist Sentinel",4).
cost_symbol("Futurist Sentinel",1,u).
identity("Futurist Sentinel",u).
printed("Futurist Sentinel",type(artifact)).
printed("Futurist Sentinel",subtype(artifact,"Vehicle")).
printed("Futurist Sentinel",color(u)).
printed("Futurist Sentinel",keyword("crew")).
printed("Futurist Sentinel",ability(("Futurist Sentinel",1))).
ability(("Futurist Sentinel",1),activated).
lasting(("Futurist Sentinel",1)).
on_source(("Futurist Sentinel",1)).
continuous(("Futurist Sentinel",1),1,filter(target,anything),always).
change(("Futurist Sentinel",1),1,add(type(artifact))).
change(("Futurist Sentinel",1),1,add(type(creature))).
cost(("Futurist Sentinel",1),crew(3,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Futurist Sentinel",1),1,self,begin(turn)).
instruction(("Futurist Sentinel",1),1,self,otherwise(brief(traits))).
instruction(("Futurist Sentinel",1),1,self,otherwise(brief(size))).
instruction(("Futurist Sentinel",1),1,self,otherwise(presence)).
instruction(("Futurist Sentinel",1),1,self,otherwise(counters)).

card("Futurist Spellthief").
printed_size("Futurist Spellthief",3,2).
mana_value("Futurist Spellthief",3).
cost_symbol("Futurist Spellthief",1,u).
identity("Futurist Spellthief",u).
printed("Futurist Spellthief",type(creature)).
printed("Futurist Spellthief",subtype(creature,"Moonfolk")).
printed("Futurist Spellthief",subtype(creature,"Wizard")).
printed("Futurist Spellthief",color(u)).
printed("Futurist Spellthief",keyword("flash")).
printed("Futurist Spellthief",ability(("Futurist Spellthief",1))).
ability(("Futurist Spellthief",1),triggered).
targeted(("Futurist Spellthief",1)).
lasting(("Futurist Spellthief",1)).
unmodelled(("Futurist Spellthief",1),nonmana_abilities,filter(target,anything)).
may_trigger(("Futurist Spellthief",1),enters(filter(self,anything))).
target(("Futurist Spellthief",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Futurist Spellthief",1),1,game,might(cards)).

card("Fylamarid").
legal("Fylamarid").
printed_size("Fylamarid",1,3).
mana_value("Fylamarid",3).
cost_symbol("Fylamarid",1,u).
cost_symbol("Fylamarid",2,u).
identity("Fylamarid",u).
printed("Fylamarid",type(creature)).
printed("Fylamarid",subtype(creature,"Squid")).
printed("Fylamarid",subtype(creature,"Beast")).
printed("Fylamarid",color(u)).
printed("Fylamarid",keyword("flying")).
printed("Fylamarid",ability(("Fylamarid",1))).
ability(("Fylamarid",1),static).
printed("Fylamarid",ability(("Fylamarid",2))).
ability(("Fylamarid",2),activated).
targeted(("Fylamarid",2)).
lasting(("Fylamarid",2)).
continuous(("Fylamarid",2),1,filter(target,anything),always).
change(("Fylamarid",2),1,clear(colors)).
change(("Fylamarid",2),1,add(color(u))).
target(("Fylamarid",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Fylamarid",2),1,slot(1),begin(turn)).
instruction(("Fylamarid",2),1,slot(1),otherwise(brief(traits))).
instruction(("Fylamarid",2),1,slot(1),otherwise(brief(size))).
instruction(("Fylamarid",2),1,slot(1),otherwise(presence)).
instruction(("Fylamarid",2),1,slot(1),otherwise(counters)).

card("Fylgja").
legal("Fylgja").
mana_value("Fylgja",1).
cost_symbol("Fylgja",1,w).
identity("Fylgja",w).
printed("Fylgja",type(enchantment)).
printed("Fylgja",subtype(enchantment,"Aura")).
printed("Fylgja",color(w)).
printed("Fylgja",keyword("enchant")).
printed("Fylgja",ability(("Fylgja",1))).
ability(("Fylgja",1),static).
enchants(("Fylgja",1)).
target(("Fylgja",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Fylgja",ability(("Fylgja",2))).
ability(("Fylgja",2),static).
on_entering(("Fylgja",2)).
instruction(("Fylgja",2),1,self,put("healing",4)).
printed("Fylgja",ability(("Fylgja",3))).
ability(("Fylgja",3),activated).
cost(("Fylgja",3),remove("healing",1)).
instruction(("Fylgja",3),1,future,might(shield)).
printed("Fylgja",ability(("Fylgja",4))).
ability(("Fylgja",4),activated).
instruction(("Fylgja",4),1,self,put("healing",1)).

card("Fyndhorn Bow").
legal("Fyndhorn Bow").
mana_value("Fyndhorn Bow",2).
printed("Fyndhorn Bow",type(artifact)).
printed("Fyndhorn Bow",ability(("Fyndhorn Bow",1))).
ability(("Fyndhorn Bow",1),activated).
tap_cost(("Fyndhorn Bow",1)).
targeted(("Fyndhorn Bow",1)).
lasting(("Fyndhorn Bow",1)).
continuous(("Fyndhorn Bow",1),1,filter(target,anything),always).
change(("Fyndhorn Bow",1),1,add(keyword("first strike"))).
target(("Fyndhorn Bow",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Fyndhorn Bow",1),1,slot(1),grant("first strike")).

card("Fyndhorn Brownie").
legal("Fyndhorn Brownie").
printed_size("Fyndhorn Brownie",1,1).
mana_value("Fyndhorn Brownie",3).
cost_symbol("Fyndhorn Brownie",1,g).
identity("Fyndhorn Brownie",g).
printed("Fyndhorn Brownie",type(creature)).
printed("Fyndhorn Brownie",subtype(creature,"Ouphe")).
printed("Fyndhorn Brownie",color(g)).
printed("Fyndhorn Brownie",ability(("Fyndhorn Brownie",1))).
ability(("Fyndhorn Brownie",1),activated).
tap_cost(("Fyndhorn Brownie",1)).
targeted(("Fyndhorn Brownie",1)).
target(("Fyndhorn Brownie",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Fyndhorn Brownie",1),1,slot(1),untap).

card("Fyndhorn Druid").
legal("Fyndhorn Druid").
printed_size("Fyndhorn Druid",2,2).
mana_value("Fyndhorn Druid",3).
cost_symbol("Fyndhorn Druid",1,g).
identity("Fyndhorn Druid",g).
printed("Fyndhorn Druid",type(creature)).
printed("Fyndhorn Druid",subtype(creature,"Elf")).
printed("Fyndhorn Druid",subtype(creature,"Druid")).
printed("Fyndhorn Druid",color(g)).
printed("Fyndhorn Druid",ability(("Fyndhorn Druid",1))).
ability(("Fyndhorn Druid",1),triggered).
triggers(("Fyndhorn Druid",1),dies(filter(self,anything))).
triggers_if(("Fyndhorn Druid",1),unknown).
instruction(("Fyndhorn Druid",1),1,players(you),gain_life(4)).

card("Fyndhorn Elder").
legal("Fyndhorn Elder").
printed_size("Fyndhorn Elder",1,1).
mana_value("Fyndhorn Elder",3).
cost_symbol("Fyndhorn Elder",1,g).
identity("Fyndhorn Elder",g).
printed("Fyndhorn Elder",type(creature)).
printed("Fyndhorn Elder",subtype(creature,"Elf")).
printed("Fyndhorn Elder",subtype(creature,"Druid")).
printed("Fyndhorn Elder",color(g)).
printed("Fyndhorn Elder",ability(("Fyndhorn Elder",1))).
ability(("Fyndhorn Elder",1),activated).
tap_cost(("Fyndhorn Elder",1)).
adds(("Fyndhorn Elder",1),mana(g,2)).
instruction(("Fyndhorn Elder",1),1,game,might(mana)).

card("Fyndhorn Elves").
legal("Fyndhorn Elves").
printed_size("Fyndhorn Elves",1,1).
mana_value("Fyndhorn Elves",1).
cost_symbol("Fyndhorn Elves",1,g).
identity("Fyndhorn Elves",g).
printed("Fyndhorn Elves",type(creature)).
printed("Fyndhorn Elves",subtype(creature,"Elf")).
printed("Fyndhorn Elves",subtype(creature,"Druid")).
printed("Fyndhorn Elves",color(g)).
printed("Fyndhorn Elves",ability(("Fyndhorn Elves",1))).
ability(("Fyndhorn Elves",1),activated).
tap_cost(("Fyndhorn Elves",1)).
adds(("Fyndhorn Elves",1),mana(g,1)).
instruction(("Fyndhorn Elves",1),1,game,might(mana)).

card("Fyndhorn Pollen").
legal("Fyndhorn Pollen").
mana_value("Fyndhorn Pollen",3).
cost_symbol("Fyndhorn Pollen",1,g).
identity("Fyndhorn Pollen",g).
printed("Fyndhorn Pollen",type(enchantment)).
printed("Fyndhorn Pollen",color(g)).
printed("Fyndhorn Pollen",keyword("cumulative upkeep")).
printed("Fyndhorn Pollen",ability(("Fyndhorn Pollen",1))).
ability(("Fyndhorn Pollen",1),static).
continuous(("Fyndhorn Pollen",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Fyndhorn Pollen",1),1,boost(-1,0)).
governs(("Fyndhorn Pollen",1),unread(shrinking),all,always).
printed("Fyndhorn Pollen",ability(("Fyndhorn Pollen",2))).
ability(("Fyndhorn Pollen",2),activated).
lasting(("Fyndhorn Pollen",2)).
continuous(("Fyndhorn Pollen",2),1,filter(battlefield(everyone),type(creature)),always).
change(("Fyndhorn Pollen",2),1,boost(-1,0)).
instruction(("Fyndhorn Pollen",2),1,each(filter(battlefield(everyone),type(creature))),boost(-1,0)).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

card("Fynn, the Fangbearer").
legal("Fynn, the Fangbearer").
printed_size("Fynn, the Fangbearer",1,3).
mana_value("Fynn, the Fangbearer",2).
cost_symbol("Fynn, the Fangbearer",1,g).
identity("Fynn, the Fangbearer",g).
printed("Fynn, the Fangbearer",supertype(legendary)).
printed("Fynn, the Fangbearer",type(creature)).
printed("Fynn, the Fangbearer",subtype(creature,"Human")).
printed("Fynn, the Fangbearer",subtype(creature,"Warrior")).
printed("Fynn, the Fangbearer",color(g)).
printed("Fynn, the Fangbearer",keyword("deathtouch")).
printed("Fynn, the Fangbearer",ability(("Fynn, the Fangbearer",1))).
ability(("Fynn, the Fangbearer",1),triggered).

