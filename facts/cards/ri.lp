% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Ria Ivor, Bane of Bladehold").
legal("Ria Ivor, Bane of Bladehold").
printed_size("Ria Ivor, Bane of Bladehold",3,4).
mana_value("Ria Ivor, Bane of Bladehold",4).
cost_symbol("Ria Ivor, Bane of Bladehold",1,w).
cost_symbol("Ria Ivor, Bane of Bladehold",2,b).
identity("Ria Ivor, Bane of Bladehold",w).
identity("Ria Ivor, Bane of Bladehold",b).
printed("Ria Ivor, Bane of Bladehold",supertype(legendary)).
printed("Ria Ivor, Bane of Bladehold",type(creature)).
printed("Ria Ivor, Bane of Bladehold",subtype(creature,"Phyrexian")).
printed("Ria Ivor, Bane of Bladehold",subtype(creature,"Knight")).
printed("Ria Ivor, Bane of Bladehold",color(w)).
printed("Ria Ivor, Bane of Bladehold",color(b)).
printed("Ria Ivor, Bane of Bladehold",keyword("battle cry")).
printed("Ria Ivor, Bane of Bladehold",ability(("Ria Ivor, Bane of Bladehold",1))).
ability(("Ria Ivor, Bane of Bladehold",1),triggered).
targeted(("Ria Ivor, Bane of Bladehold",1)).
may_trigger(("Ria Ivor, Bane of Bladehold",1),turn_ends(you)).
target(("Ria Ivor, Bane of Bladehold",1),1,1,1,unknown).
instruction(("Ria Ivor, Bane of Bladehold",1),1,future,might(damage)).
instruction(("Ria Ivor, Bane of Bladehold",1),1,game,might(life)).
instruction(("Ria Ivor, Bane of Bladehold",1),1,future,might(shield)).
instruction(("Ria Ivor, Bane of Bladehold",1),1,game,might(newcomers)).

card("Rib Cage Spider").
legal("Rib Cage Spider").
printed_size("Rib Cage Spider",1,4).
mana_value("Rib Cage Spider",3).
cost_symbol("Rib Cage Spider",1,g).
identity("Rib Cage Spider",g).
printed("Rib Cage Spider",type(creature)).
printed("Rib Cage Spider",subtype(creature,"Spider")).
printed("Rib Cage Spider",color(g)).
printed("Rib Cage Spider",keyword("reach")).

card("Ribald Shanty").
mana_value("Ribald Shanty",1).
cost_symbol("Ribald Shanty",1,r).
identity("Ribald Shanty",r).
printed("Ribald Shanty",type(instant)).
printed("Ribald Shanty",subtype(instant,"Chorus")).
printed("Ribald Shanty",color(r)).
printed("Ribald Shanty",keyword("starting intensity")).
printed("Ribald Shanty",ability(("Ribald Shanty",1))).
ability(("Ribald Shanty",1),spell).
targeted(("Ribald Shanty",1)).
target(("Ribald Shanty",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Ribald Shanty",1),1,future,might(anything)).

card("Ribbon Snake").
legal("Ribbon Snake").
printed_size("Ribbon Snake",2,3).
mana_value("Ribbon Snake",3).
cost_symbol("Ribbon Snake",1,u).
cost_symbol("Ribbon Snake",2,u).
identity("Ribbon Snake",u).
printed("Ribbon Snake",type(creature)).
printed("Ribbon Snake",subtype(creature,"Snake")).
printed("Ribbon Snake",color(u)).
printed("Ribbon Snake",keyword("flying")).
printed("Ribbon Snake",ability(("Ribbon Snake",1))).
ability(("Ribbon Snake",1),activated).
lasting(("Ribbon Snake",1)).
on_source(("Ribbon Snake",1)).
continuous(("Ribbon Snake",1),1,filter(target,anything),always).
change(("Ribbon Snake",1),1,remove(keyword("flying"))).
restriction(("Ribbon Snake",1),activator(everyone)).
instruction(("Ribbon Snake",1),1,self,begin(turn)).
instruction(("Ribbon Snake",1),1,self,otherwise(brief(traits))).

card("Ribbons").
legal("Ribbons").
mana_value("Ribbons",2).
cost_symbol("Ribbons",1,b).
cost_symbol("Ribbons",2,b).
identity("Ribbons",b).
identity("Ribbons",r).
printed("Ribbons",type(sorcery)).
printed("Ribbons",color(b)).
printed("Ribbons",keyword("aftermath")).
printed("Ribbons",ability(("Ribbons",1))).
ability(("Ribbons",1),spell).
instruction(("Ribbons",1),1,players(opponents),lose_life(x)).
x_symbols("Ribbons",1).
face_of("Ribbons","Cut // Ribbons",2).

card("Ribbons of Night").
legal("Ribbons of Night").
mana_value("Ribbons of Night",5).
cost_symbol("Ribbons of Night",1,b).
identity("Ribbons of Night",u).
identity("Ribbons of Night",b).
printed("Ribbons of Night",type(sorcery)).
printed("Ribbons of Night",color(b)).
printed("Ribbons of Night",ability(("Ribbons of Night",1))).
ability(("Ribbons of Night",1),spell).
targeted(("Ribbons of Night",1)).
target(("Ribbons of Night",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ribbons of Night",1),1,slot(1),damage(4)).
instruction(("Ribbons of Night",1),2,players(you),gain_life(4)).
instruction(("Ribbons of Night",1),3,game,might(cards)).

card("Ribbons of the Reikai").
legal("Ribbons of the Reikai").
mana_value("Ribbons of the Reikai",5).
cost_symbol("Ribbons of the Reikai",1,u).
identity("Ribbons of the Reikai",u).
printed("Ribbons of the Reikai",type(sorcery)).
printed("Ribbons of the Reikai",subtype(instant,"Arcane")).
printed("Ribbons of the Reikai",color(u)).
printed("Ribbons of the Reikai",ability(("Ribbons of the Reikai",1))).
ability(("Ribbons of the Reikai",1),spell).
instruction(("Ribbons of the Reikai",1),1,game,might(cards)).

card("Ribskiff").
legal("Ribskiff").
printed_size("Ribskiff",4,4).
mana_value("Ribskiff",4).
printed("Ribskiff",type(artifact)).
printed("Ribskiff",subtype(artifact,"Vehicle")).
printed("Ribskiff",keyword("toxic")).
printed("Ribskiff",keyword("crew")).
printed("Ribskiff",ability(("Ribskiff",1))).
ability(("Ribskiff",1),triggered).
triggers(("Ribskiff",1),enters(filter(self,anything))).
instruction(("Ribskiff",1),1,game,draw).
printed("Ribskiff",ability(("Ribskiff",2))).
ability(("Ribskiff",2),activated).
lasting(("Ribskiff",2)).
on_source(("Ribskiff",2)).
continuous(("Ribskiff",2),1,filter(target,anything),always).
change(("Ribskiff",2),1,add(type(artifact))).
change(("Ribskiff",2),1,add(type(creature))).
cost(("Ribskiff",2),crew(3,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Ribskiff",2),1,self,begin(turn)).
instruction(("Ribskiff",2),1,self,otherwise(brief(traits))).
instruction(("Ribskiff",2),1,self,otherwise(brief(size))).
instruction(("Ribskiff",2),1,self,otherwise(presence)).
instruction(("Ribskiff",2),1,self,otherwise(counters)).

card("Ribtruss Roaster").
printed_size("Ribtruss Roaster",3,3).
mana_value("Ribtruss Roaster",5).
cost_symbol("Ribtruss Roaster",1,g).
identity("Ribtruss Roaster",g).
printed("Ribtruss Roaster",type(creature)).
printed("Ribtruss Roaster",subtype(creature,"Troll")).
printed("Ribtruss Roaster",subtype(creature,"Druid")).
printed("Ribtruss Roaster",color(g)).
printed("Ribtruss Roaster",keyword("devour")).
printed("Ribtruss Roaster",ability(("Ribtruss Roaster",1))).
ability(("Ribtruss Roaster",1),triggered).
lasting(("Ribtruss Roaster",1)).
ability(("Ribtruss Roaster",2),triggered).
triggers(("Ribtruss Roaster",2),dies(filter(self,anything))).
instruction(("Ribtruss Roaster",2),1,players(you),gain_life(1)).
continuous(("Ribtruss Roaster",1),1,filter(target,anything),always).
change(("Ribtruss Roaster",1),1,add(ability(("Ribtruss Roaster",2)))).
may_trigger(("Ribtruss Roaster",1),turn_ends(you)).
instruction(("Ribtruss Roaster",1),1,future,might(anything)).
on_entering(keyword("devour")).
instruction(keyword("devour"),1,self,might(counters)).
instruction(keyword("devour"),1,all,might(presence)).

card("Richard Garfield, Ph.D.").
printed_size("Richard Garfield, Ph.D.",2,2).
mana_value("Richard Garfield, Ph.D.",5).
cost_symbol("Richard Garfield, Ph.D.",1,u).
cost_symbol("Richard Garfield, Ph.D.",2,u).
identity("Richard Garfield, Ph.D.",u).
printed("Richard Garfield, Ph.D.",supertype(legendary)).
printed("Richard Garfield, Ph.D.",type(creature)).
printed("Richard Garfield, Ph.D.",subtype(creature,"Human")).
printed("Richard Garfield, Ph.D.",subtype(creature,"Designer")).
printed("Richard Garfield, Ph.D.",color(u)).
printed("Richard Garfield, Ph.D.",ability(("Richard Garfield, Ph.D.",1))).
ability(("Richard Garfield, Ph.D.",1),static).

card("Riches").
legal("Riches").
mana_value("Riches",7).
cost_symbol("Riches",1,u).
cost_symbol("Riches",2,u).
identity("Riches",u).
identity("Riches",b).
printed("Riches",type(sorcery)).
printed("Riches",color(u)).
printed("Riches",keyword("aftermath")).
printed("Riches",ability(("Riches",1))).
ability(("Riches",1),spell).
lasting(("Riches",1)).
continuous(("Riches",1),1,filter(target,anything),always).
change(("Riches",1),1,take_control).
instruction(("Riches",1),1,all,might(control)).
face_of("Riches","Rags // Riches",2).

card("Richlau, Headmaster").
printed_size("Richlau, Headmaster",2,4).
mana_value("Richlau, Headmaster",3).
cost_symbol("Richlau, Headmaster",1,w).
cost_symbol("Richlau, Headmaster",2,u).
identity("Richlau, Headmaster",w).
identity("Richlau, Headmaster",u).
printed("Richlau, Headmaster",supertype(legendary)).
printed("Richlau, Headmaster",type(creature)).
printed("Richlau, Headmaster",subtype(creature,"Human")).
printed("Richlau, Headmaster",subtype(creature,"Advisor")).
printed("Richlau, Headmaster",color(w)).
printed("Richlau, Headmaster",color(u)).
printed("Richlau, Headmaster",ability(("Richlau, Headmaster",1))).
ability(("Richlau, Headmaster",1),triggered).
lasting(("Richlau, Headmaster",1)).
unmodelled(("Richlau, Headmaster",1),nonmana_abilities,filter(target,anything)).
unmodelled(("Richlau, Headmaster",1),size,filter(target,anything)).
may_trigger(("Richlau, Headmaster",1),turn_ends(you)).
instruction(("Richlau, Headmaster",1),1,self,might(size)).
instruction(("Richlau, Headmaster",1),1,game,might(cards)).

card("Rick Jones, Destined Sidekick").
printed_size("Rick Jones, Destined Sidekick",0,3).
mana_value("Rick Jones, Destined Sidekick",1).
cost_symbol("Rick Jones, Destined Sidekick",1,g).
identity("Rick Jones, Destined Sidekick",g).
printed("Rick Jones, Destined Sidekick",supertype(legendary)).
printed("Rick Jones, Destined Sidekick",type(creature)).
printed("Rick Jones, Destined Sidekick",subtype(creature,"Human")).
printed("Rick Jones, Destined Sidekick",subtype(creature,"Advisor")).
printed("Rick Jones, Destined Sidekick",color(g)).
printed("Rick Jones, Destined Sidekick",ability(("Rick Jones, Destined Sidekick",1))).
ability(("Rick Jones, Destined Sidekick",1),activated).
tap_cost(("Rick Jones, Destined Sidekick",1)).
instruction(("Rick Jones, Destined Sidekick",1),1,game,might(cards)).

card("Rickety Gazebo").
legal("Rickety Gazebo").
mana_value("Rickety Gazebo",4).
cost_symbol("Rickety Gazebo",1,g).
identity("Rickety Gazebo",g).
printed("Rickety Gazebo",type(enchantment)).
printed("Rickety Gazebo",subtype(enchantment,"Room")).
printed("Rickety Gazebo",color(g)).
printed("Rickety Gazebo",ability(("Rickety Gazebo",1))).
ability(("Rickety Gazebo",1),triggered).
triggers(("Rickety Gazebo",1),enters(filter(self,anything))).
instruction(("Rickety Gazebo",1),1,game,might(cards)).
face_of("Rickety Gazebo","Greenhouse // Rickety Gazebo",2).

card("Ricochet").
mana_value("Ricochet",1).
cost_symbol("Ricochet",1,r).
identity("Ricochet",r).
printed("Ricochet",type(enchantment)).
printed("Ricochet",color(r)).
printed("Ricochet",ability(("Ricochet",1))).
ability(("Ricochet",1),triggered).
targeted(("Ricochet",1)).
may_trigger(("Ricochet",1),cast(everyone,filter(self,anything))).
instruction(("Ricochet",1),1,future,might(anything)).

card("Ricochet Trap").
legal("Ricochet Trap").
mana_value("Ricochet Trap",4).
cost_symbol("Ricochet Trap",1,r).
identity("Ricochet Trap",r).
printed("Ricochet Trap",type(instant)).
printed("Ricochet Trap",subtype(instant,"Trap")).
printed("Ricochet Trap",color(r)).
printed("Ricochet Trap",ability(("Ricochet Trap",1))).
ability(("Ricochet Trap",1),spell).
targeted(("Ricochet Trap",1)).
target(("Ricochet Trap",1),1,1,1,roughly(spell(everyone,filter(self,anything)))).
instruction(("Ricochet Trap",1),1,all,might(stack)).

card("Rictus Robber").
legal("Rictus Robber").
printed_size("Rictus Robber",4,3).
mana_value("Rictus Robber",4).
cost_symbol("Rictus Robber",1,b).
identity("Rictus Robber",b).
printed("Rictus Robber",type(creature)).
printed("Rictus Robber",subtype(creature,"Zombie")).
printed("Rictus Robber",subtype(creature,"Rogue")).
printed("Rictus Robber",color(b)).
printed("Rictus Robber",keyword("plot")).
printed("Rictus Robber",ability(("Rictus Robber",1))).
ability(("Rictus Robber",1),triggered).
triggers(("Rictus Robber",1),enters(filter(self,anything))).
triggers_if(("Rictus Robber",1),unknown).
instruction(("Rictus Robber",1),1,game,might(newcomers)).

card("Riddle Gate Gargoyle").
legal("Riddle Gate Gargoyle").
printed_size("Riddle Gate Gargoyle",2,2).
mana_value("Riddle Gate Gargoyle",2).
cost_symbol("Riddle Gate Gargoyle",1,w).
cost_symbol("Riddle Gate Gargoyle",2,u).
identity("Riddle Gate Gargoyle",w).
identity("Riddle Gate Gargoyle",u).
printed("Riddle Gate Gargoyle",type(artifact)).
printed("Riddle Gate Gargoyle",type(creature)).
printed("Riddle Gate Gargoyle",subtype(creature,"Gargoyle")).
printed("Riddle Gate Gargoyle",color(w)).
printed("Riddle Gate Gargoyle",color(u)).
printed("Riddle Gate Gargoyle",keyword("flying")).
printed("Riddle Gate Gargoyle",ability(("Riddle Gate Gargoyle",1))).
ability(("Riddle Gate Gargoyle",1),triggered).
triggers(("Riddle Gate Gargoyle",1),enters(filter(self,anything))).
instruction(("Riddle Gate Gargoyle",1),1,game,might(life)).
printed("Riddle Gate Gargoyle",ability(("Riddle Gate Gargoyle",2))).
ability(("Riddle Gate Gargoyle",2),triggered).
lasting(("Riddle Gate Gargoyle",2)).
continuous(("Riddle Gate Gargoyle",2),1,filter(target,anything),always).
change(("Riddle Gate Gargoyle",2),1,add(keyword("lifelink"))).

card("Riddle of Lightning").
legal("Riddle of Lightning").
mana_value("Riddle of Lightning",5).
cost_symbol("Riddle of Lightning",1,r).
cost_symbol("Riddle of Lightning",2,r).
identity("Riddle of Lightning",r).
printed("Riddle of Lightning",type(instant)).
printed("Riddle of Lightning",color(r)).
printed("Riddle of Lightning",ability(("Riddle of Lightning",1))).
ability(("Riddle of Lightning",1),spell).
targeted(("Riddle of Lightning",1)).
target(("Riddle of Lightning",1),1,1,1,any).
instruction(("Riddle of Lightning",1),1,slot(1),might(damage)).
instruction(("Riddle of Lightning",1),1,game,might(life)).

card("Riddleform").
legal("Riddleform").
mana_value("Riddleform",2).
cost_symbol("Riddleform",1,u).
identity("Riddleform",u).
printed("Riddleform",type(enchantment)).
printed("Riddleform",color(u)).
printed("Riddleform",ability(("Riddleform",1))).
ability(("Riddleform",1),triggered).
lasting(("Riddleform",1)).
on_source(("Riddleform",1)).
continuous(("Riddleform",1),1,filter(target,anything),always).
change(("Riddleform",1),1,add(subtype(creature,"Sphinx"))).
change(("Riddleform",1),1,add(type(creature))).
change(("Riddleform",1),1,set_size(3,3)).
change(("Riddleform",1),1,add(keyword("flying"))).
triggers(("Riddleform",1),cast(you,filter(self,non(type(creature))))).
instruction(("Riddleform",1),1,self,might(brief(traits))).
instruction(("Riddleform",1),1,all,might(brief(traits))).
instruction(("Riddleform",1),1,self,might(brief(size))).
instruction(("Riddleform",1),1,all,might(brief(size))).
instruction(("Riddleform",1),1,self,might(presence)).
instruction(("Riddleform",1),1,all,might(presence)).
instruction(("Riddleform",1),1,self,might(counters)).
instruction(("Riddleform",1),1,all,might(counters)).
printed("Riddleform",ability(("Riddleform",2))).
ability(("Riddleform",2),activated).

card("Riddlekeeper").
legal("Riddlekeeper").
printed_size("Riddlekeeper",1,4).
mana_value("Riddlekeeper",3).
cost_symbol("Riddlekeeper",1,u).
identity("Riddlekeeper",u).
printed("Riddlekeeper",type(creature)).
printed("Riddlekeeper",subtype(creature,"Homunculus")).
printed("Riddlekeeper",color(u)).
printed("Riddlekeeper",ability(("Riddlekeeper",1))).
ability(("Riddlekeeper",1),triggered).

card("Riddlemaster Sphinx").
legal("Riddlemaster Sphinx").
printed_size("Riddlemaster Sphinx",5,5).
mana_value("Riddlemaster Sphinx",6).
cost_symbol("Riddlemaster Sphinx",1,u).
cost_symbol("Riddlemaster Sphinx",2,u).
identity("Riddlemaster Sphinx",u).
printed("Riddlemaster Sphinx",type(creature)).
printed("Riddlemaster Sphinx",subtype(creature,"Sphinx")).
printed("Riddlemaster Sphinx",color(u)).
printed("Riddlemaster Sphinx",keyword("flying")).
printed("Riddlemaster Sphinx",ability(("Riddlemaster Sphinx",1))).
ability(("Riddlemaster Sphinx",1),triggered).
targeted(("Riddlemaster Sphinx",1)).
triggers(("Riddlemaster Sphinx",1),enters(filter(self,anything))).
target(("Riddlemaster Sphinx",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Riddlemaster Sphinx",1),1,slot(1),might(presence)).
instruction(("Riddlemaster Sphinx",1),1,game,might(cards)).

card("Riddles in the Dark").
mana_value("Riddles in the Dark",3).
cost_symbol("Riddles in the Dark",1,u).
identity("Riddles in the Dark",u).
printed("Riddles in the Dark",type(instant)).
printed("Riddles in the Dark",color(u)).
printed("Riddles in the Dark",ability(("Riddles in the Dark",1))).
ability(("Riddles in the Dark",1),spell).
instruction(("Riddles in the Dark",1),1,game,might(cards)).

card("Riddlesmith").
legal("Riddlesmith").
printed_size("Riddlesmith",2,1).
mana_value("Riddlesmith",2).
cost_symbol("Riddlesmith",1,u).
identity("Riddlesmith",u).
printed("Riddlesmith",type(creature)).
printed("Riddlesmith",subtype(creature,"Human")).
printed("Riddlesmith",subtype(creature,"Artificer")).
printed("Riddlesmith",color(u)).
printed("Riddlesmith",ability(("Riddlesmith",1))).
ability(("Riddlesmith",1),triggered).
triggers(("Riddlesmith",1),cast(you,filter(self,type(artifact)))).
instruction(("Riddlesmith",1),1,game,might(cards)).

card("Ride Down").
legal("Ride Down").
mana_value("Ride Down",2).
cost_symbol("Ride Down",1,r).
cost_symbol("Ride Down",2,w).
identity("Ride Down",w).
identity("Ride Down",r).
printed("Ride Down",type(instant)).
printed("Ride Down",color(w)).
printed("Ride Down",color(r)).
printed("Ride Down",ability(("Ride Down",1))).
ability(("Ride Down",1),spell).
targeted(("Ride Down",1)).
lasting(("Ride Down",1)).
unmodelled(("Ride Down",1),keyword("trample"),filter(battlefield(everyone),type(creature))).
target(("Ride Down",1),1,1,1,permanent(filter(only(battlefield(everyone),mark("blocking")),type(creature)))).
instruction(("Ride Down",1),1,slot(1),move(destroy)).
instruction(("Ride Down",1),2,all,might(brief(traits))).

card("Ride Guide").
legal("Ride Guide").
printed_size("Ride Guide",4,4).
mana_value("Ride Guide",5).
cost_symbol("Ride Guide",1,w).
identity("Ride Guide",w).
printed("Ride Guide",type(creature)).
printed("Ride Guide",subtype(creature,"Human")).
printed("Ride Guide",subtype(creature,"Employee")).
printed("Ride Guide",color(w)).
printed("Ride Guide",ability(("Ride Guide",1))).
ability(("Ride Guide",1),triggered).
triggers(("Ride Guide",1),enters(filter(self,anything))).
instruction(("Ride Guide",1),1,future,might(anything)).

card("Ride the Avalanche").
legal("Ride the Avalanche").
mana_value("Ride the Avalanche",2).
cost_symbol("Ride the Avalanche",1,g).
cost_symbol("Ride the Avalanche",2,u).
identity("Ride the Avalanche",u).
identity("Ride the Avalanche",g).
printed("Ride the Avalanche",type(instant)).
printed("Ride the Avalanche",color(u)).
printed("Ride the Avalanche",color(g)).
printed("Ride the Avalanche",ability(("Ride the Avalanche",1))).
ability(("Ride the Avalanche",1),spell).
instruction(("Ride the Avalanche",1),1,future,might(counters)).

card("Ride the Rails").
legal("Ride the Rails").
mana_value("Ride the Rails",2).
cost_symbol("Ride the Rails",1,r).
identity("Ride the Rails",r).
printed("Ride the Rails",type(instant)).
printed("Ride the Rails",subtype(instant,"Adventure")).
printed("Ride the Rails",color(r)).
printed("Ride the Rails",ability(("Ride the Rails",1))).
ability(("Ride the Rails",1),spell).
targeted(("Ride the Rails",1)).
lasting(("Ride the Rails",1)).
continuous(("Ride the Rails",1),1,filter(target,anything),always).
change(("Ride the Rails",1),1,boost(2,1)).
target(("Ride the Rails",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ride the Rails",1),1,slot(1),boost(2,1)).
face_of("Ride the Rails","Minecart Daredevil // Ride the Rails",2).

card("Ride the Shoopuf").
legal("Ride the Shoopuf").
mana_value("Ride the Shoopuf",2).
cost_symbol("Ride the Shoopuf",1,g).
identity("Ride the Shoopuf",g).
printed("Ride the Shoopuf",type(enchantment)).
printed("Ride the Shoopuf",color(g)).
printed("Ride the Shoopuf",ability(("Ride the Shoopuf",1))).
ability(("Ride the Shoopuf",1),triggered).
targeted(("Ride the Shoopuf",1)).
triggers(("Ride the Shoopuf",1),enters(filter(battlefield(you),type(land)))).
target(("Ride the Shoopuf",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Ride the Shoopuf",1),1,slot(1),put("+1/+1",1)).
printed("Ride the Shoopuf",ability(("Ride the Shoopuf",2))).
ability(("Ride the Shoopuf",2),activated).
lasting(("Ride the Shoopuf",2)).
on_source(("Ride the Shoopuf",2)).
continuous(("Ride the Shoopuf",2),1,filter(target,anything),always).
change(("Ride the Shoopuf",2),1,add(subtype(creature,"Beast"))).
change(("Ride the Shoopuf",2),1,add(type(creature))).
change(("Ride the Shoopuf",2),1,set_size(7,7)).
instruction(("Ride the Shoopuf",2),1,self,begin(game)).
instruction(("Ride the Shoopuf",2),1,self,otherwise(traits)).
instruction(("Ride the Shoopuf",2),1,self,otherwise(size)).
instruction(("Ride the Shoopuf",2),1,self,otherwise(presence)).
instruction(("Ride the Shoopuf",2),1,self,otherwise(counters)).

card("Rideable Mantis").
printed_size("Rideable Mantis",3,3).
mana_value("Rideable Mantis",3).
cost_symbol("Rideable Mantis",1,w).
identity("Rideable Mantis",w).
printed("Rideable Mantis",type(creature)).
printed("Rideable Mantis",subtype(creature,"Insect")).
printed("Rideable Mantis",subtype(creature,"Mount")).
printed("Rideable Mantis",color(w)).
printed("Rideable Mantis",keyword("saddle")).
printed("Rideable Mantis",ability(("Rideable Mantis",1))).
ability(("Rideable Mantis",1),triggered).
lasting(("Rideable Mantis",1)).
on_source(("Rideable Mantis",1)).
unmodelled(("Rideable Mantis",1),keyword("flying"),filter(target,anything)).
unmodelled(("Rideable Mantis",1),keyword("trample"),filter(target,anything)).
printed("Rideable Mantis",ability(("Rideable Mantis",2))).
ability(("Rideable Mantis",2),activated).
cost(("Rideable Mantis",2),crew(1,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Rideable Mantis",2),1,self,might(brief(traits))).
instruction(("Rideable Mantis",2),1,self,might(brief(size))).
instruction(("Rideable Mantis",2),1,self,might(presence)).
instruction(("Rideable Mantis",2),1,self,might(counters)).

card("Rider in Need").
legal("Rider in Need").
mana_value("Rider in Need",3).
cost_symbol("Rider in Need",1,w).
identity("Rider in Need",w).
printed("Rider in Need",type(sorcery)).
printed("Rider in Need",subtype(instant,"Adventure")).
printed("Rider in Need",color(w)).
printed("Rider in Need",ability(("Rider in Need",1))).
ability(("Rider in Need",1),spell).
instruction(("Rider in Need",1),1,game,might(newcomers)).
face_of("Rider in Need","Lonesome Unicorn // Rider in Need",2).

card("Riders of Gavony").
legal("Riders of Gavony").
printed_size("Riders of Gavony",3,3).
mana_value("Riders of Gavony",4).
cost_symbol("Riders of Gavony",1,w).
cost_symbol("Riders of Gavony",2,w).
identity("Riders of Gavony",w).
printed("Riders of Gavony",type(creature)).
printed("Riders of Gavony",subtype(creature,"Human")).
printed("Riders of Gavony",subtype(creature,"Knight")).
printed("Riders of Gavony",color(w)).
printed("Riders of Gavony",keyword("vigilance")).
choice("Riders of Gavony",type,creature_types).
printed("Riders of Gavony",ability(("Riders of Gavony",1))).
ability(("Riders of Gavony",1),static).
printed("Riders of Gavony",ability(("Riders of Gavony",2))).
ability(("Riders of Gavony",2),static).
continuous(("Riders of Gavony",2),1,filter(battlefield(you),both(subtype(creature,"Human"),type(creature))),always).
change(("Riders of Gavony",2),1,add(keyword("protection from creatures of the chosen type"))).
shield(keyword("protection from creatures of the chosen type"),protection,unknown).

card("Riders of Rohan").
legal("Riders of Rohan").
printed_size("Riders of Rohan",4,4).
mana_value("Riders of Rohan",5).
cost_symbol("Riders of Rohan",1,r).
cost_symbol("Riders of Rohan",2,w).
identity("Riders of Rohan",w).
identity("Riders of Rohan",r).
printed("Riders of Rohan",type(creature)).
printed("Riders of Rohan",subtype(creature,"Human")).
printed("Riders of Rohan",subtype(creature,"Knight")).
printed("Riders of Rohan",color(w)).
printed("Riders of Rohan",color(r)).
printed("Riders of Rohan",keyword("dash")).
printed("Riders of Rohan",ability(("Riders of Rohan",1))).
ability(("Riders of Rohan",1),triggered).
triggers(("Riders of Rohan",1),enters(filter(self,anything))).
instruction(("Riders of Rohan",1),1,game,might(newcomers)).

card("Riders of the Mark").
legal("Riders of the Mark").
printed_size("Riders of the Mark",7,4).
mana_value("Riders of the Mark",7).
cost_symbol("Riders of the Mark",1,r).
identity("Riders of the Mark",r).
printed("Riders of the Mark",type(creature)).
printed("Riders of the Mark",subtype(creature,"Human")).
printed("Riders of the Mark",subtype(creature,"Knight")).
printed("Riders of the Mark",color(r)).
printed("Riders of the Mark",keyword("affinity")).
printed("Riders of the Mark",keyword("trample")).
printed("Riders of the Mark",keyword("haste")).
printed("Riders of the Mark",ability(("Riders of the Mark",1))).
ability(("Riders of the Mark",1),triggered).
may_trigger(("Riders of the Mark",1),turn_ends(you)).
triggers_if(("Riders of the Mark",1),unknown).
instruction(("Riders of the Mark",1),1,self,move(bounce)).
instruction(("Riders of the Mark",1),2,game,might(newcomers)).

card("Ride's End").
legal("Ride's End").
mana_value("Ride's End",5).
cost_symbol("Ride's End",1,w).
identity("Ride's End",w).
printed("Ride's End",type(instant)).
printed("Ride's End",color(w)).
printed("Ride's End",ability(("Ride's End",1))).
ability(("Ride's End",1),spell).
targeted(("Ride's End",1)).
target(("Ride's End",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),subtype(artifact,"Vehicle"))))).
instruction(("Ride's End",1),1,slot(1),move(exile)).

card("Ridge Rannet").
legal("Ridge Rannet").
printed_size("Ridge Rannet",6,4).
mana_value("Ridge Rannet",7).
cost_symbol("Ridge Rannet",1,r).
cost_symbol("Ridge Rannet",2,r).
identity("Ridge Rannet",r).
printed("Ridge Rannet",type(creature)).
printed("Ridge Rannet",subtype(creature,"Beast")).
printed("Ridge Rannet",color(r)).
printed("Ridge Rannet",keyword("cycling")).
printed("Ridge Rannet",ability(("Ridge Rannet",1))).
ability(("Ridge Rannet",1),activated).
cost(("Ridge Rannet",1),give(discard,1,filter(self,anything))).
restriction(("Ridge Rannet",1),elsewhere).

card("Ridged Kusite").
legal("Ridged Kusite").
printed_size("Ridged Kusite",1,1).
mana_value("Ridged Kusite",1).
cost_symbol("Ridged Kusite",1,b).
identity("Ridged Kusite",b).
printed("Ridged Kusite",type(creature)).
printed("Ridged Kusite",subtype(creature,"Horror")).
printed("Ridged Kusite",subtype(creature,"Spellshaper")).
printed("Ridged Kusite",color(b)).
printed("Ridged Kusite",ability(("Ridged Kusite",1))).
ability(("Ridged Kusite",1),activated).
tap_cost(("Ridged Kusite",1)).
targeted(("Ridged Kusite",1)).
lasting(("Ridged Kusite",1)).
continuous(("Ridged Kusite",1),1,filter(target,anything),always).
change(("Ridged Kusite",1),1,boost(1,0)).
change(("Ridged Kusite",1),1,add(keyword("first strike"))).
cost(("Ridged Kusite",1),give(discard,1,filter(hand(you),anything))).
target(("Ridged Kusite",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ridged Kusite",1),1,slot(1),boost(1,0)).
instruction(("Ridged Kusite",1),1,slot(1),grant("first strike")).

card("Ridgeline Rager").
legal("Ridgeline Rager").
printed_size("Ridgeline Rager",1,2).
mana_value("Ridgeline Rager",3).
cost_symbol("Ridgeline Rager",1,r).
identity("Ridgeline Rager",r).
printed("Ridgeline Rager",type(creature)).
printed("Ridgeline Rager",subtype(creature,"Beast")).
printed("Ridgeline Rager",color(r)).
printed("Ridgeline Rager",ability(("Ridgeline Rager",1))).
ability(("Ridgeline Rager",1),activated).
lasting(("Ridgeline Rager",1)).
on_source(("Ridgeline Rager",1)).
continuous(("Ridgeline Rager",1),1,filter(target,anything),always).
change(("Ridgeline Rager",1),1,boost(1,0)).
instruction(("Ridgeline Rager",1),1,self,boost(1,0)).

card("Ridgescale Tusker").
legal("Ridgescale Tusker").
printed_size("Ridgescale Tusker",5,5).
mana_value("Ridgescale Tusker",5).
cost_symbol("Ridgescale Tusker",1,g).
cost_symbol("Ridgescale Tusker",2,g).
identity("Ridgescale Tusker",g).
printed("Ridgescale Tusker",type(creature)).
printed("Ridgescale Tusker",subtype(creature,"Pangolin")).
printed("Ridgescale Tusker",subtype(creature,"Beast")).
printed("Ridgescale Tusker",color(g)).
printed("Ridgescale Tusker",ability(("Ridgescale Tusker",1))).
ability(("Ridgescale Tusker",1),triggered).
triggers(("Ridgescale Tusker",1),enters(filter(self,anything))).
instruction(("Ridgescale Tusker",1),1,each(filter(except(battlefield(you),self),type(creature))),put("+1/+1",1)).

card("Ridgetop Raptor").
legal("Ridgetop Raptor").
printed_size("Ridgetop Raptor",2,1).
mana_value("Ridgetop Raptor",4).
cost_symbol("Ridgetop Raptor",1,r).
identity("Ridgetop Raptor",r).
printed("Ridgetop Raptor",type(creature)).
printed("Ridgetop Raptor",subtype(creature,"Dinosaur")).
printed("Ridgetop Raptor",subtype(creature,"Beast")).
printed("Ridgetop Raptor",color(r)).
printed("Ridgetop Raptor",keyword("double strike")).

card("Riding Red Hare").
legal("Riding Red Hare").
mana_value("Riding Red Hare",3).
cost_symbol("Riding Red Hare",1,w).
identity("Riding Red Hare",w).
printed("Riding Red Hare",type(sorcery)).
printed("Riding Red Hare",color(w)).
printed("Riding Red Hare",ability(("Riding Red Hare",1))).
ability(("Riding Red Hare",1),spell).
targeted(("Riding Red Hare",1)).
lasting(("Riding Red Hare",1)).
continuous(("Riding Red Hare",1),1,filter(target,anything),always).
change(("Riding Red Hare",1),1,boost(3,3)).
change(("Riding Red Hare",1),1,add(keyword("horsemanship"))).
target(("Riding Red Hare",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Riding Red Hare",1),1,slot(1),boost(3,3)).
instruction(("Riding Red Hare",1),1,slot(1),grant("horsemanship")).

card("Riding the Dilu Horse").
legal("Riding the Dilu Horse").
mana_value("Riding the Dilu Horse",3).
cost_symbol("Riding the Dilu Horse",1,g).
identity("Riding the Dilu Horse",g).
printed("Riding the Dilu Horse",type(sorcery)).
printed("Riding the Dilu Horse",color(g)).
printed("Riding the Dilu Horse",ability(("Riding the Dilu Horse",1))).
ability(("Riding the Dilu Horse",1),spell).
targeted(("Riding the Dilu Horse",1)).
lasting(("Riding the Dilu Horse",1)).
continuous(("Riding the Dilu Horse",1),1,filter(target,anything),always).
change(("Riding the Dilu Horse",1),1,boost(2,2)).
change(("Riding the Dilu Horse",1),1,add(keyword("horsemanship"))).
target(("Riding the Dilu Horse",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Riding the Dilu Horse",1),1,slot(1),might(size)).
instruction(("Riding the Dilu Horse",1),1,slot(1),might(traits)).

card("Rielle, the Everwise").
legal("Rielle, the Everwise").
printed_size("Rielle, the Everwise",0,3).
mana_value("Rielle, the Everwise",3).
cost_symbol("Rielle, the Everwise",1,u).
cost_symbol("Rielle, the Everwise",2,r).
identity("Rielle, the Everwise",u).
identity("Rielle, the Everwise",r).
printed("Rielle, the Everwise",supertype(legendary)).
printed("Rielle, the Everwise",type(creature)).
printed("Rielle, the Everwise",subtype(creature,"Human")).
printed("Rielle, the Everwise",subtype(creature,"Wizard")).
printed("Rielle, the Everwise",color(u)).
printed("Rielle, the Everwise",color(r)).
printed("Rielle, the Everwise",ability(("Rielle, the Everwise",1))).
ability(("Rielle, the Everwise",1),static).
continuous(("Rielle, the Everwise",1),1,filter(self,anything),always).
change(("Rielle, the Everwise",1),1,boost(count(filter(graveyard(you),either(type(instant),type(sorcery)))),0)).
printed("Rielle, the Everwise",ability(("Rielle, the Everwise",2))).
ability(("Rielle, the Everwise",2),triggered).
may_trigger(("Rielle, the Everwise",2),cards).
instruction(("Rielle, the Everwise",2),1,game,might(cards)).

card("Rienne, Angel of Rebirth").
legal("Rienne, Angel of Rebirth").
printed_size("Rienne, Angel of Rebirth",5,4).
mana_value("Rienne, Angel of Rebirth",5).
cost_symbol("Rienne, Angel of Rebirth",1,r).
cost_symbol("Rienne, Angel of Rebirth",2,g).
cost_symbol("Rienne, Angel of Rebirth",3,w).
identity("Rienne, Angel of Rebirth",w).
identity("Rienne, Angel of Rebirth",r).
identity("Rienne, Angel of Rebirth",g).
printed("Rienne, Angel of Rebirth",supertype(legendary)).
printed("Rienne, Angel of Rebirth",type(creature)).
printed("Rienne, Angel of Rebirth",subtype(creature,"Angel")).
printed("Rienne, Angel of Rebirth",color(w)).
printed("Rienne, Angel of Rebirth",color(r)).
printed("Rienne, Angel of Rebirth",color(g)).
printed("Rienne, Angel of Rebirth",keyword("flying")).
printed("Rienne, Angel of Rebirth",ability(("Rienne, Angel of Rebirth",1))).
ability(("Rienne, Angel of Rebirth",1),static).
continuous(("Rienne, Angel of Rebirth",1),1,filter(except(battlefield(you),self),both(at_least(color_count,2),type(creature))),always).
change(("Rienne, Angel of Rebirth",1),1,boost(1,0)).
printed("Rienne, Angel of Rebirth",ability(("Rienne, Angel of Rebirth",2))).
ability(("Rienne, Angel of Rebirth",2),triggered).
triggers(("Rienne, Angel of Rebirth",2),dies(filter(except(battlefield(you),self),both(at_least(color_count,2),type(creature))))).
instruction(("Rienne, Angel of Rebirth",2),1,future,might(presence)).
instruction(("Rienne, Angel of Rebirth",2),1,game,might(cards)).

card("Rift").
printed("Rift",supertype(legendary)).
printed("Rift",type(land)).
printed("Rift",ability(("Rift",1))).
ability(("Rift",1),static).
printed("Rift",ability(("Rift",2))).
ability(("Rift",2),static).
on_entering(("Rift",2)).
instruction(("Rift",2),1,self,tap).
printed("Rift",ability(("Rift",3))).
ability(("Rift",3),activated).
tap_cost(("Rift",3)).
adds(("Rift",3),mana(c,1)).
instruction(("Rift",3),1,game,might(mana)).

card("Rift Bolt").
legal("Rift Bolt").
mana_value("Rift Bolt",3).
cost_symbol("Rift Bolt",1,r).
identity("Rift Bolt",r).
printed("Rift Bolt",type(sorcery)).
printed("Rift Bolt",color(r)).
printed("Rift Bolt",keyword("suspend")).
printed("Rift Bolt",ability(("Rift Bolt",1))).
ability(("Rift Bolt",1),spell).
targeted(("Rift Bolt",1)).
target(("Rift Bolt",1),1,1,1,any).
instruction(("Rift Bolt",1),1,slot(1),damage(3)).

card("Rift Elemental").
legal("Rift Elemental").
printed_size("Rift Elemental",1,1).
mana_value("Rift Elemental",1).
cost_symbol("Rift Elemental",1,r).
identity("Rift Elemental",r).
printed("Rift Elemental",type(creature)).
printed("Rift Elemental",subtype(creature,"Elemental")).
printed("Rift Elemental",color(r)).
printed("Rift Elemental",ability(("Rift Elemental",1))).
ability(("Rift Elemental",1),activated).
lasting(("Rift Elemental",1)).
on_source(("Rift Elemental",1)).
continuous(("Rift Elemental",1),1,filter(target,anything),always).
change(("Rift Elemental",1),1,boost(2,0)).
cost(("Rift Elemental",1),unknown).
instruction(("Rift Elemental",1),1,self,boost(2,0)).

card("Rift Sower").
legal("Rift Sower").
printed_size("Rift Sower",1,3).
mana_value("Rift Sower",3).
cost_symbol("Rift Sower",1,g).
identity("Rift Sower",g).
printed("Rift Sower",type(creature)).
printed("Rift Sower",subtype(creature,"Elf")).
printed("Rift Sower",subtype(creature,"Druid")).
printed("Rift Sower",color(g)).
printed("Rift Sower",keyword("suspend")).
printed("Rift Sower",ability(("Rift Sower",1))).
ability(("Rift Sower",1),activated).
tap_cost(("Rift Sower",1)).
adds(("Rift Sower",1),mana(any_color,1)).
instruction(("Rift Sower",1),1,game,might(mana)).

card("Riftburst Hellion").
legal("Riftburst Hellion").
printed_size("Riftburst Hellion",6,7).
mana_value("Riftburst Hellion",7).
cost_symbol("Riftburst Hellion",1,r).
cost_symbol("Riftburst Hellion",2,g).
identity("Riftburst Hellion",r).
identity("Riftburst Hellion",g).
printed("Riftburst Hellion",type(creature)).
printed("Riftburst Hellion",subtype(creature,"Hellion")).
printed("Riftburst Hellion",color(r)).
printed("Riftburst Hellion",color(g)).
printed("Riftburst Hellion",keyword("reach")).
printed("Riftburst Hellion",keyword("disguise")).

card("Riftmarked Knight").
legal("Riftmarked Knight").
printed_size("Riftmarked Knight",2,2).
mana_value("Riftmarked Knight",3).
cost_symbol("Riftmarked Knight",1,w).
cost_symbol("Riftmarked Knight",2,w).
identity("Riftmarked Knight",w).
printed("Riftmarked Knight",type(creature)).
printed("Riftmarked Knight",subtype(creature,"Human")).
printed("Riftmarked Knight",subtype(creature,"Rebel")).
printed("Riftmarked Knight",subtype(creature,"Knight")).
printed("Riftmarked Knight",color(w)).
printed("Riftmarked Knight",keyword("protection from black")).
printed("Riftmarked Knight",keyword("flanking")).
printed("Riftmarked Knight",keyword("suspend")).
printed("Riftmarked Knight",ability(("Riftmarked Knight",1))).
ability(("Riftmarked Knight",1),triggered).
may_trigger(("Riftmarked Knight",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Riftmarked Knight",1),counters).
instruction(("Riftmarked Knight",1),1,game,might(newcomers)).
shield(keyword("protection from black"),protection,filter(self,color(b))).
shield(keyword("protection from white"),protection,filter(self,color(w))).

card("Riftstone Portal").
legal("Riftstone Portal").
identity("Riftstone Portal",w).
identity("Riftstone Portal",g).
printed("Riftstone Portal",type(land)).
printed("Riftstone Portal",ability(("Riftstone Portal",1))).
ability(("Riftstone Portal",1),activated).
tap_cost(("Riftstone Portal",1)).
adds(("Riftstone Portal",1),mana(c,1)).
instruction(("Riftstone Portal",1),1,game,might(mana)).
printed("Riftstone Portal",ability(("Riftstone Portal",2))).
ability(("Riftstone Portal",2),static).
works_from(("Riftstone Portal",2),graveyard).
ability(("Riftstone Portal",3),activated).
tap_cost(("Riftstone Portal",3)).
adds(("Riftstone Portal",3),mana(or(g,w),1)).
instruction(("Riftstone Portal",3),1,game,might(mana)).
continuous(("Riftstone Portal",2),1,filter(battlefield(you),type(land)),always).
change(("Riftstone Portal",2),1,add(ability(("Riftstone Portal",3)))).

card("Riftsweeper").
legal("Riftsweeper").
printed_size("Riftsweeper",2,2).
mana_value("Riftsweeper",2).
cost_symbol("Riftsweeper",1,g).
identity("Riftsweeper",g).
printed("Riftsweeper",type(creature)).
printed("Riftsweeper",subtype(creature,"Elf")).
printed("Riftsweeper",subtype(creature,"Shaman")).
printed("Riftsweeper",color(g)).
printed("Riftsweeper",ability(("Riftsweeper",1))).
ability(("Riftsweeper",1),triggered).
targeted(("Riftsweeper",1)).
triggers(("Riftsweeper",1),enters(filter(self,anything))).
target(("Riftsweeper",1),1,1,1,roughly(card(unknown))).
instruction(("Riftsweeper",1),1,self,might(presence)).
instruction(("Riftsweeper",1),1,slot(1),might(presence)).
instruction(("Riftsweeper",1),1,game,might(cards)).

card("Riftwing Cloudskate").
legal("Riftwing Cloudskate").
printed_size("Riftwing Cloudskate",2,2).
mana_value("Riftwing Cloudskate",5).
cost_symbol("Riftwing Cloudskate",1,u).
cost_symbol("Riftwing Cloudskate",2,u).
identity("Riftwing Cloudskate",u).
printed("Riftwing Cloudskate",type(creature)).
printed("Riftwing Cloudskate",subtype(creature,"Illusion")).
printed("Riftwing Cloudskate",color(u)).
printed("Riftwing Cloudskate",keyword("flying")).
printed("Riftwing Cloudskate",keyword("suspend")).
printed("Riftwing Cloudskate",ability(("Riftwing Cloudskate",1))).
ability(("Riftwing Cloudskate",1),triggered).
targeted(("Riftwing Cloudskate",1)).
triggers(("Riftwing Cloudskate",1),enters(filter(self,anything))).
target(("Riftwing Cloudskate",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Riftwing Cloudskate",1),1,slot(1),move(bounce)).

card("Rig for War").
legal("Rig for War").
mana_value("Rig for War",2).
cost_symbol("Rig for War",1,r).
identity("Rig for War",r).
printed("Rig for War",type(instant)).
printed("Rig for War",color(r)).
printed("Rig for War",ability(("Rig for War",1))).
ability(("Rig for War",1),spell).
targeted(("Rig for War",1)).
lasting(("Rig for War",1)).
continuous(("Rig for War",1),1,filter(target,anything),always).
change(("Rig for War",1),1,boost(3,0)).
change(("Rig for War",1),1,add(keyword("first strike"))).
change(("Rig for War",1),1,add(keyword("reach"))).
target(("Rig for War",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Rig for War",1),1,slot(1),boost(3,0)).
instruction(("Rig for War",1),1,slot(1),grant("first strike")).
instruction(("Rig for War",1),1,slot(1),grant("reach")).

card("Rigging Runner").
legal("Rigging Runner").
printed_size("Rigging Runner",1,1).
mana_value("Rigging Runner",1).
cost_symbol("Rigging Runner",1,r).
identity("Rigging Runner",r).
printed("Rigging Runner",type(creature)).
printed("Rigging Runner",subtype(creature,"Goblin")).
printed("Rigging Runner",subtype(creature,"Pirate")).
printed("Rigging Runner",color(r)).
printed("Rigging Runner",keyword("first strike")).
printed("Rigging Runner",ability(("Rigging Runner",1))).
ability(("Rigging Runner",1),static).
on_entering(("Rigging Runner",1)).
instruction(("Rigging Runner",1),1,self,put("+1/+1",1)).
guard(("Rigging Runner",1),1,only_if(at_least(stat(you,"attackers"),1))).

card("Righteous Aura").
legal("Righteous Aura").
mana_value("Righteous Aura",2).
cost_symbol("Righteous Aura",1,w).
identity("Righteous Aura",w).
printed("Righteous Aura",type(enchantment)).
printed("Righteous Aura",color(w)).
printed("Righteous Aura",ability(("Righteous Aura",1))).
ability(("Righteous Aura",1),activated).
cost(("Righteous Aura",1),pay("life",2)).
instruction(("Righteous Aura",1),1,future,might(damage)).
instruction(("Righteous Aura",1),1,game,might(life)).
instruction(("Righteous Aura",1),1,future,might(shield)).

card("Righteous Authority").
legal("Righteous Authority").
mana_value("Righteous Authority",5).
cost_symbol("Righteous Authority",1,w).
cost_symbol("Righteous Authority",2,u).
identity("Righteous Authority",w).
identity("Righteous Authority",u).
printed("Righteous Authority",type(enchantment)).
printed("Righteous Authority",subtype(enchantment,"Aura")).
printed("Righteous Authority",color(w)).
printed("Righteous Authority",color(u)).
printed("Righteous Authority",keyword("enchant")).
printed("Righteous Authority",ability(("Righteous Authority",1))).
ability(("Righteous Authority",1),static).
enchants(("Righteous Authority",1)).
target(("Righteous Authority",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Righteous Authority",ability(("Righteous Authority",2))).
ability(("Righteous Authority",2),static).
unmodelled(("Righteous Authority",2),size,filter(attached,anything)).
printed("Righteous Authority",ability(("Righteous Authority",3))).
ability(("Righteous Authority",3),triggered).
may_trigger(("Righteous Authority",3),turn_begins(everyone)).
instruction(("Righteous Authority",3),1,game,might(cards)).

card("Righteous Avengers").
legal("Righteous Avengers").
printed_size("Righteous Avengers",3,1).
mana_value("Righteous Avengers",5).
cost_symbol("Righteous Avengers",1,w).
identity("Righteous Avengers",w).
printed("Righteous Avengers",type(creature)).
printed("Righteous Avengers",subtype(creature,"Human")).
printed("Righteous Avengers",subtype(creature,"Soldier")).
printed("Righteous Avengers",color(w)).
printed("Righteous Avengers",keyword("plainswalk")).

card("Righteous Blow").
legal("Righteous Blow").
mana_value("Righteous Blow",1).
cost_symbol("Righteous Blow",1,w).
identity("Righteous Blow",w).
printed("Righteous Blow",type(instant)).
printed("Righteous Blow",color(w)).
printed("Righteous Blow",ability(("Righteous Blow",1))).
ability(("Righteous Blow",1),spell).
targeted(("Righteous Blow",1)).
target(("Righteous Blow",1),1,1,1,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),type(creature)))).
instruction(("Righteous Blow",1),1,slot(1),damage(2)).

card("Righteous Cause").
legal("Righteous Cause").
mana_value("Righteous Cause",5).
cost_symbol("Righteous Cause",1,w).
cost_symbol("Righteous Cause",2,w).
identity("Righteous Cause",w).
printed("Righteous Cause",type(enchantment)).
printed("Righteous Cause",color(w)).
printed("Righteous Cause",ability(("Righteous Cause",1))).
ability(("Righteous Cause",1),triggered).

card("Righteous Charge").
legal("Righteous Charge").
mana_value("Righteous Charge",3).
cost_symbol("Righteous Charge",1,w).
cost_symbol("Righteous Charge",2,w).
identity("Righteous Charge",w).
printed("Righteous Charge",type(sorcery)).
printed("Righteous Charge",color(w)).
printed("Righteous Charge",ability(("Righteous Charge",1))).
ability(("Righteous Charge",1),spell).
lasting(("Righteous Charge",1)).
continuous(("Righteous Charge",1),1,filter(battlefield(you),type(creature)),always).
change(("Righteous Charge",1),1,boost(2,2)).
instruction(("Righteous Charge",1),1,each(filter(battlefield(you),type(creature))),boost(2,2)).

card("Righteous Confluence").
legal("Righteous Confluence").
mana_value("Righteous Confluence",5).
cost_symbol("Righteous Confluence",1,w).
cost_symbol("Righteous Confluence",2,w).
identity("Righteous Confluence",w).
printed("Righteous Confluence",type(sorcery)).
printed("Righteous Confluence",color(w)).
printed("Righteous Confluence",ability(("Righteous Confluence",1))).
ability(("Righteous Confluence",1),spell).
targeted(("Righteous Confluence",1)).
target(("Righteous Confluence",1),1,0,many,permanent(filter(battlefield(everyone),type(enchantment)))).
target_limit(("Righteous Confluence",1),1,uncounted).
instruction(("Righteous Confluence",1),1,game,might(newcomers)).
instruction(("Righteous Confluence",1),1,slot(1),might(presence)).
instruction(("Righteous Confluence",1),1,game,might(cards)).
instruction(("Righteous Confluence",1),1,game,might(life)).

card("Righteous Fury").
legal("Righteous Fury").
mana_value("Righteous Fury",6).
cost_symbol("Righteous Fury",1,w).
cost_symbol("Righteous Fury",2,w).
identity("Righteous Fury",w).
printed("Righteous Fury",type(sorcery)).
printed("Righteous Fury",color(w)).
printed("Righteous Fury",ability(("Righteous Fury",1))).
ability(("Righteous Fury",1),spell).
instruction(("Righteous Fury",1),1,each(filter(only(battlefield(everyone),tapped),type(creature))),move(destroy)).
instruction(("Righteous Fury",1),2,game,might(life)).

card("Righteous Indignation").
legal("Righteous Indignation").
mana_value("Righteous Indignation",3).
cost_symbol("Righteous Indignation",1,w).
identity("Righteous Indignation",w).
printed("Righteous Indignation",type(enchantment)).
printed("Righteous Indignation",color(w)).
printed("Righteous Indignation",ability(("Righteous Indignation",1))).
ability(("Righteous Indignation",1),triggered).
lasting(("Righteous Indignation",1)).
unmodelled(("Righteous Indignation",1),size,filter(target,anything)).

card("Righteous Valkyrie").
legal("Righteous Valkyrie").
printed_size("Righteous Valkyrie",2,4).
mana_value("Righteous Valkyrie",3).
cost_symbol("Righteous Valkyrie",1,w).
identity("Righteous Valkyrie",w).
printed("Righteous Valkyrie",type(creature)).
printed("Righteous Valkyrie",subtype(creature,"Angel")).
printed("Righteous Valkyrie",subtype(creature,"Cleric")).
printed("Righteous Valkyrie",color(w)).
printed("Righteous Valkyrie",keyword("flying")).
printed("Righteous Valkyrie",ability(("Righteous Valkyrie",1))).
ability(("Righteous Valkyrie",1),triggered).
triggers(("Righteous Valkyrie",1),enters(filter(except(battlefield(you),self),either(subtype(creature,"Angel"),subtype(creature,"Cleric"))))).
instruction(("Righteous Valkyrie",1),1,game,might(life)).
printed("Righteous Valkyrie",ability(("Righteous Valkyrie",2))).
ability(("Righteous Valkyrie",2),static).
unmodelled(("Righteous Valkyrie",2),size,filter(battlefield(you),type(creature))).

card("Righteous War").
legal("Righteous War").
mana_value("Righteous War",3).
cost_symbol("Righteous War",1,w).
cost_symbol("Righteous War",2,b).
identity("Righteous War",w).
identity("Righteous War",b).
printed("Righteous War",type(enchantment)).
printed("Righteous War",color(w)).
printed("Righteous War",color(b)).
printed("Righteous War",ability(("Righteous War",1))).
ability(("Righteous War",1),static).
continuous(("Righteous War",1),1,filter(battlefield(you),both(color(w),type(creature))),always).
change(("Righteous War",1),1,add(keyword("protection from black"))).
printed("Righteous War",ability(("Righteous War",2))).
ability(("Righteous War",2),static).
continuous(("Righteous War",2),1,filter(battlefield(you),both(color(b),type(creature))),always).
change(("Righteous War",2),1,add(keyword("protection from white"))).
shield(keyword("protection from black"),protection,filter(self,color(b))).
shield(keyword("protection from white"),protection,filter(self,color(w))).

card("Righteousness").
legal("Righteousness").
mana_value("Righteousness",1).
cost_symbol("Righteousness",1,w).
identity("Righteousness",w).
printed("Righteousness",type(instant)).
printed("Righteousness",color(w)).
printed("Righteousness",ability(("Righteousness",1))).
ability(("Righteousness",1),spell).
targeted(("Righteousness",1)).
lasting(("Righteousness",1)).
continuous(("Righteousness",1),1,filter(target,anything),always).
change(("Righteousness",1),1,boost(7,7)).
target(("Righteousness",1),1,1,1,permanent(filter(only(battlefield(everyone),mark("blocking")),type(creature)))).
instruction(("Righteousness",1),1,slot(1),boost(7,7)).

card("Rigo, Streetwise Mentor").
legal("Rigo, Streetwise Mentor").
printed_size("Rigo, Streetwise Mentor",2,2).
mana_value("Rigo, Streetwise Mentor",3).
cost_symbol("Rigo, Streetwise Mentor",1,g).
cost_symbol("Rigo, Streetwise Mentor",1,w).
cost_symbol("Rigo, Streetwise Mentor",2,w).
cost_symbol("Rigo, Streetwise Mentor",3,w).
cost_symbol("Rigo, Streetwise Mentor",3,u).
identity("Rigo, Streetwise Mentor",w).
identity("Rigo, Streetwise Mentor",u).
identity("Rigo, Streetwise Mentor",g).
printed("Rigo, Streetwise Mentor",supertype(legendary)).
printed("Rigo, Streetwise Mentor",type(creature)).
printed("Rigo, Streetwise Mentor",subtype(creature,"Cat")).
printed("Rigo, Streetwise Mentor",subtype(creature,"Citizen")).
printed("Rigo, Streetwise Mentor",color(w)).
printed("Rigo, Streetwise Mentor",color(u)).
printed("Rigo, Streetwise Mentor",color(g)).
printed("Rigo, Streetwise Mentor",ability(("Rigo, Streetwise Mentor",1))).
ability(("Rigo, Streetwise Mentor",1),static).
on_entering(("Rigo, Streetwise Mentor",1)).
instruction(("Rigo, Streetwise Mentor",1),1,self,put("shield",1)).
printed("Rigo, Streetwise Mentor",ability(("Rigo, Streetwise Mentor",2))).
ability(("Rigo, Streetwise Mentor",2),triggered).

card("Rikku, Resourceful Guardian").
legal("Rikku, Resourceful Guardian").
printed_size("Rikku, Resourceful Guardian",2,3).
mana_value("Rikku, Resourceful Guardian",3).
cost_symbol("Rikku, Resourceful Guardian",1,u).
identity("Rikku, Resourceful Guardian",u).
printed("Rikku, Resourceful Guardian",supertype(legendary)).
printed("Rikku, Resourceful Guardian",type(creature)).
printed("Rikku, Resourceful Guardian",subtype(creature,"Human")).
printed("Rikku, Resourceful Guardian",subtype(creature,"Artificer")).
printed("Rikku, Resourceful Guardian",color(u)).
printed("Rikku, Resourceful Guardian",ability(("Rikku, Resourceful Guardian",1))).
ability(("Rikku, Resourceful Guardian",1),triggered).
may_trigger(("Rikku, Resourceful Guardian",1),gets_counters(filter(battlefield(everyone),type(creature)))).
printed("Rikku, Resourceful Guardian",ability(("Rikku, Resourceful Guardian",2))).
ability(("Rikku, Resourceful Guardian",2),activated).
tap_cost(("Rikku, Resourceful Guardian",2)).
targeted(("Rikku, Resourceful Guardian",2)).
target(("Rikku, Resourceful Guardian",2),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
target(("Rikku, Resourceful Guardian",2),2,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Rikku, Resourceful Guardian",2),1,slot(1),might(counters)).
instruction(("Rikku, Resourceful Guardian",2),1,slot(2),might(counters)).
instruction(("Rikku, Resourceful Guardian",2),1,slot(1),might(presence)).
instruction(("Rikku, Resourceful Guardian",2),1,slot(2),might(presence)).

card("Riku and Riku").
printed_size("Riku and Riku",2,2).
mana_value("Riku and Riku",4).
cost_symbol("Riku and Riku",1,r).
cost_symbol("Riku and Riku",1,g).
cost_symbol("Riku and Riku",2,u).
identity("Riku and Riku",u).
identity("Riku and Riku",r).
identity("Riku and Riku",g).
printed("Riku and Riku",supertype(legendary)).
printed("Riku and Riku",type(creature)).
printed("Riku and Riku",subtype(creature,"Human")).
printed("Riku and Riku",subtype(creature,"Wizard")).
printed("Riku and Riku",color(u)).
printed("Riku and Riku",color(r)).
printed("Riku and Riku",color(g)).
printed("Riku and Riku",keyword("double strike")).
printed("Riku and Riku",ability(("Riku and Riku",1))).
ability(("Riku and Riku",1),activated).
targeted(("Riku and Riku",1)).
restriction(("Riku and Riku",1),once).
target(("Riku and Riku",1),1,1,1,spell(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Riku and Riku",1),1,future,might(anything)).
printed("Riku and Riku",ability(("Riku and Riku",2))).
ability(("Riku and Riku",2),activated).
targeted(("Riku and Riku",2)).
restriction(("Riku and Riku",2),once).
target(("Riku and Riku",2),1,1,1,spell(you,filter(self,type(creature)))).
instruction(("Riku and Riku",2),1,future,might(anything)).

card("Riku of Many Paths").
legal("Riku of Many Paths").
printed_size("Riku of Many Paths",3,3).
mana_value("Riku of Many Paths",3).
cost_symbol("Riku of Many Paths",1,g).
cost_symbol("Riku of Many Paths",2,u).
cost_symbol("Riku of Many Paths",3,r).
identity("Riku of Many Paths",u).
identity("Riku of Many Paths",r).
identity("Riku of Many Paths",g).
printed("Riku of Many Paths",supertype(legendary)).
printed("Riku of Many Paths",type(creature)).
printed("Riku of Many Paths",subtype(creature,"Human")).
printed("Riku of Many Paths",subtype(creature,"Wizard")).
printed("Riku of Many Paths",color(u)).
printed("Riku of Many Paths",color(r)).
printed("Riku of Many Paths",color(g)).
printed("Riku of Many Paths",ability(("Riku of Many Paths",1))).
ability(("Riku of Many Paths",1),triggered).
lasting(("Riku of Many Paths",1)).
continuous(("Riku of Many Paths",1),1,filter(target,anything),always).
change(("Riku of Many Paths",1),1,add(keyword("trample"))).
may_trigger(("Riku of Many Paths",1),cast(you,filter(self,anything))).
instruction(("Riku of Many Paths",1),1,game,might(cards)).
instruction(("Riku of Many Paths",1),1,self,might(counters)).
instruction(("Riku of Many Paths",1),1,all,might(brief(traits))).
instruction(("Riku of Many Paths",1),1,self,might(brief(traits))).
instruction(("Riku of Many Paths",1),1,game,might(newcomers)).

card("Riku of Two Reflections").
legal("Riku of Two Reflections").
printed_size("Riku of Two Reflections",2,2).
mana_value("Riku of Two Reflections",5).
cost_symbol("Riku of Two Reflections",1,g).
cost_symbol("Riku of Two Reflections",2,u).
cost_symbol("Riku of Two Reflections",3,r).
identity("Riku of Two Reflections",u).
identity("Riku of Two Reflections",r).
identity("Riku of Two Reflections",g).
printed("Riku of Two Reflections",supertype(legendary)).
printed("Riku of Two Reflections",type(creature)).
printed("Riku of Two Reflections",subtype(creature,"Human")).
printed("Riku of Two Reflections",subtype(creature,"Wizard")).
printed("Riku of Two Reflections",color(u)).
printed("Riku of Two Reflections",color(r)).
printed("Riku of Two Reflections",color(g)).
printed("Riku of Two Reflections",ability(("Riku of Two Reflections",1))).
ability(("Riku of Two Reflections",1),triggered).
triggers(("Riku of Two Reflections",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Riku of Two Reflections",1),1,future,might(anything)).
printed("Riku of Two Reflections",ability(("Riku of Two Reflections",2))).
ability(("Riku of Two Reflections",2),triggered).
triggers(("Riku of Two Reflections",2),enters(filter(except(except(battlefield(you),self),token),type(creature)))).
instruction(("Riku of Two Reflections",2),1,future,might(anything)).

card("Rile").
legal("Rile").
mana_value("Rile",1).
cost_symbol("Rile",1,r).
identity("Rile",r).
printed("Rile",type(sorcery)).
printed("Rile",color(r)).
printed("Rile",ability(("Rile",1))).
ability(("Rile",1),spell).
targeted(("Rile",1)).
lasting(("Rile",1)).
continuous(("Rile",1),1,filter(target,anything),always).
change(("Rile",1),1,add(keyword("trample"))).
target(("Rile",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Rile",1),1,slot(1),damage(1)).
instruction(("Rile",1),2,slot(1),grant("trample")).
instruction(("Rile",1),3,game,draw).

card("Riling Dawnbreaker").
legal("Riling Dawnbreaker").
printed_size("Riling Dawnbreaker",3,4).
mana_value("Riling Dawnbreaker",5).
cost_symbol("Riling Dawnbreaker",1,w).
identity("Riling Dawnbreaker",w).
printed("Riling Dawnbreaker",type(creature)).
printed("Riling Dawnbreaker",subtype(creature,"Dragon")).
printed("Riling Dawnbreaker",color(w)).
printed("Riling Dawnbreaker",keyword("flying")).
printed("Riling Dawnbreaker",keyword("vigilance")).
printed("Riling Dawnbreaker",ability(("Riling Dawnbreaker",1))).
ability(("Riling Dawnbreaker",1),triggered).
targeted(("Riling Dawnbreaker",1)).
lasting(("Riling Dawnbreaker",1)).
continuous(("Riling Dawnbreaker",1),1,filter(target,anything),always).
change(("Riling Dawnbreaker",1),1,boost(1,0)).
may_trigger(("Riling Dawnbreaker",1),turn_ends(you)).
target(("Riling Dawnbreaker",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Riling Dawnbreaker",1),1,not_source).
instruction(("Riling Dawnbreaker",1),1,slot(1),boost(1,0)).
face_of("Riling Dawnbreaker","Riling Dawnbreaker // Signaling Roar",1).

card("Rilsa Rael, Kingpin").
legal("Rilsa Rael, Kingpin").
printed_size("Rilsa Rael, Kingpin",2,5).
mana_value("Rilsa Rael, Kingpin",5).
cost_symbol("Rilsa Rael, Kingpin",1,u).
cost_symbol("Rilsa Rael, Kingpin",2,b).
identity("Rilsa Rael, Kingpin",u).
identity("Rilsa Rael, Kingpin",b).
printed("Rilsa Rael, Kingpin",supertype(legendary)).
printed("Rilsa Rael, Kingpin",type(creature)).
printed("Rilsa Rael, Kingpin",subtype(creature,"Human")).
printed("Rilsa Rael, Kingpin",subtype(creature,"Rogue")).
printed("Rilsa Rael, Kingpin",color(u)).
printed("Rilsa Rael, Kingpin",color(b)).
printed("Rilsa Rael, Kingpin",keyword("deathtouch")).
printed("Rilsa Rael, Kingpin",ability(("Rilsa Rael, Kingpin",1))).
ability(("Rilsa Rael, Kingpin",1),triggered).
triggers(("Rilsa Rael, Kingpin",1),enters(filter(self,anything))).
instruction(("Rilsa Rael, Kingpin",1),1,future,might(anything)).
printed("Rilsa Rael, Kingpin",ability(("Rilsa Rael, Kingpin",2))).
ability(("Rilsa Rael, Kingpin",2),triggered).
targeted(("Rilsa Rael, Kingpin",2)).
lasting(("Rilsa Rael, Kingpin",2)).
unmodelled(("Rilsa Rael, Kingpin",2),keyword("deathtouch"),filter(target,anything)).
unmodelled(("Rilsa Rael, Kingpin",2),size,filter(target,anything)).
unmodelled(("Rilsa Rael, Kingpin",2),keyword("first strike"),filter(target,anything)).
unmodelled(("Rilsa Rael, Kingpin",2),keyword("menace"),filter(target,anything)).

card("Rime Chill").
mana_value("Rime Chill",7).
cost_symbol("Rime Chill",1,u).
identity("Rime Chill",u).
printed("Rime Chill",type(instant)).
printed("Rime Chill",color(u)).
printed("Rime Chill",ability(("Rime Chill",1))).
ability(("Rime Chill",1),spell).
targeted(("Rime Chill",1)).
target(("Rime Chill",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Rime Chill",1),1,slot(1),tap).
instruction(("Rime Chill",1),2,slot(1),put("stun",1)).
instruction(("Rime Chill",1),3,game,draw).

card("Rime Dryad").
legal("Rime Dryad").
printed_size("Rime Dryad",1,2).
mana_value("Rime Dryad",1).
cost_symbol("Rime Dryad",1,g).
identity("Rime Dryad",g).
printed("Rime Dryad",type(creature)).
printed("Rime Dryad",subtype(creature,"Dryad")).
printed("Rime Dryad",color(g)).
printed("Rime Dryad",keyword("snow forestwalk")).

card("Rime Tender").
legal("Rime Tender").
printed_size("Rime Tender",2,2).
mana_value("Rime Tender",2).
cost_symbol("Rime Tender",1,g).
identity("Rime Tender",g).
printed("Rime Tender",supertype(snow)).
printed("Rime Tender",type(creature)).
printed("Rime Tender",subtype(creature,"Human")).
printed("Rime Tender",subtype(creature,"Druid")).
printed("Rime Tender",color(g)).
printed("Rime Tender",ability(("Rime Tender",1))).
ability(("Rime Tender",1),activated).
tap_cost(("Rime Tender",1)).
targeted(("Rime Tender",1)).
target(("Rime Tender",1),1,1,1,permanent(filter(battlefield(everyone),supertype(snow)))).
target_limit(("Rime Tender",1),1,not_source).
instruction(("Rime Tender",1),1,slot(1),untap).

card("Rime Transfusion").
legal("Rime Transfusion").
mana_value("Rime Transfusion",2).
cost_symbol("Rime Transfusion",1,b).
identity("Rime Transfusion",b).
printed("Rime Transfusion",supertype(snow)).
printed("Rime Transfusion",type(enchantment)).
printed("Rime Transfusion",subtype(enchantment,"Aura")).
printed("Rime Transfusion",color(b)).
printed("Rime Transfusion",keyword("enchant")).
printed("Rime Transfusion",ability(("Rime Transfusion",1))).
ability(("Rime Transfusion",1),static).
enchants(("Rime Transfusion",1)).
target(("Rime Transfusion",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Rime Transfusion",ability(("Rime Transfusion",2))).
ability(("Rime Transfusion",2),static).
ability(("Rime Transfusion",3),activated).
continuous(("Rime Transfusion",2),1,filter(attached,anything),always).
change(("Rime Transfusion",2),1,boost(2,1)).
change(("Rime Transfusion",2),1,add(ability(("Rime Transfusion",3)))).

card("Rimebound Dead").
legal("Rimebound Dead").
printed_size("Rimebound Dead",1,1).
mana_value("Rimebound Dead",1).
cost_symbol("Rimebound Dead",1,b).
identity("Rimebound Dead",b).
printed("Rimebound Dead",supertype(snow)).
printed("Rimebound Dead",type(creature)).
printed("Rimebound Dead",subtype(creature,"Skeleton")).
printed("Rimebound Dead",color(b)).
printed("Rimebound Dead",ability(("Rimebound Dead",1))).
ability(("Rimebound Dead",1),activated).
instruction(("Rimebound Dead",1),1,self,might(shield)).

card("Rimefeather Owl").
legal("Rimefeather Owl").
printed_size("Rimefeather Owl",0,0).
mana_value("Rimefeather Owl",7).
cost_symbol("Rimefeather Owl",1,u).
cost_symbol("Rimefeather Owl",2,u).
identity("Rimefeather Owl",u).
printed("Rimefeather Owl",supertype(snow)).
printed("Rimefeather Owl",type(creature)).
printed("Rimefeather Owl",subtype(creature,"Bird")).
printed("Rimefeather Owl",color(u)).
printed("Rimefeather Owl",keyword("flying")).
printed("Rimefeather Owl",ability(("Rimefeather Owl",1))).
ability(("Rimefeather Owl",1),static).
continuous(("Rimefeather Owl",1),1,filter(self,anything),always).
change(("Rimefeather Owl",1),1,define_size(count(filter(battlefield(everyone),supertype(snow))),count(filter(battlefield(everyone),supertype(snow))))).
printed("Rimefeather Owl",ability(("Rimefeather Owl",2))).
ability(("Rimefeather Owl",2),activated).
targeted(("Rimefeather Owl",2)).
target(("Rimefeather Owl",2),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Rimefeather Owl",2),1,slot(1),put("ice",1)).
printed("Rimefeather Owl",ability(("Rimefeather Owl",3))).
ability(("Rimefeather Owl",3),static).
continuous(("Rimefeather Owl",3),1,filter(only(battlefield(everyone),counter("ice")),anything),always).
change(("Rimefeather Owl",3),1,add(supertype(snow))).
frail("Rimefeather Owl").

card("Rimefire Torque").
mana_value("Rimefire Torque",2).
cost_symbol("Rimefire Torque",1,u).
identity("Rimefire Torque",u).
printed("Rimefire Torque",type(artifact)).
printed("Rimefire Torque",color(u)).
choice("Rimefire Torque",type,creature_types).
printed("Rimefire Torque",ability(("Rimefire Torque",1))).
ability(("Rimefire Torque",1),static).
printed("Rimefire Torque",ability(("Rimefire Torque",2))).
ability(("Rimefire Torque",2),triggered).
may_trigger(("Rimefire Torque",2),enters(filter(battlefield(everyone),anything))).
instruction(("Rimefire Torque",2),1,self,put("charge",1)).
printed("Rimefire Torque",ability(("Rimefire Torque",3))).
ability(("Rimefire Torque",3),activated).
tap_cost(("Rimefire Torque",3)).
cost(("Rimefire Torque",3),remove("charge",3)).
instruction(("Rimefire Torque",3),1,future,might(anything)).

card("Rimefur Reindeer").
legal("Rimefur Reindeer").
printed_size("Rimefur Reindeer",3,4).
mana_value("Rimefur Reindeer",4).
cost_symbol("Rimefur Reindeer",1,w).
identity("Rimefur Reindeer",w).
printed("Rimefur Reindeer",type(creature)).
printed("Rimefur Reindeer",subtype(creature,"Elk")).
printed("Rimefur Reindeer",color(w)).
printed("Rimefur Reindeer",ability(("Rimefur Reindeer",1))).
ability(("Rimefur Reindeer",1),triggered).
targeted(("Rimefur Reindeer",1)).
triggers(("Rimefur Reindeer",1),enters(filter(battlefield(you),type(enchantment)))).
target(("Rimefur Reindeer",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Rimefur Reindeer",1),1,slot(1),tap).

card("Rimehorn Aurochs").
legal("Rimehorn Aurochs").
printed_size("Rimehorn Aurochs",3,3).
mana_value("Rimehorn Aurochs",5).
cost_symbol("Rimehorn Aurochs",1,g).
identity("Rimehorn Aurochs",g).
printed("Rimehorn Aurochs",supertype(snow)).
printed("Rimehorn Aurochs",type(creature)).
printed("Rimehorn Aurochs",subtype(creature,"Aurochs")).
printed("Rimehorn Aurochs",color(g)).
printed("Rimehorn Aurochs",keyword("trample")).
printed("Rimehorn Aurochs",ability(("Rimehorn Aurochs",1))).
ability(("Rimehorn Aurochs",1),triggered).
lasting(("Rimehorn Aurochs",1)).
on_source(("Rimehorn Aurochs",1)).
unmodelled(("Rimehorn Aurochs",1),size,filter(target,anything)).
printed("Rimehorn Aurochs",ability(("Rimehorn Aurochs",2))).
ability(("Rimehorn Aurochs",2),activated).
targeted(("Rimehorn Aurochs",2)).
target(("Rimehorn Aurochs",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Rimehorn Aurochs",2),2,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Rimekin Recluse").
printed_size("Rimekin Recluse",3,2).
mana_value("Rimekin Recluse",3).
cost_symbol("Rimekin Recluse",1,u).
identity("Rimekin Recluse",u).
printed("Rimekin Recluse",type(creature)).
printed("Rimekin Recluse",subtype(creature,"Elemental")).
printed("Rimekin Recluse",subtype(creature,"Wizard")).
printed("Rimekin Recluse",color(u)).
printed("Rimekin Recluse",ability(("Rimekin Recluse",1))).
ability(("Rimekin Recluse",1),triggered).
targeted(("Rimekin Recluse",1)).
triggers(("Rimekin Recluse",1),enters(filter(self,anything))).
target(("Rimekin Recluse",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Rimekin Recluse",1),1,not_source).
instruction(("Rimekin Recluse",1),1,slot(1),move(bounce)).

card("Rimescale Dragon").
legal("Rimescale Dragon").
printed_size("Rimescale Dragon",5,5).
mana_value("Rimescale Dragon",7).
cost_symbol("Rimescale Dragon",1,r).
cost_symbol("Rimescale Dragon",2,r).
identity("Rimescale Dragon",r).
printed("Rimescale Dragon",supertype(snow)).
printed("Rimescale Dragon",type(creature)).
printed("Rimescale Dragon",subtype(creature,"Dragon")).
printed("Rimescale Dragon",color(r)).
printed("Rimescale Dragon",keyword("flying")).
printed("Rimescale Dragon",ability(("Rimescale Dragon",1))).
ability(("Rimescale Dragon",1),activated).
targeted(("Rimescale Dragon",1)).
target(("Rimescale Dragon",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Rimescale Dragon",1),1,slot(1),tap).
instruction(("Rimescale Dragon",1),2,slot(1),put("ice",1)).
printed("Rimescale Dragon",ability(("Rimescale Dragon",2))).
ability(("Rimescale Dragon",2),static).
governs(("Rimescale Dragon",2),stays_tapped,filter(only(battlefield(everyone),counter("ice")),type(creature)),always).

card("Rimeshield Frost Giant").
legal("Rimeshield Frost Giant").
printed_size("Rimeshield Frost Giant",4,5).
mana_value("Rimeshield Frost Giant",5).
cost_symbol("Rimeshield Frost Giant",1,u).
cost_symbol("Rimeshield Frost Giant",2,u).
identity("Rimeshield Frost Giant",u).
printed("Rimeshield Frost Giant",type(creature)).
printed("Rimeshield Frost Giant",subtype(creature,"Giant")).
printed("Rimeshield Frost Giant",subtype(creature,"Warrior")).
printed("Rimeshield Frost Giant",color(u)).
printed("Rimeshield Frost Giant",keyword("ward")).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Rimewall Protector").
printed_size("Rimewall Protector",3,4).
mana_value("Rimewall Protector",3).
cost_symbol("Rimewall Protector",1,u).
cost_symbol("Rimewall Protector",2,u).
identity("Rimewall Protector",u).
printed("Rimewall Protector",type(creature)).
printed("Rimewall Protector",subtype(creature,"Giant")).
printed("Rimewall Protector",subtype(creature,"Wizard")).
printed("Rimewall Protector",color(u)).
printed("Rimewall Protector",keyword("ward")).
printed("Rimewall Protector",ability(("Rimewall Protector",1))).
ability(("Rimewall Protector",1),triggered).
lasting(("Rimewall Protector",1)).
unmodelled(("Rimewall Protector",1),keyword("ward"),filter(battlefield(everyone),anything)).
unmodelled(("Rimewall Protector",1),keyword("ward"),filter(elsewhere(everyone),anything)).
may_trigger(("Rimewall Protector",1),enters(filter(self,anything))).
instruction(("Rimewall Protector",1),1,all,might(traits)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Rimewind Cryomancer").
legal("Rimewind Cryomancer").
printed_size("Rimewind Cryomancer",2,3).
mana_value("Rimewind Cryomancer",4).
cost_symbol("Rimewind Cryomancer",1,u).
identity("Rimewind Cryomancer",u).
printed("Rimewind Cryomancer",type(creature)).
printed("Rimewind Cryomancer",subtype(creature,"Human")).
printed("Rimewind Cryomancer",subtype(creature,"Wizard")).
printed("Rimewind Cryomancer",color(u)).
printed("Rimewind Cryomancer",ability(("Rimewind Cryomancer",1))).
ability(("Rimewind Cryomancer",1),activated).
tap_cost(("Rimewind Cryomancer",1)).
targeted(("Rimewind Cryomancer",1)).
restriction(("Rimewind Cryomancer",1),only_if(at_least(count(filter(battlefield(you),supertype(snow))),4))).
target(("Rimewind Cryomancer",1),1,1,1,ability(everyone,activated)).
instruction(("Rimewind Cryomancer",1),1,slot(1),cancel).

card("Rimewind Taskmage").
legal("Rimewind Taskmage").
printed_size("Rimewind Taskmage",1,2).
mana_value("Rimewind Taskmage",2).
cost_symbol("Rimewind Taskmage",1,u).
identity("Rimewind Taskmage",u).
printed("Rimewind Taskmage",type(creature)).
printed("Rimewind Taskmage",subtype(creature,"Human")).
printed("Rimewind Taskmage",subtype(creature,"Wizard")).
printed("Rimewind Taskmage",color(u)).
printed("Rimewind Taskmage",ability(("Rimewind Taskmage",1))).
ability(("Rimewind Taskmage",1),activated).
tap_cost(("Rimewind Taskmage",1)).
targeted(("Rimewind Taskmage",1)).
restriction(("Rimewind Taskmage",1),only_if(at_least(count(filter(battlefield(you),supertype(snow))),4))).
target(("Rimewind Taskmage",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Rimewind Taskmage",1),1,slot(1),might(tapped)).

card("Rimewood Falls").
legal("Rimewood Falls").
identity("Rimewood Falls",u).
identity("Rimewood Falls",g).
printed("Rimewood Falls",supertype(snow)).
printed("Rimewood Falls",type(land)).
printed("Rimewood Falls",subtype(land,"Forest")).
printed("Rimewood Falls",subtype(land,"Island")).
printed("Rimewood Falls",ability(("Rimewood Falls",1))).
ability(("Rimewood Falls",1),static).
on_entering(("Rimewood Falls",1)).
instruction(("Rimewood Falls",1),1,self,tap).

card("Rimrock Knight").
legal("Rimrock Knight").
printed_size("Rimrock Knight",3,1).
mana_value("Rimrock Knight",2).
cost_symbol("Rimrock Knight",1,r).
identity("Rimrock Knight",r).
printed("Rimrock Knight",type(creature)).
printed("Rimrock Knight",subtype(creature,"Dwarf")).
printed("Rimrock Knight",subtype(creature,"Knight")).
printed("Rimrock Knight",color(r)).
printed("Rimrock Knight",ability(("Rimrock Knight",1))).
ability(("Rimrock Knight",1),static).
face_of("Rimrock Knight","Rimrock Knight // Boulder Rush",1).

card("Rin and Seri, Inseparable").
legal("Rin and Seri, Inseparable").
printed_size("Rin and Seri, Inseparable",4,4).
mana_value("Rin and Seri, Inseparable",4).
cost_symbol("Rin and Seri, Inseparable",1,r).
cost_symbol("Rin and Seri, Inseparable",2,g).
cost_symbol("Rin and Seri, Inseparable",3,w).
identity("Rin and Seri, Inseparable",w).
identity("Rin and Seri, Inseparable",r).
identity("Rin and Seri, Inseparable",g).
printed("Rin and Seri, Inseparable",supertype(legendary)).
printed("Rin and Seri, Inseparable",type(creature)).
printed("Rin and Seri, Inseparable",subtype(creature,"Dog")).
printed("Rin and Seri, Inseparable",subtype(creature,"Cat")).
printed("Rin and Seri, Inseparable",color(w)).
printed("Rin and Seri, Inseparable",color(r)).
printed("Rin and Seri, Inseparable",color(g)).
printed("Rin and Seri, Inseparable",ability(("Rin and Seri, Inseparable",1))).
ability(("Rin and Seri, Inseparable",1),triggered).
triggers(("Rin and Seri, Inseparable",1),cast(you,filter(self,subtype(creature,"Dog")))).
instruction(("Rin and Seri, Inseparable",1),1,game,might(newcomers)).
printed("Rin and Seri, Inseparable",ability(("Rin and Seri, Inseparable",2))).
ability(("Rin and Seri, Inseparable",2),triggered).
triggers(("Rin and Seri, Inseparable",2),cast(you,filter(self,subtype(creature,"Cat")))).
instruction(("Rin and Seri, Inseparable",2),1,game,might(newcomers)).
printed("Rin and Seri, Inseparable",ability(("Rin and Seri, Inseparable",3))).
ability(("Rin and Seri, Inseparable",3),activated).
tap_cost(("Rin and Seri, Inseparable",3)).
targeted(("Rin and Seri, Inseparable",3)).
target(("Rin and Seri, Inseparable",3),1,1,1,any).
instruction(("Rin and Seri, Inseparable",3),1,slot(1),might(damage)).
instruction(("Rin and Seri, Inseparable",3),1,game,might(life)).

card("Rin and Seri, Inseparabler").
printed_size("Rin and Seri, Inseparabler",3,2).
mana_value("Rin and Seri, Inseparabler",2).
cost_symbol("Rin and Seri, Inseparabler",1,r).
cost_symbol("Rin and Seri, Inseparabler",1,g).
cost_symbol("Rin and Seri, Inseparabler",2,g).
cost_symbol("Rin and Seri, Inseparabler",2,w).
identity("Rin and Seri, Inseparabler",w).
identity("Rin and Seri, Inseparabler",r).
identity("Rin and Seri, Inseparabler",g).
printed("Rin and Seri, Inseparabler",supertype(legendary)).
printed("Rin and Seri, Inseparabler",type(creature)).
printed("Rin and Seri, Inseparabler",subtype(creature,"Dog")).
printed("Rin and Seri, Inseparabler",subtype(creature,"Cat")).
printed("Rin and Seri, Inseparabler",subtype(creature,"Scientist")).
printed("Rin and Seri, Inseparabler",color(w)).
printed("Rin and Seri, Inseparabler",color(r)).
printed("Rin and Seri, Inseparabler",color(g)).
printed("Rin and Seri, Inseparabler",ability(("Rin and Seri, Inseparabler",1))).
ability(("Rin and Seri, Inseparabler",1),static).
continuous(("Rin and Seri, Inseparabler",1),1,filter(battlefield(you),subtype(creature,"Cat")),always).
change(("Rin and Seri, Inseparabler",1),1,add(subtype(creature,"Dog"))).
printed("Rin and Seri, Inseparabler",ability(("Rin and Seri, Inseparabler",2))).
ability(("Rin and Seri, Inseparabler",2),static).
continuous(("Rin and Seri, Inseparabler",2),1,filter(battlefield(you),subtype(creature,"Dog")),always).
change(("Rin and Seri, Inseparabler",2),1,add(subtype(creature,"Cat"))).
printed("Rin and Seri, Inseparabler",ability(("Rin and Seri, Inseparabler",3))).
ability(("Rin and Seri, Inseparabler",3),static).
continuous(("Rin and Seri, Inseparabler",3),1,filter(battlefield(you),either(subtype(creature,"Cat"),subtype(creature,"Dog"))),always).
change(("Rin and Seri, Inseparabler",3),1,add(keyword("haste"))).

card("Ring of Evos Isle").
legal("Ring of Evos Isle").
mana_value("Ring of Evos Isle",2).
printed("Ring of Evos Isle",type(artifact)).
printed("Ring of Evos Isle",subtype(artifact,"Equipment")).
printed("Ring of Evos Isle",keyword("equip")).
printed("Ring of Evos Isle",ability(("Ring of Evos Isle",1))).
ability(("Ring of Evos Isle",1),activated).
lasting(("Ring of Evos Isle",1)).
continuous(("Ring of Evos Isle",1),1,filter(target,anything),always).
change(("Ring of Evos Isle",1),1,add(keyword("hexproof"))).
instruction(("Ring of Evos Isle",1),1,each(filter(attached,anything)),grant("hexproof")).
printed("Ring of Evos Isle",ability(("Ring of Evos Isle",2))).
ability(("Ring of Evos Isle",2),triggered).
may_trigger(("Ring of Evos Isle",2),turn_begins(you)).
instruction(("Ring of Evos Isle",2),1,all,might(counters)).
printed("Ring of Evos Isle",ability(("Ring of Evos Isle",3))).
ability(("Ring of Evos Isle",3),activated).
targeted(("Ring of Evos Isle",3)).
target(("Ring of Evos Isle",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Ring of Evos Isle",3),1,slot(1),attach).

card("Ring of Gix").
legal("Ring of Gix").
mana_value("Ring of Gix",3).
printed("Ring of Gix",type(artifact)).
printed("Ring of Gix",keyword("echo")).
printed("Ring of Gix",ability(("Ring of Gix",1))).
ability(("Ring of Gix",1),activated).
tap_cost(("Ring of Gix",1)).
targeted(("Ring of Gix",1)).
target(("Ring of Gix",1),1,1,1,permanent(filter(battlefield(everyone),either(either(type(artifact),type(creature)),type(land))))).
instruction(("Ring of Gix",1),1,slot(1),tap).
may_trigger(keyword("echo"),turn_begins(you)).
instruction(keyword("echo"),1,self,might(presence)).

card("Ring of Immortals").
legal("Ring of Immortals").
mana_value("Ring of Immortals",5).
printed("Ring of Immortals",type(artifact)).
printed("Ring of Immortals",ability(("Ring of Immortals",1))).
ability(("Ring of Immortals",1),activated).
tap_cost(("Ring of Immortals",1)).
targeted(("Ring of Immortals",1)).
target(("Ring of Immortals",1),1,1,1,roughly(spell(everyone,filter(self,either(type(instant),subtype(enchantment,"Aura")))))).
instruction(("Ring of Immortals",1),1,slot(1),cancel).

card("Ring of Kalonia").
legal("Ring of Kalonia").
mana_value("Ring of Kalonia",2).
printed("Ring of Kalonia",type(artifact)).
printed("Ring of Kalonia",subtype(artifact,"Equipment")).
printed("Ring of Kalonia",keyword("equip")).
printed("Ring of Kalonia",ability(("Ring of Kalonia",1))).
ability(("Ring of Kalonia",1),static).
continuous(("Ring of Kalonia",1),1,filter(attached,anything),always).
change(("Ring of Kalonia",1),1,add(keyword("trample"))).
printed("Ring of Kalonia",ability(("Ring of Kalonia",2))).
ability(("Ring of Kalonia",2),triggered).
may_trigger(("Ring of Kalonia",2),turn_begins(you)).
instruction(("Ring of Kalonia",2),1,all,might(counters)).
printed("Ring of Kalonia",ability(("Ring of Kalonia",3))).
ability(("Ring of Kalonia",3),activated).
targeted(("Ring of Kalonia",3)).
target(("Ring of Kalonia",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Ring of Kalonia",3),1,slot(1),attach).

card("Ring of Ma'rûf").
legal("Ring of Ma'rûf").
mana_value("Ring of Ma'rûf",5).
printed("Ring of Ma'rûf",type(artifact)).
printed("Ring of Ma'rûf",ability(("Ring of Ma'rûf",1))).
ability(("Ring of Ma'rûf",1),activated).
tap_cost(("Ring of Ma'rûf",1)).
cost(("Ring of Ma'rûf",1),give(exile,1,filter(self,anything))).
instruction(("Ring of Ma'rûf",1),1,future,might(presence)).
instruction(("Ring of Ma'rûf",1),1,game,might(cards)).

card("Ring of Renewal").
legal("Ring of Renewal").
mana_value("Ring of Renewal",5).
printed("Ring of Renewal",type(artifact)).
printed("Ring of Renewal",ability(("Ring of Renewal",1))).
ability(("Ring of Renewal",1),activated).
tap_cost(("Ring of Renewal",1)).
instruction(("Ring of Renewal",1),1,game,might(cards)).
instruction(("Ring of Renewal",1),2,game,draw).

card("Ring of the Lucii").
legal("Ring of the Lucii").
mana_value("Ring of the Lucii",4).
printed("Ring of the Lucii",supertype(legendary)).
printed("Ring of the Lucii",type(artifact)).
printed("Ring of the Lucii",ability(("Ring of the Lucii",1))).
ability(("Ring of the Lucii",1),activated).
tap_cost(("Ring of the Lucii",1)).
adds(("Ring of the Lucii",1),mana(c,2)).
instruction(("Ring of the Lucii",1),1,game,might(mana)).
printed("Ring of the Lucii",ability(("Ring of the Lucii",2))).
ability(("Ring of the Lucii",2),activated).
tap_cost(("Ring of the Lucii",2)).
targeted(("Ring of the Lucii",2)).
cost(("Ring of the Lucii",2),pay("life",1)).
target(("Ring of the Lucii",2),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Ring of the Lucii",2),1,slot(1),tap).

card("Ring of Three Wishes").
legal("Ring of Three Wishes").
mana_value("Ring of Three Wishes",5).
printed("Ring of Three Wishes",type(artifact)).
printed("Ring of Three Wishes",ability(("Ring of Three Wishes",1))).
ability(("Ring of Three Wishes",1),static).
on_entering(("Ring of Three Wishes",1)).
instruction(("Ring of Three Wishes",1),1,self,put("wish",3)).
printed("Ring of Three Wishes",ability(("Ring of Three Wishes",2))).
ability(("Ring of Three Wishes",2),activated).
tap_cost(("Ring of Three Wishes",2)).
cost(("Ring of Three Wishes",2),remove("wish",1)).
instruction(("Ring of Three Wishes",2),1,game,might(cards)).

card("Ring of Thune").
legal("Ring of Thune").
mana_value("Ring of Thune",2).
printed("Ring of Thune",type(artifact)).
printed("Ring of Thune",subtype(artifact,"Equipment")).
printed("Ring of Thune",keyword("equip")).
printed("Ring of Thune",ability(("Ring of Thune",1))).
ability(("Ring of Thune",1),static).
continuous(("Ring of Thune",1),1,filter(attached,anything),always).
change(("Ring of Thune",1),1,add(keyword("vigilance"))).
printed("Ring of Thune",ability(("Ring of Thune",2))).
ability(("Ring of Thune",2),triggered).
may_trigger(("Ring of Thune",2),turn_begins(you)).
instruction(("Ring of Thune",2),1,all,might(counters)).
printed("Ring of Thune",ability(("Ring of Thune",3))).
ability(("Ring of Thune",3),activated).
targeted(("Ring of Thune",3)).
target(("Ring of Thune",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Ring of Thune",3),1,slot(1),attach).

card("Ring of Valkas").
legal("Ring of Valkas").
mana_value("Ring of Valkas",2).
printed("Ring of Valkas",type(artifact)).
printed("Ring of Valkas",subtype(artifact,"Equipment")).
printed("Ring of Valkas",keyword("equip")).
printed("Ring of Valkas",ability(("Ring of Valkas",1))).
ability(("Ring of Valkas",1),static).
continuous(("Ring of Valkas",1),1,filter(attached,anything),always).
change(("Ring of Valkas",1),1,add(keyword("haste"))).
printed("Ring of Valkas",ability(("Ring of Valkas",2))).
ability(("Ring of Valkas",2),triggered).
may_trigger(("Ring of Valkas",2),turn_begins(you)).
instruction(("Ring of Valkas",2),1,all,might(counters)).
printed("Ring of Valkas",ability(("Ring of Valkas",3))).
ability(("Ring of Valkas",3),activated).
targeted(("Ring of Valkas",3)).
target(("Ring of Valkas",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Ring of Valkas",3),1,slot(1),attach).

card("Ring of Xathrid").
legal("Ring of Xathrid").
mana_value("Ring of Xathrid",2).
printed("Ring of Xathrid",type(artifact)).
printed("Ring of Xathrid",subtype(artifact,"Equipment")).
printed("Ring of Xathrid",keyword("equip")).
printed("Ring of Xathrid",ability(("Ring of Xathrid",1))).
ability(("Ring of Xathrid",1),activated).
instruction(("Ring of Xathrid",1),1,all,might(shield)).
printed("Ring of Xathrid",ability(("Ring of Xathrid",2))).
ability(("Ring of Xathrid",2),triggered).
may_trigger(("Ring of Xathrid",2),turn_begins(you)).
instruction(("Ring of Xathrid",2),1,all,might(counters)).
printed("Ring of Xathrid",ability(("Ring of Xathrid",3))).
ability(("Ring of Xathrid",3),activated).
targeted(("Ring of Xathrid",3)).
target(("Ring of Xathrid",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Ring of Xathrid",3),1,slot(1),attach).

card("Ring Out").
mana_value("Ring Out",2).
cost_symbol("Ring Out",1,u).
identity("Ring Out",u).
printed("Ring Out",type(instant)).
printed("Ring Out",color(u)).
printed("Ring Out",ability(("Ring Out",1))).
ability(("Ring Out",1),spell).
targeted(("Ring Out",1)).
target(("Ring Out",1),1,1,1,spell(everyone,filter(self,non(type(creature))))).
instruction(("Ring Out",1),1,slot(1),cancel).
instruction(("Ring Out",1),2,future,might(anything)).

card("Ringing Strike Mastery").
legal("Ringing Strike Mastery").
mana_value("Ringing Strike Mastery",1).
cost_symbol("Ringing Strike Mastery",1,u).
identity("Ringing Strike Mastery",u).
printed("Ringing Strike Mastery",type(enchantment)).
printed("Ringing Strike Mastery",subtype(enchantment,"Aura")).
printed("Ringing Strike Mastery",color(u)).
printed("Ringing Strike Mastery",keyword("enchant")).
printed("Ringing Strike Mastery",ability(("Ringing Strike Mastery",1))).
ability(("Ringing Strike Mastery",1),static).
enchants(("Ringing Strike Mastery",1)).
target(("Ringing Strike Mastery",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Ringing Strike Mastery",ability(("Ringing Strike Mastery",2))).
ability(("Ringing Strike Mastery",2),triggered).
triggers(("Ringing Strike Mastery",2),enters(filter(self,anything))).
instruction(("Ringing Strike Mastery",2),1,each(filter(attached,anything)),tap).
printed("Ringing Strike Mastery",ability(("Ringing Strike Mastery",3))).
ability(("Ringing Strike Mastery",3),static).
governs(("Ringing Strike Mastery",3),stays_tapped,filter(attached,anything),always).
printed("Ringing Strike Mastery",ability(("Ringing Strike Mastery",4))).
ability(("Ringing Strike Mastery",4),static).
ability(("Ringing Strike Mastery",5),activated).
instruction(("Ringing Strike Mastery",5),1,self,untap).
continuous(("Ringing Strike Mastery",4),1,filter(attached,anything),always).
change(("Ringing Strike Mastery",4),1,add(ability(("Ringing Strike Mastery",5)))).

card("Rings a Bell").
mana_value("Rings a Bell",4).
cost_symbol("Rings a Bell",1,u).
cost_symbol("Rings a Bell",2,u).
identity("Rings a Bell",u).
printed("Rings a Bell",type(enchantment)).
printed("Rings a Bell",color(u)).
printed("Rings a Bell",ability(("Rings a Bell",1))).
ability(("Rings a Bell",1),static).
printed("Rings a Bell",ability(("Rings a Bell",2))).
ability(("Rings a Bell",2),static).

card("Rings of Brighthearth").
legal("Rings of Brighthearth").
mana_value("Rings of Brighthearth",3).
printed("Rings of Brighthearth",type(artifact)).
printed("Rings of Brighthearth",ability(("Rings of Brighthearth",1))).
ability(("Rings of Brighthearth",1),triggered).
may_trigger(("Rings of Brighthearth",1),activated).
triggers_if(("Rings of Brighthearth",1),unknown).
instruction(("Rings of Brighthearth",1),1,future,might(anything)).

card("Ringsight").
legal("Ringsight").
mana_value("Ringsight",3).
cost_symbol("Ringsight",1,u).
cost_symbol("Ringsight",2,b).
identity("Ringsight",u).
identity("Ringsight",b).
printed("Ringsight",type(sorcery)).
printed("Ringsight",color(u)).
printed("Ringsight",color(b)).
printed("Ringsight",ability(("Ringsight",1))).
ability(("Ringsight",1),spell).
lasting(("Ringsight",1)).
continuous(("Ringsight",1),1,filter(target,anything),always).
change(("Ringsight",1),1,add(supertype(legendary))).
instruction(("Ringsight",1),1,future,might(anything)).

card("Ringskipper").
legal("Ringskipper").
printed_size("Ringskipper",1,1).
mana_value("Ringskipper",2).
cost_symbol("Ringskipper",1,u).
identity("Ringskipper",u).
printed("Ringskipper",type(creature)).
printed("Ringskipper",subtype(creature,"Faerie")).
printed("Ringskipper",subtype(creature,"Wizard")).
printed("Ringskipper",color(u)).
printed("Ringskipper",keyword("flying")).
printed("Ringskipper",ability(("Ringskipper",1))).
ability(("Ringskipper",1),triggered).
triggers(("Ringskipper",1),dies(filter(self,anything))).
instruction(("Ringskipper",1),1,self,might(presence)).
instruction(("Ringskipper",1),1,game,might(cards)).

card("Ringwarden Owl").
legal("Ringwarden Owl").
printed_size("Ringwarden Owl",3,3).
mana_value("Ringwarden Owl",5).
cost_symbol("Ringwarden Owl",1,u).
cost_symbol("Ringwarden Owl",2,u).
identity("Ringwarden Owl",u).
printed("Ringwarden Owl",type(creature)).
printed("Ringwarden Owl",subtype(creature,"Bird")).
printed("Ringwarden Owl",color(u)).
printed("Ringwarden Owl",keyword("flying")).
printed("Ringwarden Owl",keyword("prowess")).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Ringwraiths").
legal("Ringwraiths").
printed_size("Ringwraiths",5,5).
mana_value("Ringwraiths",6).
cost_symbol("Ringwraiths",1,b).
cost_symbol("Ringwraiths",2,b).
identity("Ringwraiths",b).
printed("Ringwraiths",type(creature)).
printed("Ringwraiths",subtype(creature,"Wraith")).
printed("Ringwraiths",subtype(creature,"Knight")).
printed("Ringwraiths",color(b)).
printed("Ringwraiths",ability(("Ringwraiths",1))).
ability(("Ringwraiths",1),triggered).
targeted(("Ringwraiths",1)).
lasting(("Ringwraiths",1)).
continuous(("Ringwraiths",1),1,filter(target,anything),always).
change(("Ringwraiths",1),1,boost(-3,-3)).
triggers(("Ringwraiths",1),enters(filter(self,anything))).
target(("Ringwraiths",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Ringwraiths",1),1,slot(1),boost(-3,-3)).
instruction(("Ringwraiths",1),2,game,might(life)).
printed("Ringwraiths",ability(("Ringwraiths",2))).
ability(("Ringwraiths",2),triggered).
may_trigger(("Ringwraiths",2),effect).
works_elsewhere(("Ringwraiths",2)).
instruction(("Ringwraiths",2),1,self,might(presence)).
instruction(("Ringwraiths",2),1,game,might(cards)).

card("Rinoa, Angel Wing").
printed_size("Rinoa, Angel Wing",2,4).
mana_value("Rinoa, Angel Wing",3).
cost_symbol("Rinoa, Angel Wing",1,w).
identity("Rinoa, Angel Wing",w).
printed("Rinoa, Angel Wing",supertype(legendary)).
printed("Rinoa, Angel Wing",type(creature)).
printed("Rinoa, Angel Wing",subtype(creature,"Human")).
printed("Rinoa, Angel Wing",subtype(creature,"Rebel")).
printed("Rinoa, Angel Wing",subtype(creature,"Warlock")).
printed("Rinoa, Angel Wing",color(w)).
printed("Rinoa, Angel Wing",ability(("Rinoa, Angel Wing",1))).
ability(("Rinoa, Angel Wing",1),triggered).
lasting(("Rinoa, Angel Wing",1)).
continuous(("Rinoa, Angel Wing",1),1,filter(battlefield(you),both(type(creature),keyword("flying"))),always).
change(("Rinoa, Angel Wing",1),1,boost(1,1)).
change(("Rinoa, Angel Wing",1),1,add(keyword("vigilance"))).
may_trigger(("Rinoa, Angel Wing",1),turn_ends(you)).
instruction(("Rinoa, Angel Wing",1),1,each(filter(battlefield(you),both(type(creature),keyword("flying")))),boost(1,1)).
instruction(("Rinoa, Angel Wing",1),1,each(filter(battlefield(you),both(type(creature),keyword("flying")))),grant("vigilance")).
printed("Rinoa, Angel Wing",ability(("Rinoa, Angel Wing",2))).
ability(("Rinoa, Angel Wing",2),triggered).
may_trigger(("Rinoa, Angel Wing",2),leaves(filter(only(battlefield(you),attacking),type(creature)))).
instruction(("Rinoa, Angel Wing",2),1,future,might(anything)).

card("Rinoa Heartilly").
legal("Rinoa Heartilly").
printed_size("Rinoa Heartilly",4,4).
mana_value("Rinoa Heartilly",5).
cost_symbol("Rinoa Heartilly",1,g).
cost_symbol("Rinoa Heartilly",2,w).
identity("Rinoa Heartilly",w).
identity("Rinoa Heartilly",g).
printed("Rinoa Heartilly",supertype(legendary)).
printed("Rinoa Heartilly",type(creature)).
printed("Rinoa Heartilly",subtype(creature,"Human")).
printed("Rinoa Heartilly",subtype(creature,"Rebel")).
printed("Rinoa Heartilly",subtype(creature,"Warlock")).
printed("Rinoa Heartilly",color(w)).
printed("Rinoa Heartilly",color(g)).
printed("Rinoa Heartilly",ability(("Rinoa Heartilly",1))).
ability(("Rinoa Heartilly",1),triggered).
triggers(("Rinoa Heartilly",1),enters(filter(self,anything))).
instruction(("Rinoa Heartilly",1),1,game,might(newcomers)).
printed("Rinoa Heartilly",ability(("Rinoa Heartilly",2))).
ability(("Rinoa Heartilly",2),triggered).
targeted(("Rinoa Heartilly",2)).
lasting(("Rinoa Heartilly",2)).
unmodelled(("Rinoa Heartilly",2),size,filter(target,anything)).

card("Rinta, Cousin of Sitka").
printed_size("Rinta, Cousin of Sitka",3,3).
mana_value("Rinta, Cousin of Sitka",4).
cost_symbol("Rinta, Cousin of Sitka",1,u).
identity("Rinta, Cousin of Sitka",u).
printed("Rinta, Cousin of Sitka",supertype(legendary)).
printed("Rinta, Cousin of Sitka",type(creature)).
printed("Rinta, Cousin of Sitka",subtype(creature,"Human")).
printed("Rinta, Cousin of Sitka",subtype(creature,"Wizard")).
printed("Rinta, Cousin of Sitka",color(u)).
printed("Rinta, Cousin of Sitka",ability(("Rinta, Cousin of Sitka",1))).
ability(("Rinta, Cousin of Sitka",1),static).
printed("Rinta, Cousin of Sitka",ability(("Rinta, Cousin of Sitka",2))).
ability(("Rinta, Cousin of Sitka",2),triggered).
may_trigger(("Rinta, Cousin of Sitka",2),cast(you,filter(self,anything))).
instruction(("Rinta, Cousin of Sitka",2),1,game,draw).

card("Rionya, Fire Dancer").
legal("Rionya, Fire Dancer").
printed_size("Rionya, Fire Dancer",3,4).
mana_value("Rionya, Fire Dancer",5).
cost_symbol("Rionya, Fire Dancer",1,r).
cost_symbol("Rionya, Fire Dancer",2,r).
identity("Rionya, Fire Dancer",r).
printed("Rionya, Fire Dancer",supertype(legendary)).
printed("Rionya, Fire Dancer",type(creature)).
printed("Rionya, Fire Dancer",subtype(creature,"Human")).
printed("Rionya, Fire Dancer",subtype(creature,"Wizard")).
printed("Rionya, Fire Dancer",color(r)).
printed("Rionya, Fire Dancer",ability(("Rionya, Fire Dancer",1))).
ability(("Rionya, Fire Dancer",1),triggered).
targeted(("Rionya, Fire Dancer",1)).
lasting(("Rionya, Fire Dancer",1)).
continuous(("Rionya, Fire Dancer",1),1,filter(target,anything),always).
change(("Rionya, Fire Dancer",1),1,add(keyword("haste"))).
may_trigger(("Rionya, Fire Dancer",1),turn_ends(you)).
target(("Rionya, Fire Dancer",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Rionya, Fire Dancer",1),1,not_source).
instruction(("Rionya, Fire Dancer",1),1,future,might(anything)).

card("Riot Control").
legal("Riot Control").
mana_value("Riot Control",3).
cost_symbol("Riot Control",1,w).
identity("Riot Control",w).
printed("Riot Control",type(instant)).
printed("Riot Control",color(w)).
printed("Riot Control",ability(("Riot Control",1))).
ability(("Riot Control",1),spell).
instruction(("Riot Control",1),1,game,might(life)).
instruction(("Riot Control",1),1,future,might(shield)).

card("Riot Devils").
legal("Riot Devils").
printed_size("Riot Devils",2,3).
mana_value("Riot Devils",3).
cost_symbol("Riot Devils",1,r).
identity("Riot Devils",r).
printed("Riot Devils",type(creature)).
printed("Riot Devils",subtype(creature,"Devil")).
printed("Riot Devils",color(r)).

card("Riot Gear").
legal("Riot Gear").
mana_value("Riot Gear",2).
printed("Riot Gear",type(artifact)).
printed("Riot Gear",subtype(artifact,"Equipment")).
printed("Riot Gear",keyword("equip")).
printed("Riot Gear",ability(("Riot Gear",1))).
ability(("Riot Gear",1),static).
continuous(("Riot Gear",1),1,filter(attached,anything),always).
change(("Riot Gear",1),1,boost(1,2)).
printed("Riot Gear",ability(("Riot Gear",2))).
ability(("Riot Gear",2),activated).
targeted(("Riot Gear",2)).
target(("Riot Gear",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Riot Gear",2),1,slot(1),attach).

card("Riot Piker").
legal("Riot Piker").
printed_size("Riot Piker",2,1).
mana_value("Riot Piker",2).
cost_symbol("Riot Piker",1,r).
identity("Riot Piker",r).
printed("Riot Piker",type(creature)).
printed("Riot Piker",subtype(creature,"Goblin")).
printed("Riot Piker",subtype(creature,"Berserker")).
printed("Riot Piker",color(r)).
printed("Riot Piker",keyword("first strike")).
printed("Riot Piker",ability(("Riot Piker",1))).
ability(("Riot Piker",1),static).

card("Riot Ringleader").
legal("Riot Ringleader").
printed_size("Riot Ringleader",2,2).
mana_value("Riot Ringleader",3).
cost_symbol("Riot Ringleader",1,r).
identity("Riot Ringleader",r).
printed("Riot Ringleader",type(creature)).
printed("Riot Ringleader",subtype(creature,"Human")).
printed("Riot Ringleader",subtype(creature,"Warrior")).
printed("Riot Ringleader",color(r)).
printed("Riot Ringleader",ability(("Riot Ringleader",1))).
ability(("Riot Ringleader",1),triggered).
lasting(("Riot Ringleader",1)).
continuous(("Riot Ringleader",1),1,filter(battlefield(you),both(subtype(creature,"Human"),type(creature))),always).
change(("Riot Ringleader",1),1,boost(1,0)).

card("Riot Spikes").
legal("Riot Spikes").
mana_value("Riot Spikes",1).
cost_symbol("Riot Spikes",1,b).
cost_symbol("Riot Spikes",1,r).
identity("Riot Spikes",b).
identity("Riot Spikes",r).
printed("Riot Spikes",type(enchantment)).
printed("Riot Spikes",subtype(enchantment,"Aura")).
printed("Riot Spikes",color(b)).
printed("Riot Spikes",color(r)).
printed("Riot Spikes",keyword("enchant")).
printed("Riot Spikes",ability(("Riot Spikes",1))).
ability(("Riot Spikes",1),static).
enchants(("Riot Spikes",1)).
target(("Riot Spikes",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Riot Spikes",ability(("Riot Spikes",2))).
ability(("Riot Spikes",2),static).
continuous(("Riot Spikes",2),1,filter(attached,anything),always).
change(("Riot Spikes",2),1,boost(2,-1)).
governs(("Riot Spikes",2),unread(shrinking),filter(attached,anything),always).

card("Rip Apart").
legal("Rip Apart").
mana_value("Rip Apart",2).
cost_symbol("Rip Apart",1,r).
cost_symbol("Rip Apart",2,w).
identity("Rip Apart",w).
identity("Rip Apart",r).
printed("Rip Apart",type(sorcery)).
printed("Rip Apart",color(w)).
printed("Rip Apart",color(r)).
printed("Rip Apart",ability(("Rip Apart",1))).
ability(("Rip Apart",1),spell).
targeted(("Rip Apart",1)).
mode_target(("Rip Apart",1),1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
mode_target(("Rip Apart",1),2,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
target(("Rip Apart",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
target(("Rip Apart",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
target_limit(("Rip Apart",1),1,modal).
instruction(("Rip Apart",1),1,slot(1),might(damage)).
instruction(("Rip Apart",1),1,game,might(life)).
instruction(("Rip Apart",1),1,slot(1),might(presence)).
instruction(("Rip Apart",1),1,game,might(cards)).

card("Rip-Clan Crasher").
legal("Rip-Clan Crasher").
printed_size("Rip-Clan Crasher",2,2).
mana_value("Rip-Clan Crasher",2).
cost_symbol("Rip-Clan Crasher",1,r).
cost_symbol("Rip-Clan Crasher",2,g).
identity("Rip-Clan Crasher",r).
identity("Rip-Clan Crasher",g).
printed("Rip-Clan Crasher",type(creature)).
printed("Rip-Clan Crasher",subtype(creature,"Human")).
printed("Rip-Clan Crasher",subtype(creature,"Warrior")).
printed("Rip-Clan Crasher",color(r)).
printed("Rip-Clan Crasher",color(g)).
printed("Rip-Clan Crasher",keyword("haste")).

card("Rip, Spawn Hunter").
legal("Rip, Spawn Hunter").
printed_size("Rip, Spawn Hunter",4,4).
mana_value("Rip, Spawn Hunter",4).
cost_symbol("Rip, Spawn Hunter",1,g).
cost_symbol("Rip, Spawn Hunter",2,w).
identity("Rip, Spawn Hunter",w).
identity("Rip, Spawn Hunter",g).
printed("Rip, Spawn Hunter",supertype(legendary)).
printed("Rip, Spawn Hunter",type(creature)).
printed("Rip, Spawn Hunter",subtype(creature,"Human")).
printed("Rip, Spawn Hunter",subtype(creature,"Survivor")).
printed("Rip, Spawn Hunter",color(w)).
printed("Rip, Spawn Hunter",color(g)).
printed("Rip, Spawn Hunter",ability(("Rip, Spawn Hunter",1))).
ability(("Rip, Spawn Hunter",1),triggered).
may_trigger(("Rip, Spawn Hunter",1),turn_ends(you)).
triggers_if(("Rip, Spawn Hunter",1),exists(filter(only(self,tapped),anything))).
instruction(("Rip, Spawn Hunter",1),1,all,might(presence)).
instruction(("Rip, Spawn Hunter",1),1,game,might(cards)).

card("Rip the Seams").
legal("Rip the Seams").
mana_value("Rip the Seams",3).
cost_symbol("Rip the Seams",1,w).
identity("Rip the Seams",w).
identity("Rip the Seams",u).
printed("Rip the Seams",type(instant)).
printed("Rip the Seams",subtype(instant,"Adventure")).
printed("Rip the Seams",color(w)).
printed("Rip the Seams",ability(("Rip the Seams",1))).
ability(("Rip the Seams",1),spell).
targeted(("Rip the Seams",1)).
target(("Rip the Seams",1),1,1,1,permanent(filter(only(battlefield(everyone),tapped),type(creature)))).
instruction(("Rip the Seams",1),1,slot(1),move(destroy)).
face_of("Rip the Seams","Threadbind Clique // Rip the Seams",2).

card("Rip to Pieces").
printed("Rip to Pieces",type(sorcery)).
printed("Rip to Pieces",ability(("Rip to Pieces",1))).
ability(("Rip to Pieces",1),spell).
instruction(("Rip to Pieces",1),1,future,might(damage)).
instruction(("Rip to Pieces",1),1,game,might(life)).

card("Riparian Tiger").
legal("Riparian Tiger").
printed_size("Riparian Tiger",4,4).
mana_value("Riparian Tiger",5).
cost_symbol("Riparian Tiger",1,g).
cost_symbol("Riparian Tiger",2,g).
identity("Riparian Tiger",g).
printed("Riparian Tiger",type(creature)).
printed("Riparian Tiger",subtype(creature,"Cat")).
printed("Riparian Tiger",color(g)).
printed("Riparian Tiger",keyword("trample")).
printed("Riparian Tiger",ability(("Riparian Tiger",1))).
ability(("Riparian Tiger",1),triggered).
triggers(("Riparian Tiger",1),enters(filter(self,anything))).
instruction(("Riparian Tiger",1),1,game,might(life)).
printed("Riparian Tiger",ability(("Riparian Tiger",2))).
ability(("Riparian Tiger",2),triggered).
lasting(("Riparian Tiger",2)).
continuous(("Riparian Tiger",2),1,filter(target,anything),always).
change(("Riparian Tiger",2),1,boost(2,2)).

card("Ripchain Razorkin").
legal("Ripchain Razorkin").
printed_size("Ripchain Razorkin",5,3).
mana_value("Ripchain Razorkin",4).
cost_symbol("Ripchain Razorkin",1,r).
identity("Ripchain Razorkin",r).
printed("Ripchain Razorkin",type(creature)).
printed("Ripchain Razorkin",subtype(creature,"Human")).
printed("Ripchain Razorkin",subtype(creature,"Berserker")).
printed("Ripchain Razorkin",color(r)).
printed("Ripchain Razorkin",keyword("reach")).
printed("Ripchain Razorkin",ability(("Ripchain Razorkin",1))).
ability(("Ripchain Razorkin",1),activated).
cost(("Ripchain Razorkin",1),give(sacrifice,1,filter(battlefield(everyone),type(land)))).
instruction(("Ripchain Razorkin",1),1,game,draw).

card("Ripclaw Wrangler").
legal("Ripclaw Wrangler").
printed_size("Ripclaw Wrangler",4,3).
mana_value("Ripclaw Wrangler",4).
cost_symbol("Ripclaw Wrangler",1,b).
identity("Ripclaw Wrangler",b).
printed("Ripclaw Wrangler",type(artifact)).
printed("Ripclaw Wrangler",subtype(artifact,"Vehicle")).
printed("Ripclaw Wrangler",color(b)).
printed("Ripclaw Wrangler",keyword("crew")).
printed("Ripclaw Wrangler",ability(("Ripclaw Wrangler",1))).
ability(("Ripclaw Wrangler",1),triggered).
triggers(("Ripclaw Wrangler",1),enters(filter(self,anything))).
instruction(("Ripclaw Wrangler",1),1,game,might(cards)).
printed("Ripclaw Wrangler",ability(("Ripclaw Wrangler",2))).
ability(("Ripclaw Wrangler",2),activated).
lasting(("Ripclaw Wrangler",2)).
on_source(("Ripclaw Wrangler",2)).
continuous(("Ripclaw Wrangler",2),1,filter(target,anything),always).
change(("Ripclaw Wrangler",2),1,add(type(artifact))).
change(("Ripclaw Wrangler",2),1,add(type(creature))).
cost(("Ripclaw Wrangler",2),crew(2,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Ripclaw Wrangler",2),1,self,begin(turn)).
instruction(("Ripclaw Wrangler",2),1,self,otherwise(brief(traits))).
instruction(("Ripclaw Wrangler",2),1,self,otherwise(brief(size))).
instruction(("Ripclaw Wrangler",2),1,self,otherwise(presence)).
instruction(("Ripclaw Wrangler",2),1,self,otherwise(counters)).

card("Riphook Raider").
legal("Riphook Raider").
printed_size("Riphook Raider",6,4).
mana_value("Riphook Raider",4).
costless("Riphook Raider").
identity("Riphook Raider",g).
printed("Riphook Raider",type(creature)).
printed("Riphook Raider",subtype(creature,"Werewolf")).
printed("Riphook Raider",color(g)).
printed("Riphook Raider",keyword("nightbound")).
printed("Riphook Raider",ability(("Riphook Raider",1))).
ability(("Riphook Raider",1),static).
may_trigger(keyword("nightbound"),turn_begins(everyone)).
instruction(keyword("nightbound"),1,self,might(traits)).
instruction(keyword("nightbound"),1,self,might(size)).
face_of("Riphook Raider","Hookhand Mariner // Riphook Raider",2).

card("Ripjaw Raptor").
legal("Ripjaw Raptor").
printed_size("Ripjaw Raptor",4,5).
mana_value("Ripjaw Raptor",4).
cost_symbol("Ripjaw Raptor",1,g).
cost_symbol("Ripjaw Raptor",2,g).
identity("Ripjaw Raptor",g).
printed("Ripjaw Raptor",type(creature)).
printed("Ripjaw Raptor",subtype(creature,"Dinosaur")).
printed("Ripjaw Raptor",color(g)).
printed("Ripjaw Raptor",ability(("Ripjaw Raptor",1))).
ability(("Ripjaw Raptor",1),triggered).
may_trigger(("Ripjaw Raptor",1),damage).
instruction(("Ripjaw Raptor",1),1,game,draw).

card("Ripples of Potential").
legal("Ripples of Potential").
mana_value("Ripples of Potential",2).
cost_symbol("Ripples of Potential",1,u).
identity("Ripples of Potential",u).
printed("Ripples of Potential",type(instant)).
printed("Ripples of Potential",color(u)).
printed("Ripples of Potential",ability(("Ripples of Potential",1))).
ability(("Ripples of Potential",1),spell).
instruction(("Ripples of Potential",1),1,all,might(counters)).
instruction(("Ripples of Potential",1),1,all,might(presence)).
instruction(("Ripples of Potential",1),1,game,might(life)).
instruction(("Ripples of Potential",1),1,game,might(cards)).

card("Ripples of Undeath").
legal("Ripples of Undeath").
mana_value("Ripples of Undeath",2).
cost_symbol("Ripples of Undeath",1,b).
identity("Ripples of Undeath",b).
printed("Ripples of Undeath",type(enchantment)).
printed("Ripples of Undeath",color(b)).
printed("Ripples of Undeath",ability(("Ripples of Undeath",1))).
ability(("Ripples of Undeath",1),triggered).
may_trigger(("Ripples of Undeath",1),turn_begins(you)).
instruction(("Ripples of Undeath",1),1,game,might(cards)).
instruction(("Ripples of Undeath",1),1,game,might(life)).

card("Ripscale Predator").
legal("Ripscale Predator").
printed_size("Ripscale Predator",6,5).
mana_value("Ripscale Predator",6).
cost_symbol("Ripscale Predator",1,r).
cost_symbol("Ripscale Predator",2,r).
identity("Ripscale Predator",r).
printed("Ripscale Predator",type(creature)).
printed("Ripscale Predator",subtype(creature,"Dinosaur")).
printed("Ripscale Predator",color(r)).
printed("Ripscale Predator",keyword("menace")).

card("Riptide").
legal("Riptide").
mana_value("Riptide",1).
cost_symbol("Riptide",1,u).
identity("Riptide",u).
printed("Riptide",type(instant)).
printed("Riptide",color(u)).
printed("Riptide",ability(("Riptide",1))).
ability(("Riptide",1),spell).
instruction(("Riptide",1),1,each(filter(battlefield(everyone),both(color(u),type(creature)))),tap).

card("Riptide Biologist").
legal("Riptide Biologist").
printed_size("Riptide Biologist",1,2).
mana_value("Riptide Biologist",2).
cost_symbol("Riptide Biologist",1,u).
identity("Riptide Biologist",u).
printed("Riptide Biologist",type(creature)).
printed("Riptide Biologist",subtype(creature,"Human")).
printed("Riptide Biologist",subtype(creature,"Wizard")).
printed("Riptide Biologist",color(u)).
printed("Riptide Biologist",keyword("protection from beasts")).
printed("Riptide Biologist",keyword("morph")).
shield(keyword("protection from beasts"),protection,filter(self,subtype(creature,"Beast"))).

card("Riptide Chimera").
legal("Riptide Chimera").
printed_size("Riptide Chimera",3,4).
mana_value("Riptide Chimera",3).
cost_symbol("Riptide Chimera",1,u).
identity("Riptide Chimera",u).
printed("Riptide Chimera",type(enchantment)).
printed("Riptide Chimera",type(creature)).
printed("Riptide Chimera",subtype(creature,"Chimera")).
printed("Riptide Chimera",color(u)).
printed("Riptide Chimera",keyword("flying")).
printed("Riptide Chimera",ability(("Riptide Chimera",1))).
ability(("Riptide Chimera",1),triggered).
may_trigger(("Riptide Chimera",1),turn_begins(you)).
instruction(("Riptide Chimera",1),1,each(filter(battlefield(you),type(enchantment))),might(presence)).
instruction(("Riptide Chimera",1),1,game,might(cards)).

card("Riptide Chronologist").
legal("Riptide Chronologist").
printed_size("Riptide Chronologist",1,3).
mana_value("Riptide Chronologist",5).
cost_symbol("Riptide Chronologist",1,u).
cost_symbol("Riptide Chronologist",2,u).
identity("Riptide Chronologist",u).
printed("Riptide Chronologist",type(creature)).
printed("Riptide Chronologist",subtype(creature,"Human")).
printed("Riptide Chronologist",subtype(creature,"Wizard")).
printed("Riptide Chronologist",color(u)).
printed("Riptide Chronologist",ability(("Riptide Chronologist",1))).
ability(("Riptide Chronologist",1),activated).
cost(("Riptide Chronologist",1),give(sacrifice,1,filter(self,anything))).
instruction(("Riptide Chronologist",1),1,all,might(tapped)).

card("Riptide Crab").
legal("Riptide Crab").
printed_size("Riptide Crab",1,3).
mana_value("Riptide Crab",3).
cost_symbol("Riptide Crab",1,w).
cost_symbol("Riptide Crab",2,u).
identity("Riptide Crab",w).
identity("Riptide Crab",u).
printed("Riptide Crab",type(creature)).
printed("Riptide Crab",subtype(creature,"Crab")).
printed("Riptide Crab",color(w)).
printed("Riptide Crab",color(u)).
printed("Riptide Crab",keyword("vigilance")).
printed("Riptide Crab",ability(("Riptide Crab",1))).
ability(("Riptide Crab",1),triggered).
triggers(("Riptide Crab",1),dies(filter(self,anything))).
instruction(("Riptide Crab",1),1,game,draw).

card("Riptide Director").
legal("Riptide Director").
printed_size("Riptide Director",2,3).
mana_value("Riptide Director",4).
cost_symbol("Riptide Director",1,u).
cost_symbol("Riptide Director",2,u).
identity("Riptide Director",u).
printed("Riptide Director",type(creature)).
printed("Riptide Director",subtype(creature,"Human")).
printed("Riptide Director",subtype(creature,"Wizard")).
printed("Riptide Director",color(u)).
printed("Riptide Director",ability(("Riptide Director",1))).
ability(("Riptide Director",1),activated).
tap_cost(("Riptide Director",1)).
instruction(("Riptide Director",1),1,game,might(cards)).

card("Riptide Entrancer").
legal("Riptide Entrancer").
printed_size("Riptide Entrancer",1,1).
mana_value("Riptide Entrancer",3).
cost_symbol("Riptide Entrancer",1,u).
cost_symbol("Riptide Entrancer",2,u).
identity("Riptide Entrancer",u).
printed("Riptide Entrancer",type(creature)).
printed("Riptide Entrancer",subtype(creature,"Human")).
printed("Riptide Entrancer",subtype(creature,"Wizard")).
printed("Riptide Entrancer",color(u)).
printed("Riptide Entrancer",keyword("morph")).
printed("Riptide Entrancer",ability(("Riptide Entrancer",1))).
ability(("Riptide Entrancer",1),triggered).
targeted(("Riptide Entrancer",1)).
lasting(("Riptide Entrancer",1)).
continuous(("Riptide Entrancer",1),1,filter(target,anything),always).
change(("Riptide Entrancer",1),1,take_control).

card("Riptide Gearhulk").
legal("Riptide Gearhulk").
printed_size("Riptide Gearhulk",2,5).
mana_value("Riptide Gearhulk",5).
cost_symbol("Riptide Gearhulk",1,w).
cost_symbol("Riptide Gearhulk",2,w).
cost_symbol("Riptide Gearhulk",3,u).
cost_symbol("Riptide Gearhulk",4,u).
identity("Riptide Gearhulk",w).
identity("Riptide Gearhulk",u).
printed("Riptide Gearhulk",type(artifact)).
printed("Riptide Gearhulk",type(creature)).
printed("Riptide Gearhulk",subtype(creature,"Construct")).
printed("Riptide Gearhulk",color(w)).
printed("Riptide Gearhulk",color(u)).
printed("Riptide Gearhulk",keyword("double strike")).
printed("Riptide Gearhulk",keyword("prowess")).
printed("Riptide Gearhulk",ability(("Riptide Gearhulk",1))).
ability(("Riptide Gearhulk",1),triggered).
targeted(("Riptide Gearhulk",1)).
triggers(("Riptide Gearhulk",1),enters(filter(self,anything))).
target(("Riptide Gearhulk",1),1,0,many,roughly(permanent(filter(battlefield(everyone),non(type(land)))))).
target_limit(("Riptide Gearhulk",1),1,uncounted).
instruction(("Riptide Gearhulk",1),1,slot(1),might(presence)).
instruction(("Riptide Gearhulk",1),1,game,might(cards)).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Riptide Island").
printed("Riptide Island",type(plane)).
printed("Riptide Island",subtype(plane,"Dominaria")).
printed("Riptide Island",ability(("Riptide Island",1))).
ability(("Riptide Island",1),triggered).
may_trigger(("Riptide Island",1),turn_begins(you)).
instruction(("Riptide Island",1),1,game,might(newcomers)).
printed("Riptide Island",ability(("Riptide Island",2))).
ability(("Riptide Island",2),triggered).
lasting(("Riptide Island",2)).
continuous(("Riptide Island",2),1,filter(battlefield(you),subtype(creature,"Sliver")),always).
change(("Riptide Island",2),1,add(keyword("haste"))).
unmodelled(("Riptide Island",2),size,filter(battlefield(you),subtype(creature,"Sliver"))).

card("Riptide Laboratory").
legal("Riptide Laboratory").
identity("Riptide Laboratory",u).
printed("Riptide Laboratory",type(land)).
printed("Riptide Laboratory",ability(("Riptide Laboratory",1))).
ability(("Riptide Laboratory",1),activated).
tap_cost(("Riptide Laboratory",1)).
adds(("Riptide Laboratory",1),mana(c,1)).
instruction(("Riptide Laboratory",1),1,game,might(mana)).
printed("Riptide Laboratory",ability(("Riptide Laboratory",2))).
ability(("Riptide Laboratory",2),activated).
tap_cost(("Riptide Laboratory",2)).
targeted(("Riptide Laboratory",2)).
target(("Riptide Laboratory",2),1,1,1,permanent(filter(battlefield(you),subtype(creature,"Wizard")))).
instruction(("Riptide Laboratory",2),1,slot(1),move(bounce)).

card("Riptide Mangler").
legal("Riptide Mangler").
printed_size("Riptide Mangler",0,3).
mana_value("Riptide Mangler",2).
cost_symbol("Riptide Mangler",1,u).
identity("Riptide Mangler",u).
printed("Riptide Mangler",type(creature)).
printed("Riptide Mangler",subtype(creature,"Beast")).
printed("Riptide Mangler",color(u)).
printed("Riptide Mangler",ability(("Riptide Mangler",1))).
ability(("Riptide Mangler",1),activated).
targeted(("Riptide Mangler",1)).
lasting(("Riptide Mangler",1)).
unmodelled(("Riptide Mangler",1),size,filter(target,anything)).
target(("Riptide Mangler",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Riptide Mangler",1),1,slot(1),might(size)).
instruction(("Riptide Mangler",1),1,self,might(size)).
instruction(("Riptide Mangler",1),1,slot(1),might(presence)).
instruction(("Riptide Mangler",1),1,self,might(presence)).

card("Riptide Pilferer").
legal("Riptide Pilferer").
printed_size("Riptide Pilferer",1,1).
mana_value("Riptide Pilferer",2).
cost_symbol("Riptide Pilferer",1,u).
identity("Riptide Pilferer",u).
printed("Riptide Pilferer",type(creature)).
printed("Riptide Pilferer",subtype(creature,"Merfolk")).
printed("Riptide Pilferer",subtype(creature,"Rogue")).
printed("Riptide Pilferer",color(u)).
printed("Riptide Pilferer",keyword("morph")).
printed("Riptide Pilferer",ability(("Riptide Pilferer",1))).
ability(("Riptide Pilferer",1),triggered).

card("Riptide Replicator").
legal("Riptide Replicator").
mana_value("Riptide Replicator",4).
printed("Riptide Replicator",type(artifact)).
choice("Riptide Replicator",color,colors).
choice("Riptide Replicator",type,creature_types).
printed("Riptide Replicator",ability(("Riptide Replicator",1))).
ability(("Riptide Replicator",1),static).
printed("Riptide Replicator",ability(("Riptide Replicator",2))).
ability(("Riptide Replicator",2),static).
on_entering(("Riptide Replicator",2)).
instruction(("Riptide Replicator",2),1,self,put("charge",x)).
printed("Riptide Replicator",ability(("Riptide Replicator",3))).
ability(("Riptide Replicator",3),activated).
tap_cost(("Riptide Replicator",3)).
instruction(("Riptide Replicator",3),1,game,might(newcomers)).
x_symbols("Riptide Replicator",1).

card("Riptide Shapeshifter").
legal("Riptide Shapeshifter").
printed_size("Riptide Shapeshifter",3,3).
mana_value("Riptide Shapeshifter",5).
cost_symbol("Riptide Shapeshifter",1,u).
cost_symbol("Riptide Shapeshifter",2,u).
identity("Riptide Shapeshifter",u).
printed("Riptide Shapeshifter",type(creature)).
printed("Riptide Shapeshifter",subtype(creature,"Shapeshifter")).
printed("Riptide Shapeshifter",color(u)).
printed("Riptide Shapeshifter",ability(("Riptide Shapeshifter",1))).
ability(("Riptide Shapeshifter",1),activated).
cost(("Riptide Shapeshifter",1),give(sacrifice,1,filter(self,anything))).
instruction(("Riptide Shapeshifter",1),1,future,might(anything)).

card("Riptide Survivor").
legal("Riptide Survivor").
printed_size("Riptide Survivor",2,1).
mana_value("Riptide Survivor",3).
cost_symbol("Riptide Survivor",1,u).
identity("Riptide Survivor",u).
printed("Riptide Survivor",type(creature)).
printed("Riptide Survivor",subtype(creature,"Human")).
printed("Riptide Survivor",subtype(creature,"Wizard")).
printed("Riptide Survivor",color(u)).
printed("Riptide Survivor",keyword("morph")).
printed("Riptide Survivor",ability(("Riptide Survivor",1))).
ability(("Riptide Survivor",1),triggered).

card("Riptide Turtle").
legal("Riptide Turtle").
printed_size("Riptide Turtle",0,5).
mana_value("Riptide Turtle",2).
cost_symbol("Riptide Turtle",1,u).
identity("Riptide Turtle",u).
printed("Riptide Turtle",type(creature)).
printed("Riptide Turtle",subtype(creature,"Turtle")).
printed("Riptide Turtle",color(u)).
printed("Riptide Turtle",keyword("flash")).
printed("Riptide Turtle",keyword("defender")).

card("Rise").
legal("Rise").
mana_value("Rise",2).
cost_symbol("Rise",1,u).
cost_symbol("Rise",2,b).
identity("Rise",u).
identity("Rise",b).
identity("Rise",r).
printed("Rise",type(sorcery)).
printed("Rise",color(u)).
printed("Rise",color(b)).
printed("Rise",ability(("Rise",1))).
ability(("Rise",1),spell).
targeted(("Rise",1)).
target(("Rise",1),1,1,1,card(filter(graveyard(everyone),type(creature)))).
target(("Rise",1),2,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Rise",1),1,all,might(presence)).
instruction(("Rise",1),1,game,might(cards)).
face_of("Rise","Rise // Fall",1).

card("Rise Again").
legal("Rise Again").
mana_value("Rise Again",5).
cost_symbol("Rise Again",1,b).
identity("Rise Again",b).
printed("Rise Again",type(sorcery)).
printed("Rise Again",color(b)).
printed("Rise Again",ability(("Rise Again",1))).
ability(("Rise Again",1),spell).
targeted(("Rise Again",1)).
target(("Rise Again",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Rise Again",1),1,future,might(anything)).

card("Rise and Shine").
legal("Rise and Shine").
mana_value("Rise and Shine",2).
cost_symbol("Rise and Shine",1,u).
identity("Rise and Shine",u).
printed("Rise and Shine",type(sorcery)).
printed("Rise and Shine",color(u)).
printed("Rise and Shine",keyword("overload")).
printed("Rise and Shine",ability(("Rise and Shine",1))).
ability(("Rise and Shine",1),spell).
targeted(("Rise and Shine",1)).
lasting(("Rise and Shine",1)).
continuous(("Rise and Shine",1),1,filter(target,anything),always).
change(("Rise and Shine",1),1,add(type(artifact))).
change(("Rise and Shine",1),1,add(type(creature))).
change(("Rise and Shine",1),1,set_size(0,0)).
target(("Rise and Shine",1),1,1,1,permanent(filter(battlefield(you),both(non(type(creature)),type(artifact))))).
instruction(("Rise and Shine",1),1,slot(1),might(traits)).
instruction(("Rise and Shine",1),1,slot(1),might(size)).
instruction(("Rise and Shine",1),1,slot(1),might(presence)).
instruction(("Rise and Shine",1),1,slot(1),might(counters)).
instruction(("Rise and Shine",1),1,all,might(counters)).

card("Rise // Fall").
legal("Rise // Fall").
mana_value("Rise // Fall",4).
cost_symbol("Rise // Fall",1,u).
cost_symbol("Rise // Fall",2,b).
cost_symbol("Rise // Fall",3,b).
cost_symbol("Rise // Fall",4,r).
identity("Rise // Fall",u).
identity("Rise // Fall",b).
identity("Rise // Fall",r).
printed("Rise // Fall",type(sorcery)).
printed("Rise // Fall",color(u)).
printed("Rise // Fall",color(b)).
printed("Rise // Fall",color(r)).

card("Rise from the Grave").
legal("Rise from the Grave").
mana_value("Rise from the Grave",5).
cost_symbol("Rise from the Grave",1,b).
identity("Rise from the Grave",b).
printed("Rise from the Grave",type(sorcery)).
printed("Rise from the Grave",color(b)).
printed("Rise from the Grave",ability(("Rise from the Grave",1))).
ability(("Rise from the Grave",1),spell).
targeted(("Rise from the Grave",1)).
lasting(("Rise from the Grave",1)).
continuous(("Rise from the Grave",1),1,filter(target,anything),always).
change(("Rise from the Grave",1),1,add(color(b))).
change(("Rise from the Grave",1),1,add(subtype(creature,"Zombie"))).
target(("Rise from the Grave",1),1,1,1,card(filter(graveyard(everyone),type(creature)))).
instruction(("Rise from the Grave",1),1,future,might(anything)).

card("Rise from the Tides").
legal("Rise from the Tides").
mana_value("Rise from the Tides",6).
cost_symbol("Rise from the Tides",1,u).
identity("Rise from the Tides",u).
printed("Rise from the Tides",type(sorcery)).
printed("Rise from the Tides",color(u)).
printed("Rise from the Tides",ability(("Rise from the Tides",1))).
ability(("Rise from the Tides",1),spell).
instruction(("Rise from the Tides",1),1,game,might(newcomers)).

card("Rise from the Wreck").
legal("Rise from the Wreck").
mana_value("Rise from the Wreck",3).
cost_symbol("Rise from the Wreck",1,g).
identity("Rise from the Wreck",g).
printed("Rise from the Wreck",type(sorcery)).
printed("Rise from the Wreck",color(g)).
printed("Rise from the Wreck",ability(("Rise from the Wreck",1))).
ability(("Rise from the Wreck",1),spell).
targeted(("Rise from the Wreck",1)).
target(("Rise from the Wreck",1),1,0,many,roughly(card(unknown))).
target_limit(("Rise from the Wreck",1),1,uncounted).
instruction(("Rise from the Wreck",1),1,slot(1),might(presence)).
instruction(("Rise from the Wreck",1),1,game,might(cards)).

card("Rise of Eagles").
legal("Rise of Eagles").
mana_value("Rise of Eagles",6).
cost_symbol("Rise of Eagles",1,u).
cost_symbol("Rise of Eagles",2,u).
identity("Rise of Eagles",u).
printed("Rise of Eagles",type(sorcery)).
printed("Rise of Eagles",color(u)).
printed("Rise of Eagles",ability(("Rise of Eagles",1))).
ability(("Rise of Eagles",1),spell).
instruction(("Rise of Eagles",1),1,game,might(newcomers)).

card("Rise of Extus").
legal("Rise of Extus").
mana_value("Rise of Extus",6).
cost_symbol("Rise of Extus",1,w).
cost_symbol("Rise of Extus",1,b).
cost_symbol("Rise of Extus",2,w).
cost_symbol("Rise of Extus",2,b).
identity("Rise of Extus",w).
identity("Rise of Extus",b).
printed("Rise of Extus",type(sorcery)).
printed("Rise of Extus",color(w)).
printed("Rise of Extus",color(b)).
printed("Rise of Extus",ability(("Rise of Extus",1))).
ability(("Rise of Extus",1),spell).
targeted(("Rise of Extus",1)).
target(("Rise of Extus",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Rise of Extus",1),2,0,1,card(filter(graveyard(everyone),either(type(instant),type(sorcery))))).
instruction(("Rise of Extus",1),1,slot(1),move(exile)).
instruction(("Rise of Extus",1),2,slot(2),move(exile)).
instruction(("Rise of Extus",1),3,game,might(cards)).

card("Rise of the Ants").
legal("Rise of the Ants").
mana_value("Rise of the Ants",6).
cost_symbol("Rise of the Ants",1,g).
cost_symbol("Rise of the Ants",2,g).
identity("Rise of the Ants",g).
printed("Rise of the Ants",type(sorcery)).
printed("Rise of the Ants",color(g)).
printed("Rise of the Ants",keyword("flashback")).
printed("Rise of the Ants",ability(("Rise of the Ants",1))).
ability(("Rise of the Ants",1),spell).
instruction(("Rise of the Ants",1),1,game,might(newcomers)).
instruction(("Rise of the Ants",1),2,players(you),gain_life(2)).

card("Rise of the Dark Realms").
legal("Rise of the Dark Realms").
mana_value("Rise of the Dark Realms",9).
cost_symbol("Rise of the Dark Realms",1,b).
cost_symbol("Rise of the Dark Realms",2,b).
identity("Rise of the Dark Realms",b).
printed("Rise of the Dark Realms",type(sorcery)).
printed("Rise of the Dark Realms",color(b)).
printed("Rise of the Dark Realms",ability(("Rise of the Dark Realms",1))).
ability(("Rise of the Dark Realms",1),spell).
instruction(("Rise of the Dark Realms",1),1,future,might(anything)).

card("Rise of the Dread Marn").
legal("Rise of the Dread Marn").
mana_value("Rise of the Dread Marn",3).
cost_symbol("Rise of the Dread Marn",1,b).
identity("Rise of the Dread Marn",b).
printed("Rise of the Dread Marn",type(instant)).
printed("Rise of the Dread Marn",color(b)).
printed("Rise of the Dread Marn",keyword("foretell")).
printed("Rise of the Dread Marn",ability(("Rise of the Dread Marn",1))).
ability(("Rise of the Dread Marn",1),spell).
instruction(("Rise of the Dread Marn",1),1,game,might(newcomers)).

card("Rise of the Eldrazi").
legal("Rise of the Eldrazi").
mana_value("Rise of the Eldrazi",12).
cost_symbol("Rise of the Eldrazi",1,c).
cost_symbol("Rise of the Eldrazi",2,c).
cost_symbol("Rise of the Eldrazi",3,c).
printed("Rise of the Eldrazi",type(sorcery)).
printed("Rise of the Eldrazi",ability(("Rise of the Eldrazi",1))).
ability(("Rise of the Eldrazi",1),spell).
targeted(("Rise of the Eldrazi",1)).
governs(("Rise of the Eldrazi",1),unread(countering),filter(self,anything),always).
target(("Rise of the Eldrazi",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
target(("Rise of the Eldrazi",1),2,1,1,player(everyone)).
instruction(("Rise of the Eldrazi",1),1,slot(1),move(destroy)).
instruction(("Rise of the Eldrazi",1),2,game,might(cards)).
instruction(("Rise of the Eldrazi",1),3,self,move(exile)).

card("Rise of the Hobgoblins").
legal("Rise of the Hobgoblins").
mana_value("Rise of the Hobgoblins",2).
cost_symbol("Rise of the Hobgoblins",1,r).
cost_symbol("Rise of the Hobgoblins",1,w).
cost_symbol("Rise of the Hobgoblins",2,r).
cost_symbol("Rise of the Hobgoblins",2,w).
identity("Rise of the Hobgoblins",w).
identity("Rise of the Hobgoblins",r).
printed("Rise of the Hobgoblins",type(enchantment)).
printed("Rise of the Hobgoblins",color(w)).
printed("Rise of the Hobgoblins",color(r)).
printed("Rise of the Hobgoblins",ability(("Rise of the Hobgoblins",1))).
ability(("Rise of the Hobgoblins",1),triggered).
triggers(("Rise of the Hobgoblins",1),enters(filter(self,anything))).
instruction(("Rise of the Hobgoblins",1),1,game,might(newcomers)).
printed("Rise of the Hobgoblins",ability(("Rise of the Hobgoblins",2))).
ability(("Rise of the Hobgoblins",2),activated).
lasting(("Rise of the Hobgoblins",2)).
continuous(("Rise of the Hobgoblins",2),1,filter(battlefield(you),either(both(color(r),type(creature)),both(color(w),type(creature)))),always).
change(("Rise of the Hobgoblins",2),1,add(keyword("first strike"))).
instruction(("Rise of the Hobgoblins",2),1,each(filter(battlefield(you),either(both(color(r),type(creature)),both(color(w),type(creature))))),grant("first strike")).

card("Rise of the Varmints").
legal("Rise of the Varmints").
mana_value("Rise of the Varmints",4).
cost_symbol("Rise of the Varmints",1,g).
identity("Rise of the Varmints",g).
printed("Rise of the Varmints",type(sorcery)).
printed("Rise of the Varmints",color(g)).
printed("Rise of the Varmints",keyword("plot")).
printed("Rise of the Varmints",ability(("Rise of the Varmints",1))).
ability(("Rise of the Varmints",1),spell).
instruction(("Rise of the Varmints",1),1,game,might(newcomers)).

card("Rise of the Witch-king").
legal("Rise of the Witch-king").
mana_value("Rise of the Witch-king",4).
cost_symbol("Rise of the Witch-king",1,b).
cost_symbol("Rise of the Witch-king",2,g).
identity("Rise of the Witch-king",b).
identity("Rise of the Witch-king",g).
printed("Rise of the Witch-king",type(sorcery)).
printed("Rise of the Witch-king",color(b)).
printed("Rise of the Witch-king",color(g)).
printed("Rise of the Witch-king",ability(("Rise of the Witch-king",1))).
ability(("Rise of the Witch-king",1),spell).
instruction(("Rise of the Witch-king",1),1,future,might(anything)).

card("Rise to Glory").
legal("Rise to Glory").
mana_value("Rise to Glory",5).
cost_symbol("Rise to Glory",1,w).
cost_symbol("Rise to Glory",2,b).
identity("Rise to Glory",w).
identity("Rise to Glory",b).
printed("Rise to Glory",type(sorcery)).
printed("Rise to Glory",color(w)).
printed("Rise to Glory",color(b)).
printed("Rise to Glory",ability(("Rise to Glory",1))).
ability(("Rise to Glory",1),spell).
targeted(("Rise to Glory",1)).
mode_target(("Rise to Glory",1),1,card(filter(graveyard(you),type(creature)))).
mode_target(("Rise to Glory",1),2,card(filter(graveyard(you),subtype(enchantment,"Aura")))).
target(("Rise to Glory",1),1,1,2,card(filter(graveyard(you),type(creature)))).
target(("Rise to Glory",1),1,1,2,card(filter(graveyard(you),subtype(enchantment,"Aura")))).
target_limit(("Rise to Glory",1),1,modal).
instruction(("Rise to Glory",1),1,future,might(anything)).

card("Rise to the Challenge").
legal("Rise to the Challenge").
mana_value("Rise to the Challenge",2).
cost_symbol("Rise to the Challenge",1,r).
identity("Rise to the Challenge",r).
printed("Rise to the Challenge",type(instant)).
printed("Rise to the Challenge",color(r)).
printed("Rise to the Challenge",ability(("Rise to the Challenge",1))).
ability(("Rise to the Challenge",1),spell).
targeted(("Rise to the Challenge",1)).
lasting(("Rise to the Challenge",1)).
continuous(("Rise to the Challenge",1),1,filter(target,anything),always).
change(("Rise to the Challenge",1),1,boost(2,0)).
change(("Rise to the Challenge",1),1,add(keyword("first strike"))).
target(("Rise to the Challenge",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Rise to the Challenge",1),1,slot(1),boost(2,0)).
instruction(("Rise to the Challenge",1),1,slot(1),grant("first strike")).

card("Risen Executioner").
legal("Risen Executioner").
printed_size("Risen Executioner",4,3).
mana_value("Risen Executioner",4).
cost_symbol("Risen Executioner",1,b).
cost_symbol("Risen Executioner",2,b).
identity("Risen Executioner",b).
printed("Risen Executioner",type(creature)).
printed("Risen Executioner",subtype(creature,"Zombie")).
printed("Risen Executioner",subtype(creature,"Warrior")).
printed("Risen Executioner",color(b)).
printed("Risen Executioner",ability(("Risen Executioner",1))).
ability(("Risen Executioner",1),static).
printed("Risen Executioner",ability(("Risen Executioner",2))).
ability(("Risen Executioner",2),static).
continuous(("Risen Executioner",2),1,filter(except(battlefield(you),self),both(subtype(creature,"Zombie"),type(creature))),always).
change(("Risen Executioner",2),1,boost(1,1)).
printed("Risen Executioner",ability(("Risen Executioner",3))).
ability(("Risen Executioner",3),static).

card("Risen Necroregent").
legal("Risen Necroregent").
printed_size("Risen Necroregent",5,4).
mana_value("Risen Necroregent",5).
cost_symbol("Risen Necroregent",1,b).
identity("Risen Necroregent",b).
printed("Risen Necroregent",type(creature)).
printed("Risen Necroregent",subtype(creature,"Zombie")).
printed("Risen Necroregent",subtype(creature,"Cat")).
printed("Risen Necroregent",subtype(creature,"Knight")).
printed("Risen Necroregent",color(b)).
printed("Risen Necroregent",keyword("start your engines")).
printed("Risen Necroregent",ability(("Risen Necroregent",1))).
ability(("Risen Necroregent",1),static).
ability(("Risen Necroregent",2),triggered).
may_trigger(("Risen Necroregent",2),turn_ends(you)).
instruction(("Risen Necroregent",2),1,game,might(newcomers)).
continuous(("Risen Necroregent",1),1,filter(self,anything),at_least(stat(you,"speed"),4)).
change(("Risen Necroregent",1),1,add(ability(("Risen Necroregent",2)))).
on_entering(keyword("start your engines")).
instruction(keyword("start your engines"),1,game,might(life)).

card("Risen Reef").
legal("Risen Reef").
printed_size("Risen Reef",1,1).
mana_value("Risen Reef",3).
cost_symbol("Risen Reef",1,g).
cost_symbol("Risen Reef",2,u).
identity("Risen Reef",u).
identity("Risen Reef",g).
printed("Risen Reef",type(creature)).
printed("Risen Reef",subtype(creature,"Elemental")).
printed("Risen Reef",color(u)).
printed("Risen Reef",color(g)).
printed("Risen Reef",ability(("Risen Reef",1))).
ability(("Risen Reef",1),triggered).
triggers(("Risen Reef",1),enters(filter(self,anything))).
triggers(("Risen Reef",1),enters(filter(except(battlefield(you),self),subtype(creature,"Elemental")))).
instruction(("Risen Reef",1),1,future,might(anything)).

card("Risen Riptide").
legal("Risen Riptide").
printed_size("Risen Riptide",0,5).
mana_value("Risen Riptide",3).
cost_symbol("Risen Riptide",1,u).
identity("Risen Riptide",u).
printed("Risen Riptide",type(creature)).
printed("Risen Riptide",subtype(creature,"Elemental")).
printed("Risen Riptide",color(u)).
printed("Risen Riptide",ability(("Risen Riptide",1))).
ability(("Risen Riptide",1),triggered).
lasting(("Risen Riptide",1)).
on_source(("Risen Riptide",1)).
continuous(("Risen Riptide",1),1,filter(target,anything),always).
change(("Risen Riptide",1),1,set_size(5,5)).
may_trigger(("Risen Riptide",1),cast(you,filter(self,anything))).
instruction(("Risen Riptide",1),1,self,might(brief(size))).
instruction(("Risen Riptide",1),1,self,might(presence)).
instruction(("Risen Riptide",1),1,self,might(brief(traits))).

card("Risen Sanctuary").
legal("Risen Sanctuary").
printed_size("Risen Sanctuary",8,8).
mana_value("Risen Sanctuary",7).
cost_symbol("Risen Sanctuary",1,g).
cost_symbol("Risen Sanctuary",2,w).
identity("Risen Sanctuary",w).
identity("Risen Sanctuary",g).
printed("Risen Sanctuary",type(creature)).
printed("Risen Sanctuary",subtype(creature,"Elemental")).
printed("Risen Sanctuary",color(w)).
printed("Risen Sanctuary",color(g)).
printed("Risen Sanctuary",keyword("vigilance")).

card("Rishadan Airship").
legal("Rishadan Airship").
printed_size("Rishadan Airship",3,1).
mana_value("Rishadan Airship",3).
cost_symbol("Rishadan Airship",1,u).
identity("Rishadan Airship",u).
printed("Rishadan Airship",type(creature)).
printed("Rishadan Airship",subtype(creature,"Human")).
printed("Rishadan Airship",subtype(creature,"Pirate")).
printed("Rishadan Airship",color(u)).
printed("Rishadan Airship",keyword("flying")).
printed("Rishadan Airship",ability(("Rishadan Airship",1))).
ability(("Rishadan Airship",1),static).

card("Rishadan Brigand").
legal("Rishadan Brigand").
printed_size("Rishadan Brigand",3,2).
mana_value("Rishadan Brigand",5).
cost_symbol("Rishadan Brigand",1,u).
identity("Rishadan Brigand",u).
printed("Rishadan Brigand",type(creature)).
printed("Rishadan Brigand",subtype(creature,"Human")).
printed("Rishadan Brigand",subtype(creature,"Pirate")).
printed("Rishadan Brigand",color(u)).
printed("Rishadan Brigand",keyword("flying")).
printed("Rishadan Brigand",ability(("Rishadan Brigand",1))).
ability(("Rishadan Brigand",1),triggered).
triggers(("Rishadan Brigand",1),enters(filter(self,anything))).
instruction(("Rishadan Brigand",1),1,all,might(presence)).
instruction(("Rishadan Brigand",1),1,game,might(cards)).
printed("Rishadan Brigand",ability(("Rishadan Brigand",2))).
ability(("Rishadan Brigand",2),static).

card("Rishadan Cutpurse").
legal("Rishadan Cutpurse").
printed_size("Rishadan Cutpurse",1,1).
mana_value("Rishadan Cutpurse",3).
cost_symbol("Rishadan Cutpurse",1,u).
identity("Rishadan Cutpurse",u).
printed("Rishadan Cutpurse",type(creature)).
printed("Rishadan Cutpurse",subtype(creature,"Human")).
printed("Rishadan Cutpurse",subtype(creature,"Pirate")).
printed("Rishadan Cutpurse",color(u)).
printed("Rishadan Cutpurse",ability(("Rishadan Cutpurse",1))).
ability(("Rishadan Cutpurse",1),triggered).
triggers(("Rishadan Cutpurse",1),enters(filter(self,anything))).
instruction(("Rishadan Cutpurse",1),1,all,might(presence)).
instruction(("Rishadan Cutpurse",1),1,game,might(cards)).

card("Rishadan Dockhand").
legal("Rishadan Dockhand").
printed_size("Rishadan Dockhand",1,2).
mana_value("Rishadan Dockhand",1).
cost_symbol("Rishadan Dockhand",1,u).
identity("Rishadan Dockhand",u).
printed("Rishadan Dockhand",type(creature)).
printed("Rishadan Dockhand",subtype(creature,"Merfolk")).
printed("Rishadan Dockhand",color(u)).
printed("Rishadan Dockhand",keyword("islandwalk")).
printed("Rishadan Dockhand",ability(("Rishadan Dockhand",1))).
ability(("Rishadan Dockhand",1),activated).
tap_cost(("Rishadan Dockhand",1)).
targeted(("Rishadan Dockhand",1)).
target(("Rishadan Dockhand",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Rishadan Dockhand",1),1,slot(1),tap).

card("Rishadan Footpad").
legal("Rishadan Footpad").
printed_size("Rishadan Footpad",2,2).
mana_value("Rishadan Footpad",4).
cost_symbol("Rishadan Footpad",1,u).
identity("Rishadan Footpad",u).
printed("Rishadan Footpad",type(creature)).
printed("Rishadan Footpad",subtype(creature,"Human")).
printed("Rishadan Footpad",subtype(creature,"Pirate")).
printed("Rishadan Footpad",color(u)).
printed("Rishadan Footpad",ability(("Rishadan Footpad",1))).
ability(("Rishadan Footpad",1),triggered).
triggers(("Rishadan Footpad",1),enters(filter(self,anything))).
instruction(("Rishadan Footpad",1),1,all,might(presence)).
instruction(("Rishadan Footpad",1),1,game,might(cards)).

card("Rishadan Pawnshop").
legal("Rishadan Pawnshop").
mana_value("Rishadan Pawnshop",2).
printed("Rishadan Pawnshop",type(artifact)).
printed("Rishadan Pawnshop",ability(("Rishadan Pawnshop",1))).
ability(("Rishadan Pawnshop",1),activated).
tap_cost(("Rishadan Pawnshop",1)).
targeted(("Rishadan Pawnshop",1)).
target(("Rishadan Pawnshop",1),1,1,1,permanent(filter(except(battlefield(you),token),anything))).
instruction(("Rishadan Pawnshop",1),1,slot(1),might(presence)).
instruction(("Rishadan Pawnshop",1),1,game,might(cards)).

card("Rishadan Port").
legal("Rishadan Port").
printed("Rishadan Port",type(land)).
printed("Rishadan Port",ability(("Rishadan Port",1))).
ability(("Rishadan Port",1),activated).
tap_cost(("Rishadan Port",1)).
adds(("Rishadan Port",1),mana(c,1)).
instruction(("Rishadan Port",1),1,game,might(mana)).
printed("Rishadan Port",ability(("Rishadan Port",2))).
ability(("Rishadan Port",2),activated).
tap_cost(("Rishadan Port",2)).
targeted(("Rishadan Port",2)).
target(("Rishadan Port",2),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Rishadan Port",2),1,slot(1),tap).

card("Rishkar, Peema Renegade").
legal("Rishkar, Peema Renegade").
printed_size("Rishkar, Peema Renegade",2,2).
mana_value("Rishkar, Peema Renegade",3).
cost_symbol("Rishkar, Peema Renegade",1,g).
identity("Rishkar, Peema Renegade",g).
printed("Rishkar, Peema Renegade",supertype(legendary)).
printed("Rishkar, Peema Renegade",type(creature)).
printed("Rishkar, Peema Renegade",subtype(creature,"Elf")).
printed("Rishkar, Peema Renegade",subtype(creature,"Druid")).
printed("Rishkar, Peema Renegade",color(g)).
printed("Rishkar, Peema Renegade",ability(("Rishkar, Peema Renegade",1))).
ability(("Rishkar, Peema Renegade",1),triggered).
targeted(("Rishkar, Peema Renegade",1)).
triggers(("Rishkar, Peema Renegade",1),enters(filter(self,anything))).
target(("Rishkar, Peema Renegade",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Rishkar, Peema Renegade",1),1,slot(1),put("+1/+1",1)).
printed("Rishkar, Peema Renegade",ability(("Rishkar, Peema Renegade",2))).
ability(("Rishkar, Peema Renegade",2),static).
ability(("Rishkar, Peema Renegade",3),activated).
tap_cost(("Rishkar, Peema Renegade",3)).
adds(("Rishkar, Peema Renegade",3),mana(g,1)).
instruction(("Rishkar, Peema Renegade",3),1,game,might(mana)).
continuous(("Rishkar, Peema Renegade",2),1,filter(only(battlefield(you),counter(any)),type(creature)),always).
change(("Rishkar, Peema Renegade",2),1,add(ability(("Rishkar, Peema Renegade",3)))).

card("Rishkar's Expertise").
legal("Rishkar's Expertise").
mana_value("Rishkar's Expertise",6).
cost_symbol("Rishkar's Expertise",1,g).
cost_symbol("Rishkar's Expertise",2,g).
identity("Rishkar's Expertise",g).
printed("Rishkar's Expertise",type(sorcery)).
printed("Rishkar's Expertise",color(g)).
printed("Rishkar's Expertise",ability(("Rishkar's Expertise",1))).
ability(("Rishkar's Expertise",1),spell).
instruction(("Rishkar's Expertise",1),1,future,might(anything)).

card("Rising Chicane").
printed("Rising Chicane",type(artifact)).
printed("Rising Chicane",type(land)).
printed("Rising Chicane",keyword("start your engines")).
printed("Rising Chicane",ability(("Rising Chicane",1))).
ability(("Rising Chicane",1),static).
on_entering(("Rising Chicane",1)).
instruction(("Rising Chicane",1),1,self,tap).
guard(("Rising Chicane",1),1,only_if(unknown)).
printed("Rising Chicane",ability(("Rising Chicane",2))).
ability(("Rising Chicane",2),activated).
tap_cost(("Rising Chicane",2)).
adds(("Rising Chicane",2),mana(c,1)).
instruction(("Rising Chicane",2),1,game,might(mana)).
printed("Rising Chicane",ability(("Rising Chicane",3))).
ability(("Rising Chicane",3),static).
ability(("Rising Chicane",4),triggered).
lasting(("Rising Chicane",4)).
on_source(("Rising Chicane",4)).
continuous(("Rising Chicane",4),1,filter(target,anything),always).
change(("Rising Chicane",4),1,add(subtype(creature,"Construct"))).
change(("Rising Chicane",4),1,add(type(creature))).
change(("Rising Chicane",4),1,set_size(2,2)).
may_trigger(("Rising Chicane",4),turn_ends(you)).
instruction(("Rising Chicane",4),1,self,begin(turn)).
instruction(("Rising Chicane",4),1,self,otherwise(brief(traits))).
instruction(("Rising Chicane",4),1,self,otherwise(brief(size))).
instruction(("Rising Chicane",4),1,self,otherwise(presence)).
instruction(("Rising Chicane",4),1,self,otherwise(counters)).
continuous(("Rising Chicane",3),1,filter(self,anything),at_least(stat(you,"speed"),4)).
change(("Rising Chicane",3),1,add(ability(("Rising Chicane",4)))).
on_entering(keyword("start your engines")).
instruction(keyword("start your engines"),1,game,might(life)).

card("Rising Miasma").
legal("Rising Miasma").
mana_value("Rising Miasma",4).
cost_symbol("Rising Miasma",1,b).
identity("Rising Miasma",b).
printed("Rising Miasma",type(sorcery)).
printed("Rising Miasma",color(b)).
printed("Rising Miasma",keyword("awaken")).
printed("Rising Miasma",ability(("Rising Miasma",1))).
ability(("Rising Miasma",1),spell).
targeted(("Rising Miasma",1)).
lasting(("Rising Miasma",1)).
continuous(("Rising Miasma",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Rising Miasma",1),1,boost(-2,-2)).
continuous(("Rising Miasma",1),2,filter(target,anything),always).
change(("Rising Miasma",1),2,add(subtype(creature,"Elemental"))).
change(("Rising Miasma",1),2,add(type(creature))).
change(("Rising Miasma",1),2,set_size(0,0)).
change(("Rising Miasma",1),2,add(keyword("haste"))).
instruction(("Rising Miasma",1),1,each(filter(battlefield(everyone),type(creature))),boost(-2,-2)).

card("Rising of the Day").
legal("Rising of the Day").
mana_value("Rising of the Day",3).
cost_symbol("Rising of the Day",1,r).
identity("Rising of the Day",r).
printed("Rising of the Day",type(enchantment)).
printed("Rising of the Day",color(r)).
printed("Rising of the Day",ability(("Rising of the Day",1))).
ability(("Rising of the Day",1),static).
continuous(("Rising of the Day",1),1,filter(battlefield(you),type(creature)),always).
change(("Rising of the Day",1),1,add(keyword("haste"))).
printed("Rising of the Day",ability(("Rising of the Day",2))).
ability(("Rising of the Day",2),static).
continuous(("Rising of the Day",2),1,filter(battlefield(you),both(supertype(legendary),type(creature))),always).
change(("Rising of the Day",2),1,boost(1,0)).

card("Rising Populace").
legal("Rising Populace").
printed_size("Rising Populace",2,2).
mana_value("Rising Populace",3).
cost_symbol("Rising Populace",1,w).
identity("Rising Populace",w).
printed("Rising Populace",type(creature)).
printed("Rising Populace",subtype(creature,"Human")).
printed("Rising Populace",color(w)).
printed("Rising Populace",ability(("Rising Populace",1))).
ability(("Rising Populace",1),triggered).
triggers(("Rising Populace",1),dies(filter(except(battlefield(you),self),either(type(creature),type(planeswalker))))).
instruction(("Rising Populace",1),1,self,put("+1/+1",1)).

card("Rising Waters").
legal("Rising Waters").
mana_value("Rising Waters",4).
cost_symbol("Rising Waters",1,u).
identity("Rising Waters",u).
printed("Rising Waters",type(enchantment)).
printed("Rising Waters",color(u)).
printed("Rising Waters",ability(("Rising Waters",1))).
ability(("Rising Waters",1),static).
governs(("Rising Waters",1),stays_tapped,filter(battlefield(everyone),type(land)),always).
printed("Rising Waters",ability(("Rising Waters",2))).
ability(("Rising Waters",2),triggered).
may_trigger(("Rising Waters",2),turn_begins(everyone)).
instruction(("Rising Waters",2),1,all,might(tapped)).

card("Risk Factor").
legal("Risk Factor").
mana_value("Risk Factor",3).
cost_symbol("Risk Factor",1,r).
identity("Risk Factor",r).
printed("Risk Factor",type(instant)).
printed("Risk Factor",color(r)).
printed("Risk Factor",keyword("jump-start")).
printed("Risk Factor",ability(("Risk Factor",1))).
ability(("Risk Factor",1),spell).
targeted(("Risk Factor",1)).
target(("Risk Factor",1),1,1,1,player(opponents)).
instruction(("Risk Factor",1),1,slot(1),might(damage)).
instruction(("Risk Factor",1),1,self,might(damage)).
instruction(("Risk Factor",1),1,game,might(life)).
instruction(("Risk Factor",1),1,game,might(cards)).

card("Risky Move").
legal("Risky Move").
mana_value("Risky Move",6).
cost_symbol("Risky Move",1,r).
cost_symbol("Risky Move",2,r).
cost_symbol("Risky Move",3,r).
identity("Risky Move",r).
printed("Risky Move",type(enchantment)).
printed("Risky Move",color(r)).
printed("Risky Move",ability(("Risky Move",1))).
ability(("Risky Move",1),triggered).
lasting(("Risky Move",1)).
unmodelled(("Risky Move",1),control,filter(target,anything)).
may_trigger(("Risky Move",1),turn_begins(everyone)).
instruction(("Risky Move",1),1,self,might(control)).
printed("Risky Move",ability(("Risky Move",2))).
ability(("Risky Move",2),triggered).
lasting(("Risky Move",2)).
unmodelled(("Risky Move",2),control,filter(target,anything)).
may_trigger(("Risky Move",2),control).
instruction(("Risky Move",2),1,all,might(control)).

card("Risky Research").
legal("Risky Research").
mana_value("Risky Research",3).
cost_symbol("Risky Research",1,b).
identity("Risky Research",b).
printed("Risky Research",type(sorcery)).
printed("Risky Research",color(b)).
printed("Risky Research",ability(("Risky Research",1))).
ability(("Risky Research",1),spell).
instruction(("Risky Research",1),1,game,might(cards)).
instruction(("Risky Research",1),2,game,draw).
instruction(("Risky Research",1),3,players(you),lose_life(2)).

card("Risky Shortcut").
legal("Risky Shortcut").
mana_value("Risky Shortcut",3).
cost_symbol("Risky Shortcut",1,b).
identity("Risky Shortcut",b).
printed("Risky Shortcut",type(sorcery)).
printed("Risky Shortcut",color(b)).
printed("Risky Shortcut",ability(("Risky Shortcut",1))).
ability(("Risky Shortcut",1),spell).
instruction(("Risky Shortcut",1),1,game,draw).
instruction(("Risky Shortcut",1),2,players(everyone),lose_life(2)).

card("Risona, Asari Commander").
legal("Risona, Asari Commander").
printed_size("Risona, Asari Commander",3,3).
mana_value("Risona, Asari Commander",3).
cost_symbol("Risona, Asari Commander",1,r).
cost_symbol("Risona, Asari Commander",2,w).
identity("Risona, Asari Commander",w).
identity("Risona, Asari Commander",r).
printed("Risona, Asari Commander",supertype(legendary)).
printed("Risona, Asari Commander",type(creature)).
printed("Risona, Asari Commander",subtype(creature,"Human")).
printed("Risona, Asari Commander",subtype(creature,"Samurai")).
printed("Risona, Asari Commander",color(w)).
printed("Risona, Asari Commander",color(r)).
printed("Risona, Asari Commander",keyword("haste")).
printed("Risona, Asari Commander",ability(("Risona, Asari Commander",1))).
ability(("Risona, Asari Commander",1),triggered).
printed("Risona, Asari Commander",ability(("Risona, Asari Commander",2))).
ability(("Risona, Asari Commander",2),triggered).

card("Rite of Belzenlok").
legal("Rite of Belzenlok").
mana_value("Rite of Belzenlok",4).
cost_symbol("Rite of Belzenlok",1,b).
cost_symbol("Rite of Belzenlok",2,b).
identity("Rite of Belzenlok",b).
printed("Rite of Belzenlok",type(enchantment)).
printed("Rite of Belzenlok",subtype(enchantment,"Saga")).
printed("Rite of Belzenlok",color(b)).
printed("Rite of Belzenlok",ability(("Rite of Belzenlok",1))).
ability(("Rite of Belzenlok",1),triggered).
triggers(("Rite of Belzenlok",1),enters(filter(self,anything))).
may_trigger(("Rite of Belzenlok",1),turn_begins(you)).
may_trigger(("Rite of Belzenlok",1),more_lore).
instruction(("Rite of Belzenlok",1),1,game,might(newcomers)).
printed("Rite of Belzenlok",ability(("Rite of Belzenlok",2))).
ability(("Rite of Belzenlok",2),triggered).
may_trigger(("Rite of Belzenlok",2),turn_begins(you)).
may_trigger(("Rite of Belzenlok",2),more_lore).
instruction(("Rite of Belzenlok",2),1,future,might(anything)).
starts_with("Rite of Belzenlok","lore",1).

card("Rite of Consumption").
legal("Rite of Consumption").
mana_value("Rite of Consumption",2).
cost_symbol("Rite of Consumption",1,b).
identity("Rite of Consumption",b).
printed("Rite of Consumption",type(sorcery)).
printed("Rite of Consumption",color(b)).
printed("Rite of Consumption",ability(("Rite of Consumption",1))).
ability(("Rite of Consumption",1),spell).
targeted(("Rite of Consumption",1)).
on_casting(("Rite of Consumption",1)).
cost(("Rite of Consumption",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
target(("Rite of Consumption",1),1,1,1,player(everyone)).
target(("Rite of Consumption",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Rite of Consumption",1),1,slot(1),might(damage)).
instruction(("Rite of Consumption",1),1,game,might(life)).

card("Rite of Flame").
legal("Rite of Flame").
mana_value("Rite of Flame",1).
cost_symbol("Rite of Flame",1,r).
identity("Rite of Flame",r).
printed("Rite of Flame",type(sorcery)).
printed("Rite of Flame",color(r)).
printed("Rite of Flame",ability(("Rite of Flame",1))).
ability(("Rite of Flame",1),spell).
unmodelled(("Rite of Flame",1),mana,filter(self,anything)).
instruction(("Rite of Flame",1),1,game,might(mana)).

card("Rite of Harmony").
legal("Rite of Harmony").
mana_value("Rite of Harmony",2).
cost_symbol("Rite of Harmony",1,g).
cost_symbol("Rite of Harmony",2,w).
identity("Rite of Harmony",w).
identity("Rite of Harmony",g).
printed("Rite of Harmony",type(instant)).
printed("Rite of Harmony",color(w)).
printed("Rite of Harmony",color(g)).
printed("Rite of Harmony",keyword("flashback")).
printed("Rite of Harmony",ability(("Rite of Harmony",1))).
ability(("Rite of Harmony",1),spell).
instruction(("Rite of Harmony",1),1,game,might(cards)).

card("Rite of Oblivion").
legal("Rite of Oblivion").
mana_value("Rite of Oblivion",2).
cost_symbol("Rite of Oblivion",1,w).
cost_symbol("Rite of Oblivion",2,b).
identity("Rite of Oblivion",w).
identity("Rite of Oblivion",b).
printed("Rite of Oblivion",type(sorcery)).
printed("Rite of Oblivion",color(w)).
printed("Rite of Oblivion",color(b)).
printed("Rite of Oblivion",keyword("flashback")).
printed("Rite of Oblivion",ability(("Rite of Oblivion",1))).
ability(("Rite of Oblivion",1),spell).
targeted(("Rite of Oblivion",1)).
on_casting(("Rite of Oblivion",1)).
cost(("Rite of Oblivion",1),give(sacrifice,1,filter(battlefield(everyone),non(type(land))))).
target(("Rite of Oblivion",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Rite of Oblivion",1),1,slot(1),move(exile)).

card("Rite of Passage").
legal("Rite of Passage").
mana_value("Rite of Passage",3).
cost_symbol("Rite of Passage",1,g).
identity("Rite of Passage",g).
printed("Rite of Passage",type(enchantment)).
printed("Rite of Passage",color(g)).
printed("Rite of Passage",ability(("Rite of Passage",1))).
ability(("Rite of Passage",1),triggered).
may_trigger(("Rite of Passage",1),damage).
instruction(("Rite of Passage",1),1,all,might(counters)).

card("Rite of Renewal").
legal("Rite of Renewal").
mana_value("Rite of Renewal",4).
cost_symbol("Rite of Renewal",1,g).
identity("Rite of Renewal",g).
printed("Rite of Renewal",type(sorcery)).
printed("Rite of Renewal",color(g)).
printed("Rite of Renewal",ability(("Rite of Renewal",1))).
ability(("Rite of Renewal",1),spell).
targeted(("Rite of Renewal",1)).
target(("Rite of Renewal",1),1,0,many,card(filter(graveyard(you),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker))))).
target(("Rite of Renewal",1),1,0,many,player(everyone)).
target(("Rite of Renewal",1),1,0,many,roughly(card(unknown))).
target_limit(("Rite of Renewal",1),1,uncounted).
instruction(("Rite of Renewal",1),1,slot(1),might(presence)).
instruction(("Rite of Renewal",1),1,game,might(cards)).
instruction(("Rite of Renewal",1),1,self,might(presence)).

card("Rite of Replication").
legal("Rite of Replication").
mana_value("Rite of Replication",4).
cost_symbol("Rite of Replication",1,u).
cost_symbol("Rite of Replication",2,u).
identity("Rite of Replication",u).
printed("Rite of Replication",type(sorcery)).
printed("Rite of Replication",color(u)).
printed("Rite of Replication",keyword("kicker")).
printed("Rite of Replication",ability(("Rite of Replication",1))).
ability(("Rite of Replication",1),spell).
targeted(("Rite of Replication",1)).
target(("Rite of Replication",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Rite of Replication",1),1,future,might(anything)).

card("Rite of Ruin").
legal("Rite of Ruin").
mana_value("Rite of Ruin",7).
cost_symbol("Rite of Ruin",1,r).
cost_symbol("Rite of Ruin",2,r).
identity("Rite of Ruin",r).
printed("Rite of Ruin",type(sorcery)).
printed("Rite of Ruin",color(r)).
printed("Rite of Ruin",ability(("Rite of Ruin",1))).
ability(("Rite of Ruin",1),spell).
instruction(("Rite of Ruin",1),1,all,might(presence)).
instruction(("Rite of Ruin",1),1,game,might(cards)).

card("Rite of the Dragoncaller").
legal("Rite of the Dragoncaller").
mana_value("Rite of the Dragoncaller",6).
cost_symbol("Rite of the Dragoncaller",1,r).
cost_symbol("Rite of the Dragoncaller",2,r).
identity("Rite of the Dragoncaller",r).
printed("Rite of the Dragoncaller",type(enchantment)).
printed("Rite of the Dragoncaller",color(r)).
printed("Rite of the Dragoncaller",ability(("Rite of the Dragoncaller",1))).
ability(("Rite of the Dragoncaller",1),triggered).
triggers(("Rite of the Dragoncaller",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Rite of the Dragoncaller",1),1,game,might(newcomers)).

card("Rite of the Moth").
legal("Rite of the Moth").
mana_value("Rite of the Moth",4).
cost_symbol("Rite of the Moth",1,w).
cost_symbol("Rite of the Moth",2,b).
cost_symbol("Rite of the Moth",3,b).
identity("Rite of the Moth",w).
identity("Rite of the Moth",b).
printed("Rite of the Moth",type(sorcery)).
printed("Rite of the Moth",color(w)).
printed("Rite of the Moth",color(b)).
printed("Rite of the Moth",keyword("flashback")).
printed("Rite of the Moth",ability(("Rite of the Moth",1))).
ability(("Rite of the Moth",1),spell).
targeted(("Rite of the Moth",1)).
target(("Rite of the Moth",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Rite of the Moth",1),1,future,might(anything)).

card("Rite of the Raging Storm").
legal("Rite of the Raging Storm").
mana_value("Rite of the Raging Storm",5).
cost_symbol("Rite of the Raging Storm",1,r).
cost_symbol("Rite of the Raging Storm",2,r).
identity("Rite of the Raging Storm",r).
printed("Rite of the Raging Storm",type(enchantment)).
printed("Rite of the Raging Storm",color(r)).
printed("Rite of the Raging Storm",ability(("Rite of the Raging Storm",1))).
ability(("Rite of the Raging Storm",1),static).
printed("Rite of the Raging Storm",ability(("Rite of the Raging Storm",2))).
ability(("Rite of the Raging Storm",2),triggered).
lasting(("Rite of the Raging Storm",2)).
ability(("Rite of the Raging Storm",3),triggered).
may_trigger(("Rite of the Raging Storm",3),turn_ends(everyone)).
instruction(("Rite of the Raging Storm",3),1,self,move(sacrifice)).
continuous(("Rite of the Raging Storm",2),1,filter(target,anything),always).
change(("Rite of the Raging Storm",2),1,add(keyword("trample"))).
change(("Rite of the Raging Storm",2),1,add(keyword("haste"))).
change(("Rite of the Raging Storm",2),1,add(ability(("Rite of the Raging Storm",3)))).
may_trigger(("Rite of the Raging Storm",2),turn_begins(everyone)).
instruction(("Rite of the Raging Storm",2),1,future,might(anything)).

card("Rite of the Serpent").
legal("Rite of the Serpent").
mana_value("Rite of the Serpent",6).
cost_symbol("Rite of the Serpent",1,b).
cost_symbol("Rite of the Serpent",2,b).
identity("Rite of the Serpent",b).
printed("Rite of the Serpent",type(sorcery)).
printed("Rite of the Serpent",color(b)).
printed("Rite of the Serpent",ability(("Rite of the Serpent",1))).
ability(("Rite of the Serpent",1),spell).
targeted(("Rite of the Serpent",1)).
target(("Rite of the Serpent",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Rite of the Serpent",1),1,slot(1),move(destroy)).
instruction(("Rite of the Serpent",1),2,game,might(newcomers)).

card("Rite of Undoing").
legal("Rite of Undoing").
mana_value("Rite of Undoing",5).
cost_symbol("Rite of Undoing",1,u).
identity("Rite of Undoing",u).
printed("Rite of Undoing",type(instant)).
printed("Rite of Undoing",color(u)).
printed("Rite of Undoing",keyword("delve")).
printed("Rite of Undoing",ability(("Rite of Undoing",1))).
ability(("Rite of Undoing",1),spell).
targeted(("Rite of Undoing",1)).
target(("Rite of Undoing",1),1,1,1,permanent(filter(battlefield(you),non(type(land))))).
target(("Rite of Undoing",1),2,1,1,permanent(filter(battlefield(opponents),non(type(land))))).
instruction(("Rite of Undoing",1),1,slot(1),move(bounce)).
instruction(("Rite of Undoing",1),1,slot(2),move(bounce)).

card("Rites of Flourishing").
legal("Rites of Flourishing").
mana_value("Rites of Flourishing",3).
cost_symbol("Rites of Flourishing",1,g).
identity("Rites of Flourishing",g).
printed("Rites of Flourishing",type(enchantment)).
printed("Rites of Flourishing",color(g)).
printed("Rites of Flourishing",ability(("Rites of Flourishing",1))).
ability(("Rites of Flourishing",1),triggered).
may_trigger(("Rites of Flourishing",1),turn_begins(everyone)).
instruction(("Rites of Flourishing",1),1,game,might(cards)).
printed("Rites of Flourishing",ability(("Rites of Flourishing",2))).
ability(("Rites of Flourishing",2),static).

card("Rites of Initiation").
legal("Rites of Initiation").
mana_value("Rites of Initiation",1).
cost_symbol("Rites of Initiation",1,r).
identity("Rites of Initiation",r).
printed("Rites of Initiation",type(instant)).
printed("Rites of Initiation",color(r)).
printed("Rites of Initiation",ability(("Rites of Initiation",1))).
ability(("Rites of Initiation",1),spell).
lasting(("Rites of Initiation",1)).
unmodelled(("Rites of Initiation",1),size,filter(battlefield(you),type(creature))).
instruction(("Rites of Initiation",1),1,game,might(cards)).
instruction(("Rites of Initiation",1),1,all,might(brief(size))).

card("Rites of Reaping").
legal("Rites of Reaping").
mana_value("Rites of Reaping",6).
cost_symbol("Rites of Reaping",1,b).
cost_symbol("Rites of Reaping",2,g).
identity("Rites of Reaping",b).
identity("Rites of Reaping",g).
printed("Rites of Reaping",type(sorcery)).
printed("Rites of Reaping",color(b)).
printed("Rites of Reaping",color(g)).
printed("Rites of Reaping",ability(("Rites of Reaping",1))).
ability(("Rites of Reaping",1),spell).
targeted(("Rites of Reaping",1)).
lasting(("Rites of Reaping",1)).
unmodelled(("Rites of Reaping",1),size,filter(target,anything)).
target(("Rites of Reaping",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Rites of Reaping",1),2,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Rites of Reaping",1),2,distinct).
instruction(("Rites of Reaping",1),1,slot(1),boost(3,3)).
instruction(("Rites of Reaping",1),2,slot(2),boost(-3,-3)).

card("Rites of Refusal").
legal("Rites of Refusal").
mana_value("Rites of Refusal",2).
cost_symbol("Rites of Refusal",1,u).
identity("Rites of Refusal",u).
printed("Rites of Refusal",type(instant)).
printed("Rites of Refusal",color(u)).
printed("Rites of Refusal",ability(("Rites of Refusal",1))).
ability(("Rites of Refusal",1),spell).
targeted(("Rites of Refusal",1)).
target(("Rites of Refusal",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Rites of Refusal",1),1,game,might(cards)).
instruction(("Rites of Refusal",1),1,slot(1),might(stack)).

card("Rites of Spring").
legal("Rites of Spring").
mana_value("Rites of Spring",2).
cost_symbol("Rites of Spring",1,g).
identity("Rites of Spring",g).
printed("Rites of Spring",type(sorcery)).
printed("Rites of Spring",color(g)).
printed("Rites of Spring",ability(("Rites of Spring",1))).
ability(("Rites of Spring",1),spell).
instruction(("Rites of Spring",1),1,game,might(cards)).

card("Rith, Liberated Primeval").
legal("Rith, Liberated Primeval").
printed_size("Rith, Liberated Primeval",5,5).
mana_value("Rith, Liberated Primeval",5).
cost_symbol("Rith, Liberated Primeval",1,r).
cost_symbol("Rith, Liberated Primeval",2,g).
cost_symbol("Rith, Liberated Primeval",3,w).
identity("Rith, Liberated Primeval",w).
identity("Rith, Liberated Primeval",r).
identity("Rith, Liberated Primeval",g).
printed("Rith, Liberated Primeval",supertype(legendary)).
printed("Rith, Liberated Primeval",type(creature)).
printed("Rith, Liberated Primeval",subtype(creature,"Dragon")).
printed("Rith, Liberated Primeval",color(w)).
printed("Rith, Liberated Primeval",color(r)).
printed("Rith, Liberated Primeval",color(g)).
printed("Rith, Liberated Primeval",keyword("flying")).
printed("Rith, Liberated Primeval",keyword("ward")).
printed("Rith, Liberated Primeval",ability(("Rith, Liberated Primeval",1))).
ability(("Rith, Liberated Primeval",1),static).
continuous(("Rith, Liberated Primeval",1),1,filter(except(battlefield(you),self),subtype(creature,"Dragon")),always).
change(("Rith, Liberated Primeval",1),1,add(keyword("ward"))).
printed("Rith, Liberated Primeval",ability(("Rith, Liberated Primeval",2))).
ability(("Rith, Liberated Primeval",2),triggered).
may_trigger(("Rith, Liberated Primeval",2),turn_ends(you)).
triggers_if(("Rith, Liberated Primeval",2),unknown).
instruction(("Rith, Liberated Primeval",2),1,game,might(newcomers)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Rith, the Awakener").
legal("Rith, the Awakener").
printed_size("Rith, the Awakener",6,6).
mana_value("Rith, the Awakener",6).
cost_symbol("Rith, the Awakener",1,r).
cost_symbol("Rith, the Awakener",2,g).
cost_symbol("Rith, the Awakener",3,w).
identity("Rith, the Awakener",w).
identity("Rith, the Awakener",r).
identity("Rith, the Awakener",g).
printed("Rith, the Awakener",supertype(legendary)).
printed("Rith, the Awakener",type(creature)).
printed("Rith, the Awakener",subtype(creature,"Dragon")).
printed("Rith, the Awakener",color(w)).
printed("Rith, the Awakener",color(r)).
printed("Rith, the Awakener",color(g)).
printed("Rith, the Awakener",keyword("flying")).
printed("Rith, the Awakener",ability(("Rith, the Awakener",1))).
ability(("Rith, the Awakener",1),triggered).

card("Rith, the Awakener Avatar").
printed("Rith, the Awakener Avatar",type(vanguard)).
printed("Rith, the Awakener Avatar",ability(("Rith, the Awakener Avatar",1))).
ability(("Rith, the Awakener Avatar",1),triggered).

card("Rith's Attendant").
legal("Rith's Attendant").
printed_size("Rith's Attendant",3,3).
mana_value("Rith's Attendant",5).
identity("Rith's Attendant",w).
identity("Rith's Attendant",r).
identity("Rith's Attendant",g).
printed("Rith's Attendant",type(artifact)).
printed("Rith's Attendant",type(creature)).
printed("Rith's Attendant",subtype(creature,"Golem")).
printed("Rith's Attendant",ability(("Rith's Attendant",1))).
ability(("Rith's Attendant",1),activated).
adds(("Rith's Attendant",1),plus(plus(mana(r,1),mana(g,1)),mana(w,1))).
sacrifices_source(("Rith's Attendant",1)).
cost(("Rith's Attendant",1),give(sacrifice,1,filter(self,anything))).
instruction(("Rith's Attendant",1),1,game,might(mana)).

card("Rith's Charm").
legal("Rith's Charm").
mana_value("Rith's Charm",3).
cost_symbol("Rith's Charm",1,r).
cost_symbol("Rith's Charm",2,g).
cost_symbol("Rith's Charm",3,w).
identity("Rith's Charm",w).
identity("Rith's Charm",r).
identity("Rith's Charm",g).
printed("Rith's Charm",type(instant)).
printed("Rith's Charm",color(w)).
printed("Rith's Charm",color(r)).
printed("Rith's Charm",color(g)).
printed("Rith's Charm",ability(("Rith's Charm",1))).
ability(("Rith's Charm",1),spell).
targeted(("Rith's Charm",1)).
mode_target(("Rith's Charm",1),1,permanent(filter(battlefield(everyone),both(non(supertype(basic)),type(land))))).
target(("Rith's Charm",1),1,0,1,permanent(filter(battlefield(everyone),both(non(supertype(basic)),type(land))))).
target_limit(("Rith's Charm",1),1,modal).
instruction(("Rith's Charm",1),1,slot(1),might(presence)).
instruction(("Rith's Charm",1),1,game,might(cards)).
instruction(("Rith's Charm",1),1,game,might(newcomers)).
instruction(("Rith's Charm",1),1,future,might(shield)).

card("Rith's Grove").
legal("Rith's Grove").
identity("Rith's Grove",w).
identity("Rith's Grove",r).
identity("Rith's Grove",g).
printed("Rith's Grove",type(land)).
printed("Rith's Grove",subtype(land,"Lair")).
printed("Rith's Grove",ability(("Rith's Grove",1))).
ability(("Rith's Grove",1),triggered).
triggers(("Rith's Grove",1),enters(filter(self,anything))).
instruction(("Rith's Grove",1),1,all,might(presence)).
instruction(("Rith's Grove",1),1,game,might(cards)).
printed("Rith's Grove",ability(("Rith's Grove",2))).
ability(("Rith's Grove",2),activated).
tap_cost(("Rith's Grove",2)).
adds(("Rith's Grove",2),mana(or(or(r,g),w),1)).
instruction(("Rith's Grove",2),1,game,might(mana)).

card("Ritual Chamber").
legal("Ritual Chamber").
mana_value("Ritual Chamber",5).
cost_symbol("Ritual Chamber",1,b).
cost_symbol("Ritual Chamber",2,b).
identity("Ritual Chamber",b).
printed("Ritual Chamber",type(enchantment)).
printed("Ritual Chamber",subtype(enchantment,"Room")).
printed("Ritual Chamber",color(b)).
printed("Ritual Chamber",ability(("Ritual Chamber",1))).
ability(("Ritual Chamber",1),triggered).
triggers(("Ritual Chamber",1),enters(filter(self,anything))).
instruction(("Ritual Chamber",1),1,game,might(newcomers)).
face_of("Ritual Chamber","Unholy Annex // Ritual Chamber",2).

card("Ritual Guardian").
legal("Ritual Guardian").
printed_size("Ritual Guardian",3,2).
mana_value("Ritual Guardian",3).
cost_symbol("Ritual Guardian",1,w).
identity("Ritual Guardian",w).
printed("Ritual Guardian",type(creature)).
printed("Ritual Guardian",subtype(creature,"Human")).
printed("Ritual Guardian",subtype(creature,"Soldier")).
printed("Ritual Guardian",color(w)).
printed("Ritual Guardian",ability(("Ritual Guardian",1))).
ability(("Ritual Guardian",1),triggered).
lasting(("Ritual Guardian",1)).
on_source(("Ritual Guardian",1)).
continuous(("Ritual Guardian",1),1,filter(target,anything),always).
change(("Ritual Guardian",1),1,add(keyword("lifelink"))).
may_trigger(("Ritual Guardian",1),turn_ends(you)).
triggers_if(("Ritual Guardian",1),unknown).
instruction(("Ritual Guardian",1),1,self,grant("lifelink")).

card("Ritual of Hope").
legal("Ritual of Hope").
mana_value("Ritual of Hope",2).
cost_symbol("Ritual of Hope",1,w).
identity("Ritual of Hope",w).
printed("Ritual of Hope",type(instant)).
printed("Ritual of Hope",color(w)).
printed("Ritual of Hope",ability(("Ritual of Hope",1))).
ability(("Ritual of Hope",1),spell).
lasting(("Ritual of Hope",1)).
unmodelled(("Ritual of Hope",1),size,filter(battlefield(you),type(creature))).
instruction(("Ritual of Hope",1),1,all,might(brief(size))).

card("Ritual of Rejuvenation").
legal("Ritual of Rejuvenation").
mana_value("Ritual of Rejuvenation",3).
cost_symbol("Ritual of Rejuvenation",1,w).
identity("Ritual of Rejuvenation",w).
printed("Ritual of Rejuvenation",type(instant)).
printed("Ritual of Rejuvenation",color(w)).
printed("Ritual of Rejuvenation",ability(("Ritual of Rejuvenation",1))).
ability(("Ritual of Rejuvenation",1),spell).
instruction(("Ritual of Rejuvenation",1),1,players(you),gain_life(4)).
instruction(("Ritual of Rejuvenation",1),2,game,draw).

card("Ritual of Restoration").
legal("Ritual of Restoration").
mana_value("Ritual of Restoration",1).
cost_symbol("Ritual of Restoration",1,w).
identity("Ritual of Restoration",w).
printed("Ritual of Restoration",type(sorcery)).
printed("Ritual of Restoration",color(w)).
printed("Ritual of Restoration",ability(("Ritual of Restoration",1))).
ability(("Ritual of Restoration",1),spell).
targeted(("Ritual of Restoration",1)).
target(("Ritual of Restoration",1),1,1,1,card(filter(graveyard(you),type(artifact)))).
instruction(("Ritual of Restoration",1),1,slot(1),might(presence)).
instruction(("Ritual of Restoration",1),1,game,might(cards)).

card("Ritual of Soot").
legal("Ritual of Soot").
mana_value("Ritual of Soot",4).
cost_symbol("Ritual of Soot",1,b).
cost_symbol("Ritual of Soot",2,b).
identity("Ritual of Soot",b).
printed("Ritual of Soot",type(sorcery)).
printed("Ritual of Soot",color(b)).
printed("Ritual of Soot",ability(("Ritual of Soot",1))).
ability(("Ritual of Soot",1),spell).
instruction(("Ritual of Soot",1),1,each(filter(battlefield(everyone),both(type(creature),non(at_least(mana_value,4))))),move(destroy)).

card("Ritual of Steel").
legal("Ritual of Steel").
mana_value("Ritual of Steel",3).
cost_symbol("Ritual of Steel",1,w).
identity("Ritual of Steel",w).
printed("Ritual of Steel",type(enchantment)).
printed("Ritual of Steel",subtype(enchantment,"Aura")).
printed("Ritual of Steel",color(w)).
printed("Ritual of Steel",keyword("enchant")).
printed("Ritual of Steel",ability(("Ritual of Steel",1))).
ability(("Ritual of Steel",1),static).
enchants(("Ritual of Steel",1)).
target(("Ritual of Steel",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Ritual of Steel",ability(("Ritual of Steel",2))).
ability(("Ritual of Steel",2),triggered).
triggers(("Ritual of Steel",2),enters(filter(self,anything))).
instruction(("Ritual of Steel",2),1,game,might(cards)).
printed("Ritual of Steel",ability(("Ritual of Steel",3))).
ability(("Ritual of Steel",3),static).
continuous(("Ritual of Steel",3),1,filter(attached,anything),always).
change(("Ritual of Steel",3),1,boost(0,2)).

card("Ritual of Subdual").
legal("Ritual of Subdual").
mana_value("Ritual of Subdual",6).
cost_symbol("Ritual of Subdual",1,g).
cost_symbol("Ritual of Subdual",2,g).
identity("Ritual of Subdual",g).
printed("Ritual of Subdual",type(enchantment)).
printed("Ritual of Subdual",color(g)).
printed("Ritual of Subdual",keyword("cumulative upkeep")).
printed("Ritual of Subdual",ability(("Ritual of Subdual",1))).
ability(("Ritual of Subdual",1),static).
replaces(("Ritual of Subdual",1),filter(battlefield(everyone),type(land)),always,tapped,become(c,same)).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

card("Ritual of the Machine").
legal("Ritual of the Machine").
mana_value("Ritual of the Machine",4).
cost_symbol("Ritual of the Machine",1,b).
cost_symbol("Ritual of the Machine",2,b).
identity("Ritual of the Machine",b).
printed("Ritual of the Machine",type(sorcery)).
printed("Ritual of the Machine",color(b)).
printed("Ritual of the Machine",ability(("Ritual of the Machine",1))).
ability(("Ritual of the Machine",1),spell).
targeted(("Ritual of the Machine",1)).
lasting(("Ritual of the Machine",1)).
continuous(("Ritual of the Machine",1),1,filter(target,anything),always).
change(("Ritual of the Machine",1),1,take_control).
on_casting(("Ritual of the Machine",1)).
cost(("Ritual of the Machine",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
target(("Ritual of the Machine",1),1,1,1,permanent(filter(battlefield(everyone),both(both(non(type(artifact)),non(color(b))),type(creature))))).
instruction(("Ritual of the Machine",1),1,slot(1),seize(game)).

card("Ritual of the Returned").
legal("Ritual of the Returned").
mana_value("Ritual of the Returned",4).
cost_symbol("Ritual of the Returned",1,b).
identity("Ritual of the Returned",b).
printed("Ritual of the Returned",type(instant)).
printed("Ritual of the Returned",color(b)).
printed("Ritual of the Returned",ability(("Ritual of the Returned",1))).
ability(("Ritual of the Returned",1),spell).
targeted(("Ritual of the Returned",1)).
lasting(("Ritual of the Returned",1)).
unmodelled(("Ritual of the Returned",1),size,filter(target,anything)).
target(("Ritual of the Returned",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Ritual of the Returned",1),1,slot(1),move(exile)).
instruction(("Ritual of the Returned",1),2,future,might(anything)).

card("Rivalry").
legal("Rivalry").
mana_value("Rivalry",3).
cost_symbol("Rivalry",1,r).
identity("Rivalry",r).
printed("Rivalry",type(enchantment)).
printed("Rivalry",color(r)).
printed("Rivalry",ability(("Rivalry",1))).
ability(("Rivalry",1),triggered).
may_trigger(("Rivalry",1),turn_begins(everyone)).
triggers_if(("Rivalry",1),unknown).
instruction(("Rivalry",1),1,all,might(damage)).
instruction(("Rivalry",1),1,game,might(life)).

card("Rivals' Duel").
legal("Rivals' Duel").
mana_value("Rivals' Duel",4).
cost_symbol("Rivals' Duel",1,r).
identity("Rivals' Duel",r).
printed("Rivals' Duel",type(sorcery)).
printed("Rivals' Duel",color(r)).
printed("Rivals' Duel",ability(("Rivals' Duel",1))).
ability(("Rivals' Duel",1),spell).
targeted(("Rivals' Duel",1)).
target(("Rivals' Duel",1),1,2,2,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Rivals' Duel",1),1,slot(1),might(presence)).
instruction(("Rivals' Duel",1),1,game,might(cards)).

card("Rivaz of the Claw").
legal("Rivaz of the Claw").
printed_size("Rivaz of the Claw",3,3).
mana_value("Rivaz of the Claw",3).
cost_symbol("Rivaz of the Claw",1,b).
cost_symbol("Rivaz of the Claw",2,r).
identity("Rivaz of the Claw",b).
identity("Rivaz of the Claw",r).
printed("Rivaz of the Claw",supertype(legendary)).
printed("Rivaz of the Claw",type(creature)).
printed("Rivaz of the Claw",subtype(creature,"Lizard")).
printed("Rivaz of the Claw",subtype(creature,"Warlock")).
printed("Rivaz of the Claw",color(b)).
printed("Rivaz of the Claw",color(r)).
printed("Rivaz of the Claw",keyword("menace")).
printed("Rivaz of the Claw",ability(("Rivaz of the Claw",1))).
ability(("Rivaz of the Claw",1),activated).
tap_cost(("Rivaz of the Claw",1)).
adds(("Rivaz of the Claw",1),combination(any_color,2)).
spending(("Rivaz of the Claw",1),only_to(cast(both(subtype(creature,"Dragon"),type(creature))))).
instruction(("Rivaz of the Claw",1),1,game,might(mana)).
printed("Rivaz of the Claw",ability(("Rivaz of the Claw",2))).
ability(("Rivaz of the Claw",2),static).
printed("Rivaz of the Claw",ability(("Rivaz of the Claw",3))).
ability(("Rivaz of the Claw",3),triggered).
lasting(("Rivaz of the Claw",3)).
ability(("Rivaz of the Claw",4),triggered).
triggers(("Rivaz of the Claw",4),dies(filter(self,anything))).
instruction(("Rivaz of the Claw",4),1,self,move(exile)).
continuous(("Rivaz of the Claw",3),1,filter(target,anything),always).
change(("Rivaz of the Claw",3),1,add(ability(("Rivaz of the Claw",4)))).
may_trigger(("Rivaz of the Claw",3),cast(you,filter(self,anything))).
instruction(("Rivaz of the Claw",3),1,all,might(traits)).

card("Riven Turnbull").
legal("Riven Turnbull").
printed_size("Riven Turnbull",5,7).
mana_value("Riven Turnbull",7).
cost_symbol("Riven Turnbull",1,u).
cost_symbol("Riven Turnbull",2,b).
identity("Riven Turnbull",u).
identity("Riven Turnbull",b).
printed("Riven Turnbull",supertype(legendary)).
printed("Riven Turnbull",type(creature)).
printed("Riven Turnbull",subtype(creature,"Human")).
printed("Riven Turnbull",subtype(creature,"Advisor")).
printed("Riven Turnbull",color(u)).
printed("Riven Turnbull",color(b)).
printed("Riven Turnbull",ability(("Riven Turnbull",1))).
ability(("Riven Turnbull",1),activated).
tap_cost(("Riven Turnbull",1)).
adds(("Riven Turnbull",1),mana(b,1)).
instruction(("Riven Turnbull",1),1,game,might(mana)).

card("Riven Turnbull and Princess Lucrezia").
printed_size("Riven Turnbull and Princess Lucrezia",10,11).
mana_value("Riven Turnbull and Princess Lucrezia",7).
cost_symbol("Riven Turnbull and Princess Lucrezia",1,u).
cost_symbol("Riven Turnbull and Princess Lucrezia",2,b).
identity("Riven Turnbull and Princess Lucrezia",u).
identity("Riven Turnbull and Princess Lucrezia",b).
printed("Riven Turnbull and Princess Lucrezia",supertype(legendary)).
printed("Riven Turnbull and Princess Lucrezia",type(creature)).
printed("Riven Turnbull and Princess Lucrezia",subtype(creature,"Human")).
printed("Riven Turnbull and Princess Lucrezia",subtype(creature,"Advisor")).
printed("Riven Turnbull and Princess Lucrezia",subtype(creature,"Wizard")).
printed("Riven Turnbull and Princess Lucrezia",color(u)).
printed("Riven Turnbull and Princess Lucrezia",color(b)).
printed("Riven Turnbull and Princess Lucrezia",ability(("Riven Turnbull and Princess Lucrezia",1))).
ability(("Riven Turnbull and Princess Lucrezia",1),activated).
tap_cost(("Riven Turnbull and Princess Lucrezia",1)).
adds(("Riven Turnbull and Princess Lucrezia",1),plus(mana(u,1),mana(b,1))).
instruction(("Riven Turnbull and Princess Lucrezia",1),1,game,might(mana)).

card("Rivendell").
legal("Rivendell").
identity("Rivendell",u).
printed("Rivendell",supertype(legendary)).
printed("Rivendell",type(land)).
printed("Rivendell",ability(("Rivendell",1))).
ability(("Rivendell",1),static).
on_entering(("Rivendell",1)).
instruction(("Rivendell",1),1,self,tap).
guard(("Rivendell",1),1,only_if(non(exists(filter(except(battlefield(you),self),both(supertype(legendary),type(creature))))))).
printed("Rivendell",ability(("Rivendell",2))).
ability(("Rivendell",2),activated).
tap_cost(("Rivendell",2)).
adds(("Rivendell",2),mana(u,1)).
instruction(("Rivendell",2),1,game,might(mana)).
printed("Rivendell",ability(("Rivendell",3))).
ability(("Rivendell",3),activated).
tap_cost(("Rivendell",3)).
restriction(("Rivendell",3),only_if(exists(filter(battlefield(you),both(supertype(legendary),type(creature)))))).

card("River Bear").
legal("River Bear").
printed_size("River Bear",3,3).
mana_value("River Bear",4).
cost_symbol("River Bear",1,g).
identity("River Bear",g).
printed("River Bear",type(creature)).
printed("River Bear",subtype(creature,"Bear")).
printed("River Bear",color(g)).
printed("River Bear",keyword("islandwalk")).

card("River Boa").
legal("River Boa").
printed_size("River Boa",2,1).
mana_value("River Boa",2).
cost_symbol("River Boa",1,g).
identity("River Boa",g).
printed("River Boa",type(creature)).
printed("River Boa",subtype(creature,"Snake")).
printed("River Boa",color(g)).
printed("River Boa",keyword("islandwalk")).
printed("River Boa",ability(("River Boa",1))).
ability(("River Boa",1),activated).
instruction(("River Boa",1),1,self,might(shield)).

card("River Darter").
legal("River Darter").
printed_size("River Darter",2,3).
mana_value("River Darter",3).
cost_symbol("River Darter",1,u).
identity("River Darter",u).
printed("River Darter",type(creature)).
printed("River Darter",subtype(creature,"Merfolk")).
printed("River Darter",subtype(creature,"Warrior")).
printed("River Darter",color(u)).
printed("River Darter",ability(("River Darter",1))).
ability(("River Darter",1),static).

card("River Delta").
legal("River Delta").
identity("River Delta",u).
identity("River Delta",b).
printed("River Delta",type(land)).
printed("River Delta",ability(("River Delta",1))).
ability(("River Delta",1),static).
governs(("River Delta",1),stays_tapped,filter(self,anything),unknown).
printed("River Delta",ability(("River Delta",2))).
ability(("River Delta",2),triggered).
may_trigger(("River Delta",2),turn_begins(you)).
instruction(("River Delta",2),1,self,might(counters)).
instruction(("River Delta",2),1,self,might(presence)).
printed("River Delta",ability(("River Delta",3))).
ability(("River Delta",3),activated).
tap_cost(("River Delta",3)).
adds(("River Delta",3),mana(or(u,b),1)).
instruction(("River Delta",3),1,game,might(mana)).
instruction(("River Delta",3),2,self,put("depletion",1)).

card("River Herald Guide").
legal("River Herald Guide").
printed_size("River Herald Guide",3,1).
mana_value("River Herald Guide",3).
cost_symbol("River Herald Guide",1,g).
identity("River Herald Guide",g).
printed("River Herald Guide",type(creature)).
printed("River Herald Guide",subtype(creature,"Merfolk")).
printed("River Herald Guide",subtype(creature,"Scout")).
printed("River Herald Guide",color(g)).
printed("River Herald Guide",keyword("vigilance")).
printed("River Herald Guide",ability(("River Herald Guide",1))).
ability(("River Herald Guide",1),triggered).
triggers(("River Herald Guide",1),enters(filter(self,anything))).
instruction(("River Herald Guide",1),1,game,might(cards)).
instruction(("River Herald Guide",1),1,self,might(counters)).

card("River Herald Scout").
legal("River Herald Scout").
printed_size("River Herald Scout",1,2).
mana_value("River Herald Scout",2).
cost_symbol("River Herald Scout",1,u).
identity("River Herald Scout",u).
printed("River Herald Scout",type(creature)).
printed("River Herald Scout",subtype(creature,"Merfolk")).
printed("River Herald Scout",subtype(creature,"Scout")).
printed("River Herald Scout",color(u)).
printed("River Herald Scout",ability(("River Herald Scout",1))).
ability(("River Herald Scout",1),triggered).
triggers(("River Herald Scout",1),enters(filter(self,anything))).
instruction(("River Herald Scout",1),1,game,might(cards)).
instruction(("River Herald Scout",1),1,self,might(counters)).

card("River Heralds' Boon").
legal("River Heralds' Boon").
mana_value("River Heralds' Boon",2).
cost_symbol("River Heralds' Boon",1,g).
identity("River Heralds' Boon",g).
printed("River Heralds' Boon",type(instant)).
printed("River Heralds' Boon",color(g)).
printed("River Heralds' Boon",ability(("River Heralds' Boon",1))).
ability(("River Heralds' Boon",1),spell).
targeted(("River Heralds' Boon",1)).
target(("River Heralds' Boon",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("River Heralds' Boon",1),2,0,1,permanent(filter(battlefield(everyone),subtype(creature,"Merfolk")))).
instruction(("River Heralds' Boon",1),1,slot(1),might(counters)).
instruction(("River Heralds' Boon",1),1,slot(2),might(counters)).

card("River Hoopoe").
legal("River Hoopoe").
printed_size("River Hoopoe",1,3).
mana_value("River Hoopoe",2).
cost_symbol("River Hoopoe",1,g).
cost_symbol("River Hoopoe",2,u).
identity("River Hoopoe",u).
identity("River Hoopoe",g).
printed("River Hoopoe",type(creature)).
printed("River Hoopoe",subtype(creature,"Bird")).
printed("River Hoopoe",color(u)).
printed("River Hoopoe",color(g)).
printed("River Hoopoe",keyword("flying")).
printed("River Hoopoe",ability(("River Hoopoe",1))).
ability(("River Hoopoe",1),activated).
instruction(("River Hoopoe",1),1,players(you),gain_life(2)).
instruction(("River Hoopoe",1),2,game,draw).

card("River Kaijin").
legal("River Kaijin").
printed_size("River Kaijin",1,4).
mana_value("River Kaijin",3).
cost_symbol("River Kaijin",1,u).
identity("River Kaijin",u).
printed("River Kaijin",type(creature)).
printed("River Kaijin",subtype(creature,"Spirit")).
printed("River Kaijin",color(u)).

card("River Kelpie").
legal("River Kelpie").
printed_size("River Kelpie",3,3).
mana_value("River Kelpie",5).
cost_symbol("River Kelpie",1,u).
cost_symbol("River Kelpie",2,u).
identity("River Kelpie",u).
printed("River Kelpie",type(creature)).
printed("River Kelpie",subtype(creature,"Beast")).
printed("River Kelpie",color(u)).
printed("River Kelpie",keyword("persist")).
printed("River Kelpie",ability(("River Kelpie",1))).
ability(("River Kelpie",1),triggered).
may_trigger(("River Kelpie",1),enters(filter(union(self,except(battlefield(everyone),self)),anything))).
may_trigger(("River Kelpie",1),cards).
instruction(("River Kelpie",1),1,game,draw).
printed("River Kelpie",ability(("River Kelpie",2))).
ability(("River Kelpie",2),triggered).
may_trigger(("River Kelpie",2),cast(everyone,filter(self,anything))).
instruction(("River Kelpie",2),1,game,draw).
triggers(keyword("persist"),dies(filter(self,anything))).
instruction(keyword("persist"),1,future,might(anything)).

card("River Merfolk").
legal("River Merfolk").
printed_size("River Merfolk",2,1).
mana_value("River Merfolk",2).
cost_symbol("River Merfolk",1,u).
cost_symbol("River Merfolk",2,u).
identity("River Merfolk",u).
printed("River Merfolk",type(creature)).
printed("River Merfolk",subtype(creature,"Merfolk")).
printed("River Merfolk",color(u)).
printed("River Merfolk",ability(("River Merfolk",1))).
ability(("River Merfolk",1),activated).
lasting(("River Merfolk",1)).
on_source(("River Merfolk",1)).
continuous(("River Merfolk",1),1,filter(target,anything),always).
change(("River Merfolk",1),1,add(keyword("mountainwalk"))).
instruction(("River Merfolk",1),1,self,might(brief(traits))).

card("River of Tears").
legal("River of Tears").
identity("River of Tears",u).
identity("River of Tears",b).
printed("River of Tears",type(land)).
printed("River of Tears",ability(("River of Tears",1))).
ability(("River of Tears",1),activated).
tap_cost(("River of Tears",1)).
adds(("River of Tears",1),if(at_least(stat(you,"lands_played"),1),mana(b,1),mana(u,1))).
instruction(("River of Tears",1),1,game,might(mana)).

card("River Serpent").
legal("River Serpent").
printed_size("River Serpent",5,5).
mana_value("River Serpent",6).
cost_symbol("River Serpent",1,u).
identity("River Serpent",u).
printed("River Serpent",type(creature)).
printed("River Serpent",subtype(creature,"Serpent")).
printed("River Serpent",color(u)).
printed("River Serpent",keyword("cycling")).
printed("River Serpent",ability(("River Serpent",1))).
ability(("River Serpent",1),static).
printed("River Serpent",ability(("River Serpent",2))).
ability(("River Serpent",2),activated).
cost(("River Serpent",2),give(discard,1,filter(self,anything))).
restriction(("River Serpent",2),elsewhere).

card("River Sneak").
legal("River Sneak").
printed_size("River Sneak",1,1).
mana_value("River Sneak",2).
cost_symbol("River Sneak",1,u).
identity("River Sneak",u).
printed("River Sneak",type(creature)).
printed("River Sneak",subtype(creature,"Merfolk")).
printed("River Sneak",subtype(creature,"Warrior")).
printed("River Sneak",color(u)).
printed("River Sneak",ability(("River Sneak",1))).
ability(("River Sneak",1),static).
printed("River Sneak",ability(("River Sneak",2))).
ability(("River Sneak",2),triggered).
lasting(("River Sneak",2)).
on_source(("River Sneak",2)).
continuous(("River Sneak",2),1,filter(target,anything),always).
change(("River Sneak",2),1,boost(1,1)).
triggers(("River Sneak",2),enters(filter(except(battlefield(you),self),subtype(creature,"Merfolk")))).
instruction(("River Sneak",2),1,self,boost(1,1)).

card("River Song").
legal("River Song").
printed_size("River Song",2,2).
mana_value("River Song",3).
cost_symbol("River Song",1,u).
cost_symbol("River Song",2,r).
identity("River Song",u).
identity("River Song",r).
printed("River Song",supertype(legendary)).
printed("River Song",type(creature)).
printed("River Song",subtype(creature,"Human")).
printed("River Song",subtype(creature,"Time Lord")).
printed("River Song",subtype(creature,"Rogue")).
printed("River Song",color(u)).
printed("River Song",color(r)).
printed("River Song",ability(("River Song",1))).
ability(("River Song",1),static).
printed("River Song",ability(("River Song",2))).
ability(("River Song",2),triggered).
may_trigger(("River Song",2),cards).
may_trigger(("River Song",2),effect).
instruction(("River Song",2),1,self,put("+1/+1",1)).
instruction(("River Song",2),2,self,might(damage)).
instruction(("River Song",2),2,game,might(life)).

card("River Song's Diary").
legal("River Song's Diary").
mana_value("River Song's Diary",3).
printed("River Song's Diary",type(artifact)).
printed("River Song's Diary",subtype(artifact,"Book")).
printed("River Song's Diary",ability(("River Song's Diary",1))).
ability(("River Song's Diary",1),triggered).
may_trigger(("River Song's Diary",1),cast(everyone,filter(self,anything))).
instruction(("River Song's Diary",1),1,game,might(cards)).
printed("River Song's Diary",ability(("River Song's Diary",2))).
ability(("River Song's Diary",2),triggered).
may_trigger(("River Song's Diary",2),turn_begins(you)).
triggers_if(("River Song's Diary",2),at_least(count(filter(exiled_with,anything)),4)).
instruction(("River Song's Diary",2),1,future,might(anything)).

card("Riverchurn Monument").
legal("Riverchurn Monument").
mana_value("Riverchurn Monument",2).
cost_symbol("Riverchurn Monument",1,u).
identity("Riverchurn Monument",u).
printed("Riverchurn Monument",type(artifact)).
printed("Riverchurn Monument",color(u)).
printed("Riverchurn Monument",ability(("Riverchurn Monument",1))).
ability(("Riverchurn Monument",1),activated).
tap_cost(("Riverchurn Monument",1)).
targeted(("Riverchurn Monument",1)).
target(("Riverchurn Monument",1),1,0,many,player(everyone)).
instruction(("Riverchurn Monument",1),1,game,might(cards)).
printed("Riverchurn Monument",ability(("Riverchurn Monument",2))).
ability(("Riverchurn Monument",2),activated).
tap_cost(("Riverchurn Monument",2)).
targeted(("Riverchurn Monument",2)).
restriction(("Riverchurn Monument",2),once).
target(("Riverchurn Monument",2),1,0,many,player(everyone)).
instruction(("Riverchurn Monument",2),1,game,might(cards)).

card("Riverfall Mimic").
legal("Riverfall Mimic").
printed_size("Riverfall Mimic",2,1).
mana_value("Riverfall Mimic",2).
cost_symbol("Riverfall Mimic",1,u).
cost_symbol("Riverfall Mimic",1,r).
identity("Riverfall Mimic",u).
identity("Riverfall Mimic",r).
printed("Riverfall Mimic",type(creature)).
printed("Riverfall Mimic",subtype(creature,"Shapeshifter")).
printed("Riverfall Mimic",color(u)).
printed("Riverfall Mimic",color(r)).
printed("Riverfall Mimic",ability(("Riverfall Mimic",1))).
ability(("Riverfall Mimic",1),triggered).
lasting(("Riverfall Mimic",1)).
on_source(("Riverfall Mimic",1)).
continuous(("Riverfall Mimic",1),1,filter(target,anything),always).
change(("Riverfall Mimic",1),1,set_size(3,3)).
may_trigger(("Riverfall Mimic",1),cast(you,filter(self,anything))).
instruction(("Riverfall Mimic",1),1,self,might(brief(size))).
instruction(("Riverfall Mimic",1),1,self,might(presence)).
instruction(("Riverfall Mimic",1),1,self,might(brief(traits))).

card("Riverglide Pathway").
legal("Riverglide Pathway").
identity("Riverglide Pathway",u).
identity("Riverglide Pathway",r).
printed("Riverglide Pathway",type(land)).
printed("Riverglide Pathway",ability(("Riverglide Pathway",1))).
ability(("Riverglide Pathway",1),activated).
tap_cost(("Riverglide Pathway",1)).
adds(("Riverglide Pathway",1),mana(u,1)).
instruction(("Riverglide Pathway",1),1,game,might(mana)).
face_of("Riverglide Pathway","Riverglide Pathway // Lavaglide Pathway",1).

card("Riverguard's Reflexes").
mana_value("Riverguard's Reflexes",2).
cost_symbol("Riverguard's Reflexes",1,w).
identity("Riverguard's Reflexes",w).
printed("Riverguard's Reflexes",type(instant)).
printed("Riverguard's Reflexes",color(w)).
printed("Riverguard's Reflexes",ability(("Riverguard's Reflexes",1))).
ability(("Riverguard's Reflexes",1),spell).
targeted(("Riverguard's Reflexes",1)).
lasting(("Riverguard's Reflexes",1)).
continuous(("Riverguard's Reflexes",1),1,filter(target,anything),always).
change(("Riverguard's Reflexes",1),1,boost(2,2)).
change(("Riverguard's Reflexes",1),1,add(keyword("first strike"))).
target(("Riverguard's Reflexes",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Riverguard's Reflexes",1),1,slot(1),boost(2,2)).
instruction(("Riverguard's Reflexes",1),1,slot(1),grant("first strike")).
instruction(("Riverguard's Reflexes",1),2,slot(1),untap).

card("Riverpyre Verge").
legal("Riverpyre Verge").
identity("Riverpyre Verge",u).
identity("Riverpyre Verge",r).
printed("Riverpyre Verge",type(land)).
printed("Riverpyre Verge",ability(("Riverpyre Verge",1))).
ability(("Riverpyre Verge",1),activated).
tap_cost(("Riverpyre Verge",1)).
adds(("Riverpyre Verge",1),mana(r,1)).
instruction(("Riverpyre Verge",1),1,game,might(mana)).
printed("Riverpyre Verge",ability(("Riverpyre Verge",2))).
ability(("Riverpyre Verge",2),activated).
tap_cost(("Riverpyre Verge",2)).
adds(("Riverpyre Verge",2),mana(u,1)).
restriction(("Riverpyre Verge",2),only_if(either(exists(filter(battlefield(you),subtype(land,"Island"))),exists(filter(battlefield(you),subtype(land,"Mountain")))))).
instruction(("Riverpyre Verge",2),1,game,might(mana)).

card("River's Favor").
mana_value("River's Favor",1).
cost_symbol("River's Favor",1,u).
identity("River's Favor",u).
printed("River's Favor",type(enchantment)).
printed("River's Favor",subtype(enchantment,"Aura")).
printed("River's Favor",color(u)).
printed("River's Favor",keyword("enchant")).
printed("River's Favor",ability(("River's Favor",1))).
ability(("River's Favor",1),static).
enchants(("River's Favor",1)).
target(("River's Favor",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("River's Favor",ability(("River's Favor",2))).
ability(("River's Favor",2),static).
continuous(("River's Favor",2),1,filter(attached,anything),always).
change(("River's Favor",2),1,boost(1,1)).

card("River's Grasp").
legal("River's Grasp").
mana_value("River's Grasp",4).
cost_symbol("River's Grasp",1,u).
cost_symbol("River's Grasp",1,b).
identity("River's Grasp",u).
identity("River's Grasp",b).
printed("River's Grasp",type(sorcery)).
printed("River's Grasp",color(u)).
printed("River's Grasp",color(b)).
printed("River's Grasp",ability(("River's Grasp",1))).
ability(("River's Grasp",1),spell).
targeted(("River's Grasp",1)).
target(("River's Grasp",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("River's Grasp",1),2,1,1,player(everyone)).
instruction(("River's Grasp",1),1,slot(1),might(presence)).
instruction(("River's Grasp",1),1,self,might(presence)).
instruction(("River's Grasp",1),1,game,might(cards)).

card("River's Rebuke").
legal("River's Rebuke").
mana_value("River's Rebuke",6).
cost_symbol("River's Rebuke",1,u).
cost_symbol("River's Rebuke",2,u).
identity("River's Rebuke",u).
printed("River's Rebuke",type(sorcery)).
printed("River's Rebuke",color(u)).
printed("River's Rebuke",ability(("River's Rebuke",1))).
ability(("River's Rebuke",1),spell).
targeted(("River's Rebuke",1)).
target(("River's Rebuke",1),1,1,1,unknown).
instruction(("River's Rebuke",1),1,all,might(presence)).
instruction(("River's Rebuke",1),1,game,might(cards)).

card("Riverwalk Technique").
legal("Riverwalk Technique").
mana_value("Riverwalk Technique",4).
cost_symbol("Riverwalk Technique",1,u).
identity("Riverwalk Technique",u).
printed("Riverwalk Technique",type(instant)).
printed("Riverwalk Technique",color(u)).
printed("Riverwalk Technique",ability(("Riverwalk Technique",1))).
ability(("Riverwalk Technique",1),spell).
targeted(("Riverwalk Technique",1)).
mode_target(("Riverwalk Technique",1),1,permanent(filter(battlefield(everyone),non(type(land))))).
mode_target(("Riverwalk Technique",1),2,spell(everyone,filter(self,non(type(creature))))).
target(("Riverwalk Technique",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
target(("Riverwalk Technique",1),1,1,1,spell(everyone,filter(self,non(type(creature))))).
target_limit(("Riverwalk Technique",1),1,modal).
instruction(("Riverwalk Technique",1),1,slot(1),might(presence)).
instruction(("Riverwalk Technique",1),1,game,might(cards)).
instruction(("Riverwalk Technique",1),1,slot(1),might(stack)).

card("Riverwheel Aerialists").
legal("Riverwheel Aerialists").
printed_size("Riverwheel Aerialists",4,5).
mana_value("Riverwheel Aerialists",6).
cost_symbol("Riverwheel Aerialists",1,u).
identity("Riverwheel Aerialists",u).
printed("Riverwheel Aerialists",type(creature)).
printed("Riverwheel Aerialists",subtype(creature,"Djinn")).
printed("Riverwheel Aerialists",subtype(creature,"Monk")).
printed("Riverwheel Aerialists",color(u)).
printed("Riverwheel Aerialists",keyword("flying")).
printed("Riverwheel Aerialists",keyword("prowess")).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Riverwheel Sweep").
legal("Riverwheel Sweep").
mana_value("Riverwheel Sweep",6).
cost_symbol("Riverwheel Sweep",1,u).
cost_symbol("Riverwheel Sweep",1,generic(2)).
cost_symbol("Riverwheel Sweep",2,r).
cost_symbol("Riverwheel Sweep",2,generic(2)).
cost_symbol("Riverwheel Sweep",3,w).
cost_symbol("Riverwheel Sweep",3,generic(2)).
identity("Riverwheel Sweep",w).
identity("Riverwheel Sweep",u).
identity("Riverwheel Sweep",r).
printed("Riverwheel Sweep",type(sorcery)).
printed("Riverwheel Sweep",color(w)).
printed("Riverwheel Sweep",color(u)).
printed("Riverwheel Sweep",color(r)).
printed("Riverwheel Sweep",ability(("Riverwheel Sweep",1))).
ability(("Riverwheel Sweep",1),spell).
targeted(("Riverwheel Sweep",1)).
target(("Riverwheel Sweep",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Riverwheel Sweep",1),1,slot(1),tap).
instruction(("Riverwheel Sweep",1),2,slot(1),put("stun",3)).
instruction(("Riverwheel Sweep",1),3,game,might(cards)).

card("Riverwise Augur").
legal("Riverwise Augur").
printed_size("Riverwise Augur",2,2).
mana_value("Riverwise Augur",4).
cost_symbol("Riverwise Augur",1,u).
identity("Riverwise Augur",u).
printed("Riverwise Augur",type(creature)).
printed("Riverwise Augur",subtype(creature,"Merfolk")).
printed("Riverwise Augur",subtype(creature,"Wizard")).
printed("Riverwise Augur",color(u)).
printed("Riverwise Augur",ability(("Riverwise Augur",1))).
ability(("Riverwise Augur",1),triggered).
triggers(("Riverwise Augur",1),enters(filter(self,anything))).
instruction(("Riverwise Augur",1),1,game,draw).
instruction(("Riverwise Augur",1),2,game,might(cards)).

card("Riveteers Ascendancy").
legal("Riveteers Ascendancy").
mana_value("Riveteers Ascendancy",3).
cost_symbol("Riveteers Ascendancy",1,b).
cost_symbol("Riveteers Ascendancy",2,r).
cost_symbol("Riveteers Ascendancy",3,g).
identity("Riveteers Ascendancy",b).
identity("Riveteers Ascendancy",r).
identity("Riveteers Ascendancy",g).
printed("Riveteers Ascendancy",type(enchantment)).
printed("Riveteers Ascendancy",color(b)).
printed("Riveteers Ascendancy",color(r)).
printed("Riveteers Ascendancy",color(g)).
printed("Riveteers Ascendancy",ability(("Riveteers Ascendancy",1))).
ability(("Riveteers Ascendancy",1),triggered).
targeted(("Riveteers Ascendancy",1)).
may_trigger(("Riveteers Ascendancy",1),leaves(filter(battlefield(everyone),anything))).
target(("Riveteers Ascendancy",1),1,1,1,roughly(card(unknown))).
instruction(("Riveteers Ascendancy",1),1,future,might(anything)).

card("Riveteers Charm").
legal("Riveteers Charm").
mana_value("Riveteers Charm",3).
cost_symbol("Riveteers Charm",1,b).
cost_symbol("Riveteers Charm",2,r).
cost_symbol("Riveteers Charm",3,g).
identity("Riveteers Charm",b).
identity("Riveteers Charm",r).
identity("Riveteers Charm",g).
printed("Riveteers Charm",type(instant)).
printed("Riveteers Charm",color(b)).
printed("Riveteers Charm",color(r)).
printed("Riveteers Charm",color(g)).
printed("Riveteers Charm",ability(("Riveteers Charm",1))).
ability(("Riveteers Charm",1),spell).
targeted(("Riveteers Charm",1)).
mode_target(("Riveteers Charm",1),1,player(opponents)).
mode_target(("Riveteers Charm",1),2,player(everyone)).
target(("Riveteers Charm",1),1,0,1,player(opponents)).
target(("Riveteers Charm",1),1,0,1,player(everyone)).
target_limit(("Riveteers Charm",1),1,modal).
instruction(("Riveteers Charm",1),1,all,might(presence)).
instruction(("Riveteers Charm",1),1,game,might(cards)).
instruction(("Riveteers Charm",1),1,slot(1),might(presence)).

card("Riveteers Confluence").
legal("Riveteers Confluence").
mana_value("Riveteers Confluence",5).
cost_symbol("Riveteers Confluence",1,b).
cost_symbol("Riveteers Confluence",2,r).
cost_symbol("Riveteers Confluence",3,g).
identity("Riveteers Confluence",b).
identity("Riveteers Confluence",r).
identity("Riveteers Confluence",g).
printed("Riveteers Confluence",type(sorcery)).
printed("Riveteers Confluence",color(b)).
printed("Riveteers Confluence",color(r)).
printed("Riveteers Confluence",color(g)).
printed("Riveteers Confluence",ability(("Riveteers Confluence",1))).
ability(("Riveteers Confluence",1),spell).
instruction(("Riveteers Confluence",1),1,future,might(anything)).

card("Riveteers Decoy").
legal("Riveteers Decoy").
printed_size("Riveteers Decoy",3,1).
mana_value("Riveteers Decoy",2).
cost_symbol("Riveteers Decoy",1,g).
identity("Riveteers Decoy",g).
printed("Riveteers Decoy",type(creature)).
printed("Riveteers Decoy",subtype(creature,"Human")).
printed("Riveteers Decoy",subtype(creature,"Warrior")).
printed("Riveteers Decoy",color(g)).
printed("Riveteers Decoy",keyword("blitz")).
printed("Riveteers Decoy",ability(("Riveteers Decoy",1))).
ability(("Riveteers Decoy",1),static).

card("Riveteers Initiate").
legal("Riveteers Initiate").
printed_size("Riveteers Initiate",2,2).
mana_value("Riveteers Initiate",2).
cost_symbol("Riveteers Initiate",1,r).
identity("Riveteers Initiate",b).
identity("Riveteers Initiate",r).
identity("Riveteers Initiate",g).
printed("Riveteers Initiate",type(creature)).
printed("Riveteers Initiate",subtype(creature,"Lizard")).
printed("Riveteers Initiate",subtype(creature,"Citizen")).
printed("Riveteers Initiate",color(r)).
printed("Riveteers Initiate",ability(("Riveteers Initiate",1))).
ability(("Riveteers Initiate",1),activated).
lasting(("Riveteers Initiate",1)).
on_source(("Riveteers Initiate",1)).
continuous(("Riveteers Initiate",1),1,filter(target,anything),always).
change(("Riveteers Initiate",1),1,add(keyword("deathtouch"))).
instruction(("Riveteers Initiate",1),1,self,grant("deathtouch")).

card("Riveteers Overlook").
legal("Riveteers Overlook").
printed("Riveteers Overlook",type(land)).
printed("Riveteers Overlook",ability(("Riveteers Overlook",1))).
ability(("Riveteers Overlook",1),triggered).
triggers(("Riveteers Overlook",1),enters(filter(self,anything))).
instruction(("Riveteers Overlook",1),1,self,move(sacrifice)).
instruction(("Riveteers Overlook",1),2,future,might(anything)).

card("Riveteers Provocateur").
printed_size("Riveteers Provocateur",3,1).
mana_value("Riveteers Provocateur",2).
cost_symbol("Riveteers Provocateur",1,b).
cost_symbol("Riveteers Provocateur",2,r).
identity("Riveteers Provocateur",b).
identity("Riveteers Provocateur",r).
printed("Riveteers Provocateur",type(creature)).
printed("Riveteers Provocateur",subtype(creature,"Lizard")).
printed("Riveteers Provocateur",subtype(creature,"Warrior")).
printed("Riveteers Provocateur",color(b)).
printed("Riveteers Provocateur",color(r)).
printed("Riveteers Provocateur",keyword("menace")).
printed("Riveteers Provocateur",keyword("blitz")).
printed("Riveteers Provocateur",ability(("Riveteers Provocateur",1))).
ability(("Riveteers Provocateur",1),triggered).
lasting(("Riveteers Provocateur",1)).
unmodelled(("Riveteers Provocateur",1),keyword("blitz"),filter(target,anything)).
triggers(("Riveteers Provocateur",1),enters(filter(self,anything))).
instruction(("Riveteers Provocateur",1),1,future,might(anything)).

card("Riveteers Requisitioner").
legal("Riveteers Requisitioner").
printed_size("Riveteers Requisitioner",3,1).
mana_value("Riveteers Requisitioner",2).
cost_symbol("Riveteers Requisitioner",1,r).
identity("Riveteers Requisitioner",r).
printed("Riveteers Requisitioner",type(creature)).
printed("Riveteers Requisitioner",subtype(creature,"Lizard")).
printed("Riveteers Requisitioner",subtype(creature,"Rogue")).
printed("Riveteers Requisitioner",color(r)).
printed("Riveteers Requisitioner",keyword("blitz")).
printed("Riveteers Requisitioner",ability(("Riveteers Requisitioner",1))).
ability(("Riveteers Requisitioner",1),triggered).
triggers(("Riveteers Requisitioner",1),dies(filter(self,anything))).
instruction(("Riveteers Requisitioner",1),1,game,might(newcomers)).

card("Riveting Rigger").
printed_size("Riveting Rigger",2,2).
mana_value("Riveting Rigger",3).
cost_symbol("Riveting Rigger",1,w).
identity("Riveting Rigger",w).
printed("Riveting Rigger",type(artifact)).
printed("Riveting Rigger",type(creature)).
printed("Riveting Rigger",subtype(creature,"Cyborg")).
printed("Riveting Rigger",subtype(creature,"Rigger")).
printed("Riveting Rigger",color(w)).
printed("Riveting Rigger",ability(("Riveting Rigger",1))).
ability(("Riveting Rigger",1),triggered).
triggers(("Riveting Rigger",1),enters(filter(self,anything))).
instruction(("Riveting Rigger",1),1,each(filter(battlefield(you),type(artifact))),might(presence)).
instruction(("Riveting Rigger",1),1,game,might(cards)).
instruction(("Riveting Rigger",1),1,all,might(counters)).

card("Rix Maadi, Dungeon Palace").
legal("Rix Maadi, Dungeon Palace").
identity("Rix Maadi, Dungeon Palace",b).
identity("Rix Maadi, Dungeon Palace",r).
printed("Rix Maadi, Dungeon Palace",type(land)).
printed("Rix Maadi, Dungeon Palace",ability(("Rix Maadi, Dungeon Palace",1))).
ability(("Rix Maadi, Dungeon Palace",1),activated).
tap_cost(("Rix Maadi, Dungeon Palace",1)).
adds(("Rix Maadi, Dungeon Palace",1),mana(c,1)).
instruction(("Rix Maadi, Dungeon Palace",1),1,game,might(mana)).
printed("Rix Maadi, Dungeon Palace",ability(("Rix Maadi, Dungeon Palace",2))).
ability(("Rix Maadi, Dungeon Palace",2),activated).
tap_cost(("Rix Maadi, Dungeon Palace",2)).
instruction(("Rix Maadi, Dungeon Palace",2),1,game,might(cards)).

card("Rix Maadi Guildmage").
legal("Rix Maadi Guildmage").
printed_size("Rix Maadi Guildmage",2,2).
mana_value("Rix Maadi Guildmage",2).
cost_symbol("Rix Maadi Guildmage",1,b).
cost_symbol("Rix Maadi Guildmage",2,r).
identity("Rix Maadi Guildmage",b).
identity("Rix Maadi Guildmage",r).
printed("Rix Maadi Guildmage",type(creature)).
printed("Rix Maadi Guildmage",subtype(creature,"Human")).
printed("Rix Maadi Guildmage",subtype(creature,"Shaman")).
printed("Rix Maadi Guildmage",color(b)).
printed("Rix Maadi Guildmage",color(r)).
printed("Rix Maadi Guildmage",ability(("Rix Maadi Guildmage",1))).
ability(("Rix Maadi Guildmage",1),activated).
targeted(("Rix Maadi Guildmage",1)).
lasting(("Rix Maadi Guildmage",1)).
continuous(("Rix Maadi Guildmage",1),1,filter(target,anything),always).
change(("Rix Maadi Guildmage",1),1,boost(-1,-1)).
target(("Rix Maadi Guildmage",1),1,1,1,permanent(filter(only(battlefield(everyone),mark("blocking")),type(creature)))).
instruction(("Rix Maadi Guildmage",1),1,slot(1),boost(-1,-1)).
printed("Rix Maadi Guildmage",ability(("Rix Maadi Guildmage",2))).
ability(("Rix Maadi Guildmage",2),activated).
targeted(("Rix Maadi Guildmage",2)).
target(("Rix Maadi Guildmage",2),1,1,1,roughly(player(everyone))).
instruction(("Rix Maadi Guildmage",2),1,game,might(life)).

card("Rix Maadi Reveler").
legal("Rix Maadi Reveler").
printed_size("Rix Maadi Reveler",2,2).
mana_value("Rix Maadi Reveler",2).
cost_symbol("Rix Maadi Reveler",1,r).
identity("Rix Maadi Reveler",b).
identity("Rix Maadi Reveler",r).
printed("Rix Maadi Reveler",type(creature)).
printed("Rix Maadi Reveler",subtype(creature,"Human")).
printed("Rix Maadi Reveler",subtype(creature,"Shaman")).
printed("Rix Maadi Reveler",color(r)).
printed("Rix Maadi Reveler",keyword("spectacle")).
printed("Rix Maadi Reveler",ability(("Rix Maadi Reveler",1))).
ability(("Rix Maadi Reveler",1),triggered).
triggers(("Rix Maadi Reveler",1),enters(filter(self,anything))).
instruction(("Rix Maadi Reveler",1),1,game,might(cards)).

card("RMS Titanic").
legal("RMS Titanic").
printed_size("RMS Titanic",7,1).
mana_value("RMS Titanic",4).
cost_symbol("RMS Titanic",1,r).
identity("RMS Titanic",r).
printed("RMS Titanic",supertype(legendary)).
printed("RMS Titanic",type(artifact)).
printed("RMS Titanic",subtype(artifact,"Vehicle")).
printed("RMS Titanic",color(r)).
printed("RMS Titanic",keyword("flying")).
printed("RMS Titanic",keyword("trample")).
printed("RMS Titanic",keyword("crew")).
printed("RMS Titanic",ability(("RMS Titanic",1))).
ability(("RMS Titanic",1),triggered).
printed("RMS Titanic",ability(("RMS Titanic",2))).
ability(("RMS Titanic",2),activated).
lasting(("RMS Titanic",2)).
on_source(("RMS Titanic",2)).
continuous(("RMS Titanic",2),1,filter(target,anything),always).
change(("RMS Titanic",2),1,add(type(artifact))).
change(("RMS Titanic",2),1,add(type(creature))).
cost(("RMS Titanic",2),crew(3,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("RMS Titanic",2),1,self,begin(turn)).
instruction(("RMS Titanic",2),1,self,otherwise(brief(traits))).
instruction(("RMS Titanic",2),1,self,otherwise(brief(size))).
instruction(("RMS Titanic",2),1,self,otherwise(presence)).
instruction(("RMS Titanic",2),1,self,otherwise(counters)).

