% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Lead").
legal("Lead").
mana_value("Lead",4).
cost_symbol("Lead",1,g).
identity("Lead",b).
identity("Lead",g).
printed("Lead",type(sorcery)).
printed("Lead",color(g)).
printed("Lead",keyword("aftermath")).
printed("Lead",ability(("Lead",1))).
ability(("Lead",1),spell).
targeted(("Lead",1)).
target(("Lead",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Lead",1),1,future,might(anything)).
face_of("Lead","Destined // Lead",2).

card("Lead Astray").
legal("Lead Astray").
mana_value("Lead Astray",2).
cost_symbol("Lead Astray",1,w).
identity("Lead Astray",w).
printed("Lead Astray",type(instant)).
printed("Lead Astray",color(w)).
printed("Lead Astray",ability(("Lead Astray",1))).
ability(("Lead Astray",1),spell).
targeted(("Lead Astray",1)).
target(("Lead Astray",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Lead Astray",1),1,slot(1),tap).

card("Lead-Belly Chimera").
legal("Lead-Belly Chimera").
printed_size("Lead-Belly Chimera",2,2).
mana_value("Lead-Belly Chimera",4).
printed("Lead-Belly Chimera",type(artifact)).
printed("Lead-Belly Chimera",type(creature)).
printed("Lead-Belly Chimera",subtype(creature,"Chimera")).
printed("Lead-Belly Chimera",keyword("trample")).
printed("Lead-Belly Chimera",ability(("Lead-Belly Chimera",1))).
ability(("Lead-Belly Chimera",1),activated).
targeted(("Lead-Belly Chimera",1)).
lasting(("Lead-Belly Chimera",1)).
continuous(("Lead-Belly Chimera",1),1,filter(target,anything),always).
change(("Lead-Belly Chimera",1),1,add(keyword("trample"))).
cost(("Lead-Belly Chimera",1),give(sacrifice,1,filter(self,anything))).
target(("Lead-Belly Chimera",1),1,1,1,permanent(filter(battlefield(everyone),both(subtype(creature,"Chimera"),type(creature))))).
instruction(("Lead-Belly Chimera",1),1,slot(1),put("+2/+2",1)).
instruction(("Lead-Belly Chimera",1),2,self,might(traits)).
instruction(("Lead-Belly Chimera",1),2,slot(1),might(traits)).

card("Lead by Example").
legal("Lead by Example").
mana_value("Lead by Example",2).
cost_symbol("Lead by Example",1,g).
identity("Lead by Example",g).
printed("Lead by Example",type(instant)).
printed("Lead by Example",color(g)).
printed("Lead by Example",ability(("Lead by Example",1))).
ability(("Lead by Example",1),spell).
instruction(("Lead by Example",1),1,all,might(counters)).
instruction(("Lead by Example",1),1,game,might(newcomers)).

card("Lead Golem").
legal("Lead Golem").
printed_size("Lead Golem",3,5).
mana_value("Lead Golem",5).
printed("Lead Golem",type(artifact)).
printed("Lead Golem",type(creature)).
printed("Lead Golem",subtype(creature,"Golem")).
printed("Lead Golem",ability(("Lead Golem",1))).
ability(("Lead Golem",1),triggered).

card("Lead Pipe").
legal("Lead Pipe").
mana_value("Lead Pipe",1).
cost_symbol("Lead Pipe",1,b).
identity("Lead Pipe",b).
printed("Lead Pipe",type(artifact)).
printed("Lead Pipe",subtype(artifact,"Clue")).
printed("Lead Pipe",subtype(artifact,"Equipment")).
printed("Lead Pipe",color(b)).
printed("Lead Pipe",keyword("equip")).
printed("Lead Pipe",ability(("Lead Pipe",1))).
ability(("Lead Pipe",1),static).
continuous(("Lead Pipe",1),1,filter(attached,anything),always).
change(("Lead Pipe",1),1,boost(2,0)).
printed("Lead Pipe",ability(("Lead Pipe",2))).
ability(("Lead Pipe",2),triggered).
triggers(("Lead Pipe",2),dies(filter(attached,anything))).
instruction(("Lead Pipe",2),1,players(opponents),lose_life(1)).
printed("Lead Pipe",ability(("Lead Pipe",3))).
ability(("Lead Pipe",3),activated).
cost(("Lead Pipe",3),give(sacrifice,1,filter(self,anything))).
instruction(("Lead Pipe",3),1,game,draw).
printed("Lead Pipe",ability(("Lead Pipe",4))).
ability(("Lead Pipe",4),activated).
targeted(("Lead Pipe",4)).
target(("Lead Pipe",4),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Lead Pipe",4),1,slot(1),attach).

card("Lead the Stampede").
legal("Lead the Stampede").
mana_value("Lead the Stampede",3).
cost_symbol("Lead the Stampede",1,g).
identity("Lead the Stampede",g).
printed("Lead the Stampede",type(sorcery)).
printed("Lead the Stampede",color(g)).
printed("Lead the Stampede",ability(("Lead the Stampede",1))).
ability(("Lead the Stampede",1),spell).
instruction(("Lead the Stampede",1),1,game,might(cards)).

card("Leaden Fists").
legal("Leaden Fists").
mana_value("Leaden Fists",3).
cost_symbol("Leaden Fists",1,u).
identity("Leaden Fists",u).
printed("Leaden Fists",type(enchantment)).
printed("Leaden Fists",subtype(enchantment,"Aura")).
printed("Leaden Fists",color(u)).
printed("Leaden Fists",keyword("flash")).
printed("Leaden Fists",keyword("enchant")).
printed("Leaden Fists",ability(("Leaden Fists",1))).
ability(("Leaden Fists",1),static).
enchants(("Leaden Fists",1)).
target(("Leaden Fists",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Leaden Fists",ability(("Leaden Fists",2))).
ability(("Leaden Fists",2),static).
continuous(("Leaden Fists",2),1,filter(attached,anything),always).
change(("Leaden Fists",2),1,boost(3,3)).
governs(("Leaden Fists",2),stays_tapped,filter(attached,anything),always).

card("Leaden Myr").
legal("Leaden Myr").
printed_size("Leaden Myr",1,1).
mana_value("Leaden Myr",2).
identity("Leaden Myr",b).
printed("Leaden Myr",type(artifact)).
printed("Leaden Myr",type(creature)).
printed("Leaden Myr",subtype(creature,"Myr")).
printed("Leaden Myr",ability(("Leaden Myr",1))).
ability(("Leaden Myr",1),activated).
tap_cost(("Leaden Myr",1)).
adds(("Leaden Myr",1),mana(b,1)).
instruction(("Leaden Myr",1),1,game,might(mana)).

card("Leader, Super-Genius").
printed_size("Leader, Super-Genius",1,3).
mana_value("Leader, Super-Genius",4).
cost_symbol("Leader, Super-Genius",1,u).
cost_symbol("Leader, Super-Genius",2,u).
identity("Leader, Super-Genius",u).
printed("Leader, Super-Genius",supertype(legendary)).
printed("Leader, Super-Genius",type(creature)).
printed("Leader, Super-Genius",subtype(creature,"Gamma")).
printed("Leader, Super-Genius",subtype(creature,"Scientist")).
printed("Leader, Super-Genius",subtype(creature,"Villain")).
printed("Leader, Super-Genius",color(u)).
printed("Leader, Super-Genius",ability(("Leader, Super-Genius",1))).
ability(("Leader, Super-Genius",1),static).
printed("Leader, Super-Genius",ability(("Leader, Super-Genius",2))).
ability(("Leader, Super-Genius",2),triggered).
targeted(("Leader, Super-Genius",2)).
may_trigger(("Leader, Super-Genius",2),turn_ends(you)).
target(("Leader, Super-Genius",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Leader, Super-Genius",2),1,game,might(cards)).
instruction(("Leader, Super-Genius",2),1,slot(1),might(counters)).

card("Leader's Talent").
mana_value("Leader's Talent",2).
cost_symbol("Leader's Talent",1,w).
identity("Leader's Talent",w).
printed("Leader's Talent",type(enchantment)).
printed("Leader's Talent",subtype(enchantment,"Class")).
printed("Leader's Talent",color(w)).
printed("Leader's Talent",ability(("Leader's Talent",1))).
ability(("Leader's Talent",1),triggered).
targeted(("Leader's Talent",1)).
printed("Leader's Talent",ability(("Leader's Talent",2))).
ability(("Leader's Talent",2),activated).
instruction(("Leader's Talent",2),1,future,might(anything)).
printed("Leader's Talent",ability(("Leader's Talent",3))).
ability(("Leader's Talent",3),static).
ability(("Leader's Talent",6),triggered).
triggers(("Leader's Talent",6),leaves(filter(battlefield(you),type(creature)))).
triggers_if(("Leader's Talent",6),unknown).
instruction(("Leader's Talent",6),1,players(you),gain_life(2)).
continuous(("Leader's Talent",3),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),2)).
change(("Leader's Talent",3),1,add(ability(("Leader's Talent",6)))).
printed("Leader's Talent",ability(("Leader's Talent",4))).
ability(("Leader's Talent",4),activated).
instruction(("Leader's Talent",4),1,future,might(anything)).
printed("Leader's Talent",ability(("Leader's Talent",5))).
ability(("Leader's Talent",5),static).
ability(("Leader's Talent",7),triggered).
triggers(("Leader's Talent",7),cast(you,filter(self,anything))).
instruction(("Leader's Talent",7),1,each(filter(battlefield(you),type(creature))),put("+1/+1",1)).
continuous(("Leader's Talent",5),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),3)).
change(("Leader's Talent",5),1,add(ability(("Leader's Talent",7)))).

card("Leadership Vacuum").
legal("Leadership Vacuum").
mana_value("Leadership Vacuum",3).
cost_symbol("Leadership Vacuum",1,u).
identity("Leadership Vacuum",u).
printed("Leadership Vacuum",type(instant)).
printed("Leadership Vacuum",color(u)).
printed("Leadership Vacuum",ability(("Leadership Vacuum",1))).
ability(("Leadership Vacuum",1),spell).
targeted(("Leadership Vacuum",1)).
target(("Leadership Vacuum",1),1,1,1,player(everyone)).
instruction(("Leadership Vacuum",1),1,all,might(presence)).
instruction(("Leadership Vacuum",1),1,game,might(cards)).
instruction(("Leadership Vacuum",1),2,game,draw).

card("Leading Performance").
mana_value("Leading Performance",2).
cost_symbol("Leading Performance",1,w).
identity("Leading Performance",w).
printed("Leading Performance",type(sorcery)).
printed("Leading Performance",color(w)).
printed("Leading Performance",ability(("Leading Performance",1))).
ability(("Leading Performance",1),spell).
instruction(("Leading Performance",1),1,all,might(counters)).

card("Leaf Arrow").
legal("Leaf Arrow").
mana_value("Leaf Arrow",1).
cost_symbol("Leaf Arrow",1,g).
identity("Leaf Arrow",g).
printed("Leaf Arrow",type(instant)).
printed("Leaf Arrow",color(g)).
printed("Leaf Arrow",ability(("Leaf Arrow",1))).
ability(("Leaf Arrow",1),spell).
targeted(("Leaf Arrow",1)).
target(("Leaf Arrow",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),keyword("flying"))))).
instruction(("Leaf Arrow",1),1,slot(1),damage(3)).

card("Leaf-Crowned Elder").
legal("Leaf-Crowned Elder").
printed_size("Leaf-Crowned Elder",3,5).
mana_value("Leaf-Crowned Elder",4).
cost_symbol("Leaf-Crowned Elder",1,g).
cost_symbol("Leaf-Crowned Elder",2,g).
identity("Leaf-Crowned Elder",g).
printed("Leaf-Crowned Elder",type(creature)).
printed("Leaf-Crowned Elder",subtype(creature,"Treefolk")).
printed("Leaf-Crowned Elder",subtype(creature,"Shaman")).
printed("Leaf-Crowned Elder",color(g)).
printed("Leaf-Crowned Elder",ability(("Leaf-Crowned Elder",1))).
ability(("Leaf-Crowned Elder",1),triggered).
may_trigger(("Leaf-Crowned Elder",1),turn_begins(you)).

card("Leaf-Crowned Visionary").
legal("Leaf-Crowned Visionary").
printed_size("Leaf-Crowned Visionary",1,1).
mana_value("Leaf-Crowned Visionary",2).
cost_symbol("Leaf-Crowned Visionary",1,g).
cost_symbol("Leaf-Crowned Visionary",2,g).
identity("Leaf-Crowned Visionary",g).
printed("Leaf-Crowned Visionary",type(creature)).
printed("Leaf-Crowned Visionary",subtype(creature,"Elf")).
printed("Leaf-Crowned Visionary",subtype(creature,"Druid")).
printed("Leaf-Crowned Visionary",color(g)).
printed("Leaf-Crowned Visionary",ability(("Leaf-Crowned Visionary",1))).
ability(("Leaf-Crowned Visionary",1),static).
continuous(("Leaf-Crowned Visionary",1),1,filter(except(battlefield(you),self),subtype(creature,"Elf")),always).
change(("Leaf-Crowned Visionary",1),1,boost(1,1)).
printed("Leaf-Crowned Visionary",ability(("Leaf-Crowned Visionary",2))).
ability(("Leaf-Crowned Visionary",2),triggered).
triggers(("Leaf-Crowned Visionary",2),cast(you,filter(self,subtype(creature,"Elf")))).
instruction(("Leaf-Crowned Visionary",2),1,game,might(cards)).

card("Leaf Dancer").
legal("Leaf Dancer").
printed_size("Leaf Dancer",2,2).
mana_value("Leaf Dancer",3).
cost_symbol("Leaf Dancer",1,g).
cost_symbol("Leaf Dancer",2,g).
identity("Leaf Dancer",g).
printed("Leaf Dancer",type(creature)).
printed("Leaf Dancer",subtype(creature,"Centaur")).
printed("Leaf Dancer",color(g)).
printed("Leaf Dancer",keyword("forestwalk")).

card("Leaf Gilder").
legal("Leaf Gilder").
printed_size("Leaf Gilder",2,1).
mana_value("Leaf Gilder",2).
cost_symbol("Leaf Gilder",1,g).
identity("Leaf Gilder",g).
printed("Leaf Gilder",type(creature)).
printed("Leaf Gilder",subtype(creature,"Elf")).
printed("Leaf Gilder",subtype(creature,"Druid")).
printed("Leaf Gilder",color(g)).
printed("Leaf Gilder",ability(("Leaf Gilder",1))).
ability(("Leaf Gilder",1),activated).
tap_cost(("Leaf Gilder",1)).
adds(("Leaf Gilder",1),mana(g,1)).
instruction(("Leaf Gilder",1),1,game,might(mana)).

card("Leaf-Leap Guide").
printed_size("Leaf-Leap Guide",1,1).
mana_value("Leaf-Leap Guide",2).
cost_symbol("Leaf-Leap Guide",1,g).
cost_symbol("Leaf-Leap Guide",2,u).
identity("Leaf-Leap Guide",u).
identity("Leaf-Leap Guide",g).
printed("Leaf-Leap Guide",type(creature)).
printed("Leaf-Leap Guide",subtype(creature,"Frog")).
printed("Leaf-Leap Guide",subtype(creature,"Scout")).
printed("Leaf-Leap Guide",color(u)).
printed("Leaf-Leap Guide",color(g)).
printed("Leaf-Leap Guide",keyword("vigilance")).
printed("Leaf-Leap Guide",ability(("Leaf-Leap Guide",1))).
ability(("Leaf-Leap Guide",1),triggered).
lasting(("Leaf-Leap Guide",1)).
unmodelled(("Leaf-Leap Guide",1),size,filter(target,anything)).
triggers(("Leaf-Leap Guide",1),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(("Leaf-Leap Guide",1),1,self,might(size)).
instruction(("Leaf-Leap Guide",1),1,subject,might(size)).
printed("Leaf-Leap Guide",ability(("Leaf-Leap Guide",2))).
ability(("Leaf-Leap Guide",2),activated).
tap_cost(("Leaf-Leap Guide",2)).
targeted(("Leaf-Leap Guide",2)).
target(("Leaf-Leap Guide",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Leaf-Leap Guide",2),1,not_source).
instruction(("Leaf-Leap Guide",2),1,slot(1),move(bounce)).

card("Leafcrown Dryad").
legal("Leafcrown Dryad").
printed_size("Leafcrown Dryad",2,2).
mana_value("Leafcrown Dryad",2).
cost_symbol("Leafcrown Dryad",1,g).
identity("Leafcrown Dryad",g).
printed("Leafcrown Dryad",type(enchantment)).
printed("Leafcrown Dryad",type(creature)).
printed("Leafcrown Dryad",subtype(creature,"Nymph")).
printed("Leafcrown Dryad",subtype(creature,"Dryad")).
printed("Leafcrown Dryad",color(g)).
printed("Leafcrown Dryad",keyword("bestow")).
printed("Leafcrown Dryad",keyword("reach")).
printed("Leafcrown Dryad",ability(("Leafcrown Dryad",1))).
ability(("Leafcrown Dryad",1),static).
continuous(("Leafcrown Dryad",1),1,filter(self,anything),exists(filter(attached,anything))).
change(("Leafcrown Dryad",1),1,clear(types)).
change(("Leafcrown Dryad",1),1,clear(subtypes(enchantment))).
change(("Leafcrown Dryad",1),1,add(subtype(enchantment,"Aura"))).
change(("Leafcrown Dryad",1),1,add(type(enchantment))).
printed("Leafcrown Dryad",ability(("Leafcrown Dryad",2))).
ability(("Leafcrown Dryad",2),static).
continuous(("Leafcrown Dryad",2),1,filter(attached,anything),always).
change(("Leafcrown Dryad",2),1,boost(2,2)).
change(("Leafcrown Dryad",2),1,add(keyword("reach"))).

card("Leafdrake Roost").
legal("Leafdrake Roost").
mana_value("Leafdrake Roost",5).
cost_symbol("Leafdrake Roost",1,g).
cost_symbol("Leafdrake Roost",2,u).
identity("Leafdrake Roost",u).
identity("Leafdrake Roost",g).
printed("Leafdrake Roost",type(enchantment)).
printed("Leafdrake Roost",subtype(enchantment,"Aura")).
printed("Leafdrake Roost",color(u)).
printed("Leafdrake Roost",color(g)).
printed("Leafdrake Roost",keyword("enchant")).
printed("Leafdrake Roost",ability(("Leafdrake Roost",1))).
ability(("Leafdrake Roost",1),static).
enchants(("Leafdrake Roost",1)).
target(("Leafdrake Roost",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
printed("Leafdrake Roost",ability(("Leafdrake Roost",2))).
ability(("Leafdrake Roost",2),static).
ability(("Leafdrake Roost",3),activated).
tap_cost(("Leafdrake Roost",3)).
instruction(("Leafdrake Roost",3),1,game,might(newcomers)).
continuous(("Leafdrake Roost",2),1,filter(attached,anything),always).
change(("Leafdrake Roost",2),1,add(ability(("Leafdrake Roost",3)))).

card("Leafkin Avenger").
legal("Leafkin Avenger").
printed_size("Leafkin Avenger",4,3).
mana_value("Leafkin Avenger",4).
cost_symbol("Leafkin Avenger",1,r).
cost_symbol("Leafkin Avenger",2,g).
identity("Leafkin Avenger",r).
identity("Leafkin Avenger",g).
printed("Leafkin Avenger",type(creature)).
printed("Leafkin Avenger",subtype(creature,"Elemental")).
printed("Leafkin Avenger",subtype(creature,"Druid")).
printed("Leafkin Avenger",color(r)).
printed("Leafkin Avenger",color(g)).
printed("Leafkin Avenger",ability(("Leafkin Avenger",1))).
ability(("Leafkin Avenger",1),activated).
tap_cost(("Leafkin Avenger",1)).
adds(("Leafkin Avenger",1),mana(g,count(filter(battlefield(you),both(type(creature),at_least(power,4)))))).
instruction(("Leafkin Avenger",1),1,game,might(mana)).
printed("Leafkin Avenger",ability(("Leafkin Avenger",2))).
ability(("Leafkin Avenger",2),activated).
targeted(("Leafkin Avenger",2)).
target(("Leafkin Avenger",2),1,1,1,player(everyone)).
target(("Leafkin Avenger",2),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Leafkin Avenger",2),1,slot(1),damage(total(power,filter(self,anything)))).

card("Leafkin Druid").
legal("Leafkin Druid").
printed_size("Leafkin Druid",0,3).
mana_value("Leafkin Druid",2).
cost_symbol("Leafkin Druid",1,g).
identity("Leafkin Druid",g).
printed("Leafkin Druid",type(creature)).
printed("Leafkin Druid",subtype(creature,"Elemental")).
printed("Leafkin Druid",subtype(creature,"Druid")).
printed("Leafkin Druid",color(g)).
printed("Leafkin Druid",ability(("Leafkin Druid",1))).
ability(("Leafkin Druid",1),activated).
tap_cost(("Leafkin Druid",1)).
adds(("Leafkin Druid",1),if(at_least(count(filter(battlefield(you),type(creature))),4),mana(g,2),mana(g,1))).
instruction(("Leafkin Druid",1),1,game,might(mana)).

card("League Guildmage").
legal("League Guildmage").
printed_size("League Guildmage",2,2).
mana_value("League Guildmage",2).
cost_symbol("League Guildmage",1,u).
cost_symbol("League Guildmage",2,r).
identity("League Guildmage",u).
identity("League Guildmage",r).
printed("League Guildmage",type(creature)).
printed("League Guildmage",subtype(creature,"Human")).
printed("League Guildmage",subtype(creature,"Wizard")).
printed("League Guildmage",color(u)).
printed("League Guildmage",color(r)).
printed("League Guildmage",ability(("League Guildmage",1))).
ability(("League Guildmage",1),activated).
tap_cost(("League Guildmage",1)).
instruction(("League Guildmage",1),1,game,draw).
printed("League Guildmage",ability(("League Guildmage",2))).
ability(("League Guildmage",2),activated).
tap_cost(("League Guildmage",2)).
targeted(("League Guildmage",2)).
cost(("League Guildmage",2),x).
target(("League Guildmage",2),1,1,1,roughly(spell(you,filter(self,either(type(instant),type(sorcery)))))).
instruction(("League Guildmage",2),1,future,might(anything)).

card("Leap").
legal("Leap").
mana_value("Leap",1).
cost_symbol("Leap",1,u).
identity("Leap",u).
printed("Leap",type(instant)).
printed("Leap",color(u)).
printed("Leap",ability(("Leap",1))).
ability(("Leap",1),spell).
targeted(("Leap",1)).
lasting(("Leap",1)).
continuous(("Leap",1),1,filter(target,anything),always).
change(("Leap",1),1,add(keyword("flying"))).
target(("Leap",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Leap",1),1,slot(1),grant("flying")).
instruction(("Leap",1),2,game,draw).

card("Leap of Faith").
legal("Leap of Faith").
mana_value("Leap of Faith",3).
cost_symbol("Leap of Faith",1,w).
identity("Leap of Faith",w).
printed("Leap of Faith",type(instant)).
printed("Leap of Faith",color(w)).
printed("Leap of Faith",ability(("Leap of Faith",1))).
ability(("Leap of Faith",1),spell).
targeted(("Leap of Faith",1)).
lasting(("Leap of Faith",1)).
continuous(("Leap of Faith",1),1,filter(target,anything),always).
change(("Leap of Faith",1),1,add(keyword("flying"))).
target(("Leap of Faith",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Leap of Faith",1),1,slot(1),grant("flying")).
instruction(("Leap of Faith",1),2,future,might(shield)).

card("Leap of Flame").
legal("Leap of Flame").
mana_value("Leap of Flame",2).
cost_symbol("Leap of Flame",1,u).
cost_symbol("Leap of Flame",2,r).
identity("Leap of Flame",u).
identity("Leap of Flame",r).
printed("Leap of Flame",type(instant)).
printed("Leap of Flame",color(u)).
printed("Leap of Flame",color(r)).
printed("Leap of Flame",keyword("replicate")).
printed("Leap of Flame",ability(("Leap of Flame",1))).
ability(("Leap of Flame",1),spell).
targeted(("Leap of Flame",1)).
lasting(("Leap of Flame",1)).
continuous(("Leap of Flame",1),1,filter(target,anything),always).
change(("Leap of Flame",1),1,boost(1,0)).
change(("Leap of Flame",1),1,add(keyword("flying"))).
change(("Leap of Flame",1),1,add(keyword("first strike"))).
target(("Leap of Flame",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Leap of Flame",1),1,slot(1),boost(1,0)).
instruction(("Leap of Flame",1),1,slot(1),grant("flying")).
instruction(("Leap of Flame",1),1,slot(1),grant("first strike")).

card("Leapfrog").
legal("Leapfrog").
printed_size("Leapfrog",3,1).
mana_value("Leapfrog",3).
cost_symbol("Leapfrog",1,u).
identity("Leapfrog",u).
printed("Leapfrog",type(creature)).
printed("Leapfrog",subtype(creature,"Frog")).
printed("Leapfrog",color(u)).
printed("Leapfrog",ability(("Leapfrog",1))).
ability(("Leapfrog",1),static).
unmodelled(("Leapfrog",1),keyword("flying"),filter(self,anything)).

card("Leaping Ambush").
legal("Leaping Ambush").
mana_value("Leaping Ambush",1).
cost_symbol("Leaping Ambush",1,g).
identity("Leaping Ambush",g).
printed("Leaping Ambush",type(instant)).
printed("Leaping Ambush",color(g)).
printed("Leaping Ambush",ability(("Leaping Ambush",1))).
ability(("Leaping Ambush",1),spell).
targeted(("Leaping Ambush",1)).
lasting(("Leaping Ambush",1)).
continuous(("Leaping Ambush",1),1,filter(target,anything),always).
change(("Leaping Ambush",1),1,boost(1,3)).
change(("Leaping Ambush",1),1,add(keyword("reach"))).
target(("Leaping Ambush",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Leaping Ambush",1),1,slot(1),boost(1,3)).
instruction(("Leaping Ambush",1),1,slot(1),grant("reach")).
instruction(("Leaping Ambush",1),2,slot(1),untap).

card("Leaping Lizard").
legal("Leaping Lizard").
printed_size("Leaping Lizard",2,3).
mana_value("Leaping Lizard",3).
cost_symbol("Leaping Lizard",1,g).
cost_symbol("Leaping Lizard",2,g).
identity("Leaping Lizard",g).
printed("Leaping Lizard",type(creature)).
printed("Leaping Lizard",subtype(creature,"Lizard")).
printed("Leaping Lizard",color(g)).
printed("Leaping Lizard",ability(("Leaping Lizard",1))).
ability(("Leaping Lizard",1),activated).
lasting(("Leaping Lizard",1)).
on_source(("Leaping Lizard",1)).
continuous(("Leaping Lizard",1),1,filter(target,anything),always).
change(("Leaping Lizard",1),1,boost(0,-1)).
change(("Leaping Lizard",1),1,add(keyword("flying"))).
instruction(("Leaping Lizard",1),1,self,boost(0,-1)).
instruction(("Leaping Lizard",1),1,self,grant("flying")).

card("Leaping Master").
legal("Leaping Master").
printed_size("Leaping Master",2,1).
mana_value("Leaping Master",2).
cost_symbol("Leaping Master",1,r).
identity("Leaping Master",w).
identity("Leaping Master",r).
printed("Leaping Master",type(creature)).
printed("Leaping Master",subtype(creature,"Human")).
printed("Leaping Master",subtype(creature,"Monk")).
printed("Leaping Master",color(r)).
printed("Leaping Master",ability(("Leaping Master",1))).
ability(("Leaping Master",1),activated).
lasting(("Leaping Master",1)).
on_source(("Leaping Master",1)).
continuous(("Leaping Master",1),1,filter(target,anything),always).
change(("Leaping Master",1),1,add(keyword("flying"))).
instruction(("Leaping Master",1),1,self,grant("flying")).

card("Learn from the Past").
legal("Learn from the Past").
mana_value("Learn from the Past",4).
cost_symbol("Learn from the Past",1,u).
identity("Learn from the Past",u).
printed("Learn from the Past",type(instant)).
printed("Learn from the Past",color(u)).
printed("Learn from the Past",ability(("Learn from the Past",1))).
ability(("Learn from the Past",1),spell).
targeted(("Learn from the Past",1)).
target(("Learn from the Past",1),1,1,1,player(everyone)).
instruction(("Learn from the Past",1),1,slot(1),might(presence)).
instruction(("Learn from the Past",1),1,game,might(cards)).
instruction(("Learn from the Past",1),2,game,draw).

card("Learned Learner").
printed_size("Learned Learner",0,3).
mana_value("Learned Learner",1).
cost_symbol("Learned Learner",1,u).
identity("Learned Learner",u).
printed("Learned Learner",type(creature)).
printed("Learned Learner",subtype(creature,"Cephalid")).
printed("Learned Learner",subtype(creature,"Wizard")).
printed("Learned Learner",color(u)).
printed("Learned Learner",ability(("Learned Learner",1))).
ability(("Learned Learner",1),static).
unmodelled(("Learned Learner",1),nonmana_abilities,filter(self,anything)).

card("Leashling").
legal("Leashling").
printed_size("Leashling",3,3).
mana_value("Leashling",6).
printed("Leashling",type(artifact)).
printed("Leashling",type(creature)).
printed("Leashling",subtype(creature,"Dog")).
printed("Leashling",ability(("Leashling",1))).
ability(("Leashling",1),activated).
cost(("Leashling",1),unknown).
instruction(("Leashling",1),1,self,move(bounce)).

card("Leather Armor").
legal("Leather Armor").
mana_value("Leather Armor",1).
printed("Leather Armor",type(artifact)).
printed("Leather Armor",subtype(artifact,"Equipment")).
printed("Leather Armor",keyword("equip")).
printed("Leather Armor",ability(("Leather Armor",1))).
ability(("Leather Armor",1),static).
continuous(("Leather Armor",1),1,filter(attached,anything),always).
change(("Leather Armor",1),1,boost(0,1)).
change(("Leather Armor",1),1,add(keyword("ward"))).
printed("Leather Armor",ability(("Leather Armor",2))).
ability(("Leather Armor",2),activated).
targeted(("Leather Armor",2)).
restriction(("Leather Armor",2),each_turn(1)).
target(("Leather Armor",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Leather Armor",2),1,slot(1),attach).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Leatherback Baloth").
legal("Leatherback Baloth").
printed_size("Leatherback Baloth",4,5).
mana_value("Leatherback Baloth",3).
cost_symbol("Leatherback Baloth",1,g).
cost_symbol("Leatherback Baloth",2,g).
cost_symbol("Leatherback Baloth",3,g).
identity("Leatherback Baloth",g).
printed("Leatherback Baloth",type(creature)).
printed("Leatherback Baloth",subtype(creature,"Beast")).
printed("Leatherback Baloth",color(g)).

card("Leatherhead, Iron Gator").
printed_size("Leatherhead, Iron Gator",5,5).
mana_value("Leatherhead, Iron Gator",7).
cost_symbol("Leatherhead, Iron Gator",1,g).
cost_symbol("Leatherhead, Iron Gator",2,g).
identity("Leatherhead, Iron Gator",g).
printed("Leatherhead, Iron Gator",supertype(legendary)).
printed("Leatherhead, Iron Gator",type(creature)).
printed("Leatherhead, Iron Gator",subtype(creature,"Crocodile")).
printed("Leatherhead, Iron Gator",subtype(creature,"Mutant")).
printed("Leatherhead, Iron Gator",subtype(creature,"Rogue")).
printed("Leatherhead, Iron Gator",color(g)).
printed("Leatherhead, Iron Gator",keyword("trample")).
printed("Leatherhead, Iron Gator",keyword("haste")).
printed("Leatherhead, Iron Gator",ability(("Leatherhead, Iron Gator",1))).
ability(("Leatherhead, Iron Gator",1),triggered).

card("Leatherhead, Swamp Stalker").
printed_size("Leatherhead, Swamp Stalker",5,4).
mana_value("Leatherhead, Swamp Stalker",4).
cost_symbol("Leatherhead, Swamp Stalker",1,g).
cost_symbol("Leatherhead, Swamp Stalker",2,g).
identity("Leatherhead, Swamp Stalker",g).
printed("Leatherhead, Swamp Stalker",supertype(legendary)).
printed("Leatherhead, Swamp Stalker",type(creature)).
printed("Leatherhead, Swamp Stalker",subtype(creature,"Crocodile")).
printed("Leatherhead, Swamp Stalker",subtype(creature,"Mutant")).
printed("Leatherhead, Swamp Stalker",subtype(creature,"Rogue")).
printed("Leatherhead, Swamp Stalker",color(g)).
printed("Leatherhead, Swamp Stalker",keyword("trample")).
printed("Leatherhead, Swamp Stalker",ability(("Leatherhead, Swamp Stalker",1))).
ability(("Leatherhead, Swamp Stalker",1),static).
on_entering(("Leatherhead, Swamp Stalker",1)).
instruction(("Leatherhead, Swamp Stalker",1),1,self,put("hexproof",1)).
printed("Leatherhead, Swamp Stalker",ability(("Leatherhead, Swamp Stalker",2))).
ability(("Leatherhead, Swamp Stalker",2),triggered).

card("Leave").
legal("Leave").
mana_value("Leave",2).
cost_symbol("Leave",1,w).
identity("Leave",w).
identity("Leave",r).
printed("Leave",type(instant)).
printed("Leave",color(w)).
printed("Leave",ability(("Leave",1))).
ability(("Leave",1),spell).
targeted(("Leave",1)).
target(("Leave",1),1,0,many,permanent(filter(only(battlefield(everyone),owned),anything))).
instruction(("Leave",1),1,slot(1),might(presence)).
instruction(("Leave",1),1,game,might(cards)).
face_of("Leave","Leave // Chance",1).

card("Leave // Chance").
legal("Leave // Chance").
mana_value("Leave // Chance",6).
cost_symbol("Leave // Chance",1,w).
cost_symbol("Leave // Chance",2,r).
identity("Leave // Chance",w).
identity("Leave // Chance",r).
printed("Leave // Chance",type(instant)).
printed("Leave // Chance",type(sorcery)).
printed("Leave // Chance",color(w)).
printed("Leave // Chance",color(r)).

card("Leave in the Dust").
legal("Leave in the Dust").
mana_value("Leave in the Dust",4).
cost_symbol("Leave in the Dust",1,u).
identity("Leave in the Dust",u).
printed("Leave in the Dust",type(instant)).
printed("Leave in the Dust",color(u)).
printed("Leave in the Dust",ability(("Leave in the Dust",1))).
ability(("Leave in the Dust",1),spell).
targeted(("Leave in the Dust",1)).
target(("Leave in the Dust",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Leave in the Dust",1),1,slot(1),move(bounce)).
instruction(("Leave in the Dust",1),2,game,draw).

card("Leave No Trace").
legal("Leave No Trace").
mana_value("Leave No Trace",2).
cost_symbol("Leave No Trace",1,w).
identity("Leave No Trace",w).
printed("Leave No Trace",type(instant)).
printed("Leave No Trace",color(w)).
printed("Leave No Trace",ability(("Leave No Trace",1))).
ability(("Leave No Trace",1),spell).
targeted(("Leave No Trace",1)).
target(("Leave No Trace",1),1,1,1,permanent(filter(battlefield(everyone),type(enchantment)))).
instruction(("Leave No Trace",1),1,all,might(presence)).
instruction(("Leave No Trace",1),1,game,might(cards)).

card("Leaves from the Vine").
mana_value("Leaves from the Vine",2).
cost_symbol("Leaves from the Vine",1,g).
identity("Leaves from the Vine",g).
printed("Leaves from the Vine",type(enchantment)).
printed("Leaves from the Vine",subtype(enchantment,"Saga")).
printed("Leaves from the Vine",color(g)).
printed("Leaves from the Vine",ability(("Leaves from the Vine",1))).
ability(("Leaves from the Vine",1),triggered).
triggers(("Leaves from the Vine",1),enters(filter(self,anything))).
instruction(("Leaves from the Vine",1),1,game,might(cards)).
instruction(("Leaves from the Vine",1),1,game,might(newcomers)).
printed("Leaves from the Vine",ability(("Leaves from the Vine",2))).
ability(("Leaves from the Vine",2),triggered).
targeted(("Leaves from the Vine",2)).
may_trigger(("Leaves from the Vine",2),turn_begins(you)).
may_trigger(("Leaves from the Vine",2),more_lore).
target(("Leaves from the Vine",2),1,0,2,permanent(filter(battlefield(you),type(creature)))).
instruction(("Leaves from the Vine",2),1,slot(1),put("+1/+1",1)).
printed("Leaves from the Vine",ability(("Leaves from the Vine",3))).
ability(("Leaves from the Vine",3),triggered).
may_trigger(("Leaves from the Vine",3),turn_begins(you)).
may_trigger(("Leaves from the Vine",3),more_lore).
instruction(("Leaves from the Vine",3),1,game,might(cards)).
starts_with("Leaves from the Vine","lore",1).

card("Lecture Hall").
legal("Lecture Hall").
mana_value("Lecture Hall",7).
cost_symbol("Lecture Hall",1,u).
cost_symbol("Lecture Hall",2,u).
identity("Lecture Hall",w).
identity("Lecture Hall",u).
printed("Lecture Hall",type(enchantment)).
printed("Lecture Hall",subtype(enchantment,"Room")).
printed("Lecture Hall",color(u)).
printed("Lecture Hall",ability(("Lecture Hall",1))).
ability(("Lecture Hall",1),static).
continuous(("Lecture Hall",1),1,filter(except(battlefield(you),self),anything),always).
change(("Lecture Hall",1),1,add(keyword("hexproof"))).
face_of("Lecture Hall","Restricted Office // Lecture Hall",2).

card("Lecturing Scornmage").
printed_size("Lecturing Scornmage",1,1).
mana_value("Lecturing Scornmage",1).
cost_symbol("Lecturing Scornmage",1,b).
identity("Lecturing Scornmage",b).
printed("Lecturing Scornmage",type(creature)).
printed("Lecturing Scornmage",subtype(creature,"Human")).
printed("Lecturing Scornmage",subtype(creature,"Warlock")).
printed("Lecturing Scornmage",color(b)).
printed("Lecturing Scornmage",ability(("Lecturing Scornmage",1))).
ability(("Lecturing Scornmage",1),triggered).
may_trigger(("Lecturing Scornmage",1),cast(you,filter(self,anything))).
instruction(("Lecturing Scornmage",1),1,self,put("+1/+1",1)).

card("Ledev Champion").
legal("Ledev Champion").
printed_size("Ledev Champion",2,2).
mana_value("Ledev Champion",3).
cost_symbol("Ledev Champion",1,g).
cost_symbol("Ledev Champion",2,w).
identity("Ledev Champion",w).
identity("Ledev Champion",g).
printed("Ledev Champion",type(creature)).
printed("Ledev Champion",subtype(creature,"Elf")).
printed("Ledev Champion",subtype(creature,"Knight")).
printed("Ledev Champion",color(w)).
printed("Ledev Champion",color(g)).
printed("Ledev Champion",ability(("Ledev Champion",1))).
ability(("Ledev Champion",1),triggered).
lasting(("Ledev Champion",1)).
on_source(("Ledev Champion",1)).
unmodelled(("Ledev Champion",1),size,filter(target,anything)).
printed("Ledev Champion",ability(("Ledev Champion",2))).
ability(("Ledev Champion",2),activated).
instruction(("Ledev Champion",2),1,game,might(newcomers)).

card("Ledev Guardian").
legal("Ledev Guardian").
printed_size("Ledev Guardian",2,4).
mana_value("Ledev Guardian",4).
cost_symbol("Ledev Guardian",1,w).
identity("Ledev Guardian",w).
printed("Ledev Guardian",type(creature)).
printed("Ledev Guardian",subtype(creature,"Human")).
printed("Ledev Guardian",subtype(creature,"Knight")).
printed("Ledev Guardian",color(w)).
printed("Ledev Guardian",keyword("convoke")).

card("Ledger Shredder").
legal("Ledger Shredder").
printed_size("Ledger Shredder",1,3).
mana_value("Ledger Shredder",2).
cost_symbol("Ledger Shredder",1,u).
identity("Ledger Shredder",u).
printed("Ledger Shredder",type(creature)).
printed("Ledger Shredder",subtype(creature,"Bird")).
printed("Ledger Shredder",subtype(creature,"Advisor")).
printed("Ledger Shredder",color(u)).
printed("Ledger Shredder",keyword("flying")).
printed("Ledger Shredder",ability(("Ledger Shredder",1))).
ability(("Ledger Shredder",1),triggered).
may_trigger(("Ledger Shredder",1),cast(everyone,filter(self,anything))).
instruction(("Ledger Shredder",1),1,game,might(cards)).
instruction(("Ledger Shredder",1),1,self,might(counters)).

card("Leech Bonder").
legal("Leech Bonder").
printed_size("Leech Bonder",3,3).
mana_value("Leech Bonder",3).
cost_symbol("Leech Bonder",1,u).
identity("Leech Bonder",u).
printed("Leech Bonder",type(creature)).
printed("Leech Bonder",subtype(creature,"Merfolk")).
printed("Leech Bonder",subtype(creature,"Soldier")).
printed("Leech Bonder",color(u)).
printed("Leech Bonder",ability(("Leech Bonder",1))).
ability(("Leech Bonder",1),static).
on_entering(("Leech Bonder",1)).
instruction(("Leech Bonder",1),1,self,put("-1/-1",2)).
printed("Leech Bonder",ability(("Leech Bonder",2))).
ability(("Leech Bonder",2),activated).
targeted(("Leech Bonder",2)).
cost(("Leech Bonder",2),untap).
target(("Leech Bonder",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Leech Bonder",2),2,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Leech Bonder",2),2,distinct).
instruction(("Leech Bonder",2),1,slot(1),might(counters)).
instruction(("Leech Bonder",2),1,slot(2),might(counters)).
instruction(("Leech Bonder",2),1,slot(1),might(presence)).
instruction(("Leech Bonder",2),1,slot(2),might(presence)).

card("Leech Collector").
printed_size("Leech Collector",2,2).
mana_value("Leech Collector",2).
cost_symbol("Leech Collector",1,b).
identity("Leech Collector",b).
printed("Leech Collector",type(creature)).
printed("Leech Collector",subtype(creature,"Human")).
printed("Leech Collector",subtype(creature,"Warlock")).
printed("Leech Collector",color(b)).
printed("Leech Collector",ability(("Leech Collector",1))).
ability(("Leech Collector",1),triggered).
may_trigger(("Leech Collector",1),life).
instruction(("Leech Collector",1),1,self,begin(game)).
instruction(("Leech Collector",1),1,self,otherwise(traits)).
instruction(("Leech Collector",1),1,self,otherwise(size)).
instruction(("Leech Collector",1),1,self,otherwise(presence)).
instruction(("Leech Collector",1),1,self,otherwise(counters)).
face_of("Leech Collector","Leech Collector // Bloodletting",1).

card("Leech Fanatic").
legal("Leech Fanatic").
printed_size("Leech Fanatic",2,2).
mana_value("Leech Fanatic",2).
cost_symbol("Leech Fanatic",1,b).
identity("Leech Fanatic",b).
printed("Leech Fanatic",type(creature)).
printed("Leech Fanatic",subtype(creature,"Human")).
printed("Leech Fanatic",subtype(creature,"Warlock")).
printed("Leech Fanatic",color(b)).
printed("Leech Fanatic",ability(("Leech Fanatic",1))).
ability(("Leech Fanatic",1),static).
continuous(("Leech Fanatic",1),1,filter(self,anything),your_turn).
change(("Leech Fanatic",1),1,add(keyword("lifelink"))).

card("Leech Gauntlet").
legal("Leech Gauntlet").
printed_size("Leech Gauntlet",2,2).
mana_value("Leech Gauntlet",2).
cost_symbol("Leech Gauntlet",1,b).
identity("Leech Gauntlet",b).
printed("Leech Gauntlet",type(artifact)).
printed("Leech Gauntlet",type(creature)).
printed("Leech Gauntlet",subtype(artifact,"Equipment")).
printed("Leech Gauntlet",subtype(creature,"Leech")).
printed("Leech Gauntlet",color(b)).
printed("Leech Gauntlet",keyword("lifelink")).
printed("Leech Gauntlet",keyword("reconfigure")).
printed("Leech Gauntlet",ability(("Leech Gauntlet",1))).
ability(("Leech Gauntlet",1),static).
continuous(("Leech Gauntlet",1),1,filter(attached,anything),always).
change(("Leech Gauntlet",1),1,add(keyword("lifelink"))).
printed("Leech Gauntlet",ability(("Leech Gauntlet",2))).
ability(("Leech Gauntlet",2),activated).
targeted(("Leech Gauntlet",2)).
target(("Leech Gauntlet",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Leech Gauntlet",2),1,not_source).
instruction(("Leech Gauntlet",2),1,slot(1),attach).
printed("Leech Gauntlet",ability(("Leech Gauntlet",3))).
ability(("Leech Gauntlet",3),activated).
restriction(("Leech Gauntlet",3),only_if(exists(filter(attached,type(creature))))).
instruction(("Leech Gauntlet",3),1,all,might(traits)).
instruction(("Leech Gauntlet",3),1,all,might(size)).
instruction(("Leech Gauntlet",3),1,all,might(presence)).
printed("Leech Gauntlet",ability(("Leech Gauntlet",4))).
ability(("Leech Gauntlet",4),static).
continuous(("Leech Gauntlet",4),1,filter(self,anything),exists(filter(attached,type(creature)))).
change(("Leech Gauntlet",4),1,remove(type(creature))).

card("Leech Medic").
printed_size("Leech Medic",3,4).
mana_value("Leech Medic",4).
cost_symbol("Leech Medic",1,w).
identity("Leech Medic",w).
printed("Leech Medic",type(creature)).
printed("Leech Medic",subtype(creature,"Leech")).
printed("Leech Medic",subtype(creature,"Cleric")).
printed("Leech Medic",color(w)).
printed("Leech Medic",ability(("Leech Medic",1))).
ability(("Leech Medic",1),triggered).
may_trigger(("Leech Medic",1),enters(filter(self,anything))).
instruction(("Leech Medic",1),1,game,might(newcomers)).
instruction(("Leech Medic",1),1,game,might(cards)).

card("Leeches").
legal("Leeches").
mana_value("Leeches",3).
cost_symbol("Leeches",1,w).
cost_symbol("Leeches",2,w).
identity("Leeches",w).
printed("Leeches",type(sorcery)).
printed("Leeches",color(w)).
printed("Leeches",ability(("Leeches",1))).
ability(("Leeches",1),spell).
targeted(("Leeches",1)).
target(("Leeches",1),1,1,1,player(everyone)).
instruction(("Leeches",1),1,slot(1),might(counters)).
instruction(("Leeches",1),1,slot(1),might(traits)).
instruction(("Leeches",1),1,game,might(life)).
instruction(("Leeches",1),1,slot(1),might(damage)).

card("Leeching Bite").
legal("Leeching Bite").
mana_value("Leeching Bite",2).
cost_symbol("Leeching Bite",1,g).
identity("Leeching Bite",g).
printed("Leeching Bite",type(instant)).
printed("Leeching Bite",color(g)).
printed("Leeching Bite",ability(("Leeching Bite",1))).
ability(("Leeching Bite",1),spell).
targeted(("Leeching Bite",1)).
lasting(("Leeching Bite",1)).
unmodelled(("Leeching Bite",1),size,filter(target,anything)).
target(("Leeching Bite",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Leeching Bite",1),2,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Leeching Bite",1),2,distinct).
instruction(("Leeching Bite",1),1,slot(1),boost(1,1)).
instruction(("Leeching Bite",1),2,slot(2),boost(-1,-1)).

card("Leeching Licid").
legal("Leeching Licid").
printed_size("Leeching Licid",1,1).
mana_value("Leeching Licid",2).
cost_symbol("Leeching Licid",1,b).
identity("Leeching Licid",b).
printed("Leeching Licid",type(creature)).
printed("Leeching Licid",subtype(creature,"Licid")).
printed("Leeching Licid",color(b)).
printed("Leeching Licid",ability(("Leeching Licid",1))).
ability(("Leeching Licid",1),activated).
tap_cost(("Leeching Licid",1)).
targeted(("Leeching Licid",1)).
lasting(("Leeching Licid",1)).
on_source(("Leeching Licid",1)).
unmodelled(("Leeching Licid",1),abilities,filter(target,anything)).
unmodelled(("Leeching Licid",1),subtypes(enchantment),filter(target,anything)).
unmodelled(("Leeching Licid",1),types,filter(target,anything)).
unmodelled(("Leeching Licid",1),nonmana_abilities,filter(target,anything)).
unmodelled(("Leeching Licid",1),keyword("enchant"),filter(target,anything)).
target(("Leeching Licid",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Leeching Licid",1),1,all,might(traits)).
instruction(("Leeching Licid",1),1,all,might(size)).
instruction(("Leeching Licid",1),1,all,might(presence)).
instruction(("Leeching Licid",1),1,all,might(counters)).
printed("Leeching Licid",ability(("Leeching Licid",2))).
ability(("Leeching Licid",2),triggered).
may_trigger(("Leeching Licid",2),turn_begins(everyone)).
instruction(("Leeching Licid",2),1,self,might(damage)).
instruction(("Leeching Licid",2),1,game,might(life)).

card("Leeching Lurker").
legal("Leeching Lurker").
printed_size("Leeching Lurker",4,4).
mana_value("Leeching Lurker",3).
costless("Leeching Lurker").
identity("Leeching Lurker",b).
printed("Leeching Lurker",type(creature)).
printed("Leeching Lurker",subtype(creature,"Leech")).
printed("Leeching Lurker",subtype(creature,"Horror")).
printed("Leeching Lurker",color(b)).
printed("Leeching Lurker",keyword("lifelink")).
printed("Leeching Lurker",keyword("nightbound")).
may_trigger(keyword("nightbound"),turn_begins(everyone)).
instruction(keyword("nightbound"),1,self,might(traits)).
instruction(keyword("nightbound"),1,self,might(size)).
face_of("Leeching Lurker","Curse of Leeches // Leeching Lurker",2).

card("Leeching Sliver").
legal("Leeching Sliver").
printed_size("Leeching Sliver",1,1).
mana_value("Leeching Sliver",2).
cost_symbol("Leeching Sliver",1,b).
identity("Leeching Sliver",b).
printed("Leeching Sliver",type(creature)).
printed("Leeching Sliver",subtype(creature,"Sliver")).
printed("Leeching Sliver",color(b)).
printed("Leeching Sliver",ability(("Leeching Sliver",1))).
ability(("Leeching Sliver",1),triggered).

card("Leechridden Swamp").
legal("Leechridden Swamp").
identity("Leechridden Swamp",b).
printed("Leechridden Swamp",type(land)).
printed("Leechridden Swamp",subtype(land,"Swamp")).
printed("Leechridden Swamp",ability(("Leechridden Swamp",1))).
ability(("Leechridden Swamp",1),static).
on_entering(("Leechridden Swamp",1)).
instruction(("Leechridden Swamp",1),1,self,tap).
printed("Leechridden Swamp",ability(("Leechridden Swamp",2))).
ability(("Leechridden Swamp",2),activated).
tap_cost(("Leechridden Swamp",2)).
restriction(("Leechridden Swamp",2),only_if(at_least(count(filter(battlefield(you),color(b))),2))).
instruction(("Leechridden Swamp",2),1,players(opponents),lose_life(1)).

card("Leela, Sevateem Warrior").
legal("Leela, Sevateem Warrior").
printed_size("Leela, Sevateem Warrior",3,3).
mana_value("Leela, Sevateem Warrior",4).
cost_symbol("Leela, Sevateem Warrior",1,g).
identity("Leela, Sevateem Warrior",g).
printed("Leela, Sevateem Warrior",supertype(legendary)).
printed("Leela, Sevateem Warrior",type(creature)).
printed("Leela, Sevateem Warrior",subtype(creature,"Human")).
printed("Leela, Sevateem Warrior",subtype(creature,"Warrior")).
printed("Leela, Sevateem Warrior",color(g)).
printed("Leela, Sevateem Warrior",keyword("doctor's companion")).
printed("Leela, Sevateem Warrior",ability(("Leela, Sevateem Warrior",1))).
ability(("Leela, Sevateem Warrior",1),triggered).
may_trigger(("Leela, Sevateem Warrior",1),drawing).
instruction(("Leela, Sevateem Warrior",1),1,self,put("+1/+1",1)).

card("Leering Emblem").
legal("Leering Emblem").
mana_value("Leering Emblem",2).
printed("Leering Emblem",type(artifact)).
printed("Leering Emblem",subtype(artifact,"Equipment")).
printed("Leering Emblem",keyword("equip")).
printed("Leering Emblem",ability(("Leering Emblem",1))).
ability(("Leering Emblem",1),triggered).
lasting(("Leering Emblem",1)).
continuous(("Leering Emblem",1),1,filter(target,anything),always).
change(("Leering Emblem",1),1,boost(2,2)).
triggers(("Leering Emblem",1),cast(you,filter(self,anything))).
instruction(("Leering Emblem",1),1,each(filter(attached,anything)),boost(2,2)).
printed("Leering Emblem",ability(("Leering Emblem",2))).
ability(("Leering Emblem",2),activated).
targeted(("Leering Emblem",2)).
target(("Leering Emblem",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Leering Emblem",2),1,slot(1),attach).

card("Leering Gargoyle").
legal("Leering Gargoyle").
printed_size("Leering Gargoyle",2,2).
mana_value("Leering Gargoyle",3).
cost_symbol("Leering Gargoyle",1,w).
cost_symbol("Leering Gargoyle",2,u).
identity("Leering Gargoyle",w).
identity("Leering Gargoyle",u).
printed("Leering Gargoyle",type(creature)).
printed("Leering Gargoyle",subtype(creature,"Gargoyle")).
printed("Leering Gargoyle",color(w)).
printed("Leering Gargoyle",color(u)).
printed("Leering Gargoyle",keyword("flying")).
printed("Leering Gargoyle",ability(("Leering Gargoyle",1))).
ability(("Leering Gargoyle",1),activated).
tap_cost(("Leering Gargoyle",1)).
lasting(("Leering Gargoyle",1)).
on_source(("Leering Gargoyle",1)).
continuous(("Leering Gargoyle",1),1,filter(target,anything),always).
change(("Leering Gargoyle",1),1,boost(-2,2)).
change(("Leering Gargoyle",1),1,remove(keyword("flying"))).
instruction(("Leering Gargoyle",1),1,self,might(brief(size))).
instruction(("Leering Gargoyle",1),1,self,might(presence)).
instruction(("Leering Gargoyle",1),1,self,might(brief(traits))).

card("Leering Onlooker").
legal("Leering Onlooker").
printed_size("Leering Onlooker",1,3).
mana_value("Leering Onlooker",2).
cost_symbol("Leering Onlooker",1,b).
identity("Leering Onlooker",b).
printed("Leering Onlooker",type(creature)).
printed("Leering Onlooker",subtype(creature,"Vampire")).
printed("Leering Onlooker",color(b)).
printed("Leering Onlooker",keyword("flying")).
printed("Leering Onlooker",ability(("Leering Onlooker",1))).
ability(("Leering Onlooker",1),activated).
cost(("Leering Onlooker",1),give(exile,1,filter(self,anything))).
restriction(("Leering Onlooker",1),elsewhere).

card("Leery Fogbeast").
legal("Leery Fogbeast").
printed_size("Leery Fogbeast",4,2).
mana_value("Leery Fogbeast",3).
cost_symbol("Leery Fogbeast",1,g).
identity("Leery Fogbeast",g).
printed("Leery Fogbeast",type(creature)).
printed("Leery Fogbeast",subtype(creature,"Beast")).
printed("Leery Fogbeast",color(g)).
printed("Leery Fogbeast",ability(("Leery Fogbeast",1))).
ability(("Leery Fogbeast",1),triggered).

card("Legacy Weapon").
legal("Legacy Weapon").
mana_value("Legacy Weapon",7).
identity("Legacy Weapon",w).
identity("Legacy Weapon",u).
identity("Legacy Weapon",b).
identity("Legacy Weapon",r).
identity("Legacy Weapon",g).
printed("Legacy Weapon",supertype(legendary)).
printed("Legacy Weapon",type(artifact)).
printed("Legacy Weapon",ability(("Legacy Weapon",1))).
ability(("Legacy Weapon",1),activated).
targeted(("Legacy Weapon",1)).
target(("Legacy Weapon",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Legacy Weapon",1),1,slot(1),move(exile)).
printed("Legacy Weapon",ability(("Legacy Weapon",2))).
ability(("Legacy Weapon",2),static).
governs(("Legacy Weapon",2),unread(leaving),filter(self,anything),always).

card("Legacy's Allure").
legal("Legacy's Allure").
mana_value("Legacy's Allure",2).
cost_symbol("Legacy's Allure",1,u).
cost_symbol("Legacy's Allure",2,u).
identity("Legacy's Allure",u).
printed("Legacy's Allure",type(enchantment)).
printed("Legacy's Allure",color(u)).
printed("Legacy's Allure",ability(("Legacy's Allure",1))).
ability(("Legacy's Allure",1),triggered).
may_trigger(("Legacy's Allure",1),turn_begins(you)).
instruction(("Legacy's Allure",1),1,self,might(counters)).
printed("Legacy's Allure",ability(("Legacy's Allure",2))).
ability(("Legacy's Allure",2),activated).
targeted(("Legacy's Allure",2)).
lasting(("Legacy's Allure",2)).
continuous(("Legacy's Allure",2),1,filter(target,anything),always).
change(("Legacy's Allure",2),1,take_control).
cost(("Legacy's Allure",2),give(sacrifice,1,filter(self,anything))).
target(("Legacy's Allure",2),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Legacy's Allure",2),1,slot(1),might(control)).
instruction(("Legacy's Allure",2),1,self,might(control)).

card("Legate Lanius, Caesar's Ace").
legal("Legate Lanius, Caesar's Ace").
printed_size("Legate Lanius, Caesar's Ace",2,2).
mana_value("Legate Lanius, Caesar's Ace",4).
cost_symbol("Legate Lanius, Caesar's Ace",1,b).
cost_symbol("Legate Lanius, Caesar's Ace",2,r).
identity("Legate Lanius, Caesar's Ace",b).
identity("Legate Lanius, Caesar's Ace",r).
printed("Legate Lanius, Caesar's Ace",supertype(legendary)).
printed("Legate Lanius, Caesar's Ace",type(creature)).
printed("Legate Lanius, Caesar's Ace",subtype(creature,"Human")).
printed("Legate Lanius, Caesar's Ace",subtype(creature,"Soldier")).
printed("Legate Lanius, Caesar's Ace",color(b)).
printed("Legate Lanius, Caesar's Ace",color(r)).
printed("Legate Lanius, Caesar's Ace",ability(("Legate Lanius, Caesar's Ace",1))).
ability(("Legate Lanius, Caesar's Ace",1),triggered).
triggers(("Legate Lanius, Caesar's Ace",1),enters(filter(self,anything))).
instruction(("Legate Lanius, Caesar's Ace",1),1,all,might(presence)).
instruction(("Legate Lanius, Caesar's Ace",1),1,game,might(cards)).
printed("Legate Lanius, Caesar's Ace",ability(("Legate Lanius, Caesar's Ace",2))).
ability(("Legate Lanius, Caesar's Ace",2),triggered).
may_trigger(("Legate Lanius, Caesar's Ace",2),leaves(filter(battlefield(everyone),anything))).
instruction(("Legate Lanius, Caesar's Ace",2),1,self,put("+1/+1",1)).

card("Legerdemain").
legal("Legerdemain").
mana_value("Legerdemain",4).
cost_symbol("Legerdemain",1,u).
cost_symbol("Legerdemain",2,u).
identity("Legerdemain",u).
printed("Legerdemain",type(sorcery)).
printed("Legerdemain",color(u)).
printed("Legerdemain",ability(("Legerdemain",1))).
ability(("Legerdemain",1),spell).
targeted(("Legerdemain",1)).
lasting(("Legerdemain",1)).
unmodelled(("Legerdemain",1),control,filter(target,anything)).
target(("Legerdemain",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(creature))))).
target(("Legerdemain",1),2,1,1,roughly(permanent(filter(battlefield(everyone),anything)))).
target_limit(("Legerdemain",1),2,distinct).
instruction(("Legerdemain",1),1,slot(1),might(control)).
instruction(("Legerdemain",1),1,slot(2),might(control)).

card("Legion Angel").
legal("Legion Angel").
printed_size("Legion Angel",4,3).
mana_value("Legion Angel",4).
cost_symbol("Legion Angel",1,w).
cost_symbol("Legion Angel",2,w).
identity("Legion Angel",w).
printed("Legion Angel",type(creature)).
printed("Legion Angel",subtype(creature,"Angel")).
printed("Legion Angel",subtype(creature,"Warrior")).
printed("Legion Angel",color(w)).
printed("Legion Angel",keyword("flying")).
printed("Legion Angel",ability(("Legion Angel",1))).
ability(("Legion Angel",1),triggered).
triggers(("Legion Angel",1),enters(filter(self,anything))).
instruction(("Legion Angel",1),1,self,might(presence)).
instruction(("Legion Angel",1),1,game,might(cards)).

card("Legion Conquistador").
legal("Legion Conquistador").
printed_size("Legion Conquistador",2,2).
mana_value("Legion Conquistador",3).
cost_symbol("Legion Conquistador",1,w).
identity("Legion Conquistador",w).
printed("Legion Conquistador",type(creature)).
printed("Legion Conquistador",subtype(creature,"Vampire")).
printed("Legion Conquistador",subtype(creature,"Soldier")).
printed("Legion Conquistador",color(w)).
printed("Legion Conquistador",ability(("Legion Conquistador",1))).
ability(("Legion Conquistador",1),triggered).
triggers(("Legion Conquistador",1),enters(filter(self,anything))).
instruction(("Legion Conquistador",1),1,self,might(presence)).
instruction(("Legion Conquistador",1),1,game,might(cards)).

card("Legion Extruder").
legal("Legion Extruder").
mana_value("Legion Extruder",2).
cost_symbol("Legion Extruder",1,r).
identity("Legion Extruder",r).
printed("Legion Extruder",type(artifact)).
printed("Legion Extruder",color(r)).
printed("Legion Extruder",ability(("Legion Extruder",1))).
ability(("Legion Extruder",1),triggered).
targeted(("Legion Extruder",1)).
triggers(("Legion Extruder",1),enters(filter(self,anything))).
target(("Legion Extruder",1),1,1,1,any).
instruction(("Legion Extruder",1),1,slot(1),damage(2)).
printed("Legion Extruder",ability(("Legion Extruder",2))).
ability(("Legion Extruder",2),activated).
tap_cost(("Legion Extruder",2)).
cost(("Legion Extruder",2),give(sacrifice,1,filter(except(battlefield(everyone),self),type(artifact)))).
instruction(("Legion Extruder",2),1,game,might(newcomers)).

card("Legion Guildmage").
legal("Legion Guildmage").
printed_size("Legion Guildmage",2,2).
mana_value("Legion Guildmage",2).
cost_symbol("Legion Guildmage",1,r).
cost_symbol("Legion Guildmage",2,w).
identity("Legion Guildmage",w).
identity("Legion Guildmage",r).
printed("Legion Guildmage",type(creature)).
printed("Legion Guildmage",subtype(creature,"Human")).
printed("Legion Guildmage",subtype(creature,"Wizard")).
printed("Legion Guildmage",color(w)).
printed("Legion Guildmage",color(r)).
printed("Legion Guildmage",ability(("Legion Guildmage",1))).
ability(("Legion Guildmage",1),activated).
tap_cost(("Legion Guildmage",1)).
instruction(("Legion Guildmage",1),1,players(opponents),damage(3)).
printed("Legion Guildmage",ability(("Legion Guildmage",2))).
ability(("Legion Guildmage",2),activated).
tap_cost(("Legion Guildmage",2)).
targeted(("Legion Guildmage",2)).
target(("Legion Guildmage",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Legion Guildmage",2),1,not_source).
instruction(("Legion Guildmage",2),1,slot(1),tap).

card("Legion Leadership").
legal("Legion Leadership").
mana_value("Legion Leadership",2).
cost_symbol("Legion Leadership",1,r).
cost_symbol("Legion Leadership",1,w).
identity("Legion Leadership",w).
identity("Legion Leadership",r).
printed("Legion Leadership",type(instant)).
printed("Legion Leadership",color(w)).
printed("Legion Leadership",color(r)).
printed("Legion Leadership",ability(("Legion Leadership",1))).
ability(("Legion Leadership",1),spell).
targeted(("Legion Leadership",1)).
lasting(("Legion Leadership",1)).
unmodelled(("Legion Leadership",1),keyword("first strike"),filter(target,anything)).
target(("Legion Leadership",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Legion Leadership",1),1,slot(1),might(brief(size))).
instruction(("Legion Leadership",1),1,slot(1),might(presence)).
instruction(("Legion Leadership",1),1,slot(1),might(brief(traits))).
face_of("Legion Leadership","Legion Leadership // Legion Stronghold",1).

card("Legion Lieutenant").
legal("Legion Lieutenant").
printed_size("Legion Lieutenant",2,2).
mana_value("Legion Lieutenant",2).
cost_symbol("Legion Lieutenant",1,w).
cost_symbol("Legion Lieutenant",2,b).
identity("Legion Lieutenant",w).
identity("Legion Lieutenant",b).
printed("Legion Lieutenant",type(creature)).
printed("Legion Lieutenant",subtype(creature,"Vampire")).
printed("Legion Lieutenant",subtype(creature,"Knight")).
printed("Legion Lieutenant",color(w)).
printed("Legion Lieutenant",color(b)).
printed("Legion Lieutenant",ability(("Legion Lieutenant",1))).
ability(("Legion Lieutenant",1),static).
continuous(("Legion Lieutenant",1),1,filter(except(battlefield(you),self),subtype(creature,"Vampire")),always).
change(("Legion Lieutenant",1),1,boost(1,1)).

card("Legion Loyalist").
legal("Legion Loyalist").
printed_size("Legion Loyalist",1,1).
mana_value("Legion Loyalist",1).
cost_symbol("Legion Loyalist",1,r).
identity("Legion Loyalist",r).
printed("Legion Loyalist",type(creature)).
printed("Legion Loyalist",subtype(creature,"Goblin")).
printed("Legion Loyalist",subtype(creature,"Soldier")).
printed("Legion Loyalist",color(r)).
printed("Legion Loyalist",keyword("haste")).
printed("Legion Loyalist",ability(("Legion Loyalist",1))).
ability(("Legion Loyalist",1),triggered).
lasting(("Legion Loyalist",1)).
continuous(("Legion Loyalist",1),1,filter(battlefield(you),type(creature)),always).
change(("Legion Loyalist",1),1,add(keyword("first strike"))).
change(("Legion Loyalist",1),1,add(keyword("trample"))).

card("Legion Loyalty").
legal("Legion Loyalty").
mana_value("Legion Loyalty",8).
cost_symbol("Legion Loyalty",1,w).
cost_symbol("Legion Loyalty",2,w).
identity("Legion Loyalty",w).
printed("Legion Loyalty",type(enchantment)).
printed("Legion Loyalty",color(w)).
printed("Legion Loyalty",ability(("Legion Loyalty",1))).
ability(("Legion Loyalty",1),static).
continuous(("Legion Loyalty",1),1,filter(battlefield(you),type(creature)),always).
change(("Legion Loyalty",1),1,add(keyword("myriad"))).

card("Legion of Clay").
mana_value("Legion of Clay",4).
cost_symbol("Legion of Clay",1,g).
identity("Legion of Clay",g).
printed("Legion of Clay",type(enchantment)).
printed("Legion of Clay",color(g)).
printed("Legion of Clay",ability(("Legion of Clay",1))).
ability(("Legion of Clay",1),static).
continuous(("Legion of Clay",1),1,filter(battlefield(you),type(creature)),always).
change(("Legion of Clay",1),1,add(keyword("trample"))).
printed("Legion of Clay",ability(("Legion of Clay",2))).
ability(("Legion of Clay",2),triggered).
lasting(("Legion of Clay",2)).
unmodelled(("Legion of Clay",2),size,filter(battlefield(everyone),type(creature))).
may_trigger(("Legion of Clay",2),enters(filter(except(battlefield(everyone),token),type(artifact)))).
instruction(("Legion of Clay",2),1,all,might(size)).

card("Legion Reconsecrator").
printed_size("Legion Reconsecrator",3,2).
mana_value("Legion Reconsecrator",3).
cost_symbol("Legion Reconsecrator",1,b).
identity("Legion Reconsecrator",b).
printed("Legion Reconsecrator",type(creature)).
printed("Legion Reconsecrator",subtype(creature,"Vampire")).
printed("Legion Reconsecrator",subtype(creature,"Soldier")).
printed("Legion Reconsecrator",color(b)).
printed("Legion Reconsecrator",ability(("Legion Reconsecrator",1))).
ability(("Legion Reconsecrator",1),triggered).
targeted(("Legion Reconsecrator",1)).
lasting(("Legion Reconsecrator",1)).
unmodelled(("Legion Reconsecrator",1),colors,filter(target,anything)).
unmodelled(("Legion Reconsecrator",1),subtypes(creature),filter(target,anything)).
unmodelled(("Legion Reconsecrator",1),size,filter(target,anything)).
printed("Legion Reconsecrator",ability(("Legion Reconsecrator",2))).
ability(("Legion Reconsecrator",2),triggered).
targeted(("Legion Reconsecrator",2)).
triggers(("Legion Reconsecrator",2),dies(filter(self,anything))).
target(("Legion Reconsecrator",2),1,1,1,roughly(card(unknown))).
target_limit(("Legion Reconsecrator",2),1,not_source).
instruction(("Legion Reconsecrator",2),1,future,might(anything)).

card("Legion Stronghold").
legal("Legion Stronghold").
identity("Legion Stronghold",w).
identity("Legion Stronghold",r).
printed("Legion Stronghold",type(land)).
printed("Legion Stronghold",ability(("Legion Stronghold",1))).
ability(("Legion Stronghold",1),static).
on_entering(("Legion Stronghold",1)).
instruction(("Legion Stronghold",1),1,self,tap).
printed("Legion Stronghold",ability(("Legion Stronghold",2))).
ability(("Legion Stronghold",2),activated).
tap_cost(("Legion Stronghold",2)).
adds(("Legion Stronghold",2),mana(or(r,w),1)).
instruction(("Legion Stronghold",2),1,game,might(mana)).
face_of("Legion Stronghold","Legion Leadership // Legion Stronghold",2).

card("Legion Vanguard").
legal("Legion Vanguard").
printed_size("Legion Vanguard",2,2).
mana_value("Legion Vanguard",2).
cost_symbol("Legion Vanguard",1,b).
identity("Legion Vanguard",b).
printed("Legion Vanguard",type(creature)).
printed("Legion Vanguard",subtype(creature,"Vampire")).
printed("Legion Vanguard",subtype(creature,"Soldier")).
printed("Legion Vanguard",color(b)).
printed("Legion Vanguard",ability(("Legion Vanguard",1))).
ability(("Legion Vanguard",1),activated).
cost(("Legion Vanguard",1),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Legion Vanguard",1),1,game,might(cards)).
instruction(("Legion Vanguard",1),1,self,might(counters)).

card("Legion Warboss").
legal("Legion Warboss").
printed_size("Legion Warboss",2,2).
mana_value("Legion Warboss",3).
cost_symbol("Legion Warboss",1,r).
identity("Legion Warboss",r).
printed("Legion Warboss",type(creature)).
printed("Legion Warboss",subtype(creature,"Goblin")).
printed("Legion Warboss",subtype(creature,"Soldier")).
printed("Legion Warboss",color(r)).
printed("Legion Warboss",keyword("mentor")).
printed("Legion Warboss",ability(("Legion Warboss",1))).
ability(("Legion Warboss",1),triggered).
lasting(("Legion Warboss",1)).
continuous(("Legion Warboss",1),1,filter(target,anything),always).
change(("Legion Warboss",1),1,add(keyword("haste"))).
may_trigger(("Legion Warboss",1),turn_ends(you)).
instruction(("Legion Warboss",1),1,game,might(newcomers)).
instruction(("Legion Warboss",1),1,self,might(brief(traits))).

card("Legion's Chant").
mana_value("Legion's Chant",3).
cost_symbol("Legion's Chant",1,w).
identity("Legion's Chant",w).
printed("Legion's Chant",type(sorcery)).
printed("Legion's Chant",subtype(instant,"Chorus")).
printed("Legion's Chant",color(w)).
printed("Legion's Chant",keyword("starting intensity")).
printed("Legion's Chant",ability(("Legion's Chant",1))).
ability(("Legion's Chant",1),spell).
instruction(("Legion's Chant",1),1,future,might(anything)).

card("Legion's End").
legal("Legion's End").
mana_value("Legion's End",2).
cost_symbol("Legion's End",1,b).
identity("Legion's End",b).
printed("Legion's End",type(sorcery)).
printed("Legion's End",color(b)).
printed("Legion's End",ability(("Legion's End",1))).
ability(("Legion's End",1),spell).
targeted(("Legion's End",1)).
target(("Legion's End",1),1,1,1,permanent(filter(battlefield(opponents),both(type(creature),non(at_least(mana_value,3)))))).
instruction(("Legion's End",1),1,all,might(presence)).
instruction(("Legion's End",1),1,game,might(cards)).

card("Legion's Initiative").
legal("Legion's Initiative").
mana_value("Legion's Initiative",2).
cost_symbol("Legion's Initiative",1,r).
cost_symbol("Legion's Initiative",2,w).
identity("Legion's Initiative",w).
identity("Legion's Initiative",r).
printed("Legion's Initiative",type(enchantment)).
printed("Legion's Initiative",color(w)).
printed("Legion's Initiative",color(r)).
printed("Legion's Initiative",ability(("Legion's Initiative",1))).
ability(("Legion's Initiative",1),static).
continuous(("Legion's Initiative",1),1,filter(battlefield(you),both(color(r),type(creature))),always).
change(("Legion's Initiative",1),1,boost(1,0)).
printed("Legion's Initiative",ability(("Legion's Initiative",2))).
ability(("Legion's Initiative",2),static).
continuous(("Legion's Initiative",2),1,filter(battlefield(you),both(color(w),type(creature))),always).
change(("Legion's Initiative",2),1,boost(0,1)).
printed("Legion's Initiative",ability(("Legion's Initiative",3))).
ability(("Legion's Initiative",3),activated).
lasting(("Legion's Initiative",3)).
continuous(("Legion's Initiative",3),1,filter(target,anything),always).
change(("Legion's Initiative",3),1,add(keyword("haste"))).
cost(("Legion's Initiative",3),give(exile,1,filter(self,anything))).
instruction(("Legion's Initiative",3),1,each(filter(battlefield(you),type(creature))),move(exile)).
instruction(("Legion's Initiative",3),2,future,might(anything)).

card("Legion's Judgment").
legal("Legion's Judgment").
mana_value("Legion's Judgment",3).
cost_symbol("Legion's Judgment",1,w).
identity("Legion's Judgment",w).
printed("Legion's Judgment",type(sorcery)).
printed("Legion's Judgment",color(w)).
printed("Legion's Judgment",ability(("Legion's Judgment",1))).
ability(("Legion's Judgment",1),spell).
targeted(("Legion's Judgment",1)).
target(("Legion's Judgment",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),at_least(power,4))))).
instruction(("Legion's Judgment",1),1,slot(1),move(destroy)).

card("Legion's Landing").
legal("Legion's Landing").
mana_value("Legion's Landing",1).
cost_symbol("Legion's Landing",1,w).
identity("Legion's Landing",w).
printed("Legion's Landing",supertype(legendary)).
printed("Legion's Landing",type(enchantment)).
printed("Legion's Landing",color(w)).
printed("Legion's Landing",ability(("Legion's Landing",1))).
ability(("Legion's Landing",1),triggered).
triggers(("Legion's Landing",1),enters(filter(self,anything))).
instruction(("Legion's Landing",1),1,game,might(newcomers)).
printed("Legion's Landing",ability(("Legion's Landing",2))).
ability(("Legion's Landing",2),triggered).
face_of("Legion's Landing","Legion's Landing // Adanto, the First Fort",1).

card("Legions of Lim-Dûl").
legal("Legions of Lim-Dûl").
printed_size("Legions of Lim-Dûl",2,3).
mana_value("Legions of Lim-Dûl",3).
cost_symbol("Legions of Lim-Dûl",1,b).
cost_symbol("Legions of Lim-Dûl",2,b).
identity("Legions of Lim-Dûl",b).
printed("Legions of Lim-Dûl",type(creature)).
printed("Legions of Lim-Dûl",subtype(creature,"Zombie")).
printed("Legions of Lim-Dûl",color(b)).
printed("Legions of Lim-Dûl",keyword("snow swampwalk")).

card("Legions to Ashes").
legal("Legions to Ashes").
mana_value("Legions to Ashes",3).
cost_symbol("Legions to Ashes",1,w).
cost_symbol("Legions to Ashes",2,b).
identity("Legions to Ashes",w).
identity("Legions to Ashes",b).
printed("Legions to Ashes",type(sorcery)).
printed("Legions to Ashes",color(w)).
printed("Legions to Ashes",color(b)).
printed("Legions to Ashes",ability(("Legions to Ashes",1))).
ability(("Legions to Ashes",1),spell).
targeted(("Legions to Ashes",1)).
target(("Legions to Ashes",1),1,1,1,permanent(filter(battlefield(opponents),non(type(land))))).
instruction(("Legions to Ashes",1),1,all,might(presence)).
instruction(("Legions to Ashes",1),1,game,might(cards)).

card("Legolas, Counter of Kills").
legal("Legolas, Counter of Kills").
printed_size("Legolas, Counter of Kills",2,3).
mana_value("Legolas, Counter of Kills",4).
cost_symbol("Legolas, Counter of Kills",1,g).
cost_symbol("Legolas, Counter of Kills",2,u).
identity("Legolas, Counter of Kills",u).
identity("Legolas, Counter of Kills",g).
printed("Legolas, Counter of Kills",supertype(legendary)).
printed("Legolas, Counter of Kills",type(creature)).
printed("Legolas, Counter of Kills",subtype(creature,"Elf")).
printed("Legolas, Counter of Kills",subtype(creature,"Archer")).
printed("Legolas, Counter of Kills",color(u)).
printed("Legolas, Counter of Kills",color(g)).
printed("Legolas, Counter of Kills",keyword("reach")).
printed("Legolas, Counter of Kills",ability(("Legolas, Counter of Kills",1))).
ability(("Legolas, Counter of Kills",1),triggered).
may_trigger(("Legolas, Counter of Kills",1),effect).
triggers_if(("Legolas, Counter of Kills",1),unknown).
instruction(("Legolas, Counter of Kills",1),1,future,might(anything)).
printed("Legolas, Counter of Kills",ability(("Legolas, Counter of Kills",2))).
ability(("Legolas, Counter of Kills",2),triggered).
triggers(("Legolas, Counter of Kills",2),dies(filter(battlefield(opponents),type(creature)))).
instruction(("Legolas, Counter of Kills",2),1,self,put("+1/+1",1)).

card("Legolas Greenleaf").
legal("Legolas Greenleaf").
printed_size("Legolas Greenleaf",2,2).
mana_value("Legolas Greenleaf",3).
cost_symbol("Legolas Greenleaf",1,g).
identity("Legolas Greenleaf",g).
printed("Legolas Greenleaf",supertype(legendary)).
printed("Legolas Greenleaf",type(creature)).
printed("Legolas Greenleaf",subtype(creature,"Elf")).
printed("Legolas Greenleaf",subtype(creature,"Archer")).
printed("Legolas Greenleaf",color(g)).
printed("Legolas Greenleaf",keyword("reach")).
printed("Legolas Greenleaf",ability(("Legolas Greenleaf",1))).
ability(("Legolas Greenleaf",1),static).
printed("Legolas Greenleaf",ability(("Legolas Greenleaf",2))).
ability(("Legolas Greenleaf",2),triggered).
triggers(("Legolas Greenleaf",2),enters(filter(except(battlefield(you),self),both(supertype(legendary),type(creature))))).
instruction(("Legolas Greenleaf",2),1,self,put("+1/+1",1)).
printed("Legolas Greenleaf",ability(("Legolas Greenleaf",3))).
ability(("Legolas Greenleaf",3),triggered).

card("Legolas, Master Archer").
legal("Legolas, Master Archer").
printed_size("Legolas, Master Archer",1,4).
mana_value("Legolas, Master Archer",3).
cost_symbol("Legolas, Master Archer",1,g).
cost_symbol("Legolas, Master Archer",2,g).
identity("Legolas, Master Archer",g).
printed("Legolas, Master Archer",supertype(legendary)).
printed("Legolas, Master Archer",type(creature)).
printed("Legolas, Master Archer",subtype(creature,"Elf")).
printed("Legolas, Master Archer",subtype(creature,"Archer")).
printed("Legolas, Master Archer",color(g)).
printed("Legolas, Master Archer",keyword("reach")).
printed("Legolas, Master Archer",ability(("Legolas, Master Archer",1))).
ability(("Legolas, Master Archer",1),triggered).
may_trigger(("Legolas, Master Archer",1),cast(you,filter(self,anything))).
instruction(("Legolas, Master Archer",1),1,self,put("+1/+1",1)).
printed("Legolas, Master Archer",ability(("Legolas, Master Archer",2))).
ability(("Legolas, Master Archer",2),triggered).
targeted(("Legolas, Master Archer",2)).
may_trigger(("Legolas, Master Archer",2),cast(you,filter(self,anything))).
target(("Legolas, Master Archer",2),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Legolas, Master Archer",2),1,slot(1),damage(total(power,filter(self,anything)))).

card("Legolas's Quick Reflexes").
legal("Legolas's Quick Reflexes").
mana_value("Legolas's Quick Reflexes",1).
cost_symbol("Legolas's Quick Reflexes",1,g).
identity("Legolas's Quick Reflexes",g).
printed("Legolas's Quick Reflexes",type(instant)).
printed("Legolas's Quick Reflexes",color(g)).
printed("Legolas's Quick Reflexes",keyword("split second")).
printed("Legolas's Quick Reflexes",ability(("Legolas's Quick Reflexes",1))).
ability(("Legolas's Quick Reflexes",1),spell).
targeted(("Legolas's Quick Reflexes",1)).
lasting(("Legolas's Quick Reflexes",1)).
ability(("Legolas's Quick Reflexes",2),triggered).
targeted(("Legolas's Quick Reflexes",2)).
triggers(("Legolas's Quick Reflexes",2),taps(filter(self,anything))).
target(("Legolas's Quick Reflexes",2),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Legolas's Quick Reflexes",2),1,slot(1),might(damage)).
instruction(("Legolas's Quick Reflexes",2),1,game,might(life)).
other_trigger(("Legolas's Quick Reflexes",2),filter(self,anything),always,becomes_tapped).
trigger_effect(("Legolas's Quick Reflexes",2),1,other).
continuous(("Legolas's Quick Reflexes",1),1,filter(target,anything),always).
change(("Legolas's Quick Reflexes",1),1,add(keyword("hexproof"))).
change(("Legolas's Quick Reflexes",1),1,add(keyword("reach"))).
change(("Legolas's Quick Reflexes",1),1,add(ability(("Legolas's Quick Reflexes",2)))).
target(("Legolas's Quick Reflexes",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Legolas's Quick Reflexes",1),1,slot(1),untap).
instruction(("Legolas's Quick Reflexes",1),2,slot(1),might(brief(traits))).

card("Leinore, Autumn Sovereign").
legal("Leinore, Autumn Sovereign").
printed_size("Leinore, Autumn Sovereign",0,4).
mana_value("Leinore, Autumn Sovereign",4).
cost_symbol("Leinore, Autumn Sovereign",1,g).
cost_symbol("Leinore, Autumn Sovereign",2,w).
identity("Leinore, Autumn Sovereign",w).
identity("Leinore, Autumn Sovereign",g).
printed("Leinore, Autumn Sovereign",supertype(legendary)).
printed("Leinore, Autumn Sovereign",type(creature)).
printed("Leinore, Autumn Sovereign",subtype(creature,"Human")).
printed("Leinore, Autumn Sovereign",subtype(creature,"Noble")).
printed("Leinore, Autumn Sovereign",color(w)).
printed("Leinore, Autumn Sovereign",color(g)).
printed("Leinore, Autumn Sovereign",ability(("Leinore, Autumn Sovereign",1))).
ability(("Leinore, Autumn Sovereign",1),triggered).
targeted(("Leinore, Autumn Sovereign",1)).
may_trigger(("Leinore, Autumn Sovereign",1),turn_ends(you)).
target(("Leinore, Autumn Sovereign",1),1,0,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Leinore, Autumn Sovereign",1),1,slot(1),put("+1/+1",1)).
instruction(("Leinore, Autumn Sovereign",1),2,game,might(cards)).

card("Leisure Bicycle").
printed_size("Leisure Bicycle",2,1).
mana_value("Leisure Bicycle",2).
printed("Leisure Bicycle",type(artifact)).
printed("Leisure Bicycle",subtype(artifact,"Vehicle")).
printed("Leisure Bicycle",keyword("crew")).
printed("Leisure Bicycle",keyword("cycling")).
printed("Leisure Bicycle",ability(("Leisure Bicycle",1))).
ability(("Leisure Bicycle",1),triggered).
targeted(("Leisure Bicycle",1)).
printed("Leisure Bicycle",ability(("Leisure Bicycle",2))).
ability(("Leisure Bicycle",2),activated).
lasting(("Leisure Bicycle",2)).
on_source(("Leisure Bicycle",2)).
continuous(("Leisure Bicycle",2),1,filter(target,anything),always).
change(("Leisure Bicycle",2),1,add(type(artifact))).
change(("Leisure Bicycle",2),1,add(type(creature))).
cost(("Leisure Bicycle",2),crew(1,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Leisure Bicycle",2),1,self,begin(turn)).
instruction(("Leisure Bicycle",2),1,self,otherwise(brief(traits))).
instruction(("Leisure Bicycle",2),1,self,otherwise(brief(size))).
instruction(("Leisure Bicycle",2),1,self,otherwise(presence)).
instruction(("Leisure Bicycle",2),1,self,otherwise(counters)).
printed("Leisure Bicycle",ability(("Leisure Bicycle",3))).
ability(("Leisure Bicycle",3),activated).
cost(("Leisure Bicycle",3),give(discard,1,filter(self,anything))).
restriction(("Leisure Bicycle",3),elsewhere).

card("Leitmotif Composer").
printed_size("Leitmotif Composer",2,2).
mana_value("Leitmotif Composer",3).
cost_symbol("Leitmotif Composer",1,u).
identity("Leitmotif Composer",u).
printed("Leitmotif Composer",type(creature)).
printed("Leitmotif Composer",subtype(creature,"Human")).
printed("Leitmotif Composer",subtype(creature,"Bard")).
printed("Leitmotif Composer",color(u)).
printed("Leitmotif Composer",ability(("Leitmotif Composer",1))).
ability(("Leitmotif Composer",1),triggered).
printed("Leitmotif Composer",ability(("Leitmotif Composer",2))).
ability(("Leitmotif Composer",2),triggered).
may_trigger(("Leitmotif Composer",2),cast(you,filter(self,anything))).
instruction(("Leitmotif Composer",2),1,future,might(anything)).
printed("Leitmotif Composer",ability(("Leitmotif Composer",3))).
ability(("Leitmotif Composer",3),activated).

card("Lembas").
legal("Lembas").
mana_value("Lembas",2).
printed("Lembas",type(artifact)).
printed("Lembas",subtype(artifact,"Food")).
printed("Lembas",ability(("Lembas",1))).
ability(("Lembas",1),triggered).
triggers(("Lembas",1),enters(filter(self,anything))).
instruction(("Lembas",1),1,game,draw).
printed("Lembas",ability(("Lembas",2))).
ability(("Lembas",2),activated).
tap_cost(("Lembas",2)).
cost(("Lembas",2),give(sacrifice,1,filter(self,anything))).
instruction(("Lembas",2),1,players(you),gain_life(3)).
printed("Lembas",ability(("Lembas",3))).
ability(("Lembas",3),triggered).
triggers(("Lembas",3),dies(filter(self,anything))).
instruction(("Lembas",3),1,self,might(presence)).
instruction(("Lembas",3),1,game,might(cards)).

card("Lena, Selfless Champion").
legal("Lena, Selfless Champion").
printed_size("Lena, Selfless Champion",3,3).
mana_value("Lena, Selfless Champion",6).
cost_symbol("Lena, Selfless Champion",1,w).
cost_symbol("Lena, Selfless Champion",2,w).
identity("Lena, Selfless Champion",w).
printed("Lena, Selfless Champion",supertype(legendary)).
printed("Lena, Selfless Champion",type(creature)).
printed("Lena, Selfless Champion",subtype(creature,"Human")).
printed("Lena, Selfless Champion",subtype(creature,"Knight")).
printed("Lena, Selfless Champion",color(w)).
printed("Lena, Selfless Champion",ability(("Lena, Selfless Champion",1))).
ability(("Lena, Selfless Champion",1),triggered).
triggers(("Lena, Selfless Champion",1),enters(filter(self,anything))).
instruction(("Lena, Selfless Champion",1),1,game,might(newcomers)).
printed("Lena, Selfless Champion",ability(("Lena, Selfless Champion",2))).
ability(("Lena, Selfless Champion",2),activated).
lasting(("Lena, Selfless Champion",2)).
unmodelled(("Lena, Selfless Champion",2),keyword("indestructible"),filter(battlefield(you),type(creature))).
cost(("Lena, Selfless Champion",2),give(sacrifice,1,filter(self,anything))).
instruction(("Lena, Selfless Champion",2),1,all,might(brief(traits))).

card("Lend a Ham").
identity("Lend a Ham",w).
identity("Lend a Ham",b).
unreadable("Lend a Ham").
printed("Lend a Ham",ability(("Lend a Ham",1))).
ability(("Lend a Ham",1),static).
unmodelled(("Lend a Ham",1),colors,filter(self,anything)).
unmodelled(("Lend a Ham",1),types,filter(self,anything)).
printed("Lend a Ham",ability(("Lend a Ham",2))).
ability(("Lend a Ham",2),static).
unmodelled(("Lend a Ham",2),mana,filter(self,anything)).
unmodelled(("Lend a Ham",2),types,filter(battlefield(everyone),anything)).
unmodelled(("Lend a Ham",2),colors,filter(battlefield(everyone),anything)).
unmodelled(("Lend a Ham",2),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Lend a Ham",2),size,filter(battlefield(everyone),anything)).
unmodelled(("Lend a Ham",2),name,filter(battlefield(everyone),anything)).
unmodelled(("Lend a Ham",2),control,filter(battlefield(everyone),anything)).
unmodelled(("Lend a Ham",2),mana_of_others,filter(battlefield(everyone),anything)).
face_of("Lend a Ham","Porcine Portent // Lend a Ham",2).

card("Lens Flare").
legal("Lens Flare").
mana_value("Lens Flare",5).
cost_symbol("Lens Flare",1,w).
identity("Lens Flare",w).
printed("Lens Flare",type(instant)).
printed("Lens Flare",color(w)).
printed("Lens Flare",keyword("affinity")).
printed("Lens Flare",ability(("Lens Flare",1))).
ability(("Lens Flare",1),spell).
targeted(("Lens Flare",1)).
target(("Lens Flare",1),1,1,1,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),type(creature)))).
instruction(("Lens Flare",1),1,slot(1),damage(5)).

card("Lens of Clarity").
legal("Lens of Clarity").
mana_value("Lens of Clarity",1).
printed("Lens of Clarity",type(artifact)).
printed("Lens of Clarity",ability(("Lens of Clarity",1))).
ability(("Lens of Clarity",1),static).

card("Leonardo, Big Brother").
printed_size("Leonardo, Big Brother",1,3).
mana_value("Leonardo, Big Brother",3).
cost_symbol("Leonardo, Big Brother",1,w).
identity("Leonardo, Big Brother",w).
printed("Leonardo, Big Brother",supertype(legendary)).
printed("Leonardo, Big Brother",type(creature)).
printed("Leonardo, Big Brother",subtype(creature,"Mutant")).
printed("Leonardo, Big Brother",subtype(creature,"Ninja")).
printed("Leonardo, Big Brother",subtype(creature,"Turtle")).
printed("Leonardo, Big Brother",color(w)).
printed("Leonardo, Big Brother",keyword("sneak")).
printed("Leonardo, Big Brother",ability(("Leonardo, Big Brother",1))).
ability(("Leonardo, Big Brother",1),static).
continuous(("Leonardo, Big Brother",1),1,filter(self,anything),always).
change(("Leonardo, Big Brother",1),1,boost(count(filter(except(battlefield(you),self),type(creature))),0)).

card("Leonardo, Cutting Edge").
printed_size("Leonardo, Cutting Edge",1,1).
mana_value("Leonardo, Cutting Edge",2).
cost_symbol("Leonardo, Cutting Edge",1,w).
identity("Leonardo, Cutting Edge",w).
printed("Leonardo, Cutting Edge",supertype(legendary)).
printed("Leonardo, Cutting Edge",type(creature)).
printed("Leonardo, Cutting Edge",subtype(creature,"Mutant")).
printed("Leonardo, Cutting Edge",subtype(creature,"Ninja")).
printed("Leonardo, Cutting Edge",subtype(creature,"Turtle")).
printed("Leonardo, Cutting Edge",color(w)).
printed("Leonardo, Cutting Edge",keyword("sneak")).
printed("Leonardo, Cutting Edge",keyword("lifelink")).
printed("Leonardo, Cutting Edge",ability(("Leonardo, Cutting Edge",1))).
ability(("Leonardo, Cutting Edge",1),triggered).
may_trigger(("Leonardo, Cutting Edge",1),life).
instruction(("Leonardo, Cutting Edge",1),1,self,put("+1/+1",1)).

card("Leonardo da Vinci").
legal("Leonardo da Vinci").
printed_size("Leonardo da Vinci",3,3).
mana_value("Leonardo da Vinci",3).
cost_symbol("Leonardo da Vinci",1,u).
identity("Leonardo da Vinci",u).
printed("Leonardo da Vinci",supertype(legendary)).
printed("Leonardo da Vinci",type(creature)).
printed("Leonardo da Vinci",subtype(creature,"Human")).
printed("Leonardo da Vinci",subtype(creature,"Artificer")).
printed("Leonardo da Vinci",color(u)).
printed("Leonardo da Vinci",ability(("Leonardo da Vinci",1))).
ability(("Leonardo da Vinci",1),activated).
lasting(("Leonardo da Vinci",1)).
unmodelled(("Leonardo da Vinci",1),size,filter(battlefield(you),subtype(creature,"Thopter"))).
instruction(("Leonardo da Vinci",1),1,all,might(brief(size))).
instruction(("Leonardo da Vinci",1),1,all,might(presence)).
instruction(("Leonardo da Vinci",1),1,all,might(brief(traits))).
printed("Leonardo da Vinci",ability(("Leonardo da Vinci",2))).
ability(("Leonardo da Vinci",2),activated).
tap_cost(("Leonardo da Vinci",2)).
instruction(("Leonardo da Vinci",2),1,game,draw).
instruction(("Leonardo da Vinci",2),2,future,might(anything)).

card("Leonardo, Leader in Blue").
printed_size("Leonardo, Leader in Blue",2,1).
mana_value("Leonardo, Leader in Blue",1).
cost_symbol("Leonardo, Leader in Blue",1,w).
identity("Leonardo, Leader in Blue",w).
printed("Leonardo, Leader in Blue",supertype(legendary)).
printed("Leonardo, Leader in Blue",type(creature)).
printed("Leonardo, Leader in Blue",subtype(creature,"Mutant")).
printed("Leonardo, Leader in Blue",subtype(creature,"Ninja")).
printed("Leonardo, Leader in Blue",subtype(creature,"Turtle")).
printed("Leonardo, Leader in Blue",color(w)).
printed("Leonardo, Leader in Blue",keyword("sneak")).
printed("Leonardo, Leader in Blue",ability(("Leonardo, Leader in Blue",1))).
ability(("Leonardo, Leader in Blue",1),triggered).
lasting(("Leonardo, Leader in Blue",1)).
continuous(("Leonardo, Leader in Blue",1),1,filter(battlefield(you),type(creature)),always).
change(("Leonardo, Leader in Blue",1),1,boost(2,0)).
triggers(("Leonardo, Leader in Blue",1),enters(filter(self,anything))).
triggers_if(("Leonardo, Leader in Blue",1),unknown).
instruction(("Leonardo, Leader in Blue",1),1,each(filter(battlefield(you),type(creature))),boost(2,0)).
printed("Leonardo, Leader in Blue",ability(("Leonardo, Leader in Blue",2))).
ability(("Leonardo, Leader in Blue",2),activated).
lasting(("Leonardo, Leader in Blue",2)).
on_source(("Leonardo, Leader in Blue",2)).
continuous(("Leonardo, Leader in Blue",2),1,filter(target,anything),always).
change(("Leonardo, Leader in Blue",2),1,add(keyword("first strike"))).
instruction(("Leonardo, Leader in Blue",2),1,self,grant("first strike")).

card("Leonardo, Sewer Samurai").
printed_size("Leonardo, Sewer Samurai",3,3).
mana_value("Leonardo, Sewer Samurai",4).
cost_symbol("Leonardo, Sewer Samurai",1,w).
identity("Leonardo, Sewer Samurai",w).
printed("Leonardo, Sewer Samurai",supertype(legendary)).
printed("Leonardo, Sewer Samurai",type(creature)).
printed("Leonardo, Sewer Samurai",subtype(creature,"Mutant")).
printed("Leonardo, Sewer Samurai",subtype(creature,"Ninja")).
printed("Leonardo, Sewer Samurai",subtype(creature,"Turtle")).
printed("Leonardo, Sewer Samurai",subtype(creature,"Samurai")).
printed("Leonardo, Sewer Samurai",color(w)).
printed("Leonardo, Sewer Samurai",keyword("sneak")).
printed("Leonardo, Sewer Samurai",keyword("double strike")).
printed("Leonardo, Sewer Samurai",ability(("Leonardo, Sewer Samurai",1))).
ability(("Leonardo, Sewer Samurai",1),static).
governs(("Leonardo, Sewer Samurai",1),unread(entering_counters),all,always).

card("Leonardo, the Balance").
printed_size("Leonardo, the Balance",3,3).
mana_value("Leonardo, the Balance",4).
cost_symbol("Leonardo, the Balance",1,w).
identity("Leonardo, the Balance",w).
identity("Leonardo, the Balance",u).
identity("Leonardo, the Balance",b).
identity("Leonardo, the Balance",r).
identity("Leonardo, the Balance",g).
printed("Leonardo, the Balance",supertype(legendary)).
printed("Leonardo, the Balance",type(creature)).
printed("Leonardo, the Balance",subtype(creature,"Mutant")).
printed("Leonardo, the Balance",subtype(creature,"Ninja")).
printed("Leonardo, the Balance",subtype(creature,"Turtle")).
printed("Leonardo, the Balance",color(w)).
printed("Leonardo, the Balance",keyword("partner")).
printed("Leonardo, the Balance",ability(("Leonardo, the Balance",1))).
ability(("Leonardo, the Balance",1),triggered).
may_trigger(("Leonardo, the Balance",1),enters(filter(only(battlefield(you),token),anything))).
instruction(("Leonardo, the Balance",1),1,future,might(anything)).
printed("Leonardo, the Balance",ability(("Leonardo, the Balance",2))).
ability(("Leonardo, the Balance",2),activated).
lasting(("Leonardo, the Balance",2)).
continuous(("Leonardo, the Balance",2),1,filter(battlefield(you),type(creature)),always).
change(("Leonardo, the Balance",2),1,add(keyword("menace"))).
change(("Leonardo, the Balance",2),1,add(keyword("trample"))).
change(("Leonardo, the Balance",2),1,add(keyword("lifelink"))).
instruction(("Leonardo, the Balance",2),1,each(filter(battlefield(you),type(creature))),grant("menace")).
instruction(("Leonardo, the Balance",2),1,each(filter(battlefield(you),type(creature))),grant("trample")).
instruction(("Leonardo, the Balance",2),1,each(filter(battlefield(you),type(creature))),grant("lifelink")).

card("Leonardo, Worldly Warrior").
printed_size("Leonardo, Worldly Warrior",5,5).
mana_value("Leonardo, Worldly Warrior",8).
cost_symbol("Leonardo, Worldly Warrior",1,w).
identity("Leonardo, Worldly Warrior",w).
printed("Leonardo, Worldly Warrior",supertype(legendary)).
printed("Leonardo, Worldly Warrior",type(creature)).
printed("Leonardo, Worldly Warrior",subtype(creature,"Mutant")).
printed("Leonardo, Worldly Warrior",subtype(creature,"Ninja")).
printed("Leonardo, Worldly Warrior",subtype(creature,"Turtle")).
printed("Leonardo, Worldly Warrior",color(w)).
printed("Leonardo, Worldly Warrior",keyword("affinity")).
printed("Leonardo, Worldly Warrior",keyword("double strike")).

card("Leonardo's Technique").
mana_value("Leonardo's Technique",4).
cost_symbol("Leonardo's Technique",1,w).
identity("Leonardo's Technique",w).
printed("Leonardo's Technique",type(sorcery)).
printed("Leonardo's Technique",color(w)).
printed("Leonardo's Technique",keyword("sneak")).
printed("Leonardo's Technique",ability(("Leonardo's Technique",1))).
ability(("Leonardo's Technique",1),spell).
targeted(("Leonardo's Technique",1)).
target(("Leonardo's Technique",1),1,1,2,roughly(card(unknown))).
instruction(("Leonardo's Technique",1),1,future,might(anything)).

card("Leonin Abunas").
legal("Leonin Abunas").
printed_size("Leonin Abunas",2,5).
mana_value("Leonin Abunas",4).
cost_symbol("Leonin Abunas",1,w).
identity("Leonin Abunas",w).
printed("Leonin Abunas",type(creature)).
printed("Leonin Abunas",subtype(creature,"Cat")).
printed("Leonin Abunas",subtype(creature,"Cleric")).
printed("Leonin Abunas",color(w)).
printed("Leonin Abunas",ability(("Leonin Abunas",1))).
ability(("Leonin Abunas",1),static).
continuous(("Leonin Abunas",1),1,filter(battlefield(you),type(artifact)),always).
change(("Leonin Abunas",1),1,add(keyword("hexproof"))).

card("Leonin Arbiter").
legal("Leonin Arbiter").
printed_size("Leonin Arbiter",2,2).
mana_value("Leonin Arbiter",2).
cost_symbol("Leonin Arbiter",1,w).
identity("Leonin Arbiter",w).
printed("Leonin Arbiter",type(creature)).
printed("Leonin Arbiter",subtype(creature,"Cat")).
printed("Leonin Arbiter",subtype(creature,"Cleric")).
printed("Leonin Arbiter",color(w)).
printed("Leonin Arbiter",ability(("Leonin Arbiter",1))).
ability(("Leonin Arbiter",1),static).

card("Leonin Armorguard").
legal("Leonin Armorguard").
printed_size("Leonin Armorguard",3,3).
mana_value("Leonin Armorguard",4).
cost_symbol("Leonin Armorguard",1,g).
cost_symbol("Leonin Armorguard",2,w).
identity("Leonin Armorguard",w).
identity("Leonin Armorguard",g).
printed("Leonin Armorguard",type(creature)).
printed("Leonin Armorguard",subtype(creature,"Cat")).
printed("Leonin Armorguard",subtype(creature,"Soldier")).
printed("Leonin Armorguard",color(w)).
printed("Leonin Armorguard",color(g)).
printed("Leonin Armorguard",ability(("Leonin Armorguard",1))).
ability(("Leonin Armorguard",1),triggered).
lasting(("Leonin Armorguard",1)).
continuous(("Leonin Armorguard",1),1,filter(battlefield(you),type(creature)),always).
change(("Leonin Armorguard",1),1,boost(1,1)).
triggers(("Leonin Armorguard",1),enters(filter(self,anything))).
instruction(("Leonin Armorguard",1),1,each(filter(battlefield(you),type(creature))),boost(1,1)).

card("Leonin Battlemage").
legal("Leonin Battlemage").
printed_size("Leonin Battlemage",2,3).
mana_value("Leonin Battlemage",4).
cost_symbol("Leonin Battlemage",1,w).
identity("Leonin Battlemage",w).
printed("Leonin Battlemage",type(creature)).
printed("Leonin Battlemage",subtype(creature,"Cat")).
printed("Leonin Battlemage",subtype(creature,"Wizard")).
printed("Leonin Battlemage",color(w)).
printed("Leonin Battlemage",ability(("Leonin Battlemage",1))).
ability(("Leonin Battlemage",1),activated).
tap_cost(("Leonin Battlemage",1)).
targeted(("Leonin Battlemage",1)).
lasting(("Leonin Battlemage",1)).
continuous(("Leonin Battlemage",1),1,filter(target,anything),always).
change(("Leonin Battlemage",1),1,boost(1,1)).
target(("Leonin Battlemage",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Leonin Battlemage",1),1,slot(1),boost(1,1)).
printed("Leonin Battlemage",ability(("Leonin Battlemage",2))).
ability(("Leonin Battlemage",2),triggered).
triggers(("Leonin Battlemage",2),cast(you,filter(self,anything))).
instruction(("Leonin Battlemage",2),1,self,might(tapped)).

card("Leonin Bladetrap").
legal("Leonin Bladetrap").
mana_value("Leonin Bladetrap",3).
printed("Leonin Bladetrap",type(artifact)).
printed("Leonin Bladetrap",keyword("flash")).
printed("Leonin Bladetrap",ability(("Leonin Bladetrap",1))).
ability(("Leonin Bladetrap",1),activated).
cost(("Leonin Bladetrap",1),give(sacrifice,1,filter(self,anything))).
instruction(("Leonin Bladetrap",1),1,each(filter(only(battlefield(everyone),attacking),both(type(creature),non(keyword("flying"))))),damage(2)).

card("Leonin Bola").
legal("Leonin Bola").
mana_value("Leonin Bola",1).
printed("Leonin Bola",type(artifact)).
printed("Leonin Bola",subtype(artifact,"Equipment")).
printed("Leonin Bola",keyword("equip")).
printed("Leonin Bola",ability(("Leonin Bola",1))).
ability(("Leonin Bola",1),static).
ability(("Leonin Bola",3),activated).
tap_cost(("Leonin Bola",3)).
targeted(("Leonin Bola",3)).
cost(("Leonin Bola",3),unknown).
target(("Leonin Bola",3),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Leonin Bola",3),1,slot(1),tap).
continuous(("Leonin Bola",1),1,filter(attached,anything),always).
change(("Leonin Bola",1),1,add(ability(("Leonin Bola",3)))).
printed("Leonin Bola",ability(("Leonin Bola",2))).
ability(("Leonin Bola",2),activated).
targeted(("Leonin Bola",2)).
target(("Leonin Bola",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Leonin Bola",2),1,slot(1),attach).

card("Leonin Den-Guard").
legal("Leonin Den-Guard").
printed_size("Leonin Den-Guard",1,3).
mana_value("Leonin Den-Guard",2).
cost_symbol("Leonin Den-Guard",1,w).
identity("Leonin Den-Guard",w).
printed("Leonin Den-Guard",type(creature)).
printed("Leonin Den-Guard",subtype(creature,"Cat")).
printed("Leonin Den-Guard",subtype(creature,"Soldier")).
printed("Leonin Den-Guard",color(w)).
printed("Leonin Den-Guard",ability(("Leonin Den-Guard",1))).
ability(("Leonin Den-Guard",1),static).
continuous(("Leonin Den-Guard",1),1,filter(self,anything),exists(filter(only(self,equipped),anything))).
change(("Leonin Den-Guard",1),1,boost(1,1)).
change(("Leonin Den-Guard",1),1,add(keyword("vigilance"))).

card("Leonin Elder").
legal("Leonin Elder").
printed_size("Leonin Elder",1,1).
mana_value("Leonin Elder",1).
cost_symbol("Leonin Elder",1,w).
identity("Leonin Elder",w).
printed("Leonin Elder",type(creature)).
printed("Leonin Elder",subtype(creature,"Cat")).
printed("Leonin Elder",subtype(creature,"Cleric")).
printed("Leonin Elder",color(w)).
printed("Leonin Elder",ability(("Leonin Elder",1))).
ability(("Leonin Elder",1),triggered).
triggers(("Leonin Elder",1),enters(filter(battlefield(everyone),type(artifact)))).
instruction(("Leonin Elder",1),1,game,might(life)).

card("Leonin Iconoclast").
legal("Leonin Iconoclast").
printed_size("Leonin Iconoclast",3,2).
mana_value("Leonin Iconoclast",4).
cost_symbol("Leonin Iconoclast",1,w).
identity("Leonin Iconoclast",w).
printed("Leonin Iconoclast",type(creature)).
printed("Leonin Iconoclast",subtype(creature,"Cat")).
printed("Leonin Iconoclast",subtype(creature,"Monk")).
printed("Leonin Iconoclast",color(w)).
printed("Leonin Iconoclast",ability(("Leonin Iconoclast",1))).
ability(("Leonin Iconoclast",1),triggered).
targeted(("Leonin Iconoclast",1)).
may_trigger(("Leonin Iconoclast",1),cast(you,filter(self,anything))).
target(("Leonin Iconoclast",1),1,1,1,permanent(filter(battlefield(opponents),both(type(enchantment),type(creature))))).
instruction(("Leonin Iconoclast",1),1,slot(1),move(destroy)).

card("Leonin Lightbringer").
legal("Leonin Lightbringer").
printed_size("Leonin Lightbringer",3,2).
mana_value("Leonin Lightbringer",3).
cost_symbol("Leonin Lightbringer",1,w).
identity("Leonin Lightbringer",w).
printed("Leonin Lightbringer",type(creature)).
printed("Leonin Lightbringer",subtype(creature,"Cat")).
printed("Leonin Lightbringer",subtype(creature,"Rebel")).
printed("Leonin Lightbringer",color(w)).
printed("Leonin Lightbringer",keyword("ward")).
printed("Leonin Lightbringer",ability(("Leonin Lightbringer",1))).
ability(("Leonin Lightbringer",1),static).
continuous(("Leonin Lightbringer",1),1,filter(self,anything),exists(filter(only(self,equipped),anything))).
change(("Leonin Lightbringer",1),1,boost(1,1)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Leonin Lightscribe").
legal("Leonin Lightscribe").
printed_size("Leonin Lightscribe",2,2).
mana_value("Leonin Lightscribe",2).
cost_symbol("Leonin Lightscribe",1,w).
identity("Leonin Lightscribe",w).
printed("Leonin Lightscribe",type(creature)).
printed("Leonin Lightscribe",subtype(creature,"Cat")).
printed("Leonin Lightscribe",subtype(creature,"Cleric")).
printed("Leonin Lightscribe",color(w)).
printed("Leonin Lightscribe",ability(("Leonin Lightscribe",1))).
ability(("Leonin Lightscribe",1),triggered).
lasting(("Leonin Lightscribe",1)).
continuous(("Leonin Lightscribe",1),1,filter(battlefield(you),type(creature)),always).
change(("Leonin Lightscribe",1),1,boost(1,1)).
triggers(("Leonin Lightscribe",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
triggers(("Leonin Lightscribe",1),copied(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Leonin Lightscribe",1),1,each(filter(battlefield(you),type(creature))),boost(1,1)).

card("Leonin of the Lost Pride").
legal("Leonin of the Lost Pride").
printed_size("Leonin of the Lost Pride",3,1).
mana_value("Leonin of the Lost Pride",2).
cost_symbol("Leonin of the Lost Pride",1,w).
identity("Leonin of the Lost Pride",w).
printed("Leonin of the Lost Pride",type(creature)).
printed("Leonin of the Lost Pride",subtype(creature,"Cat")).
printed("Leonin of the Lost Pride",subtype(creature,"Warrior")).
printed("Leonin of the Lost Pride",color(w)).
printed("Leonin of the Lost Pride",ability(("Leonin of the Lost Pride",1))).
ability(("Leonin of the Lost Pride",1),triggered).
targeted(("Leonin of the Lost Pride",1)).
triggers(("Leonin of the Lost Pride",1),dies(filter(self,anything))).
target(("Leonin of the Lost Pride",1),1,1,1,roughly(card(unknown))).
instruction(("Leonin of the Lost Pride",1),1,slot(1),might(presence)).
instruction(("Leonin of the Lost Pride",1),1,game,might(cards)).

card("Leonin Relic-Warder").
legal("Leonin Relic-Warder").
printed_size("Leonin Relic-Warder",2,2).
mana_value("Leonin Relic-Warder",2).
cost_symbol("Leonin Relic-Warder",1,w).
cost_symbol("Leonin Relic-Warder",2,w).
identity("Leonin Relic-Warder",w).
printed("Leonin Relic-Warder",type(creature)).
printed("Leonin Relic-Warder",subtype(creature,"Cat")).
printed("Leonin Relic-Warder",subtype(creature,"Cleric")).
printed("Leonin Relic-Warder",color(w)).
printed("Leonin Relic-Warder",ability(("Leonin Relic-Warder",1))).
ability(("Leonin Relic-Warder",1),triggered).
targeted(("Leonin Relic-Warder",1)).
triggers(("Leonin Relic-Warder",1),enters(filter(self,anything))).
target(("Leonin Relic-Warder",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Leonin Relic-Warder",1),1,slot(1),might(presence)).
instruction(("Leonin Relic-Warder",1),1,game,might(cards)).
printed("Leonin Relic-Warder",ability(("Leonin Relic-Warder",2))).
ability(("Leonin Relic-Warder",2),triggered).
triggers(("Leonin Relic-Warder",2),leaves(filter(self,anything))).
instruction(("Leonin Relic-Warder",2),1,future,might(anything)).

card("Leonin Sanctifier").
printed_size("Leonin Sanctifier",2,1).
mana_value("Leonin Sanctifier",2).
cost_symbol("Leonin Sanctifier",1,w).
identity("Leonin Sanctifier",w).
printed("Leonin Sanctifier",type(creature)).
printed("Leonin Sanctifier",subtype(creature,"Cat")).
printed("Leonin Sanctifier",subtype(creature,"Cleric")).
printed("Leonin Sanctifier",color(w)).
printed("Leonin Sanctifier",keyword("lifelink")).
printed("Leonin Sanctifier",ability(("Leonin Sanctifier",1))).
ability(("Leonin Sanctifier",1),triggered).
lasting(("Leonin Sanctifier",1)).
unmodelled(("Leonin Sanctifier",1),keyword("lifelink"),filter(target,anything)).
may_trigger(("Leonin Sanctifier",1),enters(filter(self,anything))).
instruction(("Leonin Sanctifier",1),1,future,might(anything)).

card("Leonin Scimitar").
legal("Leonin Scimitar").
mana_value("Leonin Scimitar",1).
printed("Leonin Scimitar",type(artifact)).
printed("Leonin Scimitar",subtype(artifact,"Equipment")).
printed("Leonin Scimitar",keyword("equip")).
printed("Leonin Scimitar",ability(("Leonin Scimitar",1))).
ability(("Leonin Scimitar",1),static).
continuous(("Leonin Scimitar",1),1,filter(attached,anything),always).
change(("Leonin Scimitar",1),1,boost(1,1)).
printed("Leonin Scimitar",ability(("Leonin Scimitar",2))).
ability(("Leonin Scimitar",2),activated).
targeted(("Leonin Scimitar",2)).
target(("Leonin Scimitar",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Leonin Scimitar",2),1,slot(1),attach).

card("Leonin Shikari").
legal("Leonin Shikari").
printed_size("Leonin Shikari",2,2).
mana_value("Leonin Shikari",2).
cost_symbol("Leonin Shikari",1,w).
identity("Leonin Shikari",w).
printed("Leonin Shikari",type(creature)).
printed("Leonin Shikari",subtype(creature,"Cat")).
printed("Leonin Shikari",subtype(creature,"Soldier")).
printed("Leonin Shikari",color(w)).
printed("Leonin Shikari",ability(("Leonin Shikari",1))).
ability(("Leonin Shikari",1),static).

card("Leonin Skyhunter").
legal("Leonin Skyhunter").
printed_size("Leonin Skyhunter",2,2).
mana_value("Leonin Skyhunter",2).
cost_symbol("Leonin Skyhunter",1,w).
cost_symbol("Leonin Skyhunter",2,w).
identity("Leonin Skyhunter",w).
printed("Leonin Skyhunter",type(creature)).
printed("Leonin Skyhunter",subtype(creature,"Cat")).
printed("Leonin Skyhunter",subtype(creature,"Knight")).
printed("Leonin Skyhunter",color(w)).
printed("Leonin Skyhunter",keyword("flying")).

card("Leonin Snarecaster").
legal("Leonin Snarecaster").
printed_size("Leonin Snarecaster",2,1).
mana_value("Leonin Snarecaster",2).
cost_symbol("Leonin Snarecaster",1,w).
identity("Leonin Snarecaster",w).
printed("Leonin Snarecaster",type(creature)).
printed("Leonin Snarecaster",subtype(creature,"Cat")).
printed("Leonin Snarecaster",subtype(creature,"Soldier")).
printed("Leonin Snarecaster",color(w)).
printed("Leonin Snarecaster",ability(("Leonin Snarecaster",1))).
ability(("Leonin Snarecaster",1),triggered).
targeted(("Leonin Snarecaster",1)).
triggers(("Leonin Snarecaster",1),enters(filter(self,anything))).
target(("Leonin Snarecaster",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Leonin Snarecaster",1),1,slot(1),might(tapped)).

card("Leonin Squire").
legal("Leonin Squire").
printed_size("Leonin Squire",2,2).
mana_value("Leonin Squire",2).
cost_symbol("Leonin Squire",1,w).
identity("Leonin Squire",w).
printed("Leonin Squire",type(creature)).
printed("Leonin Squire",subtype(creature,"Cat")).
printed("Leonin Squire",subtype(creature,"Soldier")).
printed("Leonin Squire",color(w)).
printed("Leonin Squire",ability(("Leonin Squire",1))).
ability(("Leonin Squire",1),triggered).
targeted(("Leonin Squire",1)).
triggers(("Leonin Squire",1),enters(filter(self,anything))).
target(("Leonin Squire",1),1,1,1,card(filter(graveyard(you),both(type(artifact),non(at_least(mana_value,2)))))).
instruction(("Leonin Squire",1),1,slot(1),might(presence)).
instruction(("Leonin Squire",1),1,game,might(cards)).

card("Leonin Sun Standard").
legal("Leonin Sun Standard").
mana_value("Leonin Sun Standard",2).
identity("Leonin Sun Standard",w).
printed("Leonin Sun Standard",type(artifact)).
printed("Leonin Sun Standard",ability(("Leonin Sun Standard",1))).
ability(("Leonin Sun Standard",1),activated).
lasting(("Leonin Sun Standard",1)).
continuous(("Leonin Sun Standard",1),1,filter(battlefield(you),type(creature)),always).
change(("Leonin Sun Standard",1),1,boost(1,1)).
instruction(("Leonin Sun Standard",1),1,each(filter(battlefield(you),type(creature))),boost(1,1)).

card("Leonin Surveyor").
legal("Leonin Surveyor").
printed_size("Leonin Surveyor",2,2).
mana_value("Leonin Surveyor",2).
cost_symbol("Leonin Surveyor",1,w).
identity("Leonin Surveyor",w).
printed("Leonin Surveyor",type(creature)).
printed("Leonin Surveyor",subtype(creature,"Cat")).
printed("Leonin Surveyor",subtype(creature,"Scout")).
printed("Leonin Surveyor",color(w)).
printed("Leonin Surveyor",keyword("start your engines")).
printed("Leonin Surveyor",ability(("Leonin Surveyor",1))).
ability(("Leonin Surveyor",1),static).
continuous(("Leonin Surveyor",1),1,filter(self,anything),your_turn).
change(("Leonin Surveyor",1),1,add(keyword("first strike"))).
printed("Leonin Surveyor",ability(("Leonin Surveyor",2))).
ability(("Leonin Surveyor",2),static).
ability(("Leonin Surveyor",3),activated).
cost(("Leonin Surveyor",3),give(exile,1,filter(self,anything))).
restriction(("Leonin Surveyor",3),elsewhere).
continuous(("Leonin Surveyor",2),1,filter(self,anything),at_least(stat(you,"speed"),4)).
change(("Leonin Surveyor",2),1,add(ability(("Leonin Surveyor",3)))).
on_entering(keyword("start your engines")).
instruction(keyword("start your engines"),1,game,might(life)).

card("Leonin Vanguard").
legal("Leonin Vanguard").
printed_size("Leonin Vanguard",1,1).
mana_value("Leonin Vanguard",1).
cost_symbol("Leonin Vanguard",1,w).
identity("Leonin Vanguard",w).
printed("Leonin Vanguard",type(creature)).
printed("Leonin Vanguard",subtype(creature,"Cat")).
printed("Leonin Vanguard",subtype(creature,"Soldier")).
printed("Leonin Vanguard",color(w)).
printed("Leonin Vanguard",ability(("Leonin Vanguard",1))).
ability(("Leonin Vanguard",1),triggered).
lasting(("Leonin Vanguard",1)).
on_source(("Leonin Vanguard",1)).
continuous(("Leonin Vanguard",1),1,filter(target,anything),always).
change(("Leonin Vanguard",1),1,boost(1,1)).
may_trigger(("Leonin Vanguard",1),turn_ends(you)).
triggers_if(("Leonin Vanguard",1),at_least(count(filter(battlefield(you),type(creature))),3)).
instruction(("Leonin Vanguard",1),1,self,boost(1,1)).
instruction(("Leonin Vanguard",1),2,players(you),gain_life(1)).

card("Leonin Warleader").
legal("Leonin Warleader").
printed_size("Leonin Warleader",4,4).
mana_value("Leonin Warleader",4).
cost_symbol("Leonin Warleader",1,w).
cost_symbol("Leonin Warleader",2,w).
identity("Leonin Warleader",w).
printed("Leonin Warleader",type(creature)).
printed("Leonin Warleader",subtype(creature,"Cat")).
printed("Leonin Warleader",subtype(creature,"Soldier")).
printed("Leonin Warleader",color(w)).
printed("Leonin Warleader",ability(("Leonin Warleader",1))).
ability(("Leonin Warleader",1),triggered).

card("Leopard-Spotted Jiao").
legal("Leopard-Spotted Jiao").
printed_size("Leopard-Spotted Jiao",3,1).
mana_value("Leopard-Spotted Jiao",2).
cost_symbol("Leopard-Spotted Jiao",1,r).
identity("Leopard-Spotted Jiao",r).
printed("Leopard-Spotted Jiao",type(creature)).
printed("Leopard-Spotted Jiao",subtype(creature,"Beast")).
printed("Leopard-Spotted Jiao",color(r)).

card("Leori, Sparktouched Hunter").
legal("Leori, Sparktouched Hunter").
printed_size("Leori, Sparktouched Hunter",3,3).
mana_value("Leori, Sparktouched Hunter",3).
cost_symbol("Leori, Sparktouched Hunter",1,u).
cost_symbol("Leori, Sparktouched Hunter",2,r).
cost_symbol("Leori, Sparktouched Hunter",3,w).
identity("Leori, Sparktouched Hunter",w).
identity("Leori, Sparktouched Hunter",u).
identity("Leori, Sparktouched Hunter",r).
printed("Leori, Sparktouched Hunter",supertype(legendary)).
printed("Leori, Sparktouched Hunter",type(creature)).
printed("Leori, Sparktouched Hunter",subtype(creature,"Elemental")).
printed("Leori, Sparktouched Hunter",subtype(creature,"Cat")).
printed("Leori, Sparktouched Hunter",color(w)).
printed("Leori, Sparktouched Hunter",color(u)).
printed("Leori, Sparktouched Hunter",color(r)).
printed("Leori, Sparktouched Hunter",keyword("flying")).
printed("Leori, Sparktouched Hunter",keyword("vigilance")).
printed("Leori, Sparktouched Hunter",ability(("Leori, Sparktouched Hunter",1))).
ability(("Leori, Sparktouched Hunter",1),triggered).

card("Leo's Guidance").
mana_value("Leo's Guidance",3).
cost_symbol("Leo's Guidance",1,w).
identity("Leo's Guidance",w).
printed("Leo's Guidance",type(instant)).
printed("Leo's Guidance",color(w)).
printed("Leo's Guidance",ability(("Leo's Guidance",1))).
ability(("Leo's Guidance",1),spell).
targeted(("Leo's Guidance",1)).
target(("Leo's Guidance",1),1,0,3,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Leo's Guidance",1),1,slot(1),put("+1/+1",1)).
instruction(("Leo's Guidance",1),2,slot(1),untap).

card("Leovold, Emissary of Trest").
legal("Leovold, Emissary of Trest").
printed_size("Leovold, Emissary of Trest",3,3).
mana_value("Leovold, Emissary of Trest",3).
cost_symbol("Leovold, Emissary of Trest",1,b).
cost_symbol("Leovold, Emissary of Trest",2,g).
cost_symbol("Leovold, Emissary of Trest",3,u).
identity("Leovold, Emissary of Trest",u).
identity("Leovold, Emissary of Trest",b).
identity("Leovold, Emissary of Trest",g).
printed("Leovold, Emissary of Trest",supertype(legendary)).
printed("Leovold, Emissary of Trest",type(creature)).
printed("Leovold, Emissary of Trest",subtype(creature,"Elf")).
printed("Leovold, Emissary of Trest",subtype(creature,"Advisor")).
printed("Leovold, Emissary of Trest",color(u)).
printed("Leovold, Emissary of Trest",color(b)).
printed("Leovold, Emissary of Trest",color(g)).
printed("Leovold, Emissary of Trest",ability(("Leovold, Emissary of Trest",1))).
ability(("Leovold, Emissary of Trest",1),static).
printed("Leovold, Emissary of Trest",ability(("Leovold, Emissary of Trest",2))).
ability(("Leovold, Emissary of Trest",2),triggered).
may_trigger(("Leovold, Emissary of Trest",2),targeted).
instruction(("Leovold, Emissary of Trest",2),1,game,might(cards)).

card("Leovold's Operative").
legal("Leovold's Operative").
printed_size("Leovold's Operative",3,2).
mana_value("Leovold's Operative",3).
cost_symbol("Leovold's Operative",1,g).
identity("Leovold's Operative",g).
printed("Leovold's Operative",type(creature)).
printed("Leovold's Operative",subtype(creature,"Elf")).
printed("Leovold's Operative",subtype(creature,"Rogue")).
printed("Leovold's Operative",color(g)).
printed("Leovold's Operative",ability(("Leovold's Operative",1))).
ability(("Leovold's Operative",1),static).
printed("Leovold's Operative",ability(("Leovold's Operative",2))).
ability(("Leovold's Operative",2),static).

card("Leshrac's Rite").
legal("Leshrac's Rite").
mana_value("Leshrac's Rite",1).
cost_symbol("Leshrac's Rite",1,b).
identity("Leshrac's Rite",b).
printed("Leshrac's Rite",type(enchantment)).
printed("Leshrac's Rite",subtype(enchantment,"Aura")).
printed("Leshrac's Rite",color(b)).
printed("Leshrac's Rite",keyword("enchant")).
printed("Leshrac's Rite",ability(("Leshrac's Rite",1))).
ability(("Leshrac's Rite",1),static).
enchants(("Leshrac's Rite",1)).
target(("Leshrac's Rite",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Leshrac's Rite",ability(("Leshrac's Rite",2))).
ability(("Leshrac's Rite",2),static).
continuous(("Leshrac's Rite",2),1,filter(attached,anything),always).
change(("Leshrac's Rite",2),1,add(keyword("swampwalk"))).

card("Leshrac's Sigil").
legal("Leshrac's Sigil").
mana_value("Leshrac's Sigil",2).
cost_symbol("Leshrac's Sigil",1,b).
cost_symbol("Leshrac's Sigil",2,b).
identity("Leshrac's Sigil",b).
printed("Leshrac's Sigil",type(enchantment)).
printed("Leshrac's Sigil",color(b)).
printed("Leshrac's Sigil",ability(("Leshrac's Sigil",1))).
ability(("Leshrac's Sigil",1),triggered).
triggers(("Leshrac's Sigil",1),cast(opponents,filter(self,color(g)))).
instruction(("Leshrac's Sigil",1),1,game,might(cards)).
printed("Leshrac's Sigil",ability(("Leshrac's Sigil",2))).
ability(("Leshrac's Sigil",2),activated).
instruction(("Leshrac's Sigil",2),1,self,move(bounce)).

card("Lesser Gargadon").
legal("Lesser Gargadon").
printed_size("Lesser Gargadon",6,4).
mana_value("Lesser Gargadon",4).
cost_symbol("Lesser Gargadon",1,r).
cost_symbol("Lesser Gargadon",2,r).
identity("Lesser Gargadon",r).
printed("Lesser Gargadon",type(creature)).
printed("Lesser Gargadon",subtype(creature,"Beast")).
printed("Lesser Gargadon",color(r)).
printed("Lesser Gargadon",ability(("Lesser Gargadon",1))).
ability(("Lesser Gargadon",1),triggered).

card("Lesser Masticore").
legal("Lesser Masticore").
printed_size("Lesser Masticore",2,2).
mana_value("Lesser Masticore",2).
printed("Lesser Masticore",type(artifact)).
printed("Lesser Masticore",type(creature)).
printed("Lesser Masticore",subtype(creature,"Masticore")).
printed("Lesser Masticore",keyword("persist")).
printed("Lesser Masticore",ability(("Lesser Masticore",1))).
ability(("Lesser Masticore",1),static).
on_casting(("Lesser Masticore",1)).
cost(("Lesser Masticore",1),give(discard,1,filter(hand(you),anything))).
printed("Lesser Masticore",ability(("Lesser Masticore",2))).
ability(("Lesser Masticore",2),activated).
targeted(("Lesser Masticore",2)).
target(("Lesser Masticore",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Lesser Masticore",2),1,slot(1),damage(1)).
triggers(keyword("persist"),dies(filter(self,anything))).
instruction(keyword("persist"),1,future,might(anything)).

card("Lesser Werewolf").
legal("Lesser Werewolf").
printed_size("Lesser Werewolf",2,4).
mana_value("Lesser Werewolf",4).
cost_symbol("Lesser Werewolf",1,b).
identity("Lesser Werewolf",b).
printed("Lesser Werewolf",type(creature)).
printed("Lesser Werewolf",subtype(creature,"Werewolf")).
printed("Lesser Werewolf",color(b)).
printed("Lesser Werewolf",ability(("Lesser Werewolf",1))).
ability(("Lesser Werewolf",1),activated).
targeted(("Lesser Werewolf",1)).
lasting(("Lesser Werewolf",1)).
continuous(("Lesser Werewolf",1),1,filter(target,anything),always).
change(("Lesser Werewolf",1),1,boost(-1,0)).
target(("Lesser Werewolf",1),1,1,1,unknown).
instruction(("Lesser Werewolf",1),1,slot(1),might(counters)).
instruction(("Lesser Werewolf",1),1,slot(1),might(brief(size))).
instruction(("Lesser Werewolf",1),1,slot(1),might(presence)).
guard(("Lesser Werewolf",1),1,only_if(at_least(total(power,filter(self,anything)),1))).

card("Lessons from Life").
mana_value("Lessons from Life",4).
cost_symbol("Lessons from Life",1,g).
cost_symbol("Lessons from Life",2,u).
identity("Lessons from Life",u).
identity("Lessons from Life",g).
printed("Lessons from Life",type(sorcery)).
printed("Lessons from Life",color(u)).
printed("Lessons from Life",color(g)).
printed("Lessons from Life",ability(("Lessons from Life",1))).
ability(("Lessons from Life",1),spell).
instruction(("Lessons from Life",1),1,game,draw).
instruction(("Lessons from Life",1),2,future,might(anything)).

card("Let the Galaxy Burn").
legal("Let the Galaxy Burn").
mana_value("Let the Galaxy Burn",6).
cost_symbol("Let the Galaxy Burn",1,r).
identity("Let the Galaxy Burn",r).
printed("Let the Galaxy Burn",type(sorcery)).
printed("Let the Galaxy Burn",color(r)).
printed("Let the Galaxy Burn",keyword("cascade")).
printed("Let the Galaxy Burn",ability(("Let the Galaxy Burn",1))).
ability(("Let the Galaxy Burn",1),spell).
instruction(("Let the Galaxy Burn",1),1,all,might(damage)).
instruction(("Let the Galaxy Burn",1),1,game,might(life)).
x_symbols("Let the Galaxy Burn",1).
triggers(keyword("cascade"),cast_itself).
instruction(keyword("cascade"),1,future,might(anything)).

card("Lethal Exploit").
legal("Lethal Exploit").
mana_value("Lethal Exploit",2).
cost_symbol("Lethal Exploit",1,b).
identity("Lethal Exploit",b).
printed("Lethal Exploit",type(instant)).
printed("Lethal Exploit",color(b)).
printed("Lethal Exploit",ability(("Lethal Exploit",1))).
ability(("Lethal Exploit",1),spell).
targeted(("Lethal Exploit",1)).
lasting(("Lethal Exploit",1)).
continuous(("Lethal Exploit",1),1,filter(target,anything),always).
change(("Lethal Exploit",1),1,boost(-2,-2)).
unmodelled(("Lethal Exploit",1),size,filter(target,anything)).
target(("Lethal Exploit",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Lethal Exploit",1),1,slot(1),boost(-2,-2)).
instruction(("Lethal Exploit",1),2,future,might(anything)).

card("Lethal Protection").
legal("Lethal Protection").
mana_value("Lethal Protection",4).
cost_symbol("Lethal Protection",1,b).
identity("Lethal Protection",b).
printed("Lethal Protection",type(sorcery)).
printed("Lethal Protection",color(b)).
printed("Lethal Protection",ability(("Lethal Protection",1))).
ability(("Lethal Protection",1),spell).
targeted(("Lethal Protection",1)).
target(("Lethal Protection",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Lethal Protection",1),2,0,1,card(filter(graveyard(you),type(creature)))).
instruction(("Lethal Protection",1),1,slot(1),move(destroy)).
instruction(("Lethal Protection",1),2,slot(2),might(presence)).
instruction(("Lethal Protection",1),2,game,might(cards)).

card("Lethal Scheme").
legal("Lethal Scheme").
mana_value("Lethal Scheme",4).
cost_symbol("Lethal Scheme",1,b).
cost_symbol("Lethal Scheme",2,b).
identity("Lethal Scheme",b).
printed("Lethal Scheme",type(instant)).
printed("Lethal Scheme",color(b)).
printed("Lethal Scheme",keyword("convoke")).
printed("Lethal Scheme",ability(("Lethal Scheme",1))).
ability(("Lethal Scheme",1),spell).
targeted(("Lethal Scheme",1)).
target(("Lethal Scheme",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Lethal Scheme",1),1,slot(1),move(destroy)).
instruction(("Lethal Scheme",1),2,game,might(cards)).
instruction(("Lethal Scheme",1),2,all,might(counters)).

card("Lethal Sting").
legal("Lethal Sting").
mana_value("Lethal Sting",3).
cost_symbol("Lethal Sting",1,b).
identity("Lethal Sting",b).
printed("Lethal Sting",type(sorcery)).
printed("Lethal Sting",color(b)).
printed("Lethal Sting",ability(("Lethal Sting",1))).
ability(("Lethal Sting",1),spell).
targeted(("Lethal Sting",1)).
on_casting(("Lethal Sting",1)).
cost(("Lethal Sting",1),unknown).
target(("Lethal Sting",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Lethal Sting",1),1,slot(1),move(destroy)).

card("Lethal Throwdown").
legal("Lethal Throwdown").
mana_value("Lethal Throwdown",1).
cost_symbol("Lethal Throwdown",1,b).
identity("Lethal Throwdown",b).
printed("Lethal Throwdown",type(sorcery)).
printed("Lethal Throwdown",color(b)).
printed("Lethal Throwdown",ability(("Lethal Throwdown",1))).
ability(("Lethal Throwdown",1),spell).
targeted(("Lethal Throwdown",1)).
on_casting(("Lethal Throwdown",1)).
cost(("Lethal Throwdown",1),unknown).
target(("Lethal Throwdown",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Lethal Throwdown",1),1,slot(1),move(destroy)).
instruction(("Lethal Throwdown",1),2,game,might(cards)).

card("Lethal Vapors").
legal("Lethal Vapors").
mana_value("Lethal Vapors",4).
cost_symbol("Lethal Vapors",1,b).
cost_symbol("Lethal Vapors",2,b).
identity("Lethal Vapors",b).
printed("Lethal Vapors",type(enchantment)).
printed("Lethal Vapors",color(b)).
printed("Lethal Vapors",ability(("Lethal Vapors",1))).
ability(("Lethal Vapors",1),triggered).
triggers(("Lethal Vapors",1),enters(filter(battlefield(everyone),type(creature)))).
instruction(("Lethal Vapors",1),1,subject,move(destroy)).
printed("Lethal Vapors",ability(("Lethal Vapors",2))).
ability(("Lethal Vapors",2),activated).
restriction(("Lethal Vapors",2),activator(everyone)).
instruction(("Lethal Vapors",2),1,self,move(destroy)).
instruction(("Lethal Vapors",2),2,future,might(untapping)).

card("Lethargy Trap").
legal("Lethargy Trap").
mana_value("Lethargy Trap",4).
cost_symbol("Lethargy Trap",1,u).
identity("Lethargy Trap",u).
printed("Lethargy Trap",type(instant)).
printed("Lethargy Trap",subtype(instant,"Trap")).
printed("Lethargy Trap",color(u)).
printed("Lethargy Trap",ability(("Lethargy Trap",1))).
ability(("Lethargy Trap",1),spell).
lasting(("Lethargy Trap",1)).
continuous(("Lethargy Trap",1),1,filter(only(battlefield(everyone),attacking),type(creature)),always).
change(("Lethargy Trap",1),1,boost(-3,0)).
instruction(("Lethargy Trap",1),1,each(filter(only(battlefield(everyone),attacking),type(creature))),boost(-3,0)).

card("Lethe Lake").
printed("Lethe Lake",type(plane)).
printed("Lethe Lake",subtype(plane,"Arkhos")).
printed("Lethe Lake",ability(("Lethe Lake",1))).
ability(("Lethe Lake",1),triggered).
may_trigger(("Lethe Lake",1),turn_begins(you)).
instruction(("Lethe Lake",1),1,game,might(cards)).
printed("Lethe Lake",ability(("Lethe Lake",2))).
ability(("Lethe Lake",2),triggered).
targeted(("Lethe Lake",2)).

card("Let's Play a Game").
legal("Let's Play a Game").
mana_value("Let's Play a Game",4).
cost_symbol("Let's Play a Game",1,b).
identity("Let's Play a Game",b).
printed("Let's Play a Game",type(sorcery)).
printed("Let's Play a Game",color(b)).
printed("Let's Play a Game",ability(("Let's Play a Game",1))).
ability(("Let's Play a Game",1),spell).
lasting(("Let's Play a Game",1)).
continuous(("Let's Play a Game",1),1,filter(battlefield(opponents),type(creature)),always).
change(("Let's Play a Game",1),1,boost(-1,-1)).
instruction(("Let's Play a Game",1),1,all,might(brief(size))).
instruction(("Let's Play a Game",1),1,all,might(presence)).
instruction(("Let's Play a Game",1),1,game,might(cards)).
instruction(("Let's Play a Game",1),1,game,might(life)).

card("Letter Bomb").
mana_value("Letter Bomb",6).
printed("Letter Bomb",type(artifact)).
printed("Letter Bomb",ability(("Letter Bomb",1))).
ability(("Letter Bomb",1),triggered).
targeted(("Letter Bomb",1)).
triggers(("Letter Bomb",1),enters(filter(self,anything))).
target(("Letter Bomb",1),1,1,1,player(everyone)).
instruction(("Letter Bomb",1),1,slot(1),might(presence)).
instruction(("Letter Bomb",1),1,game,might(cards)).
instruction(("Letter Bomb",1),1,future,might(damage)).
instruction(("Letter Bomb",1),1,game,might(life)).

card("Letter of Acceptance").
legal("Letter of Acceptance").
mana_value("Letter of Acceptance",3).
printed("Letter of Acceptance",type(artifact)).
printed("Letter of Acceptance",ability(("Letter of Acceptance",1))).
ability(("Letter of Acceptance",1),activated).
tap_cost(("Letter of Acceptance",1)).
adds(("Letter of Acceptance",1),mana(any_color,1)).
instruction(("Letter of Acceptance",1),1,game,might(mana)).
printed("Letter of Acceptance",ability(("Letter of Acceptance",2))).
ability(("Letter of Acceptance",2),activated).
tap_cost(("Letter of Acceptance",2)).
cost(("Letter of Acceptance",2),give(sacrifice,1,filter(self,anything))).
instruction(("Letter of Acceptance",2),1,game,draw).

card("Level Up").
mana_value("Level Up",2).
cost_symbol("Level Up",1,g).
identity("Level Up",g).
printed("Level Up",type(enchantment)).
printed("Level Up",subtype(enchantment,"Aura")).
printed("Level Up",color(g)).
printed("Level Up",keyword("enchant")).
printed("Level Up",ability(("Level Up",1))).
ability(("Level Up",1),static).
enchants(("Level Up",1)).
target(("Level Up",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Level Up",ability(("Level Up",2))).
ability(("Level Up",2),triggered).
triggers(("Level Up",2),enters(filter(self,anything))).
instruction(("Level Up",2),1,each(filter(attached,anything)),put("+1/+1",1)).
printed("Level Up",ability(("Level Up",3))).
ability(("Level Up",3),static).
ability(("Level Up",4),triggered).
continuous(("Level Up",3),1,filter(attached,anything),always).
change(("Level Up",3),1,add(ability(("Level Up",4)))).

card("Leveler").
legal("Leveler").
printed_size("Leveler",10,10).
mana_value("Leveler",5).
printed("Leveler",type(artifact)).
printed("Leveler",type(creature)).
printed("Leveler",subtype(creature,"Juggernaut")).
printed("Leveler",ability(("Leveler",1))).
ability(("Leveler",1),triggered).
triggers(("Leveler",1),enters(filter(self,anything))).
instruction(("Leveler",1),1,game,might(cards)).

card("Leviathan").
legal("Leviathan").
printed_size("Leviathan",10,10).
mana_value("Leviathan",9).
cost_symbol("Leviathan",1,u).
cost_symbol("Leviathan",2,u).
cost_symbol("Leviathan",3,u).
cost_symbol("Leviathan",4,u).
identity("Leviathan",u).
printed("Leviathan",type(creature)).
printed("Leviathan",subtype(creature,"Leviathan")).
printed("Leviathan",color(u)).
printed("Leviathan",keyword("trample")).
printed("Leviathan",ability(("Leviathan",1))).
ability(("Leviathan",1),static).
on_entering(("Leviathan",1)).
instruction(("Leviathan",1),1,self,might(tapped)).
printed("Leviathan",ability(("Leviathan",2))).
ability(("Leviathan",2),triggered).
may_trigger(("Leviathan",2),turn_begins(you)).
instruction(("Leviathan",2),1,all,might(presence)).
instruction(("Leviathan",2),1,game,might(cards)).
instruction(("Leviathan",2),1,self,might(tapped)).
printed("Leviathan",ability(("Leviathan",3))).
ability(("Leviathan",3),static).

card("Levitating Statue").
legal("Levitating Statue").
mana_value("Levitating Statue",2).
printed("Levitating Statue",type(artifact)).
printed("Levitating Statue",keyword("flying")).
printed("Levitating Statue",ability(("Levitating Statue",1))).
ability(("Levitating Statue",1),triggered).
triggers(("Levitating Statue",1),cast(you,filter(self,non(type(creature))))).
instruction(("Levitating Statue",1),1,self,put("+1/+1",1)).
printed("Levitating Statue",ability(("Levitating Statue",2))).
ability(("Levitating Statue",2),activated).
lasting(("Levitating Statue",2)).
on_source(("Levitating Statue",2)).
continuous(("Levitating Statue",2),1,filter(target,anything),always).
change(("Levitating Statue",2),1,clear(subtypes(creature))).
change(("Levitating Statue",2),1,add(subtype(creature,"Construct"))).
change(("Levitating Statue",2),1,add(type(artifact))).
change(("Levitating Statue",2),1,add(type(creature))).
change(("Levitating Statue",2),1,set_size(1,1)).
instruction(("Levitating Statue",2),1,self,begin(turn)).
instruction(("Levitating Statue",2),1,self,otherwise(brief(traits))).
instruction(("Levitating Statue",2),1,self,otherwise(brief(size))).
instruction(("Levitating Statue",2),1,self,otherwise(presence)).
instruction(("Levitating Statue",2),1,self,otherwise(counters)).

card("Levitation").
legal("Levitation").
mana_value("Levitation",4).
cost_symbol("Levitation",1,u).
cost_symbol("Levitation",2,u).
identity("Levitation",u).
printed("Levitation",type(enchantment)).
printed("Levitation",color(u)).
printed("Levitation",ability(("Levitation",1))).
ability(("Levitation",1),static).
continuous(("Levitation",1),1,filter(battlefield(you),type(creature)),always).
change(("Levitation",1),1,add(keyword("flying"))).

card("Lexivore").
printed_size("Lexivore",2,3).
mana_value("Lexivore",4).
cost_symbol("Lexivore",1,w).
identity("Lexivore",w).
printed("Lexivore",type(creature)).
printed("Lexivore",subtype(creature,"Beast")).
printed("Lexivore",color(w)).
printed("Lexivore",ability(("Lexivore",1))).
ability(("Lexivore",1),triggered).
targeted(("Lexivore",1)).
lasting(("Lexivore",1)).
unmodelled(("Lexivore",1),types,filter(target,anything)).
unmodelled(("Lexivore",1),colors,filter(target,anything)).
unmodelled(("Lexivore",1),abilities,filter(target,anything)).
unmodelled(("Lexivore",1),size,filter(target,anything)).
unmodelled(("Lexivore",1),name,filter(target,anything)).
unmodelled(("Lexivore",1),mana,filter(target,anything)).
may_trigger(("Lexivore",1),damage).
target(("Lexivore",1),1,1,1,roughly(permanent(filter(except(battlefield(everyone),self),anything)))).
instruction(("Lexivore",1),1,slot(1),move(destroy)).

card("Ley Druid").
legal("Ley Druid").
printed_size("Ley Druid",1,1).
mana_value("Ley Druid",3).
cost_symbol("Ley Druid",1,g).
identity("Ley Druid",g).
printed("Ley Druid",type(creature)).
printed("Ley Druid",subtype(creature,"Human")).
printed("Ley Druid",subtype(creature,"Druid")).
printed("Ley Druid",color(g)).
printed("Ley Druid",ability(("Ley Druid",1))).
ability(("Ley Druid",1),activated).
tap_cost(("Ley Druid",1)).
targeted(("Ley Druid",1)).
target(("Ley Druid",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Ley Druid",1),1,slot(1),untap).

card("Ley Line").
legal("Ley Line").
mana_value("Ley Line",4).
cost_symbol("Ley Line",1,g).
identity("Ley Line",g).
printed("Ley Line",type(enchantment)).
printed("Ley Line",color(g)).
printed("Ley Line",ability(("Ley Line",1))).
ability(("Ley Line",1),triggered).
targeted(("Ley Line",1)).
may_trigger(("Ley Line",1),turn_begins(everyone)).
target(("Ley Line",1),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Ley Line",1),1,slot(1),might(counters)).

card("Ley Weaver").
legal("Ley Weaver").
printed_size("Ley Weaver",2,2).
mana_value("Ley Weaver",4).
cost_symbol("Ley Weaver",1,g).
identity("Ley Weaver",g).
printed("Ley Weaver",type(creature)).
printed("Ley Weaver",subtype(creature,"Human")).
printed("Ley Weaver",subtype(creature,"Druid")).
printed("Ley Weaver",color(g)).
printed("Ley Weaver",keyword("partner")).
printed("Ley Weaver",ability(("Ley Weaver",1))).
ability(("Ley Weaver",1),activated).
tap_cost(("Ley Weaver",1)).
targeted(("Ley Weaver",1)).
target(("Ley Weaver",1),1,2,2,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Ley Weaver",1),1,slot(1),untap).

card("Leyline Axe").
legal("Leyline Axe").
mana_value("Leyline Axe",4).
printed("Leyline Axe",type(artifact)).
printed("Leyline Axe",subtype(artifact,"Equipment")).
printed("Leyline Axe",keyword("equip")).
printed("Leyline Axe",ability(("Leyline Axe",1))).
ability(("Leyline Axe",1),static).
printed("Leyline Axe",ability(("Leyline Axe",2))).
ability(("Leyline Axe",2),static).
continuous(("Leyline Axe",2),1,filter(attached,anything),always).
change(("Leyline Axe",2),1,boost(1,1)).
change(("Leyline Axe",2),1,add(keyword("double strike"))).
change(("Leyline Axe",2),1,add(keyword("trample"))).
printed("Leyline Axe",ability(("Leyline Axe",3))).
ability(("Leyline Axe",3),activated).
targeted(("Leyline Axe",3)).
target(("Leyline Axe",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Leyline Axe",3),1,slot(1),attach).

card("Leyline Binding").
legal("Leyline Binding").
mana_value("Leyline Binding",6).
cost_symbol("Leyline Binding",1,w).
identity("Leyline Binding",w).
printed("Leyline Binding",type(enchantment)).
printed("Leyline Binding",color(w)).
printed("Leyline Binding",keyword("flash")).
printed("Leyline Binding",ability(("Leyline Binding",1))).
ability(("Leyline Binding",1),static).
printed("Leyline Binding",ability(("Leyline Binding",2))).
ability(("Leyline Binding",2),triggered).
targeted(("Leyline Binding",2)).
triggers(("Leyline Binding",2),enters(filter(self,anything))).
target(("Leyline Binding",2),1,1,1,permanent(filter(battlefield(opponents),non(type(land))))).
instruction(("Leyline Binding",2),1,slot(1),might(presence)).
instruction(("Leyline Binding",2),1,game,might(cards)).
returns_exiled("Leyline Binding").

card("Leyline Dowser").
legal("Leyline Dowser").
mana_value("Leyline Dowser",2).
printed("Leyline Dowser",type(artifact)).
printed("Leyline Dowser",ability(("Leyline Dowser",1))).
ability(("Leyline Dowser",1),activated).
tap_cost(("Leyline Dowser",1)).
instruction(("Leyline Dowser",1),1,game,might(cards)).
printed("Leyline Dowser",ability(("Leyline Dowser",2))).
ability(("Leyline Dowser",2),activated).
cost(("Leyline Dowser",2),give(tap,1,filter(battlefield(you),both(supertype(legendary),type(creature))))).
instruction(("Leyline Dowser",2),1,self,untap).

card("Leyline Immersion").
legal("Leyline Immersion").
mana_value("Leyline Immersion",4).
cost_symbol("Leyline Immersion",1,g).
identity("Leyline Immersion",g).
printed("Leyline Immersion",type(enchantment)).
printed("Leyline Immersion",subtype(enchantment,"Aura")).
printed("Leyline Immersion",color(g)).
printed("Leyline Immersion",keyword("enchant")).
printed("Leyline Immersion",ability(("Leyline Immersion",1))).
ability(("Leyline Immersion",1),static).
enchants(("Leyline Immersion",1)).
target(("Leyline Immersion",1),1,1,1,permanent(filter(battlefield(everyone),both(supertype(legendary),type(creature))))).
printed("Leyline Immersion",ability(("Leyline Immersion",2))).
ability(("Leyline Immersion",2),static).
ability(("Leyline Immersion",3),activated).
tap_cost(("Leyline Immersion",3)).
adds(("Leyline Immersion",3),combination(any_color,5)).
spending(("Leyline Immersion",3),only_to(cast(anything))).
instruction(("Leyline Immersion",3),1,game,might(mana)).
continuous(("Leyline Immersion",2),1,filter(attached,anything),always).
change(("Leyline Immersion",2),1,add(keyword("ward"))).
change(("Leyline Immersion",2),1,add(ability(("Leyline Immersion",3)))).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Leyline Invocation").
legal("Leyline Invocation").
mana_value("Leyline Invocation",6).
cost_symbol("Leyline Invocation",1,g).
identity("Leyline Invocation",g).
printed("Leyline Invocation",type(sorcery)).
printed("Leyline Invocation",color(g)).
printed("Leyline Invocation",ability(("Leyline Invocation",1))).
ability(("Leyline Invocation",1),spell).
instruction(("Leyline Invocation",1),1,game,might(newcomers)).
instruction(("Leyline Invocation",1),1,self,might(counters)).

card("Leyline of Abundance").
legal("Leyline of Abundance").
mana_value("Leyline of Abundance",4).
cost_symbol("Leyline of Abundance",1,g).
cost_symbol("Leyline of Abundance",2,g).
identity("Leyline of Abundance",g).
printed("Leyline of Abundance",type(enchantment)).
printed("Leyline of Abundance",color(g)).
printed("Leyline of Abundance",ability(("Leyline of Abundance",1))).
ability(("Leyline of Abundance",1),static).
printed("Leyline of Abundance",ability(("Leyline of Abundance",2))).
ability(("Leyline of Abundance",2),triggered).
adds(("Leyline of Abundance",2),mana(g,1)).
tap_trigger(("Leyline of Abundance",2),filter(battlefield(you),type(creature)),always,tapped).
may_trigger(("Leyline of Abundance",2),mana).
instruction(("Leyline of Abundance",2),1,game,might(mana)).
unread_trigger(("Leyline of Abundance",2),filter(battlefield(everyone),anything),mana).
printed("Leyline of Abundance",ability(("Leyline of Abundance",3))).
ability(("Leyline of Abundance",3),activated).
instruction(("Leyline of Abundance",3),1,each(filter(battlefield(you),type(creature))),put("+1/+1",1)).

card("Leyline of Anticipation").
legal("Leyline of Anticipation").
mana_value("Leyline of Anticipation",4).
cost_symbol("Leyline of Anticipation",1,u).
cost_symbol("Leyline of Anticipation",2,u).
identity("Leyline of Anticipation",u).
printed("Leyline of Anticipation",type(enchantment)).
printed("Leyline of Anticipation",color(u)).
printed("Leyline of Anticipation",ability(("Leyline of Anticipation",1))).
ability(("Leyline of Anticipation",1),static).
printed("Leyline of Anticipation",ability(("Leyline of Anticipation",2))).
ability(("Leyline of Anticipation",2),static).

card("Leyline of Combustion").
legal("Leyline of Combustion").
mana_value("Leyline of Combustion",4).
cost_symbol("Leyline of Combustion",1,r).
cost_symbol("Leyline of Combustion",2,r).
identity("Leyline of Combustion",r).
printed("Leyline of Combustion",type(enchantment)).
printed("Leyline of Combustion",color(r)).
printed("Leyline of Combustion",ability(("Leyline of Combustion",1))).
ability(("Leyline of Combustion",1),static).
printed("Leyline of Combustion",ability(("Leyline of Combustion",2))).
ability(("Leyline of Combustion",2),triggered).
may_trigger(("Leyline of Combustion",2),targeted).
instruction(("Leyline of Combustion",2),1,self,might(damage)).
instruction(("Leyline of Combustion",2),1,game,might(life)).

card("Leyline of Hope").
legal("Leyline of Hope").
mana_value("Leyline of Hope",4).
cost_symbol("Leyline of Hope",1,w).
cost_symbol("Leyline of Hope",2,w).
identity("Leyline of Hope",w).
printed("Leyline of Hope",type(enchantment)).
printed("Leyline of Hope",color(w)).
printed("Leyline of Hope",ability(("Leyline of Hope",1))).
ability(("Leyline of Hope",1),static).
printed("Leyline of Hope",ability(("Leyline of Hope",2))).
ability(("Leyline of Hope",2),static).
governs(("Leyline of Hope",2),unread(life),all,always).
printed("Leyline of Hope",ability(("Leyline of Hope",3))).
ability(("Leyline of Hope",3),static).
unmodelled(("Leyline of Hope",3),size,filter(battlefield(you),type(creature))).

card("Leyline of Lifeforce").
legal("Leyline of Lifeforce").
mana_value("Leyline of Lifeforce",4).
cost_symbol("Leyline of Lifeforce",1,g).
cost_symbol("Leyline of Lifeforce",2,g).
identity("Leyline of Lifeforce",g).
printed("Leyline of Lifeforce",type(enchantment)).
printed("Leyline of Lifeforce",color(g)).
printed("Leyline of Lifeforce",ability(("Leyline of Lifeforce",1))).
ability(("Leyline of Lifeforce",1),static).
printed("Leyline of Lifeforce",ability(("Leyline of Lifeforce",2))).
ability(("Leyline of Lifeforce",2),static).
governs(("Leyline of Lifeforce",2),unread(countering),all,always).

card("Leyline of Lightning").
legal("Leyline of Lightning").
mana_value("Leyline of Lightning",4).
cost_symbol("Leyline of Lightning",1,r).
cost_symbol("Leyline of Lightning",2,r).
identity("Leyline of Lightning",r).
printed("Leyline of Lightning",type(enchantment)).
printed("Leyline of Lightning",color(r)).
printed("Leyline of Lightning",ability(("Leyline of Lightning",1))).
ability(("Leyline of Lightning",1),static).
printed("Leyline of Lightning",ability(("Leyline of Lightning",2))).
ability(("Leyline of Lightning",2),triggered).
targeted(("Leyline of Lightning",2)).
triggers(("Leyline of Lightning",2),cast(you,filter(self,anything))).
target(("Leyline of Lightning",2),1,1,1,player(everyone)).
target(("Leyline of Lightning",2),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Leyline of Lightning",2),1,slot(1),might(damage)).
instruction(("Leyline of Lightning",2),1,game,might(life)).

card("Leyline of Mutation").
legal("Leyline of Mutation").
mana_value("Leyline of Mutation",4).
cost_symbol("Leyline of Mutation",1,g).
cost_symbol("Leyline of Mutation",2,g).
identity("Leyline of Mutation",w).
identity("Leyline of Mutation",u).
identity("Leyline of Mutation",b).
identity("Leyline of Mutation",r).
identity("Leyline of Mutation",g).
printed("Leyline of Mutation",type(enchantment)).
printed("Leyline of Mutation",color(g)).
printed("Leyline of Mutation",ability(("Leyline of Mutation",1))).
ability(("Leyline of Mutation",1),static).
printed("Leyline of Mutation",ability(("Leyline of Mutation",2))).
ability(("Leyline of Mutation",2),static).

card("Leyline of Punishment").
legal("Leyline of Punishment").
mana_value("Leyline of Punishment",4).
cost_symbol("Leyline of Punishment",1,r).
cost_symbol("Leyline of Punishment",2,r).
identity("Leyline of Punishment",r).
printed("Leyline of Punishment",type(enchantment)).
printed("Leyline of Punishment",color(r)).
printed("Leyline of Punishment",ability(("Leyline of Punishment",1))).
ability(("Leyline of Punishment",1),static).
printed("Leyline of Punishment",ability(("Leyline of Punishment",2))).
ability(("Leyline of Punishment",2),static).
governs(("Leyline of Punishment",2),unread(life),all,always).
printed("Leyline of Punishment",ability(("Leyline of Punishment",3))).
ability(("Leyline of Punishment",3),static).
governs(("Leyline of Punishment",3),unread(damage),all,always).

card("Leyline of Resonance").
legal("Leyline of Resonance").
mana_value("Leyline of Resonance",4).
cost_symbol("Leyline of Resonance",1,r).
cost_symbol("Leyline of Resonance",2,r).
identity("Leyline of Resonance",r).
printed("Leyline of Resonance",type(enchantment)).
printed("Leyline of Resonance",color(r)).
printed("Leyline of Resonance",ability(("Leyline of Resonance",1))).
ability(("Leyline of Resonance",1),static).
printed("Leyline of Resonance",ability(("Leyline of Resonance",2))).
ability(("Leyline of Resonance",2),triggered).
may_trigger(("Leyline of Resonance",2),cast(you,filter(self,anything))).
instruction(("Leyline of Resonance",2),1,future,might(anything)).

card("Leyline of Sanctity").
legal("Leyline of Sanctity").
mana_value("Leyline of Sanctity",4).
cost_symbol("Leyline of Sanctity",1,w).
cost_symbol("Leyline of Sanctity",2,w).
identity("Leyline of Sanctity",w).
printed("Leyline of Sanctity",type(enchantment)).
printed("Leyline of Sanctity",color(w)).
printed("Leyline of Sanctity",ability(("Leyline of Sanctity",1))).
ability(("Leyline of Sanctity",1),static).
printed("Leyline of Sanctity",ability(("Leyline of Sanctity",2))).
ability(("Leyline of Sanctity",2),static).
governs(("Leyline of Sanctity",2),hexproof,players(you),always).

card("Leyline of Singularity").
legal("Leyline of Singularity").
mana_value("Leyline of Singularity",4).
cost_symbol("Leyline of Singularity",1,u).
cost_symbol("Leyline of Singularity",2,u).
identity("Leyline of Singularity",u).
printed("Leyline of Singularity",type(enchantment)).
printed("Leyline of Singularity",color(u)).
printed("Leyline of Singularity",ability(("Leyline of Singularity",1))).
ability(("Leyline of Singularity",1),static).
printed("Leyline of Singularity",ability(("Leyline of Singularity",2))).
ability(("Leyline of Singularity",2),static).
continuous(("Leyline of Singularity",2),1,filter(battlefield(everyone),non(type(land))),always).
change(("Leyline of Singularity",2),1,add(supertype(legendary))).

card("Leyline of the Guildpact").
legal("Leyline of the Guildpact").
mana_value("Leyline of the Guildpact",4).
cost_symbol("Leyline of the Guildpact",1,g).
cost_symbol("Leyline of the Guildpact",1,w).
cost_symbol("Leyline of the Guildpact",2,g).
cost_symbol("Leyline of the Guildpact",2,u).
cost_symbol("Leyline of the Guildpact",3,b).
cost_symbol("Leyline of the Guildpact",3,g).
cost_symbol("Leyline of the Guildpact",4,r).
cost_symbol("Leyline of the Guildpact",4,g).
identity("Leyline of the Guildpact",w).
identity("Leyline of the Guildpact",u).
identity("Leyline of the Guildpact",b).
identity("Leyline of the Guildpact",r).
identity("Leyline of the Guildpact",g).
printed("Leyline of the Guildpact",type(enchantment)).
printed("Leyline of the Guildpact",color(w)).
printed("Leyline of the Guildpact",color(u)).
printed("Leyline of the Guildpact",color(b)).
printed("Leyline of the Guildpact",color(r)).
printed("Leyline of the Guildpact",color(g)).
printed("Leyline of the Guildpact",ability(("Leyline of the Guildpact",1))).
ability(("Leyline of the Guildpact",1),static).
printed("Leyline of the Guildpact",ability(("Leyline of the Guildpact",2))).
ability(("Leyline of the Guildpact",2),static).
continuous(("Leyline of the Guildpact",2),1,filter(battlefield(you),non(type(land))),always).
change(("Leyline of the Guildpact",2),1,add(color(w))).
change(("Leyline of the Guildpact",2),1,add(color(u))).
change(("Leyline of the Guildpact",2),1,add(color(b))).
change(("Leyline of the Guildpact",2),1,add(color(r))).
change(("Leyline of the Guildpact",2),1,add(color(g))).
printed("Leyline of the Guildpact",ability(("Leyline of the Guildpact",3))).
ability(("Leyline of the Guildpact",3),static).
continuous(("Leyline of the Guildpact",3),1,filter(battlefield(you),type(land)),always).
change(("Leyline of the Guildpact",3),1,add(subtype(land,"Plains"))).
change(("Leyline of the Guildpact",3),1,add(subtype(land,"Island"))).
change(("Leyline of the Guildpact",3),1,add(subtype(land,"Swamp"))).
change(("Leyline of the Guildpact",3),1,add(subtype(land,"Mountain"))).
change(("Leyline of the Guildpact",3),1,add(subtype(land,"Forest"))).

card("Leyline of the Meek").
legal("Leyline of the Meek").
mana_value("Leyline of the Meek",4).
cost_symbol("Leyline of the Meek",1,w).
cost_symbol("Leyline of the Meek",2,w).
identity("Leyline of the Meek",w).
printed("Leyline of the Meek",type(enchantment)).
printed("Leyline of the Meek",color(w)).
printed("Leyline of the Meek",ability(("Leyline of the Meek",1))).
ability(("Leyline of the Meek",1),static).
printed("Leyline of the Meek",ability(("Leyline of the Meek",2))).
ability(("Leyline of the Meek",2),static).
continuous(("Leyline of the Meek",2),1,filter(only(battlefield(everyone),token),type(creature)),always).
change(("Leyline of the Meek",2),1,boost(1,1)).

card("Leyline of the Void").
legal("Leyline of the Void").
mana_value("Leyline of the Void",4).
cost_symbol("Leyline of the Void",1,b).
cost_symbol("Leyline of the Void",2,b).
identity("Leyline of the Void",b).
printed("Leyline of the Void",type(enchantment)).
printed("Leyline of the Void",color(b)).
printed("Leyline of the Void",ability(("Leyline of the Void",1))).
ability(("Leyline of the Void",1),static).
printed("Leyline of the Void",ability(("Leyline of the Void",2))).
ability(("Leyline of the Void",2),static).
governs(("Leyline of the Void",2),unread(leaving),all,always).

card("Leyline of Transformation").
legal("Leyline of Transformation").
mana_value("Leyline of Transformation",4).
cost_symbol("Leyline of Transformation",1,u).
cost_symbol("Leyline of Transformation",2,u).
identity("Leyline of Transformation",u).
printed("Leyline of Transformation",type(enchantment)).
printed("Leyline of Transformation",color(u)).
choice("Leyline of Transformation",type,creature_types).
printed("Leyline of Transformation",ability(("Leyline of Transformation",1))).
ability(("Leyline of Transformation",1),static).
printed("Leyline of Transformation",ability(("Leyline of Transformation",2))).
ability(("Leyline of Transformation",2),static).
printed("Leyline of Transformation",ability(("Leyline of Transformation",3))).
ability(("Leyline of Transformation",3),static).
continuous(("Leyline of Transformation",3),1,filter(battlefield(you),type(creature)),always).
change(("Leyline of Transformation",3),1,add_chosen(type,subtypes(creature))).
continuous(("Leyline of Transformation",3),2,filter(elsewhere(you),type(creature)),always).
change(("Leyline of Transformation",3),2,add_chosen(type,subtypes(creature))).

card("Leyline of Vitality").
legal("Leyline of Vitality").
mana_value("Leyline of Vitality",4).
cost_symbol("Leyline of Vitality",1,g).
cost_symbol("Leyline of Vitality",2,g).
identity("Leyline of Vitality",g).
printed("Leyline of Vitality",type(enchantment)).
printed("Leyline of Vitality",color(g)).
printed("Leyline of Vitality",ability(("Leyline of Vitality",1))).
ability(("Leyline of Vitality",1),static).
printed("Leyline of Vitality",ability(("Leyline of Vitality",2))).
ability(("Leyline of Vitality",2),static).
continuous(("Leyline of Vitality",2),1,filter(battlefield(you),type(creature)),always).
change(("Leyline of Vitality",2),1,boost(0,1)).
printed("Leyline of Vitality",ability(("Leyline of Vitality",3))).
ability(("Leyline of Vitality",3),triggered).
triggers(("Leyline of Vitality",3),enters(filter(battlefield(you),type(creature)))).
instruction(("Leyline of Vitality",3),1,game,might(life)).

card("Leyline Phantom").
legal("Leyline Phantom").
printed_size("Leyline Phantom",5,5).
mana_value("Leyline Phantom",5).
cost_symbol("Leyline Phantom",1,u).
identity("Leyline Phantom",u).
printed("Leyline Phantom",type(creature)).
printed("Leyline Phantom",subtype(creature,"Illusion")).
printed("Leyline Phantom",color(u)).
printed("Leyline Phantom",ability(("Leyline Phantom",1))).
ability(("Leyline Phantom",1),triggered).

card("Leyline Prowler").
legal("Leyline Prowler").
printed_size("Leyline Prowler",2,3).
mana_value("Leyline Prowler",3).
cost_symbol("Leyline Prowler",1,b).
cost_symbol("Leyline Prowler",2,g).
identity("Leyline Prowler",b).
identity("Leyline Prowler",g).
printed("Leyline Prowler",type(creature)).
printed("Leyline Prowler",subtype(creature,"Nightmare")).
printed("Leyline Prowler",subtype(creature,"Beast")).
printed("Leyline Prowler",color(b)).
printed("Leyline Prowler",color(g)).
printed("Leyline Prowler",keyword("deathtouch")).
printed("Leyline Prowler",keyword("lifelink")).
printed("Leyline Prowler",ability(("Leyline Prowler",1))).
ability(("Leyline Prowler",1),activated).
tap_cost(("Leyline Prowler",1)).
adds(("Leyline Prowler",1),mana(any_color,1)).
instruction(("Leyline Prowler",1),1,game,might(mana)).

card("Leyline Surge").
legal("Leyline Surge").
mana_value("Leyline Surge",5).
costless("Leyline Surge").
identity("Leyline Surge",g).
printed("Leyline Surge",type(enchantment)).
printed("Leyline Surge",color(g)).
printed("Leyline Surge",ability(("Leyline Surge",1))).
ability(("Leyline Surge",1),triggered).
may_trigger(("Leyline Surge",1),turn_begins(you)).
instruction(("Leyline Surge",1),1,future,might(anything)).
face_of("Leyline Surge","Invasion of Shandalar // Leyline Surge",2).

card("Leyline Tyrant").
legal("Leyline Tyrant").
printed_size("Leyline Tyrant",4,4).
mana_value("Leyline Tyrant",4).
cost_symbol("Leyline Tyrant",1,r).
cost_symbol("Leyline Tyrant",2,r).
identity("Leyline Tyrant",r).
printed("Leyline Tyrant",type(creature)).
printed("Leyline Tyrant",subtype(creature,"Dragon")).
printed("Leyline Tyrant",color(r)).
printed("Leyline Tyrant",keyword("flying")).
printed("Leyline Tyrant",ability(("Leyline Tyrant",1))).
ability(("Leyline Tyrant",1),static).
governs(("Leyline Tyrant",1),unread(emptying),all,always).
printed("Leyline Tyrant",ability(("Leyline Tyrant",2))).
ability(("Leyline Tyrant",2),triggered).
triggers(("Leyline Tyrant",2),dies(filter(self,anything))).
instruction(("Leyline Tyrant",2),1,all,might(damage)).
instruction(("Leyline Tyrant",2),1,game,might(life)).

card("Lhurgoyf").
legal("Lhurgoyf").
printed_size("Lhurgoyf",0,1).
mana_value("Lhurgoyf",4).
cost_symbol("Lhurgoyf",1,g).
cost_symbol("Lhurgoyf",2,g).
identity("Lhurgoyf",g).
printed("Lhurgoyf",type(creature)).
printed("Lhurgoyf",subtype(creature,"Lhurgoyf")).
printed("Lhurgoyf",color(g)).
printed("Lhurgoyf",ability(("Lhurgoyf",1))).
ability(("Lhurgoyf",1),static).
continuous(("Lhurgoyf",1),1,filter(self,anything),always).
change(("Lhurgoyf",1),1,define_size(count(filter(graveyard(everyone),type(creature))),sum(count(filter(graveyard(everyone),type(creature))),1))).
frail("Lhurgoyf").

