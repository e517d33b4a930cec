% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Ivora, Insatiable Heir").
legal("Ivora, Insatiable Heir").
printed_size("Ivora, Insatiable Heir",1,1).
mana_value("Ivora, Insatiable Heir",2).
cost_symbol("Ivora, Insatiable Heir",1,r).
identity("Ivora, Insatiable Heir",r).
printed("Ivora, Insatiable Heir",supertype(legendary)).
printed("Ivora, Insatiable Heir",type(creature)).
printed("Ivora, Insatiable Heir",subtype(creature,"Vampire")).
printed("Ivora, Insatiable Heir",subtype(creature,"Warrior")).
printed("Ivora, Insatiable Heir",color(r)).
printed("Ivora, Insatiable Heir",keyword("trample")).
printed("Ivora, Insatiable Heir",ability(("Ivora, Insatiable Heir",1))).
ability(("Ivora, Insatiable Heir",1),triggered).
triggers(("Ivora, Insatiable Heir",1),enters(filter(self,anything))).
instruction(("Ivora, Insatiable Heir",1),1,game,might(newcomers)).
printed("Ivora, Insatiable Heir",ability(("Ivora, Insatiable Heir",2))).
ability(("Ivora, Insatiable Heir",2),triggered).
may_trigger(("Ivora, Insatiable Heir",2),cards).
instruction(("Ivora, Insatiable Heir",2),1,self,put("+1/+1",1)).

card("Ivory Charm").
legal("Ivory Charm").
mana_value("Ivory Charm",1).
cost_symbol("Ivory Charm",1,w).
identity("Ivory Charm",w).
printed("Ivory Charm",type(instant)).
printed("Ivory Charm",color(w)).
printed("Ivory Charm",ability(("Ivory Charm",1))).
ability(("Ivory Charm",1),spell).
targeted(("Ivory Charm",1)).
lasting(("Ivory Charm",1)).
continuous(("Ivory Charm",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Ivory Charm",1),1,boost(-2,0)).
mode_target(("Ivory Charm",1),1,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Ivory Charm",1),2,any).
target(("Ivory Charm",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Ivory Charm",1),1,0,1,any).
target_limit(("Ivory Charm",1),1,modal).
instruction(("Ivory Charm",1),1,all,might(brief(size))).
instruction(("Ivory Charm",1),1,all,might(presence)).
instruction(("Ivory Charm",1),1,slot(1),might(tapped)).
instruction(("Ivory Charm",1),1,future,might(shield)).

card("Ivory Crane Netsuke").
legal("Ivory Crane Netsuke").
mana_value("Ivory Crane Netsuke",2).
printed("Ivory Crane Netsuke",type(artifact)).
printed("Ivory Crane Netsuke",ability(("Ivory Crane Netsuke",1))).
ability(("Ivory Crane Netsuke",1),triggered).
may_trigger(("Ivory Crane Netsuke",1),turn_begins(you)).
triggers_if(("Ivory Crane Netsuke",1),at_least(count(filter(hand(you),anything)),7)).
instruction(("Ivory Crane Netsuke",1),1,players(you),gain_life(4)).

card("Ivory Cup").
legal("Ivory Cup").
mana_value("Ivory Cup",1).
printed("Ivory Cup",type(artifact)).
printed("Ivory Cup",ability(("Ivory Cup",1))).
ability(("Ivory Cup",1),triggered).
triggers(("Ivory Cup",1),cast(everyone,filter(self,color(w)))).
instruction(("Ivory Cup",1),1,game,might(life)).

card("Ivory Gargoyle").
legal("Ivory Gargoyle").
printed_size("Ivory Gargoyle",2,2).
mana_value("Ivory Gargoyle",5).
cost_symbol("Ivory Gargoyle",1,w).
identity("Ivory Gargoyle",w).
printed("Ivory Gargoyle",type(creature)).
printed("Ivory Gargoyle",subtype(creature,"Gargoyle")).
printed("Ivory Gargoyle",color(w)).
printed("Ivory Gargoyle",keyword("flying")).
printed("Ivory Gargoyle",ability(("Ivory Gargoyle",1))).
ability(("Ivory Gargoyle",1),triggered).
triggers(("Ivory Gargoyle",1),dies(filter(self,anything))).
instruction(("Ivory Gargoyle",1),1,future,might(anything)).
printed("Ivory Gargoyle",ability(("Ivory Gargoyle",2))).
ability(("Ivory Gargoyle",2),activated).
instruction(("Ivory Gargoyle",2),1,self,move(exile)).

card("Ivory Giant").
legal("Ivory Giant").
printed_size("Ivory Giant",3,4).
mana_value("Ivory Giant",7).
cost_symbol("Ivory Giant",1,w).
cost_symbol("Ivory Giant",2,w).
identity("Ivory Giant",w).
printed("Ivory Giant",type(creature)).
printed("Ivory Giant",subtype(creature,"Giant")).
printed("Ivory Giant",color(w)).
printed("Ivory Giant",keyword("suspend")).
printed("Ivory Giant",ability(("Ivory Giant",1))).
ability(("Ivory Giant",1),triggered).
triggers(("Ivory Giant",1),enters(filter(self,anything))).
instruction(("Ivory Giant",1),1,each(filter(battlefield(everyone),both(non(color(w)),type(creature)))),tap).

card("Ivory Guardians").
legal("Ivory Guardians").
printed_size("Ivory Guardians",3,3).
mana_value("Ivory Guardians",6).
cost_symbol("Ivory Guardians",1,w).
cost_symbol("Ivory Guardians",2,w).
identity("Ivory Guardians",w).
printed("Ivory Guardians",type(creature)).
printed("Ivory Guardians",subtype(creature,"Giant")).
printed("Ivory Guardians",subtype(creature,"Cleric")).
printed("Ivory Guardians",color(w)).
printed("Ivory Guardians",keyword("protection from red")).
printed("Ivory Guardians",ability(("Ivory Guardians",1))).
ability(("Ivory Guardians",1),static).
continuous(("Ivory Guardians",1),1,filter(only(battlefield(everyone),named("Ivory Guardians")),type(creature)),exists(filter(except(battlefield(opponents),token),color(r)))).
change(("Ivory Guardians",1),1,boost(1,1)).
shield(keyword("protection from red"),protection,filter(self,color(r))).

card("Ivory Mask").
legal("Ivory Mask").
mana_value("Ivory Mask",4).
cost_symbol("Ivory Mask",1,w).
cost_symbol("Ivory Mask",2,w).
identity("Ivory Mask",w).
printed("Ivory Mask",type(enchantment)).
printed("Ivory Mask",color(w)).
printed("Ivory Mask",ability(("Ivory Mask",1))).
ability(("Ivory Mask",1),static).
governs(("Ivory Mask",1),shroud,players(you),always).

card("Ivory Tower").
legal("Ivory Tower").
mana_value("Ivory Tower",1).
printed("Ivory Tower",type(artifact)).
printed("Ivory Tower",ability(("Ivory Tower",1))).
ability(("Ivory Tower",1),triggered).
may_trigger(("Ivory Tower",1),turn_begins(you)).
instruction(("Ivory Tower",1),1,game,might(life)).

card("Ivorytusk Fortress").
legal("Ivorytusk Fortress").
printed_size("Ivorytusk Fortress",5,7).
mana_value("Ivorytusk Fortress",5).
cost_symbol("Ivorytusk Fortress",1,w).
cost_symbol("Ivorytusk Fortress",2,b).
cost_symbol("Ivorytusk Fortress",3,g).
identity("Ivorytusk Fortress",w).
identity("Ivorytusk Fortress",b).
identity("Ivorytusk Fortress",g).
printed("Ivorytusk Fortress",type(creature)).
printed("Ivorytusk Fortress",subtype(creature,"Elephant")).
printed("Ivorytusk Fortress",color(w)).
printed("Ivorytusk Fortress",color(b)).
printed("Ivorytusk Fortress",color(g)).
printed("Ivorytusk Fortress",ability(("Ivorytusk Fortress",1))).
ability(("Ivorytusk Fortress",1),static).
governs(("Ivorytusk Fortress",1),untaps_each_turn,filter(only(battlefield(you),counter("+1/+1")),type(creature)),always).

card("Ivy Dancer").
legal("Ivy Dancer").
printed_size("Ivy Dancer",1,2).
mana_value("Ivy Dancer",3).
cost_symbol("Ivy Dancer",1,g).
identity("Ivy Dancer",g).
printed("Ivy Dancer",type(creature)).
printed("Ivy Dancer",subtype(creature,"Dryad")).
printed("Ivy Dancer",subtype(creature,"Shaman")).
printed("Ivy Dancer",color(g)).
printed("Ivy Dancer",ability(("Ivy Dancer",1))).
ability(("Ivy Dancer",1),activated).
tap_cost(("Ivy Dancer",1)).
targeted(("Ivy Dancer",1)).
lasting(("Ivy Dancer",1)).
continuous(("Ivy Dancer",1),1,filter(target,anything),always).
change(("Ivy Dancer",1),1,add(keyword("forestwalk"))).
target(("Ivy Dancer",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ivy Dancer",1),1,slot(1),might(brief(traits))).

card("Ivy Elemental").
legal("Ivy Elemental").
printed_size("Ivy Elemental",0,0).
mana_value("Ivy Elemental",1).
cost_symbol("Ivy Elemental",1,g).
identity("Ivy Elemental",g).
printed("Ivy Elemental",type(creature)).
printed("Ivy Elemental",subtype(creature,"Elemental")).
printed("Ivy Elemental",color(g)).
printed("Ivy Elemental",ability(("Ivy Elemental",1))).
ability(("Ivy Elemental",1),static).
on_entering(("Ivy Elemental",1)).
instruction(("Ivy Elemental",1),1,self,put("+1/+1",x)).
x_symbols("Ivy Elemental",1).
frail("Ivy Elemental").

card("Ivy, Gleeful Spellthief").
legal("Ivy, Gleeful Spellthief").
printed_size("Ivy, Gleeful Spellthief",2,1).
mana_value("Ivy, Gleeful Spellthief",2).
cost_symbol("Ivy, Gleeful Spellthief",1,g).
cost_symbol("Ivy, Gleeful Spellthief",2,u).
identity("Ivy, Gleeful Spellthief",u).
identity("Ivy, Gleeful Spellthief",g).
printed("Ivy, Gleeful Spellthief",supertype(legendary)).
printed("Ivy, Gleeful Spellthief",type(creature)).
printed("Ivy, Gleeful Spellthief",subtype(creature,"Faerie")).
printed("Ivy, Gleeful Spellthief",subtype(creature,"Rogue")).
printed("Ivy, Gleeful Spellthief",color(u)).
printed("Ivy, Gleeful Spellthief",color(g)).
printed("Ivy, Gleeful Spellthief",keyword("flying")).
printed("Ivy, Gleeful Spellthief",ability(("Ivy, Gleeful Spellthief",1))).
ability(("Ivy, Gleeful Spellthief",1),triggered).
may_trigger(("Ivy, Gleeful Spellthief",1),cast(everyone,filter(self,anything))).
instruction(("Ivy, Gleeful Spellthief",1),1,future,might(anything)).

card("Ivy Lane Denizen").
legal("Ivy Lane Denizen").
printed_size("Ivy Lane Denizen",2,3).
mana_value("Ivy Lane Denizen",4).
cost_symbol("Ivy Lane Denizen",1,g).
identity("Ivy Lane Denizen",g).
printed("Ivy Lane Denizen",type(creature)).
printed("Ivy Lane Denizen",subtype(creature,"Elf")).
printed("Ivy Lane Denizen",subtype(creature,"Warrior")).
printed("Ivy Lane Denizen",color(g)).
printed("Ivy Lane Denizen",ability(("Ivy Lane Denizen",1))).
ability(("Ivy Lane Denizen",1),triggered).
targeted(("Ivy Lane Denizen",1)).
triggers(("Ivy Lane Denizen",1),enters(filter(except(battlefield(you),self),both(color(g),type(creature))))).
target(("Ivy Lane Denizen",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ivy Lane Denizen",1),1,slot(1),put("+1/+1",1)).

card("Ivy Seer").
legal("Ivy Seer").
printed_size("Ivy Seer",1,1).
mana_value("Ivy Seer",4).
cost_symbol("Ivy Seer",1,g).
identity("Ivy Seer",g).
printed("Ivy Seer",type(creature)).
printed("Ivy Seer",subtype(creature,"Elf")).
printed("Ivy Seer",subtype(creature,"Wizard")).
printed("Ivy Seer",color(g)).
printed("Ivy Seer",ability(("Ivy Seer",1))).
ability(("Ivy Seer",1),activated).
tap_cost(("Ivy Seer",1)).
targeted(("Ivy Seer",1)).
lasting(("Ivy Seer",1)).
unmodelled(("Ivy Seer",1),size,filter(target,anything)).
target(("Ivy Seer",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ivy Seer",1),1,slot(1),might(brief(size))).

card("Iwamori of the Open Fist").
legal("Iwamori of the Open Fist").
printed_size("Iwamori of the Open Fist",5,5).
mana_value("Iwamori of the Open Fist",4).
cost_symbol("Iwamori of the Open Fist",1,g).
cost_symbol("Iwamori of the Open Fist",2,g).
identity("Iwamori of the Open Fist",g).
printed("Iwamori of the Open Fist",supertype(legendary)).
printed("Iwamori of the Open Fist",type(creature)).
printed("Iwamori of the Open Fist",subtype(creature,"Human")).
printed("Iwamori of the Open Fist",subtype(creature,"Monk")).
printed("Iwamori of the Open Fist",color(g)).
printed("Iwamori of the Open Fist",keyword("trample")).
printed("Iwamori of the Open Fist",ability(("Iwamori of the Open Fist",1))).
ability(("Iwamori of the Open Fist",1),triggered).
triggers(("Iwamori of the Open Fist",1),enters(filter(self,anything))).
instruction(("Iwamori of the Open Fist",1),1,future,might(anything)).

card("Ixalan's Binding").
legal("Ixalan's Binding").
mana_value("Ixalan's Binding",4).
cost_symbol("Ixalan's Binding",1,w).
identity("Ixalan's Binding",w).
printed("Ixalan's Binding",type(enchantment)).
printed("Ixalan's Binding",color(w)).
printed("Ixalan's Binding",ability(("Ixalan's Binding",1))).
ability(("Ixalan's Binding",1),triggered).
targeted(("Ixalan's Binding",1)).
triggers(("Ixalan's Binding",1),enters(filter(self,anything))).
target(("Ixalan's Binding",1),1,1,1,permanent(filter(battlefield(opponents),non(type(land))))).
instruction(("Ixalan's Binding",1),1,slot(1),might(presence)).
instruction(("Ixalan's Binding",1),1,game,might(cards)).
printed("Ixalan's Binding",ability(("Ixalan's Binding",2))).
ability(("Ixalan's Binding",2),static).
governs(("Ixalan's Binding",2),unread(casting),all,always).
returns_exiled("Ixalan's Binding").

card("Ixalli's Diviner").
legal("Ixalli's Diviner").
printed_size("Ixalli's Diviner",0,3).
mana_value("Ixalli's Diviner",2).
cost_symbol("Ixalli's Diviner",1,g).
identity("Ixalli's Diviner",g).
printed("Ixalli's Diviner",type(creature)).
printed("Ixalli's Diviner",subtype(creature,"Human")).
printed("Ixalli's Diviner",subtype(creature,"Druid")).
printed("Ixalli's Diviner",color(g)).
printed("Ixalli's Diviner",ability(("Ixalli's Diviner",1))).
ability(("Ixalli's Diviner",1),triggered).
triggers(("Ixalli's Diviner",1),enters(filter(self,anything))).
instruction(("Ixalli's Diviner",1),1,game,might(cards)).
instruction(("Ixalli's Diviner",1),1,self,might(counters)).

card("Ixalli's Keeper").
legal("Ixalli's Keeper").
printed_size("Ixalli's Keeper",2,2).
mana_value("Ixalli's Keeper",2).
cost_symbol("Ixalli's Keeper",1,g).
identity("Ixalli's Keeper",g).
printed("Ixalli's Keeper",type(creature)).
printed("Ixalli's Keeper",subtype(creature,"Human")).
printed("Ixalli's Keeper",subtype(creature,"Shaman")).
printed("Ixalli's Keeper",color(g)).
printed("Ixalli's Keeper",ability(("Ixalli's Keeper",1))).
ability(("Ixalli's Keeper",1),activated).
tap_cost(("Ixalli's Keeper",1)).
targeted(("Ixalli's Keeper",1)).
lasting(("Ixalli's Keeper",1)).
continuous(("Ixalli's Keeper",1),1,filter(target,anything),always).
change(("Ixalli's Keeper",1),1,boost(5,5)).
change(("Ixalli's Keeper",1),1,add(keyword("trample"))).
cost(("Ixalli's Keeper",1),give(sacrifice,1,filter(self,anything))).
target(("Ixalli's Keeper",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ixalli's Keeper",1),1,slot(1),boost(5,5)).
instruction(("Ixalli's Keeper",1),1,slot(1),grant("trample")).

card("Ixalli's Lorekeeper").
legal("Ixalli's Lorekeeper").
printed_size("Ixalli's Lorekeeper",1,1).
mana_value("Ixalli's Lorekeeper",1).
cost_symbol("Ixalli's Lorekeeper",1,g).
identity("Ixalli's Lorekeeper",g).
printed("Ixalli's Lorekeeper",type(creature)).
printed("Ixalli's Lorekeeper",subtype(creature,"Human")).
printed("Ixalli's Lorekeeper",subtype(creature,"Druid")).
printed("Ixalli's Lorekeeper",color(g)).
printed("Ixalli's Lorekeeper",ability(("Ixalli's Lorekeeper",1))).
ability(("Ixalli's Lorekeeper",1),activated).
tap_cost(("Ixalli's Lorekeeper",1)).
adds(("Ixalli's Lorekeeper",1),mana(any_color,1)).
spending(("Ixalli's Lorekeeper",1),only_to(either(cast(subtype(creature,"Dinosaur")),activate(subtype(creature,"Dinosaur"))))).
instruction(("Ixalli's Lorekeeper",1),1,game,might(mana)).

card("Ixhel, Scion of Atraxa").
legal("Ixhel, Scion of Atraxa").
printed_size("Ixhel, Scion of Atraxa",2,5).
mana_value("Ixhel, Scion of Atraxa",4).
cost_symbol("Ixhel, Scion of Atraxa",1,w).
cost_symbol("Ixhel, Scion of Atraxa",2,b).
cost_symbol("Ixhel, Scion of Atraxa",3,g).
identity("Ixhel, Scion of Atraxa",w).
identity("Ixhel, Scion of Atraxa",b).
identity("Ixhel, Scion of Atraxa",g).
printed("Ixhel, Scion of Atraxa",supertype(legendary)).
printed("Ixhel, Scion of Atraxa",type(creature)).
printed("Ixhel, Scion of Atraxa",subtype(creature,"Phyrexian")).
printed("Ixhel, Scion of Atraxa",subtype(creature,"Angel")).
printed("Ixhel, Scion of Atraxa",color(w)).
printed("Ixhel, Scion of Atraxa",color(b)).
printed("Ixhel, Scion of Atraxa",color(g)).
printed("Ixhel, Scion of Atraxa",keyword("flying")).
printed("Ixhel, Scion of Atraxa",keyword("vigilance")).
printed("Ixhel, Scion of Atraxa",keyword("toxic")).
printed("Ixhel, Scion of Atraxa",ability(("Ixhel, Scion of Atraxa",1))).
ability(("Ixhel, Scion of Atraxa",1),triggered).
may_trigger(("Ixhel, Scion of Atraxa",1),turn_ends(you)).
instruction(("Ixhel, Scion of Atraxa",1),1,game,might(cards)).
instruction(("Ixhel, Scion of Atraxa",1),1,game,might(life)).

card("Ixidor, Reality Sculptor").
legal("Ixidor, Reality Sculptor").
printed_size("Ixidor, Reality Sculptor",3,4).
mana_value("Ixidor, Reality Sculptor",5).
cost_symbol("Ixidor, Reality Sculptor",1,u).
cost_symbol("Ixidor, Reality Sculptor",2,u).
identity("Ixidor, Reality Sculptor",u).
printed("Ixidor, Reality Sculptor",supertype(legendary)).
printed("Ixidor, Reality Sculptor",type(creature)).
printed("Ixidor, Reality Sculptor",subtype(creature,"Human")).
printed("Ixidor, Reality Sculptor",subtype(creature,"Wizard")).
printed("Ixidor, Reality Sculptor",color(u)).
printed("Ixidor, Reality Sculptor",ability(("Ixidor, Reality Sculptor",1))).
ability(("Ixidor, Reality Sculptor",1),static).
continuous(("Ixidor, Reality Sculptor",1),1,filter(only(battlefield(everyone),face_down),type(creature)),always).
change(("Ixidor, Reality Sculptor",1),1,boost(1,1)).
printed("Ixidor, Reality Sculptor",ability(("Ixidor, Reality Sculptor",2))).
ability(("Ixidor, Reality Sculptor",2),activated).
targeted(("Ixidor, Reality Sculptor",2)).
target(("Ixidor, Reality Sculptor",2),1,1,1,unknown).
instruction(("Ixidor, Reality Sculptor",2),1,future,might(anything)).

card("Ixidor's Will").
legal("Ixidor's Will").
mana_value("Ixidor's Will",3).
cost_symbol("Ixidor's Will",1,u).
identity("Ixidor's Will",u).
printed("Ixidor's Will",type(instant)).
printed("Ixidor's Will",color(u)).
printed("Ixidor's Will",ability(("Ixidor's Will",1))).
ability(("Ixidor's Will",1),spell).
targeted(("Ixidor's Will",1)).
target(("Ixidor's Will",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Ixidor's Will",1),1,all,might(stack)).

card("Ixidron").
legal("Ixidron").
printed_size("Ixidron",0,0).
mana_value("Ixidron",5).
cost_symbol("Ixidron",1,u).
cost_symbol("Ixidron",2,u).
identity("Ixidron",u).
printed("Ixidron",type(creature)).
printed("Ixidron",subtype(creature,"Illusion")).
printed("Ixidron",color(u)).
printed("Ixidron",ability(("Ixidron",1))).
ability(("Ixidron",1),static).
printed("Ixidron",ability(("Ixidron",2))).
ability(("Ixidron",2),static).
continuous(("Ixidron",2),1,filter(self,anything),always).
change(("Ixidron",2),1,define_size(count(filter(only(battlefield(everyone),face_down),type(creature))),count(filter(only(battlefield(everyone),face_down),type(creature))))).
frail("Ixidron").

card("Iymrith, Desert Doom").
legal("Iymrith, Desert Doom").
printed_size("Iymrith, Desert Doom",5,5).
mana_value("Iymrith, Desert Doom",5).
cost_symbol("Iymrith, Desert Doom",1,u).
cost_symbol("Iymrith, Desert Doom",2,u).
identity("Iymrith, Desert Doom",u).
printed("Iymrith, Desert Doom",supertype(legendary)).
printed("Iymrith, Desert Doom",type(creature)).
printed("Iymrith, Desert Doom",subtype(creature,"Dragon")).
printed("Iymrith, Desert Doom",color(u)).
printed("Iymrith, Desert Doom",keyword("flying")).
printed("Iymrith, Desert Doom",ability(("Iymrith, Desert Doom",1))).
ability(("Iymrith, Desert Doom",1),static).
continuous(("Iymrith, Desert Doom",1),1,filter(self,anything),exists(filter(except(self,tapped),anything))).
change(("Iymrith, Desert Doom",1),1,add(keyword("ward"))).
printed("Iymrith, Desert Doom",ability(("Iymrith, Desert Doom",2))).
ability(("Iymrith, Desert Doom",2),triggered).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Izoni, Center of the Web").
legal("Izoni, Center of the Web").
printed_size("Izoni, Center of the Web",5,4).
mana_value("Izoni, Center of the Web",6).
cost_symbol("Izoni, Center of the Web",1,b).
cost_symbol("Izoni, Center of the Web",2,g).
identity("Izoni, Center of the Web",b).
identity("Izoni, Center of the Web",g).
printed("Izoni, Center of the Web",supertype(legendary)).
printed("Izoni, Center of the Web",type(creature)).
printed("Izoni, Center of the Web",subtype(creature,"Elf")).
printed("Izoni, Center of the Web",subtype(creature,"Detective")).
printed("Izoni, Center of the Web",color(b)).
printed("Izoni, Center of the Web",color(g)).
printed("Izoni, Center of the Web",keyword("menace")).
printed("Izoni, Center of the Web",ability(("Izoni, Center of the Web",1))).
ability(("Izoni, Center of the Web",1),triggered).
triggers(("Izoni, Center of the Web",1),enters(filter(self,anything))).
instruction(("Izoni, Center of the Web",1),1,game,might(cards)).
instruction(("Izoni, Center of the Web",1),1,game,might(newcomers)).
printed("Izoni, Center of the Web",ability(("Izoni, Center of the Web",2))).
ability(("Izoni, Center of the Web",2),activated).
cost(("Izoni, Center of the Web",2),give(sacrifice,4,filter(only(battlefield(everyone),token),anything))).
instruction(("Izoni, Center of the Web",2),1,game,might(cards)).
instruction(("Izoni, Center of the Web",2),2,game,draw).
instruction(("Izoni, Center of the Web",2),3,players(you),gain_life(2)).

card("Izoni, Thousand-Eyed").
legal("Izoni, Thousand-Eyed").
printed_size("Izoni, Thousand-Eyed",2,3).
mana_value("Izoni, Thousand-Eyed",6).
cost_symbol("Izoni, Thousand-Eyed",1,b).
cost_symbol("Izoni, Thousand-Eyed",2,b).
cost_symbol("Izoni, Thousand-Eyed",3,g).
cost_symbol("Izoni, Thousand-Eyed",4,g).
identity("Izoni, Thousand-Eyed",b).
identity("Izoni, Thousand-Eyed",g).
printed("Izoni, Thousand-Eyed",supertype(legendary)).
printed("Izoni, Thousand-Eyed",type(creature)).
printed("Izoni, Thousand-Eyed",subtype(creature,"Elf")).
printed("Izoni, Thousand-Eyed",subtype(creature,"Shaman")).
printed("Izoni, Thousand-Eyed",color(b)).
printed("Izoni, Thousand-Eyed",color(g)).
printed("Izoni, Thousand-Eyed",ability(("Izoni, Thousand-Eyed",1))).
ability(("Izoni, Thousand-Eyed",1),triggered).
triggers(("Izoni, Thousand-Eyed",1),enters(filter(self,anything))).
instruction(("Izoni, Thousand-Eyed",1),1,game,might(newcomers)).
printed("Izoni, Thousand-Eyed",ability(("Izoni, Thousand-Eyed",2))).
ability(("Izoni, Thousand-Eyed",2),activated).
cost(("Izoni, Thousand-Eyed",2),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Izoni, Thousand-Eyed",2),1,players(you),gain_life(1)).
instruction(("Izoni, Thousand-Eyed",2),2,game,draw).

card("Izzet Boilerworks").
legal("Izzet Boilerworks").
identity("Izzet Boilerworks",u).
identity("Izzet Boilerworks",r).
printed("Izzet Boilerworks",type(land)).
printed("Izzet Boilerworks",ability(("Izzet Boilerworks",1))).
ability(("Izzet Boilerworks",1),static).
on_entering(("Izzet Boilerworks",1)).
instruction(("Izzet Boilerworks",1),1,self,tap).
printed("Izzet Boilerworks",ability(("Izzet Boilerworks",2))).
ability(("Izzet Boilerworks",2),triggered).
triggers(("Izzet Boilerworks",2),enters(filter(self,anything))).
instruction(("Izzet Boilerworks",2),1,each(filter(battlefield(you),type(land))),might(presence)).
instruction(("Izzet Boilerworks",2),1,game,might(cards)).
printed("Izzet Boilerworks",ability(("Izzet Boilerworks",3))).
ability(("Izzet Boilerworks",3),activated).
tap_cost(("Izzet Boilerworks",3)).
adds(("Izzet Boilerworks",3),plus(mana(u,1),mana(r,1))).
instruction(("Izzet Boilerworks",3),1,game,might(mana)).

card("Izzet Charm").
legal("Izzet Charm").
mana_value("Izzet Charm",2).
cost_symbol("Izzet Charm",1,u).
cost_symbol("Izzet Charm",2,r).
identity("Izzet Charm",u).
identity("Izzet Charm",r).
printed("Izzet Charm",type(instant)).
printed("Izzet Charm",color(u)).
printed("Izzet Charm",color(r)).
printed("Izzet Charm",ability(("Izzet Charm",1))).
ability(("Izzet Charm",1),spell).
targeted(("Izzet Charm",1)).
mode_target(("Izzet Charm",1),1,spell(everyone,filter(self,non(type(creature))))).
mode_target(("Izzet Charm",1),2,permanent(filter(battlefield(everyone),type(creature)))).
target(("Izzet Charm",1),1,0,1,spell(everyone,filter(self,non(type(creature))))).
target(("Izzet Charm",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Izzet Charm",1),1,modal).
instruction(("Izzet Charm",1),1,slot(1),might(stack)).
instruction(("Izzet Charm",1),1,slot(1),might(damage)).
instruction(("Izzet Charm",1),1,game,might(life)).
instruction(("Izzet Charm",1),1,game,might(cards)).

card("Izzet Chemister").
legal("Izzet Chemister").
printed_size("Izzet Chemister",1,3).
mana_value("Izzet Chemister",3).
cost_symbol("Izzet Chemister",1,r).
identity("Izzet Chemister",r).
printed("Izzet Chemister",type(creature)).
printed("Izzet Chemister",subtype(creature,"Goblin")).
printed("Izzet Chemister",subtype(creature,"Wizard")).
printed("Izzet Chemister",color(r)).
printed("Izzet Chemister",keyword("haste")).
printed("Izzet Chemister",ability(("Izzet Chemister",1))).
ability(("Izzet Chemister",1),activated).
tap_cost(("Izzet Chemister",1)).
targeted(("Izzet Chemister",1)).
target(("Izzet Chemister",1),1,1,1,card(filter(graveyard(you),either(type(instant),type(sorcery))))).
instruction(("Izzet Chemister",1),1,slot(1),move(exile)).
printed("Izzet Chemister",ability(("Izzet Chemister",2))).
ability(("Izzet Chemister",2),activated).
tap_cost(("Izzet Chemister",2)).
cost(("Izzet Chemister",2),give(sacrifice,1,filter(self,anything))).
instruction(("Izzet Chemister",2),1,future,might(anything)).

card("Izzet Chronarch").
legal("Izzet Chronarch").
printed_size("Izzet Chronarch",2,2).
mana_value("Izzet Chronarch",5).
cost_symbol("Izzet Chronarch",1,u).
cost_symbol("Izzet Chronarch",2,r).
identity("Izzet Chronarch",u).
identity("Izzet Chronarch",r).
printed("Izzet Chronarch",type(creature)).
printed("Izzet Chronarch",subtype(creature,"Human")).
printed("Izzet Chronarch",subtype(creature,"Wizard")).
printed("Izzet Chronarch",color(u)).
printed("Izzet Chronarch",color(r)).
printed("Izzet Chronarch",ability(("Izzet Chronarch",1))).
ability(("Izzet Chronarch",1),triggered).
targeted(("Izzet Chronarch",1)).
triggers(("Izzet Chronarch",1),enters(filter(self,anything))).
target(("Izzet Chronarch",1),1,1,1,card(filter(graveyard(you),either(type(instant),type(sorcery))))).
instruction(("Izzet Chronarch",1),1,slot(1),might(presence)).
instruction(("Izzet Chronarch",1),1,game,might(cards)).

card("Izzet Cluestone").
legal("Izzet Cluestone").
mana_value("Izzet Cluestone",3).
identity("Izzet Cluestone",u).
identity("Izzet Cluestone",r).
printed("Izzet Cluestone",type(artifact)).
printed("Izzet Cluestone",ability(("Izzet Cluestone",1))).
ability(("Izzet Cluestone",1),activated).
tap_cost(("Izzet Cluestone",1)).
adds(("Izzet Cluestone",1),mana(or(u,r),1)).
instruction(("Izzet Cluestone",1),1,game,might(mana)).
printed("Izzet Cluestone",ability(("Izzet Cluestone",2))).
ability(("Izzet Cluestone",2),activated).
tap_cost(("Izzet Cluestone",2)).
cost(("Izzet Cluestone",2),give(sacrifice,1,filter(self,anything))).
instruction(("Izzet Cluestone",2),1,game,draw).

card("Izzet Generatorium").
legal("Izzet Generatorium").
mana_value("Izzet Generatorium",2).
cost_symbol("Izzet Generatorium",1,u).
cost_symbol("Izzet Generatorium",2,r).
identity("Izzet Generatorium",u).
identity("Izzet Generatorium",r).
printed("Izzet Generatorium",type(artifact)).
printed("Izzet Generatorium",color(u)).
printed("Izzet Generatorium",color(r)).
printed("Izzet Generatorium",ability(("Izzet Generatorium",1))).
ability(("Izzet Generatorium",1),static).
printed("Izzet Generatorium",ability(("Izzet Generatorium",2))).
ability(("Izzet Generatorium",2),activated).
tap_cost(("Izzet Generatorium",2)).
restriction(("Izzet Generatorium",2),only_if(unknown)).
instruction(("Izzet Generatorium",2),1,game,draw).

card("Izzet Guildgate").
legal("Izzet Guildgate").
identity("Izzet Guildgate",u).
identity("Izzet Guildgate",r).
printed("Izzet Guildgate",type(land)).
printed("Izzet Guildgate",subtype(land,"Gate")).
printed("Izzet Guildgate",ability(("Izzet Guildgate",1))).
ability(("Izzet Guildgate",1),static).
on_entering(("Izzet Guildgate",1)).
instruction(("Izzet Guildgate",1),1,self,tap).
printed("Izzet Guildgate",ability(("Izzet Guildgate",2))).
ability(("Izzet Guildgate",2),activated).
tap_cost(("Izzet Guildgate",2)).
adds(("Izzet Guildgate",2),mana(or(u,r),1)).
instruction(("Izzet Guildgate",2),1,game,might(mana)).

card("Izzet Guildmage").
legal("Izzet Guildmage").
printed_size("Izzet Guildmage",2,2).
mana_value("Izzet Guildmage",2).
cost_symbol("Izzet Guildmage",1,u).
cost_symbol("Izzet Guildmage",1,r).
cost_symbol("Izzet Guildmage",2,u).
cost_symbol("Izzet Guildmage",2,r).
identity("Izzet Guildmage",u).
identity("Izzet Guildmage",r).
printed("Izzet Guildmage",type(creature)).
printed("Izzet Guildmage",subtype(creature,"Human")).
printed("Izzet Guildmage",subtype(creature,"Wizard")).
printed("Izzet Guildmage",color(u)).
printed("Izzet Guildmage",color(r)).
printed("Izzet Guildmage",ability(("Izzet Guildmage",1))).
ability(("Izzet Guildmage",1),activated).
targeted(("Izzet Guildmage",1)).
target(("Izzet Guildmage",1),1,1,1,roughly(spell(you,filter(self,type(instant))))).
instruction(("Izzet Guildmage",1),1,future,might(anything)).
printed("Izzet Guildmage",ability(("Izzet Guildmage",2))).
ability(("Izzet Guildmage",2),activated).
targeted(("Izzet Guildmage",2)).
target(("Izzet Guildmage",2),1,1,1,roughly(spell(you,filter(self,type(sorcery))))).
instruction(("Izzet Guildmage",2),1,future,might(anything)).

card("Izzet Keyrune").
legal("Izzet Keyrune").
mana_value("Izzet Keyrune",3).
identity("Izzet Keyrune",u).
identity("Izzet Keyrune",r).
printed("Izzet Keyrune",type(artifact)).
printed("Izzet Keyrune",ability(("Izzet Keyrune",1))).
ability(("Izzet Keyrune",1),activated).
tap_cost(("Izzet Keyrune",1)).
adds(("Izzet Keyrune",1),mana(or(u,r),1)).
instruction(("Izzet Keyrune",1),1,game,might(mana)).
printed("Izzet Keyrune",ability(("Izzet Keyrune",2))).
ability(("Izzet Keyrune",2),activated).
lasting(("Izzet Keyrune",2)).
on_source(("Izzet Keyrune",2)).
continuous(("Izzet Keyrune",2),1,filter(target,anything),always).
change(("Izzet Keyrune",2),1,clear(colors)).
change(("Izzet Keyrune",2),1,clear(subtypes(creature))).
change(("Izzet Keyrune",2),1,add(color(u))).
change(("Izzet Keyrune",2),1,add(color(r))).
change(("Izzet Keyrune",2),1,add(subtype(creature,"Elemental"))).
change(("Izzet Keyrune",2),1,add(type(artifact))).
change(("Izzet Keyrune",2),1,add(type(creature))).
change(("Izzet Keyrune",2),1,set_size(2,1)).
instruction(("Izzet Keyrune",2),1,self,begin(turn)).
instruction(("Izzet Keyrune",2),1,self,otherwise(brief(traits))).
instruction(("Izzet Keyrune",2),1,self,otherwise(brief(size))).
instruction(("Izzet Keyrune",2),1,self,otherwise(presence)).
instruction(("Izzet Keyrune",2),1,self,otherwise(counters)).
printed("Izzet Keyrune",ability(("Izzet Keyrune",3))).
ability(("Izzet Keyrune",3),triggered).

card("Izzet Locket").
legal("Izzet Locket").
mana_value("Izzet Locket",3).
identity("Izzet Locket",u).
identity("Izzet Locket",r).
printed("Izzet Locket",type(artifact)).
printed("Izzet Locket",ability(("Izzet Locket",1))).
ability(("Izzet Locket",1),activated).
tap_cost(("Izzet Locket",1)).
adds(("Izzet Locket",1),mana(or(u,r),1)).
instruction(("Izzet Locket",1),1,game,might(mana)).
printed("Izzet Locket",ability(("Izzet Locket",2))).
ability(("Izzet Locket",2),activated).
tap_cost(("Izzet Locket",2)).
cost(("Izzet Locket",2),give(sacrifice,1,filter(self,anything))).
instruction(("Izzet Locket",2),1,game,draw).

card("Izzet Polarizer").
printed_size("Izzet Polarizer",2,1).
mana_value("Izzet Polarizer",2).
cost_symbol("Izzet Polarizer",1,u).
cost_symbol("Izzet Polarizer",2,r).
identity("Izzet Polarizer",u).
identity("Izzet Polarizer",r).
printed("Izzet Polarizer",type(creature)).
printed("Izzet Polarizer",subtype(creature,"Lizard")).
printed("Izzet Polarizer",subtype(creature,"Wizard")).
printed("Izzet Polarizer",color(u)).
printed("Izzet Polarizer",color(r)).
printed("Izzet Polarizer",ability(("Izzet Polarizer",1))).
ability(("Izzet Polarizer",1),triggered).
triggers(("Izzet Polarizer",1),dies(filter(self,anything))).
instruction(("Izzet Polarizer",1),1,game,might(cards)).

card("Izzet Signet").
legal("Izzet Signet").
mana_value("Izzet Signet",2).
identity("Izzet Signet",u).
identity("Izzet Signet",r).
printed("Izzet Signet",type(artifact)).
printed("Izzet Signet",ability(("Izzet Signet",1))).
ability(("Izzet Signet",1),activated).
tap_cost(("Izzet Signet",1)).
adds(("Izzet Signet",1),plus(mana(u,1),mana(r,1))).
instruction(("Izzet Signet",1),1,game,might(mana)).

card("Izzet Staticaster").
legal("Izzet Staticaster").
printed_size("Izzet Staticaster",0,3).
mana_value("Izzet Staticaster",3).
cost_symbol("Izzet Staticaster",1,u).
cost_symbol("Izzet Staticaster",2,r).
identity("Izzet Staticaster",u).
identity("Izzet Staticaster",r).
printed("Izzet Staticaster",type(creature)).
printed("Izzet Staticaster",subtype(creature,"Human")).
printed("Izzet Staticaster",subtype(creature,"Wizard")).
printed("Izzet Staticaster",color(u)).
printed("Izzet Staticaster",color(r)).
printed("Izzet Staticaster",keyword("flash")).
printed("Izzet Staticaster",keyword("haste")).
printed("Izzet Staticaster",ability(("Izzet Staticaster",1))).
ability(("Izzet Staticaster",1),activated).
tap_cost(("Izzet Staticaster",1)).
targeted(("Izzet Staticaster",1)).
target(("Izzet Staticaster",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Izzet Staticaster",1),1,all,might(damage)).
instruction(("Izzet Staticaster",1),1,game,might(life)).

card("Izzet Steam Maze").
printed("Izzet Steam Maze",type(plane)).
printed("Izzet Steam Maze",subtype(plane,"Ravnica")).
printed("Izzet Steam Maze",ability(("Izzet Steam Maze",1))).
ability(("Izzet Steam Maze",1),triggered).
triggers(("Izzet Steam Maze",1),cast(everyone,filter(self,either(type(instant),type(sorcery))))).
instruction(("Izzet Steam Maze",1),1,future,might(anything)).
printed("Izzet Steam Maze",ability(("Izzet Steam Maze",2))).
ability(("Izzet Steam Maze",2),triggered).

