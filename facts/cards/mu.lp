% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Mu Yanling").
legal("Mu Yanling").
mana_value("Mu Yanling",6).
cost_symbol("Mu Yanling",1,u).
cost_symbol("Mu Yanling",2,u).
identity("Mu Yanling",u).
printed("Mu Yanling",supertype(legendary)).
printed("Mu Yanling",type(planeswalker)).
printed("Mu Yanling",subtype(planeswalker,"Yanling")).
printed("Mu Yanling",color(u)).
printed("Mu Yanling",ability(("Mu Yanling",1))).
ability(("Mu Yanling",1),loyalty).
targeted(("Mu Yanling",1)).
cost(("Mu Yanling",1),put("loyalty",2)).
target(("Mu Yanling",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Mu Yanling",ability(("Mu Yanling",2))).
ability(("Mu Yanling",2),loyalty).
cost(("Mu Yanling",2),remove("loyalty",3)).
instruction(("Mu Yanling",2),1,game,draw).
printed("Mu Yanling",ability(("Mu Yanling",3))).
ability(("Mu Yanling",3),loyalty).
cost(("Mu Yanling",3),remove("loyalty",10)).
instruction(("Mu Yanling",3),1,each(filter(battlefield(opponents),type(creature))),tap).
starts_with("Mu Yanling","loyalty",5).

card("Mu Yanling, Celestial Wind").
legal("Mu Yanling, Celestial Wind").
mana_value("Mu Yanling, Celestial Wind",6).
cost_symbol("Mu Yanling, Celestial Wind",1,u).
cost_symbol("Mu Yanling, Celestial Wind",2,u).
identity("Mu Yanling, Celestial Wind",u).
printed("Mu Yanling, Celestial Wind",supertype(legendary)).
printed("Mu Yanling, Celestial Wind",type(planeswalker)).
printed("Mu Yanling, Celestial Wind",subtype(planeswalker,"Yanling")).
printed("Mu Yanling, Celestial Wind",color(u)).
printed("Mu Yanling, Celestial Wind",ability(("Mu Yanling, Celestial Wind",1))).
ability(("Mu Yanling, Celestial Wind",1),loyalty).
targeted(("Mu Yanling, Celestial Wind",1)).
lasting(("Mu Yanling, Celestial Wind",1)).
continuous(("Mu Yanling, Celestial Wind",1),1,filter(target,anything),always).
change(("Mu Yanling, Celestial Wind",1),1,boost(-5,0)).
cost(("Mu Yanling, Celestial Wind",1),put("loyalty",1)).
target(("Mu Yanling, Celestial Wind",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Mu Yanling, Celestial Wind",1),1,slot(1),might(size)).
instruction(("Mu Yanling, Celestial Wind",1),1,slot(1),might(presence)).
printed("Mu Yanling, Celestial Wind",ability(("Mu Yanling, Celestial Wind",2))).
ability(("Mu Yanling, Celestial Wind",2),loyalty).
targeted(("Mu Yanling, Celestial Wind",2)).
cost(("Mu Yanling, Celestial Wind",2),remove("loyalty",3)).
target(("Mu Yanling, Celestial Wind",2),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Mu Yanling, Celestial Wind",2),1,slot(1),move(bounce)).
printed("Mu Yanling, Celestial Wind",ability(("Mu Yanling, Celestial Wind",3))).
ability(("Mu Yanling, Celestial Wind",3),loyalty).
lasting(("Mu Yanling, Celestial Wind",3)).
continuous(("Mu Yanling, Celestial Wind",3),1,filter(battlefield(you),both(type(creature),keyword("flying"))),always).
change(("Mu Yanling, Celestial Wind",3),1,boost(5,5)).
cost(("Mu Yanling, Celestial Wind",3),remove("loyalty",7)).
instruction(("Mu Yanling, Celestial Wind",3),1,each(filter(battlefield(you),both(type(creature),keyword("flying")))),boost(5,5)).
starts_with("Mu Yanling, Celestial Wind","loyalty",5).

card("Mu Yanling, Sky Dancer").
legal("Mu Yanling, Sky Dancer").
mana_value("Mu Yanling, Sky Dancer",3).
cost_symbol("Mu Yanling, Sky Dancer",1,u).
cost_symbol("Mu Yanling, Sky Dancer",2,u).
identity("Mu Yanling, Sky Dancer",u).
printed("Mu Yanling, Sky Dancer",supertype(legendary)).
printed("Mu Yanling, Sky Dancer",type(planeswalker)).
printed("Mu Yanling, Sky Dancer",subtype(planeswalker,"Yanling")).
printed("Mu Yanling, Sky Dancer",color(u)).
printed("Mu Yanling, Sky Dancer",ability(("Mu Yanling, Sky Dancer",1))).
ability(("Mu Yanling, Sky Dancer",1),loyalty).
targeted(("Mu Yanling, Sky Dancer",1)).
lasting(("Mu Yanling, Sky Dancer",1)).
continuous(("Mu Yanling, Sky Dancer",1),1,filter(target,anything),always).
change(("Mu Yanling, Sky Dancer",1),1,boost(-2,0)).
change(("Mu Yanling, Sky Dancer",1),1,remove(keyword("flying"))).
cost(("Mu Yanling, Sky Dancer",1),put("loyalty",2)).
target(("Mu Yanling, Sky Dancer",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Mu Yanling, Sky Dancer",1),1,slot(1),might(size)).
instruction(("Mu Yanling, Sky Dancer",1),1,slot(1),might(presence)).
instruction(("Mu Yanling, Sky Dancer",1),1,slot(1),might(traits)).
printed("Mu Yanling, Sky Dancer",ability(("Mu Yanling, Sky Dancer",2))).
ability(("Mu Yanling, Sky Dancer",2),loyalty).
cost(("Mu Yanling, Sky Dancer",2),remove("loyalty",3)).
instruction(("Mu Yanling, Sky Dancer",2),1,game,might(newcomers)).
printed("Mu Yanling, Sky Dancer",ability(("Mu Yanling, Sky Dancer",3))).
ability(("Mu Yanling, Sky Dancer",3),loyalty).
lasting(("Mu Yanling, Sky Dancer",3)).
emblem(("Mu Yanling, Sky Dancer",3)).
ability(("Mu Yanling, Sky Dancer",4),activated).
tap_cost(("Mu Yanling, Sky Dancer",4)).
instruction(("Mu Yanling, Sky Dancer",4),1,game,draw).
continuous(("Mu Yanling, Sky Dancer",3),1,filter(battlefield(you),subtype(land,"Island")),always).
change(("Mu Yanling, Sky Dancer",3),1,add(ability(("Mu Yanling, Sky Dancer",4)))).
cost(("Mu Yanling, Sky Dancer",3),remove("loyalty",8)).
instruction(("Mu Yanling, Sky Dancer",3),1,future,might(anything)).
starts_with("Mu Yanling, Sky Dancer","loyalty",2).

card("Mu Yanling, Sky Dancer Emblem").
token_card("Mu Yanling, Sky Dancer Emblem").
printed("Mu Yanling, Sky Dancer Emblem",ability(("Mu Yanling, Sky Dancer Emblem",1))).
ability(("Mu Yanling, Sky Dancer Emblem",1),static).
lasting(("Mu Yanling, Sky Dancer Emblem",1)).
emblem(("Mu Yanling, Sky Dancer Emblem",1)).
ability(("Mu Yanling, Sky Dancer Emblem",2),activated).
tap_cost(("Mu Yanling, Sky Dancer Emblem",2)).
instruction(("Mu Yanling, Sky Dancer Emblem",2),1,game,draw).
continuous(("Mu Yanling, Sky Dancer Emblem",1),1,filter(battlefield(you),subtype(land,"Island")),always).
change(("Mu Yanling, Sky Dancer Emblem",1),1,add(ability(("Mu Yanling, Sky Dancer Emblem",2)))).

card("Mu Yanling, Wind Rider").
legal("Mu Yanling, Wind Rider").
printed_size("Mu Yanling, Wind Rider",2,4).
mana_value("Mu Yanling, Wind Rider",4).
cost_symbol("Mu Yanling, Wind Rider",1,u).
cost_symbol("Mu Yanling, Wind Rider",2,u).
identity("Mu Yanling, Wind Rider",u).
printed("Mu Yanling, Wind Rider",supertype(legendary)).
printed("Mu Yanling, Wind Rider",type(creature)).
printed("Mu Yanling, Wind Rider",subtype(creature,"Human")).
printed("Mu Yanling, Wind Rider",subtype(creature,"Wizard")).
printed("Mu Yanling, Wind Rider",subtype(creature,"Pilot")).
printed("Mu Yanling, Wind Rider",color(u)).
printed("Mu Yanling, Wind Rider",ability(("Mu Yanling, Wind Rider",1))).
ability(("Mu Yanling, Wind Rider",1),triggered).
triggers(("Mu Yanling, Wind Rider",1),enters(filter(self,anything))).
instruction(("Mu Yanling, Wind Rider",1),1,game,might(newcomers)).
printed("Mu Yanling, Wind Rider",ability(("Mu Yanling, Wind Rider",2))).
ability(("Mu Yanling, Wind Rider",2),static).
continuous(("Mu Yanling, Wind Rider",2),1,filter(battlefield(you),subtype(artifact,"Vehicle")),always).
change(("Mu Yanling, Wind Rider",2),1,add(keyword("flying"))).
printed("Mu Yanling, Wind Rider",ability(("Mu Yanling, Wind Rider",3))).
ability(("Mu Yanling, Wind Rider",3),triggered).

card("Muck Drubb").
legal("Muck Drubb").
printed_size("Muck Drubb",3,3).
mana_value("Muck Drubb",5).
cost_symbol("Muck Drubb",1,b).
cost_symbol("Muck Drubb",2,b).
identity("Muck Drubb",b).
printed("Muck Drubb",type(creature)).
printed("Muck Drubb",subtype(creature,"Beast")).
printed("Muck Drubb",color(b)).
printed("Muck Drubb",keyword("flash")).
printed("Muck Drubb",keyword("madness")).
printed("Muck Drubb",ability(("Muck Drubb",1))).
ability(("Muck Drubb",1),triggered).
targeted(("Muck Drubb",1)).
triggers(("Muck Drubb",1),enters(filter(self,anything))).
target(("Muck Drubb",1),1,1,1,roughly(spell(everyone,filter(self,anything)))).
instruction(("Muck Drubb",1),1,all,might(stack)).

card("Muck Rats").
legal("Muck Rats").
printed_size("Muck Rats",1,1).
mana_value("Muck Rats",1).
cost_symbol("Muck Rats",1,b).
identity("Muck Rats",b).
printed("Muck Rats",type(creature)).
printed("Muck Rats",subtype(creature,"Rat")).
printed("Muck Rats",color(b)).

card("Mudbrawler Cohort").
legal("Mudbrawler Cohort").
printed_size("Mudbrawler Cohort",1,1).
mana_value("Mudbrawler Cohort",2).
cost_symbol("Mudbrawler Cohort",1,r).
identity("Mudbrawler Cohort",r).
printed("Mudbrawler Cohort",type(creature)).
printed("Mudbrawler Cohort",subtype(creature,"Goblin")).
printed("Mudbrawler Cohort",subtype(creature,"Warrior")).
printed("Mudbrawler Cohort",color(r)).
printed("Mudbrawler Cohort",keyword("haste")).
printed("Mudbrawler Cohort",ability(("Mudbrawler Cohort",1))).
ability(("Mudbrawler Cohort",1),static).
continuous(("Mudbrawler Cohort",1),1,filter(self,anything),exists(filter(except(battlefield(you),self),both(color(r),type(creature))))).
change(("Mudbrawler Cohort",1),1,boost(1,1)).

card("Mudbrawler Raiders").
legal("Mudbrawler Raiders").
printed_size("Mudbrawler Raiders",3,3).
mana_value("Mudbrawler Raiders",4).
cost_symbol("Mudbrawler Raiders",1,r).
cost_symbol("Mudbrawler Raiders",1,g).
cost_symbol("Mudbrawler Raiders",2,r).
cost_symbol("Mudbrawler Raiders",2,g).
identity("Mudbrawler Raiders",r).
identity("Mudbrawler Raiders",g).
printed("Mudbrawler Raiders",type(creature)).
printed("Mudbrawler Raiders",subtype(creature,"Goblin")).
printed("Mudbrawler Raiders",subtype(creature,"Warrior")).
printed("Mudbrawler Raiders",color(r)).
printed("Mudbrawler Raiders",color(g)).
printed("Mudbrawler Raiders",ability(("Mudbrawler Raiders",1))).
ability(("Mudbrawler Raiders",1),static).

card("Mudbutton Clanger").
legal("Mudbutton Clanger").
printed_size("Mudbutton Clanger",1,1).
mana_value("Mudbutton Clanger",1).
cost_symbol("Mudbutton Clanger",1,r).
identity("Mudbutton Clanger",r).
printed("Mudbutton Clanger",type(creature)).
printed("Mudbutton Clanger",subtype(creature,"Goblin")).
printed("Mudbutton Clanger",subtype(creature,"Warrior")).
printed("Mudbutton Clanger",color(r)).
printed("Mudbutton Clanger",ability(("Mudbutton Clanger",1))).
ability(("Mudbutton Clanger",1),triggered).
lasting(("Mudbutton Clanger",1)).
on_source(("Mudbutton Clanger",1)).
continuous(("Mudbutton Clanger",1),1,filter(target,anything),always).
change(("Mudbutton Clanger",1),1,boost(1,1)).
may_trigger(("Mudbutton Clanger",1),turn_begins(you)).
instruction(("Mudbutton Clanger",1),1,self,might(brief(size))).

card("Mudbutton Cursetosser").
printed_size("Mudbutton Cursetosser",2,1).
mana_value("Mudbutton Cursetosser",1).
cost_symbol("Mudbutton Cursetosser",1,b).
identity("Mudbutton Cursetosser",b).
printed("Mudbutton Cursetosser",type(creature)).
printed("Mudbutton Cursetosser",subtype(creature,"Goblin")).
printed("Mudbutton Cursetosser",subtype(creature,"Warlock")).
printed("Mudbutton Cursetosser",color(b)).
printed("Mudbutton Cursetosser",ability(("Mudbutton Cursetosser",1))).
ability(("Mudbutton Cursetosser",1),static).
on_casting(("Mudbutton Cursetosser",1)).
cost(("Mudbutton Cursetosser",1),unknown).
printed("Mudbutton Cursetosser",ability(("Mudbutton Cursetosser",2))).
ability(("Mudbutton Cursetosser",2),static).
printed("Mudbutton Cursetosser",ability(("Mudbutton Cursetosser",3))).
ability(("Mudbutton Cursetosser",3),triggered).
targeted(("Mudbutton Cursetosser",3)).
triggers(("Mudbutton Cursetosser",3),dies(filter(self,anything))).
target(("Mudbutton Cursetosser",3),1,1,1,permanent(filter(battlefield(opponents),both(type(creature),non(at_least(power,3)))))).
instruction(("Mudbutton Cursetosser",3),1,slot(1),move(destroy)).

card("Mudbutton Torchrunner").
legal("Mudbutton Torchrunner").
printed_size("Mudbutton Torchrunner",1,1).
mana_value("Mudbutton Torchrunner",3).
cost_symbol("Mudbutton Torchrunner",1,r).
identity("Mudbutton Torchrunner",r).
printed("Mudbutton Torchrunner",type(creature)).
printed("Mudbutton Torchrunner",subtype(creature,"Goblin")).
printed("Mudbutton Torchrunner",subtype(creature,"Warrior")).
printed("Mudbutton Torchrunner",color(r)).
printed("Mudbutton Torchrunner",ability(("Mudbutton Torchrunner",1))).
ability(("Mudbutton Torchrunner",1),triggered).
targeted(("Mudbutton Torchrunner",1)).
triggers(("Mudbutton Torchrunner",1),dies(filter(self,anything))).
target(("Mudbutton Torchrunner",1),1,1,1,any).
instruction(("Mudbutton Torchrunner",1),1,slot(1),damage(3)).

card("Muddle, the Ever-Changing").
printed_size("Muddle, the Ever-Changing",3,3).
mana_value("Muddle, the Ever-Changing",4).
cost_symbol("Muddle, the Ever-Changing",1,u).
cost_symbol("Muddle, the Ever-Changing",2,r).
identity("Muddle, the Ever-Changing",u).
identity("Muddle, the Ever-Changing",r).
printed("Muddle, the Ever-Changing",supertype(legendary)).
printed("Muddle, the Ever-Changing",type(creature)).
printed("Muddle, the Ever-Changing",subtype(creature,"Elemental")).
printed("Muddle, the Ever-Changing",subtype(creature,"Otter")).
printed("Muddle, the Ever-Changing",subtype(creature,"Shapeshifter")).
printed("Muddle, the Ever-Changing",color(u)).
printed("Muddle, the Ever-Changing",color(r)).
printed("Muddle, the Ever-Changing",ability(("Muddle, the Ever-Changing",1))).
ability(("Muddle, the Ever-Changing",1),triggered).
targeted(("Muddle, the Ever-Changing",1)).
lasting(("Muddle, the Ever-Changing",1)).
on_source(("Muddle, the Ever-Changing",1)).
unmodelled(("Muddle, the Ever-Changing",1),types,filter(target,anything)).
unmodelled(("Muddle, the Ever-Changing",1),colors,filter(target,anything)).
unmodelled(("Muddle, the Ever-Changing",1),abilities,filter(target,anything)).
unmodelled(("Muddle, the Ever-Changing",1),size,filter(target,anything)).
unmodelled(("Muddle, the Ever-Changing",1),name,filter(target,anything)).
triggers(("Muddle, the Ever-Changing",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
target(("Muddle, the Ever-Changing",1),1,0,1,permanent(filter(battlefield(you),both(non(supertype(legendary)),type(creature))))).
instruction(("Muddle, the Ever-Changing",1),1,future,might(anything)).
copy_exception("Muddle, the Ever-Changing",add(keyword("myriad"))).

card("Muddle the Mixture").
legal("Muddle the Mixture").
mana_value("Muddle the Mixture",2).
cost_symbol("Muddle the Mixture",1,u).
cost_symbol("Muddle the Mixture",2,u).
identity("Muddle the Mixture",u).
printed("Muddle the Mixture",type(instant)).
printed("Muddle the Mixture",color(u)).
printed("Muddle the Mixture",keyword("transmute")).
printed("Muddle the Mixture",ability(("Muddle the Mixture",1))).
ability(("Muddle the Mixture",1),spell).
targeted(("Muddle the Mixture",1)).
target(("Muddle the Mixture",1),1,1,1,spell(everyone,filter(self,either(type(instant),type(sorcery))))).
instruction(("Muddle the Mixture",1),1,slot(1),cancel).

card("Mudflat Village").
legal("Mudflat Village").
identity("Mudflat Village",b).
printed("Mudflat Village",type(land)).
printed("Mudflat Village",ability(("Mudflat Village",1))).
ability(("Mudflat Village",1),activated).
tap_cost(("Mudflat Village",1)).
adds(("Mudflat Village",1),mana(c,1)).
instruction(("Mudflat Village",1),1,game,might(mana)).
printed("Mudflat Village",ability(("Mudflat Village",2))).
ability(("Mudflat Village",2),activated).
tap_cost(("Mudflat Village",2)).
adds(("Mudflat Village",2),mana(b,1)).
spending(("Mudflat Village",2),only_to(cast(type(creature)))).
instruction(("Mudflat Village",2),1,game,might(mana)).
printed("Mudflat Village",ability(("Mudflat Village",3))).
ability(("Mudflat Village",3),activated).
tap_cost(("Mudflat Village",3)).
targeted(("Mudflat Village",3)).
cost(("Mudflat Village",3),give(sacrifice,1,filter(self,anything))).
target(("Mudflat Village",3),1,1,1,card(filter(graveyard(you),either(either(either(subtype(creature,"Bat"),subtype(creature,"Lizard")),subtype(creature,"Rat")),subtype(creature,"Squirrel"))))).
instruction(("Mudflat Village",3),1,slot(1),might(presence)).
instruction(("Mudflat Village",3),1,game,might(cards)).

card("Mudhole").
legal("Mudhole").
mana_value("Mudhole",3).
cost_symbol("Mudhole",1,r).
identity("Mudhole",r).
printed("Mudhole",type(instant)).
printed("Mudhole",color(r)).
printed("Mudhole",ability(("Mudhole",1))).
ability(("Mudhole",1),spell).
targeted(("Mudhole",1)).
target(("Mudhole",1),1,1,1,player(everyone)).
instruction(("Mudhole",1),1,slot(1),might(presence)).
instruction(("Mudhole",1),1,game,might(cards)).

card("Mudslide").
legal("Mudslide").
mana_value("Mudslide",3).
cost_symbol("Mudslide",1,r).
identity("Mudslide",r).
printed("Mudslide",type(enchantment)).
printed("Mudslide",color(r)).
printed("Mudslide",ability(("Mudslide",1))).
ability(("Mudslide",1),static).
governs(("Mudslide",1),stays_tapped,filter(battlefield(everyone),both(type(creature),non(keyword("flying")))),always).
printed("Mudslide",ability(("Mudslide",2))).
ability(("Mudslide",2),triggered).
may_trigger(("Mudslide",2),turn_begins(everyone)).
instruction(("Mudslide",2),1,all,might(tapped)).

card("Muerra, Trash Tactician").
legal("Muerra, Trash Tactician").
printed_size("Muerra, Trash Tactician",2,4).
mana_value("Muerra, Trash Tactician",3).
cost_symbol("Muerra, Trash Tactician",1,r).
cost_symbol("Muerra, Trash Tactician",2,g).
identity("Muerra, Trash Tactician",r).
identity("Muerra, Trash Tactician",g).
printed("Muerra, Trash Tactician",supertype(legendary)).
printed("Muerra, Trash Tactician",type(creature)).
printed("Muerra, Trash Tactician",subtype(creature,"Raccoon")).
printed("Muerra, Trash Tactician",subtype(creature,"Warrior")).
printed("Muerra, Trash Tactician",color(r)).
printed("Muerra, Trash Tactician",color(g)).
printed("Muerra, Trash Tactician",ability(("Muerra, Trash Tactician",1))).
ability(("Muerra, Trash Tactician",1),triggered).
adds(("Muerra, Trash Tactician",1),combination(or(r,g),count(filter(battlefield(you),subtype(creature,"Raccoon"))))).
may_trigger(("Muerra, Trash Tactician",1),turn_begins(you)).
instruction(("Muerra, Trash Tactician",1),1,game,might(mana)).
printed("Muerra, Trash Tactician",ability(("Muerra, Trash Tactician",2))).
ability(("Muerra, Trash Tactician",2),triggered).
may_trigger(("Muerra, Trash Tactician",2),cast(everyone,filter(self,anything))).
instruction(("Muerra, Trash Tactician",2),1,players(you),gain_life(3)).
printed("Muerra, Trash Tactician",ability(("Muerra, Trash Tactician",3))).
ability(("Muerra, Trash Tactician",3),triggered).
may_trigger(("Muerra, Trash Tactician",3),cast(everyone,filter(self,anything))).
instruction(("Muerra, Trash Tactician",3),1,game,might(cards)).

card("Mugging").
legal("Mugging").
mana_value("Mugging",1).
cost_symbol("Mugging",1,r).
identity("Mugging",r).
printed("Mugging",type(sorcery)).
printed("Mugging",color(r)).
printed("Mugging",ability(("Mugging",1))).
ability(("Mugging",1),spell).
targeted(("Mugging",1)).
target(("Mugging",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Mugging",1),1,slot(1),damage(2)).

card("Mukotai Ambusher").
legal("Mukotai Ambusher").
printed_size("Mukotai Ambusher",3,2).
mana_value("Mukotai Ambusher",4).
cost_symbol("Mukotai Ambusher",1,b).
identity("Mukotai Ambusher",b).
printed("Mukotai Ambusher",type(artifact)).
printed("Mukotai Ambusher",type(creature)).
printed("Mukotai Ambusher",subtype(creature,"Rat")).
printed("Mukotai Ambusher",subtype(creature,"Ninja")).
printed("Mukotai Ambusher",color(b)).
printed("Mukotai Ambusher",keyword("ninjutsu")).
printed("Mukotai Ambusher",keyword("lifelink")).

card("Mukotai Soulripper").
legal("Mukotai Soulripper").
printed_size("Mukotai Soulripper",4,3).
mana_value("Mukotai Soulripper",2).
cost_symbol("Mukotai Soulripper",1,b).
identity("Mukotai Soulripper",b).
printed("Mukotai Soulripper",type(artifact)).
printed("Mukotai Soulripper",subtype(artifact,"Vehicle")).
printed("Mukotai Soulripper",color(b)).
printed("Mukotai Soulripper",keyword("crew")).
printed("Mukotai Soulripper",ability(("Mukotai Soulripper",1))).
ability(("Mukotai Soulripper",1),triggered).
lasting(("Mukotai Soulripper",1)).
continuous(("Mukotai Soulripper",1),1,filter(target,anything),always).
change(("Mukotai Soulripper",1),1,add(keyword("menace"))).
printed("Mukotai Soulripper",ability(("Mukotai Soulripper",2))).
ability(("Mukotai Soulripper",2),activated).
lasting(("Mukotai Soulripper",2)).
on_source(("Mukotai Soulripper",2)).
continuous(("Mukotai Soulripper",2),1,filter(target,anything),always).
change(("Mukotai Soulripper",2),1,add(type(artifact))).
change(("Mukotai Soulripper",2),1,add(type(creature))).
cost(("Mukotai Soulripper",2),crew(2,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Mukotai Soulripper",2),1,self,begin(turn)).
instruction(("Mukotai Soulripper",2),1,self,otherwise(brief(traits))).
instruction(("Mukotai Soulripper",2),1,self,otherwise(brief(size))).
instruction(("Mukotai Soulripper",2),1,self,otherwise(presence)).
instruction(("Mukotai Soulripper",2),1,self,otherwise(counters)).

card("Mul Daya Channelers").
legal("Mul Daya Channelers").
printed_size("Mul Daya Channelers",2,2).
mana_value("Mul Daya Channelers",3).
cost_symbol("Mul Daya Channelers",1,g).
cost_symbol("Mul Daya Channelers",2,g).
identity("Mul Daya Channelers",g).
printed("Mul Daya Channelers",type(creature)).
printed("Mul Daya Channelers",subtype(creature,"Elf")).
printed("Mul Daya Channelers",subtype(creature,"Druid")).
printed("Mul Daya Channelers",subtype(creature,"Shaman")).
printed("Mul Daya Channelers",color(g)).
printed("Mul Daya Channelers",ability(("Mul Daya Channelers",1))).
ability(("Mul Daya Channelers",1),static).
printed("Mul Daya Channelers",ability(("Mul Daya Channelers",2))).
ability(("Mul Daya Channelers",2),static).
unmodelled(("Mul Daya Channelers",2),size,filter(self,anything)).
printed("Mul Daya Channelers",ability(("Mul Daya Channelers",3))).
ability(("Mul Daya Channelers",3),static).
unmodelled(("Mul Daya Channelers",3),mana,filter(self,anything)).

card("Mulch").
legal("Mulch").
mana_value("Mulch",2).
cost_symbol("Mulch",1,g).
identity("Mulch",g).
printed("Mulch",type(sorcery)).
printed("Mulch",color(g)).
printed("Mulch",ability(("Mulch",1))).
ability(("Mulch",1),spell).
instruction(("Mulch",1),1,game,might(cards)).

card("Muldrotha, the Gravetide").
legal("Muldrotha, the Gravetide").
printed_size("Muldrotha, the Gravetide",6,6).
mana_value("Muldrotha, the Gravetide",6).
cost_symbol("Muldrotha, the Gravetide",1,b).
cost_symbol("Muldrotha, the Gravetide",2,g).
cost_symbol("Muldrotha, the Gravetide",3,u).
identity("Muldrotha, the Gravetide",u).
identity("Muldrotha, the Gravetide",b).
identity("Muldrotha, the Gravetide",g).
printed("Muldrotha, the Gravetide",supertype(legendary)).
printed("Muldrotha, the Gravetide",type(creature)).
printed("Muldrotha, the Gravetide",subtype(creature,"Elemental")).
printed("Muldrotha, the Gravetide",subtype(creature,"Avatar")).
printed("Muldrotha, the Gravetide",color(u)).
printed("Muldrotha, the Gravetide",color(b)).
printed("Muldrotha, the Gravetide",color(g)).
printed("Muldrotha, the Gravetide",ability(("Muldrotha, the Gravetide",1))).
ability(("Muldrotha, the Gravetide",1),static).

card("Mulldrifter").
legal("Mulldrifter").
printed_size("Mulldrifter",2,2).
mana_value("Mulldrifter",5).
cost_symbol("Mulldrifter",1,u).
identity("Mulldrifter",u).
printed("Mulldrifter",type(creature)).
printed("Mulldrifter",subtype(creature,"Elemental")).
printed("Mulldrifter",color(u)).
printed("Mulldrifter",keyword("flying")).
printed("Mulldrifter",keyword("evoke")).
printed("Mulldrifter",ability(("Mulldrifter",1))).
ability(("Mulldrifter",1),triggered).
triggers(("Mulldrifter",1),enters(filter(self,anything))).
instruction(("Mulldrifter",1),1,game,draw).

card("Multani").
printed("Multani",type(vanguard)).
printed("Multani",ability(("Multani",1))).
ability(("Multani",1),static).
continuous(("Multani",1),1,filter(battlefield(you),type(creature)),always).
change(("Multani",1),1,boost(count(filter(hand(you),anything)),0)).

card("Multani, Maro-Sorcerer").
legal("Multani, Maro-Sorcerer").
printed_size("Multani, Maro-Sorcerer",0,0).
mana_value("Multani, Maro-Sorcerer",6).
cost_symbol("Multani, Maro-Sorcerer",1,g).
cost_symbol("Multani, Maro-Sorcerer",2,g).
identity("Multani, Maro-Sorcerer",g).
printed("Multani, Maro-Sorcerer",supertype(legendary)).
printed("Multani, Maro-Sorcerer",type(creature)).
printed("Multani, Maro-Sorcerer",subtype(creature,"Elemental")).
printed("Multani, Maro-Sorcerer",subtype(creature,"Sorcerer")).
printed("Multani, Maro-Sorcerer",color(g)).
printed("Multani, Maro-Sorcerer",keyword("shroud")).
printed("Multani, Maro-Sorcerer",ability(("Multani, Maro-Sorcerer",1))).
ability(("Multani, Maro-Sorcerer",1),static).
continuous(("Multani, Maro-Sorcerer",1),1,filter(self,anything),always).
change(("Multani, Maro-Sorcerer",1),1,define_size(count(filter(hand(everyone),anything)),count(filter(hand(everyone),anything)))).
frail("Multani, Maro-Sorcerer").

card("Multani, Yavimaya's Avatar").
legal("Multani, Yavimaya's Avatar").
printed_size("Multani, Yavimaya's Avatar",0,0).
mana_value("Multani, Yavimaya's Avatar",6).
cost_symbol("Multani, Yavimaya's Avatar",1,g).
cost_symbol("Multani, Yavimaya's Avatar",2,g).
identity("Multani, Yavimaya's Avatar",g).
printed("Multani, Yavimaya's Avatar",supertype(legendary)).
printed("Multani, Yavimaya's Avatar",type(creature)).
printed("Multani, Yavimaya's Avatar",subtype(creature,"Elemental")).
printed("Multani, Yavimaya's Avatar",subtype(creature,"Avatar")).
printed("Multani, Yavimaya's Avatar",color(g)).
printed("Multani, Yavimaya's Avatar",keyword("reach")).
printed("Multani, Yavimaya's Avatar",keyword("trample")).
printed("Multani, Yavimaya's Avatar",ability(("Multani, Yavimaya's Avatar",1))).
ability(("Multani, Yavimaya's Avatar",1),static).
continuous(("Multani, Yavimaya's Avatar",1),1,filter(self,anything),always).
change(("Multani, Yavimaya's Avatar",1),1,boost(count(filter(union(battlefield(you),graveyard(you)),type(land))),count(filter(union(battlefield(you),graveyard(you)),type(land))))).
printed("Multani, Yavimaya's Avatar",ability(("Multani, Yavimaya's Avatar",2))).
ability(("Multani, Yavimaya's Avatar",2),activated).
cost(("Multani, Yavimaya's Avatar",2),give(bounce,2,filter(battlefield(you),type(land)))).
restriction(("Multani, Yavimaya's Avatar",2),elsewhere).
frail("Multani, Yavimaya's Avatar").

card("Multani's Acolyte").
legal("Multani's Acolyte").
printed_size("Multani's Acolyte",2,1).
mana_value("Multani's Acolyte",2).
cost_symbol("Multani's Acolyte",1,g).
cost_symbol("Multani's Acolyte",2,g).
identity("Multani's Acolyte",g).
printed("Multani's Acolyte",type(creature)).
printed("Multani's Acolyte",subtype(creature,"Elf")).
printed("Multani's Acolyte",color(g)).
printed("Multani's Acolyte",keyword("echo")).
printed("Multani's Acolyte",ability(("Multani's Acolyte",1))).
ability(("Multani's Acolyte",1),triggered).
triggers(("Multani's Acolyte",1),enters(filter(self,anything))).
instruction(("Multani's Acolyte",1),1,game,draw).
may_trigger(keyword("echo"),turn_begins(you)).
instruction(keyword("echo"),1,self,might(presence)).

card("Multani's Decree").
legal("Multani's Decree").
mana_value("Multani's Decree",4).
cost_symbol("Multani's Decree",1,g).
identity("Multani's Decree",g).
printed("Multani's Decree",type(sorcery)).
printed("Multani's Decree",color(g)).
printed("Multani's Decree",ability(("Multani's Decree",1))).
ability(("Multani's Decree",1),spell).
instruction(("Multani's Decree",1),1,each(filter(battlefield(everyone),type(enchantment))),move(destroy)).
instruction(("Multani's Decree",1),2,game,might(life)).

card("Multani's Harmony").
legal("Multani's Harmony").
mana_value("Multani's Harmony",1).
cost_symbol("Multani's Harmony",1,g).
identity("Multani's Harmony",g).
printed("Multani's Harmony",type(enchantment)).
printed("Multani's Harmony",subtype(enchantment,"Aura")).
printed("Multani's Harmony",color(g)).
printed("Multani's Harmony",keyword("enchant")).
printed("Multani's Harmony",ability(("Multani's Harmony",1))).
ability(("Multani's Harmony",1),static).
enchants(("Multani's Harmony",1)).
target(("Multani's Harmony",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Multani's Harmony",ability(("Multani's Harmony",2))).
ability(("Multani's Harmony",2),static).
ability(("Multani's Harmony",3),activated).
tap_cost(("Multani's Harmony",3)).
adds(("Multani's Harmony",3),mana(any_color,1)).
instruction(("Multani's Harmony",3),1,game,might(mana)).
continuous(("Multani's Harmony",2),1,filter(attached,anything),always).
change(("Multani's Harmony",2),1,add(ability(("Multani's Harmony",3)))).

card("Multani's Presence").
legal("Multani's Presence").
mana_value("Multani's Presence",1).
cost_symbol("Multani's Presence",1,g).
identity("Multani's Presence",g).
printed("Multani's Presence",type(enchantment)).
printed("Multani's Presence",color(g)).
printed("Multani's Presence",ability(("Multani's Presence",1))).
ability(("Multani's Presence",1),triggered).
may_trigger(("Multani's Presence",1),cast(everyone,filter(self,anything))).
instruction(("Multani's Presence",1),1,game,draw).

card("Multi-Headed").
printed_size("Multi-Headed",4,4).
identity("Multi-Headed",g).
printed("Multi-Headed",type(creature)).
printed("Multi-Headed",subtype(creature,"Hydra")).
printed("Multi-Headed",color(g)).
printed("Multi-Headed",keyword("augment")).
printed("Multi-Headed",ability(("Multi-Headed",1))).
ability(("Multi-Headed",1),triggered).
may_trigger(("Multi-Headed",1),turn_ends(everyone)).
frail("Multi-Headed").

card("Multiclass Baldric").
legal("Multiclass Baldric").
mana_value("Multiclass Baldric",1).
printed("Multiclass Baldric",type(artifact)).
printed("Multiclass Baldric",subtype(artifact,"Equipment")).
printed("Multiclass Baldric",keyword("equip")).
printed("Multiclass Baldric",ability(("Multiclass Baldric",1))).
ability(("Multiclass Baldric",1),static).
unmodelled(("Multiclass Baldric",1),keyword("lifelink"),filter(attached,anything)).
printed("Multiclass Baldric",ability(("Multiclass Baldric",2))).
ability(("Multiclass Baldric",2),static).
governs(("Multiclass Baldric",2),unread(damage),filter(attached,anything),always).
printed("Multiclass Baldric",ability(("Multiclass Baldric",3))).
ability(("Multiclass Baldric",3),activated).
targeted(("Multiclass Baldric",3)).
target(("Multiclass Baldric",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Multiclass Baldric",3),1,slot(1),attach).

card("Multiform Wonder").
legal("Multiform Wonder").
printed_size("Multiform Wonder",3,3).
mana_value("Multiform Wonder",5).
printed("Multiform Wonder",type(artifact)).
printed("Multiform Wonder",type(creature)).
printed("Multiform Wonder",subtype(creature,"Construct")).
printed("Multiform Wonder",ability(("Multiform Wonder",1))).
ability(("Multiform Wonder",1),triggered).
triggers(("Multiform Wonder",1),enters(filter(self,anything))).
instruction(("Multiform Wonder",1),1,game,might(life)).
printed("Multiform Wonder",ability(("Multiform Wonder",2))).
ability(("Multiform Wonder",2),activated).
lasting(("Multiform Wonder",2)).
on_source(("Multiform Wonder",2)).
unmodelled(("Multiform Wonder",2),keyword("flying"),filter(target,anything)).
unmodelled(("Multiform Wonder",2),keyword("vigilance"),filter(target,anything)).
unmodelled(("Multiform Wonder",2),keyword("lifelink"),filter(target,anything)).
cost(("Multiform Wonder",2),pay("energy",1)).
instruction(("Multiform Wonder",2),1,self,might(brief(traits))).
printed("Multiform Wonder",ability(("Multiform Wonder",3))).
ability(("Multiform Wonder",3),activated).
lasting(("Multiform Wonder",3)).
on_source(("Multiform Wonder",3)).
unmodelled(("Multiform Wonder",3),size,filter(target,anything)).
cost(("Multiform Wonder",3),pay("energy",1)).
instruction(("Multiform Wonder",3),1,self,might(brief(size))).
instruction(("Multiform Wonder",3),1,self,might(presence)).

card("Multiple Choice").
legal("Multiple Choice").
mana_value("Multiple Choice",1).
cost_symbol("Multiple Choice",1,u).
identity("Multiple Choice",u).
printed("Multiple Choice",type(sorcery)).
printed("Multiple Choice",color(u)).
printed("Multiple Choice",ability(("Multiple Choice",1))).
ability(("Multiple Choice",1),spell).
instruction(("Multiple Choice",1),1,game,might(cards)).
instruction(("Multiple Choice",1),1,all,might(presence)).
instruction(("Multiple Choice",1),1,game,might(newcomers)).
instruction(("Multiple Choice",1),2,future,might(anything)).
guard(("Multiple Choice",1),2,only_if(at_least(x,4))).
x_symbols("Multiple Choice",1).

card("Multiversal High Council").
printed("Multiversal High Council",type(plane)).
printed("Multiversal High Council",subtype(plane,"Universia")).
printed("Multiversal High Council",subtype(plane,"Beyondia")).
printed("Multiversal High Council",ability(("Multiversal High Council",1))).
ability(("Multiversal High Council",1),static).
printed("Multiversal High Council",ability(("Multiversal High Council",2))).
ability(("Multiversal High Council",2),static).
unmodelled(("Multiversal High Council",2),size,filter(battlefield(everyone),type(creature))).
printed("Multiversal High Council",ability(("Multiversal High Council",3))).
ability(("Multiversal High Council",3),triggered).
targeted(("Multiversal High Council",3)).
may_trigger(("Multiversal High Council",3),state(unknown)).
target(("Multiversal High Council",3),1,0,many,roughly(card(unknown))).
target_limit(("Multiversal High Council",3),1,uncounted).
instruction(("Multiversal High Council",3),1,slot(1),might(presence)).
instruction(("Multiversal High Council",3),1,game,might(cards)).

card("Multiversal Incursion").
mana_value("Multiversal Incursion",7).
cost_symbol("Multiversal Incursion",1,u).
cost_symbol("Multiversal Incursion",2,u).
identity("Multiversal Incursion",u).
printed("Multiversal Incursion",type(sorcery)).
printed("Multiversal Incursion",color(u)).
printed("Multiversal Incursion",ability(("Multiversal Incursion",1))).
ability(("Multiversal Incursion",1),spell).
instruction(("Multiversal Incursion",1),1,future,might(anything)).

card("Multiversal Passage").
legal("Multiversal Passage").
printed("Multiversal Passage",type(land)).
choice("Multiversal Passage",type,basic_land_types).
printed("Multiversal Passage",ability(("Multiversal Passage",1))).
ability(("Multiversal Passage",1),static).
on_entering(("Multiversal Passage",1)).
instruction(("Multiversal Passage",1),2,game,might(life)).
instruction(("Multiversal Passage",1),3,self,tap).
guard(("Multiversal Passage",1),3,only_if(unknown)).
printed("Multiversal Passage",ability(("Multiversal Passage",2))).
ability(("Multiversal Passage",2),static).
continuous(("Multiversal Passage",2),1,filter(self,anything),always).
change(("Multiversal Passage",2),1,clear(subtypes(land))).
change(("Multiversal Passage",2),1,add_chosen(type,subtypes(land))).

card("Multiversal Recruitment").
mana_value("Multiversal Recruitment",4).
cost_symbol("Multiversal Recruitment",1,u).
identity("Multiversal Recruitment",u).
printed("Multiversal Recruitment",type(sorcery)).
printed("Multiversal Recruitment",color(u)).
printed("Multiversal Recruitment",keyword("flashback")).
printed("Multiversal Recruitment",ability(("Multiversal Recruitment",1))).
ability(("Multiversal Recruitment",1),spell).
targeted(("Multiversal Recruitment",1)).
target(("Multiversal Recruitment",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Multiversal Recruitment",1),1,future,might(anything)).

card("Mummy Paramount").
legal("Mummy Paramount").
printed_size("Mummy Paramount",2,2).
mana_value("Mummy Paramount",2).
cost_symbol("Mummy Paramount",1,w).
identity("Mummy Paramount",w).
printed("Mummy Paramount",type(creature)).
printed("Mummy Paramount",subtype(creature,"Zombie")).
printed("Mummy Paramount",color(w)).
printed("Mummy Paramount",ability(("Mummy Paramount",1))).
ability(("Mummy Paramount",1),triggered).
lasting(("Mummy Paramount",1)).
on_source(("Mummy Paramount",1)).
continuous(("Mummy Paramount",1),1,filter(target,anything),always).
change(("Mummy Paramount",1),1,boost(1,1)).
triggers(("Mummy Paramount",1),enters(filter(except(battlefield(you),self),subtype(creature,"Zombie")))).
instruction(("Mummy Paramount",1),1,self,boost(1,1)).

card("Munda, Ambush Leader").
legal("Munda, Ambush Leader").
printed_size("Munda, Ambush Leader",3,4).
mana_value("Munda, Ambush Leader",4).
cost_symbol("Munda, Ambush Leader",1,r).
cost_symbol("Munda, Ambush Leader",2,w).
identity("Munda, Ambush Leader",w).
identity("Munda, Ambush Leader",r).
printed("Munda, Ambush Leader",supertype(legendary)).
printed("Munda, Ambush Leader",type(creature)).
printed("Munda, Ambush Leader",subtype(creature,"Kor")).
printed("Munda, Ambush Leader",subtype(creature,"Ally")).
printed("Munda, Ambush Leader",color(w)).
printed("Munda, Ambush Leader",color(r)).
printed("Munda, Ambush Leader",keyword("haste")).
printed("Munda, Ambush Leader",ability(("Munda, Ambush Leader",1))).
ability(("Munda, Ambush Leader",1),triggered).
triggers(("Munda, Ambush Leader",1),enters(filter(self,anything))).
triggers(("Munda, Ambush Leader",1),enters(filter(except(battlefield(you),self),subtype(creature,"Ally")))).
instruction(("Munda, Ambush Leader",1),1,game,might(cards)).

card("Munda's Vanguard").
legal("Munda's Vanguard").
printed_size("Munda's Vanguard",3,3).
mana_value("Munda's Vanguard",5).
cost_symbol("Munda's Vanguard",1,w).
identity("Munda's Vanguard",w).
printed("Munda's Vanguard",type(creature)).
printed("Munda's Vanguard",subtype(creature,"Kor")).
printed("Munda's Vanguard",subtype(creature,"Knight")).
printed("Munda's Vanguard",subtype(creature,"Ally")).
printed("Munda's Vanguard",color(w)).
printed("Munda's Vanguard",ability(("Munda's Vanguard",1))).
ability(("Munda's Vanguard",1),activated).
tap_cost(("Munda's Vanguard",1)).
cost(("Munda's Vanguard",1),give(tap,1,filter(battlefield(you),subtype(creature,"Ally")))).
instruction(("Munda's Vanguard",1),1,each(filter(battlefield(you),type(creature))),put("+1/+1",1)).

card("Mundungu").
legal("Mundungu").
printed_size("Mundungu",1,1).
mana_value("Mundungu",3).
cost_symbol("Mundungu",1,u).
cost_symbol("Mundungu",2,b).
identity("Mundungu",u).
identity("Mundungu",b).
printed("Mundungu",type(creature)).
printed("Mundungu",subtype(creature,"Human")).
printed("Mundungu",subtype(creature,"Wizard")).
printed("Mundungu",color(u)).
printed("Mundungu",color(b)).
printed("Mundungu",ability(("Mundungu",1))).
ability(("Mundungu",1),activated).
tap_cost(("Mundungu",1)).
targeted(("Mundungu",1)).
target(("Mundungu",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Mundungu",1),1,slot(1),might(stack)).
instruction(("Mundungu",1),1,game,might(life)).

card("Mungha Wurm").
legal("Mungha Wurm").
printed_size("Mungha Wurm",6,5).
mana_value("Mungha Wurm",4).
cost_symbol("Mungha Wurm",1,g).
cost_symbol("Mungha Wurm",2,g).
identity("Mungha Wurm",g).
printed("Mungha Wurm",type(creature)).
printed("Mungha Wurm",subtype(creature,"Wurm")).
printed("Mungha Wurm",color(g)).
printed("Mungha Wurm",ability(("Mungha Wurm",1))).
ability(("Mungha Wurm",1),static).
governs(("Mungha Wurm",1),unread(untapping),filter(battlefield(everyone),type(land)),always).

card("Munitions").
token_card("Munitions").
printed("Munitions",type(artifact)).
printed("Munitions",ability(("Munitions",1))).
ability(("Munitions",1),triggered).
targeted(("Munitions",1)).
triggers(("Munitions",1),leaves(filter(self,anything))).
target(("Munitions",1),1,1,1,any).
instruction(("Munitions",1),1,slot(1),damage(2)).

card("Munitions Expert").
legal("Munitions Expert").
printed_size("Munitions Expert",1,1).
mana_value("Munitions Expert",2).
cost_symbol("Munitions Expert",1,b).
cost_symbol("Munitions Expert",2,r).
identity("Munitions Expert",b).
identity("Munitions Expert",r).
printed("Munitions Expert",type(creature)).
printed("Munitions Expert",subtype(creature,"Goblin")).
printed("Munitions Expert",color(b)).
printed("Munitions Expert",color(r)).
printed("Munitions Expert",keyword("flash")).
printed("Munitions Expert",ability(("Munitions Expert",1))).
ability(("Munitions Expert",1),triggered).
targeted(("Munitions Expert",1)).
triggers(("Munitions Expert",1),enters(filter(self,anything))).
target(("Munitions Expert",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Munitions Expert",1),1,slot(1),might(damage)).
instruction(("Munitions Expert",1),1,self,might(damage)).
instruction(("Munitions Expert",1),1,game,might(life)).

card("Muraganda Eldrazi").
printed_size("Muraganda Eldrazi",6,5).
mana_value("Muraganda Eldrazi",5).
cost_symbol("Muraganda Eldrazi",1,w).
identity("Muraganda Eldrazi",w).
printed("Muraganda Eldrazi",type(creature)).
printed("Muraganda Eldrazi",subtype(creature,"Eldrazi")).
printed("Muraganda Eldrazi",subtype(creature,"Dinosaur")).
printed("Muraganda Eldrazi",keyword("devoid")).
printed("Muraganda Eldrazi",ability(("Muraganda Eldrazi",1))).
ability(("Muraganda Eldrazi",1),static).
unmodelled(("Muraganda Eldrazi",1),abilities,filter(battlefield(everyone),anything)).
printed("Muraganda Eldrazi",ability(("Muraganda Eldrazi",2))).
ability(("Muraganda Eldrazi",2),triggered).
targeted(("Muraganda Eldrazi",2)).
triggers(("Muraganda Eldrazi",2),cast_itself).
target(("Muraganda Eldrazi",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Muraganda Eldrazi",2),1,slot(1),put("primeval",1)).

card("Muraganda Petroglyphs").
legal("Muraganda Petroglyphs").
mana_value("Muraganda Petroglyphs",4).
cost_symbol("Muraganda Petroglyphs",1,g).
identity("Muraganda Petroglyphs",g).
printed("Muraganda Petroglyphs",type(enchantment)).
printed("Muraganda Petroglyphs",color(g)).
printed("Muraganda Petroglyphs",ability(("Muraganda Petroglyphs",1))).
ability(("Muraganda Petroglyphs",1),static).
unmodelled(("Muraganda Petroglyphs",1),size,filter(battlefield(everyone),type(creature))).

card("Muraganda Raceway").
legal("Muraganda Raceway").
printed("Muraganda Raceway",type(land)).
printed("Muraganda Raceway",keyword("start your engines")).
printed("Muraganda Raceway",ability(("Muraganda Raceway",1))).
ability(("Muraganda Raceway",1),activated).
tap_cost(("Muraganda Raceway",1)).
adds(("Muraganda Raceway",1),mana(c,1)).
instruction(("Muraganda Raceway",1),1,game,might(mana)).
printed("Muraganda Raceway",ability(("Muraganda Raceway",2))).
ability(("Muraganda Raceway",2),static).
ability(("Muraganda Raceway",3),activated).
tap_cost(("Muraganda Raceway",3)).
adds(("Muraganda Raceway",3),mana(c,2)).
instruction(("Muraganda Raceway",3),1,game,might(mana)).
continuous(("Muraganda Raceway",2),1,filter(self,anything),at_least(stat(you,"speed"),4)).
change(("Muraganda Raceway",2),1,add(ability(("Muraganda Raceway",3)))).
on_entering(keyword("start your engines")).
instruction(keyword("start your engines"),1,game,might(life)).

card("Murasa").
printed("Murasa",type(plane)).
printed("Murasa",subtype(plane,"Zendikar")).
printed("Murasa",ability(("Murasa",1))).
ability(("Murasa",1),triggered).
triggers(("Murasa",1),enters(filter(except(battlefield(everyone),token),type(creature)))).
instruction(("Murasa",1),1,game,might(newcomers)).
instruction(("Murasa",1),1,game,might(cards)).
printed("Murasa",ability(("Murasa",2))).
ability(("Murasa",2),triggered).
targeted(("Murasa",2)).
lasting(("Murasa",2)).
continuous(("Murasa",2),1,filter(target,anything),always).
change(("Murasa",2),1,add(type(creature))).
change(("Murasa",2),1,set_size(4,4)).

card("Murasa Behemoth").
legal("Murasa Behemoth").
printed_size("Murasa Behemoth",5,5).
mana_value("Murasa Behemoth",6).
cost_symbol("Murasa Behemoth",1,g).
cost_symbol("Murasa Behemoth",2,g).
identity("Murasa Behemoth",g).
printed("Murasa Behemoth",type(creature)).
printed("Murasa Behemoth",subtype(creature,"Beast")).
printed("Murasa Behemoth",color(g)).
printed("Murasa Behemoth",keyword("trample")).
printed("Murasa Behemoth",ability(("Murasa Behemoth",1))).
ability(("Murasa Behemoth",1),static).
continuous(("Murasa Behemoth",1),1,filter(self,anything),exists(filter(graveyard(you),type(land)))).
change(("Murasa Behemoth",1),1,boost(3,3)).

card("Murasa Brute").
legal("Murasa Brute").
printed_size("Murasa Brute",3,3).
mana_value("Murasa Brute",3).
cost_symbol("Murasa Brute",1,g).
identity("Murasa Brute",g).
printed("Murasa Brute",type(creature)).
printed("Murasa Brute",subtype(creature,"Troll")).
printed("Murasa Brute",subtype(creature,"Warrior")).
printed("Murasa Brute",color(g)).

card("Murasa Pyromancer").
legal("Murasa Pyromancer").
printed_size("Murasa Pyromancer",3,2).
mana_value("Murasa Pyromancer",6).
cost_symbol("Murasa Pyromancer",1,r).
cost_symbol("Murasa Pyromancer",2,r).
identity("Murasa Pyromancer",r).
printed("Murasa Pyromancer",type(creature)).
printed("Murasa Pyromancer",subtype(creature,"Human")).
printed("Murasa Pyromancer",subtype(creature,"Shaman")).
printed("Murasa Pyromancer",subtype(creature,"Ally")).
printed("Murasa Pyromancer",color(r)).
printed("Murasa Pyromancer",ability(("Murasa Pyromancer",1))).
ability(("Murasa Pyromancer",1),triggered).
targeted(("Murasa Pyromancer",1)).
triggers(("Murasa Pyromancer",1),enters(filter(self,anything))).
triggers(("Murasa Pyromancer",1),enters(filter(except(battlefield(you),self),subtype(creature,"Ally")))).
target(("Murasa Pyromancer",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Murasa Pyromancer",1),1,slot(1),might(damage)).
instruction(("Murasa Pyromancer",1),1,self,might(damage)).
instruction(("Murasa Pyromancer",1),1,game,might(life)).

card("Murasa Ranger").
legal("Murasa Ranger").
printed_size("Murasa Ranger",3,3).
mana_value("Murasa Ranger",4).
cost_symbol("Murasa Ranger",1,g).
identity("Murasa Ranger",g).
printed("Murasa Ranger",type(creature)).
printed("Murasa Ranger",subtype(creature,"Human")).
printed("Murasa Ranger",subtype(creature,"Warrior")).
printed("Murasa Ranger",subtype(creature,"Ranger")).
printed("Murasa Ranger",color(g)).
printed("Murasa Ranger",ability(("Murasa Ranger",1))).
ability(("Murasa Ranger",1),triggered).
triggers(("Murasa Ranger",1),enters(filter(battlefield(you),type(land)))).
instruction(("Murasa Ranger",1),1,self,might(counters)).

card("Murasa Rootgrazer").
legal("Murasa Rootgrazer").
printed_size("Murasa Rootgrazer",2,3).
mana_value("Murasa Rootgrazer",2).
cost_symbol("Murasa Rootgrazer",1,g).
cost_symbol("Murasa Rootgrazer",2,w).
identity("Murasa Rootgrazer",w).
identity("Murasa Rootgrazer",g).
printed("Murasa Rootgrazer",type(creature)).
printed("Murasa Rootgrazer",subtype(creature,"Beast")).
printed("Murasa Rootgrazer",color(w)).
printed("Murasa Rootgrazer",color(g)).
printed("Murasa Rootgrazer",keyword("vigilance")).
printed("Murasa Rootgrazer",ability(("Murasa Rootgrazer",1))).
ability(("Murasa Rootgrazer",1),activated).
tap_cost(("Murasa Rootgrazer",1)).
instruction(("Murasa Rootgrazer",1),1,game,might(newcomers)).
instruction(("Murasa Rootgrazer",1),1,game,might(cards)).
printed("Murasa Rootgrazer",ability(("Murasa Rootgrazer",2))).
ability(("Murasa Rootgrazer",2),activated).
tap_cost(("Murasa Rootgrazer",2)).
targeted(("Murasa Rootgrazer",2)).
target(("Murasa Rootgrazer",2),1,1,1,permanent(filter(battlefield(you),both(supertype(basic),type(land))))).
instruction(("Murasa Rootgrazer",2),1,slot(1),move(bounce)).

card("Murasa Sproutling").
legal("Murasa Sproutling").
printed_size("Murasa Sproutling",3,3).
mana_value("Murasa Sproutling",3).
cost_symbol("Murasa Sproutling",1,g).
identity("Murasa Sproutling",g).
printed("Murasa Sproutling",type(creature)).
printed("Murasa Sproutling",subtype(creature,"Plant")).
printed("Murasa Sproutling",subtype(creature,"Elemental")).
printed("Murasa Sproutling",color(g)).
printed("Murasa Sproutling",keyword("kicker")).
printed("Murasa Sproutling",ability(("Murasa Sproutling",1))).
ability(("Murasa Sproutling",1),triggered).
targeted(("Murasa Sproutling",1)).
triggers(("Murasa Sproutling",1),enters(filter(self,anything))).
triggers_if(("Murasa Sproutling",1),exists(filter(only(self,mark("kicked")),anything))).
target(("Murasa Sproutling",1),1,1,1,roughly(card(unknown))).
instruction(("Murasa Sproutling",1),1,slot(1),might(presence)).
instruction(("Murasa Sproutling",1),1,game,might(cards)).

card("Murder").
legal("Murder").
mana_value("Murder",3).
cost_symbol("Murder",1,b).
cost_symbol("Murder",2,b).
identity("Murder",b).
printed("Murder",type(instant)).
printed("Murder",color(b)).
printed("Murder",ability(("Murder",1))).
ability(("Murder",1),spell).
targeted(("Murder",1)).
target(("Murder",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Murder",1),1,slot(1),move(destroy)).

card("Murder Investigation").
legal("Murder Investigation").
mana_value("Murder Investigation",2).
cost_symbol("Murder Investigation",1,w).
identity("Murder Investigation",w).
printed("Murder Investigation",type(enchantment)).
printed("Murder Investigation",subtype(enchantment,"Aura")).
printed("Murder Investigation",color(w)).
printed("Murder Investigation",keyword("enchant")).
printed("Murder Investigation",ability(("Murder Investigation",1))).
ability(("Murder Investigation",1),static).
enchants(("Murder Investigation",1)).
target(("Murder Investigation",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
printed("Murder Investigation",ability(("Murder Investigation",2))).
ability(("Murder Investigation",2),triggered).
triggers(("Murder Investigation",2),dies(filter(attached,anything))).
instruction(("Murder Investigation",2),1,game,might(newcomers)).

card("Murder of Crows").
legal("Murder of Crows").
printed_size("Murder of Crows",4,4).
mana_value("Murder of Crows",5).
cost_symbol("Murder of Crows",1,u).
cost_symbol("Murder of Crows",2,u).
identity("Murder of Crows",u).
printed("Murder of Crows",type(creature)).
printed("Murder of Crows",subtype(creature,"Bird")).
printed("Murder of Crows",color(u)).
printed("Murder of Crows",keyword("flying")).
printed("Murder of Crows",ability(("Murder of Crows",1))).
ability(("Murder of Crows",1),triggered).
triggers(("Murder of Crows",1),dies(filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Murder of Crows",1),1,game,might(cards)).

card("Murderer's Axe").
legal("Murderer's Axe").
mana_value("Murderer's Axe",4).
printed("Murderer's Axe",type(artifact)).
printed("Murderer's Axe",subtype(artifact,"Equipment")).
printed("Murderer's Axe",keyword("equip")).
printed("Murderer's Axe",ability(("Murderer's Axe",1))).
ability(("Murderer's Axe",1),static).
continuous(("Murderer's Axe",1),1,filter(attached,anything),always).
change(("Murderer's Axe",1),1,boost(2,2)).
printed("Murderer's Axe",ability(("Murderer's Axe",2))).
ability(("Murderer's Axe",2),activated).
targeted(("Murderer's Axe",2)).
cost(("Murderer's Axe",2),give(discard,1,filter(hand(you),anything))).
target(("Murderer's Axe",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Murderer's Axe",2),1,slot(1),attach).

card("Murderous Betrayal").
legal("Murderous Betrayal").
mana_value("Murderous Betrayal",3).
cost_symbol("Murderous Betrayal",1,b).
cost_symbol("Murderous Betrayal",2,b).
cost_symbol("Murderous Betrayal",3,b).
identity("Murderous Betrayal",b).
printed("Murderous Betrayal",type(enchantment)).
printed("Murderous Betrayal",color(b)).
printed("Murderous Betrayal",ability(("Murderous Betrayal",1))).
ability(("Murderous Betrayal",1),activated).
targeted(("Murderous Betrayal",1)).
cost(("Murderous Betrayal",1),unknown).
target(("Murderous Betrayal",1),1,1,1,permanent(filter(battlefield(everyone),both(non(color(b)),type(creature))))).
instruction(("Murderous Betrayal",1),1,slot(1),move(destroy)).

card("Murderous Compulsion").
legal("Murderous Compulsion").
mana_value("Murderous Compulsion",2).
cost_symbol("Murderous Compulsion",1,b).
identity("Murderous Compulsion",b).
printed("Murderous Compulsion",type(sorcery)).
printed("Murderous Compulsion",color(b)).
printed("Murderous Compulsion",keyword("madness")).
printed("Murderous Compulsion",ability(("Murderous Compulsion",1))).
ability(("Murderous Compulsion",1),spell).
targeted(("Murderous Compulsion",1)).
target(("Murderous Compulsion",1),1,1,1,permanent(filter(only(battlefield(everyone),tapped),type(creature)))).
instruction(("Murderous Compulsion",1),1,slot(1),move(destroy)).

card("Murderous Cut").
legal("Murderous Cut").
mana_value("Murderous Cut",5).
cost_symbol("Murderous Cut",1,b).
identity("Murderous Cut",b).
printed("Murderous Cut",type(instant)).
printed("Murderous Cut",color(b)).
printed("Murderous Cut",keyword("delve")).
printed("Murderous Cut",ability(("Murderous Cut",1))).
ability(("Murderous Cut",1),spell).
targeted(("Murderous Cut",1)).
target(("Murderous Cut",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Murderous Cut",1),1,slot(1),move(destroy)).

card("Murderous Redcap").
legal("Murderous Redcap").
printed_size("Murderous Redcap",2,2).
mana_value("Murderous Redcap",4).
cost_symbol("Murderous Redcap",1,b).
cost_symbol("Murderous Redcap",1,r).
cost_symbol("Murderous Redcap",2,b).
cost_symbol("Murderous Redcap",2,r).
identity("Murderous Redcap",b).
identity("Murderous Redcap",r).
printed("Murderous Redcap",type(creature)).
printed("Murderous Redcap",subtype(creature,"Goblin")).
printed("Murderous Redcap",subtype(creature,"Assassin")).
printed("Murderous Redcap",color(b)).
printed("Murderous Redcap",color(r)).
printed("Murderous Redcap",keyword("persist")).
printed("Murderous Redcap",ability(("Murderous Redcap",1))).
ability(("Murderous Redcap",1),triggered).
targeted(("Murderous Redcap",1)).
triggers(("Murderous Redcap",1),enters(filter(self,anything))).
target(("Murderous Redcap",1),1,1,1,any).
instruction(("Murderous Redcap",1),1,slot(1),might(damage)).
instruction(("Murderous Redcap",1),1,game,might(life)).
triggers(keyword("persist"),dies(filter(self,anything))).
instruction(keyword("persist"),1,future,might(anything)).

card("Murderous Redcap Avatar").
printed("Murderous Redcap Avatar",type(vanguard)).
printed("Murderous Redcap Avatar",ability(("Murderous Redcap Avatar",1))).
ability(("Murderous Redcap Avatar",1),triggered).
targeted(("Murderous Redcap Avatar",1)).
may_trigger(("Murderous Redcap Avatar",1),enters(filter(battlefield(you),type(creature)))).
may_trigger(("Murderous Redcap Avatar",1),counters).
target(("Murderous Redcap Avatar",1),1,1,1,any).
instruction(("Murderous Redcap Avatar",1),1,slot(1),might(damage)).
instruction(("Murderous Redcap Avatar",1),1,all,might(damage)).
instruction(("Murderous Redcap Avatar",1),1,game,might(life)).

card("Murderous Rider").
legal("Murderous Rider").
printed_size("Murderous Rider",2,3).
mana_value("Murderous Rider",3).
cost_symbol("Murderous Rider",1,b).
cost_symbol("Murderous Rider",2,b).
identity("Murderous Rider",b).
printed("Murderous Rider",type(creature)).
printed("Murderous Rider",subtype(creature,"Zombie")).
printed("Murderous Rider",subtype(creature,"Knight")).
printed("Murderous Rider",color(b)).
printed("Murderous Rider",keyword("lifelink")).
printed("Murderous Rider",ability(("Murderous Rider",1))).
ability(("Murderous Rider",1),triggered).
triggers(("Murderous Rider",1),dies(filter(self,anything))).
instruction(("Murderous Rider",1),1,self,might(presence)).
instruction(("Murderous Rider",1),1,game,might(cards)).
face_of("Murderous Rider","Murderous Rider // Swift End",1).

card("Murderous Spoils").
legal("Murderous Spoils").
mana_value("Murderous Spoils",6).
cost_symbol("Murderous Spoils",1,b).
identity("Murderous Spoils",b).
printed("Murderous Spoils",type(instant)).
printed("Murderous Spoils",color(b)).
printed("Murderous Spoils",ability(("Murderous Spoils",1))).
ability(("Murderous Spoils",1),spell).
targeted(("Murderous Spoils",1)).
lasting(("Murderous Spoils",1)).
unmodelled(("Murderous Spoils",1),control,filter(battlefield(everyone),subtype(artifact,"Equipment"))).
target(("Murderous Spoils",1),1,1,1,permanent(filter(battlefield(everyone),both(non(color(b)),type(creature))))).
instruction(("Murderous Spoils",1),1,slot(1),move(destroy)).
instruction(("Murderous Spoils",1),2,all,might(control)).

card("Murdock's Crusade").
mana_value("Murdock's Crusade",2).
cost_symbol("Murdock's Crusade",1,w).
identity("Murdock's Crusade",w).
printed("Murdock's Crusade",type(sorcery)).
printed("Murdock's Crusade",color(w)).
printed("Murdock's Crusade",keyword("teamwork")).
printed("Murdock's Crusade",ability(("Murdock's Crusade",1))).
ability(("Murdock's Crusade",1),spell).
targeted(("Murdock's Crusade",1)).
target(("Murdock's Crusade",1),1,0,many,permanent(filter(battlefield(everyone),both(type(creature),at_least(toughness,4))))).
target(("Murdock's Crusade",1),1,0,many,permanent(filter(battlefield(everyone),both(type(enchantment),at_least(mana_value,4))))).
target_limit(("Murdock's Crusade",1),1,uncounted).
instruction(("Murdock's Crusade",1),1,slot(1),might(presence)).
instruction(("Murdock's Crusade",1),1,game,might(cards)).

card("Murgish Cemetery").
mana_value("Murgish Cemetery",6).
cost_symbol("Murgish Cemetery",1,b).
cost_symbol("Murgish Cemetery",2,b).
identity("Murgish Cemetery",b).
printed("Murgish Cemetery",type(enchantment)).
printed("Murgish Cemetery",color(b)).
printed("Murgish Cemetery",ability(("Murgish Cemetery",1))).
ability(("Murgish Cemetery",1),activated).
cost(("Murgish Cemetery",1),give(discard,1,filter(hand(you),anything))).
instruction(("Murgish Cemetery",1),1,game,might(newcomers)).

card("Murk Dwellers").
legal("Murk Dwellers").
printed_size("Murk Dwellers",2,2).
mana_value("Murk Dwellers",4).
cost_symbol("Murk Dwellers",1,b).
identity("Murk Dwellers",b).
printed("Murk Dwellers",type(creature)).
printed("Murk Dwellers",subtype(creature,"Zombie")).
printed("Murk Dwellers",color(b)).
printed("Murk Dwellers",ability(("Murk Dwellers",1))).
ability(("Murk Dwellers",1),triggered).
lasting(("Murk Dwellers",1)).
continuous(("Murk Dwellers",1),1,filter(target,anything),always).
change(("Murk Dwellers",1),1,boost(2,0)).

card("Murk Strider").
legal("Murk Strider").
printed_size("Murk Strider",3,2).
mana_value("Murk Strider",4).
cost_symbol("Murk Strider",1,u).
identity("Murk Strider",u).
printed("Murk Strider",type(creature)).
printed("Murk Strider",subtype(creature,"Eldrazi")).
printed("Murk Strider",subtype(creature,"Processor")).
printed("Murk Strider",keyword("devoid")).
printed("Murk Strider",ability(("Murk Strider",1))).
ability(("Murk Strider",1),triggered).
targeted(("Murk Strider",1)).
triggers(("Murk Strider",1),enters(filter(self,anything))).
target(("Murk Strider",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Murk Strider",1),1,game,might(cards)).
instruction(("Murk Strider",1),1,slot(1),might(presence)).

card("Murkfiend Liege").
legal("Murkfiend Liege").
printed_size("Murkfiend Liege",4,4).
mana_value("Murkfiend Liege",5).
cost_symbol("Murkfiend Liege",1,g).
cost_symbol("Murkfiend Liege",1,u).
cost_symbol("Murkfiend Liege",2,g).
cost_symbol("Murkfiend Liege",2,u).
cost_symbol("Murkfiend Liege",3,g).
cost_symbol("Murkfiend Liege",3,u).
identity("Murkfiend Liege",u).
identity("Murkfiend Liege",g).
printed("Murkfiend Liege",type(creature)).
printed("Murkfiend Liege",subtype(creature,"Horror")).
printed("Murkfiend Liege",color(u)).
printed("Murkfiend Liege",color(g)).
printed("Murkfiend Liege",ability(("Murkfiend Liege",1))).
ability(("Murkfiend Liege",1),static).
continuous(("Murkfiend Liege",1),1,filter(except(battlefield(you),self),both(color(g),type(creature))),always).
change(("Murkfiend Liege",1),1,boost(1,1)).
printed("Murkfiend Liege",ability(("Murkfiend Liege",2))).
ability(("Murkfiend Liege",2),static).
continuous(("Murkfiend Liege",2),1,filter(except(battlefield(you),self),both(color(u),type(creature))),always).
change(("Murkfiend Liege",2),1,boost(1,1)).
printed("Murkfiend Liege",ability(("Murkfiend Liege",3))).
ability(("Murkfiend Liege",3),static).
governs(("Murkfiend Liege",3),untaps_each_turn,filter(battlefield(you),either(both(color(g),type(creature)),both(color(u),type(creature)))),always).

card("Murktide Regent").
legal("Murktide Regent").
printed_size("Murktide Regent",3,3).
mana_value("Murktide Regent",7).
cost_symbol("Murktide Regent",1,u).
cost_symbol("Murktide Regent",2,u).
identity("Murktide Regent",u).
printed("Murktide Regent",type(creature)).
printed("Murktide Regent",subtype(creature,"Dragon")).
printed("Murktide Regent",color(u)).
printed("Murktide Regent",keyword("delve")).
printed("Murktide Regent",keyword("flying")).
printed("Murktide Regent",ability(("Murktide Regent",1))).
ability(("Murktide Regent",1),static).
on_entering(("Murktide Regent",1)).
instruction(("Murktide Regent",1),1,self,put("+1/+1",count(filter(exiled_with,either(type(instant),type(sorcery)))))).
printed("Murktide Regent",ability(("Murktide Regent",2))).
ability(("Murktide Regent",2),triggered).
may_trigger(("Murktide Regent",2),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Murktide Regent",2),cards).
instruction(("Murktide Regent",2),1,self,put("+1/+1",1)).

card("Murkwater Pathway").
legal("Murkwater Pathway").
identity("Murkwater Pathway",u).
identity("Murkwater Pathway",b).
printed("Murkwater Pathway",type(land)).
printed("Murkwater Pathway",ability(("Murkwater Pathway",1))).
ability(("Murkwater Pathway",1),activated).
tap_cost(("Murkwater Pathway",1)).
adds(("Murkwater Pathway",1),mana(b,1)).
instruction(("Murkwater Pathway",1),1,game,might(mana)).
face_of("Murkwater Pathway","Clearwater Pathway // Murkwater Pathway",2).

card("Murky Sewer").
legal("Murky Sewer").
identity("Murky Sewer",u).
identity("Murky Sewer",b).
printed("Murky Sewer",type(land)).
printed("Murky Sewer",ability(("Murky Sewer",1))).
ability(("Murky Sewer",1),static).
on_entering(("Murky Sewer",1)).
instruction(("Murky Sewer",1),1,self,tap).
guard(("Murky Sewer",1),1,only_if(unknown)).
printed("Murky Sewer",ability(("Murky Sewer",2))).
ability(("Murky Sewer",2),activated).
tap_cost(("Murky Sewer",2)).
adds(("Murky Sewer",2),mana(or(u,b),1)).
instruction(("Murky Sewer",2),1,game,might(mana)).

card("Murmuration").
legal("Murmuration").
mana_value("Murmuration",5).
cost_symbol("Murmuration",1,w).
identity("Murmuration",w).
printed("Murmuration",type(enchantment)).
printed("Murmuration",color(w)).
printed("Murmuration",ability(("Murmuration",1))).
ability(("Murmuration",1),static).
continuous(("Murmuration",1),1,filter(battlefield(you),subtype(creature,"Bird")),always).
change(("Murmuration",1),1,boost(1,1)).
change(("Murmuration",1),1,add(keyword("vigilance"))).
printed("Murmuration",ability(("Murmuration",2))).
ability(("Murmuration",2),triggered).
may_trigger(("Murmuration",2),turn_ends(you)).
instruction(("Murmuration",2),1,game,might(newcomers)).
may_trigger(keyword("storm"),cast_itself).
instruction(keyword("storm"),1,future,might(anything)).

card("Murmuring Bosk").
legal("Murmuring Bosk").
identity("Murmuring Bosk",w).
identity("Murmuring Bosk",b).
identity("Murmuring Bosk",g).
printed("Murmuring Bosk",type(land)).
printed("Murmuring Bosk",subtype(land,"Forest")).
printed("Murmuring Bosk",ability(("Murmuring Bosk",1))).
ability(("Murmuring Bosk",1),static).
on_entering(("Murmuring Bosk",1)).
instruction(("Murmuring Bosk",1),2,self,tap).
guard(("Murmuring Bosk",1),2,only_if(unknown)).
printed("Murmuring Bosk",ability(("Murmuring Bosk",2))).
ability(("Murmuring Bosk",2),activated).
tap_cost(("Murmuring Bosk",2)).
adds(("Murmuring Bosk",2),mana(or(w,b),1)).
instruction(("Murmuring Bosk",2),1,game,might(mana)).
instruction(("Murmuring Bosk",2),2,players(you),damage(1)).

card("Murmuring Mystic").
legal("Murmuring Mystic").
printed_size("Murmuring Mystic",1,5).
mana_value("Murmuring Mystic",4).
cost_symbol("Murmuring Mystic",1,u).
identity("Murmuring Mystic",u).
printed("Murmuring Mystic",type(creature)).
printed("Murmuring Mystic",subtype(creature,"Human")).
printed("Murmuring Mystic",subtype(creature,"Wizard")).
printed("Murmuring Mystic",color(u)).
printed("Murmuring Mystic",ability(("Murmuring Mystic",1))).
ability(("Murmuring Mystic",1),triggered).
triggers(("Murmuring Mystic",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Murmuring Mystic",1),1,game,might(newcomers)).

card("Murmuring Phantasm").
legal("Murmuring Phantasm").
printed_size("Murmuring Phantasm",0,5).
mana_value("Murmuring Phantasm",2).
cost_symbol("Murmuring Phantasm",1,u).
identity("Murmuring Phantasm",u).
printed("Murmuring Phantasm",type(creature)).
printed("Murmuring Phantasm",subtype(creature,"Spirit")).
printed("Murmuring Phantasm",color(u)).
printed("Murmuring Phantasm",keyword("defender")).

card("Murmurs from Beyond").
legal("Murmurs from Beyond").
mana_value("Murmurs from Beyond",3).
cost_symbol("Murmurs from Beyond",1,u).
identity("Murmurs from Beyond",u).
printed("Murmurs from Beyond",type(instant)).
printed("Murmurs from Beyond",subtype(instant,"Arcane")).
printed("Murmurs from Beyond",color(u)).
printed("Murmurs from Beyond",ability(("Murmurs from Beyond",1))).
ability(("Murmurs from Beyond",1),spell).
instruction(("Murmurs from Beyond",1),1,game,might(cards)).

card("Muscle Burst").
legal("Muscle Burst").
mana_value("Muscle Burst",2).
cost_symbol("Muscle Burst",1,g).
identity("Muscle Burst",g).
printed("Muscle Burst",type(instant)).
printed("Muscle Burst",color(g)).
printed("Muscle Burst",ability(("Muscle Burst",1))).
ability(("Muscle Burst",1),spell).
targeted(("Muscle Burst",1)).
lasting(("Muscle Burst",1)).
unmodelled(("Muscle Burst",1),size,filter(target,anything)).
target(("Muscle Burst",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Muscle Burst",1),1,slot(1),might(brief(size))).

card("Muscle Sliver").
legal("Muscle Sliver").
printed_size("Muscle Sliver",1,1).
mana_value("Muscle Sliver",2).
cost_symbol("Muscle Sliver",1,g).
identity("Muscle Sliver",g).
printed("Muscle Sliver",type(creature)).
printed("Muscle Sliver",subtype(creature,"Sliver")).
printed("Muscle Sliver",color(g)).
printed("Muscle Sliver",ability(("Muscle Sliver",1))).
ability(("Muscle Sliver",1),static).
continuous(("Muscle Sliver",1),1,filter(battlefield(everyone),both(subtype(creature,"Sliver"),type(creature))),always).
change(("Muscle Sliver",1),1,boost(1,1)).

card("Muse Drake").
legal("Muse Drake").
printed_size("Muse Drake",1,3).
mana_value("Muse Drake",4).
cost_symbol("Muse Drake",1,u).
identity("Muse Drake",u).
printed("Muse Drake",type(creature)).
printed("Muse Drake",subtype(creature,"Drake")).
printed("Muse Drake",color(u)).
printed("Muse Drake",keyword("flying")).
printed("Muse Drake",ability(("Muse Drake",1))).
ability(("Muse Drake",1),triggered).
triggers(("Muse Drake",1),enters(filter(self,anything))).
instruction(("Muse Drake",1),1,game,draw).

card("Muse Seeker").
printed_size("Muse Seeker",1,2).
mana_value("Muse Seeker",2).
cost_symbol("Muse Seeker",1,u).
identity("Muse Seeker",u).
printed("Muse Seeker",type(creature)).
printed("Muse Seeker",subtype(creature,"Elf")).
printed("Muse Seeker",subtype(creature,"Wizard")).
printed("Muse Seeker",color(u)).
printed("Muse Seeker",ability(("Muse Seeker",1))).
ability(("Muse Seeker",1),triggered).
triggers(("Muse Seeker",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Muse Seeker",1),1,game,draw).
instruction(("Muse Seeker",1),2,game,might(cards)).

card("Muse Vessel").
legal("Muse Vessel").
mana_value("Muse Vessel",4).
printed("Muse Vessel",type(artifact)).
printed("Muse Vessel",ability(("Muse Vessel",1))).
ability(("Muse Vessel",1),activated).
tap_cost(("Muse Vessel",1)).
targeted(("Muse Vessel",1)).
target(("Muse Vessel",1),1,1,1,player(everyone)).
instruction(("Muse Vessel",1),1,slot(1),might(presence)).
instruction(("Muse Vessel",1),1,game,might(cards)).
printed("Muse Vessel",ability(("Muse Vessel",2))).
ability(("Muse Vessel",2),activated).

card("Muse Vortex").
legal("Muse Vortex").
mana_value("Muse Vortex",2).
cost_symbol("Muse Vortex",1,u).
cost_symbol("Muse Vortex",2,u).
identity("Muse Vortex",u).
printed("Muse Vortex",type(sorcery)).
printed("Muse Vortex",color(u)).
printed("Muse Vortex",ability(("Muse Vortex",1))).
ability(("Muse Vortex",1),spell).
instruction(("Muse Vortex",1),1,future,might(anything)).
x_symbols("Muse Vortex",1).

card("Muse's Encouragement").
mana_value("Muse's Encouragement",5).
cost_symbol("Muse's Encouragement",1,u).
identity("Muse's Encouragement",u).
printed("Muse's Encouragement",type(instant)).
printed("Muse's Encouragement",color(u)).
printed("Muse's Encouragement",ability(("Muse's Encouragement",1))).
ability(("Muse's Encouragement",1),spell).
instruction(("Muse's Encouragement",1),1,game,might(newcomers)).
instruction(("Muse's Encouragement",1),1,game,might(cards)).

card("Museum Nightwatch").
legal("Museum Nightwatch").
printed_size("Museum Nightwatch",3,2).
mana_value("Museum Nightwatch",4).
cost_symbol("Museum Nightwatch",1,w).
identity("Museum Nightwatch",w).
printed("Museum Nightwatch",type(creature)).
printed("Museum Nightwatch",subtype(creature,"Centaur")).
printed("Museum Nightwatch",subtype(creature,"Soldier")).
printed("Museum Nightwatch",color(w)).
printed("Museum Nightwatch",keyword("disguise")).
printed("Museum Nightwatch",ability(("Museum Nightwatch",1))).
ability(("Museum Nightwatch",1),triggered).
triggers(("Museum Nightwatch",1),dies(filter(self,anything))).
instruction(("Museum Nightwatch",1),1,game,might(newcomers)).

card("Mushroom Watchdogs").
legal("Mushroom Watchdogs").
printed_size("Mushroom Watchdogs",2,2).
mana_value("Mushroom Watchdogs",2).
cost_symbol("Mushroom Watchdogs",1,g).
identity("Mushroom Watchdogs",g).
printed("Mushroom Watchdogs",type(creature)).
printed("Mushroom Watchdogs",subtype(creature,"Dog")).
printed("Mushroom Watchdogs",color(g)).
printed("Mushroom Watchdogs",ability(("Mushroom Watchdogs",1))).
ability(("Mushroom Watchdogs",1),activated).
lasting(("Mushroom Watchdogs",1)).
continuous(("Mushroom Watchdogs",1),1,filter(target,anything),always).
change(("Mushroom Watchdogs",1),1,add(keyword("vigilance"))).
cost(("Mushroom Watchdogs",1),give(sacrifice,1,filter(battlefield(everyone),subtype(artifact,"Food")))).
instruction(("Mushroom Watchdogs",1),1,self,put("+1/+1",1)).
instruction(("Mushroom Watchdogs",1),2,self,grant("vigilance")).

card("Musician").
legal("Musician").
printed_size("Musician",1,3).
mana_value("Musician",3).
cost_symbol("Musician",1,u).
identity("Musician",u).
printed("Musician",type(creature)).
printed("Musician",subtype(creature,"Human")).
printed("Musician",subtype(creature,"Wizard")).
printed("Musician",color(u)).
printed("Musician",keyword("cumulative upkeep")).
printed("Musician",ability(("Musician",1))).
ability(("Musician",1),activated).
tap_cost(("Musician",1)).
targeted(("Musician",1)).
lasting(("Musician",1)).
unmodelled(("Musician",1),keywords,filter(target,anything)).
target(("Musician",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Musician",1),1,slot(1),put("music",1)).
instruction(("Musician",1),2,slot(1),might(traits)).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

card("Must Be Knights").
printed_size("Must Be Knights",2,2).
mana_value("Must Be Knights",2).
cost_symbol("Must Be Knights",1,r).
identity("Must Be Knights",r).
printed("Must Be Knights",type(creature)).
printed("Must Be Knights",subtype(creature,"Human")).
printed("Must Be Knights",subtype(creature,"Knight")).
printed("Must Be Knights",color(r)).
printed("Must Be Knights",keyword("haste")).
printed("Must Be Knights",ability(("Must Be Knights",1))).
ability(("Must Be Knights",1),triggered).
targeted(("Must Be Knights",1)).

card("Muster the Departed").
legal("Muster the Departed").
mana_value("Muster the Departed",3).
cost_symbol("Muster the Departed",1,w).
identity("Muster the Departed",w).
printed("Muster the Departed",type(enchantment)).
printed("Muster the Departed",color(w)).
printed("Muster the Departed",ability(("Muster the Departed",1))).
ability(("Muster the Departed",1),triggered).
triggers(("Muster the Departed",1),enters(filter(self,anything))).
instruction(("Muster the Departed",1),1,game,might(newcomers)).
printed("Muster the Departed",ability(("Muster the Departed",2))).
ability(("Muster the Departed",2),triggered).
may_trigger(("Muster the Departed",2),turn_ends(you)).
triggers_if(("Muster the Departed",2),unknown).
instruction(("Muster the Departed",2),1,future,might(anything)).

card("Mutable Explorer").
printed_size("Mutable Explorer",1,1).
mana_value("Mutable Explorer",3).
cost_symbol("Mutable Explorer",1,g).
identity("Mutable Explorer",g).
printed("Mutable Explorer",type(creature)).
printed("Mutable Explorer",subtype(creature,"Shapeshifter")).
printed("Mutable Explorer",color(g)).
printed("Mutable Explorer",keyword("changeling")).
printed("Mutable Explorer",every(creature)).
printed("Mutable Explorer",ability(("Mutable Explorer",1))).
ability(("Mutable Explorer",1),triggered).
triggers(("Mutable Explorer",1),enters(filter(self,anything))).
instruction(("Mutable Explorer",1),1,game,might(newcomers)).

card("Mutable Pupa").
printed_size("Mutable Pupa",1,1).
mana_value("Mutable Pupa",1).
cost_symbol("Mutable Pupa",1,g).
identity("Mutable Pupa",g).
printed("Mutable Pupa",type(creature)).
printed("Mutable Pupa",subtype(creature,"Insect")).
printed("Mutable Pupa",color(g)).
printed("Mutable Pupa",keyword("evolve")).
printed("Mutable Pupa",ability(("Mutable Pupa",1))).
ability(("Mutable Pupa",1),triggered).
lasting(("Mutable Pupa",1)).
unmodelled(("Mutable Pupa",1),keyword("flying"),filter(target,anything)).
unmodelled(("Mutable Pupa",1),keywords,filter(target,anything)).
triggers(("Mutable Pupa",1),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(("Mutable Pupa",1),1,future,might(anything)).
may_trigger(keyword("evolve"),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(keyword("evolve"),1,self,might(counters)).

card("Mutagen").
token_card("Mutagen").
printed("Mutagen",type(artifact)).
printed("Mutagen",subtype(artifact,"Mutagen")).
printed("Mutagen",ability(("Mutagen",1))).
ability(("Mutagen",1),activated).
tap_cost(("Mutagen",1)).
targeted(("Mutagen",1)).
cost(("Mutagen",1),give(sacrifice,1,filter(self,anything))).
target(("Mutagen",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Mutagen",1),1,slot(1),put("+1/+1",1)).

card("Mutagen Connoisseur").
legal("Mutagen Connoisseur").
printed_size("Mutagen Connoisseur",0,5).
mana_value("Mutagen Connoisseur",3).
cost_symbol("Mutagen Connoisseur",1,g).
cost_symbol("Mutagen Connoisseur",2,u).
identity("Mutagen Connoisseur",u).
identity("Mutagen Connoisseur",g).
printed("Mutagen Connoisseur",type(creature)).
printed("Mutagen Connoisseur",subtype(creature,"Vedalken")).
printed("Mutagen Connoisseur",subtype(creature,"Mutant")).
printed("Mutagen Connoisseur",color(u)).
printed("Mutagen Connoisseur",color(g)).
printed("Mutagen Connoisseur",keyword("flying")).
printed("Mutagen Connoisseur",keyword("vigilance")).
printed("Mutagen Connoisseur",ability(("Mutagen Connoisseur",1))).
ability(("Mutagen Connoisseur",1),static).
unmodelled(("Mutagen Connoisseur",1),size,filter(self,anything)).

card("Mutagen Man, Living Ooze").
printed_size("Mutagen Man, Living Ooze",2,3).
mana_value("Mutagen Man, Living Ooze",2).
cost_symbol("Mutagen Man, Living Ooze",1,g).
cost_symbol("Mutagen Man, Living Ooze",2,g).
identity("Mutagen Man, Living Ooze",g).
printed("Mutagen Man, Living Ooze",supertype(legendary)).
printed("Mutagen Man, Living Ooze",type(creature)).
printed("Mutagen Man, Living Ooze",subtype(creature,"Ooze")).
printed("Mutagen Man, Living Ooze",subtype(creature,"Mutant")).
printed("Mutagen Man, Living Ooze",color(g)).
printed("Mutagen Man, Living Ooze",keyword("trample")).
printed("Mutagen Man, Living Ooze",ability(("Mutagen Man, Living Ooze",1))).
ability(("Mutagen Man, Living Ooze",1),static).
printed("Mutagen Man, Living Ooze",ability(("Mutagen Man, Living Ooze",2))).
ability(("Mutagen Man, Living Ooze",2),triggered).
triggers(("Mutagen Man, Living Ooze",2),enters(filter(self,anything))).
instruction(("Mutagen Man, Living Ooze",2),1,game,might(newcomers)).
x_symbols("Mutagen Man, Living Ooze",1).

card("Mutagenic Growth").
legal("Mutagenic Growth").
mana_value("Mutagenic Growth",1).
cost_symbol("Mutagenic Growth",1,g).
identity("Mutagenic Growth",g).
printed("Mutagenic Growth",type(instant)).
printed("Mutagenic Growth",color(g)).
printed("Mutagenic Growth",ability(("Mutagenic Growth",1))).
ability(("Mutagenic Growth",1),spell).
targeted(("Mutagenic Growth",1)).
lasting(("Mutagenic Growth",1)).
continuous(("Mutagenic Growth",1),1,filter(target,anything),always).
change(("Mutagenic Growth",1),1,boost(2,2)).
target(("Mutagenic Growth",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Mutagenic Growth",1),1,slot(1),boost(2,2)).

card("Mutalith Vortex Beast").
legal("Mutalith Vortex Beast").
printed_size("Mutalith Vortex Beast",6,6).
mana_value("Mutalith Vortex Beast",6).
cost_symbol("Mutalith Vortex Beast",1,u).
cost_symbol("Mutalith Vortex Beast",2,r).
identity("Mutalith Vortex Beast",u).
identity("Mutalith Vortex Beast",r).
printed("Mutalith Vortex Beast",type(creature)).
printed("Mutalith Vortex Beast",subtype(creature,"Mutant")).
printed("Mutalith Vortex Beast",subtype(creature,"Beast")).
printed("Mutalith Vortex Beast",color(u)).
printed("Mutalith Vortex Beast",color(r)).
printed("Mutalith Vortex Beast",keyword("trample")).
printed("Mutalith Vortex Beast",ability(("Mutalith Vortex Beast",1))).
ability(("Mutalith Vortex Beast",1),triggered).
triggers(("Mutalith Vortex Beast",1),enters(filter(self,anything))).
instruction(("Mutalith Vortex Beast",1),1,game,might(cards)).
instruction(("Mutalith Vortex Beast",1),1,self,might(damage)).
instruction(("Mutalith Vortex Beast",1),1,game,might(life)).

card("Mutant").
token_card("Mutant").
printed_size("Mutant",3,3).
printed("Mutant",type(creature)).
printed("Mutant",subtype(creature,"Mutant")).
printed("Mutant",color(g)).
printed("Mutant",keyword("deathtouch")).

card("Mutant Chain Reaction").
mana_value("Mutant Chain Reaction",3).
cost_symbol("Mutant Chain Reaction",1,g).
identity("Mutant Chain Reaction",g).
printed("Mutant Chain Reaction",type(sorcery)).
printed("Mutant Chain Reaction",color(g)).
printed("Mutant Chain Reaction",ability(("Mutant Chain Reaction",1))).
ability(("Mutant Chain Reaction",1),spell).
targeted(("Mutant Chain Reaction",1)).
target(("Mutant Chain Reaction",1),1,0,1,permanent(filter(battlefield(everyone),either(either(both(type(artifact),keyword("flying")),both(type(enchantment),keyword("flying"))),both(type(creature),keyword("flying")))))).
instruction(("Mutant Chain Reaction",1),1,slot(1),move(destroy)).
instruction(("Mutant Chain Reaction",1),2,game,might(newcomers)).

card("Mutant Surveyor").
legal("Mutant Surveyor").
printed_size("Mutant Surveyor",2,3).
mana_value("Mutant Surveyor",3).
cost_symbol("Mutant Surveyor",1,b).
identity("Mutant Surveyor",b).
printed("Mutant Surveyor",type(creature)).
printed("Mutant Surveyor",subtype(creature,"Mutant")).
printed("Mutant Surveyor",subtype(creature,"Scout")).
printed("Mutant Surveyor",color(b)).
printed("Mutant Surveyor",keyword("start your engines")).
printed("Mutant Surveyor",ability(("Mutant Surveyor",1))).
ability(("Mutant Surveyor",1),activated).
lasting(("Mutant Surveyor",1)).
on_source(("Mutant Surveyor",1)).
continuous(("Mutant Surveyor",1),1,filter(target,anything),always).
change(("Mutant Surveyor",1),1,boost(1,1)).
instruction(("Mutant Surveyor",1),1,self,boost(1,1)).
printed("Mutant Surveyor",ability(("Mutant Surveyor",2))).
ability(("Mutant Surveyor",2),static).
ability(("Mutant Surveyor",3),activated).
cost(("Mutant Surveyor",3),give(exile,1,filter(self,anything))).
restriction(("Mutant Surveyor",3),elsewhere).
continuous(("Mutant Surveyor",2),1,filter(self,anything),at_least(stat(you,"speed"),4)).
change(("Mutant Surveyor",2),1,add(ability(("Mutant Surveyor",3)))).
on_entering(keyword("start your engines")).
instruction(keyword("start your engines"),1,game,might(life)).

card("Mutant Town").
identity("Mutant Town",u).
identity("Mutant Town",g).
printed("Mutant Town",type(land)).
printed("Mutant Town",ability(("Mutant Town",1))).
ability(("Mutant Town",1),static).
on_entering(("Mutant Town",1)).
instruction(("Mutant Town",1),1,self,tap).
printed("Mutant Town",ability(("Mutant Town",2))).
ability(("Mutant Town",2),triggered).
triggers(("Mutant Town",2),enters(filter(self,anything))).
instruction(("Mutant Town",2),1,players(you),gain_life(1)).
printed("Mutant Town",ability(("Mutant Town",3))).
ability(("Mutant Town",3),activated).
tap_cost(("Mutant Town",3)).
adds(("Mutant Town",3),mana(or(g,u),1)).
instruction(("Mutant Town",3),1,game,might(mana)).

card("Mutant Town Musicians").
printed_size("Mutant Town Musicians",2,4).
mana_value("Mutant Town Musicians",3).
cost_symbol("Mutant Town Musicians",1,r).
identity("Mutant Town Musicians",r).
printed("Mutant Town Musicians",type(creature)).
printed("Mutant Town Musicians",subtype(creature,"Mutant")).
printed("Mutant Town Musicians",subtype(creature,"Bard")).
printed("Mutant Town Musicians",subtype(creature,"Performer")).
printed("Mutant Town Musicians",color(r)).
printed("Mutant Town Musicians",keyword("trample")).
printed("Mutant Town Musicians",ability(("Mutant Town Musicians",1))).
ability(("Mutant Town Musicians",1),triggered).
lasting(("Mutant Town Musicians",1)).
on_source(("Mutant Town Musicians",1)).
continuous(("Mutant Town Musicians",1),1,filter(target,anything),always).
change(("Mutant Town Musicians",1),1,boost(1,0)).
triggers(("Mutant Town Musicians",1),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(("Mutant Town Musicians",1),1,self,boost(1,0)).

card("Mutant's Prey").
legal("Mutant's Prey").
mana_value("Mutant's Prey",1).
cost_symbol("Mutant's Prey",1,g).
identity("Mutant's Prey",g).
printed("Mutant's Prey",type(instant)).
printed("Mutant's Prey",color(g)).
printed("Mutant's Prey",ability(("Mutant's Prey",1))).
ability(("Mutant's Prey",1),spell).
targeted(("Mutant's Prey",1)).
target(("Mutant's Prey",1),1,1,1,permanent(filter(only(battlefield(you),counter("+1/+1")),type(creature)))).
target(("Mutant's Prey",1),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Mutant's Prey",1),1,slot(1),might(presence)).
instruction(("Mutant's Prey",1),1,slot(2),might(presence)).
instruction(("Mutant's Prey",1),1,game,might(cards)).

card("Mutated Cultist").
legal("Mutated Cultist").
printed_size("Mutated Cultist",1,3).
mana_value("Mutated Cultist",3).
cost_symbol("Mutated Cultist",1,b).
identity("Mutated Cultist",b).
printed("Mutated Cultist",type(creature)).
printed("Mutated Cultist",subtype(creature,"Eldrazi")).
printed("Mutated Cultist",subtype(creature,"Horror")).
printed("Mutated Cultist",keyword("devoid")).
printed("Mutated Cultist",keyword("deathtouch")).
printed("Mutated Cultist",ability(("Mutated Cultist",1))).
ability(("Mutated Cultist",1),triggered).
targeted(("Mutated Cultist",1)).
triggers(("Mutated Cultist",1),cast_itself).
target(("Mutated Cultist",1),1,0,1,permanent(filter(battlefield(everyone),anything))).
target(("Mutated Cultist",1),1,0,1,player(opponents)).
instruction(("Mutated Cultist",1),1,slot(1),might(counters)).
instruction(("Mutated Cultist",1),1,slot(1),might(presence)).

card("Mutational Advantage").
legal("Mutational Advantage").
mana_value("Mutational Advantage",3).
cost_symbol("Mutational Advantage",1,g).
cost_symbol("Mutational Advantage",2,u).
identity("Mutational Advantage",u).
identity("Mutational Advantage",g).
printed("Mutational Advantage",type(instant)).
printed("Mutational Advantage",color(u)).
printed("Mutational Advantage",color(g)).
printed("Mutational Advantage",ability(("Mutational Advantage",1))).
ability(("Mutational Advantage",1),spell).
lasting(("Mutational Advantage",1)).
continuous(("Mutational Advantage",1),1,filter(only(battlefield(you),counter(any)),anything),always).
change(("Mutational Advantage",1),1,add(keyword("hexproof"))).
change(("Mutational Advantage",1),1,add(keyword("indestructible"))).
instruction(("Mutational Advantage",1),1,each(filter(only(battlefield(you),counter(any)),anything)),grant("hexproof")).
instruction(("Mutational Advantage",1),1,each(filter(only(battlefield(you),counter(any)),anything)),grant("indestructible")).
instruction(("Mutational Advantage",1),2,future,might(shield)).
instruction(("Mutational Advantage",1),2,all,might(counters)).
instruction(("Mutational Advantage",1),2,all,might(presence)).
instruction(("Mutational Advantage",1),2,game,might(life)).

card("Mutavault").
legal("Mutavault").
printed("Mutavault",type(land)).
printed("Mutavault",ability(("Mutavault",1))).
ability(("Mutavault",1),activated).
tap_cost(("Mutavault",1)).
adds(("Mutavault",1),mana(c,1)).
instruction(("Mutavault",1),1,game,might(mana)).
printed("Mutavault",ability(("Mutavault",2))).
ability(("Mutavault",2),activated).
lasting(("Mutavault",2)).
on_source(("Mutavault",2)).
continuous(("Mutavault",2),1,filter(target,anything),always).
change(("Mutavault",2),1,add(type(creature))).
change(("Mutavault",2),1,set_size(2,2)).
change(("Mutavault",2),1,add(every(creature))).
instruction(("Mutavault",2),1,self,begin(turn)).
instruction(("Mutavault",2),1,self,otherwise(brief(traits))).
instruction(("Mutavault",2),1,self,otherwise(brief(size))).
instruction(("Mutavault",2),1,self,otherwise(presence)).
instruction(("Mutavault",2),1,self,otherwise(counters)).

card("Mutilate").
legal("Mutilate").
mana_value("Mutilate",4).
cost_symbol("Mutilate",1,b).
cost_symbol("Mutilate",2,b).
identity("Mutilate",b).
printed("Mutilate",type(sorcery)).
printed("Mutilate",color(b)).
printed("Mutilate",ability(("Mutilate",1))).
ability(("Mutilate",1),spell).
lasting(("Mutilate",1)).
unmodelled(("Mutilate",1),size,filter(battlefield(everyone),type(creature))).
instruction(("Mutilate",1),1,all,might(brief(size))).
instruction(("Mutilate",1),1,all,might(presence)).

card("Mutinous Massacre").
legal("Mutinous Massacre").
mana_value("Mutinous Massacre",7).
cost_symbol("Mutinous Massacre",1,b).
cost_symbol("Mutinous Massacre",2,b).
cost_symbol("Mutinous Massacre",3,r).
cost_symbol("Mutinous Massacre",4,r).
identity("Mutinous Massacre",b).
identity("Mutinous Massacre",r).
printed("Mutinous Massacre",type(sorcery)).
printed("Mutinous Massacre",color(b)).
printed("Mutinous Massacre",color(r)).
printed("Mutinous Massacre",ability(("Mutinous Massacre",1))).
ability(("Mutinous Massacre",1),spell).
lasting(("Mutinous Massacre",1)).
choice("Mutinous Massacre",mode,value("odd")).
choice("Mutinous Massacre",mode,value("even")).
unmodelled(("Mutinous Massacre",1),control,filter(battlefield(everyone),anything)).
unmodelled(("Mutinous Massacre",1),keyword("haste"),filter(battlefield(everyone),anything)).
instruction(("Mutinous Massacre",1),1,all,might(presence)).
instruction(("Mutinous Massacre",1),1,game,might(cards)).
instruction(("Mutinous Massacre",1),2,each(filter(battlefield(everyone),type(creature))),seize(turn)).
instruction(("Mutinous Massacre",1),3,all,might(tapped)).
instruction(("Mutinous Massacre",1),3,all,might(brief(traits))).

card("Mutiny").
legal("Mutiny").
mana_value("Mutiny",1).
cost_symbol("Mutiny",1,r).
identity("Mutiny",r).
printed("Mutiny",type(sorcery)).
printed("Mutiny",color(r)).
printed("Mutiny",ability(("Mutiny",1))).
ability(("Mutiny",1),spell).
targeted(("Mutiny",1)).
target(("Mutiny",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
target(("Mutiny",1),2,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
target_limit(("Mutiny",1),2,distinct).
instruction(("Mutiny",1),1,slot(1),might(damage)).
instruction(("Mutiny",1),1,slot(2),might(damage)).
instruction(("Mutiny",1),1,game,might(life)).

card("Mutual Destruction").
legal("Mutual Destruction").
mana_value("Mutual Destruction",1).
cost_symbol("Mutual Destruction",1,b).
identity("Mutual Destruction",b).
printed("Mutual Destruction",type(sorcery)).
printed("Mutual Destruction",color(b)).
printed("Mutual Destruction",ability(("Mutual Destruction",1))).
ability(("Mutual Destruction",1),spell).
targeted(("Mutual Destruction",1)).
on_casting(("Mutual Destruction",1)).
cost(("Mutual Destruction",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
target(("Mutual Destruction",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Mutual Destruction",1),1,all,might(traits)).
instruction(("Mutual Destruction",1),2,slot(1),move(destroy)).

card("Mutual Epiphany").
printed("Mutual Epiphany",type(phenomenon)).
printed("Mutual Epiphany",ability(("Mutual Epiphany",1))).
ability(("Mutual Epiphany",1),triggered).

card("Muxus, Goblin Grandee").
legal("Muxus, Goblin Grandee").
printed_size("Muxus, Goblin Grandee",4,4).
mana_value("Muxus, Goblin Grandee",6).
cost_symbol("Muxus, Goblin Grandee",1,r).
cost_symbol("Muxus, Goblin Grandee",2,r).
identity("Muxus, Goblin Grandee",r).
printed("Muxus, Goblin Grandee",supertype(legendary)).
printed("Muxus, Goblin Grandee",type(creature)).
printed("Muxus, Goblin Grandee",subtype(creature,"Goblin")).
printed("Muxus, Goblin Grandee",subtype(creature,"Noble")).
printed("Muxus, Goblin Grandee",color(r)).
printed("Muxus, Goblin Grandee",ability(("Muxus, Goblin Grandee",1))).
ability(("Muxus, Goblin Grandee",1),triggered).
triggers(("Muxus, Goblin Grandee",1),enters(filter(self,anything))).
instruction(("Muxus, Goblin Grandee",1),1,future,might(anything)).
printed("Muxus, Goblin Grandee",ability(("Muxus, Goblin Grandee",2))).
ability(("Muxus, Goblin Grandee",2),triggered).
lasting(("Muxus, Goblin Grandee",2)).
on_source(("Muxus, Goblin Grandee",2)).
unmodelled(("Muxus, Goblin Grandee",2),size,filter(target,anything)).

card("Muzzio, Visionary Architect").
legal("Muzzio, Visionary Architect").
printed_size("Muzzio, Visionary Architect",1,3).
mana_value("Muzzio, Visionary Architect",3).
cost_symbol("Muzzio, Visionary Architect",1,u).
cost_symbol("Muzzio, Visionary Architect",2,u).
identity("Muzzio, Visionary Architect",u).
printed("Muzzio, Visionary Architect",supertype(legendary)).
printed("Muzzio, Visionary Architect",type(creature)).
printed("Muzzio, Visionary Architect",subtype(creature,"Human")).
printed("Muzzio, Visionary Architect",subtype(creature,"Artificer")).
printed("Muzzio, Visionary Architect",color(u)).
printed("Muzzio, Visionary Architect",ability(("Muzzio, Visionary Architect",1))).
ability(("Muzzio, Visionary Architect",1),activated).
tap_cost(("Muzzio, Visionary Architect",1)).
instruction(("Muzzio, Visionary Architect",1),1,future,might(anything)).

card("Muzzio's Preparations").
legal("Muzzio's Preparations").
printed("Muzzio's Preparations",type(conspiracy)).
printed("Muzzio's Preparations",keyword("hidden agenda")).
printed("Muzzio's Preparations",ability(("Muzzio's Preparations",1))).
ability(("Muzzio's Preparations",1),static).
governs(("Muzzio's Preparations",1),enters_with("+1/+1"),filter(only(battlefield(you),chosen_name),type(creature)),always).

card("Muzzle").
legal("Muzzle").
mana_value("Muzzle",2).
cost_symbol("Muzzle",1,w).
identity("Muzzle",w).
printed("Muzzle",type(enchantment)).
printed("Muzzle",subtype(enchantment,"Aura")).
printed("Muzzle",color(w)).
printed("Muzzle",keyword("enchant")).
printed("Muzzle",ability(("Muzzle",1))).
ability(("Muzzle",1),static).
enchants(("Muzzle",1)).
target(("Muzzle",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Muzzle",ability(("Muzzle",2))).
ability(("Muzzle",2),static).
governs(("Muzzle",2),unread(damage),filter(attached,anything),always).

card("Mwonvuli Acid-Moss").
legal("Mwonvuli Acid-Moss").
mana_value("Mwonvuli Acid-Moss",4).
cost_symbol("Mwonvuli Acid-Moss",1,g).
cost_symbol("Mwonvuli Acid-Moss",2,g).
identity("Mwonvuli Acid-Moss",g).
printed("Mwonvuli Acid-Moss",type(sorcery)).
printed("Mwonvuli Acid-Moss",color(g)).
printed("Mwonvuli Acid-Moss",ability(("Mwonvuli Acid-Moss",1))).
ability(("Mwonvuli Acid-Moss",1),spell).
targeted(("Mwonvuli Acid-Moss",1)).
target(("Mwonvuli Acid-Moss",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Mwonvuli Acid-Moss",1),1,slot(1),move(destroy)).
instruction(("Mwonvuli Acid-Moss",1),2,game,might(newcomers)).
instruction(("Mwonvuli Acid-Moss",1),2,game,might(cards)).
instruction(("Mwonvuli Acid-Moss",1),2,game,might(life)).

card("Mwonvuli Beast Tracker").
legal("Mwonvuli Beast Tracker").
printed_size("Mwonvuli Beast Tracker",2,1).
mana_value("Mwonvuli Beast Tracker",3).
cost_symbol("Mwonvuli Beast Tracker",1,g).
cost_symbol("Mwonvuli Beast Tracker",2,g).
identity("Mwonvuli Beast Tracker",g).
printed("Mwonvuli Beast Tracker",type(creature)).
printed("Mwonvuli Beast Tracker",subtype(creature,"Human")).
printed("Mwonvuli Beast Tracker",subtype(creature,"Scout")).
printed("Mwonvuli Beast Tracker",color(g)).
printed("Mwonvuli Beast Tracker",ability(("Mwonvuli Beast Tracker",1))).
ability(("Mwonvuli Beast Tracker",1),triggered).
triggers(("Mwonvuli Beast Tracker",1),enters(filter(self,anything))).
instruction(("Mwonvuli Beast Tracker",1),1,future,might(anything)).

card("Mwonvuli Ooze").
legal("Mwonvuli Ooze").
printed_size("Mwonvuli Ooze",1,1).
mana_value("Mwonvuli Ooze",1).
cost_symbol("Mwonvuli Ooze",1,g).
identity("Mwonvuli Ooze",g).
printed("Mwonvuli Ooze",type(creature)).
printed("Mwonvuli Ooze",subtype(creature,"Ooze")).
printed("Mwonvuli Ooze",color(g)).
printed("Mwonvuli Ooze",keyword("cumulative upkeep")).
printed("Mwonvuli Ooze",ability(("Mwonvuli Ooze",1))).
ability(("Mwonvuli Ooze",1),static).
continuous(("Mwonvuli Ooze",1),1,filter(self,anything),always).
change(("Mwonvuli Ooze",1),1,define_size(sum(1,product(2,total(counters("age"),filter(self,anything)))),sum(1,product(2,total(counters("age"),filter(self,anything)))))).
frail("Mwonvuli Ooze").
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

card("My Champion Stands Supreme").
printed("My Champion Stands Supreme",supertype(ongoing)).
printed("My Champion Stands Supreme",type(scheme)).
printed("My Champion Stands Supreme",ability(("My Champion Stands Supreme",1))).
ability(("My Champion Stands Supreme",1),static).
continuous(("My Champion Stands Supreme",1),1,filter(only(only(battlefield(everyone),commander),owned),anything),always).
change(("My Champion Stands Supreme",1),1,add(keyword("ward"))).
printed("My Champion Stands Supreme",ability(("My Champion Stands Supreme",2))).
ability(("My Champion Stands Supreme",2),triggered).
printed("My Champion Stands Supreme",ability(("My Champion Stands Supreme",3))).
ability(("My Champion Stands Supreme",3),triggered).
triggers(("My Champion Stands Supreme",3),leaves(filter(only(only(battlefield(everyone),commander),owned),anything))).
instruction(("My Champion Stands Supreme",3),1,future,might(anything)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("My Crushing Masterstroke").
printed("My Crushing Masterstroke",type(scheme)).
printed("My Crushing Masterstroke",ability(("My Crushing Masterstroke",1))).
ability(("My Crushing Masterstroke",1),triggered).
lasting(("My Crushing Masterstroke",1)).
continuous(("My Crushing Masterstroke",1),1,filter(battlefield(opponents),non(type(land))),always).
change(("My Crushing Masterstroke",1),1,take_control).
change(("My Crushing Masterstroke",1),1,add(keyword("haste"))).

card("My Deck is About a Seven").
mana_value("My Deck is About a Seven",4).
cost_symbol("My Deck is About a Seven",1,r).
identity("My Deck is About a Seven",r).
printed("My Deck is About a Seven",type(instant)).
printed("My Deck is About a Seven",color(r)).
printed("My Deck is About a Seven",ability(("My Deck is About a Seven",1))).
ability(("My Deck is About a Seven",1),spell).
targeted(("My Deck is About a Seven",1)).
target(("My Deck is About a Seven",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("My Deck is About a Seven",1),1,slot(1),might(damage)).
instruction(("My Deck is About a Seven",1),1,game,might(life)).

card("My First Tome").
mana_value("My First Tome",3).
printed("My First Tome",type(artifact)).
printed("My First Tome",subtype(artifact,"Book")).
printed("My First Tome",ability(("My First Tome",1))).
ability(("My First Tome",1),activated).
tap_cost(("My First Tome",1)).
targeted(("My First Tome",1)).
target(("My First Tome",1),1,1,1,roughly(card(unknown))).
instruction(("My First Tome",1),1,future,might(anything)).

card("My Followers Ascend").
printed("My Followers Ascend",type(scheme)).
printed("My Followers Ascend",ability(("My Followers Ascend",1))).
ability(("My Followers Ascend",1),triggered).
lasting(("My Followers Ascend",1)).
continuous(("My Followers Ascend",1),1,filter(target,anything),always).
change(("My Followers Ascend",1),1,add(keyword("flying"))).
change(("My Followers Ascend",1),1,add(keyword("vigilance"))).

card("My Forces Are Innumerable").
printed("My Forces Are Innumerable",supertype(ongoing)).
printed("My Forces Are Innumerable",type(scheme)).
printed("My Forces Are Innumerable",ability(("My Forces Are Innumerable",1))).
ability(("My Forces Are Innumerable",1),triggered).
may_trigger(("My Forces Are Innumerable",1),turn_ends(you)).
instruction(("My Forces Are Innumerable",1),1,game,might(newcomers)).
printed("My Forces Are Innumerable",ability(("My Forces Are Innumerable",2))).
ability(("My Forces Are Innumerable",2),triggered).
may_trigger(("My Forces Are Innumerable",2),turn_ends(opponents)).
instruction(("My Forces Are Innumerable",2),1,future,might(anything)).

card("My Genius Knows No Bounds").
printed("My Genius Knows No Bounds",type(scheme)).
printed("My Genius Knows No Bounds",ability(("My Genius Knows No Bounds",1))).
ability(("My Genius Knows No Bounds",1),triggered).

card("My Laughter Echoes").
printed("My Laughter Echoes",supertype(ongoing)).
printed("My Laughter Echoes",type(scheme)).
printed("My Laughter Echoes",ability(("My Laughter Echoes",1))).
ability(("My Laughter Echoes",1),triggered).

card("My Precious").
mana_value("My Precious",3).
identity("My Precious",b).
printed("My Precious",supertype(legendary)).
printed("My Precious",type(artifact)).
printed("My Precious",subtype(artifact,"Equipment")).
printed("My Precious",keyword("equip")).
printed("My Precious",ability(("My Precious",1))).
ability(("My Precious",1),static).
continuous(("My Precious",1),1,filter(attached,anything),always).
change(("My Precious",1),1,add(keyword("hexproof"))).
printed("My Precious",ability(("My Precious",2))).
ability(("My Precious",2),activated).
targeted(("My Precious",2)).
target(("My Precious",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("My Precious",2),1,slot(1),attach).
face_of("My Precious","My Precious // Allure of Power",1).

card("My Tendrils Run Deep").
printed("My Tendrils Run Deep",supertype(ongoing)).
printed("My Tendrils Run Deep",type(scheme)).
printed("My Tendrils Run Deep",ability(("My Tendrils Run Deep",1))).
ability(("My Tendrils Run Deep",1),static).
printed("My Tendrils Run Deep",ability(("My Tendrils Run Deep",2))).
ability(("My Tendrils Run Deep",2),triggered).
may_trigger(("My Tendrils Run Deep",2),turn_ends(you)).
triggers_if(("My Tendrils Run Deep",2),at_least(count(filter(battlefield(you),type(land))),6)).
instruction(("My Tendrils Run Deep",2),1,game,might(cards)).

card("My Undead Horde Awakens").
printed("My Undead Horde Awakens",supertype(ongoing)).
printed("My Undead Horde Awakens",type(scheme)).
printed("My Undead Horde Awakens",ability(("My Undead Horde Awakens",1))).
ability(("My Undead Horde Awakens",1),triggered).
targeted(("My Undead Horde Awakens",1)).
may_trigger(("My Undead Horde Awakens",1),turn_ends(you)).
target(("My Undead Horde Awakens",1),1,1,1,roughly(card(unknown))).
instruction(("My Undead Horde Awakens",1),1,future,might(anything)).
printed("My Undead Horde Awakens",ability(("My Undead Horde Awakens",2))).
ability(("My Undead Horde Awakens",2),triggered).
may_trigger(("My Undead Horde Awakens",2),enters(filter(battlefield(everyone),anything))).
may_trigger(("My Undead Horde Awakens",2),leaves(filter(battlefield(everyone),anything))).
instruction(("My Undead Horde Awakens",2),1,future,might(anything)).

card("My Wealth Will Bury You").
printed("My Wealth Will Bury You",type(scheme)).
printed("My Wealth Will Bury You",ability(("My Wealth Will Bury You",1))).
ability(("My Wealth Will Bury You",1),triggered).

card("My Will Is Irresistible").
printed("My Will Is Irresistible",type(scheme)).
printed("My Will Is Irresistible",ability(("My Will Is Irresistible",1))).
ability(("My Will Is Irresistible",1),triggered).
targeted(("My Will Is Irresistible",1)).
lasting(("My Will Is Irresistible",1)).
unmodelled(("My Will Is Irresistible",1),control,filter(target,anything)).

card("My Wings Enfold All").
printed("My Wings Enfold All",type(scheme)).
printed("My Wings Enfold All",ability(("My Wings Enfold All",1))).
ability(("My Wings Enfold All",1),triggered).

card("My Wish Is Your Command").
printed("My Wish Is Your Command",type(scheme)).
printed("My Wish Is Your Command",ability(("My Wish Is Your Command",1))).
ability(("My Wish Is Your Command",1),triggered).

card("Mycelic Ballad").
mana_value("Mycelic Ballad",4).
cost_symbol("Mycelic Ballad",1,b).
identity("Mycelic Ballad",b).
printed("Mycelic Ballad",type(sorcery)).
printed("Mycelic Ballad",subtype(instant,"Chorus")).
printed("Mycelic Ballad",color(b)).
printed("Mycelic Ballad",keyword("starting intensity")).
printed("Mycelic Ballad",ability(("Mycelic Ballad",1))).
ability(("Mycelic Ballad",1),spell).
instruction(("Mycelic Ballad",1),1,future,might(anything)).

card("Mycoid Maze").
legal("Mycoid Maze").
mana_value("Mycoid Maze",1).
costless("Mycoid Maze").
identity("Mycoid Maze",g).
printed("Mycoid Maze",type(land)).
printed("Mycoid Maze",subtype(land,"Cave")).
printed("Mycoid Maze",ability(("Mycoid Maze",1))).
ability(("Mycoid Maze",1),activated).
tap_cost(("Mycoid Maze",1)).
adds(("Mycoid Maze",1),mana(g,1)).
instruction(("Mycoid Maze",1),1,game,might(mana)).
printed("Mycoid Maze",ability(("Mycoid Maze",2))).
ability(("Mycoid Maze",2),activated).
tap_cost(("Mycoid Maze",2)).
instruction(("Mycoid Maze",2),1,game,might(cards)).
face_of("Mycoid Maze","Twists and Turns // Mycoid Maze",2).

card("Mycoid Resurrection").
mana_value("Mycoid Resurrection",6).
cost_symbol("Mycoid Resurrection",1,b).
cost_symbol("Mycoid Resurrection",2,g).
identity("Mycoid Resurrection",b).
identity("Mycoid Resurrection",g).
printed("Mycoid Resurrection",type(sorcery)).
printed("Mycoid Resurrection",color(b)).
printed("Mycoid Resurrection",color(g)).
printed("Mycoid Resurrection",ability(("Mycoid Resurrection",1))).
ability(("Mycoid Resurrection",1),spell).
lasting(("Mycoid Resurrection",1)).
unmodelled(("Mycoid Resurrection",1),size,filter(elsewhere(everyone),type(creature))).
instruction(("Mycoid Resurrection",1),1,future,might(anything)).

card("Mycoid Shepherd").
legal("Mycoid Shepherd").
printed_size("Mycoid Shepherd",5,4).
mana_value("Mycoid Shepherd",4).
cost_symbol("Mycoid Shepherd",1,g).
cost_symbol("Mycoid Shepherd",2,g).
cost_symbol("Mycoid Shepherd",3,w).
identity("Mycoid Shepherd",w).
identity("Mycoid Shepherd",g).
printed("Mycoid Shepherd",type(creature)).
printed("Mycoid Shepherd",subtype(creature,"Fungus")).
printed("Mycoid Shepherd",color(w)).
printed("Mycoid Shepherd",color(g)).
printed("Mycoid Shepherd",ability(("Mycoid Shepherd",1))).
ability(("Mycoid Shepherd",1),triggered).
triggers(("Mycoid Shepherd",1),dies(filter(self,anything))).
triggers(("Mycoid Shepherd",1),dies(filter(except(battlefield(you),self),both(type(creature),at_least(power,5))))).
instruction(("Mycoid Shepherd",1),1,game,might(life)).

card("Mycologist").
legal("Mycologist").
printed_size("Mycologist",0,2).
mana_value("Mycologist",2).
cost_symbol("Mycologist",1,w).
identity("Mycologist",w).
printed("Mycologist",type(creature)).
printed("Mycologist",subtype(creature,"Human")).
printed("Mycologist",subtype(creature,"Druid")).
printed("Mycologist",color(w)).
printed("Mycologist",ability(("Mycologist",1))).
ability(("Mycologist",1),triggered).
may_trigger(("Mycologist",1),turn_begins(you)).
instruction(("Mycologist",1),1,self,put("spore",1)).
printed("Mycologist",ability(("Mycologist",2))).
ability(("Mycologist",2),activated).
cost(("Mycologist",2),remove("spore",3)).
instruction(("Mycologist",2),1,game,might(newcomers)).
printed("Mycologist",ability(("Mycologist",3))).
ability(("Mycologist",3),activated).
cost(("Mycologist",3),give(sacrifice,1,filter(battlefield(everyone),subtype(creature,"Saproling")))).
instruction(("Mycologist",3),1,players(you),gain_life(2)).

card("Mycoloth").
legal("Mycoloth").
printed_size("Mycoloth",4,4).
mana_value("Mycoloth",5).
cost_symbol("Mycoloth",1,g).
cost_symbol("Mycoloth",2,g).
identity("Mycoloth",g).
printed("Mycoloth",type(creature)).
printed("Mycoloth",subtype(creature,"Fungus")).
printed("Mycoloth",color(g)).
printed("Mycoloth",keyword("devour")).
printed("Mycoloth",ability(("Mycoloth",1))).
ability(("Mycoloth",1),triggered).
may_trigger(("Mycoloth",1),turn_begins(you)).
instruction(("Mycoloth",1),1,game,might(newcomers)).
on_entering(keyword("devour")).
instruction(keyword("devour"),1,self,might(counters)).
instruction(keyword("devour"),1,all,might(presence)).

card("Myconid Spore Tender").
legal("Myconid Spore Tender").
printed_size("Myconid Spore Tender",4,1).
mana_value("Myconid Spore Tender",4).
cost_symbol("Myconid Spore Tender",1,g).
identity("Myconid Spore Tender",g).
printed("Myconid Spore Tender",type(creature)).
printed("Myconid Spore Tender",subtype(creature,"Fungus")).
printed("Myconid Spore Tender",color(g)).
printed("Myconid Spore Tender",ability(("Myconid Spore Tender",1))).
ability(("Myconid Spore Tender",1),triggered).
targeted(("Myconid Spore Tender",1)).
triggers(("Myconid Spore Tender",1),enters(filter(self,anything))).
target(("Myconid Spore Tender",1),1,0,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Myconid Spore Tender",1),1,slot(1),move(destroy)).

card("Mycosynth Fiend").
legal("Mycosynth Fiend").
printed_size("Mycosynth Fiend",2,2).
mana_value("Mycosynth Fiend",3).
cost_symbol("Mycosynth Fiend",1,g).
identity("Mycosynth Fiend",g).
printed("Mycosynth Fiend",type(creature)).
printed("Mycosynth Fiend",subtype(creature,"Phyrexian")).
printed("Mycosynth Fiend",subtype(creature,"Horror")).
printed("Mycosynth Fiend",color(g)).
printed("Mycosynth Fiend",ability(("Mycosynth Fiend",1))).
ability(("Mycosynth Fiend",1),static).
continuous(("Mycosynth Fiend",1),1,filter(self,anything),always).
change(("Mycosynth Fiend",1),1,boost(stat(opponents,"poison"),stat(opponents,"poison"))).

card("Mycosynth Golem").
legal("Mycosynth Golem").
printed_size("Mycosynth Golem",4,5).
mana_value("Mycosynth Golem",11).
printed("Mycosynth Golem",type(artifact)).
printed("Mycosynth Golem",type(creature)).
printed("Mycosynth Golem",subtype(creature,"Golem")).
printed("Mycosynth Golem",keyword("affinity")).
printed("Mycosynth Golem",ability(("Mycosynth Golem",1))).
ability(("Mycosynth Golem",1),static).

card("Mycosynth Lattice").
legal("Mycosynth Lattice").
mana_value("Mycosynth Lattice",6).
printed("Mycosynth Lattice",type(artifact)).
printed("Mycosynth Lattice",ability(("Mycosynth Lattice",1))).
ability(("Mycosynth Lattice",1),static).
continuous(("Mycosynth Lattice",1),1,filter(battlefield(everyone),anything),always).
change(("Mycosynth Lattice",1),1,add(type(artifact))).
printed("Mycosynth Lattice",ability(("Mycosynth Lattice",2))).
ability(("Mycosynth Lattice",2),static).
continuous(("Mycosynth Lattice",2),1,filter(union(elsewhere(everyone),battlefield(everyone)),anything),always).
change(("Mycosynth Lattice",2),1,clear(colors)).
printed("Mycosynth Lattice",ability(("Mycosynth Lattice",3))).
ability(("Mycosynth Lattice",3),static).

card("Mycosynth Wellspring").
legal("Mycosynth Wellspring").
mana_value("Mycosynth Wellspring",2).
printed("Mycosynth Wellspring",type(artifact)).
printed("Mycosynth Wellspring",ability(("Mycosynth Wellspring",1))).
ability(("Mycosynth Wellspring",1),triggered).
triggers(("Mycosynth Wellspring",1),enters(filter(self,anything))).
triggers(("Mycosynth Wellspring",1),dies(filter(self,anything))).
instruction(("Mycosynth Wellspring",1),1,game,might(cards)).

card("Mycosynthwave").
printed("Mycosynthwave",type(plane)).
printed("Mycosynthwave",subtype(plane,"Secret")).
printed("Mycosynthwave",subtype(plane,"Lair")).
printed("Mycosynthwave",ability(("Mycosynthwave",1))).
ability(("Mycosynthwave",1),static).
continuous(("Mycosynthwave",1),1,filter(battlefield(everyone),anything),always).
change(("Mycosynthwave",1),1,add(type(artifact))).
printed("Mycosynthwave",ability(("Mycosynthwave",2))).
ability(("Mycosynthwave",2),static).
continuous(("Mycosynthwave",2),1,filter(union(elsewhere(everyone),battlefield(everyone)),anything),always).
change(("Mycosynthwave",2),1,clear(colors)).
printed("Mycosynthwave",ability(("Mycosynthwave",3))).
ability(("Mycosynthwave",3),static).
printed("Mycosynthwave",ability(("Mycosynthwave",4))).
ability(("Mycosynthwave",4),triggered).
lasting(("Mycosynthwave",4)).
unmodelled(("Mycosynthwave",4),keyword("affinity"),filter(target,anything)).

card("Myntasha, Honored One").
printed_size("Myntasha, Honored One",3,3).
mana_value("Myntasha, Honored One",4).
cost_symbol("Myntasha, Honored One",1,g).
cost_symbol("Myntasha, Honored One",2,g).
identity("Myntasha, Honored One",g).
printed("Myntasha, Honored One",supertype(legendary)).
printed("Myntasha, Honored One",supertype(snow)).
printed("Myntasha, Honored One",type(creature)).
printed("Myntasha, Honored One",subtype(creature,"Elk")).
printed("Myntasha, Honored One",color(g)).
printed("Myntasha, Honored One",ability(("Myntasha, Honored One",1))).
ability(("Myntasha, Honored One",1),static).
printed("Myntasha, Honored One",ability(("Myntasha, Honored One",2))).
ability(("Myntasha, Honored One",2),static).
triggers(keyword("cascade"),cast_itself).
instruction(keyword("cascade"),1,future,might(anything)).

card("Myojin of Blooming Dawn").
legal("Myojin of Blooming Dawn").
printed_size("Myojin of Blooming Dawn",4,6).
mana_value("Myojin of Blooming Dawn",8).
cost_symbol("Myojin of Blooming Dawn",1,w).
cost_symbol("Myojin of Blooming Dawn",2,w).
cost_symbol("Myojin of Blooming Dawn",3,w).
identity("Myojin of Blooming Dawn",w).
printed("Myojin of Blooming Dawn",supertype(legendary)).
printed("Myojin of Blooming Dawn",type(creature)).
printed("Myojin of Blooming Dawn",subtype(creature,"Spirit")).
printed("Myojin of Blooming Dawn",color(w)).
printed("Myojin of Blooming Dawn",ability(("Myojin of Blooming Dawn",1))).
ability(("Myojin of Blooming Dawn",1),static).
on_entering(("Myojin of Blooming Dawn",1)).
instruction(("Myojin of Blooming Dawn",1),1,self,put("indestructible",1)).
guard(("Myojin of Blooming Dawn",1),1,only_if(exists(filter(only(self,mark("cast_from_hand")),anything)))).
printed("Myojin of Blooming Dawn",ability(("Myojin of Blooming Dawn",2))).
ability(("Myojin of Blooming Dawn",2),activated).
cost(("Myojin of Blooming Dawn",2),remove("indestructible",1)).
instruction(("Myojin of Blooming Dawn",2),1,game,might(newcomers)).

card("Myojin of Cleansing Fire").
legal("Myojin of Cleansing Fire").
printed_size("Myojin of Cleansing Fire",4,6).
mana_value("Myojin of Cleansing Fire",8).
cost_symbol("Myojin of Cleansing Fire",1,w).
cost_symbol("Myojin of Cleansing Fire",2,w).
cost_symbol("Myojin of Cleansing Fire",3,w).
identity("Myojin of Cleansing Fire",w).
printed("Myojin of Cleansing Fire",supertype(legendary)).
printed("Myojin of Cleansing Fire",type(creature)).
printed("Myojin of Cleansing Fire",subtype(creature,"Spirit")).
printed("Myojin of Cleansing Fire",color(w)).
printed("Myojin of Cleansing Fire",ability(("Myojin of Cleansing Fire",1))).
ability(("Myojin of Cleansing Fire",1),static).
on_entering(("Myojin of Cleansing Fire",1)).
instruction(("Myojin of Cleansing Fire",1),1,self,put("divinity",1)).
guard(("Myojin of Cleansing Fire",1),1,only_if(exists(filter(only(self,mark("cast_from_hand")),anything)))).
printed("Myojin of Cleansing Fire",ability(("Myojin of Cleansing Fire",2))).
ability(("Myojin of Cleansing Fire",2),static).
continuous(("Myojin of Cleansing Fire",2),1,filter(self,anything),at_least(total(counters("divinity"),filter(self,anything)),1)).
change(("Myojin of Cleansing Fire",2),1,add(keyword("indestructible"))).
printed("Myojin of Cleansing Fire",ability(("Myojin of Cleansing Fire",3))).
ability(("Myojin of Cleansing Fire",3),activated).
cost(("Myojin of Cleansing Fire",3),remove("divinity",1)).
instruction(("Myojin of Cleansing Fire",3),1,each(filter(except(battlefield(everyone),self),type(creature))),move(destroy)).

card("Myojin of Cryptic Dreams").
legal("Myojin of Cryptic Dreams").
printed_size("Myojin of Cryptic Dreams",3,3).
mana_value("Myojin of Cryptic Dreams",8).
cost_symbol("Myojin of Cryptic Dreams",1,u).
cost_symbol("Myojin of Cryptic Dreams",2,u).
cost_symbol("Myojin of Cryptic Dreams",3,u).
identity("Myojin of Cryptic Dreams",u).
printed("Myojin of Cryptic Dreams",supertype(legendary)).
printed("Myojin of Cryptic Dreams",type(creature)).
printed("Myojin of Cryptic Dreams",subtype(creature,"Spirit")).
printed("Myojin of Cryptic Dreams",color(u)).
printed("Myojin of Cryptic Dreams",ability(("Myojin of Cryptic Dreams",1))).
ability(("Myojin of Cryptic Dreams",1),static).
on_entering(("Myojin of Cryptic Dreams",1)).
instruction(("Myojin of Cryptic Dreams",1),1,self,put("indestructible",1)).
guard(("Myojin of Cryptic Dreams",1),1,only_if(exists(filter(only(self,mark("cast_from_hand")),anything)))).
printed("Myojin of Cryptic Dreams",ability(("Myojin of Cryptic Dreams",2))).
ability(("Myojin of Cryptic Dreams",2),activated).
targeted(("Myojin of Cryptic Dreams",2)).
cost(("Myojin of Cryptic Dreams",2),remove("indestructible",1)).
target(("Myojin of Cryptic Dreams",2),1,1,1,unknown).
instruction(("Myojin of Cryptic Dreams",2),1,future,might(anything)).

card("Myojin of Grim Betrayal").
legal("Myojin of Grim Betrayal").
printed_size("Myojin of Grim Betrayal",5,2).
mana_value("Myojin of Grim Betrayal",8).
cost_symbol("Myojin of Grim Betrayal",1,b).
cost_symbol("Myojin of Grim Betrayal",2,b).
cost_symbol("Myojin of Grim Betrayal",3,b).
identity("Myojin of Grim Betrayal",b).
printed("Myojin of Grim Betrayal",supertype(legendary)).
printed("Myojin of Grim Betrayal",type(creature)).
printed("Myojin of Grim Betrayal",subtype(creature,"Spirit")).
printed("Myojin of Grim Betrayal",color(b)).
printed("Myojin of Grim Betrayal",ability(("Myojin of Grim Betrayal",1))).
ability(("Myojin of Grim Betrayal",1),static).
on_entering(("Myojin of Grim Betrayal",1)).
instruction(("Myojin of Grim Betrayal",1),1,self,put("indestructible",1)).
guard(("Myojin of Grim Betrayal",1),1,only_if(exists(filter(only(self,mark("cast_from_hand")),anything)))).
printed("Myojin of Grim Betrayal",ability(("Myojin of Grim Betrayal",2))).
ability(("Myojin of Grim Betrayal",2),activated).
cost(("Myojin of Grim Betrayal",2),remove("indestructible",1)).
instruction(("Myojin of Grim Betrayal",2),1,future,might(anything)).

card("Myojin of Infinite Rage").
legal("Myojin of Infinite Rage").
printed_size("Myojin of Infinite Rage",7,4).
mana_value("Myojin of Infinite Rage",10).
cost_symbol("Myojin of Infinite Rage",1,r).
cost_symbol("Myojin of Infinite Rage",2,r).
cost_symbol("Myojin of Infinite Rage",3,r).
identity("Myojin of Infinite Rage",r).
printed("Myojin of Infinite Rage",supertype(legendary)).
printed("Myojin of Infinite Rage",type(creature)).
printed("Myojin of Infinite Rage",subtype(creature,"Spirit")).
printed("Myojin of Infinite Rage",color(r)).
printed("Myojin of Infinite Rage",ability(("Myojin of Infinite Rage",1))).
ability(("Myojin of Infinite Rage",1),static).
on_entering(("Myojin of Infinite Rage",1)).
instruction(("Myojin of Infinite Rage",1),1,self,put("divinity",1)).
guard(("Myojin of Infinite Rage",1),1,only_if(exists(filter(only(self,mark("cast_from_hand")),anything)))).
printed("Myojin of Infinite Rage",ability(("Myojin of Infinite Rage",2))).
ability(("Myojin of Infinite Rage",2),static).
continuous(("Myojin of Infinite Rage",2),1,filter(self,anything),at_least(total(counters("divinity"),filter(self,anything)),1)).
change(("Myojin of Infinite Rage",2),1,add(keyword("indestructible"))).
printed("Myojin of Infinite Rage",ability(("Myojin of Infinite Rage",3))).
ability(("Myojin of Infinite Rage",3),activated).
cost(("Myojin of Infinite Rage",3),remove("divinity",1)).
instruction(("Myojin of Infinite Rage",3),1,each(filter(battlefield(everyone),type(land))),move(destroy)).

card("Myojin of Life's Web").
legal("Myojin of Life's Web").
printed_size("Myojin of Life's Web",8,8).
mana_value("Myojin of Life's Web",9).
cost_symbol("Myojin of Life's Web",1,g).
cost_symbol("Myojin of Life's Web",2,g).
cost_symbol("Myojin of Life's Web",3,g).
identity("Myojin of Life's Web",g).
printed("Myojin of Life's Web",supertype(legendary)).
printed("Myojin of Life's Web",type(creature)).
printed("Myojin of Life's Web",subtype(creature,"Spirit")).
printed("Myojin of Life's Web",color(g)).
printed("Myojin of Life's Web",ability(("Myojin of Life's Web",1))).
ability(("Myojin of Life's Web",1),static).
on_entering(("Myojin of Life's Web",1)).
instruction(("Myojin of Life's Web",1),1,self,put("divinity",1)).
guard(("Myojin of Life's Web",1),1,only_if(exists(filter(only(self,mark("cast_from_hand")),anything)))).
printed("Myojin of Life's Web",ability(("Myojin of Life's Web",2))).
ability(("Myojin of Life's Web",2),static).
continuous(("Myojin of Life's Web",2),1,filter(self,anything),at_least(total(counters("divinity"),filter(self,anything)),1)).
change(("Myojin of Life's Web",2),1,add(keyword("indestructible"))).
printed("Myojin of Life's Web",ability(("Myojin of Life's Web",3))).
ability(("Myojin of Life's Web",3),activated).
cost(("Myojin of Life's Web",3),remove("divinity",1)).
instruction(("Myojin of Life's Web",3),1,future,might(anything)).

card("Myojin of Night's Reach").
legal("Myojin of Night's Reach").
printed_size("Myojin of Night's Reach",5,2).
mana_value("Myojin of Night's Reach",8).
cost_symbol("Myojin of Night's Reach",1,b).
cost_symbol("Myojin of Night's Reach",2,b).
cost_symbol("Myojin of Night's Reach",3,b).
identity("Myojin of Night's Reach",b).
printed("Myojin of Night's Reach",supertype(legendary)).
printed("Myojin of Night's Reach",type(creature)).
printed("Myojin of Night's Reach",subtype(creature,"Spirit")).
printed("Myojin of Night's Reach",color(b)).
printed("Myojin of Night's Reach",ability(("Myojin of Night's Reach",1))).
ability(("Myojin of Night's Reach",1),static).
on_entering(("Myojin of Night's Reach",1)).
instruction(("Myojin of Night's Reach",1),1,self,put("divinity",1)).
guard(("Myojin of Night's Reach",1),1,only_if(exists(filter(only(self,mark("cast_from_hand")),anything)))).
printed("Myojin of Night's Reach",ability(("Myojin of Night's Reach",2))).
ability(("Myojin of Night's Reach",2),static).
continuous(("Myojin of Night's Reach",2),1,filter(self,anything),at_least(total(counters("divinity"),filter(self,anything)),1)).
change(("Myojin of Night's Reach",2),1,add(keyword("indestructible"))).
printed("Myojin of Night's Reach",ability(("Myojin of Night's Reach",3))).
ability(("Myojin of Night's Reach",3),activated).
cost(("Myojin of Night's Reach",3),remove("divinity",1)).
instruction(("Myojin of Night's Reach",3),1,game,might(cards)).

card("Myojin of Night's Reach and Grim Betrayal").
printed_size("Myojin of Night's Reach and Grim Betrayal",10,4).
mana_value("Myojin of Night's Reach and Grim Betrayal",8).
cost_symbol("Myojin of Night's Reach and Grim Betrayal",1,b).
cost_symbol("Myojin of Night's Reach and Grim Betrayal",2,b).
cost_symbol("Myojin of Night's Reach and Grim Betrayal",3,b).
identity("Myojin of Night's Reach and Grim Betrayal",b).
printed("Myojin of Night's Reach and Grim Betrayal",supertype(legendary)).
printed("Myojin of Night's Reach and Grim Betrayal",type(creature)).
printed("Myojin of Night's Reach and Grim Betrayal",subtype(creature,"Spirit")).
printed("Myojin of Night's Reach and Grim Betrayal",color(b)).
printed("Myojin of Night's Reach and Grim Betrayal",ability(("Myojin of Night's Reach and Grim Betrayal",1))).
ability(("Myojin of Night's Reach and Grim Betrayal",1),static).
on_entering(("Myojin of Night's Reach and Grim Betrayal",1)).
instruction(("Myojin of Night's Reach and Grim Betrayal",1),1,self,put("indestructible",1)).
guard(("Myojin of Night's Reach and Grim Betrayal",1),1,only_if(exists(filter(only(self,mark("cast_from_hand")),anything)))).
printed("Myojin of Night's Reach and Grim Betrayal",ability(("Myojin of Night's Reach and Grim Betrayal",2))).
ability(("Myojin of Night's Reach and Grim Betrayal",2),activated).
cost(("Myojin of Night's Reach and Grim Betrayal",2),unknown).
instruction(("Myojin of Night's Reach and Grim Betrayal",2),1,future,might(anything)).

card("Myojin of Roaring Blades").
legal("Myojin of Roaring Blades").
printed_size("Myojin of Roaring Blades",7,4).
mana_value("Myojin of Roaring Blades",8).
cost_symbol("Myojin of Roaring Blades",1,r).
cost_symbol("Myojin of Roaring Blades",2,r).
cost_symbol("Myojin of Roaring Blades",3,r).
identity("Myojin of Roaring Blades",r).
printed("Myojin of Roaring Blades",supertype(legendary)).
printed("Myojin of Roaring Blades",type(creature)).
printed("Myojin of Roaring Blades",subtype(creature,"Spirit")).
printed("Myojin of Roaring Blades",color(r)).
printed("Myojin of Roaring Blades",ability(("Myojin of Roaring Blades",1))).
ability(("Myojin of Roaring Blades",1),static).
on_entering(("Myojin of Roaring Blades",1)).
instruction(("Myojin of Roaring Blades",1),1,self,put("indestructible",1)).
guard(("Myojin of Roaring Blades",1),1,only_if(exists(filter(only(self,mark("cast_from_hand")),anything)))).
printed("Myojin of Roaring Blades",ability(("Myojin of Roaring Blades",2))).
ability(("Myojin of Roaring Blades",2),activated).
targeted(("Myojin of Roaring Blades",2)).
cost(("Myojin of Roaring Blades",2),remove("indestructible",1)).
target(("Myojin of Roaring Blades",2),1,0,3,any).
instruction(("Myojin of Roaring Blades",2),1,slot(1),damage(7)).

card("Myojin of Seeing Winds").
legal("Myojin of Seeing Winds").
printed_size("Myojin of Seeing Winds",3,3).
mana_value("Myojin of Seeing Winds",10).
cost_symbol("Myojin of Seeing Winds",1,u).
cost_symbol("Myojin of Seeing Winds",2,u).
cost_symbol("Myojin of Seeing Winds",3,u).
identity("Myojin of Seeing Winds",u).
printed("Myojin of Seeing Winds",supertype(legendary)).
printed("Myojin of Seeing Winds",type(creature)).
printed("Myojin of Seeing Winds",subtype(creature,"Spirit")).
printed("Myojin of Seeing Winds",color(u)).
printed("Myojin of Seeing Winds",ability(("Myojin of Seeing Winds",1))).
ability(("Myojin of Seeing Winds",1),static).
on_entering(("Myojin of Seeing Winds",1)).
instruction(("Myojin of Seeing Winds",1),1,self,put("divinity",1)).
guard(("Myojin of Seeing Winds",1),1,only_if(exists(filter(only(self,mark("cast_from_hand")),anything)))).
printed("Myojin of Seeing Winds",ability(("Myojin of Seeing Winds",2))).
ability(("Myojin of Seeing Winds",2),static).
continuous(("Myojin of Seeing Winds",2),1,filter(self,anything),at_least(total(counters("divinity"),filter(self,anything)),1)).
change(("Myojin of Seeing Winds",2),1,add(keyword("indestructible"))).
printed("Myojin of Seeing Winds",ability(("Myojin of Seeing Winds",3))).
ability(("Myojin of Seeing Winds",3),activated).
cost(("Myojin of Seeing Winds",3),remove("divinity",1)).
instruction(("Myojin of Seeing Winds",3),1,game,might(cards)).

card("Myojin of Towering Might").
legal("Myojin of Towering Might").
printed_size("Myojin of Towering Might",8,8).
mana_value("Myojin of Towering Might",8).
cost_symbol("Myojin of Towering Might",1,g).
cost_symbol("Myojin of Towering Might",2,g).
cost_symbol("Myojin of Towering Might",3,g).
identity("Myojin of Towering Might",g).
printed("Myojin of Towering Might",supertype(legendary)).
printed("Myojin of Towering Might",type(creature)).
printed("Myojin of Towering Might",subtype(creature,"Spirit")).
printed("Myojin of Towering Might",color(g)).
printed("Myojin of Towering Might",ability(("Myojin of Towering Might",1))).
ability(("Myojin of Towering Might",1),static).
on_entering(("Myojin of Towering Might",1)).
instruction(("Myojin of Towering Might",1),1,self,put("indestructible",1)).
guard(("Myojin of Towering Might",1),1,only_if(exists(filter(only(self,mark("cast_from_hand")),anything)))).
printed("Myojin of Towering Might",ability(("Myojin of Towering Might",2))).
ability(("Myojin of Towering Might",2),activated).
targeted(("Myojin of Towering Might",2)).
lasting(("Myojin of Towering Might",2)).
continuous(("Myojin of Towering Might",2),1,filter(target,anything),always).
change(("Myojin of Towering Might",2),1,add(keyword("trample"))).
cost(("Myojin of Towering Might",2),remove("indestructible",1)).
target(("Myojin of Towering Might",2),1,0,many,permanent(filter(battlefield(you),type(creature)))).
instruction(("Myojin of Towering Might",2),1,slot(1),might(counters)).
instruction(("Myojin of Towering Might",2),1,self,might(brief(traits))).
instruction(("Myojin of Towering Might",2),1,slot(1),might(brief(traits))).

card("Myr").
token_card("Myr").
printed("Myr",type(artifact)).
printed("Myr",type(creature)).
printed("Myr",subtype(creature,"Myr")).
variant("Myr","Myr (1/1 colorless)").
variant("Myr","Myr (2/1 blue)").
printed("Myr",ability(("Myr",0))).
ability(("Myr",0),static).
unmodelled(("Myr",0),colors,filter(self,anything)).
unmodelled(("Myr",0),size,filter(self,anything)).

card("Myr (1/1 colorless)").
true_name("Myr (1/1 colorless)","Myr").
token_card("Myr (1/1 colorless)").
printed_size("Myr (1/1 colorless)",1,1).
printed("Myr (1/1 colorless)",type(artifact)).
printed("Myr (1/1 colorless)",type(creature)).
printed("Myr (1/1 colorless)",subtype(creature,"Myr")).

card("Myr (2/1 blue)").
true_name("Myr (2/1 blue)","Myr").
token_card("Myr (2/1 blue)").
printed_size("Myr (2/1 blue)",2,1).
printed("Myr (2/1 blue)",type(artifact)).
printed("Myr (2/1 blue)",type(creature)).
printed("Myr (2/1 blue)",subtype(creature,"Myr")).
printed("Myr (2/1 blue)",color(u)).

card("Myr Adapter").
legal("Myr Adapter").
printed_size("Myr Adapter",1,1).
mana_value("Myr Adapter",3).
printed("Myr Adapter",type(artifact)).
printed("Myr Adapter",type(creature)).
printed("Myr Adapter",subtype(creature,"Myr")).
printed("Myr Adapter",ability(("Myr Adapter",1))).
ability(("Myr Adapter",1),static).
continuous(("Myr Adapter",1),1,filter(self,anything),always).
change(("Myr Adapter",1),1,boost(count(filter(attachments,subtype(artifact,"Equipment"))),count(filter(attachments,subtype(artifact,"Equipment"))))).

card("Myr Battlesphere").
legal("Myr Battlesphere").
printed_size("Myr Battlesphere",4,7).
mana_value("Myr Battlesphere",7).
printed("Myr Battlesphere",type(artifact)).
printed("Myr Battlesphere",type(creature)).
printed("Myr Battlesphere",subtype(creature,"Myr")).
printed("Myr Battlesphere",subtype(creature,"Construct")).
printed("Myr Battlesphere",ability(("Myr Battlesphere",1))).
ability(("Myr Battlesphere",1),triggered).
triggers(("Myr Battlesphere",1),enters(filter(self,anything))).
instruction(("Myr Battlesphere",1),1,game,might(newcomers)).
printed("Myr Battlesphere",ability(("Myr Battlesphere",2))).
ability(("Myr Battlesphere",2),triggered).
lasting(("Myr Battlesphere",2)).
on_source(("Myr Battlesphere",2)).
unmodelled(("Myr Battlesphere",2),size,filter(target,anything)).

card("Myr Convert").
legal("Myr Convert").
printed_size("Myr Convert",2,1).
mana_value("Myr Convert",2).
printed("Myr Convert",type(artifact)).
printed("Myr Convert",type(creature)).
printed("Myr Convert",subtype(creature,"Phyrexian")).
printed("Myr Convert",subtype(creature,"Myr")).
printed("Myr Convert",keyword("toxic")).
printed("Myr Convert",ability(("Myr Convert",1))).
ability(("Myr Convert",1),activated).
tap_cost(("Myr Convert",1)).
adds(("Myr Convert",1),mana(any_color,1)).
cost(("Myr Convert",1),pay("life",2)).
instruction(("Myr Convert",1),1,game,might(mana)).

card("Myr Custodian").
legal("Myr Custodian").
printed_size("Myr Custodian",2,3).
mana_value("Myr Custodian",3).
printed("Myr Custodian",type(artifact)).
printed("Myr Custodian",type(creature)).
printed("Myr Custodian",subtype(creature,"Myr")).
printed("Myr Custodian",ability(("Myr Custodian",1))).
ability(("Myr Custodian",1),triggered).
triggers(("Myr Custodian",1),enters(filter(self,anything))).

card("Myr Enforcer").
legal("Myr Enforcer").
printed_size("Myr Enforcer",4,4).
mana_value("Myr Enforcer",7).
printed("Myr Enforcer",type(artifact)).
printed("Myr Enforcer",type(creature)).
printed("Myr Enforcer",subtype(creature,"Myr")).
printed("Myr Enforcer",keyword("affinity")).

card("Myr Galvanizer").
legal("Myr Galvanizer").
printed_size("Myr Galvanizer",2,2).
mana_value("Myr Galvanizer",3).
printed("Myr Galvanizer",type(artifact)).
printed("Myr Galvanizer",type(creature)).
printed("Myr Galvanizer",subtype(creature,"Myr")).
printed("Myr Galvanizer",ability(("Myr Galvanizer",1))).
ability(("Myr Galvanizer",1),static).
continuous(("Myr Galvanizer",1),1,filter(except(battlefield(you),self),both(subtype(creature,"Myr"),type(creature))),always).
change(("Myr Galvanizer",1),1,boost(1,1)).
printed("Myr Galvanizer",ability(("Myr Galvanizer",2))).
ability(("Myr Galvanizer",2),activated).
tap_cost(("Myr Galvanizer",2)).
instruction(("Myr Galvanizer",2),1,each(filter(except(battlefield(you),self),subtype(creature,"Myr"))),untap).

card("Myr Incubator").
legal("Myr Incubator").
mana_value("Myr Incubator",6).
printed("Myr Incubator",type(artifact)).
printed("Myr Incubator",ability(("Myr Incubator",1))).
ability(("Myr Incubator",1),activated).
tap_cost(("Myr Incubator",1)).
cost(("Myr Incubator",1),give(sacrifice,1,filter(self,anything))).
instruction(("Myr Incubator",1),1,game,might(cards)).
instruction(("Myr Incubator",1),1,game,might(newcomers)).

card("Myr Kinsmith").
legal("Myr Kinsmith").
printed_size("Myr Kinsmith",3,1).
mana_value("Myr Kinsmith",4).
printed("Myr Kinsmith",type(artifact)).
printed("Myr Kinsmith",type(creature)).
printed("Myr Kinsmith",subtype(creature,"Myr")).
printed("Myr Kinsmith",ability(("Myr Kinsmith",1))).
ability(("Myr Kinsmith",1),triggered).
triggers(("Myr Kinsmith",1),enters(filter(self,anything))).
instruction(("Myr Kinsmith",1),1,game,might(cards)).

card("Myr Landshaper").
legal("Myr Landshaper").
printed_size("Myr Landshaper",1,1).
mana_value("Myr Landshaper",3).
printed("Myr Landshaper",type(artifact)).
printed("Myr Landshaper",type(creature)).
printed("Myr Landshaper",subtype(creature,"Myr")).
printed("Myr Landshaper",ability(("Myr Landshaper",1))).
ability(("Myr Landshaper",1),activated).
tap_cost(("Myr Landshaper",1)).
targeted(("Myr Landshaper",1)).
lasting(("Myr Landshaper",1)).
continuous(("Myr Landshaper",1),1,filter(target,anything),always).
change(("Myr Landshaper",1),1,add(type(artifact))).
target(("Myr Landshaper",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Myr Landshaper",1),1,slot(1),begin(turn)).
instruction(("Myr Landshaper",1),1,slot(1),otherwise(brief(traits))).
instruction(("Myr Landshaper",1),1,slot(1),otherwise(brief(size))).
instruction(("Myr Landshaper",1),1,slot(1),otherwise(presence)).
instruction(("Myr Landshaper",1),1,slot(1),otherwise(counters)).

card("Myr Matrix").
legal("Myr Matrix").
mana_value("Myr Matrix",5).
printed("Myr Matrix",type(artifact)).
printed("Myr Matrix",keyword("indestructible")).
printed("Myr Matrix",ability(("Myr Matrix",1))).
ability(("Myr Matrix",1),static).
continuous(("Myr Matrix",1),1,filter(battlefield(everyone),both(subtype(creature,"Myr"),type(creature))),always).
change(("Myr Matrix",1),1,boost(1,1)).
printed("Myr Matrix",ability(("Myr Matrix",2))).
ability(("Myr Matrix",2),activated).
instruction(("Myr Matrix",2),1,game,might(newcomers)).

card("Myr Mindservant").
legal("Myr Mindservant").
printed_size("Myr Mindservant",1,1).
mana_value("Myr Mindservant",1).
printed("Myr Mindservant",type(artifact)).
printed("Myr Mindservant",type(creature)).
printed("Myr Mindservant",subtype(creature,"Myr")).
printed("Myr Mindservant",ability(("Myr Mindservant",1))).
ability(("Myr Mindservant",1),activated).
tap_cost(("Myr Mindservant",1)).
instruction(("Myr Mindservant",1),1,game,might(cards)).

card("Myr Moonvessel").
legal("Myr Moonvessel").
printed_size("Myr Moonvessel",1,1).
mana_value("Myr Moonvessel",1).
printed("Myr Moonvessel",type(artifact)).
printed("Myr Moonvessel",type(creature)).
printed("Myr Moonvessel",subtype(creature,"Myr")).
printed("Myr Moonvessel",ability(("Myr Moonvessel",1))).
ability(("Myr Moonvessel",1),triggered).
adds(("Myr Moonvessel",1),mana(c,1)).
triggers(("Myr Moonvessel",1),dies(filter(self,anything))).
instruction(("Myr Moonvessel",1),1,game,might(mana)).

card("Myr Propagator").
legal("Myr Propagator").
printed_size("Myr Propagator",1,1).
mana_value("Myr Propagator",3).
printed("Myr Propagator",type(artifact)).
printed("Myr Propagator",type(creature)).
printed("Myr Propagator",subtype(creature,"Myr")).
printed("Myr Propagator",ability(("Myr Propagator",1))).
ability(("Myr Propagator",1),activated).
tap_cost(("Myr Propagator",1)).
instruction(("Myr Propagator",1),1,future,might(anything)).

card("Myr Prototype").
legal("Myr Prototype").
printed_size("Myr Prototype",2,2).
mana_value("Myr Prototype",5).
printed("Myr Prototype",type(artifact)).
printed("Myr Prototype",type(creature)).
printed("Myr Prototype",subtype(creature,"Myr")).
printed("Myr Prototype",ability(("Myr Prototype",1))).
ability(("Myr Prototype",1),triggered).
may_trigger(("Myr Prototype",1),turn_begins(you)).
instruction(("Myr Prototype",1),1,self,put("+1/+1",1)).
printed("Myr Prototype",ability(("Myr Prototype",2))).
ability(("Myr Prototype",2),static).

card("Myr Quadropod").
legal("Myr Quadropod").
printed_size("Myr Quadropod",1,4).
mana_value("Myr Quadropod",4).
printed("Myr Quadropod",type(artifact)).
printed("Myr Quadropod",type(creature)).
printed("Myr Quadropod",subtype(creature,"Myr")).
printed("Myr Quadropod",ability(("Myr Quadropod",1))).
ability(("Myr Quadropod",1),activated).
lasting(("Myr Quadropod",1)).
on_source(("Myr Quadropod",1)).
continuous(("Myr Quadropod",1),1,filter(target,anything),always).
change(("Myr Quadropod",1),1,switch_size).
instruction(("Myr Quadropod",1),1,self,might(brief(size))).
instruction(("Myr Quadropod",1),1,self,might(presence)).

card("Myr Reservoir").
legal("Myr Reservoir").
mana_value("Myr Reservoir",3).
printed("Myr Reservoir",type(artifact)).
printed("Myr Reservoir",ability(("Myr Reservoir",1))).
ability(("Myr Reservoir",1),activated).
tap_cost(("Myr Reservoir",1)).
adds(("Myr Reservoir",1),mana(c,2)).
spending(("Myr Reservoir",1),only_to(either(cast(subtype(creature,"Myr")),activate(subtype(creature,"Myr"))))).
instruction(("Myr Reservoir",1),1,game,might(mana)).
printed("Myr Reservoir",ability(("Myr Reservoir",2))).
ability(("Myr Reservoir",2),activated).
tap_cost(("Myr Reservoir",2)).
targeted(("Myr Reservoir",2)).
target(("Myr Reservoir",2),1,1,1,card(filter(graveyard(you),subtype(creature,"Myr")))).
instruction(("Myr Reservoir",2),1,slot(1),might(presence)).
instruction(("Myr Reservoir",2),1,game,might(cards)).

card("Myr Retriever").
legal("Myr Retriever").
printed_size("Myr Retriever",1,1).
mana_value("Myr Retriever",2).
printed("Myr Retriever",type(artifact)).
printed("Myr Retriever",type(creature)).
printed("Myr Retriever",subtype(creature,"Myr")).
printed("Myr Retriever",ability(("Myr Retriever",1))).
ability(("Myr Retriever",1),triggered).
targeted(("Myr Retriever",1)).
triggers(("Myr Retriever",1),dies(filter(self,anything))).
target(("Myr Retriever",1),1,1,1,card(filter(graveyard(you),type(artifact)))).
target_limit(("Myr Retriever",1),1,not_source).
instruction(("Myr Retriever",1),1,slot(1),might(presence)).
instruction(("Myr Retriever",1),1,game,might(cards)).

card("Myr Scrapling").
legal("Myr Scrapling").
printed_size("Myr Scrapling",1,1).
mana_value("Myr Scrapling",1).
printed("Myr Scrapling",type(artifact)).
printed("Myr Scrapling",type(creature)).
printed("Myr Scrapling",subtype(creature,"Myr")).
printed("Myr Scrapling",ability(("Myr Scrapling",1))).
ability(("Myr Scrapling",1),activated).
targeted(("Myr Scrapling",1)).
cost(("Myr Scrapling",1),give(sacrifice,1,filter(self,anything))).
target(("Myr Scrapling",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Myr Scrapling",1),1,slot(1),put("+1/+1",1)).

card("Myr Servitor").
legal("Myr Servitor").
printed_size("Myr Servitor",1,1).
mana_value("Myr Servitor",1).
printed("Myr Servitor",type(artifact)).
printed("Myr Servitor",type(creature)).
printed("Myr Servitor",subtype(creature,"Myr")).
printed("Myr Servitor",ability(("Myr Servitor",1))).
ability(("Myr Servitor",1),triggered).
may_trigger(("Myr Servitor",1),turn_begins(you)).
triggers_if(("Myr Servitor",1),always).
instruction(("Myr Servitor",1),1,future,might(anything)).

card("Myr Sire").
legal("Myr Sire").
printed_size("Myr Sire",1,1).
mana_value("Myr Sire",2).
printed("Myr Sire",type(artifact)).
printed("Myr Sire",type(creature)).
printed("Myr Sire",subtype(creature,"Phyrexian")).
printed("Myr Sire",subtype(creature,"Myr")).
printed("Myr Sire",ability(("Myr Sire",1))).
ability(("Myr Sire",1),triggered).
triggers(("Myr Sire",1),dies(filter(self,anything))).
instruction(("Myr Sire",1),1,game,might(newcomers)).

card("Myr Superion").
legal("Myr Superion").
printed_size("Myr Superion",5,6).
mana_value("Myr Superion",2).
printed("Myr Superion",type(artifact)).
printed("Myr Superion",type(creature)).
printed("Myr Superion",subtype(creature,"Myr")).
printed("Myr Superion",ability(("Myr Superion",1))).
ability(("Myr Superion",1),static).

card("Myr Turbine").
legal("Myr Turbine").
mana_value("Myr Turbine",5).
printed("Myr Turbine",type(artifact)).
printed("Myr Turbine",ability(("Myr Turbine",1))).
ability(("Myr Turbine",1),activated).
tap_cost(("Myr Turbine",1)).
instruction(("Myr Turbine",1),1,game,might(newcomers)).
printed("Myr Turbine",ability(("Myr Turbine",2))).
ability(("Myr Turbine",2),activated).
tap_cost(("Myr Turbine",2)).
cost(("Myr Turbine",2),give(tap,5,filter(battlefield(you),subtype(creature,"Myr")))).
instruction(("Myr Turbine",2),1,future,might(anything)).

card("Myr Welder").
legal("Myr Welder").
printed_size("Myr Welder",1,4).
mana_value("Myr Welder",3).
printed("Myr Welder",type(artifact)).
printed("Myr Welder",type(creature)).
printed("Myr Welder",subtype(creature,"Myr")).
printed("Myr Welder",ability(("Myr Welder",1))).
ability(("Myr Welder",1),activated).
tap_cost(("Myr Welder",1)).
targeted(("Myr Welder",1)).
target(("Myr Welder",1),1,1,1,card(filter(graveyard(everyone),type(artifact)))).
instruction(("Myr Welder",1),1,slot(1),move(exile)).
printed("Myr Welder",ability(("Myr Welder",2))).
ability(("Myr Welder",2),static).
continuous(("Myr Welder",2),1,filter(self,anything),always).
change(("Myr Welder",2),1,borrow(filter(exiled_with,anything),activated)).

card("Myra the Magnificent").
legal("Myra the Magnificent").
printed_size("Myra the Magnificent",2,4).
mana_value("Myra the Magnificent",4).
cost_symbol("Myra the Magnificent",1,u).
cost_symbol("Myra the Magnificent",2,r).
identity("Myra the Magnificent",u).
identity("Myra the Magnificent",r).
printed("Myra the Magnificent",supertype(legendary)).
printed("Myra the Magnificent",type(creature)).
printed("Myra the Magnificent",subtype(creature,"Human")).
printed("Myra the Magnificent",subtype(creature,"Performer")).
printed("Myra the Magnificent",color(u)).
printed("Myra the Magnificent",color(r)).
printed("Myra the Magnificent",ability(("Myra the Magnificent",1))).
ability(("Myra the Magnificent",1),triggered).
may_trigger(("Myra the Magnificent",1),cast(you,filter(self,anything))).
instruction(("Myra the Magnificent",1),1,future,might(anything)).
printed("Myra the Magnificent",ability(("Myra the Magnificent",2))).
ability(("Myra the Magnificent",2),activated).
tap_cost(("Myra the Magnificent",2)).
targeted(("Myra the Magnificent",2)).
cost(("Myra the Magnificent",2),x).
target(("Myra the Magnificent",2),1,1,1,roughly(card(unknown))).
instruction(("Myra the Magnificent",2),1,future,might(anything)).

card("Myrel, Shield of Argive").
legal("Myrel, Shield of Argive").
printed_size("Myrel, Shield of Argive",3,4).
mana_value("Myrel, Shield of Argive",4).
cost_symbol("Myrel, Shield of Argive",1,w).
identity("Myrel, Shield of Argive",w).
printed("Myrel, Shield of Argive",supertype(legendary)).
printed("Myrel, Shield of Argive",type(creature)).
printed("Myrel, Shield of Argive",subtype(creature,"Human")).
printed("Myrel, Shield of Argive",subtype(creature,"Soldier")).
printed("Myrel, Shield of Argive",color(w)).
printed("Myrel, Shield of Argive",ability(("Myrel, Shield of Argive",1))).
ability(("Myrel, Shield of Argive",1),static).
governs(("Myrel, Shield of Argive",1),forbid(all),filter(battlefield(opponents),either(either(type(artifact),type(creature)),type(enchantment))),your_turn).
governs(("Myrel, Shield of Argive",1),no_casting(filter(self,anything)),players(opponents),your_turn).
printed("Myrel, Shield of Argive",ability(("Myrel, Shield of Argive",2))).
ability(("Myrel, Shield of Argive",2),triggered).

card("Myriad Construct").
legal("Myriad Construct").
printed_size("Myriad Construct",4,4).
mana_value("Myriad Construct",4).
printed("Myriad Construct",type(artifact)).
printed("Myriad Construct",type(creature)).
printed("Myriad Construct",subtype(creature,"Construct")).
printed("Myriad Construct",keyword("kicker")).
printed("Myriad Construct",ability(("Myriad Construct",1))).
ability(("Myriad Construct",1),static).
on_entering(("Myriad Construct",1)).
instruction(("Myriad Construct",1),1,self,put("+1/+1",count(filter(except(battlefield(opponents),self),both(non(supertype(basic)),type(land)))))).
guard(("Myriad Construct",1),1,only_if(exists(filter(only(self,mark("kicked")),anything)))).
printed("Myriad Construct",ability(("Myriad Construct",2))).
ability(("Myriad Construct",2),triggered).
may_trigger(("Myriad Construct",2),targeted(filter(self,anything),everyone)).
instruction(("Myriad Construct",2),1,self,move(sacrifice)).
instruction(("Myriad Construct",2),2,game,might(newcomers)).

card("Myriad Landscape").
legal("Myriad Landscape").
printed("Myriad Landscape",type(land)).
printed("Myriad Landscape",ability(("Myriad Landscape",1))).
ability(("Myriad Landscape",1),static).
on_entering(("Myriad Landscape",1)).
instruction(("Myriad Landscape",1),1,self,tap).
printed("Myriad Landscape",ability(("Myriad Landscape",2))).
ability(("Myriad Landscape",2),activated).
tap_cost(("Myriad Landscape",2)).
adds(("Myriad Landscape",2),mana(c,1)).
instruction(("Myriad Landscape",2),1,game,might(mana)).
printed("Myriad Landscape",ability(("Myriad Landscape",3))).
ability(("Myriad Landscape",3),activated).
tap_cost(("Myriad Landscape",3)).
cost(("Myriad Landscape",3),give(sacrifice,1,filter(self,anything))).
instruction(("Myriad Landscape",3),1,game,might(newcomers)).
instruction(("Myriad Landscape",3),1,game,might(cards)).

card("Myrkul, Lord of Bones").
legal("Myrkul, Lord of Bones").
printed_size("Myrkul, Lord of Bones",7,5).
mana_value("Myrkul, Lord of Bones",7).
cost_symbol("Myrkul, Lord of Bones",1,w).
cost_symbol("Myrkul, Lord of Bones",2,b).
cost_symbol("Myrkul, Lord of Bones",3,g).
identity("Myrkul, Lord of Bones",w).
identity("Myrkul, Lord of Bones",b).
identity("Myrkul, Lord of Bones",g).
printed("Myrkul, Lord of Bones",supertype(legendary)).
printed("Myrkul, Lord of Bones",type(creature)).
printed("Myrkul, Lord of Bones",subtype(creature,"God")).
printed("Myrkul, Lord of Bones",color(w)).
printed("Myrkul, Lord of Bones",color(b)).
printed("Myrkul, Lord of Bones",color(g)).
printed("Myrkul, Lord of Bones",ability(("Myrkul, Lord of Bones",1))).
ability(("Myrkul, Lord of Bones",1),static).
unmodelled(("Myrkul, Lord of Bones",1),keyword("indestructible"),filter(self,anything)).
printed("Myrkul, Lord of Bones",ability(("Myrkul, Lord of Bones",2))).
ability(("Myrkul, Lord of Bones",2),triggered).
triggers(("Myrkul, Lord of Bones",2),dies(filter(except(except(battlefield(you),self),token),type(creature)))).
instruction(("Myrkul, Lord of Bones",2),1,future,might(anything)).

card("Myrkul's Edict").
legal("Myrkul's Edict").
mana_value("Myrkul's Edict",2).
cost_symbol("Myrkul's Edict",1,b).
identity("Myrkul's Edict",b).
printed("Myrkul's Edict",type(sorcery)).
printed("Myrkul's Edict",color(b)).
printed("Myrkul's Edict",ability(("Myrkul's Edict",1))).
ability(("Myrkul's Edict",1),spell).
instruction(("Myrkul's Edict",1),1,each(filter(battlefield(everyone),type(creature))),might(presence)).
instruction(("Myrkul's Edict",1),1,game,might(cards)).
instruction(("Myrkul's Edict",1),1,each(filter(battlefield(opponents),type(creature))),might(presence)).
instruction(("Myrkul's Edict",1),1,all,might(presence)).

card("Myrkul's Invoker").
legal("Myrkul's Invoker").
printed_size("Myrkul's Invoker",2,3).
mana_value("Myrkul's Invoker",3).
cost_symbol("Myrkul's Invoker",1,b).
identity("Myrkul's Invoker",b).
printed("Myrkul's Invoker",type(creature)).
printed("Myrkul's Invoker",subtype(creature,"Cat")).
printed("Myrkul's Invoker",subtype(creature,"Rogue")).
printed("Myrkul's Invoker",color(b)).
printed("Myrkul's Invoker",ability(("Myrkul's Invoker",1))).
ability(("Myrkul's Invoker",1),activated).
lasting(("Myrkul's Invoker",1)).
continuous(("Myrkul's Invoker",1),1,filter(battlefield(you),type(creature)),always).
change(("Myrkul's Invoker",1),1,boost(2,0)).
change(("Myrkul's Invoker",1),1,add(keyword("menace"))).
instruction(("Myrkul's Invoker",1),1,each(filter(battlefield(you),type(creature))),boost(2,0)).
instruction(("Myrkul's Invoker",1),1,each(filter(battlefield(you),type(creature))),grant("menace")).

card("Myrsmith").
legal("Myrsmith").
printed_size("Myrsmith",2,1).
mana_value("Myrsmith",2).
cost_symbol("Myrsmith",1,w).
identity("Myrsmith",w).
printed("Myrsmith",type(creature)).
printed("Myrsmith",subtype(creature,"Human")).
printed("Myrsmith",subtype(creature,"Artificer")).
printed("Myrsmith",color(w)).
printed("Myrsmith",ability(("Myrsmith",1))).
ability(("Myrsmith",1),triggered).
triggers(("Myrsmith",1),cast(you,filter(self,type(artifact)))).
instruction(("Myrsmith",1),1,game,might(newcomers)).

card("Mysidian Elder").
legal("Mysidian Elder").
printed_size("Mysidian Elder",1,3).
mana_value("Mysidian Elder",3).
cost_symbol("Mysidian Elder",1,r).
identity("Mysidian Elder",r).
printed("Mysidian Elder",type(creature)).
printed("Mysidian Elder",subtype(creature,"Human")).
printed("Mysidian Elder",subtype(creature,"Wizard")).
printed("Mysidian Elder",color(r)).
printed("Mysidian Elder",ability(("Mysidian Elder",1))).
ability(("Mysidian Elder",1),triggered).
triggers(("Mysidian Elder",1),enters(filter(self,anything))).
instruction(("Mysidian Elder",1),1,future,might(anything)).

card("Mysteries of the Deep").
legal("Mysteries of the Deep").
mana_value("Mysteries of the Deep",5).
cost_symbol("Mysteries of the Deep",1,u).
identity("Mysteries of the Deep",u).
printed("Mysteries of the Deep",type(instant)).
printed("Mysteries of the Deep",color(u)).
printed("Mysteries of the Deep",ability(("Mysteries of the Deep",1))).
ability(("Mysteries of the Deep",1),spell).
instruction(("Mysteries of the Deep",1),1,game,might(cards)).

card("Mysterio, Master of Illusion").
legal("Mysterio, Master of Illusion").
printed_size("Mysterio, Master of Illusion",3,3).
mana_value("Mysterio, Master of Illusion",4).
cost_symbol("Mysterio, Master of Illusion",1,u).
identity("Mysterio, Master of Illusion",u).
printed("Mysterio, Master of Illusion",supertype(legendary)).
printed("Mysterio, Master of Illusion",type(creature)).
printed("Mysterio, Master of Illusion",subtype(creature,"Human")).
printed("Mysterio, Master of Illusion",subtype(creature,"Villain")).
printed("Mysterio, Master of Illusion",color(u)).
printed("Mysterio, Master of Illusion",ability(("Mysterio, Master of Illusion",1))).
ability(("Mysterio, Master of Illusion",1),triggered).
triggers(("Mysterio, Master of Illusion",1),enters(filter(self,anything))).
instruction(("Mysterio, Master of Illusion",1),1,game,might(newcomers)).
instruction(("Mysterio, Master of Illusion",1),1,future,might(presence)).
instruction(("Mysterio, Master of Illusion",1),1,game,might(cards)).

card("Mysterio's Mirage").
mana_value("Mysterio's Mirage",3).
cost_symbol("Mysterio's Mirage",1,u).
identity("Mysterio's Mirage",u).
printed("Mysterio's Mirage",type(enchantment)).
printed("Mysterio's Mirage",color(u)).
printed("Mysterio's Mirage",ability(("Mysterio's Mirage",1))).
ability(("Mysterio's Mirage",1),triggered).
may_trigger(("Mysterio's Mirage",1),turn_ends(you)).
triggers_if(("Mysterio's Mirage",1),unknown).
instruction(("Mysterio's Mirage",1),1,game,might(newcomers)).

card("Mysterio's Phantasm").
legal("Mysterio's Phantasm").
printed_size("Mysterio's Phantasm",1,3).
mana_value("Mysterio's Phantasm",2).
cost_symbol("Mysterio's Phantasm",1,u).
identity("Mysterio's Phantasm",u).
printed("Mysterio's Phantasm",type(creature)).
printed("Mysterio's Phantasm",subtype(creature,"Illusion")).
printed("Mysterio's Phantasm",subtype(creature,"Villain")).
printed("Mysterio's Phantasm",color(u)).
printed("Mysterio's Phantasm",keyword("flying")).
printed("Mysterio's Phantasm",keyword("vigilance")).
printed("Mysterio's Phantasm",ability(("Mysterio's Phantasm",1))).
ability(("Mysterio's Phantasm",1),triggered).

card("Mysterious Confluence").
mana_value("Mysterious Confluence",5).
printed("Mysterious Confluence",type(instant)).
printed("Mysterious Confluence",ability(("Mysterious Confluence",1))).
ability(("Mysterious Confluence",1),spell).
instruction(("Mysterious Confluence",1),1,future,might(anything)).

card("Mysterious Egg").
legal("Mysterious Egg").
printed_size("Mysterious Egg",0,2).
mana_value("Mysterious Egg",1).
printed("Mysterious Egg",type(creature)).
printed("Mysterious Egg",subtype(creature,"Egg")).
printed("Mysterious Egg",ability(("Mysterious Egg",1))).
ability(("Mysterious Egg",1),triggered).

card("Mysterious Limousine").
legal("Mysterious Limousine").
printed_size("Mysterious Limousine",4,4).
mana_value("Mysterious Limousine",5).
cost_symbol("Mysterious Limousine",1,w).
cost_symbol("Mysterious Limousine",2,w).
identity("Mysterious Limousine",w).
printed("Mysterious Limousine",type(artifact)).
printed("Mysterious Limousine",subtype(artifact,"Vehicle")).
printed("Mysterious Limousine",color(w)).
printed("Mysterious Limousine",keyword("crew")).
printed("Mysterious Limousine",ability(("Mysterious Limousine",1))).
ability(("Mysterious Limousine",1),triggered).
targeted(("Mysterious Limousine",1)).
triggers(("Mysterious Limousine",1),enters(filter(self,anything))).
target(("Mysterious Limousine",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Mysterious Limousine",1),1,not_source).
instruction(("Mysterious Limousine",1),1,future,might(anything)).
printed("Mysterious Limousine",ability(("Mysterious Limousine",2))).
ability(("Mysterious Limousine",2),activated).
lasting(("Mysterious Limousine",2)).
on_source(("Mysterious Limousine",2)).
continuous(("Mysterious Limousine",2),1,filter(target,anything),always).
change(("Mysterious Limousine",2),1,add(type(artifact))).
change(("Mysterious Limousine",2),1,add(type(creature))).
cost(("Mysterious Limousine",2),crew(2,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Mysterious Limousine",2),1,self,begin(turn)).
instruction(("Mysterious Limousine",2),1,self,otherwise(brief(traits))).
instruction(("Mysterious Limousine",2),1,self,otherwise(brief(size))).
instruction(("Mysterious Limousine",2),1,self,otherwise(presence)).
instruction(("Mysterious Limousine",2),1,self,otherwise(counters)).
returns_exiled("Mysterious Limousine").

card("Mysterious Pathlighter").
legal("Mysterious Pathlighter").
printed_size("Mysterious Pathlighter",2,2).
mana_value("Mysterious Pathlighter",3).
cost_symbol("Mysterious Pathlighter",1,w).
identity("Mysterious Pathlighter",w).
printed("Mysterious Pathlighter",type(creature)).
printed("Mysterious Pathlighter",subtype(creature,"Faerie")).
printed("Mysterious Pathlighter",color(w)).
printed("Mysterious Pathlighter",keyword("flying")).
printed("Mysterious Pathlighter",ability(("Mysterious Pathlighter",1))).
ability(("Mysterious Pathlighter",1),static).
governs(("Mysterious Pathlighter",1),unread(entering_counters),all,always).

card("Mysterious Stranger").
legal("Mysterious Stranger").
printed_size("Mysterious Stranger",3,2).
mana_value("Mysterious Stranger",4).
cost_symbol("Mysterious Stranger",1,r).
cost_symbol("Mysterious Stranger",2,r).
identity("Mysterious Stranger",r).
printed("Mysterious Stranger",type(creature)).
printed("Mysterious Stranger",subtype(creature,"Human")).
printed("Mysterious Stranger",subtype(creature,"Rogue")).
printed("Mysterious Stranger",color(r)).
printed("Mysterious Stranger",keyword("flash")).
printed("Mysterious Stranger",ability(("Mysterious Stranger",1))).
ability(("Mysterious Stranger",1),triggered).
targeted(("Mysterious Stranger",1)).
triggers(("Mysterious Stranger",1),enters(filter(self,anything))).
target(("Mysterious Stranger",1),1,0,many,roughly(card(unknown))).
target_limit(("Mysterious Stranger",1),1,uncounted).
instruction(("Mysterious Stranger",1),1,future,might(anything)).

card("Mysterious Tome").
legal("Mysterious Tome").
mana_value("Mysterious Tome",3).
cost_symbol("Mysterious Tome",1,u).
identity("Mysterious Tome",u).
printed("Mysterious Tome",type(artifact)).
printed("Mysterious Tome",subtype(artifact,"Book")).
printed("Mysterious Tome",color(u)).
printed("Mysterious Tome",ability(("Mysterious Tome",1))).
ability(("Mysterious Tome",1),activated).
tap_cost(("Mysterious Tome",1)).
instruction(("Mysterious Tome",1),1,game,draw).
instruction(("Mysterious Tome",1),2,self,might(traits)).
instruction(("Mysterious Tome",1),2,self,might(size)).
instruction(("Mysterious Tome",1),2,self,might(presence)).
instruction(("Mysterious Tome",1),2,self,might(counters)).
face_of("Mysterious Tome","Mysterious Tome // Chilling Chronicle",1).

card("Mystery Key").
legal("Mystery Key").
mana_value("Mystery Key",2).
cost_symbol("Mystery Key",1,u).
identity("Mystery Key",u).
printed("Mystery Key",type(artifact)).
printed("Mystery Key",subtype(artifact,"Equipment")).
printed("Mystery Key",color(u)).
printed("Mystery Key",keyword("equip")).
printed("Mystery Key",ability(("Mystery Key",1))).
ability(("Mystery Key",1),triggered).
printed("Mystery Key",ability(("Mystery Key",2))).
ability(("Mystery Key",2),activated).
targeted(("Mystery Key",2)).
target(("Mystery Key",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Mystery Key",2),1,slot(1),attach).

card("Mystic Archaeologist").
legal("Mystic Archaeologist").
printed_size("Mystic Archaeologist",2,1).
mana_value("Mystic Archaeologist",2).
cost_symbol("Mystic Archaeologist",1,u).
identity("Mystic Archaeologist",u).
printed("Mystic Archaeologist",type(creature)).
printed("Mystic Archaeologist",subtype(creature,"Human")).
printed("Mystic Archaeologist",subtype(creature,"Wizard")).
printed("Mystic Archaeologist",color(u)).
printed("Mystic Archaeologist",ability(("Mystic Archaeologist",1))).
ability(("Mystic Archaeologist",1),activated).
instruction(("Mystic Archaeologist",1),1,game,draw).

card("Mystic Barrier").
legal("Mystic Barrier").
mana_value("Mystic Barrier",5).
cost_symbol("Mystic Barrier",1,w).
identity("Mystic Barrier",w).
printed("Mystic Barrier",type(enchantment)).
printed("Mystic Barrier",color(w)).
printed("Mystic Barrier",ability(("Mystic Barrier",1))).
ability(("Mystic Barrier",1),triggered).
triggers(("Mystic Barrier",1),enters(filter(self,anything))).
may_trigger(("Mystic Barrier",1),turn_begins(you)).
printed("Mystic Barrier",ability(("Mystic Barrier",2))).
ability(("Mystic Barrier",2),static).

card("Mystic Compass").
legal("Mystic Compass").
mana_value("Mystic Compass",2).
printed("Mystic Compass",type(artifact)).
printed("Mystic Compass",ability(("Mystic Compass",1))).
ability(("Mystic Compass",1),activated).
tap_cost(("Mystic Compass",1)).
targeted(("Mystic Compass",1)).
lasting(("Mystic Compass",1)).
choice("Mystic Compass",type,basic_land_types).
continuous(("Mystic Compass",1),1,filter(target,anything),always).
change(("Mystic Compass",1),1,clear(subtypes(land))).
change(("Mystic Compass",1),1,add_chosen(type,subtypes(land))).
target(("Mystic Compass",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Mystic Compass",1),1,slot(1),begin(turn)).
instruction(("Mystic Compass",1),1,all,otherwise(brief(traits))).
instruction(("Mystic Compass",1),1,all,otherwise(brief(size))).
instruction(("Mystic Compass",1),1,all,otherwise(presence)).
instruction(("Mystic Compass",1),1,all,otherwise(counters)).

card("Mystic Confluence").
legal("Mystic Confluence").
mana_value("Mystic Confluence",5).
cost_symbol("Mystic Confluence",1,u).
cost_symbol("Mystic Confluence",2,u).
identity("Mystic Confluence",u).
printed("Mystic Confluence",type(instant)).
printed("Mystic Confluence",color(u)).
printed("Mystic Confluence",ability(("Mystic Confluence",1))).
ability(("Mystic Confluence",1),spell).
targeted(("Mystic Confluence",1)).
target(("Mystic Confluence",1),1,0,many,spell(everyone,filter(self,anything))).
target(("Mystic Confluence",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Mystic Confluence",1),1,uncounted).
instruction(("Mystic Confluence",1),1,slot(1),might(stack)).
instruction(("Mystic Confluence",1),1,slot(1),might(presence)).
instruction(("Mystic Confluence",1),1,game,might(cards)).

card("Mystic Crusader").
legal("Mystic Crusader").
printed_size("Mystic Crusader",2,1).
mana_value("Mystic Crusader",3).
cost_symbol("Mystic Crusader",1,w).
cost_symbol("Mystic Crusader",2,w).
identity("Mystic Crusader",w).
printed("Mystic Crusader",type(creature)).
printed("Mystic Crusader",subtype(creature,"Human")).
printed("Mystic Crusader",subtype(creature,"Nomad")).
printed("Mystic Crusader",subtype(creature,"Mystic")).
printed("Mystic Crusader",color(w)).
printed("Mystic Crusader",keyword("protection from black")).
printed("Mystic Crusader",keyword("protection from red")).
printed("Mystic Crusader",ability(("Mystic Crusader",1))).
ability(("Mystic Crusader",1),static).
continuous(("Mystic Crusader",1),1,filter(self,anything),at_least(count(filter(graveyard(you),anything)),7)).
change(("Mystic Crusader",1),1,boost(1,1)).
change(("Mystic Crusader",1),1,add(keyword("flying"))).
shield(keyword("protection from black"),protection,filter(self,color(b))).
shield(keyword("protection from red"),protection,filter(self,color(r))).

card("Mystic Decree").
legal("Mystic Decree").
mana_value("Mystic Decree",4).
cost_symbol("Mystic Decree",1,u).
cost_symbol("Mystic Decree",2,u).
identity("Mystic Decree",u).
printed("Mystic Decree",supertype(world)).
printed("Mystic Decree",type(enchantment)).
printed("Mystic Decree",color(u)).
printed("Mystic Decree",ability(("Mystic Decree",1))).
ability(("Mystic Decree",1),static).
continuous(("Mystic Decree",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Mystic Decree",1),1,remove(keyword("flying"))).
change(("Mystic Decree",1),1,remove(keyword("islandwalk"))).

card("Mystic Denial").
legal("Mystic Denial").
mana_value("Mystic Denial",3).
cost_symbol("Mystic Denial",1,u).
cost_symbol("Mystic Denial",2,u).
identity("Mystic Denial",u).
printed("Mystic Denial",type(instant)).
printed("Mystic Denial",color(u)).
printed("Mystic Denial",ability(("Mystic Denial",1))).
ability(("Mystic Denial",1),spell).
targeted(("Mystic Denial",1)).
target(("Mystic Denial",1),1,1,1,spell(everyone,filter(self,either(type(creature),type(sorcery))))).
instruction(("Mystic Denial",1),1,slot(1),cancel).

card("Mystic Doom Sandwich").
printed("Mystic Doom Sandwich",keyword("lifelink")).
printed("Mystic Doom Sandwich",ability(("Mystic Doom Sandwich",1))).
ability(("Mystic Doom Sandwich",1),static).
ability(("Mystic Doom Sandwich",4),static).
lasting(("Mystic Doom Sandwich",4)).
unmodelled(("Mystic Doom Sandwich",4),size,filter(target,anything)).
printed("Mystic Doom Sandwich",ability(("Mystic Doom Sandwich",2))).
ability(("Mystic Doom Sandwich",2),static).
unmodelled(("Mystic Doom Sandwich",2),size,filter(battlefield(everyone),anything)).
printed("Mystic Doom Sandwich",ability(("Mystic Doom Sandwich",3))).
ability(("Mystic Doom Sandwich",3),static).
unmodelled(("Mystic Doom Sandwich",3),size,filter(battlefield(everyone),anything)).

card("Mystic Enforcer").
legal("Mystic Enforcer").
printed_size("Mystic Enforcer",3,3).
mana_value("Mystic Enforcer",4).
cost_symbol("Mystic Enforcer",1,g).
cost_symbol("Mystic Enforcer",2,w).
identity("Mystic Enforcer",w).
identity("Mystic Enforcer",g).
printed("Mystic Enforcer",type(creature)).
printed("Mystic Enforcer",subtype(creature,"Human")).
printed("Mystic Enforcer",subtype(creature,"Nomad")).
printed("Mystic Enforcer",subtype(creature,"Mystic")).
printed("Mystic Enforcer",color(w)).
printed("Mystic Enforcer",color(g)).
printed("Mystic Enforcer",keyword("protection from black")).
printed("Mystic Enforcer",ability(("Mystic Enforcer",1))).
ability(("Mystic Enforcer",1),static).
continuous(("Mystic Enforcer",1),1,filter(self,anything),at_least(count(filter(graveyard(you),anything)),7)).
change(("Mystic Enforcer",1),1,boost(3,3)).
change(("Mystic Enforcer",1),1,add(keyword("flying"))).
shield(keyword("protection from black"),protection,filter(self,color(b))).

card("Mystic Familiar").
legal("Mystic Familiar").
printed_size("Mystic Familiar",1,2).
mana_value("Mystic Familiar",2).
cost_symbol("Mystic Familiar",1,w).
identity("Mystic Familiar",w).
printed("Mystic Familiar",type(creature)).
printed("Mystic Familiar",subtype(creature,"Bird")).
printed("Mystic Familiar",color(w)).
printed("Mystic Familiar",keyword("flying")).
printed("Mystic Familiar",ability(("Mystic Familiar",1))).
ability(("Mystic Familiar",1),static).
continuous(("Mystic Familiar",1),1,filter(self,anything),at_least(count(filter(graveyard(you),anything)),7)).
change(("Mystic Familiar",1),1,boost(1,1)).
change(("Mystic Familiar",1),1,add(keyword("protection from black"))).
shield(keyword("protection from black"),protection,filter(self,color(b))).

card("Mystic Forge").
legal("Mystic Forge").
mana_value("Mystic Forge",4).
printed("Mystic Forge",type(artifact)).
printed("Mystic Forge",ability(("Mystic Forge",1))).
ability(("Mystic Forge",1),static).
printed("Mystic Forge",ability(("Mystic Forge",2))).
ability(("Mystic Forge",2),static).
printed("Mystic Forge",ability(("Mystic Forge",3))).
ability(("Mystic Forge",3),activated).
tap_cost(("Mystic Forge",3)).
cost(("Mystic Forge",3),pay("life",1)).
instruction(("Mystic Forge",3),1,game,might(cards)).

card("Mystic Gate").
legal("Mystic Gate").
identity("Mystic Gate",w).
identity("Mystic Gate",u).
printed("Mystic Gate",type(land)).
printed("Mystic Gate",ability(("Mystic Gate",1))).
ability(("Mystic Gate",1),activated).
tap_cost(("Mystic Gate",1)).
adds(("Mystic Gate",1),mana(c,1)).
instruction(("Mystic Gate",1),1,game,might(mana)).
printed("Mystic Gate",ability(("Mystic Gate",2))).
ability(("Mystic Gate",2),activated).
tap_cost(("Mystic Gate",2)).
adds(("Mystic Gate",2),choose(choose(mana(w,2),plus(mana(w,1),mana(u,1))),mana(u,2))).
instruction(("Mystic Gate",2),1,game,might(mana)).

card("Mystic Genesis").
legal("Mystic Genesis").
mana_value("Mystic Genesis",5).
cost_symbol("Mystic Genesis",1,g).
cost_symbol("Mystic Genesis",2,u).
cost_symbol("Mystic Genesis",3,u).
identity("Mystic Genesis",u).
identity("Mystic Genesis",g).
printed("Mystic Genesis",type(instant)).
printed("Mystic Genesis",color(u)).
printed("Mystic Genesis",color(g)).
printed("Mystic Genesis",ability(("Mystic Genesis",1))).
ability(("Mystic Genesis",1),spell).
targeted(("Mystic Genesis",1)).
target(("Mystic Genesis",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Mystic Genesis",1),1,slot(1),cancel).
instruction(("Mystic Genesis",1),2,game,might(newcomers)).

card("Mystic Meditation").
legal("Mystic Meditation").
mana_value("Mystic Meditation",4).
cost_symbol("Mystic Meditation",1,u).
identity("Mystic Meditation",u).
printed("Mystic Meditation",type(sorcery)).
printed("Mystic Meditation",color(u)).
printed("Mystic Meditation",ability(("Mystic Meditation",1))).
ability(("Mystic Meditation",1),spell).
instruction(("Mystic Meditation",1),1,game,draw).
instruction(("Mystic Meditation",1),2,game,might(cards)).

card("Mystic Melting").
legal("Mystic Melting").
mana_value("Mystic Melting",4).
cost_symbol("Mystic Melting",1,g).
identity("Mystic Melting",g).
printed("Mystic Melting",type(instant)).
printed("Mystic Melting",color(g)).
printed("Mystic Melting",ability(("Mystic Melting",1))).
ability(("Mystic Melting",1),spell).
targeted(("Mystic Melting",1)).
target(("Mystic Melting",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Mystic Melting",1),1,slot(1),move(destroy)).
instruction(("Mystic Melting",1),2,game,might(cards)).

card("Mystic Might").
legal("Mystic Might").
mana_value("Mystic Might",1).
cost_symbol("Mystic Might",1,u).
identity("Mystic Might",u).
printed("Mystic Might",type(enchantment)).
printed("Mystic Might",subtype(enchantment,"Aura")).
printed("Mystic Might",color(u)).
printed("Mystic Might",keyword("enchant")).
printed("Mystic Might",keyword("cumulative upkeep")).
printed("Mystic Might",ability(("Mystic Might",1))).
ability(("Mystic Might",1),static).
enchants(("Mystic Might",1)).
target(("Mystic Might",1),1,1,1,permanent(filter(battlefield(you),type(land)))).
printed("Mystic Might",ability(("Mystic Might",2))).
ability(("Mystic Might",2),static).
ability(("Mystic Might",3),activated).
tap_cost(("Mystic Might",3)).
targeted(("Mystic Might",3)).
lasting(("Mystic Might",3)).
continuous(("Mystic Might",3),1,filter(target,anything),always).
change(("Mystic Might",3),1,boost(2,2)).
target(("Mystic Might",3),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Mystic Might",3),1,slot(1),boost(2,2)).
continuous(("Mystic Might",2),1,filter(attached,anything),always).
change(("Mystic Might",2),1,add(ability(("Mystic Might",3)))).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

card("Mystic Monastery").
legal("Mystic Monastery").
identity("Mystic Monastery",w).
identity("Mystic Monastery",u).
identity("Mystic Monastery",r).
printed("Mystic Monastery",type(land)).
printed("Mystic Monastery",ability(("Mystic Monastery",1))).
ability(("Mystic Monastery",1),static).
on_entering(("Mystic Monastery",1)).
instruction(("Mystic Monastery",1),1,self,tap).
printed("Mystic Monastery",ability(("Mystic Monastery",2))).
ability(("Mystic Monastery",2),activated).
tap_cost(("Mystic Monastery",2)).
adds(("Mystic Monastery",2),mana(or(or(u,r),w),1)).
instruction(("Mystic Monastery",2),1,game,might(mana)).

card("Mystic Monstrosity").
legal("Mystic Monstrosity").
printed_size("Mystic Monstrosity",5,6).
mana_value("Mystic Monstrosity",2).
costless("Mystic Monstrosity").
printed("Mystic Monstrosity",type(artifact)).
printed("Mystic Monstrosity",type(creature)).
printed("Mystic Monstrosity",subtype(creature,"Construct")).
printed("Mystic Monstrosity",ability(("Mystic Monstrosity",1))).
ability(("Mystic Monstrosity",1),static).
ability(("Mystic Monstrosity",2),activated).
tap_cost(("Mystic Monstrosity",2)).
adds(("Mystic Monstrosity",2),mana(any_color,1)).
instruction(("Mystic Monstrosity",2),1,game,might(mana)).
continuous(("Mystic Monstrosity",1),1,filter(battlefield(you),type(land)),always).
change(("Mystic Monstrosity",1),1,add(ability(("Mystic Monstrosity",2)))).
face_of("Mystic Monstrosity","Mystic Skull // Mystic Monstrosity",2).

card("Mystic of the Hidden Way").
legal("Mystic of the Hidden Way").
printed_size("Mystic of the Hidden Way",3,2).
mana_value("Mystic of the Hidden Way",5).
cost_symbol("Mystic of the Hidden Way",1,u).
identity("Mystic of the Hidden Way",u).
printed("Mystic of the Hidden Way",type(creature)).
printed("Mystic of the Hidden Way",subtype(creature,"Human")).
printed("Mystic of the Hidden Way",subtype(creature,"Monk")).
printed("Mystic of the Hidden Way",color(u)).
printed("Mystic of the Hidden Way",keyword("morph")).
printed("Mystic of the Hidden Way",ability(("Mystic of the Hidden Way",1))).
ability(("Mystic of the Hidden Way",1),static).

card("Mystic Peak").
legal("Mystic Peak").
identity("Mystic Peak",r).
printed("Mystic Peak",type(land)).
printed("Mystic Peak",ability(("Mystic Peak",1))).
ability(("Mystic Peak",1),static).
on_entering(("Mystic Peak",1)).
instruction(("Mystic Peak",1),1,game,might(life)).
instruction(("Mystic Peak",1),2,self,tap).
guard(("Mystic Peak",1),2,only_if(unknown)).
printed("Mystic Peak",ability(("Mystic Peak",2))).
ability(("Mystic Peak",2),activated).
tap_cost(("Mystic Peak",2)).
adds(("Mystic Peak",2),mana(r,1)).
instruction(("Mystic Peak",2),1,game,might(mana)).
face_of("Mystic Peak","Pinnacle Monk // Mystic Peak",2).

card("Mystic Penitent").
legal("Mystic Penitent").
printed_size("Mystic Penitent",1,1).
mana_value("Mystic Penitent",1).
cost_symbol("Mystic Penitent",1,w).
identity("Mystic Penitent",w).
printed("Mystic Penitent",type(creature)).
printed("Mystic Penitent",subtype(creature,"Human")).
printed("Mystic Penitent",subtype(creature,"Nomad")).
printed("Mystic Penitent",subtype(creature,"Mystic")).
printed("Mystic Penitent",color(w)).
printed("Mystic Penitent",keyword("vigilance")).
printed("Mystic Penitent",ability(("Mystic Penitent",1))).
ability(("Mystic Penitent",1),static).
continuous(("Mystic Penitent",1),1,filter(self,anything),at_least(count(filter(graveyard(you),anything)),7)).
change(("Mystic Penitent",1),1,boost(1,1)).
change(("Mystic Penitent",1),1,add(keyword("flying"))).

card("Mystic Redaction").
legal("Mystic Redaction").
mana_value("Mystic Redaction",3).
cost_symbol("Mystic Redaction",1,u).
identity("Mystic Redaction",u).
printed("Mystic Redaction",type(enchantment)).
printed("Mystic Redaction",color(u)).
printed("Mystic Redaction",ability(("Mystic Redaction",1))).
ability(("Mystic Redaction",1),triggered).
may_trigger(("Mystic Redaction",1),turn_begins(you)).
printed("Mystic Redaction",ability(("Mystic Redaction",2))).
ability(("Mystic Redaction",2),triggered).
may_trigger(("Mystic Redaction",2),cards).
instruction(("Mystic Redaction",2),1,game,might(cards)).

card("Mystic Reflection").
legal("Mystic Reflection").
mana_value("Mystic Reflection",2).
cost_symbol("Mystic Reflection",1,u).
identity("Mystic Reflection",u).
printed("Mystic Reflection",type(instant)).
printed("Mystic Reflection",color(u)).
printed("Mystic Reflection",keyword("foretell")).
printed("Mystic Reflection",ability(("Mystic Reflection",1))).
ability(("Mystic Reflection",1),spell).
targeted(("Mystic Reflection",1)).
target(("Mystic Reflection",1),1,1,1,permanent(filter(battlefield(everyone),both(non(supertype(legendary)),type(creature))))).
instruction(("Mystic Reflection",1),1,future,might(anything)).

card("Mystic Remora").
legal("Mystic Remora").
mana_value("Mystic Remora",1).
cost_symbol("Mystic Remora",1,u).
identity("Mystic Remora",u).
printed("Mystic Remora",type(enchantment)).
printed("Mystic Remora",color(u)).
printed("Mystic Remora",keyword("cumulative upkeep")).
printed("Mystic Remora",ability(("Mystic Remora",1))).
ability(("Mystic Remora",1),triggered).
triggers(("Mystic Remora",1),cast(opponents,filter(self,non(type(creature))))).
instruction(("Mystic Remora",1),1,game,might(cards)).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

card("Mystic Repeal").
legal("Mystic Repeal").
mana_value("Mystic Repeal",1).
cost_symbol("Mystic Repeal",1,g).
identity("Mystic Repeal",g).
printed("Mystic Repeal",type(instant)).
printed("Mystic Repeal",color(g)).
printed("Mystic Repeal",ability(("Mystic Repeal",1))).
ability(("Mystic Repeal",1),spell).
targeted(("Mystic Repeal",1)).
target(("Mystic Repeal",1),1,1,1,permanent(filter(battlefield(everyone),type(enchantment)))).
instruction(("Mystic Repeal",1),1,slot(1),might(presence)).
instruction(("Mystic Repeal",1),1,game,might(cards)).

card("Mystic Restraints").
legal("Mystic Restraints").
mana_value("Mystic Restraints",4).
cost_symbol("Mystic Restraints",1,u).
cost_symbol("Mystic Restraints",2,u).
identity("Mystic Restraints",u).
printed("Mystic Restraints",type(enchantment)).
printed("Mystic Restraints",subtype(enchantment,"Aura")).
printed("Mystic Restraints",color(u)).
printed("Mystic Restraints",keyword("flash")).
printed("Mystic Restraints",keyword("enchant")).
printed("Mystic Restraints",ability(("Mystic Restraints",1))).
ability(("Mystic Restraints",1),static).
enchants(("Mystic Restraints",1)).
target(("Mystic Restraints",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Mystic Restraints",ability(("Mystic Restraints",2))).
ability(("Mystic Restraints",2),triggered).
triggers(("Mystic Restraints",2),enters(filter(self,anything))).
instruction(("Mystic Restraints",2),1,each(filter(attached,anything)),tap).
printed("Mystic Restraints",ability(("Mystic Restraints",3))).
ability(("Mystic Restraints",3),static).
governs(("Mystic Restraints",3),stays_tapped,filter(attached,anything),always).

card("Mystic Retrieval").
legal("Mystic Retrieval").
mana_value("Mystic Retrieval",4).
cost_symbol("Mystic Retrieval",1,u).
identity("Mystic Retrieval",u).
identity("Mystic Retrieval",r).
printed("Mystic Retrieval",type(sorcery)).
printed("Mystic Retrieval",color(u)).
printed("Mystic Retrieval",keyword("flashback")).
printed("Mystic Retrieval",ability(("Mystic Retrieval",1))).
ability(("Mystic Retrieval",1),spell).
targeted(("Mystic Retrieval",1)).
target(("Mystic Retrieval",1),1,1,1,card(filter(graveyard(you),either(type(instant),type(sorcery))))).
instruction(("Mystic Retrieval",1),1,slot(1),might(presence)).
instruction(("Mystic Retrieval",1),1,game,might(cards)).

card("Mystic Sanctuary").
legal("Mystic Sanctuary").
identity("Mystic Sanctuary",u).
printed("Mystic Sanctuary",type(land)).
printed("Mystic Sanctuary",subtype(land,"Island")).
printed("Mystic Sanctuary",ability(("Mystic Sanctuary",1))).
ability(("Mystic Sanctuary",1),static).
on_entering(("Mystic Sanctuary",1)).
instruction(("Mystic Sanctuary",1),1,self,tap).
guard(("Mystic Sanctuary",1),1,only_if(non(at_least(count(filter(except(except(battlefield(you),self),self),subtype(land,"Island"))),3)))).
printed("Mystic Sanctuary",ability(("Mystic Sanctuary",2))).
ability(("Mystic Sanctuary",2),triggered).
targeted(("Mystic Sanctuary",2)).
may_trigger(("Mystic Sanctuary",2),enters(filter(self,anything))).
may_trigger(("Mystic Sanctuary",2),tapping).
target(("Mystic Sanctuary",2),1,1,1,card(filter(graveyard(you),either(type(instant),type(sorcery))))).
instruction(("Mystic Sanctuary",2),1,slot(1),might(presence)).
instruction(("Mystic Sanctuary",2),1,game,might(cards)).

card("Mystic Skull").
legal("Mystic Skull").
mana_value("Mystic Skull",2).
printed("Mystic Skull",type(artifact)).
printed("Mystic Skull",ability(("Mystic Skull",1))).
ability(("Mystic Skull",1),activated).
tap_cost(("Mystic Skull",1)).
adds(("Mystic Skull",1),mana(any_color,1)).
instruction(("Mystic Skull",1),1,game,might(mana)).
printed("Mystic Skull",ability(("Mystic Skull",2))).
ability(("Mystic Skull",2),activated).
tap_cost(("Mystic Skull",2)).
instruction(("Mystic Skull",2),1,self,might(traits)).
instruction(("Mystic Skull",2),1,self,might(size)).
instruction(("Mystic Skull",2),1,self,might(presence)).
instruction(("Mystic Skull",2),1,self,might(counters)).
face_of("Mystic Skull","Mystic Skull // Mystic Monstrosity",1).

card("Mystic Skyfish").
legal("Mystic Skyfish").
printed_size("Mystic Skyfish",3,1).
mana_value("Mystic Skyfish",3).
cost_symbol("Mystic Skyfish",1,u).
identity("Mystic Skyfish",u).
printed("Mystic Skyfish",type(creature)).
printed("Mystic Skyfish",subtype(creature,"Fish")).
printed("Mystic Skyfish",color(u)).
printed("Mystic Skyfish",ability(("Mystic Skyfish",1))).
ability(("Mystic Skyfish",1),triggered).
lasting(("Mystic Skyfish",1)).
on_source(("Mystic Skyfish",1)).
continuous(("Mystic Skyfish",1),1,filter(target,anything),always).
change(("Mystic Skyfish",1),1,add(keyword("flying"))).
may_trigger(("Mystic Skyfish",1),drawing).
instruction(("Mystic Skyfish",1),1,self,grant("flying")).

card("Mystic Snake").
legal("Mystic Snake").
printed_size("Mystic Snake",2,2).
mana_value("Mystic Snake",4).
cost_symbol("Mystic Snake",1,g).
cost_symbol("Mystic Snake",2,u).
cost_symbol("Mystic Snake",3,u).
identity("Mystic Snake",u).
identity("Mystic Snake",g).
printed("Mystic Snake",type(creature)).
printed("Mystic Snake",subtype(creature,"Snake")).
printed("Mystic Snake",color(u)).
printed("Mystic Snake",color(g)).
printed("Mystic Snake",keyword("flash")).
printed("Mystic Snake",ability(("Mystic Snake",1))).
ability(("Mystic Snake",1),triggered).
targeted(("Mystic Snake",1)).
triggers(("Mystic Snake",1),enters(filter(self,anything))).
target(("Mystic Snake",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Mystic Snake",1),1,slot(1),cancel).

card("Mystic Speculation").
legal("Mystic Speculation").
mana_value("Mystic Speculation",1).
cost_symbol("Mystic Speculation",1,u).
identity("Mystic Speculation",u).
printed("Mystic Speculation",type(sorcery)).
printed("Mystic Speculation",color(u)).
printed("Mystic Speculation",keyword("buyback")).
printed("Mystic Speculation",ability(("Mystic Speculation",1))).
ability(("Mystic Speculation",1),spell).

card("Mystic Subdual").
legal("Mystic Subdual").
mana_value("Mystic Subdual",2).
cost_symbol("Mystic Subdual",1,u).
identity("Mystic Subdual",u).
printed("Mystic Subdual",type(enchantment)).
printed("Mystic Subdual",subtype(enchantment,"Aura")).
printed("Mystic Subdual",color(u)).
printed("Mystic Subdual",keyword("flash")).
printed("Mystic Subdual",keyword("enchant")).
printed("Mystic Subdual",ability(("Mystic Subdual",1))).
ability(("Mystic Subdual",1),static).
enchants(("Mystic Subdual",1)).
target(("Mystic Subdual",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Mystic Subdual",ability(("Mystic Subdual",2))).
ability(("Mystic Subdual",2),static).
continuous(("Mystic Subdual",2),1,filter(attached,anything),always).
change(("Mystic Subdual",2),1,boost(-2,0)).
change(("Mystic Subdual",2),1,clear(abilities)).
governs(("Mystic Subdual",2),unread(shrinking),filter(attached,anything),always).

card("Mystic Veil").
legal("Mystic Veil").
mana_value("Mystic Veil",2).
cost_symbol("Mystic Veil",1,u).
identity("Mystic Veil",u).
printed("Mystic Veil",type(enchantment)).
printed("Mystic Veil",subtype(enchantment,"Aura")).
printed("Mystic Veil",color(u)).
printed("Mystic Veil",keyword("enchant")).
printed("Mystic Veil",ability(("Mystic Veil",1))).
ability(("Mystic Veil",1),static).
printed("Mystic Veil",ability(("Mystic Veil",2))).
ability(("Mystic Veil",2),static).
enchants(("Mystic Veil",2)).
target(("Mystic Veil",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Mystic Veil",ability(("Mystic Veil",3))).
ability(("Mystic Veil",3),static).
continuous(("Mystic Veil",3),1,filter(attached,anything),always).
change(("Mystic Veil",3),1,add(keyword("shroud"))).

card("Mystic Visionary").
legal("Mystic Visionary").
printed_size("Mystic Visionary",2,1).
mana_value("Mystic Visionary",2).
cost_symbol("Mystic Visionary",1,w).
identity("Mystic Visionary",w).
printed("Mystic Visionary",type(creature)).
printed("Mystic Visionary",subtype(creature,"Human")).
printed("Mystic Visionary",subtype(creature,"Nomad")).
printed("Mystic Visionary",subtype(creature,"Mystic")).
printed("Mystic Visionary",color(w)).
printed("Mystic Visionary",ability(("Mystic Visionary",1))).
ability(("Mystic Visionary",1),static).
continuous(("Mystic Visionary",1),1,filter(self,anything),at_least(count(filter(graveyard(you),anything)),7)).
change(("Mystic Visionary",1),1,add(keyword("flying"))).

card("Mystic Zealot").
legal("Mystic Zealot").
printed_size("Mystic Zealot",2,4).
mana_value("Mystic Zealot",4).
cost_symbol("Mystic Zealot",1,w).
identity("Mystic Zealot",w).
printed("Mystic Zealot",type(creature)).
printed("Mystic Zealot",subtype(creature,"Human")).
printed("Mystic Zealot",subtype(creature,"Nomad")).
printed("Mystic Zealot",subtype(creature,"Mystic")).
printed("Mystic Zealot",color(w)).
printed("Mystic Zealot",ability(("Mystic Zealot",1))).
ability(("Mystic Zealot",1),static).
continuous(("Mystic Zealot",1),1,filter(self,anything),at_least(count(filter(graveyard(you),anything)),7)).
change(("Mystic Zealot",1),1,boost(1,1)).
change(("Mystic Zealot",1),1,add(keyword("flying"))).

card("Mystical Dispute").
legal("Mystical Dispute").
mana_value("Mystical Dispute",3).
cost_symbol("Mystical Dispute",1,u).
identity("Mystical Dispute",u).
printed("Mystical Dispute",type(instant)).
printed("Mystical Dispute",color(u)).
printed("Mystical Dispute",ability(("Mystical Dispute",1))).
ability(("Mystical Dispute",1),spell).
targeted(("Mystical Dispute",1)).
target(("Mystical Dispute",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Mystical Dispute",1),1,slot(1),might(stack)).

card("Mystical Teachings").
legal("Mystical Teachings").
mana_value("Mystical Teachings",4).
cost_symbol("Mystical Teachings",1,u).
identity("Mystical Teachings",u).
identity("Mystical Teachings",b).
printed("Mystical Teachings",type(instant)).
printed("Mystical Teachings",color(u)).
printed("Mystical Teachings",keyword("flashback")).
printed("Mystical Teachings",ability(("Mystical Teachings",1))).
ability(("Mystical Teachings",1),spell).
instruction(("Mystical Teachings",1),1,game,might(cards)).

card("Mystical Tether").
legal("Mystical Tether").
mana_value("Mystical Tether",3).
cost_symbol("Mystical Tether",1,w).
identity("Mystical Tether",w).
printed("Mystical Tether",type(enchantment)).
printed("Mystical Tether",color(w)).
printed("Mystical Tether",ability(("Mystical Tether",1))).
ability(("Mystical Tether",1),static).
printed("Mystical Tether",ability(("Mystical Tether",2))).
ability(("Mystical Tether",2),triggered).
targeted(("Mystical Tether",2)).
triggers(("Mystical Tether",2),enters(filter(self,anything))).
target(("Mystical Tether",2),1,1,1,permanent(filter(battlefield(opponents),either(type(artifact),type(creature))))).
instruction(("Mystical Tether",2),1,slot(1),might(presence)).
instruction(("Mystical Tether",2),1,game,might(cards)).
returns_exiled("Mystical Tether").

card("Mystical Tutor").
legal("Mystical Tutor").
mana_value("Mystical Tutor",1).
cost_symbol("Mystical Tutor",1,u).
identity("Mystical Tutor",u).
printed("Mystical Tutor",type(instant)).
printed("Mystical Tutor",color(u)).
printed("Mystical Tutor",ability(("Mystical Tutor",1))).
ability(("Mystical Tutor",1),spell).
instruction(("Mystical Tutor",1),1,future,might(anything)).

card("Mystifying Maze").
legal("Mystifying Maze").
printed("Mystifying Maze",type(land)).
printed("Mystifying Maze",ability(("Mystifying Maze",1))).
ability(("Mystifying Maze",1),activated).
tap_cost(("Mystifying Maze",1)).
adds(("Mystifying Maze",1),mana(c,1)).
instruction(("Mystifying Maze",1),1,game,might(mana)).
printed("Mystifying Maze",ability(("Mystifying Maze",2))).
ability(("Mystifying Maze",2),activated).
tap_cost(("Mystifying Maze",2)).
targeted(("Mystifying Maze",2)).
target(("Mystifying Maze",2),1,1,1,permanent(filter(only(battlefield(opponents),attacking),type(creature)))).
instruction(("Mystifying Maze",2),1,slot(1),move(exile)).
instruction(("Mystifying Maze",2),2,future,might(anything)).

card("Myth Realized").
legal("Myth Realized").
mana_value("Myth Realized",1).
cost_symbol("Myth Realized",1,w).
identity("Myth Realized",w).
printed("Myth Realized",type(enchantment)).
printed("Myth Realized",color(w)).
printed("Myth Realized",ability(("Myth Realized",1))).
ability(("Myth Realized",1),triggered).
triggers(("Myth Realized",1),cast(you,filter(self,non(type(creature))))).
instruction(("Myth Realized",1),1,self,put("lore",1)).
printed("Myth Realized",ability(("Myth Realized",2))).
ability(("Myth Realized",2),activated).
instruction(("Myth Realized",2),1,self,put("lore",1)).
printed("Myth Realized",ability(("Myth Realized",3))).
ability(("Myth Realized",3),activated).
lasting(("Myth Realized",3)).
on_source(("Myth Realized",3)).
ability(("Myth Realized",4),static).
continuous(("Myth Realized",3),1,filter(target,anything),always).
change(("Myth Realized",3),1,add(subtype(creature,"Monk"))).
change(("Myth Realized",3),1,add(subtype(creature,"Avatar"))).
change(("Myth Realized",3),1,add(type(creature))).
change(("Myth Realized",3),1,add(ability(("Myth Realized",4)))).
unmodelled(("Myth Realized",3),size,filter(target,anything)).
instruction(("Myth Realized",3),1,self,begin(turn)).
instruction(("Myth Realized",3),1,self,otherwise(brief(traits))).
instruction(("Myth Realized",3),1,self,otherwise(brief(size))).
instruction(("Myth Realized",3),1,self,otherwise(presence)).
instruction(("Myth Realized",3),1,self,otherwise(counters)).

card("Myth Unbound").
legal("Myth Unbound").
mana_value("Myth Unbound",3).
cost_symbol("Myth Unbound",1,g).
identity("Myth Unbound",g).
printed("Myth Unbound",type(enchantment)).
printed("Myth Unbound",color(g)).
printed("Myth Unbound",ability(("Myth Unbound",1))).
ability(("Myth Unbound",1),static).
printed("Myth Unbound",ability(("Myth Unbound",2))).
ability(("Myth Unbound",2),triggered).
may_trigger(("Myth Unbound",2),leaves(filter(only(only(battlefield(everyone),commander),owned),anything))).
instruction(("Myth Unbound",2),1,game,draw).

card("Mythic Proportions").
legal("Mythic Proportions").
mana_value("Mythic Proportions",7).
cost_symbol("Mythic Proportions",1,g).
cost_symbol("Mythic Proportions",2,g).
cost_symbol("Mythic Proportions",3,g).
identity("Mythic Proportions",g).
printed("Mythic Proportions",type(enchantment)).
printed("Mythic Proportions",subtype(enchantment,"Aura")).
printed("Mythic Proportions",color(g)).
printed("Mythic Proportions",keyword("enchant")).
printed("Mythic Proportions",ability(("Mythic Proportions",1))).
ability(("Mythic Proportions",1),static).
enchants(("Mythic Proportions",1)).
target(("Mythic Proportions",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Mythic Proportions",ability(("Mythic Proportions",2))).
ability(("Mythic Proportions",2),static).
continuous(("Mythic Proportions",2),1,filter(attached,anything),always).
change(("Mythic Proportions",2),1,boost(8,8)).
change(("Mythic Proportions",2),1,add(keyword("trample"))).

card("Mythos of Brokkos").
legal("Mythos of Brokkos").
mana_value("Mythos of Brokkos",4).
cost_symbol("Mythos of Brokkos",1,g).
cost_symbol("Mythos of Brokkos",2,g).
identity("Mythos of Brokkos",u).
identity("Mythos of Brokkos",b).
identity("Mythos of Brokkos",g).
printed("Mythos of Brokkos",type(sorcery)).
printed("Mythos of Brokkos",color(g)).
printed("Mythos of Brokkos",ability(("Mythos of Brokkos",1))).
ability(("Mythos of Brokkos",1),spell).
instruction(("Mythos of Brokkos",1),1,self,might(presence)).
instruction(("Mythos of Brokkos",1),1,game,might(cards)).

card("Mythos of Illuna").
legal("Mythos of Illuna").
mana_value("Mythos of Illuna",4).
cost_symbol("Mythos of Illuna",1,u).
cost_symbol("Mythos of Illuna",2,u).
identity("Mythos of Illuna",u).
identity("Mythos of Illuna",r).
identity("Mythos of Illuna",g).
printed("Mythos of Illuna",type(sorcery)).
printed("Mythos of Illuna",color(u)).
printed("Mythos of Illuna",ability(("Mythos of Illuna",1))).
ability(("Mythos of Illuna",1),spell).
targeted(("Mythos of Illuna",1)).
target(("Mythos of Illuna",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Mythos of Illuna",1),1,future,might(anything)).

card("Mythos of Nethroi").
legal("Mythos of Nethroi").
mana_value("Mythos of Nethroi",3).
cost_symbol("Mythos of Nethroi",1,b).
identity("Mythos of Nethroi",w).
identity("Mythos of Nethroi",b).
identity("Mythos of Nethroi",g).
printed("Mythos of Nethroi",type(instant)).
printed("Mythos of Nethroi",color(b)).
printed("Mythos of Nethroi",ability(("Mythos of Nethroi",1))).
ability(("Mythos of Nethroi",1),spell).
targeted(("Mythos of Nethroi",1)).
target(("Mythos of Nethroi",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Mythos of Nethroi",1),1,all,might(presence)).
instruction(("Mythos of Nethroi",1),1,game,might(cards)).
instruction(("Mythos of Nethroi",1),1,all,might(traits)).
instruction(("Mythos of Nethroi",1),1,all,might(size)).
instruction(("Mythos of Nethroi",1),1,all,might(counters)).

card("Mythos of Snapdax").
legal("Mythos of Snapdax").
mana_value("Mythos of Snapdax",4).
cost_symbol("Mythos of Snapdax",1,w).
cost_symbol("Mythos of Snapdax",2,w).
identity("Mythos of Snapdax",w).
identity("Mythos of Snapdax",b).
identity("Mythos of Snapdax",r).
printed("Mythos of Snapdax",type(sorcery)).
printed("Mythos of Snapdax",color(w)).
printed("Mythos of Snapdax",ability(("Mythos of Snapdax",1))).
ability(("Mythos of Snapdax",1),spell).
instruction(("Mythos of Snapdax",1),1,all,might(presence)).
instruction(("Mythos of Snapdax",1),1,game,might(cards)).

card("Mythos of Vadrok").
legal("Mythos of Vadrok").
mana_value("Mythos of Vadrok",4).
cost_symbol("Mythos of Vadrok",1,r).
cost_symbol("Mythos of Vadrok",2,r).
identity("Mythos of Vadrok",w).
identity("Mythos of Vadrok",u).
identity("Mythos of Vadrok",r).
printed("Mythos of Vadrok",type(sorcery)).
printed("Mythos of Vadrok",color(r)).
printed("Mythos of Vadrok",ability(("Mythos of Vadrok",1))).
ability(("Mythos of Vadrok",1),spell).
targeted(("Mythos of Vadrok",1)).
lasting(("Mythos of Vadrok",1)).
governs(("Mythos of Vadrok",1),forbid(all),filter(target,anything),always).
target(("Mythos of Vadrok",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Mythos of Vadrok",1),1,all,might(damage)).
instruction(("Mythos of Vadrok",1),1,game,might(life)).
instruction(("Mythos of Vadrok",1),1,future,might(traits)).
instruction(("Mythos of Vadrok",1),1,self,might(traits)).

card("Mythweaver Poq").
printed_size("Mythweaver Poq",0,0).
mana_value("Mythweaver Poq",4).
cost_symbol("Mythweaver Poq",1,g).
identity("Mythweaver Poq",g).
printed("Mythweaver Poq",supertype(legendary)).
printed("Mythweaver Poq",type(creature)).
printed("Mythweaver Poq",subtype(creature,"Cat")).
printed("Mythweaver Poq",subtype(creature,"Shaman")).
printed("Mythweaver Poq",color(g)).
printed("Mythweaver Poq",ability(("Mythweaver Poq",1))).
ability(("Mythweaver Poq",1),static).
continuous(("Mythweaver Poq",1),1,filter(self,anything),always).
change(("Mythweaver Poq",1),1,define_size(count(filter(battlefield(you),type(land))),count(filter(battlefield(you),type(land))))).
printed("Mythweaver Poq",ability(("Mythweaver Poq",2))).
ability(("Mythweaver Poq",2),triggered).
may_trigger(("Mythweaver Poq",2),enters(filter(except(battlefield(everyone),token),type(land)))).
instruction(("Mythweaver Poq",2),1,future,might(anything)).
frail("Mythweaver Poq").

card("Mzed, Mercenary Leader").
printed_size("Mzed, Mercenary Leader",4,2).
mana_value("Mzed, Mercenary Leader",4).
cost_symbol("Mzed, Mercenary Leader",1,r).
identity("Mzed, Mercenary Leader",r).
printed("Mzed, Mercenary Leader",supertype(legendary)).
printed("Mzed, Mercenary Leader",type(creature)).
printed("Mzed, Mercenary Leader",subtype(creature,"Human")).
printed("Mzed, Mercenary Leader",subtype(creature,"Mercenary")).
printed("Mzed, Mercenary Leader",color(r)).
printed("Mzed, Mercenary Leader",keyword("partner")).
printed("Mzed, Mercenary Leader",ability(("Mzed, Mercenary Leader",1))).
ability(("Mzed, Mercenary Leader",1),static).
unmodelled(("Mzed, Mercenary Leader",1),keyword("haste"),filter(battlefield(you),type(creature))).
printed("Mzed, Mercenary Leader",ability(("Mzed, Mercenary Leader",2))).
ability(("Mzed, Mercenary Leader",2),triggered).
may_trigger(("Mzed, Mercenary Leader",2),turn_ends(you)).
instruction(("Mzed, Mercenary Leader",2),1,game,might(newcomers)).

