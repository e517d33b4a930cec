% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Pacesetter Paragon").
legal("Pacesetter Paragon").
printed_size("Pacesetter Paragon",2,3).
mana_value("Pacesetter Paragon",3).
cost_symbol("Pacesetter Paragon",1,r).
identity("Pacesetter Paragon",r).
printed("Pacesetter Paragon",type(creature)).
printed("Pacesetter Paragon",subtype(creature,"Human")).
printed("Pacesetter Paragon",subtype(creature,"Pilot")).
printed("Pacesetter Paragon",color(r)).
printed("Pacesetter Paragon",ability(("Pacesetter Paragon",1))).
ability(("Pacesetter Paragon",1),activated).
lasting(("Pacesetter Paragon",1)).
continuous(("Pacesetter Paragon",1),1,filter(target,anything),always).
change(("Pacesetter Paragon",1),1,add(keyword("double strike"))).
restriction(("Pacesetter Paragon",1),once).
instruction(("Pacesetter Paragon",1),1,self,put("+1/+1",1)).
instruction(("Pacesetter Paragon",1),2,self,grant("double strike")).

card("Pacification Array").
legal("Pacification Array").
mana_value("Pacification Array",1).
printed("Pacification Array",type(artifact)).
printed("Pacification Array",ability(("Pacification Array",1))).
ability(("Pacification Array",1),activated).
tap_cost(("Pacification Array",1)).
targeted(("Pacification Array",1)).
target(("Pacification Array",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(creature))))).
instruction(("Pacification Array",1),1,slot(1),tap).

card("Pacifism").
legal("Pacifism").
mana_value("Pacifism",2).
cost_symbol("Pacifism",1,w).
identity("Pacifism",w).
printed("Pacifism",type(enchantment)).
printed("Pacifism",subtype(enchantment,"Aura")).
printed("Pacifism",color(w)).
printed("Pacifism",keyword("enchant")).
printed("Pacifism",ability(("Pacifism",1))).
ability(("Pacifism",1),static).
enchants(("Pacifism",1)).
target(("Pacifism",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Pacifism",ability(("Pacifism",2))).
ability(("Pacifism",2),static).

card("Pack a Punch").
mana_value("Pack a Punch",3).
cost_symbol("Pack a Punch",1,r).
cost_symbol("Pack a Punch",2,w).
identity("Pack a Punch",w).
identity("Pack a Punch",r).
printed("Pack a Punch",type(sorcery)).
printed("Pack a Punch",color(w)).
printed("Pack a Punch",color(r)).
unreadable("Pack a Punch").
printed("Pack a Punch",ability(("Pack a Punch",1))).
ability(("Pack a Punch",1),static).
unmodelled(("Pack a Punch",1),mana,filter(self,anything)).
unmodelled(("Pack a Punch",1),types,filter(battlefield(everyone),anything)).
unmodelled(("Pack a Punch",1),colors,filter(battlefield(everyone),anything)).
unmodelled(("Pack a Punch",1),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Pack a Punch",1),size,filter(battlefield(everyone),anything)).
unmodelled(("Pack a Punch",1),name,filter(battlefield(everyone),anything)).
unmodelled(("Pack a Punch",1),control,filter(battlefield(everyone),anything)).
unmodelled(("Pack a Punch",1),mana_of_others,filter(battlefield(everyone),anything)).
lasting(("Pack a Punch",1)).
face_of("Pack a Punch","Kirol, History Buff // Pack a Punch",2).

card("Pack Attack").
legal("Pack Attack").
mana_value("Pack Attack",3).
cost_symbol("Pack Attack",1,r).
identity("Pack Attack",r).
printed("Pack Attack",type(instant)).
printed("Pack Attack",color(r)).
printed("Pack Attack",ability(("Pack Attack",1))).
ability(("Pack Attack",1),spell).
lasting(("Pack Attack",1)).
unmodelled(("Pack Attack",1),size,filter(only(battlefield(everyone),attacking),type(creature))).
instruction(("Pack Attack",1),1,all,might(brief(size))).
instruction(("Pack Attack",1),2,game,draw).

card("Pack Guardian").
legal("Pack Guardian").
printed_size("Pack Guardian",4,3).
mana_value("Pack Guardian",4).
cost_symbol("Pack Guardian",1,g).
cost_symbol("Pack Guardian",2,g).
identity("Pack Guardian",g).
printed("Pack Guardian",type(creature)).
printed("Pack Guardian",subtype(creature,"Wolf")).
printed("Pack Guardian",subtype(creature,"Spirit")).
printed("Pack Guardian",color(g)).
printed("Pack Guardian",keyword("flash")).
printed("Pack Guardian",ability(("Pack Guardian",1))).
ability(("Pack Guardian",1),triggered).
triggers(("Pack Guardian",1),enters(filter(self,anything))).
instruction(("Pack Guardian",1),1,game,might(cards)).
instruction(("Pack Guardian",1),1,game,might(newcomers)).

card("Pack Hunt").
legal("Pack Hunt").
mana_value("Pack Hunt",4).
cost_symbol("Pack Hunt",1,g).
identity("Pack Hunt",g).
printed("Pack Hunt",type(sorcery)).
printed("Pack Hunt",color(g)).
printed("Pack Hunt",ability(("Pack Hunt",1))).
ability(("Pack Hunt",1),spell).
targeted(("Pack Hunt",1)).
target(("Pack Hunt",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Pack Hunt",1),1,slot(1),might(presence)).
instruction(("Pack Hunt",1),1,game,might(cards)).

card("Pack Leader").
legal("Pack Leader").
printed_size("Pack Leader",2,2).
mana_value("Pack Leader",2).
cost_symbol("Pack Leader",1,w).
identity("Pack Leader",w).
printed("Pack Leader",type(creature)).
printed("Pack Leader",subtype(creature,"Dog")).
printed("Pack Leader",color(w)).
printed("Pack Leader",ability(("Pack Leader",1))).
ability(("Pack Leader",1),static).
continuous(("Pack Leader",1),1,filter(except(battlefield(you),self),subtype(creature,"Dog")),always).
change(("Pack Leader",1),1,boost(1,1)).
printed("Pack Leader",ability(("Pack Leader",2))).
ability(("Pack Leader",2),triggered).

card("Pack Mastiff").
legal("Pack Mastiff").
printed_size("Pack Mastiff",2,2).
mana_value("Pack Mastiff",2).
cost_symbol("Pack Mastiff",1,r).
identity("Pack Mastiff",r).
printed("Pack Mastiff",type(creature)).
printed("Pack Mastiff",subtype(creature,"Dog")).
printed("Pack Mastiff",color(r)).
printed("Pack Mastiff",ability(("Pack Mastiff",1))).
ability(("Pack Mastiff",1),activated).
lasting(("Pack Mastiff",1)).
continuous(("Pack Mastiff",1),1,filter(only(battlefield(you),named("Pack Mastiff")),type(creature)),always).
change(("Pack Mastiff",1),1,boost(1,0)).
instruction(("Pack Mastiff",1),1,all,might(brief(size))).

card("Pack Rat").
legal("Pack Rat").
printed_size("Pack Rat",0,0).
mana_value("Pack Rat",2).
cost_symbol("Pack Rat",1,b).
identity("Pack Rat",b).
printed("Pack Rat",type(creature)).
printed("Pack Rat",subtype(creature,"Rat")).
printed("Pack Rat",color(b)).
printed("Pack Rat",ability(("Pack Rat",1))).
ability(("Pack Rat",1),static).
continuous(("Pack Rat",1),1,filter(self,anything),always).
change(("Pack Rat",1),1,define_size(count(filter(battlefield(you),subtype(creature,"Rat"))),count(filter(battlefield(you),subtype(creature,"Rat"))))).
printed("Pack Rat",ability(("Pack Rat",2))).
ability(("Pack Rat",2),activated).
cost(("Pack Rat",2),give(discard,1,filter(hand(you),anything))).
instruction(("Pack Rat",2),1,future,might(anything)).
frail("Pack Rat").

card("Pack's Betrayal").
legal("Pack's Betrayal").
mana_value("Pack's Betrayal",3).
cost_symbol("Pack's Betrayal",1,r).
identity("Pack's Betrayal",r).
printed("Pack's Betrayal",type(sorcery)).
printed("Pack's Betrayal",color(r)).
printed("Pack's Betrayal",ability(("Pack's Betrayal",1))).
ability(("Pack's Betrayal",1),spell).
targeted(("Pack's Betrayal",1)).
lasting(("Pack's Betrayal",1)).
continuous(("Pack's Betrayal",1),1,filter(target,anything),always).
change(("Pack's Betrayal",1),1,take_control).
change(("Pack's Betrayal",1),1,add(keyword("haste"))).
target(("Pack's Betrayal",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Pack's Betrayal",1),1,slot(1),seize(turn)).
instruction(("Pack's Betrayal",1),2,slot(1),untap).
instruction(("Pack's Betrayal",1),3,slot(1),grant("haste")).

card("Pack's Disdain").
legal("Pack's Disdain").
mana_value("Pack's Disdain",2).
cost_symbol("Pack's Disdain",1,b).
identity("Pack's Disdain",b).
printed("Pack's Disdain",type(instant)).
printed("Pack's Disdain",color(b)).
printed("Pack's Disdain",ability(("Pack's Disdain",1))).
ability(("Pack's Disdain",1),spell).
targeted(("Pack's Disdain",1)).
lasting(("Pack's Disdain",1)).
choice("Pack's Disdain",type,creature_types).
unmodelled(("Pack's Disdain",1),size,filter(target,anything)).
target(("Pack's Disdain",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Pack's Disdain",1),1,slot(1),might(brief(size))).
instruction(("Pack's Disdain",1),1,slot(1),might(presence)).

card("Pack's Favor").
legal("Pack's Favor").
mana_value("Pack's Favor",3).
cost_symbol("Pack's Favor",1,g).
identity("Pack's Favor",g).
printed("Pack's Favor",type(instant)).
printed("Pack's Favor",color(g)).
printed("Pack's Favor",keyword("convoke")).
printed("Pack's Favor",ability(("Pack's Favor",1))).
ability(("Pack's Favor",1),spell).
targeted(("Pack's Favor",1)).
lasting(("Pack's Favor",1)).
continuous(("Pack's Favor",1),1,filter(target,anything),always).
change(("Pack's Favor",1),1,boost(3,3)).
target(("Pack's Favor",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Pack's Favor",1),1,slot(1),boost(3,3)).

card("Packsong Pup").
legal("Packsong Pup").
printed_size("Packsong Pup",1,1).
mana_value("Packsong Pup",2).
cost_symbol("Packsong Pup",1,g).
identity("Packsong Pup",g).
printed("Packsong Pup",type(creature)).
printed("Packsong Pup",subtype(creature,"Wolf")).
printed("Packsong Pup",color(g)).
printed("Packsong Pup",ability(("Packsong Pup",1))).
ability(("Packsong Pup",1),triggered).
may_trigger(("Packsong Pup",1),turn_ends(you)).
triggers_if(("Packsong Pup",1),either(exists(filter(except(battlefield(you),self),subtype(creature,"Wolf"))),exists(filter(except(battlefield(you),self),subtype(creature,"Werewolf"))))).
instruction(("Packsong Pup",1),1,self,put("+1/+1",1)).
printed("Packsong Pup",ability(("Packsong Pup",2))).
ability(("Packsong Pup",2),triggered).
triggers(("Packsong Pup",2),dies(filter(self,anything))).
instruction(("Packsong Pup",2),1,game,might(life)).

card("Pact of Negation").
legal("Pact of Negation").
identity("Pact of Negation",u).
printed("Pact of Negation",type(instant)).
printed("Pact of Negation",color(u)).
printed("Pact of Negation",ability(("Pact of Negation",1))).
ability(("Pact of Negation",1),spell).
targeted(("Pact of Negation",1)).
target(("Pact of Negation",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Pact of Negation",1),1,slot(1),cancel).
instruction(("Pact of Negation",1),2,game,might(rules)).

card("Pact of the Serpent").
legal("Pact of the Serpent").
mana_value("Pact of the Serpent",3).
cost_symbol("Pact of the Serpent",1,b).
cost_symbol("Pact of the Serpent",2,b).
identity("Pact of the Serpent",b).
printed("Pact of the Serpent",type(sorcery)).
printed("Pact of the Serpent",color(b)).
printed("Pact of the Serpent",ability(("Pact of the Serpent",1))).
ability(("Pact of the Serpent",1),spell).
targeted(("Pact of the Serpent",1)).
target(("Pact of the Serpent",1),1,1,1,player(everyone)).
instruction(("Pact of the Serpent",1),1,game,might(life)).
instruction(("Pact of the Serpent",1),1,game,might(cards)).

card("Pact of the Titan").
legal("Pact of the Titan").
identity("Pact of the Titan",r).
printed("Pact of the Titan",type(instant)).
printed("Pact of the Titan",color(r)).
printed("Pact of the Titan",ability(("Pact of the Titan",1))).
ability(("Pact of the Titan",1),spell).
instruction(("Pact of the Titan",1),1,game,might(newcomers)).
instruction(("Pact of the Titan",1),1,game,might(rules)).

card("Pact Weapon").
legal("Pact Weapon").
mana_value("Pact Weapon",4).
cost_symbol("Pact Weapon",1,b).
identity("Pact Weapon",b).
printed("Pact Weapon",type(artifact)).
printed("Pact Weapon",subtype(artifact,"Equipment")).
printed("Pact Weapon",color(b)).
printed("Pact Weapon",keyword("equip")).
printed("Pact Weapon",ability(("Pact Weapon",1))).
ability(("Pact Weapon",1),static).
printed("Pact Weapon",ability(("Pact Weapon",2))).
ability(("Pact Weapon",2),triggered).
lasting(("Pact Weapon",2)).
unmodelled(("Pact Weapon",2),size,filter(target,anything)).
printed("Pact Weapon",ability(("Pact Weapon",3))).
ability(("Pact Weapon",3),activated).
targeted(("Pact Weapon",3)).
cost(("Pact Weapon",3),give(discard,1,filter(hand(you),anything))).
target(("Pact Weapon",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Pact Weapon",3),1,slot(1),attach).

card("Pactdoll Terror").
legal("Pactdoll Terror").
printed_size("Pactdoll Terror",3,4).
mana_value("Pactdoll Terror",4).
cost_symbol("Pactdoll Terror",1,b).
identity("Pactdoll Terror",b).
printed("Pactdoll Terror",type(artifact)).
printed("Pactdoll Terror",type(creature)).
printed("Pactdoll Terror",subtype(creature,"Toy")).
printed("Pactdoll Terror",color(b)).
printed("Pactdoll Terror",ability(("Pactdoll Terror",1))).
ability(("Pactdoll Terror",1),triggered).
triggers(("Pactdoll Terror",1),enters(filter(self,anything))).
triggers(("Pactdoll Terror",1),enters(filter(except(battlefield(you),self),type(artifact)))).
instruction(("Pactdoll Terror",1),1,players(opponents),lose_life(1)).
instruction(("Pactdoll Terror",1),2,players(you),gain_life(1)).

card("Padeem, Consul of Innovation").
legal("Padeem, Consul of Innovation").
printed_size("Padeem, Consul of Innovation",1,4).
mana_value("Padeem, Consul of Innovation",4).
cost_symbol("Padeem, Consul of Innovation",1,u).
identity("Padeem, Consul of Innovation",u).
printed("Padeem, Consul of Innovation",supertype(legendary)).
printed("Padeem, Consul of Innovation",type(creature)).
printed("Padeem, Consul of Innovation",subtype(creature,"Vedalken")).
printed("Padeem, Consul of Innovation",subtype(creature,"Artificer")).
printed("Padeem, Consul of Innovation",color(u)).
printed("Padeem, Consul of Innovation",ability(("Padeem, Consul of Innovation",1))).
ability(("Padeem, Consul of Innovation",1),static).
continuous(("Padeem, Consul of Innovation",1),1,filter(battlefield(you),type(artifact)),always).
change(("Padeem, Consul of Innovation",1),1,add(keyword("hexproof"))).
printed("Padeem, Consul of Innovation",ability(("Padeem, Consul of Innovation",2))).
ability(("Padeem, Consul of Innovation",2),triggered).
may_trigger(("Padeem, Consul of Innovation",2),turn_begins(you)).
triggers_if(("Padeem, Consul of Innovation",2),unknown).
instruction(("Padeem, Consul of Innovation",2),1,game,draw).

card("Page, Loose Leaf").
printed_size("Page, Loose Leaf",0,2).
mana_value("Page, Loose Leaf",2).
printed("Page, Loose Leaf",supertype(legendary)).
printed("Page, Loose Leaf",type(artifact)).
printed("Page, Loose Leaf",type(creature)).
printed("Page, Loose Leaf",subtype(creature,"Construct")).
printed("Page, Loose Leaf",ability(("Page, Loose Leaf",1))).
ability(("Page, Loose Leaf",1),activated).
tap_cost(("Page, Loose Leaf",1)).
adds(("Page, Loose Leaf",1),mana(c,1)).
instruction(("Page, Loose Leaf",1),1,game,might(mana)).
printed("Page, Loose Leaf",ability(("Page, Loose Leaf",2))).
ability(("Page, Loose Leaf",2),activated).
cost(("Page, Loose Leaf",2),unknown).
instruction(("Page, Loose Leaf",2),1,game,might(cards)).

card("Pain").
legal("Pain").
mana_value("Pain",1).
cost_symbol("Pain",1,b).
identity("Pain",b).
identity("Pain",r).
printed("Pain",type(sorcery)).
printed("Pain",color(b)).
printed("Pain",ability(("Pain",1))).
ability(("Pain",1),spell).
targeted(("Pain",1)).
target(("Pain",1),1,1,1,player(everyone)).
instruction(("Pain",1),1,game,might(cards)).
face_of("Pain","Pain // Suffering",1).

card("Pain 101").
mana_value("Pain 101",2).
cost_symbol("Pain 101",1,b).
identity("Pain 101",b).
printed("Pain 101",type(instant)).
printed("Pain 101",color(b)).
printed("Pain 101",ability(("Pain 101",1))).
ability(("Pain 101",1),spell).
targeted(("Pain 101",1)).
lasting(("Pain 101",1)).
ability(("Pain 101",2),triggered).
triggers(("Pain 101",2),dies(filter(self,anything))).
instruction(("Pain 101",2),1,future,might(anything)).
continuous(("Pain 101",1),1,filter(target,anything),always).
change(("Pain 101",1),1,add(keyword("deathtouch"))).
change(("Pain 101",1),1,add(ability(("Pain 101",2)))).
target(("Pain 101",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Pain 101",1),1,slot(1),might(brief(traits))).

card("Pain Distributor").
legal("Pain Distributor").
printed_size("Pain Distributor",2,3).
mana_value("Pain Distributor",3).
cost_symbol("Pain Distributor",1,r).
identity("Pain Distributor",r).
printed("Pain Distributor",type(creature)).
printed("Pain Distributor",subtype(creature,"Devil")).
printed("Pain Distributor",subtype(creature,"Citizen")).
printed("Pain Distributor",color(r)).
printed("Pain Distributor",keyword("menace")).
printed("Pain Distributor",ability(("Pain Distributor",1))).
ability(("Pain Distributor",1),triggered).
may_trigger(("Pain Distributor",1),cast(everyone,filter(self,anything))).
instruction(("Pain Distributor",1),1,game,might(newcomers)).
printed("Pain Distributor",ability(("Pain Distributor",2))).
ability(("Pain Distributor",2),triggered).
triggers(("Pain Distributor",2),dies(filter(battlefield(opponents),type(artifact)))).
instruction(("Pain Distributor",2),1,self,might(damage)).
instruction(("Pain Distributor",2),1,game,might(life)).

card("Pain for All").
legal("Pain for All").
mana_value("Pain for All",3).
cost_symbol("Pain for All",1,r).
identity("Pain for All",r).
printed("Pain for All",type(enchantment)).
printed("Pain for All",subtype(enchantment,"Aura")).
printed("Pain for All",color(r)).
printed("Pain for All",keyword("enchant")).
printed("Pain for All",ability(("Pain for All",1))).
ability(("Pain for All",1),static).
enchants(("Pain for All",1)).
target(("Pain for All",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
printed("Pain for All",ability(("Pain for All",2))).
ability(("Pain for All",2),triggered).
targeted(("Pain for All",2)).
triggers(("Pain for All",2),enters(filter(self,anything))).
target(("Pain for All",2),1,1,1,roughly(any)).
instruction(("Pain for All",2),1,all,might(damage)).
instruction(("Pain for All",2),1,game,might(life)).
printed("Pain for All",ability(("Pain for All",3))).
ability(("Pain for All",3),triggered).
may_trigger(("Pain for All",3),damage).
instruction(("Pain for All",3),1,all,might(damage)).
instruction(("Pain for All",3),1,game,might(life)).

card("Pain Kami").
legal("Pain Kami").
printed_size("Pain Kami",2,2).
mana_value("Pain Kami",3).
cost_symbol("Pain Kami",1,r).
identity("Pain Kami",r).
printed("Pain Kami",type(creature)).
printed("Pain Kami",subtype(creature,"Spirit")).
printed("Pain Kami",color(r)).
printed("Pain Kami",ability(("Pain Kami",1))).
ability(("Pain Kami",1),activated).
targeted(("Pain Kami",1)).
cost(("Pain Kami",1),x).
cost(("Pain Kami",1),give(sacrifice,1,filter(self,anything))).
target(("Pain Kami",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Pain Kami",1),1,slot(1),damage(x)).

card("Pain Magnification").
legal("Pain Magnification").
mana_value("Pain Magnification",3).
cost_symbol("Pain Magnification",1,b).
cost_symbol("Pain Magnification",2,r).
identity("Pain Magnification",b).
identity("Pain Magnification",r).
printed("Pain Magnification",type(enchantment)).
printed("Pain Magnification",color(b)).
printed("Pain Magnification",color(r)).
printed("Pain Magnification",ability(("Pain Magnification",1))).
ability(("Pain Magnification",1),triggered).
may_trigger(("Pain Magnification",1),damage).
instruction(("Pain Magnification",1),1,game,might(cards)).

card("Pain Seer").
legal("Pain Seer").
printed_size("Pain Seer",2,2).
mana_value("Pain Seer",2).
cost_symbol("Pain Seer",1,b).
identity("Pain Seer",b).
printed("Pain Seer",type(creature)).
printed("Pain Seer",subtype(creature,"Human")).
printed("Pain Seer",subtype(creature,"Wizard")).
printed("Pain Seer",color(b)).
printed("Pain Seer",ability(("Pain Seer",1))).
ability(("Pain Seer",1),triggered).
triggers(("Pain Seer",1),untaps(filter(self,anything))).
instruction(("Pain Seer",1),1,game,might(cards)).
instruction(("Pain Seer",1),1,game,might(life)).

card("Pain // Suffering").
legal("Pain // Suffering").
mana_value("Pain // Suffering",5).
cost_symbol("Pain // Suffering",1,b).
cost_symbol("Pain // Suffering",2,r).
identity("Pain // Suffering",b).
identity("Pain // Suffering",r).
printed("Pain // Suffering",type(sorcery)).
printed("Pain // Suffering",color(b)).
printed("Pain // Suffering",color(r)).

card("Painbringer").
legal("Painbringer").
printed_size("Painbringer",1,1).
mana_value("Painbringer",4).
cost_symbol("Painbringer",1,b).
cost_symbol("Painbringer",2,b).
identity("Painbringer",b).
printed("Painbringer",type(creature)).
printed("Painbringer",subtype(creature,"Human")).
printed("Painbringer",subtype(creature,"Minion")).
printed("Painbringer",color(b)).
printed("Painbringer",ability(("Painbringer",1))).
ability(("Painbringer",1),activated).
tap_cost(("Painbringer",1)).
targeted(("Painbringer",1)).
lasting(("Painbringer",1)).
unmodelled(("Painbringer",1),size,filter(target,anything)).
cost(("Painbringer",1),unknown).
target(("Painbringer",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Painbringer",1),1,slot(1),might(brief(size))).
instruction(("Painbringer",1),1,slot(1),might(presence)).

card("Painful Bond").
mana_value("Painful Bond",2).
cost_symbol("Painful Bond",1,b).
identity("Painful Bond",b).
printed("Painful Bond",type(instant)).
printed("Painful Bond",color(b)).
printed("Painful Bond",ability(("Painful Bond",1))).
ability(("Painful Bond",1),spell).
lasting(("Painful Bond",1)).
unmodelled(("Painful Bond",1),nonmana_abilities,filter(hand(you),anything)).
instruction(("Painful Bond",1),1,game,might(cards)).

card("Painful Lesson").
legal("Painful Lesson").
mana_value("Painful Lesson",3).
cost_symbol("Painful Lesson",1,b).
identity("Painful Lesson",b).
printed("Painful Lesson",type(sorcery)).
printed("Painful Lesson",color(b)).
printed("Painful Lesson",ability(("Painful Lesson",1))).
ability(("Painful Lesson",1),spell).
targeted(("Painful Lesson",1)).
target(("Painful Lesson",1),1,1,1,player(everyone)).
instruction(("Painful Lesson",1),1,game,might(life)).
instruction(("Painful Lesson",1),1,game,might(cards)).

card("Painful Memories").
legal("Painful Memories").
mana_value("Painful Memories",2).
cost_symbol("Painful Memories",1,b).
identity("Painful Memories",b).
printed("Painful Memories",type(sorcery)).
printed("Painful Memories",color(b)).
printed("Painful Memories",ability(("Painful Memories",1))).
ability(("Painful Memories",1),spell).
targeted(("Painful Memories",1)).
target(("Painful Memories",1),1,1,1,player(opponents)).
instruction(("Painful Memories",1),1,game,might(cards)).

card("Painful Quandary").
legal("Painful Quandary").
mana_value("Painful Quandary",5).
cost_symbol("Painful Quandary",1,b).
cost_symbol("Painful Quandary",2,b).
identity("Painful Quandary",b).
printed("Painful Quandary",type(enchantment)).
printed("Painful Quandary",color(b)).
printed("Painful Quandary",ability(("Painful Quandary",1))).
ability(("Painful Quandary",1),triggered).
triggers(("Painful Quandary",1),cast(opponents,filter(self,anything))).
instruction(("Painful Quandary",1),1,game,might(life)).
instruction(("Painful Quandary",1),1,game,might(cards)).

card("Painful Truths").
legal("Painful Truths").
mana_value("Painful Truths",3).
cost_symbol("Painful Truths",1,b).
identity("Painful Truths",b).
printed("Painful Truths",type(sorcery)).
printed("Painful Truths",color(b)).
printed("Painful Truths",ability(("Painful Truths",1))).
ability(("Painful Truths",1),spell).
instruction(("Painful Truths",1),1,game,might(life)).
instruction(("Painful Truths",1),1,game,might(cards)).

card("Painiac").
printed_size("Painiac",0,3).
mana_value("Painiac",3).
cost_symbol("Painiac",1,r).
identity("Painiac",r).
printed("Painiac",type(creature)).
printed("Painiac",subtype(creature,"Brainiac")).
printed("Painiac",color(r)).
printed("Painiac",ability(("Painiac",1))).
ability(("Painiac",1),triggered).
lasting(("Painiac",1)).
on_source(("Painiac",1)).
unmodelled(("Painiac",1),size,filter(target,anything)).
may_trigger(("Painiac",1),turn_begins(you)).
instruction(("Painiac",1),1,self,might(brief(size))).

card("Pain's Reward").
legal("Pain's Reward").
mana_value("Pain's Reward",3).
cost_symbol("Pain's Reward",1,b).
identity("Pain's Reward",b).
printed("Pain's Reward",type(sorcery)).
printed("Pain's Reward",color(b)).
printed("Pain's Reward",ability(("Pain's Reward",1))).
ability(("Pain's Reward",1),spell).
instruction(("Pain's Reward",1),1,future,might(anything)).

card("Painsmith").
legal("Painsmith").
printed_size("Painsmith",2,1).
mana_value("Painsmith",2).
cost_symbol("Painsmith",1,b).
identity("Painsmith",b).
printed("Painsmith",type(creature)).
printed("Painsmith",subtype(creature,"Human")).
printed("Painsmith",subtype(creature,"Artificer")).
printed("Painsmith",color(b)).
printed("Painsmith",ability(("Painsmith",1))).
ability(("Painsmith",1),triggered).
targeted(("Painsmith",1)).
lasting(("Painsmith",1)).
continuous(("Painsmith",1),1,filter(target,anything),always).
change(("Painsmith",1),1,boost(2,0)).
change(("Painsmith",1),1,add(keyword("deathtouch"))).
triggers(("Painsmith",1),cast(you,filter(self,type(artifact)))).
target(("Painsmith",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Painsmith",1),1,slot(1),might(brief(size))).
instruction(("Painsmith",1),1,slot(1),might(brief(traits))).

card("Painted Bluffs").
legal("Painted Bluffs").
printed("Painted Bluffs",type(land)).
printed("Painted Bluffs",subtype(land,"Desert")).
printed("Painted Bluffs",ability(("Painted Bluffs",1))).
ability(("Painted Bluffs",1),activated).
tap_cost(("Painted Bluffs",1)).
adds(("Painted Bluffs",1),mana(c,1)).
instruction(("Painted Bluffs",1),1,game,might(mana)).
printed("Painted Bluffs",ability(("Painted Bluffs",2))).
ability(("Painted Bluffs",2),activated).
tap_cost(("Painted Bluffs",2)).
adds(("Painted Bluffs",2),mana(any_color,1)).
instruction(("Painted Bluffs",2),1,game,might(mana)).

card("Painter's Servant").
legal("Painter's Servant").
printed_size("Painter's Servant",1,3).
mana_value("Painter's Servant",2).
printed("Painter's Servant",type(artifact)).
printed("Painter's Servant",type(creature)).
printed("Painter's Servant",subtype(creature,"Scarecrow")).
choice("Painter's Servant",color,colors).
printed("Painter's Servant",ability(("Painter's Servant",1))).
ability(("Painter's Servant",1),static).
printed("Painter's Servant",ability(("Painter's Servant",2))).
ability(("Painter's Servant",2),static).
continuous(("Painter's Servant",2),1,filter(union(elsewhere(everyone),battlefield(everyone)),anything),always).
change(("Painter's Servant",2),1,add_chosen(color,colors)).

card("Painter's Studio").
legal("Painter's Studio").
mana_value("Painter's Studio",3).
cost_symbol("Painter's Studio",1,r).
identity("Painter's Studio",r).
printed("Painter's Studio",type(enchantment)).
printed("Painter's Studio",subtype(enchantment,"Room")).
printed("Painter's Studio",color(r)).
printed("Painter's Studio",ability(("Painter's Studio",1))).
ability(("Painter's Studio",1),triggered).
triggers(("Painter's Studio",1),enters(filter(self,anything))).
instruction(("Painter's Studio",1),1,game,might(cards)).
face_of("Painter's Studio","Painter's Studio // Defaced Gallery",1).

card("Painter's Studio // Defaced Gallery").
legal("Painter's Studio // Defaced Gallery").
mana_value("Painter's Studio // Defaced Gallery",5).
cost_symbol("Painter's Studio // Defaced Gallery",1,r).
cost_symbol("Painter's Studio // Defaced Gallery",2,r).
identity("Painter's Studio // Defaced Gallery",r).
printed("Painter's Studio // Defaced Gallery",type(enchantment)).
printed("Painter's Studio // Defaced Gallery",subtype(enchantment,"Room")).
printed("Painter's Studio // Defaced Gallery",color(r)).
printed("Painter's Studio // Defaced Gallery",ability(("Painter's Studio // Defaced Gallery",1))).
ability(("Painter's Studio // Defaced Gallery",1),triggered).
triggers(("Painter's Studio // Defaced Gallery",1),enters(filter(self,anything))).
instruction(("Painter's Studio // Defaced Gallery",1),1,game,might(cards)).
printed("Painter's Studio // Defaced Gallery",ability(("Painter's Studio // Defaced Gallery",2))).
ability(("Painter's Studio // Defaced Gallery",2),triggered).
lasting(("Painter's Studio // Defaced Gallery",2)).
continuous(("Painter's Studio // Defaced Gallery",2),1,filter(only(battlefield(you),attacking),type(creature)),always).
change(("Painter's Studio // Defaced Gallery",2),1,boost(1,0)).

card("Painwracker Oni").
legal("Painwracker Oni").
printed_size("Painwracker Oni",5,4).
mana_value("Painwracker Oni",5).
cost_symbol("Painwracker Oni",1,b).
cost_symbol("Painwracker Oni",2,b).
identity("Painwracker Oni",b).
printed("Painwracker Oni",type(creature)).
printed("Painwracker Oni",subtype(creature,"Demon")).
printed("Painwracker Oni",subtype(creature,"Spirit")).
printed("Painwracker Oni",color(b)).
printed("Painwracker Oni",keyword("fear")).
printed("Painwracker Oni",ability(("Painwracker Oni",1))).
ability(("Painwracker Oni",1),triggered).
may_trigger(("Painwracker Oni",1),turn_begins(you)).
instruction(("Painwracker Oni",1),1,all,might(presence)).
instruction(("Painwracker Oni",1),1,game,might(cards)).

card("Pair o' Dice Lost").
legal("Pair o' Dice Lost").
mana_value("Pair o' Dice Lost",5).
cost_symbol("Pair o' Dice Lost",1,g).
cost_symbol("Pair o' Dice Lost",2,g).
identity("Pair o' Dice Lost",g).
printed("Pair o' Dice Lost",type(instant)).
printed("Pair o' Dice Lost",color(g)).
printed("Pair o' Dice Lost",ability(("Pair o' Dice Lost",1))).
ability(("Pair o' Dice Lost",1),spell).
instruction(("Pair o' Dice Lost",1),1,game,might(cards)).
instruction(("Pair o' Dice Lost",1),2,self,move(exile)).

card("Paired Tactician").
legal("Paired Tactician").
printed_size("Paired Tactician",3,2).
mana_value("Paired Tactician",3).
cost_symbol("Paired Tactician",1,w).
identity("Paired Tactician",w).
printed("Paired Tactician",type(creature)).
printed("Paired Tactician",subtype(creature,"Human")).
printed("Paired Tactician",subtype(creature,"Warrior")).
printed("Paired Tactician",color(w)).
printed("Paired Tactician",ability(("Paired Tactician",1))).
ability(("Paired Tactician",1),triggered).

card("Pako, Arcane Retriever").
legal("Pako, Arcane Retriever").
printed_size("Pako, Arcane Retriever",3,3).
mana_value("Pako, Arcane Retriever",5).
cost_symbol("Pako, Arcane Retriever",1,r).
cost_symbol("Pako, Arcane Retriever",2,g).
identity("Pako, Arcane Retriever",r).
identity("Pako, Arcane Retriever",g).
printed("Pako, Arcane Retriever",supertype(legendary)).
printed("Pako, Arcane Retriever",type(creature)).
printed("Pako, Arcane Retriever",subtype(creature,"Elemental")).
printed("Pako, Arcane Retriever",subtype(creature,"Dog")).
printed("Pako, Arcane Retriever",color(r)).
printed("Pako, Arcane Retriever",color(g)).
printed("Pako, Arcane Retriever",keyword("partner")).
printed("Pako, Arcane Retriever",keyword("haste")).
printed("Pako, Arcane Retriever",ability(("Pako, Arcane Retriever",1))).
ability(("Pako, Arcane Retriever",1),triggered).

card("Palace Familiar").
legal("Palace Familiar").
printed_size("Palace Familiar",1,1).
mana_value("Palace Familiar",2).
cost_symbol("Palace Familiar",1,u).
identity("Palace Familiar",u).
printed("Palace Familiar",type(creature)).
printed("Palace Familiar",subtype(creature,"Bird")).
printed("Palace Familiar",color(u)).
printed("Palace Familiar",keyword("flying")).
printed("Palace Familiar",ability(("Palace Familiar",1))).
ability(("Palace Familiar",1),triggered).
triggers(("Palace Familiar",1),dies(filter(self,anything))).
instruction(("Palace Familiar",1),1,game,draw).

card("Palace Guard").
legal("Palace Guard").
printed_size("Palace Guard",1,4).
mana_value("Palace Guard",3).
cost_symbol("Palace Guard",1,w).
identity("Palace Guard",w).
printed("Palace Guard",type(creature)).
printed("Palace Guard",subtype(creature,"Human")).
printed("Palace Guard",subtype(creature,"Soldier")).
printed("Palace Guard",color(w)).
printed("Palace Guard",ability(("Palace Guard",1))).
ability(("Palace Guard",1),static).

card("Palace Jailer").
legal("Palace Jailer").
printed_size("Palace Jailer",2,2).
mana_value("Palace Jailer",4).
cost_symbol("Palace Jailer",1,w).
cost_symbol("Palace Jailer",2,w).
identity("Palace Jailer",w).
printed("Palace Jailer",type(creature)).
printed("Palace Jailer",subtype(creature,"Human")).
printed("Palace Jailer",subtype(creature,"Soldier")).
printed("Palace Jailer",color(w)).
printed("Palace Jailer",ability(("Palace Jailer",1))).
ability(("Palace Jailer",1),triggered).
triggers(("Palace Jailer",1),enters(filter(self,anything))).
instruction(("Palace Jailer",1),1,game,might(life)).
printed("Palace Jailer",ability(("Palace Jailer",2))).
ability(("Palace Jailer",2),triggered).
targeted(("Palace Jailer",2)).
triggers(("Palace Jailer",2),enters(filter(self,anything))).
target(("Palace Jailer",2),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Palace Jailer",2),1,slot(1),might(presence)).
instruction(("Palace Jailer",2),1,game,might(cards)).
instruction(("Palace Jailer",2),1,game,might(life)).

card("Palace Sentinels").
legal("Palace Sentinels").
printed_size("Palace Sentinels",2,4).
mana_value("Palace Sentinels",4).
cost_symbol("Palace Sentinels",1,w).
identity("Palace Sentinels",w).
printed("Palace Sentinels",type(creature)).
printed("Palace Sentinels",subtype(creature,"Human")).
printed("Palace Sentinels",subtype(creature,"Soldier")).
printed("Palace Sentinels",color(w)).
printed("Palace Sentinels",ability(("Palace Sentinels",1))).
ability(("Palace Sentinels",1),triggered).
triggers(("Palace Sentinels",1),enters(filter(self,anything))).
instruction(("Palace Sentinels",1),1,game,might(life)).

card("Palace Siege").
legal("Palace Siege").
mana_value("Palace Siege",5).
cost_symbol("Palace Siege",1,b).
cost_symbol("Palace Siege",2,b).
identity("Palace Siege",b).
printed("Palace Siege",type(enchantment)).
printed("Palace Siege",color(b)).
choice("Palace Siege",mode,value("khans")).
choice("Palace Siege",mode,value("dragons")).
printed("Palace Siege",ability(("Palace Siege",1))).
ability(("Palace Siege",1),static).
printed("Palace Siege",ability(("Palace Siege",2))).
ability(("Palace Siege",2),static).
ability(("Palace Siege",4),triggered).
targeted(("Palace Siege",4)).
may_trigger(("Palace Siege",4),turn_begins(you)).
target(("Palace Siege",4),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Palace Siege",4),1,slot(1),might(presence)).
instruction(("Palace Siege",4),1,game,might(cards)).
continuous(("Palace Siege",2),1,filter(self,anything),chose(mode,"khans")).
change(("Palace Siege",2),1,add(ability(("Palace Siege",4)))).
printed("Palace Siege",ability(("Palace Siege",3))).
ability(("Palace Siege",3),static).
ability(("Palace Siege",5),triggered).
may_trigger(("Palace Siege",5),turn_begins(you)).
instruction(("Palace Siege",5),1,players(opponents),lose_life(2)).
instruction(("Palace Siege",5),2,players(you),gain_life(2)).
continuous(("Palace Siege",3),1,filter(self,anything),chose(mode,"dragons")).
change(("Palace Siege",3),1,add(ability(("Palace Siege",5)))).

card("Paladin Class").
legal("Paladin Class").
mana_value("Paladin Class",1).
cost_symbol("Paladin Class",1,w).
identity("Paladin Class",w).
printed("Paladin Class",type(enchantment)).
printed("Paladin Class",subtype(enchantment,"Class")).
printed("Paladin Class",color(w)).
printed("Paladin Class",ability(("Paladin Class",1))).
ability(("Paladin Class",1),static).
printed("Paladin Class",ability(("Paladin Class",2))).
ability(("Paladin Class",2),activated).
instruction(("Paladin Class",2),1,future,might(anything)).
printed("Paladin Class",ability(("Paladin Class",3))).
ability(("Paladin Class",3),static).
continuous(("Paladin Class",3),1,filter(battlefield(you),type(creature)),at_least(total(counters("level"),filter(self,anything)),2)).
change(("Paladin Class",3),1,boost(1,1)).
printed("Paladin Class",ability(("Paladin Class",4))).
ability(("Paladin Class",4),activated).
instruction(("Paladin Class",4),1,future,might(anything)).
printed("Paladin Class",ability(("Paladin Class",5))).
ability(("Paladin Class",5),static).
ability(("Paladin Class",6),triggered).
targeted(("Paladin Class",6)).
lasting(("Paladin Class",6)).
continuous(("Paladin Class",6),1,filter(target,anything),always).
change(("Paladin Class",6),1,add(keyword("double strike"))).
unmodelled(("Paladin Class",6),size,filter(target,anything)).
continuous(("Paladin Class",5),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),3)).
change(("Paladin Class",5),1,add(ability(("Paladin Class",6)))).

card("Paladin Danse, Steel Maverick").
legal("Paladin Danse, Steel Maverick").
printed_size("Paladin Danse, Steel Maverick",3,3).
mana_value("Paladin Danse, Steel Maverick",3).
cost_symbol("Paladin Danse, Steel Maverick",1,w).
identity("Paladin Danse, Steel Maverick",w).
printed("Paladin Danse, Steel Maverick",supertype(legendary)).
printed("Paladin Danse, Steel Maverick",type(artifact)).
printed("Paladin Danse, Steel Maverick",type(creature)).
printed("Paladin Danse, Steel Maverick",subtype(creature,"Synth")).
printed("Paladin Danse, Steel Maverick",subtype(creature,"Knight")).
printed("Paladin Danse, Steel Maverick",color(w)).
printed("Paladin Danse, Steel Maverick",keyword("vigilance")).
printed("Paladin Danse, Steel Maverick",keyword("lifelink")).
printed("Paladin Danse, Steel Maverick",ability(("Paladin Danse, Steel Maverick",1))).
ability(("Paladin Danse, Steel Maverick",1),activated).
lasting(("Paladin Danse, Steel Maverick",1)).
continuous(("Paladin Danse, Steel Maverick",1),1,filter(battlefield(you),both(type(creature),either(type(artifact),subtype(creature,"Human")))),always).
change(("Paladin Danse, Steel Maverick",1),1,add(keyword("indestructible"))).
cost(("Paladin Danse, Steel Maverick",1),give(exile,1,filter(self,anything))).
instruction(("Paladin Danse, Steel Maverick",1),1,each(filter(battlefield(you),both(type(creature),either(type(artifact),subtype(creature,"Human"))))),grant("indestructible")).

card("Paladin Elizabeth Taggerdy").
legal("Paladin Elizabeth Taggerdy").
printed_size("Paladin Elizabeth Taggerdy",3,2).
mana_value("Paladin Elizabeth Taggerdy",3).
cost_symbol("Paladin Elizabeth Taggerdy",1,r).
cost_symbol("Paladin Elizabeth Taggerdy",2,w).
identity("Paladin Elizabeth Taggerdy",w).
identity("Paladin Elizabeth Taggerdy",r).
printed("Paladin Elizabeth Taggerdy",supertype(legendary)).
printed("Paladin Elizabeth Taggerdy",type(creature)).
printed("Paladin Elizabeth Taggerdy",subtype(creature,"Human")).
printed("Paladin Elizabeth Taggerdy",subtype(creature,"Knight")).
printed("Paladin Elizabeth Taggerdy",color(w)).
printed("Paladin Elizabeth Taggerdy",color(r)).
printed("Paladin Elizabeth Taggerdy",ability(("Paladin Elizabeth Taggerdy",1))).
ability(("Paladin Elizabeth Taggerdy",1),triggered).

card("Paladin en-Vec").
legal("Paladin en-Vec").
printed_size("Paladin en-Vec",2,2).
mana_value("Paladin en-Vec",3).
cost_symbol("Paladin en-Vec",1,w).
cost_symbol("Paladin en-Vec",2,w).
identity("Paladin en-Vec",w).
printed("Paladin en-Vec",type(creature)).
printed("Paladin en-Vec",subtype(creature,"Human")).
printed("Paladin en-Vec",subtype(creature,"Knight")).
printed("Paladin en-Vec",color(w)).
printed("Paladin en-Vec",keyword("first strike")).
printed("Paladin en-Vec",keyword("protection from black")).
printed("Paladin en-Vec",keyword("protection from red")).
shield(keyword("protection from black"),protection,filter(self,color(b))).
shield(keyword("protection from red"),protection,filter(self,color(r))).

card("Paladin of Atonement").
legal("Paladin of Atonement").
printed_size("Paladin of Atonement",1,1).
mana_value("Paladin of Atonement",2).
cost_symbol("Paladin of Atonement",1,w).
identity("Paladin of Atonement",w).
printed("Paladin of Atonement",type(creature)).
printed("Paladin of Atonement",subtype(creature,"Vampire")).
printed("Paladin of Atonement",subtype(creature,"Knight")).
printed("Paladin of Atonement",color(w)).
printed("Paladin of Atonement",ability(("Paladin of Atonement",1))).
ability(("Paladin of Atonement",1),triggered).
may_trigger(("Paladin of Atonement",1),turn_begins(everyone)).
triggers_if(("Paladin of Atonement",1),unknown).
instruction(("Paladin of Atonement",1),1,self,put("+1/+1",1)).
printed("Paladin of Atonement",ability(("Paladin of Atonement",2))).
ability(("Paladin of Atonement",2),triggered).
triggers(("Paladin of Atonement",2),dies(filter(self,anything))).
instruction(("Paladin of Atonement",2),1,game,might(life)).

card("Paladin of Prahv").
legal("Paladin of Prahv").
printed_size("Paladin of Prahv",3,4).
mana_value("Paladin of Prahv",6).
cost_symbol("Paladin of Prahv",1,w).
cost_symbol("Paladin of Prahv",2,w).
identity("Paladin of Prahv",w).
printed("Paladin of Prahv",type(creature)).
printed("Paladin of Prahv",subtype(creature,"Human")).
printed("Paladin of Prahv",subtype(creature,"Knight")).
printed("Paladin of Prahv",color(w)).
printed("Paladin of Prahv",ability(("Paladin of Prahv",1))).
ability(("Paladin of Prahv",1),triggered).
may_trigger(("Paladin of Prahv",1),damage).
instruction(("Paladin of Prahv",1),1,game,might(life)).
printed("Paladin of Prahv",ability(("Paladin of Prahv",2))).
ability(("Paladin of Prahv",2),activated).
cost(("Paladin of Prahv",2),give(reveal,1,filter(self,anything))).
restriction(("Paladin of Prahv",2),elsewhere).

card("Paladin of Predation").
legal("Paladin of Predation").
printed_size("Paladin of Predation",6,7).
mana_value("Paladin of Predation",7).
cost_symbol("Paladin of Predation",1,g).
cost_symbol("Paladin of Predation",2,g).
identity("Paladin of Predation",g).
printed("Paladin of Predation",type(creature)).
printed("Paladin of Predation",subtype(creature,"Phyrexian")).
printed("Paladin of Predation",subtype(creature,"Knight")).
printed("Paladin of Predation",color(g)).
printed("Paladin of Predation",keyword("toxic")).
printed("Paladin of Predation",ability(("Paladin of Predation",1))).
ability(("Paladin of Predation",1),static).

card("Paladin of the Bloodstained").
legal("Paladin of the Bloodstained").
printed_size("Paladin of the Bloodstained",3,2).
mana_value("Paladin of the Bloodstained",4).
cost_symbol("Paladin of the Bloodstained",1,w).
identity("Paladin of the Bloodstained",w).
printed("Paladin of the Bloodstained",type(creature)).
printed("Paladin of the Bloodstained",subtype(creature,"Vampire")).
printed("Paladin of the Bloodstained",subtype(creature,"Knight")).
printed("Paladin of the Bloodstained",color(w)).
printed("Paladin of the Bloodstained",ability(("Paladin of the Bloodstained",1))).
ability(("Paladin of the Bloodstained",1),triggered).
triggers(("Paladin of the Bloodstained",1),enters(filter(self,anything))).
instruction(("Paladin of the Bloodstained",1),1,game,might(newcomers)).

card("Paladin's Arms").
legal("Paladin's Arms").
mana_value("Paladin's Arms",3).
cost_symbol("Paladin's Arms",1,w).
identity("Paladin's Arms",w).
printed("Paladin's Arms",type(artifact)).
printed("Paladin's Arms",subtype(artifact,"Equipment")).
printed("Paladin's Arms",color(w)).
printed("Paladin's Arms",keyword("job select")).
printed("Paladin's Arms",keyword("equip")).
printed("Paladin's Arms",ability(("Paladin's Arms",1))).
ability(("Paladin's Arms",1),static).
continuous(("Paladin's Arms",1),1,filter(attached,anything),always).
change(("Paladin's Arms",1),1,boost(2,1)).
change(("Paladin's Arms",1),1,add(keyword("ward"))).
change(("Paladin's Arms",1),1,add(subtype(creature,"Knight"))).
printed("Paladin's Arms",ability(("Paladin's Arms",2))).
ability(("Paladin's Arms",2),activated).
targeted(("Paladin's Arms",2)).
target(("Paladin's Arms",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Paladin's Arms",2),1,slot(1),attach).
triggers(keyword("job select"),enters(filter(self,anything))).
instruction(keyword("job select"),1,game,might(newcomers)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Paladin's Shield").
legal("Paladin's Shield").
mana_value("Paladin's Shield",2).
cost_symbol("Paladin's Shield",1,w).
identity("Paladin's Shield",w).
printed("Paladin's Shield",type(artifact)).
printed("Paladin's Shield",subtype(artifact,"Equipment")).
printed("Paladin's Shield",color(w)).
printed("Paladin's Shield",keyword("flash")).
printed("Paladin's Shield",keyword("equip")).
printed("Paladin's Shield",ability(("Paladin's Shield",1))).
ability(("Paladin's Shield",1),triggered).
targeted(("Paladin's Shield",1)).
triggers(("Paladin's Shield",1),enters(filter(self,anything))).
target(("Paladin's Shield",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Paladin's Shield",1),1,all,might(traits)).
instruction(("Paladin's Shield",1),1,all,might(size)).
instruction(("Paladin's Shield",1),1,all,might(presence)).
printed("Paladin's Shield",ability(("Paladin's Shield",2))).
ability(("Paladin's Shield",2),static).
continuous(("Paladin's Shield",2),1,filter(attached,anything),always).
change(("Paladin's Shield",2),1,boost(0,2)).
printed("Paladin's Shield",ability(("Paladin's Shield",3))).
ability(("Paladin's Shield",3),activated).
targeted(("Paladin's Shield",3)).
target(("Paladin's Shield",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Paladin's Shield",3),1,slot(1),attach).

card("Palani's Hatcher").
legal("Palani's Hatcher").
printed_size("Palani's Hatcher",5,3).
mana_value("Palani's Hatcher",5).
cost_symbol("Palani's Hatcher",1,r).
cost_symbol("Palani's Hatcher",2,g).
identity("Palani's Hatcher",r).
identity("Palani's Hatcher",g).
printed("Palani's Hatcher",type(creature)).
printed("Palani's Hatcher",subtype(creature,"Dinosaur")).
printed("Palani's Hatcher",color(r)).
printed("Palani's Hatcher",color(g)).
printed("Palani's Hatcher",ability(("Palani's Hatcher",1))).
ability(("Palani's Hatcher",1),static).
continuous(("Palani's Hatcher",1),1,filter(except(battlefield(you),self),subtype(creature,"Dinosaur")),always).
change(("Palani's Hatcher",1),1,add(keyword("haste"))).
printed("Palani's Hatcher",ability(("Palani's Hatcher",2))).
ability(("Palani's Hatcher",2),triggered).
triggers(("Palani's Hatcher",2),enters(filter(self,anything))).
instruction(("Palani's Hatcher",2),1,game,might(newcomers)).
printed("Palani's Hatcher",ability(("Palani's Hatcher",3))).
ability(("Palani's Hatcher",3),triggered).
may_trigger(("Palani's Hatcher",3),turn_ends(you)).
triggers_if(("Palani's Hatcher",3),exists(filter(battlefield(you),subtype(creature,"Egg")))).
instruction(("Palani's Hatcher",3),1,all,might(presence)).
instruction(("Palani's Hatcher",3),1,game,might(cards)).
instruction(("Palani's Hatcher",3),1,game,might(newcomers)).

card("Palantír of Orthanc").
legal("Palantír of Orthanc").
mana_value("Palantír of Orthanc",3).
printed("Palantír of Orthanc",supertype(legendary)).
printed("Palantír of Orthanc",type(artifact)).
printed("Palantír of Orthanc",ability(("Palantír of Orthanc",1))).
ability(("Palantír of Orthanc",1),triggered).
targeted(("Palantír of Orthanc",1)).
may_trigger(("Palantír of Orthanc",1),turn_ends(you)).
target(("Palantír of Orthanc",1),1,1,1,player(opponents)).
instruction(("Palantír of Orthanc",1),1,self,put("influence",1)).
instruction(("Palantír of Orthanc",1),2,slot(1),might(traits)).
instruction(("Palantír of Orthanc",1),2,game,might(cards)).
instruction(("Palantír of Orthanc",1),2,game,might(life)).

card("Palazzo Archers").
legal("Palazzo Archers").
printed_size("Palazzo Archers",2,3).
mana_value("Palazzo Archers",3).
cost_symbol("Palazzo Archers",1,g).
identity("Palazzo Archers",g).
printed("Palazzo Archers",type(creature)).
printed("Palazzo Archers",subtype(creature,"Human")).
printed("Palazzo Archers",subtype(creature,"Archer")).
printed("Palazzo Archers",color(g)).
printed("Palazzo Archers",keyword("reach")).
printed("Palazzo Archers",ability(("Palazzo Archers",1))).
ability(("Palazzo Archers",1),triggered).

card("Pale Bears").
legal("Pale Bears").
printed_size("Pale Bears",2,2).
mana_value("Pale Bears",3).
cost_symbol("Pale Bears",1,g).
identity("Pale Bears",g).
printed("Pale Bears",type(creature)).
printed("Pale Bears",subtype(creature,"Bear")).
printed("Pale Bears",color(g)).
printed("Pale Bears",keyword("islandwalk")).

card("Pale Moon").
legal("Pale Moon").
mana_value("Pale Moon",2).
cost_symbol("Pale Moon",1,u).
identity("Pale Moon",u).
printed("Pale Moon",type(instant)).
printed("Pale Moon",color(u)).
printed("Pale Moon",ability(("Pale Moon",1))).
ability(("Pale Moon",1),spell).
lasting(("Pale Moon",1)).
replaces(("Pale Moon",1),filter(battlefield(everyone),both(non(supertype(basic)),type(land))),always,tapped,become(c,same)).
instruction(("Pale Moon",1),1,game,begin(turn)).
instruction(("Pale Moon",1),1,all,otherwise(tapped)).
instruction(("Pale Moon",1),1,future,otherwise(mana_rules)).

card("Pale Recluse").
legal("Pale Recluse").
printed_size("Pale Recluse",4,5).
mana_value("Pale Recluse",6).
cost_symbol("Pale Recluse",1,g).
cost_symbol("Pale Recluse",2,w).
identity("Pale Recluse",w).
identity("Pale Recluse",g).
printed("Pale Recluse",type(creature)).
printed("Pale Recluse",subtype(creature,"Spider")).
printed("Pale Recluse",color(w)).
printed("Pale Recluse",color(g)).
printed("Pale Recluse",keyword("reach")).
printed("Pale Recluse",keyword("forestcycling")).
printed("Pale Recluse",keyword("plainscycling")).
printed("Pale Recluse",ability(("Pale Recluse",1))).
ability(("Pale Recluse",1),activated).
cost(("Pale Recluse",1),give(discard,1,filter(self,anything))).
restriction(("Pale Recluse",1),elsewhere).
printed("Pale Recluse",ability(("Pale Recluse",2))).
ability(("Pale Recluse",2),activated).
cost(("Pale Recluse",2),give(discard,1,filter(self,anything))).
restriction(("Pale Recluse",2),elsewhere).

card("Pale Rider of Trostad").
legal("Pale Rider of Trostad").
printed_size("Pale Rider of Trostad",3,3).
mana_value("Pale Rider of Trostad",2).
cost_symbol("Pale Rider of Trostad",1,b).
identity("Pale Rider of Trostad",b).
printed("Pale Rider of Trostad",type(creature)).
printed("Pale Rider of Trostad",subtype(creature,"Spirit")).
printed("Pale Rider of Trostad",color(b)).
printed("Pale Rider of Trostad",keyword("skulk")).
printed("Pale Rider of Trostad",ability(("Pale Rider of Trostad",1))).
ability(("Pale Rider of Trostad",1),triggered).
triggers(("Pale Rider of Trostad",1),enters(filter(self,anything))).
instruction(("Pale Rider of Trostad",1),1,game,might(cards)).

card("Pale Wayfarer").
legal("Pale Wayfarer").
printed_size("Pale Wayfarer",4,4).
mana_value("Pale Wayfarer",7).
cost_symbol("Pale Wayfarer",1,w).
cost_symbol("Pale Wayfarer",2,w).
identity("Pale Wayfarer",w).
printed("Pale Wayfarer",type(creature)).
printed("Pale Wayfarer",subtype(creature,"Spirit")).
printed("Pale Wayfarer",subtype(creature,"Giant")).
printed("Pale Wayfarer",color(w)).
printed("Pale Wayfarer",ability(("Pale Wayfarer",1))).
ability(("Pale Wayfarer",1),activated).
targeted(("Pale Wayfarer",1)).
lasting(("Pale Wayfarer",1)).
continuous(("Pale Wayfarer",1),1,filter(target,anything),always).
change(("Pale Wayfarer",1),1,add(keyword("protection from the color of its controller's choice"))).
cost(("Pale Wayfarer",1),untap).
target(("Pale Wayfarer",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Pale Wayfarer",1),1,slot(1),might(brief(traits))).
shield(keyword("protection from the color of its controller's choice"),protection,unknown).

card("Paleoloth").
legal("Paleoloth").
printed_size("Paleoloth",5,5).
mana_value("Paleoloth",6).
cost_symbol("Paleoloth",1,g).
cost_symbol("Paleoloth",2,g).
identity("Paleoloth",g).
printed("Paleoloth",type(creature)).
printed("Paleoloth",subtype(creature,"Beast")).
printed("Paleoloth",color(g)).
printed("Paleoloth",ability(("Paleoloth",1))).
ability(("Paleoloth",1),triggered).
targeted(("Paleoloth",1)).
triggers(("Paleoloth",1),enters(filter(except(battlefield(you),self),both(type(creature),at_least(power,5))))).
target(("Paleoloth",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Paleoloth",1),1,slot(1),might(presence)).
instruction(("Paleoloth",1),1,game,might(cards)).

card("Paleontologist's Pick-Axe").
legal("Paleontologist's Pick-Axe").
mana_value("Paleontologist's Pick-Axe",2).
printed("Paleontologist's Pick-Axe",type(artifact)).
printed("Paleontologist's Pick-Axe",subtype(artifact,"Equipment")).
printed("Paleontologist's Pick-Axe",keyword("equip")).
printed("Paleontologist's Pick-Axe",keyword("craft")).
printed("Paleontologist's Pick-Axe",ability(("Paleontologist's Pick-Axe",1))).
ability(("Paleontologist's Pick-Axe",1),triggered).
printed("Paleontologist's Pick-Axe",ability(("Paleontologist's Pick-Axe",2))).
ability(("Paleontologist's Pick-Axe",2),activated).
targeted(("Paleontologist's Pick-Axe",2)).
target(("Paleontologist's Pick-Axe",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Paleontologist's Pick-Axe",2),1,slot(1),attach).
face_of("Paleontologist's Pick-Axe","Paleontologist's Pick-Axe // Dinosaur Headdress",1).

card("Paliano").
printed("Paliano",type(plane)).
printed("Paliano",subtype(plane,"Fiora")).
printed("Paliano",ability(("Paliano",1))).
ability(("Paliano",1),triggered).
printed("Paliano",ability(("Paliano",2))).
ability(("Paliano",2),triggered).

card("Paliano, the High City").
legal("Paliano, the High City").
printed("Paliano, the High City",supertype(legendary)).
printed("Paliano, the High City",type(land)).
printed("Paliano, the High City",ability(("Paliano, the High City",1))).
ability(("Paliano, the High City",1),static).
printed("Paliano, the High City",ability(("Paliano, the High City",2))).
ability(("Paliano, the High City",2),activated).
tap_cost(("Paliano, the High City",2)).
instruction(("Paliano, the High City",2),1,game,might(mana)).
choice("Paliano, the High City",color,colors).
choice("Paliano, the High City",second_color,colors).
choice("Paliano, the High City",third_color,colors).
adds(("Paliano, the High City",2),mana(or(or(chosen(color),chosen(second_color)),chosen(third_color)),1)).

card("Paliano Vanguard").
legal("Paliano Vanguard").
printed_size("Paliano Vanguard",2,2).
mana_value("Paliano Vanguard",2).
cost_symbol("Paliano Vanguard",1,w).
identity("Paliano Vanguard",w).
printed("Paliano Vanguard",type(creature)).
printed("Paliano Vanguard",subtype(creature,"Human")).
printed("Paliano Vanguard",subtype(creature,"Soldier")).
printed("Paliano Vanguard",color(w)).
printed("Paliano Vanguard",ability(("Paliano Vanguard",1))).
ability(("Paliano Vanguard",1),static).
printed("Paliano Vanguard",ability(("Paliano Vanguard",2))).
ability(("Paliano Vanguard",2),static).
printed("Paliano Vanguard",ability(("Paliano Vanguard",3))).
ability(("Paliano Vanguard",3),static).
unmodelled(("Paliano Vanguard",3),size,filter(except(battlefield(you),self),type(creature))).

card("Palinchron").
legal("Palinchron").
printed_size("Palinchron",4,5).
mana_value("Palinchron",7).
cost_symbol("Palinchron",1,u).
cost_symbol("Palinchron",2,u).
identity("Palinchron",u).
printed("Palinchron",type(creature)).
printed("Palinchron",subtype(creature,"Illusion")).
printed("Palinchron",color(u)).
printed("Palinchron",keyword("flying")).
printed("Palinchron",ability(("Palinchron",1))).
ability(("Palinchron",1),triggered).
triggers(("Palinchron",1),enters(filter(self,anything))).
instruction(("Palinchron",1),1,all,might(tapped)).
printed("Palinchron",ability(("Palinchron",2))).
ability(("Palinchron",2),activated).
instruction(("Palinchron",2),1,self,move(bounce)).

card("Palisade Giant").
legal("Palisade Giant").
printed_size("Palisade Giant",2,7).
mana_value("Palisade Giant",6).
cost_symbol("Palisade Giant",1,w).
cost_symbol("Palisade Giant",2,w).
identity("Palisade Giant",w).
printed("Palisade Giant",type(creature)).
printed("Palisade Giant",subtype(creature,"Giant")).
printed("Palisade Giant",subtype(creature,"Soldier")).
printed("Palisade Giant",color(w)).
printed("Palisade Giant",ability(("Palisade Giant",1))).
ability(("Palisade Giant",1),static).
governs(("Palisade Giant",1),unread(damage),all,always).
governs(("Palisade Giant",1),unread(redirecting),filter(self,anything),always).

card("Palladia-Mors").
legal("Palladia-Mors").
printed_size("Palladia-Mors",7,7).
mana_value("Palladia-Mors",8).
cost_symbol("Palladia-Mors",1,r).
cost_symbol("Palladia-Mors",2,r).
cost_symbol("Palladia-Mors",3,g).
cost_symbol("Palladia-Mors",4,g).
cost_symbol("Palladia-Mors",5,w).
cost_symbol("Palladia-Mors",6,w).
identity("Palladia-Mors",w).
identity("Palladia-Mors",r).
identity("Palladia-Mors",g).
printed("Palladia-Mors",supertype(legendary)).
printed("Palladia-Mors",type(creature)).
printed("Palladia-Mors",subtype(creature,"Elder")).
printed("Palladia-Mors",subtype(creature,"Dragon")).
printed("Palladia-Mors",color(w)).
printed("Palladia-Mors",color(r)).
printed("Palladia-Mors",color(g)).
printed("Palladia-Mors",keyword("flying")).
printed("Palladia-Mors",keyword("trample")).
printed("Palladia-Mors",ability(("Palladia-Mors",1))).
ability(("Palladia-Mors",1),triggered).
may_trigger(("Palladia-Mors",1),turn_begins(you)).
instruction(("Palladia-Mors",1),1,self,might(presence)).
instruction(("Palladia-Mors",1),1,game,might(cards)).

card("Palladia-Mors, the Ruiner").
legal("Palladia-Mors, the Ruiner").
printed_size("Palladia-Mors, the Ruiner",6,6).
mana_value("Palladia-Mors, the Ruiner",6).
cost_symbol("Palladia-Mors, the Ruiner",1,r).
cost_symbol("Palladia-Mors, the Ruiner",2,g).
cost_symbol("Palladia-Mors, the Ruiner",3,w).
identity("Palladia-Mors, the Ruiner",w).
identity("Palladia-Mors, the Ruiner",r).
identity("Palladia-Mors, the Ruiner",g).
printed("Palladia-Mors, the Ruiner",supertype(legendary)).
printed("Palladia-Mors, the Ruiner",type(creature)).
printed("Palladia-Mors, the Ruiner",subtype(creature,"Elder")).
printed("Palladia-Mors, the Ruiner",subtype(creature,"Dragon")).
printed("Palladia-Mors, the Ruiner",color(w)).
printed("Palladia-Mors, the Ruiner",color(r)).
printed("Palladia-Mors, the Ruiner",color(g)).
printed("Palladia-Mors, the Ruiner",keyword("flying")).
printed("Palladia-Mors, the Ruiner",keyword("vigilance")).
printed("Palladia-Mors, the Ruiner",keyword("trample")).
printed("Palladia-Mors, the Ruiner",ability(("Palladia-Mors, the Ruiner",1))).
ability(("Palladia-Mors, the Ruiner",1),static).
unmodelled(("Palladia-Mors, the Ruiner",1),keyword("hexproof"),filter(self,anything)).

card("Palladium Myr").
legal("Palladium Myr").
printed_size("Palladium Myr",2,2).
mana_value("Palladium Myr",3).
printed("Palladium Myr",type(artifact)).
printed("Palladium Myr",type(creature)).
printed("Palladium Myr",subtype(creature,"Myr")).
printed("Palladium Myr",ability(("Palladium Myr",1))).
ability(("Palladium Myr",1),activated).
tap_cost(("Palladium Myr",1)).
adds(("Palladium Myr",1),mana(c,2)).
instruction(("Palladium Myr",1),1,game,might(mana)).

card("Palliation Accord").
legal("Palliation Accord").
mana_value("Palliation Accord",5).
cost_symbol("Palliation Accord",1,w).
cost_symbol("Palliation Accord",2,u).
identity("Palliation Accord",w).
identity("Palliation Accord",u).
printed("Palliation Accord",type(enchantment)).
printed("Palliation Accord",color(w)).
printed("Palliation Accord",color(u)).
printed("Palliation Accord",ability(("Palliation Accord",1))).
ability(("Palliation Accord",1),triggered).
triggers(("Palliation Accord",1),taps(filter(battlefield(opponents),type(creature)))).
instruction(("Palliation Accord",1),1,self,put("palliation",1)).
other_trigger(("Palliation Accord",1),filter(battlefield(opponents),type(creature)),always,becomes_tapped).
trigger_effect(("Palliation Accord",1),1,counter(put,"palliation")).
printed("Palliation Accord",ability(("Palliation Accord",2))).
ability(("Palliation Accord",2),activated).
cost(("Palliation Accord",2),remove("palliation",1)).
instruction(("Palliation Accord",2),1,future,might(shield)).

card("Pallid Mycoderm").
legal("Pallid Mycoderm").
printed_size("Pallid Mycoderm",2,4).
mana_value("Pallid Mycoderm",4).
cost_symbol("Pallid Mycoderm",1,w).
identity("Pallid Mycoderm",w).
printed("Pallid Mycoderm",type(creature)).
printed("Pallid Mycoderm",subtype(creature,"Fungus")).
printed("Pallid Mycoderm",color(w)).
printed("Pallid Mycoderm",ability(("Pallid Mycoderm",1))).
ability(("Pallid Mycoderm",1),triggered).
may_trigger(("Pallid Mycoderm",1),turn_begins(you)).
instruction(("Pallid Mycoderm",1),1,self,put("spore",1)).
printed("Pallid Mycoderm",ability(("Pallid Mycoderm",2))).
ability(("Pallid Mycoderm",2),activated).
cost(("Pallid Mycoderm",2),remove("spore",3)).
instruction(("Pallid Mycoderm",2),1,game,might(newcomers)).
printed("Pallid Mycoderm",ability(("Pallid Mycoderm",3))).
ability(("Pallid Mycoderm",3),activated).
lasting(("Pallid Mycoderm",3)).
continuous(("Pallid Mycoderm",3),1,filter(battlefield(you),both(type(creature),either(subtype(creature,"Fungus"),subtype(creature,"Saproling")))),always).
change(("Pallid Mycoderm",3),1,boost(1,1)).
cost(("Pallid Mycoderm",3),give(sacrifice,1,filter(battlefield(everyone),subtype(creature,"Saproling")))).
instruction(("Pallid Mycoderm",3),1,each(filter(battlefield(you),both(type(creature),either(subtype(creature,"Fungus"),subtype(creature,"Saproling"))))),boost(1,1)).

card("Pallimud").
legal("Pallimud").
printed_size("Pallimud",0,3).
mana_value("Pallimud",3).
cost_symbol("Pallimud",1,r).
identity("Pallimud",r).
printed("Pallimud",type(creature)).
printed("Pallimud",subtype(creature,"Beast")).
printed("Pallimud",color(r)).
choice("Pallimud",player,opponents).
printed("Pallimud",ability(("Pallimud",1))).
ability(("Pallimud",1),static).
printed("Pallimud",ability(("Pallimud",2))).
ability(("Pallimud",2),static).
continuous(("Pallimud",2),1,filter(self,anything),always).
change(("Pallimud",2),1,define_size(count(filter(only(battlefield(chosen_player),tapped),type(land))),same)).

card("Pampered Loamfrill").
printed_size("Pampered Loamfrill",1,1).
mana_value("Pampered Loamfrill",1).
cost_symbol("Pampered Loamfrill",1,g).
identity("Pampered Loamfrill",g).
printed("Pampered Loamfrill",type(creature)).
printed("Pampered Loamfrill",subtype(creature,"Lizard")).
printed("Pampered Loamfrill",color(g)).
printed("Pampered Loamfrill",keyword("deathtouch")).
printed("Pampered Loamfrill",ability(("Pampered Loamfrill",1))).
ability(("Pampered Loamfrill",1),activated).
targeted(("Pampered Loamfrill",1)).
lasting(("Pampered Loamfrill",1)).
unmodelled(("Pampered Loamfrill",1),size,filter(target,anything)).
unmodelled(("Pampered Loamfrill",1),keyword("deathtouch"),filter(target,anything)).
cost(("Pampered Loamfrill",1),give(exile,1,filter(self,anything))).
restriction(("Pampered Loamfrill",1),elsewhere).

card("Panacea").
legal("Panacea").
mana_value("Panacea",4).
printed("Panacea",type(artifact)).
printed("Panacea",ability(("Panacea",1))).
ability(("Panacea",1),activated).
tap_cost(("Panacea",1)).
targeted(("Panacea",1)).
cost(("Panacea",1),x).
target(("Panacea",1),1,1,1,any).
instruction(("Panacea",1),1,future,might(shield)).

card("Pandemonium").
legal("Pandemonium").
mana_value("Pandemonium",4).
cost_symbol("Pandemonium",1,r).
identity("Pandemonium",r).
printed("Pandemonium",type(enchantment)).
printed("Pandemonium",color(r)).
printed("Pandemonium",ability(("Pandemonium",1))).
ability(("Pandemonium",1),triggered).
targeted(("Pandemonium",1)).
triggers(("Pandemonium",1),enters(filter(battlefield(everyone),type(creature)))).
target(("Pandemonium",1),1,1,1,roughly(any)).
instruction(("Pandemonium",1),1,slot(1),might(damage)).
instruction(("Pandemonium",1),1,subject,might(damage)).
instruction(("Pandemonium",1),1,game,might(life)).

card("Pandora's Box").
mana_value("Pandora's Box",5).
printed("Pandora's Box",type(artifact)).
printed("Pandora's Box",ability(("Pandora's Box",1))).
ability(("Pandora's Box",1),activated).
tap_cost(("Pandora's Box",1)).
instruction(("Pandora's Box",1),1,future,might(anything)).

card("Pang Tong, \"Young Phoenix\"").
legal("Pang Tong, \"Young Phoenix\"").
printed_size("Pang Tong, \"Young Phoenix\"",1,2).
mana_value("Pang Tong, \"Young Phoenix\"",3).
cost_symbol("Pang Tong, \"Young Phoenix\"",1,w).
cost_symbol("Pang Tong, \"Young Phoenix\"",2,w).
identity("Pang Tong, \"Young Phoenix\"",w).
printed("Pang Tong, \"Young Phoenix\"",supertype(legendary)).
printed("Pang Tong, \"Young Phoenix\"",type(creature)).
printed("Pang Tong, \"Young Phoenix\"",subtype(creature,"Human")).
printed("Pang Tong, \"Young Phoenix\"",subtype(creature,"Advisor")).
printed("Pang Tong, \"Young Phoenix\"",color(w)).
printed("Pang Tong, \"Young Phoenix\"",ability(("Pang Tong, \"Young Phoenix\"",1))).
ability(("Pang Tong, \"Young Phoenix\"",1),activated).
tap_cost(("Pang Tong, \"Young Phoenix\"",1)).
targeted(("Pang Tong, \"Young Phoenix\"",1)).
lasting(("Pang Tong, \"Young Phoenix\"",1)).
continuous(("Pang Tong, \"Young Phoenix\"",1),1,filter(target,anything),always).
change(("Pang Tong, \"Young Phoenix\"",1),1,boost(0,2)).
restriction(("Pang Tong, \"Young Phoenix\"",1),only_if(your_turn)).
target(("Pang Tong, \"Young Phoenix\"",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Pang Tong, \"Young Phoenix\"",1),1,slot(1),boost(0,2)).

card("Panglacial Shinobi").
printed_size("Panglacial Shinobi",1,3).
mana_value("Panglacial Shinobi",3).
cost_symbol("Panglacial Shinobi",1,u).
identity("Panglacial Shinobi",u).
printed("Panglacial Shinobi",type(creature)).
printed("Panglacial Shinobi",subtype(creature,"Wurm")).
printed("Panglacial Shinobi",subtype(creature,"Ninja")).
printed("Panglacial Shinobi",color(u)).
printed("Panglacial Shinobi",ability(("Panglacial Shinobi",1))).
ability(("Panglacial Shinobi",1),activated).
cost(("Panglacial Shinobi",1),unknown).
restriction(("Panglacial Shinobi",1),only_if(unknown)).
instruction(("Panglacial Shinobi",1),1,future,might(anything)).
printed("Panglacial Shinobi",ability(("Panglacial Shinobi",2))).
ability(("Panglacial Shinobi",2),triggered).

card("Panglacial Wurm").
legal("Panglacial Wurm").
printed_size("Panglacial Wurm",9,5).
mana_value("Panglacial Wurm",7).
cost_symbol("Panglacial Wurm",1,g).
cost_symbol("Panglacial Wurm",2,g).
identity("Panglacial Wurm",g).
printed("Panglacial Wurm",type(creature)).
printed("Panglacial Wurm",subtype(creature,"Wurm")).
printed("Panglacial Wurm",color(g)).
printed("Panglacial Wurm",keyword("trample")).
printed("Panglacial Wurm",ability(("Panglacial Wurm",1))).
ability(("Panglacial Wurm",1),static).

card("Pangosaur").
legal("Pangosaur").
printed_size("Pangosaur",6,6).
mana_value("Pangosaur",4).
cost_symbol("Pangosaur",1,g).
cost_symbol("Pangosaur",2,g).
identity("Pangosaur",g).
printed("Pangosaur",type(creature)).
printed("Pangosaur",subtype(creature,"Dinosaur")).
printed("Pangosaur",color(g)).
printed("Pangosaur",ability(("Pangosaur",1))).
ability(("Pangosaur",1),triggered).
may_trigger(("Pangosaur",1),enters(filter(battlefield(everyone),anything))).
instruction(("Pangosaur",1),1,self,move(bounce)).

card("Panharmonicon").
legal("Panharmonicon").
mana_value("Panharmonicon",4).
printed("Panharmonicon",type(artifact)).
printed("Panharmonicon",ability(("Panharmonicon",1))).
ability(("Panharmonicon",1),static).
governs(("Panharmonicon",1),unread(triggering),all,always).

card("Panic").
legal("Panic").
mana_value("Panic",1).
cost_symbol("Panic",1,r).
identity("Panic",r).
printed("Panic",type(instant)).
printed("Panic",color(r)).
printed("Panic",ability(("Panic",1))).
ability(("Panic",1),spell).
targeted(("Panic",1)).
target(("Panic",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Panic",1),1,game,might(cards)).

card("Panic Attack").
legal("Panic Attack").
mana_value("Panic Attack",3).
cost_symbol("Panic Attack",1,r).
identity("Panic Attack",r).
printed("Panic Attack",type(sorcery)).
printed("Panic Attack",color(r)).
printed("Panic Attack",ability(("Panic Attack",1))).
ability(("Panic Attack",1),spell).
targeted(("Panic Attack",1)).
target(("Panic Attack",1),1,0,3,permanent(filter(battlefield(everyone),type(creature)))).

card("Panic Spellbomb").
legal("Panic Spellbomb").
mana_value("Panic Spellbomb",1).
identity("Panic Spellbomb",r).
printed("Panic Spellbomb",type(artifact)).
printed("Panic Spellbomb",ability(("Panic Spellbomb",1))).
ability(("Panic Spellbomb",1),activated).
tap_cost(("Panic Spellbomb",1)).
targeted(("Panic Spellbomb",1)).
cost(("Panic Spellbomb",1),give(sacrifice,1,filter(self,anything))).
target(("Panic Spellbomb",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Panic Spellbomb",ability(("Panic Spellbomb",2))).
ability(("Panic Spellbomb",2),triggered).
triggers(("Panic Spellbomb",2),dies(filter(self,anything))).
instruction(("Panic Spellbomb",2),1,game,might(cards)).

card("Panicked Altisaur").
legal("Panicked Altisaur").
printed_size("Panicked Altisaur",4,5).
mana_value("Panicked Altisaur",5).
cost_symbol("Panicked Altisaur",1,r).
identity("Panicked Altisaur",r).
printed("Panicked Altisaur",type(creature)).
printed("Panicked Altisaur",subtype(creature,"Dinosaur")).
printed("Panicked Altisaur",color(r)).
printed("Panicked Altisaur",keyword("reach")).
printed("Panicked Altisaur",ability(("Panicked Altisaur",1))).
ability(("Panicked Altisaur",1),activated).
tap_cost(("Panicked Altisaur",1)).
instruction(("Panicked Altisaur",1),1,players(opponents),damage(2)).

card("Panicked Bystander").
legal("Panicked Bystander").
printed_size("Panicked Bystander",2,2).
mana_value("Panicked Bystander",2).
cost_symbol("Panicked Bystander",1,w).
identity("Panicked Bystander",w).
identity("Panicked Bystander",b).
printed("Panicked Bystander",type(creature)).
printed("Panicked Bystander",subtype(creature,"Human")).
printed("Panicked Bystander",subtype(creature,"Peasant")).
printed("Panicked Bystander",color(w)).
printed("Panicked Bystander",ability(("Panicked Bystander",1))).
ability(("Panicked Bystander",1),triggered).
triggers(("Panicked Bystander",1),dies(filter(self,anything))).
triggers(("Panicked Bystander",1),dies(filter(except(battlefield(you),self),type(creature)))).
instruction(("Panicked Bystander",1),1,players(you),gain_life(1)).
printed("Panicked Bystander",ability(("Panicked Bystander",2))).
ability(("Panicked Bystander",2),triggered).
may_trigger(("Panicked Bystander",2),turn_ends(you)).
triggers_if(("Panicked Bystander",2),at_least(stat(you,"life_gained"),3)).
instruction(("Panicked Bystander",2),1,self,might(traits)).
instruction(("Panicked Bystander",2),1,self,might(size)).
instruction(("Panicked Bystander",2),1,self,might(presence)).
instruction(("Panicked Bystander",2),1,self,might(counters)).
face_of("Panicked Bystander","Panicked Bystander // Cackling Culprit",1).

card("Panoptic Mirror").
legal("Panoptic Mirror").
mana_value("Panoptic Mirror",5).
printed("Panoptic Mirror",type(artifact)).
printed("Panoptic Mirror",ability(("Panoptic Mirror",1))).
ability(("Panoptic Mirror",1),activated).
tap_cost(("Panoptic Mirror",1)).
cost(("Panoptic Mirror",1),x).
instruction(("Panoptic Mirror",1),1,game,might(cards)).
printed("Panoptic Mirror",ability(("Panoptic Mirror",2))).
ability(("Panoptic Mirror",2),triggered).
may_trigger(("Panoptic Mirror",2),turn_begins(you)).
instruction(("Panoptic Mirror",2),1,future,might(anything)).

card("Panoptic Projektor").
legal("Panoptic Projektor").
mana_value("Panoptic Projektor",4).
printed("Panoptic Projektor",type(artifact)).
printed("Panoptic Projektor",ability(("Panoptic Projektor",1))).
ability(("Panoptic Projektor",1),activated).
tap_cost(("Panoptic Projektor",1)).
printed("Panoptic Projektor",ability(("Panoptic Projektor",2))).
ability(("Panoptic Projektor",2),static).
governs(("Panoptic Projektor",2),unread(triggering),all,always).

card("Panopticon").
printed("Panopticon",type(plane)).
printed("Panopticon",subtype(plane,"Mirrodin")).
printed("Panopticon",ability(("Panopticon",1))).
ability(("Panopticon",1),triggered).
printed("Panopticon",ability(("Panopticon",2))).
ability(("Panopticon",2),triggered).
may_trigger(("Panopticon",2),turn_begins(you)).
instruction(("Panopticon",2),1,game,might(cards)).
printed("Panopticon",ability(("Panopticon",3))).
ability(("Panopticon",3),triggered).

card("Panther Habit").
mana_value("Panther Habit",4).
printed("Panther Habit",type(artifact)).
printed("Panther Habit",subtype(artifact,"Equipment")).
printed("Panther Habit",keyword("equip")).
printed("Panther Habit",ability(("Panther Habit",1))).
ability(("Panther Habit",1),static).
governs(("Panther Habit",1),unread(damage),filter(attached,anything),always).
printed("Panther Habit",ability(("Panther Habit",2))).
ability(("Panther Habit",2),activated).
targeted(("Panther Habit",2)).
target(("Panther Habit",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Panther Habit",2),1,slot(1),attach).

card("Panther Pounce").
mana_value("Panther Pounce",1).
cost_symbol("Panther Pounce",1,w).
identity("Panther Pounce",w).
printed("Panther Pounce",type(instant)).
printed("Panther Pounce",color(w)).
printed("Panther Pounce",ability(("Panther Pounce",1))).
ability(("Panther Pounce",1),spell).
targeted(("Panther Pounce",1)).
lasting(("Panther Pounce",1)).
continuous(("Panther Pounce",1),1,filter(target,anything),always).
change(("Panther Pounce",1),1,boost(1,0)).
change(("Panther Pounce",1),1,add(keyword("flying"))).
target(("Panther Pounce",1),1,1,1,unknown).
target(("Panther Pounce",1),2,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Panther Pounce",1),1,future,might(anything)).
instruction(("Panther Pounce",1),2,slot(2),boost(1,0)).
instruction(("Panther Pounce",1),2,slot(2),grant("flying")).

card("Panther Robot").
printed_size("Panther Robot",8,8).
mana_value("Panther Robot",10).
printed("Panther Robot",type(artifact)).
printed("Panther Robot",type(creature)).
printed("Panther Robot",subtype(creature,"Cat")).
printed("Panther Robot",subtype(creature,"Robot")).
printed("Panther Robot",keyword("affinity")).
printed("Panther Robot",keyword("reach")).
printed("Panther Robot",keyword("trample")).

card("Panther Warriors").
legal("Panther Warriors").
printed_size("Panther Warriors",6,3).
mana_value("Panther Warriors",5).
cost_symbol("Panther Warriors",1,g).
identity("Panther Warriors",g).
printed("Panther Warriors",type(creature)).
printed("Panther Warriors",subtype(creature,"Cat")).
printed("Panther Warriors",subtype(creature,"Warrior")).
printed("Panther Warriors",color(g)).

card("Pantlaza, Sun-Favored").
legal("Pantlaza, Sun-Favored").
printed_size("Pantlaza, Sun-Favored",4,4).
mana_value("Pantlaza, Sun-Favored",5).
cost_symbol("Pantlaza, Sun-Favored",1,r).
cost_symbol("Pantlaza, Sun-Favored",2,g).
cost_symbol("Pantlaza, Sun-Favored",3,w).
identity("Pantlaza, Sun-Favored",w).
identity("Pantlaza, Sun-Favored",r).
identity("Pantlaza, Sun-Favored",g).
printed("Pantlaza, Sun-Favored",supertype(legendary)).
printed("Pantlaza, Sun-Favored",type(creature)).
printed("Pantlaza, Sun-Favored",subtype(creature,"Dinosaur")).
printed("Pantlaza, Sun-Favored",color(w)).
printed("Pantlaza, Sun-Favored",color(r)).
printed("Pantlaza, Sun-Favored",color(g)).
printed("Pantlaza, Sun-Favored",ability(("Pantlaza, Sun-Favored",1))).
ability(("Pantlaza, Sun-Favored",1),triggered).
may_trigger(("Pantlaza, Sun-Favored",1),enters(filter(self,anything))).
may_trigger(("Pantlaza, Sun-Favored",1),enters(filter(except(battlefield(you),self),subtype(creature,"Dinosaur")))).
instruction(("Pantlaza, Sun-Favored",1),1,future,might(anything)).

card("Papalymo Totolymo").
legal("Papalymo Totolymo").
printed_size("Papalymo Totolymo",1,2).
mana_value("Papalymo Totolymo",2).
cost_symbol("Papalymo Totolymo",1,w).
cost_symbol("Papalymo Totolymo",2,b).
identity("Papalymo Totolymo",w).
identity("Papalymo Totolymo",b).
printed("Papalymo Totolymo",supertype(legendary)).
printed("Papalymo Totolymo",type(creature)).
printed("Papalymo Totolymo",subtype(creature,"Dwarf")).
printed("Papalymo Totolymo",subtype(creature,"Wizard")).
printed("Papalymo Totolymo",color(w)).
printed("Papalymo Totolymo",color(b)).
printed("Papalymo Totolymo",ability(("Papalymo Totolymo",1))).
ability(("Papalymo Totolymo",1),triggered).
triggers(("Papalymo Totolymo",1),cast(you,filter(self,non(type(creature))))).
instruction(("Papalymo Totolymo",1),1,players(opponents),damage(1)).
instruction(("Papalymo Totolymo",1),2,players(you),gain_life(1)).
printed("Papalymo Totolymo",ability(("Papalymo Totolymo",2))).
ability(("Papalymo Totolymo",2),activated).
tap_cost(("Papalymo Totolymo",2)).
cost(("Papalymo Totolymo",2),give(sacrifice,1,filter(self,anything))).
instruction(("Papalymo Totolymo",2),1,all,might(presence)).
instruction(("Papalymo Totolymo",2),1,game,might(cards)).
instruction(("Papalymo Totolymo",2),1,game,might(life)).

card("Paper Tiger").
printed_size("Paper Tiger",4,3).
mana_value("Paper Tiger",4).
printed("Paper Tiger",type(artifact)).
printed("Paper Tiger",type(creature)).
printed("Paper Tiger",subtype(creature,"Cat")).
printed("Paper Tiger",ability(("Paper Tiger",1))).
ability(("Paper Tiger",1),static).

card("Papercraft Decoy").
legal("Papercraft Decoy").
printed_size("Papercraft Decoy",2,1).
mana_value("Papercraft Decoy",2).
printed("Papercraft Decoy",type(artifact)).
printed("Papercraft Decoy",type(creature)).
printed("Papercraft Decoy",subtype(creature,"Frog")).
printed("Papercraft Decoy",ability(("Papercraft Decoy",1))).
ability(("Papercraft Decoy",1),triggered).
triggers(("Papercraft Decoy",1),leaves(filter(self,anything))).
instruction(("Papercraft Decoy",1),1,game,might(cards)).

card("Paperfin Rascal").
legal("Paperfin Rascal").
printed_size("Paperfin Rascal",2,2).
mana_value("Paperfin Rascal",3).
cost_symbol("Paperfin Rascal",1,u).
identity("Paperfin Rascal",u).
printed("Paperfin Rascal",type(creature)).
printed("Paperfin Rascal",subtype(creature,"Merfolk")).
printed("Paperfin Rascal",subtype(creature,"Rogue")).
printed("Paperfin Rascal",color(u)).
printed("Paperfin Rascal",ability(("Paperfin Rascal",1))).
ability(("Paperfin Rascal",1),triggered).
triggers(("Paperfin Rascal",1),enters(filter(self,anything))).
instruction(("Paperfin Rascal",1),1,self,might(counters)).

card("Paradigm Shift").
legal("Paradigm Shift").
mana_value("Paradigm Shift",2).
cost_symbol("Paradigm Shift",1,u).
identity("Paradigm Shift",u).
printed("Paradigm Shift",type(sorcery)).
printed("Paradigm Shift",color(u)).
printed("Paradigm Shift",ability(("Paradigm Shift",1))).
ability(("Paradigm Shift",1),spell).
instruction(("Paradigm Shift",1),1,game,might(cards)).

card("Paradigm Shifter").
printed_size("Paradigm Shifter",2,2).
mana_value("Paradigm Shifter",3).
cost_symbol("Paradigm Shifter",1,u).
cost_symbol("Paradigm Shifter",2,r).
identity("Paradigm Shifter",u).
identity("Paradigm Shifter",r).
printed("Paradigm Shifter",type(creature)).
printed("Paradigm Shifter",subtype(creature,"Human")).
printed("Paradigm Shifter",subtype(creature,"Wizard")).
printed("Paradigm Shifter",color(u)).
printed("Paradigm Shifter",color(r)).
printed("Paradigm Shifter",ability(("Paradigm Shifter",1))).
ability(("Paradigm Shifter",1),triggered).
triggers(("Paradigm Shifter",1),enters(filter(self,anything))).
instruction(("Paradigm Shifter",1),1,game,might(cards)).
printed("Paradigm Shifter",ability(("Paradigm Shifter",2))).
ability(("Paradigm Shifter",2),activated).
tap_cost(("Paradigm Shifter",2)).
adds(("Paradigm Shifter",2),combination(any_color,2)).
spending(("Paradigm Shifter",2),only_to(cast(either(type(instant),type(sorcery))))).
instruction(("Paradigm Shifter",2),1,game,might(mana)).

card("Paradise Druid").
legal("Paradise Druid").
printed_size("Paradise Druid",2,1).
mana_value("Paradise Druid",2).
cost_symbol("Paradise Druid",1,g).
identity("Paradise Druid",g).
printed("Paradise Druid",type(creature)).
printed("Paradise Druid",subtype(creature,"Elf")).
printed("Paradise Druid",subtype(creature,"Druid")).
printed("Paradise Druid",color(g)).
printed("Paradise Druid",ability(("Paradise Druid",1))).
ability(("Paradise Druid",1),static).
continuous(("Paradise Druid",1),1,filter(self,anything),exists(filter(except(self,tapped),anything))).
change(("Paradise Druid",1),1,add(keyword("hexproof"))).
printed("Paradise Druid",ability(("Paradise Druid",2))).
ability(("Paradise Druid",2),activated).
tap_cost(("Paradise Druid",2)).
adds(("Paradise Druid",2),mana(any_color,1)).
instruction(("Paradise Druid",2),1,game,might(mana)).

card("Paradise Mantle").
legal("Paradise Mantle").
printed("Paradise Mantle",type(artifact)).
printed("Paradise Mantle",subtype(artifact,"Equipment")).
printed("Paradise Mantle",keyword("equip")).
printed("Paradise Mantle",ability(("Paradise Mantle",1))).
ability(("Paradise Mantle",1),static).
ability(("Paradise Mantle",3),activated).
tap_cost(("Paradise Mantle",3)).
adds(("Paradise Mantle",3),mana(any_color,1)).
instruction(("Paradise Mantle",3),1,game,might(mana)).
continuous(("Paradise Mantle",1),1,filter(attached,anything),always).
change(("Paradise Mantle",1),1,add(ability(("Paradise Mantle",3)))).
printed("Paradise Mantle",ability(("Paradise Mantle",2))).
ability(("Paradise Mantle",2),activated).
targeted(("Paradise Mantle",2)).
target(("Paradise Mantle",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Paradise Mantle",2),1,slot(1),attach).

card("Paradise Plume").
legal("Paradise Plume").
mana_value("Paradise Plume",4).
printed("Paradise Plume",type(artifact)).
choice("Paradise Plume",color,colors).
printed("Paradise Plume",ability(("Paradise Plume",1))).
ability(("Paradise Plume",1),static).
printed("Paradise Plume",ability(("Paradise Plume",2))).
ability(("Paradise Plume",2),triggered).
may_trigger(("Paradise Plume",2),cast(everyone,filter(self,anything))).
instruction(("Paradise Plume",2),1,game,might(life)).
printed("Paradise Plume",ability(("Paradise Plume",3))).
ability(("Paradise Plume",3),activated).
tap_cost(("Paradise Plume",3)).
adds(("Paradise Plume",3),mana(chosen(color),1)).
instruction(("Paradise Plume",3),1,game,might(mana)).

card("Paradox Engine").
legal("Paradox Engine").
mana_value("Paradox Engine",5).
printed("Paradox Engine",supertype(legendary)).
printed("Paradox Engine",type(artifact)).
printed("Paradox Engine",ability(("Paradox Engine",1))).
ability(("Paradox Engine",1),triggered).
triggers(("Paradox Engine",1),cast(you,filter(self,anything))).
instruction(("Paradox Engine",1),1,each(filter(battlefield(you),non(type(land)))),untap).

card("Paradox Gardens").
identity("Paradox Gardens",u).
identity("Paradox Gardens",g).
printed("Paradox Gardens",type(land)).
printed("Paradox Gardens",ability(("Paradox Gardens",1))).
ability(("Paradox Gardens",1),static).
on_entering(("Paradox Gardens",1)).
instruction(("Paradox Gardens",1),1,self,tap).
printed("Paradox Gardens",ability(("Paradox Gardens",2))).
ability(("Paradox Gardens",2),activated).
tap_cost(("Paradox Gardens",2)).
adds(("Paradox Gardens",2),mana(or(g,u),1)).
instruction(("Paradox Gardens",2),1,game,might(mana)).
printed("Paradox Gardens",ability(("Paradox Gardens",3))).
ability(("Paradox Gardens",3),activated).
tap_cost(("Paradox Gardens",3)).
instruction(("Paradox Gardens",3),1,game,might(cards)).

card("Paradox Haze").
legal("Paradox Haze").
mana_value("Paradox Haze",3).
cost_symbol("Paradox Haze",1,u).
identity("Paradox Haze",u).
printed("Paradox Haze",type(enchantment)).
printed("Paradox Haze",subtype(enchantment,"Aura")).
printed("Paradox Haze",color(u)).
printed("Paradox Haze",keyword("enchant")).
printed("Paradox Haze",ability(("Paradox Haze",1))).
ability(("Paradox Haze",1),static).
enchants(("Paradox Haze",1)).
target(("Paradox Haze",1),1,1,1,player(everyone)).
printed("Paradox Haze",ability(("Paradox Haze",2))).
ability(("Paradox Haze",2),triggered).
may_trigger(("Paradox Haze",2),turn_begins(everyone)).
instruction(("Paradox Haze",2),1,future,might(anything)).

card("Paradox Surveyor").
printed_size("Paradox Surveyor",3,3).
mana_value("Paradox Surveyor",3).
cost_symbol("Paradox Surveyor",1,g).
cost_symbol("Paradox Surveyor",2,g).
cost_symbol("Paradox Surveyor",2,u).
cost_symbol("Paradox Surveyor",3,u).
identity("Paradox Surveyor",u).
identity("Paradox Surveyor",g).
printed("Paradox Surveyor",type(creature)).
printed("Paradox Surveyor",subtype(creature,"Elf")).
printed("Paradox Surveyor",subtype(creature,"Druid")).
printed("Paradox Surveyor",color(u)).
printed("Paradox Surveyor",color(g)).
printed("Paradox Surveyor",keyword("reach")).
printed("Paradox Surveyor",ability(("Paradox Surveyor",1))).
ability(("Paradox Surveyor",1),triggered).
triggers(("Paradox Surveyor",1),enters(filter(self,anything))).
instruction(("Paradox Surveyor",1),1,game,might(cards)).

card("Paradox Zone").
legal("Paradox Zone").
mana_value("Paradox Zone",5).
cost_symbol("Paradox Zone",1,g).
identity("Paradox Zone",g).
printed("Paradox Zone",type(enchantment)).
printed("Paradox Zone",color(g)).
printed("Paradox Zone",ability(("Paradox Zone",1))).
ability(("Paradox Zone",1),static).
on_entering(("Paradox Zone",1)).
instruction(("Paradox Zone",1),1,self,put("growth",1)).
printed("Paradox Zone",ability(("Paradox Zone",2))).
ability(("Paradox Zone",2),triggered).
may_trigger(("Paradox Zone",2),turn_ends(you)).
instruction(("Paradox Zone",2),1,self,might(counters)).
instruction(("Paradox Zone",2),1,game,might(newcomers)).

card("Paradoxical Outcome").
legal("Paradoxical Outcome").
mana_value("Paradoxical Outcome",4).
cost_symbol("Paradoxical Outcome",1,u).
identity("Paradoxical Outcome",u).
printed("Paradoxical Outcome",type(instant)).
printed("Paradoxical Outcome",color(u)).
printed("Paradoxical Outcome",ability(("Paradoxical Outcome",1))).
ability(("Paradoxical Outcome",1),spell).
targeted(("Paradoxical Outcome",1)).
target(("Paradoxical Outcome",1),1,0,many,permanent(filter(except(battlefield(you),token),non(type(land))))).
instruction(("Paradoxical Outcome",1),1,slot(1),move(bounce)).
instruction(("Paradoxical Outcome",1),2,game,might(cards)).

card("Paragon of Eternal Wilds").
legal("Paragon of Eternal Wilds").
printed_size("Paragon of Eternal Wilds",2,2).
mana_value("Paragon of Eternal Wilds",4).
cost_symbol("Paragon of Eternal Wilds",1,g).
identity("Paragon of Eternal Wilds",g).
printed("Paragon of Eternal Wilds",type(creature)).
printed("Paragon of Eternal Wilds",subtype(creature,"Human")).
printed("Paragon of Eternal Wilds",subtype(creature,"Druid")).
printed("Paragon of Eternal Wilds",color(g)).
printed("Paragon of Eternal Wilds",ability(("Paragon of Eternal Wilds",1))).
ability(("Paragon of Eternal Wilds",1),static).
continuous(("Paragon of Eternal Wilds",1),1,filter(except(battlefield(you),self),both(color(g),type(creature))),always).
change(("Paragon of Eternal Wilds",1),1,boost(1,1)).
printed("Paragon of Eternal Wilds",ability(("Paragon of Eternal Wilds",2))).
ability(("Paragon of Eternal Wilds",2),activated).
tap_cost(("Paragon of Eternal Wilds",2)).
targeted(("Paragon of Eternal Wilds",2)).
lasting(("Paragon of Eternal Wilds",2)).
continuous(("Paragon of Eternal Wilds",2),1,filter(target,anything),always).
change(("Paragon of Eternal Wilds",2),1,add(keyword("trample"))).
target(("Paragon of Eternal Wilds",2),1,1,1,permanent(filter(battlefield(you),both(color(g),type(creature))))).
target_limit(("Paragon of Eternal Wilds",2),1,not_source).
instruction(("Paragon of Eternal Wilds",2),1,slot(1),grant("trample")).

card("Paragon of Fierce Defiance").
legal("Paragon of Fierce Defiance").
printed_size("Paragon of Fierce Defiance",2,2).
mana_value("Paragon of Fierce Defiance",4).
cost_symbol("Paragon of Fierce Defiance",1,r).
identity("Paragon of Fierce Defiance",r).
printed("Paragon of Fierce Defiance",type(creature)).
printed("Paragon of Fierce Defiance",subtype(creature,"Human")).
printed("Paragon of Fierce Defiance",subtype(creature,"Warrior")).
printed("Paragon of Fierce Defiance",color(r)).
printed("Paragon of Fierce Defiance",ability(("Paragon of Fierce Defiance",1))).
ability(("Paragon of Fierce Defiance",1),static).
continuous(("Paragon of Fierce Defiance",1),1,filter(except(battlefield(you),self),both(color(r),type(creature))),always).
change(("Paragon of Fierce Defiance",1),1,boost(1,1)).
printed("Paragon of Fierce Defiance",ability(("Paragon of Fierce Defiance",2))).
ability(("Paragon of Fierce Defiance",2),activated).
tap_cost(("Paragon of Fierce Defiance",2)).
targeted(("Paragon of Fierce Defiance",2)).
lasting(("Paragon of Fierce Defiance",2)).
continuous(("Paragon of Fierce Defiance",2),1,filter(target,anything),always).
change(("Paragon of Fierce Defiance",2),1,add(keyword("haste"))).
target(("Paragon of Fierce Defiance",2),1,1,1,permanent(filter(battlefield(you),both(color(r),type(creature))))).
target_limit(("Paragon of Fierce Defiance",2),1,not_source).
instruction(("Paragon of Fierce Defiance",2),1,slot(1),grant("haste")).

card("Paragon of Gathering Mists").
legal("Paragon of Gathering Mists").
printed_size("Paragon of Gathering Mists",2,2).
mana_value("Paragon of Gathering Mists",4).
cost_symbol("Paragon of Gathering Mists",1,u).
identity("Paragon of Gathering Mists",u).
printed("Paragon of Gathering Mists",type(creature)).
printed("Paragon of Gathering Mists",subtype(creature,"Human")).
printed("Paragon of Gathering Mists",subtype(creature,"Wizard")).
printed("Paragon of Gathering Mists",color(u)).
printed("Paragon of Gathering Mists",ability(("Paragon of Gathering Mists",1))).
ability(("Paragon of Gathering Mists",1),static).
continuous(("Paragon of Gathering Mists",1),1,filter(except(battlefield(you),self),both(color(u),type(creature))),always).
change(("Paragon of Gathering Mists",1),1,boost(1,1)).
printed("Paragon of Gathering Mists",ability(("Paragon of Gathering Mists",2))).
ability(("Paragon of Gathering Mists",2),activated).
tap_cost(("Paragon of Gathering Mists",2)).
targeted(("Paragon of Gathering Mists",2)).
lasting(("Paragon of Gathering Mists",2)).
continuous(("Paragon of Gathering Mists",2),1,filter(target,anything),always).
change(("Paragon of Gathering Mists",2),1,add(keyword("flying"))).
target(("Paragon of Gathering Mists",2),1,1,1,permanent(filter(battlefield(you),both(color(u),type(creature))))).
target_limit(("Paragon of Gathering Mists",2),1,not_source).
instruction(("Paragon of Gathering Mists",2),1,slot(1),grant("flying")).

card("Paragon of Modernity").
legal("Paragon of Modernity").
printed_size("Paragon of Modernity",2,2).
mana_value("Paragon of Modernity",4).
printed("Paragon of Modernity",type(artifact)).
printed("Paragon of Modernity",type(creature)).
printed("Paragon of Modernity",subtype(creature,"Angel")).
printed("Paragon of Modernity",subtype(creature,"Warrior")).
printed("Paragon of Modernity",keyword("flying")).
printed("Paragon of Modernity",ability(("Paragon of Modernity",1))).
ability(("Paragon of Modernity",1),activated).
lasting(("Paragon of Modernity",1)).
on_source(("Paragon of Modernity",1)).
continuous(("Paragon of Modernity",1),1,filter(target,anything),always).
change(("Paragon of Modernity",1),1,boost(1,1)).
instruction(("Paragon of Modernity",1),1,self,might(brief(size))).
instruction(("Paragon of Modernity",1),1,self,might(counters)).

card("Paragon of New Dawns").
legal("Paragon of New Dawns").
printed_size("Paragon of New Dawns",2,2).
mana_value("Paragon of New Dawns",4).
cost_symbol("Paragon of New Dawns",1,w).
identity("Paragon of New Dawns",w).
printed("Paragon of New Dawns",type(creature)).
printed("Paragon of New Dawns",subtype(creature,"Human")).
printed("Paragon of New Dawns",subtype(creature,"Soldier")).
printed("Paragon of New Dawns",color(w)).
printed("Paragon of New Dawns",ability(("Paragon of New Dawns",1))).
ability(("Paragon of New Dawns",1),static).
continuous(("Paragon of New Dawns",1),1,filter(except(battlefield(you),self),both(color(w),type(creature))),always).
change(("Paragon of New Dawns",1),1,boost(1,1)).
printed("Paragon of New Dawns",ability(("Paragon of New Dawns",2))).
ability(("Paragon of New Dawns",2),activated).
tap_cost(("Paragon of New Dawns",2)).
targeted(("Paragon of New Dawns",2)).
lasting(("Paragon of New Dawns",2)).
continuous(("Paragon of New Dawns",2),1,filter(target,anything),always).
change(("Paragon of New Dawns",2),1,add(keyword("vigilance"))).
target(("Paragon of New Dawns",2),1,1,1,permanent(filter(battlefield(you),both(color(w),type(creature))))).
target_limit(("Paragon of New Dawns",2),1,not_source).
instruction(("Paragon of New Dawns",2),1,slot(1),grant("vigilance")).

card("Paragon of Open Graves").
legal("Paragon of Open Graves").
printed_size("Paragon of Open Graves",2,2).
mana_value("Paragon of Open Graves",4).
cost_symbol("Paragon of Open Graves",1,b).
identity("Paragon of Open Graves",b).
printed("Paragon of Open Graves",type(creature)).
printed("Paragon of Open Graves",subtype(creature,"Skeleton")).
printed("Paragon of Open Graves",subtype(creature,"Warrior")).
printed("Paragon of Open Graves",color(b)).
printed("Paragon of Open Graves",ability(("Paragon of Open Graves",1))).
ability(("Paragon of Open Graves",1),static).
continuous(("Paragon of Open Graves",1),1,filter(except(battlefield(you),self),both(color(b),type(creature))),always).
change(("Paragon of Open Graves",1),1,boost(1,1)).
printed("Paragon of Open Graves",ability(("Paragon of Open Graves",2))).
ability(("Paragon of Open Graves",2),activated).
tap_cost(("Paragon of Open Graves",2)).
targeted(("Paragon of Open Graves",2)).
lasting(("Paragon of Open Graves",2)).
continuous(("Paragon of Open Graves",2),1,filter(target,anything),always).
change(("Paragon of Open Graves",2),1,add(keyword("deathtouch"))).
target(("Paragon of Open Graves",2),1,1,1,permanent(filter(battlefield(you),both(color(b),type(creature))))).
target_limit(("Paragon of Open Graves",2),1,not_source).
instruction(("Paragon of Open Graves",2),1,slot(1),grant("deathtouch")).

card("Paragon of the Amesha").
legal("Paragon of the Amesha").
printed_size("Paragon of the Amesha",2,2).
mana_value("Paragon of the Amesha",3).
cost_symbol("Paragon of the Amesha",1,w).
identity("Paragon of the Amesha",w).
identity("Paragon of the Amesha",u).
identity("Paragon of the Amesha",b).
identity("Paragon of the Amesha",r).
identity("Paragon of the Amesha",g).
printed("Paragon of the Amesha",type(creature)).
printed("Paragon of the Amesha",subtype(creature,"Human")).
printed("Paragon of the Amesha",subtype(creature,"Knight")).
printed("Paragon of the Amesha",color(w)).
printed("Paragon of the Amesha",keyword("first strike")).
printed("Paragon of the Amesha",ability(("Paragon of the Amesha",1))).
ability(("Paragon of the Amesha",1),activated).
lasting(("Paragon of the Amesha",1)).
on_source(("Paragon of the Amesha",1)).
continuous(("Paragon of the Amesha",1),1,filter(target,anything),always).
change(("Paragon of the Amesha",1),1,clear(subtypes(creature))).
change(("Paragon of the Amesha",1),1,add(subtype(creature,"Angel"))).
change(("Paragon of the Amesha",1),1,boost(3,3)).
change(("Paragon of the Amesha",1),1,add(keyword("flying"))).
change(("Paragon of the Amesha",1),1,add(keyword("lifelink"))).
instruction(("Paragon of the Amesha",1),1,self,might(brief(size))).
instruction(("Paragon of the Amesha",1),1,self,might(brief(traits))).
instruction(("Paragon of the Amesha",1),1,self,might(presence)).
instruction(("Paragon of the Amesha",1),1,self,might(counters)).

card("Parallax Dementia").
legal("Parallax Dementia").
mana_value("Parallax Dementia",2).
cost_symbol("Parallax Dementia",1,b).
identity("Parallax Dementia",b).
printed("Parallax Dementia",type(enchantment)).
printed("Parallax Dementia",subtype(enchantment,"Aura")).
printed("Parallax Dementia",color(b)).
printed("Parallax Dementia",keyword("enchant")).
printed("Parallax Dementia",keyword("fading")).
printed("Parallax Dementia",ability(("Parallax Dementia",1))).
ability(("Parallax Dementia",1),static).
enchants(("Parallax Dementia",1)).
target(("Parallax Dementia",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Parallax Dementia",ability(("Parallax Dementia",2))).
ability(("Parallax Dementia",2),static).
continuous(("Parallax Dementia",2),1,filter(attached,anything),always).
change(("Parallax Dementia",2),1,boost(3,2)).
printed("Parallax Dementia",ability(("Parallax Dementia",3))).
ability(("Parallax Dementia",3),triggered).
triggers(("Parallax Dementia",3),leaves(filter(self,anything))).
instruction(("Parallax Dementia",3),1,each(filter(attached,anything)),move(destroy)).
may_trigger(keyword("fading"),turn_begins(you)).
instruction(keyword("fading"),1,self,might(counters)).
instruction(keyword("fading"),1,self,might(presence)).
starts_with("Parallax Dementia","fade",1).

card("Parallax Inhibitor").
legal("Parallax Inhibitor").
mana_value("Parallax Inhibitor",2).
printed("Parallax Inhibitor",type(artifact)).
printed("Parallax Inhibitor",ability(("Parallax Inhibitor",1))).
ability(("Parallax Inhibitor",1),activated).
tap_cost(("Parallax Inhibitor",1)).
cost(("Parallax Inhibitor",1),give(sacrifice,1,filter(self,anything))).
instruction(("Parallax Inhibitor",1),1,each(filter(battlefield(you),keyword("fading"))),put("fade",1)).
may_trigger(keyword("fading"),turn_begins(you)).
instruction(keyword("fading"),1,self,might(counters)).
instruction(keyword("fading"),1,self,might(presence)).

card("Parallax Nexus").
legal("Parallax Nexus").
mana_value("Parallax Nexus",3).
cost_symbol("Parallax Nexus",1,b).
identity("Parallax Nexus",b).
printed("Parallax Nexus",type(enchantment)).
printed("Parallax Nexus",color(b)).
printed("Parallax Nexus",keyword("fading")).
printed("Parallax Nexus",ability(("Parallax Nexus",1))).
ability(("Parallax Nexus",1),activated).
targeted(("Parallax Nexus",1)).
cost(("Parallax Nexus",1),remove("fade",1)).
target(("Parallax Nexus",1),1,1,1,player(opponents)).
instruction(("Parallax Nexus",1),1,slot(1),might(presence)).
instruction(("Parallax Nexus",1),1,game,might(cards)).
printed("Parallax Nexus",ability(("Parallax Nexus",2))).
ability(("Parallax Nexus",2),triggered).
triggers(("Parallax Nexus",2),leaves(filter(self,anything))).
instruction(("Parallax Nexus",2),1,game,might(cards)).
may_trigger(keyword("fading"),turn_begins(you)).
instruction(keyword("fading"),1,self,might(counters)).
instruction(keyword("fading"),1,self,might(presence)).
starts_with("Parallax Nexus","fade",5).

card("Parallax Tide").
legal("Parallax Tide").
mana_value("Parallax Tide",4).
cost_symbol("Parallax Tide",1,u).
cost_symbol("Parallax Tide",2,u).
identity("Parallax Tide",u).
printed("Parallax Tide",type(enchantment)).
printed("Parallax Tide",color(u)).
printed("Parallax Tide",keyword("fading")).
printed("Parallax Tide",ability(("Parallax Tide",1))).
ability(("Parallax Tide",1),activated).
targeted(("Parallax Tide",1)).
cost(("Parallax Tide",1),remove("fade",1)).
target(("Parallax Tide",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Parallax Tide",1),1,slot(1),move(exile)).
printed("Parallax Tide",ability(("Parallax Tide",2))).
ability(("Parallax Tide",2),triggered).
triggers(("Parallax Tide",2),leaves(filter(self,anything))).
instruction(("Parallax Tide",2),1,future,might(anything)).
may_trigger(keyword("fading"),turn_begins(you)).
instruction(keyword("fading"),1,self,might(counters)).
instruction(keyword("fading"),1,self,might(presence)).
starts_with("Parallax Tide","fade",5).

card("Parallax Wave").
legal("Parallax Wave").
mana_value("Parallax Wave",4).
cost_symbol("Parallax Wave",1,w).
cost_symbol("Parallax Wave",2,w).
identity("Parallax Wave",w).
printed("Parallax Wave",type(enchantment)).
printed("Parallax Wave",color(w)).
printed("Parallax Wave",keyword("fading")).
printed("Parallax Wave",ability(("Parallax Wave",1))).
ability(("Parallax Wave",1),activated).
targeted(("Parallax Wave",1)).
cost(("Parallax Wave",1),remove("fade",1)).
target(("Parallax Wave",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Parallax Wave",1),1,slot(1),move(exile)).
printed("Parallax Wave",ability(("Parallax Wave",2))).
ability(("Parallax Wave",2),triggered).
triggers(("Parallax Wave",2),leaves(filter(self,anything))).
instruction(("Parallax Wave",2),1,future,might(anything)).
may_trigger(keyword("fading"),turn_begins(you)).
instruction(keyword("fading"),1,self,might(counters)).
instruction(keyword("fading"),1,self,might(presence)).
starts_with("Parallax Wave","fade",5).

card("Parallectric Feedback").
legal("Parallectric Feedback").
mana_value("Parallectric Feedback",4).
cost_symbol("Parallectric Feedback",1,r).
identity("Parallectric Feedback",r).
printed("Parallectric Feedback",type(instant)).
printed("Parallectric Feedback",color(r)).
printed("Parallectric Feedback",ability(("Parallectric Feedback",1))).
ability(("Parallectric Feedback",1),spell).
targeted(("Parallectric Feedback",1)).
target(("Parallectric Feedback",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Parallectric Feedback",1),1,slot(1),might(damage)).
instruction(("Parallectric Feedback",1),1,game,might(life)).

card("Parallel Evolution").
legal("Parallel Evolution").
mana_value("Parallel Evolution",5).
cost_symbol("Parallel Evolution",1,g).
cost_symbol("Parallel Evolution",2,g).
identity("Parallel Evolution",g).
printed("Parallel Evolution",type(sorcery)).
printed("Parallel Evolution",color(g)).
printed("Parallel Evolution",keyword("flashback")).
printed("Parallel Evolution",ability(("Parallel Evolution",1))).
ability(("Parallel Evolution",1),spell).
instruction(("Parallel Evolution",1),1,future,might(anything)).

card("Parallel Lives").
legal("Parallel Lives").
mana_value("Parallel Lives",4).
cost_symbol("Parallel Lives",1,g).
identity("Parallel Lives",g).
printed("Parallel Lives",type(enchantment)).
printed("Parallel Lives",color(g)).
printed("Parallel Lives",ability(("Parallel Lives",1))).
ability(("Parallel Lives",1),static).

card("Parallel Thoughts").
legal("Parallel Thoughts").
mana_value("Parallel Thoughts",5).
cost_symbol("Parallel Thoughts",1,u).
cost_symbol("Parallel Thoughts",2,u).
identity("Parallel Thoughts",u).
printed("Parallel Thoughts",type(enchantment)).
printed("Parallel Thoughts",color(u)).
printed("Parallel Thoughts",ability(("Parallel Thoughts",1))).
ability(("Parallel Thoughts",1),triggered).
triggers(("Parallel Thoughts",1),enters(filter(self,anything))).
instruction(("Parallel Thoughts",1),1,game,might(cards)).
printed("Parallel Thoughts",ability(("Parallel Thoughts",2))).
ability(("Parallel Thoughts",2),static).

card("Paralyze").
legal("Paralyze").
mana_value("Paralyze",1).
cost_symbol("Paralyze",1,b).
identity("Paralyze",b).
printed("Paralyze",type(enchantment)).
printed("Paralyze",subtype(enchantment,"Aura")).
printed("Paralyze",color(b)).
printed("Paralyze",keyword("enchant")).
printed("Paralyze",ability(("Paralyze",1))).
ability(("Paralyze",1),static).
enchants(("Paralyze",1)).
target(("Paralyze",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Paralyze",ability(("Paralyze",2))).
ability(("Paralyze",2),triggered).
triggers(("Paralyze",2),enters(filter(self,anything))).
instruction(("Paralyze",2),1,each(filter(attached,anything)),tap).
printed("Paralyze",ability(("Paralyze",3))).
ability(("Paralyze",3),static).
governs(("Paralyze",3),stays_tapped,filter(attached,anything),always).
printed("Paralyze",ability(("Paralyze",4))).
ability(("Paralyze",4),triggered).
may_trigger(("Paralyze",4),turn_begins(everyone)).
instruction(("Paralyze",4),1,all,might(tapped)).

card("Paralyzing Grasp").
legal("Paralyzing Grasp").
mana_value("Paralyzing Grasp",3).
cost_symbol("Paralyzing Grasp",1,u).
identity("Paralyzing Grasp",u).
printed("Paralyzing Grasp",type(enchantment)).
printed("Paralyzing Grasp",subtype(enchantment,"Aura")).
printed("Paralyzing Grasp",color(u)).
printed("Paralyzing Grasp",keyword("enchant")).
printed("Paralyzing Grasp",ability(("Paralyzing Grasp",1))).
ability(("Paralyzing Grasp",1),static).
enchants(("Paralyzing Grasp",1)).
target(("Paralyzing Grasp",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Paralyzing Grasp",ability(("Paralyzing Grasp",2))).
ability(("Paralyzing Grasp",2),static).
governs(("Paralyzing Grasp",2),stays_tapped,filter(attached,anything),always).

card("Paramecia Coloniex").
printed_size("Paramecia Coloniex",2,2).
mana_value("Paramecia Coloniex",2).
cost_symbol("Paramecia Coloniex",1,b).
identity("Paramecia Coloniex",b).
printed("Paramecia Coloniex",type(creature)).
printed("Paramecia Coloniex",subtype(creature,"Zombie")).
printed("Paramecia Coloniex",subtype(creature,"Worm")).
printed("Paramecia Coloniex",color(b)).
printed("Paramecia Coloniex",ability(("Paramecia Coloniex",1))).
ability(("Paramecia Coloniex",1),triggered).
triggers(("Paramecia Coloniex",1),enters(filter(self,anything))).
instruction(("Paramecia Coloniex",1),1,game,might(cards)).
printed("Paramecia Coloniex",ability(("Paramecia Coloniex",2))).
ability(("Paramecia Coloniex",2),triggered).
triggers(("Paramecia Coloniex",2),dies(filter(self,anything))).
instruction(("Paramecia Coloniex",2),1,self,might(presence)).
instruction(("Paramecia Coloniex",2),1,game,might(cards)).

card("Paranoid Delusions").
legal("Paranoid Delusions").
mana_value("Paranoid Delusions",2).
cost_symbol("Paranoid Delusions",1,u).
cost_symbol("Paranoid Delusions",2,b).
identity("Paranoid Delusions",u).
identity("Paranoid Delusions",b).
printed("Paranoid Delusions",type(sorcery)).
printed("Paranoid Delusions",color(u)).
printed("Paranoid Delusions",color(b)).
printed("Paranoid Delusions",keyword("cipher")).
printed("Paranoid Delusions",ability(("Paranoid Delusions",1))).
ability(("Paranoid Delusions",1),spell).
targeted(("Paranoid Delusions",1)).
target(("Paranoid Delusions",1),1,1,1,player(everyone)).
instruction(("Paranoid Delusions",1),1,game,might(cards)).

card("Paranoid Parish-Blade").
legal("Paranoid Parish-Blade").
printed_size("Paranoid Parish-Blade",3,2).
mana_value("Paranoid Parish-Blade",3).
cost_symbol("Paranoid Parish-Blade",1,w).
identity("Paranoid Parish-Blade",w).
printed("Paranoid Parish-Blade",type(creature)).
printed("Paranoid Parish-Blade",subtype(creature,"Human")).
printed("Paranoid Parish-Blade",subtype(creature,"Soldier")).
printed("Paranoid Parish-Blade",color(w)).
printed("Paranoid Parish-Blade",ability(("Paranoid Parish-Blade",1))).
ability(("Paranoid Parish-Blade",1),static).
continuous(("Paranoid Parish-Blade",1),1,filter(self,anything),at_least(variety(card_types,filter(graveyard(you),anything)),4)).
change(("Paranoid Parish-Blade",1),1,boost(1,0)).
change(("Paranoid Parish-Blade",1),1,add(keyword("first strike"))).

card("Paranormal Analyst").
legal("Paranormal Analyst").
printed_size("Paranormal Analyst",1,3).
mana_value("Paranormal Analyst",2).
cost_symbol("Paranormal Analyst",1,u).
identity("Paranormal Analyst",u).
printed("Paranormal Analyst",type(creature)).
printed("Paranormal Analyst",subtype(creature,"Human")).
printed("Paranormal Analyst",subtype(creature,"Detective")).
printed("Paranormal Analyst",color(u)).
printed("Paranormal Analyst",ability(("Paranormal Analyst",1))).
ability(("Paranormal Analyst",1),triggered).
may_trigger(("Paranormal Analyst",1),effect).
instruction(("Paranormal Analyst",1),1,game,might(cards)).

card("Parapet").
legal("Parapet").
mana_value("Parapet",2).
cost_symbol("Parapet",1,w).
identity("Parapet",w).
printed("Parapet",type(enchantment)).
printed("Parapet",color(w)).
printed("Parapet",ability(("Parapet",1))).
ability(("Parapet",1),static).
printed("Parapet",ability(("Parapet",2))).
ability(("Parapet",2),static).
continuous(("Parapet",2),1,filter(battlefield(you),type(creature)),always).
change(("Parapet",2),1,boost(0,1)).

card("Parapet Thrasher").
legal("Parapet Thrasher").
printed_size("Parapet Thrasher",4,3).
mana_value("Parapet Thrasher",4).
cost_symbol("Parapet Thrasher",1,r).
cost_symbol("Parapet Thrasher",2,r).
identity("Parapet Thrasher",r).
printed("Parapet Thrasher",type(creature)).
printed("Parapet Thrasher",subtype(creature,"Dragon")).
printed("Parapet Thrasher",color(r)).
printed("Parapet Thrasher",keyword("flying")).
printed("Parapet Thrasher",ability(("Parapet Thrasher",1))).
ability(("Parapet Thrasher",1),triggered).
targeted(("Parapet Thrasher",1)).

card("Parapet Watchers").
legal("Parapet Watchers").
printed_size("Parapet Watchers",2,2).
mana_value("Parapet Watchers",3).
cost_symbol("Parapet Watchers",1,u).
identity("Parapet Watchers",w).
identity("Parapet Watchers",u).
printed("Parapet Watchers",type(creature)).
printed("Parapet Watchers",subtype(creature,"Kithkin")).
printed("Parapet Watchers",subtype(creature,"Soldier")).
printed("Parapet Watchers",color(u)).
printed("Parapet Watchers",ability(("Parapet Watchers",1))).
ability(("Parapet Watchers",1),activated).
lasting(("Parapet Watchers",1)).
on_source(("Parapet Watchers",1)).
continuous(("Parapet Watchers",1),1,filter(target,anything),always).
change(("Parapet Watchers",1),1,boost(0,1)).
instruction(("Parapet Watchers",1),1,self,boost(0,1)).

card("Paraselene").
legal("Paraselene").
mana_value("Paraselene",3).
cost_symbol("Paraselene",1,w).
identity("Paraselene",w).
printed("Paraselene",type(sorcery)).
printed("Paraselene",color(w)).
printed("Paraselene",ability(("Paraselene",1))).
ability(("Paraselene",1),spell).
instruction(("Paraselene",1),1,each(filter(battlefield(everyone),type(enchantment))),move(destroy)).
instruction(("Paraselene",1),2,game,might(life)).

card("Parasitic Bond").
legal("Parasitic Bond").
mana_value("Parasitic Bond",4).
cost_symbol("Parasitic Bond",1,b).
identity("Parasitic Bond",b).
printed("Parasitic Bond",type(enchantment)).
printed("Parasitic Bond",subtype(enchantment,"Aura")).
printed("Parasitic Bond",color(b)).
printed("Parasitic Bond",keyword("enchant")).
printed("Parasitic Bond",ability(("Parasitic Bond",1))).
ability(("Parasitic Bond",1),static).
enchants(("Parasitic Bond",1)).
target(("Parasitic Bond",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Parasitic Bond",ability(("Parasitic Bond",2))).
ability(("Parasitic Bond",2),triggered).
may_trigger(("Parasitic Bond",2),turn_begins(everyone)).
instruction(("Parasitic Bond",2),1,self,might(damage)).
instruction(("Parasitic Bond",2),1,game,might(life)).

card("Parasitic Grasp").
legal("Parasitic Grasp").
mana_value("Parasitic Grasp",2).
cost_symbol("Parasitic Grasp",1,b).
identity("Parasitic Grasp",b).
printed("Parasitic Grasp",type(instant)).
printed("Parasitic Grasp",color(b)).
printed("Parasitic Grasp",keyword("cleave")).
printed("Parasitic Grasp",ability(("Parasitic Grasp",1))).
ability(("Parasitic Grasp",1),spell).
targeted(("Parasitic Grasp",1)).
target(("Parasitic Grasp",1),1,1,1,unknown).
instruction(("Parasitic Grasp",1),1,slot(1),damage(3)).
instruction(("Parasitic Grasp",1),2,players(you),gain_life(3)).

card("Parasitic Impetus").
legal("Parasitic Impetus").
mana_value("Parasitic Impetus",3).
cost_symbol("Parasitic Impetus",1,b).
identity("Parasitic Impetus",b).
printed("Parasitic Impetus",type(enchantment)).
printed("Parasitic Impetus",subtype(enchantment,"Aura")).
printed("Parasitic Impetus",color(b)).
printed("Parasitic Impetus",keyword("enchant")).
printed("Parasitic Impetus",ability(("Parasitic Impetus",1))).
ability(("Parasitic Impetus",1),static).
enchants(("Parasitic Impetus",1)).
target(("Parasitic Impetus",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Parasitic Impetus",ability(("Parasitic Impetus",2))).
ability(("Parasitic Impetus",2),static).
continuous(("Parasitic Impetus",2),1,filter(attached,anything),always).
change(("Parasitic Impetus",2),1,boost(2,2)).
printed("Parasitic Impetus",ability(("Parasitic Impetus",3))).
ability(("Parasitic Impetus",3),triggered).

card("Parasitic Implant").
legal("Parasitic Implant").
mana_value("Parasitic Implant",4).
cost_symbol("Parasitic Implant",1,b).
identity("Parasitic Implant",b).
printed("Parasitic Implant",type(enchantment)).
printed("Parasitic Implant",subtype(enchantment,"Aura")).
printed("Parasitic Implant",color(b)).
printed("Parasitic Implant",keyword("enchant")).
printed("Parasitic Implant",ability(("Parasitic Implant",1))).
ability(("Parasitic Implant",1),static).
enchants(("Parasitic Implant",1)).
target(("Parasitic Implant",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Parasitic Implant",ability(("Parasitic Implant",2))).
ability(("Parasitic Implant",2),triggered).
may_trigger(("Parasitic Implant",2),turn_begins(you)).
instruction(("Parasitic Implant",2),1,all,might(presence)).
instruction(("Parasitic Implant",2),1,game,might(cards)).
instruction(("Parasitic Implant",2),1,game,might(newcomers)).

card("Parasitic Strix").
legal("Parasitic Strix").
printed_size("Parasitic Strix",2,2).
mana_value("Parasitic Strix",3).
cost_symbol("Parasitic Strix",1,u).
identity("Parasitic Strix",u).
printed("Parasitic Strix",type(artifact)).
printed("Parasitic Strix",type(creature)).
printed("Parasitic Strix",subtype(creature,"Bird")).
printed("Parasitic Strix",color(u)).
printed("Parasitic Strix",keyword("flying")).
printed("Parasitic Strix",ability(("Parasitic Strix",1))).
ability(("Parasitic Strix",1),triggered).
targeted(("Parasitic Strix",1)).
triggers(("Parasitic Strix",1),enters(filter(self,anything))).
triggers_if(("Parasitic Strix",1),exists(filter(battlefield(you),color(b)))).
target(("Parasitic Strix",1),1,1,1,player(everyone)).
instruction(("Parasitic Strix",1),1,slot(1),lose_life(2)).
instruction(("Parasitic Strix",1),2,players(you),gain_life(2)).

card("Parcel Myr").
legal("Parcel Myr").
printed_size("Parcel Myr",2,1).
mana_value("Parcel Myr",2).
cost_symbol("Parcel Myr",1,u).
identity("Parcel Myr",u).
printed("Parcel Myr",type(artifact)).
printed("Parcel Myr",type(creature)).
printed("Parcel Myr",subtype(artifact,"Clue")).
printed("Parcel Myr",subtype(creature,"Myr")).
printed("Parcel Myr",color(u)).
printed("Parcel Myr",ability(("Parcel Myr",1))).
ability(("Parcel Myr",1),activated).
cost(("Parcel Myr",1),give(sacrifice,1,filter(self,anything))).
instruction(("Parcel Myr",1),1,game,draw).

card("Parcelbeast").
legal("Parcelbeast").
printed_size("Parcelbeast",2,4).
mana_value("Parcelbeast",4).
cost_symbol("Parcelbeast",1,g).
cost_symbol("Parcelbeast",2,u).
identity("Parcelbeast",u).
identity("Parcelbeast",g).
printed("Parcelbeast",type(creature)).
printed("Parcelbeast",subtype(creature,"Elemental")).
printed("Parcelbeast",subtype(creature,"Beast")).
printed("Parcelbeast",color(u)).
printed("Parcelbeast",color(g)).
printed("Parcelbeast",keyword("mutate")).
printed("Parcelbeast",ability(("Parcelbeast",1))).
ability(("Parcelbeast",1),activated).
tap_cost(("Parcelbeast",1)).
instruction(("Parcelbeast",1),1,future,might(anything)).

card("Parch").
legal("Parch").
mana_value("Parch",2).
cost_symbol("Parch",1,r).
identity("Parch",r).
printed("Parch",type(instant)).
printed("Parch",color(r)).
printed("Parch",ability(("Parch",1))).
ability(("Parch",1),spell).
targeted(("Parch",1)).
mode_target(("Parch",1),1,any).
mode_target(("Parch",1),2,permanent(filter(battlefield(everyone),both(color(u),type(creature))))).
target(("Parch",1),1,1,1,any).
target(("Parch",1),1,1,1,permanent(filter(battlefield(everyone),both(color(u),type(creature))))).
target_limit(("Parch",1),1,modal).
instruction(("Parch",1),1,slot(1),might(damage)).
instruction(("Parch",1),1,game,might(life)).

card("Pardic Arsonist").
legal("Pardic Arsonist").
printed_size("Pardic Arsonist",3,3).
mana_value("Pardic Arsonist",4).
cost_symbol("Pardic Arsonist",1,r).
cost_symbol("Pardic Arsonist",2,r).
identity("Pardic Arsonist",r).
printed("Pardic Arsonist",type(creature)).
printed("Pardic Arsonist",subtype(creature,"Human")).
printed("Pardic Arsonist",subtype(creature,"Barbarian")).
printed("Pardic Arsonist",color(r)).
printed("Pardic Arsonist",ability(("Pardic Arsonist",1))).
ability(("Pardic Arsonist",1),static).
ability(("Pardic Arsonist",2),triggered).
targeted(("Pardic Arsonist",2)).
triggers(("Pardic Arsonist",2),enters(filter(self,anything))).
target(("Pardic Arsonist",2),1,1,1,any).
instruction(("Pardic Arsonist",2),1,slot(1),damage(3)).
continuous(("Pardic Arsonist",1),1,filter(self,anything),at_least(count(filter(graveyard(you),anything)),7)).
change(("Pardic Arsonist",1),1,add(ability(("Pardic Arsonist",2)))).

card("Pardic Collaborator").
legal("Pardic Collaborator").
printed_size("Pardic Collaborator",2,2).
mana_value("Pardic Collaborator",4).
cost_symbol("Pardic Collaborator",1,r).
identity("Pardic Collaborator",b).
identity("Pardic Collaborator",r).
printed("Pardic Collaborator",type(creature)).
printed("Pardic Collaborator",subtype(creature,"Human")).
printed("Pardic Collaborator",subtype(creature,"Barbarian")).
printed("Pardic Collaborator",color(r)).
printed("Pardic Collaborator",keyword("first strike")).
printed("Pardic Collaborator",ability(("Pardic Collaborator",1))).
ability(("Pardic Collaborator",1),activated).
lasting(("Pardic Collaborator",1)).
on_source(("Pardic Collaborator",1)).
continuous(("Pardic Collaborator",1),1,filter(target,anything),always).
change(("Pardic Collaborator",1),1,boost(1,1)).
instruction(("Pardic Collaborator",1),1,self,boost(1,1)).

card("Pardic Dragon").
legal("Pardic Dragon").
printed_size("Pardic Dragon",4,4).
mana_value("Pardic Dragon",6).
cost_symbol("Pardic Dragon",1,r).
cost_symbol("Pardic Dragon",2,r).
identity("Pardic Dragon",r).
printed("Pardic Dragon",type(creature)).
printed("Pardic Dragon",subtype(creature,"Dragon")).
printed("Pardic Dragon",color(r)).
printed("Pardic Dragon",keyword("flying")).
printed("Pardic Dragon",keyword("suspend")).
printed("Pardic Dragon",ability(("Pardic Dragon",1))).
ability(("Pardic Dragon",1),activated).
lasting(("Pardic Dragon",1)).
on_source(("Pardic Dragon",1)).
continuous(("Pardic Dragon",1),1,filter(target,anything),always).
change(("Pardic Dragon",1),1,boost(1,0)).
instruction(("Pardic Dragon",1),1,self,boost(1,0)).
printed("Pardic Dragon",ability(("Pardic Dragon",2))).
ability(("Pardic Dragon",2),triggered).
triggers(("Pardic Dragon",2),cast(opponents,filter(self,anything))).
works_elsewhere(("Pardic Dragon",2)).
triggers_if(("Pardic Dragon",2),unknown).
instruction(("Pardic Dragon",2),1,self,might(counters)).

card("Pardic Firecat").
legal("Pardic Firecat").
printed_size("Pardic Firecat",2,3).
mana_value("Pardic Firecat",4).
cost_symbol("Pardic Firecat",1,r).
identity("Pardic Firecat",r).
printed("Pardic Firecat",type(creature)).
printed("Pardic Firecat",subtype(creature,"Elemental")).
printed("Pardic Firecat",subtype(creature,"Cat")).
printed("Pardic Firecat",color(r)).
printed("Pardic Firecat",keyword("haste")).
printed("Pardic Firecat",ability(("Pardic Firecat",1))).
ability(("Pardic Firecat",1),static).

card("Pardic Lancer").
legal("Pardic Lancer").
printed_size("Pardic Lancer",3,2).
mana_value("Pardic Lancer",5).
cost_symbol("Pardic Lancer",1,r).
identity("Pardic Lancer",r).
printed("Pardic Lancer",type(creature)).
printed("Pardic Lancer",subtype(creature,"Human")).
printed("Pardic Lancer",subtype(creature,"Barbarian")).
printed("Pardic Lancer",color(r)).
printed("Pardic Lancer",ability(("Pardic Lancer",1))).
ability(("Pardic Lancer",1),activated).
lasting(("Pardic Lancer",1)).
on_source(("Pardic Lancer",1)).
continuous(("Pardic Lancer",1),1,filter(target,anything),always).
change(("Pardic Lancer",1),1,boost(1,0)).
change(("Pardic Lancer",1),1,add(keyword("first strike"))).
cost(("Pardic Lancer",1),give(discard,1,filter(hand(you),anything))).
instruction(("Pardic Lancer",1),1,self,boost(1,0)).
instruction(("Pardic Lancer",1),1,self,grant("first strike")).

card("Pardic Miner").
legal("Pardic Miner").
printed_size("Pardic Miner",1,1).
mana_value("Pardic Miner",2).
cost_symbol("Pardic Miner",1,r).
identity("Pardic Miner",r).
printed("Pardic Miner",type(creature)).
printed("Pardic Miner",subtype(creature,"Dwarf")).
printed("Pardic Miner",color(r)).
printed("Pardic Miner",ability(("Pardic Miner",1))).
ability(("Pardic Miner",1),activated).
targeted(("Pardic Miner",1)).
cost(("Pardic Miner",1),give(sacrifice,1,filter(self,anything))).
target(("Pardic Miner",1),1,1,1,player(everyone)).
instruction(("Pardic Miner",1),1,future,might(anything)).

card("Pardic Swordsmith").
legal("Pardic Swordsmith").
printed_size("Pardic Swordsmith",1,1).
mana_value("Pardic Swordsmith",3).
cost_symbol("Pardic Swordsmith",1,r).
identity("Pardic Swordsmith",r).
printed("Pardic Swordsmith",type(creature)).
printed("Pardic Swordsmith",subtype(creature,"Dwarf")).
printed("Pardic Swordsmith",color(r)).
printed("Pardic Swordsmith",ability(("Pardic Swordsmith",1))).
ability(("Pardic Swordsmith",1),activated).
lasting(("Pardic Swordsmith",1)).
on_source(("Pardic Swordsmith",1)).
continuous(("Pardic Swordsmith",1),1,filter(target,anything),always).
change(("Pardic Swordsmith",1),1,boost(2,0)).
cost(("Pardic Swordsmith",1),give(discard,1,filter(hand(you),anything))).
instruction(("Pardic Swordsmith",1),1,self,boost(2,0)).

card("Pardic Wanderer").
legal("Pardic Wanderer").
printed_size("Pardic Wanderer",5,5).
mana_value("Pardic Wanderer",6).
printed("Pardic Wanderer",type(artifact)).
printed("Pardic Wanderer",type(creature)).
printed("Pardic Wanderer",subtype(creature,"Golem")).
printed("Pardic Wanderer",keyword("trample")).

card("Parhelion II").
legal("Parhelion II").
printed_size("Parhelion II",5,5).
mana_value("Parhelion II",8).
cost_symbol("Parhelion II",1,w).
cost_symbol("Parhelion II",2,w).
identity("Parhelion II",w).
printed("Parhelion II",supertype(legendary)).
printed("Parhelion II",type(artifact)).
printed("Parhelion II",subtype(artifact,"Vehicle")).
printed("Parhelion II",color(w)).
printed("Parhelion II",keyword("flying")).
printed("Parhelion II",keyword("first strike")).
printed("Parhelion II",keyword("vigilance")).
printed("Parhelion II",keyword("crew")).
printed("Parhelion II",ability(("Parhelion II",1))).
ability(("Parhelion II",1),triggered).
printed("Parhelion II",ability(("Parhelion II",2))).
ability(("Parhelion II",2),activated).
lasting(("Parhelion II",2)).
on_source(("Parhelion II",2)).
continuous(("Parhelion II",2),1,filter(target,anything),always).
change(("Parhelion II",2),1,add(type(artifact))).
change(("Parhelion II",2),1,add(type(creature))).
cost(("Parhelion II",2),crew(4,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Parhelion II",2),1,self,begin(turn)).
instruction(("Parhelion II",2),1,self,otherwise(brief(traits))).
instruction(("Parhelion II",2),1,self,otherwise(brief(size))).
instruction(("Parhelion II",2),1,self,otherwise(presence)).
instruction(("Parhelion II",2),1,self,otherwise(counters)).

card("Parhelion Patrol").
legal("Parhelion Patrol").
printed_size("Parhelion Patrol",2,3).
mana_value("Parhelion Patrol",4).
cost_symbol("Parhelion Patrol",1,w).
identity("Parhelion Patrol",w).
printed("Parhelion Patrol",type(creature)).
printed("Parhelion Patrol",subtype(creature,"Human")).
printed("Parhelion Patrol",subtype(creature,"Knight")).
printed("Parhelion Patrol",color(w)).
printed("Parhelion Patrol",keyword("flying")).
printed("Parhelion Patrol",keyword("vigilance")).
printed("Parhelion Patrol",keyword("mentor")).

card("Pariah").
legal("Pariah").
mana_value("Pariah",3).
cost_symbol("Pariah",1,w).
identity("Pariah",w).
printed("Pariah",type(enchantment)).
printed("Pariah",subtype(enchantment,"Aura")).
printed("Pariah",color(w)).
printed("Pariah",keyword("enchant")).
printed("Pariah",ability(("Pariah",1))).
ability(("Pariah",1),static).
enchants(("Pariah",1)).
target(("Pariah",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Pariah",ability(("Pariah",2))).
ability(("Pariah",2),static).
governs(("Pariah",2),unread(damage),all,always).
governs(("Pariah",2),unread(redirecting),filter(attached,anything),always).

card("Pariah's Shield").
legal("Pariah's Shield").
mana_value("Pariah's Shield",5).
printed("Pariah's Shield",type(artifact)).
printed("Pariah's Shield",subtype(artifact,"Equipment")).
printed("Pariah's Shield",keyword("equip")).
printed("Pariah's Shield",ability(("Pariah's Shield",1))).
ability(("Pariah's Shield",1),static).
governs(("Pariah's Shield",1),unread(damage),all,always).
governs(("Pariah's Shield",1),unread(redirecting),filter(attached,anything),always).
printed("Pariah's Shield",ability(("Pariah's Shield",2))).
ability(("Pariah's Shield",2),activated).
targeted(("Pariah's Shield",2)).
target(("Pariah's Shield",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Pariah's Shield",2),1,slot(1),attach).

card("Parish-Blade Trainee").
legal("Parish-Blade Trainee").
printed_size("Parish-Blade Trainee",1,2).
mana_value("Parish-Blade Trainee",2).
cost_symbol("Parish-Blade Trainee",1,w).
identity("Parish-Blade Trainee",w).
printed("Parish-Blade Trainee",type(creature)).
printed("Parish-Blade Trainee",subtype(creature,"Human")).
printed("Parish-Blade Trainee",subtype(creature,"Soldier")).
printed("Parish-Blade Trainee",color(w)).
printed("Parish-Blade Trainee",keyword("training")).
printed("Parish-Blade Trainee",ability(("Parish-Blade Trainee",1))).
ability(("Parish-Blade Trainee",1),triggered).
targeted(("Parish-Blade Trainee",1)).
triggers(("Parish-Blade Trainee",1),dies(filter(self,anything))).
target(("Parish-Blade Trainee",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Parish-Blade Trainee",1),1,slot(1),might(counters)).
instruction(("Parish-Blade Trainee",1),1,self,might(counters)).

card("Park Bleater").
legal("Park Bleater").
printed_size("Park Bleater",2,2).
mana_value("Park Bleater",3).
cost_symbol("Park Bleater",1,w).
identity("Park Bleater",w).
printed("Park Bleater",type(creature)).
printed("Park Bleater",subtype(creature,"Goat")).
printed("Park Bleater",subtype(creature,"Employee")).
printed("Park Bleater",color(w)).
printed("Park Bleater",ability(("Park Bleater",1))).
ability(("Park Bleater",1),triggered).
triggers(("Park Bleater",1),enters(filter(except(only(battlefield(everyone),owned),self),type(creature)))).
instruction(("Park Bleater",1),1,future,might(anything)).
printed("Park Bleater",ability(("Park Bleater",2))).
ability(("Park Bleater",2),activated).
tap_cost(("Park Bleater",2)).
instruction(("Park Bleater",2),1,future,might(anything)).

card("Park Heights Maverick").
legal("Park Heights Maverick").
printed_size("Park Heights Maverick",2,2).
mana_value("Park Heights Maverick",3).
cost_symbol("Park Heights Maverick",1,g).
identity("Park Heights Maverick",g).
printed("Park Heights Maverick",type(creature)).
printed("Park Heights Maverick",subtype(creature,"Human")).
printed("Park Heights Maverick",subtype(creature,"Soldier")).
printed("Park Heights Maverick",color(g)).
printed("Park Heights Maverick",keyword("dethrone")).
printed("Park Heights Maverick",ability(("Park Heights Maverick",1))).
ability(("Park Heights Maverick",1),static).
printed("Park Heights Maverick",ability(("Park Heights Maverick",2))).
ability(("Park Heights Maverick",2),triggered).
triggers(("Park Heights Maverick",2),dies(filter(self,anything))).
instruction(("Park Heights Maverick",2),1,all,might(counters)).
instruction(("Park Heights Maverick",2),1,all,might(presence)).
instruction(("Park Heights Maverick",2),1,game,might(life)).

card("Park Heights Pegasus").
legal("Park Heights Pegasus").
printed_size("Park Heights Pegasus",2,1).
mana_value("Park Heights Pegasus",2).
cost_symbol("Park Heights Pegasus",1,g).
cost_symbol("Park Heights Pegasus",2,w).
identity("Park Heights Pegasus",w).
identity("Park Heights Pegasus",g).
printed("Park Heights Pegasus",type(creature)).
printed("Park Heights Pegasus",subtype(creature,"Pegasus")).
printed("Park Heights Pegasus",color(w)).
printed("Park Heights Pegasus",color(g)).
printed("Park Heights Pegasus",keyword("flying")).
printed("Park Heights Pegasus",keyword("trample")).
printed("Park Heights Pegasus",ability(("Park Heights Pegasus",1))).
ability(("Park Heights Pegasus",1),triggered).

card("Park Map").
mana_value("Park Map",1).
printed("Park Map",type(artifact)).
printed("Park Map",ability(("Park Map",1))).
ability(("Park Map",1),activated).
cost(("Park Map",1),give(sacrifice,1,filter(self,anything))).
instruction(("Park Map",1),1,all,might(presence)).
instruction(("Park Map",1),1,game,might(cards)).
instruction(("Park Map",1),1,all,might(traits)).

card("Park Re-Entry").
mana_value("Park Re-Entry",5).
cost_symbol("Park Re-Entry",1,w).
cost_symbol("Park Re-Entry",2,w).
identity("Park Re-Entry",w).
printed("Park Re-Entry",type(sorcery)).
printed("Park Re-Entry",color(w)).
printed("Park Re-Entry",ability(("Park Re-Entry",1))).
ability(("Park Re-Entry",1),spell).
targeted(("Park Re-Entry",1)).
target(("Park Re-Entry",1),1,0,2,roughly(card(unknown))).
instruction(("Park Re-Entry",1),1,future,might(anything)).

card("Parker Luck").
legal("Parker Luck").
mana_value("Parker Luck",3).
cost_symbol("Parker Luck",1,b).
identity("Parker Luck",b).
printed("Parker Luck",type(enchantment)).
printed("Parker Luck",color(b)).
printed("Parker Luck",ability(("Parker Luck",1))).
ability(("Parker Luck",1),triggered).
targeted(("Parker Luck",1)).
may_trigger(("Parker Luck",1),turn_ends(you)).
target(("Parker Luck",1),1,2,2,player(everyone)).
instruction(("Parker Luck",1),1,game,might(life)).
instruction(("Parker Luck",1),1,game,might(cards)).

card("Parnesse, the Subtle Brush").
legal("Parnesse, the Subtle Brush").
printed_size("Parnesse, the Subtle Brush",4,4).
mana_value("Parnesse, the Subtle Brush",5).
cost_symbol("Parnesse, the Subtle Brush",1,u).
cost_symbol("Parnesse, the Subtle Brush",2,b).
cost_symbol("Parnesse, the Subtle Brush",3,r).
identity("Parnesse, the Subtle Brush",u).
identity("Parnesse, the Subtle Brush",b).
identity("Parnesse, the Subtle Brush",r).
printed("Parnesse, the Subtle Brush",supertype(legendary)).
printed("Parnesse, the Subtle Brush",type(creature)).
printed("Parnesse, the Subtle Brush",subtype(creature,"Vampire")).
printed("Parnesse, the Subtle Brush",subtype(creature,"Wizard")).
printed("Parnesse, the Subtle Brush",color(u)).
printed("Parnesse, the Subtle Brush",color(b)).
printed("Parnesse, the Subtle Brush",color(r)).
printed("Parnesse, the Subtle Brush",ability(("Parnesse, the Subtle Brush",1))).
ability(("Parnesse, the Subtle Brush",1),triggered).
may_trigger(("Parnesse, the Subtle Brush",1),targeted).
instruction(("Parnesse, the Subtle Brush",1),1,all,might(stack)).
instruction(("Parnesse, the Subtle Brush",1),1,game,might(life)).
printed("Parnesse, the Subtle Brush",ability(("Parnesse, the Subtle Brush",2))).
ability(("Parnesse, the Subtle Brush",2),triggered).
targeted(("Parnesse, the Subtle Brush",2)).
may_trigger(("Parnesse, the Subtle Brush",2),cast(everyone,filter(self,anything))).
target(("Parnesse, the Subtle Brush",2),1,0,1,player(opponents)).
instruction(("Parnesse, the Subtle Brush",2),1,future,might(anything)).

card("Paroxysm").
legal("Paroxysm").
mana_value("Paroxysm",2).
cost_symbol("Paroxysm",1,r).
identity("Paroxysm",r).
printed("Paroxysm",type(enchantment)).
printed("Paroxysm",subtype(enchantment,"Aura")).
printed("Paroxysm",color(r)).
printed("Paroxysm",keyword("enchant")).
printed("Paroxysm",ability(("Paroxysm",1))).
ability(("Paroxysm",1),static).
enchants(("Paroxysm",1)).
target(("Paroxysm",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Paroxysm",ability(("Paroxysm",2))).
ability(("Paroxysm",2),triggered).
lasting(("Paroxysm",2)).
continuous(("Paroxysm",2),1,filter(target,anything),always).
change(("Paroxysm",2),1,boost(3,3)).
may_trigger(("Paroxysm",2),turn_begins(everyone)).
instruction(("Paroxysm",2),1,self,might(presence)).
instruction(("Paroxysm",2),1,game,might(cards)).
instruction(("Paroxysm",2),1,self,might(brief(size))).

card("Part the Veil").
legal("Part the Veil").
mana_value("Part the Veil",4).
cost_symbol("Part the Veil",1,u).
identity("Part the Veil",u).
printed("Part the Veil",type(instant)).
printed("Part the Veil",subtype(instant,"Arcane")).
printed("Part the Veil",color(u)).
printed("Part the Veil",ability(("Part the Veil",1))).
ability(("Part the Veil",1),spell).
instruction(("Part the Veil",1),1,each(filter(battlefield(you),type(creature))),move(bounce)).

card("Part the Waterveil").
legal("Part the Waterveil").
mana_value("Part the Waterveil",6).
cost_symbol("Part the Waterveil",1,u).
cost_symbol("Part the Waterveil",2,u).
identity("Part the Waterveil",u).
printed("Part the Waterveil",type(sorcery)).
printed("Part the Waterveil",color(u)).
printed("Part the Waterveil",keyword("awaken")).
printed("Part the Waterveil",ability(("Part the Waterveil",1))).
ability(("Part the Waterveil",1),spell).
targeted(("Part the Waterveil",1)).
lasting(("Part the Waterveil",1)).
continuous(("Part the Waterveil",1),1,filter(target,anything),always).
change(("Part the Waterveil",1),1,add(subtype(creature,"Elemental"))).
change(("Part the Waterveil",1),1,add(type(creature))).
change(("Part the Waterveil",1),1,set_size(0,0)).
change(("Part the Waterveil",1),1,add(keyword("haste"))).
instruction(("Part the Waterveil",1),1,self,move(exile)).

card("Part Water").
legal("Part Water").
mana_value("Part Water",1).
cost_symbol("Part Water",1,u).
identity("Part Water",u).
printed("Part Water",type(sorcery)).
printed("Part Water",color(u)).
printed("Part Water",ability(("Part Water",1))).
ability(("Part Water",1),spell).
targeted(("Part Water",1)).
lasting(("Part Water",1)).
continuous(("Part Water",1),1,filter(target,anything),always).
change(("Part Water",1),1,add(keyword("islandwalk"))).
target(("Part Water",1),1,x,x,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Part Water",1),1,slot(1),might(brief(traits))).
x_symbols("Part Water",2).

card("Parting Gust").
legal("Parting Gust").
mana_value("Parting Gust",2).
cost_symbol("Parting Gust",1,w).
cost_symbol("Parting Gust",2,w).
identity("Parting Gust",w).
printed("Parting Gust",type(instant)).
printed("Parting Gust",color(w)).
printed("Parting Gust",keyword("gift")).
printed("Parting Gust",ability(("Parting Gust",1))).
ability(("Parting Gust",1),spell).
targeted(("Parting Gust",1)).
target(("Parting Gust",1),1,1,1,permanent(filter(except(battlefield(everyone),token),type(creature)))).
instruction(("Parting Gust",1),1,slot(1),move(exile)).
instruction(("Parting Gust",1),2,future,might(anything)).

card("Parting Thoughts").
legal("Parting Thoughts").
mana_value("Parting Thoughts",3).
cost_symbol("Parting Thoughts",1,b).
identity("Parting Thoughts",b).
printed("Parting Thoughts",type(sorcery)).
printed("Parting Thoughts",color(b)).
printed("Parting Thoughts",ability(("Parting Thoughts",1))).
ability(("Parting Thoughts",1),spell).
targeted(("Parting Thoughts",1)).
target(("Parting Thoughts",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Parting Thoughts",1),1,slot(1),move(destroy)).
instruction(("Parting Thoughts",1),2,game,might(life)).
instruction(("Parting Thoughts",1),2,game,might(cards)).

card("Party Crasher").
printed_size("Party Crasher",3,3).
mana_value("Party Crasher",5).
cost_symbol("Party Crasher",1,r).
identity("Party Crasher",r).
printed("Party Crasher",type(creature)).
printed("Party Crasher",subtype(creature,"Goblin")).
printed("Party Crasher",subtype(creature,"Berserker")).
printed("Party Crasher",color(r)).
printed("Party Crasher",keyword("haste")).
printed("Party Crasher",ability(("Party Crasher",1))).
ability(("Party Crasher",1),static).

card("Party Dude").
mana_value("Party Dude",1).
cost_symbol("Party Dude",1,g).
identity("Party Dude",g).
printed("Party Dude",type(enchantment)).
printed("Party Dude",subtype(enchantment,"Class")).
printed("Party Dude",color(g)).
printed("Party Dude",ability(("Party Dude",1))).
ability(("Party Dude",1),triggered).
triggers(("Party Dude",1),enters(filter(self,anything))).
instruction(("Party Dude",1),1,game,might(newcomers)).
printed("Party Dude",ability(("Party Dude",2))).
ability(("Party Dude",2),activated).
instruction(("Party Dude",2),1,future,might(anything)).
printed("Party Dude",ability(("Party Dude",3))).
ability(("Party Dude",3),static).
ability(("Party Dude",6),triggered).
triggers(("Party Dude",6),dies(filter(battlefield(opponents),type(artifact)))).
instruction(("Party Dude",6),1,game,draw).
continuous(("Party Dude",3),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),2)).
change(("Party Dude",3),1,add(ability(("Party Dude",6)))).
printed("Party Dude",ability(("Party Dude",4))).
ability(("Party Dude",4),activated).
instruction(("Party Dude",4),1,future,might(anything)).
printed("Party Dude",ability(("Party Dude",5))).
ability(("Party Dude",5),static).
ability(("Party Dude",7),triggered).
targeted(("Party Dude",7)).
lasting(("Party Dude",7)).
unmodelled(("Party Dude",7),size,filter(target,anything)).
continuous(("Party Dude",5),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),3)).
change(("Party Dude",5),1,add(ability(("Party Dude",7)))).

card("Party Thrasher").
legal("Party Thrasher").
printed_size("Party Thrasher",1,4).
mana_value("Party Thrasher",2).
cost_symbol("Party Thrasher",1,r).
identity("Party Thrasher",r).
printed("Party Thrasher",type(creature)).
printed("Party Thrasher",subtype(creature,"Lizard")).
printed("Party Thrasher",subtype(creature,"Wizard")).
printed("Party Thrasher",color(r)).
printed("Party Thrasher",ability(("Party Thrasher",1))).
ability(("Party Thrasher",1),static).
printed("Party Thrasher",ability(("Party Thrasher",2))).
ability(("Party Thrasher",2),triggered).
may_trigger(("Party Thrasher",2),turn_begins(you)).
instruction(("Party Thrasher",2),1,game,might(cards)).

card("Pashalik Mons").
legal("Pashalik Mons").
printed_size("Pashalik Mons",2,2).
mana_value("Pashalik Mons",3).
cost_symbol("Pashalik Mons",1,r).
identity("Pashalik Mons",r).
printed("Pashalik Mons",supertype(legendary)).
printed("Pashalik Mons",type(creature)).
printed("Pashalik Mons",subtype(creature,"Goblin")).
printed("Pashalik Mons",subtype(creature,"Warrior")).
printed("Pashalik Mons",color(r)).
printed("Pashalik Mons",ability(("Pashalik Mons",1))).
ability(("Pashalik Mons",1),triggered).
targeted(("Pashalik Mons",1)).
triggers(("Pashalik Mons",1),dies(filter(self,anything))).
triggers(("Pashalik Mons",1),dies(filter(except(battlefield(you),self),subtype(creature,"Goblin")))).
target(("Pashalik Mons",1),1,1,1,any).
instruction(("Pashalik Mons",1),1,slot(1),damage(1)).
printed("Pashalik Mons",ability(("Pashalik Mons",2))).
ability(("Pashalik Mons",2),activated).
cost(("Pashalik Mons",2),give(sacrifice,1,filter(battlefield(everyone),subtype(creature,"Goblin")))).
instruction(("Pashalik Mons",2),1,game,might(newcomers)).

card("Pass the Torch").
mana_value("Pass the Torch",2).
cost_symbol("Pass the Torch",1,r).
identity("Pass the Torch",r).
printed("Pass the Torch",type(instant)).
printed("Pass the Torch",color(r)).
printed("Pass the Torch",ability(("Pass the Torch",1))).
ability(("Pass the Torch",1),spell).
targeted(("Pass the Torch",1)).
lasting(("Pass the Torch",1)).
unmodelled(("Pass the Torch",1),nonmana_abilities,filter(target,anything)).
target(("Pass the Torch",1),1,1,1,any).
instruction(("Pass the Torch",1),1,slot(1),damage(2)).
instruction(("Pass the Torch",1),2,slot(1),might(traits)).
instruction(("Pass the Torch",1),2,self,might(traits)).

card("Passageway Seer").
legal("Passageway Seer").
printed_size("Passageway Seer",2,2).
mana_value("Passageway Seer",4).
cost_symbol("Passageway Seer",1,b).
identity("Passageway Seer",b).
printed("Passageway Seer",type(creature)).
printed("Passageway Seer",subtype(creature,"Tiefling")).
printed("Passageway Seer",subtype(creature,"Warlock")).
printed("Passageway Seer",color(b)).
printed("Passageway Seer",keyword("lifelink")).
printed("Passageway Seer",ability(("Passageway Seer",1))).
ability(("Passageway Seer",1),triggered).
triggers(("Passageway Seer",1),enters(filter(self,anything))).
instruction(("Passageway Seer",1),1,future,might(anything)).
printed("Passageway Seer",ability(("Passageway Seer",2))).
ability(("Passageway Seer",2),triggered).
may_trigger(("Passageway Seer",2),turn_ends(you)).
triggers_if(("Passageway Seer",2),at_least(stat(you,"initiative"),1)).
instruction(("Passageway Seer",2),1,self,put("+1/+1",1)).

card("Passenger Ferry").
legal("Passenger Ferry").
printed_size("Passenger Ferry",4,3).
mana_value("Passenger Ferry",3).
identity("Passenger Ferry",u).
printed("Passenger Ferry",type(artifact)).
printed("Passenger Ferry",subtype(artifact,"Vehicle")).
printed("Passenger Ferry",keyword("crew")).
printed("Passenger Ferry",ability(("Passenger Ferry",1))).
ability(("Passenger Ferry",1),triggered).
printed("Passenger Ferry",ability(("Passenger Ferry",2))).
ability(("Passenger Ferry",2),activated).
lasting(("Passenger Ferry",2)).
on_source(("Passenger Ferry",2)).
continuous(("Passenger Ferry",2),1,filter(target,anything),always).
change(("Passenger Ferry",2),1,add(type(artifact))).
change(("Passenger Ferry",2),1,add(type(creature))).
cost(("Passenger Ferry",2),crew(2,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Passenger Ferry",2),1,self,begin(turn)).
instruction(("Passenger Ferry",2),1,self,otherwise(brief(traits))).
instruction(("Passenger Ferry",2),1,self,otherwise(brief(size))).
instruction(("Passenger Ferry",2),1,self,otherwise(presence)).
instruction(("Passenger Ferry",2),1,self,otherwise(counters)).

card("Passionate Archaeologist").
legal("Passionate Archaeologist").
mana_value("Passionate Archaeologist",2).
cost_symbol("Passionate Archaeologist",1,r).
identity("Passionate Archaeologist",r).
printed("Passionate Archaeologist",supertype(legendary)).
printed("Passionate Archaeologist",type(enchantment)).
printed("Passionate Archaeologist",subtype(enchantment,"Background")).
printed("Passionate Archaeologist",color(r)).
printed("Passionate Archaeologist",ability(("Passionate Archaeologist",1))).
ability(("Passionate Archaeologist",1),static).
ability(("Passionate Archaeologist",2),triggered).
targeted(("Passionate Archaeologist",2)).
may_trigger(("Passionate Archaeologist",2),cast(you,filter(self,anything))).
target(("Passionate Archaeologist",2),1,1,1,player(opponents)).
instruction(("Passionate Archaeologist",2),1,slot(1),might(damage)).
instruction(("Passionate Archaeologist",2),1,game,might(life)).
continuous(("Passionate Archaeologist",1),1,filter(only(only(battlefield(everyone),owned),commander),type(creature)),always).
change(("Passionate Archaeologist",1),1,add(ability(("Passionate Archaeologist",2)))).

card("Passwall Adept").
legal("Passwall Adept").
printed_size("Passwall Adept",1,3).
mana_value("Passwall Adept",2).
cost_symbol("Passwall Adept",1,u).
identity("Passwall Adept",u).
printed("Passwall Adept",type(creature)).
printed("Passwall Adept",subtype(creature,"Human")).
printed("Passwall Adept",subtype(creature,"Wizard")).
printed("Passwall Adept",color(u)).
printed("Passwall Adept",ability(("Passwall Adept",1))).
ability(("Passwall Adept",1),activated).
targeted(("Passwall Adept",1)).
target(("Passwall Adept",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Past in Flames").
legal("Past in Flames").
mana_value("Past in Flames",4).
cost_symbol("Past in Flames",1,r).
identity("Past in Flames",r).
printed("Past in Flames",type(sorcery)).
printed("Past in Flames",color(r)).
printed("Past in Flames",keyword("flashback")).
printed("Past in Flames",ability(("Past in Flames",1))).
ability(("Past in Flames",1),spell).
lasting(("Past in Flames",1)).
continuous(("Past in Flames",1),1,filter(graveyard(you),either(type(instant),type(sorcery))),always).
change(("Past in Flames",1),1,add(keyword("flashback"))).
instruction(("Past in Flames",1),1,future,might(anything)).

card("Patagia Golem").
legal("Patagia Golem").
printed_size("Patagia Golem",2,3).
mana_value("Patagia Golem",4).
printed("Patagia Golem",type(artifact)).
printed("Patagia Golem",type(creature)).
printed("Patagia Golem",subtype(creature,"Golem")).
printed("Patagia Golem",ability(("Patagia Golem",1))).
ability(("Patagia Golem",1),activated).
lasting(("Patagia Golem",1)).
on_source(("Patagia Golem",1)).
continuous(("Patagia Golem",1),1,filter(target,anything),always).
change(("Patagia Golem",1),1,add(keyword("flying"))).
instruction(("Patagia Golem",1),1,self,grant("flying")).

card("Patagia Tiger").
legal("Patagia Tiger").
printed_size("Patagia Tiger",3,4).
mana_value("Patagia Tiger",5).
cost_symbol("Patagia Tiger",1,w).
identity("Patagia Tiger",w).
printed("Patagia Tiger",type(creature)).
printed("Patagia Tiger",subtype(creature,"Cat")).
printed("Patagia Tiger",color(w)).
printed("Patagia Tiger",keyword("flying")).
printed("Patagia Tiger",ability(("Patagia Tiger",1))).
ability(("Patagia Tiger",1),triggered).
targeted(("Patagia Tiger",1)).
lasting(("Patagia Tiger",1)).
continuous(("Patagia Tiger",1),1,filter(target,anything),always).
change(("Patagia Tiger",1),1,boost(2,2)).
triggers(("Patagia Tiger",1),enters(filter(self,anything))).
target(("Patagia Tiger",1),1,1,1,permanent(filter(battlefield(you),subtype(creature,"Human")))).
instruction(("Patagia Tiger",1),1,slot(1),boost(2,2)).

card("Patagia Viper").
legal("Patagia Viper").
printed_size("Patagia Viper",2,1).
mana_value("Patagia Viper",4).
cost_symbol("Patagia Viper",1,g).
identity("Patagia Viper",u).
identity("Patagia Viper",g).
printed("Patagia Viper",type(creature)).
printed("Patagia Viper",subtype(creature,"Snake")).
printed("Patagia Viper",color(g)).
printed("Patagia Viper",keyword("flying")).
printed("Patagia Viper",ability(("Patagia Viper",1))).
ability(("Patagia Viper",1),triggered).
triggers(("Patagia Viper",1),enters(filter(self,anything))).
instruction(("Patagia Viper",1),1,game,might(newcomers)).
printed("Patagia Viper",ability(("Patagia Viper",2))).
ability(("Patagia Viper",2),triggered).
triggers(("Patagia Viper",2),enters(filter(self,anything))).
instruction(("Patagia Viper",2),1,self,might(presence)).
instruction(("Patagia Viper",2),1,game,might(cards)).

card("Patch Up").
legal("Patch Up").
mana_value("Patch Up",3).
cost_symbol("Patch Up",1,w).
identity("Patch Up",w).
printed("Patch Up",type(sorcery)).
printed("Patch Up",color(w)).
printed("Patch Up",ability(("Patch Up",1))).
ability(("Patch Up",1),spell).
targeted(("Patch Up",1)).
target(("Patch Up",1),1,0,3,roughly(card(unknown))).
instruction(("Patch Up",1),1,future,might(anything)).

card("Patched Plaything").
legal("Patched Plaything").
printed_size("Patched Plaything",4,3).
mana_value("Patched Plaything",3).
cost_symbol("Patched Plaything",1,w).
identity("Patched Plaything",w).
printed("Patched Plaything",type(artifact)).
printed("Patched Plaything",type(creature)).
printed("Patched Plaything",subtype(creature,"Toy")).
printed("Patched Plaything",color(w)).
printed("Patched Plaything",keyword("double strike")).
printed("Patched Plaything",ability(("Patched Plaything",1))).
ability(("Patched Plaything",1),static).
on_entering(("Patched Plaything",1)).
instruction(("Patched Plaything",1),1,self,put("-1/-1",2)).
guard(("Patched Plaything",1),1,only_if(exists(filter(only(self,mark("cast_from_hand")),anything)))).

card("Patchplate Resolute").
printed_size("Patchplate Resolute",3,3).
mana_value("Patchplate Resolute",3).
identity("Patchplate Resolute",w).
printed("Patchplate Resolute",type(artifact)).
printed("Patchplate Resolute",type(creature)).
printed("Patchplate Resolute",subtype(creature,"Soldier")).
printed("Patchplate Resolute",keyword("unearth")).
printed("Patchplate Resolute",ability(("Patchplate Resolute",1))).
ability(("Patchplate Resolute",1),triggered).
triggers(("Patchplate Resolute",1),enters(filter(self,anything))).
triggers(("Patchplate Resolute",1),leaves(filter(self,anything))).
instruction(("Patchplate Resolute",1),1,future,might(anything)).

card("Patchwork Automaton").
legal("Patchwork Automaton").
printed_size("Patchwork Automaton",1,1).
mana_value("Patchwork Automaton",2).
printed("Patchwork Automaton",type(artifact)).
printed("Patchwork Automaton",type(creature)).
printed("Patchwork Automaton",subtype(creature,"Construct")).
printed("Patchwork Automaton",keyword("ward")).
printed("Patchwork Automaton",ability(("Patchwork Automaton",1))).
ability(("Patchwork Automaton",1),triggered).
triggers(("Patchwork Automaton",1),cast(you,filter(self,type(artifact)))).
instruction(("Patchwork Automaton",1),1,self,put("+1/+1",1)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Patchwork Banner").
legal("Patchwork Banner").
mana_value("Patchwork Banner",3).
printed("Patchwork Banner",type(artifact)).
choice("Patchwork Banner",type,creature_types).
printed("Patchwork Banner",ability(("Patchwork Banner",1))).
ability(("Patchwork Banner",1),static).
printed("Patchwork Banner",ability(("Patchwork Banner",2))).
ability(("Patchwork Banner",2),static).
continuous(("Patchwork Banner",2),1,of_chosen(type,subtypes(creature),battlefield(you),type(creature)),always).
change(("Patchwork Banner",2),1,boost(1,1)).
printed("Patchwork Banner",ability(("Patchwork Banner",3))).
ability(("Patchwork Banner",3),activated).
tap_cost(("Patchwork Banner",3)).
adds(("Patchwork Banner",3),mana(any_color,1)).
instruction(("Patchwork Banner",3),1,game,might(mana)).

card("Patchwork Beastie").
legal("Patchwork Beastie").
printed_size("Patchwork Beastie",3,3).
mana_value("Patchwork Beastie",1).
cost_symbol("Patchwork Beastie",1,g).
identity("Patchwork Beastie",g).
printed("Patchwork Beastie",type(artifact)).
printed("Patchwork Beastie",type(creature)).
printed("Patchwork Beastie",subtype(creature,"Beast")).
printed("Patchwork Beastie",color(g)).
printed("Patchwork Beastie",ability(("Patchwork Beastie",1))).
ability(("Patchwork Beastie",1),static).
printed("Patchwork Beastie",ability(("Patchwork Beastie",2))).
ability(("Patchwork Beastie",2),triggered).
may_trigger(("Patchwork Beastie",2),turn_begins(you)).
instruction(("Patchwork Beastie",2),1,game,might(cards)).

card("Patchwork Crawler").
legal("Patchwork Crawler").
printed_size("Patchwork Crawler",1,2).
mana_value("Patchwork Crawler",2).
cost_symbol("Patchwork Crawler",1,u).
identity("Patchwork Crawler",u).
printed("Patchwork Crawler",type(creature)).
printed("Patchwork Crawler",subtype(creature,"Zombie")).
printed("Patchwork Crawler",subtype(creature,"Horror")).
printed("Patchwork Crawler",color(u)).
printed("Patchwork Crawler",ability(("Patchwork Crawler",1))).
ability(("Patchwork Crawler",1),activated).
targeted(("Patchwork Crawler",1)).
target(("Patchwork Crawler",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Patchwork Crawler",1),1,slot(1),move(exile)).
instruction(("Patchwork Crawler",1),2,self,put("+1/+1",1)).
printed("Patchwork Crawler",ability(("Patchwork Crawler",2))).
ability(("Patchwork Crawler",2),static).
continuous(("Patchwork Crawler",2),1,filter(self,anything),always).
change(("Patchwork Crawler",2),1,borrow(filter(exiled_with,type(creature)),activated)).

card("Patchwork Gnomes").
legal("Patchwork Gnomes").
printed_size("Patchwork Gnomes",2,1).
mana_value("Patchwork Gnomes",3).
printed("Patchwork Gnomes",type(artifact)).
printed("Patchwork Gnomes",type(creature)).
printed("Patchwork Gnomes",subtype(creature,"Gnome")).
printed("Patchwork Gnomes",ability(("Patchwork Gnomes",1))).
ability(("Patchwork Gnomes",1),activated).
cost(("Patchwork Gnomes",1),give(discard,1,filter(hand(you),anything))).
instruction(("Patchwork Gnomes",1),1,self,might(shield)).

card("Path of Ancestry").
legal("Path of Ancestry").
printed("Path of Ancestry",type(land)).
printed("Path of Ancestry",ability(("Path of Ancestry",1))).
ability(("Path of Ancestry",1),static).
on_entering(("Path of Ancestry",1)).
instruction(("Path of Ancestry",1),1,self,tap).
printed("Path of Ancestry",ability(("Path of Ancestry",2))).
ability(("Path of Ancestry",2),activated).
tap_cost(("Path of Ancestry",2)).
adds(("Path of Ancestry",2),mana(commander_identity,1)).
instruction(("Path of Ancestry",2),1,game,might(mana)).

card("Path of Anger's Flame").
legal("Path of Anger's Flame").
mana_value("Path of Anger's Flame",3).
cost_symbol("Path of Anger's Flame",1,r).
identity("Path of Anger's Flame",r).
printed("Path of Anger's Flame",type(instant)).
printed("Path of Anger's Flame",subtype(instant,"Arcane")).
printed("Path of Anger's Flame",color(r)).
printed("Path of Anger's Flame",ability(("Path of Anger's Flame",1))).
ability(("Path of Anger's Flame",1),spell).
lasting(("Path of Anger's Flame",1)).
continuous(("Path of Anger's Flame",1),1,filter(battlefield(you),type(creature)),always).
change(("Path of Anger's Flame",1),1,boost(2,0)).
instruction(("Path of Anger's Flame",1),1,each(filter(battlefield(you),type(creature))),boost(2,0)).

card("Path of Annihilation").
legal("Path of Annihilation").
mana_value("Path of Annihilation",4).
cost_symbol("Path of Annihilation",1,g).
identity("Path of Annihilation",g).
printed("Path of Annihilation",type(enchantment)).
printed("Path of Annihilation",keyword("devoid")).
printed("Path of Annihilation",ability(("Path of Annihilation",1))).
ability(("Path of Annihilation",1),triggered).
triggers(("Path of Annihilation",1),enters(filter(self,anything))).
instruction(("Path of Annihilation",1),1,game,might(newcomers)).
printed("Path of Annihilation",ability(("Path of Annihilation",2))).
ability(("Path of Annihilation",2),static).
ability(("Path of Annihilation",4),activated).
tap_cost(("Path of Annihilation",4)).
adds(("Path of Annihilation",4),mana(any_color,1)).
instruction(("Path of Annihilation",4),1,game,might(mana)).
continuous(("Path of Annihilation",2),1,filter(battlefield(you),subtype(creature,"Eldrazi")),always).
change(("Path of Annihilation",2),1,add(ability(("Path of Annihilation",4)))).
printed("Path of Annihilation",ability(("Path of Annihilation",3))).
ability(("Path of Annihilation",3),triggered).
may_trigger(("Path of Annihilation",3),cast(you,filter(self,anything))).
instruction(("Path of Annihilation",3),1,players(you),gain_life(4)).

card("Path of Bravery").
legal("Path of Bravery").
mana_value("Path of Bravery",3).
cost_symbol("Path of Bravery",1,w).
identity("Path of Bravery",w).
printed("Path of Bravery",type(enchantment)).
printed("Path of Bravery",color(w)).
printed("Path of Bravery",ability(("Path of Bravery",1))).
ability(("Path of Bravery",1),static).
unmodelled(("Path of Bravery",1),size,filter(battlefield(you),type(creature))).
printed("Path of Bravery",ability(("Path of Bravery",2))).
ability(("Path of Bravery",2),triggered).

card("Path of Discovery").
legal("Path of Discovery").
mana_value("Path of Discovery",4).
cost_symbol("Path of Discovery",1,g).
identity("Path of Discovery",g).
printed("Path of Discovery",type(enchantment)).
printed("Path of Discovery",color(g)).
printed("Path of Discovery",ability(("Path of Discovery",1))).
ability(("Path of Discovery",1),triggered).
triggers(("Path of Discovery",1),enters(filter(battlefield(you),type(creature)))).
instruction(("Path of Discovery",1),1,game,might(cards)).
instruction(("Path of Discovery",1),1,subject,might(counters)).

card("Path of Mettle").
legal("Path of Mettle").
mana_value("Path of Mettle",2).
cost_symbol("Path of Mettle",1,r).
cost_symbol("Path of Mettle",2,w).
identity("Path of Mettle",w).
identity("Path of Mettle",r).
printed("Path of Mettle",supertype(legendary)).
printed("Path of Mettle",type(enchantment)).
printed("Path of Mettle",color(w)).
printed("Path of Mettle",color(r)).
printed("Path of Mettle",ability(("Path of Mettle",1))).
ability(("Path of Mettle",1),triggered).
lasting(("Path of Mettle",1)).
on_source(("Path of Mettle",1)).
unmodelled(("Path of Mettle",1),keyword("first strike"),filter(target,anything)).
unmodelled(("Path of Mettle",1),keyword("double strike"),filter(target,anything)).
unmodelled(("Path of Mettle",1),keyword("vigilance"),filter(target,anything)).
unmodelled(("Path of Mettle",1),keyword("haste"),filter(target,anything)).
triggers(("Path of Mettle",1),enters(filter(self,anything))).
instruction(("Path of Mettle",1),1,all,might(damage)).
instruction(("Path of Mettle",1),1,game,might(life)).
instruction(("Path of Mettle",1),1,all,might(traits)).
printed("Path of Mettle",ability(("Path of Mettle",2))).
ability(("Path of Mettle",2),triggered).
face_of("Path of Mettle","Path of Mettle // Metzali, Tower of Triumph",1).

card("Path of Peace").
legal("Path of Peace").
mana_value("Path of Peace",4).
cost_symbol("Path of Peace",1,w).
identity("Path of Peace",w).
printed("Path of Peace",type(sorcery)).
printed("Path of Peace",color(w)).
printed("Path of Peace",ability(("Path of Peace",1))).
ability(("Path of Peace",1),spell).
targeted(("Path of Peace",1)).
target(("Path of Peace",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Path of Peace",1),1,slot(1),move(destroy)).
instruction(("Path of Peace",1),2,game,might(life)).

card("Path of Peril").
legal("Path of Peril").
mana_value("Path of Peril",3).
cost_symbol("Path of Peril",1,b).
cost_symbol("Path of Peril",2,b).
identity("Path of Peril",w).
identity("Path of Peril",b).
printed("Path of Peril",type(sorcery)).
printed("Path of Peril",color(b)).
printed("Path of Peril",keyword("cleave")).
printed("Path of Peril",ability(("Path of Peril",1))).
ability(("Path of Peril",1),spell).
instruction(("Path of Peril",1),1,all,might(presence)).
instruction(("Path of Peril",1),1,game,might(cards)).

card("Path of the Animist").
legal("Path of the Animist").
mana_value("Path of the Animist",4).
cost_symbol("Path of the Animist",1,g).
identity("Path of the Animist",g).
printed("Path of the Animist",type(sorcery)).
printed("Path of the Animist",color(g)).
printed("Path of the Animist",ability(("Path of the Animist",1))).
ability(("Path of the Animist",1),spell).
instruction(("Path of the Animist",1),1,future,might(anything)).

card("Path of the Enigma").
legal("Path of the Enigma").
mana_value("Path of the Enigma",5).
cost_symbol("Path of the Enigma",1,u).
identity("Path of the Enigma",u).
printed("Path of the Enigma",type(sorcery)).
printed("Path of the Enigma",color(u)).
printed("Path of the Enigma",ability(("Path of the Enigma",1))).
ability(("Path of the Enigma",1),spell).
targeted(("Path of the Enigma",1)).
target(("Path of the Enigma",1),1,1,1,player(everyone)).
instruction(("Path of the Enigma",1),1,future,might(anything)).

card("Path of the Ghosthunter").
legal("Path of the Ghosthunter").
mana_value("Path of the Ghosthunter",2).
cost_symbol("Path of the Ghosthunter",1,w).
identity("Path of the Ghosthunter",w).
printed("Path of the Ghosthunter",type(sorcery)).
printed("Path of the Ghosthunter",color(w)).
printed("Path of the Ghosthunter",ability(("Path of the Ghosthunter",1))).
ability(("Path of the Ghosthunter",1),spell).
instruction(("Path of the Ghosthunter",1),1,future,might(anything)).
x_symbols("Path of the Ghosthunter",1).

card("Path of the Pyromancer").
legal("Path of the Pyromancer").
mana_value("Path of the Pyromancer",5).
cost_symbol("Path of the Pyromancer",1,r).
identity("Path of the Pyromancer",r).
printed("Path of the Pyromancer",type(sorcery)).
printed("Path of the Pyromancer",color(r)).
printed("Path of the Pyromancer",ability(("Path of the Pyromancer",1))).
ability(("Path of the Pyromancer",1),spell).
moves_library(("Path of the Pyromancer",1)).
unmodelled(("Path of the Pyromancer",1),mana,filter(self,anything)).
instruction(("Path of the Pyromancer",1),1,future,might(anything)).

card("Path of the Schemer").
legal("Path of the Schemer").
mana_value("Path of the Schemer",5).
cost_symbol("Path of the Schemer",1,b).
identity("Path of the Schemer",b).
printed("Path of the Schemer",type(sorcery)).
printed("Path of the Schemer",color(b)).
printed("Path of the Schemer",ability(("Path of the Schemer",1))).
ability(("Path of the Schemer",1),spell).
lasting(("Path of the Schemer",1)).
continuous(("Path of the Schemer",1),1,filter(target,anything),always).
change(("Path of the Schemer",1),1,add(type(artifact))).
instruction(("Path of the Schemer",1),1,future,might(anything)).

card("Path to Exile").
legal("Path to Exile").
mana_value("Path to Exile",1).
cost_symbol("Path to Exile",1,w).
identity("Path to Exile",w).
printed("Path to Exile",type(instant)).
printed("Path to Exile",color(w)).
printed("Path to Exile",ability(("Path to Exile",1))).
ability(("Path to Exile",1),spell).
targeted(("Path to Exile",1)).
target(("Path to Exile",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Path to Exile",1),1,slot(1),move(exile)).
instruction(("Path to Exile",1),2,game,might(newcomers)).
instruction(("Path to Exile",1),2,game,might(cards)).

card("Path to Redemption").
mana_value("Path to Redemption",2).
cost_symbol("Path to Redemption",1,w).
identity("Path to Redemption",w).
printed("Path to Redemption",type(enchantment)).
printed("Path to Redemption",subtype(enchantment,"Aura")).
printed("Path to Redemption",color(w)).
printed("Path to Redemption",keyword("enchant")).
printed("Path to Redemption",ability(("Path to Redemption",1))).
ability(("Path to Redemption",1),static).
enchants(("Path to Redemption",1)).
target(("Path to Redemption",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Path to Redemption",ability(("Path to Redemption",2))).
ability(("Path to Redemption",2),static).
printed("Path to Redemption",ability(("Path to Redemption",3))).
ability(("Path to Redemption",3),activated).
cost(("Path to Redemption",3),give(sacrifice,1,filter(self,anything))).
restriction(("Path to Redemption",3),only_if(your_turn)).
instruction(("Path to Redemption",3),1,each(filter(attached,anything)),move(exile)).
instruction(("Path to Redemption",3),2,game,might(newcomers)).

card("Path to the Festival").
legal("Path to the Festival").
mana_value("Path to the Festival",3).
cost_symbol("Path to the Festival",1,g).
identity("Path to the Festival",g).
printed("Path to the Festival",type(sorcery)).
printed("Path to the Festival",color(g)).
printed("Path to the Festival",keyword("flashback")).
printed("Path to the Festival",ability(("Path to the Festival",1))).
ability(("Path to the Festival",1),spell).
instruction(("Path to the Festival",1),1,game,might(newcomers)).
instruction(("Path to the Festival",1),1,game,might(cards)).

card("Path to the World Tree").
legal("Path to the World Tree").
mana_value("Path to the World Tree",2).
cost_symbol("Path to the World Tree",1,g).
identity("Path to the World Tree",w).
identity("Path to the World Tree",u).
identity("Path to the World Tree",b).
identity("Path to the World Tree",r).
identity("Path to the World Tree",g).
printed("Path to the World Tree",type(enchantment)).
printed("Path to the World Tree",color(g)).
printed("Path to the World Tree",ability(("Path to the World Tree",1))).
ability(("Path to the World Tree",1),triggered).
triggers(("Path to the World Tree",1),enters(filter(self,anything))).
instruction(("Path to the World Tree",1),1,game,might(cards)).
printed("Path to the World Tree",ability(("Path to the World Tree",2))).
ability(("Path to the World Tree",2),activated).
targeted(("Path to the World Tree",2)).
cost(("Path to the World Tree",2),give(sacrifice,1,filter(self,anything))).
target(("Path to the World Tree",2),1,1,1,player(opponents)).
target(("Path to the World Tree",2),2,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Path to the World Tree",2),1,players(you),gain_life(2)).
instruction(("Path to the World Tree",2),2,game,draw).
instruction(("Path to the World Tree",2),3,slot(1),lose_life(2)).
instruction(("Path to the World Tree",2),4,slot(2),damage(2)).
instruction(("Path to the World Tree",2),5,game,might(newcomers)).

card("Pathbreaker Ibex").
legal("Pathbreaker Ibex").
printed_size("Pathbreaker Ibex",3,3).
mana_value("Pathbreaker Ibex",6).
cost_symbol("Pathbreaker Ibex",1,g).
cost_symbol("Pathbreaker Ibex",2,g).
identity("Pathbreaker Ibex",g).
printed("Pathbreaker Ibex",type(creature)).
printed("Pathbreaker Ibex",subtype(creature,"Goat")).
printed("Pathbreaker Ibex",color(g)).
printed("Pathbreaker Ibex",ability(("Pathbreaker Ibex",1))).
ability(("Pathbreaker Ibex",1),triggered).
lasting(("Pathbreaker Ibex",1)).
continuous(("Pathbreaker Ibex",1),1,filter(battlefield(you),type(creature)),always).
change(("Pathbreaker Ibex",1),1,add(keyword("trample"))).
unmodelled(("Pathbreaker Ibex",1),size,filter(battlefield(you),type(creature))).

card("Pathbreaker Wurm").
legal("Pathbreaker Wurm").
printed_size("Pathbreaker Wurm",6,4).
mana_value("Pathbreaker Wurm",6).
cost_symbol("Pathbreaker Wurm",1,g).
cost_symbol("Pathbreaker Wurm",2,g).
identity("Pathbreaker Wurm",g).
printed("Pathbreaker Wurm",type(creature)).
printed("Pathbreaker Wurm",subtype(creature,"Wurm")).
printed("Pathbreaker Wurm",color(g)).
printed("Pathbreaker Wurm",keyword("soulbond")).
printed("Pathbreaker Wurm",ability(("Pathbreaker Wurm",1))).
ability(("Pathbreaker Wurm",1),static).
unmodelled(("Pathbreaker Wurm",1),keyword("trample"),filter(only(battlefield(you),mark("paired")),type(creature))).

card("Pathfinding Axejaw").
legal("Pathfinding Axejaw").
printed_size("Pathfinding Axejaw",4,3).
mana_value("Pathfinding Axejaw",4).
cost_symbol("Pathfinding Axejaw",1,g).
identity("Pathfinding Axejaw",g).
printed("Pathfinding Axejaw",type(creature)).
printed("Pathfinding Axejaw",subtype(creature,"Dinosaur")).
printed("Pathfinding Axejaw",color(g)).
printed("Pathfinding Axejaw",ability(("Pathfinding Axejaw",1))).
ability(("Pathfinding Axejaw",1),triggered).
triggers(("Pathfinding Axejaw",1),enters(filter(self,anything))).
instruction(("Pathfinding Axejaw",1),1,game,might(cards)).
instruction(("Pathfinding Axejaw",1),1,self,might(counters)).

card("Pathmaker Initiate").
legal("Pathmaker Initiate").
printed_size("Pathmaker Initiate",2,1).
mana_value("Pathmaker Initiate",2).
cost_symbol("Pathmaker Initiate",1,r).
identity("Pathmaker Initiate",r).
printed("Pathmaker Initiate",type(creature)).
printed("Pathmaker Initiate",subtype(creature,"Human")).
printed("Pathmaker Initiate",subtype(creature,"Wizard")).
printed("Pathmaker Initiate",color(r)).
printed("Pathmaker Initiate",ability(("Pathmaker Initiate",1))).
ability(("Pathmaker Initiate",1),activated).
tap_cost(("Pathmaker Initiate",1)).
targeted(("Pathmaker Initiate",1)).
target(("Pathmaker Initiate",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),non(at_least(power,3)))))).

card("Pathrazer of Ulamog").
legal("Pathrazer of Ulamog").
printed_size("Pathrazer of Ulamog",9,9).
mana_value("Pathrazer of Ulamog",11).
printed("Pathrazer of Ulamog",type(creature)).
printed("Pathrazer of Ulamog",subtype(creature,"Eldrazi")).
printed("Pathrazer of Ulamog",keyword("annihilator")).
printed("Pathrazer of Ulamog",ability(("Pathrazer of Ulamog",1))).
ability(("Pathrazer of Ulamog",1),static).

card("Paths of Tuinvale").
mana_value("Paths of Tuinvale",2).
cost_symbol("Paths of Tuinvale",1,u).
identity("Paths of Tuinvale",u).
printed("Paths of Tuinvale",type(instant)).
printed("Paths of Tuinvale",color(u)).
printed("Paths of Tuinvale",ability(("Paths of Tuinvale",1))).
ability(("Paths of Tuinvale",1),spell).
targeted(("Paths of Tuinvale",1)).
ability(("Paths of Tuinvale",2),spell).
lasting(("Paths of Tuinvale",2)).
unmodelled(("Paths of Tuinvale",2),nonmana_abilities,filter(target,anything)).
ability(("Paths of Tuinvale",3),spell).
lasting(("Paths of Tuinvale",3)).
unmodelled(("Paths of Tuinvale",3),nonmana_abilities,filter(target,anything)).
mode_target(("Paths of Tuinvale",1),1,permanent(filter(battlefield(you),type(creature)))).
mode_target(("Paths of Tuinvale",1),2,permanent(filter(battlefield(opponents),type(creature)))).
target(("Paths of Tuinvale",1),1,1,2,permanent(filter(battlefield(you),type(creature)))).
target(("Paths of Tuinvale",1),1,1,2,permanent(filter(battlefield(opponents),type(creature)))).
target_limit(("Paths of Tuinvale",1),1,modal).
instruction(("Paths of Tuinvale",1),1,slot(1),might(presence)).
instruction(("Paths of Tuinvale",1),1,game,might(cards)).

card("Pathway Arrows").
legal("Pathway Arrows").
mana_value("Pathway Arrows",1).
printed("Pathway Arrows",type(artifact)).
printed("Pathway Arrows",subtype(artifact,"Equipment")).
printed("Pathway Arrows",keyword("equip")).
printed("Pathway Arrows",ability(("Pathway Arrows",1))).
ability(("Pathway Arrows",1),static).
ability(("Pathway Arrows",3),activated).
tap_cost(("Pathway Arrows",3)).
targeted(("Pathway Arrows",3)).
target(("Pathway Arrows",3),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Pathway Arrows",3),1,slot(1),damage(1)).
instruction(("Pathway Arrows",3),2,slot(1),might(tapped)).
instruction(("Pathway Arrows",3),2,self,might(tapped)).
continuous(("Pathway Arrows",1),1,filter(attached,anything),always).
change(("Pathway Arrows",1),1,add(ability(("Pathway Arrows",3)))).
printed("Pathway Arrows",ability(("Pathway Arrows",2))).
ability(("Pathway Arrows",2),activated).
targeted(("Pathway Arrows",2)).
target(("Pathway Arrows",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Pathway Arrows",2),1,slot(1),attach).

card("Patient Naturalist").
legal("Patient Naturalist").
printed_size("Patient Naturalist",2,3).
mana_value("Patient Naturalist",3).
cost_symbol("Patient Naturalist",1,g).
identity("Patient Naturalist",g).
printed("Patient Naturalist",type(creature)).
printed("Patient Naturalist",subtype(creature,"Human")).
printed("Patient Naturalist",subtype(creature,"Scout")).
printed("Patient Naturalist",color(g)).
printed("Patient Naturalist",ability(("Patient Naturalist",1))).
ability(("Patient Naturalist",1),triggered).
triggers(("Patient Naturalist",1),enters(filter(self,anything))).
instruction(("Patient Naturalist",1),1,game,might(cards)).
instruction(("Patient Naturalist",1),1,game,might(newcomers)).

card("Patient Rebuilding").
legal("Patient Rebuilding").
mana_value("Patient Rebuilding",5).
cost_symbol("Patient Rebuilding",1,u).
cost_symbol("Patient Rebuilding",2,u).
identity("Patient Rebuilding",u).
printed("Patient Rebuilding",type(enchantment)).
printed("Patient Rebuilding",color(u)).
printed("Patient Rebuilding",ability(("Patient Rebuilding",1))).
ability(("Patient Rebuilding",1),triggered).
targeted(("Patient Rebuilding",1)).
may_trigger(("Patient Rebuilding",1),turn_begins(you)).
target(("Patient Rebuilding",1),1,1,1,player(opponents)).
instruction(("Patient Rebuilding",1),1,game,might(cards)).

card("Patient Turtle").
printed_size("Patient Turtle",3,3).
mana_value("Patient Turtle",4).
cost_symbol("Patient Turtle",1,g).
cost_symbol("Patient Turtle",2,g).
identity("Patient Turtle",g).
printed("Patient Turtle",type(creature)).
printed("Patient Turtle",subtype(creature,"Turtle")).
printed("Patient Turtle",color(g)).
printed("Patient Turtle",ability(("Patient Turtle",1))).
ability(("Patient Turtle",1),static).
on_entering(("Patient Turtle",1)).
instruction(("Patient Turtle",1),1,self,put("+1/+1",2)).
guard(("Patient Turtle",1),1,only_if(unknown)).

card("Patient Zero").
printed_size("Patient Zero",2,2).
mana_value("Patient Zero",2).
cost_symbol("Patient Zero",1,b).
identity("Patient Zero",b).
printed("Patient Zero",type(creature)).
printed("Patient Zero",subtype(creature,"Zombie")).
printed("Patient Zero",color(b)).
printed("Patient Zero",keyword("lifelink")).
printed("Patient Zero",ability(("Patient Zero",1))).
ability(("Patient Zero",1),static).
governs(("Patient Zero",1),unread(damage),all,always).

card("Patriarch's Bidding").
legal("Patriarch's Bidding").
mana_value("Patriarch's Bidding",5).
cost_symbol("Patriarch's Bidding",1,b).
cost_symbol("Patriarch's Bidding",2,b).
identity("Patriarch's Bidding",b).
printed("Patriarch's Bidding",type(sorcery)).
printed("Patriarch's Bidding",color(b)).
printed("Patriarch's Bidding",ability(("Patriarch's Bidding",1))).
ability(("Patriarch's Bidding",1),spell).
instruction(("Patriarch's Bidding",1),1,future,might(anything)).

card("Patriarch's Desire").
legal("Patriarch's Desire").
mana_value("Patriarch's Desire",4).
cost_symbol("Patriarch's Desire",1,b).
identity("Patriarch's Desire",b).
printed("Patriarch's Desire",type(enchantment)).
printed("Patriarch's Desire",subtype(enchantment,"Aura")).
printed("Patriarch's Desire",color(b)).
printed("Patriarch's Desire",keyword("enchant")).
printed("Patriarch's Desire",ability(("Patriarch's Desire",1))).
ability(("Patriarch's Desire",1),static).
enchants(("Patriarch's Desire",1)).
target(("Patriarch's Desire",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Patriarch's Desire",ability(("Patriarch's Desire",2))).
ability(("Patriarch's Desire",2),static).
continuous(("Patriarch's Desire",2),1,filter(attached,anything),always).
change(("Patriarch's Desire",2),1,boost(2,-2)).
governs(("Patriarch's Desire",2),unread(shrinking),filter(attached,anything),always).
printed("Patriarch's Desire",ability(("Patriarch's Desire",3))).
ability(("Patriarch's Desire",3),static).
continuous(("Patriarch's Desire",3),1,filter(attached,anything),at_least(count(filter(graveyard(you),anything)),7)).
change(("Patriarch's Desire",3),1,boost(2,-2)).

card("Patriar's Humiliation").
mana_value("Patriar's Humiliation",1).
cost_symbol("Patriar's Humiliation",1,w).
identity("Patriar's Humiliation",w).
printed("Patriar's Humiliation",type(instant)).
printed("Patriar's Humiliation",color(w)).
printed("Patriar's Humiliation",ability(("Patriar's Humiliation",1))).
ability(("Patriar's Humiliation",1),spell).
targeted(("Patriar's Humiliation",1)).
lasting(("Patriar's Humiliation",1)).
unmodelled(("Patriar's Humiliation",1),abilities,filter(target,anything)).
target(("Patriar's Humiliation",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Patriar's Humiliation",1),1,all,might(damage)).
instruction(("Patriar's Humiliation",1),1,game,might(life)).
instruction(("Patriar's Humiliation",1),1,all,might(traits)).

card("Patriar's Seal").
legal("Patriar's Seal").
mana_value("Patriar's Seal",3).
printed("Patriar's Seal",type(artifact)).
printed("Patriar's Seal",ability(("Patriar's Seal",1))).
ability(("Patriar's Seal",1),activated).
tap_cost(("Patriar's Seal",1)).
adds(("Patriar's Seal",1),mana(any_color,1)).
instruction(("Patriar's Seal",1),1,game,might(mana)).
printed("Patriar's Seal",ability(("Patriar's Seal",2))).
ability(("Patriar's Seal",2),activated).
tap_cost(("Patriar's Seal",2)).
targeted(("Patriar's Seal",2)).
target(("Patriar's Seal",2),1,1,1,permanent(filter(battlefield(you),both(supertype(legendary),type(creature))))).
instruction(("Patriar's Seal",2),1,slot(1),untap).

card("Patrician Geist").
legal("Patrician Geist").
printed_size("Patrician Geist",2,2).
mana_value("Patrician Geist",3).
cost_symbol("Patrician Geist",1,u).
identity("Patrician Geist",u).
printed("Patrician Geist",type(creature)).
printed("Patrician Geist",subtype(creature,"Spirit")).
printed("Patrician Geist",subtype(creature,"Knight")).
printed("Patrician Geist",color(u)).
printed("Patrician Geist",keyword("flying")).
printed("Patrician Geist",ability(("Patrician Geist",1))).
ability(("Patrician Geist",1),static).
continuous(("Patrician Geist",1),1,filter(except(battlefield(you),self),subtype(creature,"Spirit")),always).
change(("Patrician Geist",1),1,boost(1,1)).
printed("Patrician Geist",ability(("Patrician Geist",2))).
ability(("Patrician Geist",2),static).

card("Patrician's Scorn").
legal("Patrician's Scorn").
mana_value("Patrician's Scorn",4).
cost_symbol("Patrician's Scorn",1,w).
identity("Patrician's Scorn",w).
printed("Patrician's Scorn",type(instant)).
printed("Patrician's Scorn",color(w)).
printed("Patrician's Scorn",ability(("Patrician's Scorn",1))).
ability(("Patrician's Scorn",1),spell).
instruction(("Patrician's Scorn",1),1,each(filter(battlefield(everyone),type(enchantment))),move(destroy)).

card("Patriot, Shield Wielder").
printed_size("Patriot, Shield Wielder",2,2).
mana_value("Patriot, Shield Wielder",2).
cost_symbol("Patriot, Shield Wielder",1,w).
identity("Patriot, Shield Wielder",w).
printed("Patriot, Shield Wielder",supertype(legendary)).
printed("Patriot, Shield Wielder",type(creature)).
printed("Patriot, Shield Wielder",subtype(creature,"Human")).
printed("Patriot, Shield Wielder",subtype(creature,"Hero")).
printed("Patriot, Shield Wielder",color(w)).
printed("Patriot, Shield Wielder",ability(("Patriot, Shield Wielder",1))).
ability(("Patriot, Shield Wielder",1),activated).
tap_cost(("Patriot, Shield Wielder",1)).
targeted(("Patriot, Shield Wielder",1)).
lasting(("Patriot, Shield Wielder",1)).
continuous(("Patriot, Shield Wielder",1),1,filter(target,anything),always).
change(("Patriot, Shield Wielder",1),1,boost(2,0)).
change(("Patriot, Shield Wielder",1),1,add(keyword("hexproof"))).
target(("Patriot, Shield Wielder",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Patriot, Shield Wielder",1),1,not_source).
instruction(("Patriot, Shield Wielder",1),1,slot(1),boost(2,0)).
instruction(("Patriot, Shield Wielder",1),1,slot(1),grant("hexproof")).

card("Patriot, Young Avenger").
printed_size("Patriot, Young Avenger",3,2).
mana_value("Patriot, Young Avenger",3).
cost_symbol("Patriot, Young Avenger",1,r).
cost_symbol("Patriot, Young Avenger",1,w).
identity("Patriot, Young Avenger",w).
identity("Patriot, Young Avenger",r).
printed("Patriot, Young Avenger",supertype(legendary)).
printed("Patriot, Young Avenger",type(creature)).
printed("Patriot, Young Avenger",subtype(creature,"Human")).
printed("Patriot, Young Avenger",subtype(creature,"Hero")).
printed("Patriot, Young Avenger",color(w)).
printed("Patriot, Young Avenger",color(r)).
printed("Patriot, Young Avenger",keyword("prowess")).
printed("Patriot, Young Avenger",ability(("Patriot, Young Avenger",1))).
ability(("Patriot, Young Avenger",1),static).
continuous(("Patriot, Young Avenger",1),1,filter(except(battlefield(you),self),type(creature)),exists(filter(only(self,equipped),anything))).
change(("Patriot, Young Avenger",1),1,boost(1,0)).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Patrol Hound").
legal("Patrol Hound").
printed_size("Patrol Hound",2,2).
mana_value("Patrol Hound",2).
cost_symbol("Patrol Hound",1,w).
identity("Patrol Hound",w).
printed("Patrol Hound",type(creature)).
printed("Patrol Hound",subtype(creature,"Dog")).
printed("Patrol Hound",color(w)).
printed("Patrol Hound",ability(("Patrol Hound",1))).
ability(("Patrol Hound",1),activated).
lasting(("Patrol Hound",1)).
on_source(("Patrol Hound",1)).
continuous(("Patrol Hound",1),1,filter(target,anything),always).
change(("Patrol Hound",1),1,add(keyword("first strike"))).
cost(("Patrol Hound",1),give(discard,1,filter(hand(you),anything))).
instruction(("Patrol Hound",1),1,self,grant("first strike")).

card("Patrol Signaler").
legal("Patrol Signaler").
printed_size("Patrol Signaler",1,1).
mana_value("Patrol Signaler",2).
cost_symbol("Patrol Signaler",1,w).
identity("Patrol Signaler",w).
printed("Patrol Signaler",type(creature)).
printed("Patrol Signaler",subtype(creature,"Kithkin")).
printed("Patrol Signaler",subtype(creature,"Soldier")).
printed("Patrol Signaler",color(w)).
printed("Patrol Signaler",ability(("Patrol Signaler",1))).
ability(("Patrol Signaler",1),activated).
cost(("Patrol Signaler",1),untap).
instruction(("Patrol Signaler",1),1,game,might(newcomers)).

card("Patrolling Peacemaker").
legal("Patrolling Peacemaker").
printed_size("Patrolling Peacemaker",0,0).
mana_value("Patrolling Peacemaker",3).
cost_symbol("Patrolling Peacemaker",1,w).
identity("Patrolling Peacemaker",w).
printed("Patrolling Peacemaker",type(artifact)).
printed("Patrolling Peacemaker",type(creature)).
printed("Patrolling Peacemaker",subtype(creature,"Robot")).
printed("Patrolling Peacemaker",subtype(creature,"Soldier")).
printed("Patrolling Peacemaker",color(w)).
printed("Patrolling Peacemaker",ability(("Patrolling Peacemaker",1))).
ability(("Patrolling Peacemaker",1),static).
on_entering(("Patrolling Peacemaker",1)).
instruction(("Patrolling Peacemaker",1),1,self,put("+1/+1",2)).
printed("Patrolling Peacemaker",ability(("Patrolling Peacemaker",2))).
ability(("Patrolling Peacemaker",2),triggered).
may_trigger(("Patrolling Peacemaker",2),targeted).
instruction(("Patrolling Peacemaker",2),1,all,might(counters)).
instruction(("Patrolling Peacemaker",2),1,all,might(presence)).
instruction(("Patrolling Peacemaker",2),1,game,might(life)).
frail("Patrolling Peacemaker").

card("Patron of the Akki").
legal("Patron of the Akki").
printed_size("Patron of the Akki",5,5).
mana_value("Patron of the Akki",6).
cost_symbol("Patron of the Akki",1,r).
cost_symbol("Patron of the Akki",2,r).
identity("Patron of the Akki",r).
printed("Patron of the Akki",supertype(legendary)).
printed("Patron of the Akki",type(creature)).
printed("Patron of the Akki",subtype(creature,"Spirit")).
printed("Patron of the Akki",color(r)).
printed("Patron of the Akki",keyword("goblin offering")).
printed("Patron of the Akki",ability(("Patron of the Akki",1))).
ability(("Patron of the Akki",1),triggered).
lasting(("Patron of the Akki",1)).
continuous(("Patron of the Akki",1),1,filter(battlefield(you),type(creature)),always).
change(("Patron of the Akki",1),1,boost(2,0)).

card("Patron of the Arts").
legal("Patron of the Arts").
printed_size("Patron of the Arts",3,1).
mana_value("Patron of the Arts",3).
cost_symbol("Patron of the Arts",1,r).
identity("Patron of the Arts",r).
printed("Patron of the Arts",type(creature)).
printed("Patron of the Arts",subtype(creature,"Dragon")).
printed("Patron of the Arts",subtype(creature,"Noble")).
printed("Patron of the Arts",color(r)).
printed("Patron of the Arts",ability(("Patron of the Arts",1))).
ability(("Patron of the Arts",1),triggered).
triggers(("Patron of the Arts",1),enters(filter(self,anything))).
triggers(("Patron of the Arts",1),dies(filter(self,anything))).
instruction(("Patron of the Arts",1),1,game,might(newcomers)).

card("Patron of the Kitsune").
legal("Patron of the Kitsune").
printed_size("Patron of the Kitsune",5,6).
mana_value("Patron of the Kitsune",6).
cost_symbol("Patron of the Kitsune",1,w).
cost_symbol("Patron of the Kitsune",2,w).
identity("Patron of the Kitsune",w).
printed("Patron of the Kitsune",supertype(legendary)).
printed("Patron of the Kitsune",type(creature)).
printed("Patron of the Kitsune",subtype(creature,"Spirit")).
printed("Patron of the Kitsune",color(w)).
printed("Patron of the Kitsune",keyword("fox offering")).
printed("Patron of the Kitsune",ability(("Patron of the Kitsune",1))).
ability(("Patron of the Kitsune",1),triggered).

card("Patron of the Moon").
legal("Patron of the Moon").
printed_size("Patron of the Moon",5,4).
mana_value("Patron of the Moon",7).
cost_symbol("Patron of the Moon",1,u).
cost_symbol("Patron of the Moon",2,u).
identity("Patron of the Moon",u).
printed("Patron of the Moon",supertype(legendary)).
printed("Patron of the Moon",type(creature)).
printed("Patron of the Moon",subtype(creature,"Spirit")).
printed("Patron of the Moon",color(u)).
printed("Patron of the Moon",keyword("moonfolk offering")).
printed("Patron of the Moon",keyword("flying")).
printed("Patron of the Moon",ability(("Patron of the Moon",1))).
ability(("Patron of the Moon",1),activated).
instruction(("Patron of the Moon",1),1,future,might(anything)).

card("Patron of the Nezumi").
legal("Patron of the Nezumi").
printed_size("Patron of the Nezumi",6,6).
mana_value("Patron of the Nezumi",7).
cost_symbol("Patron of the Nezumi",1,b).
cost_symbol("Patron of the Nezumi",2,b).
identity("Patron of the Nezumi",b).
printed("Patron of the Nezumi",supertype(legendary)).
printed("Patron of the Nezumi",type(creature)).
printed("Patron of the Nezumi",subtype(creature,"Spirit")).
printed("Patron of the Nezumi",color(b)).
printed("Patron of the Nezumi",keyword("rat offering")).
printed("Patron of the Nezumi",ability(("Patron of the Nezumi",1))).
ability(("Patron of the Nezumi",1),triggered).
may_trigger(("Patron of the Nezumi",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Patron of the Nezumi",1),cards).
instruction(("Patron of the Nezumi",1),1,game,might(life)).

card("Patron of the Orochi").
legal("Patron of the Orochi").
printed_size("Patron of the Orochi",7,7).
mana_value("Patron of the Orochi",8).
cost_symbol("Patron of the Orochi",1,g).
cost_symbol("Patron of the Orochi",2,g).
identity("Patron of the Orochi",g).
printed("Patron of the Orochi",supertype(legendary)).
printed("Patron of the Orochi",type(creature)).
printed("Patron of the Orochi",subtype(creature,"Spirit")).
printed("Patron of the Orochi",color(g)).
printed("Patron of the Orochi",keyword("snake offering")).
printed("Patron of the Orochi",ability(("Patron of the Orochi",1))).
ability(("Patron of the Orochi",1),activated).
tap_cost(("Patron of the Orochi",1)).
restriction(("Patron of the Orochi",1),each_turn(1)).
instruction(("Patron of the Orochi",1),1,each(filter(battlefield(everyone),either(subtype(land,"Forest"),both(color(g),type(creature))))),untap).

card("Patron of the Valiant").
legal("Patron of the Valiant").
printed_size("Patron of the Valiant",4,4).
mana_value("Patron of the Valiant",5).
cost_symbol("Patron of the Valiant",1,w).
cost_symbol("Patron of the Valiant",2,w).
identity("Patron of the Valiant",w).
printed("Patron of the Valiant",type(creature)).
printed("Patron of the Valiant",subtype(creature,"Angel")).
printed("Patron of the Valiant",color(w)).
printed("Patron of the Valiant",keyword("flying")).
printed("Patron of the Valiant",ability(("Patron of the Valiant",1))).
ability(("Patron of the Valiant",1),triggered).
triggers(("Patron of the Valiant",1),enters(filter(self,anything))).
instruction(("Patron of the Valiant",1),1,each(filter(only(battlefield(you),counter("+1/+1")),type(creature))),put("+1/+1",1)).

card("Patron of the Vein").
legal("Patron of the Vein").
printed_size("Patron of the Vein",4,4).
mana_value("Patron of the Vein",6).
cost_symbol("Patron of the Vein",1,b).
cost_symbol("Patron of the Vein",2,b).
identity("Patron of the Vein",b).
printed("Patron of the Vein",type(creature)).
printed("Patron of the Vein",subtype(creature,"Vampire")).
printed("Patron of the Vein",subtype(creature,"Shaman")).
printed("Patron of the Vein",color(b)).
printed("Patron of the Vein",keyword("flying")).
printed("Patron of the Vein",ability(("Patron of the Vein",1))).
ability(("Patron of the Vein",1),triggered).
targeted(("Patron of the Vein",1)).
triggers(("Patron of the Vein",1),enters(filter(self,anything))).
target(("Patron of the Vein",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Patron of the Vein",1),1,slot(1),move(destroy)).
printed("Patron of the Vein",ability(("Patron of the Vein",2))).
ability(("Patron of the Vein",2),triggered).
triggers(("Patron of the Vein",2),dies(filter(battlefield(opponents),type(creature)))).
instruction(("Patron of the Vein",2),1,all,might(presence)).
instruction(("Patron of the Vein",2),1,game,might(cards)).
instruction(("Patron of the Vein",2),2,each(filter(battlefield(you),subtype(creature,"Vampire"))),put("+1/+1",1)).

card("Patron of the Wild").
legal("Patron of the Wild").
printed_size("Patron of the Wild",1,1).
mana_value("Patron of the Wild",1).
cost_symbol("Patron of the Wild",1,g).
identity("Patron of the Wild",g).
printed("Patron of the Wild",type(creature)).
printed("Patron of the Wild",subtype(creature,"Elf")).
printed("Patron of the Wild",color(g)).
printed("Patron of the Wild",keyword("morph")).
printed("Patron of the Wild",ability(("Patron of the Wild",1))).
ability(("Patron of the Wild",1),triggered).
targeted(("Patron of the Wild",1)).
lasting(("Patron of the Wild",1)).
continuous(("Patron of the Wild",1),1,filter(target,anything),always).
change(("Patron of the Wild",1),1,boost(3,3)).

card("Patron Wizard").
legal("Patron Wizard").
printed_size("Patron Wizard",2,2).
mana_value("Patron Wizard",3).
cost_symbol("Patron Wizard",1,u).
cost_symbol("Patron Wizard",2,u).
cost_symbol("Patron Wizard",3,u).
identity("Patron Wizard",u).
printed("Patron Wizard",type(creature)).
printed("Patron Wizard",subtype(creature,"Human")).
printed("Patron Wizard",subtype(creature,"Wizard")).
printed("Patron Wizard",color(u)).
printed("Patron Wizard",ability(("Patron Wizard",1))).
ability(("Patron Wizard",1),activated).
targeted(("Patron Wizard",1)).
cost(("Patron Wizard",1),give(tap,1,filter(battlefield(you),subtype(creature,"Wizard")))).
target(("Patron Wizard",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Patron Wizard",1),1,slot(1),might(stack)).

card("Pattern Matcher").
legal("Pattern Matcher").
printed_size("Pattern Matcher",3,3).
mana_value("Pattern Matcher",4).
printed("Pattern Matcher",type(artifact)).
printed("Pattern Matcher",type(creature)).
printed("Pattern Matcher",subtype(creature,"Golem")).
printed("Pattern Matcher",ability(("Pattern Matcher",1))).
ability(("Pattern Matcher",1),triggered).
triggers(("Pattern Matcher",1),enters(filter(self,anything))).
instruction(("Pattern Matcher",1),1,all,might(presence)).
instruction(("Pattern Matcher",1),1,game,might(cards)).

card("Pattern of Rebirth").
legal("Pattern of Rebirth").
mana_value("Pattern of Rebirth",4).
cost_symbol("Pattern of Rebirth",1,g).
identity("Pattern of Rebirth",g).
printed("Pattern of Rebirth",type(enchantment)).
printed("Pattern of Rebirth",subtype(enchantment,"Aura")).
printed("Pattern of Rebirth",color(g)).
printed("Pattern of Rebirth",keyword("enchant")).
printed("Pattern of Rebirth",ability(("Pattern of Rebirth",1))).
ability(("Pattern of Rebirth",1),static).
enchants(("Pattern of Rebirth",1)).
target(("Pattern of Rebirth",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Pattern of Rebirth",ability(("Pattern of Rebirth",2))).
ability(("Pattern of Rebirth",2),triggered).
triggers(("Pattern of Rebirth",2),dies(filter(attached,anything))).
instruction(("Pattern of Rebirth",2),1,future,might(anything)).

card("Paupers' Cage").
legal("Paupers' Cage").
mana_value("Paupers' Cage",3).
printed("Paupers' Cage",type(artifact)).
printed("Paupers' Cage",ability(("Paupers' Cage",1))).
ability(("Paupers' Cage",1),triggered).
may_trigger(("Paupers' Cage",1),turn_begins(opponents)).
triggers_if(("Paupers' Cage",1),unknown).
instruction(("Paupers' Cage",1),1,self,might(damage)).
instruction(("Paupers' Cage",1),1,game,might(life)).

card("Pause for Reflection").
legal("Pause for Reflection").
mana_value("Pause for Reflection",3).
cost_symbol("Pause for Reflection",1,g).
identity("Pause for Reflection",g).
printed("Pause for Reflection",type(instant)).
printed("Pause for Reflection",color(g)).
printed("Pause for Reflection",keyword("convoke")).
printed("Pause for Reflection",ability(("Pause for Reflection",1))).
ability(("Pause for Reflection",1),spell).
instruction(("Pause for Reflection",1),1,future,might(shield)).

card("Pavel Maliki").
legal("Pavel Maliki").
printed_size("Pavel Maliki",5,3).
mana_value("Pavel Maliki",6).
cost_symbol("Pavel Maliki",1,b).
cost_symbol("Pavel Maliki",2,r).
identity("Pavel Maliki",b).
identity("Pavel Maliki",r).
printed("Pavel Maliki",supertype(legendary)).
printed("Pavel Maliki",type(creature)).
printed("Pavel Maliki",subtype(creature,"Human")).
printed("Pavel Maliki",color(b)).
printed("Pavel Maliki",color(r)).
printed("Pavel Maliki",ability(("Pavel Maliki",1))).
ability(("Pavel Maliki",1),activated).
lasting(("Pavel Maliki",1)).
on_source(("Pavel Maliki",1)).
continuous(("Pavel Maliki",1),1,filter(target,anything),always).
change(("Pavel Maliki",1),1,boost(1,0)).
instruction(("Pavel Maliki",1),1,self,boost(1,0)).

card("Pawn of Ulamog").
legal("Pawn of Ulamog").
printed_size("Pawn of Ulamog",2,2).
mana_value("Pawn of Ulamog",3).
cost_symbol("Pawn of Ulamog",1,b).
cost_symbol("Pawn of Ulamog",2,b).
identity("Pawn of Ulamog",b).
printed("Pawn of Ulamog",type(creature)).
printed("Pawn of Ulamog",subtype(creature,"Vampire")).
printed("Pawn of Ulamog",subtype(creature,"Shaman")).
printed("Pawn of Ulamog",color(b)).
printed("Pawn of Ulamog",ability(("Pawn of Ulamog",1))).
ability(("Pawn of Ulamog",1),triggered).
triggers(("Pawn of Ulamog",1),dies(filter(self,anything))).
triggers(("Pawn of Ulamog",1),dies(filter(except(except(battlefield(you),self),token),type(creature)))).
instruction(("Pawn of Ulamog",1),1,game,might(newcomers)).

card("Pawpatch Formation").
legal("Pawpatch Formation").
mana_value("Pawpatch Formation",2).
cost_symbol("Pawpatch Formation",1,g).
identity("Pawpatch Formation",g).
printed("Pawpatch Formation",type(instant)).
printed("Pawpatch Formation",color(g)).
printed("Pawpatch Formation",ability(("Pawpatch Formation",1))).
ability(("Pawpatch Formation",1),spell).
targeted(("Pawpatch Formation",1)).
mode_target(("Pawpatch Formation",1),1,permanent(filter(battlefield(everyone),both(type(creature),keyword("flying"))))).
mode_target(("Pawpatch Formation",1),2,permanent(filter(battlefield(everyone),type(enchantment)))).
target(("Pawpatch Formation",1),1,0,1,permanent(filter(battlefield(everyone),both(type(creature),keyword("flying"))))).
target(("Pawpatch Formation",1),1,0,1,permanent(filter(battlefield(everyone),type(enchantment)))).
target_limit(("Pawpatch Formation",1),1,modal).
instruction(("Pawpatch Formation",1),1,slot(1),might(presence)).
instruction(("Pawpatch Formation",1),1,game,might(cards)).
instruction(("Pawpatch Formation",1),1,game,might(newcomers)).

card("Pawpatch Recruit").
legal("Pawpatch Recruit").
printed_size("Pawpatch Recruit",2,1).
mana_value("Pawpatch Recruit",1).
cost_symbol("Pawpatch Recruit",1,g).
identity("Pawpatch Recruit",g).
printed("Pawpatch Recruit",type(creature)).
printed("Pawpatch Recruit",subtype(creature,"Rabbit")).
printed("Pawpatch Recruit",subtype(creature,"Warrior")).
printed("Pawpatch Recruit",color(g)).
printed("Pawpatch Recruit",keyword("offspring")).
printed("Pawpatch Recruit",keyword("trample")).
printed("Pawpatch Recruit",ability(("Pawpatch Recruit",1))).
ability(("Pawpatch Recruit",1),triggered).
targeted(("Pawpatch Recruit",1)).
triggers(("Pawpatch Recruit",1),targeted(filter(battlefield(you),type(creature)),opponents)).
target(("Pawpatch Recruit",1),1,1,1,roughly(permanent(filter(battlefield(you),type(creature))))).
instruction(("Pawpatch Recruit",1),1,slot(1),put("+1/+1",1)).

card("Pawpatch Recruit Token").
true_name("Pawpatch Recruit Token","Pawpatch Recruit").
token_card("Pawpatch Recruit Token").
printed_size("Pawpatch Recruit Token",1,1).
mana_value("Pawpatch Recruit Token",1).
cost_symbol("Pawpatch Recruit Token",1,g).
printed("Pawpatch Recruit Token",type(creature)).
printed("Pawpatch Recruit Token",subtype(creature,"Rabbit")).
printed("Pawpatch Recruit Token",subtype(creature,"Warrior")).
printed("Pawpatch Recruit Token",color(g)).
printed("Pawpatch Recruit Token",keyword("trample")).
printed("Pawpatch Recruit Token",ability(("Pawpatch Recruit Token",1))).
ability(("Pawpatch Recruit Token",1),triggered).
targeted(("Pawpatch Recruit Token",1)).
triggers(("Pawpatch Recruit Token",1),targeted(filter(battlefield(you),type(creature)),opponents)).
target(("Pawpatch Recruit Token",1),1,1,1,roughly(permanent(filter(battlefield(you),type(creature))))).
instruction(("Pawpatch Recruit Token",1),1,slot(1),put("+1/+1",1)).

card("Pay No Heed").
legal("Pay No Heed").
mana_value("Pay No Heed",1).
cost_symbol("Pay No Heed",1,w).
identity("Pay No Heed",w).
printed("Pay No Heed",type(instant)).
printed("Pay No Heed",color(w)).
printed("Pay No Heed",ability(("Pay No Heed",1))).
ability(("Pay No Heed",1),spell).
instruction(("Pay No Heed",1),1,future,might(shield)).

card("Pay Tribute to Me").
printed("Pay Tribute to Me",type(scheme)).
printed("Pay Tribute to Me",ability(("Pay Tribute to Me",1))).
ability(("Pay Tribute to Me",1),triggered).

