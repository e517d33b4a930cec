% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Foam Weapons Kiosk").
printed("Foam Weapons Kiosk",type(artifact)).
printed("Foam Weapons Kiosk",subtype(artifact,"Attraction")).
printed("Foam Weapons Kiosk",ability(("Foam Weapons Kiosk",1))).
ability(("Foam Weapons Kiosk",1),static).
ability(("Foam Weapons Kiosk",2),static).
lasting(("Foam Weapons Kiosk",2)).
continuous(("Foam Weapons Kiosk",2),1,filter(target,anything),always).
change(("Foam Weapons Kiosk",2),1,add(keyword("vigilance"))).

card("Focus Fire").
legal("Focus Fire").
mana_value("Focus Fire",1).
cost_symbol("Focus Fire",1,w).
identity("Focus Fire",w).
printed("Focus Fire",type(instant)).
printed("Focus Fire",color(w)).
printed("Focus Fire",ability(("Focus Fire",1))).
ability(("Focus Fire",1),spell).
targeted(("Focus Fire",1)).
target(("Focus Fire",1),1,1,1,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),type(creature)))).
instruction(("Focus Fire",1),1,slot(1),might(damage)).
instruction(("Focus Fire",1),1,game,might(life)).

card("Focus the Mind").
legal("Focus the Mind").
mana_value("Focus the Mind",5).
cost_symbol("Focus the Mind",1,u).
identity("Focus the Mind",u).
printed("Focus the Mind",type(instant)).
printed("Focus the Mind",color(u)).
printed("Focus the Mind",ability(("Focus the Mind",1))).
ability(("Focus the Mind",1),spell).
instruction(("Focus the Mind",1),1,game,draw).
instruction(("Focus the Mind",1),2,game,might(cards)).

card("Focused Funambulist").
printed_size("Focused Funambulist",2,1).
mana_value("Focused Funambulist",2).
cost_symbol("Focused Funambulist",1,u).
identity("Focused Funambulist",u).
printed("Focused Funambulist",type(creature)).
printed("Focused Funambulist",subtype(creature,"Human")).
printed("Focused Funambulist",subtype(creature,"Performer")).
printed("Focused Funambulist",color(u)).
printed("Focused Funambulist",keyword("flash")).
printed("Focused Funambulist",ability(("Focused Funambulist",1))).
ability(("Focused Funambulist",1),static).

card("Fodder Cannon").
legal("Fodder Cannon").
mana_value("Fodder Cannon",4).
printed("Fodder Cannon",type(artifact)).
printed("Fodder Cannon",ability(("Fodder Cannon",1))).
ability(("Fodder Cannon",1),activated).
tap_cost(("Fodder Cannon",1)).
targeted(("Fodder Cannon",1)).
cost(("Fodder Cannon",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
target(("Fodder Cannon",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Fodder Cannon",1),1,slot(1),damage(4)).

card("Fodder Launch").
legal("Fodder Launch").
mana_value("Fodder Launch",4).
cost_symbol("Fodder Launch",1,b).
identity("Fodder Launch",b).
printed("Fodder Launch",type(kindred)).
printed("Fodder Launch",type(sorcery)).
printed("Fodder Launch",subtype(creature,"Goblin")).
printed("Fodder Launch",color(b)).
printed("Fodder Launch",ability(("Fodder Launch",1))).
ability(("Fodder Launch",1),spell).
targeted(("Fodder Launch",1)).
lasting(("Fodder Launch",1)).
unmodelled(("Fodder Launch",1),size,filter(target,anything)).
on_casting(("Fodder Launch",1)).
cost(("Fodder Launch",1),give(sacrifice,1,filter(battlefield(everyone),subtype(creature,"Goblin")))).
target(("Fodder Launch",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Fodder Launch",1),1,slot(1),boost(-5,-5)).
instruction(("Fodder Launch",1),2,slot(1),might(damage)).
instruction(("Fodder Launch",1),2,game,might(life)).

card("Fodder Tosser").
legal("Fodder Tosser").
mana_value("Fodder Tosser",3).
printed("Fodder Tosser",type(artifact)).
printed("Fodder Tosser",ability(("Fodder Tosser",1))).
ability(("Fodder Tosser",1),activated).
tap_cost(("Fodder Tosser",1)).
targeted(("Fodder Tosser",1)).
cost(("Fodder Tosser",1),give(discard,1,filter(hand(you),anything))).
target(("Fodder Tosser",1),1,1,1,player(everyone)).
target(("Fodder Tosser",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Fodder Tosser",1),1,slot(1),damage(2)).

card("Foe-liage").
printed_size("Foe-liage",3,3).
mana_value("Foe-liage",4).
cost_symbol("Foe-liage",1,g).
identity("Foe-liage",g).
printed("Foe-liage",type(creature)).
printed("Foe-liage",subtype(creature,"Plant")).
printed("Foe-liage",subtype(creature,"Mutant")).
printed("Foe-liage",color(g)).
printed("Foe-liage",ability(("Foe-liage",1))).
ability(("Foe-liage",1),triggered).
may_trigger(("Foe-liage",1),enters(filter(battlefield(everyone),type(land)))).
instruction(("Foe-liage",1),1,self,put("+1/+1",1)).

card("Foe-Razer Regent").
legal("Foe-Razer Regent").
printed_size("Foe-Razer Regent",4,5).
mana_value("Foe-Razer Regent",7).
cost_symbol("Foe-Razer Regent",1,g).
cost_symbol("Foe-Razer Regent",2,g).
identity("Foe-Razer Regent",g).
printed("Foe-Razer Regent",type(creature)).
printed("Foe-Razer Regent",subtype(creature,"Dragon")).
printed("Foe-Razer Regent",color(g)).
printed("Foe-Razer Regent",keyword("flying")).
printed("Foe-Razer Regent",ability(("Foe-Razer Regent",1))).
ability(("Foe-Razer Regent",1),triggered).
targeted(("Foe-Razer Regent",1)).
triggers(("Foe-Razer Regent",1),enters(filter(self,anything))).
target(("Foe-Razer Regent",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Foe-Razer Regent",1),1,slot(1),might(presence)).
instruction(("Foe-Razer Regent",1),1,self,might(presence)).
instruction(("Foe-Razer Regent",1),1,game,might(cards)).
printed("Foe-Razer Regent",ability(("Foe-Razer Regent",2))).
ability(("Foe-Razer Regent",2),triggered).
may_trigger(("Foe-Razer Regent",2),effect).
instruction(("Foe-Razer Regent",2),1,future,might(counters)).

card("Fog").
legal("Fog").
mana_value("Fog",1).
cost_symbol("Fog",1,g).
identity("Fog",g).
printed("Fog",type(instant)).
printed("Fog",color(g)).
printed("Fog",ability(("Fog",1))).
ability(("Fog",1),spell).
instruction(("Fog",1),1,future,might(shield)).

card("Fog Bank").
legal("Fog Bank").
printed_size("Fog Bank",0,2).
mana_value("Fog Bank",2).
cost_symbol("Fog Bank",1,u).
identity("Fog Bank",u).
printed("Fog Bank",type(creature)).
printed("Fog Bank",subtype(creature,"Wall")).
printed("Fog Bank",color(u)).
printed("Fog Bank",keyword("defender")).
printed("Fog Bank",keyword("flying")).
printed("Fog Bank",ability(("Fog Bank",1))).
ability(("Fog Bank",1),static).
governs(("Fog Bank",1),unread(damage),filter(self,anything),always).

card("Fog Elemental").
legal("Fog Elemental").
printed_size("Fog Elemental",4,4).
mana_value("Fog Elemental",3).
cost_symbol("Fog Elemental",1,u).
identity("Fog Elemental",u).
printed("Fog Elemental",type(creature)).
printed("Fog Elemental",subtype(creature,"Elemental")).
printed("Fog Elemental",color(u)).
printed("Fog Elemental",keyword("flying")).
printed("Fog Elemental",ability(("Fog Elemental",1))).
ability(("Fog Elemental",1),triggered).

card("Fog of Gnats").
legal("Fog of Gnats").
printed_size("Fog of Gnats",1,1).
mana_value("Fog of Gnats",2).
cost_symbol("Fog of Gnats",1,b).
cost_symbol("Fog of Gnats",2,b).
identity("Fog of Gnats",b).
printed("Fog of Gnats",type(creature)).
printed("Fog of Gnats",subtype(creature,"Insect")).
printed("Fog of Gnats",color(b)).
printed("Fog of Gnats",keyword("flying")).
printed("Fog of Gnats",ability(("Fog of Gnats",1))).
ability(("Fog of Gnats",1),activated).
instruction(("Fog of Gnats",1),1,self,might(shield)).

card("Fog of War").
legal("Fog of War").
mana_value("Fog of War",3).
cost_symbol("Fog of War",1,g).
identity("Fog of War",g).
printed("Fog of War",type(instant)).
printed("Fog of War",color(g)).
printed("Fog of War",ability(("Fog of War",1))).
ability(("Fog of War",1),spell).
instruction(("Fog of War",1),1,game,might(life)).
instruction(("Fog of War",1),1,future,might(shield)).

card("Fog on the Barrow-Downs").
legal("Fog on the Barrow-Downs").
mana_value("Fog on the Barrow-Downs",3).
cost_symbol("Fog on the Barrow-Downs",1,w).
identity("Fog on the Barrow-Downs",w).
printed("Fog on the Barrow-Downs",type(enchantment)).
printed("Fog on the Barrow-Downs",subtype(enchantment,"Aura")).
printed("Fog on the Barrow-Downs",color(w)).
printed("Fog on the Barrow-Downs",keyword("enchant")).
printed("Fog on the Barrow-Downs",ability(("Fog on the Barrow-Downs",1))).
ability(("Fog on the Barrow-Downs",1),static).
enchants(("Fog on the Barrow-Downs",1)).
target(("Fog on the Barrow-Downs",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Fog on the Barrow-Downs",ability(("Fog on the Barrow-Downs",2))).
ability(("Fog on the Barrow-Downs",2),static).
continuous(("Fog on the Barrow-Downs",2),1,filter(attached,anything),always).
change(("Fog on the Barrow-Downs",2),1,clear(subtypes(creature))).
change(("Fog on the Barrow-Downs",2),1,add(subtype(creature,"Spirit"))).

card("Fog Patch").
legal("Fog Patch").
mana_value("Fog Patch",2).
cost_symbol("Fog Patch",1,g).
identity("Fog Patch",g).
printed("Fog Patch",type(instant)).
printed("Fog Patch",color(g)).
printed("Fog Patch",ability(("Fog Patch",1))).
ability(("Fog Patch",1),spell).
instruction(("Fog Patch",1),1,future,might(anything)).

card("Foggy Bottom Swamp").
identity("Foggy Bottom Swamp",b).
identity("Foggy Bottom Swamp",g).
printed("Foggy Bottom Swamp",type(land)).
printed("Foggy Bottom Swamp",ability(("Foggy Bottom Swamp",1))).
ability(("Foggy Bottom Swamp",1),static).
on_entering(("Foggy Bottom Swamp",1)).
instruction(("Foggy Bottom Swamp",1),1,self,tap).
printed("Foggy Bottom Swamp",ability(("Foggy Bottom Swamp",2))).
ability(("Foggy Bottom Swamp",2),activated).
tap_cost(("Foggy Bottom Swamp",2)).
adds(("Foggy Bottom Swamp",2),mana(or(b,g),1)).
instruction(("Foggy Bottom Swamp",2),1,game,might(mana)).
printed("Foggy Bottom Swamp",ability(("Foggy Bottom Swamp",3))).
ability(("Foggy Bottom Swamp",3),activated).
tap_cost(("Foggy Bottom Swamp",3)).
cost(("Foggy Bottom Swamp",3),give(sacrifice,1,filter(self,anything))).
instruction(("Foggy Bottom Swamp",3),1,game,draw).

card("Foggy Nelson, On Retainer").
printed_size("Foggy Nelson, On Retainer",1,3).
mana_value("Foggy Nelson, On Retainer",3).
cost_symbol("Foggy Nelson, On Retainer",1,w).
identity("Foggy Nelson, On Retainer",w).
printed("Foggy Nelson, On Retainer",supertype(legendary)).
printed("Foggy Nelson, On Retainer",type(creature)).
printed("Foggy Nelson, On Retainer",subtype(creature,"Human")).
printed("Foggy Nelson, On Retainer",subtype(creature,"Advisor")).
printed("Foggy Nelson, On Retainer",color(w)).
printed("Foggy Nelson, On Retainer",keyword("flash")).
printed("Foggy Nelson, On Retainer",ability(("Foggy Nelson, On Retainer",1))).
ability(("Foggy Nelson, On Retainer",1),triggered).
targeted(("Foggy Nelson, On Retainer",1)).
lasting(("Foggy Nelson, On Retainer",1)).
continuous(("Foggy Nelson, On Retainer",1),1,filter(target,anything),always).
change(("Foggy Nelson, On Retainer",1),1,add(keyword("hexproof"))).
triggers(("Foggy Nelson, On Retainer",1),enters(filter(self,anything))).
target(("Foggy Nelson, On Retainer",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Foggy Nelson, On Retainer",1),1,not_source).
instruction(("Foggy Nelson, On Retainer",1),1,slot(1),put("+1/+1",1)).
instruction(("Foggy Nelson, On Retainer",1),2,self,might(brief(traits))).
instruction(("Foggy Nelson, On Retainer",1),2,slot(1),might(brief(traits))).

card("Foggy Swamp Hunters").
printed_size("Foggy Swamp Hunters",3,4).
mana_value("Foggy Swamp Hunters",4).
cost_symbol("Foggy Swamp Hunters",1,b).
identity("Foggy Swamp Hunters",b).
printed("Foggy Swamp Hunters",type(creature)).
printed("Foggy Swamp Hunters",subtype(creature,"Human")).
printed("Foggy Swamp Hunters",subtype(creature,"Ranger")).
printed("Foggy Swamp Hunters",subtype(creature,"Ally")).
printed("Foggy Swamp Hunters",color(b)).
printed("Foggy Swamp Hunters",ability(("Foggy Swamp Hunters",1))).
ability(("Foggy Swamp Hunters",1),static).
continuous(("Foggy Swamp Hunters",1),1,filter(self,anything),at_least(stat(you,"cards_drawn"),2)).
change(("Foggy Swamp Hunters",1),1,add(keyword("lifelink"))).
change(("Foggy Swamp Hunters",1),1,add(keyword("menace"))).

card("Foggy Swamp Spirit Keeper").
printed_size("Foggy Swamp Spirit Keeper",2,4).
mana_value("Foggy Swamp Spirit Keeper",3).
cost_symbol("Foggy Swamp Spirit Keeper",1,u).
cost_symbol("Foggy Swamp Spirit Keeper",2,b).
identity("Foggy Swamp Spirit Keeper",u).
identity("Foggy Swamp Spirit Keeper",b).
printed("Foggy Swamp Spirit Keeper",type(creature)).
printed("Foggy Swamp Spirit Keeper",subtype(creature,"Human")).
printed("Foggy Swamp Spirit Keeper",subtype(creature,"Druid")).
printed("Foggy Swamp Spirit Keeper",subtype(creature,"Ally")).
printed("Foggy Swamp Spirit Keeper",color(u)).
printed("Foggy Swamp Spirit Keeper",color(b)).
printed("Foggy Swamp Spirit Keeper",keyword("lifelink")).
printed("Foggy Swamp Spirit Keeper",ability(("Foggy Swamp Spirit Keeper",1))).
ability(("Foggy Swamp Spirit Keeper",1),triggered).
may_trigger(("Foggy Swamp Spirit Keeper",1),drawing).
instruction(("Foggy Swamp Spirit Keeper",1),1,game,might(newcomers)).

card("Foggy Swamp Vinebender").
printed_size("Foggy Swamp Vinebender",4,3).
mana_value("Foggy Swamp Vinebender",4).
cost_symbol("Foggy Swamp Vinebender",1,g).
identity("Foggy Swamp Vinebender",g).
printed("Foggy Swamp Vinebender",type(creature)).
printed("Foggy Swamp Vinebender",subtype(creature,"Human")).
printed("Foggy Swamp Vinebender",subtype(creature,"Plant")).
printed("Foggy Swamp Vinebender",subtype(creature,"Ally")).
printed("Foggy Swamp Vinebender",color(g)).
printed("Foggy Swamp Vinebender",ability(("Foggy Swamp Vinebender",1))).
ability(("Foggy Swamp Vinebender",1),static).
printed("Foggy Swamp Vinebender",ability(("Foggy Swamp Vinebender",2))).
ability(("Foggy Swamp Vinebender",2),activated).
restriction(("Foggy Swamp Vinebender",2),only_if(your_turn)).
instruction(("Foggy Swamp Vinebender",2),1,self,put("+1/+1",1)).

card("Foggy Swamp Visions").
mana_value("Foggy Swamp Visions",3).
cost_symbol("Foggy Swamp Visions",1,b).
cost_symbol("Foggy Swamp Visions",2,b).
identity("Foggy Swamp Visions",b).
printed("Foggy Swamp Visions",type(sorcery)).
printed("Foggy Swamp Visions",color(b)).
printed("Foggy Swamp Visions",ability(("Foggy Swamp Visions",1))).
ability(("Foggy Swamp Visions",1),spell).
targeted(("Foggy Swamp Visions",1)).
on_casting(("Foggy Swamp Visions",1)).
cost(("Foggy Swamp Visions",1),x).
target(("Foggy Swamp Visions",1),1,x,x,card(filter(graveyard(everyone),type(creature)))).
instruction(("Foggy Swamp Visions",1),1,slot(1),move(exile)).
instruction(("Foggy Swamp Visions",1),2,future,might(anything)).

card("Fogwalker").
legal("Fogwalker").
printed_size("Fogwalker",1,3).
mana_value("Fogwalker",2).
cost_symbol("Fogwalker",1,u).
identity("Fogwalker",u).
printed("Fogwalker",type(creature)).
printed("Fogwalker",subtype(creature,"Spirit")).
printed("Fogwalker",color(u)).
printed("Fogwalker",keyword("skulk")).
printed("Fogwalker",ability(("Fogwalker",1))).
ability(("Fogwalker",1),triggered).
targeted(("Fogwalker",1)).
triggers(("Fogwalker",1),enters(filter(self,anything))).
target(("Fogwalker",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Fogwalker",1),1,slot(1),hold).

card("Fogwell's Gym").
identity("Fogwell's Gym",r).
printed("Fogwell's Gym",type(land)).
printed("Fogwell's Gym",ability(("Fogwell's Gym",1))).
ability(("Fogwell's Gym",1),activated).
tap_cost(("Fogwell's Gym",1)).
adds(("Fogwell's Gym",1),mana(r,1)).
instruction(("Fogwell's Gym",1),1,game,might(mana)).
instruction(("Fogwell's Gym",1),2,players(you),damage(1)).
printed("Fogwell's Gym",ability(("Fogwell's Gym",2))).
ability(("Fogwell's Gym",2),activated).
tap_cost(("Fogwell's Gym",2)).
cost(("Fogwell's Gym",2),give(discard,1,filter(hand(you),anything))).
instruction(("Fogwell's Gym",2),1,game,draw).

card("Foil").
legal("Foil").
mana_value("Foil",4).
cost_symbol("Foil",1,u).
cost_symbol("Foil",2,u).
identity("Foil",u).
printed("Foil",type(instant)).
printed("Foil",color(u)).
printed("Foil",ability(("Foil",1))).
ability(("Foil",1),spell).
targeted(("Foil",1)).
target(("Foil",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Foil",1),1,slot(1),cancel).

card("Fold into Aether").
legal("Fold into Aether").
mana_value("Fold into Aether",4).
cost_symbol("Fold into Aether",1,u).
cost_symbol("Fold into Aether",2,u).
identity("Fold into Aether",u).
printed("Fold into Aether",type(instant)).
printed("Fold into Aether",color(u)).
printed("Fold into Aether",ability(("Fold into Aether",1))).
ability(("Fold into Aether",1),spell).
targeted(("Fold into Aether",1)).
target(("Fold into Aether",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Fold into Aether",1),1,slot(1),cancel).
instruction(("Fold into Aether",1),2,future,might(anything)).

card("Folio of Fancies").
legal("Folio of Fancies").
mana_value("Folio of Fancies",2).
cost_symbol("Folio of Fancies",1,u).
identity("Folio of Fancies",u).
printed("Folio of Fancies",type(artifact)).
printed("Folio of Fancies",subtype(artifact,"Book")).
printed("Folio of Fancies",color(u)).
printed("Folio of Fancies",ability(("Folio of Fancies",1))).
ability(("Folio of Fancies",1),static).
printed("Folio of Fancies",ability(("Folio of Fancies",2))).
ability(("Folio of Fancies",2),activated).
tap_cost(("Folio of Fancies",2)).
cost(("Folio of Fancies",2),x).
instruction(("Folio of Fancies",2),1,game,might(cards)).
printed("Folio of Fancies",ability(("Folio of Fancies",3))).
ability(("Folio of Fancies",3),activated).
tap_cost(("Folio of Fancies",3)).
instruction(("Folio of Fancies",3),1,game,might(cards)).

card("Folk Hero").
legal("Folk Hero").
mana_value("Folk Hero",2).
cost_symbol("Folk Hero",1,w).
identity("Folk Hero",w).
printed("Folk Hero",supertype(legendary)).
printed("Folk Hero",type(enchantment)).
printed("Folk Hero",subtype(enchantment,"Background")).
printed("Folk Hero",color(w)).
printed("Folk Hero",ability(("Folk Hero",1))).
ability(("Folk Hero",1),static).
ability(("Folk Hero",2),triggered).
may_trigger(("Folk Hero",2),cast(you,filter(self,anything))).
instruction(("Folk Hero",2),1,game,draw).
continuous(("Folk Hero",1),1,filter(only(only(battlefield(everyone),owned),commander),type(creature)),always).
change(("Folk Hero",1),1,add(ability(("Folk Hero",2)))).

card("Folk Medicine").
legal("Folk Medicine").
mana_value("Folk Medicine",3).
cost_symbol("Folk Medicine",1,g).
identity("Folk Medicine",w).
identity("Folk Medicine",g).
printed("Folk Medicine",type(instant)).
printed("Folk Medicine",color(g)).
printed("Folk Medicine",keyword("flashback")).
printed("Folk Medicine",ability(("Folk Medicine",1))).
ability(("Folk Medicine",1),spell).
instruction(("Folk Medicine",1),1,game,might(life)).

card("Folk of An-Havva").
legal("Folk of An-Havva").
printed_size("Folk of An-Havva",1,1).
mana_value("Folk of An-Havva",1).
cost_symbol("Folk of An-Havva",1,g).
identity("Folk of An-Havva",g).
printed("Folk of An-Havva",type(creature)).
printed("Folk of An-Havva",subtype(creature,"Human")).
printed("Folk of An-Havva",color(g)).
printed("Folk of An-Havva",ability(("Folk of An-Havva",1))).
ability(("Folk of An-Havva",1),triggered).
lasting(("Folk of An-Havva",1)).
on_source(("Folk of An-Havva",1)).
continuous(("Folk of An-Havva",1),1,filter(target,anything),always).
change(("Folk of An-Havva",1),1,boost(2,0)).

card("Folk of the Pines").
legal("Folk of the Pines").
printed_size("Folk of the Pines",2,5).
mana_value("Folk of the Pines",5).
cost_symbol("Folk of the Pines",1,g).
identity("Folk of the Pines",g).
printed("Folk of the Pines",type(creature)).
printed("Folk of the Pines",subtype(creature,"Dryad")).
printed("Folk of the Pines",color(g)).
printed("Folk of the Pines",ability(("Folk of the Pines",1))).
ability(("Folk of the Pines",1),activated).
lasting(("Folk of the Pines",1)).
on_source(("Folk of the Pines",1)).
continuous(("Folk of the Pines",1),1,filter(target,anything),always).
change(("Folk of the Pines",1),1,boost(1,0)).
instruction(("Folk of the Pines",1),1,self,boost(1,0)).

card("Follow Him").
legal("Follow Him").
mana_value("Follow Him",2).
cost_symbol("Follow Him",1,u).
cost_symbol("Follow Him",2,u).
identity("Follow Him",u).
printed("Follow Him",type(instant)).
printed("Follow Him",subtype(instant,"Adventure")).
printed("Follow Him",color(u)).
printed("Follow Him",ability(("Follow Him",1))).
ability(("Follow Him",1),spell).
instruction(("Follow Him",1),1,game,might(newcomers)).
x_symbols("Follow Him",1).
face_of("Follow Him","James, Wandering Dad // Follow Him",2).

card("Follow the Bodies").
legal("Follow the Bodies").
mana_value("Follow the Bodies",3).
cost_symbol("Follow the Bodies",1,u).
identity("Follow the Bodies",u).
printed("Follow the Bodies",type(sorcery)).
printed("Follow the Bodies",color(u)).
printed("Follow the Bodies",keyword("gravestorm")).
printed("Follow the Bodies",ability(("Follow the Bodies",1))).
ability(("Follow the Bodies",1),spell).
instruction(("Follow the Bodies",1),1,game,might(newcomers)).
may_trigger(keyword("gravestorm"),cast_itself).
instruction(keyword("gravestorm"),1,future,might(anything)).

card("Follow the Lumarets").
mana_value("Follow the Lumarets",2).
cost_symbol("Follow the Lumarets",1,g).
identity("Follow the Lumarets",g).
printed("Follow the Lumarets",type(sorcery)).
printed("Follow the Lumarets",color(g)).
printed("Follow the Lumarets",ability(("Follow the Lumarets",1))).
ability(("Follow the Lumarets",1),spell).
instruction(("Follow the Lumarets",1),1,game,might(cards)).
instruction(("Follow the Lumarets",1),1,all,might(presence)).

card("Follow the Tracks").
mana_value("Follow the Tracks",3).
cost_symbol("Follow the Tracks",1,g).
identity("Follow the Tracks",g).
printed("Follow the Tracks",type(sorcery)).
printed("Follow the Tracks",color(g)).
printed("Follow the Tracks",ability(("Follow the Tracks",1))).
ability(("Follow the Tracks",1),spell).
instruction(("Follow the Tracks",1),1,future,might(anything)).

card("Followed Footsteps").
legal("Followed Footsteps").
mana_value("Followed Footsteps",5).
cost_symbol("Followed Footsteps",1,u).
cost_symbol("Followed Footsteps",2,u).
identity("Followed Footsteps",u).
printed("Followed Footsteps",type(enchantment)).
printed("Followed Footsteps",subtype(enchantment,"Aura")).
printed("Followed Footsteps",color(u)).
printed("Followed Footsteps",keyword("enchant")).
printed("Followed Footsteps",ability(("Followed Footsteps",1))).
ability(("Followed Footsteps",1),static).
enchants(("Followed Footsteps",1)).
target(("Followed Footsteps",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Followed Footsteps",ability(("Followed Footsteps",2))).
ability(("Followed Footsteps",2),triggered).
may_trigger(("Followed Footsteps",2),turn_begins(you)).
instruction(("Followed Footsteps",2),1,future,might(anything)).

card("Fomori Nomad").
legal("Fomori Nomad").
printed_size("Fomori Nomad",4,4).
mana_value("Fomori Nomad",5).
cost_symbol("Fomori Nomad",1,r).
identity("Fomori Nomad",r).
printed("Fomori Nomad",type(creature)).
printed("Fomori Nomad",subtype(creature,"Nomad")).
printed("Fomori Nomad",subtype(creature,"Giant")).
printed("Fomori Nomad",color(r)).

card("Fomori Vault").
legal("Fomori Vault").
printed("Fomori Vault",type(land)).
printed("Fomori Vault",ability(("Fomori Vault",1))).
ability(("Fomori Vault",1),activated).
tap_cost(("Fomori Vault",1)).
adds(("Fomori Vault",1),mana(c,1)).
instruction(("Fomori Vault",1),1,game,might(mana)).
printed("Fomori Vault",ability(("Fomori Vault",2))).
ability(("Fomori Vault",2),activated).
tap_cost(("Fomori Vault",2)).
cost(("Fomori Vault",2),give(discard,1,filter(hand(you),anything))).
instruction(("Fomori Vault",2),1,game,might(cards)).

card("Font of Agonies").
legal("Font of Agonies").
mana_value("Font of Agonies",1).
cost_symbol("Font of Agonies",1,b).
identity("Font of Agonies",b).
printed("Font of Agonies",type(enchantment)).
printed("Font of Agonies",color(b)).
printed("Font of Agonies",ability(("Font of Agonies",1))).
ability(("Font of Agonies",1),triggered).
may_trigger(("Font of Agonies",1),life).
instruction(("Font of Agonies",1),1,self,might(counters)).
instruction(("Font of Agonies",1),1,all,might(counters)).
printed("Font of Agonies",ability(("Font of Agonies",2))).
ability(("Font of Agonies",2),activated).
targeted(("Font of Agonies",2)).
cost(("Font of Agonies",2),remove("blood",4)).
target(("Font of Agonies",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Font of Agonies",2),1,slot(1),move(destroy)).

card("Font of Fertility").
legal("Font of Fertility").
mana_value("Font of Fertility",1).
cost_symbol("Font of Fertility",1,g).
identity("Font of Fertility",g).
printed("Font of Fertility",type(enchantment)).
printed("Font of Fertility",color(g)).
printed("Font of Fertility",ability(("Font of Fertility",1))).
ability(("Font of Fertility",1),activated).
cost(("Font of Fertility",1),give(sacrifice,1,filter(self,anything))).
instruction(("Font of Fertility",1),1,game,might(newcomers)).
instruction(("Font of Fertility",1),1,game,might(cards)).

card("Font of Fortunes").
legal("Font of Fortunes").
mana_value("Font of Fortunes",2).
cost_symbol("Font of Fortunes",1,u).
identity("Font of Fortunes",u).
printed("Font of Fortunes",type(enchantment)).
printed("Font of Fortunes",color(u)).
printed("Font of Fortunes",ability(("Font of Fortunes",1))).
ability(("Font of Fortunes",1),activated).
cost(("Font of Fortunes",1),give(sacrifice,1,filter(self,anything))).
instruction(("Font of Fortunes",1),1,game,draw).

card("Font of Ire").
legal("Font of Ire").
mana_value("Font of Ire",2).
cost_symbol("Font of Ire",1,r).
identity("Font of Ire",r).
printed("Font of Ire",type(enchantment)).
printed("Font of Ire",color(r)).
printed("Font of Ire",ability(("Font of Ire",1))).
ability(("Font of Ire",1),activated).
targeted(("Font of Ire",1)).
cost(("Font of Ire",1),give(sacrifice,1,filter(self,anything))).
target(("Font of Ire",1),1,1,1,player(everyone)).
target(("Font of Ire",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Font of Ire",1),1,slot(1),damage(5)).

card("Font of Magic").
legal("Font of Magic").
mana_value("Font of Magic",4).
cost_symbol("Font of Magic",1,u).
identity("Font of Magic",u).
printed("Font of Magic",type(enchantment)).
printed("Font of Magic",color(u)).
printed("Font of Magic",ability(("Font of Magic",1))).
ability(("Font of Magic",1),static).

card("Font of Mythos").
legal("Font of Mythos").
mana_value("Font of Mythos",4).
printed("Font of Mythos",type(artifact)).
printed("Font of Mythos",ability(("Font of Mythos",1))).
ability(("Font of Mythos",1),triggered).
may_trigger(("Font of Mythos",1),turn_begins(everyone)).
instruction(("Font of Mythos",1),1,game,might(cards)).

card("Font of Progress").
legal("Font of Progress").
mana_value("Font of Progress",1).
cost_symbol("Font of Progress",1,u).
identity("Font of Progress",u).
printed("Font of Progress",type(artifact)).
printed("Font of Progress",color(u)).
printed("Font of Progress",ability(("Font of Progress",1))).
ability(("Font of Progress",1),static).
on_entering(("Font of Progress",1)).
instruction(("Font of Progress",1),1,self,put("oil",2)).
printed("Font of Progress",ability(("Font of Progress",2))).
ability(("Font of Progress",2),activated).
tap_cost(("Font of Progress",2)).
targeted(("Font of Progress",2)).
target(("Font of Progress",2),1,1,1,player(everyone)).
instruction(("Font of Progress",2),1,game,might(cards)).

card("Font of Return").
legal("Font of Return").
mana_value("Font of Return",2).
cost_symbol("Font of Return",1,b).
identity("Font of Return",b).
printed("Font of Return",type(enchantment)).
printed("Font of Return",color(b)).
printed("Font of Return",ability(("Font of Return",1))).
ability(("Font of Return",1),activated).
targeted(("Font of Return",1)).
cost(("Font of Return",1),give(sacrifice,1,filter(self,anything))).
target(("Font of Return",1),1,0,3,card(filter(graveyard(you),type(creature)))).
instruction(("Font of Return",1),1,slot(1),might(presence)).
instruction(("Font of Return",1),1,game,might(cards)).

card("Font of Vigor").
legal("Font of Vigor").
mana_value("Font of Vigor",2).
cost_symbol("Font of Vigor",1,w).
identity("Font of Vigor",w).
printed("Font of Vigor",type(enchantment)).
printed("Font of Vigor",color(w)).
printed("Font of Vigor",ability(("Font of Vigor",1))).
ability(("Font of Vigor",1),activated).
cost(("Font of Vigor",1),give(sacrifice,1,filter(self,anything))).
instruction(("Font of Vigor",1),1,players(you),gain_life(7)).

card("Food").
token_card("Food").
printed("Food",type(artifact)).
printed("Food",subtype(artifact,"Food")).
printed("Food",ability(("Food",1))).
ability(("Food",1),activated).
tap_cost(("Food",1)).
cost(("Food",1),give(sacrifice,1,filter(self,anything))).
instruction(("Food",1),1,players(you),gain_life(3)).

card("Food Chain").
legal("Food Chain").
mana_value("Food Chain",3).
cost_symbol("Food Chain",1,g).
identity("Food Chain",g).
printed("Food Chain",type(enchantment)).
printed("Food Chain",color(g)).
printed("Food Chain",ability(("Food Chain",1))).
ability(("Food Chain",1),activated).
adds(("Food Chain",1),mana(any_color,sum(1,paid(one_of(mana_value,filter(battlefield(you),type(creature))))))).
spending(("Food Chain",1),only_to(cast(type(creature)))).
cost(("Food Chain",1),give(exile,1,filter(battlefield(you),type(creature)))).
instruction(("Food Chain",1),1,game,might(mana)).

card("Food Coma").
legal("Food Coma").
mana_value("Food Coma",4).
cost_symbol("Food Coma",1,w).
identity("Food Coma",w).
printed("Food Coma",type(enchantment)).
printed("Food Coma",color(w)).
printed("Food Coma",ability(("Food Coma",1))).
ability(("Food Coma",1),triggered).
targeted(("Food Coma",1)).
triggers(("Food Coma",1),enters(filter(self,anything))).
target(("Food Coma",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Food Coma",1),1,slot(1),might(presence)).
instruction(("Food Coma",1),1,game,might(cards)).
instruction(("Food Coma",1),1,game,might(newcomers)).
returns_exiled("Food Coma").

card("Food Fight").
legal("Food Fight").
mana_value("Food Fight",2).
cost_symbol("Food Fight",1,r).
identity("Food Fight",r).
printed("Food Fight",type(enchantment)).
printed("Food Fight",color(r)).
printed("Food Fight",ability(("Food Fight",1))).
ability(("Food Fight",1),static).
ability(("Food Fight",2),activated).
targeted(("Food Fight",2)).
cost(("Food Fight",2),give(sacrifice,1,filter(self,anything))).
target(("Food Fight",2),1,1,1,any).
instruction(("Food Fight",2),1,slot(1),might(damage)).
instruction(("Food Fight",2),1,game,might(life)).
continuous(("Food Fight",1),1,filter(battlefield(you),type(artifact)),always).
change(("Food Fight",1),1,add(ability(("Food Fight",2)))).

card("Foolish Fate").
mana_value("Foolish Fate",3).
cost_symbol("Foolish Fate",1,b).
identity("Foolish Fate",b).
printed("Foolish Fate",type(instant)).
printed("Foolish Fate",color(b)).
printed("Foolish Fate",ability(("Foolish Fate",1))).
ability(("Foolish Fate",1),spell).
targeted(("Foolish Fate",1)).
target(("Foolish Fate",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Foolish Fate",1),1,slot(1),move(destroy)).
instruction(("Foolish Fate",1),2,game,might(life)).
guard(("Foolish Fate",1),2,only_if(at_least(stat(you,"life_gained"),1))).

card("Fool's Demise").
legal("Fool's Demise").
mana_value("Fool's Demise",5).
cost_symbol("Fool's Demise",1,u).
identity("Fool's Demise",u).
printed("Fool's Demise",type(enchantment)).
printed("Fool's Demise",subtype(enchantment,"Aura")).
printed("Fool's Demise",color(u)).
printed("Fool's Demise",keyword("enchant")).
printed("Fool's Demise",ability(("Fool's Demise",1))).
ability(("Fool's Demise",1),static).
enchants(("Fool's Demise",1)).
target(("Fool's Demise",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Fool's Demise",ability(("Fool's Demise",2))).
ability(("Fool's Demise",2),triggered).
triggers(("Fool's Demise",2),dies(filter(attached,anything))).
instruction(("Fool's Demise",2),1,future,might(anything)).
printed("Fool's Demise",ability(("Fool's Demise",3))).
ability(("Fool's Demise",3),triggered).
triggers(("Fool's Demise",3),dies(filter(self,anything))).
instruction(("Fool's Demise",3),1,self,move(bounce)).

card("Fool's Tome").
legal("Fool's Tome").
mana_value("Fool's Tome",4).
printed("Fool's Tome",type(artifact)).
printed("Fool's Tome",subtype(artifact,"Book")).
printed("Fool's Tome",ability(("Fool's Tome",1))).
ability(("Fool's Tome",1),activated).
tap_cost(("Fool's Tome",1)).
restriction(("Fool's Tome",1),only_if(non(exists(filter(hand(you),anything))))).
instruction(("Fool's Tome",1),1,game,draw).

card("Foot Chopper").
mana_value("Foot Chopper",2).
cost_symbol("Foot Chopper",1,b).
identity("Foot Chopper",b).
printed("Foot Chopper",type(artifact)).
printed("Foot Chopper",subtype(artifact,"Equipment")).
printed("Foot Chopper",color(b)).
printed("Foot Chopper",keyword("equip")).
printed("Foot Chopper",ability(("Foot Chopper",1))).
ability(("Foot Chopper",1),triggered).
triggers(("Foot Chopper",1),enters(filter(self,anything))).
instruction(("Foot Chopper",1),1,game,might(newcomers)).
instruction(("Foot Chopper",1),1,all,might(traits)).
instruction(("Foot Chopper",1),1,all,might(size)).
instruction(("Foot Chopper",1),1,all,might(presence)).
printed("Foot Chopper",ability(("Foot Chopper",2))).
ability(("Foot Chopper",2),static).
continuous(("Foot Chopper",2),1,filter(attached,anything),always).
change(("Foot Chopper",2),1,add(keyword("flying"))).
printed("Foot Chopper",ability(("Foot Chopper",3))).
ability(("Foot Chopper",3),triggered).
printed("Foot Chopper",ability(("Foot Chopper",4))).
ability(("Foot Chopper",4),activated).
targeted(("Foot Chopper",4)).
target(("Foot Chopper",4),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Foot Chopper",4),1,slot(1),attach).

card("Foot Elite").
printed_size("Foot Elite",2,4).
mana_value("Foot Elite",3).
cost_symbol("Foot Elite",1,w).
cost_symbol("Foot Elite",1,b).
identity("Foot Elite",w).
identity("Foot Elite",b).
printed("Foot Elite",type(creature)).
printed("Foot Elite",subtype(creature,"Human")).
printed("Foot Elite",subtype(creature,"Ninja")).
printed("Foot Elite",color(w)).
printed("Foot Elite",color(b)).
printed("Foot Elite",ability(("Foot Elite",1))).
ability(("Foot Elite",1),triggered).
targeted(("Foot Elite",1)).
lasting(("Foot Elite",1)).
continuous(("Foot Elite",1),1,filter(target,anything),always).
change(("Foot Elite",1),1,boost(1,0)).
change(("Foot Elite",1),1,add(keyword("indestructible"))).

card("Foot Headquarters").
identity("Foot Headquarters",w).
identity("Foot Headquarters",b).
printed("Foot Headquarters",type(land)).
printed("Foot Headquarters",ability(("Foot Headquarters",1))).
ability(("Foot Headquarters",1),static).
on_entering(("Foot Headquarters",1)).
instruction(("Foot Headquarters",1),1,self,tap).
printed("Foot Headquarters",ability(("Foot Headquarters",2))).
ability(("Foot Headquarters",2),triggered).
triggers(("Foot Headquarters",2),enters(filter(self,anything))).
instruction(("Foot Headquarters",2),1,players(you),gain_life(1)).
printed("Foot Headquarters",ability(("Foot Headquarters",3))).
ability(("Foot Headquarters",3),activated).
tap_cost(("Foot Headquarters",3)).
adds(("Foot Headquarters",3),mana(or(w,b),1)).
instruction(("Foot Headquarters",3),1,game,might(mana)).

card("Foot Mystic").
printed_size("Foot Mystic",2,4).
mana_value("Foot Mystic",4).
cost_symbol("Foot Mystic",1,b).
identity("Foot Mystic",b).
printed("Foot Mystic",type(creature)).
printed("Foot Mystic",subtype(creature,"Human")).
printed("Foot Mystic",subtype(creature,"Ninja")).
printed("Foot Mystic",subtype(creature,"Warlock")).
printed("Foot Mystic",color(b)).
printed("Foot Mystic",keyword("lifelink")).
printed("Foot Mystic",ability(("Foot Mystic",1))).
ability(("Foot Mystic",1),triggered).
triggers(("Foot Mystic",1),enters(filter(self,anything))).
triggers_if(("Foot Mystic",1),at_least(stat(you,"permanents_left"),1)).
instruction(("Foot Mystic",1),1,game,might(newcomers)).

card("Foot Ninjas").
printed_size("Foot Ninjas",5,5).
mana_value("Foot Ninjas",6).
cost_symbol("Foot Ninjas",1,w).
cost_symbol("Foot Ninjas",1,b).
cost_symbol("Foot Ninjas",2,w).
cost_symbol("Foot Ninjas",2,b).
identity("Foot Ninjas",w).
identity("Foot Ninjas",b).
printed("Foot Ninjas",type(creature)).
printed("Foot Ninjas",subtype(creature,"Human")).
printed("Foot Ninjas",subtype(creature,"Ninja")).
printed("Foot Ninjas",color(w)).
printed("Foot Ninjas",color(b)).
printed("Foot Ninjas",keyword("sneak")).
printed("Foot Ninjas",ability(("Foot Ninjas",1))).
ability(("Foot Ninjas",1),triggered).
triggers(("Foot Ninjas",1),enters(filter(self,anything))).
instruction(("Foot Ninjas",1),1,players(you),gain_life(3)).

card("Foot Soldiers").
legal("Foot Soldiers").
printed_size("Foot Soldiers",2,4).
mana_value("Foot Soldiers",4).
cost_symbol("Foot Soldiers",1,w).
identity("Foot Soldiers",w).
printed("Foot Soldiers",type(creature)).
printed("Foot Soldiers",subtype(creature,"Human")).
printed("Foot Soldiers",subtype(creature,"Soldier")).
printed("Foot Soldiers",color(w)).

card("Footbottom Feast").
legal("Footbottom Feast").
mana_value("Footbottom Feast",3).
cost_symbol("Footbottom Feast",1,b).
identity("Footbottom Feast",b).
printed("Footbottom Feast",type(instant)).
printed("Footbottom Feast",color(b)).
printed("Footbottom Feast",ability(("Footbottom Feast",1))).
ability(("Footbottom Feast",1),spell).
targeted(("Footbottom Feast",1)).
target(("Footbottom Feast",1),1,0,many,card(filter(graveyard(you),type(creature)))).
instruction(("Footbottom Feast",1),1,slot(1),might(presence)).
instruction(("Footbottom Feast",1),1,game,might(cards)).
instruction(("Footbottom Feast",1),2,game,draw).

card("Footfall Crater").
legal("Footfall Crater").
mana_value("Footfall Crater",1).
cost_symbol("Footfall Crater",1,r).
identity("Footfall Crater",r).
printed("Footfall Crater",type(enchantment)).
printed("Footfall Crater",subtype(enchantment,"Aura")).
printed("Footfall Crater",color(r)).
printed("Footfall Crater",keyword("enchant")).
printed("Footfall Crater",keyword("cycling")).
printed("Footfall Crater",ability(("Footfall Crater",1))).
ability(("Footfall Crater",1),static).
enchants(("Footfall Crater",1)).
target(("Footfall Crater",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
printed("Footfall Crater",ability(("Footfall Crater",2))).
ability(("Footfall Crater",2),static).
ability(("Footfall Crater",4),activated).
tap_cost(("Footfall Crater",4)).
targeted(("Footfall Crater",4)).
lasting(("Footfall Crater",4)).
continuous(("Footfall Crater",4),1,filter(target,anything),always).
change(("Footfall Crater",4),1,add(keyword("trample"))).
change(("Footfall Crater",4),1,add(keyword("haste"))).
target(("Footfall Crater",4),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Footfall Crater",4),1,slot(1),grant("trample")).
instruction(("Footfall Crater",4),1,slot(1),grant("haste")).
continuous(("Footfall Crater",2),1,filter(attached,anything),always).
change(("Footfall Crater",2),1,add(ability(("Footfall Crater",4)))).
printed("Footfall Crater",ability(("Footfall Crater",3))).
ability(("Footfall Crater",3),activated).
cost(("Footfall Crater",3),give(discard,1,filter(self,anything))).
restriction(("Footfall Crater",3),elsewhere).

card("Foothill Guide").
legal("Foothill Guide").
printed_size("Foothill Guide",1,1).
mana_value("Foothill Guide",1).
cost_symbol("Foothill Guide",1,w).
identity("Foothill Guide",w).
printed("Foothill Guide",type(creature)).
printed("Foothill Guide",subtype(creature,"Human")).
printed("Foothill Guide",subtype(creature,"Cleric")).
printed("Foothill Guide",color(w)).
printed("Foothill Guide",keyword("protection from goblins")).
printed("Foothill Guide",keyword("morph")).
shield(keyword("protection from goblins"),protection,filter(self,subtype(creature,"Goblin"))).

card("Footlight Fiend").
legal("Footlight Fiend").
printed_size("Footlight Fiend",1,1).
mana_value("Footlight Fiend",1).
cost_symbol("Footlight Fiend",1,b).
cost_symbol("Footlight Fiend",1,r).
identity("Footlight Fiend",b).
identity("Footlight Fiend",r).
printed("Footlight Fiend",type(creature)).
printed("Footlight Fiend",subtype(creature,"Devil")).
printed("Footlight Fiend",color(b)).
printed("Footlight Fiend",color(r)).
printed("Footlight Fiend",ability(("Footlight Fiend",1))).
ability(("Footlight Fiend",1),triggered).
targeted(("Footlight Fiend",1)).
triggers(("Footlight Fiend",1),dies(filter(self,anything))).
target(("Footlight Fiend",1),1,1,1,any).
instruction(("Footlight Fiend",1),1,slot(1),damage(1)).

card("Footsteps of the Goryo").
legal("Footsteps of the Goryo").
mana_value("Footsteps of the Goryo",3).
cost_symbol("Footsteps of the Goryo",1,b).
identity("Footsteps of the Goryo",b).
printed("Footsteps of the Goryo",type(sorcery)).
printed("Footsteps of the Goryo",subtype(instant,"Arcane")).
printed("Footsteps of the Goryo",color(b)).
printed("Footsteps of the Goryo",ability(("Footsteps of the Goryo",1))).
ability(("Footsteps of the Goryo",1),spell).
targeted(("Footsteps of the Goryo",1)).
target(("Footsteps of the Goryo",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Footsteps of the Goryo",1),1,future,might(anything)).

card("For Each of You, a Gift").
printed("For Each of You, a Gift",type(scheme)).
printed("For Each of You, a Gift",ability(("For Each of You, a Gift",1))).
ability(("For Each of You, a Gift",1),triggered).

card("For the Ancestors").
legal("For the Ancestors").
mana_value("For the Ancestors",3).
cost_symbol("For the Ancestors",1,g).
identity("For the Ancestors",g).
printed("For the Ancestors",type(instant)).
printed("For the Ancestors",color(g)).
printed("For the Ancestors",keyword("flashback")).
printed("For the Ancestors",ability(("For the Ancestors",1))).
ability(("For the Ancestors",1),spell).
instruction(("For the Ancestors",1),1,game,might(cards)).

card("For the Common Good").
legal("For the Common Good").
mana_value("For the Common Good",1).
cost_symbol("For the Common Good",1,g).
identity("For the Common Good",g).
printed("For the Common Good",type(sorcery)).
printed("For the Common Good",color(g)).
printed("For the Common Good",ability(("For the Common Good",1))).
ability(("For the Common Good",1),spell).
targeted(("For the Common Good",1)).
lasting(("For the Common Good",1)).
unmodelled(("For the Common Good",1),keyword("indestructible"),filter(battlefield(everyone),anything)).
target(("For the Common Good",1),1,1,1,permanent(filter(only(battlefield(you),token),anything))).
instruction(("For the Common Good",1),1,future,might(anything)).
x_symbols("For the Common Good",2).

card("For the Emperor!").
legal("For the Emperor!").
mana_value("For the Emperor!",4).
cost_symbol("For the Emperor!",1,w).
identity("For the Emperor!",w).
printed("For the Emperor!",type(sorcery)).
printed("For the Emperor!",color(w)).
printed("For the Emperor!",ability(("For the Emperor!",1))).
ability(("For the Emperor!",1),spell).
lasting(("For the Emperor!",1)).
continuous(("For the Emperor!",1),1,filter(battlefield(you),type(creature)),always).
change(("For the Emperor!",1),1,boost(2,2)).
change(("For the Emperor!",1),1,add(keyword("vigilance"))).
change(("For the Emperor!",1),1,add(keyword("lifelink"))).
instruction(("For the Emperor!",1),1,each(filter(battlefield(you),type(creature))),boost(2,2)).
instruction(("For the Emperor!",1),1,each(filter(battlefield(you),type(creature))),grant("vigilance")).
instruction(("For the Emperor!",1),1,each(filter(battlefield(you),type(creature))),grant("lifelink")).

card("For the Family").
legal("For the Family").
mana_value("For the Family",1).
cost_symbol("For the Family",1,g).
identity("For the Family",g).
printed("For the Family",type(instant)).
printed("For the Family",color(g)).
printed("For the Family",ability(("For the Family",1))).
ability(("For the Family",1),spell).
targeted(("For the Family",1)).
lasting(("For the Family",1)).
unmodelled(("For the Family",1),size,filter(target,anything)).
target(("For the Family",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("For the Family",1),1,slot(1),might(brief(size))).

card("Foraging Wickermaw").
printed_size("Foraging Wickermaw",1,3).
mana_value("Foraging Wickermaw",2).
printed("Foraging Wickermaw",type(artifact)).
printed("Foraging Wickermaw",type(creature)).
printed("Foraging Wickermaw",subtype(creature,"Scarecrow")).
printed("Foraging Wickermaw",ability(("Foraging Wickermaw",1))).
ability(("Foraging Wickermaw",1),triggered).
triggers(("Foraging Wickermaw",1),enters(filter(self,anything))).
instruction(("Foraging Wickermaw",1),1,game,might(cards)).
printed("Foraging Wickermaw",ability(("Foraging Wickermaw",2))).
ability(("Foraging Wickermaw",2),activated).
adds(("Foraging Wickermaw",2),mana(any_color,1)).
lasting(("Foraging Wickermaw",2)).
on_source(("Foraging Wickermaw",2)).
continuous(("Foraging Wickermaw",2),1,filter(target,anything),always).
change(("Foraging Wickermaw",2),1,clear(colors)).
unmodelled(("Foraging Wickermaw",2),colors,filter(target,anything)).
restriction(("Foraging Wickermaw",2),each_turn(1)).
instruction(("Foraging Wickermaw",2),1,game,might(mana)).
instruction(("Foraging Wickermaw",2),1,self,might(brief(traits))).
instruction(("Foraging Wickermaw",2),1,self,might(brief(size))).
instruction(("Foraging Wickermaw",2),1,self,might(presence)).
instruction(("Foraging Wickermaw",2),1,self,might(counters)).

card("Foratog").
legal("Foratog").
printed_size("Foratog",1,2).
mana_value("Foratog",3).
cost_symbol("Foratog",1,g).
identity("Foratog",g).
printed("Foratog",type(creature)).
printed("Foratog",subtype(creature,"Atog")).
printed("Foratog",color(g)).
printed("Foratog",ability(("Foratog",1))).
ability(("Foratog",1),activated).
lasting(("Foratog",1)).
on_source(("Foratog",1)).
continuous(("Foratog",1),1,filter(target,anything),always).
change(("Foratog",1),1,boost(2,2)).
cost(("Foratog",1),give(sacrifice,1,filter(battlefield(everyone),subtype(land,"Forest")))).
instruction(("Foratog",1),1,self,boost(2,2)).

card("Foray of Orcs").
legal("Foray of Orcs").
mana_value("Foray of Orcs",4).
cost_symbol("Foray of Orcs",1,r).
identity("Foray of Orcs",r).
printed("Foray of Orcs",type(sorcery)).
printed("Foray of Orcs",color(r)).
printed("Foray of Orcs",ability(("Foray of Orcs",1))).
ability(("Foray of Orcs",1),spell).
lasting(("Foray of Orcs",1)).
continuous(("Foray of Orcs",1),1,filter(target,anything),always).
change(("Foray of Orcs",1),1,add(subtype(creature,"Orc"))).
instruction(("Foray of Orcs",1),1,all,might(counters)).
instruction(("Foray of Orcs",1),1,game,might(newcomers)).
instruction(("Foray of Orcs",1),1,all,might(damage)).
instruction(("Foray of Orcs",1),1,game,might(life)).

card("Forbid").
legal("Forbid").
mana_value("Forbid",3).
cost_symbol("Forbid",1,u).
cost_symbol("Forbid",2,u).
identity("Forbid",u).
printed("Forbid",type(instant)).
printed("Forbid",color(u)).
printed("Forbid",keyword("buyback")).
printed("Forbid",ability(("Forbid",1))).
ability(("Forbid",1),spell).
targeted(("Forbid",1)).
target(("Forbid",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Forbid",1),1,slot(1),cancel).

card("Forbidden Alchemy").
legal("Forbidden Alchemy").
mana_value("Forbidden Alchemy",3).
cost_symbol("Forbidden Alchemy",1,u).
identity("Forbidden Alchemy",u).
identity("Forbidden Alchemy",b).
printed("Forbidden Alchemy",type(instant)).
printed("Forbidden Alchemy",color(u)).
printed("Forbidden Alchemy",keyword("flashback")).
printed("Forbidden Alchemy",ability(("Forbidden Alchemy",1))).
ability(("Forbidden Alchemy",1),spell).
instruction(("Forbidden Alchemy",1),1,game,might(cards)).

card("Forbidden Crypt").
legal("Forbidden Crypt").
mana_value("Forbidden Crypt",5).
cost_symbol("Forbidden Crypt",1,b).
cost_symbol("Forbidden Crypt",2,b).
identity("Forbidden Crypt",b).
printed("Forbidden Crypt",type(enchantment)).
printed("Forbidden Crypt",color(b)).
printed("Forbidden Crypt",ability(("Forbidden Crypt",1))).
ability(("Forbidden Crypt",1),static).
printed("Forbidden Crypt",ability(("Forbidden Crypt",2))).
ability(("Forbidden Crypt",2),static).
governs(("Forbidden Crypt",2),unread(leaving),all,always).

card("Forbidden Friendship").
legal("Forbidden Friendship").
mana_value("Forbidden Friendship",2).
cost_symbol("Forbidden Friendship",1,r).
identity("Forbidden Friendship",r).
printed("Forbidden Friendship",type(sorcery)).
printed("Forbidden Friendship",color(r)).
printed("Forbidden Friendship",ability(("Forbidden Friendship",1))).
ability(("Forbidden Friendship",1),spell).
instruction(("Forbidden Friendship",1),1,game,might(newcomers)).

card("Forbidden Lore").
legal("Forbidden Lore").
mana_value("Forbidden Lore",3).
cost_symbol("Forbidden Lore",1,g).
identity("Forbidden Lore",g).
printed("Forbidden Lore",type(enchantment)).
printed("Forbidden Lore",subtype(enchantment,"Aura")).
printed("Forbidden Lore",color(g)).
printed("Forbidden Lore",keyword("enchant")).
printed("Forbidden Lore",ability(("Forbidden Lore",1))).
ability(("Forbidden Lore",1),static).
enchants(("Forbidden Lore",1)).
target(("Forbidden Lore",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
printed("Forbidden Lore",ability(("Forbidden Lore",2))).
ability(("Forbidden Lore",2),static).
ability(("Forbidden Lore",3),activated).
tap_cost(("Forbidden Lore",3)).
targeted(("Forbidden Lore",3)).
lasting(("Forbidden Lore",3)).
continuous(("Forbidden Lore",3),1,filter(target,anything),always).
change(("Forbidden Lore",3),1,boost(2,1)).
target(("Forbidden Lore",3),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Forbidden Lore",3),1,slot(1),boost(2,1)).
continuous(("Forbidden Lore",2),1,filter(attached,anything),always).
change(("Forbidden Lore",2),1,add(ability(("Forbidden Lore",3)))).

card("Forbidden Orchard").
legal("Forbidden Orchard").
printed("Forbidden Orchard",type(land)).
printed("Forbidden Orchard",ability(("Forbidden Orchard",1))).
ability(("Forbidden Orchard",1),activated).
tap_cost(("Forbidden Orchard",1)).
adds(("Forbidden Orchard",1),mana(any_color,1)).
instruction(("Forbidden Orchard",1),1,game,might(mana)).
printed("Forbidden Orchard",ability(("Forbidden Orchard",2))).
ability(("Forbidden Orchard",2),triggered).
targeted(("Forbidden Orchard",2)).
tap_trigger(("Forbidden Orchard",2),filter(self,anything),always,tapped).
may_trigger(("Forbidden Orchard",2),mana).
target(("Forbidden Orchard",2),1,1,1,player(opponents)).
instruction(("Forbidden Orchard",2),1,game,might(newcomers)).
trigger_effect(("Forbidden Orchard",2),1,token(opponent)).
unread_trigger(("Forbidden Orchard",2),filter(battlefield(everyone),anything),other).

card("Forbidden Ritual").
legal("Forbidden Ritual").
mana_value("Forbidden Ritual",4).
cost_symbol("Forbidden Ritual",1,b).
cost_symbol("Forbidden Ritual",2,b).
identity("Forbidden Ritual",b).
printed("Forbidden Ritual",type(sorcery)).
printed("Forbidden Ritual",color(b)).
printed("Forbidden Ritual",ability(("Forbidden Ritual",1))).
ability(("Forbidden Ritual",1),spell).
targeted(("Forbidden Ritual",1)).
target(("Forbidden Ritual",1),1,1,1,player(opponents)).
instruction(("Forbidden Ritual",1),1,future,might(anything)).

card("Forbidding Spirit").
legal("Forbidding Spirit").
printed_size("Forbidding Spirit",3,3).
mana_value("Forbidding Spirit",3).
cost_symbol("Forbidding Spirit",1,w).
cost_symbol("Forbidding Spirit",2,w).
identity("Forbidding Spirit",w).
printed("Forbidding Spirit",type(creature)).
printed("Forbidding Spirit",subtype(creature,"Spirit")).
printed("Forbidding Spirit",subtype(creature,"Cleric")).
printed("Forbidding Spirit",color(w)).
printed("Forbidding Spirit",ability(("Forbidding Spirit",1))).
ability(("Forbidding Spirit",1),triggered).
triggers(("Forbidding Spirit",1),enters(filter(self,anything))).

card("Forbidding Watchtower").
legal("Forbidding Watchtower").
identity("Forbidding Watchtower",w).
printed("Forbidding Watchtower",type(land)).
printed("Forbidding Watchtower",ability(("Forbidding Watchtower",1))).
ability(("Forbidding Watchtower",1),static).
on_entering(("Forbidding Watchtower",1)).
instruction(("Forbidding Watchtower",1),1,self,tap).
printed("Forbidding Watchtower",ability(("Forbidding Watchtower",2))).
ability(("Forbidding Watchtower",2),activated).
tap_cost(("Forbidding Watchtower",2)).
adds(("Forbidding Watchtower",2),mana(w,1)).
instruction(("Forbidding Watchtower",2),1,game,might(mana)).
printed("Forbidding Watchtower",ability(("Forbidding Watchtower",3))).
ability(("Forbidding Watchtower",3),activated).
lasting(("Forbidding Watchtower",3)).
on_source(("Forbidding Watchtower",3)).
continuous(("Forbidding Watchtower",3),1,filter(target,anything),always).
change(("Forbidding Watchtower",3),1,clear(colors)).
change(("Forbidding Watchtower",3),1,add(color(w))).
change(("Forbidding Watchtower",3),1,add(subtype(creature,"Soldier"))).
change(("Forbidding Watchtower",3),1,add(type(creature))).
change(("Forbidding Watchtower",3),1,set_size(1,5)).
instruction(("Forbidding Watchtower",3),1,self,begin(turn)).
instruction(("Forbidding Watchtower",3),1,self,otherwise(brief(traits))).
instruction(("Forbidding Watchtower",3),1,self,otherwise(brief(size))).
instruction(("Forbidding Watchtower",3),1,self,otherwise(presence)).
instruction(("Forbidding Watchtower",3),1,self,otherwise(counters)).

card("Force Away").
legal("Force Away").
mana_value("Force Away",2).
cost_symbol("Force Away",1,u).
identity("Force Away",u).
printed("Force Away",type(instant)).
printed("Force Away",color(u)).
printed("Force Away",ability(("Force Away",1))).
ability(("Force Away",1),spell).
targeted(("Force Away",1)).
target(("Force Away",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Force Away",1),1,slot(1),move(bounce)).
instruction(("Force Away",1),2,game,might(cards)).
instruction(("Force Away",1),3,game,might(cards)).
guard(("Force Away",1),2,only_if(exists(filter(battlefield(you),both(type(creature),at_least(power,4)))))).

card("Force Bubble").
legal("Force Bubble").
mana_value("Force Bubble",4).
cost_symbol("Force Bubble",1,w).
cost_symbol("Force Bubble",2,w).
identity("Force Bubble",w).
printed("Force Bubble",type(enchantment)).
printed("Force Bubble",color(w)).
printed("Force Bubble",ability(("Force Bubble",1))).
ability(("Force Bubble",1),static).
governs(("Force Bubble",1),unread(damage),all,always).
governs(("Force Bubble",1),unread(redirecting),filter(self,anything),always).
printed("Force Bubble",ability(("Force Bubble",2))).
ability(("Force Bubble",2),triggered).
may_trigger(("Force Bubble",2),counters).
instruction(("Force Bubble",2),1,all,might(presence)).
instruction(("Force Bubble",2),1,game,might(cards)).
printed("Force Bubble",ability(("Force Bubble",3))).
ability(("Force Bubble",3),triggered).
may_trigger(("Force Bubble",3),turn_ends(everyone)).
instruction(("Force Bubble",3),1,self,might(counters)).
instruction(("Force Bubble",3),1,self,might(presence)).

card("Force of Despair").
legal("Force of Despair").
mana_value("Force of Despair",3).
cost_symbol("Force of Despair",1,b).
cost_symbol("Force of Despair",2,b).
identity("Force of Despair",b).
printed("Force of Despair",type(instant)).
printed("Force of Despair",color(b)).
printed("Force of Despair",ability(("Force of Despair",1))).
ability(("Force of Despair",1),spell).
instruction(("Force of Despair",1),1,each(filter(only(battlefield(everyone),mark("entered_this_turn")),type(creature))),move(destroy)).

card("Force of Nature").
legal("Force of Nature").
printed_size("Force of Nature",8,8).
mana_value("Force of Nature",6).
cost_symbol("Force of Nature",1,g).
cost_symbol("Force of Nature",2,g).
cost_symbol("Force of Nature",3,g).
cost_symbol("Force of Nature",4,g).
identity("Force of Nature",g).
printed("Force of Nature",type(creature)).
printed("Force of Nature",subtype(creature,"Elemental")).
printed("Force of Nature",color(g)).
printed("Force of Nature",keyword("trample")).
printed("Force of Nature",ability(("Force of Nature",1))).
ability(("Force of Nature",1),triggered).
may_trigger(("Force of Nature",1),turn_begins(you)).
instruction(("Force of Nature",1),1,self,might(damage)).
instruction(("Force of Nature",1),1,game,might(life)).

card("Force of Negation").
legal("Force of Negation").
mana_value("Force of Negation",3).
cost_symbol("Force of Negation",1,u).
cost_symbol("Force of Negation",2,u).
identity("Force of Negation",u).
printed("Force of Negation",type(instant)).
printed("Force of Negation",color(u)).
printed("Force of Negation",ability(("Force of Negation",1))).
ability(("Force of Negation",1),spell).
targeted(("Force of Negation",1)).
target(("Force of Negation",1),1,1,1,spell(everyone,filter(self,non(type(creature))))).
instruction(("Force of Negation",1),1,slot(1),might(stack)).
instruction(("Force of Negation",1),1,game,might(cards)).

card("Force of Rage").
legal("Force of Rage").
mana_value("Force of Rage",3).
cost_symbol("Force of Rage",1,r).
cost_symbol("Force of Rage",2,r).
identity("Force of Rage",r).
printed("Force of Rage",type(instant)).
printed("Force of Rage",color(r)).
printed("Force of Rage",ability(("Force of Rage",1))).
ability(("Force of Rage",1),spell).
instruction(("Force of Rage",1),1,game,might(newcomers)).
instruction(("Force of Rage",1),1,future,might(presence)).
instruction(("Force of Rage",1),1,game,might(cards)).

card("Force of Rowan").
mana_value("Force of Rowan",5).
cost_symbol("Force of Rowan",1,r).
cost_symbol("Force of Rowan",2,r).
identity("Force of Rowan",r).
printed("Force of Rowan",type(instant)).
printed("Force of Rowan",color(r)).
printed("Force of Rowan",ability(("Force of Rowan",1))).
ability(("Force of Rowan",1),spell).
targeted(("Force of Rowan",1)).
target(("Force of Rowan",1),1,1,1,spell(everyone,filter(self,either(type(instant),type(sorcery))))).
instruction(("Force of Rowan",1),1,future,might(anything)).

card("Force of Savagery").
legal("Force of Savagery").
printed_size("Force of Savagery",8,0).
mana_value("Force of Savagery",3).
cost_symbol("Force of Savagery",1,g).
identity("Force of Savagery",g).
printed("Force of Savagery",type(creature)).
printed("Force of Savagery",subtype(creature,"Elemental")).
printed("Force of Savagery",color(g)).
printed("Force of Savagery",keyword("trample")).
frail("Force of Savagery").

card("Force of Vigor").
legal("Force of Vigor").
mana_value("Force of Vigor",4).
cost_symbol("Force of Vigor",1,g).
cost_symbol("Force of Vigor",2,g).
identity("Force of Vigor",g).
printed("Force of Vigor",type(instant)).
printed("Force of Vigor",color(g)).
printed("Force of Vigor",ability(("Force of Vigor",1))).
ability(("Force of Vigor",1),spell).
targeted(("Force of Vigor",1)).
target(("Force of Vigor",1),1,0,2,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Force of Vigor",1),1,all,might(presence)).
instruction(("Force of Vigor",1),1,game,might(cards)).

card("Force of Virtue").
legal("Force of Virtue").
mana_value("Force of Virtue",4).
cost_symbol("Force of Virtue",1,w).
cost_symbol("Force of Virtue",2,w).
identity("Force of Virtue",w).
printed("Force of Virtue",type(enchantment)).
printed("Force of Virtue",color(w)).
printed("Force of Virtue",keyword("flash")).
printed("Force of Virtue",ability(("Force of Virtue",1))).
ability(("Force of Virtue",1),static).
printed("Force of Virtue",ability(("Force of Virtue",2))).
ability(("Force of Virtue",2),static).
continuous(("Force of Virtue",2),1,filter(battlefield(you),type(creature)),always).
change(("Force of Virtue",2),1,boost(1,1)).

card("Force of Will").
legal("Force of Will").
mana_value("Force of Will",5).
cost_symbol("Force of Will",1,u).
cost_symbol("Force of Will",2,u).
identity("Force of Will",u).
printed("Force of Will",type(instant)).
printed("Force of Will",color(u)).
printed("Force of Will",ability(("Force of Will",1))).
ability(("Force of Will",1),spell).
targeted(("Force of Will",1)).
target(("Force of Will",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Force of Will",1),1,slot(1),cancel).

card("Force Spike").
legal("Force Spike").
mana_value("Force Spike",1).
cost_symbol("Force Spike",1,u).
identity("Force Spike",u).
printed("Force Spike",type(instant)).
printed("Force Spike",color(u)).
printed("Force Spike",ability(("Force Spike",1))).
ability(("Force Spike",1),spell).
targeted(("Force Spike",1)).
target(("Force Spike",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Force Spike",1),1,slot(1),might(stack)).

card("Force Void").
legal("Force Void").
mana_value("Force Void",3).
cost_symbol("Force Void",1,u).
identity("Force Void",u).
printed("Force Void",type(instant)).
printed("Force Void",color(u)).
printed("Force Void",ability(("Force Void",1))).
ability(("Force Void",1),spell).
targeted(("Force Void",1)).
target(("Force Void",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Force Void",1),1,slot(1),might(stack)).
instruction(("Force Void",1),1,game,might(cards)).

card("Forced Adaptation").
legal("Forced Adaptation").
mana_value("Forced Adaptation",1).
cost_symbol("Forced Adaptation",1,g).
identity("Forced Adaptation",g).
printed("Forced Adaptation",type(enchantment)).
printed("Forced Adaptation",subtype(enchantment,"Aura")).
printed("Forced Adaptation",color(g)).
printed("Forced Adaptation",keyword("enchant")).
printed("Forced Adaptation",ability(("Forced Adaptation",1))).
ability(("Forced Adaptation",1),static).
enchants(("Forced Adaptation",1)).
target(("Forced Adaptation",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Forced Adaptation",ability(("Forced Adaptation",2))).
ability(("Forced Adaptation",2),triggered).
may_trigger(("Forced Adaptation",2),turn_begins(you)).
instruction(("Forced Adaptation",2),1,each(filter(attached,anything)),put("+1/+1",1)).

card("Forced Fruition").
legal("Forced Fruition").
mana_value("Forced Fruition",6).
cost_symbol("Forced Fruition",1,u).
cost_symbol("Forced Fruition",2,u).
identity("Forced Fruition",u).
printed("Forced Fruition",type(enchantment)).
printed("Forced Fruition",color(u)).
printed("Forced Fruition",ability(("Forced Fruition",1))).
ability(("Forced Fruition",1),triggered).
triggers(("Forced Fruition",1),cast(opponents,filter(self,anything))).
instruction(("Forced Fruition",1),1,game,might(cards)).

card("Forced Landing").
legal("Forced Landing").
mana_value("Forced Landing",2).
cost_symbol("Forced Landing",1,g).
identity("Forced Landing",g).
printed("Forced Landing",type(instant)).
printed("Forced Landing",color(g)).
printed("Forced Landing",ability(("Forced Landing",1))).
ability(("Forced Landing",1),spell).
targeted(("Forced Landing",1)).
target(("Forced Landing",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),keyword("flying"))))).
instruction(("Forced Landing",1),1,slot(1),might(presence)).
instruction(("Forced Landing",1),1,game,might(cards)).

card("Forced March").
legal("Forced March").
mana_value("Forced March",3).
cost_symbol("Forced March",1,b).
cost_symbol("Forced March",2,b).
cost_symbol("Forced March",3,b).
identity("Forced March",b).
printed("Forced March",type(sorcery)).
printed("Forced March",color(b)).
printed("Forced March",ability(("Forced March",1))).
ability(("Forced March",1),spell).
instruction(("Forced March",1),1,all,might(presence)).
instruction(("Forced March",1),1,game,might(cards)).
x_symbols("Forced March",1).

card("Forced Retreat").
legal("Forced Retreat").
mana_value("Forced Retreat",3).
cost_symbol("Forced Retreat",1,u).
identity("Forced Retreat",u).
printed("Forced Retreat",type(sorcery)).
printed("Forced Retreat",color(u)).
printed("Forced Retreat",ability(("Forced Retreat",1))).
ability(("Forced Retreat",1),spell).
targeted(("Forced Retreat",1)).
target(("Forced Retreat",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Forced Retreat",1),1,slot(1),might(presence)).
instruction(("Forced Retreat",1),1,game,might(cards)).

card("Forced Worship").
legal("Forced Worship").
mana_value("Forced Worship",2).
cost_symbol("Forced Worship",1,w).
identity("Forced Worship",w).
printed("Forced Worship",type(enchantment)).
printed("Forced Worship",subtype(enchantment,"Aura")).
printed("Forced Worship",color(w)).
printed("Forced Worship",keyword("enchant")).
printed("Forced Worship",ability(("Forced Worship",1))).
ability(("Forced Worship",1),static).
enchants(("Forced Worship",1)).
target(("Forced Worship",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Forced Worship",ability(("Forced Worship",2))).
ability(("Forced Worship",2),static).
printed("Forced Worship",ability(("Forced Worship",3))).
ability(("Forced Worship",3),activated).
instruction(("Forced Worship",3),1,self,move(bounce)).

card("Forcefield").
legal("Forcefield").
mana_value("Forcefield",3).
printed("Forcefield",type(artifact)).
printed("Forcefield",ability(("Forcefield",1))).
ability(("Forcefield",1),activated).
instruction(("Forcefield",1),1,future,might(damage)).
instruction(("Forcefield",1),1,game,might(life)).
instruction(("Forcefield",1),1,future,might(shield)).

card("Forceful Cultivator").
printed_size("Forceful Cultivator",2,3).
mana_value("Forceful Cultivator",4).
cost_symbol("Forceful Cultivator",1,g).
cost_symbol("Forceful Cultivator",2,g).
identity("Forceful Cultivator",g).
printed("Forceful Cultivator",type(creature)).
printed("Forceful Cultivator",subtype(creature,"Snake")).
printed("Forceful Cultivator",subtype(creature,"Shaman")).
printed("Forceful Cultivator",color(g)).
printed("Forceful Cultivator",ability(("Forceful Cultivator",1))).
ability(("Forceful Cultivator",1),static).
printed("Forceful Cultivator",ability(("Forceful Cultivator",2))).
ability(("Forceful Cultivator",2),triggered).
may_trigger(("Forceful Cultivator",2),enters(filter(self,anything))).
instruction(("Forceful Cultivator",2),1,game,might(newcomers)).
instruction(("Forceful Cultivator",2),1,game,might(cards)).

card("Forceful Denial").
legal("Forceful Denial").
mana_value("Forceful Denial",5).
cost_symbol("Forceful Denial",1,u).
cost_symbol("Forceful Denial",2,u).
identity("Forceful Denial",u).
printed("Forceful Denial",type(instant)).
printed("Forceful Denial",color(u)).
printed("Forceful Denial",keyword("cascade")).
printed("Forceful Denial",ability(("Forceful Denial",1))).
ability(("Forceful Denial",1),spell).
targeted(("Forceful Denial",1)).
target(("Forceful Denial",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Forceful Denial",1),1,slot(1),cancel).
triggers(keyword("cascade"),cast_itself).
instruction(keyword("cascade"),1,future,might(anything)).

card("Forcemage Advocate").
legal("Forcemage Advocate").
printed_size("Forcemage Advocate",2,1).
mana_value("Forcemage Advocate",2).
cost_symbol("Forcemage Advocate",1,g).
identity("Forcemage Advocate",g).
printed("Forcemage Advocate",type(creature)).
printed("Forcemage Advocate",subtype(creature,"Centaur")).
printed("Forcemage Advocate",subtype(creature,"Shaman")).
printed("Forcemage Advocate",color(g)).
printed("Forcemage Advocate",ability(("Forcemage Advocate",1))).
ability(("Forcemage Advocate",1),activated).
tap_cost(("Forcemage Advocate",1)).
targeted(("Forcemage Advocate",1)).
target(("Forcemage Advocate",1),1,1,1,roughly(card(unknown))).
target(("Forcemage Advocate",1),2,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Forcemage Advocate",1),1,slot(1),might(presence)).
instruction(("Forcemage Advocate",1),1,game,might(cards)).
instruction(("Forcemage Advocate",1),2,slot(2),put("+1/+1",1)).

card("Forebear's Blade").
legal("Forebear's Blade").
mana_value("Forebear's Blade",3).
printed("Forebear's Blade",type(artifact)).
printed("Forebear's Blade",subtype(artifact,"Equipment")).
printed("Forebear's Blade",keyword("equip")).
printed("Forebear's Blade",ability(("Forebear's Blade",1))).
ability(("Forebear's Blade",1),static).
continuous(("Forebear's Blade",1),1,filter(attached,anything),always).
change(("Forebear's Blade",1),1,boost(3,0)).
change(("Forebear's Blade",1),1,add(keyword("vigilance"))).
change(("Forebear's Blade",1),1,add(keyword("trample"))).
printed("Forebear's Blade",ability(("Forebear's Blade",2))).
ability(("Forebear's Blade",2),triggered).
targeted(("Forebear's Blade",2)).
triggers(("Forebear's Blade",2),dies(filter(attached,anything))).
target(("Forebear's Blade",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Forebear's Blade",2),1,slot(1),attach).
printed("Forebear's Blade",ability(("Forebear's Blade",3))).
ability(("Forebear's Blade",3),activated).
targeted(("Forebear's Blade",3)).
target(("Forebear's Blade",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Forebear's Blade",3),1,slot(1),attach).

card("Foreboding Fruit").
legal("Foreboding Fruit").
mana_value("Foreboding Fruit",3).
cost_symbol("Foreboding Fruit",1,b).
identity("Foreboding Fruit",b).
printed("Foreboding Fruit",type(sorcery)).
printed("Foreboding Fruit",color(b)).
printed("Foreboding Fruit",ability(("Foreboding Fruit",1))).
ability(("Foreboding Fruit",1),spell).
targeted(("Foreboding Fruit",1)).
target(("Foreboding Fruit",1),1,1,1,player(everyone)).
instruction(("Foreboding Fruit",1),1,game,might(life)).
instruction(("Foreboding Fruit",1),1,game,might(cards)).
instruction(("Foreboding Fruit",1),1,game,might(newcomers)).

card("Foreboding Landscape").
legal("Foreboding Landscape").
identity("Foreboding Landscape",u).
identity("Foreboding Landscape",b).
identity("Foreboding Landscape",g).
printed("Foreboding Landscape",type(land)).
printed("Foreboding Landscape",keyword("cycling")).
printed("Foreboding Landscape",ability(("Foreboding Landscape",1))).
ability(("Foreboding Landscape",1),activated).
tap_cost(("Foreboding Landscape",1)).
adds(("Foreboding Landscape",1),mana(c,1)).
instruction(("Foreboding Landscape",1),1,game,might(mana)).
printed("Foreboding Landscape",ability(("Foreboding Landscape",2))).
ability(("Foreboding Landscape",2),activated).
tap_cost(("Foreboding Landscape",2)).
cost(("Foreboding Landscape",2),give(sacrifice,1,filter(self,anything))).
instruction(("Foreboding Landscape",2),1,future,might(anything)).
printed("Foreboding Landscape",ability(("Foreboding Landscape",3))).
ability(("Foreboding Landscape",3),activated).
cost(("Foreboding Landscape",3),give(discard,1,filter(self,anything))).
restriction(("Foreboding Landscape",3),elsewhere).

card("Foreboding Ruins").
legal("Foreboding Ruins").
identity("Foreboding Ruins",b).
identity("Foreboding Ruins",r).
printed("Foreboding Ruins",type(land)).
printed("Foreboding Ruins",ability(("Foreboding Ruins",1))).
ability(("Foreboding Ruins",1),static).
on_entering(("Foreboding Ruins",1)).
instruction(("Foreboding Ruins",1),2,self,tap).
guard(("Foreboding Ruins",1),2,only_if(unknown)).
printed("Foreboding Ruins",ability(("Foreboding Ruins",2))).
ability(("Foreboding Ruins",2),activated).
tap_cost(("Foreboding Ruins",2)).
adds(("Foreboding Ruins",2),mana(or(b,r),1)).
instruction(("Foreboding Ruins",2),1,game,might(mana)).

card("Foreboding Statue").
legal("Foreboding Statue").
printed_size("Foreboding Statue",1,2).
mana_value("Foreboding Statue",3).
printed("Foreboding Statue",type(artifact)).
printed("Foreboding Statue",type(creature)).
printed("Foreboding Statue",subtype(creature,"Construct")).
printed("Foreboding Statue",ability(("Foreboding Statue",1))).
ability(("Foreboding Statue",1),activated).
tap_cost(("Foreboding Statue",1)).
adds(("Foreboding Statue",1),mana(any_color,1)).
instruction(("Foreboding Statue",1),1,game,might(mana)).
instruction(("Foreboding Statue",1),2,self,put("omen",1)).
printed("Foreboding Statue",ability(("Foreboding Statue",2))).
ability(("Foreboding Statue",2),triggered).
may_trigger(("Foreboding Statue",2),turn_ends(you)).
triggers_if(("Foreboding Statue",2),at_least(total(counters("omen"),filter(self,anything)),3)).
instruction(("Foreboding Statue",2),1,self,might(tapped)).
instruction(("Foreboding Statue",2),1,self,might(traits)).
instruction(("Foreboding Statue",2),1,self,might(size)).
instruction(("Foreboding Statue",2),1,self,might(presence)).
instruction(("Foreboding Statue",2),1,self,might(counters)).
face_of("Foreboding Statue","Foreboding Statue // Forsaken Thresher",1).

card("Foreboding Steamboat").
legal("Foreboding Steamboat").
printed_size("Foreboding Steamboat",5,7).
mana_value("Foreboding Steamboat",5).
cost_symbol("Foreboding Steamboat",1,b).
cost_symbol("Foreboding Steamboat",2,b).
identity("Foreboding Steamboat",b).
printed("Foreboding Steamboat",type(artifact)).
printed("Foreboding Steamboat",subtype(artifact,"Vehicle")).
printed("Foreboding Steamboat",color(b)).
printed("Foreboding Steamboat",keyword("crew")).
printed("Foreboding Steamboat",ability(("Foreboding Steamboat",1))).
ability(("Foreboding Steamboat",1),triggered).
triggers(("Foreboding Steamboat",1),enters(filter(self,anything))).
instruction(("Foreboding Steamboat",1),1,self,might(presence)).
instruction(("Foreboding Steamboat",1),1,all,might(presence)).
instruction(("Foreboding Steamboat",1),1,game,might(cards)).
printed("Foreboding Steamboat",ability(("Foreboding Steamboat",2))).
ability(("Foreboding Steamboat",2),triggered).
printed("Foreboding Steamboat",ability(("Foreboding Steamboat",3))).
ability(("Foreboding Steamboat",3),activated).
lasting(("Foreboding Steamboat",3)).
on_source(("Foreboding Steamboat",3)).
continuous(("Foreboding Steamboat",3),1,filter(target,anything),always).
change(("Foreboding Steamboat",3),1,add(type(artifact))).
change(("Foreboding Steamboat",3),1,add(type(creature))).
cost(("Foreboding Steamboat",3),crew(2,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Foreboding Steamboat",3),1,self,begin(turn)).
instruction(("Foreboding Steamboat",3),1,self,otherwise(brief(traits))).
instruction(("Foreboding Steamboat",3),1,self,otherwise(brief(size))).
instruction(("Foreboding Steamboat",3),1,self,otherwise(presence)).
instruction(("Foreboding Steamboat",3),1,self,otherwise(counters)).
returns_exiled("Foreboding Steamboat").

card("Forecasting Fortune Teller").
printed_size("Forecasting Fortune Teller",1,3).
mana_value("Forecasting Fortune Teller",2).
cost_symbol("Forecasting Fortune Teller",1,u).
identity("Forecasting Fortune Teller",u).
printed("Forecasting Fortune Teller",type(creature)).
printed("Forecasting Fortune Teller",subtype(creature,"Human")).
printed("Forecasting Fortune Teller",subtype(creature,"Advisor")).
printed("Forecasting Fortune Teller",subtype(creature,"Ally")).
printed("Forecasting Fortune Teller",color(u)).
printed("Forecasting Fortune Teller",ability(("Forecasting Fortune Teller",1))).
ability(("Forecasting Fortune Teller",1),triggered).
triggers(("Forecasting Fortune Teller",1),enters(filter(self,anything))).
instruction(("Forecasting Fortune Teller",1),1,game,might(newcomers)).

card("Forensic Gadgeteer").
legal("Forensic Gadgeteer").
printed_size("Forensic Gadgeteer",2,3).
mana_value("Forensic Gadgeteer",3).
cost_symbol("Forensic Gadgeteer",1,u).
identity("Forensic Gadgeteer",u).
printed("Forensic Gadgeteer",type(creature)).
printed("Forensic Gadgeteer",subtype(creature,"Vedalken")).
printed("Forensic Gadgeteer",subtype(creature,"Artificer")).
printed("Forensic Gadgeteer",subtype(creature,"Detective")).
printed("Forensic Gadgeteer",color(u)).
printed("Forensic Gadgeteer",ability(("Forensic Gadgeteer",1))).
ability(("Forensic Gadgeteer",1),triggered).
triggers(("Forensic Gadgeteer",1),cast(you,filter(self,type(artifact)))).
instruction(("Forensic Gadgeteer",1),1,game,might(newcomers)).
printed("Forensic Gadgeteer",ability(("Forensic Gadgeteer",2))).
ability(("Forensic Gadgeteer",2),static).

card("Forensic Researcher").
legal("Forensic Researcher").
printed_size("Forensic Researcher",1,3).
mana_value("Forensic Researcher",3).
cost_symbol("Forensic Researcher",1,u).
identity("Forensic Researcher",u).
printed("Forensic Researcher",type(creature)).
printed("Forensic Researcher",subtype(creature,"Merfolk")).
printed("Forensic Researcher",subtype(creature,"Detective")).
printed("Forensic Researcher",color(u)).
printed("Forensic Researcher",ability(("Forensic Researcher",1))).
ability(("Forensic Researcher",1),activated).
tap_cost(("Forensic Researcher",1)).
targeted(("Forensic Researcher",1)).
target(("Forensic Researcher",1),1,1,1,permanent(filter(battlefield(you),anything))).
target_limit(("Forensic Researcher",1),1,not_source).
instruction(("Forensic Researcher",1),1,slot(1),untap).
printed("Forensic Researcher",ability(("Forensic Researcher",2))).
ability(("Forensic Researcher",2),activated).
tap_cost(("Forensic Researcher",2)).
targeted(("Forensic Researcher",2)).
cost(("Forensic Researcher",2),unknown).
target(("Forensic Researcher",2),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Forensic Researcher",2),1,slot(1),tap).

card("Forerunner of Slaughter").
legal("Forerunner of Slaughter").
printed_size("Forerunner of Slaughter",3,2).
mana_value("Forerunner of Slaughter",2).
cost_symbol("Forerunner of Slaughter",1,b).
cost_symbol("Forerunner of Slaughter",2,r).
identity("Forerunner of Slaughter",b).
identity("Forerunner of Slaughter",r).
printed("Forerunner of Slaughter",type(creature)).
printed("Forerunner of Slaughter",subtype(creature,"Eldrazi")).
printed("Forerunner of Slaughter",subtype(creature,"Drone")).
printed("Forerunner of Slaughter",keyword("devoid")).
printed("Forerunner of Slaughter",ability(("Forerunner of Slaughter",1))).
ability(("Forerunner of Slaughter",1),activated).
targeted(("Forerunner of Slaughter",1)).
lasting(("Forerunner of Slaughter",1)).
continuous(("Forerunner of Slaughter",1),1,filter(target,anything),always).
change(("Forerunner of Slaughter",1),1,add(keyword("haste"))).
target(("Forerunner of Slaughter",1),1,1,1,permanent(filter(battlefield(everyone),both(non(at_least(color_count,1)),type(creature))))).
instruction(("Forerunner of Slaughter",1),1,slot(1),grant("haste")).

card("Forerunner of the Coalition").
legal("Forerunner of the Coalition").
printed_size("Forerunner of the Coalition",2,2).
mana_value("Forerunner of the Coalition",3).
cost_symbol("Forerunner of the Coalition",1,b).
identity("Forerunner of the Coalition",b).
printed("Forerunner of the Coalition",type(creature)).
printed("Forerunner of the Coalition",subtype(creature,"Human")).
printed("Forerunner of the Coalition",subtype(creature,"Pirate")).
printed("Forerunner of the Coalition",color(b)).
printed("Forerunner of the Coalition",ability(("Forerunner of the Coalition",1))).
ability(("Forerunner of the Coalition",1),triggered).
triggers(("Forerunner of the Coalition",1),enters(filter(self,anything))).
instruction(("Forerunner of the Coalition",1),1,game,might(cards)).
printed("Forerunner of the Coalition",ability(("Forerunner of the Coalition",2))).
ability(("Forerunner of the Coalition",2),triggered).
triggers(("Forerunner of the Coalition",2),enters(filter(except(battlefield(you),self),subtype(creature,"Pirate")))).
instruction(("Forerunner of the Coalition",2),1,players(opponents),lose_life(1)).

card("Forerunner of the Empire").
legal("Forerunner of the Empire").
printed_size("Forerunner of the Empire",1,3).
mana_value("Forerunner of the Empire",4).
cost_symbol("Forerunner of the Empire",1,r).
identity("Forerunner of the Empire",r).
printed("Forerunner of the Empire",type(creature)).
printed("Forerunner of the Empire",subtype(creature,"Human")).
printed("Forerunner of the Empire",subtype(creature,"Soldier")).
printed("Forerunner of the Empire",color(r)).
printed("Forerunner of the Empire",ability(("Forerunner of the Empire",1))).
ability(("Forerunner of the Empire",1),triggered).
triggers(("Forerunner of the Empire",1),enters(filter(self,anything))).
instruction(("Forerunner of the Empire",1),1,game,might(cards)).
printed("Forerunner of the Empire",ability(("Forerunner of the Empire",2))).
ability(("Forerunner of the Empire",2),triggered).
triggers(("Forerunner of the Empire",2),enters(filter(battlefield(you),subtype(creature,"Dinosaur")))).
instruction(("Forerunner of the Empire",2),1,all,might(damage)).
instruction(("Forerunner of the Empire",2),1,game,might(life)).

card("Forerunner of the Heralds").
legal("Forerunner of the Heralds").
printed_size("Forerunner of the Heralds",3,2).
mana_value("Forerunner of the Heralds",4).
cost_symbol("Forerunner of the Heralds",1,g).
identity("Forerunner of the Heralds",g).
printed("Forerunner of the Heralds",type(creature)).
printed("Forerunner of the Heralds",subtype(creature,"Merfolk")).
printed("Forerunner of the Heralds",subtype(creature,"Scout")).
printed("Forerunner of the Heralds",color(g)).
printed("Forerunner of the Heralds",ability(("Forerunner of the Heralds",1))).
ability(("Forerunner of the Heralds",1),triggered).
triggers(("Forerunner of the Heralds",1),enters(filter(self,anything))).
instruction(("Forerunner of the Heralds",1),1,game,might(cards)).
printed("Forerunner of the Heralds",ability(("Forerunner of the Heralds",2))).
ability(("Forerunner of the Heralds",2),triggered).
triggers(("Forerunner of the Heralds",2),enters(filter(except(battlefield(you),self),subtype(creature,"Merfolk")))).
instruction(("Forerunner of the Heralds",2),1,self,put("+1/+1",1)).

card("Forerunner of the Legion").
legal("Forerunner of the Legion").
printed_size("Forerunner of the Legion",2,2).
mana_value("Forerunner of the Legion",3).
cost_symbol("Forerunner of the Legion",1,w).
identity("Forerunner of the Legion",w).
printed("Forerunner of the Legion",type(creature)).
printed("Forerunner of the Legion",subtype(creature,"Vampire")).
printed("Forerunner of the Legion",subtype(creature,"Knight")).
printed("Forerunner of the Legion",color(w)).
printed("Forerunner of the Legion",ability(("Forerunner of the Legion",1))).
ability(("Forerunner of the Legion",1),triggered).
triggers(("Forerunner of the Legion",1),enters(filter(self,anything))).
instruction(("Forerunner of the Legion",1),1,game,might(cards)).
printed("Forerunner of the Legion",ability(("Forerunner of the Legion",2))).
ability(("Forerunner of the Legion",2),triggered).
targeted(("Forerunner of the Legion",2)).
lasting(("Forerunner of the Legion",2)).
continuous(("Forerunner of the Legion",2),1,filter(target,anything),always).
change(("Forerunner of the Legion",2),1,boost(1,1)).
triggers(("Forerunner of the Legion",2),enters(filter(except(battlefield(you),self),subtype(creature,"Vampire")))).
target(("Forerunner of the Legion",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Forerunner of the Legion",2),1,slot(1),boost(1,1)).

card("Foresee").
legal("Foresee").
mana_value("Foresee",4).
cost_symbol("Foresee",1,u).
identity("Foresee",u).
printed("Foresee",type(sorcery)).
printed("Foresee",color(u)).
printed("Foresee",ability(("Foresee",1))).
ability(("Foresee",1),spell).
instruction(("Foresee",1),1,game,draw).

card("Foreshadow").
legal("Foreshadow").
mana_value("Foreshadow",2).
cost_symbol("Foreshadow",1,u).
identity("Foreshadow",u).
printed("Foreshadow",type(instant)).
printed("Foreshadow",color(u)).
printed("Foreshadow",ability(("Foreshadow",1))).
ability(("Foreshadow",1),spell).
targeted(("Foreshadow",1)).
target(("Foreshadow",1),1,1,1,player(opponents)).
instruction(("Foreshadow",1),1,game,might(cards)).

card("Foresight").
legal("Foresight").
mana_value("Foresight",2).
cost_symbol("Foresight",1,u).
identity("Foresight",u).
printed("Foresight",type(sorcery)).
printed("Foresight",color(u)).
printed("Foresight",ability(("Foresight",1))).
ability(("Foresight",1),spell).
instruction(("Foresight",1),1,game,might(cards)).

card("Forest").
legal("Forest").
identity("Forest",g).
printed("Forest",supertype(basic)).
printed("Forest",type(land)).
printed("Forest",subtype(land,"Forest")).

card("Forest Bear").
legal("Forest Bear").
printed_size("Forest Bear",2,2).
mana_value("Forest Bear",2).
cost_symbol("Forest Bear",1,g).
identity("Forest Bear",g).
printed("Forest Bear",type(creature)).
printed("Forest Bear",subtype(creature,"Bear")).
printed("Forest Bear",color(g)).

card("Forest Dryad").
token_card("Forest Dryad").
printed_size("Forest Dryad",1,1).
printed("Forest Dryad",type(land)).
printed("Forest Dryad",type(creature)).
printed("Forest Dryad",subtype(land,"Forest")).
printed("Forest Dryad",subtype(creature,"Dryad")).
printed("Forest Dryad",color(g)).

card("Forestfolk").
printed_size("Forestfolk",2,2).
mana_value("Forestfolk",4).
cost_symbol("Forestfolk",1,u).
cost_symbol("Forestfolk",2,g).
identity("Forestfolk",u).
identity("Forestfolk",g).
printed("Forestfolk",type(creature)).
printed("Forestfolk",subtype(creature,"Elf")).
printed("Forestfolk",subtype(creature,"Wizard")).
printed("Forestfolk",color(u)).
printed("Forestfolk",color(g)).
printed("Forestfolk",ability(("Forestfolk",1))).
ability(("Forestfolk",1),triggered).
may_trigger(("Forestfolk",1),enters(filter(self,anything))).
instruction(("Forestfolk",1),1,game,might(newcomers)).
instruction(("Forestfolk",1),1,game,might(cards)).
printed("Forestfolk",ability(("Forestfolk",2))).
ability(("Forestfolk",2),triggered).
triggers(("Forestfolk",2),leaves(filter(self,anything))).
instruction(("Forestfolk",2),1,game,draw).

card("Forethought Amulet").
legal("Forethought Amulet").
mana_value("Forethought Amulet",5).
printed("Forethought Amulet",type(artifact)).
printed("Forethought Amulet",ability(("Forethought Amulet",1))).
ability(("Forethought Amulet",1),triggered).
may_trigger(("Forethought Amulet",1),turn_begins(you)).
instruction(("Forethought Amulet",1),1,self,might(presence)).
instruction(("Forethought Amulet",1),1,game,might(cards)).
printed("Forethought Amulet",ability(("Forethought Amulet",2))).
ability(("Forethought Amulet",2),static).
governs(("Forethought Amulet",2),unread(damage),all,always).

card("Forever Young").
legal("Forever Young").
mana_value("Forever Young",2).
cost_symbol("Forever Young",1,b).
identity("Forever Young",b).
printed("Forever Young",type(sorcery)).
printed("Forever Young",color(b)).
printed("Forever Young",ability(("Forever Young",1))).
ability(("Forever Young",1),spell).
targeted(("Forever Young",1)).
target(("Forever Young",1),1,0,many,card(filter(graveyard(you),type(creature)))).
instruction(("Forever Young",1),1,slot(1),might(presence)).
instruction(("Forever Young",1),1,game,might(cards)).
instruction(("Forever Young",1),2,game,draw).

card("Forfend").
legal("Forfend").
mana_value("Forfend",2).
cost_symbol("Forfend",1,w).
identity("Forfend",w).
printed("Forfend",type(instant)).
printed("Forfend",color(w)).
printed("Forfend",ability(("Forfend",1))).
ability(("Forfend",1),spell).
instruction(("Forfend",1),1,future,might(shield)).

card("Forge Anew").
legal("Forge Anew").
mana_value("Forge Anew",3).
cost_symbol("Forge Anew",1,w).
identity("Forge Anew",w).
printed("Forge Anew",type(enchantment)).
printed("Forge Anew",color(w)).
printed("Forge Anew",ability(("Forge Anew",1))).
ability(("Forge Anew",1),triggered).
targeted(("Forge Anew",1)).
triggers(("Forge Anew",1),enters(filter(self,anything))).
target(("Forge Anew",1),1,1,1,card(filter(graveyard(you),subtype(artifact,"Equipment")))).
instruction(("Forge Anew",1),1,future,might(anything)).
printed("Forge Anew",ability(("Forge Anew",2))).
ability(("Forge Anew",2),static).
printed("Forge Anew",ability(("Forge Anew",3))).
ability(("Forge Anew",3),static).

card("Forge Armor").
legal("Forge Armor").
mana_value("Forge Armor",5).
cost_symbol("Forge Armor",1,r).
identity("Forge Armor",r).
printed("Forge Armor",type(instant)).
printed("Forge Armor",color(r)).
printed("Forge Armor",ability(("Forge Armor",1))).
ability(("Forge Armor",1),spell).
targeted(("Forge Armor",1)).
on_casting(("Forge Armor",1)).
cost(("Forge Armor",1),give(sacrifice,1,filter(battlefield(everyone),type(artifact)))).
target(("Forge Armor",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Forge Armor",1),1,slot(1),might(counters)).

card("Forge Boss").
legal("Forge Boss").
printed_size("Forge Boss",3,4).
mana_value("Forge Boss",4).
cost_symbol("Forge Boss",1,b).
cost_symbol("Forge Boss",2,r).
identity("Forge Boss",b).
identity("Forge Boss",r).
printed("Forge Boss",type(creature)).
printed("Forge Boss",subtype(creature,"Human")).
printed("Forge Boss",subtype(creature,"Warrior")).
printed("Forge Boss",color(b)).
printed("Forge Boss",color(r)).
printed("Forge Boss",ability(("Forge Boss",1))).
ability(("Forge Boss",1),triggered).
may_trigger(("Forge Boss",1),leaves(filter(battlefield(everyone),anything))).
instruction(("Forge Boss",1),1,players(opponents),damage(2)).

card("Forge Devil").
legal("Forge Devil").
printed_size("Forge Devil",1,1).
mana_value("Forge Devil",1).
cost_symbol("Forge Devil",1,r).
identity("Forge Devil",r).
printed("Forge Devil",type(creature)).
printed("Forge Devil",subtype(creature,"Devil")).
printed("Forge Devil",color(r)).
printed("Forge Devil",ability(("Forge Devil",1))).
ability(("Forge Devil",1),triggered).
targeted(("Forge Devil",1)).
triggers(("Forge Devil",1),enters(filter(self,anything))).
target(("Forge Devil",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Forge Devil",1),1,slot(1),damage(1)).
instruction(("Forge Devil",1),2,players(you),damage(1)).

card("Forge of Heroes").
legal("Forge of Heroes").
printed("Forge of Heroes",type(land)).
printed("Forge of Heroes",ability(("Forge of Heroes",1))).
ability(("Forge of Heroes",1),activated).
tap_cost(("Forge of Heroes",1)).
adds(("Forge of Heroes",1),mana(c,1)).
instruction(("Forge of Heroes",1),1,game,might(mana)).
printed("Forge of Heroes",ability(("Forge of Heroes",2))).
ability(("Forge of Heroes",2),activated).
tap_cost(("Forge of Heroes",2)).
targeted(("Forge of Heroes",2)).
target(("Forge of Heroes",2),1,1,1,roughly(permanent(filter(only(battlefield(everyone),commander),anything)))).
instruction(("Forge of Heroes",2),1,all,might(counters)).
instruction(("Forge of Heroes",2),1,all,might(traits)).
instruction(("Forge of Heroes",2),1,all,might(size)).
instruction(("Forge of Heroes",2),1,all,might(presence)).

card("Forgeborn Oreads").
legal("Forgeborn Oreads").
printed_size("Forgeborn Oreads",4,2).
mana_value("Forgeborn Oreads",4).
cost_symbol("Forgeborn Oreads",1,r).
cost_symbol("Forgeborn Oreads",2,r).
identity("Forgeborn Oreads",r).
printed("Forgeborn Oreads",type(enchantment)).
printed("Forgeborn Oreads",type(creature)).
printed("Forgeborn Oreads",subtype(creature,"Nymph")).
printed("Forgeborn Oreads",color(r)).
printed("Forgeborn Oreads",ability(("Forgeborn Oreads",1))).
ability(("Forgeborn Oreads",1),triggered).
targeted(("Forgeborn Oreads",1)).
triggers(("Forgeborn Oreads",1),enters(filter(self,anything))).
triggers(("Forgeborn Oreads",1),enters(filter(except(battlefield(you),self),type(enchantment)))).
target(("Forgeborn Oreads",1),1,1,1,any).
instruction(("Forgeborn Oreads",1),1,slot(1),damage(1)).

card("Forgeborn Phoenix").
printed_size("Forgeborn Phoenix",2,2).
mana_value("Forgeborn Phoenix",3).
cost_symbol("Forgeborn Phoenix",1,r).
cost_symbol("Forgeborn Phoenix",2,r).
identity("Forgeborn Phoenix",r).
printed("Forgeborn Phoenix",type(artifact)).
printed("Forgeborn Phoenix",type(creature)).
printed("Forgeborn Phoenix",subtype(artifact,"Equipment")).
printed("Forgeborn Phoenix",subtype(creature,"Phoenix")).
printed("Forgeborn Phoenix",color(r)).
printed("Forgeborn Phoenix",keyword("flying")).
printed("Forgeborn Phoenix",keyword("reconfigure")).
printed("Forgeborn Phoenix",ability(("Forgeborn Phoenix",1))).
ability(("Forgeborn Phoenix",1),static).
continuous(("Forgeborn Phoenix",1),1,filter(attached,anything),always).
change(("Forgeborn Phoenix",1),1,add(keyword("flying"))).
printed("Forgeborn Phoenix",ability(("Forgeborn Phoenix",2))).
ability(("Forgeborn Phoenix",2),triggered).
lasting(("Forgeborn Phoenix",2)).
unmodelled(("Forgeborn Phoenix",2),nonmana_abilities,filter(target,anything)).
triggers(("Forgeborn Phoenix",2),dies(filter(self,anything))).
triggers(("Forgeborn Phoenix",2),dies(filter(attached,anything))).
instruction(("Forgeborn Phoenix",2),1,all,might(traits)).
printed("Forgeborn Phoenix",ability(("Forgeborn Phoenix",3))).
ability(("Forgeborn Phoenix",3),activated).
targeted(("Forgeborn Phoenix",3)).
target(("Forgeborn Phoenix",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Forgeborn Phoenix",3),1,not_source).
instruction(("Forgeborn Phoenix",3),1,slot(1),attach).
printed("Forgeborn Phoenix",ability(("Forgeborn Phoenix",4))).
ability(("Forgeborn Phoenix",4),activated).
restriction(("Forgeborn Phoenix",4),only_if(exists(filter(attached,type(creature))))).
instruction(("Forgeborn Phoenix",4),1,all,might(traits)).
instruction(("Forgeborn Phoenix",4),1,all,might(size)).
instruction(("Forgeborn Phoenix",4),1,all,might(presence)).
printed("Forgeborn Phoenix",ability(("Forgeborn Phoenix",5))).
ability(("Forgeborn Phoenix",5),static).
continuous(("Forgeborn Phoenix",5),1,filter(self,anything),exists(filter(attached,type(creature)))).
change(("Forgeborn Phoenix",5),1,remove(type(creature))).

card("Forgefire Automaton").
printed_size("Forgefire Automaton",8,5).
mana_value("Forgefire Automaton",7).
identity("Forgefire Automaton",b).
printed("Forgefire Automaton",type(artifact)).
printed("Forgefire Automaton",type(creature)).
printed("Forgefire Automaton",subtype(creature,"Construct")).
printed("Forgefire Automaton",keyword("prototype")).
printed("Forgefire Automaton",ability(("Forgefire Automaton",1))).
ability(("Forgefire Automaton",1),triggered).
targeted(("Forgefire Automaton",1)).
lasting(("Forgefire Automaton",1)).
unmodelled(("Forgefire Automaton",1),size,filter(target,anything)).
may_trigger(("Forgefire Automaton",1),turn_begins(you)).
target(("Forgefire Automaton",1),1,1,1,roughly(card(unknown))).
instruction(("Forgefire Automaton",1),1,future,might(anything)).

card("Forgehammer Centurion").
legal("Forgehammer Centurion").
printed_size("Forgehammer Centurion",3,2).
mana_value("Forgehammer Centurion",3).
cost_symbol("Forgehammer Centurion",1,r).
identity("Forgehammer Centurion",r).
printed("Forgehammer Centurion",type(creature)).
printed("Forgehammer Centurion",subtype(creature,"Phyrexian")).
printed("Forgehammer Centurion",subtype(creature,"Warrior")).
printed("Forgehammer Centurion",color(r)).
printed("Forgehammer Centurion",ability(("Forgehammer Centurion",1))).
ability(("Forgehammer Centurion",1),triggered).
triggers(("Forgehammer Centurion",1),dies(filter(except(battlefield(you),self),either(type(creature),type(artifact))))).
instruction(("Forgehammer Centurion",1),1,self,put("oil",1)).
printed("Forgehammer Centurion",ability(("Forgehammer Centurion",2))).
ability(("Forgehammer Centurion",2),triggered).

card("Forger's Foundry").
legal("Forger's Foundry").
mana_value("Forger's Foundry",3).
cost_symbol("Forger's Foundry",1,u).
identity("Forger's Foundry",u).
printed("Forger's Foundry",type(artifact)).
printed("Forger's Foundry",color(u)).
printed("Forger's Foundry",ability(("Forger's Foundry",1))).
ability(("Forger's Foundry",1),activated).
tap_cost(("Forger's Foundry",1)).
adds(("Forger's Foundry",1),mana(u,1)).
instruction(("Forger's Foundry",1),1,game,might(mana)).
instruction(("Forger's Foundry",1),1,future,might(presence)).
instruction(("Forger's Foundry",1),1,game,might(cards)).
printed("Forger's Foundry",ability(("Forger's Foundry",2))).
ability(("Forger's Foundry",2),activated).
tap_cost(("Forger's Foundry",2)).
instruction(("Forger's Foundry",2),1,future,might(anything)).

card("Forgestoker Dragon").
legal("Forgestoker Dragon").
printed_size("Forgestoker Dragon",5,4).
mana_value("Forgestoker Dragon",6).
cost_symbol("Forgestoker Dragon",1,r).
cost_symbol("Forgestoker Dragon",2,r).
identity("Forgestoker Dragon",r).
printed("Forgestoker Dragon",type(creature)).
printed("Forgestoker Dragon",subtype(creature,"Dragon")).
printed("Forgestoker Dragon",color(r)).
printed("Forgestoker Dragon",keyword("flying")).
printed("Forgestoker Dragon",ability(("Forgestoker Dragon",1))).
ability(("Forgestoker Dragon",1),activated).
targeted(("Forgestoker Dragon",1)).
restriction(("Forgestoker Dragon",1),only_if(exists(filter(only(self,attacking),anything)))).
target(("Forgestoker Dragon",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Forgestoker Dragon",1),1,slot(1),damage(1)).

card("Forget").
legal("Forget").
mana_value("Forget",2).
cost_symbol("Forget",1,u).
cost_symbol("Forget",2,u).
identity("Forget",u).
printed("Forget",type(sorcery)).
printed("Forget",color(u)).
printed("Forget",ability(("Forget",1))).
ability(("Forget",1),spell).
targeted(("Forget",1)).
target(("Forget",1),1,1,1,player(everyone)).
instruction(("Forget",1),1,game,might(cards)).

card("Forging the Anchor").
legal("Forging the Anchor").
mana_value("Forging the Anchor",3).
cost_symbol("Forging the Anchor",1,u).
identity("Forging the Anchor",u).
printed("Forging the Anchor",type(sorcery)).
printed("Forging the Anchor",color(u)).
printed("Forging the Anchor",ability(("Forging the Anchor",1))).
ability(("Forging the Anchor",1),spell).
instruction(("Forging the Anchor",1),1,game,might(cards)).

card("Forging the Tyrite Sword").
legal("Forging the Tyrite Sword").
mana_value("Forging the Tyrite Sword",3).
cost_symbol("Forging the Tyrite Sword",1,r).
cost_symbol("Forging the Tyrite Sword",2,w).
identity("Forging the Tyrite Sword",w).
identity("Forging the Tyrite Sword",r).
printed("Forging the Tyrite Sword",type(enchantment)).
printed("Forging the Tyrite Sword",subtype(enchantment,"Saga")).
printed("Forging the Tyrite Sword",color(w)).
printed("Forging the Tyrite Sword",color(r)).
printed("Forging the Tyrite Sword",ability(("Forging the Tyrite Sword",1))).
ability(("Forging the Tyrite Sword",1),triggered).
triggers(("Forging the Tyrite Sword",1),enters(filter(self,anything))).
may_trigger(("Forging the Tyrite Sword",1),turn_begins(you)).
may_trigger(("Forging the Tyrite Sword",1),more_lore).
instruction(("Forging the Tyrite Sword",1),1,game,might(newcomers)).
printed("Forging the Tyrite Sword",ability(("Forging the Tyrite Sword",2))).
ability(("Forging the Tyrite Sword",2),triggered).
may_trigger(("Forging the Tyrite Sword",2),turn_begins(you)).
may_trigger(("Forging the Tyrite Sword",2),more_lore).
instruction(("Forging the Tyrite Sword",2),1,game,might(cards)).
starts_with("Forging the Tyrite Sword","lore",1).

card("Forgotten Ancient").
legal("Forgotten Ancient").
printed_size("Forgotten Ancient",0,3).
mana_value("Forgotten Ancient",4).
cost_symbol("Forgotten Ancient",1,g).
identity("Forgotten Ancient",g).
printed("Forgotten Ancient",type(creature)).
printed("Forgotten Ancient",subtype(creature,"Elemental")).
printed("Forgotten Ancient",color(g)).
printed("Forgotten Ancient",ability(("Forgotten Ancient",1))).
ability(("Forgotten Ancient",1),triggered).
triggers(("Forgotten Ancient",1),cast(everyone,filter(self,anything))).
instruction(("Forgotten Ancient",1),1,self,might(counters)).
printed("Forgotten Ancient",ability(("Forgotten Ancient",2))).
ability(("Forgotten Ancient",2),triggered).
may_trigger(("Forgotten Ancient",2),turn_begins(you)).
instruction(("Forgotten Ancient",2),1,all,might(counters)).
instruction(("Forgotten Ancient",2),1,all,might(presence)).

card("Forgotten Cave").
legal("Forgotten Cave").
identity("Forgotten Cave",r).
printed("Forgotten Cave",type(land)).
printed("Forgotten Cave",keyword("cycling")).
printed("Forgotten Cave",ability(("Forgotten Cave",1))).
ability(("Forgotten Cave",1),static).
on_entering(("Forgotten Cave",1)).
instruction(("Forgotten Cave",1),1,self,tap).
printed("Forgotten Cave",ability(("Forgotten Cave",2))).
ability(("Forgotten Cave",2),activated).
tap_cost(("Forgotten Cave",2)).
adds(("Forgotten Cave",2),mana(r,1)).
instruction(("Forgotten Cave",2),1,game,might(mana)).
printed("Forgotten Cave",ability(("Forgotten Cave",3))).
ability(("Forgotten Cave",3),activated).
cost(("Forgotten Cave",3),give(discard,1,filter(self,anything))).
restriction(("Forgotten Cave",3),elsewhere).

card("Forgotten Cellar").
legal("Forgotten Cellar").
mana_value("Forgotten Cellar",5).
cost_symbol("Forgotten Cellar",1,g).
cost_symbol("Forgotten Cellar",2,g).
identity("Forgotten Cellar",g).
printed("Forgotten Cellar",type(enchantment)).
printed("Forgotten Cellar",subtype(enchantment,"Room")).
printed("Forgotten Cellar",color(g)).
printed("Forgotten Cellar",ability(("Forgotten Cellar",1))).
ability(("Forgotten Cellar",1),triggered).
triggers(("Forgotten Cellar",1),enters(filter(self,anything))).
instruction(("Forgotten Cellar",1),1,future,might(presence)).
instruction(("Forgotten Cellar",1),1,game,might(cards)).
face_of("Forgotten Cellar","Walk-In Closet // Forgotten Cellar",2).

card("Forgotten Creation").
legal("Forgotten Creation").
printed_size("Forgotten Creation",3,3).
mana_value("Forgotten Creation",4).
cost_symbol("Forgotten Creation",1,u).
identity("Forgotten Creation",u).
printed("Forgotten Creation",type(creature)).
printed("Forgotten Creation",subtype(creature,"Zombie")).
printed("Forgotten Creation",subtype(creature,"Horror")).
printed("Forgotten Creation",color(u)).
printed("Forgotten Creation",keyword("skulk")).
printed("Forgotten Creation",ability(("Forgotten Creation",1))).
ability(("Forgotten Creation",1),triggered).
may_trigger(("Forgotten Creation",1),turn_begins(you)).
instruction(("Forgotten Creation",1),1,game,might(cards)).

card("Forgotten Harvest").
legal("Forgotten Harvest").
mana_value("Forgotten Harvest",2).
cost_symbol("Forgotten Harvest",1,g).
identity("Forgotten Harvest",g).
printed("Forgotten Harvest",type(enchantment)).
printed("Forgotten Harvest",color(g)).
printed("Forgotten Harvest",ability(("Forgotten Harvest",1))).
ability(("Forgotten Harvest",1),triggered).
targeted(("Forgotten Harvest",1)).
may_trigger(("Forgotten Harvest",1),turn_begins(you)).
target(("Forgotten Harvest",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Forgotten Harvest",1),1,game,might(cards)).
instruction(("Forgotten Harvest",1),1,slot(1),might(counters)).

card("Forgotten Lore").
legal("Forgotten Lore").
mana_value("Forgotten Lore",1).
cost_symbol("Forgotten Lore",1,g).
identity("Forgotten Lore",g).
printed("Forgotten Lore",type(sorcery)).
printed("Forgotten Lore",color(g)).
printed("Forgotten Lore",ability(("Forgotten Lore",1))).
ability(("Forgotten Lore",1),spell).
targeted(("Forgotten Lore",1)).
target(("Forgotten Lore",1),1,1,1,player(opponents)).
instruction(("Forgotten Lore",1),1,future,might(anything)).

card("Forgotten Monument").
legal("Forgotten Monument").
printed("Forgotten Monument",type(land)).
printed("Forgotten Monument",subtype(land,"Cave")).
printed("Forgotten Monument",ability(("Forgotten Monument",1))).
ability(("Forgotten Monument",1),activated).
tap_cost(("Forgotten Monument",1)).
adds(("Forgotten Monument",1),mana(c,1)).
instruction(("Forgotten Monument",1),1,game,might(mana)).
printed("Forgotten Monument",ability(("Forgotten Monument",2))).
ability(("Forgotten Monument",2),static).
ability(("Forgotten Monument",3),activated).
tap_cost(("Forgotten Monument",3)).
adds(("Forgotten Monument",3),mana(any_color,1)).
cost(("Forgotten Monument",3),pay("life",1)).
instruction(("Forgotten Monument",3),1,game,might(mana)).
continuous(("Forgotten Monument",2),1,filter(except(battlefield(you),self),subtype(land,"Cave")),always).
change(("Forgotten Monument",2),1,add(ability(("Forgotten Monument",3)))).

card("Forgotten Sentinel").
legal("Forgotten Sentinel").
printed_size("Forgotten Sentinel",4,3).
mana_value("Forgotten Sentinel",4).
printed("Forgotten Sentinel",type(artifact)).
printed("Forgotten Sentinel",type(creature)).
printed("Forgotten Sentinel",subtype(creature,"Golem")).
printed("Forgotten Sentinel",ability(("Forgotten Sentinel",1))).
ability(("Forgotten Sentinel",1),static).
on_entering(("Forgotten Sentinel",1)).
instruction(("Forgotten Sentinel",1),1,self,tap).

card("Foriysian Brigade").
legal("Foriysian Brigade").
printed_size("Foriysian Brigade",2,4).
mana_value("Foriysian Brigade",4).
cost_symbol("Foriysian Brigade",1,w).
identity("Foriysian Brigade",w).
printed("Foriysian Brigade",type(creature)).
printed("Foriysian Brigade",subtype(creature,"Human")).
printed("Foriysian Brigade",subtype(creature,"Soldier")).
printed("Foriysian Brigade",color(w)).
printed("Foriysian Brigade",ability(("Foriysian Brigade",1))).
ability(("Foriysian Brigade",1),static).

card("Foriysian Interceptor").
legal("Foriysian Interceptor").
printed_size("Foriysian Interceptor",0,5).
mana_value("Foriysian Interceptor",4).
cost_symbol("Foriysian Interceptor",1,w).
identity("Foriysian Interceptor",w).
printed("Foriysian Interceptor",type(creature)).
printed("Foriysian Interceptor",subtype(creature,"Human")).
printed("Foriysian Interceptor",subtype(creature,"Soldier")).
printed("Foriysian Interceptor",color(w)).
printed("Foriysian Interceptor",keyword("flash")).
printed("Foriysian Interceptor",keyword("defender")).
printed("Foriysian Interceptor",ability(("Foriysian Interceptor",1))).
ability(("Foriysian Interceptor",1),static).

card("Foriysian Totem").
legal("Foriysian Totem").
mana_value("Foriysian Totem",3).
identity("Foriysian Totem",r).
printed("Foriysian Totem",type(artifact)).
printed("Foriysian Totem",ability(("Foriysian Totem",1))).
ability(("Foriysian Totem",1),activated).
tap_cost(("Foriysian Totem",1)).
adds(("Foriysian Totem",1),mana(r,1)).
instruction(("Foriysian Totem",1),1,game,might(mana)).
printed("Foriysian Totem",ability(("Foriysian Totem",2))).
ability(("Foriysian Totem",2),activated).
lasting(("Foriysian Totem",2)).
on_source(("Foriysian Totem",2)).
continuous(("Foriysian Totem",2),1,filter(target,anything),always).
change(("Foriysian Totem",2),1,clear(colors)).
change(("Foriysian Totem",2),1,clear(subtypes(creature))).
change(("Foriysian Totem",2),1,add(color(r))).
change(("Foriysian Totem",2),1,add(subtype(creature,"Giant"))).
change(("Foriysian Totem",2),1,add(type(artifact))).
change(("Foriysian Totem",2),1,add(type(creature))).
change(("Foriysian Totem",2),1,set_size(4,4)).
change(("Foriysian Totem",2),1,add(keyword("trample"))).
instruction(("Foriysian Totem",2),1,self,begin(turn)).
instruction(("Foriysian Totem",2),1,self,otherwise(brief(traits))).
instruction(("Foriysian Totem",2),1,self,otherwise(brief(size))).
instruction(("Foriysian Totem",2),1,self,otherwise(presence)).
instruction(("Foriysian Totem",2),1,self,otherwise(counters)).
printed("Foriysian Totem",ability(("Foriysian Totem",3))).
ability(("Foriysian Totem",3),static).

card("Fork").
legal("Fork").
mana_value("Fork",2).
cost_symbol("Fork",1,r).
cost_symbol("Fork",2,r).
identity("Fork",r).
printed("Fork",type(instant)).
printed("Fork",color(r)).
printed("Fork",ability(("Fork",1))).
ability(("Fork",1),spell).
targeted(("Fork",1)).
lasting(("Fork",1)).
continuous(("Fork",1),1,filter(target,anything),always).
change(("Fork",1),1,clear(colors)).
change(("Fork",1),1,add(color(r))).
target(("Fork",1),1,1,1,spell(everyone,filter(self,either(type(instant),type(sorcery))))).
instruction(("Fork",1),1,future,might(anything)).

card("Fork in the Road").
legal("Fork in the Road").
mana_value("Fork in the Road",2).
cost_symbol("Fork in the Road",1,g).
identity("Fork in the Road",g).
printed("Fork in the Road",type(sorcery)).
printed("Fork in the Road",color(g)).
printed("Fork in the Road",ability(("Fork in the Road",1))).
ability(("Fork in the Road",1),spell).
instruction(("Fork in the Road",1),1,game,might(cards)).

card("Forked Bolt").
legal("Forked Bolt").
mana_value("Forked Bolt",1).
cost_symbol("Forked Bolt",1,r).
identity("Forked Bolt",r).
printed("Forked Bolt",type(sorcery)).
printed("Forked Bolt",color(r)).
printed("Forked Bolt",ability(("Forked Bolt",1))).
ability(("Forked Bolt",1),spell).
targeted(("Forked Bolt",1)).
target(("Forked Bolt",1),1,1,2,any).
instruction(("Forked Bolt",1),1,slot(1),might(damage)).
instruction(("Forked Bolt",1),1,game,might(life)).

card("Forked-Branch Garami").
legal("Forked-Branch Garami").
printed_size("Forked-Branch Garami",4,4).
mana_value("Forked-Branch Garami",5).
cost_symbol("Forked-Branch Garami",1,g).
cost_symbol("Forked-Branch Garami",2,g).
identity("Forked-Branch Garami",g).
printed("Forked-Branch Garami",type(creature)).
printed("Forked-Branch Garami",subtype(creature,"Spirit")).
printed("Forked-Branch Garami",color(g)).
printed("Forked-Branch Garami",keyword("soulshift")).
triggers(keyword("soulshift"),dies(filter(self,anything))).
instruction(keyword("soulshift"),1,game,might(cards)).

card("Forked Lightning").
legal("Forked Lightning").
mana_value("Forked Lightning",4).
cost_symbol("Forked Lightning",1,r).
identity("Forked Lightning",r).
printed("Forked Lightning",type(sorcery)).
printed("Forked Lightning",color(r)).
printed("Forked Lightning",ability(("Forked Lightning",1))).
ability(("Forked Lightning",1),spell).
targeted(("Forked Lightning",1)).
target(("Forked Lightning",1),1,1,3,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Forked Lightning",1),1,slot(1),might(damage)).
instruction(("Forked Lightning",1),1,game,might(life)).

card("Forktail Sweep").
legal("Forktail Sweep").
mana_value("Forktail Sweep",2).
cost_symbol("Forktail Sweep",1,r).
identity("Forktail Sweep",r).
printed("Forktail Sweep",type(sorcery)).
printed("Forktail Sweep",subtype(instant,"Adventure")).
printed("Forktail Sweep",color(r)).
printed("Forktail Sweep",ability(("Forktail Sweep",1))).
ability(("Forktail Sweep",1),spell).
instruction(("Forktail Sweep",1),1,each(filter(battlefield(opponents),type(creature))),damage(1)).
face_of("Forktail Sweep","Fang Dragon // Forktail Sweep",2).

card("Forlorn Flats").
legal("Forlorn Flats").
identity("Forlorn Flats",w).
identity("Forlorn Flats",b).
printed("Forlorn Flats",type(land)).
printed("Forlorn Flats",subtype(land,"Desert")).
printed("Forlorn Flats",ability(("Forlorn Flats",1))).
ability(("Forlorn Flats",1),static).
on_entering(("Forlorn Flats",1)).
instruction(("Forlorn Flats",1),1,self,tap).
printed("Forlorn Flats",ability(("Forlorn Flats",2))).
ability(("Forlorn Flats",2),triggered).
targeted(("Forlorn Flats",2)).
triggers(("Forlorn Flats",2),enters(filter(self,anything))).
target(("Forlorn Flats",2),1,1,1,player(opponents)).
instruction(("Forlorn Flats",2),1,slot(1),damage(1)).
printed("Forlorn Flats",ability(("Forlorn Flats",3))).
ability(("Forlorn Flats",3),activated).
tap_cost(("Forlorn Flats",3)).
adds(("Forlorn Flats",3),mana(or(w,b),1)).
instruction(("Forlorn Flats",3),1,game,might(mana)).

card("Forlorn Pseudamma").
legal("Forlorn Pseudamma").
printed_size("Forlorn Pseudamma",2,1).
mana_value("Forlorn Pseudamma",4).
cost_symbol("Forlorn Pseudamma",1,b).
identity("Forlorn Pseudamma",b).
printed("Forlorn Pseudamma",type(creature)).
printed("Forlorn Pseudamma",subtype(creature,"Zombie")).
printed("Forlorn Pseudamma",color(b)).
printed("Forlorn Pseudamma",keyword("intimidate")).
printed("Forlorn Pseudamma",ability(("Forlorn Pseudamma",1))).
ability(("Forlorn Pseudamma",1),triggered).
triggers(("Forlorn Pseudamma",1),untaps(filter(self,anything))).
instruction(("Forlorn Pseudamma",1),1,game,might(newcomers)).

card("Form a Posse").
legal("Form a Posse").
mana_value("Form a Posse",2).
cost_symbol("Form a Posse",1,r).
cost_symbol("Form a Posse",2,w).
identity("Form a Posse",w).
identity("Form a Posse",r).
printed("Form a Posse",type(sorcery)).
printed("Form a Posse",color(w)).
printed("Form a Posse",color(r)).
printed("Form a Posse",ability(("Form a Posse",1))).
ability(("Form a Posse",1),spell).
instruction(("Form a Posse",1),1,game,might(newcomers)).
x_symbols("Form a Posse",1).

card("Form of the Approach of the Second Sun").
mana_value("Form of the Approach of the Second Sun",5).
cost_symbol("Form of the Approach of the Second Sun",1,w).
identity("Form of the Approach of the Second Sun",w).
printed("Form of the Approach of the Second Sun",type(enchantment)).
printed("Form of the Approach of the Second Sun",color(w)).
printed("Form of the Approach of the Second Sun",ability(("Form of the Approach of the Second Sun",1))).
ability(("Form of the Approach of the Second Sun",1),triggered).
triggers(("Form of the Approach of the Second Sun",1),enters(filter(self,anything))).
instruction(("Form of the Approach of the Second Sun",1),1,players(you),gain_life(7)).
instruction(("Form of the Approach of the Second Sun",1),2,future,might(anything)).
printed("Form of the Approach of the Second Sun",ability(("Form of the Approach of the Second Sun",2))).
ability(("Form of the Approach of the Second Sun",2),triggered).
may_trigger(("Form of the Approach of the Second Sun",2),drawing).
may_trigger(("Form of the Approach of the Second Sun",2),turn_begins(you)).
instruction(("Form of the Approach of the Second Sun",2),1,game,might(rules)).
printed("Form of the Approach of the Second Sun",ability(("Form of the Approach of the Second Sun",3))).
ability(("Form of the Approach of the Second Sun",3),triggered).
may_trigger(("Form of the Approach of the Second Sun",3),state(unknown)).
instruction(("Form of the Approach of the Second Sun",3),1,self,might(presence)).
instruction(("Form of the Approach of the Second Sun",3),1,game,might(cards)).

card("Form of the Dinosaur").
legal("Form of the Dinosaur").
mana_value("Form of the Dinosaur",6).
cost_symbol("Form of the Dinosaur",1,r).
cost_symbol("Form of the Dinosaur",2,r).
identity("Form of the Dinosaur",r).
printed("Form of the Dinosaur",type(enchantment)).
printed("Form of the Dinosaur",color(r)).
printed("Form of the Dinosaur",ability(("Form of the Dinosaur",1))).
ability(("Form of the Dinosaur",1),triggered).
triggers(("Form of the Dinosaur",1),enters(filter(self,anything))).
instruction(("Form of the Dinosaur",1),1,self,might(traits)).
instruction(("Form of the Dinosaur",1),1,self,might(size)).
instruction(("Form of the Dinosaur",1),1,self,might(presence)).
instruction(("Form of the Dinosaur",1),1,self,might(counters)).
instruction(("Form of the Dinosaur",1),1,game,might(life)).
printed("Form of the Dinosaur",ability(("Form of the Dinosaur",2))).
ability(("Form of the Dinosaur",2),triggered).
targeted(("Form of the Dinosaur",2)).
may_trigger(("Form of the Dinosaur",2),turn_begins(you)).
target(("Form of the Dinosaur",2),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Form of the Dinosaur",2),1,slot(1),might(damage)).
instruction(("Form of the Dinosaur",2),1,game,might(life)).

card("Form of the Dragon").
legal("Form of the Dragon").
mana_value("Form of the Dragon",7).
cost_symbol("Form of the Dragon",1,r).
cost_symbol("Form of the Dragon",2,r).
cost_symbol("Form of the Dragon",3,r).
identity("Form of the Dragon",r).
printed("Form of the Dragon",type(enchantment)).
printed("Form of the Dragon",color(r)).
printed("Form of the Dragon",ability(("Form of the Dragon",1))).
ability(("Form of the Dragon",1),triggered).
targeted(("Form of the Dragon",1)).
may_trigger(("Form of the Dragon",1),turn_begins(you)).
target(("Form of the Dragon",1),1,1,1,any).
instruction(("Form of the Dragon",1),1,slot(1),damage(5)).
printed("Form of the Dragon",ability(("Form of the Dragon",2))).
ability(("Form of the Dragon",2),triggered).
may_trigger(("Form of the Dragon",2),turn_ends(everyone)).
instruction(("Form of the Dragon",2),1,self,might(traits)).
instruction(("Form of the Dragon",2),1,self,might(size)).
instruction(("Form of the Dragon",2),1,self,might(presence)).
instruction(("Form of the Dragon",2),1,self,might(counters)).
instruction(("Form of the Dragon",2),1,game,might(life)).
printed("Form of the Dragon",ability(("Form of the Dragon",3))).
ability(("Form of the Dragon",3),static).

card("Form of the Mulldrifter").
mana_value("Form of the Mulldrifter",5).
cost_symbol("Form of the Mulldrifter",1,u).
identity("Form of the Mulldrifter",u).
printed("Form of the Mulldrifter",type(kindred)).
printed("Form of the Mulldrifter",type(enchantment)).
printed("Form of the Mulldrifter",subtype(creature,"Elemental")).
printed("Form of the Mulldrifter",color(u)).
printed("Form of the Mulldrifter",ability(("Form of the Mulldrifter",1))).
ability(("Form of the Mulldrifter",1),triggered).
triggers(("Form of the Mulldrifter",1),enters(filter(self,anything))).
instruction(("Form of the Mulldrifter",1),1,game,draw).
printed("Form of the Mulldrifter",ability(("Form of the Mulldrifter",2))).
ability(("Form of the Mulldrifter",2),static).

card("Form of the Squirrel").
mana_value("Form of the Squirrel",1).
cost_symbol("Form of the Squirrel",1,g).
identity("Form of the Squirrel",g).
printed("Form of the Squirrel",type(enchantment)).
printed("Form of the Squirrel",color(g)).
printed("Form of the Squirrel",ability(("Form of the Squirrel",1))).
ability(("Form of the Squirrel",1),static).
printed("Form of the Squirrel",ability(("Form of the Squirrel",2))).
ability(("Form of the Squirrel",2),static).
printed("Form of the Squirrel",ability(("Form of the Squirrel",3))).
ability(("Form of the Squirrel",3),static).
governs(("Form of the Squirrel",3),shroud,players(you),always).
printed("Form of the Squirrel",ability(("Form of the Squirrel",4))).
ability(("Form of the Squirrel",4),static).
governs(("Form of the Squirrel",4),no_casting(filter(self,anything)),players(you),always).

card("Form of the Stax Player").
mana_value("Form of the Stax Player",6).
cost_symbol("Form of the Stax Player",1,w).
identity("Form of the Stax Player",w).
printed("Form of the Stax Player",type(enchantment)).
printed("Form of the Stax Player",color(w)).
printed("Form of the Stax Player",ability(("Form of the Stax Player",1))).
ability(("Form of the Stax Player",1),triggered).
may_trigger(("Form of the Stax Player",1),turn_begins(you)).
instruction(("Form of the Stax Player",1),1,future,might(anything)).
printed("Form of the Stax Player",ability(("Form of the Stax Player",2))).
ability(("Form of the Stax Player",2),static).
printed("Form of the Stax Player",ability(("Form of the Stax Player",3))).
ability(("Form of the Stax Player",3),triggered).
triggers(("Form of the Stax Player",3),leaves(filter(self,anything))).
instruction(("Form of the Stax Player",3),1,all,might(presence)).
instruction(("Form of the Stax Player",3),1,game,might(cards)).

card("Formation").
legal("Formation").
mana_value("Formation",2).
cost_symbol("Formation",1,w).
identity("Formation",w).
printed("Formation",type(instant)).
printed("Formation",color(w)).
printed("Formation",ability(("Formation",1))).
ability(("Formation",1),spell).
targeted(("Formation",1)).
lasting(("Formation",1)).
continuous(("Formation",1),1,filter(target,anything),always).
change(("Formation",1),1,add(keyword("banding"))).
target(("Formation",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Formation",1),1,slot(1),grant("banding")).
instruction(("Formation",1),2,game,might(cards)).

card("Formation Breaker").
legal("Formation Breaker").
printed_size("Formation Breaker",2,1).
mana_value("Formation Breaker",2).
cost_symbol("Formation Breaker",1,g).
identity("Formation Breaker",g).
printed("Formation Breaker",type(creature)).
printed("Formation Breaker",subtype(creature,"Beast")).
printed("Formation Breaker",color(g)).
printed("Formation Breaker",ability(("Formation Breaker",1))).
ability(("Formation Breaker",1),static).
printed("Formation Breaker",ability(("Formation Breaker",2))).
ability(("Formation Breaker",2),static).
continuous(("Formation Breaker",2),1,filter(self,anything),exists(filter(only(battlefield(you),counter(any)),type(creature)))).
change(("Formation Breaker",2),1,boost(1,2)).

card("Formidable Speaker").
printed_size("Formidable Speaker",2,4).
mana_value("Formidable Speaker",3).
cost_symbol("Formidable Speaker",1,g).
identity("Formidable Speaker",g).
printed("Formidable Speaker",type(creature)).
printed("Formidable Speaker",subtype(creature,"Elf")).
printed("Formidable Speaker",subtype(creature,"Druid")).
printed("Formidable Speaker",color(g)).
printed("Formidable Speaker",ability(("Formidable Speaker",1))).
ability(("Formidable Speaker",1),triggered).
triggers(("Formidable Speaker",1),enters(filter(self,anything))).
instruction(("Formidable Speaker",1),1,game,might(cards)).
printed("Formidable Speaker",ability(("Formidable Speaker",2))).
ability(("Formidable Speaker",2),activated).
tap_cost(("Formidable Speaker",2)).
targeted(("Formidable Speaker",2)).
target(("Formidable Speaker",2),1,1,1,permanent(filter(battlefield(everyone),anything))).
target_limit(("Formidable Speaker",2),1,not_source).
instruction(("Formidable Speaker",2),1,slot(1),untap).

card("Formless Genesis").
legal("Formless Genesis").
mana_value("Formless Genesis",3).
cost_symbol("Formless Genesis",1,g).
identity("Formless Genesis",g).
printed("Formless Genesis",type(kindred)).
printed("Formless Genesis",type(sorcery)).
printed("Formless Genesis",subtype(creature,"Shapeshifter")).
printed("Formless Genesis",color(g)).
printed("Formless Genesis",keyword("changeling")).
printed("Formless Genesis",every(creature)).
printed("Formless Genesis",keyword("retrace")).
printed("Formless Genesis",ability(("Formless Genesis",1))).
ability(("Formless Genesis",1),spell).
instruction(("Formless Genesis",1),1,game,might(newcomers)).

card("Formless Nurturing").
legal("Formless Nurturing").
mana_value("Formless Nurturing",4).
cost_symbol("Formless Nurturing",1,g).
identity("Formless Nurturing",g).
printed("Formless Nurturing",type(sorcery)).
printed("Formless Nurturing",color(g)).
printed("Formless Nurturing",ability(("Formless Nurturing",1))).
ability(("Formless Nurturing",1),spell).
instruction(("Formless Nurturing",1),1,game,might(newcomers)).
instruction(("Formless Nurturing",1),1,game,might(cards)).
instruction(("Formless Nurturing",1),1,self,might(counters)).

card("Forsake the Worldly").
legal("Forsake the Worldly").
mana_value("Forsake the Worldly",3).
cost_symbol("Forsake the Worldly",1,w).
identity("Forsake the Worldly",w).
printed("Forsake the Worldly",type(instant)).
printed("Forsake the Worldly",color(w)).
printed("Forsake the Worldly",keyword("cycling")).
printed("Forsake the Worldly",ability(("Forsake the Worldly",1))).
ability(("Forsake the Worldly",1),spell).
targeted(("Forsake the Worldly",1)).
target(("Forsake the Worldly",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Forsake the Worldly",1),1,slot(1),move(exile)).
printed("Forsake the Worldly",ability(("Forsake the Worldly",2))).
ability(("Forsake the Worldly",2),activated).
cost(("Forsake the Worldly",2),give(discard,1,filter(self,anything))).
restriction(("Forsake the Worldly",2),elsewhere).

card("Forsaken City").
legal("Forsaken City").
printed("Forsaken City",type(land)).
printed("Forsaken City",ability(("Forsaken City",1))).
ability(("Forsaken City",1),static).
governs(("Forsaken City",1),stays_tapped,filter(self,anything),always).
printed("Forsaken City",ability(("Forsaken City",2))).
ability(("Forsaken City",2),triggered).
may_trigger(("Forsaken City",2),turn_begins(you)).
instruction(("Forsaken City",2),1,game,might(cards)).
instruction(("Forsaken City",2),1,self,might(tapped)).
printed("Forsaken City",ability(("Forsaken City",3))).
ability(("Forsaken City",3),activated).
tap_cost(("Forsaken City",3)).
adds(("Forsaken City",3),mana(any_color,1)).
instruction(("Forsaken City",3),1,game,might(mana)).

card("Forsaken Crossroads").
printed("Forsaken Crossroads",type(land)).
choice("Forsaken Crossroads",color,colors).
printed("Forsaken Crossroads",ability(("Forsaken Crossroads",1))).
ability(("Forsaken Crossroads",1),static).
on_entering(("Forsaken Crossroads",1)).
instruction(("Forsaken Crossroads",1),1,self,tap).
printed("Forsaken Crossroads",ability(("Forsaken Crossroads",2))).
ability(("Forsaken Crossroads",2),static).
printed("Forsaken Crossroads",ability(("Forsaken Crossroads",3))).
ability(("Forsaken Crossroads",3),triggered).
may_trigger(("Forsaken Crossroads",3),enters(filter(self,anything))).
instruction(("Forsaken Crossroads",3),1,self,might(tapped)).
printed("Forsaken Crossroads",ability(("Forsaken Crossroads",4))).
ability(("Forsaken Crossroads",4),activated).
tap_cost(("Forsaken Crossroads",4)).
adds(("Forsaken Crossroads",4),mana(chosen(color),1)).
instruction(("Forsaken Crossroads",4),1,game,might(mana)).

card("Forsaken Drifters").
legal("Forsaken Drifters").
printed_size("Forsaken Drifters",4,2).
mana_value("Forsaken Drifters",4).
cost_symbol("Forsaken Drifters",1,b).
identity("Forsaken Drifters",b).
printed("Forsaken Drifters",type(creature)).
printed("Forsaken Drifters",subtype(creature,"Zombie")).
printed("Forsaken Drifters",color(b)).
printed("Forsaken Drifters",ability(("Forsaken Drifters",1))).
ability(("Forsaken Drifters",1),triggered).
triggers(("Forsaken Drifters",1),dies(filter(self,anything))).
instruction(("Forsaken Drifters",1),1,game,might(cards)).

card("Forsaken Miner").
legal("Forsaken Miner").
printed_size("Forsaken Miner",2,2).
mana_value("Forsaken Miner",1).
cost_symbol("Forsaken Miner",1,b).
identity("Forsaken Miner",b).
printed("Forsaken Miner",type(creature)).
printed("Forsaken Miner",subtype(creature,"Skeleton")).
printed("Forsaken Miner",subtype(creature,"Rogue")).
printed("Forsaken Miner",color(b)).
printed("Forsaken Miner",ability(("Forsaken Miner",1))).
ability(("Forsaken Miner",1),static).
printed("Forsaken Miner",ability(("Forsaken Miner",2))).
ability(("Forsaken Miner",2),triggered).
may_trigger(("Forsaken Miner",2),targeted).
instruction(("Forsaken Miner",2),1,future,might(anything)).

card("Forsaken Monument").
legal("Forsaken Monument").
mana_value("Forsaken Monument",5).
printed("Forsaken Monument",supertype(legendary)).
printed("Forsaken Monument",type(artifact)).
printed("Forsaken Monument",ability(("Forsaken Monument",1))).
ability(("Forsaken Monument",1),static).
continuous(("Forsaken Monument",1),1,filter(battlefield(you),both(non(at_least(color_count,1)),type(creature))),always).
change(("Forsaken Monument",1),1,boost(2,2)).
printed("Forsaken Monument",ability(("Forsaken Monument",2))).
ability(("Forsaken Monument",2),triggered).
adds(("Forsaken Monument",2),mana(c,1)).
tap_trigger(("Forsaken Monument",2),filter(battlefield(you),anything),always,tapped_for_type(c)).
may_trigger(("Forsaken Monument",2),mana).
instruction(("Forsaken Monument",2),1,game,might(mana)).
unread_trigger(("Forsaken Monument",2),filter(battlefield(everyone),anything),mana).
printed("Forsaken Monument",ability(("Forsaken Monument",3))).
ability(("Forsaken Monument",3),triggered).
triggers(("Forsaken Monument",3),cast(you,filter(self,non(at_least(color_count,1))))).
instruction(("Forsaken Monument",3),1,players(you),gain_life(2)).

card("Forsaken Sanctuary").
legal("Forsaken Sanctuary").
identity("Forsaken Sanctuary",w).
identity("Forsaken Sanctuary",b).
printed("Forsaken Sanctuary",type(land)).
printed("Forsaken Sanctuary",ability(("Forsaken Sanctuary",1))).
ability(("Forsaken Sanctuary",1),static).
on_entering(("Forsaken Sanctuary",1)).
instruction(("Forsaken Sanctuary",1),1,self,tap).
printed("Forsaken Sanctuary",ability(("Forsaken Sanctuary",2))).
ability(("Forsaken Sanctuary",2),activated).
tap_cost(("Forsaken Sanctuary",2)).
adds(("Forsaken Sanctuary",2),mana(or(w,b),1)).
instruction(("Forsaken Sanctuary",2),1,game,might(mana)).

card("Forsaken Thresher").
legal("Forsaken Thresher").
printed_size("Forsaken Thresher",5,5).
mana_value("Forsaken Thresher",3).
costless("Forsaken Thresher").
printed("Forsaken Thresher",type(artifact)).
printed("Forsaken Thresher",type(creature)).
printed("Forsaken Thresher",subtype(creature,"Construct")).
printed("Forsaken Thresher",ability(("Forsaken Thresher",1))).
ability(("Forsaken Thresher",1),triggered).
adds(("Forsaken Thresher",1),mana(any_color,1)).
may_trigger(("Forsaken Thresher",1),turn_begins(you)).
instruction(("Forsaken Thresher",1),1,game,might(mana)).
face_of("Forsaken Thresher","Foreboding Statue // Forsaken Thresher",2).

card("Forsaken Wastes").
legal("Forsaken Wastes").
mana_value("Forsaken Wastes",3).
cost_symbol("Forsaken Wastes",1,b).
identity("Forsaken Wastes",b).
printed("Forsaken Wastes",supertype(world)).
printed("Forsaken Wastes",type(enchantment)).
printed("Forsaken Wastes",color(b)).
printed("Forsaken Wastes",ability(("Forsaken Wastes",1))).
ability(("Forsaken Wastes",1),static).
governs(("Forsaken Wastes",1),unread(life),all,always).
printed("Forsaken Wastes",ability(("Forsaken Wastes",2))).
ability(("Forsaken Wastes",2),triggered).
may_trigger(("Forsaken Wastes",2),turn_begins(everyone)).
instruction(("Forsaken Wastes",2),1,game,might(life)).
printed("Forsaken Wastes",ability(("Forsaken Wastes",3))).
ability(("Forsaken Wastes",3),triggered).
may_trigger(("Forsaken Wastes",3),targeted(filter(self,anything),everyone)).
instruction(("Forsaken Wastes",3),1,game,might(life)).

card("Forsworn Paladin").
legal("Forsworn Paladin").
printed_size("Forsworn Paladin",1,1).
mana_value("Forsworn Paladin",1).
cost_symbol("Forsworn Paladin",1,b).
identity("Forsworn Paladin",b).
printed("Forsworn Paladin",type(creature)).
printed("Forsworn Paladin",subtype(creature,"Human")).
printed("Forsworn Paladin",subtype(creature,"Knight")).
printed("Forsworn Paladin",color(b)).
printed("Forsworn Paladin",keyword("menace")).
printed("Forsworn Paladin",ability(("Forsworn Paladin",1))).
ability(("Forsworn Paladin",1),activated).
tap_cost(("Forsworn Paladin",1)).
cost(("Forsworn Paladin",1),pay("life",1)).
instruction(("Forsworn Paladin",1),1,game,might(newcomers)).
printed("Forsworn Paladin",ability(("Forsworn Paladin",2))).
ability(("Forsworn Paladin",2),activated).
targeted(("Forsworn Paladin",2)).
lasting(("Forsworn Paladin",2)).
unmodelled(("Forsworn Paladin",2),size,filter(target,anything)).
unmodelled(("Forsworn Paladin",2),keyword("deathtouch"),filter(target,anything)).
target(("Forsworn Paladin",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Forsworn Paladin",2),1,slot(1),boost(2,0)).
instruction(("Forsworn Paladin",2),2,slot(1),might(brief(traits))).

card("Forth Eorlingas!").
legal("Forth Eorlingas!").
mana_value("Forth Eorlingas!",2).
cost_symbol("Forth Eorlingas!",1,r).
cost_symbol("Forth Eorlingas!",2,w).
identity("Forth Eorlingas!",w).
identity("Forth Eorlingas!",r).
printed("Forth Eorlingas!",type(sorcery)).
printed("Forth Eorlingas!",color(w)).
printed("Forth Eorlingas!",color(r)).
printed("Forth Eorlingas!",ability(("Forth Eorlingas!",1))).
ability(("Forth Eorlingas!",1),spell).
instruction(("Forth Eorlingas!",1),1,game,might(newcomers)).
instruction(("Forth Eorlingas!",1),1,future,might(damage)).
instruction(("Forth Eorlingas!",1),1,game,might(life)).
x_symbols("Forth Eorlingas!",1).

card("Fortified Area").
legal("Fortified Area").
mana_value("Fortified Area",3).
cost_symbol("Fortified Area",1,w).
cost_symbol("Fortified Area",2,w).
identity("Fortified Area",w).
printed("Fortified Area",type(enchantment)).
printed("Fortified Area",color(w)).
printed("Fortified Area",ability(("Fortified Area",1))).
ability(("Fortified Area",1),static).
continuous(("Fortified Area",1),1,filter(battlefield(you),both(subtype(creature,"Wall"),type(creature))),always).
change(("Fortified Area",1),1,boost(1,0)).
change(("Fortified Area",1),1,add(keyword("banding"))).

card("Fortified Beachhead").
legal("Fortified Beachhead").
identity("Fortified Beachhead",w).
identity("Fortified Beachhead",u).
printed("Fortified Beachhead",type(land)).
printed("Fortified Beachhead",ability(("Fortified Beachhead",1))).
ability(("Fortified Beachhead",1),static).
on_entering(("Fortified Beachhead",1)).
instruction(("Fortified Beachhead",1),2,self,tap).
guard(("Fortified Beachhead",1),2,only_if(unknown)).
printed("Fortified Beachhead",ability(("Fortified Beachhead",2))).
ability(("Fortified Beachhead",2),activated).
tap_cost(("Fortified Beachhead",2)).
adds(("Fortified Beachhead",2),mana(or(w,u),1)).
instruction(("Fortified Beachhead",2),1,game,might(mana)).
printed("Fortified Beachhead",ability(("Fortified Beachhead",3))).
ability(("Fortified Beachhead",3),activated).
tap_cost(("Fortified Beachhead",3)).
lasting(("Fortified Beachhead",3)).
continuous(("Fortified Beachhead",3),1,filter(battlefield(you),subtype(creature,"Soldier")),always).
change(("Fortified Beachhead",3),1,boost(1,1)).
instruction(("Fortified Beachhead",3),1,each(filter(battlefield(you),subtype(creature,"Soldier"))),boost(1,1)).

card("Fortified Rampart").
legal("Fortified Rampart").
printed_size("Fortified Rampart",0,6).
mana_value("Fortified Rampart",2).
cost_symbol("Fortified Rampart",1,w).
identity("Fortified Rampart",w).
printed("Fortified Rampart",type(creature)).
printed("Fortified Rampart",subtype(creature,"Wall")).
printed("Fortified Rampart",color(w)).
printed("Fortified Rampart",keyword("defender")).

card("Fortified Village").
legal("Fortified Village").
identity("Fortified Village",w).
identity("Fortified Village",g).
printed("Fortified Village",type(land)).
printed("Fortified Village",ability(("Fortified Village",1))).
ability(("Fortified Village",1),static).
on_entering(("Fortified Village",1)).
instruction(("Fortified Village",1),2,self,tap).
guard(("Fortified Village",1),2,only_if(unknown)).
printed("Fortified Village",ability(("Fortified Village",2))).
ability(("Fortified Village",2),activated).
tap_cost(("Fortified Village",2)).
adds(("Fortified Village",2),mana(or(g,w),1)).
instruction(("Fortified Village",2),1,game,might(mana)).

card("Fortify").
legal("Fortify").
mana_value("Fortify",3).
cost_symbol("Fortify",1,w).
identity("Fortify",w).
printed("Fortify",type(instant)).
printed("Fortify",color(w)).
printed("Fortify",ability(("Fortify",1))).
ability(("Fortify",1),spell).
ability(("Fortify",2),spell).
lasting(("Fortify",2)).
continuous(("Fortify",2),1,filter(battlefield(you),type(creature)),always).
change(("Fortify",2),1,boost(2,0)).
ability(("Fortify",3),spell).
lasting(("Fortify",3)).
continuous(("Fortify",3),1,filter(battlefield(you),type(creature)),always).
change(("Fortify",3),1,boost(0,2)).
instruction(("Fortify",1),1,all,might(brief(size))).

card("Fortifying Draught").
legal("Fortifying Draught").
mana_value("Fortifying Draught",1).
cost_symbol("Fortifying Draught",1,g).
identity("Fortifying Draught",g).
printed("Fortifying Draught",type(instant)).
printed("Fortifying Draught",color(g)).
printed("Fortifying Draught",ability(("Fortifying Draught",1))).
ability(("Fortifying Draught",1),spell).
targeted(("Fortifying Draught",1)).
lasting(("Fortifying Draught",1)).
unmodelled(("Fortifying Draught",1),size,filter(target,anything)).
target(("Fortifying Draught",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Fortifying Draught",1),1,players(you),gain_life(2)).
instruction(("Fortifying Draught",1),2,slot(1),might(brief(size))).

card("Fortifying Provisions").
legal("Fortifying Provisions").
mana_value("Fortifying Provisions",3).
cost_symbol("Fortifying Provisions",1,w).
identity("Fortifying Provisions",w).
printed("Fortifying Provisions",type(enchantment)).
printed("Fortifying Provisions",color(w)).
printed("Fortifying Provisions",ability(("Fortifying Provisions",1))).
ability(("Fortifying Provisions",1),static).
continuous(("Fortifying Provisions",1),1,filter(battlefield(you),type(creature)),always).
change(("Fortifying Provisions",1),1,boost(0,1)).
printed("Fortifying Provisions",ability(("Fortifying Provisions",2))).
ability(("Fortifying Provisions",2),triggered).
triggers(("Fortifying Provisions",2),enters(filter(self,anything))).
instruction(("Fortifying Provisions",2),1,game,might(newcomers)).

card("Fortitude").
legal("Fortitude").
mana_value("Fortitude",2).
cost_symbol("Fortitude",1,g).
identity("Fortitude",g).
printed("Fortitude",type(enchantment)).
printed("Fortitude",subtype(enchantment,"Aura")).
printed("Fortitude",color(g)).
printed("Fortitude",keyword("enchant")).
printed("Fortitude",ability(("Fortitude",1))).
ability(("Fortitude",1),static).
enchants(("Fortitude",1)).
target(("Fortitude",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Fortitude",ability(("Fortitude",2))).
ability(("Fortitude",2),activated).
cost(("Fortitude",2),give(sacrifice,1,filter(battlefield(everyone),subtype(land,"Forest")))).
instruction(("Fortitude",2),1,all,might(shield)).
printed("Fortitude",ability(("Fortitude",3))).
ability(("Fortitude",3),triggered).
triggers(("Fortitude",3),dies(filter(self,anything))).
instruction(("Fortitude",3),1,self,move(bounce)).

card("Fortress Crab").
legal("Fortress Crab").
printed_size("Fortress Crab",1,6).
mana_value("Fortress Crab",4).
cost_symbol("Fortress Crab",1,u).
identity("Fortress Crab",u).
printed("Fortress Crab",type(creature)).
printed("Fortress Crab",subtype(creature,"Crab")).
printed("Fortress Crab",color(u)).

card("Fortress Cyclops").
legal("Fortress Cyclops").
printed_size("Fortress Cyclops",3,3).
mana_value("Fortress Cyclops",5).
cost_symbol("Fortress Cyclops",1,r).
cost_symbol("Fortress Cyclops",2,w).
identity("Fortress Cyclops",w).
identity("Fortress Cyclops",r).
printed("Fortress Cyclops",type(creature)).
printed("Fortress Cyclops",subtype(creature,"Cyclops")).
printed("Fortress Cyclops",subtype(creature,"Soldier")).
printed("Fortress Cyclops",color(w)).
printed("Fortress Cyclops",color(r)).
printed("Fortress Cyclops",ability(("Fortress Cyclops",1))).
ability(("Fortress Cyclops",1),triggered).
lasting(("Fortress Cyclops",1)).
on_source(("Fortress Cyclops",1)).
continuous(("Fortress Cyclops",1),1,filter(target,anything),always).
change(("Fortress Cyclops",1),1,boost(3,0)).
printed("Fortress Cyclops",ability(("Fortress Cyclops",2))).
ability(("Fortress Cyclops",2),triggered).
lasting(("Fortress Cyclops",2)).
on_source(("Fortress Cyclops",2)).
continuous(("Fortress Cyclops",2),1,filter(target,anything),always).
change(("Fortress Cyclops",2),1,boost(0,3)).

card("Fortress Kin-Guard").
legal("Fortress Kin-Guard").
printed_size("Fortress Kin-Guard",1,2).
mana_value("Fortress Kin-Guard",2).
cost_symbol("Fortress Kin-Guard",1,w).
identity("Fortress Kin-Guard",w).
printed("Fortress Kin-Guard",type(creature)).
printed("Fortress Kin-Guard",subtype(creature,"Dog")).
printed("Fortress Kin-Guard",subtype(creature,"Soldier")).
printed("Fortress Kin-Guard",color(w)).
printed("Fortress Kin-Guard",ability(("Fortress Kin-Guard",1))).
ability(("Fortress Kin-Guard",1),triggered).
triggers(("Fortress Kin-Guard",1),enters(filter(self,anything))).
instruction(("Fortress Kin-Guard",1),1,self,might(counters)).
instruction(("Fortress Kin-Guard",1),1,game,might(newcomers)).

card("Fortuitous Find").
legal("Fortuitous Find").
mana_value("Fortuitous Find",3).
cost_symbol("Fortuitous Find",1,b).
identity("Fortuitous Find",b).
printed("Fortuitous Find",type(sorcery)).
printed("Fortuitous Find",color(b)).
printed("Fortuitous Find",ability(("Fortuitous Find",1))).
ability(("Fortuitous Find",1),spell).
targeted(("Fortuitous Find",1)).
mode_target(("Fortuitous Find",1),1,card(filter(graveyard(you),type(artifact)))).
mode_target(("Fortuitous Find",1),2,card(filter(graveyard(you),type(creature)))).
target(("Fortuitous Find",1),1,1,2,card(filter(graveyard(you),type(artifact)))).
target(("Fortuitous Find",1),1,1,2,card(filter(graveyard(you),type(creature)))).
target_limit(("Fortuitous Find",1),1,modal).
instruction(("Fortuitous Find",1),1,slot(1),might(presence)).
instruction(("Fortuitous Find",1),1,game,might(cards)).

card("Fortunate Few").
legal("Fortunate Few").
mana_value("Fortunate Few",5).
cost_symbol("Fortunate Few",1,w).
cost_symbol("Fortunate Few",2,w).
identity("Fortunate Few",w).
printed("Fortunate Few",type(sorcery)).
printed("Fortunate Few",color(w)).
printed("Fortunate Few",ability(("Fortunate Few",1))).
ability(("Fortunate Few",1),spell).
instruction(("Fortunate Few",1),1,each(filter(except(battlefield(everyone),self),non(type(land)))),move(destroy)).

card("Fortune, Loyal Steed").
legal("Fortune, Loyal Steed").
printed_size("Fortune, Loyal Steed",2,4).
mana_value("Fortune, Loyal Steed",3).
cost_symbol("Fortune, Loyal Steed",1,w).
identity("Fortune, Loyal Steed",w).
printed("Fortune, Loyal Steed",supertype(legendary)).
printed("Fortune, Loyal Steed",type(creature)).
printed("Fortune, Loyal Steed",subtype(creature,"Beast")).
printed("Fortune, Loyal Steed",subtype(creature,"Mount")).
printed("Fortune, Loyal Steed",color(w)).
printed("Fortune, Loyal Steed",keyword("saddle")).
printed("Fortune, Loyal Steed",ability(("Fortune, Loyal Steed",1))).
ability(("Fortune, Loyal Steed",1),triggered).
triggers(("Fortune, Loyal Steed",1),enters(filter(self,anything))).
printed("Fortune, Loyal Steed",ability(("Fortune, Loyal Steed",2))).
ability(("Fortune, Loyal Steed",2),triggered).
printed("Fortune, Loyal Steed",ability(("Fortune, Loyal Steed",3))).
ability(("Fortune, Loyal Steed",3),activated).
cost(("Fortune, Loyal Steed",3),crew(1,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Fortune, Loyal Steed",3),1,self,might(brief(traits))).
instruction(("Fortune, Loyal Steed",3),1,self,might(brief(size))).
instruction(("Fortune, Loyal Steed",3),1,self,might(presence)).
instruction(("Fortune, Loyal Steed",3),1,self,might(counters)).

card("Fortune Teller").
printed("Fortune Teller",type(artifact)).
printed("Fortune Teller",subtype(artifact,"Attraction")).
printed("Fortune Teller",ability(("Fortune Teller",1))).
ability(("Fortune Teller",1),static).

card("Fortune Teller's Talent").
legal("Fortune Teller's Talent").
mana_value("Fortune Teller's Talent",1).
cost_symbol("Fortune Teller's Talent",1,u).
identity("Fortune Teller's Talent",u).
printed("Fortune Teller's Talent",type(enchantment)).
printed("Fortune Teller's Talent",subtype(enchantment,"Class")).
printed("Fortune Teller's Talent",color(u)).
printed("Fortune Teller's Talent",ability(("Fortune Teller's Talent",1))).
ability(("Fortune Teller's Talent",1),static).
printed("Fortune Teller's Talent",ability(("Fortune Teller's Talent",2))).
ability(("Fortune Teller's Talent",2),activated).
instruction(("Fortune Teller's Talent",2),1,future,might(anything)).
printed("Fortune Teller's Talent",ability(("Fortune Teller's Talent",3))).
ability(("Fortune Teller's Talent",3),static).
printed("Fortune Teller's Talent",ability(("Fortune Teller's Talent",4))).
ability(("Fortune Teller's Talent",4),activated).
instruction(("Fortune Teller's Talent",4),1,future,might(anything)).
printed("Fortune Teller's Talent",ability(("Fortune Teller's Talent",5))).
ability(("Fortune Teller's Talent",5),static).

card("Fortune Thief").
legal("Fortune Thief").
printed_size("Fortune Thief",0,1).
mana_value("Fortune Thief",5).
cost_symbol("Fortune Thief",1,r).
identity("Fortune Thief",r).
printed("Fortune Thief",type(creature)).
printed("Fortune Thief",subtype(creature,"Human")).
printed("Fortune Thief",subtype(creature,"Rogue")).
printed("Fortune Thief",color(r)).
printed("Fortune Thief",keyword("morph")).
printed("Fortune Thief",ability(("Fortune Thief",1))).
ability(("Fortune Thief",1),static).
governs(("Fortune Thief",1),unread(damage),all,always).

card("Fortune's Favor").
legal("Fortune's Favor").
mana_value("Fortune's Favor",4).
cost_symbol("Fortune's Favor",1,u).
identity("Fortune's Favor",u).
printed("Fortune's Favor",type(instant)).
printed("Fortune's Favor",color(u)).
printed("Fortune's Favor",ability(("Fortune's Favor",1))).
ability(("Fortune's Favor",1),spell).
targeted(("Fortune's Favor",1)).
target(("Fortune's Favor",1),1,1,1,player(opponents)).
instruction(("Fortune's Favor",1),1,game,might(cards)).

card("Forum Familiar").
legal("Forum Familiar").
printed_size("Forum Familiar",1,1).
mana_value("Forum Familiar",1).
cost_symbol("Forum Familiar",1,w).
identity("Forum Familiar",w).
printed("Forum Familiar",type(creature)).
printed("Forum Familiar",subtype(creature,"Cat")).
printed("Forum Familiar",color(w)).
printed("Forum Familiar",keyword("disguise")).
printed("Forum Familiar",ability(("Forum Familiar",1))).
ability(("Forum Familiar",1),triggered).
targeted(("Forum Familiar",1)).

card("Forum Filibuster").
mana_value("Forum Filibuster",5).
cost_symbol("Forum Filibuster",1,w).
cost_symbol("Forum Filibuster",2,w).
identity("Forum Filibuster",w).
printed("Forum Filibuster",type(enchantment)).
printed("Forum Filibuster",color(w)).
printed("Forum Filibuster",ability(("Forum Filibuster",1))).
ability(("Forum Filibuster",1),triggered).
may_trigger(("Forum Filibuster",1),turn_begins(you)).
instruction(("Forum Filibuster",1),1,future,might(anything)).

card("Forum Necroscribe").
printed_size("Forum Necroscribe",5,4).
mana_value("Forum Necroscribe",6).
cost_symbol("Forum Necroscribe",1,b).
identity("Forum Necroscribe",b).
printed("Forum Necroscribe",type(creature)).
printed("Forum Necroscribe",subtype(creature,"Troll")).
printed("Forum Necroscribe",subtype(creature,"Warlock")).
printed("Forum Necroscribe",color(b)).
printed("Forum Necroscribe",keyword("ward")).
printed("Forum Necroscribe",ability(("Forum Necroscribe",1))).
ability(("Forum Necroscribe",1),triggered).
targeted(("Forum Necroscribe",1)).
may_trigger(("Forum Necroscribe",1),cast(you,filter(self,anything))).
target(("Forum Necroscribe",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Forum Necroscribe",1),1,future,might(anything)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Forum of Amity").
identity("Forum of Amity",w).
identity("Forum of Amity",b).
printed("Forum of Amity",type(land)).
printed("Forum of Amity",ability(("Forum of Amity",1))).
ability(("Forum of Amity",1),static).
on_entering(("Forum of Amity",1)).
instruction(("Forum of Amity",1),1,self,tap).
printed("Forum of Amity",ability(("Forum of Amity",2))).
ability(("Forum of Amity",2),activated).
tap_cost(("Forum of Amity",2)).
adds(("Forum of Amity",2),mana(or(w,b),1)).
instruction(("Forum of Amity",2),1,game,might(mana)).
printed("Forum of Amity",ability(("Forum of Amity",3))).
ability(("Forum of Amity",3),activated).
tap_cost(("Forum of Amity",3)).
instruction(("Forum of Amity",3),1,game,might(cards)).

card("Forum's Favor").
mana_value("Forum's Favor",1).
cost_symbol("Forum's Favor",1,w).
identity("Forum's Favor",w).
printed("Forum's Favor",type(sorcery)).
printed("Forum's Favor",color(w)).
unreadable("Forum's Favor").
printed("Forum's Favor",ability(("Forum's Favor",1))).
ability(("Forum's Favor",1),static).
unmodelled(("Forum's Favor",1),mana,filter(self,anything)).
unmodelled(("Forum's Favor",1),types,filter(battlefield(everyone),anything)).
unmodelled(("Forum's Favor",1),colors,filter(battlefield(everyone),anything)).
unmodelled(("Forum's Favor",1),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Forum's Favor",1),size,filter(battlefield(everyone),anything)).
unmodelled(("Forum's Favor",1),name,filter(battlefield(everyone),anything)).
unmodelled(("Forum's Favor",1),control,filter(battlefield(everyone),anything)).
unmodelled(("Forum's Favor",1),mana_of_others,filter(battlefield(everyone),anything)).
lasting(("Forum's Favor",1)).
face_of("Forum's Favor","Honorbound Page // Forum's Favor",2).

card("Fossil Find").
legal("Fossil Find").
mana_value("Fossil Find",1).
cost_symbol("Fossil Find",1,r).
cost_symbol("Fossil Find",1,g).
identity("Fossil Find",r).
identity("Fossil Find",g).
printed("Fossil Find",type(sorcery)).
printed("Fossil Find",color(r)).
printed("Fossil Find",color(g)).
printed("Fossil Find",ability(("Fossil Find",1))).
ability(("Fossil Find",1),spell).
instruction(("Fossil Find",1),1,game,might(cards)).

card("Foster").
legal("Foster").
mana_value("Foster",4).
cost_symbol("Foster",1,g).
cost_symbol("Foster",2,g).
identity("Foster",g).
printed("Foster",type(enchantment)).
printed("Foster",color(g)).
printed("Foster",ability(("Foster",1))).
ability(("Foster",1),triggered).
triggers(("Foster",1),dies(filter(battlefield(you),type(creature)))).
instruction(("Foster",1),1,game,might(cards)).

card("Foul Emissary").
legal("Foul Emissary").
printed_size("Foul Emissary",1,1).
mana_value("Foul Emissary",3).
cost_symbol("Foul Emissary",1,g).
identity("Foul Emissary",g).
printed("Foul Emissary",type(creature)).
printed("Foul Emissary",subtype(creature,"Human")).
printed("Foul Emissary",subtype(creature,"Horror")).
printed("Foul Emissary",color(g)).
printed("Foul Emissary",ability(("Foul Emissary",1))).
ability(("Foul Emissary",1),triggered).
triggers(("Foul Emissary",1),enters(filter(self,anything))).
instruction(("Foul Emissary",1),1,game,might(cards)).
printed("Foul Emissary",ability(("Foul Emissary",2))).
ability(("Foul Emissary",2),triggered).
may_trigger(("Foul Emissary",2),leaves(filter(battlefield(everyone),anything))).
instruction(("Foul Emissary",2),1,game,might(newcomers)).

card("Foul Familiar").
legal("Foul Familiar").
printed_size("Foul Familiar",3,1).
mana_value("Foul Familiar",3).
cost_symbol("Foul Familiar",1,b).
identity("Foul Familiar",b).
printed("Foul Familiar",type(creature)).
printed("Foul Familiar",subtype(creature,"Spirit")).
printed("Foul Familiar",color(b)).
printed("Foul Familiar",ability(("Foul Familiar",1))).
ability(("Foul Familiar",1),static).
printed("Foul Familiar",ability(("Foul Familiar",2))).
ability(("Foul Familiar",2),activated).
cost(("Foul Familiar",2),pay("life",1)).
instruction(("Foul Familiar",2),1,self,move(bounce)).

card("Foul Imp").
legal("Foul Imp").
printed_size("Foul Imp",2,2).
mana_value("Foul Imp",2).
cost_symbol("Foul Imp",1,b).
cost_symbol("Foul Imp",2,b).
identity("Foul Imp",b).
printed("Foul Imp",type(creature)).
printed("Foul Imp",subtype(creature,"Imp")).
printed("Foul Imp",color(b)).
printed("Foul Imp",keyword("flying")).
printed("Foul Imp",ability(("Foul Imp",1))).
ability(("Foul Imp",1),triggered).
triggers(("Foul Imp",1),enters(filter(self,anything))).
instruction(("Foul Imp",1),1,players(you),lose_life(2)).

card("Foul Orchard").
legal("Foul Orchard").
identity("Foul Orchard",b).
identity("Foul Orchard",g).
printed("Foul Orchard",type(land)).
printed("Foul Orchard",ability(("Foul Orchard",1))).
ability(("Foul Orchard",1),static).
on_entering(("Foul Orchard",1)).
instruction(("Foul Orchard",1),1,self,tap).
printed("Foul Orchard",ability(("Foul Orchard",2))).
ability(("Foul Orchard",2),activated).
tap_cost(("Foul Orchard",2)).
adds(("Foul Orchard",2),mana(or(b,g),1)).
instruction(("Foul Orchard",2),1,game,might(mana)).

card("Foul Play").
legal("Foul Play").
mana_value("Foul Play",2).
cost_symbol("Foul Play",1,b).
identity("Foul Play",b).
printed("Foul Play",type(sorcery)).
printed("Foul Play",color(b)).
printed("Foul Play",ability(("Foul Play",1))).
ability(("Foul Play",1),spell).
targeted(("Foul Play",1)).
target(("Foul Play",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),non(at_least(power,3)))))).
instruction(("Foul Play",1),1,slot(1),move(destroy)).
instruction(("Foul Play",1),2,game,might(newcomers)).

card("Foul Presence").
legal("Foul Presence").
mana_value("Foul Presence",3).
cost_symbol("Foul Presence",1,b).
identity("Foul Presence",b).
printed("Foul Presence",type(enchantment)).
printed("Foul Presence",subtype(enchantment,"Aura")).
printed("Foul Presence",color(b)).
printed("Foul Presence",keyword("enchant")).
printed("Foul Presence",ability(("Foul Presence",1))).
ability(("Foul Presence",1),static).
enchants(("Foul Presence",1)).
target(("Foul Presence",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Foul Presence",ability(("Foul Presence",2))).
ability(("Foul Presence",2),static).
ability(("Foul Presence",3),activated).
tap_cost(("Foul Presence",3)).
targeted(("Foul Presence",3)).
lasting(("Foul Presence",3)).
continuous(("Foul Presence",3),1,filter(target,anything),always).
change(("Foul Presence",3),1,boost(-1,-1)).
target(("Foul Presence",3),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Foul Presence",3),1,slot(1),boost(-1,-1)).
continuous(("Foul Presence",2),1,filter(attached,anything),always).
change(("Foul Presence",2),1,boost(-1,-1)).
change(("Foul Presence",2),1,add(ability(("Foul Presence",3)))).
governs(("Foul Presence",2),unread(shrinking),filter(attached,anything),always).

card("Foul Rebirth").
legal("Foul Rebirth").
mana_value("Foul Rebirth",3).
cost_symbol("Foul Rebirth",1,b).
identity("Foul Rebirth",b).
printed("Foul Rebirth",type(sorcery)).
printed("Foul Rebirth",subtype(instant,"Adventure")).
printed("Foul Rebirth",color(b)).
printed("Foul Rebirth",ability(("Foul Rebirth",1))).
ability(("Foul Rebirth",1),spell).
instruction(("Foul Rebirth",1),1,all,might(presence)).
instruction(("Foul Rebirth",1),1,game,might(cards)).
instruction(("Foul Rebirth",1),1,game,might(newcomers)).
face_of("Foul Rebirth","Promise of Aclazotz // Foul Rebirth",2).

card("Foul Renewal").
legal("Foul Renewal").
mana_value("Foul Renewal",4).
cost_symbol("Foul Renewal",1,b).
identity("Foul Renewal",b).
printed("Foul Renewal",type(instant)).
printed("Foul Renewal",color(b)).
printed("Foul Renewal",ability(("Foul Renewal",1))).
ability(("Foul Renewal",1),spell).
targeted(("Foul Renewal",1)).
lasting(("Foul Renewal",1)).
unmodelled(("Foul Renewal",1),size,filter(target,anything)).
target(("Foul Renewal",1),1,1,1,card(filter(graveyard(you),type(creature)))).
target(("Foul Renewal",1),2,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Foul Renewal",1),1,slot(1),might(presence)).
instruction(("Foul Renewal",1),1,game,might(cards)).
instruction(("Foul Renewal",1),1,slot(2),might(brief(size))).
instruction(("Foul Renewal",1),1,slot(2),might(presence)).

card("Foul Roads").
legal("Foul Roads").
identity("Foul Roads",b).
printed("Foul Roads",type(land)).
printed("Foul Roads",ability(("Foul Roads",1))).
ability(("Foul Roads",1),static).
on_entering(("Foul Roads",1)).
instruction(("Foul Roads",1),1,self,tap).
guard(("Foul Roads",1),1,only_if(non(either(exists(filter(except(battlefield(you),self),subtype(creature,"Mount"))),exists(filter(except(battlefield(you),self),subtype(artifact,"Vehicle"))))))).
printed("Foul Roads",ability(("Foul Roads",2))).
ability(("Foul Roads",2),activated).
tap_cost(("Foul Roads",2)).
adds(("Foul Roads",2),mana(b,1)).
instruction(("Foul Roads",2),1,game,might(mana)).
printed("Foul Roads",ability(("Foul Roads",3))).
ability(("Foul Roads",3),activated).
tap_cost(("Foul Roads",3)).
cost(("Foul Roads",3),give(sacrifice,1,filter(self,anything))).
instruction(("Foul Roads",3),1,future,might(anything)).

card("Foul Spirit").
legal("Foul Spirit").
printed_size("Foul Spirit",3,2).
mana_value("Foul Spirit",3).
cost_symbol("Foul Spirit",1,b).
identity("Foul Spirit",b).
printed("Foul Spirit",type(creature)).
printed("Foul Spirit",subtype(creature,"Spirit")).
printed("Foul Spirit",color(b)).
printed("Foul Spirit",keyword("flying")).
printed("Foul Spirit",ability(("Foul Spirit",1))).
ability(("Foul Spirit",1),triggered).
triggers(("Foul Spirit",1),enters(filter(self,anything))).
instruction(("Foul Spirit",1),1,each(filter(battlefield(you),type(land))),might(presence)).
instruction(("Foul Spirit",1),1,game,might(cards)).

card("Foul-Tongue Invocation").
legal("Foul-Tongue Invocation").
mana_value("Foul-Tongue Invocation",3).
cost_symbol("Foul-Tongue Invocation",1,b).
identity("Foul-Tongue Invocation",b).
printed("Foul-Tongue Invocation",type(instant)).
printed("Foul-Tongue Invocation",color(b)).
printed("Foul-Tongue Invocation",ability(("Foul-Tongue Invocation",1))).
ability(("Foul-Tongue Invocation",1),spell).
targeted(("Foul-Tongue Invocation",1)).
target(("Foul-Tongue Invocation",1),1,1,1,player(everyone)).
instruction(("Foul-Tongue Invocation",1),1,each(filter(battlefield(everyone),type(creature))),might(presence)).
instruction(("Foul-Tongue Invocation",1),1,game,might(cards)).
instruction(("Foul-Tongue Invocation",1),1,game,might(life)).

card("Foul-Tongue Shriek").
legal("Foul-Tongue Shriek").
mana_value("Foul-Tongue Shriek",1).
cost_symbol("Foul-Tongue Shriek",1,b).
identity("Foul-Tongue Shriek",b).
printed("Foul-Tongue Shriek",type(instant)).
printed("Foul-Tongue Shriek",color(b)).
printed("Foul-Tongue Shriek",ability(("Foul-Tongue Shriek",1))).
ability(("Foul-Tongue Shriek",1),spell).
targeted(("Foul-Tongue Shriek",1)).
target(("Foul-Tongue Shriek",1),1,1,1,player(opponents)).
instruction(("Foul-Tongue Shriek",1),1,game,might(life)).

card("Foul Watcher").
legal("Foul Watcher").
printed_size("Foul Watcher",1,2).
mana_value("Foul Watcher",2).
cost_symbol("Foul Watcher",1,u).
identity("Foul Watcher",u).
printed("Foul Watcher",type(creature)).
printed("Foul Watcher",subtype(creature,"Nightmare")).
printed("Foul Watcher",subtype(creature,"Bird")).
printed("Foul Watcher",color(u)).
printed("Foul Watcher",keyword("flying")).
printed("Foul Watcher",ability(("Foul Watcher",1))).
ability(("Foul Watcher",1),triggered).
triggers(("Foul Watcher",1),enters(filter(self,anything))).
instruction(("Foul Watcher",1),1,game,might(cards)).
printed("Foul Watcher",ability(("Foul Watcher",2))).
ability(("Foul Watcher",2),static).
continuous(("Foul Watcher",2),1,filter(self,anything),at_least(variety(card_types,filter(graveyard(you),anything)),4)).
change(("Foul Watcher",2),1,boost(1,0)).

card("Foulmire Knight").
legal("Foulmire Knight").
printed_size("Foulmire Knight",1,1).
mana_value("Foulmire Knight",1).
cost_symbol("Foulmire Knight",1,b).
identity("Foulmire Knight",b).
printed("Foulmire Knight",type(creature)).
printed("Foulmire Knight",subtype(creature,"Zombie")).
printed("Foulmire Knight",subtype(creature,"Knight")).
printed("Foulmire Knight",color(b)).
printed("Foulmire Knight",keyword("deathtouch")).
face_of("Foulmire Knight","Foulmire Knight // Profane Insight",1).

card("Found Footage").
legal("Found Footage").
mana_value("Found Footage",1).
printed("Found Footage",type(artifact)).
printed("Found Footage",subtype(artifact,"Clue")).
printed("Found Footage",ability(("Found Footage",1))).
ability(("Found Footage",1),static).
printed("Found Footage",ability(("Found Footage",2))).
ability(("Found Footage",2),activated).
cost(("Found Footage",2),give(sacrifice,1,filter(self,anything))).
instruction(("Found Footage",2),1,game,might(cards)).
instruction(("Found Footage",2),2,game,draw).

card("Foundation Breaker").
legal("Foundation Breaker").
printed_size("Foundation Breaker",2,2).
mana_value("Foundation Breaker",4).
cost_symbol("Foundation Breaker",1,g).
identity("Foundation Breaker",g).
printed("Foundation Breaker",type(creature)).
printed("Foundation Breaker",subtype(creature,"Elemental")).
printed("Foundation Breaker",color(g)).
printed("Foundation Breaker",keyword("evoke")).
printed("Foundation Breaker",ability(("Foundation Breaker",1))).
ability(("Foundation Breaker",1),triggered).
targeted(("Foundation Breaker",1)).
triggers(("Foundation Breaker",1),enters(filter(self,anything))).
target(("Foundation Breaker",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Foundation Breaker",1),1,slot(1),might(presence)).
instruction(("Foundation Breaker",1),1,game,might(cards)).

card("Founding of Omashu").
mana_value("Founding of Omashu",3).
cost_symbol("Founding of Omashu",1,r).
identity("Founding of Omashu",r).
printed("Founding of Omashu",type(enchantment)).
printed("Founding of Omashu",subtype(enchantment,"Saga")).
printed("Founding of Omashu",color(r)).
printed("Founding of Omashu",ability(("Founding of Omashu",1))).
ability(("Founding of Omashu",1),triggered).
triggers(("Founding of Omashu",1),enters(filter(self,anything))).
instruction(("Founding of Omashu",1),1,game,might(newcomers)).
printed("Founding of Omashu",ability(("Founding of Omashu",2))).
ability(("Founding of Omashu",2),triggered).
may_trigger(("Founding of Omashu",2),turn_begins(you)).
may_trigger(("Founding of Omashu",2),more_lore).
instruction(("Founding of Omashu",2),1,game,might(cards)).
printed("Founding of Omashu",ability(("Founding of Omashu",3))).
ability(("Founding of Omashu",3),triggered).
lasting(("Founding of Omashu",3)).
continuous(("Founding of Omashu",3),1,filter(battlefield(you),type(creature)),always).
change(("Founding of Omashu",3),1,boost(1,0)).
may_trigger(("Founding of Omashu",3),turn_begins(you)).
may_trigger(("Founding of Omashu",3),more_lore).
instruction(("Founding of Omashu",3),1,each(filter(battlefield(you),type(creature))),boost(1,0)).
starts_with("Founding of Omashu","lore",1).

card("Founding the Third Path").
legal("Founding the Third Path").
mana_value("Founding the Third Path",2).
cost_symbol("Founding the Third Path",1,u).
identity("Founding the Third Path",u).
printed("Founding the Third Path",type(enchantment)).
printed("Founding the Third Path",subtype(enchantment,"Saga")).
printed("Founding the Third Path",color(u)).
printed("Founding the Third Path",keyword("read ahead")).
printed("Founding the Third Path",ability(("Founding the Third Path",1))).
ability(("Founding the Third Path",1),triggered).
triggers(("Founding the Third Path",1),enters(filter(self,anything))).
instruction(("Founding the Third Path",1),1,future,might(anything)).
printed("Founding the Third Path",ability(("Founding the Third Path",2))).
ability(("Founding the Third Path",2),triggered).
targeted(("Founding the Third Path",2)).
may_trigger(("Founding the Third Path",2),turn_begins(you)).
may_trigger(("Founding the Third Path",2),more_lore).
target(("Founding the Third Path",2),1,1,1,player(everyone)).
instruction(("Founding the Third Path",2),1,game,might(cards)).
printed("Founding the Third Path",ability(("Founding the Third Path",3))).
ability(("Founding the Third Path",3),triggered).
targeted(("Founding the Third Path",3)).
may_trigger(("Founding the Third Path",3),turn_begins(you)).
may_trigger(("Founding the Third Path",3),more_lore).
target(("Founding the Third Path",3),1,1,1,card(filter(graveyard(you),either(type(instant),type(sorcery))))).
instruction(("Founding the Third Path",3),1,slot(1),move(exile)).
instruction(("Founding the Third Path",3),2,future,might(anything)).
starts_with("Founding the Third Path","lore",1).
on_entering(keyword("read ahead")).
instruction(keyword("read ahead"),1,self,might(counters)).

card("Foundry Assembler").
legal("Foundry Assembler").
printed_size("Foundry Assembler",3,3).
mana_value("Foundry Assembler",5).
printed("Foundry Assembler",type(artifact)).
printed("Foundry Assembler",type(creature)).
printed("Foundry Assembler",subtype(creature,"Assembly-Worker")).
printed("Foundry Assembler",keyword("improvise")).

card("Foundry Beetle").
printed_size("Foundry Beetle",2,2).
mana_value("Foundry Beetle",2).
cost_symbol("Foundry Beetle",1,r).
identity("Foundry Beetle",r).
printed("Foundry Beetle",type(artifact)).
printed("Foundry Beetle",type(creature)).
printed("Foundry Beetle",subtype(artifact,"Equipment")).
printed("Foundry Beetle",subtype(creature,"Insect")).
printed("Foundry Beetle",color(r)).
printed("Foundry Beetle",keyword("first strike")).
printed("Foundry Beetle",keyword("reconfigure")).
printed("Foundry Beetle",ability(("Foundry Beetle",1))).
ability(("Foundry Beetle",1),static).
continuous(("Foundry Beetle",1),1,filter(attached,anything),always).
change(("Foundry Beetle",1),1,add(keyword("first strike"))).
printed("Foundry Beetle",ability(("Foundry Beetle",2))).
ability(("Foundry Beetle",2),triggered).
lasting(("Foundry Beetle",2)).
unmodelled(("Foundry Beetle",2),nonmana_abilities,filter(battlefield(everyone),anything)).
unmodelled(("Foundry Beetle",2),nonmana_abilities,filter(elsewhere(everyone),anything)).
may_trigger(("Foundry Beetle",2),turn_begins(you)).
printed("Foundry Beetle",ability(("Foundry Beetle",3))).
ability(("Foundry Beetle",3),activated).
targeted(("Foundry Beetle",3)).
target(("Foundry Beetle",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Foundry Beetle",3),1,not_source).
instruction(("Foundry Beetle",3),1,slot(1),attach).
printed("Foundry Beetle",ability(("Foundry Beetle",4))).
ability(("Foundry Beetle",4),activated).
restriction(("Foundry Beetle",4),only_if(exists(filter(attached,type(creature))))).
instruction(("Foundry Beetle",4),1,all,might(traits)).
instruction(("Foundry Beetle",4),1,all,might(size)).
instruction(("Foundry Beetle",4),1,all,might(presence)).
printed("Foundry Beetle",ability(("Foundry Beetle",5))).
ability(("Foundry Beetle",5),static).
continuous(("Foundry Beetle",5),1,filter(self,anything),exists(filter(attached,type(creature)))).
change(("Foundry Beetle",5),1,remove(type(creature))).

card("Foundry Champion").
legal("Foundry Champion").
printed_size("Foundry Champion",4,4).
mana_value("Foundry Champion",6).
cost_symbol("Foundry Champion",1,r).
cost_symbol("Foundry Champion",2,w).
identity("Foundry Champion",w).
identity("Foundry Champion",r).
printed("Foundry Champion",type(creature)).
printed("Foundry Champion",subtype(creature,"Elemental")).
printed("Foundry Champion",subtype(creature,"Soldier")).
printed("Foundry Champion",color(w)).
printed("Foundry Champion",color(r)).
printed("Foundry Champion",ability(("Foundry Champion",1))).
ability(("Foundry Champion",1),triggered).
targeted(("Foundry Champion",1)).
triggers(("Foundry Champion",1),enters(filter(self,anything))).
target(("Foundry Champion",1),1,1,1,any).
instruction(("Foundry Champion",1),1,slot(1),might(damage)).
instruction(("Foundry Champion",1),1,game,might(life)).
printed("Foundry Champion",ability(("Foundry Champion",2))).
ability(("Foundry Champion",2),activated).
lasting(("Foundry Champion",2)).
on_source(("Foundry Champion",2)).
continuous(("Foundry Champion",2),1,filter(target,anything),always).
change(("Foundry Champion",2),1,boost(1,0)).
instruction(("Foundry Champion",2),1,self,boost(1,0)).
printed("Foundry Champion",ability(("Foundry Champion",3))).
ability(("Foundry Champion",3),activated).
lasting(("Foundry Champion",3)).
on_source(("Foundry Champion",3)).
continuous(("Foundry Champion",3),1,filter(target,anything),always).
change(("Foundry Champion",3),1,boost(0,1)).
instruction(("Foundry Champion",3),1,self,boost(0,1)).

card("Foundry Groundbreaker").
printed_size("Foundry Groundbreaker",3,4).
mana_value("Foundry Groundbreaker",4).
cost_symbol("Foundry Groundbreaker",1,g).
identity("Foundry Groundbreaker",g).
printed("Foundry Groundbreaker",type(creature)).
printed("Foundry Groundbreaker",subtype(creature,"Human")).
printed("Foundry Groundbreaker",subtype(creature,"Artificer")).
printed("Foundry Groundbreaker",color(g)).
printed("Foundry Groundbreaker",ability(("Foundry Groundbreaker",1))).
ability(("Foundry Groundbreaker",1),triggered).
triggers(("Foundry Groundbreaker",1),enters(filter(self,anything))).
instruction(("Foundry Groundbreaker",1),1,future,might(anything)).

card("Foundry Helix").
legal("Foundry Helix").
mana_value("Foundry Helix",3).
cost_symbol("Foundry Helix",1,r).
cost_symbol("Foundry Helix",2,w).
identity("Foundry Helix",w).
identity("Foundry Helix",r).
printed("Foundry Helix",type(instant)).
printed("Foundry Helix",color(w)).
printed("Foundry Helix",color(r)).
printed("Foundry Helix",ability(("Foundry Helix",1))).
ability(("Foundry Helix",1),spell).
targeted(("Foundry Helix",1)).
on_casting(("Foundry Helix",1)).
cost(("Foundry Helix",1),give(sacrifice,1,filter(battlefield(everyone),anything))).
target(("Foundry Helix",1),1,1,1,any).
instruction(("Foundry Helix",1),1,slot(1),damage(4)).
instruction(("Foundry Helix",1),2,game,might(life)).

card("Foundry Hornet").
legal("Foundry Hornet").
printed_size("Foundry Hornet",2,3).
mana_value("Foundry Hornet",4).
cost_symbol("Foundry Hornet",1,b).
identity("Foundry Hornet",b).
printed("Foundry Hornet",type(creature)).
printed("Foundry Hornet",subtype(creature,"Insect")).
printed("Foundry Hornet",color(b)).
printed("Foundry Hornet",keyword("flying")).
printed("Foundry Hornet",ability(("Foundry Hornet",1))).
ability(("Foundry Hornet",1),triggered).
lasting(("Foundry Hornet",1)).
continuous(("Foundry Hornet",1),1,filter(battlefield(opponents),type(creature)),always).
change(("Foundry Hornet",1),1,boost(-1,-1)).
triggers(("Foundry Hornet",1),enters(filter(self,anything))).
triggers_if(("Foundry Hornet",1),exists(filter(only(battlefield(you),counter("+1/+1")),type(creature)))).
instruction(("Foundry Hornet",1),1,each(filter(battlefield(opponents),type(creature))),boost(-1,-1)).

card("Foundry Inspector").
legal("Foundry Inspector").
printed_size("Foundry Inspector",3,2).
mana_value("Foundry Inspector",3).
printed("Foundry Inspector",type(artifact)).
printed("Foundry Inspector",type(creature)).
printed("Foundry Inspector",subtype(creature,"Construct")).
printed("Foundry Inspector",ability(("Foundry Inspector",1))).
ability(("Foundry Inspector",1),static).

card("Foundry of the Consuls").
legal("Foundry of the Consuls").
printed("Foundry of the Consuls",type(land)).
printed("Foundry of the Consuls",ability(("Foundry of the Consuls",1))).
ability(("Foundry of the Consuls",1),activated).
tap_cost(("Foundry of the Consuls",1)).
adds(("Foundry of the Consuls",1),mana(c,1)).
instruction(("Foundry of the Consuls",1),1,game,might(mana)).
printed("Foundry of the Consuls",ability(("Foundry of the Consuls",2))).
ability(("Foundry of the Consuls",2),activated).
tap_cost(("Foundry of the Consuls",2)).
cost(("Foundry of the Consuls",2),give(sacrifice,1,filter(self,anything))).
instruction(("Foundry of the Consuls",2),1,game,might(newcomers)).

card("Foundry Screecher").
legal("Foundry Screecher").
printed_size("Foundry Screecher",2,1).
mana_value("Foundry Screecher",3).
cost_symbol("Foundry Screecher",1,b).
identity("Foundry Screecher",b).
printed("Foundry Screecher",type(creature)).
printed("Foundry Screecher",subtype(creature,"Bat")).
printed("Foundry Screecher",color(b)).
printed("Foundry Screecher",keyword("flying")).
printed("Foundry Screecher",ability(("Foundry Screecher",1))).
ability(("Foundry Screecher",1),static).
continuous(("Foundry Screecher",1),1,filter(self,anything),exists(filter(battlefield(you),type(artifact)))).
change(("Foundry Screecher",1),1,boost(1,0)).

card("Foundry Street Denizen").
legal("Foundry Street Denizen").
printed_size("Foundry Street Denizen",1,1).
mana_value("Foundry Street Denizen",1).
cost_symbol("Foundry Street Denizen",1,r).
identity("Foundry Street Denizen",r).
printed("Foundry Street Denizen",type(creature)).
printed("Foundry Street Denizen",subtype(creature,"Goblin")).
printed("Foundry Street Denizen",subtype(creature,"Warrior")).
printed("Foundry Street Denizen",color(r)).
printed("Foundry Street Denizen",ability(("Foundry Street Denizen",1))).
ability(("Foundry Street Denizen",1),triggered).
lasting(("Foundry Street Denizen",1)).
on_source(("Foundry Street Denizen",1)).
continuous(("Foundry Street Denizen",1),1,filter(target,anything),always).
change(("Foundry Street Denizen",1),1,boost(1,0)).
triggers(("Foundry Street Denizen",1),enters(filter(except(battlefield(you),self),both(color(r),type(creature))))).
instruction(("Foundry Street Denizen",1),1,self,boost(1,0)).

card("Fountain of Cho").
legal("Fountain of Cho").
identity("Fountain of Cho",w).
printed("Fountain of Cho",type(land)).
printed("Fountain of Cho",ability(("Fountain of Cho",1))).
ability(("Fountain of Cho",1),static).
on_entering(("Fountain of Cho",1)).
instruction(("Fountain of Cho",1),1,self,tap).
printed("Fountain of Cho",ability(("Fountain of Cho",2))).
ability(("Fountain of Cho",2),activated).
tap_cost(("Fountain of Cho",2)).
instruction(("Fountain of Cho",2),1,self,put("storage",1)).
printed("Fountain of Cho",ability(("Fountain of Cho",3))).
ability(("Fountain of Cho",3),activated).
tap_cost(("Fountain of Cho",3)).
adds(("Fountain of Cho",3),mana(w,paid(up_to(total(counters("storage"),filter(self,anything)))))).
cost(("Fountain of Cho",3),x).
cost(("Fountain of Cho",3),remove("storage",x)).
instruction(("Fountain of Cho",3),1,game,might(mana)).

card("Fountain of Ichor").
legal("Fountain of Ichor").
mana_value("Fountain of Ichor",3).
printed("Fountain of Ichor",type(artifact)).
printed("Fountain of Ichor",ability(("Fountain of Ichor",1))).
ability(("Fountain of Ichor",1),activated).
tap_cost(("Fountain of Ichor",1)).
adds(("Fountain of Ichor",1),mana(any_color,1)).
instruction(("Fountain of Ichor",1),1,game,might(mana)).
printed("Fountain of Ichor",ability(("Fountain of Ichor",2))).
ability(("Fountain of Ichor",2),activated).
lasting(("Fountain of Ichor",2)).
on_source(("Fountain of Ichor",2)).
continuous(("Fountain of Ichor",2),1,filter(target,anything),always).
change(("Fountain of Ichor",2),1,clear(subtypes(creature))).
change(("Fountain of Ichor",2),1,add(subtype(creature,"Dinosaur"))).
change(("Fountain of Ichor",2),1,add(type(artifact))).
change(("Fountain of Ichor",2),1,add(type(creature))).
change(("Fountain of Ichor",2),1,set_size(3,3)).
instruction(("Fountain of Ichor",2),1,self,begin(turn)).
instruction(("Fountain of Ichor",2),1,self,otherwise(brief(traits))).
instruction(("Fountain of Ichor",2),1,self,otherwise(brief(size))).
instruction(("Fountain of Ichor",2),1,self,otherwise(presence)).
instruction(("Fountain of Ichor",2),1,self,otherwise(counters)).

card("Fountain of Renewal").
legal("Fountain of Renewal").
mana_value("Fountain of Renewal",1).
printed("Fountain of Renewal",type(artifact)).
printed("Fountain of Renewal",ability(("Fountain of Renewal",1))).
ability(("Fountain of Renewal",1),triggered).
may_trigger(("Fountain of Renewal",1),turn_begins(you)).
instruction(("Fountain of Renewal",1),1,players(you),gain_life(1)).
printed("Fountain of Renewal",ability(("Fountain of Renewal",2))).
ability(("Fountain of Renewal",2),activated).
cost(("Fountain of Renewal",2),give(sacrifice,1,filter(self,anything))).
instruction(("Fountain of Renewal",2),1,game,draw).

card("Fountain of Youth").
legal("Fountain of Youth").
printed("Fountain of Youth",type(artifact)).
printed("Fountain of Youth",ability(("Fountain of Youth",1))).
ability(("Fountain of Youth",1),activated).
tap_cost(("Fountain of Youth",1)).
instruction(("Fountain of Youth",1),1,players(you),gain_life(1)).

card("Fountain Watch").
legal("Fountain Watch").
printed_size("Fountain Watch",2,4).
mana_value("Fountain Watch",5).
cost_symbol("Fountain Watch",1,w).
cost_symbol("Fountain Watch",2,w).
identity("Fountain Watch",w).
printed("Fountain Watch",type(creature)).
printed("Fountain Watch",subtype(creature,"Human")).
printed("Fountain Watch",subtype(creature,"Cleric")).
printed("Fountain Watch",color(w)).
printed("Fountain Watch",ability(("Fountain Watch",1))).
ability(("Fountain Watch",1),static).
continuous(("Fountain Watch",1),1,filter(battlefield(you),either(type(artifact),type(enchantment))),always).
change(("Fountain Watch",1),1,add(keyword("shroud"))).

card("Fountainport").
legal("Fountainport").
printed("Fountainport",type(land)).
printed("Fountainport",ability(("Fountainport",1))).
ability(("Fountainport",1),activated).
tap_cost(("Fountainport",1)).
adds(("Fountainport",1),mana(c,1)).
instruction(("Fountainport",1),1,game,might(mana)).
printed("Fountainport",ability(("Fountainport",2))).
ability(("Fountainport",2),activated).
tap_cost(("Fountainport",2)).
cost(("Fountainport",2),give(sacrifice,1,filter(only(battlefield(everyone),token),anything))).
instruction(("Fountainport",2),1,game,draw).
printed("Fountainport",ability(("Fountainport",3))).
ability(("Fountainport",3),activated).
tap_cost(("Fountainport",3)).
cost(("Fountainport",3),pay("life",1)).
instruction(("Fountainport",3),1,game,might(newcomers)).
printed("Fountainport",ability(("Fountainport",4))).
ability(("Fountainport",4),activated).
tap_cost(("Fountainport",4)).
instruction(("Fountainport",4),1,game,might(newcomers)).

card("Fountainport Bell").
legal("Fountainport Bell").
mana_value("Fountainport Bell",1).
printed("Fountainport Bell",type(artifact)).
printed("Fountainport Bell",ability(("Fountainport Bell",1))).
ability(("Fountainport Bell",1),triggered).
triggers(("Fountainport Bell",1),enters(filter(self,anything))).
instruction(("Fountainport Bell",1),1,game,might(cards)).
printed("Fountainport Bell",ability(("Fountainport Bell",2))).
ability(("Fountainport Bell",2),activated).
cost(("Fountainport Bell",2),give(sacrifice,1,filter(self,anything))).
instruction(("Fountainport Bell",2),1,game,draw).

card("Fountainport Charmer").
printed_size("Fountainport Charmer",2,3).
mana_value("Fountainport Charmer",2).
cost_symbol("Fountainport Charmer",1,g).
identity("Fountainport Charmer",g).
printed("Fountainport Charmer",type(creature)).
printed("Fountainport Charmer",subtype(creature,"Frog")).
printed("Fountainport Charmer",subtype(creature,"Bard")).
printed("Fountainport Charmer",color(g)).
printed("Fountainport Charmer",keyword("offspring")).
printed("Fountainport Charmer",ability(("Fountainport Charmer",1))).
ability(("Fountainport Charmer",1),triggered).
lasting(("Fountainport Charmer",1)).
unmodelled(("Fountainport Charmer",1),nonmana_abilities,filter(elsewhere(everyone),type(creature))).
triggers(("Fountainport Charmer",1),enters(filter(self,anything))).

card("Four Knocks").
legal("Four Knocks").
mana_value("Four Knocks",3).
cost_symbol("Four Knocks",1,w).
identity("Four Knocks",w).
printed("Four Knocks",type(enchantment)).
printed("Four Knocks",color(w)).
printed("Four Knocks",keyword("vanishing")).
printed("Four Knocks",ability(("Four Knocks",1))).
ability(("Four Knocks",1),triggered).
may_trigger(("Four Knocks",1),turn_begins(you)).
instruction(("Four Knocks",1),1,game,draw).
may_trigger(keyword("vanishing"),turn_begins(you)).
instruction(keyword("vanishing"),1,self,might(counters)).
instruction(keyword("vanishing"),1,self,might(presence)).
starts_with("Four Knocks","time",4).

card("Fourth Bridge Prowler").
legal("Fourth Bridge Prowler").
printed_size("Fourth Bridge Prowler",1,1).
mana_value("Fourth Bridge Prowler",1).
cost_symbol("Fourth Bridge Prowler",1,b).
identity("Fourth Bridge Prowler",b).
printed("Fourth Bridge Prowler",type(creature)).
printed("Fourth Bridge Prowler",subtype(creature,"Human")).
printed("Fourth Bridge Prowler",subtype(creature,"Rogue")).
printed("Fourth Bridge Prowler",color(b)).
printed("Fourth Bridge Prowler",ability(("Fourth Bridge Prowler",1))).
ability(("Fourth Bridge Prowler",1),triggered).
targeted(("Fourth Bridge Prowler",1)).
lasting(("Fourth Bridge Prowler",1)).
continuous(("Fourth Bridge Prowler",1),1,filter(target,anything),always).
change(("Fourth Bridge Prowler",1),1,boost(-1,-1)).
triggers(("Fourth Bridge Prowler",1),enters(filter(self,anything))).
target(("Fourth Bridge Prowler",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Fourth Bridge Prowler",1),1,slot(1),might(brief(size))).
instruction(("Fourth Bridge Prowler",1),1,slot(1),might(presence)).

card("Fourth Stage of Magic Design").
mana_value("Fourth Stage of Magic Design",7).
cost_symbol("Fourth Stage of Magic Design",1,u).
cost_symbol("Fourth Stage of Magic Design",2,u).
identity("Fourth Stage of Magic Design",u).
printed("Fourth Stage of Magic Design",type(enchantment)).
printed("Fourth Stage of Magic Design",color(u)).
printed("Fourth Stage of Magic Design",ability(("Fourth Stage of Magic Design",1))).
ability(("Fourth Stage of Magic Design",1),static).

card("Fowl Play").
mana_value("Fowl Play",3).
cost_symbol("Fowl Play",1,u).
identity("Fowl Play",u).
printed("Fowl Play",type(enchantment)).
printed("Fowl Play",subtype(enchantment,"Aura")).
printed("Fowl Play",color(u)).
printed("Fowl Play",keyword("enchant")).
printed("Fowl Play",ability(("Fowl Play",1))).
ability(("Fowl Play",1),static).
enchants(("Fowl Play",1)).
target(("Fowl Play",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Fowl Play",ability(("Fowl Play",2))).
ability(("Fowl Play",2),static).
continuous(("Fowl Play",2),1,filter(attached,anything),always).
change(("Fowl Play",2),1,clear(abilities)).
change(("Fowl Play",2),1,clear(types)).
change(("Fowl Play",2),1,clear(subtypes(creature))).
change(("Fowl Play",2),1,add(subtype(creature,"Bird"))).
change(("Fowl Play",2),1,add(type(creature))).
change(("Fowl Play",2),1,set_size(1,1)).
governs(("Fowl Play",2),unread(shrinking),filter(attached,anything),always).

card("Fowl Strike").
legal("Fowl Strike").
mana_value("Fowl Strike",2).
cost_symbol("Fowl Strike",1,g).
identity("Fowl Strike",g).
printed("Fowl Strike",type(instant)).
printed("Fowl Strike",color(g)).
printed("Fowl Strike",keyword("reinforce")).
printed("Fowl Strike",ability(("Fowl Strike",1))).
ability(("Fowl Strike",1),spell).
targeted(("Fowl Strike",1)).
target(("Fowl Strike",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),keyword("flying"))))).
instruction(("Fowl Strike",1),1,slot(1),move(destroy)).

card("Fox").
token_card("Fox").
printed_size("Fox",2,2).
printed("Fox",type(creature)).
printed("Fox",subtype(creature,"Fox")).
printed("Fox",color(w)).
printed("Fox",keyword("vigilance")).

card("Foxfire").
legal("Foxfire").
mana_value("Foxfire",3).
cost_symbol("Foxfire",1,g).
identity("Foxfire",g).
printed("Foxfire",type(instant)).
printed("Foxfire",color(g)).
printed("Foxfire",ability(("Foxfire",1))).
ability(("Foxfire",1),spell).
targeted(("Foxfire",1)).
target(("Foxfire",1),1,1,1,permanent(filter(only(battlefield(everyone),attacking),type(creature)))).
instruction(("Foxfire",1),1,slot(1),untap).
instruction(("Foxfire",1),2,future,might(shield)).
instruction(("Foxfire",1),2,game,might(cards)).

card("Foxfire Oak").
legal("Foxfire Oak").
printed_size("Foxfire Oak",3,6).
mana_value("Foxfire Oak",6).
cost_symbol("Foxfire Oak",1,g).
identity("Foxfire Oak",r).
identity("Foxfire Oak",g).
printed("Foxfire Oak",type(creature)).
printed("Foxfire Oak",subtype(creature,"Treefolk")).
printed("Foxfire Oak",subtype(creature,"Shaman")).
printed("Foxfire Oak",color(g)).
printed("Foxfire Oak",ability(("Foxfire Oak",1))).
ability(("Foxfire Oak",1),activated).
lasting(("Foxfire Oak",1)).
on_source(("Foxfire Oak",1)).
continuous(("Foxfire Oak",1),1,filter(target,anything),always).
change(("Foxfire Oak",1),1,boost(3,0)).
instruction(("Foxfire Oak",1),1,self,boost(3,0)).

card("Fractal").
token_card("Fractal").
printed_size("Fractal",0,0).
printed("Fractal",type(creature)).
printed("Fractal",subtype(creature,"Fractal")).
printed("Fractal",color(u)).
printed("Fractal",color(g)).
frail("Fractal").

card("Fractal Anomaly").
mana_value("Fractal Anomaly",1).
cost_symbol("Fractal Anomaly",1,u).
identity("Fractal Anomaly",u).
printed("Fractal Anomaly",type(instant)).
printed("Fractal Anomaly",color(u)).
printed("Fractal Anomaly",ability(("Fractal Anomaly",1))).
ability(("Fractal Anomaly",1),spell).
instruction(("Fractal Anomaly",1),1,self,might(counters)).
instruction(("Fractal Anomaly",1),1,game,might(newcomers)).

card("Fractal Harness").
legal("Fractal Harness").
mana_value("Fractal Harness",3).
cost_symbol("Fractal Harness",1,g).
identity("Fractal Harness",g).
printed("Fractal Harness",type(artifact)).
printed("Fractal Harness",subtype(artifact,"Equipment")).
printed("Fractal Harness",color(g)).
printed("Fractal Harness",keyword("equip")).
printed("Fractal Harness",ability(("Fractal Harness",1))).
ability(("Fractal Harness",1),triggered).
triggers(("Fractal Harness",1),enters(filter(self,anything))).
instruction(("Fractal Harness",1),1,game,might(newcomers)).
instruction(("Fractal Harness",1),1,self,might(counters)).
instruction(("Fractal Harness",1),1,all,might(traits)).
instruction(("Fractal Harness",1),1,all,might(size)).
instruction(("Fractal Harness",1),1,all,might(presence)).
printed("Fractal Harness",ability(("Fractal Harness",2))).
ability(("Fractal Harness",2),triggered).
printed("Fractal Harness",ability(("Fractal Harness",3))).
ability(("Fractal Harness",3),activated).
targeted(("Fractal Harness",3)).
target(("Fractal Harness",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Fractal Harness",3),1,slot(1),attach).
x_symbols("Fractal Harness",1).

card("Fractal Mascot").
printed_size("Fractal Mascot",6,6).
mana_value("Fractal Mascot",6).
cost_symbol("Fractal Mascot",1,g).
cost_symbol("Fractal Mascot",2,u).
identity("Fractal Mascot",u).
identity("Fractal Mascot",g).
printed("Fractal Mascot",type(creature)).
printed("Fractal Mascot",subtype(creature,"Fractal")).
printed("Fractal Mascot",subtype(creature,"Elk")).
printed("Fractal Mascot",color(u)).
printed("Fractal Mascot",color(g)).
printed("Fractal Mascot",keyword("trample")).
printed("Fractal Mascot",ability(("Fractal Mascot",1))).
ability(("Fractal Mascot",1),triggered).
targeted(("Fractal Mascot",1)).
triggers(("Fractal Mascot",1),enters(filter(self,anything))).
target(("Fractal Mascot",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Fractal Mascot",1),1,slot(1),tap).
instruction(("Fractal Mascot",1),2,self,might(untapping)).
instruction(("Fractal Mascot",1),2,slot(1),might(untapping)).
instruction(("Fractal Mascot",1),2,self,might(counters)).
instruction(("Fractal Mascot",1),2,slot(1),might(counters)).

card("Fractal Summoning").
legal("Fractal Summoning").
mana_value("Fractal Summoning",2).
cost_symbol("Fractal Summoning",1,g).
cost_symbol("Fractal Summoning",1,u).
cost_symbol("Fractal Summoning",2,g).
cost_symbol("Fractal Summoning",2,u).
identity("Fractal Summoning",u).
identity("Fractal Summoning",g).
printed("Fractal Summoning",type(sorcery)).
printed("Fractal Summoning",subtype(instant,"Lesson")).
printed("Fractal Summoning",color(u)).
printed("Fractal Summoning",color(g)).
printed("Fractal Summoning",ability(("Fractal Summoning",1))).
ability(("Fractal Summoning",1),spell).
instruction(("Fractal Summoning",1),1,game,might(newcomers)).
instruction(("Fractal Summoning",1),1,self,might(counters)).
x_symbols("Fractal Summoning",1).

card("Fractal Tender").
printed_size("Fractal Tender",3,3).
mana_value("Fractal Tender",5).
cost_symbol("Fractal Tender",1,g).
cost_symbol("Fractal Tender",2,u).
identity("Fractal Tender",u).
identity("Fractal Tender",g).
printed("Fractal Tender",type(creature)).
printed("Fractal Tender",subtype(creature,"Elf")).
printed("Fractal Tender",subtype(creature,"Wizard")).
printed("Fractal Tender",color(u)).
printed("Fractal Tender",color(g)).
printed("Fractal Tender",keyword("ward")).
printed("Fractal Tender",keyword("increment")).
printed("Fractal Tender",ability(("Fractal Tender",1))).
ability(("Fractal Tender",1),triggered).
may_trigger(("Fractal Tender",1),turn_ends(everyone)).
triggers_if(("Fractal Tender",1),unknown).
instruction(("Fractal Tender",1),1,game,might(newcomers)).
instruction(("Fractal Tender",1),1,self,might(counters)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).
may_trigger(keyword("increment"),cast(you,filter(self,anything))).
instruction(keyword("increment"),1,self,might(counters)).

card("Fractalize").
mana_value("Fractalize",1).
cost_symbol("Fractalize",1,u).
identity("Fractalize",u).
printed("Fractalize",type(instant)).
printed("Fractalize",color(u)).
printed("Fractalize",ability(("Fractalize",1))).
ability(("Fractalize",1),spell).
targeted(("Fractalize",1)).
lasting(("Fractalize",1)).
continuous(("Fractalize",1),1,filter(target,anything),always).
change(("Fractalize",1),1,clear(colors)).
change(("Fractalize",1),1,clear(subtypes(creature))).
change(("Fractalize",1),1,add(color(g))).
change(("Fractalize",1),1,add(color(u))).
change(("Fractalize",1),1,add(subtype(creature,"Fractal"))).
unmodelled(("Fractalize",1),size,filter(target,anything)).
target(("Fractalize",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Fractalize",1),1,slot(1),might(brief(size))).
instruction(("Fractalize",1),1,slot(1),might(presence)).
instruction(("Fractalize",1),1,slot(1),might(brief(traits))).
instruction(("Fractalize",1),1,slot(1),might(counters)).
x_symbols("Fractalize",1).

card("Fraction Jackson").
printed_size("Fraction Jackson",1,1).
mana_value("Fraction Jackson",3).
cost_symbol("Fraction Jackson",1,g).
identity("Fraction Jackson",g).
printed("Fraction Jackson",type(creature)).
printed("Fraction Jackson",subtype(creature,"Human")).
printed("Fraction Jackson",subtype(creature,"Hero")).
printed("Fraction Jackson",color(g)).
printed("Fraction Jackson",ability(("Fraction Jackson",1))).
ability(("Fraction Jackson",1),activated).
tap_cost(("Fraction Jackson",1)).
targeted(("Fraction Jackson",1)).
target(("Fraction Jackson",1),1,1,1,roughly(card(unknown))).
instruction(("Fraction Jackson",1),1,slot(1),might(presence)).
instruction(("Fraction Jackson",1),1,game,might(cards)).
frail("Fraction Jackson").

card("Fracture").
legal("Fracture").
mana_value("Fracture",2).
cost_symbol("Fracture",1,w).
cost_symbol("Fracture",2,b).
identity("Fracture",w).
identity("Fracture",b).
printed("Fracture",type(instant)).
printed("Fracture",color(w)).
printed("Fracture",color(b)).
printed("Fracture",ability(("Fracture",1))).
ability(("Fracture",1),spell).
targeted(("Fracture",1)).
target(("Fracture",1),1,1,1,permanent(filter(battlefield(everyone),either(either(type(artifact),type(enchantment)),type(planeswalker))))).
instruction(("Fracture",1),1,slot(1),move(destroy)).

card("Fractured Identity").
legal("Fractured Identity").
mana_value("Fractured Identity",5).
cost_symbol("Fractured Identity",1,w).
cost_symbol("Fractured Identity",2,u).
identity("Fractured Identity",w).
identity("Fractured Identity",u).
printed("Fractured Identity",type(sorcery)).
printed("Fractured Identity",color(w)).
printed("Fractured Identity",color(u)).
printed("Fractured Identity",ability(("Fractured Identity",1))).
ability(("Fractured Identity",1),spell).
targeted(("Fractured Identity",1)).
target(("Fractured Identity",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Fractured Identity",1),1,slot(1),move(exile)).
instruction(("Fractured Identity",1),2,future,might(anything)).

card("Fractured Loyalty").
legal("Fractured Loyalty").
mana_value("Fractured Loyalty",2).
cost_symbol("Fractured Loyalty",1,r).
identity("Fractured Loyalty",r).
printed("Fractured Loyalty",type(enchantment)).
printed("Fractured Loyalty",subtype(enchantment,"Aura")).
printed("Fractured Loyalty",color(r)).
printed("Fractured Loyalty",keyword("enchant")).
printed("Fractured Loyalty",ability(("Fractured Loyalty",1))).
ability(("Fractured Loyalty",1),static).
enchants(("Fractured Loyalty",1)).
target(("Fractured Loyalty",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Fractured Loyalty",ability(("Fractured Loyalty",2))).
ability(("Fractured Loyalty",2),triggered).
lasting(("Fractured Loyalty",2)).
unmodelled(("Fractured Loyalty",2),control,filter(target,anything)).
triggers(("Fractured Loyalty",2),targeted(filter(attached,anything),everyone)).
instruction(("Fractured Loyalty",2),1,all,might(control)).

card("Fractured Powerstone").
legal("Fractured Powerstone").
mana_value("Fractured Powerstone",2).
printed("Fractured Powerstone",type(artifact)).
printed("Fractured Powerstone",ability(("Fractured Powerstone",1))).
ability(("Fractured Powerstone",1),activated).
tap_cost(("Fractured Powerstone",1)).
adds(("Fractured Powerstone",1),mana(c,1)).
instruction(("Fractured Powerstone",1),1,game,might(mana)).
printed("Fractured Powerstone",ability(("Fractured Powerstone",2))).
ability(("Fractured Powerstone",2),activated).
tap_cost(("Fractured Powerstone",2)).

card("Fractured Realm").
legal("Fractured Realm").
mana_value("Fractured Realm",7).
cost_symbol("Fractured Realm",1,u).
cost_symbol("Fractured Realm",2,u).
identity("Fractured Realm",u).
printed("Fractured Realm",type(enchantment)).
printed("Fractured Realm",subtype(enchantment,"Room")).
printed("Fractured Realm",color(u)).
printed("Fractured Realm",ability(("Fractured Realm",1))).
ability(("Fractured Realm",1),static).
governs(("Fractured Realm",1),unread(triggering),all,always).
triggers_again(("Fractured Realm",1),filter(battlefield(you),anything),always).
face_of("Fractured Realm","Mirror Room // Fractured Realm",2).

card("Fractured Sanity").
legal("Fractured Sanity").
mana_value("Fractured Sanity",3).
cost_symbol("Fractured Sanity",1,u).
cost_symbol("Fractured Sanity",2,u).
cost_symbol("Fractured Sanity",3,u).
identity("Fractured Sanity",u).
printed("Fractured Sanity",type(sorcery)).
printed("Fractured Sanity",color(u)).
printed("Fractured Sanity",keyword("cycling")).
printed("Fractured Sanity",ability(("Fractured Sanity",1))).
ability(("Fractured Sanity",1),spell).
instruction(("Fractured Sanity",1),1,game,might(cards)).
printed("Fractured Sanity",ability(("Fractured Sanity",2))).
ability(("Fractured Sanity",2),activated).
cost(("Fractured Sanity",2),give(discard,1,filter(self,anything))).
restriction(("Fractured Sanity",2),elsewhere).
printed("Fractured Sanity",ability(("Fractured Sanity",3))).
ability(("Fractured Sanity",3),triggered).

card("Fracturing Gust").
legal("Fracturing Gust").
mana_value("Fracturing Gust",5).
cost_symbol("Fracturing Gust",1,g).
cost_symbol("Fracturing Gust",1,w).
cost_symbol("Fracturing Gust",2,g).
cost_symbol("Fracturing Gust",2,w).
cost_symbol("Fracturing Gust",3,g).
cost_symbol("Fracturing Gust",3,w).
identity("Fracturing Gust",w).
identity("Fracturing Gust",g).
printed("Fracturing Gust",type(instant)).
printed("Fracturing Gust",color(w)).
printed("Fracturing Gust",color(g)).
printed("Fracturing Gust",ability(("Fracturing Gust",1))).
ability(("Fracturing Gust",1),spell).
instruction(("Fracturing Gust",1),1,each(filter(battlefield(everyone),either(type(artifact),type(enchantment)))),move(destroy)).
instruction(("Fracturing Gust",1),2,game,might(life)).

card("Fragment of Konda").
legal("Fragment of Konda").
printed_size("Fragment of Konda",1,3).
mana_value("Fragment of Konda",3).
costless("Fragment of Konda").
identity("Fragment of Konda",w).
printed("Fragment of Konda",type(enchantment)).
printed("Fragment of Konda",type(creature)).
printed("Fragment of Konda",subtype(creature,"Human")).
printed("Fragment of Konda",subtype(creature,"Noble")).
printed("Fragment of Konda",color(w)).
printed("Fragment of Konda",keyword("defender")).
printed("Fragment of Konda",ability(("Fragment of Konda",1))).
ability(("Fragment of Konda",1),triggered).
triggers(("Fragment of Konda",1),dies(filter(self,anything))).
instruction(("Fragment of Konda",1),1,game,draw).
face_of("Fragment of Konda","The Fall of Lord Konda // Fragment of Konda",2).

card("Fragment Reality").
mana_value("Fragment Reality",1).
cost_symbol("Fragment Reality",1,w).
identity("Fragment Reality",w).
printed("Fragment Reality",type(instant)).
printed("Fragment Reality",color(w)).
printed("Fragment Reality",ability(("Fragment Reality",1))).
ability(("Fragment Reality",1),spell).
targeted(("Fragment Reality",1)).
target(("Fragment Reality",1),1,1,1,permanent(filter(except(battlefield(opponents),token),either(either(type(artifact),type(creature)),type(enchantment))))).
instruction(("Fragment Reality",1),1,slot(1),move(exile)).
instruction(("Fragment Reality",1),2,future,might(anything)).

card("Fragmentize").
legal("Fragmentize").
mana_value("Fragmentize",1).
cost_symbol("Fragmentize",1,w).
identity("Fragmentize",w).
printed("Fragmentize",type(sorcery)).
printed("Fragmentize",color(w)).
printed("Fragmentize",ability(("Fragmentize",1))).
ability(("Fragmentize",1),spell).
targeted(("Fragmentize",1)).
target(("Fragmentize",1),1,1,1,permanent(filter(battlefield(everyone),either(both(type(artifact),non(at_least(mana_value,5))),both(type(enchantment),non(at_least(mana_value,5))))))).
instruction(("Fragmentize",1),1,slot(1),move(destroy)).

card("Framed!").
mana_value("Framed!",2).
cost_symbol("Framed!",1,u).
identity("Framed!",u).
printed("Framed!",type(instant)).
printed("Framed!",color(u)).
printed("Framed!",ability(("Framed!",1))).
ability(("Framed!",1),spell).
instruction(("Framed!",1),1,all,might(tapped)).

card("Francisco, Fowl Marauder").
legal("Francisco, Fowl Marauder").
printed_size("Francisco, Fowl Marauder",0,1).
mana_value("Francisco, Fowl Marauder",2).
cost_symbol("Francisco, Fowl Marauder",1,b).
identity("Francisco, Fowl Marauder",b).
printed("Francisco, Fowl Marauder",supertype(legendary)).
printed("Francisco, Fowl Marauder",type(creature)).
printed("Francisco, Fowl Marauder",subtype(creature,"Bird")).
printed("Francisco, Fowl Marauder",subtype(creature,"Pirate")).
printed("Francisco, Fowl Marauder",color(b)).
printed("Francisco, Fowl Marauder",keyword("flying")).
printed("Francisco, Fowl Marauder",keyword("partner")).
printed("Francisco, Fowl Marauder",ability(("Francisco, Fowl Marauder",1))).
ability(("Francisco, Fowl Marauder",1),static).
printed("Francisco, Fowl Marauder",ability(("Francisco, Fowl Marauder",2))).
ability(("Francisco, Fowl Marauder",2),triggered).
may_trigger(("Francisco, Fowl Marauder",2),damage).
instruction(("Francisco, Fowl Marauder",2),1,game,might(cards)).
instruction(("Francisco, Fowl Marauder",2),1,self,might(counters)).

card("Frankenstein's Monster").
legal("Frankenstein's Monster").
printed_size("Frankenstein's Monster",0,1).
mana_value("Frankenstein's Monster",2).
cost_symbol("Frankenstein's Monster",1,b).
cost_symbol("Frankenstein's Monster",2,b).
identity("Frankenstein's Monster",b).
printed("Frankenstein's Monster",type(creature)).
printed("Frankenstein's Monster",subtype(creature,"Zombie")).
printed("Frankenstein's Monster",color(b)).
printed("Frankenstein's Monster",ability(("Frankenstein's Monster",1))).
ability(("Frankenstein's Monster",1),static).
on_entering(("Frankenstein's Monster",1)).
instruction(("Frankenstein's Monster",1),1,self,might(presence)).
instruction(("Frankenstein's Monster",1),1,game,might(cards)).
instruction(("Frankenstein's Monster",1),2,self,might(presence)).
guard(("Frankenstein's Monster",1),2,only_if(unknown)).
instruction(("Frankenstein's Monster",1),3,self,might(counters)).
x_symbols("Frankenstein's Monster",1).

card("Frankie Peanuts").
printed_size("Frankie Peanuts",2,3).
mana_value("Frankie Peanuts",4).
cost_symbol("Frankie Peanuts",1,w).
cost_symbol("Frankie Peanuts",2,w).
identity("Frankie Peanuts",w).
printed("Frankie Peanuts",supertype(legendary)).
printed("Frankie Peanuts",type(creature)).
printed("Frankie Peanuts",subtype(creature,"Elephant")).
printed("Frankie Peanuts",subtype(creature,"Rogue")).
printed("Frankie Peanuts",color(w)).
printed("Frankie Peanuts",ability(("Frankie Peanuts",1))).
ability(("Frankie Peanuts",1),triggered).
targeted(("Frankie Peanuts",1)).
may_trigger(("Frankie Peanuts",1),turn_begins(you)).
target(("Frankie Peanuts",1),1,1,1,unknown).
instruction(("Frankie Peanuts",1),1,future,might(anything)).

card("Franklin Richards, Ascendant").
printed_size("Franklin Richards, Ascendant",6,6).
mana_value("Franklin Richards, Ascendant",6).
cost_symbol("Franklin Richards, Ascendant",1,r).
identity("Franklin Richards, Ascendant",r).
printed("Franklin Richards, Ascendant",supertype(legendary)).
printed("Franklin Richards, Ascendant",type(creature)).
printed("Franklin Richards, Ascendant",subtype(creature,"Mutant")).
printed("Franklin Richards, Ascendant",subtype(creature,"Hero")).
printed("Franklin Richards, Ascendant",color(r)).
printed("Franklin Richards, Ascendant",ability(("Franklin Richards, Ascendant",1))).
ability(("Franklin Richards, Ascendant",1),triggered).
may_trigger(("Franklin Richards, Ascendant",1),turn_ends(you)).
triggers_if(("Franklin Richards, Ascendant",1),unknown).
instruction(("Franklin Richards, Ascendant",1),1,future,might(anything)).

card("Frantic Confrontation").
mana_value("Frantic Confrontation",1).
cost_symbol("Frantic Confrontation",1,r).
identity("Frantic Confrontation",r).
printed("Frantic Confrontation",type(instant)).
printed("Frantic Confrontation",color(r)).
printed("Frantic Confrontation",ability(("Frantic Confrontation",1))).
ability(("Frantic Confrontation",1),spell).
targeted(("Frantic Confrontation",1)).
lasting(("Frantic Confrontation",1)).
continuous(("Frantic Confrontation",1),1,filter(target,anything),always).
change(("Frantic Confrontation",1),1,add(keyword("first strike"))).
change(("Frantic Confrontation",1),1,add(keyword("trample"))).
unmodelled(("Frantic Confrontation",1),size,filter(target,anything)).
target(("Frantic Confrontation",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Frantic Confrontation",1),1,slot(1),boost(x,0)).
instruction(("Frantic Confrontation",1),1,slot(1),grant("first strike")).
instruction(("Frantic Confrontation",1),1,slot(1),grant("trample")).
x_symbols("Frantic Confrontation",1).

card("Frantic Firebolt").
legal("Frantic Firebolt").
mana_value("Frantic Firebolt",3).
cost_symbol("Frantic Firebolt",1,r).
identity("Frantic Firebolt",r).
printed("Frantic Firebolt",type(instant)).
printed("Frantic Firebolt",color(r)).
printed("Frantic Firebolt",ability(("Frantic Firebolt",1))).
ability(("Frantic Firebolt",1),spell).
targeted(("Frantic Firebolt",1)).
target(("Frantic Firebolt",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Frantic Firebolt",1),1,future,might(anything)).

card("Frantic Inventory").
legal("Frantic Inventory").
mana_value("Frantic Inventory",2).
cost_symbol("Frantic Inventory",1,u).
identity("Frantic Inventory",u).
printed("Frantic Inventory",type(instant)).
printed("Frantic Inventory",color(u)).
printed("Frantic Inventory",ability(("Frantic Inventory",1))).
ability(("Frantic Inventory",1),spell).
instruction(("Frantic Inventory",1),1,game,draw).
instruction(("Frantic Inventory",1),2,game,might(cards)).

card("Frantic Purification").
legal("Frantic Purification").
mana_value("Frantic Purification",3).
cost_symbol("Frantic Purification",1,w).
identity("Frantic Purification",w).
printed("Frantic Purification",type(instant)).
printed("Frantic Purification",color(w)).
printed("Frantic Purification",keyword("madness")).
printed("Frantic Purification",ability(("Frantic Purification",1))).
ability(("Frantic Purification",1),spell).
targeted(("Frantic Purification",1)).
target(("Frantic Purification",1),1,1,1,permanent(filter(battlefield(everyone),type(enchantment)))).
instruction(("Frantic Purification",1),1,slot(1),move(destroy)).

card("Frantic Salvage").
legal("Frantic Salvage").
mana_value("Frantic Salvage",4).
cost_symbol("Frantic Salvage",1,w).
identity("Frantic Salvage",w).
printed("Frantic Salvage",type(instant)).
printed("Frantic Salvage",color(w)).
printed("Frantic Salvage",ability(("Frantic Salvage",1))).
ability(("Frantic Salvage",1),spell).
targeted(("Frantic Salvage",1)).
target(("Frantic Salvage",1),1,0,many,card(filter(graveyard(you),type(artifact)))).
instruction(("Frantic Salvage",1),1,slot(1),might(presence)).
instruction(("Frantic Salvage",1),1,game,might(cards)).
instruction(("Frantic Salvage",1),2,game,draw).

card("Frantic Scapegoat").
legal("Frantic Scapegoat").
printed_size("Frantic Scapegoat",1,1).
mana_value("Frantic Scapegoat",1).
cost_symbol("Frantic Scapegoat",1,r).
identity("Frantic Scapegoat",r).
printed("Frantic Scapegoat",type(creature)).
printed("Frantic Scapegoat",subtype(creature,"Goat")).
printed("Frantic Scapegoat",color(r)).
printed("Frantic Scapegoat",keyword("haste")).
printed("Frantic Scapegoat",ability(("Frantic Scapegoat",1))).
ability(("Frantic Scapegoat",1),triggered).
triggers(("Frantic Scapegoat",1),enters(filter(self,anything))).
instruction(("Frantic Scapegoat",1),1,self,might(traits)).
printed("Frantic Scapegoat",ability(("Frantic Scapegoat",2))).
ability(("Frantic Scapegoat",2),triggered).
may_trigger(("Frantic Scapegoat",2),enters(filter(except(battlefield(you),self),type(creature)))).
triggers_if(("Frantic Scapegoat",2),unknown).
instruction(("Frantic Scapegoat",2),1,all,might(traits)).
instruction(("Frantic Scapegoat",2),1,self,might(traits)).

card("Frantic Search").
legal("Frantic Search").
mana_value("Frantic Search",3).
cost_symbol("Frantic Search",1,u).
identity("Frantic Search",u).
printed("Frantic Search",type(instant)).
printed("Frantic Search",color(u)).
printed("Frantic Search",ability(("Frantic Search",1))).
ability(("Frantic Search",1),spell).
instruction(("Frantic Search",1),1,game,draw).
instruction(("Frantic Search",1),2,game,might(cards)).
instruction(("Frantic Search",1),2,all,might(tapped)).

card("Frantic Strength").
legal("Frantic Strength").
mana_value("Frantic Strength",3).
cost_symbol("Frantic Strength",1,g).
identity("Frantic Strength",g).
printed("Frantic Strength",type(enchantment)).
printed("Frantic Strength",subtype(enchantment,"Aura")).
printed("Frantic Strength",color(g)).
printed("Frantic Strength",keyword("flash")).
printed("Frantic Strength",keyword("enchant")).
printed("Frantic Strength",ability(("Frantic Strength",1))).
ability(("Frantic Strength",1),static).
enchants(("Frantic Strength",1)).
target(("Frantic Strength",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Frantic Strength",ability(("Frantic Strength",2))).
ability(("Frantic Strength",2),static).
continuous(("Frantic Strength",2),1,filter(attached,anything),always).
change(("Frantic Strength",2),1,boost(2,2)).
change(("Frantic Strength",2),1,add(keyword("trample"))).

card("Fraternal Exaltation").
mana_value("Fraternal Exaltation",4).
cost_symbol("Fraternal Exaltation",1,u).
cost_symbol("Fraternal Exaltation",2,u).
cost_symbol("Fraternal Exaltation",3,u).
cost_symbol("Fraternal Exaltation",4,u).
identity("Fraternal Exaltation",u).
printed("Fraternal Exaltation",type(sorcery)).
printed("Fraternal Exaltation",color(u)).
printed("Fraternal Exaltation",ability(("Fraternal Exaltation",1))).
ability(("Fraternal Exaltation",1),spell).
instruction(("Fraternal Exaltation",1),1,future,might(anything)).

card("Fraying Line").
legal("Fraying Line").
mana_value("Fraying Line",4).
printed("Fraying Line",type(artifact)).
printed("Fraying Line",ability(("Fraying Line",1))).
ability(("Fraying Line",1),triggered).
targeted(("Fraying Line",1)).
triggers(("Fraying Line",1),enters(filter(self,anything))).
target(("Fraying Line",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Fraying Line",1),1,slot(1),put("rope",1)).
printed("Fraying Line",ability(("Fraying Line",2))).
ability(("Fraying Line",2),triggered).
may_trigger(("Fraying Line",2),turn_begins(everyone)).
instruction(("Fraying Line",2),1,all,might(counters)).
instruction(("Fraying Line",2),1,all,might(presence)).
instruction(("Fraying Line",2),1,game,might(cards)).

card("Fraying Omnipotence").
legal("Fraying Omnipotence").
mana_value("Fraying Omnipotence",5).
cost_symbol("Fraying Omnipotence",1,b).
cost_symbol("Fraying Omnipotence",2,b).
identity("Fraying Omnipotence",b).
printed("Fraying Omnipotence",type(sorcery)).
printed("Fraying Omnipotence",color(b)).
printed("Fraying Omnipotence",ability(("Fraying Omnipotence",1))).
ability(("Fraying Omnipotence",1),spell).
instruction(("Fraying Omnipotence",1),1,game,might(life)).
instruction(("Fraying Omnipotence",1),1,all,might(presence)).
instruction(("Fraying Omnipotence",1),1,game,might(cards)).

card("Fraying Sanity").
legal("Fraying Sanity").
mana_value("Fraying Sanity",3).
cost_symbol("Fraying Sanity",1,u).
identity("Fraying Sanity",u).
printed("Fraying Sanity",type(enchantment)).
printed("Fraying Sanity",subtype(enchantment,"Aura")).
printed("Fraying Sanity",subtype(enchantment,"Curse")).
printed("Fraying Sanity",color(u)).
printed("Fraying Sanity",keyword("enchant")).
printed("Fraying Sanity",ability(("Fraying Sanity",1))).
ability(("Fraying Sanity",1),static).
enchants(("Fraying Sanity",1)).
target(("Fraying Sanity",1),1,1,1,player(everyone)).
printed("Fraying Sanity",ability(("Fraying Sanity",2))).
ability(("Fraying Sanity",2),triggered).
may_trigger(("Fraying Sanity",2),turn_ends(everyone)).
instruction(("Fraying Sanity",2),1,game,might(cards)).

card("Frazzle").
legal("Frazzle").
mana_value("Frazzle",4).
cost_symbol("Frazzle",1,u).
identity("Frazzle",u).
printed("Frazzle",type(instant)).
printed("Frazzle",color(u)).
printed("Frazzle",ability(("Frazzle",1))).
ability(("Frazzle",1),spell).
targeted(("Frazzle",1)).
target(("Frazzle",1),1,1,1,spell(everyone,filter(self,non(color(u))))).
instruction(("Frazzle",1),1,slot(1),cancel).

card("Frazzled Editor").
printed_size("Frazzled Editor",2,2).
mana_value("Frazzled Editor",2).
cost_symbol("Frazzled Editor",1,r).
identity("Frazzled Editor",r).
printed("Frazzled Editor",type(creature)).
printed("Frazzled Editor",subtype(creature,"Human")).
printed("Frazzled Editor",subtype(creature,"Bureaucrat")).
printed("Frazzled Editor",color(r)).
printed("Frazzled Editor",keyword("protection from wordy")).
shield(keyword("protection from wordy"),protection,unknown).

card("Free-for-All").
mana_value("Free-for-All",4).
cost_symbol("Free-for-All",1,u).
identity("Free-for-All",u).
printed("Free-for-All",type(enchantment)).
printed("Free-for-All",color(u)).
printed("Free-for-All",ability(("Free-for-All",1))).
ability(("Free-for-All",1),triggered).
triggers(("Free-for-All",1),enters(filter(self,anything))).
instruction(("Free-for-All",1),1,each(filter(only(battlefield(everyone),face_down),type(creature))),move(exile)).
printed("Free-for-All",ability(("Free-for-All",2))).
ability(("Free-for-All",2),triggered).
may_trigger(("Free-for-All",2),turn_begins(everyone)).
instruction(("Free-for-All",2),1,future,might(anything)).
printed("Free-for-All",ability(("Free-for-All",3))).
ability(("Free-for-All",3),triggered).
triggers(("Free-for-All",3),leaves(filter(self,anything))).
instruction(("Free-for-All",3),1,game,might(cards)).

card("Free from Flesh").
legal("Free from Flesh").
mana_value("Free from Flesh",1).
cost_symbol("Free from Flesh",1,r).
identity("Free from Flesh",r).
printed("Free from Flesh",type(instant)).
printed("Free from Flesh",color(r)).
printed("Free from Flesh",ability(("Free from Flesh",1))).
ability(("Free from Flesh",1),spell).
targeted(("Free from Flesh",1)).
lasting(("Free from Flesh",1)).
continuous(("Free from Flesh",1),1,filter(target,anything),always).
change(("Free from Flesh",1),1,boost(2,2)).
target(("Free from Flesh",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Free from Flesh",1),1,slot(1),boost(2,2)).
instruction(("Free from Flesh",1),2,slot(1),put("oil",2)).

card("Free-Range Chicken").
printed_size("Free-Range Chicken",3,3).
mana_value("Free-Range Chicken",4).
cost_symbol("Free-Range Chicken",1,g).
identity("Free-Range Chicken",g).
printed("Free-Range Chicken",type(creature)).
printed("Free-Range Chicken",subtype(creature,"Bird")).
printed("Free-Range Chicken",color(g)).
printed("Free-Range Chicken",ability(("Free-Range Chicken",1))).
ability(("Free-Range Chicken",1),activated).
lasting(("Free-Range Chicken",1)).
on_source(("Free-Range Chicken",1)).
unmodelled(("Free-Range Chicken",1),size,filter(target,anything)).
instruction(("Free-Range Chicken",1),1,self,might(brief(size))).
instruction(("Free-Range Chicken",1),1,self,might(presence)).
instruction(("Free-Range Chicken",1),1,game,might(cards)).

card("Free the Fae").
legal("Free the Fae").
mana_value("Free the Fae",2).
cost_symbol("Free the Fae",1,u).
identity("Free the Fae",u).
printed("Free the Fae",type(instant)).
printed("Free the Fae",subtype(instant,"Adventure")).
printed("Free the Fae",color(u)).
printed("Free the Fae",ability(("Free the Fae",1))).
ability(("Free the Fae",1),spell).
instruction(("Free the Fae",1),1,game,might(cards)).
face_of("Free the Fae","Picklock Prankster // Free the Fae",2).

card("Freed from the Real").
legal("Freed from the Real").
mana_value("Freed from the Real",3).
cost_symbol("Freed from the Real",1,u).
identity("Freed from the Real",u).
printed("Freed from the Real",type(enchantment)).
printed("Freed from the Real",subtype(enchantment,"Aura")).
printed("Freed from the Real",color(u)).
printed("Freed from the Real",keyword("enchant")).
printed("Freed from the Real",ability(("Freed from the Real",1))).
ability(("Freed from the Real",1),static).
enchants(("Freed from the Real",1)).
target(("Freed from the Real",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Freed from the Real",ability(("Freed from the Real",2))).
ability(("Freed from the Real",2),activated).
instruction(("Freed from the Real",2),1,each(filter(attached,anything)),tap).
printed("Freed from the Real",ability(("Freed from the Real",3))).
ability(("Freed from the Real",3),activated).
instruction(("Freed from the Real",3),1,each(filter(attached,anything)),untap).

card("Freedom Fighter Recruit").
printed_size("Freedom Fighter Recruit",0,2).
mana_value("Freedom Fighter Recruit",2).
cost_symbol("Freedom Fighter Recruit",1,r).
identity("Freedom Fighter Recruit",r).
printed("Freedom Fighter Recruit",type(creature)).
printed("Freedom Fighter Recruit",subtype(creature,"Human")).
printed("Freedom Fighter Recruit",subtype(creature,"Rebel")).
printed("Freedom Fighter Recruit",subtype(creature,"Ally")).
printed("Freedom Fighter Recruit",color(r)).
printed("Freedom Fighter Recruit",ability(("Freedom Fighter Recruit",1))).
ability(("Freedom Fighter Recruit",1),static).
continuous(("Freedom Fighter Recruit",1),1,filter(self,anything),always).
change(("Freedom Fighter Recruit",1),1,define_size(count(filter(battlefield(you),type(creature))),same)).

card("Freejam Regent").
legal("Freejam Regent").
printed_size("Freejam Regent",4,4).
mana_value("Freejam Regent",6).
cost_symbol("Freejam Regent",1,r).
cost_symbol("Freejam Regent",2,r).
identity("Freejam Regent",r).
printed("Freejam Regent",type(creature)).
printed("Freejam Regent",subtype(creature,"Cat")).
printed("Freejam Regent",subtype(creature,"Dragon")).
printed("Freejam Regent",color(r)).
printed("Freejam Regent",keyword("improvise")).
printed("Freejam Regent",keyword("flying")).
printed("Freejam Regent",ability(("Freejam Regent",1))).
ability(("Freejam Regent",1),activated).
lasting(("Freejam Regent",1)).
on_source(("Freejam Regent",1)).
continuous(("Freejam Regent",1),1,filter(target,anything),always).
change(("Freejam Regent",1),1,boost(2,0)).
instruction(("Freejam Regent",1),1,self,boost(2,0)).

card("Freelance Muscle").
legal("Freelance Muscle").
printed_size("Freelance Muscle",4,4).
mana_value("Freelance Muscle",5).
cost_symbol("Freelance Muscle",1,g).
identity("Freelance Muscle",g).
printed("Freelance Muscle",type(creature)).
printed("Freelance Muscle",subtype(creature,"Rhino")).
printed("Freelance Muscle",subtype(creature,"Warrior")).
printed("Freelance Muscle",color(g)).
printed("Freelance Muscle",ability(("Freelance Muscle",1))).
ability(("Freelance Muscle",1),triggered).
lasting(("Freelance Muscle",1)).
unmodelled(("Freelance Muscle",1),size,filter(target,anything)).

card("Freestrider Commando").
legal("Freestrider Commando").
printed_size("Freestrider Commando",3,3).
mana_value("Freestrider Commando",3).
cost_symbol("Freestrider Commando",1,g).
identity("Freestrider Commando",g).
printed("Freestrider Commando",type(creature)).
printed("Freestrider Commando",subtype(creature,"Centaur")).
printed("Freestrider Commando",subtype(creature,"Mercenary")).
printed("Freestrider Commando",color(g)).
printed("Freestrider Commando",keyword("plot")).
printed("Freestrider Commando",ability(("Freestrider Commando",1))).
ability(("Freestrider Commando",1),static).
on_entering(("Freestrider Commando",1)).
instruction(("Freestrider Commando",1),1,self,put("+1/+1",2)).
guard(("Freestrider Commando",1),1,only_if(unknown)).

card("Freestrider Lookout").
legal("Freestrider Lookout").
printed_size("Freestrider Lookout",3,3).
mana_value("Freestrider Lookout",3).
cost_symbol("Freestrider Lookout",1,g).
identity("Freestrider Lookout",g).
printed("Freestrider Lookout",type(creature)).
printed("Freestrider Lookout",subtype(creature,"Human")).
printed("Freestrider Lookout",subtype(creature,"Rogue")).
printed("Freestrider Lookout",color(g)).
printed("Freestrider Lookout",keyword("reach")).
printed("Freestrider Lookout",ability(("Freestrider Lookout",1))).
ability(("Freestrider Lookout",1),triggered).
may_trigger(("Freestrider Lookout",1),targeted).
instruction(("Freestrider Lookout",1),1,future,might(anything)).

card("Freewind Equenaut").
legal("Freewind Equenaut").
printed_size("Freewind Equenaut",2,2).
mana_value("Freewind Equenaut",3).
cost_symbol("Freewind Equenaut",1,w).
identity("Freewind Equenaut",w).
printed("Freewind Equenaut",type(creature)).
printed("Freewind Equenaut",subtype(creature,"Human")).
printed("Freewind Equenaut",subtype(creature,"Archer")).
printed("Freewind Equenaut",color(w)).
printed("Freewind Equenaut",keyword("flying")).
printed("Freewind Equenaut",ability(("Freewind Equenaut",1))).
ability(("Freewind Equenaut",1),static).
ability(("Freewind Equenaut",2),activated).
tap_cost(("Freewind Equenaut",2)).
targeted(("Freewind Equenaut",2)).
target(("Freewind Equenaut",2),1,1,1,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),type(creature)))).
instruction(("Freewind Equenaut",2),1,slot(1),damage(2)).
continuous(("Freewind Equenaut",1),1,filter(self,anything),exists(filter(only(self,enchanted),anything))).
change(("Freewind Equenaut",1),1,add(ability(("Freewind Equenaut",2)))).

card("Freewind Falcon").
legal("Freewind Falcon").
printed_size("Freewind Falcon",1,1).
mana_value("Freewind Falcon",2).
cost_symbol("Freewind Falcon",1,w).
identity("Freewind Falcon",w).
printed("Freewind Falcon",type(creature)).
printed("Freewind Falcon",subtype(creature,"Bird")).
printed("Freewind Falcon",color(w)).
printed("Freewind Falcon",keyword("flying")).
printed("Freewind Falcon",keyword("protection from red")).
shield(keyword("protection from red"),protection,filter(self,color(r))).

card("Freeze in Place").
legal("Freeze in Place").
mana_value("Freeze in Place",2).
cost_symbol("Freeze in Place",1,u).
identity("Freeze in Place",u).
printed("Freeze in Place",type(sorcery)).
printed("Freeze in Place",color(u)).
printed("Freeze in Place",ability(("Freeze in Place",1))).
ability(("Freeze in Place",1),spell).
targeted(("Freeze in Place",1)).
target(("Freeze in Place",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Freeze in Place",1),1,slot(1),tap).
instruction(("Freeze in Place",1),2,slot(1),put("stun",3)).

card("Frenemy of the Guildpact").
printed_size("Frenemy of the Guildpact",3,2).
mana_value("Frenemy of the Guildpact",2).
cost_symbol("Frenemy of the Guildpact",1,g).
identity("Frenemy of the Guildpact",g).
printed("Frenemy of the Guildpact",type(creature)).
printed("Frenemy of the Guildpact",subtype(creature,"Spirit")).
printed("Frenemy of the Guildpact",color(g)).
printed("Frenemy of the Guildpact",keyword("protection from enemy-colored multicolored")).
shield(keyword("protection from enemy-colored multicolored"),protection,unknown).

card("Frenetic Efreet").
legal("Frenetic Efreet").
printed_size("Frenetic Efreet",2,1).
mana_value("Frenetic Efreet",3).
cost_symbol("Frenetic Efreet",1,u).
cost_symbol("Frenetic Efreet",2,r).
identity("Frenetic Efreet",u).
identity("Frenetic Efreet",r).
printed("Frenetic Efreet",type(creature)).
printed("Frenetic Efreet",subtype(creature,"Efreet")).
printed("Frenetic Efreet",color(u)).
printed("Frenetic Efreet",color(r)).
printed("Frenetic Efreet",keyword("flying")).
printed("Frenetic Efreet",ability(("Frenetic Efreet",1))).
ability(("Frenetic Efreet",1),activated).
instruction(("Frenetic Efreet",1),1,self,might(presence)).
instruction(("Frenetic Efreet",1),1,game,might(cards)).

card("Frenetic Efreet Avatar").
printed("Frenetic Efreet Avatar",type(vanguard)).
printed("Frenetic Efreet Avatar",ability(("Frenetic Efreet Avatar",1))).
ability(("Frenetic Efreet Avatar",1),static).
continuous(("Frenetic Efreet Avatar",1),1,filter(battlefield(you),anything),always).
change(("Frenetic Efreet Avatar",1),1,add(keyword("phasing"))).
printed("Frenetic Efreet Avatar",ability(("Frenetic Efreet Avatar",2))).
ability(("Frenetic Efreet Avatar",2),triggered).
may_trigger(("Frenetic Efreet Avatar",2),turn_ends(you)).
may_trigger(keyword("phasing"),turn_begins(you)).
instruction(keyword("phasing"),1,self,might(presence)).

card("Frenetic Ogre").
legal("Frenetic Ogre").
printed_size("Frenetic Ogre",2,3).
mana_value("Frenetic Ogre",5).
cost_symbol("Frenetic Ogre",1,r).
identity("Frenetic Ogre",r).
printed("Frenetic Ogre",type(creature)).
printed("Frenetic Ogre",subtype(creature,"Ogre")).
printed("Frenetic Ogre",color(r)).
printed("Frenetic Ogre",ability(("Frenetic Ogre",1))).
ability(("Frenetic Ogre",1),activated).
lasting(("Frenetic Ogre",1)).
on_source(("Frenetic Ogre",1)).
continuous(("Frenetic Ogre",1),1,filter(target,anything),always).
change(("Frenetic Ogre",1),1,boost(3,0)).
cost(("Frenetic Ogre",1),give(discard,1,filter(hand(you),anything))).
instruction(("Frenetic Ogre",1),1,self,boost(3,0)).

card("Frenetic Raptor").
legal("Frenetic Raptor").
printed_size("Frenetic Raptor",6,6).
mana_value("Frenetic Raptor",6).
cost_symbol("Frenetic Raptor",1,r).
identity("Frenetic Raptor",r).
printed("Frenetic Raptor",type(creature)).
printed("Frenetic Raptor",subtype(creature,"Dinosaur")).
printed("Frenetic Raptor",subtype(creature,"Beast")).
printed("Frenetic Raptor",color(r)).
printed("Frenetic Raptor",ability(("Frenetic Raptor",1))).
ability(("Frenetic Raptor",1),static).

card("Frenetic Sliver").
legal("Frenetic Sliver").
printed_size("Frenetic Sliver",2,2).
mana_value("Frenetic Sliver",3).
cost_symbol("Frenetic Sliver",1,u).
cost_symbol("Frenetic Sliver",2,r).
identity("Frenetic Sliver",u).
identity("Frenetic Sliver",r).
printed("Frenetic Sliver",type(creature)).
printed("Frenetic Sliver",subtype(creature,"Sliver")).
printed("Frenetic Sliver",color(u)).
printed("Frenetic Sliver",color(r)).
printed("Frenetic Sliver",ability(("Frenetic Sliver",1))).
ability(("Frenetic Sliver",1),static).
ability(("Frenetic Sliver",2),activated).
instruction(("Frenetic Sliver",2),1,future,might(anything)).
continuous(("Frenetic Sliver",1),1,filter(battlefield(everyone),subtype(creature,"Sliver")),always).
change(("Frenetic Sliver",1),1,add(ability(("Frenetic Sliver",2)))).

card("Frenzied Arynx").
legal("Frenzied Arynx").
printed_size("Frenzied Arynx",3,3).
mana_value("Frenzied Arynx",4).
cost_symbol("Frenzied Arynx",1,r).
cost_symbol("Frenzied Arynx",2,g).
identity("Frenzied Arynx",r).
identity("Frenzied Arynx",g).
printed("Frenzied Arynx",type(creature)).
printed("Frenzied Arynx",subtype(creature,"Cat")).
printed("Frenzied Arynx",subtype(creature,"Beast")).
printed("Frenzied Arynx",color(r)).
printed("Frenzied Arynx",color(g)).
printed("Frenzied Arynx",keyword("riot")).
printed("Frenzied Arynx",keyword("trample")).
printed("Frenzied Arynx",ability(("Frenzied Arynx",1))).
ability(("Frenzied Arynx",1),static).
unmodelled(("Frenzied Arynx",1),keyword("haste"),filter(self,anything)).
printed("Frenzied Arynx",ability(("Frenzied Arynx",2))).
ability(("Frenzied Arynx",2),activated).
lasting(("Frenzied Arynx",2)).
on_source(("Frenzied Arynx",2)).
continuous(("Frenzied Arynx",2),1,filter(target,anything),always).
change(("Frenzied Arynx",2),1,boost(3,0)).
instruction(("Frenzied Arynx",2),1,self,boost(3,0)).
on_entering(keyword("riot")).
instruction(keyword("riot"),1,self,might(counters)).
instruction(keyword("riot"),1,self,might(traits)).

card("Frenzied Baloth").
legal("Frenzied Baloth").
printed_size("Frenzied Baloth",3,2).
mana_value("Frenzied Baloth",2).
cost_symbol("Frenzied Baloth",1,g).
cost_symbol("Frenzied Baloth",2,g).
identity("Frenzied Baloth",g).
printed("Frenzied Baloth",type(creature)).
printed("Frenzied Baloth",subtype(creature,"Beast")).
printed("Frenzied Baloth",color(g)).
printed("Frenzied Baloth",keyword("trample")).
printed("Frenzied Baloth",keyword("haste")).
printed("Frenzied Baloth",ability(("Frenzied Baloth",1))).
ability(("Frenzied Baloth",1),static).
governs(("Frenzied Baloth",1),unread(countering),filter(self,anything),always).
printed("Frenzied Baloth",ability(("Frenzied Baloth",2))).
ability(("Frenzied Baloth",2),static).
governs(("Frenzied Baloth",2),unread(countering),all,always).
printed("Frenzied Baloth",ability(("Frenzied Baloth",3))).
ability(("Frenzied Baloth",3),static).

card("Frenzied Devils").
legal("Frenzied Devils").
printed_size("Frenzied Devils",3,3).
mana_value("Frenzied Devils",5).
cost_symbol("Frenzied Devils",1,r).
identity("Frenzied Devils",r).
printed("Frenzied Devils",type(creature)).
printed("Frenzied Devils",subtype(creature,"Devil")).
printed("Frenzied Devils",color(r)).
printed("Frenzied Devils",keyword("haste")).
printed("Frenzied Devils",ability(("Frenzied Devils",1))).
ability(("Frenzied Devils",1),triggered).
lasting(("Frenzied Devils",1)).
on_source(("Frenzied Devils",1)).
continuous(("Frenzied Devils",1),1,filter(target,anything),always).
change(("Frenzied Devils",1),1,boost(2,2)).
triggers(("Frenzied Devils",1),cast(you,filter(self,non(type(creature))))).
instruction(("Frenzied Devils",1),1,self,boost(2,2)).

card("Frenzied Fugue").
legal("Frenzied Fugue").
mana_value("Frenzied Fugue",4).
cost_symbol("Frenzied Fugue",1,r).
identity("Frenzied Fugue",r).
printed("Frenzied Fugue",type(enchantment)).
printed("Frenzied Fugue",subtype(enchantment,"Aura")).
printed("Frenzied Fugue",color(r)).
printed("Frenzied Fugue",keyword("enchant")).
printed("Frenzied Fugue",ability(("Frenzied Fugue",1))).
ability(("Frenzied Fugue",1),static).
enchants(("Frenzied Fugue",1)).
target(("Frenzied Fugue",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
printed("Frenzied Fugue",ability(("Frenzied Fugue",2))).
ability(("Frenzied Fugue",2),triggered).
lasting(("Frenzied Fugue",2)).
continuous(("Frenzied Fugue",2),1,filter(target,anything),always).
change(("Frenzied Fugue",2),1,take_control).
change(("Frenzied Fugue",2),1,add(keyword("haste"))).
triggers(("Frenzied Fugue",2),enters(filter(self,anything))).
may_trigger(("Frenzied Fugue",2),turn_begins(you)).
instruction(("Frenzied Fugue",2),1,each(filter(attached,anything)),seize(turn)).
instruction(("Frenzied Fugue",2),2,all,might(tapped)).
instruction(("Frenzied Fugue",2),2,all,might(brief(traits))).

card("Frenzied Geistblaster").
printed_size("Frenzied Geistblaster",2,2).
mana_value("Frenzied Geistblaster",2).
cost_symbol("Frenzied Geistblaster",1,r).
identity("Frenzied Geistblaster",r).
printed("Frenzied Geistblaster",type(creature)).
printed("Frenzied Geistblaster",subtype(creature,"Human")).
printed("Frenzied Geistblaster",subtype(creature,"Wizard")).
printed("Frenzied Geistblaster",color(r)).
printed("Frenzied Geistblaster",keyword("prowess")).
printed("Frenzied Geistblaster",ability(("Frenzied Geistblaster",1))).
ability(("Frenzied Geistblaster",1),triggered).
triggers(("Frenzied Geistblaster",1),enters(filter(self,anything))).
triggers_if(("Frenzied Geistblaster",1),unknown).
instruction(("Frenzied Geistblaster",1),1,game,might(cards)).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Frenzied Goblin").
legal("Frenzied Goblin").
printed_size("Frenzied Goblin",1,1).
mana_value("Frenzied Goblin",1).
cost_symbol("Frenzied Goblin",1,r).
identity("Frenzied Goblin",r).
printed("Frenzied Goblin",type(creature)).
printed("Frenzied Goblin",subtype(creature,"Goblin")).
printed("Frenzied Goblin",subtype(creature,"Berserker")).
printed("Frenzied Goblin",color(r)).
printed("Frenzied Goblin",ability(("Frenzied Goblin",1))).
ability(("Frenzied Goblin",1),triggered).
targeted(("Frenzied Goblin",1)).

card("Frenzied Gorespawn").
legal("Frenzied Gorespawn").
printed_size("Frenzied Gorespawn",4,4).
mana_value("Frenzied Gorespawn",5).
cost_symbol("Frenzied Gorespawn",1,b).
cost_symbol("Frenzied Gorespawn",2,r).
identity("Frenzied Gorespawn",b).
identity("Frenzied Gorespawn",r).
printed("Frenzied Gorespawn",type(creature)).
printed("Frenzied Gorespawn",subtype(creature,"Horror")).
printed("Frenzied Gorespawn",color(b)).
printed("Frenzied Gorespawn",color(r)).
printed("Frenzied Gorespawn",ability(("Frenzied Gorespawn",1))).
ability(("Frenzied Gorespawn",1),triggered).
targeted(("Frenzied Gorespawn",1)).
triggers(("Frenzied Gorespawn",1),enters(filter(self,anything))).
target(("Frenzied Gorespawn",1),1,0,many,roughly(permanent(filter(battlefield(everyone),type(creature))))).
target_limit(("Frenzied Gorespawn",1),1,uncounted).
printed("Frenzied Gorespawn",ability(("Frenzied Gorespawn",2))).
ability(("Frenzied Gorespawn",2),triggered).
lasting(("Frenzied Gorespawn",2)).
continuous(("Frenzied Gorespawn",2),1,filter(target,anything),always).
change(("Frenzied Gorespawn",2),1,add(keyword("menace"))).

card("Frenzied Rage").
legal("Frenzied Rage").
mana_value("Frenzied Rage",2).
cost_symbol("Frenzied Rage",1,r).
identity("Frenzied Rage",r).
printed("Frenzied Rage",type(enchantment)).
printed("Frenzied Rage",subtype(enchantment,"Aura")).
printed("Frenzied Rage",color(r)).
printed("Frenzied Rage",keyword("enchant")).
printed("Frenzied Rage",ability(("Frenzied Rage",1))).
ability(("Frenzied Rage",1),static).
enchants(("Frenzied Rage",1)).
target(("Frenzied Rage",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Frenzied Rage",ability(("Frenzied Rage",2))).
ability(("Frenzied Rage",2),static).
continuous(("Frenzied Rage",2),1,filter(attached,anything),always).
change(("Frenzied Rage",2),1,boost(2,1)).
change(("Frenzied Rage",2),1,add(keyword("menace"))).

card("Frenzied Raider").
legal("Frenzied Raider").
printed_size("Frenzied Raider",2,2).
mana_value("Frenzied Raider",2).
cost_symbol("Frenzied Raider",1,r).
identity("Frenzied Raider",r).
printed("Frenzied Raider",type(creature)).
printed("Frenzied Raider",subtype(creature,"Demon")).
printed("Frenzied Raider",subtype(creature,"Berserker")).
printed("Frenzied Raider",color(r)).
printed("Frenzied Raider",ability(("Frenzied Raider",1))).
ability(("Frenzied Raider",1),triggered).
may_trigger(("Frenzied Raider",1),activated).
instruction(("Frenzied Raider",1),1,self,put("+1/+1",1)).

card("Frenzied Raptor").
legal("Frenzied Raptor").
printed_size("Frenzied Raptor",4,2).
mana_value("Frenzied Raptor",3).
cost_symbol("Frenzied Raptor",1,r).
identity("Frenzied Raptor",r).
printed("Frenzied Raptor",type(creature)).
printed("Frenzied Raptor",subtype(creature,"Dinosaur")).
printed("Frenzied Raptor",color(r)).

card("Frenzied Saddlebrute").
legal("Frenzied Saddlebrute").
printed_size("Frenzied Saddlebrute",5,4).
mana_value("Frenzied Saddlebrute",5).
cost_symbol("Frenzied Saddlebrute",1,r).
identity("Frenzied Saddlebrute",r).
printed("Frenzied Saddlebrute",type(creature)).
printed("Frenzied Saddlebrute",subtype(creature,"Orc")).
printed("Frenzied Saddlebrute",subtype(creature,"Warrior")).
printed("Frenzied Saddlebrute",color(r)).
printed("Frenzied Saddlebrute",keyword("haste")).
printed("Frenzied Saddlebrute",ability(("Frenzied Saddlebrute",1))).
ability(("Frenzied Saddlebrute",1),static).

card("Frenzied Tilling").
legal("Frenzied Tilling").
mana_value("Frenzied Tilling",5).
cost_symbol("Frenzied Tilling",1,r).
cost_symbol("Frenzied Tilling",2,g).
identity("Frenzied Tilling",r).
identity("Frenzied Tilling",g).
printed("Frenzied Tilling",type(sorcery)).
printed("Frenzied Tilling",color(r)).
printed("Frenzied Tilling",color(g)).
printed("Frenzied Tilling",ability(("Frenzied Tilling",1))).
ability(("Frenzied Tilling",1),spell).
targeted(("Frenzied Tilling",1)).
target(("Frenzied Tilling",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Frenzied Tilling",1),1,slot(1),move(destroy)).
instruction(("Frenzied Tilling",1),2,game,might(newcomers)).
instruction(("Frenzied Tilling",1),2,game,might(cards)).

card("Frenzied Trapbreaker").
legal("Frenzied Trapbreaker").
printed_size("Frenzied Trapbreaker",3,3).
mana_value("Frenzied Trapbreaker",2).
costless("Frenzied Trapbreaker").
identity("Frenzied Trapbreaker",g).
printed("Frenzied Trapbreaker",type(creature)).
printed("Frenzied Trapbreaker",subtype(creature,"Werewolf")).
printed("Frenzied Trapbreaker",color(g)).
printed("Frenzied Trapbreaker",keyword("nightbound")).
printed("Frenzied Trapbreaker",ability(("Frenzied Trapbreaker",1))).
ability(("Frenzied Trapbreaker",1),activated).
targeted(("Frenzied Trapbreaker",1)).
cost(("Frenzied Trapbreaker",1),give(sacrifice,1,filter(self,anything))).
target(("Frenzied Trapbreaker",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Frenzied Trapbreaker",1),1,slot(1),move(destroy)).
printed("Frenzied Trapbreaker",ability(("Frenzied Trapbreaker",2))).
ability(("Frenzied Trapbreaker",2),triggered).
targeted(("Frenzied Trapbreaker",2)).
may_trigger(keyword("nightbound"),turn_begins(everyone)).
instruction(keyword("nightbound"),1,self,might(traits)).
instruction(keyword("nightbound"),1,self,might(size)).
face_of("Frenzied Trapbreaker","Outland Liberator // Frenzied Trapbreaker",2).

card("Frenzy Sliver").
legal("Frenzy Sliver").
printed_size("Frenzy Sliver",1,1).
mana_value("Frenzy Sliver",2).
cost_symbol("Frenzy Sliver",1,b).
identity("Frenzy Sliver",b).
printed("Frenzy Sliver",type(creature)).
printed("Frenzy Sliver",subtype(creature,"Sliver")).
printed("Frenzy Sliver",color(b)).
printed("Frenzy Sliver",ability(("Frenzy Sliver",1))).
ability(("Frenzy Sliver",1),static).
continuous(("Frenzy Sliver",1),1,filter(battlefield(everyone),both(subtype(creature,"Sliver"),type(creature))),always).
change(("Frenzy Sliver",1),1,add(keyword("frenzy"))).

card("Fresh-Faced Recruit").
legal("Fresh-Faced Recruit").
printed_size("Fresh-Faced Recruit",2,1).
mana_value("Fresh-Faced Recruit",2).
cost_symbol("Fresh-Faced Recruit",1,r).
cost_symbol("Fresh-Faced Recruit",1,w).
identity("Fresh-Faced Recruit",w).
identity("Fresh-Faced Recruit",r).
printed("Fresh-Faced Recruit",type(creature)).
printed("Fresh-Faced Recruit",subtype(creature,"Human")).
printed("Fresh-Faced Recruit",subtype(creature,"Soldier")).
printed("Fresh-Faced Recruit",color(w)).
printed("Fresh-Faced Recruit",color(r)).
printed("Fresh-Faced Recruit",ability(("Fresh-Faced Recruit",1))).
ability(("Fresh-Faced Recruit",1),static).
continuous(("Fresh-Faced Recruit",1),1,filter(self,anything),your_turn).
change(("Fresh-Faced Recruit",1),1,add(keyword("first strike"))).

card("Fresh Meat").
legal("Fresh Meat").
mana_value("Fresh Meat",4).
cost_symbol("Fresh Meat",1,g).
identity("Fresh Meat",g).
printed("Fresh Meat",type(instant)).
printed("Fresh Meat",color(g)).
printed("Fresh Meat",ability(("Fresh Meat",1))).
ability(("Fresh Meat",1),spell).
instruction(("Fresh Meat",1),1,game,might(newcomers)).

card("Fresh Start").
legal("Fresh Start").
mana_value("Fresh Start",2).
cost_symbol("Fresh Start",1,u).
identity("Fresh Start",u).
printed("Fresh Start",type(enchantment)).
printed("Fresh Start",subtype(enchantment,"Aura")).
printed("Fresh Start",color(u)).
printed("Fresh Start",keyword("flash")).
printed("Fresh Start",keyword("enchant")).
printed("Fresh Start",ability(("Fresh Start",1))).
ability(("Fresh Start",1),static).
enchants(("Fresh Start",1)).
target(("Fresh Start",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Fresh Start",ability(("Fresh Start",2))).
ability(("Fresh Start",2),static).
continuous(("Fresh Start",2),1,filter(attached,anything),always).
change(("Fresh Start",2),1,boost(-5,0)).
change(("Fresh Start",2),1,clear(abilities)).
governs(("Fresh Start",2),unread(shrinking),filter(attached,anything),always).

card("Fresh Volunteers").
legal("Fresh Volunteers").
printed_size("Fresh Volunteers",2,2).
mana_value("Fresh Volunteers",2).
cost_symbol("Fresh Volunteers",1,w).
identity("Fresh Volunteers",w).
printed("Fresh Volunteers",type(creature)).
printed("Fresh Volunteers",subtype(creature,"Human")).
printed("Fresh Volunteers",subtype(creature,"Rebel")).
printed("Fresh Volunteers",color(w)).

card("Fretwork Colony").
legal("Fretwork Colony").
printed_size("Fretwork Colony",1,1).
mana_value("Fretwork Colony",2).
cost_symbol("Fretwork Colony",1,b).
identity("Fretwork Colony",b).
printed("Fretwork Colony",type(creature)).
printed("Fretwork Colony",subtype(creature,"Insect")).
printed("Fretwork Colony",color(b)).
printed("Fretwork Colony",ability(("Fretwork Colony",1))).
ability(("Fretwork Colony",1),static).
printed("Fretwork Colony",ability(("Fretwork Colony",2))).
ability(("Fretwork Colony",2),triggered).
may_trigger(("Fretwork Colony",2),turn_begins(you)).
instruction(("Fretwork Colony",2),1,self,put("+1/+1",1)).
instruction(("Fretwork Colony",2),2,players(you),lose_life(1)).

card("Freya Crescent").
legal("Freya Crescent").
printed_size("Freya Crescent",1,1).
mana_value("Freya Crescent",1).
cost_symbol("Freya Crescent",1,r).
identity("Freya Crescent",r).
printed("Freya Crescent",supertype(legendary)).
printed("Freya Crescent",type(creature)).
printed("Freya Crescent",subtype(creature,"Rat")).
printed("Freya Crescent",subtype(creature,"Knight")).
printed("Freya Crescent",color(r)).
printed("Freya Crescent",ability(("Freya Crescent",1))).
ability(("Freya Crescent",1),static).
continuous(("Freya Crescent",1),1,filter(self,anything),your_turn).
change(("Freya Crescent",1),1,add(keyword("flying"))).
printed("Freya Crescent",ability(("Freya Crescent",2))).
ability(("Freya Crescent",2),activated).
tap_cost(("Freya Crescent",2)).
adds(("Freya Crescent",2),mana(r,1)).
spending(("Freya Crescent",2),only_to(either(cast(subtype(artifact,"Equipment")),other))).
instruction(("Freya Crescent",2),1,game,might(mana)).

card("Freyalise, Llanowar's Fury").
legal("Freyalise, Llanowar's Fury").
mana_value("Freyalise, Llanowar's Fury",5).
cost_symbol("Freyalise, Llanowar's Fury",1,g).
cost_symbol("Freyalise, Llanowar's Fury",2,g).
identity("Freyalise, Llanowar's Fury",g).
printed("Freyalise, Llanowar's Fury",supertype(legendary)).
printed("Freyalise, Llanowar's Fury",type(planeswalker)).
printed("Freyalise, Llanowar's Fury",subtype(planeswalker,"Freyalise")).
printed("Freyalise, Llanowar's Fury",color(g)).
printed("Freyalise, Llanowar's Fury",ability(("Freyalise, Llanowar's Fury",1))).
ability(("Freyalise, Llanowar's Fury",1),loyalty).
cost(("Freyalise, Llanowar's Fury",1),put("loyalty",2)).
instruction(("Freyalise, Llanowar's Fury",1),1,game,might(newcomers)).
printed("Freyalise, Llanowar's Fury",ability(("Freyalise, Llanowar's Fury",2))).
ability(("Freyalise, Llanowar's Fury",2),loyalty).
targeted(("Freyalise, Llanowar's Fury",2)).
cost(("Freyalise, Llanowar's Fury",2),remove("loyalty",2)).
target(("Freyalise, Llanowar's Fury",2),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Freyalise, Llanowar's Fury",2),1,slot(1),move(destroy)).
printed("Freyalise, Llanowar's Fury",ability(("Freyalise, Llanowar's Fury",3))).
ability(("Freyalise, Llanowar's Fury",3),loyalty).
cost(("Freyalise, Llanowar's Fury",3),remove("loyalty",6)).
instruction(("Freyalise, Llanowar's Fury",3),1,game,might(cards)).
printed("Freyalise, Llanowar's Fury",ability(("Freyalise, Llanowar's Fury",4))).
ability(("Freyalise, Llanowar's Fury",4),static).
starts_with("Freyalise, Llanowar's Fury","loyalty",3).

card("Freyalise, Skyshroud Partisan").
mana_value("Freyalise, Skyshroud Partisan",3).
cost_symbol("Freyalise, Skyshroud Partisan",1,g).
cost_symbol("Freyalise, Skyshroud Partisan",2,g).
identity("Freyalise, Skyshroud Partisan",g).
printed("Freyalise, Skyshroud Partisan",supertype(legendary)).
printed("Freyalise, Skyshroud Partisan",type(planeswalker)).
printed("Freyalise, Skyshroud Partisan",subtype(planeswalker,"Freyalise")).
printed("Freyalise, Skyshroud Partisan",color(g)).
printed("Freyalise, Skyshroud Partisan",ability(("Freyalise, Skyshroud Partisan",1))).
ability(("Freyalise, Skyshroud Partisan",1),loyalty).
targeted(("Freyalise, Skyshroud Partisan",1)).
lasting(("Freyalise, Skyshroud Partisan",1)).
unmodelled(("Freyalise, Skyshroud Partisan",1),size,filter(target,anything)).
cost(("Freyalise, Skyshroud Partisan",1),put("loyalty",1)).
target(("Freyalise, Skyshroud Partisan",1),1,0,1,permanent(filter(battlefield(everyone),subtype(creature,"Elf")))).
instruction(("Freyalise, Skyshroud Partisan",1),1,slot(1),untap).
printed("Freyalise, Skyshroud Partisan",ability(("Freyalise, Skyshroud Partisan",2))).
ability(("Freyalise, Skyshroud Partisan",2),loyalty).
cost(("Freyalise, Skyshroud Partisan",2),remove("loyalty",1)).
instruction(("Freyalise, Skyshroud Partisan",2),1,game,might(cards)).
printed("Freyalise, Skyshroud Partisan",ability(("Freyalise, Skyshroud Partisan",3))).
ability(("Freyalise, Skyshroud Partisan",3),loyalty).
cost(("Freyalise, Skyshroud Partisan",3),remove("loyalty",6)).
instruction(("Freyalise, Skyshroud Partisan",3),1,future,might(anything)).
starts_with("Freyalise, Skyshroud Partisan","loyalty",4).

card("Freyalise Supplicant").
legal("Freyalise Supplicant").
printed_size("Freyalise Supplicant",1,1).
mana_value("Freyalise Supplicant",2).
cost_symbol("Freyalise Supplicant",1,g).
identity("Freyalise Supplicant",g).
printed("Freyalise Supplicant",type(creature)).
printed("Freyalise Supplicant",subtype(creature,"Human")).
printed("Freyalise Supplicant",subtype(creature,"Cleric")).
printed("Freyalise Supplicant",color(g)).
printed("Freyalise Supplicant",ability(("Freyalise Supplicant",1))).
ability(("Freyalise Supplicant",1),activated).
tap_cost(("Freyalise Supplicant",1)).
targeted(("Freyalise Supplicant",1)).
cost(("Freyalise Supplicant",1),give(sacrifice,1,filter(battlefield(everyone),either(both(color(r),type(creature)),both(color(w),type(creature)))))).
target(("Freyalise Supplicant",1),1,1,1,any).
instruction(("Freyalise Supplicant",1),1,slot(1),might(damage)).
instruction(("Freyalise Supplicant",1),1,game,might(life)).

card("Freyalise's Charm").
legal("Freyalise's Charm").
mana_value("Freyalise's Charm",2).
cost_symbol("Freyalise's Charm",1,g).
cost_symbol("Freyalise's Charm",2,g).
identity("Freyalise's Charm",g).
printed("Freyalise's Charm",type(enchantment)).
printed("Freyalise's Charm",color(g)).
printed("Freyalise's Charm",ability(("Freyalise's Charm",1))).
ability(("Freyalise's Charm",1),triggered).
triggers(("Freyalise's Charm",1),cast(opponents,filter(self,color(b)))).
instruction(("Freyalise's Charm",1),1,game,might(cards)).
printed("Freyalise's Charm",ability(("Freyalise's Charm",2))).
ability(("Freyalise's Charm",2),activated).
instruction(("Freyalise's Charm",2),1,self,move(bounce)).

card("Freyalise's Radiance").
legal("Freyalise's Radiance").
mana_value("Freyalise's Radiance",2).
cost_symbol("Freyalise's Radiance",1,g).
identity("Freyalise's Radiance",g).
printed("Freyalise's Radiance",type(enchantment)).
printed("Freyalise's Radiance",color(g)).
printed("Freyalise's Radiance",keyword("cumulative upkeep")).
printed("Freyalise's Radiance",ability(("Freyalise's Radiance",1))).
ability(("Freyalise's Radiance",1),static).
governs(("Freyalise's Radiance",1),stays_tapped,filter(battlefield(everyone),supertype(snow)),always).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

card("Freyalise's Winds").
legal("Freyalise's Winds").
mana_value("Freyalise's Winds",4).
cost_symbol("Freyalise's Winds",1,g).
cost_symbol("Freyalise's Winds",2,g).
identity("Freyalise's Winds",g).
printed("Freyalise's Winds",type(enchantment)).
printed("Freyalise's Winds",color(g)).
printed("Freyalise's Winds",ability(("Freyalise's Winds",1))).
ability(("Freyalise's Winds",1),triggered).
triggers(("Freyalise's Winds",1),taps(filter(battlefield(everyone),anything))).
instruction(("Freyalise's Winds",1),1,subject,put("wind",1)).
other_trigger(("Freyalise's Winds",1),filter(battlefield(everyone),anything),always,becomes_tapped).
trigger_effect(("Freyalise's Winds",1),1,counter(put,"wind")).
printed("Freyalise's Winds",ability(("Freyalise's Winds",2))).
ability(("Freyalise's Winds",2),static).
governs(("Freyalise's Winds",2),unread(untapping),all,always).

card("Friarball").
mana_value("Friarball",4).
cost_symbol("Friarball",1,w).
identity("Friarball",w).
printed("Friarball",type(sorcery)).
printed("Friarball",color(w)).
printed("Friarball",ability(("Friarball",1))).
ability(("Friarball",1),spell).
instruction(("Friarball",1),1,game,might(newcomers)).
printed("Friarball",ability(("Friarball",2))).
ability(("Friarball",2),triggered).
triggers(("Friarball",2),cast_itself).
instruction(("Friarball",2),1,future,might(anything)).

card("Frie, Displaced in Time").
printed_size("Frie, Displaced in Time",3,3).
mana_value("Frie, Displaced in Time",3).
cost_symbol("Frie, Displaced in Time",1,u).
cost_symbol("Frie, Displaced in Time",2,b).
cost_symbol("Frie, Displaced in Time",3,r).
identity("Frie, Displaced in Time",u).
identity("Frie, Displaced in Time",b).
identity("Frie, Displaced in Time",r).
printed("Frie, Displaced in Time",supertype(legendary)).
printed("Frie, Displaced in Time",type(creature)).
printed("Frie, Displaced in Time",subtype(creature,"Human")).
printed("Frie, Displaced in Time",subtype(creature,"Citizen")).
printed("Frie, Displaced in Time",color(u)).
printed("Frie, Displaced in Time",color(b)).
printed("Frie, Displaced in Time",color(r)).
printed("Frie, Displaced in Time",ability(("Frie, Displaced in Time",1))).
ability(("Frie, Displaced in Time",1),triggered).
lasting(("Frie, Displaced in Time",1)).
continuous(("Frie, Displaced in Time",1),1,filter(target,anything),always).
change(("Frie, Displaced in Time",1),1,add(keyword("suspend"))).
may_trigger(("Frie, Displaced in Time",1),leaves(filter(battlefield(everyone),anything))).
instruction(("Frie, Displaced in Time",1),1,all,might(counters)).
instruction(("Frie, Displaced in Time",1),1,all,might(traits)).

card("Friendly Fire").
legal("Friendly Fire").
mana_value("Friendly Fire",4).
cost_symbol("Friendly Fire",1,r).
identity("Friendly Fire",r).
printed("Friendly Fire",type(instant)).
printed("Friendly Fire",color(r)).
printed("Friendly Fire",ability(("Friendly Fire",1))).
ability(("Friendly Fire",1),spell).
targeted(("Friendly Fire",1)).
target(("Friendly Fire",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Friendly Fire",1),1,slot(1),might(damage)).
instruction(("Friendly Fire",1),1,game,might(life)).

card("Friendly Ghost").
legal("Friendly Ghost").
printed_size("Friendly Ghost",2,4).
mana_value("Friendly Ghost",4).
cost_symbol("Friendly Ghost",1,w).
identity("Friendly Ghost",w).
printed("Friendly Ghost",type(creature)).
printed("Friendly Ghost",subtype(creature,"Spirit")).
printed("Friendly Ghost",color(w)).
printed("Friendly Ghost",keyword("flying")).
printed("Friendly Ghost",ability(("Friendly Ghost",1))).
ability(("Friendly Ghost",1),triggered).
targeted(("Friendly Ghost",1)).
lasting(("Friendly Ghost",1)).
continuous(("Friendly Ghost",1),1,filter(target,anything),always).
change(("Friendly Ghost",1),1,boost(2,4)).
triggers(("Friendly Ghost",1),enters(filter(self,anything))).
target(("Friendly Ghost",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Friendly Ghost",1),1,slot(1),boost(2,4)).

card("Friendly Neighborhood").
legal("Friendly Neighborhood").
mana_value("Friendly Neighborhood",4).
cost_symbol("Friendly Neighborhood",1,w).
identity("Friendly Neighborhood",w).
printed("Friendly Neighborhood",type(enchantment)).
printed("Friendly Neighborhood",subtype(enchantment,"Aura")).
printed("Friendly Neighborhood",color(w)).
printed("Friendly Neighborhood",keyword("enchant")).
printed("Friendly Neighborhood",ability(("Friendly Neighborhood",1))).
ability(("Friendly Neighborhood",1),static).
enchants(("Friendly Neighborhood",1)).
target(("Friendly Neighborhood",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
printed("Friendly Neighborhood",ability(("Friendly Neighborhood",2))).
ability(("Friendly Neighborhood",2),triggered).
triggers(("Friendly Neighborhood",2),enters(filter(self,anything))).
instruction(("Friendly Neighborhood",2),1,game,might(newcomers)).
printed("Friendly Neighborhood",ability(("Friendly Neighborhood",3))).
ability(("Friendly Neighborhood",3),static).
ability(("Friendly Neighborhood",4),activated).
tap_cost(("Friendly Neighborhood",4)).
targeted(("Friendly Neighborhood",4)).
lasting(("Friendly Neighborhood",4)).
unmodelled(("Friendly Neighborhood",4),size,filter(target,anything)).
target(("Friendly Neighborhood",4),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Friendly Neighborhood",4),1,slot(1),might(brief(size))).
continuous(("Friendly Neighborhood",3),1,filter(attached,anything),always).
change(("Friendly Neighborhood",3),1,add(ability(("Friendly Neighborhood",4)))).

card("Friendly Rivalry").
legal("Friendly Rivalry").
mana_value("Friendly Rivalry",2).
cost_symbol("Friendly Rivalry",1,r).
cost_symbol("Friendly Rivalry",2,g).
identity("Friendly Rivalry",r).
identity("Friendly Rivalry",g).
printed("Friendly Rivalry",type(instant)).
printed("Friendly Rivalry",color(r)).
printed("Friendly Rivalry",color(g)).
printed("Friendly Rivalry",ability(("Friendly Rivalry",1))).
ability(("Friendly Rivalry",1),spell).
targeted(("Friendly Rivalry",1)).
target(("Friendly Rivalry",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Friendly Rivalry",1),2,0,1,permanent(filter(battlefield(you),both(supertype(legendary),type(creature))))).
target_limit(("Friendly Rivalry",1),2,distinct).
target(("Friendly Rivalry",1),3,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Friendly Rivalry",1),1,slot(1),might(damage)).
instruction(("Friendly Rivalry",1),1,slot(2),might(damage)).
instruction(("Friendly Rivalry",1),1,slot(3),might(damage)).
instruction(("Friendly Rivalry",1),1,game,might(life)).

card("Friendly Teddy").
legal("Friendly Teddy").
printed_size("Friendly Teddy",2,2).
mana_value("Friendly Teddy",2).
printed("Friendly Teddy",type(artifact)).
printed("Friendly Teddy",type(creature)).
printed("Friendly Teddy",subtype(creature,"Bear")).
printed("Friendly Teddy",subtype(creature,"Toy")).
printed("Friendly Teddy",ability(("Friendly Teddy",1))).
ability(("Friendly Teddy",1),triggered).
triggers(("Friendly Teddy",1),dies(filter(self,anything))).
instruction(("Friendly Teddy",1),1,game,might(cards)).

card("Frightcrawler").
legal("Frightcrawler").
printed_size("Frightcrawler",1,1).
mana_value("Frightcrawler",2).
cost_symbol("Frightcrawler",1,b).
identity("Frightcrawler",b).
printed("Frightcrawler",type(creature)).
printed("Frightcrawler",subtype(creature,"Horror")).
printed("Frightcrawler",color(b)).
printed("Frightcrawler",keyword("fear")).
printed("Frightcrawler",ability(("Frightcrawler",1))).
ability(("Frightcrawler",1),static).
continuous(("Frightcrawler",1),1,filter(self,anything),at_least(count(filter(graveyard(you),anything)),7)).
change(("Frightcrawler",1),1,boost(2,2)).

card("Frightful Delusion").
legal("Frightful Delusion").
mana_value("Frightful Delusion",3).
cost_symbol("Frightful Delusion",1,u).
identity("Frightful Delusion",u).
printed("Frightful Delusion",type(instant)).
printed("Frightful Delusion",color(u)).
printed("Frightful Delusion",ability(("Frightful Delusion",1))).
ability(("Frightful Delusion",1),spell).
targeted(("Frightful Delusion",1)).
target(("Frightful Delusion",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Frightful Delusion",1),1,slot(1),might(stack)).
instruction(("Frightful Delusion",1),1,game,might(cards)).

card("Frightshroud Courier").
legal("Frightshroud Courier").
printed_size("Frightshroud Courier",2,1).
mana_value("Frightshroud Courier",3).
cost_symbol("Frightshroud Courier",1,b).
identity("Frightshroud Courier",b).
printed("Frightshroud Courier",type(creature)).
printed("Frightshroud Courier",subtype(creature,"Zombie")).
printed("Frightshroud Courier",color(b)).
printed("Frightshroud Courier",ability(("Frightshroud Courier",1))).
ability(("Frightshroud Courier",1),static).
governs(("Frightshroud Courier",1),unread(untapping),filter(self,anything),always).
printed("Frightshroud Courier",ability(("Frightshroud Courier",2))).
ability(("Frightshroud Courier",2),activated).
tap_cost(("Frightshroud Courier",2)).
targeted(("Frightshroud Courier",2)).
lasting(("Frightshroud Courier",2)).
continuous(("Frightshroud Courier",2),1,filter(target,anything),always).
change(("Frightshroud Courier",2),1,boost(2,2)).
change(("Frightshroud Courier",2),1,add(keyword("fear"))).
target(("Frightshroud Courier",2),1,1,1,permanent(filter(battlefield(everyone),both(subtype(creature,"Zombie"),type(creature))))).
instruction(("Frightshroud Courier",2),1,slot(1),might(size)).
instruction(("Frightshroud Courier",2),1,self,might(size)).
instruction(("Frightshroud Courier",2),1,slot(1),might(traits)).
instruction(("Frightshroud Courier",2),1,self,might(traits)).

card("Frilled Cave-Wurm").
legal("Frilled Cave-Wurm").
printed_size("Frilled Cave-Wurm",2,5).
mana_value("Frilled Cave-Wurm",4).
cost_symbol("Frilled Cave-Wurm",1,u).
identity("Frilled Cave-Wurm",u).
printed("Frilled Cave-Wurm",type(creature)).
printed("Frilled Cave-Wurm",subtype(creature,"Salamander")).
printed("Frilled Cave-Wurm",subtype(creature,"Wurm")).
printed("Frilled Cave-Wurm",color(u)).
printed("Frilled Cave-Wurm",ability(("Frilled Cave-Wurm",1))).
ability(("Frilled Cave-Wurm",1),static).
continuous(("Frilled Cave-Wurm",1),1,filter(self,anything),at_least(count(filter(graveyard(you),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker)))),4)).
change(("Frilled Cave-Wurm",1),1,boost(2,0)).

card("Frilled Deathspitter").
legal("Frilled Deathspitter").
printed_size("Frilled Deathspitter",3,2).
mana_value("Frilled Deathspitter",3).
cost_symbol("Frilled Deathspitter",1,r).
identity("Frilled Deathspitter",r).
printed("Frilled Deathspitter",type(creature)).
printed("Frilled Deathspitter",subtype(creature,"Dinosaur")).
printed("Frilled Deathspitter",color(r)).
printed("Frilled Deathspitter",ability(("Frilled Deathspitter",1))).
ability(("Frilled Deathspitter",1),triggered).
targeted(("Frilled Deathspitter",1)).
may_trigger(("Frilled Deathspitter",1),damage).
target(("Frilled Deathspitter",1),1,1,1,player(opponents)).
target(("Frilled Deathspitter",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Frilled Deathspitter",1),1,slot(1),might(damage)).
instruction(("Frilled Deathspitter",1),1,game,might(life)).

card("Frilled Mystic").
legal("Frilled Mystic").
printed_size("Frilled Mystic",3,2).
mana_value("Frilled Mystic",4).
cost_symbol("Frilled Mystic",1,g).
cost_symbol("Frilled Mystic",2,g).
cost_symbol("Frilled Mystic",3,u).
cost_symbol("Frilled Mystic",4,u).
identity("Frilled Mystic",u).
identity("Frilled Mystic",g).
printed("Frilled Mystic",type(creature)).
printed("Frilled Mystic",subtype(creature,"Elf")).
printed("Frilled Mystic",subtype(creature,"Lizard")).
printed("Frilled Mystic",subtype(creature,"Wizard")).
printed("Frilled Mystic",color(u)).
printed("Frilled Mystic",color(g)).
printed("Frilled Mystic",keyword("flash")).
printed("Frilled Mystic",ability(("Frilled Mystic",1))).
ability(("Frilled Mystic",1),triggered).
targeted(("Frilled Mystic",1)).
triggers(("Frilled Mystic",1),enters(filter(self,anything))).
target(("Frilled Mystic",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Frilled Mystic",1),1,slot(1),might(stack)).

card("Frilled Oculus").
legal("Frilled Oculus").
printed_size("Frilled Oculus",1,3).
mana_value("Frilled Oculus",2).
cost_symbol("Frilled Oculus",1,u).
identity("Frilled Oculus",u).
identity("Frilled Oculus",g).
printed("Frilled Oculus",type(creature)).
printed("Frilled Oculus",subtype(creature,"Homunculus")).
printed("Frilled Oculus",color(u)).
printed("Frilled Oculus",ability(("Frilled Oculus",1))).
ability(("Frilled Oculus",1),activated).
lasting(("Frilled Oculus",1)).
on_source(("Frilled Oculus",1)).
continuous(("Frilled Oculus",1),1,filter(target,anything),always).
change(("Frilled Oculus",1),1,boost(2,2)).
restriction(("Frilled Oculus",1),each_turn(1)).
instruction(("Frilled Oculus",1),1,self,boost(2,2)).

card("Frilled Sandwalla").
legal("Frilled Sandwalla").
printed_size("Frilled Sandwalla",1,1).
mana_value("Frilled Sandwalla",1).
cost_symbol("Frilled Sandwalla",1,g).
identity("Frilled Sandwalla",g).
printed("Frilled Sandwalla",type(creature)).
printed("Frilled Sandwalla",subtype(creature,"Lizard")).
printed("Frilled Sandwalla",color(g)).
printed("Frilled Sandwalla",ability(("Frilled Sandwalla",1))).
ability(("Frilled Sandwalla",1),activated).
lasting(("Frilled Sandwalla",1)).
on_source(("Frilled Sandwalla",1)).
continuous(("Frilled Sandwalla",1),1,filter(target,anything),always).
change(("Frilled Sandwalla",1),1,boost(2,2)).
restriction(("Frilled Sandwalla",1),each_turn(1)).
instruction(("Frilled Sandwalla",1),1,self,boost(2,2)).

card("Frilled Sea Serpent").
legal("Frilled Sea Serpent").
printed_size("Frilled Sea Serpent",4,6).
mana_value("Frilled Sea Serpent",6).
cost_symbol("Frilled Sea Serpent",1,u).
cost_symbol("Frilled Sea Serpent",2,u).
identity("Frilled Sea Serpent",u).
printed("Frilled Sea Serpent",type(creature)).
printed("Frilled Sea Serpent",subtype(creature,"Serpent")).
printed("Frilled Sea Serpent",color(u)).
printed("Frilled Sea Serpent",ability(("Frilled Sea Serpent",1))).
ability(("Frilled Sea Serpent",1),activated).

card("Frilled Sparkshooter").
legal("Frilled Sparkshooter").
printed_size("Frilled Sparkshooter",3,3).
mana_value("Frilled Sparkshooter",4).
cost_symbol("Frilled Sparkshooter",1,r).
identity("Frilled Sparkshooter",r).
printed("Frilled Sparkshooter",type(creature)).
printed("Frilled Sparkshooter",subtype(creature,"Lizard")).
printed("Frilled Sparkshooter",subtype(creature,"Archer")).
printed("Frilled Sparkshooter",color(r)).
printed("Frilled Sparkshooter",keyword("menace")).
printed("Frilled Sparkshooter",keyword("reach")).
printed("Frilled Sparkshooter",ability(("Frilled Sparkshooter",1))).
ability(("Frilled Sparkshooter",1),static).
on_entering(("Frilled Sparkshooter",1)).
instruction(("Frilled Sparkshooter",1),1,self,put("+1/+1",1)).
guard(("Frilled Sparkshooter",1),1,only_if(at_least(players_with(opponents,"life_lost"),1))).

card("Frillscare Mentor").
legal("Frillscare Mentor").
printed_size("Frillscare Mentor",3,2).
mana_value("Frillscare Mentor",3).
cost_symbol("Frillscare Mentor",1,r).
identity("Frillscare Mentor",r).
printed("Frillscare Mentor",type(creature)).
printed("Frillscare Mentor",subtype(creature,"Human")).
printed("Frillscare Mentor",subtype(creature,"Warrior")).
printed("Frillscare Mentor",color(r)).
printed("Frillscare Mentor",ability(("Frillscare Mentor",1))).
ability(("Frillscare Mentor",1),triggered).
targeted(("Frillscare Mentor",1)).
triggers(("Frillscare Mentor",1),enters(filter(self,anything))).
target(("Frillscare Mentor",1),1,1,1,permanent(filter(battlefield(you),both(non(subtype(creature,"Human")),type(creature))))).
instruction(("Frillscare Mentor",1),1,slot(1),put("menace",1)).
printed("Frillscare Mentor",ability(("Frillscare Mentor",2))).
ability(("Frillscare Mentor",2),activated).
tap_cost(("Frillscare Mentor",2)).
instruction(("Frillscare Mentor",2),1,each(filter(battlefield(you),both(type(creature),keyword("menace")))),put("+1/+1",1)).

card("Frodo, Adventurous Hobbit").
legal("Frodo, Adventurous Hobbit").
printed_size("Frodo, Adventurous Hobbit",1,3).
mana_value("Frodo, Adventurous Hobbit",2).
cost_symbol("Frodo, Adventurous Hobbit",1,w).
cost_symbol("Frodo, Adventurous Hobbit",2,b).
identity("Frodo, Adventurous Hobbit",w).
identity("Frodo, Adventurous Hobbit",b).
printed("Frodo, Adventurous Hobbit",supertype(legendary)).
printed("Frodo, Adventurous Hobbit",type(creature)).
printed("Frodo, Adventurous Hobbit",subtype(creature,"Halfling")).
printed("Frodo, Adventurous Hobbit",subtype(creature,"Scout")).
printed("Frodo, Adventurous Hobbit",color(w)).
printed("Frodo, Adventurous Hobbit",color(b)).
printed("Frodo, Adventurous Hobbit",keyword("partner")).
printed("Frodo, Adventurous Hobbit",keyword("vigilance")).
printed("Frodo, Adventurous Hobbit",ability(("Frodo, Adventurous Hobbit",1))).
ability(("Frodo, Adventurous Hobbit",1),triggered).
lasting(("Frodo, Adventurous Hobbit",1)).
continuous(("Frodo, Adventurous Hobbit",1),1,filter(target,anything),always).
change(("Frodo, Adventurous Hobbit",1),1,add(supertype(legendary))).

card("Frodo Baggins").
legal("Frodo Baggins").
printed_size("Frodo Baggins",1,3).
mana_value("Frodo Baggins",2).
cost_symbol("Frodo Baggins",1,g).
cost_symbol("Frodo Baggins",2,w).
identity("Frodo Baggins",w).
identity("Frodo Baggins",g).
printed("Frodo Baggins",supertype(legendary)).
printed("Frodo Baggins",type(creature)).
printed("Frodo Baggins",subtype(creature,"Halfling")).
printed("Frodo Baggins",subtype(creature,"Scout")).
printed("Frodo Baggins",color(w)).
printed("Frodo Baggins",color(g)).
printed("Frodo Baggins",ability(("Frodo Baggins",1))).
ability(("Frodo Baggins",1),triggered).
lasting(("Frodo Baggins",1)).
continuous(("Frodo Baggins",1),1,filter(target,anything),always).
change(("Frodo Baggins",1),1,add(supertype(legendary))).
triggers(("Frodo Baggins",1),enters(filter(self,anything))).
triggers(("Frodo Baggins",1),enters(filter(except(battlefield(you),self),both(supertype(legendary),type(creature))))).
instruction(("Frodo Baggins",1),1,future,might(anything)).
printed("Frodo Baggins",ability(("Frodo Baggins",2))).
ability(("Frodo Baggins",2),static).

card("Frodo, Determined Hero").
legal("Frodo, Determined Hero").
printed_size("Frodo, Determined Hero",2,2).
mana_value("Frodo, Determined Hero",2).
cost_symbol("Frodo, Determined Hero",1,w).
identity("Frodo, Determined Hero",w).
printed("Frodo, Determined Hero",supertype(legendary)).
printed("Frodo, Determined Hero",type(creature)).
printed("Frodo, Determined Hero",subtype(creature,"Halfling")).
printed("Frodo, Determined Hero",subtype(creature,"Warrior")).
printed("Frodo, Determined Hero",color(w)).
printed("Frodo, Determined Hero",ability(("Frodo, Determined Hero",1))).
ability(("Frodo, Determined Hero",1),triggered).
targeted(("Frodo, Determined Hero",1)).
triggers(("Frodo, Determined Hero",1),enters(filter(self,anything))).
target(("Frodo, Determined Hero",1),1,1,1,unknown).
instruction(("Frodo, Determined Hero",1),1,all,might(traits)).
instruction(("Frodo, Determined Hero",1),1,all,might(size)).
instruction(("Frodo, Determined Hero",1),1,all,might(presence)).
printed("Frodo, Determined Hero",ability(("Frodo, Determined Hero",2))).
ability(("Frodo, Determined Hero",2),static).
governs(("Frodo, Determined Hero",2),unread(damage),filter(self,anything),always).

card("Frodo, Sauron's Bane").
legal("Frodo, Sauron's Bane").
printed_size("Frodo, Sauron's Bane",1,2).
mana_value("Frodo, Sauron's Bane",1).
cost_symbol("Frodo, Sauron's Bane",1,w).
identity("Frodo, Sauron's Bane",w).
identity("Frodo, Sauron's Bane",b).
printed("Frodo, Sauron's Bane",supertype(legendary)).
printed("Frodo, Sauron's Bane",type(creature)).
printed("Frodo, Sauron's Bane",subtype(creature,"Halfling")).
printed("Frodo, Sauron's Bane",subtype(creature,"Citizen")).
printed("Frodo, Sauron's Bane",color(w)).
printed("Frodo, Sauron's Bane",ability(("Frodo, Sauron's Bane",1))).
ability(("Frodo, Sauron's Bane",1),activated).
lasting(("Frodo, Sauron's Bane",1)).
continuous(("Frodo, Sauron's Bane",1),1,filter(target,anything),always).
change(("Frodo, Sauron's Bane",1),1,clear(subtypes(creature))).
change(("Frodo, Sauron's Bane",1),1,add(subtype(creature,"Halfling"))).
change(("Frodo, Sauron's Bane",1),1,add(subtype(creature,"Scout"))).
change(("Frodo, Sauron's Bane",1),1,set_size(2,3)).
change(("Frodo, Sauron's Bane",1),1,add(keyword("lifelink"))).
instruction(("Frodo, Sauron's Bane",1),1,self,might(size)).
instruction(("Frodo, Sauron's Bane",1),1,self,might(presence)).
instruction(("Frodo, Sauron's Bane",1),1,self,might(traits)).
instruction(("Frodo, Sauron's Bane",1),1,self,might(counters)).
guard(("Frodo, Sauron's Bane",1),1,only_if(exists(filter(self,subtype(creature,"Citizen"))))).
printed("Frodo, Sauron's Bane",ability(("Frodo, Sauron's Bane",2))).
ability(("Frodo, Sauron's Bane",2),activated).
lasting(("Frodo, Sauron's Bane",2)).
ability(("Frodo, Sauron's Bane",3),triggered).
lasting(("Frodo, Sauron's Bane",3)).
continuous(("Frodo, Sauron's Bane",3),1,filter(target,anything),always).
change(("Frodo, Sauron's Bane",3),1,add(supertype(legendary))).
continuous(("Frodo, Sauron's Bane",2),1,filter(target,anything),always).
change(("Frodo, Sauron's Bane",2),1,clear(subtypes(creature))).
change(("Frodo, Sauron's Bane",2),1,add(subtype(creature,"Halfling"))).
change(("Frodo, Sauron's Bane",2),1,add(subtype(creature,"Rogue"))).
change(("Frodo, Sauron's Bane",2),1,add(ability(("Frodo, Sauron's Bane",3)))).
instruction(("Frodo, Sauron's Bane",2),1,self,might(traits)).
instruction(("Frodo, Sauron's Bane",2),1,self,might(size)).
instruction(("Frodo, Sauron's Bane",2),1,self,might(presence)).
instruction(("Frodo, Sauron's Bane",2),1,self,might(counters)).
guard(("Frodo, Sauron's Bane",2),1,only_if(exists(filter(self,subtype(creature,"Scout"))))).

card("Frog").
token_card("Frog").
printed_size("Frog",1,1).
printed("Frog",type(creature)).
printed("Frog",subtype(creature,"Frog")).
printed("Frog",color(g)).

card("Frog Butler").
printed_size("Frog Butler",1,1).
mana_value("Frog Butler",2).
cost_symbol("Frog Butler",1,g).
identity("Frog Butler",g).
printed("Frog Butler",type(creature)).
printed("Frog Butler",subtype(creature,"Frog")).
printed("Frog Butler",subtype(creature,"Spirit")).
printed("Frog Butler",color(g)).
printed("Frog Butler",keyword("deathtouch")).
printed("Frog Butler",ability(("Frog Butler",1))).
ability(("Frog Butler",1),activated).
tap_cost(("Frog Butler",1)).
adds(("Frog Butler",1),mana(any_color,1)).
instruction(("Frog Butler",1),1,game,might(mana)).
printed("Frog Butler",ability(("Frog Butler",2))).
ability(("Frog Butler",2),activated).
lasting(("Frog Butler",2)).
on_source(("Frog Butler",2)).
continuous(("Frog Butler",2),1,filter(target,anything),always).
change(("Frog Butler",2),1,add(keyword("reach"))).
instruction(("Frog Butler",2),1,self,grant("reach")).

card("Frog Lizard").
token_card("Frog Lizard").
printed_size("Frog Lizard",3,3).
printed("Frog Lizard",type(creature)).
printed("Frog Lizard",subtype(creature,"Frog")).
printed("Frog Lizard",subtype(creature,"Lizard")).
printed("Frog Lizard",color(g)).

card("Frog-Squirrels").
printed_size("Frog-Squirrels",2,2).
mana_value("Frog-Squirrels",2).
cost_symbol("Frog-Squirrels",1,g).
identity("Frog-Squirrels",g).
printed("Frog-Squirrels",type(creature)).
printed("Frog-Squirrels",subtype(creature,"Frog")).
printed("Frog-Squirrels",subtype(creature,"Squirrel")).
printed("Frog-Squirrels",color(g)).
printed("Frog-Squirrels",keyword("reach")).

card("Frog Tongue").
legal("Frog Tongue").
mana_value("Frog Tongue",1).
cost_symbol("Frog Tongue",1,g).
identity("Frog Tongue",g).
printed("Frog Tongue",type(enchantment)).
printed("Frog Tongue",subtype(enchantment,"Aura")).
printed("Frog Tongue",color(g)).
printed("Frog Tongue",keyword("enchant")).
printed("Frog Tongue",ability(("Frog Tongue",1))).
ability(("Frog Tongue",1),static).
enchants(("Frog Tongue",1)).
target(("Frog Tongue",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Frog Tongue",ability(("Frog Tongue",2))).
ability(("Frog Tongue",2),triggered).
triggers(("Frog Tongue",2),enters(filter(self,anything))).
instruction(("Frog Tongue",2),1,game,draw).
printed("Frog Tongue",ability(("Frog Tongue",3))).
ability(("Frog Tongue",3),static).
continuous(("Frog Tongue",3),1,filter(attached,anything),always).
change(("Frog Tongue",3),1,add(keyword("reach"))).

card("Froghemoth").
legal("Froghemoth").
printed_size("Froghemoth",4,4).
mana_value("Froghemoth",5).
cost_symbol("Froghemoth",1,g).
cost_symbol("Froghemoth",2,g).
identity("Froghemoth",g).
printed("Froghemoth",type(creature)).
printed("Froghemoth",subtype(creature,"Frog")).
printed("Froghemoth",subtype(creature,"Horror")).
printed("Froghemoth",color(g)).
printed("Froghemoth",keyword("trample")).
printed("Froghemoth",keyword("haste")).
printed("Froghemoth",ability(("Froghemoth",1))).
ability(("Froghemoth",1),triggered).
targeted(("Froghemoth",1)).

card("Frogify").
legal("Frogify").
mana_value("Frogify",2).
cost_symbol("Frogify",1,u).
identity("Frogify",u).
printed("Frogify",type(enchantment)).
printed("Frogify",subtype(enchantment,"Aura")).
printed("Frogify",color(u)).
printed("Frogify",keyword("enchant")).
printed("Frogify",ability(("Frogify",1))).
ability(("Frogify",1),static).
enchants(("Frogify",1)).
target(("Frogify",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Frogify",ability(("Frogify",2))).
ability(("Frogify",2),static).
continuous(("Frogify",2),1,filter(attached,anything),always).
change(("Frogify",2),1,clear(abilities)).
change(("Frogify",2),1,clear(types)).
change(("Frogify",2),1,clear(colors)).
change(("Frogify",2),1,clear(subtypes(creature))).
change(("Frogify",2),1,add(color(u))).
change(("Frogify",2),1,add(subtype(creature,"Frog"))).
change(("Frogify",2),1,add(type(creature))).
change(("Frogify",2),1,set_size(1,1)).
governs(("Frogify",2),unread(shrinking),filter(attached,anything),always).

card("Frogkin Kidnapper").
printed_size("Frogkin Kidnapper",2,1).
mana_value("Frogkin Kidnapper",2).
cost_symbol("Frogkin Kidnapper",1,b).
identity("Frogkin Kidnapper",b).
printed("Frogkin Kidnapper",type(creature)).
printed("Frogkin Kidnapper",subtype(creature,"Frog")).
printed("Frogkin Kidnapper",subtype(creature,"Rogue")).
printed("Frogkin Kidnapper",color(b)).
printed("Frogkin Kidnapper",ability(("Frogkin Kidnapper",1))).
ability(("Frogkin Kidnapper",1),triggered).
targeted(("Frogkin Kidnapper",1)).
triggers(("Frogkin Kidnapper",1),enters(filter(self,anything))).
target(("Frogkin Kidnapper",1),1,1,1,player(opponents)).
instruction(("Frogkin Kidnapper",1),1,future,might(anything)).

card("Frogmite").
legal("Frogmite").
printed_size("Frogmite",2,2).
mana_value("Frogmite",4).
printed("Frogmite",type(artifact)).
printed("Frogmite",type(creature)).
printed("Frogmite",subtype(creature,"Frog")).
printed("Frogmite",keyword("affinity")).

card("Frogmyr Enforcer").
legal("Frogmyr Enforcer").
printed_size("Frogmyr Enforcer",4,4).
mana_value("Frogmyr Enforcer",7).
identity("Frogmyr Enforcer",r).
printed("Frogmyr Enforcer",type(artifact)).
printed("Frogmyr Enforcer",type(creature)).
printed("Frogmyr Enforcer",subtype(creature,"Frog")).
printed("Frogmyr Enforcer",subtype(creature,"Myr")).
printed("Frogmyr Enforcer",keyword("prototype")).
printed("Frogmyr Enforcer",keyword("affinity")).

card("Frogtosser Banneret").
legal("Frogtosser Banneret").
printed_size("Frogtosser Banneret",1,1).
mana_value("Frogtosser Banneret",2).
cost_symbol("Frogtosser Banneret",1,b).
identity("Frogtosser Banneret",b).
printed("Frogtosser Banneret",type(creature)).
printed("Frogtosser Banneret",subtype(creature,"Goblin")).
printed("Frogtosser Banneret",subtype(creature,"Rogue")).
printed("Frogtosser Banneret",color(b)).
printed("Frogtosser Banneret",keyword("haste")).
printed("Frogtosser Banneret",ability(("Frogtosser Banneret",1))).
ability(("Frogtosser Banneret",1),static).

card("Frolicking Familiar").
legal("Frolicking Familiar").
printed_size("Frolicking Familiar",2,2).
mana_value("Frolicking Familiar",3).
cost_symbol("Frolicking Familiar",1,u).
identity("Frolicking Familiar",u).
identity("Frolicking Familiar",r).
printed("Frolicking Familiar",type(creature)).
printed("Frolicking Familiar",subtype(creature,"Otter")).
printed("Frolicking Familiar",subtype(creature,"Wizard")).
printed("Frolicking Familiar",color(u)).
printed("Frolicking Familiar",keyword("flying")).
printed("Frolicking Familiar",ability(("Frolicking Familiar",1))).
ability(("Frolicking Familiar",1),triggered).
lasting(("Frolicking Familiar",1)).
on_source(("Frolicking Familiar",1)).
continuous(("Frolicking Familiar",1),1,filter(target,anything),always).
change(("Frolicking Familiar",1),1,boost(1,1)).
triggers(("Frolicking Familiar",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Frolicking Familiar",1),1,self,boost(1,1)).
face_of("Frolicking Familiar","Frolicking Familiar // Blow Off Steam",1).

card("From Beyond").
legal("From Beyond").
mana_value("From Beyond",4).
cost_symbol("From Beyond",1,g).
identity("From Beyond",g).
printed("From Beyond",type(enchantment)).
printed("From Beyond",keyword("devoid")).
printed("From Beyond",ability(("From Beyond",1))).
ability(("From Beyond",1),triggered).
may_trigger(("From Beyond",1),turn_begins(you)).
instruction(("From Beyond",1),1,game,might(newcomers)).
printed("From Beyond",ability(("From Beyond",2))).
ability(("From Beyond",2),activated).
cost(("From Beyond",2),give(sacrifice,1,filter(self,anything))).
instruction(("From Beyond",2),1,game,might(cards)).

card("From Father to Son").
legal("From Father to Son").
mana_value("From Father to Son",2).
cost_symbol("From Father to Son",1,w).
identity("From Father to Son",w).
printed("From Father to Son",type(sorcery)).
printed("From Father to Son",color(w)).
printed("From Father to Son",keyword("flashback")).
printed("From Father to Son",ability(("From Father to Son",1))).
ability(("From Father to Son",1),spell).
instruction(("From Father to Son",1),1,future,might(anything)).

card("From the Ashes").
legal("From the Ashes").
mana_value("From the Ashes",4).
cost_symbol("From the Ashes",1,r).
identity("From the Ashes",r).
printed("From the Ashes",type(sorcery)).
printed("From the Ashes",color(r)).
printed("From the Ashes",ability(("From the Ashes",1))).
ability(("From the Ashes",1),spell).
instruction(("From the Ashes",1),1,each(filter(battlefield(everyone),both(non(supertype(basic)),type(land)))),move(destroy)).
instruction(("From the Ashes",1),2,game,might(newcomers)).
instruction(("From the Ashes",1),2,game,might(cards)).

card("From the Catacombs").
legal("From the Catacombs").
mana_value("From the Catacombs",5).
cost_symbol("From the Catacombs",1,b).
cost_symbol("From the Catacombs",2,b).
identity("From the Catacombs",b).
printed("From the Catacombs",type(sorcery)).
printed("From the Catacombs",color(b)).
printed("From the Catacombs",keyword("escape")).
printed("From the Catacombs",ability(("From the Catacombs",1))).
ability(("From the Catacombs",1),spell).
targeted(("From the Catacombs",1)).
target(("From the Catacombs",1),1,1,1,card(filter(graveyard(everyone),type(creature)))).
instruction(("From the Catacombs",1),1,future,might(anything)).

card("From the Rubble").
legal("From the Rubble").
mana_value("From the Rubble",6).
cost_symbol("From the Rubble",1,w).
cost_symbol("From the Rubble",2,w).
identity("From the Rubble",w).
printed("From the Rubble",type(enchantment)).
printed("From the Rubble",color(w)).
choice("From the Rubble",type,creature_types).
printed("From the Rubble",ability(("From the Rubble",1))).
ability(("From the Rubble",1),static).
printed("From the Rubble",ability(("From the Rubble",2))).
ability(("From the Rubble",2),triggered).
targeted(("From the Rubble",2)).
may_trigger(("From the Rubble",2),turn_ends(you)).
target(("From the Rubble",2),1,1,1,roughly(card(unknown))).
instruction(("From the Rubble",2),1,future,might(anything)).

card("From Under the Floorboards").
legal("From Under the Floorboards").
mana_value("From Under the Floorboards",5).
cost_symbol("From Under the Floorboards",1,b).
cost_symbol("From Under the Floorboards",2,b).
identity("From Under the Floorboards",b).
printed("From Under the Floorboards",type(sorcery)).
printed("From Under the Floorboards",color(b)).
printed("From Under the Floorboards",keyword("madness")).
printed("From Under the Floorboards",ability(("From Under the Floorboards",1))).
ability(("From Under the Floorboards",1),spell).
instruction(("From Under the Floorboards",1),1,game,might(life)).
instruction(("From Under the Floorboards",1),1,game,might(newcomers)).

card("Frondland Felidar").
legal("Frondland Felidar").
printed_size("Frondland Felidar",3,5).
mana_value("Frondland Felidar",4).
cost_symbol("Frondland Felidar",1,g).
cost_symbol("Frondland Felidar",2,w).
identity("Frondland Felidar",w).
identity("Frondland Felidar",g).
printed("Frondland Felidar",type(creature)).
printed("Frondland Felidar",subtype(creature,"Cat")).
printed("Frondland Felidar",subtype(creature,"Beast")).
printed("Frondland Felidar",color(w)).
printed("Frondland Felidar",color(g)).
printed("Frondland Felidar",keyword("vigilance")).
printed("Frondland Felidar",ability(("Frondland Felidar",1))).
ability(("Frondland Felidar",1),static).
ability(("Frondland Felidar",2),activated).
tap_cost(("Frondland Felidar",2)).
targeted(("Frondland Felidar",2)).
target(("Frondland Felidar",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Frondland Felidar",2),1,slot(1),tap).
continuous(("Frondland Felidar",1),1,filter(battlefield(you),both(type(creature),keyword("vigilance"))),always).
change(("Frondland Felidar",1),1,add(ability(("Frondland Felidar",2)))).

card("Frontier Bivouac").
legal("Frontier Bivouac").
identity("Frontier Bivouac",u).
identity("Frontier Bivouac",r).
identity("Frontier Bivouac",g).
printed("Frontier Bivouac",type(land)).
printed("Frontier Bivouac",ability(("Frontier Bivouac",1))).
ability(("Frontier Bivouac",1),static).
on_entering(("Frontier Bivouac",1)).
instruction(("Frontier Bivouac",1),1,self,tap).
printed("Frontier Bivouac",ability(("Frontier Bivouac",2))).
ability(("Frontier Bivouac",2),activated).
tap_cost(("Frontier Bivouac",2)).
adds(("Frontier Bivouac",2),mana(or(or(g,u),r),1)).
instruction(("Frontier Bivouac",2),1,game,might(mana)).

card("Frontier Explorer").
printed_size("Frontier Explorer",2,1).
mana_value("Frontier Explorer",1).
cost_symbol("Frontier Explorer",1,w).
identity("Frontier Explorer",w).
printed("Frontier Explorer",type(creature)).
printed("Frontier Explorer",subtype(creature,"Cat")).
printed("Frontier Explorer",subtype(creature,"Scout")).
printed("Frontier Explorer",color(w)).
printed("Frontier Explorer",ability(("Frontier Explorer",1))).
ability(("Frontier Explorer",1),activated).
tap_cost(("Frontier Explorer",1)).

card("Frontier Guide").
legal("Frontier Guide").
printed_size("Frontier Guide",1,1).
mana_value("Frontier Guide",2).
cost_symbol("Frontier Guide",1,g).
identity("Frontier Guide",g).
printed("Frontier Guide",type(creature)).
printed("Frontier Guide",subtype(creature,"Elf")).
printed("Frontier Guide",subtype(creature,"Scout")).
printed("Frontier Guide",color(g)).
printed("Frontier Guide",ability(("Frontier Guide",1))).
ability(("Frontier Guide",1),activated).
tap_cost(("Frontier Guide",1)).
instruction(("Frontier Guide",1),1,game,might(newcomers)).
instruction(("Frontier Guide",1),1,game,might(cards)).

card("Frontier Mastodon").
legal("Frontier Mastodon").
printed_size("Frontier Mastodon",3,2).
mana_value("Frontier Mastodon",3).
cost_symbol("Frontier Mastodon",1,g).
identity("Frontier Mastodon",g).
printed("Frontier Mastodon",type(creature)).
printed("Frontier Mastodon",subtype(creature,"Elephant")).
printed("Frontier Mastodon",color(g)).
printed("Frontier Mastodon",ability(("Frontier Mastodon",1))).
ability(("Frontier Mastodon",1),static).
on_entering(("Frontier Mastodon",1)).
instruction(("Frontier Mastodon",1),1,self,put("+1/+1",1)).
guard(("Frontier Mastodon",1),1,only_if(exists(filter(except(battlefield(you),self),both(type(creature),at_least(power,4)))))).

card("Frontier Seeker").
legal("Frontier Seeker").
printed_size("Frontier Seeker",2,1).
mana_value("Frontier Seeker",2).
cost_symbol("Frontier Seeker",1,w).
identity("Frontier Seeker",w).
printed("Frontier Seeker",type(creature)).
printed("Frontier Seeker",subtype(creature,"Human")).
printed("Frontier Seeker",subtype(creature,"Scout")).
printed("Frontier Seeker",color(w)).
printed("Frontier Seeker",ability(("Frontier Seeker",1))).
ability(("Frontier Seeker",1),triggered).
triggers(("Frontier Seeker",1),enters(filter(self,anything))).
instruction(("Frontier Seeker",1),1,game,might(cards)).

card("Frontier Siege").
legal("Frontier Siege").
mana_value("Frontier Siege",4).
cost_symbol("Frontier Siege",1,g).
identity("Frontier Siege",g).
printed("Frontier Siege",type(enchantment)).
printed("Frontier Siege",color(g)).
choice("Frontier Siege",mode,value("khans")).
choice("Frontier Siege",mode,value("dragons")).
printed("Frontier Siege",ability(("Frontier Siege",1))).
ability(("Frontier Siege",1),static).
printed("Frontier Siege",ability(("Frontier Siege",2))).
ability(("Frontier Siege",2),static).
ability(("Frontier Siege",4),triggered).
adds(("Frontier Siege",4),mana(g,2)).
may_trigger(("Frontier Siege",4),turn_begins(you)).
instruction(("Frontier Siege",4),1,game,might(mana)).
continuous(("Frontier Siege",2),1,filter(self,anything),chose(mode,"khans")).
change(("Frontier Siege",2),1,add(ability(("Frontier Siege",4)))).
printed("Frontier Siege",ability(("Frontier Siege",3))).
ability(("Frontier Siege",3),static).
ability(("Frontier Siege",5),triggered).
targeted(("Frontier Siege",5)).
triggers(("Frontier Siege",5),enters(filter(battlefield(you),both(type(creature),keyword("flying"))))).
target(("Frontier Siege",5),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Frontier Siege",5),1,slot(1),might(presence)).
instruction(("Frontier Siege",5),1,subject,might(presence)).
instruction(("Frontier Siege",5),1,game,might(cards)).
continuous(("Frontier Siege",3),1,filter(self,anything),chose(mode,"dragons")).
change(("Frontier Siege",3),1,add(ability(("Frontier Siege",5)))).

card("Frontier Warmonger").
legal("Frontier Warmonger").
printed_size("Frontier Warmonger",4,4).
mana_value("Frontier Warmonger",4).
cost_symbol("Frontier Warmonger",1,r).
identity("Frontier Warmonger",r).
printed("Frontier Warmonger",type(creature)).
printed("Frontier Warmonger",subtype(creature,"Human")).
printed("Frontier Warmonger",subtype(creature,"Warrior")).
printed("Frontier Warmonger",color(r)).
printed("Frontier Warmonger",ability(("Frontier Warmonger",1))).
ability(("Frontier Warmonger",1),triggered).
lasting(("Frontier Warmonger",1)).
continuous(("Frontier Warmonger",1),1,filter(target,anything),always).
change(("Frontier Warmonger",1),1,add(keyword("menace"))).

card("Frontline Devastator").
legal("Frontline Devastator").
printed_size("Frontline Devastator",3,3).
mana_value("Frontline Devastator",4).
cost_symbol("Frontline Devastator",1,r).
identity("Frontline Devastator",r).
printed("Frontline Devastator",type(creature)).
printed("Frontline Devastator",subtype(creature,"Zombie")).
printed("Frontline Devastator",subtype(creature,"Minotaur")).
printed("Frontline Devastator",subtype(creature,"Warrior")).
printed("Frontline Devastator",color(r)).
printed("Frontline Devastator",keyword("afflict")).
printed("Frontline Devastator",ability(("Frontline Devastator",1))).
ability(("Frontline Devastator",1),activated).
lasting(("Frontline Devastator",1)).
on_source(("Frontline Devastator",1)).
continuous(("Frontline Devastator",1),1,filter(target,anything),always).
change(("Frontline Devastator",1),1,boost(1,0)).
instruction(("Frontline Devastator",1),1,self,boost(1,0)).

card("Frontline Heroism").
legal("Frontline Heroism").
mana_value("Frontline Heroism",3).
cost_symbol("Frontline Heroism",1,r).
identity("Frontline Heroism",r).
printed("Frontline Heroism",type(enchantment)).
printed("Frontline Heroism",color(r)).
printed("Frontline Heroism",ability(("Frontline Heroism",1))).
ability(("Frontline Heroism",1),triggered).
triggers(("Frontline Heroism",1),enters(filter(self,anything))).
instruction(("Frontline Heroism",1),1,game,might(newcomers)).
printed("Frontline Heroism",ability(("Frontline Heroism",2))).
ability(("Frontline Heroism",2),triggered).
may_trigger(("Frontline Heroism",2),cast(you,filter(self,anything))).
instruction(("Frontline Heroism",2),1,future,might(anything)).

card("Frontline Medic").
legal("Frontline Medic").
printed_size("Frontline Medic",3,3).
mana_value("Frontline Medic",3).
cost_symbol("Frontline Medic",1,w).
identity("Frontline Medic",w).
printed("Frontline Medic",type(creature)).
printed("Frontline Medic",subtype(creature,"Human")).
printed("Frontline Medic",subtype(creature,"Cleric")).
printed("Frontline Medic",color(w)).
printed("Frontline Medic",ability(("Frontline Medic",1))).
ability(("Frontline Medic",1),triggered).
lasting(("Frontline Medic",1)).
continuous(("Frontline Medic",1),1,filter(battlefield(you),type(creature)),always).
change(("Frontline Medic",1),1,add(keyword("indestructible"))).
printed("Frontline Medic",ability(("Frontline Medic",2))).
ability(("Frontline Medic",2),activated).
targeted(("Frontline Medic",2)).
cost(("Frontline Medic",2),give(sacrifice,1,filter(self,anything))).
target(("Frontline Medic",2),1,1,1,roughly(spell(everyone,filter(self,anything)))).
instruction(("Frontline Medic",2),1,slot(1),might(stack)).
instruction(("Frontline Medic",2),1,self,might(stack)).

card("Frontline Rebel").
legal("Frontline Rebel").
printed_size("Frontline Rebel",3,3).
mana_value("Frontline Rebel",3).
cost_symbol("Frontline Rebel",1,r).
identity("Frontline Rebel",r).
printed("Frontline Rebel",type(creature)).
printed("Frontline Rebel",subtype(creature,"Human")).
printed("Frontline Rebel",subtype(creature,"Warrior")).
printed("Frontline Rebel",color(r)).
printed("Frontline Rebel",ability(("Frontline Rebel",1))).
ability(("Frontline Rebel",1),static).

card("Frontline Rush").
legal("Frontline Rush").
mana_value("Frontline Rush",2).
cost_symbol("Frontline Rush",1,r).
cost_symbol("Frontline Rush",2,w).
identity("Frontline Rush",w).
identity("Frontline Rush",r).
printed("Frontline Rush",type(instant)).
printed("Frontline Rush",color(w)).
printed("Frontline Rush",color(r)).
printed("Frontline Rush",ability(("Frontline Rush",1))).
ability(("Frontline Rush",1),spell).
lasting(("Frontline Rush",1)).
unmodelled(("Frontline Rush",1),size,filter(target,anything)).
mode_target(("Frontline Rush",1),1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Frontline Rush",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Frontline Rush",1),1,modal).
instruction(("Frontline Rush",1),1,game,might(newcomers)).
instruction(("Frontline Rush",1),1,slot(1),might(brief(size))).

card("Frontline Sage").
legal("Frontline Sage").
printed_size("Frontline Sage",0,1).
mana_value("Frontline Sage",3).
cost_symbol("Frontline Sage",1,u).
identity("Frontline Sage",u).
printed("Frontline Sage",type(creature)).
printed("Frontline Sage",subtype(creature,"Human")).
printed("Frontline Sage",subtype(creature,"Wizard")).
printed("Frontline Sage",color(u)).
printed("Frontline Sage",keyword("exalted")).
printed("Frontline Sage",ability(("Frontline Sage",1))).
ability(("Frontline Sage",1),activated).
tap_cost(("Frontline Sage",1)).
instruction(("Frontline Sage",1),1,game,draw).
instruction(("Frontline Sage",1),2,game,might(cards)).

card("Frontline Strategist").
legal("Frontline Strategist").
printed_size("Frontline Strategist",1,1).
mana_value("Frontline Strategist",1).
cost_symbol("Frontline Strategist",1,w).
identity("Frontline Strategist",w).
printed("Frontline Strategist",type(creature)).
printed("Frontline Strategist",subtype(creature,"Human")).
printed("Frontline Strategist",subtype(creature,"Soldier")).
printed("Frontline Strategist",color(w)).
printed("Frontline Strategist",keyword("morph")).
printed("Frontline Strategist",ability(("Frontline Strategist",1))).
ability(("Frontline Strategist",1),triggered).

card("Frontline War-Rager").
legal("Frontline War-Rager").
printed_size("Frontline War-Rager",2,3).
mana_value("Frontline War-Rager",3).
cost_symbol("Frontline War-Rager",1,r).
identity("Frontline War-Rager",r).
printed("Frontline War-Rager",type(creature)).
printed("Frontline War-Rager",subtype(creature,"Kavu")).
printed("Frontline War-Rager",subtype(creature,"Soldier")).
printed("Frontline War-Rager",color(r)).
printed("Frontline War-Rager",ability(("Frontline War-Rager",1))).
ability(("Frontline War-Rager",1),triggered).
may_trigger(("Frontline War-Rager",1),turn_ends(you)).
triggers_if(("Frontline War-Rager",1),at_least(count(filter(only(battlefield(you),tapped),type(creature))),2)).
instruction(("Frontline War-Rager",1),1,self,put("+1/+1",1)).

card("Frost Augur").
legal("Frost Augur").
printed_size("Frost Augur",1,2).
mana_value("Frost Augur",1).
cost_symbol("Frost Augur",1,u).
identity("Frost Augur",u).
printed("Frost Augur",supertype(snow)).
printed("Frost Augur",type(creature)).
printed("Frost Augur",subtype(creature,"Human")).
printed("Frost Augur",subtype(creature,"Wizard")).
printed("Frost Augur",color(u)).
printed("Frost Augur",ability(("Frost Augur",1))).
ability(("Frost Augur",1),activated).
tap_cost(("Frost Augur",1)).
instruction(("Frost Augur",1),1,game,might(cards)).

card("Frost Bite").
legal("Frost Bite").
mana_value("Frost Bite",1).
cost_symbol("Frost Bite",1,r).
identity("Frost Bite",r).
printed("Frost Bite",supertype(snow)).
printed("Frost Bite",type(instant)).
printed("Frost Bite",color(r)).
printed("Frost Bite",ability(("Frost Bite",1))).
ability(("Frost Bite",1),spell).
targeted(("Frost Bite",1)).
target(("Frost Bite",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Frost Bite",1),1,slot(1),might(damage)).
instruction(("Frost Bite",1),1,game,might(life)).
instruction(("Frost Bite",1),1,self,might(damage)).

card("Frost Breath").
legal("Frost Breath").
mana_value("Frost Breath",3).
cost_symbol("Frost Breath",1,u).
identity("Frost Breath",u).
printed("Frost Breath",type(instant)).
printed("Frost Breath",color(u)).
printed("Frost Breath",ability(("Frost Breath",1))).
ability(("Frost Breath",1),spell).
targeted(("Frost Breath",1)).
target(("Frost Breath",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Frost Breath",1),1,slot(1),tap).
instruction(("Frost Breath",1),2,slot(1),hold).

card("Frost Fair Lure Fish").
legal("Frost Fair Lure Fish").
printed_size("Frost Fair Lure Fish",7,7).
mana_value("Frost Fair Lure Fish",7).
cost_symbol("Frost Fair Lure Fish",1,u).
cost_symbol("Frost Fair Lure Fish",2,r).
identity("Frost Fair Lure Fish",u).
identity("Frost Fair Lure Fish",r).
printed("Frost Fair Lure Fish",type(creature)).
printed("Frost Fair Lure Fish",subtype(creature,"Fish")).
printed("Frost Fair Lure Fish",color(u)).
printed("Frost Fair Lure Fish",color(r)).
printed("Frost Fair Lure Fish",keyword("foretell")).
printed("Frost Fair Lure Fish",ability(("Frost Fair Lure Fish",1))).
ability(("Frost Fair Lure Fish",1),triggered).
triggers(("Frost Fair Lure Fish",1),enters(filter(self,anything))).
instruction(("Frost Fair Lure Fish",1),1,game,might(newcomers)).
printed("Frost Fair Lure Fish",ability(("Frost Fair Lure Fish",2))).
ability(("Frost Fair Lure Fish",2),static).
continuous(("Frost Fair Lure Fish",2),1,filter(battlefield(you),subtype(creature,"Fish")),always).
change(("Frost Fair Lure Fish",2),1,add(keyword("haste"))).

card("Frost Giant").
legal("Frost Giant").
printed_size("Frost Giant",4,4).
mana_value("Frost Giant",6).
cost_symbol("Frost Giant",1,r).
cost_symbol("Frost Giant",2,r).
cost_symbol("Frost Giant",3,r).
identity("Frost Giant",r).
printed("Frost Giant",type(creature)).
printed("Frost Giant",subtype(creature,"Giant")).
printed("Frost Giant",color(r)).
printed("Frost Giant",keyword("rampage")).

card("Frost Lynx").
legal("Frost Lynx").
printed_size("Frost Lynx",2,2).
mana_value("Frost Lynx",3).
cost_symbol("Frost Lynx",1,u).
identity("Frost Lynx",u).
printed("Frost Lynx",type(creature)).
printed("Frost Lynx",subtype(creature,"Elemental")).
printed("Frost Lynx",subtype(creature,"Cat")).
printed("Frost Lynx",color(u)).
printed("Frost Lynx",ability(("Frost Lynx",1))).
ability(("Frost Lynx",1),triggered).
targeted(("Frost Lynx",1)).
triggers(("Frost Lynx",1),enters(filter(self,anything))).
target(("Frost Lynx",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Frost Lynx",1),1,slot(1),tap).
instruction(("Frost Lynx",1),2,slot(1),hold).

card("Frost Marsh").
legal("Frost Marsh").
identity("Frost Marsh",u).
identity("Frost Marsh",b).
printed("Frost Marsh",supertype(snow)).
printed("Frost Marsh",type(land)).
printed("Frost Marsh",ability(("Frost Marsh",1))).
ability(("Frost Marsh",1),static).
on_entering(("Frost Marsh",1)).
instruction(("Frost Marsh",1),1,self,tap).
printed("Frost Marsh",ability(("Frost Marsh",2))).
ability(("Frost Marsh",2),activated).
tap_cost(("Frost Marsh",2)).
adds(("Frost Marsh",2),mana(or(u,b),1)).
instruction(("Frost Marsh",2),1,game,might(mana)).

card("Frost Ogre").
legal("Frost Ogre").
printed_size("Frost Ogre",5,3).
mana_value("Frost Ogre",5).
cost_symbol("Frost Ogre",1,r).
cost_symbol("Frost Ogre",2,r).
identity("Frost Ogre",r).
printed("Frost Ogre",type(creature)).
printed("Frost Ogre",subtype(creature,"Ogre")).
printed("Frost Ogre",subtype(creature,"Warrior")).
printed("Frost Ogre",color(r)).

card("Frost Raptor").
legal("Frost Raptor").
printed_size("Frost Raptor",2,2).
mana_value("Frost Raptor",3).
cost_symbol("Frost Raptor",1,u).
identity("Frost Raptor",u).
printed("Frost Raptor",supertype(snow)).
printed("Frost Raptor",type(creature)).
printed("Frost Raptor",subtype(creature,"Bird")).
printed("Frost Raptor",color(u)).
printed("Frost Raptor",keyword("flying")).
printed("Frost Raptor",ability(("Frost Raptor",1))).
ability(("Frost Raptor",1),activated).
lasting(("Frost Raptor",1)).
on_source(("Frost Raptor",1)).
continuous(("Frost Raptor",1),1,filter(target,anything),always).
change(("Frost Raptor",1),1,add(keyword("shroud"))).
instruction(("Frost Raptor",1),1,self,grant("shroud")).

card("Frost Titan").
legal("Frost Titan").
printed_size("Frost Titan",6,6).
mana_value("Frost Titan",6).
cost_symbol("Frost Titan",1,u).
cost_symbol("Frost Titan",2,u).
identity("Frost Titan",u).
printed("Frost Titan",type(creature)).
printed("Frost Titan",subtype(creature,"Giant")).
printed("Frost Titan",color(u)).
printed("Frost Titan",ability(("Frost Titan",1))).
ability(("Frost Titan",1),triggered).
triggers(("Frost Titan",1),targeted(filter(self,anything),opponents)).
instruction(("Frost Titan",1),1,all,might(stack)).
printed("Frost Titan",ability(("Frost Titan",2))).
ability(("Frost Titan",2),triggered).
targeted(("Frost Titan",2)).
triggers(("Frost Titan",2),enters(filter(self,anything))).
target(("Frost Titan",2),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Frost Titan",2),1,slot(1),tap).
instruction(("Frost Titan",2),2,self,might(tapped)).
instruction(("Frost Titan",2),2,slot(1),might(tapped)).
instruction(("Frost Titan",2),2,self,might(untapping)).
instruction(("Frost Titan",2),2,slot(1),might(untapping)).

card("Frost Trickster").
legal("Frost Trickster").
printed_size("Frost Trickster",2,2).
mana_value("Frost Trickster",3).
cost_symbol("Frost Trickster",1,u).
identity("Frost Trickster",u).
printed("Frost Trickster",type(creature)).
printed("Frost Trickster",subtype(creature,"Bird")).
printed("Frost Trickster",subtype(creature,"Wizard")).
printed("Frost Trickster",color(u)).
printed("Frost Trickster",keyword("flying")).
printed("Frost Trickster",ability(("Frost Trickster",1))).
ability(("Frost Trickster",1),triggered).
targeted(("Frost Trickster",1)).
triggers(("Frost Trickster",1),enters(filter(self,anything))).
target(("Frost Trickster",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Frost Trickster",1),1,slot(1),tap).
instruction(("Frost Trickster",1),2,slot(1),hold).

card("Frost Walker").
legal("Frost Walker").
printed_size("Frost Walker",4,1).
mana_value("Frost Walker",2).
cost_symbol("Frost Walker",1,u).
identity("Frost Walker",u).
printed("Frost Walker",type(creature)).
printed("Frost Walker",subtype(creature,"Elemental")).
printed("Frost Walker",color(u)).
printed("Frost Walker",ability(("Frost Walker",1))).
ability(("Frost Walker",1),triggered).
triggers(("Frost Walker",1),targeted(filter(self,anything),everyone)).
instruction(("Frost Walker",1),1,self,move(sacrifice)).

card("Frostboil Snarl").
legal("Frostboil Snarl").
identity("Frostboil Snarl",u).
identity("Frostboil Snarl",r).
printed("Frostboil Snarl",type(land)).
printed("Frostboil Snarl",ability(("Frostboil Snarl",1))).
ability(("Frostboil Snarl",1),static).
on_entering(("Frostboil Snarl",1)).
instruction(("Frostboil Snarl",1),2,self,tap).
guard(("Frostboil Snarl",1),2,only_if(unknown)).
printed("Frostboil Snarl",ability(("Frostboil Snarl",2))).
ability(("Frostboil Snarl",2),activated).
tap_cost(("Frostboil Snarl",2)).
adds(("Frostboil Snarl",2),mana(or(u,r),1)).
instruction(("Frostboil Snarl",2),1,game,might(mana)).

card("Frostbridge Guard").
legal("Frostbridge Guard").
printed_size("Frostbridge Guard",2,2).
mana_value("Frostbridge Guard",2).
cost_symbol("Frostbridge Guard",1,w).
identity("Frostbridge Guard",w).
printed("Frostbridge Guard",type(creature)).
printed("Frostbridge Guard",subtype(creature,"Elemental")).
printed("Frostbridge Guard",subtype(creature,"Soldier")).
printed("Frostbridge Guard",color(w)).
printed("Frostbridge Guard",ability(("Frostbridge Guard",1))).
ability(("Frostbridge Guard",1),activated).
tap_cost(("Frostbridge Guard",1)).
targeted(("Frostbridge Guard",1)).
target(("Frostbridge Guard",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Frostbridge Guard",1),1,slot(1),tap).

card("Frostburn Weird").
legal("Frostburn Weird").
printed_size("Frostburn Weird",1,4).
mana_value("Frostburn Weird",2).
cost_symbol("Frostburn Weird",1,u).
cost_symbol("Frostburn Weird",1,r).
cost_symbol("Frostburn Weird",2,u).
cost_symbol("Frostburn Weird",2,r).
identity("Frostburn Weird",u).
identity("Frostburn Weird",r).
printed("Frostburn Weird",type(creature)).
printed("Frostburn Weird",subtype(creature,"Weird")).
printed("Frostburn Weird",color(u)).
printed("Frostburn Weird",color(r)).
printed("Frostburn Weird",ability(("Frostburn Weird",1))).
ability(("Frostburn Weird",1),activated).
lasting(("Frostburn Weird",1)).
on_source(("Frostburn Weird",1)).
continuous(("Frostburn Weird",1),1,filter(target,anything),always).
change(("Frostburn Weird",1),1,boost(1,-1)).
instruction(("Frostburn Weird",1),1,self,boost(1,-1)).

card("Frostcliff Siege").
legal("Frostcliff Siege").
mana_value("Frostcliff Siege",3).
cost_symbol("Frostcliff Siege",1,u).
cost_symbol("Frostcliff Siege",2,r).
identity("Frostcliff Siege",u).
identity("Frostcliff Siege",r).
printed("Frostcliff Siege",type(enchantment)).
printed("Frostcliff Siege",color(u)).
printed("Frostcliff Siege",color(r)).
choice("Frostcliff Siege",mode,value("jeskai")).
choice("Frostcliff Siege",mode,value("temur")).
printed("Frostcliff Siege",ability(("Frostcliff Siege",1))).
ability(("Frostcliff Siege",1),static).
printed("Frostcliff Siege",ability(("Frostcliff Siege",2))).
ability(("Frostcliff Siege",2),static).
ability(("Frostcliff Siege",4),triggered).
continuous(("Frostcliff Siege",2),1,filter(self,anything),chose(mode,"jeskai")).
change(("Frostcliff Siege",2),1,add(ability(("Frostcliff Siege",4)))).
printed("Frostcliff Siege",ability(("Frostcliff Siege",3))).
ability(("Frostcliff Siege",3),static).
continuous(("Frostcliff Siege",3),1,filter(battlefield(you),type(creature)),chose(mode,"temur")).
change(("Frostcliff Siege",3),1,boost(1,0)).
change(("Frostcliff Siege",3),1,add(keyword("trample"))).
change(("Frostcliff Siege",3),1,add(keyword("haste"))).

card("Frostfist Strider").
legal("Frostfist Strider").
printed_size("Frostfist Strider",4,4).
mana_value("Frostfist Strider",5).
cost_symbol("Frostfist Strider",1,u).
cost_symbol("Frostfist Strider",2,u).
identity("Frostfist Strider",u).
printed("Frostfist Strider",type(creature)).
printed("Frostfist Strider",subtype(creature,"Elemental")).
printed("Frostfist Strider",subtype(creature,"Giant")).
printed("Frostfist Strider",color(u)).
printed("Frostfist Strider",keyword("ward")).
printed("Frostfist Strider",ability(("Frostfist Strider",1))).
ability(("Frostfist Strider",1),triggered).
targeted(("Frostfist Strider",1)).
triggers(("Frostfist Strider",1),enters(filter(self,anything))).
target(("Frostfist Strider",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Frostfist Strider",1),1,slot(1),tap).
instruction(("Frostfist Strider",1),2,slot(1),put("stun",1)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Frostling").
legal("Frostling").
printed_size("Frostling",1,1).
mana_value("Frostling",1).
cost_symbol("Frostling",1,r).
identity("Frostling",r).
printed("Frostling",type(creature)).
printed("Frostling",subtype(creature,"Spirit")).
printed("Frostling",color(r)).
printed("Frostling",ability(("Frostling",1))).
ability(("Frostling",1),activated).
targeted(("Frostling",1)).
cost(("Frostling",1),give(sacrifice,1,filter(self,anything))).
target(("Frostling",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Frostling",1),1,slot(1),damage(1)).

card("Frostpeak Yeti").
legal("Frostpeak Yeti").
printed_size("Frostpeak Yeti",3,3).
mana_value("Frostpeak Yeti",4).
cost_symbol("Frostpeak Yeti",1,u).
identity("Frostpeak Yeti",u).
printed("Frostpeak Yeti",supertype(snow)).
printed("Frostpeak Yeti",type(creature)).
printed("Frostpeak Yeti",subtype(creature,"Yeti")).
printed("Frostpeak Yeti",color(u)).
printed("Frostpeak Yeti",ability(("Frostpeak Yeti",1))).
ability(("Frostpeak Yeti",1),activated).

card("Frostpyre Arcanist").
legal("Frostpyre Arcanist").
printed_size("Frostpyre Arcanist",2,5).
mana_value("Frostpyre Arcanist",5).
cost_symbol("Frostpyre Arcanist",1,u).
identity("Frostpyre Arcanist",u).
printed("Frostpyre Arcanist",type(creature)).
printed("Frostpyre Arcanist",subtype(creature,"Giant")).
printed("Frostpyre Arcanist",subtype(creature,"Wizard")).
printed("Frostpyre Arcanist",color(u)).
printed("Frostpyre Arcanist",ability(("Frostpyre Arcanist",1))).
ability(("Frostpyre Arcanist",1),static).
printed("Frostpyre Arcanist",ability(("Frostpyre Arcanist",2))).
ability(("Frostpyre Arcanist",2),triggered).
triggers(("Frostpyre Arcanist",2),enters(filter(self,anything))).
instruction(("Frostpyre Arcanist",2),1,game,might(cards)).

card("Frostveil Ambush").
legal("Frostveil Ambush").
mana_value("Frostveil Ambush",5).
cost_symbol("Frostveil Ambush",1,u).
cost_symbol("Frostveil Ambush",2,u).
identity("Frostveil Ambush",u).
printed("Frostveil Ambush",type(instant)).
printed("Frostveil Ambush",color(u)).
printed("Frostveil Ambush",keyword("cycling")).
printed("Frostveil Ambush",ability(("Frostveil Ambush",1))).
ability(("Frostveil Ambush",1),spell).
targeted(("Frostveil Ambush",1)).
target(("Frostveil Ambush",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Frostveil Ambush",1),1,slot(1),tap).
instruction(("Frostveil Ambush",1),2,slot(1),hold).
printed("Frostveil Ambush",ability(("Frostveil Ambush",2))).
ability(("Frostveil Ambush",2),activated).
cost(("Frostveil Ambush",2),give(discard,1,filter(self,anything))).
restriction(("Frostveil Ambush",2),elsewhere).

card("Frostwalk Bastion").
legal("Frostwalk Bastion").
printed("Frostwalk Bastion",supertype(snow)).
printed("Frostwalk Bastion",type(land)).
printed("Frostwalk Bastion",ability(("Frostwalk Bastion",1))).
ability(("Frostwalk Bastion",1),activated).
tap_cost(("Frostwalk Bastion",1)).
adds(("Frostwalk Bastion",1),mana(c,1)).
instruction(("Frostwalk Bastion",1),1,game,might(mana)).
printed("Frostwalk Bastion",ability(("Frostwalk Bastion",2))).
ability(("Frostwalk Bastion",2),activated).
lasting(("Frostwalk Bastion",2)).
on_source(("Frostwalk Bastion",2)).
continuous(("Frostwalk Bastion",2),1,filter(target,anything),always).
change(("Frostwalk Bastion",2),1,add(subtype(creature,"Construct"))).
change(("Frostwalk Bastion",2),1,add(type(artifact))).
change(("Frostwalk Bastion",2),1,add(type(creature))).
change(("Frostwalk Bastion",2),1,set_size(2,3)).
instruction(("Frostwalk Bastion",2),1,self,begin(turn)).
instruction(("Frostwalk Bastion",2),1,self,otherwise(brief(traits))).
instruction(("Frostwalk Bastion",2),1,self,otherwise(brief(size))).
instruction(("Frostwalk Bastion",2),1,self,otherwise(presence)).
instruction(("Frostwalk Bastion",2),1,self,otherwise(counters)).
printed("Frostwalk Bastion",ability(("Frostwalk Bastion",3))).
ability(("Frostwalk Bastion",3),triggered).

card("Frostwalla").
legal("Frostwalla").
printed_size("Frostwalla",2,2).
mana_value("Frostwalla",3).
cost_symbol("Frostwalla",1,g).
identity("Frostwalla",g).
printed("Frostwalla",supertype(snow)).
printed("Frostwalla",type(creature)).
printed("Frostwalla",subtype(creature,"Lizard")).
printed("Frostwalla",color(g)).
printed("Frostwalla",ability(("Frostwalla",1))).
ability(("Frostwalla",1),activated).
lasting(("Frostwalla",1)).
on_source(("Frostwalla",1)).
continuous(("Frostwalla",1),1,filter(target,anything),always).
change(("Frostwalla",1),1,boost(2,2)).
restriction(("Frostwalla",1),each_turn(1)).
instruction(("Frostwalla",1),1,self,boost(2,2)).

card("Frostweb Spider").
legal("Frostweb Spider").
printed_size("Frostweb Spider",1,3).
mana_value("Frostweb Spider",3).
cost_symbol("Frostweb Spider",1,g).
identity("Frostweb Spider",g).
printed("Frostweb Spider",supertype(snow)).
printed("Frostweb Spider",type(creature)).
printed("Frostweb Spider",subtype(creature,"Spider")).
printed("Frostweb Spider",color(g)).
printed("Frostweb Spider",keyword("reach")).
printed("Frostweb Spider",ability(("Frostweb Spider",1))).
ability(("Frostweb Spider",1),triggered).

card("Frostwielder").
legal("Frostwielder").
printed_size("Frostwielder",1,2).
mana_value("Frostwielder",4).
cost_symbol("Frostwielder",1,r).
cost_symbol("Frostwielder",2,r).
identity("Frostwielder",r).
printed("Frostwielder",type(creature)).
printed("Frostwielder",subtype(creature,"Human")).
printed("Frostwielder",subtype(creature,"Shaman")).
printed("Frostwielder",color(r)).
printed("Frostwielder",ability(("Frostwielder",1))).
ability(("Frostwielder",1),static).
governs(("Frostwielder",1),unread(leaving),all,always).
printed("Frostwielder",ability(("Frostwielder",2))).
ability(("Frostwielder",2),activated).
tap_cost(("Frostwielder",2)).
targeted(("Frostwielder",2)).
target(("Frostwielder",2),1,1,1,any).
instruction(("Frostwielder",2),1,slot(1),damage(1)).

card("Frostwind Invoker").
legal("Frostwind Invoker").
printed_size("Frostwind Invoker",3,3).
mana_value("Frostwind Invoker",5).
cost_symbol("Frostwind Invoker",1,u).
identity("Frostwind Invoker",u).
printed("Frostwind Invoker",type(creature)).
printed("Frostwind Invoker",subtype(creature,"Merfolk")).
printed("Frostwind Invoker",subtype(creature,"Wizard")).
printed("Frostwind Invoker",color(u)).
printed("Frostwind Invoker",keyword("flying")).
printed("Frostwind Invoker",ability(("Frostwind Invoker",1))).
ability(("Frostwind Invoker",1),activated).
lasting(("Frostwind Invoker",1)).
continuous(("Frostwind Invoker",1),1,filter(battlefield(you),type(creature)),always).
change(("Frostwind Invoker",1),1,add(keyword("flying"))).
instruction(("Frostwind Invoker",1),1,each(filter(battlefield(you),type(creature))),grant("flying")).

card("Frozen Aether").
legal("Frozen Aether").
mana_value("Frozen Aether",4).
cost_symbol("Frozen Aether",1,u).
identity("Frozen Aether",u).
printed("Frozen Aether",type(enchantment)).
printed("Frozen Aether",color(u)).
printed("Frozen Aether",ability(("Frozen Aether",1))).
ability(("Frozen Aether",1),static).
governs(("Frozen Aether",1),enters_tapped,filter(battlefield(opponents),either(either(type(artifact),type(creature)),type(land))),always).

card("Frozen in Ice").
mana_value("Frozen in Ice",3).
cost_symbol("Frozen in Ice",1,u).
identity("Frozen in Ice",u).
printed("Frozen in Ice",type(enchantment)).
printed("Frozen in Ice",subtype(enchantment,"Aura")).
printed("Frozen in Ice",color(u)).
printed("Frozen in Ice",keyword("enchant")).
printed("Frozen in Ice",ability(("Frozen in Ice",1))).
ability(("Frozen in Ice",1),static).
enchants(("Frozen in Ice",1)).
target(("Frozen in Ice",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Frozen in Ice",ability(("Frozen in Ice",2))).
ability(("Frozen in Ice",2),triggered).
triggers(("Frozen in Ice",2),enters(filter(self,anything))).
instruction(("Frozen in Ice",2),1,each(filter(attached,anything)),tap).
printed("Frozen in Ice",ability(("Frozen in Ice",3))).
ability(("Frozen in Ice",3),static).
continuous(("Frozen in Ice",3),1,filter(attached,anything),always).
change(("Frozen in Ice",3),1,clear(abilities)).
governs(("Frozen in Ice",3),unread(activating),filter(attached,anything),always).
governs(("Frozen in Ice",3),unread(tapping),filter(attached,anything),always).
governs(("Frozen in Ice",3),unread(untapping),filter(attached,anything),always).

card("Frozen Shade").
legal("Frozen Shade").
printed_size("Frozen Shade",0,1).
mana_value("Frozen Shade",3).
cost_symbol("Frozen Shade",1,b).
identity("Frozen Shade",b).
printed("Frozen Shade",type(creature)).
printed("Frozen Shade",subtype(creature,"Shade")).
printed("Frozen Shade",color(b)).
printed("Frozen Shade",ability(("Frozen Shade",1))).
ability(("Frozen Shade",1),activated).
lasting(("Frozen Shade",1)).
on_source(("Frozen Shade",1)).
continuous(("Frozen Shade",1),1,filter(target,anything),always).
change(("Frozen Shade",1),1,boost(1,1)).
instruction(("Frozen Shade",1),1,self,boost(1,1)).

card("Frozen Solid").
legal("Frozen Solid").
mana_value("Frozen Solid",3).
cost_symbol("Frozen Solid",1,u).
cost_symbol("Frozen Solid",2,u).
identity("Frozen Solid",u).
printed("Frozen Solid",type(enchantment)).
printed("Frozen Solid",subtype(enchantment,"Aura")).
printed("Frozen Solid",color(u)).
printed("Frozen Solid",keyword("enchant")).
printed("Frozen Solid",ability(("Frozen Solid",1))).
ability(("Frozen Solid",1),static).
enchants(("Frozen Solid",1)).
target(("Frozen Solid",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Frozen Solid",ability(("Frozen Solid",2))).
ability(("Frozen Solid",2),static).
governs(("Frozen Solid",2),stays_tapped,filter(attached,anything),always).
printed("Frozen Solid",ability(("Frozen Solid",3))).
ability(("Frozen Solid",3),triggered).
may_trigger(("Frozen Solid",3),damage).
instruction(("Frozen Solid",3),1,all,might(presence)).
instruction(("Frozen Solid",3),1,game,might(cards)).

card("Fruit of the First Tree").
legal("Fruit of the First Tree").
mana_value("Fruit of the First Tree",4).
cost_symbol("Fruit of the First Tree",1,g).
identity("Fruit of the First Tree",g).
printed("Fruit of the First Tree",type(enchantment)).
printed("Fruit of the First Tree",subtype(enchantment,"Aura")).
printed("Fruit of the First Tree",color(g)).
printed("Fruit of the First Tree",keyword("enchant")).
printed("Fruit of the First Tree",ability(("Fruit of the First Tree",1))).
ability(("Fruit of the First Tree",1),static).
enchants(("Fruit of the First Tree",1)).
target(("Fruit of the First Tree",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Fruit of the First Tree",ability(("Fruit of the First Tree",2))).
ability(("Fruit of the First Tree",2),triggered).
triggers(("Fruit of the First Tree",2),dies(filter(attached,anything))).
instruction(("Fruit of the First Tree",2),1,game,might(life)).
instruction(("Fruit of the First Tree",2),1,game,might(cards)).

card("Fruit of Tizerus").
legal("Fruit of Tizerus").
mana_value("Fruit of Tizerus",1).
cost_symbol("Fruit of Tizerus",1,b).
identity("Fruit of Tizerus",b).
printed("Fruit of Tizerus",type(sorcery)).
printed("Fruit of Tizerus",color(b)).
printed("Fruit of Tizerus",keyword("escape")).
printed("Fruit of Tizerus",ability(("Fruit of Tizerus",1))).
ability(("Fruit of Tizerus",1),spell).
targeted(("Fruit of Tizerus",1)).
target(("Fruit of Tizerus",1),1,1,1,player(everyone)).
instruction(("Fruit of Tizerus",1),1,slot(1),lose_life(2)).

card("Fruitcake Elemental").
printed_size("Fruitcake Elemental",7,7).
mana_value("Fruitcake Elemental",3).
cost_symbol("Fruitcake Elemental",1,g).
cost_symbol("Fruitcake Elemental",2,g).
identity("Fruitcake Elemental",g).
printed("Fruitcake Elemental",type(creature)).
printed("Fruitcake Elemental",subtype(creature,"Elemental")).
printed("Fruitcake Elemental",color(g)).
printed("Fruitcake Elemental",ability(("Fruitcake Elemental",1))).
ability(("Fruitcake Elemental",1),static).
unmodelled(("Fruitcake Elemental",1),types,filter(self,anything)).
unmodelled(("Fruitcake Elemental",1),colors,filter(self,anything)).
unmodelled(("Fruitcake Elemental",1),abilities,filter(self,anything)).
unmodelled(("Fruitcake Elemental",1),size,filter(self,anything)).
unmodelled(("Fruitcake Elemental",1),name,filter(self,anything)).
printed("Fruitcake Elemental",ability(("Fruitcake Elemental",2))).
ability(("Fruitcake Elemental",2),triggered).
may_trigger(("Fruitcake Elemental",2),turn_ends(you)).
instruction(("Fruitcake Elemental",2),1,players(you),damage(7)).
printed("Fruitcake Elemental",ability(("Fruitcake Elemental",3))).
ability(("Fruitcake Elemental",3),activated).
targeted(("Fruitcake Elemental",3)).
lasting(("Fruitcake Elemental",3)).
unmodelled(("Fruitcake Elemental",3),control,filter(battlefield(everyone),anything)).
target(("Fruitcake Elemental",3),1,1,1,player(everyone)).
instruction(("Fruitcake Elemental",3),1,slot(1),might(control)).
instruction(("Fruitcake Elemental",3),1,self,might(control)).

card("Fruition").
legal("Fruition").
mana_value("Fruition",1).
cost_symbol("Fruition",1,g).
identity("Fruition",g).
printed("Fruition",type(sorcery)).
printed("Fruition",color(g)).
printed("Fruition",ability(("Fruition",1))).
ability(("Fruition",1),spell).
instruction(("Fruition",1),1,game,might(life)).

card("Fry").
legal("Fry").
mana_value("Fry",2).
cost_symbol("Fry",1,r).
identity("Fry",r).
printed("Fry",type(instant)).
printed("Fry",color(r)).
printed("Fry",ability(("Fry",1))).
ability(("Fry",1),spell).
targeted(("Fry",1)).
governs(("Fry",1),unread(countering),filter(self,anything),always).
target(("Fry",1),1,1,1,permanent(filter(battlefield(everyone),either(both(type(creature),either(color(w),color(u))),both(type(planeswalker),either(color(w),color(u))))))).
instruction(("Fry",1),1,slot(1),damage(5)).

