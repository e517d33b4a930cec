% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Beacon Behemoth").
legal("Beacon Behemoth").
printed_size("Beacon Behemoth",5,3).
mana_value("Beacon Behemoth",5).
cost_symbol("Beacon Behemoth",1,g).
cost_symbol("Beacon Behemoth",2,g).
identity("Beacon Behemoth",g).
printed("Beacon Behemoth",type(creature)).
printed("Beacon Behemoth",subtype(creature,"Beast")).
printed("Beacon Behemoth",color(g)).
printed("Beacon Behemoth",ability(("Beacon Behemoth",1))).
ability(("Beacon Behemoth",1),activated).
targeted(("Beacon Behemoth",1)).
lasting(("Beacon Behemoth",1)).
continuous(("Beacon Behemoth",1),1,filter(target,anything),always).
change(("Beacon Behemoth",1),1,add(keyword("vigilance"))).
target(("Beacon Behemoth",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),at_least(power,5))))).
instruction(("Beacon Behemoth",1),1,slot(1),grant("vigilance")).

card("Beacon Bolt").
legal("Beacon Bolt").
mana_value("Beacon Bolt",3).
cost_symbol("Beacon Bolt",1,u).
cost_symbol("Beacon Bolt",2,r).
identity("Beacon Bolt",u).
identity("Beacon Bolt",r).
printed("Beacon Bolt",type(sorcery)).
printed("Beacon Bolt",color(u)).
printed("Beacon Bolt",color(r)).
printed("Beacon Bolt",keyword("jump-start")).
printed("Beacon Bolt",ability(("Beacon Bolt",1))).
ability(("Beacon Bolt",1),spell).
targeted(("Beacon Bolt",1)).
target(("Beacon Bolt",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Beacon Bolt",1),1,slot(1),might(presence)).
instruction(("Beacon Bolt",1),1,game,might(cards)).
instruction(("Beacon Bolt",1),1,slot(1),might(damage)).
instruction(("Beacon Bolt",1),1,game,might(life)).

card("Beacon Hawk").
legal("Beacon Hawk").
printed_size("Beacon Hawk",1,1).
mana_value("Beacon Hawk",2).
cost_symbol("Beacon Hawk",1,w).
identity("Beacon Hawk",w).
printed("Beacon Hawk",type(creature)).
printed("Beacon Hawk",subtype(creature,"Bird")).
printed("Beacon Hawk",color(w)).
printed("Beacon Hawk",keyword("flying")).
printed("Beacon Hawk",ability(("Beacon Hawk",1))).
ability(("Beacon Hawk",1),triggered).
targeted(("Beacon Hawk",1)).
printed("Beacon Hawk",ability(("Beacon Hawk",2))).
ability(("Beacon Hawk",2),activated).
lasting(("Beacon Hawk",2)).
on_source(("Beacon Hawk",2)).
continuous(("Beacon Hawk",2),1,filter(target,anything),always).
change(("Beacon Hawk",2),1,boost(0,1)).
instruction(("Beacon Hawk",2),1,self,boost(0,1)).

card("Beacon of Creation").
legal("Beacon of Creation").
mana_value("Beacon of Creation",4).
cost_symbol("Beacon of Creation",1,g).
identity("Beacon of Creation",g).
printed("Beacon of Creation",type(sorcery)).
printed("Beacon of Creation",color(g)).
printed("Beacon of Creation",ability(("Beacon of Creation",1))).
ability(("Beacon of Creation",1),spell).
instruction(("Beacon of Creation",1),1,game,might(newcomers)).
instruction(("Beacon of Creation",1),1,self,might(presence)).
instruction(("Beacon of Creation",1),1,game,might(cards)).

card("Beacon of Destiny").
legal("Beacon of Destiny").
printed_size("Beacon of Destiny",1,3).
mana_value("Beacon of Destiny",2).
cost_symbol("Beacon of Destiny",1,w).
identity("Beacon of Destiny",w).
printed("Beacon of Destiny",type(creature)).
printed("Beacon of Destiny",subtype(creature,"Human")).
printed("Beacon of Destiny",subtype(creature,"Cleric")).
printed("Beacon of Destiny",color(w)).
printed("Beacon of Destiny",ability(("Beacon of Destiny",1))).
ability(("Beacon of Destiny",1),activated).
tap_cost(("Beacon of Destiny",1)).
instruction(("Beacon of Destiny",1),1,future,might(damage)).
instruction(("Beacon of Destiny",1),1,game,might(life)).
instruction(("Beacon of Destiny",1),1,future,might(shield)).
instruction(("Beacon of Destiny",1),1,self,might(redirecting)).

card("Beacon of Destruction").
legal("Beacon of Destruction").
mana_value("Beacon of Destruction",5).
cost_symbol("Beacon of Destruction",1,r).
cost_symbol("Beacon of Destruction",2,r).
identity("Beacon of Destruction",r).
printed("Beacon of Destruction",type(instant)).
printed("Beacon of Destruction",color(r)).
printed("Beacon of Destruction",ability(("Beacon of Destruction",1))).
ability(("Beacon of Destruction",1),spell).
targeted(("Beacon of Destruction",1)).
target(("Beacon of Destruction",1),1,1,1,any).
instruction(("Beacon of Destruction",1),1,slot(1),damage(5)).
instruction(("Beacon of Destruction",1),2,self,might(presence)).
instruction(("Beacon of Destruction",1),2,game,might(cards)).

card("Beacon of Immortality").
legal("Beacon of Immortality").
mana_value("Beacon of Immortality",6).
cost_symbol("Beacon of Immortality",1,w).
identity("Beacon of Immortality",w).
printed("Beacon of Immortality",type(instant)).
printed("Beacon of Immortality",color(w)).
printed("Beacon of Immortality",ability(("Beacon of Immortality",1))).
ability(("Beacon of Immortality",1),spell).
targeted(("Beacon of Immortality",1)).
target(("Beacon of Immortality",1),1,1,1,player(everyone)).
instruction(("Beacon of Immortality",1),1,game,might(life)).
instruction(("Beacon of Immortality",1),1,self,might(presence)).
instruction(("Beacon of Immortality",1),1,game,might(cards)).

card("Beacon of Tomorrows").
legal("Beacon of Tomorrows").
mana_value("Beacon of Tomorrows",8).
cost_symbol("Beacon of Tomorrows",1,u).
cost_symbol("Beacon of Tomorrows",2,u).
identity("Beacon of Tomorrows",u).
printed("Beacon of Tomorrows",type(sorcery)).
printed("Beacon of Tomorrows",color(u)).
printed("Beacon of Tomorrows",ability(("Beacon of Tomorrows",1))).
ability(("Beacon of Tomorrows",1),spell).
targeted(("Beacon of Tomorrows",1)).
target(("Beacon of Tomorrows",1),1,1,1,player(everyone)).
instruction(("Beacon of Tomorrows",1),1,self,might(presence)).
instruction(("Beacon of Tomorrows",1),1,game,might(cards)).

card("Beacon of Unrest").
legal("Beacon of Unrest").
mana_value("Beacon of Unrest",5).
cost_symbol("Beacon of Unrest",1,b).
cost_symbol("Beacon of Unrest",2,b).
identity("Beacon of Unrest",b).
printed("Beacon of Unrest",type(sorcery)).
printed("Beacon of Unrest",color(b)).
printed("Beacon of Unrest",ability(("Beacon of Unrest",1))).
ability(("Beacon of Unrest",1),spell).
targeted(("Beacon of Unrest",1)).
target(("Beacon of Unrest",1),1,1,1,card(filter(graveyard(everyone),either(type(artifact),type(creature))))).
instruction(("Beacon of Unrest",1),1,future,might(anything)).

card("Beaming Defiance").
legal("Beaming Defiance").
mana_value("Beaming Defiance",2).
cost_symbol("Beaming Defiance",1,w).
identity("Beaming Defiance",w).
printed("Beaming Defiance",type(instant)).
printed("Beaming Defiance",color(w)).
printed("Beaming Defiance",ability(("Beaming Defiance",1))).
ability(("Beaming Defiance",1),spell).
targeted(("Beaming Defiance",1)).
lasting(("Beaming Defiance",1)).
continuous(("Beaming Defiance",1),1,filter(target,anything),always).
change(("Beaming Defiance",1),1,boost(2,2)).
change(("Beaming Defiance",1),1,add(keyword("hexproof"))).
target(("Beaming Defiance",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Beaming Defiance",1),1,slot(1),boost(2,2)).
instruction(("Beaming Defiance",1),1,slot(1),grant("hexproof")).

card("Beamsaw Prospector").
legal("Beamsaw Prospector").
printed_size("Beamsaw Prospector",2,1).
mana_value("Beamsaw Prospector",2).
cost_symbol("Beamsaw Prospector",1,b).
identity("Beamsaw Prospector",b).
printed("Beamsaw Prospector",type(creature)).
printed("Beamsaw Prospector",subtype(creature,"Human")).
printed("Beamsaw Prospector",subtype(creature,"Artificer")).
printed("Beamsaw Prospector",color(b)).
printed("Beamsaw Prospector",ability(("Beamsaw Prospector",1))).
ability(("Beamsaw Prospector",1),triggered).
triggers(("Beamsaw Prospector",1),dies(filter(self,anything))).
instruction(("Beamsaw Prospector",1),1,game,might(newcomers)).

card("Beamsplitter Mage").
legal("Beamsplitter Mage").
printed_size("Beamsplitter Mage",2,2).
mana_value("Beamsplitter Mage",2).
cost_symbol("Beamsplitter Mage",1,u).
cost_symbol("Beamsplitter Mage",2,r).
identity("Beamsplitter Mage",u).
identity("Beamsplitter Mage",r).
printed("Beamsplitter Mage",type(creature)).
printed("Beamsplitter Mage",subtype(creature,"Vedalken")).
printed("Beamsplitter Mage",subtype(creature,"Wizard")).
printed("Beamsplitter Mage",color(u)).
printed("Beamsplitter Mage",color(r)).
printed("Beamsplitter Mage",ability(("Beamsplitter Mage",1))).
ability(("Beamsplitter Mage",1),triggered).
targeted(("Beamsplitter Mage",1)).
may_trigger(("Beamsplitter Mage",1),cast(you,filter(self,anything))).
triggers_if(("Beamsplitter Mage",1),unknown).
instruction(("Beamsplitter Mage",1),1,future,might(anything)).

card("Beamtown Beatstick").
legal("Beamtown Beatstick").
mana_value("Beamtown Beatstick",1).
cost_symbol("Beamtown Beatstick",1,r).
identity("Beamtown Beatstick",r).
printed("Beamtown Beatstick",type(artifact)).
printed("Beamtown Beatstick",subtype(artifact,"Equipment")).
printed("Beamtown Beatstick",color(r)).
printed("Beamtown Beatstick",keyword("equip")).
printed("Beamtown Beatstick",ability(("Beamtown Beatstick",1))).
ability(("Beamtown Beatstick",1),static).
continuous(("Beamtown Beatstick",1),1,filter(attached,anything),always).
change(("Beamtown Beatstick",1),1,boost(1,0)).
change(("Beamtown Beatstick",1),1,add(keyword("menace"))).
printed("Beamtown Beatstick",ability(("Beamtown Beatstick",2))).
ability(("Beamtown Beatstick",2),triggered).
printed("Beamtown Beatstick",ability(("Beamtown Beatstick",3))).
ability(("Beamtown Beatstick",3),activated).
targeted(("Beamtown Beatstick",3)).
target(("Beamtown Beatstick",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Beamtown Beatstick",3),1,slot(1),attach).

card("Beanstalk Giant").
legal("Beanstalk Giant").
printed_size("Beanstalk Giant",0,0).
mana_value("Beanstalk Giant",7).
cost_symbol("Beanstalk Giant",1,g).
identity("Beanstalk Giant",g).
printed("Beanstalk Giant",type(creature)).
printed("Beanstalk Giant",subtype(creature,"Giant")).
printed("Beanstalk Giant",color(g)).
printed("Beanstalk Giant",ability(("Beanstalk Giant",1))).
ability(("Beanstalk Giant",1),static).
continuous(("Beanstalk Giant",1),1,filter(self,anything),always).
change(("Beanstalk Giant",1),1,define_size(count(filter(battlefield(you),type(land))),count(filter(battlefield(you),type(land))))).
frail("Beanstalk Giant").
face_of("Beanstalk Giant","Beanstalk Giant // Fertile Footsteps",1).

card("Beanstalk Wurm").
legal("Beanstalk Wurm").
printed_size("Beanstalk Wurm",5,4).
mana_value("Beanstalk Wurm",5).
cost_symbol("Beanstalk Wurm",1,g).
identity("Beanstalk Wurm",g).
printed("Beanstalk Wurm",type(creature)).
printed("Beanstalk Wurm",subtype(creature,"Plant")).
printed("Beanstalk Wurm",subtype(creature,"Wurm")).
printed("Beanstalk Wurm",color(g)).
printed("Beanstalk Wurm",keyword("reach")).
face_of("Beanstalk Wurm","Beanstalk Wurm // Plant Beans",1).

card("Bear").
token_card("Bear").
printed("Bear",type(creature)).
printed("Bear",subtype(creature,"Bear")).
printed("Bear",color(g)).
variant("Bear","Bear (2/2 green)").
variant("Bear","Bear (4/4 green)").
printed("Bear",ability(("Bear",0))).
ability(("Bear",0),static).
unmodelled(("Bear",0),size,filter(self,anything)).

card("Bear (2/2 green)").
true_name("Bear (2/2 green)","Bear").
token_card("Bear (2/2 green)").
printed_size("Bear (2/2 green)",2,2).
printed("Bear (2/2 green)",type(creature)).
printed("Bear (2/2 green)",subtype(creature,"Bear")).
printed("Bear (2/2 green)",color(g)).

card("Bear (4/4 green)").
true_name("Bear (4/4 green)","Bear").
token_card("Bear (4/4 green)").
printed_size("Bear (4/4 green)",4,4).
printed("Bear (4/4 green)",type(creature)).
printed("Bear (4/4 green)",subtype(creature,"Bear")).
printed("Bear (4/4 green)",color(g)).

card("Bear Cub").
legal("Bear Cub").
printed_size("Bear Cub",2,2).
mana_value("Bear Cub",2).
cost_symbol("Bear Cub",1,g).
identity("Bear Cub",g).
printed("Bear Cub",type(creature)).
printed("Bear Cub",subtype(creature,"Bear")).
printed("Bear Cub",color(g)).

card("Bear Down").
legal("Bear Down").
mana_value("Bear Down",2).
cost_symbol("Bear Down",1,g).
identity("Bear Down",g).
printed("Bear Down",type(sorcery)).
printed("Bear Down",subtype(instant,"Adventure")).
printed("Bear Down",color(g)).
printed("Bear Down",ability(("Bear Down",1))).
ability(("Bear Down",1),spell).
targeted(("Bear Down",1)).
target(("Bear Down",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Bear Down",1),1,slot(1),move(destroy)).
face_of("Bear Down","Stormkeld Vanguard // Bear Down",2).

card("Bear Trap").
legal("Bear Trap").
mana_value("Bear Trap",1).
printed("Bear Trap",type(artifact)).
printed("Bear Trap",keyword("flash")).
printed("Bear Trap",ability(("Bear Trap",1))).
ability(("Bear Trap",1),activated).
tap_cost(("Bear Trap",1)).
targeted(("Bear Trap",1)).
cost(("Bear Trap",1),give(sacrifice,1,filter(self,anything))).
target(("Bear Trap",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Bear Trap",1),1,slot(1),damage(3)).

card("Bear Umbra").
legal("Bear Umbra").
mana_value("Bear Umbra",4).
cost_symbol("Bear Umbra",1,g).
cost_symbol("Bear Umbra",2,g).
identity("Bear Umbra",g).
printed("Bear Umbra",type(enchantment)).
printed("Bear Umbra",subtype(enchantment,"Aura")).
printed("Bear Umbra",color(g)).
printed("Bear Umbra",keyword("enchant")).
printed("Bear Umbra",keyword("umbra armor")).
printed("Bear Umbra",ability(("Bear Umbra",1))).
ability(("Bear Umbra",1),static).
enchants(("Bear Umbra",1)).
target(("Bear Umbra",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Bear Umbra",ability(("Bear Umbra",2))).
ability(("Bear Umbra",2),static).
ability(("Bear Umbra",3),triggered).
continuous(("Bear Umbra",2),1,filter(attached,anything),always).
change(("Bear Umbra",2),1,boost(2,2)).
change(("Bear Umbra",2),1,add(ability(("Bear Umbra",3)))).
governs(keyword("umbra armor"),unread(destroying),filter(attached,anything),always).

card("Bear with Set's Mechanic").
printed_size("Bear with Set's Mechanic",2,2).
mana_value("Bear with Set's Mechanic",2).
cost_symbol("Bear with Set's Mechanic",1,g).
identity("Bear with Set's Mechanic",g).
printed("Bear with Set's Mechanic",type(creature)).
printed("Bear with Set's Mechanic",subtype(creature,"Bear")).
printed("Bear with Set's Mechanic",color(g)).
printed("Bear with Set's Mechanic",keyword("vigilance")).
printed("Bear with Set's Mechanic",ability(("Bear with Set's Mechanic",1))).
ability(("Bear with Set's Mechanic",1),static).

card("Bearded Axe").
legal("Bearded Axe").
mana_value("Bearded Axe",3).
cost_symbol("Bearded Axe",1,r).
identity("Bearded Axe",r).
printed("Bearded Axe",type(artifact)).
printed("Bearded Axe",subtype(artifact,"Equipment")).
printed("Bearded Axe",color(r)).
printed("Bearded Axe",keyword("equip")).
printed("Bearded Axe",ability(("Bearded Axe",1))).
ability(("Bearded Axe",1),static).
continuous(("Bearded Axe",1),1,filter(attached,anything),always).
change(("Bearded Axe",1),1,boost(count(filter(battlefield(you),either(either(subtype(creature,"Dwarf"),subtype(artifact,"Equipment")),subtype(artifact,"Vehicle")))),count(filter(battlefield(you),either(either(subtype(creature,"Dwarf"),subtype(artifact,"Equipment")),subtype(artifact,"Vehicle")))))).
printed("Bearded Axe",ability(("Bearded Axe",2))).
ability(("Bearded Axe",2),activated).
targeted(("Bearded Axe",2)).
target(("Bearded Axe",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Bearded Axe",2),1,slot(1),attach).

card("Bearer of Glory").
legal("Bearer of Glory").
printed_size("Bearer of Glory",2,1).
mana_value("Bearer of Glory",2).
cost_symbol("Bearer of Glory",1,w).
identity("Bearer of Glory",w).
printed("Bearer of Glory",type(creature)).
printed("Bearer of Glory",subtype(creature,"Human")).
printed("Bearer of Glory",subtype(creature,"Soldier")).
printed("Bearer of Glory",color(w)).
printed("Bearer of Glory",ability(("Bearer of Glory",1))).
ability(("Bearer of Glory",1),static).
continuous(("Bearer of Glory",1),1,filter(self,anything),your_turn).
change(("Bearer of Glory",1),1,add(keyword("first strike"))).
printed("Bearer of Glory",ability(("Bearer of Glory",2))).
ability(("Bearer of Glory",2),activated).
lasting(("Bearer of Glory",2)).
continuous(("Bearer of Glory",2),1,filter(battlefield(you),type(creature)),always).
change(("Bearer of Glory",2),1,boost(1,1)).
instruction(("Bearer of Glory",2),1,each(filter(battlefield(you),type(creature))),boost(1,1)).

card("Bearer of Memory").
legal("Bearer of Memory").
printed_size("Bearer of Memory",3,2).
mana_value("Bearer of Memory",3).
cost_symbol("Bearer of Memory",1,g).
identity("Bearer of Memory",g).
printed("Bearer of Memory",type(enchantment)).
printed("Bearer of Memory",type(creature)).
printed("Bearer of Memory",subtype(creature,"Human")).
printed("Bearer of Memory",subtype(creature,"Monk")).
printed("Bearer of Memory",color(g)).
printed("Bearer of Memory",ability(("Bearer of Memory",1))).
ability(("Bearer of Memory",1),activated).
targeted(("Bearer of Memory",1)).
lasting(("Bearer of Memory",1)).
continuous(("Bearer of Memory",1),1,filter(target,anything),always).
change(("Bearer of Memory",1),1,add(keyword("trample"))).
target(("Bearer of Memory",1),1,1,1,permanent(filter(battlefield(everyone),both(type(enchantment),type(creature))))).
instruction(("Bearer of Memory",1),1,slot(1),put("+1/+1",1)).
instruction(("Bearer of Memory",1),2,slot(1),grant("trample")).

card("Bearer of Overwhelming Truths").
legal("Bearer of Overwhelming Truths").
printed_size("Bearer of Overwhelming Truths",3,2).
mana_value("Bearer of Overwhelming Truths",2).
costless("Bearer of Overwhelming Truths").
identity("Bearer of Overwhelming Truths",u).
printed("Bearer of Overwhelming Truths",type(creature)).
printed("Bearer of Overwhelming Truths",subtype(creature,"Human")).
printed("Bearer of Overwhelming Truths",subtype(creature,"Wizard")).
printed("Bearer of Overwhelming Truths",color(u)).
printed("Bearer of Overwhelming Truths",keyword("prowess")).
printed("Bearer of Overwhelming Truths",ability(("Bearer of Overwhelming Truths",1))).
ability(("Bearer of Overwhelming Truths",1),triggered).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).
face_of("Bearer of Overwhelming Truths","Daring Sleuth // Bearer of Overwhelming Truths",2).

card("Bearer of Silence").
legal("Bearer of Silence").
printed_size("Bearer of Silence",2,1).
mana_value("Bearer of Silence",2).
cost_symbol("Bearer of Silence",1,b).
identity("Bearer of Silence",b).
printed("Bearer of Silence",type(creature)).
printed("Bearer of Silence",subtype(creature,"Eldrazi")).
printed("Bearer of Silence",keyword("devoid")).
printed("Bearer of Silence",keyword("flying")).
printed("Bearer of Silence",ability(("Bearer of Silence",1))).
ability(("Bearer of Silence",1),triggered).
targeted(("Bearer of Silence",1)).
triggers(("Bearer of Silence",1),cast_itself).
target(("Bearer of Silence",1),1,1,1,player(opponents)).
instruction(("Bearer of Silence",1),1,each(filter(battlefield(everyone),type(creature))),might(presence)).
instruction(("Bearer of Silence",1),1,game,might(cards)).
printed("Bearer of Silence",ability(("Bearer of Silence",2))).
ability(("Bearer of Silence",2),static).

card("Bearer of the Heavens").
legal("Bearer of the Heavens").
printed_size("Bearer of the Heavens",10,10).
mana_value("Bearer of the Heavens",8).
cost_symbol("Bearer of the Heavens",1,r).
identity("Bearer of the Heavens",r).
printed("Bearer of the Heavens",type(creature)).
printed("Bearer of the Heavens",subtype(creature,"Giant")).
printed("Bearer of the Heavens",color(r)).
printed("Bearer of the Heavens",ability(("Bearer of the Heavens",1))).
ability(("Bearer of the Heavens",1),triggered).
triggers(("Bearer of the Heavens",1),dies(filter(self,anything))).
instruction(("Bearer of the Heavens",1),1,future,might(presence)).
instruction(("Bearer of the Heavens",1),1,game,might(cards)).

card("Bear's Companion").
legal("Bear's Companion").
printed_size("Bear's Companion",2,2).
mana_value("Bear's Companion",5).
cost_symbol("Bear's Companion",1,g).
cost_symbol("Bear's Companion",2,u).
cost_symbol("Bear's Companion",3,r).
identity("Bear's Companion",u).
identity("Bear's Companion",r).
identity("Bear's Companion",g).
printed("Bear's Companion",type(creature)).
printed("Bear's Companion",subtype(creature,"Human")).
printed("Bear's Companion",subtype(creature,"Warrior")).
printed("Bear's Companion",color(u)).
printed("Bear's Companion",color(r)).
printed("Bear's Companion",color(g)).
printed("Bear's Companion",ability(("Bear's Companion",1))).
ability(("Bear's Companion",1),triggered).
triggers(("Bear's Companion",1),enters(filter(self,anything))).
instruction(("Bear's Companion",1),1,game,might(newcomers)).

card("Bearscape").
legal("Bearscape").
mana_value("Bearscape",3).
cost_symbol("Bearscape",1,g).
cost_symbol("Bearscape",2,g).
identity("Bearscape",g).
printed("Bearscape",type(enchantment)).
printed("Bearscape",color(g)).
printed("Bearscape",ability(("Bearscape",1))).
ability(("Bearscape",1),activated).
cost(("Bearscape",1),give(exile,2,filter(graveyard(you),anything))).
instruction(("Bearscape",1),1,game,might(newcomers)).

card("Beast").
token_card("Beast").
printed("Beast",type(creature)).
printed("Beast",subtype(creature,"Beast")).
variant("Beast","Beast (3/3 green)").
variant("Beast","Beast (4/2 green)").
variant("Beast","Beast (4/4 green)").
variant("Beast","Beast (6/6 colorless)").
variant("Beast","Beast (5/5 green)").
variant("Beast","Beast (3/3 black)").
variant("Beast","Beast (8/8 white red green)").
variant("Beast","Beast (4/4 red green)").
variant("Beast","Beast (4/4 white)").
printed("Beast",ability(("Beast",0))).
ability(("Beast",0),static).
unmodelled(("Beast",0),colors,filter(self,anything)).
unmodelled(("Beast",0),keyword("deathtouch"),filter(self,anything)).
unmodelled(("Beast",0),keyword("trample"),filter(self,anything)).
unmodelled(("Beast",0),nonmana_abilities,filter(self,anything)).
unmodelled(("Beast",0),size,filter(self,anything)).
unmodelled(("Beast",0),type(artifact),filter(self,anything)).

card("Beast (3/3 black)").
true_name("Beast (3/3 black)","Beast").
token_card("Beast (3/3 black)").
printed_size("Beast (3/3 black)",3,3).
printed("Beast (3/3 black)",type(creature)).
printed("Beast (3/3 black)",subtype(creature,"Beast")).
printed("Beast (3/3 black)",color(b)).
printed("Beast (3/3 black)",keyword("deathtouch")).

card("Beast (3/3 green)").
true_name("Beast (3/3 green)","Beast").
token_card("Beast (3/3 green)").
printed_size("Beast (3/3 green)",3,3).
printed("Beast (3/3 green)",type(creature)).
printed("Beast (3/3 green)",subtype(creature,"Beast")).
printed("Beast (3/3 green)",color(g)).

card("Beast (4/2 green)").
true_name("Beast (4/2 green)","Beast").
token_card("Beast (4/2 green)").
printed_size("Beast (4/2 green)",4,2).
printed("Beast (4/2 green)",type(creature)).
printed("Beast (4/2 green)",subtype(creature,"Beast")).
printed("Beast (4/2 green)",color(g)).

card("Beast (4/4 green)").
true_name("Beast (4/4 green)","Beast").
token_card("Beast (4/4 green)").
printed_size("Beast (4/4 green)",4,4).
printed("Beast (4/4 green)",type(creature)).
printed("Beast (4/4 green)",subtype(creature,"Beast")).
printed("Beast (4/4 green)",color(g)).

card("Beast (4/4 red green)").
true_name("Beast (4/4 red green)","Beast").
token_card("Beast (4/4 red green)").
printed_size("Beast (4/4 red green)",4,4).
printed("Beast (4/4 red green)",type(creature)).
printed("Beast (4/4 red green)",subtype(creature,"Beast")).
printed("Beast (4/4 red green)",color(r)).
printed("Beast (4/4 red green)",color(g)).
printed("Beast (4/4 red green)",keyword("trample")).

card("Beast (4/4 white)").
true_name("Beast (4/4 white)","Beast").
token_card("Beast (4/4 white)").
printed_size("Beast (4/4 white)",4,4).
printed("Beast (4/4 white)",type(creature)).
printed("Beast (4/4 white)",subtype(creature,"Beast")).
printed("Beast (4/4 white)",color(w)).
printed("Beast (4/4 white)",ability(("Beast (4/4 white)",1))).
ability(("Beast (4/4 white)",1),static).

card("Beast (5/5 green)").
true_name("Beast (5/5 green)","Beast").
token_card("Beast (5/5 green)").
printed_size("Beast (5/5 green)",5,5).
printed("Beast (5/5 green)",type(creature)).
printed("Beast (5/5 green)",subtype(creature,"Beast")).
printed("Beast (5/5 green)",color(g)).
printed("Beast (5/5 green)",keyword("trample")).

card("Beast (6/6 colorless)").
true_name("Beast (6/6 colorless)","Beast").
token_card("Beast (6/6 colorless)").
printed_size("Beast (6/6 colorless)",6,6).
printed("Beast (6/6 colorless)",type(artifact)).
printed("Beast (6/6 colorless)",type(creature)).
printed("Beast (6/6 colorless)",subtype(creature,"Beast")).

card("Beast (8/8 white red green)").
true_name("Beast (8/8 white red green)","Beast").
token_card("Beast (8/8 white red green)").
printed_size("Beast (8/8 white red green)",8,8).
printed("Beast (8/8 white red green)",type(creature)).
printed("Beast (8/8 white red green)",subtype(creature,"Beast")).
printed("Beast (8/8 white red green)",color(w)).
printed("Beast (8/8 white red green)",color(r)).
printed("Beast (8/8 white red green)",color(g)).

card("Beast Attack").
legal("Beast Attack").
mana_value("Beast Attack",5).
cost_symbol("Beast Attack",1,g).
cost_symbol("Beast Attack",2,g).
cost_symbol("Beast Attack",3,g).
identity("Beast Attack",g).
printed("Beast Attack",type(instant)).
printed("Beast Attack",color(g)).
printed("Beast Attack",keyword("flashback")).
printed("Beast Attack",ability(("Beast Attack",1))).
ability(("Beast Attack",1),spell).
instruction(("Beast Attack",1),1,game,might(newcomers)).

card("Beast, Erudite Aerialist").
printed_size("Beast, Erudite Aerialist",3,3).
mana_value("Beast, Erudite Aerialist",4).
cost_symbol("Beast, Erudite Aerialist",1,g).
cost_symbol("Beast, Erudite Aerialist",1,u).
identity("Beast, Erudite Aerialist",u).
identity("Beast, Erudite Aerialist",g).
printed("Beast, Erudite Aerialist",supertype(legendary)).
printed("Beast, Erudite Aerialist",type(creature)).
printed("Beast, Erudite Aerialist",subtype(creature,"Mutant")).
printed("Beast, Erudite Aerialist",subtype(creature,"Scientist")).
printed("Beast, Erudite Aerialist",subtype(creature,"Hero")).
printed("Beast, Erudite Aerialist",color(u)).
printed("Beast, Erudite Aerialist",color(g)).
printed("Beast, Erudite Aerialist",ability(("Beast, Erudite Aerialist",1))).
ability(("Beast, Erudite Aerialist",1),static).
unmodelled(("Beast, Erudite Aerialist",1),keyword("flying"),filter(self,anything)).
printed("Beast, Erudite Aerialist",ability(("Beast, Erudite Aerialist",2))).
ability(("Beast, Erudite Aerialist",2),triggered).

card("Beast Hunt").
legal("Beast Hunt").
mana_value("Beast Hunt",4).
cost_symbol("Beast Hunt",1,g).
identity("Beast Hunt",g).
printed("Beast Hunt",type(sorcery)).
printed("Beast Hunt",color(g)).
printed("Beast Hunt",ability(("Beast Hunt",1))).
ability(("Beast Hunt",1),spell).
instruction(("Beast Hunt",1),1,game,might(cards)).

card("Beast in Show").
printed_size("Beast in Show",6,4).
mana_value("Beast in Show",6).
cost_symbol("Beast in Show",1,g).
cost_symbol("Beast in Show",2,g).
identity("Beast in Show",g).
printed("Beast in Show",type(creature)).
printed("Beast in Show",subtype(creature,"Beast")).
printed("Beast in Show",color(g)).
printed("Beast in Show",keyword("trample")).

card("Beast-Kin Ranger").
legal("Beast-Kin Ranger").
printed_size("Beast-Kin Ranger",3,3).
mana_value("Beast-Kin Ranger",3).
cost_symbol("Beast-Kin Ranger",1,g).
identity("Beast-Kin Ranger",g).
printed("Beast-Kin Ranger",type(creature)).
printed("Beast-Kin Ranger",subtype(creature,"Elf")).
printed("Beast-Kin Ranger",subtype(creature,"Ranger")).
printed("Beast-Kin Ranger",color(g)).
printed("Beast-Kin Ranger",keyword("trample")).
printed("Beast-Kin Ranger",ability(("Beast-Kin Ranger",1))).
ability(("Beast-Kin Ranger",1),triggered).
lasting(("Beast-Kin Ranger",1)).
on_source(("Beast-Kin Ranger",1)).
continuous(("Beast-Kin Ranger",1),1,filter(target,anything),always).
change(("Beast-Kin Ranger",1),1,boost(1,0)).
triggers(("Beast-Kin Ranger",1),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(("Beast-Kin Ranger",1),1,self,boost(1,0)).

card("Beast Mode").
mana_value("Beast Mode",2).
cost_symbol("Beast Mode",1,g).
identity("Beast Mode",g).
printed("Beast Mode",type(instant)).
printed("Beast Mode",color(g)).
printed("Beast Mode",keyword("teamwork")).
printed("Beast Mode",ability(("Beast Mode",1))).
ability(("Beast Mode",1),spell).
targeted(("Beast Mode",1)).
lasting(("Beast Mode",1)).
continuous(("Beast Mode",1),1,filter(target,anything),always).
change(("Beast Mode",1),1,boost(2,2)).
change(("Beast Mode",1),1,add(keyword("trample"))).
target(("Beast Mode",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Beast Mode",1),1,slot(1),boost(2,2)).
instruction(("Beast Mode",1),1,slot(1),grant("trample")).
instruction(("Beast Mode",1),2,self,might(counters)).
instruction(("Beast Mode",1),2,slot(1),might(counters)).

card("Beast of Burden").
legal("Beast of Burden").
printed_size("Beast of Burden",0,0).
mana_value("Beast of Burden",6).
printed("Beast of Burden",type(artifact)).
printed("Beast of Burden",type(creature)).
printed("Beast of Burden",subtype(creature,"Golem")).
printed("Beast of Burden",ability(("Beast of Burden",1))).
ability(("Beast of Burden",1),static).
continuous(("Beast of Burden",1),1,filter(self,anything),always).
change(("Beast of Burden",1),1,define_size(count(filter(battlefield(everyone),type(creature))),count(filter(battlefield(everyone),type(creature))))).
frail("Beast of Burden").

card("Beast Walkers").
legal("Beast Walkers").
printed_size("Beast Walkers",2,2).
mana_value("Beast Walkers",3).
cost_symbol("Beast Walkers",1,w).
cost_symbol("Beast Walkers",2,w).
identity("Beast Walkers",w).
identity("Beast Walkers",g).
printed("Beast Walkers",type(creature)).
printed("Beast Walkers",subtype(creature,"Human")).
printed("Beast Walkers",subtype(creature,"Beast")).
printed("Beast Walkers",subtype(creature,"Soldier")).
printed("Beast Walkers",color(w)).
printed("Beast Walkers",ability(("Beast Walkers",1))).
ability(("Beast Walkers",1),activated).
lasting(("Beast Walkers",1)).
on_source(("Beast Walkers",1)).
continuous(("Beast Walkers",1),1,filter(target,anything),always).
change(("Beast Walkers",1),1,add(keyword("banding"))).
instruction(("Beast Walkers",1),1,self,grant("banding")).

card("Beast Whisperer").
legal("Beast Whisperer").
printed_size("Beast Whisperer",2,3).
mana_value("Beast Whisperer",4).
cost_symbol("Beast Whisperer",1,g).
cost_symbol("Beast Whisperer",2,g).
identity("Beast Whisperer",g).
printed("Beast Whisperer",type(creature)).
printed("Beast Whisperer",subtype(creature,"Elf")).
printed("Beast Whisperer",subtype(creature,"Druid")).
printed("Beast Whisperer",color(g)).
printed("Beast Whisperer",ability(("Beast Whisperer",1))).
ability(("Beast Whisperer",1),triggered).
triggers(("Beast Whisperer",1),cast(you,filter(self,type(creature)))).
instruction(("Beast Whisperer",1),1,game,draw).

card("Beast Within").
legal("Beast Within").
mana_value("Beast Within",3).
cost_symbol("Beast Within",1,g).
identity("Beast Within",g).
printed("Beast Within",type(instant)).
printed("Beast Within",color(g)).
printed("Beast Within",ability(("Beast Within",1))).
ability(("Beast Within",1),spell).
targeted(("Beast Within",1)).
target(("Beast Within",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Beast Within",1),1,slot(1),move(destroy)).
instruction(("Beast Within",1),2,game,might(newcomers)).

card("Beastbond Outcaster").
legal("Beastbond Outcaster").
printed_size("Beastbond Outcaster",3,3).
mana_value("Beastbond Outcaster",3).
cost_symbol("Beastbond Outcaster",1,g).
identity("Beastbond Outcaster",g).
printed("Beastbond Outcaster",type(creature)).
printed("Beastbond Outcaster",subtype(creature,"Human")).
printed("Beastbond Outcaster",subtype(creature,"Druid")).
printed("Beastbond Outcaster",color(g)).
printed("Beastbond Outcaster",keyword("plot")).
printed("Beastbond Outcaster",ability(("Beastbond Outcaster",1))).
ability(("Beastbond Outcaster",1),triggered).
triggers(("Beastbond Outcaster",1),enters(filter(self,anything))).
triggers_if(("Beastbond Outcaster",1),exists(filter(battlefield(you),both(type(creature),at_least(power,4))))).
instruction(("Beastbond Outcaster",1),1,game,draw).

card("Beastbreaker of Bala Ged").
legal("Beastbreaker of Bala Ged").
printed_size("Beastbreaker of Bala Ged",2,2).
mana_value("Beastbreaker of Bala Ged",2).
cost_symbol("Beastbreaker of Bala Ged",1,g).
identity("Beastbreaker of Bala Ged",g).
printed("Beastbreaker of Bala Ged",type(creature)).
printed("Beastbreaker of Bala Ged",subtype(creature,"Human")).
printed("Beastbreaker of Bala Ged",subtype(creature,"Warrior")).
printed("Beastbreaker of Bala Ged",color(g)).
printed("Beastbreaker of Bala Ged",keyword("level up")).
printed("Beastbreaker of Bala Ged",ability(("Beastbreaker of Bala Ged",1))).
ability(("Beastbreaker of Bala Ged",1),activated).
instruction(("Beastbreaker of Bala Ged",1),1,self,put("level",1)).
printed("Beastbreaker of Bala Ged",ability(("Beastbreaker of Bala Ged",2))).
ability(("Beastbreaker of Bala Ged",2),static).
continuous(("Beastbreaker of Bala Ged",2),1,filter(self,anything),both(at_least(total(counters("level"),filter(self,anything)),1),non(at_least(total(counters("level"),filter(self,anything)),4)))).
change(("Beastbreaker of Bala Ged",2),1,set_size(4,4)).
governs(("Beastbreaker of Bala Ged",2),unread(shrinking),filter(self,anything),always).
printed("Beastbreaker of Bala Ged",ability(("Beastbreaker of Bala Ged",3))).
ability(("Beastbreaker of Bala Ged",3),static).
continuous(("Beastbreaker of Bala Ged",3),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),4)).
change(("Beastbreaker of Bala Ged",3),1,set_size(6,6)).
governs(("Beastbreaker of Bala Ged",3),unread(shrinking),filter(self,anything),always).
printed("Beastbreaker of Bala Ged",ability(("Beastbreaker of Bala Ged",4))).
ability(("Beastbreaker of Bala Ged",4),static).
continuous(("Beastbreaker of Bala Ged",4),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),4)).
change(("Beastbreaker of Bala Ged",4),1,add(keyword("trample"))).

card("Beastcaller Savant").
legal("Beastcaller Savant").
printed_size("Beastcaller Savant",1,1).
mana_value("Beastcaller Savant",2).
cost_symbol("Beastcaller Savant",1,g).
identity("Beastcaller Savant",g).
printed("Beastcaller Savant",type(creature)).
printed("Beastcaller Savant",subtype(creature,"Elf")).
printed("Beastcaller Savant",subtype(creature,"Shaman")).
printed("Beastcaller Savant",subtype(creature,"Ally")).
printed("Beastcaller Savant",color(g)).
printed("Beastcaller Savant",keyword("haste")).
printed("Beastcaller Savant",ability(("Beastcaller Savant",1))).
ability(("Beastcaller Savant",1),activated).
tap_cost(("Beastcaller Savant",1)).
adds(("Beastcaller Savant",1),mana(any_color,1)).
spending(("Beastcaller Savant",1),only_to(cast(type(creature)))).
instruction(("Beastcaller Savant",1),1,game,might(mana)).

card("Beastie Beatdown").
legal("Beastie Beatdown").
mana_value("Beastie Beatdown",2).
cost_symbol("Beastie Beatdown",1,r).
cost_symbol("Beastie Beatdown",2,g).
identity("Beastie Beatdown",r).
identity("Beastie Beatdown",g).
printed("Beastie Beatdown",type(sorcery)).
printed("Beastie Beatdown",color(r)).
printed("Beastie Beatdown",color(g)).
printed("Beastie Beatdown",ability(("Beastie Beatdown",1))).
ability(("Beastie Beatdown",1),spell).
targeted(("Beastie Beatdown",1)).
target(("Beastie Beatdown",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Beastie Beatdown",1),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Beastie Beatdown",1),1,all,might(counters)).
instruction(("Beastie Beatdown",1),2,all,might(damage)).
instruction(("Beastie Beatdown",1),2,game,might(life)).
guard(("Beastie Beatdown",1),1,only_if(at_least(variety(card_types,filter(graveyard(you),anything)),4))).

card("Beastmaster Ascension").
legal("Beastmaster Ascension").
mana_value("Beastmaster Ascension",3).
cost_symbol("Beastmaster Ascension",1,g).
identity("Beastmaster Ascension",g).
printed("Beastmaster Ascension",type(enchantment)).
printed("Beastmaster Ascension",color(g)).
printed("Beastmaster Ascension",ability(("Beastmaster Ascension",1))).
ability(("Beastmaster Ascension",1),triggered).
printed("Beastmaster Ascension",ability(("Beastmaster Ascension",2))).
ability(("Beastmaster Ascension",2),static).
continuous(("Beastmaster Ascension",2),1,filter(battlefield(you),type(creature)),at_least(total(counters("quest"),filter(self,anything)),7)).
change(("Beastmaster Ascension",2),1,boost(5,5)).

card("Beastmaster's Magemark").
legal("Beastmaster's Magemark").
mana_value("Beastmaster's Magemark",3).
cost_symbol("Beastmaster's Magemark",1,g).
identity("Beastmaster's Magemark",g).
printed("Beastmaster's Magemark",type(enchantment)).
printed("Beastmaster's Magemark",subtype(enchantment,"Aura")).
printed("Beastmaster's Magemark",color(g)).
printed("Beastmaster's Magemark",keyword("enchant")).
printed("Beastmaster's Magemark",ability(("Beastmaster's Magemark",1))).
ability(("Beastmaster's Magemark",1),static).
enchants(("Beastmaster's Magemark",1)).
target(("Beastmaster's Magemark",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Beastmaster's Magemark",ability(("Beastmaster's Magemark",2))).
ability(("Beastmaster's Magemark",2),static).
continuous(("Beastmaster's Magemark",2),1,filter(only(battlefield(you),enchanted),type(creature)),always).
change(("Beastmaster's Magemark",2),1,boost(1,1)).
printed("Beastmaster's Magemark",ability(("Beastmaster's Magemark",3))).
ability(("Beastmaster's Magemark",3),triggered).
lasting(("Beastmaster's Magemark",3)).
unmodelled(("Beastmaster's Magemark",3),size,filter(target,anything)).

card("Beastrider Vanguard").
legal("Beastrider Vanguard").
printed_size("Beastrider Vanguard",2,2).
mana_value("Beastrider Vanguard",2).
cost_symbol("Beastrider Vanguard",1,g).
identity("Beastrider Vanguard",g).
printed("Beastrider Vanguard",type(creature)).
printed("Beastrider Vanguard",subtype(creature,"Human")).
printed("Beastrider Vanguard",subtype(creature,"Knight")).
printed("Beastrider Vanguard",color(g)).
printed("Beastrider Vanguard",ability(("Beastrider Vanguard",1))).
ability(("Beastrider Vanguard",1),activated).
instruction(("Beastrider Vanguard",1),1,game,might(cards)).

card("Beasts of Bogardan").
legal("Beasts of Bogardan").
printed_size("Beasts of Bogardan",3,3).
mana_value("Beasts of Bogardan",5).
cost_symbol("Beasts of Bogardan",1,r).
identity("Beasts of Bogardan",r).
printed("Beasts of Bogardan",type(creature)).
printed("Beasts of Bogardan",subtype(creature,"Beast")).
printed("Beasts of Bogardan",color(r)).
printed("Beasts of Bogardan",keyword("protection from red")).
printed("Beasts of Bogardan",ability(("Beasts of Bogardan",1))).
ability(("Beasts of Bogardan",1),static).
continuous(("Beasts of Bogardan",1),1,filter(self,anything),exists(filter(except(battlefield(opponents),token),color(w)))).
change(("Beasts of Bogardan",1),1,boost(1,1)).
shield(keyword("protection from red"),protection,filter(self,color(r))).

card("Beat a Path").
legal("Beat a Path").
mana_value("Beat a Path",3).
cost_symbol("Beat a Path",1,r).
identity("Beat a Path",r).
printed("Beat a Path",type(sorcery)).
printed("Beat a Path",subtype(instant,"Adventure")).
printed("Beat a Path",color(r)).
printed("Beat a Path",ability(("Beat a Path",1))).
ability(("Beat a Path",1),spell).
targeted(("Beat a Path",1)).
target(("Beat a Path",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
face_of("Beat a Path","Bellowing Bruiser // Beat a Path",2).

card("Beatrix, Loyal General").
legal("Beatrix, Loyal General").
printed_size("Beatrix, Loyal General",4,4).
mana_value("Beatrix, Loyal General",6).
cost_symbol("Beatrix, Loyal General",1,w).
cost_symbol("Beatrix, Loyal General",2,w).
identity("Beatrix, Loyal General",w).
printed("Beatrix, Loyal General",supertype(legendary)).
printed("Beatrix, Loyal General",type(creature)).
printed("Beatrix, Loyal General",subtype(creature,"Human")).
printed("Beatrix, Loyal General",subtype(creature,"Soldier")).
printed("Beatrix, Loyal General",color(w)).
printed("Beatrix, Loyal General",keyword("vigilance")).
printed("Beatrix, Loyal General",ability(("Beatrix, Loyal General",1))).
ability(("Beatrix, Loyal General",1),triggered).
targeted(("Beatrix, Loyal General",1)).
may_trigger(("Beatrix, Loyal General",1),turn_ends(you)).
target(("Beatrix, Loyal General",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Beatrix, Loyal General",1),1,all,might(traits)).
instruction(("Beatrix, Loyal General",1),1,all,might(size)).
instruction(("Beatrix, Loyal General",1),1,all,might(presence)).

card("Beau").
token_card("Beau").
printed_size("Beau",0,0).
printed("Beau",supertype(legendary)).
printed("Beau",type(creature)).
printed("Beau",subtype(creature,"Ox")).
printed("Beau",color(u)).
printed("Beau",ability(("Beau",1))).
ability(("Beau",1),static).
continuous(("Beau",1),1,filter(self,anything),always).
change(("Beau",1),1,define_size(count(filter(battlefield(you),type(land))),count(filter(battlefield(you),type(land))))).
frail("Beau").

card("Bebop & Rocksteady").
printed_size("Bebop & Rocksteady",7,5).
mana_value("Bebop & Rocksteady",3).
cost_symbol("Bebop & Rocksteady",1,b).
cost_symbol("Bebop & Rocksteady",1,g).
cost_symbol("Bebop & Rocksteady",2,b).
cost_symbol("Bebop & Rocksteady",2,g).
identity("Bebop & Rocksteady",b).
identity("Bebop & Rocksteady",g).
printed("Bebop & Rocksteady",supertype(legendary)).
printed("Bebop & Rocksteady",type(creature)).
printed("Bebop & Rocksteady",subtype(creature,"Boar")).
printed("Bebop & Rocksteady",subtype(creature,"Rhino")).
printed("Bebop & Rocksteady",subtype(creature,"Mutant")).
printed("Bebop & Rocksteady",color(b)).
printed("Bebop & Rocksteady",color(g)).
printed("Bebop & Rocksteady",ability(("Bebop & Rocksteady",1))).
ability(("Bebop & Rocksteady",1),triggered).

card("Bebop, Skull & Crossbones").
printed_size("Bebop, Skull & Crossbones",2,1).
mana_value("Bebop, Skull & Crossbones",2).
cost_symbol("Bebop, Skull & Crossbones",1,b).
identity("Bebop, Skull & Crossbones",b).
printed("Bebop, Skull & Crossbones",supertype(legendary)).
printed("Bebop, Skull & Crossbones",type(creature)).
printed("Bebop, Skull & Crossbones",subtype(creature,"Boar")).
printed("Bebop, Skull & Crossbones",subtype(creature,"Mutant")).
printed("Bebop, Skull & Crossbones",color(b)).
printed("Bebop, Skull & Crossbones",keyword("partner")).
printed("Bebop, Skull & Crossbones",keyword("deathtouch")).
printed("Bebop, Skull & Crossbones",ability(("Bebop, Skull & Crossbones",1))).
ability(("Bebop, Skull & Crossbones",1),triggered).

card("Bebop, Warthog Warrior").
printed_size("Bebop, Warthog Warrior",5,4).
mana_value("Bebop, Warthog Warrior",5).
cost_symbol("Bebop, Warthog Warrior",1,b).
identity("Bebop, Warthog Warrior",b).
printed("Bebop, Warthog Warrior",supertype(legendary)).
printed("Bebop, Warthog Warrior",type(creature)).
printed("Bebop, Warthog Warrior",subtype(creature,"Boar")).
printed("Bebop, Warthog Warrior",subtype(creature,"Mutant")).
printed("Bebop, Warthog Warrior",subtype(creature,"Warrior")).
printed("Bebop, Warthog Warrior",color(b)).
printed("Bebop, Warthog Warrior",keyword("menace")).
printed("Bebop, Warthog Warrior",keyword("swampcycling")).
printed("Bebop, Warthog Warrior",ability(("Bebop, Warthog Warrior",1))).
ability(("Bebop, Warthog Warrior",1),static).
continuous(("Bebop, Warthog Warrior",1),1,filter(battlefield(you),subtype(creature,"Rhino")),always).
change(("Bebop, Warthog Warrior",1),1,add(keyword("menace"))).
printed("Bebop, Warthog Warrior",ability(("Bebop, Warthog Warrior",2))).
ability(("Bebop, Warthog Warrior",2),activated).
cost(("Bebop, Warthog Warrior",2),give(discard,1,filter(self,anything))).
restriction(("Bebop, Warthog Warrior",2),elsewhere).

card("Because I Have Willed It").
printed("Because I Have Willed It",supertype(ongoing)).
printed("Because I Have Willed It",type(scheme)).
printed("Because I Have Willed It",ability(("Because I Have Willed It",1))).
ability(("Because I Have Willed It",1),static).
printed("Because I Have Willed It",ability(("Because I Have Willed It",2))).
ability(("Because I Have Willed It",2),triggered).
may_trigger(("Because I Have Willed It",2),turn_ends(opponents)).
triggers_if(("Because I Have Willed It",2),unknown).
instruction(("Because I Have Willed It",2),1,future,might(anything)).

card("Beck").
legal("Beck").
mana_value("Beck",2).
cost_symbol("Beck",1,g).
cost_symbol("Beck",2,u).
identity("Beck",w).
identity("Beck",u).
identity("Beck",g).
printed("Beck",type(sorcery)).
printed("Beck",color(u)).
printed("Beck",color(g)).
printed("Beck",keyword("fuse")).
printed("Beck",ability(("Beck",1))).
ability(("Beck",1),spell).
instruction(("Beck",1),1,game,might(cards)).
face_of("Beck","Beck // Call",1).

card("Beck // Call").
legal("Beck // Call").
mana_value("Beck // Call",8).
cost_symbol("Beck // Call",1,g).
cost_symbol("Beck // Call",2,u).
cost_symbol("Beck // Call",3,w).
cost_symbol("Beck // Call",4,u).
identity("Beck // Call",w).
identity("Beck // Call",u).
identity("Beck // Call",g).
printed("Beck // Call",type(sorcery)).
printed("Beck // Call",color(w)).
printed("Beck // Call",color(u)).
printed("Beck // Call",color(g)).

card("Beckon Apparition").
legal("Beckon Apparition").
mana_value("Beckon Apparition",1).
cost_symbol("Beckon Apparition",1,w).
cost_symbol("Beckon Apparition",1,b).
identity("Beckon Apparition",w).
identity("Beckon Apparition",b).
printed("Beckon Apparition",type(instant)).
printed("Beckon Apparition",color(w)).
printed("Beckon Apparition",color(b)).
printed("Beckon Apparition",ability(("Beckon Apparition",1))).
ability(("Beckon Apparition",1),spell).
targeted(("Beckon Apparition",1)).
target(("Beckon Apparition",1),1,1,1,card(filter(graveyard(everyone),anything))).
instruction(("Beckon Apparition",1),1,slot(1),move(exile)).
instruction(("Beckon Apparition",1),2,game,might(newcomers)).

card("Beckoning Will-o'-Wisp").
legal("Beckoning Will-o'-Wisp").
printed_size("Beckoning Will-o'-Wisp",1,3).
mana_value("Beckoning Will-o'-Wisp",3).
cost_symbol("Beckoning Will-o'-Wisp",1,w).
identity("Beckoning Will-o'-Wisp",w).
printed("Beckoning Will-o'-Wisp",type(creature)).
printed("Beckoning Will-o'-Wisp",subtype(creature,"Spirit")).
printed("Beckoning Will-o'-Wisp",color(w)).
printed("Beckoning Will-o'-Wisp",keyword("flying")).
printed("Beckoning Will-o'-Wisp",ability(("Beckoning Will-o'-Wisp",1))).
ability(("Beckoning Will-o'-Wisp",1),triggered).
may_trigger(("Beckoning Will-o'-Wisp",1),turn_ends(you)).
printed("Beckoning Will-o'-Wisp",ability(("Beckoning Will-o'-Wisp",2))).
ability(("Beckoning Will-o'-Wisp",2),static).
unmodelled(("Beckoning Will-o'-Wisp",2),size,filter(battlefield(everyone),type(creature))).

card("Become Anonymous").
legal("Become Anonymous").
mana_value("Become Anonymous",4).
cost_symbol("Become Anonymous",1,u).
cost_symbol("Become Anonymous",2,u).
identity("Become Anonymous",u).
printed("Become Anonymous",type(instant)).
printed("Become Anonymous",color(u)).
printed("Become Anonymous",ability(("Become Anonymous",1))).
ability(("Become Anonymous",1),spell).
targeted(("Become Anonymous",1)).
target(("Become Anonymous",1),1,1,1,permanent(filter(except(only(battlefield(everyone),owned),token),type(creature)))).
instruction(("Become Anonymous",1),1,future,might(anything)).

card("Become Brutes").
legal("Become Brutes").
mana_value("Become Brutes",2).
cost_symbol("Become Brutes",1,r).
identity("Become Brutes",r).
printed("Become Brutes",type(sorcery)).
printed("Become Brutes",color(r)).
printed("Become Brutes",ability(("Become Brutes",1))).
ability(("Become Brutes",1),spell).
targeted(("Become Brutes",1)).
lasting(("Become Brutes",1)).
continuous(("Become Brutes",1),1,filter(target,anything),always).
change(("Become Brutes",1),1,add(keyword("haste"))).
target(("Become Brutes",1),1,1,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Become Brutes",1),1,slot(1),grant("haste")).
instruction(("Become Brutes",1),2,future,might(anything)).

card("Become Immense").
legal("Become Immense").
mana_value("Become Immense",6).
cost_symbol("Become Immense",1,g).
identity("Become Immense",g).
printed("Become Immense",type(instant)).
printed("Become Immense",color(g)).
printed("Become Immense",keyword("delve")).
printed("Become Immense",ability(("Become Immense",1))).
ability(("Become Immense",1),spell).
targeted(("Become Immense",1)).
lasting(("Become Immense",1)).
continuous(("Become Immense",1),1,filter(target,anything),always).
change(("Become Immense",1),1,boost(6,6)).
target(("Become Immense",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Become Immense",1),1,slot(1),boost(6,6)).

card("Become the Avalanche").
legal("Become the Avalanche").
mana_value("Become the Avalanche",6).
cost_symbol("Become the Avalanche",1,g).
cost_symbol("Become the Avalanche",2,g).
identity("Become the Avalanche",g).
printed("Become the Avalanche",type(sorcery)).
printed("Become the Avalanche",color(g)).
printed("Become the Avalanche",ability(("Become the Avalanche",1))).
ability(("Become the Avalanche",1),spell).
lasting(("Become the Avalanche",1)).
unmodelled(("Become the Avalanche",1),size,filter(battlefield(everyone),anything)).
instruction(("Become the Avalanche",1),1,game,might(cards)).
instruction(("Become the Avalanche",1),1,all,might(brief(size))).

card("Become the Pilot").
legal("Become the Pilot").
mana_value("Become the Pilot",5).
cost_symbol("Become the Pilot",1,u).
cost_symbol("Become the Pilot",2,u).
identity("Become the Pilot",u).
printed("Become the Pilot",type(enchantment)).
printed("Become the Pilot",subtype(enchantment,"Aura")).
printed("Become the Pilot",color(u)).
printed("Become the Pilot",keyword("enchant")).
printed("Become the Pilot",ability(("Become the Pilot",1))).
ability(("Become the Pilot",1),static).
enchants(("Become the Pilot",1)).
target(("Become the Pilot",1),1,1,1,unknown).
printed("Become the Pilot",ability(("Become the Pilot",2))).
ability(("Become the Pilot",2),static).
continuous(("Become the Pilot",2),1,filter(attached,anything),always).
change(("Become the Pilot",2),1,take_control).
printed("Become the Pilot",ability(("Become the Pilot",3))).
ability(("Become the Pilot",3),static).
continuous(("Become the Pilot",3),1,filter(attached,anything),always).
change(("Become the Pilot",3),1,boost(2,2)).

card("Bedazzle").
legal("Bedazzle").
mana_value("Bedazzle",6).
cost_symbol("Bedazzle",1,b).
cost_symbol("Bedazzle",2,r).
identity("Bedazzle",b).
identity("Bedazzle",r).
printed("Bedazzle",type(instant)).
printed("Bedazzle",color(b)).
printed("Bedazzle",color(r)).
printed("Bedazzle",ability(("Bedazzle",1))).
ability(("Bedazzle",1),spell).
targeted(("Bedazzle",1)).
target(("Bedazzle",1),1,1,1,permanent(filter(battlefield(everyone),both(non(supertype(basic)),type(land))))).
target(("Bedazzle",1),2,1,1,player(opponents)).
target(("Bedazzle",1),2,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Bedazzle",1),1,slot(1),move(destroy)).
instruction(("Bedazzle",1),2,slot(2),damage(2)).
face_of("Bedazzle","Bedeck // Bedazzle",2).

card("Bedeck").
legal("Bedeck").
mana_value("Bedeck",2).
cost_symbol("Bedeck",1,b).
cost_symbol("Bedeck",1,r).
cost_symbol("Bedeck",2,b).
cost_symbol("Bedeck",2,r).
identity("Bedeck",b).
identity("Bedeck",r).
printed("Bedeck",type(instant)).
printed("Bedeck",color(b)).
printed("Bedeck",color(r)).
printed("Bedeck",ability(("Bedeck",1))).
ability(("Bedeck",1),spell).
targeted(("Bedeck",1)).
lasting(("Bedeck",1)).
continuous(("Bedeck",1),1,filter(target,anything),always).
change(("Bedeck",1),1,boost(3,-3)).
target(("Bedeck",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Bedeck",1),1,slot(1),boost(3,-3)).
face_of("Bedeck","Bedeck // Bedazzle",1).

card("Bedeck // Bedazzle").
legal("Bedeck // Bedazzle").
mana_value("Bedeck // Bedazzle",8).
cost_symbol("Bedeck // Bedazzle",1,b).
cost_symbol("Bedeck // Bedazzle",1,r).
cost_symbol("Bedeck // Bedazzle",2,b).
cost_symbol("Bedeck // Bedazzle",2,r).
cost_symbol("Bedeck // Bedazzle",3,b).
cost_symbol("Bedeck // Bedazzle",4,r).
identity("Bedeck // Bedazzle",b).
identity("Bedeck // Bedazzle",r).
printed("Bedeck // Bedazzle",type(instant)).
printed("Bedeck // Bedazzle",color(b)).
printed("Bedeck // Bedazzle",color(r)).

card("Bedevil").
legal("Bedevil").
mana_value("Bedevil",3).
cost_symbol("Bedevil",1,b).
cost_symbol("Bedevil",2,b).
cost_symbol("Bedevil",3,r).
identity("Bedevil",b).
identity("Bedevil",r).
printed("Bedevil",type(instant)).
printed("Bedevil",color(b)).
printed("Bedevil",color(r)).
printed("Bedevil",ability(("Bedevil",1))).
ability(("Bedevil",1),spell).
targeted(("Bedevil",1)).
target(("Bedevil",1),1,1,1,permanent(filter(battlefield(everyone),either(either(type(artifact),type(creature)),type(planeswalker))))).
instruction(("Bedevil",1),1,slot(1),move(destroy)).

card("Bedhead Beastie").
legal("Bedhead Beastie").
printed_size("Bedhead Beastie",5,6).
mana_value("Bedhead Beastie",6).
cost_symbol("Bedhead Beastie",1,r).
cost_symbol("Bedhead Beastie",2,r).
identity("Bedhead Beastie",r).
printed("Bedhead Beastie",type(creature)).
printed("Bedhead Beastie",subtype(creature,"Beast")).
printed("Bedhead Beastie",color(r)).
printed("Bedhead Beastie",keyword("menace")).
printed("Bedhead Beastie",keyword("mountaincycling")).
printed("Bedhead Beastie",ability(("Bedhead Beastie",1))).
ability(("Bedhead Beastie",1),activated).
cost(("Bedhead Beastie",1),give(discard,1,filter(self,anything))).
restriction(("Bedhead Beastie",1),elsewhere).

card("Bedlam").
legal("Bedlam").
mana_value("Bedlam",4).
cost_symbol("Bedlam",1,r).
cost_symbol("Bedlam",2,r).
identity("Bedlam",r).
printed("Bedlam",type(enchantment)).
printed("Bedlam",color(r)).
printed("Bedlam",ability(("Bedlam",1))).
ability(("Bedlam",1),static).

card("Bedlam Reveler").
legal("Bedlam Reveler").
printed_size("Bedlam Reveler",3,4).
mana_value("Bedlam Reveler",8).
cost_symbol("Bedlam Reveler",1,r).
cost_symbol("Bedlam Reveler",2,r).
identity("Bedlam Reveler",r).
printed("Bedlam Reveler",type(creature)).
printed("Bedlam Reveler",subtype(creature,"Devil")).
printed("Bedlam Reveler",subtype(creature,"Horror")).
printed("Bedlam Reveler",color(r)).
printed("Bedlam Reveler",keyword("prowess")).
printed("Bedlam Reveler",ability(("Bedlam Reveler",1))).
ability(("Bedlam Reveler",1),static).
printed("Bedlam Reveler",ability(("Bedlam Reveler",2))).
ability(("Bedlam Reveler",2),triggered).
triggers(("Bedlam Reveler",2),enters(filter(self,anything))).
instruction(("Bedlam Reveler",2),1,game,might(cards)).
instruction(("Bedlam Reveler",2),2,game,draw).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Bedrock Tortoise").
legal("Bedrock Tortoise").
printed_size("Bedrock Tortoise",0,6).
mana_value("Bedrock Tortoise",4).
cost_symbol("Bedrock Tortoise",1,g).
identity("Bedrock Tortoise",g).
printed("Bedrock Tortoise",type(creature)).
printed("Bedrock Tortoise",subtype(creature,"Turtle")).
printed("Bedrock Tortoise",color(g)).
printed("Bedrock Tortoise",ability(("Bedrock Tortoise",1))).
ability(("Bedrock Tortoise",1),static).
continuous(("Bedrock Tortoise",1),1,filter(battlefield(you),type(creature)),your_turn).
change(("Bedrock Tortoise",1),1,add(keyword("hexproof"))).
printed("Bedrock Tortoise",ability(("Bedrock Tortoise",2))).
ability(("Bedrock Tortoise",2),static).

card("Bee-Bee Gun").
printed("Bee-Bee Gun",type(artifact)).
printed("Bee-Bee Gun",subtype(artifact,"Contraption")).
printed("Bee-Bee Gun",ability(("Bee-Bee Gun",1))).
ability(("Bee-Bee Gun",1),triggered).
targeted(("Bee-Bee Gun",1)).
lasting(("Bee-Bee Gun",1)).
ability(("Bee-Bee Gun",2),activated).
targeted(("Bee-Bee Gun",2)).
target(("Bee-Bee Gun",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Bee-Bee Gun",2),1,not_source).
instruction(("Bee-Bee Gun",2),1,slot(1),might(presence)).
instruction(("Bee-Bee Gun",2),1,self,might(presence)).
instruction(("Bee-Bee Gun",2),1,game,might(cards)).
continuous(("Bee-Bee Gun",1),1,filter(target,anything),always).
change(("Bee-Bee Gun",1),1,add(ability(("Bee-Bee Gun",2)))).

card("Bee Sting").
legal("Bee Sting").
mana_value("Bee Sting",4).
cost_symbol("Bee Sting",1,g).
identity("Bee Sting",g).
printed("Bee Sting",type(sorcery)).
printed("Bee Sting",color(g)).
printed("Bee Sting",ability(("Bee Sting",1))).
ability(("Bee Sting",1),spell).
targeted(("Bee Sting",1)).
target(("Bee Sting",1),1,1,1,any).
instruction(("Bee Sting",1),1,slot(1),damage(2)).

card("Beeble").
token_card("Beeble").
printed_size("Beeble",1,1).
printed("Beeble",type(creature)).
printed("Beeble",subtype(creature,"Beeble")).
printed("Beeble",color(u)).

card("Beetle-Headed Merchants").
printed_size("Beetle-Headed Merchants",5,4).
mana_value("Beetle-Headed Merchants",5).
cost_symbol("Beetle-Headed Merchants",1,b).
identity("Beetle-Headed Merchants",b).
printed("Beetle-Headed Merchants",type(creature)).
printed("Beetle-Headed Merchants",subtype(creature,"Human")).
printed("Beetle-Headed Merchants",subtype(creature,"Citizen")).
printed("Beetle-Headed Merchants",color(b)).
printed("Beetle-Headed Merchants",ability(("Beetle-Headed Merchants",1))).
ability(("Beetle-Headed Merchants",1),triggered).

card("Beetle, Legacy Criminal").
legal("Beetle, Legacy Criminal").
printed_size("Beetle, Legacy Criminal",3,3).
mana_value("Beetle, Legacy Criminal",4).
cost_symbol("Beetle, Legacy Criminal",1,u).
identity("Beetle, Legacy Criminal",u).
printed("Beetle, Legacy Criminal",supertype(legendary)).
printed("Beetle, Legacy Criminal",type(creature)).
printed("Beetle, Legacy Criminal",subtype(creature,"Human")).
printed("Beetle, Legacy Criminal",subtype(creature,"Rogue")).
printed("Beetle, Legacy Criminal",subtype(creature,"Villain")).
printed("Beetle, Legacy Criminal",color(u)).
printed("Beetle, Legacy Criminal",keyword("flying")).
printed("Beetle, Legacy Criminal",ability(("Beetle, Legacy Criminal",1))).
ability(("Beetle, Legacy Criminal",1),activated).
targeted(("Beetle, Legacy Criminal",1)).
lasting(("Beetle, Legacy Criminal",1)).
continuous(("Beetle, Legacy Criminal",1),1,filter(target,anything),always).
change(("Beetle, Legacy Criminal",1),1,add(keyword("flying"))).
cost(("Beetle, Legacy Criminal",1),give(exile,1,filter(self,anything))).
restriction(("Beetle, Legacy Criminal",1),elsewhere).

card("Beetleback Chief").
legal("Beetleback Chief").
printed_size("Beetleback Chief",2,2).
mana_value("Beetleback Chief",4).
cost_symbol("Beetleback Chief",1,r).
cost_symbol("Beetleback Chief",2,r).
identity("Beetleback Chief",r).
printed("Beetleback Chief",type(creature)).
printed("Beetleback Chief",subtype(creature,"Goblin")).
printed("Beetleback Chief",subtype(creature,"Warrior")).
printed("Beetleback Chief",color(r)).
printed("Beetleback Chief",ability(("Beetleback Chief",1))).
ability(("Beetleback Chief",1),triggered).
triggers(("Beetleback Chief",1),enters(filter(self,anything))).
instruction(("Beetleback Chief",1),1,game,might(newcomers)).

card("Beetleform Mage").
legal("Beetleform Mage").
printed_size("Beetleform Mage",2,2).
mana_value("Beetleform Mage",3).
cost_symbol("Beetleform Mage",1,g).
cost_symbol("Beetleform Mage",2,u).
identity("Beetleform Mage",u).
identity("Beetleform Mage",g).
printed("Beetleform Mage",type(creature)).
printed("Beetleform Mage",subtype(creature,"Human")).
printed("Beetleform Mage",subtype(creature,"Insect")).
printed("Beetleform Mage",subtype(creature,"Wizard")).
printed("Beetleform Mage",color(u)).
printed("Beetleform Mage",color(g)).
printed("Beetleform Mage",ability(("Beetleform Mage",1))).
ability(("Beetleform Mage",1),activated).
lasting(("Beetleform Mage",1)).
on_source(("Beetleform Mage",1)).
continuous(("Beetleform Mage",1),1,filter(target,anything),always).
change(("Beetleform Mage",1),1,boost(2,2)).
change(("Beetleform Mage",1),1,add(keyword("flying"))).
restriction(("Beetleform Mage",1),each_turn(1)).
instruction(("Beetleform Mage",1),1,self,boost(2,2)).
instruction(("Beetleform Mage",1),1,self,grant("flying")).

card("Befoul").
legal("Befoul").
mana_value("Befoul",4).
cost_symbol("Befoul",1,b).
cost_symbol("Befoul",2,b).
identity("Befoul",b).
printed("Befoul",type(sorcery)).
printed("Befoul",color(b)).
printed("Befoul",ability(("Befoul",1))).
ability(("Befoul",1),spell).
targeted(("Befoul",1)).
target(("Befoul",1),1,1,1,permanent(filter(battlefield(everyone),either(type(land),both(non(color(b)),type(creature)))))).
instruction(("Befoul",1),1,slot(1),move(destroy)).

card("Befriending the Moths").
legal("Befriending the Moths").
mana_value("Befriending the Moths",4).
cost_symbol("Befriending the Moths",1,w).
identity("Befriending the Moths",w).
printed("Befriending the Moths",type(enchantment)).
printed("Befriending the Moths",subtype(enchantment,"Saga")).
printed("Befriending the Moths",color(w)).
printed("Befriending the Moths",ability(("Befriending the Moths",1))).
ability(("Befriending the Moths",1),triggered).
targeted(("Befriending the Moths",1)).
lasting(("Befriending the Moths",1)).
continuous(("Befriending the Moths",1),1,filter(target,anything),always).
change(("Befriending the Moths",1),1,boost(1,1)).
change(("Befriending the Moths",1),1,add(keyword("flying"))).
triggers(("Befriending the Moths",1),enters(filter(self,anything))).
may_trigger(("Befriending the Moths",1),turn_begins(you)).
may_trigger(("Befriending the Moths",1),more_lore).
target(("Befriending the Moths",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Befriending the Moths",1),1,slot(1),boost(1,1)).
instruction(("Befriending the Moths",1),1,slot(1),grant("flying")).
printed("Befriending the Moths",ability(("Befriending the Moths",2))).
ability(("Befriending the Moths",2),triggered).
may_trigger(("Befriending the Moths",2),turn_begins(you)).
may_trigger(("Befriending the Moths",2),more_lore).
instruction(("Befriending the Moths",2),1,future,might(anything)).
starts_with("Befriending the Moths","lore",1).
face_of("Befriending the Moths","Befriending the Moths // Imperial Moth",1).

card("Befuddle").
legal("Befuddle").
mana_value("Befuddle",3).
cost_symbol("Befuddle",1,u).
identity("Befuddle",u).
printed("Befuddle",type(instant)).
printed("Befuddle",color(u)).
printed("Befuddle",ability(("Befuddle",1))).
ability(("Befuddle",1),spell).
targeted(("Befuddle",1)).
lasting(("Befuddle",1)).
continuous(("Befuddle",1),1,filter(target,anything),always).
change(("Befuddle",1),1,boost(-4,0)).
target(("Befuddle",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Befuddle",1),1,slot(1),boost(-4,0)).
instruction(("Befuddle",1),2,game,draw).

card("Begin Anew").
mana_value("Begin Anew",4).
cost_symbol("Begin Anew",1,g).
cost_symbol("Begin Anew",2,g).
cost_symbol("Begin Anew",3,w).
cost_symbol("Begin Anew",4,w).
identity("Begin Anew",w).
identity("Begin Anew",g).
printed("Begin Anew",type(sorcery)).
printed("Begin Anew",color(w)).
printed("Begin Anew",color(g)).
printed("Begin Anew",ability(("Begin Anew",1))).
ability(("Begin Anew",1),spell).
lasting(("Begin Anew",1)).
unmodelled(("Begin Anew",1),size,filter(elsewhere(everyone),type(creature))).
instruction(("Begin Anew",1),1,each(filter(battlefield(everyone),type(creature))),move(destroy)).

card("Begin the Invasion").
legal("Begin the Invasion").
mana_value("Begin the Invasion",5).
cost_symbol("Begin the Invasion",1,w).
cost_symbol("Begin the Invasion",2,u).
cost_symbol("Begin the Invasion",3,b).
cost_symbol("Begin the Invasion",4,r).
cost_symbol("Begin the Invasion",5,g).
identity("Begin the Invasion",w).
identity("Begin the Invasion",u).
identity("Begin the Invasion",b).
identity("Begin the Invasion",r).
identity("Begin the Invasion",g).
printed("Begin the Invasion",type(sorcery)).
printed("Begin the Invasion",color(w)).
printed("Begin the Invasion",color(u)).
printed("Begin the Invasion",color(b)).
printed("Begin the Invasion",color(r)).
printed("Begin the Invasion",color(g)).
printed("Begin the Invasion",ability(("Begin the Invasion",1))).
ability(("Begin the Invasion",1),spell).
instruction(("Begin the Invasion",1),1,future,might(anything)).
x_symbols("Begin the Invasion",1).

card("Beguiler of Wills").
legal("Beguiler of Wills").
printed_size("Beguiler of Wills",1,1).
mana_value("Beguiler of Wills",5).
cost_symbol("Beguiler of Wills",1,u).
cost_symbol("Beguiler of Wills",2,u).
identity("Beguiler of Wills",u).
printed("Beguiler of Wills",type(creature)).
printed("Beguiler of Wills",subtype(creature,"Human")).
printed("Beguiler of Wills",subtype(creature,"Wizard")).
printed("Beguiler of Wills",color(u)).
printed("Beguiler of Wills",ability(("Beguiler of Wills",1))).
ability(("Beguiler of Wills",1),activated).
tap_cost(("Beguiler of Wills",1)).
targeted(("Beguiler of Wills",1)).
lasting(("Beguiler of Wills",1)).
continuous(("Beguiler of Wills",1),1,filter(target,anything),always).
change(("Beguiler of Wills",1),1,take_control).
target(("Beguiler of Wills",1),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Beguiler of Wills",1),1,slot(1),might(control)).

card("Behemoth of Vault 0").
legal("Behemoth of Vault 0").
printed_size("Behemoth of Vault 0",6,6).
mana_value("Behemoth of Vault 0",6).
printed("Behemoth of Vault 0",type(artifact)).
printed("Behemoth of Vault 0",type(creature)).
printed("Behemoth of Vault 0",subtype(creature,"Robot")).
printed("Behemoth of Vault 0",keyword("trample")).
printed("Behemoth of Vault 0",ability(("Behemoth of Vault 0",1))).
ability(("Behemoth of Vault 0",1),triggered).
triggers(("Behemoth of Vault 0",1),enters(filter(self,anything))).
instruction(("Behemoth of Vault 0",1),1,game,might(life)).
printed("Behemoth of Vault 0",ability(("Behemoth of Vault 0",2))).
ability(("Behemoth of Vault 0",2),triggered).
targeted(("Behemoth of Vault 0",2)).
triggers(("Behemoth of Vault 0",2),dies(filter(self,anything))).
target(("Behemoth of Vault 0",2),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Behemoth of Vault 0",2),1,game,might(life)).
instruction(("Behemoth of Vault 0",2),1,slot(1),might(presence)).
instruction(("Behemoth of Vault 0",2),1,game,might(cards)).

card("Behemoth Sledge").
legal("Behemoth Sledge").
mana_value("Behemoth Sledge",3).
cost_symbol("Behemoth Sledge",1,g).
cost_symbol("Behemoth Sledge",2,w).
identity("Behemoth Sledge",w).
identity("Behemoth Sledge",g).
printed("Behemoth Sledge",type(artifact)).
printed("Behemoth Sledge",subtype(artifact,"Equipment")).
printed("Behemoth Sledge",color(w)).
printed("Behemoth Sledge",color(g)).
printed("Behemoth Sledge",keyword("equip")).
printed("Behemoth Sledge",ability(("Behemoth Sledge",1))).
ability(("Behemoth Sledge",1),static).
continuous(("Behemoth Sledge",1),1,filter(attached,anything),always).
change(("Behemoth Sledge",1),1,boost(2,2)).
change(("Behemoth Sledge",1),1,add(keyword("trample"))).
change(("Behemoth Sledge",1),1,add(keyword("lifelink"))).
printed("Behemoth Sledge",ability(("Behemoth Sledge",2))).
ability(("Behemoth Sledge",2),activated).
targeted(("Behemoth Sledge",2)).
target(("Behemoth Sledge",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Behemoth Sledge",2),1,slot(1),attach).

card("Behemoth's Herald").
legal("Behemoth's Herald").
printed_size("Behemoth's Herald",1,1).
mana_value("Behemoth's Herald",1).
cost_symbol("Behemoth's Herald",1,g).
identity("Behemoth's Herald",g).
printed("Behemoth's Herald",type(creature)).
printed("Behemoth's Herald",subtype(creature,"Elf")).
printed("Behemoth's Herald",subtype(creature,"Shaman")).
printed("Behemoth's Herald",color(g)).
printed("Behemoth's Herald",ability(("Behemoth's Herald",1))).
ability(("Behemoth's Herald",1),activated).
tap_cost(("Behemoth's Herald",1)).
cost(("Behemoth's Herald",1),unknown).
instruction(("Behemoth's Herald",1),1,future,might(anything)).

card("Behind the Mask").
legal("Behind the Mask").
mana_value("Behind the Mask",1).
cost_symbol("Behind the Mask",1,u).
identity("Behind the Mask",u).
printed("Behind the Mask",type(instant)).
printed("Behind the Mask",color(u)).
printed("Behind the Mask",ability(("Behind the Mask",1))).
ability(("Behind the Mask",1),spell).
targeted(("Behind the Mask",1)).
lasting(("Behind the Mask",1)).
unmodelled(("Behind the Mask",1),type(artifact),filter(target,anything)).
unmodelled(("Behind the Mask",1),type(creature),filter(target,anything)).
unmodelled(("Behind the Mask",1),size,filter(target,anything)).
target(("Behind the Mask",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(creature))))).
instruction(("Behind the Mask",1),1,slot(1),might(brief(size))).
instruction(("Behind the Mask",1),1,slot(1),might(presence)).
instruction(("Behind the Mask",1),1,slot(1),might(brief(traits))).
instruction(("Behind the Mask",1),1,slot(1),might(counters)).

card("Behind the Scenes").
legal("Behind the Scenes").
mana_value("Behind the Scenes",3).
cost_symbol("Behind the Scenes",1,b).
identity("Behind the Scenes",w).
identity("Behind the Scenes",b).
printed("Behind the Scenes",type(enchantment)).
printed("Behind the Scenes",color(b)).
printed("Behind the Scenes",ability(("Behind the Scenes",1))).
ability(("Behind the Scenes",1),static).
continuous(("Behind the Scenes",1),1,filter(battlefield(you),type(creature)),always).
change(("Behind the Scenes",1),1,add(keyword("skulk"))).
printed("Behind the Scenes",ability(("Behind the Scenes",2))).
ability(("Behind the Scenes",2),activated).
lasting(("Behind the Scenes",2)).
continuous(("Behind the Scenes",2),1,filter(battlefield(you),type(creature)),always).
change(("Behind the Scenes",2),1,boost(1,1)).
instruction(("Behind the Scenes",2),1,each(filter(battlefield(you),type(creature))),boost(1,1)).

card("Behold My Grandeur").
identity("Behold My Grandeur",u).
identity("Behold My Grandeur",b).
identity("Behold My Grandeur",r).
printed("Behold My Grandeur",type(scheme)).
printed("Behold My Grandeur",ability(("Behold My Grandeur",1))).
ability(("Behold My Grandeur",1),triggered).
adds(("Behold My Grandeur",1),plus(plus(mana(u,1),mana(b,1)),mana(r,1))).
printed("Behold My Grandeur",ability(("Behold My Grandeur",2))).
ability(("Behold My Grandeur",2),triggered).

card("Behold the Beyond").
legal("Behold the Beyond").
mana_value("Behold the Beyond",7).
cost_symbol("Behold the Beyond",1,b).
cost_symbol("Behold the Beyond",2,b).
identity("Behold the Beyond",b).
printed("Behold the Beyond",type(sorcery)).
printed("Behold the Beyond",color(b)).
printed("Behold the Beyond",ability(("Behold the Beyond",1))).
ability(("Behold the Beyond",1),spell).
instruction(("Behold the Beyond",1),1,game,might(cards)).

card("Behold the Multiverse").
legal("Behold the Multiverse").
mana_value("Behold the Multiverse",4).
cost_symbol("Behold the Multiverse",1,u).
identity("Behold the Multiverse",u).
printed("Behold the Multiverse",type(instant)).
printed("Behold the Multiverse",color(u)).
printed("Behold the Multiverse",keyword("foretell")).
printed("Behold the Multiverse",ability(("Behold the Multiverse",1))).
ability(("Behold the Multiverse",1),spell).
instruction(("Behold the Multiverse",1),1,game,draw).

card("Behold the Power of Destruction").
printed("Behold the Power of Destruction",type(scheme)).
printed("Behold the Power of Destruction",ability(("Behold the Power of Destruction",1))).
ability(("Behold the Power of Destruction",1),triggered).
targeted(("Behold the Power of Destruction",1)).

card("Behold the Sinister Six!").
legal("Behold the Sinister Six!").
mana_value("Behold the Sinister Six!",7).
cost_symbol("Behold the Sinister Six!",1,b).
identity("Behold the Sinister Six!",b).
printed("Behold the Sinister Six!",type(sorcery)).
printed("Behold the Sinister Six!",color(b)).
printed("Behold the Sinister Six!",ability(("Behold the Sinister Six!",1))).
ability(("Behold the Sinister Six!",1),spell).
targeted(("Behold the Sinister Six!",1)).
target(("Behold the Sinister Six!",1),1,0,6,roughly(card(unknown))).
instruction(("Behold the Sinister Six!",1),1,future,might(anything)).

card("Behold the Unspeakable").
legal("Behold the Unspeakable").
mana_value("Behold the Unspeakable",5).
cost_symbol("Behold the Unspeakable",1,u).
cost_symbol("Behold the Unspeakable",2,u).
identity("Behold the Unspeakable",u).
printed("Behold the Unspeakable",type(enchantment)).
printed("Behold the Unspeakable",subtype(enchantment,"Saga")).
printed("Behold the Unspeakable",color(u)).
printed("Behold the Unspeakable",ability(("Behold the Unspeakable",1))).
ability(("Behold the Unspeakable",1),triggered).
lasting(("Behold the Unspeakable",1)).
chapter(("Behold the Unspeakable",1),1).
continuous(("Behold the Unspeakable",1),1,filter(battlefield(opponents),type(creature)),non(at_least(total(counters("lore"),filter(self,anything)),2))).
change(("Behold the Unspeakable",1),1,boost(-2,0)).
triggers(("Behold the Unspeakable",1),enters(filter(self,anything))).
instruction(("Behold the Unspeakable",1),1,all,might(size)).
instruction(("Behold the Unspeakable",1),1,all,might(presence)).
printed("Behold the Unspeakable",ability(("Behold the Unspeakable",2))).
ability(("Behold the Unspeakable",2),triggered).
may_trigger(("Behold the Unspeakable",2),turn_begins(you)).
may_trigger(("Behold the Unspeakable",2),more_lore).
triggers_if(("Behold the Unspeakable",2),unknown).
instruction(("Behold the Unspeakable",2),1,game,might(cards)).
printed("Behold the Unspeakable",ability(("Behold the Unspeakable",3))).
ability(("Behold the Unspeakable",3),triggered).
may_trigger(("Behold the Unspeakable",3),turn_begins(you)).
may_trigger(("Behold the Unspeakable",3),more_lore).
instruction(("Behold the Unspeakable",3),1,future,might(anything)).
starts_with("Behold the Unspeakable","lore",1).
face_of("Behold the Unspeakable","Behold the Unspeakable // Vision of the Unspeakable",1).

card("Beifong's Bounty Hunters").
printed_size("Beifong's Bounty Hunters",4,4).
mana_value("Beifong's Bounty Hunters",4).
cost_symbol("Beifong's Bounty Hunters",1,b).
cost_symbol("Beifong's Bounty Hunters",2,g).
identity("Beifong's Bounty Hunters",b).
identity("Beifong's Bounty Hunters",g).
printed("Beifong's Bounty Hunters",type(creature)).
printed("Beifong's Bounty Hunters",subtype(creature,"Human")).
printed("Beifong's Bounty Hunters",subtype(creature,"Mercenary")).
printed("Beifong's Bounty Hunters",color(b)).
printed("Beifong's Bounty Hunters",color(g)).
printed("Beifong's Bounty Hunters",ability(("Beifong's Bounty Hunters",1))).
ability(("Beifong's Bounty Hunters",1),triggered).
lasting(("Beifong's Bounty Hunters",1)).
continuous(("Beifong's Bounty Hunters",1),1,filter(target,anything),always).
change(("Beifong's Bounty Hunters",1),1,add(type(creature))).
change(("Beifong's Bounty Hunters",1),1,set_size(0,0)).
change(("Beifong's Bounty Hunters",1),1,add(keyword("haste"))).
triggers(("Beifong's Bounty Hunters",1),dies(filter(battlefield(you),both(non(type(land)),type(creature))))).
instruction(("Beifong's Bounty Hunters",1),1,self,might(traits)).
instruction(("Beifong's Bounty Hunters",1),1,self,might(size)).
instruction(("Beifong's Bounty Hunters",1),1,self,might(presence)).
instruction(("Beifong's Bounty Hunters",1),1,self,might(counters)).

card("Be'lakor, the Dark Master").
legal("Be'lakor, the Dark Master").
printed_size("Be'lakor, the Dark Master",6,5).
mana_value("Be'lakor, the Dark Master",6).
cost_symbol("Be'lakor, the Dark Master",1,u).
cost_symbol("Be'lakor, the Dark Master",2,b).
cost_symbol("Be'lakor, the Dark Master",3,r).
identity("Be'lakor, the Dark Master",u).
identity("Be'lakor, the Dark Master",b).
identity("Be'lakor, the Dark Master",r).
printed("Be'lakor, the Dark Master",supertype(legendary)).
printed("Be'lakor, the Dark Master",type(creature)).
printed("Be'lakor, the Dark Master",subtype(creature,"Demon")).
printed("Be'lakor, the Dark Master",subtype(creature,"Noble")).
printed("Be'lakor, the Dark Master",color(u)).
printed("Be'lakor, the Dark Master",color(b)).
printed("Be'lakor, the Dark Master",color(r)).
printed("Be'lakor, the Dark Master",keyword("flying")).
printed("Be'lakor, the Dark Master",ability(("Be'lakor, the Dark Master",1))).
ability(("Be'lakor, the Dark Master",1),triggered).
triggers(("Be'lakor, the Dark Master",1),enters(filter(self,anything))).
instruction(("Be'lakor, the Dark Master",1),1,game,might(life)).
instruction(("Be'lakor, the Dark Master",1),1,game,might(cards)).
printed("Be'lakor, the Dark Master",ability(("Be'lakor, the Dark Master",2))).
ability(("Be'lakor, the Dark Master",2),triggered).
targeted(("Be'lakor, the Dark Master",2)).
triggers(("Be'lakor, the Dark Master",2),enters(filter(except(battlefield(you),self),subtype(creature,"Demon")))).
target(("Be'lakor, the Dark Master",2),1,1,1,any).
instruction(("Be'lakor, the Dark Master",2),1,slot(1),might(damage)).
instruction(("Be'lakor, the Dark Master",2),1,game,might(life)).

card("Belbe, Corrupted Observer").
legal("Belbe, Corrupted Observer").
printed_size("Belbe, Corrupted Observer",2,2).
mana_value("Belbe, Corrupted Observer",2).
cost_symbol("Belbe, Corrupted Observer",1,b).
cost_symbol("Belbe, Corrupted Observer",2,g).
identity("Belbe, Corrupted Observer",b).
identity("Belbe, Corrupted Observer",g).
printed("Belbe, Corrupted Observer",supertype(legendary)).
printed("Belbe, Corrupted Observer",type(creature)).
printed("Belbe, Corrupted Observer",subtype(creature,"Phyrexian")).
printed("Belbe, Corrupted Observer",subtype(creature,"Zombie")).
printed("Belbe, Corrupted Observer",subtype(creature,"Elf")).
printed("Belbe, Corrupted Observer",color(b)).
printed("Belbe, Corrupted Observer",color(g)).
printed("Belbe, Corrupted Observer",ability(("Belbe, Corrupted Observer",1))).
ability(("Belbe, Corrupted Observer",1),triggered).
adds(("Belbe, Corrupted Observer",1),mana(c,product(2,players_with(opponents,"life_lost")))).
may_trigger(("Belbe, Corrupted Observer",1),turn_ends(everyone)).
instruction(("Belbe, Corrupted Observer",1),1,game,might(mana)).

card("Belbe's Armor").
legal("Belbe's Armor").
mana_value("Belbe's Armor",3).
printed("Belbe's Armor",type(artifact)).
printed("Belbe's Armor",ability(("Belbe's Armor",1))).
ability(("Belbe's Armor",1),activated).
tap_cost(("Belbe's Armor",1)).
targeted(("Belbe's Armor",1)).
lasting(("Belbe's Armor",1)).
unmodelled(("Belbe's Armor",1),size,filter(target,anything)).
cost(("Belbe's Armor",1),x).
target(("Belbe's Armor",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Belbe's Armor",1),1,slot(1),boost(difference(0,x),x)).

card("Belbe's Percher").
legal("Belbe's Percher").
printed_size("Belbe's Percher",2,2).
mana_value("Belbe's Percher",3).
cost_symbol("Belbe's Percher",1,b).
identity("Belbe's Percher",b).
printed("Belbe's Percher",type(creature)).
printed("Belbe's Percher",subtype(creature,"Bird")).
printed("Belbe's Percher",color(b)).
printed("Belbe's Percher",keyword("flying")).
printed("Belbe's Percher",ability(("Belbe's Percher",1))).
ability(("Belbe's Percher",1),static).

card("Belbe's Portal").
legal("Belbe's Portal").
mana_value("Belbe's Portal",5).
printed("Belbe's Portal",type(artifact)).
choice("Belbe's Portal",type,creature_types).
printed("Belbe's Portal",ability(("Belbe's Portal",1))).
ability(("Belbe's Portal",1),static).
printed("Belbe's Portal",ability(("Belbe's Portal",2))).
ability(("Belbe's Portal",2),activated).
tap_cost(("Belbe's Portal",2)).
instruction(("Belbe's Portal",2),1,future,might(anything)).

card("Beledros Witherbloom").
legal("Beledros Witherbloom").
printed_size("Beledros Witherbloom",4,4).
mana_value("Beledros Witherbloom",7).
cost_symbol("Beledros Witherbloom",1,b).
cost_symbol("Beledros Witherbloom",2,g).
identity("Beledros Witherbloom",b).
identity("Beledros Witherbloom",g).
printed("Beledros Witherbloom",supertype(legendary)).
printed("Beledros Witherbloom",type(creature)).
printed("Beledros Witherbloom",subtype(creature,"Elder")).
printed("Beledros Witherbloom",subtype(creature,"Dragon")).
printed("Beledros Witherbloom",color(b)).
printed("Beledros Witherbloom",color(g)).
printed("Beledros Witherbloom",keyword("flying")).
printed("Beledros Witherbloom",ability(("Beledros Witherbloom",1))).
ability(("Beledros Witherbloom",1),triggered).
may_trigger(("Beledros Witherbloom",1),turn_begins(everyone)).
instruction(("Beledros Witherbloom",1),1,future,might(anything)).
printed("Beledros Witherbloom",ability(("Beledros Witherbloom",2))).
ability(("Beledros Witherbloom",2),activated).
cost(("Beledros Witherbloom",2),pay("life",10)).
restriction(("Beledros Witherbloom",2),each_turn(1)).
instruction(("Beledros Witherbloom",2),1,each(filter(battlefield(you),type(land))),untap).

card("Belenon War Anthem").
legal("Belenon War Anthem").
mana_value("Belenon War Anthem",3).
costless("Belenon War Anthem").
identity("Belenon War Anthem",w).
printed("Belenon War Anthem",type(enchantment)).
printed("Belenon War Anthem",color(w)).
printed("Belenon War Anthem",ability(("Belenon War Anthem",1))).
ability(("Belenon War Anthem",1),static).
continuous(("Belenon War Anthem",1),1,filter(battlefield(you),type(creature)),always).
change(("Belenon War Anthem",1),1,boost(1,1)).
face_of("Belenon War Anthem","Invasion of Belenon // Belenon War Anthem",2).

card("Belfry Spirit").
legal("Belfry Spirit").
printed_size("Belfry Spirit",1,1).
mana_value("Belfry Spirit",5).
cost_symbol("Belfry Spirit",1,w).
cost_symbol("Belfry Spirit",2,w).
identity("Belfry Spirit",w).
printed("Belfry Spirit",type(creature)).
printed("Belfry Spirit",subtype(creature,"Spirit")).
printed("Belfry Spirit",color(w)).
printed("Belfry Spirit",keyword("flying")).
printed("Belfry Spirit",keyword("haunt")).
printed("Belfry Spirit",ability(("Belfry Spirit",1))).
ability(("Belfry Spirit",1),triggered).
triggers(("Belfry Spirit",1),enters(filter(self,anything))).
may_trigger(("Belfry Spirit",1),leaves(filter(battlefield(everyone),anything))).
instruction(("Belfry Spirit",1),1,game,might(newcomers)).
triggers(keyword("haunt"),dies(filter(self,anything))).
instruction(keyword("haunt"),1,game,might(cards)).

card("Believe").
legal("Believe").
mana_value("Believe",5).
cost_symbol("Believe",1,g).
identity("Believe",u).
identity("Believe",g).
printed("Believe",type(sorcery)).
printed("Believe",color(g)).
printed("Believe",keyword("aftermath")).
printed("Believe",ability(("Believe",1))).
ability(("Believe",1),spell).
instruction(("Believe",1),1,future,might(anything)).
face_of("Believe","Reason // Believe",2).

card("Believe in the Cleave").
mana_value("Believe in the Cleave",4).
cost_symbol("Believe in the Cleave",1,r).
identity("Believe in the Cleave",r).
printed("Believe in the Cleave",type(instant)).
printed("Believe in the Cleave",color(r)).
printed("Believe in the Cleave",ability(("Believe in the Cleave",1))).
ability(("Believe in the Cleave",1),spell).
targeted(("Believe in the Cleave",1)).
lasting(("Believe in the Cleave",1)).
unmodelled(("Believe in the Cleave",1),size,filter(target,anything)).
unmodelled(("Believe in the Cleave",1),keyword("double strike"),filter(target,anything)).
unmodelled(("Believe in the Cleave",1),keyword("trample"),filter(target,anything)).
target(("Believe in the Cleave",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Believe in the Cleave",1),1,slot(1),boost(1,1)).
instruction(("Believe in the Cleave",1),1,slot(1),grant("double strike")).
instruction(("Believe in the Cleave",1),1,slot(1),grant("trample")).

card("Belisarius Cawl").
legal("Belisarius Cawl").
printed_size("Belisarius Cawl",2,4).
mana_value("Belisarius Cawl",4).
cost_symbol("Belisarius Cawl",1,w).
cost_symbol("Belisarius Cawl",2,u).
identity("Belisarius Cawl",w).
identity("Belisarius Cawl",u).
printed("Belisarius Cawl",supertype(legendary)).
printed("Belisarius Cawl",type(artifact)).
printed("Belisarius Cawl",type(creature)).
printed("Belisarius Cawl",subtype(creature,"Human")).
printed("Belisarius Cawl",color(w)).
printed("Belisarius Cawl",color(u)).
printed("Belisarius Cawl",ability(("Belisarius Cawl",1))).
ability(("Belisarius Cawl",1),activated).
tap_cost(("Belisarius Cawl",1)).
cost(("Belisarius Cawl",1),give(tap,2,filter(battlefield(you),type(artifact)))).
instruction(("Belisarius Cawl",1),1,game,might(newcomers)).
printed("Belisarius Cawl",ability(("Belisarius Cawl",2))).
ability(("Belisarius Cawl",2),activated).
tap_cost(("Belisarius Cawl",2)).
cost(("Belisarius Cawl",2),x).
cost(("Belisarius Cawl",2),give(tap,x,filter(battlefield(you),type(creature)))).
instruction(("Belisarius Cawl",2),1,game,might(cards)).

card("Bell Borca, Spectral Sergeant").
legal("Bell Borca, Spectral Sergeant").
printed_size("Bell Borca, Spectral Sergeant",0,5).
mana_value("Bell Borca, Spectral Sergeant",4).
cost_symbol("Bell Borca, Spectral Sergeant",1,r).
cost_symbol("Bell Borca, Spectral Sergeant",2,w).
identity("Bell Borca, Spectral Sergeant",w).
identity("Bell Borca, Spectral Sergeant",r).
printed("Bell Borca, Spectral Sergeant",supertype(legendary)).
printed("Bell Borca, Spectral Sergeant",type(creature)).
printed("Bell Borca, Spectral Sergeant",subtype(creature,"Spirit")).
printed("Bell Borca, Spectral Sergeant",subtype(creature,"Soldier")).
printed("Bell Borca, Spectral Sergeant",color(w)).
printed("Bell Borca, Spectral Sergeant",color(r)).
printed("Bell Borca, Spectral Sergeant",ability(("Bell Borca, Spectral Sergeant",1))).
ability(("Bell Borca, Spectral Sergeant",1),static).
printed("Bell Borca, Spectral Sergeant",ability(("Bell Borca, Spectral Sergeant",2))).
ability(("Bell Borca, Spectral Sergeant",2),static).
unmodelled(("Bell Borca, Spectral Sergeant",2),size,filter(self,anything)).
printed("Bell Borca, Spectral Sergeant",ability(("Bell Borca, Spectral Sergeant",3))).
ability(("Bell Borca, Spectral Sergeant",3),triggered).
may_trigger(("Bell Borca, Spectral Sergeant",3),turn_begins(you)).
instruction(("Bell Borca, Spectral Sergeant",3),1,game,might(cards)).

card("Belle of the Brawl").
legal("Belle of the Brawl").
printed_size("Belle of the Brawl",3,2).
mana_value("Belle of the Brawl",3).
cost_symbol("Belle of the Brawl",1,b).
identity("Belle of the Brawl",b).
printed("Belle of the Brawl",type(creature)).
printed("Belle of the Brawl",subtype(creature,"Human")).
printed("Belle of the Brawl",subtype(creature,"Knight")).
printed("Belle of the Brawl",color(b)).
printed("Belle of the Brawl",keyword("menace")).
printed("Belle of the Brawl",ability(("Belle of the Brawl",1))).
ability(("Belle of the Brawl",1),triggered).
lasting(("Belle of the Brawl",1)).
unmodelled(("Belle of the Brawl",1),size,filter(except(battlefield(you),self),subtype(creature,"Knight"))).

card("Belligerent Brontodon").
legal("Belligerent Brontodon").
printed_size("Belligerent Brontodon",4,6).
mana_value("Belligerent Brontodon",7).
cost_symbol("Belligerent Brontodon",1,g).
cost_symbol("Belligerent Brontodon",2,w).
identity("Belligerent Brontodon",w).
identity("Belligerent Brontodon",g).
printed("Belligerent Brontodon",type(creature)).
printed("Belligerent Brontodon",subtype(creature,"Dinosaur")).
printed("Belligerent Brontodon",color(w)).
printed("Belligerent Brontodon",color(g)).
printed("Belligerent Brontodon",ability(("Belligerent Brontodon",1))).
ability(("Belligerent Brontodon",1),static).

card("Belligerent Guest").
legal("Belligerent Guest").
printed_size("Belligerent Guest",3,2).
mana_value("Belligerent Guest",3).
cost_symbol("Belligerent Guest",1,r).
identity("Belligerent Guest",r).
printed("Belligerent Guest",type(creature)).
printed("Belligerent Guest",subtype(creature,"Vampire")).
printed("Belligerent Guest",color(r)).
printed("Belligerent Guest",keyword("trample")).
printed("Belligerent Guest",ability(("Belligerent Guest",1))).
ability(("Belligerent Guest",1),triggered).

card("Belligerent Hatchling").
legal("Belligerent Hatchling").
printed_size("Belligerent Hatchling",6,6).
mana_value("Belligerent Hatchling",4).
cost_symbol("Belligerent Hatchling",1,r).
cost_symbol("Belligerent Hatchling",1,w).
identity("Belligerent Hatchling",w).
identity("Belligerent Hatchling",r).
printed("Belligerent Hatchling",type(creature)).
printed("Belligerent Hatchling",subtype(creature,"Elemental")).
printed("Belligerent Hatchling",color(w)).
printed("Belligerent Hatchling",color(r)).
printed("Belligerent Hatchling",keyword("first strike")).
printed("Belligerent Hatchling",ability(("Belligerent Hatchling",1))).
ability(("Belligerent Hatchling",1),static).
on_entering(("Belligerent Hatchling",1)).
instruction(("Belligerent Hatchling",1),1,self,put("-1/-1",4)).
printed("Belligerent Hatchling",ability(("Belligerent Hatchling",2))).
ability(("Belligerent Hatchling",2),triggered).
triggers(("Belligerent Hatchling",2),cast(you,filter(self,color(r)))).
instruction(("Belligerent Hatchling",2),1,self,might(counters)).
instruction(("Belligerent Hatchling",2),1,self,might(presence)).
printed("Belligerent Hatchling",ability(("Belligerent Hatchling",3))).
ability(("Belligerent Hatchling",3),triggered).
triggers(("Belligerent Hatchling",3),cast(you,filter(self,color(w)))).
instruction(("Belligerent Hatchling",3),1,self,might(counters)).
instruction(("Belligerent Hatchling",3),1,self,might(presence)).

card("Belligerent of the Ball").
legal("Belligerent of the Ball").
printed_size("Belligerent of the Ball",3,3).
mana_value("Belligerent of the Ball",3).
cost_symbol("Belligerent of the Ball",1,r).
identity("Belligerent of the Ball",r).
printed("Belligerent of the Ball",type(creature)).
printed("Belligerent of the Ball",subtype(creature,"Ogre")).
printed("Belligerent of the Ball",subtype(creature,"Warrior")).
printed("Belligerent of the Ball",color(r)).
printed("Belligerent of the Ball",ability(("Belligerent of the Ball",1))).
ability(("Belligerent of the Ball",1),triggered).
targeted(("Belligerent of the Ball",1)).
lasting(("Belligerent of the Ball",1)).
continuous(("Belligerent of the Ball",1),1,filter(target,anything),always).
change(("Belligerent of the Ball",1),1,boost(1,0)).
change(("Belligerent of the Ball",1),1,add(keyword("menace"))).
may_trigger(("Belligerent of the Ball",1),turn_ends(you)).
triggers_if(("Belligerent of the Ball",1),unknown).
target(("Belligerent of the Ball",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Belligerent of the Ball",1),1,slot(1),boost(1,0)).
instruction(("Belligerent of the Ball",1),1,slot(1),grant("menace")).

card("Belligerent Regisaur").
legal("Belligerent Regisaur").
printed_size("Belligerent Regisaur",4,3).
mana_value("Belligerent Regisaur",2).
costless("Belligerent Regisaur").
identity("Belligerent Regisaur",g).
printed("Belligerent Regisaur",type(creature)).
printed("Belligerent Regisaur",subtype(creature,"Dinosaur")).
printed("Belligerent Regisaur",color(g)).
printed("Belligerent Regisaur",keyword("trample")).
printed("Belligerent Regisaur",ability(("Belligerent Regisaur",1))).
ability(("Belligerent Regisaur",1),triggered).
lasting(("Belligerent Regisaur",1)).
on_source(("Belligerent Regisaur",1)).
continuous(("Belligerent Regisaur",1),1,filter(target,anything),always).
change(("Belligerent Regisaur",1),1,add(keyword("indestructible"))).
triggers(("Belligerent Regisaur",1),cast(you,filter(self,anything))).
instruction(("Belligerent Regisaur",1),1,self,grant("indestructible")).
face_of("Belligerent Regisaur","Invasion of Ixalan // Belligerent Regisaur",2).

card("Belligerent Sliver").
legal("Belligerent Sliver").
printed_size("Belligerent Sliver",2,2).
mana_value("Belligerent Sliver",3).
cost_symbol("Belligerent Sliver",1,r).
identity("Belligerent Sliver",r).
printed("Belligerent Sliver",type(creature)).
printed("Belligerent Sliver",subtype(creature,"Sliver")).
printed("Belligerent Sliver",color(r)).
printed("Belligerent Sliver",ability(("Belligerent Sliver",1))).
ability(("Belligerent Sliver",1),static).
continuous(("Belligerent Sliver",1),1,filter(battlefield(you),both(subtype(creature,"Sliver"),type(creature))),always).
change(("Belligerent Sliver",1),1,add(keyword("menace"))).

card("Belligerent Whiptail").
legal("Belligerent Whiptail").
printed_size("Belligerent Whiptail",4,2).
mana_value("Belligerent Whiptail",4).
cost_symbol("Belligerent Whiptail",1,r).
identity("Belligerent Whiptail",r).
printed("Belligerent Whiptail",type(creature)).
printed("Belligerent Whiptail",subtype(creature,"Wurm")).
printed("Belligerent Whiptail",color(r)).
printed("Belligerent Whiptail",ability(("Belligerent Whiptail",1))).
ability(("Belligerent Whiptail",1),triggered).
lasting(("Belligerent Whiptail",1)).
on_source(("Belligerent Whiptail",1)).
continuous(("Belligerent Whiptail",1),1,filter(target,anything),always).
change(("Belligerent Whiptail",1),1,add(keyword("first strike"))).
triggers(("Belligerent Whiptail",1),enters(filter(battlefield(you),type(land)))).
instruction(("Belligerent Whiptail",1),1,self,grant("first strike")).

card("Belligerent Yearling").
legal("Belligerent Yearling").
printed_size("Belligerent Yearling",3,2).
mana_value("Belligerent Yearling",2).
cost_symbol("Belligerent Yearling",1,r).
identity("Belligerent Yearling",r).
printed("Belligerent Yearling",type(creature)).
printed("Belligerent Yearling",subtype(creature,"Dinosaur")).
printed("Belligerent Yearling",color(r)).
printed("Belligerent Yearling",keyword("trample")).
printed("Belligerent Yearling",ability(("Belligerent Yearling",1))).
ability(("Belligerent Yearling",1),triggered).
lasting(("Belligerent Yearling",1)).
unmodelled(("Belligerent Yearling",1),size,filter(target,anything)).
triggers(("Belligerent Yearling",1),enters(filter(except(battlefield(you),self),subtype(creature,"Dinosaur")))).
instruction(("Belligerent Yearling",1),1,self,might(brief(size))).
instruction(("Belligerent Yearling",1),1,self,might(presence)).

card("Bello, Bard of the Brambles").
legal("Bello, Bard of the Brambles").
printed_size("Bello, Bard of the Brambles",3,3).
mana_value("Bello, Bard of the Brambles",3).
cost_symbol("Bello, Bard of the Brambles",1,r).
cost_symbol("Bello, Bard of the Brambles",2,g).
identity("Bello, Bard of the Brambles",r).
identity("Bello, Bard of the Brambles",g).
printed("Bello, Bard of the Brambles",supertype(legendary)).
printed("Bello, Bard of the Brambles",type(creature)).
printed("Bello, Bard of the Brambles",subtype(creature,"Raccoon")).
printed("Bello, Bard of the Brambles",subtype(creature,"Bard")).
printed("Bello, Bard of the Brambles",color(r)).
printed("Bello, Bard of the Brambles",color(g)).
printed("Bello, Bard of the Brambles",ability(("Bello, Bard of the Brambles",1))).
ability(("Bello, Bard of the Brambles",1),static).
ability(("Bello, Bard of the Brambles",2),triggered).
continuous(("Bello, Bard of the Brambles",1),1,filter(battlefield(you),either(both(both(non(subtype(artifact,"Equipment")),type(artifact)),at_least(mana_value,4)),both(both(non(subtype(enchantment,"Aura")),type(enchantment)),at_least(mana_value,4)))),your_turn).
change(("Bello, Bard of the Brambles",1),1,add(subtype(creature,"Elemental"))).
change(("Bello, Bard of the Brambles",1),1,add(type(creature))).
change(("Bello, Bard of the Brambles",1),1,set_size(4,4)).
change(("Bello, Bard of the Brambles",1),1,add(keyword("indestructible"))).
change(("Bello, Bard of the Brambles",1),1,add(keyword("haste"))).
change(("Bello, Bard of the Brambles",1),1,add(ability(("Bello, Bard of the Brambles",2)))).

card("Bellowing Aegisaur").
legal("Bellowing Aegisaur").
printed_size("Bellowing Aegisaur",3,5).
mana_value("Bellowing Aegisaur",6).
cost_symbol("Bellowing Aegisaur",1,w).
identity("Bellowing Aegisaur",w).
printed("Bellowing Aegisaur",type(creature)).
printed("Bellowing Aegisaur",subtype(creature,"Dinosaur")).
printed("Bellowing Aegisaur",color(w)).
printed("Bellowing Aegisaur",ability(("Bellowing Aegisaur",1))).
ability(("Bellowing Aegisaur",1),triggered).
may_trigger(("Bellowing Aegisaur",1),damage).
instruction(("Bellowing Aegisaur",1),1,each(filter(except(battlefield(you),self),type(creature))),put("+1/+1",1)).

card("Bellowing Bruiser").
legal("Bellowing Bruiser").
printed_size("Bellowing Bruiser",4,4).
mana_value("Bellowing Bruiser",5).
cost_symbol("Bellowing Bruiser",1,r).
identity("Bellowing Bruiser",r).
printed("Bellowing Bruiser",type(creature)).
printed("Bellowing Bruiser",subtype(creature,"Ogre")).
printed("Bellowing Bruiser",color(r)).
printed("Bellowing Bruiser",keyword("haste")).
face_of("Bellowing Bruiser","Bellowing Bruiser // Beat a Path",1).

card("Bellowing Crier").
legal("Bellowing Crier").
printed_size("Bellowing Crier",2,1).
mana_value("Bellowing Crier",2).
cost_symbol("Bellowing Crier",1,u).
identity("Bellowing Crier",u).
printed("Bellowing Crier",type(creature)).
printed("Bellowing Crier",subtype(creature,"Frog")).
printed("Bellowing Crier",subtype(creature,"Advisor")).
printed("Bellowing Crier",color(u)).
printed("Bellowing Crier",ability(("Bellowing Crier",1))).
ability(("Bellowing Crier",1),triggered).
triggers(("Bellowing Crier",1),enters(filter(self,anything))).
instruction(("Bellowing Crier",1),1,game,draw).
instruction(("Bellowing Crier",1),2,game,might(cards)).

card("Bellowing Elk").
legal("Bellowing Elk").
printed_size("Bellowing Elk",4,2).
mana_value("Bellowing Elk",4).
cost_symbol("Bellowing Elk",1,g).
identity("Bellowing Elk",g).
printed("Bellowing Elk",type(creature)).
printed("Bellowing Elk",subtype(creature,"Elk")).
printed("Bellowing Elk",color(g)).
printed("Bellowing Elk",ability(("Bellowing Elk",1))).
ability(("Bellowing Elk",1),static).
unmodelled(("Bellowing Elk",1),keyword("trample"),filter(self,anything)).
unmodelled(("Bellowing Elk",1),keyword("indestructible"),filter(self,anything)).

card("Bellowing Fiend").
legal("Bellowing Fiend").
printed_size("Bellowing Fiend",3,3).
mana_value("Bellowing Fiend",5).
cost_symbol("Bellowing Fiend",1,b).
identity("Bellowing Fiend",b).
printed("Bellowing Fiend",type(creature)).
printed("Bellowing Fiend",subtype(creature,"Spirit")).
printed("Bellowing Fiend",color(b)).
printed("Bellowing Fiend",keyword("flying")).
printed("Bellowing Fiend",ability(("Bellowing Fiend",1))).
ability(("Bellowing Fiend",1),triggered).
may_trigger(("Bellowing Fiend",1),damage).
instruction(("Bellowing Fiend",1),1,all,might(damage)).
instruction(("Bellowing Fiend",1),1,game,might(life)).
instruction(("Bellowing Fiend",1),2,players(you),damage(3)).

card("Bellowing Mauler").
legal("Bellowing Mauler").
printed_size("Bellowing Mauler",4,6).
mana_value("Bellowing Mauler",5).
cost_symbol("Bellowing Mauler",1,b).
identity("Bellowing Mauler",b).
printed("Bellowing Mauler",type(creature)).
printed("Bellowing Mauler",subtype(creature,"Ogre")).
printed("Bellowing Mauler",subtype(creature,"Warrior")).
printed("Bellowing Mauler",color(b)).
printed("Bellowing Mauler",ability(("Bellowing Mauler",1))).
ability(("Bellowing Mauler",1),triggered).
may_trigger(("Bellowing Mauler",1),turn_ends(you)).
instruction(("Bellowing Mauler",1),1,all,might(presence)).
instruction(("Bellowing Mauler",1),1,game,might(cards)).
instruction(("Bellowing Mauler",1),1,game,might(life)).

card("Bellowing Saddlebrute").
legal("Bellowing Saddlebrute").
printed_size("Bellowing Saddlebrute",4,5).
mana_value("Bellowing Saddlebrute",4).
cost_symbol("Bellowing Saddlebrute",1,b).
identity("Bellowing Saddlebrute",b).
printed("Bellowing Saddlebrute",type(creature)).
printed("Bellowing Saddlebrute",subtype(creature,"Orc")).
printed("Bellowing Saddlebrute",subtype(creature,"Warrior")).
printed("Bellowing Saddlebrute",color(b)).
printed("Bellowing Saddlebrute",ability(("Bellowing Saddlebrute",1))).
ability(("Bellowing Saddlebrute",1),triggered).
triggers(("Bellowing Saddlebrute",1),enters(filter(self,anything))).
instruction(("Bellowing Saddlebrute",1),1,game,might(life)).

card("Bellowing Tanglewurm").
legal("Bellowing Tanglewurm").
printed_size("Bellowing Tanglewurm",4,4).
mana_value("Bellowing Tanglewurm",5).
cost_symbol("Bellowing Tanglewurm",1,g).
cost_symbol("Bellowing Tanglewurm",2,g).
identity("Bellowing Tanglewurm",g).
printed("Bellowing Tanglewurm",type(creature)).
printed("Bellowing Tanglewurm",subtype(creature,"Wurm")).
printed("Bellowing Tanglewurm",color(g)).
printed("Bellowing Tanglewurm",keyword("intimidate")).
printed("Bellowing Tanglewurm",ability(("Bellowing Tanglewurm",1))).
ability(("Bellowing Tanglewurm",1),static).
continuous(("Bellowing Tanglewurm",1),1,filter(except(battlefield(you),self),both(color(g),type(creature))),always).
change(("Bellowing Tanglewurm",1),1,add(keyword("intimidate"))).

card("Bellows Lizard").
legal("Bellows Lizard").
printed_size("Bellows Lizard",1,1).
mana_value("Bellows Lizard",1).
cost_symbol("Bellows Lizard",1,r).
identity("Bellows Lizard",r).
printed("Bellows Lizard",type(creature)).
printed("Bellows Lizard",subtype(creature,"Lizard")).
printed("Bellows Lizard",color(r)).
printed("Bellows Lizard",ability(("Bellows Lizard",1))).
ability(("Bellows Lizard",1),activated).
lasting(("Bellows Lizard",1)).
on_source(("Bellows Lizard",1)).
continuous(("Bellows Lizard",1),1,filter(target,anything),always).
change(("Bellows Lizard",1),1,boost(1,0)).
instruction(("Bellows Lizard",1),1,self,boost(1,0)).

card("Bellowsbreath Ogre").
printed_size("Bellowsbreath Ogre",3,3).
mana_value("Bellowsbreath Ogre",3).
cost_symbol("Bellowsbreath Ogre",1,r).
identity("Bellowsbreath Ogre",r).
printed("Bellowsbreath Ogre",type(artifact)).
printed("Bellowsbreath Ogre",type(creature)).
printed("Bellowsbreath Ogre",subtype(creature,"Ogre")).
printed("Bellowsbreath Ogre",subtype(creature,"Shaman")).
printed("Bellowsbreath Ogre",color(r)).
printed("Bellowsbreath Ogre",keyword("starting intensity")).
printed("Bellowsbreath Ogre",ability(("Bellowsbreath Ogre",1))).
ability(("Bellowsbreath Ogre",1),triggered).
targeted(("Bellowsbreath Ogre",1)).

card("Belltoll Dragon").
legal("Belltoll Dragon").
printed_size("Belltoll Dragon",3,3).
mana_value("Belltoll Dragon",6).
cost_symbol("Belltoll Dragon",1,u).
identity("Belltoll Dragon",u).
printed("Belltoll Dragon",type(creature)).
printed("Belltoll Dragon",subtype(creature,"Dragon")).
printed("Belltoll Dragon",color(u)).
printed("Belltoll Dragon",keyword("flying")).
printed("Belltoll Dragon",keyword("hexproof")).
printed("Belltoll Dragon",keyword("megamorph")).
printed("Belltoll Dragon",ability(("Belltoll Dragon",1))).
ability(("Belltoll Dragon",1),triggered).

card("Belltower Sphinx").
legal("Belltower Sphinx").
printed_size("Belltower Sphinx",2,5).
mana_value("Belltower Sphinx",5).
cost_symbol("Belltower Sphinx",1,u).
identity("Belltower Sphinx",u).
printed("Belltower Sphinx",type(creature)).
printed("Belltower Sphinx",subtype(creature,"Sphinx")).
printed("Belltower Sphinx",color(u)).
printed("Belltower Sphinx",keyword("flying")).
printed("Belltower Sphinx",ability(("Belltower Sphinx",1))).
ability(("Belltower Sphinx",1),triggered).
may_trigger(("Belltower Sphinx",1),damage).
instruction(("Belltower Sphinx",1),1,game,might(cards)).

card("Belonging").
printed_size("Belonging",6,6).
mana_value("Belonging",6).
cost_symbol("Belonging",1,w).
identity("Belonging",w).
printed("Belonging",type(creature)).
printed("Belonging",subtype(creature,"Elemental")).
printed("Belonging",subtype(creature,"Incarnation")).
printed("Belonging",color(w)).
printed("Belonging",keyword("encore")).
printed("Belonging",ability(("Belonging",1))).
ability(("Belonging",1),triggered).
triggers(("Belonging",1),enters(filter(self,anything))).
instruction(("Belonging",1),1,game,might(newcomers)).

card("Beloved Beggar").
legal("Beloved Beggar").
printed_size("Beloved Beggar",0,4).
mana_value("Beloved Beggar",2).
cost_symbol("Beloved Beggar",1,w).
identity("Beloved Beggar",w).
printed("Beloved Beggar",type(creature)).
printed("Beloved Beggar",subtype(creature,"Human")).
printed("Beloved Beggar",subtype(creature,"Peasant")).
printed("Beloved Beggar",color(w)).
printed("Beloved Beggar",keyword("disturb")).
face_of("Beloved Beggar","Beloved Beggar // Generous Soul",1).

card("Beloved Chaplain").
legal("Beloved Chaplain").
printed_size("Beloved Chaplain",1,1).
mana_value("Beloved Chaplain",2).
cost_symbol("Beloved Chaplain",1,w).
identity("Beloved Chaplain",w).
printed("Beloved Chaplain",type(creature)).
printed("Beloved Chaplain",subtype(creature,"Human")).
printed("Beloved Chaplain",subtype(creature,"Cleric")).
printed("Beloved Chaplain",color(w)).
printed("Beloved Chaplain",keyword("protection from creatures")).
shield(keyword("protection from creatures"),protection,filter(self,type(creature))).

card("Beloved Princess").
legal("Beloved Princess").
printed_size("Beloved Princess",1,1).
mana_value("Beloved Princess",1).
cost_symbol("Beloved Princess",1,w).
identity("Beloved Princess",w).
printed("Beloved Princess",type(creature)).
printed("Beloved Princess",subtype(creature,"Human")).
printed("Beloved Princess",subtype(creature,"Noble")).
printed("Beloved Princess",color(w)).
printed("Beloved Princess",keyword("lifelink")).
printed("Beloved Princess",ability(("Beloved Princess",1))).
ability(("Beloved Princess",1),static).

card("Belt of Giant Strength").
legal("Belt of Giant Strength").
mana_value("Belt of Giant Strength",2).
cost_symbol("Belt of Giant Strength",1,g).
identity("Belt of Giant Strength",g).
printed("Belt of Giant Strength",type(artifact)).
printed("Belt of Giant Strength",subtype(artifact,"Equipment")).
printed("Belt of Giant Strength",color(g)).
printed("Belt of Giant Strength",keyword("equip")).
printed("Belt of Giant Strength",ability(("Belt of Giant Strength",1))).
ability(("Belt of Giant Strength",1),static).
continuous(("Belt of Giant Strength",1),1,filter(attached,anything),always).
change(("Belt of Giant Strength",1),1,set_size(10,10)).
governs(("Belt of Giant Strength",1),unread(shrinking),filter(attached,anything),always).
printed("Belt of Giant Strength",ability(("Belt of Giant Strength",2))).
ability(("Belt of Giant Strength",2),activated).
targeted(("Belt of Giant Strength",2)).
target(("Belt of Giant Strength",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Belt of Giant Strength",2),1,slot(1),attach).

card("Beluna Grandsquall").
legal("Beluna Grandsquall").
printed_size("Beluna Grandsquall",4,4).
mana_value("Beluna Grandsquall",3).
cost_symbol("Beluna Grandsquall",1,g).
cost_symbol("Beluna Grandsquall",2,u).
cost_symbol("Beluna Grandsquall",3,r).
identity("Beluna Grandsquall",u).
identity("Beluna Grandsquall",r).
identity("Beluna Grandsquall",g).
printed("Beluna Grandsquall",supertype(legendary)).
printed("Beluna Grandsquall",type(creature)).
printed("Beluna Grandsquall",subtype(creature,"Giant")).
printed("Beluna Grandsquall",subtype(creature,"Noble")).
printed("Beluna Grandsquall",color(u)).
printed("Beluna Grandsquall",color(r)).
printed("Beluna Grandsquall",color(g)).
printed("Beluna Grandsquall",keyword("trample")).
printed("Beluna Grandsquall",ability(("Beluna Grandsquall",1))).
ability(("Beluna Grandsquall",1),static).
face_of("Beluna Grandsquall","Beluna Grandsquall // Seek Thrills",1).

card("Beluna's Gatekeeper").
legal("Beluna's Gatekeeper").
printed_size("Beluna's Gatekeeper",6,5).
mana_value("Beluna's Gatekeeper",6).
cost_symbol("Beluna's Gatekeeper",1,u).
identity("Beluna's Gatekeeper",u).
printed("Beluna's Gatekeeper",type(creature)).
printed("Beluna's Gatekeeper",subtype(creature,"Giant")).
printed("Beluna's Gatekeeper",subtype(creature,"Soldier")).
printed("Beluna's Gatekeeper",color(u)).
face_of("Beluna's Gatekeeper","Beluna's Gatekeeper // Entry Denied",1).

card("Ben-Ben, Akki Hermit").
legal("Ben-Ben, Akki Hermit").
printed_size("Ben-Ben, Akki Hermit",1,1).
mana_value("Ben-Ben, Akki Hermit",4).
cost_symbol("Ben-Ben, Akki Hermit",1,r).
cost_symbol("Ben-Ben, Akki Hermit",2,r).
identity("Ben-Ben, Akki Hermit",r).
printed("Ben-Ben, Akki Hermit",supertype(legendary)).
printed("Ben-Ben, Akki Hermit",type(creature)).
printed("Ben-Ben, Akki Hermit",subtype(creature,"Goblin")).
printed("Ben-Ben, Akki Hermit",subtype(creature,"Shaman")).
printed("Ben-Ben, Akki Hermit",color(r)).
printed("Ben-Ben, Akki Hermit",ability(("Ben-Ben, Akki Hermit",1))).
ability(("Ben-Ben, Akki Hermit",1),activated).
tap_cost(("Ben-Ben, Akki Hermit",1)).
targeted(("Ben-Ben, Akki Hermit",1)).
target(("Ben-Ben, Akki Hermit",1),1,1,1,permanent(filter(only(battlefield(everyone),attacking),type(creature)))).
instruction(("Ben-Ben, Akki Hermit",1),1,slot(1),might(damage)).
instruction(("Ben-Ben, Akki Hermit",1),1,game,might(life)).

card("Benalish Cavalry").
legal("Benalish Cavalry").
printed_size("Benalish Cavalry",2,2).
mana_value("Benalish Cavalry",2).
cost_symbol("Benalish Cavalry",1,w).
identity("Benalish Cavalry",w).
printed("Benalish Cavalry",type(creature)).
printed("Benalish Cavalry",subtype(creature,"Human")).
printed("Benalish Cavalry",subtype(creature,"Knight")).
printed("Benalish Cavalry",color(w)).
printed("Benalish Cavalry",keyword("flanking")).

card("Benalish Commander").
legal("Benalish Commander").
printed_size("Benalish Commander",0,0).
mana_value("Benalish Commander",4).
cost_symbol("Benalish Commander",1,w).
identity("Benalish Commander",w).
printed("Benalish Commander",type(creature)).
printed("Benalish Commander",subtype(creature,"Human")).
printed("Benalish Commander",subtype(creature,"Soldier")).
printed("Benalish Commander",color(w)).
printed("Benalish Commander",keyword("suspend")).
printed("Benalish Commander",ability(("Benalish Commander",1))).
ability(("Benalish Commander",1),static).
continuous(("Benalish Commander",1),1,filter(self,anything),always).
change(("Benalish Commander",1),1,define_size(count(filter(battlefield(you),subtype(creature,"Soldier"))),count(filter(battlefield(you),subtype(creature,"Soldier"))))).
printed("Benalish Commander",ability(("Benalish Commander",2))).
ability(("Benalish Commander",2),triggered).
may_trigger(("Benalish Commander",2),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Benalish Commander",2),counters).
instruction(("Benalish Commander",2),1,game,might(newcomers)).
frail("Benalish Commander").

card("Benalish Emissary").
legal("Benalish Emissary").
printed_size("Benalish Emissary",1,4).
mana_value("Benalish Emissary",3).
cost_symbol("Benalish Emissary",1,w).
identity("Benalish Emissary",w).
identity("Benalish Emissary",g).
printed("Benalish Emissary",type(creature)).
printed("Benalish Emissary",subtype(creature,"Human")).
printed("Benalish Emissary",subtype(creature,"Wizard")).
printed("Benalish Emissary",color(w)).
printed("Benalish Emissary",keyword("kicker")).
printed("Benalish Emissary",ability(("Benalish Emissary",1))).
ability(("Benalish Emissary",1),triggered).
targeted(("Benalish Emissary",1)).
triggers(("Benalish Emissary",1),enters(filter(self,anything))).
triggers_if(("Benalish Emissary",1),exists(filter(only(self,mark("kicked")),anything))).
target(("Benalish Emissary",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Benalish Emissary",1),1,slot(1),move(destroy)).

card("Benalish Faithbonder").
legal("Benalish Faithbonder").
printed_size("Benalish Faithbonder",1,3).
mana_value("Benalish Faithbonder",2).
cost_symbol("Benalish Faithbonder",1,w).
identity("Benalish Faithbonder",w).
printed("Benalish Faithbonder",type(creature)).
printed("Benalish Faithbonder",subtype(creature,"Human")).
printed("Benalish Faithbonder",subtype(creature,"Cleric")).
printed("Benalish Faithbonder",color(w)).
printed("Benalish Faithbonder",keyword("vigilance")).
printed("Benalish Faithbonder",keyword("enlist")).

card("Benalish Heralds").
legal("Benalish Heralds").
printed_size("Benalish Heralds",2,4).
mana_value("Benalish Heralds",4).
cost_symbol("Benalish Heralds",1,w).
identity("Benalish Heralds",w).
identity("Benalish Heralds",u).
printed("Benalish Heralds",type(creature)).
printed("Benalish Heralds",subtype(creature,"Human")).
printed("Benalish Heralds",subtype(creature,"Soldier")).
printed("Benalish Heralds",color(w)).
printed("Benalish Heralds",ability(("Benalish Heralds",1))).
ability(("Benalish Heralds",1),activated).
tap_cost(("Benalish Heralds",1)).
instruction(("Benalish Heralds",1),1,game,draw).

card("Benalish Hero").
legal("Benalish Hero").
printed_size("Benalish Hero",1,1).
mana_value("Benalish Hero",1).
cost_symbol("Benalish Hero",1,w).
identity("Benalish Hero",w).
printed("Benalish Hero",type(creature)).
printed("Benalish Hero",subtype(creature,"Human")).
printed("Benalish Hero",subtype(creature,"Soldier")).
printed("Benalish Hero",color(w)).
printed("Benalish Hero",keyword("banding")).

card("Benalish Honor Guard").
legal("Benalish Honor Guard").
printed_size("Benalish Honor Guard",2,2).
mana_value("Benalish Honor Guard",2).
cost_symbol("Benalish Honor Guard",1,w).
identity("Benalish Honor Guard",w).
printed("Benalish Honor Guard",type(creature)).
printed("Benalish Honor Guard",subtype(creature,"Human")).
printed("Benalish Honor Guard",subtype(creature,"Knight")).
printed("Benalish Honor Guard",color(w)).
printed("Benalish Honor Guard",ability(("Benalish Honor Guard",1))).
ability(("Benalish Honor Guard",1),static).
continuous(("Benalish Honor Guard",1),1,filter(self,anything),always).
change(("Benalish Honor Guard",1),1,boost(count(filter(battlefield(you),both(supertype(legendary),type(creature)))),0)).

card("Benalish Infantry").
legal("Benalish Infantry").
printed_size("Benalish Infantry",1,3).
mana_value("Benalish Infantry",3).
cost_symbol("Benalish Infantry",1,w).
identity("Benalish Infantry",w).
printed("Benalish Infantry",type(creature)).
printed("Benalish Infantry",subtype(creature,"Human")).
printed("Benalish Infantry",subtype(creature,"Soldier")).
printed("Benalish Infantry",color(w)).
printed("Benalish Infantry",keyword("banding")).

card("Benalish Knight").
legal("Benalish Knight").
printed_size("Benalish Knight",2,2).
mana_value("Benalish Knight",3).
cost_symbol("Benalish Knight",1,w).
identity("Benalish Knight",w).
printed("Benalish Knight",type(creature)).
printed("Benalish Knight",subtype(creature,"Human")).
printed("Benalish Knight",subtype(creature,"Knight")).
printed("Benalish Knight",color(w)).
printed("Benalish Knight",keyword("flash")).
printed("Benalish Knight",keyword("first strike")).

card("Benalish Knight-Counselor").
printed_size("Benalish Knight-Counselor",2,1).
mana_value("Benalish Knight-Counselor",1).
cost_symbol("Benalish Knight-Counselor",1,w).
identity("Benalish Knight-Counselor",w).
printed("Benalish Knight-Counselor",type(creature)).
printed("Benalish Knight-Counselor",subtype(creature,"Human")).
printed("Benalish Knight-Counselor",subtype(creature,"Knight")).
printed("Benalish Knight-Counselor",color(w)).
printed("Benalish Knight-Counselor",keyword("enlist")).
printed("Benalish Knight-Counselor",ability(("Benalish Knight-Counselor",1))).
ability(("Benalish Knight-Counselor",1),triggered).
may_trigger(("Benalish Knight-Counselor",1),state(unknown)).
instruction(("Benalish Knight-Counselor",1),1,future,might(anything)).

card("Benalish Lancer").
legal("Benalish Lancer").
printed_size("Benalish Lancer",2,2).
mana_value("Benalish Lancer",3).
cost_symbol("Benalish Lancer",1,w).
identity("Benalish Lancer",w).
printed("Benalish Lancer",type(creature)).
printed("Benalish Lancer",subtype(creature,"Human")).
printed("Benalish Lancer",subtype(creature,"Knight")).
printed("Benalish Lancer",color(w)).
printed("Benalish Lancer",keyword("kicker")).
printed("Benalish Lancer",ability(("Benalish Lancer",1))).
ability(("Benalish Lancer",1),static).
unmodelled(("Benalish Lancer",1),keyword("first strike"),filter(self,anything)).
on_entering(("Benalish Lancer",1)).
instruction(("Benalish Lancer",1),1,self,might(counters)).
instruction(("Benalish Lancer",1),1,self,might(traits)).
guard(("Benalish Lancer",1),1,only_if(exists(filter(only(self,mark("kicked")),anything)))).

card("Benalish Marshal").
legal("Benalish Marshal").
printed_size("Benalish Marshal",3,3).
mana_value("Benalish Marshal",3).
cost_symbol("Benalish Marshal",1,w).
cost_symbol("Benalish Marshal",2,w).
cost_symbol("Benalish Marshal",3,w).
identity("Benalish Marshal",w).
printed("Benalish Marshal",type(creature)).
printed("Benalish Marshal",subtype(creature,"Human")).
printed("Benalish Marshal",subtype(creature,"Knight")).
printed("Benalish Marshal",color(w)).
printed("Benalish Marshal",ability(("Benalish Marshal",1))).
ability(("Benalish Marshal",1),static).
continuous(("Benalish Marshal",1),1,filter(except(battlefield(you),self),type(creature)),always).
change(("Benalish Marshal",1),1,boost(1,1)).

card("Benalish Missionary").
legal("Benalish Missionary").
printed_size("Benalish Missionary",1,1).
mana_value("Benalish Missionary",1).
cost_symbol("Benalish Missionary",1,w).
identity("Benalish Missionary",w).
printed("Benalish Missionary",type(creature)).
printed("Benalish Missionary",subtype(creature,"Human")).
printed("Benalish Missionary",subtype(creature,"Cleric")).
printed("Benalish Missionary",color(w)).
printed("Benalish Missionary",ability(("Benalish Missionary",1))).
ability(("Benalish Missionary",1),activated).
tap_cost(("Benalish Missionary",1)).
targeted(("Benalish Missionary",1)).
target(("Benalish Missionary",1),1,1,1,unknown).
instruction(("Benalish Missionary",1),1,future,might(shield)).

card("Benalish Partisan").
printed_size("Benalish Partisan",1,2).
mana_value("Benalish Partisan",2).
cost_symbol("Benalish Partisan",1,w).
identity("Benalish Partisan",w).
printed("Benalish Partisan",type(creature)).
printed("Benalish Partisan",subtype(creature,"Human")).
printed("Benalish Partisan",subtype(creature,"Soldier")).
printed("Benalish Partisan",color(w)).
printed("Benalish Partisan",keyword("lifelink")).
printed("Benalish Partisan",keyword("cycling")).
printed("Benalish Partisan",ability(("Benalish Partisan",1))).
ability(("Benalish Partisan",1),triggered).
lasting(("Benalish Partisan",1)).
unmodelled(("Benalish Partisan",1),size,filter(target,anything)).
printed("Benalish Partisan",ability(("Benalish Partisan",2))).
ability(("Benalish Partisan",2),activated).
cost(("Benalish Partisan",2),give(discard,1,filter(self,anything))).
restriction(("Benalish Partisan",2),elsewhere).

card("Benalish Sleeper").
legal("Benalish Sleeper").
printed_size("Benalish Sleeper",3,1).
mana_value("Benalish Sleeper",2).
cost_symbol("Benalish Sleeper",1,w).
identity("Benalish Sleeper",w).
identity("Benalish Sleeper",b).
printed("Benalish Sleeper",type(creature)).
printed("Benalish Sleeper",subtype(creature,"Phyrexian")).
printed("Benalish Sleeper",subtype(creature,"Human")).
printed("Benalish Sleeper",subtype(creature,"Soldier")).
printed("Benalish Sleeper",color(w)).
printed("Benalish Sleeper",keyword("kicker")).
printed("Benalish Sleeper",ability(("Benalish Sleeper",1))).
ability(("Benalish Sleeper",1),triggered).
triggers(("Benalish Sleeper",1),enters(filter(self,anything))).
triggers_if(("Benalish Sleeper",1),exists(filter(only(self,mark("kicked")),anything))).
instruction(("Benalish Sleeper",1),1,each(filter(battlefield(everyone),type(creature))),might(presence)).
instruction(("Benalish Sleeper",1),1,game,might(cards)).

card("Benalish Trapper").
legal("Benalish Trapper").
printed_size("Benalish Trapper",1,2).
mana_value("Benalish Trapper",2).
cost_symbol("Benalish Trapper",1,w).
identity("Benalish Trapper",w).
printed("Benalish Trapper",type(creature)).
printed("Benalish Trapper",subtype(creature,"Human")).
printed("Benalish Trapper",subtype(creature,"Soldier")).
printed("Benalish Trapper",color(w)).
printed("Benalish Trapper",ability(("Benalish Trapper",1))).
ability(("Benalish Trapper",1),activated).
tap_cost(("Benalish Trapper",1)).
targeted(("Benalish Trapper",1)).
target(("Benalish Trapper",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Benalish Trapper",1),1,slot(1),tap).

card("Benalish Veteran").
legal("Benalish Veteran").
printed_size("Benalish Veteran",2,2).
mana_value("Benalish Veteran",3).
cost_symbol("Benalish Veteran",1,w).
identity("Benalish Veteran",w).
printed("Benalish Veteran",type(creature)).
printed("Benalish Veteran",subtype(creature,"Human")).
printed("Benalish Veteran",subtype(creature,"Soldier")).
printed("Benalish Veteran",color(w)).
printed("Benalish Veteran",ability(("Benalish Veteran",1))).
ability(("Benalish Veteran",1),triggered).
lasting(("Benalish Veteran",1)).
on_source(("Benalish Veteran",1)).
continuous(("Benalish Veteran",1),1,filter(target,anything),always).
change(("Benalish Veteran",1),1,boost(1,1)).

card("Bend or Break").
legal("Bend or Break").
mana_value("Bend or Break",4).
cost_symbol("Bend or Break",1,r).
identity("Bend or Break",r).
printed("Bend or Break",type(sorcery)).
printed("Bend or Break",color(r)).
printed("Bend or Break",ability(("Bend or Break",1))).
ability(("Bend or Break",1),spell).
instruction(("Bend or Break",1),1,future,might(anything)).

card("Bender's Waterskin").
mana_value("Bender's Waterskin",3).
printed("Bender's Waterskin",type(artifact)).
printed("Bender's Waterskin",ability(("Bender's Waterskin",1))).
ability(("Bender's Waterskin",1),static).
governs(("Bender's Waterskin",1),untaps_each_turn,filter(self,anything),always).
printed("Bender's Waterskin",ability(("Bender's Waterskin",2))).
ability(("Bender's Waterskin",2),activated).
tap_cost(("Bender's Waterskin",2)).
adds(("Bender's Waterskin",2),mana(any_color,1)).
instruction(("Bender's Waterskin",2),1,game,might(mana)).

card("Beneath the Sands").
legal("Beneath the Sands").
mana_value("Beneath the Sands",3).
cost_symbol("Beneath the Sands",1,g).
identity("Beneath the Sands",g).
printed("Beneath the Sands",type(sorcery)).
printed("Beneath the Sands",color(g)).
printed("Beneath the Sands",keyword("cycling")).
printed("Beneath the Sands",ability(("Beneath the Sands",1))).
ability(("Beneath the Sands",1),spell).
instruction(("Beneath the Sands",1),1,game,might(newcomers)).
instruction(("Beneath the Sands",1),1,game,might(cards)).
printed("Beneath the Sands",ability(("Beneath the Sands",2))).
ability(("Beneath the Sands",2),activated).
cost(("Beneath the Sands",2),give(discard,1,filter(self,anything))).
restriction(("Beneath the Sands",2),elsewhere).

card("Benediction of Moons").
legal("Benediction of Moons").
mana_value("Benediction of Moons",1).
cost_symbol("Benediction of Moons",1,w).
identity("Benediction of Moons",w).
printed("Benediction of Moons",type(sorcery)).
printed("Benediction of Moons",color(w)).
printed("Benediction of Moons",keyword("haunt")).
printed("Benediction of Moons",ability(("Benediction of Moons",1))).
ability(("Benediction of Moons",1),spell).
instruction(("Benediction of Moons",1),1,game,might(life)).
printed("Benediction of Moons",ability(("Benediction of Moons",2))).
ability(("Benediction of Moons",2),triggered).
may_trigger(("Benediction of Moons",2),leaves(filter(battlefield(everyone),anything))).
instruction(("Benediction of Moons",2),1,game,might(life)).
triggers(keyword("haunt"),dies(filter(self,anything))).
instruction(keyword("haunt"),1,game,might(cards)).

card("Benefaction of Rhonas").
legal("Benefaction of Rhonas").
mana_value("Benefaction of Rhonas",3).
cost_symbol("Benefaction of Rhonas",1,g).
identity("Benefaction of Rhonas",g).
printed("Benefaction of Rhonas",type(sorcery)).
printed("Benefaction of Rhonas",color(g)).
printed("Benefaction of Rhonas",ability(("Benefaction of Rhonas",1))).
ability(("Benefaction of Rhonas",1),spell).
instruction(("Benefaction of Rhonas",1),1,game,might(cards)).

card("Benefactor's Draught").
legal("Benefactor's Draught").
mana_value("Benefactor's Draught",2).
cost_symbol("Benefactor's Draught",1,g).
identity("Benefactor's Draught",g).
printed("Benefactor's Draught",type(instant)).
printed("Benefactor's Draught",color(g)).
printed("Benefactor's Draught",ability(("Benefactor's Draught",1))).
ability(("Benefactor's Draught",1),spell).
instruction(("Benefactor's Draught",1),1,each(filter(battlefield(everyone),type(creature))),untap).
instruction(("Benefactor's Draught",1),2,game,might(cards)).
instruction(("Benefactor's Draught",1),3,game,draw).

card("Benevolent Ancestor").
legal("Benevolent Ancestor").
printed_size("Benevolent Ancestor",0,4).
mana_value("Benevolent Ancestor",3).
cost_symbol("Benevolent Ancestor",1,w).
identity("Benevolent Ancestor",w).
printed("Benevolent Ancestor",type(creature)).
printed("Benevolent Ancestor",subtype(creature,"Spirit")).
printed("Benevolent Ancestor",color(w)).
printed("Benevolent Ancestor",keyword("defender")).
printed("Benevolent Ancestor",ability(("Benevolent Ancestor",1))).
ability(("Benevolent Ancestor",1),activated).
tap_cost(("Benevolent Ancestor",1)).
targeted(("Benevolent Ancestor",1)).
target(("Benevolent Ancestor",1),1,1,1,any).
instruction(("Benevolent Ancestor",1),1,future,might(shield)).

card("Benevolent Blessing").
legal("Benevolent Blessing").
mana_value("Benevolent Blessing",2).
cost_symbol("Benevolent Blessing",1,w).
identity("Benevolent Blessing",w).
printed("Benevolent Blessing",type(enchantment)).
printed("Benevolent Blessing",subtype(enchantment,"Aura")).
printed("Benevolent Blessing",color(w)).
printed("Benevolent Blessing",keyword("flash")).
printed("Benevolent Blessing",keyword("enchant")).
choice("Benevolent Blessing",color,colors).
printed("Benevolent Blessing",ability(("Benevolent Blessing",1))).
ability(("Benevolent Blessing",1),static).
enchants(("Benevolent Blessing",1)).
target(("Benevolent Blessing",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Benevolent Blessing",ability(("Benevolent Blessing",2))).
ability(("Benevolent Blessing",2),static).
printed("Benevolent Blessing",ability(("Benevolent Blessing",3))).
ability(("Benevolent Blessing",3),static).
continuous(("Benevolent Blessing",3),1,filter(attached,anything),always).
change(("Benevolent Blessing",3),1,add(keyword("protection from the chosen color"))).
governs(("Benevolent Blessing",3),unread(detaching),all,always).
shield(keyword("protection from the chosen color"),protection,unknown).

card("Benevolent Bodyguard").
legal("Benevolent Bodyguard").
printed_size("Benevolent Bodyguard",1,1).
mana_value("Benevolent Bodyguard",1).
cost_symbol("Benevolent Bodyguard",1,w).
identity("Benevolent Bodyguard",w).
printed("Benevolent Bodyguard",type(creature)).
printed("Benevolent Bodyguard",subtype(creature,"Human")).
printed("Benevolent Bodyguard",subtype(creature,"Cleric")).
printed("Benevolent Bodyguard",color(w)).
printed("Benevolent Bodyguard",ability(("Benevolent Bodyguard",1))).
ability(("Benevolent Bodyguard",1),activated).
targeted(("Benevolent Bodyguard",1)).
lasting(("Benevolent Bodyguard",1)).
continuous(("Benevolent Bodyguard",1),1,filter(target,anything),always).
change(("Benevolent Bodyguard",1),1,add(keyword("protection from the color of your choice"))).
cost(("Benevolent Bodyguard",1),give(sacrifice,1,filter(self,anything))).
target(("Benevolent Bodyguard",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Benevolent Bodyguard",1),1,slot(1),might(brief(traits))).
shield(keyword("protection from the color of your choice"),protection,unknown).

card("Benevolent Geist").
legal("Benevolent Geist").
printed_size("Benevolent Geist",2,2).
mana_value("Benevolent Geist",2).
costless("Benevolent Geist").
identity("Benevolent Geist",u).
printed("Benevolent Geist",type(creature)).
printed("Benevolent Geist",subtype(creature,"Spirit")).
printed("Benevolent Geist",subtype(creature,"Wizard")).
printed("Benevolent Geist",color(u)).
printed("Benevolent Geist",keyword("flying")).
printed("Benevolent Geist",ability(("Benevolent Geist",1))).
ability(("Benevolent Geist",1),static).
governs(("Benevolent Geist",1),unread(countering),all,always).
printed("Benevolent Geist",ability(("Benevolent Geist",2))).
ability(("Benevolent Geist",2),static).
governs(("Benevolent Geist",2),unread(leaving),filter(self,anything),always).
face_of("Benevolent Geist","Malevolent Hermit // Benevolent Geist",2).

card("Benevolent Hydra").
printed_size("Benevolent Hydra",1,1).
mana_value("Benevolent Hydra",2).
cost_symbol("Benevolent Hydra",1,g).
cost_symbol("Benevolent Hydra",2,g).
identity("Benevolent Hydra",g).
printed("Benevolent Hydra",type(creature)).
printed("Benevolent Hydra",subtype(creature,"Hydra")).
printed("Benevolent Hydra",color(g)).
printed("Benevolent Hydra",ability(("Benevolent Hydra",1))).
ability(("Benevolent Hydra",1),static).
on_entering(("Benevolent Hydra",1)).
instruction(("Benevolent Hydra",1),1,self,put("+1/+1",x)).
printed("Benevolent Hydra",ability(("Benevolent Hydra",2))).
ability(("Benevolent Hydra",2),static).
governs(("Benevolent Hydra",2),more_counters("+1/+1",plus_one),filter(except(battlefield(you),self),type(creature)),always).
printed("Benevolent Hydra",ability(("Benevolent Hydra",3))).
ability(("Benevolent Hydra",3),activated).
tap_cost(("Benevolent Hydra",3)).
targeted(("Benevolent Hydra",3)).
cost(("Benevolent Hydra",3),remove("+1/+1",1)).
target(("Benevolent Hydra",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Benevolent Hydra",3),1,not_source).
instruction(("Benevolent Hydra",3),1,slot(1),put("+1/+1",1)).
x_symbols("Benevolent Hydra",1).

card("Benevolent Offering").
legal("Benevolent Offering").
mana_value("Benevolent Offering",4).
cost_symbol("Benevolent Offering",1,w).
identity("Benevolent Offering",w).
printed("Benevolent Offering",type(instant)).
printed("Benevolent Offering",color(w)).
printed("Benevolent Offering",ability(("Benevolent Offering",1))).
ability(("Benevolent Offering",1),spell).
instruction(("Benevolent Offering",1),1,game,might(newcomers)).
instruction(("Benevolent Offering",1),1,game,might(life)).

card("Benevolent River Spirit").
printed_size("Benevolent River Spirit",4,5).
mana_value("Benevolent River Spirit",2).
cost_symbol("Benevolent River Spirit",1,u).
cost_symbol("Benevolent River Spirit",2,u).
identity("Benevolent River Spirit",u).
printed("Benevolent River Spirit",type(creature)).
printed("Benevolent River Spirit",subtype(creature,"Spirit")).
printed("Benevolent River Spirit",color(u)).
printed("Benevolent River Spirit",keyword("flying")).
printed("Benevolent River Spirit",keyword("ward")).
printed("Benevolent River Spirit",ability(("Benevolent River Spirit",1))).
ability(("Benevolent River Spirit",1),static).
printed("Benevolent River Spirit",ability(("Benevolent River Spirit",2))).
ability(("Benevolent River Spirit",2),triggered).
triggers(("Benevolent River Spirit",2),enters(filter(self,anything))).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Benevolent Unicorn").
legal("Benevolent Unicorn").
printed_size("Benevolent Unicorn",1,2).
mana_value("Benevolent Unicorn",2).
cost_symbol("Benevolent Unicorn",1,w).
identity("Benevolent Unicorn",w).
printed("Benevolent Unicorn",type(creature)).
printed("Benevolent Unicorn",subtype(creature,"Unicorn")).
printed("Benevolent Unicorn",color(w)).
printed("Benevolent Unicorn",ability(("Benevolent Unicorn",1))).
ability(("Benevolent Unicorn",1),static).
governs(("Benevolent Unicorn",1),unread(damage),all,always).

card("Bennie Bracks, Zoologist").
legal("Bennie Bracks, Zoologist").
printed_size("Bennie Bracks, Zoologist",3,2).
mana_value("Bennie Bracks, Zoologist",4).
cost_symbol("Bennie Bracks, Zoologist",1,w).
identity("Bennie Bracks, Zoologist",w).
printed("Bennie Bracks, Zoologist",supertype(legendary)).
printed("Bennie Bracks, Zoologist",type(creature)).
printed("Bennie Bracks, Zoologist",subtype(creature,"Elf")).
printed("Bennie Bracks, Zoologist",subtype(creature,"Druid")).
printed("Bennie Bracks, Zoologist",color(w)).
printed("Bennie Bracks, Zoologist",keyword("convoke")).
printed("Bennie Bracks, Zoologist",ability(("Bennie Bracks, Zoologist",1))).
ability(("Bennie Bracks, Zoologist",1),triggered).
may_trigger(("Bennie Bracks, Zoologist",1),turn_ends(everyone)).
triggers_if(("Bennie Bracks, Zoologist",1),unknown).
instruction(("Bennie Bracks, Zoologist",1),1,game,draw).

card("Benthic Anomaly").
legal("Benthic Anomaly").
printed_size("Benthic Anomaly",7,8).
mana_value("Benthic Anomaly",7).
cost_symbol("Benthic Anomaly",1,u).
identity("Benthic Anomaly",u).
printed("Benthic Anomaly",type(creature)).
printed("Benthic Anomaly",subtype(creature,"Eldrazi")).
printed("Benthic Anomaly",subtype(creature,"Serpent")).
printed("Benthic Anomaly",keyword("devoid")).
printed("Benthic Anomaly",ability(("Benthic Anomaly",1))).
ability(("Benthic Anomaly",1),triggered).
triggers(("Benthic Anomaly",1),cast_itself).
instruction(("Benthic Anomaly",1),1,future,might(anything)).

card("Benthic Behemoth").
legal("Benthic Behemoth").
printed_size("Benthic Behemoth",7,6).
mana_value("Benthic Behemoth",8).
cost_symbol("Benthic Behemoth",1,u).
cost_symbol("Benthic Behemoth",2,u).
cost_symbol("Benthic Behemoth",3,u).
identity("Benthic Behemoth",u).
printed("Benthic Behemoth",type(creature)).
printed("Benthic Behemoth",subtype(creature,"Serpent")).
printed("Benthic Behemoth",color(u)).
printed("Benthic Behemoth",keyword("islandwalk")).

card("Benthic Biomancer").
legal("Benthic Biomancer").
printed_size("Benthic Biomancer",1,1).
mana_value("Benthic Biomancer",1).
cost_symbol("Benthic Biomancer",1,u).
identity("Benthic Biomancer",u).
printed("Benthic Biomancer",type(creature)).
printed("Benthic Biomancer",subtype(creature,"Merfolk")).
printed("Benthic Biomancer",subtype(creature,"Wizard")).
printed("Benthic Biomancer",subtype(creature,"Mutant")).
printed("Benthic Biomancer",color(u)).
printed("Benthic Biomancer",ability(("Benthic Biomancer",1))).
ability(("Benthic Biomancer",1),activated).
instruction(("Benthic Biomancer",1),1,self,might(counters)).
printed("Benthic Biomancer",ability(("Benthic Biomancer",2))).
ability(("Benthic Biomancer",2),triggered).
may_trigger(("Benthic Biomancer",2),gets_counters(filter(self,anything))).
instruction(("Benthic Biomancer",2),1,game,draw).
instruction(("Benthic Biomancer",2),2,game,might(cards)).

card("Benthic Criminologists").
legal("Benthic Criminologists").
printed_size("Benthic Criminologists",4,5).
mana_value("Benthic Criminologists",5).
cost_symbol("Benthic Criminologists",1,u).
identity("Benthic Criminologists",u).
printed("Benthic Criminologists",type(creature)).
printed("Benthic Criminologists",subtype(creature,"Merfolk")).
printed("Benthic Criminologists",subtype(creature,"Wizard")).
printed("Benthic Criminologists",color(u)).
printed("Benthic Criminologists",ability(("Benthic Criminologists",1))).
ability(("Benthic Criminologists",1),triggered).
triggers(("Benthic Criminologists",1),enters(filter(self,anything))).
instruction(("Benthic Criminologists",1),1,each(filter(battlefield(you),type(artifact))),might(presence)).
instruction(("Benthic Criminologists",1),1,game,might(cards)).

card("Benthic Djinn").
legal("Benthic Djinn").
printed_size("Benthic Djinn",5,3).
mana_value("Benthic Djinn",4).
cost_symbol("Benthic Djinn",1,u).
cost_symbol("Benthic Djinn",2,b).
identity("Benthic Djinn",u).
identity("Benthic Djinn",b).
printed("Benthic Djinn",type(creature)).
printed("Benthic Djinn",subtype(creature,"Djinn")).
printed("Benthic Djinn",color(u)).
printed("Benthic Djinn",color(b)).
printed("Benthic Djinn",keyword("islandwalk")).
printed("Benthic Djinn",ability(("Benthic Djinn",1))).
ability(("Benthic Djinn",1),triggered).
may_trigger(("Benthic Djinn",1),turn_begins(you)).
instruction(("Benthic Djinn",1),1,players(you),lose_life(2)).

card("Benthic Explorers").
legal("Benthic Explorers").
printed_size("Benthic Explorers",2,4).
mana_value("Benthic Explorers",4).
cost_symbol("Benthic Explorers",1,u).
identity("Benthic Explorers",u).
printed("Benthic Explorers",type(creature)).
printed("Benthic Explorers",subtype(creature,"Merfolk")).
printed("Benthic Explorers",subtype(creature,"Scout")).
printed("Benthic Explorers",color(u)).
printed("Benthic Explorers",ability(("Benthic Explorers",1))).
ability(("Benthic Explorers",1),activated).
tap_cost(("Benthic Explorers",1)).
adds(("Benthic Explorers",1),if(exists(filter(only(battlefield(opponents),tapped),type(land))),mana(types_producible(filter(only(battlefield(opponents),tapped),type(land))),1),mana(types_producible(filter(battlefield(opponents),type(land))),1))).
reads_cost(("Benthic Explorers",1)).
cost(("Benthic Explorers",1),give(untap,1,filter(battlefield(opponents),type(land)))).
instruction(("Benthic Explorers",1),1,game,might(mana)).

card("Benthic Giant").
legal("Benthic Giant").
printed_size("Benthic Giant",4,5).
mana_value("Benthic Giant",6).
cost_symbol("Benthic Giant",1,u).
identity("Benthic Giant",u).
printed("Benthic Giant",type(creature)).
printed("Benthic Giant",subtype(creature,"Giant")).
printed("Benthic Giant",color(u)).
printed("Benthic Giant",keyword("hexproof")).

card("Benthic Infiltrator").
legal("Benthic Infiltrator").
printed_size("Benthic Infiltrator",1,4).
mana_value("Benthic Infiltrator",3).
cost_symbol("Benthic Infiltrator",1,u).
identity("Benthic Infiltrator",u).
printed("Benthic Infiltrator",type(creature)).
printed("Benthic Infiltrator",subtype(creature,"Eldrazi")).
printed("Benthic Infiltrator",subtype(creature,"Drone")).
printed("Benthic Infiltrator",keyword("devoid")).
printed("Benthic Infiltrator",keyword("ingest")).
printed("Benthic Infiltrator",ability(("Benthic Infiltrator",1))).
ability(("Benthic Infiltrator",1),static).

card("Benthicore").
legal("Benthicore").
printed_size("Benthicore",5,5).
mana_value("Benthicore",7).
cost_symbol("Benthicore",1,u).
identity("Benthicore",u).
printed("Benthicore",type(creature)).
printed("Benthicore",subtype(creature,"Elemental")).
printed("Benthicore",color(u)).
printed("Benthicore",ability(("Benthicore",1))).
ability(("Benthicore",1),triggered).
triggers(("Benthicore",1),enters(filter(self,anything))).
instruction(("Benthicore",1),1,game,might(newcomers)).
printed("Benthicore",ability(("Benthicore",2))).
ability(("Benthicore",2),activated).
lasting(("Benthicore",2)).
continuous(("Benthicore",2),1,filter(target,anything),always).
change(("Benthicore",2),1,add(keyword("shroud"))).
cost(("Benthicore",2),give(tap,2,filter(battlefield(you),subtype(creature,"Merfolk")))).
instruction(("Benthicore",2),1,self,untap).
instruction(("Benthicore",2),2,self,grant("shroud")).

card("Bequeathal").
legal("Bequeathal").
mana_value("Bequeathal",1).
cost_symbol("Bequeathal",1,g).
identity("Bequeathal",g).
printed("Bequeathal",type(enchantment)).
printed("Bequeathal",subtype(enchantment,"Aura")).
printed("Bequeathal",color(g)).
printed("Bequeathal",keyword("enchant")).
printed("Bequeathal",ability(("Bequeathal",1))).
ability(("Bequeathal",1),static).
enchants(("Bequeathal",1)).
target(("Bequeathal",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Bequeathal",ability(("Bequeathal",2))).
ability(("Bequeathal",2),triggered).
triggers(("Bequeathal",2),dies(filter(attached,anything))).
instruction(("Bequeathal",2),1,game,draw).

card("Bereaved Survivor").
legal("Bereaved Survivor").
printed_size("Bereaved Survivor",2,1).
mana_value("Bereaved Survivor",3).
cost_symbol("Bereaved Survivor",1,w).
identity("Bereaved Survivor",w).
printed("Bereaved Survivor",type(creature)).
printed("Bereaved Survivor",subtype(creature,"Human")).
printed("Bereaved Survivor",subtype(creature,"Peasant")).
printed("Bereaved Survivor",color(w)).
printed("Bereaved Survivor",ability(("Bereaved Survivor",1))).
ability(("Bereaved Survivor",1),triggered).
triggers(("Bereaved Survivor",1),dies(filter(except(battlefield(you),self),type(creature)))).
instruction(("Bereaved Survivor",1),1,self,might(traits)).
instruction(("Bereaved Survivor",1),1,self,might(size)).
instruction(("Bereaved Survivor",1),1,self,might(presence)).
instruction(("Bereaved Survivor",1),1,self,might(counters)).
face_of("Bereaved Survivor","Bereaved Survivor // Dauntless Avenger",1).

card("Bereavement").
legal("Bereavement").
mana_value("Bereavement",2).
cost_symbol("Bereavement",1,b).
identity("Bereavement",b).
printed("Bereavement",type(enchantment)).
printed("Bereavement",color(b)).
printed("Bereavement",ability(("Bereavement",1))).
ability(("Bereavement",1),triggered).
triggers(("Bereavement",1),dies(filter(battlefield(everyone),both(color(g),type(creature))))).
instruction(("Bereavement",1),1,game,might(cards)).

card("Beregond of the Guard").
legal("Beregond of the Guard").
printed_size("Beregond of the Guard",3,3).
mana_value("Beregond of the Guard",4).
cost_symbol("Beregond of the Guard",1,w).
identity("Beregond of the Guard",w).
printed("Beregond of the Guard",supertype(legendary)).
printed("Beregond of the Guard",type(creature)).
printed("Beregond of the Guard",subtype(creature,"Human")).
printed("Beregond of the Guard",subtype(creature,"Soldier")).
printed("Beregond of the Guard",color(w)).
printed("Beregond of the Guard",ability(("Beregond of the Guard",1))).
ability(("Beregond of the Guard",1),triggered).
lasting(("Beregond of the Guard",1)).
continuous(("Beregond of the Guard",1),1,filter(battlefield(you),type(creature)),always).
change(("Beregond of the Guard",1),1,boost(1,1)).
change(("Beregond of the Guard",1),1,add(keyword("vigilance"))).
triggers(("Beregond of the Guard",1),enters(filter(self,anything))).
triggers(("Beregond of the Guard",1),enters(filter(except(battlefield(you),self),subtype(creature,"Human")))).
instruction(("Beregond of the Guard",1),1,each(filter(battlefield(you),type(creature))),boost(1,1)).
instruction(("Beregond of the Guard",1),1,each(filter(battlefield(you),type(creature))),grant("vigilance")).

card("Berg Strider").
legal("Berg Strider").
printed_size("Berg Strider",4,4).
mana_value("Berg Strider",5).
cost_symbol("Berg Strider",1,u).
identity("Berg Strider",u).
printed("Berg Strider",supertype(snow)).
printed("Berg Strider",type(creature)).
printed("Berg Strider",subtype(creature,"Giant")).
printed("Berg Strider",subtype(creature,"Wizard")).
printed("Berg Strider",color(u)).
printed("Berg Strider",ability(("Berg Strider",1))).
ability(("Berg Strider",1),triggered).
targeted(("Berg Strider",1)).
triggers(("Berg Strider",1),enters(filter(self,anything))).
target(("Berg Strider",1),1,1,1,permanent(filter(battlefield(opponents),either(type(artifact),type(creature))))).
instruction(("Berg Strider",1),1,slot(1),tap).
instruction(("Berg Strider",1),2,self,might(tapped)).
instruction(("Berg Strider",1),2,slot(1),might(tapped)).
instruction(("Berg Strider",1),2,self,might(untapping)).
instruction(("Berg Strider",1),2,slot(1),might(untapping)).

card("Berserk").
legal("Berserk").
mana_value("Berserk",1).
cost_symbol("Berserk",1,g).
identity("Berserk",g).
printed("Berserk",type(instant)).
printed("Berserk",color(g)).
printed("Berserk",ability(("Berserk",1))).
ability(("Berserk",1),spell).
targeted(("Berserk",1)).
lasting(("Berserk",1)).
continuous(("Berserk",1),1,filter(target,anything),always).
change(("Berserk",1),1,add(keyword("trample"))).
unmodelled(("Berserk",1),size,filter(target,anything)).
target(("Berserk",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Berserk",1),1,slot(1),might(brief(size))).
instruction(("Berserk",1),1,slot(1),might(brief(traits))).
instruction(("Berserk",1),1,future,might(presence)).
instruction(("Berserk",1),1,game,might(cards)).

card("Berserk Murlodont").
legal("Berserk Murlodont").
printed_size("Berserk Murlodont",3,3).
mana_value("Berserk Murlodont",5).
cost_symbol("Berserk Murlodont",1,g).
identity("Berserk Murlodont",g).
printed("Berserk Murlodont",type(creature)).
printed("Berserk Murlodont",subtype(creature,"Beast")).
printed("Berserk Murlodont",color(g)).
printed("Berserk Murlodont",ability(("Berserk Murlodont",1))).
ability(("Berserk Murlodont",1),triggered).
lasting(("Berserk Murlodont",1)).
unmodelled(("Berserk Murlodont",1),size,filter(target,anything)).

card("Berserker's Frenzy").
legal("Berserker's Frenzy").
mana_value("Berserker's Frenzy",3).
cost_symbol("Berserker's Frenzy",1,r).
identity("Berserker's Frenzy",r).
printed("Berserker's Frenzy",type(instant)).
printed("Berserker's Frenzy",color(r)).
printed("Berserker's Frenzy",ability(("Berserker's Frenzy",1))).
ability(("Berserker's Frenzy",1),spell).

card("Berserkers of Blood Ridge").
legal("Berserkers of Blood Ridge").
printed_size("Berserkers of Blood Ridge",4,4).
mana_value("Berserkers of Blood Ridge",5).
cost_symbol("Berserkers of Blood Ridge",1,r).
identity("Berserkers of Blood Ridge",r).
printed("Berserkers of Blood Ridge",type(creature)).
printed("Berserkers of Blood Ridge",subtype(creature,"Human")).
printed("Berserkers of Blood Ridge",subtype(creature,"Berserker")).
printed("Berserkers of Blood Ridge",color(r)).
printed("Berserkers of Blood Ridge",ability(("Berserkers of Blood Ridge",1))).
ability(("Berserkers of Blood Ridge",1),static).

card("Berserkers' Onslaught").
legal("Berserkers' Onslaught").
mana_value("Berserkers' Onslaught",5).
cost_symbol("Berserkers' Onslaught",1,r).
cost_symbol("Berserkers' Onslaught",2,r).
identity("Berserkers' Onslaught",r).
printed("Berserkers' Onslaught",type(enchantment)).
printed("Berserkers' Onslaught",color(r)).
printed("Berserkers' Onslaught",ability(("Berserkers' Onslaught",1))).
ability(("Berserkers' Onslaught",1),static).
continuous(("Berserkers' Onslaught",1),1,filter(only(battlefield(you),attacking),type(creature)),always).
change(("Berserkers' Onslaught",1),1,add(keyword("double strike"))).

card("Berta, Wise Extrapolator").
printed_size("Berta, Wise Extrapolator",1,4).
mana_value("Berta, Wise Extrapolator",4).
cost_symbol("Berta, Wise Extrapolator",1,g).
cost_symbol("Berta, Wise Extrapolator",2,u).
identity("Berta, Wise Extrapolator",u).
identity("Berta, Wise Extrapolator",g).
printed("Berta, Wise Extrapolator",supertype(legendary)).
printed("Berta, Wise Extrapolator",type(creature)).
printed("Berta, Wise Extrapolator",subtype(creature,"Frog")).
printed("Berta, Wise Extrapolator",subtype(creature,"Druid")).
printed("Berta, Wise Extrapolator",color(u)).
printed("Berta, Wise Extrapolator",color(g)).
printed("Berta, Wise Extrapolator",keyword("increment")).
printed("Berta, Wise Extrapolator",ability(("Berta, Wise Extrapolator",1))).
ability(("Berta, Wise Extrapolator",1),triggered).
adds(("Berta, Wise Extrapolator",1),mana(any_color,1)).
may_trigger(("Berta, Wise Extrapolator",1),gets_counters(filter(self,anything))).
instruction(("Berta, Wise Extrapolator",1),1,game,might(mana)).
printed("Berta, Wise Extrapolator",ability(("Berta, Wise Extrapolator",2))).
ability(("Berta, Wise Extrapolator",2),activated).
tap_cost(("Berta, Wise Extrapolator",2)).
cost(("Berta, Wise Extrapolator",2),x).
instruction(("Berta, Wise Extrapolator",2),1,game,might(newcomers)).
instruction(("Berta, Wise Extrapolator",2),1,self,might(counters)).
may_trigger(keyword("increment"),cast(you,filter(self,anything))).
instruction(keyword("increment"),1,self,might(counters)).

card("Beseech the Mirror").
legal("Beseech the Mirror").
mana_value("Beseech the Mirror",4).
cost_symbol("Beseech the Mirror",1,b).
cost_symbol("Beseech the Mirror",2,b).
cost_symbol("Beseech the Mirror",3,b).
identity("Beseech the Mirror",b).
printed("Beseech the Mirror",type(sorcery)).
printed("Beseech the Mirror",color(b)).
printed("Beseech the Mirror",keyword("bargain")).
printed("Beseech the Mirror",ability(("Beseech the Mirror",1))).
ability(("Beseech the Mirror",1),spell).
instruction(("Beseech the Mirror",1),1,game,might(cards)).
instruction(("Beseech the Mirror",1),2,future,might(anything)).
guard(("Beseech the Mirror",1),2,only_if(exists(filter(only(self,mark("bargained")),anything)))).

card("Beseech the Queen").
legal("Beseech the Queen").
mana_value("Beseech the Queen",6).
cost_symbol("Beseech the Queen",1,b).
cost_symbol("Beseech the Queen",1,generic(2)).
cost_symbol("Beseech the Queen",2,b).
cost_symbol("Beseech the Queen",2,generic(2)).
cost_symbol("Beseech the Queen",3,b).
cost_symbol("Beseech the Queen",3,generic(2)).
identity("Beseech the Queen",b).
printed("Beseech the Queen",type(sorcery)).
printed("Beseech the Queen",color(b)).
printed("Beseech the Queen",ability(("Beseech the Queen",1))).
ability(("Beseech the Queen",1),spell).
instruction(("Beseech the Queen",1),1,game,might(cards)).

card("Besieged Viking Village").
printed("Besieged Viking Village",type(plane)).
printed("Besieged Viking Village",subtype(plane,"Earth")).
printed("Besieged Viking Village",ability(("Besieged Viking Village",1))).
ability(("Besieged Viking Village",1),static).
ability(("Besieged Viking Village",3),activated).
restriction(("Besieged Viking Village",3),each_turn(1)).
restriction(("Besieged Viking Village",3),only_if(exists(filter(only(self,attacking),anything)))).
instruction(("Besieged Viking Village",3),1,self,put("+1/+1",1)).
continuous(("Besieged Viking Village",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Besieged Viking Village",1),1,add(ability(("Besieged Viking Village",3)))).
printed("Besieged Viking Village",ability(("Besieged Viking Village",2))).
ability(("Besieged Viking Village",2),triggered).
targeted(("Besieged Viking Village",2)).

card("Beskir Shieldmate").
legal("Beskir Shieldmate").
printed_size("Beskir Shieldmate",2,1).
mana_value("Beskir Shieldmate",2).
cost_symbol("Beskir Shieldmate",1,w).
identity("Beskir Shieldmate",w).
printed("Beskir Shieldmate",type(creature)).
printed("Beskir Shieldmate",subtype(creature,"Human")).
printed("Beskir Shieldmate",subtype(creature,"Warrior")).
printed("Beskir Shieldmate",color(w)).
printed("Beskir Shieldmate",ability(("Beskir Shieldmate",1))).
ability(("Beskir Shieldmate",1),triggered).
triggers(("Beskir Shieldmate",1),dies(filter(self,anything))).
instruction(("Beskir Shieldmate",1),1,game,might(newcomers)).

card("Besmirch").
legal("Besmirch").
mana_value("Besmirch",3).
cost_symbol("Besmirch",1,r).
cost_symbol("Besmirch",2,r).
identity("Besmirch",r).
printed("Besmirch",type(sorcery)).
printed("Besmirch",color(r)).
printed("Besmirch",ability(("Besmirch",1))).
ability(("Besmirch",1),spell).
targeted(("Besmirch",1)).
lasting(("Besmirch",1)).
continuous(("Besmirch",1),1,filter(target,anything),always).
change(("Besmirch",1),1,take_control).
change(("Besmirch",1),1,add(keyword("haste"))).
target(("Besmirch",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Besmirch",1),1,slot(1),might(brief(traits))).
instruction(("Besmirch",1),1,slot(1),might(control)).
instruction(("Besmirch",1),1,slot(1),might(tapped)).

card("Besotted Knight").
legal("Besotted Knight").
printed_size("Besotted Knight",3,3).
mana_value("Besotted Knight",4).
cost_symbol("Besotted Knight",1,w).
identity("Besotted Knight",w).
printed("Besotted Knight",type(creature)).
printed("Besotted Knight",subtype(creature,"Human")).
printed("Besotted Knight",subtype(creature,"Knight")).
printed("Besotted Knight",color(w)).
face_of("Besotted Knight","Besotted Knight // Betroth the Beast",1).

card("Bespoke Battlegarb").
legal("Bespoke Battlegarb").
mana_value("Bespoke Battlegarb",2).
cost_symbol("Bespoke Battlegarb",1,r).
identity("Bespoke Battlegarb",r).
printed("Bespoke Battlegarb",type(artifact)).
printed("Bespoke Battlegarb",subtype(artifact,"Equipment")).
printed("Bespoke Battlegarb",color(r)).
printed("Bespoke Battlegarb",keyword("equip")).
printed("Bespoke Battlegarb",ability(("Bespoke Battlegarb",1))).
ability(("Bespoke Battlegarb",1),static).
continuous(("Bespoke Battlegarb",1),1,filter(attached,anything),always).
change(("Bespoke Battlegarb",1),1,boost(2,0)).
printed("Bespoke Battlegarb",ability(("Bespoke Battlegarb",2))).
ability(("Bespoke Battlegarb",2),triggered).
targeted(("Bespoke Battlegarb",2)).
may_trigger(("Bespoke Battlegarb",2),turn_ends(you)).
triggers_if(("Bespoke Battlegarb",2),unknown).
target(("Bespoke Battlegarb",2),1,0,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Bespoke Battlegarb",2),1,slot(1),attach).
printed("Bespoke Battlegarb",ability(("Bespoke Battlegarb",3))).
ability(("Bespoke Battlegarb",3),activated).
targeted(("Bespoke Battlegarb",3)).
target(("Bespoke Battlegarb",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Bespoke Battlegarb",3),1,slot(1),attach).

card("Bespoke Battlewagon").
legal("Bespoke Battlewagon").
printed_size("Bespoke Battlewagon",5,6).
mana_value("Bespoke Battlewagon",4).
cost_symbol("Bespoke Battlewagon",1,u).
identity("Bespoke Battlewagon",u).
printed("Bespoke Battlewagon",type(artifact)).
printed("Bespoke Battlewagon",subtype(artifact,"Vehicle")).
printed("Bespoke Battlewagon",color(u)).
printed("Bespoke Battlewagon",keyword("crew")).
printed("Bespoke Battlewagon",ability(("Bespoke Battlewagon",1))).
ability(("Bespoke Battlewagon",1),activated).
tap_cost(("Bespoke Battlewagon",1)).
instruction(("Bespoke Battlewagon",1),1,game,might(life)).
printed("Bespoke Battlewagon",ability(("Bespoke Battlewagon",2))).
ability(("Bespoke Battlewagon",2),activated).
tap_cost(("Bespoke Battlewagon",2)).
targeted(("Bespoke Battlewagon",2)).
cost(("Bespoke Battlewagon",2),pay("energy",2)).
target(("Bespoke Battlewagon",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Bespoke Battlewagon",2),1,slot(1),tap).
printed("Bespoke Battlewagon",ability(("Bespoke Battlewagon",3))).
ability(("Bespoke Battlewagon",3),activated).
tap_cost(("Bespoke Battlewagon",3)).
cost(("Bespoke Battlewagon",3),pay("energy",3)).
instruction(("Bespoke Battlewagon",3),1,game,draw).
printed("Bespoke Battlewagon",ability(("Bespoke Battlewagon",4))).
ability(("Bespoke Battlewagon",4),activated).
lasting(("Bespoke Battlewagon",4)).
on_source(("Bespoke Battlewagon",4)).
continuous(("Bespoke Battlewagon",4),1,filter(target,anything),always).
change(("Bespoke Battlewagon",4),1,add(type(artifact))).
change(("Bespoke Battlewagon",4),1,add(type(creature))).
cost(("Bespoke Battlewagon",4),pay("energy",4)).
instruction(("Bespoke Battlewagon",4),1,self,begin(turn)).
instruction(("Bespoke Battlewagon",4),1,self,otherwise(brief(traits))).
instruction(("Bespoke Battlewagon",4),1,self,otherwise(brief(size))).
instruction(("Bespoke Battlewagon",4),1,self,otherwise(presence)).
instruction(("Bespoke Battlewagon",4),1,self,otherwise(counters)).
printed("Bespoke Battlewagon",ability(("Bespoke Battlewagon",5))).
ability(("Bespoke Battlewagon",5),activated).
lasting(("Bespoke Battlewagon",5)).
on_source(("Bespoke Battlewagon",5)).
continuous(("Bespoke Battlewagon",5),1,filter(target,anything),always).
change(("Bespoke Battlewagon",5),1,add(type(artifact))).
change(("Bespoke Battlewagon",5),1,add(type(creature))).
cost(("Bespoke Battlewagon",5),crew(4,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Bespoke Battlewagon",5),1,self,begin(turn)).
instruction(("Bespoke Battlewagon",5),1,self,otherwise(brief(traits))).
instruction(("Bespoke Battlewagon",5),1,self,otherwise(brief(size))).
instruction(("Bespoke Battlewagon",5),1,self,otherwise(presence)).
instruction(("Bespoke Battlewagon",5),1,self,otherwise(counters)).

card("Bespoke Bō").
mana_value("Bespoke Bō",3).
cost_symbol("Bespoke Bō",1,u).
identity("Bespoke Bō",u).
printed("Bespoke Bō",type(artifact)).
printed("Bespoke Bō",subtype(artifact,"Equipment")).
printed("Bespoke Bō",color(u)).
printed("Bespoke Bō",keyword("equip")).
printed("Bespoke Bō",ability(("Bespoke Bō",1))).
ability(("Bespoke Bō",1),triggered).
targeted(("Bespoke Bō",1)).
triggers(("Bespoke Bō",1),enters(filter(self,anything))).
target(("Bespoke Bō",1),1,0,1,permanent(filter(battlefield(everyone),non(type(land))))).
target_limit(("Bespoke Bō",1),1,not_source).
instruction(("Bespoke Bō",1),1,slot(1),move(bounce)).
printed("Bespoke Bō",ability(("Bespoke Bō",2))).
ability(("Bespoke Bō",2),static).
continuous(("Bespoke Bō",2),1,filter(attached,anything),always).
change(("Bespoke Bō",2),1,boost(2,1)).
change(("Bespoke Bō",2),1,add(keyword("vigilance"))).
printed("Bespoke Bō",ability(("Bespoke Bō",3))).
ability(("Bespoke Bō",3),activated).
targeted(("Bespoke Bō",3)).
target(("Bespoke Bō",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Bespoke Bō",3),1,slot(1),attach).

card("Bess, Soul Nourisher").
legal("Bess, Soul Nourisher").
printed_size("Bess, Soul Nourisher",1,1).
mana_value("Bess, Soul Nourisher",3).
cost_symbol("Bess, Soul Nourisher",1,g).
cost_symbol("Bess, Soul Nourisher",2,w).
identity("Bess, Soul Nourisher",w).
identity("Bess, Soul Nourisher",g).
printed("Bess, Soul Nourisher",supertype(legendary)).
printed("Bess, Soul Nourisher",type(creature)).
printed("Bess, Soul Nourisher",subtype(creature,"Human")).
printed("Bess, Soul Nourisher",subtype(creature,"Citizen")).
printed("Bess, Soul Nourisher",color(w)).
printed("Bess, Soul Nourisher",color(g)).
printed("Bess, Soul Nourisher",ability(("Bess, Soul Nourisher",1))).
ability(("Bess, Soul Nourisher",1),triggered).
may_trigger(("Bess, Soul Nourisher",1),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(("Bess, Soul Nourisher",1),1,self,put("+1/+1",1)).
printed("Bess, Soul Nourisher",ability(("Bess, Soul Nourisher",2))).
ability(("Bess, Soul Nourisher",2),triggered).
lasting(("Bess, Soul Nourisher",2)).
unmodelled(("Bess, Soul Nourisher",2),size,filter(except(battlefield(you),self),type(creature))).

card("Bessie, the Doctor's Roadster").
legal("Bessie, the Doctor's Roadster").
printed_size("Bessie, the Doctor's Roadster",3,4).
mana_value("Bessie, the Doctor's Roadster",2).
printed("Bessie, the Doctor's Roadster",supertype(legendary)).
printed("Bessie, the Doctor's Roadster",type(artifact)).
printed("Bessie, the Doctor's Roadster",subtype(artifact,"Vehicle")).
printed("Bessie, the Doctor's Roadster",keyword("haste")).
printed("Bessie, the Doctor's Roadster",keyword("crew")).
printed("Bessie, the Doctor's Roadster",ability(("Bessie, the Doctor's Roadster",1))).
ability(("Bessie, the Doctor's Roadster",1),triggered).
targeted(("Bessie, the Doctor's Roadster",1)).
printed("Bessie, the Doctor's Roadster",ability(("Bessie, the Doctor's Roadster",2))).
ability(("Bessie, the Doctor's Roadster",2),activated).
lasting(("Bessie, the Doctor's Roadster",2)).
on_source(("Bessie, the Doctor's Roadster",2)).
continuous(("Bessie, the Doctor's Roadster",2),1,filter(target,anything),always).
change(("Bessie, the Doctor's Roadster",2),1,add(type(artifact))).
change(("Bessie, the Doctor's Roadster",2),1,add(type(creature))).
cost(("Bessie, the Doctor's Roadster",2),crew(2,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Bessie, the Doctor's Roadster",2),1,self,begin(turn)).
instruction(("Bessie, the Doctor's Roadster",2),1,self,otherwise(brief(traits))).
instruction(("Bessie, the Doctor's Roadster",2),1,self,otherwise(brief(size))).
instruction(("Bessie, the Doctor's Roadster",2),1,self,otherwise(presence)).
instruction(("Bessie, the Doctor's Roadster",2),1,self,otherwise(counters)).

card("Bestial Bloodline").
legal("Bestial Bloodline").
mana_value("Bestial Bloodline",2).
cost_symbol("Bestial Bloodline",1,g).
identity("Bestial Bloodline",g).
printed("Bestial Bloodline",type(enchantment)).
printed("Bestial Bloodline",subtype(enchantment,"Aura")).
printed("Bestial Bloodline",color(g)).
printed("Bestial Bloodline",keyword("enchant")).
printed("Bestial Bloodline",ability(("Bestial Bloodline",1))).
ability(("Bestial Bloodline",1),static).
enchants(("Bestial Bloodline",1)).
target(("Bestial Bloodline",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Bestial Bloodline",ability(("Bestial Bloodline",2))).
ability(("Bestial Bloodline",2),static).
continuous(("Bestial Bloodline",2),1,filter(attached,anything),always).
change(("Bestial Bloodline",2),1,boost(2,2)).
printed("Bestial Bloodline",ability(("Bestial Bloodline",3))).
ability(("Bestial Bloodline",3),activated).
restriction(("Bestial Bloodline",3),elsewhere).

card("Bestial Fury").
legal("Bestial Fury").
mana_value("Bestial Fury",3).
cost_symbol("Bestial Fury",1,r).
identity("Bestial Fury",r).
printed("Bestial Fury",type(enchantment)).
printed("Bestial Fury",subtype(enchantment,"Aura")).
printed("Bestial Fury",color(r)).
printed("Bestial Fury",keyword("enchant")).
printed("Bestial Fury",ability(("Bestial Fury",1))).
ability(("Bestial Fury",1),static).
enchants(("Bestial Fury",1)).
target(("Bestial Fury",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Bestial Fury",ability(("Bestial Fury",2))).
ability(("Bestial Fury",2),triggered).
triggers(("Bestial Fury",2),enters(filter(self,anything))).
instruction(("Bestial Fury",2),1,game,might(cards)).
printed("Bestial Fury",ability(("Bestial Fury",3))).
ability(("Bestial Fury",3),triggered).
lasting(("Bestial Fury",3)).
continuous(("Bestial Fury",3),1,filter(target,anything),always).
change(("Bestial Fury",3),1,boost(4,0)).
change(("Bestial Fury",3),1,add(keyword("trample"))).

card("Bestial Menace").
legal("Bestial Menace").
mana_value("Bestial Menace",5).
cost_symbol("Bestial Menace",1,g).
cost_symbol("Bestial Menace",2,g).
identity("Bestial Menace",g).
printed("Bestial Menace",type(sorcery)).
printed("Bestial Menace",color(g)).
printed("Bestial Menace",ability(("Bestial Menace",1))).
ability(("Bestial Menace",1),spell).
instruction(("Bestial Menace",1),1,game,might(newcomers)).

card("Bestow Greatness").
legal("Bestow Greatness").
mana_value("Bestow Greatness",3).
cost_symbol("Bestow Greatness",1,g).
identity("Bestow Greatness",g).
printed("Bestow Greatness",type(instant)).
printed("Bestow Greatness",color(g)).
printed("Bestow Greatness",ability(("Bestow Greatness",1))).
ability(("Bestow Greatness",1),spell).
targeted(("Bestow Greatness",1)).
lasting(("Bestow Greatness",1)).
continuous(("Bestow Greatness",1),1,filter(target,anything),always).
change(("Bestow Greatness",1),1,boost(4,4)).
change(("Bestow Greatness",1),1,add(keyword("trample"))).
target(("Bestow Greatness",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Bestow Greatness",1),1,slot(1),boost(4,4)).
instruction(("Bestow Greatness",1),1,slot(1),grant("trample")).

card("Betor, Ancestor's Voice").
legal("Betor, Ancestor's Voice").
printed_size("Betor, Ancestor's Voice",3,5).
mana_value("Betor, Ancestor's Voice",5).
cost_symbol("Betor, Ancestor's Voice",1,w).
cost_symbol("Betor, Ancestor's Voice",2,b).
cost_symbol("Betor, Ancestor's Voice",3,g).
identity("Betor, Ancestor's Voice",w).
identity("Betor, Ancestor's Voice",b).
identity("Betor, Ancestor's Voice",g).
printed("Betor, Ancestor's Voice",supertype(legendary)).
printed("Betor, Ancestor's Voice",type(creature)).
printed("Betor, Ancestor's Voice",subtype(creature,"Spirit")).
printed("Betor, Ancestor's Voice",subtype(creature,"Dragon")).
printed("Betor, Ancestor's Voice",color(w)).
printed("Betor, Ancestor's Voice",color(b)).
printed("Betor, Ancestor's Voice",color(g)).
printed("Betor, Ancestor's Voice",keyword("flying")).
printed("Betor, Ancestor's Voice",keyword("lifelink")).
printed("Betor, Ancestor's Voice",ability(("Betor, Ancestor's Voice",1))).
ability(("Betor, Ancestor's Voice",1),triggered).
targeted(("Betor, Ancestor's Voice",1)).
may_trigger(("Betor, Ancestor's Voice",1),turn_ends(you)).
target(("Betor, Ancestor's Voice",1),1,0,many,roughly(permanent(filter(battlefield(you),type(creature))))).
target(("Betor, Ancestor's Voice",1),1,0,many,roughly(card(unknown))).
target_limit(("Betor, Ancestor's Voice",1),1,uncounted).
instruction(("Betor, Ancestor's Voice",1),1,future,might(anything)).

card("Betor, Kin to All").
legal("Betor, Kin to All").
printed_size("Betor, Kin to All",5,7).
mana_value("Betor, Kin to All",5).
cost_symbol("Betor, Kin to All",1,w).
cost_symbol("Betor, Kin to All",2,b).
cost_symbol("Betor, Kin to All",3,g).
identity("Betor, Kin to All",w).
identity("Betor, Kin to All",b).
identity("Betor, Kin to All",g).
printed("Betor, Kin to All",supertype(legendary)).
printed("Betor, Kin to All",type(creature)).
printed("Betor, Kin to All",subtype(creature,"Spirit")).
printed("Betor, Kin to All",subtype(creature,"Dragon")).
printed("Betor, Kin to All",color(w)).
printed("Betor, Kin to All",color(b)).
printed("Betor, Kin to All",color(g)).
printed("Betor, Kin to All",keyword("flying")).
printed("Betor, Kin to All",ability(("Betor, Kin to All",1))).
ability(("Betor, Kin to All",1),triggered).
may_trigger(("Betor, Kin to All",1),turn_ends(you)).
triggers_if(("Betor, Kin to All",1),unknown).
instruction(("Betor, Kin to All",1),1,game,draw).
instruction(("Betor, Kin to All",1),2,all,might(tapped)).
instruction(("Betor, Kin to All",1),2,game,might(life)).

card("Betrayal").
legal("Betrayal").
mana_value("Betrayal",1).
cost_symbol("Betrayal",1,u).
identity("Betrayal",u).
printed("Betrayal",type(enchantment)).
printed("Betrayal",subtype(enchantment,"Aura")).
printed("Betrayal",color(u)).
printed("Betrayal",keyword("enchant")).
printed("Betrayal",ability(("Betrayal",1))).
ability(("Betrayal",1),static).
enchants(("Betrayal",1)).
target(("Betrayal",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
printed("Betrayal",ability(("Betrayal",2))).
ability(("Betrayal",2),triggered).
triggers(("Betrayal",2),taps(filter(attached,anything))).
instruction(("Betrayal",2),1,game,draw).
other_trigger(("Betrayal",2),filter(attached,anything),always,becomes_tapped).
trigger_effect(("Betrayal",2),1,other).

card("Betrayal at the Vault").
legal("Betrayal at the Vault").
mana_value("Betrayal at the Vault",6).
cost_symbol("Betrayal at the Vault",1,g).
cost_symbol("Betrayal at the Vault",2,g).
identity("Betrayal at the Vault",g).
printed("Betrayal at the Vault",type(instant)).
printed("Betrayal at the Vault",color(g)).
printed("Betrayal at the Vault",ability(("Betrayal at the Vault",1))).
ability(("Betrayal at the Vault",1),spell).
targeted(("Betrayal at the Vault",1)).
target(("Betrayal at the Vault",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Betrayal at the Vault",1),2,2,2,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Betrayal at the Vault",1),2,distinct).
instruction(("Betrayal at the Vault",1),1,slot(1),might(damage)).
instruction(("Betrayal at the Vault",1),1,slot(2),might(damage)).
instruction(("Betrayal at the Vault",1),1,game,might(life)).

card("Betrayal of Flesh").
legal("Betrayal of Flesh").
mana_value("Betrayal of Flesh",6).
cost_symbol("Betrayal of Flesh",1,b).
identity("Betrayal of Flesh",b).
printed("Betrayal of Flesh",type(instant)).
printed("Betrayal of Flesh",color(b)).
printed("Betrayal of Flesh",keyword("entwine")).
printed("Betrayal of Flesh",ability(("Betrayal of Flesh",1))).
ability(("Betrayal of Flesh",1),spell).
targeted(("Betrayal of Flesh",1)).
mode_target(("Betrayal of Flesh",1),1,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Betrayal of Flesh",1),2,card(filter(graveyard(you),type(creature)))).
target(("Betrayal of Flesh",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Betrayal of Flesh",1),1,1,1,card(filter(graveyard(you),type(creature)))).
target_limit(("Betrayal of Flesh",1),1,modal).
instruction(("Betrayal of Flesh",1),1,future,might(anything)).

card("Betrayer's Bargain").
legal("Betrayer's Bargain").
mana_value("Betrayer's Bargain",2).
cost_symbol("Betrayer's Bargain",1,r).
identity("Betrayer's Bargain",r).
printed("Betrayer's Bargain",type(instant)).
printed("Betrayer's Bargain",color(r)).
printed("Betrayer's Bargain",ability(("Betrayer's Bargain",1))).
ability(("Betrayer's Bargain",1),spell).
targeted(("Betrayer's Bargain",1)).
on_casting(("Betrayer's Bargain",1)).
cost(("Betrayer's Bargain",1),unknown).
target(("Betrayer's Bargain",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Betrayer's Bargain",1),1,slot(1),might(damage)).
instruction(("Betrayer's Bargain",1),1,game,might(life)).
instruction(("Betrayer's Bargain",1),1,slot(1),might(presence)).
instruction(("Betrayer's Bargain",1),1,self,might(presence)).
instruction(("Betrayer's Bargain",1),1,game,might(cards)).

card("Betroth the Beast").
legal("Betroth the Beast").
mana_value("Betroth the Beast",1).
cost_symbol("Betroth the Beast",1,w).
identity("Betroth the Beast",w).
printed("Betroth the Beast",type(sorcery)).
printed("Betroth the Beast",subtype(instant,"Adventure")).
printed("Betroth the Beast",color(w)).
printed("Betroth the Beast",ability(("Betroth the Beast",1))).
ability(("Betroth the Beast",1),spell).
targeted(("Betroth the Beast",1)).
target(("Betroth the Beast",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Betroth the Beast",1),1,future,might(anything)).
face_of("Betroth the Beast","Besotted Knight // Betroth the Beast",2).

card("Betrothed of Fire").
legal("Betrothed of Fire").
mana_value("Betrothed of Fire",2).
cost_symbol("Betrothed of Fire",1,r).
identity("Betrothed of Fire",r).
printed("Betrothed of Fire",type(enchantment)).
printed("Betrothed of Fire",subtype(enchantment,"Aura")).
printed("Betrothed of Fire",color(r)).
printed("Betrothed of Fire",keyword("enchant")).
printed("Betrothed of Fire",ability(("Betrothed of Fire",1))).
ability(("Betrothed of Fire",1),static).
enchants(("Betrothed of Fire",1)).
target(("Betrothed of Fire",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Betrothed of Fire",ability(("Betrothed of Fire",2))).
ability(("Betrothed of Fire",2),activated).
lasting(("Betrothed of Fire",2)).
continuous(("Betrothed of Fire",2),1,filter(target,anything),always).
change(("Betrothed of Fire",2),1,boost(2,0)).
cost(("Betrothed of Fire",2),give(sacrifice,1,filter(except(battlefield(everyone),tapped),type(creature)))).
instruction(("Betrothed of Fire",2),1,each(filter(attached,anything)),boost(2,0)).
printed("Betrothed of Fire",ability(("Betrothed of Fire",3))).
ability(("Betrothed of Fire",3),activated).
lasting(("Betrothed of Fire",3)).
continuous(("Betrothed of Fire",3),1,filter(battlefield(you),type(creature)),always).
change(("Betrothed of Fire",3),1,boost(2,0)).
cost(("Betrothed of Fire",3),give(sacrifice,1,filter(attached,anything))).
instruction(("Betrothed of Fire",3),1,each(filter(battlefield(you),type(creature))),boost(2,0)).

card("Better Offer").
mana_value("Better Offer",1).
cost_symbol("Better Offer",1,u).
identity("Better Offer",u).
printed("Better Offer",type(sorcery)).
printed("Better Offer",color(u)).
printed("Better Offer",ability(("Better Offer",1))).
ability(("Better Offer",1),spell).
targeted(("Better Offer",1)).
lasting(("Better Offer",1)).
unmodelled(("Better Offer",1),size,filter(target,anything)).
unmodelled(("Better Offer",1),keyword("ward"),filter(battlefield(everyone),anything)).
target(("Better Offer",1),1,1,1,player(opponents)).
instruction(("Better Offer",1),1,future,might(anything)).
x_symbols("Better Offer",1).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Better Than One").
mana_value("Better Than One",2).
cost_symbol("Better Than One",1,g).
cost_symbol("Better Than One",2,w).
identity("Better Than One",w).
identity("Better Than One",g).
printed("Better Than One",type(sorcery)).
printed("Better Than One",color(w)).
printed("Better Than One",color(g)).
printed("Better Than One",ability(("Better Than One",1))).
ability(("Better Than One",1),spell).
instruction(("Better Than One",1),1,self,might(traits)).
instruction(("Better Than One",1),1,self,might(size)).
instruction(("Better Than One",1),1,self,might(presence)).
instruction(("Better Than One",1),1,self,might(counters)).

card("Bewilder").
legal("Bewilder").
mana_value("Bewilder",3).
cost_symbol("Bewilder",1,u).
identity("Bewilder",u).
printed("Bewilder",type(instant)).
printed("Bewilder",color(u)).
printed("Bewilder",ability(("Bewilder",1))).
ability(("Bewilder",1),spell).
targeted(("Bewilder",1)).
lasting(("Bewilder",1)).
continuous(("Bewilder",1),1,filter(target,anything),always).
change(("Bewilder",1),1,boost(-3,0)).
target(("Bewilder",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Bewilder",1),1,slot(1),boost(-3,0)).
instruction(("Bewilder",1),2,game,draw).

card("Bewildering Blizzard").
legal("Bewildering Blizzard").
mana_value("Bewildering Blizzard",6).
cost_symbol("Bewildering Blizzard",1,u).
cost_symbol("Bewildering Blizzard",2,u).
identity("Bewildering Blizzard",u).
printed("Bewildering Blizzard",type(instant)).
printed("Bewildering Blizzard",color(u)).
printed("Bewildering Blizzard",ability(("Bewildering Blizzard",1))).
ability(("Bewildering Blizzard",1),spell).
lasting(("Bewildering Blizzard",1)).
continuous(("Bewildering Blizzard",1),1,filter(battlefield(opponents),type(creature)),always).
change(("Bewildering Blizzard",1),1,boost(-3,0)).
instruction(("Bewildering Blizzard",1),1,game,draw).
instruction(("Bewildering Blizzard",1),2,each(filter(battlefield(opponents),type(creature))),boost(-3,0)).

card("Bewitching Leechcraft").
legal("Bewitching Leechcraft").
mana_value("Bewitching Leechcraft",2).
cost_symbol("Bewitching Leechcraft",1,u).
identity("Bewitching Leechcraft",u).
printed("Bewitching Leechcraft",type(enchantment)).
printed("Bewitching Leechcraft",subtype(enchantment,"Aura")).
printed("Bewitching Leechcraft",color(u)).
printed("Bewitching Leechcraft",keyword("enchant")).
printed("Bewitching Leechcraft",ability(("Bewitching Leechcraft",1))).
ability(("Bewitching Leechcraft",1),static).
enchants(("Bewitching Leechcraft",1)).
target(("Bewitching Leechcraft",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Bewitching Leechcraft",ability(("Bewitching Leechcraft",2))).
ability(("Bewitching Leechcraft",2),triggered).
triggers(("Bewitching Leechcraft",2),enters(filter(self,anything))).
instruction(("Bewitching Leechcraft",2),1,each(filter(attached,anything)),tap).
printed("Bewitching Leechcraft",ability(("Bewitching Leechcraft",3))).
ability(("Bewitching Leechcraft",3),static).
ability(("Bewitching Leechcraft",4),static).
governs(("Bewitching Leechcraft",4),unread(untapping),filter(self,anything),always).
continuous(("Bewitching Leechcraft",3),1,filter(attached,anything),always).
change(("Bewitching Leechcraft",3),1,add(ability(("Bewitching Leechcraft",4)))).

card("Beyeen Coast").
legal("Beyeen Coast").
identity("Beyeen Coast",u).
printed("Beyeen Coast",type(land)).
printed("Beyeen Coast",ability(("Beyeen Coast",1))).
ability(("Beyeen Coast",1),static).
on_entering(("Beyeen Coast",1)).
instruction(("Beyeen Coast",1),1,self,tap).
printed("Beyeen Coast",ability(("Beyeen Coast",2))).
ability(("Beyeen Coast",2),activated).
tap_cost(("Beyeen Coast",2)).
adds(("Beyeen Coast",2),mana(u,1)).
instruction(("Beyeen Coast",2),1,game,might(mana)).
face_of("Beyeen Coast","Beyeen Veil // Beyeen Coast",2).

card("Beyeen Veil").
legal("Beyeen Veil").
mana_value("Beyeen Veil",2).
cost_symbol("Beyeen Veil",1,u).
identity("Beyeen Veil",u).
printed("Beyeen Veil",type(instant)).
printed("Beyeen Veil",color(u)).
printed("Beyeen Veil",ability(("Beyeen Veil",1))).
ability(("Beyeen Veil",1),spell).
lasting(("Beyeen Veil",1)).
continuous(("Beyeen Veil",1),1,filter(battlefield(opponents),type(creature)),always).
change(("Beyeen Veil",1),1,boost(-2,0)).
instruction(("Beyeen Veil",1),1,each(filter(battlefield(opponents),type(creature))),boost(-2,0)).
face_of("Beyeen Veil","Beyeen Veil // Beyeen Coast",1).

card("Beyond the Quiet").
legal("Beyond the Quiet").
mana_value("Beyond the Quiet",5).
cost_symbol("Beyond the Quiet",1,w).
cost_symbol("Beyond the Quiet",2,w).
identity("Beyond the Quiet",w).
printed("Beyond the Quiet",type(sorcery)).
printed("Beyond the Quiet",color(w)).
printed("Beyond the Quiet",ability(("Beyond the Quiet",1))).
ability(("Beyond the Quiet",1),spell).
instruction(("Beyond the Quiet",1),1,each(filter(battlefield(everyone),either(type(creature),subtype(artifact,"Spacecraft")))),move(exile)).

card("Beza, the Bounding Spring").
legal("Beza, the Bounding Spring").
printed_size("Beza, the Bounding Spring",4,5).
mana_value("Beza, the Bounding Spring",4).
cost_symbol("Beza, the Bounding Spring",1,w).
cost_symbol("Beza, the Bounding Spring",2,w).
identity("Beza, the Bounding Spring",w).
printed("Beza, the Bounding Spring",supertype(legendary)).
printed("Beza, the Bounding Spring",type(creature)).
printed("Beza, the Bounding Spring",subtype(creature,"Elemental")).
printed("Beza, the Bounding Spring",subtype(creature,"Elk")).
printed("Beza, the Bounding Spring",color(w)).
printed("Beza, the Bounding Spring",ability(("Beza, the Bounding Spring",1))).
ability(("Beza, the Bounding Spring",1),triggered).
triggers(("Beza, the Bounding Spring",1),enters(filter(self,anything))).
instruction(("Beza, the Bounding Spring",1),1,game,might(newcomers)).
instruction(("Beza, the Bounding Spring",1),1,game,might(life)).
instruction(("Beza, the Bounding Spring",1),1,game,might(cards)).

card("Bhaal, Lord of Murder").
legal("Bhaal, Lord of Murder").
printed_size("Bhaal, Lord of Murder",4,4).
mana_value("Bhaal, Lord of Murder",5).
cost_symbol("Bhaal, Lord of Murder",1,b).
cost_symbol("Bhaal, Lord of Murder",2,r).
cost_symbol("Bhaal, Lord of Murder",3,g).
identity("Bhaal, Lord of Murder",b).
identity("Bhaal, Lord of Murder",r).
identity("Bhaal, Lord of Murder",g).
printed("Bhaal, Lord of Murder",supertype(legendary)).
printed("Bhaal, Lord of Murder",type(creature)).
printed("Bhaal, Lord of Murder",subtype(creature,"God")).
printed("Bhaal, Lord of Murder",color(b)).
printed("Bhaal, Lord of Murder",color(r)).
printed("Bhaal, Lord of Murder",color(g)).
printed("Bhaal, Lord of Murder",ability(("Bhaal, Lord of Murder",1))).
ability(("Bhaal, Lord of Murder",1),static).
unmodelled(("Bhaal, Lord of Murder",1),keyword("indestructible"),filter(self,anything)).
printed("Bhaal, Lord of Murder",ability(("Bhaal, Lord of Murder",2))).
ability(("Bhaal, Lord of Murder",2),triggered).
targeted(("Bhaal, Lord of Murder",2)).
triggers(("Bhaal, Lord of Murder",2),dies(filter(except(except(battlefield(you),self),token),type(creature)))).
target(("Bhaal, Lord of Murder",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Bhaal, Lord of Murder",2),1,slot(1),might(counters)).
instruction(("Bhaal, Lord of Murder",2),1,all,might(counters)).

card("Bhaal's Invoker").
legal("Bhaal's Invoker").
printed_size("Bhaal's Invoker",4,2).
mana_value("Bhaal's Invoker",3).
cost_symbol("Bhaal's Invoker",1,r).
identity("Bhaal's Invoker",r).
printed("Bhaal's Invoker",type(creature)).
printed("Bhaal's Invoker",subtype(creature,"Dragon")).
printed("Bhaal's Invoker",subtype(creature,"Shaman")).
printed("Bhaal's Invoker",color(r)).
printed("Bhaal's Invoker",ability(("Bhaal's Invoker",1))).
ability(("Bhaal's Invoker",1),activated).
instruction(("Bhaal's Invoker",1),1,players(opponents),damage(4)).

