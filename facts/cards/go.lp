% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Go Blank").
legal("Go Blank").
mana_value("Go Blank",3).
cost_symbol("Go Blank",1,b).
identity("Go Blank",b).
printed("Go Blank",type(sorcery)).
printed("Go Blank",color(b)).
printed("Go Blank",ability(("Go Blank",1))).
ability(("Go Blank",1),spell).
targeted(("Go Blank",1)).
target(("Go Blank",1),1,1,1,player(everyone)).
instruction(("Go Blank",1),1,game,might(cards)).

card("Go for Blood").
legal("Go for Blood").
mana_value("Go for Blood",2).
cost_symbol("Go for Blood",1,r).
identity("Go for Blood",r).
printed("Go for Blood",type(sorcery)).
printed("Go for Blood",color(r)).
printed("Go for Blood",keyword("cycling")).
printed("Go for Blood",ability(("Go for Blood",1))).
ability(("Go for Blood",1),spell).
targeted(("Go for Blood",1)).
target(("Go for Blood",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Go for Blood",1),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Go for Blood",1),1,slot(1),might(presence)).
instruction(("Go for Blood",1),1,slot(2),might(presence)).
instruction(("Go for Blood",1),1,game,might(cards)).
printed("Go for Blood",ability(("Go for Blood",2))).
ability(("Go for Blood",2),activated).
cost(("Go for Blood",2),give(discard,1,filter(self,anything))).
restriction(("Go for Blood",2),elsewhere).

card("Go for the Throat").
legal("Go for the Throat").
mana_value("Go for the Throat",2).
cost_symbol("Go for the Throat",1,b).
identity("Go for the Throat",b).
printed("Go for the Throat",type(instant)).
printed("Go for the Throat",color(b)).
printed("Go for the Throat",ability(("Go for the Throat",1))).
ability(("Go for the Throat",1),spell).
targeted(("Go for the Throat",1)).
target(("Go for the Throat",1),1,1,1,permanent(filter(battlefield(everyone),both(non(type(artifact)),type(creature))))).
instruction(("Go for the Throat",1),1,slot(1),move(destroy)).

card("Go Forth").
legal("Go Forth").
mana_value("Go Forth",1).
cost_symbol("Go Forth",1,g).
identity("Go Forth",g).
printed("Go Forth",type(instant)).
printed("Go Forth",color(g)).
printed("Go Forth",ability(("Go Forth",1))).
ability(("Go Forth",1),spell).
lasting(("Go Forth",1)).
continuous(("Go Forth",1),1,filter(target,anything),always).
change(("Go Forth",1),1,boost(2,2)).
mode_target(("Go Forth",1),1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Go Forth",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Go Forth",1),1,modal).
instruction(("Go Forth",1),1,game,might(cards)).
instruction(("Go Forth",1),1,slot(1),might(brief(size))).

card("Go Hog Wild").
legal("Go Hog Wild").
mana_value("Go Hog Wild",2).
cost_symbol("Go Hog Wild",1,g).
identity("Go Hog Wild",g).
printed("Go Hog Wild",type(instant)).
printed("Go Hog Wild",subtype(instant,"Adventure")).
printed("Go Hog Wild",color(g)).
printed("Go Hog Wild",ability(("Go Hog Wild",1))).
ability(("Go Hog Wild",1),spell).
targeted(("Go Hog Wild",1)).
lasting(("Go Hog Wild",1)).
continuous(("Go Hog Wild",1),1,filter(target,anything),always).
change(("Go Hog Wild",1),1,boost(2,2)).
target(("Go Hog Wild",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Go Hog Wild",1),1,slot(1),boost(2,2)).
face_of("Go Hog Wild","Intrepid Trufflesnout // Go Hog Wild",2).

card("Go Ninja Go").
mana_value("Go Ninja Go",2).
cost_symbol("Go Ninja Go",1,r).
cost_symbol("Go Ninja Go",2,w).
identity("Go Ninja Go",w).
identity("Go Ninja Go",r).
printed("Go Ninja Go",type(sorcery)).
printed("Go Ninja Go",color(w)).
printed("Go Ninja Go",color(r)).
printed("Go Ninja Go",ability(("Go Ninja Go",1))).
ability(("Go Ninja Go",1),spell).
targeted(("Go Ninja Go",1)).
mode_target(("Go Ninja Go",1),1,permanent(filter(battlefield(you),type(creature)))).
mode_target(("Go Ninja Go",1),2,permanent(filter(battlefield(opponents),type(creature)))).
target(("Go Ninja Go",1),1,1,2,permanent(filter(battlefield(you),type(creature)))).
target(("Go Ninja Go",1),1,1,2,permanent(filter(battlefield(opponents),type(creature)))).
target_limit(("Go Ninja Go",1),1,modal).
instruction(("Go Ninja Go",1),1,future,might(anything)).

card("Go Nuts!").
mana_value("Go Nuts!",1).
cost_symbol("Go Nuts!",1,g).
identity("Go Nuts!",g).
printed("Go Nuts!",type(sorcery)).
printed("Go Nuts!",color(g)).
printed("Go Nuts!",keyword("teamwork")).
printed("Go Nuts!",ability(("Go Nuts!",1))).
ability(("Go Nuts!",1),spell).
targeted(("Go Nuts!",1)).
target(("Go Nuts!",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target(("Go Nuts!",1),1,0,many,permanent(filter(battlefield(you),type(creature)))).
target(("Go Nuts!",1),1,0,many,permanent(filter(battlefield(opponents),type(creature)))).
target_limit(("Go Nuts!",1),1,uncounted).
instruction(("Go Nuts!",1),1,slot(1),might(counters)).
instruction(("Go Nuts!",1),1,slot(1),might(presence)).
instruction(("Go Nuts!",1),1,game,might(cards)).

card("Go-Shintai of Ancient Wars").
legal("Go-Shintai of Ancient Wars").
printed_size("Go-Shintai of Ancient Wars",2,2).
mana_value("Go-Shintai of Ancient Wars",3).
cost_symbol("Go-Shintai of Ancient Wars",1,r).
identity("Go-Shintai of Ancient Wars",r).
printed("Go-Shintai of Ancient Wars",supertype(legendary)).
printed("Go-Shintai of Ancient Wars",type(enchantment)).
printed("Go-Shintai of Ancient Wars",type(creature)).
printed("Go-Shintai of Ancient Wars",subtype(enchantment,"Shrine")).
printed("Go-Shintai of Ancient Wars",color(r)).
printed("Go-Shintai of Ancient Wars",keyword("first strike")).
printed("Go-Shintai of Ancient Wars",ability(("Go-Shintai of Ancient Wars",1))).
ability(("Go-Shintai of Ancient Wars",1),triggered).
may_trigger(("Go-Shintai of Ancient Wars",1),turn_ends(you)).
instruction(("Go-Shintai of Ancient Wars",1),1,all,might(damage)).
instruction(("Go-Shintai of Ancient Wars",1),1,game,might(life)).

card("Go-Shintai of Boundless Vigor").
legal("Go-Shintai of Boundless Vigor").
printed_size("Go-Shintai of Boundless Vigor",1,1).
mana_value("Go-Shintai of Boundless Vigor",2).
cost_symbol("Go-Shintai of Boundless Vigor",1,g).
identity("Go-Shintai of Boundless Vigor",g).
printed("Go-Shintai of Boundless Vigor",supertype(legendary)).
printed("Go-Shintai of Boundless Vigor",type(enchantment)).
printed("Go-Shintai of Boundless Vigor",type(creature)).
printed("Go-Shintai of Boundless Vigor",subtype(enchantment,"Shrine")).
printed("Go-Shintai of Boundless Vigor",color(g)).
printed("Go-Shintai of Boundless Vigor",keyword("trample")).
printed("Go-Shintai of Boundless Vigor",ability(("Go-Shintai of Boundless Vigor",1))).
ability(("Go-Shintai of Boundless Vigor",1),triggered).
may_trigger(("Go-Shintai of Boundless Vigor",1),turn_ends(you)).
instruction(("Go-Shintai of Boundless Vigor",1),1,all,might(counters)).

card("Go-Shintai of Hidden Cruelty").
legal("Go-Shintai of Hidden Cruelty").
printed_size("Go-Shintai of Hidden Cruelty",2,2).
mana_value("Go-Shintai of Hidden Cruelty",4).
cost_symbol("Go-Shintai of Hidden Cruelty",1,b).
identity("Go-Shintai of Hidden Cruelty",b).
printed("Go-Shintai of Hidden Cruelty",supertype(legendary)).
printed("Go-Shintai of Hidden Cruelty",type(enchantment)).
printed("Go-Shintai of Hidden Cruelty",type(creature)).
printed("Go-Shintai of Hidden Cruelty",subtype(enchantment,"Shrine")).
printed("Go-Shintai of Hidden Cruelty",color(b)).
printed("Go-Shintai of Hidden Cruelty",keyword("deathtouch")).
printed("Go-Shintai of Hidden Cruelty",ability(("Go-Shintai of Hidden Cruelty",1))).
ability(("Go-Shintai of Hidden Cruelty",1),triggered).
may_trigger(("Go-Shintai of Hidden Cruelty",1),turn_ends(you)).
instruction(("Go-Shintai of Hidden Cruelty",1),1,all,might(presence)).
instruction(("Go-Shintai of Hidden Cruelty",1),1,game,might(cards)).

card("Go-Shintai of Life's Origin").
legal("Go-Shintai of Life's Origin").
printed_size("Go-Shintai of Life's Origin",3,4).
mana_value("Go-Shintai of Life's Origin",4).
cost_symbol("Go-Shintai of Life's Origin",1,g).
identity("Go-Shintai of Life's Origin",w).
identity("Go-Shintai of Life's Origin",u).
identity("Go-Shintai of Life's Origin",b).
identity("Go-Shintai of Life's Origin",r).
identity("Go-Shintai of Life's Origin",g).
printed("Go-Shintai of Life's Origin",supertype(legendary)).
printed("Go-Shintai of Life's Origin",type(enchantment)).
printed("Go-Shintai of Life's Origin",type(creature)).
printed("Go-Shintai of Life's Origin",subtype(enchantment,"Shrine")).
printed("Go-Shintai of Life's Origin",color(g)).
printed("Go-Shintai of Life's Origin",ability(("Go-Shintai of Life's Origin",1))).
ability(("Go-Shintai of Life's Origin",1),activated).
tap_cost(("Go-Shintai of Life's Origin",1)).
targeted(("Go-Shintai of Life's Origin",1)).
target(("Go-Shintai of Life's Origin",1),1,1,1,card(filter(graveyard(you),type(enchantment)))).
instruction(("Go-Shintai of Life's Origin",1),1,future,might(anything)).
printed("Go-Shintai of Life's Origin",ability(("Go-Shintai of Life's Origin",2))).
ability(("Go-Shintai of Life's Origin",2),triggered).
triggers(("Go-Shintai of Life's Origin",2),enters(filter(self,anything))).
triggers(("Go-Shintai of Life's Origin",2),enters(filter(except(except(battlefield(you),self),token),subtype(enchantment,"Shrine")))).
instruction(("Go-Shintai of Life's Origin",2),1,game,might(newcomers)).

card("Go-Shintai of Lost Wisdom").
legal("Go-Shintai of Lost Wisdom").
printed_size("Go-Shintai of Lost Wisdom",0,4).
mana_value("Go-Shintai of Lost Wisdom",2).
cost_symbol("Go-Shintai of Lost Wisdom",1,u).
identity("Go-Shintai of Lost Wisdom",u).
printed("Go-Shintai of Lost Wisdom",supertype(legendary)).
printed("Go-Shintai of Lost Wisdom",type(enchantment)).
printed("Go-Shintai of Lost Wisdom",type(creature)).
printed("Go-Shintai of Lost Wisdom",subtype(enchantment,"Shrine")).
printed("Go-Shintai of Lost Wisdom",color(u)).
printed("Go-Shintai of Lost Wisdom",keyword("flying")).
printed("Go-Shintai of Lost Wisdom",ability(("Go-Shintai of Lost Wisdom",1))).
ability(("Go-Shintai of Lost Wisdom",1),triggered).
may_trigger(("Go-Shintai of Lost Wisdom",1),turn_ends(you)).
instruction(("Go-Shintai of Lost Wisdom",1),1,game,might(cards)).

card("Go-Shintai of Shared Purpose").
legal("Go-Shintai of Shared Purpose").
printed_size("Go-Shintai of Shared Purpose",1,3).
mana_value("Go-Shintai of Shared Purpose",4).
cost_symbol("Go-Shintai of Shared Purpose",1,w).
identity("Go-Shintai of Shared Purpose",w).
printed("Go-Shintai of Shared Purpose",supertype(legendary)).
printed("Go-Shintai of Shared Purpose",type(enchantment)).
printed("Go-Shintai of Shared Purpose",type(creature)).
printed("Go-Shintai of Shared Purpose",subtype(enchantment,"Shrine")).
printed("Go-Shintai of Shared Purpose",color(w)).
printed("Go-Shintai of Shared Purpose",keyword("vigilance")).
printed("Go-Shintai of Shared Purpose",ability(("Go-Shintai of Shared Purpose",1))).
ability(("Go-Shintai of Shared Purpose",1),triggered).
may_trigger(("Go-Shintai of Shared Purpose",1),turn_ends(you)).
instruction(("Go-Shintai of Shared Purpose",1),1,game,might(newcomers)).

card("GO TO JAIL").
mana_value("GO TO JAIL",1).
cost_symbol("GO TO JAIL",1,w).
identity("GO TO JAIL",w).
printed("GO TO JAIL",type(enchantment)).
printed("GO TO JAIL",color(w)).
printed("GO TO JAIL",ability(("GO TO JAIL",1))).
ability(("GO TO JAIL",1),triggered).
targeted(("GO TO JAIL",1)).
triggers(("GO TO JAIL",1),enters(filter(self,anything))).
target(("GO TO JAIL",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("GO TO JAIL",1),1,slot(1),might(presence)).
instruction(("GO TO JAIL",1),1,game,might(cards)).
printed("GO TO JAIL",ability(("GO TO JAIL",2))).
ability(("GO TO JAIL",2),triggered).
may_trigger(("GO TO JAIL",2),turn_begins(everyone)).
instruction(("GO TO JAIL",2),1,self,might(presence)).
instruction(("GO TO JAIL",2),1,game,might(cards)).
returns_exiled("GO TO JAIL").

card("Goat").
token_card("Goat").
printed_size("Goat",0,1).
printed("Goat",type(creature)).
printed("Goat",subtype(creature,"Goat")).
printed("Goat",color(w)).

card("Goatnap").
legal("Goatnap").
mana_value("Goatnap",3).
cost_symbol("Goatnap",1,r).
identity("Goatnap",r).
printed("Goatnap",type(sorcery)).
printed("Goatnap",color(r)).
printed("Goatnap",ability(("Goatnap",1))).
ability(("Goatnap",1),spell).
targeted(("Goatnap",1)).
lasting(("Goatnap",1)).
unmodelled(("Goatnap",1),control,filter(target,anything)).
unmodelled(("Goatnap",1),keyword("haste"),filter(target,anything)).
unmodelled(("Goatnap",1),size,filter(target,anything)).
target(("Goatnap",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Goatnap",1),1,slot(1),seize(turn)).
instruction(("Goatnap",1),2,slot(1),untap).
instruction(("Goatnap",1),3,slot(1),grant("haste")).
instruction(("Goatnap",1),4,slot(1),might(brief(size))).

card("Goatnapper").
legal("Goatnapper").
printed_size("Goatnapper",2,2).
mana_value("Goatnapper",3).
cost_symbol("Goatnapper",1,r).
identity("Goatnapper",r).
printed("Goatnapper",type(creature)).
printed("Goatnapper",subtype(creature,"Goblin")).
printed("Goatnapper",subtype(creature,"Rogue")).
printed("Goatnapper",color(r)).
printed("Goatnapper",ability(("Goatnapper",1))).
ability(("Goatnapper",1),triggered).
targeted(("Goatnapper",1)).
lasting(("Goatnapper",1)).
continuous(("Goatnapper",1),1,filter(target,anything),always).
change(("Goatnapper",1),1,take_control).
change(("Goatnapper",1),1,add(keyword("haste"))).
triggers(("Goatnapper",1),enters(filter(self,anything))).
target(("Goatnapper",1),1,1,1,permanent(filter(battlefield(everyone),subtype(creature,"Goat")))).
instruction(("Goatnapper",1),1,slot(1),untap).
instruction(("Goatnapper",1),2,slot(1),seize(turn)).
instruction(("Goatnapper",1),3,self,might(brief(traits))).
instruction(("Goatnapper",1),3,slot(1),might(brief(traits))).

card("Gobbling Ooze").
legal("Gobbling Ooze").
printed_size("Gobbling Ooze",3,3).
mana_value("Gobbling Ooze",5).
cost_symbol("Gobbling Ooze",1,g).
identity("Gobbling Ooze",g).
printed("Gobbling Ooze",type(creature)).
printed("Gobbling Ooze",subtype(creature,"Ooze")).
printed("Gobbling Ooze",color(g)).
printed("Gobbling Ooze",ability(("Gobbling Ooze",1))).
ability(("Gobbling Ooze",1),activated).
cost(("Gobbling Ooze",1),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Gobbling Ooze",1),1,self,put("+1/+1",1)).

card("Gobhobbler Rats").
legal("Gobhobbler Rats").
printed_size("Gobhobbler Rats",2,2).
mana_value("Gobhobbler Rats",2).
cost_symbol("Gobhobbler Rats",1,b).
cost_symbol("Gobhobbler Rats",2,r).
identity("Gobhobbler Rats",b).
identity("Gobhobbler Rats",r).
printed("Gobhobbler Rats",type(creature)).
printed("Gobhobbler Rats",subtype(creature,"Rat")).
printed("Gobhobbler Rats",color(b)).
printed("Gobhobbler Rats",color(r)).
printed("Gobhobbler Rats",ability(("Gobhobbler Rats",1))).
ability(("Gobhobbler Rats",1),static).
ability(("Gobhobbler Rats",2),activated).
instruction(("Gobhobbler Rats",2),1,self,might(shield)).
continuous(("Gobhobbler Rats",1),1,filter(self,anything),non(exists(filter(hand(you),anything)))).
change(("Gobhobbler Rats",1),1,boost(1,0)).
change(("Gobhobbler Rats",1),1,add(ability(("Gobhobbler Rats",2)))).

card("Gobland").
printed_size("Gobland",2,1).
identity("Gobland",r).
printed("Gobland",type(land)).
printed("Gobland",type(creature)).
printed("Gobland",subtype(land,"Mountain")).
printed("Gobland",subtype(creature,"Goblin")).
printed("Gobland",color(r)).
printed("Gobland",ability(("Gobland",1))).
ability(("Gobland",1),static).

card("Goblin").
token_card("Goblin").
printed("Goblin",type(creature)).
printed("Goblin",subtype(creature,"Goblin")).
printed("Goblin",color(r)).
variant("Goblin","Goblin (1/1 red)").
variant("Goblin","Goblin (2/1 red)").
variant("Goblin","Goblin (2/1 red haste)").
variant("Goblin","Goblin (1/1 red) (2)").
printed("Goblin",ability(("Goblin",0))).
ability(("Goblin",0),static).
unmodelled(("Goblin",0),keyword("haste"),filter(self,anything)).
unmodelled(("Goblin",0),nonmana_abilities,filter(self,anything)).
unmodelled(("Goblin",0),size,filter(self,anything)).

card("Goblin (1/1 red)").
true_name("Goblin (1/1 red)","Goblin").
token_card("Goblin (1/1 red)").
printed_size("Goblin (1/1 red)",1,1).
printed("Goblin (1/1 red)",type(creature)).
printed("Goblin (1/1 red)",subtype(creature,"Goblin")).
printed("Goblin (1/1 red)",color(r)).

card("Goblin (1/1 red) (2)").
true_name("Goblin (1/1 red) (2)","Goblin").
token_card("Goblin (1/1 red) (2)").
printed_size("Goblin (1/1 red) (2)",1,1).
printed("Goblin (1/1 red) (2)",type(creature)).
printed("Goblin (1/1 red) (2)",subtype(creature,"Goblin")).
printed("Goblin (1/1 red) (2)",color(r)).
printed("Goblin (1/1 red) (2)",ability(("Goblin (1/1 red) (2)",1))).
ability(("Goblin (1/1 red) (2)",1),static).

card("Goblin (2/1 red)").
true_name("Goblin (2/1 red)","Goblin").
token_card("Goblin (2/1 red)").
printed_size("Goblin (2/1 red)",2,1).
printed("Goblin (2/1 red)",type(creature)).
printed("Goblin (2/1 red)",subtype(creature,"Goblin")).
printed("Goblin (2/1 red)",color(r)).

card("Goblin (2/1 red haste)").
true_name("Goblin (2/1 red haste)","Goblin").
token_card("Goblin (2/1 red haste)").
printed_size("Goblin (2/1 red haste)",2,1).
printed("Goblin (2/1 red haste)",type(creature)).
printed("Goblin (2/1 red haste)",subtype(creature,"Goblin")).
printed("Goblin (2/1 red haste)",color(r)).
printed("Goblin (2/1 red haste)",keyword("haste")).

card("Goblin Airbrusher").
legal("Goblin Airbrusher").
printed_size("Goblin Airbrusher",2,1).
mana_value("Goblin Airbrusher",2).
cost_symbol("Goblin Airbrusher",1,r).
identity("Goblin Airbrusher",r).
printed("Goblin Airbrusher",type(creature)).
printed("Goblin Airbrusher",subtype(creature,"Goblin")).
printed("Goblin Airbrusher",subtype(creature,"Employee")).
printed("Goblin Airbrusher",color(r)).
printed("Goblin Airbrusher",ability(("Goblin Airbrusher",1))).
ability(("Goblin Airbrusher",1),triggered).
may_trigger(("Goblin Airbrusher",1),state(unknown)).
instruction(("Goblin Airbrusher",1),1,game,might(newcomers)).

card("Goblin Anarchomancer").
legal("Goblin Anarchomancer").
printed_size("Goblin Anarchomancer",2,2).
mana_value("Goblin Anarchomancer",2).
cost_symbol("Goblin Anarchomancer",1,r).
cost_symbol("Goblin Anarchomancer",2,g).
identity("Goblin Anarchomancer",r).
identity("Goblin Anarchomancer",g).
printed("Goblin Anarchomancer",type(creature)).
printed("Goblin Anarchomancer",subtype(creature,"Goblin")).
printed("Goblin Anarchomancer",subtype(creature,"Shaman")).
printed("Goblin Anarchomancer",color(r)).
printed("Goblin Anarchomancer",color(g)).
printed("Goblin Anarchomancer",ability(("Goblin Anarchomancer",1))).
ability(("Goblin Anarchomancer",1),static).

card("Goblin Archaeologist").
legal("Goblin Archaeologist").
printed_size("Goblin Archaeologist",1,2).
mana_value("Goblin Archaeologist",2).
cost_symbol("Goblin Archaeologist",1,r).
identity("Goblin Archaeologist",r).
printed("Goblin Archaeologist",type(creature)).
printed("Goblin Archaeologist",subtype(creature,"Goblin")).
printed("Goblin Archaeologist",subtype(creature,"Artificer")).
printed("Goblin Archaeologist",color(r)).
printed("Goblin Archaeologist",ability(("Goblin Archaeologist",1))).
ability(("Goblin Archaeologist",1),activated).
tap_cost(("Goblin Archaeologist",1)).
targeted(("Goblin Archaeologist",1)).
target(("Goblin Archaeologist",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Goblin Archaeologist",1),1,slot(1),might(tapped)).
instruction(("Goblin Archaeologist",1),1,self,might(tapped)).
instruction(("Goblin Archaeologist",1),1,slot(1),might(presence)).
instruction(("Goblin Archaeologist",1),1,self,might(presence)).
instruction(("Goblin Archaeologist",1),1,game,might(cards)).

card("Goblin Arsonist").
legal("Goblin Arsonist").
printed_size("Goblin Arsonist",1,1).
mana_value("Goblin Arsonist",1).
cost_symbol("Goblin Arsonist",1,r).
identity("Goblin Arsonist",r).
printed("Goblin Arsonist",type(creature)).
printed("Goblin Arsonist",subtype(creature,"Goblin")).
printed("Goblin Arsonist",subtype(creature,"Shaman")).
printed("Goblin Arsonist",color(r)).
printed("Goblin Arsonist",ability(("Goblin Arsonist",1))).
ability(("Goblin Arsonist",1),triggered).
targeted(("Goblin Arsonist",1)).
triggers(("Goblin Arsonist",1),dies(filter(self,anything))).
target(("Goblin Arsonist",1),1,1,1,any).
instruction(("Goblin Arsonist",1),1,slot(1),might(damage)).
instruction(("Goblin Arsonist",1),1,self,might(damage)).
instruction(("Goblin Arsonist",1),1,game,might(life)).

card("Goblin Artillery").
legal("Goblin Artillery").
printed_size("Goblin Artillery",1,3).
mana_value("Goblin Artillery",3).
cost_symbol("Goblin Artillery",1,r).
cost_symbol("Goblin Artillery",2,r).
identity("Goblin Artillery",r).
printed("Goblin Artillery",type(creature)).
printed("Goblin Artillery",subtype(creature,"Goblin")).
printed("Goblin Artillery",subtype(creature,"Warrior")).
printed("Goblin Artillery",color(r)).
printed("Goblin Artillery",ability(("Goblin Artillery",1))).
ability(("Goblin Artillery",1),activated).
tap_cost(("Goblin Artillery",1)).
targeted(("Goblin Artillery",1)).
target(("Goblin Artillery",1),1,1,1,any).
instruction(("Goblin Artillery",1),1,slot(1),damage(2)).
instruction(("Goblin Artillery",1),2,players(you),damage(3)).

card("Goblin Artisans").
legal("Goblin Artisans").
printed_size("Goblin Artisans",1,1).
mana_value("Goblin Artisans",1).
cost_symbol("Goblin Artisans",1,r).
identity("Goblin Artisans",r).
printed("Goblin Artisans",type(creature)).
printed("Goblin Artisans",subtype(creature,"Goblin")).
printed("Goblin Artisans",subtype(creature,"Artificer")).
printed("Goblin Artisans",color(r)).
printed("Goblin Artisans",ability(("Goblin Artisans",1))).
ability(("Goblin Artisans",1),activated).
tap_cost(("Goblin Artisans",1)).
targeted(("Goblin Artisans",1)).
target(("Goblin Artisans",1),1,1,1,roughly(spell(you,filter(self,type(artifact))))).
instruction(("Goblin Artisans",1),1,game,might(cards)).
instruction(("Goblin Artisans",1),1,slot(1),might(stack)).

card("Goblin Assailant").
legal("Goblin Assailant").
printed_size("Goblin Assailant",2,2).
mana_value("Goblin Assailant",2).
cost_symbol("Goblin Assailant",1,r).
identity("Goblin Assailant",r).
printed("Goblin Assailant",type(creature)).
printed("Goblin Assailant",subtype(creature,"Goblin")).
printed("Goblin Assailant",subtype(creature,"Warrior")).
printed("Goblin Assailant",color(r)).

card("Goblin Assassin").
legal("Goblin Assassin").
printed_size("Goblin Assassin",2,2).
mana_value("Goblin Assassin",5).
cost_symbol("Goblin Assassin",1,r).
cost_symbol("Goblin Assassin",2,r).
identity("Goblin Assassin",r).
printed("Goblin Assassin",type(creature)).
printed("Goblin Assassin",subtype(creature,"Goblin")).
printed("Goblin Assassin",subtype(creature,"Assassin")).
printed("Goblin Assassin",color(r)).
printed("Goblin Assassin",ability(("Goblin Assassin",1))).
ability(("Goblin Assassin",1),triggered).
triggers(("Goblin Assassin",1),enters(filter(self,anything))).
triggers(("Goblin Assassin",1),enters(filter(except(battlefield(everyone),self),subtype(creature,"Goblin")))).
instruction(("Goblin Assassin",1),1,all,might(presence)).
instruction(("Goblin Assassin",1),1,game,might(cards)).

card("Goblin Assault").
legal("Goblin Assault").
mana_value("Goblin Assault",3).
cost_symbol("Goblin Assault",1,r).
identity("Goblin Assault",r).
printed("Goblin Assault",type(enchantment)).
printed("Goblin Assault",color(r)).
printed("Goblin Assault",ability(("Goblin Assault",1))).
ability(("Goblin Assault",1),triggered).
may_trigger(("Goblin Assault",1),turn_begins(you)).
instruction(("Goblin Assault",1),1,game,might(newcomers)).
printed("Goblin Assault",ability(("Goblin Assault",2))).
ability(("Goblin Assault",2),static).

card("Goblin Assault Team").
legal("Goblin Assault Team").
printed_size("Goblin Assault Team",4,1).
mana_value("Goblin Assault Team",4).
cost_symbol("Goblin Assault Team",1,r).
identity("Goblin Assault Team",r).
printed("Goblin Assault Team",type(creature)).
printed("Goblin Assault Team",subtype(creature,"Goblin")).
printed("Goblin Assault Team",subtype(creature,"Warrior")).
printed("Goblin Assault Team",color(r)).
printed("Goblin Assault Team",keyword("haste")).
printed("Goblin Assault Team",ability(("Goblin Assault Team",1))).
ability(("Goblin Assault Team",1),triggered).
targeted(("Goblin Assault Team",1)).
triggers(("Goblin Assault Team",1),dies(filter(self,anything))).
target(("Goblin Assault Team",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Goblin Assault Team",1),1,slot(1),put("+1/+1",1)).

card("Goblin Balloon Brigade").
legal("Goblin Balloon Brigade").
printed_size("Goblin Balloon Brigade",1,1).
mana_value("Goblin Balloon Brigade",1).
cost_symbol("Goblin Balloon Brigade",1,r).
identity("Goblin Balloon Brigade",r).
printed("Goblin Balloon Brigade",type(creature)).
printed("Goblin Balloon Brigade",subtype(creature,"Goblin")).
printed("Goblin Balloon Brigade",subtype(creature,"Warrior")).
printed("Goblin Balloon Brigade",color(r)).
printed("Goblin Balloon Brigade",ability(("Goblin Balloon Brigade",1))).
ability(("Goblin Balloon Brigade",1),activated).
lasting(("Goblin Balloon Brigade",1)).
on_source(("Goblin Balloon Brigade",1)).
continuous(("Goblin Balloon Brigade",1),1,filter(target,anything),always).
change(("Goblin Balloon Brigade",1),1,add(keyword("flying"))).
instruction(("Goblin Balloon Brigade",1),1,self,grant("flying")).

card("Goblin Bangchuckers").
legal("Goblin Bangchuckers").
printed_size("Goblin Bangchuckers",2,2).
mana_value("Goblin Bangchuckers",4).
cost_symbol("Goblin Bangchuckers",1,r).
cost_symbol("Goblin Bangchuckers",2,r).
identity("Goblin Bangchuckers",r).
printed("Goblin Bangchuckers",type(creature)).
printed("Goblin Bangchuckers",subtype(creature,"Goblin")).
printed("Goblin Bangchuckers",subtype(creature,"Warrior")).
printed("Goblin Bangchuckers",color(r)).
printed("Goblin Bangchuckers",ability(("Goblin Bangchuckers",1))).
ability(("Goblin Bangchuckers",1),activated).
tap_cost(("Goblin Bangchuckers",1)).
targeted(("Goblin Bangchuckers",1)).
target(("Goblin Bangchuckers",1),1,1,1,any).
instruction(("Goblin Bangchuckers",1),1,slot(1),might(damage)).
instruction(("Goblin Bangchuckers",1),1,game,might(life)).
instruction(("Goblin Bangchuckers",1),1,self,might(damage)).

card("Goblin Banneret").
legal("Goblin Banneret").
printed_size("Goblin Banneret",1,1).
mana_value("Goblin Banneret",1).
cost_symbol("Goblin Banneret",1,r).
identity("Goblin Banneret",r).
printed("Goblin Banneret",type(creature)).
printed("Goblin Banneret",subtype(creature,"Goblin")).
printed("Goblin Banneret",subtype(creature,"Soldier")).
printed("Goblin Banneret",color(r)).
printed("Goblin Banneret",keyword("mentor")).
printed("Goblin Banneret",ability(("Goblin Banneret",1))).
ability(("Goblin Banneret",1),activated).
lasting(("Goblin Banneret",1)).
on_source(("Goblin Banneret",1)).
continuous(("Goblin Banneret",1),1,filter(target,anything),always).
change(("Goblin Banneret",1),1,boost(2,0)).
instruction(("Goblin Banneret",1),1,self,boost(2,0)).

card("Goblin Barrage").
legal("Goblin Barrage").
mana_value("Goblin Barrage",4).
cost_symbol("Goblin Barrage",1,r).
identity("Goblin Barrage",r).
printed("Goblin Barrage",type(sorcery)).
printed("Goblin Barrage",color(r)).
printed("Goblin Barrage",keyword("kicker")).
printed("Goblin Barrage",ability(("Goblin Barrage",1))).
ability(("Goblin Barrage",1),spell).
targeted(("Goblin Barrage",1)).
target(("Goblin Barrage",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target(("Goblin Barrage",1),1,0,many,player(everyone)).
target(("Goblin Barrage",1),1,0,many,permanent(filter(battlefield(everyone),type(planeswalker)))).
target_limit(("Goblin Barrage",1),1,uncounted).
instruction(("Goblin Barrage",1),1,slot(1),might(damage)).
instruction(("Goblin Barrage",1),1,game,might(life)).
instruction(("Goblin Barrage",1),1,self,might(damage)).

card("Goblin Battle Jester").
legal("Goblin Battle Jester").
printed_size("Goblin Battle Jester",2,2).
mana_value("Goblin Battle Jester",4).
cost_symbol("Goblin Battle Jester",1,r).
identity("Goblin Battle Jester",r).
printed("Goblin Battle Jester",type(creature)).
printed("Goblin Battle Jester",subtype(creature,"Goblin")).
printed("Goblin Battle Jester",color(r)).
printed("Goblin Battle Jester",ability(("Goblin Battle Jester",1))).
ability(("Goblin Battle Jester",1),triggered).
targeted(("Goblin Battle Jester",1)).
triggers(("Goblin Battle Jester",1),cast(you,filter(self,color(r)))).
target(("Goblin Battle Jester",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Goblin Berserker").
legal("Goblin Berserker").
printed_size("Goblin Berserker",2,2).
mana_value("Goblin Berserker",4).
cost_symbol("Goblin Berserker",1,r).
identity("Goblin Berserker",r).
printed("Goblin Berserker",type(creature)).
printed("Goblin Berserker",subtype(creature,"Goblin")).
printed("Goblin Berserker",subtype(creature,"Berserker")).
printed("Goblin Berserker",color(r)).
printed("Goblin Berserker",keyword("first strike")).
printed("Goblin Berserker",keyword("haste")).

card("Goblin Bird-Grabber").
legal("Goblin Bird-Grabber").
printed_size("Goblin Bird-Grabber",2,1).
mana_value("Goblin Bird-Grabber",2).
cost_symbol("Goblin Bird-Grabber",1,r).
identity("Goblin Bird-Grabber",r).
printed("Goblin Bird-Grabber",type(creature)).
printed("Goblin Bird-Grabber",subtype(creature,"Goblin")).
printed("Goblin Bird-Grabber",color(r)).
printed("Goblin Bird-Grabber",ability(("Goblin Bird-Grabber",1))).
ability(("Goblin Bird-Grabber",1),activated).
lasting(("Goblin Bird-Grabber",1)).
on_source(("Goblin Bird-Grabber",1)).
continuous(("Goblin Bird-Grabber",1),1,filter(target,anything),always).
change(("Goblin Bird-Grabber",1),1,add(keyword("flying"))).
restriction(("Goblin Bird-Grabber",1),only_if(exists(filter(battlefield(you),both(type(creature),keyword("flying")))))).
instruction(("Goblin Bird-Grabber",1),1,self,grant("flying")).

card("Goblin Blast-Runner").
legal("Goblin Blast-Runner").
printed_size("Goblin Blast-Runner",1,2).
mana_value("Goblin Blast-Runner",1).
cost_symbol("Goblin Blast-Runner",1,r).
identity("Goblin Blast-Runner",r).
printed("Goblin Blast-Runner",type(creature)).
printed("Goblin Blast-Runner",subtype(creature,"Goblin")).
printed("Goblin Blast-Runner",color(r)).
printed("Goblin Blast-Runner",ability(("Goblin Blast-Runner",1))).
ability(("Goblin Blast-Runner",1),static).
unmodelled(("Goblin Blast-Runner",1),size,filter(self,anything)).
unmodelled(("Goblin Blast-Runner",1),keyword("menace"),filter(self,anything)).

card("Goblin Blastronauts").
printed_size("Goblin Blastronauts",5,4).
mana_value("Goblin Blastronauts",5).
cost_symbol("Goblin Blastronauts",1,r).
cost_symbol("Goblin Blastronauts",2,r).
identity("Goblin Blastronauts",r).
printed("Goblin Blastronauts",type(creature)).
printed("Goblin Blastronauts",subtype(creature,"Goblin")).
printed("Goblin Blastronauts",subtype(creature,"Employee")).
printed("Goblin Blastronauts",color(r)).
printed("Goblin Blastronauts",ability(("Goblin Blastronauts",1))).
ability(("Goblin Blastronauts",1),triggered).
triggers(("Goblin Blastronauts",1),enters(filter(self,anything))).
instruction(("Goblin Blastronauts",1),1,future,might(anything)).
printed("Goblin Blastronauts",ability(("Goblin Blastronauts",2))).
ability(("Goblin Blastronauts",2),triggered).
may_trigger(("Goblin Blastronauts",2),effect).
instruction(("Goblin Blastronauts",2),1,future,might(anything)).

card("Goblin Boarders").
legal("Goblin Boarders").
printed_size("Goblin Boarders",3,2).
mana_value("Goblin Boarders",3).
cost_symbol("Goblin Boarders",1,r).
identity("Goblin Boarders",r).
printed("Goblin Boarders",type(creature)).
printed("Goblin Boarders",subtype(creature,"Goblin")).
printed("Goblin Boarders",subtype(creature,"Pirate")).
printed("Goblin Boarders",color(r)).
printed("Goblin Boarders",ability(("Goblin Boarders",1))).
ability(("Goblin Boarders",1),static).
on_entering(("Goblin Boarders",1)).
instruction(("Goblin Boarders",1),1,self,put("+1/+1",1)).
guard(("Goblin Boarders",1),1,only_if(at_least(stat(you,"attackers"),1))).

card("Goblin Bomb").
legal("Goblin Bomb").
mana_value("Goblin Bomb",2).
cost_symbol("Goblin Bomb",1,r).
identity("Goblin Bomb",r).
printed("Goblin Bomb",type(enchantment)).
printed("Goblin Bomb",color(r)).
printed("Goblin Bomb",ability(("Goblin Bomb",1))).
ability(("Goblin Bomb",1),triggered).
may_trigger(("Goblin Bomb",1),turn_begins(you)).
instruction(("Goblin Bomb",1),1,self,might(counters)).
instruction(("Goblin Bomb",1),1,self,might(presence)).
printed("Goblin Bomb",ability(("Goblin Bomb",2))).
ability(("Goblin Bomb",2),activated).
targeted(("Goblin Bomb",2)).
cost(("Goblin Bomb",2),remove("fuse",5)).
cost(("Goblin Bomb",2),give(sacrifice,1,filter(self,anything))).
target(("Goblin Bomb",2),1,1,1,player(everyone)).
target(("Goblin Bomb",2),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Goblin Bomb",2),1,slot(1),damage(20)).

card("Goblin Bombardment").
legal("Goblin Bombardment").
mana_value("Goblin Bombardment",2).
cost_symbol("Goblin Bombardment",1,r).
identity("Goblin Bombardment",r).
printed("Goblin Bombardment",type(enchantment)).
printed("Goblin Bombardment",color(r)).
printed("Goblin Bombardment",ability(("Goblin Bombardment",1))).
ability(("Goblin Bombardment",1),activated).
targeted(("Goblin Bombardment",1)).
cost(("Goblin Bombardment",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
target(("Goblin Bombardment",1),1,1,1,any).
instruction(("Goblin Bombardment",1),1,slot(1),damage(1)).

card("Goblin Bookie").
printed_size("Goblin Bookie",1,1).
mana_value("Goblin Bookie",1).
cost_symbol("Goblin Bookie",1,r).
identity("Goblin Bookie",r).
printed("Goblin Bookie",type(creature)).
printed("Goblin Bookie",subtype(creature,"Goblin")).
printed("Goblin Bookie",color(r)).
printed("Goblin Bookie",ability(("Goblin Bookie",1))).
ability(("Goblin Bookie",1),activated).
tap_cost(("Goblin Bookie",1)).
instruction(("Goblin Bookie",1),1,future,might(anything)).

card("Goblin Boom Keg").
legal("Goblin Boom Keg").
mana_value("Goblin Boom Keg",4).
printed("Goblin Boom Keg",type(artifact)).
printed("Goblin Boom Keg",ability(("Goblin Boom Keg",1))).
ability(("Goblin Boom Keg",1),triggered).
may_trigger(("Goblin Boom Keg",1),turn_begins(you)).
instruction(("Goblin Boom Keg",1),1,self,move(sacrifice)).
printed("Goblin Boom Keg",ability(("Goblin Boom Keg",2))).
ability(("Goblin Boom Keg",2),triggered).
targeted(("Goblin Boom Keg",2)).
triggers(("Goblin Boom Keg",2),dies(filter(self,anything))).
target(("Goblin Boom Keg",2),1,1,1,any).
instruction(("Goblin Boom Keg",2),1,slot(1),damage(3)).

card("Goblin Bowling Team").
printed_size("Goblin Bowling Team",1,1).
mana_value("Goblin Bowling Team",4).
cost_symbol("Goblin Bowling Team",1,r).
identity("Goblin Bowling Team",r).
printed("Goblin Bowling Team",type(creature)).
printed("Goblin Bowling Team",subtype(creature,"Goblin")).
printed("Goblin Bowling Team",color(r)).
printed("Goblin Bowling Team",ability(("Goblin Bowling Team",1))).
ability(("Goblin Bowling Team",1),static).
governs(("Goblin Bowling Team",1),unread(damage),all,always).

card("Goblin Brawler").
legal("Goblin Brawler").
printed_size("Goblin Brawler",2,2).
mana_value("Goblin Brawler",3).
cost_symbol("Goblin Brawler",1,r).
identity("Goblin Brawler",r).
printed("Goblin Brawler",type(creature)).
printed("Goblin Brawler",subtype(creature,"Goblin")).
printed("Goblin Brawler",subtype(creature,"Warrior")).
printed("Goblin Brawler",color(r)).
printed("Goblin Brawler",keyword("first strike")).
printed("Goblin Brawler",ability(("Goblin Brawler",1))).
ability(("Goblin Brawler",1),static).
governs(("Goblin Brawler",1),unread(activating),filter(self,anything),always).
governs(("Goblin Brawler",1),unread(targeting),filter(self,anything),always).

card("Goblin Brigand").
legal("Goblin Brigand").
printed_size("Goblin Brigand",2,2).
mana_value("Goblin Brigand",2).
cost_symbol("Goblin Brigand",1,r).
identity("Goblin Brigand",r).
printed("Goblin Brigand",type(creature)).
printed("Goblin Brigand",subtype(creature,"Goblin")).
printed("Goblin Brigand",subtype(creature,"Warrior")).
printed("Goblin Brigand",color(r)).
printed("Goblin Brigand",ability(("Goblin Brigand",1))).
ability(("Goblin Brigand",1),static).

card("Goblin Bully").
legal("Goblin Bully").
printed_size("Goblin Bully",2,1).
mana_value("Goblin Bully",2).
cost_symbol("Goblin Bully",1,r).
identity("Goblin Bully",r).
printed("Goblin Bully",type(creature)).
printed("Goblin Bully",subtype(creature,"Goblin")).
printed("Goblin Bully",color(r)).

card("Goblin Burrows").
legal("Goblin Burrows").
identity("Goblin Burrows",r).
printed("Goblin Burrows",type(land)).
printed("Goblin Burrows",ability(("Goblin Burrows",1))).
ability(("Goblin Burrows",1),activated).
tap_cost(("Goblin Burrows",1)).
adds(("Goblin Burrows",1),mana(c,1)).
instruction(("Goblin Burrows",1),1,game,might(mana)).
printed("Goblin Burrows",ability(("Goblin Burrows",2))).
ability(("Goblin Burrows",2),activated).
tap_cost(("Goblin Burrows",2)).
targeted(("Goblin Burrows",2)).
lasting(("Goblin Burrows",2)).
continuous(("Goblin Burrows",2),1,filter(target,anything),always).
change(("Goblin Burrows",2),1,boost(2,0)).
target(("Goblin Burrows",2),1,1,1,permanent(filter(battlefield(everyone),both(subtype(creature,"Goblin"),type(creature))))).
instruction(("Goblin Burrows",2),1,slot(1),boost(2,0)).

card("Goblin Bushwhacker").
legal("Goblin Bushwhacker").
printed_size("Goblin Bushwhacker",1,1).
mana_value("Goblin Bushwhacker",1).
cost_symbol("Goblin Bushwhacker",1,r).
identity("Goblin Bushwhacker",r).
printed("Goblin Bushwhacker",type(creature)).
printed("Goblin Bushwhacker",subtype(creature,"Goblin")).
printed("Goblin Bushwhacker",subtype(creature,"Warrior")).
printed("Goblin Bushwhacker",color(r)).
printed("Goblin Bushwhacker",keyword("kicker")).
printed("Goblin Bushwhacker",ability(("Goblin Bushwhacker",1))).
ability(("Goblin Bushwhacker",1),triggered).
lasting(("Goblin Bushwhacker",1)).
continuous(("Goblin Bushwhacker",1),1,filter(battlefield(you),type(creature)),always).
change(("Goblin Bushwhacker",1),1,boost(1,0)).
change(("Goblin Bushwhacker",1),1,add(keyword("haste"))).
triggers(("Goblin Bushwhacker",1),enters(filter(self,anything))).
triggers_if(("Goblin Bushwhacker",1),exists(filter(only(self,mark("kicked")),anything))).
instruction(("Goblin Bushwhacker",1),1,each(filter(battlefield(you),type(creature))),boost(1,0)).
instruction(("Goblin Bushwhacker",1),1,each(filter(battlefield(you),type(creature))),grant("haste")).

card("Goblin Cadets").
legal("Goblin Cadets").
printed_size("Goblin Cadets",2,1).
mana_value("Goblin Cadets",1).
cost_symbol("Goblin Cadets",1,r).
identity("Goblin Cadets",r).
printed("Goblin Cadets",type(creature)).
printed("Goblin Cadets",subtype(creature,"Goblin")).
printed("Goblin Cadets",color(r)).
printed("Goblin Cadets",ability(("Goblin Cadets",1))).
ability(("Goblin Cadets",1),triggered).
targeted(("Goblin Cadets",1)).
lasting(("Goblin Cadets",1)).
unmodelled(("Goblin Cadets",1),control,filter(battlefield(everyone),anything)).

card("Goblin Cannon").
legal("Goblin Cannon").
mana_value("Goblin Cannon",4).
printed("Goblin Cannon",type(artifact)).
printed("Goblin Cannon",ability(("Goblin Cannon",1))).
ability(("Goblin Cannon",1),activated).
targeted(("Goblin Cannon",1)).
target(("Goblin Cannon",1),1,1,1,any).
instruction(("Goblin Cannon",1),1,slot(1),damage(1)).
instruction(("Goblin Cannon",1),2,self,move(sacrifice)).

card("Goblin Cavaliers").
legal("Goblin Cavaliers").
printed_size("Goblin Cavaliers",3,2).
mana_value("Goblin Cavaliers",3).
cost_symbol("Goblin Cavaliers",1,r).
identity("Goblin Cavaliers",r).
printed("Goblin Cavaliers",type(creature)).
printed("Goblin Cavaliers",subtype(creature,"Goblin")).
printed("Goblin Cavaliers",color(r)).

card("Goblin Caves").
legal("Goblin Caves").
mana_value("Goblin Caves",3).
cost_symbol("Goblin Caves",1,r).
cost_symbol("Goblin Caves",2,r).
identity("Goblin Caves",r).
printed("Goblin Caves",type(enchantment)).
printed("Goblin Caves",subtype(enchantment,"Aura")).
printed("Goblin Caves",color(r)).
printed("Goblin Caves",keyword("enchant")).
printed("Goblin Caves",ability(("Goblin Caves",1))).
ability(("Goblin Caves",1),static).
enchants(("Goblin Caves",1)).
target(("Goblin Caves",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
printed("Goblin Caves",ability(("Goblin Caves",2))).
ability(("Goblin Caves",2),static).
continuous(("Goblin Caves",2),1,filter(battlefield(everyone),both(subtype(creature,"Goblin"),type(creature))),exists(filter(attached,both(supertype(basic),subtype(land,"Mountain"))))).
change(("Goblin Caves",2),1,boost(0,2)).

card("Goblin Chainwhirler").
legal("Goblin Chainwhirler").
printed_size("Goblin Chainwhirler",3,3).
mana_value("Goblin Chainwhirler",3).
cost_symbol("Goblin Chainwhirler",1,r).
cost_symbol("Goblin Chainwhirler",2,r).
cost_symbol("Goblin Chainwhirler",3,r).
identity("Goblin Chainwhirler",r).
printed("Goblin Chainwhirler",type(creature)).
printed("Goblin Chainwhirler",subtype(creature,"Goblin")).
printed("Goblin Chainwhirler",subtype(creature,"Warrior")).
printed("Goblin Chainwhirler",color(r)).
printed("Goblin Chainwhirler",keyword("first strike")).
printed("Goblin Chainwhirler",ability(("Goblin Chainwhirler",1))).
ability(("Goblin Chainwhirler",1),triggered).
triggers(("Goblin Chainwhirler",1),enters(filter(self,anything))).
instruction(("Goblin Chainwhirler",1),1,all,might(damage)).
instruction(("Goblin Chainwhirler",1),1,game,might(life)).

card("Goblin Champion").
legal("Goblin Champion").
printed_size("Goblin Champion",0,1).
mana_value("Goblin Champion",1).
cost_symbol("Goblin Champion",1,r).
identity("Goblin Champion",r).
printed("Goblin Champion",type(creature)).
printed("Goblin Champion",subtype(creature,"Goblin")).
printed("Goblin Champion",subtype(creature,"Warrior")).
printed("Goblin Champion",color(r)).
printed("Goblin Champion",keyword("haste")).
printed("Goblin Champion",keyword("exalted")).

card("Goblin Charbelcher").
legal("Goblin Charbelcher").
mana_value("Goblin Charbelcher",4).
printed("Goblin Charbelcher",type(artifact)).
printed("Goblin Charbelcher",ability(("Goblin Charbelcher",1))).
ability(("Goblin Charbelcher",1),activated).
tap_cost(("Goblin Charbelcher",1)).
targeted(("Goblin Charbelcher",1)).
target(("Goblin Charbelcher",1),1,1,1,any).
instruction(("Goblin Charbelcher",1),1,slot(1),might(damage)).
instruction(("Goblin Charbelcher",1),1,game,might(life)).
instruction(("Goblin Charbelcher",1),1,game,might(cards)).

card("Goblin Chariot").
legal("Goblin Chariot").
printed_size("Goblin Chariot",2,2).
mana_value("Goblin Chariot",3).
cost_symbol("Goblin Chariot",1,r).
identity("Goblin Chariot",r).
printed("Goblin Chariot",type(creature)).
printed("Goblin Chariot",subtype(creature,"Goblin")).
printed("Goblin Chariot",subtype(creature,"Warrior")).
printed("Goblin Chariot",color(r)).
printed("Goblin Chariot",keyword("haste")).

card("Goblin Chieftain").
legal("Goblin Chieftain").
printed_size("Goblin Chieftain",2,2).
mana_value("Goblin Chieftain",3).
cost_symbol("Goblin Chieftain",1,r).
cost_symbol("Goblin Chieftain",2,r).
identity("Goblin Chieftain",r).
printed("Goblin Chieftain",type(creature)).
printed("Goblin Chieftain",subtype(creature,"Goblin")).
printed("Goblin Chieftain",color(r)).
printed("Goblin Chieftain",keyword("haste")).
printed("Goblin Chieftain",ability(("Goblin Chieftain",1))).
ability(("Goblin Chieftain",1),static).
continuous(("Goblin Chieftain",1),1,filter(except(battlefield(you),self),both(subtype(creature,"Goblin"),type(creature))),always).
change(("Goblin Chieftain",1),1,boost(1,1)).
change(("Goblin Chieftain",1),1,add(keyword("haste"))).

card("Goblin Chirurgeon").
legal("Goblin Chirurgeon").
printed_size("Goblin Chirurgeon",0,2).
mana_value("Goblin Chirurgeon",1).
cost_symbol("Goblin Chirurgeon",1,r).
identity("Goblin Chirurgeon",r).
printed("Goblin Chirurgeon",type(creature)).
printed("Goblin Chirurgeon",subtype(creature,"Goblin")).
printed("Goblin Chirurgeon",subtype(creature,"Shaman")).
printed("Goblin Chirurgeon",color(r)).
printed("Goblin Chirurgeon",ability(("Goblin Chirurgeon",1))).
ability(("Goblin Chirurgeon",1),activated).
targeted(("Goblin Chirurgeon",1)).
cost(("Goblin Chirurgeon",1),give(sacrifice,1,filter(battlefield(everyone),subtype(creature,"Goblin")))).
target(("Goblin Chirurgeon",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Goblin Chirurgeon",1),1,slot(1),might(shield)).

card("Goblin Clearcutter").
legal("Goblin Clearcutter").
printed_size("Goblin Clearcutter",3,3).
mana_value("Goblin Clearcutter",4).
cost_symbol("Goblin Clearcutter",1,r).
identity("Goblin Clearcutter",r).
identity("Goblin Clearcutter",g).
printed("Goblin Clearcutter",type(creature)).
printed("Goblin Clearcutter",subtype(creature,"Goblin")).
printed("Goblin Clearcutter",color(r)).
printed("Goblin Clearcutter",ability(("Goblin Clearcutter",1))).
ability(("Goblin Clearcutter",1),activated).
tap_cost(("Goblin Clearcutter",1)).
adds(("Goblin Clearcutter",1),combination(or(r,g),3)).
cost(("Goblin Clearcutter",1),give(sacrifice,1,filter(battlefield(everyone),subtype(land,"Forest")))).
instruction(("Goblin Clearcutter",1),1,game,might(mana)).

card("Goblin Cohort").
legal("Goblin Cohort").
printed_size("Goblin Cohort",2,2).
mana_value("Goblin Cohort",1).
cost_symbol("Goblin Cohort",1,r).
identity("Goblin Cohort",r).
printed("Goblin Cohort",type(creature)).
printed("Goblin Cohort",subtype(creature,"Goblin")).
printed("Goblin Cohort",subtype(creature,"Warrior")).
printed("Goblin Cohort",color(r)).
printed("Goblin Cohort",ability(("Goblin Cohort",1))).
ability(("Goblin Cohort",1),static).

card("Goblin Commando").
legal("Goblin Commando").
printed_size("Goblin Commando",2,2).
mana_value("Goblin Commando",5).
cost_symbol("Goblin Commando",1,r).
identity("Goblin Commando",r).
printed("Goblin Commando",type(creature)).
printed("Goblin Commando",subtype(creature,"Goblin")).
printed("Goblin Commando",color(r)).
printed("Goblin Commando",ability(("Goblin Commando",1))).
ability(("Goblin Commando",1),triggered).
targeted(("Goblin Commando",1)).
triggers(("Goblin Commando",1),enters(filter(self,anything))).
target(("Goblin Commando",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Goblin Commando",1),1,slot(1),damage(2)).

card("Goblin Construct").
token_card("Goblin Construct").
printed_size("Goblin Construct",0,1).
printed("Goblin Construct",type(artifact)).
printed("Goblin Construct",type(creature)).
printed("Goblin Construct",subtype(creature,"Goblin")).
printed("Goblin Construct",subtype(creature,"Construct")).
printed("Goblin Construct",ability(("Goblin Construct",1))).
ability(("Goblin Construct",1),static).
printed("Goblin Construct",ability(("Goblin Construct",2))).
ability(("Goblin Construct",2),triggered).
may_trigger(("Goblin Construct",2),turn_begins(you)).
instruction(("Goblin Construct",2),1,players(you),damage(1)).

card("Goblin Coward Parade").
printed("Goblin Coward Parade",keyword("mentor")).
printed("Goblin Coward Parade",ability(("Goblin Coward Parade",1))).
ability(("Goblin Coward Parade",1),triggered).
targeted(("Goblin Coward Parade",1)).
triggers(("Goblin Coward Parade",1),leaves(filter(self,anything))).
target(("Goblin Coward Parade",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),at_least(power,4))))).
instruction(("Goblin Coward Parade",1),1,slot(1),might(presence)).
instruction(("Goblin Coward Parade",1),1,game,might(cards)).
printed("Goblin Coward Parade",ability(("Goblin Coward Parade",2))).
ability(("Goblin Coward Parade",2),static).
unmodelled(("Goblin Coward Parade",2),size,filter(battlefield(everyone),anything)).
printed("Goblin Coward Parade",ability(("Goblin Coward Parade",3))).
ability(("Goblin Coward Parade",3),static).
unmodelled(("Goblin Coward Parade",3),size,filter(battlefield(everyone),anything)).

card("Goblin Crash Pilot").
printed_size("Goblin Crash Pilot",2,1).
mana_value("Goblin Crash Pilot",2).
cost_symbol("Goblin Crash Pilot",1,r).
identity("Goblin Crash Pilot",r).
printed("Goblin Crash Pilot",type(creature)).
printed("Goblin Crash Pilot",subtype(creature,"Goblin")).
printed("Goblin Crash Pilot",subtype(creature,"Pilot")).
printed("Goblin Crash Pilot",color(r)).
printed("Goblin Crash Pilot",ability(("Goblin Crash Pilot",1))).
ability(("Goblin Crash Pilot",1),triggered).
lasting(("Goblin Crash Pilot",1)).
continuous(("Goblin Crash Pilot",1),1,filter(target,anything),always).
change(("Goblin Crash Pilot",1),1,add(keyword("haste"))).
may_trigger(("Goblin Crash Pilot",1),tapping).
instruction(("Goblin Crash Pilot",1),1,all,might(brief(traits))).
instruction(("Goblin Crash Pilot",1),1,future,might(presence)).
instruction(("Goblin Crash Pilot",1),1,game,might(cards)).
instruction(("Goblin Crash Pilot",1),1,future,might(damage)).
instruction(("Goblin Crash Pilot",1),1,game,might(life)).

card("Goblin Cratermaker").
legal("Goblin Cratermaker").
printed_size("Goblin Cratermaker",2,2).
mana_value("Goblin Cratermaker",2).
cost_symbol("Goblin Cratermaker",1,r).
identity("Goblin Cratermaker",r).
printed("Goblin Cratermaker",type(creature)).
printed("Goblin Cratermaker",subtype(creature,"Goblin")).
printed("Goblin Cratermaker",subtype(creature,"Warrior")).
printed("Goblin Cratermaker",color(r)).
printed("Goblin Cratermaker",ability(("Goblin Cratermaker",1))).
ability(("Goblin Cratermaker",1),activated).
targeted(("Goblin Cratermaker",1)).
cost(("Goblin Cratermaker",1),give(sacrifice,1,filter(self,anything))).
mode_target(("Goblin Cratermaker",1),1,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Goblin Cratermaker",1),2,permanent(filter(battlefield(everyone),both(non(at_least(color_count,1)),non(type(land)))))).
target(("Goblin Cratermaker",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Goblin Cratermaker",1),1,1,1,permanent(filter(battlefield(everyone),both(non(at_least(color_count,1)),non(type(land)))))).
target_limit(("Goblin Cratermaker",1),1,modal).
instruction(("Goblin Cratermaker",1),1,slot(1),might(damage)).
instruction(("Goblin Cratermaker",1),1,game,might(life)).
instruction(("Goblin Cratermaker",1),1,slot(1),might(presence)).
instruction(("Goblin Cratermaker",1),1,game,might(cards)).

card("Goblin Cruciverbalist").
printed_size("Goblin Cruciverbalist",1,4).
mana_value("Goblin Cruciverbalist",3).
cost_symbol("Goblin Cruciverbalist",1,r).
identity("Goblin Cruciverbalist",r).
printed("Goblin Cruciverbalist",type(creature)).
printed("Goblin Cruciverbalist",subtype(creature,"Goblin")).
printed("Goblin Cruciverbalist",subtype(creature,"Wizard")).
printed("Goblin Cruciverbalist",subtype(creature,"Guest")).
printed("Goblin Cruciverbalist",color(r)).
printed("Goblin Cruciverbalist",keyword("haste")).
printed("Goblin Cruciverbalist",ability(("Goblin Cruciverbalist",1))).
ability(("Goblin Cruciverbalist",1),triggered).
triggers(("Goblin Cruciverbalist",1),enters(filter(self,anything))).
instruction(("Goblin Cruciverbalist",1),1,game,might(newcomers)).
printed("Goblin Cruciverbalist",ability(("Goblin Cruciverbalist",2))).
ability(("Goblin Cruciverbalist",2),triggered).
lasting(("Goblin Cruciverbalist",2)).
unmodelled(("Goblin Cruciverbalist",2),size,filter(target,anything)).

card("Goblin Dark-Dwellers").
legal("Goblin Dark-Dwellers").
printed_size("Goblin Dark-Dwellers",4,4).
mana_value("Goblin Dark-Dwellers",5).
cost_symbol("Goblin Dark-Dwellers",1,r).
cost_symbol("Goblin Dark-Dwellers",2,r).
identity("Goblin Dark-Dwellers",r).
printed("Goblin Dark-Dwellers",type(creature)).
printed("Goblin Dark-Dwellers",subtype(creature,"Goblin")).
printed("Goblin Dark-Dwellers",color(r)).
printed("Goblin Dark-Dwellers",keyword("menace")).
printed("Goblin Dark-Dwellers",ability(("Goblin Dark-Dwellers",1))).
ability(("Goblin Dark-Dwellers",1),triggered).
targeted(("Goblin Dark-Dwellers",1)).
triggers(("Goblin Dark-Dwellers",1),enters(filter(self,anything))).
target(("Goblin Dark-Dwellers",1),1,1,1,roughly(card(filter(graveyard(you),either(both(type(instant),non(at_least(mana_value,4))),both(type(sorcery),non(at_least(mana_value,4)))))))).
instruction(("Goblin Dark-Dwellers",1),1,future,might(anything)).

card("Goblin Deathraiders").
legal("Goblin Deathraiders").
printed_size("Goblin Deathraiders",3,1).
mana_value("Goblin Deathraiders",2).
cost_symbol("Goblin Deathraiders",1,b).
cost_symbol("Goblin Deathraiders",2,r).
identity("Goblin Deathraiders",b).
identity("Goblin Deathraiders",r).
printed("Goblin Deathraiders",type(creature)).
printed("Goblin Deathraiders",subtype(creature,"Goblin")).
printed("Goblin Deathraiders",subtype(creature,"Warrior")).
printed("Goblin Deathraiders",color(b)).
printed("Goblin Deathraiders",color(r)).
printed("Goblin Deathraiders",keyword("trample")).

card("Goblin Digging Team").
legal("Goblin Digging Team").
printed_size("Goblin Digging Team",1,1).
mana_value("Goblin Digging Team",1).
cost_symbol("Goblin Digging Team",1,r).
identity("Goblin Digging Team",r).
printed("Goblin Digging Team",type(creature)).
printed("Goblin Digging Team",subtype(creature,"Goblin")).
printed("Goblin Digging Team",color(r)).
printed("Goblin Digging Team",ability(("Goblin Digging Team",1))).
ability(("Goblin Digging Team",1),activated).
tap_cost(("Goblin Digging Team",1)).
targeted(("Goblin Digging Team",1)).
cost(("Goblin Digging Team",1),give(sacrifice,1,filter(self,anything))).
target(("Goblin Digging Team",1),1,1,1,permanent(filter(battlefield(everyone),subtype(creature,"Wall")))).
instruction(("Goblin Digging Team",1),1,slot(1),move(destroy)).

card("Goblin Diplomats").
legal("Goblin Diplomats").
printed_size("Goblin Diplomats",2,1).
mana_value("Goblin Diplomats",2).
cost_symbol("Goblin Diplomats",1,r).
identity("Goblin Diplomats",r).
printed("Goblin Diplomats",type(creature)).
printed("Goblin Diplomats",subtype(creature,"Goblin")).
printed("Goblin Diplomats",color(r)).
printed("Goblin Diplomats",ability(("Goblin Diplomats",1))).
ability(("Goblin Diplomats",1),activated).
tap_cost(("Goblin Diplomats",1)).

card("Goblin Dirigible").
legal("Goblin Dirigible").
printed_size("Goblin Dirigible",4,4).
mana_value("Goblin Dirigible",6).
printed("Goblin Dirigible",type(artifact)).
printed("Goblin Dirigible",type(creature)).
printed("Goblin Dirigible",subtype(creature,"Construct")).
printed("Goblin Dirigible",keyword("flying")).
printed("Goblin Dirigible",ability(("Goblin Dirigible",1))).
ability(("Goblin Dirigible",1),static).
governs(("Goblin Dirigible",1),stays_tapped,filter(self,anything),always).
printed("Goblin Dirigible",ability(("Goblin Dirigible",2))).
ability(("Goblin Dirigible",2),triggered).
may_trigger(("Goblin Dirigible",2),turn_begins(you)).
instruction(("Goblin Dirigible",2),1,self,might(tapped)).

card("Goblin Dynamo").
legal("Goblin Dynamo").
printed_size("Goblin Dynamo",4,4).
mana_value("Goblin Dynamo",7).
cost_symbol("Goblin Dynamo",1,r).
cost_symbol("Goblin Dynamo",2,r).
identity("Goblin Dynamo",r).
printed("Goblin Dynamo",type(creature)).
printed("Goblin Dynamo",subtype(creature,"Goblin")).
printed("Goblin Dynamo",subtype(creature,"Mutant")).
printed("Goblin Dynamo",color(r)).
printed("Goblin Dynamo",ability(("Goblin Dynamo",1))).
ability(("Goblin Dynamo",1),activated).
tap_cost(("Goblin Dynamo",1)).
targeted(("Goblin Dynamo",1)).
target(("Goblin Dynamo",1),1,1,1,any).
instruction(("Goblin Dynamo",1),1,slot(1),damage(1)).
printed("Goblin Dynamo",ability(("Goblin Dynamo",2))).
ability(("Goblin Dynamo",2),activated).
tap_cost(("Goblin Dynamo",2)).
targeted(("Goblin Dynamo",2)).
cost(("Goblin Dynamo",2),x).
cost(("Goblin Dynamo",2),give(sacrifice,1,filter(self,anything))).
target(("Goblin Dynamo",2),1,1,1,any).
instruction(("Goblin Dynamo",2),1,slot(1),damage(x)).

card("Goblin Electromancer").
legal("Goblin Electromancer").
printed_size("Goblin Electromancer",2,2).
mana_value("Goblin Electromancer",2).
cost_symbol("Goblin Electromancer",1,u).
cost_symbol("Goblin Electromancer",2,r).
identity("Goblin Electromancer",u).
identity("Goblin Electromancer",r).
printed("Goblin Electromancer",type(creature)).
printed("Goblin Electromancer",subtype(creature,"Goblin")).
printed("Goblin Electromancer",subtype(creature,"Wizard")).
printed("Goblin Electromancer",color(u)).
printed("Goblin Electromancer",color(r)).
printed("Goblin Electromancer",ability(("Goblin Electromancer",1))).
ability(("Goblin Electromancer",1),static).

card("Goblin Elite Infantry").
legal("Goblin Elite Infantry").
printed_size("Goblin Elite Infantry",2,2).
mana_value("Goblin Elite Infantry",2).
cost_symbol("Goblin Elite Infantry",1,r).
identity("Goblin Elite Infantry",r).
printed("Goblin Elite Infantry",type(creature)).
printed("Goblin Elite Infantry",subtype(creature,"Goblin")).
printed("Goblin Elite Infantry",subtype(creature,"Warrior")).
printed("Goblin Elite Infantry",color(r)).
printed("Goblin Elite Infantry",ability(("Goblin Elite Infantry",1))).
ability(("Goblin Elite Infantry",1),triggered).
lasting(("Goblin Elite Infantry",1)).
continuous(("Goblin Elite Infantry",1),1,filter(target,anything),always).
change(("Goblin Elite Infantry",1),1,boost(-1,-1)).

card("Goblin Engineer").
legal("Goblin Engineer").
printed_size("Goblin Engineer",1,2).
mana_value("Goblin Engineer",2).
cost_symbol("Goblin Engineer",1,r).
identity("Goblin Engineer",r).
printed("Goblin Engineer",type(creature)).
printed("Goblin Engineer",subtype(creature,"Goblin")).
printed("Goblin Engineer",subtype(creature,"Artificer")).
printed("Goblin Engineer",color(r)).
printed("Goblin Engineer",ability(("Goblin Engineer",1))).
ability(("Goblin Engineer",1),triggered).
triggers(("Goblin Engineer",1),enters(filter(self,anything))).
instruction(("Goblin Engineer",1),1,game,might(cards)).
printed("Goblin Engineer",ability(("Goblin Engineer",2))).
ability(("Goblin Engineer",2),activated).
tap_cost(("Goblin Engineer",2)).
targeted(("Goblin Engineer",2)).
cost(("Goblin Engineer",2),give(sacrifice,1,filter(battlefield(everyone),type(artifact)))).
target(("Goblin Engineer",2),1,1,1,card(filter(graveyard(you),both(type(artifact),non(at_least(mana_value,4)))))).
instruction(("Goblin Engineer",2),1,future,might(anything)).

card("Goblin Festival").
legal("Goblin Festival").
mana_value("Goblin Festival",2).
cost_symbol("Goblin Festival",1,r).
identity("Goblin Festival",r).
printed("Goblin Festival",type(enchantment)).
printed("Goblin Festival",color(r)).
printed("Goblin Festival",ability(("Goblin Festival",1))).
ability(("Goblin Festival",1),activated).
targeted(("Goblin Festival",1)).
lasting(("Goblin Festival",1)).
unmodelled(("Goblin Festival",1),control,filter(target,anything)).
target(("Goblin Festival",1),1,1,1,any).
instruction(("Goblin Festival",1),1,slot(1),damage(1)).
instruction(("Goblin Festival",1),2,self,might(control)).

card("Goblin Fire Fiend").
legal("Goblin Fire Fiend").
printed_size("Goblin Fire Fiend",1,1).
mana_value("Goblin Fire Fiend",4).
cost_symbol("Goblin Fire Fiend",1,r).
identity("Goblin Fire Fiend",r).
printed("Goblin Fire Fiend",type(creature)).
printed("Goblin Fire Fiend",subtype(creature,"Goblin")).
printed("Goblin Fire Fiend",subtype(creature,"Berserker")).
printed("Goblin Fire Fiend",color(r)).
printed("Goblin Fire Fiend",keyword("haste")).
printed("Goblin Fire Fiend",ability(("Goblin Fire Fiend",1))).
ability(("Goblin Fire Fiend",1),static).
printed("Goblin Fire Fiend",ability(("Goblin Fire Fiend",2))).
ability(("Goblin Fire Fiend",2),activated).
lasting(("Goblin Fire Fiend",2)).
on_source(("Goblin Fire Fiend",2)).
continuous(("Goblin Fire Fiend",2),1,filter(target,anything),always).
change(("Goblin Fire Fiend",2),1,boost(1,0)).
instruction(("Goblin Fire Fiend",2),1,self,boost(1,0)).

card("Goblin Firebomb").
legal("Goblin Firebomb").
mana_value("Goblin Firebomb",1).
printed("Goblin Firebomb",type(artifact)).
printed("Goblin Firebomb",keyword("flash")).
printed("Goblin Firebomb",ability(("Goblin Firebomb",1))).
ability(("Goblin Firebomb",1),activated).
tap_cost(("Goblin Firebomb",1)).
targeted(("Goblin Firebomb",1)).
cost(("Goblin Firebomb",1),give(sacrifice,1,filter(self,anything))).
target(("Goblin Firebomb",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Goblin Firebomb",1),1,slot(1),move(destroy)).

card("Goblin Firebug").
legal("Goblin Firebug").
printed_size("Goblin Firebug",2,2).
mana_value("Goblin Firebug",2).
cost_symbol("Goblin Firebug",1,r).
identity("Goblin Firebug",r).
printed("Goblin Firebug",type(creature)).
printed("Goblin Firebug",subtype(creature,"Goblin")).
printed("Goblin Firebug",color(r)).
printed("Goblin Firebug",ability(("Goblin Firebug",1))).
ability(("Goblin Firebug",1),triggered).
triggers(("Goblin Firebug",1),leaves(filter(self,anything))).
instruction(("Goblin Firebug",1),1,each(filter(battlefield(you),type(land))),might(presence)).
instruction(("Goblin Firebug",1),1,game,might(cards)).

card("Goblin Fireleaper").
legal("Goblin Fireleaper").
printed_size("Goblin Fireleaper",1,1).
mana_value("Goblin Fireleaper",2).
cost_symbol("Goblin Fireleaper",1,r).
identity("Goblin Fireleaper",r).
printed("Goblin Fireleaper",type(creature)).
printed("Goblin Fireleaper",subtype(creature,"Goblin")).
printed("Goblin Fireleaper",subtype(creature,"Warrior")).
printed("Goblin Fireleaper",color(r)).
printed("Goblin Fireleaper",ability(("Goblin Fireleaper",1))).
ability(("Goblin Fireleaper",1),activated).
lasting(("Goblin Fireleaper",1)).
on_source(("Goblin Fireleaper",1)).
continuous(("Goblin Fireleaper",1),1,filter(target,anything),always).
change(("Goblin Fireleaper",1),1,boost(1,0)).
instruction(("Goblin Fireleaper",1),1,self,boost(1,0)).
printed("Goblin Fireleaper",ability(("Goblin Fireleaper",2))).
ability(("Goblin Fireleaper",2),triggered).
targeted(("Goblin Fireleaper",2)).
triggers(("Goblin Fireleaper",2),dies(filter(self,anything))).
target(("Goblin Fireleaper",2),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Goblin Fireleaper",2),1,slot(1),might(damage)).
instruction(("Goblin Fireleaper",2),1,game,might(life)).

card("Goblin Fireslinger").
legal("Goblin Fireslinger").
printed_size("Goblin Fireslinger",1,1).
mana_value("Goblin Fireslinger",1).
cost_symbol("Goblin Fireslinger",1,r).
identity("Goblin Fireslinger",r).
printed("Goblin Fireslinger",type(creature)).
printed("Goblin Fireslinger",subtype(creature,"Goblin")).
printed("Goblin Fireslinger",subtype(creature,"Warrior")).
printed("Goblin Fireslinger",color(r)).
printed("Goblin Fireslinger",ability(("Goblin Fireslinger",1))).
ability(("Goblin Fireslinger",1),activated).
tap_cost(("Goblin Fireslinger",1)).
targeted(("Goblin Fireslinger",1)).
target(("Goblin Fireslinger",1),1,1,1,player(everyone)).
target(("Goblin Fireslinger",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Goblin Fireslinger",1),1,slot(1),damage(1)).

card("Goblin Firestarter").
legal("Goblin Firestarter").
printed_size("Goblin Firestarter",1,1).
mana_value("Goblin Firestarter",1).
cost_symbol("Goblin Firestarter",1,r).
identity("Goblin Firestarter",r).
printed("Goblin Firestarter",type(creature)).
printed("Goblin Firestarter",subtype(creature,"Goblin")).
printed("Goblin Firestarter",color(r)).
printed("Goblin Firestarter",ability(("Goblin Firestarter",1))).
ability(("Goblin Firestarter",1),activated).
targeted(("Goblin Firestarter",1)).
cost(("Goblin Firestarter",1),give(sacrifice,1,filter(self,anything))).
restriction(("Goblin Firestarter",1),only_if(your_turn)).
target(("Goblin Firestarter",1),1,1,1,any).
instruction(("Goblin Firestarter",1),1,slot(1),damage(1)).

card("Goblin Flectomancer").
legal("Goblin Flectomancer").
printed_size("Goblin Flectomancer",2,2).
mana_value("Goblin Flectomancer",3).
cost_symbol("Goblin Flectomancer",1,u).
cost_symbol("Goblin Flectomancer",2,r).
cost_symbol("Goblin Flectomancer",3,r).
identity("Goblin Flectomancer",u).
identity("Goblin Flectomancer",r).
printed("Goblin Flectomancer",type(creature)).
printed("Goblin Flectomancer",subtype(creature,"Goblin")).
printed("Goblin Flectomancer",subtype(creature,"Wizard")).
printed("Goblin Flectomancer",color(u)).
printed("Goblin Flectomancer",color(r)).
printed("Goblin Flectomancer",ability(("Goblin Flectomancer",1))).
ability(("Goblin Flectomancer",1),activated).
targeted(("Goblin Flectomancer",1)).
cost(("Goblin Flectomancer",1),give(sacrifice,1,filter(self,anything))).
target(("Goblin Flectomancer",1),1,1,1,spell(everyone,filter(self,either(type(instant),type(sorcery))))).
instruction(("Goblin Flectomancer",1),1,all,might(stack)).

card("Goblin Flotilla").
legal("Goblin Flotilla").
printed_size("Goblin Flotilla",2,2).
mana_value("Goblin Flotilla",3).
cost_symbol("Goblin Flotilla",1,r).
identity("Goblin Flotilla",r).
printed("Goblin Flotilla",type(creature)).
printed("Goblin Flotilla",subtype(creature,"Goblin")).
printed("Goblin Flotilla",color(r)).
printed("Goblin Flotilla",keyword("islandwalk")).
printed("Goblin Flotilla",ability(("Goblin Flotilla",1))).
ability(("Goblin Flotilla",1),triggered).
lasting(("Goblin Flotilla",1)).
continuous(("Goblin Flotilla",1),1,filter(target,anything),always).
change(("Goblin Flotilla",1),1,add(keyword("first strike"))).
may_trigger(("Goblin Flotilla",1),turn_ends(everyone)).
instruction(("Goblin Flotilla",1),1,future,might(traits)).

card("Goblin Freerunner").
legal("Goblin Freerunner").
printed_size("Goblin Freerunner",3,2).
mana_value("Goblin Freerunner",4).
cost_symbol("Goblin Freerunner",1,r).
identity("Goblin Freerunner",r).
printed("Goblin Freerunner",type(creature)).
printed("Goblin Freerunner",subtype(creature,"Goblin")).
printed("Goblin Freerunner",subtype(creature,"Warrior")).
printed("Goblin Freerunner",subtype(creature,"Ally")).
printed("Goblin Freerunner",color(r)).
printed("Goblin Freerunner",keyword("surge")).
printed("Goblin Freerunner",keyword("menace")).

card("Goblin Furrier").
legal("Goblin Furrier").
printed_size("Goblin Furrier",2,2).
mana_value("Goblin Furrier",2).
cost_symbol("Goblin Furrier",1,r).
identity("Goblin Furrier",r).
printed("Goblin Furrier",type(creature)).
printed("Goblin Furrier",subtype(creature,"Goblin")).
printed("Goblin Furrier",subtype(creature,"Warrior")).
printed("Goblin Furrier",color(r)).
printed("Goblin Furrier",ability(("Goblin Furrier",1))).
ability(("Goblin Furrier",1),static).
governs(("Goblin Furrier",1),unread(damage),all,always).

card("Goblin Game").
legal("Goblin Game").
mana_value("Goblin Game",7).
cost_symbol("Goblin Game",1,r).
cost_symbol("Goblin Game",2,r).
identity("Goblin Game",r).
printed("Goblin Game",type(sorcery)).
printed("Goblin Game",color(r)).
printed("Goblin Game",ability(("Goblin Game",1))).
ability(("Goblin Game",1),spell).
instruction(("Goblin Game",1),1,game,might(life)).

card("Goblin Gang Leader").
legal("Goblin Gang Leader").
printed_size("Goblin Gang Leader",2,2).
mana_value("Goblin Gang Leader",4).
cost_symbol("Goblin Gang Leader",1,r).
cost_symbol("Goblin Gang Leader",2,r).
identity("Goblin Gang Leader",r).
printed("Goblin Gang Leader",type(creature)).
printed("Goblin Gang Leader",subtype(creature,"Goblin")).
printed("Goblin Gang Leader",subtype(creature,"Warrior")).
printed("Goblin Gang Leader",color(r)).
printed("Goblin Gang Leader",ability(("Goblin Gang Leader",1))).
ability(("Goblin Gang Leader",1),triggered).
triggers(("Goblin Gang Leader",1),enters(filter(self,anything))).
instruction(("Goblin Gang Leader",1),1,game,might(newcomers)).

card("Goblin Gardener").
legal("Goblin Gardener").
printed_size("Goblin Gardener",2,1).
mana_value("Goblin Gardener",4).
cost_symbol("Goblin Gardener",1,r).
identity("Goblin Gardener",r).
printed("Goblin Gardener",type(creature)).
printed("Goblin Gardener",subtype(creature,"Goblin")).
printed("Goblin Gardener",color(r)).
printed("Goblin Gardener",ability(("Goblin Gardener",1))).
ability(("Goblin Gardener",1),triggered).
targeted(("Goblin Gardener",1)).
triggers(("Goblin Gardener",1),dies(filter(self,anything))).
target(("Goblin Gardener",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Goblin Gardener",1),1,slot(1),move(destroy)).

card("Goblin Gathering").
legal("Goblin Gathering").
mana_value("Goblin Gathering",3).
cost_symbol("Goblin Gathering",1,r).
identity("Goblin Gathering",r).
printed("Goblin Gathering",type(sorcery)).
printed("Goblin Gathering",color(r)).
printed("Goblin Gathering",ability(("Goblin Gathering",1))).
ability(("Goblin Gathering",1),spell).
instruction(("Goblin Gathering",1),1,game,might(newcomers)).

card("Goblin Gaveleer").
legal("Goblin Gaveleer").
printed_size("Goblin Gaveleer",1,1).
mana_value("Goblin Gaveleer",1).
cost_symbol("Goblin Gaveleer",1,r).
identity("Goblin Gaveleer",r).
printed("Goblin Gaveleer",type(creature)).
printed("Goblin Gaveleer",subtype(creature,"Goblin")).
printed("Goblin Gaveleer",subtype(creature,"Warrior")).
printed("Goblin Gaveleer",color(r)).
printed("Goblin Gaveleer",keyword("trample")).
printed("Goblin Gaveleer",ability(("Goblin Gaveleer",1))).
ability(("Goblin Gaveleer",1),static).
continuous(("Goblin Gaveleer",1),1,filter(self,anything),always).
change(("Goblin Gaveleer",1),1,boost(product(2,count(filter(attachments,subtype(artifact,"Equipment")))),0)).

card("Goblin General").
legal("Goblin General").
printed_size("Goblin General",1,1).
mana_value("Goblin General",3).
cost_symbol("Goblin General",1,r).
cost_symbol("Goblin General",2,r).
identity("Goblin General",r).
printed("Goblin General",type(creature)).
printed("Goblin General",subtype(creature,"Goblin")).
printed("Goblin General",subtype(creature,"Warrior")).
printed("Goblin General",color(r)).
printed("Goblin General",ability(("Goblin General",1))).
ability(("Goblin General",1),triggered).
lasting(("Goblin General",1)).
continuous(("Goblin General",1),1,filter(battlefield(you),both(subtype(creature,"Goblin"),type(creature))),always).
change(("Goblin General",1),1,boost(1,1)).

card("Goblin Girder Gang").
printed_size("Goblin Girder Gang",0,4).
mana_value("Goblin Girder Gang",4).
cost_symbol("Goblin Girder Gang",1,r).
identity("Goblin Girder Gang",r).
printed("Goblin Girder Gang",type(creature)).
printed("Goblin Girder Gang",subtype(creature,"Goblin")).
printed("Goblin Girder Gang",subtype(creature,"Employee")).
printed("Goblin Girder Gang",color(r)).
printed("Goblin Girder Gang",keyword("reach")).
printed("Goblin Girder Gang",ability(("Goblin Girder Gang",1))).
ability(("Goblin Girder Gang",1),triggered).
may_trigger(("Goblin Girder Gang",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Goblin Girder Gang",1),effect).
triggers_if(("Goblin Girder Gang",1),unknown).
instruction(("Goblin Girder Gang",1),1,future,might(anything)).
printed("Goblin Girder Gang",ability(("Goblin Girder Gang",2))).
ability(("Goblin Girder Gang",2),static).
unmodelled(("Goblin Girder Gang",2),size,filter(self,anything)).

card("Goblin Glasswright").
printed_size("Goblin Glasswright",2,2).
mana_value("Goblin Glasswright",2).
cost_symbol("Goblin Glasswright",1,r).
identity("Goblin Glasswright",r).
printed("Goblin Glasswright",type(creature)).
printed("Goblin Glasswright",subtype(creature,"Goblin")).
printed("Goblin Glasswright",subtype(creature,"Sorcerer")).
printed("Goblin Glasswright",color(r)).
printed("Goblin Glasswright",ability(("Goblin Glasswright",1))).
ability(("Goblin Glasswright",1),static).
face_of("Goblin Glasswright","Goblin Glasswright // Craft with Pride",1).

card("Goblin Glider").
legal("Goblin Glider").
printed_size("Goblin Glider",1,1).
mana_value("Goblin Glider",2).
cost_symbol("Goblin Glider",1,r).
identity("Goblin Glider",r).
printed("Goblin Glider",type(creature)).
printed("Goblin Glider",subtype(creature,"Goblin")).
printed("Goblin Glider",color(r)).
printed("Goblin Glider",keyword("flying")).
printed("Goblin Glider",ability(("Goblin Glider",1))).
ability(("Goblin Glider",1),static).

card("Goblin Glory Chaser").
legal("Goblin Glory Chaser").
printed_size("Goblin Glory Chaser",1,1).
mana_value("Goblin Glory Chaser",1).
cost_symbol("Goblin Glory Chaser",1,r).
identity("Goblin Glory Chaser",r).
printed("Goblin Glory Chaser",type(creature)).
printed("Goblin Glory Chaser",subtype(creature,"Goblin")).
printed("Goblin Glory Chaser",subtype(creature,"Warrior")).
printed("Goblin Glory Chaser",color(r)).
printed("Goblin Glory Chaser",keyword("renown")).
printed("Goblin Glory Chaser",ability(("Goblin Glory Chaser",1))).
ability(("Goblin Glory Chaser",1),static).
continuous(("Goblin Glory Chaser",1),1,filter(self,anything),exists(filter(only(self,mark("renowned")),anything))).
change(("Goblin Glory Chaser",1),1,add(keyword("menace"))).

card("Goblin Goliath").
legal("Goblin Goliath").
printed_size("Goblin Goliath",5,4).
mana_value("Goblin Goliath",6).
cost_symbol("Goblin Goliath",1,r).
cost_symbol("Goblin Goliath",2,r).
identity("Goblin Goliath",r).
printed("Goblin Goliath",type(creature)).
printed("Goblin Goliath",subtype(creature,"Goblin")).
printed("Goblin Goliath",subtype(creature,"Mutant")).
printed("Goblin Goliath",color(r)).
printed("Goblin Goliath",ability(("Goblin Goliath",1))).
ability(("Goblin Goliath",1),triggered).
triggers(("Goblin Goliath",1),enters(filter(self,anything))).
instruction(("Goblin Goliath",1),1,game,might(newcomers)).
printed("Goblin Goliath",ability(("Goblin Goliath",2))).
ability(("Goblin Goliath",2),activated).
tap_cost(("Goblin Goliath",2)).
instruction(("Goblin Goliath",2),1,self,might(damage)).
instruction(("Goblin Goliath",2),1,game,might(life)).

card("Goblin Goon").
legal("Goblin Goon").
printed_size("Goblin Goon",6,6).
mana_value("Goblin Goon",4).
cost_symbol("Goblin Goon",1,r).
identity("Goblin Goon",r).
printed("Goblin Goon",type(creature)).
printed("Goblin Goon",subtype(creature,"Goblin")).
printed("Goblin Goon",subtype(creature,"Mutant")).
printed("Goblin Goon",color(r)).
printed("Goblin Goon",ability(("Goblin Goon",1))).
ability(("Goblin Goon",1),static).
printed("Goblin Goon",ability(("Goblin Goon",2))).
ability(("Goblin Goon",2),static).

card("Goblin Grappler").
legal("Goblin Grappler").
printed_size("Goblin Grappler",1,1).
mana_value("Goblin Grappler",1).
cost_symbol("Goblin Grappler",1,r).
identity("Goblin Grappler",r).
printed("Goblin Grappler",type(creature)).
printed("Goblin Grappler",subtype(creature,"Goblin")).
printed("Goblin Grappler",color(r)).
printed("Goblin Grappler",keyword("provoke")).

card("Goblin Grenade").
legal("Goblin Grenade").
mana_value("Goblin Grenade",1).
cost_symbol("Goblin Grenade",1,r).
identity("Goblin Grenade",r).
printed("Goblin Grenade",type(sorcery)).
printed("Goblin Grenade",color(r)).
printed("Goblin Grenade",ability(("Goblin Grenade",1))).
ability(("Goblin Grenade",1),spell).
targeted(("Goblin Grenade",1)).
on_casting(("Goblin Grenade",1)).
cost(("Goblin Grenade",1),give(sacrifice,1,filter(battlefield(everyone),subtype(creature,"Goblin")))).
target(("Goblin Grenade",1),1,1,1,any).
instruction(("Goblin Grenade",1),1,slot(1),damage(5)).

card("Goblin Grenadiers").
legal("Goblin Grenadiers").
printed_size("Goblin Grenadiers",2,2).
mana_value("Goblin Grenadiers",4).
cost_symbol("Goblin Grenadiers",1,r).
identity("Goblin Grenadiers",r).
printed("Goblin Grenadiers",type(creature)).
printed("Goblin Grenadiers",subtype(creature,"Goblin")).
printed("Goblin Grenadiers",color(r)).
printed("Goblin Grenadiers",ability(("Goblin Grenadiers",1))).
ability(("Goblin Grenadiers",1),triggered).
targeted(("Goblin Grenadiers",1)).

card("Goblin Guide").
legal("Goblin Guide").
printed_size("Goblin Guide",2,2).
mana_value("Goblin Guide",1).
cost_symbol("Goblin Guide",1,r).
identity("Goblin Guide",r).
printed("Goblin Guide",type(creature)).
printed("Goblin Guide",subtype(creature,"Goblin")).
printed("Goblin Guide",subtype(creature,"Scout")).
printed("Goblin Guide",color(r)).
printed("Goblin Guide",keyword("haste")).
printed("Goblin Guide",ability(("Goblin Guide",1))).
ability(("Goblin Guide",1),triggered).

card("Goblin Haberdasher").
printed_size("Goblin Haberdasher",2,2).
mana_value("Goblin Haberdasher",3).
cost_symbol("Goblin Haberdasher",1,r).
identity("Goblin Haberdasher",r).
printed("Goblin Haberdasher",type(creature)).
printed("Goblin Haberdasher",subtype(creature,"Goblin")).
printed("Goblin Haberdasher",subtype(creature,"Hatificer")).
printed("Goblin Haberdasher",color(r)).
printed("Goblin Haberdasher",keyword("menace")).
printed("Goblin Haberdasher",ability(("Goblin Haberdasher",1))).
ability(("Goblin Haberdasher",1),static).
unmodelled(("Goblin Haberdasher",1),keyword("menace"),filter(except(battlefield(you),self),type(creature))).

card("Goblin Heelcutter").
legal("Goblin Heelcutter").
printed_size("Goblin Heelcutter",3,2).
mana_value("Goblin Heelcutter",4).
cost_symbol("Goblin Heelcutter",1,r).
identity("Goblin Heelcutter",r).
printed("Goblin Heelcutter",type(creature)).
printed("Goblin Heelcutter",subtype(creature,"Goblin")).
printed("Goblin Heelcutter",subtype(creature,"Berserker")).
printed("Goblin Heelcutter",color(r)).
printed("Goblin Heelcutter",keyword("dash")).
printed("Goblin Heelcutter",ability(("Goblin Heelcutter",1))).
ability(("Goblin Heelcutter",1),triggered).
targeted(("Goblin Heelcutter",1)).

card("Goblin Hero").
legal("Goblin Hero").
printed_size("Goblin Hero",2,2).
mana_value("Goblin Hero",3).
cost_symbol("Goblin Hero",1,r).
identity("Goblin Hero",r).
printed("Goblin Hero",type(creature)).
printed("Goblin Hero",subtype(creature,"Goblin")).
printed("Goblin Hero",color(r)).

card("Goblin Influx Array").
mana_value("Goblin Influx Array",4).
cost_symbol("Goblin Influx Array",1,r).
identity("Goblin Influx Array",r).
printed("Goblin Influx Array",type(enchantment)).
printed("Goblin Influx Array",color(r)).
printed("Goblin Influx Array",ability(("Goblin Influx Array",1))).
ability(("Goblin Influx Array",1),static).
printed("Goblin Influx Array",ability(("Goblin Influx Array",2))).
ability(("Goblin Influx Array",2),triggered).
may_trigger(("Goblin Influx Array",2),turn_ends(you)).
instruction(("Goblin Influx Array",2),1,game,might(cards)).

card("Goblin Instigator").
legal("Goblin Instigator").
printed_size("Goblin Instigator",1,1).
mana_value("Goblin Instigator",2).
cost_symbol("Goblin Instigator",1,r).
identity("Goblin Instigator",r).
printed("Goblin Instigator",type(creature)).
printed("Goblin Instigator",subtype(creature,"Goblin")).
printed("Goblin Instigator",subtype(creature,"Rogue")).
printed("Goblin Instigator",color(r)).
printed("Goblin Instigator",ability(("Goblin Instigator",1))).
ability(("Goblin Instigator",1),triggered).
triggers(("Goblin Instigator",1),enters(filter(self,anything))).
instruction(("Goblin Instigator",1),1,game,might(newcomers)).

card("Goblin Javelineer").
legal("Goblin Javelineer").
printed_size("Goblin Javelineer",1,1).
mana_value("Goblin Javelineer",1).
cost_symbol("Goblin Javelineer",1,r).
identity("Goblin Javelineer",r).
printed("Goblin Javelineer",type(creature)).
printed("Goblin Javelineer",subtype(creature,"Goblin")).
printed("Goblin Javelineer",subtype(creature,"Warrior")).
printed("Goblin Javelineer",color(r)).
printed("Goblin Javelineer",keyword("haste")).
printed("Goblin Javelineer",ability(("Goblin Javelineer",1))).
ability(("Goblin Javelineer",1),triggered).
targeted(("Goblin Javelineer",1)).

card("Goblin Kaboomist").
legal("Goblin Kaboomist").
printed_size("Goblin Kaboomist",1,2).
mana_value("Goblin Kaboomist",2).
cost_symbol("Goblin Kaboomist",1,r).
identity("Goblin Kaboomist",r).
printed("Goblin Kaboomist",type(creature)).
printed("Goblin Kaboomist",subtype(creature,"Goblin")).
printed("Goblin Kaboomist",subtype(creature,"Warrior")).
printed("Goblin Kaboomist",color(r)).
printed("Goblin Kaboomist",ability(("Goblin Kaboomist",1))).
ability(("Goblin Kaboomist",1),triggered).
may_trigger(("Goblin Kaboomist",1),turn_begins(you)).
instruction(("Goblin Kaboomist",1),1,game,might(newcomers)).
instruction(("Goblin Kaboomist",1),1,self,might(damage)).
instruction(("Goblin Kaboomist",1),1,game,might(life)).

card("Goblin King").
legal("Goblin King").
printed_size("Goblin King",2,2).
mana_value("Goblin King",3).
cost_symbol("Goblin King",1,r).
cost_symbol("Goblin King",2,r).
identity("Goblin King",r).
printed("Goblin King",type(creature)).
printed("Goblin King",subtype(creature,"Goblin")).
printed("Goblin King",color(r)).
printed("Goblin King",ability(("Goblin King",1))).
ability(("Goblin King",1),static).
continuous(("Goblin King",1),1,filter(except(battlefield(everyone),self),subtype(creature,"Goblin")),always).
change(("Goblin King",1),1,boost(1,1)).
change(("Goblin King",1),1,add(keyword("mountainwalk"))).

card("Goblin Kites").
legal("Goblin Kites").
mana_value("Goblin Kites",2).
cost_symbol("Goblin Kites",1,r).
identity("Goblin Kites",r).
printed("Goblin Kites",type(enchantment)).
printed("Goblin Kites",color(r)).
printed("Goblin Kites",ability(("Goblin Kites",1))).
ability(("Goblin Kites",1),activated).
targeted(("Goblin Kites",1)).
lasting(("Goblin Kites",1)).
continuous(("Goblin Kites",1),1,filter(target,anything),always).
change(("Goblin Kites",1),1,add(keyword("flying"))).
target(("Goblin Kites",1),1,1,1,permanent(filter(battlefield(you),both(type(creature),non(at_least(toughness,3)))))).
instruction(("Goblin Kites",1),1,slot(1),grant("flying")).
instruction(("Goblin Kites",1),2,slot(1),might(presence)).
instruction(("Goblin Kites",1),2,game,might(cards)).

card("Goblin Lackey").
legal("Goblin Lackey").
printed_size("Goblin Lackey",1,1).
mana_value("Goblin Lackey",1).
cost_symbol("Goblin Lackey",1,r).
identity("Goblin Lackey",r).
printed("Goblin Lackey",type(creature)).
printed("Goblin Lackey",subtype(creature,"Goblin")).
printed("Goblin Lackey",color(r)).
printed("Goblin Lackey",ability(("Goblin Lackey",1))).
ability(("Goblin Lackey",1),triggered).
may_trigger(("Goblin Lackey",1),damage).
instruction(("Goblin Lackey",1),1,future,might(anything)).

card("Goblin Legionnaire").
legal("Goblin Legionnaire").
printed_size("Goblin Legionnaire",2,2).
mana_value("Goblin Legionnaire",2).
cost_symbol("Goblin Legionnaire",1,r).
cost_symbol("Goblin Legionnaire",2,w).
identity("Goblin Legionnaire",w).
identity("Goblin Legionnaire",r).
printed("Goblin Legionnaire",type(creature)).
printed("Goblin Legionnaire",subtype(creature,"Goblin")).
printed("Goblin Legionnaire",subtype(creature,"Soldier")).
printed("Goblin Legionnaire",color(w)).
printed("Goblin Legionnaire",color(r)).
printed("Goblin Legionnaire",ability(("Goblin Legionnaire",1))).
ability(("Goblin Legionnaire",1),activated).
targeted(("Goblin Legionnaire",1)).
cost(("Goblin Legionnaire",1),give(sacrifice,1,filter(self,anything))).
target(("Goblin Legionnaire",1),1,1,1,any).
instruction(("Goblin Legionnaire",1),1,slot(1),damage(2)).
printed("Goblin Legionnaire",ability(("Goblin Legionnaire",2))).
ability(("Goblin Legionnaire",2),activated).
targeted(("Goblin Legionnaire",2)).
cost(("Goblin Legionnaire",2),give(sacrifice,1,filter(self,anything))).
target(("Goblin Legionnaire",2),1,1,1,any).
instruction(("Goblin Legionnaire",2),1,future,might(shield)).

card("Goblin Locksmith").
legal("Goblin Locksmith").
printed_size("Goblin Locksmith",2,1).
mana_value("Goblin Locksmith",2).
cost_symbol("Goblin Locksmith",1,r).
identity("Goblin Locksmith",r).
printed("Goblin Locksmith",type(creature)).
printed("Goblin Locksmith",subtype(creature,"Goblin")).
printed("Goblin Locksmith",subtype(creature,"Rogue")).
printed("Goblin Locksmith",color(r)).
printed("Goblin Locksmith",ability(("Goblin Locksmith",1))).
ability(("Goblin Locksmith",1),triggered).

card("Goblin Lookout").
legal("Goblin Lookout").
printed_size("Goblin Lookout",1,2).
mana_value("Goblin Lookout",2).
cost_symbol("Goblin Lookout",1,r).
identity("Goblin Lookout",r).
printed("Goblin Lookout",type(creature)).
printed("Goblin Lookout",subtype(creature,"Goblin")).
printed("Goblin Lookout",color(r)).
printed("Goblin Lookout",ability(("Goblin Lookout",1))).
ability(("Goblin Lookout",1),activated).
tap_cost(("Goblin Lookout",1)).
lasting(("Goblin Lookout",1)).
continuous(("Goblin Lookout",1),1,filter(battlefield(everyone),both(subtype(creature,"Goblin"),type(creature))),always).
change(("Goblin Lookout",1),1,boost(2,0)).
cost(("Goblin Lookout",1),give(sacrifice,1,filter(battlefield(everyone),subtype(creature,"Goblin")))).
instruction(("Goblin Lookout",1),1,each(filter(battlefield(everyone),both(subtype(creature,"Goblin"),type(creature)))),boost(2,0)).

card("Goblin Lore").
legal("Goblin Lore").
mana_value("Goblin Lore",2).
cost_symbol("Goblin Lore",1,r).
identity("Goblin Lore",r).
printed("Goblin Lore",type(sorcery)).
printed("Goblin Lore",color(r)).
printed("Goblin Lore",ability(("Goblin Lore",1))).
ability(("Goblin Lore",1),spell).
instruction(("Goblin Lore",1),1,game,draw).
instruction(("Goblin Lore",1),2,game,might(cards)).

card("Goblin Lyre").
legal("Goblin Lyre").
mana_value("Goblin Lyre",3).
printed("Goblin Lyre",type(artifact)).
printed("Goblin Lyre",ability(("Goblin Lyre",1))).
ability(("Goblin Lyre",1),activated).
targeted(("Goblin Lyre",1)).
cost(("Goblin Lyre",1),give(sacrifice,1,filter(self,anything))).
target(("Goblin Lyre",1),1,1,1,player(opponents)).
target(("Goblin Lyre",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Goblin Lyre",1),1,slot(1),might(damage)).
instruction(("Goblin Lyre",1),1,game,might(life)).
instruction(("Goblin Lyre",1),1,self,might(damage)).

card("Goblin Machinist").
legal("Goblin Machinist").
printed_size("Goblin Machinist",0,5).
mana_value("Goblin Machinist",5).
cost_symbol("Goblin Machinist",1,r).
identity("Goblin Machinist",r).
printed("Goblin Machinist",type(creature)).
printed("Goblin Machinist",subtype(creature,"Goblin")).
printed("Goblin Machinist",color(r)).
printed("Goblin Machinist",ability(("Goblin Machinist",1))).
ability(("Goblin Machinist",1),activated).
lasting(("Goblin Machinist",1)).
on_source(("Goblin Machinist",1)).
unmodelled(("Goblin Machinist",1),size,filter(target,anything)).
instruction(("Goblin Machinist",1),1,self,might(brief(size))).
instruction(("Goblin Machinist",1),1,game,might(cards)).

card("Goblin Marshal").
legal("Goblin Marshal").
printed_size("Goblin Marshal",3,3).
mana_value("Goblin Marshal",6).
cost_symbol("Goblin Marshal",1,r).
cost_symbol("Goblin Marshal",2,r).
identity("Goblin Marshal",r).
printed("Goblin Marshal",type(creature)).
printed("Goblin Marshal",subtype(creature,"Goblin")).
printed("Goblin Marshal",subtype(creature,"Warrior")).
printed("Goblin Marshal",color(r)).
printed("Goblin Marshal",keyword("echo")).
printed("Goblin Marshal",ability(("Goblin Marshal",1))).
ability(("Goblin Marshal",1),triggered).
triggers(("Goblin Marshal",1),enters(filter(self,anything))).
triggers(("Goblin Marshal",1),dies(filter(self,anything))).
instruction(("Goblin Marshal",1),1,game,might(newcomers)).
may_trigger(keyword("echo"),turn_begins(you)).
instruction(keyword("echo"),1,self,might(presence)).

card("Goblin Maskmaker").
legal("Goblin Maskmaker").
printed_size("Goblin Maskmaker",1,2).
mana_value("Goblin Maskmaker",1).
cost_symbol("Goblin Maskmaker",1,r).
identity("Goblin Maskmaker",r).
printed("Goblin Maskmaker",type(creature)).
printed("Goblin Maskmaker",subtype(creature,"Goblin")).
printed("Goblin Maskmaker",subtype(creature,"Citizen")).
printed("Goblin Maskmaker",color(r)).
printed("Goblin Maskmaker",ability(("Goblin Maskmaker",1))).
ability(("Goblin Maskmaker",1),triggered).

card("Goblin Masons").
legal("Goblin Masons").
printed_size("Goblin Masons",2,1).
mana_value("Goblin Masons",2).
cost_symbol("Goblin Masons",1,r).
identity("Goblin Masons",r).
printed("Goblin Masons",type(creature)).
printed("Goblin Masons",subtype(creature,"Goblin")).
printed("Goblin Masons",color(r)).
printed("Goblin Masons",ability(("Goblin Masons",1))).
ability(("Goblin Masons",1),triggered).
targeted(("Goblin Masons",1)).
triggers(("Goblin Masons",1),dies(filter(self,anything))).
target(("Goblin Masons",1),1,1,1,permanent(filter(battlefield(everyone),subtype(creature,"Wall")))).
instruction(("Goblin Masons",1),1,slot(1),move(destroy)).

card("Goblin Matron").
legal("Goblin Matron").
printed_size("Goblin Matron",1,1).
mana_value("Goblin Matron",3).
cost_symbol("Goblin Matron",1,r).
identity("Goblin Matron",r).
printed("Goblin Matron",type(creature)).
printed("Goblin Matron",subtype(creature,"Goblin")).
printed("Goblin Matron",color(r)).
printed("Goblin Matron",ability(("Goblin Matron",1))).
ability(("Goblin Matron",1),triggered).
triggers(("Goblin Matron",1),enters(filter(self,anything))).
instruction(("Goblin Matron",1),1,game,might(cards)).

card("Goblin Medics").
legal("Goblin Medics").
printed_size("Goblin Medics",1,1).
mana_value("Goblin Medics",3).
cost_symbol("Goblin Medics",1,r).
identity("Goblin Medics",r).
printed("Goblin Medics",type(creature)).
printed("Goblin Medics",subtype(creature,"Goblin")).
printed("Goblin Medics",subtype(creature,"Shaman")).
printed("Goblin Medics",color(r)).
printed("Goblin Medics",ability(("Goblin Medics",1))).
ability(("Goblin Medics",1),triggered).
targeted(("Goblin Medics",1)).
triggers(("Goblin Medics",1),taps(filter(self,anything))).
target(("Goblin Medics",1),1,1,1,any).
instruction(("Goblin Medics",1),1,slot(1),damage(1)).
other_trigger(("Goblin Medics",1),filter(self,anything),always,becomes_tapped).
trigger_effect(("Goblin Medics",1),1,other).

card("Goblin Mime").
printed_size("Goblin Mime",2,2).
mana_value("Goblin Mime",2).
cost_symbol("Goblin Mime",1,r).
identity("Goblin Mime",r).
printed("Goblin Mime",type(creature)).
printed("Goblin Mime",subtype(creature,"Goblin")).
printed("Goblin Mime",subtype(creature,"Mime")).
printed("Goblin Mime",color(r)).
printed("Goblin Mime",ability(("Goblin Mime",1))).
ability(("Goblin Mime",1),triggered).
may_trigger(("Goblin Mime",1),state(unknown)).
instruction(("Goblin Mime",1),1,self,move(sacrifice)).

card("Goblin Morale Sergeant").
printed_size("Goblin Morale Sergeant",2,1).
mana_value("Goblin Morale Sergeant",2).
cost_symbol("Goblin Morale Sergeant",1,r).
identity("Goblin Morale Sergeant",r).
printed("Goblin Morale Sergeant",type(creature)).
printed("Goblin Morale Sergeant",subtype(creature,"Goblin")).
printed("Goblin Morale Sergeant",subtype(creature,"Soldier")).
printed("Goblin Morale Sergeant",color(r)).
printed("Goblin Morale Sergeant",keyword("haste")).
printed("Goblin Morale Sergeant",keyword("enlist")).
printed("Goblin Morale Sergeant",ability(("Goblin Morale Sergeant",1))).
ability(("Goblin Morale Sergeant",1),triggered).
lasting(("Goblin Morale Sergeant",1)).
unmodelled(("Goblin Morale Sergeant",1),size,filter(target,anything)).
unmodelled(("Goblin Morale Sergeant",1),keyword("haste"),filter(target,anything)).
may_trigger(("Goblin Morale Sergeant",1),state(unknown)).
instruction(("Goblin Morale Sergeant",1),1,game,might(cards)).
instruction(("Goblin Morale Sergeant",1),1,self,might(size)).
instruction(("Goblin Morale Sergeant",1),1,self,might(traits)).

card("Goblin Morningstar").
legal("Goblin Morningstar").
mana_value("Goblin Morningstar",2).
cost_symbol("Goblin Morningstar",1,r).
identity("Goblin Morningstar",r).
printed("Goblin Morningstar",type(artifact)).
printed("Goblin Morningstar",subtype(artifact,"Equipment")).
printed("Goblin Morningstar",color(r)).
printed("Goblin Morningstar",keyword("equip")).
printed("Goblin Morningstar",ability(("Goblin Morningstar",1))).
ability(("Goblin Morningstar",1),static).
continuous(("Goblin Morningstar",1),1,filter(attached,anything),always).
change(("Goblin Morningstar",1),1,boost(1,0)).
change(("Goblin Morningstar",1),1,add(keyword("trample"))).
printed("Goblin Morningstar",ability(("Goblin Morningstar",2))).
ability(("Goblin Morningstar",2),activated).
targeted(("Goblin Morningstar",2)).
target(("Goblin Morningstar",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Goblin Morningstar",2),1,slot(1),attach).
printed("Goblin Morningstar",ability(("Goblin Morningstar",3))).
ability(("Goblin Morningstar",3),triggered).
triggers(("Goblin Morningstar",3),enters(filter(self,anything))).
instruction(("Goblin Morningstar",3),1,game,might(newcomers)).
instruction(("Goblin Morningstar",3),1,all,might(traits)).
instruction(("Goblin Morningstar",3),1,all,might(size)).
instruction(("Goblin Morningstar",3),1,all,might(presence)).

card("Goblin Motivator").
legal("Goblin Motivator").
printed_size("Goblin Motivator",1,1).
mana_value("Goblin Motivator",1).
cost_symbol("Goblin Motivator",1,r).
identity("Goblin Motivator",r).
printed("Goblin Motivator",type(creature)).
printed("Goblin Motivator",subtype(creature,"Goblin")).
printed("Goblin Motivator",subtype(creature,"Warrior")).
printed("Goblin Motivator",color(r)).
printed("Goblin Motivator",ability(("Goblin Motivator",1))).
ability(("Goblin Motivator",1),activated).
tap_cost(("Goblin Motivator",1)).
targeted(("Goblin Motivator",1)).
lasting(("Goblin Motivator",1)).
continuous(("Goblin Motivator",1),1,filter(target,anything),always).
change(("Goblin Motivator",1),1,add(keyword("haste"))).
target(("Goblin Motivator",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Goblin Motivator",1),1,slot(1),grant("haste")).

card("Goblin Mountaineer").
legal("Goblin Mountaineer").
printed_size("Goblin Mountaineer",1,1).
mana_value("Goblin Mountaineer",1).
cost_symbol("Goblin Mountaineer",1,r).
identity("Goblin Mountaineer",r).
printed("Goblin Mountaineer",type(creature)).
printed("Goblin Mountaineer",subtype(creature,"Goblin")).
printed("Goblin Mountaineer",subtype(creature,"Scout")).
printed("Goblin Mountaineer",color(r)).
printed("Goblin Mountaineer",keyword("mountainwalk")).

card("Goblin Mutant").
legal("Goblin Mutant").
printed_size("Goblin Mutant",5,3).
mana_value("Goblin Mutant",4).
cost_symbol("Goblin Mutant",1,r).
cost_symbol("Goblin Mutant",2,r).
identity("Goblin Mutant",r).
printed("Goblin Mutant",type(creature)).
printed("Goblin Mutant",subtype(creature,"Goblin")).
printed("Goblin Mutant",subtype(creature,"Mutant")).
printed("Goblin Mutant",color(r)).
printed("Goblin Mutant",keyword("trample")).
printed("Goblin Mutant",ability(("Goblin Mutant",1))).
ability(("Goblin Mutant",1),static).
printed("Goblin Mutant",ability(("Goblin Mutant",2))).
ability(("Goblin Mutant",2),static).

card("Goblin Negotiation").
legal("Goblin Negotiation").
mana_value("Goblin Negotiation",2).
cost_symbol("Goblin Negotiation",1,r).
cost_symbol("Goblin Negotiation",2,r).
identity("Goblin Negotiation",r).
printed("Goblin Negotiation",type(sorcery)).
printed("Goblin Negotiation",color(r)).
printed("Goblin Negotiation",ability(("Goblin Negotiation",1))).
ability(("Goblin Negotiation",1),spell).
targeted(("Goblin Negotiation",1)).
target(("Goblin Negotiation",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Goblin Negotiation",1),1,slot(1),damage(x)).
instruction(("Goblin Negotiation",1),2,game,might(newcomers)).
x_symbols("Goblin Negotiation",1).

card("Goblin Offensive").
legal("Goblin Offensive").
mana_value("Goblin Offensive",3).
cost_symbol("Goblin Offensive",1,r).
cost_symbol("Goblin Offensive",2,r).
identity("Goblin Offensive",r).
printed("Goblin Offensive",type(sorcery)).
printed("Goblin Offensive",color(r)).
printed("Goblin Offensive",ability(("Goblin Offensive",1))).
ability(("Goblin Offensive",1),spell).
instruction(("Goblin Offensive",1),1,game,might(newcomers)).
x_symbols("Goblin Offensive",1).

card("Goblin Oriflamme").
legal("Goblin Oriflamme").
mana_value("Goblin Oriflamme",2).
cost_symbol("Goblin Oriflamme",1,r).
identity("Goblin Oriflamme",r).
printed("Goblin Oriflamme",type(enchantment)).
printed("Goblin Oriflamme",color(r)).
printed("Goblin Oriflamme",ability(("Goblin Oriflamme",1))).
ability(("Goblin Oriflamme",1),static).
continuous(("Goblin Oriflamme",1),1,filter(only(battlefield(you),attacking),type(creature)),always).
change(("Goblin Oriflamme",1),1,boost(1,0)).

card("Goblin Outlander").
legal("Goblin Outlander").
printed_size("Goblin Outlander",2,2).
mana_value("Goblin Outlander",2).
cost_symbol("Goblin Outlander",1,b).
cost_symbol("Goblin Outlander",2,r).
identity("Goblin Outlander",b).
identity("Goblin Outlander",r).
printed("Goblin Outlander",type(creature)).
printed("Goblin Outlander",subtype(creature,"Goblin")).
printed("Goblin Outlander",subtype(creature,"Scout")).
printed("Goblin Outlander",color(b)).
printed("Goblin Outlander",color(r)).
printed("Goblin Outlander",keyword("protection from white")).
shield(keyword("protection from white"),protection,filter(self,color(w))).

card("Goblin Patrol").
legal("Goblin Patrol").
printed_size("Goblin Patrol",2,1).
mana_value("Goblin Patrol",1).
cost_symbol("Goblin Patrol",1,r).
identity("Goblin Patrol",r).
printed("Goblin Patrol",type(creature)).
printed("Goblin Patrol",subtype(creature,"Goblin")).
printed("Goblin Patrol",color(r)).
printed("Goblin Patrol",keyword("echo")).
may_trigger(keyword("echo"),turn_begins(you)).
instruction(keyword("echo"),1,self,might(presence)).

card("Goblin Picker").
legal("Goblin Picker").
printed_size("Goblin Picker",2,2).
mana_value("Goblin Picker",2).
cost_symbol("Goblin Picker",1,r).
identity("Goblin Picker",r).
printed("Goblin Picker",type(creature)).
printed("Goblin Picker",subtype(creature,"Goblin")).
printed("Goblin Picker",color(r)).
printed("Goblin Picker",ability(("Goblin Picker",1))).
ability(("Goblin Picker",1),activated).
tap_cost(("Goblin Picker",1)).
cost(("Goblin Picker",1),give(discard,1,filter(hand(you),anything))).
instruction(("Goblin Picker",1),1,game,draw).

card("Goblin Piker").
legal("Goblin Piker").
printed_size("Goblin Piker",2,1).
mana_value("Goblin Piker",2).
cost_symbol("Goblin Piker",1,r).
identity("Goblin Piker",r).
printed("Goblin Piker",type(creature)).
printed("Goblin Piker",subtype(creature,"Goblin")).
printed("Goblin Piker",subtype(creature,"Warrior")).
printed("Goblin Piker",color(r)).

card("Goblin Piledriver").
legal("Goblin Piledriver").
printed_size("Goblin Piledriver",1,2).
mana_value("Goblin Piledriver",2).
cost_symbol("Goblin Piledriver",1,r).
identity("Goblin Piledriver",r).
printed("Goblin Piledriver",type(creature)).
printed("Goblin Piledriver",subtype(creature,"Goblin")).
printed("Goblin Piledriver",subtype(creature,"Warrior")).
printed("Goblin Piledriver",color(r)).
printed("Goblin Piledriver",keyword("protection from blue")).
printed("Goblin Piledriver",ability(("Goblin Piledriver",1))).
ability(("Goblin Piledriver",1),triggered).
lasting(("Goblin Piledriver",1)).
on_source(("Goblin Piledriver",1)).
unmodelled(("Goblin Piledriver",1),size,filter(target,anything)).
shield(keyword("protection from blue"),protection,filter(self,color(u))).

card("Goblin Polka Band").
printed_size("Goblin Polka Band",1,1).
mana_value("Goblin Polka Band",2).
cost_symbol("Goblin Polka Band",1,r).
cost_symbol("Goblin Polka Band",2,r).
identity("Goblin Polka Band",r).
printed("Goblin Polka Band",color(r)).
printed("Goblin Polka Band",ability(("Goblin Polka Band",1))).
ability(("Goblin Polka Band",1),activated).
tap_cost(("Goblin Polka Band",1)).
targeted(("Goblin Polka Band",1)).
cost(("Goblin Polka Band",1),unknown).
target(("Goblin Polka Band",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Goblin Polka Band",1),1,slot(1),might(tapped)).
instruction(("Goblin Polka Band",1),1,self,might(tapped)).

card("Goblin Psychopath").
legal("Goblin Psychopath").
printed_size("Goblin Psychopath",5,5).
mana_value("Goblin Psychopath",4).
cost_symbol("Goblin Psychopath",1,r).
identity("Goblin Psychopath",r).
printed("Goblin Psychopath",type(creature)).
printed("Goblin Psychopath",subtype(creature,"Goblin")).
printed("Goblin Psychopath",subtype(creature,"Mutant")).
printed("Goblin Psychopath",color(r)).
printed("Goblin Psychopath",ability(("Goblin Psychopath",1))).
ability(("Goblin Psychopath",1),triggered).

card("Goblin Pyromancer").
legal("Goblin Pyromancer").
printed_size("Goblin Pyromancer",2,2).
mana_value("Goblin Pyromancer",4).
cost_symbol("Goblin Pyromancer",1,r).
identity("Goblin Pyromancer",r).
printed("Goblin Pyromancer",type(creature)).
printed("Goblin Pyromancer",subtype(creature,"Goblin")).
printed("Goblin Pyromancer",subtype(creature,"Wizard")).
printed("Goblin Pyromancer",color(r)).
printed("Goblin Pyromancer",ability(("Goblin Pyromancer",1))).
ability(("Goblin Pyromancer",1),triggered).
lasting(("Goblin Pyromancer",1)).
continuous(("Goblin Pyromancer",1),1,filter(battlefield(everyone),both(subtype(creature,"Goblin"),type(creature))),always).
change(("Goblin Pyromancer",1),1,boost(3,0)).
triggers(("Goblin Pyromancer",1),enters(filter(self,anything))).
instruction(("Goblin Pyromancer",1),1,each(filter(battlefield(everyone),both(subtype(creature,"Goblin"),type(creature)))),boost(3,0)).
printed("Goblin Pyromancer",ability(("Goblin Pyromancer",2))).
ability(("Goblin Pyromancer",2),triggered).
may_trigger(("Goblin Pyromancer",2),turn_ends(everyone)).
instruction(("Goblin Pyromancer",2),1,each(filter(battlefield(everyone),subtype(creature,"Goblin"))),move(destroy)).

card("Goblin Rabblemaster").
legal("Goblin Rabblemaster").
printed_size("Goblin Rabblemaster",2,2).
mana_value("Goblin Rabblemaster",3).
cost_symbol("Goblin Rabblemaster",1,r).
identity("Goblin Rabblemaster",r).
printed("Goblin Rabblemaster",type(creature)).
printed("Goblin Rabblemaster",subtype(creature,"Goblin")).
printed("Goblin Rabblemaster",subtype(creature,"Warrior")).
printed("Goblin Rabblemaster",color(r)).
printed("Goblin Rabblemaster",ability(("Goblin Rabblemaster",1))).
ability(("Goblin Rabblemaster",1),static).
printed("Goblin Rabblemaster",ability(("Goblin Rabblemaster",2))).
ability(("Goblin Rabblemaster",2),triggered).
may_trigger(("Goblin Rabblemaster",2),turn_ends(you)).
instruction(("Goblin Rabblemaster",2),1,game,might(newcomers)).
printed("Goblin Rabblemaster",ability(("Goblin Rabblemaster",3))).
ability(("Goblin Rabblemaster",3),triggered).
lasting(("Goblin Rabblemaster",3)).
on_source(("Goblin Rabblemaster",3)).
unmodelled(("Goblin Rabblemaster",3),size,filter(target,anything)).

card("Goblin Racketeer").
legal("Goblin Racketeer").
printed_size("Goblin Racketeer",4,2).
mana_value("Goblin Racketeer",4).
cost_symbol("Goblin Racketeer",1,r).
identity("Goblin Racketeer",r).
printed("Goblin Racketeer",type(creature)).
printed("Goblin Racketeer",subtype(creature,"Goblin")).
printed("Goblin Racketeer",subtype(creature,"Rogue")).
printed("Goblin Racketeer",color(r)).
printed("Goblin Racketeer",ability(("Goblin Racketeer",1))).
ability(("Goblin Racketeer",1),triggered).
targeted(("Goblin Racketeer",1)).

card("Goblin Raider").
legal("Goblin Raider").
printed_size("Goblin Raider",2,2).
mana_value("Goblin Raider",2).
cost_symbol("Goblin Raider",1,r).
identity("Goblin Raider",r).
printed("Goblin Raider",type(creature)).
printed("Goblin Raider",subtype(creature,"Goblin")).
printed("Goblin Raider",subtype(creature,"Warrior")).
printed("Goblin Raider",color(r)).
printed("Goblin Raider",ability(("Goblin Raider",1))).
ability(("Goblin Raider",1),static).

card("Goblin Rally").
legal("Goblin Rally").
mana_value("Goblin Rally",5).
cost_symbol("Goblin Rally",1,r).
cost_symbol("Goblin Rally",2,r).
identity("Goblin Rally",r).
printed("Goblin Rally",type(sorcery)).
printed("Goblin Rally",color(r)).
printed("Goblin Rally",ability(("Goblin Rally",1))).
ability(("Goblin Rally",1),spell).
instruction(("Goblin Rally",1),1,game,might(newcomers)).

card("Goblin Razerunners").
legal("Goblin Razerunners").
printed_size("Goblin Razerunners",3,4).
mana_value("Goblin Razerunners",4).
cost_symbol("Goblin Razerunners",1,r).
cost_symbol("Goblin Razerunners",2,r).
identity("Goblin Razerunners",r).
printed("Goblin Razerunners",type(creature)).
printed("Goblin Razerunners",subtype(creature,"Goblin")).
printed("Goblin Razerunners",subtype(creature,"Warrior")).
printed("Goblin Razerunners",color(r)).
printed("Goblin Razerunners",ability(("Goblin Razerunners",1))).
ability(("Goblin Razerunners",1),activated).
cost(("Goblin Razerunners",1),give(sacrifice,1,filter(battlefield(everyone),type(land)))).
instruction(("Goblin Razerunners",1),1,self,put("+1/+1",1)).
printed("Goblin Razerunners",ability(("Goblin Razerunners",2))).
ability(("Goblin Razerunners",2),triggered).
targeted(("Goblin Razerunners",2)).
may_trigger(("Goblin Razerunners",2),turn_ends(you)).
target(("Goblin Razerunners",2),1,1,1,player(everyone)).
target(("Goblin Razerunners",2),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Goblin Razerunners",2),1,slot(1),might(damage)).
instruction(("Goblin Razerunners",2),1,self,might(damage)).
instruction(("Goblin Razerunners",2),1,game,might(life)).

card("Goblin Recruiter").
legal("Goblin Recruiter").
printed_size("Goblin Recruiter",1,1).
mana_value("Goblin Recruiter",2).
cost_symbol("Goblin Recruiter",1,r).
identity("Goblin Recruiter",r).
printed("Goblin Recruiter",type(creature)).
printed("Goblin Recruiter",subtype(creature,"Goblin")).
printed("Goblin Recruiter",color(r)).
printed("Goblin Recruiter",ability(("Goblin Recruiter",1))).
ability(("Goblin Recruiter",1),triggered).
triggers(("Goblin Recruiter",1),enters(filter(self,anything))).
instruction(("Goblin Recruiter",1),1,game,might(cards)).

card("Goblin Replica").
legal("Goblin Replica").
printed_size("Goblin Replica",2,2).
mana_value("Goblin Replica",3).
identity("Goblin Replica",r).
printed("Goblin Replica",type(artifact)).
printed("Goblin Replica",type(creature)).
printed("Goblin Replica",subtype(creature,"Goblin")).
printed("Goblin Replica",ability(("Goblin Replica",1))).
ability(("Goblin Replica",1),activated).
targeted(("Goblin Replica",1)).
cost(("Goblin Replica",1),give(sacrifice,1,filter(self,anything))).
target(("Goblin Replica",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Goblin Replica",1),1,slot(1),move(destroy)).

card("Goblin Researcher").
legal("Goblin Researcher").
printed_size("Goblin Researcher",3,3).
mana_value("Goblin Researcher",4).
cost_symbol("Goblin Researcher",1,r).
identity("Goblin Researcher",r).
printed("Goblin Researcher",type(creature)).
printed("Goblin Researcher",subtype(creature,"Goblin")).
printed("Goblin Researcher",subtype(creature,"Wizard")).
printed("Goblin Researcher",color(r)).
printed("Goblin Researcher",ability(("Goblin Researcher",1))).
ability(("Goblin Researcher",1),triggered).
triggers(("Goblin Researcher",1),enters(filter(self,anything))).
instruction(("Goblin Researcher",1),1,game,might(cards)).

card("Goblin Rimerunner").
legal("Goblin Rimerunner").
printed_size("Goblin Rimerunner",2,2).
mana_value("Goblin Rimerunner",3).
cost_symbol("Goblin Rimerunner",1,r).
identity("Goblin Rimerunner",r).
printed("Goblin Rimerunner",supertype(snow)).
printed("Goblin Rimerunner",type(creature)).
printed("Goblin Rimerunner",subtype(creature,"Goblin")).
printed("Goblin Rimerunner",subtype(creature,"Warrior")).
printed("Goblin Rimerunner",color(r)).
printed("Goblin Rimerunner",ability(("Goblin Rimerunner",1))).
ability(("Goblin Rimerunner",1),activated).
tap_cost(("Goblin Rimerunner",1)).
targeted(("Goblin Rimerunner",1)).
target(("Goblin Rimerunner",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Goblin Rimerunner",ability(("Goblin Rimerunner",2))).
ability(("Goblin Rimerunner",2),activated).
lasting(("Goblin Rimerunner",2)).
on_source(("Goblin Rimerunner",2)).
continuous(("Goblin Rimerunner",2),1,filter(target,anything),always).
change(("Goblin Rimerunner",2),1,add(keyword("haste"))).
instruction(("Goblin Rimerunner",2),1,self,grant("haste")).

card("Goblin Ringleader").
legal("Goblin Ringleader").
printed_size("Goblin Ringleader",2,2).
mana_value("Goblin Ringleader",4).
cost_symbol("Goblin Ringleader",1,r).
identity("Goblin Ringleader",r).
printed("Goblin Ringleader",type(creature)).
printed("Goblin Ringleader",subtype(creature,"Goblin")).
printed("Goblin Ringleader",color(r)).
printed("Goblin Ringleader",keyword("haste")).
printed("Goblin Ringleader",ability(("Goblin Ringleader",1))).
ability(("Goblin Ringleader",1),triggered).
triggers(("Goblin Ringleader",1),enters(filter(self,anything))).
instruction(("Goblin Ringleader",1),1,game,might(cards)).

card("Goblin Rock Sled").
legal("Goblin Rock Sled").
printed_size("Goblin Rock Sled",3,1).
mana_value("Goblin Rock Sled",2).
cost_symbol("Goblin Rock Sled",1,r).
identity("Goblin Rock Sled",r).
printed("Goblin Rock Sled",type(creature)).
printed("Goblin Rock Sled",subtype(creature,"Goblin")).
printed("Goblin Rock Sled",color(r)).
printed("Goblin Rock Sled",keyword("trample")).
printed("Goblin Rock Sled",ability(("Goblin Rock Sled",1))).
ability(("Goblin Rock Sled",1),static).
governs(("Goblin Rock Sled",1),stays_tapped,filter(self,anything),unknown).
printed("Goblin Rock Sled",ability(("Goblin Rock Sled",2))).
ability(("Goblin Rock Sled",2),static).

card("Goblin Rogue").
token_card("Goblin Rogue").
printed_size("Goblin Rogue",1,1).
printed("Goblin Rogue",type(creature)).
printed("Goblin Rogue",subtype(creature,"Goblin")).
printed("Goblin Rogue",subtype(creature,"Rogue")).
printed("Goblin Rogue",color(b)).

card("Goblin Roughrider").
legal("Goblin Roughrider").
printed_size("Goblin Roughrider",3,2).
mana_value("Goblin Roughrider",3).
cost_symbol("Goblin Roughrider",1,r).
identity("Goblin Roughrider",r).
printed("Goblin Roughrider",type(creature)).
printed("Goblin Roughrider",subtype(creature,"Goblin")).
printed("Goblin Roughrider",subtype(creature,"Knight")).
printed("Goblin Roughrider",color(r)).

card("Goblin Ruinblaster").
legal("Goblin Ruinblaster").
printed_size("Goblin Ruinblaster",2,1).
mana_value("Goblin Ruinblaster",3).
cost_symbol("Goblin Ruinblaster",1,r).
identity("Goblin Ruinblaster",r).
printed("Goblin Ruinblaster",type(creature)).
printed("Goblin Ruinblaster",subtype(creature,"Goblin")).
printed("Goblin Ruinblaster",subtype(creature,"Shaman")).
printed("Goblin Ruinblaster",color(r)).
printed("Goblin Ruinblaster",keyword("kicker")).
printed("Goblin Ruinblaster",keyword("haste")).
printed("Goblin Ruinblaster",ability(("Goblin Ruinblaster",1))).
ability(("Goblin Ruinblaster",1),triggered).
targeted(("Goblin Ruinblaster",1)).
triggers(("Goblin Ruinblaster",1),enters(filter(self,anything))).
triggers_if(("Goblin Ruinblaster",1),exists(filter(only(self,mark("kicked")),anything))).
target(("Goblin Ruinblaster",1),1,1,1,permanent(filter(battlefield(everyone),both(non(supertype(basic)),type(land))))).
instruction(("Goblin Ruinblaster",1),1,slot(1),move(destroy)).

card("Goblin S.W.A.T. Team").
printed_size("Goblin S.W.A.T. Team",2,2).
mana_value("Goblin S.W.A.T. Team",4).
cost_symbol("Goblin S.W.A.T. Team",1,r).
identity("Goblin S.W.A.T. Team",r).
printed("Goblin S.W.A.T. Team",type(creature)).
printed("Goblin S.W.A.T. Team",subtype(creature,"Goblin")).
printed("Goblin S.W.A.T. Team",subtype(creature,"Warrior")).
printed("Goblin S.W.A.T. Team",color(r)).
printed("Goblin S.W.A.T. Team",ability(("Goblin S.W.A.T. Team",1))).
ability(("Goblin S.W.A.T. Team",1),activated).
cost(("Goblin S.W.A.T. Team",1),unknown).
restriction(("Goblin S.W.A.T. Team",1),each_turn(1)).
instruction(("Goblin S.W.A.T. Team",1),1,self,might(counters)).

card("Goblin Sappers").
legal("Goblin Sappers").
printed_size("Goblin Sappers",1,1).
mana_value("Goblin Sappers",2).
cost_symbol("Goblin Sappers",1,r).
identity("Goblin Sappers",r).
printed("Goblin Sappers",type(creature)).
printed("Goblin Sappers",subtype(creature,"Goblin")).
printed("Goblin Sappers",color(r)).
printed("Goblin Sappers",ability(("Goblin Sappers",1))).
ability(("Goblin Sappers",1),activated).
tap_cost(("Goblin Sappers",1)).
targeted(("Goblin Sappers",1)).
target(("Goblin Sappers",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Goblin Sappers",1),1,self,might(presence)).
instruction(("Goblin Sappers",1),1,slot(1),might(presence)).
instruction(("Goblin Sappers",1),1,game,might(cards)).
printed("Goblin Sappers",ability(("Goblin Sappers",2))).
ability(("Goblin Sappers",2),activated).
tap_cost(("Goblin Sappers",2)).
targeted(("Goblin Sappers",2)).
target(("Goblin Sappers",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Goblin Sappers",2),1,slot(1),might(presence)).
instruction(("Goblin Sappers",2),1,game,might(cards)).

card("Goblin Savant").
printed_size("Goblin Savant",2,1).
mana_value("Goblin Savant",2).
printed("Goblin Savant",type(artifact)).
printed("Goblin Savant",type(creature)).
printed("Goblin Savant",subtype(creature,"Goblin")).
printed("Goblin Savant",subtype(creature,"Wizard")).
printed("Goblin Savant",ability(("Goblin Savant",1))).
ability(("Goblin Savant",1),activated).
tap_cost(("Goblin Savant",1)).
instruction(("Goblin Savant",1),1,game,might(cards)).

card("Goblin Scouts").
legal("Goblin Scouts").
mana_value("Goblin Scouts",5).
cost_symbol("Goblin Scouts",1,r).
cost_symbol("Goblin Scouts",2,r).
identity("Goblin Scouts",r).
printed("Goblin Scouts",type(sorcery)).
printed("Goblin Scouts",color(r)).
printed("Goblin Scouts",ability(("Goblin Scouts",1))).
ability(("Goblin Scouts",1),spell).
instruction(("Goblin Scouts",1),1,game,might(newcomers)).

card("Goblin Secret Agent").
printed_size("Goblin Secret Agent",2,2).
mana_value("Goblin Secret Agent",3).
cost_symbol("Goblin Secret Agent",1,r).
identity("Goblin Secret Agent",r).
printed("Goblin Secret Agent",type(creature)).
printed("Goblin Secret Agent",subtype(creature,"Goblin")).
printed("Goblin Secret Agent",subtype(creature,"Rogue")).
printed("Goblin Secret Agent",color(r)).
printed("Goblin Secret Agent",keyword("first strike")).
printed("Goblin Secret Agent",ability(("Goblin Secret Agent",1))).
ability(("Goblin Secret Agent",1),triggered).
may_trigger(("Goblin Secret Agent",1),turn_begins(you)).

card("Goblin Settler").
legal("Goblin Settler").
printed_size("Goblin Settler",1,1).
mana_value("Goblin Settler",4).
cost_symbol("Goblin Settler",1,r).
identity("Goblin Settler",r).
printed("Goblin Settler",type(creature)).
printed("Goblin Settler",subtype(creature,"Goblin")).
printed("Goblin Settler",color(r)).
printed("Goblin Settler",ability(("Goblin Settler",1))).
ability(("Goblin Settler",1),triggered).
targeted(("Goblin Settler",1)).
triggers(("Goblin Settler",1),enters(filter(self,anything))).
target(("Goblin Settler",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Goblin Settler",1),1,slot(1),move(destroy)).

card("Goblin Shaman").
token_card("Goblin Shaman").
printed_size("Goblin Shaman",2,2).
printed("Goblin Shaman",type(creature)).
printed("Goblin Shaman",subtype(creature,"Goblin")).
printed("Goblin Shaman",subtype(creature,"Shaman")).
printed("Goblin Shaman",color(r)).
printed("Goblin Shaman",ability(("Goblin Shaman",1))).
ability(("Goblin Shaman",1),triggered).

card("Goblin Sharpshooter").
legal("Goblin Sharpshooter").
printed_size("Goblin Sharpshooter",1,1).
mana_value("Goblin Sharpshooter",3).
cost_symbol("Goblin Sharpshooter",1,r).
identity("Goblin Sharpshooter",r).
printed("Goblin Sharpshooter",type(creature)).
printed("Goblin Sharpshooter",subtype(creature,"Goblin")).
printed("Goblin Sharpshooter",color(r)).
printed("Goblin Sharpshooter",ability(("Goblin Sharpshooter",1))).
ability(("Goblin Sharpshooter",1),static).
governs(("Goblin Sharpshooter",1),stays_tapped,filter(self,anything),always).
printed("Goblin Sharpshooter",ability(("Goblin Sharpshooter",2))).
ability(("Goblin Sharpshooter",2),triggered).
triggers(("Goblin Sharpshooter",2),dies(filter(battlefield(everyone),type(creature)))).
instruction(("Goblin Sharpshooter",2),1,self,untap).
printed("Goblin Sharpshooter",ability(("Goblin Sharpshooter",3))).
ability(("Goblin Sharpshooter",3),activated).
tap_cost(("Goblin Sharpshooter",3)).
targeted(("Goblin Sharpshooter",3)).
target(("Goblin Sharpshooter",3),1,1,1,any).
instruction(("Goblin Sharpshooter",3),1,slot(1),damage(1)).

card("Goblin Shortcutter").
legal("Goblin Shortcutter").
printed_size("Goblin Shortcutter",2,1).
mana_value("Goblin Shortcutter",2).
cost_symbol("Goblin Shortcutter",1,r).
identity("Goblin Shortcutter",r).
printed("Goblin Shortcutter",type(creature)).
printed("Goblin Shortcutter",subtype(creature,"Goblin")).
printed("Goblin Shortcutter",subtype(creature,"Scout")).
printed("Goblin Shortcutter",color(r)).
printed("Goblin Shortcutter",ability(("Goblin Shortcutter",1))).
ability(("Goblin Shortcutter",1),triggered).
targeted(("Goblin Shortcutter",1)).
triggers(("Goblin Shortcutter",1),enters(filter(self,anything))).
target(("Goblin Shortcutter",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Goblin Shrine").
legal("Goblin Shrine").
mana_value("Goblin Shrine",3).
cost_symbol("Goblin Shrine",1,r).
cost_symbol("Goblin Shrine",2,r).
identity("Goblin Shrine",r).
printed("Goblin Shrine",type(enchantment)).
printed("Goblin Shrine",subtype(enchantment,"Aura")).
printed("Goblin Shrine",color(r)).
printed("Goblin Shrine",keyword("enchant")).
printed("Goblin Shrine",ability(("Goblin Shrine",1))).
ability(("Goblin Shrine",1),static).
enchants(("Goblin Shrine",1)).
target(("Goblin Shrine",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
printed("Goblin Shrine",ability(("Goblin Shrine",2))).
ability(("Goblin Shrine",2),static).
continuous(("Goblin Shrine",2),1,filter(battlefield(everyone),both(subtype(creature,"Goblin"),type(creature))),exists(filter(attached,both(supertype(basic),subtype(land,"Mountain"))))).
change(("Goblin Shrine",2),1,boost(1,0)).
printed("Goblin Shrine",ability(("Goblin Shrine",3))).
ability(("Goblin Shrine",3),triggered).
triggers(("Goblin Shrine",3),leaves(filter(self,anything))).
instruction(("Goblin Shrine",3),1,each(filter(battlefield(everyone),both(subtype(creature,"Goblin"),type(creature)))),damage(1)).

card("Goblin Ski Patrol").
legal("Goblin Ski Patrol").
printed_size("Goblin Ski Patrol",1,1).
mana_value("Goblin Ski Patrol",2).
cost_symbol("Goblin Ski Patrol",1,r).
identity("Goblin Ski Patrol",r).
printed("Goblin Ski Patrol",type(creature)).
printed("Goblin Ski Patrol",subtype(creature,"Goblin")).
printed("Goblin Ski Patrol",color(r)).
printed("Goblin Ski Patrol",ability(("Goblin Ski Patrol",1))).
ability(("Goblin Ski Patrol",1),activated).
lasting(("Goblin Ski Patrol",1)).
on_source(("Goblin Ski Patrol",1)).
continuous(("Goblin Ski Patrol",1),1,filter(target,anything),always).
change(("Goblin Ski Patrol",1),1,boost(2,0)).
change(("Goblin Ski Patrol",1),1,add(keyword("flying"))).
restriction(("Goblin Ski Patrol",1),once).
restriction(("Goblin Ski Patrol",1),only_if(exists(filter(battlefield(you),both(supertype(snow),subtype(land,"Mountain")))))).
instruction(("Goblin Ski Patrol",1),1,self,might(size)).
instruction(("Goblin Ski Patrol",1),1,self,might(traits)).
instruction(("Goblin Ski Patrol",1),1,future,might(presence)).
instruction(("Goblin Ski Patrol",1),1,game,might(cards)).

card("Goblin Sky Raider").
legal("Goblin Sky Raider").
printed_size("Goblin Sky Raider",1,2).
mana_value("Goblin Sky Raider",3).
cost_symbol("Goblin Sky Raider",1,r).
identity("Goblin Sky Raider",r).
printed("Goblin Sky Raider",type(creature)).
printed("Goblin Sky Raider",subtype(creature,"Goblin")).
printed("Goblin Sky Raider",subtype(creature,"Warrior")).
printed("Goblin Sky Raider",color(r)).
printed("Goblin Sky Raider",keyword("flying")).

card("Goblin Skycutter").
legal("Goblin Skycutter").
printed_size("Goblin Skycutter",2,1).
mana_value("Goblin Skycutter",2).
cost_symbol("Goblin Skycutter",1,r).
identity("Goblin Skycutter",r).
printed("Goblin Skycutter",type(creature)).
printed("Goblin Skycutter",subtype(creature,"Goblin")).
printed("Goblin Skycutter",subtype(creature,"Warrior")).
printed("Goblin Skycutter",color(r)).
printed("Goblin Skycutter",ability(("Goblin Skycutter",1))).
ability(("Goblin Skycutter",1),activated).
targeted(("Goblin Skycutter",1)).
lasting(("Goblin Skycutter",1)).
continuous(("Goblin Skycutter",1),1,filter(target,anything),always).
change(("Goblin Skycutter",1),1,remove(keyword("flying"))).
cost(("Goblin Skycutter",1),give(sacrifice,1,filter(self,anything))).
target(("Goblin Skycutter",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),keyword("flying"))))).
instruction(("Goblin Skycutter",1),1,slot(1),damage(2)).
instruction(("Goblin Skycutter",1),2,slot(1),might(brief(traits))).

card("Goblin Sledder").
legal("Goblin Sledder").
printed_size("Goblin Sledder",1,1).
mana_value("Goblin Sledder",1).
cost_symbol("Goblin Sledder",1,r).
identity("Goblin Sledder",r).
printed("Goblin Sledder",type(creature)).
printed("Goblin Sledder",subtype(creature,"Goblin")).
printed("Goblin Sledder",color(r)).
printed("Goblin Sledder",ability(("Goblin Sledder",1))).
ability(("Goblin Sledder",1),activated).
targeted(("Goblin Sledder",1)).
lasting(("Goblin Sledder",1)).
continuous(("Goblin Sledder",1),1,filter(target,anything),always).
change(("Goblin Sledder",1),1,boost(1,1)).
cost(("Goblin Sledder",1),give(sacrifice,1,filter(battlefield(everyone),subtype(creature,"Goblin")))).
target(("Goblin Sledder",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Goblin Sledder",1),1,slot(1),boost(1,1)).

card("Goblin Sleigh Ride").
mana_value("Goblin Sleigh Ride",2).
cost_symbol("Goblin Sleigh Ride",1,r).
identity("Goblin Sleigh Ride",r).
printed("Goblin Sleigh Ride",type(sorcery)).
printed("Goblin Sleigh Ride",color(r)).
printed("Goblin Sleigh Ride",ability(("Goblin Sleigh Ride",1))).
ability(("Goblin Sleigh Ride",1),spell).
targeted(("Goblin Sleigh Ride",1)).
target(("Goblin Sleigh Ride",1),1,1,1,unknown).
instruction(("Goblin Sleigh Ride",1),1,future,might(anything)).

card("Goblin Slingshot").
printed("Goblin Slingshot",type(artifact)).
printed("Goblin Slingshot",subtype(artifact,"Contraption")).
printed("Goblin Slingshot",ability(("Goblin Slingshot",1))).
ability(("Goblin Slingshot",1),triggered).
lasting(("Goblin Slingshot",1)).
continuous(("Goblin Slingshot",1),1,filter(battlefield(you),type(creature)),always).
change(("Goblin Slingshot",1),1,boost(2,0)).
change(("Goblin Slingshot",1),1,add(keyword("trample"))).

card("Goblin Smuggler").
legal("Goblin Smuggler").
printed_size("Goblin Smuggler",2,2).
mana_value("Goblin Smuggler",3).
cost_symbol("Goblin Smuggler",1,r).
identity("Goblin Smuggler",r).
printed("Goblin Smuggler",type(creature)).
printed("Goblin Smuggler",subtype(creature,"Goblin")).
printed("Goblin Smuggler",subtype(creature,"Rogue")).
printed("Goblin Smuggler",color(r)).
printed("Goblin Smuggler",keyword("haste")).
printed("Goblin Smuggler",ability(("Goblin Smuggler",1))).
ability(("Goblin Smuggler",1),activated).
tap_cost(("Goblin Smuggler",1)).
targeted(("Goblin Smuggler",1)).
target(("Goblin Smuggler",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),non(at_least(power,3)))))).
target_limit(("Goblin Smuggler",1),1,not_source).

card("Goblin Snowman").
legal("Goblin Snowman").
printed_size("Goblin Snowman",1,1).
mana_value("Goblin Snowman",4).
cost_symbol("Goblin Snowman",1,r).
identity("Goblin Snowman",r).
printed("Goblin Snowman",type(creature)).
printed("Goblin Snowman",subtype(creature,"Goblin")).
printed("Goblin Snowman",color(r)).
printed("Goblin Snowman",ability(("Goblin Snowman",1))).
ability(("Goblin Snowman",1),triggered).
printed("Goblin Snowman",ability(("Goblin Snowman",2))).
ability(("Goblin Snowman",2),activated).
tap_cost(("Goblin Snowman",2)).
targeted(("Goblin Snowman",2)).
target(("Goblin Snowman",2),1,1,1,unknown).
instruction(("Goblin Snowman",2),1,slot(1),damage(1)).

card("Goblin Soldier").
token_card("Goblin Soldier").
printed_size("Goblin Soldier",1,1).
printed("Goblin Soldier",type(creature)).
printed("Goblin Soldier",subtype(creature,"Goblin")).
printed("Goblin Soldier",subtype(creature,"Soldier")).
printed("Goblin Soldier",color(w)).
printed("Goblin Soldier",color(r)).

card("Goblin Soothsayer").
legal("Goblin Soothsayer").
printed_size("Goblin Soothsayer",1,1).
mana_value("Goblin Soothsayer",1).
cost_symbol("Goblin Soothsayer",1,r).
identity("Goblin Soothsayer",r).
printed("Goblin Soothsayer",type(creature)).
printed("Goblin Soothsayer",subtype(creature,"Goblin")).
printed("Goblin Soothsayer",subtype(creature,"Shaman")).
printed("Goblin Soothsayer",color(r)).
printed("Goblin Soothsayer",ability(("Goblin Soothsayer",1))).
ability(("Goblin Soothsayer",1),activated).
tap_cost(("Goblin Soothsayer",1)).
lasting(("Goblin Soothsayer",1)).
continuous(("Goblin Soothsayer",1),1,filter(battlefield(everyone),both(color(r),type(creature))),always).
change(("Goblin Soothsayer",1),1,boost(1,1)).
cost(("Goblin Soothsayer",1),give(sacrifice,1,filter(battlefield(everyone),subtype(creature,"Goblin")))).
instruction(("Goblin Soothsayer",1),1,each(filter(battlefield(everyone),both(color(r),type(creature)))),boost(1,1)).

card("Goblin Spelunkers").
legal("Goblin Spelunkers").
printed_size("Goblin Spelunkers",2,2).
mana_value("Goblin Spelunkers",3).
cost_symbol("Goblin Spelunkers",1,r).
identity("Goblin Spelunkers",r).
printed("Goblin Spelunkers",type(creature)).
printed("Goblin Spelunkers",subtype(creature,"Goblin")).
printed("Goblin Spelunkers",subtype(creature,"Warrior")).
printed("Goblin Spelunkers",color(r)).
printed("Goblin Spelunkers",keyword("mountainwalk")).

card("Goblin Spy").
legal("Goblin Spy").
printed_size("Goblin Spy",1,1).
mana_value("Goblin Spy",1).
cost_symbol("Goblin Spy",1,r).
identity("Goblin Spy",r).
printed("Goblin Spy",type(creature)).
printed("Goblin Spy",subtype(creature,"Goblin")).
printed("Goblin Spy",subtype(creature,"Rogue")).
printed("Goblin Spy",color(r)).
printed("Goblin Spy",ability(("Goblin Spy",1))).
ability(("Goblin Spy",1),static).

card("Goblin Spymaster").
legal("Goblin Spymaster").
printed_size("Goblin Spymaster",2,1).
mana_value("Goblin Spymaster",3).
cost_symbol("Goblin Spymaster",1,r).
identity("Goblin Spymaster",r).
printed("Goblin Spymaster",type(creature)).
printed("Goblin Spymaster",subtype(creature,"Goblin")).
printed("Goblin Spymaster",subtype(creature,"Rogue")).
printed("Goblin Spymaster",color(r)).
printed("Goblin Spymaster",keyword("first strike")).
printed("Goblin Spymaster",ability(("Goblin Spymaster",1))).
ability(("Goblin Spymaster",1),triggered).
may_trigger(("Goblin Spymaster",1),turn_ends(opponents)).
instruction(("Goblin Spymaster",1),1,game,might(newcomers)).

card("Goblin Striker").
legal("Goblin Striker").
printed_size("Goblin Striker",1,1).
mana_value("Goblin Striker",2).
cost_symbol("Goblin Striker",1,r).
identity("Goblin Striker",r).
printed("Goblin Striker",type(creature)).
printed("Goblin Striker",subtype(creature,"Goblin")).
printed("Goblin Striker",subtype(creature,"Berserker")).
printed("Goblin Striker",color(r)).
printed("Goblin Striker",keyword("first strike")).
printed("Goblin Striker",keyword("haste")).

card("Goblin Surprise").
legal("Goblin Surprise").
mana_value("Goblin Surprise",3).
cost_symbol("Goblin Surprise",1,r).
identity("Goblin Surprise",r).
printed("Goblin Surprise",type(instant)).
printed("Goblin Surprise",color(r)).
printed("Goblin Surprise",ability(("Goblin Surprise",1))).
ability(("Goblin Surprise",1),spell).
lasting(("Goblin Surprise",1)).
continuous(("Goblin Surprise",1),1,filter(battlefield(you),type(creature)),always).
change(("Goblin Surprise",1),1,boost(2,0)).
instruction(("Goblin Surprise",1),1,all,might(brief(size))).
instruction(("Goblin Surprise",1),1,game,might(newcomers)).

card("Goblin Surveyor").
legal("Goblin Surveyor").
printed_size("Goblin Surveyor",3,2).
mana_value("Goblin Surveyor",3).
cost_symbol("Goblin Surveyor",1,r).
identity("Goblin Surveyor",r).
printed("Goblin Surveyor",type(creature)).
printed("Goblin Surveyor",subtype(creature,"Goblin")).
printed("Goblin Surveyor",subtype(creature,"Scout")).
printed("Goblin Surveyor",color(r)).
printed("Goblin Surveyor",keyword("trample")).
printed("Goblin Surveyor",keyword("start your engines")).
printed("Goblin Surveyor",ability(("Goblin Surveyor",1))).
ability(("Goblin Surveyor",1),static).
ability(("Goblin Surveyor",2),activated).
cost(("Goblin Surveyor",2),give(exile,1,filter(self,anything))).
restriction(("Goblin Surveyor",2),elsewhere).
continuous(("Goblin Surveyor",1),1,filter(self,anything),at_least(stat(you,"speed"),4)).
change(("Goblin Surveyor",1),1,add(ability(("Goblin Surveyor",2)))).
on_entering(keyword("start your engines")).
instruction(keyword("start your engines"),1,game,might(life)).

card("Goblin Swine-Rider").
legal("Goblin Swine-Rider").
printed_size("Goblin Swine-Rider",1,1).
mana_value("Goblin Swine-Rider",1).
cost_symbol("Goblin Swine-Rider",1,r).
identity("Goblin Swine-Rider",r).
printed("Goblin Swine-Rider",type(creature)).
printed("Goblin Swine-Rider",subtype(creature,"Goblin")).
printed("Goblin Swine-Rider",color(r)).
printed("Goblin Swine-Rider",ability(("Goblin Swine-Rider",1))).
ability(("Goblin Swine-Rider",1),triggered).

card("Goblin Taskmaster").
legal("Goblin Taskmaster").
printed_size("Goblin Taskmaster",1,1).
mana_value("Goblin Taskmaster",1).
cost_symbol("Goblin Taskmaster",1,r).
identity("Goblin Taskmaster",r).
printed("Goblin Taskmaster",type(creature)).
printed("Goblin Taskmaster",subtype(creature,"Goblin")).
printed("Goblin Taskmaster",color(r)).
printed("Goblin Taskmaster",keyword("morph")).
printed("Goblin Taskmaster",ability(("Goblin Taskmaster",1))).
ability(("Goblin Taskmaster",1),activated).
targeted(("Goblin Taskmaster",1)).
lasting(("Goblin Taskmaster",1)).
continuous(("Goblin Taskmaster",1),1,filter(target,anything),always).
change(("Goblin Taskmaster",1),1,boost(1,0)).
target(("Goblin Taskmaster",1),1,1,1,permanent(filter(battlefield(everyone),both(subtype(creature,"Goblin"),type(creature))))).
instruction(("Goblin Taskmaster",1),1,slot(1),boost(1,0)).

card("Goblin Test Pilot").
legal("Goblin Test Pilot").
printed_size("Goblin Test Pilot",0,2).
mana_value("Goblin Test Pilot",3).
cost_symbol("Goblin Test Pilot",1,u).
cost_symbol("Goblin Test Pilot",2,r).
identity("Goblin Test Pilot",u).
identity("Goblin Test Pilot",r).
printed("Goblin Test Pilot",type(creature)).
printed("Goblin Test Pilot",subtype(creature,"Goblin")).
printed("Goblin Test Pilot",subtype(creature,"Pilot")).
printed("Goblin Test Pilot",subtype(creature,"Wizard")).
printed("Goblin Test Pilot",color(u)).
printed("Goblin Test Pilot",color(r)).
printed("Goblin Test Pilot",keyword("flying")).
printed("Goblin Test Pilot",ability(("Goblin Test Pilot",1))).
ability(("Goblin Test Pilot",1),activated).
tap_cost(("Goblin Test Pilot",1)).
targeted(("Goblin Test Pilot",1)).
target(("Goblin Test Pilot",1),1,1,1,roughly(any)).
instruction(("Goblin Test Pilot",1),1,slot(1),might(damage)).
instruction(("Goblin Test Pilot",1),1,game,might(life)).

card("Goblin Tinkerer").
legal("Goblin Tinkerer").
printed_size("Goblin Tinkerer",1,2).
mana_value("Goblin Tinkerer",2).
cost_symbol("Goblin Tinkerer",1,r).
identity("Goblin Tinkerer",r).
printed("Goblin Tinkerer",type(creature)).
printed("Goblin Tinkerer",subtype(creature,"Goblin")).
printed("Goblin Tinkerer",subtype(creature,"Artificer")).
printed("Goblin Tinkerer",color(r)).
printed("Goblin Tinkerer",ability(("Goblin Tinkerer",1))).
ability(("Goblin Tinkerer",1),activated).
tap_cost(("Goblin Tinkerer",1)).
targeted(("Goblin Tinkerer",1)).
target(("Goblin Tinkerer",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Goblin Tinkerer",1),1,slot(1),move(destroy)).
instruction(("Goblin Tinkerer",1),2,self,might(damage)).
instruction(("Goblin Tinkerer",1),2,slot(1),might(damage)).
instruction(("Goblin Tinkerer",1),2,game,might(life)).

card("Goblin Tomb Raider").
legal("Goblin Tomb Raider").
printed_size("Goblin Tomb Raider",1,2).
mana_value("Goblin Tomb Raider",1).
cost_symbol("Goblin Tomb Raider",1,r).
identity("Goblin Tomb Raider",r).
printed("Goblin Tomb Raider",type(creature)).
printed("Goblin Tomb Raider",subtype(creature,"Goblin")).
printed("Goblin Tomb Raider",subtype(creature,"Pirate")).
printed("Goblin Tomb Raider",color(r)).
printed("Goblin Tomb Raider",ability(("Goblin Tomb Raider",1))).
ability(("Goblin Tomb Raider",1),static).
continuous(("Goblin Tomb Raider",1),1,filter(self,anything),exists(filter(battlefield(you),type(artifact)))).
change(("Goblin Tomb Raider",1),1,boost(1,0)).
change(("Goblin Tomb Raider",1),1,add(keyword("haste"))).

card("Goblin Trailblazer").
legal("Goblin Trailblazer").
printed_size("Goblin Trailblazer",2,1).
mana_value("Goblin Trailblazer",2).
cost_symbol("Goblin Trailblazer",1,r).
identity("Goblin Trailblazer",r).
printed("Goblin Trailblazer",type(creature)).
printed("Goblin Trailblazer",subtype(creature,"Goblin")).
printed("Goblin Trailblazer",subtype(creature,"Pirate")).
printed("Goblin Trailblazer",color(r)).
printed("Goblin Trailblazer",keyword("menace")).

card("Goblin Trapfinder").
printed_size("Goblin Trapfinder",1,1).
mana_value("Goblin Trapfinder",1).
cost_symbol("Goblin Trapfinder",1,r).
identity("Goblin Trapfinder",r).
printed("Goblin Trapfinder",type(creature)).
printed("Goblin Trapfinder",subtype(creature,"Goblin")).
printed("Goblin Trapfinder",color(r)).
printed("Goblin Trapfinder",ability(("Goblin Trapfinder",1))).
ability(("Goblin Trapfinder",1),triggered).
lasting(("Goblin Trapfinder",1)).
unmodelled(("Goblin Trapfinder",1),keyword("haste"),filter(target,anything)).
unmodelled(("Goblin Trapfinder",1),nonmana_abilities,filter(target,anything)).
triggers(("Goblin Trapfinder",1),dies(filter(self,anything))).
instruction(("Goblin Trapfinder",1),1,game,might(cards)).

card("Goblin Traprunner").
legal("Goblin Traprunner").
printed_size("Goblin Traprunner",4,2).
mana_value("Goblin Traprunner",4).
cost_symbol("Goblin Traprunner",1,r).
identity("Goblin Traprunner",r).
printed("Goblin Traprunner",type(creature)).
printed("Goblin Traprunner",subtype(creature,"Goblin")).
printed("Goblin Traprunner",color(r)).
printed("Goblin Traprunner",ability(("Goblin Traprunner",1))).
ability(("Goblin Traprunner",1),triggered).

card("Goblin Trashmaster").
legal("Goblin Trashmaster").
printed_size("Goblin Trashmaster",3,3).
mana_value("Goblin Trashmaster",4).
cost_symbol("Goblin Trashmaster",1,r).
cost_symbol("Goblin Trashmaster",2,r).
identity("Goblin Trashmaster",r).
printed("Goblin Trashmaster",type(creature)).
printed("Goblin Trashmaster",subtype(creature,"Goblin")).
printed("Goblin Trashmaster",subtype(creature,"Warrior")).
printed("Goblin Trashmaster",color(r)).
printed("Goblin Trashmaster",ability(("Goblin Trashmaster",1))).
ability(("Goblin Trashmaster",1),static).
continuous(("Goblin Trashmaster",1),1,filter(except(battlefield(you),self),subtype(creature,"Goblin")),always).
change(("Goblin Trashmaster",1),1,boost(1,1)).
printed("Goblin Trashmaster",ability(("Goblin Trashmaster",2))).
ability(("Goblin Trashmaster",2),activated).
targeted(("Goblin Trashmaster",2)).
cost(("Goblin Trashmaster",2),give(sacrifice,1,filter(battlefield(everyone),subtype(creature,"Goblin")))).
target(("Goblin Trashmaster",2),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Goblin Trashmaster",2),1,slot(1),move(destroy)).

card("Goblin Trenches").
legal("Goblin Trenches").
mana_value("Goblin Trenches",3).
cost_symbol("Goblin Trenches",1,r).
cost_symbol("Goblin Trenches",2,w).
identity("Goblin Trenches",w).
identity("Goblin Trenches",r).
printed("Goblin Trenches",type(enchantment)).
printed("Goblin Trenches",color(w)).
printed("Goblin Trenches",color(r)).
printed("Goblin Trenches",ability(("Goblin Trenches",1))).
ability(("Goblin Trenches",1),activated).
cost(("Goblin Trenches",1),give(sacrifice,1,filter(battlefield(everyone),type(land)))).
instruction(("Goblin Trenches",1),1,game,might(newcomers)).

card("Goblin Tunneler").
legal("Goblin Tunneler").
printed_size("Goblin Tunneler",1,1).
mana_value("Goblin Tunneler",2).
cost_symbol("Goblin Tunneler",1,r).
identity("Goblin Tunneler",r).
printed("Goblin Tunneler",type(creature)).
printed("Goblin Tunneler",subtype(creature,"Goblin")).
printed("Goblin Tunneler",subtype(creature,"Rogue")).
printed("Goblin Tunneler",color(r)).
printed("Goblin Tunneler",ability(("Goblin Tunneler",1))).
ability(("Goblin Tunneler",1),activated).
tap_cost(("Goblin Tunneler",1)).
targeted(("Goblin Tunneler",1)).
target(("Goblin Tunneler",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),non(at_least(power,3)))))).

card("Goblin Turncoat").
legal("Goblin Turncoat").
printed_size("Goblin Turncoat",2,1).
mana_value("Goblin Turncoat",2).
cost_symbol("Goblin Turncoat",1,b).
identity("Goblin Turncoat",b).
printed("Goblin Turncoat",type(creature)).
printed("Goblin Turncoat",subtype(creature,"Goblin")).
printed("Goblin Turncoat",subtype(creature,"Mercenary")).
printed("Goblin Turncoat",color(b)).
printed("Goblin Turncoat",ability(("Goblin Turncoat",1))).
ability(("Goblin Turncoat",1),activated).
cost(("Goblin Turncoat",1),give(sacrifice,1,filter(battlefield(everyone),subtype(creature,"Goblin")))).
instruction(("Goblin Turncoat",1),1,self,might(shield)).

card("Goblin Tutor").
mana_value("Goblin Tutor",1).
cost_symbol("Goblin Tutor",1,r).
identity("Goblin Tutor",r).
printed("Goblin Tutor",type(instant)).
printed("Goblin Tutor",color(r)).
printed("Goblin Tutor",ability(("Goblin Tutor",1))).
ability(("Goblin Tutor",1),spell).
instruction(("Goblin Tutor",1),1,future,might(anything)).

card("Goblin Vandal").
legal("Goblin Vandal").
printed_size("Goblin Vandal",1,1).
mana_value("Goblin Vandal",1).
cost_symbol("Goblin Vandal",1,r).
identity("Goblin Vandal",r).
printed("Goblin Vandal",type(creature)).
printed("Goblin Vandal",subtype(creature,"Goblin")).
printed("Goblin Vandal",subtype(creature,"Rogue")).
printed("Goblin Vandal",color(r)).
printed("Goblin Vandal",ability(("Goblin Vandal",1))).
ability(("Goblin Vandal",1),triggered).
targeted(("Goblin Vandal",1)).

card("Goblin War Buggy").
legal("Goblin War Buggy").
printed_size("Goblin War Buggy",2,2).
mana_value("Goblin War Buggy",2).
cost_symbol("Goblin War Buggy",1,r).
identity("Goblin War Buggy",r).
printed("Goblin War Buggy",type(creature)).
printed("Goblin War Buggy",subtype(creature,"Goblin")).
printed("Goblin War Buggy",color(r)).
printed("Goblin War Buggy",keyword("haste")).
printed("Goblin War Buggy",keyword("echo")).
may_trigger(keyword("echo"),turn_begins(you)).
instruction(keyword("echo"),1,self,might(presence)).

card("Goblin War Cry").
legal("Goblin War Cry").
mana_value("Goblin War Cry",3).
cost_symbol("Goblin War Cry",1,r).
identity("Goblin War Cry",r).
printed("Goblin War Cry",type(sorcery)).
printed("Goblin War Cry",color(r)).
printed("Goblin War Cry",ability(("Goblin War Cry",1))).
ability(("Goblin War Cry",1),spell).
targeted(("Goblin War Cry",1)).
target(("Goblin War Cry",1),1,1,1,player(opponents)).

card("Goblin War Drums").
legal("Goblin War Drums").
mana_value("Goblin War Drums",3).
cost_symbol("Goblin War Drums",1,r).
identity("Goblin War Drums",r).
printed("Goblin War Drums",type(enchantment)).
printed("Goblin War Drums",color(r)).
printed("Goblin War Drums",ability(("Goblin War Drums",1))).
ability(("Goblin War Drums",1),static).
continuous(("Goblin War Drums",1),1,filter(battlefield(you),type(creature)),always).
change(("Goblin War Drums",1),1,add(keyword("menace"))).

card("Goblin War Paint").
legal("Goblin War Paint").
mana_value("Goblin War Paint",2).
cost_symbol("Goblin War Paint",1,r).
identity("Goblin War Paint",r).
printed("Goblin War Paint",type(enchantment)).
printed("Goblin War Paint",subtype(enchantment,"Aura")).
printed("Goblin War Paint",color(r)).
printed("Goblin War Paint",keyword("enchant")).
printed("Goblin War Paint",ability(("Goblin War Paint",1))).
ability(("Goblin War Paint",1),static).
enchants(("Goblin War Paint",1)).
target(("Goblin War Paint",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Goblin War Paint",ability(("Goblin War Paint",2))).
ability(("Goblin War Paint",2),static).
continuous(("Goblin War Paint",2),1,filter(attached,anything),always).
change(("Goblin War Paint",2),1,boost(2,2)).
change(("Goblin War Paint",2),1,add(keyword("haste"))).

card("Goblin War Party").
legal("Goblin War Party").
mana_value("Goblin War Party",4).
cost_symbol("Goblin War Party",1,r).
identity("Goblin War Party",r).
printed("Goblin War Party",type(sorcery)).
printed("Goblin War Party",color(r)).
printed("Goblin War Party",keyword("entwine")).
printed("Goblin War Party",ability(("Goblin War Party",1))).
ability(("Goblin War Party",1),spell).
lasting(("Goblin War Party",1)).
continuous(("Goblin War Party",1),1,filter(battlefield(you),type(creature)),always).
change(("Goblin War Party",1),1,boost(1,1)).
change(("Goblin War Party",1),1,add(keyword("haste"))).
instruction(("Goblin War Party",1),1,game,might(newcomers)).
instruction(("Goblin War Party",1),1,all,might(brief(size))).
instruction(("Goblin War Party",1),1,all,might(brief(traits))).

card("Goblin War Strike").
legal("Goblin War Strike").
mana_value("Goblin War Strike",1).
cost_symbol("Goblin War Strike",1,r).
identity("Goblin War Strike",r).
printed("Goblin War Strike",type(sorcery)).
printed("Goblin War Strike",color(r)).
printed("Goblin War Strike",ability(("Goblin War Strike",1))).
ability(("Goblin War Strike",1),spell).
targeted(("Goblin War Strike",1)).
target(("Goblin War Strike",1),1,1,1,player(everyone)).
target(("Goblin War Strike",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Goblin War Strike",1),1,slot(1),might(damage)).
instruction(("Goblin War Strike",1),1,game,might(life)).

card("Goblin War Wagon").
legal("Goblin War Wagon").
printed_size("Goblin War Wagon",3,3).
mana_value("Goblin War Wagon",4).
printed("Goblin War Wagon",type(artifact)).
printed("Goblin War Wagon",type(creature)).
printed("Goblin War Wagon",subtype(creature,"Juggernaut")).
printed("Goblin War Wagon",ability(("Goblin War Wagon",1))).
ability(("Goblin War Wagon",1),static).
governs(("Goblin War Wagon",1),stays_tapped,filter(self,anything),always).
printed("Goblin War Wagon",ability(("Goblin War Wagon",2))).
ability(("Goblin War Wagon",2),triggered).
may_trigger(("Goblin War Wagon",2),turn_begins(you)).
instruction(("Goblin War Wagon",2),1,self,might(tapped)).

card("Goblin Warchief").
legal("Goblin Warchief").
printed_size("Goblin Warchief",2,2).
mana_value("Goblin Warchief",3).
cost_symbol("Goblin Warchief",1,r).
cost_symbol("Goblin Warchief",2,r).
identity("Goblin Warchief",r).
printed("Goblin Warchief",type(creature)).
printed("Goblin Warchief",subtype(creature,"Goblin")).
printed("Goblin Warchief",subtype(creature,"Warrior")).
printed("Goblin Warchief",color(r)).
printed("Goblin Warchief",ability(("Goblin Warchief",1))).
ability(("Goblin Warchief",1),static).
printed("Goblin Warchief",ability(("Goblin Warchief",2))).
ability(("Goblin Warchief",2),static).
continuous(("Goblin Warchief",2),1,filter(battlefield(you),subtype(creature,"Goblin")),always).
change(("Goblin Warchief",2),1,add(keyword("haste"))).

card("Goblin Warchief Avatar").
printed("Goblin Warchief Avatar",type(vanguard)).
printed("Goblin Warchief Avatar",ability(("Goblin Warchief Avatar",1))).
ability(("Goblin Warchief Avatar",1),static).
continuous(("Goblin Warchief Avatar",1),1,filter(only(battlefield(you),attacking),type(creature)),always).
change(("Goblin Warchief Avatar",1),1,boost(1,0)).

card("Goblin Wardriver").
legal("Goblin Wardriver").
printed_size("Goblin Wardriver",2,2).
mana_value("Goblin Wardriver",2).
cost_symbol("Goblin Wardriver",1,r).
cost_symbol("Goblin Wardriver",2,r).
identity("Goblin Wardriver",r).
printed("Goblin Wardriver",type(creature)).
printed("Goblin Wardriver",subtype(creature,"Goblin")).
printed("Goblin Wardriver",subtype(creature,"Warrior")).
printed("Goblin Wardriver",color(r)).
printed("Goblin Wardriver",keyword("battle cry")).

card("Goblin Warrens").
legal("Goblin Warrens").
mana_value("Goblin Warrens",3).
cost_symbol("Goblin Warrens",1,r).
identity("Goblin Warrens",r).
printed("Goblin Warrens",type(enchantment)).
printed("Goblin Warrens",color(r)).
printed("Goblin Warrens",ability(("Goblin Warrens",1))).
ability(("Goblin Warrens",1),activated).
cost(("Goblin Warrens",1),give(sacrifice,2,filter(battlefield(everyone),subtype(creature,"Goblin")))).
instruction(("Goblin Warrens",1),1,game,might(newcomers)).

card("Goblin Warrior").
token_card("Goblin Warrior").
printed_size("Goblin Warrior",1,1).
printed("Goblin Warrior",type(creature)).
printed("Goblin Warrior",subtype(creature,"Goblin")).
printed("Goblin Warrior",subtype(creature,"Warrior")).
printed("Goblin Warrior",color(r)).
printed("Goblin Warrior",color(g)).

card("Goblin Welder").
legal("Goblin Welder").
printed_size("Goblin Welder",1,1).
mana_value("Goblin Welder",1).
cost_symbol("Goblin Welder",1,r).
identity("Goblin Welder",r).
printed("Goblin Welder",type(creature)).
printed("Goblin Welder",subtype(creature,"Goblin")).
printed("Goblin Welder",subtype(creature,"Artificer")).
printed("Goblin Welder",color(r)).
printed("Goblin Welder",ability(("Goblin Welder",1))).
ability(("Goblin Welder",1),activated).
tap_cost(("Goblin Welder",1)).
targeted(("Goblin Welder",1)).
target(("Goblin Welder",1),1,1,1,unknown).
target(("Goblin Welder",1),2,1,1,roughly(card(unknown))).
instruction(("Goblin Welder",1),1,future,might(anything)).

card("Goblin Wizard").
legal("Goblin Wizard").
printed_size("Goblin Wizard",1,1).
mana_value("Goblin Wizard",4).
cost_symbol("Goblin Wizard",1,r).
cost_symbol("Goblin Wizard",2,r).
identity("Goblin Wizard",r).
printed("Goblin Wizard",type(creature)).
printed("Goblin Wizard",subtype(creature,"Goblin")).
printed("Goblin Wizard",subtype(creature,"Wizard")).
printed("Goblin Wizard",color(r)).
printed("Goblin Wizard",ability(("Goblin Wizard",1))).
ability(("Goblin Wizard",1),activated).
tap_cost(("Goblin Wizard",1)).
instruction(("Goblin Wizard",1),1,future,might(anything)).
printed("Goblin Wizard",ability(("Goblin Wizard",2))).
ability(("Goblin Wizard",2),activated).
targeted(("Goblin Wizard",2)).
lasting(("Goblin Wizard",2)).
continuous(("Goblin Wizard",2),1,filter(target,anything),always).
change(("Goblin Wizard",2),1,add(keyword("protection from white"))).
target(("Goblin Wizard",2),1,1,1,permanent(filter(battlefield(everyone),subtype(creature,"Goblin")))).
instruction(("Goblin Wizard",2),1,slot(1),grant("protection from white")).
shield(keyword("protection from white"),protection,filter(self,color(w))).

card("Goblin Wizard Token").
true_name("Goblin Wizard Token","Goblin Wizard").
token_card("Goblin Wizard Token").
printed_size("Goblin Wizard Token",1,1).
printed("Goblin Wizard Token",type(creature)).
printed("Goblin Wizard Token",subtype(creature,"Goblin")).
printed("Goblin Wizard Token",subtype(creature,"Wizard")).
printed("Goblin Wizard Token",color(r)).
printed("Goblin Wizard Token",keyword("prowess")).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Goblin Wizardry").
legal("Goblin Wizardry").
mana_value("Goblin Wizardry",4).
cost_symbol("Goblin Wizardry",1,r).
identity("Goblin Wizardry",r).
printed("Goblin Wizardry",type(instant)).
printed("Goblin Wizardry",color(r)).
printed("Goblin Wizardry",ability(("Goblin Wizardry",1))).
ability(("Goblin Wizardry",1),spell).
instruction(("Goblin Wizardry",1),1,game,might(newcomers)).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Goblins of the Flarg").
legal("Goblins of the Flarg").
printed_size("Goblins of the Flarg",1,1).
mana_value("Goblins of the Flarg",1).
cost_symbol("Goblins of the Flarg",1,r).
identity("Goblins of the Flarg",r).
printed("Goblins of the Flarg",type(creature)).
printed("Goblins of the Flarg",subtype(creature,"Goblin")).
printed("Goblins of the Flarg",subtype(creature,"Warrior")).
printed("Goblins of the Flarg",color(r)).
printed("Goblins of the Flarg",keyword("mountainwalk")).
printed("Goblins of the Flarg",ability(("Goblins of the Flarg",1))).
ability(("Goblins of the Flarg",1),triggered).
may_trigger(("Goblins of the Flarg",1),state(exists(filter(battlefield(you),subtype(creature,"Dwarf"))))).
instruction(("Goblins of the Flarg",1),1,self,move(sacrifice)).

card("Goblinslide").
legal("Goblinslide").
mana_value("Goblinslide",3).
cost_symbol("Goblinslide",1,r).
identity("Goblinslide",r).
printed("Goblinslide",type(enchantment)).
printed("Goblinslide",color(r)).
printed("Goblinslide",ability(("Goblinslide",1))).
ability(("Goblinslide",1),triggered).
triggers(("Goblinslide",1),cast(you,filter(self,non(type(creature))))).
instruction(("Goblinslide",1),1,game,might(newcomers)).

card("Gobsmacked").
mana_value("Gobsmacked",2).
cost_symbol("Gobsmacked",1,w).
identity("Gobsmacked",w).
printed("Gobsmacked",type(enchantment)).
printed("Gobsmacked",subtype(enchantment,"Aura")).
printed("Gobsmacked",color(w)).
printed("Gobsmacked",keyword("enchant")).
printed("Gobsmacked",ability(("Gobsmacked",1))).
ability(("Gobsmacked",1),static).
enchants(("Gobsmacked",1)).
target(("Gobsmacked",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
printed("Gobsmacked",ability(("Gobsmacked",2))).
ability(("Gobsmacked",2),static).
printed("Gobsmacked",ability(("Gobsmacked",3))).
ability(("Gobsmacked",3),static).
governs(("Gobsmacked",3),forbid(all),filter(attached,anything),unknown).

card("God-Eternal Bontu").
legal("God-Eternal Bontu").
printed_size("God-Eternal Bontu",5,6).
mana_value("God-Eternal Bontu",5).
cost_symbol("God-Eternal Bontu",1,b).
cost_symbol("God-Eternal Bontu",2,b).
identity("God-Eternal Bontu",b).
printed("God-Eternal Bontu",supertype(legendary)).
printed("God-Eternal Bontu",type(creature)).
printed("God-Eternal Bontu",subtype(creature,"Zombie")).
printed("God-Eternal Bontu",subtype(creature,"God")).
printed("God-Eternal Bontu",color(b)).
printed("God-Eternal Bontu",keyword("menace")).
printed("God-Eternal Bontu",ability(("God-Eternal Bontu",1))).
ability(("God-Eternal Bontu",1),triggered).
triggers(("God-Eternal Bontu",1),enters(filter(self,anything))).
instruction(("God-Eternal Bontu",1),1,all,might(presence)).
instruction(("God-Eternal Bontu",1),1,game,might(cards)).
printed("God-Eternal Bontu",ability(("God-Eternal Bontu",2))).
ability(("God-Eternal Bontu",2),triggered).
may_trigger(("God-Eternal Bontu",2),leaves(filter(battlefield(everyone),anything))).
instruction(("God-Eternal Bontu",2),1,game,might(cards)).

card("God-Eternal Kefnet").
legal("God-Eternal Kefnet").
printed_size("God-Eternal Kefnet",4,5).
mana_value("God-Eternal Kefnet",4).
cost_symbol("God-Eternal Kefnet",1,u).
cost_symbol("God-Eternal Kefnet",2,u).
identity("God-Eternal Kefnet",u).
printed("God-Eternal Kefnet",supertype(legendary)).
printed("God-Eternal Kefnet",type(creature)).
printed("God-Eternal Kefnet",subtype(creature,"Zombie")).
printed("God-Eternal Kefnet",subtype(creature,"God")).
printed("God-Eternal Kefnet",color(u)).
printed("God-Eternal Kefnet",keyword("flying")).
printed("God-Eternal Kefnet",ability(("God-Eternal Kefnet",1))).
ability(("God-Eternal Kefnet",1),static).
printed("God-Eternal Kefnet",ability(("God-Eternal Kefnet",2))).
ability(("God-Eternal Kefnet",2),triggered).
may_trigger(("God-Eternal Kefnet",2),leaves(filter(battlefield(everyone),anything))).
instruction(("God-Eternal Kefnet",2),1,game,might(cards)).

card("God-Eternal Oketra").
legal("God-Eternal Oketra").
printed_size("God-Eternal Oketra",3,6).
mana_value("God-Eternal Oketra",5).
cost_symbol("God-Eternal Oketra",1,w).
cost_symbol("God-Eternal Oketra",2,w).
identity("God-Eternal Oketra",w).
printed("God-Eternal Oketra",supertype(legendary)).
printed("God-Eternal Oketra",type(creature)).
printed("God-Eternal Oketra",subtype(creature,"Zombie")).
printed("God-Eternal Oketra",subtype(creature,"God")).
printed("God-Eternal Oketra",color(w)).
printed("God-Eternal Oketra",keyword("double strike")).
printed("God-Eternal Oketra",ability(("God-Eternal Oketra",1))).
ability(("God-Eternal Oketra",1),triggered).
triggers(("God-Eternal Oketra",1),cast(you,filter(self,type(creature)))).
instruction(("God-Eternal Oketra",1),1,game,might(newcomers)).
printed("God-Eternal Oketra",ability(("God-Eternal Oketra",2))).
ability(("God-Eternal Oketra",2),triggered).
may_trigger(("God-Eternal Oketra",2),leaves(filter(battlefield(everyone),anything))).
instruction(("God-Eternal Oketra",2),1,game,might(cards)).

card("God-Eternal Rhonas").
legal("God-Eternal Rhonas").
printed_size("God-Eternal Rhonas",5,5).
mana_value("God-Eternal Rhonas",5).
cost_symbol("God-Eternal Rhonas",1,g).
cost_symbol("God-Eternal Rhonas",2,g).
identity("God-Eternal Rhonas",g).
printed("God-Eternal Rhonas",supertype(legendary)).
printed("God-Eternal Rhonas",type(creature)).
printed("God-Eternal Rhonas",subtype(creature,"Zombie")).
printed("God-Eternal Rhonas",subtype(creature,"God")).
printed("God-Eternal Rhonas",color(g)).
printed("God-Eternal Rhonas",keyword("deathtouch")).
printed("God-Eternal Rhonas",ability(("God-Eternal Rhonas",1))).
ability(("God-Eternal Rhonas",1),triggered).
lasting(("God-Eternal Rhonas",1)).
unmodelled(("God-Eternal Rhonas",1),size,filter(battlefield(everyone),anything)).
continuous(("God-Eternal Rhonas",1),1,filter(target,anything),always).
change(("God-Eternal Rhonas",1),1,add(keyword("vigilance"))).
triggers(("God-Eternal Rhonas",1),enters(filter(self,anything))).
instruction(("God-Eternal Rhonas",1),1,all,might(brief(size))).
instruction(("God-Eternal Rhonas",1),1,all,might(presence)).
instruction(("God-Eternal Rhonas",1),1,all,might(brief(traits))).
printed("God-Eternal Rhonas",ability(("God-Eternal Rhonas",2))).
ability(("God-Eternal Rhonas",2),triggered).
may_trigger(("God-Eternal Rhonas",2),leaves(filter(battlefield(everyone),anything))).
instruction(("God-Eternal Rhonas",2),1,game,might(cards)).

card("God-Favored General").
legal("God-Favored General").
printed_size("God-Favored General",1,1).
mana_value("God-Favored General",2).
cost_symbol("God-Favored General",1,w).
identity("God-Favored General",w).
printed("God-Favored General",type(creature)).
printed("God-Favored General",subtype(creature,"Human")).
printed("God-Favored General",subtype(creature,"Soldier")).
printed("God-Favored General",color(w)).
printed("God-Favored General",ability(("God-Favored General",1))).
ability(("God-Favored General",1),triggered).
triggers(("God-Favored General",1),untaps(filter(self,anything))).
instruction(("God-Favored General",1),1,game,might(newcomers)).

card("God-Pharaoh's Faithful").
legal("God-Pharaoh's Faithful").
printed_size("God-Pharaoh's Faithful",0,4).
mana_value("God-Pharaoh's Faithful",1).
cost_symbol("God-Pharaoh's Faithful",1,w).
identity("God-Pharaoh's Faithful",w).
printed("God-Pharaoh's Faithful",type(creature)).
printed("God-Pharaoh's Faithful",subtype(creature,"Human")).
printed("God-Pharaoh's Faithful",subtype(creature,"Wizard")).
printed("God-Pharaoh's Faithful",color(w)).
printed("God-Pharaoh's Faithful",ability(("God-Pharaoh's Faithful",1))).
ability(("God-Pharaoh's Faithful",1),triggered).
triggers(("God-Pharaoh's Faithful",1),cast(you,filter(self,either(either(color(u),color(b)),color(r))))).
instruction(("God-Pharaoh's Faithful",1),1,players(you),gain_life(1)).

card("God-Pharaoh's Gift").
legal("God-Pharaoh's Gift").
mana_value("God-Pharaoh's Gift",7).
printed("God-Pharaoh's Gift",type(artifact)).
printed("God-Pharaoh's Gift",ability(("God-Pharaoh's Gift",1))).
ability(("God-Pharaoh's Gift",1),triggered).
lasting(("God-Pharaoh's Gift",1)).
continuous(("God-Pharaoh's Gift",1),1,filter(target,anything),always).
change(("God-Pharaoh's Gift",1),1,add(keyword("haste"))).
may_trigger(("God-Pharaoh's Gift",1),turn_ends(you)).
instruction(("God-Pharaoh's Gift",1),1,future,might(anything)).

card("God-Pharaoh's Statue").
legal("God-Pharaoh's Statue").
mana_value("God-Pharaoh's Statue",6).
printed("God-Pharaoh's Statue",supertype(legendary)).
printed("God-Pharaoh's Statue",type(artifact)).
printed("God-Pharaoh's Statue",ability(("God-Pharaoh's Statue",1))).
ability(("God-Pharaoh's Statue",1),static).
printed("God-Pharaoh's Statue",ability(("God-Pharaoh's Statue",2))).
ability(("God-Pharaoh's Statue",2),triggered).
may_trigger(("God-Pharaoh's Statue",2),turn_ends(you)).
instruction(("God-Pharaoh's Statue",2),1,players(opponents),lose_life(1)).

card("Goddric, Cloaked Reveler").
legal("Goddric, Cloaked Reveler").
printed_size("Goddric, Cloaked Reveler",3,3).
mana_value("Goddric, Cloaked Reveler",3).
cost_symbol("Goddric, Cloaked Reveler",1,r).
cost_symbol("Goddric, Cloaked Reveler",2,r).
identity("Goddric, Cloaked Reveler",r).
printed("Goddric, Cloaked Reveler",supertype(legendary)).
printed("Goddric, Cloaked Reveler",type(creature)).
printed("Goddric, Cloaked Reveler",subtype(creature,"Human")).
printed("Goddric, Cloaked Reveler",subtype(creature,"Noble")).
printed("Goddric, Cloaked Reveler",color(r)).
printed("Goddric, Cloaked Reveler",keyword("haste")).
printed("Goddric, Cloaked Reveler",ability(("Goddric, Cloaked Reveler",1))).
ability(("Goddric, Cloaked Reveler",1),static).
unmodelled(("Goddric, Cloaked Reveler",1),subtypes(creature),filter(self,anything)).
unmodelled(("Goddric, Cloaked Reveler",1),size,filter(self,anything)).
unmodelled(("Goddric, Cloaked Reveler",1),keyword("flying"),filter(self,anything)).
unmodelled(("Goddric, Cloaked Reveler",1),nonmana_abilities,filter(self,anything)).
governs(("Goddric, Cloaked Reveler",1),unread(shrinking),filter(self,anything),always).

card("Godhead of Awe").
legal("Godhead of Awe").
printed_size("Godhead of Awe",4,4).
mana_value("Godhead of Awe",5).
cost_symbol("Godhead of Awe",1,w).
cost_symbol("Godhead of Awe",1,u).
cost_symbol("Godhead of Awe",2,w).
cost_symbol("Godhead of Awe",2,u).
cost_symbol("Godhead of Awe",3,w).
cost_symbol("Godhead of Awe",3,u).
cost_symbol("Godhead of Awe",4,w).
cost_symbol("Godhead of Awe",4,u).
cost_symbol("Godhead of Awe",5,w).
cost_symbol("Godhead of Awe",5,u).
identity("Godhead of Awe",w).
identity("Godhead of Awe",u).
printed("Godhead of Awe",type(creature)).
printed("Godhead of Awe",subtype(creature,"Spirit")).
printed("Godhead of Awe",subtype(creature,"Avatar")).
printed("Godhead of Awe",color(w)).
printed("Godhead of Awe",color(u)).
printed("Godhead of Awe",keyword("flying")).
printed("Godhead of Awe",ability(("Godhead of Awe",1))).
ability(("Godhead of Awe",1),static).
continuous(("Godhead of Awe",1),1,filter(except(battlefield(everyone),self),type(creature)),always).
change(("Godhead of Awe",1),1,set_size(1,1)).
governs(("Godhead of Awe",1),unread(shrinking),all,always).

card("Godhunter Octopus").
legal("Godhunter Octopus").
printed_size("Godhunter Octopus",5,5).
mana_value("Godhunter Octopus",6).
cost_symbol("Godhunter Octopus",1,u).
identity("Godhunter Octopus",u).
printed("Godhunter Octopus",type(creature)).
printed("Godhunter Octopus",subtype(creature,"Octopus")).
printed("Godhunter Octopus",color(u)).
printed("Godhunter Octopus",ability(("Godhunter Octopus",1))).
ability(("Godhunter Octopus",1),static).

card("Godless Shrine").
legal("Godless Shrine").
identity("Godless Shrine",w).
identity("Godless Shrine",b).
printed("Godless Shrine",type(land)).
printed("Godless Shrine",subtype(land,"Plains")).
printed("Godless Shrine",subtype(land,"Swamp")).
printed("Godless Shrine",ability(("Godless Shrine",1))).
ability(("Godless Shrine",1),static).
on_entering(("Godless Shrine",1)).
instruction(("Godless Shrine",1),1,game,might(life)).
instruction(("Godless Shrine",1),2,self,tap).
guard(("Godless Shrine",1),2,only_if(unknown)).

card("Godo, Bandit Warlord").
legal("Godo, Bandit Warlord").
printed_size("Godo, Bandit Warlord",3,3).
mana_value("Godo, Bandit Warlord",6).
cost_symbol("Godo, Bandit Warlord",1,r).
identity("Godo, Bandit Warlord",r).
printed("Godo, Bandit Warlord",supertype(legendary)).
printed("Godo, Bandit Warlord",type(creature)).
printed("Godo, Bandit Warlord",subtype(creature,"Human")).
printed("Godo, Bandit Warlord",subtype(creature,"Barbarian")).
printed("Godo, Bandit Warlord",color(r)).
printed("Godo, Bandit Warlord",ability(("Godo, Bandit Warlord",1))).
ability(("Godo, Bandit Warlord",1),triggered).
triggers(("Godo, Bandit Warlord",1),enters(filter(self,anything))).
instruction(("Godo, Bandit Warlord",1),1,future,might(anything)).
printed("Godo, Bandit Warlord",ability(("Godo, Bandit Warlord",2))).
ability(("Godo, Bandit Warlord",2),triggered).

card("Godo's Irregulars").
legal("Godo's Irregulars").
printed_size("Godo's Irregulars",1,1).
mana_value("Godo's Irregulars",1).
cost_symbol("Godo's Irregulars",1,r).
identity("Godo's Irregulars",r).
printed("Godo's Irregulars",type(creature)).
printed("Godo's Irregulars",subtype(creature,"Human")).
printed("Godo's Irregulars",subtype(creature,"Warrior")).
printed("Godo's Irregulars",color(r)).
printed("Godo's Irregulars",ability(("Godo's Irregulars",1))).
ability(("Godo's Irregulars",1),activated).
targeted(("Godo's Irregulars",1)).
target(("Godo's Irregulars",1),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Godo's Irregulars",1),1,slot(1),damage(1)).

card("Gods' Eye, Gate to the Reikai").
legal("Gods' Eye, Gate to the Reikai").
printed("Gods' Eye, Gate to the Reikai",supertype(legendary)).
printed("Gods' Eye, Gate to the Reikai",type(land)).
printed("Gods' Eye, Gate to the Reikai",ability(("Gods' Eye, Gate to the Reikai",1))).
ability(("Gods' Eye, Gate to the Reikai",1),activated).
tap_cost(("Gods' Eye, Gate to the Reikai",1)).
adds(("Gods' Eye, Gate to the Reikai",1),mana(c,1)).
instruction(("Gods' Eye, Gate to the Reikai",1),1,game,might(mana)).
printed("Gods' Eye, Gate to the Reikai",ability(("Gods' Eye, Gate to the Reikai",2))).
ability(("Gods' Eye, Gate to the Reikai",2),triggered).
triggers(("Gods' Eye, Gate to the Reikai",2),dies(filter(self,anything))).
instruction(("Gods' Eye, Gate to the Reikai",2),1,game,might(newcomers)).

card("Gods' Hall Guardian").
legal("Gods' Hall Guardian").
printed_size("Gods' Hall Guardian",3,6).
mana_value("Gods' Hall Guardian",6).
cost_symbol("Gods' Hall Guardian",1,w).
identity("Gods' Hall Guardian",w).
printed("Gods' Hall Guardian",type(creature)).
printed("Gods' Hall Guardian",subtype(creature,"Cat")).
printed("Gods' Hall Guardian",color(w)).
printed("Gods' Hall Guardian",keyword("vigilance")).
printed("Gods' Hall Guardian",keyword("foretell")).

card("Gods Willing").
legal("Gods Willing").
mana_value("Gods Willing",1).
cost_symbol("Gods Willing",1,w).
identity("Gods Willing",w).
printed("Gods Willing",type(instant)).
printed("Gods Willing",color(w)).
printed("Gods Willing",ability(("Gods Willing",1))).
ability(("Gods Willing",1),spell).
targeted(("Gods Willing",1)).
lasting(("Gods Willing",1)).
continuous(("Gods Willing",1),1,filter(target,anything),always).
change(("Gods Willing",1),1,add(keyword("protection from the color of your choice"))).
target(("Gods Willing",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Gods Willing",1),1,slot(1),might(brief(traits))).
shield(keyword("protection from the color of your choice"),protection,unknown).

card("Godsend").
legal("Godsend").
mana_value("Godsend",3).
cost_symbol("Godsend",1,w).
cost_symbol("Godsend",2,w).
identity("Godsend",w).
printed("Godsend",supertype(legendary)).
printed("Godsend",type(artifact)).
printed("Godsend",subtype(artifact,"Equipment")).
printed("Godsend",color(w)).
printed("Godsend",keyword("equip")).
printed("Godsend",ability(("Godsend",1))).
ability(("Godsend",1),static).
continuous(("Godsend",1),1,filter(attached,anything),always).
change(("Godsend",1),1,boost(3,3)).
printed("Godsend",ability(("Godsend",2))).
ability(("Godsend",2),triggered).
printed("Godsend",ability(("Godsend",3))).
ability(("Godsend",3),static).
governs(("Godsend",3),unread(casting),all,always).
printed("Godsend",ability(("Godsend",4))).
ability(("Godsend",4),activated).
targeted(("Godsend",4)).
target(("Godsend",4),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Godsend",4),1,slot(1),attach).

card("Godsire").
legal("Godsire").
printed_size("Godsire",8,8).
mana_value("Godsire",8).
cost_symbol("Godsire",1,r).
cost_symbol("Godsire",2,g).
cost_symbol("Godsire",3,g).
cost_symbol("Godsire",4,w).
identity("Godsire",w).
identity("Godsire",r).
identity("Godsire",g).
printed("Godsire",type(creature)).
printed("Godsire",subtype(creature,"Beast")).
printed("Godsire",color(w)).
printed("Godsire",color(r)).
printed("Godsire",color(g)).
printed("Godsire",keyword("vigilance")).
printed("Godsire",ability(("Godsire",1))).
ability(("Godsire",1),activated).
tap_cost(("Godsire",1)).
instruction(("Godsire",1),1,game,might(newcomers)).

card("Godtoucher").
legal("Godtoucher").
printed_size("Godtoucher",2,2).
mana_value("Godtoucher",4).
cost_symbol("Godtoucher",1,g).
identity("Godtoucher",w).
identity("Godtoucher",g).
printed("Godtoucher",type(creature)).
printed("Godtoucher",subtype(creature,"Elf")).
printed("Godtoucher",subtype(creature,"Cleric")).
printed("Godtoucher",color(g)).
printed("Godtoucher",ability(("Godtoucher",1))).
ability(("Godtoucher",1),activated).
tap_cost(("Godtoucher",1)).
targeted(("Godtoucher",1)).
target(("Godtoucher",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),at_least(power,5))))).
instruction(("Godtoucher",1),1,future,might(shield)).

card("Godtracker of Jund").
legal("Godtracker of Jund").
printed_size("Godtracker of Jund",2,2).
mana_value("Godtracker of Jund",3).
cost_symbol("Godtracker of Jund",1,r).
cost_symbol("Godtracker of Jund",2,g).
identity("Godtracker of Jund",r).
identity("Godtracker of Jund",g).
printed("Godtracker of Jund",type(creature)).
printed("Godtracker of Jund",subtype(creature,"Elf")).
printed("Godtracker of Jund",subtype(creature,"Shaman")).
printed("Godtracker of Jund",color(r)).
printed("Godtracker of Jund",color(g)).
printed("Godtracker of Jund",ability(("Godtracker of Jund",1))).
ability(("Godtracker of Jund",1),triggered).
triggers(("Godtracker of Jund",1),enters(filter(battlefield(you),both(type(creature),at_least(power,5))))).
instruction(("Godtracker of Jund",1),1,self,might(counters)).

card("Goggles of Night").
legal("Goggles of Night").
mana_value("Goggles of Night",2).
cost_symbol("Goggles of Night",1,u).
identity("Goggles of Night",u).
printed("Goggles of Night",type(artifact)).
printed("Goggles of Night",subtype(artifact,"Equipment")).
printed("Goggles of Night",color(u)).
printed("Goggles of Night",keyword("equip")).
printed("Goggles of Night",ability(("Goggles of Night",1))).
ability(("Goggles of Night",1),triggered).
printed("Goggles of Night",ability(("Goggles of Night",2))).
ability(("Goggles of Night",2),activated).
targeted(("Goggles of Night",2)).
target(("Goggles of Night",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Goggles of Night",2),1,slot(1),attach).

card("Gogo, Master of Mimicry").
legal("Gogo, Master of Mimicry").
printed_size("Gogo, Master of Mimicry",2,4).
mana_value("Gogo, Master of Mimicry",3).
cost_symbol("Gogo, Master of Mimicry",1,u).
identity("Gogo, Master of Mimicry",u).
printed("Gogo, Master of Mimicry",supertype(legendary)).
printed("Gogo, Master of Mimicry",type(creature)).
printed("Gogo, Master of Mimicry",subtype(creature,"Wizard")).
printed("Gogo, Master of Mimicry",color(u)).
printed("Gogo, Master of Mimicry",ability(("Gogo, Master of Mimicry",1))).
ability(("Gogo, Master of Mimicry",1),activated).
tap_cost(("Gogo, Master of Mimicry",1)).
targeted(("Gogo, Master of Mimicry",1)).
cost(("Gogo, Master of Mimicry",1),x).
restriction(("Gogo, Master of Mimicry",1),positive_x).
target(("Gogo, Master of Mimicry",1),1,1,1,unknown).
instruction(("Gogo, Master of Mimicry",1),1,future,might(anything)).

card("Gogo, Mysterious Mime").
legal("Gogo, Mysterious Mime").
printed_size("Gogo, Mysterious Mime",2,2).
mana_value("Gogo, Mysterious Mime",4).
cost_symbol("Gogo, Mysterious Mime",1,r).
identity("Gogo, Mysterious Mime",r).
printed("Gogo, Mysterious Mime",supertype(legendary)).
printed("Gogo, Mysterious Mime",type(creature)).
printed("Gogo, Mysterious Mime",subtype(creature,"Wizard")).
printed("Gogo, Mysterious Mime",color(r)).
printed("Gogo, Mysterious Mime",ability(("Gogo, Mysterious Mime",1))).
ability(("Gogo, Mysterious Mime",1),triggered).
targeted(("Gogo, Mysterious Mime",1)).
lasting(("Gogo, Mysterious Mime",1)).
on_source(("Gogo, Mysterious Mime",1)).
unmodelled(("Gogo, Mysterious Mime",1),types,filter(target,anything)).
unmodelled(("Gogo, Mysterious Mime",1),colors,filter(target,anything)).
unmodelled(("Gogo, Mysterious Mime",1),abilities,filter(target,anything)).
unmodelled(("Gogo, Mysterious Mime",1),size,filter(target,anything)).
unmodelled(("Gogo, Mysterious Mime",1),name,filter(target,anything)).
unmodelled(("Gogo, Mysterious Mime",1),size,filter(battlefield(everyone),anything)).
unmodelled(("Gogo, Mysterious Mime",1),keyword("haste"),filter(battlefield(everyone),anything)).
may_trigger(("Gogo, Mysterious Mime",1),turn_ends(you)).
target(("Gogo, Mysterious Mime",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Gogo, Mysterious Mime",1),1,not_source).
instruction(("Gogo, Mysterious Mime",1),1,future,might(anything)).
copy_exception("Gogo, Mysterious Mime",keep_name).

card("Goham Djinn").
legal("Goham Djinn").
printed_size("Goham Djinn",5,5).
mana_value("Goham Djinn",6).
cost_symbol("Goham Djinn",1,b).
identity("Goham Djinn",b).
printed("Goham Djinn",type(creature)).
printed("Goham Djinn",subtype(creature,"Djinn")).
printed("Goham Djinn",color(b)).
printed("Goham Djinn",ability(("Goham Djinn",1))).
ability(("Goham Djinn",1),activated).
instruction(("Goham Djinn",1),1,self,might(shield)).
printed("Goham Djinn",ability(("Goham Djinn",2))).
ability(("Goham Djinn",2),static).
unmodelled(("Goham Djinn",2),size,filter(self,anything)).
governs(("Goham Djinn",2),unread(shrinking),all,always).

card("Gohn, Town of Ruin").
legal("Gohn, Town of Ruin").
identity("Gohn, Town of Ruin",b).
identity("Gohn, Town of Ruin",g).
printed("Gohn, Town of Ruin",type(land)).
printed("Gohn, Town of Ruin",subtype(land,"Town")).
printed("Gohn, Town of Ruin",ability(("Gohn, Town of Ruin",1))).
ability(("Gohn, Town of Ruin",1),static).
on_entering(("Gohn, Town of Ruin",1)).
instruction(("Gohn, Town of Ruin",1),1,self,tap).
printed("Gohn, Town of Ruin",ability(("Gohn, Town of Ruin",2))).
ability(("Gohn, Town of Ruin",2),activated).
tap_cost(("Gohn, Town of Ruin",2)).
adds(("Gohn, Town of Ruin",2),mana(or(b,g),1)).
instruction(("Gohn, Town of Ruin",2),1,game,might(mana)).

card("Goka the Unjust").
legal("Goka the Unjust").
printed_size("Goka the Unjust",4,4).
mana_value("Goka the Unjust",4).
cost_symbol("Goka the Unjust",1,r).
identity("Goka the Unjust",r).
printed("Goka the Unjust",supertype(legendary)).
printed("Goka the Unjust",type(creature)).
printed("Goka the Unjust",subtype(creature,"Ogre")).
printed("Goka the Unjust",subtype(creature,"Shaman")).
printed("Goka the Unjust",color(r)).
printed("Goka the Unjust",ability(("Goka the Unjust",1))).
ability(("Goka the Unjust",1),activated).
tap_cost(("Goka the Unjust",1)).
targeted(("Goka the Unjust",1)).
target(("Goka the Unjust",1),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Goka the Unjust",1),1,slot(1),might(damage)).
instruction(("Goka the Unjust",1),1,game,might(life)).
face_of("Goka the Unjust","Initiate of Blood // Goka the Unjust",2).

card("Golbez, Crystal Collector").
legal("Golbez, Crystal Collector").
printed_size("Golbez, Crystal Collector",1,4).
mana_value("Golbez, Crystal Collector",2).
cost_symbol("Golbez, Crystal Collector",1,u).
cost_symbol("Golbez, Crystal Collector",2,b).
identity("Golbez, Crystal Collector",u).
identity("Golbez, Crystal Collector",b).
printed("Golbez, Crystal Collector",supertype(legendary)).
printed("Golbez, Crystal Collector",type(creature)).
printed("Golbez, Crystal Collector",subtype(creature,"Human")).
printed("Golbez, Crystal Collector",subtype(creature,"Wizard")).
printed("Golbez, Crystal Collector",color(u)).
printed("Golbez, Crystal Collector",color(b)).
printed("Golbez, Crystal Collector",ability(("Golbez, Crystal Collector",1))).
ability(("Golbez, Crystal Collector",1),triggered).
triggers(("Golbez, Crystal Collector",1),enters(filter(battlefield(you),type(artifact)))).
instruction(("Golbez, Crystal Collector",1),1,game,might(cards)).
printed("Golbez, Crystal Collector",ability(("Golbez, Crystal Collector",2))).
ability(("Golbez, Crystal Collector",2),triggered).
targeted(("Golbez, Crystal Collector",2)).
may_trigger(("Golbez, Crystal Collector",2),turn_ends(you)).
triggers_if(("Golbez, Crystal Collector",2),at_least(count(filter(battlefield(you),type(artifact))),4)).
target(("Golbez, Crystal Collector",2),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Golbez, Crystal Collector",2),1,slot(1),might(presence)).
instruction(("Golbez, Crystal Collector",2),1,game,might(cards)).
instruction(("Golbez, Crystal Collector",2),2,game,might(life)).
guard(("Golbez, Crystal Collector",2),2,only_if(at_least(count(filter(battlefield(you),type(artifact))),8))).

card("Gold").
token_card("Gold").
printed("Gold",type(artifact)).
printed("Gold",subtype(artifact,"Gold")).
printed("Gold",ability(("Gold",1))).
ability(("Gold",1),activated).
adds(("Gold",1),mana(any_color,1)).
sacrifices_source(("Gold",1)).
cost(("Gold",1),give(sacrifice,1,filter(self,anything))).
instruction(("Gold",1),1,game,might(mana)).

card("Gold-Forge Garrison").
legal("Gold-Forge Garrison").
mana_value("Gold-Forge Garrison",4).
costless("Gold-Forge Garrison").
printed("Gold-Forge Garrison",type(land)).
printed("Gold-Forge Garrison",ability(("Gold-Forge Garrison",1))).
ability(("Gold-Forge Garrison",1),activated).
tap_cost(("Gold-Forge Garrison",1)).
adds(("Gold-Forge Garrison",1),mana(any_color,2)).
instruction(("Gold-Forge Garrison",1),1,game,might(mana)).
printed("Gold-Forge Garrison",ability(("Gold-Forge Garrison",2))).
ability(("Gold-Forge Garrison",2),activated).
tap_cost(("Gold-Forge Garrison",2)).
instruction(("Gold-Forge Garrison",2),1,game,might(newcomers)).
face_of("Gold-Forge Garrison","Golden Guardian // Gold-Forge Garrison",2).

card("Gold-Forged Sentinel").
legal("Gold-Forged Sentinel").
printed_size("Gold-Forged Sentinel",4,4).
mana_value("Gold-Forged Sentinel",6).
printed("Gold-Forged Sentinel",type(artifact)).
printed("Gold-Forged Sentinel",type(creature)).
printed("Gold-Forged Sentinel",subtype(creature,"Chimera")).
printed("Gold-Forged Sentinel",keyword("flying")).

card("Gold-Forged Thopteryx").
legal("Gold-Forged Thopteryx").
printed_size("Gold-Forged Thopteryx",1,3).
mana_value("Gold-Forged Thopteryx",2).
cost_symbol("Gold-Forged Thopteryx",1,w).
cost_symbol("Gold-Forged Thopteryx",2,u).
identity("Gold-Forged Thopteryx",w).
identity("Gold-Forged Thopteryx",u).
printed("Gold-Forged Thopteryx",type(artifact)).
printed("Gold-Forged Thopteryx",type(creature)).
printed("Gold-Forged Thopteryx",subtype(creature,"Dinosaur")).
printed("Gold-Forged Thopteryx",subtype(creature,"Thopter")).
printed("Gold-Forged Thopteryx",color(w)).
printed("Gold-Forged Thopteryx",color(u)).
printed("Gold-Forged Thopteryx",keyword("flying")).
printed("Gold-Forged Thopteryx",keyword("lifelink")).
printed("Gold-Forged Thopteryx",ability(("Gold-Forged Thopteryx",1))).
ability(("Gold-Forged Thopteryx",1),static).
continuous(("Gold-Forged Thopteryx",1),1,filter(battlefield(you),supertype(legendary)),always).
change(("Gold-Forged Thopteryx",1),1,add(keyword("ward"))).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Gold Mine").
printed("Gold Mine",type(land)).
printed("Gold Mine",ability(("Gold Mine",1))).
ability(("Gold Mine",1),activated).
tap_cost(("Gold Mine",1)).
adds(("Gold Mine",1),mana(c,1)).
instruction(("Gold Mine",1),1,game,might(mana)).
printed("Gold Mine",ability(("Gold Mine",2))).
ability(("Gold Mine",2),activated).
tap_cost(("Gold Mine",2)).
adds(("Gold Mine",2),mana(any_color,1)).
cost(("Gold Mine",2),unknown).
instruction(("Gold Mine",2),1,game,might(mana)).
printed("Gold Mine",ability(("Gold Mine",3))).
ability(("Gold Mine",3),static).

card("Gold Myr").
legal("Gold Myr").
printed_size("Gold Myr",1,1).
mana_value("Gold Myr",2).
identity("Gold Myr",w).
printed("Gold Myr",type(artifact)).
printed("Gold Myr",type(creature)).
printed("Gold Myr",subtype(creature,"Myr")).
printed("Gold Myr",ability(("Gold Myr",1))).
ability(("Gold Myr",1),activated).
tap_cost(("Gold Myr",1)).
adds(("Gold Myr",1),mana(w,1)).
instruction(("Gold Myr",1),1,game,might(mana)).

card("Gold Pan").
legal("Gold Pan").
mana_value("Gold Pan",2).
printed("Gold Pan",type(artifact)).
printed("Gold Pan",subtype(artifact,"Equipment")).
printed("Gold Pan",keyword("equip")).
printed("Gold Pan",ability(("Gold Pan",1))).
ability(("Gold Pan",1),triggered).
triggers(("Gold Pan",1),enters(filter(self,anything))).
instruction(("Gold Pan",1),1,game,might(newcomers)).
printed("Gold Pan",ability(("Gold Pan",2))).
ability(("Gold Pan",2),static).
continuous(("Gold Pan",2),1,filter(attached,anything),always).
change(("Gold Pan",2),1,boost(1,1)).
printed("Gold Pan",ability(("Gold Pan",3))).
ability(("Gold Pan",3),activated).
targeted(("Gold Pan",3)).
target(("Gold Pan",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Gold Pan",3),1,slot(1),attach).

card("Gold Rush").
legal("Gold Rush").
mana_value("Gold Rush",2).
cost_symbol("Gold Rush",1,g).
identity("Gold Rush",g).
printed("Gold Rush",type(instant)).
printed("Gold Rush",color(g)).
printed("Gold Rush",ability(("Gold Rush",1))).
ability(("Gold Rush",1),spell).
targeted(("Gold Rush",1)).
lasting(("Gold Rush",1)).
unmodelled(("Gold Rush",1),size,filter(target,anything)).
target(("Gold Rush",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Gold Rush",1),1,game,might(newcomers)).
instruction(("Gold Rush",1),1,slot(1),might(brief(size))).

card("Goldberry, River-Daughter").
legal("Goldberry, River-Daughter").
printed_size("Goldberry, River-Daughter",1,3).
mana_value("Goldberry, River-Daughter",2).
cost_symbol("Goldberry, River-Daughter",1,u).
identity("Goldberry, River-Daughter",u).
printed("Goldberry, River-Daughter",supertype(legendary)).
printed("Goldberry, River-Daughter",type(creature)).
printed("Goldberry, River-Daughter",subtype(creature,"Nymph")).
printed("Goldberry, River-Daughter",color(u)).
printed("Goldberry, River-Daughter",ability(("Goldberry, River-Daughter",1))).
ability(("Goldberry, River-Daughter",1),activated).
tap_cost(("Goldberry, River-Daughter",1)).
targeted(("Goldberry, River-Daughter",1)).
target(("Goldberry, River-Daughter",1),1,1,1,permanent(filter(battlefield(you),anything))).
target_limit(("Goldberry, River-Daughter",1),1,not_source).
instruction(("Goldberry, River-Daughter",1),1,slot(1),might(counters)).
instruction(("Goldberry, River-Daughter",1),1,self,might(counters)).
instruction(("Goldberry, River-Daughter",1),1,slot(1),might(presence)).
instruction(("Goldberry, River-Daughter",1),1,self,might(presence)).
printed("Goldberry, River-Daughter",ability(("Goldberry, River-Daughter",2))).
ability(("Goldberry, River-Daughter",2),activated).
tap_cost(("Goldberry, River-Daughter",2)).
targeted(("Goldberry, River-Daughter",2)).
target(("Goldberry, River-Daughter",2),1,1,1,permanent(filter(battlefield(you),anything))).
target_limit(("Goldberry, River-Daughter",2),1,not_source).
instruction(("Goldberry, River-Daughter",2),1,slot(1),might(counters)).
instruction(("Goldberry, River-Daughter",2),1,self,might(counters)).
instruction(("Goldberry, River-Daughter",2),1,slot(1),might(presence)).
instruction(("Goldberry, River-Daughter",2),1,self,might(presence)).
instruction(("Goldberry, River-Daughter",2),1,game,might(cards)).

card("Goldbug, Humanity's Ally").
legal("Goldbug, Humanity's Ally").
printed_size("Goldbug, Humanity's Ally",3,3).
mana_value("Goldbug, Humanity's Ally",3).
cost_symbol("Goldbug, Humanity's Ally",1,w).
cost_symbol("Goldbug, Humanity's Ally",2,u).
identity("Goldbug, Humanity's Ally",w).
identity("Goldbug, Humanity's Ally",u).
printed("Goldbug, Humanity's Ally",supertype(legendary)).
printed("Goldbug, Humanity's Ally",type(artifact)).
printed("Goldbug, Humanity's Ally",type(creature)).
printed("Goldbug, Humanity's Ally",subtype(creature,"Robot")).
printed("Goldbug, Humanity's Ally",color(w)).
printed("Goldbug, Humanity's Ally",color(u)).
printed("Goldbug, Humanity's Ally",keyword("more than meets the eye")).
printed("Goldbug, Humanity's Ally",ability(("Goldbug, Humanity's Ally",1))).
ability(("Goldbug, Humanity's Ally",1),static).
governs(("Goldbug, Humanity's Ally",1),unread(damage),all,always).
printed("Goldbug, Humanity's Ally",ability(("Goldbug, Humanity's Ally",2))).
ability(("Goldbug, Humanity's Ally",2),triggered).
may_trigger(("Goldbug, Humanity's Ally",2),cast(you,filter(self,anything))).
instruction(("Goldbug, Humanity's Ally",2),1,self,might(traits)).
instruction(("Goldbug, Humanity's Ally",2),1,self,might(size)).
instruction(("Goldbug, Humanity's Ally",2),1,self,might(presence)).
instruction(("Goldbug, Humanity's Ally",2),1,self,might(counters)).
face_of("Goldbug, Humanity's Ally","Goldbug, Humanity's Ally // Goldbug, Scrappy Scout",1).

card("Goldbug, Scrappy Scout").
legal("Goldbug, Scrappy Scout").
printed_size("Goldbug, Scrappy Scout",1,3).
mana_value("Goldbug, Scrappy Scout",3).
costless("Goldbug, Scrappy Scout").
identity("Goldbug, Scrappy Scout",w).
identity("Goldbug, Scrappy Scout",u).
printed("Goldbug, Scrappy Scout",supertype(legendary)).
printed("Goldbug, Scrappy Scout",type(artifact)).
printed("Goldbug, Scrappy Scout",subtype(artifact,"Vehicle")).
printed("Goldbug, Scrappy Scout",color(w)).
printed("Goldbug, Scrappy Scout",color(u)).
printed("Goldbug, Scrappy Scout",keyword("living metal")).
printed("Goldbug, Scrappy Scout",ability(("Goldbug, Scrappy Scout",1))).
ability(("Goldbug, Scrappy Scout",1),static).
continuous(("Goldbug, Scrappy Scout",1),1,filter(self,anything),your_turn).
change(("Goldbug, Scrappy Scout",1),1,add(type(artifact))).
change(("Goldbug, Scrappy Scout",1),1,add(type(creature))).
printed("Goldbug, Scrappy Scout",ability(("Goldbug, Scrappy Scout",2))).
ability(("Goldbug, Scrappy Scout",2),static).
governs(("Goldbug, Scrappy Scout",2),unread(countering),all,always).
printed("Goldbug, Scrappy Scout",ability(("Goldbug, Scrappy Scout",3))).
ability(("Goldbug, Scrappy Scout",3),triggered).
face_of("Goldbug, Scrappy Scout","Goldbug, Humanity's Ally // Goldbug, Scrappy Scout",2).

card("Golden Argosy").
legal("Golden Argosy").
printed_size("Golden Argosy",3,6).
mana_value("Golden Argosy",4).
printed("Golden Argosy",supertype(legendary)).
printed("Golden Argosy",type(artifact)).
printed("Golden Argosy",subtype(artifact,"Vehicle")).
printed("Golden Argosy",keyword("crew")).
printed("Golden Argosy",ability(("Golden Argosy",1))).
ability(("Golden Argosy",1),triggered).
printed("Golden Argosy",ability(("Golden Argosy",2))).
ability(("Golden Argosy",2),activated).
lasting(("Golden Argosy",2)).
on_source(("Golden Argosy",2)).
continuous(("Golden Argosy",2),1,filter(target,anything),always).
change(("Golden Argosy",2),1,add(type(artifact))).
change(("Golden Argosy",2),1,add(type(creature))).
cost(("Golden Argosy",2),crew(1,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Golden Argosy",2),1,self,begin(turn)).
instruction(("Golden Argosy",2),1,self,otherwise(brief(traits))).
instruction(("Golden Argosy",2),1,self,otherwise(brief(size))).
instruction(("Golden Argosy",2),1,self,otherwise(presence)).
instruction(("Golden Argosy",2),1,self,otherwise(counters)).

card("Golden Bear").
legal("Golden Bear").
printed_size("Golden Bear",4,3).
mana_value("Golden Bear",4).
cost_symbol("Golden Bear",1,g).
identity("Golden Bear",g).
printed("Golden Bear",type(creature)).
printed("Golden Bear",subtype(creature,"Bear")).
printed("Golden Bear",color(g)).

card("Golden Demise").
legal("Golden Demise").
mana_value("Golden Demise",3).
cost_symbol("Golden Demise",1,b).
cost_symbol("Golden Demise",2,b).
identity("Golden Demise",b).
printed("Golden Demise",type(sorcery)).
printed("Golden Demise",color(b)).
printed("Golden Demise",keyword("ascend")).
printed("Golden Demise",ability(("Golden Demise",1))).
ability(("Golden Demise",1),spell).
lasting(("Golden Demise",1)).
unmodelled(("Golden Demise",1),size,filter(battlefield(everyone),type(creature))).
unmodelled(("Golden Demise",1),size,filter(battlefield(everyone),anything)).
instruction(("Golden Demise",1),1,all,might(brief(size))).
instruction(("Golden Demise",1),1,all,might(presence)).
may_trigger(keyword("ascend"),enters(filter(battlefield(you),anything))).
instruction(keyword("ascend"),1,game,might(life)).

card("Golden Egg").
legal("Golden Egg").
mana_value("Golden Egg",2).
printed("Golden Egg",type(artifact)).
printed("Golden Egg",subtype(artifact,"Food")).
printed("Golden Egg",ability(("Golden Egg",1))).
ability(("Golden Egg",1),triggered).
triggers(("Golden Egg",1),enters(filter(self,anything))).
instruction(("Golden Egg",1),1,game,draw).
printed("Golden Egg",ability(("Golden Egg",2))).
ability(("Golden Egg",2),activated).
tap_cost(("Golden Egg",2)).
adds(("Golden Egg",2),mana(any_color,1)).
sacrifices_source(("Golden Egg",2)).
cost(("Golden Egg",2),give(sacrifice,1,filter(self,anything))).
instruction(("Golden Egg",2),1,game,might(mana)).
printed("Golden Egg",ability(("Golden Egg",3))).
ability(("Golden Egg",3),activated).
tap_cost(("Golden Egg",3)).
cost(("Golden Egg",3),give(sacrifice,1,filter(self,anything))).
instruction(("Golden Egg",3),1,players(you),gain_life(3)).

card("Golden Guardian").
legal("Golden Guardian").
printed_size("Golden Guardian",4,4).
mana_value("Golden Guardian",4).
printed("Golden Guardian",type(artifact)).
printed("Golden Guardian",type(creature)).
printed("Golden Guardian",subtype(creature,"Golem")).
printed("Golden Guardian",keyword("defender")).
printed("Golden Guardian",ability(("Golden Guardian",1))).
ability(("Golden Guardian",1),activated).
targeted(("Golden Guardian",1)).
target(("Golden Guardian",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Golden Guardian",1),1,not_source).
instruction(("Golden Guardian",1),1,future,might(anything)).
face_of("Golden Guardian","Golden Guardian // Gold-Forge Garrison",1).

card("Golden Hind").
legal("Golden Hind").
printed_size("Golden Hind",2,1).
mana_value("Golden Hind",2).
cost_symbol("Golden Hind",1,g).
identity("Golden Hind",g).
printed("Golden Hind",type(creature)).
printed("Golden Hind",subtype(creature,"Elk")).
printed("Golden Hind",color(g)).
printed("Golden Hind",ability(("Golden Hind",1))).
ability(("Golden Hind",1),activated).
tap_cost(("Golden Hind",1)).
adds(("Golden Hind",1),mana(g,1)).
instruction(("Golden Hind",1),1,game,might(mana)).

card("Golden Ratio").
legal("Golden Ratio").
mana_value("Golden Ratio",3).
cost_symbol("Golden Ratio",1,g).
cost_symbol("Golden Ratio",2,u).
identity("Golden Ratio",u).
identity("Golden Ratio",g).
printed("Golden Ratio",type(sorcery)).
printed("Golden Ratio",color(u)).
printed("Golden Ratio",color(g)).
printed("Golden Ratio",ability(("Golden Ratio",1))).
ability(("Golden Ratio",1),spell).
instruction(("Golden Ratio",1),1,game,might(cards)).

card("Golden-Scale Aeronaut").
legal("Golden-Scale Aeronaut").
printed_size("Golden-Scale Aeronaut",2,3).
mana_value("Golden-Scale Aeronaut",5).
cost_symbol("Golden-Scale Aeronaut",1,w).
identity("Golden-Scale Aeronaut",w).
printed("Golden-Scale Aeronaut",type(creature)).
printed("Golden-Scale Aeronaut",subtype(creature,"Dwarf")).
printed("Golden-Scale Aeronaut",subtype(creature,"Pilot")).
printed("Golden-Scale Aeronaut",color(w)).
printed("Golden-Scale Aeronaut",keyword("backup")).
printed("Golden-Scale Aeronaut",keyword("flying")).
printed("Golden-Scale Aeronaut",ability(("Golden-Scale Aeronaut",1))).
ability(("Golden-Scale Aeronaut",1),triggered).
targeted(("Golden-Scale Aeronaut",1)).
lasting(("Golden-Scale Aeronaut",1)).
unmodelled(("Golden-Scale Aeronaut",1),abilities,filter(target,anything)).
triggers(("Golden-Scale Aeronaut",1),enters(filter(self,anything))).
target(("Golden-Scale Aeronaut",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Golden-Scale Aeronaut",1),1,all,might(counters)).
instruction(("Golden-Scale Aeronaut",1),1,game,might(newcomers)).
instruction(("Golden-Scale Aeronaut",1),1,all,might(traits)).

card("Golden Sidekick").
printed_size("Golden Sidekick",1,3).
mana_value("Golden Sidekick",2).
cost_symbol("Golden Sidekick",1,w).
cost_symbol("Golden Sidekick",2,b).
identity("Golden Sidekick",w).
identity("Golden Sidekick",b).
printed("Golden Sidekick",type(enchantment)).
printed("Golden Sidekick",type(creature)).
printed("Golden Sidekick",subtype(creature,"Bat")).
printed("Golden Sidekick",subtype(creature,"Glimmer")).
printed("Golden Sidekick",color(w)).
printed("Golden Sidekick",color(b)).
printed("Golden Sidekick",keyword("flying")).
printed("Golden Sidekick",keyword("lifelink")).
printed("Golden Sidekick",ability(("Golden Sidekick",1))).
ability(("Golden Sidekick",1),triggered).
lasting(("Golden Sidekick",1)).
unmodelled(("Golden Sidekick",1),size,filter(battlefield(everyone),anything)).
unmodelled(("Golden Sidekick",1),size,filter(elsewhere(everyone),anything)).
may_trigger(("Golden Sidekick",1),life).

card("Golden-Tail Disciple").
legal("Golden-Tail Disciple").
printed_size("Golden-Tail Disciple",2,3).
mana_value("Golden-Tail Disciple",3).
cost_symbol("Golden-Tail Disciple",1,w).
identity("Golden-Tail Disciple",w).
printed("Golden-Tail Disciple",type(enchantment)).
printed("Golden-Tail Disciple",type(creature)).
printed("Golden-Tail Disciple",subtype(creature,"Fox")).
printed("Golden-Tail Disciple",subtype(creature,"Monk")).
printed("Golden-Tail Disciple",color(w)).
printed("Golden-Tail Disciple",keyword("lifelink")).

card("Golden-Tail Trainer").
legal("Golden-Tail Trainer").
printed_size("Golden-Tail Trainer",1,3).
mana_value("Golden-Tail Trainer",3).
cost_symbol("Golden-Tail Trainer",1,g).
cost_symbol("Golden-Tail Trainer",2,w).
identity("Golden-Tail Trainer",w).
identity("Golden-Tail Trainer",g).
printed("Golden-Tail Trainer",type(creature)).
printed("Golden-Tail Trainer",subtype(creature,"Fox")).
printed("Golden-Tail Trainer",subtype(creature,"Samurai")).
printed("Golden-Tail Trainer",color(w)).
printed("Golden-Tail Trainer",color(g)).
printed("Golden-Tail Trainer",ability(("Golden-Tail Trainer",1))).
ability(("Golden-Tail Trainer",1),static).
printed("Golden-Tail Trainer",ability(("Golden-Tail Trainer",2))).
ability(("Golden-Tail Trainer",2),triggered).
lasting(("Golden-Tail Trainer",2)).
unmodelled(("Golden-Tail Trainer",2),size,filter(only(except(battlefield(you),self),modified),type(creature))).

card("Golden Urn").
legal("Golden Urn").
mana_value("Golden Urn",1).
printed("Golden Urn",type(artifact)).
printed("Golden Urn",ability(("Golden Urn",1))).
ability(("Golden Urn",1),triggered).
may_trigger(("Golden Urn",1),turn_begins(you)).
instruction(("Golden Urn",1),1,self,might(counters)).
printed("Golden Urn",ability(("Golden Urn",2))).
ability(("Golden Urn",2),activated).
tap_cost(("Golden Urn",2)).
cost(("Golden Urn",2),give(sacrifice,1,filter(self,anything))).
instruction(("Golden Urn",2),1,game,might(life)).

card("Golden Wish").
legal("Golden Wish").
mana_value("Golden Wish",5).
cost_symbol("Golden Wish",1,w).
cost_symbol("Golden Wish",2,w).
identity("Golden Wish",w).
printed("Golden Wish",type(sorcery)).
printed("Golden Wish",color(w)).
printed("Golden Wish",ability(("Golden Wish",1))).
ability(("Golden Wish",1),spell).
instruction(("Golden Wish",1),1,game,might(cards)).
instruction(("Golden Wish",1),2,self,move(exile)).

card("Goldenglow Moth").
legal("Goldenglow Moth").
printed_size("Goldenglow Moth",0,1).
mana_value("Goldenglow Moth",1).
cost_symbol("Goldenglow Moth",1,w).
identity("Goldenglow Moth",w).
printed("Goldenglow Moth",type(creature)).
printed("Goldenglow Moth",subtype(creature,"Insect")).
printed("Goldenglow Moth",color(w)).
printed("Goldenglow Moth",keyword("flying")).
printed("Goldenglow Moth",ability(("Goldenglow Moth",1))).
ability(("Goldenglow Moth",1),triggered).

card("Goldenhide Ox").
legal("Goldenhide Ox").
printed_size("Goldenhide Ox",5,4).
mana_value("Goldenhide Ox",6).
cost_symbol("Goldenhide Ox",1,g).
identity("Goldenhide Ox",g).
printed("Goldenhide Ox",type(enchantment)).
printed("Goldenhide Ox",type(creature)).
printed("Goldenhide Ox",subtype(creature,"Ox")).
printed("Goldenhide Ox",color(g)).
printed("Goldenhide Ox",ability(("Goldenhide Ox",1))).
ability(("Goldenhide Ox",1),triggered).
targeted(("Goldenhide Ox",1)).
triggers(("Goldenhide Ox",1),enters(filter(self,anything))).
triggers(("Goldenhide Ox",1),enters(filter(except(battlefield(you),self),type(enchantment)))).
target(("Goldenhide Ox",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Goldfury Strider").
legal("Goldfury Strider").
printed_size("Goldfury Strider",3,5).
mana_value("Goldfury Strider",5).
cost_symbol("Goldfury Strider",1,r).
identity("Goldfury Strider",r).
printed("Goldfury Strider",type(artifact)).
printed("Goldfury Strider",type(creature)).
printed("Goldfury Strider",subtype(creature,"Golem")).
printed("Goldfury Strider",color(r)).
printed("Goldfury Strider",keyword("trample")).
printed("Goldfury Strider",ability(("Goldfury Strider",1))).
ability(("Goldfury Strider",1),activated).
targeted(("Goldfury Strider",1)).
lasting(("Goldfury Strider",1)).
continuous(("Goldfury Strider",1),1,filter(target,anything),always).
change(("Goldfury Strider",1),1,boost(2,0)).
cost(("Goldfury Strider",1),give(tap,2,filter(battlefield(you),either(type(artifact),type(creature))))).
target(("Goldfury Strider",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Goldfury Strider",1),1,slot(1),boost(2,0)).

card("Goldhound").
legal("Goldhound").
printed_size("Goldhound",1,1).
mana_value("Goldhound",1).
cost_symbol("Goldhound",1,r).
identity("Goldhound",r).
printed("Goldhound",type(artifact)).
printed("Goldhound",type(creature)).
printed("Goldhound",subtype(artifact,"Treasure")).
printed("Goldhound",subtype(creature,"Dog")).
printed("Goldhound",color(r)).
printed("Goldhound",keyword("first strike")).
printed("Goldhound",keyword("menace")).
printed("Goldhound",ability(("Goldhound",1))).
ability(("Goldhound",1),activated).
tap_cost(("Goldhound",1)).
adds(("Goldhound",1),mana(any_color,1)).
sacrifices_source(("Goldhound",1)).
cost(("Goldhound",1),give(sacrifice,1,filter(self,anything))).
instruction(("Goldhound",1),1,game,might(mana)).

card("Goldlust Triad").
legal("Goldlust Triad").
printed_size("Goldlust Triad",4,3).
mana_value("Goldlust Triad",5).
cost_symbol("Goldlust Triad",1,r).
identity("Goldlust Triad",r).
printed("Goldlust Triad",type(creature)).
printed("Goldlust Triad",subtype(creature,"Dragon")).
printed("Goldlust Triad",color(r)).
printed("Goldlust Triad",keyword("flying")).
printed("Goldlust Triad",keyword("myriad")).
printed("Goldlust Triad",ability(("Goldlust Triad",1))).
ability(("Goldlust Triad",1),triggered).

card("Goldmane Griffin").
legal("Goldmane Griffin").
printed_size("Goldmane Griffin",3,2).
mana_value("Goldmane Griffin",5).
cost_symbol("Goldmane Griffin",1,w).
cost_symbol("Goldmane Griffin",2,w).
identity("Goldmane Griffin",w).
printed("Goldmane Griffin",type(creature)).
printed("Goldmane Griffin",subtype(creature,"Griffin")).
printed("Goldmane Griffin",color(w)).
printed("Goldmane Griffin",keyword("flying")).
printed("Goldmane Griffin",keyword("vigilance")).
printed("Goldmane Griffin",ability(("Goldmane Griffin",1))).
ability(("Goldmane Griffin",1),triggered).
triggers(("Goldmane Griffin",1),enters(filter(self,anything))).
instruction(("Goldmane Griffin",1),1,game,might(cards)).

card("Goldmaw Champion").
legal("Goldmaw Champion").
printed_size("Goldmaw Champion",2,3).
mana_value("Goldmaw Champion",3).
cost_symbol("Goldmaw Champion",1,w).
identity("Goldmaw Champion",w).
printed("Goldmaw Champion",type(creature)).
printed("Goldmaw Champion",subtype(creature,"Dwarf")).
printed("Goldmaw Champion",subtype(creature,"Warrior")).
printed("Goldmaw Champion",color(w)).
printed("Goldmaw Champion",ability(("Goldmaw Champion",1))).
ability(("Goldmaw Champion",1),activated).
targeted(("Goldmaw Champion",1)).
restriction(("Goldmaw Champion",1),each_turn(1)).
restriction(("Goldmaw Champion",1),only_if(exists(filter(only(self,attacking),anything)))).
target(("Goldmaw Champion",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Goldmaw Champion",1),1,slot(1),tap).

card("Goldmeadow").
printed("Goldmeadow",type(plane)).
printed("Goldmeadow",subtype(plane,"Lorwyn")).
printed("Goldmeadow",ability(("Goldmeadow",1))).
ability(("Goldmeadow",1),triggered).
triggers(("Goldmeadow",1),enters(filter(battlefield(everyone),type(land)))).
instruction(("Goldmeadow",1),1,game,might(newcomers)).
printed("Goldmeadow",ability(("Goldmeadow",2))).
ability(("Goldmeadow",2),triggered).

card("Goldmeadow Dodger").
legal("Goldmeadow Dodger").
printed_size("Goldmeadow Dodger",1,1).
mana_value("Goldmeadow Dodger",1).
cost_symbol("Goldmeadow Dodger",1,w).
identity("Goldmeadow Dodger",w).
printed("Goldmeadow Dodger",type(creature)).
printed("Goldmeadow Dodger",subtype(creature,"Kithkin")).
printed("Goldmeadow Dodger",subtype(creature,"Rogue")).
printed("Goldmeadow Dodger",color(w)).
printed("Goldmeadow Dodger",ability(("Goldmeadow Dodger",1))).
ability(("Goldmeadow Dodger",1),static).

card("Goldmeadow Harrier").
legal("Goldmeadow Harrier").
printed_size("Goldmeadow Harrier",1,1).
mana_value("Goldmeadow Harrier",1).
cost_symbol("Goldmeadow Harrier",1,w).
identity("Goldmeadow Harrier",w).
printed("Goldmeadow Harrier",type(creature)).
printed("Goldmeadow Harrier",subtype(creature,"Kithkin")).
printed("Goldmeadow Harrier",subtype(creature,"Soldier")).
printed("Goldmeadow Harrier",color(w)).
printed("Goldmeadow Harrier",ability(("Goldmeadow Harrier",1))).
ability(("Goldmeadow Harrier",1),activated).
tap_cost(("Goldmeadow Harrier",1)).
targeted(("Goldmeadow Harrier",1)).
target(("Goldmeadow Harrier",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Goldmeadow Harrier",1),1,slot(1),tap).

card("Goldmeadow Lookout").
legal("Goldmeadow Lookout").
printed_size("Goldmeadow Lookout",2,2).
mana_value("Goldmeadow Lookout",4).
cost_symbol("Goldmeadow Lookout",1,w).
identity("Goldmeadow Lookout",w).
printed("Goldmeadow Lookout",type(creature)).
printed("Goldmeadow Lookout",subtype(creature,"Kithkin")).
printed("Goldmeadow Lookout",subtype(creature,"Spellshaper")).
printed("Goldmeadow Lookout",color(w)).
printed("Goldmeadow Lookout",ability(("Goldmeadow Lookout",1))).
ability(("Goldmeadow Lookout",1),activated).
tap_cost(("Goldmeadow Lookout",1)).
lasting(("Goldmeadow Lookout",1)).
ability(("Goldmeadow Lookout",2),activated).
tap_cost(("Goldmeadow Lookout",2)).
targeted(("Goldmeadow Lookout",2)).
target(("Goldmeadow Lookout",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Goldmeadow Lookout",2),1,slot(1),tap).
continuous(("Goldmeadow Lookout",1),1,filter(target,anything),always).
change(("Goldmeadow Lookout",1),1,add(ability(("Goldmeadow Lookout",2)))).
cost(("Goldmeadow Lookout",1),give(discard,1,filter(hand(you),anything))).
instruction(("Goldmeadow Lookout",1),1,game,might(newcomers)).

card("Goldmeadow Nomad").
printed_size("Goldmeadow Nomad",1,2).
mana_value("Goldmeadow Nomad",1).
cost_symbol("Goldmeadow Nomad",1,w).
identity("Goldmeadow Nomad",w).
printed("Goldmeadow Nomad",type(creature)).
printed("Goldmeadow Nomad",subtype(creature,"Kithkin")).
printed("Goldmeadow Nomad",subtype(creature,"Scout")).
printed("Goldmeadow Nomad",color(w)).
printed("Goldmeadow Nomad",ability(("Goldmeadow Nomad",1))).
ability(("Goldmeadow Nomad",1),activated).
cost(("Goldmeadow Nomad",1),give(exile,1,filter(self,anything))).
restriction(("Goldmeadow Nomad",1),elsewhere).

card("Goldmeadow Stalwart").
legal("Goldmeadow Stalwart").
printed_size("Goldmeadow Stalwart",2,2).
mana_value("Goldmeadow Stalwart",1).
cost_symbol("Goldmeadow Stalwart",1,w).
identity("Goldmeadow Stalwart",w).
printed("Goldmeadow Stalwart",type(creature)).
printed("Goldmeadow Stalwart",subtype(creature,"Kithkin")).
printed("Goldmeadow Stalwart",subtype(creature,"Soldier")).
printed("Goldmeadow Stalwart",color(w)).
printed("Goldmeadow Stalwart",ability(("Goldmeadow Stalwart",1))).
ability(("Goldmeadow Stalwart",1),static).
on_casting(("Goldmeadow Stalwart",1)).
cost(("Goldmeadow Stalwart",1),unknown).

card("Goldmire Bridge").
legal("Goldmire Bridge").
identity("Goldmire Bridge",w).
identity("Goldmire Bridge",b).
printed("Goldmire Bridge",type(artifact)).
printed("Goldmire Bridge",type(land)).
printed("Goldmire Bridge",keyword("indestructible")).
printed("Goldmire Bridge",ability(("Goldmire Bridge",1))).
ability(("Goldmire Bridge",1),static).
on_entering(("Goldmire Bridge",1)).
instruction(("Goldmire Bridge",1),1,self,tap).
printed("Goldmire Bridge",ability(("Goldmire Bridge",2))).
ability(("Goldmire Bridge",2),activated).
tap_cost(("Goldmire Bridge",2)).
adds(("Goldmire Bridge",2),mana(or(w,b),1)).
instruction(("Goldmire Bridge",2),1,game,might(mana)).

card("Goldnight Castigator").
legal("Goldnight Castigator").
printed_size("Goldnight Castigator",4,9).
mana_value("Goldnight Castigator",4).
cost_symbol("Goldnight Castigator",1,r).
cost_symbol("Goldnight Castigator",2,r).
identity("Goldnight Castigator",r).
printed("Goldnight Castigator",type(creature)).
printed("Goldnight Castigator",subtype(creature,"Angel")).
printed("Goldnight Castigator",color(r)).
printed("Goldnight Castigator",keyword("flying")).
printed("Goldnight Castigator",keyword("haste")).
printed("Goldnight Castigator",ability(("Goldnight Castigator",1))).
ability(("Goldnight Castigator",1),static).
governs(("Goldnight Castigator",1),unread(damage),all,always).
printed("Goldnight Castigator",ability(("Goldnight Castigator",2))).
ability(("Goldnight Castigator",2),static).
governs(("Goldnight Castigator",2),unread(damage),all,always).

card("Goldnight Commander").
legal("Goldnight Commander").
printed_size("Goldnight Commander",2,2).
mana_value("Goldnight Commander",4).
cost_symbol("Goldnight Commander",1,w).
identity("Goldnight Commander",w).
printed("Goldnight Commander",type(creature)).
printed("Goldnight Commander",subtype(creature,"Human")).
printed("Goldnight Commander",subtype(creature,"Cleric")).
printed("Goldnight Commander",subtype(creature,"Soldier")).
printed("Goldnight Commander",color(w)).
printed("Goldnight Commander",ability(("Goldnight Commander",1))).
ability(("Goldnight Commander",1),triggered).
lasting(("Goldnight Commander",1)).
continuous(("Goldnight Commander",1),1,filter(battlefield(you),type(creature)),always).
change(("Goldnight Commander",1),1,boost(1,1)).
triggers(("Goldnight Commander",1),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(("Goldnight Commander",1),1,each(filter(battlefield(you),type(creature))),boost(1,1)).

card("Goldnight Redeemer").
legal("Goldnight Redeemer").
printed_size("Goldnight Redeemer",4,4).
mana_value("Goldnight Redeemer",6).
cost_symbol("Goldnight Redeemer",1,w).
cost_symbol("Goldnight Redeemer",2,w).
identity("Goldnight Redeemer",w).
printed("Goldnight Redeemer",type(creature)).
printed("Goldnight Redeemer",subtype(creature,"Angel")).
printed("Goldnight Redeemer",color(w)).
printed("Goldnight Redeemer",keyword("flying")).
printed("Goldnight Redeemer",ability(("Goldnight Redeemer",1))).
ability(("Goldnight Redeemer",1),triggered).
triggers(("Goldnight Redeemer",1),enters(filter(self,anything))).
instruction(("Goldnight Redeemer",1),1,game,might(life)).

card("Goldspan Dragon").
legal("Goldspan Dragon").
printed_size("Goldspan Dragon",4,4).
mana_value("Goldspan Dragon",5).
cost_symbol("Goldspan Dragon",1,r).
cost_symbol("Goldspan Dragon",2,r).
identity("Goldspan Dragon",r).
printed("Goldspan Dragon",type(creature)).
printed("Goldspan Dragon",subtype(creature,"Dragon")).
printed("Goldspan Dragon",color(r)).
printed("Goldspan Dragon",keyword("flying")).
printed("Goldspan Dragon",keyword("haste")).
printed("Goldspan Dragon",ability(("Goldspan Dragon",1))).
ability(("Goldspan Dragon",1),triggered).
may_trigger(("Goldspan Dragon",1),targeted).
instruction(("Goldspan Dragon",1),1,game,might(newcomers)).
printed("Goldspan Dragon",ability(("Goldspan Dragon",2))).
ability(("Goldspan Dragon",2),static).
ability(("Goldspan Dragon",3),activated).
tap_cost(("Goldspan Dragon",3)).
adds(("Goldspan Dragon",3),mana(any_color,2)).
sacrifices_source(("Goldspan Dragon",3)).
cost(("Goldspan Dragon",3),give(sacrifice,1,filter(self,anything))).
instruction(("Goldspan Dragon",3),1,game,might(mana)).
continuous(("Goldspan Dragon",2),1,filter(battlefield(you),subtype(artifact,"Treasure")),always).
change(("Goldspan Dragon",2),1,add(ability(("Goldspan Dragon",3)))).

card("Goldvein Hydra").
legal("Goldvein Hydra").
printed_size("Goldvein Hydra",0,0).
mana_value("Goldvein Hydra",1).
cost_symbol("Goldvein Hydra",1,g).
identity("Goldvein Hydra",g).
printed("Goldvein Hydra",type(creature)).
printed("Goldvein Hydra",subtype(creature,"Hydra")).
printed("Goldvein Hydra",color(g)).
printed("Goldvein Hydra",keyword("vigilance")).
printed("Goldvein Hydra",keyword("trample")).
printed("Goldvein Hydra",keyword("haste")).
printed("Goldvein Hydra",ability(("Goldvein Hydra",1))).
ability(("Goldvein Hydra",1),static).
on_entering(("Goldvein Hydra",1)).
instruction(("Goldvein Hydra",1),1,self,put("+1/+1",x)).
printed("Goldvein Hydra",ability(("Goldvein Hydra",2))).
ability(("Goldvein Hydra",2),triggered).
triggers(("Goldvein Hydra",2),dies(filter(self,anything))).
instruction(("Goldvein Hydra",2),1,game,might(newcomers)).
x_symbols("Goldvein Hydra",1).
frail("Goldvein Hydra").

card("Goldvein Pick").
legal("Goldvein Pick").
mana_value("Goldvein Pick",2).
printed("Goldvein Pick",type(artifact)).
printed("Goldvein Pick",subtype(artifact,"Equipment")).
printed("Goldvein Pick",keyword("equip")).
printed("Goldvein Pick",ability(("Goldvein Pick",1))).
ability(("Goldvein Pick",1),static).
continuous(("Goldvein Pick",1),1,filter(attached,anything),always).
change(("Goldvein Pick",1),1,boost(1,1)).
printed("Goldvein Pick",ability(("Goldvein Pick",2))).
ability(("Goldvein Pick",2),triggered).
printed("Goldvein Pick",ability(("Goldvein Pick",3))).
ability(("Goldvein Pick",3),activated).
targeted(("Goldvein Pick",3)).
target(("Goldvein Pick",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Goldvein Pick",3),1,slot(1),attach).

card("Goldwardens' Gambit").
legal("Goldwardens' Gambit").
mana_value("Goldwardens' Gambit",8).
cost_symbol("Goldwardens' Gambit",1,r).
cost_symbol("Goldwardens' Gambit",2,r).
identity("Goldwardens' Gambit",r).
printed("Goldwardens' Gambit",type(sorcery)).
printed("Goldwardens' Gambit",color(r)).
printed("Goldwardens' Gambit",keyword("affinity")).
printed("Goldwardens' Gambit",ability(("Goldwardens' Gambit",1))).
ability(("Goldwardens' Gambit",1),spell).
lasting(("Goldwardens' Gambit",1)).
continuous(("Goldwardens' Gambit",1),1,filter(target,anything),always).
change(("Goldwardens' Gambit",1),1,add(keyword("haste"))).
instruction(("Goldwardens' Gambit",1),1,game,might(newcomers)).
instruction(("Goldwardens' Gambit",1),1,self,might(brief(traits))).
instruction(("Goldwardens' Gambit",1),1,all,might(traits)).
instruction(("Goldwardens' Gambit",1),1,all,might(size)).
instruction(("Goldwardens' Gambit",1),1,all,might(presence)).

card("Goldwarden's Helm").
legal("Goldwarden's Helm").
mana_value("Goldwarden's Helm",3).
cost_symbol("Goldwarden's Helm",1,w).
identity("Goldwarden's Helm",w).
printed("Goldwarden's Helm",type(artifact)).
printed("Goldwarden's Helm",subtype(artifact,"Equipment")).
printed("Goldwarden's Helm",color(w)).
printed("Goldwarden's Helm",keyword("for mirrodin")).
printed("Goldwarden's Helm",keyword("equip")).
printed("Goldwarden's Helm",ability(("Goldwarden's Helm",1))).
ability(("Goldwarden's Helm",1),static).
continuous(("Goldwarden's Helm",1),1,filter(attached,anything),always).
change(("Goldwarden's Helm",1),1,boost(0,1)).
printed("Goldwarden's Helm",ability(("Goldwarden's Helm",2))).
ability(("Goldwarden's Helm",2),activated).
targeted(("Goldwarden's Helm",2)).
target(("Goldwarden's Helm",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Goldwarden's Helm",2),1,slot(1),attach).
triggers(keyword("for mirrodin"),enters(filter(self,anything))).
instruction(keyword("for mirrodin"),1,game,might(newcomers)).

card("Golem").
token_card("Golem").
printed("Golem",type(artifact)).
printed("Golem",type(creature)).
printed("Golem",subtype(creature,"Golem")).
variant("Golem","Golem (3/3 colorless artifact)").
variant("Golem","Golem (4/4 colorless)").
variant("Golem","Golem (9/9 colorless)").
variant("Golem","Golem (3/3 colorless flying)").
variant("Golem","Golem (3/3 colorless enchantment artifact)").
variant("Golem","Golem (3/3 colorless trample)").
variant("Golem","Golem (3/3 colorless vigilance)").
variant("Golem","Golem (4/4 white red)").
variant("Golem","Golem (4/4 white blue)").
variant("Golem","Golem (0/0 colorless)").
variant("Golem","Golem (0/0 colorless haste)").
printed("Golem",ability(("Golem",0))).
ability(("Golem",0),static).
unmodelled(("Golem",0),colors,filter(self,anything)).
unmodelled(("Golem",0),keyword("flying"),filter(self,anything)).
unmodelled(("Golem",0),keyword("haste"),filter(self,anything)).
unmodelled(("Golem",0),keyword("trample"),filter(self,anything)).
unmodelled(("Golem",0),keyword("vigilance"),filter(self,anything)).
unmodelled(("Golem",0),nonmana_abilities,filter(self,anything)).
unmodelled(("Golem",0),size,filter(self,anything)).
unmodelled(("Golem",0),type(enchantment),filter(self,anything)).

card("Golem (0/0 colorless)").
true_name("Golem (0/0 colorless)","Golem").
token_card("Golem (0/0 colorless)").
printed_size("Golem (0/0 colorless)",0,0).
printed("Golem (0/0 colorless)",type(artifact)).
printed("Golem (0/0 colorless)",type(creature)).
printed("Golem (0/0 colorless)",subtype(creature,"Golem")).
frail("Golem (0/0 colorless)").
printed("Golem (0/0 colorless)",ability(("Golem (0/0 colorless)",1))).
ability(("Golem (0/0 colorless)",1),static).
unmodelled(("Golem (0/0 colorless)",1),size,filter(self,anything)).

card("Golem (0/0 colorless haste)").
true_name("Golem (0/0 colorless haste)","Golem").
token_card("Golem (0/0 colorless haste)").
printed_size("Golem (0/0 colorless haste)",0,0).
printed("Golem (0/0 colorless haste)",type(artifact)).
printed("Golem (0/0 colorless haste)",type(creature)).
printed("Golem (0/0 colorless haste)",subtype(creature,"Golem")).
printed("Golem (0/0 colorless haste)",keyword("haste")).
frail("Golem (0/0 colorless haste)").
printed("Golem (0/0 colorless haste)",ability(("Golem (0/0 colorless haste)",1))).
ability(("Golem (0/0 colorless haste)",1),static).
unmodelled(("Golem (0/0 colorless haste)",1),size,filter(self,anything)).

card("Golem (3/3 colorless artifact)").
true_name("Golem (3/3 colorless artifact)","Golem").
token_card("Golem (3/3 colorless artifact)").
printed_size("Golem (3/3 colorless artifact)",3,3).
printed("Golem (3/3 colorless artifact)",type(artifact)).
printed("Golem (3/3 colorless artifact)",type(creature)).
printed("Golem (3/3 colorless artifact)",subtype(creature,"Golem")).

card("Golem (3/3 colorless enchantment artifact)").
true_name("Golem (3/3 colorless enchantment artifact)","Golem").
token_card("Golem (3/3 colorless enchantment artifact)").
printed_size("Golem (3/3 colorless enchantment artifact)",3,3).
printed("Golem (3/3 colorless enchantment artifact)",type(enchantment)).
printed("Golem (3/3 colorless enchantment artifact)",type(artifact)).
printed("Golem (3/3 colorless enchantment artifact)",type(creature)).
printed("Golem (3/3 colorless enchantment artifact)",subtype(creature,"Golem")).

card("Golem (3/3 colorless flying)").
true_name("Golem (3/3 colorless flying)","Golem").
token_card("Golem (3/3 colorless flying)").
printed_size("Golem (3/3 colorless flying)",3,3).
printed("Golem (3/3 colorless flying)",type(artifact)).
printed("Golem (3/3 colorless flying)",type(creature)).
printed("Golem (3/3 colorless flying)",subtype(creature,"Golem")).
printed("Golem (3/3 colorless flying)",keyword("flying")).

card("Golem (3/3 colorless trample)").
true_name("Golem (3/3 colorless trample)","Golem").
token_card("Golem (3/3 colorless trample)").
printed_size("Golem (3/3 colorless trample)",3,3).
printed("Golem (3/3 colorless trample)",type(artifact)).
printed("Golem (3/3 colorless trample)",type(creature)).
printed("Golem (3/3 colorless trample)",subtype(creature,"Golem")).
printed("Golem (3/3 colorless trample)",keyword("trample")).

card("Golem (3/3 colorless vigilance)").
true_name("Golem (3/3 colorless vigilance)","Golem").
token_card("Golem (3/3 colorless vigilance)").
printed_size("Golem (3/3 colorless vigilance)",3,3).
printed("Golem (3/3 colorless vigilance)",type(artifact)).
printed("Golem (3/3 colorless vigilance)",type(creature)).
printed("Golem (3/3 colorless vigilance)",subtype(creature,"Golem")).
printed("Golem (3/3 colorless vigilance)",keyword("vigilance")).

card("Golem (4/4 colorless)").
true_name("Golem (4/4 colorless)","Golem").
token_card("Golem (4/4 colorless)").
printed_size("Golem (4/4 colorless)",4,4).
printed("Golem (4/4 colorless)",type(artifact)).
printed("Golem (4/4 colorless)",type(creature)).
printed("Golem (4/4 colorless)",subtype(creature,"Golem")).

card("Golem (4/4 white blue)").
true_name("Golem (4/4 white blue)","Golem").
token_card("Golem (4/4 white blue)").
printed_size("Golem (4/4 white blue)",4,4).
printed("Golem (4/4 white blue)",type(artifact)).
printed("Golem (4/4 white blue)",type(creature)).
printed("Golem (4/4 white blue)",subtype(creature,"Golem")).
printed("Golem (4/4 white blue)",color(w)).
printed("Golem (4/4 white blue)",color(u)).

card("Golem (4/4 white red)").
true_name("Golem (4/4 white red)","Golem").
token_card("Golem (4/4 white red)").
printed_size("Golem (4/4 white red)",4,4).
printed("Golem (4/4 white red)",type(artifact)).
printed("Golem (4/4 white red)",type(creature)).
printed("Golem (4/4 white red)",subtype(creature,"Golem")).
printed("Golem (4/4 white red)",color(w)).
printed("Golem (4/4 white red)",color(r)).

card("Golem (9/9 colorless)").
true_name("Golem (9/9 colorless)","Golem").
token_card("Golem (9/9 colorless)").
printed_size("Golem (9/9 colorless)",9,9).
printed("Golem (9/9 colorless)",type(artifact)).
printed("Golem (9/9 colorless)",type(creature)).
printed("Golem (9/9 colorless)",subtype(creature,"Golem")).

card("Golem Artisan").
legal("Golem Artisan").
printed_size("Golem Artisan",3,3).
mana_value("Golem Artisan",5).
printed("Golem Artisan",type(artifact)).
printed("Golem Artisan",type(creature)).
printed("Golem Artisan",subtype(creature,"Golem")).
printed("Golem Artisan",ability(("Golem Artisan",1))).
ability(("Golem Artisan",1),activated).
targeted(("Golem Artisan",1)).
lasting(("Golem Artisan",1)).
continuous(("Golem Artisan",1),1,filter(target,anything),always).
change(("Golem Artisan",1),1,boost(1,1)).
target(("Golem Artisan",1),1,1,1,permanent(filter(battlefield(everyone),both(type(artifact),type(creature))))).
instruction(("Golem Artisan",1),1,slot(1),boost(1,1)).
printed("Golem Artisan",ability(("Golem Artisan",2))).
ability(("Golem Artisan",2),activated).
targeted(("Golem Artisan",2)).
lasting(("Golem Artisan",2)).
unmodelled(("Golem Artisan",2),keyword("flying"),filter(target,anything)).
unmodelled(("Golem Artisan",2),keyword("trample"),filter(target,anything)).
unmodelled(("Golem Artisan",2),keyword("haste"),filter(target,anything)).
target(("Golem Artisan",2),1,1,1,permanent(filter(battlefield(everyone),both(type(artifact),type(creature))))).
instruction(("Golem Artisan",2),1,slot(1),might(brief(traits))).

card("Golem Foundry").
legal("Golem Foundry").
mana_value("Golem Foundry",3).
printed("Golem Foundry",type(artifact)).
printed("Golem Foundry",ability(("Golem Foundry",1))).
ability(("Golem Foundry",1),triggered).
triggers(("Golem Foundry",1),cast(you,filter(self,type(artifact)))).
instruction(("Golem Foundry",1),1,self,might(counters)).
printed("Golem Foundry",ability(("Golem Foundry",2))).
ability(("Golem Foundry",2),activated).
cost(("Golem Foundry",2),remove("charge",3)).
instruction(("Golem Foundry",2),1,game,might(newcomers)).

card("Golem-Skin Gauntlets").
legal("Golem-Skin Gauntlets").
mana_value("Golem-Skin Gauntlets",1).
printed("Golem-Skin Gauntlets",type(artifact)).
printed("Golem-Skin Gauntlets",subtype(artifact,"Equipment")).
printed("Golem-Skin Gauntlets",keyword("equip")).
printed("Golem-Skin Gauntlets",ability(("Golem-Skin Gauntlets",1))).
ability(("Golem-Skin Gauntlets",1),static).
unmodelled(("Golem-Skin Gauntlets",1),size,filter(attached,anything)).
printed("Golem-Skin Gauntlets",ability(("Golem-Skin Gauntlets",2))).
ability(("Golem-Skin Gauntlets",2),activated).
targeted(("Golem-Skin Gauntlets",2)).
target(("Golem-Skin Gauntlets",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Golem-Skin Gauntlets",2),1,slot(1),attach).

card("Golem's Heart").
legal("Golem's Heart").
mana_value("Golem's Heart",2).
printed("Golem's Heart",type(artifact)).
printed("Golem's Heart",ability(("Golem's Heart",1))).
ability(("Golem's Heart",1),triggered).
triggers(("Golem's Heart",1),cast(everyone,filter(self,type(artifact)))).
instruction(("Golem's Heart",1),1,game,might(life)).

card("Golgari Brownscale").
legal("Golgari Brownscale").
printed_size("Golgari Brownscale",2,3).
mana_value("Golgari Brownscale",3).
cost_symbol("Golgari Brownscale",1,g).
cost_symbol("Golgari Brownscale",2,g).
identity("Golgari Brownscale",g).
printed("Golgari Brownscale",type(creature)).
printed("Golgari Brownscale",subtype(creature,"Lizard")).
printed("Golgari Brownscale",color(g)).
printed("Golgari Brownscale",keyword("dredge")).
printed("Golgari Brownscale",ability(("Golgari Brownscale",1))).
ability(("Golgari Brownscale",1),triggered).
may_trigger(("Golgari Brownscale",1),leaves(filter(self,anything))).
may_trigger(("Golgari Brownscale",1),cards).
instruction(("Golgari Brownscale",1),1,players(you),gain_life(2)).

card("Golgari Charm").
legal("Golgari Charm").
mana_value("Golgari Charm",2).
cost_symbol("Golgari Charm",1,b).
cost_symbol("Golgari Charm",2,g).
identity("Golgari Charm",b).
identity("Golgari Charm",g).
printed("Golgari Charm",type(instant)).
printed("Golgari Charm",color(b)).
printed("Golgari Charm",color(g)).
printed("Golgari Charm",ability(("Golgari Charm",1))).
ability(("Golgari Charm",1),spell).
targeted(("Golgari Charm",1)).
lasting(("Golgari Charm",1)).
continuous(("Golgari Charm",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Golgari Charm",1),1,boost(-1,-1)).
mode_target(("Golgari Charm",1),1,permanent(filter(battlefield(everyone),type(enchantment)))).
target(("Golgari Charm",1),1,0,1,permanent(filter(battlefield(everyone),type(enchantment)))).
target_limit(("Golgari Charm",1),1,modal).
instruction(("Golgari Charm",1),1,all,might(brief(size))).
instruction(("Golgari Charm",1),1,all,might(presence)).
instruction(("Golgari Charm",1),1,slot(1),might(presence)).
instruction(("Golgari Charm",1),1,game,might(cards)).
instruction(("Golgari Charm",1),1,all,might(shield)).

card("Golgari Cluestone").
legal("Golgari Cluestone").
mana_value("Golgari Cluestone",3).
identity("Golgari Cluestone",b).
identity("Golgari Cluestone",g).
printed("Golgari Cluestone",type(artifact)).
printed("Golgari Cluestone",ability(("Golgari Cluestone",1))).
ability(("Golgari Cluestone",1),activated).
tap_cost(("Golgari Cluestone",1)).
adds(("Golgari Cluestone",1),mana(or(b,g),1)).
instruction(("Golgari Cluestone",1),1,game,might(mana)).
printed("Golgari Cluestone",ability(("Golgari Cluestone",2))).
ability(("Golgari Cluestone",2),activated).
tap_cost(("Golgari Cluestone",2)).
cost(("Golgari Cluestone",2),give(sacrifice,1,filter(self,anything))).
instruction(("Golgari Cluestone",2),1,game,draw).

card("Golgari Death Swarm").
printed_size("Golgari Death Swarm",4,4).
mana_value("Golgari Death Swarm",5).
cost_symbol("Golgari Death Swarm",1,b).
cost_symbol("Golgari Death Swarm",2,g).
identity("Golgari Death Swarm",b).
identity("Golgari Death Swarm",g).
printed("Golgari Death Swarm",type(creature)).
printed("Golgari Death Swarm",subtype(creature,"Bat")).
printed("Golgari Death Swarm",subtype(creature,"Fungus")).
printed("Golgari Death Swarm",subtype(creature,"Horror")).
printed("Golgari Death Swarm",color(b)).
printed("Golgari Death Swarm",color(g)).
printed("Golgari Death Swarm",keyword("flying")).
printed("Golgari Death Swarm",keyword("vigilance")).

card("Golgari Decoy").
legal("Golgari Decoy").
printed_size("Golgari Decoy",2,2).
mana_value("Golgari Decoy",4).
cost_symbol("Golgari Decoy",1,g).
identity("Golgari Decoy",g).
printed("Golgari Decoy",type(creature)).
printed("Golgari Decoy",subtype(creature,"Elf")).
printed("Golgari Decoy",subtype(creature,"Rogue")).
printed("Golgari Decoy",color(g)).
printed("Golgari Decoy",keyword("scavenge")).
printed("Golgari Decoy",ability(("Golgari Decoy",1))).
ability(("Golgari Decoy",1),static).

card("Golgari Findbroker").
legal("Golgari Findbroker").
printed_size("Golgari Findbroker",3,4).
mana_value("Golgari Findbroker",4).
cost_symbol("Golgari Findbroker",1,b).
cost_symbol("Golgari Findbroker",2,b).
cost_symbol("Golgari Findbroker",3,g).
cost_symbol("Golgari Findbroker",4,g).
identity("Golgari Findbroker",b).
identity("Golgari Findbroker",g).
printed("Golgari Findbroker",type(creature)).
printed("Golgari Findbroker",subtype(creature,"Elf")).
printed("Golgari Findbroker",subtype(creature,"Shaman")).
printed("Golgari Findbroker",color(b)).
printed("Golgari Findbroker",color(g)).
printed("Golgari Findbroker",ability(("Golgari Findbroker",1))).
ability(("Golgari Findbroker",1),triggered).
targeted(("Golgari Findbroker",1)).
triggers(("Golgari Findbroker",1),enters(filter(self,anything))).
target(("Golgari Findbroker",1),1,1,1,card(filter(graveyard(you),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker))))).
instruction(("Golgari Findbroker",1),1,slot(1),might(presence)).
instruction(("Golgari Findbroker",1),1,game,might(cards)).

card("Golgari Germination").
legal("Golgari Germination").
mana_value("Golgari Germination",3).
cost_symbol("Golgari Germination",1,b).
cost_symbol("Golgari Germination",2,g).
identity("Golgari Germination",b).
identity("Golgari Germination",g).
printed("Golgari Germination",type(enchantment)).
printed("Golgari Germination",color(b)).
printed("Golgari Germination",color(g)).
printed("Golgari Germination",ability(("Golgari Germination",1))).
ability(("Golgari Germination",1),triggered).
triggers(("Golgari Germination",1),dies(filter(except(battlefield(you),token),type(creature)))).
instruction(("Golgari Germination",1),1,game,might(newcomers)).

card("Golgari Grave-Troll").
legal("Golgari Grave-Troll").
printed_size("Golgari Grave-Troll",0,0).
mana_value("Golgari Grave-Troll",5).
cost_symbol("Golgari Grave-Troll",1,g).
identity("Golgari Grave-Troll",g).
printed("Golgari Grave-Troll",type(creature)).
printed("Golgari Grave-Troll",subtype(creature,"Troll")).
printed("Golgari Grave-Troll",subtype(creature,"Skeleton")).
printed("Golgari Grave-Troll",color(g)).
printed("Golgari Grave-Troll",keyword("dredge")).
printed("Golgari Grave-Troll",ability(("Golgari Grave-Troll",1))).
ability(("Golgari Grave-Troll",1),static).
on_entering(("Golgari Grave-Troll",1)).
instruction(("Golgari Grave-Troll",1),1,self,put("+1/+1",count(filter(graveyard(you),type(creature))))).
printed("Golgari Grave-Troll",ability(("Golgari Grave-Troll",2))).
ability(("Golgari Grave-Troll",2),activated).
cost(("Golgari Grave-Troll",2),remove("+1/+1",1)).
instruction(("Golgari Grave-Troll",2),1,self,might(shield)).
frail("Golgari Grave-Troll").

card("Golgari Guildgate").
legal("Golgari Guildgate").
identity("Golgari Guildgate",b).
identity("Golgari Guildgate",g).
printed("Golgari Guildgate",type(land)).
printed("Golgari Guildgate",subtype(land,"Gate")).
printed("Golgari Guildgate",ability(("Golgari Guildgate",1))).
ability(("Golgari Guildgate",1),static).
on_entering(("Golgari Guildgate",1)).
instruction(("Golgari Guildgate",1),1,self,tap).
printed("Golgari Guildgate",ability(("Golgari Guildgate",2))).
ability(("Golgari Guildgate",2),activated).
tap_cost(("Golgari Guildgate",2)).
adds(("Golgari Guildgate",2),mana(or(b,g),1)).
instruction(("Golgari Guildgate",2),1,game,might(mana)).

card("Golgari Guildmage").
legal("Golgari Guildmage").
printed_size("Golgari Guildmage",2,2).
mana_value("Golgari Guildmage",2).
cost_symbol("Golgari Guildmage",1,b).
cost_symbol("Golgari Guildmage",1,g).
cost_symbol("Golgari Guildmage",2,b).
cost_symbol("Golgari Guildmage",2,g).
identity("Golgari Guildmage",b).
identity("Golgari Guildmage",g).
printed("Golgari Guildmage",type(creature)).
printed("Golgari Guildmage",subtype(creature,"Elf")).
printed("Golgari Guildmage",subtype(creature,"Shaman")).
printed("Golgari Guildmage",color(b)).
printed("Golgari Guildmage",color(g)).
printed("Golgari Guildmage",ability(("Golgari Guildmage",1))).
ability(("Golgari Guildmage",1),activated).
targeted(("Golgari Guildmage",1)).
cost(("Golgari Guildmage",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
target(("Golgari Guildmage",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Golgari Guildmage",1),1,slot(1),might(presence)).
instruction(("Golgari Guildmage",1),1,game,might(cards)).
printed("Golgari Guildmage",ability(("Golgari Guildmage",2))).
ability(("Golgari Guildmage",2),activated).
targeted(("Golgari Guildmage",2)).
target(("Golgari Guildmage",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Golgari Guildmage",2),1,slot(1),put("+1/+1",1)).

card("Golgari Keyrune").
legal("Golgari Keyrune").
mana_value("Golgari Keyrune",3).
identity("Golgari Keyrune",b).
identity("Golgari Keyrune",g).
printed("Golgari Keyrune",type(artifact)).
printed("Golgari Keyrune",ability(("Golgari Keyrune",1))).
ability(("Golgari Keyrune",1),activated).
tap_cost(("Golgari Keyrune",1)).
adds(("Golgari Keyrune",1),mana(or(b,g),1)).
instruction(("Golgari Keyrune",1),1,game,might(mana)).
printed("Golgari Keyrune",ability(("Golgari Keyrune",2))).
ability(("Golgari Keyrune",2),activated).
lasting(("Golgari Keyrune",2)).
on_source(("Golgari Keyrune",2)).
continuous(("Golgari Keyrune",2),1,filter(target,anything),always).
change(("Golgari Keyrune",2),1,clear(colors)).
change(("Golgari Keyrune",2),1,clear(subtypes(creature))).
change(("Golgari Keyrune",2),1,add(color(b))).
change(("Golgari Keyrune",2),1,add(color(g))).
change(("Golgari Keyrune",2),1,add(subtype(creature,"Insect"))).
change(("Golgari Keyrune",2),1,add(type(artifact))).
change(("Golgari Keyrune",2),1,add(type(creature))).
change(("Golgari Keyrune",2),1,set_size(2,2)).
change(("Golgari Keyrune",2),1,add(keyword("deathtouch"))).
instruction(("Golgari Keyrune",2),1,self,begin(turn)).
instruction(("Golgari Keyrune",2),1,self,otherwise(brief(traits))).
instruction(("Golgari Keyrune",2),1,self,otherwise(brief(size))).
instruction(("Golgari Keyrune",2),1,self,otherwise(presence)).
instruction(("Golgari Keyrune",2),1,self,otherwise(counters)).

card("Golgari Locket").
legal("Golgari Locket").
mana_value("Golgari Locket",3).
identity("Golgari Locket",b).
identity("Golgari Locket",g).
printed("Golgari Locket",type(artifact)).
printed("Golgari Locket",ability(("Golgari Locket",1))).
ability(("Golgari Locket",1),activated).
tap_cost(("Golgari Locket",1)).
adds(("Golgari Locket",1),mana(or(b,g),1)).
instruction(("Golgari Locket",1),1,game,might(mana)).
printed("Golgari Locket",ability(("Golgari Locket",2))).
ability(("Golgari Locket",2),activated).
tap_cost(("Golgari Locket",2)).
cost(("Golgari Locket",2),give(sacrifice,1,filter(self,anything))).
instruction(("Golgari Locket",2),1,game,draw).

card("Golgari Longlegs").
legal("Golgari Longlegs").
printed_size("Golgari Longlegs",5,4).
mana_value("Golgari Longlegs",5).
cost_symbol("Golgari Longlegs",1,b).
cost_symbol("Golgari Longlegs",1,g).
cost_symbol("Golgari Longlegs",2,b).
cost_symbol("Golgari Longlegs",2,g).
identity("Golgari Longlegs",b).
identity("Golgari Longlegs",g).
printed("Golgari Longlegs",type(creature)).
printed("Golgari Longlegs",subtype(creature,"Insect")).
printed("Golgari Longlegs",color(b)).
printed("Golgari Longlegs",color(g)).

card("Golgari Raiders").
legal("Golgari Raiders").
printed_size("Golgari Raiders",0,0).
mana_value("Golgari Raiders",4).
cost_symbol("Golgari Raiders",1,g).
identity("Golgari Raiders",g).
printed("Golgari Raiders",type(creature)).
printed("Golgari Raiders",subtype(creature,"Elf")).
printed("Golgari Raiders",subtype(creature,"Warrior")).
printed("Golgari Raiders",color(g)).
printed("Golgari Raiders",keyword("haste")).
printed("Golgari Raiders",ability(("Golgari Raiders",1))).
ability(("Golgari Raiders",1),static).
on_entering(("Golgari Raiders",1)).
instruction(("Golgari Raiders",1),1,self,put("+1/+1",count(filter(graveyard(you),type(creature))))).
frail("Golgari Raiders").

card("Golgari Rot Farm").
legal("Golgari Rot Farm").
identity("Golgari Rot Farm",b).
identity("Golgari Rot Farm",g).
printed("Golgari Rot Farm",type(land)).
printed("Golgari Rot Farm",ability(("Golgari Rot Farm",1))).
ability(("Golgari Rot Farm",1),static).
on_entering(("Golgari Rot Farm",1)).
instruction(("Golgari Rot Farm",1),1,self,tap).
printed("Golgari Rot Farm",ability(("Golgari Rot Farm",2))).
ability(("Golgari Rot Farm",2),triggered).
triggers(("Golgari Rot Farm",2),enters(filter(self,anything))).
instruction(("Golgari Rot Farm",2),1,each(filter(battlefield(you),type(land))),might(presence)).
instruction(("Golgari Rot Farm",2),1,game,might(cards)).
printed("Golgari Rot Farm",ability(("Golgari Rot Farm",3))).
ability(("Golgari Rot Farm",3),activated).
tap_cost(("Golgari Rot Farm",3)).
adds(("Golgari Rot Farm",3),plus(mana(b,1),mana(g,1))).
instruction(("Golgari Rot Farm",3),1,game,might(mana)).

card("Golgari Rotwurm").
legal("Golgari Rotwurm").
printed_size("Golgari Rotwurm",5,4).
mana_value("Golgari Rotwurm",5).
cost_symbol("Golgari Rotwurm",1,b).
cost_symbol("Golgari Rotwurm",2,g).
identity("Golgari Rotwurm",b).
identity("Golgari Rotwurm",g).
printed("Golgari Rotwurm",type(creature)).
printed("Golgari Rotwurm",subtype(creature,"Zombie")).
printed("Golgari Rotwurm",subtype(creature,"Wurm")).
printed("Golgari Rotwurm",color(b)).
printed("Golgari Rotwurm",color(g)).
printed("Golgari Rotwurm",ability(("Golgari Rotwurm",1))).
ability(("Golgari Rotwurm",1),activated).
targeted(("Golgari Rotwurm",1)).
cost(("Golgari Rotwurm",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
target(("Golgari Rotwurm",1),1,1,1,player(everyone)).
instruction(("Golgari Rotwurm",1),1,slot(1),lose_life(1)).

card("Golgari Signet").
legal("Golgari Signet").
mana_value("Golgari Signet",2).
identity("Golgari Signet",b).
identity("Golgari Signet",g).
printed("Golgari Signet",type(artifact)).
printed("Golgari Signet",ability(("Golgari Signet",1))).
ability(("Golgari Signet",1),activated).
tap_cost(("Golgari Signet",1)).
adds(("Golgari Signet",1),plus(mana(b,1),mana(g,1))).
instruction(("Golgari Signet",1),1,game,might(mana)).

card("Golgari Thug").
legal("Golgari Thug").
printed_size("Golgari Thug",1,1).
mana_value("Golgari Thug",2).
cost_symbol("Golgari Thug",1,b).
identity("Golgari Thug",b).
printed("Golgari Thug",type(creature)).
printed("Golgari Thug",subtype(creature,"Human")).
printed("Golgari Thug",subtype(creature,"Warrior")).
printed("Golgari Thug",color(b)).
printed("Golgari Thug",keyword("dredge")).
printed("Golgari Thug",ability(("Golgari Thug",1))).
ability(("Golgari Thug",1),triggered).
targeted(("Golgari Thug",1)).
triggers(("Golgari Thug",1),dies(filter(self,anything))).
target(("Golgari Thug",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Golgari Thug",1),1,slot(1),might(presence)).
instruction(("Golgari Thug",1),1,game,might(cards)).

card("Golgothian Sylex").
legal("Golgothian Sylex").
mana_value("Golgothian Sylex",4).
printed("Golgothian Sylex",type(artifact)).
printed("Golgothian Sylex",ability(("Golgothian Sylex",1))).
ability(("Golgothian Sylex",1),activated).
tap_cost(("Golgothian Sylex",1)).
instruction(("Golgothian Sylex",1),1,future,might(anything)).

card("Goliath Beetle").
legal("Goliath Beetle").
printed_size("Goliath Beetle",3,1).
mana_value("Goliath Beetle",3).
cost_symbol("Goliath Beetle",1,g).
identity("Goliath Beetle",g).
printed("Goliath Beetle",type(creature)).
printed("Goliath Beetle",subtype(creature,"Insect")).
printed("Goliath Beetle",color(g)).
printed("Goliath Beetle",keyword("trample")).

card("Goliath Daydreamer").
printed_size("Goliath Daydreamer",4,4).
mana_value("Goliath Daydreamer",4).
cost_symbol("Goliath Daydreamer",1,r).
cost_symbol("Goliath Daydreamer",2,r).
identity("Goliath Daydreamer",r).
printed("Goliath Daydreamer",type(creature)).
printed("Goliath Daydreamer",subtype(creature,"Giant")).
printed("Goliath Daydreamer",subtype(creature,"Wizard")).
printed("Goliath Daydreamer",color(r)).
printed("Goliath Daydreamer",ability(("Goliath Daydreamer",1))).
ability(("Goliath Daydreamer",1),triggered).
may_trigger(("Goliath Daydreamer",1),cast(you,filter(self,anything))).
instruction(("Goliath Daydreamer",1),1,all,might(counters)).
instruction(("Goliath Daydreamer",1),1,all,might(presence)).
instruction(("Goliath Daydreamer",1),1,game,might(cards)).
printed("Goliath Daydreamer",ability(("Goliath Daydreamer",2))).
ability(("Goliath Daydreamer",2),triggered).

card("Goliath Hatchery").
legal("Goliath Hatchery").
mana_value("Goliath Hatchery",6).
cost_symbol("Goliath Hatchery",1,g).
cost_symbol("Goliath Hatchery",2,g).
identity("Goliath Hatchery",g).
printed("Goliath Hatchery",type(enchantment)).
printed("Goliath Hatchery",color(g)).
printed("Goliath Hatchery",ability(("Goliath Hatchery",1))).
ability(("Goliath Hatchery",1),triggered).
triggers(("Goliath Hatchery",1),enters(filter(self,anything))).
instruction(("Goliath Hatchery",1),1,game,might(newcomers)).
printed("Goliath Hatchery",ability(("Goliath Hatchery",2))).
ability(("Goliath Hatchery",2),triggered).
may_trigger(("Goliath Hatchery",2),turn_begins(you)).
triggers_if(("Goliath Hatchery",2),unknown).
instruction(("Goliath Hatchery",2),1,game,might(cards)).

card("Goliath, Mass Manipulator").
printed_size("Goliath, Mass Manipulator",2,2).
mana_value("Goliath, Mass Manipulator",2).
cost_symbol("Goliath, Mass Manipulator",1,g).
identity("Goliath, Mass Manipulator",g).
printed("Goliath, Mass Manipulator",supertype(legendary)).
printed("Goliath, Mass Manipulator",type(creature)).
printed("Goliath, Mass Manipulator",subtype(creature,"Human")).
printed("Goliath, Mass Manipulator",subtype(creature,"Scientist")).
printed("Goliath, Mass Manipulator",subtype(creature,"Hero")).
printed("Goliath, Mass Manipulator",color(g)).
printed("Goliath, Mass Manipulator",keyword("reach")).
printed("Goliath, Mass Manipulator",ability(("Goliath, Mass Manipulator",1))).
ability(("Goliath, Mass Manipulator",1),activated).
restriction(("Goliath, Mass Manipulator",1),once).
instruction(("Goliath, Mass Manipulator",1),1,self,put("+1/+1",2)).
instruction(("Goliath, Mass Manipulator",1),2,game,might(cards)).

card("Goliath Paladin").
legal("Goliath Paladin").
printed_size("Goliath Paladin",3,6).
mana_value("Goliath Paladin",5).
cost_symbol("Goliath Paladin",1,w).
identity("Goliath Paladin",w).
printed("Goliath Paladin",type(creature)).
printed("Goliath Paladin",subtype(creature,"Giant")).
printed("Goliath Paladin",subtype(creature,"Knight")).
printed("Goliath Paladin",color(w)).
printed("Goliath Paladin",keyword("vigilance")).
printed("Goliath Paladin",ability(("Goliath Paladin",1))).
ability(("Goliath Paladin",1),triggered).
triggers(("Goliath Paladin",1),enters(filter(self,anything))).
instruction(("Goliath Paladin",1),1,future,might(anything)).

card("Goliath Sphinx").
legal("Goliath Sphinx").
printed_size("Goliath Sphinx",8,7).
mana_value("Goliath Sphinx",7).
cost_symbol("Goliath Sphinx",1,u).
cost_symbol("Goliath Sphinx",2,u).
identity("Goliath Sphinx",u).
printed("Goliath Sphinx",type(creature)).
printed("Goliath Sphinx",subtype(creature,"Sphinx")).
printed("Goliath Sphinx",color(u)).
printed("Goliath Sphinx",keyword("flying")).

card("Goliath Spider").
legal("Goliath Spider").
printed_size("Goliath Spider",7,6).
mana_value("Goliath Spider",8).
cost_symbol("Goliath Spider",1,g).
cost_symbol("Goliath Spider",2,g).
identity("Goliath Spider",g).
printed("Goliath Spider",type(creature)).
printed("Goliath Spider",subtype(creature,"Spider")).
printed("Goliath Spider",color(g)).
printed("Goliath Spider",keyword("reach")).

card("Goliath Truck").
legal("Goliath Truck").
printed_size("Goliath Truck",4,4).
mana_value("Goliath Truck",4).
printed("Goliath Truck",type(artifact)).
printed("Goliath Truck",subtype(artifact,"Vehicle")).
printed("Goliath Truck",keyword("crew")).
printed("Goliath Truck",ability(("Goliath Truck",1))).
ability(("Goliath Truck",1),triggered).
targeted(("Goliath Truck",1)).
printed("Goliath Truck",ability(("Goliath Truck",2))).
ability(("Goliath Truck",2),activated).
lasting(("Goliath Truck",2)).
on_source(("Goliath Truck",2)).
continuous(("Goliath Truck",2),1,filter(target,anything),always).
change(("Goliath Truck",2),1,add(type(artifact))).
change(("Goliath Truck",2),1,add(type(creature))).
cost(("Goliath Truck",2),crew(2,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Goliath Truck",2),1,self,begin(turn)).
instruction(("Goliath Truck",2),1,self,otherwise(brief(traits))).
instruction(("Goliath Truck",2),1,self,otherwise(brief(size))).
instruction(("Goliath Truck",2),1,self,otherwise(presence)).
instruction(("Goliath Truck",2),1,self,otherwise(counters)).

card("Gollum, Obsessed Stalker").
legal("Gollum, Obsessed Stalker").
printed_size("Gollum, Obsessed Stalker",1,1).
mana_value("Gollum, Obsessed Stalker",2).
cost_symbol("Gollum, Obsessed Stalker",1,b).
identity("Gollum, Obsessed Stalker",b).
printed("Gollum, Obsessed Stalker",supertype(legendary)).
printed("Gollum, Obsessed Stalker",type(creature)).
printed("Gollum, Obsessed Stalker",subtype(creature,"Halfling")).
printed("Gollum, Obsessed Stalker",subtype(creature,"Horror")).
printed("Gollum, Obsessed Stalker",color(b)).
printed("Gollum, Obsessed Stalker",keyword("skulk")).
printed("Gollum, Obsessed Stalker",ability(("Gollum, Obsessed Stalker",1))).
ability(("Gollum, Obsessed Stalker",1),triggered).
may_trigger(("Gollum, Obsessed Stalker",1),turn_ends(you)).
instruction(("Gollum, Obsessed Stalker",1),1,game,might(life)).

card("Gollum, Patient Plotter").
legal("Gollum, Patient Plotter").
printed_size("Gollum, Patient Plotter",3,1).
mana_value("Gollum, Patient Plotter",2).
cost_symbol("Gollum, Patient Plotter",1,b).
identity("Gollum, Patient Plotter",b).
printed("Gollum, Patient Plotter",supertype(legendary)).
printed("Gollum, Patient Plotter",type(creature)).
printed("Gollum, Patient Plotter",subtype(creature,"Halfling")).
printed("Gollum, Patient Plotter",subtype(creature,"Horror")).
printed("Gollum, Patient Plotter",color(b)).
printed("Gollum, Patient Plotter",ability(("Gollum, Patient Plotter",1))).
ability(("Gollum, Patient Plotter",1),triggered).
lasting(("Gollum, Patient Plotter",1)).
continuous(("Gollum, Patient Plotter",1),1,filter(target,anything),always).
change(("Gollum, Patient Plotter",1),1,add(supertype(legendary))).
triggers(("Gollum, Patient Plotter",1),leaves(filter(self,anything))).
instruction(("Gollum, Patient Plotter",1),1,future,might(anything)).
printed("Gollum, Patient Plotter",ability(("Gollum, Patient Plotter",2))).
ability(("Gollum, Patient Plotter",2),activated).
cost(("Gollum, Patient Plotter",2),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
restriction(("Gollum, Patient Plotter",2),elsewhere).

card("Gollum, Scheming Guide").
legal("Gollum, Scheming Guide").
printed_size("Gollum, Scheming Guide",2,1).
mana_value("Gollum, Scheming Guide",2).
cost_symbol("Gollum, Scheming Guide",1,b).
identity("Gollum, Scheming Guide",b).
printed("Gollum, Scheming Guide",supertype(legendary)).
printed("Gollum, Scheming Guide",type(creature)).
printed("Gollum, Scheming Guide",subtype(creature,"Halfling")).
printed("Gollum, Scheming Guide",subtype(creature,"Horror")).
printed("Gollum, Scheming Guide",color(b)).
printed("Gollum, Scheming Guide",ability(("Gollum, Scheming Guide",1))).
ability(("Gollum, Scheming Guide",1),triggered).

card("Gollum's Bite").
legal("Gollum's Bite").
mana_value("Gollum's Bite",1).
cost_symbol("Gollum's Bite",1,b).
identity("Gollum's Bite",b).
printed("Gollum's Bite",type(instant)).
printed("Gollum's Bite",color(b)).
printed("Gollum's Bite",ability(("Gollum's Bite",1))).
ability(("Gollum's Bite",1),spell).
targeted(("Gollum's Bite",1)).
lasting(("Gollum's Bite",1)).
continuous(("Gollum's Bite",1),1,filter(target,anything),always).
change(("Gollum's Bite",1),1,boost(-2,-2)).
target(("Gollum's Bite",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Gollum's Bite",1),1,slot(1),boost(-2,-2)).
printed("Gollum's Bite",ability(("Gollum's Bite",2))).
ability(("Gollum's Bite",2),activated).
lasting(("Gollum's Bite",2)).
continuous(("Gollum's Bite",2),1,filter(target,anything),always).
change(("Gollum's Bite",2),1,add(supertype(legendary))).
cost(("Gollum's Bite",2),give(exile,1,filter(self,anything))).
restriction(("Gollum's Bite",2),elsewhere).

card("Golos, Tireless Pilgrim").
legal("Golos, Tireless Pilgrim").
printed_size("Golos, Tireless Pilgrim",3,5).
mana_value("Golos, Tireless Pilgrim",5).
identity("Golos, Tireless Pilgrim",w).
identity("Golos, Tireless Pilgrim",u).
identity("Golos, Tireless Pilgrim",b).
identity("Golos, Tireless Pilgrim",r).
identity("Golos, Tireless Pilgrim",g).
printed("Golos, Tireless Pilgrim",supertype(legendary)).
printed("Golos, Tireless Pilgrim",type(artifact)).
printed("Golos, Tireless Pilgrim",type(creature)).
printed("Golos, Tireless Pilgrim",subtype(creature,"Scout")).
printed("Golos, Tireless Pilgrim",ability(("Golos, Tireless Pilgrim",1))).
ability(("Golos, Tireless Pilgrim",1),triggered).
triggers(("Golos, Tireless Pilgrim",1),enters(filter(self,anything))).
instruction(("Golos, Tireless Pilgrim",1),1,future,might(anything)).
printed("Golos, Tireless Pilgrim",ability(("Golos, Tireless Pilgrim",2))).
ability(("Golos, Tireless Pilgrim",2),activated).
instruction(("Golos, Tireless Pilgrim",2),1,game,might(cards)).

card("Goma Fada Vanguard").
legal("Goma Fada Vanguard").
printed_size("Goma Fada Vanguard",2,2).
mana_value("Goma Fada Vanguard",2).
cost_symbol("Goma Fada Vanguard",1,r).
identity("Goma Fada Vanguard",r).
printed("Goma Fada Vanguard",type(creature)).
printed("Goma Fada Vanguard",subtype(creature,"Human")).
printed("Goma Fada Vanguard",subtype(creature,"Warrior")).
printed("Goma Fada Vanguard",color(r)).
printed("Goma Fada Vanguard",ability(("Goma Fada Vanguard",1))).
ability(("Goma Fada Vanguard",1),triggered).
targeted(("Goma Fada Vanguard",1)).

card("Gomazoa").
legal("Gomazoa").
printed_size("Gomazoa",0,3).
mana_value("Gomazoa",3).
cost_symbol("Gomazoa",1,u).
identity("Gomazoa",u).
printed("Gomazoa",type(creature)).
printed("Gomazoa",subtype(creature,"Jellyfish")).
printed("Gomazoa",color(u)).
printed("Gomazoa",keyword("defender")).
printed("Gomazoa",keyword("flying")).
printed("Gomazoa",ability(("Gomazoa",1))).
ability(("Gomazoa",1),activated).
tap_cost(("Gomazoa",1)).
instruction(("Gomazoa",1),1,all,might(presence)).
instruction(("Gomazoa",1),1,game,might(cards)).

card("Gomif, Fast Racer").
printed_size("Gomif, Fast Racer",0,2).
mana_value("Gomif, Fast Racer",2).
cost_symbol("Gomif, Fast Racer",1,u).
cost_symbol("Gomif, Fast Racer",2,r).
identity("Gomif, Fast Racer",u).
identity("Gomif, Fast Racer",r).
printed("Gomif, Fast Racer",supertype(legendary)).
printed("Gomif, Fast Racer",type(creature)).
printed("Gomif, Fast Racer",subtype(creature,"Human")).
printed("Gomif, Fast Racer",subtype(creature,"Pilot")).
printed("Gomif, Fast Racer",color(u)).
printed("Gomif, Fast Racer",color(r)).
printed("Gomif, Fast Racer",keyword("start your engines")).
printed("Gomif, Fast Racer",ability(("Gomif, Fast Racer",1))).
ability(("Gomif, Fast Racer",1),static).
continuous(("Gomif, Fast Racer",1),1,filter(self,anything),always).
change(("Gomif, Fast Racer",1),1,define_size(stat(you,"speed"),same)).
printed("Gomif, Fast Racer",ability(("Gomif, Fast Racer",2))).
ability(("Gomif, Fast Racer",2),static).
printed("Gomif, Fast Racer",ability(("Gomif, Fast Racer",3))).
ability(("Gomif, Fast Racer",3),triggered).
may_trigger(("Gomif, Fast Racer",3),turn_ends(you)).
triggers_if(("Gomif, Fast Racer",3),at_least(players_with(opponents,"life_lost"),1)).
instruction(("Gomif, Fast Racer",3),1,game,might(cards)).
on_entering(keyword("start your engines")).
instruction(keyword("start your engines"),1,game,might(life)).

card("Gond Gate").
legal("Gond Gate").
printed("Gond Gate",type(land)).
printed("Gond Gate",subtype(land,"Gate")).
printed("Gond Gate",ability(("Gond Gate",1))).
ability(("Gond Gate",1),static).
governs(("Gond Gate",1),unread(entering_tapped),filter(battlefield(you),subtype(land,"Gate")),always).
printed("Gond Gate",ability(("Gond Gate",2))).
ability(("Gond Gate",2),activated).
tap_cost(("Gond Gate",2)).
adds(("Gond Gate",2),mana(c,1)).
instruction(("Gond Gate",2),1,game,might(mana)).
printed("Gond Gate",ability(("Gond Gate",3))).
ability(("Gond Gate",3),activated).
tap_cost(("Gond Gate",3)).
adds(("Gond Gate",3),mana(colors_producible(filter(battlefield(you),subtype(land,"Gate"))),1)).
instruction(("Gond Gate",3),1,game,might(mana)).

card("Gone").
legal("Gone").
mana_value("Gone",3).
cost_symbol("Gone",1,r).
identity("Gone",r).
printed("Gone",type(instant)).
printed("Gone",color(r)).
printed("Gone",ability(("Gone",1))).
ability(("Gone",1),spell).
targeted(("Gone",1)).
target(("Gone",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Gone",1),1,slot(1),move(bounce)).
face_of("Gone","Dead // Gone",2).

card("Gone Missing").
legal("Gone Missing").
mana_value("Gone Missing",5).
cost_symbol("Gone Missing",1,u).
identity("Gone Missing",u).
printed("Gone Missing",type(sorcery)).
printed("Gone Missing",color(u)).
printed("Gone Missing",ability(("Gone Missing",1))).
ability(("Gone Missing",1),spell).
targeted(("Gone Missing",1)).
target(("Gone Missing",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Gone Missing",1),1,slot(1),might(presence)).
instruction(("Gone Missing",1),1,game,might(cards)).
instruction(("Gone Missing",1),1,game,might(newcomers)).

card("Gongaga, Reactor Town").
legal("Gongaga, Reactor Town").
identity("Gongaga, Reactor Town",r).
identity("Gongaga, Reactor Town",g).
printed("Gongaga, Reactor Town",type(land)).
printed("Gongaga, Reactor Town",subtype(land,"Town")).
printed("Gongaga, Reactor Town",ability(("Gongaga, Reactor Town",1))).
ability(("Gongaga, Reactor Town",1),static).
on_entering(("Gongaga, Reactor Town",1)).
instruction(("Gongaga, Reactor Town",1),1,self,tap).
printed("Gongaga, Reactor Town",ability(("Gongaga, Reactor Town",2))).
ability(("Gongaga, Reactor Town",2),activated).
tap_cost(("Gongaga, Reactor Town",2)).
adds(("Gongaga, Reactor Town",2),mana(or(r,g),1)).
instruction(("Gongaga, Reactor Town",2),1,game,might(mana)).

card("Gonti, Canny Acquisitor").
legal("Gonti, Canny Acquisitor").
printed_size("Gonti, Canny Acquisitor",5,5).
mana_value("Gonti, Canny Acquisitor",5).
cost_symbol("Gonti, Canny Acquisitor",1,b).
cost_symbol("Gonti, Canny Acquisitor",2,g).
cost_symbol("Gonti, Canny Acquisitor",3,u).
identity("Gonti, Canny Acquisitor",u).
identity("Gonti, Canny Acquisitor",b).
identity("Gonti, Canny Acquisitor",g).
printed("Gonti, Canny Acquisitor",supertype(legendary)).
printed("Gonti, Canny Acquisitor",type(creature)).
printed("Gonti, Canny Acquisitor",subtype(creature,"Aetherborn")).
printed("Gonti, Canny Acquisitor",subtype(creature,"Rogue")).
printed("Gonti, Canny Acquisitor",color(u)).
printed("Gonti, Canny Acquisitor",color(b)).
printed("Gonti, Canny Acquisitor",color(g)).
printed("Gonti, Canny Acquisitor",ability(("Gonti, Canny Acquisitor",1))).
ability(("Gonti, Canny Acquisitor",1),static).
printed("Gonti, Canny Acquisitor",ability(("Gonti, Canny Acquisitor",2))).
ability(("Gonti, Canny Acquisitor",2),triggered).

card("Gonti, Lord of Luxury").
legal("Gonti, Lord of Luxury").
printed_size("Gonti, Lord of Luxury",2,3).
mana_value("Gonti, Lord of Luxury",4).
cost_symbol("Gonti, Lord of Luxury",1,b).
cost_symbol("Gonti, Lord of Luxury",2,b).
identity("Gonti, Lord of Luxury",b).
printed("Gonti, Lord of Luxury",supertype(legendary)).
printed("Gonti, Lord of Luxury",type(creature)).
printed("Gonti, Lord of Luxury",subtype(creature,"Aetherborn")).
printed("Gonti, Lord of Luxury",subtype(creature,"Rogue")).
printed("Gonti, Lord of Luxury",color(b)).
printed("Gonti, Lord of Luxury",keyword("deathtouch")).
printed("Gonti, Lord of Luxury",ability(("Gonti, Lord of Luxury",1))).
ability(("Gonti, Lord of Luxury",1),triggered).
targeted(("Gonti, Lord of Luxury",1)).
triggers(("Gonti, Lord of Luxury",1),enters(filter(self,anything))).
target(("Gonti, Lord of Luxury",1),1,1,1,player(opponents)).
instruction(("Gonti, Lord of Luxury",1),1,future,might(anything)).

card("Gonti, Night Minister").
legal("Gonti, Night Minister").
printed_size("Gonti, Night Minister",3,4).
mana_value("Gonti, Night Minister",4).
cost_symbol("Gonti, Night Minister",1,b).
cost_symbol("Gonti, Night Minister",2,b).
identity("Gonti, Night Minister",b).
printed("Gonti, Night Minister",supertype(legendary)).
printed("Gonti, Night Minister",type(creature)).
printed("Gonti, Night Minister",subtype(creature,"Aetherborn")).
printed("Gonti, Night Minister",subtype(creature,"Rogue")).
printed("Gonti, Night Minister",color(b)).
printed("Gonti, Night Minister",ability(("Gonti, Night Minister",1))).
ability(("Gonti, Night Minister",1),triggered).
may_trigger(("Gonti, Night Minister",1),cast(everyone,filter(self,anything))).
instruction(("Gonti, Night Minister",1),1,game,might(newcomers)).
printed("Gonti, Night Minister",ability(("Gonti, Night Minister",2))).
ability(("Gonti, Night Minister",2),triggered).

card("Gonti's Aether Heart").
legal("Gonti's Aether Heart").
mana_value("Gonti's Aether Heart",6).
printed("Gonti's Aether Heart",supertype(legendary)).
printed("Gonti's Aether Heart",type(artifact)).
printed("Gonti's Aether Heart",ability(("Gonti's Aether Heart",1))).
ability(("Gonti's Aether Heart",1),triggered).
triggers(("Gonti's Aether Heart",1),enters(filter(self,anything))).
triggers(("Gonti's Aether Heart",1),enters(filter(except(battlefield(you),self),type(artifact)))).
instruction(("Gonti's Aether Heart",1),1,game,might(life)).
printed("Gonti's Aether Heart",ability(("Gonti's Aether Heart",2))).
ability(("Gonti's Aether Heart",2),activated).
cost(("Gonti's Aether Heart",2),pay("energy",8)).
cost(("Gonti's Aether Heart",2),give(exile,1,filter(self,anything))).

card("Gonti's Machinations").
legal("Gonti's Machinations").
mana_value("Gonti's Machinations",1).
cost_symbol("Gonti's Machinations",1,b).
identity("Gonti's Machinations",b).
printed("Gonti's Machinations",type(enchantment)).
printed("Gonti's Machinations",color(b)).
printed("Gonti's Machinations",ability(("Gonti's Machinations",1))).
ability(("Gonti's Machinations",1),triggered).
may_trigger(("Gonti's Machinations",1),life).
instruction(("Gonti's Machinations",1),1,game,might(life)).
printed("Gonti's Machinations",ability(("Gonti's Machinations",2))).
ability(("Gonti's Machinations",2),activated).
cost(("Gonti's Machinations",2),pay("energy",2)).
cost(("Gonti's Machinations",2),give(sacrifice,1,filter(self,anything))).
instruction(("Gonti's Machinations",2),1,players(opponents),lose_life(3)).
instruction(("Gonti's Machinations",2),2,game,might(life)).

card("Goobbue Gardener").
legal("Goobbue Gardener").
printed_size("Goobbue Gardener",1,3).
mana_value("Goobbue Gardener",2).
cost_symbol("Goobbue Gardener",1,g).
identity("Goobbue Gardener",g).
printed("Goobbue Gardener",type(creature)).
printed("Goobbue Gardener",subtype(creature,"Plant")).
printed("Goobbue Gardener",subtype(creature,"Beast")).
printed("Goobbue Gardener",color(g)).
printed("Goobbue Gardener",ability(("Goobbue Gardener",1))).
ability(("Goobbue Gardener",1),activated).
tap_cost(("Goobbue Gardener",1)).
adds(("Goobbue Gardener",1),mana(g,1)).
instruction(("Goobbue Gardener",1),1,game,might(mana)).

card("Good-Fortune Unicorn").
legal("Good-Fortune Unicorn").
printed_size("Good-Fortune Unicorn",2,2).
mana_value("Good-Fortune Unicorn",3).
cost_symbol("Good-Fortune Unicorn",1,g).
cost_symbol("Good-Fortune Unicorn",2,w).
identity("Good-Fortune Unicorn",w).
identity("Good-Fortune Unicorn",g).
printed("Good-Fortune Unicorn",type(creature)).
printed("Good-Fortune Unicorn",subtype(creature,"Unicorn")).
printed("Good-Fortune Unicorn",color(w)).
printed("Good-Fortune Unicorn",color(g)).
printed("Good-Fortune Unicorn",ability(("Good-Fortune Unicorn",1))).
ability(("Good-Fortune Unicorn",1),triggered).
triggers(("Good-Fortune Unicorn",1),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(("Good-Fortune Unicorn",1),1,subject,put("+1/+1",1)).

card("Good Knight").
printed_size("Good Knight",2,2).
mana_value("Good Knight",2).
cost_symbol("Good Knight",1,w).
cost_symbol("Good Knight",2,w).
identity("Good Knight",w).
printed("Good Knight",type(creature)).
printed("Good Knight",subtype(creature,"Cat")).
printed("Good Knight",subtype(creature,"Knight")).
printed("Good Knight",color(w)).
printed("Good Knight",keyword("first strike")).
printed("Good Knight",ability(("Good Knight",1))).
ability(("Good Knight",1),static).
on_casting(("Good Knight",1)).
restriction(("Good Knight",1),only_if(unknown)).
printed("Good Knight",ability(("Good Knight",2))).
ability(("Good Knight",2),static).

card("Gor Muldrak, Amphinologist").
legal("Gor Muldrak, Amphinologist").
printed_size("Gor Muldrak, Amphinologist",3,2).
mana_value("Gor Muldrak, Amphinologist",3).
cost_symbol("Gor Muldrak, Amphinologist",1,g).
cost_symbol("Gor Muldrak, Amphinologist",2,u).
identity("Gor Muldrak, Amphinologist",u).
identity("Gor Muldrak, Amphinologist",g).
printed("Gor Muldrak, Amphinologist",supertype(legendary)).
printed("Gor Muldrak, Amphinologist",type(creature)).
printed("Gor Muldrak, Amphinologist",subtype(creature,"Human")).
printed("Gor Muldrak, Amphinologist",subtype(creature,"Scout")).
printed("Gor Muldrak, Amphinologist",color(u)).
printed("Gor Muldrak, Amphinologist",color(g)).
printed("Gor Muldrak, Amphinologist",ability(("Gor Muldrak, Amphinologist",1))).
ability(("Gor Muldrak, Amphinologist",1),static).
continuous(("Gor Muldrak, Amphinologist",1),1,filter(battlefield(you),anything),always).
change(("Gor Muldrak, Amphinologist",1),1,add(keyword("protection from salamanders"))).
governs(("Gor Muldrak, Amphinologist",1),unread(targeting),all,always).
printed("Gor Muldrak, Amphinologist",ability(("Gor Muldrak, Amphinologist",2))).
ability(("Gor Muldrak, Amphinologist",2),triggered).
may_trigger(("Gor Muldrak, Amphinologist",2),turn_ends(you)).
instruction(("Gor Muldrak, Amphinologist",2),1,game,might(newcomers)).
shield(keyword("protection from salamanders"),protection,filter(self,subtype(creature,"Salamander"))).

card("Gorbag of Minas Morgul").
legal("Gorbag of Minas Morgul").
printed_size("Gorbag of Minas Morgul",2,2).
mana_value("Gorbag of Minas Morgul",2).
cost_symbol("Gorbag of Minas Morgul",1,b).
identity("Gorbag of Minas Morgul",b).
printed("Gorbag of Minas Morgul",supertype(legendary)).
printed("Gorbag of Minas Morgul",type(creature)).
printed("Gorbag of Minas Morgul",subtype(creature,"Orc")).
printed("Gorbag of Minas Morgul",subtype(creature,"Soldier")).
printed("Gorbag of Minas Morgul",color(b)).
printed("Gorbag of Minas Morgul",ability(("Gorbag of Minas Morgul",1))).
ability(("Gorbag of Minas Morgul",1),triggered).

card("Gore-House Chainwalker").
legal("Gore-House Chainwalker").
printed_size("Gore-House Chainwalker",2,1).
mana_value("Gore-House Chainwalker",2).
cost_symbol("Gore-House Chainwalker",1,r).
identity("Gore-House Chainwalker",r).
printed("Gore-House Chainwalker",type(creature)).
printed("Gore-House Chainwalker",subtype(creature,"Human")).
printed("Gore-House Chainwalker",subtype(creature,"Warrior")).
printed("Gore-House Chainwalker",color(r)).
printed("Gore-House Chainwalker",keyword("unleash")).
on_entering(keyword("unleash")).
instruction(keyword("unleash"),1,self,might(counters)).

card("Gore Swine").
legal("Gore Swine").
printed_size("Gore Swine",4,1).
mana_value("Gore Swine",3).
cost_symbol("Gore Swine",1,r).
identity("Gore Swine",r).
printed("Gore Swine",type(creature)).
printed("Gore Swine",subtype(creature,"Boar")).
printed("Gore Swine",color(r)).

card("Gore Vassal").
legal("Gore Vassal").
printed_size("Gore Vassal",2,1).
mana_value("Gore Vassal",3).
cost_symbol("Gore Vassal",1,w).
identity("Gore Vassal",w).
printed("Gore Vassal",type(creature)).
printed("Gore Vassal",subtype(creature,"Phyrexian")).
printed("Gore Vassal",subtype(creature,"Dog")).
printed("Gore Vassal",color(w)).
printed("Gore Vassal",ability(("Gore Vassal",1))).
ability(("Gore Vassal",1),activated).
targeted(("Gore Vassal",1)).
cost(("Gore Vassal",1),give(sacrifice,1,filter(self,anything))).
target(("Gore Vassal",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Gore Vassal",1),1,slot(1),put("-1/-1",1)).
instruction(("Gore Vassal",1),2,self,might(shield)).
instruction(("Gore Vassal",1),2,slot(1),might(shield)).

card("Goreclaw, Terror of Qal Sisma").
legal("Goreclaw, Terror of Qal Sisma").
printed_size("Goreclaw, Terror of Qal Sisma",4,3).
mana_value("Goreclaw, Terror of Qal Sisma",4).
cost_symbol("Goreclaw, Terror of Qal Sisma",1,g).
identity("Goreclaw, Terror of Qal Sisma",g).
printed("Goreclaw, Terror of Qal Sisma",supertype(legendary)).
printed("Goreclaw, Terror of Qal Sisma",type(creature)).
printed("Goreclaw, Terror of Qal Sisma",subtype(creature,"Bear")).
printed("Goreclaw, Terror of Qal Sisma",color(g)).
printed("Goreclaw, Terror of Qal Sisma",ability(("Goreclaw, Terror of Qal Sisma",1))).
ability(("Goreclaw, Terror of Qal Sisma",1),static).
printed("Goreclaw, Terror of Qal Sisma",ability(("Goreclaw, Terror of Qal Sisma",2))).
ability(("Goreclaw, Terror of Qal Sisma",2),triggered).
lasting(("Goreclaw, Terror of Qal Sisma",2)).
unmodelled(("Goreclaw, Terror of Qal Sisma",2),size,filter(battlefield(you),type(creature))).
unmodelled(("Goreclaw, Terror of Qal Sisma",2),keyword("trample"),filter(battlefield(you),type(creature))).

card("Gorehorn Minotaurs").
legal("Gorehorn Minotaurs").
printed_size("Gorehorn Minotaurs",3,3).
mana_value("Gorehorn Minotaurs",4).
cost_symbol("Gorehorn Minotaurs",1,r).
cost_symbol("Gorehorn Minotaurs",2,r).
identity("Gorehorn Minotaurs",r).
printed("Gorehorn Minotaurs",type(creature)).
printed("Gorehorn Minotaurs",subtype(creature,"Minotaur")).
printed("Gorehorn Minotaurs",subtype(creature,"Warrior")).
printed("Gorehorn Minotaurs",color(r)).
printed("Gorehorn Minotaurs",keyword("bloodthirst")).
on_entering(keyword("bloodthirst")).
instruction(keyword("bloodthirst"),1,self,might(counters)).

card("Gorehorn Raider").
legal("Gorehorn Raider").
printed_size("Gorehorn Raider",4,4).
mana_value("Gorehorn Raider",5).
cost_symbol("Gorehorn Raider",1,r).
identity("Gorehorn Raider",r).
printed("Gorehorn Raider",type(creature)).
printed("Gorehorn Raider",subtype(creature,"Minotaur")).
printed("Gorehorn Raider",subtype(creature,"Pirate")).
printed("Gorehorn Raider",color(r)).
printed("Gorehorn Raider",ability(("Gorehorn Raider",1))).
ability(("Gorehorn Raider",1),triggered).
targeted(("Gorehorn Raider",1)).
triggers(("Gorehorn Raider",1),enters(filter(self,anything))).
triggers_if(("Gorehorn Raider",1),at_least(stat(you,"attackers"),1)).
target(("Gorehorn Raider",1),1,1,1,any).
instruction(("Gorehorn Raider",1),1,slot(1),damage(2)).

card("Goremand").
legal("Goremand").
printed_size("Goremand",5,5).
mana_value("Goremand",6).
cost_symbol("Goremand",1,b).
cost_symbol("Goremand",2,b).
identity("Goremand",b).
printed("Goremand",type(creature)).
printed("Goremand",subtype(creature,"Demon")).
printed("Goremand",color(b)).
printed("Goremand",keyword("flying")).
printed("Goremand",keyword("trample")).
printed("Goremand",ability(("Goremand",1))).
ability(("Goremand",1),static).
on_casting(("Goremand",1)).
cost(("Goremand",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
printed("Goremand",ability(("Goremand",2))).
ability(("Goremand",2),triggered).
triggers(("Goremand",2),enters(filter(self,anything))).
instruction(("Goremand",2),1,each(filter(battlefield(opponents),type(creature))),might(presence)).
instruction(("Goremand",2),1,game,might(cards)).

card("Goretusk Firebeast").
legal("Goretusk Firebeast").
printed_size("Goretusk Firebeast",2,2).
mana_value("Goretusk Firebeast",6).
cost_symbol("Goretusk Firebeast",1,r).
identity("Goretusk Firebeast",r).
printed("Goretusk Firebeast",type(creature)).
printed("Goretusk Firebeast",subtype(creature,"Elemental")).
printed("Goretusk Firebeast",subtype(creature,"Boar")).
printed("Goretusk Firebeast",subtype(creature,"Beast")).
printed("Goretusk Firebeast",color(r)).
printed("Goretusk Firebeast",ability(("Goretusk Firebeast",1))).
ability(("Goretusk Firebeast",1),triggered).
targeted(("Goretusk Firebeast",1)).
triggers(("Goretusk Firebeast",1),enters(filter(self,anything))).
target(("Goretusk Firebeast",1),1,1,1,player(everyone)).
target(("Goretusk Firebeast",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Goretusk Firebeast",1),1,slot(1),damage(4)).

card("Gorex, the Tombshell").
legal("Gorex, the Tombshell").
printed_size("Gorex, the Tombshell",4,4).
mana_value("Gorex, the Tombshell",8).
cost_symbol("Gorex, the Tombshell",1,b).
cost_symbol("Gorex, the Tombshell",2,b).
identity("Gorex, the Tombshell",b).
printed("Gorex, the Tombshell",supertype(legendary)).
printed("Gorex, the Tombshell",type(creature)).
printed("Gorex, the Tombshell",subtype(creature,"Zombie")).
printed("Gorex, the Tombshell",subtype(creature,"Turtle")).
printed("Gorex, the Tombshell",color(b)).
printed("Gorex, the Tombshell",keyword("deathtouch")).
printed("Gorex, the Tombshell",ability(("Gorex, the Tombshell",1))).
ability(("Gorex, the Tombshell",1),static).
printed("Gorex, the Tombshell",ability(("Gorex, the Tombshell",2))).
ability(("Gorex, the Tombshell",2),triggered).
triggers(("Gorex, the Tombshell",2),dies(filter(self,anything))).
instruction(("Gorex, the Tombshell",2),1,game,might(cards)).

card("Gorger Wurm").
legal("Gorger Wurm").
printed_size("Gorger Wurm",5,5).
mana_value("Gorger Wurm",5).
cost_symbol("Gorger Wurm",1,r).
cost_symbol("Gorger Wurm",2,g).
identity("Gorger Wurm",r).
identity("Gorger Wurm",g).
printed("Gorger Wurm",type(creature)).
printed("Gorger Wurm",subtype(creature,"Wurm")).
printed("Gorger Wurm",color(r)).
printed("Gorger Wurm",color(g)).
printed("Gorger Wurm",keyword("devour")).
on_entering(keyword("devour")).
instruction(keyword("devour"),1,self,might(counters)).
instruction(keyword("devour"),1,all,might(presence)).

card("Gorging Vulture").
legal("Gorging Vulture").
printed_size("Gorging Vulture",2,2).
mana_value("Gorging Vulture",3).
cost_symbol("Gorging Vulture",1,b).
identity("Gorging Vulture",b).
printed("Gorging Vulture",type(creature)).
printed("Gorging Vulture",subtype(creature,"Bird")).
printed("Gorging Vulture",color(b)).
printed("Gorging Vulture",keyword("flying")).
printed("Gorging Vulture",ability(("Gorging Vulture",1))).
ability(("Gorging Vulture",1),triggered).
triggers(("Gorging Vulture",1),enters(filter(self,anything))).
instruction(("Gorging Vulture",1),1,game,might(cards)).
instruction(("Gorging Vulture",1),1,game,might(life)).

card("Gorgon Flail").
legal("Gorgon Flail").
mana_value("Gorgon Flail",2).
printed("Gorgon Flail",type(artifact)).
printed("Gorgon Flail",subtype(artifact,"Equipment")).
printed("Gorgon Flail",keyword("equip")).
printed("Gorgon Flail",ability(("Gorgon Flail",1))).
ability(("Gorgon Flail",1),static).
continuous(("Gorgon Flail",1),1,filter(attached,anything),always).
change(("Gorgon Flail",1),1,boost(1,1)).
change(("Gorgon Flail",1),1,add(keyword("deathtouch"))).
printed("Gorgon Flail",ability(("Gorgon Flail",2))).
ability(("Gorgon Flail",2),activated).
targeted(("Gorgon Flail",2)).
target(("Gorgon Flail",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Gorgon Flail",2),1,slot(1),attach).

card("Gorgon Recluse").
legal("Gorgon Recluse").
printed_size("Gorgon Recluse",2,4).
mana_value("Gorgon Recluse",5).
cost_symbol("Gorgon Recluse",1,b).
cost_symbol("Gorgon Recluse",2,b).
identity("Gorgon Recluse",b).
printed("Gorgon Recluse",type(creature)).
printed("Gorgon Recluse",subtype(creature,"Gorgon")).
printed("Gorgon Recluse",color(b)).
printed("Gorgon Recluse",keyword("madness")).
printed("Gorgon Recluse",ability(("Gorgon Recluse",1))).
ability(("Gorgon Recluse",1),triggered).

card("Gorgon's Head").
legal("Gorgon's Head").
mana_value("Gorgon's Head",1).
printed("Gorgon's Head",type(artifact)).
printed("Gorgon's Head",subtype(artifact,"Equipment")).
printed("Gorgon's Head",keyword("equip")).
printed("Gorgon's Head",ability(("Gorgon's Head",1))).
ability(("Gorgon's Head",1),static).
continuous(("Gorgon's Head",1),1,filter(attached,anything),always).
change(("Gorgon's Head",1),1,add(keyword("deathtouch"))).
printed("Gorgon's Head",ability(("Gorgon's Head",2))).
ability(("Gorgon's Head",2),activated).
targeted(("Gorgon's Head",2)).
target(("Gorgon's Head",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Gorgon's Head",2),1,slot(1),attach).

card("Gorilla Berserkers").
legal("Gorilla Berserkers").
printed_size("Gorilla Berserkers",2,3).
mana_value("Gorilla Berserkers",5).
cost_symbol("Gorilla Berserkers",1,g).
cost_symbol("Gorilla Berserkers",2,g).
identity("Gorilla Berserkers",g).
printed("Gorilla Berserkers",type(creature)).
printed("Gorilla Berserkers",subtype(creature,"Ape")).
printed("Gorilla Berserkers",subtype(creature,"Berserker")).
printed("Gorilla Berserkers",color(g)).
printed("Gorilla Berserkers",keyword("trample")).
printed("Gorilla Berserkers",keyword("rampage")).
printed("Gorilla Berserkers",ability(("Gorilla Berserkers",1))).
ability(("Gorilla Berserkers",1),static).

card("Gorilla Chieftain").
legal("Gorilla Chieftain").
printed_size("Gorilla Chieftain",3,3).
mana_value("Gorilla Chieftain",4).
cost_symbol("Gorilla Chieftain",1,g).
cost_symbol("Gorilla Chieftain",2,g).
identity("Gorilla Chieftain",g).
printed("Gorilla Chieftain",type(creature)).
printed("Gorilla Chieftain",subtype(creature,"Ape")).
printed("Gorilla Chieftain",color(g)).
printed("Gorilla Chieftain",ability(("Gorilla Chieftain",1))).
ability(("Gorilla Chieftain",1),activated).
instruction(("Gorilla Chieftain",1),1,self,might(shield)).

card("Gorilla Pack").
legal("Gorilla Pack").
printed_size("Gorilla Pack",3,3).
mana_value("Gorilla Pack",3).
cost_symbol("Gorilla Pack",1,g).
identity("Gorilla Pack",g).
printed("Gorilla Pack",type(creature)).
printed("Gorilla Pack",subtype(creature,"Ape")).
printed("Gorilla Pack",color(g)).
printed("Gorilla Pack",ability(("Gorilla Pack",1))).
ability(("Gorilla Pack",1),static).
printed("Gorilla Pack",ability(("Gorilla Pack",2))).
ability(("Gorilla Pack",2),triggered).
may_trigger(("Gorilla Pack",2),state(non(exists(filter(battlefield(you),subtype(land,"Forest")))))).
instruction(("Gorilla Pack",2),1,self,move(sacrifice)).

card("Gorilla Shaman").
legal("Gorilla Shaman").
printed_size("Gorilla Shaman",1,1).
mana_value("Gorilla Shaman",1).
cost_symbol("Gorilla Shaman",1,r).
identity("Gorilla Shaman",r).
printed("Gorilla Shaman",type(creature)).
printed("Gorilla Shaman",subtype(creature,"Ape")).
printed("Gorilla Shaman",subtype(creature,"Shaman")).
printed("Gorilla Shaman",color(r)).
printed("Gorilla Shaman",ability(("Gorilla Shaman",1))).
ability(("Gorilla Shaman",1),activated).
targeted(("Gorilla Shaman",1)).
cost(("Gorilla Shaman",1),x).
target(("Gorilla Shaman",1),1,1,1,roughly(permanent(filter(battlefield(everyone),both(non(type(creature)),type(artifact)))))).
instruction(("Gorilla Shaman",1),1,slot(1),move(destroy)).

card("Gorilla Tactics").
mana_value("Gorilla Tactics",2).
cost_symbol("Gorilla Tactics",1,g).
identity("Gorilla Tactics",g).
printed("Gorilla Tactics",type(instant)).
printed("Gorilla Tactics",color(g)).
printed("Gorilla Tactics",ability(("Gorilla Tactics",1))).
ability(("Gorilla Tactics",1),spell).
instruction(("Gorilla Tactics",1),1,game,might(newcomers)).
printed("Gorilla Tactics",ability(("Gorilla Tactics",2))).
ability(("Gorilla Tactics",2),triggered).
may_trigger(("Gorilla Tactics",2),cards).
instruction(("Gorilla Tactics",2),1,game,might(newcomers)).

card("Gorilla Titan").
legal("Gorilla Titan").
printed_size("Gorilla Titan",4,4).
mana_value("Gorilla Titan",5).
cost_symbol("Gorilla Titan",1,g).
cost_symbol("Gorilla Titan",2,g).
identity("Gorilla Titan",g).
printed("Gorilla Titan",type(creature)).
printed("Gorilla Titan",subtype(creature,"Ape")).
printed("Gorilla Titan",color(g)).
printed("Gorilla Titan",keyword("trample")).
printed("Gorilla Titan",ability(("Gorilla Titan",1))).
ability(("Gorilla Titan",1),static).
continuous(("Gorilla Titan",1),1,filter(self,anything),non(exists(filter(graveyard(you),anything)))).
change(("Gorilla Titan",1),1,boost(4,4)).

card("Gorilla War Cry").
legal("Gorilla War Cry").
mana_value("Gorilla War Cry",2).
cost_symbol("Gorilla War Cry",1,r).
identity("Gorilla War Cry",r).
printed("Gorilla War Cry",type(instant)).
printed("Gorilla War Cry",color(r)).
printed("Gorilla War Cry",ability(("Gorilla War Cry",1))).
ability(("Gorilla War Cry",1),spell).
lasting(("Gorilla War Cry",1)).
continuous(("Gorilla War Cry",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Gorilla War Cry",1),1,add(keyword("menace"))).
instruction(("Gorilla War Cry",1),1,each(filter(battlefield(everyone),type(creature))),grant("menace")).
instruction(("Gorilla War Cry",1),2,game,might(cards)).

card("Gorilla Warrior").
legal("Gorilla Warrior").
printed_size("Gorilla Warrior",3,2).
mana_value("Gorilla Warrior",3).
cost_symbol("Gorilla Warrior",1,g).
identity("Gorilla Warrior",g).
printed("Gorilla Warrior",type(creature)).
printed("Gorilla Warrior",subtype(creature,"Ape")).
printed("Gorilla Warrior",subtype(creature,"Warrior")).
printed("Gorilla Warrior",color(g)).

card("Goring Ceratops").
legal("Goring Ceratops").
printed_size("Goring Ceratops",3,3).
mana_value("Goring Ceratops",7).
cost_symbol("Goring Ceratops",1,w).
cost_symbol("Goring Ceratops",2,w).
identity("Goring Ceratops",w).
printed("Goring Ceratops",type(creature)).
printed("Goring Ceratops",subtype(creature,"Dinosaur")).
printed("Goring Ceratops",color(w)).
printed("Goring Ceratops",keyword("double strike")).
printed("Goring Ceratops",ability(("Goring Ceratops",1))).
ability(("Goring Ceratops",1),triggered).
lasting(("Goring Ceratops",1)).
unmodelled(("Goring Ceratops",1),keyword("double strike"),filter(except(battlefield(you),self),type(creature))).

card("Goring Warplow").
legal("Goring Warplow").
printed_size("Goring Warplow",5,4).
mana_value("Goring Warplow",6).
identity("Goring Warplow",b).
printed("Goring Warplow",type(artifact)).
printed("Goring Warplow",type(creature)).
printed("Goring Warplow",subtype(creature,"Construct")).
printed("Goring Warplow",keyword("prototype")).
printed("Goring Warplow",keyword("deathtouch")).

card("Gorion, Wise Mentor").
legal("Gorion, Wise Mentor").
printed_size("Gorion, Wise Mentor",3,4).
mana_value("Gorion, Wise Mentor",3).
cost_symbol("Gorion, Wise Mentor",1,g).
cost_symbol("Gorion, Wise Mentor",2,w).
cost_symbol("Gorion, Wise Mentor",3,u).
identity("Gorion, Wise Mentor",w).
identity("Gorion, Wise Mentor",u).
identity("Gorion, Wise Mentor",g).
printed("Gorion, Wise Mentor",supertype(legendary)).
printed("Gorion, Wise Mentor",type(creature)).
printed("Gorion, Wise Mentor",subtype(creature,"Human")).
printed("Gorion, Wise Mentor",subtype(creature,"Wizard")).
printed("Gorion, Wise Mentor",color(w)).
printed("Gorion, Wise Mentor",color(u)).
printed("Gorion, Wise Mentor",color(g)).
printed("Gorion, Wise Mentor",keyword("vigilance")).
printed("Gorion, Wise Mentor",ability(("Gorion, Wise Mentor",1))).
ability(("Gorion, Wise Mentor",1),triggered).
triggers(("Gorion, Wise Mentor",1),cast(you,filter(self,subtype(instant,"Adventure")))).
instruction(("Gorion, Wise Mentor",1),1,future,might(anything)).

card("Gorm the Great").
legal("Gorm the Great").
printed_size("Gorm the Great",2,7).
mana_value("Gorm the Great",4).
cost_symbol("Gorm the Great",1,g).
identity("Gorm the Great",g).
printed("Gorm the Great",supertype(legendary)).
printed("Gorm the Great",type(creature)).
printed("Gorm the Great",subtype(creature,"Giant")).
printed("Gorm the Great",subtype(creature,"Warrior")).
printed("Gorm the Great",color(g)).
printed("Gorm the Great",keyword("partner")).
printed("Gorm the Great",keyword("vigilance")).
printed("Gorm the Great",ability(("Gorm the Great",1))).
ability(("Gorm the Great",1),static).

card("Gorma, the Gullet").
printed_size("Gorma, the Gullet",1,1).
mana_value("Gorma, the Gullet",3).
cost_symbol("Gorma, the Gullet",1,b).
cost_symbol("Gorma, the Gullet",2,g).
identity("Gorma, the Gullet",b).
identity("Gorma, the Gullet",g).
printed("Gorma, the Gullet",supertype(legendary)).
printed("Gorma, the Gullet",type(creature)).
printed("Gorma, the Gullet",subtype(creature,"Pest")).
printed("Gorma, the Gullet",subtype(creature,"Frog")).
printed("Gorma, the Gullet",color(b)).
printed("Gorma, the Gullet",color(g)).
printed("Gorma, the Gullet",keyword("lifelink")).
printed("Gorma, the Gullet",ability(("Gorma, the Gullet",1))).
ability(("Gorma, the Gullet",1),triggered).
triggers(("Gorma, the Gullet",1),dies(filter(except(battlefield(you),self),type(creature)))).
instruction(("Gorma, the Gullet",1),1,self,put("+1/+1",1)).
printed("Gorma, the Gullet",ability(("Gorma, the Gullet",2))).
ability(("Gorma, the Gullet",2),static).
governs(("Gorma, the Gullet",2),unread(entering_counters),filter(except(battlefield(you),token),type(creature)),always).

card("Gornog, the Red Reaper").
legal("Gornog, the Red Reaper").
printed_size("Gornog, the Red Reaper",2,3).
mana_value("Gornog, the Red Reaper",3).
cost_symbol("Gornog, the Red Reaper",1,r).
identity("Gornog, the Red Reaper",r).
printed("Gornog, the Red Reaper",supertype(legendary)).
printed("Gornog, the Red Reaper",type(creature)).
printed("Gornog, the Red Reaper",subtype(creature,"Minotaur")).
printed("Gornog, the Red Reaper",subtype(creature,"Warrior")).
printed("Gornog, the Red Reaper",color(r)).
printed("Gornog, the Red Reaper",keyword("haste")).
printed("Gornog, the Red Reaper",ability(("Gornog, the Red Reaper",1))).
ability(("Gornog, the Red Reaper",1),static).
printed("Gornog, the Red Reaper",ability(("Gornog, the Red Reaper",2))).
ability(("Gornog, the Red Reaper",2),triggered).
targeted(("Gornog, the Red Reaper",2)).
lasting(("Gornog, the Red Reaper",2)).
continuous(("Gornog, the Red Reaper",2),1,filter(target,anything),always).
change(("Gornog, the Red Reaper",2),1,clear(subtypes(creature))).
change(("Gornog, the Red Reaper",2),1,add(subtype(creature,"Coward"))).
printed("Gornog, the Red Reaper",ability(("Gornog, the Red Reaper",3))).
ability(("Gornog, the Red Reaper",3),static).
continuous(("Gornog, the Red Reaper",3),1,filter(only(battlefield(you),attacking),subtype(creature,"Warrior")),always).
change(("Gornog, the Red Reaper",3),1,boost(count(filter(battlefield(opponents),subtype(creature,"Coward"))),0)).

card("Goro-Goro and Satoru").
legal("Goro-Goro and Satoru").
printed_size("Goro-Goro and Satoru",3,4).
mana_value("Goro-Goro and Satoru",3).
cost_symbol("Goro-Goro and Satoru",1,u).
cost_symbol("Goro-Goro and Satoru",2,b).
cost_symbol("Goro-Goro and Satoru",3,r).
identity("Goro-Goro and Satoru",u).
identity("Goro-Goro and Satoru",b).
identity("Goro-Goro and Satoru",r).
printed("Goro-Goro and Satoru",supertype(legendary)).
printed("Goro-Goro and Satoru",type(creature)).
printed("Goro-Goro and Satoru",subtype(creature,"Goblin")).
printed("Goro-Goro and Satoru",subtype(creature,"Human")).
printed("Goro-Goro and Satoru",color(u)).
printed("Goro-Goro and Satoru",color(b)).
printed("Goro-Goro and Satoru",color(r)).
printed("Goro-Goro and Satoru",ability(("Goro-Goro and Satoru",1))).
ability(("Goro-Goro and Satoru",1),triggered).
printed("Goro-Goro and Satoru",ability(("Goro-Goro and Satoru",2))).
ability(("Goro-Goro and Satoru",2),activated).
lasting(("Goro-Goro and Satoru",2)).
continuous(("Goro-Goro and Satoru",2),1,filter(battlefield(you),type(creature)),always).
change(("Goro-Goro and Satoru",2),1,add(keyword("haste"))).
instruction(("Goro-Goro and Satoru",2),1,each(filter(battlefield(you),type(creature))),grant("haste")).

card("Goro-Goro, Disciple of Ryusei").
legal("Goro-Goro, Disciple of Ryusei").
printed_size("Goro-Goro, Disciple of Ryusei",2,2).
mana_value("Goro-Goro, Disciple of Ryusei",2).
cost_symbol("Goro-Goro, Disciple of Ryusei",1,r).
identity("Goro-Goro, Disciple of Ryusei",r).
printed("Goro-Goro, Disciple of Ryusei",supertype(legendary)).
printed("Goro-Goro, Disciple of Ryusei",type(creature)).
printed("Goro-Goro, Disciple of Ryusei",subtype(creature,"Goblin")).
printed("Goro-Goro, Disciple of Ryusei",subtype(creature,"Samurai")).
printed("Goro-Goro, Disciple of Ryusei",color(r)).
printed("Goro-Goro, Disciple of Ryusei",ability(("Goro-Goro, Disciple of Ryusei",1))).
ability(("Goro-Goro, Disciple of Ryusei",1),activated).
lasting(("Goro-Goro, Disciple of Ryusei",1)).
continuous(("Goro-Goro, Disciple of Ryusei",1),1,filter(battlefield(you),type(creature)),always).
change(("Goro-Goro, Disciple of Ryusei",1),1,add(keyword("haste"))).
instruction(("Goro-Goro, Disciple of Ryusei",1),1,each(filter(battlefield(you),type(creature))),grant("haste")).
printed("Goro-Goro, Disciple of Ryusei",ability(("Goro-Goro, Disciple of Ryusei",2))).
ability(("Goro-Goro, Disciple of Ryusei",2),activated).
restriction(("Goro-Goro, Disciple of Ryusei",2),only_if(exists(filter(only(only(battlefield(you),attacking),modified),type(creature))))).
instruction(("Goro-Goro, Disciple of Ryusei",2),1,game,might(newcomers)).

card("Goryo's Vengeance").
legal("Goryo's Vengeance").
mana_value("Goryo's Vengeance",2).
cost_symbol("Goryo's Vengeance",1,b).
identity("Goryo's Vengeance",b).
printed("Goryo's Vengeance",type(instant)).
printed("Goryo's Vengeance",subtype(instant,"Arcane")).
printed("Goryo's Vengeance",color(b)).
printed("Goryo's Vengeance",keyword("splice")).
printed("Goryo's Vengeance",ability(("Goryo's Vengeance",1))).
ability(("Goryo's Vengeance",1),spell).
targeted(("Goryo's Vengeance",1)).
lasting(("Goryo's Vengeance",1)).
continuous(("Goryo's Vengeance",1),1,filter(target,anything),always).
change(("Goryo's Vengeance",1),1,add(keyword("haste"))).
target(("Goryo's Vengeance",1),1,1,1,card(filter(graveyard(you),both(supertype(legendary),type(creature))))).
instruction(("Goryo's Vengeance",1),1,future,might(anything)).

card("Gossamer Chains").
legal("Gossamer Chains").
mana_value("Gossamer Chains",2).
cost_symbol("Gossamer Chains",1,w).
cost_symbol("Gossamer Chains",2,w).
identity("Gossamer Chains",w).
printed("Gossamer Chains",type(enchantment)).
printed("Gossamer Chains",color(w)).
printed("Gossamer Chains",ability(("Gossamer Chains",1))).
ability(("Gossamer Chains",1),activated).
targeted(("Gossamer Chains",1)).
cost(("Gossamer Chains",1),give(bounce,1,filter(self,anything))).
target(("Gossamer Chains",1),1,1,1,unknown).
instruction(("Gossamer Chains",1),1,future,might(shield)).

card("Gossamer Phantasm").
legal("Gossamer Phantasm").
printed_size("Gossamer Phantasm",2,1).
mana_value("Gossamer Phantasm",2).
cost_symbol("Gossamer Phantasm",1,u).
identity("Gossamer Phantasm",u).
printed("Gossamer Phantasm",type(creature)).
printed("Gossamer Phantasm",subtype(creature,"Illusion")).
printed("Gossamer Phantasm",color(u)).
printed("Gossamer Phantasm",keyword("flying")).
printed("Gossamer Phantasm",ability(("Gossamer Phantasm",1))).
ability(("Gossamer Phantasm",1),triggered).
triggers(("Gossamer Phantasm",1),targeted(filter(self,anything),everyone)).
instruction(("Gossamer Phantasm",1),1,self,move(sacrifice)).

card("Gossip's Talent").
legal("Gossip's Talent").
mana_value("Gossip's Talent",2).
cost_symbol("Gossip's Talent",1,u).
identity("Gossip's Talent",u).
printed("Gossip's Talent",type(enchantment)).
printed("Gossip's Talent",subtype(enchantment,"Class")).
printed("Gossip's Talent",color(u)).
printed("Gossip's Talent",ability(("Gossip's Talent",1))).
ability(("Gossip's Talent",1),triggered).
triggers(("Gossip's Talent",1),enters(filter(battlefield(you),type(creature)))).
instruction(("Gossip's Talent",1),1,game,might(cards)).
printed("Gossip's Talent",ability(("Gossip's Talent",2))).
ability(("Gossip's Talent",2),activated).
instruction(("Gossip's Talent",2),1,future,might(anything)).
printed("Gossip's Talent",ability(("Gossip's Talent",3))).
ability(("Gossip's Talent",3),static).
ability(("Gossip's Talent",6),triggered).
targeted(("Gossip's Talent",6)).
continuous(("Gossip's Talent",3),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),2)).
change(("Gossip's Talent",3),1,add(ability(("Gossip's Talent",6)))).
printed("Gossip's Talent",ability(("Gossip's Talent",4))).
ability(("Gossip's Talent",4),activated).
instruction(("Gossip's Talent",4),1,future,might(anything)).
printed("Gossip's Talent",ability(("Gossip's Talent",5))).
ability(("Gossip's Talent",5),static).
ability(("Gossip's Talent",7),triggered).
continuous(("Gossip's Talent",5),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),3)).
change(("Gossip's Talent",5),1,add(ability(("Gossip's Talent",7)))).

card("Gosta Dirk").
legal("Gosta Dirk").
printed_size("Gosta Dirk",4,4).
mana_value("Gosta Dirk",7).
cost_symbol("Gosta Dirk",1,w).
cost_symbol("Gosta Dirk",2,w).
cost_symbol("Gosta Dirk",3,u).
cost_symbol("Gosta Dirk",4,u).
identity("Gosta Dirk",w).
identity("Gosta Dirk",u).
printed("Gosta Dirk",supertype(legendary)).
printed("Gosta Dirk",type(creature)).
printed("Gosta Dirk",subtype(creature,"Human")).
printed("Gosta Dirk",subtype(creature,"Warrior")).
printed("Gosta Dirk",color(w)).
printed("Gosta Dirk",color(u)).
printed("Gosta Dirk",keyword("first strike")).
printed("Gosta Dirk",ability(("Gosta Dirk",1))).
ability(("Gosta Dirk",1),static).

card("Gothmog, Morgul Lieutenant").
legal("Gothmog, Morgul Lieutenant").
printed_size("Gothmog, Morgul Lieutenant",3,3).
mana_value("Gothmog, Morgul Lieutenant",4).
cost_symbol("Gothmog, Morgul Lieutenant",1,b).
identity("Gothmog, Morgul Lieutenant",b).
printed("Gothmog, Morgul Lieutenant",supertype(legendary)).
printed("Gothmog, Morgul Lieutenant",type(creature)).
printed("Gothmog, Morgul Lieutenant",subtype(creature,"Human")).
printed("Gothmog, Morgul Lieutenant",subtype(creature,"Soldier")).
printed("Gothmog, Morgul Lieutenant",color(b)).
printed("Gothmog, Morgul Lieutenant",ability(("Gothmog, Morgul Lieutenant",1))).
ability(("Gothmog, Morgul Lieutenant",1),triggered).
lasting(("Gothmog, Morgul Lieutenant",1)).
continuous(("Gothmog, Morgul Lieutenant",1),1,filter(target,anything),always).
change(("Gothmog, Morgul Lieutenant",1),1,add(subtype(creature,"Orc"))).
triggers(("Gothmog, Morgul Lieutenant",1),enters(filter(self,anything))).
instruction(("Gothmog, Morgul Lieutenant",1),1,all,might(counters)).
instruction(("Gothmog, Morgul Lieutenant",1),1,game,might(newcomers)).
printed("Gothmog, Morgul Lieutenant",ability(("Gothmog, Morgul Lieutenant",2))).
ability(("Gothmog, Morgul Lieutenant",2),static).
continuous(("Gothmog, Morgul Lieutenant",2),1,filter(only(battlefield(you),token),type(creature)),always).
change(("Gothmog, Morgul Lieutenant",2),1,add(keyword("deathtouch"))).

card("Gouged Zealot").
legal("Gouged Zealot").
printed_size("Gouged Zealot",4,3).
mana_value("Gouged Zealot",4).
cost_symbol("Gouged Zealot",1,r).
identity("Gouged Zealot",r).
printed("Gouged Zealot",type(creature)).
printed("Gouged Zealot",subtype(creature,"Cyclops")).
printed("Gouged Zealot",subtype(creature,"Berserker")).
printed("Gouged Zealot",color(r)).
printed("Gouged Zealot",keyword("reach")).
printed("Gouged Zealot",ability(("Gouged Zealot",1))).
ability(("Gouged Zealot",1),triggered).

card("Gourmand's Talent").
legal("Gourmand's Talent").
mana_value("Gourmand's Talent",1).
cost_symbol("Gourmand's Talent",1,g).
identity("Gourmand's Talent",g).
printed("Gourmand's Talent",type(enchantment)).
printed("Gourmand's Talent",subtype(enchantment,"Class")).
printed("Gourmand's Talent",color(g)).
printed("Gourmand's Talent",ability(("Gourmand's Talent",1))).
ability(("Gourmand's Talent",1),static).
ability(("Gourmand's Talent",6),activated).
tap_cost(("Gourmand's Talent",6)).
cost(("Gourmand's Talent",6),give(sacrifice,1,filter(self,anything))).
instruction(("Gourmand's Talent",6),1,players(you),gain_life(3)).
continuous(("Gourmand's Talent",1),1,filter(battlefield(you),type(artifact)),your_turn).
change(("Gourmand's Talent",1),1,add(subtype(artifact,"Food"))).
change(("Gourmand's Talent",1),1,add(ability(("Gourmand's Talent",6)))).
printed("Gourmand's Talent",ability(("Gourmand's Talent",2))).
ability(("Gourmand's Talent",2),activated).
instruction(("Gourmand's Talent",2),1,future,might(anything)).
printed("Gourmand's Talent",ability(("Gourmand's Talent",3))).
ability(("Gourmand's Talent",3),static).
ability(("Gourmand's Talent",7),triggered).
may_trigger(("Gourmand's Talent",7),life).
instruction(("Gourmand's Talent",7),1,game,might(newcomers)).
continuous(("Gourmand's Talent",3),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),2)).
change(("Gourmand's Talent",3),1,add(ability(("Gourmand's Talent",7)))).
printed("Gourmand's Talent",ability(("Gourmand's Talent",4))).
ability(("Gourmand's Talent",4),activated).
instruction(("Gourmand's Talent",4),1,future,might(anything)).
printed("Gourmand's Talent",ability(("Gourmand's Talent",5))).
ability(("Gourmand's Talent",5),static).
ability(("Gourmand's Talent",8),triggered).
may_trigger(("Gourmand's Talent",8),life).
instruction(("Gourmand's Talent",8),1,each(filter(battlefield(you),type(creature))),put("+1/+1",1)).
continuous(("Gourmand's Talent",5),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),3)).
change(("Gourmand's Talent",5),1,add(ability(("Gourmand's Talent",8)))).

card("Govern the Guildless").
legal("Govern the Guildless").
mana_value("Govern the Guildless",6).
cost_symbol("Govern the Guildless",1,u).
identity("Govern the Guildless",u).
printed("Govern the Guildless",type(sorcery)).
printed("Govern the Guildless",color(u)).
printed("Govern the Guildless",ability(("Govern the Guildless",1))).
ability(("Govern the Guildless",1),spell).
targeted(("Govern the Guildless",1)).
lasting(("Govern the Guildless",1)).
continuous(("Govern the Guildless",1),1,filter(target,anything),always).
change(("Govern the Guildless",1),1,take_control).
target(("Govern the Guildless",1),1,1,1,permanent(filter(battlefield(everyone),both(both(at_least(color_count,1),non(at_least(color_count,2))),type(creature))))).
instruction(("Govern the Guildless",1),1,slot(1),seize(game)).
printed("Govern the Guildless",ability(("Govern the Guildless",2))).
ability(("Govern the Guildless",2),activated).
targeted(("Govern the Guildless",2)).
lasting(("Govern the Guildless",2)).
unmodelled(("Govern the Guildless",2),colors,filter(target,anything)).
cost(("Govern the Guildless",2),give(reveal,1,filter(self,anything))).
restriction(("Govern the Guildless",2),elsewhere).

card("Graaz, Unstoppable Juggernaut").
legal("Graaz, Unstoppable Juggernaut").
printed_size("Graaz, Unstoppable Juggernaut",7,5).
mana_value("Graaz, Unstoppable Juggernaut",8).
printed("Graaz, Unstoppable Juggernaut",supertype(legendary)).
printed("Graaz, Unstoppable Juggernaut",type(artifact)).
printed("Graaz, Unstoppable Juggernaut",type(creature)).
printed("Graaz, Unstoppable Juggernaut",subtype(creature,"Juggernaut")).
printed("Graaz, Unstoppable Juggernaut",ability(("Graaz, Unstoppable Juggernaut",1))).
ability(("Graaz, Unstoppable Juggernaut",1),static).
printed("Graaz, Unstoppable Juggernaut",ability(("Graaz, Unstoppable Juggernaut",2))).
ability(("Graaz, Unstoppable Juggernaut",2),static).
printed("Graaz, Unstoppable Juggernaut",ability(("Graaz, Unstoppable Juggernaut",3))).
ability(("Graaz, Unstoppable Juggernaut",3),static).
continuous(("Graaz, Unstoppable Juggernaut",3),1,filter(except(battlefield(you),self),type(creature)),always).
change(("Graaz, Unstoppable Juggernaut",3),1,set_size(5,3)).
change(("Graaz, Unstoppable Juggernaut",3),1,add(subtype(creature,"Juggernaut"))).
governs(("Graaz, Unstoppable Juggernaut",3),unread(shrinking),all,always).

card("Grab the Prize").
legal("Grab the Prize").
mana_value("Grab the Prize",2).
cost_symbol("Grab the Prize",1,r).
identity("Grab the Prize",r).
printed("Grab the Prize",type(sorcery)).
printed("Grab the Prize",color(r)).
printed("Grab the Prize",ability(("Grab the Prize",1))).
ability(("Grab the Prize",1),spell).
on_casting(("Grab the Prize",1)).
cost(("Grab the Prize",1),give(discard,1,filter(hand(you),anything))).
instruction(("Grab the Prize",1),1,game,draw).
instruction(("Grab the Prize",1),2,self,might(damage)).
instruction(("Grab the Prize",1),2,game,might(life)).

card("Grab the Reins").
legal("Grab the Reins").
mana_value("Grab the Reins",4).
cost_symbol("Grab the Reins",1,r).
identity("Grab the Reins",r).
printed("Grab the Reins",type(instant)).
printed("Grab the Reins",color(r)).
printed("Grab the Reins",keyword("entwine")).
printed("Grab the Reins",ability(("Grab the Reins",1))).
ability(("Grab the Reins",1),spell).
targeted(("Grab the Reins",1)).
lasting(("Grab the Reins",1)).
continuous(("Grab the Reins",1),1,filter(target,anything),always).
change(("Grab the Reins",1),1,take_control).
change(("Grab the Reins",1),1,add(keyword("haste"))).
mode_target(("Grab the Reins",1),1,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Grab the Reins",1),2,any).
target(("Grab the Reins",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Grab the Reins",1),1,1,1,any).
target_limit(("Grab the Reins",1),1,modal).
instruction(("Grab the Reins",1),1,slot(1),might(brief(traits))).
instruction(("Grab the Reins",1),1,slot(1),might(control)).
instruction(("Grab the Reins",1),1,each(filter(battlefield(you),type(creature))),might(presence)).
instruction(("Grab the Reins",1),1,game,might(cards)).
instruction(("Grab the Reins",1),1,slot(1),might(damage)).
instruction(("Grab the Reins",1),1,game,might(life)).

card("Grabby Giant").
legal("Grabby Giant").
printed_size("Grabby Giant",4,3).
mana_value("Grabby Giant",4).
cost_symbol("Grabby Giant",1,r).
identity("Grabby Giant",r).
printed("Grabby Giant",type(creature)).
printed("Grabby Giant",subtype(creature,"Giant")).
printed("Grabby Giant",color(r)).
printed("Grabby Giant",keyword("reach")).
printed("Grabby Giant",ability(("Grabby Giant",1))).
ability(("Grabby Giant",1),activated).
cost(("Grabby Giant",1),give(sacrifice,1,filter(battlefield(everyone),either(type(artifact),type(land))))).
instruction(("Grabby Giant",1),1,game,draw).
face_of("Grabby Giant","Grabby Giant // That's Mine",1).

card("Grabby Tabby").
legal("Grabby Tabby").
printed_size("Grabby Tabby",4,3).
mana_value("Grabby Tabby",4).
cost_symbol("Grabby Tabby",1,g).
identity("Grabby Tabby",g).
printed("Grabby Tabby",type(creature)).
printed("Grabby Tabby",subtype(creature,"Cat")).
printed("Grabby Tabby",subtype(creature,"Guest")).
printed("Grabby Tabby",color(g)).
printed("Grabby Tabby",ability(("Grabby Tabby",1))).
ability(("Grabby Tabby",1),static).
unmodelled(("Grabby Tabby",1),keyword("vigilance"),filter(self,anything)).

card("Graceblade Artisan").
legal("Graceblade Artisan").
printed_size("Graceblade Artisan",2,3).
mana_value("Graceblade Artisan",3).
cost_symbol("Graceblade Artisan",1,w).
identity("Graceblade Artisan",w).
printed("Graceblade Artisan",type(creature)).
printed("Graceblade Artisan",subtype(creature,"Human")).
printed("Graceblade Artisan",subtype(creature,"Monk")).
printed("Graceblade Artisan",color(w)).
printed("Graceblade Artisan",ability(("Graceblade Artisan",1))).
ability(("Graceblade Artisan",1),static).
continuous(("Graceblade Artisan",1),1,filter(self,anything),always).
change(("Graceblade Artisan",1),1,boost(product(2,count(filter(attachments,subtype(enchantment,"Aura")))),product(2,count(filter(attachments,subtype(enchantment,"Aura")))))).

card("Graceful Adept").
legal("Graceful Adept").
printed_size("Graceful Adept",1,3).
mana_value("Graceful Adept",3).
cost_symbol("Graceful Adept",1,u).
identity("Graceful Adept",u).
printed("Graceful Adept",type(creature)).
printed("Graceful Adept",subtype(creature,"Human")).
printed("Graceful Adept",subtype(creature,"Wizard")).
printed("Graceful Adept",color(u)).
printed("Graceful Adept",ability(("Graceful Adept",1))).
ability(("Graceful Adept",1),static).

card("Graceful Antelope").
legal("Graceful Antelope").
printed_size("Graceful Antelope",1,4).
mana_value("Graceful Antelope",4).
cost_symbol("Graceful Antelope",1,w).
cost_symbol("Graceful Antelope",2,w).
identity("Graceful Antelope",w).
printed("Graceful Antelope",type(creature)).
printed("Graceful Antelope",subtype(creature,"Antelope")).
printed("Graceful Antelope",color(w)).
printed("Graceful Antelope",keyword("plainswalk")).
printed("Graceful Antelope",ability(("Graceful Antelope",1))).
ability(("Graceful Antelope",1),triggered).
targeted(("Graceful Antelope",1)).
lasting(("Graceful Antelope",1)).
continuous(("Graceful Antelope",1),1,filter(target,anything),always).
change(("Graceful Antelope",1),1,clear(subtypes(land))).
change(("Graceful Antelope",1),1,add(subtype(land,"Plains"))).

card("Graceful Cat").
legal("Graceful Cat").
printed_size("Graceful Cat",2,2).
mana_value("Graceful Cat",3).
cost_symbol("Graceful Cat",1,w).
identity("Graceful Cat",w).
printed("Graceful Cat",type(creature)).
printed("Graceful Cat",subtype(creature,"Cat")).
printed("Graceful Cat",color(w)).
printed("Graceful Cat",ability(("Graceful Cat",1))).
ability(("Graceful Cat",1),triggered).
lasting(("Graceful Cat",1)).
on_source(("Graceful Cat",1)).
continuous(("Graceful Cat",1),1,filter(target,anything),always).
change(("Graceful Cat",1),1,boost(1,1)).

card("Graceful Reprieve").
legal("Graceful Reprieve").
mana_value("Graceful Reprieve",2).
cost_symbol("Graceful Reprieve",1,w).
identity("Graceful Reprieve",w).
printed("Graceful Reprieve",type(instant)).
printed("Graceful Reprieve",color(w)).
printed("Graceful Reprieve",ability(("Graceful Reprieve",1))).
ability(("Graceful Reprieve",1),spell).
target(("Graceful Reprieve",1),1,1,1,unknown).
instruction(("Graceful Reprieve",1),1,future,might(anything)).

card("Graceful Restoration").
legal("Graceful Restoration").
mana_value("Graceful Restoration",5).
cost_symbol("Graceful Restoration",1,w).
cost_symbol("Graceful Restoration",2,b).
identity("Graceful Restoration",w).
identity("Graceful Restoration",b).
printed("Graceful Restoration",type(sorcery)).
printed("Graceful Restoration",color(w)).
printed("Graceful Restoration",color(b)).
printed("Graceful Restoration",ability(("Graceful Restoration",1))).
ability(("Graceful Restoration",1),spell).
targeted(("Graceful Restoration",1)).
target(("Graceful Restoration",1),1,0,many,card(filter(graveyard(you),type(creature)))).
target(("Graceful Restoration",1),1,0,many,card(filter(graveyard(you),both(type(creature),non(at_least(power,3)))))).
target_limit(("Graceful Restoration",1),1,uncounted).
instruction(("Graceful Restoration",1),1,future,might(anything)).

card("Graceful Takedown").
legal("Graceful Takedown").
mana_value("Graceful Takedown",2).
cost_symbol("Graceful Takedown",1,g).
identity("Graceful Takedown",g).
printed("Graceful Takedown",type(sorcery)).
printed("Graceful Takedown",color(g)).
printed("Graceful Takedown",ability(("Graceful Takedown",1))).
ability(("Graceful Takedown",1),spell).
targeted(("Graceful Takedown",1)).
target(("Graceful Takedown",1),1,0,many,roughly(permanent(filter(battlefield(you),type(creature))))).
target(("Graceful Takedown",1),1,0,many,permanent(filter(battlefield(you),type(creature)))).
target(("Graceful Takedown",1),1,0,many,permanent(filter(battlefield(opponents),type(creature)))).
target_limit(("Graceful Takedown",1),1,uncounted).
instruction(("Graceful Takedown",1),1,slot(1),might(damage)).
instruction(("Graceful Takedown",1),1,game,might(life)).

card("Graduation Day").
mana_value("Graduation Day",1).
cost_symbol("Graduation Day",1,w).
identity("Graduation Day",w).
printed("Graduation Day",type(enchantment)).
printed("Graduation Day",color(w)).
printed("Graduation Day",ability(("Graduation Day",1))).
ability(("Graduation Day",1),triggered).
targeted(("Graduation Day",1)).
may_trigger(("Graduation Day",1),cast(you,filter(self,anything))).
target(("Graduation Day",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Graduation Day",1),1,slot(1),put("+1/+1",1)).

card("Graf Harvest").
legal("Graf Harvest").
mana_value("Graf Harvest",1).
cost_symbol("Graf Harvest",1,b).
identity("Graf Harvest",b).
printed("Graf Harvest",type(enchantment)).
printed("Graf Harvest",color(b)).
printed("Graf Harvest",ability(("Graf Harvest",1))).
ability(("Graf Harvest",1),static).
continuous(("Graf Harvest",1),1,filter(battlefield(you),subtype(creature,"Zombie")),always).
change(("Graf Harvest",1),1,add(keyword("menace"))).
printed("Graf Harvest",ability(("Graf Harvest",2))).
ability(("Graf Harvest",2),activated).
cost(("Graf Harvest",2),give(exile,1,filter(graveyard(you),type(creature)))).
instruction(("Graf Harvest",2),1,game,might(newcomers)).

card("Graf Mole").
legal("Graf Mole").
printed_size("Graf Mole",2,4).
mana_value("Graf Mole",3).
cost_symbol("Graf Mole",1,g).
identity("Graf Mole",g).
printed("Graf Mole",type(creature)).
printed("Graf Mole",subtype(creature,"Mole")).
printed("Graf Mole",subtype(creature,"Beast")).
printed("Graf Mole",color(g)).
printed("Graf Mole",ability(("Graf Mole",1))).
ability(("Graf Mole",1),triggered).
may_trigger(("Graf Mole",1),leaves(filter(battlefield(everyone),anything))).
instruction(("Graf Mole",1),1,players(you),gain_life(3)).

card("Graf Rats").
legal("Graf Rats").
printed_size("Graf Rats",2,1).
mana_value("Graf Rats",2).
cost_symbol("Graf Rats",1,b).
identity("Graf Rats",b).
printed("Graf Rats",type(creature)).
printed("Graf Rats",subtype(creature,"Rat")).
printed("Graf Rats",color(b)).
printed("Graf Rats",ability(("Graf Rats",1))).
ability(("Graf Rats",1),triggered).
may_trigger(("Graf Rats",1),turn_ends(you)).
triggers_if(("Graf Rats",1),unknown).
instruction(("Graf Rats",1),1,future,might(anything)).

card("Graf Reaver").
legal("Graf Reaver").
printed_size("Graf Reaver",3,3).
mana_value("Graf Reaver",2).
cost_symbol("Graf Reaver",1,b).
identity("Graf Reaver",b).
printed("Graf Reaver",type(creature)).
printed("Graf Reaver",subtype(creature,"Zombie")).
printed("Graf Reaver",subtype(creature,"Warrior")).
printed("Graf Reaver",color(b)).
printed("Graf Reaver",keyword("exploit")).
printed("Graf Reaver",ability(("Graf Reaver",1))).
ability(("Graf Reaver",1),triggered).
targeted(("Graf Reaver",1)).
may_trigger(("Graf Reaver",1),leaves(filter(battlefield(everyone),anything))).
target(("Graf Reaver",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Graf Reaver",1),1,slot(1),move(destroy)).
printed("Graf Reaver",ability(("Graf Reaver",2))).
ability(("Graf Reaver",2),triggered).
may_trigger(("Graf Reaver",2),turn_begins(you)).
instruction(("Graf Reaver",2),1,players(you),damage(1)).
triggers(keyword("exploit"),enters(filter(self,anything))).
instruction(keyword("exploit"),1,all,might(presence)).
instruction(keyword("exploit"),1,game,might(cards)).

card("Grafdigger's Cage").
legal("Grafdigger's Cage").
mana_value("Grafdigger's Cage",1).
printed("Grafdigger's Cage",type(artifact)).
printed("Grafdigger's Cage",ability(("Grafdigger's Cage",1))).
ability(("Grafdigger's Cage",1),static).
printed("Grafdigger's Cage",ability(("Grafdigger's Cage",2))).
ability(("Grafdigger's Cage",2),static).

card("Grafted Butcher").
legal("Grafted Butcher").
printed_size("Grafted Butcher",2,2).
mana_value("Grafted Butcher",2).
cost_symbol("Grafted Butcher",1,b).
identity("Grafted Butcher",b).
printed("Grafted Butcher",type(creature)).
printed("Grafted Butcher",subtype(creature,"Phyrexian")).
printed("Grafted Butcher",subtype(creature,"Samurai")).
printed("Grafted Butcher",color(b)).
printed("Grafted Butcher",ability(("Grafted Butcher",1))).
ability(("Grafted Butcher",1),triggered).
lasting(("Grafted Butcher",1)).
continuous(("Grafted Butcher",1),1,filter(battlefield(you),subtype(creature,"Phyrexian")),always).
change(("Grafted Butcher",1),1,add(keyword("menace"))).
triggers(("Grafted Butcher",1),enters(filter(self,anything))).
instruction(("Grafted Butcher",1),1,each(filter(battlefield(you),subtype(creature,"Phyrexian"))),grant("menace")).
printed("Grafted Butcher",ability(("Grafted Butcher",2))).
ability(("Grafted Butcher",2),static).
continuous(("Grafted Butcher",2),1,filter(except(battlefield(you),self),subtype(creature,"Phyrexian")),always).
change(("Grafted Butcher",2),1,boost(1,1)).
printed("Grafted Butcher",ability(("Grafted Butcher",3))).
ability(("Grafted Butcher",3),activated).
cost(("Grafted Butcher",3),give(sacrifice,1,filter(battlefield(everyone),either(type(artifact),type(creature))))).
restriction(("Grafted Butcher",3),elsewhere).

card("Grafted Exoskeleton").
legal("Grafted Exoskeleton").
mana_value("Grafted Exoskeleton",4).
printed("Grafted Exoskeleton",type(artifact)).
printed("Grafted Exoskeleton",subtype(artifact,"Equipment")).
printed("Grafted Exoskeleton",keyword("equip")).
printed("Grafted Exoskeleton",ability(("Grafted Exoskeleton",1))).
ability(("Grafted Exoskeleton",1),static).
continuous(("Grafted Exoskeleton",1),1,filter(attached,anything),always).
change(("Grafted Exoskeleton",1),1,boost(2,2)).
change(("Grafted Exoskeleton",1),1,add(keyword("infect"))).
printed("Grafted Exoskeleton",ability(("Grafted Exoskeleton",2))).
ability(("Grafted Exoskeleton",2),triggered).
may_trigger(("Grafted Exoskeleton",2),effect).
instruction(("Grafted Exoskeleton",2),1,all,might(presence)).
instruction(("Grafted Exoskeleton",2),1,game,might(cards)).
printed("Grafted Exoskeleton",ability(("Grafted Exoskeleton",3))).
ability(("Grafted Exoskeleton",3),activated).
targeted(("Grafted Exoskeleton",3)).
target(("Grafted Exoskeleton",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Grafted Exoskeleton",3),1,slot(1),attach).

card("Grafted Growth").
legal("Grafted Growth").
mana_value("Grafted Growth",3).
cost_symbol("Grafted Growth",1,g).
identity("Grafted Growth",g).
printed("Grafted Growth",type(enchantment)).
printed("Grafted Growth",subtype(enchantment,"Aura")).
printed("Grafted Growth",color(g)).
printed("Grafted Growth",keyword("enchant")).
printed("Grafted Growth",ability(("Grafted Growth",1))).
ability(("Grafted Growth",1),static).
enchants(("Grafted Growth",1)).
target(("Grafted Growth",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
printed("Grafted Growth",ability(("Grafted Growth",2))).
ability(("Grafted Growth",2),triggered).
targeted(("Grafted Growth",2)).
triggers(("Grafted Growth",2),enters(filter(self,anything))).
target(("Grafted Growth",2),1,1,1,permanent(filter(battlefield(you),either(type(creature),subtype(artifact,"Vehicle"))))).
instruction(("Grafted Growth",2),1,slot(1),put("+1/+1",1)).
printed("Grafted Growth",ability(("Grafted Growth",3))).
ability(("Grafted Growth",3),static).
ability(("Grafted Growth",4),activated).
tap_cost(("Grafted Growth",4)).
adds(("Grafted Growth",4),mana(any_color,2)).
instruction(("Grafted Growth",4),1,game,might(mana)).
continuous(("Grafted Growth",3),1,filter(attached,anything),always).
change(("Grafted Growth",3),1,add(ability(("Grafted Growth",4)))).

card("Grafted Identity").
legal("Grafted Identity").
mana_value("Grafted Identity",4).
cost_symbol("Grafted Identity",1,u).
cost_symbol("Grafted Identity",2,u).
identity("Grafted Identity",u).
printed("Grafted Identity",type(enchantment)).
printed("Grafted Identity",subtype(enchantment,"Aura")).
printed("Grafted Identity",color(u)).
printed("Grafted Identity",keyword("enchant")).
printed("Grafted Identity",ability(("Grafted Identity",1))).
ability(("Grafted Identity",1),static).
on_casting(("Grafted Identity",1)).
cost(("Grafted Identity",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
printed("Grafted Identity",ability(("Grafted Identity",2))).
ability(("Grafted Identity",2),static).
enchants(("Grafted Identity",2)).
target(("Grafted Identity",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Grafted Identity",ability(("Grafted Identity",3))).
ability(("Grafted Identity",3),static).
continuous(("Grafted Identity",3),1,filter(attached,anything),always).
change(("Grafted Identity",3),1,take_control).
printed("Grafted Identity",ability(("Grafted Identity",4))).
ability(("Grafted Identity",4),static).
continuous(("Grafted Identity",4),1,filter(attached,anything),always).
change(("Grafted Identity",4),1,boost(1,1)).

card("Grafted Skullcap").
legal("Grafted Skullcap").
mana_value("Grafted Skullcap",4).
printed("Grafted Skullcap",type(artifact)).
printed("Grafted Skullcap",ability(("Grafted Skullcap",1))).
ability(("Grafted Skullcap",1),triggered).
may_trigger(("Grafted Skullcap",1),turn_begins(you)).
instruction(("Grafted Skullcap",1),1,game,might(cards)).
printed("Grafted Skullcap",ability(("Grafted Skullcap",2))).
ability(("Grafted Skullcap",2),triggered).
may_trigger(("Grafted Skullcap",2),turn_ends(you)).
instruction(("Grafted Skullcap",2),1,game,might(cards)).

card("Grafted Wargear").
legal("Grafted Wargear").
mana_value("Grafted Wargear",3).
printed("Grafted Wargear",type(artifact)).
printed("Grafted Wargear",subtype(artifact,"Equipment")).
printed("Grafted Wargear",keyword("equip")).
printed("Grafted Wargear",ability(("Grafted Wargear",1))).
ability(("Grafted Wargear",1),static).
continuous(("Grafted Wargear",1),1,filter(attached,anything),always).
change(("Grafted Wargear",1),1,boost(3,2)).
printed("Grafted Wargear",ability(("Grafted Wargear",2))).
ability(("Grafted Wargear",2),triggered).
may_trigger(("Grafted Wargear",2),effect).
instruction(("Grafted Wargear",2),1,all,might(presence)).
instruction(("Grafted Wargear",2),1,game,might(cards)).
printed("Grafted Wargear",ability(("Grafted Wargear",3))).
ability(("Grafted Wargear",3),activated).
targeted(("Grafted Wargear",3)).
target(("Grafted Wargear",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Grafted Wargear",3),1,slot(1),attach).

card("G'raha Tia").
legal("G'raha Tia").
printed_size("G'raha Tia",3,5).
mana_value("G'raha Tia",5).
cost_symbol("G'raha Tia",1,w).
identity("G'raha Tia",w).
printed("G'raha Tia",supertype(legendary)).
printed("G'raha Tia",type(creature)).
printed("G'raha Tia",subtype(creature,"Cat")).
printed("G'raha Tia",subtype(creature,"Archer")).
printed("G'raha Tia",color(w)).
printed("G'raha Tia",keyword("reach")).
printed("G'raha Tia",ability(("G'raha Tia",1))).
ability(("G'raha Tia",1),triggered).
may_trigger(("G'raha Tia",1),leaves(filter(except(battlefield(you),self),either(type(creature),type(artifact))))).
instruction(("G'raha Tia",1),1,game,draw).

card("G'raha Tia, Scion Reborn").
legal("G'raha Tia, Scion Reborn").
printed_size("G'raha Tia, Scion Reborn",2,3).
mana_value("G'raha Tia, Scion Reborn",3).
cost_symbol("G'raha Tia, Scion Reborn",1,w).
cost_symbol("G'raha Tia, Scion Reborn",2,u).
cost_symbol("G'raha Tia, Scion Reborn",3,b).
identity("G'raha Tia, Scion Reborn",w).
identity("G'raha Tia, Scion Reborn",u).
identity("G'raha Tia, Scion Reborn",b).
printed("G'raha Tia, Scion Reborn",supertype(legendary)).
printed("G'raha Tia, Scion Reborn",type(creature)).
printed("G'raha Tia, Scion Reborn",subtype(creature,"Cat")).
printed("G'raha Tia, Scion Reborn",subtype(creature,"Wizard")).
printed("G'raha Tia, Scion Reborn",color(w)).
printed("G'raha Tia, Scion Reborn",color(u)).
printed("G'raha Tia, Scion Reborn",color(b)).
printed("G'raha Tia, Scion Reborn",keyword("lifelink")).
printed("G'raha Tia, Scion Reborn",ability(("G'raha Tia, Scion Reborn",1))).
ability(("G'raha Tia, Scion Reborn",1),triggered).
may_trigger(("G'raha Tia, Scion Reborn",1),cast(you,filter(self,non(type(creature))))).
instruction(("G'raha Tia, Scion Reborn",1),1,future,might(anything)).

card("Graham O'Brien").
legal("Graham O'Brien").
printed_size("Graham O'Brien",2,2).
mana_value("Graham O'Brien",2).
cost_symbol("Graham O'Brien",1,g).
identity("Graham O'Brien",g).
printed("Graham O'Brien",supertype(legendary)).
printed("Graham O'Brien",type(creature)).
printed("Graham O'Brien",subtype(creature,"Human")).
printed("Graham O'Brien",subtype(creature,"Pilot")).
printed("Graham O'Brien",color(g)).
printed("Graham O'Brien",keyword("doctor's companion")).
printed("Graham O'Brien",ability(("Graham O'Brien",1))).
ability(("Graham O'Brien",1),triggered).
may_trigger(("Graham O'Brien",1),cast(you,filter(self,anything))).
instruction(("Graham O'Brien",1),1,game,might(newcomers)).

card("Grakmaw, Skyclave Ravager").
legal("Grakmaw, Skyclave Ravager").
printed_size("Grakmaw, Skyclave Ravager",0,0).
mana_value("Grakmaw, Skyclave Ravager",3).
cost_symbol("Grakmaw, Skyclave Ravager",1,b).
cost_symbol("Grakmaw, Skyclave Ravager",2,g).
identity("Grakmaw, Skyclave Ravager",b).
identity("Grakmaw, Skyclave Ravager",g).
printed("Grakmaw, Skyclave Ravager",supertype(legendary)).
printed("Grakmaw, Skyclave Ravager",type(creature)).
printed("Grakmaw, Skyclave Ravager",subtype(creature,"Hydra")).
printed("Grakmaw, Skyclave Ravager",subtype(creature,"Horror")).
printed("Grakmaw, Skyclave Ravager",color(b)).
printed("Grakmaw, Skyclave Ravager",color(g)).
printed("Grakmaw, Skyclave Ravager",ability(("Grakmaw, Skyclave Ravager",1))).
ability(("Grakmaw, Skyclave Ravager",1),static).
on_entering(("Grakmaw, Skyclave Ravager",1)).
instruction(("Grakmaw, Skyclave Ravager",1),1,self,put("+1/+1",3)).
printed("Grakmaw, Skyclave Ravager",ability(("Grakmaw, Skyclave Ravager",2))).
ability(("Grakmaw, Skyclave Ravager",2),triggered).
triggers(("Grakmaw, Skyclave Ravager",2),dies(filter(except(battlefield(you),self),type(creature)))).
triggers_if(("Grakmaw, Skyclave Ravager",2),unknown).
instruction(("Grakmaw, Skyclave Ravager",2),1,self,put("+1/+1",1)).
printed("Grakmaw, Skyclave Ravager",ability(("Grakmaw, Skyclave Ravager",3))).
ability(("Grakmaw, Skyclave Ravager",3),triggered).
triggers(("Grakmaw, Skyclave Ravager",3),dies(filter(self,anything))).
instruction(("Grakmaw, Skyclave Ravager",3),1,game,might(newcomers)).
frail("Grakmaw, Skyclave Ravager").

card("Gran-Gran").
printed_size("Gran-Gran",1,2).
mana_value("Gran-Gran",1).
cost_symbol("Gran-Gran",1,u).
identity("Gran-Gran",u).
printed("Gran-Gran",supertype(legendary)).
printed("Gran-Gran",type(creature)).
printed("Gran-Gran",subtype(creature,"Human")).
printed("Gran-Gran",subtype(creature,"Peasant")).
printed("Gran-Gran",subtype(creature,"Ally")).
printed("Gran-Gran",color(u)).
printed("Gran-Gran",ability(("Gran-Gran",1))).
ability(("Gran-Gran",1),triggered).
triggers(("Gran-Gran",1),taps(filter(self,anything))).
instruction(("Gran-Gran",1),1,game,draw).
instruction(("Gran-Gran",1),2,game,might(cards)).
other_trigger(("Gran-Gran",1),filter(self,anything),always,becomes_tapped).
trigger_effect(("Gran-Gran",1),1,other).
printed("Gran-Gran",ability(("Gran-Gran",2))).
ability(("Gran-Gran",2),static).

card("Gran Pulse Ochu").
legal("Gran Pulse Ochu").
printed_size("Gran Pulse Ochu",1,1).
mana_value("Gran Pulse Ochu",1).
cost_symbol("Gran Pulse Ochu",1,g).
identity("Gran Pulse Ochu",g).
printed("Gran Pulse Ochu",type(creature)).
printed("Gran Pulse Ochu",subtype(creature,"Plant")).
printed("Gran Pulse Ochu",subtype(creature,"Beast")).
printed("Gran Pulse Ochu",color(g)).
printed("Gran Pulse Ochu",keyword("deathtouch")).
printed("Gran Pulse Ochu",ability(("Gran Pulse Ochu",1))).
ability(("Gran Pulse Ochu",1),activated).
lasting(("Gran Pulse Ochu",1)).
on_source(("Gran Pulse Ochu",1)).
unmodelled(("Gran Pulse Ochu",1),size,filter(target,anything)).
instruction(("Gran Pulse Ochu",1),1,self,might(brief(size))).

card("Grand Abolisher").
legal("Grand Abolisher").
printed_size("Grand Abolisher",2,2).
mana_value("Grand Abolisher",2).
cost_symbol("Grand Abolisher",1,w).
cost_symbol("Grand Abolisher",2,w).
identity("Grand Abolisher",w).
printed("Grand Abolisher",type(creature)).
printed("Grand Abolisher",subtype(creature,"Human")).
printed("Grand Abolisher",subtype(creature,"Cleric")).
printed("Grand Abolisher",color(w)).
printed("Grand Abolisher",ability(("Grand Abolisher",1))).
ability(("Grand Abolisher",1),static).
governs(("Grand Abolisher",1),forbid(all),filter(battlefield(opponents),either(either(type(artifact),type(creature)),type(enchantment))),your_turn).
governs(("Grand Abolisher",1),no_casting(filter(self,anything)),players(opponents),your_turn).

card("Grand Arbiter Augustin IV").
legal("Grand Arbiter Augustin IV").
printed_size("Grand Arbiter Augustin IV",2,3).
mana_value("Grand Arbiter Augustin IV",4).
cost_symbol("Grand Arbiter Augustin IV",1,w).
cost_symbol("Grand Arbiter Augustin IV",2,u).
identity("Grand Arbiter Augustin IV",w).
identity("Grand Arbiter Augustin IV",u).
printed("Grand Arbiter Augustin IV",supertype(legendary)).
printed("Grand Arbiter Augustin IV",type(creature)).
printed("Grand Arbiter Augustin IV",subtype(creature,"Human")).
printed("Grand Arbiter Augustin IV",subtype(creature,"Advisor")).
printed("Grand Arbiter Augustin IV",color(w)).
printed("Grand Arbiter Augustin IV",color(u)).
printed("Grand Arbiter Augustin IV",ability(("Grand Arbiter Augustin IV",1))).
ability(("Grand Arbiter Augustin IV",1),static).
printed("Grand Arbiter Augustin IV",ability(("Grand Arbiter Augustin IV",2))).
ability(("Grand Arbiter Augustin IV",2),static).
printed("Grand Arbiter Augustin IV",ability(("Grand Arbiter Augustin IV",3))).
ability(("Grand Arbiter Augustin IV",3),static).

card("Grand Architect").
legal("Grand Architect").
printed_size("Grand Architect",1,3).
mana_value("Grand Architect",3).
cost_symbol("Grand Architect",1,u).
cost_symbol("Grand Architect",2,u).
identity("Grand Architect",u).
printed("Grand Architect",type(creature)).
printed("Grand Architect",subtype(creature,"Vedalken")).
printed("Grand Architect",subtype(creature,"Artificer")).
printed("Grand Architect",color(u)).
printed("Grand Architect",ability(("Grand Architect",1))).
ability(("Grand Architect",1),static).
continuous(("Grand Architect",1),1,filter(except(battlefield(you),self),both(color(u),type(creature))),always).
change(("Grand Architect",1),1,boost(1,1)).
printed("Grand Architect",ability(("Grand Architect",2))).
ability(("Grand Architect",2),activated).
targeted(("Grand Architect",2)).
lasting(("Grand Architect",2)).
continuous(("Grand Architect",2),1,filter(target,anything),always).
change(("Grand Architect",2),1,clear(colors)).
change(("Grand Architect",2),1,add(color(u))).
target(("Grand Architect",2),1,1,1,permanent(filter(battlefield(everyone),both(type(artifact),type(creature))))).
instruction(("Grand Architect",2),1,slot(1),begin(turn)).
instruction(("Grand Architect",2),1,slot(1),otherwise(brief(traits))).
instruction(("Grand Architect",2),1,slot(1),otherwise(brief(size))).
instruction(("Grand Architect",2),1,slot(1),otherwise(presence)).
instruction(("Grand Architect",2),1,slot(1),otherwise(counters)).
printed("Grand Architect",ability(("Grand Architect",3))).
ability(("Grand Architect",3),activated).
adds(("Grand Architect",3),mana(c,2)).
spending(("Grand Architect",3),only_to(either(cast(type(artifact)),activate(type(artifact))))).
cost(("Grand Architect",3),give(tap,1,filter(battlefield(you),both(color(u),type(creature))))).
instruction(("Grand Architect",3),1,game,might(mana)).

card("Grand Ball Guest").
legal("Grand Ball Guest").
printed_size("Grand Ball Guest",2,2).
mana_value("Grand Ball Guest",2).
cost_symbol("Grand Ball Guest",1,r).
identity("Grand Ball Guest",r).
printed("Grand Ball Guest",type(creature)).
printed("Grand Ball Guest",subtype(creature,"Human")).
printed("Grand Ball Guest",subtype(creature,"Peasant")).
printed("Grand Ball Guest",color(r)).
printed("Grand Ball Guest",ability(("Grand Ball Guest",1))).
ability(("Grand Ball Guest",1),static).
unmodelled(("Grand Ball Guest",1),size,filter(self,anything)).
unmodelled(("Grand Ball Guest",1),keyword("trample"),filter(self,anything)).

card("Grand Coliseum").
legal("Grand Coliseum").
printed("Grand Coliseum",type(land)).
printed("Grand Coliseum",ability(("Grand Coliseum",1))).
ability(("Grand Coliseum",1),static).
on_entering(("Grand Coliseum",1)).
instruction(("Grand Coliseum",1),1,self,tap).
printed("Grand Coliseum",ability(("Grand Coliseum",2))).
ability(("Grand Coliseum",2),activated).
tap_cost(("Grand Coliseum",2)).
adds(("Grand Coliseum",2),mana(c,1)).
instruction(("Grand Coliseum",2),1,game,might(mana)).
printed("Grand Coliseum",ability(("Grand Coliseum",3))).
ability(("Grand Coliseum",3),activated).
tap_cost(("Grand Coliseum",3)).
adds(("Grand Coliseum",3),mana(any_color,1)).
instruction(("Grand Coliseum",3),1,game,might(mana)).
instruction(("Grand Coliseum",3),2,players(you),damage(1)).

card("Grand Crescendo").
legal("Grand Crescendo").
mana_value("Grand Crescendo",2).
cost_symbol("Grand Crescendo",1,w).
cost_symbol("Grand Crescendo",2,w).
identity("Grand Crescendo",w).
printed("Grand Crescendo",type(instant)).
printed("Grand Crescendo",color(w)).
printed("Grand Crescendo",ability(("Grand Crescendo",1))).
ability(("Grand Crescendo",1),spell).
lasting(("Grand Crescendo",1)).
continuous(("Grand Crescendo",1),1,filter(battlefield(you),type(creature)),always).
change(("Grand Crescendo",1),1,add(keyword("indestructible"))).
instruction(("Grand Crescendo",1),1,game,might(newcomers)).
instruction(("Grand Crescendo",1),2,each(filter(battlefield(you),type(creature))),grant("indestructible")).
x_symbols("Grand Crescendo",1).

card("Grand Entryway").
legal("Grand Entryway").
mana_value("Grand Entryway",2).
cost_symbol("Grand Entryway",1,w).
identity("Grand Entryway",w).
printed("Grand Entryway",type(enchantment)).
printed("Grand Entryway",subtype(enchantment,"Room")).
printed("Grand Entryway",color(w)).
printed("Grand Entryway",ability(("Grand Entryway",1))).
ability(("Grand Entryway",1),triggered).
triggers(("Grand Entryway",1),enters(filter(self,anything))).
instruction(("Grand Entryway",1),1,game,might(newcomers)).
face_of("Grand Entryway","Grand Entryway // Elegant Rotunda",1).

card("Grand Entryway // Elegant Rotunda").
legal("Grand Entryway // Elegant Rotunda").
mana_value("Grand Entryway // Elegant Rotunda",5).
cost_symbol("Grand Entryway // Elegant Rotunda",1,w).
cost_symbol("Grand Entryway // Elegant Rotunda",2,w).
identity("Grand Entryway // Elegant Rotunda",w).
printed("Grand Entryway // Elegant Rotunda",type(enchantment)).
printed("Grand Entryway // Elegant Rotunda",subtype(enchantment,"Room")).
printed("Grand Entryway // Elegant Rotunda",color(w)).
printed("Grand Entryway // Elegant Rotunda",ability(("Grand Entryway // Elegant Rotunda",1))).
ability(("Grand Entryway // Elegant Rotunda",1),triggered).
triggers(("Grand Entryway // Elegant Rotunda",1),enters(filter(self,anything))).
instruction(("Grand Entryway // Elegant Rotunda",1),1,game,might(newcomers)).
printed("Grand Entryway // Elegant Rotunda",ability(("Grand Entryway // Elegant Rotunda",2))).
ability(("Grand Entryway // Elegant Rotunda",2),triggered).
targeted(("Grand Entryway // Elegant Rotunda",2)).
triggers(("Grand Entryway // Elegant Rotunda",2),enters(filter(self,anything))).
target(("Grand Entryway // Elegant Rotunda",2),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Grand Entryway // Elegant Rotunda",2),1,slot(1),put("+1/+1",1)).

card("Grand Marshal Macie").
printed_size("Grand Marshal Macie",2,2).
mana_value("Grand Marshal Macie",3).
cost_symbol("Grand Marshal Macie",1,w).
cost_symbol("Grand Marshal Macie",2,b).
identity("Grand Marshal Macie",w).
identity("Grand Marshal Macie",b).
printed("Grand Marshal Macie",supertype(legendary)).
printed("Grand Marshal Macie",type(creature)).
printed("Grand Marshal Macie",subtype(creature,"Human")).
printed("Grand Marshal Macie",subtype(creature,"Performer")).
printed("Grand Marshal Macie",color(w)).
printed("Grand Marshal Macie",color(b)).
printed("Grand Marshal Macie",ability(("Grand Marshal Macie",1))).
ability(("Grand Marshal Macie",1),static).
governs(("Grand Marshal Macie",1),unread(untapping),filter(self,anything),always).
printed("Grand Marshal Macie",ability(("Grand Marshal Macie",2))).
ability(("Grand Marshal Macie",2),triggered).
may_trigger(("Grand Marshal Macie",2),tapping).
instruction(("Grand Marshal Macie",2),1,all,might(counters)).
instruction(("Grand Marshal Macie",2),1,all,might(presence)).
printed("Grand Marshal Macie",ability(("Grand Marshal Macie",3))).
ability(("Grand Marshal Macie",3),activated).
tap_cost(("Grand Marshal Macie",3)).
instruction(("Grand Marshal Macie",3),1,future,might(anything)).

card("Grand Master of Flowers").
legal("Grand Master of Flowers").
mana_value("Grand Master of Flowers",4).
cost_symbol("Grand Master of Flowers",1,w).
cost_symbol("Grand Master of Flowers",2,w).
identity("Grand Master of Flowers",w).
printed("Grand Master of Flowers",supertype(legendary)).
printed("Grand Master of Flowers",type(planeswalker)).
printed("Grand Master of Flowers",subtype(planeswalker,"Bahamut")).
printed("Grand Master of Flowers",color(w)).
printed("Grand Master of Flowers",ability(("Grand Master of Flowers",1))).
ability(("Grand Master of Flowers",1),static).
continuous(("Grand Master of Flowers",1),1,filter(self,anything),at_least(total(counters("loyalty"),filter(self,anything)),7)).
change(("Grand Master of Flowers",1),1,clear(types)).
change(("Grand Master of Flowers",1),1,clear(subtypes(creature))).
change(("Grand Master of Flowers",1),1,add(subtype(creature,"Dragon"))).
change(("Grand Master of Flowers",1),1,add(subtype(creature,"God"))).
change(("Grand Master of Flowers",1),1,add(type(creature))).
change(("Grand Master of Flowers",1),1,set_size(7,7)).
change(("Grand Master of Flowers",1),1,add(keyword("flying"))).
change(("Grand Master of Flowers",1),1,add(keyword("indestructible"))).
printed("Grand Master of Flowers",ability(("Grand Master of Flowers",2))).
ability(("Grand Master of Flowers",2),loyalty).
targeted(("Grand Master of Flowers",2)).
cost(("Grand Master of Flowers",2),put("loyalty",1)).
target(("Grand Master of Flowers",2),1,1,1,unknown).
printed("Grand Master of Flowers",ability(("Grand Master of Flowers",3))).
ability(("Grand Master of Flowers",3),loyalty).
cost(("Grand Master of Flowers",3),put("loyalty",1)).
instruction(("Grand Master of Flowers",3),1,game,might(cards)).
starts_with("Grand Master of Flowers","loyalty",3).

card("Grand Melee").
legal("Grand Melee").
mana_value("Grand Melee",4).
cost_symbol("Grand Melee",1,r).
identity("Grand Melee",r).
printed("Grand Melee",type(enchantment)).
printed("Grand Melee",color(r)).
printed("Grand Melee",ability(("Grand Melee",1))).
ability(("Grand Melee",1),static).
printed("Grand Melee",ability(("Grand Melee",2))).
ability(("Grand Melee",2),static).

card("Grand Ossuary").
printed("Grand Ossuary",type(plane)).
printed("Grand Ossuary",subtype(plane,"Ravnica")).
printed("Grand Ossuary",ability(("Grand Ossuary",1))).
ability(("Grand Ossuary",1),triggered).
targeted(("Grand Ossuary",1)).
triggers(("Grand Ossuary",1),dies(filter(battlefield(everyone),type(creature)))).
target(("Grand Ossuary",1),1,0,many,unknown).
instruction(("Grand Ossuary",1),1,future,might(anything)).
printed("Grand Ossuary",ability(("Grand Ossuary",2))).
ability(("Grand Ossuary",2),triggered).

card("Grand Warlord Radha").
legal("Grand Warlord Radha").
printed_size("Grand Warlord Radha",3,4).
mana_value("Grand Warlord Radha",4).
cost_symbol("Grand Warlord Radha",1,r).
cost_symbol("Grand Warlord Radha",2,g).
identity("Grand Warlord Radha",r).
identity("Grand Warlord Radha",g).
printed("Grand Warlord Radha",supertype(legendary)).
printed("Grand Warlord Radha",type(creature)).
printed("Grand Warlord Radha",subtype(creature,"Elf")).
printed("Grand Warlord Radha",subtype(creature,"Warrior")).
printed("Grand Warlord Radha",color(r)).
printed("Grand Warlord Radha",color(g)).
printed("Grand Warlord Radha",keyword("haste")).
printed("Grand Warlord Radha",ability(("Grand Warlord Radha",1))).
ability(("Grand Warlord Radha",1),triggered).
adds(("Grand Warlord Radha",1),combination(or(r,g),event_amount)).

card("Grandmother Ravi Sengir").
legal("Grandmother Ravi Sengir").
printed_size("Grandmother Ravi Sengir",3,3).
mana_value("Grandmother Ravi Sengir",5).
costless("Grandmother Ravi Sengir").
identity("Grandmother Ravi Sengir",b).
printed("Grandmother Ravi Sengir",supertype(legendary)).
printed("Grandmother Ravi Sengir",type(creature)).
printed("Grandmother Ravi Sengir",subtype(creature,"Human")).
printed("Grandmother Ravi Sengir",subtype(creature,"Wizard")).
printed("Grandmother Ravi Sengir",color(b)).
printed("Grandmother Ravi Sengir",keyword("flying")).
printed("Grandmother Ravi Sengir",ability(("Grandmother Ravi Sengir",1))).
ability(("Grandmother Ravi Sengir",1),triggered).
triggers(("Grandmother Ravi Sengir",1),dies(filter(battlefield(opponents),type(creature)))).
instruction(("Grandmother Ravi Sengir",1),1,self,put("+1/+1",1)).
instruction(("Grandmother Ravi Sengir",1),2,players(you),gain_life(1)).
face_of("Grandmother Ravi Sengir","Invasion of Ulgrotha // Grandmother Ravi Sengir",2).

card("Grandmother Sengir").
legal("Grandmother Sengir").
printed_size("Grandmother Sengir",3,3).
mana_value("Grandmother Sengir",5).
cost_symbol("Grandmother Sengir",1,b).
identity("Grandmother Sengir",b).
printed("Grandmother Sengir",supertype(legendary)).
printed("Grandmother Sengir",type(creature)).
printed("Grandmother Sengir",subtype(creature,"Human")).
printed("Grandmother Sengir",subtype(creature,"Wizard")).
printed("Grandmother Sengir",color(b)).
printed("Grandmother Sengir",ability(("Grandmother Sengir",1))).
ability(("Grandmother Sengir",1),activated).
tap_cost(("Grandmother Sengir",1)).
targeted(("Grandmother Sengir",1)).
lasting(("Grandmother Sengir",1)).
continuous(("Grandmother Sengir",1),1,filter(target,anything),always).
change(("Grandmother Sengir",1),1,boost(-1,-1)).
target(("Grandmother Sengir",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Grandmother Sengir",1),1,slot(1),boost(-1,-1)).

card("Granger Guildmage").
legal("Granger Guildmage").
printed_size("Granger Guildmage",1,1).
mana_value("Granger Guildmage",1).
cost_symbol("Granger Guildmage",1,g).
identity("Granger Guildmage",w).
identity("Granger Guildmage",r).
identity("Granger Guildmage",g).
printed("Granger Guildmage",type(creature)).
printed("Granger Guildmage",subtype(creature,"Human")).
printed("Granger Guildmage",subtype(creature,"Wizard")).
printed("Granger Guildmage",color(g)).
printed("Granger Guildmage",ability(("Granger Guildmage",1))).
ability(("Granger Guildmage",1),activated).
tap_cost(("Granger Guildmage",1)).
targeted(("Granger Guildmage",1)).
target(("Granger Guildmage",1),1,1,1,any).
instruction(("Granger Guildmage",1),1,slot(1),damage(1)).
instruction(("Granger Guildmage",1),2,players(you),damage(1)).
printed("Granger Guildmage",ability(("Granger Guildmage",2))).
ability(("Granger Guildmage",2),activated).
tap_cost(("Granger Guildmage",2)).
targeted(("Granger Guildmage",2)).
lasting(("Granger Guildmage",2)).
continuous(("Granger Guildmage",2),1,filter(target,anything),always).
change(("Granger Guildmage",2),1,add(keyword("first strike"))).
target(("Granger Guildmage",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Granger Guildmage",2),1,slot(1),grant("first strike")).

card("Granite Gargoyle").
legal("Granite Gargoyle").
printed_size("Granite Gargoyle",2,2).
mana_value("Granite Gargoyle",3).
cost_symbol("Granite Gargoyle",1,r).
identity("Granite Gargoyle",r).
printed("Granite Gargoyle",type(creature)).
printed("Granite Gargoyle",subtype(creature,"Gargoyle")).
printed("Granite Gargoyle",color(r)).
printed("Granite Gargoyle",keyword("flying")).
printed("Granite Gargoyle",ability(("Granite Gargoyle",1))).
ability(("Granite Gargoyle",1),activated).
lasting(("Granite Gargoyle",1)).
on_source(("Granite Gargoyle",1)).
continuous(("Granite Gargoyle",1),1,filter(target,anything),always).
change(("Granite Gargoyle",1),1,boost(0,1)).
instruction(("Granite Gargoyle",1),1,self,boost(0,1)).

card("Granite Grip").
legal("Granite Grip").
mana_value("Granite Grip",3).
cost_symbol("Granite Grip",1,r).
identity("Granite Grip",r).
printed("Granite Grip",type(enchantment)).
printed("Granite Grip",subtype(enchantment,"Aura")).
printed("Granite Grip",color(r)).
printed("Granite Grip",keyword("enchant")).
printed("Granite Grip",ability(("Granite Grip",1))).
ability(("Granite Grip",1),static).
enchants(("Granite Grip",1)).
target(("Granite Grip",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Granite Grip",ability(("Granite Grip",2))).
ability(("Granite Grip",2),static).
continuous(("Granite Grip",2),1,filter(attached,anything),always).
change(("Granite Grip",2),1,boost(count(filter(battlefield(you),subtype(land,"Mountain"))),0)).

card("Granite Shard").
legal("Granite Shard").
mana_value("Granite Shard",3).
identity("Granite Shard",r).
printed("Granite Shard",type(artifact)).
printed("Granite Shard",ability(("Granite Shard",1))).
ability(("Granite Shard",1),activated).
tap_cost(("Granite Shard",1)).
targeted(("Granite Shard",1)).
cost(("Granite Shard",1),unknown).
target(("Granite Shard",1),1,1,1,any).
instruction(("Granite Shard",1),1,slot(1),damage(1)).

card("Granite Witness").
legal("Granite Witness").
printed_size("Granite Witness",3,2).
mana_value("Granite Witness",4).
cost_symbol("Granite Witness",1,w).
cost_symbol("Granite Witness",2,u).
identity("Granite Witness",w).
identity("Granite Witness",u).
printed("Granite Witness",type(artifact)).
printed("Granite Witness",type(creature)).
printed("Granite Witness",subtype(creature,"Gargoyle")).
printed("Granite Witness",subtype(creature,"Detective")).
printed("Granite Witness",color(w)).
printed("Granite Witness",color(u)).
printed("Granite Witness",keyword("flying")).
printed("Granite Witness",keyword("vigilance")).
printed("Granite Witness",keyword("disguise")).
printed("Granite Witness",ability(("Granite Witness",1))).
ability(("Granite Witness",1),triggered).
targeted(("Granite Witness",1)).

card("Granitic Titan").
legal("Granitic Titan").
printed_size("Granitic Titan",5,4).
mana_value("Granitic Titan",6).
cost_symbol("Granitic Titan",1,r).
cost_symbol("Granitic Titan",2,r).
identity("Granitic Titan",r).
printed("Granitic Titan",type(creature)).
printed("Granitic Titan",subtype(creature,"Elemental")).
printed("Granitic Titan",color(r)).
printed("Granitic Titan",keyword("menace")).
printed("Granitic Titan",keyword("cycling")).
printed("Granitic Titan",ability(("Granitic Titan",1))).
ability(("Granitic Titan",1),activated).
cost(("Granitic Titan",1),give(discard,1,filter(self,anything))).
restriction(("Granitic Titan",1),elsewhere).

card("Granny's Payback").
mana_value("Granny's Payback",8).
cost_symbol("Granny's Payback",1,g).
identity("Granny's Payback",g).
printed("Granny's Payback",type(sorcery)).
printed("Granny's Payback",color(g)).
printed("Granny's Payback",ability(("Granny's Payback",1))).
ability(("Granny's Payback",1),spell).
instruction(("Granny's Payback",1),1,game,might(life)).

card("Granted").
legal("Granted").
mana_value("Granted",4).
cost_symbol("Granted",1,u).
identity("Granted",u).
printed("Granted",type(sorcery)).
printed("Granted",subtype(instant,"Adventure")).
printed("Granted",color(u)).
printed("Granted",ability(("Granted",1))).
ability(("Granted",1),spell).
instruction(("Granted",1),1,game,might(cards)).
face_of("Granted","Fae of Wishes // Granted",2).

card("Granulate").
legal("Granulate").
mana_value("Granulate",4).
cost_symbol("Granulate",1,r).
cost_symbol("Granulate",2,r).
identity("Granulate",r).
printed("Granulate",type(sorcery)).
printed("Granulate",color(r)).
printed("Granulate",ability(("Granulate",1))).
ability(("Granulate",1),spell).
instruction(("Granulate",1),1,each(filter(battlefield(everyone),both(both(non(type(land)),type(artifact)),non(at_least(mana_value,5))))),move(destroy)).

card("Grapeshot").
legal("Grapeshot").
mana_value("Grapeshot",2).
cost_symbol("Grapeshot",1,r).
identity("Grapeshot",r).
printed("Grapeshot",type(sorcery)).
printed("Grapeshot",color(r)).
printed("Grapeshot",keyword("storm")).
printed("Grapeshot",ability(("Grapeshot",1))).
ability(("Grapeshot",1),spell).
targeted(("Grapeshot",1)).
target(("Grapeshot",1),1,1,1,any).
instruction(("Grapeshot",1),1,slot(1),damage(1)).
may_trigger(keyword("storm"),cast_itself).
instruction(keyword("storm"),1,future,might(anything)).

card("Grapeshot Catapult").
legal("Grapeshot Catapult").
printed_size("Grapeshot Catapult",2,3).
mana_value("Grapeshot Catapult",4).
printed("Grapeshot Catapult",type(artifact)).
printed("Grapeshot Catapult",type(creature)).
printed("Grapeshot Catapult",subtype(creature,"Construct")).
printed("Grapeshot Catapult",ability(("Grapeshot Catapult",1))).
ability(("Grapeshot Catapult",1),activated).
tap_cost(("Grapeshot Catapult",1)).
targeted(("Grapeshot Catapult",1)).
target(("Grapeshot Catapult",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),keyword("flying"))))).
instruction(("Grapeshot Catapult",1),1,slot(1),damage(1)).

card("Graphic Violence").
mana_value("Graphic Violence",3).
cost_symbol("Graphic Violence",1,g).
identity("Graphic Violence",g).
printed("Graphic Violence",type(instant)).
printed("Graphic Violence",color(g)).
printed("Graphic Violence",ability(("Graphic Violence",1))).
ability(("Graphic Violence",1),spell).
lasting(("Graphic Violence",1)).
unmodelled(("Graphic Violence",1),size,filter(battlefield(everyone),type(creature))).
unmodelled(("Graphic Violence",1),keyword("trample"),filter(battlefield(everyone),type(creature))).
instruction(("Graphic Violence",1),1,all,might(brief(size))).
instruction(("Graphic Violence",1),1,all,might(brief(traits))).

card("Grapple with Death").
mana_value("Grapple with Death",3).
cost_symbol("Grapple with Death",1,b).
cost_symbol("Grapple with Death",2,g).
identity("Grapple with Death",b).
identity("Grapple with Death",g).
printed("Grapple with Death",type(sorcery)).
printed("Grapple with Death",color(b)).
printed("Grapple with Death",color(g)).
printed("Grapple with Death",ability(("Grapple with Death",1))).
ability(("Grapple with Death",1),spell).
targeted(("Grapple with Death",1)).
target(("Grapple with Death",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(creature))))).
instruction(("Grapple with Death",1),1,slot(1),move(destroy)).
instruction(("Grapple with Death",1),2,players(you),gain_life(1)).

card("Grapple with the Past").
legal("Grapple with the Past").
mana_value("Grapple with the Past",2).
cost_symbol("Grapple with the Past",1,g).
identity("Grapple with the Past",g).
printed("Grapple with the Past",type(instant)).
printed("Grapple with the Past",color(g)).
printed("Grapple with the Past",ability(("Grapple with the Past",1))).
ability(("Grapple with the Past",1),spell).
instruction(("Grapple with the Past",1),1,game,might(cards)).

card("Grappler Spider").
legal("Grappler Spider").
printed_size("Grappler Spider",2,1).
mana_value("Grappler Spider",2).
cost_symbol("Grappler Spider",1,g).
identity("Grappler Spider",g).
printed("Grappler Spider",type(creature)).
printed("Grappler Spider",subtype(creature,"Spider")).
printed("Grappler Spider",color(g)).
printed("Grappler Spider",keyword("reach")).

card("Grappling Hook").
legal("Grappling Hook").
mana_value("Grappling Hook",4).
printed("Grappling Hook",type(artifact)).
printed("Grappling Hook",subtype(artifact,"Equipment")).
printed("Grappling Hook",keyword("equip")).
printed("Grappling Hook",ability(("Grappling Hook",1))).
ability(("Grappling Hook",1),static).
continuous(("Grappling Hook",1),1,filter(attached,anything),always).
change(("Grappling Hook",1),1,add(keyword("double strike"))).
printed("Grappling Hook",ability(("Grappling Hook",2))).
ability(("Grappling Hook",2),triggered).
targeted(("Grappling Hook",2)).
printed("Grappling Hook",ability(("Grappling Hook",3))).
ability(("Grappling Hook",3),activated).
targeted(("Grappling Hook",3)).
target(("Grappling Hook",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Grappling Hook",3),1,slot(1),attach).

card("Grappling Kraken").
legal("Grappling Kraken").
printed_size("Grappling Kraken",5,6).
mana_value("Grappling Kraken",6).
cost_symbol("Grappling Kraken",1,u).
cost_symbol("Grappling Kraken",2,u).
identity("Grappling Kraken",u).
printed("Grappling Kraken",type(creature)).
printed("Grappling Kraken",subtype(creature,"Kraken")).
printed("Grappling Kraken",color(u)).
printed("Grappling Kraken",ability(("Grappling Kraken",1))).
ability(("Grappling Kraken",1),triggered).
targeted(("Grappling Kraken",1)).
triggers(("Grappling Kraken",1),enters(filter(battlefield(you),type(land)))).
target(("Grappling Kraken",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Grappling Kraken",1),1,slot(1),tap).
instruction(("Grappling Kraken",1),2,slot(1),put("stun",1)).

card("Grappling Sundew").
legal("Grappling Sundew").
printed_size("Grappling Sundew",0,4).
mana_value("Grappling Sundew",2).
cost_symbol("Grappling Sundew",1,g).
identity("Grappling Sundew",g).
printed("Grappling Sundew",type(creature)).
printed("Grappling Sundew",subtype(creature,"Plant")).
printed("Grappling Sundew",color(g)).
printed("Grappling Sundew",keyword("defender")).
printed("Grappling Sundew",keyword("reach")).
printed("Grappling Sundew",ability(("Grappling Sundew",1))).
ability(("Grappling Sundew",1),activated).
lasting(("Grappling Sundew",1)).
on_source(("Grappling Sundew",1)).
continuous(("Grappling Sundew",1),1,filter(target,anything),always).
change(("Grappling Sundew",1),1,add(keyword("indestructible"))).
instruction(("Grappling Sundew",1),1,self,grant("indestructible")).

card("Grasp of Darkness").
legal("Grasp of Darkness").
mana_value("Grasp of Darkness",2).
cost_symbol("Grasp of Darkness",1,b).
cost_symbol("Grasp of Darkness",2,b).
identity("Grasp of Darkness",b).
printed("Grasp of Darkness",type(instant)).
printed("Grasp of Darkness",color(b)).
printed("Grasp of Darkness",ability(("Grasp of Darkness",1))).
ability(("Grasp of Darkness",1),spell).
targeted(("Grasp of Darkness",1)).
lasting(("Grasp of Darkness",1)).
continuous(("Grasp of Darkness",1),1,filter(target,anything),always).
change(("Grasp of Darkness",1),1,boost(-4,-4)).
target(("Grasp of Darkness",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Grasp of Darkness",1),1,slot(1),boost(-4,-4)).

card("Grasp of Fate").
legal("Grasp of Fate").
mana_value("Grasp of Fate",3).
cost_symbol("Grasp of Fate",1,w).
cost_symbol("Grasp of Fate",2,w).
identity("Grasp of Fate",w).
printed("Grasp of Fate",type(enchantment)).
printed("Grasp of Fate",color(w)).
printed("Grasp of Fate",ability(("Grasp of Fate",1))).
ability(("Grasp of Fate",1),triggered).
targeted(("Grasp of Fate",1)).
triggers(("Grasp of Fate",1),enters(filter(self,anything))).
target(("Grasp of Fate",1),1,0,many,roughly(permanent(filter(battlefield(everyone),non(type(land)))))).
target_limit(("Grasp of Fate",1),1,uncounted).
instruction(("Grasp of Fate",1),1,slot(1),might(presence)).
instruction(("Grasp of Fate",1),1,game,might(cards)).
returns_exiled("Grasp of Fate").

card("Grasp of Phantoms").
legal("Grasp of Phantoms").
mana_value("Grasp of Phantoms",4).
cost_symbol("Grasp of Phantoms",1,u).
identity("Grasp of Phantoms",u).
printed("Grasp of Phantoms",type(sorcery)).
printed("Grasp of Phantoms",color(u)).
printed("Grasp of Phantoms",keyword("flashback")).
printed("Grasp of Phantoms",ability(("Grasp of Phantoms",1))).
ability(("Grasp of Phantoms",1),spell).
targeted(("Grasp of Phantoms",1)).
target(("Grasp of Phantoms",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Grasp of Phantoms",1),1,slot(1),might(presence)).
instruction(("Grasp of Phantoms",1),1,game,might(cards)).

card("Grasp of the Hieromancer").
legal("Grasp of the Hieromancer").
mana_value("Grasp of the Hieromancer",2).
cost_symbol("Grasp of the Hieromancer",1,w).
identity("Grasp of the Hieromancer",w).
printed("Grasp of the Hieromancer",type(enchantment)).
printed("Grasp of the Hieromancer",subtype(enchantment,"Aura")).
printed("Grasp of the Hieromancer",color(w)).
printed("Grasp of the Hieromancer",keyword("enchant")).
printed("Grasp of the Hieromancer",ability(("Grasp of the Hieromancer",1))).
ability(("Grasp of the Hieromancer",1),static).
enchants(("Grasp of the Hieromancer",1)).
target(("Grasp of the Hieromancer",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Grasp of the Hieromancer",ability(("Grasp of the Hieromancer",2))).
ability(("Grasp of the Hieromancer",2),static).
ability(("Grasp of the Hieromancer",3),triggered).
targeted(("Grasp of the Hieromancer",3)).
continuous(("Grasp of the Hieromancer",2),1,filter(attached,anything),always).
change(("Grasp of the Hieromancer",2),1,boost(1,1)).
change(("Grasp of the Hieromancer",2),1,add(ability(("Grasp of the Hieromancer",3)))).

card("Grasping Current").
legal("Grasping Current").
mana_value("Grasping Current",5).
cost_symbol("Grasping Current",1,u).
identity("Grasping Current",u).
printed("Grasping Current",type(sorcery)).
printed("Grasping Current",color(u)).
printed("Grasping Current",ability(("Grasping Current",1))).
ability(("Grasping Current",1),spell).
targeted(("Grasping Current",1)).
target(("Grasping Current",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Grasping Current",1),1,slot(1),move(bounce)).
instruction(("Grasping Current",1),2,game,might(cards)).

card("Grasping Dunes").
legal("Grasping Dunes").
printed("Grasping Dunes",type(land)).
printed("Grasping Dunes",subtype(land,"Desert")).
printed("Grasping Dunes",ability(("Grasping Dunes",1))).
ability(("Grasping Dunes",1),activated).
tap_cost(("Grasping Dunes",1)).
adds(("Grasping Dunes",1),mana(c,1)).
instruction(("Grasping Dunes",1),1,game,might(mana)).
printed("Grasping Dunes",ability(("Grasping Dunes",2))).
ability(("Grasping Dunes",2),activated).
tap_cost(("Grasping Dunes",2)).
targeted(("Grasping Dunes",2)).
cost(("Grasping Dunes",2),give(sacrifice,1,filter(self,anything))).
target(("Grasping Dunes",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Grasping Dunes",2),1,slot(1),put("-1/-1",1)).

card("Grasping Giant").
legal("Grasping Giant").
printed_size("Grasping Giant",5,7).
mana_value("Grasping Giant",6).
cost_symbol("Grasping Giant",1,w).
identity("Grasping Giant",w).
printed("Grasping Giant",type(creature)).
printed("Grasping Giant",subtype(creature,"Giant")).
printed("Grasping Giant",color(w)).
printed("Grasping Giant",keyword("vigilance")).
printed("Grasping Giant",ability(("Grasping Giant",1))).
ability(("Grasping Giant",1),triggered).
returns_exiled("Grasping Giant").

card("Grasping Longneck").
legal("Grasping Longneck").
printed_size("Grasping Longneck",4,2).
mana_value("Grasping Longneck",3).
cost_symbol("Grasping Longneck",1,g).
identity("Grasping Longneck",g).
printed("Grasping Longneck",type(enchantment)).
printed("Grasping Longneck",type(creature)).
printed("Grasping Longneck",subtype(creature,"Horror")).
printed("Grasping Longneck",color(g)).
printed("Grasping Longneck",keyword("reach")).
printed("Grasping Longneck",ability(("Grasping Longneck",1))).
ability(("Grasping Longneck",1),triggered).
triggers(("Grasping Longneck",1),dies(filter(self,anything))).
instruction(("Grasping Longneck",1),1,players(you),gain_life(2)).

card("Grasping Scoundrel").
legal("Grasping Scoundrel").
printed_size("Grasping Scoundrel",1,1).
mana_value("Grasping Scoundrel",1).
cost_symbol("Grasping Scoundrel",1,b).
identity("Grasping Scoundrel",b).
printed("Grasping Scoundrel",type(creature)).
printed("Grasping Scoundrel",subtype(creature,"Human")).
printed("Grasping Scoundrel",subtype(creature,"Pirate")).
printed("Grasping Scoundrel",color(b)).
printed("Grasping Scoundrel",ability(("Grasping Scoundrel",1))).
ability(("Grasping Scoundrel",1),static).
continuous(("Grasping Scoundrel",1),1,filter(self,anything),exists(filter(only(self,attacking),anything))).
change(("Grasping Scoundrel",1),1,boost(1,0)).

card("Grasping Shadows").
legal("Grasping Shadows").
mana_value("Grasping Shadows",4).
cost_symbol("Grasping Shadows",1,b).
identity("Grasping Shadows",b).
printed("Grasping Shadows",type(enchantment)).
printed("Grasping Shadows",color(b)).
printed("Grasping Shadows",ability(("Grasping Shadows",1))).
ability(("Grasping Shadows",1),triggered).
lasting(("Grasping Shadows",1)).
continuous(("Grasping Shadows",1),1,filter(target,anything),always).
change(("Grasping Shadows",1),1,add(keyword("deathtouch"))).
change(("Grasping Shadows",1),1,add(keyword("lifelink"))).
face_of("Grasping Shadows","Grasping Shadows // Shadows' Lair",1).

card("Grasping Tentacles").
legal("Grasping Tentacles").
mana_value("Grasping Tentacles",3).
cost_symbol("Grasping Tentacles",1,u).
cost_symbol("Grasping Tentacles",2,b).
identity("Grasping Tentacles",u).
identity("Grasping Tentacles",b).
printed("Grasping Tentacles",type(sorcery)).
printed("Grasping Tentacles",color(u)).
printed("Grasping Tentacles",color(b)).
printed("Grasping Tentacles",ability(("Grasping Tentacles",1))).
ability(("Grasping Tentacles",1),spell).
targeted(("Grasping Tentacles",1)).
target(("Grasping Tentacles",1),1,1,1,player(opponents)).
instruction(("Grasping Tentacles",1),1,future,might(anything)).

card("Grasping Thrull").
legal("Grasping Thrull").
printed_size("Grasping Thrull",3,3).
mana_value("Grasping Thrull",5).
cost_symbol("Grasping Thrull",1,w).
cost_symbol("Grasping Thrull",2,b).
identity("Grasping Thrull",w).
identity("Grasping Thrull",b).
printed("Grasping Thrull",type(creature)).
printed("Grasping Thrull",subtype(creature,"Thrull")).
printed("Grasping Thrull",color(w)).
printed("Grasping Thrull",color(b)).
printed("Grasping Thrull",keyword("flying")).
printed("Grasping Thrull",ability(("Grasping Thrull",1))).
ability(("Grasping Thrull",1),triggered).
triggers(("Grasping Thrull",1),enters(filter(self,anything))).
instruction(("Grasping Thrull",1),1,players(opponents),damage(2)).
instruction(("Grasping Thrull",1),2,players(you),gain_life(2)).

card("Grassland Crusader").
legal("Grassland Crusader").
printed_size("Grassland Crusader",2,4).
mana_value("Grassland Crusader",6).
cost_symbol("Grassland Crusader",1,w).
identity("Grassland Crusader",w).
printed("Grassland Crusader",type(creature)).
printed("Grassland Crusader",subtype(creature,"Human")).
printed("Grassland Crusader",subtype(creature,"Cleric")).
printed("Grassland Crusader",subtype(creature,"Soldier")).
printed("Grassland Crusader",color(w)).
printed("Grassland Crusader",ability(("Grassland Crusader",1))).
ability(("Grassland Crusader",1),activated).
tap_cost(("Grassland Crusader",1)).
targeted(("Grassland Crusader",1)).
lasting(("Grassland Crusader",1)).
continuous(("Grassland Crusader",1),1,filter(target,anything),always).
change(("Grassland Crusader",1),1,boost(2,2)).
target(("Grassland Crusader",1),1,1,1,permanent(filter(battlefield(everyone),either(both(subtype(creature,"Elf"),type(creature)),both(subtype(creature,"Soldier"),type(creature)))))).
instruction(("Grassland Crusader",1),1,slot(1),boost(2,2)).

card("Grasslands").
legal("Grasslands").
printed("Grasslands",type(land)).
printed("Grasslands",ability(("Grasslands",1))).
ability(("Grasslands",1),static).
on_entering(("Grasslands",1)).
instruction(("Grasslands",1),1,self,tap).
printed("Grasslands",ability(("Grasslands",2))).
ability(("Grasslands",2),activated).
tap_cost(("Grasslands",2)).
cost(("Grasslands",2),give(sacrifice,1,filter(self,anything))).
instruction(("Grasslands",2),1,game,might(newcomers)).
instruction(("Grasslands",2),1,game,might(cards)).
instruction(("Grasslands",2),1,game,might(life)).
instruction(("Grasslands",2),1,all,might(counters)).

card("Grateful Apparition").
legal("Grateful Apparition").
printed_size("Grateful Apparition",1,1).
mana_value("Grateful Apparition",2).
cost_symbol("Grateful Apparition",1,w).
identity("Grateful Apparition",w).
printed("Grateful Apparition",type(creature)).
printed("Grateful Apparition",subtype(creature,"Spirit")).
printed("Grateful Apparition",color(w)).
printed("Grateful Apparition",keyword("flying")).
printed("Grateful Apparition",ability(("Grateful Apparition",1))).
ability(("Grateful Apparition",1),triggered).

card("Gratuitous Violence").
legal("Gratuitous Violence").
mana_value("Gratuitous Violence",5).
cost_symbol("Gratuitous Violence",1,r).
cost_symbol("Gratuitous Violence",2,r).
cost_symbol("Gratuitous Violence",3,r).
identity("Gratuitous Violence",r).
printed("Gratuitous Violence",type(enchantment)).
printed("Gratuitous Violence",color(r)).
printed("Gratuitous Violence",ability(("Gratuitous Violence",1))).
ability(("Gratuitous Violence",1),static).
governs(("Gratuitous Violence",1),unread(damage),all,always).

card("Gravblade Heavy").
legal("Gravblade Heavy").
printed_size("Gravblade Heavy",3,4).
mana_value("Gravblade Heavy",4).
cost_symbol("Gravblade Heavy",1,b).
identity("Gravblade Heavy",b).
printed("Gravblade Heavy",type(creature)).
printed("Gravblade Heavy",subtype(creature,"Human")).
printed("Gravblade Heavy",subtype(creature,"Soldier")).
printed("Gravblade Heavy",color(b)).
printed("Gravblade Heavy",ability(("Gravblade Heavy",1))).
ability(("Gravblade Heavy",1),static).
continuous(("Gravblade Heavy",1),1,filter(self,anything),exists(filter(battlefield(you),type(artifact)))).
change(("Gravblade Heavy",1),1,boost(1,0)).
change(("Gravblade Heavy",1),1,add(keyword("deathtouch"))).

card("Grave Betrayal").
legal("Grave Betrayal").
mana_value("Grave Betrayal",7).
cost_symbol("Grave Betrayal",1,b).
cost_symbol("Grave Betrayal",2,b).
identity("Grave Betrayal",b).
printed("Grave Betrayal",type(enchantment)).
printed("Grave Betrayal",color(b)).
printed("Grave Betrayal",ability(("Grave Betrayal",1))).
ability(("Grave Betrayal",1),triggered).
lasting(("Grave Betrayal",1)).
continuous(("Grave Betrayal",1),1,filter(target,anything),always).
change(("Grave Betrayal",1),1,add(color(b))).
change(("Grave Betrayal",1),1,add(subtype(creature,"Zombie"))).
triggers(("Grave Betrayal",1),dies(filter(battlefield(opponents),type(creature)))).
instruction(("Grave Betrayal",1),1,future,might(anything)).

card("Grave Birthing").
legal("Grave Birthing").
mana_value("Grave Birthing",3).
cost_symbol("Grave Birthing",1,b).
identity("Grave Birthing",b).
printed("Grave Birthing",type(instant)).
printed("Grave Birthing",keyword("devoid")).
printed("Grave Birthing",ability(("Grave Birthing",1))).
ability(("Grave Birthing",1),spell).
targeted(("Grave Birthing",1)).
target(("Grave Birthing",1),1,1,1,player(opponents)).
instruction(("Grave Birthing",1),1,slot(1),might(presence)).
instruction(("Grave Birthing",1),1,game,might(cards)).
instruction(("Grave Birthing",1),1,game,might(newcomers)).
instruction(("Grave Birthing",1),2,game,draw).

card("Grave Bramble").
legal("Grave Bramble").
printed_size("Grave Bramble",3,4).
mana_value("Grave Bramble",3).
cost_symbol("Grave Bramble",1,g).
cost_symbol("Grave Bramble",2,g).
identity("Grave Bramble",g).
printed("Grave Bramble",type(creature)).
printed("Grave Bramble",subtype(creature,"Plant")).
printed("Grave Bramble",color(g)).
printed("Grave Bramble",keyword("defender")).
printed("Grave Bramble",keyword("protection from zombies")).
shield(keyword("protection from zombies"),protection,filter(self,subtype(creature,"Zombie"))).

card("Grave Choice").
mana_value("Grave Choice",3).
cost_symbol("Grave Choice",1,b).
identity("Grave Choice",b).
printed("Grave Choice",type(instant)).
printed("Grave Choice",color(b)).
printed("Grave Choice",ability(("Grave Choice",1))).
ability(("Grave Choice",1),spell).
targeted(("Grave Choice",1)).
lasting(("Grave Choice",1)).
unmodelled(("Grave Choice",1),nonmana_abilities,filter(target,anything)).
target(("Grave Choice",1),1,1,1,player(opponents)).
instruction(("Grave Choice",1),1,future,might(anything)).

card("Grave Consequences").
legal("Grave Consequences").
mana_value("Grave Consequences",2).
cost_symbol("Grave Consequences",1,b).
identity("Grave Consequences",b).
printed("Grave Consequences",type(instant)).
printed("Grave Consequences",color(b)).
printed("Grave Consequences",ability(("Grave Consequences",1))).
ability(("Grave Consequences",1),spell).
instruction(("Grave Consequences",1),1,game,might(cards)).
instruction(("Grave Consequences",1),1,game,might(life)).
instruction(("Grave Consequences",1),2,game,draw).

card("Grave Defiler").
legal("Grave Defiler").
printed_size("Grave Defiler",2,1).
mana_value("Grave Defiler",4).
cost_symbol("Grave Defiler",1,b).
identity("Grave Defiler",b).
printed("Grave Defiler",type(creature)).
printed("Grave Defiler",subtype(creature,"Zombie")).
printed("Grave Defiler",color(b)).
printed("Grave Defiler",ability(("Grave Defiler",1))).
ability(("Grave Defiler",1),triggered).
triggers(("Grave Defiler",1),enters(filter(self,anything))).
instruction(("Grave Defiler",1),1,game,might(cards)).
printed("Grave Defiler",ability(("Grave Defiler",2))).
ability(("Grave Defiler",2),activated).
instruction(("Grave Defiler",2),1,self,might(shield)).

card("Grave Endeavor").
legal("Grave Endeavor").
mana_value("Grave Endeavor",7).
cost_symbol("Grave Endeavor",1,b).
cost_symbol("Grave Endeavor",2,b).
identity("Grave Endeavor",b).
printed("Grave Endeavor",type(instant)).
printed("Grave Endeavor",color(b)).
printed("Grave Endeavor",ability(("Grave Endeavor",1))).
ability(("Grave Endeavor",1),spell).
instruction(("Grave Endeavor",1),1,future,might(anything)).

card("Grave Exchange").
legal("Grave Exchange").
mana_value("Grave Exchange",6).
cost_symbol("Grave Exchange",1,b).
cost_symbol("Grave Exchange",2,b).
identity("Grave Exchange",b).
printed("Grave Exchange",type(sorcery)).
printed("Grave Exchange",color(b)).
printed("Grave Exchange",ability(("Grave Exchange",1))).
ability(("Grave Exchange",1),spell).
targeted(("Grave Exchange",1)).
target(("Grave Exchange",1),1,1,1,card(filter(graveyard(you),type(creature)))).
target(("Grave Exchange",1),2,1,1,player(everyone)).
instruction(("Grave Exchange",1),1,slot(1),might(presence)).
instruction(("Grave Exchange",1),1,game,might(cards)).
instruction(("Grave Exchange",1),1,each(filter(battlefield(everyone),type(creature))),might(presence)).

card("Grave Expectations").
mana_value("Grave Expectations",1).
cost_symbol("Grave Expectations",1,b).
identity("Grave Expectations",b).
printed("Grave Expectations",type(instant)).
printed("Grave Expectations",color(b)).
printed("Grave Expectations",ability(("Grave Expectations",1))).
ability(("Grave Expectations",1),spell).
targeted(("Grave Expectations",1)).
target(("Grave Expectations",1),1,0,many,player(opponents)).
target(("Grave Expectations",1),1,0,many,roughly(card(unknown))).
target_limit(("Grave Expectations",1),1,uncounted).
instruction(("Grave Expectations",1),1,future,might(anything)).

card("Grave Pact").
legal("Grave Pact").
mana_value("Grave Pact",4).
cost_symbol("Grave Pact",1,b).
cost_symbol("Grave Pact",2,b).
cost_symbol("Grave Pact",3,b).
identity("Grave Pact",b).
printed("Grave Pact",type(enchantment)).
printed("Grave Pact",color(b)).
printed("Grave Pact",ability(("Grave Pact",1))).
ability(("Grave Pact",1),triggered).
triggers(("Grave Pact",1),dies(filter(battlefield(you),type(creature)))).
instruction(("Grave Pact",1),1,all,might(presence)).
instruction(("Grave Pact",1),1,game,might(cards)).

card("Grave Peril").
legal("Grave Peril").
mana_value("Grave Peril",2).
cost_symbol("Grave Peril",1,b).
identity("Grave Peril",b).
printed("Grave Peril",type(enchantment)).
printed("Grave Peril",color(b)).
printed("Grave Peril",ability(("Grave Peril",1))).
ability(("Grave Peril",1),triggered).
triggers(("Grave Peril",1),enters(filter(battlefield(everyone),both(non(color(b)),type(creature))))).
instruction(("Grave Peril",1),1,self,move(sacrifice)).
instruction(("Grave Peril",1),2,subject,might(presence)).
instruction(("Grave Peril",1),2,game,might(cards)).

card("Grave Researcher").
printed_size("Grave Researcher",3,3).
mana_value("Grave Researcher",3).
cost_symbol("Grave Researcher",1,b).
identity("Grave Researcher",b).
printed("Grave Researcher",type(creature)).
printed("Grave Researcher",subtype(creature,"Troll")).
printed("Grave Researcher",subtype(creature,"Warlock")).
printed("Grave Researcher",color(b)).
printed("Grave Researcher",ability(("Grave Researcher",1))).
ability(("Grave Researcher",1),triggered).
may_trigger(("Grave Researcher",1),turn_begins(you)).
instruction(("Grave Researcher",1),1,game,might(cards)).
instruction(("Grave Researcher",1),2,self,might(traits)).
instruction(("Grave Researcher",1),2,self,might(size)).
instruction(("Grave Researcher",1),2,self,might(presence)).
instruction(("Grave Researcher",1),2,self,might(counters)).
guard(("Grave Researcher",1),2,only_if(at_least(count(filter(graveyard(you),type(creature))),3))).
face_of("Grave Researcher","Grave Researcher // Reanimate",1).

card("Grave Robbers").
legal("Grave Robbers").
printed_size("Grave Robbers",1,1).
mana_value("Grave Robbers",3).
cost_symbol("Grave Robbers",1,b).
cost_symbol("Grave Robbers",2,b).
identity("Grave Robbers",b).
printed("Grave Robbers",type(creature)).
printed("Grave Robbers",subtype(creature,"Human")).
printed("Grave Robbers",subtype(creature,"Rogue")).
printed("Grave Robbers",color(b)).
printed("Grave Robbers",ability(("Grave Robbers",1))).
ability(("Grave Robbers",1),activated).
tap_cost(("Grave Robbers",1)).
targeted(("Grave Robbers",1)).
target(("Grave Robbers",1),1,1,1,card(filter(graveyard(everyone),type(artifact)))).
instruction(("Grave Robbers",1),1,slot(1),move(exile)).
instruction(("Grave Robbers",1),2,players(you),gain_life(2)).

card("Grave Scrabbler").
legal("Grave Scrabbler").
printed_size("Grave Scrabbler",2,2).
mana_value("Grave Scrabbler",4).
cost_symbol("Grave Scrabbler",1,b).
identity("Grave Scrabbler",b).
printed("Grave Scrabbler",type(creature)).
printed("Grave Scrabbler",subtype(creature,"Zombie")).
printed("Grave Scrabbler",color(b)).
printed("Grave Scrabbler",keyword("madness")).
printed("Grave Scrabbler",ability(("Grave Scrabbler",1))).
ability(("Grave Scrabbler",1),triggered).
targeted(("Grave Scrabbler",1)).
triggers(("Grave Scrabbler",1),enters(filter(self,anything))).
triggers_if(("Grave Scrabbler",1),unknown).
target(("Grave Scrabbler",1),1,1,1,card(filter(graveyard(everyone),type(creature)))).
instruction(("Grave Scrabbler",1),1,slot(1),might(presence)).
instruction(("Grave Scrabbler",1),1,game,might(cards)).

card("Grave Servitude").
legal("Grave Servitude").
mana_value("Grave Servitude",2).
cost_symbol("Grave Servitude",1,b).
identity("Grave Servitude",b).
printed("Grave Servitude",type(enchantment)).
printed("Grave Servitude",subtype(enchantment,"Aura")).
printed("Grave Servitude",color(b)).
printed("Grave Servitude",keyword("enchant")).
printed("Grave Servitude",ability(("Grave Servitude",1))).
ability(("Grave Servitude",1),static).
printed("Grave Servitude",ability(("Grave Servitude",2))).
ability(("Grave Servitude",2),static).
enchants(("Grave Servitude",2)).
target(("Grave Servitude",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Grave Servitude",ability(("Grave Servitude",3))).
ability(("Grave Servitude",3),static).
continuous(("Grave Servitude",3),1,filter(attached,anything),always).
change(("Grave Servitude",3),1,boost(3,-1)).
change(("Grave Servitude",3),1,clear(colors)).
change(("Grave Servitude",3),1,add(color(b))).
governs(("Grave Servitude",3),unread(shrinking),filter(attached,anything),always).

card("Grave-Shell Scarab").
legal("Grave-Shell Scarab").
printed_size("Grave-Shell Scarab",4,4).
mana_value("Grave-Shell Scarab",5).
cost_symbol("Grave-Shell Scarab",1,b).
cost_symbol("Grave-Shell Scarab",2,g).
cost_symbol("Grave-Shell Scarab",3,g).
identity("Grave-Shell Scarab",b).
identity("Grave-Shell Scarab",g).
printed("Grave-Shell Scarab",type(creature)).
printed("Grave-Shell Scarab",subtype(creature,"Insect")).
printed("Grave-Shell Scarab",color(b)).
printed("Grave-Shell Scarab",color(g)).
printed("Grave-Shell Scarab",keyword("dredge")).
printed("Grave-Shell Scarab",ability(("Grave-Shell Scarab",1))).
ability(("Grave-Shell Scarab",1),activated).
cost(("Grave-Shell Scarab",1),give(sacrifice,1,filter(self,anything))).
instruction(("Grave-Shell Scarab",1),1,game,draw).

card("Grave Sifter").
legal("Grave Sifter").
printed_size("Grave Sifter",5,7).
mana_value("Grave Sifter",6).
cost_symbol("Grave Sifter",1,g).
identity("Grave Sifter",g).
printed("Grave Sifter",type(creature)).
printed("Grave Sifter",subtype(creature,"Elemental")).
printed("Grave Sifter",subtype(creature,"Beast")).
printed("Grave Sifter",color(g)).
printed("Grave Sifter",ability(("Grave Sifter",1))).
ability(("Grave Sifter",1),triggered).
triggers(("Grave Sifter",1),enters(filter(self,anything))).
instruction(("Grave Sifter",1),1,all,might(presence)).
instruction(("Grave Sifter",1),1,game,might(cards)).

card("Grave Strength").
legal("Grave Strength").
mana_value("Grave Strength",2).
cost_symbol("Grave Strength",1,b).
identity("Grave Strength",b).
printed("Grave Strength",type(sorcery)).
printed("Grave Strength",color(b)).
printed("Grave Strength",ability(("Grave Strength",1))).
ability(("Grave Strength",1),spell).
targeted(("Grave Strength",1)).
target(("Grave Strength",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Grave Strength",1),1,game,might(cards)).

card("Grave Studies").
mana_value("Grave Studies",2).
cost_symbol("Grave Studies",1,b).
cost_symbol("Grave Studies",2,g).
identity("Grave Studies",b).
identity("Grave Studies",g).
printed("Grave Studies",type(instant)).
printed("Grave Studies",color(b)).
printed("Grave Studies",color(g)).
printed("Grave Studies",ability(("Grave Studies",1))).
ability(("Grave Studies",1),spell).
instruction(("Grave Studies",1),1,future,might(anything)).

card("Grave Titan").
legal("Grave Titan").
printed_size("Grave Titan",6,6).
mana_value("Grave Titan",6).
cost_symbol("Grave Titan",1,b).
cost_symbol("Grave Titan",2,b).
identity("Grave Titan",b).
printed("Grave Titan",type(creature)).
printed("Grave Titan",subtype(creature,"Giant")).
printed("Grave Titan",color(b)).
printed("Grave Titan",keyword("deathtouch")).
printed("Grave Titan",ability(("Grave Titan",1))).
ability(("Grave Titan",1),triggered).
triggers(("Grave Titan",1),enters(filter(self,anything))).
instruction(("Grave Titan",1),1,game,might(newcomers)).

card("Grave Upheaval").
legal("Grave Upheaval").
mana_value("Grave Upheaval",6).
cost_symbol("Grave Upheaval",1,b).
cost_symbol("Grave Upheaval",2,r).
identity("Grave Upheaval",b).
identity("Grave Upheaval",r).
printed("Grave Upheaval",type(sorcery)).
printed("Grave Upheaval",color(b)).
printed("Grave Upheaval",color(r)).
printed("Grave Upheaval",keyword("basic landcycling")).
printed("Grave Upheaval",ability(("Grave Upheaval",1))).
ability(("Grave Upheaval",1),spell).
targeted(("Grave Upheaval",1)).
lasting(("Grave Upheaval",1)).
continuous(("Grave Upheaval",1),1,filter(target,anything),always).
change(("Grave Upheaval",1),1,add(keyword("haste"))).
target(("Grave Upheaval",1),1,1,1,card(filter(graveyard(everyone),type(creature)))).
instruction(("Grave Upheaval",1),1,future,might(anything)).
printed("Grave Upheaval",ability(("Grave Upheaval",2))).
ability(("Grave Upheaval",2),activated).
cost(("Grave Upheaval",2),give(discard,1,filter(self,anything))).
restriction(("Grave Upheaval",2),elsewhere).

card("Grave Venerations").
mana_value("Grave Venerations",4).
cost_symbol("Grave Venerations",1,b).
identity("Grave Venerations",b).
printed("Grave Venerations",type(enchantment)).
printed("Grave Venerations",color(b)).
printed("Grave Venerations",ability(("Grave Venerations",1))).
ability(("Grave Venerations",1),triggered).
triggers(("Grave Venerations",1),enters(filter(self,anything))).
instruction(("Grave Venerations",1),1,game,might(life)).
printed("Grave Venerations",ability(("Grave Venerations",2))).
ability(("Grave Venerations",2),triggered).
targeted(("Grave Venerations",2)).
may_trigger(("Grave Venerations",2),turn_ends(you)).
triggers_if(("Grave Venerations",2),at_least(stat(you,"monarch"),1)).
target(("Grave Venerations",2),1,0,1,card(filter(graveyard(you),type(creature)))).
instruction(("Grave Venerations",2),1,slot(1),might(presence)).
instruction(("Grave Venerations",2),1,game,might(cards)).
printed("Grave Venerations",ability(("Grave Venerations",3))).
ability(("Grave Venerations",3),triggered).
triggers(("Grave Venerations",3),dies(filter(battlefield(you),type(creature)))).
instruction(("Grave Venerations",3),1,players(opponents),lose_life(1)).
instruction(("Grave Venerations",3),2,players(you),gain_life(1)).

card("Gravebane Zombie").
legal("Gravebane Zombie").
printed_size("Gravebane Zombie",3,2).
mana_value("Gravebane Zombie",4).
cost_symbol("Gravebane Zombie",1,b).
identity("Gravebane Zombie",b).
printed("Gravebane Zombie",type(creature)).
printed("Gravebane Zombie",subtype(creature,"Zombie")).
printed("Gravebane Zombie",color(b)).
printed("Gravebane Zombie",ability(("Gravebane Zombie",1))).
ability(("Gravebane Zombie",1),static).
governs(("Gravebane Zombie",1),unread(leaving),filter(self,anything),always).

card("Gravebind").
legal("Gravebind").
mana_value("Gravebind",1).
cost_symbol("Gravebind",1,b).
identity("Gravebind",b).
printed("Gravebind",type(instant)).
printed("Gravebind",color(b)).
printed("Gravebind",ability(("Gravebind",1))).
ability(("Gravebind",1),spell).
targeted(("Gravebind",1)).
target(("Gravebind",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Gravebind",1),1,game,might(cards)).

card("Graveblade Marauder").
legal("Graveblade Marauder").
printed_size("Graveblade Marauder",1,4).
mana_value("Graveblade Marauder",3).
cost_symbol("Graveblade Marauder",1,b).
identity("Graveblade Marauder",b).
printed("Graveblade Marauder",type(creature)).
printed("Graveblade Marauder",subtype(creature,"Human")).
printed("Graveblade Marauder",subtype(creature,"Warrior")).
printed("Graveblade Marauder",color(b)).
printed("Graveblade Marauder",keyword("deathtouch")).
printed("Graveblade Marauder",ability(("Graveblade Marauder",1))).
ability(("Graveblade Marauder",1),triggered).

card("Graveborn").
token_card("Graveborn").
printed_size("Graveborn",3,1).
printed("Graveborn",type(creature)).
printed("Graveborn",subtype(creature,"Graveborn")).
printed("Graveborn",color(b)).
printed("Graveborn",color(r)).
printed("Graveborn",keyword("haste")).

card("Graveborn Muse").
legal("Graveborn Muse").
printed_size("Graveborn Muse",3,3).
mana_value("Graveborn Muse",4).
cost_symbol("Graveborn Muse",1,b).
cost_symbol("Graveborn Muse",2,b).
identity("Graveborn Muse",b).
printed("Graveborn Muse",type(creature)).
printed("Graveborn Muse",subtype(creature,"Zombie")).
printed("Graveborn Muse",subtype(creature,"Spirit")).
printed("Graveborn Muse",color(b)).
printed("Graveborn Muse",ability(("Graveborn Muse",1))).
ability(("Graveborn Muse",1),triggered).
may_trigger(("Graveborn Muse",1),turn_begins(you)).
instruction(("Graveborn Muse",1),1,game,might(life)).
instruction(("Graveborn Muse",1),1,game,might(cards)).

card("Gravebreaker Lamia").
legal("Gravebreaker Lamia").
printed_size("Gravebreaker Lamia",4,4).
mana_value("Gravebreaker Lamia",5).
cost_symbol("Gravebreaker Lamia",1,b).
identity("Gravebreaker Lamia",b).
printed("Gravebreaker Lamia",type(enchantment)).
printed("Gravebreaker Lamia",type(creature)).
printed("Gravebreaker Lamia",subtype(creature,"Snake")).
printed("Gravebreaker Lamia",subtype(creature,"Lamia")).
printed("Gravebreaker Lamia",color(b)).
printed("Gravebreaker Lamia",keyword("lifelink")).
printed("Gravebreaker Lamia",ability(("Gravebreaker Lamia",1))).
ability(("Gravebreaker Lamia",1),triggered).
triggers(("Gravebreaker Lamia",1),enters(filter(self,anything))).
instruction(("Gravebreaker Lamia",1),1,game,might(cards)).
printed("Gravebreaker Lamia",ability(("Gravebreaker Lamia",2))).
ability(("Gravebreaker Lamia",2),static).

card("Gravecrawler").
legal("Gravecrawler").
printed_size("Gravecrawler",2,1).
mana_value("Gravecrawler",1).
cost_symbol("Gravecrawler",1,b).
identity("Gravecrawler",b).
printed("Gravecrawler",type(creature)).
printed("Gravecrawler",subtype(creature,"Zombie")).
printed("Gravecrawler",color(b)).
printed("Gravecrawler",ability(("Gravecrawler",1))).
ability(("Gravecrawler",1),static).
printed("Gravecrawler",ability(("Gravecrawler",2))).
ability(("Gravecrawler",2),static).

card("Gravedig").
legal("Gravedig").
mana_value("Gravedig",2).
cost_symbol("Gravedig",1,b).
identity("Gravedig",b).
printed("Gravedig",type(sorcery)).
printed("Gravedig",color(b)).
printed("Gravedig",keyword("entwine")).
printed("Gravedig",ability(("Gravedig",1))).
ability(("Gravedig",1),spell).
targeted(("Gravedig",1)).
mode_target(("Gravedig",1),1,player(everyone)).
mode_target(("Gravedig",1),2,card(filter(graveyard(you),type(creature)))).
target(("Gravedig",1),1,1,1,player(everyone)).
target(("Gravedig",1),1,1,1,card(filter(graveyard(you),type(creature)))).
target_limit(("Gravedig",1),1,modal).
instruction(("Gravedig",1),1,game,might(newcomers)).
instruction(("Gravedig",1),1,slot(1),might(presence)).
instruction(("Gravedig",1),1,game,might(cards)).

card("Gravedigger").
legal("Gravedigger").
printed_size("Gravedigger",2,2).
mana_value("Gravedigger",4).
cost_symbol("Gravedigger",1,b).
identity("Gravedigger",b).
printed("Gravedigger",type(creature)).
printed("Gravedigger",subtype(creature,"Zombie")).
printed("Gravedigger",color(b)).
printed("Gravedigger",ability(("Gravedigger",1))).
ability(("Gravedigger",1),triggered).
targeted(("Gravedigger",1)).
triggers(("Gravedigger",1),enters(filter(self,anything))).
target(("Gravedigger",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Gravedigger",1),1,slot(1),might(presence)).
instruction(("Gravedigger",1),1,game,might(cards)).

card("Gravegouger").
legal("Gravegouger").
printed_size("Gravegouger",2,2).
mana_value("Gravegouger",3).
cost_symbol("Gravegouger",1,b).
identity("Gravegouger",b).
printed("Gravegouger",type(creature)).
printed("Gravegouger",subtype(creature,"Nightmare")).
printed("Gravegouger",subtype(creature,"Horror")).
printed("Gravegouger",color(b)).
printed("Gravegouger",ability(("Gravegouger",1))).
ability(("Gravegouger",1),triggered).
targeted(("Gravegouger",1)).
triggers(("Gravegouger",1),enters(filter(self,anything))).
target(("Gravegouger",1),1,0,2,roughly(card(unknown))).
instruction(("Gravegouger",1),1,slot(1),move(exile)).
printed("Gravegouger",ability(("Gravegouger",2))).
ability(("Gravegouger",2),triggered).
triggers(("Gravegouger",2),leaves(filter(self,anything))).
instruction(("Gravegouger",2),1,game,might(cards)).

card("Gravel-Hide Goblin").
legal("Gravel-Hide Goblin").
printed_size("Gravel-Hide Goblin",2,1).
mana_value("Gravel-Hide Goblin",2).
cost_symbol("Gravel-Hide Goblin",1,r).
identity("Gravel-Hide Goblin",r).
identity("Gravel-Hide Goblin",g).
printed("Gravel-Hide Goblin",type(creature)).
printed("Gravel-Hide Goblin",subtype(creature,"Goblin")).
printed("Gravel-Hide Goblin",subtype(creature,"Shaman")).
printed("Gravel-Hide Goblin",color(r)).
printed("Gravel-Hide Goblin",ability(("Gravel-Hide Goblin",1))).
ability(("Gravel-Hide Goblin",1),activated).
lasting(("Gravel-Hide Goblin",1)).
on_source(("Gravel-Hide Goblin",1)).
continuous(("Gravel-Hide Goblin",1),1,filter(target,anything),always).
change(("Gravel-Hide Goblin",1),1,boost(2,2)).
instruction(("Gravel-Hide Goblin",1),1,self,boost(2,2)).

card("Gravel Slinger").
legal("Gravel Slinger").
printed_size("Gravel Slinger",1,3).
mana_value("Gravel Slinger",4).
cost_symbol("Gravel Slinger",1,w).
identity("Gravel Slinger",w).
printed("Gravel Slinger",type(creature)).
printed("Gravel Slinger",subtype(creature,"Human")).
printed("Gravel Slinger",subtype(creature,"Soldier")).
printed("Gravel Slinger",color(w)).
printed("Gravel Slinger",keyword("morph")).
printed("Gravel Slinger",ability(("Gravel Slinger",1))).
ability(("Gravel Slinger",1),activated).
tap_cost(("Gravel Slinger",1)).
targeted(("Gravel Slinger",1)).
target(("Gravel Slinger",1),1,1,1,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),type(creature)))).
instruction(("Gravel Slinger",1),1,slot(1),damage(1)).

card("Gravelgill Axeshark").
legal("Gravelgill Axeshark").
printed_size("Gravelgill Axeshark",3,3).
mana_value("Gravelgill Axeshark",5).
cost_symbol("Gravelgill Axeshark",1,u).
cost_symbol("Gravelgill Axeshark",1,b).
identity("Gravelgill Axeshark",u).
identity("Gravelgill Axeshark",b).
printed("Gravelgill Axeshark",type(creature)).
printed("Gravelgill Axeshark",subtype(creature,"Merfolk")).
printed("Gravelgill Axeshark",subtype(creature,"Soldier")).
printed("Gravelgill Axeshark",color(u)).
printed("Gravelgill Axeshark",color(b)).
printed("Gravelgill Axeshark",keyword("persist")).
triggers(keyword("persist"),dies(filter(self,anything))).
instruction(keyword("persist"),1,future,might(anything)).

card("Gravelgill Duo").
legal("Gravelgill Duo").
printed_size("Gravelgill Duo",2,1).
mana_value("Gravelgill Duo",3).
cost_symbol("Gravelgill Duo",1,u).
cost_symbol("Gravelgill Duo",1,b).
identity("Gravelgill Duo",u).
identity("Gravelgill Duo",b).
printed("Gravelgill Duo",type(creature)).
printed("Gravelgill Duo",subtype(creature,"Merfolk")).
printed("Gravelgill Duo",subtype(creature,"Rogue")).
printed("Gravelgill Duo",subtype(creature,"Warrior")).
printed("Gravelgill Duo",color(u)).
printed("Gravelgill Duo",color(b)).
printed("Gravelgill Duo",ability(("Gravelgill Duo",1))).
ability(("Gravelgill Duo",1),triggered).
lasting(("Gravelgill Duo",1)).
on_source(("Gravelgill Duo",1)).
continuous(("Gravelgill Duo",1),1,filter(target,anything),always).
change(("Gravelgill Duo",1),1,boost(1,1)).
triggers(("Gravelgill Duo",1),cast(you,filter(self,color(u)))).
instruction(("Gravelgill Duo",1),1,self,boost(1,1)).
printed("Gravelgill Duo",ability(("Gravelgill Duo",2))).
ability(("Gravelgill Duo",2),triggered).
lasting(("Gravelgill Duo",2)).
on_source(("Gravelgill Duo",2)).
continuous(("Gravelgill Duo",2),1,filter(target,anything),always).
change(("Gravelgill Duo",2),1,add(keyword("fear"))).
triggers(("Gravelgill Duo",2),cast(you,filter(self,color(b)))).
instruction(("Gravelgill Duo",2),1,self,grant("fear")).

card("Gravelgill Scoundrel").
printed_size("Gravelgill Scoundrel",1,3).
mana_value("Gravelgill Scoundrel",2).
cost_symbol("Gravelgill Scoundrel",1,u).
identity("Gravelgill Scoundrel",u).
printed("Gravelgill Scoundrel",type(creature)).
printed("Gravelgill Scoundrel",subtype(creature,"Merfolk")).
printed("Gravelgill Scoundrel",subtype(creature,"Rogue")).
printed("Gravelgill Scoundrel",color(u)).
printed("Gravelgill Scoundrel",keyword("vigilance")).
printed("Gravelgill Scoundrel",ability(("Gravelgill Scoundrel",1))).
ability(("Gravelgill Scoundrel",1),triggered).

card("Gravelighter").
legal("Gravelighter").
printed_size("Gravelighter",2,2).
mana_value("Gravelighter",3).
cost_symbol("Gravelighter",1,b).
identity("Gravelighter",b).
printed("Gravelighter",type(creature)).
printed("Gravelighter",subtype(creature,"Spirit")).
printed("Gravelighter",color(b)).
printed("Gravelighter",keyword("flying")).
printed("Gravelighter",ability(("Gravelighter",1))).
ability(("Gravelighter",1),triggered).
triggers(("Gravelighter",1),enters(filter(self,anything))).
instruction(("Gravelighter",1),1,game,might(cards)).
instruction(("Gravelighter",1),1,all,might(presence)).

card("Graven Abomination").
legal("Graven Abomination").
printed_size("Graven Abomination",3,1).
mana_value("Graven Abomination",3).
printed("Graven Abomination",type(artifact)).
printed("Graven Abomination",type(creature)).
printed("Graven Abomination",subtype(creature,"Horror")).
printed("Graven Abomination",ability(("Graven Abomination",1))).
ability(("Graven Abomination",1),triggered).
targeted(("Graven Abomination",1)).

card("Graven Archfiend").
printed_size("Graven Archfiend",4,5).
mana_value("Graven Archfiend",5).
cost_symbol("Graven Archfiend",1,b).
cost_symbol("Graven Archfiend",2,b).
identity("Graven Archfiend",b).
printed("Graven Archfiend",type(artifact)).
printed("Graven Archfiend",type(creature)).
printed("Graven Archfiend",subtype(creature,"Gargoyle")).
printed("Graven Archfiend",subtype(creature,"Demon")).
printed("Graven Archfiend",color(b)).
printed("Graven Archfiend",keyword("flying")).
printed("Graven Archfiend",ability(("Graven Archfiend",1))).
ability(("Graven Archfiend",1),static).
printed("Graven Archfiend",ability(("Graven Archfiend",2))).
ability(("Graven Archfiend",2),triggered).
may_trigger(("Graven Archfiend",2),enters(filter(self,anything))).
triggers_if(("Graven Archfiend",2),unknown).
instruction(("Graven Archfiend",2),1,future,might(anything)).

card("Graven Cairns").
legal("Graven Cairns").
identity("Graven Cairns",b).
identity("Graven Cairns",r).
printed("Graven Cairns",type(land)).
printed("Graven Cairns",ability(("Graven Cairns",1))).
ability(("Graven Cairns",1),activated).
tap_cost(("Graven Cairns",1)).
adds(("Graven Cairns",1),mana(c,1)).
instruction(("Graven Cairns",1),1,game,might(mana)).
printed("Graven Cairns",ability(("Graven Cairns",2))).
ability(("Graven Cairns",2),activated).
tap_cost(("Graven Cairns",2)).
adds(("Graven Cairns",2),choose(choose(mana(b,2),plus(mana(b,1),mana(r,1))),mana(r,2))).
instruction(("Graven Cairns",2),1,game,might(mana)).

card("Graven Dominator").
legal("Graven Dominator").
printed_size("Graven Dominator",4,4).
mana_value("Graven Dominator",6).
cost_symbol("Graven Dominator",1,w).
cost_symbol("Graven Dominator",2,w).
identity("Graven Dominator",w).
printed("Graven Dominator",type(creature)).
printed("Graven Dominator",subtype(creature,"Gargoyle")).
printed("Graven Dominator",color(w)).
printed("Graven Dominator",keyword("flying")).
printed("Graven Dominator",keyword("haunt")).
printed("Graven Dominator",ability(("Graven Dominator",1))).
ability(("Graven Dominator",1),triggered).
lasting(("Graven Dominator",1)).
unmodelled(("Graven Dominator",1),size,filter(except(battlefield(everyone),self),type(creature))).
triggers(("Graven Dominator",1),enters(filter(self,anything))).
may_trigger(("Graven Dominator",1),leaves(filter(battlefield(everyone),anything))).
instruction(("Graven Dominator",1),1,all,might(brief(size))).
instruction(("Graven Dominator",1),1,all,might(presence)).
instruction(("Graven Dominator",1),1,all,might(brief(traits))).
triggers(keyword("haunt"),dies(filter(self,anything))).
instruction(keyword("haunt"),1,game,might(cards)).

card("Graven Lore").
legal("Graven Lore").
mana_value("Graven Lore",5).
cost_symbol("Graven Lore",1,u).
cost_symbol("Graven Lore",2,u).
identity("Graven Lore",u).
printed("Graven Lore",supertype(snow)).
printed("Graven Lore",type(instant)).
printed("Graven Lore",color(u)).
printed("Graven Lore",ability(("Graven Lore",1))).
ability(("Graven Lore",1),spell).
instruction(("Graven Lore",1),1,game,might(cards)).

card("Gravepurge").
legal("Gravepurge").
mana_value("Gravepurge",3).
cost_symbol("Gravepurge",1,b).
identity("Gravepurge",b).
printed("Gravepurge",type(instant)).
printed("Gravepurge",color(b)).
printed("Gravepurge",ability(("Gravepurge",1))).
ability(("Gravepurge",1),spell).
targeted(("Gravepurge",1)).
target(("Gravepurge",1),1,0,many,card(filter(graveyard(you),type(creature)))).
instruction(("Gravepurge",1),1,slot(1),might(presence)).
instruction(("Gravepurge",1),1,game,might(cards)).
instruction(("Gravepurge",1),2,game,draw).

card("Graverobber Spider").
legal("Graverobber Spider").
printed_size("Graverobber Spider",2,4).
mana_value("Graverobber Spider",4).
cost_symbol("Graverobber Spider",1,g).
identity("Graverobber Spider",b).
identity("Graverobber Spider",g).
printed("Graverobber Spider",type(creature)).
printed("Graverobber Spider",subtype(creature,"Spider")).
printed("Graverobber Spider",color(g)).
printed("Graverobber Spider",keyword("reach")).
printed("Graverobber Spider",ability(("Graverobber Spider",1))).
ability(("Graverobber Spider",1),activated).
lasting(("Graverobber Spider",1)).
on_source(("Graverobber Spider",1)).
unmodelled(("Graverobber Spider",1),size,filter(target,anything)).
restriction(("Graverobber Spider",1),each_turn(1)).
instruction(("Graverobber Spider",1),1,self,might(brief(size))).

card("Graveshifter").
legal("Graveshifter").
printed_size("Graveshifter",2,2).
mana_value("Graveshifter",4).
cost_symbol("Graveshifter",1,b).
identity("Graveshifter",b).
printed("Graveshifter",type(creature)).
printed("Graveshifter",subtype(creature,"Shapeshifter")).
printed("Graveshifter",color(b)).
printed("Graveshifter",keyword("changeling")).
printed("Graveshifter",every(creature)).
printed("Graveshifter",ability(("Graveshifter",1))).
ability(("Graveshifter",1),triggered).
targeted(("Graveshifter",1)).
triggers(("Graveshifter",1),enters(filter(self,anything))).
target(("Graveshifter",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Graveshifter",1),1,slot(1),might(presence)).
instruction(("Graveshifter",1),1,game,might(cards)).

card("Gravespawn Sovereign").
legal("Gravespawn Sovereign").
printed_size("Gravespawn Sovereign",3,3).
mana_value("Gravespawn Sovereign",6).
cost_symbol("Gravespawn Sovereign",1,b).
cost_symbol("Gravespawn Sovereign",2,b).
identity("Gravespawn Sovereign",b).
printed("Gravespawn Sovereign",type(creature)).
printed("Gravespawn Sovereign",subtype(creature,"Zombie")).
printed("Gravespawn Sovereign",color(b)).
printed("Gravespawn Sovereign",ability(("Gravespawn Sovereign",1))).
ability(("Gravespawn Sovereign",1),activated).
targeted(("Gravespawn Sovereign",1)).
cost(("Gravespawn Sovereign",1),give(tap,5,filter(battlefield(you),subtype(creature,"Zombie")))).
target(("Gravespawn Sovereign",1),1,1,1,card(filter(graveyard(everyone),type(creature)))).
instruction(("Gravespawn Sovereign",1),1,future,might(anything)).

card("Gravestone Strider").
legal("Gravestone Strider").
printed_size("Gravestone Strider",1,3).
mana_value("Gravestone Strider",2).
printed("Gravestone Strider",type(artifact)).
printed("Gravestone Strider",type(creature)).
printed("Gravestone Strider",subtype(creature,"Golem")).
printed("Gravestone Strider",ability(("Gravestone Strider",1))).
ability(("Gravestone Strider",1),activated).
adds(("Gravestone Strider",1),mana(any_color,1)).
restriction(("Gravestone Strider",1),each_turn(1)).
instruction(("Gravestone Strider",1),1,game,might(mana)).
printed("Gravestone Strider",ability(("Gravestone Strider",2))).
ability(("Gravestone Strider",2),activated).
targeted(("Gravestone Strider",2)).
cost(("Gravestone Strider",2),give(exile,1,filter(self,anything))).
restriction(("Gravestone Strider",2),elsewhere).

card("Gravestorm").
legal("Gravestorm").
mana_value("Gravestorm",3).
cost_symbol("Gravestorm",1,b).
cost_symbol("Gravestorm",2,b).
cost_symbol("Gravestorm",3,b).
identity("Gravestorm",b).
printed("Gravestorm",type(enchantment)).
printed("Gravestorm",color(b)).
printed("Gravestorm",ability(("Gravestorm",1))).
ability(("Gravestorm",1),triggered).
targeted(("Gravestorm",1)).
may_trigger(("Gravestorm",1),turn_begins(you)).
target(("Gravestorm",1),1,1,1,player(opponents)).
instruction(("Gravestorm",1),1,slot(1),might(presence)).
instruction(("Gravestorm",1),1,game,might(cards)).

card("Gravetiller Wurm").
legal("Gravetiller Wurm").
printed_size("Gravetiller Wurm",4,4).
mana_value("Gravetiller Wurm",6).
cost_symbol("Gravetiller Wurm",1,g).
identity("Gravetiller Wurm",g).
printed("Gravetiller Wurm",type(creature)).
printed("Gravetiller Wurm",subtype(creature,"Wurm")).
printed("Gravetiller Wurm",color(g)).
printed("Gravetiller Wurm",keyword("trample")).
printed("Gravetiller Wurm",ability(("Gravetiller Wurm",1))).
ability(("Gravetiller Wurm",1),static).
on_entering(("Gravetiller Wurm",1)).
instruction(("Gravetiller Wurm",1),1,self,put("+1/+1",4)).
guard(("Gravetiller Wurm",1),1,only_if(unknown)).

card("Gravewaker").
legal("Gravewaker").
printed_size("Gravewaker",5,5).
mana_value("Gravewaker",6).
cost_symbol("Gravewaker",1,b).
cost_symbol("Gravewaker",2,b).
identity("Gravewaker",b).
printed("Gravewaker",type(creature)).
printed("Gravewaker",subtype(creature,"Bird")).
printed("Gravewaker",subtype(creature,"Spirit")).
printed("Gravewaker",color(b)).
printed("Gravewaker",keyword("flying")).
printed("Gravewaker",ability(("Gravewaker",1))).
ability(("Gravewaker",1),activated).
targeted(("Gravewaker",1)).
target(("Gravewaker",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Gravewaker",1),1,future,might(anything)).

card("Graveyard Busybody").
printed_size("Graveyard Busybody",0,0).
mana_value("Graveyard Busybody",6).
cost_symbol("Graveyard Busybody",1,u).
cost_symbol("Graveyard Busybody",2,u).
identity("Graveyard Busybody",u).
printed("Graveyard Busybody",type(creature)).
printed("Graveyard Busybody",subtype(creature,"Human")).
printed("Graveyard Busybody",subtype(creature,"Spy")).
printed("Graveyard Busybody",color(u)).
printed("Graveyard Busybody",ability(("Graveyard Busybody",1))).
ability(("Graveyard Busybody",1),static).
printed("Graveyard Busybody",ability(("Graveyard Busybody",2))).
ability(("Graveyard Busybody",2),static).
unmodelled(("Graveyard Busybody",2),size,filter(self,anything)).
frail("Graveyard Busybody").

card("Graveyard Dig").
mana_value("Graveyard Dig",2).
cost_symbol("Graveyard Dig",1,b).
cost_symbol("Graveyard Dig",1,g).
identity("Graveyard Dig",b).
identity("Graveyard Dig",g).
printed("Graveyard Dig",type(sorcery)).
printed("Graveyard Dig",color(b)).
printed("Graveyard Dig",color(g)).
printed("Graveyard Dig",ability(("Graveyard Dig",1))).
ability(("Graveyard Dig",1),spell).
targeted(("Graveyard Dig",1)).
target(("Graveyard Dig",1),1,0,2,roughly(card(unknown))).
instruction(("Graveyard Dig",1),1,slot(1),might(presence)).
instruction(("Graveyard Dig",1),1,game,might(cards)).

card("Graveyard Glutton").
legal("Graveyard Glutton").
printed_size("Graveyard Glutton",4,4).
mana_value("Graveyard Glutton",3).
costless("Graveyard Glutton").
identity("Graveyard Glutton",b).
printed("Graveyard Glutton",type(creature)).
printed("Graveyard Glutton",subtype(creature,"Werewolf")).
printed("Graveyard Glutton",color(b)).
printed("Graveyard Glutton",keyword("ward")).
printed("Graveyard Glutton",keyword("nightbound")).
printed("Graveyard Glutton",ability(("Graveyard Glutton",1))).
ability(("Graveyard Glutton",1),triggered).
targeted(("Graveyard Glutton",1)).
triggers(("Graveyard Glutton",1),enters(filter(self,anything))).
target(("Graveyard Glutton",1),1,0,2,card(filter(graveyard(everyone),anything))).
instruction(("Graveyard Glutton",1),1,slot(1),move(exile)).
instruction(("Graveyard Glutton",1),2,game,might(life)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).
may_trigger(keyword("nightbound"),turn_begins(everyone)).
instruction(keyword("nightbound"),1,self,might(traits)).
instruction(keyword("nightbound"),1,self,might(size)).
face_of("Graveyard Glutton","Graveyard Trespasser // Graveyard Glutton",2).

card("Graveyard Marshal").
legal("Graveyard Marshal").
printed_size("Graveyard Marshal",3,2).
mana_value("Graveyard Marshal",2).
cost_symbol("Graveyard Marshal",1,b).
cost_symbol("Graveyard Marshal",2,b).
identity("Graveyard Marshal",b).
printed("Graveyard Marshal",type(creature)).
printed("Graveyard Marshal",subtype(creature,"Zombie")).
printed("Graveyard Marshal",subtype(creature,"Soldier")).
printed("Graveyard Marshal",color(b)).
printed("Graveyard Marshal",ability(("Graveyard Marshal",1))).
ability(("Graveyard Marshal",1),activated).
cost(("Graveyard Marshal",1),give(exile,1,filter(graveyard(you),type(creature)))).
instruction(("Graveyard Marshal",1),1,game,might(newcomers)).

card("Graveyard Shift").
legal("Graveyard Shift").
mana_value("Graveyard Shift",5).
cost_symbol("Graveyard Shift",1,b).
identity("Graveyard Shift",b).
printed("Graveyard Shift",type(sorcery)).
printed("Graveyard Shift",color(b)).
printed("Graveyard Shift",ability(("Graveyard Shift",1))).
ability(("Graveyard Shift",1),spell).
targeted(("Graveyard Shift",1)).
target(("Graveyard Shift",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Graveyard Shift",1),1,future,might(anything)).

card("Graveyard Shovel").
legal("Graveyard Shovel").
mana_value("Graveyard Shovel",2).
printed("Graveyard Shovel",type(artifact)).
printed("Graveyard Shovel",ability(("Graveyard Shovel",1))).
ability(("Graveyard Shovel",1),activated).
tap_cost(("Graveyard Shovel",1)).
targeted(("Graveyard Shovel",1)).
target(("Graveyard Shovel",1),1,1,1,player(everyone)).
instruction(("Graveyard Shovel",1),1,slot(1),might(presence)).
instruction(("Graveyard Shovel",1),1,game,might(cards)).
instruction(("Graveyard Shovel",1),1,game,might(life)).

card("Graveyard Trespasser").
legal("Graveyard Trespasser").
printed_size("Graveyard Trespasser",3,3).
mana_value("Graveyard Trespasser",3).
cost_symbol("Graveyard Trespasser",1,b).
identity("Graveyard Trespasser",b).
printed("Graveyard Trespasser",type(creature)).
printed("Graveyard Trespasser",subtype(creature,"Human")).
printed("Graveyard Trespasser",subtype(creature,"Werewolf")).
printed("Graveyard Trespasser",color(b)).
printed("Graveyard Trespasser",keyword("ward")).
printed("Graveyard Trespasser",keyword("daybound")).
printed("Graveyard Trespasser",ability(("Graveyard Trespasser",1))).
ability(("Graveyard Trespasser",1),triggered).
targeted(("Graveyard Trespasser",1)).
triggers(("Graveyard Trespasser",1),enters(filter(self,anything))).
target(("Graveyard Trespasser",1),1,0,1,card(filter(graveyard(everyone),anything))).
instruction(("Graveyard Trespasser",1),1,slot(1),move(exile)).
instruction(("Graveyard Trespasser",1),2,game,might(life)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).
may_trigger(keyword("daybound"),turn_begins(everyone)).
instruction(keyword("daybound"),1,self,might(traits)).
instruction(keyword("daybound"),1,self,might(size)).
face_of("Graveyard Trespasser","Graveyard Trespasser // Graveyard Glutton",1).

card("Gravitational Shift").
legal("Gravitational Shift").
mana_value("Gravitational Shift",5).
cost_symbol("Gravitational Shift",1,u).
cost_symbol("Gravitational Shift",2,u).
identity("Gravitational Shift",u).
printed("Gravitational Shift",type(enchantment)).
printed("Gravitational Shift",color(u)).
printed("Gravitational Shift",ability(("Gravitational Shift",1))).
ability(("Gravitational Shift",1),static).
continuous(("Gravitational Shift",1),1,filter(battlefield(everyone),both(type(creature),keyword("flying"))),always).
change(("Gravitational Shift",1),1,boost(2,0)).
printed("Gravitational Shift",ability(("Gravitational Shift",2))).
ability(("Gravitational Shift",2),static).
continuous(("Gravitational Shift",2),1,filter(battlefield(everyone),both(type(creature),non(keyword("flying")))),always).
change(("Gravitational Shift",2),1,boost(-2,0)).
governs(("Gravitational Shift",2),unread(shrinking),all,always).

card("Gravitic Herald").
printed_size("Gravitic Herald",2,4).
mana_value("Gravitic Herald",4).
cost_symbol("Gravitic Herald",1,b).
identity("Gravitic Herald",b).
printed("Gravitic Herald",type(creature)).
printed("Gravitic Herald",subtype(creature,"Human")).
printed("Gravitic Herald",subtype(creature,"Soldier")).
printed("Gravitic Herald",color(b)).
printed("Gravitic Herald",keyword("lifelink")).
printed("Gravitic Herald",ability(("Gravitic Herald",1))).
ability(("Gravitic Herald",1),triggered).
lasting(("Gravitic Herald",1)).
continuous(("Gravitic Herald",1),1,filter(target,anything),always).
change(("Gravitic Herald",1),1,add(keyword("warp"))).
triggers(("Gravitic Herald",1),enters(filter(self,anything))).
instruction(("Gravitic Herald",1),1,game,might(cards)).
instruction(("Gravitic Herald",1),2,players(you),lose_life(2)).

card("Gravitic Punch").
legal("Gravitic Punch").
mana_value("Gravitic Punch",4).
cost_symbol("Gravitic Punch",1,r).
identity("Gravitic Punch",r).
printed("Gravitic Punch",type(sorcery)).
printed("Gravitic Punch",color(r)).
printed("Gravitic Punch",keyword("jump-start")).
printed("Gravitic Punch",ability(("Gravitic Punch",1))).
ability(("Gravitic Punch",1),spell).
targeted(("Gravitic Punch",1)).
target(("Gravitic Punch",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Gravitic Punch",1),2,1,1,player(everyone)).
instruction(("Gravitic Punch",1),1,slot(1),might(damage)).
instruction(("Gravitic Punch",1),1,slot(2),might(damage)).
instruction(("Gravitic Punch",1),1,game,might(life)).

card("Graviton, Fundamental Force").
printed_size("Graviton, Fundamental Force",3,3).
mana_value("Graviton, Fundamental Force",3).
cost_symbol("Graviton, Fundamental Force",1,u).
identity("Graviton, Fundamental Force",u).
printed("Graviton, Fundamental Force",supertype(legendary)).
printed("Graviton, Fundamental Force",type(creature)).
printed("Graviton, Fundamental Force",subtype(creature,"Human")).
printed("Graviton, Fundamental Force",subtype(creature,"Villain")).
printed("Graviton, Fundamental Force",color(u)).
printed("Graviton, Fundamental Force",ability(("Graviton, Fundamental Force",1))).
ability(("Graviton, Fundamental Force",1),triggered).
targeted(("Graviton, Fundamental Force",1)).
lasting(("Graviton, Fundamental Force",1)).
continuous(("Graviton, Fundamental Force",1),1,filter(target,anything),always).
change(("Graviton, Fundamental Force",1),1,add(keyword("flying"))).
may_trigger(("Graviton, Fundamental Force",1),drawing).
mode_target(("Graviton, Fundamental Force",1),1,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Graviton, Fundamental Force",1),2,permanent(filter(battlefield(everyone),type(creature)))).
target(("Graviton, Fundamental Force",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Graviton, Fundamental Force",1),1,modal).
instruction(("Graviton, Fundamental Force",1),1,slot(1),might(brief(traits))).
instruction(("Graviton, Fundamental Force",1),1,slot(1),might(tapped)).

card("Gravity Negator").
legal("Gravity Negator").
printed_size("Gravity Negator",2,3).
mana_value("Gravity Negator",4).
cost_symbol("Gravity Negator",1,u).
identity("Gravity Negator",u).
printed("Gravity Negator",type(creature)).
printed("Gravity Negator",subtype(creature,"Eldrazi")).
printed("Gravity Negator",subtype(creature,"Drone")).
printed("Gravity Negator",keyword("devoid")).
printed("Gravity Negator",keyword("flying")).
printed("Gravity Negator",ability(("Gravity Negator",1))).
ability(("Gravity Negator",1),triggered).
targeted(("Gravity Negator",1)).
lasting(("Gravity Negator",1)).
continuous(("Gravity Negator",1),1,filter(target,anything),always).
change(("Gravity Negator",1),1,add(keyword("flying"))).

card("Gravity Sphere").
legal("Gravity Sphere").
mana_value("Gravity Sphere",3).
cost_symbol("Gravity Sphere",1,r).
identity("Gravity Sphere",r).
printed("Gravity Sphere",supertype(world)).
printed("Gravity Sphere",type(enchantment)).
printed("Gravity Sphere",color(r)).
printed("Gravity Sphere",ability(("Gravity Sphere",1))).
ability(("Gravity Sphere",1),static).
continuous(("Gravity Sphere",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Gravity Sphere",1),1,remove(keyword("flying"))).

card("Gravity Well").
legal("Gravity Well").
mana_value("Gravity Well",3).
cost_symbol("Gravity Well",1,g).
cost_symbol("Gravity Well",2,g).
identity("Gravity Well",g).
printed("Gravity Well",type(enchantment)).
printed("Gravity Well",color(g)).
printed("Gravity Well",ability(("Gravity Well",1))).
ability(("Gravity Well",1),triggered).
lasting(("Gravity Well",1)).
continuous(("Gravity Well",1),1,filter(target,anything),always).
change(("Gravity Well",1),1,remove(keyword("flying"))).

card("Gravkill").
legal("Gravkill").
mana_value("Gravkill",4).
cost_symbol("Gravkill",1,b).
identity("Gravkill",b).
printed("Gravkill",type(instant)).
printed("Gravkill",color(b)).
printed("Gravkill",ability(("Gravkill",1))).
ability(("Gravkill",1),spell).
targeted(("Gravkill",1)).
target(("Gravkill",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),subtype(artifact,"Spacecraft"))))).
instruction(("Gravkill",1),1,slot(1),move(exile)).

card("Gravpack Monoist").
legal("Gravpack Monoist").
printed_size("Gravpack Monoist",2,1).
mana_value("Gravpack Monoist",3).
cost_symbol("Gravpack Monoist",1,b).
identity("Gravpack Monoist",b).
printed("Gravpack Monoist",type(creature)).
printed("Gravpack Monoist",subtype(creature,"Human")).
printed("Gravpack Monoist",subtype(creature,"Scout")).
printed("Gravpack Monoist",color(b)).
printed("Gravpack Monoist",keyword("flying")).
printed("Gravpack Monoist",ability(("Gravpack Monoist",1))).
ability(("Gravpack Monoist",1),triggered).
triggers(("Gravpack Monoist",1),dies(filter(self,anything))).
instruction(("Gravpack Monoist",1),1,game,might(newcomers)).

card("Graxiplon").
legal("Graxiplon").
printed_size("Graxiplon",3,4).
mana_value("Graxiplon",6).
cost_symbol("Graxiplon",1,u).
identity("Graxiplon",u).
printed("Graxiplon",type(creature)).
printed("Graxiplon",subtype(creature,"Beast")).
printed("Graxiplon",color(u)).
printed("Graxiplon",ability(("Graxiplon",1))).
ability(("Graxiplon",1),static).

card("Gray Harbor Merfolk").
legal("Gray Harbor Merfolk").
printed_size("Gray Harbor Merfolk",0,3).
mana_value("Gray Harbor Merfolk",2).
cost_symbol("Gray Harbor Merfolk",1,u).
identity("Gray Harbor Merfolk",u).
printed("Gray Harbor Merfolk",type(creature)).
printed("Gray Harbor Merfolk",subtype(creature,"Merfolk")).
printed("Gray Harbor Merfolk",subtype(creature,"Rogue")).
printed("Gray Harbor Merfolk",color(u)).
printed("Gray Harbor Merfolk",ability(("Gray Harbor Merfolk",1))).
ability(("Gray Harbor Merfolk",1),static).
printed("Gray Harbor Merfolk",ability(("Gray Harbor Merfolk",2))).
ability(("Gray Harbor Merfolk",2),static).
continuous(("Gray Harbor Merfolk",2),1,filter(self,anything),exists(filter(only(battlefield(you),commander),either(type(creature),type(planeswalker))))).
change(("Gray Harbor Merfolk",2),1,boost(2,0)).

card("Gray Merchant of Alphabet").
printed_size("Gray Merchant of Alphabet",2,4).
mana_value("Gray Merchant of Alphabet",5).
cost_symbol("Gray Merchant of Alphabet",1,b).
cost_symbol("Gray Merchant of Alphabet",2,b).
identity("Gray Merchant of Alphabet",b).
printed("Gray Merchant of Alphabet",type(creature)).
printed("Gray Merchant of Alphabet",subtype(creature,"Zombie")).
printed("Gray Merchant of Alphabet",subtype(creature,"Performer")).
printed("Gray Merchant of Alphabet",color(b)).
printed("Gray Merchant of Alphabet",ability(("Gray Merchant of Alphabet",1))).
ability(("Gray Merchant of Alphabet",1),triggered).
triggers(("Gray Merchant of Alphabet",1),enters(filter(self,anything))).
instruction(("Gray Merchant of Alphabet",1),1,all,might(traits)).
instruction(("Gray Merchant of Alphabet",1),1,game,might(life)).

card("Gray Merchant of Asphodel").
legal("Gray Merchant of Asphodel").
printed_size("Gray Merchant of Asphodel",2,4).
mana_value("Gray Merchant of Asphodel",5).
cost_symbol("Gray Merchant of Asphodel",1,b).
cost_symbol("Gray Merchant of Asphodel",2,b).
identity("Gray Merchant of Asphodel",b).
printed("Gray Merchant of Asphodel",type(creature)).
printed("Gray Merchant of Asphodel",subtype(creature,"Zombie")).
printed("Gray Merchant of Asphodel",color(b)).
printed("Gray Merchant of Asphodel",ability(("Gray Merchant of Asphodel",1))).
ability(("Gray Merchant of Asphodel",1),triggered).
triggers(("Gray Merchant of Asphodel",1),enters(filter(self,anything))).
instruction(("Gray Merchant of Asphodel",1),1,game,might(life)).

card("Gray Ogre").
legal("Gray Ogre").
printed_size("Gray Ogre",2,2).
mana_value("Gray Ogre",3).
cost_symbol("Gray Ogre",1,r).
identity("Gray Ogre",r).
printed("Gray Ogre",type(creature)).
printed("Gray Ogre",subtype(creature,"Ogre")).
printed("Gray Ogre",color(r)).

card("Gray Slaad").
legal("Gray Slaad").
printed_size("Gray Slaad",4,1).
mana_value("Gray Slaad",3).
cost_symbol("Gray Slaad",1,b).
identity("Gray Slaad",b).
printed("Gray Slaad",type(creature)).
printed("Gray Slaad",subtype(creature,"Frog")).
printed("Gray Slaad",subtype(creature,"Horror")).
printed("Gray Slaad",color(b)).
printed("Gray Slaad",ability(("Gray Slaad",1))).
ability(("Gray Slaad",1),static).
continuous(("Gray Slaad",1),1,filter(self,anything),at_least(count(filter(graveyard(you),type(creature))),4)).
change(("Gray Slaad",1),1,add(keyword("menace"))).
change(("Gray Slaad",1),1,add(keyword("deathtouch"))).
face_of("Gray Slaad","Gray Slaad // Entropic Decay",1).

card("Graypelt Hunter").
legal("Graypelt Hunter").
printed_size("Graypelt Hunter",2,2).
mana_value("Graypelt Hunter",4).
cost_symbol("Graypelt Hunter",1,g).
identity("Graypelt Hunter",g).
printed("Graypelt Hunter",type(creature)).
printed("Graypelt Hunter",subtype(creature,"Human")).
printed("Graypelt Hunter",subtype(creature,"Warrior")).
printed("Graypelt Hunter",subtype(creature,"Ally")).
printed("Graypelt Hunter",color(g)).
printed("Graypelt Hunter",keyword("trample")).
printed("Graypelt Hunter",ability(("Graypelt Hunter",1))).
ability(("Graypelt Hunter",1),triggered).
triggers(("Graypelt Hunter",1),enters(filter(self,anything))).
triggers(("Graypelt Hunter",1),enters(filter(except(battlefield(you),self),subtype(creature,"Ally")))).
instruction(("Graypelt Hunter",1),1,self,might(counters)).

card("Graypelt Refuge").
legal("Graypelt Refuge").
identity("Graypelt Refuge",w).
identity("Graypelt Refuge",g).
printed("Graypelt Refuge",type(land)).
printed("Graypelt Refuge",ability(("Graypelt Refuge",1))).
ability(("Graypelt Refuge",1),static).
on_entering(("Graypelt Refuge",1)).
instruction(("Graypelt Refuge",1),1,self,tap).
printed("Graypelt Refuge",ability(("Graypelt Refuge",2))).
ability(("Graypelt Refuge",2),triggered).
triggers(("Graypelt Refuge",2),enters(filter(self,anything))).
instruction(("Graypelt Refuge",2),1,players(you),gain_life(1)).
printed("Graypelt Refuge",ability(("Graypelt Refuge",3))).
ability(("Graypelt Refuge",3),activated).
tap_cost(("Graypelt Refuge",3)).
adds(("Graypelt Refuge",3),mana(or(g,w),1)).
instruction(("Graypelt Refuge",3),1,game,might(mana)).

card("Grayscaled Gharial").
legal("Grayscaled Gharial").
printed_size("Grayscaled Gharial",1,1).
mana_value("Grayscaled Gharial",1).
cost_symbol("Grayscaled Gharial",1,u).
identity("Grayscaled Gharial",u).
printed("Grayscaled Gharial",type(creature)).
printed("Grayscaled Gharial",subtype(creature,"Crocodile")).
printed("Grayscaled Gharial",color(u)).
printed("Grayscaled Gharial",keyword("islandwalk")).

card("Graywater's Fixer").
legal("Graywater's Fixer").
printed_size("Graywater's Fixer",4,4).
mana_value("Graywater's Fixer",4).
cost_symbol("Graywater's Fixer",1,b).
cost_symbol("Graywater's Fixer",2,r).
identity("Graywater's Fixer",b).
identity("Graywater's Fixer",r).
printed("Graywater's Fixer",type(creature)).
printed("Graywater's Fixer",subtype(creature,"Lizard")).
printed("Graywater's Fixer",subtype(creature,"Mercenary")).
printed("Graywater's Fixer",color(b)).
printed("Graywater's Fixer",color(r)).
printed("Graywater's Fixer",ability(("Graywater's Fixer",1))).
ability(("Graywater's Fixer",1),static).
continuous(("Graywater's Fixer",1),1,filter(graveyard(you),both(either(subtype(creature,"Assassin"),either(subtype(creature,"Mercenary"),either(subtype(creature,"Pirate"),either(subtype(creature,"Rogue"),subtype(creature,"Warlock"))))),type(creature))),always).
change(("Graywater's Fixer",1),1,add(keyword("encore"))).

card("Grazilaxx, Illithid Scholar").
legal("Grazilaxx, Illithid Scholar").
printed_size("Grazilaxx, Illithid Scholar",3,2).
mana_value("Grazilaxx, Illithid Scholar",3).
cost_symbol("Grazilaxx, Illithid Scholar",1,u).
cost_symbol("Grazilaxx, Illithid Scholar",2,u).
identity("Grazilaxx, Illithid Scholar",u).
printed("Grazilaxx, Illithid Scholar",supertype(legendary)).
printed("Grazilaxx, Illithid Scholar",type(creature)).
printed("Grazilaxx, Illithid Scholar",subtype(creature,"Horror")).
printed("Grazilaxx, Illithid Scholar",color(u)).
printed("Grazilaxx, Illithid Scholar",ability(("Grazilaxx, Illithid Scholar",1))).
ability(("Grazilaxx, Illithid Scholar",1),triggered).
printed("Grazilaxx, Illithid Scholar",ability(("Grazilaxx, Illithid Scholar",2))).
ability(("Grazilaxx, Illithid Scholar",2),triggered).

card("Grazing Gladehart").
legal("Grazing Gladehart").
printed_size("Grazing Gladehart",2,2).
mana_value("Grazing Gladehart",3).
cost_symbol("Grazing Gladehart",1,g).
identity("Grazing Gladehart",g).
printed("Grazing Gladehart",type(creature)).
printed("Grazing Gladehart",subtype(creature,"Antelope")).
printed("Grazing Gladehart",color(g)).
printed("Grazing Gladehart",ability(("Grazing Gladehart",1))).
ability(("Grazing Gladehart",1),triggered).
triggers(("Grazing Gladehart",1),enters(filter(battlefield(you),type(land)))).
instruction(("Grazing Gladehart",1),1,game,might(life)).

card("Grazing Kelpie").
legal("Grazing Kelpie").
printed_size("Grazing Kelpie",2,3).
mana_value("Grazing Kelpie",4).
cost_symbol("Grazing Kelpie",1,g).
cost_symbol("Grazing Kelpie",1,u).
identity("Grazing Kelpie",u).
identity("Grazing Kelpie",g).
printed("Grazing Kelpie",type(creature)).
printed("Grazing Kelpie",subtype(creature,"Beast")).
printed("Grazing Kelpie",color(u)).
printed("Grazing Kelpie",color(g)).
printed("Grazing Kelpie",keyword("persist")).
printed("Grazing Kelpie",ability(("Grazing Kelpie",1))).
ability(("Grazing Kelpie",1),activated).
targeted(("Grazing Kelpie",1)).
cost(("Grazing Kelpie",1),give(sacrifice,1,filter(self,anything))).
target(("Grazing Kelpie",1),1,1,1,card(filter(graveyard(everyone),anything))).
instruction(("Grazing Kelpie",1),1,slot(1),might(presence)).
instruction(("Grazing Kelpie",1),1,self,might(presence)).
instruction(("Grazing Kelpie",1),1,game,might(cards)).
triggers(keyword("persist"),dies(filter(self,anything))).
instruction(keyword("persist"),1,future,might(anything)).

card("Grazing Whiptail").
legal("Grazing Whiptail").
printed_size("Grazing Whiptail",3,4).
mana_value("Grazing Whiptail",4).
cost_symbol("Grazing Whiptail",1,g).
cost_symbol("Grazing Whiptail",2,g).
identity("Grazing Whiptail",g).
printed("Grazing Whiptail",type(creature)).
printed("Grazing Whiptail",subtype(creature,"Dinosaur")).
printed("Grazing Whiptail",color(g)).
printed("Grazing Whiptail",keyword("reach")).

card("Greasefang, Okiba Boss").
legal("Greasefang, Okiba Boss").
printed_size("Greasefang, Okiba Boss",4,3).
mana_value("Greasefang, Okiba Boss",3).
cost_symbol("Greasefang, Okiba Boss",1,w).
cost_symbol("Greasefang, Okiba Boss",2,b).
identity("Greasefang, Okiba Boss",w).
identity("Greasefang, Okiba Boss",b).
printed("Greasefang, Okiba Boss",supertype(legendary)).
printed("Greasefang, Okiba Boss",type(creature)).
printed("Greasefang, Okiba Boss",subtype(creature,"Rat")).
printed("Greasefang, Okiba Boss",subtype(creature,"Pilot")).
printed("Greasefang, Okiba Boss",color(w)).
printed("Greasefang, Okiba Boss",color(b)).
printed("Greasefang, Okiba Boss",ability(("Greasefang, Okiba Boss",1))).
ability(("Greasefang, Okiba Boss",1),triggered).
targeted(("Greasefang, Okiba Boss",1)).
lasting(("Greasefang, Okiba Boss",1)).
continuous(("Greasefang, Okiba Boss",1),1,filter(target,anything),always).
change(("Greasefang, Okiba Boss",1),1,add(keyword("haste"))).
may_trigger(("Greasefang, Okiba Boss",1),turn_ends(you)).
target(("Greasefang, Okiba Boss",1),1,1,1,card(filter(graveyard(you),subtype(artifact,"Vehicle")))).
instruction(("Greasefang, Okiba Boss",1),1,future,might(anything)).

card("Greasewrench Goblin").
legal("Greasewrench Goblin").
printed_size("Greasewrench Goblin",2,1).
mana_value("Greasewrench Goblin",1).
cost_symbol("Greasewrench Goblin",1,r).
identity("Greasewrench Goblin",r).
printed("Greasewrench Goblin",type(creature)).
printed("Greasewrench Goblin",subtype(creature,"Goblin")).
printed("Greasewrench Goblin",subtype(creature,"Artificer")).
printed("Greasewrench Goblin",color(r)).
printed("Greasewrench Goblin",ability(("Greasewrench Goblin",1))).
ability(("Greasewrench Goblin",1),activated).
restriction(("Greasewrench Goblin",1),once).
instruction(("Greasewrench Goblin",1),1,game,might(cards)).
instruction(("Greasewrench Goblin",1),2,self,put("+1/+1",1)).

card("Great Arashin City").
legal("Great Arashin City").
identity("Great Arashin City",b).
printed("Great Arashin City",type(land)).
printed("Great Arashin City",ability(("Great Arashin City",1))).
ability(("Great Arashin City",1),static).
on_entering(("Great Arashin City",1)).
instruction(("Great Arashin City",1),1,self,tap).
guard(("Great Arashin City",1),1,only_if(non(either(exists(filter(except(battlefield(you),self),subtype(land,"Forest"))),exists(filter(except(battlefield(you),self),subtype(land,"Plains"))))))).
printed("Great Arashin City",ability(("Great Arashin City",2))).
ability(("Great Arashin City",2),activated).
tap_cost(("Great Arashin City",2)).
adds(("Great Arashin City",2),mana(b,1)).
instruction(("Great Arashin City",2),1,game,might(mana)).
printed("Great Arashin City",ability(("Great Arashin City",3))).
ability(("Great Arashin City",3),activated).
tap_cost(("Great Arashin City",3)).
cost(("Great Arashin City",3),give(exile,1,filter(graveyard(you),type(creature)))).
instruction(("Great Arashin City",3),1,game,might(newcomers)).

card("Great Defender").
legal("Great Defender").
mana_value("Great Defender",1).
cost_symbol("Great Defender",1,w).
identity("Great Defender",w).
printed("Great Defender",type(instant)).
printed("Great Defender",color(w)).
printed("Great Defender",ability(("Great Defender",1))).
ability(("Great Defender",1),spell).
targeted(("Great Defender",1)).
lasting(("Great Defender",1)).
unmodelled(("Great Defender",1),size,filter(target,anything)).
target(("Great Defender",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Great Defender",1),1,slot(1),might(brief(size))).

card("Great Desert Hellion").
printed_size("Great Desert Hellion",5,5).
mana_value("Great Desert Hellion",3).
cost_symbol("Great Desert Hellion",1,b).
cost_symbol("Great Desert Hellion",2,r).
identity("Great Desert Hellion",b).
identity("Great Desert Hellion",r).
printed("Great Desert Hellion",type(creature)).
printed("Great Desert Hellion",subtype(creature,"Hellion")).
printed("Great Desert Hellion",color(b)).
printed("Great Desert Hellion",color(r)).
printed("Great Desert Hellion",keyword("starting intensity")).
printed("Great Desert Hellion",keyword("menace")).
printed("Great Desert Hellion",ability(("Great Desert Hellion",1))).
ability(("Great Desert Hellion",1),triggered).
may_trigger(("Great Desert Hellion",1),turn_begins(you)).
instruction(("Great Desert Hellion",1),1,future,might(anything)).
printed("Great Desert Hellion",ability(("Great Desert Hellion",2))).
ability(("Great Desert Hellion",2),triggered).
triggers(("Great Desert Hellion",2),leaves(filter(self,anything))).
instruction(("Great Desert Hellion",2),1,game,might(cards)).

card("Great Desert Prospector").
legal("Great Desert Prospector").
printed_size("Great Desert Prospector",3,2).
mana_value("Great Desert Prospector",5).
cost_symbol("Great Desert Prospector",1,w).
identity("Great Desert Prospector",w).
printed("Great Desert Prospector",type(creature)).
printed("Great Desert Prospector",subtype(creature,"Human")).
printed("Great Desert Prospector",subtype(creature,"Artificer")).
printed("Great Desert Prospector",color(w)).
printed("Great Desert Prospector",ability(("Great Desert Prospector",1))).
ability(("Great Desert Prospector",1),triggered).
triggers(("Great Desert Prospector",1),enters(filter(self,anything))).
instruction(("Great Desert Prospector",1),1,game,might(newcomers)).

card("Great Divide Guide").
printed_size("Great Divide Guide",2,3).
mana_value("Great Divide Guide",2).
cost_symbol("Great Divide Guide",1,g).
identity("Great Divide Guide",g).
printed("Great Divide Guide",type(creature)).
printed("Great Divide Guide",subtype(creature,"Human")).
printed("Great Divide Guide",subtype(creature,"Scout")).
printed("Great Divide Guide",subtype(creature,"Ally")).
printed("Great Divide Guide",color(g)).
printed("Great Divide Guide",ability(("Great Divide Guide",1))).
ability(("Great Divide Guide",1),static).
ability(("Great Divide Guide",2),activated).
tap_cost(("Great Divide Guide",2)).
adds(("Great Divide Guide",2),mana(any_color,1)).
instruction(("Great Divide Guide",2),1,game,might(mana)).
continuous(("Great Divide Guide",1),1,filter(battlefield(you),either(type(land),subtype(creature,"Ally"))),always).
change(("Great Divide Guide",1),1,add(ability(("Great Divide Guide",2)))).

card("Great Fang Chroniclers").
printed_size("Great Fang Chroniclers",2,2).
mana_value("Great Fang Chroniclers",2).
cost_symbol("Great Fang Chroniclers",1,g).
identity("Great Fang Chroniclers",g).
printed("Great Fang Chroniclers",type(creature)).
printed("Great Fang Chroniclers",subtype(creature,"Ape")).
printed("Great Fang Chroniclers",subtype(creature,"Druid")).
printed("Great Fang Chroniclers",color(g)).
printed("Great Fang Chroniclers",keyword("double team")).
printed("Great Fang Chroniclers",ability(("Great Fang Chroniclers",1))).
ability(("Great Fang Chroniclers",1),activated).
instruction(("Great Fang Chroniclers",1),1,future,might(anything)).

card("Great Forest Druid").
printed_size("Great Forest Druid",0,4).
mana_value("Great Forest Druid",2).
cost_symbol("Great Forest Druid",1,g).
identity("Great Forest Druid",g).
printed("Great Forest Druid",type(creature)).
printed("Great Forest Druid",subtype(creature,"Treefolk")).
printed("Great Forest Druid",subtype(creature,"Druid")).
printed("Great Forest Druid",color(g)).
printed("Great Forest Druid",ability(("Great Forest Druid",1))).
ability(("Great Forest Druid",1),activated).
tap_cost(("Great Forest Druid",1)).
adds(("Great Forest Druid",1),mana(any_color,1)).
instruction(("Great Forest Druid",1),1,game,might(mana)).

card("Great Furnace").
legal("Great Furnace").
identity("Great Furnace",r).
printed("Great Furnace",type(artifact)).
printed("Great Furnace",type(land)).
printed("Great Furnace",ability(("Great Furnace",1))).
ability(("Great Furnace",1),activated).
tap_cost(("Great Furnace",1)).
adds(("Great Furnace",1),mana(r,1)).
instruction(("Great Furnace",1),1,game,might(mana)).

card("Great Hall of Starnheim").
legal("Great Hall of Starnheim").
identity("Great Hall of Starnheim",w).
identity("Great Hall of Starnheim",b).
printed("Great Hall of Starnheim",type(land)).
printed("Great Hall of Starnheim",ability(("Great Hall of Starnheim",1))).
ability(("Great Hall of Starnheim",1),static).
on_entering(("Great Hall of Starnheim",1)).
instruction(("Great Hall of Starnheim",1),1,self,tap).
printed("Great Hall of Starnheim",ability(("Great Hall of Starnheim",2))).
ability(("Great Hall of Starnheim",2),activated).
tap_cost(("Great Hall of Starnheim",2)).
adds(("Great Hall of Starnheim",2),mana(b,1)).
instruction(("Great Hall of Starnheim",2),1,game,might(mana)).
printed("Great Hall of Starnheim",ability(("Great Hall of Starnheim",3))).
ability(("Great Hall of Starnheim",3),activated).
tap_cost(("Great Hall of Starnheim",3)).
cost(("Great Hall of Starnheim",3),unknown).
instruction(("Great Hall of Starnheim",3),1,game,might(newcomers)).

card("Great Hall of the Biblioplex").
printed("Great Hall of the Biblioplex",type(land)).
printed("Great Hall of the Biblioplex",ability(("Great Hall of the Biblioplex",1))).
ability(("Great Hall of the Biblioplex",1),activated).
tap_cost(("Great Hall of the Biblioplex",1)).
adds(("Great Hall of the Biblioplex",1),mana(c,1)).
instruction(("Great Hall of the Biblioplex",1),1,game,might(mana)).
printed("Great Hall of the Biblioplex",ability(("Great Hall of the Biblioplex",2))).
ability(("Great Hall of the Biblioplex",2),activated).
tap_cost(("Great Hall of the Biblioplex",2)).
adds(("Great Hall of the Biblioplex",2),mana(any_color,1)).
spending(("Great Hall of the Biblioplex",2),only_to(cast(either(type(instant),type(sorcery))))).
cost(("Great Hall of the Biblioplex",2),pay("life",1)).
instruction(("Great Hall of the Biblioplex",2),1,game,might(mana)).
printed("Great Hall of the Biblioplex",ability(("Great Hall of the Biblioplex",3))).
ability(("Great Hall of the Biblioplex",3),activated).
lasting(("Great Hall of the Biblioplex",3)).
ability(("Great Hall of the Biblioplex",4),triggered).
lasting(("Great Hall of the Biblioplex",4)).
on_source(("Great Hall of the Biblioplex",4)).
continuous(("Great Hall of the Biblioplex",4),1,filter(target,anything),always).
change(("Great Hall of the Biblioplex",4),1,boost(1,0)).
triggers(("Great Hall of the Biblioplex",4),cast(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Great Hall of the Biblioplex",4),1,self,boost(1,0)).
continuous(("Great Hall of the Biblioplex",3),1,filter(target,anything),always).
change(("Great Hall of the Biblioplex",3),1,add(subtype(creature,"Wizard"))).
change(("Great Hall of the Biblioplex",3),1,add(type(creature))).
change(("Great Hall of the Biblioplex",3),1,set_size(2,4)).
change(("Great Hall of the Biblioplex",3),1,add(ability(("Great Hall of the Biblioplex",4)))).
instruction(("Great Hall of the Biblioplex",3),1,self,might(traits)).
instruction(("Great Hall of the Biblioplex",3),1,self,might(size)).
instruction(("Great Hall of the Biblioplex",3),1,self,might(presence)).
instruction(("Great Hall of the Biblioplex",3),1,self,might(counters)).
instruction(("Great Hall of the Biblioplex",3),2,self,might(traits)).
instruction(("Great Hall of the Biblioplex",3),2,self,might(size)).
instruction(("Great Hall of the Biblioplex",3),2,self,might(presence)).
instruction(("Great Hall of the Biblioplex",3),2,self,might(counters)).
guard(("Great Hall of the Biblioplex",3),1,only_if(non(exists(filter(self,type(creature)))))).

card("Great Hall of the Citadel").
legal("Great Hall of the Citadel").
printed("Great Hall of the Citadel",type(land)).
printed("Great Hall of the Citadel",ability(("Great Hall of the Citadel",1))).
ability(("Great Hall of the Citadel",1),activated).
tap_cost(("Great Hall of the Citadel",1)).
adds(("Great Hall of the Citadel",1),mana(c,1)).
instruction(("Great Hall of the Citadel",1),1,game,might(mana)).
printed("Great Hall of the Citadel",ability(("Great Hall of the Citadel",2))).
ability(("Great Hall of the Citadel",2),activated).
tap_cost(("Great Hall of the Citadel",2)).
adds(("Great Hall of the Citadel",2),combination(any_color,2)).
spending(("Great Hall of the Citadel",2),only_to(cast(supertype(legendary)))).
instruction(("Great Hall of the Citadel",2),1,game,might(mana)).

card("Great Hart").
legal("Great Hart").
printed_size("Great Hart",2,4).
mana_value("Great Hart",4).
cost_symbol("Great Hart",1,w).
identity("Great Hart",w).
printed("Great Hart",type(creature)).
printed("Great Hart",subtype(creature,"Elk")).
printed("Great Hart",color(w)).

card("Great-Horn Krushok").
legal("Great-Horn Krushok").
printed_size("Great-Horn Krushok",3,5).
mana_value("Great-Horn Krushok",5).
cost_symbol("Great-Horn Krushok",1,w).
identity("Great-Horn Krushok",w).
printed("Great-Horn Krushok",type(creature)).
printed("Great-Horn Krushok",subtype(creature,"Beast")).
printed("Great-Horn Krushok",color(w)).

card("Great Intelligence's Plan").
legal("Great Intelligence's Plan").
mana_value("Great Intelligence's Plan",6).
cost_symbol("Great Intelligence's Plan",1,u).
cost_symbol("Great Intelligence's Plan",2,b).
identity("Great Intelligence's Plan",u).
identity("Great Intelligence's Plan",b).
printed("Great Intelligence's Plan",type(sorcery)).
printed("Great Intelligence's Plan",color(u)).
printed("Great Intelligence's Plan",color(b)).
printed("Great Intelligence's Plan",ability(("Great Intelligence's Plan",1))).
ability(("Great Intelligence's Plan",1),spell).
targeted(("Great Intelligence's Plan",1)).
target(("Great Intelligence's Plan",1),1,1,1,unknown).
instruction(("Great Intelligence's Plan",1),1,game,draw).
instruction(("Great Intelligence's Plan",1),2,future,might(anything)).

card("Great Oak Guardian").
legal("Great Oak Guardian").
printed_size("Great Oak Guardian",4,5).
mana_value("Great Oak Guardian",6).
cost_symbol("Great Oak Guardian",1,g).
identity("Great Oak Guardian",g).
printed("Great Oak Guardian",type(creature)).
printed("Great Oak Guardian",subtype(creature,"Treefolk")).
printed("Great Oak Guardian",color(g)).
printed("Great Oak Guardian",keyword("flash")).
printed("Great Oak Guardian",keyword("reach")).
printed("Great Oak Guardian",ability(("Great Oak Guardian",1))).
ability(("Great Oak Guardian",1),triggered).
targeted(("Great Oak Guardian",1)).
lasting(("Great Oak Guardian",1)).
continuous(("Great Oak Guardian",1),1,filter(battlefield(target_player),type(creature)),always).
change(("Great Oak Guardian",1),1,boost(2,2)).
triggers(("Great Oak Guardian",1),enters(filter(self,anything))).
target(("Great Oak Guardian",1),1,1,1,unknown).
instruction(("Great Oak Guardian",1),1,all,might(brief(size))).
instruction(("Great Oak Guardian",1),1,self,might(tapped)).
instruction(("Great Oak Guardian",1),1,all,might(tapped)).

card("Great Sable Stag").
legal("Great Sable Stag").
printed_size("Great Sable Stag",3,3).
mana_value("Great Sable Stag",3).
cost_symbol("Great Sable Stag",1,g).
cost_symbol("Great Sable Stag",2,g).
identity("Great Sable Stag",g).
printed("Great Sable Stag",type(creature)).
printed("Great Sable Stag",subtype(creature,"Elk")).
printed("Great Sable Stag",color(g)).
printed("Great Sable Stag",keyword("protection from blue")).
printed("Great Sable Stag",keyword("protection from black")).
printed("Great Sable Stag",ability(("Great Sable Stag",1))).
ability(("Great Sable Stag",1),static).
governs(("Great Sable Stag",1),unread(countering),filter(self,anything),always).
shield(keyword("protection from blue"),protection,filter(self,color(u))).
shield(keyword("protection from black"),protection,filter(self,color(b))).

card("Great Teacher's Decree").
legal("Great Teacher's Decree").
mana_value("Great Teacher's Decree",4).
cost_symbol("Great Teacher's Decree",1,w).
identity("Great Teacher's Decree",w).
printed("Great Teacher's Decree",type(sorcery)).
printed("Great Teacher's Decree",color(w)).
printed("Great Teacher's Decree",keyword("rebound")).
printed("Great Teacher's Decree",ability(("Great Teacher's Decree",1))).
ability(("Great Teacher's Decree",1),spell).
lasting(("Great Teacher's Decree",1)).
continuous(("Great Teacher's Decree",1),1,filter(battlefield(you),type(creature)),always).
change(("Great Teacher's Decree",1),1,boost(2,1)).
instruction(("Great Teacher's Decree",1),1,each(filter(battlefield(you),type(creature))),boost(2,1)).

card("Great Train Heist").
legal("Great Train Heist").
mana_value("Great Train Heist",1).
cost_symbol("Great Train Heist",1,r).
identity("Great Train Heist",r).
printed("Great Train Heist",type(instant)).
printed("Great Train Heist",color(r)).
printed("Great Train Heist",keyword("spree")).
printed("Great Train Heist",ability(("Great Train Heist",1))).
ability(("Great Train Heist",1),spell).
targeted(("Great Train Heist",1)).
lasting(("Great Train Heist",1)).
continuous(("Great Train Heist",1),1,filter(battlefield(you),type(creature)),always).
change(("Great Train Heist",1),1,boost(1,0)).
change(("Great Train Heist",1),1,add(keyword("first strike"))).
mode_target(("Great Train Heist",1),1,player(opponents)).
target(("Great Train Heist",1),1,0,1,player(opponents)).
target_limit(("Great Train Heist",1),1,modal).
instruction(("Great Train Heist",1),1,all,might(tapped)).
instruction(("Great Train Heist",1),1,self,might(traits)).
instruction(("Great Train Heist",1),1,self,might(size)).
instruction(("Great Train Heist",1),1,self,might(presence)).
instruction(("Great Train Heist",1),1,self,might(counters)).
instruction(("Great Train Heist",1),1,all,might(brief(size))).
instruction(("Great Train Heist",1),1,all,might(brief(traits))).
instruction(("Great Train Heist",1),1,future,might(damage)).
instruction(("Great Train Heist",1),1,game,might(life)).
instruction(("Great Train Heist",1),1,game,might(newcomers)).

card("Great Unclean One").
legal("Great Unclean One").
printed_size("Great Unclean One",4,5).
mana_value("Great Unclean One",5).
cost_symbol("Great Unclean One",1,b).
identity("Great Unclean One",b).
printed("Great Unclean One",type(creature)).
printed("Great Unclean One",subtype(creature,"Demon")).
printed("Great Unclean One",color(b)).
printed("Great Unclean One",ability(("Great Unclean One",1))).
ability(("Great Unclean One",1),triggered).
may_trigger(("Great Unclean One",1),turn_ends(you)).
instruction(("Great Unclean One",1),1,players(opponents),lose_life(2)).
instruction(("Great Unclean One",1),2,game,might(life)).
instruction(("Great Unclean One",1),2,game,might(newcomers)).

card("Great Wall").
legal("Great Wall").
mana_value("Great Wall",3).
cost_symbol("Great Wall",1,w).
identity("Great Wall",w).
printed("Great Wall",type(enchantment)).
printed("Great Wall",color(w)).
printed("Great Wall",ability(("Great Wall",1))).
ability(("Great Wall",1),static).

card("Great Whale").
legal("Great Whale").
printed_size("Great Whale",5,5).
mana_value("Great Whale",7).
cost_symbol("Great Whale",1,u).
cost_symbol("Great Whale",2,u).
identity("Great Whale",u).
printed("Great Whale",type(creature)).
printed("Great Whale",subtype(creature,"Whale")).
printed("Great Whale",color(u)).
printed("Great Whale",ability(("Great Whale",1))).
ability(("Great Whale",1),triggered).
triggers(("Great Whale",1),enters(filter(self,anything))).
instruction(("Great Whale",1),1,all,might(tapped)).

card("Greataxe").
legal("Greataxe").
mana_value("Greataxe",1).
printed("Greataxe",type(artifact)).
printed("Greataxe",subtype(artifact,"Equipment")).
printed("Greataxe",keyword("equip")).
printed("Greataxe",ability(("Greataxe",1))).
ability(("Greataxe",1),static).
continuous(("Greataxe",1),1,filter(attached,anything),always).
change(("Greataxe",1),1,boost(4,0)).
printed("Greataxe",ability(("Greataxe",2))).
ability(("Greataxe",2),activated).
targeted(("Greataxe",2)).
target(("Greataxe",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Greataxe",2),1,slot(1),attach).

card("Greatbow Doyen").
legal("Greatbow Doyen").
printed_size("Greatbow Doyen",2,4).
mana_value("Greatbow Doyen",5).
cost_symbol("Greatbow Doyen",1,g).
identity("Greatbow Doyen",g).
printed("Greatbow Doyen",type(creature)).
printed("Greatbow Doyen",subtype(creature,"Elf")).
printed("Greatbow Doyen",subtype(creature,"Archer")).
printed("Greatbow Doyen",color(g)).
printed("Greatbow Doyen",ability(("Greatbow Doyen",1))).
ability(("Greatbow Doyen",1),static).
continuous(("Greatbow Doyen",1),1,filter(except(battlefield(you),self),both(subtype(creature,"Archer"),type(creature))),always).
change(("Greatbow Doyen",1),1,boost(1,1)).
printed("Greatbow Doyen",ability(("Greatbow Doyen",2))).
ability(("Greatbow Doyen",2),triggered).
may_trigger(("Greatbow Doyen",2),damage).
instruction(("Greatbow Doyen",2),1,all,might(damage)).
instruction(("Greatbow Doyen",2),1,game,might(life)).

card("Greater Auramancy").
legal("Greater Auramancy").
mana_value("Greater Auramancy",2).
cost_symbol("Greater Auramancy",1,w).
identity("Greater Auramancy",w).
printed("Greater Auramancy",type(enchantment)).
printed("Greater Auramancy",color(w)).
printed("Greater Auramancy",ability(("Greater Auramancy",1))).
ability(("Greater Auramancy",1),static).
continuous(("Greater Auramancy",1),1,filter(except(battlefield(you),self),type(enchantment)),always).
change(("Greater Auramancy",1),1,add(keyword("shroud"))).
printed("Greater Auramancy",ability(("Greater Auramancy",2))).
ability(("Greater Auramancy",2),static).
continuous(("Greater Auramancy",2),1,filter(only(battlefield(you),enchanted),type(creature)),always).
change(("Greater Auramancy",2),1,add(keyword("shroud"))).

card("Greater Basilisk").
legal("Greater Basilisk").
printed_size("Greater Basilisk",3,5).
mana_value("Greater Basilisk",5).
cost_symbol("Greater Basilisk",1,g).
cost_symbol("Greater Basilisk",2,g).
identity("Greater Basilisk",g).
printed("Greater Basilisk",type(creature)).
printed("Greater Basilisk",subtype(creature,"Basilisk")).
printed("Greater Basilisk",color(g)).
printed("Greater Basilisk",keyword("deathtouch")).

card("Greater Forgeling").
legal("Greater Forgeling").
printed_size("Greater Forgeling",3,4).
mana_value("Greater Forgeling",5).
cost_symbol("Greater Forgeling",1,r).
cost_symbol("Greater Forgeling",2,r).
identity("Greater Forgeling",r).
printed("Greater Forgeling",type(creature)).
printed("Greater Forgeling",subtype(creature,"Elemental")).
printed("Greater Forgeling",color(r)).
printed("Greater Forgeling",ability(("Greater Forgeling",1))).
ability(("Greater Forgeling",1),activated).
lasting(("Greater Forgeling",1)).
on_source(("Greater Forgeling",1)).
continuous(("Greater Forgeling",1),1,filter(target,anything),always).
change(("Greater Forgeling",1),1,boost(3,-3)).
instruction(("Greater Forgeling",1),1,self,boost(3,-3)).

card("Greater Gargadon").
legal("Greater Gargadon").
printed_size("Greater Gargadon",9,7).
mana_value("Greater Gargadon",10).
cost_symbol("Greater Gargadon",1,r).
identity("Greater Gargadon",r).
printed("Greater Gargadon",type(creature)).
printed("Greater Gargadon",subtype(creature,"Beast")).
printed("Greater Gargadon",color(r)).
printed("Greater Gargadon",keyword("suspend")).
printed("Greater Gargadon",ability(("Greater Gargadon",1))).
ability(("Greater Gargadon",1),activated).
cost(("Greater Gargadon",1),give(sacrifice,1,filter(battlefield(everyone),either(either(type(artifact),type(creature)),type(land))))).
restriction(("Greater Gargadon",1),elsewhere).
restriction(("Greater Gargadon",1),only_if(unknown)).

card("Greater Good").
legal("Greater Good").
mana_value("Greater Good",4).
cost_symbol("Greater Good",1,g).
cost_symbol("Greater Good",2,g).
identity("Greater Good",g).
printed("Greater Good",type(enchantment)).
printed("Greater Good",color(g)).
printed("Greater Good",ability(("Greater Good",1))).
ability(("Greater Good",1),activated).
cost(("Greater Good",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Greater Good",1),1,game,might(cards)).

card("Greater Harvester").
legal("Greater Harvester").
printed_size("Greater Harvester",5,6).
mana_value("Greater Harvester",5).
cost_symbol("Greater Harvester",1,b).
cost_symbol("Greater Harvester",2,b).
cost_symbol("Greater Harvester",3,b).
identity("Greater Harvester",b).
printed("Greater Harvester",type(creature)).
printed("Greater Harvester",subtype(creature,"Horror")).
printed("Greater Harvester",color(b)).
printed("Greater Harvester",ability(("Greater Harvester",1))).
ability(("Greater Harvester",1),triggered).
may_trigger(("Greater Harvester",1),turn_begins(you)).
instruction(("Greater Harvester",1),1,all,might(presence)).
instruction(("Greater Harvester",1),1,game,might(cards)).
printed("Greater Harvester",ability(("Greater Harvester",2))).
ability(("Greater Harvester",2),triggered).

card("Greater Morphling").
printed_size("Greater Morphling",5,5).
mana_value("Greater Morphling",8).
cost_symbol("Greater Morphling",1,u).
cost_symbol("Greater Morphling",2,u).
identity("Greater Morphling",u).
printed("Greater Morphling",type(creature)).
printed("Greater Morphling",subtype(creature,"Shapeshifter")).
printed("Greater Morphling",color(u)).
printed("Greater Morphling",ability(("Greater Morphling",1))).
ability(("Greater Morphling",1),activated).
lasting(("Greater Morphling",1)).
on_source(("Greater Morphling",1)).
unmodelled(("Greater Morphling",1),keyword("banding"),filter(target,anything)).
unmodelled(("Greater Morphling",1),keyword("bushido"),filter(target,anything)).
unmodelled(("Greater Morphling",1),keyword("double strike"),filter(target,anything)).
unmodelled(("Greater Morphling",1),keyword("fear"),filter(target,anything)).
unmodelled(("Greater Morphling",1),keyword("flying"),filter(target,anything)).
unmodelled(("Greater Morphling",1),keyword("first strike"),filter(target,anything)).
unmodelled(("Greater Morphling",1),keyword("haste"),filter(target,anything)).
unmodelled(("Greater Morphling",1),keywords,filter(target,anything)).
unmodelled(("Greater Morphling",1),keyword("provoke"),filter(target,anything)).
unmodelled(("Greater Morphling",1),keyword("rampage"),filter(target,anything)).
unmodelled(("Greater Morphling",1),keyword("shadow"),filter(target,anything)).
unmodelled(("Greater Morphling",1),keyword("trample"),filter(target,anything)).
instruction(("Greater Morphling",1),1,all,might(brief(traits))).
printed("Greater Morphling",ability(("Greater Morphling",2))).
ability(("Greater Morphling",2),activated).
lasting(("Greater Morphling",2)).
on_source(("Greater Morphling",2)).
unmodelled(("Greater Morphling",2),colors,filter(target,anything)).
instruction(("Greater Morphling",2),1,self,begin(turn)).
instruction(("Greater Morphling",2),1,self,otherwise(brief(traits))).
instruction(("Greater Morphling",2),1,self,otherwise(brief(size))).
instruction(("Greater Morphling",2),1,self,otherwise(presence)).
instruction(("Greater Morphling",2),1,self,otherwise(counters)).
printed("Greater Morphling",ability(("Greater Morphling",3))).
ability(("Greater Morphling",3),activated).
lasting(("Greater Morphling",3)).
on_source(("Greater Morphling",3)).
choice("Greater Morphling",type,creature_types).
continuous(("Greater Morphling",3),1,filter(target,anything),always).
change(("Greater Morphling",3),1,clear(subtypes(creature))).
change(("Greater Morphling",3),1,add_chosen(type,subtypes(creature))).
instruction(("Greater Morphling",3),1,self,begin(turn)).
instruction(("Greater Morphling",3),1,all,otherwise(brief(traits))).
instruction(("Greater Morphling",3),1,all,otherwise(brief(size))).
instruction(("Greater Morphling",3),1,all,otherwise(presence)).
instruction(("Greater Morphling",3),1,all,otherwise(counters)).
printed("Greater Morphling",ability(("Greater Morphling",4))).
ability(("Greater Morphling",4),activated).
instruction(("Greater Morphling",4),1,self,might(brief(traits))).
instruction(("Greater Morphling",4),1,self,might(brief(size))).
instruction(("Greater Morphling",4),1,self,might(presence)).
instruction(("Greater Morphling",4),1,self,might(counters)).
printed("Greater Morphling",ability(("Greater Morphling",5))).
ability(("Greater Morphling",5),activated).
instruction(("Greater Morphling",5),1,self,might(brief(traits))).
instruction(("Greater Morphling",5),1,self,might(brief(size))).
instruction(("Greater Morphling",5),1,self,might(presence)).
instruction(("Greater Morphling",5),1,self,might(counters)).
printed("Greater Morphling",ability(("Greater Morphling",6))).
ability(("Greater Morphling",6),activated).
lasting(("Greater Morphling",6)).
on_source(("Greater Morphling",6)).
unmodelled(("Greater Morphling",6),size,filter(target,anything)).
instruction(("Greater Morphling",6),1,self,might(brief(size))).
instruction(("Greater Morphling",6),1,self,might(presence)).
printed("Greater Morphling",ability(("Greater Morphling",7))).
ability(("Greater Morphling",7),activated).
instruction(("Greater Morphling",7),1,self,untap).
shield(keyword("protection from a color of your choice"),protection,unknown).

card("Greater Mossdog").
legal("Greater Mossdog").
printed_size("Greater Mossdog",3,3).
mana_value("Greater Mossdog",4).
cost_symbol("Greater Mossdog",1,g).
identity("Greater Mossdog",g).
printed("Greater Mossdog",type(creature)).
printed("Greater Mossdog",subtype(creature,"Plant")).
printed("Greater Mossdog",subtype(creature,"Dog")).
printed("Greater Mossdog",color(g)).
printed("Greater Mossdog",keyword("dredge")).

card("Greater Realm of Preservation").
legal("Greater Realm of Preservation").
mana_value("Greater Realm of Preservation",2).
cost_symbol("Greater Realm of Preservation",1,w).
identity("Greater Realm of Preservation",w).
printed("Greater Realm of Preservation",type(enchantment)).
printed("Greater Realm of Preservation",color(w)).
printed("Greater Realm of Preservation",ability(("Greater Realm of Preservation",1))).
ability(("Greater Realm of Preservation",1),activated).
instruction(("Greater Realm of Preservation",1),1,future,might(damage)).
instruction(("Greater Realm of Preservation",1),1,game,might(life)).
instruction(("Greater Realm of Preservation",1),1,future,might(shield)).

card("Greater Sandwurm").
legal("Greater Sandwurm").
printed_size("Greater Sandwurm",7,7).
mana_value("Greater Sandwurm",7).
cost_symbol("Greater Sandwurm",1,g).
cost_symbol("Greater Sandwurm",2,g).
identity("Greater Sandwurm",g).
printed("Greater Sandwurm",type(creature)).
printed("Greater Sandwurm",subtype(creature,"Wurm")).
printed("Greater Sandwurm",color(g)).
printed("Greater Sandwurm",keyword("cycling")).
printed("Greater Sandwurm",ability(("Greater Sandwurm",1))).
ability(("Greater Sandwurm",1),static).
printed("Greater Sandwurm",ability(("Greater Sandwurm",2))).
ability(("Greater Sandwurm",2),activated).
cost(("Greater Sandwurm",2),give(discard,1,filter(self,anything))).
restriction(("Greater Sandwurm",2),elsewhere).

card("Greater Stone Spirit").
legal("Greater Stone Spirit").
printed_size("Greater Stone Spirit",4,4).
mana_value("Greater Stone Spirit",6).
cost_symbol("Greater Stone Spirit",1,r).
cost_symbol("Greater Stone Spirit",2,r).
identity("Greater Stone Spirit",r).
printed("Greater Stone Spirit",type(creature)).
printed("Greater Stone Spirit",subtype(creature,"Elemental")).
printed("Greater Stone Spirit",subtype(creature,"Spirit")).
printed("Greater Stone Spirit",color(r)).
printed("Greater Stone Spirit",ability(("Greater Stone Spirit",1))).
ability(("Greater Stone Spirit",1),static).
printed("Greater Stone Spirit",ability(("Greater Stone Spirit",2))).
ability(("Greater Stone Spirit",2),activated).
targeted(("Greater Stone Spirit",2)).
lasting(("Greater Stone Spirit",2)).
ability(("Greater Stone Spirit",3),activated).
lasting(("Greater Stone Spirit",3)).
on_source(("Greater Stone Spirit",3)).
continuous(("Greater Stone Spirit",3),1,filter(target,anything),always).
change(("Greater Stone Spirit",3),1,boost(1,0)).
instruction(("Greater Stone Spirit",3),1,self,boost(1,0)).
continuous(("Greater Stone Spirit",2),1,filter(target,anything),always).
change(("Greater Stone Spirit",2),1,boost(0,2)).
change(("Greater Stone Spirit",2),1,add(ability(("Greater Stone Spirit",3)))).
target(("Greater Stone Spirit",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Greater Stone Spirit",2),1,slot(1),might(brief(size))).
instruction(("Greater Stone Spirit",2),1,slot(1),might(brief(traits))).

card("Greater Tanuki").
legal("Greater Tanuki").
printed_size("Greater Tanuki",6,5).
mana_value("Greater Tanuki",6).
cost_symbol("Greater Tanuki",1,g).
cost_symbol("Greater Tanuki",2,g).
identity("Greater Tanuki",g).
printed("Greater Tanuki",type(enchantment)).
printed("Greater Tanuki",type(creature)).
printed("Greater Tanuki",subtype(creature,"Dog")).
printed("Greater Tanuki",color(g)).
printed("Greater Tanuki",keyword("trample")).
printed("Greater Tanuki",ability(("Greater Tanuki",1))).
ability(("Greater Tanuki",1),activated).
cost(("Greater Tanuki",1),give(discard,1,filter(self,anything))).
restriction(("Greater Tanuki",1),elsewhere).

card("Greater Werewolf").
legal("Greater Werewolf").
printed_size("Greater Werewolf",2,4).
mana_value("Greater Werewolf",5).
cost_symbol("Greater Werewolf",1,b).
identity("Greater Werewolf",b).
printed("Greater Werewolf",type(creature)).
printed("Greater Werewolf",subtype(creature,"Werewolf")).
printed("Greater Werewolf",color(b)).
printed("Greater Werewolf",ability(("Greater Werewolf",1))).
ability(("Greater Werewolf",1),triggered).

card("Greatest Show in the Multiverse").
mana_value("Greatest Show in the Multiverse",7).
printed("Greatest Show in the Multiverse",type(artifact)).
printed("Greatest Show in the Multiverse",type(enchantment)).
printed("Greatest Show in the Multiverse",subtype(enchantment,"Saga")).
printed("Greatest Show in the Multiverse",ability(("Greatest Show in the Multiverse",1))).
ability(("Greatest Show in the Multiverse",1),static).
on_casting(("Greatest Show in the Multiverse",1)).
cost(("Greatest Show in the Multiverse",1),unknown).
printed("Greatest Show in the Multiverse",ability(("Greatest Show in the Multiverse",2))).
ability(("Greatest Show in the Multiverse",2),triggered).
triggers(("Greatest Show in the Multiverse",2),enters(filter(self,anything))).
may_trigger(("Greatest Show in the Multiverse",2),turn_begins(you)).
may_trigger(("Greatest Show in the Multiverse",2),more_lore).
instruction(("Greatest Show in the Multiverse",2),1,future,might(anything)).
starts_with("Greatest Show in the Multiverse","lore",1).

card("Greatsword").
legal("Greatsword").
mana_value("Greatsword",3).
printed("Greatsword",type(artifact)).
printed("Greatsword",subtype(artifact,"Equipment")).
printed("Greatsword",keyword("equip")).
printed("Greatsword",ability(("Greatsword",1))).
ability(("Greatsword",1),static).
continuous(("Greatsword",1),1,filter(attached,anything),always).
change(("Greatsword",1),1,boost(3,0)).
printed("Greatsword",ability(("Greatsword",2))).
ability(("Greatsword",2),activated).
targeted(("Greatsword",2)).
target(("Greatsword",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Greatsword",2),1,slot(1),attach).

card("Greatsword of Tyr").
legal("Greatsword of Tyr").
mana_value("Greatsword of Tyr",2).
cost_symbol("Greatsword of Tyr",1,w).
identity("Greatsword of Tyr",w).
printed("Greatsword of Tyr",type(artifact)).
printed("Greatsword of Tyr",subtype(artifact,"Equipment")).
printed("Greatsword of Tyr",color(w)).
printed("Greatsword of Tyr",keyword("equip")).
printed("Greatsword of Tyr",ability(("Greatsword of Tyr",1))).
ability(("Greatsword of Tyr",1),triggered).
targeted(("Greatsword of Tyr",1)).
printed("Greatsword of Tyr",ability(("Greatsword of Tyr",2))).
ability(("Greatsword of Tyr",2),activated).
targeted(("Greatsword of Tyr",2)).
target(("Greatsword of Tyr",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Greatsword of Tyr",2),1,slot(1),attach).

card("Greed").
legal("Greed").
mana_value("Greed",4).
cost_symbol("Greed",1,b).
identity("Greed",b).
printed("Greed",type(enchantment)).
printed("Greed",color(b)).
printed("Greed",ability(("Greed",1))).
ability(("Greed",1),activated).
cost(("Greed",1),pay("life",2)).
instruction(("Greed",1),1,game,draw).

card("Greed's Gambit").
legal("Greed's Gambit").
mana_value("Greed's Gambit",4).
cost_symbol("Greed's Gambit",1,b).
identity("Greed's Gambit",b).
printed("Greed's Gambit",type(enchantment)).
printed("Greed's Gambit",color(b)).
printed("Greed's Gambit",ability(("Greed's Gambit",1))).
ability(("Greed's Gambit",1),triggered).
triggers(("Greed's Gambit",1),enters(filter(self,anything))).
instruction(("Greed's Gambit",1),1,game,might(life)).
instruction(("Greed's Gambit",1),1,game,might(cards)).
instruction(("Greed's Gambit",1),1,game,might(newcomers)).
printed("Greed's Gambit",ability(("Greed's Gambit",2))).
ability(("Greed's Gambit",2),triggered).
may_trigger(("Greed's Gambit",2),turn_ends(you)).
instruction(("Greed's Gambit",2),1,all,might(presence)).
instruction(("Greed's Gambit",2),1,game,might(cards)).
instruction(("Greed's Gambit",2),1,game,might(life)).
printed("Greed's Gambit",ability(("Greed's Gambit",3))).
ability(("Greed's Gambit",3),triggered).
triggers(("Greed's Gambit",3),leaves(filter(self,anything))).
instruction(("Greed's Gambit",3),1,all,might(presence)).
instruction(("Greed's Gambit",3),1,game,might(cards)).
instruction(("Greed's Gambit",3),1,game,might(life)).

card("Greedy Freebooter").
legal("Greedy Freebooter").
printed_size("Greedy Freebooter",1,1).
mana_value("Greedy Freebooter",1).
cost_symbol("Greedy Freebooter",1,b).
identity("Greedy Freebooter",b).
printed("Greedy Freebooter",type(creature)).
printed("Greedy Freebooter",subtype(creature,"Human")).
printed("Greedy Freebooter",subtype(creature,"Pirate")).
printed("Greedy Freebooter",color(b)).
printed("Greedy Freebooter",ability(("Greedy Freebooter",1))).
ability(("Greedy Freebooter",1),triggered).
triggers(("Greedy Freebooter",1),dies(filter(self,anything))).
instruction(("Greedy Freebooter",1),1,game,might(newcomers)).

card("Greel, Mind Raker").
legal("Greel, Mind Raker").
printed_size("Greel, Mind Raker",3,3).
mana_value("Greel, Mind Raker",5).
cost_symbol("Greel, Mind Raker",1,b).
cost_symbol("Greel, Mind Raker",2,b).
identity("Greel, Mind Raker",b).
printed("Greel, Mind Raker",supertype(legendary)).
printed("Greel, Mind Raker",type(creature)).
printed("Greel, Mind Raker",subtype(creature,"Horror")).
printed("Greel, Mind Raker",subtype(creature,"Spellshaper")).
printed("Greel, Mind Raker",color(b)).
printed("Greel, Mind Raker",ability(("Greel, Mind Raker",1))).
ability(("Greel, Mind Raker",1),activated).
tap_cost(("Greel, Mind Raker",1)).
targeted(("Greel, Mind Raker",1)).
cost(("Greel, Mind Raker",1),x).
cost(("Greel, Mind Raker",1),give(discard,2,filter(hand(you),anything))).
target(("Greel, Mind Raker",1),1,1,1,player(everyone)).
instruction(("Greel, Mind Raker",1),1,game,might(cards)).

card("Greel's Caress").
legal("Greel's Caress").
mana_value("Greel's Caress",2).
cost_symbol("Greel's Caress",1,b).
identity("Greel's Caress",b).
printed("Greel's Caress",type(enchantment)).
printed("Greel's Caress",subtype(enchantment,"Aura")).
printed("Greel's Caress",color(b)).
printed("Greel's Caress",keyword("flash")).
printed("Greel's Caress",keyword("enchant")).
printed("Greel's Caress",ability(("Greel's Caress",1))).
ability(("Greel's Caress",1),static).
enchants(("Greel's Caress",1)).
target(("Greel's Caress",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Greel's Caress",ability(("Greel's Caress",2))).
ability(("Greel's Caress",2),static).
continuous(("Greel's Caress",2),1,filter(attached,anything),always).
change(("Greel's Caress",2),1,boost(-3,0)).
governs(("Greel's Caress",2),unread(shrinking),filter(attached,anything),always).

card("Green Dragon").
legal("Green Dragon").
printed_size("Green Dragon",4,4).
mana_value("Green Dragon",6).
cost_symbol("Green Dragon",1,g).
cost_symbol("Green Dragon",2,g).
identity("Green Dragon",g).
printed("Green Dragon",type(creature)).
printed("Green Dragon",subtype(creature,"Dragon")).
printed("Green Dragon",color(g)).
printed("Green Dragon",keyword("flying")).
printed("Green Dragon",ability(("Green Dragon",1))).
ability(("Green Dragon",1),triggered).
triggers(("Green Dragon",1),enters(filter(self,anything))).
instruction(("Green Dragon",1),1,future,might(presence)).
instruction(("Green Dragon",1),1,game,might(cards)).

card("Green Goblin").
legal("Green Goblin").
printed_size("Green Goblin",3,3).
mana_value("Green Goblin",4).
cost_symbol("Green Goblin",1,u).
cost_symbol("Green Goblin",2,b).
cost_symbol("Green Goblin",3,r).
identity("Green Goblin",u).
identity("Green Goblin",b).
identity("Green Goblin",r).
printed("Green Goblin",supertype(legendary)).
printed("Green Goblin",type(creature)).
printed("Green Goblin",subtype(creature,"Goblin")).
printed("Green Goblin",subtype(creature,"Human")).
printed("Green Goblin",subtype(creature,"Villain")).
printed("Green Goblin",color(u)).
printed("Green Goblin",color(b)).
printed("Green Goblin",color(r)).
printed("Green Goblin",keyword("flying")).
printed("Green Goblin",keyword("menace")).
printed("Green Goblin",ability(("Green Goblin",1))).
ability(("Green Goblin",1),static).
printed("Green Goblin",ability(("Green Goblin",2))).
ability(("Green Goblin",2),static).
continuous(("Green Goblin",2),1,filter(graveyard(you),non(type(land))),always).
change(("Green Goblin",2),1,add(keyword("mayhem"))).
face_of("Green Goblin","Norman Osborn // Green Goblin",2).

card("Green Goblin, Back for More").
printed_size("Green Goblin, Back for More",4,4).
mana_value("Green Goblin, Back for More",5).
cost_symbol("Green Goblin, Back for More",1,b).
cost_symbol("Green Goblin, Back for More",2,b).
identity("Green Goblin, Back for More",b).
printed("Green Goblin, Back for More",supertype(legendary)).
printed("Green Goblin, Back for More",type(creature)).
printed("Green Goblin, Back for More",subtype(creature,"Goblin")).
printed("Green Goblin, Back for More",subtype(creature,"Human")).
printed("Green Goblin, Back for More",subtype(creature,"Villain")).
printed("Green Goblin, Back for More",color(b)).
printed("Green Goblin, Back for More",keyword("flying")).
printed("Green Goblin, Back for More",keyword("menace")).
printed("Green Goblin, Back for More",keyword("mayhem")).
printed("Green Goblin, Back for More",ability(("Green Goblin, Back for More",1))).
ability(("Green Goblin, Back for More",1),triggered).
may_trigger(("Green Goblin, Back for More",1),turn_ends(you)).
instruction(("Green Goblin, Back for More",1),1,game,might(cards)).

card("Green Goblin, Nemesis").
legal("Green Goblin, Nemesis").
printed_size("Green Goblin, Nemesis",3,3).
mana_value("Green Goblin, Nemesis",4).
cost_symbol("Green Goblin, Nemesis",1,b).
cost_symbol("Green Goblin, Nemesis",2,r).
identity("Green Goblin, Nemesis",b).
identity("Green Goblin, Nemesis",r).
printed("Green Goblin, Nemesis",supertype(legendary)).
printed("Green Goblin, Nemesis",type(creature)).
printed("Green Goblin, Nemesis",subtype(creature,"Goblin")).
printed("Green Goblin, Nemesis",subtype(creature,"Human")).
printed("Green Goblin, Nemesis",subtype(creature,"Villain")).
printed("Green Goblin, Nemesis",color(b)).
printed("Green Goblin, Nemesis",color(r)).
printed("Green Goblin, Nemesis",keyword("flying")).
printed("Green Goblin, Nemesis",ability(("Green Goblin, Nemesis",1))).
ability(("Green Goblin, Nemesis",1),triggered).
targeted(("Green Goblin, Nemesis",1)).
may_trigger(("Green Goblin, Nemesis",1),cards).
target(("Green Goblin, Nemesis",1),1,1,1,permanent(filter(battlefield(you),subtype(creature,"Goblin")))).
instruction(("Green Goblin, Nemesis",1),1,slot(1),put("+1/+1",1)).
printed("Green Goblin, Nemesis",ability(("Green Goblin, Nemesis",2))).
ability(("Green Goblin, Nemesis",2),triggered).
may_trigger(("Green Goblin, Nemesis",2),cards).
instruction(("Green Goblin, Nemesis",2),1,game,might(newcomers)).

card("Green Goblin, Revenant").
legal("Green Goblin, Revenant").
printed_size("Green Goblin, Revenant",3,3).
mana_value("Green Goblin, Revenant",5).
cost_symbol("Green Goblin, Revenant",1,b).
cost_symbol("Green Goblin, Revenant",2,r).
identity("Green Goblin, Revenant",b).
identity("Green Goblin, Revenant",r).
printed("Green Goblin, Revenant",supertype(legendary)).
printed("Green Goblin, Revenant",type(creature)).
printed("Green Goblin, Revenant",subtype(creature,"Goblin")).
printed("Green Goblin, Revenant",subtype(creature,"Human")).
printed("Green Goblin, Revenant",subtype(creature,"Villain")).
printed("Green Goblin, Revenant",color(b)).
printed("Green Goblin, Revenant",color(r)).
printed("Green Goblin, Revenant",keyword("flying")).
printed("Green Goblin, Revenant",keyword("deathtouch")).
printed("Green Goblin, Revenant",ability(("Green Goblin, Revenant",1))).
ability(("Green Goblin, Revenant",1),triggered).

card("Green Mana Battery").
legal("Green Mana Battery").
mana_value("Green Mana Battery",4).
identity("Green Mana Battery",g).
printed("Green Mana Battery",type(artifact)).
printed("Green Mana Battery",ability(("Green Mana Battery",1))).
ability(("Green Mana Battery",1),activated).
tap_cost(("Green Mana Battery",1)).
instruction(("Green Mana Battery",1),1,self,put("charge",1)).
printed("Green Mana Battery",ability(("Green Mana Battery",2))).
ability(("Green Mana Battery",2),activated).
tap_cost(("Green Mana Battery",2)).
adds(("Green Mana Battery",2),plus(mana(g,1),mana(g,paid(up_to(total(counters("charge"),filter(self,anything))))))).
cost(("Green Mana Battery",2),x).
cost(("Green Mana Battery",2),remove("charge",x)).
instruction(("Green Mana Battery",2),1,game,might(mana)).

card("Green Scarab").
legal("Green Scarab").
mana_value("Green Scarab",1).
cost_symbol("Green Scarab",1,w).
identity("Green Scarab",w).
printed("Green Scarab",type(enchantment)).
printed("Green Scarab",subtype(enchantment,"Aura")).
printed("Green Scarab",color(w)).
printed("Green Scarab",keyword("enchant")).
printed("Green Scarab",ability(("Green Scarab",1))).
ability(("Green Scarab",1),static).
enchants(("Green Scarab",1)).
target(("Green Scarab",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Green Scarab",ability(("Green Scarab",2))).
ability(("Green Scarab",2),static).
printed("Green Scarab",ability(("Green Scarab",3))).
ability(("Green Scarab",3),static).
continuous(("Green Scarab",3),1,filter(attached,anything),exists(filter(battlefield(opponents),color(g)))).
change(("Green Scarab",3),1,boost(2,2)).

card("Green Slime").
legal("Green Slime").
printed_size("Green Slime",2,2).
mana_value("Green Slime",3).
cost_symbol("Green Slime",1,g).
identity("Green Slime",g).
printed("Green Slime",type(creature)).
printed("Green Slime",subtype(creature,"Ooze")).
printed("Green Slime",color(g)).
printed("Green Slime",keyword("flash")).
printed("Green Slime",keyword("foretell")).
printed("Green Slime",ability(("Green Slime",1))).
ability(("Green Slime",1),triggered).
targeted(("Green Slime",1)).
triggers(("Green Slime",1),enters(filter(self,anything))).
target(("Green Slime",1),1,1,1,unknown).
instruction(("Green Slime",1),1,slot(1),cancel).
instruction(("Green Slime",1),2,slot(1),might(presence)).
instruction(("Green Slime",1),2,game,might(cards)).

card("Green Sun's Twilight").
legal("Green Sun's Twilight").
mana_value("Green Sun's Twilight",1).
cost_symbol("Green Sun's Twilight",1,g).
identity("Green Sun's Twilight",g).
printed("Green Sun's Twilight",type(sorcery)).
printed("Green Sun's Twilight",color(g)).
printed("Green Sun's Twilight",ability(("Green Sun's Twilight",1))).
ability(("Green Sun's Twilight",1),spell).
instruction(("Green Sun's Twilight",1),1,future,might(anything)).
x_symbols("Green Sun's Twilight",1).

card("Green Sun's Zenith").
legal("Green Sun's Zenith").
mana_value("Green Sun's Zenith",1).
cost_symbol("Green Sun's Zenith",1,g).
identity("Green Sun's Zenith",g).
printed("Green Sun's Zenith",type(sorcery)).
printed("Green Sun's Zenith",color(g)).
printed("Green Sun's Zenith",ability(("Green Sun's Zenith",1))).
ability(("Green Sun's Zenith",1),spell).
instruction(("Green Sun's Zenith",1),1,future,might(anything)).
x_symbols("Green Sun's Zenith",1).

card("Green Ward").
legal("Green Ward").
mana_value("Green Ward",1).
cost_symbol("Green Ward",1,w).
identity("Green Ward",w).
printed("Green Ward",type(enchantment)).
printed("Green Ward",subtype(enchantment,"Aura")).
printed("Green Ward",color(w)).
printed("Green Ward",keyword("enchant")).
printed("Green Ward",ability(("Green Ward",1))).
ability(("Green Ward",1),static).
enchants(("Green Ward",1)).
target(("Green Ward",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Green Ward",ability(("Green Ward",2))).
ability(("Green Ward",2),static).
continuous(("Green Ward",2),1,filter(attached,anything),always).
change(("Green Ward",2),1,add(keyword("protection from green"))).
governs(("Green Ward",2),unread(detaching),filter(self,anything),always).
shield(keyword("protection from green"),protection,filter(self,color(g))).

card("Greenbelt Guardian").
legal("Greenbelt Guardian").
printed_size("Greenbelt Guardian",2,2).
mana_value("Greenbelt Guardian",2).
cost_symbol("Greenbelt Guardian",1,g).
identity("Greenbelt Guardian",g).
printed("Greenbelt Guardian",type(creature)).
printed("Greenbelt Guardian",subtype(creature,"Elf")).
printed("Greenbelt Guardian",subtype(creature,"Ranger")).
printed("Greenbelt Guardian",color(g)).
printed("Greenbelt Guardian",ability(("Greenbelt Guardian",1))).
ability(("Greenbelt Guardian",1),activated).
targeted(("Greenbelt Guardian",1)).
lasting(("Greenbelt Guardian",1)).
continuous(("Greenbelt Guardian",1),1,filter(target,anything),always).
change(("Greenbelt Guardian",1),1,add(keyword("trample"))).
target(("Greenbelt Guardian",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Greenbelt Guardian",1),1,slot(1),grant("trample")).
printed("Greenbelt Guardian",ability(("Greenbelt Guardian",2))).
ability(("Greenbelt Guardian",2),activated).
restriction(("Greenbelt Guardian",2),once).
instruction(("Greenbelt Guardian",2),1,self,put("+1/+1",3)).

card("Greenbelt Radical").
legal("Greenbelt Radical").
printed_size("Greenbelt Radical",4,4).
mana_value("Greenbelt Radical",4).
cost_symbol("Greenbelt Radical",1,g).
identity("Greenbelt Radical",g).
printed("Greenbelt Radical",type(creature)).
printed("Greenbelt Radical",subtype(creature,"Centaur")).
printed("Greenbelt Radical",subtype(creature,"Citizen")).
printed("Greenbelt Radical",color(g)).
printed("Greenbelt Radical",keyword("disguise")).
printed("Greenbelt Radical",ability(("Greenbelt Radical",1))).
ability(("Greenbelt Radical",1),triggered).
lasting(("Greenbelt Radical",1)).
continuous(("Greenbelt Radical",1),1,filter(battlefield(you),type(creature)),always).
change(("Greenbelt Radical",1),1,add(keyword("trample"))).

card("Greenbelt Rampager").
legal("Greenbelt Rampager").
printed_size("Greenbelt Rampager",3,4).
mana_value("Greenbelt Rampager",1).
cost_symbol("Greenbelt Rampager",1,g).
identity("Greenbelt Rampager",g).
printed("Greenbelt Rampager",type(creature)).
printed("Greenbelt Rampager",subtype(creature,"Elephant")).
printed("Greenbelt Rampager",color(g)).
printed("Greenbelt Rampager",ability(("Greenbelt Rampager",1))).
ability(("Greenbelt Rampager",1),triggered).
triggers(("Greenbelt Rampager",1),enters(filter(self,anything))).
instruction(("Greenbelt Rampager",1),1,game,might(life)).
instruction(("Greenbelt Rampager",1),1,self,might(presence)).
instruction(("Greenbelt Rampager",1),1,game,might(cards)).

card("Greener Pastures").
legal("Greener Pastures").
mana_value("Greener Pastures",3).
cost_symbol("Greener Pastures",1,g).
identity("Greener Pastures",g).
printed("Greener Pastures",type(enchantment)).
printed("Greener Pastures",color(g)).
printed("Greener Pastures",ability(("Greener Pastures",1))).
ability(("Greener Pastures",1),triggered).
may_trigger(("Greener Pastures",1),turn_begins(everyone)).
triggers_if(("Greener Pastures",1),unknown).
instruction(("Greener Pastures",1),1,game,might(newcomers)).

card("Greenhilt Trainee").
legal("Greenhilt Trainee").
printed_size("Greenhilt Trainee",2,3).
mana_value("Greenhilt Trainee",4).
cost_symbol("Greenhilt Trainee",1,g).
identity("Greenhilt Trainee",g).
printed("Greenhilt Trainee",type(creature)).
printed("Greenhilt Trainee",subtype(creature,"Elf")).
printed("Greenhilt Trainee",subtype(creature,"Warrior")).
printed("Greenhilt Trainee",color(g)).
printed("Greenhilt Trainee",ability(("Greenhilt Trainee",1))).
ability(("Greenhilt Trainee",1),activated).
tap_cost(("Greenhilt Trainee",1)).
targeted(("Greenhilt Trainee",1)).
lasting(("Greenhilt Trainee",1)).
continuous(("Greenhilt Trainee",1),1,filter(target,anything),always).
change(("Greenhilt Trainee",1),1,boost(4,4)).
restriction(("Greenhilt Trainee",1),only_if(at_least(total(power,filter(self,anything)),4))).
target(("Greenhilt Trainee",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Greenhilt Trainee",1),1,slot(1),boost(4,4)).

card("Greenhouse").
legal("Greenhouse").
mana_value("Greenhouse",3).
cost_symbol("Greenhouse",1,g).
identity("Greenhouse",g).
printed("Greenhouse",type(enchantment)).
printed("Greenhouse",subtype(enchantment,"Room")).
printed("Greenhouse",color(g)).
printed("Greenhouse",ability(("Greenhouse",1))).
ability(("Greenhouse",1),static).
ability(("Greenhouse",2),activated).
tap_cost(("Greenhouse",2)).
adds(("Greenhouse",2),mana(any_color,1)).
instruction(("Greenhouse",2),1,game,might(mana)).
continuous(("Greenhouse",1),1,filter(battlefield(you),type(land)),always).
change(("Greenhouse",1),1,add(ability(("Greenhouse",2)))).
face_of("Greenhouse","Greenhouse // Rickety Gazebo",1).

card("Greenhouse // Rickety Gazebo").
legal("Greenhouse // Rickety Gazebo").
mana_value("Greenhouse // Rickety Gazebo",7).
cost_symbol("Greenhouse // Rickety Gazebo",1,g).
cost_symbol("Greenhouse // Rickety Gazebo",2,g).
identity("Greenhouse // Rickety Gazebo",g).
printed("Greenhouse // Rickety Gazebo",type(enchantment)).
printed("Greenhouse // Rickety Gazebo",subtype(enchantment,"Room")).
printed("Greenhouse // Rickety Gazebo",color(g)).
printed("Greenhouse // Rickety Gazebo",ability(("Greenhouse // Rickety Gazebo",1))).
ability(("Greenhouse // Rickety Gazebo",1),static).
ability(("Greenhouse // Rickety Gazebo",3),activated).
tap_cost(("Greenhouse // Rickety Gazebo",3)).
adds(("Greenhouse // Rickety Gazebo",3),mana(any_color,1)).
instruction(("Greenhouse // Rickety Gazebo",3),1,game,might(mana)).
continuous(("Greenhouse // Rickety Gazebo",1),1,filter(battlefield(you),type(land)),always).
change(("Greenhouse // Rickety Gazebo",1),1,add(ability(("Greenhouse // Rickety Gazebo",3)))).
printed("Greenhouse // Rickety Gazebo",ability(("Greenhouse // Rickety Gazebo",2))).
ability(("Greenhouse // Rickety Gazebo",2),triggered).
triggers(("Greenhouse // Rickety Gazebo",2),enters(filter(self,anything))).
instruction(("Greenhouse // Rickety Gazebo",2),1,game,might(cards)).

card("Greenseeker").
legal("Greenseeker").
printed_size("Greenseeker",1,1).
mana_value("Greenseeker",1).
cost_symbol("Greenseeker",1,g).
identity("Greenseeker",g).
printed("Greenseeker",type(creature)).
printed("Greenseeker",subtype(creature,"Elf")).
printed("Greenseeker",subtype(creature,"Spellshaper")).
printed("Greenseeker",color(g)).
printed("Greenseeker",ability(("Greenseeker",1))).
ability(("Greenseeker",1),activated).
tap_cost(("Greenseeker",1)).
cost(("Greenseeker",1),give(discard,1,filter(hand(you),anything))).
instruction(("Greenseeker",1),1,game,might(cards)).

card("Greenside Watcher").
legal("Greenside Watcher").
printed_size("Greenside Watcher",2,1).
mana_value("Greenside Watcher",2).
cost_symbol("Greenside Watcher",1,g).
identity("Greenside Watcher",g).
printed("Greenside Watcher",type(creature)).
printed("Greenside Watcher",subtype(creature,"Elf")).
printed("Greenside Watcher",subtype(creature,"Druid")).
printed("Greenside Watcher",color(g)).
printed("Greenside Watcher",ability(("Greenside Watcher",1))).
ability(("Greenside Watcher",1),activated).
tap_cost(("Greenside Watcher",1)).
targeted(("Greenside Watcher",1)).
target(("Greenside Watcher",1),1,1,1,permanent(filter(battlefield(everyone),subtype(land,"Gate")))).
instruction(("Greenside Watcher",1),1,slot(1),untap).

card("Greensleeves, Maro-Sorcerer").
legal("Greensleeves, Maro-Sorcerer").
printed_size("Greensleeves, Maro-Sorcerer",0,0).
mana_value("Greensleeves, Maro-Sorcerer",5).
cost_symbol("Greensleeves, Maro-Sorcerer",1,g).
cost_symbol("Greensleeves, Maro-Sorcerer",2,g).
identity("Greensleeves, Maro-Sorcerer",g).
printed("Greensleeves, Maro-Sorcerer",supertype(legendary)).
printed("Greensleeves, Maro-Sorcerer",type(creature)).
printed("Greensleeves, Maro-Sorcerer",subtype(creature,"Elemental")).
printed("Greensleeves, Maro-Sorcerer",subtype(creature,"Sorcerer")).
printed("Greensleeves, Maro-Sorcerer",color(g)).
printed("Greensleeves, Maro-Sorcerer",keyword("protection from planeswalkers")).
printed("Greensleeves, Maro-Sorcerer",keyword("protection from wizards")).
printed("Greensleeves, Maro-Sorcerer",ability(("Greensleeves, Maro-Sorcerer",1))).
ability(("Greensleeves, Maro-Sorcerer",1),static).
continuous(("Greensleeves, Maro-Sorcerer",1),1,filter(self,anything),always).
change(("Greensleeves, Maro-Sorcerer",1),1,define_size(count(filter(battlefield(you),type(land))),count(filter(battlefield(you),type(land))))).
printed("Greensleeves, Maro-Sorcerer",ability(("Greensleeves, Maro-Sorcerer",2))).
ability(("Greensleeves, Maro-Sorcerer",2),triggered).
triggers(("Greensleeves, Maro-Sorcerer",2),enters(filter(battlefield(you),type(land)))).
instruction(("Greensleeves, Maro-Sorcerer",2),1,game,might(newcomers)).
frail("Greensleeves, Maro-Sorcerer").
shield(keyword("protection from planeswalkers"),protection,filter(self,type(planeswalker))).
shield(keyword("protection from wizards"),protection,filter(self,subtype(creature,"Wizard"))).

card("Greenwarden of Murasa").
legal("Greenwarden of Murasa").
printed_size("Greenwarden of Murasa",5,4).
mana_value("Greenwarden of Murasa",6).
cost_symbol("Greenwarden of Murasa",1,g).
cost_symbol("Greenwarden of Murasa",2,g).
identity("Greenwarden of Murasa",g).
printed("Greenwarden of Murasa",type(creature)).
printed("Greenwarden of Murasa",subtype(creature,"Elemental")).
printed("Greenwarden of Murasa",color(g)).
printed("Greenwarden of Murasa",ability(("Greenwarden of Murasa",1))).
ability(("Greenwarden of Murasa",1),triggered).
targeted(("Greenwarden of Murasa",1)).
triggers(("Greenwarden of Murasa",1),enters(filter(self,anything))).
target(("Greenwarden of Murasa",1),1,1,1,card(filter(graveyard(you),anything))).
instruction(("Greenwarden of Murasa",1),1,slot(1),might(presence)).
instruction(("Greenwarden of Murasa",1),1,game,might(cards)).
printed("Greenwarden of Murasa",ability(("Greenwarden of Murasa",2))).
ability(("Greenwarden of Murasa",2),triggered).
targeted(("Greenwarden of Murasa",2)).
triggers(("Greenwarden of Murasa",2),dies(filter(self,anything))).
target(("Greenwarden of Murasa",2),1,1,1,card(filter(graveyard(you),anything))).
instruction(("Greenwarden of Murasa",2),1,self,might(presence)).
instruction(("Greenwarden of Murasa",2),1,game,might(cards)).
instruction(("Greenwarden of Murasa",2),1,slot(1),might(presence)).

card("Greenweaver Druid").
legal("Greenweaver Druid").
printed_size("Greenweaver Druid",1,1).
mana_value("Greenweaver Druid",3).
cost_symbol("Greenweaver Druid",1,g).
identity("Greenweaver Druid",g).
printed("Greenweaver Druid",type(creature)).
printed("Greenweaver Druid",subtype(creature,"Elf")).
printed("Greenweaver Druid",subtype(creature,"Druid")).
printed("Greenweaver Druid",color(g)).
printed("Greenweaver Druid",ability(("Greenweaver Druid",1))).
ability(("Greenweaver Druid",1),activated).
tap_cost(("Greenweaver Druid",1)).
adds(("Greenweaver Druid",1),mana(g,2)).
instruction(("Greenweaver Druid",1),1,game,might(mana)).

card("Greenwheel Liberator").
legal("Greenwheel Liberator").
printed_size("Greenwheel Liberator",2,1).
mana_value("Greenwheel Liberator",2).
cost_symbol("Greenwheel Liberator",1,g).
identity("Greenwheel Liberator",g).
printed("Greenwheel Liberator",type(creature)).
printed("Greenwheel Liberator",subtype(creature,"Elf")).
printed("Greenwheel Liberator",subtype(creature,"Warrior")).
printed("Greenwheel Liberator",color(g)).
printed("Greenwheel Liberator",ability(("Greenwheel Liberator",1))).
ability(("Greenwheel Liberator",1),static).
on_entering(("Greenwheel Liberator",1)).
instruction(("Greenwheel Liberator",1),1,self,put("+1/+1",2)).
guard(("Greenwheel Liberator",1),1,only_if(at_least(stat(you,"permanents_left"),1))).

card("Greenwood Sentinel").
legal("Greenwood Sentinel").
printed_size("Greenwood Sentinel",2,2).
mana_value("Greenwood Sentinel",2).
cost_symbol("Greenwood Sentinel",1,g).
identity("Greenwood Sentinel",g).
printed("Greenwood Sentinel",type(creature)).
printed("Greenwood Sentinel",subtype(creature,"Elf")).
printed("Greenwood Sentinel",subtype(creature,"Scout")).
printed("Greenwood Sentinel",color(g)).
printed("Greenwood Sentinel",keyword("vigilance")).

card("Gregor, Shrewd Magistrate").
legal("Gregor, Shrewd Magistrate").
printed_size("Gregor, Shrewd Magistrate",1,3).
mana_value("Gregor, Shrewd Magistrate",3).
cost_symbol("Gregor, Shrewd Magistrate",1,w).
cost_symbol("Gregor, Shrewd Magistrate",2,u).
identity("Gregor, Shrewd Magistrate",w).
identity("Gregor, Shrewd Magistrate",u).
printed("Gregor, Shrewd Magistrate",supertype(legendary)).
printed("Gregor, Shrewd Magistrate",type(creature)).
printed("Gregor, Shrewd Magistrate",subtype(creature,"Human")).
printed("Gregor, Shrewd Magistrate",subtype(creature,"Advisor")).
printed("Gregor, Shrewd Magistrate",color(w)).
printed("Gregor, Shrewd Magistrate",color(u)).
printed("Gregor, Shrewd Magistrate",keyword("skulk")).
printed("Gregor, Shrewd Magistrate",ability(("Gregor, Shrewd Magistrate",1))).
ability(("Gregor, Shrewd Magistrate",1),triggered).

card("Grek the Ogre").
printed_size("Grek the Ogre",4,4).
mana_value("Grek the Ogre",5).
cost_symbol("Grek the Ogre",1,g).
cost_symbol("Grek the Ogre",2,g).
identity("Grek the Ogre",g).
printed("Grek the Ogre",supertype(legendary)).
printed("Grek the Ogre",type(creature)).
printed("Grek the Ogre",subtype(creature,"Ogre")).
printed("Grek the Ogre",color(g)).
printed("Grek the Ogre",ability(("Grek the Ogre",1))).
ability(("Grek the Ogre",1),static).
unmodelled(("Grek the Ogre",1),size,filter(self,anything)).
printed("Grek the Ogre",ability(("Grek the Ogre",2))).
ability(("Grek the Ogre",2),triggered).

card("Grell Philosopher").
legal("Grell Philosopher").
printed_size("Grell Philosopher",1,4).
mana_value("Grell Philosopher",3).
cost_symbol("Grell Philosopher",1,u).
identity("Grell Philosopher",u).
printed("Grell Philosopher",type(creature)).
printed("Grell Philosopher",subtype(creature,"Horror")).
printed("Grell Philosopher",subtype(creature,"Wizard")).
printed("Grell Philosopher",color(u)).
printed("Grell Philosopher",ability(("Grell Philosopher",1))).
ability(("Grell Philosopher",1),triggered).
targeted(("Grell Philosopher",1)).
lasting(("Grell Philosopher",1)).
unmodelled(("Grell Philosopher",1),abilities,filter(battlefield(you),subtype(creature,"Horror"))).
triggers(("Grell Philosopher",1),enters(filter(self,anything))).
may_trigger(("Grell Philosopher",1),turn_begins(you)).
target(("Grell Philosopher",1),1,1,1,permanent(filter(battlefield(opponents),type(artifact)))).
instruction(("Grell Philosopher",1),1,all,might(brief(traits))).

card("Gremlin").
token_card("Gremlin").
printed("Gremlin",type(creature)).
printed("Gremlin",subtype(creature,"Gremlin")).
printed("Gremlin",color(r)).
variant("Gremlin","Gremlin (1/1 red)").
variant("Gremlin","Gremlin (2/2 red)").
variant("Gremlin","Gremlin (0/0 red)").
printed("Gremlin",ability(("Gremlin",0))).
ability(("Gremlin",0),static).
unmodelled(("Gremlin",0),size,filter(self,anything)).
unmodelled(("Gremlin",0),type(artifact),filter(self,anything)).

card("Gremlin (0/0 red)").
true_name("Gremlin (0/0 red)","Gremlin").
token_card("Gremlin (0/0 red)").
printed_size("Gremlin (0/0 red)",0,0).
printed("Gremlin (0/0 red)",type(artifact)).
printed("Gremlin (0/0 red)",type(creature)).
printed("Gremlin (0/0 red)",subtype(creature,"Gremlin")).
printed("Gremlin (0/0 red)",color(r)).
frail("Gremlin (0/0 red)").

card("Gremlin (1/1 red)").
true_name("Gremlin (1/1 red)","Gremlin").
token_card("Gremlin (1/1 red)").
printed_size("Gremlin (1/1 red)",1,1).
printed("Gremlin (1/1 red)",type(creature)).
printed("Gremlin (1/1 red)",subtype(creature,"Gremlin")).
printed("Gremlin (1/1 red)",color(r)).

card("Gremlin (2/2 red)").
true_name("Gremlin (2/2 red)","Gremlin").
token_card("Gremlin (2/2 red)").
printed_size("Gremlin (2/2 red)",2,2).
printed("Gremlin (2/2 red)",type(creature)).
printed("Gremlin (2/2 red)",subtype(creature,"Gremlin")).
printed("Gremlin (2/2 red)",color(r)).

card("Gremlin Infestation").
legal("Gremlin Infestation").
mana_value("Gremlin Infestation",4).
cost_symbol("Gremlin Infestation",1,r).
identity("Gremlin Infestation",r).
printed("Gremlin Infestation",type(enchantment)).
printed("Gremlin Infestation",subtype(enchantment,"Aura")).
printed("Gremlin Infestation",color(r)).
printed("Gremlin Infestation",keyword("enchant")).
printed("Gremlin Infestation",ability(("Gremlin Infestation",1))).
ability(("Gremlin Infestation",1),static).
enchants(("Gremlin Infestation",1)).
target(("Gremlin Infestation",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
printed("Gremlin Infestation",ability(("Gremlin Infestation",2))).
ability(("Gremlin Infestation",2),triggered).
may_trigger(("Gremlin Infestation",2),turn_ends(you)).
instruction(("Gremlin Infestation",2),1,all,might(damage)).
instruction(("Gremlin Infestation",2),1,game,might(life)).
printed("Gremlin Infestation",ability(("Gremlin Infestation",3))).
ability(("Gremlin Infestation",3),triggered).
may_trigger(("Gremlin Infestation",3),leaves(filter(attached,anything))).
may_trigger(("Gremlin Infestation",3),cards).
instruction(("Gremlin Infestation",3),1,game,might(newcomers)).

card("Gremlin Mine").
legal("Gremlin Mine").
mana_value("Gremlin Mine",1).
printed("Gremlin Mine",type(artifact)).
printed("Gremlin Mine",ability(("Gremlin Mine",1))).
ability(("Gremlin Mine",1),activated).
tap_cost(("Gremlin Mine",1)).
targeted(("Gremlin Mine",1)).
cost(("Gremlin Mine",1),give(sacrifice,1,filter(self,anything))).
target(("Gremlin Mine",1),1,1,1,permanent(filter(battlefield(everyone),both(type(artifact),type(creature))))).
instruction(("Gremlin Mine",1),1,slot(1),damage(4)).
printed("Gremlin Mine",ability(("Gremlin Mine",2))).
ability(("Gremlin Mine",2),activated).
tap_cost(("Gremlin Mine",2)).
targeted(("Gremlin Mine",2)).
cost(("Gremlin Mine",2),give(sacrifice,1,filter(self,anything))).
target(("Gremlin Mine",2),1,1,1,permanent(filter(battlefield(everyone),both(non(type(creature)),type(artifact))))).
instruction(("Gremlin Mine",2),1,slot(1),might(counters)).
instruction(("Gremlin Mine",2),1,slot(1),might(presence)).

card("Gremlin Tamer").
legal("Gremlin Tamer").
printed_size("Gremlin Tamer",2,2).
mana_value("Gremlin Tamer",2).
cost_symbol("Gremlin Tamer",1,w).
cost_symbol("Gremlin Tamer",2,u).
identity("Gremlin Tamer",w).
identity("Gremlin Tamer",u).
printed("Gremlin Tamer",type(creature)).
printed("Gremlin Tamer",subtype(creature,"Human")).
printed("Gremlin Tamer",subtype(creature,"Scout")).
printed("Gremlin Tamer",color(w)).
printed("Gremlin Tamer",color(u)).
printed("Gremlin Tamer",ability(("Gremlin Tamer",1))).
ability(("Gremlin Tamer",1),triggered).
triggers(("Gremlin Tamer",1),enters(filter(battlefield(you),type(enchantment)))).
instruction(("Gremlin Tamer",1),1,game,might(newcomers)).

card("Grendel, Spawn of Knull").
legal("Grendel, Spawn of Knull").
printed_size("Grendel, Spawn of Knull",3,3).
mana_value("Grendel, Spawn of Knull",4).
cost_symbol("Grendel, Spawn of Knull",1,b).
identity("Grendel, Spawn of Knull",b).
printed("Grendel, Spawn of Knull",supertype(legendary)).
printed("Grendel, Spawn of Knull",type(creature)).
printed("Grendel, Spawn of Knull",subtype(creature,"Symbiote")).
printed("Grendel, Spawn of Knull",subtype(creature,"Dragon")).
printed("Grendel, Spawn of Knull",subtype(creature,"Villain")).
printed("Grendel, Spawn of Knull",color(b)).
printed("Grendel, Spawn of Knull",keyword("flying")).
printed("Grendel, Spawn of Knull",keyword("deathtouch")).

card("Grenzo, Crooked Jailer").
printed_size("Grenzo, Crooked Jailer",6,4).
mana_value("Grenzo, Crooked Jailer",6).
cost_symbol("Grenzo, Crooked Jailer",1,b).
cost_symbol("Grenzo, Crooked Jailer",2,r).
identity("Grenzo, Crooked Jailer",b).
identity("Grenzo, Crooked Jailer",r).
printed("Grenzo, Crooked Jailer",supertype(legendary)).
printed("Grenzo, Crooked Jailer",type(creature)).
printed("Grenzo, Crooked Jailer",subtype(creature,"Goblin")).
printed("Grenzo, Crooked Jailer",subtype(creature,"Rogue")).
printed("Grenzo, Crooked Jailer",color(b)).
printed("Grenzo, Crooked Jailer",color(r)).
printed("Grenzo, Crooked Jailer",ability(("Grenzo, Crooked Jailer",1))).
ability(("Grenzo, Crooked Jailer",1),triggered).
targeted(("Grenzo, Crooked Jailer",1)).
triggers(("Grenzo, Crooked Jailer",1),enters(filter(self,anything))).
may_trigger(("Grenzo, Crooked Jailer",1),turn_begins(you)).
target(("Grenzo, Crooked Jailer",1),1,1,1,player(opponents)).
instruction(("Grenzo, Crooked Jailer",1),1,future,might(anything)).
printed("Grenzo, Crooked Jailer",ability(("Grenzo, Crooked Jailer",2))).
ability(("Grenzo, Crooked Jailer",2),static).

card("Grenzo, Dungeon Warden").
legal("Grenzo, Dungeon Warden").
printed_size("Grenzo, Dungeon Warden",2,2).
mana_value("Grenzo, Dungeon Warden",2).
cost_symbol("Grenzo, Dungeon Warden",1,b).
cost_symbol("Grenzo, Dungeon Warden",2,r).
identity("Grenzo, Dungeon Warden",b).
identity("Grenzo, Dungeon Warden",r).
printed("Grenzo, Dungeon Warden",supertype(legendary)).
printed("Grenzo, Dungeon Warden",type(creature)).
printed("Grenzo, Dungeon Warden",subtype(creature,"Goblin")).
printed("Grenzo, Dungeon Warden",subtype(creature,"Rogue")).
printed("Grenzo, Dungeon Warden",color(b)).
printed("Grenzo, Dungeon Warden",color(r)).
printed("Grenzo, Dungeon Warden",ability(("Grenzo, Dungeon Warden",1))).
ability(("Grenzo, Dungeon Warden",1),static).
on_entering(("Grenzo, Dungeon Warden",1)).
instruction(("Grenzo, Dungeon Warden",1),1,self,put("+1/+1",x)).
printed("Grenzo, Dungeon Warden",ability(("Grenzo, Dungeon Warden",2))).
ability(("Grenzo, Dungeon Warden",2),activated).
instruction(("Grenzo, Dungeon Warden",2),1,future,might(anything)).
x_symbols("Grenzo, Dungeon Warden",1).

card("Grenzo, Havoc Raiser").
legal("Grenzo, Havoc Raiser").
printed_size("Grenzo, Havoc Raiser",2,2).
mana_value("Grenzo, Havoc Raiser",2).
cost_symbol("Grenzo, Havoc Raiser",1,r).
cost_symbol("Grenzo, Havoc Raiser",2,r).
identity("Grenzo, Havoc Raiser",r).
printed("Grenzo, Havoc Raiser",supertype(legendary)).
printed("Grenzo, Havoc Raiser",type(creature)).
printed("Grenzo, Havoc Raiser",subtype(creature,"Goblin")).
printed("Grenzo, Havoc Raiser",subtype(creature,"Rogue")).
printed("Grenzo, Havoc Raiser",color(r)).
printed("Grenzo, Havoc Raiser",ability(("Grenzo, Havoc Raiser",1))).
ability(("Grenzo, Havoc Raiser",1),triggered).
targeted(("Grenzo, Havoc Raiser",1)).

card("Grenzo's Cutthroat").
legal("Grenzo's Cutthroat").
printed_size("Grenzo's Cutthroat",1,1).
mana_value("Grenzo's Cutthroat",2).
cost_symbol("Grenzo's Cutthroat",1,r).
identity("Grenzo's Cutthroat",r).
printed("Grenzo's Cutthroat",type(creature)).
printed("Grenzo's Cutthroat",subtype(creature,"Goblin")).
printed("Grenzo's Cutthroat",subtype(creature,"Rogue")).
printed("Grenzo's Cutthroat",color(r)).
printed("Grenzo's Cutthroat",keyword("first strike")).
printed("Grenzo's Cutthroat",keyword("dethrone")).

card("Grenzo's Rebuttal").
legal("Grenzo's Rebuttal").
mana_value("Grenzo's Rebuttal",6).
cost_symbol("Grenzo's Rebuttal",1,r).
cost_symbol("Grenzo's Rebuttal",2,r).
identity("Grenzo's Rebuttal",r).
printed("Grenzo's Rebuttal",type(sorcery)).
printed("Grenzo's Rebuttal",color(r)).
printed("Grenzo's Rebuttal",ability(("Grenzo's Rebuttal",1))).
ability(("Grenzo's Rebuttal",1),spell).
instruction(("Grenzo's Rebuttal",1),1,game,might(newcomers)).
instruction(("Grenzo's Rebuttal",1),1,all,might(presence)).
instruction(("Grenzo's Rebuttal",1),1,game,might(cards)).

card("Grenzo's Ruffians").
legal("Grenzo's Ruffians").
printed_size("Grenzo's Ruffians",2,2).
mana_value("Grenzo's Ruffians",4).
cost_symbol("Grenzo's Ruffians",1,r).
cost_symbol("Grenzo's Ruffians",2,r).
identity("Grenzo's Ruffians",r).
printed("Grenzo's Ruffians",type(creature)).
printed("Grenzo's Ruffians",subtype(creature,"Goblin")).
printed("Grenzo's Ruffians",color(r)).
printed("Grenzo's Ruffians",keyword("melee")).
printed("Grenzo's Ruffians",ability(("Grenzo's Ruffians",1))).
ability(("Grenzo's Ruffians",1),triggered).

card("Greta, Sweettooth Scourge").
legal("Greta, Sweettooth Scourge").
printed_size("Greta, Sweettooth Scourge",3,3).
mana_value("Greta, Sweettooth Scourge",3).
cost_symbol("Greta, Sweettooth Scourge",1,b).
cost_symbol("Greta, Sweettooth Scourge",2,g).
identity("Greta, Sweettooth Scourge",b).
identity("Greta, Sweettooth Scourge",g).
printed("Greta, Sweettooth Scourge",supertype(legendary)).
printed("Greta, Sweettooth Scourge",type(creature)).
printed("Greta, Sweettooth Scourge",subtype(creature,"Human")).
printed("Greta, Sweettooth Scourge",subtype(creature,"Warrior")).
printed("Greta, Sweettooth Scourge",color(b)).
printed("Greta, Sweettooth Scourge",color(g)).
printed("Greta, Sweettooth Scourge",ability(("Greta, Sweettooth Scourge",1))).
ability(("Greta, Sweettooth Scourge",1),triggered).
triggers(("Greta, Sweettooth Scourge",1),enters(filter(self,anything))).
instruction(("Greta, Sweettooth Scourge",1),1,game,might(newcomers)).
printed("Greta, Sweettooth Scourge",ability(("Greta, Sweettooth Scourge",2))).
ability(("Greta, Sweettooth Scourge",2),activated).
targeted(("Greta, Sweettooth Scourge",2)).
cost(("Greta, Sweettooth Scourge",2),give(sacrifice,1,filter(battlefield(everyone),subtype(artifact,"Food")))).
target(("Greta, Sweettooth Scourge",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Greta, Sweettooth Scourge",2),1,slot(1),put("+1/+1",1)).
printed("Greta, Sweettooth Scourge",ability(("Greta, Sweettooth Scourge",3))).
ability(("Greta, Sweettooth Scourge",3),activated).
cost(("Greta, Sweettooth Scourge",3),give(sacrifice,1,filter(battlefield(everyone),subtype(artifact,"Food")))).
instruction(("Greta, Sweettooth Scourge",3),1,game,draw).
instruction(("Greta, Sweettooth Scourge",3),2,players(you),lose_life(1)).

card("Gretchen Titchwillow").
legal("Gretchen Titchwillow").
printed_size("Gretchen Titchwillow",0,4).
mana_value("Gretchen Titchwillow",2).
cost_symbol("Gretchen Titchwillow",1,g).
cost_symbol("Gretchen Titchwillow",2,u).
identity("Gretchen Titchwillow",u).
identity("Gretchen Titchwillow",g).
printed("Gretchen Titchwillow",supertype(legendary)).
printed("Gretchen Titchwillow",type(creature)).
printed("Gretchen Titchwillow",subtype(creature,"Halfling")).
printed("Gretchen Titchwillow",subtype(creature,"Druid")).
printed("Gretchen Titchwillow",color(u)).
printed("Gretchen Titchwillow",color(g)).
printed("Gretchen Titchwillow",ability(("Gretchen Titchwillow",1))).
ability(("Gretchen Titchwillow",1),activated).
instruction(("Gretchen Titchwillow",1),1,game,draw).
instruction(("Gretchen Titchwillow",1),2,future,might(anything)).

card("Greven il-Vec").
printed("Greven il-Vec",type(vanguard)).
printed("Greven il-Vec",ability(("Greven il-Vec",1))).
ability(("Greven il-Vec",1),triggered).
may_trigger(("Greven il-Vec",1),damage).
instruction(("Greven il-Vec",1),1,all,might(presence)).
instruction(("Greven il-Vec",1),1,game,might(cards)).

card("Greven, Predator Captain").
legal("Greven, Predator Captain").
printed_size("Greven, Predator Captain",5,5).
mana_value("Greven, Predator Captain",5).
cost_symbol("Greven, Predator Captain",1,b).
cost_symbol("Greven, Predator Captain",2,r).
identity("Greven, Predator Captain",b).
identity("Greven, Predator Captain",r).
printed("Greven, Predator Captain",supertype(legendary)).
printed("Greven, Predator Captain",type(creature)).
printed("Greven, Predator Captain",subtype(creature,"Phyrexian")).
printed("Greven, Predator Captain",subtype(creature,"Human")).
printed("Greven, Predator Captain",subtype(creature,"Warrior")).
printed("Greven, Predator Captain",color(b)).
printed("Greven, Predator Captain",color(r)).
printed("Greven, Predator Captain",keyword("menace")).
printed("Greven, Predator Captain",ability(("Greven, Predator Captain",1))).
ability(("Greven, Predator Captain",1),static).
unmodelled(("Greven, Predator Captain",1),size,filter(self,anything)).
printed("Greven, Predator Captain",ability(("Greven, Predator Captain",2))).
ability(("Greven, Predator Captain",2),triggered).

card("Grey Havens Navigator").
legal("Grey Havens Navigator").
printed_size("Grey Havens Navigator",3,2).
mana_value("Grey Havens Navigator",3).
cost_symbol("Grey Havens Navigator",1,u).
identity("Grey Havens Navigator",u).
printed("Grey Havens Navigator",type(creature)).
printed("Grey Havens Navigator",subtype(creature,"Elf")).
printed("Grey Havens Navigator",subtype(creature,"Pilot")).
printed("Grey Havens Navigator",color(u)).
printed("Grey Havens Navigator",keyword("flash")).
printed("Grey Havens Navigator",ability(("Grey Havens Navigator",1))).
ability(("Grey Havens Navigator",1),triggered).
triggers(("Grey Havens Navigator",1),enters(filter(self,anything))).

card("Grey Host Reinforcements").
legal("Grey Host Reinforcements").
printed_size("Grey Host Reinforcements",1,1).
mana_value("Grey Host Reinforcements",4).
cost_symbol("Grey Host Reinforcements",1,w).
identity("Grey Host Reinforcements",w).
printed("Grey Host Reinforcements",type(creature)).
printed("Grey Host Reinforcements",subtype(creature,"Spirit")).
printed("Grey Host Reinforcements",subtype(creature,"Soldier")).
printed("Grey Host Reinforcements",color(w)).
printed("Grey Host Reinforcements",keyword("flying")).
printed("Grey Host Reinforcements",keyword("ward")).
printed("Grey Host Reinforcements",ability(("Grey Host Reinforcements",1))).
ability(("Grey Host Reinforcements",1),triggered).
targeted(("Grey Host Reinforcements",1)).
triggers(("Grey Host Reinforcements",1),enters(filter(self,anything))).
target(("Grey Host Reinforcements",1),1,1,1,player(everyone)).
instruction(("Grey Host Reinforcements",1),1,slot(1),might(presence)).
instruction(("Grey Host Reinforcements",1),1,game,might(cards)).
instruction(("Grey Host Reinforcements",1),1,self,might(counters)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Grey Knight Paragon").
legal("Grey Knight Paragon").
printed_size("Grey Knight Paragon",4,4).
mana_value("Grey Knight Paragon",5).
cost_symbol("Grey Knight Paragon",1,w).
identity("Grey Knight Paragon",w).
printed("Grey Knight Paragon",type(creature)).
printed("Grey Knight Paragon",subtype(creature,"Astartes")).
printed("Grey Knight Paragon",subtype(creature,"Knight")).
printed("Grey Knight Paragon",color(w)).
printed("Grey Knight Paragon",keyword("flash")).
printed("Grey Knight Paragon",ability(("Grey Knight Paragon",1))).
ability(("Grey Knight Paragon",1),triggered).
targeted(("Grey Knight Paragon",1)).
triggers(("Grey Knight Paragon",1),enters(filter(self,anything))).
target(("Grey Knight Paragon",1),1,1,1,permanent(filter(only(battlefield(everyone),attacking),type(creature)))).
instruction(("Grey Knight Paragon",1),1,slot(1),might(presence)).
instruction(("Grey Knight Paragon",1),1,game,might(cards)).
instruction(("Grey Knight Paragon",1),1,self,might(presence)).

card("Greymond, Avacyn's Stalwart").
legal("Greymond, Avacyn's Stalwart").
printed_size("Greymond, Avacyn's Stalwart",3,4).
mana_value("Greymond, Avacyn's Stalwart",4).
cost_symbol("Greymond, Avacyn's Stalwart",1,w).
cost_symbol("Greymond, Avacyn's Stalwart",2,w).
identity("Greymond, Avacyn's Stalwart",w).
printed("Greymond, Avacyn's Stalwart",supertype(legendary)).
printed("Greymond, Avacyn's Stalwart",type(creature)).
printed("Greymond, Avacyn's Stalwart",subtype(creature,"Human")).
printed("Greymond, Avacyn's Stalwart",subtype(creature,"Soldier")).
printed("Greymond, Avacyn's Stalwart",color(w)).
printed("Greymond, Avacyn's Stalwart",ability(("Greymond, Avacyn's Stalwart",1))).
ability(("Greymond, Avacyn's Stalwart",1),static).
printed("Greymond, Avacyn's Stalwart",ability(("Greymond, Avacyn's Stalwart",2))).
ability(("Greymond, Avacyn's Stalwart",2),static).
unmodelled(("Greymond, Avacyn's Stalwart",2),abilities,filter(battlefield(you),subtype(creature,"Human"))).
printed("Greymond, Avacyn's Stalwart",ability(("Greymond, Avacyn's Stalwart",3))).
ability(("Greymond, Avacyn's Stalwart",3),static).
continuous(("Greymond, Avacyn's Stalwart",3),1,filter(battlefield(you),subtype(creature,"Human")),at_least(count(filter(battlefield(you),subtype(creature,"Human"))),4)).
change(("Greymond, Avacyn's Stalwart",3),1,boost(2,2)).

card("Grid Monitor").
legal("Grid Monitor").
printed_size("Grid Monitor",4,6).
mana_value("Grid Monitor",4).
printed("Grid Monitor",type(artifact)).
printed("Grid Monitor",type(creature)).
printed("Grid Monitor",subtype(creature,"Construct")).
printed("Grid Monitor",ability(("Grid Monitor",1))).
ability(("Grid Monitor",1),static).
governs(("Grid Monitor",1),no_casting(filter(self,type(creature))),players(you),always).

card("Gridlock").
legal("Gridlock").
mana_value("Gridlock",1).
cost_symbol("Gridlock",1,u).
identity("Gridlock",u).
printed("Gridlock",type(instant)).
printed("Gridlock",color(u)).
printed("Gridlock",ability(("Gridlock",1))).
ability(("Gridlock",1),spell).
targeted(("Gridlock",1)).
target(("Gridlock",1),1,x,x,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Gridlock",1),1,slot(1),tap).
x_symbols("Gridlock",1).

card("Grief").
legal("Grief").
printed_size("Grief",3,2).
mana_value("Grief",4).
cost_symbol("Grief",1,b).
cost_symbol("Grief",2,b).
identity("Grief",b).
printed("Grief",type(creature)).
printed("Grief",subtype(creature,"Elemental")).
printed("Grief",subtype(creature,"Incarnation")).
printed("Grief",color(b)).
printed("Grief",keyword("menace")).
printed("Grief",keyword("evoke")).
printed("Grief",ability(("Grief",1))).
ability(("Grief",1),triggered).
targeted(("Grief",1)).
triggers(("Grief",1),enters(filter(self,anything))).
target(("Grief",1),1,1,1,player(opponents)).
instruction(("Grief",1),1,game,might(cards)).

card("Grief Tyrant").
legal("Grief Tyrant").
printed_size("Grief Tyrant",8,8).
mana_value("Grief Tyrant",6).
cost_symbol("Grief Tyrant",1,b).
cost_symbol("Grief Tyrant",1,r).
identity("Grief Tyrant",b).
identity("Grief Tyrant",r).
printed("Grief Tyrant",type(creature)).
printed("Grief Tyrant",subtype(creature,"Horror")).
printed("Grief Tyrant",color(b)).
printed("Grief Tyrant",color(r)).
printed("Grief Tyrant",ability(("Grief Tyrant",1))).
ability(("Grief Tyrant",1),static).
on_entering(("Grief Tyrant",1)).
instruction(("Grief Tyrant",1),1,self,put("-1/-1",4)).
printed("Grief Tyrant",ability(("Grief Tyrant",2))).
ability(("Grief Tyrant",2),triggered).
targeted(("Grief Tyrant",2)).
triggers(("Grief Tyrant",2),dies(filter(self,anything))).
target(("Grief Tyrant",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Grief Tyrant",2),1,slot(1),might(counters)).
instruction(("Grief Tyrant",2),1,self,might(counters)).

card("Grievous Wound").
legal("Grievous Wound").
mana_value("Grievous Wound",5).
cost_symbol("Grievous Wound",1,b).
cost_symbol("Grievous Wound",2,b).
identity("Grievous Wound",b).
printed("Grievous Wound",type(enchantment)).
printed("Grievous Wound",subtype(enchantment,"Aura")).
printed("Grievous Wound",color(b)).
printed("Grievous Wound",keyword("enchant")).
printed("Grievous Wound",ability(("Grievous Wound",1))).
ability(("Grievous Wound",1),static).
enchants(("Grievous Wound",1)).
target(("Grievous Wound",1),1,1,1,player(everyone)).
printed("Grievous Wound",ability(("Grievous Wound",2))).
ability(("Grievous Wound",2),static).
governs(("Grievous Wound",2),unread(life),all,always).
printed("Grievous Wound",ability(("Grievous Wound",3))).
ability(("Grievous Wound",3),triggered).
may_trigger(("Grievous Wound",3),damage).
instruction(("Grievous Wound",3),1,game,might(life)).

card("Griffin").
token_card("Griffin").
printed_size("Griffin",2,2).
printed("Griffin",type(creature)).
printed("Griffin",subtype(creature,"Griffin")).
printed("Griffin",color(w)).
printed("Griffin",keyword("flying")).

card("Griffin Aerie").
legal("Griffin Aerie").
mana_value("Griffin Aerie",2).
cost_symbol("Griffin Aerie",1,w).
identity("Griffin Aerie",w).
printed("Griffin Aerie",type(enchantment)).
printed("Griffin Aerie",color(w)).
printed("Griffin Aerie",ability(("Griffin Aerie",1))).
ability(("Griffin Aerie",1),triggered).
may_trigger(("Griffin Aerie",1),turn_ends(you)).
triggers_if(("Griffin Aerie",1),at_least(stat(you,"life_gained"),3)).
instruction(("Griffin Aerie",1),1,game,might(newcomers)).

card("Griffin Canyon").
legal("Griffin Canyon").
printed("Griffin Canyon",type(land)).
printed("Griffin Canyon",ability(("Griffin Canyon",1))).
ability(("Griffin Canyon",1),activated).
tap_cost(("Griffin Canyon",1)).
adds(("Griffin Canyon",1),mana(c,1)).
instruction(("Griffin Canyon",1),1,game,might(mana)).
printed("Griffin Canyon",ability(("Griffin Canyon",2))).
ability(("Griffin Canyon",2),activated).
tap_cost(("Griffin Canyon",2)).
targeted(("Griffin Canyon",2)).
lasting(("Griffin Canyon",2)).
continuous(("Griffin Canyon",2),1,filter(target,anything),always).
change(("Griffin Canyon",2),1,boost(1,1)).
target(("Griffin Canyon",2),1,1,1,permanent(filter(battlefield(everyone),subtype(creature,"Griffin")))).
instruction(("Griffin Canyon",2),1,slot(1),untap).
instruction(("Griffin Canyon",2),2,slot(1),might(brief(size))).

card("Griffin Dreamfinder").
legal("Griffin Dreamfinder").
printed_size("Griffin Dreamfinder",1,4).
mana_value("Griffin Dreamfinder",5).
cost_symbol("Griffin Dreamfinder",1,w).
cost_symbol("Griffin Dreamfinder",2,w).
identity("Griffin Dreamfinder",w).
printed("Griffin Dreamfinder",type(creature)).
printed("Griffin Dreamfinder",subtype(creature,"Griffin")).
printed("Griffin Dreamfinder",color(w)).
printed("Griffin Dreamfinder",keyword("flying")).
printed("Griffin Dreamfinder",ability(("Griffin Dreamfinder",1))).
ability(("Griffin Dreamfinder",1),triggered).
targeted(("Griffin Dreamfinder",1)).
triggers(("Griffin Dreamfinder",1),enters(filter(self,anything))).
target(("Griffin Dreamfinder",1),1,1,1,card(filter(graveyard(you),type(enchantment)))).
instruction(("Griffin Dreamfinder",1),1,slot(1),might(presence)).
instruction(("Griffin Dreamfinder",1),1,game,might(cards)).

card("Griffin Guide").
legal("Griffin Guide").
mana_value("Griffin Guide",3).
cost_symbol("Griffin Guide",1,w).
identity("Griffin Guide",w).
printed("Griffin Guide",type(enchantment)).
printed("Griffin Guide",subtype(enchantment,"Aura")).
printed("Griffin Guide",color(w)).
printed("Griffin Guide",keyword("enchant")).
printed("Griffin Guide",ability(("Griffin Guide",1))).
ability(("Griffin Guide",1),static).
enchants(("Griffin Guide",1)).
target(("Griffin Guide",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Griffin Guide",ability(("Griffin Guide",2))).
ability(("Griffin Guide",2),static).
continuous(("Griffin Guide",2),1,filter(attached,anything),always).
change(("Griffin Guide",2),1,boost(2,2)).
change(("Griffin Guide",2),1,add(keyword("flying"))).
printed("Griffin Guide",ability(("Griffin Guide",3))).
ability(("Griffin Guide",3),triggered).
triggers(("Griffin Guide",3),dies(filter(attached,anything))).
instruction(("Griffin Guide",3),1,game,might(newcomers)).

card("Griffin Protector").
legal("Griffin Protector").
printed_size("Griffin Protector",2,3).
mana_value("Griffin Protector",4).
cost_symbol("Griffin Protector",1,w).
identity("Griffin Protector",w).
printed("Griffin Protector",type(creature)).
printed("Griffin Protector",subtype(creature,"Griffin")).
printed("Griffin Protector",color(w)).
printed("Griffin Protector",keyword("flying")).
printed("Griffin Protector",ability(("Griffin Protector",1))).
ability(("Griffin Protector",1),triggered).
lasting(("Griffin Protector",1)).
on_source(("Griffin Protector",1)).
continuous(("Griffin Protector",1),1,filter(target,anything),always).
change(("Griffin Protector",1),1,boost(1,1)).
triggers(("Griffin Protector",1),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(("Griffin Protector",1),1,self,boost(1,1)).

card("Griffin Rider").
legal("Griffin Rider").
printed_size("Griffin Rider",1,1).
mana_value("Griffin Rider",2).
cost_symbol("Griffin Rider",1,w).
identity("Griffin Rider",w).
printed("Griffin Rider",type(creature)).
printed("Griffin Rider",subtype(creature,"Human")).
printed("Griffin Rider",subtype(creature,"Knight")).
printed("Griffin Rider",color(w)).
printed("Griffin Rider",ability(("Griffin Rider",1))).
ability(("Griffin Rider",1),static).
continuous(("Griffin Rider",1),1,filter(self,anything),exists(filter(battlefield(you),both(subtype(creature,"Griffin"),type(creature))))).
change(("Griffin Rider",1),1,boost(3,3)).
change(("Griffin Rider",1),1,add(keyword("flying"))).

card("Griffin Sentinel").
legal("Griffin Sentinel").
printed_size("Griffin Sentinel",1,3).
mana_value("Griffin Sentinel",3).
cost_symbol("Griffin Sentinel",1,w).
identity("Griffin Sentinel",w).
printed("Griffin Sentinel",type(creature)).
printed("Griffin Sentinel",subtype(creature,"Griffin")).
printed("Griffin Sentinel",color(w)).
printed("Griffin Sentinel",keyword("flying")).
printed("Griffin Sentinel",keyword("vigilance")).

card("Griffnaut Tracker").
legal("Griffnaut Tracker").
printed_size("Griffnaut Tracker",3,2).
mana_value("Griffnaut Tracker",4).
cost_symbol("Griffnaut Tracker",1,w).
identity("Griffnaut Tracker",w).
printed("Griffnaut Tracker",type(creature)).
printed("Griffnaut Tracker",subtype(creature,"Human")).
printed("Griffnaut Tracker",subtype(creature,"Detective")).
printed("Griffnaut Tracker",color(w)).
printed("Griffnaut Tracker",keyword("flying")).
printed("Griffnaut Tracker",ability(("Griffnaut Tracker",1))).
ability(("Griffnaut Tracker",1),triggered).
targeted(("Griffnaut Tracker",1)).
triggers(("Griffnaut Tracker",1),enters(filter(self,anything))).
target(("Griffnaut Tracker",1),1,0,2,roughly(card(unknown))).
instruction(("Griffnaut Tracker",1),1,slot(1),move(exile)).

card("Grifter's Blade").
legal("Grifter's Blade").
mana_value("Grifter's Blade",3).
printed("Grifter's Blade",type(artifact)).
printed("Grifter's Blade",subtype(artifact,"Equipment")).
printed("Grifter's Blade",keyword("flash")).
printed("Grifter's Blade",keyword("equip")).
printed("Grifter's Blade",ability(("Grifter's Blade",1))).
ability(("Grifter's Blade",1),static).
on_entering(("Grifter's Blade",1)).
guard(("Grifter's Blade",1),2,only_if(unknown)).
printed("Grifter's Blade",ability(("Grifter's Blade",2))).
ability(("Grifter's Blade",2),static).
continuous(("Grifter's Blade",2),1,filter(attached,anything),always).
change(("Grifter's Blade",2),1,boost(1,1)).
printed("Grifter's Blade",ability(("Grifter's Blade",3))).
ability(("Grifter's Blade",3),activated).
targeted(("Grifter's Blade",3)).
target(("Grifter's Blade",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Grifter's Blade",3),1,slot(1),attach).

card("Grim Affliction").
legal("Grim Affliction").
mana_value("Grim Affliction",3).
cost_symbol("Grim Affliction",1,b).
identity("Grim Affliction",b).
printed("Grim Affliction",type(instant)).
printed("Grim Affliction",color(b)).
printed("Grim Affliction",ability(("Grim Affliction",1))).
ability(("Grim Affliction",1),spell).
targeted(("Grim Affliction",1)).
target(("Grim Affliction",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Grim Affliction",1),1,slot(1),might(counters)).
instruction(("Grim Affliction",1),1,all,might(counters)).
instruction(("Grim Affliction",1),1,all,might(presence)).
instruction(("Grim Affliction",1),1,game,might(life)).

card("Grim Backwoods").
legal("Grim Backwoods").
identity("Grim Backwoods",b).
identity("Grim Backwoods",g).
printed("Grim Backwoods",type(land)).
printed("Grim Backwoods",ability(("Grim Backwoods",1))).
ability(("Grim Backwoods",1),activated).
tap_cost(("Grim Backwoods",1)).
adds(("Grim Backwoods",1),mana(c,1)).
instruction(("Grim Backwoods",1),1,game,might(mana)).
printed("Grim Backwoods",ability(("Grim Backwoods",2))).
ability(("Grim Backwoods",2),activated).
tap_cost(("Grim Backwoods",2)).
cost(("Grim Backwoods",2),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Grim Backwoods",2),1,game,draw).

card("Grim Bauble").
legal("Grim Bauble").
mana_value("Grim Bauble",1).
cost_symbol("Grim Bauble",1,b).
identity("Grim Bauble",b).
printed("Grim Bauble",type(artifact)).
printed("Grim Bauble",color(b)).
printed("Grim Bauble",ability(("Grim Bauble",1))).
ability(("Grim Bauble",1),triggered).
targeted(("Grim Bauble",1)).
lasting(("Grim Bauble",1)).
continuous(("Grim Bauble",1),1,filter(target,anything),always).
change(("Grim Bauble",1),1,boost(-2,-2)).
triggers(("Grim Bauble",1),enters(filter(self,anything))).
target(("Grim Bauble",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Grim Bauble",1),1,slot(1),boost(-2,-2)).
printed("Grim Bauble",ability(("Grim Bauble",2))).
ability(("Grim Bauble",2),activated).
tap_cost(("Grim Bauble",2)).
cost(("Grim Bauble",2),give(sacrifice,1,filter(self,anything))).
instruction(("Grim Bauble",2),1,game,might(cards)).

card("Grim Bounty").
legal("Grim Bounty").
mana_value("Grim Bounty",4).
cost_symbol("Grim Bounty",1,b).
cost_symbol("Grim Bounty",2,b).
identity("Grim Bounty",b).
printed("Grim Bounty",type(sorcery)).
printed("Grim Bounty",color(b)).
printed("Grim Bounty",ability(("Grim Bounty",1))).
ability(("Grim Bounty",1),spell).
targeted(("Grim Bounty",1)).
target(("Grim Bounty",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Grim Bounty",1),1,slot(1),move(destroy)).
instruction(("Grim Bounty",1),2,game,might(newcomers)).

card("Grim Captain's Call").
legal("Grim Captain's Call").
mana_value("Grim Captain's Call",3).
cost_symbol("Grim Captain's Call",1,b).
identity("Grim Captain's Call",b).
printed("Grim Captain's Call",type(sorcery)).
printed("Grim Captain's Call",color(b)).
printed("Grim Captain's Call",ability(("Grim Captain's Call",1))).
ability(("Grim Captain's Call",1),spell).
instruction(("Grim Captain's Call",1),1,all,might(presence)).
instruction(("Grim Captain's Call",1),1,game,might(cards)).

card("Grim Contest").
legal("Grim Contest").
mana_value("Grim Contest",3).
cost_symbol("Grim Contest",1,b).
cost_symbol("Grim Contest",2,g).
identity("Grim Contest",b).
identity("Grim Contest",g).
printed("Grim Contest",type(instant)).
printed("Grim Contest",color(b)).
printed("Grim Contest",color(g)).
printed("Grim Contest",ability(("Grim Contest",1))).
ability(("Grim Contest",1),spell).
targeted(("Grim Contest",1)).
target(("Grim Contest",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Grim Contest",1),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Grim Contest",1),1,slot(1),might(damage)).
instruction(("Grim Contest",1),1,slot(2),might(damage)).
instruction(("Grim Contest",1),1,game,might(life)).

card("Grim Discovery").
legal("Grim Discovery").
mana_value("Grim Discovery",2).
cost_symbol("Grim Discovery",1,b).
identity("Grim Discovery",b).
printed("Grim Discovery",type(sorcery)).
printed("Grim Discovery",color(b)).
printed("Grim Discovery",ability(("Grim Discovery",1))).
ability(("Grim Discovery",1),spell).
targeted(("Grim Discovery",1)).
mode_target(("Grim Discovery",1),1,card(filter(graveyard(you),type(creature)))).
mode_target(("Grim Discovery",1),2,card(filter(graveyard(you),type(land)))).
target(("Grim Discovery",1),1,1,2,card(filter(graveyard(you),type(creature)))).
target(("Grim Discovery",1),1,1,2,card(filter(graveyard(you),type(land)))).
target_limit(("Grim Discovery",1),1,modal).
instruction(("Grim Discovery",1),1,slot(1),might(presence)).
instruction(("Grim Discovery",1),1,game,might(cards)).

card("Grim Draugr").
legal("Grim Draugr").
printed_size("Grim Draugr",3,2).
mana_value("Grim Draugr",3).
cost_symbol("Grim Draugr",1,b).
identity("Grim Draugr",b).
printed("Grim Draugr",supertype(snow)).
printed("Grim Draugr",type(creature)).
printed("Grim Draugr",subtype(creature,"Zombie")).
printed("Grim Draugr",subtype(creature,"Berserker")).
printed("Grim Draugr",color(b)).
printed("Grim Draugr",ability(("Grim Draugr",1))).
ability(("Grim Draugr",1),activated).
lasting(("Grim Draugr",1)).
on_source(("Grim Draugr",1)).
continuous(("Grim Draugr",1),1,filter(target,anything),always).
change(("Grim Draugr",1),1,boost(1,0)).
change(("Grim Draugr",1),1,add(keyword("menace"))).
instruction(("Grim Draugr",1),1,self,boost(1,0)).
instruction(("Grim Draugr",1),1,self,grant("menace")).

card("Grim Feast").
legal("Grim Feast").
mana_value("Grim Feast",3).
cost_symbol("Grim Feast",1,b).
cost_symbol("Grim Feast",2,g).
identity("Grim Feast",b).
identity("Grim Feast",g).
printed("Grim Feast",type(enchantment)).
printed("Grim Feast",color(b)).
printed("Grim Feast",color(g)).
printed("Grim Feast",ability(("Grim Feast",1))).
ability(("Grim Feast",1),triggered).
may_trigger(("Grim Feast",1),turn_begins(you)).
instruction(("Grim Feast",1),1,players(you),damage(1)).
printed("Grim Feast",ability(("Grim Feast",2))).
ability(("Grim Feast",2),triggered).
may_trigger(("Grim Feast",2),leaves(filter(battlefield(everyone),type(creature)))).
may_trigger(("Grim Feast",2),cards).
instruction(("Grim Feast",2),1,game,might(life)).

card("Grim Flayer").
legal("Grim Flayer").
printed_size("Grim Flayer",2,2).
mana_value("Grim Flayer",2).
cost_symbol("Grim Flayer",1,b).
cost_symbol("Grim Flayer",2,g).
identity("Grim Flayer",b).
identity("Grim Flayer",g).
printed("Grim Flayer",type(creature)).
printed("Grim Flayer",subtype(creature,"Human")).
printed("Grim Flayer",subtype(creature,"Warrior")).
printed("Grim Flayer",color(b)).
printed("Grim Flayer",color(g)).
printed("Grim Flayer",keyword("trample")).
printed("Grim Flayer",ability(("Grim Flayer",1))).
ability(("Grim Flayer",1),triggered).
printed("Grim Flayer",ability(("Grim Flayer",2))).
ability(("Grim Flayer",2),static).
continuous(("Grim Flayer",2),1,filter(self,anything),at_least(variety(card_types,filter(graveyard(you),anything)),4)).
change(("Grim Flayer",2),1,boost(2,2)).

card("Grim Flowering").
legal("Grim Flowering").
mana_value("Grim Flowering",6).
cost_symbol("Grim Flowering",1,g).
identity("Grim Flowering",g).
printed("Grim Flowering",type(sorcery)).
printed("Grim Flowering",color(g)).
printed("Grim Flowering",ability(("Grim Flowering",1))).
ability(("Grim Flowering",1),spell).
instruction(("Grim Flowering",1),1,game,might(cards)).

card("Grim Giganotosaurus").
legal("Grim Giganotosaurus").
printed_size("Grim Giganotosaurus",10,10).
mana_value("Grim Giganotosaurus",7).
cost_symbol("Grim Giganotosaurus",1,b).
cost_symbol("Grim Giganotosaurus",2,g).
identity("Grim Giganotosaurus",b).
identity("Grim Giganotosaurus",g).
printed("Grim Giganotosaurus",type(creature)).
printed("Grim Giganotosaurus",subtype(creature,"Dinosaur")).
printed("Grim Giganotosaurus",color(b)).
printed("Grim Giganotosaurus",color(g)).
printed("Grim Giganotosaurus",ability(("Grim Giganotosaurus",1))).
ability(("Grim Giganotosaurus",1),activated).
instruction(("Grim Giganotosaurus",1),1,self,might(traits)).
instruction(("Grim Giganotosaurus",1),1,self,might(size)).
instruction(("Grim Giganotosaurus",1),1,self,might(presence)).
instruction(("Grim Giganotosaurus",1),1,self,might(counters)).
printed("Grim Giganotosaurus",ability(("Grim Giganotosaurus",2))).
ability(("Grim Giganotosaurus",2),triggered).

card("Grim Guardian").
legal("Grim Guardian").
printed_size("Grim Guardian",1,4).
mana_value("Grim Guardian",3).
cost_symbol("Grim Guardian",1,b).
identity("Grim Guardian",b).
printed("Grim Guardian",type(enchantment)).
printed("Grim Guardian",type(creature)).
printed("Grim Guardian",subtype(creature,"Zombie")).
printed("Grim Guardian",color(b)).
printed("Grim Guardian",ability(("Grim Guardian",1))).
ability(("Grim Guardian",1),triggered).
triggers(("Grim Guardian",1),enters(filter(self,anything))).
triggers(("Grim Guardian",1),enters(filter(except(battlefield(you),self),type(enchantment)))).
instruction(("Grim Guardian",1),1,players(opponents),lose_life(1)).

card("Grim Haruspex").
legal("Grim Haruspex").
printed_size("Grim Haruspex",3,2).
mana_value("Grim Haruspex",3).
cost_symbol("Grim Haruspex",1,b).
identity("Grim Haruspex",b).
printed("Grim Haruspex",type(creature)).
printed("Grim Haruspex",subtype(creature,"Human")).
printed("Grim Haruspex",subtype(creature,"Wizard")).
printed("Grim Haruspex",color(b)).
printed("Grim Haruspex",keyword("morph")).
printed("Grim Haruspex",ability(("Grim Haruspex",1))).
ability(("Grim Haruspex",1),triggered).
triggers(("Grim Haruspex",1),dies(filter(except(except(battlefield(you),self),token),type(creature)))).
instruction(("Grim Haruspex",1),1,game,draw).

card("Grim Harvest").
legal("Grim Harvest").
mana_value("Grim Harvest",2).
cost_symbol("Grim Harvest",1,b).
identity("Grim Harvest",b).
printed("Grim Harvest",type(instant)).
printed("Grim Harvest",color(b)).
printed("Grim Harvest",keyword("recover")).
printed("Grim Harvest",ability(("Grim Harvest",1))).
ability(("Grim Harvest",1),spell).
targeted(("Grim Harvest",1)).
target(("Grim Harvest",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Grim Harvest",1),1,slot(1),might(presence)).
instruction(("Grim Harvest",1),1,game,might(cards)).

card("Grim Hireling").
legal("Grim Hireling").
printed_size("Grim Hireling",3,2).
mana_value("Grim Hireling",4).
cost_symbol("Grim Hireling",1,b).
identity("Grim Hireling",b).
printed("Grim Hireling",type(creature)).
printed("Grim Hireling",subtype(creature,"Tiefling")).
printed("Grim Hireling",subtype(creature,"Rogue")).
printed("Grim Hireling",color(b)).
printed("Grim Hireling",ability(("Grim Hireling",1))).
ability(("Grim Hireling",1),triggered).
printed("Grim Hireling",ability(("Grim Hireling",2))).
ability(("Grim Hireling",2),activated).
targeted(("Grim Hireling",2)).
lasting(("Grim Hireling",2)).
unmodelled(("Grim Hireling",2),size,filter(target,anything)).
cost(("Grim Hireling",2),x).
cost(("Grim Hireling",2),give(sacrifice,x,filter(battlefield(everyone),subtype(artifact,"Treasure")))).
target(("Grim Hireling",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Grim Hireling",2),1,slot(1),boost(difference(0,x),difference(0,x))).

card("Grim Initiate").
legal("Grim Initiate").
printed_size("Grim Initiate",1,1).
mana_value("Grim Initiate",1).
cost_symbol("Grim Initiate",1,r).
identity("Grim Initiate",r).
printed("Grim Initiate",type(creature)).
printed("Grim Initiate",subtype(creature,"Zombie")).
printed("Grim Initiate",subtype(creature,"Warrior")).
printed("Grim Initiate",color(r)).
printed("Grim Initiate",keyword("first strike")).
printed("Grim Initiate",ability(("Grim Initiate",1))).
ability(("Grim Initiate",1),triggered).
lasting(("Grim Initiate",1)).
continuous(("Grim Initiate",1),1,filter(target,anything),always).
change(("Grim Initiate",1),1,add(subtype(creature,"Zombie"))).
triggers(("Grim Initiate",1),dies(filter(self,anything))).
instruction(("Grim Initiate",1),1,all,might(counters)).
instruction(("Grim Initiate",1),1,game,might(newcomers)).

card("Grim Javelineer").
legal("Grim Javelineer").
printed_size("Grim Javelineer",3,2).
mana_value("Grim Javelineer",3).
cost_symbol("Grim Javelineer",1,b).
identity("Grim Javelineer",b).
printed("Grim Javelineer",type(creature)).
printed("Grim Javelineer",subtype(creature,"Human")).
printed("Grim Javelineer",subtype(creature,"Warrior")).
printed("Grim Javelineer",color(b)).
printed("Grim Javelineer",ability(("Grim Javelineer",1))).
ability(("Grim Javelineer",1),triggered).
targeted(("Grim Javelineer",1)).
lasting(("Grim Javelineer",1)).
continuous(("Grim Javelineer",1),1,filter(target,anything),always).
change(("Grim Javelineer",1),1,boost(1,0)).

card("Grim Lavamancer").
legal("Grim Lavamancer").
printed_size("Grim Lavamancer",1,1).
mana_value("Grim Lavamancer",1).
cost_symbol("Grim Lavamancer",1,r).
identity("Grim Lavamancer",r).
printed("Grim Lavamancer",type(creature)).
printed("Grim Lavamancer",subtype(creature,"Human")).
printed("Grim Lavamancer",subtype(creature,"Wizard")).
printed("Grim Lavamancer",color(r)).
printed("Grim Lavamancer",ability(("Grim Lavamancer",1))).
ability(("Grim Lavamancer",1),activated).
tap_cost(("Grim Lavamancer",1)).
targeted(("Grim Lavamancer",1)).
cost(("Grim Lavamancer",1),give(exile,2,filter(graveyard(you),anything))).
target(("Grim Lavamancer",1),1,1,1,any).
instruction(("Grim Lavamancer",1),1,slot(1),damage(2)).

card("Grim Monolith").
legal("Grim Monolith").
mana_value("Grim Monolith",2).
printed("Grim Monolith",type(artifact)).
printed("Grim Monolith",ability(("Grim Monolith",1))).
ability(("Grim Monolith",1),static).
governs(("Grim Monolith",1),stays_tapped,filter(self,anything),always).
printed("Grim Monolith",ability(("Grim Monolith",2))).
ability(("Grim Monolith",2),activated).
tap_cost(("Grim Monolith",2)).
adds(("Grim Monolith",2),mana(c,3)).
instruction(("Grim Monolith",2),1,game,might(mana)).
printed("Grim Monolith",ability(("Grim Monolith",3))).
ability(("Grim Monolith",3),activated).
instruction(("Grim Monolith",3),1,self,untap).

card("Grim Physician").
legal("Grim Physician").
printed_size("Grim Physician",1,1).
mana_value("Grim Physician",1).
cost_symbol("Grim Physician",1,b).
identity("Grim Physician",b).
printed("Grim Physician",type(creature)).
printed("Grim Physician",subtype(creature,"Zombie")).
printed("Grim Physician",color(b)).
printed("Grim Physician",ability(("Grim Physician",1))).
ability(("Grim Physician",1),triggered).
targeted(("Grim Physician",1)).
lasting(("Grim Physician",1)).
continuous(("Grim Physician",1),1,filter(target,anything),always).
change(("Grim Physician",1),1,boost(-1,-1)).
triggers(("Grim Physician",1),dies(filter(self,anything))).
target(("Grim Physician",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Grim Physician",1),1,slot(1),boost(-1,-1)).

card("Grim Poppet").
legal("Grim Poppet").
printed_size("Grim Poppet",4,4).
mana_value("Grim Poppet",7).
printed("Grim Poppet",type(artifact)).
printed("Grim Poppet",type(creature)).
printed("Grim Poppet",subtype(creature,"Scarecrow")).
printed("Grim Poppet",ability(("Grim Poppet",1))).
ability(("Grim Poppet",1),static).
on_entering(("Grim Poppet",1)).
instruction(("Grim Poppet",1),1,self,put("-1/-1",3)).
printed("Grim Poppet",ability(("Grim Poppet",2))).
ability(("Grim Poppet",2),activated).
targeted(("Grim Poppet",2)).
cost(("Grim Poppet",2),remove("-1/-1",1)).
target(("Grim Poppet",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Grim Poppet",2),1,not_source).
instruction(("Grim Poppet",2),1,slot(1),put("-1/-1",1)).

card("Grim Reaper, Lethal Legionnaire").
printed_size("Grim Reaper, Lethal Legionnaire",3,4).
mana_value("Grim Reaper, Lethal Legionnaire",4).
cost_symbol("Grim Reaper, Lethal Legionnaire",1,b).
identity("Grim Reaper, Lethal Legionnaire",b).
printed("Grim Reaper, Lethal Legionnaire",supertype(legendary)).
printed("Grim Reaper, Lethal Legionnaire",type(creature)).
printed("Grim Reaper, Lethal Legionnaire",subtype(creature,"Human")).
printed("Grim Reaper, Lethal Legionnaire",subtype(creature,"Villain")).
printed("Grim Reaper, Lethal Legionnaire",color(b)).
printed("Grim Reaper, Lethal Legionnaire",ability(("Grim Reaper, Lethal Legionnaire",1))).
ability(("Grim Reaper, Lethal Legionnaire",1),triggered).

card("Grim Reaper's Scythe").
mana_value("Grim Reaper's Scythe",3).
cost_symbol("Grim Reaper's Scythe",1,b).
identity("Grim Reaper's Scythe",b).
printed("Grim Reaper's Scythe",supertype(legendary)).
printed("Grim Reaper's Scythe",type(artifact)).
printed("Grim Reaper's Scythe",color(b)).
printed("Grim Reaper's Scythe",ability(("Grim Reaper's Scythe",1))).
ability(("Grim Reaper's Scythe",1),triggered).
may_trigger(("Grim Reaper's Scythe",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Grim Reaper's Scythe",1),cards).
instruction(("Grim Reaper's Scythe",1),1,game,might(newcomers)).
printed("Grim Reaper's Scythe",ability(("Grim Reaper's Scythe",2))).
ability(("Grim Reaper's Scythe",2),activated).
tap_cost(("Grim Reaper's Scythe",2)).
targeted(("Grim Reaper's Scythe",2)).
cost(("Grim Reaper's Scythe",2),give(sacrifice,2,filter(battlefield(everyone),type(creature)))).
target(("Grim Reaper's Scythe",2),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Grim Reaper's Scythe",2),1,future,might(anything)).

card("Grim Reaper's Sprint").
legal("Grim Reaper's Sprint").
mana_value("Grim Reaper's Sprint",5).
cost_symbol("Grim Reaper's Sprint",1,r).
identity("Grim Reaper's Sprint",r).
printed("Grim Reaper's Sprint",type(enchantment)).
printed("Grim Reaper's Sprint",subtype(enchantment,"Aura")).
printed("Grim Reaper's Sprint",color(r)).
printed("Grim Reaper's Sprint",keyword("enchant")).
printed("Grim Reaper's Sprint",ability(("Grim Reaper's Sprint",1))).
ability(("Grim Reaper's Sprint",1),static).
printed("Grim Reaper's Sprint",ability(("Grim Reaper's Sprint",2))).
ability(("Grim Reaper's Sprint",2),static).
enchants(("Grim Reaper's Sprint",2)).
target(("Grim Reaper's Sprint",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Grim Reaper's Sprint",ability(("Grim Reaper's Sprint",3))).
ability(("Grim Reaper's Sprint",3),triggered).
triggers(("Grim Reaper's Sprint",3),enters(filter(self,anything))).
instruction(("Grim Reaper's Sprint",3),1,each(filter(battlefield(you),type(creature))),untap).
instruction(("Grim Reaper's Sprint",3),2,self,might(traits)).
instruction(("Grim Reaper's Sprint",3),2,self,might(size)).
instruction(("Grim Reaper's Sprint",3),2,self,might(presence)).
instruction(("Grim Reaper's Sprint",3),2,self,might(counters)).
printed("Grim Reaper's Sprint",ability(("Grim Reaper's Sprint",4))).
ability(("Grim Reaper's Sprint",4),static).
continuous(("Grim Reaper's Sprint",4),1,filter(attached,anything),always).
change(("Grim Reaper's Sprint",4),1,boost(2,2)).
change(("Grim Reaper's Sprint",4),1,add(keyword("haste"))).

card("Grim Reminder").
legal("Grim Reminder").
mana_value("Grim Reminder",3).
cost_symbol("Grim Reminder",1,b).
identity("Grim Reminder",b).
printed("Grim Reminder",type(instant)).
printed("Grim Reminder",color(b)).
printed("Grim Reminder",ability(("Grim Reminder",1))).
ability(("Grim Reminder",1),spell).
instruction(("Grim Reminder",1),1,game,might(cards)).
instruction(("Grim Reminder",1),1,game,might(life)).
printed("Grim Reminder",ability(("Grim Reminder",2))).
ability(("Grim Reminder",2),activated).
restriction(("Grim Reminder",2),elsewhere).
restriction(("Grim Reminder",2),only_if(your_turn)).

card("Grim Return").
legal("Grim Return").
mana_value("Grim Return",3).
cost_symbol("Grim Return",1,b).
identity("Grim Return",b).
printed("Grim Return",type(instant)).
printed("Grim Return",color(b)).
printed("Grim Return",ability(("Grim Return",1))).
ability(("Grim Return",1),spell).
targeted(("Grim Return",1)).
target(("Grim Return",1),1,1,1,roughly(card(filter(graveyard(everyone),type(creature))))).
instruction(("Grim Return",1),1,future,might(anything)).

card("Grim Roustabout").
legal("Grim Roustabout").
printed_size("Grim Roustabout",1,1).
mana_value("Grim Roustabout",2).
cost_symbol("Grim Roustabout",1,b).
identity("Grim Roustabout",b).
printed("Grim Roustabout",type(creature)).
printed("Grim Roustabout",subtype(creature,"Skeleton")).
printed("Grim Roustabout",subtype(creature,"Warrior")).
printed("Grim Roustabout",color(b)).
printed("Grim Roustabout",keyword("unleash")).
printed("Grim Roustabout",ability(("Grim Roustabout",1))).
ability(("Grim Roustabout",1),activated).
instruction(("Grim Roustabout",1),1,self,might(shield)).
on_entering(keyword("unleash")).
instruction(keyword("unleash"),1,self,might(counters)).

card("Grim Servant").
legal("Grim Servant").
printed_size("Grim Servant",3,2).
mana_value("Grim Servant",4).
cost_symbol("Grim Servant",1,b).
identity("Grim Servant",b).
printed("Grim Servant",type(creature)).
printed("Grim Servant",subtype(creature,"Zombie")).
printed("Grim Servant",subtype(creature,"Warlock")).
printed("Grim Servant",color(b)).
printed("Grim Servant",keyword("menace")).
printed("Grim Servant",ability(("Grim Servant",1))).
ability(("Grim Servant",1),triggered).
triggers(("Grim Servant",1),enters(filter(self,anything))).
instruction(("Grim Servant",1),1,game,might(cards)).
instruction(("Grim Servant",1),2,players(you),lose_life(3)).

card("Grim Strider").
legal("Grim Strider").
printed_size("Grim Strider",6,6).
mana_value("Grim Strider",4).
cost_symbol("Grim Strider",1,b).
identity("Grim Strider",b).
printed("Grim Strider",type(creature)).
printed("Grim Strider",subtype(creature,"Horror")).
printed("Grim Strider",color(b)).
printed("Grim Strider",ability(("Grim Strider",1))).
ability(("Grim Strider",1),static).
continuous(("Grim Strider",1),1,filter(self,anything),always).
change(("Grim Strider",1),1,boost(product(-1,count(filter(hand(you),anything))),product(-1,count(filter(hand(you),anything))))).
governs(("Grim Strider",1),unread(shrinking),all,always).

card("Grim Tutor").
legal("Grim Tutor").
mana_value("Grim Tutor",3).
cost_symbol("Grim Tutor",1,b).
cost_symbol("Grim Tutor",2,b).
identity("Grim Tutor",b).
printed("Grim Tutor",type(sorcery)).
printed("Grim Tutor",color(b)).
printed("Grim Tutor",ability(("Grim Tutor",1))).
ability(("Grim Tutor",1),spell).
instruction(("Grim Tutor",1),1,game,might(cards)).
instruction(("Grim Tutor",1),2,players(you),lose_life(3)).

card("Grim Wanderer").
legal("Grim Wanderer").
printed_size("Grim Wanderer",5,3).
mana_value("Grim Wanderer",2).
cost_symbol("Grim Wanderer",1,b).
identity("Grim Wanderer",b).
printed("Grim Wanderer",type(creature)).
printed("Grim Wanderer",subtype(creature,"Goblin")).
printed("Grim Wanderer",subtype(creature,"Warlock")).
printed("Grim Wanderer",color(b)).
printed("Grim Wanderer",keyword("flash")).
printed("Grim Wanderer",ability(("Grim Wanderer",1))).
ability(("Grim Wanderer",1),static).
on_casting(("Grim Wanderer",1)).
restriction(("Grim Wanderer",1),only_if(unknown)).

card("Gríma, Saruman's Footman").
legal("Gríma, Saruman's Footman").
printed_size("Gríma, Saruman's Footman",1,4).
mana_value("Gríma, Saruman's Footman",4).
cost_symbol("Gríma, Saruman's Footman",1,u).
cost_symbol("Gríma, Saruman's Footman",2,b).
identity("Gríma, Saruman's Footman",u).
identity("Gríma, Saruman's Footman",b).
printed("Gríma, Saruman's Footman",supertype(legendary)).
printed("Gríma, Saruman's Footman",type(creature)).
printed("Gríma, Saruman's Footman",subtype(creature,"Human")).
printed("Gríma, Saruman's Footman",subtype(creature,"Advisor")).
printed("Gríma, Saruman's Footman",color(u)).
printed("Gríma, Saruman's Footman",color(b)).
printed("Gríma, Saruman's Footman",ability(("Gríma, Saruman's Footman",1))).
ability(("Gríma, Saruman's Footman",1),static).
printed("Gríma, Saruman's Footman",ability(("Gríma, Saruman's Footman",2))).
ability(("Gríma, Saruman's Footman",2),triggered).

card("Gríma Wormtongue").
legal("Gríma Wormtongue").
printed_size("Gríma Wormtongue",1,4).
mana_value("Gríma Wormtongue",3).
cost_symbol("Gríma Wormtongue",1,b).
identity("Gríma Wormtongue",b).
printed("Gríma Wormtongue",supertype(legendary)).
printed("Gríma Wormtongue",type(creature)).
printed("Gríma Wormtongue",subtype(creature,"Human")).
printed("Gríma Wormtongue",subtype(creature,"Advisor")).
printed("Gríma Wormtongue",color(b)).
printed("Gríma Wormtongue",ability(("Gríma Wormtongue",1))).
ability(("Gríma Wormtongue",1),static).
governs(("Gríma Wormtongue",1),unread(life),all,always).
printed("Gríma Wormtongue",ability(("Gríma Wormtongue",2))).
ability(("Gríma Wormtongue",2),activated).
tap_cost(("Gríma Wormtongue",2)).
targeted(("Gríma Wormtongue",2)).
lasting(("Gríma Wormtongue",2)).
continuous(("Gríma Wormtongue",2),1,filter(target,anything),always).
change(("Gríma Wormtongue",2),1,add(subtype(creature,"Orc"))).
cost(("Gríma Wormtongue",2),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
target(("Gríma Wormtongue",2),1,1,1,player(everyone)).
instruction(("Gríma Wormtongue",2),1,slot(1),lose_life(1)).
instruction(("Gríma Wormtongue",2),2,all,might(counters)).
instruction(("Gríma Wormtongue",2),2,game,might(newcomers)).

card("Grimclaw Bats").
legal("Grimclaw Bats").
printed_size("Grimclaw Bats",1,1).
mana_value("Grimclaw Bats",2).
cost_symbol("Grimclaw Bats",1,b).
identity("Grimclaw Bats",b).
printed("Grimclaw Bats",type(creature)).
printed("Grimclaw Bats",subtype(creature,"Bat")).
printed("Grimclaw Bats",color(b)).
printed("Grimclaw Bats",keyword("flying")).
printed("Grimclaw Bats",ability(("Grimclaw Bats",1))).
ability(("Grimclaw Bats",1),activated).
lasting(("Grimclaw Bats",1)).
on_source(("Grimclaw Bats",1)).
continuous(("Grimclaw Bats",1),1,filter(target,anything),always).
change(("Grimclaw Bats",1),1,boost(1,1)).
cost(("Grimclaw Bats",1),pay("life",1)).
instruction(("Grimclaw Bats",1),1,self,boost(1,1)).

card("Grimclimb Pathway").
legal("Grimclimb Pathway").
identity("Grimclimb Pathway",w).
identity("Grimclimb Pathway",b).
printed("Grimclimb Pathway",type(land)).
printed("Grimclimb Pathway",ability(("Grimclimb Pathway",1))).
ability(("Grimclimb Pathway",1),activated).
tap_cost(("Grimclimb Pathway",1)).
adds(("Grimclimb Pathway",1),mana(b,1)).
instruction(("Grimclimb Pathway",1),1,game,might(mana)).
face_of("Grimclimb Pathway","Brightclimb Pathway // Grimclimb Pathway",2).

card("Grimdancer").
legal("Grimdancer").
printed_size("Grimdancer",3,3).
mana_value("Grimdancer",3).
cost_symbol("Grimdancer",1,b).
cost_symbol("Grimdancer",2,b).
identity("Grimdancer",b).
printed("Grimdancer",type(creature)).
printed("Grimdancer",subtype(creature,"Nightmare")).
printed("Grimdancer",color(b)).
printed("Grimdancer",ability(("Grimdancer",1))).
ability(("Grimdancer",1),static).
on_entering(("Grimdancer",1)).
instruction(("Grimdancer",1),1,self,might(counters)).
instruction(("Grimdancer",1),1,self,might(traits)).

card("Grime Gorger").
legal("Grime Gorger").
printed_size("Grime Gorger",3,3).
mana_value("Grime Gorger",4).
cost_symbol("Grime Gorger",1,b).
cost_symbol("Grime Gorger",2,g).
identity("Grime Gorger",b).
identity("Grime Gorger",g).
printed("Grime Gorger",type(creature)).
printed("Grime Gorger",subtype(creature,"Horror")).
printed("Grime Gorger",color(b)).
printed("Grime Gorger",color(g)).
printed("Grime Gorger",keyword("menace")).
printed("Grime Gorger",ability(("Grime Gorger",1))).
ability(("Grime Gorger",1),triggered).

card("Grimgrin, Corpse-Born").
legal("Grimgrin, Corpse-Born").
printed_size("Grimgrin, Corpse-Born",5,5).
mana_value("Grimgrin, Corpse-Born",5).
cost_symbol("Grimgrin, Corpse-Born",1,u).
cost_symbol("Grimgrin, Corpse-Born",2,b).
identity("Grimgrin, Corpse-Born",u).
identity("Grimgrin, Corpse-Born",b).
printed("Grimgrin, Corpse-Born",supertype(legendary)).
printed("Grimgrin, Corpse-Born",type(creature)).
printed("Grimgrin, Corpse-Born",subtype(creature,"Zombie")).
printed("Grimgrin, Corpse-Born",subtype(creature,"Warrior")).
printed("Grimgrin, Corpse-Born",color(u)).
printed("Grimgrin, Corpse-Born",color(b)).
printed("Grimgrin, Corpse-Born",ability(("Grimgrin, Corpse-Born",1))).
ability(("Grimgrin, Corpse-Born",1),static).
on_entering(("Grimgrin, Corpse-Born",1)).
instruction(("Grimgrin, Corpse-Born",1),1,self,might(tapped)).
printed("Grimgrin, Corpse-Born",ability(("Grimgrin, Corpse-Born",2))).
ability(("Grimgrin, Corpse-Born",2),activated).
cost(("Grimgrin, Corpse-Born",2),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Grimgrin, Corpse-Born",2),1,self,untap).
instruction(("Grimgrin, Corpse-Born",2),2,self,put("+1/+1",1)).
printed("Grimgrin, Corpse-Born",ability(("Grimgrin, Corpse-Born",3))).
ability(("Grimgrin, Corpse-Born",3),triggered).
targeted(("Grimgrin, Corpse-Born",3)).

card("Grimlock, Dinobot Leader").
printed_size("Grimlock, Dinobot Leader",4,4).
mana_value("Grimlock, Dinobot Leader",4).
cost_symbol("Grimlock, Dinobot Leader",1,r).
cost_symbol("Grimlock, Dinobot Leader",2,g).
cost_symbol("Grimlock, Dinobot Leader",3,w).
identity("Grimlock, Dinobot Leader",w).
identity("Grimlock, Dinobot Leader",r).
identity("Grimlock, Dinobot Leader",g).
printed("Grimlock, Dinobot Leader",supertype(legendary)).
printed("Grimlock, Dinobot Leader",type(artifact)).
printed("Grimlock, Dinobot Leader",type(creature)).
printed("Grimlock, Dinobot Leader",subtype(creature,"Autobot")).
printed("Grimlock, Dinobot Leader",color(w)).
printed("Grimlock, Dinobot Leader",color(r)).
printed("Grimlock, Dinobot Leader",color(g)).
printed("Grimlock, Dinobot Leader",ability(("Grimlock, Dinobot Leader",1))).
ability(("Grimlock, Dinobot Leader",1),static).
unmodelled(("Grimlock, Dinobot Leader",1),size,filter(battlefield(everyone),anything)).
printed("Grimlock, Dinobot Leader",ability(("Grimlock, Dinobot Leader",2))).
ability(("Grimlock, Dinobot Leader",2),activated).
cost(("Grimlock, Dinobot Leader",2),unknown).
instruction(("Grimlock, Dinobot Leader",2),1,self,begin(game)).
instruction(("Grimlock, Dinobot Leader",2),1,all,otherwise(traits)).
instruction(("Grimlock, Dinobot Leader",2),1,all,otherwise(size)).
instruction(("Grimlock, Dinobot Leader",2),1,all,otherwise(presence)).
instruction(("Grimlock, Dinobot Leader",2),1,all,otherwise(counters)).
face_of("Grimlock, Dinobot Leader","Grimlock, Dinobot Leader // Grimlock, Ferocious King",1).

card("Grimlock, Ferocious King").
printed_size("Grimlock, Ferocious King",8,8).
mana_value("Grimlock, Ferocious King",4).
costless("Grimlock, Ferocious King").
identity("Grimlock, Ferocious King",w).
identity("Grimlock, Ferocious King",r).
identity("Grimlock, Ferocious King",g).
printed("Grimlock, Ferocious King",supertype(legendary)).
printed("Grimlock, Ferocious King",type(artifact)).
printed("Grimlock, Ferocious King",type(creature)).
printed("Grimlock, Ferocious King",subtype(creature,"Dinosaur")).
printed("Grimlock, Ferocious King",color(w)).
printed("Grimlock, Ferocious King",color(r)).
printed("Grimlock, Ferocious King",color(g)).
printed("Grimlock, Ferocious King",keyword("trample")).
printed("Grimlock, Ferocious King",ability(("Grimlock, Ferocious King",1))).
ability(("Grimlock, Ferocious King",1),activated).
cost(("Grimlock, Ferocious King",1),unknown).
instruction(("Grimlock, Ferocious King",1),1,self,begin(game)).
instruction(("Grimlock, Ferocious King",1),1,all,otherwise(traits)).
instruction(("Grimlock, Ferocious King",1),1,all,otherwise(size)).
instruction(("Grimlock, Ferocious King",1),1,all,otherwise(presence)).
instruction(("Grimlock, Ferocious King",1),1,all,otherwise(counters)).
face_of("Grimlock, Ferocious King","Grimlock, Dinobot Leader // Grimlock, Ferocious King",2).

card("Grimoire of the Dead").
legal("Grimoire of the Dead").
mana_value("Grimoire of the Dead",4).
printed("Grimoire of the Dead",supertype(legendary)).
printed("Grimoire of the Dead",type(artifact)).
printed("Grimoire of the Dead",subtype(artifact,"Book")).
printed("Grimoire of the Dead",ability(("Grimoire of the Dead",1))).
ability(("Grimoire of the Dead",1),activated).
tap_cost(("Grimoire of the Dead",1)).
cost(("Grimoire of the Dead",1),give(discard,1,filter(hand(you),anything))).
instruction(("Grimoire of the Dead",1),1,self,put("study",1)).
printed("Grimoire of the Dead",ability(("Grimoire of the Dead",2))).
ability(("Grimoire of the Dead",2),activated).
tap_cost(("Grimoire of the Dead",2)).
lasting(("Grimoire of the Dead",2)).
continuous(("Grimoire of the Dead",2),1,filter(target,anything),always).
change(("Grimoire of the Dead",2),1,add(color(b))).
change(("Grimoire of the Dead",2),1,add(subtype(creature,"Zombie"))).
cost(("Grimoire of the Dead",2),remove("study",3)).
cost(("Grimoire of the Dead",2),give(sacrifice,1,filter(self,anything))).
instruction(("Grimoire of the Dead",2),1,future,might(anything)).

card("Grimoire Thief").
legal("Grimoire Thief").
printed_size("Grimoire Thief",2,2).
mana_value("Grimoire Thief",2).
cost_symbol("Grimoire Thief",1,u).
cost_symbol("Grimoire Thief",2,u).
identity("Grimoire Thief",u).
printed("Grimoire Thief",type(creature)).
printed("Grimoire Thief",subtype(creature,"Merfolk")).
printed("Grimoire Thief",subtype(creature,"Rogue")).
printed("Grimoire Thief",color(u)).
printed("Grimoire Thief",ability(("Grimoire Thief",1))).
ability(("Grimoire Thief",1),triggered).
targeted(("Grimoire Thief",1)).
triggers(("Grimoire Thief",1),taps(filter(self,anything))).
target(("Grimoire Thief",1),1,1,1,player(opponents)).
instruction(("Grimoire Thief",1),1,slot(1),might(presence)).
instruction(("Grimoire Thief",1),1,game,might(cards)).
other_trigger(("Grimoire Thief",1),filter(self,anything),always,becomes_tapped).
trigger_effect(("Grimoire Thief",1),1,other).
printed("Grimoire Thief",ability(("Grimoire Thief",2))).
ability(("Grimoire Thief",2),static).
printed("Grimoire Thief",ability(("Grimoire Thief",3))).
ability(("Grimoire Thief",3),activated).
cost(("Grimoire Thief",3),give(sacrifice,1,filter(self,anything))).
instruction(("Grimoire Thief",3),1,self,might(traits)).
instruction(("Grimoire Thief",3),1,self,might(size)).
instruction(("Grimoire Thief",3),1,self,might(presence)).
instruction(("Grimoire Thief",3),1,self,might(counters)).
instruction(("Grimoire Thief",3),1,all,might(stack)).

card("Grind").
legal("Grind").
mana_value("Grind",2).
cost_symbol("Grind",1,b).
identity("Grind",w).
identity("Grind",b).
printed("Grind",type(sorcery)).
printed("Grind",color(b)).
printed("Grind",ability(("Grind",1))).
ability(("Grind",1),spell).
targeted(("Grind",1)).
target(("Grind",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Grind",1),1,slot(1),put("-1/-1",1)).
face_of("Grind","Grind // Dust",1).

card("Grind // Dust").
legal("Grind // Dust").
mana_value("Grind // Dust",6).
cost_symbol("Grind // Dust",1,b).
cost_symbol("Grind // Dust",2,w).
identity("Grind // Dust",w).
identity("Grind // Dust",b).
printed("Grind // Dust",type(sorcery)).
printed("Grind // Dust",color(w)).
printed("Grind // Dust",color(b)).

card("Grindclock").
legal("Grindclock").
mana_value("Grindclock",2).
printed("Grindclock",type(artifact)).
printed("Grindclock",ability(("Grindclock",1))).
ability(("Grindclock",1),activated).
tap_cost(("Grindclock",1)).
instruction(("Grindclock",1),1,self,put("charge",1)).
printed("Grindclock",ability(("Grindclock",2))).
ability(("Grindclock",2),activated).
tap_cost(("Grindclock",2)).
targeted(("Grindclock",2)).
target(("Grindclock",2),1,1,1,player(everyone)).
instruction(("Grindclock",2),1,game,might(cards)).

card("Grinding Station").
legal("Grinding Station").
mana_value("Grinding Station",2).
printed("Grinding Station",type(artifact)).
printed("Grinding Station",ability(("Grinding Station",1))).
ability(("Grinding Station",1),activated).
tap_cost(("Grinding Station",1)).
targeted(("Grinding Station",1)).
cost(("Grinding Station",1),give(sacrifice,1,filter(battlefield(everyone),type(artifact)))).
target(("Grinding Station",1),1,1,1,player(everyone)).
instruction(("Grinding Station",1),1,game,might(cards)).
printed("Grinding Station",ability(("Grinding Station",2))).
ability(("Grinding Station",2),triggered).
triggers(("Grinding Station",2),enters(filter(battlefield(everyone),type(artifact)))).
instruction(("Grinding Station",2),1,self,might(tapped)).

card("Grindstone").
legal("Grindstone").
mana_value("Grindstone",1).
printed("Grindstone",type(artifact)).
printed("Grindstone",ability(("Grindstone",1))).
ability(("Grindstone",1),activated).
tap_cost(("Grindstone",1)).
targeted(("Grindstone",1)).
target(("Grindstone",1),1,1,1,player(everyone)).
instruction(("Grindstone",1),1,future,might(anything)).

card("Grinning Demon").
legal("Grinning Demon").
printed_size("Grinning Demon",6,6).
mana_value("Grinning Demon",4).
cost_symbol("Grinning Demon",1,b).
cost_symbol("Grinning Demon",2,b).
identity("Grinning Demon",b).
printed("Grinning Demon",type(creature)).
printed("Grinning Demon",subtype(creature,"Demon")).
printed("Grinning Demon",color(b)).
printed("Grinning Demon",keyword("morph")).
printed("Grinning Demon",ability(("Grinning Demon",1))).
ability(("Grinning Demon",1),triggered).
may_trigger(("Grinning Demon",1),turn_begins(you)).
instruction(("Grinning Demon",1),1,players(you),lose_life(2)).

card("Grinning Demon Avatar").
printed("Grinning Demon Avatar",type(vanguard)).
printed("Grinning Demon Avatar",ability(("Grinning Demon Avatar",1))).
ability(("Grinning Demon Avatar",1),triggered).
targeted(("Grinning Demon Avatar",1)).
triggers(("Grinning Demon Avatar",1),dies(filter(except(battlefield(you),token),type(creature)))).
target(("Grinning Demon Avatar",1),1,1,1,player(opponents)).
instruction(("Grinning Demon Avatar",1),1,game,might(cards)).

card("Grinning Ignus").
legal("Grinning Ignus").
printed_size("Grinning Ignus",2,2).
mana_value("Grinning Ignus",3).
cost_symbol("Grinning Ignus",1,r).
identity("Grinning Ignus",r).
printed("Grinning Ignus",type(creature)).
printed("Grinning Ignus",subtype(creature,"Elemental")).
printed("Grinning Ignus",color(r)).
printed("Grinning Ignus",ability(("Grinning Ignus",1))).
ability(("Grinning Ignus",1),activated).
adds(("Grinning Ignus",1),plus(mana(c,2),mana(r,1))).
sacrifices_source(("Grinning Ignus",1)).
cost(("Grinning Ignus",1),give(bounce,1,filter(self,anything))).
instruction(("Grinning Ignus",1),1,game,might(mana)).

card("Grinning Totem").
legal("Grinning Totem").
mana_value("Grinning Totem",4).
printed("Grinning Totem",type(artifact)).
printed("Grinning Totem",ability(("Grinning Totem",1))).
ability(("Grinning Totem",1),activated).
tap_cost(("Grinning Totem",1)).
targeted(("Grinning Totem",1)).
cost(("Grinning Totem",1),give(sacrifice,1,filter(self,anything))).
target(("Grinning Totem",1),1,1,1,player(opponents)).
instruction(("Grinning Totem",1),1,slot(1),might(presence)).
instruction(("Grinning Totem",1),1,game,might(cards)).
instruction(("Grinning Totem",1),1,future,might(presence)).

card("Grip of Amnesia").
legal("Grip of Amnesia").
mana_value("Grip of Amnesia",2).
cost_symbol("Grip of Amnesia",1,u).
identity("Grip of Amnesia",u).
printed("Grip of Amnesia",type(instant)).
printed("Grip of Amnesia",color(u)).
printed("Grip of Amnesia",ability(("Grip of Amnesia",1))).
ability(("Grip of Amnesia",1),spell).
targeted(("Grip of Amnesia",1)).
target(("Grip of Amnesia",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Grip of Amnesia",1),1,slot(1),might(presence)).
instruction(("Grip of Amnesia",1),1,game,might(cards)).
instruction(("Grip of Amnesia",1),1,slot(1),might(stack)).
instruction(("Grip of Amnesia",1),2,game,draw).

card("Grip of Chaos").
legal("Grip of Chaos").
mana_value("Grip of Chaos",6).
cost_symbol("Grip of Chaos",1,r).
cost_symbol("Grip of Chaos",2,r).
identity("Grip of Chaos",r).
printed("Grip of Chaos",type(enchantment)).
printed("Grip of Chaos",color(r)).
printed("Grip of Chaos",ability(("Grip of Chaos",1))).
ability(("Grip of Chaos",1),triggered).
targeted(("Grip of Chaos",1)).
may_trigger(("Grip of Chaos",1),state(unknown)).
triggers_if(("Grip of Chaos",1),unknown).
instruction(("Grip of Chaos",1),1,future,might(anything)).

card("Grip of Desolation").
legal("Grip of Desolation").
mana_value("Grip of Desolation",6).
cost_symbol("Grip of Desolation",1,b).
cost_symbol("Grip of Desolation",2,b).
identity("Grip of Desolation",b).
printed("Grip of Desolation",type(instant)).
printed("Grip of Desolation",keyword("devoid")).
printed("Grip of Desolation",ability(("Grip of Desolation",1))).
ability(("Grip of Desolation",1),spell).
targeted(("Grip of Desolation",1)).
target(("Grip of Desolation",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Grip of Desolation",1),2,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Grip of Desolation",1),1,slot(1),move(exile)).
instruction(("Grip of Desolation",1),1,slot(2),move(exile)).

card("Grip of Phyresis").
legal("Grip of Phyresis").
mana_value("Grip of Phyresis",3).
cost_symbol("Grip of Phyresis",1,u).
identity("Grip of Phyresis",u).
printed("Grip of Phyresis",type(instant)).
printed("Grip of Phyresis",color(u)).
printed("Grip of Phyresis",ability(("Grip of Phyresis",1))).
ability(("Grip of Phyresis",1),spell).
targeted(("Grip of Phyresis",1)).
lasting(("Grip of Phyresis",1)).
continuous(("Grip of Phyresis",1),1,filter(target,anything),always).
change(("Grip of Phyresis",1),1,take_control).
target(("Grip of Phyresis",1),1,1,1,permanent(filter(battlefield(everyone),subtype(artifact,"Equipment")))).
instruction(("Grip of Phyresis",1),1,slot(1),seize(game)).
instruction(("Grip of Phyresis",1),2,game,might(newcomers)).
instruction(("Grip of Phyresis",1),2,all,might(traits)).
instruction(("Grip of Phyresis",1),2,all,might(size)).
instruction(("Grip of Phyresis",1),2,all,might(presence)).

card("Grip of the Roil").
legal("Grip of the Roil").
mana_value("Grip of the Roil",3).
cost_symbol("Grip of the Roil",1,u).
identity("Grip of the Roil",u).
printed("Grip of the Roil",type(instant)).
printed("Grip of the Roil",color(u)).
printed("Grip of the Roil",keyword("surge")).
printed("Grip of the Roil",ability(("Grip of the Roil",1))).
ability(("Grip of the Roil",1),spell).
targeted(("Grip of the Roil",1)).
target(("Grip of the Roil",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Grip of the Roil",1),1,slot(1),tap).
instruction(("Grip of the Roil",1),2,slot(1),hold).
instruction(("Grip of the Roil",1),3,game,draw).

card("Griptide").
legal("Griptide").
mana_value("Griptide",4).
cost_symbol("Griptide",1,u).
identity("Griptide",u).
printed("Griptide",type(instant)).
printed("Griptide",color(u)).
printed("Griptide",ability(("Griptide",1))).
ability(("Griptide",1),spell).
targeted(("Griptide",1)).
target(("Griptide",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Griptide",1),1,slot(1),might(presence)).
instruction(("Griptide",1),1,game,might(cards)).

card("Griselbrand").
legal("Griselbrand").
printed_size("Griselbrand",7,7).
mana_value("Griselbrand",8).
cost_symbol("Griselbrand",1,b).
cost_symbol("Griselbrand",2,b).
cost_symbol("Griselbrand",3,b).
cost_symbol("Griselbrand",4,b).
identity("Griselbrand",b).
printed("Griselbrand",supertype(legendary)).
printed("Griselbrand",type(creature)).
printed("Griselbrand",subtype(creature,"Demon")).
printed("Griselbrand",color(b)).
printed("Griselbrand",keyword("flying")).
printed("Griselbrand",keyword("lifelink")).
printed("Griselbrand",ability(("Griselbrand",1))).
ability(("Griselbrand",1),activated).
cost(("Griselbrand",1),pay("life",7)).
instruction(("Griselbrand",1),1,game,draw).

card("Grishnákh, Brash Instigator").
legal("Grishnákh, Brash Instigator").
printed_size("Grishnákh, Brash Instigator",1,1).
mana_value("Grishnákh, Brash Instigator",3).
cost_symbol("Grishnákh, Brash Instigator",1,r).
identity("Grishnákh, Brash Instigator",r).
printed("Grishnákh, Brash Instigator",supertype(legendary)).
printed("Grishnákh, Brash Instigator",type(creature)).
printed("Grishnákh, Brash Instigator",subtype(creature,"Goblin")).
printed("Grishnákh, Brash Instigator",subtype(creature,"Soldier")).
printed("Grishnákh, Brash Instigator",color(r)).
printed("Grishnákh, Brash Instigator",ability(("Grishnákh, Brash Instigator",1))).
ability(("Grishnákh, Brash Instigator",1),triggered).
lasting(("Grishnákh, Brash Instigator",1)).
unmodelled(("Grishnákh, Brash Instigator",1),subtypes(creature),filter(target,anything)).
unmodelled(("Grishnákh, Brash Instigator",1),control,filter(target,anything)).
unmodelled(("Grishnákh, Brash Instigator",1),keyword("haste"),filter(target,anything)).
triggers(("Grishnákh, Brash Instigator",1),enters(filter(self,anything))).
instruction(("Grishnákh, Brash Instigator",1),1,all,might(counters)).
instruction(("Grishnákh, Brash Instigator",1),1,game,might(newcomers)).
instruction(("Grishnákh, Brash Instigator",1),1,all,might(control)).
instruction(("Grishnákh, Brash Instigator",1),1,all,might(tapped)).
instruction(("Grishnákh, Brash Instigator",1),1,self,might(brief(traits))).
instruction(("Grishnákh, Brash Instigator",1),1,all,might(brief(traits))).

card("Grisly Anglerfish").
legal("Grisly Anglerfish").
printed_size("Grisly Anglerfish",4,5).
mana_value("Grisly Anglerfish",3).
costless("Grisly Anglerfish").
identity("Grisly Anglerfish",u).
printed("Grisly Anglerfish",type(creature)).
printed("Grisly Anglerfish",subtype(creature,"Eldrazi")).
printed("Grisly Anglerfish",subtype(creature,"Fish")).
printed("Grisly Anglerfish",ability(("Grisly Anglerfish",1))).
ability(("Grisly Anglerfish",1),activated).
face_of("Grisly Anglerfish","Grizzled Angler // Grisly Anglerfish",2).

card("Grisly Ritual").
legal("Grisly Ritual").
mana_value("Grisly Ritual",6).
cost_symbol("Grisly Ritual",1,b).
identity("Grisly Ritual",b).
printed("Grisly Ritual",type(sorcery)).
printed("Grisly Ritual",color(b)).
printed("Grisly Ritual",ability(("Grisly Ritual",1))).
ability(("Grisly Ritual",1),spell).
targeted(("Grisly Ritual",1)).
target(("Grisly Ritual",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Grisly Ritual",1),1,slot(1),move(destroy)).
instruction(("Grisly Ritual",1),2,game,might(newcomers)).

card("Grisly Salvage").
legal("Grisly Salvage").
mana_value("Grisly Salvage",2).
cost_symbol("Grisly Salvage",1,b).
cost_symbol("Grisly Salvage",2,g).
identity("Grisly Salvage",b).
identity("Grisly Salvage",g).
printed("Grisly Salvage",type(instant)).
printed("Grisly Salvage",color(b)).
printed("Grisly Salvage",color(g)).
printed("Grisly Salvage",ability(("Grisly Salvage",1))).
ability(("Grisly Salvage",1),spell).
instruction(("Grisly Salvage",1),1,game,might(cards)).

card("Grisly Sigil").
legal("Grisly Sigil").
mana_value("Grisly Sigil",1).
cost_symbol("Grisly Sigil",1,b).
identity("Grisly Sigil",b).
printed("Grisly Sigil",type(sorcery)).
printed("Grisly Sigil",color(b)).
printed("Grisly Sigil",keyword("casualty")).
printed("Grisly Sigil",ability(("Grisly Sigil",1))).
ability(("Grisly Sigil",1),spell).
targeted(("Grisly Sigil",1)).
target(("Grisly Sigil",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Grisly Sigil",1),1,slot(1),might(damage)).
instruction(("Grisly Sigil",1),1,game,might(life)).
instruction(("Grisly Sigil",1),1,self,might(damage)).

card("Grisly Spectacle").
legal("Grisly Spectacle").
mana_value("Grisly Spectacle",4).
cost_symbol("Grisly Spectacle",1,b).
cost_symbol("Grisly Spectacle",2,b).
identity("Grisly Spectacle",b).
printed("Grisly Spectacle",type(instant)).
printed("Grisly Spectacle",color(b)).
printed("Grisly Spectacle",ability(("Grisly Spectacle",1))).
ability(("Grisly Spectacle",1),spell).
targeted(("Grisly Spectacle",1)).
target(("Grisly Spectacle",1),1,1,1,permanent(filter(battlefield(everyone),both(non(type(artifact)),type(creature))))).
instruction(("Grisly Spectacle",1),1,slot(1),move(destroy)).
instruction(("Grisly Spectacle",1),2,game,might(cards)).

card("Grisly Survivor").
legal("Grisly Survivor").
printed_size("Grisly Survivor",2,3).
mana_value("Grisly Survivor",3).
cost_symbol("Grisly Survivor",1,b).
identity("Grisly Survivor",b).
printed("Grisly Survivor",type(creature)).
printed("Grisly Survivor",subtype(creature,"Minotaur")).
printed("Grisly Survivor",subtype(creature,"Warrior")).
printed("Grisly Survivor",color(b)).
printed("Grisly Survivor",ability(("Grisly Survivor",1))).
ability(("Grisly Survivor",1),triggered).
lasting(("Grisly Survivor",1)).
on_source(("Grisly Survivor",1)).
continuous(("Grisly Survivor",1),1,filter(target,anything),always).
change(("Grisly Survivor",1),1,boost(2,0)).
may_trigger(("Grisly Survivor",1),cards).
instruction(("Grisly Survivor",1),1,self,boost(2,0)).

card("Grisly Transformation").
legal("Grisly Transformation").
mana_value("Grisly Transformation",3).
cost_symbol("Grisly Transformation",1,b).
identity("Grisly Transformation",b).
printed("Grisly Transformation",type(enchantment)).
printed("Grisly Transformation",subtype(enchantment,"Aura")).
printed("Grisly Transformation",color(b)).
printed("Grisly Transformation",keyword("enchant")).
printed("Grisly Transformation",ability(("Grisly Transformation",1))).
ability(("Grisly Transformation",1),static).
enchants(("Grisly Transformation",1)).
target(("Grisly Transformation",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Grisly Transformation",ability(("Grisly Transformation",2))).
ability(("Grisly Transformation",2),triggered).
triggers(("Grisly Transformation",2),enters(filter(self,anything))).
instruction(("Grisly Transformation",2),1,game,draw).
printed("Grisly Transformation",ability(("Grisly Transformation",3))).
ability(("Grisly Transformation",3),static).
continuous(("Grisly Transformation",3),1,filter(attached,anything),always).
change(("Grisly Transformation",3),1,add(keyword("intimidate"))).

card("Grismold, the Dreadsower").
legal("Grismold, the Dreadsower").
printed_size("Grismold, the Dreadsower",3,3).
mana_value("Grismold, the Dreadsower",3).
cost_symbol("Grismold, the Dreadsower",1,b).
cost_symbol("Grismold, the Dreadsower",2,g).
identity("Grismold, the Dreadsower",b).
identity("Grismold, the Dreadsower",g).
printed("Grismold, the Dreadsower",supertype(legendary)).
printed("Grismold, the Dreadsower",type(creature)).
printed("Grismold, the Dreadsower",subtype(creature,"Troll")).
printed("Grismold, the Dreadsower",subtype(creature,"Shaman")).
printed("Grismold, the Dreadsower",color(b)).
printed("Grismold, the Dreadsower",color(g)).
printed("Grismold, the Dreadsower",keyword("trample")).
printed("Grismold, the Dreadsower",ability(("Grismold, the Dreadsower",1))).
ability(("Grismold, the Dreadsower",1),triggered).
may_trigger(("Grismold, the Dreadsower",1),turn_ends(you)).
instruction(("Grismold, the Dreadsower",1),1,game,might(newcomers)).
printed("Grismold, the Dreadsower",ability(("Grismold, the Dreadsower",2))).
ability(("Grismold, the Dreadsower",2),triggered).
triggers(("Grismold, the Dreadsower",2),dies(filter(only(battlefield(everyone),token),type(creature)))).
instruction(("Grismold, the Dreadsower",2),1,self,put("+1/+1",1)).

card("Grist, the Hunger Tide").
legal("Grist, the Hunger Tide").
mana_value("Grist, the Hunger Tide",3).
cost_symbol("Grist, the Hunger Tide",1,b).
cost_symbol("Grist, the Hunger Tide",2,g).
identity("Grist, the Hunger Tide",b).
identity("Grist, the Hunger Tide",g).
printed("Grist, the Hunger Tide",supertype(legendary)).
printed("Grist, the Hunger Tide",type(planeswalker)).
printed("Grist, the Hunger Tide",subtype(planeswalker,"Grist")).
printed("Grist, the Hunger Tide",color(b)).
printed("Grist, the Hunger Tide",color(g)).
printed("Grist, the Hunger Tide",ability(("Grist, the Hunger Tide",1))).
ability(("Grist, the Hunger Tide",1),static).
works_from(("Grist, the Hunger Tide",1),graveyard).
continuous(("Grist, the Hunger Tide",1),1,filter(self,anything),always).
change(("Grist, the Hunger Tide",1),1,add(subtype(creature,"Insect"))).
change(("Grist, the Hunger Tide",1),1,add(type(creature))).
change(("Grist, the Hunger Tide",1),1,set_size(1,1)).
printed("Grist, the Hunger Tide",ability(("Grist, the Hunger Tide",2))).
ability(("Grist, the Hunger Tide",2),loyalty).
cost(("Grist, the Hunger Tide",2),put("loyalty",1)).
instruction(("Grist, the Hunger Tide",2),1,future,might(anything)).
printed("Grist, the Hunger Tide",ability(("Grist, the Hunger Tide",3))).
ability(("Grist, the Hunger Tide",3),loyalty).
cost(("Grist, the Hunger Tide",3),remove("loyalty",2)).
instruction(("Grist, the Hunger Tide",3),1,each(filter(battlefield(you),type(creature))),might(presence)).
instruction(("Grist, the Hunger Tide",3),1,game,might(cards)).
instruction(("Grist, the Hunger Tide",3),1,all,might(presence)).
printed("Grist, the Hunger Tide",ability(("Grist, the Hunger Tide",4))).
ability(("Grist, the Hunger Tide",4),loyalty).
cost(("Grist, the Hunger Tide",4),remove("loyalty",5)).
instruction(("Grist, the Hunger Tide",4),1,game,might(life)).
starts_with("Grist, the Hunger Tide","loyalty",3).

card("Grist, the Plague Swarm").
legal("Grist, the Plague Swarm").
mana_value("Grist, the Plague Swarm",1).
costless("Grist, the Plague Swarm").
identity("Grist, the Plague Swarm",b).
identity("Grist, the Plague Swarm",g).
printed("Grist, the Plague Swarm",supertype(legendary)).
printed("Grist, the Plague Swarm",type(planeswalker)).
printed("Grist, the Plague Swarm",subtype(planeswalker,"Grist")).
printed("Grist, the Plague Swarm",color(b)).
printed("Grist, the Plague Swarm",color(g)).
printed("Grist, the Plague Swarm",ability(("Grist, the Plague Swarm",1))).
ability(("Grist, the Plague Swarm",1),loyalty).
cost(("Grist, the Plague Swarm",1),put("loyalty",1)).
instruction(("Grist, the Plague Swarm",1),1,game,might(newcomers)).
instruction(("Grist, the Plague Swarm",1),1,game,might(cards)).
printed("Grist, the Plague Swarm",ability(("Grist, the Plague Swarm",2))).
ability(("Grist, the Plague Swarm",2),loyalty).
targeted(("Grist, the Plague Swarm",2)).
cost(("Grist, the Plague Swarm",2),remove("loyalty",2)).
target(("Grist, the Plague Swarm",2),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Grist, the Plague Swarm",2),1,slot(1),move(destroy)).
printed("Grist, the Plague Swarm",ability(("Grist, the Plague Swarm",3))).
ability(("Grist, the Plague Swarm",3),loyalty).
cost(("Grist, the Plague Swarm",3),remove("loyalty",6)).
instruction(("Grist, the Plague Swarm",3),1,future,might(anything)).
starts_with("Grist, the Plague Swarm","loyalty",3).
face_of("Grist, the Plague Swarm","Grist, Voracious Larva // Grist, the Plague Swarm",2).

card("Grist, Voracious Larva").
legal("Grist, Voracious Larva").
printed_size("Grist, Voracious Larva",1,2).
mana_value("Grist, Voracious Larva",1).
cost_symbol("Grist, Voracious Larva",1,g).
identity("Grist, Voracious Larva",b).
identity("Grist, Voracious Larva",g).
printed("Grist, Voracious Larva",supertype(legendary)).
printed("Grist, Voracious Larva",type(creature)).
printed("Grist, Voracious Larva",subtype(creature,"Insect")).
printed("Grist, Voracious Larva",color(g)).
printed("Grist, Voracious Larva",keyword("deathtouch")).
printed("Grist, Voracious Larva",ability(("Grist, Voracious Larva",1))).
ability(("Grist, Voracious Larva",1),triggered).
triggers(("Grist, Voracious Larva",1),enters(filter(self,anything))).
triggers(("Grist, Voracious Larva",1),enters(filter(except(battlefield(you),self),type(creature)))).
triggers_if(("Grist, Voracious Larva",1),unknown).
instruction(("Grist, Voracious Larva",1),1,future,might(anything)).
face_of("Grist, Voracious Larva","Grist, Voracious Larva // Grist, the Plague Swarm",1).

card("Gristle Glutton").
printed_size("Gristle Glutton",1,3).
mana_value("Gristle Glutton",2).
cost_symbol("Gristle Glutton",1,r).
identity("Gristle Glutton",r).
printed("Gristle Glutton",type(creature)).
printed("Gristle Glutton",subtype(creature,"Goblin")).
printed("Gristle Glutton",subtype(creature,"Scout")).
printed("Gristle Glutton",color(r)).
printed("Gristle Glutton",ability(("Gristle Glutton",1))).
ability(("Gristle Glutton",1),activated).
tap_cost(("Gristle Glutton",1)).
cost(("Gristle Glutton",1),unknown).
instruction(("Gristle Glutton",1),1,game,might(cards)).

card("Gristle Grinner").
legal("Gristle Grinner").
printed_size("Gristle Grinner",3,3).
mana_value("Gristle Grinner",5).
cost_symbol("Gristle Grinner",1,b).
identity("Gristle Grinner",b).
printed("Gristle Grinner",type(creature)).
printed("Gristle Grinner",subtype(creature,"Zombie")).
printed("Gristle Grinner",color(b)).
printed("Gristle Grinner",ability(("Gristle Grinner",1))).
ability(("Gristle Grinner",1),triggered).
lasting(("Gristle Grinner",1)).
on_source(("Gristle Grinner",1)).
continuous(("Gristle Grinner",1),1,filter(target,anything),always).
change(("Gristle Grinner",1),1,boost(2,2)).
triggers(("Gristle Grinner",1),dies(filter(battlefield(everyone),type(creature)))).
instruction(("Gristle Grinner",1),1,self,boost(2,2)).

card("Gristleback").
legal("Gristleback").
printed_size("Gristleback",2,2).
mana_value("Gristleback",3).
cost_symbol("Gristleback",1,g).
identity("Gristleback",g).
printed("Gristleback",type(creature)).
printed("Gristleback",subtype(creature,"Boar")).
printed("Gristleback",subtype(creature,"Beast")).
printed("Gristleback",color(g)).
printed("Gristleback",keyword("bloodthirst")).
printed("Gristleback",ability(("Gristleback",1))).
ability(("Gristleback",1),activated).
cost(("Gristleback",1),give(sacrifice,1,filter(self,anything))).
instruction(("Gristleback",1),1,game,might(life)).
on_entering(keyword("bloodthirst")).
instruction(keyword("bloodthirst"),1,self,might(counters)).

card("Grixis").
printed("Grixis",type(plane)).
printed("Grixis",subtype(plane,"Alara")).
printed("Grixis",ability(("Grixis",1))).
ability(("Grixis",1),static).
continuous(("Grixis",1),1,filter(graveyard(you),either(either(both(color(u),type(creature)),both(color(b),type(creature))),both(color(r),type(creature)))),always).
change(("Grixis",1),1,add(keyword("unearth"))).
printed("Grixis",ability(("Grixis",2))).
ability(("Grixis",2),triggered).
targeted(("Grixis",2)).

card("Grixis Battlemage").
legal("Grixis Battlemage").
printed_size("Grixis Battlemage",2,2).
mana_value("Grixis Battlemage",3).
cost_symbol("Grixis Battlemage",1,b).
identity("Grixis Battlemage",u).
identity("Grixis Battlemage",b).
identity("Grixis Battlemage",r).
printed("Grixis Battlemage",type(creature)).
printed("Grixis Battlemage",subtype(creature,"Human")).
printed("Grixis Battlemage",subtype(creature,"Wizard")).
printed("Grixis Battlemage",color(b)).
printed("Grixis Battlemage",ability(("Grixis Battlemage",1))).
ability(("Grixis Battlemage",1),activated).
tap_cost(("Grixis Battlemage",1)).
instruction(("Grixis Battlemage",1),1,game,draw).
instruction(("Grixis Battlemage",1),2,game,might(cards)).
printed("Grixis Battlemage",ability(("Grixis Battlemage",2))).
ability(("Grixis Battlemage",2),activated).
tap_cost(("Grixis Battlemage",2)).
targeted(("Grixis Battlemage",2)).
target(("Grixis Battlemage",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Grixis Charm").
legal("Grixis Charm").
mana_value("Grixis Charm",3).
cost_symbol("Grixis Charm",1,u).
cost_symbol("Grixis Charm",2,b).
cost_symbol("Grixis Charm",3,r).
identity("Grixis Charm",u).
identity("Grixis Charm",b).
identity("Grixis Charm",r).
printed("Grixis Charm",type(instant)).
printed("Grixis Charm",color(u)).
printed("Grixis Charm",color(b)).
printed("Grixis Charm",color(r)).
printed("Grixis Charm",ability(("Grixis Charm",1))).
ability(("Grixis Charm",1),spell).
targeted(("Grixis Charm",1)).
ability(("Grixis Charm",2),spell).
lasting(("Grixis Charm",2)).
continuous(("Grixis Charm",2),1,filter(target,anything),always).
change(("Grixis Charm",2),1,boost(-4,-4)).
ability(("Grixis Charm",3),spell).
lasting(("Grixis Charm",3)).
continuous(("Grixis Charm",3),1,filter(battlefield(you),type(creature)),always).
change(("Grixis Charm",3),1,boost(2,0)).
mode_target(("Grixis Charm",1),1,permanent(filter(battlefield(everyone),anything))).
mode_target(("Grixis Charm",1),2,permanent(filter(battlefield(everyone),type(creature)))).
target(("Grixis Charm",1),1,0,1,permanent(filter(battlefield(everyone),anything))).
target(("Grixis Charm",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Grixis Charm",1),1,modal).
instruction(("Grixis Charm",1),1,slot(1),might(presence)).
instruction(("Grixis Charm",1),1,game,might(cards)).
instruction(("Grixis Charm",1),1,slot(1),might(brief(size))).
instruction(("Grixis Charm",1),1,all,might(brief(size))).

card("Grixis Grimblade").
legal("Grixis Grimblade").
printed_size("Grixis Grimblade",2,1).
mana_value("Grixis Grimblade",2).
cost_symbol("Grixis Grimblade",1,u).
cost_symbol("Grixis Grimblade",1,r).
cost_symbol("Grixis Grimblade",2,b).
identity("Grixis Grimblade",u).
identity("Grixis Grimblade",b).
identity("Grixis Grimblade",r).
printed("Grixis Grimblade",type(creature)).
printed("Grixis Grimblade",subtype(creature,"Zombie")).
printed("Grixis Grimblade",subtype(creature,"Warrior")).
printed("Grixis Grimblade",color(u)).
printed("Grixis Grimblade",color(b)).
printed("Grixis Grimblade",color(r)).
printed("Grixis Grimblade",ability(("Grixis Grimblade",1))).
ability(("Grixis Grimblade",1),static).
continuous(("Grixis Grimblade",1),1,filter(self,anything),exists(filter(except(battlefield(you),self),at_least(color_count,2)))).
change(("Grixis Grimblade",1),1,boost(1,1)).
change(("Grixis Grimblade",1),1,add(keyword("deathtouch"))).

card("Grixis Illusionist").
legal("Grixis Illusionist").
printed_size("Grixis Illusionist",1,1).
mana_value("Grixis Illusionist",1).
cost_symbol("Grixis Illusionist",1,u).
identity("Grixis Illusionist",u).
printed("Grixis Illusionist",type(creature)).
printed("Grixis Illusionist",subtype(creature,"Human")).
printed("Grixis Illusionist",subtype(creature,"Wizard")).
printed("Grixis Illusionist",color(u)).
printed("Grixis Illusionist",ability(("Grixis Illusionist",1))).
ability(("Grixis Illusionist",1),activated).
tap_cost(("Grixis Illusionist",1)).
targeted(("Grixis Illusionist",1)).
lasting(("Grixis Illusionist",1)).
choice("Grixis Illusionist",type,basic_land_types).
continuous(("Grixis Illusionist",1),1,filter(target,anything),always).
change(("Grixis Illusionist",1),1,clear(subtypes(land))).
change(("Grixis Illusionist",1),1,add_chosen(type,subtypes(land))).
target(("Grixis Illusionist",1),1,1,1,permanent(filter(battlefield(you),type(land)))).
instruction(("Grixis Illusionist",1),1,slot(1),begin(turn)).
instruction(("Grixis Illusionist",1),1,all,otherwise(brief(traits))).
instruction(("Grixis Illusionist",1),1,all,otherwise(brief(size))).
instruction(("Grixis Illusionist",1),1,all,otherwise(presence)).
instruction(("Grixis Illusionist",1),1,all,otherwise(counters)).

card("Grixis Panorama").
legal("Grixis Panorama").
printed("Grixis Panorama",type(land)).
printed("Grixis Panorama",ability(("Grixis Panorama",1))).
ability(("Grixis Panorama",1),activated).
tap_cost(("Grixis Panorama",1)).
adds(("Grixis Panorama",1),mana(c,1)).
instruction(("Grixis Panorama",1),1,game,might(mana)).
printed("Grixis Panorama",ability(("Grixis Panorama",2))).
ability(("Grixis Panorama",2),activated).
tap_cost(("Grixis Panorama",2)).
cost(("Grixis Panorama",2),give(sacrifice,1,filter(self,anything))).
instruction(("Grixis Panorama",2),1,future,might(anything)).

card("Grixis Slavedriver").
legal("Grixis Slavedriver").
printed_size("Grixis Slavedriver",4,4).
mana_value("Grixis Slavedriver",6).
cost_symbol("Grixis Slavedriver",1,b).
identity("Grixis Slavedriver",b).
printed("Grixis Slavedriver",type(creature)).
printed("Grixis Slavedriver",subtype(creature,"Zombie")).
printed("Grixis Slavedriver",subtype(creature,"Giant")).
printed("Grixis Slavedriver",color(b)).
printed("Grixis Slavedriver",keyword("unearth")).
printed("Grixis Slavedriver",ability(("Grixis Slavedriver",1))).
ability(("Grixis Slavedriver",1),triggered).
triggers(("Grixis Slavedriver",1),leaves(filter(self,anything))).
instruction(("Grixis Slavedriver",1),1,game,might(newcomers)).

card("Grixis Sojourners").
legal("Grixis Sojourners").
printed_size("Grixis Sojourners",4,3).
mana_value("Grixis Sojourners",4).
cost_symbol("Grixis Sojourners",1,u).
cost_symbol("Grixis Sojourners",2,b).
cost_symbol("Grixis Sojourners",3,r).
identity("Grixis Sojourners",u).
identity("Grixis Sojourners",b).
identity("Grixis Sojourners",r).
printed("Grixis Sojourners",type(creature)).
printed("Grixis Sojourners",subtype(creature,"Zombie")).
printed("Grixis Sojourners",subtype(creature,"Ogre")).
printed("Grixis Sojourners",color(u)).
printed("Grixis Sojourners",color(b)).
printed("Grixis Sojourners",color(r)).
printed("Grixis Sojourners",keyword("cycling")).
printed("Grixis Sojourners",ability(("Grixis Sojourners",1))).
ability(("Grixis Sojourners",1),triggered).
targeted(("Grixis Sojourners",1)).
triggers(("Grixis Sojourners",1),dies(filter(self,anything))).
target(("Grixis Sojourners",1),1,1,1,card(filter(graveyard(everyone),anything))).
instruction(("Grixis Sojourners",1),1,slot(1),might(presence)).
instruction(("Grixis Sojourners",1),1,game,might(cards)).
printed("Grixis Sojourners",ability(("Grixis Sojourners",2))).
ability(("Grixis Sojourners",2),activated).
cost(("Grixis Sojourners",2),give(discard,1,filter(self,anything))).
restriction(("Grixis Sojourners",2),elsewhere).

card("Grizzled Angler").
legal("Grizzled Angler").
printed_size("Grizzled Angler",2,3).
mana_value("Grizzled Angler",3).
cost_symbol("Grizzled Angler",1,u).
identity("Grizzled Angler",u).
printed("Grizzled Angler",type(creature)).
printed("Grizzled Angler",subtype(creature,"Human")).
printed("Grizzled Angler",color(u)).
printed("Grizzled Angler",ability(("Grizzled Angler",1))).
ability(("Grizzled Angler",1),activated).
tap_cost(("Grizzled Angler",1)).
instruction(("Grizzled Angler",1),1,game,might(cards)).
instruction(("Grizzled Angler",1),2,self,might(traits)).
instruction(("Grizzled Angler",1),2,self,might(size)).
instruction(("Grizzled Angler",1),2,self,might(presence)).
instruction(("Grizzled Angler",1),2,self,might(counters)).
guard(("Grizzled Angler",1),2,only_if(exists(filter(graveyard(you),both(non(at_least(color_count,1)),type(creature)))))).
face_of("Grizzled Angler","Grizzled Angler // Grisly Anglerfish",1).

card("Grizzled Huntmaster").
printed_size("Grizzled Huntmaster",4,3).
mana_value("Grizzled Huntmaster",3).
cost_symbol("Grizzled Huntmaster",1,g).
cost_symbol("Grizzled Huntmaster",2,g).
identity("Grizzled Huntmaster",g).
printed("Grizzled Huntmaster",type(creature)).
printed("Grizzled Huntmaster",subtype(creature,"Human")).
printed("Grizzled Huntmaster",subtype(creature,"Warrior")).
printed("Grizzled Huntmaster",color(g)).
printed("Grizzled Huntmaster",ability(("Grizzled Huntmaster",1))).
ability(("Grizzled Huntmaster",1),triggered).
may_trigger(("Grizzled Huntmaster",1),enters(filter(self,anything))).
instruction(("Grizzled Huntmaster",1),1,game,might(cards)).

card("Grizzled Leotau").
legal("Grizzled Leotau").
printed_size("Grizzled Leotau",1,5).
mana_value("Grizzled Leotau",2).
cost_symbol("Grizzled Leotau",1,g).
cost_symbol("Grizzled Leotau",2,w).
identity("Grizzled Leotau",w).
identity("Grizzled Leotau",g).
printed("Grizzled Leotau",type(creature)).
printed("Grizzled Leotau",subtype(creature,"Cat")).
printed("Grizzled Leotau",color(w)).
printed("Grizzled Leotau",color(g)).

card("Grizzled Outcasts").
legal("Grizzled Outcasts").
printed_size("Grizzled Outcasts",4,4).
mana_value("Grizzled Outcasts",5).
cost_symbol("Grizzled Outcasts",1,g).
identity("Grizzled Outcasts",g).
printed("Grizzled Outcasts",type(creature)).
printed("Grizzled Outcasts",subtype(creature,"Human")).
printed("Grizzled Outcasts",subtype(creature,"Werewolf")).
printed("Grizzled Outcasts",color(g)).
printed("Grizzled Outcasts",ability(("Grizzled Outcasts",1))).
ability(("Grizzled Outcasts",1),triggered).
may_trigger(("Grizzled Outcasts",1),turn_begins(everyone)).
triggers_if(("Grizzled Outcasts",1),unknown).
instruction(("Grizzled Outcasts",1),1,self,might(traits)).
instruction(("Grizzled Outcasts",1),1,self,might(size)).
instruction(("Grizzled Outcasts",1),1,self,might(presence)).
instruction(("Grizzled Outcasts",1),1,self,might(counters)).
face_of("Grizzled Outcasts","Grizzled Outcasts // Krallenhorde Wantons",1).

card("Grizzled Outrider").
legal("Grizzled Outrider").
printed_size("Grizzled Outrider",5,5).
mana_value("Grizzled Outrider",5).
cost_symbol("Grizzled Outrider",1,g).
identity("Grizzled Outrider",g).
printed("Grizzled Outrider",type(creature)).
printed("Grizzled Outrider",subtype(creature,"Elf")).
printed("Grizzled Outrider",subtype(creature,"Warrior")).
printed("Grizzled Outrider",color(g)).

card("Grizzled Wolverine").
legal("Grizzled Wolverine").
printed_size("Grizzled Wolverine",2,2).
mana_value("Grizzled Wolverine",3).
cost_symbol("Grizzled Wolverine",1,r).
cost_symbol("Grizzled Wolverine",2,r).
identity("Grizzled Wolverine",r).
printed("Grizzled Wolverine",type(creature)).
printed("Grizzled Wolverine",subtype(creature,"Wolverine")).
printed("Grizzled Wolverine",color(r)).
printed("Grizzled Wolverine",ability(("Grizzled Wolverine",1))).
ability(("Grizzled Wolverine",1),activated).
lasting(("Grizzled Wolverine",1)).
on_source(("Grizzled Wolverine",1)).
continuous(("Grizzled Wolverine",1),1,filter(target,anything),always).
change(("Grizzled Wolverine",1),1,boost(2,0)).
restriction(("Grizzled Wolverine",1),only_if(unknown)).
restriction(("Grizzled Wolverine",1),each_turn(1)).
instruction(("Grizzled Wolverine",1),1,self,boost(2,0)).

card("Grizzly Bears").
legal("Grizzly Bears").
printed_size("Grizzly Bears",2,2).
mana_value("Grizzly Bears",2).
cost_symbol("Grizzly Bears",1,g).
identity("Grizzly Bears",g).
printed("Grizzly Bears",type(creature)).
printed("Grizzly Bears",subtype(creature,"Bear")).
printed("Grizzly Bears",color(g)).

card("Grizzly Fate").
legal("Grizzly Fate").
mana_value("Grizzly Fate",5).
cost_symbol("Grizzly Fate",1,g).
cost_symbol("Grizzly Fate",2,g).
identity("Grizzly Fate",g).
printed("Grizzly Fate",type(sorcery)).
printed("Grizzly Fate",color(g)).
printed("Grizzly Fate",keyword("flashback")).
printed("Grizzly Fate",ability(("Grizzly Fate",1))).
ability(("Grizzly Fate",1),spell).
instruction(("Grizzly Fate",1),1,game,might(newcomers)).

card("Grizzly Ghoul").
legal("Grizzly Ghoul").
printed_size("Grizzly Ghoul",4,3).
mana_value("Grizzly Ghoul",4).
cost_symbol("Grizzly Ghoul",1,b).
cost_symbol("Grizzly Ghoul",2,g).
identity("Grizzly Ghoul",b).
identity("Grizzly Ghoul",g).
printed("Grizzly Ghoul",type(creature)).
printed("Grizzly Ghoul",subtype(creature,"Zombie")).
printed("Grizzly Ghoul",subtype(creature,"Bear")).
printed("Grizzly Ghoul",color(b)).
printed("Grizzly Ghoul",color(g)).
printed("Grizzly Ghoul",keyword("trample")).
printed("Grizzly Ghoul",ability(("Grizzly Ghoul",1))).
ability(("Grizzly Ghoul",1),static).
on_entering(("Grizzly Ghoul",1)).
instruction(("Grizzly Ghoul",1),1,self,might(counters)).

card("Groaaaaag, Hungry Monster").
printed_size("Groaaaaag, Hungry Monster",4,4).
mana_value("Groaaaaag, Hungry Monster",6).
cost_symbol("Groaaaaag, Hungry Monster",1,b).
cost_symbol("Groaaaaag, Hungry Monster",2,g).
identity("Groaaaaag, Hungry Monster",b).
identity("Groaaaaag, Hungry Monster",g).
printed("Groaaaaag, Hungry Monster",supertype(legendary)).
printed("Groaaaaag, Hungry Monster",type(creature)).
printed("Groaaaaag, Hungry Monster",subtype(creature,"Ooze")).
printed("Groaaaaag, Hungry Monster",color(b)).
printed("Groaaaaag, Hungry Monster",color(g)).
printed("Groaaaaag, Hungry Monster",ability(("Groaaaaag, Hungry Monster",1))).
ability(("Groaaaaag, Hungry Monster",1),static).
unmodelled(("Groaaaaag, Hungry Monster",1),mana_of_others,filter(battlefield(everyone),anything)).
unmodelled(("Groaaaaag, Hungry Monster",1),mana,filter(battlefield(everyone),anything)).
printed("Groaaaaag, Hungry Monster",ability(("Groaaaaag, Hungry Monster",2))).
ability(("Groaaaaag, Hungry Monster",2),triggered).

card("Groffskithur").
legal("Groffskithur").
printed_size("Groffskithur",3,3).
mana_value("Groffskithur",6).
cost_symbol("Groffskithur",1,g).
identity("Groffskithur",g).
printed("Groffskithur",type(creature)).
printed("Groffskithur",subtype(creature,"Beast")).
printed("Groffskithur",color(g)).
printed("Groffskithur",ability(("Groffskithur",1))).
ability(("Groffskithur",1),triggered).
targeted(("Groffskithur",1)).

card("Grollub").
legal("Grollub").
printed_size("Grollub",3,3).
mana_value("Grollub",3).
cost_symbol("Grollub",1,b).
identity("Grollub",b).
printed("Grollub",type(creature)).
printed("Grollub",subtype(creature,"Beast")).
printed("Grollub",color(b)).
printed("Grollub",ability(("Grollub",1))).
ability(("Grollub",1),triggered).
may_trigger(("Grollub",1),damage).
instruction(("Grollub",1),1,game,might(life)).

card("Grolnok, the Omnivore").
legal("Grolnok, the Omnivore").
printed_size("Grolnok, the Omnivore",3,3).
mana_value("Grolnok, the Omnivore",4).
cost_symbol("Grolnok, the Omnivore",1,g).
cost_symbol("Grolnok, the Omnivore",2,u).
identity("Grolnok, the Omnivore",u).
identity("Grolnok, the Omnivore",g).
printed("Grolnok, the Omnivore",supertype(legendary)).
printed("Grolnok, the Omnivore",type(creature)).
printed("Grolnok, the Omnivore",subtype(creature,"Frog")).
printed("Grolnok, the Omnivore",color(u)).
printed("Grolnok, the Omnivore",color(g)).
printed("Grolnok, the Omnivore",ability(("Grolnok, the Omnivore",1))).
ability(("Grolnok, the Omnivore",1),triggered).
printed("Grolnok, the Omnivore",ability(("Grolnok, the Omnivore",2))).
ability(("Grolnok, the Omnivore",2),triggered).
may_trigger(("Grolnok, the Omnivore",2),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Grolnok, the Omnivore",2),cards).
may_trigger(("Grolnok, the Omnivore",2),effect).
instruction(("Grolnok, the Omnivore",2),1,all,might(counters)).
instruction(("Grolnok, the Omnivore",2),1,all,might(presence)).
instruction(("Grolnok, the Omnivore",2),1,game,might(cards)).
printed("Grolnok, the Omnivore",ability(("Grolnok, the Omnivore",3))).
ability(("Grolnok, the Omnivore",3),static).

card("Grond, the Gatebreaker").
legal("Grond, the Gatebreaker").
printed_size("Grond, the Gatebreaker",5,5).
mana_value("Grond, the Gatebreaker",4).
cost_symbol("Grond, the Gatebreaker",1,b).
identity("Grond, the Gatebreaker",b).
printed("Grond, the Gatebreaker",supertype(legendary)).
printed("Grond, the Gatebreaker",type(artifact)).
printed("Grond, the Gatebreaker",subtype(artifact,"Vehicle")).
printed("Grond, the Gatebreaker",color(b)).
printed("Grond, the Gatebreaker",keyword("trample")).
printed("Grond, the Gatebreaker",keyword("crew")).
printed("Grond, the Gatebreaker",ability(("Grond, the Gatebreaker",1))).
ability(("Grond, the Gatebreaker",1),static).
continuous(("Grond, the Gatebreaker",1),1,filter(self,anything),both(your_turn,exists(filter(battlefield(you),subtype(creature,"Army"))))).
change(("Grond, the Gatebreaker",1),1,add(type(artifact))).
change(("Grond, the Gatebreaker",1),1,add(type(creature))).
printed("Grond, the Gatebreaker",ability(("Grond, the Gatebreaker",2))).
ability(("Grond, the Gatebreaker",2),activated).
lasting(("Grond, the Gatebreaker",2)).
on_source(("Grond, the Gatebreaker",2)).
continuous(("Grond, the Gatebreaker",2),1,filter(target,anything),always).
change(("Grond, the Gatebreaker",2),1,add(type(artifact))).
change(("Grond, the Gatebreaker",2),1,add(type(creature))).
cost(("Grond, the Gatebreaker",2),crew(3,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Grond, the Gatebreaker",2),1,self,begin(turn)).
instruction(("Grond, the Gatebreaker",2),1,self,otherwise(brief(traits))).
instruction(("Grond, the Gatebreaker",2),1,self,otherwise(brief(size))).
instruction(("Grond, the Gatebreaker",2),1,self,otherwise(presence)).
instruction(("Grond, the Gatebreaker",2),1,self,otherwise(counters)).

card("Groom's Finery").
legal("Groom's Finery").
mana_value("Groom's Finery",2).
cost_symbol("Groom's Finery",1,b).
identity("Groom's Finery",b).
printed("Groom's Finery",type(artifact)).
printed("Groom's Finery",subtype(artifact,"Equipment")).
printed("Groom's Finery",color(b)).
printed("Groom's Finery",keyword("equip")).
printed("Groom's Finery",ability(("Groom's Finery",1))).
ability(("Groom's Finery",1),static).
continuous(("Groom's Finery",1),1,filter(attached,anything),always).
change(("Groom's Finery",1),1,boost(2,0)).
unmodelled(("Groom's Finery",1),size,filter(attached,anything)).
unmodelled(("Groom's Finery",1),keyword("deathtouch"),filter(attached,anything)).
printed("Groom's Finery",ability(("Groom's Finery",2))).
ability(("Groom's Finery",2),activated).
targeted(("Groom's Finery",2)).
target(("Groom's Finery",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Groom's Finery",2),1,slot(1),attach).

card("Grotag Bug-Catcher").
legal("Grotag Bug-Catcher").
printed_size("Grotag Bug-Catcher",1,2).
mana_value("Grotag Bug-Catcher",2).
cost_symbol("Grotag Bug-Catcher",1,r).
identity("Grotag Bug-Catcher",r).
printed("Grotag Bug-Catcher",type(creature)).
printed("Grotag Bug-Catcher",subtype(creature,"Goblin")).
printed("Grotag Bug-Catcher",subtype(creature,"Warrior")).
printed("Grotag Bug-Catcher",color(r)).
printed("Grotag Bug-Catcher",keyword("trample")).
printed("Grotag Bug-Catcher",ability(("Grotag Bug-Catcher",1))).
ability(("Grotag Bug-Catcher",1),triggered).
lasting(("Grotag Bug-Catcher",1)).
on_source(("Grotag Bug-Catcher",1)).
unmodelled(("Grotag Bug-Catcher",1),size,filter(target,anything)).

card("Grotag Night-Runner").
legal("Grotag Night-Runner").
printed_size("Grotag Night-Runner",2,3).
mana_value("Grotag Night-Runner",3).
cost_symbol("Grotag Night-Runner",1,r).
identity("Grotag Night-Runner",r).
printed("Grotag Night-Runner",type(creature)).
printed("Grotag Night-Runner",subtype(creature,"Goblin")).
printed("Grotag Night-Runner",subtype(creature,"Rogue")).
printed("Grotag Night-Runner",color(r)).
printed("Grotag Night-Runner",ability(("Grotag Night-Runner",1))).
ability(("Grotag Night-Runner",1),triggered).

card("Grotag Siege-Runner").
legal("Grotag Siege-Runner").
printed_size("Grotag Siege-Runner",2,1).
mana_value("Grotag Siege-Runner",2).
cost_symbol("Grotag Siege-Runner",1,r).
identity("Grotag Siege-Runner",r).
printed("Grotag Siege-Runner",type(creature)).
printed("Grotag Siege-Runner",subtype(creature,"Goblin")).
printed("Grotag Siege-Runner",subtype(creature,"Rogue")).
printed("Grotag Siege-Runner",color(r)).
printed("Grotag Siege-Runner",ability(("Grotag Siege-Runner",1))).
ability(("Grotag Siege-Runner",1),activated).
targeted(("Grotag Siege-Runner",1)).
cost(("Grotag Siege-Runner",1),give(sacrifice,1,filter(self,anything))).
target(("Grotag Siege-Runner",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),keyword("defender"))))).
instruction(("Grotag Siege-Runner",1),1,slot(1),move(destroy)).
instruction(("Grotag Siege-Runner",1),2,slot(1),might(damage)).
instruction(("Grotag Siege-Runner",1),2,game,might(life)).

card("Grotag Thrasher").
legal("Grotag Thrasher").
printed_size("Grotag Thrasher",3,3).
mana_value("Grotag Thrasher",5).
cost_symbol("Grotag Thrasher",1,r).
identity("Grotag Thrasher",r).
printed("Grotag Thrasher",type(creature)).
printed("Grotag Thrasher",subtype(creature,"Lizard")).
printed("Grotag Thrasher",color(r)).
printed("Grotag Thrasher",ability(("Grotag Thrasher",1))).
ability(("Grotag Thrasher",1),triggered).
targeted(("Grotag Thrasher",1)).

card("Grotesque Demise").
legal("Grotesque Demise").
mana_value("Grotesque Demise",3).
cost_symbol("Grotesque Demise",1,b).
identity("Grotesque Demise",b).
printed("Grotesque Demise",type(instant)).
printed("Grotesque Demise",color(b)).
printed("Grotesque Demise",ability(("Grotesque Demise",1))).
ability(("Grotesque Demise",1),spell).
targeted(("Grotesque Demise",1)).
target(("Grotesque Demise",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),non(at_least(power,4)))))).
instruction(("Grotesque Demise",1),1,slot(1),move(exile)).

card("Grotesque Hybrid").
legal("Grotesque Hybrid").
printed_size("Grotesque Hybrid",3,3).
mana_value("Grotesque Hybrid",5).
cost_symbol("Grotesque Hybrid",1,b).
identity("Grotesque Hybrid",b).
printed("Grotesque Hybrid",type(creature)).
printed("Grotesque Hybrid",subtype(creature,"Zombie")).
printed("Grotesque Hybrid",color(b)).
printed("Grotesque Hybrid",ability(("Grotesque Hybrid",1))).
ability(("Grotesque Hybrid",1),triggered).
printed("Grotesque Hybrid",ability(("Grotesque Hybrid",2))).
ability(("Grotesque Hybrid",2),activated).
lasting(("Grotesque Hybrid",2)).
on_source(("Grotesque Hybrid",2)).
continuous(("Grotesque Hybrid",2),1,filter(target,anything),always).
change(("Grotesque Hybrid",2),1,add(keyword("flying"))).
change(("Grotesque Hybrid",2),1,add(keyword("protection from green"))).
change(("Grotesque Hybrid",2),1,add(keyword("protection from white"))).
cost(("Grotesque Hybrid",2),give(discard,1,filter(hand(you),anything))).
instruction(("Grotesque Hybrid",2),1,self,might(brief(traits))).
shield(keyword("protection from green"),protection,filter(self,color(g))).
shield(keyword("protection from white"),protection,filter(self,color(w))).

card("Grotesque Mutation").
legal("Grotesque Mutation").
mana_value("Grotesque Mutation",2).
cost_symbol("Grotesque Mutation",1,b).
identity("Grotesque Mutation",b).
printed("Grotesque Mutation",type(instant)).
printed("Grotesque Mutation",color(b)).
printed("Grotesque Mutation",ability(("Grotesque Mutation",1))).
ability(("Grotesque Mutation",1),spell).
targeted(("Grotesque Mutation",1)).
lasting(("Grotesque Mutation",1)).
continuous(("Grotesque Mutation",1),1,filter(target,anything),always).
change(("Grotesque Mutation",1),1,boost(3,1)).
change(("Grotesque Mutation",1),1,add(keyword("lifelink"))).
target(("Grotesque Mutation",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Grotesque Mutation",1),1,slot(1),boost(3,1)).
instruction(("Grotesque Mutation",1),1,slot(1),grant("lifelink")).

card("Grothama, All-Devouring").
legal("Grothama, All-Devouring").
printed_size("Grothama, All-Devouring",10,8).
mana_value("Grothama, All-Devouring",5).
cost_symbol("Grothama, All-Devouring",1,g).
cost_symbol("Grothama, All-Devouring",2,g).
identity("Grothama, All-Devouring",g).
printed("Grothama, All-Devouring",supertype(legendary)).
printed("Grothama, All-Devouring",type(creature)).
printed("Grothama, All-Devouring",subtype(creature,"Wurm")).
printed("Grothama, All-Devouring",color(g)).
printed("Grothama, All-Devouring",ability(("Grothama, All-Devouring",1))).
ability(("Grothama, All-Devouring",1),static).
ability(("Grothama, All-Devouring",3),triggered).
continuous(("Grothama, All-Devouring",1),1,filter(except(battlefield(everyone),self),type(creature)),always).
change(("Grothama, All-Devouring",1),1,add(ability(("Grothama, All-Devouring",3)))).
printed("Grothama, All-Devouring",ability(("Grothama, All-Devouring",2))).
ability(("Grothama, All-Devouring",2),triggered).
triggers(("Grothama, All-Devouring",2),leaves(filter(self,anything))).
instruction(("Grothama, All-Devouring",2),1,game,might(cards)).

card("Ground Assault").
legal("Ground Assault").
mana_value("Ground Assault",2).
cost_symbol("Ground Assault",1,r).
cost_symbol("Ground Assault",2,g).
identity("Ground Assault",r).
identity("Ground Assault",g).
printed("Ground Assault",type(sorcery)).
printed("Ground Assault",color(r)).
printed("Ground Assault",color(g)).
printed("Ground Assault",ability(("Ground Assault",1))).
ability(("Ground Assault",1),spell).
targeted(("Ground Assault",1)).
target(("Ground Assault",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ground Assault",1),1,slot(1),might(damage)).
instruction(("Ground Assault",1),1,game,might(life)).

card("Ground Pounder").
printed_size("Ground Pounder",2,2).
mana_value("Ground Pounder",2).
cost_symbol("Ground Pounder",1,g).
identity("Ground Pounder",g).
printed("Ground Pounder",type(creature)).
printed("Ground Pounder",subtype(creature,"Goblin")).
printed("Ground Pounder",subtype(creature,"Warrior")).
printed("Ground Pounder",color(g)).
printed("Ground Pounder",ability(("Ground Pounder",1))).
ability(("Ground Pounder",1),activated).
lasting(("Ground Pounder",1)).
on_source(("Ground Pounder",1)).
unmodelled(("Ground Pounder",1),size,filter(target,anything)).
instruction(("Ground Pounder",1),1,self,might(brief(size))).
printed("Ground Pounder",ability(("Ground Pounder",2))).
ability(("Ground Pounder",2),triggered).
lasting(("Ground Pounder",2)).
on_source(("Ground Pounder",2)).
continuous(("Ground Pounder",2),1,filter(target,anything),always).
change(("Ground Pounder",2),1,add(keyword("trample"))).
may_trigger(("Ground Pounder",2),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Ground Pounder",2),effect).
instruction(("Ground Pounder",2),1,self,grant("trample")).

card("Ground Rift").
legal("Ground Rift").
mana_value("Ground Rift",1).
cost_symbol("Ground Rift",1,r).
identity("Ground Rift",r).
printed("Ground Rift",type(sorcery)).
printed("Ground Rift",color(r)).
printed("Ground Rift",keyword("storm")).
printed("Ground Rift",ability(("Ground Rift",1))).
ability(("Ground Rift",1),spell).
targeted(("Ground Rift",1)).
target(("Ground Rift",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),non(keyword("flying")))))).
may_trigger(keyword("storm"),cast_itself).
instruction(keyword("storm"),1,future,might(anything)).

card("Ground Seal").
legal("Ground Seal").
mana_value("Ground Seal",2).
cost_symbol("Ground Seal",1,g).
identity("Ground Seal",g).
printed("Ground Seal",type(enchantment)).
printed("Ground Seal",color(g)).
printed("Ground Seal",ability(("Ground Seal",1))).
ability(("Ground Seal",1),triggered).
triggers(("Ground Seal",1),enters(filter(self,anything))).
instruction(("Ground Seal",1),1,game,draw).
printed("Ground Seal",ability(("Ground Seal",2))).
ability(("Ground Seal",2),static).
governs(("Ground Seal",2),unread(targeting),all,always).

card("Groundbreaker").
legal("Groundbreaker").
printed_size("Groundbreaker",6,1).
mana_value("Groundbreaker",3).
cost_symbol("Groundbreaker",1,g).
cost_symbol("Groundbreaker",2,g).
cost_symbol("Groundbreaker",3,g).
identity("Groundbreaker",g).
printed("Groundbreaker",type(creature)).
printed("Groundbreaker",subtype(creature,"Elemental")).
printed("Groundbreaker",color(g)).
printed("Groundbreaker",keyword("trample")).
printed("Groundbreaker",keyword("haste")).
printed("Groundbreaker",ability(("Groundbreaker",1))).
ability(("Groundbreaker",1),triggered).
may_trigger(("Groundbreaker",1),turn_ends(everyone)).
instruction(("Groundbreaker",1),1,self,move(sacrifice)).

card("Groundchuck & Dirtbag").
printed_size("Groundchuck & Dirtbag",8,8).
mana_value("Groundchuck & Dirtbag",6).
cost_symbol("Groundchuck & Dirtbag",1,g).
cost_symbol("Groundchuck & Dirtbag",2,g).
identity("Groundchuck & Dirtbag",g).
printed("Groundchuck & Dirtbag",supertype(legendary)).
printed("Groundchuck & Dirtbag",type(creature)).
printed("Groundchuck & Dirtbag",subtype(creature,"Ox")).
printed("Groundchuck & Dirtbag",subtype(creature,"Mole")).
printed("Groundchuck & Dirtbag",subtype(creature,"Mutant")).
printed("Groundchuck & Dirtbag",color(g)).
printed("Groundchuck & Dirtbag",keyword("trample")).
printed("Groundchuck & Dirtbag",ability(("Groundchuck & Dirtbag",1))).
ability(("Groundchuck & Dirtbag",1),triggered).
adds(("Groundchuck & Dirtbag",1),mana(g,1)).
tap_trigger(("Groundchuck & Dirtbag",1),filter(battlefield(you),type(land)),always,tapped).
may_trigger(("Groundchuck & Dirtbag",1),mana).
instruction(("Groundchuck & Dirtbag",1),1,game,might(mana)).
unread_trigger(("Groundchuck & Dirtbag",1),filter(battlefield(everyone),anything),mana).

card("Grounded").
legal("Grounded").
mana_value("Grounded",2).
cost_symbol("Grounded",1,g).
identity("Grounded",g).
printed("Grounded",type(enchantment)).
printed("Grounded",subtype(enchantment,"Aura")).
printed("Grounded",color(g)).
printed("Grounded",keyword("enchant")).
printed("Grounded",ability(("Grounded",1))).
ability(("Grounded",1),static).
enchants(("Grounded",1)).
target(("Grounded",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Grounded",ability(("Grounded",2))).
ability(("Grounded",2),static).
continuous(("Grounded",2),1,filter(attached,anything),always).
change(("Grounded",2),1,remove(keyword("flying"))).

card("Grounded for Life").
mana_value("Grounded for Life",5).
cost_symbol("Grounded for Life",1,w).
identity("Grounded for Life",w).
printed("Grounded for Life",type(instant)).
printed("Grounded for Life",color(w)).
printed("Grounded for Life",ability(("Grounded for Life",1))).
ability(("Grounded for Life",1),spell).
targeted(("Grounded for Life",1)).
target(("Grounded for Life",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Grounded for Life",1),1,slot(1),move(destroy)).

card("Groundling Pouncer").
legal("Groundling Pouncer").
printed_size("Groundling Pouncer",2,1).
mana_value("Groundling Pouncer",2).
cost_symbol("Groundling Pouncer",1,g).
cost_symbol("Groundling Pouncer",1,u).
identity("Groundling Pouncer",u).
identity("Groundling Pouncer",g).
printed("Groundling Pouncer",type(creature)).
printed("Groundling Pouncer",subtype(creature,"Faerie")).
printed("Groundling Pouncer",color(u)).
printed("Groundling Pouncer",color(g)).
printed("Groundling Pouncer",ability(("Groundling Pouncer",1))).
ability(("Groundling Pouncer",1),activated).
lasting(("Groundling Pouncer",1)).
on_source(("Groundling Pouncer",1)).
continuous(("Groundling Pouncer",1),1,filter(target,anything),always).
change(("Groundling Pouncer",1),1,boost(1,3)).
change(("Groundling Pouncer",1),1,add(keyword("flying"))).
restriction(("Groundling Pouncer",1),each_turn(1)).
restriction(("Groundling Pouncer",1),only_if(exists(filter(battlefield(opponents),both(type(creature),keyword("flying")))))).
instruction(("Groundling Pouncer",1),1,self,boost(1,3)).
instruction(("Groundling Pouncer",1),1,self,grant("flying")).

card("Groundshaker Sliver").
legal("Groundshaker Sliver").
printed_size("Groundshaker Sliver",5,5).
mana_value("Groundshaker Sliver",7).
cost_symbol("Groundshaker Sliver",1,g).
identity("Groundshaker Sliver",g).
printed("Groundshaker Sliver",type(creature)).
printed("Groundshaker Sliver",subtype(creature,"Sliver")).
printed("Groundshaker Sliver",color(g)).
printed("Groundshaker Sliver",ability(("Groundshaker Sliver",1))).
ability(("Groundshaker Sliver",1),static).
continuous(("Groundshaker Sliver",1),1,filter(battlefield(you),both(subtype(creature,"Sliver"),type(creature))),always).
change(("Groundshaker Sliver",1),1,add(keyword("trample"))).

card("Groundskeeper").
legal("Groundskeeper").
printed_size("Groundskeeper",1,1).
mana_value("Groundskeeper",1).
cost_symbol("Groundskeeper",1,g).
identity("Groundskeeper",g).
printed("Groundskeeper",type(creature)).
printed("Groundskeeper",subtype(creature,"Human")).
printed("Groundskeeper",subtype(creature,"Druid")).
printed("Groundskeeper",color(g)).
printed("Groundskeeper",ability(("Groundskeeper",1))).
ability(("Groundskeeper",1),activated).
targeted(("Groundskeeper",1)).
target(("Groundskeeper",1),1,1,1,card(filter(graveyard(you),both(supertype(basic),type(land))))).
instruction(("Groundskeeper",1),1,slot(1),might(presence)).
instruction(("Groundskeeper",1),1,game,might(cards)).

card("Groundswell").
legal("Groundswell").
mana_value("Groundswell",1).
cost_symbol("Groundswell",1,g).
identity("Groundswell",g).
printed("Groundswell",type(instant)).
printed("Groundswell",color(g)).
printed("Groundswell",ability(("Groundswell",1))).
ability(("Groundswell",1),spell).
targeted(("Groundswell",1)).
lasting(("Groundswell",1)).
unmodelled(("Groundswell",1),size,filter(target,anything)).
target(("Groundswell",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Groundswell",1),1,slot(1),might(brief(size))).

card("Group Project").
mana_value("Group Project",2).
cost_symbol("Group Project",1,w).
identity("Group Project",w).
printed("Group Project",type(sorcery)).
printed("Group Project",color(w)).
printed("Group Project",keyword("flashback")).
printed("Group Project",ability(("Group Project",1))).
ability(("Group Project",1),spell).
instruction(("Group Project",1),1,game,might(newcomers)).

card("Grove of the Burnwillows").
legal("Grove of the Burnwillows").
identity("Grove of the Burnwillows",r).
identity("Grove of the Burnwillows",g).
printed("Grove of the Burnwillows",type(land)).
printed("Grove of the Burnwillows",ability(("Grove of the Burnwillows",1))).
ability(("Grove of the Burnwillows",1),activated).
tap_cost(("Grove of the Burnwillows",1)).
adds(("Grove of the Burnwillows",1),mana(c,1)).
instruction(("Grove of the Burnwillows",1),1,game,might(mana)).
printed("Grove of the Burnwillows",ability(("Grove of the Burnwillows",2))).
ability(("Grove of the Burnwillows",2),activated).
tap_cost(("Grove of the Burnwillows",2)).
adds(("Grove of the Burnwillows",2),mana(or(r,g),1)).
instruction(("Grove of the Burnwillows",2),1,game,might(mana)).
instruction(("Grove of the Burnwillows",2),2,players(opponents),gain_life(1)).

card("Grove of the Dreampods").
printed("Grove of the Dreampods",type(plane)).
printed("Grove of the Dreampods",subtype(plane,"Fabacin")).
printed("Grove of the Dreampods",ability(("Grove of the Dreampods",1))).
ability(("Grove of the Dreampods",1),triggered).
may_trigger(("Grove of the Dreampods",1),turn_begins(you)).
instruction(("Grove of the Dreampods",1),1,future,might(anything)).
printed("Grove of the Dreampods",ability(("Grove of the Dreampods",2))).
ability(("Grove of the Dreampods",2),triggered).
targeted(("Grove of the Dreampods",2)).

card("Grove of the Guardian").
legal("Grove of the Guardian").
identity("Grove of the Guardian",w).
identity("Grove of the Guardian",g).
printed("Grove of the Guardian",type(land)).
printed("Grove of the Guardian",ability(("Grove of the Guardian",1))).
ability(("Grove of the Guardian",1),activated).
tap_cost(("Grove of the Guardian",1)).
adds(("Grove of the Guardian",1),mana(c,1)).
instruction(("Grove of the Guardian",1),1,game,might(mana)).
printed("Grove of the Guardian",ability(("Grove of the Guardian",2))).
ability(("Grove of the Guardian",2),activated).
tap_cost(("Grove of the Guardian",2)).
cost(("Grove of the Guardian",2),give(tap,2,filter(battlefield(you),type(creature)))).
cost(("Grove of the Guardian",2),give(sacrifice,1,filter(self,anything))).
instruction(("Grove of the Guardian",2),1,game,might(newcomers)).

card("Grove Rumbler").
legal("Grove Rumbler").
printed_size("Grove Rumbler",3,3).
mana_value("Grove Rumbler",4).
cost_symbol("Grove Rumbler",1,r).
cost_symbol("Grove Rumbler",2,g).
identity("Grove Rumbler",r).
identity("Grove Rumbler",g).
printed("Grove Rumbler",type(creature)).
printed("Grove Rumbler",subtype(creature,"Elemental")).
printed("Grove Rumbler",color(r)).
printed("Grove Rumbler",color(g)).
printed("Grove Rumbler",keyword("trample")).
printed("Grove Rumbler",ability(("Grove Rumbler",1))).
ability(("Grove Rumbler",1),triggered).
lasting(("Grove Rumbler",1)).
on_source(("Grove Rumbler",1)).
continuous(("Grove Rumbler",1),1,filter(target,anything),always).
change(("Grove Rumbler",1),1,boost(2,2)).
triggers(("Grove Rumbler",1),enters(filter(battlefield(you),type(land)))).
instruction(("Grove Rumbler",1),1,self,boost(2,2)).

card("Grove's Bounty").
legal("Grove's Bounty").
mana_value("Grove's Bounty",1).
cost_symbol("Grove's Bounty",1,g).
identity("Grove's Bounty",u).
identity("Grove's Bounty",g).
printed("Grove's Bounty",type(sorcery)).
printed("Grove's Bounty",subtype(instant,"Adventure")).
printed("Grove's Bounty",color(g)).
printed("Grove's Bounty",ability(("Grove's Bounty",1))).
ability(("Grove's Bounty",1),spell).
targeted(("Grove's Bounty",1)).
target(("Grove's Bounty",1),1,0,many,permanent(filter(battlefield(you),type(creature)))).
instruction(("Grove's Bounty",1),1,slot(1),might(counters)).
x_symbols("Grove's Bounty",1).
face_of("Grove's Bounty","Elusive Otter // Grove's Bounty",2).

card("Grovetender Druids").
legal("Grovetender Druids").
printed_size("Grovetender Druids",3,3).
mana_value("Grovetender Druids",4).
cost_symbol("Grovetender Druids",1,g).
cost_symbol("Grovetender Druids",2,w).
identity("Grovetender Druids",w).
identity("Grovetender Druids",g).
printed("Grovetender Druids",type(creature)).
printed("Grovetender Druids",subtype(creature,"Elf")).
printed("Grovetender Druids",subtype(creature,"Druid")).
printed("Grovetender Druids",subtype(creature,"Ally")).
printed("Grovetender Druids",color(w)).
printed("Grovetender Druids",color(g)).
printed("Grovetender Druids",ability(("Grovetender Druids",1))).
ability(("Grovetender Druids",1),triggered).
triggers(("Grovetender Druids",1),enters(filter(self,anything))).
triggers(("Grovetender Druids",1),enters(filter(except(battlefield(you),self),subtype(creature,"Ally")))).
instruction(("Grovetender Druids",1),1,game,might(newcomers)).

card("Grow Extra Arms").
legal("Grow Extra Arms").
mana_value("Grow Extra Arms",2).
cost_symbol("Grow Extra Arms",1,g).
identity("Grow Extra Arms",g).
printed("Grow Extra Arms",type(instant)).
printed("Grow Extra Arms",color(g)).
printed("Grow Extra Arms",ability(("Grow Extra Arms",1))).
ability(("Grow Extra Arms",1),spell).
targeted(("Grow Extra Arms",1)).
lasting(("Grow Extra Arms",1)).
unmodelled(("Grow Extra Arms",1),size,filter(target,anything)).
target(("Grow Extra Arms",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Grow Extra Arms",1),1,slot(1),boost(4,4)).

card("Grow from the Ashes").
legal("Grow from the Ashes").
mana_value("Grow from the Ashes",3).
cost_symbol("Grow from the Ashes",1,g).
identity("Grow from the Ashes",g).
printed("Grow from the Ashes",type(sorcery)).
printed("Grow from the Ashes",color(g)).
printed("Grow from the Ashes",keyword("kicker")).
printed("Grow from the Ashes",ability(("Grow from the Ashes",1))).
ability(("Grow from the Ashes",1),spell).
instruction(("Grow from the Ashes",1),1,game,might(newcomers)).
instruction(("Grow from the Ashes",1),1,game,might(cards)).

card("Grow Old Together").
mana_value("Grow Old Together",3).
cost_symbol("Grow Old Together",1,g).
cost_symbol("Grow Old Together",2,u).
identity("Grow Old Together",u).
identity("Grow Old Together",g).
printed("Grow Old Together",type(instant)).
printed("Grow Old Together",color(u)).
printed("Grow Old Together",color(g)).
printed("Grow Old Together",ability(("Grow Old Together",1))).
ability(("Grow Old Together",1),spell).
lasting(("Grow Old Together",1)).
unmodelled(("Grow Old Together",1),size,filter(elsewhere(everyone),type(creature))).
instruction(("Grow Old Together",1),1,game,might(cards)).

card("Growing Detective").
printed_size("Growing Detective",3,3).
mana_value("Growing Detective",3).
cost_symbol("Growing Detective",1,g).
identity("Growing Detective",g).
printed("Growing Detective",type(creature)).
printed("Growing Detective",subtype(creature,"Dryad")).
printed("Growing Detective",subtype(creature,"Detective")).
printed("Growing Detective",color(g)).
printed("Growing Detective",ability(("Growing Detective",1))).
ability(("Growing Detective",1),triggered).
may_trigger(("Growing Detective",1),turn_begins(you)).
triggers_if(("Growing Detective",1),unknown).
instruction(("Growing Detective",1),1,self,put("+1/+1",1)).

card("Growing Dread").
legal("Growing Dread").
mana_value("Growing Dread",2).
cost_symbol("Growing Dread",1,g).
cost_symbol("Growing Dread",2,u).
identity("Growing Dread",u).
identity("Growing Dread",g).
printed("Growing Dread",type(enchantment)).
printed("Growing Dread",color(u)).
printed("Growing Dread",color(g)).
printed("Growing Dread",keyword("flash")).
printed("Growing Dread",ability(("Growing Dread",1))).
ability(("Growing Dread",1),triggered).
triggers(("Growing Dread",1),enters(filter(self,anything))).
instruction(("Growing Dread",1),1,game,might(newcomers)).
instruction(("Growing Dread",1),1,game,might(cards)).
printed("Growing Dread",ability(("Growing Dread",2))).
ability(("Growing Dread",2),triggered).

card("Growing Ranks").
legal("Growing Ranks").
mana_value("Growing Ranks",4).
cost_symbol("Growing Ranks",1,g).
cost_symbol("Growing Ranks",1,w).
cost_symbol("Growing Ranks",2,g).
cost_symbol("Growing Ranks",2,w).
identity("Growing Ranks",w).
identity("Growing Ranks",g).
printed("Growing Ranks",type(enchantment)).
printed("Growing Ranks",color(w)).
printed("Growing Ranks",color(g)).
printed("Growing Ranks",ability(("Growing Ranks",1))).
ability(("Growing Ranks",1),triggered).
may_trigger(("Growing Ranks",1),turn_begins(you)).
instruction(("Growing Ranks",1),1,future,might(anything)).

card("Growing Rites of Itlimoc").
legal("Growing Rites of Itlimoc").
mana_value("Growing Rites of Itlimoc",3).
cost_symbol("Growing Rites of Itlimoc",1,g).
identity("Growing Rites of Itlimoc",g).
printed("Growing Rites of Itlimoc",supertype(legendary)).
printed("Growing Rites of Itlimoc",type(enchantment)).
printed("Growing Rites of Itlimoc",color(g)).
printed("Growing Rites of Itlimoc",ability(("Growing Rites of Itlimoc",1))).
ability(("Growing Rites of Itlimoc",1),triggered).
triggers(("Growing Rites of Itlimoc",1),enters(filter(self,anything))).
instruction(("Growing Rites of Itlimoc",1),1,game,might(cards)).
printed("Growing Rites of Itlimoc",ability(("Growing Rites of Itlimoc",2))).
ability(("Growing Rites of Itlimoc",2),triggered).
may_trigger(("Growing Rites of Itlimoc",2),turn_ends(you)).
triggers_if(("Growing Rites of Itlimoc",2),at_least(count(filter(battlefield(you),type(creature))),4)).
instruction(("Growing Rites of Itlimoc",2),1,self,might(traits)).
instruction(("Growing Rites of Itlimoc",2),1,self,might(size)).
instruction(("Growing Rites of Itlimoc",2),1,self,might(presence)).
instruction(("Growing Rites of Itlimoc",2),1,self,might(counters)).
face_of("Growing Rites of Itlimoc","Growing Rites of Itlimoc // Itlimoc, Cradle of the Sun",1).

card("Grown from the Stump").
printed("Grown from the Stump",type(sorcery)).
printed("Grown from the Stump",ability(("Grown from the Stump",1))).
ability(("Grown from the Stump",1),spell).
instruction(("Grown from the Stump",1),1,future,might(anything)).

card("Growth-Chamber Guardian").
legal("Growth-Chamber Guardian").
printed_size("Growth-Chamber Guardian",2,2).
mana_value("Growth-Chamber Guardian",2).
cost_symbol("Growth-Chamber Guardian",1,g).
identity("Growth-Chamber Guardian",g).
printed("Growth-Chamber Guardian",type(creature)).
printed("Growth-Chamber Guardian",subtype(creature,"Elf")).
printed("Growth-Chamber Guardian",subtype(creature,"Crab")).
printed("Growth-Chamber Guardian",subtype(creature,"Warrior")).
printed("Growth-Chamber Guardian",color(g)).
printed("Growth-Chamber Guardian",ability(("Growth-Chamber Guardian",1))).
ability(("Growth-Chamber Guardian",1),activated).
instruction(("Growth-Chamber Guardian",1),1,self,might(counters)).
printed("Growth-Chamber Guardian",ability(("Growth-Chamber Guardian",2))).
ability(("Growth-Chamber Guardian",2),triggered).
may_trigger(("Growth-Chamber Guardian",2),gets_counters(filter(self,anything))).
instruction(("Growth-Chamber Guardian",2),1,self,might(presence)).
instruction(("Growth-Chamber Guardian",2),1,game,might(cards)).

card("Growth Charm").
mana_value("Growth Charm",3).
cost_symbol("Growth Charm",1,g).
cost_symbol("Growth Charm",2,g).
identity("Growth Charm",g).
printed("Growth Charm",type(instant)).
printed("Growth Charm",color(g)).
printed("Growth Charm",ability(("Growth Charm",1))).
ability(("Growth Charm",1),spell).
instruction(("Growth Charm",1),1,future,might(anything)).

card("Growth Curve").
mana_value("Growth Curve",2).
cost_symbol("Growth Curve",1,g).
cost_symbol("Growth Curve",2,u).
identity("Growth Curve",u).
identity("Growth Curve",g).
printed("Growth Curve",type(sorcery)).
printed("Growth Curve",color(u)).
printed("Growth Curve",color(g)).
printed("Growth Curve",ability(("Growth Curve",1))).
ability(("Growth Curve",1),spell).
targeted(("Growth Curve",1)).
target(("Growth Curve",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Growth Curve",1),1,slot(1),might(counters)).

card("Growth Cycle").
legal("Growth Cycle").
mana_value("Growth Cycle",2).
cost_symbol("Growth Cycle",1,g).
identity("Growth Cycle",g).
printed("Growth Cycle",type(instant)).
printed("Growth Cycle",color(g)).
printed("Growth Cycle",ability(("Growth Cycle",1))).
ability(("Growth Cycle",1),spell).
targeted(("Growth Cycle",1)).
lasting(("Growth Cycle",1)).
continuous(("Growth Cycle",1),1,filter(target,anything),always).
change(("Growth Cycle",1),1,boost(3,3)).
unmodelled(("Growth Cycle",1),size,filter(target,anything)).
target(("Growth Cycle",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Growth Cycle",1),1,slot(1),boost(3,3)).
instruction(("Growth Cycle",1),2,future,might(anything)).

card("Growth Spasm").
legal("Growth Spasm").
mana_value("Growth Spasm",3).
cost_symbol("Growth Spasm",1,g).
identity("Growth Spasm",g).
printed("Growth Spasm",type(sorcery)).
printed("Growth Spasm",color(g)).
printed("Growth Spasm",ability(("Growth Spasm",1))).
ability(("Growth Spasm",1),spell).
instruction(("Growth Spasm",1),1,game,might(newcomers)).
instruction(("Growth Spasm",1),1,game,might(cards)).

card("Growth Spiral").
legal("Growth Spiral").
mana_value("Growth Spiral",2).
cost_symbol("Growth Spiral",1,g).
cost_symbol("Growth Spiral",2,u).
identity("Growth Spiral",u).
identity("Growth Spiral",g).
printed("Growth Spiral",type(instant)).
printed("Growth Spiral",color(u)).
printed("Growth Spiral",color(g)).
printed("Growth Spiral",ability(("Growth Spiral",1))).
ability(("Growth Spiral",1),spell).
instruction(("Growth Spiral",1),1,game,draw).
instruction(("Growth Spiral",1),2,future,might(anything)).

card("Growth Spurt").
mana_value("Growth Spurt",2).
cost_symbol("Growth Spurt",1,g).
identity("Growth Spurt",g).
printed("Growth Spurt",type(instant)).
printed("Growth Spurt",color(g)).
printed("Growth Spurt",ability(("Growth Spurt",1))).
ability(("Growth Spurt",1),spell).
targeted(("Growth Spurt",1)).
lasting(("Growth Spurt",1)).
unmodelled(("Growth Spurt",1),size,filter(target,anything)).
target(("Growth Spurt",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Growth Spurt",1),1,slot(1),might(brief(size))).

card("Grozoth").
legal("Grozoth").
printed_size("Grozoth",9,9).
mana_value("Grozoth",9).
cost_symbol("Grozoth",1,u).
cost_symbol("Grozoth",2,u).
cost_symbol("Grozoth",3,u).
identity("Grozoth",u).
printed("Grozoth",type(creature)).
printed("Grozoth",subtype(creature,"Leviathan")).
printed("Grozoth",color(u)).
printed("Grozoth",keyword("defender")).
printed("Grozoth",keyword("transmute")).
printed("Grozoth",ability(("Grozoth",1))).
ability(("Grozoth",1),triggered).
triggers(("Grozoth",1),enters(filter(self,anything))).
instruction(("Grozoth",1),1,game,might(cards)).
printed("Grozoth",ability(("Grozoth",2))).
ability(("Grozoth",2),activated).
lasting(("Grozoth",2)).
on_source(("Grozoth",2)).
continuous(("Grozoth",2),1,filter(target,anything),always).
change(("Grozoth",2),1,remove(keyword("defender"))).
instruction(("Grozoth",2),1,self,begin(turn)).
instruction(("Grozoth",2),1,self,otherwise(brief(traits))).

card("Grub, Notorious Auntie").
printed_size("Grub, Notorious Auntie",2,1).
mana_value("Grub, Notorious Auntie",3).
costless("Grub, Notorious Auntie").
identity("Grub, Notorious Auntie",b).
identity("Grub, Notorious Auntie",r).
printed("Grub, Notorious Auntie",supertype(legendary)).
printed("Grub, Notorious Auntie",type(creature)).
printed("Grub, Notorious Auntie",subtype(creature,"Goblin")).
printed("Grub, Notorious Auntie",subtype(creature,"Warrior")).
printed("Grub, Notorious Auntie",keyword("menace")).
printed("Grub, Notorious Auntie",ability(("Grub, Notorious Auntie",1))).
ability(("Grub, Notorious Auntie",1),triggered).
printed("Grub, Notorious Auntie",ability(("Grub, Notorious Auntie",2))).
ability(("Grub, Notorious Auntie",2),triggered).
may_trigger(("Grub, Notorious Auntie",2),turn_begins(you)).
instruction(("Grub, Notorious Auntie",2),1,self,might(traits)).
instruction(("Grub, Notorious Auntie",2),1,self,might(size)).
instruction(("Grub, Notorious Auntie",2),1,self,might(presence)).
instruction(("Grub, Notorious Auntie",2),1,self,might(counters)).
printed("Grub, Notorious Auntie",ability(("Grub, Notorious Auntie",3))).
ability(("Grub, Notorious Auntie",3),static).
unmodelled(("Grub, Notorious Auntie",3),colors,filter(self,anything)).
face_of("Grub, Notorious Auntie","Grub, Storied Matriarch // Grub, Notorious Auntie",2).

card("Grub, Storied Matriarch").
printed_size("Grub, Storied Matriarch",2,1).
mana_value("Grub, Storied Matriarch",3).
cost_symbol("Grub, Storied Matriarch",1,b).
identity("Grub, Storied Matriarch",b).
identity("Grub, Storied Matriarch",r).
printed("Grub, Storied Matriarch",supertype(legendary)).
printed("Grub, Storied Matriarch",type(creature)).
printed("Grub, Storied Matriarch",subtype(creature,"Goblin")).
printed("Grub, Storied Matriarch",subtype(creature,"Warlock")).
printed("Grub, Storied Matriarch",color(b)).
printed("Grub, Storied Matriarch",keyword("menace")).
printed("Grub, Storied Matriarch",ability(("Grub, Storied Matriarch",1))).
ability(("Grub, Storied Matriarch",1),triggered).
targeted(("Grub, Storied Matriarch",1)).
triggers(("Grub, Storied Matriarch",1),enters(filter(self,anything))).
may_trigger(("Grub, Storied Matriarch",1),effect).
target(("Grub, Storied Matriarch",1),1,0,1,card(filter(graveyard(you),subtype(creature,"Goblin")))).
instruction(("Grub, Storied Matriarch",1),1,slot(1),might(presence)).
instruction(("Grub, Storied Matriarch",1),1,game,might(cards)).
printed("Grub, Storied Matriarch",ability(("Grub, Storied Matriarch",2))).
ability(("Grub, Storied Matriarch",2),triggered).
may_trigger(("Grub, Storied Matriarch",2),turn_begins(you)).
instruction(("Grub, Storied Matriarch",2),1,self,might(traits)).
instruction(("Grub, Storied Matriarch",2),1,self,might(size)).
instruction(("Grub, Storied Matriarch",2),1,self,might(presence)).
instruction(("Grub, Storied Matriarch",2),1,self,might(counters)).
face_of("Grub, Storied Matriarch","Grub, Storied Matriarch // Grub, Notorious Auntie",1).

card("Grub's Command").
mana_value("Grub's Command",5).
cost_symbol("Grub's Command",1,b).
cost_symbol("Grub's Command",2,r).
identity("Grub's Command",b).
identity("Grub's Command",r).
printed("Grub's Command",type(kindred)).
printed("Grub's Command",type(sorcery)).
printed("Grub's Command",subtype(creature,"Goblin")).
printed("Grub's Command",color(b)).
printed("Grub's Command",color(r)).
printed("Grub's Command",ability(("Grub's Command",1))).
ability(("Grub's Command",1),spell).
targeted(("Grub's Command",1)).
lasting(("Grub's Command",1)).
continuous(("Grub's Command",1),1,filter(battlefield(target_player),type(creature)),always).
change(("Grub's Command",1),1,boost(1,1)).
change(("Grub's Command",1),1,add(keyword("haste"))).
mode_target(("Grub's Command",1),1,permanent(filter(battlefield(you),subtype(creature,"Goblin")))).
mode_target(("Grub's Command",1),2,unknown).
mode_target(("Grub's Command",1),3,permanent(filter(battlefield(everyone),either(type(artifact),type(creature))))).
mode_target(("Grub's Command",1),4,player(everyone)).
target(("Grub's Command",1),1,2,2,permanent(filter(battlefield(you),subtype(creature,"Goblin")))).
target(("Grub's Command",1),1,2,2,unknown).
target(("Grub's Command",1),1,2,2,permanent(filter(battlefield(everyone),either(type(artifact),type(creature))))).
target(("Grub's Command",1),1,2,2,player(everyone)).
target_limit(("Grub's Command",1),1,modal).
instruction(("Grub's Command",1),1,future,might(anything)).

card("Grudge Keeper").
legal("Grudge Keeper").
printed_size("Grudge Keeper",2,1).
mana_value("Grudge Keeper",2).
cost_symbol("Grudge Keeper",1,b).
identity("Grudge Keeper",b).
printed("Grudge Keeper",type(creature)).
printed("Grudge Keeper",subtype(creature,"Zombie")).
printed("Grudge Keeper",subtype(creature,"Wizard")).
printed("Grudge Keeper",color(b)).
printed("Grudge Keeper",ability(("Grudge Keeper",1))).
ability(("Grudge Keeper",1),triggered).
may_trigger(("Grudge Keeper",1),effect).
instruction(("Grudge Keeper",1),1,game,might(life)).

card("Gruesome Deformity").
legal("Gruesome Deformity").
mana_value("Gruesome Deformity",1).
cost_symbol("Gruesome Deformity",1,b).
identity("Gruesome Deformity",b).
printed("Gruesome Deformity",type(enchantment)).
printed("Gruesome Deformity",subtype(enchantment,"Aura")).
printed("Gruesome Deformity",color(b)).
printed("Gruesome Deformity",keyword("enchant")).
printed("Gruesome Deformity",ability(("Gruesome Deformity",1))).
ability(("Gruesome Deformity",1),static).
enchants(("Gruesome Deformity",1)).
target(("Gruesome Deformity",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Gruesome Deformity",ability(("Gruesome Deformity",2))).
ability(("Gruesome Deformity",2),static).
continuous(("Gruesome Deformity",2),1,filter(attached,anything),always).
change(("Gruesome Deformity",2),1,add(keyword("intimidate"))).

card("Gruesome Discovery").
legal("Gruesome Discovery").
mana_value("Gruesome Discovery",4).
cost_symbol("Gruesome Discovery",1,b).
cost_symbol("Gruesome Discovery",2,b).
identity("Gruesome Discovery",b).
printed("Gruesome Discovery",type(sorcery)).
printed("Gruesome Discovery",color(b)).
printed("Gruesome Discovery",ability(("Gruesome Discovery",1))).
ability(("Gruesome Discovery",1),spell).
targeted(("Gruesome Discovery",1)).
target(("Gruesome Discovery",1),1,1,1,player(everyone)).
instruction(("Gruesome Discovery",1),1,game,might(cards)).

card("Gruesome Encore").
legal("Gruesome Encore").
mana_value("Gruesome Encore",3).
cost_symbol("Gruesome Encore",1,b).
identity("Gruesome Encore",b).
printed("Gruesome Encore",type(sorcery)).
printed("Gruesome Encore",color(b)).
printed("Gruesome Encore",ability(("Gruesome Encore",1))).
ability(("Gruesome Encore",1),spell).
targeted(("Gruesome Encore",1)).
lasting(("Gruesome Encore",1)).
continuous(("Gruesome Encore",1),1,filter(target,anything),always).
change(("Gruesome Encore",1),1,add(keyword("haste"))).
target(("Gruesome Encore",1),1,1,1,roughly(card(unknown))).
instruction(("Gruesome Encore",1),1,future,might(anything)).

card("Gruesome Fate").
legal("Gruesome Fate").
mana_value("Gruesome Fate",3).
cost_symbol("Gruesome Fate",1,b).
identity("Gruesome Fate",b).
printed("Gruesome Fate",type(sorcery)).
printed("Gruesome Fate",color(b)).
printed("Gruesome Fate",ability(("Gruesome Fate",1))).
ability(("Gruesome Fate",1),spell).
instruction(("Gruesome Fate",1),1,game,might(life)).

card("Gruesome Menagerie").
legal("Gruesome Menagerie").
mana_value("Gruesome Menagerie",5).
cost_symbol("Gruesome Menagerie",1,b).
cost_symbol("Gruesome Menagerie",2,b).
identity("Gruesome Menagerie",b).
printed("Gruesome Menagerie",type(sorcery)).
printed("Gruesome Menagerie",color(b)).
printed("Gruesome Menagerie",ability(("Gruesome Menagerie",1))).
ability(("Gruesome Menagerie",1),spell).
instruction(("Gruesome Menagerie",1),1,future,might(anything)).

card("Gruesome Realization").
legal("Gruesome Realization").
mana_value("Gruesome Realization",3).
cost_symbol("Gruesome Realization",1,b).
cost_symbol("Gruesome Realization",2,b).
identity("Gruesome Realization",b).
printed("Gruesome Realization",type(sorcery)).
printed("Gruesome Realization",color(b)).
printed("Gruesome Realization",ability(("Gruesome Realization",1))).
ability(("Gruesome Realization",1),spell).
lasting(("Gruesome Realization",1)).
continuous(("Gruesome Realization",1),1,filter(battlefield(opponents),type(creature)),always).
change(("Gruesome Realization",1),1,boost(-1,-1)).
instruction(("Gruesome Realization",1),1,game,might(life)).
instruction(("Gruesome Realization",1),1,game,might(cards)).
instruction(("Gruesome Realization",1),1,all,might(brief(size))).
instruction(("Gruesome Realization",1),1,all,might(presence)).

card("Gruesome Scourger").
legal("Gruesome Scourger").
printed_size("Gruesome Scourger",3,3).
mana_value("Gruesome Scourger",5).
cost_symbol("Gruesome Scourger",1,b).
cost_symbol("Gruesome Scourger",2,b).
identity("Gruesome Scourger",b).
printed("Gruesome Scourger",type(creature)).
printed("Gruesome Scourger",subtype(creature,"Orc")).
printed("Gruesome Scourger",subtype(creature,"Warrior")).
printed("Gruesome Scourger",color(b)).
printed("Gruesome Scourger",ability(("Gruesome Scourger",1))).
ability(("Gruesome Scourger",1),triggered).
targeted(("Gruesome Scourger",1)).
triggers(("Gruesome Scourger",1),enters(filter(self,anything))).
target(("Gruesome Scourger",1),1,1,1,player(opponents)).
target(("Gruesome Scourger",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Gruesome Scourger",1),1,slot(1),might(damage)).
instruction(("Gruesome Scourger",1),1,game,might(life)).

card("Gruesome Slaughter").
legal("Gruesome Slaughter").
mana_value("Gruesome Slaughter",6).
printed("Gruesome Slaughter",type(sorcery)).
printed("Gruesome Slaughter",ability(("Gruesome Slaughter",1))).
ability(("Gruesome Slaughter",1),spell).
lasting(("Gruesome Slaughter",1)).
ability(("Gruesome Slaughter",2),activated).
tap_cost(("Gruesome Slaughter",2)).
targeted(("Gruesome Slaughter",2)).
target(("Gruesome Slaughter",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Gruesome Slaughter",2),1,slot(1),damage(total(power,filter(self,anything)))).
continuous(("Gruesome Slaughter",1),1,filter(battlefield(you),both(non(at_least(color_count,1)),type(creature))),always).
change(("Gruesome Slaughter",1),1,add(ability(("Gruesome Slaughter",2)))).
instruction(("Gruesome Slaughter",1),1,game,begin(turn)).
instruction(("Gruesome Slaughter",1),1,all,otherwise(brief(traits))).

card("Gruff Triplets").
legal("Gruff Triplets").
printed_size("Gruff Triplets",3,3).
mana_value("Gruff Triplets",6).
cost_symbol("Gruff Triplets",1,g).
cost_symbol("Gruff Triplets",2,g).
cost_symbol("Gruff Triplets",3,g).
identity("Gruff Triplets",g).
printed("Gruff Triplets",type(creature)).
printed("Gruff Triplets",subtype(creature,"Satyr")).
printed("Gruff Triplets",subtype(creature,"Warrior")).
printed("Gruff Triplets",color(g)).
printed("Gruff Triplets",keyword("trample")).
printed("Gruff Triplets",ability(("Gruff Triplets",1))).
ability(("Gruff Triplets",1),triggered).
triggers(("Gruff Triplets",1),enters(filter(self,anything))).
triggers_if(("Gruff Triplets",1),unknown).
instruction(("Gruff Triplets",1),1,future,might(anything)).
printed("Gruff Triplets",ability(("Gruff Triplets",2))).
ability(("Gruff Triplets",2),triggered).
triggers(("Gruff Triplets",2),dies(filter(self,anything))).
instruction(("Gruff Triplets",2),1,all,might(counters)).

card("Grumgully, the Generous").
legal("Grumgully, the Generous").
printed_size("Grumgully, the Generous",3,3).
mana_value("Grumgully, the Generous",3).
cost_symbol("Grumgully, the Generous",1,r).
cost_symbol("Grumgully, the Generous",2,g).
identity("Grumgully, the Generous",r).
identity("Grumgully, the Generous",g).
printed("Grumgully, the Generous",supertype(legendary)).
printed("Grumgully, the Generous",type(creature)).
printed("Grumgully, the Generous",subtype(creature,"Goblin")).
printed("Grumgully, the Generous",subtype(creature,"Shaman")).
printed("Grumgully, the Generous",color(r)).
printed("Grumgully, the Generous",color(g)).
printed("Grumgully, the Generous",ability(("Grumgully, the Generous",1))).
ability(("Grumgully, the Generous",1),static).
governs(("Grumgully, the Generous",1),enters_with("+1/+1"),filter(except(battlefield(you),self),both(non(subtype(creature,"Human")),type(creature))),always).

card("Grunn, the Lonely King").
legal("Grunn, the Lonely King").
printed_size("Grunn, the Lonely King",5,5).
mana_value("Grunn, the Lonely King",6).
cost_symbol("Grunn, the Lonely King",1,g).
cost_symbol("Grunn, the Lonely King",2,g).
identity("Grunn, the Lonely King",g).
printed("Grunn, the Lonely King",supertype(legendary)).
printed("Grunn, the Lonely King",type(creature)).
printed("Grunn, the Lonely King",subtype(creature,"Ape")).
printed("Grunn, the Lonely King",subtype(creature,"Warrior")).
printed("Grunn, the Lonely King",color(g)).
printed("Grunn, the Lonely King",keyword("kicker")).
printed("Grunn, the Lonely King",ability(("Grunn, the Lonely King",1))).
ability(("Grunn, the Lonely King",1),static).
on_entering(("Grunn, the Lonely King",1)).
instruction(("Grunn, the Lonely King",1),1,self,put("+1/+1",5)).
guard(("Grunn, the Lonely King",1),1,only_if(exists(filter(only(self,mark("kicked")),anything)))).
printed("Grunn, the Lonely King",ability(("Grunn, the Lonely King",2))).
ability(("Grunn, the Lonely King",2),triggered).
lasting(("Grunn, the Lonely King",2)).
unmodelled(("Grunn, the Lonely King",2),size,filter(target,anything)).

card("Grusilda, Monster Masher").
printed_size("Grusilda, Monster Masher",4,4).
mana_value("Grusilda, Monster Masher",5).
cost_symbol("Grusilda, Monster Masher",1,b).
cost_symbol("Grusilda, Monster Masher",2,r).
identity("Grusilda, Monster Masher",b).
identity("Grusilda, Monster Masher",r).
printed("Grusilda, Monster Masher",supertype(legendary)).
printed("Grusilda, Monster Masher",type(creature)).
printed("Grusilda, Monster Masher",subtype(creature,"Zombie")).
printed("Grusilda, Monster Masher",subtype(creature,"Villain")).
printed("Grusilda, Monster Masher",color(b)).
printed("Grusilda, Monster Masher",color(r)).
printed("Grusilda, Monster Masher",ability(("Grusilda, Monster Masher",1))).
ability(("Grusilda, Monster Masher",1),static).
unmodelled(("Grusilda, Monster Masher",1),keyword("menace"),filter(battlefield(everyone),anything)).
printed("Grusilda, Monster Masher",ability(("Grusilda, Monster Masher",2))).
ability(("Grusilda, Monster Masher",2),activated).
tap_cost(("Grusilda, Monster Masher",2)).
targeted(("Grusilda, Monster Masher",2)).
target(("Grusilda, Monster Masher",2),1,2,2,card(filter(graveyard(everyone),type(creature)))).
instruction(("Grusilda, Monster Masher",2),1,future,might(anything)).

card("Gruul Beastmaster").
legal("Gruul Beastmaster").
printed_size("Gruul Beastmaster",2,2).
mana_value("Gruul Beastmaster",4).
cost_symbol("Gruul Beastmaster",1,g).
identity("Gruul Beastmaster",g).
printed("Gruul Beastmaster",type(creature)).
printed("Gruul Beastmaster",subtype(creature,"Human")).
printed("Gruul Beastmaster",subtype(creature,"Shaman")).
printed("Gruul Beastmaster",color(g)).
printed("Gruul Beastmaster",keyword("riot")).
printed("Gruul Beastmaster",ability(("Gruul Beastmaster",1))).
ability(("Gruul Beastmaster",1),static).
unmodelled(("Gruul Beastmaster",1),keyword("haste"),filter(self,anything)).
printed("Gruul Beastmaster",ability(("Gruul Beastmaster",2))).
ability(("Gruul Beastmaster",2),triggered).
targeted(("Gruul Beastmaster",2)).
lasting(("Gruul Beastmaster",2)).
unmodelled(("Gruul Beastmaster",2),size,filter(target,anything)).
on_entering(keyword("riot")).
instruction(keyword("riot"),1,self,might(counters)).
instruction(keyword("riot"),1,self,might(traits)).

card("Gruul Charm").
legal("Gruul Charm").
mana_value("Gruul Charm",2).
cost_symbol("Gruul Charm",1,r).
cost_symbol("Gruul Charm",2,g).
identity("Gruul Charm",r).
identity("Gruul Charm",g).
printed("Gruul Charm",type(instant)).
printed("Gruul Charm",color(r)).
printed("Gruul Charm",color(g)).
printed("Gruul Charm",ability(("Gruul Charm",1))).
ability(("Gruul Charm",1),spell).
lasting(("Gruul Charm",1)).
continuous(("Gruul Charm",1),1,filter(only(battlefield(everyone),owned),anything),always).
change(("Gruul Charm",1),1,take_control).
instruction(("Gruul Charm",1),1,all,might(control)).
instruction(("Gruul Charm",1),1,all,might(damage)).
instruction(("Gruul Charm",1),1,game,might(life)).

card("Gruul Cluestone").
legal("Gruul Cluestone").
mana_value("Gruul Cluestone",3).
identity("Gruul Cluestone",r).
identity("Gruul Cluestone",g).
printed("Gruul Cluestone",type(artifact)).
printed("Gruul Cluestone",ability(("Gruul Cluestone",1))).
ability(("Gruul Cluestone",1),activated).
tap_cost(("Gruul Cluestone",1)).
adds(("Gruul Cluestone",1),mana(or(r,g),1)).
instruction(("Gruul Cluestone",1),1,game,might(mana)).
printed("Gruul Cluestone",ability(("Gruul Cluestone",2))).
ability(("Gruul Cluestone",2),activated).
tap_cost(("Gruul Cluestone",2)).
cost(("Gruul Cluestone",2),give(sacrifice,1,filter(self,anything))).
instruction(("Gruul Cluestone",2),1,game,draw).

card("Gruul Guildgate").
legal("Gruul Guildgate").
identity("Gruul Guildgate",r).
identity("Gruul Guildgate",g).
printed("Gruul Guildgate",type(land)).
printed("Gruul Guildgate",subtype(land,"Gate")).
printed("Gruul Guildgate",ability(("Gruul Guildgate",1))).
ability(("Gruul Guildgate",1),static).
on_entering(("Gruul Guildgate",1)).
instruction(("Gruul Guildgate",1),1,self,tap).
printed("Gruul Guildgate",ability(("Gruul Guildgate",2))).
ability(("Gruul Guildgate",2),activated).
tap_cost(("Gruul Guildgate",2)).
adds(("Gruul Guildgate",2),mana(or(r,g),1)).
instruction(("Gruul Guildgate",2),1,game,might(mana)).

card("Gruul Guildmage").
legal("Gruul Guildmage").
printed_size("Gruul Guildmage",2,2).
mana_value("Gruul Guildmage",2).
cost_symbol("Gruul Guildmage",1,r).
cost_symbol("Gruul Guildmage",1,g).
cost_symbol("Gruul Guildmage",2,r).
cost_symbol("Gruul Guildmage",2,g).
identity("Gruul Guildmage",r).
identity("Gruul Guildmage",g).
printed("Gruul Guildmage",type(creature)).
printed("Gruul Guildmage",subtype(creature,"Human")).
printed("Gruul Guildmage",subtype(creature,"Shaman")).
printed("Gruul Guildmage",color(r)).
printed("Gruul Guildmage",color(g)).
printed("Gruul Guildmage",ability(("Gruul Guildmage",1))).
ability(("Gruul Guildmage",1),activated).
targeted(("Gruul Guildmage",1)).
cost(("Gruul Guildmage",1),give(sacrifice,1,filter(battlefield(everyone),type(land)))).
target(("Gruul Guildmage",1),1,1,1,player(everyone)).
target(("Gruul Guildmage",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Gruul Guildmage",1),1,slot(1),damage(2)).
printed("Gruul Guildmage",ability(("Gruul Guildmage",2))).
ability(("Gruul Guildmage",2),activated).
targeted(("Gruul Guildmage",2)).
lasting(("Gruul Guildmage",2)).
continuous(("Gruul Guildmage",2),1,filter(target,anything),always).
change(("Gruul Guildmage",2),1,boost(2,2)).
target(("Gruul Guildmage",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Gruul Guildmage",2),1,slot(1),boost(2,2)).

card("Gruul Keyrune").
legal("Gruul Keyrune").
mana_value("Gruul Keyrune",3).
identity("Gruul Keyrune",r).
identity("Gruul Keyrune",g).
printed("Gruul Keyrune",type(artifact)).
printed("Gruul Keyrune",ability(("Gruul Keyrune",1))).
ability(("Gruul Keyrune",1),activated).
tap_cost(("Gruul Keyrune",1)).
adds(("Gruul Keyrune",1),mana(or(r,g),1)).
instruction(("Gruul Keyrune",1),1,game,might(mana)).
printed("Gruul Keyrune",ability(("Gruul Keyrune",2))).
ability(("Gruul Keyrune",2),activated).
lasting(("Gruul Keyrune",2)).
on_source(("Gruul Keyrune",2)).
continuous(("Gruul Keyrune",2),1,filter(target,anything),always).
change(("Gruul Keyrune",2),1,clear(colors)).
change(("Gruul Keyrune",2),1,clear(subtypes(creature))).
change(("Gruul Keyrune",2),1,add(color(r))).
change(("Gruul Keyrune",2),1,add(color(g))).
change(("Gruul Keyrune",2),1,add(subtype(creature,"Beast"))).
change(("Gruul Keyrune",2),1,add(type(artifact))).
change(("Gruul Keyrune",2),1,add(type(creature))).
change(("Gruul Keyrune",2),1,set_size(3,2)).
change(("Gruul Keyrune",2),1,add(keyword("trample"))).
instruction(("Gruul Keyrune",2),1,self,begin(turn)).
instruction(("Gruul Keyrune",2),1,self,otherwise(brief(traits))).
instruction(("Gruul Keyrune",2),1,self,otherwise(brief(size))).
instruction(("Gruul Keyrune",2),1,self,otherwise(presence)).
instruction(("Gruul Keyrune",2),1,self,otherwise(counters)).

card("Gruul Locket").
legal("Gruul Locket").
mana_value("Gruul Locket",3).
identity("Gruul Locket",r).
identity("Gruul Locket",g).
printed("Gruul Locket",type(artifact)).
printed("Gruul Locket",ability(("Gruul Locket",1))).
ability(("Gruul Locket",1),activated).
tap_cost(("Gruul Locket",1)).
adds(("Gruul Locket",1),mana(or(r,g),1)).
instruction(("Gruul Locket",1),1,game,might(mana)).
printed("Gruul Locket",ability(("Gruul Locket",2))).
ability(("Gruul Locket",2),activated).
tap_cost(("Gruul Locket",2)).
cost(("Gruul Locket",2),give(sacrifice,1,filter(self,anything))).
instruction(("Gruul Locket",2),1,game,draw).

card("Gruul Nodorog").
legal("Gruul Nodorog").
printed_size("Gruul Nodorog",4,4).
mana_value("Gruul Nodorog",6).
cost_symbol("Gruul Nodorog",1,g).
cost_symbol("Gruul Nodorog",2,g).
identity("Gruul Nodorog",r).
identity("Gruul Nodorog",g).
printed("Gruul Nodorog",type(creature)).
printed("Gruul Nodorog",subtype(creature,"Beast")).
printed("Gruul Nodorog",color(g)).
printed("Gruul Nodorog",ability(("Gruul Nodorog",1))).
ability(("Gruul Nodorog",1),activated).
lasting(("Gruul Nodorog",1)).
on_source(("Gruul Nodorog",1)).
continuous(("Gruul Nodorog",1),1,filter(target,anything),always).
change(("Gruul Nodorog",1),1,add(keyword("menace"))).
instruction(("Gruul Nodorog",1),1,self,grant("menace")).

card("Gruul Ragebeast").
legal("Gruul Ragebeast").
printed_size("Gruul Ragebeast",6,6).
mana_value("Gruul Ragebeast",7).
cost_symbol("Gruul Ragebeast",1,r).
cost_symbol("Gruul Ragebeast",2,g).
identity("Gruul Ragebeast",r).
identity("Gruul Ragebeast",g).
printed("Gruul Ragebeast",type(creature)).
printed("Gruul Ragebeast",subtype(creature,"Beast")).
printed("Gruul Ragebeast",color(r)).
printed("Gruul Ragebeast",color(g)).
printed("Gruul Ragebeast",ability(("Gruul Ragebeast",1))).
ability(("Gruul Ragebeast",1),triggered).
targeted(("Gruul Ragebeast",1)).
triggers(("Gruul Ragebeast",1),enters(filter(self,anything))).
triggers(("Gruul Ragebeast",1),enters(filter(except(battlefield(you),self),type(creature)))).
target(("Gruul Ragebeast",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Gruul Ragebeast",1),1,slot(1),might(presence)).
instruction(("Gruul Ragebeast",1),1,subject,might(presence)).
instruction(("Gruul Ragebeast",1),1,game,might(cards)).

card("Gruul Scrapper").
legal("Gruul Scrapper").
printed_size("Gruul Scrapper",3,2).
mana_value("Gruul Scrapper",4).
cost_symbol("Gruul Scrapper",1,g).
identity("Gruul Scrapper",r).
identity("Gruul Scrapper",g).
printed("Gruul Scrapper",type(creature)).
printed("Gruul Scrapper",subtype(creature,"Human")).
printed("Gruul Scrapper",subtype(creature,"Berserker")).
printed("Gruul Scrapper",color(g)).
printed("Gruul Scrapper",ability(("Gruul Scrapper",1))).
ability(("Gruul Scrapper",1),triggered).
lasting(("Gruul Scrapper",1)).
on_source(("Gruul Scrapper",1)).
continuous(("Gruul Scrapper",1),1,filter(target,anything),always).
change(("Gruul Scrapper",1),1,add(keyword("haste"))).
triggers(("Gruul Scrapper",1),enters(filter(self,anything))).
triggers_if(("Gruul Scrapper",1),unknown).
instruction(("Gruul Scrapper",1),1,self,grant("haste")).

card("Gruul Signet").
legal("Gruul Signet").
mana_value("Gruul Signet",2).
identity("Gruul Signet",r).
identity("Gruul Signet",g).
printed("Gruul Signet",type(artifact)).
printed("Gruul Signet",ability(("Gruul Signet",1))).
ability(("Gruul Signet",1),activated).
tap_cost(("Gruul Signet",1)).
adds(("Gruul Signet",1),plus(mana(r,1),mana(g,1))).
instruction(("Gruul Signet",1),1,game,might(mana)).

card("Gruul Spellbreaker").
legal("Gruul Spellbreaker").
printed_size("Gruul Spellbreaker",3,3).
mana_value("Gruul Spellbreaker",3).
cost_symbol("Gruul Spellbreaker",1,r).
cost_symbol("Gruul Spellbreaker",2,g).
identity("Gruul Spellbreaker",r).
identity("Gruul Spellbreaker",g).
printed("Gruul Spellbreaker",type(creature)).
printed("Gruul Spellbreaker",subtype(creature,"Ogre")).
printed("Gruul Spellbreaker",subtype(creature,"Warrior")).
printed("Gruul Spellbreaker",color(r)).
printed("Gruul Spellbreaker",color(g)).
printed("Gruul Spellbreaker",keyword("riot")).
printed("Gruul Spellbreaker",keyword("trample")).
printed("Gruul Spellbreaker",ability(("Gruul Spellbreaker",1))).
ability(("Gruul Spellbreaker",1),static).
unmodelled(("Gruul Spellbreaker",1),keyword("haste"),filter(self,anything)).
printed("Gruul Spellbreaker",ability(("Gruul Spellbreaker",2))).
ability(("Gruul Spellbreaker",2),static).
continuous(("Gruul Spellbreaker",2),1,filter(self,anything),your_turn).
change(("Gruul Spellbreaker",2),1,add(keyword("hexproof"))).
governs(("Gruul Spellbreaker",2),hexproof,players(you),your_turn).
on_entering(keyword("riot")).
instruction(keyword("riot"),1,self,might(counters)).
instruction(keyword("riot"),1,self,might(traits)).

card("Gruul Turf").
legal("Gruul Turf").
identity("Gruul Turf",r).
identity("Gruul Turf",g).
printed("Gruul Turf",type(land)).
printed("Gruul Turf",ability(("Gruul Turf",1))).
ability(("Gruul Turf",1),static).
on_entering(("Gruul Turf",1)).
instruction(("Gruul Turf",1),1,self,tap).
printed("Gruul Turf",ability(("Gruul Turf",2))).
ability(("Gruul Turf",2),triggered).
triggers(("Gruul Turf",2),enters(filter(self,anything))).
instruction(("Gruul Turf",2),1,each(filter(battlefield(you),type(land))),might(presence)).
instruction(("Gruul Turf",2),1,game,might(cards)).
printed("Gruul Turf",ability(("Gruul Turf",3))).
ability(("Gruul Turf",3),activated).
tap_cost(("Gruul Turf",3)).
adds(("Gruul Turf",3),plus(mana(r,1),mana(g,1))).
instruction(("Gruul Turf",3),1,game,might(mana)).

card("Gruul War Chant").
legal("Gruul War Chant").
mana_value("Gruul War Chant",4).
cost_symbol("Gruul War Chant",1,r).
cost_symbol("Gruul War Chant",2,g).
identity("Gruul War Chant",r).
identity("Gruul War Chant",g).
printed("Gruul War Chant",type(enchantment)).
printed("Gruul War Chant",color(r)).
printed("Gruul War Chant",color(g)).
printed("Gruul War Chant",ability(("Gruul War Chant",1))).
ability(("Gruul War Chant",1),static).
continuous(("Gruul War Chant",1),1,filter(only(battlefield(you),attacking),type(creature)),always).
change(("Gruul War Chant",1),1,boost(1,0)).
change(("Gruul War Chant",1),1,add(keyword("menace"))).

card("Gruul War Plow").
legal("Gruul War Plow").
mana_value("Gruul War Plow",4).
identity("Gruul War Plow",r).
identity("Gruul War Plow",g).
printed("Gruul War Plow",type(artifact)).
printed("Gruul War Plow",ability(("Gruul War Plow",1))).
ability(("Gruul War Plow",1),static).
continuous(("Gruul War Plow",1),1,filter(battlefield(you),type(creature)),always).
change(("Gruul War Plow",1),1,add(keyword("trample"))).
printed("Gruul War Plow",ability(("Gruul War Plow",2))).
ability(("Gruul War Plow",2),activated).
lasting(("Gruul War Plow",2)).
on_source(("Gruul War Plow",2)).
continuous(("Gruul War Plow",2),1,filter(target,anything),always).
change(("Gruul War Plow",2),1,clear(subtypes(creature))).
change(("Gruul War Plow",2),1,add(subtype(creature,"Juggernaut"))).
change(("Gruul War Plow",2),1,add(type(artifact))).
change(("Gruul War Plow",2),1,add(type(creature))).
change(("Gruul War Plow",2),1,set_size(4,4)).
instruction(("Gruul War Plow",2),1,self,begin(turn)).
instruction(("Gruul War Plow",2),1,self,otherwise(brief(traits))).
instruction(("Gruul War Plow",2),1,self,otherwise(brief(size))).
instruction(("Gruul War Plow",2),1,self,otherwise(presence)).
instruction(("Gruul War Plow",2),1,self,otherwise(counters)).

card("Gryff Rider").
legal("Gryff Rider").
printed_size("Gryff Rider",2,1).
mana_value("Gryff Rider",3).
cost_symbol("Gryff Rider",1,w).
identity("Gryff Rider",w).
printed("Gryff Rider",type(creature)).
printed("Gryff Rider",subtype(creature,"Human")).
printed("Gryff Rider",subtype(creature,"Knight")).
printed("Gryff Rider",color(w)).
printed("Gryff Rider",keyword("flying")).
printed("Gryff Rider",keyword("training")).

card("Gryff Vanguard").
legal("Gryff Vanguard").
printed_size("Gryff Vanguard",3,2).
mana_value("Gryff Vanguard",5).
cost_symbol("Gryff Vanguard",1,u).
identity("Gryff Vanguard",u).
printed("Gryff Vanguard",type(creature)).
printed("Gryff Vanguard",subtype(creature,"Human")).
printed("Gryff Vanguard",subtype(creature,"Knight")).
printed("Gryff Vanguard",color(u)).
printed("Gryff Vanguard",keyword("flying")).
printed("Gryff Vanguard",ability(("Gryff Vanguard",1))).
ability(("Gryff Vanguard",1),triggered).
triggers(("Gryff Vanguard",1),enters(filter(self,anything))).
instruction(("Gryff Vanguard",1),1,game,draw).

card("Gryff's Boon").
legal("Gryff's Boon").
mana_value("Gryff's Boon",1).
cost_symbol("Gryff's Boon",1,w).
identity("Gryff's Boon",w).
printed("Gryff's Boon",type(enchantment)).
printed("Gryff's Boon",subtype(enchantment,"Aura")).
printed("Gryff's Boon",color(w)).
printed("Gryff's Boon",keyword("enchant")).
printed("Gryff's Boon",ability(("Gryff's Boon",1))).
ability(("Gryff's Boon",1),static).
enchants(("Gryff's Boon",1)).
target(("Gryff's Boon",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Gryff's Boon",ability(("Gryff's Boon",2))).
ability(("Gryff's Boon",2),static).
continuous(("Gryff's Boon",2),1,filter(attached,anything),always).
change(("Gryff's Boon",2),1,boost(1,0)).
change(("Gryff's Boon",2),1,add(keyword("flying"))).
printed("Gryff's Boon",ability(("Gryff's Boon",3))).
ability(("Gryff's Boon",3),activated).
targeted(("Gryff's Boon",3)).
restriction(("Gryff's Boon",3),elsewhere).

card("Gryffwing Cavalry").
legal("Gryffwing Cavalry").
printed_size("Gryffwing Cavalry",2,2).
mana_value("Gryffwing Cavalry",4).
cost_symbol("Gryffwing Cavalry",1,w).
identity("Gryffwing Cavalry",w).
printed("Gryffwing Cavalry",type(creature)).
printed("Gryffwing Cavalry",subtype(creature,"Human")).
printed("Gryffwing Cavalry",subtype(creature,"Knight")).
printed("Gryffwing Cavalry",color(w)).
printed("Gryffwing Cavalry",keyword("flying")).
printed("Gryffwing Cavalry",keyword("training")).
printed("Gryffwing Cavalry",ability(("Gryffwing Cavalry",1))).
ability(("Gryffwing Cavalry",1),triggered).
targeted(("Gryffwing Cavalry",1)).
lasting(("Gryffwing Cavalry",1)).
continuous(("Gryffwing Cavalry",1),1,filter(target,anything),always).
change(("Gryffwing Cavalry",1),1,add(keyword("flying"))).

