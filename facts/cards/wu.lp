% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Wu Admiral").
legal("Wu Admiral").
printed_size("Wu Admiral",3,3).
mana_value("Wu Admiral",5).
cost_symbol("Wu Admiral",1,u).
identity("Wu Admiral",u).
printed("Wu Admiral",type(creature)).
printed("Wu Admiral",subtype(creature,"Human")).
printed("Wu Admiral",subtype(creature,"Soldier")).
printed("Wu Admiral",color(u)).
printed("Wu Admiral",ability(("Wu Admiral",1))).
ability(("Wu Admiral",1),static).
continuous(("Wu Admiral",1),1,filter(self,anything),exists(filter(battlefield(opponents),subtype(land,"Island")))).
change(("Wu Admiral",1),1,boost(1,1)).

card("Wu Elite Cavalry").
legal("Wu Elite Cavalry").
printed_size("Wu Elite Cavalry",2,3).
mana_value("Wu Elite Cavalry",4).
cost_symbol("Wu Elite Cavalry",1,u).
identity("Wu Elite Cavalry",u).
printed("Wu Elite Cavalry",type(creature)).
printed("Wu Elite Cavalry",subtype(creature,"Human")).
printed("Wu Elite Cavalry",subtype(creature,"Soldier")).
printed("Wu Elite Cavalry",color(u)).
printed("Wu Elite Cavalry",keyword("horsemanship")).

card("Wu Infantry").
legal("Wu Infantry").
printed_size("Wu Infantry",2,1).
mana_value("Wu Infantry",2).
cost_symbol("Wu Infantry",1,u).
identity("Wu Infantry",u).
printed("Wu Infantry",type(creature)).
printed("Wu Infantry",subtype(creature,"Human")).
printed("Wu Infantry",subtype(creature,"Soldier")).
printed("Wu Infantry",color(u)).

card("Wu Light Cavalry").
legal("Wu Light Cavalry").
printed_size("Wu Light Cavalry",1,2).
mana_value("Wu Light Cavalry",2).
cost_symbol("Wu Light Cavalry",1,u).
identity("Wu Light Cavalry",u).
printed("Wu Light Cavalry",type(creature)).
printed("Wu Light Cavalry",subtype(creature,"Human")).
printed("Wu Light Cavalry",subtype(creature,"Soldier")).
printed("Wu Light Cavalry",color(u)).
printed("Wu Light Cavalry",keyword("horsemanship")).

card("Wu Longbowman").
legal("Wu Longbowman").
printed_size("Wu Longbowman",1,1).
mana_value("Wu Longbowman",3).
cost_symbol("Wu Longbowman",1,u).
identity("Wu Longbowman",u).
printed("Wu Longbowman",type(creature)).
printed("Wu Longbowman",subtype(creature,"Human")).
printed("Wu Longbowman",subtype(creature,"Soldier")).
printed("Wu Longbowman",subtype(creature,"Archer")).
printed("Wu Longbowman",color(u)).
printed("Wu Longbowman",ability(("Wu Longbowman",1))).
ability(("Wu Longbowman",1),activated).
tap_cost(("Wu Longbowman",1)).
targeted(("Wu Longbowman",1)).
restriction(("Wu Longbowman",1),only_if(your_turn)).
target(("Wu Longbowman",1),1,1,1,any).
instruction(("Wu Longbowman",1),1,slot(1),damage(1)).

card("Wu Scout").
legal("Wu Scout").
printed_size("Wu Scout",1,1).
mana_value("Wu Scout",2).
cost_symbol("Wu Scout",1,u).
identity("Wu Scout",u).
printed("Wu Scout",type(creature)).
printed("Wu Scout",subtype(creature,"Human")).
printed("Wu Scout",subtype(creature,"Soldier")).
printed("Wu Scout",subtype(creature,"Scout")).
printed("Wu Scout",color(u)).
printed("Wu Scout",keyword("horsemanship")).
printed("Wu Scout",ability(("Wu Scout",1))).
ability(("Wu Scout",1),triggered).
targeted(("Wu Scout",1)).
triggers(("Wu Scout",1),enters(filter(self,anything))).
target(("Wu Scout",1),1,1,1,player(opponents)).

card("Wu Spy").
legal("Wu Spy").
printed_size("Wu Spy",1,1).
mana_value("Wu Spy",2).
cost_symbol("Wu Spy",1,u).
identity("Wu Spy",u).
printed("Wu Spy",type(creature)).
printed("Wu Spy",subtype(creature,"Human")).
printed("Wu Spy",subtype(creature,"Soldier")).
printed("Wu Spy",subtype(creature,"Rogue")).
printed("Wu Spy",color(u)).
printed("Wu Spy",ability(("Wu Spy",1))).
ability(("Wu Spy",1),triggered).
targeted(("Wu Spy",1)).
triggers(("Wu Spy",1),enters(filter(self,anything))).
target(("Wu Spy",1),1,1,1,player(everyone)).
instruction(("Wu Spy",1),1,game,might(cards)).

card("Wu Warship").
legal("Wu Warship").
printed_size("Wu Warship",3,3).
mana_value("Wu Warship",3).
cost_symbol("Wu Warship",1,u).
identity("Wu Warship",u).
printed("Wu Warship",type(creature)).
printed("Wu Warship",subtype(creature,"Human")).
printed("Wu Warship",subtype(creature,"Soldier")).
printed("Wu Warship",color(u)).
printed("Wu Warship",ability(("Wu Warship",1))).
ability(("Wu Warship",1),static).

card("Wulfgar of Icewind Dale").
legal("Wulfgar of Icewind Dale").
printed_size("Wulfgar of Icewind Dale",4,4).
mana_value("Wulfgar of Icewind Dale",5).
cost_symbol("Wulfgar of Icewind Dale",1,r).
cost_symbol("Wulfgar of Icewind Dale",2,g).
identity("Wulfgar of Icewind Dale",r).
identity("Wulfgar of Icewind Dale",g).
printed("Wulfgar of Icewind Dale",supertype(legendary)).
printed("Wulfgar of Icewind Dale",type(creature)).
printed("Wulfgar of Icewind Dale",subtype(creature,"Human")).
printed("Wulfgar of Icewind Dale",subtype(creature,"Barbarian")).
printed("Wulfgar of Icewind Dale",color(r)).
printed("Wulfgar of Icewind Dale",color(g)).
printed("Wulfgar of Icewind Dale",keyword("melee")).
printed("Wulfgar of Icewind Dale",ability(("Wulfgar of Icewind Dale",1))).
ability(("Wulfgar of Icewind Dale",1),static).
governs(("Wulfgar of Icewind Dale",1),unread(triggering),all,always).

card("Wumpus Aberration").
legal("Wumpus Aberration").
printed_size("Wumpus Aberration",6,6).
mana_value("Wumpus Aberration",4).
cost_symbol("Wumpus Aberration",1,g).
identity("Wumpus Aberration",g).
printed("Wumpus Aberration",type(creature)).
printed("Wumpus Aberration",subtype(creature,"Eldrazi")).
printed("Wumpus Aberration",subtype(creature,"Beast")).
printed("Wumpus Aberration",keyword("devoid")).
printed("Wumpus Aberration",keyword("trample")).
printed("Wumpus Aberration",ability(("Wumpus Aberration",1))).
ability(("Wumpus Aberration",1),triggered).
targeted(("Wumpus Aberration",1)).
triggers(("Wumpus Aberration",1),cast_itself).
triggers_if(("Wumpus Aberration",1),unknown).
target(("Wumpus Aberration",1),1,1,1,player(opponents)).
instruction(("Wumpus Aberration",1),1,future,might(anything)).

card("Wurm").
token_card("Wurm").
printed("Wurm",type(creature)).
printed("Wurm",subtype(creature,"Wurm")).
variant("Wurm","Wurm (4/4 green)").
variant("Wurm","Wurm (5/5 green)").
variant("Wurm","Wurm (6/6 green)").
variant("Wurm","Wurm (5/5 green trample)").
variant("Wurm","Wurm (6/6 black)").
variant("Wurm","Wurm (3/3 colorless lifelink)").
variant("Wurm","Wurm (3/3 colorless deathtouch)").
printed("Wurm",ability(("Wurm",0))).
ability(("Wurm",0),static).
unmodelled(("Wurm",0),colors,filter(self,anything)).
unmodelled(("Wurm",0),keyword("deathtouch"),filter(self,anything)).
unmodelled(("Wurm",0),keyword("lifelink"),filter(self,anything)).
unmodelled(("Wurm",0),keyword("trample"),filter(self,anything)).
unmodelled(("Wurm",0),size,filter(self,anything)).
unmodelled(("Wurm",0),type(artifact),filter(self,anything)).

card("Wurm (3/3 colorless deathtouch)").
true_name("Wurm (3/3 colorless deathtouch)","Wurm").
token_card("Wurm (3/3 colorless deathtouch)").
printed_size("Wurm (3/3 colorless deathtouch)",3,3).
printed("Wurm (3/3 colorless deathtouch)",type(artifact)).
printed("Wurm (3/3 colorless deathtouch)",type(creature)).
printed("Wurm (3/3 colorless deathtouch)",subtype(creature,"Wurm")).
printed("Wurm (3/3 colorless deathtouch)",keyword("deathtouch")).

card("Wurm (3/3 colorless lifelink)").
true_name("Wurm (3/3 colorless lifelink)","Wurm").
token_card("Wurm (3/3 colorless lifelink)").
printed_size("Wurm (3/3 colorless lifelink)",3,3).
printed("Wurm (3/3 colorless lifelink)",type(artifact)).
printed("Wurm (3/3 colorless lifelink)",type(creature)).
printed("Wurm (3/3 colorless lifelink)",subtype(creature,"Wurm")).
printed("Wurm (3/3 colorless lifelink)",keyword("lifelink")).

card("Wurm (4/4 green)").
true_name("Wurm (4/4 green)","Wurm").
token_card("Wurm (4/4 green)").
printed_size("Wurm (4/4 green)",4,4).
printed("Wurm (4/4 green)",type(creature)).
printed("Wurm (4/4 green)",subtype(creature,"Wurm")).
printed("Wurm (4/4 green)",color(g)).

card("Wurm (5/5 green)").
true_name("Wurm (5/5 green)","Wurm").
token_card("Wurm (5/5 green)").
printed_size("Wurm (5/5 green)",5,5).
printed("Wurm (5/5 green)",type(creature)).
printed("Wurm (5/5 green)",subtype(creature,"Wurm")).
printed("Wurm (5/5 green)",color(g)).

card("Wurm (5/5 green trample)").
true_name("Wurm (5/5 green trample)","Wurm").
token_card("Wurm (5/5 green trample)").
printed_size("Wurm (5/5 green trample)",5,5).
printed("Wurm (5/5 green trample)",type(creature)).
printed("Wurm (5/5 green trample)",subtype(creature,"Wurm")).
printed("Wurm (5/5 green trample)",color(g)).
printed("Wurm (5/5 green trample)",keyword("trample")).

card("Wurm (6/6 black)").
true_name("Wurm (6/6 black)","Wurm").
token_card("Wurm (6/6 black)").
printed_size("Wurm (6/6 black)",6,6).
printed("Wurm (6/6 black)",type(creature)).
printed("Wurm (6/6 black)",subtype(creature,"Wurm")).
printed("Wurm (6/6 black)",color(b)).
printed("Wurm (6/6 black)",keyword("trample")).

card("Wurm (6/6 green)").
true_name("Wurm (6/6 green)","Wurm").
token_card("Wurm (6/6 green)").
printed_size("Wurm (6/6 green)",6,6).
printed("Wurm (6/6 green)",type(creature)).
printed("Wurm (6/6 green)",subtype(creature,"Wurm")).
printed("Wurm (6/6 green)",color(g)).

card("Wurmcalling").
legal("Wurmcalling").
mana_value("Wurmcalling",1).
cost_symbol("Wurmcalling",1,g).
identity("Wurmcalling",g).
printed("Wurmcalling",type(sorcery)).
printed("Wurmcalling",color(g)).
printed("Wurmcalling",keyword("buyback")).
printed("Wurmcalling",ability(("Wurmcalling",1))).
ability(("Wurmcalling",1),spell).
instruction(("Wurmcalling",1),1,game,might(newcomers)).
x_symbols("Wurmcalling",1).

card("Wurmcoil Broodmother").
printed_size("Wurmcoil Broodmother",9,9).
mana_value("Wurmcoil Broodmother",9).
printed("Wurmcoil Broodmother",type(artifact)).
printed("Wurmcoil Broodmother",type(creature)).
printed("Wurmcoil Broodmother",subtype(creature,"Wurm")).
printed("Wurmcoil Broodmother",keyword("deathtouch")).
printed("Wurmcoil Broodmother",keyword("lifelink")).
printed("Wurmcoil Broodmother",ability(("Wurmcoil Broodmother",1))).
ability(("Wurmcoil Broodmother",1),triggered).
triggers(("Wurmcoil Broodmother",1),dies(filter(self,anything))).
instruction(("Wurmcoil Broodmother",1),1,game,might(newcomers)).

card("Wurmcoil Engine").
legal("Wurmcoil Engine").
printed_size("Wurmcoil Engine",6,6).
mana_value("Wurmcoil Engine",6).
printed("Wurmcoil Engine",type(artifact)).
printed("Wurmcoil Engine",type(creature)).
printed("Wurmcoil Engine",subtype(creature,"Phyrexian")).
printed("Wurmcoil Engine",subtype(creature,"Wurm")).
printed("Wurmcoil Engine",keyword("deathtouch")).
printed("Wurmcoil Engine",keyword("lifelink")).
printed("Wurmcoil Engine",ability(("Wurmcoil Engine",1))).
ability(("Wurmcoil Engine",1),triggered).
triggers(("Wurmcoil Engine",1),dies(filter(self,anything))).
instruction(("Wurmcoil Engine",1),1,game,might(newcomers)).

card("Wurmcoil Larva").
legal("Wurmcoil Larva").
printed_size("Wurmcoil Larva",3,3).
mana_value("Wurmcoil Larva",5).
cost_symbol("Wurmcoil Larva",1,b).
cost_symbol("Wurmcoil Larva",2,b).
identity("Wurmcoil Larva",b).
printed("Wurmcoil Larva",type(artifact)).
printed("Wurmcoil Larva",type(creature)).
printed("Wurmcoil Larva",subtype(creature,"Phyrexian")).
printed("Wurmcoil Larva",subtype(creature,"Wurm")).
printed("Wurmcoil Larva",color(b)).
printed("Wurmcoil Larva",keyword("deathtouch")).
printed("Wurmcoil Larva",keyword("lifelink")).
printed("Wurmcoil Larva",ability(("Wurmcoil Larva",1))).
ability(("Wurmcoil Larva",1),triggered).
triggers(("Wurmcoil Larva",1),dies(filter(self,anything))).
instruction(("Wurmcoil Larva",1),1,game,might(newcomers)).

card("Wurmquake").
legal("Wurmquake").
mana_value("Wurmquake",6).
cost_symbol("Wurmquake",1,g).
cost_symbol("Wurmquake",2,g).
identity("Wurmquake",g).
printed("Wurmquake",type(sorcery)).
printed("Wurmquake",color(g)).
printed("Wurmquake",keyword("flashback")).
printed("Wurmquake",ability(("Wurmquake",1))).
ability(("Wurmquake",1),spell).
instruction(("Wurmquake",1),1,game,might(newcomers)).
instruction(("Wurmquake",1),1,game,might(life)).

card("Wurm's Tooth").
legal("Wurm's Tooth").
mana_value("Wurm's Tooth",2).
printed("Wurm's Tooth",type(artifact)).
printed("Wurm's Tooth",ability(("Wurm's Tooth",1))).
ability(("Wurm's Tooth",1),triggered).
triggers(("Wurm's Tooth",1),cast(everyone,filter(self,color(g)))).
instruction(("Wurm's Tooth",1),1,game,might(life)).

card("Wurmskin Forger").
legal("Wurmskin Forger").
printed_size("Wurmskin Forger",2,2).
mana_value("Wurmskin Forger",7).
cost_symbol("Wurmskin Forger",1,g).
cost_symbol("Wurmskin Forger",2,g).
identity("Wurmskin Forger",g).
printed("Wurmskin Forger",type(creature)).
printed("Wurmskin Forger",subtype(creature,"Elf")).
printed("Wurmskin Forger",subtype(creature,"Warrior")).
printed("Wurmskin Forger",color(g)).
printed("Wurmskin Forger",ability(("Wurmskin Forger",1))).
ability(("Wurmskin Forger",1),triggered).
targeted(("Wurmskin Forger",1)).
triggers(("Wurmskin Forger",1),enters(filter(self,anything))).
target(("Wurmskin Forger",1),1,1,3,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Wurmskin Forger",1),1,slot(1),might(counters)).

card("Wurmwall Sweeper").
legal("Wurmwall Sweeper").
printed_size("Wurmwall Sweeper",2,2).
mana_value("Wurmwall Sweeper",2).
printed("Wurmwall Sweeper",type(artifact)).
printed("Wurmwall Sweeper",subtype(artifact,"Spacecraft")).
printed("Wurmwall Sweeper",keyword("station")).
printed("Wurmwall Sweeper",ability(("Wurmwall Sweeper",1))).
ability(("Wurmwall Sweeper",1),triggered).
triggers(("Wurmwall Sweeper",1),enters(filter(self,anything))).
instruction(("Wurmwall Sweeper",1),1,game,might(cards)).
printed("Wurmwall Sweeper",ability(("Wurmwall Sweeper",2))).
ability(("Wurmwall Sweeper",2),activated).
cost(("Wurmwall Sweeper",2),give(tap,1,filter(except(battlefield(you),self),type(creature)))).
instruction(("Wurmwall Sweeper",2),1,self,might(counters)).
printed("Wurmwall Sweeper",ability(("Wurmwall Sweeper",3))).
ability(("Wurmwall Sweeper",3),static).
continuous(("Wurmwall Sweeper",3),1,filter(self,anything),at_least(total(counters("charge"),filter(self,anything)),4)).
change(("Wurmwall Sweeper",3),1,add(type(creature))).
printed("Wurmwall Sweeper",ability(("Wurmwall Sweeper",4))).
ability(("Wurmwall Sweeper",4),static).
continuous(("Wurmwall Sweeper",4),1,filter(self,anything),at_least(total(counters("charge"),filter(self,anything)),4)).
change(("Wurmwall Sweeper",4),1,add(keyword("flying"))).

card("Wurmweaver Coil").
legal("Wurmweaver Coil").
mana_value("Wurmweaver Coil",6).
cost_symbol("Wurmweaver Coil",1,g).
cost_symbol("Wurmweaver Coil",2,g).
identity("Wurmweaver Coil",g).
printed("Wurmweaver Coil",type(enchantment)).
printed("Wurmweaver Coil",subtype(enchantment,"Aura")).
printed("Wurmweaver Coil",color(g)).
printed("Wurmweaver Coil",keyword("enchant")).
printed("Wurmweaver Coil",ability(("Wurmweaver Coil",1))).
ability(("Wurmweaver Coil",1),static).
enchants(("Wurmweaver Coil",1)).
target(("Wurmweaver Coil",1),1,1,1,permanent(filter(battlefield(everyone),both(color(g),type(creature))))).
printed("Wurmweaver Coil",ability(("Wurmweaver Coil",2))).
ability(("Wurmweaver Coil",2),static).
continuous(("Wurmweaver Coil",2),1,filter(attached,anything),always).
change(("Wurmweaver Coil",2),1,boost(6,6)).
printed("Wurmweaver Coil",ability(("Wurmweaver Coil",3))).
ability(("Wurmweaver Coil",3),activated).
cost(("Wurmweaver Coil",3),give(sacrifice,1,filter(self,anything))).
instruction(("Wurmweaver Coil",3),1,game,might(newcomers)).

card("Wydwen, the Biting Gale").
legal("Wydwen, the Biting Gale").
printed_size("Wydwen, the Biting Gale",3,3).
mana_value("Wydwen, the Biting Gale",4).
cost_symbol("Wydwen, the Biting Gale",1,u).
cost_symbol("Wydwen, the Biting Gale",2,b).
identity("Wydwen, the Biting Gale",u).
identity("Wydwen, the Biting Gale",b).
printed("Wydwen, the Biting Gale",supertype(legendary)).
printed("Wydwen, the Biting Gale",type(creature)).
printed("Wydwen, the Biting Gale",subtype(creature,"Faerie")).
printed("Wydwen, the Biting Gale",subtype(creature,"Wizard")).
printed("Wydwen, the Biting Gale",color(u)).
printed("Wydwen, the Biting Gale",color(b)).
printed("Wydwen, the Biting Gale",keyword("flash")).
printed("Wydwen, the Biting Gale",keyword("flying")).
printed("Wydwen, the Biting Gale",ability(("Wydwen, the Biting Gale",1))).
ability(("Wydwen, the Biting Gale",1),activated).
cost(("Wydwen, the Biting Gale",1),pay("life",1)).
instruction(("Wydwen, the Biting Gale",1),1,self,move(bounce)).

card("Wyleth, Soul of Steel").
legal("Wyleth, Soul of Steel").
printed_size("Wyleth, Soul of Steel",2,2).
mana_value("Wyleth, Soul of Steel",3).
cost_symbol("Wyleth, Soul of Steel",1,r).
cost_symbol("Wyleth, Soul of Steel",2,w).
identity("Wyleth, Soul of Steel",w).
identity("Wyleth, Soul of Steel",r).
printed("Wyleth, Soul of Steel",supertype(legendary)).
printed("Wyleth, Soul of Steel",type(creature)).
printed("Wyleth, Soul of Steel",subtype(creature,"Human")).
printed("Wyleth, Soul of Steel",subtype(creature,"Warrior")).
printed("Wyleth, Soul of Steel",color(w)).
printed("Wyleth, Soul of Steel",color(r)).
printed("Wyleth, Soul of Steel",keyword("trample")).
printed("Wyleth, Soul of Steel",ability(("Wyleth, Soul of Steel",1))).
ability(("Wyleth, Soul of Steel",1),triggered).

card("Wylie Duke, Atiin Hero").
legal("Wylie Duke, Atiin Hero").
printed_size("Wylie Duke, Atiin Hero",4,2).
mana_value("Wylie Duke, Atiin Hero",3).
cost_symbol("Wylie Duke, Atiin Hero",1,g).
cost_symbol("Wylie Duke, Atiin Hero",2,w).
identity("Wylie Duke, Atiin Hero",w).
identity("Wylie Duke, Atiin Hero",g).
printed("Wylie Duke, Atiin Hero",supertype(legendary)).
printed("Wylie Duke, Atiin Hero",type(creature)).
printed("Wylie Duke, Atiin Hero",subtype(creature,"Human")).
printed("Wylie Duke, Atiin Hero",subtype(creature,"Ranger")).
printed("Wylie Duke, Atiin Hero",color(w)).
printed("Wylie Duke, Atiin Hero",color(g)).
printed("Wylie Duke, Atiin Hero",keyword("vigilance")).
printed("Wylie Duke, Atiin Hero",ability(("Wylie Duke, Atiin Hero",1))).
ability(("Wylie Duke, Atiin Hero",1),triggered).
triggers(("Wylie Duke, Atiin Hero",1),taps(filter(self,anything))).
instruction(("Wylie Duke, Atiin Hero",1),1,players(you),gain_life(1)).
instruction(("Wylie Duke, Atiin Hero",1),2,game,draw).
other_trigger(("Wylie Duke, Atiin Hero",1),filter(self,anything),always,becomes_tapped).
trigger_effect(("Wylie Duke, Atiin Hero",1),1,other).

card("Wyll, Blade of Frontiers").
legal("Wyll, Blade of Frontiers").
printed_size("Wyll, Blade of Frontiers",1,1).
mana_value("Wyll, Blade of Frontiers",2).
cost_symbol("Wyll, Blade of Frontiers",1,r).
identity("Wyll, Blade of Frontiers",r).
printed("Wyll, Blade of Frontiers",supertype(legendary)).
printed("Wyll, Blade of Frontiers",type(creature)).
printed("Wyll, Blade of Frontiers",subtype(creature,"Human")).
printed("Wyll, Blade of Frontiers",subtype(creature,"Warlock")).
printed("Wyll, Blade of Frontiers",color(r)).
printed("Wyll, Blade of Frontiers",keyword("choose a background")).
printed("Wyll, Blade of Frontiers",ability(("Wyll, Blade of Frontiers",1))).
ability(("Wyll, Blade of Frontiers",1),static).
printed("Wyll, Blade of Frontiers",ability(("Wyll, Blade of Frontiers",2))).
ability(("Wyll, Blade of Frontiers",2),triggered).
may_trigger(("Wyll, Blade of Frontiers",2),effect).
instruction(("Wyll, Blade of Frontiers",2),1,self,put("+1/+1",1)).

card("Wyll of the Blade Pact").
printed_size("Wyll of the Blade Pact",5,5).
mana_value("Wyll of the Blade Pact",6).
cost_symbol("Wyll of the Blade Pact",1,r).
cost_symbol("Wyll of the Blade Pact",2,r).
cost_symbol("Wyll of the Blade Pact",3,r).
identity("Wyll of the Blade Pact",r).
printed("Wyll of the Blade Pact",supertype(legendary)).
printed("Wyll of the Blade Pact",type(creature)).
printed("Wyll of the Blade Pact",subtype(creature,"Human")).
printed("Wyll of the Blade Pact",subtype(creature,"Warlock")).
printed("Wyll of the Blade Pact",color(r)).
printed("Wyll of the Blade Pact",ability(("Wyll of the Blade Pact",1))).
ability(("Wyll of the Blade Pact",1),triggered).

card("Wyll of the Celestial Pact").
printed_size("Wyll of the Celestial Pact",5,5).
mana_value("Wyll of the Celestial Pact",6).
cost_symbol("Wyll of the Celestial Pact",1,r).
cost_symbol("Wyll of the Celestial Pact",2,r).
cost_symbol("Wyll of the Celestial Pact",3,w).
identity("Wyll of the Celestial Pact",w).
identity("Wyll of the Celestial Pact",r).
printed("Wyll of the Celestial Pact",supertype(legendary)).
printed("Wyll of the Celestial Pact",type(creature)).
printed("Wyll of the Celestial Pact",subtype(creature,"Human")).
printed("Wyll of the Celestial Pact",subtype(creature,"Warlock")).
printed("Wyll of the Celestial Pact",color(w)).
printed("Wyll of the Celestial Pact",color(r)).
printed("Wyll of the Celestial Pact",ability(("Wyll of the Celestial Pact",1))).
ability(("Wyll of the Celestial Pact",1),triggered).
lasting(("Wyll of the Celestial Pact",1)).
continuous(("Wyll of the Celestial Pact",1),1,filter(target,anything),always).
change(("Wyll of the Celestial Pact",1),1,add(keyword("haste"))).

card("Wyll of the Elder Pact").
printed_size("Wyll of the Elder Pact",5,5).
mana_value("Wyll of the Elder Pact",6).
cost_symbol("Wyll of the Elder Pact",1,u).
cost_symbol("Wyll of the Elder Pact",2,r).
cost_symbol("Wyll of the Elder Pact",3,r).
identity("Wyll of the Elder Pact",u).
identity("Wyll of the Elder Pact",r).
printed("Wyll of the Elder Pact",supertype(legendary)).
printed("Wyll of the Elder Pact",type(creature)).
printed("Wyll of the Elder Pact",subtype(creature,"Human")).
printed("Wyll of the Elder Pact",subtype(creature,"Warlock")).
printed("Wyll of the Elder Pact",color(u)).
printed("Wyll of the Elder Pact",color(r)).
printed("Wyll of the Elder Pact",ability(("Wyll of the Elder Pact",1))).
ability(("Wyll of the Elder Pact",1),triggered).

card("Wyll of the Fey Pact").
printed_size("Wyll of the Fey Pact",5,5).
mana_value("Wyll of the Fey Pact",6).
cost_symbol("Wyll of the Fey Pact",1,r).
cost_symbol("Wyll of the Fey Pact",2,r).
cost_symbol("Wyll of the Fey Pact",3,g).
identity("Wyll of the Fey Pact",r).
identity("Wyll of the Fey Pact",g).
printed("Wyll of the Fey Pact",supertype(legendary)).
printed("Wyll of the Fey Pact",type(creature)).
printed("Wyll of the Fey Pact",subtype(creature,"Human")).
printed("Wyll of the Fey Pact",subtype(creature,"Warlock")).
printed("Wyll of the Fey Pact",color(r)).
printed("Wyll of the Fey Pact",color(g)).
printed("Wyll of the Fey Pact",ability(("Wyll of the Fey Pact",1))).
ability(("Wyll of the Fey Pact",1),triggered).
lasting(("Wyll of the Fey Pact",1)).
unmodelled(("Wyll of the Fey Pact",1),size,filter(target,anything)).
unmodelled(("Wyll of the Fey Pact",1),keyword("trample"),filter(target,anything)).

card("Wyll of the Fiend Pact").
printed_size("Wyll of the Fiend Pact",5,5).
mana_value("Wyll of the Fiend Pact",6).
cost_symbol("Wyll of the Fiend Pact",1,b).
cost_symbol("Wyll of the Fiend Pact",2,r).
cost_symbol("Wyll of the Fiend Pact",3,r).
identity("Wyll of the Fiend Pact",b).
identity("Wyll of the Fiend Pact",r).
printed("Wyll of the Fiend Pact",supertype(legendary)).
printed("Wyll of the Fiend Pact",type(creature)).
printed("Wyll of the Fiend Pact",subtype(creature,"Human")).
printed("Wyll of the Fiend Pact",subtype(creature,"Warlock")).
printed("Wyll of the Fiend Pact",color(b)).
printed("Wyll of the Fiend Pact",color(r)).
printed("Wyll of the Fiend Pact",ability(("Wyll of the Fiend Pact",1))).
ability(("Wyll of the Fiend Pact",1),triggered).

card("Wyll, Pact-Bound Duelist").
printed_size("Wyll, Pact-Bound Duelist",4,4).
mana_value("Wyll, Pact-Bound Duelist",5).
cost_symbol("Wyll, Pact-Bound Duelist",1,r).
cost_symbol("Wyll, Pact-Bound Duelist",2,r).
identity("Wyll, Pact-Bound Duelist",r).
printed("Wyll, Pact-Bound Duelist",supertype(legendary)).
printed("Wyll, Pact-Bound Duelist",type(creature)).
printed("Wyll, Pact-Bound Duelist",subtype(creature,"Human")).
printed("Wyll, Pact-Bound Duelist",subtype(creature,"Warlock")).
printed("Wyll, Pact-Bound Duelist",color(r)).
printed("Wyll, Pact-Bound Duelist",keyword("specialize")).
printed("Wyll, Pact-Bound Duelist",ability(("Wyll, Pact-Bound Duelist",1))).
ability(("Wyll, Pact-Bound Duelist",1),triggered).
targeted(("Wyll, Pact-Bound Duelist",1)).
lasting(("Wyll, Pact-Bound Duelist",1)).
continuous(("Wyll, Pact-Bound Duelist",1),1,filter(target,anything),always).
change(("Wyll, Pact-Bound Duelist",1),1,take_control).
triggers(("Wyll, Pact-Bound Duelist",1),enters(filter(self,anything))).
target(("Wyll, Pact-Bound Duelist",1),1,1,1,permanent(filter(battlefield(opponents),either(both(type(artifact),non(at_least(mana_value,5))),both(type(creature),non(at_least(mana_value,5))))))).
instruction(("Wyll, Pact-Bound Duelist",1),1,slot(1),might(control)).

card("Wyll's Reversal").
legal("Wyll's Reversal").
mana_value("Wyll's Reversal",3).
cost_symbol("Wyll's Reversal",1,r).
identity("Wyll's Reversal",r).
printed("Wyll's Reversal",type(instant)).
printed("Wyll's Reversal",color(r)).
printed("Wyll's Reversal",ability(("Wyll's Reversal",1))).
ability(("Wyll's Reversal",1),spell).
targeted(("Wyll's Reversal",1)).
unmodelled(("Wyll's Reversal",1),mana,filter(self,anything)).
target(("Wyll's Reversal",1),1,0,many,roughly(spell(everyone,filter(self,anything)))).
target(("Wyll's Reversal",1),1,0,many,roughly(ability(everyone,activated))).
target(("Wyll's Reversal",1),1,0,many,roughly(ability(everyone,triggered))).
target_limit(("Wyll's Reversal",1),1,uncounted).
instruction(("Wyll's Reversal",1),1,future,might(anything)).

card("Wyluli Wolf").
legal("Wyluli Wolf").
printed_size("Wyluli Wolf",1,1).
mana_value("Wyluli Wolf",2).
cost_symbol("Wyluli Wolf",1,g).
identity("Wyluli Wolf",g).
printed("Wyluli Wolf",type(creature)).
printed("Wyluli Wolf",subtype(creature,"Wolf")).
printed("Wyluli Wolf",color(g)).
printed("Wyluli Wolf",ability(("Wyluli Wolf",1))).
ability(("Wyluli Wolf",1),activated).
tap_cost(("Wyluli Wolf",1)).
targeted(("Wyluli Wolf",1)).
lasting(("Wyluli Wolf",1)).
continuous(("Wyluli Wolf",1),1,filter(target,anything),always).
change(("Wyluli Wolf",1),1,boost(1,1)).
target(("Wyluli Wolf",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Wyluli Wolf",1),1,slot(1),boost(1,1)).

card("Wyrm's Crossing Patrol").
legal("Wyrm's Crossing Patrol").
printed_size("Wyrm's Crossing Patrol",1,1).
mana_value("Wyrm's Crossing Patrol",1).
cost_symbol("Wyrm's Crossing Patrol",1,w).
identity("Wyrm's Crossing Patrol",w).
printed("Wyrm's Crossing Patrol",type(creature)).
printed("Wyrm's Crossing Patrol",subtype(creature,"Human")).
printed("Wyrm's Crossing Patrol",subtype(creature,"Soldier")).
printed("Wyrm's Crossing Patrol",color(w)).
printed("Wyrm's Crossing Patrol",keyword("myriad")).

