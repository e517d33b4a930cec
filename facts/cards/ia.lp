% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("I Am Duskmourn").
printed("I Am Duskmourn",supertype(ongoing)).
printed("I Am Duskmourn",type(scheme)).
printed("I Am Duskmourn",ability(("I Am Duskmourn",1))).
ability(("I Am Duskmourn",1),triggered).
may_trigger(("I Am Duskmourn",1),turn_ends(you)).
instruction(("I Am Duskmourn",1),1,future,might(anything)).

card("I Am Iron Man").
mana_value("I Am Iron Man",3).
cost_symbol("I Am Iron Man",1,u).
identity("I Am Iron Man",u).
printed("I Am Iron Man",type(instant)).
printed("I Am Iron Man",color(u)).
printed("I Am Iron Man",ability(("I Am Iron Man",1))).
ability(("I Am Iron Man",1),spell).
targeted(("I Am Iron Man",1)).
lasting(("I Am Iron Man",1)).
continuous(("I Am Iron Man",1),1,filter(target,anything),always).
change(("I Am Iron Man",1),1,add(type(artifact))).
change(("I Am Iron Man",1),1,add(type(creature))).
change(("I Am Iron Man",1),1,set_size(4,4)).
change(("I Am Iron Man",1),1,add(keyword("flying"))).
target(("I Am Iron Man",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(creature))))).
instruction(("I Am Iron Man",1),1,slot(1),might(brief(size))).
instruction(("I Am Iron Man",1),1,slot(1),might(presence)).
instruction(("I Am Iron Man",1),1,slot(1),might(brief(traits))).
instruction(("I Am Iron Man",1),1,slot(1),might(counters)).
instruction(("I Am Iron Man",1),2,game,draw).

card("I Am Never Alone").
printed("I Am Never Alone",type(scheme)).
printed("I Am Never Alone",ability(("I Am Never Alone",1))).
ability(("I Am Never Alone",1),triggered).

card("I Am Untouchable").
printed("I Am Untouchable",supertype(ongoing)).
printed("I Am Untouchable",type(scheme)).
printed("I Am Untouchable",ability(("I Am Untouchable",1))).
ability(("I Am Untouchable",1),static).
continuous(("I Am Untouchable",1),1,filter(battlefield(you),anything),always).
change(("I Am Untouchable",1),1,add(keyword("hexproof"))).
governs(("I Am Untouchable",1),hexproof,players(you),always).
printed("I Am Untouchable",ability(("I Am Untouchable",2))).
ability(("I Am Untouchable",2),triggered).

card("I Bask in Your Silent Awe").
printed("I Bask in Your Silent Awe",supertype(ongoing)).
printed("I Bask in Your Silent Awe",type(scheme)).
printed("I Bask in Your Silent Awe",ability(("I Bask in Your Silent Awe",1))).
ability(("I Bask in Your Silent Awe",1),static).
governs(("I Bask in Your Silent Awe",1),unread(casting),all,always).
printed("I Bask in Your Silent Awe",ability(("I Bask in Your Silent Awe",2))).
ability(("I Bask in Your Silent Awe",2),triggered).
may_trigger(("I Bask in Your Silent Awe",2),turn_begins(you)).
triggers_if(("I Bask in Your Silent Awe",2),unknown).
instruction(("I Bask in Your Silent Awe",2),1,future,might(anything)).

card("I Call for Slaughter").
printed("I Call for Slaughter",type(scheme)).
printed("I Call for Slaughter",ability(("I Call for Slaughter",1))).
ability(("I Call for Slaughter",1),triggered).
lasting(("I Call for Slaughter",1)).
continuous(("I Call for Slaughter",1),1,filter(target,anything),always).
change(("I Call for Slaughter",1),1,add(keyword("haste"))).

card("I Call on the Ancient Magics").
printed("I Call on the Ancient Magics",type(scheme)).
printed("I Call on the Ancient Magics",ability(("I Call on the Ancient Magics",1))).
ability(("I Call on the Ancient Magics",1),triggered).

card("I Delight in Your Convulsions").
printed("I Delight in Your Convulsions",type(scheme)).
printed("I Delight in Your Convulsions",ability(("I Delight in Your Convulsions",1))).
ability(("I Delight in Your Convulsions",1),triggered).

card("I Know All, I See All").
printed("I Know All, I See All",supertype(ongoing)).
printed("I Know All, I See All",type(scheme)).
printed("I Know All, I See All",ability(("I Know All, I See All",1))).
ability(("I Know All, I See All",1),static).
governs(("I Know All, I See All",1),unread(untapping),all,always).
printed("I Know All, I See All",ability(("I Know All, I See All",2))).
ability(("I Know All, I See All",2),triggered).
may_trigger(("I Know All, I See All",2),turn_ends(everyone)).
triggers_if(("I Know All, I See All",2),unknown).
instruction(("I Know All, I See All",2),1,future,might(anything)).

card("I Will Savor Your Agony").
printed("I Will Savor Your Agony",type(scheme)).
printed("I Will Savor Your Agony",ability(("I Will Savor Your Agony",1))).
ability(("I Will Savor Your Agony",1),triggered).
targeted(("I Will Savor Your Agony",1)).

card("Ian Chesterton").
legal("Ian Chesterton").
printed_size("Ian Chesterton",2,3).
mana_value("Ian Chesterton",3).
cost_symbol("Ian Chesterton",1,w).
identity("Ian Chesterton",w).
printed("Ian Chesterton",supertype(legendary)).
printed("Ian Chesterton",type(creature)).
printed("Ian Chesterton",subtype(creature,"Human")).
printed("Ian Chesterton",subtype(creature,"Scientist")).
printed("Ian Chesterton",color(w)).
printed("Ian Chesterton",keyword("doctor's companion")).
printed("Ian Chesterton",ability(("Ian Chesterton",1))).
ability(("Ian Chesterton",1),static).

card("Ian Malcolm, Chaotician").
legal("Ian Malcolm, Chaotician").
printed_size("Ian Malcolm, Chaotician",2,2).
mana_value("Ian Malcolm, Chaotician",3).
cost_symbol("Ian Malcolm, Chaotician",1,u).
cost_symbol("Ian Malcolm, Chaotician",2,r).
identity("Ian Malcolm, Chaotician",u).
identity("Ian Malcolm, Chaotician",r).
printed("Ian Malcolm, Chaotician",supertype(legendary)).
printed("Ian Malcolm, Chaotician",type(creature)).
printed("Ian Malcolm, Chaotician",subtype(creature,"Human")).
printed("Ian Malcolm, Chaotician",subtype(creature,"Scientist")).
printed("Ian Malcolm, Chaotician",color(u)).
printed("Ian Malcolm, Chaotician",color(r)).
printed("Ian Malcolm, Chaotician",ability(("Ian Malcolm, Chaotician",1))).
ability(("Ian Malcolm, Chaotician",1),triggered).
may_trigger(("Ian Malcolm, Chaotician",1),drawing).
instruction(("Ian Malcolm, Chaotician",1),1,game,might(cards)).
printed("Ian Malcolm, Chaotician",ability(("Ian Malcolm, Chaotician",2))).
ability(("Ian Malcolm, Chaotician",2),static).

card("Ian the Reckless").
legal("Ian the Reckless").
printed_size("Ian the Reckless",2,1).
mana_value("Ian the Reckless",2).
cost_symbol("Ian the Reckless",1,r).
identity("Ian the Reckless",r).
printed("Ian the Reckless",supertype(legendary)).
printed("Ian the Reckless",type(creature)).
printed("Ian the Reckless",subtype(creature,"Human")).
printed("Ian the Reckless",subtype(creature,"Warrior")).
printed("Ian the Reckless",color(r)).
printed("Ian the Reckless",ability(("Ian the Reckless",1))).
ability(("Ian the Reckless",1),triggered).
targeted(("Ian the Reckless",1)).

card("Ib Halfheart, Goblin Tactician").
legal("Ib Halfheart, Goblin Tactician").
printed_size("Ib Halfheart, Goblin Tactician",3,2).
mana_value("Ib Halfheart, Goblin Tactician",4).
cost_symbol("Ib Halfheart, Goblin Tactician",1,r).
identity("Ib Halfheart, Goblin Tactician",r).
printed("Ib Halfheart, Goblin Tactician",supertype(legendary)).
printed("Ib Halfheart, Goblin Tactician",type(creature)).
printed("Ib Halfheart, Goblin Tactician",subtype(creature,"Goblin")).
printed("Ib Halfheart, Goblin Tactician",subtype(creature,"Advisor")).
printed("Ib Halfheart, Goblin Tactician",color(r)).
printed("Ib Halfheart, Goblin Tactician",ability(("Ib Halfheart, Goblin Tactician",1))).
ability(("Ib Halfheart, Goblin Tactician",1),triggered).
printed("Ib Halfheart, Goblin Tactician",ability(("Ib Halfheart, Goblin Tactician",2))).
ability(("Ib Halfheart, Goblin Tactician",2),activated).
cost(("Ib Halfheart, Goblin Tactician",2),give(sacrifice,2,filter(battlefield(everyone),subtype(land,"Mountain")))).
instruction(("Ib Halfheart, Goblin Tactician",2),1,game,might(newcomers)).

card("Icatian Crier").
legal("Icatian Crier").
printed_size("Icatian Crier",1,1).
mana_value("Icatian Crier",3).
cost_symbol("Icatian Crier",1,w).
identity("Icatian Crier",w).
printed("Icatian Crier",type(creature)).
printed("Icatian Crier",subtype(creature,"Human")).
printed("Icatian Crier",subtype(creature,"Spellshaper")).
printed("Icatian Crier",color(w)).
printed("Icatian Crier",ability(("Icatian Crier",1))).
ability(("Icatian Crier",1),activated).
tap_cost(("Icatian Crier",1)).
cost(("Icatian Crier",1),give(discard,1,filter(hand(you),anything))).
instruction(("Icatian Crier",1),1,game,might(newcomers)).

card("Icatian Infantry").
legal("Icatian Infantry").
printed_size("Icatian Infantry",1,1).
mana_value("Icatian Infantry",1).
cost_symbol("Icatian Infantry",1,w).
identity("Icatian Infantry",w).
printed("Icatian Infantry",type(creature)).
printed("Icatian Infantry",subtype(creature,"Human")).
printed("Icatian Infantry",subtype(creature,"Soldier")).
printed("Icatian Infantry",color(w)).
printed("Icatian Infantry",ability(("Icatian Infantry",1))).
ability(("Icatian Infantry",1),activated).
lasting(("Icatian Infantry",1)).
on_source(("Icatian Infantry",1)).
continuous(("Icatian Infantry",1),1,filter(target,anything),always).
change(("Icatian Infantry",1),1,add(keyword("first strike"))).
instruction(("Icatian Infantry",1),1,self,grant("first strike")).
printed("Icatian Infantry",ability(("Icatian Infantry",2))).
ability(("Icatian Infantry",2),activated).
lasting(("Icatian Infantry",2)).
on_source(("Icatian Infantry",2)).
continuous(("Icatian Infantry",2),1,filter(target,anything),always).
change(("Icatian Infantry",2),1,add(keyword("banding"))).
instruction(("Icatian Infantry",2),1,self,grant("banding")).

card("Icatian Javelineers").
legal("Icatian Javelineers").
printed_size("Icatian Javelineers",1,1).
mana_value("Icatian Javelineers",1).
cost_symbol("Icatian Javelineers",1,w).
identity("Icatian Javelineers",w).
printed("Icatian Javelineers",type(creature)).
printed("Icatian Javelineers",subtype(creature,"Human")).
printed("Icatian Javelineers",subtype(creature,"Soldier")).
printed("Icatian Javelineers",color(w)).
printed("Icatian Javelineers",ability(("Icatian Javelineers",1))).
ability(("Icatian Javelineers",1),static).
on_entering(("Icatian Javelineers",1)).
instruction(("Icatian Javelineers",1),1,self,put("javelin",1)).
printed("Icatian Javelineers",ability(("Icatian Javelineers",2))).
ability(("Icatian Javelineers",2),activated).
tap_cost(("Icatian Javelineers",2)).
targeted(("Icatian Javelineers",2)).
cost(("Icatian Javelineers",2),remove("javelin",1)).
target(("Icatian Javelineers",2),1,1,1,any).
instruction(("Icatian Javelineers",2),1,slot(1),damage(1)).

card("Icatian Lieutenant").
legal("Icatian Lieutenant").
printed_size("Icatian Lieutenant",1,2).
mana_value("Icatian Lieutenant",2).
cost_symbol("Icatian Lieutenant",1,w).
cost_symbol("Icatian Lieutenant",2,w).
identity("Icatian Lieutenant",w).
printed("Icatian Lieutenant",type(creature)).
printed("Icatian Lieutenant",subtype(creature,"Human")).
printed("Icatian Lieutenant",subtype(creature,"Soldier")).
printed("Icatian Lieutenant",color(w)).
printed("Icatian Lieutenant",ability(("Icatian Lieutenant",1))).
ability(("Icatian Lieutenant",1),activated).
targeted(("Icatian Lieutenant",1)).
lasting(("Icatian Lieutenant",1)).
continuous(("Icatian Lieutenant",1),1,filter(target,anything),always).
change(("Icatian Lieutenant",1),1,boost(1,0)).
target(("Icatian Lieutenant",1),1,1,1,permanent(filter(battlefield(everyone),both(subtype(creature,"Soldier"),type(creature))))).
instruction(("Icatian Lieutenant",1),1,slot(1),boost(1,0)).

card("Icatian Moneychanger").
legal("Icatian Moneychanger").
printed_size("Icatian Moneychanger",0,2).
mana_value("Icatian Moneychanger",1).
cost_symbol("Icatian Moneychanger",1,w).
identity("Icatian Moneychanger",w).
printed("Icatian Moneychanger",type(creature)).
printed("Icatian Moneychanger",subtype(creature,"Human")).
printed("Icatian Moneychanger",color(w)).
printed("Icatian Moneychanger",ability(("Icatian Moneychanger",1))).
ability(("Icatian Moneychanger",1),static).
on_entering(("Icatian Moneychanger",1)).
instruction(("Icatian Moneychanger",1),1,self,put("credit",3)).
printed("Icatian Moneychanger",ability(("Icatian Moneychanger",2))).
ability(("Icatian Moneychanger",2),triggered).
triggers(("Icatian Moneychanger",2),enters(filter(self,anything))).
instruction(("Icatian Moneychanger",2),1,players(you),damage(3)).
printed("Icatian Moneychanger",ability(("Icatian Moneychanger",3))).
ability(("Icatian Moneychanger",3),triggered).
may_trigger(("Icatian Moneychanger",3),turn_begins(you)).
instruction(("Icatian Moneychanger",3),1,self,put("credit",1)).
printed("Icatian Moneychanger",ability(("Icatian Moneychanger",4))).
ability(("Icatian Moneychanger",4),activated).
cost(("Icatian Moneychanger",4),give(sacrifice,1,filter(self,anything))).
restriction(("Icatian Moneychanger",4),only_if(your_turn)).
instruction(("Icatian Moneychanger",4),1,game,might(life)).

card("Icatian Phalanx").
legal("Icatian Phalanx").
printed_size("Icatian Phalanx",2,4).
mana_value("Icatian Phalanx",5).
cost_symbol("Icatian Phalanx",1,w).
identity("Icatian Phalanx",w).
printed("Icatian Phalanx",type(creature)).
printed("Icatian Phalanx",subtype(creature,"Human")).
printed("Icatian Phalanx",subtype(creature,"Soldier")).
printed("Icatian Phalanx",color(w)).
printed("Icatian Phalanx",keyword("banding")).

card("Icatian Priest").
legal("Icatian Priest").
printed_size("Icatian Priest",1,1).
mana_value("Icatian Priest",1).
cost_symbol("Icatian Priest",1,w).
identity("Icatian Priest",w).
printed("Icatian Priest",type(creature)).
printed("Icatian Priest",subtype(creature,"Human")).
printed("Icatian Priest",subtype(creature,"Cleric")).
printed("Icatian Priest",color(w)).
printed("Icatian Priest",ability(("Icatian Priest",1))).
ability(("Icatian Priest",1),activated).
targeted(("Icatian Priest",1)).
lasting(("Icatian Priest",1)).
continuous(("Icatian Priest",1),1,filter(target,anything),always).
change(("Icatian Priest",1),1,boost(1,1)).
target(("Icatian Priest",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Icatian Priest",1),1,slot(1),boost(1,1)).

card("Icatian Scout").
legal("Icatian Scout").
printed_size("Icatian Scout",1,1).
mana_value("Icatian Scout",1).
cost_symbol("Icatian Scout",1,w).
identity("Icatian Scout",w).
printed("Icatian Scout",type(creature)).
printed("Icatian Scout",subtype(creature,"Human")).
printed("Icatian Scout",subtype(creature,"Soldier")).
printed("Icatian Scout",subtype(creature,"Scout")).
printed("Icatian Scout",color(w)).
printed("Icatian Scout",ability(("Icatian Scout",1))).
ability(("Icatian Scout",1),activated).
tap_cost(("Icatian Scout",1)).
targeted(("Icatian Scout",1)).
lasting(("Icatian Scout",1)).
continuous(("Icatian Scout",1),1,filter(target,anything),always).
change(("Icatian Scout",1),1,add(keyword("first strike"))).
target(("Icatian Scout",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Icatian Scout",1),1,slot(1),grant("first strike")).

card("Icatian Skirmishers").
legal("Icatian Skirmishers").
printed_size("Icatian Skirmishers",1,1).
mana_value("Icatian Skirmishers",4).
cost_symbol("Icatian Skirmishers",1,w).
identity("Icatian Skirmishers",w).
printed("Icatian Skirmishers",type(creature)).
printed("Icatian Skirmishers",subtype(creature,"Human")).
printed("Icatian Skirmishers",subtype(creature,"Soldier")).
printed("Icatian Skirmishers",color(w)).
printed("Icatian Skirmishers",keyword("first strike")).
printed("Icatian Skirmishers",keyword("banding")).
printed("Icatian Skirmishers",ability(("Icatian Skirmishers",1))).
ability(("Icatian Skirmishers",1),triggered).
lasting(("Icatian Skirmishers",1)).
unmodelled(("Icatian Skirmishers",1),keyword("first strike"),filter(battlefield(everyone),type(creature))).

card("Icatian Store").
legal("Icatian Store").
identity("Icatian Store",w).
printed("Icatian Store",type(land)).
printed("Icatian Store",ability(("Icatian Store",1))).
ability(("Icatian Store",1),static).
on_entering(("Icatian Store",1)).
instruction(("Icatian Store",1),1,self,tap).
printed("Icatian Store",ability(("Icatian Store",2))).
ability(("Icatian Store",2),static).
governs(("Icatian Store",2),unread(untapping),filter(self,anything),always).
printed("Icatian Store",ability(("Icatian Store",3))).
ability(("Icatian Store",3),triggered).
may_trigger(("Icatian Store",3),turn_begins(you)).
triggers_if(("Icatian Store",3),exists(filter(only(self,tapped),anything))).
instruction(("Icatian Store",3),1,self,put("storage",1)).
printed("Icatian Store",ability(("Icatian Store",4))).
ability(("Icatian Store",4),activated).
tap_cost(("Icatian Store",4)).
adds(("Icatian Store",4),mana(w,paid(up_to(total(counters("storage"),filter(self,anything)))))).
cost(("Icatian Store",4),x).
cost(("Icatian Store",4),remove("storage",x)).
instruction(("Icatian Store",4),1,game,might(mana)).

card("Icatian Town").
legal("Icatian Town").
mana_value("Icatian Town",6).
cost_symbol("Icatian Town",1,w).
identity("Icatian Town",w).
printed("Icatian Town",type(sorcery)).
printed("Icatian Town",color(w)).
printed("Icatian Town",ability(("Icatian Town",1))).
ability(("Icatian Town",1),spell).
instruction(("Icatian Town",1),1,game,might(newcomers)).

card("Ice").
legal("Ice").
mana_value("Ice",2).
cost_symbol("Ice",1,u).
identity("Ice",u).
identity("Ice",r).
printed("Ice",type(instant)).
printed("Ice",color(u)).
printed("Ice",ability(("Ice",1))).
ability(("Ice",1),spell).
targeted(("Ice",1)).
target(("Ice",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Ice",1),1,slot(1),tap).
instruction(("Ice",1),2,game,draw).
face_of("Ice","Fire // Ice",2).

card("Ice Cage").
legal("Ice Cage").
mana_value("Ice Cage",2).
cost_symbol("Ice Cage",1,u).
identity("Ice Cage",u).
printed("Ice Cage",type(enchantment)).
printed("Ice Cage",subtype(enchantment,"Aura")).
printed("Ice Cage",color(u)).
printed("Ice Cage",keyword("enchant")).
printed("Ice Cage",ability(("Ice Cage",1))).
ability(("Ice Cage",1),static).
enchants(("Ice Cage",1)).
target(("Ice Cage",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Ice Cage",ability(("Ice Cage",2))).
ability(("Ice Cage",2),static).
governs(("Ice Cage",2),forbid(all),filter(attached,anything),always).
printed("Ice Cage",ability(("Ice Cage",3))).
ability(("Ice Cage",3),triggered).
triggers(("Ice Cage",3),targeted(filter(attached,anything),everyone)).
instruction(("Ice Cage",3),1,self,move(destroy)).

card("Ice Cauldron").
legal("Ice Cauldron").
mana_value("Ice Cauldron",4).
printed("Ice Cauldron",type(artifact)).
printed("Ice Cauldron",ability(("Ice Cauldron",1))).
ability(("Ice Cauldron",1),activated).
tap_cost(("Ice Cauldron",1)).
cost(("Ice Cauldron",1),x).
restriction(("Ice Cauldron",1),only_if(non(at_least(total(counters("charge"),filter(self,anything)),1)))).
instruction(("Ice Cauldron",1),1,future,might(anything)).
printed("Ice Cauldron",ability(("Ice Cauldron",2))).
ability(("Ice Cauldron",2),activated).
tap_cost(("Ice Cauldron",2)).
unmodelled(("Ice Cauldron",2),mana,filter(self,anything)).
cost(("Ice Cauldron",2),remove("charge",1)).
instruction(("Ice Cauldron",2),1,game,might(mana)).

card("Ice Cave").
legal("Ice Cave").
mana_value("Ice Cave",5).
cost_symbol("Ice Cave",1,u).
cost_symbol("Ice Cave",2,u).
identity("Ice Cave",u).
printed("Ice Cave",type(enchantment)).
printed("Ice Cave",color(u)).
printed("Ice Cave",ability(("Ice Cave",1))).
ability(("Ice Cave",1),triggered).
triggers(("Ice Cave",1),cast(everyone,filter(self,anything))).
instruction(("Ice Cave",1),1,all,might(stack)).

card("Ice Cream Kitty").
printed_size("Ice Cream Kitty",1,3).
mana_value("Ice Cream Kitty",2).
cost_symbol("Ice Cream Kitty",1,b).
cost_symbol("Ice Cream Kitty",1,g).
identity("Ice Cream Kitty",b).
identity("Ice Cream Kitty",g).
printed("Ice Cream Kitty",type(artifact)).
printed("Ice Cream Kitty",type(creature)).
printed("Ice Cream Kitty",subtype(artifact,"Food")).
printed("Ice Cream Kitty",subtype(creature,"Cat")).
printed("Ice Cream Kitty",subtype(creature,"Mutant")).
printed("Ice Cream Kitty",color(b)).
printed("Ice Cream Kitty",color(g)).
printed("Ice Cream Kitty",ability(("Ice Cream Kitty",1))).
ability(("Ice Cream Kitty",1),activated).
cost(("Ice Cream Kitty",1),give(sacrifice,1,filter(only(except(battlefield(everyone),self),token),either(type(creature),anything)))).
instruction(("Ice Cream Kitty",1),1,game,draw).
printed("Ice Cream Kitty",ability(("Ice Cream Kitty",2))).
ability(("Ice Cream Kitty",2),activated).
tap_cost(("Ice Cream Kitty",2)).
cost(("Ice Cream Kitty",2),give(sacrifice,1,filter(self,anything))).
instruction(("Ice Cream Kitty",2),1,players(you),gain_life(3)).

card("Ice-Fang Coatl").
legal("Ice-Fang Coatl").
printed_size("Ice-Fang Coatl",1,1).
mana_value("Ice-Fang Coatl",2).
cost_symbol("Ice-Fang Coatl",1,g).
cost_symbol("Ice-Fang Coatl",2,u).
identity("Ice-Fang Coatl",u).
identity("Ice-Fang Coatl",g).
printed("Ice-Fang Coatl",supertype(snow)).
printed("Ice-Fang Coatl",type(creature)).
printed("Ice-Fang Coatl",subtype(creature,"Snake")).
printed("Ice-Fang Coatl",color(u)).
printed("Ice-Fang Coatl",color(g)).
printed("Ice-Fang Coatl",keyword("flash")).
printed("Ice-Fang Coatl",keyword("flying")).
printed("Ice-Fang Coatl",ability(("Ice-Fang Coatl",1))).
ability(("Ice-Fang Coatl",1),triggered).
triggers(("Ice-Fang Coatl",1),enters(filter(self,anything))).
instruction(("Ice-Fang Coatl",1),1,game,draw).
printed("Ice-Fang Coatl",ability(("Ice-Fang Coatl",2))).
ability(("Ice-Fang Coatl",2),static).
continuous(("Ice-Fang Coatl",2),1,filter(self,anything),at_least(count(filter(except(battlefield(you),self),supertype(snow))),3)).
change(("Ice-Fang Coatl",2),1,add(keyword("deathtouch"))).

card("Ice Flan").
legal("Ice Flan").
printed_size("Ice Flan",5,4).
mana_value("Ice Flan",6).
cost_symbol("Ice Flan",1,u).
cost_symbol("Ice Flan",2,u).
identity("Ice Flan",u).
printed("Ice Flan",type(creature)).
printed("Ice Flan",subtype(creature,"Elemental")).
printed("Ice Flan",subtype(creature,"Ooze")).
printed("Ice Flan",color(u)).
printed("Ice Flan",keyword("islandcycling")).
printed("Ice Flan",ability(("Ice Flan",1))).
ability(("Ice Flan",1),triggered).
targeted(("Ice Flan",1)).
triggers(("Ice Flan",1),enters(filter(self,anything))).
target(("Ice Flan",1),1,1,1,permanent(filter(battlefield(opponents),either(type(artifact),type(creature))))).
instruction(("Ice Flan",1),1,slot(1),tap).
instruction(("Ice Flan",1),2,self,might(untapping)).
instruction(("Ice Flan",1),2,slot(1),might(untapping)).
instruction(("Ice Flan",1),2,self,might(counters)).
instruction(("Ice Flan",1),2,slot(1),might(counters)).
printed("Ice Flan",ability(("Ice Flan",2))).
ability(("Ice Flan",2),activated).
cost(("Ice Flan",2),give(discard,1,filter(self,anything))).
restriction(("Ice Flan",2),elsewhere).

card("Ice Floe").
legal("Ice Floe").
printed("Ice Floe",type(land)).
printed("Ice Floe",ability(("Ice Floe",1))).
ability(("Ice Floe",1),static).
governs(("Ice Floe",1),unread(untapping),filter(self,anything),always).
printed("Ice Floe",ability(("Ice Floe",2))).
ability(("Ice Floe",2),activated).
tap_cost(("Ice Floe",2)).
targeted(("Ice Floe",2)).
target(("Ice Floe",2),1,1,1,roughly(permanent(filter(battlefield(everyone),both(type(creature),non(keyword("flying"))))))).
instruction(("Ice Floe",2),1,slot(1),tap).
instruction(("Ice Floe",2),2,self,might(tapped)).
instruction(("Ice Floe",2),2,slot(1),might(tapped)).
instruction(("Ice Floe",2),2,self,might(untapping)).
instruction(("Ice Floe",2),2,slot(1),might(untapping)).

card("Ice Magic").
legal("Ice Magic").
mana_value("Ice Magic",2).
cost_symbol("Ice Magic",1,u).
identity("Ice Magic",u).
printed("Ice Magic",type(instant)).
printed("Ice Magic",color(u)).
printed("Ice Magic",keyword("tiered")).
printed("Ice Magic",ability(("Ice Magic",1))).
ability(("Ice Magic",1),spell).
targeted(("Ice Magic",1)).
mode_target(("Ice Magic",1),1,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Ice Magic",1),2,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Ice Magic",1),3,permanent(filter(battlefield(everyone),type(creature)))).
target(("Ice Magic",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Ice Magic",1),1,modal).
instruction(("Ice Magic",1),1,all,might(presence)).
instruction(("Ice Magic",1),1,game,might(cards)).
instruction(("Ice Magic",1),1,slot(1),might(presence)).

card("Ice Out").
legal("Ice Out").
mana_value("Ice Out",3).
cost_symbol("Ice Out",1,u).
cost_symbol("Ice Out",2,u).
identity("Ice Out",u).
printed("Ice Out",type(instant)).
printed("Ice Out",color(u)).
printed("Ice Out",keyword("bargain")).
printed("Ice Out",ability(("Ice Out",1))).
ability(("Ice Out",1),spell).
targeted(("Ice Out",1)).
target(("Ice Out",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Ice Out",1),1,slot(1),cancel).

card("Ice Over").
legal("Ice Over").
mana_value("Ice Over",2).
cost_symbol("Ice Over",1,u).
identity("Ice Over",u).
printed("Ice Over",type(enchantment)).
printed("Ice Over",subtype(enchantment,"Aura")).
printed("Ice Over",color(u)).
printed("Ice Over",keyword("enchant")).
printed("Ice Over",ability(("Ice Over",1))).
ability(("Ice Over",1),static).
enchants(("Ice Over",1)).
target(("Ice Over",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(creature))))).
printed("Ice Over",ability(("Ice Over",2))).
ability(("Ice Over",2),static).
governs(("Ice Over",2),stays_tapped,filter(attached,anything),always).

card("Ice Storm").
legal("Ice Storm").
mana_value("Ice Storm",3).
cost_symbol("Ice Storm",1,g).
identity("Ice Storm",g).
printed("Ice Storm",type(sorcery)).
printed("Ice Storm",color(g)).
printed("Ice Storm",ability(("Ice Storm",1))).
ability(("Ice Storm",1),spell).
targeted(("Ice Storm",1)).
target(("Ice Storm",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Ice Storm",1),1,slot(1),move(destroy)).

card("Ice Tunnel").
legal("Ice Tunnel").
identity("Ice Tunnel",u).
identity("Ice Tunnel",b).
printed("Ice Tunnel",supertype(snow)).
printed("Ice Tunnel",type(land)).
printed("Ice Tunnel",subtype(land,"Island")).
printed("Ice Tunnel",subtype(land,"Swamp")).
printed("Ice Tunnel",ability(("Ice Tunnel",1))).
ability(("Ice Tunnel",1),static).
on_entering(("Ice Tunnel",1)).
instruction(("Ice Tunnel",1),1,self,tap).

card("Iceberg").
legal("Iceberg").
mana_value("Iceberg",2).
cost_symbol("Iceberg",1,u).
cost_symbol("Iceberg",2,u).
identity("Iceberg",u).
printed("Iceberg",type(enchantment)).
printed("Iceberg",color(u)).
printed("Iceberg",ability(("Iceberg",1))).
ability(("Iceberg",1),static).
on_entering(("Iceberg",1)).
instruction(("Iceberg",1),1,self,put("ice",x)).
printed("Iceberg",ability(("Iceberg",2))).
ability(("Iceberg",2),activated).
instruction(("Iceberg",2),1,self,put("ice",1)).
printed("Iceberg",ability(("Iceberg",3))).
ability(("Iceberg",3),activated).
adds(("Iceberg",3),mana(c,1)).
cost(("Iceberg",3),remove("ice",1)).
instruction(("Iceberg",3),1,game,might(mana)).
x_symbols("Iceberg",1).

card("Iceberg Cancrix").
legal("Iceberg Cancrix").
printed_size("Iceberg Cancrix",0,4).
mana_value("Iceberg Cancrix",2).
cost_symbol("Iceberg Cancrix",1,u).
identity("Iceberg Cancrix",u).
printed("Iceberg Cancrix",supertype(snow)).
printed("Iceberg Cancrix",type(creature)).
printed("Iceberg Cancrix",subtype(creature,"Crab")).
printed("Iceberg Cancrix",color(u)).
printed("Iceberg Cancrix",ability(("Iceberg Cancrix",1))).
ability(("Iceberg Cancrix",1),triggered).
targeted(("Iceberg Cancrix",1)).
triggers(("Iceberg Cancrix",1),enters(filter(except(battlefield(you),self),supertype(snow)))).
target(("Iceberg Cancrix",1),1,1,1,player(everyone)).
instruction(("Iceberg Cancrix",1),1,game,might(cards)).

card("Iceberg Titan").
legal("Iceberg Titan").
printed_size("Iceberg Titan",6,6).
mana_value("Iceberg Titan",2).
costless("Iceberg Titan").
identity("Iceberg Titan",u).
printed("Iceberg Titan",type(artifact)).
printed("Iceberg Titan",type(creature)).
printed("Iceberg Titan",subtype(creature,"Golem")).
printed("Iceberg Titan",color(u)).
printed("Iceberg Titan",ability(("Iceberg Titan",1))).
ability(("Iceberg Titan",1),triggered).
targeted(("Iceberg Titan",1)).
face_of("Iceberg Titan","Inverted Iceberg // Iceberg Titan",2).

card("Icebind Pillar").
legal("Icebind Pillar").
mana_value("Icebind Pillar",3).
cost_symbol("Icebind Pillar",1,u).
identity("Icebind Pillar",u).
printed("Icebind Pillar",supertype(snow)).
printed("Icebind Pillar",type(artifact)).
printed("Icebind Pillar",color(u)).
printed("Icebind Pillar",ability(("Icebind Pillar",1))).
ability(("Icebind Pillar",1),activated).
tap_cost(("Icebind Pillar",1)).
targeted(("Icebind Pillar",1)).
target(("Icebind Pillar",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(creature))))).
instruction(("Icebind Pillar",1),1,slot(1),tap).

card("Icebreaker Kraken").
legal("Icebreaker Kraken").
printed_size("Icebreaker Kraken",8,8).
mana_value("Icebreaker Kraken",12).
cost_symbol("Icebreaker Kraken",1,u).
cost_symbol("Icebreaker Kraken",2,u).
identity("Icebreaker Kraken",u).
printed("Icebreaker Kraken",supertype(snow)).
printed("Icebreaker Kraken",type(creature)).
printed("Icebreaker Kraken",subtype(creature,"Kraken")).
printed("Icebreaker Kraken",color(u)).
printed("Icebreaker Kraken",keyword("affinity")).
printed("Icebreaker Kraken",ability(("Icebreaker Kraken",1))).
ability(("Icebreaker Kraken",1),triggered).
targeted(("Icebreaker Kraken",1)).
triggers(("Icebreaker Kraken",1),enters(filter(self,anything))).
target(("Icebreaker Kraken",1),1,1,1,unknown).
instruction(("Icebreaker Kraken",1),1,all,might(tapped)).
instruction(("Icebreaker Kraken",1),1,all,might(untapping)).
printed("Icebreaker Kraken",ability(("Icebreaker Kraken",2))).
ability(("Icebreaker Kraken",2),activated).
cost(("Icebreaker Kraken",2),give(bounce,3,filter(battlefield(you),both(supertype(snow),type(land))))).
instruction(("Icebreaker Kraken",2),1,self,move(bounce)).

card("Icecave Crasher").
legal("Icecave Crasher").
printed_size("Icecave Crasher",4,4).
mana_value("Icecave Crasher",4).
cost_symbol("Icecave Crasher",1,g).
identity("Icecave Crasher",g).
printed("Icecave Crasher",type(creature)).
printed("Icecave Crasher",subtype(creature,"Beast")).
printed("Icecave Crasher",color(g)).
printed("Icecave Crasher",keyword("trample")).
printed("Icecave Crasher",ability(("Icecave Crasher",1))).
ability(("Icecave Crasher",1),triggered).
lasting(("Icecave Crasher",1)).
on_source(("Icecave Crasher",1)).
continuous(("Icecave Crasher",1),1,filter(target,anything),always).
change(("Icecave Crasher",1),1,boost(1,0)).
triggers(("Icecave Crasher",1),enters(filter(battlefield(you),type(land)))).
instruction(("Icecave Crasher",1),1,self,boost(1,0)).

card("Icefall").
legal("Icefall").
mana_value("Icefall",4).
cost_symbol("Icefall",1,r).
cost_symbol("Icefall",2,r).
identity("Icefall",r).
printed("Icefall",type(sorcery)).
printed("Icefall",color(r)).
printed("Icefall",keyword("recover")).
printed("Icefall",ability(("Icefall",1))).
ability(("Icefall",1),spell).
targeted(("Icefall",1)).
target(("Icefall",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(land))))).
instruction(("Icefall",1),1,slot(1),move(destroy)).

card("Icefall Regent").
legal("Icefall Regent").
printed_size("Icefall Regent",4,3).
mana_value("Icefall Regent",5).
cost_symbol("Icefall Regent",1,u).
cost_symbol("Icefall Regent",2,u).
identity("Icefall Regent",u).
printed("Icefall Regent",type(creature)).
printed("Icefall Regent",subtype(creature,"Dragon")).
printed("Icefall Regent",color(u)).
printed("Icefall Regent",keyword("flying")).
printed("Icefall Regent",ability(("Icefall Regent",1))).
ability(("Icefall Regent",1),triggered).
targeted(("Icefall Regent",1)).
triggers(("Icefall Regent",1),enters(filter(self,anything))).
target(("Icefall Regent",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Icefall Regent",1),1,slot(1),tap).
instruction(("Icefall Regent",1),2,self,might(tapped)).
instruction(("Icefall Regent",1),2,slot(1),might(tapped)).
instruction(("Icefall Regent",1),2,self,might(untapping)).
instruction(("Icefall Regent",1),2,slot(1),might(untapping)).
printed("Icefall Regent",ability(("Icefall Regent",2))).
ability(("Icefall Regent",2),static).

card("Icefeather Aven").
legal("Icefeather Aven").
printed_size("Icefeather Aven",2,2).
mana_value("Icefeather Aven",2).
cost_symbol("Icefeather Aven",1,g).
cost_symbol("Icefeather Aven",2,u).
identity("Icefeather Aven",u).
identity("Icefeather Aven",g).
printed("Icefeather Aven",type(creature)).
printed("Icefeather Aven",subtype(creature,"Bird")).
printed("Icefeather Aven",subtype(creature,"Shaman")).
printed("Icefeather Aven",color(u)).
printed("Icefeather Aven",color(g)).
printed("Icefeather Aven",keyword("flying")).
printed("Icefeather Aven",keyword("morph")).
printed("Icefeather Aven",ability(("Icefeather Aven",1))).
ability(("Icefeather Aven",1),triggered).
targeted(("Icefeather Aven",1)).

card("Icehide Golem").
legal("Icehide Golem").
printed_size("Icehide Golem",2,2).
mana_value("Icehide Golem",1).
printed("Icehide Golem",supertype(snow)).
printed("Icehide Golem",type(artifact)).
printed("Icehide Golem",type(creature)).
printed("Icehide Golem",subtype(creature,"Golem")).

card("Icehide Troll").
legal("Icehide Troll").
printed_size("Icehide Troll",2,3).
mana_value("Icehide Troll",3).
cost_symbol("Icehide Troll",1,g).
identity("Icehide Troll",g).
printed("Icehide Troll",supertype(snow)).
printed("Icehide Troll",type(creature)).
printed("Icehide Troll",subtype(creature,"Troll")).
printed("Icehide Troll",subtype(creature,"Warrior")).
printed("Icehide Troll",color(g)).
printed("Icehide Troll",ability(("Icehide Troll",1))).
ability(("Icehide Troll",1),activated).
lasting(("Icehide Troll",1)).
on_source(("Icehide Troll",1)).
continuous(("Icehide Troll",1),1,filter(target,anything),always).
change(("Icehide Troll",1),1,boost(2,0)).
change(("Icehide Troll",1),1,add(keyword("indestructible"))).
instruction(("Icehide Troll",1),1,self,boost(2,0)).
instruction(("Icehide Troll",1),1,self,grant("indestructible")).
instruction(("Icehide Troll",1),2,self,tap).

card("Iceman and Firestar").
printed_size("Iceman and Firestar",3,3).
mana_value("Iceman and Firestar",4).
cost_symbol("Iceman and Firestar",1,u).
cost_symbol("Iceman and Firestar",1,r).
cost_symbol("Iceman and Firestar",2,u).
cost_symbol("Iceman and Firestar",2,r).
identity("Iceman and Firestar",u).
identity("Iceman and Firestar",r).
printed("Iceman and Firestar",supertype(legendary)).
printed("Iceman and Firestar",type(creature)).
printed("Iceman and Firestar",subtype(creature,"Mutant")).
printed("Iceman and Firestar",subtype(creature,"Hero")).
printed("Iceman and Firestar",color(u)).
printed("Iceman and Firestar",color(r)).
printed("Iceman and Firestar",keyword("flying")).
printed("Iceman and Firestar",ability(("Iceman and Firestar",1))).
ability(("Iceman and Firestar",1),triggered).
targeted(("Iceman and Firestar",1)).
triggers(("Iceman and Firestar",1),cast(you,filter(self,color(u)))).
target(("Iceman and Firestar",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Iceman and Firestar",1),1,slot(1),tap).
printed("Iceman and Firestar",ability(("Iceman and Firestar",2))).
ability(("Iceman and Firestar",2),triggered).
triggers(("Iceman and Firestar",2),cast(you,filter(self,color(r)))).
instruction(("Iceman and Firestar",2),1,game,might(cards)).

card("Icequake").
legal("Icequake").
mana_value("Icequake",3).
cost_symbol("Icequake",1,b).
cost_symbol("Icequake",2,b).
identity("Icequake",b).
printed("Icequake",type(sorcery)).
printed("Icequake",color(b)).
printed("Icequake",ability(("Icequake",1))).
ability(("Icequake",1),spell).
targeted(("Icequake",1)).
target(("Icequake",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Icequake",1),1,slot(1),move(destroy)).
instruction(("Icequake",1),2,slot(1),might(damage)).
instruction(("Icequake",1),2,game,might(life)).

card("Iceridge Serpent").
legal("Iceridge Serpent").
printed_size("Iceridge Serpent",3,3).
mana_value("Iceridge Serpent",5).
cost_symbol("Iceridge Serpent",1,u).
identity("Iceridge Serpent",u).
printed("Iceridge Serpent",type(creature)).
printed("Iceridge Serpent",subtype(creature,"Serpent")).
printed("Iceridge Serpent",color(u)).
printed("Iceridge Serpent",ability(("Iceridge Serpent",1))).
ability(("Iceridge Serpent",1),triggered).
targeted(("Iceridge Serpent",1)).
triggers(("Iceridge Serpent",1),enters(filter(self,anything))).
target(("Iceridge Serpent",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Iceridge Serpent",1),1,slot(1),move(bounce)).

card("Icetill Explorer").
legal("Icetill Explorer").
printed_size("Icetill Explorer",2,4).
mana_value("Icetill Explorer",4).
cost_symbol("Icetill Explorer",1,g).
cost_symbol("Icetill Explorer",2,g).
identity("Icetill Explorer",g).
printed("Icetill Explorer",type(creature)).
printed("Icetill Explorer",subtype(creature,"Insect")).
printed("Icetill Explorer",subtype(creature,"Scout")).
printed("Icetill Explorer",color(g)).
printed("Icetill Explorer",ability(("Icetill Explorer",1))).
ability(("Icetill Explorer",1),static).
printed("Icetill Explorer",ability(("Icetill Explorer",2))).
ability(("Icetill Explorer",2),static).
printed("Icetill Explorer",ability(("Icetill Explorer",3))).
ability(("Icetill Explorer",3),triggered).
triggers(("Icetill Explorer",3),enters(filter(battlefield(you),type(land)))).
instruction(("Icetill Explorer",3),1,game,might(cards)).

card("Icewind Elemental").
legal("Icewind Elemental").
printed_size("Icewind Elemental",3,4).
mana_value("Icewind Elemental",5).
cost_symbol("Icewind Elemental",1,u).
identity("Icewind Elemental",u).
printed("Icewind Elemental",type(creature)).
printed("Icewind Elemental",subtype(creature,"Elemental")).
printed("Icewind Elemental",color(u)).
printed("Icewind Elemental",keyword("flying")).
printed("Icewind Elemental",ability(("Icewind Elemental",1))).
ability(("Icewind Elemental",1),triggered).
triggers(("Icewind Elemental",1),enters(filter(self,anything))).
instruction(("Icewind Elemental",1),1,game,draw).
instruction(("Icewind Elemental",1),2,game,might(cards)).

card("Icewind Stalwart").
legal("Icewind Stalwart").
printed_size("Icewind Stalwart",3,3).
mana_value("Icewind Stalwart",4).
cost_symbol("Icewind Stalwart",1,w).
identity("Icewind Stalwart",w).
printed("Icewind Stalwart",type(creature)).
printed("Icewind Stalwart",subtype(creature,"Tiefling")).
printed("Icewind Stalwart",subtype(creature,"Warrior")).
printed("Icewind Stalwart",color(w)).
printed("Icewind Stalwart",ability(("Icewind Stalwart",1))).
ability(("Icewind Stalwart",1),triggered).
targeted(("Icewind Stalwart",1)).
triggers(("Icewind Stalwart",1),enters(filter(self,anything))).
target(("Icewind Stalwart",1),1,0,1,permanent(filter(battlefield(you),both(non(subtype(creature,"Warrior")),type(creature))))).
instruction(("Icewind Stalwart",1),1,future,might(anything)).

card("Icewrought Sentry").
legal("Icewrought Sentry").
printed_size("Icewrought Sentry",2,3).
mana_value("Icewrought Sentry",3).
cost_symbol("Icewrought Sentry",1,u).
identity("Icewrought Sentry",u).
printed("Icewrought Sentry",type(creature)).
printed("Icewrought Sentry",subtype(creature,"Elemental")).
printed("Icewrought Sentry",subtype(creature,"Soldier")).
printed("Icewrought Sentry",color(u)).
printed("Icewrought Sentry",keyword("vigilance")).
printed("Icewrought Sentry",ability(("Icewrought Sentry",1))).
ability(("Icewrought Sentry",1),triggered).
printed("Icewrought Sentry",ability(("Icewrought Sentry",2))).
ability(("Icewrought Sentry",2),triggered).
lasting(("Icewrought Sentry",2)).
on_source(("Icewrought Sentry",2)).
continuous(("Icewrought Sentry",2),1,filter(target,anything),always).
change(("Icewrought Sentry",2),1,boost(2,1)).
may_trigger(("Icewrought Sentry",2),tapping).
instruction(("Icewrought Sentry",2),1,self,boost(2,1)).

card("Ich-Tekik, Salvage Splicer").
legal("Ich-Tekik, Salvage Splicer").
printed_size("Ich-Tekik, Salvage Splicer",1,1).
mana_value("Ich-Tekik, Salvage Splicer",5).
cost_symbol("Ich-Tekik, Salvage Splicer",1,g).
identity("Ich-Tekik, Salvage Splicer",g).
printed("Ich-Tekik, Salvage Splicer",supertype(legendary)).
printed("Ich-Tekik, Salvage Splicer",type(creature)).
printed("Ich-Tekik, Salvage Splicer",subtype(creature,"Phyrexian")).
printed("Ich-Tekik, Salvage Splicer",subtype(creature,"Human")).
printed("Ich-Tekik, Salvage Splicer",subtype(creature,"Artificer")).
printed("Ich-Tekik, Salvage Splicer",color(g)).
printed("Ich-Tekik, Salvage Splicer",keyword("partner")).
printed("Ich-Tekik, Salvage Splicer",ability(("Ich-Tekik, Salvage Splicer",1))).
ability(("Ich-Tekik, Salvage Splicer",1),triggered).
triggers(("Ich-Tekik, Salvage Splicer",1),enters(filter(self,anything))).
instruction(("Ich-Tekik, Salvage Splicer",1),1,game,might(newcomers)).
printed("Ich-Tekik, Salvage Splicer",ability(("Ich-Tekik, Salvage Splicer",2))).
ability(("Ich-Tekik, Salvage Splicer",2),triggered).
triggers(("Ich-Tekik, Salvage Splicer",2),dies(filter(battlefield(everyone),type(artifact)))).
instruction(("Ich-Tekik, Salvage Splicer",2),1,all,might(counters)).

card("Ichiga, Who Topples Oaks").
legal("Ichiga, Who Topples Oaks").
printed_size("Ichiga, Who Topples Oaks",4,3).
mana_value("Ichiga, Who Topples Oaks",3).
cost_symbol("Ichiga, Who Topples Oaks",1,g).
cost_symbol("Ichiga, Who Topples Oaks",2,g).
identity("Ichiga, Who Topples Oaks",g).
printed("Ichiga, Who Topples Oaks",supertype(legendary)).
printed("Ichiga, Who Topples Oaks",type(creature)).
printed("Ichiga, Who Topples Oaks",subtype(creature,"Spirit")).
printed("Ichiga, Who Topples Oaks",color(g)).
printed("Ichiga, Who Topples Oaks",keyword("trample")).
printed("Ichiga, Who Topples Oaks",ability(("Ichiga, Who Topples Oaks",1))).
ability(("Ichiga, Who Topples Oaks",1),activated).
targeted(("Ichiga, Who Topples Oaks",1)).
lasting(("Ichiga, Who Topples Oaks",1)).
continuous(("Ichiga, Who Topples Oaks",1),1,filter(target,anything),always).
change(("Ichiga, Who Topples Oaks",1),1,boost(2,2)).
cost(("Ichiga, Who Topples Oaks",1),remove("ki",1)).
target(("Ichiga, Who Topples Oaks",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ichiga, Who Topples Oaks",1),1,slot(1),boost(2,2)).
face_of("Ichiga, Who Topples Oaks","Budoka Pupil // Ichiga, Who Topples Oaks",2).

card("Ichneumon Druid").
legal("Ichneumon Druid").
printed_size("Ichneumon Druid",1,1).
mana_value("Ichneumon Druid",3).
cost_symbol("Ichneumon Druid",1,g).
cost_symbol("Ichneumon Druid",2,g).
identity("Ichneumon Druid",g).
printed("Ichneumon Druid",type(creature)).
printed("Ichneumon Druid",subtype(creature,"Human")).
printed("Ichneumon Druid",subtype(creature,"Druid")).
printed("Ichneumon Druid",color(g)).
printed("Ichneumon Druid",ability(("Ichneumon Druid",1))).
ability(("Ichneumon Druid",1),triggered).
may_trigger(("Ichneumon Druid",1),cast(opponents,filter(self,anything))).
instruction(("Ichneumon Druid",1),1,self,might(damage)).
instruction(("Ichneumon Druid",1),1,game,might(life)).

card("Ichor Aberration").
printed_size("Ichor Aberration",3,3).
mana_value("Ichor Aberration",3).
cost_symbol("Ichor Aberration",1,u).
cost_symbol("Ichor Aberration",2,b).
identity("Ichor Aberration",u).
identity("Ichor Aberration",b).
printed("Ichor Aberration",type(creature)).
printed("Ichor Aberration",subtype(creature,"Phyrexian")).
printed("Ichor Aberration",subtype(creature,"Horror")).
printed("Ichor Aberration",color(u)).
printed("Ichor Aberration",color(b)).
printed("Ichor Aberration",keyword("flying")).
printed("Ichor Aberration",keyword("defender")).
printed("Ichor Aberration",ability(("Ichor Aberration",1))).
ability(("Ichor Aberration",1),static).
printed("Ichor Aberration",ability(("Ichor Aberration",2))).
ability(("Ichor Aberration",2),triggered).
lasting(("Ichor Aberration",2)).
unmodelled(("Ichor Aberration",2),size,filter(target,anything)).
may_trigger(("Ichor Aberration",2),counters).
works_in_graveyard_too(("Ichor Aberration",2)).
triggers_if(("Ichor Aberration",2),unknown).
instruction(("Ichor Aberration",2),1,future,might(anything)).

card("Ichor Drinker").
legal("Ichor Drinker").
printed_size("Ichor Drinker",1,1).
mana_value("Ichor Drinker",1).
cost_symbol("Ichor Drinker",1,b).
identity("Ichor Drinker",b).
printed("Ichor Drinker",type(creature)).
printed("Ichor Drinker",subtype(creature,"Phyrexian")).
printed("Ichor Drinker",subtype(creature,"Vampire")).
printed("Ichor Drinker",color(b)).
printed("Ichor Drinker",keyword("lifelink")).
printed("Ichor Drinker",ability(("Ichor Drinker",1))).
ability(("Ichor Drinker",1),activated).
cost(("Ichor Drinker",1),give(exile,1,filter(self,anything))).
restriction(("Ichor Drinker",1),elsewhere).

card("Ichor Elixir").
legal("Ichor Elixir").
mana_value("Ichor Elixir",4).
printed("Ichor Elixir",type(artifact)).
printed("Ichor Elixir",ability(("Ichor Elixir",1))).
ability(("Ichor Elixir",1),static).
printed("Ichor Elixir",ability(("Ichor Elixir",2))).
ability(("Ichor Elixir",2),activated).
tap_cost(("Ichor Elixir",2)).
adds(("Ichor Elixir",2),mana(c,2)).
instruction(("Ichor Elixir",2),1,game,might(mana)).

card("Ichor Explosion").
legal("Ichor Explosion").
mana_value("Ichor Explosion",7).
cost_symbol("Ichor Explosion",1,b).
cost_symbol("Ichor Explosion",2,b).
identity("Ichor Explosion",b).
printed("Ichor Explosion",type(sorcery)).
printed("Ichor Explosion",color(b)).
printed("Ichor Explosion",ability(("Ichor Explosion",1))).
ability(("Ichor Explosion",1),spell).
lasting(("Ichor Explosion",1)).
unmodelled(("Ichor Explosion",1),size,filter(battlefield(everyone),type(creature))).
on_casting(("Ichor Explosion",1)).
cost(("Ichor Explosion",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Ichor Explosion",1),1,all,might(brief(size))).
instruction(("Ichor Explosion",1),1,all,might(presence)).

card("Ichor Rats").
legal("Ichor Rats").
printed_size("Ichor Rats",2,1).
mana_value("Ichor Rats",3).
cost_symbol("Ichor Rats",1,b).
cost_symbol("Ichor Rats",2,b).
identity("Ichor Rats",b).
printed("Ichor Rats",type(creature)).
printed("Ichor Rats",subtype(creature,"Phyrexian")).
printed("Ichor Rats",subtype(creature,"Rat")).
printed("Ichor Rats",color(b)).
printed("Ichor Rats",keyword("infect")).
printed("Ichor Rats",ability(("Ichor Rats",1))).
ability(("Ichor Rats",1),triggered).
triggers(("Ichor Rats",1),enters(filter(self,anything))).
instruction(("Ichor Rats",1),1,self,might(counters)).
instruction(("Ichor Rats",1),1,game,might(life)).

card("Ichor Shade").
legal("Ichor Shade").
printed_size("Ichor Shade",2,3).
mana_value("Ichor Shade",3).
cost_symbol("Ichor Shade",1,b).
identity("Ichor Shade",b).
printed("Ichor Shade",type(creature)).
printed("Ichor Shade",subtype(creature,"Phyrexian")).
printed("Ichor Shade",subtype(creature,"Shade")).
printed("Ichor Shade",color(b)).
printed("Ichor Shade",ability(("Ichor Shade",1))).
ability(("Ichor Shade",1),triggered).
may_trigger(("Ichor Shade",1),turn_ends(you)).
triggers_if(("Ichor Shade",1),unknown).
instruction(("Ichor Shade",1),1,self,put("+1/+1",1)).

card("Ichor Slick").
legal("Ichor Slick").
mana_value("Ichor Slick",3).
cost_symbol("Ichor Slick",1,b).
identity("Ichor Slick",b).
printed("Ichor Slick",type(sorcery)).
printed("Ichor Slick",color(b)).
printed("Ichor Slick",keyword("cycling")).
printed("Ichor Slick",keyword("madness")).
printed("Ichor Slick",ability(("Ichor Slick",1))).
ability(("Ichor Slick",1),spell).
targeted(("Ichor Slick",1)).
lasting(("Ichor Slick",1)).
continuous(("Ichor Slick",1),1,filter(target,anything),always).
change(("Ichor Slick",1),1,boost(-3,-3)).
target(("Ichor Slick",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ichor Slick",1),1,slot(1),boost(-3,-3)).
printed("Ichor Slick",ability(("Ichor Slick",2))).
ability(("Ichor Slick",2),activated).
cost(("Ichor Slick",2),give(discard,1,filter(self,anything))).
restriction(("Ichor Slick",2),elsewhere).

card("Ichor Synthesizer").
legal("Ichor Synthesizer").
printed_size("Ichor Synthesizer",1,3).
mana_value("Ichor Synthesizer",2).
cost_symbol("Ichor Synthesizer",1,u).
identity("Ichor Synthesizer",u).
printed("Ichor Synthesizer",type(creature)).
printed("Ichor Synthesizer",subtype(creature,"Phyrexian")).
printed("Ichor Synthesizer",subtype(creature,"Wizard")).
printed("Ichor Synthesizer",color(u)).
printed("Ichor Synthesizer",ability(("Ichor Synthesizer",1))).
ability(("Ichor Synthesizer",1),triggered).
triggers(("Ichor Synthesizer",1),cast(you,filter(self,non(type(creature))))).
instruction(("Ichor Synthesizer",1),1,self,put("oil",1)).
printed("Ichor Synthesizer",ability(("Ichor Synthesizer",2))).
ability(("Ichor Synthesizer",2),static).
continuous(("Ichor Synthesizer",2),1,filter(self,anything),at_least(total(counters("oil"),filter(self,anything)),4)).
change(("Ichor Synthesizer",2),1,boost(2,0)).

card("Ichor Wellspring").
legal("Ichor Wellspring").
mana_value("Ichor Wellspring",2).
printed("Ichor Wellspring",type(artifact)).
printed("Ichor Wellspring",ability(("Ichor Wellspring",1))).
ability(("Ichor Wellspring",1),triggered).
triggers(("Ichor Wellspring",1),enters(filter(self,anything))).
triggers(("Ichor Wellspring",1),dies(filter(self,anything))).
instruction(("Ichor Wellspring",1),1,game,draw).

card("Ichorclaw Myr").
legal("Ichorclaw Myr").
printed_size("Ichorclaw Myr",1,1).
mana_value("Ichorclaw Myr",2).
printed("Ichorclaw Myr",type(artifact)).
printed("Ichorclaw Myr",type(creature)).
printed("Ichorclaw Myr",subtype(creature,"Phyrexian")).
printed("Ichorclaw Myr",subtype(creature,"Myr")).
printed("Ichorclaw Myr",keyword("infect")).
printed("Ichorclaw Myr",ability(("Ichorclaw Myr",1))).
ability(("Ichorclaw Myr",1),triggered).
lasting(("Ichorclaw Myr",1)).
on_source(("Ichorclaw Myr",1)).
continuous(("Ichorclaw Myr",1),1,filter(target,anything),always).
change(("Ichorclaw Myr",1),1,boost(2,2)).

card("Ichorid").
legal("Ichorid").
printed_size("Ichorid",3,1).
mana_value("Ichorid",4).
cost_symbol("Ichorid",1,b).
identity("Ichorid",b).
printed("Ichorid",type(creature)).
printed("Ichorid",subtype(creature,"Horror")).
printed("Ichorid",color(b)).
printed("Ichorid",keyword("haste")).
printed("Ichorid",ability(("Ichorid",1))).
ability(("Ichorid",1),triggered).
may_trigger(("Ichorid",1),turn_ends(everyone)).
instruction(("Ichorid",1),1,self,move(sacrifice)).
printed("Ichorid",ability(("Ichorid",2))).
ability(("Ichorid",2),triggered).
may_trigger(("Ichorid",2),turn_begins(you)).
works_elsewhere(("Ichorid",2)).
triggers_if(("Ichorid",2),unknown).
instruction(("Ichorid",2),1,future,might(anything)).

card("Ichormoon Gauntlet").
legal("Ichormoon Gauntlet").
mana_value("Ichormoon Gauntlet",3).
cost_symbol("Ichormoon Gauntlet",1,u).
identity("Ichormoon Gauntlet",u).
printed("Ichormoon Gauntlet",type(artifact)).
printed("Ichormoon Gauntlet",color(u)).
printed("Ichormoon Gauntlet",ability(("Ichormoon Gauntlet",1))).
ability(("Ichormoon Gauntlet",1),static).
ability(("Ichormoon Gauntlet",3),loyalty).
instruction(("Ichormoon Gauntlet",3),1,all,might(counters)).
instruction(("Ichormoon Gauntlet",3),1,all,might(presence)).
instruction(("Ichormoon Gauntlet",3),1,game,might(life)).
ability(("Ichormoon Gauntlet",4),loyalty).
cost(("Ichormoon Gauntlet",4),remove("loyalty",12)).
continuous(("Ichormoon Gauntlet",1),1,filter(battlefield(you),type(planeswalker)),always).
change(("Ichormoon Gauntlet",1),1,add(ability(("Ichormoon Gauntlet",3)))).
change(("Ichormoon Gauntlet",1),1,add(ability(("Ichormoon Gauntlet",4)))).
printed("Ichormoon Gauntlet",ability(("Ichormoon Gauntlet",2))).
ability(("Ichormoon Gauntlet",2),triggered).
targeted(("Ichormoon Gauntlet",2)).
triggers(("Ichormoon Gauntlet",2),cast(you,filter(self,non(type(creature))))).
target(("Ichormoon Gauntlet",2),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Ichormoon Gauntlet",2),1,slot(1),might(counters)).
instruction(("Ichormoon Gauntlet",2),1,all,might(counters)).

card("Ichorplate Golem").
legal("Ichorplate Golem").
printed_size("Ichorplate Golem",2,3).
mana_value("Ichorplate Golem",3).
printed("Ichorplate Golem",type(artifact)).
printed("Ichorplate Golem",type(creature)).
printed("Ichorplate Golem",subtype(creature,"Phyrexian")).
printed("Ichorplate Golem",subtype(creature,"Golem")).
printed("Ichorplate Golem",ability(("Ichorplate Golem",1))).
ability(("Ichorplate Golem",1),triggered).
triggers(("Ichorplate Golem",1),enters(filter(battlefield(you),type(creature)))).
triggers_if(("Ichorplate Golem",1),unknown).
instruction(("Ichorplate Golem",1),1,subject,put("oil",1)).
printed("Ichorplate Golem",ability(("Ichorplate Golem",2))).
ability(("Ichorplate Golem",2),static).
continuous(("Ichorplate Golem",2),1,filter(only(battlefield(you),counter("oil")),type(creature)),always).
change(("Ichorplate Golem",2),1,boost(1,1)).

card("Ichorspit Basilisk").
legal("Ichorspit Basilisk").
printed_size("Ichorspit Basilisk",1,3).
mana_value("Ichorspit Basilisk",3).
cost_symbol("Ichorspit Basilisk",1,g).
identity("Ichorspit Basilisk",g).
printed("Ichorspit Basilisk",type(creature)).
printed("Ichorspit Basilisk",subtype(creature,"Phyrexian")).
printed("Ichorspit Basilisk",subtype(creature,"Basilisk")).
printed("Ichorspit Basilisk",color(g)).
printed("Ichorspit Basilisk",keyword("deathtouch")).
printed("Ichorspit Basilisk",keyword("toxic")).

card("Ichthyomorphosis").
legal("Ichthyomorphosis").
mana_value("Ichthyomorphosis",3).
cost_symbol("Ichthyomorphosis",1,u).
identity("Ichthyomorphosis",u).
printed("Ichthyomorphosis",type(enchantment)).
printed("Ichthyomorphosis",subtype(enchantment,"Aura")).
printed("Ichthyomorphosis",color(u)).
printed("Ichthyomorphosis",keyword("enchant")).
printed("Ichthyomorphosis",ability(("Ichthyomorphosis",1))).
ability(("Ichthyomorphosis",1),static).
enchants(("Ichthyomorphosis",1)).
target(("Ichthyomorphosis",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Ichthyomorphosis",ability(("Ichthyomorphosis",2))).
ability(("Ichthyomorphosis",2),static).
continuous(("Ichthyomorphosis",2),1,filter(attached,anything),always).
change(("Ichthyomorphosis",2),1,clear(abilities)).
change(("Ichthyomorphosis",2),1,clear(colors)).
change(("Ichthyomorphosis",2),1,clear(subtypes(creature))).
change(("Ichthyomorphosis",2),1,add(color(u))).
change(("Ichthyomorphosis",2),1,add(subtype(creature,"Fish"))).
change(("Ichthyomorphosis",2),1,set_size(0,1)).
governs(("Ichthyomorphosis",2),unread(shrinking),filter(attached,anything),always).

card("Icing Manipulator").
printed_size("Icing Manipulator",1,3).
mana_value("Icing Manipulator",2).
cost_symbol("Icing Manipulator",1,g).
identity("Icing Manipulator",g).
printed("Icing Manipulator",type(creature)).
printed("Icing Manipulator",subtype(creature,"Human")).
printed("Icing Manipulator",subtype(creature,"Employee")).
printed("Icing Manipulator",color(g)).
printed("Icing Manipulator",ability(("Icing Manipulator",1))).
ability(("Icing Manipulator",1),static).
unmodelled(("Icing Manipulator",1),subtypes(artifact),filter(battlefield(everyone),anything)).
printed("Icing Manipulator",ability(("Icing Manipulator",2))).
ability(("Icing Manipulator",2),activated).
tap_cost(("Icing Manipulator",2)).
instruction(("Icing Manipulator",2),1,all,might(counters)).

card("Icingdeath, Frost Tongue").
token_card("Icingdeath, Frost Tongue").
printed("Icingdeath, Frost Tongue",supertype(legendary)).
printed("Icingdeath, Frost Tongue",type(artifact)).
printed("Icingdeath, Frost Tongue",subtype(artifact,"Equipment")).
printed("Icingdeath, Frost Tongue",color(w)).
printed("Icingdeath, Frost Tongue",keyword("equip")).
printed("Icingdeath, Frost Tongue",ability(("Icingdeath, Frost Tongue",1))).
ability(("Icingdeath, Frost Tongue",1),static).
continuous(("Icingdeath, Frost Tongue",1),1,filter(attached,anything),always).
change(("Icingdeath, Frost Tongue",1),1,boost(2,0)).
printed("Icingdeath, Frost Tongue",ability(("Icingdeath, Frost Tongue",2))).
ability(("Icingdeath, Frost Tongue",2),triggered).
targeted(("Icingdeath, Frost Tongue",2)).
printed("Icingdeath, Frost Tongue",ability(("Icingdeath, Frost Tongue",3))).
ability(("Icingdeath, Frost Tongue",3),activated).
targeted(("Icingdeath, Frost Tongue",3)).
target(("Icingdeath, Frost Tongue",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Icingdeath, Frost Tongue",3),1,slot(1),attach).

card("Icingdeath, Frost Tyrant").
legal("Icingdeath, Frost Tyrant").
printed_size("Icingdeath, Frost Tyrant",4,3).
mana_value("Icingdeath, Frost Tyrant",4).
cost_symbol("Icingdeath, Frost Tyrant",1,w).
cost_symbol("Icingdeath, Frost Tyrant",2,w).
identity("Icingdeath, Frost Tyrant",w).
printed("Icingdeath, Frost Tyrant",supertype(legendary)).
printed("Icingdeath, Frost Tyrant",type(creature)).
printed("Icingdeath, Frost Tyrant",subtype(creature,"Dragon")).
printed("Icingdeath, Frost Tyrant",color(w)).
printed("Icingdeath, Frost Tyrant",keyword("flying")).
printed("Icingdeath, Frost Tyrant",keyword("vigilance")).
printed("Icingdeath, Frost Tyrant",ability(("Icingdeath, Frost Tyrant",1))).
ability(("Icingdeath, Frost Tyrant",1),triggered).
triggers(("Icingdeath, Frost Tyrant",1),dies(filter(self,anything))).
instruction(("Icingdeath, Frost Tyrant",1),1,future,might(anything)).

card("Icon of Ancestry").
legal("Icon of Ancestry").
mana_value("Icon of Ancestry",3).
printed("Icon of Ancestry",type(artifact)).
choice("Icon of Ancestry",type,creature_types).
printed("Icon of Ancestry",ability(("Icon of Ancestry",1))).
ability(("Icon of Ancestry",1),static).
printed("Icon of Ancestry",ability(("Icon of Ancestry",2))).
ability(("Icon of Ancestry",2),static).
continuous(("Icon of Ancestry",2),1,of_chosen(type,subtypes(creature),battlefield(you),type(creature)),always).
change(("Icon of Ancestry",2),1,boost(1,1)).
printed("Icon of Ancestry",ability(("Icon of Ancestry",3))).
ability(("Icon of Ancestry",3),activated).
tap_cost(("Icon of Ancestry",3)).
instruction(("Icon of Ancestry",3),1,game,might(cards)).

card("Iconic Shield").
mana_value("Iconic Shield",1).
cost_symbol("Iconic Shield",1,w).
identity("Iconic Shield",w).
printed("Iconic Shield",type(artifact)).
printed("Iconic Shield",subtype(artifact,"Equipment")).
printed("Iconic Shield",color(w)).
printed("Iconic Shield",keyword("equip")).
printed("Iconic Shield",ability(("Iconic Shield",1))).
ability(("Iconic Shield",1),static).
ability(("Iconic Shield",3),triggered).
targeted(("Iconic Shield",3)).
lasting(("Iconic Shield",3)).
continuous(("Iconic Shield",3),1,filter(target,anything),always).
change(("Iconic Shield",3),1,add(keyword("indestructible"))).
continuous(("Iconic Shield",1),1,filter(attached,anything),always).
change(("Iconic Shield",1),1,boost(1,2)).
change(("Iconic Shield",1),1,add(ability(("Iconic Shield",3)))).
printed("Iconic Shield",ability(("Iconic Shield",2))).
ability(("Iconic Shield",2),activated).
targeted(("Iconic Shield",2)).
target(("Iconic Shield",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Iconic Shield",2),1,slot(1),attach).

card("Icy Blast").
legal("Icy Blast").
mana_value("Icy Blast",1).
cost_symbol("Icy Blast",1,u).
identity("Icy Blast",u).
printed("Icy Blast",type(instant)).
printed("Icy Blast",color(u)).
printed("Icy Blast",ability(("Icy Blast",1))).
ability(("Icy Blast",1),spell).
targeted(("Icy Blast",1)).
target(("Icy Blast",1),1,x,x,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Icy Blast",1),1,slot(1),tap).
instruction(("Icy Blast",1),2,slot(1),hold).
guard(("Icy Blast",1),2,only_if(exists(filter(battlefield(you),both(type(creature),at_least(power,4)))))).
x_symbols("Icy Blast",1).

card("Icy Manalith").
token_card("Icy Manalith").
printed("Icy Manalith",supertype(snow)).
printed("Icy Manalith",type(artifact)).
printed("Icy Manalith",ability(("Icy Manalith",1))).
ability(("Icy Manalith",1),activated).
tap_cost(("Icy Manalith",1)).
adds(("Icy Manalith",1),mana(any_color,1)).
instruction(("Icy Manalith",1),1,game,might(mana)).

card("Icy Manipulator").
legal("Icy Manipulator").
mana_value("Icy Manipulator",4).
printed("Icy Manipulator",type(artifact)).
printed("Icy Manipulator",ability(("Icy Manipulator",1))).
ability(("Icy Manipulator",1),activated).
tap_cost(("Icy Manipulator",1)).
targeted(("Icy Manipulator",1)).
target(("Icy Manipulator",1),1,1,1,permanent(filter(battlefield(everyone),either(either(type(artifact),type(creature)),type(land))))).
instruction(("Icy Manipulator",1),1,slot(1),tap).

card("Icy Prison").
legal("Icy Prison").
mana_value("Icy Prison",2).
cost_symbol("Icy Prison",1,u).
cost_symbol("Icy Prison",2,u).
identity("Icy Prison",u).
printed("Icy Prison",type(enchantment)).
printed("Icy Prison",color(u)).
printed("Icy Prison",ability(("Icy Prison",1))).
ability(("Icy Prison",1),triggered).
targeted(("Icy Prison",1)).
triggers(("Icy Prison",1),enters(filter(self,anything))).
target(("Icy Prison",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Icy Prison",1),1,slot(1),move(exile)).
printed("Icy Prison",ability(("Icy Prison",2))).
ability(("Icy Prison",2),triggered).
may_trigger(("Icy Prison",2),turn_begins(you)).
instruction(("Icy Prison",2),1,self,might(presence)).
instruction(("Icy Prison",2),1,game,might(cards)).
printed("Icy Prison",ability(("Icy Prison",3))).
ability(("Icy Prison",3),triggered).
triggers(("Icy Prison",3),leaves(filter(self,anything))).
instruction(("Icy Prison",3),1,future,might(anything)).

card("Ideas Unbound").
legal("Ideas Unbound").
mana_value("Ideas Unbound",2).
cost_symbol("Ideas Unbound",1,u).
cost_symbol("Ideas Unbound",2,u).
identity("Ideas Unbound",u).
printed("Ideas Unbound",type(sorcery)).
printed("Ideas Unbound",subtype(instant,"Arcane")).
printed("Ideas Unbound",color(u)).
printed("Ideas Unbound",ability(("Ideas Unbound",1))).
ability(("Ideas Unbound",1),spell).
instruction(("Ideas Unbound",1),1,game,draw).
instruction(("Ideas Unbound",1),2,game,might(cards)).

card("Identify the Culprit").
mana_value("Identify the Culprit",1).
cost_symbol("Identify the Culprit",1,w).
identity("Identify the Culprit",w).
printed("Identify the Culprit",type(sorcery)).
printed("Identify the Culprit",color(w)).
printed("Identify the Culprit",ability(("Identify the Culprit",1))).
ability(("Identify the Culprit",1),spell).
targeted(("Identify the Culprit",1)).
target(("Identify the Culprit",1),1,1,1,unknown).
instruction(("Identify the Culprit",1),1,future,might(anything)).

card("Identity Crisis").
legal("Identity Crisis").
mana_value("Identity Crisis",6).
cost_symbol("Identity Crisis",1,w).
cost_symbol("Identity Crisis",2,w).
cost_symbol("Identity Crisis",3,b).
cost_symbol("Identity Crisis",4,b).
identity("Identity Crisis",w).
identity("Identity Crisis",b).
printed("Identity Crisis",type(sorcery)).
printed("Identity Crisis",color(w)).
printed("Identity Crisis",color(b)).
printed("Identity Crisis",ability(("Identity Crisis",1))).
ability(("Identity Crisis",1),spell).
targeted(("Identity Crisis",1)).
target(("Identity Crisis",1),1,1,1,player(everyone)).
instruction(("Identity Crisis",1),1,slot(1),might(presence)).
instruction(("Identity Crisis",1),1,game,might(cards)).

card("Identity Thief").
legal("Identity Thief").
printed_size("Identity Thief",0,3).
mana_value("Identity Thief",4).
cost_symbol("Identity Thief",1,u).
cost_symbol("Identity Thief",2,u).
identity("Identity Thief",u).
printed("Identity Thief",type(creature)).
printed("Identity Thief",subtype(creature,"Shapeshifter")).
printed("Identity Thief",color(u)).
printed("Identity Thief",ability(("Identity Thief",1))).
ability(("Identity Thief",1),triggered).
targeted(("Identity Thief",1)).
lasting(("Identity Thief",1)).
on_source(("Identity Thief",1)).
unmodelled(("Identity Thief",1),types,filter(target,anything)).
unmodelled(("Identity Thief",1),colors,filter(target,anything)).
unmodelled(("Identity Thief",1),abilities,filter(target,anything)).
unmodelled(("Identity Thief",1),size,filter(target,anything)).
unmodelled(("Identity Thief",1),name,filter(target,anything)).

card("Idle Thoughts").
legal("Idle Thoughts").
mana_value("Idle Thoughts",4).
cost_symbol("Idle Thoughts",1,u).
identity("Idle Thoughts",u).
printed("Idle Thoughts",type(enchantment)).
printed("Idle Thoughts",color(u)).
printed("Idle Thoughts",ability(("Idle Thoughts",1))).
ability(("Idle Thoughts",1),activated).
instruction(("Idle Thoughts",1),1,game,might(cards)).

card("Idol of Endurance").
legal("Idol of Endurance").
mana_value("Idol of Endurance",3).
cost_symbol("Idol of Endurance",1,w).
identity("Idol of Endurance",w).
printed("Idol of Endurance",type(artifact)).
printed("Idol of Endurance",color(w)).
printed("Idol of Endurance",ability(("Idol of Endurance",1))).
ability(("Idol of Endurance",1),triggered).
triggers(("Idol of Endurance",1),enters(filter(self,anything))).
instruction(("Idol of Endurance",1),1,game,might(cards)).
printed("Idol of Endurance",ability(("Idol of Endurance",2))).
ability(("Idol of Endurance",2),activated).
tap_cost(("Idol of Endurance",2)).
instruction(("Idol of Endurance",2),1,future,might(anything)).
returns_exiled("Idol of Endurance").

card("Idol of False Gods").
legal("Idol of False Gods").
mana_value("Idol of False Gods",2).
printed("Idol of False Gods",type(kindred)).
printed("Idol of False Gods",type(artifact)).
printed("Idol of False Gods",subtype(creature,"Eldrazi")).
printed("Idol of False Gods",ability(("Idol of False Gods",1))).
ability(("Idol of False Gods",1),activated).
tap_cost(("Idol of False Gods",1)).
instruction(("Idol of False Gods",1),1,game,might(newcomers)).
printed("Idol of False Gods",ability(("Idol of False Gods",2))).
ability(("Idol of False Gods",2),triggered).
triggers(("Idol of False Gods",2),dies(filter(except(battlefield(you),self),subtype(creature,"Eldrazi")))).
instruction(("Idol of False Gods",2),1,self,put("+1/+1",1)).
printed("Idol of False Gods",ability(("Idol of False Gods",3))).
ability(("Idol of False Gods",3),static).
continuous(("Idol of False Gods",3),1,filter(self,anything),at_least(total(counters("+1/+1"),filter(self,anything)),8)).
change(("Idol of False Gods",3),1,add(type(creature))).
change(("Idol of False Gods",3),1,set_size(0,0)).
change(("Idol of False Gods",3),1,add(keyword("annihilator"))).

card("Idol of Oblivion").
legal("Idol of Oblivion").
mana_value("Idol of Oblivion",2).
printed("Idol of Oblivion",type(artifact)).
printed("Idol of Oblivion",ability(("Idol of Oblivion",1))).
ability(("Idol of Oblivion",1),activated).
tap_cost(("Idol of Oblivion",1)).
restriction(("Idol of Oblivion",1),only_if(unknown)).
instruction(("Idol of Oblivion",1),1,game,draw).
printed("Idol of Oblivion",ability(("Idol of Oblivion",2))).
ability(("Idol of Oblivion",2),activated).
tap_cost(("Idol of Oblivion",2)).
cost(("Idol of Oblivion",2),give(sacrifice,1,filter(self,anything))).
instruction(("Idol of Oblivion",2),1,game,might(newcomers)).

card("Idol of the Deep King").
legal("Idol of the Deep King").
mana_value("Idol of the Deep King",3).
cost_symbol("Idol of the Deep King",1,r).
identity("Idol of the Deep King",r).
printed("Idol of the Deep King",type(artifact)).
printed("Idol of the Deep King",color(r)).
printed("Idol of the Deep King",keyword("flash")).
printed("Idol of the Deep King",keyword("craft")).
printed("Idol of the Deep King",ability(("Idol of the Deep King",1))).
ability(("Idol of the Deep King",1),triggered).
targeted(("Idol of the Deep King",1)).
triggers(("Idol of the Deep King",1),enters(filter(self,anything))).
target(("Idol of the Deep King",1),1,1,1,any).
instruction(("Idol of the Deep King",1),1,slot(1),damage(2)).
face_of("Idol of the Deep King","Idol of the Deep King // Sovereign's Macuahuitl",1).

card("Idolized").
legal("Idolized").
mana_value("Idolized",2).
cost_symbol("Idolized",1,w).
identity("Idolized",w).
printed("Idolized",type(enchantment)).
printed("Idolized",subtype(enchantment,"Aura")).
printed("Idolized",color(w)).
printed("Idolized",keyword("enchant")).
printed("Idolized",ability(("Idolized",1))).
ability(("Idolized",1),static).
enchants(("Idolized",1)).
target(("Idolized",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Idolized",ability(("Idolized",2))).
ability(("Idolized",2),static).
ability(("Idolized",3),triggered).
lasting(("Idolized",3)).
on_source(("Idolized",3)).
unmodelled(("Idolized",3),size,filter(target,anything)).
continuous(("Idolized",2),1,filter(attached,anything),always).
change(("Idolized",2),1,add(ability(("Idolized",3)))).

card("Idris, Soul of the TARDIS").
legal("Idris, Soul of the TARDIS").
printed_size("Idris, Soul of the TARDIS",3,3).
mana_value("Idris, Soul of the TARDIS",3).
cost_symbol("Idris, Soul of the TARDIS",1,u).
cost_symbol("Idris, Soul of the TARDIS",2,r).
identity("Idris, Soul of the TARDIS",u).
identity("Idris, Soul of the TARDIS",r).
printed("Idris, Soul of the TARDIS",supertype(legendary)).
printed("Idris, Soul of the TARDIS",type(creature)).
printed("Idris, Soul of the TARDIS",subtype(creature,"Human")).
printed("Idris, Soul of the TARDIS",subtype(creature,"Incarnation")).
printed("Idris, Soul of the TARDIS",color(u)).
printed("Idris, Soul of the TARDIS",color(r)).
printed("Idris, Soul of the TARDIS",keyword("vanishing")).
printed("Idris, Soul of the TARDIS",ability(("Idris, Soul of the TARDIS",1))).
ability(("Idris, Soul of the TARDIS",1),triggered).
triggers(("Idris, Soul of the TARDIS",1),enters(filter(self,anything))).
instruction(("Idris, Soul of the TARDIS",1),1,all,might(presence)).
instruction(("Idris, Soul of the TARDIS",1),1,game,might(cards)).
printed("Idris, Soul of the TARDIS",ability(("Idris, Soul of the TARDIS",2))).
ability(("Idris, Soul of the TARDIS",2),static).
continuous(("Idris, Soul of the TARDIS",2),1,filter(self,anything),always).
change(("Idris, Soul of the TARDIS",2),1,borrow(filter(exiled_with,anything),activated)).
change(("Idris, Soul of the TARDIS",2),1,borrow(filter(exiled_with,anything),triggered)).
change(("Idris, Soul of the TARDIS",2),1,boost(total(mana_value,filter(exiled_with,anything)),total(mana_value,filter(exiled_with,anything)))).
returns_exiled("Idris, Soul of the TARDIS").
may_trigger(keyword("vanishing"),turn_begins(you)).
instruction(keyword("vanishing"),1,self,might(counters)).
instruction(keyword("vanishing"),1,self,might(presence)).
starts_with("Idris, Soul of the TARDIS","time",3).

card("Idyllic Beachfront").
legal("Idyllic Beachfront").
identity("Idyllic Beachfront",w).
identity("Idyllic Beachfront",u).
printed("Idyllic Beachfront",type(land)).
printed("Idyllic Beachfront",subtype(land,"Plains")).
printed("Idyllic Beachfront",subtype(land,"Island")).
printed("Idyllic Beachfront",ability(("Idyllic Beachfront",1))).
ability(("Idyllic Beachfront",1),static).
on_entering(("Idyllic Beachfront",1)).
instruction(("Idyllic Beachfront",1),1,self,tap).

card("Idyllic Grange").
legal("Idyllic Grange").
identity("Idyllic Grange",w).
printed("Idyllic Grange",type(land)).
printed("Idyllic Grange",subtype(land,"Plains")).
printed("Idyllic Grange",ability(("Idyllic Grange",1))).
ability(("Idyllic Grange",1),static).
on_entering(("Idyllic Grange",1)).
instruction(("Idyllic Grange",1),1,self,tap).
guard(("Idyllic Grange",1),1,only_if(non(at_least(count(filter(except(except(battlefield(you),self),self),subtype(land,"Plains"))),3)))).
printed("Idyllic Grange",ability(("Idyllic Grange",2))).
ability(("Idyllic Grange",2),triggered).
targeted(("Idyllic Grange",2)).
may_trigger(("Idyllic Grange",2),enters(filter(self,anything))).
may_trigger(("Idyllic Grange",2),tapping).
target(("Idyllic Grange",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Idyllic Grange",2),1,slot(1),put("+1/+1",1)).

card("Idyllic Tutor").
legal("Idyllic Tutor").
mana_value("Idyllic Tutor",3).
cost_symbol("Idyllic Tutor",1,w).
identity("Idyllic Tutor",w).
printed("Idyllic Tutor",type(sorcery)).
printed("Idyllic Tutor",color(w)).
printed("Idyllic Tutor",ability(("Idyllic Tutor",1))).
ability(("Idyllic Tutor",1),spell).
instruction(("Idyllic Tutor",1),1,game,might(cards)).

