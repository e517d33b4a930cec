% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Cuboid Colony").
printed_size("Cuboid Colony",1,1).
mana_value("Cuboid Colony",2).
cost_symbol("Cuboid Colony",1,g).
cost_symbol("Cuboid Colony",2,u).
identity("Cuboid Colony",u).
identity("Cuboid Colony",g).
printed("Cuboid Colony",type(creature)).
printed("Cuboid Colony",subtype(creature,"Insect")).
printed("Cuboid Colony",color(u)).
printed("Cuboid Colony",color(g)).
printed("Cuboid Colony",keyword("flash")).
printed("Cuboid Colony",keyword("flying")).
printed("Cuboid Colony",keyword("trample")).
printed("Cuboid Colony",keyword("increment")).
may_trigger(keyword("increment"),cast(you,filter(self,anything))).
instruction(keyword("increment"),1,self,might(counters)).

card("Cubwarden").
legal("Cubwarden").
printed_size("Cubwarden",3,5).
mana_value("Cubwarden",4).
cost_symbol("Cubwarden",1,w).
identity("Cubwarden",w).
printed("Cubwarden",type(creature)).
printed("Cubwarden",subtype(creature,"Cat")).
printed("Cubwarden",color(w)).
printed("Cubwarden",keyword("mutate")).
printed("Cubwarden",keyword("lifelink")).
printed("Cubwarden",ability(("Cubwarden",1))).
ability(("Cubwarden",1),triggered).

card("Cudgel Troll").
legal("Cudgel Troll").
printed_size("Cudgel Troll",4,3).
mana_value("Cudgel Troll",4).
cost_symbol("Cudgel Troll",1,g).
cost_symbol("Cudgel Troll",2,g).
identity("Cudgel Troll",g).
printed("Cudgel Troll",type(creature)).
printed("Cudgel Troll",subtype(creature,"Troll")).
printed("Cudgel Troll",color(g)).
printed("Cudgel Troll",ability(("Cudgel Troll",1))).
ability(("Cudgel Troll",1),activated).
instruction(("Cudgel Troll",1),1,self,might(shield)).

card("Culling Dais").
legal("Culling Dais").
mana_value("Culling Dais",2).
printed("Culling Dais",type(artifact)).
printed("Culling Dais",ability(("Culling Dais",1))).
ability(("Culling Dais",1),activated).
tap_cost(("Culling Dais",1)).
cost(("Culling Dais",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Culling Dais",1),1,self,put("charge",1)).
printed("Culling Dais",ability(("Culling Dais",2))).
ability(("Culling Dais",2),activated).
cost(("Culling Dais",2),give(sacrifice,1,filter(self,anything))).
instruction(("Culling Dais",2),1,game,might(cards)).

card("Culling Drone").
legal("Culling Drone").
printed_size("Culling Drone",2,2).
mana_value("Culling Drone",2).
cost_symbol("Culling Drone",1,b).
identity("Culling Drone",b).
printed("Culling Drone",type(creature)).
printed("Culling Drone",subtype(creature,"Eldrazi")).
printed("Culling Drone",subtype(creature,"Drone")).
printed("Culling Drone",keyword("devoid")).
printed("Culling Drone",keyword("ingest")).

card("Culling Mark").
legal("Culling Mark").
mana_value("Culling Mark",3).
cost_symbol("Culling Mark",1,g).
identity("Culling Mark",g).
printed("Culling Mark",type(sorcery)).
printed("Culling Mark",color(g)).
printed("Culling Mark",ability(("Culling Mark",1))).
ability(("Culling Mark",1),spell).
targeted(("Culling Mark",1)).
target(("Culling Mark",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Culling Ritual").
legal("Culling Ritual").
mana_value("Culling Ritual",4).
cost_symbol("Culling Ritual",1,b).
cost_symbol("Culling Ritual",2,g).
identity("Culling Ritual",b).
identity("Culling Ritual",g).
printed("Culling Ritual",type(sorcery)).
printed("Culling Ritual",color(b)).
printed("Culling Ritual",color(g)).
printed("Culling Ritual",ability(("Culling Ritual",1))).
ability(("Culling Ritual",1),spell).
unmodelled(("Culling Ritual",1),mana,filter(self,anything)).
instruction(("Culling Ritual",1),1,each(filter(battlefield(everyone),both(non(type(land)),non(at_least(mana_value,3))))),move(destroy)).
instruction(("Culling Ritual",1),2,game,might(mana)).

card("Culling Scales").
legal("Culling Scales").
mana_value("Culling Scales",3).
printed("Culling Scales",type(artifact)).
printed("Culling Scales",ability(("Culling Scales",1))).
ability(("Culling Scales",1),triggered).
targeted(("Culling Scales",1)).
may_trigger(("Culling Scales",1),turn_begins(you)).
target(("Culling Scales",1),1,1,1,roughly(permanent(filter(battlefield(everyone),non(type(land)))))).
instruction(("Culling Scales",1),1,slot(1),move(destroy)).

card("Culling Sun").
legal("Culling Sun").
mana_value("Culling Sun",5).
cost_symbol("Culling Sun",1,w).
cost_symbol("Culling Sun",2,w).
cost_symbol("Culling Sun",3,b).
identity("Culling Sun",w).
identity("Culling Sun",b).
printed("Culling Sun",type(sorcery)).
printed("Culling Sun",color(w)).
printed("Culling Sun",color(b)).
printed("Culling Sun",ability(("Culling Sun",1))).
ability(("Culling Sun",1),spell).
instruction(("Culling Sun",1),1,each(filter(battlefield(everyone),both(type(creature),non(at_least(mana_value,4))))),move(destroy)).

card("Culling the Weak").
legal("Culling the Weak").
mana_value("Culling the Weak",1).
cost_symbol("Culling the Weak",1,b).
identity("Culling the Weak",b).
printed("Culling the Weak",type(instant)).
printed("Culling the Weak",color(b)).
printed("Culling the Weak",ability(("Culling the Weak",1))).
ability(("Culling the Weak",1),spell).
adds(("Culling the Weak",1),mana(b,4)).
on_casting(("Culling the Weak",1)).
cost(("Culling the Weak",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Culling the Weak",1),1,players(you),add(b,4)).

card("Culmination of Studies").
legal("Culmination of Studies").
mana_value("Culmination of Studies",2).
cost_symbol("Culmination of Studies",1,u).
cost_symbol("Culmination of Studies",2,r).
identity("Culmination of Studies",u).
identity("Culmination of Studies",r).
printed("Culmination of Studies",type(sorcery)).
printed("Culmination of Studies",color(u)).
printed("Culmination of Studies",color(r)).
printed("Culmination of Studies",ability(("Culmination of Studies",1))).
ability(("Culmination of Studies",1),spell).
instruction(("Culmination of Studies",1),1,game,might(cards)).
instruction(("Culmination of Studies",1),1,game,might(newcomers)).
instruction(("Culmination of Studies",1),1,self,might(damage)).
instruction(("Culmination of Studies",1),1,game,might(life)).
x_symbols("Culmination of Studies",1).

card("Cult Conscript").
legal("Cult Conscript").
printed_size("Cult Conscript",2,1).
mana_value("Cult Conscript",1).
cost_symbol("Cult Conscript",1,b).
identity("Cult Conscript",b).
printed("Cult Conscript",type(creature)).
printed("Cult Conscript",subtype(creature,"Skeleton")).
printed("Cult Conscript",subtype(creature,"Warrior")).
printed("Cult Conscript",color(b)).
printed("Cult Conscript",ability(("Cult Conscript",1))).
ability(("Cult Conscript",1),static).
on_entering(("Cult Conscript",1)).
instruction(("Cult Conscript",1),1,self,tap).
printed("Cult Conscript",ability(("Cult Conscript",2))).
ability(("Cult Conscript",2),activated).
restriction(("Cult Conscript",2),elsewhere).
restriction(("Cult Conscript",2),only_if(unknown)).

card("Cult Guildmage").
legal("Cult Guildmage").
printed_size("Cult Guildmage",2,2).
mana_value("Cult Guildmage",2).
cost_symbol("Cult Guildmage",1,b).
cost_symbol("Cult Guildmage",2,r).
identity("Cult Guildmage",b).
identity("Cult Guildmage",r).
printed("Cult Guildmage",type(creature)).
printed("Cult Guildmage",subtype(creature,"Human")).
printed("Cult Guildmage",subtype(creature,"Shaman")).
printed("Cult Guildmage",color(b)).
printed("Cult Guildmage",color(r)).
printed("Cult Guildmage",ability(("Cult Guildmage",1))).
ability(("Cult Guildmage",1),activated).
tap_cost(("Cult Guildmage",1)).
targeted(("Cult Guildmage",1)).
target(("Cult Guildmage",1),1,1,1,player(everyone)).
instruction(("Cult Guildmage",1),1,game,might(cards)).
printed("Cult Guildmage",ability(("Cult Guildmage",2))).
ability(("Cult Guildmage",2),activated).
tap_cost(("Cult Guildmage",2)).
targeted(("Cult Guildmage",2)).
target(("Cult Guildmage",2),1,1,1,player(opponents)).
target(("Cult Guildmage",2),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Cult Guildmage",2),1,slot(1),damage(1)).

card("Cult Healer").
legal("Cult Healer").
printed_size("Cult Healer",3,3).
mana_value("Cult Healer",3).
cost_symbol("Cult Healer",1,w).
identity("Cult Healer",w).
printed("Cult Healer",type(creature)).
printed("Cult Healer",subtype(creature,"Human")).
printed("Cult Healer",subtype(creature,"Doctor")).
printed("Cult Healer",color(w)).
printed("Cult Healer",ability(("Cult Healer",1))).
ability(("Cult Healer",1),triggered).
lasting(("Cult Healer",1)).
on_source(("Cult Healer",1)).
continuous(("Cult Healer",1),1,filter(target,anything),always).
change(("Cult Healer",1),1,add(keyword("lifelink"))).
triggers(("Cult Healer",1),enters(filter(battlefield(you),type(enchantment)))).
instruction(("Cult Healer",1),1,self,grant("lifelink")).

card("Cult of Skaro").
legal("Cult of Skaro").
printed_size("Cult of Skaro",4,4).
mana_value("Cult of Skaro",4).
cost_symbol("Cult of Skaro",1,u).
cost_symbol("Cult of Skaro",2,b).
cost_symbol("Cult of Skaro",3,r).
identity("Cult of Skaro",u).
identity("Cult of Skaro",b).
identity("Cult of Skaro",r).
printed("Cult of Skaro",supertype(legendary)).
printed("Cult of Skaro",type(artifact)).
printed("Cult of Skaro",type(creature)).
printed("Cult of Skaro",subtype(creature,"Dalek")).
printed("Cult of Skaro",color(u)).
printed("Cult of Skaro",color(b)).
printed("Cult of Skaro",color(r)).
printed("Cult of Skaro",ability(("Cult of Skaro",1))).
ability(("Cult of Skaro",1),triggered).

card("Cult of the Waxing Moon").
legal("Cult of the Waxing Moon").
printed_size("Cult of the Waxing Moon",5,4).
mana_value("Cult of the Waxing Moon",5).
cost_symbol("Cult of the Waxing Moon",1,g).
identity("Cult of the Waxing Moon",g).
printed("Cult of the Waxing Moon",type(creature)).
printed("Cult of the Waxing Moon",subtype(creature,"Human")).
printed("Cult of the Waxing Moon",subtype(creature,"Shaman")).
printed("Cult of the Waxing Moon",color(g)).
printed("Cult of the Waxing Moon",ability(("Cult of the Waxing Moon",1))).
ability(("Cult of the Waxing Moon",1),triggered).
may_trigger(("Cult of the Waxing Moon",1),effect).
instruction(("Cult of the Waxing Moon",1),1,game,might(newcomers)).

card("Cultbrand Cinder").
legal("Cultbrand Cinder").
printed_size("Cultbrand Cinder",3,3).
mana_value("Cultbrand Cinder",5).
cost_symbol("Cultbrand Cinder",1,b).
cost_symbol("Cultbrand Cinder",1,r).
identity("Cultbrand Cinder",b).
identity("Cultbrand Cinder",r).
printed("Cultbrand Cinder",type(creature)).
printed("Cultbrand Cinder",subtype(creature,"Elemental")).
printed("Cultbrand Cinder",subtype(creature,"Shaman")).
printed("Cultbrand Cinder",color(b)).
printed("Cultbrand Cinder",color(r)).
printed("Cultbrand Cinder",ability(("Cultbrand Cinder",1))).
ability(("Cultbrand Cinder",1),triggered).
targeted(("Cultbrand Cinder",1)).
triggers(("Cultbrand Cinder",1),enters(filter(self,anything))).
target(("Cultbrand Cinder",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Cultbrand Cinder",1),1,slot(1),put("-1/-1",1)).

card("Cultist of the Absolute").
legal("Cultist of the Absolute").
mana_value("Cultist of the Absolute",1).
cost_symbol("Cultist of the Absolute",1,b).
identity("Cultist of the Absolute",b).
printed("Cultist of the Absolute",supertype(legendary)).
printed("Cultist of the Absolute",type(enchantment)).
printed("Cultist of the Absolute",subtype(enchantment,"Background")).
printed("Cultist of the Absolute",color(b)).
printed("Cultist of the Absolute",ability(("Cultist of the Absolute",1))).
ability(("Cultist of the Absolute",1),static).
ability(("Cultist of the Absolute",2),triggered).
may_trigger(("Cultist of the Absolute",2),turn_begins(you)).
instruction(("Cultist of the Absolute",2),1,each(filter(battlefield(you),type(creature))),might(presence)).
instruction(("Cultist of the Absolute",2),1,game,might(cards)).
continuous(("Cultist of the Absolute",1),1,filter(only(only(battlefield(everyone),owned),commander),type(creature)),always).
change(("Cultist of the Absolute",1),1,boost(3,3)).
change(("Cultist of the Absolute",1),1,add(keyword("flying"))).
change(("Cultist of the Absolute",1),1,add(keyword("deathtouch"))).
change(("Cultist of the Absolute",1),1,add(keyword("ward"))).
change(("Cultist of the Absolute",1),1,add(ability(("Cultist of the Absolute",2)))).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Cultist's Staff").
legal("Cultist's Staff").
mana_value("Cultist's Staff",2).
printed("Cultist's Staff",type(artifact)).
printed("Cultist's Staff",subtype(artifact,"Equipment")).
printed("Cultist's Staff",keyword("equip")).
printed("Cultist's Staff",ability(("Cultist's Staff",1))).
ability(("Cultist's Staff",1),static).
continuous(("Cultist's Staff",1),1,filter(attached,anything),always).
change(("Cultist's Staff",1),1,boost(2,2)).
printed("Cultist's Staff",ability(("Cultist's Staff",2))).
ability(("Cultist's Staff",2),activated).
targeted(("Cultist's Staff",2)).
target(("Cultist's Staff",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Cultist's Staff",2),1,slot(1),attach).

card("Cultivate").
legal("Cultivate").
mana_value("Cultivate",3).
cost_symbol("Cultivate",1,g).
identity("Cultivate",g).
printed("Cultivate",type(sorcery)).
printed("Cultivate",color(g)).
printed("Cultivate",ability(("Cultivate",1))).
ability(("Cultivate",1),spell).
instruction(("Cultivate",1),1,game,might(newcomers)).
instruction(("Cultivate",1),1,game,might(cards)).

card("Cultivator Colossus").
legal("Cultivator Colossus").
printed_size("Cultivator Colossus",0,0).
mana_value("Cultivator Colossus",7).
cost_symbol("Cultivator Colossus",1,g).
cost_symbol("Cultivator Colossus",2,g).
cost_symbol("Cultivator Colossus",3,g).
identity("Cultivator Colossus",g).
printed("Cultivator Colossus",type(creature)).
printed("Cultivator Colossus",subtype(creature,"Plant")).
printed("Cultivator Colossus",subtype(creature,"Beast")).
printed("Cultivator Colossus",color(g)).
printed("Cultivator Colossus",keyword("trample")).
printed("Cultivator Colossus",ability(("Cultivator Colossus",1))).
ability(("Cultivator Colossus",1),static).
continuous(("Cultivator Colossus",1),1,filter(self,anything),always).
change(("Cultivator Colossus",1),1,define_size(count(filter(battlefield(you),type(land))),count(filter(battlefield(you),type(land))))).
printed("Cultivator Colossus",ability(("Cultivator Colossus",2))).
ability(("Cultivator Colossus",2),triggered).
triggers(("Cultivator Colossus",2),enters(filter(self,anything))).
instruction(("Cultivator Colossus",2),1,future,might(anything)).
frail("Cultivator Colossus").

card("Cultivator Drone").
legal("Cultivator Drone").
printed_size("Cultivator Drone",2,3).
mana_value("Cultivator Drone",3).
cost_symbol("Cultivator Drone",1,u).
identity("Cultivator Drone",u).
printed("Cultivator Drone",type(creature)).
printed("Cultivator Drone",subtype(creature,"Eldrazi")).
printed("Cultivator Drone",subtype(creature,"Drone")).
printed("Cultivator Drone",keyword("devoid")).
printed("Cultivator Drone",ability(("Cultivator Drone",1))).
ability(("Cultivator Drone",1),activated).
tap_cost(("Cultivator Drone",1)).
adds(("Cultivator Drone",1),mana(c,1)).
spending(("Cultivator Drone",1),only_to(other)).
instruction(("Cultivator Drone",1),1,game,might(mana)).

card("Cultivator of Blades").
legal("Cultivator of Blades").
printed_size("Cultivator of Blades",1,1).
mana_value("Cultivator of Blades",5).
cost_symbol("Cultivator of Blades",1,g).
cost_symbol("Cultivator of Blades",2,g).
identity("Cultivator of Blades",g).
printed("Cultivator of Blades",type(creature)).
printed("Cultivator of Blades",subtype(creature,"Elf")).
printed("Cultivator of Blades",subtype(creature,"Artificer")).
printed("Cultivator of Blades",color(g)).
printed("Cultivator of Blades",keyword("fabricate")).
printed("Cultivator of Blades",ability(("Cultivator of Blades",1))).
ability(("Cultivator of Blades",1),triggered).
lasting(("Cultivator of Blades",1)).
unmodelled(("Cultivator of Blades",1),size,filter(only(except(battlefield(everyone),self),attacking),type(creature))).
triggers(keyword("fabricate"),enters(filter(self,anything))).
instruction(keyword("fabricate"),1,self,might(counters)).
instruction(keyword("fabricate"),1,game,might(newcomers)).

card("Cultivator's Caravan").
legal("Cultivator's Caravan").
printed_size("Cultivator's Caravan",5,5).
mana_value("Cultivator's Caravan",3).
printed("Cultivator's Caravan",type(artifact)).
printed("Cultivator's Caravan",subtype(artifact,"Vehicle")).
printed("Cultivator's Caravan",keyword("crew")).
printed("Cultivator's Caravan",ability(("Cultivator's Caravan",1))).
ability(("Cultivator's Caravan",1),activated).
tap_cost(("Cultivator's Caravan",1)).
adds(("Cultivator's Caravan",1),mana(any_color,1)).
instruction(("Cultivator's Caravan",1),1,game,might(mana)).
printed("Cultivator's Caravan",ability(("Cultivator's Caravan",2))).
ability(("Cultivator's Caravan",2),activated).
lasting(("Cultivator's Caravan",2)).
on_source(("Cultivator's Caravan",2)).
continuous(("Cultivator's Caravan",2),1,filter(target,anything),always).
change(("Cultivator's Caravan",2),1,add(type(artifact))).
change(("Cultivator's Caravan",2),1,add(type(creature))).
cost(("Cultivator's Caravan",2),crew(3,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Cultivator's Caravan",2),1,self,begin(turn)).
instruction(("Cultivator's Caravan",2),1,self,otherwise(brief(traits))).
instruction(("Cultivator's Caravan",2),1,self,otherwise(brief(size))).
instruction(("Cultivator's Caravan",2),1,self,otherwise(presence)).
instruction(("Cultivator's Caravan",2),1,self,otherwise(counters)).

card("Cultural Exchange").
legal("Cultural Exchange").
mana_value("Cultural Exchange",6).
cost_symbol("Cultural Exchange",1,u).
cost_symbol("Cultural Exchange",2,u).
identity("Cultural Exchange",u).
printed("Cultural Exchange",type(sorcery)).
printed("Cultural Exchange",color(u)).
printed("Cultural Exchange",ability(("Cultural Exchange",1))).
ability(("Cultural Exchange",1),spell).
targeted(("Cultural Exchange",1)).
lasting(("Cultural Exchange",1)).
unmodelled(("Cultural Exchange",1),control,filter(target,anything)).
target(("Cultural Exchange",1),1,1,1,unknown).
target(("Cultural Exchange",1),2,1,1,unknown).
target_limit(("Cultural Exchange",1),2,distinct).
instruction(("Cultural Exchange",1),1,all,might(control)).

card("Culvert Ambusher").
legal("Culvert Ambusher").
printed_size("Culvert Ambusher",4,5).
mana_value("Culvert Ambusher",5).
cost_symbol("Culvert Ambusher",1,g).
cost_symbol("Culvert Ambusher",2,g).
identity("Culvert Ambusher",g).
printed("Culvert Ambusher",type(creature)).
printed("Culvert Ambusher",subtype(creature,"Wurm")).
printed("Culvert Ambusher",subtype(creature,"Horror")).
printed("Culvert Ambusher",color(g)).
printed("Culvert Ambusher",keyword("disguise")).
printed("Culvert Ambusher",ability(("Culvert Ambusher",1))).
ability(("Culvert Ambusher",1),triggered).
targeted(("Culvert Ambusher",1)).
triggers(("Culvert Ambusher",1),enters(filter(self,anything))).
target(("Culvert Ambusher",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Cumber Stone").
legal("Cumber Stone").
mana_value("Cumber Stone",4).
cost_symbol("Cumber Stone",1,u).
identity("Cumber Stone",u).
printed("Cumber Stone",type(artifact)).
printed("Cumber Stone",color(u)).
printed("Cumber Stone",ability(("Cumber Stone",1))).
ability(("Cumber Stone",1),static).
continuous(("Cumber Stone",1),1,filter(battlefield(opponents),type(creature)),always).
change(("Cumber Stone",1),1,boost(-1,0)).
governs(("Cumber Stone",1),unread(shrinking),all,always).

card("Cunning").
legal("Cunning").
mana_value("Cunning",2).
cost_symbol("Cunning",1,u).
identity("Cunning",u).
printed("Cunning",type(enchantment)).
printed("Cunning",subtype(enchantment,"Aura")).
printed("Cunning",color(u)).
printed("Cunning",keyword("enchant")).
printed("Cunning",ability(("Cunning",1))).
ability(("Cunning",1),static).
enchants(("Cunning",1)).
target(("Cunning",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Cunning",ability(("Cunning",2))).
ability(("Cunning",2),static).
continuous(("Cunning",2),1,filter(attached,anything),always).
change(("Cunning",2),1,boost(3,3)).
printed("Cunning",ability(("Cunning",3))).
ability(("Cunning",3),triggered).

card("Cunning Advisor").
legal("Cunning Advisor").
printed_size("Cunning Advisor",1,1).
mana_value("Cunning Advisor",4).
cost_symbol("Cunning Advisor",1,b).
identity("Cunning Advisor",b).
printed("Cunning Advisor",type(creature)).
printed("Cunning Advisor",subtype(creature,"Human")).
printed("Cunning Advisor",subtype(creature,"Advisor")).
printed("Cunning Advisor",color(b)).
printed("Cunning Advisor",ability(("Cunning Advisor",1))).
ability(("Cunning Advisor",1),activated).
tap_cost(("Cunning Advisor",1)).
targeted(("Cunning Advisor",1)).
restriction(("Cunning Advisor",1),only_if(your_turn)).
target(("Cunning Advisor",1),1,1,1,player(opponents)).
instruction(("Cunning Advisor",1),1,game,might(cards)).

card("Cunning Azurescale").
printed_size("Cunning Azurescale",5,5).
mana_value("Cunning Azurescale",6).
cost_symbol("Cunning Azurescale",1,u).
identity("Cunning Azurescale",u).
printed("Cunning Azurescale",type(creature)).
printed("Cunning Azurescale",subtype(creature,"Dragon")).
printed("Cunning Azurescale",color(u)).
printed("Cunning Azurescale",keyword("flash")).
printed("Cunning Azurescale",keyword("flying")).
printed("Cunning Azurescale",ability(("Cunning Azurescale",1))).
ability(("Cunning Azurescale",1),triggered).
triggers(("Cunning Azurescale",1),enters(filter(self,anything))).
instruction(("Cunning Azurescale",1),1,game,might(cards)).
face_of("Cunning Azurescale","Cunning Azurescale // Divining Dive",1).

card("Cunning Bandit").
legal("Cunning Bandit").
printed_size("Cunning Bandit",2,2).
mana_value("Cunning Bandit",3).
cost_symbol("Cunning Bandit",1,r).
cost_symbol("Cunning Bandit",2,r).
identity("Cunning Bandit",r).
printed("Cunning Bandit",type(creature)).
printed("Cunning Bandit",subtype(creature,"Human")).
printed("Cunning Bandit",subtype(creature,"Warrior")).
printed("Cunning Bandit",color(r)).
printed("Cunning Bandit",ability(("Cunning Bandit",1))).
ability(("Cunning Bandit",1),triggered).
triggers(("Cunning Bandit",1),cast(you,filter(self,either(subtype(creature,"Spirit"),subtype(instant,"Arcane"))))).
instruction(("Cunning Bandit",1),1,self,might(counters)).
printed("Cunning Bandit",ability(("Cunning Bandit",2))).
ability(("Cunning Bandit",2),triggered).
may_trigger(("Cunning Bandit",2),turn_ends(everyone)).
triggers_if(("Cunning Bandit",2),at_least(total(counters("ki"),filter(self,anything)),2)).
instruction(("Cunning Bandit",2),1,self,might(traits)).
instruction(("Cunning Bandit",2),1,self,might(size)).
instruction(("Cunning Bandit",2),1,self,might(presence)).
instruction(("Cunning Bandit",2),1,self,might(counters)).
face_of("Cunning Bandit","Cunning Bandit // Azamuki, Treachery Incarnate",1).

card("Cunning Breezedancer").
legal("Cunning Breezedancer").
printed_size("Cunning Breezedancer",4,4).
mana_value("Cunning Breezedancer",6).
cost_symbol("Cunning Breezedancer",1,w).
cost_symbol("Cunning Breezedancer",2,u).
identity("Cunning Breezedancer",w).
identity("Cunning Breezedancer",u).
printed("Cunning Breezedancer",type(creature)).
printed("Cunning Breezedancer",subtype(creature,"Dragon")).
printed("Cunning Breezedancer",color(w)).
printed("Cunning Breezedancer",color(u)).
printed("Cunning Breezedancer",keyword("flying")).
printed("Cunning Breezedancer",ability(("Cunning Breezedancer",1))).
ability(("Cunning Breezedancer",1),triggered).
lasting(("Cunning Breezedancer",1)).
on_source(("Cunning Breezedancer",1)).
continuous(("Cunning Breezedancer",1),1,filter(target,anything),always).
change(("Cunning Breezedancer",1),1,boost(2,2)).
triggers(("Cunning Breezedancer",1),cast(you,filter(self,non(type(creature))))).
instruction(("Cunning Breezedancer",1),1,self,boost(2,2)).

card("Cunning Coyote").
legal("Cunning Coyote").
printed_size("Cunning Coyote",2,2).
mana_value("Cunning Coyote",2).
cost_symbol("Cunning Coyote",1,r).
identity("Cunning Coyote",r).
printed("Cunning Coyote",type(creature)).
printed("Cunning Coyote",subtype(creature,"Coyote")).
printed("Cunning Coyote",color(r)).
printed("Cunning Coyote",keyword("haste")).
printed("Cunning Coyote",keyword("plot")).
printed("Cunning Coyote",ability(("Cunning Coyote",1))).
ability(("Cunning Coyote",1),triggered).
targeted(("Cunning Coyote",1)).
lasting(("Cunning Coyote",1)).
continuous(("Cunning Coyote",1),1,filter(target,anything),always).
change(("Cunning Coyote",1),1,boost(1,1)).
change(("Cunning Coyote",1),1,add(keyword("haste"))).
triggers(("Cunning Coyote",1),enters(filter(self,anything))).
target(("Cunning Coyote",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Cunning Coyote",1),1,not_source).
instruction(("Cunning Coyote",1),1,slot(1),boost(1,1)).
instruction(("Cunning Coyote",1),1,slot(1),grant("haste")).

card("Cunning Evasion").
legal("Cunning Evasion").
mana_value("Cunning Evasion",2).
cost_symbol("Cunning Evasion",1,u).
identity("Cunning Evasion",u).
printed("Cunning Evasion",type(enchantment)).
printed("Cunning Evasion",color(u)).
printed("Cunning Evasion",ability(("Cunning Evasion",1))).
ability(("Cunning Evasion",1),triggered).

card("Cunning Geysermage").
legal("Cunning Geysermage").
printed_size("Cunning Geysermage",3,2).
mana_value("Cunning Geysermage",3).
cost_symbol("Cunning Geysermage",1,u).
identity("Cunning Geysermage",u).
printed("Cunning Geysermage",type(creature)).
printed("Cunning Geysermage",subtype(creature,"Human")).
printed("Cunning Geysermage",subtype(creature,"Wizard")).
printed("Cunning Geysermage",color(u)).
printed("Cunning Geysermage",keyword("kicker")).
printed("Cunning Geysermage",ability(("Cunning Geysermage",1))).
ability(("Cunning Geysermage",1),triggered).
targeted(("Cunning Geysermage",1)).
triggers(("Cunning Geysermage",1),enters(filter(self,anything))).
triggers_if(("Cunning Geysermage",1),exists(filter(only(self,mark("kicked")),anything))).
target(("Cunning Geysermage",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Cunning Geysermage",1),1,not_source).
instruction(("Cunning Geysermage",1),1,slot(1),move(bounce)).

card("Cunning Giant").
legal("Cunning Giant").
printed_size("Cunning Giant",4,4).
mana_value("Cunning Giant",6).
cost_symbol("Cunning Giant",1,r).
identity("Cunning Giant",r).
printed("Cunning Giant",type(creature)).
printed("Cunning Giant",subtype(creature,"Giant")).
printed("Cunning Giant",color(r)).
printed("Cunning Giant",ability(("Cunning Giant",1))).
ability(("Cunning Giant",1),static).

card("Cunning Lethemancer").
legal("Cunning Lethemancer").
printed_size("Cunning Lethemancer",2,2).
mana_value("Cunning Lethemancer",3).
cost_symbol("Cunning Lethemancer",1,b).
identity("Cunning Lethemancer",b).
printed("Cunning Lethemancer",type(creature)).
printed("Cunning Lethemancer",subtype(creature,"Human")).
printed("Cunning Lethemancer",subtype(creature,"Wizard")).
printed("Cunning Lethemancer",color(b)).
printed("Cunning Lethemancer",ability(("Cunning Lethemancer",1))).
ability(("Cunning Lethemancer",1),triggered).
may_trigger(("Cunning Lethemancer",1),turn_begins(you)).
instruction(("Cunning Lethemancer",1),1,game,might(cards)).

card("Cunning Maneuver").
mana_value("Cunning Maneuver",2).
cost_symbol("Cunning Maneuver",1,r).
identity("Cunning Maneuver",r).
printed("Cunning Maneuver",type(instant)).
printed("Cunning Maneuver",color(r)).
printed("Cunning Maneuver",ability(("Cunning Maneuver",1))).
ability(("Cunning Maneuver",1),spell).
targeted(("Cunning Maneuver",1)).
lasting(("Cunning Maneuver",1)).
continuous(("Cunning Maneuver",1),1,filter(target,anything),always).
change(("Cunning Maneuver",1),1,boost(3,1)).
target(("Cunning Maneuver",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Cunning Maneuver",1),1,slot(1),boost(3,1)).
instruction(("Cunning Maneuver",1),2,game,might(newcomers)).

card("Cunning Nightbonder").
legal("Cunning Nightbonder").
printed_size("Cunning Nightbonder",2,2).
mana_value("Cunning Nightbonder",2).
cost_symbol("Cunning Nightbonder",1,u).
cost_symbol("Cunning Nightbonder",1,b).
cost_symbol("Cunning Nightbonder",2,u).
cost_symbol("Cunning Nightbonder",2,b).
identity("Cunning Nightbonder",u).
identity("Cunning Nightbonder",b).
printed("Cunning Nightbonder",type(creature)).
printed("Cunning Nightbonder",subtype(creature,"Human")).
printed("Cunning Nightbonder",subtype(creature,"Rogue")).
printed("Cunning Nightbonder",color(u)).
printed("Cunning Nightbonder",color(b)).
printed("Cunning Nightbonder",keyword("flash")).
printed("Cunning Nightbonder",ability(("Cunning Nightbonder",1))).
ability(("Cunning Nightbonder",1),static).
governs(("Cunning Nightbonder",1),unread(countering),all,always).

card("Cunning Rhetoric").
legal("Cunning Rhetoric").
mana_value("Cunning Rhetoric",3).
cost_symbol("Cunning Rhetoric",1,b).
identity("Cunning Rhetoric",b).
printed("Cunning Rhetoric",type(enchantment)).
printed("Cunning Rhetoric",color(b)).
printed("Cunning Rhetoric",ability(("Cunning Rhetoric",1))).
ability(("Cunning Rhetoric",1),triggered).

card("Cunning Sparkmage").
legal("Cunning Sparkmage").
printed_size("Cunning Sparkmage",0,1).
mana_value("Cunning Sparkmage",3).
cost_symbol("Cunning Sparkmage",1,r).
identity("Cunning Sparkmage",r).
printed("Cunning Sparkmage",type(creature)).
printed("Cunning Sparkmage",subtype(creature,"Human")).
printed("Cunning Sparkmage",subtype(creature,"Shaman")).
printed("Cunning Sparkmage",color(r)).
printed("Cunning Sparkmage",keyword("haste")).
printed("Cunning Sparkmage",ability(("Cunning Sparkmage",1))).
ability(("Cunning Sparkmage",1),activated).
tap_cost(("Cunning Sparkmage",1)).
targeted(("Cunning Sparkmage",1)).
target(("Cunning Sparkmage",1),1,1,1,any).
instruction(("Cunning Sparkmage",1),1,slot(1),damage(1)).

card("Cunning Strike").
legal("Cunning Strike").
mana_value("Cunning Strike",5).
cost_symbol("Cunning Strike",1,u).
cost_symbol("Cunning Strike",2,r).
identity("Cunning Strike",u).
identity("Cunning Strike",r).
printed("Cunning Strike",type(instant)).
printed("Cunning Strike",color(u)).
printed("Cunning Strike",color(r)).
printed("Cunning Strike",ability(("Cunning Strike",1))).
ability(("Cunning Strike",1),spell).
targeted(("Cunning Strike",1)).
target(("Cunning Strike",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Cunning Strike",1),2,1,1,player(everyone)).
target(("Cunning Strike",1),2,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Cunning Strike",1),1,slot(1),damage(2)).
instruction(("Cunning Strike",1),2,slot(2),damage(2)).
instruction(("Cunning Strike",1),3,game,draw).

card("Cunning Survivor").
legal("Cunning Survivor").
printed_size("Cunning Survivor",1,3).
mana_value("Cunning Survivor",2).
cost_symbol("Cunning Survivor",1,u).
identity("Cunning Survivor",u).
printed("Cunning Survivor",type(creature)).
printed("Cunning Survivor",subtype(creature,"Human")).
printed("Cunning Survivor",subtype(creature,"Warrior")).
printed("Cunning Survivor",color(u)).
printed("Cunning Survivor",ability(("Cunning Survivor",1))).
ability(("Cunning Survivor",1),triggered).
lasting(("Cunning Survivor",1)).
on_source(("Cunning Survivor",1)).
continuous(("Cunning Survivor",1),1,filter(target,anything),always).
change(("Cunning Survivor",1),1,boost(1,0)).
may_trigger(("Cunning Survivor",1),cards).
instruction(("Cunning Survivor",1),1,self,might(brief(size))).

card("Cunning Wish").
legal("Cunning Wish").
mana_value("Cunning Wish",3).
cost_symbol("Cunning Wish",1,u).
identity("Cunning Wish",u).
printed("Cunning Wish",type(instant)).
printed("Cunning Wish",color(u)).
printed("Cunning Wish",ability(("Cunning Wish",1))).
ability(("Cunning Wish",1),spell).
instruction(("Cunning Wish",1),1,game,might(cards)).
instruction(("Cunning Wish",1),2,self,move(exile)).

card("Cuombajj Witches").
legal("Cuombajj Witches").
printed_size("Cuombajj Witches",1,3).
mana_value("Cuombajj Witches",2).
cost_symbol("Cuombajj Witches",1,b).
cost_symbol("Cuombajj Witches",2,b).
identity("Cuombajj Witches",b).
printed("Cuombajj Witches",type(creature)).
printed("Cuombajj Witches",subtype(creature,"Human")).
printed("Cuombajj Witches",subtype(creature,"Wizard")).
printed("Cuombajj Witches",color(b)).
printed("Cuombajj Witches",ability(("Cuombajj Witches",1))).
ability(("Cuombajj Witches",1),activated).
tap_cost(("Cuombajj Witches",1)).
targeted(("Cuombajj Witches",1)).
target(("Cuombajj Witches",1),1,1,1,any).
target(("Cuombajj Witches",1),2,1,1,roughly(any)).
instruction(("Cuombajj Witches",1),1,slot(1),damage(1)).
instruction(("Cuombajj Witches",1),2,slot(2),might(damage)).
instruction(("Cuombajj Witches",1),2,game,might(life)).

card("Curate").
legal("Curate").
mana_value("Curate",2).
cost_symbol("Curate",1,u).
identity("Curate",u).
printed("Curate",type(instant)).
printed("Curate",color(u)).
printed("Curate",ability(("Curate",1))).
ability(("Curate",1),spell).
instruction(("Curate",1),1,game,might(cards)).
instruction(("Curate",1),2,game,draw).

card("Curator Beastie").
legal("Curator Beastie").
printed_size("Curator Beastie",6,6).
mana_value("Curator Beastie",6).
cost_symbol("Curator Beastie",1,g).
cost_symbol("Curator Beastie",2,g).
identity("Curator Beastie",g).
printed("Curator Beastie",type(creature)).
printed("Curator Beastie",subtype(creature,"Beast")).
printed("Curator Beastie",color(g)).
printed("Curator Beastie",keyword("reach")).
printed("Curator Beastie",ability(("Curator Beastie",1))).
ability(("Curator Beastie",1),static).
governs(("Curator Beastie",1),unread(entering_counters),filter(battlefield(you),both(non(at_least(color_count,1)),type(creature))),always).
printed("Curator Beastie",ability(("Curator Beastie",2))).
ability(("Curator Beastie",2),triggered).
triggers(("Curator Beastie",2),enters(filter(self,anything))).
instruction(("Curator Beastie",2),1,game,might(newcomers)).
instruction(("Curator Beastie",2),1,game,might(cards)).

card("Curator of Destinies").
legal("Curator of Destinies").
printed_size("Curator of Destinies",5,5).
mana_value("Curator of Destinies",6).
cost_symbol("Curator of Destinies",1,u).
cost_symbol("Curator of Destinies",2,u).
identity("Curator of Destinies",u).
printed("Curator of Destinies",type(creature)).
printed("Curator of Destinies",subtype(creature,"Sphinx")).
printed("Curator of Destinies",color(u)).
printed("Curator of Destinies",keyword("flying")).
printed("Curator of Destinies",ability(("Curator of Destinies",1))).
ability(("Curator of Destinies",1),static).
governs(("Curator of Destinies",1),unread(countering),filter(self,anything),always).
printed("Curator of Destinies",ability(("Curator of Destinies",2))).
ability(("Curator of Destinies",2),triggered).
triggers(("Curator of Destinies",2),enters(filter(self,anything))).
instruction(("Curator of Destinies",2),1,game,might(cards)).

card("Curator of Mysteries").
legal("Curator of Mysteries").
printed_size("Curator of Mysteries",4,4).
mana_value("Curator of Mysteries",4).
cost_symbol("Curator of Mysteries",1,u).
cost_symbol("Curator of Mysteries",2,u).
identity("Curator of Mysteries",u).
printed("Curator of Mysteries",type(creature)).
printed("Curator of Mysteries",subtype(creature,"Sphinx")).
printed("Curator of Mysteries",color(u)).
printed("Curator of Mysteries",keyword("flying")).
printed("Curator of Mysteries",keyword("cycling")).
printed("Curator of Mysteries",ability(("Curator of Mysteries",1))).
ability(("Curator of Mysteries",1),triggered).
may_trigger(("Curator of Mysteries",1),cards).
printed("Curator of Mysteries",ability(("Curator of Mysteries",2))).
ability(("Curator of Mysteries",2),activated).
cost(("Curator of Mysteries",2),give(discard,1,filter(self,anything))).
restriction(("Curator of Mysteries",2),elsewhere).

card("Curator of Sun's Creation").
legal("Curator of Sun's Creation").
printed_size("Curator of Sun's Creation",3,3).
mana_value("Curator of Sun's Creation",4).
cost_symbol("Curator of Sun's Creation",1,r).
identity("Curator of Sun's Creation",r).
printed("Curator of Sun's Creation",type(creature)).
printed("Curator of Sun's Creation",subtype(creature,"Human")).
printed("Curator of Sun's Creation",subtype(creature,"Artificer")).
printed("Curator of Sun's Creation",color(r)).
printed("Curator of Sun's Creation",ability(("Curator of Sun's Creation",1))).
ability(("Curator of Sun's Creation",1),triggered).
may_trigger(("Curator of Sun's Creation",1),effect).
instruction(("Curator of Sun's Creation",1),1,future,might(anything)).

card("Curator's Ward").
legal("Curator's Ward").
mana_value("Curator's Ward",3).
cost_symbol("Curator's Ward",1,u).
identity("Curator's Ward",u).
printed("Curator's Ward",type(enchantment)).
printed("Curator's Ward",subtype(enchantment,"Aura")).
printed("Curator's Ward",color(u)).
printed("Curator's Ward",keyword("enchant")).
printed("Curator's Ward",ability(("Curator's Ward",1))).
ability(("Curator's Ward",1),static).
enchants(("Curator's Ward",1)).
target(("Curator's Ward",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
printed("Curator's Ward",ability(("Curator's Ward",2))).
ability(("Curator's Ward",2),static).
continuous(("Curator's Ward",2),1,filter(attached,anything),always).
change(("Curator's Ward",2),1,add(keyword("hexproof"))).
printed("Curator's Ward",ability(("Curator's Ward",3))).
ability(("Curator's Ward",3),triggered).
triggers(("Curator's Ward",3),leaves(filter(attached,anything))).
triggers_if(("Curator's Ward",3),unknown).
instruction(("Curator's Ward",3),1,game,draw).

card("Curfew").
legal("Curfew").
mana_value("Curfew",1).
cost_symbol("Curfew",1,u).
identity("Curfew",u).
printed("Curfew",type(instant)).
printed("Curfew",color(u)).
printed("Curfew",ability(("Curfew",1))).
ability(("Curfew",1),spell).
instruction(("Curfew",1),1,all,might(presence)).
instruction(("Curfew",1),1,game,might(cards)).

card("Curie, Emergent Intelligence").
legal("Curie, Emergent Intelligence").
printed_size("Curie, Emergent Intelligence",1,3).
mana_value("Curie, Emergent Intelligence",2).
cost_symbol("Curie, Emergent Intelligence",1,u).
identity("Curie, Emergent Intelligence",u).
printed("Curie, Emergent Intelligence",supertype(legendary)).
printed("Curie, Emergent Intelligence",type(artifact)).
printed("Curie, Emergent Intelligence",type(creature)).
printed("Curie, Emergent Intelligence",subtype(creature,"Robot")).
printed("Curie, Emergent Intelligence",color(u)).
printed("Curie, Emergent Intelligence",ability(("Curie, Emergent Intelligence",1))).
ability(("Curie, Emergent Intelligence",1),triggered).
printed("Curie, Emergent Intelligence",ability(("Curie, Emergent Intelligence",2))).
ability(("Curie, Emergent Intelligence",2),activated).
lasting(("Curie, Emergent Intelligence",2)).
on_source(("Curie, Emergent Intelligence",2)).
unmodelled(("Curie, Emergent Intelligence",2),types,filter(target,anything)).
unmodelled(("Curie, Emergent Intelligence",2),colors,filter(target,anything)).
unmodelled(("Curie, Emergent Intelligence",2),abilities,filter(target,anything)).
unmodelled(("Curie, Emergent Intelligence",2),size,filter(target,anything)).
unmodelled(("Curie, Emergent Intelligence",2),name,filter(target,anything)).
cost(("Curie, Emergent Intelligence",2),give(exile,1,filter(except(except(battlefield(you),self),token),both(type(artifact),type(creature))))).
instruction(("Curie, Emergent Intelligence",2),1,future,might(anything)).
ability(("Curie, Emergent Intelligence",3),triggered).
copy_exception("Curie, Emergent Intelligence",add(ability(("Curie, Emergent Intelligence",3)))).

card("Curio Vendor").
legal("Curio Vendor").
printed_size("Curio Vendor",2,1).
mana_value("Curio Vendor",2).
cost_symbol("Curio Vendor",1,u).
identity("Curio Vendor",u).
printed("Curio Vendor",type(creature)).
printed("Curio Vendor",subtype(creature,"Vedalken")).
printed("Curio Vendor",color(u)).

card("Curiosity").
legal("Curiosity").
mana_value("Curiosity",1).
cost_symbol("Curiosity",1,u).
identity("Curiosity",u).
printed("Curiosity",type(enchantment)).
printed("Curiosity",subtype(enchantment,"Aura")).
printed("Curiosity",color(u)).
printed("Curiosity",keyword("enchant")).
printed("Curiosity",ability(("Curiosity",1))).
ability(("Curiosity",1),static).
enchants(("Curiosity",1)).
target(("Curiosity",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Curiosity",ability(("Curiosity",2))).
ability(("Curiosity",2),triggered).
may_trigger(("Curiosity",2),damage).
instruction(("Curiosity",2),1,game,might(cards)).

card("Curiosity Crafter").
legal("Curiosity Crafter").
printed_size("Curiosity Crafter",3,3).
mana_value("Curiosity Crafter",4).
cost_symbol("Curiosity Crafter",1,u).
identity("Curiosity Crafter",u).
printed("Curiosity Crafter",type(creature)).
printed("Curiosity Crafter",subtype(creature,"Bird")).
printed("Curiosity Crafter",subtype(creature,"Wizard")).
printed("Curiosity Crafter",color(u)).
printed("Curiosity Crafter",keyword("flying")).
printed("Curiosity Crafter",ability(("Curiosity Crafter",1))).
ability(("Curiosity Crafter",1),static).
printed("Curiosity Crafter",ability(("Curiosity Crafter",2))).
ability(("Curiosity Crafter",2),triggered).

card("Curious Altisaur").
legal("Curious Altisaur").
printed_size("Curious Altisaur",2,5).
mana_value("Curious Altisaur",4).
cost_symbol("Curious Altisaur",1,g).
identity("Curious Altisaur",g).
printed("Curious Altisaur",type(creature)).
printed("Curious Altisaur",subtype(creature,"Dinosaur")).
printed("Curious Altisaur",color(g)).
printed("Curious Altisaur",keyword("vigilance")).
printed("Curious Altisaur",keyword("reach")).
printed("Curious Altisaur",ability(("Curious Altisaur",1))).
ability(("Curious Altisaur",1),triggered).

card("Curious Cadaver").
legal("Curious Cadaver").
printed_size("Curious Cadaver",3,1).
mana_value("Curious Cadaver",4).
cost_symbol("Curious Cadaver",1,u).
cost_symbol("Curious Cadaver",2,b).
identity("Curious Cadaver",u).
identity("Curious Cadaver",b).
printed("Curious Cadaver",type(creature)).
printed("Curious Cadaver",subtype(creature,"Zombie")).
printed("Curious Cadaver",subtype(creature,"Detective")).
printed("Curious Cadaver",color(u)).
printed("Curious Cadaver",color(b)).
printed("Curious Cadaver",keyword("flying")).
printed("Curious Cadaver",ability(("Curious Cadaver",1))).
ability(("Curious Cadaver",1),triggered).
may_trigger(("Curious Cadaver",1),leaves(filter(battlefield(everyone),anything))).
works_elsewhere(("Curious Cadaver",1)).
instruction(("Curious Cadaver",1),1,self,might(presence)).
instruction(("Curious Cadaver",1),1,game,might(cards)).

card("Curious Colossus").
printed_size("Curious Colossus",7,7).
mana_value("Curious Colossus",7).
cost_symbol("Curious Colossus",1,w).
cost_symbol("Curious Colossus",2,w).
identity("Curious Colossus",w).
printed("Curious Colossus",type(creature)).
printed("Curious Colossus",subtype(creature,"Giant")).
printed("Curious Colossus",subtype(creature,"Warrior")).
printed("Curious Colossus",color(w)).
printed("Curious Colossus",ability(("Curious Colossus",1))).
ability(("Curious Colossus",1),triggered).
targeted(("Curious Colossus",1)).
lasting(("Curious Colossus",1)).
continuous(("Curious Colossus",1),1,filter(battlefield(target_player),type(creature)),always).
change(("Curious Colossus",1),1,clear(abilities)).
change(("Curious Colossus",1),1,add(subtype(creature,"Coward"))).
change(("Curious Colossus",1),1,set_size(1,1)).
triggers(("Curious Colossus",1),enters(filter(self,anything))).
target(("Curious Colossus",1),1,1,1,unknown).
instruction(("Curious Colossus",1),1,all,might(size)).
instruction(("Curious Colossus",1),1,all,might(presence)).
instruction(("Curious Colossus",1),1,all,might(traits)).
instruction(("Curious Colossus",1),1,all,might(counters)).

card("Curious Farm Animals").
printed_size("Curious Farm Animals",1,1).
mana_value("Curious Farm Animals",1).
cost_symbol("Curious Farm Animals",1,w).
identity("Curious Farm Animals",w).
printed("Curious Farm Animals",type(creature)).
printed("Curious Farm Animals",subtype(creature,"Boar")).
printed("Curious Farm Animals",subtype(creature,"Elk")).
printed("Curious Farm Animals",subtype(creature,"Bird")).
printed("Curious Farm Animals",subtype(creature,"Ox")).
printed("Curious Farm Animals",color(w)).
printed("Curious Farm Animals",ability(("Curious Farm Animals",1))).
ability(("Curious Farm Animals",1),triggered).
triggers(("Curious Farm Animals",1),dies(filter(self,anything))).
instruction(("Curious Farm Animals",1),1,players(you),gain_life(3)).
printed("Curious Farm Animals",ability(("Curious Farm Animals",2))).
ability(("Curious Farm Animals",2),activated).
targeted(("Curious Farm Animals",2)).
cost(("Curious Farm Animals",2),give(sacrifice,1,filter(self,anything))).
target(("Curious Farm Animals",2),1,0,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Curious Farm Animals",2),1,slot(1),move(destroy)).

card("Curious Forager").
legal("Curious Forager").
printed_size("Curious Forager",3,2).
mana_value("Curious Forager",3).
cost_symbol("Curious Forager",1,g).
identity("Curious Forager",g).
printed("Curious Forager",type(creature)).
printed("Curious Forager",subtype(creature,"Squirrel")).
printed("Curious Forager",subtype(creature,"Druid")).
printed("Curious Forager",color(g)).
printed("Curious Forager",ability(("Curious Forager",1))).
ability(("Curious Forager",1),triggered).
triggers(("Curious Forager",1),enters(filter(self,anything))).
instruction(("Curious Forager",1),1,all,might(presence)).
instruction(("Curious Forager",1),1,game,might(cards)).

card("Curious Herd").
legal("Curious Herd").
mana_value("Curious Herd",4).
cost_symbol("Curious Herd",1,g).
identity("Curious Herd",g).
printed("Curious Herd",type(instant)).
printed("Curious Herd",color(g)).
printed("Curious Herd",ability(("Curious Herd",1))).
ability(("Curious Herd",1),spell).
targeted(("Curious Herd",1)).
target(("Curious Herd",1),1,1,1,player(opponents)).
instruction(("Curious Herd",1),1,game,might(newcomers)).

card("Curious Homunculus").
legal("Curious Homunculus").
printed_size("Curious Homunculus",1,1).
mana_value("Curious Homunculus",2).
cost_symbol("Curious Homunculus",1,u).
identity("Curious Homunculus",u).
printed("Curious Homunculus",type(creature)).
printed("Curious Homunculus",subtype(creature,"Homunculus")).
printed("Curious Homunculus",color(u)).
printed("Curious Homunculus",ability(("Curious Homunculus",1))).
ability(("Curious Homunculus",1),activated).
tap_cost(("Curious Homunculus",1)).
adds(("Curious Homunculus",1),mana(c,1)).
spending(("Curious Homunculus",1),only_to(cast(either(type(instant),type(sorcery))))).
instruction(("Curious Homunculus",1),1,game,might(mana)).
printed("Curious Homunculus",ability(("Curious Homunculus",2))).
ability(("Curious Homunculus",2),triggered).
may_trigger(("Curious Homunculus",2),turn_begins(you)).
triggers_if(("Curious Homunculus",2),at_least(count(filter(graveyard(you),either(type(instant),type(sorcery)))),3)).
instruction(("Curious Homunculus",2),1,self,might(traits)).
instruction(("Curious Homunculus",2),1,self,might(size)).
instruction(("Curious Homunculus",2),1,self,might(presence)).
instruction(("Curious Homunculus",2),1,self,might(counters)).
face_of("Curious Homunculus","Curious Homunculus // Voracious Reader",1).

card("Curious Inquiry").
legal("Curious Inquiry").
mana_value("Curious Inquiry",1).
cost_symbol("Curious Inquiry",1,u).
identity("Curious Inquiry",u).
printed("Curious Inquiry",type(enchantment)).
printed("Curious Inquiry",subtype(enchantment,"Aura")).
printed("Curious Inquiry",color(u)).
printed("Curious Inquiry",keyword("enchant")).
printed("Curious Inquiry",ability(("Curious Inquiry",1))).
ability(("Curious Inquiry",1),static).
enchants(("Curious Inquiry",1)).
target(("Curious Inquiry",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Curious Inquiry",ability(("Curious Inquiry",2))).
ability(("Curious Inquiry",2),static).
ability(("Curious Inquiry",3),triggered).
continuous(("Curious Inquiry",2),1,filter(attached,anything),always).
change(("Curious Inquiry",2),1,boost(1,1)).
change(("Curious Inquiry",2),1,add(ability(("Curious Inquiry",3)))).

card("Curious Killbot").
printed_size("Curious Killbot",2,1).
mana_value("Curious Killbot",2).
printed("Curious Killbot",type(artifact)).
printed("Curious Killbot",type(creature)).
printed("Curious Killbot",subtype(creature,"Killbot")).

card("Curious Obsession").
legal("Curious Obsession").
mana_value("Curious Obsession",1).
cost_symbol("Curious Obsession",1,u).
identity("Curious Obsession",u).
printed("Curious Obsession",type(enchantment)).
printed("Curious Obsession",subtype(enchantment,"Aura")).
printed("Curious Obsession",color(u)).
printed("Curious Obsession",keyword("enchant")).
printed("Curious Obsession",ability(("Curious Obsession",1))).
ability(("Curious Obsession",1),static).
enchants(("Curious Obsession",1)).
target(("Curious Obsession",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Curious Obsession",ability(("Curious Obsession",2))).
ability(("Curious Obsession",2),static).
ability(("Curious Obsession",4),triggered).
continuous(("Curious Obsession",2),1,filter(attached,anything),always).
change(("Curious Obsession",2),1,boost(1,1)).
change(("Curious Obsession",2),1,add(ability(("Curious Obsession",4)))).
printed("Curious Obsession",ability(("Curious Obsession",3))).
ability(("Curious Obsession",3),triggered).
may_trigger(("Curious Obsession",3),turn_ends(you)).
triggers_if(("Curious Obsession",3),unknown).
instruction(("Curious Obsession",3),1,self,move(sacrifice)).

card("Curious Pair").
legal("Curious Pair").
printed_size("Curious Pair",1,3).
mana_value("Curious Pair",2).
cost_symbol("Curious Pair",1,g).
identity("Curious Pair",g).
printed("Curious Pair",type(creature)).
printed("Curious Pair",subtype(creature,"Human")).
printed("Curious Pair",subtype(creature,"Peasant")).
printed("Curious Pair",color(g)).
face_of("Curious Pair","Curious Pair // Treats to Share",1).

card("Currency Converter").
legal("Currency Converter").
mana_value("Currency Converter",1).
printed("Currency Converter",type(artifact)).
printed("Currency Converter",ability(("Currency Converter",1))).
ability(("Currency Converter",1),triggered).
may_trigger(("Currency Converter",1),cards).
instruction(("Currency Converter",1),1,game,might(cards)).
printed("Currency Converter",ability(("Currency Converter",2))).
ability(("Currency Converter",2),activated).
tap_cost(("Currency Converter",2)).
instruction(("Currency Converter",2),1,game,draw).
instruction(("Currency Converter",2),2,game,might(cards)).
printed("Currency Converter",ability(("Currency Converter",3))).
ability(("Currency Converter",3),activated).
tap_cost(("Currency Converter",3)).
instruction(("Currency Converter",3),1,self,might(presence)).
instruction(("Currency Converter",3),1,game,might(cards)).
instruction(("Currency Converter",3),1,game,might(newcomers)).

card("Current Curriculum").
mana_value("Current Curriculum",2).
cost_symbol("Current Curriculum",1,w).
identity("Current Curriculum",w).
printed("Current Curriculum",type(enchantment)).
printed("Current Curriculum",color(w)).
printed("Current Curriculum",ability(("Current Curriculum",1))).
ability(("Current Curriculum",1),static).
printed("Current Curriculum",ability(("Current Curriculum",2))).
ability(("Current Curriculum",2),triggered).
may_trigger(("Current Curriculum",2),turn_ends(you)).
triggers_if(("Current Curriculum",2),at_least(count(filter(only(battlefield(you),tapped),type(creature))),2)).
instruction(("Current Curriculum",2),1,future,might(anything)).

card("Curry Favor").
legal("Curry Favor").
mana_value("Curry Favor",1).
cost_symbol("Curry Favor",1,b).
identity("Curry Favor",b).
printed("Curry Favor",type(sorcery)).
printed("Curry Favor",subtype(instant,"Adventure")).
printed("Curry Favor",color(b)).
printed("Curry Favor",ability(("Curry Favor",1))).
ability(("Curry Favor",1),spell).
instruction(("Curry Favor",1),1,game,might(life)).
face_of("Curry Favor","Smitten Swordmaster // Curry Favor",2).

card("Curse Artifact").
legal("Curse Artifact").
mana_value("Curse Artifact",4).
cost_symbol("Curse Artifact",1,b).
cost_symbol("Curse Artifact",2,b).
identity("Curse Artifact",b).
printed("Curse Artifact",type(enchantment)).
printed("Curse Artifact",subtype(enchantment,"Aura")).
printed("Curse Artifact",color(b)).
printed("Curse Artifact",keyword("enchant")).
printed("Curse Artifact",ability(("Curse Artifact",1))).
ability(("Curse Artifact",1),static).
enchants(("Curse Artifact",1)).
target(("Curse Artifact",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
printed("Curse Artifact",ability(("Curse Artifact",2))).
ability(("Curse Artifact",2),triggered).
may_trigger(("Curse Artifact",2),turn_begins(everyone)).
instruction(("Curse Artifact",2),1,self,might(presence)).
instruction(("Curse Artifact",2),1,game,might(cards)).
instruction(("Curse Artifact",2),1,self,might(damage)).
instruction(("Curse Artifact",2),1,game,might(life)).

card("Curse of Bloodletting").
legal("Curse of Bloodletting").
mana_value("Curse of Bloodletting",5).
cost_symbol("Curse of Bloodletting",1,r).
cost_symbol("Curse of Bloodletting",2,r).
identity("Curse of Bloodletting",r).
printed("Curse of Bloodletting",type(enchantment)).
printed("Curse of Bloodletting",subtype(enchantment,"Aura")).
printed("Curse of Bloodletting",subtype(enchantment,"Curse")).
printed("Curse of Bloodletting",color(r)).
printed("Curse of Bloodletting",keyword("enchant")).
printed("Curse of Bloodletting",ability(("Curse of Bloodletting",1))).
ability(("Curse of Bloodletting",1),static).
enchants(("Curse of Bloodletting",1)).
target(("Curse of Bloodletting",1),1,1,1,player(everyone)).
printed("Curse of Bloodletting",ability(("Curse of Bloodletting",2))).
ability(("Curse of Bloodletting",2),static).
governs(("Curse of Bloodletting",2),unread(damage),all,always).

card("Curse of Bounty").
legal("Curse of Bounty").
mana_value("Curse of Bounty",2).
cost_symbol("Curse of Bounty",1,g).
identity("Curse of Bounty",g).
printed("Curse of Bounty",type(enchantment)).
printed("Curse of Bounty",subtype(enchantment,"Aura")).
printed("Curse of Bounty",subtype(enchantment,"Curse")).
printed("Curse of Bounty",color(g)).
printed("Curse of Bounty",keyword("enchant")).
printed("Curse of Bounty",ability(("Curse of Bounty",1))).
ability(("Curse of Bounty",1),static).
enchants(("Curse of Bounty",1)).
target(("Curse of Bounty",1),1,1,1,player(everyone)).
printed("Curse of Bounty",ability(("Curse of Bounty",2))).
ability(("Curse of Bounty",2),triggered).

card("Curse of Chains").
legal("Curse of Chains").
mana_value("Curse of Chains",2).
cost_symbol("Curse of Chains",1,w).
cost_symbol("Curse of Chains",1,u).
identity("Curse of Chains",w).
identity("Curse of Chains",u).
printed("Curse of Chains",type(enchantment)).
printed("Curse of Chains",subtype(enchantment,"Aura")).
printed("Curse of Chains",color(w)).
printed("Curse of Chains",color(u)).
printed("Curse of Chains",keyword("enchant")).
printed("Curse of Chains",ability(("Curse of Chains",1))).
ability(("Curse of Chains",1),static).
enchants(("Curse of Chains",1)).
target(("Curse of Chains",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Curse of Chains",ability(("Curse of Chains",2))).
ability(("Curse of Chains",2),triggered).
may_trigger(("Curse of Chains",2),turn_begins(everyone)).
instruction(("Curse of Chains",2),1,each(filter(attached,anything)),tap).

card("Curse of Chaos").
legal("Curse of Chaos").
mana_value("Curse of Chaos",3).
cost_symbol("Curse of Chaos",1,r).
identity("Curse of Chaos",r).
printed("Curse of Chaos",type(enchantment)).
printed("Curse of Chaos",subtype(enchantment,"Aura")).
printed("Curse of Chaos",subtype(enchantment,"Curse")).
printed("Curse of Chaos",color(r)).
printed("Curse of Chaos",keyword("enchant")).
printed("Curse of Chaos",ability(("Curse of Chaos",1))).
ability(("Curse of Chaos",1),static).
enchants(("Curse of Chaos",1)).
target(("Curse of Chaos",1),1,1,1,player(everyone)).
printed("Curse of Chaos",ability(("Curse of Chaos",2))).
ability(("Curse of Chaos",2),triggered).

card("Curse of Clinging Webs").
legal("Curse of Clinging Webs").
mana_value("Curse of Clinging Webs",3).
cost_symbol("Curse of Clinging Webs",1,g).
identity("Curse of Clinging Webs",g).
printed("Curse of Clinging Webs",type(enchantment)).
printed("Curse of Clinging Webs",subtype(enchantment,"Aura")).
printed("Curse of Clinging Webs",subtype(enchantment,"Curse")).
printed("Curse of Clinging Webs",color(g)).
printed("Curse of Clinging Webs",keyword("enchant")).
printed("Curse of Clinging Webs",ability(("Curse of Clinging Webs",1))).
ability(("Curse of Clinging Webs",1),static).
enchants(("Curse of Clinging Webs",1)).
target(("Curse of Clinging Webs",1),1,1,1,player(everyone)).
printed("Curse of Clinging Webs",ability(("Curse of Clinging Webs",2))).
ability(("Curse of Clinging Webs",2),triggered).
triggers(("Curse of Clinging Webs",2),dies(filter(except(battlefield(attached_player),token),type(creature)))).
instruction(("Curse of Clinging Webs",2),1,all,might(presence)).
instruction(("Curse of Clinging Webs",2),1,game,might(cards)).
instruction(("Curse of Clinging Webs",2),1,game,might(newcomers)).

card("Curse of Conformity").
legal("Curse of Conformity").
mana_value("Curse of Conformity",5).
cost_symbol("Curse of Conformity",1,w).
identity("Curse of Conformity",w).
printed("Curse of Conformity",type(enchantment)).
printed("Curse of Conformity",subtype(enchantment,"Aura")).
printed("Curse of Conformity",subtype(enchantment,"Curse")).
printed("Curse of Conformity",color(w)).
printed("Curse of Conformity",keyword("enchant")).
printed("Curse of Conformity",ability(("Curse of Conformity",1))).
ability(("Curse of Conformity",1),static).
enchants(("Curse of Conformity",1)).
target(("Curse of Conformity",1),1,1,1,player(everyone)).
printed("Curse of Conformity",ability(("Curse of Conformity",2))).
ability(("Curse of Conformity",2),static).
continuous(("Curse of Conformity",2),1,filter(battlefield(attached_player),both(non(supertype(legendary)),type(creature))),always).
change(("Curse of Conformity",2),1,set_size(3,3)).
change(("Curse of Conformity",2),1,clear(subtypes(creature))).
governs(("Curse of Conformity",2),unread(shrinking),all,always).

card("Curse of Death's Hold").
legal("Curse of Death's Hold").
mana_value("Curse of Death's Hold",5).
cost_symbol("Curse of Death's Hold",1,b).
cost_symbol("Curse of Death's Hold",2,b).
identity("Curse of Death's Hold",b).
printed("Curse of Death's Hold",type(enchantment)).
printed("Curse of Death's Hold",subtype(enchantment,"Aura")).
printed("Curse of Death's Hold",subtype(enchantment,"Curse")).
printed("Curse of Death's Hold",color(b)).
printed("Curse of Death's Hold",keyword("enchant")).
printed("Curse of Death's Hold",ability(("Curse of Death's Hold",1))).
ability(("Curse of Death's Hold",1),static).
enchants(("Curse of Death's Hold",1)).
target(("Curse of Death's Hold",1),1,1,1,player(everyone)).
printed("Curse of Death's Hold",ability(("Curse of Death's Hold",2))).
ability(("Curse of Death's Hold",2),static).
continuous(("Curse of Death's Hold",2),1,filter(battlefield(attached_player),type(creature)),always).
change(("Curse of Death's Hold",2),1,boost(-1,-1)).
governs(("Curse of Death's Hold",2),unread(shrinking),all,always).

card("Curse of Disturbance").
legal("Curse of Disturbance").
mana_value("Curse of Disturbance",3).
cost_symbol("Curse of Disturbance",1,b).
identity("Curse of Disturbance",b).
printed("Curse of Disturbance",type(enchantment)).
printed("Curse of Disturbance",subtype(enchantment,"Aura")).
printed("Curse of Disturbance",subtype(enchantment,"Curse")).
printed("Curse of Disturbance",color(b)).
printed("Curse of Disturbance",keyword("enchant")).
printed("Curse of Disturbance",ability(("Curse of Disturbance",1))).
ability(("Curse of Disturbance",1),static).
enchants(("Curse of Disturbance",1)).
target(("Curse of Disturbance",1),1,1,1,player(everyone)).
printed("Curse of Disturbance",ability(("Curse of Disturbance",2))).
ability(("Curse of Disturbance",2),triggered).

card("Curse of Echoes").
legal("Curse of Echoes").
mana_value("Curse of Echoes",5).
cost_symbol("Curse of Echoes",1,u).
identity("Curse of Echoes",u).
printed("Curse of Echoes",type(enchantment)).
printed("Curse of Echoes",subtype(enchantment,"Aura")).
printed("Curse of Echoes",subtype(enchantment,"Curse")).
printed("Curse of Echoes",color(u)).
printed("Curse of Echoes",keyword("enchant")).
printed("Curse of Echoes",ability(("Curse of Echoes",1))).
ability(("Curse of Echoes",1),static).
enchants(("Curse of Echoes",1)).
target(("Curse of Echoes",1),1,1,1,player(everyone)).
printed("Curse of Echoes",ability(("Curse of Echoes",2))).
ability(("Curse of Echoes",2),triggered).
may_trigger(("Curse of Echoes",2),cast(everyone,filter(self,anything))).
instruction(("Curse of Echoes",2),1,future,might(anything)).

card("Curse of Exhaustion").
legal("Curse of Exhaustion").
mana_value("Curse of Exhaustion",4).
cost_symbol("Curse of Exhaustion",1,w).
cost_symbol("Curse of Exhaustion",2,w).
identity("Curse of Exhaustion",w).
printed("Curse of Exhaustion",type(enchantment)).
printed("Curse of Exhaustion",subtype(enchantment,"Aura")).
printed("Curse of Exhaustion",subtype(enchantment,"Curse")).
printed("Curse of Exhaustion",color(w)).
printed("Curse of Exhaustion",keyword("enchant")).
printed("Curse of Exhaustion",ability(("Curse of Exhaustion",1))).
ability(("Curse of Exhaustion",1),static).
enchants(("Curse of Exhaustion",1)).
target(("Curse of Exhaustion",1),1,1,1,player(everyone)).
printed("Curse of Exhaustion",ability(("Curse of Exhaustion",2))).
ability(("Curse of Exhaustion",2),static).
governs(("Curse of Exhaustion",2),unread(casting),all,always).

card("Curse of Fool's Wisdom").
legal("Curse of Fool's Wisdom").
mana_value("Curse of Fool's Wisdom",6).
cost_symbol("Curse of Fool's Wisdom",1,b).
cost_symbol("Curse of Fool's Wisdom",2,b).
identity("Curse of Fool's Wisdom",b).
printed("Curse of Fool's Wisdom",type(enchantment)).
printed("Curse of Fool's Wisdom",subtype(enchantment,"Aura")).
printed("Curse of Fool's Wisdom",subtype(enchantment,"Curse")).
printed("Curse of Fool's Wisdom",color(b)).
printed("Curse of Fool's Wisdom",keyword("enchant")).
printed("Curse of Fool's Wisdom",keyword("madness")).
printed("Curse of Fool's Wisdom",ability(("Curse of Fool's Wisdom",1))).
ability(("Curse of Fool's Wisdom",1),static).
enchants(("Curse of Fool's Wisdom",1)).
target(("Curse of Fool's Wisdom",1),1,1,1,player(everyone)).
printed("Curse of Fool's Wisdom",ability(("Curse of Fool's Wisdom",2))).
ability(("Curse of Fool's Wisdom",2),triggered).
may_trigger(("Curse of Fool's Wisdom",2),drawing).
may_trigger(("Curse of Fool's Wisdom",2),turn_begins(everyone)).
instruction(("Curse of Fool's Wisdom",2),1,game,might(life)).
instruction(("Curse of Fool's Wisdom",2),2,players(you),gain_life(2)).

card("Curse of Hospitality").
legal("Curse of Hospitality").
mana_value("Curse of Hospitality",3).
cost_symbol("Curse of Hospitality",1,r).
identity("Curse of Hospitality",r).
printed("Curse of Hospitality",type(enchantment)).
printed("Curse of Hospitality",subtype(enchantment,"Aura")).
printed("Curse of Hospitality",subtype(enchantment,"Curse")).
printed("Curse of Hospitality",color(r)).
printed("Curse of Hospitality",keyword("enchant")).
printed("Curse of Hospitality",ability(("Curse of Hospitality",1))).
ability(("Curse of Hospitality",1),static).
enchants(("Curse of Hospitality",1)).
target(("Curse of Hospitality",1),1,1,1,player(everyone)).
printed("Curse of Hospitality",ability(("Curse of Hospitality",2))).
ability(("Curse of Hospitality",2),static).
unmodelled(("Curse of Hospitality",2),keyword("trample"),filter(only(battlefield(everyone),attacking),type(creature))).
printed("Curse of Hospitality",ability(("Curse of Hospitality",3))).
ability(("Curse of Hospitality",3),triggered).

card("Curse of Inertia").
legal("Curse of Inertia").
mana_value("Curse of Inertia",3).
cost_symbol("Curse of Inertia",1,u).
identity("Curse of Inertia",u).
printed("Curse of Inertia",type(enchantment)).
printed("Curse of Inertia",subtype(enchantment,"Aura")).
printed("Curse of Inertia",subtype(enchantment,"Curse")).
printed("Curse of Inertia",color(u)).
printed("Curse of Inertia",keyword("enchant")).
printed("Curse of Inertia",ability(("Curse of Inertia",1))).
ability(("Curse of Inertia",1),static).
enchants(("Curse of Inertia",1)).
target(("Curse of Inertia",1),1,1,1,player(everyone)).
printed("Curse of Inertia",ability(("Curse of Inertia",2))).
ability(("Curse of Inertia",2),triggered).
targeted(("Curse of Inertia",2)).

card("Curse of Leeches").
legal("Curse of Leeches").
mana_value("Curse of Leeches",3).
cost_symbol("Curse of Leeches",1,b).
identity("Curse of Leeches",b).
printed("Curse of Leeches",type(enchantment)).
printed("Curse of Leeches",subtype(enchantment,"Aura")).
printed("Curse of Leeches",subtype(enchantment,"Curse")).
printed("Curse of Leeches",color(b)).
printed("Curse of Leeches",keyword("enchant")).
printed("Curse of Leeches",keyword("daybound")).
printed("Curse of Leeches",ability(("Curse of Leeches",1))).
ability(("Curse of Leeches",1),static).
enchants(("Curse of Leeches",1)).
target(("Curse of Leeches",1),1,1,1,player(everyone)).
printed("Curse of Leeches",ability(("Curse of Leeches",2))).
ability(("Curse of Leeches",2),static).
printed("Curse of Leeches",ability(("Curse of Leeches",3))).
ability(("Curse of Leeches",3),triggered).
may_trigger(("Curse of Leeches",3),turn_begins(everyone)).
instruction(("Curse of Leeches",3),1,game,might(life)).
instruction(("Curse of Leeches",3),2,players(you),gain_life(1)).
may_trigger(keyword("daybound"),turn_begins(everyone)).
instruction(keyword("daybound"),1,self,might(traits)).
instruction(keyword("daybound"),1,self,might(size)).
face_of("Curse of Leeches","Curse of Leeches // Leeching Lurker",1).

card("Curse of Marit Lage").
legal("Curse of Marit Lage").
mana_value("Curse of Marit Lage",5).
cost_symbol("Curse of Marit Lage",1,r).
cost_symbol("Curse of Marit Lage",2,r).
identity("Curse of Marit Lage",r).
printed("Curse of Marit Lage",type(enchantment)).
printed("Curse of Marit Lage",color(r)).
printed("Curse of Marit Lage",ability(("Curse of Marit Lage",1))).
ability(("Curse of Marit Lage",1),triggered).
triggers(("Curse of Marit Lage",1),enters(filter(self,anything))).
instruction(("Curse of Marit Lage",1),1,each(filter(battlefield(everyone),subtype(land,"Island"))),tap).
printed("Curse of Marit Lage",ability(("Curse of Marit Lage",2))).
ability(("Curse of Marit Lage",2),static).
governs(("Curse of Marit Lage",2),stays_tapped,filter(battlefield(everyone),subtype(land,"Island")),always).

card("Curse of Misfortunes").
legal("Curse of Misfortunes").
mana_value("Curse of Misfortunes",5).
cost_symbol("Curse of Misfortunes",1,b).
identity("Curse of Misfortunes",b).
printed("Curse of Misfortunes",type(enchantment)).
printed("Curse of Misfortunes",subtype(enchantment,"Aura")).
printed("Curse of Misfortunes",subtype(enchantment,"Curse")).
printed("Curse of Misfortunes",color(b)).
printed("Curse of Misfortunes",keyword("enchant")).
printed("Curse of Misfortunes",ability(("Curse of Misfortunes",1))).
ability(("Curse of Misfortunes",1),static).
enchants(("Curse of Misfortunes",1)).
target(("Curse of Misfortunes",1),1,1,1,player(everyone)).
printed("Curse of Misfortunes",ability(("Curse of Misfortunes",2))).
ability(("Curse of Misfortunes",2),triggered).
may_trigger(("Curse of Misfortunes",2),turn_begins(you)).
instruction(("Curse of Misfortunes",2),1,future,might(anything)).

card("Curse of Oblivion").
legal("Curse of Oblivion").
mana_value("Curse of Oblivion",4).
cost_symbol("Curse of Oblivion",1,b).
identity("Curse of Oblivion",b).
printed("Curse of Oblivion",type(enchantment)).
printed("Curse of Oblivion",subtype(enchantment,"Aura")).
printed("Curse of Oblivion",subtype(enchantment,"Curse")).
printed("Curse of Oblivion",color(b)).
printed("Curse of Oblivion",keyword("enchant")).
printed("Curse of Oblivion",ability(("Curse of Oblivion",1))).
ability(("Curse of Oblivion",1),static).
enchants(("Curse of Oblivion",1)).
target(("Curse of Oblivion",1),1,1,1,player(everyone)).
printed("Curse of Oblivion",ability(("Curse of Oblivion",2))).
ability(("Curse of Oblivion",2),triggered).
may_trigger(("Curse of Oblivion",2),turn_begins(everyone)).
instruction(("Curse of Oblivion",2),1,game,might(cards)).

card("Curse of Obsession").
legal("Curse of Obsession").
mana_value("Curse of Obsession",5).
cost_symbol("Curse of Obsession",1,r).
identity("Curse of Obsession",r).
printed("Curse of Obsession",type(enchantment)).
printed("Curse of Obsession",subtype(enchantment,"Aura")).
printed("Curse of Obsession",subtype(enchantment,"Curse")).
printed("Curse of Obsession",color(r)).
printed("Curse of Obsession",keyword("enchant")).
printed("Curse of Obsession",ability(("Curse of Obsession",1))).
ability(("Curse of Obsession",1),static).
enchants(("Curse of Obsession",1)).
target(("Curse of Obsession",1),1,1,1,player(everyone)).
printed("Curse of Obsession",ability(("Curse of Obsession",2))).
ability(("Curse of Obsession",2),triggered).
may_trigger(("Curse of Obsession",2),turn_begins(everyone)).
instruction(("Curse of Obsession",2),1,game,might(cards)).
printed("Curse of Obsession",ability(("Curse of Obsession",3))).
ability(("Curse of Obsession",3),triggered).
may_trigger(("Curse of Obsession",3),turn_ends(everyone)).
instruction(("Curse of Obsession",3),1,game,might(cards)).

card("Curse of Opulence").
legal("Curse of Opulence").
mana_value("Curse of Opulence",1).
cost_symbol("Curse of Opulence",1,r).
identity("Curse of Opulence",r).
printed("Curse of Opulence",type(enchantment)).
printed("Curse of Opulence",subtype(enchantment,"Aura")).
printed("Curse of Opulence",subtype(enchantment,"Curse")).
printed("Curse of Opulence",color(r)).
printed("Curse of Opulence",keyword("enchant")).
printed("Curse of Opulence",ability(("Curse of Opulence",1))).
ability(("Curse of Opulence",1),static).
enchants(("Curse of Opulence",1)).
target(("Curse of Opulence",1),1,1,1,player(everyone)).
printed("Curse of Opulence",ability(("Curse of Opulence",2))).
ability(("Curse of Opulence",2),triggered).

card("Curse of Predation").
legal("Curse of Predation").
mana_value("Curse of Predation",3).
cost_symbol("Curse of Predation",1,g).
identity("Curse of Predation",g).
printed("Curse of Predation",type(enchantment)).
printed("Curse of Predation",subtype(enchantment,"Aura")).
printed("Curse of Predation",subtype(enchantment,"Curse")).
printed("Curse of Predation",color(g)).
printed("Curse of Predation",keyword("enchant")).
printed("Curse of Predation",ability(("Curse of Predation",1))).
ability(("Curse of Predation",1),static).
enchants(("Curse of Predation",1)).
target(("Curse of Predation",1),1,1,1,player(everyone)).
printed("Curse of Predation",ability(("Curse of Predation",2))).
ability(("Curse of Predation",2),triggered).

card("Curse of Shaken Faith").
legal("Curse of Shaken Faith").
mana_value("Curse of Shaken Faith",2).
cost_symbol("Curse of Shaken Faith",1,r).
identity("Curse of Shaken Faith",r).
printed("Curse of Shaken Faith",type(enchantment)).
printed("Curse of Shaken Faith",subtype(enchantment,"Aura")).
printed("Curse of Shaken Faith",subtype(enchantment,"Curse")).
printed("Curse of Shaken Faith",color(r)).
printed("Curse of Shaken Faith",keyword("enchant")).
printed("Curse of Shaken Faith",ability(("Curse of Shaken Faith",1))).
ability(("Curse of Shaken Faith",1),static).
enchants(("Curse of Shaken Faith",1)).
target(("Curse of Shaken Faith",1),1,1,1,player(everyone)).
printed("Curse of Shaken Faith",ability(("Curse of Shaken Faith",2))).
ability(("Curse of Shaken Faith",2),triggered).
may_trigger(("Curse of Shaken Faith",2),cast(everyone,filter(self,anything))).
instruction(("Curse of Shaken Faith",2),1,all,might(damage)).
instruction(("Curse of Shaken Faith",2),1,game,might(life)).

card("Curse of Shallow Graves").
legal("Curse of Shallow Graves").
mana_value("Curse of Shallow Graves",3).
cost_symbol("Curse of Shallow Graves",1,b).
identity("Curse of Shallow Graves",b).
printed("Curse of Shallow Graves",type(enchantment)).
printed("Curse of Shallow Graves",subtype(enchantment,"Aura")).
printed("Curse of Shallow Graves",subtype(enchantment,"Curse")).
printed("Curse of Shallow Graves",color(b)).
printed("Curse of Shallow Graves",keyword("enchant")).
printed("Curse of Shallow Graves",ability(("Curse of Shallow Graves",1))).
ability(("Curse of Shallow Graves",1),static).
enchants(("Curse of Shallow Graves",1)).
target(("Curse of Shallow Graves",1),1,1,1,player(everyone)).
printed("Curse of Shallow Graves",ability(("Curse of Shallow Graves",2))).
ability(("Curse of Shallow Graves",2),triggered).

card("Curse of Silence").
legal("Curse of Silence").
mana_value("Curse of Silence",1).
cost_symbol("Curse of Silence",1,w).
identity("Curse of Silence",w).
printed("Curse of Silence",type(enchantment)).
printed("Curse of Silence",subtype(enchantment,"Aura")).
printed("Curse of Silence",subtype(enchantment,"Curse")).
printed("Curse of Silence",color(w)).
printed("Curse of Silence",keyword("enchant")).
choice("Curse of Silence",name,names).
printed("Curse of Silence",ability(("Curse of Silence",1))).
ability(("Curse of Silence",1),static).
enchants(("Curse of Silence",1)).
target(("Curse of Silence",1),1,1,1,player(everyone)).
printed("Curse of Silence",ability(("Curse of Silence",2))).
ability(("Curse of Silence",2),static).
printed("Curse of Silence",ability(("Curse of Silence",3))).
ability(("Curse of Silence",3),static).
printed("Curse of Silence",ability(("Curse of Silence",4))).
ability(("Curse of Silence",4),triggered).
may_trigger(("Curse of Silence",4),cast(everyone,filter(self,anything))).
instruction(("Curse of Silence",4),1,self,might(presence)).
instruction(("Curse of Silence",4),1,game,might(cards)).

card("Curse of Stalked Prey").
legal("Curse of Stalked Prey").
mana_value("Curse of Stalked Prey",2).
cost_symbol("Curse of Stalked Prey",1,r).
identity("Curse of Stalked Prey",r).
printed("Curse of Stalked Prey",type(enchantment)).
printed("Curse of Stalked Prey",subtype(enchantment,"Aura")).
printed("Curse of Stalked Prey",subtype(enchantment,"Curse")).
printed("Curse of Stalked Prey",color(r)).
printed("Curse of Stalked Prey",keyword("enchant")).
printed("Curse of Stalked Prey",ability(("Curse of Stalked Prey",1))).
ability(("Curse of Stalked Prey",1),static).
enchants(("Curse of Stalked Prey",1)).
target(("Curse of Stalked Prey",1),1,1,1,player(everyone)).
printed("Curse of Stalked Prey",ability(("Curse of Stalked Prey",2))).
ability(("Curse of Stalked Prey",2),triggered).

card("Curse of Surveillance").
legal("Curse of Surveillance").
mana_value("Curse of Surveillance",5).
cost_symbol("Curse of Surveillance",1,u).
identity("Curse of Surveillance",u).
printed("Curse of Surveillance",type(enchantment)).
printed("Curse of Surveillance",subtype(enchantment,"Aura")).
printed("Curse of Surveillance",subtype(enchantment,"Curse")).
printed("Curse of Surveillance",color(u)).
printed("Curse of Surveillance",keyword("enchant")).
printed("Curse of Surveillance",ability(("Curse of Surveillance",1))).
ability(("Curse of Surveillance",1),static).
enchants(("Curse of Surveillance",1)).
target(("Curse of Surveillance",1),1,1,1,player(everyone)).
printed("Curse of Surveillance",ability(("Curse of Surveillance",2))).
ability(("Curse of Surveillance",2),triggered).
targeted(("Curse of Surveillance",2)).
may_trigger(("Curse of Surveillance",2),turn_begins(everyone)).
target(("Curse of Surveillance",2),1,0,many,roughly(player(everyone))).
instruction(("Curse of Surveillance",2),1,game,might(cards)).

card("Curse of the Bloody Tome").
legal("Curse of the Bloody Tome").
mana_value("Curse of the Bloody Tome",3).
cost_symbol("Curse of the Bloody Tome",1,u).
identity("Curse of the Bloody Tome",u).
printed("Curse of the Bloody Tome",type(enchantment)).
printed("Curse of the Bloody Tome",subtype(enchantment,"Aura")).
printed("Curse of the Bloody Tome",subtype(enchantment,"Curse")).
printed("Curse of the Bloody Tome",color(u)).
printed("Curse of the Bloody Tome",keyword("enchant")).
printed("Curse of the Bloody Tome",ability(("Curse of the Bloody Tome",1))).
ability(("Curse of the Bloody Tome",1),static).
enchants(("Curse of the Bloody Tome",1)).
target(("Curse of the Bloody Tome",1),1,1,1,player(everyone)).
printed("Curse of the Bloody Tome",ability(("Curse of the Bloody Tome",2))).
ability(("Curse of the Bloody Tome",2),triggered).
may_trigger(("Curse of the Bloody Tome",2),turn_begins(everyone)).
instruction(("Curse of the Bloody Tome",2),1,game,might(cards)).

card("Curse of the Cabal").
legal("Curse of the Cabal").
mana_value("Curse of the Cabal",10).
cost_symbol("Curse of the Cabal",1,b).
identity("Curse of the Cabal",b).
printed("Curse of the Cabal",type(sorcery)).
printed("Curse of the Cabal",color(b)).
printed("Curse of the Cabal",keyword("suspend")).
printed("Curse of the Cabal",ability(("Curse of the Cabal",1))).
ability(("Curse of the Cabal",1),spell).
targeted(("Curse of the Cabal",1)).
target(("Curse of the Cabal",1),1,1,1,player(everyone)).
instruction(("Curse of the Cabal",1),1,all,might(presence)).
instruction(("Curse of the Cabal",1),1,game,might(cards)).
instruction(("Curse of the Cabal",1),1,future,might(presence)).
instruction(("Curse of the Cabal",1),1,self,might(counters)).

card("Curse of the Fire Penguin").
mana_value("Curse of the Fire Penguin",6).
cost_symbol("Curse of the Fire Penguin",1,r).
cost_symbol("Curse of the Fire Penguin",2,r).
identity("Curse of the Fire Penguin",r).
printed("Curse of the Fire Penguin",type(enchantment)).
printed("Curse of the Fire Penguin",subtype(enchantment,"Aura")).
printed("Curse of the Fire Penguin",color(r)).
printed("Curse of the Fire Penguin",keyword("enchant")).
printed("Curse of the Fire Penguin",ability(("Curse of the Fire Penguin",1))).
ability(("Curse of the Fire Penguin",1),static).
enchants(("Curse of the Fire Penguin",1)).
target(("Curse of the Fire Penguin",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Curse of the Fire Penguin",ability(("Curse of the Fire Penguin",2))).
ability(("Curse of the Fire Penguin",2),static).
unmodelled(("Curse of the Fire Penguin",2),types,filter(battlefield(everyone),anything)).
face_of("Curse of the Fire Penguin","Curse of the Fire Penguin // Curse of the Fire Penguin Creature",1).

card("Curse of the Fire Penguin Creature").
printed_size("Curse of the Fire Penguin Creature",6,5).
mana_value("Curse of the Fire Penguin Creature",6).
cost_symbol("Curse of the Fire Penguin Creature",1,r).
cost_symbol("Curse of the Fire Penguin Creature",2,r).
identity("Curse of the Fire Penguin Creature",r).
printed("Curse of the Fire Penguin Creature",type(creature)).
printed("Curse of the Fire Penguin Creature",subtype(creature,"Penguin")).
printed("Curse of the Fire Penguin Creature",color(r)).
printed("Curse of the Fire Penguin Creature",keyword("trample")).
printed("Curse of the Fire Penguin Creature",ability(("Curse of the Fire Penguin Creature",1))).
ability(("Curse of the Fire Penguin Creature",1),triggered).
triggers(("Curse of the Fire Penguin Creature",1),dies(filter(self,anything))).
instruction(("Curse of the Fire Penguin Creature",1),1,future,might(anything)).
face_of("Curse of the Fire Penguin Creature","Curse of the Fire Penguin // Curse of the Fire Penguin Creature",2).

card("Curse of the Forsaken").
legal("Curse of the Forsaken").
mana_value("Curse of the Forsaken",3).
cost_symbol("Curse of the Forsaken",1,w).
identity("Curse of the Forsaken",w).
printed("Curse of the Forsaken",type(enchantment)).
printed("Curse of the Forsaken",subtype(enchantment,"Aura")).
printed("Curse of the Forsaken",subtype(enchantment,"Curse")).
printed("Curse of the Forsaken",color(w)).
printed("Curse of the Forsaken",keyword("enchant")).
printed("Curse of the Forsaken",ability(("Curse of the Forsaken",1))).
ability(("Curse of the Forsaken",1),static).
enchants(("Curse of the Forsaken",1)).
target(("Curse of the Forsaken",1),1,1,1,player(everyone)).
printed("Curse of the Forsaken",ability(("Curse of the Forsaken",2))).
ability(("Curse of the Forsaken",2),triggered).

card("Curse of the Nightly Hunt").
legal("Curse of the Nightly Hunt").
mana_value("Curse of the Nightly Hunt",3).
cost_symbol("Curse of the Nightly Hunt",1,r).
identity("Curse of the Nightly Hunt",r).
printed("Curse of the Nightly Hunt",type(enchantment)).
printed("Curse of the Nightly Hunt",subtype(enchantment,"Aura")).
printed("Curse of the Nightly Hunt",subtype(enchantment,"Curse")).
printed("Curse of the Nightly Hunt",color(r)).
printed("Curse of the Nightly Hunt",keyword("enchant")).
printed("Curse of the Nightly Hunt",ability(("Curse of the Nightly Hunt",1))).
ability(("Curse of the Nightly Hunt",1),static).
enchants(("Curse of the Nightly Hunt",1)).
target(("Curse of the Nightly Hunt",1),1,1,1,player(everyone)).
printed("Curse of the Nightly Hunt",ability(("Curse of the Nightly Hunt",2))).
ability(("Curse of the Nightly Hunt",2),static).

card("Curse of the Pierced Heart").
legal("Curse of the Pierced Heart").
mana_value("Curse of the Pierced Heart",2).
cost_symbol("Curse of the Pierced Heart",1,r).
identity("Curse of the Pierced Heart",r).
printed("Curse of the Pierced Heart",type(enchantment)).
printed("Curse of the Pierced Heart",subtype(enchantment,"Aura")).
printed("Curse of the Pierced Heart",subtype(enchantment,"Curse")).
printed("Curse of the Pierced Heart",color(r)).
printed("Curse of the Pierced Heart",keyword("enchant")).
printed("Curse of the Pierced Heart",ability(("Curse of the Pierced Heart",1))).
ability(("Curse of the Pierced Heart",1),static).
enchants(("Curse of the Pierced Heart",1)).
target(("Curse of the Pierced Heart",1),1,1,1,player(everyone)).
printed("Curse of the Pierced Heart",ability(("Curse of the Pierced Heart",2))).
ability(("Curse of the Pierced Heart",2),triggered).
may_trigger(("Curse of the Pierced Heart",2),turn_begins(everyone)).
instruction(("Curse of the Pierced Heart",2),1,all,might(damage)).
instruction(("Curse of the Pierced Heart",2),1,game,might(life)).

card("Curse of the Restless Dead").
legal("Curse of the Restless Dead").
mana_value("Curse of the Restless Dead",3).
cost_symbol("Curse of the Restless Dead",1,b).
identity("Curse of the Restless Dead",b).
printed("Curse of the Restless Dead",type(enchantment)).
printed("Curse of the Restless Dead",subtype(enchantment,"Aura")).
printed("Curse of the Restless Dead",subtype(enchantment,"Curse")).
printed("Curse of the Restless Dead",color(b)).
printed("Curse of the Restless Dead",keyword("enchant")).
printed("Curse of the Restless Dead",ability(("Curse of the Restless Dead",1))).
ability(("Curse of the Restless Dead",1),static).
enchants(("Curse of the Restless Dead",1)).
target(("Curse of the Restless Dead",1),1,1,1,player(everyone)).
printed("Curse of the Restless Dead",ability(("Curse of the Restless Dead",2))).
ability(("Curse of the Restless Dead",2),triggered).
triggers(("Curse of the Restless Dead",2),enters(filter(battlefield(attached_player),type(land)))).
instruction(("Curse of the Restless Dead",2),1,game,might(newcomers)).

card("Curse of the Swine").
legal("Curse of the Swine").
mana_value("Curse of the Swine",2).
cost_symbol("Curse of the Swine",1,u).
cost_symbol("Curse of the Swine",2,u).
identity("Curse of the Swine",u).
printed("Curse of the Swine",type(sorcery)).
printed("Curse of the Swine",color(u)).
printed("Curse of the Swine",ability(("Curse of the Swine",1))).
ability(("Curse of the Swine",1),spell).
targeted(("Curse of the Swine",1)).
target(("Curse of the Swine",1),1,x,x,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Curse of the Swine",1),1,slot(1),move(exile)).
instruction(("Curse of the Swine",1),2,game,might(newcomers)).
x_symbols("Curse of the Swine",1).

card("Curse of the Werefox").
legal("Curse of the Werefox").
mana_value("Curse of the Werefox",3).
cost_symbol("Curse of the Werefox",1,g).
identity("Curse of the Werefox",g).
printed("Curse of the Werefox",type(sorcery)).
printed("Curse of the Werefox",color(g)).
printed("Curse of the Werefox",ability(("Curse of the Werefox",1))).
ability(("Curse of the Werefox",1),spell).
targeted(("Curse of the Werefox",1)).
target(("Curse of the Werefox",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Curse of the Werefox",1),1,future,might(anything)).

card("Curse of Thirst").
legal("Curse of Thirst").
mana_value("Curse of Thirst",5).
cost_symbol("Curse of Thirst",1,b).
identity("Curse of Thirst",b).
printed("Curse of Thirst",type(enchantment)).
printed("Curse of Thirst",subtype(enchantment,"Aura")).
printed("Curse of Thirst",subtype(enchantment,"Curse")).
printed("Curse of Thirst",color(b)).
printed("Curse of Thirst",keyword("enchant")).
printed("Curse of Thirst",ability(("Curse of Thirst",1))).
ability(("Curse of Thirst",1),static).
enchants(("Curse of Thirst",1)).
target(("Curse of Thirst",1),1,1,1,player(everyone)).
printed("Curse of Thirst",ability(("Curse of Thirst",2))).
ability(("Curse of Thirst",2),triggered).
may_trigger(("Curse of Thirst",2),turn_begins(everyone)).
instruction(("Curse of Thirst",2),1,self,might(damage)).
instruction(("Curse of Thirst",2),1,game,might(life)).

card("Curse of Unbinding").
legal("Curse of Unbinding").
mana_value("Curse of Unbinding",7).
cost_symbol("Curse of Unbinding",1,u).
identity("Curse of Unbinding",u).
printed("Curse of Unbinding",type(enchantment)).
printed("Curse of Unbinding",subtype(enchantment,"Aura")).
printed("Curse of Unbinding",subtype(enchantment,"Curse")).
printed("Curse of Unbinding",color(u)).
printed("Curse of Unbinding",keyword("enchant")).
printed("Curse of Unbinding",ability(("Curse of Unbinding",1))).
ability(("Curse of Unbinding",1),static).
enchants(("Curse of Unbinding",1)).
target(("Curse of Unbinding",1),1,1,1,player(everyone)).
printed("Curse of Unbinding",ability(("Curse of Unbinding",2))).
ability(("Curse of Unbinding",2),triggered).
may_trigger(("Curse of Unbinding",2),turn_begins(everyone)).
instruction(("Curse of Unbinding",2),1,future,might(anything)).

card("Curse of Vengeance").
legal("Curse of Vengeance").
mana_value("Curse of Vengeance",1).
cost_symbol("Curse of Vengeance",1,b).
identity("Curse of Vengeance",b).
printed("Curse of Vengeance",type(enchantment)).
printed("Curse of Vengeance",subtype(enchantment,"Aura")).
printed("Curse of Vengeance",subtype(enchantment,"Curse")).
printed("Curse of Vengeance",color(b)).
printed("Curse of Vengeance",keyword("enchant")).
printed("Curse of Vengeance",ability(("Curse of Vengeance",1))).
ability(("Curse of Vengeance",1),static).
enchants(("Curse of Vengeance",1)).
target(("Curse of Vengeance",1),1,1,1,player(everyone)).
printed("Curse of Vengeance",ability(("Curse of Vengeance",2))).
ability(("Curse of Vengeance",2),triggered).
may_trigger(("Curse of Vengeance",2),cast(everyone,filter(self,anything))).
instruction(("Curse of Vengeance",2),1,self,put("spite",1)).
printed("Curse of Vengeance",ability(("Curse of Vengeance",3))).
ability(("Curse of Vengeance",3),triggered).
may_trigger(("Curse of Vengeance",3),state(unknown)).
instruction(("Curse of Vengeance",3),1,game,might(life)).
instruction(("Curse of Vengeance",3),1,game,might(cards)).

card("Curse of Verbosity").
legal("Curse of Verbosity").
mana_value("Curse of Verbosity",3).
cost_symbol("Curse of Verbosity",1,u).
identity("Curse of Verbosity",u).
printed("Curse of Verbosity",type(enchantment)).
printed("Curse of Verbosity",subtype(enchantment,"Aura")).
printed("Curse of Verbosity",subtype(enchantment,"Curse")).
printed("Curse of Verbosity",color(u)).
printed("Curse of Verbosity",keyword("enchant")).
printed("Curse of Verbosity",ability(("Curse of Verbosity",1))).
ability(("Curse of Verbosity",1),static).
enchants(("Curse of Verbosity",1)).
target(("Curse of Verbosity",1),1,1,1,player(everyone)).
printed("Curse of Verbosity",ability(("Curse of Verbosity",2))).
ability(("Curse of Verbosity",2),triggered).

card("Curse of Vitality").
legal("Curse of Vitality").
mana_value("Curse of Vitality",3).
cost_symbol("Curse of Vitality",1,w).
identity("Curse of Vitality",w).
printed("Curse of Vitality",type(enchantment)).
printed("Curse of Vitality",subtype(enchantment,"Aura")).
printed("Curse of Vitality",subtype(enchantment,"Curse")).
printed("Curse of Vitality",color(w)).
printed("Curse of Vitality",keyword("enchant")).
printed("Curse of Vitality",ability(("Curse of Vitality",1))).
ability(("Curse of Vitality",1),static).
enchants(("Curse of Vitality",1)).
target(("Curse of Vitality",1),1,1,1,player(everyone)).
printed("Curse of Vitality",ability(("Curse of Vitality",2))).
ability(("Curse of Vitality",2),triggered).

card("Curse of Wizardry").
legal("Curse of Wizardry").
mana_value("Curse of Wizardry",4).
cost_symbol("Curse of Wizardry",1,b).
cost_symbol("Curse of Wizardry",2,b).
identity("Curse of Wizardry",b).
printed("Curse of Wizardry",type(enchantment)).
printed("Curse of Wizardry",color(b)).
choice("Curse of Wizardry",color,colors).
printed("Curse of Wizardry",ability(("Curse of Wizardry",1))).
ability(("Curse of Wizardry",1),static).
printed("Curse of Wizardry",ability(("Curse of Wizardry",2))).
ability(("Curse of Wizardry",2),triggered).
may_trigger(("Curse of Wizardry",2),cast(everyone,filter(self,anything))).
instruction(("Curse of Wizardry",2),1,game,might(life)).

card("Cursebound Witch").
printed_size("Cursebound Witch",1,2).
mana_value("Cursebound Witch",1).
cost_symbol("Cursebound Witch",1,b).
identity("Cursebound Witch",b).
printed("Cursebound Witch",type(creature)).
printed("Cursebound Witch",subtype(creature,"Human")).
printed("Cursebound Witch",subtype(creature,"Warlock")).
printed("Cursebound Witch",color(b)).
printed("Cursebound Witch",ability(("Cursebound Witch",1))).
ability(("Cursebound Witch",1),triggered).
triggers(("Cursebound Witch",1),dies(filter(self,anything))).
instruction(("Cursebound Witch",1),1,future,might(anything)).

card("Cursebreak").
legal("Cursebreak").
mana_value("Cursebreak",2).
cost_symbol("Cursebreak",1,w).
identity("Cursebreak",w).
printed("Cursebreak",type(instant)).
printed("Cursebreak",color(w)).
printed("Cursebreak",ability(("Cursebreak",1))).
ability(("Cursebreak",1),spell).
targeted(("Cursebreak",1)).
target(("Cursebreak",1),1,1,1,permanent(filter(battlefield(everyone),type(enchantment)))).
instruction(("Cursebreak",1),1,slot(1),move(destroy)).
instruction(("Cursebreak",1),2,players(you),gain_life(2)).

card("Cursecatcher").
legal("Cursecatcher").
printed_size("Cursecatcher",1,1).
mana_value("Cursecatcher",1).
cost_symbol("Cursecatcher",1,u).
identity("Cursecatcher",u).
printed("Cursecatcher",type(creature)).
printed("Cursecatcher",subtype(creature,"Merfolk")).
printed("Cursecatcher",subtype(creature,"Wizard")).
printed("Cursecatcher",color(u)).
printed("Cursecatcher",ability(("Cursecatcher",1))).
ability(("Cursecatcher",1),activated).
targeted(("Cursecatcher",1)).
cost(("Cursecatcher",1),give(sacrifice,1,filter(self,anything))).
target(("Cursecatcher",1),1,1,1,spell(everyone,filter(self,either(type(instant),type(sorcery))))).
instruction(("Cursecatcher",1),1,slot(1),might(stack)).
instruction(("Cursecatcher",1),1,self,might(stack)).

card("Cursecloth Wrappings").
legal("Cursecloth Wrappings").
mana_value("Cursecloth Wrappings",4).
cost_symbol("Cursecloth Wrappings",1,b).
cost_symbol("Cursecloth Wrappings",2,b).
identity("Cursecloth Wrappings",b).
printed("Cursecloth Wrappings",type(artifact)).
printed("Cursecloth Wrappings",color(b)).
printed("Cursecloth Wrappings",ability(("Cursecloth Wrappings",1))).
ability(("Cursecloth Wrappings",1),static).
continuous(("Cursecloth Wrappings",1),1,filter(battlefield(you),subtype(creature,"Zombie")),always).
change(("Cursecloth Wrappings",1),1,boost(1,1)).
printed("Cursecloth Wrappings",ability(("Cursecloth Wrappings",2))).
ability(("Cursecloth Wrappings",2),activated).
tap_cost(("Cursecloth Wrappings",2)).
targeted(("Cursecloth Wrappings",2)).
lasting(("Cursecloth Wrappings",2)).
continuous(("Cursecloth Wrappings",2),1,filter(target,anything),always).
change(("Cursecloth Wrappings",2),1,add(keyword("embalm"))).
target(("Cursecloth Wrappings",2),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Cursecloth Wrappings",2),1,slot(1),grant("embalm")).
instruction(("Cursecloth Wrappings",2),2,future,might(anything)).

card("Cursed").
token_card("Cursed").
printed("Cursed",type(enchantment)).
printed("Cursed",subtype(enchantment,"Aura")).
printed("Cursed",subtype(enchantment,"Role")).
printed("Cursed",keyword("enchant")).
printed("Cursed",ability(("Cursed",1))).
ability(("Cursed",1),static).
enchants(("Cursed",1)).
target(("Cursed",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Cursed",ability(("Cursed",2))).
ability(("Cursed",2),static).
continuous(("Cursed",2),1,filter(attached,anything),always).
change(("Cursed",2),1,set_size(1,1)).
governs(("Cursed",2),unread(shrinking),filter(attached,anything),always).

card("Cursed Courtier").
legal("Cursed Courtier").
printed_size("Cursed Courtier",3,3).
mana_value("Cursed Courtier",3).
cost_symbol("Cursed Courtier",1,w).
identity("Cursed Courtier",w).
printed("Cursed Courtier",type(creature)).
printed("Cursed Courtier",subtype(creature,"Human")).
printed("Cursed Courtier",subtype(creature,"Noble")).
printed("Cursed Courtier",color(w)).
printed("Cursed Courtier",keyword("lifelink")).
printed("Cursed Courtier",ability(("Cursed Courtier",1))).
ability(("Cursed Courtier",1),triggered).
triggers(("Cursed Courtier",1),enters(filter(self,anything))).
instruction(("Cursed Courtier",1),1,future,might(anything)).

card("Cursed Firebreathing Yogurt").
printed("Cursed Firebreathing Yogurt",keyword("prowess")).
printed("Cursed Firebreathing Yogurt",ability(("Cursed Firebreathing Yogurt",1))).
ability(("Cursed Firebreathing Yogurt",1),activated).
tap_cost(("Cursed Firebreathing Yogurt",1)).
targeted(("Cursed Firebreathing Yogurt",1)).
target(("Cursed Firebreathing Yogurt",1),1,1,1,any).
instruction(("Cursed Firebreathing Yogurt",1),1,slot(1),damage(2)).
printed("Cursed Firebreathing Yogurt",ability(("Cursed Firebreathing Yogurt",2))).
ability(("Cursed Firebreathing Yogurt",2),static).
unmodelled(("Cursed Firebreathing Yogurt",2),size,filter(battlefield(everyone),anything)).
printed("Cursed Firebreathing Yogurt",ability(("Cursed Firebreathing Yogurt",3))).
ability(("Cursed Firebreathing Yogurt",3),static).
unmodelled(("Cursed Firebreathing Yogurt",3),size,filter(battlefield(everyone),anything)).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Cursed Flesh").
legal("Cursed Flesh").
mana_value("Cursed Flesh",1).
cost_symbol("Cursed Flesh",1,b).
identity("Cursed Flesh",b).
printed("Cursed Flesh",type(enchantment)).
printed("Cursed Flesh",subtype(enchantment,"Aura")).
printed("Cursed Flesh",color(b)).
printed("Cursed Flesh",keyword("enchant")).
printed("Cursed Flesh",ability(("Cursed Flesh",1))).
ability(("Cursed Flesh",1),static).
enchants(("Cursed Flesh",1)).
target(("Cursed Flesh",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Cursed Flesh",ability(("Cursed Flesh",2))).
ability(("Cursed Flesh",2),static).
continuous(("Cursed Flesh",2),1,filter(attached,anything),always).
change(("Cursed Flesh",2),1,boost(-1,-1)).
change(("Cursed Flesh",2),1,add(keyword("fear"))).
governs(("Cursed Flesh",2),unread(shrinking),filter(attached,anything),always).

card("Cursed Land").
legal("Cursed Land").
mana_value("Cursed Land",4).
cost_symbol("Cursed Land",1,b).
cost_symbol("Cursed Land",2,b).
identity("Cursed Land",b).
printed("Cursed Land",type(enchantment)).
printed("Cursed Land",subtype(enchantment,"Aura")).
printed("Cursed Land",color(b)).
printed("Cursed Land",keyword("enchant")).
printed("Cursed Land",ability(("Cursed Land",1))).
ability(("Cursed Land",1),static).
enchants(("Cursed Land",1)).
target(("Cursed Land",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
printed("Cursed Land",ability(("Cursed Land",2))).
ability(("Cursed Land",2),triggered).
may_trigger(("Cursed Land",2),turn_begins(everyone)).
instruction(("Cursed Land",2),1,self,might(damage)).
instruction(("Cursed Land",2),1,game,might(life)).

card("Cursed Minotaur").
legal("Cursed Minotaur").
printed_size("Cursed Minotaur",3,2).
mana_value("Cursed Minotaur",3).
cost_symbol("Cursed Minotaur",1,b).
identity("Cursed Minotaur",b).
printed("Cursed Minotaur",type(creature)).
printed("Cursed Minotaur",subtype(creature,"Zombie")).
printed("Cursed Minotaur",subtype(creature,"Minotaur")).
printed("Cursed Minotaur",color(b)).
printed("Cursed Minotaur",keyword("menace")).

card("Cursed Mirror").
legal("Cursed Mirror").
mana_value("Cursed Mirror",3).
cost_symbol("Cursed Mirror",1,r).
identity("Cursed Mirror",r).
printed("Cursed Mirror",type(artifact)).
printed("Cursed Mirror",color(r)).
printed("Cursed Mirror",ability(("Cursed Mirror",1))).
ability(("Cursed Mirror",1),activated).
tap_cost(("Cursed Mirror",1)).
adds(("Cursed Mirror",1),mana(r,1)).
instruction(("Cursed Mirror",1),1,game,might(mana)).
printed("Cursed Mirror",ability(("Cursed Mirror",2))).
ability(("Cursed Mirror",2),static).
ability(("Cursed Mirror",3),static).
lasting(("Cursed Mirror",3)).
unmodelled(("Cursed Mirror",3),types,filter(target,anything)).
unmodelled(("Cursed Mirror",3),colors,filter(target,anything)).
unmodelled(("Cursed Mirror",3),abilities,filter(target,anything)).
unmodelled(("Cursed Mirror",3),size,filter(target,anything)).
unmodelled(("Cursed Mirror",3),name,filter(target,anything)).
on_entering(("Cursed Mirror",2)).
instruction(("Cursed Mirror",2),1,self,might(traits)).
copy_exception("Cursed Mirror",add(keyword("haste"))).

card("Cursed Monstrosity").
legal("Cursed Monstrosity").
printed_size("Cursed Monstrosity",4,3).
mana_value("Cursed Monstrosity",5).
cost_symbol("Cursed Monstrosity",1,b).
identity("Cursed Monstrosity",b).
printed("Cursed Monstrosity",type(creature)).
printed("Cursed Monstrosity",subtype(creature,"Horror")).
printed("Cursed Monstrosity",color(b)).
printed("Cursed Monstrosity",keyword("flying")).
printed("Cursed Monstrosity",ability(("Cursed Monstrosity",1))).
ability(("Cursed Monstrosity",1),triggered).
triggers(("Cursed Monstrosity",1),targeted(filter(self,anything),everyone)).
instruction(("Cursed Monstrosity",1),1,game,might(cards)).

card("Cursed Rack").
legal("Cursed Rack").
mana_value("Cursed Rack",4).
printed("Cursed Rack",type(artifact)).
choice("Cursed Rack",player,opponents).
printed("Cursed Rack",ability(("Cursed Rack",1))).
ability(("Cursed Rack",1),static).
printed("Cursed Rack",ability(("Cursed Rack",2))).
ability(("Cursed Rack",2),static).

card("Cursed Recording").
legal("Cursed Recording").
mana_value("Cursed Recording",4).
cost_symbol("Cursed Recording",1,r).
cost_symbol("Cursed Recording",2,r).
identity("Cursed Recording",r).
printed("Cursed Recording",type(artifact)).
printed("Cursed Recording",color(r)).
printed("Cursed Recording",ability(("Cursed Recording",1))).
ability(("Cursed Recording",1),triggered).
triggers(("Cursed Recording",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Cursed Recording",1),1,self,put("time",1)).
instruction(("Cursed Recording",1),2,all,might(counters)).
instruction(("Cursed Recording",1),2,self,might(counters)).
instruction(("Cursed Recording",1),2,all,might(presence)).
instruction(("Cursed Recording",1),2,self,might(presence)).
instruction(("Cursed Recording",1),2,all,might(damage)).
instruction(("Cursed Recording",1),2,self,might(damage)).
instruction(("Cursed Recording",1),2,game,might(life)).
printed("Cursed Recording",ability(("Cursed Recording",2))).
ability(("Cursed Recording",2),activated).
tap_cost(("Cursed Recording",2)).
instruction(("Cursed Recording",2),1,future,might(anything)).

card("Cursed Ronin").
legal("Cursed Ronin").
printed_size("Cursed Ronin",1,1).
mana_value("Cursed Ronin",4).
cost_symbol("Cursed Ronin",1,b).
identity("Cursed Ronin",b).
printed("Cursed Ronin",type(creature)).
printed("Cursed Ronin",subtype(creature,"Human")).
printed("Cursed Ronin",subtype(creature,"Samurai")).
printed("Cursed Ronin",color(b)).
printed("Cursed Ronin",keyword("bushido")).
printed("Cursed Ronin",ability(("Cursed Ronin",1))).
ability(("Cursed Ronin",1),activated).
lasting(("Cursed Ronin",1)).
on_source(("Cursed Ronin",1)).
continuous(("Cursed Ronin",1),1,filter(target,anything),always).
change(("Cursed Ronin",1),1,boost(1,1)).
instruction(("Cursed Ronin",1),1,self,boost(1,1)).

card("Cursed Scroll").
legal("Cursed Scroll").
mana_value("Cursed Scroll",1).
printed("Cursed Scroll",type(artifact)).
printed("Cursed Scroll",ability(("Cursed Scroll",1))).
ability(("Cursed Scroll",1),activated).
tap_cost(("Cursed Scroll",1)).
targeted(("Cursed Scroll",1)).
target(("Cursed Scroll",1),1,1,1,any).
instruction(("Cursed Scroll",1),1,slot(1),might(damage)).
instruction(("Cursed Scroll",1),1,game,might(life)).

card("Cursed Totem").
legal("Cursed Totem").
mana_value("Cursed Totem",2).
printed("Cursed Totem",type(artifact)).
printed("Cursed Totem",ability(("Cursed Totem",1))).
ability(("Cursed Totem",1),static).
governs(("Cursed Totem",1),forbid(all),filter(battlefield(everyone),type(creature)),always).

card("Cursed Windbreaker").
legal("Cursed Windbreaker").
mana_value("Cursed Windbreaker",3).
cost_symbol("Cursed Windbreaker",1,u).
identity("Cursed Windbreaker",u).
printed("Cursed Windbreaker",type(artifact)).
printed("Cursed Windbreaker",subtype(artifact,"Equipment")).
printed("Cursed Windbreaker",color(u)).
printed("Cursed Windbreaker",keyword("equip")).
printed("Cursed Windbreaker",ability(("Cursed Windbreaker",1))).
ability(("Cursed Windbreaker",1),triggered).
triggers(("Cursed Windbreaker",1),enters(filter(self,anything))).
instruction(("Cursed Windbreaker",1),1,game,might(newcomers)).
instruction(("Cursed Windbreaker",1),1,game,might(cards)).
instruction(("Cursed Windbreaker",1),1,all,might(traits)).
instruction(("Cursed Windbreaker",1),1,all,might(size)).
instruction(("Cursed Windbreaker",1),1,all,might(presence)).
printed("Cursed Windbreaker",ability(("Cursed Windbreaker",2))).
ability(("Cursed Windbreaker",2),static).
continuous(("Cursed Windbreaker",2),1,filter(attached,anything),always).
change(("Cursed Windbreaker",2),1,add(keyword("flying"))).
printed("Cursed Windbreaker",ability(("Cursed Windbreaker",3))).
ability(("Cursed Windbreaker",3),activated).
targeted(("Cursed Windbreaker",3)).
target(("Cursed Windbreaker",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Cursed Windbreaker",3),1,slot(1),attach).

card("Cursed Wombat").
legal("Cursed Wombat").
printed_size("Cursed Wombat",2,3).
mana_value("Cursed Wombat",2).
cost_symbol("Cursed Wombat",1,b).
cost_symbol("Cursed Wombat",2,g).
identity("Cursed Wombat",b).
identity("Cursed Wombat",g).
printed("Cursed Wombat",type(creature)).
printed("Cursed Wombat",subtype(creature,"Nightmare")).
printed("Cursed Wombat",subtype(creature,"Wombat")).
printed("Cursed Wombat",color(b)).
printed("Cursed Wombat",color(g)).
printed("Cursed Wombat",ability(("Cursed Wombat",1))).
ability(("Cursed Wombat",1),activated).
instruction(("Cursed Wombat",1),1,self,might(counters)).
printed("Cursed Wombat",ability(("Cursed Wombat",2))).
ability(("Cursed Wombat",2),static).
ability(("Cursed Wombat",3),triggered).
may_trigger(("Cursed Wombat",3),gets_counters(filter(self,anything))).
instruction(("Cursed Wombat",3),1,self,might(counters)).
continuous(("Cursed Wombat",2),1,filter(battlefield(you),anything),always).
change(("Cursed Wombat",2),1,add(ability(("Cursed Wombat",3)))).

card("Curtain of Light").
legal("Curtain of Light").
mana_value("Curtain of Light",2).
cost_symbol("Curtain of Light",1,w).
identity("Curtain of Light",w).
printed("Curtain of Light",type(instant)).
printed("Curtain of Light",color(w)).
printed("Curtain of Light",ability(("Curtain of Light",1))).
ability(("Curtain of Light",1),spell).
targeted(("Curtain of Light",1)).
target(("Curtain of Light",1),1,1,1,unknown).
instruction(("Curtain of Light",1),1,future,might(anything)).
instruction(("Curtain of Light",1),2,game,draw).

card("Curtains' Call").
legal("Curtains' Call").
mana_value("Curtains' Call",6).
cost_symbol("Curtains' Call",1,b).
identity("Curtains' Call",b).
printed("Curtains' Call",type(instant)).
printed("Curtains' Call",color(b)).
printed("Curtains' Call",keyword("undaunted")).
printed("Curtains' Call",ability(("Curtains' Call",1))).
ability(("Curtains' Call",1),spell).
targeted(("Curtains' Call",1)).
target(("Curtains' Call",1),1,2,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Curtains' Call",1),1,slot(1),move(destroy)).

card("Custodi Lich").
legal("Custodi Lich").
printed_size("Custodi Lich",4,2).
mana_value("Custodi Lich",5).
cost_symbol("Custodi Lich",1,b).
cost_symbol("Custodi Lich",2,b).
identity("Custodi Lich",b).
printed("Custodi Lich",type(creature)).
printed("Custodi Lich",subtype(creature,"Zombie")).
printed("Custodi Lich",subtype(creature,"Cleric")).
printed("Custodi Lich",color(b)).
printed("Custodi Lich",ability(("Custodi Lich",1))).
ability(("Custodi Lich",1),triggered).
triggers(("Custodi Lich",1),enters(filter(self,anything))).
instruction(("Custodi Lich",1),1,game,might(life)).
printed("Custodi Lich",ability(("Custodi Lich",2))).
ability(("Custodi Lich",2),triggered).
targeted(("Custodi Lich",2)).
may_trigger(("Custodi Lich",2),state(unknown)).
target(("Custodi Lich",2),1,1,1,player(everyone)).
instruction(("Custodi Lich",2),1,each(filter(battlefield(everyone),type(creature))),might(presence)).
instruction(("Custodi Lich",2),1,game,might(cards)).

card("Custodi Peacekeeper").
legal("Custodi Peacekeeper").
printed_size("Custodi Peacekeeper",2,3).
mana_value("Custodi Peacekeeper",3).
cost_symbol("Custodi Peacekeeper",1,w).
identity("Custodi Peacekeeper",w).
printed("Custodi Peacekeeper",type(creature)).
printed("Custodi Peacekeeper",subtype(creature,"Human")).
printed("Custodi Peacekeeper",subtype(creature,"Cleric")).
printed("Custodi Peacekeeper",color(w)).
printed("Custodi Peacekeeper",ability(("Custodi Peacekeeper",1))).
ability(("Custodi Peacekeeper",1),static).
printed("Custodi Peacekeeper",ability(("Custodi Peacekeeper",2))).
ability(("Custodi Peacekeeper",2),activated).
tap_cost(("Custodi Peacekeeper",2)).
targeted(("Custodi Peacekeeper",2)).
target(("Custodi Peacekeeper",2),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Custodi Peacekeeper",2),1,slot(1),might(tapped)).

card("Custodi Soulbinders").
legal("Custodi Soulbinders").
printed_size("Custodi Soulbinders",0,0).
mana_value("Custodi Soulbinders",4).
cost_symbol("Custodi Soulbinders",1,w).
identity("Custodi Soulbinders",w).
printed("Custodi Soulbinders",type(creature)).
printed("Custodi Soulbinders",subtype(creature,"Human")).
printed("Custodi Soulbinders",subtype(creature,"Cleric")).
printed("Custodi Soulbinders",color(w)).
printed("Custodi Soulbinders",ability(("Custodi Soulbinders",1))).
ability(("Custodi Soulbinders",1),static).
on_entering(("Custodi Soulbinders",1)).
instruction(("Custodi Soulbinders",1),1,self,put("+1/+1",count(filter(except(except(battlefield(everyone),self),self),type(creature))))).
printed("Custodi Soulbinders",ability(("Custodi Soulbinders",2))).
ability(("Custodi Soulbinders",2),activated).
cost(("Custodi Soulbinders",2),remove("+1/+1",1)).
instruction(("Custodi Soulbinders",2),1,game,might(newcomers)).
frail("Custodi Soulbinders").

card("Custodi Soulcaller").
legal("Custodi Soulcaller").
printed_size("Custodi Soulcaller",1,2).
mana_value("Custodi Soulcaller",3).
cost_symbol("Custodi Soulcaller",1,w).
cost_symbol("Custodi Soulcaller",2,w).
identity("Custodi Soulcaller",w).
printed("Custodi Soulcaller",type(creature)).
printed("Custodi Soulcaller",subtype(creature,"Human")).
printed("Custodi Soulcaller",subtype(creature,"Cleric")).
printed("Custodi Soulcaller",color(w)).
printed("Custodi Soulcaller",keyword("melee")).
printed("Custodi Soulcaller",ability(("Custodi Soulcaller",1))).
ability(("Custodi Soulcaller",1),triggered).
targeted(("Custodi Soulcaller",1)).

card("Custodi Squire").
legal("Custodi Squire").
printed_size("Custodi Squire",3,3).
mana_value("Custodi Squire",5).
cost_symbol("Custodi Squire",1,w).
identity("Custodi Squire",w).
printed("Custodi Squire",type(creature)).
printed("Custodi Squire",subtype(creature,"Spirit")).
printed("Custodi Squire",subtype(creature,"Cleric")).
printed("Custodi Squire",color(w)).
printed("Custodi Squire",keyword("flying")).
printed("Custodi Squire",ability(("Custodi Squire",1))).
ability(("Custodi Squire",1),triggered).
triggers(("Custodi Squire",1),enters(filter(self,anything))).
instruction(("Custodi Squire",1),1,game,might(cards)).

card("Custodian of the Trove").
legal("Custodian of the Trove").
printed_size("Custodian of the Trove",2,5).
mana_value("Custodian of the Trove",3).
printed("Custodian of the Trove",type(artifact)).
printed("Custodian of the Trove",type(creature)).
printed("Custodian of the Trove",subtype(creature,"Golem")).
printed("Custodian of the Trove",keyword("defender")).
printed("Custodian of the Trove",ability(("Custodian of the Trove",1))).
ability(("Custodian of the Trove",1),static).
on_entering(("Custodian of the Trove",1)).
instruction(("Custodian of the Trove",1),1,self,tap).

card("Custody Battle").
legal("Custody Battle").
mana_value("Custody Battle",2).
cost_symbol("Custody Battle",1,r).
identity("Custody Battle",r).
printed("Custody Battle",type(enchantment)).
printed("Custody Battle",subtype(enchantment,"Aura")).
printed("Custody Battle",color(r)).
printed("Custody Battle",keyword("enchant")).
printed("Custody Battle",ability(("Custody Battle",1))).
ability(("Custody Battle",1),static).
enchants(("Custody Battle",1)).
target(("Custody Battle",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Custody Battle",ability(("Custody Battle",2))).
ability(("Custody Battle",2),static).
ability(("Custody Battle",3),triggered).
targeted(("Custody Battle",3)).
lasting(("Custody Battle",3)).
unmodelled(("Custody Battle",3),control,filter(battlefield(everyone),anything)).
may_trigger(("Custody Battle",3),turn_begins(you)).
target(("Custody Battle",3),1,1,1,player(opponents)).
instruction(("Custody Battle",3),1,all,might(presence)).
instruction(("Custody Battle",3),1,game,might(cards)).
instruction(("Custody Battle",3),1,all,might(control)).
continuous(("Custody Battle",2),1,filter(attached,anything),always).
change(("Custody Battle",2),1,add(ability(("Custody Battle",3)))).

card("Customs Depot").
legal("Customs Depot").
mana_value("Customs Depot",2).
cost_symbol("Customs Depot",1,u).
identity("Customs Depot",u).
printed("Customs Depot",type(enchantment)).
printed("Customs Depot",color(u)).
printed("Customs Depot",ability(("Customs Depot",1))).
ability(("Customs Depot",1),triggered).
triggers(("Customs Depot",1),cast(you,filter(self,type(creature)))).
instruction(("Customs Depot",1),1,game,might(cards)).

card("Cut").
legal("Cut").
mana_value("Cut",2).
cost_symbol("Cut",1,r).
identity("Cut",b).
identity("Cut",r).
printed("Cut",type(sorcery)).
printed("Cut",color(r)).
printed("Cut",ability(("Cut",1))).
ability(("Cut",1),spell).
targeted(("Cut",1)).
target(("Cut",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Cut",1),1,slot(1),damage(4)).
face_of("Cut","Cut // Ribbons",1).

card("Cut a Deal").
legal("Cut a Deal").
mana_value("Cut a Deal",3).
cost_symbol("Cut a Deal",1,w).
identity("Cut a Deal",w).
printed("Cut a Deal",type(sorcery)).
printed("Cut a Deal",color(w)).
printed("Cut a Deal",ability(("Cut a Deal",1))).
ability(("Cut a Deal",1),spell).
instruction(("Cut a Deal",1),1,game,might(cards)).

card("Cut Down").
legal("Cut Down").
mana_value("Cut Down",1).
cost_symbol("Cut Down",1,b).
identity("Cut Down",b).
printed("Cut Down",type(instant)).
printed("Cut Down",color(b)).
printed("Cut Down",ability(("Cut Down",1))).
ability(("Cut Down",1),spell).
targeted(("Cut Down",1)).
target(("Cut Down",1),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Cut Down",1),1,slot(1),might(presence)).
instruction(("Cut Down",1),1,game,might(cards)).

card("Cut In").
legal("Cut In").
mana_value("Cut In",4).
cost_symbol("Cut In",1,r).
identity("Cut In",r).
printed("Cut In",type(sorcery)).
printed("Cut In",color(r)).
printed("Cut In",ability(("Cut In",1))).
ability(("Cut In",1),spell).
targeted(("Cut In",1)).
target(("Cut In",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Cut In",1),2,0,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Cut In",1),1,slot(1),damage(4)).
instruction(("Cut In",1),2,future,might(anything)).

card("Cut of the Profits").
legal("Cut of the Profits").
mana_value("Cut of the Profits",2).
cost_symbol("Cut of the Profits",1,b).
cost_symbol("Cut of the Profits",2,b).
identity("Cut of the Profits",b).
printed("Cut of the Profits",type(sorcery)).
printed("Cut of the Profits",color(b)).
printed("Cut of the Profits",keyword("casualty")).
printed("Cut of the Profits",ability(("Cut of the Profits",1))).
ability(("Cut of the Profits",1),spell).
instruction(("Cut of the Profits",1),1,game,draw).
instruction(("Cut of the Profits",1),2,players(you),lose_life(x)).
x_symbols("Cut of the Profits",1).

card("Cut Propulsion").
legal("Cut Propulsion").
mana_value("Cut Propulsion",3).
cost_symbol("Cut Propulsion",1,r).
identity("Cut Propulsion",r).
printed("Cut Propulsion",type(instant)).
printed("Cut Propulsion",color(r)).
printed("Cut Propulsion",ability(("Cut Propulsion",1))).
ability(("Cut Propulsion",1),spell).
targeted(("Cut Propulsion",1)).
target(("Cut Propulsion",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Cut Propulsion",1),1,slot(1),might(damage)).
instruction(("Cut Propulsion",1),1,game,might(life)).

card("Cut // Ribbons").
legal("Cut // Ribbons").
mana_value("Cut // Ribbons",4).
cost_symbol("Cut // Ribbons",1,r).
cost_symbol("Cut // Ribbons",2,b).
cost_symbol("Cut // Ribbons",3,b).
identity("Cut // Ribbons",b).
identity("Cut // Ribbons",r).
printed("Cut // Ribbons",type(sorcery)).
printed("Cut // Ribbons",color(b)).
printed("Cut // Ribbons",color(r)).
x_symbols("Cut // Ribbons",1).

card("Cut Short").
legal("Cut Short").
mana_value("Cut Short",3).
cost_symbol("Cut Short",1,w).
identity("Cut Short",w).
printed("Cut Short",type(instant)).
printed("Cut Short",color(w)).
printed("Cut Short",keyword("convoke")).
printed("Cut Short",ability(("Cut Short",1))).
ability(("Cut Short",1),spell).
targeted(("Cut Short",1)).
target(("Cut Short",1),1,1,1,roughly(permanent(filter(battlefield(everyone),type(planeswalker))))).
instruction(("Cut Short",1),1,all,might(presence)).
instruction(("Cut Short",1),1,game,might(cards)).

card("Cut the Earthly Bond").
legal("Cut the Earthly Bond").
mana_value("Cut the Earthly Bond",1).
cost_symbol("Cut the Earthly Bond",1,u).
identity("Cut the Earthly Bond",u).
printed("Cut the Earthly Bond",type(instant)).
printed("Cut the Earthly Bond",subtype(instant,"Arcane")).
printed("Cut the Earthly Bond",color(u)).
printed("Cut the Earthly Bond",ability(("Cut the Earthly Bond",1))).
ability(("Cut the Earthly Bond",1),spell).
targeted(("Cut the Earthly Bond",1)).
target(("Cut the Earthly Bond",1),1,1,1,roughly(permanent(filter(battlefield(everyone),anything)))).
instruction(("Cut the Earthly Bond",1),1,slot(1),move(bounce)).

card("Cut the Tethers").
legal("Cut the Tethers").
mana_value("Cut the Tethers",4).
cost_symbol("Cut the Tethers",1,u).
cost_symbol("Cut the Tethers",2,u).
identity("Cut the Tethers",u).
printed("Cut the Tethers",type(sorcery)).
printed("Cut the Tethers",color(u)).
printed("Cut the Tethers",ability(("Cut the Tethers",1))).
ability(("Cut the Tethers",1),spell).
instruction(("Cut the Tethers",1),1,all,might(presence)).
instruction(("Cut the Tethers",1),1,game,might(cards)).

card("Cut Your Losses").
legal("Cut Your Losses").
mana_value("Cut Your Losses",6).
cost_symbol("Cut Your Losses",1,u).
cost_symbol("Cut Your Losses",2,u).
identity("Cut Your Losses",u).
printed("Cut Your Losses",type(sorcery)).
printed("Cut Your Losses",color(u)).
printed("Cut Your Losses",keyword("casualty")).
printed("Cut Your Losses",ability(("Cut Your Losses",1))).
ability(("Cut Your Losses",1),spell).
targeted(("Cut Your Losses",1)).
target(("Cut Your Losses",1),1,1,1,player(everyone)).
instruction(("Cut Your Losses",1),1,game,might(cards)).

card("Cutthroat Centurion").
legal("Cutthroat Centurion").
printed_size("Cutthroat Centurion",2,2).
mana_value("Cutthroat Centurion",3).
cost_symbol("Cutthroat Centurion",1,b).
identity("Cutthroat Centurion",b).
printed("Cutthroat Centurion",type(artifact)).
printed("Cutthroat Centurion",type(creature)).
printed("Cutthroat Centurion",subtype(creature,"Phyrexian")).
printed("Cutthroat Centurion",subtype(creature,"Warrior")).
printed("Cutthroat Centurion",color(b)).
printed("Cutthroat Centurion",ability(("Cutthroat Centurion",1))).
ability(("Cutthroat Centurion",1),activated).
lasting(("Cutthroat Centurion",1)).
on_source(("Cutthroat Centurion",1)).
continuous(("Cutthroat Centurion",1),1,filter(target,anything),always).
change(("Cutthroat Centurion",1),1,boost(2,2)).
cost(("Cutthroat Centurion",1),give(sacrifice,1,filter(except(battlefield(everyone),self),either(type(artifact),type(creature))))).
restriction(("Cutthroat Centurion",1),each_turn(1)).
instruction(("Cutthroat Centurion",1),1,self,boost(2,2)).

card("Cutthroat Contender").
legal("Cutthroat Contender").
printed_size("Cutthroat Contender",1,1).
mana_value("Cutthroat Contender",1).
cost_symbol("Cutthroat Contender",1,b).
identity("Cutthroat Contender",b).
printed("Cutthroat Contender",type(creature)).
printed("Cutthroat Contender",subtype(creature,"Vampire")).
printed("Cutthroat Contender",subtype(creature,"Warrior")).
printed("Cutthroat Contender",color(b)).
printed("Cutthroat Contender",ability(("Cutthroat Contender",1))).
ability(("Cutthroat Contender",1),activated).
lasting(("Cutthroat Contender",1)).
on_source(("Cutthroat Contender",1)).
continuous(("Cutthroat Contender",1),1,filter(target,anything),always).
change(("Cutthroat Contender",1),1,boost(1,0)).
cost(("Cutthroat Contender",1),pay("life",1)).
restriction(("Cutthroat Contender",1),each_turn(1)).
instruction(("Cutthroat Contender",1),1,self,boost(1,0)).

card("Cutthroat il-Dal").
legal("Cutthroat il-Dal").
printed_size("Cutthroat il-Dal",4,1).
mana_value("Cutthroat il-Dal",4).
cost_symbol("Cutthroat il-Dal",1,b).
identity("Cutthroat il-Dal",b).
printed("Cutthroat il-Dal",type(creature)).
printed("Cutthroat il-Dal",subtype(creature,"Human")).
printed("Cutthroat il-Dal",subtype(creature,"Rogue")).
printed("Cutthroat il-Dal",color(b)).
printed("Cutthroat il-Dal",ability(("Cutthroat il-Dal",1))).
ability(("Cutthroat il-Dal",1),static).
continuous(("Cutthroat il-Dal",1),1,filter(self,anything),non(exists(filter(hand(you),anything)))).
change(("Cutthroat il-Dal",1),1,add(keyword("shadow"))).

card("Cutthroat Maneuver").
legal("Cutthroat Maneuver").
mana_value("Cutthroat Maneuver",4).
cost_symbol("Cutthroat Maneuver",1,b).
identity("Cutthroat Maneuver",b).
printed("Cutthroat Maneuver",type(instant)).
printed("Cutthroat Maneuver",color(b)).
printed("Cutthroat Maneuver",ability(("Cutthroat Maneuver",1))).
ability(("Cutthroat Maneuver",1),spell).
targeted(("Cutthroat Maneuver",1)).
lasting(("Cutthroat Maneuver",1)).
continuous(("Cutthroat Maneuver",1),1,filter(target,anything),always).
change(("Cutthroat Maneuver",1),1,boost(1,1)).
change(("Cutthroat Maneuver",1),1,add(keyword("lifelink"))).
target(("Cutthroat Maneuver",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Cutthroat Maneuver",1),1,slot(1),boost(1,1)).
instruction(("Cutthroat Maneuver",1),1,slot(1),grant("lifelink")).

card("Cutthroat Negotiator").
legal("Cutthroat Negotiator").
printed_size("Cutthroat Negotiator",4,3).
mana_value("Cutthroat Negotiator",4).
cost_symbol("Cutthroat Negotiator",1,u).
cost_symbol("Cutthroat Negotiator",2,r).
identity("Cutthroat Negotiator",u).
identity("Cutthroat Negotiator",r).
printed("Cutthroat Negotiator",type(creature)).
printed("Cutthroat Negotiator",subtype(creature,"Orc")).
printed("Cutthroat Negotiator",subtype(creature,"Pirate")).
printed("Cutthroat Negotiator",color(u)).
printed("Cutthroat Negotiator",color(r)).
printed("Cutthroat Negotiator",ability(("Cutthroat Negotiator",1))).
ability(("Cutthroat Negotiator",1),triggered).

card("Cyan, Vengeful Samurai").
legal("Cyan, Vengeful Samurai").
printed_size("Cyan, Vengeful Samurai",3,3).
mana_value("Cyan, Vengeful Samurai",7).
cost_symbol("Cyan, Vengeful Samurai",1,w).
identity("Cyan, Vengeful Samurai",w).
printed("Cyan, Vengeful Samurai",supertype(legendary)).
printed("Cyan, Vengeful Samurai",type(creature)).
printed("Cyan, Vengeful Samurai",subtype(creature,"Human")).
printed("Cyan, Vengeful Samurai",subtype(creature,"Samurai")).
printed("Cyan, Vengeful Samurai",color(w)).
printed("Cyan, Vengeful Samurai",keyword("double strike")).
printed("Cyan, Vengeful Samurai",ability(("Cyan, Vengeful Samurai",1))).
ability(("Cyan, Vengeful Samurai",1),static).
printed("Cyan, Vengeful Samurai",ability(("Cyan, Vengeful Samurai",2))).
ability(("Cyan, Vengeful Samurai",2),triggered).
may_trigger(("Cyan, Vengeful Samurai",2),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Cyan, Vengeful Samurai",2),cards).
instruction(("Cyan, Vengeful Samurai",2),1,self,put("+1/+1",1)).

card("Cyber Conversion").
legal("Cyber Conversion").
mana_value("Cyber Conversion",2).
cost_symbol("Cyber Conversion",1,u).
cost_symbol("Cyber Conversion",2,u).
identity("Cyber Conversion",u).
printed("Cyber Conversion",type(instant)).
printed("Cyber Conversion",color(u)).
printed("Cyber Conversion",ability(("Cyber Conversion",1))).
ability(("Cyber Conversion",1),spell).
targeted(("Cyber Conversion",1)).
lasting(("Cyber Conversion",1)).
continuous(("Cyber Conversion",1),1,filter(target,anything),always).
change(("Cyber Conversion",1),1,clear(subtypes(creature))).
change(("Cyber Conversion",1),1,add(subtype(creature,"Cyberman"))).
change(("Cyber Conversion",1),1,add(type(artifact))).
change(("Cyber Conversion",1),1,add(type(creature))).
change(("Cyber Conversion",1),1,set_size(2,2)).
target(("Cyber Conversion",1),1,1,1,permanent(filter(only(battlefield(everyone),face_down),type(creature)))).
instruction(("Cyber Conversion",1),1,future,might(anything)).

card("Cyberdrive Awakener").
legal("Cyberdrive Awakener").
printed_size("Cyberdrive Awakener",4,4).
mana_value("Cyberdrive Awakener",6).
cost_symbol("Cyberdrive Awakener",1,u).
identity("Cyberdrive Awakener",u).
printed("Cyberdrive Awakener",type(artifact)).
printed("Cyberdrive Awakener",type(creature)).
printed("Cyberdrive Awakener",subtype(creature,"Construct")).
printed("Cyberdrive Awakener",color(u)).
printed("Cyberdrive Awakener",keyword("flying")).
printed("Cyberdrive Awakener",ability(("Cyberdrive Awakener",1))).
ability(("Cyberdrive Awakener",1),static).
continuous(("Cyberdrive Awakener",1),1,filter(except(battlefield(you),self),both(type(artifact),type(creature))),always).
change(("Cyberdrive Awakener",1),1,add(keyword("flying"))).
printed("Cyberdrive Awakener",ability(("Cyberdrive Awakener",2))).
ability(("Cyberdrive Awakener",2),triggered).
lasting(("Cyberdrive Awakener",2)).
continuous(("Cyberdrive Awakener",2),1,filter(battlefield(you),both(non(type(creature)),type(artifact))),always).
change(("Cyberdrive Awakener",2),1,add(type(artifact))).
change(("Cyberdrive Awakener",2),1,add(type(creature))).
change(("Cyberdrive Awakener",2),1,set_size(4,4)).
triggers(("Cyberdrive Awakener",2),enters(filter(self,anything))).
instruction(("Cyberdrive Awakener",2),1,all,might(brief(traits))).
instruction(("Cyberdrive Awakener",2),1,all,might(brief(size))).
instruction(("Cyberdrive Awakener",2),1,all,might(presence)).
instruction(("Cyberdrive Awakener",2),1,all,might(counters)).

card("Cyberman").
token_card("Cyberman").
printed_size("Cyberman",2,2).
printed("Cyberman",type(artifact)).
printed("Cyberman",type(creature)).
printed("Cyberman",subtype(creature,"Cyberman")).

card("Cyberman Patrol").
legal("Cyberman Patrol").
printed_size("Cyberman Patrol",2,2).
mana_value("Cyberman Patrol",2).
printed("Cyberman Patrol",type(artifact)).
printed("Cyberman Patrol",type(creature)).
printed("Cyberman Patrol",subtype(creature,"Cyberman")).
printed("Cyberman Patrol",ability(("Cyberman Patrol",1))).
ability(("Cyberman Patrol",1),static).
continuous(("Cyberman Patrol",1),1,filter(battlefield(you),both(type(artifact),type(creature))),always).
change(("Cyberman Patrol",1),1,add(keyword("afflict"))).

card("Cybermat").
legal("Cybermat").
printed_size("Cybermat",2,1).
mana_value("Cybermat",2).
printed("Cybermat",type(artifact)).
printed("Cybermat",type(creature)).
printed("Cybermat",subtype(creature,"Robot")).
printed("Cybermat",keyword("skulk")).
printed("Cybermat",ability(("Cybermat",1))).
ability(("Cybermat",1),triggered).
lasting(("Cybermat",1)).
unmodelled(("Cybermat",1),size,filter(target,anything)).

card("Cybermen Squadron").
legal("Cybermen Squadron").
printed_size("Cybermen Squadron",5,5).
mana_value("Cybermen Squadron",7).
printed("Cybermen Squadron",type(artifact)).
printed("Cybermen Squadron",type(creature)).
printed("Cybermen Squadron",subtype(creature,"Cyberman")).
printed("Cybermen Squadron",ability(("Cybermen Squadron",1))).
ability(("Cybermen Squadron",1),static).
continuous(("Cybermen Squadron",1),1,filter(battlefield(you),both(both(non(supertype(legendary)),type(artifact)),type(creature))),always).
change(("Cybermen Squadron",1),1,add(keyword("myriad"))).

card("Cybernetica Datasmith").
legal("Cybernetica Datasmith").
printed_size("Cybernetica Datasmith",0,1).
mana_value("Cybernetica Datasmith",3).
cost_symbol("Cybernetica Datasmith",1,u).
cost_symbol("Cybernetica Datasmith",2,b).
identity("Cybernetica Datasmith",u).
identity("Cybernetica Datasmith",b).
printed("Cybernetica Datasmith",type(artifact)).
printed("Cybernetica Datasmith",type(creature)).
printed("Cybernetica Datasmith",subtype(creature,"Human")).
printed("Cybernetica Datasmith",subtype(creature,"Artificer")).
printed("Cybernetica Datasmith",color(u)).
printed("Cybernetica Datasmith",color(b)).
printed("Cybernetica Datasmith",keyword("protection from robots")).
printed("Cybernetica Datasmith",ability(("Cybernetica Datasmith",1))).
ability(("Cybernetica Datasmith",1),activated).
tap_cost(("Cybernetica Datasmith",1)).
targeted(("Cybernetica Datasmith",1)).
target(("Cybernetica Datasmith",1),1,1,1,player(everyone)).
target(("Cybernetica Datasmith",1),2,1,1,player(everyone)).
target_limit(("Cybernetica Datasmith",1),2,distinct).
instruction(("Cybernetica Datasmith",1),1,game,might(cards)).
instruction(("Cybernetica Datasmith",1),1,game,might(newcomers)).
shield(keyword("protection from robots"),protection,filter(self,subtype(creature,"Robot"))).

card("Cybership").
legal("Cybership").
printed_size("Cybership",8,8).
mana_value("Cybership",6).
printed("Cybership",type(artifact)).
printed("Cybership",subtype(artifact,"Vehicle")).
printed("Cybership",keyword("flying")).
printed("Cybership",keyword("crew")).
printed("Cybership",ability(("Cybership",1))).
ability(("Cybership",1),triggered).
lasting(("Cybership",1)).
continuous(("Cybership",1),1,filter(target,anything),always).
change(("Cybership",1),1,clear(subtypes(creature))).
change(("Cybership",1),1,add(subtype(creature,"Cyberman"))).
change(("Cybership",1),1,add(type(artifact))).
change(("Cybership",1),1,add(type(creature))).
change(("Cybership",1),1,set_size(2,2)).
printed("Cybership",ability(("Cybership",2))).
ability(("Cybership",2),activated).
lasting(("Cybership",2)).
on_source(("Cybership",2)).
continuous(("Cybership",2),1,filter(target,anything),always).
change(("Cybership",2),1,add(type(artifact))).
change(("Cybership",2),1,add(type(creature))).
cost(("Cybership",2),crew(4,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Cybership",2),1,self,begin(turn)).
instruction(("Cybership",2),1,self,otherwise(brief(traits))).
instruction(("Cybership",2),1,self,otherwise(brief(size))).
instruction(("Cybership",2),1,self,otherwise(presence)).
instruction(("Cybership",2),1,self,otherwise(counters)).

card("Cycle of Life").
legal("Cycle of Life").
mana_value("Cycle of Life",3).
cost_symbol("Cycle of Life",1,g).
cost_symbol("Cycle of Life",2,g).
identity("Cycle of Life",g).
printed("Cycle of Life",type(enchantment)).
printed("Cycle of Life",color(g)).
printed("Cycle of Life",ability(("Cycle of Life",1))).
ability(("Cycle of Life",1),activated).
targeted(("Cycle of Life",1)).
lasting(("Cycle of Life",1)).
continuous(("Cycle of Life",1),1,filter(target,anything),always).
change(("Cycle of Life",1),1,set_size(0,1)).
cost(("Cycle of Life",1),give(bounce,1,filter(self,anything))).
target(("Cycle of Life",1),1,1,1,unknown).
instruction(("Cycle of Life",1),1,slot(1),might(brief(size))).
instruction(("Cycle of Life",1),1,slot(1),might(presence)).
instruction(("Cycle of Life",1),1,slot(1),might(brief(traits))).
instruction(("Cycle of Life",1),1,future,might(counters)).

card("Cycle of Renewal").
mana_value("Cycle of Renewal",3).
cost_symbol("Cycle of Renewal",1,g).
identity("Cycle of Renewal",g).
printed("Cycle of Renewal",type(instant)).
printed("Cycle of Renewal",subtype(instant,"Lesson")).
printed("Cycle of Renewal",color(g)).
printed("Cycle of Renewal",ability(("Cycle of Renewal",1))).
ability(("Cycle of Renewal",1),spell).
instruction(("Cycle of Renewal",1),1,each(filter(battlefield(you),type(land))),might(presence)).
instruction(("Cycle of Renewal",1),1,game,might(cards)).
instruction(("Cycle of Renewal",1),1,game,might(newcomers)).

card("Cyclical Evolution").
legal("Cyclical Evolution").
mana_value("Cyclical Evolution",5).
cost_symbol("Cyclical Evolution",1,g).
cost_symbol("Cyclical Evolution",2,g).
identity("Cyclical Evolution",g).
printed("Cyclical Evolution",type(sorcery)).
printed("Cyclical Evolution",color(g)).
printed("Cyclical Evolution",keyword("suspend")).
printed("Cyclical Evolution",ability(("Cyclical Evolution",1))).
ability(("Cyclical Evolution",1),spell).
targeted(("Cyclical Evolution",1)).
lasting(("Cyclical Evolution",1)).
continuous(("Cyclical Evolution",1),1,filter(target,anything),always).
change(("Cyclical Evolution",1),1,boost(3,3)).
target(("Cyclical Evolution",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Cyclical Evolution",1),1,slot(1),boost(3,3)).
instruction(("Cyclical Evolution",1),2,self,might(counters)).
instruction(("Cyclical Evolution",1),2,slot(1),might(counters)).
instruction(("Cyclical Evolution",1),2,self,might(presence)).
instruction(("Cyclical Evolution",1),2,slot(1),might(presence)).
instruction(("Cyclical Evolution",1),2,game,might(cards)).

card("Cyclone").
legal("Cyclone").
mana_value("Cyclone",4).
cost_symbol("Cyclone",1,g).
cost_symbol("Cyclone",2,g).
identity("Cyclone",g).
printed("Cyclone",type(enchantment)).
printed("Cyclone",color(g)).
printed("Cyclone",ability(("Cyclone",1))).
ability(("Cyclone",1),triggered).
may_trigger(("Cyclone",1),turn_begins(you)).
instruction(("Cyclone",1),1,self,might(counters)).
instruction(("Cyclone",1),1,self,might(presence)).
instruction(("Cyclone",1),1,game,might(cards)).
instruction(("Cyclone",1),1,all,might(damage)).
instruction(("Cyclone",1),1,game,might(life)).

card("Cyclone Sire").
legal("Cyclone Sire").
printed_size("Cyclone Sire",3,4).
mana_value("Cyclone Sire",5).
cost_symbol("Cyclone Sire",1,u).
identity("Cyclone Sire",u).
printed("Cyclone Sire",type(creature)).
printed("Cyclone Sire",subtype(creature,"Elemental")).
printed("Cyclone Sire",color(u)).
printed("Cyclone Sire",keyword("flying")).
printed("Cyclone Sire",ability(("Cyclone Sire",1))).
ability(("Cyclone Sire",1),triggered).
targeted(("Cyclone Sire",1)).
lasting(("Cyclone Sire",1)).
continuous(("Cyclone Sire",1),1,filter(target,anything),always).
change(("Cyclone Sire",1),1,add(subtype(creature,"Elemental"))).
change(("Cyclone Sire",1),1,add(type(creature))).
change(("Cyclone Sire",1),1,set_size(0,0)).
change(("Cyclone Sire",1),1,add(keyword("haste"))).
triggers(("Cyclone Sire",1),dies(filter(self,anything))).
target(("Cyclone Sire",1),1,1,1,permanent(filter(battlefield(you),type(land)))).
instruction(("Cyclone Sire",1),1,slot(1),might(counters)).
instruction(("Cyclone Sire",1),1,slot(1),might(traits)).
instruction(("Cyclone Sire",1),1,slot(1),might(size)).
instruction(("Cyclone Sire",1),1,slot(1),might(presence)).

card("Cyclone Summoner").
legal("Cyclone Summoner").
printed_size("Cyclone Summoner",7,7).
mana_value("Cyclone Summoner",7).
cost_symbol("Cyclone Summoner",1,u).
cost_symbol("Cyclone Summoner",2,u).
identity("Cyclone Summoner",u).
printed("Cyclone Summoner",type(creature)).
printed("Cyclone Summoner",subtype(creature,"Giant")).
printed("Cyclone Summoner",subtype(creature,"Wizard")).
printed("Cyclone Summoner",color(u)).
printed("Cyclone Summoner",ability(("Cyclone Summoner",1))).
ability(("Cyclone Summoner",1),triggered).
triggers(("Cyclone Summoner",1),enters(filter(self,anything))).
triggers_if(("Cyclone Summoner",1),exists(filter(only(self,mark("cast_from_hand")),anything))).
instruction(("Cyclone Summoner",1),1,all,might(presence)).
instruction(("Cyclone Summoner",1),1,game,might(cards)).

card("Cyclonic Rift").
legal("Cyclonic Rift").
mana_value("Cyclonic Rift",2).
cost_symbol("Cyclonic Rift",1,u).
identity("Cyclonic Rift",u).
printed("Cyclonic Rift",type(instant)).
printed("Cyclonic Rift",color(u)).
printed("Cyclonic Rift",keyword("overload")).
printed("Cyclonic Rift",ability(("Cyclonic Rift",1))).
ability(("Cyclonic Rift",1),spell).
targeted(("Cyclonic Rift",1)).
target(("Cyclonic Rift",1),1,1,1,permanent(filter(battlefield(opponents),non(type(land))))).
instruction(("Cyclonic Rift",1),1,slot(1),move(bounce)).

card("Cyclonus, Cybertronian Fighter").
legal("Cyclonus, Cybertronian Fighter").
printed_size("Cyclonus, Cybertronian Fighter",5,5).
mana_value("Cyclonus, Cybertronian Fighter",4).
costless("Cyclonus, Cybertronian Fighter").
identity("Cyclonus, Cybertronian Fighter",u).
identity("Cyclonus, Cybertronian Fighter",b).
printed("Cyclonus, Cybertronian Fighter",supertype(legendary)).
printed("Cyclonus, Cybertronian Fighter",type(artifact)).
printed("Cyclonus, Cybertronian Fighter",subtype(artifact,"Vehicle")).
printed("Cyclonus, Cybertronian Fighter",color(u)).
printed("Cyclonus, Cybertronian Fighter",color(b)).
printed("Cyclonus, Cybertronian Fighter",keyword("living metal")).
printed("Cyclonus, Cybertronian Fighter",keyword("flying")).
printed("Cyclonus, Cybertronian Fighter",ability(("Cyclonus, Cybertronian Fighter",1))).
ability(("Cyclonus, Cybertronian Fighter",1),static).
continuous(("Cyclonus, Cybertronian Fighter",1),1,filter(self,anything),your_turn).
change(("Cyclonus, Cybertronian Fighter",1),1,add(type(artifact))).
change(("Cyclonus, Cybertronian Fighter",1),1,add(type(creature))).
printed("Cyclonus, Cybertronian Fighter",ability(("Cyclonus, Cybertronian Fighter",2))).
ability(("Cyclonus, Cybertronian Fighter",2),triggered).
face_of("Cyclonus, Cybertronian Fighter","Cyclonus, the Saboteur // Cyclonus, Cybertronian Fighter",2).

card("Cyclonus, the Saboteur").
legal("Cyclonus, the Saboteur").
printed_size("Cyclonus, the Saboteur",2,5).
mana_value("Cyclonus, the Saboteur",4).
cost_symbol("Cyclonus, the Saboteur",1,u).
cost_symbol("Cyclonus, the Saboteur",2,b).
identity("Cyclonus, the Saboteur",u).
identity("Cyclonus, the Saboteur",b).
printed("Cyclonus, the Saboteur",supertype(legendary)).
printed("Cyclonus, the Saboteur",type(artifact)).
printed("Cyclonus, the Saboteur",type(creature)).
printed("Cyclonus, the Saboteur",subtype(creature,"Robot")).
printed("Cyclonus, the Saboteur",color(u)).
printed("Cyclonus, the Saboteur",color(b)).
printed("Cyclonus, the Saboteur",keyword("more than meets the eye")).
printed("Cyclonus, the Saboteur",keyword("flying")).
printed("Cyclonus, the Saboteur",ability(("Cyclonus, the Saboteur",1))).
ability(("Cyclonus, the Saboteur",1),triggered).
face_of("Cyclonus, the Saboteur","Cyclonus, the Saboteur // Cyclonus, Cybertronian Fighter",1).

card("Cyclopean Giant").
legal("Cyclopean Giant").
printed_size("Cyclopean Giant",4,2).
mana_value("Cyclopean Giant",4).
cost_symbol("Cyclopean Giant",1,b).
cost_symbol("Cyclopean Giant",2,b).
identity("Cyclopean Giant",b).
printed("Cyclopean Giant",type(creature)).
printed("Cyclopean Giant",subtype(creature,"Zombie")).
printed("Cyclopean Giant",subtype(creature,"Giant")).
printed("Cyclopean Giant",color(b)).
printed("Cyclopean Giant",ability(("Cyclopean Giant",1))).
ability(("Cyclopean Giant",1),triggered).
targeted(("Cyclopean Giant",1)).
lasting(("Cyclopean Giant",1)).
continuous(("Cyclopean Giant",1),1,filter(target,anything),always).
change(("Cyclopean Giant",1),1,clear(subtypes(land))).
change(("Cyclopean Giant",1),1,add(subtype(land,"Swamp"))).
triggers(("Cyclopean Giant",1),dies(filter(self,anything))).
target(("Cyclopean Giant",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Cyclopean Giant",1),1,slot(1),might(traits)).
instruction(("Cyclopean Giant",1),1,slot(1),might(size)).
instruction(("Cyclopean Giant",1),1,slot(1),might(presence)).
instruction(("Cyclopean Giant",1),1,slot(1),might(counters)).
instruction(("Cyclopean Giant",1),2,self,move(exile)).

card("Cyclopean Mummy").
legal("Cyclopean Mummy").
printed_size("Cyclopean Mummy",2,1).
mana_value("Cyclopean Mummy",2).
cost_symbol("Cyclopean Mummy",1,b).
identity("Cyclopean Mummy",b).
printed("Cyclopean Mummy",type(creature)).
printed("Cyclopean Mummy",subtype(creature,"Zombie")).
printed("Cyclopean Mummy",color(b)).
printed("Cyclopean Mummy",ability(("Cyclopean Mummy",1))).
ability(("Cyclopean Mummy",1),triggered).
triggers(("Cyclopean Mummy",1),dies(filter(self,anything))).
instruction(("Cyclopean Mummy",1),1,self,move(exile)).

card("Cyclopean Snare").
legal("Cyclopean Snare").
mana_value("Cyclopean Snare",2).
printed("Cyclopean Snare",type(artifact)).
printed("Cyclopean Snare",ability(("Cyclopean Snare",1))).
ability(("Cyclopean Snare",1),activated).
tap_cost(("Cyclopean Snare",1)).
targeted(("Cyclopean Snare",1)).
target(("Cyclopean Snare",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Cyclopean Snare",1),1,slot(1),might(tapped)).
instruction(("Cyclopean Snare",1),1,self,might(tapped)).
instruction(("Cyclopean Snare",1),1,slot(1),might(presence)).
instruction(("Cyclopean Snare",1),1,self,might(presence)).
instruction(("Cyclopean Snare",1),1,game,might(cards)).

card("Cyclopean Titan").
printed_size("Cyclopean Titan",8,4).
mana_value("Cyclopean Titan",8).
cost_symbol("Cyclopean Titan",1,b).
cost_symbol("Cyclopean Titan",2,b).
cost_symbol("Cyclopean Titan",3,b).
cost_symbol("Cyclopean Titan",4,b).
identity("Cyclopean Titan",b).
printed("Cyclopean Titan",type(creature)).
printed("Cyclopean Titan",subtype(creature,"Zombie")).
printed("Cyclopean Titan",subtype(creature,"Giant")).
printed("Cyclopean Titan",color(b)).
printed("Cyclopean Titan",ability(("Cyclopean Titan",1))).
ability(("Cyclopean Titan",1),triggered).
targeted(("Cyclopean Titan",1)).
lasting(("Cyclopean Titan",1)).
continuous(("Cyclopean Titan",1),1,filter(target,anything),always).
change(("Cyclopean Titan",1),1,clear(subtypes(land))).
change(("Cyclopean Titan",1),1,add(subtype(land,"Swamp"))).
triggers(("Cyclopean Titan",1),dies(filter(self,anything))).
target(("Cyclopean Titan",1),1,2,2,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Cyclopean Titan",1),1,all,might(traits)).
instruction(("Cyclopean Titan",1),1,all,might(size)).
instruction(("Cyclopean Titan",1),1,all,might(presence)).
instruction(("Cyclopean Titan",1),1,all,might(counters)).
instruction(("Cyclopean Titan",1),2,self,move(exile)).
printed("Cyclopean Titan",ability(("Cyclopean Titan",2))).
ability(("Cyclopean Titan",2),activated).
tap_cost(("Cyclopean Titan",2)).
targeted(("Cyclopean Titan",2)).
target(("Cyclopean Titan",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Cyclopean Titan",2),1,slot(1),might(tapped)).
instruction(("Cyclopean Titan",2),1,self,might(tapped)).
instruction(("Cyclopean Titan",2),1,slot(1),might(presence)).
instruction(("Cyclopean Titan",2),1,self,might(presence)).
instruction(("Cyclopean Titan",2),1,game,might(cards)).

card("Cyclopean Tomb").
legal("Cyclopean Tomb").
mana_value("Cyclopean Tomb",4).
printed("Cyclopean Tomb",type(artifact)).
printed("Cyclopean Tomb",ability(("Cyclopean Tomb",1))).
ability(("Cyclopean Tomb",1),activated).
tap_cost(("Cyclopean Tomb",1)).
targeted(("Cyclopean Tomb",1)).
lasting(("Cyclopean Tomb",1)).
continuous(("Cyclopean Tomb",1),1,filter(only(target,counter("mire")),anything),always).
change(("Cyclopean Tomb",1),1,clear(subtypes(land))).
change(("Cyclopean Tomb",1),1,add(subtype(land,"Swamp"))).
printed("Cyclopean Tomb",ability(("Cyclopean Tomb",3))).
ability(("Cyclopean Tomb",3),static).
continuous(("Cyclopean Tomb",3),1,filter(only(battlefield(everyone),counter("mire")),type(land)),always).
change(("Cyclopean Tomb",3),1,clear(subtypes(land))).
change(("Cyclopean Tomb",3),1,add(subtype(land,"Swamp"))).
restriction(("Cyclopean Tomb",1),only_if(your_turn)).
target(("Cyclopean Tomb",1),1,1,1,permanent(filter(battlefield(everyone),both(non(subtype(land,"Swamp")),type(land))))).
instruction(("Cyclopean Tomb",1),1,slot(1),put("mire",1)).
instruction(("Cyclopean Tomb",1),2,all,might(counters)).
instruction(("Cyclopean Tomb",1),2,all,might(traits)).
instruction(("Cyclopean Tomb",1),2,all,might(size)).
instruction(("Cyclopean Tomb",1),2,all,might(presence)).
printed("Cyclopean Tomb",ability(("Cyclopean Tomb",2))).
ability(("Cyclopean Tomb",2),triggered).
triggers(("Cyclopean Tomb",2),dies(filter(self,anything))).
instruction(("Cyclopean Tomb",2),1,future,might(counters)).
instruction(("Cyclopean Tomb",2),1,future,might(presence)).
instruction(("Cyclopean Tomb",2),1,future,might(traits)).

card("Cyclops Electromancer").
legal("Cyclops Electromancer").
printed_size("Cyclops Electromancer",4,2).
mana_value("Cyclops Electromancer",5).
cost_symbol("Cyclops Electromancer",1,r).
identity("Cyclops Electromancer",r).
printed("Cyclops Electromancer",type(creature)).
printed("Cyclops Electromancer",subtype(creature,"Cyclops")).
printed("Cyclops Electromancer",subtype(creature,"Wizard")).
printed("Cyclops Electromancer",color(r)).
printed("Cyclops Electromancer",ability(("Cyclops Electromancer",1))).
ability(("Cyclops Electromancer",1),triggered).
targeted(("Cyclops Electromancer",1)).
triggers(("Cyclops Electromancer",1),enters(filter(self,anything))).
target(("Cyclops Electromancer",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Cyclops Electromancer",1),1,slot(1),might(damage)).
instruction(("Cyclops Electromancer",1),1,game,might(life)).

card("Cyclops Gladiator").
legal("Cyclops Gladiator").
printed_size("Cyclops Gladiator",4,4).
mana_value("Cyclops Gladiator",4).
cost_symbol("Cyclops Gladiator",1,r).
cost_symbol("Cyclops Gladiator",2,r).
cost_symbol("Cyclops Gladiator",3,r).
identity("Cyclops Gladiator",r).
printed("Cyclops Gladiator",type(creature)).
printed("Cyclops Gladiator",subtype(creature,"Cyclops")).
printed("Cyclops Gladiator",subtype(creature,"Warrior")).
printed("Cyclops Gladiator",color(r)).
printed("Cyclops Gladiator",ability(("Cyclops Gladiator",1))).
ability(("Cyclops Gladiator",1),triggered).
targeted(("Cyclops Gladiator",1)).

card("Cyclops of Eternal Fury").
legal("Cyclops of Eternal Fury").
printed_size("Cyclops of Eternal Fury",5,3).
mana_value("Cyclops of Eternal Fury",6).
cost_symbol("Cyclops of Eternal Fury",1,r).
cost_symbol("Cyclops of Eternal Fury",2,r).
identity("Cyclops of Eternal Fury",r).
printed("Cyclops of Eternal Fury",type(enchantment)).
printed("Cyclops of Eternal Fury",type(creature)).
printed("Cyclops of Eternal Fury",subtype(creature,"Cyclops")).
printed("Cyclops of Eternal Fury",color(r)).
printed("Cyclops of Eternal Fury",ability(("Cyclops of Eternal Fury",1))).
ability(("Cyclops of Eternal Fury",1),static).
continuous(("Cyclops of Eternal Fury",1),1,filter(battlefield(you),type(creature)),always).
change(("Cyclops of Eternal Fury",1),1,add(keyword("haste"))).

card("Cyclops of One-Eyed Pass").
legal("Cyclops of One-Eyed Pass").
printed_size("Cyclops of One-Eyed Pass",5,2).
mana_value("Cyclops of One-Eyed Pass",4).
cost_symbol("Cyclops of One-Eyed Pass",1,r).
cost_symbol("Cyclops of One-Eyed Pass",2,r).
identity("Cyclops of One-Eyed Pass",r).
printed("Cyclops of One-Eyed Pass",type(creature)).
printed("Cyclops of One-Eyed Pass",subtype(creature,"Cyclops")).
printed("Cyclops of One-Eyed Pass",color(r)).

card("Cyclops Superconductor").
legal("Cyclops Superconductor").
printed_size("Cyclops Superconductor",2,2).
mana_value("Cyclops Superconductor",3).
cost_symbol("Cyclops Superconductor",1,u).
cost_symbol("Cyclops Superconductor",2,r).
identity("Cyclops Superconductor",u).
identity("Cyclops Superconductor",r).
printed("Cyclops Superconductor",type(creature)).
printed("Cyclops Superconductor",subtype(creature,"Cyclops")).
printed("Cyclops Superconductor",subtype(creature,"Wizard")).
printed("Cyclops Superconductor",color(u)).
printed("Cyclops Superconductor",color(r)).
printed("Cyclops Superconductor",keyword("prowess")).
printed("Cyclops Superconductor",ability(("Cyclops Superconductor",1))).
ability(("Cyclops Superconductor",1),triggered).
triggers(("Cyclops Superconductor",1),enters(filter(self,anything))).
instruction(("Cyclops Superconductor",1),1,game,might(life)).
printed("Cyclops Superconductor",ability(("Cyclops Superconductor",2))).
ability(("Cyclops Superconductor",2),triggered).
triggers(("Cyclops Superconductor",2),dies(filter(self,anything))).
instruction(("Cyclops Superconductor",2),1,game,might(life)).
instruction(("Cyclops Superconductor",2),1,all,might(damage)).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Cyclops Tyrant").
legal("Cyclops Tyrant").
printed_size("Cyclops Tyrant",3,4).
mana_value("Cyclops Tyrant",6).
cost_symbol("Cyclops Tyrant",1,r).
identity("Cyclops Tyrant",r).
printed("Cyclops Tyrant",type(creature)).
printed("Cyclops Tyrant",subtype(creature,"Cyclops")).
printed("Cyclops Tyrant",color(r)).
printed("Cyclops Tyrant",keyword("intimidate")).
printed("Cyclops Tyrant",ability(("Cyclops Tyrant",1))).
ability(("Cyclops Tyrant",1),static).

card("Cylian Elf").
legal("Cylian Elf").
printed_size("Cylian Elf",2,2).
mana_value("Cylian Elf",2).
cost_symbol("Cylian Elf",1,g).
identity("Cylian Elf",g).
printed("Cylian Elf",type(creature)).
printed("Cylian Elf",subtype(creature,"Elf")).
printed("Cylian Elf",subtype(creature,"Scout")).
printed("Cylian Elf",color(g)).

card("Cylian Sunsinger").
legal("Cylian Sunsinger").
printed_size("Cylian Sunsinger",2,2).
mana_value("Cylian Sunsinger",2).
cost_symbol("Cylian Sunsinger",1,g).
identity("Cylian Sunsinger",w).
identity("Cylian Sunsinger",r).
identity("Cylian Sunsinger",g).
printed("Cylian Sunsinger",type(creature)).
printed("Cylian Sunsinger",subtype(creature,"Elf")).
printed("Cylian Sunsinger",subtype(creature,"Shaman")).
printed("Cylian Sunsinger",color(g)).
printed("Cylian Sunsinger",ability(("Cylian Sunsinger",1))).
ability(("Cylian Sunsinger",1),activated).
lasting(("Cylian Sunsinger",1)).
unmodelled(("Cylian Sunsinger",1),size,filter(battlefield(everyone),anything)).
instruction(("Cylian Sunsinger",1),1,all,might(brief(size))).

card("Cynette, Jelly Drover").
legal("Cynette, Jelly Drover").
printed_size("Cynette, Jelly Drover",2,2).
mana_value("Cynette, Jelly Drover",4).
cost_symbol("Cynette, Jelly Drover",1,u).
identity("Cynette, Jelly Drover",u).
printed("Cynette, Jelly Drover",supertype(legendary)).
printed("Cynette, Jelly Drover",type(creature)).
printed("Cynette, Jelly Drover",subtype(creature,"Human")).
printed("Cynette, Jelly Drover",subtype(creature,"Wizard")).
printed("Cynette, Jelly Drover",color(u)).
printed("Cynette, Jelly Drover",ability(("Cynette, Jelly Drover",1))).
ability(("Cynette, Jelly Drover",1),triggered).
triggers(("Cynette, Jelly Drover",1),enters(filter(self,anything))).
triggers(("Cynette, Jelly Drover",1),dies(filter(self,anything))).
instruction(("Cynette, Jelly Drover",1),1,game,might(newcomers)).
printed("Cynette, Jelly Drover",ability(("Cynette, Jelly Drover",2))).
ability(("Cynette, Jelly Drover",2),static).
continuous(("Cynette, Jelly Drover",2),1,filter(battlefield(you),both(type(creature),keyword("flying"))),always).
change(("Cynette, Jelly Drover",2),1,boost(1,1)).

card("Cynical Loner").
legal("Cynical Loner").
printed_size("Cynical Loner",3,1).
mana_value("Cynical Loner",2).
cost_symbol("Cynical Loner",1,b).
identity("Cynical Loner",b).
printed("Cynical Loner",type(creature)).
printed("Cynical Loner",subtype(creature,"Human")).
printed("Cynical Loner",subtype(creature,"Survivor")).
printed("Cynical Loner",color(b)).
printed("Cynical Loner",ability(("Cynical Loner",1))).
ability(("Cynical Loner",1),static).
printed("Cynical Loner",ability(("Cynical Loner",2))).
ability(("Cynical Loner",2),triggered).
may_trigger(("Cynical Loner",2),turn_ends(you)).
triggers_if(("Cynical Loner",2),exists(filter(only(self,tapped),anything))).
instruction(("Cynical Loner",2),1,game,might(cards)).

card("Cystbearer").
legal("Cystbearer").
printed_size("Cystbearer",2,3).
mana_value("Cystbearer",3).
cost_symbol("Cystbearer",1,g).
identity("Cystbearer",g).
printed("Cystbearer",type(creature)).
printed("Cystbearer",subtype(creature,"Phyrexian")).
printed("Cystbearer",subtype(creature,"Beast")).
printed("Cystbearer",color(g)).
printed("Cystbearer",keyword("infect")).

card("Cytoplast Manipulator").
legal("Cytoplast Manipulator").
printed_size("Cytoplast Manipulator",0,0).
mana_value("Cytoplast Manipulator",4).
cost_symbol("Cytoplast Manipulator",1,u).
cost_symbol("Cytoplast Manipulator",2,u).
identity("Cytoplast Manipulator",u).
printed("Cytoplast Manipulator",type(creature)).
printed("Cytoplast Manipulator",subtype(creature,"Human")).
printed("Cytoplast Manipulator",subtype(creature,"Wizard")).
printed("Cytoplast Manipulator",subtype(creature,"Mutant")).
printed("Cytoplast Manipulator",color(u)).
printed("Cytoplast Manipulator",keyword("graft")).
printed("Cytoplast Manipulator",ability(("Cytoplast Manipulator",1))).
ability(("Cytoplast Manipulator",1),activated).
tap_cost(("Cytoplast Manipulator",1)).
targeted(("Cytoplast Manipulator",1)).
lasting(("Cytoplast Manipulator",1)).
continuous(("Cytoplast Manipulator",1),1,filter(target,anything),always).
change(("Cytoplast Manipulator",1),1,take_control).
target(("Cytoplast Manipulator",1),1,1,1,permanent(filter(only(battlefield(everyone),counter("+1/+1")),type(creature)))).
instruction(("Cytoplast Manipulator",1),1,all,might(control)).
frail("Cytoplast Manipulator").
may_trigger(keyword("graft"),enters(filter(except(battlefield(everyone),self),type(creature)))).
instruction(keyword("graft"),1,all,might(counters)).
starts_with("Cytoplast Manipulator","+1/+1",2).

card("Cytoplast Root-Kin").
legal("Cytoplast Root-Kin").
printed_size("Cytoplast Root-Kin",0,0).
mana_value("Cytoplast Root-Kin",4).
cost_symbol("Cytoplast Root-Kin",1,g).
cost_symbol("Cytoplast Root-Kin",2,g).
identity("Cytoplast Root-Kin",g).
printed("Cytoplast Root-Kin",type(creature)).
printed("Cytoplast Root-Kin",subtype(creature,"Elemental")).
printed("Cytoplast Root-Kin",subtype(creature,"Mutant")).
printed("Cytoplast Root-Kin",color(g)).
printed("Cytoplast Root-Kin",keyword("graft")).
printed("Cytoplast Root-Kin",ability(("Cytoplast Root-Kin",1))).
ability(("Cytoplast Root-Kin",1),triggered).
triggers(("Cytoplast Root-Kin",1),enters(filter(self,anything))).
instruction(("Cytoplast Root-Kin",1),1,each(filter(only(except(battlefield(you),self),counter("+1/+1")),type(creature))),put("+1/+1",1)).
printed("Cytoplast Root-Kin",ability(("Cytoplast Root-Kin",2))).
ability(("Cytoplast Root-Kin",2),activated).
targeted(("Cytoplast Root-Kin",2)).
target(("Cytoplast Root-Kin",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Cytoplast Root-Kin",2),1,slot(1),might(counters)).
instruction(("Cytoplast Root-Kin",2),1,self,might(counters)).
instruction(("Cytoplast Root-Kin",2),1,slot(1),might(presence)).
instruction(("Cytoplast Root-Kin",2),1,self,might(presence)).
frail("Cytoplast Root-Kin").
may_trigger(keyword("graft"),enters(filter(except(battlefield(everyone),self),type(creature)))).
instruction(keyword("graft"),1,all,might(counters)).
starts_with("Cytoplast Root-Kin","+1/+1",4).

card("Cytoshape").
legal("Cytoshape").
mana_value("Cytoshape",3).
cost_symbol("Cytoshape",1,g).
cost_symbol("Cytoshape",2,u).
identity("Cytoshape",u).
identity("Cytoshape",g).
printed("Cytoshape",type(instant)).
printed("Cytoshape",color(u)).
printed("Cytoshape",color(g)).
printed("Cytoshape",ability(("Cytoshape",1))).
ability(("Cytoshape",1),spell).
targeted(("Cytoshape",1)).
lasting(("Cytoshape",1)).
unmodelled(("Cytoshape",1),types,filter(target,anything)).
unmodelled(("Cytoshape",1),colors,filter(target,anything)).
unmodelled(("Cytoshape",1),abilities,filter(target,anything)).
unmodelled(("Cytoshape",1),size,filter(target,anything)).
unmodelled(("Cytoshape",1),name,filter(target,anything)).
target(("Cytoshape",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Cytoshape",1),1,future,might(anything)).

card("Cytospawn Shambler").
legal("Cytospawn Shambler").
printed_size("Cytospawn Shambler",0,0).
mana_value("Cytospawn Shambler",7).
cost_symbol("Cytospawn Shambler",1,g).
identity("Cytospawn Shambler",g).
printed("Cytospawn Shambler",type(creature)).
printed("Cytospawn Shambler",subtype(creature,"Elemental")).
printed("Cytospawn Shambler",subtype(creature,"Mutant")).
printed("Cytospawn Shambler",color(g)).
printed("Cytospawn Shambler",keyword("graft")).
printed("Cytospawn Shambler",ability(("Cytospawn Shambler",1))).
ability(("Cytospawn Shambler",1),activated).
targeted(("Cytospawn Shambler",1)).
lasting(("Cytospawn Shambler",1)).
continuous(("Cytospawn Shambler",1),1,filter(target,anything),always).
change(("Cytospawn Shambler",1),1,add(keyword("trample"))).
target(("Cytospawn Shambler",1),1,1,1,permanent(filter(only(battlefield(everyone),counter("+1/+1")),type(creature)))).
instruction(("Cytospawn Shambler",1),1,slot(1),grant("trample")).
frail("Cytospawn Shambler").
may_trigger(keyword("graft"),enters(filter(except(battlefield(everyone),self),type(creature)))).
instruction(keyword("graft"),1,all,might(counters)).
starts_with("Cytospawn Shambler","+1/+1",6).

