% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Yeah Nah").
mana_value("Yeah Nah",3).
cost_symbol("Yeah Nah",1,u).
identity("Yeah Nah",u).
printed("Yeah Nah",type(instant)).
printed("Yeah Nah",color(u)).
printed("Yeah Nah",keyword("fuse")).
printed("Yeah Nah",ability(("Yeah Nah",1))).
ability(("Yeah Nah",1),spell).
targeted(("Yeah Nah",1)).
target(("Yeah Nah",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Yeah Nah",1),1,future,might(anything)).
face_of("Yeah Nah","Yeah Nah // Nah Yeah",1).

card("Yeah Nah // Nah Yeah").
mana_value("Yeah Nah // Nah Yeah",3).
cost_symbol("Yeah Nah // Nah Yeah",1,u).
identity("Yeah Nah // Nah Yeah",u).
printed("Yeah Nah // Nah Yeah",type(instant)).
printed("Yeah Nah // Nah Yeah",ability(("Yeah Nah // Nah Yeah",1))).
ability(("Yeah Nah // Nah Yeah",1),static).
unmodelled(("Yeah Nah // Nah Yeah",1),colors,filter(self,anything)).

card("Year-End Review").
printed("Year-End Review",type(phenomenon)).
printed("Year-End Review",ability(("Year-End Review",1))).
ability(("Year-End Review",1),static).
unmodelled(("Year-End Review",1),types,filter(battlefield(everyone),anything)).
unmodelled(("Year-End Review",1),colors,filter(battlefield(everyone),anything)).
unmodelled(("Year-End Review",1),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Year-End Review",1),size,filter(battlefield(everyone),anything)).
unmodelled(("Year-End Review",1),name,filter(battlefield(everyone),anything)).

card("Yedora, Grave Gardener").
legal("Yedora, Grave Gardener").
printed_size("Yedora, Grave Gardener",5,5).
mana_value("Yedora, Grave Gardener",5).
cost_symbol("Yedora, Grave Gardener",1,g).
identity("Yedora, Grave Gardener",g).
printed("Yedora, Grave Gardener",supertype(legendary)).
printed("Yedora, Grave Gardener",type(creature)).
printed("Yedora, Grave Gardener",subtype(creature,"Treefolk")).
printed("Yedora, Grave Gardener",subtype(creature,"Druid")).
printed("Yedora, Grave Gardener",color(g)).
printed("Yedora, Grave Gardener",ability(("Yedora, Grave Gardener",1))).
ability(("Yedora, Grave Gardener",1),triggered).
lasting(("Yedora, Grave Gardener",1)).
continuous(("Yedora, Grave Gardener",1),1,filter(target,anything),always).
change(("Yedora, Grave Gardener",1),1,clear(types)).
change(("Yedora, Grave Gardener",1),1,clear(subtypes(land))).
change(("Yedora, Grave Gardener",1),1,add(subtype(land,"Forest"))).
change(("Yedora, Grave Gardener",1),1,add(type(land))).
triggers(("Yedora, Grave Gardener",1),dies(filter(except(except(battlefield(you),self),token),type(creature)))).
instruction(("Yedora, Grave Gardener",1),1,future,might(anything)).

card("Yellow Scarves Cavalry").
legal("Yellow Scarves Cavalry").
printed_size("Yellow Scarves Cavalry",1,1).
mana_value("Yellow Scarves Cavalry",2).
cost_symbol("Yellow Scarves Cavalry",1,r).
identity("Yellow Scarves Cavalry",r).
printed("Yellow Scarves Cavalry",type(creature)).
printed("Yellow Scarves Cavalry",subtype(creature,"Human")).
printed("Yellow Scarves Cavalry",subtype(creature,"Soldier")).
printed("Yellow Scarves Cavalry",color(r)).
printed("Yellow Scarves Cavalry",keyword("horsemanship")).
printed("Yellow Scarves Cavalry",ability(("Yellow Scarves Cavalry",1))).
ability(("Yellow Scarves Cavalry",1),static).

card("Yellow Scarves General").
legal("Yellow Scarves General").
printed_size("Yellow Scarves General",2,2).
mana_value("Yellow Scarves General",4).
cost_symbol("Yellow Scarves General",1,r).
identity("Yellow Scarves General",r).
printed("Yellow Scarves General",type(creature)).
printed("Yellow Scarves General",subtype(creature,"Human")).
printed("Yellow Scarves General",subtype(creature,"Soldier")).
printed("Yellow Scarves General",color(r)).
printed("Yellow Scarves General",keyword("horsemanship")).
printed("Yellow Scarves General",ability(("Yellow Scarves General",1))).
ability(("Yellow Scarves General",1),static).

card("Yellow Scarves Troops").
legal("Yellow Scarves Troops").
printed_size("Yellow Scarves Troops",2,2).
mana_value("Yellow Scarves Troops",2).
cost_symbol("Yellow Scarves Troops",1,r).
identity("Yellow Scarves Troops",r).
printed("Yellow Scarves Troops",type(creature)).
printed("Yellow Scarves Troops",subtype(creature,"Human")).
printed("Yellow Scarves Troops",subtype(creature,"Soldier")).
printed("Yellow Scarves Troops",color(r)).
printed("Yellow Scarves Troops",ability(("Yellow Scarves Troops",1))).
ability(("Yellow Scarves Troops",1),static).

card("Yellowjacket, Heartless Marauder").
printed_size("Yellowjacket, Heartless Marauder",1,2).
mana_value("Yellowjacket, Heartless Marauder",2).
cost_symbol("Yellowjacket, Heartless Marauder",1,b).
identity("Yellowjacket, Heartless Marauder",b).
printed("Yellowjacket, Heartless Marauder",supertype(legendary)).
printed("Yellowjacket, Heartless Marauder",type(creature)).
printed("Yellowjacket, Heartless Marauder",subtype(creature,"Human")).
printed("Yellowjacket, Heartless Marauder",subtype(creature,"Rogue")).
printed("Yellowjacket, Heartless Marauder",subtype(creature,"Villain")).
printed("Yellowjacket, Heartless Marauder",color(b)).
printed("Yellowjacket, Heartless Marauder",keyword("flying")).
printed("Yellowjacket, Heartless Marauder",ability(("Yellowjacket, Heartless Marauder",1))).
ability(("Yellowjacket, Heartless Marauder",1),triggered).
lasting(("Yellowjacket, Heartless Marauder",1)).
on_source(("Yellowjacket, Heartless Marauder",1)).
continuous(("Yellowjacket, Heartless Marauder",1),1,filter(target,anything),always).
change(("Yellowjacket, Heartless Marauder",1),1,boost(1,0)).
change(("Yellowjacket, Heartless Marauder",1),1,add(keyword("lifelink"))).
triggers(("Yellowjacket, Heartless Marauder",1),enters(filter(except(battlefield(you),self),subtype(creature,"Villain")))).
instruction(("Yellowjacket, Heartless Marauder",1),1,self,boost(1,0)).
instruction(("Yellowjacket, Heartless Marauder",1),1,self,grant("lifelink")).

card("Yenna, Redtooth Regent").
legal("Yenna, Redtooth Regent").
printed_size("Yenna, Redtooth Regent",4,4).
mana_value("Yenna, Redtooth Regent",4).
cost_symbol("Yenna, Redtooth Regent",1,g).
cost_symbol("Yenna, Redtooth Regent",2,w).
identity("Yenna, Redtooth Regent",w).
identity("Yenna, Redtooth Regent",g).
printed("Yenna, Redtooth Regent",supertype(legendary)).
printed("Yenna, Redtooth Regent",type(creature)).
printed("Yenna, Redtooth Regent",subtype(creature,"Elf")).
printed("Yenna, Redtooth Regent",subtype(creature,"Noble")).
printed("Yenna, Redtooth Regent",color(w)).
printed("Yenna, Redtooth Regent",color(g)).
printed("Yenna, Redtooth Regent",ability(("Yenna, Redtooth Regent",1))).
ability(("Yenna, Redtooth Regent",1),activated).
tap_cost(("Yenna, Redtooth Regent",1)).
targeted(("Yenna, Redtooth Regent",1)).
target(("Yenna, Redtooth Regent",1),1,1,1,roughly(permanent(filter(battlefield(you),type(enchantment))))).
instruction(("Yenna, Redtooth Regent",1),1,future,might(anything)).

card("Yennett, Cryptic Sovereign").
legal("Yennett, Cryptic Sovereign").
printed_size("Yennett, Cryptic Sovereign",3,5).
mana_value("Yennett, Cryptic Sovereign",5).
cost_symbol("Yennett, Cryptic Sovereign",1,w).
cost_symbol("Yennett, Cryptic Sovereign",2,u).
cost_symbol("Yennett, Cryptic Sovereign",3,b).
identity("Yennett, Cryptic Sovereign",w).
identity("Yennett, Cryptic Sovereign",u).
identity("Yennett, Cryptic Sovereign",b).
printed("Yennett, Cryptic Sovereign",supertype(legendary)).
printed("Yennett, Cryptic Sovereign",type(creature)).
printed("Yennett, Cryptic Sovereign",subtype(creature,"Sphinx")).
printed("Yennett, Cryptic Sovereign",color(w)).
printed("Yennett, Cryptic Sovereign",color(u)).
printed("Yennett, Cryptic Sovereign",color(b)).
printed("Yennett, Cryptic Sovereign",keyword("flying")).
printed("Yennett, Cryptic Sovereign",keyword("vigilance")).
printed("Yennett, Cryptic Sovereign",keyword("menace")).
printed("Yennett, Cryptic Sovereign",ability(("Yennett, Cryptic Sovereign",1))).
ability(("Yennett, Cryptic Sovereign",1),triggered).

card("Yes Man, Personal Securitron").
legal("Yes Man, Personal Securitron").
printed_size("Yes Man, Personal Securitron",2,2).
mana_value("Yes Man, Personal Securitron",3).
cost_symbol("Yes Man, Personal Securitron",1,w).
identity("Yes Man, Personal Securitron",w).
printed("Yes Man, Personal Securitron",supertype(legendary)).
printed("Yes Man, Personal Securitron",type(artifact)).
printed("Yes Man, Personal Securitron",type(creature)).
printed("Yes Man, Personal Securitron",subtype(creature,"Robot")).
printed("Yes Man, Personal Securitron",color(w)).
printed("Yes Man, Personal Securitron",ability(("Yes Man, Personal Securitron",1))).
ability(("Yes Man, Personal Securitron",1),activated).
tap_cost(("Yes Man, Personal Securitron",1)).
targeted(("Yes Man, Personal Securitron",1)).
lasting(("Yes Man, Personal Securitron",1)).
unmodelled(("Yes Man, Personal Securitron",1),control,filter(battlefield(everyone),anything)).
restriction(("Yes Man, Personal Securitron",1),only_if(your_turn)).
target(("Yes Man, Personal Securitron",1),1,1,1,player(opponents)).
instruction(("Yes Man, Personal Securitron",1),1,slot(1),might(control)).
instruction(("Yes Man, Personal Securitron",1),1,self,might(control)).
instruction(("Yes Man, Personal Securitron",1),1,future,might(counters)).
instruction(("Yes Man, Personal Securitron",1),1,game,might(cards)).
printed("Yes Man, Personal Securitron",ability(("Yes Man, Personal Securitron",2))).
ability(("Yes Man, Personal Securitron",2),triggered).
triggers(("Yes Man, Personal Securitron",2),leaves(filter(self,anything))).
instruction(("Yes Man, Personal Securitron",2),1,game,might(newcomers)).

card("Yet Another Aether Vortex").
mana_value("Yet Another Aether Vortex",5).
cost_symbol("Yet Another Aether Vortex",1,r).
cost_symbol("Yet Another Aether Vortex",2,r).
identity("Yet Another Aether Vortex",r).
printed("Yet Another Aether Vortex",type(enchantment)).
printed("Yet Another Aether Vortex",color(r)).
printed("Yet Another Aether Vortex",ability(("Yet Another Aether Vortex",1))).
ability(("Yet Another Aether Vortex",1),static).
continuous(("Yet Another Aether Vortex",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Yet Another Aether Vortex",1),1,add(keyword("haste"))).
printed("Yet Another Aether Vortex",ability(("Yet Another Aether Vortex",2))).
ability(("Yet Another Aether Vortex",2),static).
printed("Yet Another Aether Vortex",ability(("Yet Another Aether Vortex",3))).
ability(("Yet Another Aether Vortex",3),static).

card("Yet Another Night in Vegas").
mana_value("Yet Another Night in Vegas",4).
cost_symbol("Yet Another Night in Vegas",1,b).
cost_symbol("Yet Another Night in Vegas",2,b).
identity("Yet Another Night in Vegas",b).
printed("Yet Another Night in Vegas",type(enchantment)).
printed("Yet Another Night in Vegas",color(b)).
printed("Yet Another Night in Vegas",ability(("Yet Another Night in Vegas",1))).
ability(("Yet Another Night in Vegas",1),triggered).
lasting(("Yet Another Night in Vegas",1)).
continuous(("Yet Another Night in Vegas",1),1,filter(target,anything),always).
change(("Yet Another Night in Vegas",1),1,boost(1,0)).
change(("Yet Another Night in Vegas",1),1,add(keyword("menace"))).
may_trigger(("Yet Another Night in Vegas",1),turn_begins(you)).
target(("Yet Another Night in Vegas",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Yet Another Night in Vegas",1),1,uncounted).
instruction(("Yet Another Night in Vegas",1),1,future,might(anything)).

card("Yeva, Nature's Herald").
legal("Yeva, Nature's Herald").
printed_size("Yeva, Nature's Herald",4,4).
mana_value("Yeva, Nature's Herald",4).
cost_symbol("Yeva, Nature's Herald",1,g).
cost_symbol("Yeva, Nature's Herald",2,g).
identity("Yeva, Nature's Herald",g).
printed("Yeva, Nature's Herald",supertype(legendary)).
printed("Yeva, Nature's Herald",type(creature)).
printed("Yeva, Nature's Herald",subtype(creature,"Elf")).
printed("Yeva, Nature's Herald",subtype(creature,"Shaman")).
printed("Yeva, Nature's Herald",color(g)).
printed("Yeva, Nature's Herald",keyword("flash")).
printed("Yeva, Nature's Herald",ability(("Yeva, Nature's Herald",1))).
ability(("Yeva, Nature's Herald",1),static).

card("Yeva's Forcemage").
legal("Yeva's Forcemage").
printed_size("Yeva's Forcemage",2,2).
mana_value("Yeva's Forcemage",3).
cost_symbol("Yeva's Forcemage",1,g).
identity("Yeva's Forcemage",g).
printed("Yeva's Forcemage",type(creature)).
printed("Yeva's Forcemage",subtype(creature,"Elf")).
printed("Yeva's Forcemage",subtype(creature,"Shaman")).
printed("Yeva's Forcemage",color(g)).
printed("Yeva's Forcemage",ability(("Yeva's Forcemage",1))).
ability(("Yeva's Forcemage",1),triggered).
targeted(("Yeva's Forcemage",1)).
lasting(("Yeva's Forcemage",1)).
continuous(("Yeva's Forcemage",1),1,filter(target,anything),always).
change(("Yeva's Forcemage",1),1,boost(2,2)).
triggers(("Yeva's Forcemage",1),enters(filter(self,anything))).
target(("Yeva's Forcemage",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Yeva's Forcemage",1),1,slot(1),boost(2,2)).

card("Yew Spirit").
legal("Yew Spirit").
printed_size("Yew Spirit",3,3).
mana_value("Yew Spirit",5).
cost_symbol("Yew Spirit",1,g).
identity("Yew Spirit",g).
printed("Yew Spirit",type(creature)).
printed("Yew Spirit",subtype(creature,"Spirit")).
printed("Yew Spirit",subtype(creature,"Treefolk")).
printed("Yew Spirit",color(g)).
printed("Yew Spirit",ability(("Yew Spirit",1))).
ability(("Yew Spirit",1),activated).
lasting(("Yew Spirit",1)).
on_source(("Yew Spirit",1)).
unmodelled(("Yew Spirit",1),size,filter(target,anything)).
instruction(("Yew Spirit",1),1,self,might(brief(size))).

card("Yggdrasil, Rebirth Engine").
legal("Yggdrasil, Rebirth Engine").
mana_value("Yggdrasil, Rebirth Engine",3).
printed("Yggdrasil, Rebirth Engine",supertype(legendary)).
printed("Yggdrasil, Rebirth Engine",type(artifact)).
printed("Yggdrasil, Rebirth Engine",ability(("Yggdrasil, Rebirth Engine",1))).
ability(("Yggdrasil, Rebirth Engine",1),triggered).
triggers(("Yggdrasil, Rebirth Engine",1),enters(filter(self,anything))).
instruction(("Yggdrasil, Rebirth Engine",1),1,game,might(cards)).
printed("Yggdrasil, Rebirth Engine",ability(("Yggdrasil, Rebirth Engine",2))).
ability(("Yggdrasil, Rebirth Engine",2),activated).
tap_cost(("Yggdrasil, Rebirth Engine",2)).
instruction(("Yggdrasil, Rebirth Engine",2),1,game,might(cards)).
printed("Yggdrasil, Rebirth Engine",ability(("Yggdrasil, Rebirth Engine",3))).
ability(("Yggdrasil, Rebirth Engine",3),activated).
tap_cost(("Yggdrasil, Rebirth Engine",3)).
lasting(("Yggdrasil, Rebirth Engine",3)).
continuous(("Yggdrasil, Rebirth Engine",3),1,filter(target,anything),always).
change(("Yggdrasil, Rebirth Engine",3),1,add(keyword("haste"))).
instruction(("Yggdrasil, Rebirth Engine",3),1,future,might(anything)).

card("Ygra, Eater of All").
legal("Ygra, Eater of All").
printed_size("Ygra, Eater of All",6,6).
mana_value("Ygra, Eater of All",5).
cost_symbol("Ygra, Eater of All",1,b).
cost_symbol("Ygra, Eater of All",2,g).
identity("Ygra, Eater of All",b).
identity("Ygra, Eater of All",g).
printed("Ygra, Eater of All",supertype(legendary)).
printed("Ygra, Eater of All",type(creature)).
printed("Ygra, Eater of All",subtype(creature,"Elemental")).
printed("Ygra, Eater of All",subtype(creature,"Cat")).
printed("Ygra, Eater of All",color(b)).
printed("Ygra, Eater of All",color(g)).
printed("Ygra, Eater of All",keyword("ward")).
printed("Ygra, Eater of All",ability(("Ygra, Eater of All",1))).
ability(("Ygra, Eater of All",1),static).
ability(("Ygra, Eater of All",3),activated).
tap_cost(("Ygra, Eater of All",3)).
cost(("Ygra, Eater of All",3),give(sacrifice,1,filter(self,anything))).
instruction(("Ygra, Eater of All",3),1,players(you),gain_life(3)).
continuous(("Ygra, Eater of All",1),1,filter(except(battlefield(everyone),self),type(creature)),always).
change(("Ygra, Eater of All",1),1,add(subtype(artifact,"Food"))).
change(("Ygra, Eater of All",1),1,add(type(artifact))).
change(("Ygra, Eater of All",1),1,add(ability(("Ygra, Eater of All",3)))).
printed("Ygra, Eater of All",ability(("Ygra, Eater of All",2))).
ability(("Ygra, Eater of All",2),triggered).
triggers(("Ygra, Eater of All",2),dies(filter(battlefield(everyone),subtype(artifact,"Food")))).
instruction(("Ygra, Eater of All",2),1,self,put("+1/+1",2)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

