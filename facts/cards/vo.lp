% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Voda Sea Scavenger").
legal("Voda Sea Scavenger").
printed_size("Voda Sea Scavenger",3,2).
mana_value("Voda Sea Scavenger",3).
cost_symbol("Voda Sea Scavenger",1,u).
identity("Voda Sea Scavenger",u).
printed("Voda Sea Scavenger",type(creature)).
printed("Voda Sea Scavenger",subtype(creature,"Merfolk")).
printed("Voda Sea Scavenger",subtype(creature,"Rogue")).
printed("Voda Sea Scavenger",color(u)).
printed("Voda Sea Scavenger",ability(("Voda Sea Scavenger",1))).
ability(("Voda Sea Scavenger",1),triggered).
triggers(("Voda Sea Scavenger",1),enters(filter(self,anything))).
instruction(("Voda Sea Scavenger",1),1,game,might(cards)).

card("Vodalian Arcanist").
legal("Vodalian Arcanist").
printed_size("Vodalian Arcanist",1,3).
mana_value("Vodalian Arcanist",2).
cost_symbol("Vodalian Arcanist",1,u).
identity("Vodalian Arcanist",u).
printed("Vodalian Arcanist",type(creature)).
printed("Vodalian Arcanist",subtype(creature,"Merfolk")).
printed("Vodalian Arcanist",subtype(creature,"Wizard")).
printed("Vodalian Arcanist",color(u)).
printed("Vodalian Arcanist",ability(("Vodalian Arcanist",1))).
ability(("Vodalian Arcanist",1),activated).
tap_cost(("Vodalian Arcanist",1)).
adds(("Vodalian Arcanist",1),mana(c,1)).
spending(("Vodalian Arcanist",1),only_to(cast(either(type(instant),type(sorcery))))).
instruction(("Vodalian Arcanist",1),1,game,might(mana)).

card("Vodalian Hexcatcher").
legal("Vodalian Hexcatcher").
printed_size("Vodalian Hexcatcher",1,1).
mana_value("Vodalian Hexcatcher",2).
cost_symbol("Vodalian Hexcatcher",1,u).
identity("Vodalian Hexcatcher",u).
printed("Vodalian Hexcatcher",type(creature)).
printed("Vodalian Hexcatcher",subtype(creature,"Merfolk")).
printed("Vodalian Hexcatcher",subtype(creature,"Wizard")).
printed("Vodalian Hexcatcher",color(u)).
printed("Vodalian Hexcatcher",keyword("flash")).
printed("Vodalian Hexcatcher",ability(("Vodalian Hexcatcher",1))).
ability(("Vodalian Hexcatcher",1),static).
continuous(("Vodalian Hexcatcher",1),1,filter(except(battlefield(you),self),subtype(creature,"Merfolk")),always).
change(("Vodalian Hexcatcher",1),1,boost(1,1)).
printed("Vodalian Hexcatcher",ability(("Vodalian Hexcatcher",2))).
ability(("Vodalian Hexcatcher",2),activated).
targeted(("Vodalian Hexcatcher",2)).
cost(("Vodalian Hexcatcher",2),give(sacrifice,1,filter(battlefield(everyone),subtype(creature,"Merfolk")))).
target(("Vodalian Hexcatcher",2),1,1,1,spell(everyone,filter(self,non(type(creature))))).
instruction(("Vodalian Hexcatcher",2),1,slot(1),might(stack)).

card("Vodalian Hypnotist").
legal("Vodalian Hypnotist").
printed_size("Vodalian Hypnotist",1,1).
mana_value("Vodalian Hypnotist",2).
cost_symbol("Vodalian Hypnotist",1,u).
identity("Vodalian Hypnotist",u).
identity("Vodalian Hypnotist",b).
printed("Vodalian Hypnotist",type(creature)).
printed("Vodalian Hypnotist",subtype(creature,"Merfolk")).
printed("Vodalian Hypnotist",subtype(creature,"Wizard")).
printed("Vodalian Hypnotist",color(u)).
printed("Vodalian Hypnotist",ability(("Vodalian Hypnotist",1))).
ability(("Vodalian Hypnotist",1),activated).
tap_cost(("Vodalian Hypnotist",1)).
targeted(("Vodalian Hypnotist",1)).
target(("Vodalian Hypnotist",1),1,1,1,player(everyone)).
instruction(("Vodalian Hypnotist",1),1,game,might(cards)).

card("Vodalian Illusionist").
legal("Vodalian Illusionist").
printed_size("Vodalian Illusionist",2,2).
mana_value("Vodalian Illusionist",3).
cost_symbol("Vodalian Illusionist",1,u).
identity("Vodalian Illusionist",u).
printed("Vodalian Illusionist",type(creature)).
printed("Vodalian Illusionist",subtype(creature,"Merfolk")).
printed("Vodalian Illusionist",subtype(creature,"Wizard")).
printed("Vodalian Illusionist",color(u)).
printed("Vodalian Illusionist",ability(("Vodalian Illusionist",1))).
ability(("Vodalian Illusionist",1),activated).
tap_cost(("Vodalian Illusionist",1)).
targeted(("Vodalian Illusionist",1)).
target(("Vodalian Illusionist",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Vodalian Illusionist",1),1,slot(1),might(presence)).
instruction(("Vodalian Illusionist",1),1,game,might(cards)).

card("Vodalian Knights").
legal("Vodalian Knights").
printed_size("Vodalian Knights",2,2).
mana_value("Vodalian Knights",3).
cost_symbol("Vodalian Knights",1,u).
cost_symbol("Vodalian Knights",2,u).
identity("Vodalian Knights",u).
printed("Vodalian Knights",type(creature)).
printed("Vodalian Knights",subtype(creature,"Merfolk")).
printed("Vodalian Knights",subtype(creature,"Knight")).
printed("Vodalian Knights",color(u)).
printed("Vodalian Knights",keyword("first strike")).
printed("Vodalian Knights",ability(("Vodalian Knights",1))).
ability(("Vodalian Knights",1),static).
printed("Vodalian Knights",ability(("Vodalian Knights",2))).
ability(("Vodalian Knights",2),triggered).
may_trigger(("Vodalian Knights",2),state(non(exists(filter(battlefield(you),subtype(land,"Island")))))).
instruction(("Vodalian Knights",2),1,self,move(sacrifice)).
printed("Vodalian Knights",ability(("Vodalian Knights",3))).
ability(("Vodalian Knights",3),activated).
lasting(("Vodalian Knights",3)).
on_source(("Vodalian Knights",3)).
continuous(("Vodalian Knights",3),1,filter(target,anything),always).
change(("Vodalian Knights",3),1,add(keyword("flying"))).
instruction(("Vodalian Knights",3),1,self,grant("flying")).

card("Vodalian Mage").
legal("Vodalian Mage").
printed_size("Vodalian Mage",1,1).
mana_value("Vodalian Mage",3).
cost_symbol("Vodalian Mage",1,u).
identity("Vodalian Mage",u).
printed("Vodalian Mage",type(creature)).
printed("Vodalian Mage",subtype(creature,"Merfolk")).
printed("Vodalian Mage",subtype(creature,"Wizard")).
printed("Vodalian Mage",color(u)).
printed("Vodalian Mage",ability(("Vodalian Mage",1))).
ability(("Vodalian Mage",1),activated).
tap_cost(("Vodalian Mage",1)).
targeted(("Vodalian Mage",1)).
target(("Vodalian Mage",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Vodalian Mage",1),1,slot(1),might(stack)).

card("Vodalian Merchant").
legal("Vodalian Merchant").
printed_size("Vodalian Merchant",1,2).
mana_value("Vodalian Merchant",2).
cost_symbol("Vodalian Merchant",1,u).
identity("Vodalian Merchant",u).
printed("Vodalian Merchant",type(creature)).
printed("Vodalian Merchant",subtype(creature,"Merfolk")).
printed("Vodalian Merchant",color(u)).
printed("Vodalian Merchant",ability(("Vodalian Merchant",1))).
ability(("Vodalian Merchant",1),triggered).
triggers(("Vodalian Merchant",1),enters(filter(self,anything))).
instruction(("Vodalian Merchant",1),1,game,draw).
instruction(("Vodalian Merchant",1),2,game,might(cards)).

card("Vodalian Mindsinger").
legal("Vodalian Mindsinger").
printed_size("Vodalian Mindsinger",2,2).
mana_value("Vodalian Mindsinger",3).
cost_symbol("Vodalian Mindsinger",1,u).
cost_symbol("Vodalian Mindsinger",2,u).
identity("Vodalian Mindsinger",u).
identity("Vodalian Mindsinger",r).
identity("Vodalian Mindsinger",g).
printed("Vodalian Mindsinger",type(creature)).
printed("Vodalian Mindsinger",subtype(creature,"Merfolk")).
printed("Vodalian Mindsinger",subtype(creature,"Wizard")).
printed("Vodalian Mindsinger",color(u)).
printed("Vodalian Mindsinger",keyword("kicker")).
printed("Vodalian Mindsinger",ability(("Vodalian Mindsinger",1))).
ability(("Vodalian Mindsinger",1),static).
on_entering(("Vodalian Mindsinger",1)).
instruction(("Vodalian Mindsinger",1),1,self,might(counters)).
printed("Vodalian Mindsinger",ability(("Vodalian Mindsinger",2))).
ability(("Vodalian Mindsinger",2),triggered).
targeted(("Vodalian Mindsinger",2)).
lasting(("Vodalian Mindsinger",2)).
continuous(("Vodalian Mindsinger",2),1,filter(target,anything),always).
change(("Vodalian Mindsinger",2),1,take_control).
triggers(("Vodalian Mindsinger",2),enters(filter(self,anything))).
target(("Vodalian Mindsinger",2),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Vodalian Mindsinger",2),1,slot(1),might(control)).
instruction(("Vodalian Mindsinger",2),1,self,might(control)).

card("Vodalian Mystic").
legal("Vodalian Mystic").
printed_size("Vodalian Mystic",1,1).
mana_value("Vodalian Mystic",2).
cost_symbol("Vodalian Mystic",1,u).
identity("Vodalian Mystic",u).
printed("Vodalian Mystic",type(creature)).
printed("Vodalian Mystic",subtype(creature,"Merfolk")).
printed("Vodalian Mystic",subtype(creature,"Wizard")).
printed("Vodalian Mystic",color(u)).
printed("Vodalian Mystic",ability(("Vodalian Mystic",1))).
ability(("Vodalian Mystic",1),activated).
tap_cost(("Vodalian Mystic",1)).
targeted(("Vodalian Mystic",1)).
target(("Vodalian Mystic",1),1,1,1,spell(everyone,filter(self,either(type(instant),type(sorcery))))).
instruction(("Vodalian Mystic",1),1,slot(1),begin(game)).
instruction(("Vodalian Mystic",1),1,slot(1),otherwise(traits)).
instruction(("Vodalian Mystic",1),1,slot(1),otherwise(size)).
instruction(("Vodalian Mystic",1),1,slot(1),otherwise(presence)).
instruction(("Vodalian Mystic",1),1,slot(1),otherwise(counters)).

card("Vodalian Serpent").
legal("Vodalian Serpent").
printed_size("Vodalian Serpent",2,2).
mana_value("Vodalian Serpent",4).
cost_symbol("Vodalian Serpent",1,u).
identity("Vodalian Serpent",u).
printed("Vodalian Serpent",type(creature)).
printed("Vodalian Serpent",subtype(creature,"Serpent")).
printed("Vodalian Serpent",color(u)).
printed("Vodalian Serpent",keyword("kicker")).
printed("Vodalian Serpent",ability(("Vodalian Serpent",1))).
ability(("Vodalian Serpent",1),static).
printed("Vodalian Serpent",ability(("Vodalian Serpent",2))).
ability(("Vodalian Serpent",2),static).
on_entering(("Vodalian Serpent",2)).
instruction(("Vodalian Serpent",2),1,self,put("+1/+1",4)).
guard(("Vodalian Serpent",2),1,only_if(exists(filter(only(self,mark("kicked")),anything)))).

card("Vodalian Soldiers").
legal("Vodalian Soldiers").
printed_size("Vodalian Soldiers",1,2).
mana_value("Vodalian Soldiers",2).
cost_symbol("Vodalian Soldiers",1,u).
identity("Vodalian Soldiers",u).
printed("Vodalian Soldiers",type(creature)).
printed("Vodalian Soldiers",subtype(creature,"Merfolk")).
printed("Vodalian Soldiers",subtype(creature,"Soldier")).
printed("Vodalian Soldiers",color(u)).

card("Vodalian Tide Mage").
printed_size("Vodalian Tide Mage",3,3).
mana_value("Vodalian Tide Mage",3).
cost_symbol("Vodalian Tide Mage",1,g).
cost_symbol("Vodalian Tide Mage",2,u).
identity("Vodalian Tide Mage",u).
identity("Vodalian Tide Mage",g).
printed("Vodalian Tide Mage",type(creature)).
printed("Vodalian Tide Mage",subtype(creature,"Merfolk")).
printed("Vodalian Tide Mage",subtype(creature,"Wizard")).
printed("Vodalian Tide Mage",color(u)).
printed("Vodalian Tide Mage",color(g)).
printed("Vodalian Tide Mage",ability(("Vodalian Tide Mage",1))).
ability(("Vodalian Tide Mage",1),triggered).

card("Vodalian War Machine").
legal("Vodalian War Machine").
printed_size("Vodalian War Machine",0,4).
mana_value("Vodalian War Machine",3).
cost_symbol("Vodalian War Machine",1,u).
cost_symbol("Vodalian War Machine",2,u).
identity("Vodalian War Machine",u).
printed("Vodalian War Machine",type(creature)).
printed("Vodalian War Machine",subtype(creature,"Wall")).
printed("Vodalian War Machine",color(u)).
printed("Vodalian War Machine",keyword("defender")).
printed("Vodalian War Machine",ability(("Vodalian War Machine",1))).
ability(("Vodalian War Machine",1),activated).
cost(("Vodalian War Machine",1),give(tap,1,filter(battlefield(you),subtype(creature,"Merfolk")))).
instruction(("Vodalian War Machine",1),1,self,might(brief(traits))).
printed("Vodalian War Machine",ability(("Vodalian War Machine",2))).
ability(("Vodalian War Machine",2),activated).
lasting(("Vodalian War Machine",2)).
on_source(("Vodalian War Machine",2)).
continuous(("Vodalian War Machine",2),1,filter(target,anything),always).
change(("Vodalian War Machine",2),1,boost(2,1)).
cost(("Vodalian War Machine",2),give(tap,1,filter(battlefield(you),subtype(creature,"Merfolk")))).
instruction(("Vodalian War Machine",2),1,self,boost(2,1)).
printed("Vodalian War Machine",ability(("Vodalian War Machine",3))).
ability(("Vodalian War Machine",3),triggered).
triggers(("Vodalian War Machine",3),dies(filter(self,anything))).
instruction(("Vodalian War Machine",3),1,all,might(presence)).
instruction(("Vodalian War Machine",3),1,game,might(cards)).

card("Vodalian Wave-Knight").
legal("Vodalian Wave-Knight").
printed_size("Vodalian Wave-Knight",3,3).
mana_value("Vodalian Wave-Knight",4).
cost_symbol("Vodalian Wave-Knight",1,w).
cost_symbol("Vodalian Wave-Knight",2,u).
identity("Vodalian Wave-Knight",w).
identity("Vodalian Wave-Knight",u).
printed("Vodalian Wave-Knight",type(creature)).
printed("Vodalian Wave-Knight",subtype(creature,"Merfolk")).
printed("Vodalian Wave-Knight",subtype(creature,"Knight")).
printed("Vodalian Wave-Knight",color(w)).
printed("Vodalian Wave-Knight",color(u)).
printed("Vodalian Wave-Knight",ability(("Vodalian Wave-Knight",1))).
ability(("Vodalian Wave-Knight",1),triggered).
may_trigger(("Vodalian Wave-Knight",1),drawing).
may_trigger(("Vodalian Wave-Knight",1),turn_begins(you)).
instruction(("Vodalian Wave-Knight",1),1,each(filter(except(battlefield(you),self),either(subtype(creature,"Merfolk"),subtype(creature,"Knight")))),put("+1/+1",1)).

card("Vodalian Zombie").
legal("Vodalian Zombie").
printed_size("Vodalian Zombie",2,2).
mana_value("Vodalian Zombie",2).
cost_symbol("Vodalian Zombie",1,u).
cost_symbol("Vodalian Zombie",2,b).
identity("Vodalian Zombie",u).
identity("Vodalian Zombie",b).
printed("Vodalian Zombie",type(creature)).
printed("Vodalian Zombie",subtype(creature,"Merfolk")).
printed("Vodalian Zombie",subtype(creature,"Zombie")).
printed("Vodalian Zombie",color(u)).
printed("Vodalian Zombie",color(b)).
printed("Vodalian Zombie",keyword("protection from green")).
shield(keyword("protection from green"),protection,filter(self,color(g))).

card("Vogar, Necropolis Tyrant").
legal("Vogar, Necropolis Tyrant").
printed_size("Vogar, Necropolis Tyrant",4,4).
mana_value("Vogar, Necropolis Tyrant",5).
cost_symbol("Vogar, Necropolis Tyrant",1,b).
cost_symbol("Vogar, Necropolis Tyrant",2,b).
identity("Vogar, Necropolis Tyrant",b).
printed("Vogar, Necropolis Tyrant",supertype(legendary)).
printed("Vogar, Necropolis Tyrant",type(creature)).
printed("Vogar, Necropolis Tyrant",subtype(creature,"Zombie")).
printed("Vogar, Necropolis Tyrant",subtype(creature,"Giant")).
printed("Vogar, Necropolis Tyrant",color(b)).
printed("Vogar, Necropolis Tyrant",keyword("menace")).
printed("Vogar, Necropolis Tyrant",ability(("Vogar, Necropolis Tyrant",1))).
ability(("Vogar, Necropolis Tyrant",1),triggered).
may_trigger(("Vogar, Necropolis Tyrant",1),leaves(filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Vogar, Necropolis Tyrant",1),1,self,put("+1/+1",1)).
printed("Vogar, Necropolis Tyrant",ability(("Vogar, Necropolis Tyrant",2))).
ability(("Vogar, Necropolis Tyrant",2),triggered).
triggers(("Vogar, Necropolis Tyrant",2),dies(filter(self,anything))).
instruction(("Vogar, Necropolis Tyrant",2),1,game,might(cards)).

card("Vohar, Vodalian Desecrator").
legal("Vohar, Vodalian Desecrator").
printed_size("Vohar, Vodalian Desecrator",1,2).
mana_value("Vohar, Vodalian Desecrator",2).
cost_symbol("Vohar, Vodalian Desecrator",1,u).
cost_symbol("Vohar, Vodalian Desecrator",2,b).
identity("Vohar, Vodalian Desecrator",u).
identity("Vohar, Vodalian Desecrator",b).
printed("Vohar, Vodalian Desecrator",supertype(legendary)).
printed("Vohar, Vodalian Desecrator",type(creature)).
printed("Vohar, Vodalian Desecrator",subtype(creature,"Phyrexian")).
printed("Vohar, Vodalian Desecrator",subtype(creature,"Merfolk")).
printed("Vohar, Vodalian Desecrator",subtype(creature,"Wizard")).
printed("Vohar, Vodalian Desecrator",color(u)).
printed("Vohar, Vodalian Desecrator",color(b)).
printed("Vohar, Vodalian Desecrator",ability(("Vohar, Vodalian Desecrator",1))).
ability(("Vohar, Vodalian Desecrator",1),activated).
tap_cost(("Vohar, Vodalian Desecrator",1)).
instruction(("Vohar, Vodalian Desecrator",1),1,game,draw).
instruction(("Vohar, Vodalian Desecrator",1),2,game,might(cards)).
instruction(("Vohar, Vodalian Desecrator",1),2,game,might(life)).
printed("Vohar, Vodalian Desecrator",ability(("Vohar, Vodalian Desecrator",2))).
ability(("Vohar, Vodalian Desecrator",2),activated).
targeted(("Vohar, Vodalian Desecrator",2)).
cost(("Vohar, Vodalian Desecrator",2),give(sacrifice,1,filter(self,anything))).
target(("Vohar, Vodalian Desecrator",2),1,1,1,card(filter(graveyard(you),either(type(instant),type(sorcery))))).
instruction(("Vohar, Vodalian Desecrator",2),1,future,might(anything)).

card("Voice of All").
legal("Voice of All").
printed_size("Voice of All",2,2).
mana_value("Voice of All",4).
cost_symbol("Voice of All",1,w).
cost_symbol("Voice of All",2,w).
identity("Voice of All",w).
printed("Voice of All",type(creature)).
printed("Voice of All",subtype(creature,"Angel")).
printed("Voice of All",color(w)).
printed("Voice of All",keyword("flying")).
choice("Voice of All",color,colors).
printed("Voice of All",ability(("Voice of All",1))).
ability(("Voice of All",1),static).
printed("Voice of All",ability(("Voice of All",2))).
ability(("Voice of All",2),static).
continuous(("Voice of All",2),1,filter(self,anything),always).
change(("Voice of All",2),1,add(keyword("protection from the chosen color"))).
shield(keyword("protection from the chosen color"),protection,unknown).

card("Voice of Duty").
legal("Voice of Duty").
printed_size("Voice of Duty",2,2).
mana_value("Voice of Duty",4).
cost_symbol("Voice of Duty",1,w).
identity("Voice of Duty",w).
printed("Voice of Duty",type(creature)).
printed("Voice of Duty",subtype(creature,"Angel")).
printed("Voice of Duty",color(w)).
printed("Voice of Duty",keyword("flying")).
printed("Voice of Duty",keyword("protection from green")).
shield(keyword("protection from green"),protection,filter(self,color(g))).

card("Voice of Grace").
legal("Voice of Grace").
printed_size("Voice of Grace",2,2).
mana_value("Voice of Grace",4).
cost_symbol("Voice of Grace",1,w).
identity("Voice of Grace",w).
printed("Voice of Grace",type(creature)).
printed("Voice of Grace",subtype(creature,"Angel")).
printed("Voice of Grace",color(w)).
printed("Voice of Grace",keyword("flying")).
printed("Voice of Grace",keyword("protection from black")).
shield(keyword("protection from black"),protection,filter(self,color(b))).

card("Voice of Law").
legal("Voice of Law").
printed_size("Voice of Law",2,2).
mana_value("Voice of Law",4).
cost_symbol("Voice of Law",1,w).
identity("Voice of Law",w).
printed("Voice of Law",type(creature)).
printed("Voice of Law",subtype(creature,"Angel")).
printed("Voice of Law",color(w)).
printed("Voice of Law",keyword("flying")).
printed("Voice of Law",keyword("protection from red")).
shield(keyword("protection from red"),protection,filter(self,color(r))).

card("Voice of Many").
legal("Voice of Many").
printed_size("Voice of Many",3,3).
mana_value("Voice of Many",4).
cost_symbol("Voice of Many",1,g).
cost_symbol("Voice of Many",2,g).
identity("Voice of Many",g).
printed("Voice of Many",type(creature)).
printed("Voice of Many",subtype(creature,"Elf")).
printed("Voice of Many",subtype(creature,"Druid")).
printed("Voice of Many",color(g)).
printed("Voice of Many",ability(("Voice of Many",1))).
ability(("Voice of Many",1),triggered).
triggers(("Voice of Many",1),enters(filter(self,anything))).
instruction(("Voice of Many",1),1,game,might(cards)).

card("Voice of Reason").
legal("Voice of Reason").
printed_size("Voice of Reason",2,2).
mana_value("Voice of Reason",4).
cost_symbol("Voice of Reason",1,w).
identity("Voice of Reason",w).
printed("Voice of Reason",type(creature)).
printed("Voice of Reason",subtype(creature,"Angel")).
printed("Voice of Reason",color(w)).
printed("Voice of Reason",keyword("flying")).
printed("Voice of Reason",keyword("protection from blue")).
shield(keyword("protection from blue"),protection,filter(self,color(u))).

card("Voice of Resurgence").
legal("Voice of Resurgence").
printed_size("Voice of Resurgence",2,2).
mana_value("Voice of Resurgence",2).
cost_symbol("Voice of Resurgence",1,g).
cost_symbol("Voice of Resurgence",2,w).
identity("Voice of Resurgence",w).
identity("Voice of Resurgence",g).
printed("Voice of Resurgence",type(creature)).
printed("Voice of Resurgence",subtype(creature,"Elemental")).
printed("Voice of Resurgence",color(w)).
printed("Voice of Resurgence",color(g)).
printed("Voice of Resurgence",ability(("Voice of Resurgence",1))).
ability(("Voice of Resurgence",1),triggered).
may_trigger(("Voice of Resurgence",1),cast(opponents,filter(self,anything))).
triggers(("Voice of Resurgence",1),dies(filter(self,anything))).
instruction(("Voice of Resurgence",1),1,game,might(newcomers)).

card("Voice of the Blessed").
legal("Voice of the Blessed").
printed_size("Voice of the Blessed",2,2).
mana_value("Voice of the Blessed",2).
cost_symbol("Voice of the Blessed",1,w).
cost_symbol("Voice of the Blessed",2,w).
identity("Voice of the Blessed",w).
printed("Voice of the Blessed",type(creature)).
printed("Voice of the Blessed",subtype(creature,"Spirit")).
printed("Voice of the Blessed",subtype(creature,"Cleric")).
printed("Voice of the Blessed",color(w)).
printed("Voice of the Blessed",ability(("Voice of the Blessed",1))).
ability(("Voice of the Blessed",1),triggered).
may_trigger(("Voice of the Blessed",1),life).
instruction(("Voice of the Blessed",1),1,self,put("+1/+1",1)).
printed("Voice of the Blessed",ability(("Voice of the Blessed",2))).
ability(("Voice of the Blessed",2),static).
continuous(("Voice of the Blessed",2),1,filter(self,anything),at_least(total(counters("+1/+1"),filter(self,anything)),4)).
change(("Voice of the Blessed",2),1,add(keyword("flying"))).
change(("Voice of the Blessed",2),1,add(keyword("vigilance"))).
printed("Voice of the Blessed",ability(("Voice of the Blessed",3))).
ability(("Voice of the Blessed",3),static).
continuous(("Voice of the Blessed",3),1,filter(self,anything),at_least(total(counters("+1/+1"),filter(self,anything)),10)).
change(("Voice of the Blessed",3),1,add(keyword("indestructible"))).

card("Voice of the Provinces").
legal("Voice of the Provinces").
printed_size("Voice of the Provinces",3,3).
mana_value("Voice of the Provinces",6).
cost_symbol("Voice of the Provinces",1,w).
cost_symbol("Voice of the Provinces",2,w).
identity("Voice of the Provinces",w).
printed("Voice of the Provinces",type(creature)).
printed("Voice of the Provinces",subtype(creature,"Angel")).
printed("Voice of the Provinces",color(w)).
printed("Voice of the Provinces",keyword("flying")).
printed("Voice of the Provinces",ability(("Voice of the Provinces",1))).
ability(("Voice of the Provinces",1),triggered).
triggers(("Voice of the Provinces",1),enters(filter(self,anything))).
instruction(("Voice of the Provinces",1),1,game,might(newcomers)).

card("Voice of the Vermin").
legal("Voice of the Vermin").
printed_size("Voice of the Vermin",2,2).
mana_value("Voice of the Vermin",4).
cost_symbol("Voice of the Vermin",1,g).
identity("Voice of the Vermin",g).
printed("Voice of the Vermin",type(creature)).
printed("Voice of the Vermin",subtype(creature,"Human")).
printed("Voice of the Vermin",subtype(creature,"Citizen")).
printed("Voice of the Vermin",color(g)).
printed("Voice of the Vermin",ability(("Voice of the Vermin",1))).
ability(("Voice of the Vermin",1),static).
on_entering(("Voice of the Vermin",1)).
instruction(("Voice of the Vermin",1),1,self,put("shield",1)).
printed("Voice of the Vermin",ability(("Voice of the Vermin",2))).
ability(("Voice of the Vermin",2),triggered).
targeted(("Voice of the Vermin",2)).
lasting(("Voice of the Vermin",2)).
continuous(("Voice of the Vermin",2),1,filter(target,anything),always).
change(("Voice of the Vermin",2),1,set_size(4,4)).

card("Voice of the Woods").
legal("Voice of the Woods").
printed_size("Voice of the Woods",2,2).
mana_value("Voice of the Woods",5).
cost_symbol("Voice of the Woods",1,g).
cost_symbol("Voice of the Woods",2,g).
identity("Voice of the Woods",g).
printed("Voice of the Woods",type(creature)).
printed("Voice of the Woods",subtype(creature,"Elf")).
printed("Voice of the Woods",color(g)).
printed("Voice of the Woods",ability(("Voice of the Woods",1))).
ability(("Voice of the Woods",1),activated).
cost(("Voice of the Woods",1),give(tap,5,filter(battlefield(you),subtype(creature,"Elf")))).
instruction(("Voice of the Woods",1),1,game,might(newcomers)).

card("Voice of Truth").
legal("Voice of Truth").
printed_size("Voice of Truth",2,2).
mana_value("Voice of Truth",4).
cost_symbol("Voice of Truth",1,w).
identity("Voice of Truth",w).
printed("Voice of Truth",type(creature)).
printed("Voice of Truth",subtype(creature,"Angel")).
printed("Voice of Truth",color(w)).
printed("Voice of Truth",keyword("flying")).
printed("Voice of Truth",keyword("protection from white")).
shield(keyword("protection from white"),protection,filter(self,color(w))).

card("Voice of Victory").
legal("Voice of Victory").
printed_size("Voice of Victory",1,3).
mana_value("Voice of Victory",2).
cost_symbol("Voice of Victory",1,w).
identity("Voice of Victory",w).
printed("Voice of Victory",type(creature)).
printed("Voice of Victory",subtype(creature,"Human")).
printed("Voice of Victory",subtype(creature,"Bard")).
printed("Voice of Victory",color(w)).
printed("Voice of Victory",keyword("mobilize")).
printed("Voice of Victory",ability(("Voice of Victory",1))).
ability(("Voice of Victory",1),static).
governs(("Voice of Victory",1),unread(casting),all,always).

card("Voiceless Spirit").
legal("Voiceless Spirit").
printed_size("Voiceless Spirit",2,1).
mana_value("Voiceless Spirit",3).
cost_symbol("Voiceless Spirit",1,w).
identity("Voiceless Spirit",w).
printed("Voiceless Spirit",type(creature)).
printed("Voiceless Spirit",subtype(creature,"Spirit")).
printed("Voiceless Spirit",color(w)).
printed("Voiceless Spirit",keyword("flying")).
printed("Voiceless Spirit",keyword("first strike")).

card("Voices from the Void").
legal("Voices from the Void").
mana_value("Voices from the Void",5).
cost_symbol("Voices from the Void",1,b).
identity("Voices from the Void",b).
printed("Voices from the Void",type(sorcery)).
printed("Voices from the Void",color(b)).
printed("Voices from the Void",ability(("Voices from the Void",1))).
ability(("Voices from the Void",1),spell).
targeted(("Voices from the Void",1)).
target(("Voices from the Void",1),1,1,1,player(everyone)).
instruction(("Voices from the Void",1),1,game,might(cards)).

card("Void").
legal("Void").
mana_value("Void",5).
cost_symbol("Void",1,b).
cost_symbol("Void",2,r).
identity("Void",b).
identity("Void",r).
printed("Void",type(sorcery)).
printed("Void",color(b)).
printed("Void",color(r)).
printed("Void",ability(("Void",1))).
ability(("Void",1),spell).
targeted(("Void",1)).
target(("Void",1),1,1,1,player(everyone)).
instruction(("Void",1),1,all,might(presence)).
instruction(("Void",1),1,game,might(cards)).

card("Void Attendant").
legal("Void Attendant").
printed_size("Void Attendant",2,3).
mana_value("Void Attendant",3).
cost_symbol("Void Attendant",1,g).
identity("Void Attendant",g).
printed("Void Attendant",type(creature)).
printed("Void Attendant",subtype(creature,"Eldrazi")).
printed("Void Attendant",subtype(creature,"Processor")).
printed("Void Attendant",keyword("devoid")).
printed("Void Attendant",ability(("Void Attendant",1))).
ability(("Void Attendant",1),activated).
cost(("Void Attendant",1),unknown).
instruction(("Void Attendant",1),1,game,might(newcomers)).

card("Void Beckoner").
legal("Void Beckoner").
printed_size("Void Beckoner",8,8).
mana_value("Void Beckoner",8).
cost_symbol("Void Beckoner",1,b).
cost_symbol("Void Beckoner",2,b).
identity("Void Beckoner",b).
printed("Void Beckoner",type(creature)).
printed("Void Beckoner",subtype(creature,"Nightmare")).
printed("Void Beckoner",subtype(creature,"Horror")).
printed("Void Beckoner",color(b)).
printed("Void Beckoner",keyword("deathtouch")).
printed("Void Beckoner",keyword("cycling")).
printed("Void Beckoner",ability(("Void Beckoner",1))).
ability(("Void Beckoner",1),activated).
cost(("Void Beckoner",1),give(discard,1,filter(self,anything))).
restriction(("Void Beckoner",1),elsewhere).
printed("Void Beckoner",ability(("Void Beckoner",2))).
ability(("Void Beckoner",2),triggered).
targeted(("Void Beckoner",2)).

card("Void Grafter").
legal("Void Grafter").
printed_size("Void Grafter",2,4).
mana_value("Void Grafter",3).
cost_symbol("Void Grafter",1,g).
cost_symbol("Void Grafter",2,u).
identity("Void Grafter",u).
identity("Void Grafter",g).
printed("Void Grafter",type(creature)).
printed("Void Grafter",subtype(creature,"Eldrazi")).
printed("Void Grafter",subtype(creature,"Drone")).
printed("Void Grafter",keyword("devoid")).
printed("Void Grafter",keyword("flash")).
printed("Void Grafter",ability(("Void Grafter",1))).
ability(("Void Grafter",1),triggered).
targeted(("Void Grafter",1)).
lasting(("Void Grafter",1)).
continuous(("Void Grafter",1),1,filter(target,anything),always).
change(("Void Grafter",1),1,add(keyword("hexproof"))).
triggers(("Void Grafter",1),enters(filter(self,anything))).
target(("Void Grafter",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Void Grafter",1),1,not_source).
instruction(("Void Grafter",1),1,slot(1),grant("hexproof")).

card("Void Helix").
mana_value("Void Helix",6).
cost_symbol("Void Helix",1,b).
cost_symbol("Void Helix",2,b).
identity("Void Helix",b).
printed("Void Helix",type(instant)).
printed("Void Helix",color(b)).
printed("Void Helix",ability(("Void Helix",1))).
ability(("Void Helix",1),spell).
targeted(("Void Helix",1)).
target(("Void Helix",1),1,1,1,any).
instruction(("Void Helix",1),1,slot(1),damage(5)).
instruction(("Void Helix",1),2,players(you),gain_life(5)).

card("Void Maw").
legal("Void Maw").
printed_size("Void Maw",4,5).
mana_value("Void Maw",6).
cost_symbol("Void Maw",1,b).
cost_symbol("Void Maw",2,b).
identity("Void Maw",b).
printed("Void Maw",type(creature)).
printed("Void Maw",subtype(creature,"Horror")).
printed("Void Maw",color(b)).
printed("Void Maw",keyword("trample")).
printed("Void Maw",ability(("Void Maw",1))).
ability(("Void Maw",1),static).
governs(("Void Maw",1),unread(leaving),filter(except(battlefield(everyone),self),type(creature)),always).
printed("Void Maw",ability(("Void Maw",2))).
ability(("Void Maw",2),activated).
lasting(("Void Maw",2)).
on_source(("Void Maw",2)).
continuous(("Void Maw",2),1,filter(target,anything),always).
change(("Void Maw",2),1,boost(2,2)).
cost(("Void Maw",2),unknown).
instruction(("Void Maw",2),1,self,boost(2,2)).

card("Void Mirror").
legal("Void Mirror").
mana_value("Void Mirror",2).
printed("Void Mirror",type(artifact)).
printed("Void Mirror",ability(("Void Mirror",1))).
ability(("Void Mirror",1),triggered).
triggers(("Void Mirror",1),cast(everyone,filter(self,anything))).
triggers_if(("Void Mirror",1),unknown).
instruction(("Void Mirror",1),1,all,might(stack)).

card("Void Rend").
legal("Void Rend").
mana_value("Void Rend",3).
cost_symbol("Void Rend",1,w).
cost_symbol("Void Rend",2,u).
cost_symbol("Void Rend",3,b).
identity("Void Rend",w).
identity("Void Rend",u).
identity("Void Rend",b).
printed("Void Rend",type(instant)).
printed("Void Rend",color(w)).
printed("Void Rend",color(u)).
printed("Void Rend",color(b)).
printed("Void Rend",ability(("Void Rend",1))).
ability(("Void Rend",1),spell).
targeted(("Void Rend",1)).
governs(("Void Rend",1),unread(countering),filter(self,anything),always).
target(("Void Rend",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Void Rend",1),1,slot(1),move(destroy)).

card("Void Shatter").
legal("Void Shatter").
mana_value("Void Shatter",3).
cost_symbol("Void Shatter",1,u).
cost_symbol("Void Shatter",2,u).
identity("Void Shatter",u).
printed("Void Shatter",type(instant)).
printed("Void Shatter",keyword("devoid")).
printed("Void Shatter",ability(("Void Shatter",1))).
ability(("Void Shatter",1),spell).
targeted(("Void Shatter",1)).
target(("Void Shatter",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Void Shatter",1),1,slot(1),might(stack)).
instruction(("Void Shatter",1),1,game,might(cards)).

card("Void Snare").
legal("Void Snare").
mana_value("Void Snare",1).
cost_symbol("Void Snare",1,u).
identity("Void Snare",u).
printed("Void Snare",type(sorcery)).
printed("Void Snare",color(u)).
printed("Void Snare",ability(("Void Snare",1))).
ability(("Void Snare",1),spell).
targeted(("Void Snare",1)).
target(("Void Snare",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Void Snare",1),1,slot(1),move(bounce)).

card("Void Squall").
legal("Void Squall").
mana_value("Void Squall",5).
cost_symbol("Void Squall",1,u).
identity("Void Squall",u).
printed("Void Squall",type(sorcery)).
printed("Void Squall",color(u)).
printed("Void Squall",keyword("rebound")).
printed("Void Squall",ability(("Void Squall",1))).
ability(("Void Squall",1),spell).
targeted(("Void Squall",1)).
target(("Void Squall",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Void Squall",1),1,slot(1),move(bounce)).

card("Void Stalker").
legal("Void Stalker").
printed_size("Void Stalker",2,1).
mana_value("Void Stalker",2).
cost_symbol("Void Stalker",1,u).
identity("Void Stalker",u).
printed("Void Stalker",type(creature)).
printed("Void Stalker",subtype(creature,"Elemental")).
printed("Void Stalker",color(u)).
printed("Void Stalker",ability(("Void Stalker",1))).
ability(("Void Stalker",1),activated).
tap_cost(("Void Stalker",1)).
targeted(("Void Stalker",1)).
target(("Void Stalker",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Void Stalker",1),1,slot(1),might(presence)).
instruction(("Void Stalker",1),1,self,might(presence)).
instruction(("Void Stalker",1),1,game,might(cards)).

card("Void Winnower").
legal("Void Winnower").
printed_size("Void Winnower",11,9).
mana_value("Void Winnower",9).
printed("Void Winnower",type(creature)).
printed("Void Winnower",subtype(creature,"Eldrazi")).
printed("Void Winnower",ability(("Void Winnower",1))).
ability(("Void Winnower",1),static).
governs(("Void Winnower",1),unread(casting),all,always).
printed("Void Winnower",ability(("Void Winnower",2))).
ability(("Void Winnower",2),static).

card("Voidcalled Devotee").
printed_size("Voidcalled Devotee",3,3).
mana_value("Voidcalled Devotee",3).
cost_symbol("Voidcalled Devotee",1,b).
cost_symbol("Voidcalled Devotee",2,b).
identity("Voidcalled Devotee",b).
printed("Voidcalled Devotee",type(creature)).
printed("Voidcalled Devotee",subtype(creature,"Human")).
printed("Voidcalled Devotee",subtype(creature,"Soldier")).
printed("Voidcalled Devotee",color(b)).
printed("Voidcalled Devotee",keyword("haste")).
printed("Voidcalled Devotee",keyword("warp")).
printed("Voidcalled Devotee",ability(("Voidcalled Devotee",1))).
ability(("Voidcalled Devotee",1),triggered).

card("Voidforged Titan").
legal("Voidforged Titan").
printed_size("Voidforged Titan",5,4).
mana_value("Voidforged Titan",5).
cost_symbol("Voidforged Titan",1,b).
identity("Voidforged Titan",b).
printed("Voidforged Titan",type(artifact)).
printed("Voidforged Titan",type(creature)).
printed("Voidforged Titan",subtype(creature,"Robot")).
printed("Voidforged Titan",subtype(creature,"Warrior")).
printed("Voidforged Titan",color(b)).
printed("Voidforged Titan",ability(("Voidforged Titan",1))).
ability(("Voidforged Titan",1),triggered).
may_trigger(("Voidforged Titan",1),turn_ends(you)).
triggers_if(("Voidforged Titan",1),unknown).
instruction(("Voidforged Titan",1),1,game,draw).
instruction(("Voidforged Titan",1),2,game,might(life)).

card("Voidmage Apprentice").
legal("Voidmage Apprentice").
printed_size("Voidmage Apprentice",1,1).
mana_value("Voidmage Apprentice",2).
cost_symbol("Voidmage Apprentice",1,u).
identity("Voidmage Apprentice",u).
printed("Voidmage Apprentice",type(creature)).
printed("Voidmage Apprentice",subtype(creature,"Human")).
printed("Voidmage Apprentice",subtype(creature,"Wizard")).
printed("Voidmage Apprentice",color(u)).
printed("Voidmage Apprentice",keyword("morph")).
printed("Voidmage Apprentice",ability(("Voidmage Apprentice",1))).
ability(("Voidmage Apprentice",1),triggered).
targeted(("Voidmage Apprentice",1)).

card("Voidmage Husher").
legal("Voidmage Husher").
printed_size("Voidmage Husher",2,2).
mana_value("Voidmage Husher",4).
cost_symbol("Voidmage Husher",1,u).
identity("Voidmage Husher",u).
printed("Voidmage Husher",type(creature)).
printed("Voidmage Husher",subtype(creature,"Human")).
printed("Voidmage Husher",subtype(creature,"Wizard")).
printed("Voidmage Husher",color(u)).
printed("Voidmage Husher",keyword("flash")).
printed("Voidmage Husher",ability(("Voidmage Husher",1))).
ability(("Voidmage Husher",1),triggered).
targeted(("Voidmage Husher",1)).
triggers(("Voidmage Husher",1),enters(filter(self,anything))).
target(("Voidmage Husher",1),1,1,1,ability(everyone,activated)).
instruction(("Voidmage Husher",1),1,slot(1),cancel).
printed("Voidmage Husher",ability(("Voidmage Husher",2))).
ability(("Voidmage Husher",2),triggered).
triggers(("Voidmage Husher",2),cast(you,filter(self,anything))).
instruction(("Voidmage Husher",2),1,self,might(presence)).
instruction(("Voidmage Husher",2),1,game,might(cards)).

card("Voidmage Prodigy").
legal("Voidmage Prodigy").
printed_size("Voidmage Prodigy",2,1).
mana_value("Voidmage Prodigy",2).
cost_symbol("Voidmage Prodigy",1,u).
cost_symbol("Voidmage Prodigy",2,u).
identity("Voidmage Prodigy",u).
printed("Voidmage Prodigy",type(creature)).
printed("Voidmage Prodigy",subtype(creature,"Human")).
printed("Voidmage Prodigy",subtype(creature,"Wizard")).
printed("Voidmage Prodigy",color(u)).
printed("Voidmage Prodigy",keyword("morph")).
printed("Voidmage Prodigy",ability(("Voidmage Prodigy",1))).
ability(("Voidmage Prodigy",1),activated).
targeted(("Voidmage Prodigy",1)).
cost(("Voidmage Prodigy",1),give(sacrifice,1,filter(battlefield(everyone),subtype(creature,"Wizard")))).
target(("Voidmage Prodigy",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Voidmage Prodigy",1),1,slot(1),cancel).

card("Voidpouncer").
legal("Voidpouncer").
printed_size("Voidpouncer",3,1).
mana_value("Voidpouncer",2).
cost_symbol("Voidpouncer",1,r).
identity("Voidpouncer",r).
printed("Voidpouncer",type(creature)).
printed("Voidpouncer",subtype(creature,"Eldrazi")).
printed("Voidpouncer",keyword("devoid")).
printed("Voidpouncer",keyword("kicker")).
printed("Voidpouncer",ability(("Voidpouncer",1))).
ability(("Voidpouncer",1),static).
unmodelled(("Voidpouncer",1),keyword("haste"),filter(self,anything)).
on_entering(("Voidpouncer",1)).
instruction(("Voidpouncer",1),1,self,might(counters)).
instruction(("Voidpouncer",1),1,self,might(traits)).
guard(("Voidpouncer",1),1,only_if(exists(filter(only(self,mark("kicked")),anything)))).

card("Voidslime").
legal("Voidslime").
mana_value("Voidslime",3).
cost_symbol("Voidslime",1,g).
cost_symbol("Voidslime",2,u).
cost_symbol("Voidslime",3,u).
identity("Voidslime",u).
identity("Voidslime",g).
printed("Voidslime",type(instant)).
printed("Voidslime",color(u)).
printed("Voidslime",color(g)).
printed("Voidslime",ability(("Voidslime",1))).
ability(("Voidslime",1),spell).
targeted(("Voidslime",1)).
target(("Voidslime",1),1,1,1,spell(everyone,filter(self,anything))).
target(("Voidslime",1),1,1,1,ability(everyone,activated)).
target(("Voidslime",1),1,1,1,ability(everyone,triggered)).
instruction(("Voidslime",1),1,slot(1),cancel).

card("Voidstone Gargoyle").
legal("Voidstone Gargoyle").
printed_size("Voidstone Gargoyle",3,3).
mana_value("Voidstone Gargoyle",5).
cost_symbol("Voidstone Gargoyle",1,w).
cost_symbol("Voidstone Gargoyle",2,w).
identity("Voidstone Gargoyle",w).
printed("Voidstone Gargoyle",type(creature)).
printed("Voidstone Gargoyle",subtype(creature,"Gargoyle")).
printed("Voidstone Gargoyle",color(w)).
printed("Voidstone Gargoyle",keyword("flying")).
choice("Voidstone Gargoyle",name,names(non(type(land)))).
printed("Voidstone Gargoyle",ability(("Voidstone Gargoyle",1))).
ability(("Voidstone Gargoyle",1),static).
printed("Voidstone Gargoyle",ability(("Voidstone Gargoyle",2))).
ability(("Voidstone Gargoyle",2),static).
governs(("Voidstone Gargoyle",2),no_casting_named,players(everyone),always).
printed("Voidstone Gargoyle",ability(("Voidstone Gargoyle",3))).
ability(("Voidstone Gargoyle",3),static).
governs(("Voidstone Gargoyle",3),forbid(all),filter(only(battlefield(everyone),chosen_name),anything),always).

card("Voidwalk").
legal("Voidwalk").
mana_value("Voidwalk",4).
cost_symbol("Voidwalk",1,u).
identity("Voidwalk",u).
printed("Voidwalk",type(sorcery)).
printed("Voidwalk",color(u)).
printed("Voidwalk",keyword("cipher")).
printed("Voidwalk",ability(("Voidwalk",1))).
ability(("Voidwalk",1),spell).
targeted(("Voidwalk",1)).
target(("Voidwalk",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Voidwalk",1),1,slot(1),move(exile)).
instruction(("Voidwalk",1),2,future,might(anything)).

card("Voidwielder").
legal("Voidwielder").
printed_size("Voidwielder",1,4).
mana_value("Voidwielder",5).
cost_symbol("Voidwielder",1,u).
identity("Voidwielder",u).
printed("Voidwielder",type(creature)).
printed("Voidwielder",subtype(creature,"Human")).
printed("Voidwielder",subtype(creature,"Wizard")).
printed("Voidwielder",color(u)).
printed("Voidwielder",ability(("Voidwielder",1))).
ability(("Voidwielder",1),triggered).
targeted(("Voidwielder",1)).
triggers(("Voidwielder",1),enters(filter(self,anything))).
target(("Voidwielder",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Voidwielder",1),1,slot(1),might(presence)).
instruction(("Voidwielder",1),1,game,might(cards)).

card("Voidwing Hybrid").
legal("Voidwing Hybrid").
printed_size("Voidwing Hybrid",2,1).
mana_value("Voidwing Hybrid",2).
cost_symbol("Voidwing Hybrid",1,u).
cost_symbol("Voidwing Hybrid",2,b).
identity("Voidwing Hybrid",u).
identity("Voidwing Hybrid",b).
printed("Voidwing Hybrid",type(creature)).
printed("Voidwing Hybrid",subtype(creature,"Phyrexian")).
printed("Voidwing Hybrid",subtype(creature,"Bat")).
printed("Voidwing Hybrid",color(u)).
printed("Voidwing Hybrid",color(b)).
printed("Voidwing Hybrid",keyword("flying")).
printed("Voidwing Hybrid",keyword("toxic")).
printed("Voidwing Hybrid",ability(("Voidwing Hybrid",1))).
ability(("Voidwing Hybrid",1),triggered).
may_trigger(("Voidwing Hybrid",1),counters).
works_elsewhere(("Voidwing Hybrid",1)).
instruction(("Voidwing Hybrid",1),1,self,might(presence)).
instruction(("Voidwing Hybrid",1),1,game,might(cards)).

card("Voja").
token_card("Voja").
printed_size("Voja",2,2).
printed("Voja",supertype(legendary)).
printed("Voja",type(creature)).
printed("Voja",subtype(creature,"Wolf")).
printed("Voja",color(w)).
printed("Voja",color(g)).

card("Voja Fenstalker").
token_card("Voja Fenstalker").
printed_size("Voja Fenstalker",5,5).
printed("Voja Fenstalker",supertype(legendary)).
printed("Voja Fenstalker",type(creature)).
printed("Voja Fenstalker",subtype(creature,"Wolf")).
printed("Voja Fenstalker",color(w)).
printed("Voja Fenstalker",color(g)).
printed("Voja Fenstalker",keyword("trample")).

card("Voja, Friend to Elves").
token_card("Voja, Friend to Elves").
printed_size("Voja, Friend to Elves",3,3).
printed("Voja, Friend to Elves",supertype(legendary)).
printed("Voja, Friend to Elves",type(creature)).
printed("Voja, Friend to Elves",subtype(creature,"Wolf")).
printed("Voja, Friend to Elves",color(w)).
printed("Voja, Friend to Elves",color(g)).

card("Voja, Jaws of the Conclave").
legal("Voja, Jaws of the Conclave").
printed_size("Voja, Jaws of the Conclave",5,5).
mana_value("Voja, Jaws of the Conclave",5).
cost_symbol("Voja, Jaws of the Conclave",1,r).
cost_symbol("Voja, Jaws of the Conclave",2,g).
cost_symbol("Voja, Jaws of the Conclave",3,w).
identity("Voja, Jaws of the Conclave",w).
identity("Voja, Jaws of the Conclave",r).
identity("Voja, Jaws of the Conclave",g).
printed("Voja, Jaws of the Conclave",supertype(legendary)).
printed("Voja, Jaws of the Conclave",type(creature)).
printed("Voja, Jaws of the Conclave",subtype(creature,"Wolf")).
printed("Voja, Jaws of the Conclave",color(w)).
printed("Voja, Jaws of the Conclave",color(r)).
printed("Voja, Jaws of the Conclave",color(g)).
printed("Voja, Jaws of the Conclave",keyword("vigilance")).
printed("Voja, Jaws of the Conclave",keyword("trample")).
printed("Voja, Jaws of the Conclave",keyword("ward")).
printed("Voja, Jaws of the Conclave",ability(("Voja, Jaws of the Conclave",1))).
ability(("Voja, Jaws of the Conclave",1),triggered).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Volatile Arsonist").
legal("Volatile Arsonist").
printed_size("Volatile Arsonist",4,4).
mana_value("Volatile Arsonist",5).
cost_symbol("Volatile Arsonist",1,r).
cost_symbol("Volatile Arsonist",2,r).
identity("Volatile Arsonist",r).
printed("Volatile Arsonist",type(creature)).
printed("Volatile Arsonist",subtype(creature,"Human")).
printed("Volatile Arsonist",subtype(creature,"Werewolf")).
printed("Volatile Arsonist",color(r)).
printed("Volatile Arsonist",keyword("menace")).
printed("Volatile Arsonist",keyword("haste")).
printed("Volatile Arsonist",keyword("daybound")).
printed("Volatile Arsonist",ability(("Volatile Arsonist",1))).
ability(("Volatile Arsonist",1),triggered).
targeted(("Volatile Arsonist",1)).
may_trigger(keyword("daybound"),turn_begins(everyone)).
instruction(keyword("daybound"),1,self,might(traits)).
instruction(keyword("daybound"),1,self,might(size)).
face_of("Volatile Arsonist","Volatile Arsonist // Dire-Strain Anarchist",1).

card("Volatile Chimera").
legal("Volatile Chimera").
printed_size("Volatile Chimera",3,2).
mana_value("Volatile Chimera",3).
cost_symbol("Volatile Chimera",1,r).
identity("Volatile Chimera",r).
printed("Volatile Chimera",type(creature)).
printed("Volatile Chimera",subtype(creature,"Elemental")).
printed("Volatile Chimera",subtype(creature,"Chimera")).
printed("Volatile Chimera",color(r)).
printed("Volatile Chimera",ability(("Volatile Chimera",1))).
ability(("Volatile Chimera",1),static).
printed("Volatile Chimera",ability(("Volatile Chimera",2))).
ability(("Volatile Chimera",2),activated).
lasting(("Volatile Chimera",2)).
on_source(("Volatile Chimera",2)).
unmodelled(("Volatile Chimera",2),types,filter(target,anything)).
unmodelled(("Volatile Chimera",2),colors,filter(target,anything)).
unmodelled(("Volatile Chimera",2),abilities,filter(target,anything)).
unmodelled(("Volatile Chimera",2),size,filter(target,anything)).
unmodelled(("Volatile Chimera",2),name,filter(target,anything)).
instruction(("Volatile Chimera",2),1,future,might(anything)).
copy_exception("Volatile Chimera",add(ability(("Volatile Chimera",2)))).

card("Volatile Claws").
legal("Volatile Claws").
mana_value("Volatile Claws",3).
cost_symbol("Volatile Claws",1,r).
identity("Volatile Claws",r).
printed("Volatile Claws",type(instant)).
printed("Volatile Claws",color(r)).
printed("Volatile Claws",ability(("Volatile Claws",1))).
ability(("Volatile Claws",1),spell).
lasting(("Volatile Claws",1)).
continuous(("Volatile Claws",1),1,filter(battlefield(you),type(creature)),always).
change(("Volatile Claws",1),1,boost(2,0)).
change(("Volatile Claws",1),1,add(every(creature))).
instruction(("Volatile Claws",1),1,all,might(brief(size))).
instruction(("Volatile Claws",1),1,all,might(brief(traits))).

card("Volatile Fault").
legal("Volatile Fault").
printed("Volatile Fault",type(land)).
printed("Volatile Fault",subtype(land,"Cave")).
printed("Volatile Fault",ability(("Volatile Fault",1))).
ability(("Volatile Fault",1),activated).
tap_cost(("Volatile Fault",1)).
adds(("Volatile Fault",1),mana(c,1)).
instruction(("Volatile Fault",1),1,game,might(mana)).
printed("Volatile Fault",ability(("Volatile Fault",2))).
ability(("Volatile Fault",2),activated).
tap_cost(("Volatile Fault",2)).
targeted(("Volatile Fault",2)).
cost(("Volatile Fault",2),give(sacrifice,1,filter(self,anything))).
target(("Volatile Fault",2),1,1,1,permanent(filter(battlefield(opponents),both(non(supertype(basic)),type(land))))).
instruction(("Volatile Fault",2),1,slot(1),move(destroy)).
instruction(("Volatile Fault",2),2,game,might(newcomers)).
instruction(("Volatile Fault",2),2,game,might(cards)).

card("Volatile Fjord").
legal("Volatile Fjord").
identity("Volatile Fjord",u).
identity("Volatile Fjord",r).
printed("Volatile Fjord",supertype(snow)).
printed("Volatile Fjord",type(land)).
printed("Volatile Fjord",subtype(land,"Island")).
printed("Volatile Fjord",subtype(land,"Mountain")).
printed("Volatile Fjord",ability(("Volatile Fjord",1))).
ability(("Volatile Fjord",1),static).
on_entering(("Volatile Fjord",1)).
instruction(("Volatile Fjord",1),1,self,tap).

card("Volatile Orbit").
mana_value("Volatile Orbit",2).
cost_symbol("Volatile Orbit",1,r).
cost_symbol("Volatile Orbit",2,g).
identity("Volatile Orbit",r).
identity("Volatile Orbit",g).
printed("Volatile Orbit",type(enchantment)).
printed("Volatile Orbit",color(r)).
printed("Volatile Orbit",color(g)).
printed("Volatile Orbit",ability(("Volatile Orbit",1))).
ability(("Volatile Orbit",1),triggered).
targeted(("Volatile Orbit",1)).
triggers(("Volatile Orbit",1),enters(filter(self,anything))).
triggers_if(("Volatile Orbit",1),exists(filter(battlefield(you),subtype(land,"Planet")))).
target(("Volatile Orbit",1),1,1,1,any).
instruction(("Volatile Orbit",1),1,slot(1),damage(4)).
printed("Volatile Orbit",ability(("Volatile Orbit",2))).
ability(("Volatile Orbit",2),activated).
cost(("Volatile Orbit",2),give(sacrifice,1,filter(self,anything))).
instruction(("Volatile Orbit",2),1,future,might(anything)).

card("Volatile Rift").
mana_value("Volatile Rift",2).
cost_symbol("Volatile Rift",1,r).
cost_symbol("Volatile Rift",1,g).
cost_symbol("Volatile Rift",2,r).
cost_symbol("Volatile Rift",2,g).
identity("Volatile Rift",r).
identity("Volatile Rift",g).
printed("Volatile Rift",type(enchantment)).
printed("Volatile Rift",color(r)).
printed("Volatile Rift",color(g)).
printed("Volatile Rift",ability(("Volatile Rift",1))).
ability(("Volatile Rift",1),triggered).
lasting(("Volatile Rift",1)).
unmodelled(("Volatile Rift",1),size,filter(target,anything)).
may_trigger(("Volatile Rift",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Volatile Rift",1),effect).
instruction(("Volatile Rift",1),1,all,might(size)).

card("Volatile Rig").
legal("Volatile Rig").
printed_size("Volatile Rig",4,4).
mana_value("Volatile Rig",4).
printed("Volatile Rig",type(artifact)).
printed("Volatile Rig",type(creature)).
printed("Volatile Rig",subtype(creature,"Construct")).
printed("Volatile Rig",keyword("trample")).
printed("Volatile Rig",ability(("Volatile Rig",1))).
ability(("Volatile Rig",1),static).
printed("Volatile Rig",ability(("Volatile Rig",2))).
ability(("Volatile Rig",2),triggered).
may_trigger(("Volatile Rig",2),damage).
instruction(("Volatile Rig",2),1,self,might(presence)).
instruction(("Volatile Rig",2),1,game,might(cards)).
printed("Volatile Rig",ability(("Volatile Rig",3))).
ability(("Volatile Rig",3),triggered).
triggers(("Volatile Rig",3),dies(filter(self,anything))).
instruction(("Volatile Rig",3),1,all,might(damage)).
instruction(("Volatile Rig",3),1,game,might(life)).

card("Volatile Stormdrake").
legal("Volatile Stormdrake").
printed_size("Volatile Stormdrake",3,2).
mana_value("Volatile Stormdrake",2).
cost_symbol("Volatile Stormdrake",1,u).
identity("Volatile Stormdrake",u).
printed("Volatile Stormdrake",type(creature)).
printed("Volatile Stormdrake",subtype(creature,"Drake")).
printed("Volatile Stormdrake",color(u)).
printed("Volatile Stormdrake",keyword("flying")).
printed("Volatile Stormdrake",keyword("hexproof from activated and triggered abilities")).
printed("Volatile Stormdrake",ability(("Volatile Stormdrake",1))).
ability(("Volatile Stormdrake",1),triggered).
targeted(("Volatile Stormdrake",1)).
lasting(("Volatile Stormdrake",1)).
unmodelled(("Volatile Stormdrake",1),control,filter(target,anything)).
triggers(("Volatile Stormdrake",1),enters(filter(self,anything))).
target(("Volatile Stormdrake",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Volatile Stormdrake",1),1,slot(1),might(control)).
instruction(("Volatile Stormdrake",1),1,self,might(control)).
instruction(("Volatile Stormdrake",1),1,slot(1),might(presence)).
instruction(("Volatile Stormdrake",1),1,game,might(cards)).
instruction(("Volatile Stormdrake",1),1,game,might(life)).
shield(keyword("hexproof from activated"),hexproof,unknown).

card("Volatile Wanderglyph").
legal("Volatile Wanderglyph").
printed_size("Volatile Wanderglyph",2,2).
mana_value("Volatile Wanderglyph",2).
cost_symbol("Volatile Wanderglyph",1,r).
identity("Volatile Wanderglyph",r).
printed("Volatile Wanderglyph",type(artifact)).
printed("Volatile Wanderglyph",type(creature)).
printed("Volatile Wanderglyph",subtype(creature,"Golem")).
printed("Volatile Wanderglyph",color(r)).
printed("Volatile Wanderglyph",ability(("Volatile Wanderglyph",1))).
ability(("Volatile Wanderglyph",1),triggered).
triggers(("Volatile Wanderglyph",1),taps(filter(self,anything))).
instruction(("Volatile Wanderglyph",1),1,game,might(cards)).
other_trigger(("Volatile Wanderglyph",1),filter(self,anything),always,becomes_tapped).
trigger_effect(("Volatile Wanderglyph",1),1,other).

card("Volcanic Awakening").
legal("Volcanic Awakening").
mana_value("Volcanic Awakening",6).
cost_symbol("Volcanic Awakening",1,r).
cost_symbol("Volcanic Awakening",2,r).
identity("Volcanic Awakening",r).
printed("Volcanic Awakening",type(sorcery)).
printed("Volcanic Awakening",color(r)).
printed("Volcanic Awakening",keyword("storm")).
printed("Volcanic Awakening",ability(("Volcanic Awakening",1))).
ability(("Volcanic Awakening",1),spell).
targeted(("Volcanic Awakening",1)).
target(("Volcanic Awakening",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Volcanic Awakening",1),1,slot(1),move(destroy)).
may_trigger(keyword("storm"),cast_itself).
instruction(keyword("storm"),1,future,might(anything)).

card("Volcanic Dragon").
legal("Volcanic Dragon").
printed_size("Volcanic Dragon",4,4).
mana_value("Volcanic Dragon",6).
cost_symbol("Volcanic Dragon",1,r).
cost_symbol("Volcanic Dragon",2,r).
identity("Volcanic Dragon",r).
printed("Volcanic Dragon",type(creature)).
printed("Volcanic Dragon",subtype(creature,"Dragon")).
printed("Volcanic Dragon",color(r)).
printed("Volcanic Dragon",keyword("flying")).
printed("Volcanic Dragon",keyword("haste")).

card("Volcanic Eruption").
legal("Volcanic Eruption").
mana_value("Volcanic Eruption",3).
cost_symbol("Volcanic Eruption",1,u).
cost_symbol("Volcanic Eruption",2,u).
cost_symbol("Volcanic Eruption",3,u).
identity("Volcanic Eruption",u).
printed("Volcanic Eruption",type(sorcery)).
printed("Volcanic Eruption",color(u)).
printed("Volcanic Eruption",ability(("Volcanic Eruption",1))).
ability(("Volcanic Eruption",1),spell).
targeted(("Volcanic Eruption",1)).
target(("Volcanic Eruption",1),1,x,x,permanent(filter(battlefield(everyone),subtype(land,"Mountain")))).
instruction(("Volcanic Eruption",1),1,slot(1),move(destroy)).
instruction(("Volcanic Eruption",1),2,all,might(damage)).
instruction(("Volcanic Eruption",1),2,game,might(life)).
x_symbols("Volcanic Eruption",1).

card("Volcanic Fallout").
legal("Volcanic Fallout").
mana_value("Volcanic Fallout",3).
cost_symbol("Volcanic Fallout",1,r).
cost_symbol("Volcanic Fallout",2,r).
identity("Volcanic Fallout",r).
printed("Volcanic Fallout",type(instant)).
printed("Volcanic Fallout",color(r)).
printed("Volcanic Fallout",ability(("Volcanic Fallout",1))).
ability(("Volcanic Fallout",1),spell).
governs(("Volcanic Fallout",1),unread(countering),filter(self,anything),always).
instruction(("Volcanic Fallout",1),1,each(filter(battlefield(everyone),type(creature))),damage(2)).
instruction(("Volcanic Fallout",1),1,players(everyone),damage(2)).

card("Volcanic Fissure").
legal("Volcanic Fissure").
identity("Volcanic Fissure",r).
printed("Volcanic Fissure",type(land)).
printed("Volcanic Fissure",ability(("Volcanic Fissure",1))).
ability(("Volcanic Fissure",1),static).
on_entering(("Volcanic Fissure",1)).
instruction(("Volcanic Fissure",1),1,game,might(life)).
instruction(("Volcanic Fissure",1),2,self,tap).
guard(("Volcanic Fissure",1),2,only_if(unknown)).
printed("Volcanic Fissure",ability(("Volcanic Fissure",2))).
ability(("Volcanic Fissure",2),activated).
tap_cost(("Volcanic Fissure",2)).
adds(("Volcanic Fissure",2),mana(r,1)).
instruction(("Volcanic Fissure",2),1,game,might(mana)).
face_of("Volcanic Fissure","Sundering Eruption // Volcanic Fissure",2).

card("Volcanic Geyser").
legal("Volcanic Geyser").
mana_value("Volcanic Geyser",2).
cost_symbol("Volcanic Geyser",1,r).
cost_symbol("Volcanic Geyser",2,r).
identity("Volcanic Geyser",r).
printed("Volcanic Geyser",type(instant)).
printed("Volcanic Geyser",color(r)).
printed("Volcanic Geyser",ability(("Volcanic Geyser",1))).
ability(("Volcanic Geyser",1),spell).
targeted(("Volcanic Geyser",1)).
target(("Volcanic Geyser",1),1,1,1,any).
instruction(("Volcanic Geyser",1),1,slot(1),damage(x)).
x_symbols("Volcanic Geyser",1).

card("Volcanic Hammer").
legal("Volcanic Hammer").
mana_value("Volcanic Hammer",2).
cost_symbol("Volcanic Hammer",1,r).
identity("Volcanic Hammer",r).
printed("Volcanic Hammer",type(sorcery)).
printed("Volcanic Hammer",color(r)).
printed("Volcanic Hammer",ability(("Volcanic Hammer",1))).
ability(("Volcanic Hammer",1),spell).
targeted(("Volcanic Hammer",1)).
target(("Volcanic Hammer",1),1,1,1,any).
instruction(("Volcanic Hammer",1),1,slot(1),damage(3)).

card("Volcanic Island").
legal("Volcanic Island").
identity("Volcanic Island",u).
identity("Volcanic Island",r).
printed("Volcanic Island",type(land)).
printed("Volcanic Island",subtype(land,"Island")).
printed("Volcanic Island",subtype(land,"Mountain")).

card("Volcanic Offering").
legal("Volcanic Offering").
mana_value("Volcanic Offering",5).
cost_symbol("Volcanic Offering",1,r).
identity("Volcanic Offering",r).
printed("Volcanic Offering",type(instant)).
printed("Volcanic Offering",color(r)).
printed("Volcanic Offering",ability(("Volcanic Offering",1))).
ability(("Volcanic Offering",1),spell).
targeted(("Volcanic Offering",1)).
target(("Volcanic Offering",1),1,1,1,permanent(filter(battlefield(opponents),both(non(supertype(basic)),type(land))))).
target(("Volcanic Offering",1),2,1,1,roughly(permanent(filter(battlefield(everyone),both(non(supertype(basic)),type(land)))))).
target(("Volcanic Offering",1),3,1,1,permanent(filter(battlefield(opponents),type(creature)))).
target(("Volcanic Offering",1),4,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Volcanic Offering",1),1,slot(1),might(presence)).
instruction(("Volcanic Offering",1),1,slot(2),might(presence)).
instruction(("Volcanic Offering",1),1,game,might(cards)).
instruction(("Volcanic Offering",1),2,slot(3),damage(7)).
instruction(("Volcanic Offering",1),3,slot(4),might(damage)).
instruction(("Volcanic Offering",1),3,game,might(life)).

card("Volcanic Rambler").
legal("Volcanic Rambler").
printed_size("Volcanic Rambler",6,4).
mana_value("Volcanic Rambler",6).
cost_symbol("Volcanic Rambler",1,r).
identity("Volcanic Rambler",r).
printed("Volcanic Rambler",type(creature)).
printed("Volcanic Rambler",subtype(creature,"Elemental")).
printed("Volcanic Rambler",color(r)).
printed("Volcanic Rambler",ability(("Volcanic Rambler",1))).
ability(("Volcanic Rambler",1),activated).
targeted(("Volcanic Rambler",1)).
target(("Volcanic Rambler",1),1,1,1,player(everyone)).
target(("Volcanic Rambler",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Volcanic Rambler",1),1,slot(1),damage(1)).

card("Volcanic Rush").
legal("Volcanic Rush").
mana_value("Volcanic Rush",5).
cost_symbol("Volcanic Rush",1,r).
identity("Volcanic Rush",r).
printed("Volcanic Rush",type(instant)).
printed("Volcanic Rush",color(r)).
printed("Volcanic Rush",ability(("Volcanic Rush",1))).
ability(("Volcanic Rush",1),spell).
lasting(("Volcanic Rush",1)).
continuous(("Volcanic Rush",1),1,filter(only(battlefield(everyone),attacking),type(creature)),always).
change(("Volcanic Rush",1),1,boost(2,0)).
change(("Volcanic Rush",1),1,add(keyword("trample"))).
instruction(("Volcanic Rush",1),1,each(filter(only(battlefield(everyone),attacking),type(creature))),boost(2,0)).
instruction(("Volcanic Rush",1),1,each(filter(only(battlefield(everyone),attacking),type(creature))),grant("trample")).

card("Volcanic Salvo").
legal("Volcanic Salvo").
mana_value("Volcanic Salvo",12).
cost_symbol("Volcanic Salvo",1,r).
cost_symbol("Volcanic Salvo",2,r).
identity("Volcanic Salvo",r).
printed("Volcanic Salvo",type(sorcery)).
printed("Volcanic Salvo",color(r)).
printed("Volcanic Salvo",ability(("Volcanic Salvo",1))).
ability(("Volcanic Salvo",1),spell).
targeted(("Volcanic Salvo",1)).
target(("Volcanic Salvo",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Volcanic Salvo",1),1,all,might(damage)).
instruction(("Volcanic Salvo",1),1,game,might(life)).

card("Volcanic Spite").
legal("Volcanic Spite").
mana_value("Volcanic Spite",2).
cost_symbol("Volcanic Spite",1,r).
identity("Volcanic Spite",r).
printed("Volcanic Spite",type(instant)).
printed("Volcanic Spite",color(r)).
printed("Volcanic Spite",ability(("Volcanic Spite",1))).
ability(("Volcanic Spite",1),spell).
targeted(("Volcanic Spite",1)).
target(("Volcanic Spite",1),1,1,1,permanent(filter(battlefield(everyone),either(either(type(creature),type(planeswalker)),type(battle))))).
instruction(("Volcanic Spite",1),1,slot(1),damage(3)).
instruction(("Volcanic Spite",1),2,game,might(cards)).

card("Volcanic Spray").
legal("Volcanic Spray").
mana_value("Volcanic Spray",2).
cost_symbol("Volcanic Spray",1,r).
identity("Volcanic Spray",r).
printed("Volcanic Spray",type(sorcery)).
printed("Volcanic Spray",color(r)).
printed("Volcanic Spray",keyword("flashback")).
printed("Volcanic Spray",ability(("Volcanic Spray",1))).
ability(("Volcanic Spray",1),spell).
instruction(("Volcanic Spray",1),1,each(filter(battlefield(everyone),both(type(creature),non(keyword("flying"))))),damage(1)).
instruction(("Volcanic Spray",1),1,players(everyone),damage(1)).

card("Volcanic Strength").
legal("Volcanic Strength").
mana_value("Volcanic Strength",2).
cost_symbol("Volcanic Strength",1,r).
identity("Volcanic Strength",r).
printed("Volcanic Strength",type(enchantment)).
printed("Volcanic Strength",subtype(enchantment,"Aura")).
printed("Volcanic Strength",color(r)).
printed("Volcanic Strength",keyword("enchant")).
printed("Volcanic Strength",ability(("Volcanic Strength",1))).
ability(("Volcanic Strength",1),static).
enchants(("Volcanic Strength",1)).
target(("Volcanic Strength",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Volcanic Strength",ability(("Volcanic Strength",2))).
ability(("Volcanic Strength",2),static).
continuous(("Volcanic Strength",2),1,filter(attached,anything),always).
change(("Volcanic Strength",2),1,boost(2,2)).
change(("Volcanic Strength",2),1,add(keyword("mountainwalk"))).

card("Volcanic Submersion").
legal("Volcanic Submersion").
mana_value("Volcanic Submersion",5).
cost_symbol("Volcanic Submersion",1,r).
identity("Volcanic Submersion",r).
printed("Volcanic Submersion",type(sorcery)).
printed("Volcanic Submersion",color(r)).
printed("Volcanic Submersion",keyword("cycling")).
printed("Volcanic Submersion",ability(("Volcanic Submersion",1))).
ability(("Volcanic Submersion",1),spell).
targeted(("Volcanic Submersion",1)).
target(("Volcanic Submersion",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(land))))).
instruction(("Volcanic Submersion",1),1,slot(1),move(destroy)).
printed("Volcanic Submersion",ability(("Volcanic Submersion",2))).
ability(("Volcanic Submersion",2),activated).
cost(("Volcanic Submersion",2),give(discard,1,filter(self,anything))).
restriction(("Volcanic Submersion",2),elsewhere).

card("Volcanic Torrent").
legal("Volcanic Torrent").
mana_value("Volcanic Torrent",5).
cost_symbol("Volcanic Torrent",1,r).
identity("Volcanic Torrent",r).
printed("Volcanic Torrent",type(sorcery)).
printed("Volcanic Torrent",color(r)).
printed("Volcanic Torrent",keyword("cascade")).
printed("Volcanic Torrent",ability(("Volcanic Torrent",1))).
ability(("Volcanic Torrent",1),spell).
instruction(("Volcanic Torrent",1),1,all,might(damage)).
instruction(("Volcanic Torrent",1),1,game,might(life)).
triggers(keyword("cascade"),cast_itself).
instruction(keyword("cascade"),1,future,might(anything)).

card("Volcanic Upheaval").
legal("Volcanic Upheaval").
mana_value("Volcanic Upheaval",4).
cost_symbol("Volcanic Upheaval",1,r).
identity("Volcanic Upheaval",r).
printed("Volcanic Upheaval",type(instant)).
printed("Volcanic Upheaval",color(r)).
printed("Volcanic Upheaval",ability(("Volcanic Upheaval",1))).
ability(("Volcanic Upheaval",1),spell).
targeted(("Volcanic Upheaval",1)).
target(("Volcanic Upheaval",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Volcanic Upheaval",1),1,slot(1),move(destroy)).

card("Volcanic Villain").
printed_size("Volcanic Villain",3,2).
mana_value("Volcanic Villain",3).
cost_symbol("Volcanic Villain",1,r).
identity("Volcanic Villain",r).
printed("Volcanic Villain",type(creature)).
printed("Volcanic Villain",subtype(creature,"Elemental")).
printed("Volcanic Villain",subtype(creature,"Villain")).
printed("Volcanic Villain",color(r)).
printed("Volcanic Villain",keyword("haste")).
printed("Volcanic Villain",ability(("Volcanic Villain",1))).
ability(("Volcanic Villain",1),activated).
restriction(("Volcanic Villain",1),once).
instruction(("Volcanic Villain",1),1,self,put("+1/+1",2)).

card("Volcanic Vision").
legal("Volcanic Vision").
mana_value("Volcanic Vision",7).
cost_symbol("Volcanic Vision",1,r).
cost_symbol("Volcanic Vision",2,r).
identity("Volcanic Vision",r).
printed("Volcanic Vision",type(sorcery)).
printed("Volcanic Vision",color(r)).
printed("Volcanic Vision",ability(("Volcanic Vision",1))).
ability(("Volcanic Vision",1),spell).
targeted(("Volcanic Vision",1)).
target(("Volcanic Vision",1),1,1,1,card(filter(graveyard(you),either(type(instant),type(sorcery))))).
instruction(("Volcanic Vision",1),1,slot(1),might(presence)).
instruction(("Volcanic Vision",1),1,game,might(cards)).
instruction(("Volcanic Vision",1),1,all,might(damage)).
instruction(("Volcanic Vision",1),1,game,might(life)).
instruction(("Volcanic Vision",1),2,self,move(exile)).

card("Volcanic Wind").
legal("Volcanic Wind").
mana_value("Volcanic Wind",6).
cost_symbol("Volcanic Wind",1,r).
cost_symbol("Volcanic Wind",2,r).
identity("Volcanic Wind",r).
printed("Volcanic Wind",type(sorcery)).
printed("Volcanic Wind",color(r)).
printed("Volcanic Wind",ability(("Volcanic Wind",1))).
ability(("Volcanic Wind",1),spell).
targeted(("Volcanic Wind",1)).
target(("Volcanic Wind",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Volcanic Wind",1),1,all,might(damage)).
instruction(("Volcanic Wind",1),1,game,might(life)).

card("Volcano Hellion").
legal("Volcano Hellion").
printed_size("Volcano Hellion",6,5).
mana_value("Volcano Hellion",4).
cost_symbol("Volcano Hellion",1,r).
cost_symbol("Volcano Hellion",2,r).
identity("Volcano Hellion",r).
printed("Volcano Hellion",type(creature)).
printed("Volcano Hellion",subtype(creature,"Hellion")).
printed("Volcano Hellion",color(r)).
printed("Volcano Hellion",ability(("Volcano Hellion",1))).
ability(("Volcano Hellion",1),static).
continuous(("Volcano Hellion",1),1,filter(self,anything),always).
change(("Volcano Hellion",1),1,add(keyword("echo"))).
printed("Volcano Hellion",ability(("Volcano Hellion",2))).
ability(("Volcano Hellion",2),triggered).
targeted(("Volcano Hellion",2)).
triggers(("Volcano Hellion",2),enters(filter(self,anything))).
target(("Volcano Hellion",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Volcano Hellion",2),1,slot(1),might(damage)).
instruction(("Volcano Hellion",2),1,game,might(life)).
instruction(("Volcano Hellion",2),1,self,might(shield)).
may_trigger(keyword("echo"),turn_begins(you)).
instruction(keyword("echo"),1,self,might(presence)).

card("Volcano Imp").
legal("Volcano Imp").
printed_size("Volcano Imp",2,2).
mana_value("Volcano Imp",4).
cost_symbol("Volcano Imp",1,b).
identity("Volcano Imp",b).
identity("Volcano Imp",r).
printed("Volcano Imp",type(creature)).
printed("Volcano Imp",subtype(creature,"Imp")).
printed("Volcano Imp",color(b)).
printed("Volcano Imp",keyword("flying")).
printed("Volcano Imp",ability(("Volcano Imp",1))).
ability(("Volcano Imp",1),activated).
lasting(("Volcano Imp",1)).
on_source(("Volcano Imp",1)).
continuous(("Volcano Imp",1),1,filter(target,anything),always).
change(("Volcano Imp",1),1,add(keyword("first strike"))).
instruction(("Volcano Imp",1),1,self,grant("first strike")).

card("Voldaren Ambusher").
legal("Voldaren Ambusher").
printed_size("Voldaren Ambusher",2,2).
mana_value("Voldaren Ambusher",3).
cost_symbol("Voldaren Ambusher",1,r).
identity("Voldaren Ambusher",r).
printed("Voldaren Ambusher",type(creature)).
printed("Voldaren Ambusher",subtype(creature,"Vampire")).
printed("Voldaren Ambusher",subtype(creature,"Archer")).
printed("Voldaren Ambusher",color(r)).
printed("Voldaren Ambusher",ability(("Voldaren Ambusher",1))).
ability(("Voldaren Ambusher",1),triggered).
targeted(("Voldaren Ambusher",1)).
triggers(("Voldaren Ambusher",1),enters(filter(self,anything))).
triggers_if(("Voldaren Ambusher",1),at_least(players_with(opponents,"life_lost"),1)).
target(("Voldaren Ambusher",1),1,0,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Voldaren Ambusher",1),1,slot(1),might(damage)).
instruction(("Voldaren Ambusher",1),1,game,might(life)).

card("Voldaren Bloodcaster").
legal("Voldaren Bloodcaster").
printed_size("Voldaren Bloodcaster",2,1).
mana_value("Voldaren Bloodcaster",2).
cost_symbol("Voldaren Bloodcaster",1,b).
identity("Voldaren Bloodcaster",b).
printed("Voldaren Bloodcaster",type(creature)).
printed("Voldaren Bloodcaster",subtype(creature,"Vampire")).
printed("Voldaren Bloodcaster",subtype(creature,"Wizard")).
printed("Voldaren Bloodcaster",color(b)).
printed("Voldaren Bloodcaster",keyword("flying")).
printed("Voldaren Bloodcaster",ability(("Voldaren Bloodcaster",1))).
ability(("Voldaren Bloodcaster",1),triggered).
triggers(("Voldaren Bloodcaster",1),dies(filter(self,anything))).
triggers(("Voldaren Bloodcaster",1),dies(filter(except(except(battlefield(you),self),token),type(creature)))).
instruction(("Voldaren Bloodcaster",1),1,game,might(newcomers)).
printed("Voldaren Bloodcaster",ability(("Voldaren Bloodcaster",2))).
ability(("Voldaren Bloodcaster",2),triggered).
may_trigger(("Voldaren Bloodcaster",2),enters(filter(battlefield(everyone),anything))).
triggers_if(("Voldaren Bloodcaster",2),at_least(count(filter(only(battlefield(you),token),subtype(artifact,"Blood"))),5)).
instruction(("Voldaren Bloodcaster",2),1,self,might(traits)).
instruction(("Voldaren Bloodcaster",2),1,self,might(size)).
instruction(("Voldaren Bloodcaster",2),1,self,might(presence)).
instruction(("Voldaren Bloodcaster",2),1,self,might(counters)).
face_of("Voldaren Bloodcaster","Voldaren Bloodcaster // Bloodbat Summoner",1).

card("Voldaren Duelist").
legal("Voldaren Duelist").
printed_size("Voldaren Duelist",3,2).
mana_value("Voldaren Duelist",4).
cost_symbol("Voldaren Duelist",1,r).
identity("Voldaren Duelist",r).
printed("Voldaren Duelist",type(creature)).
printed("Voldaren Duelist",subtype(creature,"Vampire")).
printed("Voldaren Duelist",subtype(creature,"Warrior")).
printed("Voldaren Duelist",color(r)).
printed("Voldaren Duelist",keyword("haste")).
printed("Voldaren Duelist",ability(("Voldaren Duelist",1))).
ability(("Voldaren Duelist",1),triggered).
targeted(("Voldaren Duelist",1)).
triggers(("Voldaren Duelist",1),enters(filter(self,anything))).
target(("Voldaren Duelist",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Voldaren Epicure").
legal("Voldaren Epicure").
printed_size("Voldaren Epicure",1,1).
mana_value("Voldaren Epicure",1).
cost_symbol("Voldaren Epicure",1,r).
identity("Voldaren Epicure",r).
printed("Voldaren Epicure",type(creature)).
printed("Voldaren Epicure",subtype(creature,"Vampire")).
printed("Voldaren Epicure",color(r)).
printed("Voldaren Epicure",ability(("Voldaren Epicure",1))).
ability(("Voldaren Epicure",1),triggered).
triggers(("Voldaren Epicure",1),enters(filter(self,anything))).
instruction(("Voldaren Epicure",1),1,players(opponents),damage(1)).
instruction(("Voldaren Epicure",1),2,game,might(newcomers)).

card("Voldaren Estate").
legal("Voldaren Estate").
printed("Voldaren Estate",type(land)).
printed("Voldaren Estate",ability(("Voldaren Estate",1))).
ability(("Voldaren Estate",1),activated).
tap_cost(("Voldaren Estate",1)).
adds(("Voldaren Estate",1),mana(c,1)).
instruction(("Voldaren Estate",1),1,game,might(mana)).
printed("Voldaren Estate",ability(("Voldaren Estate",2))).
ability(("Voldaren Estate",2),activated).
tap_cost(("Voldaren Estate",2)).
adds(("Voldaren Estate",2),mana(any_color,1)).
spending(("Voldaren Estate",2),only_to(cast(subtype(creature,"Vampire")))).
cost(("Voldaren Estate",2),pay("life",1)).
instruction(("Voldaren Estate",2),1,game,might(mana)).
printed("Voldaren Estate",ability(("Voldaren Estate",3))).
ability(("Voldaren Estate",3),activated).
tap_cost(("Voldaren Estate",3)).
instruction(("Voldaren Estate",3),1,game,might(newcomers)).

card("Voldaren Pariah").
legal("Voldaren Pariah").
printed_size("Voldaren Pariah",3,3).
mana_value("Voldaren Pariah",5).
cost_symbol("Voldaren Pariah",1,b).
cost_symbol("Voldaren Pariah",2,b).
identity("Voldaren Pariah",b).
printed("Voldaren Pariah",type(creature)).
printed("Voldaren Pariah",subtype(creature,"Vampire")).
printed("Voldaren Pariah",subtype(creature,"Horror")).
printed("Voldaren Pariah",color(b)).
printed("Voldaren Pariah",keyword("flying")).
printed("Voldaren Pariah",keyword("madness")).
printed("Voldaren Pariah",ability(("Voldaren Pariah",1))).
ability(("Voldaren Pariah",1),activated).
cost(("Voldaren Pariah",1),give(sacrifice,3,filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Voldaren Pariah",1),1,self,might(traits)).
instruction(("Voldaren Pariah",1),1,self,might(size)).
instruction(("Voldaren Pariah",1),1,self,might(presence)).
instruction(("Voldaren Pariah",1),1,self,might(counters)).
face_of("Voldaren Pariah","Voldaren Pariah // Abolisher of Bloodlines",1).

card("Voldaren Stinger").
legal("Voldaren Stinger").
printed_size("Voldaren Stinger",1,1).
mana_value("Voldaren Stinger",1).
cost_symbol("Voldaren Stinger",1,r).
identity("Voldaren Stinger",r).
printed("Voldaren Stinger",type(creature)).
printed("Voldaren Stinger",subtype(creature,"Vampire")).
printed("Voldaren Stinger",subtype(creature,"Warrior")).
printed("Voldaren Stinger",color(r)).
printed("Voldaren Stinger",ability(("Voldaren Stinger",1))).
ability(("Voldaren Stinger",1),static).
continuous(("Voldaren Stinger",1),1,filter(self,anything),exists(filter(only(self,attacking),anything))).
change(("Voldaren Stinger",1),1,add(keyword("first strike"))).
printed("Voldaren Stinger",ability(("Voldaren Stinger",2))).
ability(("Voldaren Stinger",2),activated).
lasting(("Voldaren Stinger",2)).
on_source(("Voldaren Stinger",2)).
continuous(("Voldaren Stinger",2),1,filter(target,anything),always).
change(("Voldaren Stinger",2),1,boost(2,0)).
instruction(("Voldaren Stinger",2),1,self,boost(2,0)).

card("Voldaren Thrillseeker").
legal("Voldaren Thrillseeker").
printed_size("Voldaren Thrillseeker",1,1).
mana_value("Voldaren Thrillseeker",3).
cost_symbol("Voldaren Thrillseeker",1,r).
identity("Voldaren Thrillseeker",r).
printed("Voldaren Thrillseeker",type(creature)).
printed("Voldaren Thrillseeker",subtype(creature,"Vampire")).
printed("Voldaren Thrillseeker",subtype(creature,"Warrior")).
printed("Voldaren Thrillseeker",color(r)).
printed("Voldaren Thrillseeker",keyword("backup")).
printed("Voldaren Thrillseeker",ability(("Voldaren Thrillseeker",1))).
ability(("Voldaren Thrillseeker",1),triggered).
targeted(("Voldaren Thrillseeker",1)).
lasting(("Voldaren Thrillseeker",1)).
unmodelled(("Voldaren Thrillseeker",1),abilities,filter(target,anything)).
triggers(("Voldaren Thrillseeker",1),enters(filter(self,anything))).
target(("Voldaren Thrillseeker",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Voldaren Thrillseeker",1),1,all,might(counters)).
instruction(("Voldaren Thrillseeker",1),1,game,might(newcomers)).
instruction(("Voldaren Thrillseeker",1),1,all,might(traits)).
printed("Voldaren Thrillseeker",ability(("Voldaren Thrillseeker",2))).
ability(("Voldaren Thrillseeker",2),activated).
targeted(("Voldaren Thrillseeker",2)).
cost(("Voldaren Thrillseeker",2),give(sacrifice,1,filter(self,anything))).
target(("Voldaren Thrillseeker",2),1,1,1,any).
instruction(("Voldaren Thrillseeker",2),1,slot(1),might(damage)).
instruction(("Voldaren Thrillseeker",2),1,game,might(life)).

card("Volition Reins").
legal("Volition Reins").
mana_value("Volition Reins",6).
cost_symbol("Volition Reins",1,u).
cost_symbol("Volition Reins",2,u).
cost_symbol("Volition Reins",3,u).
identity("Volition Reins",u).
printed("Volition Reins",type(enchantment)).
printed("Volition Reins",subtype(enchantment,"Aura")).
printed("Volition Reins",color(u)).
printed("Volition Reins",keyword("enchant")).
printed("Volition Reins",ability(("Volition Reins",1))).
ability(("Volition Reins",1),static).
enchants(("Volition Reins",1)).
target(("Volition Reins",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
printed("Volition Reins",ability(("Volition Reins",2))).
ability(("Volition Reins",2),triggered).
triggers(("Volition Reins",2),enters(filter(self,anything))).
triggers_if(("Volition Reins",2),exists(filter(only(attached,tapped),anything))).
instruction(("Volition Reins",2),1,self,untap).
printed("Volition Reins",ability(("Volition Reins",3))).
ability(("Volition Reins",3),static).
continuous(("Volition Reins",3),1,filter(attached,anything),always).
change(("Volition Reins",3),1,take_control).

card("Volley of Boulders").
legal("Volley of Boulders").
mana_value("Volley of Boulders",9).
cost_symbol("Volley of Boulders",1,r).
identity("Volley of Boulders",r).
printed("Volley of Boulders",type(sorcery)).
printed("Volley of Boulders",color(r)).
printed("Volley of Boulders",keyword("flashback")).
printed("Volley of Boulders",ability(("Volley of Boulders",1))).
ability(("Volley of Boulders",1),spell).
targeted(("Volley of Boulders",1)).
target(("Volley of Boulders",1),1,0,many,any).
instruction(("Volley of Boulders",1),1,slot(1),might(damage)).
instruction(("Volley of Boulders",1),1,game,might(life)).

card("Volley Veteran").
legal("Volley Veteran").
printed_size("Volley Veteran",4,2).
mana_value("Volley Veteran",4).
cost_symbol("Volley Veteran",1,r).
identity("Volley Veteran",r).
printed("Volley Veteran",type(creature)).
printed("Volley Veteran",subtype(creature,"Goblin")).
printed("Volley Veteran",subtype(creature,"Warrior")).
printed("Volley Veteran",color(r)).
printed("Volley Veteran",ability(("Volley Veteran",1))).
ability(("Volley Veteran",1),triggered).
targeted(("Volley Veteran",1)).
triggers(("Volley Veteran",1),enters(filter(self,anything))).
target(("Volley Veteran",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Volley Veteran",1),1,slot(1),might(damage)).
instruction(("Volley Veteran",1),1,game,might(life)).

card("Volo, Guide to Monsters").
legal("Volo, Guide to Monsters").
printed_size("Volo, Guide to Monsters",3,2).
mana_value("Volo, Guide to Monsters",4).
cost_symbol("Volo, Guide to Monsters",1,g).
cost_symbol("Volo, Guide to Monsters",2,u).
identity("Volo, Guide to Monsters",u).
identity("Volo, Guide to Monsters",g).
printed("Volo, Guide to Monsters",supertype(legendary)).
printed("Volo, Guide to Monsters",type(creature)).
printed("Volo, Guide to Monsters",subtype(creature,"Human")).
printed("Volo, Guide to Monsters",subtype(creature,"Wizard")).
printed("Volo, Guide to Monsters",color(u)).
printed("Volo, Guide to Monsters",color(g)).
printed("Volo, Guide to Monsters",ability(("Volo, Guide to Monsters",1))).
ability(("Volo, Guide to Monsters",1),triggered).
may_trigger(("Volo, Guide to Monsters",1),cast(you,filter(self,anything))).
may_trigger(("Volo, Guide to Monsters",1),cards).
instruction(("Volo, Guide to Monsters",1),1,future,might(anything)).

card("Volo, Itinerant Scholar").
legal("Volo, Itinerant Scholar").
printed_size("Volo, Itinerant Scholar",2,3).
mana_value("Volo, Itinerant Scholar",3).
cost_symbol("Volo, Itinerant Scholar",1,u).
identity("Volo, Itinerant Scholar",u).
printed("Volo, Itinerant Scholar",supertype(legendary)).
printed("Volo, Itinerant Scholar",type(creature)).
printed("Volo, Itinerant Scholar",subtype(creature,"Human")).
printed("Volo, Itinerant Scholar",subtype(creature,"Wizard")).
printed("Volo, Itinerant Scholar",color(u)).
printed("Volo, Itinerant Scholar",keyword("choose a background")).
printed("Volo, Itinerant Scholar",ability(("Volo, Itinerant Scholar",1))).
ability(("Volo, Itinerant Scholar",1),triggered).
triggers(("Volo, Itinerant Scholar",1),enters(filter(self,anything))).
instruction(("Volo, Itinerant Scholar",1),1,future,might(anything)).
printed("Volo, Itinerant Scholar",ability(("Volo, Itinerant Scholar",2))).
ability(("Volo, Itinerant Scholar",2),activated).
tap_cost(("Volo, Itinerant Scholar",2)).
targeted(("Volo, Itinerant Scholar",2)).
target(("Volo, Itinerant Scholar",2),1,1,1,roughly(permanent(filter(battlefield(you),anything)))).
instruction(("Volo, Itinerant Scholar",2),1,game,might(cards)).

card("Volo's Journal").
token_card("Volo's Journal").
printed("Volo's Journal",supertype(legendary)).
printed("Volo's Journal",type(artifact)).
printed("Volo's Journal",keyword("hexproof")).
printed("Volo's Journal",ability(("Volo's Journal",1))).
ability(("Volo's Journal",1),triggered).
triggers(("Volo's Journal",1),cast(you,filter(self,type(creature)))).
instruction(("Volo's Journal",1),1,future,might(anything)).

card("Volrath").
printed("Volrath",type(vanguard)).
printed("Volrath",ability(("Volrath",1))).
ability(("Volrath",1),triggered).
may_trigger(("Volrath",1),leaves(filter(battlefield(you),type(creature)))).
may_trigger(("Volrath",1),cards).
instruction(("Volrath",1),1,game,might(cards)).

card("Volrath the Fallen").
legal("Volrath the Fallen").
printed_size("Volrath the Fallen",6,4).
mana_value("Volrath the Fallen",6).
cost_symbol("Volrath the Fallen",1,b).
cost_symbol("Volrath the Fallen",2,b).
cost_symbol("Volrath the Fallen",3,b).
identity("Volrath the Fallen",b).
printed("Volrath the Fallen",supertype(legendary)).
printed("Volrath the Fallen",type(creature)).
printed("Volrath the Fallen",subtype(creature,"Phyrexian")).
printed("Volrath the Fallen",subtype(creature,"Shapeshifter")).
printed("Volrath the Fallen",color(b)).
printed("Volrath the Fallen",ability(("Volrath the Fallen",1))).
ability(("Volrath the Fallen",1),activated).
lasting(("Volrath the Fallen",1)).
on_source(("Volrath the Fallen",1)).
unmodelled(("Volrath the Fallen",1),size,filter(target,anything)).
cost(("Volrath the Fallen",1),give(discard,1,filter(hand(you),type(creature)))).
instruction(("Volrath the Fallen",1),1,self,might(brief(size))).

card("Volrath, the Shapestealer").
legal("Volrath, the Shapestealer").
printed_size("Volrath, the Shapestealer",7,5).
mana_value("Volrath, the Shapestealer",5).
cost_symbol("Volrath, the Shapestealer",1,b).
cost_symbol("Volrath, the Shapestealer",2,g).
cost_symbol("Volrath, the Shapestealer",3,u).
identity("Volrath, the Shapestealer",u).
identity("Volrath, the Shapestealer",b).
identity("Volrath, the Shapestealer",g).
printed("Volrath, the Shapestealer",supertype(legendary)).
printed("Volrath, the Shapestealer",type(creature)).
printed("Volrath, the Shapestealer",subtype(creature,"Phyrexian")).
printed("Volrath, the Shapestealer",subtype(creature,"Shapeshifter")).
printed("Volrath, the Shapestealer",color(u)).
printed("Volrath, the Shapestealer",color(b)).
printed("Volrath, the Shapestealer",color(g)).
printed("Volrath, the Shapestealer",ability(("Volrath, the Shapestealer",1))).
ability(("Volrath, the Shapestealer",1),triggered).
targeted(("Volrath, the Shapestealer",1)).
may_trigger(("Volrath, the Shapestealer",1),turn_ends(you)).
target(("Volrath, the Shapestealer",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Volrath, the Shapestealer",1),1,slot(1),put("-1/-1",1)).
printed("Volrath, the Shapestealer",ability(("Volrath, the Shapestealer",2))).
ability(("Volrath, the Shapestealer",2),activated).
targeted(("Volrath, the Shapestealer",2)).
lasting(("Volrath, the Shapestealer",2)).
on_source(("Volrath, the Shapestealer",2)).
unmodelled(("Volrath, the Shapestealer",2),types,filter(target,anything)).
unmodelled(("Volrath, the Shapestealer",2),colors,filter(target,anything)).
unmodelled(("Volrath, the Shapestealer",2),abilities,filter(target,anything)).
unmodelled(("Volrath, the Shapestealer",2),size,filter(target,anything)).
unmodelled(("Volrath, the Shapestealer",2),name,filter(target,anything)).
target(("Volrath, the Shapestealer",2),1,1,1,permanent(filter(only(battlefield(everyone),counter(any)),type(creature)))).
instruction(("Volrath, the Shapestealer",2),1,future,might(anything)).
copy_exception("Volrath, the Shapestealer",set_size(7,5)).
copy_exception("Volrath, the Shapestealer",add(ability(("Volrath, the Shapestealer",2)))).

card("Volrath's Curse").
legal("Volrath's Curse").
mana_value("Volrath's Curse",2).
cost_symbol("Volrath's Curse",1,u).
identity("Volrath's Curse",u).
printed("Volrath's Curse",type(enchantment)).
printed("Volrath's Curse",subtype(enchantment,"Aura")).
printed("Volrath's Curse",color(u)).
printed("Volrath's Curse",keyword("enchant")).
printed("Volrath's Curse",ability(("Volrath's Curse",1))).
ability(("Volrath's Curse",1),static).
enchants(("Volrath's Curse",1)).
target(("Volrath's Curse",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Volrath's Curse",ability(("Volrath's Curse",2))).
ability(("Volrath's Curse",2),static).
governs(("Volrath's Curse",2),forbid(all),filter(attached,anything),always).
printed("Volrath's Curse",ability(("Volrath's Curse",3))).
ability(("Volrath's Curse",3),activated).
instruction(("Volrath's Curse",3),1,self,move(bounce)).

card("Volrath's Dungeon").
legal("Volrath's Dungeon").
mana_value("Volrath's Dungeon",4).
cost_symbol("Volrath's Dungeon",1,b).
cost_symbol("Volrath's Dungeon",2,b).
identity("Volrath's Dungeon",b).
printed("Volrath's Dungeon",type(enchantment)).
printed("Volrath's Dungeon",color(b)).
printed("Volrath's Dungeon",ability(("Volrath's Dungeon",1))).
ability(("Volrath's Dungeon",1),activated).
cost(("Volrath's Dungeon",1),pay("life",5)).
restriction(("Volrath's Dungeon",1),activator(everyone)).
restriction(("Volrath's Dungeon",1),only_if(your_turn)).
instruction(("Volrath's Dungeon",1),1,self,move(destroy)).
printed("Volrath's Dungeon",ability(("Volrath's Dungeon",2))).
ability(("Volrath's Dungeon",2),activated).
targeted(("Volrath's Dungeon",2)).
cost(("Volrath's Dungeon",2),give(discard,1,filter(hand(you),anything))).
target(("Volrath's Dungeon",2),1,1,1,player(everyone)).
instruction(("Volrath's Dungeon",2),1,slot(1),might(presence)).
instruction(("Volrath's Dungeon",2),1,game,might(cards)).

card("Volrath's Gardens").
legal("Volrath's Gardens").
mana_value("Volrath's Gardens",2).
cost_symbol("Volrath's Gardens",1,g).
identity("Volrath's Gardens",g).
printed("Volrath's Gardens",type(enchantment)).
printed("Volrath's Gardens",color(g)).
printed("Volrath's Gardens",ability(("Volrath's Gardens",1))).
ability(("Volrath's Gardens",1),activated).
cost(("Volrath's Gardens",1),give(tap,1,filter(battlefield(you),type(creature)))).
instruction(("Volrath's Gardens",1),1,players(you),gain_life(2)).

card("Volrath's Laboratory").
legal("Volrath's Laboratory").
mana_value("Volrath's Laboratory",5).
printed("Volrath's Laboratory",type(artifact)).
choice("Volrath's Laboratory",color,colors).
choice("Volrath's Laboratory",type,creature_types).
printed("Volrath's Laboratory",ability(("Volrath's Laboratory",1))).
ability(("Volrath's Laboratory",1),static).
printed("Volrath's Laboratory",ability(("Volrath's Laboratory",2))).
ability(("Volrath's Laboratory",2),activated).
tap_cost(("Volrath's Laboratory",2)).
instruction(("Volrath's Laboratory",2),1,game,might(newcomers)).

card("Volrath's Motion Sensor").
mana_value("Volrath's Motion Sensor",1).
cost_symbol("Volrath's Motion Sensor",1,b).
identity("Volrath's Motion Sensor",b).
printed("Volrath's Motion Sensor",type(enchantment)).
printed("Volrath's Motion Sensor",subtype(enchantment,"Aura")).
printed("Volrath's Motion Sensor",color(b)).
printed("Volrath's Motion Sensor",keyword("enchant")).
printed("Volrath's Motion Sensor",ability(("Volrath's Motion Sensor",1))).
ability(("Volrath's Motion Sensor",1),static).
enchants(("Volrath's Motion Sensor",1)).
target(("Volrath's Motion Sensor",1),1,1,1,player(everyone)).
printed("Volrath's Motion Sensor",ability(("Volrath's Motion Sensor",2))).
ability(("Volrath's Motion Sensor",2),static).
printed("Volrath's Motion Sensor",ability(("Volrath's Motion Sensor",3))).
ability(("Volrath's Motion Sensor",3),triggered).
may_trigger(("Volrath's Motion Sensor",3),state(unknown)).
instruction(("Volrath's Motion Sensor",3),1,self,might(presence)).
instruction(("Volrath's Motion Sensor",3),1,game,might(cards)).
instruction(("Volrath's Motion Sensor",3),1,game,might(life)).

card("Volrath's Shapeshifter").
legal("Volrath's Shapeshifter").
printed_size("Volrath's Shapeshifter",0,1).
mana_value("Volrath's Shapeshifter",3).
cost_symbol("Volrath's Shapeshifter",1,u).
cost_symbol("Volrath's Shapeshifter",2,u).
identity("Volrath's Shapeshifter",u).
printed("Volrath's Shapeshifter",type(creature)).
printed("Volrath's Shapeshifter",subtype(creature,"Phyrexian")).
printed("Volrath's Shapeshifter",subtype(creature,"Shapeshifter")).
printed("Volrath's Shapeshifter",color(u)).
printed("Volrath's Shapeshifter",ability(("Volrath's Shapeshifter",1))).
ability(("Volrath's Shapeshifter",1),static).
unmodelled(("Volrath's Shapeshifter",1),types,filter(self,anything)).
unmodelled(("Volrath's Shapeshifter",1),colors,filter(self,anything)).
unmodelled(("Volrath's Shapeshifter",1),abilities,filter(self,anything)).
unmodelled(("Volrath's Shapeshifter",1),size,filter(self,anything)).
unmodelled(("Volrath's Shapeshifter",1),name,filter(self,anything)).
unmodelled(("Volrath's Shapeshifter",1),mana,filter(self,anything)).
unmodelled(("Volrath's Shapeshifter",1),nonmana_abilities,filter(self,anything)).
printed("Volrath's Shapeshifter",ability(("Volrath's Shapeshifter",2))).
ability(("Volrath's Shapeshifter",2),activated).
instruction(("Volrath's Shapeshifter",2),1,game,might(cards)).

card("Volrath's Stronghold").
legal("Volrath's Stronghold").
identity("Volrath's Stronghold",b).
printed("Volrath's Stronghold",supertype(legendary)).
printed("Volrath's Stronghold",type(land)).
printed("Volrath's Stronghold",ability(("Volrath's Stronghold",1))).
ability(("Volrath's Stronghold",1),activated).
tap_cost(("Volrath's Stronghold",1)).
adds(("Volrath's Stronghold",1),mana(c,1)).
instruction(("Volrath's Stronghold",1),1,game,might(mana)).
printed("Volrath's Stronghold",ability(("Volrath's Stronghold",2))).
ability(("Volrath's Stronghold",2),activated).
tap_cost(("Volrath's Stronghold",2)).
targeted(("Volrath's Stronghold",2)).
target(("Volrath's Stronghold",2),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Volrath's Stronghold",2),1,slot(1),might(presence)).
instruction(("Volrath's Stronghold",2),1,game,might(cards)).

card("Volshe Tideturner").
legal("Volshe Tideturner").
printed_size("Volshe Tideturner",1,3).
mana_value("Volshe Tideturner",2).
cost_symbol("Volshe Tideturner",1,u).
identity("Volshe Tideturner",u).
printed("Volshe Tideturner",type(creature)).
printed("Volshe Tideturner",subtype(creature,"Merfolk")).
printed("Volshe Tideturner",subtype(creature,"Wizard")).
printed("Volshe Tideturner",color(u)).
printed("Volshe Tideturner",ability(("Volshe Tideturner",1))).
ability(("Volshe Tideturner",1),activated).
tap_cost(("Volshe Tideturner",1)).
adds(("Volshe Tideturner",1),mana(u,1)).
spending(("Volshe Tideturner",1),only_to(other)).
instruction(("Volshe Tideturner",1),1,game,might(mana)).

card("Volt Charge").
legal("Volt Charge").
mana_value("Volt Charge",3).
cost_symbol("Volt Charge",1,r).
identity("Volt Charge",r).
printed("Volt Charge",type(instant)).
printed("Volt Charge",color(r)).
printed("Volt Charge",ability(("Volt Charge",1))).
ability(("Volt Charge",1),spell).
targeted(("Volt Charge",1)).
target(("Volt Charge",1),1,1,1,any).
instruction(("Volt Charge",1),1,slot(1),damage(3)).
instruction(("Volt Charge",1),2,all,might(counters)).
instruction(("Volt Charge",1),2,all,might(presence)).
instruction(("Volt Charge",1),2,game,might(life)).

card("Volt-Charged Berserker").
legal("Volt-Charged Berserker").
printed_size("Volt-Charged Berserker",4,3).
mana_value("Volt-Charged Berserker",2).
costless("Volt-Charged Berserker").
identity("Volt-Charged Berserker",r).
printed("Volt-Charged Berserker",type(creature)).
printed("Volt-Charged Berserker",subtype(creature,"Human")).
printed("Volt-Charged Berserker",subtype(creature,"Berserker")).
printed("Volt-Charged Berserker",color(r)).
printed("Volt-Charged Berserker",ability(("Volt-Charged Berserker",1))).
ability(("Volt-Charged Berserker",1),static).
face_of("Volt-Charged Berserker","Voltaic Visionary // Volt-Charged Berserker",2).

card("Voltage Surge").
legal("Voltage Surge").
mana_value("Voltage Surge",1).
cost_symbol("Voltage Surge",1,r).
identity("Voltage Surge",r).
printed("Voltage Surge",type(instant)).
printed("Voltage Surge",color(r)).
printed("Voltage Surge",ability(("Voltage Surge",1))).
ability(("Voltage Surge",1),spell).
targeted(("Voltage Surge",1)).
target(("Voltage Surge",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Voltage Surge",1),1,slot(1),might(damage)).
instruction(("Voltage Surge",1),1,game,might(life)).
instruction(("Voltage Surge",1),1,self,might(damage)).

card("Voltaic Brawler").
legal("Voltaic Brawler").
printed_size("Voltaic Brawler",3,2).
mana_value("Voltaic Brawler",2).
cost_symbol("Voltaic Brawler",1,r).
cost_symbol("Voltaic Brawler",2,g).
identity("Voltaic Brawler",r).
identity("Voltaic Brawler",g).
printed("Voltaic Brawler",type(creature)).
printed("Voltaic Brawler",subtype(creature,"Human")).
printed("Voltaic Brawler",subtype(creature,"Warrior")).
printed("Voltaic Brawler",color(r)).
printed("Voltaic Brawler",color(g)).
printed("Voltaic Brawler",ability(("Voltaic Brawler",1))).
ability(("Voltaic Brawler",1),triggered).
triggers(("Voltaic Brawler",1),enters(filter(self,anything))).
instruction(("Voltaic Brawler",1),1,game,might(life)).
printed("Voltaic Brawler",ability(("Voltaic Brawler",2))).
ability(("Voltaic Brawler",2),triggered).
lasting(("Voltaic Brawler",2)).
continuous(("Voltaic Brawler",2),1,filter(target,anything),always).
change(("Voltaic Brawler",2),1,boost(1,1)).
change(("Voltaic Brawler",2),1,add(keyword("trample"))).

card("Voltaic Construct").
legal("Voltaic Construct").
printed_size("Voltaic Construct",2,2).
mana_value("Voltaic Construct",4).
printed("Voltaic Construct",type(artifact)).
printed("Voltaic Construct",type(creature)).
printed("Voltaic Construct",subtype(creature,"Golem")).
printed("Voltaic Construct",subtype(creature,"Construct")).
printed("Voltaic Construct",ability(("Voltaic Construct",1))).
ability(("Voltaic Construct",1),activated).
targeted(("Voltaic Construct",1)).
target(("Voltaic Construct",1),1,1,1,permanent(filter(battlefield(everyone),both(type(artifact),type(creature))))).
instruction(("Voltaic Construct",1),1,slot(1),untap).

card("Voltaic Key").
legal("Voltaic Key").
mana_value("Voltaic Key",1).
printed("Voltaic Key",type(artifact)).
printed("Voltaic Key",ability(("Voltaic Key",1))).
ability(("Voltaic Key",1),activated).
tap_cost(("Voltaic Key",1)).
targeted(("Voltaic Key",1)).
target(("Voltaic Key",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Voltaic Key",1),1,slot(1),untap).

card("Voltaic Servant").
legal("Voltaic Servant").
printed_size("Voltaic Servant",1,3).
mana_value("Voltaic Servant",2).
printed("Voltaic Servant",type(artifact)).
printed("Voltaic Servant",type(creature)).
printed("Voltaic Servant",subtype(creature,"Construct")).
printed("Voltaic Servant",ability(("Voltaic Servant",1))).
ability(("Voltaic Servant",1),triggered).
targeted(("Voltaic Servant",1)).
may_trigger(("Voltaic Servant",1),turn_ends(you)).
target(("Voltaic Servant",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Voltaic Servant",1),1,slot(1),untap).

card("Voltaic Visionary").
legal("Voltaic Visionary").
printed_size("Voltaic Visionary",3,1).
mana_value("Voltaic Visionary",2).
cost_symbol("Voltaic Visionary",1,r).
identity("Voltaic Visionary",r).
printed("Voltaic Visionary",type(creature)).
printed("Voltaic Visionary",subtype(creature,"Human")).
printed("Voltaic Visionary",subtype(creature,"Wizard")).
printed("Voltaic Visionary",color(r)).
printed("Voltaic Visionary",ability(("Voltaic Visionary",1))).
ability(("Voltaic Visionary",1),activated).
tap_cost(("Voltaic Visionary",1)).
instruction(("Voltaic Visionary",1),1,players(you),damage(2)).
instruction(("Voltaic Visionary",1),2,game,might(cards)).
printed("Voltaic Visionary",ability(("Voltaic Visionary",2))).
ability(("Voltaic Visionary",2),triggered).
may_trigger(("Voltaic Visionary",2),enters(filter(battlefield(everyone),anything))).
may_trigger(("Voltaic Visionary",2),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Voltaic Visionary",2),cast(everyone,filter(self,anything))).
instruction(("Voltaic Visionary",2),1,self,might(traits)).
instruction(("Voltaic Visionary",2),1,self,might(size)).
instruction(("Voltaic Visionary",2),1,self,might(presence)).
instruction(("Voltaic Visionary",2),1,self,might(counters)).
face_of("Voltaic Visionary","Voltaic Visionary // Volt-Charged Berserker",1).

card("Voltaic Whip").
mana_value("Voltaic Whip",3).
cost_symbol("Voltaic Whip",1,b).
identity("Voltaic Whip",b).
printed("Voltaic Whip",type(artifact)).
printed("Voltaic Whip",subtype(artifact,"Equipment")).
printed("Voltaic Whip",color(b)).
printed("Voltaic Whip",keyword("equip")).
printed("Voltaic Whip",ability(("Voltaic Whip",1))).
ability(("Voltaic Whip",1),static).
ability(("Voltaic Whip",3),triggered).
continuous(("Voltaic Whip",1),1,filter(attached,anything),always).
change(("Voltaic Whip",1),1,boost(2,0)).
change(("Voltaic Whip",1),1,add(ability(("Voltaic Whip",3)))).
printed("Voltaic Whip",ability(("Voltaic Whip",2))).
ability(("Voltaic Whip",2),activated).
targeted(("Voltaic Whip",2)).
target(("Voltaic Whip",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Voltaic Whip",2),1,slot(1),attach).

card("Voltstorm Angel").
legal("Voltstorm Angel").
printed_size("Voltstorm Angel",4,4).
mana_value("Voltstorm Angel",5).
cost_symbol("Voltstorm Angel",1,w).
cost_symbol("Voltstorm Angel",2,w).
identity("Voltstorm Angel",w).
printed("Voltstorm Angel",type(creature)).
printed("Voltstorm Angel",subtype(creature,"Angel")).
printed("Voltstorm Angel",color(w)).
printed("Voltstorm Angel",keyword("flying")).
printed("Voltstorm Angel",ability(("Voltstorm Angel",1))).
ability(("Voltstorm Angel",1),triggered).
triggers(("Voltstorm Angel",1),enters(filter(self,anything))).
instruction(("Voltstorm Angel",1),1,game,might(life)).
printed("Voltstorm Angel",ability(("Voltstorm Angel",2))).
ability(("Voltstorm Angel",2),triggered).
ability(("Voltstorm Angel",3),triggered).
lasting(("Voltstorm Angel",3)).
on_source(("Voltstorm Angel",3)).
continuous(("Voltstorm Angel",3),1,filter(target,anything),always).
change(("Voltstorm Angel",3),1,add(keyword("vigilance"))).
change(("Voltstorm Angel",3),1,add(keyword("lifelink"))).
ability(("Voltstorm Angel",4),triggered).
lasting(("Voltstorm Angel",4)).
unmodelled(("Voltstorm Angel",4),size,filter(except(battlefield(you),self),type(creature))).
may_trigger(("Voltstorm Angel",2),turn_ends(you)).
instruction(("Voltstorm Angel",2),1,future,might(anything)).

card("Volunteer Militia").
legal("Volunteer Militia").
printed_size("Volunteer Militia",1,2).
mana_value("Volunteer Militia",1).
cost_symbol("Volunteer Militia",1,w).
identity("Volunteer Militia",w).
printed("Volunteer Militia",type(creature)).
printed("Volunteer Militia",subtype(creature,"Human")).
printed("Volunteer Militia",subtype(creature,"Soldier")).
printed("Volunteer Militia",color(w)).

card("Volunteer Reserves").
legal("Volunteer Reserves").
printed_size("Volunteer Reserves",2,4).
mana_value("Volunteer Reserves",2).
cost_symbol("Volunteer Reserves",1,w).
identity("Volunteer Reserves",w).
printed("Volunteer Reserves",type(creature)).
printed("Volunteer Reserves",subtype(creature,"Human")).
printed("Volunteer Reserves",subtype(creature,"Soldier")).
printed("Volunteer Reserves",color(w)).
printed("Volunteer Reserves",keyword("banding")).
printed("Volunteer Reserves",keyword("cumulative upkeep")).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

card("Vona, Butcher of Magan").
legal("Vona, Butcher of Magan").
printed_size("Vona, Butcher of Magan",4,4).
mana_value("Vona, Butcher of Magan",5).
cost_symbol("Vona, Butcher of Magan",1,w).
cost_symbol("Vona, Butcher of Magan",2,b).
identity("Vona, Butcher of Magan",w).
identity("Vona, Butcher of Magan",b).
printed("Vona, Butcher of Magan",supertype(legendary)).
printed("Vona, Butcher of Magan",type(creature)).
printed("Vona, Butcher of Magan",subtype(creature,"Vampire")).
printed("Vona, Butcher of Magan",subtype(creature,"Knight")).
printed("Vona, Butcher of Magan",color(w)).
printed("Vona, Butcher of Magan",color(b)).
printed("Vona, Butcher of Magan",keyword("vigilance")).
printed("Vona, Butcher of Magan",keyword("lifelink")).
printed("Vona, Butcher of Magan",ability(("Vona, Butcher of Magan",1))).
ability(("Vona, Butcher of Magan",1),activated).
tap_cost(("Vona, Butcher of Magan",1)).
targeted(("Vona, Butcher of Magan",1)).
cost(("Vona, Butcher of Magan",1),pay("life",7)).
restriction(("Vona, Butcher of Magan",1),only_if(your_turn)).
target(("Vona, Butcher of Magan",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Vona, Butcher of Magan",1),1,slot(1),move(destroy)).

card("Vona de Iedo, the Antifex").
printed_size("Vona de Iedo, the Antifex",4,2).
mana_value("Vona de Iedo, the Antifex",5).
cost_symbol("Vona de Iedo, the Antifex",1,w).
cost_symbol("Vona de Iedo, the Antifex",2,b).
cost_symbol("Vona de Iedo, the Antifex",3,b).
identity("Vona de Iedo, the Antifex",w).
identity("Vona de Iedo, the Antifex",b).
printed("Vona de Iedo, the Antifex",supertype(legendary)).
printed("Vona de Iedo, the Antifex",type(creature)).
printed("Vona de Iedo, the Antifex",subtype(creature,"Vampire")).
printed("Vona de Iedo, the Antifex",subtype(creature,"Cleric")).
printed("Vona de Iedo, the Antifex",subtype(creature,"Knight")).
printed("Vona de Iedo, the Antifex",color(w)).
printed("Vona de Iedo, the Antifex",color(b)).
printed("Vona de Iedo, the Antifex",keyword("menace")).
printed("Vona de Iedo, the Antifex",ability(("Vona de Iedo, the Antifex",1))).
ability(("Vona de Iedo, the Antifex",1),triggered).
targeted(("Vona de Iedo, the Antifex",1)).
lasting(("Vona de Iedo, the Antifex",1)).
unmodelled(("Vona de Iedo, the Antifex",1),nonmana_abilities,filter(battlefield(everyone),anything)).
triggers(("Vona de Iedo, the Antifex",1),enters(filter(self,anything))).
target(("Vona de Iedo, the Antifex",1),1,1,1,permanent(filter(except(battlefield(opponents),token),non(type(land))))).
instruction(("Vona de Iedo, the Antifex",1),1,future,might(anything)).

card("Vona's Hunger").
legal("Vona's Hunger").
mana_value("Vona's Hunger",3).
cost_symbol("Vona's Hunger",1,b).
identity("Vona's Hunger",b).
printed("Vona's Hunger",type(instant)).
printed("Vona's Hunger",color(b)).
printed("Vona's Hunger",keyword("ascend")).
printed("Vona's Hunger",ability(("Vona's Hunger",1))).
ability(("Vona's Hunger",1),spell).
instruction(("Vona's Hunger",1),1,each(filter(battlefield(opponents),type(creature))),might(presence)).
instruction(("Vona's Hunger",1),1,game,might(cards)).
instruction(("Vona's Hunger",1),1,all,might(presence)).
may_trigger(keyword("ascend"),enters(filter(battlefield(you),anything))).
instruction(keyword("ascend"),1,game,might(life)).

card("Voodoo Doll").
legal("Voodoo Doll").
mana_value("Voodoo Doll",6).
printed("Voodoo Doll",type(artifact)).
printed("Voodoo Doll",ability(("Voodoo Doll",1))).
ability(("Voodoo Doll",1),triggered).
may_trigger(("Voodoo Doll",1),turn_begins(you)).
instruction(("Voodoo Doll",1),1,self,put("pin",1)).
printed("Voodoo Doll",ability(("Voodoo Doll",2))).
ability(("Voodoo Doll",2),triggered).
may_trigger(("Voodoo Doll",2),turn_ends(you)).
triggers_if(("Voodoo Doll",2),exists(filter(except(self,tapped),anything))).
instruction(("Voodoo Doll",2),1,self,might(presence)).
instruction(("Voodoo Doll",2),1,game,might(cards)).
instruction(("Voodoo Doll",2),1,self,might(damage)).
instruction(("Voodoo Doll",2),1,game,might(life)).
printed("Voodoo Doll",ability(("Voodoo Doll",3))).
ability(("Voodoo Doll",3),activated).
tap_cost(("Voodoo Doll",3)).
targeted(("Voodoo Doll",3)).
target(("Voodoo Doll",3),1,1,1,any).
instruction(("Voodoo Doll",3),1,slot(1),might(damage)).
instruction(("Voodoo Doll",3),1,game,might(life)).
instruction(("Voodoo Doll",3),1,self,might(counters)).

card("Voracious Bibliophile").
legal("Voracious Bibliophile").
printed_size("Voracious Bibliophile",3,3).
mana_value("Voracious Bibliophile",4).
cost_symbol("Voracious Bibliophile",1,u).
identity("Voracious Bibliophile",u).
printed("Voracious Bibliophile",type(creature)).
printed("Voracious Bibliophile",subtype(creature,"Dragon")).
printed("Voracious Bibliophile",color(u)).
printed("Voracious Bibliophile",keyword("flying")).
printed("Voracious Bibliophile",keyword("vigilance")).
printed("Voracious Bibliophile",ability(("Voracious Bibliophile",1))).
ability(("Voracious Bibliophile",1),triggered).
may_trigger(("Voracious Bibliophile",1),cast(you,filter(self,anything))).
instruction(("Voracious Bibliophile",1),1,game,might(cards)).

card("Voracious Brood").
printed_size("Voracious Brood",1,1).
mana_value("Voracious Brood",3).
cost_symbol("Voracious Brood",1,g).
identity("Voracious Brood",g).
printed("Voracious Brood",type(creature)).
printed("Voracious Brood",subtype(creature,"Alien")).
printed("Voracious Brood",subtype(creature,"Insect")).
printed("Voracious Brood",color(g)).
printed("Voracious Brood",ability(("Voracious Brood",1))).
ability(("Voracious Brood",1),static).
on_entering(("Voracious Brood",1)).
instruction(("Voracious Brood",1),1,self,put("+1/+1",count(filter(graveyard(you),type(creature))))).
printed("Voracious Brood",ability(("Voracious Brood",2))).
ability(("Voracious Brood",2),triggered).
may_trigger(("Voracious Brood",2),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Voracious Brood",2),cards).
instruction(("Voracious Brood",2),1,self,might(counters)).
instruction(("Voracious Brood",2),1,all,might(counters)).

card("Voracious Cobra").
legal("Voracious Cobra").
printed_size("Voracious Cobra",2,2).
mana_value("Voracious Cobra",4).
cost_symbol("Voracious Cobra",1,r).
cost_symbol("Voracious Cobra",2,g).
identity("Voracious Cobra",r).
identity("Voracious Cobra",g).
printed("Voracious Cobra",type(creature)).
printed("Voracious Cobra",subtype(creature,"Snake")).
printed("Voracious Cobra",color(r)).
printed("Voracious Cobra",color(g)).
printed("Voracious Cobra",keyword("first strike")).
printed("Voracious Cobra",ability(("Voracious Cobra",1))).
ability(("Voracious Cobra",1),triggered).

card("Voracious Dragon").
legal("Voracious Dragon").
printed_size("Voracious Dragon",4,4).
mana_value("Voracious Dragon",5).
cost_symbol("Voracious Dragon",1,r).
cost_symbol("Voracious Dragon",2,r).
identity("Voracious Dragon",r).
printed("Voracious Dragon",type(creature)).
printed("Voracious Dragon",subtype(creature,"Dragon")).
printed("Voracious Dragon",color(r)).
printed("Voracious Dragon",keyword("flying")).
printed("Voracious Dragon",keyword("devour")).
printed("Voracious Dragon",ability(("Voracious Dragon",1))).
ability(("Voracious Dragon",1),triggered).
targeted(("Voracious Dragon",1)).
triggers(("Voracious Dragon",1),enters(filter(self,anything))).
target(("Voracious Dragon",1),1,1,1,any).
instruction(("Voracious Dragon",1),1,slot(1),might(damage)).
instruction(("Voracious Dragon",1),1,game,might(life)).
on_entering(keyword("devour")).
instruction(keyword("devour"),1,self,might(counters)).
instruction(keyword("devour"),1,all,might(presence)).

card("Voracious Fell Beast").
legal("Voracious Fell Beast").
printed_size("Voracious Fell Beast",4,4).
mana_value("Voracious Fell Beast",6).
cost_symbol("Voracious Fell Beast",1,b).
cost_symbol("Voracious Fell Beast",2,b).
identity("Voracious Fell Beast",b).
printed("Voracious Fell Beast",type(creature)).
printed("Voracious Fell Beast",subtype(creature,"Drake")).
printed("Voracious Fell Beast",subtype(creature,"Beast")).
printed("Voracious Fell Beast",color(b)).
printed("Voracious Fell Beast",keyword("flying")).
printed("Voracious Fell Beast",ability(("Voracious Fell Beast",1))).
ability(("Voracious Fell Beast",1),triggered).
triggers(("Voracious Fell Beast",1),enters(filter(self,anything))).
instruction(("Voracious Fell Beast",1),1,each(filter(battlefield(opponents),type(creature))),might(presence)).
instruction(("Voracious Fell Beast",1),1,game,might(cards)).
instruction(("Voracious Fell Beast",1),1,game,might(newcomers)).

card("Voracious Greatshark").
legal("Voracious Greatshark").
printed_size("Voracious Greatshark",5,4).
mana_value("Voracious Greatshark",5).
cost_symbol("Voracious Greatshark",1,u).
cost_symbol("Voracious Greatshark",2,u).
identity("Voracious Greatshark",u).
printed("Voracious Greatshark",type(creature)).
printed("Voracious Greatshark",subtype(creature,"Shark")).
printed("Voracious Greatshark",color(u)).
printed("Voracious Greatshark",keyword("flash")).
printed("Voracious Greatshark",ability(("Voracious Greatshark",1))).
ability(("Voracious Greatshark",1),triggered).
targeted(("Voracious Greatshark",1)).
triggers(("Voracious Greatshark",1),enters(filter(self,anything))).
target(("Voracious Greatshark",1),1,1,1,spell(everyone,filter(self,either(type(artifact),type(creature))))).
instruction(("Voracious Greatshark",1),1,slot(1),cancel).

card("Voracious Hatchling").
legal("Voracious Hatchling").
printed_size("Voracious Hatchling",6,6).
mana_value("Voracious Hatchling",4).
cost_symbol("Voracious Hatchling",1,w).
cost_symbol("Voracious Hatchling",1,b).
identity("Voracious Hatchling",w).
identity("Voracious Hatchling",b).
printed("Voracious Hatchling",type(creature)).
printed("Voracious Hatchling",subtype(creature,"Elemental")).
printed("Voracious Hatchling",color(w)).
printed("Voracious Hatchling",color(b)).
printed("Voracious Hatchling",keyword("lifelink")).
printed("Voracious Hatchling",ability(("Voracious Hatchling",1))).
ability(("Voracious Hatchling",1),static).
on_entering(("Voracious Hatchling",1)).
instruction(("Voracious Hatchling",1),1,self,put("-1/-1",4)).
printed("Voracious Hatchling",ability(("Voracious Hatchling",2))).
ability(("Voracious Hatchling",2),triggered).
triggers(("Voracious Hatchling",2),cast(you,filter(self,color(w)))).
instruction(("Voracious Hatchling",2),1,self,might(counters)).
instruction(("Voracious Hatchling",2),1,self,might(presence)).
printed("Voracious Hatchling",ability(("Voracious Hatchling",3))).
ability(("Voracious Hatchling",3),triggered).
triggers(("Voracious Hatchling",3),cast(you,filter(self,color(b)))).
instruction(("Voracious Hatchling",3),1,self,might(counters)).
instruction(("Voracious Hatchling",3),1,self,might(presence)).

card("Voracious Hydra").
legal("Voracious Hydra").
printed_size("Voracious Hydra",0,1).
mana_value("Voracious Hydra",2).
cost_symbol("Voracious Hydra",1,g).
cost_symbol("Voracious Hydra",2,g).
identity("Voracious Hydra",g).
printed("Voracious Hydra",type(creature)).
printed("Voracious Hydra",subtype(creature,"Hydra")).
printed("Voracious Hydra",color(g)).
printed("Voracious Hydra",keyword("trample")).
printed("Voracious Hydra",ability(("Voracious Hydra",1))).
ability(("Voracious Hydra",1),static).
on_entering(("Voracious Hydra",1)).
instruction(("Voracious Hydra",1),1,self,put("+1/+1",x)).
printed("Voracious Hydra",ability(("Voracious Hydra",2))).
ability(("Voracious Hydra",2),triggered).
targeted(("Voracious Hydra",2)).
triggers(("Voracious Hydra",2),enters(filter(self,anything))).
mode_target(("Voracious Hydra",2),1,permanent(filter(battlefield(opponents),type(creature)))).
target(("Voracious Hydra",2),1,0,1,permanent(filter(battlefield(opponents),type(creature)))).
target_limit(("Voracious Hydra",2),1,modal).
instruction(("Voracious Hydra",2),1,self,might(counters)).
instruction(("Voracious Hydra",2),1,slot(1),might(presence)).
instruction(("Voracious Hydra",2),1,self,might(presence)).
instruction(("Voracious Hydra",2),1,game,might(cards)).
x_symbols("Voracious Hydra",1).

card("Voracious Null").
legal("Voracious Null").
printed_size("Voracious Null",2,2).
mana_value("Voracious Null",3).
cost_symbol("Voracious Null",1,b).
identity("Voracious Null",b).
printed("Voracious Null",type(creature)).
printed("Voracious Null",subtype(creature,"Zombie")).
printed("Voracious Null",color(b)).
printed("Voracious Null",ability(("Voracious Null",1))).
ability(("Voracious Null",1),activated).
cost(("Voracious Null",1),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Voracious Null",1),1,self,put("+1/+1",2)).

card("Voracious Reader").
legal("Voracious Reader").
printed_size("Voracious Reader",3,4).
mana_value("Voracious Reader",2).
costless("Voracious Reader").
identity("Voracious Reader",u).
printed("Voracious Reader",type(creature)).
printed("Voracious Reader",subtype(creature,"Eldrazi")).
printed("Voracious Reader",subtype(creature,"Homunculus")).
printed("Voracious Reader",keyword("prowess")).
printed("Voracious Reader",ability(("Voracious Reader",1))).
ability(("Voracious Reader",1),static).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).
face_of("Voracious Reader","Curious Homunculus // Voracious Reader",2).

card("Voracious Tome-Skimmer").
printed_size("Voracious Tome-Skimmer",2,3).
mana_value("Voracious Tome-Skimmer",3).
cost_symbol("Voracious Tome-Skimmer",1,u).
cost_symbol("Voracious Tome-Skimmer",1,b).
cost_symbol("Voracious Tome-Skimmer",2,u).
cost_symbol("Voracious Tome-Skimmer",2,b).
cost_symbol("Voracious Tome-Skimmer",3,u).
cost_symbol("Voracious Tome-Skimmer",3,b).
identity("Voracious Tome-Skimmer",u).
identity("Voracious Tome-Skimmer",b).
printed("Voracious Tome-Skimmer",type(creature)).
printed("Voracious Tome-Skimmer",subtype(creature,"Faerie")).
printed("Voracious Tome-Skimmer",subtype(creature,"Rogue")).
printed("Voracious Tome-Skimmer",color(u)).
printed("Voracious Tome-Skimmer",color(b)).
printed("Voracious Tome-Skimmer",keyword("flying")).
printed("Voracious Tome-Skimmer",ability(("Voracious Tome-Skimmer",1))).
ability(("Voracious Tome-Skimmer",1),triggered).
may_trigger(("Voracious Tome-Skimmer",1),cast(you,filter(self,anything))).
instruction(("Voracious Tome-Skimmer",1),1,game,might(life)).
instruction(("Voracious Tome-Skimmer",1),1,game,might(cards)).

card("Voracious Typhon").
legal("Voracious Typhon").
printed_size("Voracious Typhon",4,4).
mana_value("Voracious Typhon",4).
cost_symbol("Voracious Typhon",1,g).
cost_symbol("Voracious Typhon",2,g).
identity("Voracious Typhon",g).
printed("Voracious Typhon",type(creature)).
printed("Voracious Typhon",subtype(creature,"Snake")).
printed("Voracious Typhon",subtype(creature,"Beast")).
printed("Voracious Typhon",color(g)).
printed("Voracious Typhon",keyword("escape")).
printed("Voracious Typhon",ability(("Voracious Typhon",1))).
ability(("Voracious Typhon",1),static).

card("Voracious Vacuum").
printed_size("Voracious Vacuum",1,1).
mana_value("Voracious Vacuum",3).
printed("Voracious Vacuum",type(artifact)).
printed("Voracious Vacuum",type(creature)).
printed("Voracious Vacuum",subtype(creature,"Construct")).
printed("Voracious Vacuum",ability(("Voracious Vacuum",1))).
ability(("Voracious Vacuum",1),triggered).
targeted(("Voracious Vacuum",1)).
triggers(("Voracious Vacuum",1),enters(filter(self,anything))).
target(("Voracious Vacuum",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Voracious Vacuum",1),1,slot(1),put("+1/+1",1)).

card("Voracious Vampire").
legal("Voracious Vampire").
printed_size("Voracious Vampire",2,2).
mana_value("Voracious Vampire",3).
cost_symbol("Voracious Vampire",1,b).
identity("Voracious Vampire",b).
printed("Voracious Vampire",type(creature)).
printed("Voracious Vampire",subtype(creature,"Vampire")).
printed("Voracious Vampire",subtype(creature,"Knight")).
printed("Voracious Vampire",color(b)).
printed("Voracious Vampire",keyword("menace")).
printed("Voracious Vampire",ability(("Voracious Vampire",1))).
ability(("Voracious Vampire",1),triggered).
targeted(("Voracious Vampire",1)).
lasting(("Voracious Vampire",1)).
continuous(("Voracious Vampire",1),1,filter(target,anything),always).
change(("Voracious Vampire",1),1,boost(1,1)).
change(("Voracious Vampire",1),1,add(keyword("menace"))).
triggers(("Voracious Vampire",1),enters(filter(self,anything))).
target(("Voracious Vampire",1),1,1,1,permanent(filter(battlefield(you),subtype(creature,"Vampire")))).
instruction(("Voracious Vampire",1),1,slot(1),boost(1,1)).
instruction(("Voracious Vampire",1),1,slot(1),grant("menace")).

card("Voracious Varmint").
legal("Voracious Varmint").
printed_size("Voracious Varmint",2,2).
mana_value("Voracious Varmint",2).
cost_symbol("Voracious Varmint",1,g).
identity("Voracious Varmint",g).
printed("Voracious Varmint",type(creature)).
printed("Voracious Varmint",subtype(creature,"Varmint")).
printed("Voracious Varmint",color(g)).
printed("Voracious Varmint",keyword("vigilance")).
printed("Voracious Varmint",ability(("Voracious Varmint",1))).
ability(("Voracious Varmint",1),activated).
targeted(("Voracious Varmint",1)).
cost(("Voracious Varmint",1),give(sacrifice,1,filter(self,anything))).
target(("Voracious Varmint",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Voracious Varmint",1),1,slot(1),move(destroy)).

card("Voracious Vermin").
legal("Voracious Vermin").
printed_size("Voracious Vermin",2,1).
mana_value("Voracious Vermin",3).
cost_symbol("Voracious Vermin",1,b).
identity("Voracious Vermin",b).
printed("Voracious Vermin",type(creature)).
printed("Voracious Vermin",subtype(creature,"Rat")).
printed("Voracious Vermin",color(b)).
printed("Voracious Vermin",ability(("Voracious Vermin",1))).
ability(("Voracious Vermin",1),triggered).
triggers(("Voracious Vermin",1),enters(filter(self,anything))).
instruction(("Voracious Vermin",1),1,game,might(newcomers)).
printed("Voracious Vermin",ability(("Voracious Vermin",2))).
ability(("Voracious Vermin",2),triggered).
triggers(("Voracious Vermin",2),dies(filter(except(battlefield(you),self),type(creature)))).
instruction(("Voracious Vermin",2),1,self,put("+1/+1",1)).

card("Voracious Wurm").
legal("Voracious Wurm").
printed_size("Voracious Wurm",2,2).
mana_value("Voracious Wurm",2).
cost_symbol("Voracious Wurm",1,g).
identity("Voracious Wurm",g).
printed("Voracious Wurm",type(creature)).
printed("Voracious Wurm",subtype(creature,"Wurm")).
printed("Voracious Wurm",color(g)).
printed("Voracious Wurm",ability(("Voracious Wurm",1))).
ability(("Voracious Wurm",1),static).
on_entering(("Voracious Wurm",1)).
instruction(("Voracious Wurm",1),1,self,put("+1/+1",stat(you,"life_gained"))).

card("Vorapede").
legal("Vorapede").
printed_size("Vorapede",5,4).
mana_value("Vorapede",5).
cost_symbol("Vorapede",1,g).
cost_symbol("Vorapede",2,g).
cost_symbol("Vorapede",3,g).
identity("Vorapede",g).
printed("Vorapede",type(creature)).
printed("Vorapede",subtype(creature,"Insect")).
printed("Vorapede",color(g)).
printed("Vorapede",keyword("vigilance")).
printed("Vorapede",keyword("trample")).
printed("Vorapede",keyword("undying")).
triggers(keyword("undying"),dies(filter(self,anything))).
instruction(keyword("undying"),1,future,might(anything)).

card("Vorel of the Hull Clade").
legal("Vorel of the Hull Clade").
printed_size("Vorel of the Hull Clade",1,4).
mana_value("Vorel of the Hull Clade",3).
cost_symbol("Vorel of the Hull Clade",1,g).
cost_symbol("Vorel of the Hull Clade",2,u).
identity("Vorel of the Hull Clade",u).
identity("Vorel of the Hull Clade",g).
printed("Vorel of the Hull Clade",supertype(legendary)).
printed("Vorel of the Hull Clade",type(creature)).
printed("Vorel of the Hull Clade",subtype(creature,"Human")).
printed("Vorel of the Hull Clade",subtype(creature,"Merfolk")).
printed("Vorel of the Hull Clade",color(u)).
printed("Vorel of the Hull Clade",color(g)).
printed("Vorel of the Hull Clade",ability(("Vorel of the Hull Clade",1))).
ability(("Vorel of the Hull Clade",1),activated).
tap_cost(("Vorel of the Hull Clade",1)).
targeted(("Vorel of the Hull Clade",1)).
target(("Vorel of the Hull Clade",1),1,1,1,permanent(filter(battlefield(everyone),either(either(type(artifact),type(creature)),type(land))))).
instruction(("Vorel of the Hull Clade",1),1,slot(1),might(counters)).

card("Vorinclex").
legal("Vorinclex").
printed_size("Vorinclex",6,6).
mana_value("Vorinclex",5).
cost_symbol("Vorinclex",1,g).
cost_symbol("Vorinclex",2,g).
identity("Vorinclex",g).
printed("Vorinclex",supertype(legendary)).
printed("Vorinclex",type(creature)).
printed("Vorinclex",subtype(creature,"Phyrexian")).
printed("Vorinclex",subtype(creature,"Praetor")).
printed("Vorinclex",color(g)).
printed("Vorinclex",keyword("trample")).
printed("Vorinclex",keyword("reach")).
printed("Vorinclex",ability(("Vorinclex",1))).
ability(("Vorinclex",1),triggered).
triggers(("Vorinclex",1),enters(filter(self,anything))).
instruction(("Vorinclex",1),1,game,might(cards)).
printed("Vorinclex",ability(("Vorinclex",2))).
ability(("Vorinclex",2),activated).
instruction(("Vorinclex",2),1,future,might(anything)).
face_of("Vorinclex","Vorinclex // The Grand Evolution",1).

card("Vorinclex, Monstrous Raider").
legal("Vorinclex, Monstrous Raider").
printed_size("Vorinclex, Monstrous Raider",6,6).
mana_value("Vorinclex, Monstrous Raider",6).
cost_symbol("Vorinclex, Monstrous Raider",1,g).
cost_symbol("Vorinclex, Monstrous Raider",2,g).
identity("Vorinclex, Monstrous Raider",g).
printed("Vorinclex, Monstrous Raider",supertype(legendary)).
printed("Vorinclex, Monstrous Raider",type(creature)).
printed("Vorinclex, Monstrous Raider",subtype(creature,"Phyrexian")).
printed("Vorinclex, Monstrous Raider",subtype(creature,"Praetor")).
printed("Vorinclex, Monstrous Raider",color(g)).
printed("Vorinclex, Monstrous Raider",keyword("trample")).
printed("Vorinclex, Monstrous Raider",keyword("haste")).
printed("Vorinclex, Monstrous Raider",ability(("Vorinclex, Monstrous Raider",1))).
ability(("Vorinclex, Monstrous Raider",1),static).
governs(("Vorinclex, Monstrous Raider",1),unread(counters),all,always).
printed("Vorinclex, Monstrous Raider",ability(("Vorinclex, Monstrous Raider",2))).
ability(("Vorinclex, Monstrous Raider",2),static).
governs(("Vorinclex, Monstrous Raider",2),unread(counters),all,always).

card("Vorinclex, Voice of Hunger").
legal("Vorinclex, Voice of Hunger").
printed_size("Vorinclex, Voice of Hunger",7,6).
mana_value("Vorinclex, Voice of Hunger",8).
cost_symbol("Vorinclex, Voice of Hunger",1,g).
cost_symbol("Vorinclex, Voice of Hunger",2,g).
identity("Vorinclex, Voice of Hunger",g).
printed("Vorinclex, Voice of Hunger",supertype(legendary)).
printed("Vorinclex, Voice of Hunger",type(creature)).
printed("Vorinclex, Voice of Hunger",subtype(creature,"Phyrexian")).
printed("Vorinclex, Voice of Hunger",subtype(creature,"Praetor")).
printed("Vorinclex, Voice of Hunger",color(g)).
printed("Vorinclex, Voice of Hunger",keyword("trample")).
printed("Vorinclex, Voice of Hunger",ability(("Vorinclex, Voice of Hunger",1))).
ability(("Vorinclex, Voice of Hunger",1),triggered).
adds(("Vorinclex, Voice of Hunger",1),mana(produced,1)).
tap_trigger(("Vorinclex, Voice of Hunger",1),filter(battlefield(you),type(land)),always,tapped).
may_trigger(("Vorinclex, Voice of Hunger",1),mana).
instruction(("Vorinclex, Voice of Hunger",1),1,game,might(mana)).
unread_trigger(("Vorinclex, Voice of Hunger",1),filter(battlefield(everyone),anything),mana).
printed("Vorinclex, Voice of Hunger",ability(("Vorinclex, Voice of Hunger",2))).
ability(("Vorinclex, Voice of Hunger",2),triggered).
tap_trigger(("Vorinclex, Voice of Hunger",2),filter(battlefield(opponents),type(land)),always,tapped).
may_trigger(("Vorinclex, Voice of Hunger",2),mana).
instruction(("Vorinclex, Voice of Hunger",2),1,subject,hold).
trigger_effect(("Vorinclex, Voice of Hunger",2),1,stay_tapped).
unread_trigger(("Vorinclex, Voice of Hunger",2),filter(battlefield(everyone),anything),other).

card("Vorosh, the Hunter").
legal("Vorosh, the Hunter").
printed_size("Vorosh, the Hunter",6,6).
mana_value("Vorosh, the Hunter",6).
cost_symbol("Vorosh, the Hunter",1,b).
cost_symbol("Vorosh, the Hunter",2,g).
cost_symbol("Vorosh, the Hunter",3,u).
identity("Vorosh, the Hunter",u).
identity("Vorosh, the Hunter",b).
identity("Vorosh, the Hunter",g).
printed("Vorosh, the Hunter",supertype(legendary)).
printed("Vorosh, the Hunter",type(creature)).
printed("Vorosh, the Hunter",subtype(creature,"Dragon")).
printed("Vorosh, the Hunter",color(u)).
printed("Vorosh, the Hunter",color(b)).
printed("Vorosh, the Hunter",color(g)).
printed("Vorosh, the Hunter",keyword("flying")).
printed("Vorosh, the Hunter",ability(("Vorosh, the Hunter",1))).
ability(("Vorosh, the Hunter",1),triggered).

card("Vorpal Sword").
legal("Vorpal Sword").
mana_value("Vorpal Sword",1).
cost_symbol("Vorpal Sword",1,b).
identity("Vorpal Sword",b).
printed("Vorpal Sword",type(artifact)).
printed("Vorpal Sword",subtype(artifact,"Equipment")).
printed("Vorpal Sword",color(b)).
printed("Vorpal Sword",keyword("equip")).
printed("Vorpal Sword",ability(("Vorpal Sword",1))).
ability(("Vorpal Sword",1),static).
continuous(("Vorpal Sword",1),1,filter(attached,anything),always).
change(("Vorpal Sword",1),1,boost(2,0)).
change(("Vorpal Sword",1),1,add(keyword("deathtouch"))).
printed("Vorpal Sword",ability(("Vorpal Sword",2))).
ability(("Vorpal Sword",2),activated).
lasting(("Vorpal Sword",2)).
on_source(("Vorpal Sword",2)).
ability(("Vorpal Sword",4),triggered).
continuous(("Vorpal Sword",2),1,filter(target,anything),always).
change(("Vorpal Sword",2),1,add(ability(("Vorpal Sword",4)))).
instruction(("Vorpal Sword",2),1,self,begin(turn)).
instruction(("Vorpal Sword",2),1,self,otherwise(brief(traits))).
printed("Vorpal Sword",ability(("Vorpal Sword",3))).
ability(("Vorpal Sword",3),activated).
targeted(("Vorpal Sword",3)).
target(("Vorpal Sword",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Vorpal Sword",3),1,slot(1),attach).

card("Vorrac Battlehorns").
legal("Vorrac Battlehorns").
mana_value("Vorrac Battlehorns",2).
printed("Vorrac Battlehorns",type(artifact)).
printed("Vorrac Battlehorns",subtype(artifact,"Equipment")).
printed("Vorrac Battlehorns",keyword("equip")).
printed("Vorrac Battlehorns",ability(("Vorrac Battlehorns",1))).
ability(("Vorrac Battlehorns",1),static).
continuous(("Vorrac Battlehorns",1),1,filter(attached,anything),always).
change(("Vorrac Battlehorns",1),1,add(keyword("trample"))).
printed("Vorrac Battlehorns",ability(("Vorrac Battlehorns",2))).
ability(("Vorrac Battlehorns",2),activated).
targeted(("Vorrac Battlehorns",2)).
target(("Vorrac Battlehorns",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Vorrac Battlehorns",2),1,slot(1),attach).

card("Vorstclaw").
legal("Vorstclaw").
printed_size("Vorstclaw",7,7).
mana_value("Vorstclaw",6).
cost_symbol("Vorstclaw",1,g).
cost_symbol("Vorstclaw",2,g).
identity("Vorstclaw",g).
printed("Vorstclaw",type(creature)).
printed("Vorstclaw",subtype(creature,"Elemental")).
printed("Vorstclaw",subtype(creature,"Horror")).
printed("Vorstclaw",color(g)).

card("Vortex Elemental").
legal("Vortex Elemental").
printed_size("Vortex Elemental",0,1).
mana_value("Vortex Elemental",1).
cost_symbol("Vortex Elemental",1,u).
identity("Vortex Elemental",u).
printed("Vortex Elemental",type(creature)).
printed("Vortex Elemental",subtype(creature,"Elemental")).
printed("Vortex Elemental",color(u)).
printed("Vortex Elemental",ability(("Vortex Elemental",1))).
ability(("Vortex Elemental",1),activated).
instruction(("Vortex Elemental",1),1,all,might(presence)).
instruction(("Vortex Elemental",1),1,game,might(cards)).
printed("Vortex Elemental",ability(("Vortex Elemental",2))).
ability(("Vortex Elemental",2),activated).
targeted(("Vortex Elemental",2)).
target(("Vortex Elemental",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Vortex Runner").
legal("Vortex Runner").
printed_size("Vortex Runner",2,3).
mana_value("Vortex Runner",3).
cost_symbol("Vortex Runner",1,u).
identity("Vortex Runner",u).
printed("Vortex Runner",type(creature)).
printed("Vortex Runner",subtype(creature,"Human")).
printed("Vortex Runner",subtype(creature,"Wizard")).
printed("Vortex Runner",color(u)).
printed("Vortex Runner",ability(("Vortex Runner",1))).
ability(("Vortex Runner",1),static).
continuous(("Vortex Runner",1),1,filter(self,anything),at_least(count(filter(battlefield(you),type(land))),8)).
change(("Vortex Runner",1),1,boost(1,0)).

card("Vorthos, Steward of Myth").
printed_size("Vorthos, Steward of Myth",1,3).
mana_value("Vorthos, Steward of Myth",2).
cost_symbol("Vorthos, Steward of Myth",1,r).
identity("Vorthos, Steward of Myth",w).
identity("Vorthos, Steward of Myth",u).
identity("Vorthos, Steward of Myth",b).
identity("Vorthos, Steward of Myth",r).
identity("Vorthos, Steward of Myth",g).
printed("Vorthos, Steward of Myth",supertype(legendary)).
printed("Vorthos, Steward of Myth",type(creature)).
printed("Vorthos, Steward of Myth",subtype(creature,"Human")).
printed("Vorthos, Steward of Myth",subtype(creature,"Gamer")).
printed("Vorthos, Steward of Myth",color(r)).
printed("Vorthos, Steward of Myth",ability(("Vorthos, Steward of Myth",1))).
ability(("Vorthos, Steward of Myth",1),static).
printed("Vorthos, Steward of Myth",ability(("Vorthos, Steward of Myth",2))).
ability(("Vorthos, Steward of Myth",2),static).

card("Votary of the Conclave").
legal("Votary of the Conclave").
printed_size("Votary of the Conclave",1,1).
mana_value("Votary of the Conclave",1).
cost_symbol("Votary of the Conclave",1,w).
identity("Votary of the Conclave",w).
identity("Votary of the Conclave",g).
printed("Votary of the Conclave",type(creature)).
printed("Votary of the Conclave",subtype(creature,"Human")).
printed("Votary of the Conclave",subtype(creature,"Soldier")).
printed("Votary of the Conclave",color(w)).
printed("Votary of the Conclave",ability(("Votary of the Conclave",1))).
ability(("Votary of the Conclave",1),activated).
instruction(("Votary of the Conclave",1),1,self,might(shield)).

card("Vote Out").
legal("Vote Out").
mana_value("Vote Out",4).
cost_symbol("Vote Out",1,b).
identity("Vote Out",b).
printed("Vote Out",type(sorcery)).
printed("Vote Out",color(b)).
printed("Vote Out",keyword("convoke")).
printed("Vote Out",ability(("Vote Out",1))).
ability(("Vote Out",1),spell).
targeted(("Vote Out",1)).
target(("Vote Out",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Vote Out",1),1,slot(1),move(destroy)).

card("Vow of Duty").
legal("Vow of Duty").
mana_value("Vow of Duty",3).
cost_symbol("Vow of Duty",1,w).
identity("Vow of Duty",w).
printed("Vow of Duty",type(enchantment)).
printed("Vow of Duty",subtype(enchantment,"Aura")).
printed("Vow of Duty",color(w)).
printed("Vow of Duty",keyword("enchant")).
printed("Vow of Duty",ability(("Vow of Duty",1))).
ability(("Vow of Duty",1),static).
enchants(("Vow of Duty",1)).
target(("Vow of Duty",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Vow of Duty",ability(("Vow of Duty",2))).
ability(("Vow of Duty",2),static).
continuous(("Vow of Duty",2),1,filter(attached,anything),always).
change(("Vow of Duty",2),1,boost(2,2)).
change(("Vow of Duty",2),1,add(keyword("vigilance"))).

card("Vow of Flight").
legal("Vow of Flight").
mana_value("Vow of Flight",3).
cost_symbol("Vow of Flight",1,u).
identity("Vow of Flight",u).
printed("Vow of Flight",type(enchantment)).
printed("Vow of Flight",subtype(enchantment,"Aura")).
printed("Vow of Flight",color(u)).
printed("Vow of Flight",keyword("enchant")).
printed("Vow of Flight",ability(("Vow of Flight",1))).
ability(("Vow of Flight",1),static).
enchants(("Vow of Flight",1)).
target(("Vow of Flight",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Vow of Flight",ability(("Vow of Flight",2))).
ability(("Vow of Flight",2),static).
continuous(("Vow of Flight",2),1,filter(attached,anything),always).
change(("Vow of Flight",2),1,boost(2,2)).
change(("Vow of Flight",2),1,add(keyword("flying"))).

card("Vow of Lightning").
legal("Vow of Lightning").
mana_value("Vow of Lightning",3).
cost_symbol("Vow of Lightning",1,r).
identity("Vow of Lightning",r).
printed("Vow of Lightning",type(enchantment)).
printed("Vow of Lightning",subtype(enchantment,"Aura")).
printed("Vow of Lightning",color(r)).
printed("Vow of Lightning",keyword("enchant")).
printed("Vow of Lightning",ability(("Vow of Lightning",1))).
ability(("Vow of Lightning",1),static).
enchants(("Vow of Lightning",1)).
target(("Vow of Lightning",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Vow of Lightning",ability(("Vow of Lightning",2))).
ability(("Vow of Lightning",2),static).
continuous(("Vow of Lightning",2),1,filter(attached,anything),always).
change(("Vow of Lightning",2),1,boost(2,2)).
change(("Vow of Lightning",2),1,add(keyword("first strike"))).

card("Vow of Malice").
legal("Vow of Malice").
mana_value("Vow of Malice",3).
cost_symbol("Vow of Malice",1,b).
identity("Vow of Malice",b).
printed("Vow of Malice",type(enchantment)).
printed("Vow of Malice",subtype(enchantment,"Aura")).
printed("Vow of Malice",color(b)).
printed("Vow of Malice",keyword("enchant")).
printed("Vow of Malice",ability(("Vow of Malice",1))).
ability(("Vow of Malice",1),static).
enchants(("Vow of Malice",1)).
target(("Vow of Malice",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Vow of Malice",ability(("Vow of Malice",2))).
ability(("Vow of Malice",2),static).
continuous(("Vow of Malice",2),1,filter(attached,anything),always).
change(("Vow of Malice",2),1,boost(2,2)).
change(("Vow of Malice",2),1,add(keyword("intimidate"))).

card("Vow of Torment").
legal("Vow of Torment").
mana_value("Vow of Torment",3).
cost_symbol("Vow of Torment",1,b).
identity("Vow of Torment",b).
printed("Vow of Torment",type(enchantment)).
printed("Vow of Torment",subtype(enchantment,"Aura")).
printed("Vow of Torment",color(b)).
printed("Vow of Torment",keyword("enchant")).
printed("Vow of Torment",ability(("Vow of Torment",1))).
ability(("Vow of Torment",1),static).
enchants(("Vow of Torment",1)).
target(("Vow of Torment",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Vow of Torment",ability(("Vow of Torment",2))).
ability(("Vow of Torment",2),static).
continuous(("Vow of Torment",2),1,filter(attached,anything),always).
change(("Vow of Torment",2),1,boost(2,2)).
change(("Vow of Torment",2),1,add(keyword("menace"))).

card("Vow of Wildness").
legal("Vow of Wildness").
mana_value("Vow of Wildness",3).
cost_symbol("Vow of Wildness",1,g).
identity("Vow of Wildness",g).
printed("Vow of Wildness",type(enchantment)).
printed("Vow of Wildness",subtype(enchantment,"Aura")).
printed("Vow of Wildness",color(g)).
printed("Vow of Wildness",keyword("enchant")).
printed("Vow of Wildness",ability(("Vow of Wildness",1))).
ability(("Vow of Wildness",1),static).
enchants(("Vow of Wildness",1)).
target(("Vow of Wildness",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Vow of Wildness",ability(("Vow of Wildness",2))).
ability(("Vow of Wildness",2),static).
continuous(("Vow of Wildness",2),1,filter(attached,anything),always).
change(("Vow of Wildness",2),1,boost(3,3)).
change(("Vow of Wildness",2),1,add(keyword("trample"))).

card("Voyage Home").
legal("Voyage Home").
mana_value("Voyage Home",7).
cost_symbol("Voyage Home",1,w).
cost_symbol("Voyage Home",2,u).
identity("Voyage Home",w).
identity("Voyage Home",u).
printed("Voyage Home",type(sorcery)).
printed("Voyage Home",color(w)).
printed("Voyage Home",color(u)).
printed("Voyage Home",keyword("affinity")).
printed("Voyage Home",ability(("Voyage Home",1))).
ability(("Voyage Home",1),spell).
instruction(("Voyage Home",1),1,game,draw).
instruction(("Voyage Home",1),2,game,might(life)).

card("Voyager Drake").
legal("Voyager Drake").
printed_size("Voyager Drake",3,3).
mana_value("Voyager Drake",4).
cost_symbol("Voyager Drake",1,u).
identity("Voyager Drake",u).
printed("Voyager Drake",type(creature)).
printed("Voyager Drake",subtype(creature,"Drake")).
printed("Voyager Drake",color(u)).
printed("Voyager Drake",keyword("multikicker")).
printed("Voyager Drake",keyword("flying")).
printed("Voyager Drake",ability(("Voyager Drake",1))).
ability(("Voyager Drake",1),triggered).
targeted(("Voyager Drake",1)).
lasting(("Voyager Drake",1)).
continuous(("Voyager Drake",1),1,filter(target,anything),always).
change(("Voyager Drake",1),1,add(keyword("flying"))).
triggers(("Voyager Drake",1),enters(filter(self,anything))).
target(("Voyager Drake",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Voyager Drake",1),1,uncounted).
instruction(("Voyager Drake",1),1,slot(1),might(brief(traits))).

card("Voyager Glidecar").
legal("Voyager Glidecar").
printed_size("Voyager Glidecar",2,3).
mana_value("Voyager Glidecar",1).
cost_symbol("Voyager Glidecar",1,w).
identity("Voyager Glidecar",w).
printed("Voyager Glidecar",type(artifact)).
printed("Voyager Glidecar",subtype(artifact,"Vehicle")).
printed("Voyager Glidecar",color(w)).
printed("Voyager Glidecar",keyword("crew")).
printed("Voyager Glidecar",ability(("Voyager Glidecar",1))).
ability(("Voyager Glidecar",1),triggered).
triggers(("Voyager Glidecar",1),enters(filter(self,anything))).
printed("Voyager Glidecar",ability(("Voyager Glidecar",2))).
ability(("Voyager Glidecar",2),activated).
lasting(("Voyager Glidecar",2)).
on_source(("Voyager Glidecar",2)).
continuous(("Voyager Glidecar",2),1,filter(target,anything),always).
change(("Voyager Glidecar",2),1,add(type(artifact))).
change(("Voyager Glidecar",2),1,add(type(creature))).
change(("Voyager Glidecar",2),1,add(keyword("flying"))).
cost(("Voyager Glidecar",2),give(tap,3,filter(except(battlefield(you),self),type(creature)))).
instruction(("Voyager Glidecar",2),1,self,might(brief(traits))).
instruction(("Voyager Glidecar",2),1,self,might(brief(size))).
instruction(("Voyager Glidecar",2),1,self,might(presence)).
instruction(("Voyager Glidecar",2),1,self,might(counters)).
instruction(("Voyager Glidecar",2),1,all,might(counters)).
printed("Voyager Glidecar",ability(("Voyager Glidecar",3))).
ability(("Voyager Glidecar",3),activated).
lasting(("Voyager Glidecar",3)).
on_source(("Voyager Glidecar",3)).
continuous(("Voyager Glidecar",3),1,filter(target,anything),always).
change(("Voyager Glidecar",3),1,add(type(artifact))).
change(("Voyager Glidecar",3),1,add(type(creature))).
cost(("Voyager Glidecar",3),crew(1,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Voyager Glidecar",3),1,self,begin(turn)).
instruction(("Voyager Glidecar",3),1,self,otherwise(brief(traits))).
instruction(("Voyager Glidecar",3),1,self,otherwise(brief(size))).
instruction(("Voyager Glidecar",3),1,self,otherwise(presence)).
instruction(("Voyager Glidecar",3),1,self,otherwise(counters)).

card("Voyager Quickwelder").
legal("Voyager Quickwelder").
printed_size("Voyager Quickwelder",2,4).
mana_value("Voyager Quickwelder",3).
cost_symbol("Voyager Quickwelder",1,w).
identity("Voyager Quickwelder",w).
printed("Voyager Quickwelder",type(artifact)).
printed("Voyager Quickwelder",type(creature)).
printed("Voyager Quickwelder",subtype(creature,"Robot")).
printed("Voyager Quickwelder",subtype(creature,"Artificer")).
printed("Voyager Quickwelder",color(w)).
printed("Voyager Quickwelder",ability(("Voyager Quickwelder",1))).
ability(("Voyager Quickwelder",1),static).

card("Voyager Staff").
legal("Voyager Staff").
mana_value("Voyager Staff",1).
printed("Voyager Staff",type(artifact)).
printed("Voyager Staff",ability(("Voyager Staff",1))).
ability(("Voyager Staff",1),activated).
targeted(("Voyager Staff",1)).
cost(("Voyager Staff",1),give(sacrifice,1,filter(self,anything))).
target(("Voyager Staff",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Voyager Staff",1),1,slot(1),move(exile)).
instruction(("Voyager Staff",1),2,future,might(anything)).

card("Voyage's End").
legal("Voyage's End").
mana_value("Voyage's End",2).
cost_symbol("Voyage's End",1,u).
identity("Voyage's End",u).
printed("Voyage's End",type(instant)).
printed("Voyage's End",color(u)).
printed("Voyage's End",ability(("Voyage's End",1))).
ability(("Voyage's End",1),spell).
targeted(("Voyage's End",1)).
target(("Voyage's End",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Voyage's End",1),1,slot(1),move(bounce)).

card("Voyaging Satyr").
legal("Voyaging Satyr").
printed_size("Voyaging Satyr",1,2).
mana_value("Voyaging Satyr",2).
cost_symbol("Voyaging Satyr",1,g).
identity("Voyaging Satyr",g).
printed("Voyaging Satyr",type(creature)).
printed("Voyaging Satyr",subtype(creature,"Satyr")).
printed("Voyaging Satyr",subtype(creature,"Druid")).
printed("Voyaging Satyr",color(g)).
printed("Voyaging Satyr",ability(("Voyaging Satyr",1))).
ability(("Voyaging Satyr",1),activated).
tap_cost(("Voyaging Satyr",1)).
targeted(("Voyaging Satyr",1)).
target(("Voyaging Satyr",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Voyaging Satyr",1),1,slot(1),untap).

card("Vraan, Executioner Thane").
legal("Vraan, Executioner Thane").
printed_size("Vraan, Executioner Thane",2,2).
mana_value("Vraan, Executioner Thane",2).
cost_symbol("Vraan, Executioner Thane",1,b).
identity("Vraan, Executioner Thane",b).
printed("Vraan, Executioner Thane",supertype(legendary)).
printed("Vraan, Executioner Thane",type(creature)).
printed("Vraan, Executioner Thane",subtype(creature,"Phyrexian")).
printed("Vraan, Executioner Thane",subtype(creature,"Vampire")).
printed("Vraan, Executioner Thane",color(b)).
printed("Vraan, Executioner Thane",ability(("Vraan, Executioner Thane",1))).
ability(("Vraan, Executioner Thane",1),triggered).
may_trigger(("Vraan, Executioner Thane",1),leaves(filter(except(battlefield(you),self),type(creature)))).
instruction(("Vraan, Executioner Thane",1),1,players(opponents),lose_life(2)).
instruction(("Vraan, Executioner Thane",1),2,players(you),gain_life(2)).

card("Vraska, Betrayal's Sting").
legal("Vraska, Betrayal's Sting").
mana_value("Vraska, Betrayal's Sting",6).
cost_symbol("Vraska, Betrayal's Sting",1,b).
cost_symbol("Vraska, Betrayal's Sting",2,b).
identity("Vraska, Betrayal's Sting",b).
printed("Vraska, Betrayal's Sting",supertype(legendary)).
printed("Vraska, Betrayal's Sting",type(planeswalker)).
printed("Vraska, Betrayal's Sting",subtype(planeswalker,"Vraska")).
printed("Vraska, Betrayal's Sting",color(b)).
printed("Vraska, Betrayal's Sting",keyword("compleated")).
printed("Vraska, Betrayal's Sting",ability(("Vraska, Betrayal's Sting",1))).
ability(("Vraska, Betrayal's Sting",1),loyalty).
instruction(("Vraska, Betrayal's Sting",1),1,game,draw).
instruction(("Vraska, Betrayal's Sting",1),2,game,might(life)).
instruction(("Vraska, Betrayal's Sting",1),2,all,might(counters)).
instruction(("Vraska, Betrayal's Sting",1),2,all,might(presence)).
printed("Vraska, Betrayal's Sting",ability(("Vraska, Betrayal's Sting",2))).
ability(("Vraska, Betrayal's Sting",2),loyalty).
targeted(("Vraska, Betrayal's Sting",2)).
lasting(("Vraska, Betrayal's Sting",2)).
ability(("Vraska, Betrayal's Sting",4),activated).
tap_cost(("Vraska, Betrayal's Sting",4)).
adds(("Vraska, Betrayal's Sting",4),mana(any_color,1)).
sacrifices_source(("Vraska, Betrayal's Sting",4)).
cost(("Vraska, Betrayal's Sting",4),give(sacrifice,1,filter(self,anything))).
instruction(("Vraska, Betrayal's Sting",4),1,game,might(mana)).
continuous(("Vraska, Betrayal's Sting",2),1,filter(target,anything),always).
change(("Vraska, Betrayal's Sting",2),1,clear(types)).
change(("Vraska, Betrayal's Sting",2),1,clear(subtypes(artifact))).
change(("Vraska, Betrayal's Sting",2),1,add(subtype(artifact,"Treasure"))).
change(("Vraska, Betrayal's Sting",2),1,add(type(artifact))).
change(("Vraska, Betrayal's Sting",2),1,add(ability(("Vraska, Betrayal's Sting",4)))).
change(("Vraska, Betrayal's Sting",2),1,clear(abilities)).
cost(("Vraska, Betrayal's Sting",2),remove("loyalty",2)).
target(("Vraska, Betrayal's Sting",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Vraska, Betrayal's Sting",2),1,slot(1),begin(game)).
instruction(("Vraska, Betrayal's Sting",2),1,slot(1),otherwise(traits)).
instruction(("Vraska, Betrayal's Sting",2),1,slot(1),otherwise(size)).
instruction(("Vraska, Betrayal's Sting",2),1,slot(1),otherwise(presence)).
instruction(("Vraska, Betrayal's Sting",2),1,slot(1),otherwise(counters)).
printed("Vraska, Betrayal's Sting",ability(("Vraska, Betrayal's Sting",3))).
ability(("Vraska, Betrayal's Sting",3),loyalty).
targeted(("Vraska, Betrayal's Sting",3)).
cost(("Vraska, Betrayal's Sting",3),remove("loyalty",9)).
target(("Vraska, Betrayal's Sting",3),1,1,1,player(everyone)).
instruction(("Vraska, Betrayal's Sting",3),1,self,might(counters)).
instruction(("Vraska, Betrayal's Sting",3),1,game,might(life)).
starts_with("Vraska, Betrayal's Sting","loyalty",6).

card("Vraska, Golgari Queen").
legal("Vraska, Golgari Queen").
mana_value("Vraska, Golgari Queen",4).
cost_symbol("Vraska, Golgari Queen",1,b).
cost_symbol("Vraska, Golgari Queen",2,g).
identity("Vraska, Golgari Queen",b).
identity("Vraska, Golgari Queen",g).
printed("Vraska, Golgari Queen",supertype(legendary)).
printed("Vraska, Golgari Queen",type(planeswalker)).
printed("Vraska, Golgari Queen",subtype(planeswalker,"Vraska")).
printed("Vraska, Golgari Queen",color(b)).
printed("Vraska, Golgari Queen",color(g)).
printed("Vraska, Golgari Queen",ability(("Vraska, Golgari Queen",1))).
ability(("Vraska, Golgari Queen",1),loyalty).
cost(("Vraska, Golgari Queen",1),put("loyalty",2)).
instruction(("Vraska, Golgari Queen",1),1,all,might(presence)).
instruction(("Vraska, Golgari Queen",1),1,game,might(cards)).
instruction(("Vraska, Golgari Queen",1),1,game,might(life)).
printed("Vraska, Golgari Queen",ability(("Vraska, Golgari Queen",2))).
ability(("Vraska, Golgari Queen",2),loyalty).
targeted(("Vraska, Golgari Queen",2)).
cost(("Vraska, Golgari Queen",2),remove("loyalty",3)).
target(("Vraska, Golgari Queen",2),1,1,1,permanent(filter(battlefield(everyone),both(non(type(land)),non(at_least(mana_value,4)))))).
instruction(("Vraska, Golgari Queen",2),1,slot(1),move(destroy)).
printed("Vraska, Golgari Queen",ability(("Vraska, Golgari Queen",3))).
ability(("Vraska, Golgari Queen",3),loyalty).
cost(("Vraska, Golgari Queen",3),remove("loyalty",9)).
instruction(("Vraska, Golgari Queen",3),1,future,might(anything)).
starts_with("Vraska, Golgari Queen","loyalty",4).

card("Vraska, Golgari Queen Emblem").
token_card("Vraska, Golgari Queen Emblem").
printed("Vraska, Golgari Queen Emblem",ability(("Vraska, Golgari Queen Emblem",1))).
ability(("Vraska, Golgari Queen Emblem",1),triggered).

card("Vraska Joins Up").
legal("Vraska Joins Up").
mana_value("Vraska Joins Up",2).
cost_symbol("Vraska Joins Up",1,b).
cost_symbol("Vraska Joins Up",2,g).
identity("Vraska Joins Up",b).
identity("Vraska Joins Up",g).
printed("Vraska Joins Up",supertype(legendary)).
printed("Vraska Joins Up",type(enchantment)).
printed("Vraska Joins Up",color(b)).
printed("Vraska Joins Up",color(g)).
printed("Vraska Joins Up",ability(("Vraska Joins Up",1))).
ability(("Vraska Joins Up",1),triggered).
triggers(("Vraska Joins Up",1),enters(filter(self,anything))).
instruction(("Vraska Joins Up",1),1,each(filter(battlefield(you),type(creature))),put("deathtouch",1)).
printed("Vraska Joins Up",ability(("Vraska Joins Up",2))).
ability(("Vraska Joins Up",2),triggered).

card("Vraska, Regal Gorgon").
legal("Vraska, Regal Gorgon").
mana_value("Vraska, Regal Gorgon",7).
cost_symbol("Vraska, Regal Gorgon",1,b).
cost_symbol("Vraska, Regal Gorgon",2,g).
identity("Vraska, Regal Gorgon",b).
identity("Vraska, Regal Gorgon",g).
printed("Vraska, Regal Gorgon",supertype(legendary)).
printed("Vraska, Regal Gorgon",type(planeswalker)).
printed("Vraska, Regal Gorgon",subtype(planeswalker,"Vraska")).
printed("Vraska, Regal Gorgon",color(b)).
printed("Vraska, Regal Gorgon",color(g)).
printed("Vraska, Regal Gorgon",ability(("Vraska, Regal Gorgon",1))).
ability(("Vraska, Regal Gorgon",1),loyalty).
targeted(("Vraska, Regal Gorgon",1)).
lasting(("Vraska, Regal Gorgon",1)).
continuous(("Vraska, Regal Gorgon",1),1,filter(target,anything),always).
change(("Vraska, Regal Gorgon",1),1,add(keyword("menace"))).
cost(("Vraska, Regal Gorgon",1),put("loyalty",2)).
target(("Vraska, Regal Gorgon",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Vraska, Regal Gorgon",1),1,slot(1),put("+1/+1",1)).
instruction(("Vraska, Regal Gorgon",1),2,slot(1),grant("menace")).
printed("Vraska, Regal Gorgon",ability(("Vraska, Regal Gorgon",2))).
ability(("Vraska, Regal Gorgon",2),loyalty).
targeted(("Vraska, Regal Gorgon",2)).
cost(("Vraska, Regal Gorgon",2),remove("loyalty",3)).
target(("Vraska, Regal Gorgon",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Vraska, Regal Gorgon",2),1,slot(1),move(destroy)).
printed("Vraska, Regal Gorgon",ability(("Vraska, Regal Gorgon",3))).
ability(("Vraska, Regal Gorgon",3),loyalty).
cost(("Vraska, Regal Gorgon",3),remove("loyalty",10)).
instruction(("Vraska, Regal Gorgon",3),1,all,might(counters)).
starts_with("Vraska, Regal Gorgon","loyalty",5).

card("Vraska, Relic Seeker").
legal("Vraska, Relic Seeker").
mana_value("Vraska, Relic Seeker",6).
cost_symbol("Vraska, Relic Seeker",1,b).
cost_symbol("Vraska, Relic Seeker",2,g).
identity("Vraska, Relic Seeker",b).
identity("Vraska, Relic Seeker",g).
printed("Vraska, Relic Seeker",supertype(legendary)).
printed("Vraska, Relic Seeker",type(planeswalker)).
printed("Vraska, Relic Seeker",subtype(planeswalker,"Vraska")).
printed("Vraska, Relic Seeker",color(b)).
printed("Vraska, Relic Seeker",color(g)).
printed("Vraska, Relic Seeker",ability(("Vraska, Relic Seeker",1))).
ability(("Vraska, Relic Seeker",1),loyalty).
cost(("Vraska, Relic Seeker",1),put("loyalty",2)).
instruction(("Vraska, Relic Seeker",1),1,game,might(newcomers)).
printed("Vraska, Relic Seeker",ability(("Vraska, Relic Seeker",2))).
ability(("Vraska, Relic Seeker",2),loyalty).
targeted(("Vraska, Relic Seeker",2)).
cost(("Vraska, Relic Seeker",2),remove("loyalty",3)).
target(("Vraska, Relic Seeker",2),1,1,1,permanent(filter(battlefield(everyone),either(either(type(artifact),type(creature)),type(enchantment))))).
instruction(("Vraska, Relic Seeker",2),1,slot(1),move(destroy)).
instruction(("Vraska, Relic Seeker",2),2,game,might(newcomers)).
printed("Vraska, Relic Seeker",ability(("Vraska, Relic Seeker",3))).
ability(("Vraska, Relic Seeker",3),loyalty).
targeted(("Vraska, Relic Seeker",3)).
cost(("Vraska, Relic Seeker",3),remove("loyalty",10)).
target(("Vraska, Relic Seeker",3),1,1,1,player(everyone)).
instruction(("Vraska, Relic Seeker",3),1,slot(1),might(traits)).
instruction(("Vraska, Relic Seeker",3),1,slot(1),might(size)).
instruction(("Vraska, Relic Seeker",3),1,slot(1),might(presence)).
instruction(("Vraska, Relic Seeker",3),1,slot(1),might(counters)).
instruction(("Vraska, Relic Seeker",3),1,game,might(life)).
starts_with("Vraska, Relic Seeker","loyalty",6).

card("Vraska, Scheming Gorgon").
legal("Vraska, Scheming Gorgon").
mana_value("Vraska, Scheming Gorgon",6).
cost_symbol("Vraska, Scheming Gorgon",1,b).
cost_symbol("Vraska, Scheming Gorgon",2,b).
identity("Vraska, Scheming Gorgon",b).
printed("Vraska, Scheming Gorgon",supertype(legendary)).
printed("Vraska, Scheming Gorgon",type(planeswalker)).
printed("Vraska, Scheming Gorgon",subtype(planeswalker,"Vraska")).
printed("Vraska, Scheming Gorgon",color(b)).
printed("Vraska, Scheming Gorgon",ability(("Vraska, Scheming Gorgon",1))).
ability(("Vraska, Scheming Gorgon",1),loyalty).
lasting(("Vraska, Scheming Gorgon",1)).
continuous(("Vraska, Scheming Gorgon",1),1,filter(battlefield(you),type(creature)),always).
change(("Vraska, Scheming Gorgon",1),1,boost(1,0)).
cost(("Vraska, Scheming Gorgon",1),put("loyalty",2)).
instruction(("Vraska, Scheming Gorgon",1),1,each(filter(battlefield(you),type(creature))),boost(1,0)).
printed("Vraska, Scheming Gorgon",ability(("Vraska, Scheming Gorgon",2))).
ability(("Vraska, Scheming Gorgon",2),loyalty).
targeted(("Vraska, Scheming Gorgon",2)).
cost(("Vraska, Scheming Gorgon",2),remove("loyalty",3)).
target(("Vraska, Scheming Gorgon",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Vraska, Scheming Gorgon",2),1,slot(1),move(destroy)).
printed("Vraska, Scheming Gorgon",ability(("Vraska, Scheming Gorgon",3))).
ability(("Vraska, Scheming Gorgon",3),loyalty).
lasting(("Vraska, Scheming Gorgon",3)).
ability(("Vraska, Scheming Gorgon",4),triggered).
may_trigger(("Vraska, Scheming Gorgon",4),damage).
instruction(("Vraska, Scheming Gorgon",4),1,game,might(rules)).
continuous(("Vraska, Scheming Gorgon",3),1,filter(battlefield(you),type(creature)),always).
change(("Vraska, Scheming Gorgon",3),1,add(keyword("deathtouch"))).
change(("Vraska, Scheming Gorgon",3),1,add(ability(("Vraska, Scheming Gorgon",4)))).
cost(("Vraska, Scheming Gorgon",3),remove("loyalty",10)).
instruction(("Vraska, Scheming Gorgon",3),1,all,might(brief(traits))).
starts_with("Vraska, Scheming Gorgon","loyalty",5).

card("Vraska, Swarm's Eminence").
legal("Vraska, Swarm's Eminence").
mana_value("Vraska, Swarm's Eminence",4).
cost_symbol("Vraska, Swarm's Eminence",1,b).
cost_symbol("Vraska, Swarm's Eminence",1,g).
cost_symbol("Vraska, Swarm's Eminence",2,b).
cost_symbol("Vraska, Swarm's Eminence",2,g).
identity("Vraska, Swarm's Eminence",b).
identity("Vraska, Swarm's Eminence",g).
printed("Vraska, Swarm's Eminence",supertype(legendary)).
printed("Vraska, Swarm's Eminence",type(planeswalker)).
printed("Vraska, Swarm's Eminence",subtype(planeswalker,"Vraska")).
printed("Vraska, Swarm's Eminence",color(b)).
printed("Vraska, Swarm's Eminence",color(g)).
printed("Vraska, Swarm's Eminence",ability(("Vraska, Swarm's Eminence",1))).
ability(("Vraska, Swarm's Eminence",1),triggered).
may_trigger(("Vraska, Swarm's Eminence",1),damage).
instruction(("Vraska, Swarm's Eminence",1),1,all,might(counters)).
printed("Vraska, Swarm's Eminence",ability(("Vraska, Swarm's Eminence",2))).
ability(("Vraska, Swarm's Eminence",2),loyalty).
cost(("Vraska, Swarm's Eminence",2),remove("loyalty",2)).
instruction(("Vraska, Swarm's Eminence",2),1,future,might(anything)).
starts_with("Vraska, Swarm's Eminence","loyalty",5).

card("Vraska, the Silencer").
legal("Vraska, the Silencer").
printed_size("Vraska, the Silencer",3,3).
mana_value("Vraska, the Silencer",3).
cost_symbol("Vraska, the Silencer",1,b).
cost_symbol("Vraska, the Silencer",2,g).
identity("Vraska, the Silencer",b).
identity("Vraska, the Silencer",g).
printed("Vraska, the Silencer",supertype(legendary)).
printed("Vraska, the Silencer",type(creature)).
printed("Vraska, the Silencer",subtype(creature,"Gorgon")).
printed("Vraska, the Silencer",subtype(creature,"Assassin")).
printed("Vraska, the Silencer",color(b)).
printed("Vraska, the Silencer",color(g)).
printed("Vraska, the Silencer",keyword("deathtouch")).
printed("Vraska, the Silencer",ability(("Vraska, the Silencer",1))).
ability(("Vraska, the Silencer",1),triggered).
lasting(("Vraska, the Silencer",1)).
ability(("Vraska, the Silencer",2),activated).
tap_cost(("Vraska, the Silencer",2)).
adds(("Vraska, the Silencer",2),mana(any_color,1)).
sacrifices_source(("Vraska, the Silencer",2)).
cost(("Vraska, the Silencer",2),give(sacrifice,1,filter(self,anything))).
instruction(("Vraska, the Silencer",2),1,game,might(mana)).
continuous(("Vraska, the Silencer",1),1,filter(target,anything),always).
change(("Vraska, the Silencer",1),1,clear(types)).
change(("Vraska, the Silencer",1),1,clear(subtypes(artifact))).
change(("Vraska, the Silencer",1),1,add(subtype(artifact,"Treasure"))).
change(("Vraska, the Silencer",1),1,add(type(artifact))).
change(("Vraska, the Silencer",1),1,add(ability(("Vraska, the Silencer",2)))).
triggers(("Vraska, the Silencer",1),dies(filter(except(battlefield(opponents),token),type(creature)))).
instruction(("Vraska, the Silencer",1),1,future,might(anything)).

card("Vraska the Unseen").
legal("Vraska the Unseen").
mana_value("Vraska the Unseen",5).
cost_symbol("Vraska the Unseen",1,b).
cost_symbol("Vraska the Unseen",2,g).
identity("Vraska the Unseen",b).
identity("Vraska the Unseen",g).
printed("Vraska the Unseen",supertype(legendary)).
printed("Vraska the Unseen",type(planeswalker)).
printed("Vraska the Unseen",subtype(planeswalker,"Vraska")).
printed("Vraska the Unseen",color(b)).
printed("Vraska the Unseen",color(g)).
printed("Vraska the Unseen",ability(("Vraska the Unseen",1))).
ability(("Vraska the Unseen",1),loyalty).
cost(("Vraska the Unseen",1),put("loyalty",1)).
instruction(("Vraska the Unseen",1),1,future,might(presence)).
instruction(("Vraska the Unseen",1),1,game,might(cards)).
instruction(("Vraska the Unseen",1),1,future,might(damage)).
instruction(("Vraska the Unseen",1),1,game,might(life)).
printed("Vraska the Unseen",ability(("Vraska the Unseen",2))).
ability(("Vraska the Unseen",2),loyalty).
targeted(("Vraska the Unseen",2)).
cost(("Vraska the Unseen",2),remove("loyalty",3)).
target(("Vraska the Unseen",2),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Vraska the Unseen",2),1,slot(1),move(destroy)).
printed("Vraska the Unseen",ability(("Vraska the Unseen",3))).
ability(("Vraska the Unseen",3),loyalty).
cost(("Vraska the Unseen",3),remove("loyalty",7)).
instruction(("Vraska the Unseen",3),1,future,might(anything)).
starts_with("Vraska the Unseen","loyalty",5).

card("Vraska's Conquistador").
legal("Vraska's Conquistador").
printed_size("Vraska's Conquistador",2,1).
mana_value("Vraska's Conquistador",2).
cost_symbol("Vraska's Conquistador",1,b).
identity("Vraska's Conquistador",b).
printed("Vraska's Conquistador",type(creature)).
printed("Vraska's Conquistador",subtype(creature,"Vampire")).
printed("Vraska's Conquistador",subtype(creature,"Soldier")).
printed("Vraska's Conquistador",color(b)).
printed("Vraska's Conquistador",ability(("Vraska's Conquistador",1))).
ability(("Vraska's Conquistador",1),triggered).
targeted(("Vraska's Conquistador",1)).

card("Vraska's Contempt").
legal("Vraska's Contempt").
mana_value("Vraska's Contempt",4).
cost_symbol("Vraska's Contempt",1,b).
cost_symbol("Vraska's Contempt",2,b).
identity("Vraska's Contempt",b).
printed("Vraska's Contempt",type(instant)).
printed("Vraska's Contempt",color(b)).
printed("Vraska's Contempt",ability(("Vraska's Contempt",1))).
ability(("Vraska's Contempt",1),spell).
targeted(("Vraska's Contempt",1)).
target(("Vraska's Contempt",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Vraska's Contempt",1),1,slot(1),move(exile)).
instruction(("Vraska's Contempt",1),2,players(you),gain_life(2)).

card("Vraska's Fall").
legal("Vraska's Fall").
mana_value("Vraska's Fall",3).
cost_symbol("Vraska's Fall",1,b).
identity("Vraska's Fall",b).
printed("Vraska's Fall",type(instant)).
printed("Vraska's Fall",color(b)).
printed("Vraska's Fall",ability(("Vraska's Fall",1))).
ability(("Vraska's Fall",1),spell).
instruction(("Vraska's Fall",1),1,all,might(counters)).
instruction(("Vraska's Fall",1),1,all,might(presence)).
instruction(("Vraska's Fall",1),1,game,might(cards)).
instruction(("Vraska's Fall",1),1,game,might(life)).

card("Vraska's Finisher").
legal("Vraska's Finisher").
printed_size("Vraska's Finisher",3,2).
mana_value("Vraska's Finisher",3).
cost_symbol("Vraska's Finisher",1,b).
identity("Vraska's Finisher",b).
printed("Vraska's Finisher",type(creature)).
printed("Vraska's Finisher",subtype(creature,"Gorgon")).
printed("Vraska's Finisher",subtype(creature,"Assassin")).
printed("Vraska's Finisher",color(b)).
printed("Vraska's Finisher",ability(("Vraska's Finisher",1))).
ability(("Vraska's Finisher",1),triggered).
targeted(("Vraska's Finisher",1)).
triggers(("Vraska's Finisher",1),enters(filter(self,anything))).
target(("Vraska's Finisher",1),1,1,1,roughly(permanent(filter(battlefield(opponents),either(type(creature),type(planeswalker)))))).
instruction(("Vraska's Finisher",1),1,slot(1),might(presence)).
instruction(("Vraska's Finisher",1),1,game,might(cards)).

card("Vraska's Scorn").
legal("Vraska's Scorn").
mana_value("Vraska's Scorn",4).
cost_symbol("Vraska's Scorn",1,b).
cost_symbol("Vraska's Scorn",2,b).
identity("Vraska's Scorn",b).
printed("Vraska's Scorn",type(sorcery)).
printed("Vraska's Scorn",color(b)).
printed("Vraska's Scorn",ability(("Vraska's Scorn",1))).
ability(("Vraska's Scorn",1),spell).
targeted(("Vraska's Scorn",1)).
target(("Vraska's Scorn",1),1,1,1,player(opponents)).
instruction(("Vraska's Scorn",1),1,slot(1),lose_life(4)).
instruction(("Vraska's Scorn",1),2,game,might(cards)).

card("Vraska's Stoneglare").
legal("Vraska's Stoneglare").
mana_value("Vraska's Stoneglare",6).
cost_symbol("Vraska's Stoneglare",1,b).
cost_symbol("Vraska's Stoneglare",2,g).
identity("Vraska's Stoneglare",b).
identity("Vraska's Stoneglare",g).
printed("Vraska's Stoneglare",type(sorcery)).
printed("Vraska's Stoneglare",color(b)).
printed("Vraska's Stoneglare",color(g)).
printed("Vraska's Stoneglare",ability(("Vraska's Stoneglare",1))).
ability(("Vraska's Stoneglare",1),spell).
targeted(("Vraska's Stoneglare",1)).
target(("Vraska's Stoneglare",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Vraska's Stoneglare",1),1,slot(1),move(destroy)).
instruction(("Vraska's Stoneglare",1),2,game,might(life)).
instruction(("Vraska's Stoneglare",1),2,game,might(cards)).

card("Vren, the Relentless").
legal("Vren, the Relentless").
printed_size("Vren, the Relentless",3,4).
mana_value("Vren, the Relentless",4).
cost_symbol("Vren, the Relentless",1,u).
cost_symbol("Vren, the Relentless",2,b).
identity("Vren, the Relentless",u).
identity("Vren, the Relentless",b).
printed("Vren, the Relentless",supertype(legendary)).
printed("Vren, the Relentless",type(creature)).
printed("Vren, the Relentless",subtype(creature,"Rat")).
printed("Vren, the Relentless",subtype(creature,"Rogue")).
printed("Vren, the Relentless",color(u)).
printed("Vren, the Relentless",color(b)).
printed("Vren, the Relentless",keyword("ward")).
printed("Vren, the Relentless",ability(("Vren, the Relentless",1))).
ability(("Vren, the Relentless",1),static).
governs(("Vren, the Relentless",1),unread(leaving),filter(battlefield(opponents),type(creature)),always).
printed("Vren, the Relentless",ability(("Vren, the Relentless",2))).
ability(("Vren, the Relentless",2),triggered).
may_trigger(("Vren, the Relentless",2),turn_ends(everyone)).
instruction(("Vren, the Relentless",2),1,game,might(newcomers)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Vrestin, Menoptra Leader").
legal("Vrestin, Menoptra Leader").
printed_size("Vrestin, Menoptra Leader",0,0).
mana_value("Vrestin, Menoptra Leader",3).
cost_symbol("Vrestin, Menoptra Leader",1,g).
cost_symbol("Vrestin, Menoptra Leader",2,g).
cost_symbol("Vrestin, Menoptra Leader",3,w).
identity("Vrestin, Menoptra Leader",w).
identity("Vrestin, Menoptra Leader",g).
printed("Vrestin, Menoptra Leader",supertype(legendary)).
printed("Vrestin, Menoptra Leader",type(creature)).
printed("Vrestin, Menoptra Leader",subtype(creature,"Alien")).
printed("Vrestin, Menoptra Leader",subtype(creature,"Insect")).
printed("Vrestin, Menoptra Leader",subtype(creature,"Scout")).
printed("Vrestin, Menoptra Leader",color(w)).
printed("Vrestin, Menoptra Leader",color(g)).
printed("Vrestin, Menoptra Leader",keyword("flying")).
printed("Vrestin, Menoptra Leader",ability(("Vrestin, Menoptra Leader",1))).
ability(("Vrestin, Menoptra Leader",1),static).
on_entering(("Vrestin, Menoptra Leader",1)).
instruction(("Vrestin, Menoptra Leader",1),1,self,put("+1/+1",x)).
printed("Vrestin, Menoptra Leader",ability(("Vrestin, Menoptra Leader",2))).
ability(("Vrestin, Menoptra Leader",2),triggered).
triggers(("Vrestin, Menoptra Leader",2),enters(filter(self,anything))).
instruction(("Vrestin, Menoptra Leader",2),1,game,might(newcomers)).
printed("Vrestin, Menoptra Leader",ability(("Vrestin, Menoptra Leader",3))).
ability(("Vrestin, Menoptra Leader",3),triggered).
x_symbols("Vrestin, Menoptra Leader",1).
frail("Vrestin, Menoptra Leader").

card("Vrock").
legal("Vrock").
printed_size("Vrock",3,3).
mana_value("Vrock",5).
cost_symbol("Vrock",1,b).
cost_symbol("Vrock",2,b).
identity("Vrock",b).
printed("Vrock",type(creature)).
printed("Vrock",subtype(creature,"Bird")).
printed("Vrock",subtype(creature,"Demon")).
printed("Vrock",color(b)).
printed("Vrock",keyword("flying")).
printed("Vrock",ability(("Vrock",1))).
ability(("Vrock",1),triggered).
may_trigger(("Vrock",1),turn_ends(you)).
triggers_if(("Vrock",1),at_least(stat(you,"permanents_left"),1)).
instruction(("Vrock",1),1,players(opponents),lose_life(3)).

card("Vrondiss, Rage of Ancients").
legal("Vrondiss, Rage of Ancients").
printed_size("Vrondiss, Rage of Ancients",5,4).
mana_value("Vrondiss, Rage of Ancients",5).
cost_symbol("Vrondiss, Rage of Ancients",1,r).
cost_symbol("Vrondiss, Rage of Ancients",2,g).
identity("Vrondiss, Rage of Ancients",r).
identity("Vrondiss, Rage of Ancients",g).
printed("Vrondiss, Rage of Ancients",supertype(legendary)).
printed("Vrondiss, Rage of Ancients",type(creature)).
printed("Vrondiss, Rage of Ancients",subtype(creature,"Dragon")).
printed("Vrondiss, Rage of Ancients",subtype(creature,"Barbarian")).
printed("Vrondiss, Rage of Ancients",color(r)).
printed("Vrondiss, Rage of Ancients",color(g)).
printed("Vrondiss, Rage of Ancients",ability(("Vrondiss, Rage of Ancients",1))).
ability(("Vrondiss, Rage of Ancients",1),triggered).
may_trigger(("Vrondiss, Rage of Ancients",1),damage).
instruction(("Vrondiss, Rage of Ancients",1),1,future,might(anything)).
printed("Vrondiss, Rage of Ancients",ability(("Vrondiss, Rage of Ancients",2))).
ability(("Vrondiss, Rage of Ancients",2),triggered).
may_trigger(("Vrondiss, Rage of Ancients",2),effect).
instruction(("Vrondiss, Rage of Ancients",2),1,self,might(damage)).
instruction(("Vrondiss, Rage of Ancients",2),1,game,might(life)).

card("Vronos, Masked Inquisitor").
legal("Vronos, Masked Inquisitor").
mana_value("Vronos, Masked Inquisitor",5).
cost_symbol("Vronos, Masked Inquisitor",1,u).
cost_symbol("Vronos, Masked Inquisitor",2,u).
identity("Vronos, Masked Inquisitor",u).
printed("Vronos, Masked Inquisitor",supertype(legendary)).
printed("Vronos, Masked Inquisitor",type(planeswalker)).
printed("Vronos, Masked Inquisitor",subtype(planeswalker,"Vronos")).
printed("Vronos, Masked Inquisitor",color(u)).
printed("Vronos, Masked Inquisitor",ability(("Vronos, Masked Inquisitor",1))).
ability(("Vronos, Masked Inquisitor",1),loyalty).
cost(("Vronos, Masked Inquisitor",1),put("loyalty",1)).
target(("Vronos, Masked Inquisitor",1),1,0,2,permanent(filter(battlefield(you),type(planeswalker)))).
target_limit(("Vronos, Masked Inquisitor",1),1,not_source).
instruction(("Vronos, Masked Inquisitor",1),1,future,might(presence)).
instruction(("Vronos, Masked Inquisitor",1),1,game,might(cards)).
printed("Vronos, Masked Inquisitor",ability(("Vronos, Masked Inquisitor",2))).
ability(("Vronos, Masked Inquisitor",2),loyalty).
targeted(("Vronos, Masked Inquisitor",2)).
cost(("Vronos, Masked Inquisitor",2),remove("loyalty",2)).
target(("Vronos, Masked Inquisitor",2),1,0,many,roughly(permanent(filter(battlefield(everyone),non(type(land)))))).
target_limit(("Vronos, Masked Inquisitor",2),1,uncounted).
instruction(("Vronos, Masked Inquisitor",2),1,slot(1),might(presence)).
instruction(("Vronos, Masked Inquisitor",2),1,game,might(cards)).
printed("Vronos, Masked Inquisitor",ability(("Vronos, Masked Inquisitor",3))).
ability(("Vronos, Masked Inquisitor",3),loyalty).
targeted(("Vronos, Masked Inquisitor",3)).
lasting(("Vronos, Masked Inquisitor",3)).
ability(("Vronos, Masked Inquisitor",4),static).
continuous(("Vronos, Masked Inquisitor",3),1,filter(target,anything),always).
change(("Vronos, Masked Inquisitor",3),1,clear(subtypes(creature))).
change(("Vronos, Masked Inquisitor",3),1,add(subtype(creature,"Construct"))).
change(("Vronos, Masked Inquisitor",3),1,add(type(artifact))).
change(("Vronos, Masked Inquisitor",3),1,add(type(creature))).
change(("Vronos, Masked Inquisitor",3),1,set_size(9,9)).
change(("Vronos, Masked Inquisitor",3),1,add(keyword("vigilance"))).
change(("Vronos, Masked Inquisitor",3),1,add(keyword("indestructible"))).
change(("Vronos, Masked Inquisitor",3),1,add(ability(("Vronos, Masked Inquisitor",4)))).
cost(("Vronos, Masked Inquisitor",3),remove("loyalty",7)).
target(("Vronos, Masked Inquisitor",3),1,1,1,permanent(filter(battlefield(you),type(artifact)))).
instruction(("Vronos, Masked Inquisitor",3),1,slot(1),might(traits)).
instruction(("Vronos, Masked Inquisitor",3),1,slot(1),might(size)).
instruction(("Vronos, Masked Inquisitor",3),1,slot(1),might(presence)).
instruction(("Vronos, Masked Inquisitor",3),1,slot(1),might(counters)).
starts_with("Vronos, Masked Inquisitor","loyalty",5).

card("Vryn Wingmare").
legal("Vryn Wingmare").
printed_size("Vryn Wingmare",2,1).
mana_value("Vryn Wingmare",3).
cost_symbol("Vryn Wingmare",1,w).
identity("Vryn Wingmare",w).
printed("Vryn Wingmare",type(creature)).
printed("Vryn Wingmare",subtype(creature,"Pegasus")).
printed("Vryn Wingmare",color(w)).
printed("Vryn Wingmare",keyword("flying")).
printed("Vryn Wingmare",ability(("Vryn Wingmare",1))).
ability(("Vryn Wingmare",1),static).

