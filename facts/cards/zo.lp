% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Zo-Zu the Punisher").
legal("Zo-Zu the Punisher").
printed_size("Zo-Zu the Punisher",2,2).
mana_value("Zo-Zu the Punisher",3).
cost_symbol("Zo-Zu the Punisher",1,r).
cost_symbol("Zo-Zu the Punisher",2,r).
identity("Zo-Zu the Punisher",r).
printed("Zo-Zu the Punisher",supertype(legendary)).
printed("Zo-Zu the Punisher",type(creature)).
printed("Zo-Zu the Punisher",subtype(creature,"Goblin")).
printed("Zo-Zu the Punisher",subtype(creature,"Warrior")).
printed("Zo-Zu the Punisher",color(r)).
printed("Zo-Zu the Punisher",ability(("Zo-Zu the Punisher",1))).
ability(("Zo-Zu the Punisher",1),triggered).
triggers(("Zo-Zu the Punisher",1),enters(filter(battlefield(everyone),type(land)))).
instruction(("Zo-Zu the Punisher",1),1,subject,might(damage)).
instruction(("Zo-Zu the Punisher",1),1,game,might(life)).

card("Zoanthrope").
legal("Zoanthrope").
printed_size("Zoanthrope",0,0).
mana_value("Zoanthrope",2).
cost_symbol("Zoanthrope",1,u).
cost_symbol("Zoanthrope",2,r).
identity("Zoanthrope",u).
identity("Zoanthrope",r).
printed("Zoanthrope",type(creature)).
printed("Zoanthrope",subtype(creature,"Tyranid")).
printed("Zoanthrope",color(u)).
printed("Zoanthrope",color(r)).
printed("Zoanthrope",keyword("ravenous")).
printed("Zoanthrope",keyword("flying")).
printed("Zoanthrope",keyword("ward")).
printed("Zoanthrope",ability(("Zoanthrope",1))).
ability(("Zoanthrope",1),triggered).
targeted(("Zoanthrope",1)).
triggers(("Zoanthrope",1),enters(filter(self,anything))).
target(("Zoanthrope",1),1,1,1,any).
instruction(("Zoanthrope",1),1,slot(1),damage(x)).
x_symbols("Zoanthrope",1).
frail("Zoanthrope").
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).
starts_with("Zoanthrope","+1/+1",x).
triggers(keyword("ravenous"),enters(filter(self,anything))).
triggers_if(keyword("ravenous"),at_least(x,5)).
instruction(keyword("ravenous"),1,game,might(cards)).

card("Zodiac Dog").
legal("Zodiac Dog").
printed_size("Zodiac Dog",2,2).
mana_value("Zodiac Dog",3).
cost_symbol("Zodiac Dog",1,r).
identity("Zodiac Dog",r).
printed("Zodiac Dog",type(creature)).
printed("Zodiac Dog",subtype(creature,"Dog")).
printed("Zodiac Dog",color(r)).
printed("Zodiac Dog",keyword("mountainwalk")).

card("Zodiac Dragon").
legal("Zodiac Dragon").
printed_size("Zodiac Dragon",8,8).
mana_value("Zodiac Dragon",9).
cost_symbol("Zodiac Dragon",1,r).
cost_symbol("Zodiac Dragon",2,r).
identity("Zodiac Dragon",r).
printed("Zodiac Dragon",type(creature)).
printed("Zodiac Dragon",subtype(creature,"Dragon")).
printed("Zodiac Dragon",color(r)).
printed("Zodiac Dragon",ability(("Zodiac Dragon",1))).
ability(("Zodiac Dragon",1),triggered).
may_trigger(("Zodiac Dragon",1),leaves(filter(self,anything))).
may_trigger(("Zodiac Dragon",1),cards).
instruction(("Zodiac Dragon",1),1,game,might(cards)).

card("Zodiac Goat").
legal("Zodiac Goat").
printed_size("Zodiac Goat",1,1).
mana_value("Zodiac Goat",1).
cost_symbol("Zodiac Goat",1,r).
identity("Zodiac Goat",r).
printed("Zodiac Goat",type(creature)).
printed("Zodiac Goat",subtype(creature,"Goat")).
printed("Zodiac Goat",color(r)).
printed("Zodiac Goat",keyword("mountainwalk")).

card("Zodiac Horse").
legal("Zodiac Horse").
printed_size("Zodiac Horse",3,3).
mana_value("Zodiac Horse",4).
cost_symbol("Zodiac Horse",1,g).
identity("Zodiac Horse",g).
printed("Zodiac Horse",type(creature)).
printed("Zodiac Horse",subtype(creature,"Horse")).
printed("Zodiac Horse",color(g)).
printed("Zodiac Horse",keyword("islandwalk")).

card("Zodiac Monkey").
legal("Zodiac Monkey").
printed_size("Zodiac Monkey",2,1).
mana_value("Zodiac Monkey",2).
cost_symbol("Zodiac Monkey",1,g).
identity("Zodiac Monkey",g).
printed("Zodiac Monkey",type(creature)).
printed("Zodiac Monkey",subtype(creature,"Monkey")).
printed("Zodiac Monkey",color(g)).
printed("Zodiac Monkey",keyword("forestwalk")).

card("Zodiac Ox").
legal("Zodiac Ox").
printed_size("Zodiac Ox",3,3).
mana_value("Zodiac Ox",4).
cost_symbol("Zodiac Ox",1,g).
identity("Zodiac Ox",g).
printed("Zodiac Ox",type(creature)).
printed("Zodiac Ox",subtype(creature,"Ox")).
printed("Zodiac Ox",color(g)).
printed("Zodiac Ox",keyword("swampwalk")).

card("Zodiac Pig").
legal("Zodiac Pig").
printed_size("Zodiac Pig",3,3).
mana_value("Zodiac Pig",4).
cost_symbol("Zodiac Pig",1,b).
identity("Zodiac Pig",b).
printed("Zodiac Pig",type(creature)).
printed("Zodiac Pig",subtype(creature,"Boar")).
printed("Zodiac Pig",color(b)).
printed("Zodiac Pig",keyword("swampwalk")).

card("Zodiac Rabbit").
legal("Zodiac Rabbit").
printed_size("Zodiac Rabbit",1,1).
mana_value("Zodiac Rabbit",1).
cost_symbol("Zodiac Rabbit",1,g).
identity("Zodiac Rabbit",g).
printed("Zodiac Rabbit",type(creature)).
printed("Zodiac Rabbit",subtype(creature,"Rabbit")).
printed("Zodiac Rabbit",color(g)).
printed("Zodiac Rabbit",keyword("forestwalk")).

card("Zodiac Rat").
legal("Zodiac Rat").
printed_size("Zodiac Rat",1,1).
mana_value("Zodiac Rat",1).
cost_symbol("Zodiac Rat",1,b).
identity("Zodiac Rat",b).
printed("Zodiac Rat",type(creature)).
printed("Zodiac Rat",subtype(creature,"Rat")).
printed("Zodiac Rat",color(b)).
printed("Zodiac Rat",keyword("swampwalk")).

card("Zodiac Rooster").
legal("Zodiac Rooster").
printed_size("Zodiac Rooster",2,1).
mana_value("Zodiac Rooster",2).
cost_symbol("Zodiac Rooster",1,g).
identity("Zodiac Rooster",g).
printed("Zodiac Rooster",type(creature)).
printed("Zodiac Rooster",subtype(creature,"Bird")).
printed("Zodiac Rooster",color(g)).
printed("Zodiac Rooster",keyword("plainswalk")).

card("Zodiac Snake").
legal("Zodiac Snake").
printed_size("Zodiac Snake",2,2).
mana_value("Zodiac Snake",3).
cost_symbol("Zodiac Snake",1,b).
identity("Zodiac Snake",b).
printed("Zodiac Snake",type(creature)).
printed("Zodiac Snake",subtype(creature,"Snake")).
printed("Zodiac Snake",color(b)).
printed("Zodiac Snake",keyword("swampwalk")).

card("Zodiac Tiger").
legal("Zodiac Tiger").
printed_size("Zodiac Tiger",3,4).
mana_value("Zodiac Tiger",4).
cost_symbol("Zodiac Tiger",1,g).
cost_symbol("Zodiac Tiger",2,g).
identity("Zodiac Tiger",g).
printed("Zodiac Tiger",type(creature)).
printed("Zodiac Tiger",subtype(creature,"Cat")).
printed("Zodiac Tiger",color(g)).
printed("Zodiac Tiger",keyword("forestwalk")).

card("Zodiark, Umbral God").
legal("Zodiark, Umbral God").
printed_size("Zodiark, Umbral God",5,5).
mana_value("Zodiark, Umbral God",5).
cost_symbol("Zodiark, Umbral God",1,b).
cost_symbol("Zodiark, Umbral God",2,b).
cost_symbol("Zodiark, Umbral God",3,b).
cost_symbol("Zodiark, Umbral God",4,b).
cost_symbol("Zodiark, Umbral God",5,b).
identity("Zodiark, Umbral God",b).
printed("Zodiark, Umbral God",supertype(legendary)).
printed("Zodiark, Umbral God",type(creature)).
printed("Zodiark, Umbral God",subtype(creature,"God")).
printed("Zodiark, Umbral God",color(b)).
printed("Zodiark, Umbral God",keyword("indestructible")).
printed("Zodiark, Umbral God",ability(("Zodiark, Umbral God",1))).
ability(("Zodiark, Umbral God",1),triggered).
triggers(("Zodiark, Umbral God",1),enters(filter(self,anything))).
instruction(("Zodiark, Umbral God",1),1,all,might(presence)).
instruction(("Zodiark, Umbral God",1),1,game,might(cards)).
printed("Zodiark, Umbral God",ability(("Zodiark, Umbral God",2))).
ability(("Zodiark, Umbral God",2),triggered).
may_trigger(("Zodiark, Umbral God",2),leaves(filter(battlefield(everyone),anything))).
instruction(("Zodiark, Umbral God",2),1,self,put("+1/+1",1)).

card("Zoetic Cavern").
legal("Zoetic Cavern").
printed("Zoetic Cavern",type(land)).
printed("Zoetic Cavern",keyword("morph")).
printed("Zoetic Cavern",ability(("Zoetic Cavern",1))).
ability(("Zoetic Cavern",1),activated).
tap_cost(("Zoetic Cavern",1)).
adds(("Zoetic Cavern",1),mana(c,1)).
instruction(("Zoetic Cavern",1),1,game,might(mana)).

card("Zoetic Glyph").
legal("Zoetic Glyph").
mana_value("Zoetic Glyph",3).
cost_symbol("Zoetic Glyph",1,u).
identity("Zoetic Glyph",u).
printed("Zoetic Glyph",type(enchantment)).
printed("Zoetic Glyph",subtype(enchantment,"Aura")).
printed("Zoetic Glyph",color(u)).
printed("Zoetic Glyph",keyword("enchant")).
printed("Zoetic Glyph",ability(("Zoetic Glyph",1))).
ability(("Zoetic Glyph",1),static).
enchants(("Zoetic Glyph",1)).
target(("Zoetic Glyph",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
printed("Zoetic Glyph",ability(("Zoetic Glyph",2))).
ability(("Zoetic Glyph",2),static).
continuous(("Zoetic Glyph",2),1,filter(attached,anything),always).
change(("Zoetic Glyph",2),1,add(subtype(creature,"Golem"))).
change(("Zoetic Glyph",2),1,add(type(creature))).
change(("Zoetic Glyph",2),1,set_size(5,4)).
governs(("Zoetic Glyph",2),unread(shrinking),filter(attached,anything),always).
printed("Zoetic Glyph",ability(("Zoetic Glyph",3))).
ability(("Zoetic Glyph",3),triggered).
triggers(("Zoetic Glyph",3),dies(filter(self,anything))).
instruction(("Zoetic Glyph",3),1,future,might(anything)).

card("Zof Bloodbog").
legal("Zof Bloodbog").
identity("Zof Bloodbog",b).
printed("Zof Bloodbog",type(land)).
printed("Zof Bloodbog",ability(("Zof Bloodbog",1))).
ability(("Zof Bloodbog",1),static).
on_entering(("Zof Bloodbog",1)).
instruction(("Zof Bloodbog",1),1,self,tap).
printed("Zof Bloodbog",ability(("Zof Bloodbog",2))).
ability(("Zof Bloodbog",2),activated).
tap_cost(("Zof Bloodbog",2)).
adds(("Zof Bloodbog",2),mana(b,1)).
instruction(("Zof Bloodbog",2),1,game,might(mana)).
face_of("Zof Bloodbog","Zof Consumption // Zof Bloodbog",2).

card("Zof Consumption").
legal("Zof Consumption").
mana_value("Zof Consumption",6).
cost_symbol("Zof Consumption",1,b).
cost_symbol("Zof Consumption",2,b).
identity("Zof Consumption",b).
printed("Zof Consumption",type(sorcery)).
printed("Zof Consumption",color(b)).
printed("Zof Consumption",ability(("Zof Consumption",1))).
ability(("Zof Consumption",1),spell).
instruction(("Zof Consumption",1),1,players(opponents),lose_life(4)).
instruction(("Zof Consumption",1),2,players(you),gain_life(4)).
face_of("Zof Consumption","Zof Consumption // Zof Bloodbog",1).

card("Zof Shade").
legal("Zof Shade").
printed_size("Zof Shade",2,2).
mana_value("Zof Shade",4).
cost_symbol("Zof Shade",1,b).
identity("Zof Shade",b).
printed("Zof Shade",type(creature)).
printed("Zof Shade",subtype(creature,"Shade")).
printed("Zof Shade",color(b)).
printed("Zof Shade",ability(("Zof Shade",1))).
ability(("Zof Shade",1),activated).
lasting(("Zof Shade",1)).
on_source(("Zof Shade",1)).
continuous(("Zof Shade",1),1,filter(target,anything),always).
change(("Zof Shade",1),1,boost(2,2)).
instruction(("Zof Shade",1),1,self,boost(2,2)).

card("Zog, Triceraton Castaway").
printed_size("Zog, Triceraton Castaway",5,4).
mana_value("Zog, Triceraton Castaway",5).
cost_symbol("Zog, Triceraton Castaway",1,r).
identity("Zog, Triceraton Castaway",r).
printed("Zog, Triceraton Castaway",supertype(legendary)).
printed("Zog, Triceraton Castaway",type(creature)).
printed("Zog, Triceraton Castaway",subtype(creature,"Dinosaur")).
printed("Zog, Triceraton Castaway",subtype(creature,"Soldier")).
printed("Zog, Triceraton Castaway",color(r)).
printed("Zog, Triceraton Castaway",keyword("reach")).
printed("Zog, Triceraton Castaway",keyword("trample")).
printed("Zog, Triceraton Castaway",keyword("mountaincycling")).
printed("Zog, Triceraton Castaway",ability(("Zog, Triceraton Castaway",1))).
ability(("Zog, Triceraton Castaway",1),triggered).
targeted(("Zog, Triceraton Castaway",1)).
triggers(("Zog, Triceraton Castaway",1),enters(filter(self,anything))).
target(("Zog, Triceraton Castaway",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Zog, Triceraton Castaway",ability(("Zog, Triceraton Castaway",2))).
ability(("Zog, Triceraton Castaway",2),activated).
cost(("Zog, Triceraton Castaway",2),give(discard,1,filter(self,anything))).
restriction(("Zog, Triceraton Castaway",2),elsewhere).

card("Zombie").
token_card("Zombie").
printed("Zombie",type(creature)).
printed("Zombie",subtype(creature,"Zombie")).
variant("Zombie","Zombie (1/1 white)").
variant("Zombie","Zombie (2/2 black)").
variant("Zombie","Zombie (3/3 colorless)").
variant("Zombie","Zombie (2/2 black enchantment)").
variant("Zombie","Zombie (2/2 black decayed)").
variant("Zombie","Zombie (0/0 black)").
variant("Zombie","Zombie (0/0 blue)").
variant("Zombie","Zombie (0/0 blue black)").
printed("Zombie",ability(("Zombie",0))).
ability(("Zombie",0),static).
unmodelled(("Zombie",0),colors,filter(self,anything)).
unmodelled(("Zombie",0),keyword("decayed"),filter(self,anything)).
unmodelled(("Zombie",0),keyword("menace"),filter(self,anything)).
unmodelled(("Zombie",0),nonmana_abilities,filter(self,anything)).
unmodelled(("Zombie",0),size,filter(self,anything)).
unmodelled(("Zombie",0),type(artifact),filter(self,anything)).
unmodelled(("Zombie",0),type(enchantment),filter(self,anything)).

card("Zombie (0/0 black)").
true_name("Zombie (0/0 black)","Zombie").
token_card("Zombie (0/0 black)").
printed_size("Zombie (0/0 black)",0,0).
printed("Zombie (0/0 black)",type(creature)).
printed("Zombie (0/0 black)",subtype(creature,"Zombie")).
printed("Zombie (0/0 black)",color(b)).
frail("Zombie (0/0 black)").
printed("Zombie (0/0 black)",ability(("Zombie (0/0 black)",1))).
ability(("Zombie (0/0 black)",1),static).
unmodelled(("Zombie (0/0 black)",1),size,filter(self,anything)).

card("Zombie (0/0 blue)").
true_name("Zombie (0/0 blue)","Zombie").
token_card("Zombie (0/0 blue)").
printed_size("Zombie (0/0 blue)",0,0).
printed("Zombie (0/0 blue)",type(creature)).
printed("Zombie (0/0 blue)",subtype(creature,"Zombie")).
printed("Zombie (0/0 blue)",color(u)).
frail("Zombie (0/0 blue)").
printed("Zombie (0/0 blue)",ability(("Zombie (0/0 blue)",1))).
ability(("Zombie (0/0 blue)",1),static).
unmodelled(("Zombie (0/0 blue)",1),size,filter(self,anything)).

card("Zombie (0/0 blue black)").
true_name("Zombie (0/0 blue black)","Zombie").
token_card("Zombie (0/0 blue black)").
printed_size("Zombie (0/0 blue black)",0,0).
printed("Zombie (0/0 blue black)",type(creature)).
printed("Zombie (0/0 blue black)",subtype(creature,"Zombie")).
printed("Zombie (0/0 blue black)",color(u)).
printed("Zombie (0/0 blue black)",color(b)).
printed("Zombie (0/0 blue black)",keyword("menace")).
frail("Zombie (0/0 blue black)").
printed("Zombie (0/0 blue black)",ability(("Zombie (0/0 blue black)",1))).
ability(("Zombie (0/0 blue black)",1),static).
unmodelled(("Zombie (0/0 blue black)",1),size,filter(self,anything)).

card("Zombie (1/1 white)").
true_name("Zombie (1/1 white)","Zombie").
token_card("Zombie (1/1 white)").
printed_size("Zombie (1/1 white)",1,1).
printed("Zombie (1/1 white)",type(creature)).
printed("Zombie (1/1 white)",subtype(creature,"Zombie")).
printed("Zombie (1/1 white)",color(w)).

card("Zombie (2/2 black)").
true_name("Zombie (2/2 black)","Zombie").
token_card("Zombie (2/2 black)").
printed_size("Zombie (2/2 black)",2,2).
printed("Zombie (2/2 black)",type(creature)).
printed("Zombie (2/2 black)",subtype(creature,"Zombie")).
printed("Zombie (2/2 black)",color(b)).

card("Zombie (2/2 black decayed)").
true_name("Zombie (2/2 black decayed)","Zombie").
token_card("Zombie (2/2 black decayed)").
printed_size("Zombie (2/2 black decayed)",2,2).
printed("Zombie (2/2 black decayed)",type(creature)).
printed("Zombie (2/2 black decayed)",subtype(creature,"Zombie")).
printed("Zombie (2/2 black decayed)",color(b)).
printed("Zombie (2/2 black decayed)",keyword("decayed")).

card("Zombie (2/2 black enchantment)").
true_name("Zombie (2/2 black enchantment)","Zombie").
token_card("Zombie (2/2 black enchantment)").
printed_size("Zombie (2/2 black enchantment)",2,2).
printed("Zombie (2/2 black enchantment)",type(enchantment)).
printed("Zombie (2/2 black enchantment)",type(creature)).
printed("Zombie (2/2 black enchantment)",subtype(creature,"Zombie")).
printed("Zombie (2/2 black enchantment)",color(b)).

card("Zombie (3/3 colorless)").
true_name("Zombie (3/3 colorless)","Zombie").
token_card("Zombie (3/3 colorless)").
printed_size("Zombie (3/3 colorless)",3,3).
printed("Zombie (3/3 colorless)",type(artifact)).
printed("Zombie (3/3 colorless)",type(creature)).
printed("Zombie (3/3 colorless)",subtype(creature,"Zombie")).

card("Zombie Apocalypse").
legal("Zombie Apocalypse").
mana_value("Zombie Apocalypse",6).
cost_symbol("Zombie Apocalypse",1,b).
cost_symbol("Zombie Apocalypse",2,b).
cost_symbol("Zombie Apocalypse",3,b).
identity("Zombie Apocalypse",b).
printed("Zombie Apocalypse",type(sorcery)).
printed("Zombie Apocalypse",color(b)).
printed("Zombie Apocalypse",ability(("Zombie Apocalypse",1))).
ability(("Zombie Apocalypse",1),spell).
instruction(("Zombie Apocalypse",1),1,future,might(anything)).

card("Zombie Army").
token_card("Zombie Army").
printed_size("Zombie Army",0,0).
printed("Zombie Army",type(creature)).
printed("Zombie Army",subtype(creature,"Zombie")).
printed("Zombie Army",subtype(creature,"Army")).
printed("Zombie Army",color(b)).
frail("Zombie Army").

card("Zombie Assassin").
legal("Zombie Assassin").
printed_size("Zombie Assassin",3,2).
mana_value("Zombie Assassin",5).
cost_symbol("Zombie Assassin",1,b).
identity("Zombie Assassin",b).
printed("Zombie Assassin",type(creature)).
printed("Zombie Assassin",subtype(creature,"Zombie")).
printed("Zombie Assassin",subtype(creature,"Assassin")).
printed("Zombie Assassin",color(b)).
printed("Zombie Assassin",ability(("Zombie Assassin",1))).
ability(("Zombie Assassin",1),activated).
tap_cost(("Zombie Assassin",1)).
targeted(("Zombie Assassin",1)).
cost(("Zombie Assassin",1),unknown).
target(("Zombie Assassin",1),1,1,1,permanent(filter(battlefield(everyone),both(non(color(b)),type(creature))))).
instruction(("Zombie Assassin",1),1,slot(1),move(destroy)).

card("Zombie Berserker").
token_card("Zombie Berserker").
printed_size("Zombie Berserker",2,2).
printed("Zombie Berserker",type(creature)).
printed("Zombie Berserker",subtype(creature,"Zombie")).
printed("Zombie Berserker",subtype(creature,"Berserker")).
printed("Zombie Berserker",color(b)).

card("Zombie Boa").
legal("Zombie Boa").
printed_size("Zombie Boa",3,3).
mana_value("Zombie Boa",5).
cost_symbol("Zombie Boa",1,b).
identity("Zombie Boa",b).
printed("Zombie Boa",type(creature)).
printed("Zombie Boa",subtype(creature,"Zombie")).
printed("Zombie Boa",subtype(creature,"Snake")).
printed("Zombie Boa",color(b)).
printed("Zombie Boa",ability(("Zombie Boa",1))).
ability(("Zombie Boa",1),activated).
instruction(("Zombie Boa",1),1,future,might(presence)).
instruction(("Zombie Boa",1),1,game,might(cards)).

card("Zombie Brute").
legal("Zombie Brute").
printed_size("Zombie Brute",5,4).
mana_value("Zombie Brute",7).
cost_symbol("Zombie Brute",1,b).
identity("Zombie Brute",b).
printed("Zombie Brute",type(creature)).
printed("Zombie Brute",subtype(creature,"Zombie")).
printed("Zombie Brute",color(b)).
printed("Zombie Brute",keyword("amplify")).
printed("Zombie Brute",keyword("trample")).
on_entering(keyword("amplify")).
instruction(keyword("amplify"),1,self,might(counters)).

card("Zombie Cannibal").
legal("Zombie Cannibal").
printed_size("Zombie Cannibal",1,1).
mana_value("Zombie Cannibal",1).
cost_symbol("Zombie Cannibal",1,b).
identity("Zombie Cannibal",b).
printed("Zombie Cannibal",type(creature)).
printed("Zombie Cannibal",subtype(creature,"Zombie")).
printed("Zombie Cannibal",color(b)).
printed("Zombie Cannibal",ability(("Zombie Cannibal",1))).
ability(("Zombie Cannibal",1),triggered).
targeted(("Zombie Cannibal",1)).

card("Zombie Cheese Magician").
printed("Zombie Cheese Magician",keyword("first strike")).
printed("Zombie Cheese Magician",ability(("Zombie Cheese Magician",1))).
ability(("Zombie Cheese Magician",1),triggered).
printed("Zombie Cheese Magician",ability(("Zombie Cheese Magician",2))).
ability(("Zombie Cheese Magician",2),static).
unmodelled(("Zombie Cheese Magician",2),size,filter(battlefield(everyone),anything)).
printed("Zombie Cheese Magician",ability(("Zombie Cheese Magician",3))).
ability(("Zombie Cheese Magician",3),static).
unmodelled(("Zombie Cheese Magician",3),size,filter(battlefield(everyone),anything)).

card("Zombie Cutthroat").
legal("Zombie Cutthroat").
printed_size("Zombie Cutthroat",3,4).
mana_value("Zombie Cutthroat",5).
cost_symbol("Zombie Cutthroat",1,b).
cost_symbol("Zombie Cutthroat",2,b).
identity("Zombie Cutthroat",b).
printed("Zombie Cutthroat",type(creature)).
printed("Zombie Cutthroat",subtype(creature,"Zombie")).
printed("Zombie Cutthroat",color(b)).
printed("Zombie Cutthroat",keyword("morph")).

card("Zombie Druid").
token_card("Zombie Druid").
printed_size("Zombie Druid",2,2).
printed("Zombie Druid",type(creature)).
printed("Zombie Druid",subtype(creature,"Zombie")).
printed("Zombie Druid",subtype(creature,"Druid")).
printed("Zombie Druid",color(b)).

card("Zombie Employee").
token_card("Zombie Employee").
printed_size("Zombie Employee",2,2).
printed("Zombie Employee",type(creature)).
printed("Zombie Employee",subtype(creature,"Zombie")).
printed("Zombie Employee",subtype(creature,"Employee")).
printed("Zombie Employee",color(b)).

card("Zombie Fanboy").
printed_size("Zombie Fanboy",1,1).
mana_value("Zombie Fanboy",3).
cost_symbol("Zombie Fanboy",1,b).
identity("Zombie Fanboy",b).
printed("Zombie Fanboy",type(creature)).
printed("Zombie Fanboy",subtype(creature,"Zombie")).
printed("Zombie Fanboy",subtype(creature,"Gamer")).
printed("Zombie Fanboy",color(b)).
printed("Zombie Fanboy",ability(("Zombie Fanboy",1))).
ability(("Zombie Fanboy",1),static).
printed("Zombie Fanboy",ability(("Zombie Fanboy",2))).
ability(("Zombie Fanboy",2),triggered).
may_trigger(("Zombie Fanboy",2),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Zombie Fanboy",2),cards).
instruction(("Zombie Fanboy",2),1,self,put("+1/+1",2)).

card("Zombie Giant").
token_card("Zombie Giant").
printed_size("Zombie Giant",5,5).
printed("Zombie Giant",type(creature)).
printed("Zombie Giant",subtype(creature,"Zombie")).
printed("Zombie Giant",subtype(creature,"Giant")).
printed("Zombie Giant",color(b)).

card("Zombie Goliath").
legal("Zombie Goliath").
printed_size("Zombie Goliath",4,3).
mana_value("Zombie Goliath",5).
cost_symbol("Zombie Goliath",1,b).
identity("Zombie Goliath",b).
printed("Zombie Goliath",type(creature)).
printed("Zombie Goliath",subtype(creature,"Zombie")).
printed("Zombie Goliath",subtype(creature,"Giant")).
printed("Zombie Goliath",color(b)).

card("Zombie Horror").
token_card("Zombie Horror").
printed_size("Zombie Horror",0,0).
printed("Zombie Horror",type(creature)).
printed("Zombie Horror",subtype(creature,"Zombie")).
printed("Zombie Horror",subtype(creature,"Horror")).
printed("Zombie Horror",color(b)).
frail("Zombie Horror").
printed("Zombie Horror",ability(("Zombie Horror",1))).
ability(("Zombie Horror",1),static).
unmodelled(("Zombie Horror",1),size,filter(self,anything)).

card("Zombie Infestation").
legal("Zombie Infestation").
mana_value("Zombie Infestation",2).
cost_symbol("Zombie Infestation",1,b).
identity("Zombie Infestation",b).
printed("Zombie Infestation",type(enchantment)).
printed("Zombie Infestation",color(b)).
printed("Zombie Infestation",ability(("Zombie Infestation",1))).
ability(("Zombie Infestation",1),activated).
cost(("Zombie Infestation",1),give(discard,2,filter(hand(you),anything))).
instruction(("Zombie Infestation",1),1,game,might(newcomers)).

card("Zombie Knight").
token_card("Zombie Knight").
printed_size("Zombie Knight",2,2).
printed("Zombie Knight",type(creature)).
printed("Zombie Knight",subtype(creature,"Zombie")).
printed("Zombie Knight",subtype(creature,"Knight")).
printed("Zombie Knight",color(b)).
printed("Zombie Knight",keyword("menace")).

card("Zombie Master").
legal("Zombie Master").
printed_size("Zombie Master",2,3).
mana_value("Zombie Master",3).
cost_symbol("Zombie Master",1,b).
cost_symbol("Zombie Master",2,b).
identity("Zombie Master",b).
printed("Zombie Master",type(creature)).
printed("Zombie Master",subtype(creature,"Zombie")).
printed("Zombie Master",color(b)).
printed("Zombie Master",ability(("Zombie Master",1))).
ability(("Zombie Master",1),static).
continuous(("Zombie Master",1),1,filter(except(battlefield(everyone),self),both(subtype(creature,"Zombie"),type(creature))),always).
change(("Zombie Master",1),1,add(keyword("swampwalk"))).
printed("Zombie Master",ability(("Zombie Master",2))).
ability(("Zombie Master",2),static).
ability(("Zombie Master",3),activated).
instruction(("Zombie Master",3),1,self,might(shield)).
continuous(("Zombie Master",2),1,filter(except(battlefield(everyone),self),subtype(creature,"Zombie")),always).
change(("Zombie Master",2),1,add(ability(("Zombie Master",3)))).

card("Zombie Mob").
legal("Zombie Mob").
printed_size("Zombie Mob",2,0).
mana_value("Zombie Mob",4).
cost_symbol("Zombie Mob",1,b).
cost_symbol("Zombie Mob",2,b).
identity("Zombie Mob",b).
printed("Zombie Mob",type(creature)).
printed("Zombie Mob",subtype(creature,"Zombie")).
printed("Zombie Mob",color(b)).
printed("Zombie Mob",ability(("Zombie Mob",1))).
ability(("Zombie Mob",1),static).
on_entering(("Zombie Mob",1)).
instruction(("Zombie Mob",1),1,self,put("+1/+1",count(filter(graveyard(you),type(creature))))).
printed("Zombie Mob",ability(("Zombie Mob",2))).
ability(("Zombie Mob",2),triggered).
triggers(("Zombie Mob",2),enters(filter(self,anything))).
instruction(("Zombie Mob",2),1,game,might(cards)).
frail("Zombie Mob").

card("Zombie Musher").
legal("Zombie Musher").
printed_size("Zombie Musher",2,3).
mana_value("Zombie Musher",4).
cost_symbol("Zombie Musher",1,b).
identity("Zombie Musher",b).
printed("Zombie Musher",supertype(snow)).
printed("Zombie Musher",type(creature)).
printed("Zombie Musher",subtype(creature,"Zombie")).
printed("Zombie Musher",color(b)).
printed("Zombie Musher",keyword("snow landwalk")).
printed("Zombie Musher",ability(("Zombie Musher",1))).
ability(("Zombie Musher",1),activated).
instruction(("Zombie Musher",1),1,self,might(shield)).

card("Zombie Mutant").
token_card("Zombie Mutant").
printed_size("Zombie Mutant",2,2).
printed("Zombie Mutant",type(creature)).
printed("Zombie Mutant",subtype(creature,"Zombie")).
printed("Zombie Mutant",subtype(creature,"Mutant")).
printed("Zombie Mutant",color(b)).

card("Zombie Ogre").
legal("Zombie Ogre").
printed_size("Zombie Ogre",3,5).
mana_value("Zombie Ogre",5).
cost_symbol("Zombie Ogre",1,b).
cost_symbol("Zombie Ogre",2,b).
identity("Zombie Ogre",b).
printed("Zombie Ogre",type(creature)).
printed("Zombie Ogre",subtype(creature,"Zombie")).
printed("Zombie Ogre",subtype(creature,"Ogre")).
printed("Zombie Ogre",color(b)).
printed("Zombie Ogre",ability(("Zombie Ogre",1))).
ability(("Zombie Ogre",1),triggered).
may_trigger(("Zombie Ogre",1),turn_ends(you)).
triggers_if(("Zombie Ogre",1),unknown).
instruction(("Zombie Ogre",1),1,future,might(anything)).

card("Zombie Outlander").
legal("Zombie Outlander").
printed_size("Zombie Outlander",2,2).
mana_value("Zombie Outlander",2).
cost_symbol("Zombie Outlander",1,u).
cost_symbol("Zombie Outlander",2,b).
identity("Zombie Outlander",u).
identity("Zombie Outlander",b).
printed("Zombie Outlander",type(creature)).
printed("Zombie Outlander",subtype(creature,"Zombie")).
printed("Zombie Outlander",subtype(creature,"Scout")).
printed("Zombie Outlander",color(u)).
printed("Zombie Outlander",color(b)).
printed("Zombie Outlander",keyword("protection from green")).
shield(keyword("protection from green"),protection,filter(self,color(g))).

card("Zombie Rogue").
token_card("Zombie Rogue").
printed_size("Zombie Rogue",2,2).
printed("Zombie Rogue",type(creature)).
printed("Zombie Rogue",subtype(creature,"Zombie")).
printed("Zombie Rogue",subtype(creature,"Rogue")).
printed("Zombie Rogue",color(u)).
printed("Zombie Rogue",color(b)).

card("Zombie Scavengers").
legal("Zombie Scavengers").
printed_size("Zombie Scavengers",3,1).
mana_value("Zombie Scavengers",3).
cost_symbol("Zombie Scavengers",1,b).
identity("Zombie Scavengers",b).
printed("Zombie Scavengers",type(creature)).
printed("Zombie Scavengers",subtype(creature,"Zombie")).
printed("Zombie Scavengers",color(b)).
printed("Zombie Scavengers",ability(("Zombie Scavengers",1))).
ability(("Zombie Scavengers",1),activated).
cost(("Zombie Scavengers",1),unknown).
instruction(("Zombie Scavengers",1),1,self,might(shield)).

card("Zombie Trailblazer").
legal("Zombie Trailblazer").
printed_size("Zombie Trailblazer",2,2).
mana_value("Zombie Trailblazer",3).
cost_symbol("Zombie Trailblazer",1,b).
cost_symbol("Zombie Trailblazer",2,b).
cost_symbol("Zombie Trailblazer",3,b).
identity("Zombie Trailblazer",b).
printed("Zombie Trailblazer",type(creature)).
printed("Zombie Trailblazer",subtype(creature,"Zombie")).
printed("Zombie Trailblazer",subtype(creature,"Scout")).
printed("Zombie Trailblazer",color(b)).
printed("Zombie Trailblazer",ability(("Zombie Trailblazer",1))).
ability(("Zombie Trailblazer",1),activated).
targeted(("Zombie Trailblazer",1)).
lasting(("Zombie Trailblazer",1)).
continuous(("Zombie Trailblazer",1),1,filter(target,anything),always).
change(("Zombie Trailblazer",1),1,clear(subtypes(land))).
change(("Zombie Trailblazer",1),1,add(subtype(land,"Swamp"))).
cost(("Zombie Trailblazer",1),give(tap,1,filter(battlefield(you),subtype(creature,"Zombie")))).
target(("Zombie Trailblazer",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Zombie Trailblazer",1),1,slot(1),begin(turn)).
instruction(("Zombie Trailblazer",1),1,slot(1),otherwise(brief(traits))).
instruction(("Zombie Trailblazer",1),1,slot(1),otherwise(brief(size))).
instruction(("Zombie Trailblazer",1),1,slot(1),otherwise(presence)).
instruction(("Zombie Trailblazer",1),1,slot(1),otherwise(counters)).
printed("Zombie Trailblazer",ability(("Zombie Trailblazer",2))).
ability(("Zombie Trailblazer",2),activated).
targeted(("Zombie Trailblazer",2)).
lasting(("Zombie Trailblazer",2)).
continuous(("Zombie Trailblazer",2),1,filter(target,anything),always).
change(("Zombie Trailblazer",2),1,add(keyword("swampwalk"))).
cost(("Zombie Trailblazer",2),give(tap,1,filter(battlefield(you),subtype(creature,"Zombie")))).
target(("Zombie Trailblazer",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Zombie Trailblazer",2),1,slot(1),might(brief(traits))).

card("Zombie Warrior").
token_card("Zombie Warrior").
printed_size("Zombie Warrior",4,4).
printed("Zombie Warrior",type(creature)).
printed("Zombie Warrior",subtype(creature,"Zombie")).
printed("Zombie Warrior",subtype(creature,"Warrior")).
printed("Zombie Warrior",color(b)).
printed("Zombie Warrior",keyword("vigilance")).

card("Zombie Wizard").
token_card("Zombie Wizard").
printed_size("Zombie Wizard",1,1).
printed("Zombie Wizard",type(creature)).
printed("Zombie Wizard",subtype(creature,"Zombie")).
printed("Zombie Wizard",subtype(creature,"Wizard")).
printed("Zombie Wizard",color(u)).
printed("Zombie Wizard",color(b)).

card("Zombified").
printed_size("Zombified",2,2).
identity("Zombified",b).
printed("Zombified",type(creature)).
printed("Zombified",subtype(creature,"Zombie")).
printed("Zombified",color(b)).
printed("Zombified",keyword("augment")).
printed("Zombified",ability(("Zombified",1))).
ability(("Zombified",1),activated).
targeted(("Zombified",1)).
restriction(("Zombified",1),elsewhere).
printed("Zombified",ability(("Zombified",2))).
ability(("Zombified",2),static).
unmodelled(("Zombified",2),mana_of_others,filter(battlefield(everyone),anything)).
unmodelled(("Zombified",2),mana,filter(battlefield(everyone),anything)).
frail("Zombified").

card("Zombify").
legal("Zombify").
mana_value("Zombify",4).
cost_symbol("Zombify",1,b).
identity("Zombify",b).
printed("Zombify",type(sorcery)).
printed("Zombify",color(b)).
printed("Zombify",ability(("Zombify",1))).
ability(("Zombify",1),spell).
targeted(("Zombify",1)).
target(("Zombify",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Zombify",1),1,future,might(anything)).

card("Zone of Flame").
mana_value("Zone of Flame",7).
cost_symbol("Zone of Flame",1,r).
cost_symbol("Zone of Flame",2,r).
cost_symbol("Zone of Flame",3,r).
identity("Zone of Flame",r).
printed("Zone of Flame",type(enchantment)).
printed("Zone of Flame",subtype(enchantment,"Aura")).
printed("Zone of Flame",color(r)).
printed("Zone of Flame",keyword("enchant")).
printed("Zone of Flame",ability(("Zone of Flame",1))).
ability(("Zone of Flame",1),static).
enchants(("Zone of Flame",1)).
target(("Zone of Flame",1),1,1,1,unknown).
printed("Zone of Flame",ability(("Zone of Flame",2))).
ability(("Zone of Flame",2),triggered).
may_trigger(("Zone of Flame",2),enters(filter(battlefield(everyone),anything))).
may_trigger(("Zone of Flame",2),leaves(filter(battlefield(everyone),anything))).
instruction(("Zone of Flame",2),1,players(opponents),damage(1)).

card("Zoo Escapees").
printed_size("Zoo Escapees",2,2).
mana_value("Zoo Escapees",2).
cost_symbol("Zoo Escapees",1,g).
identity("Zoo Escapees",g).
printed("Zoo Escapees",type(creature)).
printed("Zoo Escapees",subtype(creature,"Boar")).
printed("Zoo Escapees",subtype(creature,"Rhino")).
printed("Zoo Escapees",color(g)).
printed("Zoo Escapees",ability(("Zoo Escapees",1))).
ability(("Zoo Escapees",1),triggered).
triggers(("Zoo Escapees",1),leaves(filter(self,anything))).
instruction(("Zoo Escapees",1),1,game,might(newcomers)).

card("Zookeeper Mechan").
legal("Zookeeper Mechan").
printed_size("Zookeeper Mechan",1,3).
mana_value("Zookeeper Mechan",2).
cost_symbol("Zookeeper Mechan",1,r).
identity("Zookeeper Mechan",r).
printed("Zookeeper Mechan",type(artifact)).
printed("Zookeeper Mechan",type(creature)).
printed("Zookeeper Mechan",subtype(creature,"Robot")).
printed("Zookeeper Mechan",color(r)).
printed("Zookeeper Mechan",ability(("Zookeeper Mechan",1))).
ability(("Zookeeper Mechan",1),activated).
tap_cost(("Zookeeper Mechan",1)).
adds(("Zookeeper Mechan",1),mana(r,1)).
instruction(("Zookeeper Mechan",1),1,game,might(mana)).
printed("Zookeeper Mechan",ability(("Zookeeper Mechan",2))).
ability(("Zookeeper Mechan",2),activated).
targeted(("Zookeeper Mechan",2)).
lasting(("Zookeeper Mechan",2)).
continuous(("Zookeeper Mechan",2),1,filter(target,anything),always).
change(("Zookeeper Mechan",2),1,boost(4,0)).
target(("Zookeeper Mechan",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Zookeeper Mechan",2),1,slot(1),boost(4,0)).

card("Zoological Study").
legal("Zoological Study").
mana_value("Zoological Study",3).
cost_symbol("Zoological Study",1,g).
identity("Zoological Study",g).
printed("Zoological Study",type(sorcery)).
printed("Zoological Study",subtype(instant,"Adventure")).
printed("Zoological Study",color(g)).
printed("Zoological Study",ability(("Zoological Study",1))).
ability(("Zoological Study",1),spell).
instruction(("Zoological Study",1),1,game,might(cards)).
face_of("Zoological Study","Monster Manual // Zoological Study",2).

card("Zoologist").
legal("Zoologist").
printed_size("Zoologist",1,2).
mana_value("Zoologist",4).
cost_symbol("Zoologist",1,g).
identity("Zoologist",g).
printed("Zoologist",type(creature)).
printed("Zoologist",subtype(creature,"Human")).
printed("Zoologist",subtype(creature,"Druid")).
printed("Zoologist",color(g)).
printed("Zoologist",ability(("Zoologist",1))).
ability(("Zoologist",1),activated).
tap_cost(("Zoologist",1)).
instruction(("Zoologist",1),1,future,might(anything)).

card("Zopandrel, Hunger Dominus").
legal("Zopandrel, Hunger Dominus").
printed_size("Zopandrel, Hunger Dominus",4,6).
mana_value("Zopandrel, Hunger Dominus",7).
cost_symbol("Zopandrel, Hunger Dominus",1,g).
cost_symbol("Zopandrel, Hunger Dominus",2,g).
identity("Zopandrel, Hunger Dominus",g).
printed("Zopandrel, Hunger Dominus",supertype(legendary)).
printed("Zopandrel, Hunger Dominus",type(creature)).
printed("Zopandrel, Hunger Dominus",subtype(creature,"Phyrexian")).
printed("Zopandrel, Hunger Dominus",subtype(creature,"Horror")).
printed("Zopandrel, Hunger Dominus",color(g)).
printed("Zopandrel, Hunger Dominus",keyword("reach")).
printed("Zopandrel, Hunger Dominus",ability(("Zopandrel, Hunger Dominus",1))).
ability(("Zopandrel, Hunger Dominus",1),triggered).
lasting(("Zopandrel, Hunger Dominus",1)).
unmodelled(("Zopandrel, Hunger Dominus",1),size,filter(battlefield(everyone),anything)).
may_trigger(("Zopandrel, Hunger Dominus",1),turn_ends(everyone)).
instruction(("Zopandrel, Hunger Dominus",1),1,all,might(brief(size))).
instruction(("Zopandrel, Hunger Dominus",1),1,all,might(presence)).
printed("Zopandrel, Hunger Dominus",ability(("Zopandrel, Hunger Dominus",2))).
ability(("Zopandrel, Hunger Dominus",2),activated).
cost(("Zopandrel, Hunger Dominus",2),give(sacrifice,2,filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Zopandrel, Hunger Dominus",2),1,self,put("indestructible",1)).

card("Zoraline, Cosmos Caller").
legal("Zoraline, Cosmos Caller").
printed_size("Zoraline, Cosmos Caller",3,3).
mana_value("Zoraline, Cosmos Caller",3).
cost_symbol("Zoraline, Cosmos Caller",1,w).
cost_symbol("Zoraline, Cosmos Caller",2,b).
identity("Zoraline, Cosmos Caller",w).
identity("Zoraline, Cosmos Caller",b).
printed("Zoraline, Cosmos Caller",supertype(legendary)).
printed("Zoraline, Cosmos Caller",type(creature)).
printed("Zoraline, Cosmos Caller",subtype(creature,"Bat")).
printed("Zoraline, Cosmos Caller",subtype(creature,"Cleric")).
printed("Zoraline, Cosmos Caller",color(w)).
printed("Zoraline, Cosmos Caller",color(b)).
printed("Zoraline, Cosmos Caller",keyword("flying")).
printed("Zoraline, Cosmos Caller",keyword("vigilance")).
printed("Zoraline, Cosmos Caller",ability(("Zoraline, Cosmos Caller",1))).
ability(("Zoraline, Cosmos Caller",1),triggered).
printed("Zoraline, Cosmos Caller",ability(("Zoraline, Cosmos Caller",2))).
ability(("Zoraline, Cosmos Caller",2),triggered).
triggers(("Zoraline, Cosmos Caller",2),enters(filter(self,anything))).
instruction(("Zoraline, Cosmos Caller",2),1,future,might(anything)).

card("Zoyowa Lava-Tongue").
legal("Zoyowa Lava-Tongue").
printed_size("Zoyowa Lava-Tongue",2,2).
mana_value("Zoyowa Lava-Tongue",2).
cost_symbol("Zoyowa Lava-Tongue",1,b).
cost_symbol("Zoyowa Lava-Tongue",2,r).
identity("Zoyowa Lava-Tongue",b).
identity("Zoyowa Lava-Tongue",r).
printed("Zoyowa Lava-Tongue",supertype(legendary)).
printed("Zoyowa Lava-Tongue",type(creature)).
printed("Zoyowa Lava-Tongue",subtype(creature,"Goblin")).
printed("Zoyowa Lava-Tongue",subtype(creature,"Warlock")).
printed("Zoyowa Lava-Tongue",color(b)).
printed("Zoyowa Lava-Tongue",color(r)).
printed("Zoyowa Lava-Tongue",keyword("deathtouch")).
printed("Zoyowa Lava-Tongue",ability(("Zoyowa Lava-Tongue",1))).
ability(("Zoyowa Lava-Tongue",1),triggered).
may_trigger(("Zoyowa Lava-Tongue",1),turn_ends(you)).
triggers_if(("Zoyowa Lava-Tongue",1),unknown).
instruction(("Zoyowa Lava-Tongue",1),1,all,might(presence)).
instruction(("Zoyowa Lava-Tongue",1),1,game,might(cards)).
instruction(("Zoyowa Lava-Tongue",1),1,self,might(damage)).
instruction(("Zoyowa Lava-Tongue",1),1,game,might(life)).

card("Zoyowa's Justice").
legal("Zoyowa's Justice").
mana_value("Zoyowa's Justice",2).
cost_symbol("Zoyowa's Justice",1,r).
identity("Zoyowa's Justice",r).
printed("Zoyowa's Justice",type(instant)).
printed("Zoyowa's Justice",color(r)).
printed("Zoyowa's Justice",ability(("Zoyowa's Justice",1))).
ability(("Zoyowa's Justice",1),spell).
targeted(("Zoyowa's Justice",1)).
target(("Zoyowa's Justice",1),1,1,1,permanent(filter(battlefield(everyone),either(both(type(artifact),at_least(mana_value,1)),both(type(creature),at_least(mana_value,1)))))).
instruction(("Zoyowa's Justice",1),1,future,might(anything)).

