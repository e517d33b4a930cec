% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("A-Acererak the Archlich").
printed_size("A-Acererak the Archlich",5,5).
mana_value("A-Acererak the Archlich",3).
cost_symbol("A-Acererak the Archlich",1,b).
identity("A-Acererak the Archlich",b).
printed("A-Acererak the Archlich",supertype(legendary)).
printed("A-Acererak the Archlich",type(creature)).
printed("A-Acererak the Archlich",subtype(creature,"Zombie")).
printed("A-Acererak the Archlich",subtype(creature,"Wizard")).
printed("A-Acererak the Archlich",color(b)).
printed("A-Acererak the Archlich",ability(("A-Acererak the Archlich",1))).
ability(("A-Acererak the Archlich",1),triggered).
triggers(("A-Acererak the Archlich",1),enters(filter(self,anything))).
triggers_if(("A-Acererak the Archlich",1),unknown).
instruction(("A-Acererak the Archlich",1),1,future,might(anything)).
printed("A-Acererak the Archlich",ability(("A-Acererak the Archlich",2))).
ability(("A-Acererak the Archlich",2),triggered).

card("A-Akki Ronin").
printed_size("A-Akki Ronin",1,2).
mana_value("A-Akki Ronin",1).
cost_symbol("A-Akki Ronin",1,r).
identity("A-Akki Ronin",r).
printed("A-Akki Ronin",type(creature)).
printed("A-Akki Ronin",subtype(creature,"Goblin")).
printed("A-Akki Ronin",subtype(creature,"Samurai")).
printed("A-Akki Ronin",color(r)).
printed("A-Akki Ronin",ability(("A-Akki Ronin",1))).
ability(("A-Akki Ronin",1),triggered).

card("A-Alrund, God of the Cosmos").
printed_size("A-Alrund, God of the Cosmos",1,1).
mana_value("A-Alrund, God of the Cosmos",5).
cost_symbol("A-Alrund, God of the Cosmos",1,u).
cost_symbol("A-Alrund, God of the Cosmos",2,u).
identity("A-Alrund, God of the Cosmos",u).
printed("A-Alrund, God of the Cosmos",supertype(legendary)).
printed("A-Alrund, God of the Cosmos",type(creature)).
printed("A-Alrund, God of the Cosmos",subtype(creature,"God")).
printed("A-Alrund, God of the Cosmos",color(u)).
printed("A-Alrund, God of the Cosmos",ability(("A-Alrund, God of the Cosmos",1))).
ability(("A-Alrund, God of the Cosmos",1),static).
unmodelled(("A-Alrund, God of the Cosmos",1),size,filter(self,anything)).
printed("A-Alrund, God of the Cosmos",ability(("A-Alrund, God of the Cosmos",2))).
ability(("A-Alrund, God of the Cosmos",2),triggered).
may_trigger(("A-Alrund, God of the Cosmos",2),turn_ends(you)).
instruction(("A-Alrund, God of the Cosmos",2),1,game,might(cards)).
face_of("A-Alrund, God of the Cosmos","A-Alrund, God of the Cosmos // A-Hakka, Whispering Raven",1).

card("A-Alrund's Epiphany").
mana_value("A-Alrund's Epiphany",7).
cost_symbol("A-Alrund's Epiphany",1,u).
cost_symbol("A-Alrund's Epiphany",2,u).
identity("A-Alrund's Epiphany",u).
printed("A-Alrund's Epiphany",type(sorcery)).
printed("A-Alrund's Epiphany",color(u)).
printed("A-Alrund's Epiphany",keyword("foretell")).
printed("A-Alrund's Epiphany",ability(("A-Alrund's Epiphany",1))).
ability(("A-Alrund's Epiphany",1),spell).
instruction(("A-Alrund's Epiphany",1),1,game,might(newcomers)).
instruction(("A-Alrund's Epiphany",1),2,self,move(exile)).

card("A-Ancestral Katana").
mana_value("A-Ancestral Katana",2).
cost_symbol("A-Ancestral Katana",1,w).
identity("A-Ancestral Katana",w).
printed("A-Ancestral Katana",type(artifact)).
printed("A-Ancestral Katana",subtype(artifact,"Equipment")).
printed("A-Ancestral Katana",color(w)).
printed("A-Ancestral Katana",keyword("equip")).
printed("A-Ancestral Katana",ability(("A-Ancestral Katana",1))).
ability(("A-Ancestral Katana",1),triggered).
printed("A-Ancestral Katana",ability(("A-Ancestral Katana",2))).
ability(("A-Ancestral Katana",2),static).
ability(("A-Ancestral Katana",4),static).
continuous(("A-Ancestral Katana",2),1,filter(attached,anything),always).
change(("A-Ancestral Katana",2),1,boost(2,2)).
change(("A-Ancestral Katana",2),1,add(ability(("A-Ancestral Katana",4)))).
unmodelled(("A-Ancestral Katana",2),keyword("first strike"),filter(attached,anything)).
printed("A-Ancestral Katana",ability(("A-Ancestral Katana",3))).
ability(("A-Ancestral Katana",3),activated).
targeted(("A-Ancestral Katana",3)).
target(("A-Ancestral Katana",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("A-Ancestral Katana",3),1,slot(1),attach).

card("A-Ardent Dustspeaker").
printed_size("A-Ardent Dustspeaker",3,2).
mana_value("A-Ardent Dustspeaker",3).
cost_symbol("A-Ardent Dustspeaker",1,r).
identity("A-Ardent Dustspeaker",r).
printed("A-Ardent Dustspeaker",type(creature)).
printed("A-Ardent Dustspeaker",subtype(creature,"Minotaur")).
printed("A-Ardent Dustspeaker",subtype(creature,"Shaman")).
printed("A-Ardent Dustspeaker",color(r)).
printed("A-Ardent Dustspeaker",ability(("A-Ardent Dustspeaker",1))).
ability(("A-Ardent Dustspeaker",1),triggered).

card("A-Armory Veteran").
printed_size("A-Armory Veteran",2,2).
mana_value("A-Armory Veteran",2).
cost_symbol("A-Armory Veteran",1,r).
identity("A-Armory Veteran",r).
printed("A-Armory Veteran",type(creature)).
printed("A-Armory Veteran",subtype(creature,"Orc")).
printed("A-Armory Veteran",subtype(creature,"Warrior")).
printed("A-Armory Veteran",color(r)).
printed("A-Armory Veteran",keyword("ward")).
printed("A-Armory Veteran",ability(("A-Armory Veteran",1))).
ability(("A-Armory Veteran",1),static).
continuous(("A-Armory Veteran",1),1,filter(self,anything),exists(filter(only(self,equipped),anything))).
change(("A-Armory Veteran",1),1,add(keyword("menace"))).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("A-Asari Captain").
printed_size("A-Asari Captain",2,1).
mana_value("A-Asari Captain",3).
cost_symbol("A-Asari Captain",1,r).
cost_symbol("A-Asari Captain",2,w).
identity("A-Asari Captain",w).
identity("A-Asari Captain",r).
printed("A-Asari Captain",type(creature)).
printed("A-Asari Captain",subtype(creature,"Human")).
printed("A-Asari Captain",subtype(creature,"Samurai")).
printed("A-Asari Captain",color(w)).
printed("A-Asari Captain",color(r)).
printed("A-Asari Captain",keyword("trample")).
printed("A-Asari Captain",keyword("haste")).
printed("A-Asari Captain",ability(("A-Asari Captain",1))).
ability(("A-Asari Captain",1),triggered).
lasting(("A-Asari Captain",1)).
unmodelled(("A-Asari Captain",1),size,filter(target,anything)).

card("A-Baleful Beholder").
printed_size("A-Baleful Beholder",7,5).
mana_value("A-Baleful Beholder",6).
cost_symbol("A-Baleful Beholder",1,b).
cost_symbol("A-Baleful Beholder",2,b).
identity("A-Baleful Beholder",b).
printed("A-Baleful Beholder",type(creature)).
printed("A-Baleful Beholder",subtype(creature,"Beholder")).
printed("A-Baleful Beholder",color(b)).
printed("A-Baleful Beholder",ability(("A-Baleful Beholder",1))).
ability(("A-Baleful Beholder",1),triggered).
lasting(("A-Baleful Beholder",1)).
continuous(("A-Baleful Beholder",1),1,filter(battlefield(you),type(creature)),always).
change(("A-Baleful Beholder",1),1,add(keyword("menace"))).
triggers(("A-Baleful Beholder",1),enters(filter(self,anything))).
instruction(("A-Baleful Beholder",1),1,each(filter(battlefield(opponents),type(enchantment))),might(presence)).
instruction(("A-Baleful Beholder",1),1,game,might(cards)).
instruction(("A-Baleful Beholder",1),1,all,might(brief(traits))).

card("A-Base Camp").
printed("A-Base Camp",type(land)).
printed("A-Base Camp",ability(("A-Base Camp",1))).
ability(("A-Base Camp",1),activated).
tap_cost(("A-Base Camp",1)).
adds(("A-Base Camp",1),mana(c,1)).
instruction(("A-Base Camp",1),1,game,might(mana)).
printed("A-Base Camp",ability(("A-Base Camp",2))).
ability(("A-Base Camp",2),activated).
tap_cost(("A-Base Camp",2)).
adds(("A-Base Camp",2),mana(any_color,1)).
spending(("A-Base Camp",2),only_to(either(cast(either(either(either(subtype(creature,"Cleric"),subtype(creature,"Rogue")),subtype(creature,"Warrior")),subtype(creature,"Wizard"))),activate(either(either(either(subtype(creature,"Cleric"),subtype(creature,"Rogue")),subtype(creature,"Warrior")),subtype(creature,"Wizard")))))).
instruction(("A-Base Camp",2),1,game,might(mana)).

card("A-Bathe in Gold").
identity("A-Bathe in Gold",r).
unreadable("A-Bathe in Gold").
printed("A-Bathe in Gold",ability(("A-Bathe in Gold",1))).
ability(("A-Bathe in Gold",1),static).
unmodelled(("A-Bathe in Gold",1),colors,filter(self,anything)).
unmodelled(("A-Bathe in Gold",1),types,filter(self,anything)).
printed("A-Bathe in Gold",ability(("A-Bathe in Gold",2))).
ability(("A-Bathe in Gold",2),static).
unmodelled(("A-Bathe in Gold",2),mana,filter(self,anything)).
unmodelled(("A-Bathe in Gold",2),types,filter(battlefield(everyone),anything)).
unmodelled(("A-Bathe in Gold",2),colors,filter(battlefield(everyone),anything)).
unmodelled(("A-Bathe in Gold",2),abilities,filter(battlefield(everyone),anything)).
unmodelled(("A-Bathe in Gold",2),size,filter(battlefield(everyone),anything)).
unmodelled(("A-Bathe in Gold",2),name,filter(battlefield(everyone),anything)).
unmodelled(("A-Bathe in Gold",2),control,filter(battlefield(everyone),anything)).
unmodelled(("A-Bathe in Gold",2),mana_of_others,filter(battlefield(everyone),anything)).
face_of("A-Bathe in Gold","A-Young Red Dragon // A-Bathe in Gold",2).

card("A-Binding Geist").
printed_size("A-Binding Geist",2,1).
mana_value("A-Binding Geist",2).
cost_symbol("A-Binding Geist",1,u).
identity("A-Binding Geist",u).
printed("A-Binding Geist",type(creature)).
printed("A-Binding Geist",subtype(creature,"Spirit")).
printed("A-Binding Geist",color(u)).
printed("A-Binding Geist",keyword("disturb")).
printed("A-Binding Geist",ability(("A-Binding Geist",1))).
ability(("A-Binding Geist",1),triggered).
targeted(("A-Binding Geist",1)).
lasting(("A-Binding Geist",1)).
continuous(("A-Binding Geist",1),1,filter(target,anything),always).
change(("A-Binding Geist",1),1,boost(-2,0)).
face_of("A-Binding Geist","A-Binding Geist // A-Spectral Binding",1).

card("A-Blessed Hippogriff").
printed_size("A-Blessed Hippogriff",2,3).
mana_value("A-Blessed Hippogriff",4).
cost_symbol("A-Blessed Hippogriff",1,w).
identity("A-Blessed Hippogriff",w).
printed("A-Blessed Hippogriff",type(creature)).
printed("A-Blessed Hippogriff",subtype(creature,"Hippogriff")).
printed("A-Blessed Hippogriff",color(w)).
printed("A-Blessed Hippogriff",keyword("flying")).
printed("A-Blessed Hippogriff",ability(("A-Blessed Hippogriff",1))).
ability(("A-Blessed Hippogriff",1),triggered).
targeted(("A-Blessed Hippogriff",1)).
lasting(("A-Blessed Hippogriff",1)).
continuous(("A-Blessed Hippogriff",1),1,filter(target,anything),always).
change(("A-Blessed Hippogriff",1),1,add(keyword("flying"))).
face_of("A-Blessed Hippogriff","A-Blessed Hippogriff // A-Tyr's Blessing",1).

card("A-Blood Artist").
printed_size("A-Blood Artist",0,1).
mana_value("A-Blood Artist",2).
cost_symbol("A-Blood Artist",1,b).
identity("A-Blood Artist",b).
printed("A-Blood Artist",type(creature)).
printed("A-Blood Artist",subtype(creature,"Vampire")).
printed("A-Blood Artist",color(b)).
printed("A-Blood Artist",ability(("A-Blood Artist",1))).
ability(("A-Blood Artist",1),triggered).
targeted(("A-Blood Artist",1)).
triggers(("A-Blood Artist",1),dies(filter(self,anything))).
triggers(("A-Blood Artist",1),dies(filter(except(battlefield(everyone),self),type(creature)))).
target(("A-Blood Artist",1),1,1,1,player(opponents)).
instruction(("A-Blood Artist",1),1,slot(1),lose_life(1)).
instruction(("A-Blood Artist",1),2,players(you),gain_life(1)).

card("A-Bretagard Stronghold").
identity("A-Bretagard Stronghold",w).
identity("A-Bretagard Stronghold",g).
printed("A-Bretagard Stronghold",type(land)).
printed("A-Bretagard Stronghold",ability(("A-Bretagard Stronghold",1))).
ability(("A-Bretagard Stronghold",1),static).
on_entering(("A-Bretagard Stronghold",1)).
instruction(("A-Bretagard Stronghold",1),1,self,tap).
printed("A-Bretagard Stronghold",ability(("A-Bretagard Stronghold",2))).
ability(("A-Bretagard Stronghold",2),activated).
tap_cost(("A-Bretagard Stronghold",2)).
adds(("A-Bretagard Stronghold",2),mana(g,1)).
instruction(("A-Bretagard Stronghold",2),1,game,might(mana)).
printed("A-Bretagard Stronghold",ability(("A-Bretagard Stronghold",3))).
ability(("A-Bretagard Stronghold",3),activated).
tap_cost(("A-Bretagard Stronghold",3)).
targeted(("A-Bretagard Stronghold",3)).
lasting(("A-Bretagard Stronghold",3)).
continuous(("A-Bretagard Stronghold",3),1,filter(target,anything),always).
change(("A-Bretagard Stronghold",3),1,add(keyword("vigilance"))).
change(("A-Bretagard Stronghold",3),1,add(keyword("lifelink"))).
cost(("A-Bretagard Stronghold",3),give(sacrifice,1,filter(self,anything))).
target(("A-Bretagard Stronghold",3),1,1,2,permanent(filter(battlefield(you),type(creature)))).
instruction(("A-Bretagard Stronghold",3),1,future,might(anything)).

card("A-Briar Hydra").
printed_size("A-Briar Hydra",5,5).
mana_value("A-Briar Hydra",4).
cost_symbol("A-Briar Hydra",1,g).
identity("A-Briar Hydra",g).
printed("A-Briar Hydra",type(creature)).
printed("A-Briar Hydra",subtype(creature,"Plant")).
printed("A-Briar Hydra",subtype(creature,"Hydra")).
printed("A-Briar Hydra",color(g)).
printed("A-Briar Hydra",keyword("trample")).
printed("A-Briar Hydra",ability(("A-Briar Hydra",1))).
ability(("A-Briar Hydra",1),triggered).
targeted(("A-Briar Hydra",1)).

card("A-Brine Comber").
printed_size("A-Brine Comber",2,2).
mana_value("A-Brine Comber",3).
cost_symbol("A-Brine Comber",1,w).
cost_symbol("A-Brine Comber",2,u).
identity("A-Brine Comber",w).
identity("A-Brine Comber",u).
printed("A-Brine Comber",type(creature)).
printed("A-Brine Comber",subtype(creature,"Spirit")).
printed("A-Brine Comber",color(w)).
printed("A-Brine Comber",color(u)).
printed("A-Brine Comber",keyword("disturb")).
printed("A-Brine Comber",ability(("A-Brine Comber",1))).
ability(("A-Brine Comber",1),triggered).
may_trigger(("A-Brine Comber",1),enters(filter(battlefield(everyone),anything))).
may_trigger(("A-Brine Comber",1),targeted).
instruction(("A-Brine Comber",1),1,game,might(newcomers)).
face_of("A-Brine Comber","A-Brine Comber // A-Brinebound Gift",1).

card("A-Brinebound Gift").
mana_value("A-Brinebound Gift",3).
costless("A-Brinebound Gift").
identity("A-Brinebound Gift",w).
identity("A-Brinebound Gift",u).
printed("A-Brinebound Gift",type(enchantment)).
printed("A-Brinebound Gift",subtype(enchantment,"Aura")).
printed("A-Brinebound Gift",color(w)).
printed("A-Brinebound Gift",color(u)).
printed("A-Brinebound Gift",keyword("enchant")).
printed("A-Brinebound Gift",ability(("A-Brinebound Gift",1))).
ability(("A-Brinebound Gift",1),static).
enchants(("A-Brinebound Gift",1)).
target(("A-Brinebound Gift",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("A-Brinebound Gift",ability(("A-Brinebound Gift",2))).
ability(("A-Brinebound Gift",2),triggered).
triggers(("A-Brinebound Gift",2),enters(filter(self,anything))).
may_trigger(("A-Brinebound Gift",2),targeted(filter(attached,anything),everyone)).
instruction(("A-Brinebound Gift",2),1,game,might(newcomers)).
printed("A-Brinebound Gift",ability(("A-Brinebound Gift",3))).
ability(("A-Brinebound Gift",3),static).
governs(("A-Brinebound Gift",3),unread(leaving),filter(self,anything),always).
face_of("A-Brinebound Gift","A-Brine Comber // A-Brinebound Gift",2).

card("A-Bruenor Battlehammer").
printed_size("A-Bruenor Battlehammer",5,4).
mana_value("A-Bruenor Battlehammer",4).
cost_symbol("A-Bruenor Battlehammer",1,r).
cost_symbol("A-Bruenor Battlehammer",2,w).
identity("A-Bruenor Battlehammer",w).
identity("A-Bruenor Battlehammer",r).
printed("A-Bruenor Battlehammer",supertype(legendary)).
printed("A-Bruenor Battlehammer",type(creature)).
printed("A-Bruenor Battlehammer",subtype(creature,"Dwarf")).
printed("A-Bruenor Battlehammer",subtype(creature,"Warrior")).
printed("A-Bruenor Battlehammer",color(w)).
printed("A-Bruenor Battlehammer",color(r)).
printed("A-Bruenor Battlehammer",ability(("A-Bruenor Battlehammer",1))).
ability(("A-Bruenor Battlehammer",1),static).
unmodelled(("A-Bruenor Battlehammer",1),size,filter(battlefield(you),type(creature))).
printed("A-Bruenor Battlehammer",ability(("A-Bruenor Battlehammer",2))).
ability(("A-Bruenor Battlehammer",2),activated).
targeted(("A-Bruenor Battlehammer",2)).
restriction(("A-Bruenor Battlehammer",2),each_turn(1)).
target(("A-Bruenor Battlehammer",2),1,1,1,permanent(filter(battlefield(you),subtype(artifact,"Equipment")))).
target(("A-Bruenor Battlehammer",2),2,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("A-Bruenor Battlehammer",2),1,all,might(traits)).
instruction(("A-Bruenor Battlehammer",2),1,all,might(size)).
instruction(("A-Bruenor Battlehammer",2),1,all,might(presence)).

card("A-Buy Your Silence").
mana_value("A-Buy Your Silence",5).
cost_symbol("A-Buy Your Silence",1,w).
identity("A-Buy Your Silence",w).
printed("A-Buy Your Silence",type(instant)).
printed("A-Buy Your Silence",color(w)).
printed("A-Buy Your Silence",ability(("A-Buy Your Silence",1))).
ability(("A-Buy Your Silence",1),spell).
targeted(("A-Buy Your Silence",1)).
target(("A-Buy Your Silence",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("A-Buy Your Silence",1),1,slot(1),move(exile)).
instruction(("A-Buy Your Silence",1),2,game,might(newcomers)).

card("A-Cabaretti Charm").
mana_value("A-Cabaretti Charm",3).
cost_symbol("A-Cabaretti Charm",1,r).
cost_symbol("A-Cabaretti Charm",2,g).
cost_symbol("A-Cabaretti Charm",3,w).
identity("A-Cabaretti Charm",w).
identity("A-Cabaretti Charm",r).
identity("A-Cabaretti Charm",g).
printed("A-Cabaretti Charm",type(instant)).
printed("A-Cabaretti Charm",color(w)).
printed("A-Cabaretti Charm",color(r)).
printed("A-Cabaretti Charm",color(g)).
printed("A-Cabaretti Charm",ability(("A-Cabaretti Charm",1))).
ability(("A-Cabaretti Charm",1),spell).
targeted(("A-Cabaretti Charm",1)).
lasting(("A-Cabaretti Charm",1)).
continuous(("A-Cabaretti Charm",1),1,filter(battlefield(you),type(creature)),always).
change(("A-Cabaretti Charm",1),1,boost(1,1)).
change(("A-Cabaretti Charm",1),1,add(keyword("trample"))).
mode_target(("A-Cabaretti Charm",1),1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
target(("A-Cabaretti Charm",1),1,0,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
target_limit(("A-Cabaretti Charm",1),1,modal).
instruction(("A-Cabaretti Charm",1),1,slot(1),might(damage)).
instruction(("A-Cabaretti Charm",1),1,game,might(life)).
instruction(("A-Cabaretti Charm",1),1,all,might(brief(size))).
instruction(("A-Cabaretti Charm",1),1,all,might(brief(traits))).
instruction(("A-Cabaretti Charm",1),1,game,might(newcomers)).

card("A-Canopy Tactician").
printed_size("A-Canopy Tactician",3,4).
mana_value("A-Canopy Tactician",4).
cost_symbol("A-Canopy Tactician",1,g).
identity("A-Canopy Tactician",g).
printed("A-Canopy Tactician",type(creature)).
printed("A-Canopy Tactician",subtype(creature,"Elf")).
printed("A-Canopy Tactician",subtype(creature,"Warrior")).
printed("A-Canopy Tactician",color(g)).
printed("A-Canopy Tactician",ability(("A-Canopy Tactician",1))).
ability(("A-Canopy Tactician",1),static).
continuous(("A-Canopy Tactician",1),1,filter(except(battlefield(you),self),subtype(creature,"Elf")),always).
change(("A-Canopy Tactician",1),1,boost(1,1)).
printed("A-Canopy Tactician",ability(("A-Canopy Tactician",2))).
ability(("A-Canopy Tactician",2),activated).
tap_cost(("A-Canopy Tactician",2)).
adds(("A-Canopy Tactician",2),mana(g,3)).
instruction(("A-Canopy Tactician",2),1,game,might(mana)).

card("A-Capenna Express").
printed_size("A-Capenna Express",7,7).
mana_value("A-Capenna Express",4).
cost_symbol("A-Capenna Express",1,g).
identity("A-Capenna Express",g).
printed("A-Capenna Express",type(artifact)).
printed("A-Capenna Express",subtype(artifact,"Vehicle")).
printed("A-Capenna Express",color(g)).
printed("A-Capenna Express",keyword("crew")).
printed("A-Capenna Express",ability(("A-Capenna Express",1))).
ability(("A-Capenna Express",1),activated).
lasting(("A-Capenna Express",1)).
on_source(("A-Capenna Express",1)).
continuous(("A-Capenna Express",1),1,filter(target,anything),always).
change(("A-Capenna Express",1),1,add(type(artifact))).
change(("A-Capenna Express",1),1,add(type(creature))).
cost(("A-Capenna Express",1),give(sacrifice,1,filter(battlefield(everyone),subtype(artifact,"Treasure")))).
instruction(("A-Capenna Express",1),1,self,begin(turn)).
instruction(("A-Capenna Express",1),1,self,otherwise(brief(traits))).
instruction(("A-Capenna Express",1),1,self,otherwise(brief(size))).
instruction(("A-Capenna Express",1),1,self,otherwise(presence)).
instruction(("A-Capenna Express",1),1,self,otherwise(counters)).
printed("A-Capenna Express",ability(("A-Capenna Express",2))).
ability(("A-Capenna Express",2),activated).
lasting(("A-Capenna Express",2)).
on_source(("A-Capenna Express",2)).
continuous(("A-Capenna Express",2),1,filter(target,anything),always).
change(("A-Capenna Express",2),1,add(type(artifact))).
change(("A-Capenna Express",2),1,add(type(creature))).
cost(("A-Capenna Express",2),crew(3,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("A-Capenna Express",2),1,self,begin(turn)).
instruction(("A-Capenna Express",2),1,self,otherwise(brief(traits))).
instruction(("A-Capenna Express",2),1,self,otherwise(brief(size))).
instruction(("A-Capenna Express",2),1,self,otherwise(presence)).
instruction(("A-Capenna Express",2),1,self,otherwise(counters)).

card("A-Carnelian Orb of Dragonkind").
mana_value("A-Carnelian Orb of Dragonkind",3).
cost_symbol("A-Carnelian Orb of Dragonkind",1,r).
identity("A-Carnelian Orb of Dragonkind",r).
printed("A-Carnelian Orb of Dragonkind",type(artifact)).
printed("A-Carnelian Orb of Dragonkind",color(r)).
printed("A-Carnelian Orb of Dragonkind",ability(("A-Carnelian Orb of Dragonkind",1))).
ability(("A-Carnelian Orb of Dragonkind",1),activated).
tap_cost(("A-Carnelian Orb of Dragonkind",1)).
adds(("A-Carnelian Orb of Dragonkind",1),mana(any_color,1)).
lasting(("A-Carnelian Orb of Dragonkind",1)).
continuous(("A-Carnelian Orb of Dragonkind",1),1,filter(target,anything),always).
change(("A-Carnelian Orb of Dragonkind",1),1,add(keyword("haste"))).
instruction(("A-Carnelian Orb of Dragonkind",1),1,game,might(mana)).
instruction(("A-Carnelian Orb of Dragonkind",1),1,self,might(brief(traits))).

card("A-Case the Joint").
mana_value("A-Case the Joint",5).
cost_symbol("A-Case the Joint",1,u).
identity("A-Case the Joint",u).
printed("A-Case the Joint",type(sorcery)).
printed("A-Case the Joint",color(u)).
printed("A-Case the Joint",ability(("A-Case the Joint",1))).
ability(("A-Case the Joint",1),spell).
instruction(("A-Case the Joint",1),1,game,might(cards)).

card("A-Catlike Curiosity").
mana_value("A-Catlike Curiosity",2).
costless("A-Catlike Curiosity").
identity("A-Catlike Curiosity",u).
printed("A-Catlike Curiosity",type(enchantment)).
printed("A-Catlike Curiosity",subtype(enchantment,"Aura")).
printed("A-Catlike Curiosity",color(u)).
printed("A-Catlike Curiosity",keyword("enchant")).
printed("A-Catlike Curiosity",ability(("A-Catlike Curiosity",1))).
ability(("A-Catlike Curiosity",1),static).
enchants(("A-Catlike Curiosity",1)).
target(("A-Catlike Curiosity",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("A-Catlike Curiosity",ability(("A-Catlike Curiosity",2))).
ability(("A-Catlike Curiosity",2),static).
continuous(("A-Catlike Curiosity",2),1,filter(attached,anything),always).
change(("A-Catlike Curiosity",2),1,boost(1,1)).
printed("A-Catlike Curiosity",ability(("A-Catlike Curiosity",3))).
ability(("A-Catlike Curiosity",3),static).
ability(("A-Catlike Curiosity",5),triggered).
continuous(("A-Catlike Curiosity",3),1,filter(attached,anything),always).
change(("A-Catlike Curiosity",3),1,add(ability(("A-Catlike Curiosity",5)))).
printed("A-Catlike Curiosity",ability(("A-Catlike Curiosity",4))).
ability(("A-Catlike Curiosity",4),static).
governs(("A-Catlike Curiosity",4),unread(leaving),filter(self,anything),always).
face_of("A-Catlike Curiosity","A-Mischievous Catgeist // A-Catlike Curiosity",2).

card("A-Cauldron Familiar").
printed_size("A-Cauldron Familiar",1,1).
mana_value("A-Cauldron Familiar",1).
cost_symbol("A-Cauldron Familiar",1,b).
identity("A-Cauldron Familiar",b).
printed("A-Cauldron Familiar",type(creature)).
printed("A-Cauldron Familiar",subtype(creature,"Cat")).
printed("A-Cauldron Familiar",color(b)).
printed("A-Cauldron Familiar",ability(("A-Cauldron Familiar",1))).
ability(("A-Cauldron Familiar",1),static).
printed("A-Cauldron Familiar",ability(("A-Cauldron Familiar",2))).
ability(("A-Cauldron Familiar",2),triggered).
triggers(("A-Cauldron Familiar",2),enters(filter(self,anything))).
instruction(("A-Cauldron Familiar",2),1,players(opponents),lose_life(1)).
instruction(("A-Cauldron Familiar",2),2,players(you),gain_life(1)).
printed("A-Cauldron Familiar",ability(("A-Cauldron Familiar",3))).
ability(("A-Cauldron Familiar",3),activated).
cost(("A-Cauldron Familiar",3),give(sacrifice,1,filter(battlefield(everyone),subtype(artifact,"Food")))).
restriction(("A-Cauldron Familiar",3),elsewhere).

card("A-Celebrity Fencer").
printed_size("A-Celebrity Fencer",3,3).
mana_value("A-Celebrity Fencer",4).
cost_symbol("A-Celebrity Fencer",1,w).
identity("A-Celebrity Fencer",w).
printed("A-Celebrity Fencer",type(creature)).
printed("A-Celebrity Fencer",subtype(creature,"Elf")).
printed("A-Celebrity Fencer",subtype(creature,"Druid")).
printed("A-Celebrity Fencer",color(w)).
printed("A-Celebrity Fencer",ability(("A-Celebrity Fencer",1))).
ability(("A-Celebrity Fencer",1),triggered).
may_trigger(("A-Celebrity Fencer",1),enters(filter(except(battlefield(everyone),self),type(creature)))).
instruction(("A-Celebrity Fencer",1),1,self,put("+1/+1",1)).

card("A-Celestial Regulator").
printed_size("A-Celestial Regulator",1,4).
mana_value("A-Celestial Regulator",3).
cost_symbol("A-Celestial Regulator",1,w).
cost_symbol("A-Celestial Regulator",2,u).
identity("A-Celestial Regulator",w).
identity("A-Celestial Regulator",u).
printed("A-Celestial Regulator",type(creature)).
printed("A-Celestial Regulator",subtype(creature,"Angel")).
printed("A-Celestial Regulator",subtype(creature,"Advisor")).
printed("A-Celestial Regulator",color(w)).
printed("A-Celestial Regulator",color(u)).
printed("A-Celestial Regulator",keyword("flying")).
printed("A-Celestial Regulator",ability(("A-Celestial Regulator",1))).
ability(("A-Celestial Regulator",1),triggered).
targeted(("A-Celestial Regulator",1)).
triggers(("A-Celestial Regulator",1),enters(filter(self,anything))).
target(("A-Celestial Regulator",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("A-Celestial Regulator",1),1,self,might(tapped)).
instruction(("A-Celestial Regulator",1),1,slot(1),might(tapped)).
instruction(("A-Celestial Regulator",1),1,all,might(tapped)).
instruction(("A-Celestial Regulator",1),1,all,might(untapping)).

card("A Chaotic Night in Vegas").
mana_value("A Chaotic Night in Vegas",4).
cost_symbol("A Chaotic Night in Vegas",1,b).
cost_symbol("A Chaotic Night in Vegas",2,b).
identity("A Chaotic Night in Vegas",b).
printed("A Chaotic Night in Vegas",type(enchantment)).
printed("A Chaotic Night in Vegas",color(b)).
printed("A Chaotic Night in Vegas",ability(("A Chaotic Night in Vegas",1))).
ability(("A Chaotic Night in Vegas",1),triggered).
may_trigger(("A Chaotic Night in Vegas",1),turn_begins(you)).

card("A-Circle of the Land Druid").
printed_size("A-Circle of the Land Druid",2,1).
mana_value("A-Circle of the Land Druid",2).
cost_symbol("A-Circle of the Land Druid",1,g).
identity("A-Circle of the Land Druid",g).
printed("A-Circle of the Land Druid",type(creature)).
printed("A-Circle of the Land Druid",subtype(creature,"Gnome")).
printed("A-Circle of the Land Druid",subtype(creature,"Druid")).
printed("A-Circle of the Land Druid",color(g)).
printed("A-Circle of the Land Druid",ability(("A-Circle of the Land Druid",1))).
ability(("A-Circle of the Land Druid",1),triggered).
triggers(("A-Circle of the Land Druid",1),enters(filter(self,anything))).
instruction(("A-Circle of the Land Druid",1),1,game,might(cards)).
printed("A-Circle of the Land Druid",ability(("A-Circle of the Land Druid",2))).
ability(("A-Circle of the Land Druid",2),triggered).
targeted(("A-Circle of the Land Druid",2)).
triggers(("A-Circle of the Land Druid",2),dies(filter(self,anything))).
target(("A-Circle of the Land Druid",2),1,1,1,card(filter(graveyard(you),type(land)))).
instruction(("A-Circle of the Land Druid",2),1,slot(1),might(presence)).
instruction(("A-Circle of the Land Druid",2),1,game,might(cards)).

card("A-Circuit Mender").
printed_size("A-Circuit Mender",2,3).
mana_value("A-Circuit Mender",3).
printed("A-Circuit Mender",type(artifact)).
printed("A-Circuit Mender",type(creature)).
printed("A-Circuit Mender",subtype(creature,"Insect")).
printed("A-Circuit Mender",ability(("A-Circuit Mender",1))).
ability(("A-Circuit Mender",1),triggered).
triggers(("A-Circuit Mender",1),enters(filter(self,anything))).
instruction(("A-Circuit Mender",1),1,players(you),gain_life(3)).
printed("A-Circuit Mender",ability(("A-Circuit Mender",2))).
ability(("A-Circuit Mender",2),triggered).
triggers(("A-Circuit Mender",2),leaves(filter(self,anything))).
instruction(("A-Circuit Mender",2),1,game,draw).

card("A-Civil Servant").
printed_size("A-Civil Servant",2,3).
mana_value("A-Civil Servant",2).
cost_symbol("A-Civil Servant",1,g).
cost_symbol("A-Civil Servant",2,w).
identity("A-Civil Servant",w).
identity("A-Civil Servant",g).
printed("A-Civil Servant",type(creature)).
printed("A-Civil Servant",subtype(creature,"Cat")).
printed("A-Civil Servant",subtype(creature,"Citizen")).
printed("A-Civil Servant",color(w)).
printed("A-Civil Servant",color(g)).
printed("A-Civil Servant",ability(("A-Civil Servant",1))).
ability(("A-Civil Servant",1),triggered).
lasting(("A-Civil Servant",1)).
on_source(("A-Civil Servant",1)).
continuous(("A-Civil Servant",1),1,filter(target,anything),always).
change(("A-Civil Servant",1),1,boost(1,0)).
change(("A-Civil Servant",1),1,add(keyword("trample"))).

card("A-Cloister Gargoyle").
printed_size("A-Cloister Gargoyle",0,3).
mana_value("A-Cloister Gargoyle",2).
cost_symbol("A-Cloister Gargoyle",1,w).
identity("A-Cloister Gargoyle",w).
printed("A-Cloister Gargoyle",type(artifact)).
printed("A-Cloister Gargoyle",type(creature)).
printed("A-Cloister Gargoyle",subtype(creature,"Gargoyle")).
printed("A-Cloister Gargoyle",color(w)).
printed("A-Cloister Gargoyle",ability(("A-Cloister Gargoyle",1))).
ability(("A-Cloister Gargoyle",1),triggered).
triggers(("A-Cloister Gargoyle",1),enters(filter(self,anything))).
instruction(("A-Cloister Gargoyle",1),1,future,might(anything)).
printed("A-Cloister Gargoyle",ability(("A-Cloister Gargoyle",2))).
ability(("A-Cloister Gargoyle",2),static).
continuous(("A-Cloister Gargoyle",2),1,filter(self,anything),at_least(stat(you,"dungeons_completed"),1)).
change(("A-Cloister Gargoyle",2),1,boost(3,0)).
change(("A-Cloister Gargoyle",2),1,add(keyword("flying"))).

card("A-Cobbled Lancer").
printed_size("A-Cobbled Lancer",3,3).
mana_value("A-Cobbled Lancer",1).
cost_symbol("A-Cobbled Lancer",1,u).
identity("A-Cobbled Lancer",u).
printed("A-Cobbled Lancer",type(creature)).
printed("A-Cobbled Lancer",subtype(creature,"Zombie")).
printed("A-Cobbled Lancer",subtype(creature,"Horse")).
printed("A-Cobbled Lancer",color(u)).
printed("A-Cobbled Lancer",ability(("A-Cobbled Lancer",1))).
ability(("A-Cobbled Lancer",1),static).
on_casting(("A-Cobbled Lancer",1)).
cost(("A-Cobbled Lancer",1),give(exile,1,filter(graveyard(you),type(creature)))).
printed("A-Cobbled Lancer",ability(("A-Cobbled Lancer",2))).
ability(("A-Cobbled Lancer",2),activated).
cost(("A-Cobbled Lancer",2),give(exile,1,filter(self,anything))).
restriction(("A-Cobbled Lancer",2),elsewhere).

card("A Container of Booster Packs").
mana_value("A Container of Booster Packs",2).
printed("A Container of Booster Packs",type(artifact)).
printed("A Container of Booster Packs",ability(("A Container of Booster Packs",1))).
ability(("A Container of Booster Packs",1),activated).
tap_cost(("A Container of Booster Packs",1)).
cost(("A Container of Booster Packs",1),give(exile,1,filter(self,anything))).
instruction(("A Container of Booster Packs",1),1,game,might(cards)).

card("A-Cori-Steel Cutter").
mana_value("A-Cori-Steel Cutter",2).
cost_symbol("A-Cori-Steel Cutter",1,r).
identity("A-Cori-Steel Cutter",r).
printed("A-Cori-Steel Cutter",type(artifact)).
printed("A-Cori-Steel Cutter",subtype(artifact,"Equipment")).
printed("A-Cori-Steel Cutter",color(r)).
printed("A-Cori-Steel Cutter",keyword("equip")).
printed("A-Cori-Steel Cutter",ability(("A-Cori-Steel Cutter",1))).
ability(("A-Cori-Steel Cutter",1),static).
continuous(("A-Cori-Steel Cutter",1),1,filter(attached,anything),always).
change(("A-Cori-Steel Cutter",1),1,add(keyword("haste"))).
printed("A-Cori-Steel Cutter",ability(("A-Cori-Steel Cutter",2))).
ability(("A-Cori-Steel Cutter",2),triggered).
may_trigger(("A-Cori-Steel Cutter",2),cast(you,filter(self,anything))).
instruction(("A-Cori-Steel Cutter",2),1,game,might(newcomers)).
instruction(("A-Cori-Steel Cutter",2),1,all,might(traits)).
instruction(("A-Cori-Steel Cutter",2),1,all,might(size)).
instruction(("A-Cori-Steel Cutter",2),1,all,might(presence)).
printed("A-Cori-Steel Cutter",ability(("A-Cori-Steel Cutter",3))).
ability(("A-Cori-Steel Cutter",3),activated).
targeted(("A-Cori-Steel Cutter",3)).
target(("A-Cori-Steel Cutter",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("A-Cori-Steel Cutter",3),1,slot(1),attach).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("A-Cosmos Charger").
printed_size("A-Cosmos Charger",3,2).
mana_value("A-Cosmos Charger",3).
cost_symbol("A-Cosmos Charger",1,u).
identity("A-Cosmos Charger",u).
printed("A-Cosmos Charger",type(creature)).
printed("A-Cosmos Charger",subtype(creature,"Horse")).
printed("A-Cosmos Charger",subtype(creature,"Spirit")).
printed("A-Cosmos Charger",color(u)).
printed("A-Cosmos Charger",keyword("flash")).
printed("A-Cosmos Charger",keyword("flying")).
printed("A-Cosmos Charger",keyword("foretell")).
printed("A-Cosmos Charger",ability(("A-Cosmos Charger",1))).
ability(("A-Cosmos Charger",1),static).

card("A-Cosmos Elixir").
mana_value("A-Cosmos Elixir",4).
printed("A-Cosmos Elixir",type(artifact)).
printed("A-Cosmos Elixir",ability(("A-Cosmos Elixir",1))).
ability(("A-Cosmos Elixir",1),triggered).
may_trigger(("A-Cosmos Elixir",1),turn_ends(you)).
instruction(("A-Cosmos Elixir",1),1,game,might(life)).
instruction(("A-Cosmos Elixir",1),1,game,might(cards)).

card("A-Dawnbringer Cleric").
printed_size("A-Dawnbringer Cleric",1,4).
mana_value("A-Dawnbringer Cleric",2).
cost_symbol("A-Dawnbringer Cleric",1,w).
identity("A-Dawnbringer Cleric",w).
printed("A-Dawnbringer Cleric",type(creature)).
printed("A-Dawnbringer Cleric",subtype(creature,"Human")).
printed("A-Dawnbringer Cleric",subtype(creature,"Cleric")).
printed("A-Dawnbringer Cleric",color(w)).
printed("A-Dawnbringer Cleric",ability(("A-Dawnbringer Cleric",1))).
ability(("A-Dawnbringer Cleric",1),triggered).
targeted(("A-Dawnbringer Cleric",1)).
triggers(("A-Dawnbringer Cleric",1),enters(filter(self,anything))).
mode_target(("A-Dawnbringer Cleric",1),1,permanent(filter(battlefield(everyone),type(enchantment)))).
mode_target(("A-Dawnbringer Cleric",1),2,card(filter(graveyard(everyone),anything))).
target(("A-Dawnbringer Cleric",1),1,0,1,permanent(filter(battlefield(everyone),type(enchantment)))).
target(("A-Dawnbringer Cleric",1),1,0,1,card(filter(graveyard(everyone),anything))).
target_limit(("A-Dawnbringer Cleric",1),1,modal).
instruction(("A-Dawnbringer Cleric",1),1,game,might(life)).
instruction(("A-Dawnbringer Cleric",1),1,slot(1),might(presence)).
instruction(("A-Dawnbringer Cleric",1),1,game,might(cards)).

card("A-Deal Gone Bad").
mana_value("A-Deal Gone Bad",4).
cost_symbol("A-Deal Gone Bad",1,b).
identity("A-Deal Gone Bad",b).
printed("A-Deal Gone Bad",type(instant)).
printed("A-Deal Gone Bad",color(b)).
printed("A-Deal Gone Bad",ability(("A-Deal Gone Bad",1))).
ability(("A-Deal Gone Bad",1),spell).
targeted(("A-Deal Gone Bad",1)).
lasting(("A-Deal Gone Bad",1)).
continuous(("A-Deal Gone Bad",1),1,filter(target,anything),always).
change(("A-Deal Gone Bad",1),1,boost(-3,-3)).
target(("A-Deal Gone Bad",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("A-Deal Gone Bad",1),2,1,1,player(everyone)).
instruction(("A-Deal Gone Bad",1),1,slot(1),boost(-3,-3)).
instruction(("A-Deal Gone Bad",1),2,game,might(cards)).
instruction(("A-Deal Gone Bad",1),3,players(you),gain_life(3)).

card("A-Death-Priest of Myrkul").
printed_size("A-Death-Priest of Myrkul",3,3).
mana_value("A-Death-Priest of Myrkul",4).
cost_symbol("A-Death-Priest of Myrkul",1,b).
cost_symbol("A-Death-Priest of Myrkul",2,b).
identity("A-Death-Priest of Myrkul",b).
printed("A-Death-Priest of Myrkul",type(creature)).
printed("A-Death-Priest of Myrkul",subtype(creature,"Tiefling")).
printed("A-Death-Priest of Myrkul",subtype(creature,"Cleric")).
printed("A-Death-Priest of Myrkul",color(b)).
printed("A-Death-Priest of Myrkul",ability(("A-Death-Priest of Myrkul",1))).
ability(("A-Death-Priest of Myrkul",1),static).
continuous(("A-Death-Priest of Myrkul",1),1,filter(battlefield(you),either(either(subtype(creature,"Skeleton"),subtype(creature,"Vampire")),subtype(creature,"Zombie"))),always).
change(("A-Death-Priest of Myrkul",1),1,boost(1,1)).
printed("A-Death-Priest of Myrkul",ability(("A-Death-Priest of Myrkul",2))).
ability(("A-Death-Priest of Myrkul",2),triggered).
may_trigger(("A-Death-Priest of Myrkul",2),turn_ends(you)).
triggers_if(("A-Death-Priest of Myrkul",2),unknown).
instruction(("A-Death-Priest of Myrkul",2),1,game,might(newcomers)).

card("A-Demilich").
printed_size("A-Demilich",4,4).
mana_value("A-Demilich",4).
cost_symbol("A-Demilich",1,u).
cost_symbol("A-Demilich",2,u).
cost_symbol("A-Demilich",3,u).
cost_symbol("A-Demilich",4,u).
identity("A-Demilich",u).
printed("A-Demilich",type(creature)).
printed("A-Demilich",subtype(creature,"Skeleton")).
printed("A-Demilich",subtype(creature,"Wizard")).
printed("A-Demilich",color(u)).
printed("A-Demilich",ability(("A-Demilich",1))).
ability(("A-Demilich",1),static).
printed("A-Demilich",ability(("A-Demilich",2))).
ability(("A-Demilich",2),triggered).
targeted(("A-Demilich",2)).
printed("A-Demilich",ability(("A-Demilich",3))).
ability(("A-Demilich",3),static).

card("A-Demon's Due").
mana_value("A-Demon's Due",4).
cost_symbol("A-Demon's Due",1,b).
identity("A-Demon's Due",b).
printed("A-Demon's Due",type(instant)).
printed("A-Demon's Due",color(b)).
printed("A-Demon's Due",ability(("A-Demon's Due",1))).
ability(("A-Demon's Due",1),spell).
instruction(("A-Demon's Due",1),1,game,might(cards)).
instruction(("A-Demon's Due",1),2,players(you),lose_life(2)).

card("A-Departed Soulkeeper").
printed_size("A-Departed Soulkeeper",3,1).
mana_value("A-Departed Soulkeeper",2).
costless("A-Departed Soulkeeper").
identity("A-Departed Soulkeeper",w).
identity("A-Departed Soulkeeper",u).
printed("A-Departed Soulkeeper",type(creature)).
printed("A-Departed Soulkeeper",subtype(creature,"Spirit")).
printed("A-Departed Soulkeeper",color(w)).
printed("A-Departed Soulkeeper",color(u)).
printed("A-Departed Soulkeeper",keyword("flying")).
printed("A-Departed Soulkeeper",ability(("A-Departed Soulkeeper",1))).
ability(("A-Departed Soulkeeper",1),static).
governs(("A-Departed Soulkeeper",1),unread(leaving),filter(self,anything),always).
face_of("A-Departed Soulkeeper","A-Devoted Grafkeeper // A-Departed Soulkeeper",2).

card("A-Devoted Grafkeeper").
printed_size("A-Devoted Grafkeeper",2,2).
mana_value("A-Devoted Grafkeeper",2).
cost_symbol("A-Devoted Grafkeeper",1,w).
cost_symbol("A-Devoted Grafkeeper",2,u).
identity("A-Devoted Grafkeeper",w).
identity("A-Devoted Grafkeeper",u).
printed("A-Devoted Grafkeeper",type(creature)).
printed("A-Devoted Grafkeeper",subtype(creature,"Human")).
printed("A-Devoted Grafkeeper",subtype(creature,"Peasant")).
printed("A-Devoted Grafkeeper",color(w)).
printed("A-Devoted Grafkeeper",color(u)).
printed("A-Devoted Grafkeeper",keyword("disturb")).
printed("A-Devoted Grafkeeper",ability(("A-Devoted Grafkeeper",1))).
ability(("A-Devoted Grafkeeper",1),triggered).
triggers(("A-Devoted Grafkeeper",1),enters(filter(self,anything))).
instruction(("A-Devoted Grafkeeper",1),1,game,might(cards)).
printed("A-Devoted Grafkeeper",ability(("A-Devoted Grafkeeper",2))).
ability(("A-Devoted Grafkeeper",2),triggered).
targeted(("A-Devoted Grafkeeper",2)).
may_trigger(("A-Devoted Grafkeeper",2),cast(you,filter(self,anything))).
target(("A-Devoted Grafkeeper",2),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("A-Devoted Grafkeeper",2),1,slot(1),tap).
face_of("A-Devoted Grafkeeper","A-Devoted Grafkeeper // A-Departed Soulkeeper",1).

card("A Display of My Dark Power").
printed("A Display of My Dark Power",type(scheme)).
printed("A Display of My Dark Power",ability(("A Display of My Dark Power",1))).
ability(("A Display of My Dark Power",1),triggered).
lasting(("A Display of My Dark Power",1)).
tap_trigger(("A Display of My Dark Power",1),filter(battlefield(everyone),type(land)),always,tapped).
adds(("A Display of My Dark Power",1),mana(produced,1)).
receiver(("A Display of My Dark Power",1),tapper).

card("A-Dissonant Wave").
identity("A-Dissonant Wave",g).
unreadable("A-Dissonant Wave").
printed("A-Dissonant Wave",ability(("A-Dissonant Wave",1))).
ability(("A-Dissonant Wave",1),static).
unmodelled(("A-Dissonant Wave",1),colors,filter(self,anything)).
unmodelled(("A-Dissonant Wave",1),types,filter(self,anything)).
printed("A-Dissonant Wave",ability(("A-Dissonant Wave",2))).
ability(("A-Dissonant Wave",2),static).
unmodelled(("A-Dissonant Wave",2),mana,filter(self,anything)).
unmodelled(("A-Dissonant Wave",2),types,filter(battlefield(everyone),anything)).
unmodelled(("A-Dissonant Wave",2),colors,filter(battlefield(everyone),anything)).
unmodelled(("A-Dissonant Wave",2),abilities,filter(battlefield(everyone),anything)).
unmodelled(("A-Dissonant Wave",2),size,filter(battlefield(everyone),anything)).
unmodelled(("A-Dissonant Wave",2),name,filter(battlefield(everyone),anything)).
unmodelled(("A-Dissonant Wave",2),control,filter(battlefield(everyone),anything)).
unmodelled(("A-Dissonant Wave",2),mana_of_others,filter(battlefield(everyone),anything)).
face_of("A-Dissonant Wave","A-Emerald Dragon // A-Dissonant Wave",2).

card("A-Dokuchi Silencer").
printed_size("A-Dokuchi Silencer",2,1).
mana_value("A-Dokuchi Silencer",2).
cost_symbol("A-Dokuchi Silencer",1,b).
identity("A-Dokuchi Silencer",b).
printed("A-Dokuchi Silencer",type(creature)).
printed("A-Dokuchi Silencer",subtype(creature,"Human")).
printed("A-Dokuchi Silencer",subtype(creature,"Ninja")).
printed("A-Dokuchi Silencer",color(b)).
printed("A-Dokuchi Silencer",keyword("ninjutsu")).
printed("A-Dokuchi Silencer",ability(("A-Dokuchi Silencer",1))).
ability(("A-Dokuchi Silencer",1),triggered).

card("A-Dorothea, Vengeful Victim").
printed_size("A-Dorothea, Vengeful Victim",4,4).
mana_value("A-Dorothea, Vengeful Victim",2).
cost_symbol("A-Dorothea, Vengeful Victim",1,w).
cost_symbol("A-Dorothea, Vengeful Victim",2,u).
identity("A-Dorothea, Vengeful Victim",w).
identity("A-Dorothea, Vengeful Victim",u).
printed("A-Dorothea, Vengeful Victim",supertype(legendary)).
printed("A-Dorothea, Vengeful Victim",type(creature)).
printed("A-Dorothea, Vengeful Victim",subtype(creature,"Spirit")).
printed("A-Dorothea, Vengeful Victim",color(w)).
printed("A-Dorothea, Vengeful Victim",color(u)).
printed("A-Dorothea, Vengeful Victim",keyword("flying")).
printed("A-Dorothea, Vengeful Victim",keyword("disturb")).
printed("A-Dorothea, Vengeful Victim",ability(("A-Dorothea, Vengeful Victim",1))).
ability(("A-Dorothea, Vengeful Victim",1),triggered).
face_of("A-Dorothea, Vengeful Victim","A-Dorothea, Vengeful Victim // A-Dorothea's Retribution",1).

card("A-Dorothea's Retribution").
mana_value("A-Dorothea's Retribution",2).
costless("A-Dorothea's Retribution").
identity("A-Dorothea's Retribution",w).
identity("A-Dorothea's Retribution",u).
printed("A-Dorothea's Retribution",type(enchantment)).
printed("A-Dorothea's Retribution",subtype(enchantment,"Aura")).
printed("A-Dorothea's Retribution",color(w)).
printed("A-Dorothea's Retribution",color(u)).
printed("A-Dorothea's Retribution",keyword("enchant")).
printed("A-Dorothea's Retribution",ability(("A-Dorothea's Retribution",1))).
ability(("A-Dorothea's Retribution",1),static).
enchants(("A-Dorothea's Retribution",1)).
target(("A-Dorothea's Retribution",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("A-Dorothea's Retribution",ability(("A-Dorothea's Retribution",2))).
ability(("A-Dorothea's Retribution",2),static).
ability(("A-Dorothea's Retribution",4),triggered).
continuous(("A-Dorothea's Retribution",2),1,filter(attached,anything),always).
change(("A-Dorothea's Retribution",2),1,add(ability(("A-Dorothea's Retribution",4)))).
printed("A-Dorothea's Retribution",ability(("A-Dorothea's Retribution",3))).
ability(("A-Dorothea's Retribution",3),static).
governs(("A-Dorothea's Retribution",3),unread(leaving),filter(self,anything),always).
face_of("A-Dorothea's Retribution","A-Dorothea, Vengeful Victim // A-Dorothea's Retribution",2).

card("A-Dragonborn Looter").
printed_size("A-Dragonborn Looter",1,2).
mana_value("A-Dragonborn Looter",1).
cost_symbol("A-Dragonborn Looter",1,u).
identity("A-Dragonborn Looter",u).
printed("A-Dragonborn Looter",type(creature)).
printed("A-Dragonborn Looter",subtype(creature,"Dragon")).
printed("A-Dragonborn Looter",subtype(creature,"Rogue")).
printed("A-Dragonborn Looter",color(u)).
printed("A-Dragonborn Looter",ability(("A-Dragonborn Looter",1))).
ability(("A-Dragonborn Looter",1),activated).
tap_cost(("A-Dragonborn Looter",1)).
instruction(("A-Dragonborn Looter",1),1,game,draw).
instruction(("A-Dragonborn Looter",1),2,game,might(cards)).

card("A-Dragon's Rage Channeler").
printed_size("A-Dragon's Rage Channeler",1,1).
mana_value("A-Dragon's Rage Channeler",1).
cost_symbol("A-Dragon's Rage Channeler",1,r).
identity("A-Dragon's Rage Channeler",r).
printed("A-Dragon's Rage Channeler",type(creature)).
printed("A-Dragon's Rage Channeler",subtype(creature,"Human")).
printed("A-Dragon's Rage Channeler",subtype(creature,"Shaman")).
printed("A-Dragon's Rage Channeler",color(r)).
printed("A-Dragon's Rage Channeler",ability(("A-Dragon's Rage Channeler",1))).
ability(("A-Dragon's Rage Channeler",1),triggered).
triggers(("A-Dragon's Rage Channeler",1),cast(you,filter(self,non(type(creature))))).
instruction(("A-Dragon's Rage Channeler",1),1,game,might(cards)).
printed("A-Dragon's Rage Channeler",ability(("A-Dragon's Rage Channeler",2))).
ability(("A-Dragon's Rage Channeler",2),static).
continuous(("A-Dragon's Rage Channeler",2),1,filter(self,anything),at_least(variety(card_types,filter(graveyard(you),anything)),4)).
change(("A-Dragon's Rage Channeler",2),1,boost(2,0)).
change(("A-Dragon's Rage Channeler",2),1,add(keyword("flying"))).

card("A-Dreamshackle Geist").
printed_size("A-Dreamshackle Geist",3,2).
mana_value("A-Dreamshackle Geist",3).
cost_symbol("A-Dreamshackle Geist",1,u).
cost_symbol("A-Dreamshackle Geist",2,u).
identity("A-Dreamshackle Geist",u).
printed("A-Dreamshackle Geist",type(creature)).
printed("A-Dreamshackle Geist",subtype(creature,"Spirit")).
printed("A-Dreamshackle Geist",color(u)).
printed("A-Dreamshackle Geist",keyword("flying")).
printed("A-Dreamshackle Geist",ability(("A-Dreamshackle Geist",1))).
ability(("A-Dreamshackle Geist",1),triggered).
targeted(("A-Dreamshackle Geist",1)).
may_trigger(("A-Dreamshackle Geist",1),turn_ends(you)).
mode_target(("A-Dreamshackle Geist",1),1,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("A-Dreamshackle Geist",1),2,permanent(filter(battlefield(everyone),type(creature)))).
target(("A-Dreamshackle Geist",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("A-Dreamshackle Geist",1),1,modal).
instruction(("A-Dreamshackle Geist",1),1,slot(1),might(tapped)).
instruction(("A-Dreamshackle Geist",1),1,slot(1),might(untapping)).

card("A-Druid Class").
mana_value("A-Druid Class",2).
cost_symbol("A-Druid Class",1,g).
identity("A-Druid Class",g).
printed("A-Druid Class",type(enchantment)).
printed("A-Druid Class",subtype(enchantment,"Class")).
printed("A-Druid Class",color(g)).
printed("A-Druid Class",ability(("A-Druid Class",1))).
ability(("A-Druid Class",1),triggered).
may_trigger(("A-Druid Class",1),enters(filter(battlefield(everyone),type(land)))).
instruction(("A-Druid Class",1),1,players(you),gain_life(1)).
printed("A-Druid Class",ability(("A-Druid Class",2))).
ability(("A-Druid Class",2),activated).
instruction(("A-Druid Class",2),1,future,might(anything)).
printed("A-Druid Class",ability(("A-Druid Class",3))).
ability(("A-Druid Class",3),static).
printed("A-Druid Class",ability(("A-Druid Class",4))).
ability(("A-Druid Class",4),activated).
instruction(("A-Druid Class",4),1,future,might(anything)).
printed("A-Druid Class",ability(("A-Druid Class",5))).
ability(("A-Druid Class",5),static).
ability(("A-Druid Class",6),triggered).
targeted(("A-Druid Class",6)).
lasting(("A-Druid Class",6)).
ability(("A-Druid Class",7),static).
continuous(("A-Druid Class",6),1,filter(target,anything),always).
change(("A-Druid Class",6),1,add(type(creature))).
change(("A-Druid Class",6),1,add(keyword("haste"))).
change(("A-Druid Class",6),1,add(ability(("A-Druid Class",7)))).
unmodelled(("A-Druid Class",6),size,filter(target,anything)).
may_trigger(("A-Druid Class",6),effect).
target(("A-Druid Class",6),1,1,1,permanent(filter(battlefield(you),type(land)))).
instruction(("A-Druid Class",6),1,slot(1),begin(game)).
instruction(("A-Druid Class",6),1,slot(1),otherwise(traits)).
instruction(("A-Druid Class",6),1,slot(1),otherwise(size)).
instruction(("A-Druid Class",6),1,slot(1),otherwise(presence)).
instruction(("A-Druid Class",6),1,slot(1),otherwise(counters)).
continuous(("A-Druid Class",5),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),3)).
change(("A-Druid Class",5),1,add(ability(("A-Druid Class",6)))).

card("A-Druidic Ritual").
mana_value("A-Druidic Ritual",3).
cost_symbol("A-Druidic Ritual",1,g).
identity("A-Druidic Ritual",g).
printed("A-Druidic Ritual",type(sorcery)).
printed("A-Druidic Ritual",color(g)).
printed("A-Druidic Ritual",ability(("A-Druidic Ritual",1))).
ability(("A-Druidic Ritual",1),spell).
instruction(("A-Druidic Ritual",1),1,game,might(cards)).
instruction(("A-Druidic Ritual",1),1,all,might(presence)).

card("A-Dueling Coach").
printed_size("A-Dueling Coach",2,2).
mana_value("A-Dueling Coach",4).
cost_symbol("A-Dueling Coach",1,w).
identity("A-Dueling Coach",w).
printed("A-Dueling Coach",type(creature)).
printed("A-Dueling Coach",subtype(creature,"Human")).
printed("A-Dueling Coach",subtype(creature,"Monk")).
printed("A-Dueling Coach",color(w)).
printed("A-Dueling Coach",ability(("A-Dueling Coach",1))).
ability(("A-Dueling Coach",1),triggered).
targeted(("A-Dueling Coach",1)).
triggers(("A-Dueling Coach",1),enters(filter(self,anything))).
target(("A-Dueling Coach",1),1,1,2,permanent(filter(battlefield(you),type(creature)))).
instruction(("A-Dueling Coach",1),1,slot(1),might(counters)).
printed("A-Dueling Coach",ability(("A-Dueling Coach",2))).
ability(("A-Dueling Coach",2),activated).
tap_cost(("A-Dueling Coach",2)).
instruction(("A-Dueling Coach",2),1,each(filter(only(battlefield(you),counter("+1/+1")),type(creature))),put("+1/+1",1)).

card("A-Dungeon Descent").
printed("A-Dungeon Descent",type(land)).
printed("A-Dungeon Descent",ability(("A-Dungeon Descent",1))).
ability(("A-Dungeon Descent",1),activated).
tap_cost(("A-Dungeon Descent",1)).
adds(("A-Dungeon Descent",1),mana(c,1)).
instruction(("A-Dungeon Descent",1),1,game,might(mana)).
printed("A-Dungeon Descent",ability(("A-Dungeon Descent",2))).
ability(("A-Dungeon Descent",2),activated).
tap_cost(("A-Dungeon Descent",2)).
cost(("A-Dungeon Descent",2),give(tap,1,filter(battlefield(you),both(supertype(legendary),type(creature))))).
instruction(("A-Dungeon Descent",2),1,future,might(anything)).

card("A-Dwarfhold Champion").
printed_size("A-Dwarfhold Champion",3,1).
mana_value("A-Dwarfhold Champion",2).
cost_symbol("A-Dwarfhold Champion",1,w).
identity("A-Dwarfhold Champion",w).
printed("A-Dwarfhold Champion",type(creature)).
printed("A-Dwarfhold Champion",subtype(creature,"Dwarf")).
printed("A-Dwarfhold Champion",subtype(creature,"Warrior")).
printed("A-Dwarfhold Champion",color(w)).
printed("A-Dwarfhold Champion",keyword("ward")).
printed("A-Dwarfhold Champion",ability(("A-Dwarfhold Champion",1))).
ability(("A-Dwarfhold Champion",1),static).
continuous(("A-Dwarfhold Champion",1),1,filter(self,anything),exists(filter(only(self,equipped),anything))).
change(("A-Dwarfhold Champion",1),1,boost(0,2)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("A-Earthquake Dragon").
printed_size("A-Earthquake Dragon",10,10).
mana_value("A-Earthquake Dragon",15).
cost_symbol("A-Earthquake Dragon",1,g).
identity("A-Earthquake Dragon",g).
printed("A-Earthquake Dragon",type(creature)).
printed("A-Earthquake Dragon",subtype(creature,"Elemental")).
printed("A-Earthquake Dragon",subtype(creature,"Dragon")).
printed("A-Earthquake Dragon",color(g)).
printed("A-Earthquake Dragon",keyword("flying")).
printed("A-Earthquake Dragon",keyword("trample")).
printed("A-Earthquake Dragon",ability(("A-Earthquake Dragon",1))).
ability(("A-Earthquake Dragon",1),static).
printed("A-Earthquake Dragon",ability(("A-Earthquake Dragon",2))).
ability(("A-Earthquake Dragon",2),activated).
cost(("A-Earthquake Dragon",2),give(sacrifice,1,filter(battlefield(everyone),type(land)))).
restriction(("A-Earthquake Dragon",2),elsewhere).

card("A-Eiganjo Exemplar").
printed_size("A-Eiganjo Exemplar",1,1).
mana_value("A-Eiganjo Exemplar",1).
cost_symbol("A-Eiganjo Exemplar",1,w).
identity("A-Eiganjo Exemplar",w).
printed("A-Eiganjo Exemplar",type(enchantment)).
printed("A-Eiganjo Exemplar",type(creature)).
printed("A-Eiganjo Exemplar",subtype(creature,"Human")).
printed("A-Eiganjo Exemplar",subtype(creature,"Samurai")).
printed("A-Eiganjo Exemplar",color(w)).
printed("A-Eiganjo Exemplar",ability(("A-Eiganjo Exemplar",1))).
ability(("A-Eiganjo Exemplar",1),triggered).
lasting(("A-Eiganjo Exemplar",1)).
continuous(("A-Eiganjo Exemplar",1),1,filter(target,anything),always).
change(("A-Eiganjo Exemplar",1),1,boost(1,1)).

card("A-Elderfang Ritualist").
printed_size("A-Elderfang Ritualist",3,1).
mana_value("A-Elderfang Ritualist",2).
cost_symbol("A-Elderfang Ritualist",1,b).
identity("A-Elderfang Ritualist",b).
printed("A-Elderfang Ritualist",type(creature)).
printed("A-Elderfang Ritualist",subtype(creature,"Elf")).
printed("A-Elderfang Ritualist",subtype(creature,"Cleric")).
printed("A-Elderfang Ritualist",color(b)).
printed("A-Elderfang Ritualist",ability(("A-Elderfang Ritualist",1))).
ability(("A-Elderfang Ritualist",1),triggered).
targeted(("A-Elderfang Ritualist",1)).
triggers(("A-Elderfang Ritualist",1),dies(filter(self,anything))).
target(("A-Elderfang Ritualist",1),1,1,1,card(filter(graveyard(you),either(subtype(creature,"Elf"),subtype(planeswalker,"Tyvar"))))).
target_limit(("A-Elderfang Ritualist",1),1,not_source).
instruction(("A-Elderfang Ritualist",1),1,self,might(presence)).
instruction(("A-Elderfang Ritualist",1),1,game,might(cards)).
instruction(("A-Elderfang Ritualist",1),1,slot(1),might(presence)).

card("A-Elderleaf Mentor").
printed_size("A-Elderleaf Mentor",2,2).
mana_value("A-Elderleaf Mentor",3).
cost_symbol("A-Elderleaf Mentor",1,g).
identity("A-Elderleaf Mentor",g).
printed("A-Elderleaf Mentor",type(creature)).
printed("A-Elderleaf Mentor",subtype(creature,"Elf")).
printed("A-Elderleaf Mentor",subtype(creature,"Warrior")).
printed("A-Elderleaf Mentor",color(g)).
printed("A-Elderleaf Mentor",ability(("A-Elderleaf Mentor",1))).
ability(("A-Elderleaf Mentor",1),triggered).
triggers(("A-Elderleaf Mentor",1),enters(filter(self,anything))).
instruction(("A-Elderleaf Mentor",1),1,game,might(newcomers)).

card("A-Ellywick Tumblestrum").
mana_value("A-Ellywick Tumblestrum",4).
cost_symbol("A-Ellywick Tumblestrum",1,g).
cost_symbol("A-Ellywick Tumblestrum",2,g).
identity("A-Ellywick Tumblestrum",g).
printed("A-Ellywick Tumblestrum",supertype(legendary)).
printed("A-Ellywick Tumblestrum",type(planeswalker)).
printed("A-Ellywick Tumblestrum",subtype(planeswalker,"Ellywick")).
printed("A-Ellywick Tumblestrum",color(g)).
printed("A-Ellywick Tumblestrum",ability(("A-Ellywick Tumblestrum",1))).
ability(("A-Ellywick Tumblestrum",1),loyalty).
cost(("A-Ellywick Tumblestrum",1),put("loyalty",1)).
instruction(("A-Ellywick Tumblestrum",1),1,future,might(anything)).
printed("A-Ellywick Tumblestrum",ability(("A-Ellywick Tumblestrum",2))).
ability(("A-Ellywick Tumblestrum",2),loyalty).
cost(("A-Ellywick Tumblestrum",2),remove("loyalty",2)).
instruction(("A-Ellywick Tumblestrum",2),1,game,might(cards)).
instruction(("A-Ellywick Tumblestrum",2),1,game,might(life)).
printed("A-Ellywick Tumblestrum",ability(("A-Ellywick Tumblestrum",3))).
ability(("A-Ellywick Tumblestrum",3),loyalty).
lasting(("A-Ellywick Tumblestrum",3)).
emblem(("A-Ellywick Tumblestrum",3)).
continuous(("A-Ellywick Tumblestrum",3),1,filter(battlefield(you),type(creature)),always).
change(("A-Ellywick Tumblestrum",3),1,add(keyword("trample"))).
change(("A-Ellywick Tumblestrum",3),1,add(keyword("haste"))).
unmodelled(("A-Ellywick Tumblestrum",3),size,filter(battlefield(you),type(creature))).
cost(("A-Ellywick Tumblestrum",3),remove("loyalty",6)).
instruction(("A-Ellywick Tumblestrum",3),1,future,might(anything)).
starts_with("A-Ellywick Tumblestrum","loyalty",4).

card("A-Elven Bow").
mana_value("A-Elven Bow",1).
cost_symbol("A-Elven Bow",1,g).
identity("A-Elven Bow",g).
printed("A-Elven Bow",type(artifact)).
printed("A-Elven Bow",subtype(artifact,"Equipment")).
printed("A-Elven Bow",color(g)).
printed("A-Elven Bow",keyword("equip")).
printed("A-Elven Bow",ability(("A-Elven Bow",1))).
ability(("A-Elven Bow",1),triggered).
triggers(("A-Elven Bow",1),enters(filter(self,anything))).
instruction(("A-Elven Bow",1),1,game,might(newcomers)).
instruction(("A-Elven Bow",1),1,all,might(traits)).
instruction(("A-Elven Bow",1),1,all,might(size)).
instruction(("A-Elven Bow",1),1,all,might(presence)).
printed("A-Elven Bow",ability(("A-Elven Bow",2))).
ability(("A-Elven Bow",2),static).
continuous(("A-Elven Bow",2),1,filter(attached,anything),always).
change(("A-Elven Bow",2),1,boost(1,2)).
change(("A-Elven Bow",2),1,add(keyword("reach"))).
printed("A-Elven Bow",ability(("A-Elven Bow",3))).
ability(("A-Elven Bow",3),activated).
targeted(("A-Elven Bow",3)).
target(("A-Elven Bow",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("A-Elven Bow",3),1,slot(1),attach).

card("A-Emerald Dragon").
printed_size("A-Emerald Dragon",4,4).
mana_value("A-Emerald Dragon",6).
cost_symbol("A-Emerald Dragon",1,g).
cost_symbol("A-Emerald Dragon",2,g).
identity("A-Emerald Dragon",g).
printed("A-Emerald Dragon",type(creature)).
printed("A-Emerald Dragon",subtype(creature,"Dragon")).
printed("A-Emerald Dragon",color(g)).
printed("A-Emerald Dragon",keyword("flying")).
printed("A-Emerald Dragon",keyword("ward")).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).
face_of("A-Emerald Dragon","A-Emerald Dragon // A-Dissonant Wave",1).

card("A-Excavation Explosion").
mana_value("A-Excavation Explosion",3).
cost_symbol("A-Excavation Explosion",1,r).
identity("A-Excavation Explosion",r).
printed("A-Excavation Explosion",type(instant)).
printed("A-Excavation Explosion",color(r)).
printed("A-Excavation Explosion",ability(("A-Excavation Explosion",1))).
ability(("A-Excavation Explosion",1),spell).
targeted(("A-Excavation Explosion",1)).
target(("A-Excavation Explosion",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("A-Excavation Explosion",1),1,slot(1),damage(4)).
instruction(("A-Excavation Explosion",1),2,game,might(newcomers)).

card("A-Exhibition Magician").
printed_size("A-Exhibition Magician",2,2).
mana_value("A-Exhibition Magician",3).
cost_symbol("A-Exhibition Magician",1,r).
identity("A-Exhibition Magician",r).
printed("A-Exhibition Magician",type(creature)).
printed("A-Exhibition Magician",subtype(creature,"Human")).
printed("A-Exhibition Magician",subtype(creature,"Wizard")).
printed("A-Exhibition Magician",color(r)).
printed("A-Exhibition Magician",ability(("A-Exhibition Magician",1))).
ability(("A-Exhibition Magician",1),triggered).
triggers(("A-Exhibition Magician",1),enters(filter(self,anything))).
instruction(("A-Exhibition Magician",1),1,game,might(newcomers)).

card("A-Eyes of the Beholder").
mana_value("A-Eyes of the Beholder",5).
cost_symbol("A-Eyes of the Beholder",1,b).
cost_symbol("A-Eyes of the Beholder",2,b).
identity("A-Eyes of the Beholder",b).
printed("A-Eyes of the Beholder",type(instant)).
printed("A-Eyes of the Beholder",color(b)).
printed("A-Eyes of the Beholder",ability(("A-Eyes of the Beholder",1))).
ability(("A-Eyes of the Beholder",1),spell).
targeted(("A-Eyes of the Beholder",1)).
lasting(("A-Eyes of the Beholder",1)).
continuous(("A-Eyes of the Beholder",1),1,filter(target,anything),always).
change(("A-Eyes of the Beholder",1),1,boost(-11,-11)).
target(("A-Eyes of the Beholder",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("A-Eyes of the Beholder",1),1,slot(1),boost(-11,-11)).

card("A-Falcon Abomination").
printed_size("A-Falcon Abomination",2,2).
mana_value("A-Falcon Abomination",3).
cost_symbol("A-Falcon Abomination",1,u).
identity("A-Falcon Abomination",u).
printed("A-Falcon Abomination",type(creature)).
printed("A-Falcon Abomination",subtype(creature,"Zombie")).
printed("A-Falcon Abomination",subtype(creature,"Bird")).
printed("A-Falcon Abomination",color(u)).
printed("A-Falcon Abomination",keyword("flash")).
printed("A-Falcon Abomination",keyword("flying")).
printed("A-Falcon Abomination",ability(("A-Falcon Abomination",1))).
ability(("A-Falcon Abomination",1),triggered).
triggers(("A-Falcon Abomination",1),enters(filter(self,anything))).
instruction(("A-Falcon Abomination",1),1,game,might(newcomers)).

card("A-Fall of the Impostor").
mana_value("A-Fall of the Impostor",2).
cost_symbol("A-Fall of the Impostor",1,g).
cost_symbol("A-Fall of the Impostor",2,w).
identity("A-Fall of the Impostor",w).
identity("A-Fall of the Impostor",g).
printed("A-Fall of the Impostor",type(enchantment)).
printed("A-Fall of the Impostor",subtype(enchantment,"Saga")).
printed("A-Fall of the Impostor",color(w)).
printed("A-Fall of the Impostor",color(g)).
printed("A-Fall of the Impostor",ability(("A-Fall of the Impostor",1))).
ability(("A-Fall of the Impostor",1),triggered).
targeted(("A-Fall of the Impostor",1)).
triggers(("A-Fall of the Impostor",1),enters(filter(self,anything))).
may_trigger(("A-Fall of the Impostor",1),turn_begins(you)).
may_trigger(("A-Fall of the Impostor",1),more_lore).
target(("A-Fall of the Impostor",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("A-Fall of the Impostor",1),1,slot(1),put("+1/+1",1)).
printed("A-Fall of the Impostor",ability(("A-Fall of the Impostor",2))).
ability(("A-Fall of the Impostor",2),triggered).
targeted(("A-Fall of the Impostor",2)).
may_trigger(("A-Fall of the Impostor",2),turn_begins(you)).
may_trigger(("A-Fall of the Impostor",2),more_lore).
target(("A-Fall of the Impostor",2),1,1,1,unknown).
instruction(("A-Fall of the Impostor",2),1,all,might(presence)).
instruction(("A-Fall of the Impostor",2),1,game,might(cards)).
starts_with("A-Fall of the Impostor","lore",1).

card("A-Fates' Reversal").
mana_value("A-Fates' Reversal",1).
cost_symbol("A-Fates' Reversal",1,b).
identity("A-Fates' Reversal",b).
printed("A-Fates' Reversal",type(sorcery)).
printed("A-Fates' Reversal",color(b)).
printed("A-Fates' Reversal",ability(("A-Fates' Reversal",1))).
ability(("A-Fates' Reversal",1),spell).
targeted(("A-Fates' Reversal",1)).
target(("A-Fates' Reversal",1),1,0,1,card(filter(graveyard(you),type(creature)))).
instruction(("A-Fates' Reversal",1),1,future,might(anything)).

card("A-Find the Path").
mana_value("A-Find the Path",3).
cost_symbol("A-Find the Path",1,g).
identity("A-Find the Path",g).
printed("A-Find the Path",type(enchantment)).
printed("A-Find the Path",subtype(enchantment,"Aura")).
printed("A-Find the Path",color(g)).
printed("A-Find the Path",keyword("enchant")).
printed("A-Find the Path",ability(("A-Find the Path",1))).
ability(("A-Find the Path",1),static).
enchants(("A-Find the Path",1)).
target(("A-Find the Path",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
printed("A-Find the Path",ability(("A-Find the Path",2))).
ability(("A-Find the Path",2),triggered).
triggers(("A-Find the Path",2),enters(filter(self,anything))).
instruction(("A-Find the Path",2),1,future,might(anything)).
printed("A-Find the Path",ability(("A-Find the Path",3))).
ability(("A-Find the Path",3),static).
ability(("A-Find the Path",4),activated).
tap_cost(("A-Find the Path",4)).
adds(("A-Find the Path",4),mana(any_color,2)).
instruction(("A-Find the Path",4),1,game,might(mana)).
continuous(("A-Find the Path",3),1,filter(attached,anything),always).
change(("A-Find the Path",3),1,add(ability(("A-Find the Path",4)))).

card("A-Forge Boss").
printed_size("A-Forge Boss",4,4).
mana_value("A-Forge Boss",4).
cost_symbol("A-Forge Boss",1,b).
cost_symbol("A-Forge Boss",2,r).
identity("A-Forge Boss",b).
identity("A-Forge Boss",r).
printed("A-Forge Boss",type(creature)).
printed("A-Forge Boss",subtype(creature,"Human")).
printed("A-Forge Boss",subtype(creature,"Warrior")).
printed("A-Forge Boss",color(b)).
printed("A-Forge Boss",color(r)).
printed("A-Forge Boss",ability(("A-Forge Boss",1))).
ability(("A-Forge Boss",1),triggered).
may_trigger(("A-Forge Boss",1),leaves(filter(battlefield(everyone),anything))).
instruction(("A-Forge Boss",1),1,players(opponents),damage(2)).

card("A-Futurist Operative").
printed_size("A-Futurist Operative",0,4).
mana_value("A-Futurist Operative",1).
cost_symbol("A-Futurist Operative",1,u).
identity("A-Futurist Operative",u).
printed("A-Futurist Operative",type(creature)).
printed("A-Futurist Operative",subtype(creature,"Human")).
printed("A-Futurist Operative",subtype(creature,"Ninja")).
printed("A-Futurist Operative",color(u)).
printed("A-Futurist Operative",ability(("A-Futurist Operative",1))).
ability(("A-Futurist Operative",1),static).
continuous(("A-Futurist Operative",1),1,filter(self,anything),exists(filter(only(self,tapped),anything))).
change(("A-Futurist Operative",1),1,clear(subtypes(creature))).
change(("A-Futurist Operative",1),1,add(subtype(creature,"Human"))).
change(("A-Futurist Operative",1),1,add(subtype(creature,"Citizen"))).
change(("A-Futurist Operative",1),1,set_size(1,1)).
governs(("A-Futurist Operative",1),unread(shrinking),filter(self,anything),always).
printed("A-Futurist Operative",ability(("A-Futurist Operative",2))).
ability(("A-Futurist Operative",2),activated).
instruction(("A-Futurist Operative",2),1,self,untap).

card("A-Galvanic Discharge").
mana_value("A-Galvanic Discharge",1).
cost_symbol("A-Galvanic Discharge",1,r).
identity("A-Galvanic Discharge",r).
printed("A-Galvanic Discharge",type(instant)).
printed("A-Galvanic Discharge",color(r)).
printed("A-Galvanic Discharge",ability(("A-Galvanic Discharge",1))).
ability(("A-Galvanic Discharge",1),spell).
targeted(("A-Galvanic Discharge",1)).
target(("A-Galvanic Discharge",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("A-Galvanic Discharge",1),1,game,might(life)).
instruction(("A-Galvanic Discharge",1),1,slot(1),might(damage)).

card("A-Geological Appraiser").
printed_size("A-Geological Appraiser",3,2).
mana_value("A-Geological Appraiser",5).
cost_symbol("A-Geological Appraiser",1,r).
cost_symbol("A-Geological Appraiser",2,r).
identity("A-Geological Appraiser",r).
printed("A-Geological Appraiser",type(creature)).
printed("A-Geological Appraiser",subtype(creature,"Human")).
printed("A-Geological Appraiser",subtype(creature,"Artificer")).
printed("A-Geological Appraiser",color(r)).
printed("A-Geological Appraiser",ability(("A-Geological Appraiser",1))).
ability(("A-Geological Appraiser",1),triggered).
triggers(("A-Geological Appraiser",1),enters(filter(self,anything))).
triggers_if(("A-Geological Appraiser",1),exists(filter(only(self,mark("cast")),anything))).
instruction(("A-Geological Appraiser",1),1,future,might(anything)).

card("A-Geology Enthusiast").
printed_size("A-Geology Enthusiast",3,4).
mana_value("A-Geology Enthusiast",4).
cost_symbol("A-Geology Enthusiast",1,u).
cost_symbol("A-Geology Enthusiast",2,u).
identity("A-Geology Enthusiast",u).
printed("A-Geology Enthusiast",type(creature)).
printed("A-Geology Enthusiast",subtype(creature,"Human")).
printed("A-Geology Enthusiast",subtype(creature,"Artificer")).
printed("A-Geology Enthusiast",color(u)).
printed("A-Geology Enthusiast",keyword("vigilance")).
printed("A-Geology Enthusiast",ability(("A-Geology Enthusiast",1))).
ability(("A-Geology Enthusiast",1),triggered).
may_trigger(("A-Geology Enthusiast",1),turn_ends(you)).
instruction(("A-Geology Enthusiast",1),1,game,might(newcomers)).
printed("A-Geology Enthusiast",ability(("A-Geology Enthusiast",2))).
ability(("A-Geology Enthusiast",2),activated).
instruction(("A-Geology Enthusiast",2),1,game,draw).
instruction(("A-Geology Enthusiast",2),2,self,put("+1/+1",1)).

card("A Girl and Her Dogs").
printed_size("A Girl and Her Dogs",3,3).
mana_value("A Girl and Her Dogs",5).
cost_symbol("A Girl and Her Dogs",1,w).
identity("A Girl and Her Dogs",w).
printed("A Girl and Her Dogs",type(creature)).
printed("A Girl and Her Dogs",subtype(creature,"Human")).
printed("A Girl and Her Dogs",color(w)).
printed("A Girl and Her Dogs",ability(("A Girl and Her Dogs",1))).
ability(("A Girl and Her Dogs",1),triggered).
may_trigger(("A Girl and Her Dogs",1),enters(filter(self,anything))).
may_trigger(("A Girl and Her Dogs",1),turn_begins(you)).
instruction(("A Girl and Her Dogs",1),1,game,might(newcomers)).
printed("A Girl and Her Dogs",ability(("A Girl and Her Dogs",2))).
ability(("A Girl and Her Dogs",2),triggered).
lasting(("A Girl and Her Dogs",2)).
on_source(("A Girl and Her Dogs",2)).
unmodelled(("A Girl and Her Dogs",2),size,filter(target,anything)).

card("A-Glamorous Outlaw").
printed_size("A-Glamorous Outlaw",4,5).
mana_value("A-Glamorous Outlaw",6).
cost_symbol("A-Glamorous Outlaw",1,u).
cost_symbol("A-Glamorous Outlaw",2,b).
cost_symbol("A-Glamorous Outlaw",3,r).
identity("A-Glamorous Outlaw",u).
identity("A-Glamorous Outlaw",b).
identity("A-Glamorous Outlaw",r).
printed("A-Glamorous Outlaw",type(creature)).
printed("A-Glamorous Outlaw",subtype(creature,"Vampire")).
printed("A-Glamorous Outlaw",subtype(creature,"Rogue")).
printed("A-Glamorous Outlaw",color(u)).
printed("A-Glamorous Outlaw",color(b)).
printed("A-Glamorous Outlaw",color(r)).
printed("A-Glamorous Outlaw",ability(("A-Glamorous Outlaw",1))).
ability(("A-Glamorous Outlaw",1),triggered).
triggers(("A-Glamorous Outlaw",1),enters(filter(self,anything))).
instruction(("A-Glamorous Outlaw",1),1,players(opponents),damage(2)).
instruction(("A-Glamorous Outlaw",1),2,players(you),gain_life(2)).
printed("A-Glamorous Outlaw",ability(("A-Glamorous Outlaw",2))).
ability(("A-Glamorous Outlaw",2),activated).
targeted(("A-Glamorous Outlaw",2)).
lasting(("A-Glamorous Outlaw",2)).
ability(("A-Glamorous Outlaw",3),activated).
tap_cost(("A-Glamorous Outlaw",3)).
adds(("A-Glamorous Outlaw",3),mana(or(or(u,b),r),1)).
instruction(("A-Glamorous Outlaw",3),1,game,might(mana)).
continuous(("A-Glamorous Outlaw",2),1,filter(target,anything),always).
change(("A-Glamorous Outlaw",2),1,add(ability(("A-Glamorous Outlaw",3)))).
cost(("A-Glamorous Outlaw",2),give(exile,1,filter(self,anything))).
restriction(("A-Glamorous Outlaw",2),elsewhere).

card("A-Glittermonger").
printed_size("A-Glittermonger",2,4).
mana_value("A-Glittermonger",4).
cost_symbol("A-Glittermonger",1,g).
identity("A-Glittermonger",g).
printed("A-Glittermonger",type(creature)).
printed("A-Glittermonger",subtype(creature,"Elf")).
printed("A-Glittermonger",subtype(creature,"Rogue")).
printed("A-Glittermonger",color(g)).
printed("A-Glittermonger",ability(("A-Glittermonger",1))).
ability(("A-Glittermonger",1),activated).
tap_cost(("A-Glittermonger",1)).
instruction(("A-Glittermonger",1),1,game,might(newcomers)).

card("A-Gnarlid Colony").
printed_size("A-Gnarlid Colony",2,2).
mana_value("A-Gnarlid Colony",2).
cost_symbol("A-Gnarlid Colony",1,g).
identity("A-Gnarlid Colony",g).
printed("A-Gnarlid Colony",type(creature)).
printed("A-Gnarlid Colony",subtype(creature,"Beast")).
printed("A-Gnarlid Colony",color(g)).
printed("A-Gnarlid Colony",keyword("kicker")).
printed("A-Gnarlid Colony",ability(("A-Gnarlid Colony",1))).
ability(("A-Gnarlid Colony",1),static).
on_entering(("A-Gnarlid Colony",1)).
instruction(("A-Gnarlid Colony",1),1,self,put("+1/+1",4)).
guard(("A-Gnarlid Colony",1),1,only_if(exists(filter(only(self,mark("kicked")),anything)))).
printed("A-Gnarlid Colony",ability(("A-Gnarlid Colony",2))).
ability(("A-Gnarlid Colony",2),static).
continuous(("A-Gnarlid Colony",2),1,filter(only(battlefield(you),counter("+1/+1")),type(creature)),always).
change(("A-Gnarlid Colony",2),1,add(keyword("trample"))).

card("A-Goggles of Night").
mana_value("A-Goggles of Night",2).
cost_symbol("A-Goggles of Night",1,u).
identity("A-Goggles of Night",u).
printed("A-Goggles of Night",type(artifact)).
printed("A-Goggles of Night",subtype(artifact,"Equipment")).
printed("A-Goggles of Night",color(u)).
printed("A-Goggles of Night",keyword("equip")).
printed("A-Goggles of Night",ability(("A-Goggles of Night",1))).
ability(("A-Goggles of Night",1),triggered).
printed("A-Goggles of Night",ability(("A-Goggles of Night",2))).
ability(("A-Goggles of Night",2),activated).
targeted(("A-Goggles of Night",2)).
target(("A-Goggles of Night",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("A-Goggles of Night",2),1,slot(1),attach).

card("A Golden Opportunity").
mana_value("A Golden Opportunity",3).
cost_symbol("A Golden Opportunity",1,g).
identity("A Golden Opportunity",g).
printed("A Golden Opportunity",type(enchantment)).
printed("A Golden Opportunity",subtype(enchantment,"Saga")).
printed("A Golden Opportunity",color(g)).
printed("A Golden Opportunity",ability(("A Golden Opportunity",1))).
ability(("A Golden Opportunity",1),triggered).
triggers(("A Golden Opportunity",1),enters(filter(self,anything))).
instruction(("A Golden Opportunity",1),1,future,might(anything)).
printed("A Golden Opportunity",ability(("A Golden Opportunity",2))).
ability(("A Golden Opportunity",2),triggered).
may_trigger(("A Golden Opportunity",2),turn_begins(you)).
may_trigger(("A Golden Opportunity",2),more_lore).
instruction(("A Golden Opportunity",2),1,future,might(anything)).
starts_with("A Golden Opportunity","lore",1).

card("A-Goma Fada Vanguard").
printed_size("A-Goma Fada Vanguard",2,2).
mana_value("A-Goma Fada Vanguard",2).
cost_symbol("A-Goma Fada Vanguard",1,r).
identity("A-Goma Fada Vanguard",r).
printed("A-Goma Fada Vanguard",type(creature)).
printed("A-Goma Fada Vanguard",subtype(creature,"Human")).
printed("A-Goma Fada Vanguard",subtype(creature,"Warrior")).
printed("A-Goma Fada Vanguard",color(r)).
printed("A-Goma Fada Vanguard",ability(("A-Goma Fada Vanguard",1))).
ability(("A-Goma Fada Vanguard",1),triggered).
targeted(("A-Goma Fada Vanguard",1)).

card("A Good Day to Pie").
legal("A Good Day to Pie").
mana_value("A Good Day to Pie",2).
cost_symbol("A Good Day to Pie",1,w).
identity("A Good Day to Pie",w).
printed("A Good Day to Pie",type(instant)).
printed("A Good Day to Pie",color(w)).
printed("A Good Day to Pie",ability(("A Good Day to Pie",1))).
ability(("A Good Day to Pie",1),spell).
targeted(("A Good Day to Pie",1)).
target(("A Good Day to Pie",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("A Good Day to Pie",1),1,slot(1),tap).
instruction(("A Good Day to Pie",1),2,future,might(presence)).
instruction(("A Good Day to Pie",1),2,game,might(cards)).

card("A Good Thing").
mana_value("A Good Thing",6).
cost_symbol("A Good Thing",1,w).
cost_symbol("A Good Thing",2,b).
identity("A Good Thing",w).
identity("A Good Thing",b).
printed("A Good Thing",type(enchantment)).
printed("A Good Thing",color(w)).
printed("A Good Thing",color(b)).
printed("A Good Thing",ability(("A Good Thing",1))).
ability(("A Good Thing",1),static).
printed("A Good Thing",ability(("A Good Thing",2))).
ability(("A Good Thing",2),triggered).
may_trigger(("A Good Thing",2),turn_begins(you)).
instruction(("A Good Thing",2),1,game,might(life)).
instruction(("A Good Thing",2),1,self,might(traits)).
instruction(("A Good Thing",2),1,game,might(rules)).

card("A-Graveyard Shift").
mana_value("A-Graveyard Shift",5).
cost_symbol("A-Graveyard Shift",1,b).
identity("A-Graveyard Shift",b).
printed("A-Graveyard Shift",type(sorcery)).
printed("A-Graveyard Shift",color(b)).
printed("A-Graveyard Shift",ability(("A-Graveyard Shift",1))).
ability(("A-Graveyard Shift",1),spell).
targeted(("A-Graveyard Shift",1)).
target(("A-Graveyard Shift",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("A-Graveyard Shift",1),1,future,might(anything)).

card("A-Guide of Souls").
printed_size("A-Guide of Souls",1,2).
mana_value("A-Guide of Souls",1).
cost_symbol("A-Guide of Souls",1,w).
identity("A-Guide of Souls",w).
printed("A-Guide of Souls",type(creature)).
printed("A-Guide of Souls",subtype(creature,"Human")).
printed("A-Guide of Souls",subtype(creature,"Cleric")).
printed("A-Guide of Souls",color(w)).
printed("A-Guide of Souls",ability(("A-Guide of Souls",1))).
ability(("A-Guide of Souls",1),triggered).
triggers(("A-Guide of Souls",1),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(("A-Guide of Souls",1),1,game,might(life)).
printed("A-Guide of Souls",ability(("A-Guide of Souls",2))).
ability(("A-Guide of Souls",2),triggered).
lasting(("A-Guide of Souls",2)).
continuous(("A-Guide of Souls",2),1,filter(target,anything),always).
change(("A-Guide of Souls",2),1,add(subtype(creature,"Angel"))).

card("A-Guildsworn Prowler").
printed_size("A-Guildsworn Prowler",1,1).
mana_value("A-Guildsworn Prowler",2).
cost_symbol("A-Guildsworn Prowler",1,b).
identity("A-Guildsworn Prowler",b).
printed("A-Guildsworn Prowler",type(creature)).
printed("A-Guildsworn Prowler",subtype(creature,"Tiefling")).
printed("A-Guildsworn Prowler",subtype(creature,"Rogue")).
printed("A-Guildsworn Prowler",subtype(creature,"Assassin")).
printed("A-Guildsworn Prowler",color(b)).
printed("A-Guildsworn Prowler",keyword("deathtouch")).
printed("A-Guildsworn Prowler",ability(("A-Guildsworn Prowler",1))).
ability(("A-Guildsworn Prowler",1),triggered).
triggers(("A-Guildsworn Prowler",1),dies(filter(self,anything))).
triggers_if(("A-Guildsworn Prowler",1),unknown).
instruction(("A-Guildsworn Prowler",1),1,game,draw).

card("A-Gutter Shortcut").
mana_value("A-Gutter Shortcut",3).
costless("A-Gutter Shortcut").
identity("A-Gutter Shortcut",u).
printed("A-Gutter Shortcut",type(enchantment)).
printed("A-Gutter Shortcut",subtype(enchantment,"Aura")).
printed("A-Gutter Shortcut",color(u)).
printed("A-Gutter Shortcut",keyword("enchant")).
printed("A-Gutter Shortcut",ability(("A-Gutter Shortcut",1))).
ability(("A-Gutter Shortcut",1),static).
enchants(("A-Gutter Shortcut",1)).
target(("A-Gutter Shortcut",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("A-Gutter Shortcut",ability(("A-Gutter Shortcut",2))).
ability(("A-Gutter Shortcut",2),static).
continuous(("A-Gutter Shortcut",2),1,filter(attached,anything),always).
change(("A-Gutter Shortcut",2),1,boost(3,0)).
printed("A-Gutter Shortcut",ability(("A-Gutter Shortcut",3))).
ability(("A-Gutter Shortcut",3),static).
governs(("A-Gutter Shortcut",3),unread(leaving),filter(self,anything),always).
face_of("A-Gutter Shortcut","A-Gutter Skulker // A-Gutter Shortcut",2).

card("A-Gutter Skulker").
printed_size("A-Gutter Skulker",3,3).
mana_value("A-Gutter Skulker",3).
cost_symbol("A-Gutter Skulker",1,u).
identity("A-Gutter Skulker",u).
printed("A-Gutter Skulker",type(creature)).
printed("A-Gutter Skulker",subtype(creature,"Spirit")).
printed("A-Gutter Skulker",color(u)).
printed("A-Gutter Skulker",keyword("disturb")).
printed("A-Gutter Skulker",ability(("A-Gutter Skulker",1))).
ability(("A-Gutter Skulker",1),static).
face_of("A-Gutter Skulker","A-Gutter Skulker // A-Gutter Shortcut",1).

card("A-Hagra Constrictor").
printed_size("A-Hagra Constrictor",0,0).
mana_value("A-Hagra Constrictor",2).
cost_symbol("A-Hagra Constrictor",1,b).
identity("A-Hagra Constrictor",b).
printed("A-Hagra Constrictor",type(creature)).
printed("A-Hagra Constrictor",subtype(creature,"Snake")).
printed("A-Hagra Constrictor",color(b)).
printed("A-Hagra Constrictor",ability(("A-Hagra Constrictor",1))).
ability(("A-Hagra Constrictor",1),static).
on_entering(("A-Hagra Constrictor",1)).
instruction(("A-Hagra Constrictor",1),1,self,put("+1/+1",2)).
printed("A-Hagra Constrictor",ability(("A-Hagra Constrictor",2))).
ability(("A-Hagra Constrictor",2),static).
continuous(("A-Hagra Constrictor",2),1,filter(only(battlefield(you),counter("+1/+1")),type(creature)),always).
change(("A-Hagra Constrictor",2),1,add(keyword("menace"))).
frail("A-Hagra Constrictor").

card("A-Hakka, Whispering Raven").
printed_size("A-Hakka, Whispering Raven",3,3).
mana_value("A-Hakka, Whispering Raven",2).
cost_symbol("A-Hakka, Whispering Raven",1,u).
identity("A-Hakka, Whispering Raven",u).
printed("A-Hakka, Whispering Raven",supertype(legendary)).
printed("A-Hakka, Whispering Raven",type(creature)).
printed("A-Hakka, Whispering Raven",subtype(creature,"Bird")).
printed("A-Hakka, Whispering Raven",color(u)).
printed("A-Hakka, Whispering Raven",keyword("flying")).
printed("A-Hakka, Whispering Raven",ability(("A-Hakka, Whispering Raven",1))).
ability(("A-Hakka, Whispering Raven",1),triggered).
face_of("A-Hakka, Whispering Raven","A-Alrund, God of the Cosmos // A-Hakka, Whispering Raven",2).

card("A-Hall of Tagsin").
printed("A-Hall of Tagsin",type(land)).
printed("A-Hall of Tagsin",ability(("A-Hall of Tagsin",1))).
ability(("A-Hall of Tagsin",1),activated).
tap_cost(("A-Hall of Tagsin",1)).
adds(("A-Hall of Tagsin",1),mana(c,1)).
instruction(("A-Hall of Tagsin",1),1,game,might(mana)).
printed("A-Hall of Tagsin",ability(("A-Hall of Tagsin",2))).
ability(("A-Hall of Tagsin",2),activated).
tap_cost(("A-Hall of Tagsin",2)).
adds(("A-Hall of Tagsin",2),mana(any_color,1)).
instruction(("A-Hall of Tagsin",2),1,game,might(mana)).
printed("A-Hall of Tagsin",ability(("A-Hall of Tagsin",3))).
ability(("A-Hall of Tagsin",3),activated).
tap_cost(("A-Hall of Tagsin",3)).
instruction(("A-Hall of Tagsin",3),1,game,might(newcomers)).

card("A-Harald, King of Skemfar").
printed_size("A-Harald, King of Skemfar",3,2).
mana_value("A-Harald, King of Skemfar",3).
cost_symbol("A-Harald, King of Skemfar",1,b).
cost_symbol("A-Harald, King of Skemfar",2,g).
identity("A-Harald, King of Skemfar",b).
identity("A-Harald, King of Skemfar",g).
printed("A-Harald, King of Skemfar",supertype(legendary)).
printed("A-Harald, King of Skemfar",type(creature)).
printed("A-Harald, King of Skemfar",subtype(creature,"Elf")).
printed("A-Harald, King of Skemfar",subtype(creature,"Warrior")).
printed("A-Harald, King of Skemfar",color(b)).
printed("A-Harald, King of Skemfar",color(g)).
printed("A-Harald, King of Skemfar",keyword("menace")).
printed("A-Harald, King of Skemfar",ability(("A-Harald, King of Skemfar",1))).
ability(("A-Harald, King of Skemfar",1),triggered).
triggers(("A-Harald, King of Skemfar",1),enters(filter(self,anything))).
instruction(("A-Harald, King of Skemfar",1),1,game,might(cards)).

card("A-Harald Unites the Elves").
mana_value("A-Harald Unites the Elves",4).
cost_symbol("A-Harald Unites the Elves",1,b).
cost_symbol("A-Harald Unites the Elves",2,g).
identity("A-Harald Unites the Elves",b).
identity("A-Harald Unites the Elves",g).
printed("A-Harald Unites the Elves",type(enchantment)).
printed("A-Harald Unites the Elves",subtype(enchantment,"Saga")).
printed("A-Harald Unites the Elves",color(b)).
printed("A-Harald Unites the Elves",color(g)).
printed("A-Harald Unites the Elves",ability(("A-Harald Unites the Elves",1))).
ability(("A-Harald Unites the Elves",1),triggered).
triggers(("A-Harald Unites the Elves",1),enters(filter(self,anything))).
instruction(("A-Harald Unites the Elves",1),1,future,might(anything)).
printed("A-Harald Unites the Elves",ability(("A-Harald Unites the Elves",2))).
ability(("A-Harald Unites the Elves",2),triggered).
may_trigger(("A-Harald Unites the Elves",2),turn_begins(you)).
may_trigger(("A-Harald Unites the Elves",2),more_lore).
instruction(("A-Harald Unites the Elves",2),1,each(filter(battlefield(you),subtype(creature,"Elf"))),put("+1/+1",1)).
printed("A-Harald Unites the Elves",ability(("A-Harald Unites the Elves",3))).
ability(("A-Harald Unites the Elves",3),triggered).
lasting(("A-Harald Unites the Elves",3)).
unmodelled(("A-Harald Unites the Elves",3),size,filter(target,anything)).
may_trigger(("A-Harald Unites the Elves",3),turn_begins(you)).
may_trigger(("A-Harald Unites the Elves",3),more_lore).
target(("A-Harald Unites the Elves",3),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("A-Harald Unites the Elves",3),1,future,might(size)).
instruction(("A-Harald Unites the Elves",3),1,future,might(presence)).
starts_with("A-Harald Unites the Elves","lore",1).

card("A-Haywire Mite").
printed_size("A-Haywire Mite",1,2).
mana_value("A-Haywire Mite",1).
identity("A-Haywire Mite",g).
printed("A-Haywire Mite",type(artifact)).
printed("A-Haywire Mite",type(creature)).
printed("A-Haywire Mite",subtype(creature,"Insect")).
printed("A-Haywire Mite",ability(("A-Haywire Mite",1))).
ability(("A-Haywire Mite",1),triggered).
triggers(("A-Haywire Mite",1),dies(filter(self,anything))).
instruction(("A-Haywire Mite",1),1,players(you),gain_life(3)).
printed("A-Haywire Mite",ability(("A-Haywire Mite",2))).
ability(("A-Haywire Mite",2),activated).
targeted(("A-Haywire Mite",2)).
cost(("A-Haywire Mite",2),give(sacrifice,1,filter(self,anything))).
target(("A-Haywire Mite",2),1,1,1,permanent(filter(battlefield(everyone),either(both(non(type(creature)),type(artifact)),both(non(type(creature)),type(enchantment)))))).
instruction(("A-Haywire Mite",2),1,slot(1),move(exile)).

card("A-Heartfire Hero").
printed_size("A-Heartfire Hero",0,1).
mana_value("A-Heartfire Hero",1).
cost_symbol("A-Heartfire Hero",1,r).
identity("A-Heartfire Hero",r).
printed("A-Heartfire Hero",type(creature)).
printed("A-Heartfire Hero",subtype(creature,"Mouse")).
printed("A-Heartfire Hero",subtype(creature,"Soldier")).
printed("A-Heartfire Hero",color(r)).
printed("A-Heartfire Hero",ability(("A-Heartfire Hero",1))).
ability(("A-Heartfire Hero",1),triggered).
may_trigger(("A-Heartfire Hero",1),targeted(filter(self,anything),everyone)).
instruction(("A-Heartfire Hero",1),1,self,put("+1/+1",1)).
printed("A-Heartfire Hero",ability(("A-Heartfire Hero",2))).
ability(("A-Heartfire Hero",2),triggered).
triggers(("A-Heartfire Hero",2),dies(filter(self,anything))).
instruction(("A-Heartfire Hero",2),1,self,might(damage)).
instruction(("A-Heartfire Hero",2),1,game,might(life)).

card("A-High-Rise Sawjack").
printed_size("A-High-Rise Sawjack",1,4).
mana_value("A-High-Rise Sawjack",3).
cost_symbol("A-High-Rise Sawjack",1,g).
identity("A-High-Rise Sawjack",g).
printed("A-High-Rise Sawjack",type(creature)).
printed("A-High-Rise Sawjack",subtype(creature,"Elf")).
printed("A-High-Rise Sawjack",subtype(creature,"Citizen")).
printed("A-High-Rise Sawjack",color(g)).
printed("A-High-Rise Sawjack",keyword("reach")).
printed("A-High-Rise Sawjack",ability(("A-High-Rise Sawjack",1))).
ability(("A-High-Rise Sawjack",1),triggered).
lasting(("A-High-Rise Sawjack",1)).
on_source(("A-High-Rise Sawjack",1)).
continuous(("A-High-Rise Sawjack",1),1,filter(target,anything),always).
change(("A-High-Rise Sawjack",1),1,boost(3,0)).

card("A-Hobbling Zombie").
printed_size("A-Hobbling Zombie",2,2).
mana_value("A-Hobbling Zombie",2).
cost_symbol("A-Hobbling Zombie",1,b).
identity("A-Hobbling Zombie",b).
printed("A-Hobbling Zombie",type(creature)).
printed("A-Hobbling Zombie",subtype(creature,"Zombie")).
printed("A-Hobbling Zombie",color(b)).
printed("A-Hobbling Zombie",keyword("deathtouch")).
printed("A-Hobbling Zombie",ability(("A-Hobbling Zombie",1))).
ability(("A-Hobbling Zombie",1),triggered).
triggers(("A-Hobbling Zombie",1),dies(filter(self,anything))).
instruction(("A-Hobbling Zombie",1),1,game,might(newcomers)).

card("A.I.M. Bot").
printed_size("A.I.M. Bot",2,3).
mana_value("A.I.M. Bot",3).
cost_symbol("A.I.M. Bot",1,u).
identity("A.I.M. Bot",u).
printed("A.I.M. Bot",type(artifact)).
printed("A.I.M. Bot",type(creature)).
printed("A.I.M. Bot",subtype(creature,"Robot")).
printed("A.I.M. Bot",subtype(creature,"Villain")).
printed("A.I.M. Bot",color(u)).
printed("A.I.M. Bot",keyword("flying")).

card("A.I.M. Labs").
identity("A.I.M. Labs",u).
identity("A.I.M. Labs",b).
printed("A.I.M. Labs",type(land)).
printed("A.I.M. Labs",ability(("A.I.M. Labs",1))).
ability(("A.I.M. Labs",1),static).
on_entering(("A.I.M. Labs",1)).
instruction(("A.I.M. Labs",1),1,self,tap).
printed("A.I.M. Labs",ability(("A.I.M. Labs",2))).
ability(("A.I.M. Labs",2),triggered).
triggers(("A.I.M. Labs",2),enters(filter(self,anything))).
instruction(("A.I.M. Labs",2),1,players(you),gain_life(1)).
printed("A.I.M. Labs",ability(("A.I.M. Labs",3))).
ability(("A.I.M. Labs",3),activated).
tap_cost(("A.I.M. Labs",3)).
adds(("A.I.M. Labs",3),mana(or(u,b),1)).
instruction(("A.I.M. Labs",3),1,game,might(mana)).

card("A.I.M. Scientists").
printed_size("A.I.M. Scientists",3,3).
mana_value("A.I.M. Scientists",4).
cost_symbol("A.I.M. Scientists",1,u).
identity("A.I.M. Scientists",u).
printed("A.I.M. Scientists",type(creature)).
printed("A.I.M. Scientists",subtype(creature,"Human")).
printed("A.I.M. Scientists",subtype(creature,"Scientist")).
printed("A.I.M. Scientists",subtype(creature,"Villain")).
printed("A.I.M. Scientists",color(u)).
printed("A.I.M. Scientists",keyword("basic landcycling")).
printed("A.I.M. Scientists",ability(("A.I.M. Scientists",1))).
ability(("A.I.M. Scientists",1),triggered).
triggers(("A.I.M. Scientists",1),enters(filter(self,anything))).
instruction(("A.I.M. Scientists",1),1,game,might(cards)).
instruction(("A.I.M. Scientists",1),1,self,might(counters)).
printed("A.I.M. Scientists",ability(("A.I.M. Scientists",2))).
ability(("A.I.M. Scientists",2),activated).
cost(("A.I.M. Scientists",2),give(discard,1,filter(self,anything))).
restriction(("A.I.M. Scientists",2),elsewhere).

card("A.I.M. Synthoids").
printed_size("A.I.M. Synthoids",1,3).
mana_value("A.I.M. Synthoids",2).
printed("A.I.M. Synthoids",type(artifact)).
printed("A.I.M. Synthoids",type(creature)).
printed("A.I.M. Synthoids",subtype(creature,"Robot")).
printed("A.I.M. Synthoids",subtype(creature,"Villain")).
printed("A.I.M. Synthoids",ability(("A.I.M. Synthoids",1))).
ability(("A.I.M. Synthoids",1),triggered).
triggers(("A.I.M. Synthoids",1),enters(filter(self,anything))).
instruction(("A.I.M. Synthoids",1),1,game,might(cards)).

card("A-Imperial Subduer").
printed_size("A-Imperial Subduer",3,1).
mana_value("A-Imperial Subduer",2).
cost_symbol("A-Imperial Subduer",1,w).
identity("A-Imperial Subduer",w).
printed("A-Imperial Subduer",type(creature)).
printed("A-Imperial Subduer",subtype(creature,"Human")).
printed("A-Imperial Subduer",subtype(creature,"Samurai")).
printed("A-Imperial Subduer",color(w)).
printed("A-Imperial Subduer",ability(("A-Imperial Subduer",1))).
ability(("A-Imperial Subduer",1),triggered).
targeted(("A-Imperial Subduer",1)).

card("A-Incriminate").
mana_value("A-Incriminate",1).
cost_symbol("A-Incriminate",1,b).
identity("A-Incriminate",b).
printed("A-Incriminate",type(sorcery)).
printed("A-Incriminate",color(b)).
printed("A-Incriminate",ability(("A-Incriminate",1))).
ability(("A-Incriminate",1),spell).
targeted(("A-Incriminate",1)).
target(("A-Incriminate",1),1,2,2,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("A-Incriminate",1),1,slot(1),might(presence)).
instruction(("A-Incriminate",1),1,game,might(cards)).

card("A-Iridescent Hornbeetle").
printed_size("A-Iridescent Hornbeetle",3,3).
mana_value("A-Iridescent Hornbeetle",4).
cost_symbol("A-Iridescent Hornbeetle",1,g).
identity("A-Iridescent Hornbeetle",g).
printed("A-Iridescent Hornbeetle",type(creature)).
printed("A-Iridescent Hornbeetle",subtype(creature,"Insect")).
printed("A-Iridescent Hornbeetle",color(g)).
printed("A-Iridescent Hornbeetle",ability(("A-Iridescent Hornbeetle",1))).
ability(("A-Iridescent Hornbeetle",1),triggered).
may_trigger(("A-Iridescent Hornbeetle",1),turn_ends(you)).
instruction(("A-Iridescent Hornbeetle",1),1,game,might(newcomers)).

card("A-Jackhammer").
mana_value("A-Jackhammer",1).
cost_symbol("A-Jackhammer",1,r).
identity("A-Jackhammer",r).
printed("A-Jackhammer",type(artifact)).
printed("A-Jackhammer",subtype(artifact,"Equipment")).
printed("A-Jackhammer",color(r)).
printed("A-Jackhammer",keyword("equip")).
printed("A-Jackhammer",ability(("A-Jackhammer",1))).
ability(("A-Jackhammer",1),static).
continuous(("A-Jackhammer",1),1,filter(attached,anything),always).
change(("A-Jackhammer",1),1,boost(2,0)).
printed("A-Jackhammer",ability(("A-Jackhammer",2))).
ability(("A-Jackhammer",2),activated).
targeted(("A-Jackhammer",2)).
target(("A-Jackhammer",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("A-Jackhammer",2),1,slot(1),attach).

card("A-Jade Orb of Dragonkind").
mana_value("A-Jade Orb of Dragonkind",3).
cost_symbol("A-Jade Orb of Dragonkind",1,g).
identity("A-Jade Orb of Dragonkind",g).
printed("A-Jade Orb of Dragonkind",type(artifact)).
printed("A-Jade Orb of Dragonkind",color(g)).
printed("A-Jade Orb of Dragonkind",ability(("A-Jade Orb of Dragonkind",1))).
ability(("A-Jade Orb of Dragonkind",1),activated).
tap_cost(("A-Jade Orb of Dragonkind",1)).
adds(("A-Jade Orb of Dragonkind",1),mana(any_color,1)).
lasting(("A-Jade Orb of Dragonkind",1)).
continuous(("A-Jade Orb of Dragonkind",1),1,filter(target,anything),always).
change(("A-Jade Orb of Dragonkind",1),1,add(keyword("hexproof"))).
instruction(("A-Jade Orb of Dragonkind",1),1,game,might(mana)).
instruction(("A-Jade Orb of Dragonkind",1),1,future,might(counters)).
instruction(("A-Jade Orb of Dragonkind",1),1,future,might(traits)).

card("A-Kargan Intimidator").
printed_size("A-Kargan Intimidator",3,1).
mana_value("A-Kargan Intimidator",2).
cost_symbol("A-Kargan Intimidator",1,r).
identity("A-Kargan Intimidator",r).
printed("A-Kargan Intimidator",type(creature)).
printed("A-Kargan Intimidator",subtype(creature,"Human")).
printed("A-Kargan Intimidator",subtype(creature,"Warrior")).
printed("A-Kargan Intimidator",color(r)).
printed("A-Kargan Intimidator",ability(("A-Kargan Intimidator",1))).
ability(("A-Kargan Intimidator",1),static).
printed("A-Kargan Intimidator",ability(("A-Kargan Intimidator",2))).
ability(("A-Kargan Intimidator",2),activated).
ability(("A-Kargan Intimidator",3),activated).
lasting(("A-Kargan Intimidator",3)).
continuous(("A-Kargan Intimidator",3),1,filter(target,anything),always).
change(("A-Kargan Intimidator",3),1,boost(1,1)).
change(("A-Kargan Intimidator",3),1,add(keyword("trample"))).
ability(("A-Kargan Intimidator",4),activated).
lasting(("A-Kargan Intimidator",4)).
continuous(("A-Kargan Intimidator",4),1,filter(target,anything),always).
change(("A-Kargan Intimidator",4),1,clear(subtypes(creature))).
change(("A-Kargan Intimidator",4),1,add(subtype(creature,"Coward"))).
target(("A-Kargan Intimidator",2),1,0,many,permanent(filter(battlefield(everyone),subtype(creature,"Warrior")))).
target(("A-Kargan Intimidator",2),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("A-Kargan Intimidator",2),1,uncounted).
instruction(("A-Kargan Intimidator",2),1,slot(1),might(brief(size))).
instruction(("A-Kargan Intimidator",2),1,slot(1),might(brief(traits))).
instruction(("A-Kargan Intimidator",2),1,slot(1),might(presence)).
instruction(("A-Kargan Intimidator",2),1,slot(1),might(counters)).

card("A-Kargan Warleader").
printed_size("A-Kargan Warleader",3,3).
mana_value("A-Kargan Warleader",3).
cost_symbol("A-Kargan Warleader",1,r).
cost_symbol("A-Kargan Warleader",2,w).
identity("A-Kargan Warleader",w).
identity("A-Kargan Warleader",r).
printed("A-Kargan Warleader",type(creature)).
printed("A-Kargan Warleader",subtype(creature,"Human")).
printed("A-Kargan Warleader",subtype(creature,"Warrior")).
printed("A-Kargan Warleader",color(w)).
printed("A-Kargan Warleader",color(r)).
printed("A-Kargan Warleader",keyword("ward")).
printed("A-Kargan Warleader",ability(("A-Kargan Warleader",1))).
ability(("A-Kargan Warleader",1),static).
continuous(("A-Kargan Warleader",1),1,filter(except(battlefield(you),self),subtype(creature,"Warrior")),always).
change(("A-Kargan Warleader",1),1,boost(1,1)).
change(("A-Kargan Warleader",1),1,add(keyword("ward"))).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("A-Karn, Living Legacy").
mana_value("A-Karn, Living Legacy",4).
printed("A-Karn, Living Legacy",supertype(legendary)).
printed("A-Karn, Living Legacy",type(planeswalker)).
printed("A-Karn, Living Legacy",subtype(planeswalker,"Karn")).
printed("A-Karn, Living Legacy",ability(("A-Karn, Living Legacy",1))).
ability(("A-Karn, Living Legacy",1),loyalty).
cost(("A-Karn, Living Legacy",1),put("loyalty",1)).
instruction(("A-Karn, Living Legacy",1),1,game,might(newcomers)).
printed("A-Karn, Living Legacy",ability(("A-Karn, Living Legacy",2))).
ability(("A-Karn, Living Legacy",2),loyalty).
instruction(("A-Karn, Living Legacy",2),1,game,might(cards)).
printed("A-Karn, Living Legacy",ability(("A-Karn, Living Legacy",3))).
ability(("A-Karn, Living Legacy",3),loyalty).
cost(("A-Karn, Living Legacy",3),remove("loyalty",6)).
instruction(("A-Karn, Living Legacy",3),1,future,might(anything)).
starts_with("A-Karn, Living Legacy","loyalty",4).

card("A-Kenku Artificer").
printed_size("A-Kenku Artificer",1,3).
mana_value("A-Kenku Artificer",3).
cost_symbol("A-Kenku Artificer",1,u).
identity("A-Kenku Artificer",u).
printed("A-Kenku Artificer",type(creature)).
printed("A-Kenku Artificer",subtype(creature,"Bird")).
printed("A-Kenku Artificer",subtype(creature,"Artificer")).
printed("A-Kenku Artificer",color(u)).
printed("A-Kenku Artificer",ability(("A-Kenku Artificer",1))).
ability(("A-Kenku Artificer",1),triggered).
targeted(("A-Kenku Artificer",1)).
lasting(("A-Kenku Artificer",1)).
continuous(("A-Kenku Artificer",1),1,filter(target,anything),always).
change(("A-Kenku Artificer",1),1,clear(subtypes(creature))).
change(("A-Kenku Artificer",1),1,add(subtype(creature,"Homunculus"))).
change(("A-Kenku Artificer",1),1,add(type(artifact))).
change(("A-Kenku Artificer",1),1,add(type(creature))).
change(("A-Kenku Artificer",1),1,set_size(0,0)).
change(("A-Kenku Artificer",1),1,add(keyword("flying"))).
triggers(("A-Kenku Artificer",1),enters(filter(self,anything))).
target(("A-Kenku Artificer",1),1,0,1,permanent(filter(battlefield(everyone),both(non(type(creature)),type(artifact))))).
instruction(("A-Kenku Artificer",1),1,slot(1),put("+1/+1",3)).
instruction(("A-Kenku Artificer",1),2,slot(1),might(traits)).
instruction(("A-Kenku Artificer",1),2,slot(1),might(size)).
instruction(("A-Kenku Artificer",1),2,slot(1),might(presence)).
instruction(("A-Kenku Artificer",1),2,slot(1),might(counters)).

card("A Killer Among Us").
legal("A Killer Among Us").
mana_value("A Killer Among Us",5).
cost_symbol("A Killer Among Us",1,g).
identity("A Killer Among Us",g).
printed("A Killer Among Us",type(enchantment)).
printed("A Killer Among Us",color(g)).
choice("A Killer Among Us",type,value("Human")).
choice("A Killer Among Us",type,value("Merfolk")).
choice("A Killer Among Us",type,value("Goblin")).
printed("A Killer Among Us",ability(("A Killer Among Us",1))).
ability(("A Killer Among Us",1),triggered).
triggers(("A Killer Among Us",1),enters(filter(self,anything))).
instruction(("A Killer Among Us",1),1,game,might(newcomers)).
printed("A Killer Among Us",ability(("A Killer Among Us",2))).
ability(("A Killer Among Us",2),activated).
targeted(("A Killer Among Us",2)).
lasting(("A Killer Among Us",2)).
continuous(("A Killer Among Us",2),1,filter(target,anything),always).
change(("A Killer Among Us",2),1,add(keyword("deathtouch"))).
cost(("A Killer Among Us",2),give(sacrifice,1,filter(self,anything))).
cost(("A Killer Among Us",2),unknown).
target(("A Killer Among Us",2),1,1,1,permanent(filter(only(only(battlefield(everyone),attacking),token),type(creature)))).
instruction(("A Killer Among Us",2),1,all,might(counters)).
instruction(("A Killer Among Us",2),1,all,might(brief(traits))).

card("A-Knockout Blow").
mana_value("A-Knockout Blow",3).
cost_symbol("A-Knockout Blow",1,w).
identity("A-Knockout Blow",w).
printed("A-Knockout Blow",type(instant)).
printed("A-Knockout Blow",color(w)).
printed("A-Knockout Blow",ability(("A-Knockout Blow",1))).
ability(("A-Knockout Blow",1),spell).
targeted(("A-Knockout Blow",1)).
target(("A-Knockout Blow",1),1,1,1,permanent(filter(only(battlefield(everyone),tapped),type(creature)))).
instruction(("A-Knockout Blow",1),1,slot(1),move(destroy)).
instruction(("A-Knockout Blow",1),2,players(you),gain_life(2)).

card("A-Kona, Rescue Beastie").
printed_size("A-Kona, Rescue Beastie",4,3).
mana_value("A-Kona, Rescue Beastie",5).
cost_symbol("A-Kona, Rescue Beastie",1,g).
identity("A-Kona, Rescue Beastie",g).
printed("A-Kona, Rescue Beastie",supertype(legendary)).
printed("A-Kona, Rescue Beastie",type(creature)).
printed("A-Kona, Rescue Beastie",subtype(creature,"Beast")).
printed("A-Kona, Rescue Beastie",subtype(creature,"Survivor")).
printed("A-Kona, Rescue Beastie",color(g)).
printed("A-Kona, Rescue Beastie",ability(("A-Kona, Rescue Beastie",1))).
ability(("A-Kona, Rescue Beastie",1),triggered).
may_trigger(("A-Kona, Rescue Beastie",1),turn_ends(you)).
triggers_if(("A-Kona, Rescue Beastie",1),exists(filter(only(self,tapped),anything))).
instruction(("A-Kona, Rescue Beastie",1),1,future,might(anything)).

card("A-Krydle of Baldur's Gate").
printed_size("A-Krydle of Baldur's Gate",1,3).
mana_value("A-Krydle of Baldur's Gate",2).
cost_symbol("A-Krydle of Baldur's Gate",1,u).
cost_symbol("A-Krydle of Baldur's Gate",2,b).
identity("A-Krydle of Baldur's Gate",u).
identity("A-Krydle of Baldur's Gate",b).
printed("A-Krydle of Baldur's Gate",supertype(legendary)).
printed("A-Krydle of Baldur's Gate",type(creature)).
printed("A-Krydle of Baldur's Gate",subtype(creature,"Human")).
printed("A-Krydle of Baldur's Gate",subtype(creature,"Elf")).
printed("A-Krydle of Baldur's Gate",subtype(creature,"Rogue")).
printed("A-Krydle of Baldur's Gate",color(u)).
printed("A-Krydle of Baldur's Gate",color(b)).
printed("A-Krydle of Baldur's Gate",ability(("A-Krydle of Baldur's Gate",1))).
ability(("A-Krydle of Baldur's Gate",1),triggered).
printed("A-Krydle of Baldur's Gate",ability(("A-Krydle of Baldur's Gate",2))).
ability(("A-Krydle of Baldur's Gate",2),triggered).
targeted(("A-Krydle of Baldur's Gate",2)).

card("A-Lantern Bearer").
printed_size("A-Lantern Bearer",1,1).
mana_value("A-Lantern Bearer",1).
cost_symbol("A-Lantern Bearer",1,u).
identity("A-Lantern Bearer",u).
printed("A-Lantern Bearer",type(creature)).
printed("A-Lantern Bearer",subtype(creature,"Spirit")).
printed("A-Lantern Bearer",color(u)).
printed("A-Lantern Bearer",keyword("flying")).
printed("A-Lantern Bearer",keyword("disturb")).
face_of("A-Lantern Bearer","A-Lantern Bearer // A-Lanterns' Lift",1).

card("A-Lantern of Revealing").
mana_value("A-Lantern of Revealing",3).
printed("A-Lantern of Revealing",type(artifact)).
printed("A-Lantern of Revealing",ability(("A-Lantern of Revealing",1))).
ability(("A-Lantern of Revealing",1),activated).
tap_cost(("A-Lantern of Revealing",1)).
adds(("A-Lantern of Revealing",1),mana(any_color,1)).
instruction(("A-Lantern of Revealing",1),1,game,might(mana)).
printed("A-Lantern of Revealing",ability(("A-Lantern of Revealing",2))).
ability(("A-Lantern of Revealing",2),activated).
tap_cost(("A-Lantern of Revealing",2)).
instruction(("A-Lantern of Revealing",2),1,future,might(anything)).

card("A-Lanterns' Lift").
mana_value("A-Lanterns' Lift",1).
costless("A-Lanterns' Lift").
identity("A-Lanterns' Lift",u).
printed("A-Lanterns' Lift",type(enchantment)).
printed("A-Lanterns' Lift",subtype(enchantment,"Aura")).
printed("A-Lanterns' Lift",color(u)).
printed("A-Lanterns' Lift",keyword("enchant")).
printed("A-Lanterns' Lift",ability(("A-Lanterns' Lift",1))).
ability(("A-Lanterns' Lift",1),static).
enchants(("A-Lanterns' Lift",1)).
target(("A-Lanterns' Lift",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("A-Lanterns' Lift",ability(("A-Lanterns' Lift",2))).
ability(("A-Lanterns' Lift",2),static).
continuous(("A-Lanterns' Lift",2),1,filter(attached,anything),always).
change(("A-Lanterns' Lift",2),1,boost(1,1)).
change(("A-Lanterns' Lift",2),1,add(keyword("flying"))).
printed("A-Lanterns' Lift",ability(("A-Lanterns' Lift",3))).
ability(("A-Lanterns' Lift",3),static).
governs(("A-Lanterns' Lift",3),unread(leaving),filter(self,anything),always).
face_of("A-Lanterns' Lift","A-Lantern Bearer // A-Lanterns' Lift",2).

card("A-Lapis Orb of Dragonkind").
mana_value("A-Lapis Orb of Dragonkind",3).
cost_symbol("A-Lapis Orb of Dragonkind",1,u).
identity("A-Lapis Orb of Dragonkind",u).
printed("A-Lapis Orb of Dragonkind",type(artifact)).
printed("A-Lapis Orb of Dragonkind",color(u)).
printed("A-Lapis Orb of Dragonkind",ability(("A-Lapis Orb of Dragonkind",1))).
ability(("A-Lapis Orb of Dragonkind",1),activated).
tap_cost(("A-Lapis Orb of Dragonkind",1)).
adds(("A-Lapis Orb of Dragonkind",1),mana(any_color,1)).
instruction(("A-Lapis Orb of Dragonkind",1),1,game,might(mana)).

card("A-Leyline of Resonance").
mana_value("A-Leyline of Resonance",4).
cost_symbol("A-Leyline of Resonance",1,r).
cost_symbol("A-Leyline of Resonance",2,r).
identity("A-Leyline of Resonance",r).
printed("A-Leyline of Resonance",type(enchantment)).
printed("A-Leyline of Resonance",color(r)).
printed("A-Leyline of Resonance",ability(("A-Leyline of Resonance",1))).
ability(("A-Leyline of Resonance",1),static).
printed("A-Leyline of Resonance",ability(("A-Leyline of Resonance",2))).
ability(("A-Leyline of Resonance",2),triggered).
may_trigger(("A-Leyline of Resonance",2),cast(you,filter(self,anything))).
instruction(("A-Leyline of Resonance",2),1,future,might(anything)).

card("A-Lier, Disciple of the Drowned").
printed_size("A-Lier, Disciple of the Drowned",3,4).
mana_value("A-Lier, Disciple of the Drowned",5).
cost_symbol("A-Lier, Disciple of the Drowned",1,u).
cost_symbol("A-Lier, Disciple of the Drowned",2,u).
identity("A-Lier, Disciple of the Drowned",u).
printed("A-Lier, Disciple of the Drowned",supertype(legendary)).
printed("A-Lier, Disciple of the Drowned",type(creature)).
printed("A-Lier, Disciple of the Drowned",subtype(creature,"Human")).
printed("A-Lier, Disciple of the Drowned",subtype(creature,"Wizard")).
printed("A-Lier, Disciple of the Drowned",color(u)).
printed("A-Lier, Disciple of the Drowned",ability(("A-Lier, Disciple of the Drowned",1))).
ability(("A-Lier, Disciple of the Drowned",1),static).
governs(("A-Lier, Disciple of the Drowned",1),unread(countering),all,always).
printed("A-Lier, Disciple of the Drowned",ability(("A-Lier, Disciple of the Drowned",2))).
ability(("A-Lier, Disciple of the Drowned",2),static).
continuous(("A-Lier, Disciple of the Drowned",2),1,filter(graveyard(you),either(type(instant),type(sorcery))),your_turn).
change(("A-Lier, Disciple of the Drowned",2),1,add(keyword("flashback"))).

card("A Little Chat").
legal("A Little Chat").
mana_value("A Little Chat",2).
cost_symbol("A Little Chat",1,u).
identity("A Little Chat",u).
printed("A Little Chat",type(instant)).
printed("A Little Chat",color(u)).
printed("A Little Chat",keyword("casualty")).
printed("A Little Chat",ability(("A Little Chat",1))).
ability(("A Little Chat",1),spell).
instruction(("A Little Chat",1),1,game,might(cards)).

card("A-Llanowar Greenwidow").
printed_size("A-Llanowar Greenwidow",4,3).
mana_value("A-Llanowar Greenwidow",3).
cost_symbol("A-Llanowar Greenwidow",1,g).
identity("A-Llanowar Greenwidow",g).
printed("A-Llanowar Greenwidow",type(creature)).
printed("A-Llanowar Greenwidow",subtype(creature,"Spider")).
printed("A-Llanowar Greenwidow",color(g)).
printed("A-Llanowar Greenwidow",keyword("reach")).
printed("A-Llanowar Greenwidow",keyword("trample")).
printed("A-Llanowar Greenwidow",ability(("A-Llanowar Greenwidow",1))).
ability(("A-Llanowar Greenwidow",1),activated).
restriction(("A-Llanowar Greenwidow",1),elsewhere).

card("A-Llanowar Loamspeaker").
printed_size("A-Llanowar Loamspeaker",1,3).
mana_value("A-Llanowar Loamspeaker",2).
cost_symbol("A-Llanowar Loamspeaker",1,g).
identity("A-Llanowar Loamspeaker",g).
printed("A-Llanowar Loamspeaker",type(creature)).
printed("A-Llanowar Loamspeaker",subtype(creature,"Elf")).
printed("A-Llanowar Loamspeaker",subtype(creature,"Druid")).
printed("A-Llanowar Loamspeaker",color(g)).
printed("A-Llanowar Loamspeaker",ability(("A-Llanowar Loamspeaker",1))).
ability(("A-Llanowar Loamspeaker",1),activated).
tap_cost(("A-Llanowar Loamspeaker",1)).
adds(("A-Llanowar Loamspeaker",1),mana(any_color,1)).
instruction(("A-Llanowar Loamspeaker",1),1,game,might(mana)).
printed("A-Llanowar Loamspeaker",ability(("A-Llanowar Loamspeaker",2))).
ability(("A-Llanowar Loamspeaker",2),activated).
tap_cost(("A-Llanowar Loamspeaker",2)).
targeted(("A-Llanowar Loamspeaker",2)).
lasting(("A-Llanowar Loamspeaker",2)).
continuous(("A-Llanowar Loamspeaker",2),1,filter(target,anything),always).
change(("A-Llanowar Loamspeaker",2),1,add(subtype(creature,"Elemental"))).
change(("A-Llanowar Loamspeaker",2),1,add(type(creature))).
change(("A-Llanowar Loamspeaker",2),1,set_size(4,4)).
change(("A-Llanowar Loamspeaker",2),1,add(keyword("haste"))).
target(("A-Llanowar Loamspeaker",2),1,1,1,permanent(filter(battlefield(you),type(land)))).
instruction(("A-Llanowar Loamspeaker",2),1,slot(1),begin(turn)).
instruction(("A-Llanowar Loamspeaker",2),1,slot(1),otherwise(brief(traits))).
instruction(("A-Llanowar Loamspeaker",2),1,slot(1),otherwise(brief(size))).
instruction(("A-Llanowar Loamspeaker",2),1,slot(1),otherwise(presence)).
instruction(("A-Llanowar Loamspeaker",2),1,slot(1),otherwise(counters)).

card("A-Maelstrom Muse").
printed_size("A-Maelstrom Muse",2,4).
mana_value("A-Maelstrom Muse",3).
cost_symbol("A-Maelstrom Muse",1,u).
cost_symbol("A-Maelstrom Muse",2,u).
cost_symbol("A-Maelstrom Muse",2,r).
cost_symbol("A-Maelstrom Muse",3,r).
identity("A-Maelstrom Muse",u).
identity("A-Maelstrom Muse",r).
printed("A-Maelstrom Muse",type(creature)).
printed("A-Maelstrom Muse",subtype(creature,"Djinn")).
printed("A-Maelstrom Muse",subtype(creature,"Wizard")).
printed("A-Maelstrom Muse",color(u)).
printed("A-Maelstrom Muse",color(r)).
printed("A-Maelstrom Muse",keyword("flying")).
printed("A-Maelstrom Muse",ability(("A-Maelstrom Muse",1))).
ability(("A-Maelstrom Muse",1),triggered).

card("A-Manticore").
printed_size("A-Manticore",3,1).
mana_value("A-Manticore",4).
cost_symbol("A-Manticore",1,b).
identity("A-Manticore",b).
printed("A-Manticore",type(creature)).
printed("A-Manticore",subtype(creature,"Manticore")).
printed("A-Manticore",color(b)).
printed("A-Manticore",keyword("flash")).
printed("A-Manticore",keyword("flying")).
printed("A-Manticore",ability(("A-Manticore",1))).
ability(("A-Manticore",1),triggered).
targeted(("A-Manticore",1)).
triggers(("A-Manticore",1),enters(filter(self,anything))).
target(("A-Manticore",1),1,1,1,roughly(permanent(filter(battlefield(opponents),type(creature))))).
instruction(("A-Manticore",1),1,slot(1),might(presence)).
instruction(("A-Manticore",1),1,game,might(cards)).

card("A-Masked Bandits").
printed_size("A-Masked Bandits",5,6).
mana_value("A-Masked Bandits",6).
cost_symbol("A-Masked Bandits",1,b).
cost_symbol("A-Masked Bandits",2,r).
cost_symbol("A-Masked Bandits",3,g).
identity("A-Masked Bandits",b).
identity("A-Masked Bandits",r).
identity("A-Masked Bandits",g).
printed("A-Masked Bandits",type(creature)).
printed("A-Masked Bandits",subtype(creature,"Raccoon")).
printed("A-Masked Bandits",subtype(creature,"Rogue")).
printed("A-Masked Bandits",color(b)).
printed("A-Masked Bandits",color(r)).
printed("A-Masked Bandits",color(g)).
printed("A-Masked Bandits",keyword("vigilance")).
printed("A-Masked Bandits",keyword("menace")).
printed("A-Masked Bandits",ability(("A-Masked Bandits",1))).
ability(("A-Masked Bandits",1),activated).
targeted(("A-Masked Bandits",1)).
lasting(("A-Masked Bandits",1)).
ability(("A-Masked Bandits",2),activated).
tap_cost(("A-Masked Bandits",2)).
adds(("A-Masked Bandits",2),mana(or(or(b,r),g),1)).
instruction(("A-Masked Bandits",2),1,game,might(mana)).
continuous(("A-Masked Bandits",1),1,filter(target,anything),always).
change(("A-Masked Bandits",1),1,add(ability(("A-Masked Bandits",2)))).
cost(("A-Masked Bandits",1),give(exile,1,filter(self,anything))).
restriction(("A-Masked Bandits",1),elsewhere).

card("A-Master of Winds").
printed_size("A-Master of Winds",1,5).
mana_value("A-Master of Winds",4).
cost_symbol("A-Master of Winds",1,u).
cost_symbol("A-Master of Winds",2,u).
identity("A-Master of Winds",u).
printed("A-Master of Winds",type(creature)).
printed("A-Master of Winds",subtype(creature,"Sphinx")).
printed("A-Master of Winds",subtype(creature,"Wizard")).
printed("A-Master of Winds",color(u)).
printed("A-Master of Winds",keyword("flying")).
printed("A-Master of Winds",ability(("A-Master of Winds",1))).
ability(("A-Master of Winds",1),triggered).
triggers(("A-Master of Winds",1),enters(filter(self,anything))).
instruction(("A-Master of Winds",1),1,game,draw).
instruction(("A-Master of Winds",1),2,game,might(cards)).
printed("A-Master of Winds",ability(("A-Master of Winds",2))).
ability(("A-Master of Winds",2),triggered).
lasting(("A-Master of Winds",2)).
unmodelled(("A-Master of Winds",2),size,filter(battlefield(everyone),anything)).
triggers(("A-Master of Winds",2),cast(you,filter(self,either(either(type(instant),type(sorcery)),subtype(creature,"Wizard"))))).
instruction(("A-Master of Winds",2),1,self,might(brief(size))).
instruction(("A-Master of Winds",2),1,self,might(presence)).
instruction(("A-Master of Winds",2),1,self,might(brief(traits))).
instruction(("A-Master of Winds",2),1,self,might(counters)).

card("A-Mentor's Guidance").
mana_value("A-Mentor's Guidance",2).
cost_symbol("A-Mentor's Guidance",1,u).
identity("A-Mentor's Guidance",u).
printed("A-Mentor's Guidance",type(sorcery)).
printed("A-Mentor's Guidance",color(u)).
printed("A-Mentor's Guidance",ability(("A-Mentor's Guidance",1))).
ability(("A-Mentor's Guidance",1),triggered).
triggers(("A-Mentor's Guidance",1),cast_itself).
instruction(("A-Mentor's Guidance",1),1,future,might(anything)).
printed("A-Mentor's Guidance",ability(("A-Mentor's Guidance",2))).
ability(("A-Mentor's Guidance",2),spell).
instruction(("A-Mentor's Guidance",2),1,game,draw).

card("A-Meria's Outrider").
printed_size("A-Meria's Outrider",4,4).
mana_value("A-Meria's Outrider",5).
cost_symbol("A-Meria's Outrider",1,r).
identity("A-Meria's Outrider",r).
printed("A-Meria's Outrider",type(creature)).
printed("A-Meria's Outrider",subtype(creature,"Elf")).
printed("A-Meria's Outrider",subtype(creature,"Archer")).
printed("A-Meria's Outrider",color(r)).
printed("A-Meria's Outrider",keyword("reach")).
printed("A-Meria's Outrider",ability(("A-Meria's Outrider",1))).
ability(("A-Meria's Outrider",1),triggered).
targeted(("A-Meria's Outrider",1)).
triggers(("A-Meria's Outrider",1),enters(filter(self,anything))).
target(("A-Meria's Outrider",1),1,1,1,any).
instruction(("A-Meria's Outrider",1),1,slot(1),might(damage)).
instruction(("A-Meria's Outrider",1),1,game,might(life)).

card("A-Metropolis Angel").
printed_size("A-Metropolis Angel",3,3).
mana_value("A-Metropolis Angel",5).
cost_symbol("A-Metropolis Angel",1,w).
cost_symbol("A-Metropolis Angel",2,u).
identity("A-Metropolis Angel",w).
identity("A-Metropolis Angel",u).
printed("A-Metropolis Angel",type(creature)).
printed("A-Metropolis Angel",subtype(creature,"Angel")).
printed("A-Metropolis Angel",subtype(creature,"Soldier")).
printed("A-Metropolis Angel",color(w)).
printed("A-Metropolis Angel",color(u)).
printed("A-Metropolis Angel",keyword("flying")).
printed("A-Metropolis Angel",ability(("A-Metropolis Angel",1))).
ability(("A-Metropolis Angel",1),triggered).
may_trigger(("A-Metropolis Angel",1),counters).
instruction(("A-Metropolis Angel",1),1,game,draw).

card("A-Midnight Assassin").
printed_size("A-Midnight Assassin",1,3).
mana_value("A-Midnight Assassin",3).
cost_symbol("A-Midnight Assassin",1,b).
identity("A-Midnight Assassin",b).
printed("A-Midnight Assassin",type(creature)).
printed("A-Midnight Assassin",subtype(creature,"Vampire")).
printed("A-Midnight Assassin",subtype(creature,"Assassin")).
printed("A-Midnight Assassin",color(b)).
printed("A-Midnight Assassin",keyword("flying")).
printed("A-Midnight Assassin",keyword("deathtouch")).

card("A-Mightstone's Animation").
mana_value("A-Mightstone's Animation",3).
cost_symbol("A-Mightstone's Animation",1,u).
identity("A-Mightstone's Animation",u).
printed("A-Mightstone's Animation",type(enchantment)).
printed("A-Mightstone's Animation",subtype(enchantment,"Aura")).
printed("A-Mightstone's Animation",color(u)).
printed("A-Mightstone's Animation",keyword("enchant")).
printed("A-Mightstone's Animation",ability(("A-Mightstone's Animation",1))).
ability(("A-Mightstone's Animation",1),static).
enchants(("A-Mightstone's Animation",1)).
target(("A-Mightstone's Animation",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
printed("A-Mightstone's Animation",ability(("A-Mightstone's Animation",2))).
ability(("A-Mightstone's Animation",2),triggered).
triggers(("A-Mightstone's Animation",2),enters(filter(self,anything))).
instruction(("A-Mightstone's Animation",2),1,game,draw).
instruction(("A-Mightstone's Animation",2),2,game,might(cards)).
printed("A-Mightstone's Animation",ability(("A-Mightstone's Animation",3))).
ability(("A-Mightstone's Animation",3),static).
continuous(("A-Mightstone's Animation",3),1,filter(attached,anything),always).
change(("A-Mightstone's Animation",3),1,add(type(creature))).
change(("A-Mightstone's Animation",3),1,set_size(4,4)).
governs(("A-Mightstone's Animation",3),unread(shrinking),all,always).

card("A-Minsc & Boo, Timeless Heroes").
mana_value("A-Minsc & Boo, Timeless Heroes",5).
cost_symbol("A-Minsc & Boo, Timeless Heroes",1,r).
cost_symbol("A-Minsc & Boo, Timeless Heroes",2,g).
identity("A-Minsc & Boo, Timeless Heroes",r).
identity("A-Minsc & Boo, Timeless Heroes",g).
printed("A-Minsc & Boo, Timeless Heroes",supertype(legendary)).
printed("A-Minsc & Boo, Timeless Heroes",type(planeswalker)).
printed("A-Minsc & Boo, Timeless Heroes",subtype(planeswalker,"Minsc")).
printed("A-Minsc & Boo, Timeless Heroes",color(r)).
printed("A-Minsc & Boo, Timeless Heroes",color(g)).
printed("A-Minsc & Boo, Timeless Heroes",ability(("A-Minsc & Boo, Timeless Heroes",1))).
ability(("A-Minsc & Boo, Timeless Heroes",1),triggered).
triggers(("A-Minsc & Boo, Timeless Heroes",1),enters(filter(self,anything))).
may_trigger(("A-Minsc & Boo, Timeless Heroes",1),turn_begins(you)).
triggers_if(("A-Minsc & Boo, Timeless Heroes",1),non(exists(filter(only(battlefield(you),named("Boo")),type(creature))))).
instruction(("A-Minsc & Boo, Timeless Heroes",1),1,game,might(newcomers)).
printed("A-Minsc & Boo, Timeless Heroes",ability(("A-Minsc & Boo, Timeless Heroes",2))).
ability(("A-Minsc & Boo, Timeless Heroes",2),loyalty).
targeted(("A-Minsc & Boo, Timeless Heroes",2)).
cost(("A-Minsc & Boo, Timeless Heroes",2),put("loyalty",1)).
target(("A-Minsc & Boo, Timeless Heroes",2),1,0,1,permanent(filter(battlefield(everyone),both(type(creature),either(keyword("trample"),keyword("haste")))))).
instruction(("A-Minsc & Boo, Timeless Heroes",2),1,slot(1),put("+1/+1",3)).
printed("A-Minsc & Boo, Timeless Heroes",ability(("A-Minsc & Boo, Timeless Heroes",3))).
ability(("A-Minsc & Boo, Timeless Heroes",3),loyalty).
cost(("A-Minsc & Boo, Timeless Heroes",3),remove("loyalty",2)).
instruction(("A-Minsc & Boo, Timeless Heroes",3),1,each(filter(battlefield(you),type(creature))),might(presence)).
instruction(("A-Minsc & Boo, Timeless Heroes",3),1,game,might(cards)).
instruction(("A-Minsc & Boo, Timeless Heroes",3),1,all,might(damage)).
instruction(("A-Minsc & Boo, Timeless Heroes",3),1,game,might(life)).
starts_with("A-Minsc & Boo, Timeless Heroes","loyalty",3).

card("A-Mischievous Catgeist").
printed_size("A-Mischievous Catgeist",1,1).
mana_value("A-Mischievous Catgeist",2).
cost_symbol("A-Mischievous Catgeist",1,u).
identity("A-Mischievous Catgeist",u).
printed("A-Mischievous Catgeist",type(creature)).
printed("A-Mischievous Catgeist",subtype(creature,"Cat")).
printed("A-Mischievous Catgeist",subtype(creature,"Spirit")).
printed("A-Mischievous Catgeist",color(u)).
printed("A-Mischievous Catgeist",keyword("disturb")).
printed("A-Mischievous Catgeist",ability(("A-Mischievous Catgeist",1))).
ability(("A-Mischievous Catgeist",1),triggered).
face_of("A-Mischievous Catgeist","A-Mischievous Catgeist // A-Catlike Curiosity",1).

card("A-Mishra, Excavation Prodigy").
printed_size("A-Mishra, Excavation Prodigy",2,1).
mana_value("A-Mishra, Excavation Prodigy",2).
cost_symbol("A-Mishra, Excavation Prodigy",1,r).
identity("A-Mishra, Excavation Prodigy",r).
printed("A-Mishra, Excavation Prodigy",supertype(legendary)).
printed("A-Mishra, Excavation Prodigy",type(creature)).
printed("A-Mishra, Excavation Prodigy",subtype(creature,"Human")).
printed("A-Mishra, Excavation Prodigy",subtype(creature,"Artificer")).
printed("A-Mishra, Excavation Prodigy",color(r)).
printed("A-Mishra, Excavation Prodigy",ability(("A-Mishra, Excavation Prodigy",1))).
ability(("A-Mishra, Excavation Prodigy",1),activated).
tap_cost(("A-Mishra, Excavation Prodigy",1)).
cost(("A-Mishra, Excavation Prodigy",1),give(discard,1,filter(hand(you),anything))).
instruction(("A-Mishra, Excavation Prodigy",1),1,game,draw).
printed("A-Mishra, Excavation Prodigy",ability(("A-Mishra, Excavation Prodigy",2))).
ability(("A-Mishra, Excavation Prodigy",2),triggered).
adds(("A-Mishra, Excavation Prodigy",2),mana(r,2)).
may_trigger(("A-Mishra, Excavation Prodigy",2),cards).
instruction(("A-Mishra, Excavation Prodigy",2),1,game,might(mana)).

card("A-Moon-Circuit Hacker").
printed_size("A-Moon-Circuit Hacker",2,1).
mana_value("A-Moon-Circuit Hacker",2).
cost_symbol("A-Moon-Circuit Hacker",1,u).
identity("A-Moon-Circuit Hacker",u).
printed("A-Moon-Circuit Hacker",type(enchantment)).
printed("A-Moon-Circuit Hacker",type(creature)).
printed("A-Moon-Circuit Hacker",subtype(creature,"Human")).
printed("A-Moon-Circuit Hacker",subtype(creature,"Ninja")).
printed("A-Moon-Circuit Hacker",color(u)).
printed("A-Moon-Circuit Hacker",keyword("ninjutsu")).
printed("A-Moon-Circuit Hacker",ability(("A-Moon-Circuit Hacker",1))).
ability(("A-Moon-Circuit Hacker",1),triggered).

card("A-Moss-Pit Skeleton").
printed_size("A-Moss-Pit Skeleton",2,2).
mana_value("A-Moss-Pit Skeleton",2).
cost_symbol("A-Moss-Pit Skeleton",1,b).
cost_symbol("A-Moss-Pit Skeleton",2,g).
identity("A-Moss-Pit Skeleton",b).
identity("A-Moss-Pit Skeleton",g).
printed("A-Moss-Pit Skeleton",type(creature)).
printed("A-Moss-Pit Skeleton",subtype(creature,"Plant")).
printed("A-Moss-Pit Skeleton",subtype(creature,"Skeleton")).
printed("A-Moss-Pit Skeleton",color(b)).
printed("A-Moss-Pit Skeleton",color(g)).
printed("A-Moss-Pit Skeleton",keyword("kicker")).
printed("A-Moss-Pit Skeleton",ability(("A-Moss-Pit Skeleton",1))).
ability(("A-Moss-Pit Skeleton",1),static).
on_entering(("A-Moss-Pit Skeleton",1)).
instruction(("A-Moss-Pit Skeleton",1),1,self,put("+1/+1",3)).
guard(("A-Moss-Pit Skeleton",1),1,only_if(exists(filter(only(self,mark("kicked")),anything)))).
printed("A-Moss-Pit Skeleton",ability(("A-Moss-Pit Skeleton",2))).
ability(("A-Moss-Pit Skeleton",2),triggered).
may_trigger(("A-Moss-Pit Skeleton",2),gets_counters(filter(battlefield(you),type(creature)))).
works_elsewhere(("A-Moss-Pit Skeleton",2)).
triggers_if(("A-Moss-Pit Skeleton",2),unknown).
instruction(("A-Moss-Pit Skeleton",2),1,future,might(presence)).
instruction(("A-Moss-Pit Skeleton",2),1,game,might(cards)).

card("A-Most Wanted").
mana_value("A-Most Wanted",3).
cost_symbol("A-Most Wanted",1,g).
identity("A-Most Wanted",g).
printed("A-Most Wanted",type(enchantment)).
printed("A-Most Wanted",subtype(enchantment,"Aura")).
printed("A-Most Wanted",color(g)).
printed("A-Most Wanted",keyword("flash")).
printed("A-Most Wanted",keyword("enchant")).
printed("A-Most Wanted",ability(("A-Most Wanted",1))).
ability(("A-Most Wanted",1),static).
enchants(("A-Most Wanted",1)).
target(("A-Most Wanted",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("A-Most Wanted",ability(("A-Most Wanted",2))).
ability(("A-Most Wanted",2),static).
continuous(("A-Most Wanted",2),1,filter(attached,anything),always).
change(("A-Most Wanted",2),1,boost(2,2)).
printed("A-Most Wanted",ability(("A-Most Wanted",3))).
ability(("A-Most Wanted",3),triggered).
triggers(("A-Most Wanted",3),dies(filter(attached,anything))).
instruction(("A-Most Wanted",3),1,game,might(newcomers)).

card("A-Mr. Orfeo, the Boulder").
printed_size("A-Mr. Orfeo, the Boulder",3,4).
mana_value("A-Mr. Orfeo, the Boulder",4).
cost_symbol("A-Mr. Orfeo, the Boulder",1,b).
cost_symbol("A-Mr. Orfeo, the Boulder",2,r).
cost_symbol("A-Mr. Orfeo, the Boulder",3,g).
identity("A-Mr. Orfeo, the Boulder",b).
identity("A-Mr. Orfeo, the Boulder",r).
identity("A-Mr. Orfeo, the Boulder",g).
printed("A-Mr. Orfeo, the Boulder",supertype(legendary)).
printed("A-Mr. Orfeo, the Boulder",type(creature)).
printed("A-Mr. Orfeo, the Boulder",subtype(creature,"Rhino")).
printed("A-Mr. Orfeo, the Boulder",subtype(creature,"Warrior")).
printed("A-Mr. Orfeo, the Boulder",color(b)).
printed("A-Mr. Orfeo, the Boulder",color(r)).
printed("A-Mr. Orfeo, the Boulder",color(g)).
printed("A-Mr. Orfeo, the Boulder",ability(("A-Mr. Orfeo, the Boulder",1))).
ability(("A-Mr. Orfeo, the Boulder",1),triggered).
targeted(("A-Mr. Orfeo, the Boulder",1)).
lasting(("A-Mr. Orfeo, the Boulder",1)).
unmodelled(("A-Mr. Orfeo, the Boulder",1),size,filter(target,anything)).

card("A Mysterious Creature").
token_card("A Mysterious Creature").
printed_size("A Mysterious Creature",2,2).
printed("A Mysterious Creature",type(creature)).
printed("A Mysterious Creature",ability(("A Mysterious Creature",1))).
ability(("A Mysterious Creature",1),static).
unmodelled(("A Mysterious Creature",1),keyword("ward"),filter(battlefield(everyone),anything)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("A-Nadu, Winged Wisdom").
printed_size("A-Nadu, Winged Wisdom",3,4).
mana_value("A-Nadu, Winged Wisdom",3).
cost_symbol("A-Nadu, Winged Wisdom",1,g).
cost_symbol("A-Nadu, Winged Wisdom",2,u).
identity("A-Nadu, Winged Wisdom",u).
identity("A-Nadu, Winged Wisdom",g).
printed("A-Nadu, Winged Wisdom",supertype(legendary)).
printed("A-Nadu, Winged Wisdom",type(creature)).
printed("A-Nadu, Winged Wisdom",subtype(creature,"Bird")).
printed("A-Nadu, Winged Wisdom",subtype(creature,"Wizard")).
printed("A-Nadu, Winged Wisdom",color(u)).
printed("A-Nadu, Winged Wisdom",color(g)).
printed("A-Nadu, Winged Wisdom",keyword("flying")).
printed("A-Nadu, Winged Wisdom",ability(("A-Nadu, Winged Wisdom",1))).
ability(("A-Nadu, Winged Wisdom",1),triggered).
may_trigger(("A-Nadu, Winged Wisdom",1),targeted(filter(battlefield(you),type(creature)),everyone)).
instruction(("A-Nadu, Winged Wisdom",1),1,future,might(anything)).

card("A-Nael, Avizoa Aeronaut").
printed_size("A-Nael, Avizoa Aeronaut",2,2).
mana_value("A-Nael, Avizoa Aeronaut",2).
cost_symbol("A-Nael, Avizoa Aeronaut",1,g).
cost_symbol("A-Nael, Avizoa Aeronaut",2,u).
identity("A-Nael, Avizoa Aeronaut",u).
identity("A-Nael, Avizoa Aeronaut",g).
printed("A-Nael, Avizoa Aeronaut",supertype(legendary)).
printed("A-Nael, Avizoa Aeronaut",type(creature)).
printed("A-Nael, Avizoa Aeronaut",subtype(creature,"Elf")).
printed("A-Nael, Avizoa Aeronaut",subtype(creature,"Scout")).
printed("A-Nael, Avizoa Aeronaut",color(u)).
printed("A-Nael, Avizoa Aeronaut",color(g)).
printed("A-Nael, Avizoa Aeronaut",keyword("flying")).
printed("A-Nael, Avizoa Aeronaut",ability(("A-Nael, Avizoa Aeronaut",1))).
ability(("A-Nael, Avizoa Aeronaut",1),triggered).

card("A-Nahiri, Heir of the Ancients").
mana_value("A-Nahiri, Heir of the Ancients",4).
cost_symbol("A-Nahiri, Heir of the Ancients",1,r).
cost_symbol("A-Nahiri, Heir of the Ancients",2,w).
identity("A-Nahiri, Heir of the Ancients",w).
identity("A-Nahiri, Heir of the Ancients",r).
printed("A-Nahiri, Heir of the Ancients",supertype(legendary)).
printed("A-Nahiri, Heir of the Ancients",type(planeswalker)).
printed("A-Nahiri, Heir of the Ancients",subtype(planeswalker,"Nahiri")).
printed("A-Nahiri, Heir of the Ancients",color(w)).
printed("A-Nahiri, Heir of the Ancients",color(r)).
printed("A-Nahiri, Heir of the Ancients",ability(("A-Nahiri, Heir of the Ancients",1))).
ability(("A-Nahiri, Heir of the Ancients",1),loyalty).
cost(("A-Nahiri, Heir of the Ancients",1),put("loyalty",1)).
instruction(("A-Nahiri, Heir of the Ancients",1),1,game,might(newcomers)).
instruction(("A-Nahiri, Heir of the Ancients",1),1,all,might(traits)).
instruction(("A-Nahiri, Heir of the Ancients",1),1,all,might(size)).
instruction(("A-Nahiri, Heir of the Ancients",1),1,all,might(presence)).
printed("A-Nahiri, Heir of the Ancients",ability(("A-Nahiri, Heir of the Ancients",2))).
ability(("A-Nahiri, Heir of the Ancients",2),loyalty).
cost(("A-Nahiri, Heir of the Ancients",2),remove("loyalty",2)).
instruction(("A-Nahiri, Heir of the Ancients",2),1,game,might(cards)).
printed("A-Nahiri, Heir of the Ancients",ability(("A-Nahiri, Heir of the Ancients",3))).
ability(("A-Nahiri, Heir of the Ancients",3),loyalty).
targeted(("A-Nahiri, Heir of the Ancients",3)).
cost(("A-Nahiri, Heir of the Ancients",3),remove("loyalty",3)).
target(("A-Nahiri, Heir of the Ancients",3),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("A-Nahiri, Heir of the Ancients",3),1,all,might(damage)).
instruction(("A-Nahiri, Heir of the Ancients",3),1,game,might(life)).
starts_with("A-Nahiri, Heir of the Ancients","loyalty",4).

card("A-Narfi, Betrayer King").
printed_size("A-Narfi, Betrayer King",4,3).
mana_value("A-Narfi, Betrayer King",4).
cost_symbol("A-Narfi, Betrayer King",1,u).
cost_symbol("A-Narfi, Betrayer King",2,b).
identity("A-Narfi, Betrayer King",u).
identity("A-Narfi, Betrayer King",b).
printed("A-Narfi, Betrayer King",supertype(legendary)).
printed("A-Narfi, Betrayer King",supertype(snow)).
printed("A-Narfi, Betrayer King",type(creature)).
printed("A-Narfi, Betrayer King",subtype(creature,"Zombie")).
printed("A-Narfi, Betrayer King",subtype(creature,"Wizard")).
printed("A-Narfi, Betrayer King",color(u)).
printed("A-Narfi, Betrayer King",color(b)).
printed("A-Narfi, Betrayer King",ability(("A-Narfi, Betrayer King",1))).
ability(("A-Narfi, Betrayer King",1),static).
unmodelled(("A-Narfi, Betrayer King",1),size,filter(except(battlefield(you),self),both(supertype(snow),type(creature)))).
unmodelled(("A-Narfi, Betrayer King",1),size,filter(battlefield(you),both(subtype(creature,"Zombie"),type(creature)))).
printed("A-Narfi, Betrayer King",ability(("A-Narfi, Betrayer King",2))).
ability(("A-Narfi, Betrayer King",2),activated).
restriction(("A-Narfi, Betrayer King",2),elsewhere).

card("A-Nashi, Moon Sage's Scion").
printed_size("A-Nashi, Moon Sage's Scion",3,2).
mana_value("A-Nashi, Moon Sage's Scion",3).
cost_symbol("A-Nashi, Moon Sage's Scion",1,b).
cost_symbol("A-Nashi, Moon Sage's Scion",2,b).
identity("A-Nashi, Moon Sage's Scion",b).
printed("A-Nashi, Moon Sage's Scion",supertype(legendary)).
printed("A-Nashi, Moon Sage's Scion",type(creature)).
printed("A-Nashi, Moon Sage's Scion",subtype(creature,"Rat")).
printed("A-Nashi, Moon Sage's Scion",subtype(creature,"Ninja")).
printed("A-Nashi, Moon Sage's Scion",color(b)).
printed("A-Nashi, Moon Sage's Scion",keyword("ninjutsu")).
printed("A-Nashi, Moon Sage's Scion",ability(("A-Nashi, Moon Sage's Scion",1))).
ability(("A-Nashi, Moon Sage's Scion",1),triggered).

card("A-Navigation Orb").
mana_value("A-Navigation Orb",3).
printed("A-Navigation Orb",type(artifact)).
printed("A-Navigation Orb",ability(("A-Navigation Orb",1))).
ability(("A-Navigation Orb",1),activated).
tap_cost(("A-Navigation Orb",1)).
cost(("A-Navigation Orb",1),give(sacrifice,1,filter(self,anything))).
instruction(("A-Navigation Orb",1),1,game,might(newcomers)).
instruction(("A-Navigation Orb",1),1,game,might(cards)).

card("A-Nezumi Prowler").
printed_size("A-Nezumi Prowler",3,1).
mana_value("A-Nezumi Prowler",2).
cost_symbol("A-Nezumi Prowler",1,b).
identity("A-Nezumi Prowler",b).
printed("A-Nezumi Prowler",type(artifact)).
printed("A-Nezumi Prowler",type(creature)).
printed("A-Nezumi Prowler",subtype(creature,"Rat")).
printed("A-Nezumi Prowler",subtype(creature,"Ninja")).
printed("A-Nezumi Prowler",color(b)).
printed("A-Nezumi Prowler",keyword("ninjutsu")).
printed("A-Nezumi Prowler",ability(("A-Nezumi Prowler",1))).
ability(("A-Nezumi Prowler",1),triggered).
targeted(("A-Nezumi Prowler",1)).
triggers(("A-Nezumi Prowler",1),enters(filter(self,anything))).
target(("A-Nezumi Prowler",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("A-Nezumi Prowler",1),1,slot(1),might(counters)).

card("A-Ocelot Pride").
printed_size("A-Ocelot Pride",1,1).
mana_value("A-Ocelot Pride",2).
cost_symbol("A-Ocelot Pride",1,w).
identity("A-Ocelot Pride",w).
printed("A-Ocelot Pride",type(creature)).
printed("A-Ocelot Pride",subtype(creature,"Cat")).
printed("A-Ocelot Pride",color(w)).
printed("A-Ocelot Pride",keyword("first strike")).
printed("A-Ocelot Pride",keyword("lifelink")).
printed("A-Ocelot Pride",keyword("ascend")).
printed("A-Ocelot Pride",ability(("A-Ocelot Pride",1))).
ability(("A-Ocelot Pride",1),triggered).
may_trigger(("A-Ocelot Pride",1),turn_ends(you)).
triggers_if(("A-Ocelot Pride",1),at_least(stat(you,"life_gained"),1)).
instruction(("A-Ocelot Pride",1),1,game,might(newcomers)).
instruction(("A-Ocelot Pride",1),2,future,might(anything)).
guard(("A-Ocelot Pride",1),2,only_if(either(at_least(stat(you,"citys_blessing"),1),at_least(count(filter(battlefield(you),anything)),10)))).
may_trigger(keyword("ascend"),enters(filter(battlefield(you),anything))).
instruction(keyword("ascend"),1,game,might(life)).

card("A-Ochre Jelly").
printed_size("A-Ochre Jelly",0,0).
mana_value("A-Ochre Jelly",1).
cost_symbol("A-Ochre Jelly",1,g).
identity("A-Ochre Jelly",g).
printed("A-Ochre Jelly",type(creature)).
printed("A-Ochre Jelly",subtype(creature,"Ooze")).
printed("A-Ochre Jelly",color(g)).
printed("A-Ochre Jelly",keyword("trample")).
printed("A-Ochre Jelly",keyword("ward")).
printed("A-Ochre Jelly",ability(("A-Ochre Jelly",1))).
ability(("A-Ochre Jelly",1),static).
on_entering(("A-Ochre Jelly",1)).
instruction(("A-Ochre Jelly",1),1,self,put("+1/+1",x)).
printed("A-Ochre Jelly",ability(("A-Ochre Jelly",2))).
ability(("A-Ochre Jelly",2),triggered).
triggers(("A-Ochre Jelly",2),dies(filter(self,anything))).
triggers_if(("A-Ochre Jelly",2),unknown).
instruction(("A-Ochre Jelly",2),1,future,might(anything)).
x_symbols("A-Ochre Jelly",1).
frail("A-Ochre Jelly").
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("A-Ominous Parcel").
mana_value("A-Ominous Parcel",1).
printed("A-Ominous Parcel",type(artifact)).
printed("A-Ominous Parcel",ability(("A-Ominous Parcel",1))).
ability(("A-Ominous Parcel",1),activated).
tap_cost(("A-Ominous Parcel",1)).
cost(("A-Ominous Parcel",1),give(sacrifice,1,filter(self,anything))).
instruction(("A-Ominous Parcel",1),1,game,might(cards)).
printed("A-Ominous Parcel",ability(("A-Ominous Parcel",2))).
ability(("A-Ominous Parcel",2),activated).
tap_cost(("A-Ominous Parcel",2)).
targeted(("A-Ominous Parcel",2)).
cost(("A-Ominous Parcel",2),give(sacrifice,1,filter(self,anything))).
target(("A-Ominous Parcel",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("A-Ominous Parcel",2),1,slot(1),damage(4)).

card("A-Omnath, Locus of Creation").
printed_size("A-Omnath, Locus of Creation",4,4).
mana_value("A-Omnath, Locus of Creation",5).
cost_symbol("A-Omnath, Locus of Creation",1,r).
cost_symbol("A-Omnath, Locus of Creation",2,g).
cost_symbol("A-Omnath, Locus of Creation",3,w).
cost_symbol("A-Omnath, Locus of Creation",4,u).
identity("A-Omnath, Locus of Creation",w).
identity("A-Omnath, Locus of Creation",u).
identity("A-Omnath, Locus of Creation",r).
identity("A-Omnath, Locus of Creation",g).
printed("A-Omnath, Locus of Creation",supertype(legendary)).
printed("A-Omnath, Locus of Creation",type(creature)).
printed("A-Omnath, Locus of Creation",subtype(creature,"Elemental")).
printed("A-Omnath, Locus of Creation",color(w)).
printed("A-Omnath, Locus of Creation",color(u)).
printed("A-Omnath, Locus of Creation",color(r)).
printed("A-Omnath, Locus of Creation",color(g)).
printed("A-Omnath, Locus of Creation",ability(("A-Omnath, Locus of Creation",1))).
ability(("A-Omnath, Locus of Creation",1),triggered).
triggers(("A-Omnath, Locus of Creation",1),enters(filter(self,anything))).
instruction(("A-Omnath, Locus of Creation",1),1,game,draw).
printed("A-Omnath, Locus of Creation",ability(("A-Omnath, Locus of Creation",2))).
ability(("A-Omnath, Locus of Creation",2),triggered).
adds(("A-Omnath, Locus of Creation",2),if(exists(filter(only(self,mark("resolved_once")),anything)),plus(plus(plus(mana(r,1),mana(g,1)),mana(w,1)),mana(u,1)),nothing)).
may_trigger(("A-Omnath, Locus of Creation",2),enters(filter(battlefield(everyone),type(land)))).
instruction(("A-Omnath, Locus of Creation",2),1,all,might(brief(traits))).
instruction(("A-Omnath, Locus of Creation",2),1,game,might(life)).
instruction(("A-Omnath, Locus of Creation",2),1,game,might(mana)).
instruction(("A-Omnath, Locus of Creation",2),1,all,might(damage)).

card("A-Oran-Rief Ooze").
printed_size("A-Oran-Rief Ooze",2,2).
mana_value("A-Oran-Rief Ooze",3).
cost_symbol("A-Oran-Rief Ooze",1,g).
identity("A-Oran-Rief Ooze",g).
printed("A-Oran-Rief Ooze",type(creature)).
printed("A-Oran-Rief Ooze",subtype(creature,"Ooze")).
printed("A-Oran-Rief Ooze",color(g)).
printed("A-Oran-Rief Ooze",ability(("A-Oran-Rief Ooze",1))).
ability(("A-Oran-Rief Ooze",1),triggered).
targeted(("A-Oran-Rief Ooze",1)).
triggers(("A-Oran-Rief Ooze",1),enters(filter(self,anything))).
target(("A-Oran-Rief Ooze",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("A-Oran-Rief Ooze",1),1,slot(1),put("+1/+1",1)).
printed("A-Oran-Rief Ooze",ability(("A-Oran-Rief Ooze",2))).
ability(("A-Oran-Rief Ooze",2),triggered).

card("A-Orcish Bowmasters").
printed_size("A-Orcish Bowmasters",1,1).
mana_value("A-Orcish Bowmasters",2).
cost_symbol("A-Orcish Bowmasters",1,b).
identity("A-Orcish Bowmasters",b).
printed("A-Orcish Bowmasters",type(creature)).
printed("A-Orcish Bowmasters",subtype(creature,"Orc")).
printed("A-Orcish Bowmasters",subtype(creature,"Archer")).
printed("A-Orcish Bowmasters",color(b)).
printed("A-Orcish Bowmasters",keyword("flash")).
printed("A-Orcish Bowmasters",ability(("A-Orcish Bowmasters",1))).
ability(("A-Orcish Bowmasters",1),triggered).
targeted(("A-Orcish Bowmasters",1)).
lasting(("A-Orcish Bowmasters",1)).
unmodelled(("A-Orcish Bowmasters",1),subtypes(creature),filter(battlefield(everyone),anything)).
may_trigger(("A-Orcish Bowmasters",1),drawing).
target(("A-Orcish Bowmasters",1),1,1,1,any).
instruction(("A-Orcish Bowmasters",1),1,slot(1),damage(1)).
instruction(("A-Orcish Bowmasters",1),2,all,might(counters)).
instruction(("A-Orcish Bowmasters",1),2,game,might(newcomers)).

card("A-Paragon of Modernity").
printed_size("A-Paragon of Modernity",2,3).
mana_value("A-Paragon of Modernity",4).
printed("A-Paragon of Modernity",type(artifact)).
printed("A-Paragon of Modernity",type(creature)).
printed("A-Paragon of Modernity",subtype(creature,"Angel")).
printed("A-Paragon of Modernity",subtype(creature,"Warrior")).
printed("A-Paragon of Modernity",keyword("flying")).
printed("A-Paragon of Modernity",ability(("A-Paragon of Modernity",1))).
ability(("A-Paragon of Modernity",1),activated).
lasting(("A-Paragon of Modernity",1)).
on_source(("A-Paragon of Modernity",1)).
continuous(("A-Paragon of Modernity",1),1,filter(target,anything),always).
change(("A-Paragon of Modernity",1),1,boost(1,1)).
instruction(("A-Paragon of Modernity",1),1,self,might(brief(size))).
instruction(("A-Paragon of Modernity",1),1,self,might(counters)).

card("A-Patrician Geist").
printed_size("A-Patrician Geist",2,2).
mana_value("A-Patrician Geist",3).
cost_symbol("A-Patrician Geist",1,u).
identity("A-Patrician Geist",u).
printed("A-Patrician Geist",type(creature)).
printed("A-Patrician Geist",subtype(creature,"Spirit")).
printed("A-Patrician Geist",subtype(creature,"Knight")).
printed("A-Patrician Geist",color(u)).
printed("A-Patrician Geist",keyword("flying")).
printed("A-Patrician Geist",ability(("A-Patrician Geist",1))).
ability(("A-Patrician Geist",1),static).
continuous(("A-Patrician Geist",1),1,filter(except(battlefield(you),self),subtype(creature,"Spirit")),always).
change(("A-Patrician Geist",1),1,boost(1,1)).
printed("A-Patrician Geist",ability(("A-Patrician Geist",2))).
ability(("A-Patrician Geist",2),static).

card("A-Peerless Samurai").
printed_size("A-Peerless Samurai",2,1).
mana_value("A-Peerless Samurai",2).
cost_symbol("A-Peerless Samurai",1,r).
identity("A-Peerless Samurai",r).
printed("A-Peerless Samurai",type(creature)).
printed("A-Peerless Samurai",subtype(creature,"Human")).
printed("A-Peerless Samurai",subtype(creature,"Samurai")).
printed("A-Peerless Samurai",color(r)).
printed("A-Peerless Samurai",keyword("menace")).
printed("A-Peerless Samurai",ability(("A-Peerless Samurai",1))).
ability(("A-Peerless Samurai",1),triggered).

card("A-Phantom Carriage").
printed_size("A-Phantom Carriage",4,4).
mana_value("A-Phantom Carriage",4).
cost_symbol("A-Phantom Carriage",1,u).
cost_symbol("A-Phantom Carriage",2,u).
identity("A-Phantom Carriage",u).
printed("A-Phantom Carriage",type(creature)).
printed("A-Phantom Carriage",subtype(creature,"Spirit")).
printed("A-Phantom Carriage",color(u)).
printed("A-Phantom Carriage",keyword("flying")).
printed("A-Phantom Carriage",ability(("A-Phantom Carriage",1))).
ability(("A-Phantom Carriage",1),triggered).
triggers(("A-Phantom Carriage",1),enters(filter(self,anything))).
instruction(("A-Phantom Carriage",1),1,game,might(cards)).

card("A-Phylath, World Sculptor").
printed_size("A-Phylath, World Sculptor",5,5).
mana_value("A-Phylath, World Sculptor",6).
cost_symbol("A-Phylath, World Sculptor",1,r).
cost_symbol("A-Phylath, World Sculptor",2,g).
identity("A-Phylath, World Sculptor",r).
identity("A-Phylath, World Sculptor",g).
printed("A-Phylath, World Sculptor",supertype(legendary)).
printed("A-Phylath, World Sculptor",type(creature)).
printed("A-Phylath, World Sculptor",subtype(creature,"Elemental")).
printed("A-Phylath, World Sculptor",color(r)).
printed("A-Phylath, World Sculptor",color(g)).
printed("A-Phylath, World Sculptor",keyword("trample")).
printed("A-Phylath, World Sculptor",ability(("A-Phylath, World Sculptor",1))).
ability(("A-Phylath, World Sculptor",1),triggered).
triggers(("A-Phylath, World Sculptor",1),enters(filter(self,anything))).
instruction(("A-Phylath, World Sculptor",1),1,game,might(newcomers)).
printed("A-Phylath, World Sculptor",ability(("A-Phylath, World Sculptor",2))).
ability(("A-Phylath, World Sculptor",2),triggered).
targeted(("A-Phylath, World Sculptor",2)).
lasting(("A-Phylath, World Sculptor",2)).
continuous(("A-Phylath, World Sculptor",2),1,filter(target,anything),always).
change(("A-Phylath, World Sculptor",2),1,add(keyword("trample"))).
may_trigger(("A-Phylath, World Sculptor",2),enters(filter(battlefield(everyone),type(land)))).
target(("A-Phylath, World Sculptor",2),1,1,1,permanent(filter(battlefield(you),subtype(creature,"Plant")))).
instruction(("A-Phylath, World Sculptor",2),1,slot(1),put("+1/+1",4)).
instruction(("A-Phylath, World Sculptor",2),2,subject,might(brief(traits))).
instruction(("A-Phylath, World Sculptor",2),2,slot(1),might(brief(traits))).

card("A-Plate Armor").
mana_value("A-Plate Armor",2).
cost_symbol("A-Plate Armor",1,w).
identity("A-Plate Armor",w).
printed("A-Plate Armor",type(artifact)).
printed("A-Plate Armor",subtype(artifact,"Equipment")).
printed("A-Plate Armor",color(w)).
printed("A-Plate Armor",keyword("equip")).
printed("A-Plate Armor",ability(("A-Plate Armor",1))).
ability(("A-Plate Armor",1),static).
continuous(("A-Plate Armor",1),1,filter(attached,anything),always).
change(("A-Plate Armor",1),1,boost(3,3)).
change(("A-Plate Armor",1),1,add(keyword("ward"))).
printed("A-Plate Armor",ability(("A-Plate Armor",2))).
ability(("A-Plate Armor",2),activated).
targeted(("A-Plate Armor",2)).
target(("A-Plate Armor",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("A-Plate Armor",2),1,slot(1),attach).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("A-Precipitous Drop").
mana_value("A-Precipitous Drop",2).
cost_symbol("A-Precipitous Drop",1,b).
identity("A-Precipitous Drop",b).
printed("A-Precipitous Drop",type(enchantment)).
printed("A-Precipitous Drop",subtype(enchantment,"Aura")).
printed("A-Precipitous Drop",color(b)).
printed("A-Precipitous Drop",keyword("enchant")).
printed("A-Precipitous Drop",ability(("A-Precipitous Drop",1))).
ability(("A-Precipitous Drop",1),static).
enchants(("A-Precipitous Drop",1)).
target(("A-Precipitous Drop",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("A-Precipitous Drop",ability(("A-Precipitous Drop",2))).
ability(("A-Precipitous Drop",2),triggered).
triggers(("A-Precipitous Drop",2),enters(filter(self,anything))).
instruction(("A-Precipitous Drop",2),1,future,might(anything)).
printed("A-Precipitous Drop",ability(("A-Precipitous Drop",3))).
ability(("A-Precipitous Drop",3),static).
continuous(("A-Precipitous Drop",3),1,filter(attached,anything),always).
change(("A-Precipitous Drop",3),1,boost(-2,-2)).
unmodelled(("A-Precipitous Drop",3),size,filter(attached,anything)).
governs(("A-Precipitous Drop",3),unread(shrinking),filter(attached,anything),always).
governs(("A-Precipitous Drop",3),unread(shrinking),all,always).

card("A Premonition of Your Demise").
printed("A Premonition of Your Demise",type(scheme)).
printed("A Premonition of Your Demise",ability(("A Premonition of Your Demise",1))).
ability(("A Premonition of Your Demise",1),triggered).

card("A-Prosperous Thief").
printed_size("A-Prosperous Thief",2,4).
mana_value("A-Prosperous Thief",3).
cost_symbol("A-Prosperous Thief",1,u).
identity("A-Prosperous Thief",u).
printed("A-Prosperous Thief",type(creature)).
printed("A-Prosperous Thief",subtype(creature,"Human")).
printed("A-Prosperous Thief",subtype(creature,"Ninja")).
printed("A-Prosperous Thief",color(u)).
printed("A-Prosperous Thief",keyword("ninjutsu")).
printed("A-Prosperous Thief",ability(("A-Prosperous Thief",1))).
ability(("A-Prosperous Thief",1),triggered).

card("A-Pseudodragon Familiar").
printed_size("A-Pseudodragon Familiar",2,2).
mana_value("A-Pseudodragon Familiar",3).
cost_symbol("A-Pseudodragon Familiar",1,u).
identity("A-Pseudodragon Familiar",u).
printed("A-Pseudodragon Familiar",type(creature)).
printed("A-Pseudodragon Familiar",subtype(creature,"Dragon")).
printed("A-Pseudodragon Familiar",color(u)).
printed("A-Pseudodragon Familiar",keyword("flying")).
printed("A-Pseudodragon Familiar",ability(("A-Pseudodragon Familiar",1))).
ability(("A-Pseudodragon Familiar",1),activated).
targeted(("A-Pseudodragon Familiar",1)).
lasting(("A-Pseudodragon Familiar",1)).
continuous(("A-Pseudodragon Familiar",1),1,filter(target,anything),always).
change(("A-Pseudodragon Familiar",1),1,add(keyword("flying"))).
target(("A-Pseudodragon Familiar",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("A-Pseudodragon Familiar",1),1,slot(1),grant("flying")).

card("A-Psionic Snoop").
printed_size("A-Psionic Snoop",0,4).
mana_value("A-Psionic Snoop",3).
cost_symbol("A-Psionic Snoop",1,u).
identity("A-Psionic Snoop",u).
printed("A-Psionic Snoop",type(creature)).
printed("A-Psionic Snoop",subtype(creature,"Human")).
printed("A-Psionic Snoop",subtype(creature,"Rogue")).
printed("A-Psionic Snoop",color(u)).
printed("A-Psionic Snoop",keyword("flash")).
printed("A-Psionic Snoop",ability(("A-Psionic Snoop",1))).
ability(("A-Psionic Snoop",1),triggered).
triggers(("A-Psionic Snoop",1),enters(filter(self,anything))).
instruction(("A-Psionic Snoop",1),1,game,might(cards)).
instruction(("A-Psionic Snoop",1),1,self,might(counters)).

card("A-Public Enemy").
mana_value("A-Public Enemy",3).
cost_symbol("A-Public Enemy",1,u).
identity("A-Public Enemy",u).
printed("A-Public Enemy",type(enchantment)).
printed("A-Public Enemy",subtype(enchantment,"Aura")).
printed("A-Public Enemy",color(u)).
printed("A-Public Enemy",keyword("enchant")).
printed("A-Public Enemy",ability(("A-Public Enemy",1))).
ability(("A-Public Enemy",1),static).
enchants(("A-Public Enemy",1)).
target(("A-Public Enemy",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("A-Public Enemy",ability(("A-Public Enemy",2))).
ability(("A-Public Enemy",2),static).
printed("A-Public Enemy",ability(("A-Public Enemy",3))).
ability(("A-Public Enemy",3),triggered).
triggers(("A-Public Enemy",3),dies(filter(attached,anything))).
instruction(("A-Public Enemy",3),1,game,draw).

card("A-Pyre-Sledge Arsonist").
printed_size("A-Pyre-Sledge Arsonist",2,3).
mana_value("A-Pyre-Sledge Arsonist",3).
cost_symbol("A-Pyre-Sledge Arsonist",1,r).
identity("A-Pyre-Sledge Arsonist",r).
printed("A-Pyre-Sledge Arsonist",type(creature)).
printed("A-Pyre-Sledge Arsonist",subtype(creature,"Lizard")).
printed("A-Pyre-Sledge Arsonist",subtype(creature,"Shaman")).
printed("A-Pyre-Sledge Arsonist",color(r)).
printed("A-Pyre-Sledge Arsonist",ability(("A-Pyre-Sledge Arsonist",1))).
ability(("A-Pyre-Sledge Arsonist",1),activated).
tap_cost(("A-Pyre-Sledge Arsonist",1)).
targeted(("A-Pyre-Sledge Arsonist",1)).
target(("A-Pyre-Sledge Arsonist",1),1,1,1,any).
instruction(("A-Pyre-Sledge Arsonist",1),1,slot(1),might(damage)).
instruction(("A-Pyre-Sledge Arsonist",1),1,game,might(life)).

card("A-Queza, Augur of Agonies").
printed_size("A-Queza, Augur of Agonies",3,4).
mana_value("A-Queza, Augur of Agonies",4).
cost_symbol("A-Queza, Augur of Agonies",1,w).
cost_symbol("A-Queza, Augur of Agonies",2,u).
cost_symbol("A-Queza, Augur of Agonies",3,b).
identity("A-Queza, Augur of Agonies",w).
identity("A-Queza, Augur of Agonies",u).
identity("A-Queza, Augur of Agonies",b).
printed("A-Queza, Augur of Agonies",supertype(legendary)).
printed("A-Queza, Augur of Agonies",type(creature)).
printed("A-Queza, Augur of Agonies",subtype(creature,"Octopus")).
printed("A-Queza, Augur of Agonies",subtype(creature,"Advisor")).
printed("A-Queza, Augur of Agonies",color(w)).
printed("A-Queza, Augur of Agonies",color(u)).
printed("A-Queza, Augur of Agonies",color(b)).
printed("A-Queza, Augur of Agonies",keyword("vigilance")).
printed("A-Queza, Augur of Agonies",ability(("A-Queza, Augur of Agonies",1))).
ability(("A-Queza, Augur of Agonies",1),triggered).
targeted(("A-Queza, Augur of Agonies",1)).
may_trigger(("A-Queza, Augur of Agonies",1),drawing).
may_trigger(("A-Queza, Augur of Agonies",1),turn_begins(you)).
target(("A-Queza, Augur of Agonies",1),1,1,1,player(opponents)).
instruction(("A-Queza, Augur of Agonies",1),1,slot(1),lose_life(1)).
instruction(("A-Queza, Augur of Agonies",1),2,players(you),gain_life(1)).

card("A-Radha, Coalition Warlord").
printed_size("A-Radha, Coalition Warlord",3,3).
mana_value("A-Radha, Coalition Warlord",3).
cost_symbol("A-Radha, Coalition Warlord",1,r).
cost_symbol("A-Radha, Coalition Warlord",2,g).
identity("A-Radha, Coalition Warlord",r).
identity("A-Radha, Coalition Warlord",g).
printed("A-Radha, Coalition Warlord",supertype(legendary)).
printed("A-Radha, Coalition Warlord",type(creature)).
printed("A-Radha, Coalition Warlord",subtype(creature,"Elf")).
printed("A-Radha, Coalition Warlord",subtype(creature,"Warrior")).
printed("A-Radha, Coalition Warlord",color(r)).
printed("A-Radha, Coalition Warlord",color(g)).
printed("A-Radha, Coalition Warlord",ability(("A-Radha, Coalition Warlord",1))).
ability(("A-Radha, Coalition Warlord",1),triggered).
targeted(("A-Radha, Coalition Warlord",1)).
lasting(("A-Radha, Coalition Warlord",1)).
unmodelled(("A-Radha, Coalition Warlord",1),size,filter(target,anything)).
triggers(("A-Radha, Coalition Warlord",1),enters(filter(self,anything))).
triggers(("A-Radha, Coalition Warlord",1),taps(filter(self,anything))).
target(("A-Radha, Coalition Warlord",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("A-Radha, Coalition Warlord",1),1,not_source).
instruction(("A-Radha, Coalition Warlord",1),1,slot(1),might(brief(size))).
other_trigger(("A-Radha, Coalition Warlord",1),filter(self,anything),always,becomes_tapped).
trigger_effect(("A-Radha, Coalition Warlord",1),1,other).

card("A-Radha's Firebrand").
printed_size("A-Radha's Firebrand",3,1).
mana_value("A-Radha's Firebrand",2).
cost_symbol("A-Radha's Firebrand",1,r).
identity("A-Radha's Firebrand",r).
printed("A-Radha's Firebrand",type(creature)).
printed("A-Radha's Firebrand",subtype(creature,"Human")).
printed("A-Radha's Firebrand",subtype(creature,"Warrior")).
printed("A-Radha's Firebrand",color(r)).
printed("A-Radha's Firebrand",ability(("A-Radha's Firebrand",1))).
ability(("A-Radha's Firebrand",1),triggered).
targeted(("A-Radha's Firebrand",1)).
printed("A-Radha's Firebrand",ability(("A-Radha's Firebrand",2))).
ability(("A-Radha's Firebrand",2),activated).
lasting(("A-Radha's Firebrand",2)).
on_source(("A-Radha's Firebrand",2)).
continuous(("A-Radha's Firebrand",2),1,filter(target,anything),always).
change(("A-Radha's Firebrand",2),1,boost(2,2)).
restriction(("A-Radha's Firebrand",2),each_turn(1)).
instruction(("A-Radha's Firebrand",2),1,self,boost(2,2)).

card("A-Raiyuu, Storm's Edge").
printed_size("A-Raiyuu, Storm's Edge",4,4).
mana_value("A-Raiyuu, Storm's Edge",4).
cost_symbol("A-Raiyuu, Storm's Edge",1,r).
cost_symbol("A-Raiyuu, Storm's Edge",2,w).
identity("A-Raiyuu, Storm's Edge",w).
identity("A-Raiyuu, Storm's Edge",r).
printed("A-Raiyuu, Storm's Edge",supertype(legendary)).
printed("A-Raiyuu, Storm's Edge",type(creature)).
printed("A-Raiyuu, Storm's Edge",subtype(creature,"Human")).
printed("A-Raiyuu, Storm's Edge",subtype(creature,"Samurai")).
printed("A-Raiyuu, Storm's Edge",color(w)).
printed("A-Raiyuu, Storm's Edge",color(r)).
printed("A-Raiyuu, Storm's Edge",keyword("first strike")).
printed("A-Raiyuu, Storm's Edge",ability(("A-Raiyuu, Storm's Edge",1))).
ability(("A-Raiyuu, Storm's Edge",1),triggered).

card("A-Rakish Revelers").
printed_size("A-Rakish Revelers",5,3).
mana_value("A-Rakish Revelers",5).
cost_symbol("A-Rakish Revelers",1,r).
cost_symbol("A-Rakish Revelers",2,g).
cost_symbol("A-Rakish Revelers",3,w).
identity("A-Rakish Revelers",w).
identity("A-Rakish Revelers",r).
identity("A-Rakish Revelers",g).
printed("A-Rakish Revelers",type(creature)).
printed("A-Rakish Revelers",subtype(creature,"Elf")).
printed("A-Rakish Revelers",subtype(creature,"Druid")).
printed("A-Rakish Revelers",subtype(creature,"Rogue")).
printed("A-Rakish Revelers",color(w)).
printed("A-Rakish Revelers",color(r)).
printed("A-Rakish Revelers",color(g)).
printed("A-Rakish Revelers",ability(("A-Rakish Revelers",1))).
ability(("A-Rakish Revelers",1),triggered).
triggers(("A-Rakish Revelers",1),enters(filter(self,anything))).
instruction(("A-Rakish Revelers",1),1,game,might(newcomers)).
printed("A-Rakish Revelers",ability(("A-Rakish Revelers",2))).
ability(("A-Rakish Revelers",2),activated).
targeted(("A-Rakish Revelers",2)).
lasting(("A-Rakish Revelers",2)).
ability(("A-Rakish Revelers",3),activated).
tap_cost(("A-Rakish Revelers",3)).
adds(("A-Rakish Revelers",3),mana(or(or(r,g),w),1)).
instruction(("A-Rakish Revelers",3),1,game,might(mana)).
continuous(("A-Rakish Revelers",2),1,filter(target,anything),always).
change(("A-Rakish Revelers",2),1,add(ability(("A-Rakish Revelers",3)))).
cost(("A-Rakish Revelers",2),give(exile,1,filter(self,anything))).
restriction(("A-Rakish Revelers",2),elsewhere).

card("A-Ready to Rumble").
mana_value("A-Ready to Rumble",5).
cost_symbol("A-Ready to Rumble",1,r).
identity("A-Ready to Rumble",r).
printed("A-Ready to Rumble",type(instant)).
printed("A-Ready to Rumble",color(r)).
printed("A-Ready to Rumble",ability(("A-Ready to Rumble",1))).
ability(("A-Ready to Rumble",1),spell).
targeted(("A-Ready to Rumble",1)).
mode_target(("A-Ready to Rumble",1),1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
mode_target(("A-Ready to Rumble",1),2,permanent(filter(battlefield(everyone),type(artifact)))).
target(("A-Ready to Rumble",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
target(("A-Ready to Rumble",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
target_limit(("A-Ready to Rumble",1),1,modal).
instruction(("A-Ready to Rumble",1),1,self,might(brief(shield))).
instruction(("A-Ready to Rumble",1),1,slot(1),might(damage)).
instruction(("A-Ready to Rumble",1),1,game,might(life)).
instruction(("A-Ready to Rumble",1),1,slot(1),might(presence)).
instruction(("A-Ready to Rumble",1),1,game,might(cards)).

card("A Real Handful").
printed_size("A Real Handful",1,1).
mana_value("A Real Handful",4).
cost_symbol("A Real Handful",1,b).
identity("A Real Handful",b).
printed("A Real Handful",type(creature)).
printed("A Real Handful",subtype(creature,"Alien")).
printed("A Real Handful",subtype(creature,"Child")).
printed("A Real Handful",subtype(creature,"Guest")).
printed("A Real Handful",color(b)).
printed("A Real Handful",ability(("A Real Handful",1))).
ability(("A Real Handful",1),static).
unmodelled(("A Real Handful",1),size,filter(self,anything)).
printed("A Real Handful",ability(("A Real Handful",2))).
ability(("A Real Handful",2),static).
unmodelled(("A Real Handful",2),keyword("menace"),filter(self,anything)).
printed("A Real Handful",ability(("A Real Handful",3))).
ability(("A Real Handful",3),static).
unmodelled(("A Real Handful",3),keyword("lifelink"),filter(self,anything)).

card("A Realm Reborn").
legal("A Realm Reborn").
mana_value("A Realm Reborn",6).
cost_symbol("A Realm Reborn",1,g).
cost_symbol("A Realm Reborn",2,g).
identity("A Realm Reborn",g).
printed("A Realm Reborn",type(enchantment)).
printed("A Realm Reborn",color(g)).
printed("A Realm Reborn",ability(("A Realm Reborn",1))).
ability(("A Realm Reborn",1),static).
ability(("A Realm Reborn",2),activated).
tap_cost(("A Realm Reborn",2)).
adds(("A Realm Reborn",2),mana(any_color,1)).
instruction(("A Realm Reborn",2),1,game,might(mana)).
continuous(("A Realm Reborn",1),1,filter(except(battlefield(you),self),anything),always).
change(("A Realm Reborn",1),1,add(ability(("A Realm Reborn",2)))).

card("A Reckoning Approaches").
printed("A Reckoning Approaches",type(scheme)).
printed("A Reckoning Approaches",ability(("A Reckoning Approaches",1))).
ability(("A Reckoning Approaches",1),triggered).

card("A-Return Upon the Tide").
mana_value("A-Return Upon the Tide",5).
cost_symbol("A-Return Upon the Tide",1,b).
identity("A-Return Upon the Tide",b).
printed("A-Return Upon the Tide",type(sorcery)).
printed("A-Return Upon the Tide",color(b)).
printed("A-Return Upon the Tide",keyword("foretell")).
printed("A-Return Upon the Tide",ability(("A-Return Upon the Tide",1))).
ability(("A-Return Upon the Tide",1),spell).
targeted(("A-Return Upon the Tide",1)).
target(("A-Return Upon the Tide",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("A-Return Upon the Tide",1),1,future,might(anything)).

card("A-Revel Ruiner").
printed_size("A-Revel Ruiner",3,2).
mana_value("A-Revel Ruiner",4).
cost_symbol("A-Revel Ruiner",1,b).
identity("A-Revel Ruiner",b).
printed("A-Revel Ruiner",type(creature)).
printed("A-Revel Ruiner",subtype(creature,"Octopus")).
printed("A-Revel Ruiner",subtype(creature,"Rogue")).
printed("A-Revel Ruiner",color(b)).
printed("A-Revel Ruiner",keyword("menace")).
printed("A-Revel Ruiner",ability(("A-Revel Ruiner",1))).
ability(("A-Revel Ruiner",1),triggered).
triggers(("A-Revel Ruiner",1),enters(filter(self,anything))).
instruction(("A-Revel Ruiner",1),1,game,might(cards)).
instruction(("A-Revel Ruiner",1),1,self,might(counters)).

card("A-Riveteers Initiate").
printed_size("A-Riveteers Initiate",2,2).
mana_value("A-Riveteers Initiate",2).
cost_symbol("A-Riveteers Initiate",1,r).
identity("A-Riveteers Initiate",b).
identity("A-Riveteers Initiate",r).
identity("A-Riveteers Initiate",g).
printed("A-Riveteers Initiate",type(creature)).
printed("A-Riveteers Initiate",subtype(creature,"Lizard")).
printed("A-Riveteers Initiate",subtype(creature,"Citizen")).
printed("A-Riveteers Initiate",color(r)).
printed("A-Riveteers Initiate",ability(("A-Riveteers Initiate",1))).
ability(("A-Riveteers Initiate",1),activated).
lasting(("A-Riveteers Initiate",1)).
on_source(("A-Riveteers Initiate",1)).
continuous(("A-Riveteers Initiate",1),1,filter(target,anything),always).
change(("A-Riveteers Initiate",1),1,add(keyword("deathtouch"))).
instruction(("A-Riveteers Initiate",1),1,self,grant("deathtouch")).

card("A-Rockslide Sorcerer").
printed_size("A-Rockslide Sorcerer",2,2).
mana_value("A-Rockslide Sorcerer",3).
cost_symbol("A-Rockslide Sorcerer",1,r).
identity("A-Rockslide Sorcerer",r).
printed("A-Rockslide Sorcerer",type(creature)).
printed("A-Rockslide Sorcerer",subtype(creature,"Human")).
printed("A-Rockslide Sorcerer",subtype(creature,"Wizard")).
printed("A-Rockslide Sorcerer",subtype(creature,"Sorcerer")).
printed("A-Rockslide Sorcerer",color(r)).
printed("A-Rockslide Sorcerer",ability(("A-Rockslide Sorcerer",1))).
ability(("A-Rockslide Sorcerer",1),triggered).
targeted(("A-Rockslide Sorcerer",1)).
triggers(("A-Rockslide Sorcerer",1),cast(you,filter(self,either(either(type(instant),type(sorcery)),subtype(creature,"Wizard"))))).
target(("A-Rockslide Sorcerer",1),1,1,1,any).
instruction(("A-Rockslide Sorcerer",1),1,slot(1),damage(1)).

card("A-Rowan, Scholar of Sparks").
mana_value("A-Rowan, Scholar of Sparks",3).
cost_symbol("A-Rowan, Scholar of Sparks",1,r).
identity("A-Rowan, Scholar of Sparks",u).
identity("A-Rowan, Scholar of Sparks",r).
printed("A-Rowan, Scholar of Sparks",supertype(legendary)).
printed("A-Rowan, Scholar of Sparks",type(planeswalker)).
printed("A-Rowan, Scholar of Sparks",subtype(planeswalker,"Rowan")).
printed("A-Rowan, Scholar of Sparks",color(r)).
printed("A-Rowan, Scholar of Sparks",ability(("A-Rowan, Scholar of Sparks",1))).
ability(("A-Rowan, Scholar of Sparks",1),static).
printed("A-Rowan, Scholar of Sparks",ability(("A-Rowan, Scholar of Sparks",2))).
ability(("A-Rowan, Scholar of Sparks",2),loyalty).
cost(("A-Rowan, Scholar of Sparks",2),put("loyalty",1)).
instruction(("A-Rowan, Scholar of Sparks",2),1,self,might(damage)).
instruction(("A-Rowan, Scholar of Sparks",2),1,game,might(life)).
printed("A-Rowan, Scholar of Sparks",ability(("A-Rowan, Scholar of Sparks",3))).
ability(("A-Rowan, Scholar of Sparks",3),loyalty).
cost(("A-Rowan, Scholar of Sparks",3),remove("loyalty",5)).
instruction(("A-Rowan, Scholar of Sparks",3),1,future,might(anything)).
starts_with("A-Rowan, Scholar of Sparks","loyalty",3).
face_of("A-Rowan, Scholar of Sparks","A-Rowan, Scholar of Sparks // A-Will, Scholar of Frost",1).

card("A-Rulik Mons, Warren Chief").
printed_size("A-Rulik Mons, Warren Chief",4,4).
mana_value("A-Rulik Mons, Warren Chief",4).
cost_symbol("A-Rulik Mons, Warren Chief",1,r).
cost_symbol("A-Rulik Mons, Warren Chief",2,g).
cost_symbol("A-Rulik Mons, Warren Chief",3,g).
identity("A-Rulik Mons, Warren Chief",r).
identity("A-Rulik Mons, Warren Chief",g).
printed("A-Rulik Mons, Warren Chief",supertype(legendary)).
printed("A-Rulik Mons, Warren Chief",type(creature)).
printed("A-Rulik Mons, Warren Chief",subtype(creature,"Goblin")).
printed("A-Rulik Mons, Warren Chief",color(r)).
printed("A-Rulik Mons, Warren Chief",color(g)).
printed("A-Rulik Mons, Warren Chief",keyword("menace")).
printed("A-Rulik Mons, Warren Chief",ability(("A-Rulik Mons, Warren Chief",1))).
ability(("A-Rulik Mons, Warren Chief",1),triggered).
triggers(("A-Rulik Mons, Warren Chief",1),enters(filter(self,anything))).
instruction(("A-Rulik Mons, Warren Chief",1),1,future,might(anything)).

card("A-Saheeli, Filigree Master").
mana_value("A-Saheeli, Filigree Master",4).
cost_symbol("A-Saheeli, Filigree Master",1,u).
cost_symbol("A-Saheeli, Filigree Master",2,r).
identity("A-Saheeli, Filigree Master",u).
identity("A-Saheeli, Filigree Master",r).
printed("A-Saheeli, Filigree Master",supertype(legendary)).
printed("A-Saheeli, Filigree Master",type(planeswalker)).
printed("A-Saheeli, Filigree Master",subtype(planeswalker,"Saheeli")).
printed("A-Saheeli, Filigree Master",color(u)).
printed("A-Saheeli, Filigree Master",color(r)).
printed("A-Saheeli, Filigree Master",ability(("A-Saheeli, Filigree Master",1))).
ability(("A-Saheeli, Filigree Master",1),loyalty).
cost(("A-Saheeli, Filigree Master",1),put("loyalty",1)).
instruction(("A-Saheeli, Filigree Master",1),1,game,draw).
guard(("A-Saheeli, Filigree Master",1),1,only_if(exists(filter(battlefield(you),type(artifact))))).
printed("A-Saheeli, Filigree Master",ability(("A-Saheeli, Filigree Master",2))).
ability(("A-Saheeli, Filigree Master",2),loyalty).
lasting(("A-Saheeli, Filigree Master",2)).
continuous(("A-Saheeli, Filigree Master",2),1,filter(target,anything),always).
change(("A-Saheeli, Filigree Master",2),1,add(keyword("haste"))).
cost(("A-Saheeli, Filigree Master",2),remove("loyalty",2)).
instruction(("A-Saheeli, Filigree Master",2),1,game,might(newcomers)).
instruction(("A-Saheeli, Filigree Master",2),1,self,might(brief(traits))).
printed("A-Saheeli, Filigree Master",ability(("A-Saheeli, Filigree Master",3))).
ability(("A-Saheeli, Filigree Master",3),loyalty).
lasting(("A-Saheeli, Filigree Master",3)).
emblem(("A-Saheeli, Filigree Master",3)).
continuous(("A-Saheeli, Filigree Master",3),1,filter(battlefield(you),both(type(artifact),type(creature))),always).
change(("A-Saheeli, Filigree Master",3),1,boost(1,1)).
cost(("A-Saheeli, Filigree Master",3),remove("loyalty",4)).
instruction(("A-Saheeli, Filigree Master",3),1,future,might(anything)).
starts_with("A-Saheeli, Filigree Master","loyalty",3).

card("A-Sand Augury").
identity("A-Sand Augury",u).
unreadable("A-Sand Augury").
printed("A-Sand Augury",ability(("A-Sand Augury",1))).
ability(("A-Sand Augury",1),static).
unmodelled(("A-Sand Augury",1),colors,filter(self,anything)).
unmodelled(("A-Sand Augury",1),types,filter(self,anything)).
printed("A-Sand Augury",ability(("A-Sand Augury",2))).
ability(("A-Sand Augury",2),static).
unmodelled(("A-Sand Augury",2),mana,filter(self,anything)).
unmodelled(("A-Sand Augury",2),types,filter(battlefield(everyone),anything)).
unmodelled(("A-Sand Augury",2),colors,filter(battlefield(everyone),anything)).
unmodelled(("A-Sand Augury",2),abilities,filter(battlefield(everyone),anything)).
unmodelled(("A-Sand Augury",2),size,filter(battlefield(everyone),anything)).
unmodelled(("A-Sand Augury",2),name,filter(battlefield(everyone),anything)).
unmodelled(("A-Sand Augury",2),control,filter(battlefield(everyone),anything)).
unmodelled(("A-Sand Augury",2),mana_of_others,filter(battlefield(everyone),anything)).
face_of("A-Sand Augury","A-Young Blue Dragon // A-Sand Augury",2).

card("A-Satoru Umezawa").
printed_size("A-Satoru Umezawa",3,4).
mana_value("A-Satoru Umezawa",3).
cost_symbol("A-Satoru Umezawa",1,u).
cost_symbol("A-Satoru Umezawa",2,b).
identity("A-Satoru Umezawa",u).
identity("A-Satoru Umezawa",b).
printed("A-Satoru Umezawa",supertype(legendary)).
printed("A-Satoru Umezawa",type(creature)).
printed("A-Satoru Umezawa",subtype(creature,"Human")).
printed("A-Satoru Umezawa",subtype(creature,"Ninja")).
printed("A-Satoru Umezawa",color(u)).
printed("A-Satoru Umezawa",color(b)).
printed("A-Satoru Umezawa",ability(("A-Satoru Umezawa",1))).
ability(("A-Satoru Umezawa",1),triggered).
may_trigger(("A-Satoru Umezawa",1),activated).
instruction(("A-Satoru Umezawa",1),1,game,might(cards)).
printed("A-Satoru Umezawa",ability(("A-Satoru Umezawa",2))).
ability(("A-Satoru Umezawa",2),static).
continuous(("A-Satoru Umezawa",2),1,filter(hand(you),type(creature)),always).
change(("A-Satoru Umezawa",2),1,add(keyword("ninjutsu"))).

card("A-Scout the Wilderness").
mana_value("A-Scout the Wilderness",3).
cost_symbol("A-Scout the Wilderness",1,g).
identity("A-Scout the Wilderness",w).
identity("A-Scout the Wilderness",g).
printed("A-Scout the Wilderness",type(sorcery)).
printed("A-Scout the Wilderness",color(g)).
printed("A-Scout the Wilderness",keyword("kicker")).
printed("A-Scout the Wilderness",ability(("A-Scout the Wilderness",1))).
ability(("A-Scout the Wilderness",1),spell).
instruction(("A-Scout the Wilderness",1),1,game,might(newcomers)).
instruction(("A-Scout the Wilderness",1),1,game,might(cards)).
instruction(("A-Scout the Wilderness",1),2,game,might(newcomers)).
guard(("A-Scout the Wilderness",1),2,only_if(exists(filter(only(self,mark("kicked")),anything)))).

card("A-Security Rhox").
printed_size("A-Security Rhox",5,5).
mana_value("A-Security Rhox",4).
cost_symbol("A-Security Rhox",1,r).
cost_symbol("A-Security Rhox",2,g).
identity("A-Security Rhox",r).
identity("A-Security Rhox",g).
printed("A-Security Rhox",type(creature)).
printed("A-Security Rhox",subtype(creature,"Rhino")).
printed("A-Security Rhox",subtype(creature,"Warrior")).
printed("A-Security Rhox",color(r)).
printed("A-Security Rhox",color(g)).
printed("A-Security Rhox",ability(("A-Security Rhox",1))).
ability(("A-Security Rhox",1),static).

card("A-Sepulcher Ghoul").
printed_size("A-Sepulcher Ghoul",2,2).
mana_value("A-Sepulcher Ghoul",2).
cost_symbol("A-Sepulcher Ghoul",1,b).
identity("A-Sepulcher Ghoul",b).
printed("A-Sepulcher Ghoul",type(creature)).
printed("A-Sepulcher Ghoul",subtype(creature,"Zombie")).
printed("A-Sepulcher Ghoul",color(b)).
printed("A-Sepulcher Ghoul",ability(("A-Sepulcher Ghoul",1))).
ability(("A-Sepulcher Ghoul",1),activated).
lasting(("A-Sepulcher Ghoul",1)).
on_source(("A-Sepulcher Ghoul",1)).
continuous(("A-Sepulcher Ghoul",1),1,filter(target,anything),always).
change(("A-Sepulcher Ghoul",1),1,boost(2,2)).
cost(("A-Sepulcher Ghoul",1),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
restriction(("A-Sepulcher Ghoul",1),each_turn(1)).
instruction(("A-Sepulcher Ghoul",1),1,self,boost(2,2)).

card("A-Sewer Crocodile").
printed_size("A-Sewer Crocodile",4,7).
mana_value("A-Sewer Crocodile",6).
cost_symbol("A-Sewer Crocodile",1,u).
identity("A-Sewer Crocodile",u).
printed("A-Sewer Crocodile",type(creature)).
printed("A-Sewer Crocodile",subtype(creature,"Crocodile")).
printed("A-Sewer Crocodile",color(u)).
printed("A-Sewer Crocodile",ability(("A-Sewer Crocodile",1))).
ability(("A-Sewer Crocodile",1),activated).

card("A-Shattered Seraph").
printed_size("A-Shattered Seraph",4,5).
mana_value("A-Shattered Seraph",7).
cost_symbol("A-Shattered Seraph",1,w).
cost_symbol("A-Shattered Seraph",2,u).
cost_symbol("A-Shattered Seraph",3,b).
identity("A-Shattered Seraph",w).
identity("A-Shattered Seraph",u).
identity("A-Shattered Seraph",b).
printed("A-Shattered Seraph",type(creature)).
printed("A-Shattered Seraph",subtype(creature,"Angel")).
printed("A-Shattered Seraph",subtype(creature,"Rogue")).
printed("A-Shattered Seraph",color(w)).
printed("A-Shattered Seraph",color(u)).
printed("A-Shattered Seraph",color(b)).
printed("A-Shattered Seraph",keyword("flying")).
printed("A-Shattered Seraph",ability(("A-Shattered Seraph",1))).
ability(("A-Shattered Seraph",1),triggered).
triggers(("A-Shattered Seraph",1),enters(filter(self,anything))).
instruction(("A-Shattered Seraph",1),1,players(you),gain_life(3)).
printed("A-Shattered Seraph",ability(("A-Shattered Seraph",2))).
ability(("A-Shattered Seraph",2),activated).
targeted(("A-Shattered Seraph",2)).
lasting(("A-Shattered Seraph",2)).
ability(("A-Shattered Seraph",3),activated).
tap_cost(("A-Shattered Seraph",3)).
adds(("A-Shattered Seraph",3),mana(or(or(w,u),b),1)).
instruction(("A-Shattered Seraph",3),1,game,might(mana)).
continuous(("A-Shattered Seraph",2),1,filter(target,anything),always).
change(("A-Shattered Seraph",2),1,add(ability(("A-Shattered Seraph",3)))).
cost(("A-Shattered Seraph",2),give(exile,1,filter(self,anything))).
restriction(("A-Shattered Seraph",2),elsewhere).

card("A-Shessra, Death's Whisper").
printed_size("A-Shessra, Death's Whisper",1,4).
mana_value("A-Shessra, Death's Whisper",3).
cost_symbol("A-Shessra, Death's Whisper",1,b).
cost_symbol("A-Shessra, Death's Whisper",2,g).
identity("A-Shessra, Death's Whisper",b).
identity("A-Shessra, Death's Whisper",g).
printed("A-Shessra, Death's Whisper",supertype(legendary)).
printed("A-Shessra, Death's Whisper",type(creature)).
printed("A-Shessra, Death's Whisper",subtype(creature,"Human")).
printed("A-Shessra, Death's Whisper",subtype(creature,"Elf")).
printed("A-Shessra, Death's Whisper",subtype(creature,"Warlock")).
printed("A-Shessra, Death's Whisper",color(b)).
printed("A-Shessra, Death's Whisper",color(g)).
printed("A-Shessra, Death's Whisper",ability(("A-Shessra, Death's Whisper",1))).
ability(("A-Shessra, Death's Whisper",1),triggered).
targeted(("A-Shessra, Death's Whisper",1)).
triggers(("A-Shessra, Death's Whisper",1),enters(filter(self,anything))).
target(("A-Shessra, Death's Whisper",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("A-Shessra, Death's Whisper",ability(("A-Shessra, Death's Whisper",2))).
ability(("A-Shessra, Death's Whisper",2),triggered).
may_trigger(("A-Shessra, Death's Whisper",2),turn_ends(you)).
triggers_if(("A-Shessra, Death's Whisper",2),unknown).
instruction(("A-Shessra, Death's Whisper",2),1,game,might(life)).
instruction(("A-Shessra, Death's Whisper",2),1,game,might(cards)).

card("A-Shipwreck Sifters").
printed_size("A-Shipwreck Sifters",1,2).
mana_value("A-Shipwreck Sifters",2).
cost_symbol("A-Shipwreck Sifters",1,u).
identity("A-Shipwreck Sifters",u).
printed("A-Shipwreck Sifters",type(creature)).
printed("A-Shipwreck Sifters",subtype(creature,"Spirit")).
printed("A-Shipwreck Sifters",color(u)).
printed("A-Shipwreck Sifters",ability(("A-Shipwreck Sifters",1))).
ability(("A-Shipwreck Sifters",1),triggered).
triggers(("A-Shipwreck Sifters",1),enters(filter(self,anything))).
instruction(("A-Shipwreck Sifters",1),1,game,draw).
instruction(("A-Shipwreck Sifters",1),2,game,might(cards)).
printed("A-Shipwreck Sifters",ability(("A-Shipwreck Sifters",2))).
ability(("A-Shipwreck Sifters",2),triggered).
may_trigger(("A-Shipwreck Sifters",2),leaves(filter(battlefield(everyone),anything))).
may_trigger(("A-Shipwreck Sifters",2),cards).
instruction(("A-Shipwreck Sifters",2),1,self,put("+1/+1",1)).

card("A-Sigardian Paladin").
printed_size("A-Sigardian Paladin",4,3).
mana_value("A-Sigardian Paladin",3).
cost_symbol("A-Sigardian Paladin",1,g).
cost_symbol("A-Sigardian Paladin",2,w).
identity("A-Sigardian Paladin",w).
identity("A-Sigardian Paladin",g).
printed("A-Sigardian Paladin",type(creature)).
printed("A-Sigardian Paladin",subtype(creature,"Human")).
printed("A-Sigardian Paladin",subtype(creature,"Knight")).
printed("A-Sigardian Paladin",color(w)).
printed("A-Sigardian Paladin",color(g)).
printed("A-Sigardian Paladin",ability(("A-Sigardian Paladin",1))).
ability(("A-Sigardian Paladin",1),static).
unmodelled(("A-Sigardian Paladin",1),keyword("trample"),filter(self,anything)).
unmodelled(("A-Sigardian Paladin",1),keyword("lifelink"),filter(self,anything)).
printed("A-Sigardian Paladin",ability(("A-Sigardian Paladin",2))).
ability(("A-Sigardian Paladin",2),activated).
targeted(("A-Sigardian Paladin",2)).
lasting(("A-Sigardian Paladin",2)).
continuous(("A-Sigardian Paladin",2),1,filter(target,anything),always).
change(("A-Sigardian Paladin",2),1,add(keyword("trample"))).
change(("A-Sigardian Paladin",2),1,add(keyword("lifelink"))).
target(("A-Sigardian Paladin",2),1,1,1,permanent(filter(only(battlefield(you),counter("+1/+1")),type(creature)))).
instruction(("A-Sigardian Paladin",2),1,slot(1),grant("trample")).
instruction(("A-Sigardian Paladin",2),1,slot(1),grant("lifelink")).

card("A-Sigil of Myrkul").
mana_value("A-Sigil of Myrkul",2).
cost_symbol("A-Sigil of Myrkul",1,b).
identity("A-Sigil of Myrkul",b).
printed("A-Sigil of Myrkul",type(enchantment)).
printed("A-Sigil of Myrkul",color(b)).
printed("A-Sigil of Myrkul",ability(("A-Sigil of Myrkul",1))).
ability(("A-Sigil of Myrkul",1),triggered).
lasting(("A-Sigil of Myrkul",1)).
continuous(("A-Sigil of Myrkul",1),1,filter(target,anything),always).
change(("A-Sigil of Myrkul",1),1,add(keyword("deathtouch"))).
may_trigger(("A-Sigil of Myrkul",1),turn_ends(you)).
instruction(("A-Sigil of Myrkul",1),1,game,might(cards)).
instruction(("A-Sigil of Myrkul",1),1,all,might(counters)).
instruction(("A-Sigil of Myrkul",1),1,all,might(brief(traits))).

card("A-Silver-Fur Master").
printed_size("A-Silver-Fur Master",2,2).
mana_value("A-Silver-Fur Master",2).
cost_symbol("A-Silver-Fur Master",1,u).
cost_symbol("A-Silver-Fur Master",2,b).
identity("A-Silver-Fur Master",u).
identity("A-Silver-Fur Master",b).
printed("A-Silver-Fur Master",type(creature)).
printed("A-Silver-Fur Master",subtype(creature,"Rat")).
printed("A-Silver-Fur Master",subtype(creature,"Ninja")).
printed("A-Silver-Fur Master",color(u)).
printed("A-Silver-Fur Master",color(b)).
printed("A-Silver-Fur Master",keyword("ninjutsu")).
printed("A-Silver-Fur Master",ability(("A-Silver-Fur Master",1))).
ability(("A-Silver-Fur Master",1),static).
printed("A-Silver-Fur Master",ability(("A-Silver-Fur Master",2))).
ability(("A-Silver-Fur Master",2),static).
continuous(("A-Silver-Fur Master",2),1,filter(except(battlefield(you),self),either(both(subtype(creature,"Ninja"),type(creature)),both(subtype(creature,"Rogue"),type(creature)))),always).
change(("A-Silver-Fur Master",2),1,boost(1,1)).

card("A-Sizzling Soloist").
printed_size("A-Sizzling Soloist",4,2).
mana_value("A-Sizzling Soloist",4).
cost_symbol("A-Sizzling Soloist",1,r).
identity("A-Sizzling Soloist",r).
printed("A-Sizzling Soloist",type(creature)).
printed("A-Sizzling Soloist",subtype(creature,"Human")).
printed("A-Sizzling Soloist",subtype(creature,"Citizen")).
printed("A-Sizzling Soloist",color(r)).
printed("A-Sizzling Soloist",ability(("A-Sizzling Soloist",1))).
ability(("A-Sizzling Soloist",1),triggered).
targeted(("A-Sizzling Soloist",1)).
may_trigger(("A-Sizzling Soloist",1),enters(filter(except(battlefield(everyone),self),type(creature)))).
target(("A-Sizzling Soloist",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).

card("A-Skemfar Avenger").
printed_size("A-Skemfar Avenger",3,1).
mana_value("A-Skemfar Avenger",2).
cost_symbol("A-Skemfar Avenger",1,b).
identity("A-Skemfar Avenger",b).
printed("A-Skemfar Avenger",type(creature)).
printed("A-Skemfar Avenger",subtype(creature,"Elf")).
printed("A-Skemfar Avenger",subtype(creature,"Berserker")).
printed("A-Skemfar Avenger",color(b)).
printed("A-Skemfar Avenger",ability(("A-Skemfar Avenger",1))).
ability(("A-Skemfar Avenger",1),triggered).
triggers(("A-Skemfar Avenger",1),dies(filter(except(battlefield(you),self),either(subtype(creature,"Elf"),subtype(creature,"Berserker"))))).
instruction(("A-Skemfar Avenger",1),1,game,draw).
instruction(("A-Skemfar Avenger",1),2,players(you),lose_life(1)).

card("A-Skemfar Elderhall").
identity("A-Skemfar Elderhall",b).
identity("A-Skemfar Elderhall",g).
printed("A-Skemfar Elderhall",type(land)).
printed("A-Skemfar Elderhall",ability(("A-Skemfar Elderhall",1))).
ability(("A-Skemfar Elderhall",1),static).
on_entering(("A-Skemfar Elderhall",1)).
instruction(("A-Skemfar Elderhall",1),1,self,tap).
printed("A-Skemfar Elderhall",ability(("A-Skemfar Elderhall",2))).
ability(("A-Skemfar Elderhall",2),activated).
tap_cost(("A-Skemfar Elderhall",2)).
adds(("A-Skemfar Elderhall",2),mana(g,1)).
instruction(("A-Skemfar Elderhall",2),1,game,might(mana)).
printed("A-Skemfar Elderhall",ability(("A-Skemfar Elderhall",3))).
ability(("A-Skemfar Elderhall",3),activated).
tap_cost(("A-Skemfar Elderhall",3)).
targeted(("A-Skemfar Elderhall",3)).
lasting(("A-Skemfar Elderhall",3)).
continuous(("A-Skemfar Elderhall",3),1,filter(target,anything),always).
change(("A-Skemfar Elderhall",3),1,boost(-2,-2)).
cost(("A-Skemfar Elderhall",3),give(sacrifice,1,filter(self,anything))).
target(("A-Skemfar Elderhall",3),1,0,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("A-Skemfar Elderhall",3),1,slot(1),boost(-2,-2)).
instruction(("A-Skemfar Elderhall",3),2,game,might(newcomers)).

card("A-Skull Skaab").
printed_size("A-Skull Skaab",2,2).
mana_value("A-Skull Skaab",2).
cost_symbol("A-Skull Skaab",1,u).
cost_symbol("A-Skull Skaab",2,b).
identity("A-Skull Skaab",u).
identity("A-Skull Skaab",b).
printed("A-Skull Skaab",type(creature)).
printed("A-Skull Skaab",subtype(creature,"Zombie")).
printed("A-Skull Skaab",color(u)).
printed("A-Skull Skaab",color(b)).
printed("A-Skull Skaab",keyword("exploit")).
printed("A-Skull Skaab",ability(("A-Skull Skaab",1))).
ability(("A-Skull Skaab",1),triggered).
may_trigger(("A-Skull Skaab",1),leaves(filter(battlefield(everyone),anything))).
instruction(("A-Skull Skaab",1),1,game,might(newcomers)).
triggers(keyword("exploit"),enters(filter(self,anything))).
instruction(keyword("exploit"),1,all,might(presence)).
instruction(keyword("exploit"),1,game,might(cards)).

card("A-Skyclave Shadowcat").
printed_size("A-Skyclave Shadowcat",3,3).
mana_value("A-Skyclave Shadowcat",3).
cost_symbol("A-Skyclave Shadowcat",1,b).
identity("A-Skyclave Shadowcat",b).
printed("A-Skyclave Shadowcat",type(creature)).
printed("A-Skyclave Shadowcat",subtype(creature,"Cat")).
printed("A-Skyclave Shadowcat",subtype(creature,"Horror")).
printed("A-Skyclave Shadowcat",color(b)).
printed("A-Skyclave Shadowcat",ability(("A-Skyclave Shadowcat",1))).
ability(("A-Skyclave Shadowcat",1),activated).
cost(("A-Skyclave Shadowcat",1),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
instruction(("A-Skyclave Shadowcat",1),1,self,put("+1/+1",1)).
printed("A-Skyclave Shadowcat",ability(("A-Skyclave Shadowcat",2))).
ability(("A-Skyclave Shadowcat",2),triggered).
triggers(("A-Skyclave Shadowcat",2),dies(filter(only(battlefield(you),counter("+1/+1")),type(creature)))).
instruction(("A-Skyclave Shadowcat",2),1,game,draw).

card("A-Social Climber").
printed_size("A-Social Climber",4,2).
mana_value("A-Social Climber",3).
cost_symbol("A-Social Climber",1,g).
identity("A-Social Climber",g).
printed("A-Social Climber",type(creature)).
printed("A-Social Climber",subtype(creature,"Human")).
printed("A-Social Climber",subtype(creature,"Druid")).
printed("A-Social Climber",color(g)).
printed("A-Social Climber",ability(("A-Social Climber",1))).
ability(("A-Social Climber",1),triggered).
may_trigger(("A-Social Climber",1),enters(filter(except(battlefield(everyone),self),type(creature)))).
instruction(("A-Social Climber",1),1,players(you),gain_life(1)).

card("A-Sorcerer Class").
mana_value("A-Sorcerer Class",2).
cost_symbol("A-Sorcerer Class",1,u).
cost_symbol("A-Sorcerer Class",2,r).
identity("A-Sorcerer Class",u).
identity("A-Sorcerer Class",r).
printed("A-Sorcerer Class",type(enchantment)).
printed("A-Sorcerer Class",subtype(enchantment,"Class")).
printed("A-Sorcerer Class",color(u)).
printed("A-Sorcerer Class",color(r)).
printed("A-Sorcerer Class",ability(("A-Sorcerer Class",1))).
ability(("A-Sorcerer Class",1),triggered).
triggers(("A-Sorcerer Class",1),enters(filter(self,anything))).
instruction(("A-Sorcerer Class",1),1,game,draw).
instruction(("A-Sorcerer Class",1),2,game,might(cards)).
printed("A-Sorcerer Class",ability(("A-Sorcerer Class",2))).
ability(("A-Sorcerer Class",2),activated).
instruction(("A-Sorcerer Class",2),1,future,might(anything)).
printed("A-Sorcerer Class",ability(("A-Sorcerer Class",3))).
ability(("A-Sorcerer Class",3),static).
ability(("A-Sorcerer Class",6),activated).
tap_cost(("A-Sorcerer Class",6)).
adds(("A-Sorcerer Class",6),mana(or(u,r),1)).
spending(("A-Sorcerer Class",6),only_to(other)).
instruction(("A-Sorcerer Class",6),1,game,might(mana)).
continuous(("A-Sorcerer Class",3),1,filter(battlefield(you),type(creature)),at_least(total(counters("level"),filter(self,anything)),2)).
change(("A-Sorcerer Class",3),1,add(ability(("A-Sorcerer Class",6)))).
printed("A-Sorcerer Class",ability(("A-Sorcerer Class",4))).
ability(("A-Sorcerer Class",4),activated).
instruction(("A-Sorcerer Class",4),1,future,might(anything)).
printed("A-Sorcerer Class",ability(("A-Sorcerer Class",5))).
ability(("A-Sorcerer Class",5),static).
ability(("A-Sorcerer Class",7),triggered).
triggers(("A-Sorcerer Class",7),cast(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("A-Sorcerer Class",7),1,all,might(damage)).
instruction(("A-Sorcerer Class",7),1,game,might(life)).
continuous(("A-Sorcerer Class",5),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),3)).
change(("A-Sorcerer Class",5),1,add(ability(("A-Sorcerer Class",7)))).

card("A-Sorin, Imperious Bloodlord").
mana_value("A-Sorin, Imperious Bloodlord",3).
cost_symbol("A-Sorin, Imperious Bloodlord",1,b).
identity("A-Sorin, Imperious Bloodlord",b).
printed("A-Sorin, Imperious Bloodlord",supertype(legendary)).
printed("A-Sorin, Imperious Bloodlord",type(planeswalker)).
printed("A-Sorin, Imperious Bloodlord",subtype(planeswalker,"Sorin")).
printed("A-Sorin, Imperious Bloodlord",color(b)).
printed("A-Sorin, Imperious Bloodlord",ability(("A-Sorin, Imperious Bloodlord",1))).
ability(("A-Sorin, Imperious Bloodlord",1),loyalty).
targeted(("A-Sorin, Imperious Bloodlord",1)).
lasting(("A-Sorin, Imperious Bloodlord",1)).
continuous(("A-Sorin, Imperious Bloodlord",1),1,filter(target,anything),always).
change(("A-Sorin, Imperious Bloodlord",1),1,add(keyword("deathtouch"))).
change(("A-Sorin, Imperious Bloodlord",1),1,add(keyword("lifelink"))).
cost(("A-Sorin, Imperious Bloodlord",1),put("loyalty",1)).
target(("A-Sorin, Imperious Bloodlord",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("A-Sorin, Imperious Bloodlord",1),1,slot(1),grant("deathtouch")).
instruction(("A-Sorin, Imperious Bloodlord",1),1,slot(1),grant("lifelink")).
instruction(("A-Sorin, Imperious Bloodlord",1),2,slot(1),might(counters)).
printed("A-Sorin, Imperious Bloodlord",ability(("A-Sorin, Imperious Bloodlord",2))).
ability(("A-Sorin, Imperious Bloodlord",2),loyalty).
cost(("A-Sorin, Imperious Bloodlord",2),put("loyalty",1)).
instruction(("A-Sorin, Imperious Bloodlord",2),1,all,might(presence)).
instruction(("A-Sorin, Imperious Bloodlord",2),1,game,might(cards)).
instruction(("A-Sorin, Imperious Bloodlord",2),1,all,might(damage)).
instruction(("A-Sorin, Imperious Bloodlord",2),1,game,might(life)).
printed("A-Sorin, Imperious Bloodlord",ability(("A-Sorin, Imperious Bloodlord",3))).
ability(("A-Sorin, Imperious Bloodlord",3),loyalty).
cost(("A-Sorin, Imperious Bloodlord",3),remove("loyalty",3)).
instruction(("A-Sorin, Imperious Bloodlord",3),1,future,might(anything)).
starts_with("A-Sorin, Imperious Bloodlord","loyalty",4).

card("A-Soul of Windgrace").
printed_size("A-Soul of Windgrace",5,4).
mana_value("A-Soul of Windgrace",4).
cost_symbol("A-Soul of Windgrace",1,b).
cost_symbol("A-Soul of Windgrace",2,r).
cost_symbol("A-Soul of Windgrace",3,g).
identity("A-Soul of Windgrace",b).
identity("A-Soul of Windgrace",r).
identity("A-Soul of Windgrace",g).
printed("A-Soul of Windgrace",supertype(legendary)).
printed("A-Soul of Windgrace",type(creature)).
printed("A-Soul of Windgrace",subtype(creature,"Cat")).
printed("A-Soul of Windgrace",subtype(creature,"Avatar")).
printed("A-Soul of Windgrace",color(b)).
printed("A-Soul of Windgrace",color(r)).
printed("A-Soul of Windgrace",color(g)).
printed("A-Soul of Windgrace",ability(("A-Soul of Windgrace",1))).
ability(("A-Soul of Windgrace",1),triggered).
triggers(("A-Soul of Windgrace",1),enters(filter(self,anything))).
instruction(("A-Soul of Windgrace",1),1,future,might(anything)).
printed("A-Soul of Windgrace",ability(("A-Soul of Windgrace",2))).
ability(("A-Soul of Windgrace",2),activated).
cost(("A-Soul of Windgrace",2),give(discard,1,filter(hand(you),type(land)))).
instruction(("A-Soul of Windgrace",2),1,players(you),gain_life(3)).
printed("A-Soul of Windgrace",ability(("A-Soul of Windgrace",3))).
ability(("A-Soul of Windgrace",3),activated).
cost(("A-Soul of Windgrace",3),give(discard,1,filter(hand(you),type(land)))).
instruction(("A-Soul of Windgrace",3),1,game,draw).
printed("A-Soul of Windgrace",ability(("A-Soul of Windgrace",4))).
ability(("A-Soul of Windgrace",4),activated).
lasting(("A-Soul of Windgrace",4)).
on_source(("A-Soul of Windgrace",4)).
continuous(("A-Soul of Windgrace",4),1,filter(target,anything),always).
change(("A-Soul of Windgrace",4),1,add(keyword("indestructible"))).
cost(("A-Soul of Windgrace",4),give(discard,1,filter(hand(you),type(land)))).
instruction(("A-Soul of Windgrace",4),1,self,grant("indestructible")).
instruction(("A-Soul of Windgrace",4),2,all,might(tapped)).
instruction(("A-Soul of Windgrace",4),2,self,might(tapped)).

card("A-Spara's Adjudicators").
printed_size("A-Spara's Adjudicators",4,4).
mana_value("A-Spara's Adjudicators",5).
cost_symbol("A-Spara's Adjudicators",1,g).
cost_symbol("A-Spara's Adjudicators",2,w).
cost_symbol("A-Spara's Adjudicators",3,u).
identity("A-Spara's Adjudicators",w).
identity("A-Spara's Adjudicators",u).
identity("A-Spara's Adjudicators",g).
printed("A-Spara's Adjudicators",type(creature)).
printed("A-Spara's Adjudicators",subtype(creature,"Cat")).
printed("A-Spara's Adjudicators",subtype(creature,"Citizen")).
printed("A-Spara's Adjudicators",color(w)).
printed("A-Spara's Adjudicators",color(u)).
printed("A-Spara's Adjudicators",color(g)).
printed("A-Spara's Adjudicators",ability(("A-Spara's Adjudicators",1))).
ability(("A-Spara's Adjudicators",1),triggered).
targeted(("A-Spara's Adjudicators",1)).
triggers(("A-Spara's Adjudicators",1),enters(filter(self,anything))).
target(("A-Spara's Adjudicators",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
printed("A-Spara's Adjudicators",ability(("A-Spara's Adjudicators",2))).
ability(("A-Spara's Adjudicators",2),activated).
targeted(("A-Spara's Adjudicators",2)).
lasting(("A-Spara's Adjudicators",2)).
ability(("A-Spara's Adjudicators",3),activated).
tap_cost(("A-Spara's Adjudicators",3)).
adds(("A-Spara's Adjudicators",3),mana(or(or(g,w),u),1)).
instruction(("A-Spara's Adjudicators",3),1,game,might(mana)).
continuous(("A-Spara's Adjudicators",2),1,filter(target,anything),always).
change(("A-Spara's Adjudicators",2),1,add(ability(("A-Spara's Adjudicators",3)))).
cost(("A-Spara's Adjudicators",2),give(exile,1,filter(self,anything))).
restriction(("A-Spara's Adjudicators",2),elsewhere).

card("A-Speakeasy Server").
printed_size("A-Speakeasy Server",3,3).
mana_value("A-Speakeasy Server",5).
cost_symbol("A-Speakeasy Server",1,w).
identity("A-Speakeasy Server",w).
printed("A-Speakeasy Server",type(creature)).
printed("A-Speakeasy Server",subtype(creature,"Bird")).
printed("A-Speakeasy Server",subtype(creature,"Citizen")).
printed("A-Speakeasy Server",color(w)).
printed("A-Speakeasy Server",keyword("flying")).
printed("A-Speakeasy Server",ability(("A-Speakeasy Server",1))).
ability(("A-Speakeasy Server",1),triggered).
triggers(("A-Speakeasy Server",1),enters(filter(self,anything))).
instruction(("A-Speakeasy Server",1),1,game,might(life)).

card("A-Spectral Binding").
mana_value("A-Spectral Binding",2).
costless("A-Spectral Binding").
identity("A-Spectral Binding",u).
printed("A-Spectral Binding",type(enchantment)).
printed("A-Spectral Binding",subtype(enchantment,"Aura")).
printed("A-Spectral Binding",color(u)).
printed("A-Spectral Binding",keyword("enchant")).
printed("A-Spectral Binding",ability(("A-Spectral Binding",1))).
ability(("A-Spectral Binding",1),static).
enchants(("A-Spectral Binding",1)).
target(("A-Spectral Binding",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("A-Spectral Binding",ability(("A-Spectral Binding",2))).
ability(("A-Spectral Binding",2),static).
continuous(("A-Spectral Binding",2),1,filter(attached,anything),always).
change(("A-Spectral Binding",2),1,boost(-2,0)).
governs(("A-Spectral Binding",2),unread(shrinking),filter(attached,anything),always).
printed("A-Spectral Binding",ability(("A-Spectral Binding",3))).
ability(("A-Spectral Binding",3),static).
governs(("A-Spectral Binding",3),unread(leaving),filter(self,anything),always).
face_of("A-Spectral Binding","A-Binding Geist // A-Spectral Binding",2).

card("A-Spell Satchel").
mana_value("A-Spell Satchel",2).
printed("A-Spell Satchel",type(artifact)).
printed("A-Spell Satchel",ability(("A-Spell Satchel",1))).
ability(("A-Spell Satchel",1),triggered).
triggers(("A-Spell Satchel",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
triggers(("A-Spell Satchel",1),copied(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("A-Spell Satchel",1),1,self,put("book",1)).
printed("A-Spell Satchel",ability(("A-Spell Satchel",2))).
ability(("A-Spell Satchel",2),activated).
tap_cost(("A-Spell Satchel",2)).
adds(("A-Spell Satchel",2),mana(c,1)).
cost(("A-Spell Satchel",2),remove("book",1)).
instruction(("A-Spell Satchel",2),1,game,might(mana)).
printed("A-Spell Satchel",ability(("A-Spell Satchel",3))).
ability(("A-Spell Satchel",3),activated).
tap_cost(("A-Spell Satchel",3)).
cost(("A-Spell Satchel",3),remove("book",2)).
instruction(("A-Spell Satchel",3),1,game,draw).

card("A-Split the Spoils").
mana_value("A-Split the Spoils",2).
cost_symbol("A-Split the Spoils",1,g).
identity("A-Split the Spoils",g).
printed("A-Split the Spoils",type(sorcery)).
printed("A-Split the Spoils",color(g)).
printed("A-Split the Spoils",ability(("A-Split the Spoils",1))).
ability(("A-Split the Spoils",1),spell).
targeted(("A-Split the Spoils",1)).
target(("A-Split the Spoils",1),1,0,5,card(filter(graveyard(you),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker))))).
instruction(("A-Split the Spoils",1),1,slot(1),might(presence)).
instruction(("A-Split the Spoils",1),1,game,might(cards)).

card("A-Splitting the Powerstone").
mana_value("A-Splitting the Powerstone",3).
cost_symbol("A-Splitting the Powerstone",1,u).
identity("A-Splitting the Powerstone",u).
printed("A-Splitting the Powerstone",type(instant)).
printed("A-Splitting the Powerstone",color(u)).
printed("A-Splitting the Powerstone",ability(("A-Splitting the Powerstone",1))).
ability(("A-Splitting the Powerstone",1),spell).
on_casting(("A-Splitting the Powerstone",1)).
cost(("A-Splitting the Powerstone",1),give(sacrifice,1,filter(battlefield(everyone),type(artifact)))).
instruction(("A-Splitting the Powerstone",1),1,game,might(newcomers)).
instruction(("A-Splitting the Powerstone",1),2,game,draw).

card("A-Sprouting Goblin").
printed_size("A-Sprouting Goblin",2,2).
mana_value("A-Sprouting Goblin",2).
cost_symbol("A-Sprouting Goblin",1,r).
identity("A-Sprouting Goblin",r).
identity("A-Sprouting Goblin",g).
printed("A-Sprouting Goblin",type(creature)).
printed("A-Sprouting Goblin",subtype(creature,"Goblin")).
printed("A-Sprouting Goblin",subtype(creature,"Druid")).
printed("A-Sprouting Goblin",color(r)).
printed("A-Sprouting Goblin",keyword("kicker")).
printed("A-Sprouting Goblin",ability(("A-Sprouting Goblin",1))).
ability(("A-Sprouting Goblin",1),triggered).
triggers(("A-Sprouting Goblin",1),enters(filter(self,anything))).
triggers_if(("A-Sprouting Goblin",1),exists(filter(only(self,mark("kicked")),anything))).
instruction(("A-Sprouting Goblin",1),1,game,might(cards)).
printed("A-Sprouting Goblin",ability(("A-Sprouting Goblin",2))).
ability(("A-Sprouting Goblin",2),activated).
tap_cost(("A-Sprouting Goblin",2)).
cost(("A-Sprouting Goblin",2),give(sacrifice,1,filter(battlefield(everyone),type(land)))).
instruction(("A-Sprouting Goblin",2),1,game,draw).

card("A-Steadfast Unicorn").
printed_size("A-Steadfast Unicorn",1,2).
mana_value("A-Steadfast Unicorn",1).
cost_symbol("A-Steadfast Unicorn",1,w).
identity("A-Steadfast Unicorn",w).
printed("A-Steadfast Unicorn",type(creature)).
printed("A-Steadfast Unicorn",subtype(creature,"Unicorn")).
printed("A-Steadfast Unicorn",color(w)).
printed("A-Steadfast Unicorn",ability(("A-Steadfast Unicorn",1))).
ability(("A-Steadfast Unicorn",1),activated).
lasting(("A-Steadfast Unicorn",1)).
continuous(("A-Steadfast Unicorn",1),1,filter(battlefield(you),type(creature)),always).
change(("A-Steadfast Unicorn",1),1,boost(1,1)).
change(("A-Steadfast Unicorn",1),1,add(keyword("vigilance"))).
restriction(("A-Steadfast Unicorn",1),only_if(your_turn)).
instruction(("A-Steadfast Unicorn",1),1,each(filter(battlefield(you),type(creature))),boost(1,1)).
instruction(("A-Steadfast Unicorn",1),1,each(filter(battlefield(you),type(creature))),grant("vigilance")).

card("A-Stimulus Package").
mana_value("A-Stimulus Package",4).
cost_symbol("A-Stimulus Package",1,r).
cost_symbol("A-Stimulus Package",2,g).
identity("A-Stimulus Package",r).
identity("A-Stimulus Package",g).
printed("A-Stimulus Package",type(enchantment)).
printed("A-Stimulus Package",color(r)).
printed("A-Stimulus Package",color(g)).
printed("A-Stimulus Package",ability(("A-Stimulus Package",1))).
ability(("A-Stimulus Package",1),triggered).
triggers(("A-Stimulus Package",1),enters(filter(self,anything))).
instruction(("A-Stimulus Package",1),1,game,might(newcomers)).
printed("A-Stimulus Package",ability(("A-Stimulus Package",2))).
ability(("A-Stimulus Package",2),activated).
cost(("A-Stimulus Package",2),give(sacrifice,1,filter(battlefield(everyone),subtype(artifact,"Treasure")))).
instruction(("A-Stimulus Package",2),1,game,might(newcomers)).

card("A-Stitched Assistant").
printed_size("A-Stitched Assistant",2,1).
mana_value("A-Stitched Assistant",2).
cost_symbol("A-Stitched Assistant",1,u).
identity("A-Stitched Assistant",u).
printed("A-Stitched Assistant",type(creature)).
printed("A-Stitched Assistant",subtype(creature,"Zombie")).
printed("A-Stitched Assistant",color(u)).
printed("A-Stitched Assistant",keyword("exploit")).
printed("A-Stitched Assistant",ability(("A-Stitched Assistant",1))).
ability(("A-Stitched Assistant",1),triggered).
may_trigger(("A-Stitched Assistant",1),leaves(filter(battlefield(everyone),anything))).
instruction(("A-Stitched Assistant",1),1,game,draw).
triggers(keyword("exploit"),enters(filter(self,anything))).
instruction(keyword("exploit"),1,all,might(presence)).
instruction(keyword("exploit"),1,game,might(cards)).

card("A-Sunbathing Rootwalla").
printed_size("A-Sunbathing Rootwalla",2,2).
mana_value("A-Sunbathing Rootwalla",2).
cost_symbol("A-Sunbathing Rootwalla",1,g).
identity("A-Sunbathing Rootwalla",g).
printed("A-Sunbathing Rootwalla",type(creature)).
printed("A-Sunbathing Rootwalla",subtype(creature,"Lizard")).
printed("A-Sunbathing Rootwalla",color(g)).
printed("A-Sunbathing Rootwalla",ability(("A-Sunbathing Rootwalla",1))).
ability(("A-Sunbathing Rootwalla",1),activated).
lasting(("A-Sunbathing Rootwalla",1)).
on_source(("A-Sunbathing Rootwalla",1)).
unmodelled(("A-Sunbathing Rootwalla",1),size,filter(target,anything)).
restriction(("A-Sunbathing Rootwalla",1),each_turn(1)).
instruction(("A-Sunbathing Rootwalla",1),1,self,might(brief(size))).

card("A-Symmetry Sage").
printed_size("A-Symmetry Sage",0,3).
mana_value("A-Symmetry Sage",1).
cost_symbol("A-Symmetry Sage",1,u).
identity("A-Symmetry Sage",u).
printed("A-Symmetry Sage",type(creature)).
printed("A-Symmetry Sage",subtype(creature,"Human")).
printed("A-Symmetry Sage",subtype(creature,"Wizard")).
printed("A-Symmetry Sage",color(u)).
printed("A-Symmetry Sage",keyword("flying")).
printed("A-Symmetry Sage",ability(("A-Symmetry Sage",1))).
ability(("A-Symmetry Sage",1),triggered).
targeted(("A-Symmetry Sage",1)).
lasting(("A-Symmetry Sage",1)).
continuous(("A-Symmetry Sage",1),1,filter(target,anything),always).
change(("A-Symmetry Sage",1),1,set_size(3,same)).
triggers(("A-Symmetry Sage",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
triggers(("A-Symmetry Sage",1),copied(you,filter(self,either(type(instant),type(sorcery))))).
target(("A-Symmetry Sage",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("A-Symmetry Sage",1),1,slot(1),might(brief(size))).
instruction(("A-Symmetry Sage",1),1,slot(1),might(presence)).
instruction(("A-Symmetry Sage",1),1,slot(1),might(brief(traits))).

card("A-Syndicate Infiltrator").
printed_size("A-Syndicate Infiltrator",3,3).
mana_value("A-Syndicate Infiltrator",4).
cost_symbol("A-Syndicate Infiltrator",1,u).
cost_symbol("A-Syndicate Infiltrator",2,b).
identity("A-Syndicate Infiltrator",u).
identity("A-Syndicate Infiltrator",b).
printed("A-Syndicate Infiltrator",type(creature)).
printed("A-Syndicate Infiltrator",subtype(creature,"Vampire")).
printed("A-Syndicate Infiltrator",subtype(creature,"Wizard")).
printed("A-Syndicate Infiltrator",color(u)).
printed("A-Syndicate Infiltrator",color(b)).
printed("A-Syndicate Infiltrator",keyword("flying")).
printed("A-Syndicate Infiltrator",keyword("ward")).
printed("A-Syndicate Infiltrator",ability(("A-Syndicate Infiltrator",1))).
ability(("A-Syndicate Infiltrator",1),static).
unmodelled(("A-Syndicate Infiltrator",1),size,filter(self,anything)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("A Tale for the Ages").
legal("A Tale for the Ages").
mana_value("A Tale for the Ages",2).
cost_symbol("A Tale for the Ages",1,w).
identity("A Tale for the Ages",w).
printed("A Tale for the Ages",type(enchantment)).
printed("A Tale for the Ages",color(w)).
printed("A Tale for the Ages",ability(("A Tale for the Ages",1))).
ability(("A Tale for the Ages",1),static).
continuous(("A Tale for the Ages",1),1,filter(only(battlefield(you),enchanted),type(creature)),always).
change(("A Tale for the Ages",1),1,boost(2,2)).

card("A-Tanazir Quandrix").
printed_size("A-Tanazir Quandrix",5,5).
mana_value("A-Tanazir Quandrix",5).
cost_symbol("A-Tanazir Quandrix",1,g).
cost_symbol("A-Tanazir Quandrix",2,u).
identity("A-Tanazir Quandrix",u).
identity("A-Tanazir Quandrix",g).
printed("A-Tanazir Quandrix",supertype(legendary)).
printed("A-Tanazir Quandrix",type(creature)).
printed("A-Tanazir Quandrix",subtype(creature,"Elder")).
printed("A-Tanazir Quandrix",subtype(creature,"Dragon")).
printed("A-Tanazir Quandrix",color(u)).
printed("A-Tanazir Quandrix",color(g)).
printed("A-Tanazir Quandrix",keyword("flying")).
printed("A-Tanazir Quandrix",keyword("trample")).
printed("A-Tanazir Quandrix",ability(("A-Tanazir Quandrix",1))).
ability(("A-Tanazir Quandrix",1),triggered).
targeted(("A-Tanazir Quandrix",1)).
triggers(("A-Tanazir Quandrix",1),enters(filter(self,anything))).
target(("A-Tanazir Quandrix",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("A-Tanazir Quandrix",1),1,slot(1),might(counters)).
printed("A-Tanazir Quandrix",ability(("A-Tanazir Quandrix",2))).
ability(("A-Tanazir Quandrix",2),triggered).
lasting(("A-Tanazir Quandrix",2)).
unmodelled(("A-Tanazir Quandrix",2),size,filter(battlefield(everyone),anything)).

card("A-Tatyova, Steward of Tides").
printed_size("A-Tatyova, Steward of Tides",4,4).
mana_value("A-Tatyova, Steward of Tides",3).
cost_symbol("A-Tatyova, Steward of Tides",1,g).
cost_symbol("A-Tatyova, Steward of Tides",2,g).
cost_symbol("A-Tatyova, Steward of Tides",3,u).
identity("A-Tatyova, Steward of Tides",u).
identity("A-Tatyova, Steward of Tides",g).
printed("A-Tatyova, Steward of Tides",supertype(legendary)).
printed("A-Tatyova, Steward of Tides",type(creature)).
printed("A-Tatyova, Steward of Tides",subtype(creature,"Merfolk")).
printed("A-Tatyova, Steward of Tides",subtype(creature,"Druid")).
printed("A-Tatyova, Steward of Tides",color(u)).
printed("A-Tatyova, Steward of Tides",color(g)).
printed("A-Tatyova, Steward of Tides",ability(("A-Tatyova, Steward of Tides",1))).
ability(("A-Tatyova, Steward of Tides",1),static).
continuous(("A-Tatyova, Steward of Tides",1),1,filter(battlefield(you),both(type(land),type(creature))),always).
change(("A-Tatyova, Steward of Tides",1),1,add(keyword("flying"))).
printed("A-Tatyova, Steward of Tides",ability(("A-Tatyova, Steward of Tides",2))).
ability(("A-Tatyova, Steward of Tides",2),triggered).
targeted(("A-Tatyova, Steward of Tides",2)).
lasting(("A-Tatyova, Steward of Tides",2)).
continuous(("A-Tatyova, Steward of Tides",2),1,filter(target,anything),always).
change(("A-Tatyova, Steward of Tides",2),1,add(subtype(creature,"Elemental"))).
change(("A-Tatyova, Steward of Tides",2),1,add(type(creature))).
change(("A-Tatyova, Steward of Tides",2),1,set_size(4,4)).
change(("A-Tatyova, Steward of Tides",2),1,add(keyword("haste"))).
may_trigger(("A-Tatyova, Steward of Tides",2),enters(filter(battlefield(everyone),type(land)))).
triggers_if(("A-Tatyova, Steward of Tides",2),at_least(count(filter(battlefield(you),type(land))),7)).
target(("A-Tatyova, Steward of Tides",2),1,0,1,permanent(filter(battlefield(you),type(land)))).
instruction(("A-Tatyova, Steward of Tides",2),1,slot(1),begin(game)).
instruction(("A-Tatyova, Steward of Tides",2),1,slot(1),otherwise(traits)).
instruction(("A-Tatyova, Steward of Tides",2),1,slot(1),otherwise(size)).
instruction(("A-Tatyova, Steward of Tides",2),1,slot(1),otherwise(presence)).
instruction(("A-Tatyova, Steward of Tides",2),1,slot(1),otherwise(counters)).

card("A-Teferi, Time Raveler").
mana_value("A-Teferi, Time Raveler",4).
cost_symbol("A-Teferi, Time Raveler",1,w).
cost_symbol("A-Teferi, Time Raveler",2,u).
identity("A-Teferi, Time Raveler",w).
identity("A-Teferi, Time Raveler",u).
printed("A-Teferi, Time Raveler",supertype(legendary)).
printed("A-Teferi, Time Raveler",type(planeswalker)).
printed("A-Teferi, Time Raveler",subtype(planeswalker,"Teferi")).
printed("A-Teferi, Time Raveler",color(w)).
printed("A-Teferi, Time Raveler",color(u)).
printed("A-Teferi, Time Raveler",ability(("A-Teferi, Time Raveler",1))).
ability(("A-Teferi, Time Raveler",1),static).
governs(("A-Teferi, Time Raveler",1),unread(casting),all,always).
printed("A-Teferi, Time Raveler",ability(("A-Teferi, Time Raveler",2))).
ability(("A-Teferi, Time Raveler",2),loyalty).
cost(("A-Teferi, Time Raveler",2),put("loyalty",1)).
printed("A-Teferi, Time Raveler",ability(("A-Teferi, Time Raveler",3))).
ability(("A-Teferi, Time Raveler",3),loyalty).
targeted(("A-Teferi, Time Raveler",3)).
cost(("A-Teferi, Time Raveler",3),remove("loyalty",3)).
target(("A-Teferi, Time Raveler",3),1,0,1,permanent(filter(battlefield(everyone),either(either(type(artifact),type(creature)),type(enchantment))))).
instruction(("A-Teferi, Time Raveler",3),1,slot(1),move(bounce)).
instruction(("A-Teferi, Time Raveler",3),2,game,draw).
starts_with("A-Teferi, Time Raveler","loyalty",5).

card("A-Tenured Inkcaster").
printed_size("A-Tenured Inkcaster",3,3).
mana_value("A-Tenured Inkcaster",4).
cost_symbol("A-Tenured Inkcaster",1,b).
identity("A-Tenured Inkcaster",b).
printed("A-Tenured Inkcaster",type(creature)).
printed("A-Tenured Inkcaster",subtype(creature,"Vampire")).
printed("A-Tenured Inkcaster",subtype(creature,"Warlock")).
printed("A-Tenured Inkcaster",color(b)).
printed("A-Tenured Inkcaster",ability(("A-Tenured Inkcaster",1))).
ability(("A-Tenured Inkcaster",1),triggered).
targeted(("A-Tenured Inkcaster",1)).
triggers(("A-Tenured Inkcaster",1),enters(filter(self,anything))).
target(("A-Tenured Inkcaster",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("A-Tenured Inkcaster",1),1,slot(1),put("+1/+1",1)).
printed("A-Tenured Inkcaster",ability(("A-Tenured Inkcaster",2))).
ability(("A-Tenured Inkcaster",2),triggered).

card("A-The One Ring").
mana_value("A-The One Ring",4).
printed("A-The One Ring",supertype(legendary)).
printed("A-The One Ring",type(artifact)).
printed("A-The One Ring",keyword("indestructible")).
printed("A-The One Ring",ability(("A-The One Ring",1))).
ability(("A-The One Ring",1),triggered).
triggers(("A-The One Ring",1),enters(filter(self,anything))).
triggers_if(("A-The One Ring",1),exists(filter(only(self,mark("cast")),anything))).
instruction(("A-The One Ring",1),1,self,might(traits)).
instruction(("A-The One Ring",1),1,players(you),might(traits)).
printed("A-The One Ring",ability(("A-The One Ring",2))).
ability(("A-The One Ring",2),triggered).
may_trigger(("A-The One Ring",2),turn_begins(you)).
instruction(("A-The One Ring",2),1,game,might(life)).
printed("A-The One Ring",ability(("A-The One Ring",3))).
ability(("A-The One Ring",3),activated).
tap_cost(("A-The One Ring",3)).
instruction(("A-The One Ring",3),1,self,might(counters)).
instruction(("A-The One Ring",3),1,game,might(cards)).
shield(keyword("protection from everything"),protection,filter(self,anything)).

card("A-Thornmantle Striker").
printed_size("A-Thornmantle Striker",4,3).
mana_value("A-Thornmantle Striker",4).
cost_symbol("A-Thornmantle Striker",1,b).
identity("A-Thornmantle Striker",b).
printed("A-Thornmantle Striker",type(creature)).
printed("A-Thornmantle Striker",subtype(creature,"Elf")).
printed("A-Thornmantle Striker",subtype(creature,"Rogue")).
printed("A-Thornmantle Striker",color(b)).
printed("A-Thornmantle Striker",ability(("A-Thornmantle Striker",1))).
ability(("A-Thornmantle Striker",1),triggered).
targeted(("A-Thornmantle Striker",1)).
lasting(("A-Thornmantle Striker",1)).
unmodelled(("A-Thornmantle Striker",1),size,filter(target,anything)).
triggers(("A-Thornmantle Striker",1),enters(filter(self,anything))).
mode_target(("A-Thornmantle Striker",1),1,permanent(filter(battlefield(everyone),anything))).
mode_target(("A-Thornmantle Striker",1),2,permanent(filter(battlefield(opponents),type(creature)))).
target(("A-Thornmantle Striker",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
target(("A-Thornmantle Striker",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
target_limit(("A-Thornmantle Striker",1),1,modal).
instruction(("A-Thornmantle Striker",1),1,slot(1),might(counters)).
instruction(("A-Thornmantle Striker",1),1,slot(1),might(presence)).
instruction(("A-Thornmantle Striker",1),1,slot(1),might(brief(size))).

card("A-Thousand-Faced Shadow").
printed_size("A-Thousand-Faced Shadow",1,1).
mana_value("A-Thousand-Faced Shadow",1).
cost_symbol("A-Thousand-Faced Shadow",1,u).
identity("A-Thousand-Faced Shadow",u).
printed("A-Thousand-Faced Shadow",type(creature)).
printed("A-Thousand-Faced Shadow",subtype(creature,"Human")).
printed("A-Thousand-Faced Shadow",subtype(creature,"Ninja")).
printed("A-Thousand-Faced Shadow",color(u)).
printed("A-Thousand-Faced Shadow",keyword("ninjutsu")).
printed("A-Thousand-Faced Shadow",keyword("flying")).
printed("A-Thousand-Faced Shadow",ability(("A-Thousand-Faced Shadow",1))).
ability(("A-Thousand-Faced Shadow",1),triggered).
targeted(("A-Thousand-Faced Shadow",1)).
may_trigger(("A-Thousand-Faced Shadow",1),enters(filter(self,anything))).
triggers_if(("A-Thousand-Faced Shadow",1),unknown).
target(("A-Thousand-Faced Shadow",1),1,1,1,permanent(filter(only(battlefield(everyone),attacking),type(creature)))).
target_limit(("A-Thousand-Faced Shadow",1),1,not_source).
instruction(("A-Thousand-Faced Shadow",1),1,future,might(anything)).

card("A-Thran Portal").
printed("A-Thran Portal",type(land)).
printed("A-Thran Portal",subtype(land,"Gate")).
choice("A-Thran Portal",type,basic_land_types).
printed("A-Thran Portal",ability(("A-Thran Portal",1))).
ability(("A-Thran Portal",1),static).
printed("A-Thran Portal",ability(("A-Thran Portal",2))).
ability(("A-Thran Portal",2),static).
continuous(("A-Thran Portal",2),1,filter(self,anything),always).
change(("A-Thran Portal",2),1,add_chosen(type,subtypes(land))).
printed("A-Thran Portal",ability(("A-Thran Portal",3))).
ability(("A-Thran Portal",3),static).
governs(("A-Thran Portal",3),unread(activating),filter(self,anything),always).

card("A-Thran Spider").
printed_size("A-Thran Spider",2,4).
mana_value("A-Thran Spider",3).
printed("A-Thran Spider",type(artifact)).
printed("A-Thran Spider",type(creature)).
printed("A-Thran Spider",subtype(creature,"Spider")).
printed("A-Thran Spider",keyword("reach")).
printed("A-Thran Spider",ability(("A-Thran Spider",1))).
ability(("A-Thran Spider",1),triggered).
targeted(("A-Thran Spider",1)).
triggers(("A-Thran Spider",1),enters(filter(self,anything))).
target(("A-Thran Spider",1),1,1,1,player(opponents)).
instruction(("A-Thran Spider",1),1,game,might(newcomers)).
printed("A-Thran Spider",ability(("A-Thran Spider",2))).
ability(("A-Thran Spider",2),activated).
instruction(("A-Thran Spider",2),1,game,might(cards)).

card("A-Tome Shredder").
printed_size("A-Tome Shredder",2,1).
mana_value("A-Tome Shredder",2).
cost_symbol("A-Tome Shredder",1,r).
identity("A-Tome Shredder",r).
printed("A-Tome Shredder",type(creature)).
printed("A-Tome Shredder",subtype(creature,"Wolf")).
printed("A-Tome Shredder",color(r)).
printed("A-Tome Shredder",keyword("haste")).
printed("A-Tome Shredder",ability(("A-Tome Shredder",1))).
ability(("A-Tome Shredder",1),activated).
tap_cost(("A-Tome Shredder",1)).
cost(("A-Tome Shredder",1),give(exile,1,filter(graveyard(you),either(type(instant),type(sorcery))))).
instruction(("A-Tome Shredder",1),1,self,put("+1/+1",1)).

card("A-Town").
printed("A-Town",type(land)).
printed("A-Town",subtype(land,"Town")).
printed("A-Town",ability(("A-Town",1))).
ability(("A-Town",1),activated).
tap_cost(("A-Town",1)).
unmodelled(("A-Town",1),mana,filter(self,anything)).
instruction(("A-Town",1),1,game,might(mana)).

card("A-Triumphant Adventurer").
printed_size("A-Triumphant Adventurer",2,1).
mana_value("A-Triumphant Adventurer",2).
cost_symbol("A-Triumphant Adventurer",1,w).
cost_symbol("A-Triumphant Adventurer",2,b).
identity("A-Triumphant Adventurer",w).
identity("A-Triumphant Adventurer",b).
printed("A-Triumphant Adventurer",type(creature)).
printed("A-Triumphant Adventurer",subtype(creature,"Human")).
printed("A-Triumphant Adventurer",subtype(creature,"Knight")).
printed("A-Triumphant Adventurer",color(w)).
printed("A-Triumphant Adventurer",color(b)).
printed("A-Triumphant Adventurer",keyword("deathtouch")).
printed("A-Triumphant Adventurer",ability(("A-Triumphant Adventurer",1))).
ability(("A-Triumphant Adventurer",1),static).
continuous(("A-Triumphant Adventurer",1),1,filter(self,anything),your_turn).
change(("A-Triumphant Adventurer",1),1,add(keyword("first strike"))).
printed("A-Triumphant Adventurer",ability(("A-Triumphant Adventurer",2))).
ability(("A-Triumphant Adventurer",2),triggered).

card("A-Tyr's Blessing").
identity("A-Tyr's Blessing",w).
unreadable("A-Tyr's Blessing").
printed("A-Tyr's Blessing",ability(("A-Tyr's Blessing",1))).
ability(("A-Tyr's Blessing",1),static).
unmodelled(("A-Tyr's Blessing",1),colors,filter(self,anything)).
unmodelled(("A-Tyr's Blessing",1),types,filter(self,anything)).
printed("A-Tyr's Blessing",ability(("A-Tyr's Blessing",2))).
ability(("A-Tyr's Blessing",2),static).
unmodelled(("A-Tyr's Blessing",2),mana,filter(self,anything)).
unmodelled(("A-Tyr's Blessing",2),types,filter(battlefield(everyone),anything)).
unmodelled(("A-Tyr's Blessing",2),colors,filter(battlefield(everyone),anything)).
unmodelled(("A-Tyr's Blessing",2),abilities,filter(battlefield(everyone),anything)).
unmodelled(("A-Tyr's Blessing",2),size,filter(battlefield(everyone),anything)).
unmodelled(("A-Tyr's Blessing",2),name,filter(battlefield(everyone),anything)).
unmodelled(("A-Tyr's Blessing",2),control,filter(battlefield(everyone),anything)).
unmodelled(("A-Tyr's Blessing",2),mana_of_others,filter(battlefield(everyone),anything)).
face_of("A-Tyr's Blessing","A-Blessed Hippogriff // A-Tyr's Blessing",2).

card("A-Tyvar Kell").
mana_value("A-Tyvar Kell",4).
cost_symbol("A-Tyvar Kell",1,g).
cost_symbol("A-Tyvar Kell",2,g).
identity("A-Tyvar Kell",b).
identity("A-Tyvar Kell",g).
printed("A-Tyvar Kell",supertype(legendary)).
printed("A-Tyvar Kell",type(planeswalker)).
printed("A-Tyvar Kell",subtype(planeswalker,"Tyvar")).
printed("A-Tyvar Kell",color(g)).
printed("A-Tyvar Kell",ability(("A-Tyvar Kell",1))).
ability(("A-Tyvar Kell",1),static).
ability(("A-Tyvar Kell",5),activated).
tap_cost(("A-Tyvar Kell",5)).
adds(("A-Tyvar Kell",5),mana(b,1)).
instruction(("A-Tyvar Kell",5),1,game,might(mana)).
continuous(("A-Tyvar Kell",1),1,filter(battlefield(you),subtype(creature,"Elf")),always).
change(("A-Tyvar Kell",1),1,add(ability(("A-Tyvar Kell",5)))).
printed("A-Tyvar Kell",ability(("A-Tyvar Kell",2))).
ability(("A-Tyvar Kell",2),loyalty).
targeted(("A-Tyvar Kell",2)).
lasting(("A-Tyvar Kell",2)).
continuous(("A-Tyvar Kell",2),1,filter(target,anything),always).
change(("A-Tyvar Kell",2),1,add(keyword("deathtouch"))).
cost(("A-Tyvar Kell",2),put("loyalty",1)).
target(("A-Tyvar Kell",2),1,0,1,permanent(filter(battlefield(everyone),subtype(creature,"Elf")))).
instruction(("A-Tyvar Kell",2),1,slot(1),put("+1/+1",2)).
instruction(("A-Tyvar Kell",2),2,slot(1),untap).
instruction(("A-Tyvar Kell",2),3,slot(1),grant("deathtouch")).
printed("A-Tyvar Kell",ability(("A-Tyvar Kell",3))).
ability(("A-Tyvar Kell",3),loyalty).
instruction(("A-Tyvar Kell",3),1,game,might(newcomers)).
printed("A-Tyvar Kell",ability(("A-Tyvar Kell",4))).
ability(("A-Tyvar Kell",4),loyalty).
cost(("A-Tyvar Kell",4),remove("loyalty",7)).
instruction(("A-Tyvar Kell",4),1,future,might(anything)).
starts_with("A-Tyvar Kell","loyalty",4).

card("A-Umara Mystic").
printed_size("A-Umara Mystic",1,3).
mana_value("A-Umara Mystic",3).
cost_symbol("A-Umara Mystic",1,u).
cost_symbol("A-Umara Mystic",2,r).
identity("A-Umara Mystic",u).
identity("A-Umara Mystic",r).
printed("A-Umara Mystic",type(creature)).
printed("A-Umara Mystic",subtype(creature,"Merfolk")).
printed("A-Umara Mystic",subtype(creature,"Wizard")).
printed("A-Umara Mystic",color(u)).
printed("A-Umara Mystic",color(r)).
printed("A-Umara Mystic",keyword("flying")).
printed("A-Umara Mystic",keyword("haste")).
printed("A-Umara Mystic",ability(("A-Umara Mystic",1))).
ability(("A-Umara Mystic",1),triggered).
lasting(("A-Umara Mystic",1)).
on_source(("A-Umara Mystic",1)).
continuous(("A-Umara Mystic",1),1,filter(target,anything),always).
change(("A-Umara Mystic",1),1,boost(2,0)).
triggers(("A-Umara Mystic",1),cast(you,filter(self,either(either(type(instant),type(sorcery)),subtype(creature,"Wizard"))))).
instruction(("A-Umara Mystic",1),1,self,boost(2,0)).

card("A-Unholy Heat").
mana_value("A-Unholy Heat",1).
cost_symbol("A-Unholy Heat",1,r).
identity("A-Unholy Heat",r).
printed("A-Unholy Heat",type(instant)).
printed("A-Unholy Heat",color(r)).
printed("A-Unholy Heat",ability(("A-Unholy Heat",1))).
ability(("A-Unholy Heat",1),spell).
targeted(("A-Unholy Heat",1)).
target(("A-Unholy Heat",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("A-Unholy Heat",1),1,slot(1),might(damage)).
instruction(("A-Unholy Heat",1),1,game,might(life)).

card("A-Urza, Powerstone Prodigy").
printed_size("A-Urza, Powerstone Prodigy",1,3).
mana_value("A-Urza, Powerstone Prodigy",2).
cost_symbol("A-Urza, Powerstone Prodigy",1,u).
identity("A-Urza, Powerstone Prodigy",u).
printed("A-Urza, Powerstone Prodigy",supertype(legendary)).
printed("A-Urza, Powerstone Prodigy",type(creature)).
printed("A-Urza, Powerstone Prodigy",subtype(creature,"Human")).
printed("A-Urza, Powerstone Prodigy",subtype(creature,"Artificer")).
printed("A-Urza, Powerstone Prodigy",color(u)).
printed("A-Urza, Powerstone Prodigy",ability(("A-Urza, Powerstone Prodigy",1))).
ability(("A-Urza, Powerstone Prodigy",1),activated).
tap_cost(("A-Urza, Powerstone Prodigy",1)).
instruction(("A-Urza, Powerstone Prodigy",1),1,game,draw).
instruction(("A-Urza, Powerstone Prodigy",1),2,game,might(cards)).
printed("A-Urza, Powerstone Prodigy",ability(("A-Urza, Powerstone Prodigy",2))).
ability(("A-Urza, Powerstone Prodigy",2),triggered).
may_trigger(("A-Urza, Powerstone Prodigy",2),cards).
instruction(("A-Urza, Powerstone Prodigy",2),1,game,might(newcomers)).

card("A-Urza's Command").
mana_value("A-Urza's Command",4).
cost_symbol("A-Urza's Command",1,u).
cost_symbol("A-Urza's Command",2,u).
identity("A-Urza's Command",u).
printed("A-Urza's Command",type(instant)).
printed("A-Urza's Command",color(u)).
printed("A-Urza's Command",ability(("A-Urza's Command",1))).
ability(("A-Urza's Command",1),spell).
lasting(("A-Urza's Command",1)).
continuous(("A-Urza's Command",1),1,filter(battlefield(opponents),type(creature)),always).
change(("A-Urza's Command",1),1,boost(-3,0)).
instruction(("A-Urza's Command",1),1,all,might(brief(size))).
instruction(("A-Urza's Command",1),1,all,might(presence)).
instruction(("A-Urza's Command",1),1,game,might(newcomers)).
instruction(("A-Urza's Command",1),1,game,might(cards)).

card("A-Uurg, Spawn of Turg").
printed_size("A-Uurg, Spawn of Turg",0,5).
mana_value("A-Uurg, Spawn of Turg",3).
cost_symbol("A-Uurg, Spawn of Turg",1,b).
cost_symbol("A-Uurg, Spawn of Turg",2,b).
cost_symbol("A-Uurg, Spawn of Turg",3,g).
identity("A-Uurg, Spawn of Turg",b).
identity("A-Uurg, Spawn of Turg",g).
printed("A-Uurg, Spawn of Turg",supertype(legendary)).
printed("A-Uurg, Spawn of Turg",type(creature)).
printed("A-Uurg, Spawn of Turg",subtype(creature,"Frog")).
printed("A-Uurg, Spawn of Turg",subtype(creature,"Beast")).
printed("A-Uurg, Spawn of Turg",color(b)).
printed("A-Uurg, Spawn of Turg",color(g)).
printed("A-Uurg, Spawn of Turg",ability(("A-Uurg, Spawn of Turg",1))).
ability(("A-Uurg, Spawn of Turg",1),static).
continuous(("A-Uurg, Spawn of Turg",1),1,filter(self,anything),always).
change(("A-Uurg, Spawn of Turg",1),1,define_size(count(filter(graveyard(you),type(land))),same)).
printed("A-Uurg, Spawn of Turg",ability(("A-Uurg, Spawn of Turg",2))).
ability(("A-Uurg, Spawn of Turg",2),triggered).
may_trigger(("A-Uurg, Spawn of Turg",2),turn_begins(you)).
instruction(("A-Uurg, Spawn of Turg",2),1,game,might(cards)).
printed("A-Uurg, Spawn of Turg",ability(("A-Uurg, Spawn of Turg",3))).
ability(("A-Uurg, Spawn of Turg",3),activated).
cost(("A-Uurg, Spawn of Turg",3),give(sacrifice,1,filter(battlefield(everyone),type(land)))).
instruction(("A-Uurg, Spawn of Turg",3),1,players(you),gain_life(2)).

card("A-Vampire Scrivener").
printed_size("A-Vampire Scrivener",2,2).
mana_value("A-Vampire Scrivener",4).
cost_symbol("A-Vampire Scrivener",1,b).
identity("A-Vampire Scrivener",b).
printed("A-Vampire Scrivener",type(creature)).
printed("A-Vampire Scrivener",subtype(creature,"Vampire")).
printed("A-Vampire Scrivener",subtype(creature,"Warlock")).
printed("A-Vampire Scrivener",color(b)).
printed("A-Vampire Scrivener",keyword("flying")).
printed("A-Vampire Scrivener",ability(("A-Vampire Scrivener",1))).
ability(("A-Vampire Scrivener",1),triggered).
may_trigger(("A-Vampire Scrivener",1),life).
instruction(("A-Vampire Scrivener",1),1,self,put("+1/+1",1)).
printed("A-Vampire Scrivener",ability(("A-Vampire Scrivener",2))).
ability(("A-Vampire Scrivener",2),triggered).
may_trigger(("A-Vampire Scrivener",2),life).
instruction(("A-Vampire Scrivener",2),1,self,put("+1/+1",1)).

card("A-Vega, the Watcher").
printed_size("A-Vega, the Watcher",2,2).
mana_value("A-Vega, the Watcher",3).
cost_symbol("A-Vega, the Watcher",1,w).
cost_symbol("A-Vega, the Watcher",2,u).
identity("A-Vega, the Watcher",w).
identity("A-Vega, the Watcher",u).
printed("A-Vega, the Watcher",supertype(legendary)).
printed("A-Vega, the Watcher",type(creature)).
printed("A-Vega, the Watcher",subtype(creature,"Bird")).
printed("A-Vega, the Watcher",subtype(creature,"Spirit")).
printed("A-Vega, the Watcher",color(w)).
printed("A-Vega, the Watcher",color(u)).
printed("A-Vega, the Watcher",keyword("flying")).
printed("A-Vega, the Watcher",keyword("ward")).
printed("A-Vega, the Watcher",ability(("A-Vega, the Watcher",1))).
ability(("A-Vega, the Watcher",1),triggered).
may_trigger(("A-Vega, the Watcher",1),cast(you,filter(self,anything))).
instruction(("A-Vega, the Watcher",1),1,game,draw).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("A-Visions of Phyrexia").
mana_value("A-Visions of Phyrexia",4).
cost_symbol("A-Visions of Phyrexia",1,r).
cost_symbol("A-Visions of Phyrexia",2,r).
identity("A-Visions of Phyrexia",r).
printed("A-Visions of Phyrexia",type(enchantment)).
printed("A-Visions of Phyrexia",color(r)).
printed("A-Visions of Phyrexia",ability(("A-Visions of Phyrexia",1))).
ability(("A-Visions of Phyrexia",1),triggered).
may_trigger(("A-Visions of Phyrexia",1),turn_begins(you)).
instruction(("A-Visions of Phyrexia",1),1,game,might(cards)).
printed("A-Visions of Phyrexia",ability(("A-Visions of Phyrexia",2))).
ability(("A-Visions of Phyrexia",2),triggered).
may_trigger(("A-Visions of Phyrexia",2),turn_ends(you)).
triggers_if(("A-Visions of Phyrexia",2),unknown).
instruction(("A-Visions of Phyrexia",2),1,game,might(newcomers)).

card("A-Vivi Ornitier").
printed_size("A-Vivi Ornitier",0,3).
mana_value("A-Vivi Ornitier",3).
cost_symbol("A-Vivi Ornitier",1,u).
cost_symbol("A-Vivi Ornitier",2,r).
identity("A-Vivi Ornitier",u).
identity("A-Vivi Ornitier",r).
printed("A-Vivi Ornitier",supertype(legendary)).
printed("A-Vivi Ornitier",type(creature)).
printed("A-Vivi Ornitier",subtype(creature,"Wizard")).
printed("A-Vivi Ornitier",color(u)).
printed("A-Vivi Ornitier",color(r)).
printed("A-Vivi Ornitier",ability(("A-Vivi Ornitier",1))).
ability(("A-Vivi Ornitier",1),activated).
tap_cost(("A-Vivi Ornitier",1)).
adds(("A-Vivi Ornitier",1),combination(or(u,r),total(power,filter(self,anything)))).
instruction(("A-Vivi Ornitier",1),1,game,might(mana)).
printed("A-Vivi Ornitier",ability(("A-Vivi Ornitier",2))).
ability(("A-Vivi Ornitier",2),triggered).
triggers(("A-Vivi Ornitier",2),cast(you,filter(self,non(type(creature))))).
instruction(("A-Vivi Ornitier",2),1,self,might(counters)).
instruction(("A-Vivi Ornitier",2),1,all,might(counters)).
instruction(("A-Vivi Ornitier",2),1,self,might(damage)).
instruction(("A-Vivi Ornitier",2),1,all,might(damage)).
instruction(("A-Vivi Ornitier",2),1,game,might(life)).

card("A-Warm Welcome").
mana_value("A-Warm Welcome",4).
cost_symbol("A-Warm Welcome",1,g).
identity("A-Warm Welcome",g).
printed("A-Warm Welcome",type(sorcery)).
printed("A-Warm Welcome",color(g)).
printed("A-Warm Welcome",ability(("A-Warm Welcome",1))).
ability(("A-Warm Welcome",1),spell).
instruction(("A-Warm Welcome",1),1,game,might(cards)).
instruction(("A-Warm Welcome",1),1,game,might(newcomers)).

card("A-Will, Scholar of Frost").
mana_value("A-Will, Scholar of Frost",5).
cost_symbol("A-Will, Scholar of Frost",1,u).
identity("A-Will, Scholar of Frost",u).
identity("A-Will, Scholar of Frost",r).
printed("A-Will, Scholar of Frost",supertype(legendary)).
printed("A-Will, Scholar of Frost",type(planeswalker)).
printed("A-Will, Scholar of Frost",subtype(planeswalker,"Will")).
printed("A-Will, Scholar of Frost",color(u)).
printed("A-Will, Scholar of Frost",ability(("A-Will, Scholar of Frost",1))).
ability(("A-Will, Scholar of Frost",1),static).
printed("A-Will, Scholar of Frost",ability(("A-Will, Scholar of Frost",2))).
ability(("A-Will, Scholar of Frost",2),loyalty).
targeted(("A-Will, Scholar of Frost",2)).
lasting(("A-Will, Scholar of Frost",2)).
continuous(("A-Will, Scholar of Frost",2),1,filter(target,anything),always).
change(("A-Will, Scholar of Frost",2),1,set_size(0,2)).
cost(("A-Will, Scholar of Frost",2),put("loyalty",1)).
target(("A-Will, Scholar of Frost",2),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("A-Will, Scholar of Frost",2),1,slot(1),might(size)).
instruction(("A-Will, Scholar of Frost",2),1,slot(1),might(presence)).
instruction(("A-Will, Scholar of Frost",2),1,slot(1),might(traits)).
printed("A-Will, Scholar of Frost",ability(("A-Will, Scholar of Frost",3))).
ability(("A-Will, Scholar of Frost",3),loyalty).
cost(("A-Will, Scholar of Frost",3),remove("loyalty",3)).
instruction(("A-Will, Scholar of Frost",3),1,game,draw).
printed("A-Will, Scholar of Frost",ability(("A-Will, Scholar of Frost",4))).
ability(("A-Will, Scholar of Frost",4),loyalty).
targeted(("A-Will, Scholar of Frost",4)).
cost(("A-Will, Scholar of Frost",4),remove("loyalty",8)).
target(("A-Will, Scholar of Frost",4),1,0,5,permanent(filter(battlefield(everyone),anything))).
instruction(("A-Will, Scholar of Frost",4),1,slot(1),move(exile)).
instruction(("A-Will, Scholar of Frost",4),2,game,might(newcomers)).
starts_with("A-Will, Scholar of Frost","loyalty",5).
face_of("A-Will, Scholar of Frost","A-Rowan, Scholar of Sparks // A-Will, Scholar of Frost",2).

card("A-Winota, Joiner of Forces").
printed_size("A-Winota, Joiner of Forces",4,4).
mana_value("A-Winota, Joiner of Forces",4).
cost_symbol("A-Winota, Joiner of Forces",1,r).
cost_symbol("A-Winota, Joiner of Forces",2,w).
identity("A-Winota, Joiner of Forces",w).
identity("A-Winota, Joiner of Forces",r).
printed("A-Winota, Joiner of Forces",supertype(legendary)).
printed("A-Winota, Joiner of Forces",type(creature)).
printed("A-Winota, Joiner of Forces",subtype(creature,"Human")).
printed("A-Winota, Joiner of Forces",subtype(creature,"Warrior")).
printed("A-Winota, Joiner of Forces",color(w)).
printed("A-Winota, Joiner of Forces",color(r)).
printed("A-Winota, Joiner of Forces",ability(("A-Winota, Joiner of Forces",1))).
ability(("A-Winota, Joiner of Forces",1),triggered).
lasting(("A-Winota, Joiner of Forces",1)).
continuous(("A-Winota, Joiner of Forces",1),1,filter(target,anything),always).
change(("A-Winota, Joiner of Forces",1),1,add(keyword("indestructible"))).

card("A-Wizard Class").
mana_value("A-Wizard Class",1).
cost_symbol("A-Wizard Class",1,u).
identity("A-Wizard Class",u).
printed("A-Wizard Class",type(enchantment)).
printed("A-Wizard Class",subtype(enchantment,"Class")).
printed("A-Wizard Class",color(u)).
printed("A-Wizard Class",ability(("A-Wizard Class",1))).
ability(("A-Wizard Class",1),static).
printed("A-Wizard Class",ability(("A-Wizard Class",2))).
ability(("A-Wizard Class",2),activated).
instruction(("A-Wizard Class",2),1,future,might(anything)).
printed("A-Wizard Class",ability(("A-Wizard Class",3))).
ability(("A-Wizard Class",3),static).
ability(("A-Wizard Class",6),triggered).
may_trigger(("A-Wizard Class",6),effect).
instruction(("A-Wizard Class",6),1,game,draw).
continuous(("A-Wizard Class",3),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),2)).
change(("A-Wizard Class",3),1,add(ability(("A-Wizard Class",6)))).
printed("A-Wizard Class",ability(("A-Wizard Class",4))).
ability(("A-Wizard Class",4),activated).
instruction(("A-Wizard Class",4),1,future,might(anything)).
printed("A-Wizard Class",ability(("A-Wizard Class",5))).
ability(("A-Wizard Class",5),static).
ability(("A-Wizard Class",7),triggered).
targeted(("A-Wizard Class",7)).
may_trigger(("A-Wizard Class",7),drawing).
may_trigger(("A-Wizard Class",7),turn_begins(you)).
target(("A-Wizard Class",7),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("A-Wizard Class",7),1,slot(1),put("+1/+1",1)).
continuous(("A-Wizard Class",5),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),3)).
change(("A-Wizard Class",5),1,add(ability(("A-Wizard Class",7)))).

card("A-You Come to a River").
mana_value("A-You Come to a River",3).
cost_symbol("A-You Come to a River",1,u).
identity("A-You Come to a River",u).
printed("A-You Come to a River",type(sorcery)).
printed("A-You Come to a River",color(u)).
printed("A-You Come to a River",ability(("A-You Come to a River",1))).
ability(("A-You Come to a River",1),spell).
targeted(("A-You Come to a River",1)).
lasting(("A-You Come to a River",1)).
continuous(("A-You Come to a River",1),1,filter(target,anything),always).
change(("A-You Come to a River",1),1,boost(1,0)).
mode_target(("A-You Come to a River",1),1,permanent(filter(battlefield(everyone),non(type(land))))).
mode_target(("A-You Come to a River",1),2,permanent(filter(battlefield(everyone),type(creature)))).
target(("A-You Come to a River",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
target(("A-You Come to a River",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("A-You Come to a River",1),1,modal).
instruction(("A-You Come to a River",1),1,slot(1),might(presence)).
instruction(("A-You Come to a River",1),1,game,might(cards)).
instruction(("A-You Come to a River",1),1,slot(1),might(brief(size))).

card("A-Young Blue Dragon").
printed_size("A-Young Blue Dragon",3,4).
mana_value("A-Young Blue Dragon",5).
cost_symbol("A-Young Blue Dragon",1,u).
identity("A-Young Blue Dragon",u).
printed("A-Young Blue Dragon",type(creature)).
printed("A-Young Blue Dragon",subtype(creature,"Dragon")).
printed("A-Young Blue Dragon",color(u)).
printed("A-Young Blue Dragon",keyword("flying")).
face_of("A-Young Blue Dragon","A-Young Blue Dragon // A-Sand Augury",1).

card("A-Young Red Dragon").
printed_size("A-Young Red Dragon",3,1).
mana_value("A-Young Red Dragon",4).
cost_symbol("A-Young Red Dragon",1,r).
identity("A-Young Red Dragon",r).
printed("A-Young Red Dragon",type(creature)).
printed("A-Young Red Dragon",subtype(creature,"Dragon")).
printed("A-Young Red Dragon",color(r)).
printed("A-Young Red Dragon",keyword("flying")).
face_of("A-Young Red Dragon","A-Young Red Dragon // A-Bathe in Gold",1).

card("A-Zar Ojanen, Scion of Efrava").
printed_size("A-Zar Ojanen, Scion of Efrava",4,4).
mana_value("A-Zar Ojanen, Scion of Efrava",5).
cost_symbol("A-Zar Ojanen, Scion of Efrava",1,g).
cost_symbol("A-Zar Ojanen, Scion of Efrava",2,w).
identity("A-Zar Ojanen, Scion of Efrava",w).
identity("A-Zar Ojanen, Scion of Efrava",g).
printed("A-Zar Ojanen, Scion of Efrava",supertype(legendary)).
printed("A-Zar Ojanen, Scion of Efrava",type(creature)).
printed("A-Zar Ojanen, Scion of Efrava",subtype(creature,"Cat")).
printed("A-Zar Ojanen, Scion of Efrava",subtype(creature,"Warrior")).
printed("A-Zar Ojanen, Scion of Efrava",color(w)).
printed("A-Zar Ojanen, Scion of Efrava",color(g)).
printed("A-Zar Ojanen, Scion of Efrava",ability(("A-Zar Ojanen, Scion of Efrava",1))).
ability(("A-Zar Ojanen, Scion of Efrava",1),triggered).
triggers(("A-Zar Ojanen, Scion of Efrava",1),enters(filter(self,anything))).
triggers(("A-Zar Ojanen, Scion of Efrava",1),taps(filter(self,anything))).
instruction(("A-Zar Ojanen, Scion of Efrava",1),1,all,might(counters)).
other_trigger(("A-Zar Ojanen, Scion of Efrava",1),filter(self,anything),always,becomes_tapped).
trigger_effect(("A-Zar Ojanen, Scion of Efrava",1),1,counter(put,"+1/+1")).

card("Aang, A Lot to Learn").
printed_size("Aang, A Lot to Learn",3,2).
mana_value("Aang, A Lot to Learn",3).
cost_symbol("Aang, A Lot to Learn",1,g).
cost_symbol("Aang, A Lot to Learn",1,w).
identity("Aang, A Lot to Learn",w).
identity("Aang, A Lot to Learn",g).
printed("Aang, A Lot to Learn",supertype(legendary)).
printed("Aang, A Lot to Learn",type(creature)).
printed("Aang, A Lot to Learn",subtype(creature,"Human")).
printed("Aang, A Lot to Learn",subtype(creature,"Avatar")).
printed("Aang, A Lot to Learn",subtype(creature,"Ally")).
printed("Aang, A Lot to Learn",color(w)).
printed("Aang, A Lot to Learn",color(g)).
printed("Aang, A Lot to Learn",ability(("Aang, A Lot to Learn",1))).
ability(("Aang, A Lot to Learn",1),static).
continuous(("Aang, A Lot to Learn",1),1,filter(self,anything),exists(filter(graveyard(you),subtype(instant,"Lesson")))).
change(("Aang, A Lot to Learn",1),1,add(keyword("vigilance"))).
printed("Aang, A Lot to Learn",ability(("Aang, A Lot to Learn",2))).
ability(("Aang, A Lot to Learn",2),triggered).
triggers(("Aang, A Lot to Learn",2),dies(filter(except(battlefield(you),self),type(creature)))).
instruction(("Aang, A Lot to Learn",2),1,self,put("+1/+1",1)).

card("Aang, Air Nomad").
printed_size("Aang, Air Nomad",5,4).
mana_value("Aang, Air Nomad",5).
cost_symbol("Aang, Air Nomad",1,w).
cost_symbol("Aang, Air Nomad",2,w).
identity("Aang, Air Nomad",w).
printed("Aang, Air Nomad",supertype(legendary)).
printed("Aang, Air Nomad",type(creature)).
printed("Aang, Air Nomad",subtype(creature,"Human")).
printed("Aang, Air Nomad",subtype(creature,"Avatar")).
printed("Aang, Air Nomad",subtype(creature,"Ally")).
printed("Aang, Air Nomad",color(w)).
printed("Aang, Air Nomad",keyword("flying")).
printed("Aang, Air Nomad",keyword("vigilance")).
printed("Aang, Air Nomad",ability(("Aang, Air Nomad",1))).
ability(("Aang, Air Nomad",1),static).
continuous(("Aang, Air Nomad",1),1,filter(except(battlefield(you),self),type(creature)),always).
change(("Aang, Air Nomad",1),1,add(keyword("vigilance"))).

card("Aang, Airbending Master").
printed_size("Aang, Airbending Master",4,4).
mana_value("Aang, Airbending Master",5).
cost_symbol("Aang, Airbending Master",1,w).
identity("Aang, Airbending Master",w).
printed("Aang, Airbending Master",supertype(legendary)).
printed("Aang, Airbending Master",type(creature)).
printed("Aang, Airbending Master",subtype(creature,"Human")).
printed("Aang, Airbending Master",subtype(creature,"Avatar")).
printed("Aang, Airbending Master",subtype(creature,"Ally")).
printed("Aang, Airbending Master",color(w)).
printed("Aang, Airbending Master",ability(("Aang, Airbending Master",1))).
ability(("Aang, Airbending Master",1),triggered).
targeted(("Aang, Airbending Master",1)).
triggers(("Aang, Airbending Master",1),enters(filter(self,anything))).
target(("Aang, Airbending Master",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Aang, Airbending Master",1),1,not_source).
instruction(("Aang, Airbending Master",1),1,slot(1),might(presence)).
instruction(("Aang, Airbending Master",1),1,game,might(cards)).
printed("Aang, Airbending Master",ability(("Aang, Airbending Master",2))).
ability(("Aang, Airbending Master",2),triggered).
may_trigger(("Aang, Airbending Master",2),leaves(filter(battlefield(you),type(creature)))).
instruction(("Aang, Airbending Master",2),1,self,might(counters)).
instruction(("Aang, Airbending Master",2),1,game,might(life)).
printed("Aang, Airbending Master",ability(("Aang, Airbending Master",3))).
ability(("Aang, Airbending Master",3),triggered).
may_trigger(("Aang, Airbending Master",3),turn_begins(you)).
instruction(("Aang, Airbending Master",3),1,game,might(newcomers)).

card("Aang and Katara").
printed_size("Aang and Katara",5,5).
mana_value("Aang and Katara",6).
cost_symbol("Aang and Katara",1,g).
cost_symbol("Aang and Katara",2,w).
cost_symbol("Aang and Katara",3,u).
identity("Aang and Katara",w).
identity("Aang and Katara",u).
identity("Aang and Katara",g).
printed("Aang and Katara",supertype(legendary)).
printed("Aang and Katara",type(creature)).
printed("Aang and Katara",subtype(creature,"Human")).
printed("Aang and Katara",subtype(creature,"Avatar")).
printed("Aang and Katara",subtype(creature,"Ally")).
printed("Aang and Katara",color(w)).
printed("Aang and Katara",color(u)).
printed("Aang and Katara",color(g)).
printed("Aang and Katara",ability(("Aang and Katara",1))).
ability(("Aang and Katara",1),triggered).
may_trigger(("Aang and Katara",1),enters(filter(battlefield(everyone),anything))).
instruction(("Aang and Katara",1),1,game,might(newcomers)).

card("Aang and La, Ocean's Fury").
printed_size("Aang and La, Ocean's Fury",5,5).
mana_value("Aang and La, Ocean's Fury",3).
costless("Aang and La, Ocean's Fury").
identity("Aang and La, Ocean's Fury",w).
identity("Aang and La, Ocean's Fury",u).
printed("Aang and La, Ocean's Fury",supertype(legendary)).
printed("Aang and La, Ocean's Fury",type(creature)).
printed("Aang and La, Ocean's Fury",subtype(creature,"Avatar")).
printed("Aang and La, Ocean's Fury",subtype(creature,"Spirit")).
printed("Aang and La, Ocean's Fury",subtype(creature,"Ally")).
printed("Aang and La, Ocean's Fury",keyword("reach")).
printed("Aang and La, Ocean's Fury",keyword("trample")).
printed("Aang and La, Ocean's Fury",ability(("Aang and La, Ocean's Fury",1))).
ability(("Aang and La, Ocean's Fury",1),triggered).
face_of("Aang and La, Ocean's Fury","Aang, Swift Savior // Aang and La, Ocean's Fury",2).

card("Aang, at the Crossroads").
printed_size("Aang, at the Crossroads",3,3).
mana_value("Aang, at the Crossroads",5).
cost_symbol("Aang, at the Crossroads",1,g).
cost_symbol("Aang, at the Crossroads",2,w).
cost_symbol("Aang, at the Crossroads",3,u).
identity("Aang, at the Crossroads",w).
identity("Aang, at the Crossroads",u).
identity("Aang, at the Crossroads",g).
printed("Aang, at the Crossroads",supertype(legendary)).
printed("Aang, at the Crossroads",type(creature)).
printed("Aang, at the Crossroads",subtype(creature,"Human")).
printed("Aang, at the Crossroads",subtype(creature,"Avatar")).
printed("Aang, at the Crossroads",subtype(creature,"Ally")).
printed("Aang, at the Crossroads",color(w)).
printed("Aang, at the Crossroads",color(u)).
printed("Aang, at the Crossroads",color(g)).
printed("Aang, at the Crossroads",keyword("flying")).
printed("Aang, at the Crossroads",ability(("Aang, at the Crossroads",1))).
ability(("Aang, at the Crossroads",1),triggered).
triggers(("Aang, at the Crossroads",1),enters(filter(self,anything))).
instruction(("Aang, at the Crossroads",1),1,future,might(anything)).
printed("Aang, at the Crossroads",ability(("Aang, at the Crossroads",2))).
ability(("Aang, at the Crossroads",2),triggered).
triggers(("Aang, at the Crossroads",2),leaves(filter(except(battlefield(you),self),type(creature)))).
instruction(("Aang, at the Crossroads",2),1,future,might(traits)).
instruction(("Aang, at the Crossroads",2),1,future,might(size)).
instruction(("Aang, at the Crossroads",2),1,future,might(presence)).
instruction(("Aang, at the Crossroads",2),1,future,might(counters)).
face_of("Aang, at the Crossroads","Aang, at the Crossroads // Aang, Destined Savior",1).

card("Aang, Destined Savior").
printed_size("Aang, Destined Savior",4,4).
mana_value("Aang, Destined Savior",5).
costless("Aang, Destined Savior").
identity("Aang, Destined Savior",w).
identity("Aang, Destined Savior",u).
identity("Aang, Destined Savior",g).
printed("Aang, Destined Savior",supertype(legendary)).
printed("Aang, Destined Savior",type(creature)).
printed("Aang, Destined Savior",subtype(creature,"Avatar")).
printed("Aang, Destined Savior",subtype(creature,"Ally")).
printed("Aang, Destined Savior",keyword("flying")).
printed("Aang, Destined Savior",ability(("Aang, Destined Savior",1))).
ability(("Aang, Destined Savior",1),static).
continuous(("Aang, Destined Savior",1),1,filter(battlefield(you),both(type(land),type(creature))),always).
change(("Aang, Destined Savior",1),1,add(keyword("vigilance"))).
printed("Aang, Destined Savior",ability(("Aang, Destined Savior",2))).
ability(("Aang, Destined Savior",2),triggered).
lasting(("Aang, Destined Savior",2)).
continuous(("Aang, Destined Savior",2),1,filter(target,anything),always).
change(("Aang, Destined Savior",2),1,add(type(creature))).
change(("Aang, Destined Savior",2),1,set_size(0,0)).
change(("Aang, Destined Savior",2),1,add(keyword("haste"))).
may_trigger(("Aang, Destined Savior",2),turn_ends(you)).
instruction(("Aang, Destined Savior",2),1,self,might(traits)).
instruction(("Aang, Destined Savior",2),1,self,might(size)).
instruction(("Aang, Destined Savior",2),1,self,might(presence)).
instruction(("Aang, Destined Savior",2),1,self,might(counters)).
face_of("Aang, Destined Savior","Aang, at the Crossroads // Aang, Destined Savior",2).

card("Aang, Master of Elements").
printed_size("Aang, Master of Elements",6,6).
mana_value("Aang, Master of Elements",4).
costless("Aang, Master of Elements").
identity("Aang, Master of Elements",w).
identity("Aang, Master of Elements",u).
identity("Aang, Master of Elements",b).
identity("Aang, Master of Elements",r).
identity("Aang, Master of Elements",g).
printed("Aang, Master of Elements",supertype(legendary)).
printed("Aang, Master of Elements",type(creature)).
printed("Aang, Master of Elements",subtype(creature,"Avatar")).
printed("Aang, Master of Elements",subtype(creature,"Ally")).
printed("Aang, Master of Elements",keyword("flying")).
printed("Aang, Master of Elements",ability(("Aang, Master of Elements",1))).
ability(("Aang, Master of Elements",1),static).
printed("Aang, Master of Elements",ability(("Aang, Master of Elements",2))).
ability(("Aang, Master of Elements",2),triggered).
may_trigger(("Aang, Master of Elements",2),turn_begins(everyone)).
instruction(("Aang, Master of Elements",2),1,self,might(traits)).
instruction(("Aang, Master of Elements",2),1,self,might(size)).
instruction(("Aang, Master of Elements",2),1,self,might(presence)).
instruction(("Aang, Master of Elements",2),1,self,might(counters)).
instruction(("Aang, Master of Elements",2),1,self,might(damage)).
instruction(("Aang, Master of Elements",2),1,game,might(life)).
instruction(("Aang, Master of Elements",2),1,game,might(cards)).
face_of("Aang, Master of Elements","Avatar Aang // Aang, Master of Elements",2).

card("Aang, Swift Savior").
printed_size("Aang, Swift Savior",2,3).
mana_value("Aang, Swift Savior",3).
cost_symbol("Aang, Swift Savior",1,w).
cost_symbol("Aang, Swift Savior",2,u).
identity("Aang, Swift Savior",w).
identity("Aang, Swift Savior",u).
printed("Aang, Swift Savior",supertype(legendary)).
printed("Aang, Swift Savior",type(creature)).
printed("Aang, Swift Savior",subtype(creature,"Human")).
printed("Aang, Swift Savior",subtype(creature,"Avatar")).
printed("Aang, Swift Savior",subtype(creature,"Ally")).
printed("Aang, Swift Savior",color(w)).
printed("Aang, Swift Savior",color(u)).
printed("Aang, Swift Savior",keyword("flash")).
printed("Aang, Swift Savior",keyword("flying")).
printed("Aang, Swift Savior",ability(("Aang, Swift Savior",1))).
ability(("Aang, Swift Savior",1),triggered).
targeted(("Aang, Swift Savior",1)).
triggers(("Aang, Swift Savior",1),enters(filter(self,anything))).
target(("Aang, Swift Savior",1),1,0,1,spell(everyone,filter(self,either(type(creature),anything)))).
target_limit(("Aang, Swift Savior",1),1,not_source).
instruction(("Aang, Swift Savior",1),1,slot(1),might(presence)).
instruction(("Aang, Swift Savior",1),1,game,might(cards)).
printed("Aang, Swift Savior",ability(("Aang, Swift Savior",2))).
ability(("Aang, Swift Savior",2),activated).
instruction(("Aang, Swift Savior",2),1,self,might(traits)).
instruction(("Aang, Swift Savior",2),1,self,might(size)).
instruction(("Aang, Swift Savior",2),1,self,might(presence)).
instruction(("Aang, Swift Savior",2),1,self,might(counters)).
face_of("Aang, Swift Savior","Aang, Swift Savior // Aang and La, Ocean's Fury",1).

card("Aang, the Last Airbender").
printed_size("Aang, the Last Airbender",3,2).
mana_value("Aang, the Last Airbender",4).
cost_symbol("Aang, the Last Airbender",1,w).
identity("Aang, the Last Airbender",w).
printed("Aang, the Last Airbender",supertype(legendary)).
printed("Aang, the Last Airbender",type(creature)).
printed("Aang, the Last Airbender",subtype(creature,"Human")).
printed("Aang, the Last Airbender",subtype(creature,"Avatar")).
printed("Aang, the Last Airbender",subtype(creature,"Ally")).
printed("Aang, the Last Airbender",color(w)).
printed("Aang, the Last Airbender",keyword("flying")).
printed("Aang, the Last Airbender",ability(("Aang, the Last Airbender",1))).
ability(("Aang, the Last Airbender",1),triggered).
targeted(("Aang, the Last Airbender",1)).
triggers(("Aang, the Last Airbender",1),enters(filter(self,anything))).
target(("Aang, the Last Airbender",1),1,0,1,permanent(filter(battlefield(everyone),non(type(land))))).
target_limit(("Aang, the Last Airbender",1),1,not_source).
instruction(("Aang, the Last Airbender",1),1,slot(1),might(presence)).
instruction(("Aang, the Last Airbender",1),1,game,might(cards)).
printed("Aang, the Last Airbender",ability(("Aang, the Last Airbender",2))).
ability(("Aang, the Last Airbender",2),triggered).
lasting(("Aang, the Last Airbender",2)).
on_source(("Aang, the Last Airbender",2)).
continuous(("Aang, the Last Airbender",2),1,filter(target,anything),always).
change(("Aang, the Last Airbender",2),1,add(keyword("lifelink"))).
triggers(("Aang, the Last Airbender",2),cast(you,filter(self,subtype(instant,"Lesson")))).
instruction(("Aang, the Last Airbender",2),1,self,grant("lifelink")).

card("Aang's Defense").
mana_value("Aang's Defense",1).
cost_symbol("Aang's Defense",1,w).
identity("Aang's Defense",w).
printed("Aang's Defense",type(instant)).
printed("Aang's Defense",color(w)).
printed("Aang's Defense",ability(("Aang's Defense",1))).
ability(("Aang's Defense",1),spell).
targeted(("Aang's Defense",1)).
lasting(("Aang's Defense",1)).
continuous(("Aang's Defense",1),1,filter(target,anything),always).
change(("Aang's Defense",1),1,boost(2,2)).
target(("Aang's Defense",1),1,1,1,permanent(filter(only(battlefield(you),mark("blocking")),type(creature)))).
instruction(("Aang's Defense",1),1,slot(1),boost(2,2)).
instruction(("Aang's Defense",1),2,game,draw).

card("Aang's Iceberg").
mana_value("Aang's Iceberg",3).
cost_symbol("Aang's Iceberg",1,w).
identity("Aang's Iceberg",w).
printed("Aang's Iceberg",type(enchantment)).
printed("Aang's Iceberg",color(w)).
printed("Aang's Iceberg",keyword("flash")).
printed("Aang's Iceberg",ability(("Aang's Iceberg",1))).
ability(("Aang's Iceberg",1),triggered).
targeted(("Aang's Iceberg",1)).
triggers(("Aang's Iceberg",1),enters(filter(self,anything))).
target(("Aang's Iceberg",1),1,0,1,permanent(filter(battlefield(everyone),non(type(land))))).
target_limit(("Aang's Iceberg",1),1,not_source).
instruction(("Aang's Iceberg",1),1,slot(1),might(presence)).
instruction(("Aang's Iceberg",1),1,game,might(cards)).
printed("Aang's Iceberg",ability(("Aang's Iceberg",2))).
ability(("Aang's Iceberg",2),activated).
instruction(("Aang's Iceberg",2),1,self,move(sacrifice)).
returns_exiled("Aang's Iceberg").

card("Aang's Journey").
mana_value("Aang's Journey",2).
printed("Aang's Journey",type(sorcery)).
printed("Aang's Journey",subtype(instant,"Lesson")).
printed("Aang's Journey",keyword("kicker")).
printed("Aang's Journey",ability(("Aang's Journey",1))).
ability(("Aang's Journey",1),spell).
instruction(("Aang's Journey",1),1,game,might(cards)).
instruction(("Aang's Journey",1),1,game,might(life)).

card("Aarakocra Sneak").
legal("Aarakocra Sneak").
printed_size("Aarakocra Sneak",1,4).
mana_value("Aarakocra Sneak",4).
cost_symbol("Aarakocra Sneak",1,u).
identity("Aarakocra Sneak",u).
printed("Aarakocra Sneak",type(creature)).
printed("Aarakocra Sneak",subtype(creature,"Bird")).
printed("Aarakocra Sneak",subtype(creature,"Rogue")).
printed("Aarakocra Sneak",color(u)).
printed("Aarakocra Sneak",keyword("flying")).
printed("Aarakocra Sneak",ability(("Aarakocra Sneak",1))).
ability(("Aarakocra Sneak",1),triggered).
triggers(("Aarakocra Sneak",1),enters(filter(self,anything))).
instruction(("Aarakocra Sneak",1),1,future,might(anything)).

card("Aardvark Sloth").
printed_size("Aardvark Sloth",3,3).
mana_value("Aardvark Sloth",4).
cost_symbol("Aardvark Sloth",1,w).
identity("Aardvark Sloth",w).
printed("Aardvark Sloth",type(creature)).
printed("Aardvark Sloth",subtype(creature,"Sloth")).
printed("Aardvark Sloth",subtype(creature,"Beast")).
printed("Aardvark Sloth",color(w)).
printed("Aardvark Sloth",keyword("lifelink")).

card("Aardwolf's Advantage").
mana_value("Aardwolf's Advantage",3).
cost_symbol("Aardwolf's Advantage",1,r).
identity("Aardwolf's Advantage",r).
printed("Aardwolf's Advantage",type(sorcery)).
printed("Aardwolf's Advantage",color(r)).
printed("Aardwolf's Advantage",ability(("Aardwolf's Advantage",1))).
ability(("Aardwolf's Advantage",1),spell).
lasting(("Aardwolf's Advantage",1)).
continuous(("Aardwolf's Advantage",1),1,filter(battlefield(you),type(creature)),always).
change(("Aardwolf's Advantage",1),1,boost(2,0)).
unmodelled(("Aardwolf's Advantage",1),abilities,filter(battlefield(you),type(creature))).
unmodelled(("Aardwolf's Advantage",1),size,filter(battlefield(you),type(creature))).
instruction(("Aardwolf's Advantage",1),1,all,might(brief(size))).
instruction(("Aardwolf's Advantage",1),1,all,might(brief(traits))).

card("Aatchik, Emerald Radian").
legal("Aatchik, Emerald Radian").
printed_size("Aatchik, Emerald Radian",3,3).
mana_value("Aatchik, Emerald Radian",6).
cost_symbol("Aatchik, Emerald Radian",1,b).
cost_symbol("Aatchik, Emerald Radian",2,b).
cost_symbol("Aatchik, Emerald Radian",3,g).
identity("Aatchik, Emerald Radian",b).
identity("Aatchik, Emerald Radian",g).
printed("Aatchik, Emerald Radian",supertype(legendary)).
printed("Aatchik, Emerald Radian",type(creature)).
printed("Aatchik, Emerald Radian",subtype(creature,"Insect")).
printed("Aatchik, Emerald Radian",subtype(creature,"Druid")).
printed("Aatchik, Emerald Radian",color(b)).
printed("Aatchik, Emerald Radian",color(g)).
printed("Aatchik, Emerald Radian",ability(("Aatchik, Emerald Radian",1))).
ability(("Aatchik, Emerald Radian",1),triggered).
triggers(("Aatchik, Emerald Radian",1),enters(filter(self,anything))).
instruction(("Aatchik, Emerald Radian",1),1,game,might(newcomers)).
printed("Aatchik, Emerald Radian",ability(("Aatchik, Emerald Radian",2))).
ability(("Aatchik, Emerald Radian",2),triggered).
triggers(("Aatchik, Emerald Radian",2),dies(filter(except(battlefield(you),self),subtype(creature,"Insect")))).
instruction(("Aatchik, Emerald Radian",2),1,self,put("+1/+1",1)).
instruction(("Aatchik, Emerald Radian",2),2,players(opponents),lose_life(1)).

card("Abaddon the Despoiler").
legal("Abaddon the Despoiler").
printed_size("Abaddon the Despoiler",5,5).
mana_value("Abaddon the Despoiler",5).
cost_symbol("Abaddon the Despoiler",1,u).
cost_symbol("Abaddon the Despoiler",2,b).
cost_symbol("Abaddon the Despoiler",3,r).
identity("Abaddon the Despoiler",u).
identity("Abaddon the Despoiler",b).
identity("Abaddon the Despoiler",r).
printed("Abaddon the Despoiler",supertype(legendary)).
printed("Abaddon the Despoiler",type(creature)).
printed("Abaddon the Despoiler",subtype(creature,"Astartes")).
printed("Abaddon the Despoiler",subtype(creature,"Warrior")).
printed("Abaddon the Despoiler",color(u)).
printed("Abaddon the Despoiler",color(b)).
printed("Abaddon the Despoiler",color(r)).
printed("Abaddon the Despoiler",keyword("trample")).
printed("Abaddon the Despoiler",ability(("Abaddon the Despoiler",1))).
ability(("Abaddon the Despoiler",1),static).
triggers(keyword("cascade"),cast_itself).
instruction(keyword("cascade"),1,future,might(anything)).

card("Abandon Attachments").
mana_value("Abandon Attachments",2).
cost_symbol("Abandon Attachments",1,u).
cost_symbol("Abandon Attachments",1,r).
identity("Abandon Attachments",u).
identity("Abandon Attachments",r).
printed("Abandon Attachments",type(instant)).
printed("Abandon Attachments",subtype(instant,"Lesson")).
printed("Abandon Attachments",color(u)).
printed("Abandon Attachments",color(r)).
printed("Abandon Attachments",ability(("Abandon Attachments",1))).
ability(("Abandon Attachments",1),spell).
instruction(("Abandon Attachments",1),1,game,might(cards)).

card("Abandon Hope").
legal("Abandon Hope").
mana_value("Abandon Hope",2).
cost_symbol("Abandon Hope",1,b).
identity("Abandon Hope",b).
printed("Abandon Hope",type(sorcery)).
printed("Abandon Hope",color(b)).
printed("Abandon Hope",ability(("Abandon Hope",1))).
ability(("Abandon Hope",1),spell).
targeted(("Abandon Hope",1)).
on_casting(("Abandon Hope",1)).
cost(("Abandon Hope",1),x).
cost(("Abandon Hope",1),give(discard,x,filter(hand(you),anything))).
target(("Abandon Hope",1),1,1,1,player(opponents)).
instruction(("Abandon Hope",1),1,game,might(cards)).
x_symbols("Abandon Hope",1).

card("Abandon Reason").
legal("Abandon Reason").
mana_value("Abandon Reason",3).
cost_symbol("Abandon Reason",1,r).
identity("Abandon Reason",r).
printed("Abandon Reason",type(instant)).
printed("Abandon Reason",color(r)).
printed("Abandon Reason",keyword("madness")).
printed("Abandon Reason",ability(("Abandon Reason",1))).
ability(("Abandon Reason",1),spell).
targeted(("Abandon Reason",1)).
lasting(("Abandon Reason",1)).
continuous(("Abandon Reason",1),1,filter(target,anything),always).
change(("Abandon Reason",1),1,boost(1,0)).
change(("Abandon Reason",1),1,add(keyword("first strike"))).
target(("Abandon Reason",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Abandon Reason",1),1,slot(1),boost(1,0)).
instruction(("Abandon Reason",1),1,slot(1),grant("first strike")).

card("Abandon the Post").
legal("Abandon the Post").
mana_value("Abandon the Post",2).
cost_symbol("Abandon the Post",1,r).
identity("Abandon the Post",r).
printed("Abandon the Post",type(sorcery)).
printed("Abandon the Post",color(r)).
printed("Abandon the Post",keyword("flashback")).
printed("Abandon the Post",ability(("Abandon the Post",1))).
ability(("Abandon the Post",1),spell).
targeted(("Abandon the Post",1)).
target(("Abandon the Post",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).

card("Abandoned Air Temple").
identity("Abandoned Air Temple",w).
printed("Abandoned Air Temple",type(land)).
printed("Abandoned Air Temple",ability(("Abandoned Air Temple",1))).
ability(("Abandoned Air Temple",1),static).
on_entering(("Abandoned Air Temple",1)).
instruction(("Abandoned Air Temple",1),1,self,tap).
guard(("Abandoned Air Temple",1),1,only_if(non(exists(filter(except(battlefield(you),self),both(supertype(basic),type(land))))))).
printed("Abandoned Air Temple",ability(("Abandoned Air Temple",2))).
ability(("Abandoned Air Temple",2),activated).
tap_cost(("Abandoned Air Temple",2)).
adds(("Abandoned Air Temple",2),mana(w,1)).
instruction(("Abandoned Air Temple",2),1,game,might(mana)).
printed("Abandoned Air Temple",ability(("Abandoned Air Temple",3))).
ability(("Abandoned Air Temple",3),activated).
tap_cost(("Abandoned Air Temple",3)).
instruction(("Abandoned Air Temple",3),1,each(filter(battlefield(you),type(creature))),put("+1/+1",1)).

card("Abandoned Campground").
legal("Abandoned Campground").
identity("Abandoned Campground",w).
identity("Abandoned Campground",u).
printed("Abandoned Campground",type(land)).
printed("Abandoned Campground",ability(("Abandoned Campground",1))).
ability(("Abandoned Campground",1),static).
on_entering(("Abandoned Campground",1)).
instruction(("Abandoned Campground",1),1,self,tap).
guard(("Abandoned Campground",1),1,only_if(unknown)).
printed("Abandoned Campground",ability(("Abandoned Campground",2))).
ability(("Abandoned Campground",2),activated).
tap_cost(("Abandoned Campground",2)).
adds(("Abandoned Campground",2),mana(or(w,u),1)).
instruction(("Abandoned Campground",2),1,game,might(mana)).

card("Abandoned Outpost").
legal("Abandoned Outpost").
identity("Abandoned Outpost",w).
printed("Abandoned Outpost",type(land)).
printed("Abandoned Outpost",ability(("Abandoned Outpost",1))).
ability(("Abandoned Outpost",1),static).
on_entering(("Abandoned Outpost",1)).
instruction(("Abandoned Outpost",1),1,self,tap).
printed("Abandoned Outpost",ability(("Abandoned Outpost",2))).
ability(("Abandoned Outpost",2),activated).
tap_cost(("Abandoned Outpost",2)).
adds(("Abandoned Outpost",2),mana(w,1)).
instruction(("Abandoned Outpost",2),1,game,might(mana)).
printed("Abandoned Outpost",ability(("Abandoned Outpost",3))).
ability(("Abandoned Outpost",3),activated).
tap_cost(("Abandoned Outpost",3)).
adds(("Abandoned Outpost",3),mana(any_color,1)).
sacrifices_source(("Abandoned Outpost",3)).
cost(("Abandoned Outpost",3),give(sacrifice,1,filter(self,anything))).
instruction(("Abandoned Outpost",3),1,game,might(mana)).

card("Abandoned Sarcophagus").
legal("Abandoned Sarcophagus").
mana_value("Abandoned Sarcophagus",3).
printed("Abandoned Sarcophagus",type(artifact)).
printed("Abandoned Sarcophagus",ability(("Abandoned Sarcophagus",1))).
ability(("Abandoned Sarcophagus",1),static).
printed("Abandoned Sarcophagus",ability(("Abandoned Sarcophagus",2))).
ability(("Abandoned Sarcophagus",2),static).
governs(("Abandoned Sarcophagus",2),unread(leaving),all,always).

card("Abattoir Ghoul").
legal("Abattoir Ghoul").
printed_size("Abattoir Ghoul",3,2).
mana_value("Abattoir Ghoul",4).
cost_symbol("Abattoir Ghoul",1,b).
identity("Abattoir Ghoul",b).
printed("Abattoir Ghoul",type(creature)).
printed("Abattoir Ghoul",subtype(creature,"Zombie")).
printed("Abattoir Ghoul",color(b)).
printed("Abattoir Ghoul",keyword("first strike")).
printed("Abattoir Ghoul",ability(("Abattoir Ghoul",1))).
ability(("Abattoir Ghoul",1),triggered).
may_trigger(("Abattoir Ghoul",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Abattoir Ghoul",1),damage).
instruction(("Abattoir Ghoul",1),1,game,might(life)).

card("Abbey Gargoyles").
legal("Abbey Gargoyles").
printed_size("Abbey Gargoyles",3,4).
mana_value("Abbey Gargoyles",5).
cost_symbol("Abbey Gargoyles",1,w).
cost_symbol("Abbey Gargoyles",2,w).
cost_symbol("Abbey Gargoyles",3,w).
identity("Abbey Gargoyles",w).
printed("Abbey Gargoyles",type(creature)).
printed("Abbey Gargoyles",subtype(creature,"Gargoyle")).
printed("Abbey Gargoyles",color(w)).
printed("Abbey Gargoyles",keyword("flying")).
printed("Abbey Gargoyles",keyword("protection from red")).
shield(keyword("protection from red"),protection,filter(self,color(r))).

card("Abbey Griffin").
legal("Abbey Griffin").
printed_size("Abbey Griffin",2,2).
mana_value("Abbey Griffin",4).
cost_symbol("Abbey Griffin",1,w).
identity("Abbey Griffin",w).
printed("Abbey Griffin",type(creature)).
printed("Abbey Griffin",subtype(creature,"Griffin")).
printed("Abbey Griffin",color(w)).
printed("Abbey Griffin",keyword("flying")).
printed("Abbey Griffin",keyword("vigilance")).

card("Abbey Matron").
legal("Abbey Matron").
printed_size("Abbey Matron",1,3).
mana_value("Abbey Matron",3).
cost_symbol("Abbey Matron",1,w).
identity("Abbey Matron",w).
printed("Abbey Matron",type(creature)).
printed("Abbey Matron",subtype(creature,"Human")).
printed("Abbey Matron",subtype(creature,"Cleric")).
printed("Abbey Matron",color(w)).
printed("Abbey Matron",ability(("Abbey Matron",1))).
ability(("Abbey Matron",1),activated).
tap_cost(("Abbey Matron",1)).
lasting(("Abbey Matron",1)).
on_source(("Abbey Matron",1)).
continuous(("Abbey Matron",1),1,filter(target,anything),always).
change(("Abbey Matron",1),1,boost(0,3)).
instruction(("Abbey Matron",1),1,self,boost(0,3)).

card("Abbot of Keral Keep").
legal("Abbot of Keral Keep").
printed_size("Abbot of Keral Keep",2,1).
mana_value("Abbot of Keral Keep",2).
cost_symbol("Abbot of Keral Keep",1,r).
identity("Abbot of Keral Keep",r).
printed("Abbot of Keral Keep",type(creature)).
printed("Abbot of Keral Keep",subtype(creature,"Human")).
printed("Abbot of Keral Keep",subtype(creature,"Monk")).
printed("Abbot of Keral Keep",color(r)).
printed("Abbot of Keral Keep",keyword("prowess")).
printed("Abbot of Keral Keep",ability(("Abbot of Keral Keep",1))).
ability(("Abbot of Keral Keep",1),triggered).
triggers(("Abbot of Keral Keep",1),enters(filter(self,anything))).
instruction(("Abbot of Keral Keep",1),1,game,might(cards)).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Abbot of the Sacred Meeple").
printed_size("Abbot of the Sacred Meeple",2,2).
mana_value("Abbot of the Sacred Meeple",2).
cost_symbol("Abbot of the Sacred Meeple",1,w).
identity("Abbot of the Sacred Meeple",w).
printed("Abbot of the Sacred Meeple",type(creature)).
printed("Abbot of the Sacred Meeple",subtype(creature,"Human")).
printed("Abbot of the Sacred Meeple",subtype(creature,"Monk")).
printed("Abbot of the Sacred Meeple",color(w)).
printed("Abbot of the Sacred Meeple",ability(("Abbot of the Sacred Meeple",1))).
ability(("Abbot of the Sacred Meeple",1),static).
printed("Abbot of the Sacred Meeple",ability(("Abbot of the Sacred Meeple",2))).
ability(("Abbot of the Sacred Meeple",2),activated).
cost(("Abbot of the Sacred Meeple",2),unknown).
instruction(("Abbot of the Sacred Meeple",2),1,future,might(anything)).

card("Abby, Merciless Soldier").
printed_size("Abby, Merciless Soldier",4,4).
mana_value("Abby, Merciless Soldier",3).
cost_symbol("Abby, Merciless Soldier",1,r).
cost_symbol("Abby, Merciless Soldier",2,g).
identity("Abby, Merciless Soldier",r).
identity("Abby, Merciless Soldier",g).
printed("Abby, Merciless Soldier",supertype(legendary)).
printed("Abby, Merciless Soldier",type(creature)).
printed("Abby, Merciless Soldier",subtype(creature,"Human")).
printed("Abby, Merciless Soldier",subtype(creature,"Survivor")).
printed("Abby, Merciless Soldier",color(r)).
printed("Abby, Merciless Soldier",color(g)).
printed("Abby, Merciless Soldier",keyword("partner")).
printed("Abby, Merciless Soldier",ability(("Abby, Merciless Soldier",1))).
ability(("Abby, Merciless Soldier",1),triggered).
triggers(("Abby, Merciless Soldier",1),cast_itself).
instruction(("Abby, Merciless Soldier",1),1,game,might(newcomers)).
printed("Abby, Merciless Soldier",ability(("Abby, Merciless Soldier",2))).
ability(("Abby, Merciless Soldier",2),static).
on_entering(("Abby, Merciless Soldier",2)).
instruction(("Abby, Merciless Soldier",2),1,self,might(control)).

card("Abdel Adrian, Gorion's Ward").
legal("Abdel Adrian, Gorion's Ward").
printed_size("Abdel Adrian, Gorion's Ward",4,4).
mana_value("Abdel Adrian, Gorion's Ward",5).
cost_symbol("Abdel Adrian, Gorion's Ward",1,w).
identity("Abdel Adrian, Gorion's Ward",w).
printed("Abdel Adrian, Gorion's Ward",supertype(legendary)).
printed("Abdel Adrian, Gorion's Ward",type(creature)).
printed("Abdel Adrian, Gorion's Ward",subtype(creature,"Human")).
printed("Abdel Adrian, Gorion's Ward",subtype(creature,"Warrior")).
printed("Abdel Adrian, Gorion's Ward",color(w)).
printed("Abdel Adrian, Gorion's Ward",keyword("choose a background")).
printed("Abdel Adrian, Gorion's Ward",ability(("Abdel Adrian, Gorion's Ward",1))).
ability(("Abdel Adrian, Gorion's Ward",1),triggered).
triggers(("Abdel Adrian, Gorion's Ward",1),enters(filter(self,anything))).
instruction(("Abdel Adrian, Gorion's Ward",1),1,all,might(presence)).
instruction(("Abdel Adrian, Gorion's Ward",1),1,game,might(cards)).
instruction(("Abdel Adrian, Gorion's Ward",1),1,game,might(newcomers)).
returns_exiled("Abdel Adrian, Gorion's Ward").

card("Abduction").
legal("Abduction").
mana_value("Abduction",4).
cost_symbol("Abduction",1,u).
cost_symbol("Abduction",2,u).
identity("Abduction",u).
printed("Abduction",type(enchantment)).
printed("Abduction",subtype(enchantment,"Aura")).
printed("Abduction",color(u)).
printed("Abduction",keyword("enchant")).
printed("Abduction",ability(("Abduction",1))).
ability(("Abduction",1),static).
enchants(("Abduction",1)).
target(("Abduction",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Abduction",ability(("Abduction",2))).
ability(("Abduction",2),triggered).
triggers(("Abduction",2),enters(filter(self,anything))).
instruction(("Abduction",2),1,each(filter(attached,anything)),untap).
printed("Abduction",ability(("Abduction",3))).
ability(("Abduction",3),static).
continuous(("Abduction",3),1,filter(attached,anything),always).
change(("Abduction",3),1,take_control).
printed("Abduction",ability(("Abduction",4))).
ability(("Abduction",4),triggered).
triggers(("Abduction",4),dies(filter(attached,anything))).
instruction(("Abduction",4),1,future,might(anything)).

card("Aberrant").
legal("Aberrant").
printed_size("Aberrant",0,0).
mana_value("Aberrant",2).
cost_symbol("Aberrant",1,g).
identity("Aberrant",g).
printed("Aberrant",type(creature)).
printed("Aberrant",subtype(creature,"Tyranid")).
printed("Aberrant",subtype(creature,"Mutant")).
printed("Aberrant",color(g)).
printed("Aberrant",keyword("ravenous")).
printed("Aberrant",keyword("trample")).
printed("Aberrant",ability(("Aberrant",1))).
ability(("Aberrant",1),triggered).
targeted(("Aberrant",1)).
x_symbols("Aberrant",1).
frail("Aberrant").
starts_with("Aberrant","+1/+1",x).
triggers(keyword("ravenous"),enters(filter(self,anything))).
triggers_if(keyword("ravenous"),at_least(x,5)).
instruction(keyword("ravenous"),1,game,might(cards)).

card("Aberrant Manawurm").
printed_size("Aberrant Manawurm",2,5).
mana_value("Aberrant Manawurm",4).
cost_symbol("Aberrant Manawurm",1,g).
identity("Aberrant Manawurm",g).
printed("Aberrant Manawurm",type(creature)).
printed("Aberrant Manawurm",subtype(creature,"Wurm")).
printed("Aberrant Manawurm",color(g)).
printed("Aberrant Manawurm",keyword("trample")).
printed("Aberrant Manawurm",ability(("Aberrant Manawurm",1))).
ability(("Aberrant Manawurm",1),triggered).
lasting(("Aberrant Manawurm",1)).
on_source(("Aberrant Manawurm",1)).
unmodelled(("Aberrant Manawurm",1),size,filter(target,anything)).
triggers(("Aberrant Manawurm",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Aberrant Manawurm",1),1,self,might(brief(size))).
instruction(("Aberrant Manawurm",1),1,all,might(brief(size))).

card("Aberrant Mind Sorcerer").
legal("Aberrant Mind Sorcerer").
printed_size("Aberrant Mind Sorcerer",3,4).
mana_value("Aberrant Mind Sorcerer",5).
cost_symbol("Aberrant Mind Sorcerer",1,u).
identity("Aberrant Mind Sorcerer",u).
printed("Aberrant Mind Sorcerer",type(creature)).
printed("Aberrant Mind Sorcerer",subtype(creature,"Human")).
printed("Aberrant Mind Sorcerer",subtype(creature,"Elf")).
printed("Aberrant Mind Sorcerer",subtype(creature,"Shaman")).
printed("Aberrant Mind Sorcerer",subtype(creature,"Sorcerer")).
printed("Aberrant Mind Sorcerer",color(u)).
printed("Aberrant Mind Sorcerer",ability(("Aberrant Mind Sorcerer",1))).
ability(("Aberrant Mind Sorcerer",1),triggered).
targeted(("Aberrant Mind Sorcerer",1)).
triggers(("Aberrant Mind Sorcerer",1),enters(filter(self,anything))).
target(("Aberrant Mind Sorcerer",1),1,0,many,card(filter(graveyard(you),either(type(instant),type(sorcery))))).
target_limit(("Aberrant Mind Sorcerer",1),1,uncounted).
instruction(("Aberrant Mind Sorcerer",1),1,game,might(cards)).

card("Aberrant Researcher").
legal("Aberrant Researcher").
printed_size("Aberrant Researcher",3,2).
mana_value("Aberrant Researcher",4).
cost_symbol("Aberrant Researcher",1,u).
identity("Aberrant Researcher",u).
printed("Aberrant Researcher",type(creature)).
printed("Aberrant Researcher",subtype(creature,"Human")).
printed("Aberrant Researcher",subtype(creature,"Insect")).
printed("Aberrant Researcher",color(u)).
printed("Aberrant Researcher",keyword("flying")).
printed("Aberrant Researcher",ability(("Aberrant Researcher",1))).
ability(("Aberrant Researcher",1),triggered).
may_trigger(("Aberrant Researcher",1),turn_begins(you)).
instruction(("Aberrant Researcher",1),1,game,might(cards)).
instruction(("Aberrant Researcher",1),1,self,might(traits)).
instruction(("Aberrant Researcher",1),1,self,might(size)).
instruction(("Aberrant Researcher",1),1,self,might(presence)).
instruction(("Aberrant Researcher",1),1,self,might(counters)).
face_of("Aberrant Researcher","Aberrant Researcher // Perfected Form",1).

card("Aberrant Return").
mana_value("Aberrant Return",6).
cost_symbol("Aberrant Return",1,b).
cost_symbol("Aberrant Return",2,b).
identity("Aberrant Return",b).
printed("Aberrant Return",type(sorcery)).
printed("Aberrant Return",color(b)).
printed("Aberrant Return",ability(("Aberrant Return",1))).
ability(("Aberrant Return",1),spell).
targeted(("Aberrant Return",1)).
target(("Aberrant Return",1),1,1,3,card(filter(graveyard(everyone),type(creature)))).
instruction(("Aberrant Return",1),1,future,might(anything)).

card("Abeyance").
legal("Abeyance").
mana_value("Abeyance",2).
cost_symbol("Abeyance",1,w).
identity("Abeyance",w).
printed("Abeyance",type(instant)).
printed("Abeyance",color(w)).
printed("Abeyance",ability(("Abeyance",1))).
ability(("Abeyance",1),spell).
targeted(("Abeyance",1)).
target(("Abeyance",1),1,1,1,player(everyone)).
instruction(("Abeyance",1),1,game,might(brief(rules))).
instruction(("Abeyance",1),1,game,might(brief(casting))).
instruction(("Abeyance",1),2,game,draw).

card("Abhorrent Oculus").
legal("Abhorrent Oculus").
printed_size("Abhorrent Oculus",5,5).
mana_value("Abhorrent Oculus",3).
cost_symbol("Abhorrent Oculus",1,u).
identity("Abhorrent Oculus",u).
printed("Abhorrent Oculus",type(creature)).
printed("Abhorrent Oculus",subtype(creature,"Eye")).
printed("Abhorrent Oculus",color(u)).
printed("Abhorrent Oculus",keyword("flying")).
printed("Abhorrent Oculus",ability(("Abhorrent Oculus",1))).
ability(("Abhorrent Oculus",1),static).
on_casting(("Abhorrent Oculus",1)).
cost(("Abhorrent Oculus",1),give(exile,6,filter(graveyard(you),anything))).
printed("Abhorrent Oculus",ability(("Abhorrent Oculus",2))).
ability(("Abhorrent Oculus",2),triggered).
may_trigger(("Abhorrent Oculus",2),turn_begins(opponents)).
instruction(("Abhorrent Oculus",2),1,game,might(newcomers)).
instruction(("Abhorrent Oculus",2),1,game,might(cards)).

card("Abhorrent Overlord").
legal("Abhorrent Overlord").
printed_size("Abhorrent Overlord",6,6).
mana_value("Abhorrent Overlord",7).
cost_symbol("Abhorrent Overlord",1,b).
cost_symbol("Abhorrent Overlord",2,b).
identity("Abhorrent Overlord",b).
printed("Abhorrent Overlord",type(creature)).
printed("Abhorrent Overlord",subtype(creature,"Demon")).
printed("Abhorrent Overlord",color(b)).
printed("Abhorrent Overlord",keyword("flying")).
printed("Abhorrent Overlord",ability(("Abhorrent Overlord",1))).
ability(("Abhorrent Overlord",1),triggered).
triggers(("Abhorrent Overlord",1),enters(filter(self,anything))).
instruction(("Abhorrent Overlord",1),1,game,might(newcomers)).
printed("Abhorrent Overlord",ability(("Abhorrent Overlord",2))).
ability(("Abhorrent Overlord",2),triggered).
may_trigger(("Abhorrent Overlord",2),turn_begins(you)).
instruction(("Abhorrent Overlord",2),1,each(filter(battlefield(you),type(creature))),might(presence)).
instruction(("Abhorrent Overlord",2),1,game,might(cards)).

card("Abian, Luvion Usurper").
mana_value("Abian, Luvion Usurper",7).
cost_symbol("Abian, Luvion Usurper",1,r).
cost_symbol("Abian, Luvion Usurper",2,g).
identity("Abian, Luvion Usurper",r).
identity("Abian, Luvion Usurper",g).
printed("Abian, Luvion Usurper",supertype(legendary)).
printed("Abian, Luvion Usurper",type(planeswalker)).
printed("Abian, Luvion Usurper",subtype(planeswalker,"Abian")).
printed("Abian, Luvion Usurper",color(r)).
printed("Abian, Luvion Usurper",color(g)).
printed("Abian, Luvion Usurper",ability(("Abian, Luvion Usurper",1))).
ability(("Abian, Luvion Usurper",1),static).
printed("Abian, Luvion Usurper",ability(("Abian, Luvion Usurper",2))).
ability(("Abian, Luvion Usurper",2),loyalty).
cost(("Abian, Luvion Usurper",2),put("loyalty",3)).
instruction(("Abian, Luvion Usurper",2),1,game,might(cards)).
printed("Abian, Luvion Usurper",ability(("Abian, Luvion Usurper",3))).
ability(("Abian, Luvion Usurper",3),loyalty).
cost(("Abian, Luvion Usurper",3),put("loyalty",1)).
instruction(("Abian, Luvion Usurper",3),1,game,might(newcomers)).
printed("Abian, Luvion Usurper",ability(("Abian, Luvion Usurper",4))).
ability(("Abian, Luvion Usurper",4),loyalty).
targeted(("Abian, Luvion Usurper",4)).
cost(("Abian, Luvion Usurper",4),x).
cost(("Abian, Luvion Usurper",4),remove("loyalty",x)).
target(("Abian, Luvion Usurper",4),1,1,1,any).
instruction(("Abian, Luvion Usurper",4),1,slot(1),might(damage)).
instruction(("Abian, Luvion Usurper",4),1,game,might(life)).
starts_with("Abian, Luvion Usurper","loyalty",5).

card("Abiding Grace").
legal("Abiding Grace").
mana_value("Abiding Grace",3).
cost_symbol("Abiding Grace",1,w).
identity("Abiding Grace",w).
printed("Abiding Grace",type(enchantment)).
printed("Abiding Grace",color(w)).
printed("Abiding Grace",ability(("Abiding Grace",1))).
ability(("Abiding Grace",1),triggered).
targeted(("Abiding Grace",1)).
may_trigger(("Abiding Grace",1),turn_ends(you)).
mode_target(("Abiding Grace",1),1,card(filter(graveyard(you),both(type(creature),both(at_least(mana_value,1),non(at_least(mana_value,2))))))).
target(("Abiding Grace",1),1,0,1,card(filter(graveyard(you),both(type(creature),both(at_least(mana_value,1),non(at_least(mana_value,2))))))).
target_limit(("Abiding Grace",1),1,modal).
instruction(("Abiding Grace",1),1,future,might(anything)).

card("Abigale, Eloquent First-Year").
printed_size("Abigale, Eloquent First-Year",1,1).
mana_value("Abigale, Eloquent First-Year",2).
cost_symbol("Abigale, Eloquent First-Year",1,w).
cost_symbol("Abigale, Eloquent First-Year",1,b).
cost_symbol("Abigale, Eloquent First-Year",2,w).
cost_symbol("Abigale, Eloquent First-Year",2,b).
identity("Abigale, Eloquent First-Year",w).
identity("Abigale, Eloquent First-Year",b).
printed("Abigale, Eloquent First-Year",supertype(legendary)).
printed("Abigale, Eloquent First-Year",type(creature)).
printed("Abigale, Eloquent First-Year",subtype(creature,"Bird")).
printed("Abigale, Eloquent First-Year",subtype(creature,"Bard")).
printed("Abigale, Eloquent First-Year",color(w)).
printed("Abigale, Eloquent First-Year",color(b)).
printed("Abigale, Eloquent First-Year",keyword("flying")).
printed("Abigale, Eloquent First-Year",keyword("first strike")).
printed("Abigale, Eloquent First-Year",keyword("lifelink")).
printed("Abigale, Eloquent First-Year",ability(("Abigale, Eloquent First-Year",1))).
ability(("Abigale, Eloquent First-Year",1),triggered).
targeted(("Abigale, Eloquent First-Year",1)).
lasting(("Abigale, Eloquent First-Year",1)).
continuous(("Abigale, Eloquent First-Year",1),1,filter(target,anything),always).
change(("Abigale, Eloquent First-Year",1),1,clear(abilities)).
triggers(("Abigale, Eloquent First-Year",1),enters(filter(self,anything))).
target(("Abigale, Eloquent First-Year",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Abigale, Eloquent First-Year",1),1,not_source).
instruction(("Abigale, Eloquent First-Year",1),1,all,might(traits)).
instruction(("Abigale, Eloquent First-Year",1),1,all,might(counters)).

card("Abigale, Poet Laureate").
printed_size("Abigale, Poet Laureate",2,3).
mana_value("Abigale, Poet Laureate",3).
cost_symbol("Abigale, Poet Laureate",1,w).
cost_symbol("Abigale, Poet Laureate",2,b).
identity("Abigale, Poet Laureate",w).
identity("Abigale, Poet Laureate",b).
printed("Abigale, Poet Laureate",supertype(legendary)).
printed("Abigale, Poet Laureate",type(creature)).
printed("Abigale, Poet Laureate",subtype(creature,"Bird")).
printed("Abigale, Poet Laureate",subtype(creature,"Bard")).
printed("Abigale, Poet Laureate",color(w)).
printed("Abigale, Poet Laureate",color(b)).
printed("Abigale, Poet Laureate",keyword("flying")).
printed("Abigale, Poet Laureate",ability(("Abigale, Poet Laureate",1))).
ability(("Abigale, Poet Laureate",1),triggered).
triggers(("Abigale, Poet Laureate",1),cast(you,filter(self,type(creature)))).
instruction(("Abigale, Poet Laureate",1),1,self,begin(game)).
instruction(("Abigale, Poet Laureate",1),1,self,otherwise(traits)).
instruction(("Abigale, Poet Laureate",1),1,self,otherwise(size)).
instruction(("Abigale, Poet Laureate",1),1,self,otherwise(presence)).
instruction(("Abigale, Poet Laureate",1),1,self,otherwise(counters)).
face_of("Abigale, Poet Laureate","Abigale, Poet Laureate // Heroic Stanza",1).

card("Abjure").
legal("Abjure").
mana_value("Abjure",1).
cost_symbol("Abjure",1,u).
identity("Abjure",u).
printed("Abjure",type(instant)).
printed("Abjure",color(u)).
printed("Abjure",ability(("Abjure",1))).
ability(("Abjure",1),spell).
targeted(("Abjure",1)).
on_casting(("Abjure",1)).
cost(("Abjure",1),give(sacrifice,1,filter(battlefield(everyone),color(u)))).
target(("Abjure",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Abjure",1),1,slot(1),cancel).

card("Abnormal Endurance").
legal("Abnormal Endurance").
mana_value("Abnormal Endurance",2).
cost_symbol("Abnormal Endurance",1,b).
identity("Abnormal Endurance",b).
printed("Abnormal Endurance",type(instant)).
printed("Abnormal Endurance",color(b)).
printed("Abnormal Endurance",ability(("Abnormal Endurance",1))).
ability(("Abnormal Endurance",1),spell).
targeted(("Abnormal Endurance",1)).
lasting(("Abnormal Endurance",1)).
ability(("Abnormal Endurance",2),triggered).
triggers(("Abnormal Endurance",2),dies(filter(self,anything))).
instruction(("Abnormal Endurance",2),1,future,might(anything)).
continuous(("Abnormal Endurance",1),1,filter(target,anything),always).
change(("Abnormal Endurance",1),1,boost(2,0)).
change(("Abnormal Endurance",1),1,add(ability(("Abnormal Endurance",2)))).
target(("Abnormal Endurance",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Abnormal Endurance",1),1,slot(1),might(brief(size))).
instruction(("Abnormal Endurance",1),1,slot(1),might(brief(traits))).

card("Aboleth Spawn").
legal("Aboleth Spawn").
printed_size("Aboleth Spawn",2,3).
mana_value("Aboleth Spawn",3).
cost_symbol("Aboleth Spawn",1,u).
identity("Aboleth Spawn",u).
printed("Aboleth Spawn",type(creature)).
printed("Aboleth Spawn",subtype(creature,"Fish")).
printed("Aboleth Spawn",subtype(creature,"Horror")).
printed("Aboleth Spawn",color(u)).
printed("Aboleth Spawn",keyword("flash")).
printed("Aboleth Spawn",keyword("ward")).
printed("Aboleth Spawn",ability(("Aboleth Spawn",1))).
ability(("Aboleth Spawn",1),triggered).
may_trigger(("Aboleth Spawn",1),state(unknown)).
instruction(("Aboleth Spawn",1),1,future,might(anything)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Abolish").
legal("Abolish").
mana_value("Abolish",3).
cost_symbol("Abolish",1,w).
cost_symbol("Abolish",2,w).
identity("Abolish",w).
printed("Abolish",type(instant)).
printed("Abolish",color(w)).
printed("Abolish",ability(("Abolish",1))).
ability(("Abolish",1),spell).
targeted(("Abolish",1)).
target(("Abolish",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Abolish",1),1,slot(1),move(destroy)).

card("Abolisher of Bloodlines").
legal("Abolisher of Bloodlines").
printed_size("Abolisher of Bloodlines",6,5).
mana_value("Abolisher of Bloodlines",5).
costless("Abolisher of Bloodlines").
identity("Abolisher of Bloodlines",b).
printed("Abolisher of Bloodlines",type(creature)).
printed("Abolisher of Bloodlines",subtype(creature,"Eldrazi")).
printed("Abolisher of Bloodlines",subtype(creature,"Vampire")).
printed("Abolisher of Bloodlines",keyword("flying")).
printed("Abolisher of Bloodlines",ability(("Abolisher of Bloodlines",1))).
ability(("Abolisher of Bloodlines",1),triggered).
targeted(("Abolisher of Bloodlines",1)).
face_of("Abolisher of Bloodlines","Voldaren Pariah // Abolisher of Bloodlines",2).

card("Abominable Treefolk").
legal("Abominable Treefolk").
printed_size("Abominable Treefolk",0,0).
mana_value("Abominable Treefolk",4).
cost_symbol("Abominable Treefolk",1,g).
cost_symbol("Abominable Treefolk",2,u).
identity("Abominable Treefolk",u).
identity("Abominable Treefolk",g).
printed("Abominable Treefolk",supertype(snow)).
printed("Abominable Treefolk",type(creature)).
printed("Abominable Treefolk",subtype(creature,"Treefolk")).
printed("Abominable Treefolk",color(u)).
printed("Abominable Treefolk",color(g)).
printed("Abominable Treefolk",keyword("trample")).
printed("Abominable Treefolk",ability(("Abominable Treefolk",1))).
ability(("Abominable Treefolk",1),static).
continuous(("Abominable Treefolk",1),1,filter(self,anything),always).
change(("Abominable Treefolk",1),1,define_size(count(filter(battlefield(you),supertype(snow))),count(filter(battlefield(you),supertype(snow))))).
printed("Abominable Treefolk",ability(("Abominable Treefolk",2))).
ability(("Abominable Treefolk",2),triggered).
targeted(("Abominable Treefolk",2)).
triggers(("Abominable Treefolk",2),enters(filter(self,anything))).
target(("Abominable Treefolk",2),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Abominable Treefolk",2),1,slot(1),tap).
instruction(("Abominable Treefolk",2),2,slot(1),hold).
frail("Abominable Treefolk").

card("Abomination").
legal("Abomination").
printed_size("Abomination",2,6).
mana_value("Abomination",5).
cost_symbol("Abomination",1,b).
cost_symbol("Abomination",2,b).
identity("Abomination",b).
printed("Abomination",type(creature)).
printed("Abomination",subtype(creature,"Horror")).
printed("Abomination",color(b)).
printed("Abomination",ability(("Abomination",1))).
ability(("Abomination",1),triggered).

card("Abomination, Irradiated Brute").
printed_size("Abomination, Irradiated Brute",4,4).
mana_value("Abomination, Irradiated Brute",4).
cost_symbol("Abomination, Irradiated Brute",1,g).
cost_symbol("Abomination, Irradiated Brute",2,g).
identity("Abomination, Irradiated Brute",g).
printed("Abomination, Irradiated Brute",supertype(legendary)).
printed("Abomination, Irradiated Brute",type(creature)).
printed("Abomination, Irradiated Brute",subtype(creature,"Gamma")).
printed("Abomination, Irradiated Brute",subtype(creature,"Villain")).
printed("Abomination, Irradiated Brute",color(g)).
printed("Abomination, Irradiated Brute",keyword("trample")).
printed("Abomination, Irradiated Brute",ability(("Abomination, Irradiated Brute",1))).
ability(("Abomination, Irradiated Brute",1),triggered).

card("Abomination of Gudul").
legal("Abomination of Gudul").
printed_size("Abomination of Gudul",3,4).
mana_value("Abomination of Gudul",6).
cost_symbol("Abomination of Gudul",1,b).
cost_symbol("Abomination of Gudul",2,g).
cost_symbol("Abomination of Gudul",3,u).
identity("Abomination of Gudul",u).
identity("Abomination of Gudul",b).
identity("Abomination of Gudul",g).
printed("Abomination of Gudul",type(creature)).
printed("Abomination of Gudul",subtype(creature,"Horror")).
printed("Abomination of Gudul",color(u)).
printed("Abomination of Gudul",color(b)).
printed("Abomination of Gudul",color(g)).
printed("Abomination of Gudul",keyword("flying")).
printed("Abomination of Gudul",keyword("morph")).
printed("Abomination of Gudul",ability(("Abomination of Gudul",1))).
ability(("Abomination of Gudul",1),triggered).

card("Abomination of Llanowar").
legal("Abomination of Llanowar").
printed_size("Abomination of Llanowar",0,0).
mana_value("Abomination of Llanowar",3).
cost_symbol("Abomination of Llanowar",1,b).
cost_symbol("Abomination of Llanowar",2,g).
identity("Abomination of Llanowar",b).
identity("Abomination of Llanowar",g).
printed("Abomination of Llanowar",supertype(legendary)).
printed("Abomination of Llanowar",type(creature)).
printed("Abomination of Llanowar",subtype(creature,"Elf")).
printed("Abomination of Llanowar",subtype(creature,"Horror")).
printed("Abomination of Llanowar",color(b)).
printed("Abomination of Llanowar",color(g)).
printed("Abomination of Llanowar",keyword("vigilance")).
printed("Abomination of Llanowar",keyword("menace")).
printed("Abomination of Llanowar",ability(("Abomination of Llanowar",1))).
ability(("Abomination of Llanowar",1),static).
continuous(("Abomination of Llanowar",1),1,filter(self,anything),always).
change(("Abomination of Llanowar",1),1,define_size(sum(count(filter(battlefield(you),subtype(creature,"Elf"))),count(filter(graveyard(you),subtype(creature,"Elf")))),sum(count(filter(battlefield(you),subtype(creature,"Elf"))),count(filter(graveyard(you),subtype(creature,"Elf")))))).
frail("Abomination of Llanowar").

card("Abomination, Terrifying Titan").
printed_size("Abomination, Terrifying Titan",4,4).
mana_value("Abomination, Terrifying Titan",4).
cost_symbol("Abomination, Terrifying Titan",1,r).
cost_symbol("Abomination, Terrifying Titan",1,g).
identity("Abomination, Terrifying Titan",r).
identity("Abomination, Terrifying Titan",g).
printed("Abomination, Terrifying Titan",supertype(legendary)).
printed("Abomination, Terrifying Titan",type(creature)).
printed("Abomination, Terrifying Titan",subtype(creature,"Gamma")).
printed("Abomination, Terrifying Titan",subtype(creature,"Villain")).
printed("Abomination, Terrifying Titan",color(r)).
printed("Abomination, Terrifying Titan",color(g)).
printed("Abomination, Terrifying Titan",keyword("trample")).
printed("Abomination, Terrifying Titan",ability(("Abomination, Terrifying Titan",1))).
ability(("Abomination, Terrifying Titan",1),activated).
targeted(("Abomination, Terrifying Titan",1)).
restriction(("Abomination, Terrifying Titan",1),once).
target(("Abomination, Terrifying Titan",1),1,0,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Abomination, Terrifying Titan",1),1,self,put("+1/+1",1)).
instruction(("Abomination, Terrifying Titan",1),2,slot(1),might(presence)).
instruction(("Abomination, Terrifying Titan",1),2,self,might(presence)).
instruction(("Abomination, Terrifying Titan",1),2,game,might(cards)).

card("Abomination, World Ravager").
printed_size("Abomination, World Ravager",10,10).
mana_value("Abomination, World Ravager",8).
cost_symbol("Abomination, World Ravager",1,r).
identity("Abomination, World Ravager",r).
printed("Abomination, World Ravager",supertype(legendary)).
printed("Abomination, World Ravager",type(creature)).
printed("Abomination, World Ravager",subtype(creature,"Gamma")).
printed("Abomination, World Ravager",subtype(creature,"Berserker")).
printed("Abomination, World Ravager",subtype(creature,"Villain")).
printed("Abomination, World Ravager",color(r)).
printed("Abomination, World Ravager",keyword("menace")).
printed("Abomination, World Ravager",keyword("trample")).
printed("Abomination, World Ravager",keyword("mayhem")).

card("Aboroth").
legal("Aboroth").
printed_size("Aboroth",9,9).
mana_value("Aboroth",6).
cost_symbol("Aboroth",1,g).
cost_symbol("Aboroth",2,g).
identity("Aboroth",g).
printed("Aboroth",type(creature)).
printed("Aboroth",subtype(creature,"Elemental")).
printed("Aboroth",color(g)).
printed("Aboroth",keyword("cumulative upkeep")).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

card("Aboshan, Cephalid Emperor").
legal("Aboshan, Cephalid Emperor").
printed_size("Aboshan, Cephalid Emperor",3,3).
mana_value("Aboshan, Cephalid Emperor",6).
cost_symbol("Aboshan, Cephalid Emperor",1,u).
cost_symbol("Aboshan, Cephalid Emperor",2,u).
identity("Aboshan, Cephalid Emperor",u).
printed("Aboshan, Cephalid Emperor",supertype(legendary)).
printed("Aboshan, Cephalid Emperor",type(creature)).
printed("Aboshan, Cephalid Emperor",subtype(creature,"Octopus")).
printed("Aboshan, Cephalid Emperor",subtype(creature,"Noble")).
printed("Aboshan, Cephalid Emperor",color(u)).
printed("Aboshan, Cephalid Emperor",ability(("Aboshan, Cephalid Emperor",1))).
ability(("Aboshan, Cephalid Emperor",1),activated).
targeted(("Aboshan, Cephalid Emperor",1)).
cost(("Aboshan, Cephalid Emperor",1),give(tap,1,filter(battlefield(you),subtype(creature,"Octopus")))).
target(("Aboshan, Cephalid Emperor",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Aboshan, Cephalid Emperor",1),1,slot(1),tap).
printed("Aboshan, Cephalid Emperor",ability(("Aboshan, Cephalid Emperor",2))).
ability(("Aboshan, Cephalid Emperor",2),activated).
instruction(("Aboshan, Cephalid Emperor",2),1,each(filter(battlefield(everyone),both(type(creature),non(keyword("flying"))))),tap).

card("Aboshan's Desire").
legal("Aboshan's Desire").
mana_value("Aboshan's Desire",1).
cost_symbol("Aboshan's Desire",1,u).
identity("Aboshan's Desire",u).
printed("Aboshan's Desire",type(enchantment)).
printed("Aboshan's Desire",subtype(enchantment,"Aura")).
printed("Aboshan's Desire",color(u)).
printed("Aboshan's Desire",keyword("enchant")).
printed("Aboshan's Desire",ability(("Aboshan's Desire",1))).
ability(("Aboshan's Desire",1),static).
enchants(("Aboshan's Desire",1)).
target(("Aboshan's Desire",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Aboshan's Desire",ability(("Aboshan's Desire",2))).
ability(("Aboshan's Desire",2),static).
continuous(("Aboshan's Desire",2),1,filter(attached,anything),always).
change(("Aboshan's Desire",2),1,add(keyword("flying"))).
printed("Aboshan's Desire",ability(("Aboshan's Desire",3))).
ability(("Aboshan's Desire",3),static).
continuous(("Aboshan's Desire",3),1,filter(attached,anything),at_least(count(filter(graveyard(you),anything)),7)).
change(("Aboshan's Desire",3),1,add(keyword("shroud"))).

card("About Face").
legal("About Face").
mana_value("About Face",1).
cost_symbol("About Face",1,r).
identity("About Face",r).
printed("About Face",type(instant)).
printed("About Face",color(r)).
printed("About Face",ability(("About Face",1))).
ability(("About Face",1),spell).
targeted(("About Face",1)).
lasting(("About Face",1)).
continuous(("About Face",1),1,filter(target,anything),always).
change(("About Face",1),1,switch_size).
target(("About Face",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("About Face",1),1,slot(1),might(brief(size))).
instruction(("About Face",1),1,slot(1),might(presence)).

card("Abrade").
legal("Abrade").
mana_value("Abrade",2).
cost_symbol("Abrade",1,r).
identity("Abrade",r).
printed("Abrade",type(instant)).
printed("Abrade",color(r)).
printed("Abrade",ability(("Abrade",1))).
ability(("Abrade",1),spell).
targeted(("Abrade",1)).
mode_target(("Abrade",1),1,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Abrade",1),2,permanent(filter(battlefield(everyone),type(artifact)))).
target(("Abrade",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Abrade",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
target_limit(("Abrade",1),1,modal).
instruction(("Abrade",1),1,slot(1),might(damage)).
instruction(("Abrade",1),1,game,might(life)).
instruction(("Abrade",1),1,slot(1),might(presence)).
instruction(("Abrade",1),1,game,might(cards)).

card("Abraded Bluffs").
legal("Abraded Bluffs").
identity("Abraded Bluffs",w).
identity("Abraded Bluffs",r).
printed("Abraded Bluffs",type(land)).
printed("Abraded Bluffs",subtype(land,"Desert")).
printed("Abraded Bluffs",ability(("Abraded Bluffs",1))).
ability(("Abraded Bluffs",1),static).
on_entering(("Abraded Bluffs",1)).
instruction(("Abraded Bluffs",1),1,self,tap).
printed("Abraded Bluffs",ability(("Abraded Bluffs",2))).
ability(("Abraded Bluffs",2),triggered).
targeted(("Abraded Bluffs",2)).
triggers(("Abraded Bluffs",2),enters(filter(self,anything))).
target(("Abraded Bluffs",2),1,1,1,player(opponents)).
instruction(("Abraded Bluffs",2),1,slot(1),damage(1)).
printed("Abraded Bluffs",ability(("Abraded Bluffs",3))).
ability(("Abraded Bluffs",3),activated).
tap_cost(("Abraded Bluffs",3)).
adds(("Abraded Bluffs",3),mana(or(r,w),1)).
instruction(("Abraded Bluffs",3),1,game,might(mana)).

card("Abrupt Decay").
legal("Abrupt Decay").
mana_value("Abrupt Decay",2).
cost_symbol("Abrupt Decay",1,b).
cost_symbol("Abrupt Decay",2,g).
identity("Abrupt Decay",b).
identity("Abrupt Decay",g).
printed("Abrupt Decay",type(instant)).
printed("Abrupt Decay",color(b)).
printed("Abrupt Decay",color(g)).
printed("Abrupt Decay",ability(("Abrupt Decay",1))).
ability(("Abrupt Decay",1),spell).
targeted(("Abrupt Decay",1)).
governs(("Abrupt Decay",1),unread(countering),filter(self,anything),always).
target(("Abrupt Decay",1),1,1,1,permanent(filter(battlefield(everyone),both(non(type(land)),non(at_least(mana_value,4)))))).
instruction(("Abrupt Decay",1),1,slot(1),move(destroy)).

card("Absolute Grace").
legal("Absolute Grace").
mana_value("Absolute Grace",2).
cost_symbol("Absolute Grace",1,w).
identity("Absolute Grace",w).
printed("Absolute Grace",type(enchantment)).
printed("Absolute Grace",color(w)).
printed("Absolute Grace",ability(("Absolute Grace",1))).
ability(("Absolute Grace",1),static).
continuous(("Absolute Grace",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Absolute Grace",1),1,add(keyword("protection from black"))).
shield(keyword("protection from black"),protection,filter(self,color(b))).

card("Absolute Law").
legal("Absolute Law").
mana_value("Absolute Law",2).
cost_symbol("Absolute Law",1,w).
identity("Absolute Law",w).
printed("Absolute Law",type(enchantment)).
printed("Absolute Law",color(w)).
printed("Absolute Law",ability(("Absolute Law",1))).
ability(("Absolute Law",1),static).
continuous(("Absolute Law",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Absolute Law",1),1,add(keyword("protection from red"))).
shield(keyword("protection from red"),protection,filter(self,color(r))).

card("Absolute Virtue").
legal("Absolute Virtue").
printed_size("Absolute Virtue",8,8).
mana_value("Absolute Virtue",8).
cost_symbol("Absolute Virtue",1,w).
cost_symbol("Absolute Virtue",2,u).
identity("Absolute Virtue",w).
identity("Absolute Virtue",u).
printed("Absolute Virtue",supertype(legendary)).
printed("Absolute Virtue",type(creature)).
printed("Absolute Virtue",subtype(creature,"Avatar")).
printed("Absolute Virtue",subtype(creature,"Warrior")).
printed("Absolute Virtue",color(w)).
printed("Absolute Virtue",color(u)).
printed("Absolute Virtue",keyword("flying")).
printed("Absolute Virtue",ability(("Absolute Virtue",1))).
ability(("Absolute Virtue",1),static).
governs(("Absolute Virtue",1),unread(countering),filter(self,anything),always).
printed("Absolute Virtue",ability(("Absolute Virtue",2))).
ability(("Absolute Virtue",2),static).
governs(("Absolute Virtue",2),unread(targeting),all,always).
shield(keyword("protection from each of your opponents"),protection,unknown).

card("Absolver Thrull").
legal("Absolver Thrull").
printed_size("Absolver Thrull",2,3).
mana_value("Absolver Thrull",4).
cost_symbol("Absolver Thrull",1,w).
identity("Absolver Thrull",w).
printed("Absolver Thrull",type(creature)).
printed("Absolver Thrull",subtype(creature,"Thrull")).
printed("Absolver Thrull",subtype(creature,"Cleric")).
printed("Absolver Thrull",color(w)).
printed("Absolver Thrull",keyword("haunt")).
printed("Absolver Thrull",ability(("Absolver Thrull",1))).
ability(("Absolver Thrull",1),triggered).
targeted(("Absolver Thrull",1)).
triggers(("Absolver Thrull",1),enters(filter(self,anything))).
may_trigger(("Absolver Thrull",1),leaves(filter(battlefield(everyone),anything))).
target(("Absolver Thrull",1),1,1,1,permanent(filter(battlefield(everyone),type(enchantment)))).
instruction(("Absolver Thrull",1),1,slot(1),move(destroy)).
triggers(keyword("haunt"),dies(filter(self,anything))).
instruction(keyword("haunt"),1,game,might(cards)).

card("Absolving Lammasu").
legal("Absolving Lammasu").
printed_size("Absolving Lammasu",4,3).
mana_value("Absolving Lammasu",5).
cost_symbol("Absolving Lammasu",1,w).
identity("Absolving Lammasu",w).
printed("Absolving Lammasu",type(creature)).
printed("Absolving Lammasu",subtype(creature,"Lammasu")).
printed("Absolving Lammasu",color(w)).
printed("Absolving Lammasu",keyword("flying")).
printed("Absolving Lammasu",ability(("Absolving Lammasu",1))).
ability(("Absolving Lammasu",1),triggered).
triggers(("Absolving Lammasu",1),enters(filter(self,anything))).
instruction(("Absolving Lammasu",1),1,all,might(traits)).
printed("Absolving Lammasu",ability(("Absolving Lammasu",2))).
ability(("Absolving Lammasu",2),triggered).
targeted(("Absolving Lammasu",2)).
triggers(("Absolving Lammasu",2),dies(filter(self,anything))).
target(("Absolving Lammasu",2),1,0,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Absolving Lammasu",2),1,slot(1),might(traits)).
instruction(("Absolving Lammasu",2),1,game,might(life)).

card("Absorb").
legal("Absorb").
mana_value("Absorb",3).
cost_symbol("Absorb",1,w).
cost_symbol("Absorb",2,u).
cost_symbol("Absorb",3,u).
identity("Absorb",w).
identity("Absorb",u).
printed("Absorb",type(instant)).
printed("Absorb",color(w)).
printed("Absorb",color(u)).
printed("Absorb",ability(("Absorb",1))).
ability(("Absorb",1),spell).
targeted(("Absorb",1)).
target(("Absorb",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Absorb",1),1,slot(1),cancel).
instruction(("Absorb",1),2,players(you),gain_life(3)).

card("Absorb Energy").
mana_value("Absorb Energy",3).
cost_symbol("Absorb Energy",1,u).
cost_symbol("Absorb Energy",2,u).
identity("Absorb Energy",u).
printed("Absorb Energy",type(instant)).
printed("Absorb Energy",color(u)).
printed("Absorb Energy",ability(("Absorb Energy",1))).
ability(("Absorb Energy",1),spell).
targeted(("Absorb Energy",1)).
lasting(("Absorb Energy",1)).
unmodelled(("Absorb Energy",1),nonmana_abilities,filter(hand(you),anything)).
target(("Absorb Energy",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Absorb Energy",1),1,slot(1),cancel).

card("Absorb Essence").
legal("Absorb Essence").
mana_value("Absorb Essence",2).
cost_symbol("Absorb Essence",1,w).
identity("Absorb Essence",w).
identity("Absorb Essence",b).
printed("Absorb Essence",type(instant)).
printed("Absorb Essence",subtype(instant,"Omen")).
printed("Absorb Essence",color(w)).
printed("Absorb Essence",ability(("Absorb Essence",1))).
ability(("Absorb Essence",1),spell).
targeted(("Absorb Essence",1)).
lasting(("Absorb Essence",1)).
continuous(("Absorb Essence",1),1,filter(target,anything),always).
change(("Absorb Essence",1),1,boost(2,2)).
change(("Absorb Essence",1),1,add(keyword("lifelink"))).
change(("Absorb Essence",1),1,add(keyword("hexproof"))).
target(("Absorb Essence",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Absorb Essence",1),1,slot(1),boost(2,2)).
instruction(("Absorb Essence",1),1,slot(1),grant("lifelink")).
instruction(("Absorb Essence",1),1,slot(1),grant("hexproof")).
face_of("Absorb Essence","Purging Stormbrood // Absorb Essence",2).

card("Absorb Identity").
legal("Absorb Identity").
mana_value("Absorb Identity",2).
cost_symbol("Absorb Identity",1,u).
identity("Absorb Identity",u).
printed("Absorb Identity",type(instant)).
printed("Absorb Identity",color(u)).
printed("Absorb Identity",ability(("Absorb Identity",1))).
ability(("Absorb Identity",1),spell).
targeted(("Absorb Identity",1)).
lasting(("Absorb Identity",1)).
unmodelled(("Absorb Identity",1),types,filter(battlefield(you),subtype(creature,"Shapeshifter"))).
unmodelled(("Absorb Identity",1),colors,filter(battlefield(you),subtype(creature,"Shapeshifter"))).
unmodelled(("Absorb Identity",1),abilities,filter(battlefield(you),subtype(creature,"Shapeshifter"))).
unmodelled(("Absorb Identity",1),size,filter(battlefield(you),subtype(creature,"Shapeshifter"))).
unmodelled(("Absorb Identity",1),name,filter(battlefield(you),subtype(creature,"Shapeshifter"))).
target(("Absorb Identity",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Absorb Identity",1),1,slot(1),move(bounce)).
instruction(("Absorb Identity",1),2,future,might(anything)).

card("Absorb Vis").
legal("Absorb Vis").
mana_value("Absorb Vis",7).
cost_symbol("Absorb Vis",1,b).
identity("Absorb Vis",b).
printed("Absorb Vis",type(sorcery)).
printed("Absorb Vis",color(b)).
printed("Absorb Vis",keyword("basic landcycling")).
printed("Absorb Vis",ability(("Absorb Vis",1))).
ability(("Absorb Vis",1),spell).
targeted(("Absorb Vis",1)).
target(("Absorb Vis",1),1,1,1,player(everyone)).
instruction(("Absorb Vis",1),1,slot(1),lose_life(4)).
instruction(("Absorb Vis",1),2,players(you),gain_life(4)).
printed("Absorb Vis",ability(("Absorb Vis",2))).
ability(("Absorb Vis",2),activated).
cost(("Absorb Vis",2),give(discard,1,filter(self,anything))).
restriction(("Absorb Vis",2),elsewhere).

card("Absorbing Man").
printed_size("Absorbing Man",4,4).
mana_value("Absorbing Man",3).
cost_symbol("Absorbing Man",1,g).
cost_symbol("Absorbing Man",2,u).
identity("Absorbing Man",u).
identity("Absorbing Man",g).
printed("Absorbing Man",supertype(legendary)).
printed("Absorbing Man",type(creature)).
printed("Absorbing Man",subtype(creature,"Human")).
printed("Absorbing Man",subtype(creature,"Villain")).
printed("Absorbing Man",color(u)).
printed("Absorbing Man",color(g)).
printed("Absorbing Man",keyword("vigilance")).
printed("Absorbing Man",ability(("Absorbing Man",1))).
ability(("Absorbing Man",1),triggered).
targeted(("Absorbing Man",1)).
lasting(("Absorbing Man",1)).
on_source(("Absorbing Man",1)).
unmodelled(("Absorbing Man",1),types,filter(target,anything)).
unmodelled(("Absorbing Man",1),colors,filter(target,anything)).
unmodelled(("Absorbing Man",1),abilities,filter(target,anything)).
unmodelled(("Absorbing Man",1),size,filter(target,anything)).
unmodelled(("Absorbing Man",1),name,filter(target,anything)).
may_trigger(("Absorbing Man",1),turn_begins(you)).
target(("Absorbing Man",1),1,0,1,permanent(filter(battlefield(everyone),either(either(type(artifact),both(non(subtype(enchantment,"Aura")),type(enchantment))),type(land))))).
instruction(("Absorbing Man",1),1,future,might(anything)).
copy_exception("Absorbing Man",keep_name).
copy_exception("Absorbing Man",add(supertype(legendary))).
copy_exception("Absorbing Man",add(subtype(creature,"Human"))).
copy_exception("Absorbing Man",add(subtype(creature,"Villain"))).
copy_exception("Absorbing Man",add(type(creature))).
copy_exception("Absorbing Man",set_size(4,4)).
copy_exception("Absorbing Man",add(keyword("vigilance"))).

card("Absorbing Man and Titania").
printed_size("Absorbing Man and Titania",4,5).
mana_value("Absorbing Man and Titania",5).
cost_symbol("Absorbing Man and Titania",1,r).
cost_symbol("Absorbing Man and Titania",2,g).
identity("Absorbing Man and Titania",r).
identity("Absorbing Man and Titania",g).
printed("Absorbing Man and Titania",supertype(legendary)).
printed("Absorbing Man and Titania",type(creature)).
printed("Absorbing Man and Titania",subtype(creature,"Human")).
printed("Absorbing Man and Titania",subtype(creature,"Villain")).
printed("Absorbing Man and Titania",color(r)).
printed("Absorbing Man and Titania",color(g)).
printed("Absorbing Man and Titania",ability(("Absorbing Man and Titania",1))).
ability(("Absorbing Man and Titania",1),static).
governs(("Absorbing Man and Titania",1),unread(damage),all,always).

card("Abstergo Entertainment").
legal("Abstergo Entertainment").
printed("Abstergo Entertainment",supertype(legendary)).
printed("Abstergo Entertainment",type(land)).
printed("Abstergo Entertainment",ability(("Abstergo Entertainment",1))).
ability(("Abstergo Entertainment",1),activated).
tap_cost(("Abstergo Entertainment",1)).
adds(("Abstergo Entertainment",1),mana(c,1)).
instruction(("Abstergo Entertainment",1),1,game,might(mana)).
printed("Abstergo Entertainment",ability(("Abstergo Entertainment",2))).
ability(("Abstergo Entertainment",2),activated).
tap_cost(("Abstergo Entertainment",2)).
adds(("Abstergo Entertainment",2),mana(any_color,1)).
instruction(("Abstergo Entertainment",2),1,game,might(mana)).
printed("Abstergo Entertainment",ability(("Abstergo Entertainment",3))).
ability(("Abstergo Entertainment",3),activated).
tap_cost(("Abstergo Entertainment",3)).
targeted(("Abstergo Entertainment",3)).
cost(("Abstergo Entertainment",3),give(exile,1,filter(self,anything))).
target(("Abstergo Entertainment",3),1,0,1,card(filter(graveyard(you),either(type(artifact),either(supertype(legendary),subtype(enchantment,"Saga")))))).
instruction(("Abstergo Entertainment",3),1,slot(1),might(presence)).
instruction(("Abstergo Entertainment",3),1,game,might(cards)).

card("Abstract Iguanart").
printed_size("Abstract Iguanart",1,1).
mana_value("Abstract Iguanart",2).
cost_symbol("Abstract Iguanart",1,r).
identity("Abstract Iguanart",r).
printed("Abstract Iguanart",type(creature)).
printed("Abstract Iguanart",subtype(creature,"Art")).
printed("Abstract Iguanart",subtype(creature,"Lizard")).
printed("Abstract Iguanart",color(r)).
printed("Abstract Iguanart",ability(("Abstract Iguanart",1))).
ability(("Abstract Iguanart",1),triggered).
triggers(("Abstract Iguanart",1),cast(you,filter(self,anything))).
instruction(("Abstract Iguanart",1),1,future,might(anything)).

card("Abstract Paintmage").
printed_size("Abstract Paintmage",2,2).
mana_value("Abstract Paintmage",3).
cost_symbol("Abstract Paintmage",1,u).
cost_symbol("Abstract Paintmage",2,u).
cost_symbol("Abstract Paintmage",2,r).
cost_symbol("Abstract Paintmage",3,r).
identity("Abstract Paintmage",u).
identity("Abstract Paintmage",r).
printed("Abstract Paintmage",type(creature)).
printed("Abstract Paintmage",subtype(creature,"Djinn")).
printed("Abstract Paintmage",subtype(creature,"Sorcerer")).
printed("Abstract Paintmage",color(u)).
printed("Abstract Paintmage",color(r)).
printed("Abstract Paintmage",ability(("Abstract Paintmage",1))).
ability(("Abstract Paintmage",1),triggered).
adds(("Abstract Paintmage",1),plus(mana(u,1),mana(r,1))).
spending(("Abstract Paintmage",1),only_to(cast(either(type(instant),type(sorcery))))).
may_trigger(("Abstract Paintmage",1),turn_begins(you)).
instruction(("Abstract Paintmage",1),1,game,might(mana)).

card("Abstract Performance").
mana_value("Abstract Performance",6).
cost_symbol("Abstract Performance",1,u).
identity("Abstract Performance",u).
printed("Abstract Performance",type(sorcery)).
printed("Abstract Performance",color(u)).
printed("Abstract Performance",ability(("Abstract Performance",1))).
ability(("Abstract Performance",1),spell).
instruction(("Abstract Performance",1),1,future,might(anything)).

card("Abstruse Appropriation").
legal("Abstruse Appropriation").
mana_value("Abstruse Appropriation",4).
cost_symbol("Abstruse Appropriation",1,w).
cost_symbol("Abstruse Appropriation",2,b).
identity("Abstruse Appropriation",w).
identity("Abstruse Appropriation",b).
printed("Abstruse Appropriation",type(instant)).
printed("Abstruse Appropriation",keyword("devoid")).
printed("Abstruse Appropriation",ability(("Abstruse Appropriation",1))).
ability(("Abstruse Appropriation",1),spell).
targeted(("Abstruse Appropriation",1)).
target(("Abstruse Appropriation",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Abstruse Appropriation",1),1,slot(1),move(exile)).

card("Abstruse Archaic").
legal("Abstruse Archaic").
printed_size("Abstruse Archaic",3,4).
mana_value("Abstruse Archaic",4).
printed("Abstruse Archaic",type(creature)).
printed("Abstruse Archaic",subtype(creature,"Avatar")).
printed("Abstruse Archaic",keyword("vigilance")).
printed("Abstruse Archaic",ability(("Abstruse Archaic",1))).
ability(("Abstruse Archaic",1),activated).
tap_cost(("Abstruse Archaic",1)).
targeted(("Abstruse Archaic",1)).
target(("Abstruse Archaic",1),1,1,1,roughly(ability(you,activated))).
target(("Abstruse Archaic",1),1,1,1,roughly(ability(you,triggered))).
instruction(("Abstruse Archaic",1),1,future,might(anything)).

card("Abstruse Interference").
legal("Abstruse Interference").
mana_value("Abstruse Interference",3).
cost_symbol("Abstruse Interference",1,u).
identity("Abstruse Interference",u).
printed("Abstruse Interference",type(instant)).
printed("Abstruse Interference",keyword("devoid")).
printed("Abstruse Interference",ability(("Abstruse Interference",1))).
ability(("Abstruse Interference",1),spell).
targeted(("Abstruse Interference",1)).
target(("Abstruse Interference",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Abstruse Interference",1),1,slot(1),might(stack)).
instruction(("Abstruse Interference",1),1,game,might(newcomers)).

card("Abu Ja'far").
legal("Abu Ja'far").
printed_size("Abu Ja'far",0,1).
mana_value("Abu Ja'far",1).
cost_symbol("Abu Ja'far",1,w).
identity("Abu Ja'far",w).
printed("Abu Ja'far",type(creature)).
printed("Abu Ja'far",subtype(creature,"Human")).
printed("Abu Ja'far",color(w)).
printed("Abu Ja'far",ability(("Abu Ja'far",1))).
ability(("Abu Ja'far",1),triggered).
triggers(("Abu Ja'far",1),dies(filter(self,anything))).
instruction(("Abu Ja'far",1),1,all,might(presence)).
instruction(("Abu Ja'far",1),1,game,might(cards)).

card("Abuelo, Ancestral Echo").
legal("Abuelo, Ancestral Echo").
printed_size("Abuelo, Ancestral Echo",2,2).
mana_value("Abuelo, Ancestral Echo",3).
cost_symbol("Abuelo, Ancestral Echo",1,w).
cost_symbol("Abuelo, Ancestral Echo",2,u).
identity("Abuelo, Ancestral Echo",w).
identity("Abuelo, Ancestral Echo",u).
printed("Abuelo, Ancestral Echo",supertype(legendary)).
printed("Abuelo, Ancestral Echo",type(creature)).
printed("Abuelo, Ancestral Echo",subtype(creature,"Spirit")).
printed("Abuelo, Ancestral Echo",color(w)).
printed("Abuelo, Ancestral Echo",color(u)).
printed("Abuelo, Ancestral Echo",keyword("flying")).
printed("Abuelo, Ancestral Echo",keyword("ward")).
printed("Abuelo, Ancestral Echo",ability(("Abuelo, Ancestral Echo",1))).
ability(("Abuelo, Ancestral Echo",1),activated).
targeted(("Abuelo, Ancestral Echo",1)).
target(("Abuelo, Ancestral Echo",1),1,1,1,permanent(filter(battlefield(you),either(type(creature),type(artifact))))).
target_limit(("Abuelo, Ancestral Echo",1),1,not_source).
instruction(("Abuelo, Ancestral Echo",1),1,slot(1),move(exile)).
instruction(("Abuelo, Ancestral Echo",1),2,future,might(anything)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Abuelo's Awakening").
legal("Abuelo's Awakening").
mana_value("Abuelo's Awakening",4).
cost_symbol("Abuelo's Awakening",1,w).
identity("Abuelo's Awakening",w).
printed("Abuelo's Awakening",type(sorcery)).
printed("Abuelo's Awakening",color(w)).
printed("Abuelo's Awakening",ability(("Abuelo's Awakening",1))).
ability(("Abuelo's Awakening",1),spell).
targeted(("Abuelo's Awakening",1)).
lasting(("Abuelo's Awakening",1)).
continuous(("Abuelo's Awakening",1),1,filter(target,anything),always).
change(("Abuelo's Awakening",1),1,add(subtype(creature,"Spirit"))).
change(("Abuelo's Awakening",1),1,add(type(creature))).
change(("Abuelo's Awakening",1),1,set_size(1,1)).
change(("Abuelo's Awakening",1),1,add(keyword("flying"))).
target(("Abuelo's Awakening",1),1,1,1,card(filter(graveyard(you),either(type(artifact),both(non(subtype(enchantment,"Aura")),type(enchantment)))))).
instruction(("Abuelo's Awakening",1),1,future,might(anything)).
x_symbols("Abuelo's Awakening",1).

card("Abuna Acolyte").
legal("Abuna Acolyte").
printed_size("Abuna Acolyte",1,1).
mana_value("Abuna Acolyte",2).
cost_symbol("Abuna Acolyte",1,w).
identity("Abuna Acolyte",w).
printed("Abuna Acolyte",type(creature)).
printed("Abuna Acolyte",subtype(creature,"Cat")).
printed("Abuna Acolyte",subtype(creature,"Cleric")).
printed("Abuna Acolyte",color(w)).
printed("Abuna Acolyte",ability(("Abuna Acolyte",1))).
ability(("Abuna Acolyte",1),activated).
tap_cost(("Abuna Acolyte",1)).
targeted(("Abuna Acolyte",1)).
target(("Abuna Acolyte",1),1,1,1,any).
instruction(("Abuna Acolyte",1),1,future,might(shield)).
printed("Abuna Acolyte",ability(("Abuna Acolyte",2))).
ability(("Abuna Acolyte",2),activated).
tap_cost(("Abuna Acolyte",2)).
targeted(("Abuna Acolyte",2)).
target(("Abuna Acolyte",2),1,1,1,permanent(filter(battlefield(everyone),both(type(artifact),type(creature))))).
instruction(("Abuna Acolyte",2),1,future,might(shield)).

card("Abuna's Chant").
legal("Abuna's Chant").
mana_value("Abuna's Chant",4).
cost_symbol("Abuna's Chant",1,w).
identity("Abuna's Chant",w).
printed("Abuna's Chant",type(instant)).
printed("Abuna's Chant",color(w)).
printed("Abuna's Chant",keyword("entwine")).
printed("Abuna's Chant",ability(("Abuna's Chant",1))).
ability(("Abuna's Chant",1),spell).
targeted(("Abuna's Chant",1)).
mode_target(("Abuna's Chant",1),1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Abuna's Chant",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Abuna's Chant",1),1,modal).
instruction(("Abuna's Chant",1),1,game,might(life)).
instruction(("Abuna's Chant",1),1,future,might(shield)).

card("Abundance").
legal("Abundance").
mana_value("Abundance",4).
cost_symbol("Abundance",1,g).
cost_symbol("Abundance",2,g).
identity("Abundance",g).
printed("Abundance",type(enchantment)).
printed("Abundance",color(g)).
printed("Abundance",ability(("Abundance",1))).
ability(("Abundance",1),static).

card("Abundant Countryside").
printed("Abundant Countryside",type(land)).
printed("Abundant Countryside",ability(("Abundant Countryside",1))).
ability(("Abundant Countryside",1),activated).
tap_cost(("Abundant Countryside",1)).
adds(("Abundant Countryside",1),mana(c,1)).
instruction(("Abundant Countryside",1),1,game,might(mana)).
printed("Abundant Countryside",ability(("Abundant Countryside",2))).
ability(("Abundant Countryside",2),activated).
tap_cost(("Abundant Countryside",2)).
adds(("Abundant Countryside",2),mana(any_color,1)).
spending(("Abundant Countryside",2),only_to(cast(type(creature)))).
instruction(("Abundant Countryside",2),1,game,might(mana)).
printed("Abundant Countryside",ability(("Abundant Countryside",3))).
ability(("Abundant Countryside",3),activated).
tap_cost(("Abundant Countryside",3)).
instruction(("Abundant Countryside",3),1,game,might(newcomers)).

card("Abundant Growth").
legal("Abundant Growth").
mana_value("Abundant Growth",1).
cost_symbol("Abundant Growth",1,g).
identity("Abundant Growth",g).
printed("Abundant Growth",type(enchantment)).
printed("Abundant Growth",subtype(enchantment,"Aura")).
printed("Abundant Growth",color(g)).
printed("Abundant Growth",keyword("enchant")).
printed("Abundant Growth",ability(("Abundant Growth",1))).
ability(("Abundant Growth",1),static).
enchants(("Abundant Growth",1)).
target(("Abundant Growth",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
printed("Abundant Growth",ability(("Abundant Growth",2))).
ability(("Abundant Growth",2),triggered).
triggers(("Abundant Growth",2),enters(filter(self,anything))).
instruction(("Abundant Growth",2),1,game,draw).
printed("Abundant Growth",ability(("Abundant Growth",3))).
ability(("Abundant Growth",3),static).
ability(("Abundant Growth",4),activated).
tap_cost(("Abundant Growth",4)).
adds(("Abundant Growth",4),mana(any_color,1)).
instruction(("Abundant Growth",4),1,game,might(mana)).
continuous(("Abundant Growth",3),1,filter(attached,anything),always).
change(("Abundant Growth",3),1,add(ability(("Abundant Growth",4)))).

card("Abundant Harvest").
legal("Abundant Harvest").
mana_value("Abundant Harvest",1).
cost_symbol("Abundant Harvest",1,g).
identity("Abundant Harvest",g).
printed("Abundant Harvest",type(sorcery)).
printed("Abundant Harvest",color(g)).
printed("Abundant Harvest",ability(("Abundant Harvest",1))).
ability(("Abundant Harvest",1),spell).
instruction(("Abundant Harvest",1),1,game,might(cards)).

card("Abundant Maw").
legal("Abundant Maw").
printed_size("Abundant Maw",6,4).
mana_value("Abundant Maw",8).
identity("Abundant Maw",b).
printed("Abundant Maw",type(creature)).
printed("Abundant Maw",subtype(creature,"Eldrazi")).
printed("Abundant Maw",subtype(creature,"Leech")).
printed("Abundant Maw",keyword("emerge")).
printed("Abundant Maw",ability(("Abundant Maw",1))).
ability(("Abundant Maw",1),triggered).
targeted(("Abundant Maw",1)).
triggers(("Abundant Maw",1),cast_itself).
target(("Abundant Maw",1),1,1,1,player(opponents)).
instruction(("Abundant Maw",1),1,slot(1),lose_life(3)).
instruction(("Abundant Maw",1),2,players(you),gain_life(3)).

card("Abyssal Gatekeeper").
legal("Abyssal Gatekeeper").
printed_size("Abyssal Gatekeeper",1,1).
mana_value("Abyssal Gatekeeper",2).
cost_symbol("Abyssal Gatekeeper",1,b).
identity("Abyssal Gatekeeper",b).
printed("Abyssal Gatekeeper",type(creature)).
printed("Abyssal Gatekeeper",subtype(creature,"Horror")).
printed("Abyssal Gatekeeper",color(b)).
printed("Abyssal Gatekeeper",ability(("Abyssal Gatekeeper",1))).
ability(("Abyssal Gatekeeper",1),triggered).
triggers(("Abyssal Gatekeeper",1),dies(filter(self,anything))).
instruction(("Abyssal Gatekeeper",1),1,each(filter(battlefield(everyone),type(creature))),might(presence)).
instruction(("Abyssal Gatekeeper",1),1,game,might(cards)).

card("Abyssal Gorestalker").
legal("Abyssal Gorestalker").
printed_size("Abyssal Gorestalker",6,6).
mana_value("Abyssal Gorestalker",6).
cost_symbol("Abyssal Gorestalker",1,b).
cost_symbol("Abyssal Gorestalker",2,b).
identity("Abyssal Gorestalker",b).
printed("Abyssal Gorestalker",type(creature)).
printed("Abyssal Gorestalker",subtype(creature,"Horror")).
printed("Abyssal Gorestalker",color(b)).
printed("Abyssal Gorestalker",ability(("Abyssal Gorestalker",1))).
ability(("Abyssal Gorestalker",1),triggered).
triggers(("Abyssal Gorestalker",1),enters(filter(self,anything))).
instruction(("Abyssal Gorestalker",1),1,each(filter(battlefield(everyone),type(creature))),might(presence)).
instruction(("Abyssal Gorestalker",1),1,game,might(cards)).

card("Abyssal Harvester").
legal("Abyssal Harvester").
printed_size("Abyssal Harvester",3,2).
mana_value("Abyssal Harvester",3).
cost_symbol("Abyssal Harvester",1,b).
cost_symbol("Abyssal Harvester",2,b).
identity("Abyssal Harvester",b).
printed("Abyssal Harvester",type(creature)).
printed("Abyssal Harvester",subtype(creature,"Demon")).
printed("Abyssal Harvester",subtype(creature,"Warlock")).
printed("Abyssal Harvester",color(b)).
printed("Abyssal Harvester",ability(("Abyssal Harvester",1))).
ability(("Abyssal Harvester",1),activated).
tap_cost(("Abyssal Harvester",1)).
targeted(("Abyssal Harvester",1)).
target(("Abyssal Harvester",1),1,1,1,roughly(card(filter(graveyard(everyone),type(creature))))).
instruction(("Abyssal Harvester",1),1,future,might(anything)).
instruction(("Abyssal Harvester",1),2,each(filter(only(except(battlefield(you),self),token),subtype(creature,"Nightmare"))),move(exile)).

card("Abyssal Horror").
legal("Abyssal Horror").
printed_size("Abyssal Horror",2,2).
mana_value("Abyssal Horror",6).
cost_symbol("Abyssal Horror",1,b).
cost_symbol("Abyssal Horror",2,b).
identity("Abyssal Horror",b).
printed("Abyssal Horror",type(creature)).
printed("Abyssal Horror",subtype(creature,"Horror")).
printed("Abyssal Horror",color(b)).
printed("Abyssal Horror",keyword("flying")).
printed("Abyssal Horror",ability(("Abyssal Horror",1))).
ability(("Abyssal Horror",1),triggered).
targeted(("Abyssal Horror",1)).
triggers(("Abyssal Horror",1),enters(filter(self,anything))).
target(("Abyssal Horror",1),1,1,1,player(everyone)).
instruction(("Abyssal Horror",1),1,game,might(cards)).

card("Abyssal Hunter").
legal("Abyssal Hunter").
printed_size("Abyssal Hunter",1,1).
mana_value("Abyssal Hunter",4).
cost_symbol("Abyssal Hunter",1,b).
identity("Abyssal Hunter",b).
printed("Abyssal Hunter",type(creature)).
printed("Abyssal Hunter",subtype(creature,"Human")).
printed("Abyssal Hunter",subtype(creature,"Assassin")).
printed("Abyssal Hunter",color(b)).
printed("Abyssal Hunter",ability(("Abyssal Hunter",1))).
ability(("Abyssal Hunter",1),activated).
tap_cost(("Abyssal Hunter",1)).
targeted(("Abyssal Hunter",1)).
target(("Abyssal Hunter",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Abyssal Hunter",1),1,slot(1),tap).
instruction(("Abyssal Hunter",1),2,slot(1),damage(total(power,filter(self,anything)))).

card("Abyssal Nightstalker").
legal("Abyssal Nightstalker").
printed_size("Abyssal Nightstalker",2,2).
mana_value("Abyssal Nightstalker",4).
cost_symbol("Abyssal Nightstalker",1,b).
identity("Abyssal Nightstalker",b).
printed("Abyssal Nightstalker",type(creature)).
printed("Abyssal Nightstalker",subtype(creature,"Nightstalker")).
printed("Abyssal Nightstalker",color(b)).
printed("Abyssal Nightstalker",ability(("Abyssal Nightstalker",1))).
ability(("Abyssal Nightstalker",1),triggered).

card("Abyssal Nocturnus").
legal("Abyssal Nocturnus").
printed_size("Abyssal Nocturnus",2,2).
mana_value("Abyssal Nocturnus",3).
cost_symbol("Abyssal Nocturnus",1,b).
cost_symbol("Abyssal Nocturnus",2,b).
identity("Abyssal Nocturnus",b).
printed("Abyssal Nocturnus",type(creature)).
printed("Abyssal Nocturnus",subtype(creature,"Horror")).
printed("Abyssal Nocturnus",color(b)).
printed("Abyssal Nocturnus",ability(("Abyssal Nocturnus",1))).
ability(("Abyssal Nocturnus",1),triggered).
lasting(("Abyssal Nocturnus",1)).
on_source(("Abyssal Nocturnus",1)).
continuous(("Abyssal Nocturnus",1),1,filter(target,anything),always).
change(("Abyssal Nocturnus",1),1,boost(2,2)).
change(("Abyssal Nocturnus",1),1,add(keyword("fear"))).
may_trigger(("Abyssal Nocturnus",1),cards).
instruction(("Abyssal Nocturnus",1),1,self,boost(2,2)).
instruction(("Abyssal Nocturnus",1),1,self,grant("fear")).

card("Abyssal Persecutor").
legal("Abyssal Persecutor").
printed_size("Abyssal Persecutor",6,6).
mana_value("Abyssal Persecutor",4).
cost_symbol("Abyssal Persecutor",1,b).
cost_symbol("Abyssal Persecutor",2,b).
identity("Abyssal Persecutor",b).
printed("Abyssal Persecutor",type(creature)).
printed("Abyssal Persecutor",subtype(creature,"Demon")).
printed("Abyssal Persecutor",color(b)).
printed("Abyssal Persecutor",keyword("flying")).
printed("Abyssal Persecutor",keyword("trample")).
printed("Abyssal Persecutor",ability(("Abyssal Persecutor",1))).
ability(("Abyssal Persecutor",1),static).

card("Abyssal Specter").
legal("Abyssal Specter").
printed_size("Abyssal Specter",2,3).
mana_value("Abyssal Specter",4).
cost_symbol("Abyssal Specter",1,b).
cost_symbol("Abyssal Specter",2,b).
identity("Abyssal Specter",b).
printed("Abyssal Specter",type(creature)).
printed("Abyssal Specter",subtype(creature,"Specter")).
printed("Abyssal Specter",color(b)).
printed("Abyssal Specter",keyword("flying")).
printed("Abyssal Specter",ability(("Abyssal Specter",1))).
ability(("Abyssal Specter",1),triggered).
may_trigger(("Abyssal Specter",1),damage).
instruction(("Abyssal Specter",1),1,game,might(cards)).

card("Abzan Advantage").
legal("Abzan Advantage").
mana_value("Abzan Advantage",2).
cost_symbol("Abzan Advantage",1,w).
identity("Abzan Advantage",w).
printed("Abzan Advantage",type(instant)).
printed("Abzan Advantage",color(w)).
printed("Abzan Advantage",ability(("Abzan Advantage",1))).
ability(("Abzan Advantage",1),spell).
targeted(("Abzan Advantage",1)).
target(("Abzan Advantage",1),1,1,1,player(everyone)).
instruction(("Abzan Advantage",1),1,each(filter(battlefield(everyone),type(enchantment))),might(presence)).
instruction(("Abzan Advantage",1),1,game,might(cards)).
instruction(("Abzan Advantage",1),1,all,might(counters)).
instruction(("Abzan Advantage",1),1,game,might(newcomers)).

card("Abzan Ascendancy").
legal("Abzan Ascendancy").
mana_value("Abzan Ascendancy",3).
cost_symbol("Abzan Ascendancy",1,w).
cost_symbol("Abzan Ascendancy",2,b).
cost_symbol("Abzan Ascendancy",3,g).
identity("Abzan Ascendancy",w).
identity("Abzan Ascendancy",b).
identity("Abzan Ascendancy",g).
printed("Abzan Ascendancy",type(enchantment)).
printed("Abzan Ascendancy",color(w)).
printed("Abzan Ascendancy",color(b)).
printed("Abzan Ascendancy",color(g)).
printed("Abzan Ascendancy",ability(("Abzan Ascendancy",1))).
ability(("Abzan Ascendancy",1),triggered).
triggers(("Abzan Ascendancy",1),enters(filter(self,anything))).
instruction(("Abzan Ascendancy",1),1,each(filter(battlefield(you),type(creature))),put("+1/+1",1)).
printed("Abzan Ascendancy",ability(("Abzan Ascendancy",2))).
ability(("Abzan Ascendancy",2),triggered).
triggers(("Abzan Ascendancy",2),dies(filter(except(battlefield(you),token),type(creature)))).
instruction(("Abzan Ascendancy",2),1,game,might(newcomers)).

card("Abzan Banner").
legal("Abzan Banner").
mana_value("Abzan Banner",3).
identity("Abzan Banner",w).
identity("Abzan Banner",b).
identity("Abzan Banner",g).
printed("Abzan Banner",type(artifact)).
printed("Abzan Banner",ability(("Abzan Banner",1))).
ability(("Abzan Banner",1),activated).
tap_cost(("Abzan Banner",1)).
adds(("Abzan Banner",1),mana(or(or(w,b),g),1)).
instruction(("Abzan Banner",1),1,game,might(mana)).
printed("Abzan Banner",ability(("Abzan Banner",2))).
ability(("Abzan Banner",2),activated).
tap_cost(("Abzan Banner",2)).
cost(("Abzan Banner",2),give(sacrifice,1,filter(self,anything))).
instruction(("Abzan Banner",2),1,game,draw).

card("Abzan Battle Priest").
legal("Abzan Battle Priest").
printed_size("Abzan Battle Priest",3,2).
mana_value("Abzan Battle Priest",4).
cost_symbol("Abzan Battle Priest",1,w).
identity("Abzan Battle Priest",w).
printed("Abzan Battle Priest",type(creature)).
printed("Abzan Battle Priest",subtype(creature,"Human")).
printed("Abzan Battle Priest",subtype(creature,"Cleric")).
printed("Abzan Battle Priest",color(w)).
printed("Abzan Battle Priest",keyword("outlast")).
printed("Abzan Battle Priest",ability(("Abzan Battle Priest",1))).
ability(("Abzan Battle Priest",1),activated).
tap_cost(("Abzan Battle Priest",1)).
instruction(("Abzan Battle Priest",1),1,self,put("+1/+1",1)).
printed("Abzan Battle Priest",ability(("Abzan Battle Priest",2))).
ability(("Abzan Battle Priest",2),static).
continuous(("Abzan Battle Priest",2),1,filter(only(battlefield(you),counter("+1/+1")),type(creature)),always).
change(("Abzan Battle Priest",2),1,add(keyword("lifelink"))).

card("Abzan Beastmaster").
legal("Abzan Beastmaster").
printed_size("Abzan Beastmaster",2,1).
mana_value("Abzan Beastmaster",3).
cost_symbol("Abzan Beastmaster",1,g).
identity("Abzan Beastmaster",g).
printed("Abzan Beastmaster",type(creature)).
printed("Abzan Beastmaster",subtype(creature,"Dog")).
printed("Abzan Beastmaster",subtype(creature,"Shaman")).
printed("Abzan Beastmaster",color(g)).
printed("Abzan Beastmaster",ability(("Abzan Beastmaster",1))).
ability(("Abzan Beastmaster",1),triggered).
may_trigger(("Abzan Beastmaster",1),turn_begins(you)).
instruction(("Abzan Beastmaster",1),1,game,might(cards)).

card("Abzan Charm").
legal("Abzan Charm").
mana_value("Abzan Charm",3).
cost_symbol("Abzan Charm",1,w).
cost_symbol("Abzan Charm",2,b).
cost_symbol("Abzan Charm",3,g).
identity("Abzan Charm",w).
identity("Abzan Charm",b).
identity("Abzan Charm",g).
printed("Abzan Charm",type(instant)).
printed("Abzan Charm",color(w)).
printed("Abzan Charm",color(b)).
printed("Abzan Charm",color(g)).
printed("Abzan Charm",ability(("Abzan Charm",1))).
ability(("Abzan Charm",1),spell).
targeted(("Abzan Charm",1)).
target(("Abzan Charm",1),1,0,many,permanent(filter(battlefield(everyone),both(type(creature),at_least(power,3))))).
target(("Abzan Charm",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Abzan Charm",1),1,uncounted).
instruction(("Abzan Charm",1),1,slot(1),might(presence)).
instruction(("Abzan Charm",1),1,game,might(cards)).
instruction(("Abzan Charm",1),1,game,might(life)).
instruction(("Abzan Charm",1),1,slot(1),might(counters)).

card("Abzan Devotee").
legal("Abzan Devotee").
printed_size("Abzan Devotee",2,1).
mana_value("Abzan Devotee",2).
cost_symbol("Abzan Devotee",1,b).
identity("Abzan Devotee",w).
identity("Abzan Devotee",b).
identity("Abzan Devotee",g).
printed("Abzan Devotee",type(creature)).
printed("Abzan Devotee",subtype(creature,"Dog")).
printed("Abzan Devotee",subtype(creature,"Cleric")).
printed("Abzan Devotee",color(b)).
printed("Abzan Devotee",ability(("Abzan Devotee",1))).
ability(("Abzan Devotee",1),activated).
adds(("Abzan Devotee",1),mana(or(or(w,b),g),1)).
restriction(("Abzan Devotee",1),each_turn(1)).
instruction(("Abzan Devotee",1),1,game,might(mana)).
printed("Abzan Devotee",ability(("Abzan Devotee",2))).
ability(("Abzan Devotee",2),activated).
restriction(("Abzan Devotee",2),elsewhere).

card("Abzan Falconer").
legal("Abzan Falconer").
printed_size("Abzan Falconer",2,3).
mana_value("Abzan Falconer",3).
cost_symbol("Abzan Falconer",1,w).
identity("Abzan Falconer",w).
printed("Abzan Falconer",type(creature)).
printed("Abzan Falconer",subtype(creature,"Human")).
printed("Abzan Falconer",subtype(creature,"Soldier")).
printed("Abzan Falconer",color(w)).
printed("Abzan Falconer",keyword("outlast")).
printed("Abzan Falconer",ability(("Abzan Falconer",1))).
ability(("Abzan Falconer",1),activated).
tap_cost(("Abzan Falconer",1)).
instruction(("Abzan Falconer",1),1,self,put("+1/+1",1)).
printed("Abzan Falconer",ability(("Abzan Falconer",2))).
ability(("Abzan Falconer",2),static).
continuous(("Abzan Falconer",2),1,filter(only(battlefield(you),counter("+1/+1")),type(creature)),always).
change(("Abzan Falconer",2),1,add(keyword("flying"))).

card("Abzan Guide").
legal("Abzan Guide").
printed_size("Abzan Guide",4,4).
mana_value("Abzan Guide",6).
cost_symbol("Abzan Guide",1,w).
cost_symbol("Abzan Guide",2,b).
cost_symbol("Abzan Guide",3,g).
identity("Abzan Guide",w).
identity("Abzan Guide",b).
identity("Abzan Guide",g).
printed("Abzan Guide",type(creature)).
printed("Abzan Guide",subtype(creature,"Human")).
printed("Abzan Guide",subtype(creature,"Warrior")).
printed("Abzan Guide",color(w)).
printed("Abzan Guide",color(b)).
printed("Abzan Guide",color(g)).
printed("Abzan Guide",keyword("lifelink")).
printed("Abzan Guide",keyword("morph")).

card("Abzan Kin-Guard").
legal("Abzan Kin-Guard").
printed_size("Abzan Kin-Guard",3,3).
mana_value("Abzan Kin-Guard",4).
cost_symbol("Abzan Kin-Guard",1,g).
identity("Abzan Kin-Guard",g).
printed("Abzan Kin-Guard",type(creature)).
printed("Abzan Kin-Guard",subtype(creature,"Human")).
printed("Abzan Kin-Guard",subtype(creature,"Warrior")).
printed("Abzan Kin-Guard",color(g)).
printed("Abzan Kin-Guard",ability(("Abzan Kin-Guard",1))).
ability(("Abzan Kin-Guard",1),static).
continuous(("Abzan Kin-Guard",1),1,filter(self,anything),either(exists(filter(battlefield(you),color(w))),exists(filter(battlefield(you),color(b))))).
change(("Abzan Kin-Guard",1),1,add(keyword("lifelink"))).

card("Abzan Monument").
legal("Abzan Monument").
mana_value("Abzan Monument",2).
identity("Abzan Monument",w).
identity("Abzan Monument",b).
identity("Abzan Monument",g).
printed("Abzan Monument",type(artifact)).
printed("Abzan Monument",ability(("Abzan Monument",1))).
ability(("Abzan Monument",1),triggered).
triggers(("Abzan Monument",1),enters(filter(self,anything))).
instruction(("Abzan Monument",1),1,game,might(cards)).
printed("Abzan Monument",ability(("Abzan Monument",2))).
ability(("Abzan Monument",2),activated).
tap_cost(("Abzan Monument",2)).
cost(("Abzan Monument",2),give(sacrifice,1,filter(self,anything))).
instruction(("Abzan Monument",2),1,game,might(newcomers)).

card("Abzan Runemark").
legal("Abzan Runemark").
mana_value("Abzan Runemark",3).
cost_symbol("Abzan Runemark",1,w).
identity("Abzan Runemark",w).
printed("Abzan Runemark",type(enchantment)).
printed("Abzan Runemark",subtype(enchantment,"Aura")).
printed("Abzan Runemark",color(w)).
printed("Abzan Runemark",keyword("enchant")).
printed("Abzan Runemark",ability(("Abzan Runemark",1))).
ability(("Abzan Runemark",1),static).
enchants(("Abzan Runemark",1)).
target(("Abzan Runemark",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Abzan Runemark",ability(("Abzan Runemark",2))).
ability(("Abzan Runemark",2),static).
continuous(("Abzan Runemark",2),1,filter(attached,anything),always).
change(("Abzan Runemark",2),1,boost(2,2)).
printed("Abzan Runemark",ability(("Abzan Runemark",3))).
ability(("Abzan Runemark",3),static).
continuous(("Abzan Runemark",3),1,filter(attached,anything),either(exists(filter(battlefield(you),color(b))),exists(filter(battlefield(you),color(g))))).
change(("Abzan Runemark",3),1,add(keyword("vigilance"))).

card("Abzan Skycaptain").
legal("Abzan Skycaptain").
printed_size("Abzan Skycaptain",2,2).
mana_value("Abzan Skycaptain",4).
cost_symbol("Abzan Skycaptain",1,w).
identity("Abzan Skycaptain",w).
printed("Abzan Skycaptain",type(creature)).
printed("Abzan Skycaptain",subtype(creature,"Bird")).
printed("Abzan Skycaptain",subtype(creature,"Soldier")).
printed("Abzan Skycaptain",color(w)).
printed("Abzan Skycaptain",keyword("flying")).
printed("Abzan Skycaptain",ability(("Abzan Skycaptain",1))).
ability(("Abzan Skycaptain",1),triggered).
triggers(("Abzan Skycaptain",1),dies(filter(self,anything))).
instruction(("Abzan Skycaptain",1),1,all,might(counters)).
instruction(("Abzan Skycaptain",1),1,game,might(newcomers)).

card("Academic Dispute").
legal("Academic Dispute").
mana_value("Academic Dispute",1).
cost_symbol("Academic Dispute",1,r).
identity("Academic Dispute",r).
printed("Academic Dispute",type(instant)).
printed("Academic Dispute",color(r)).
printed("Academic Dispute",ability(("Academic Dispute",1))).
ability(("Academic Dispute",1),spell).
targeted(("Academic Dispute",1)).
lasting(("Academic Dispute",1)).
continuous(("Academic Dispute",1),1,filter(target,anything),always).
change(("Academic Dispute",1),1,add(keyword("reach"))).
target(("Academic Dispute",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Academic Dispute",1),1,slot(1),might(brief(traits))).
instruction(("Academic Dispute",1),1,game,might(cards)).

card("Academic Probation").
legal("Academic Probation").
mana_value("Academic Probation",2).
cost_symbol("Academic Probation",1,w).
identity("Academic Probation",w).
printed("Academic Probation",type(sorcery)).
printed("Academic Probation",subtype(instant,"Lesson")).
printed("Academic Probation",color(w)).
printed("Academic Probation",ability(("Academic Probation",1))).
ability(("Academic Probation",1),spell).
targeted(("Academic Probation",1)).
lasting(("Academic Probation",1)).
governs(("Academic Probation",1),forbid(all),filter(target,anything),always).
mode_target(("Academic Probation",1),1,permanent(filter(battlefield(everyone),non(type(land))))).
target(("Academic Probation",1),1,0,1,permanent(filter(battlefield(everyone),non(type(land))))).
target_limit(("Academic Probation",1),1,modal).
instruction(("Academic Probation",1),1,game,might(casting)).
instruction(("Academic Probation",1),1,future,might(traits)).

card("Academy at Tolaria West").
printed("Academy at Tolaria West",type(plane)).
printed("Academy at Tolaria West",subtype(plane,"Dominaria")).
printed("Academy at Tolaria West",ability(("Academy at Tolaria West",1))).
ability(("Academy at Tolaria West",1),triggered).
may_trigger(("Academy at Tolaria West",1),turn_ends(you)).
triggers_if(("Academy at Tolaria West",1),non(exists(filter(hand(you),anything)))).
instruction(("Academy at Tolaria West",1),1,game,draw).
printed("Academy at Tolaria West",ability(("Academy at Tolaria West",2))).
ability(("Academy at Tolaria West",2),triggered).

card("Academy Drake").
legal("Academy Drake").
printed_size("Academy Drake",2,2).
mana_value("Academy Drake",3).
cost_symbol("Academy Drake",1,u).
identity("Academy Drake",u).
printed("Academy Drake",type(creature)).
printed("Academy Drake",subtype(creature,"Drake")).
printed("Academy Drake",color(u)).
printed("Academy Drake",keyword("kicker")).
printed("Academy Drake",keyword("flying")).
printed("Academy Drake",ability(("Academy Drake",1))).
ability(("Academy Drake",1),static).
on_entering(("Academy Drake",1)).
instruction(("Academy Drake",1),1,self,put("+1/+1",2)).
guard(("Academy Drake",1),1,only_if(exists(filter(only(self,mark("kicked")),anything)))).

card("Academy Elite").
legal("Academy Elite").
printed_size("Academy Elite",0,0).
mana_value("Academy Elite",4).
cost_symbol("Academy Elite",1,u).
identity("Academy Elite",u).
printed("Academy Elite",type(creature)).
printed("Academy Elite",subtype(creature,"Human")).
printed("Academy Elite",subtype(creature,"Wizard")).
printed("Academy Elite",color(u)).
printed("Academy Elite",ability(("Academy Elite",1))).
ability(("Academy Elite",1),static).
on_entering(("Academy Elite",1)).
instruction(("Academy Elite",1),1,self,put("+1/+1",count(filter(graveyard(everyone),either(type(instant),type(sorcery)))))).
printed("Academy Elite",ability(("Academy Elite",2))).
ability(("Academy Elite",2),activated).
cost(("Academy Elite",2),remove("+1/+1",1)).
instruction(("Academy Elite",2),1,game,draw).
instruction(("Academy Elite",2),2,game,might(cards)).
frail("Academy Elite").

card("Academy Journeymage").
legal("Academy Journeymage").
printed_size("Academy Journeymage",3,2).
mana_value("Academy Journeymage",5).
cost_symbol("Academy Journeymage",1,u).
identity("Academy Journeymage",u).
printed("Academy Journeymage",type(creature)).
printed("Academy Journeymage",subtype(creature,"Human")).
printed("Academy Journeymage",subtype(creature,"Wizard")).
printed("Academy Journeymage",color(u)).
printed("Academy Journeymage",ability(("Academy Journeymage",1))).
ability(("Academy Journeymage",1),static).
printed("Academy Journeymage",ability(("Academy Journeymage",2))).
ability(("Academy Journeymage",2),triggered).
targeted(("Academy Journeymage",2)).
triggers(("Academy Journeymage",2),enters(filter(self,anything))).
target(("Academy Journeymage",2),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Academy Journeymage",2),1,slot(1),move(bounce)).

card("Academy Loremaster").
legal("Academy Loremaster").
printed_size("Academy Loremaster",2,3).
mana_value("Academy Loremaster",2).
cost_symbol("Academy Loremaster",1,u).
cost_symbol("Academy Loremaster",2,u).
identity("Academy Loremaster",u).
printed("Academy Loremaster",type(creature)).
printed("Academy Loremaster",subtype(creature,"Human")).
printed("Academy Loremaster",subtype(creature,"Wizard")).
printed("Academy Loremaster",color(u)).
printed("Academy Loremaster",ability(("Academy Loremaster",1))).
ability(("Academy Loremaster",1),triggered).
may_trigger(("Academy Loremaster",1),turn_begins(everyone)).
instruction(("Academy Loremaster",1),1,game,might(cards)).

card("Academy Manufactor").
legal("Academy Manufactor").
printed_size("Academy Manufactor",1,3).
mana_value("Academy Manufactor",3).
printed("Academy Manufactor",type(artifact)).
printed("Academy Manufactor",type(creature)).
printed("Academy Manufactor",subtype(creature,"Assembly-Worker")).
printed("Academy Manufactor",ability(("Academy Manufactor",1))).
ability(("Academy Manufactor",1),static).

card("Academy Raider").
legal("Academy Raider").
printed_size("Academy Raider",1,1).
mana_value("Academy Raider",3).
cost_symbol("Academy Raider",1,r).
identity("Academy Raider",r).
printed("Academy Raider",type(creature)).
printed("Academy Raider",subtype(creature,"Human")).
printed("Academy Raider",subtype(creature,"Warrior")).
printed("Academy Raider",color(r)).
printed("Academy Raider",keyword("intimidate")).
printed("Academy Raider",ability(("Academy Raider",1))).
ability(("Academy Raider",1),triggered).

card("Academy Rector").
legal("Academy Rector").
printed_size("Academy Rector",1,2).
mana_value("Academy Rector",4).
cost_symbol("Academy Rector",1,w).
identity("Academy Rector",w).
printed("Academy Rector",type(creature)).
printed("Academy Rector",subtype(creature,"Human")).
printed("Academy Rector",subtype(creature,"Cleric")).
printed("Academy Rector",color(w)).
printed("Academy Rector",ability(("Academy Rector",1))).
ability(("Academy Rector",1),triggered).
triggers(("Academy Rector",1),dies(filter(self,anything))).
instruction(("Academy Rector",1),1,future,might(anything)).

card("Academy Researchers").
legal("Academy Researchers").
printed_size("Academy Researchers",2,2).
mana_value("Academy Researchers",3).
cost_symbol("Academy Researchers",1,u).
cost_symbol("Academy Researchers",2,u).
identity("Academy Researchers",u).
printed("Academy Researchers",type(creature)).
printed("Academy Researchers",subtype(creature,"Human")).
printed("Academy Researchers",subtype(creature,"Wizard")).
printed("Academy Researchers",color(u)).
printed("Academy Researchers",ability(("Academy Researchers",1))).
ability(("Academy Researchers",1),triggered).
triggers(("Academy Researchers",1),enters(filter(self,anything))).
instruction(("Academy Researchers",1),1,future,might(anything)).

card("Academy Ruins").
legal("Academy Ruins").
identity("Academy Ruins",u).
printed("Academy Ruins",supertype(legendary)).
printed("Academy Ruins",type(land)).
printed("Academy Ruins",ability(("Academy Ruins",1))).
ability(("Academy Ruins",1),activated).
tap_cost(("Academy Ruins",1)).
adds(("Academy Ruins",1),mana(c,1)).
instruction(("Academy Ruins",1),1,game,might(mana)).
printed("Academy Ruins",ability(("Academy Ruins",2))).
ability(("Academy Ruins",2),activated).
tap_cost(("Academy Ruins",2)).
targeted(("Academy Ruins",2)).
target(("Academy Ruins",2),1,1,1,card(filter(graveyard(you),type(artifact)))).
instruction(("Academy Ruins",2),1,slot(1),might(presence)).
instruction(("Academy Ruins",2),1,game,might(cards)).

card("Academy Wall").
legal("Academy Wall").
printed_size("Academy Wall",0,5).
mana_value("Academy Wall",3).
cost_symbol("Academy Wall",1,u).
identity("Academy Wall",u).
printed("Academy Wall",type(creature)).
printed("Academy Wall",subtype(creature,"Wall")).
printed("Academy Wall",color(u)).
printed("Academy Wall",keyword("defender")).
printed("Academy Wall",ability(("Academy Wall",1))).
ability(("Academy Wall",1),triggered).
may_trigger(("Academy Wall",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Academy Wall",1),1,game,might(cards)).

card("Accelerate").
legal("Accelerate").
mana_value("Accelerate",2).
cost_symbol("Accelerate",1,r).
identity("Accelerate",r).
printed("Accelerate",type(instant)).
printed("Accelerate",color(r)).
printed("Accelerate",ability(("Accelerate",1))).
ability(("Accelerate",1),spell).
targeted(("Accelerate",1)).
lasting(("Accelerate",1)).
continuous(("Accelerate",1),1,filter(target,anything),always).
change(("Accelerate",1),1,add(keyword("haste"))).
target(("Accelerate",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Accelerate",1),1,slot(1),grant("haste")).
instruction(("Accelerate",1),2,game,draw).

card("Accelerated Evolution").
mana_value("Accelerated Evolution",3).
cost_symbol("Accelerated Evolution",1,g).
identity("Accelerated Evolution",g).
printed("Accelerated Evolution",type(enchantment)).
printed("Accelerated Evolution",subtype(enchantment,"Aura")).
printed("Accelerated Evolution",color(g)).
printed("Accelerated Evolution",keyword("flash")).
printed("Accelerated Evolution",keyword("enchant")).
printed("Accelerated Evolution",ability(("Accelerated Evolution",1))).
ability(("Accelerated Evolution",1),static).
enchants(("Accelerated Evolution",1)).
target(("Accelerated Evolution",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
printed("Accelerated Evolution",ability(("Accelerated Evolution",2))).
ability(("Accelerated Evolution",2),triggered).
lasting(("Accelerated Evolution",2)).
continuous(("Accelerated Evolution",2),1,filter(target,anything),always).
change(("Accelerated Evolution",2),1,add(keyword("hexproof"))).
triggers(("Accelerated Evolution",2),enters(filter(self,anything))).
instruction(("Accelerated Evolution",2),1,each(filter(attached,anything)),grant("hexproof")).
printed("Accelerated Evolution",ability(("Accelerated Evolution",3))).
ability(("Accelerated Evolution",3),static).
continuous(("Accelerated Evolution",3),1,filter(attached,anything),always).
change(("Accelerated Evolution",3),1,boost(2,2)).

card("Accelerated Mutation").
legal("Accelerated Mutation").
mana_value("Accelerated Mutation",5).
cost_symbol("Accelerated Mutation",1,g).
cost_symbol("Accelerated Mutation",2,g).
identity("Accelerated Mutation",g).
printed("Accelerated Mutation",type(instant)).
printed("Accelerated Mutation",color(g)).
printed("Accelerated Mutation",ability(("Accelerated Mutation",1))).
ability(("Accelerated Mutation",1),spell).
targeted(("Accelerated Mutation",1)).
lasting(("Accelerated Mutation",1)).
unmodelled(("Accelerated Mutation",1),size,filter(target,anything)).
target(("Accelerated Mutation",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Accelerated Mutation",1),1,slot(1),might(brief(size))).

card("Acceptable Losses").
legal("Acceptable Losses").
mana_value("Acceptable Losses",4).
cost_symbol("Acceptable Losses",1,r).
identity("Acceptable Losses",r).
printed("Acceptable Losses",type(sorcery)).
printed("Acceptable Losses",color(r)).
printed("Acceptable Losses",ability(("Acceptable Losses",1))).
ability(("Acceptable Losses",1),spell).
targeted(("Acceptable Losses",1)).
on_casting(("Acceptable Losses",1)).
cost(("Acceptable Losses",1),give(discard,1,filter(hand(you),anything))).
target(("Acceptable Losses",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Acceptable Losses",1),1,slot(1),damage(5)).

card("Access Denied").
legal("Access Denied").
mana_value("Access Denied",5).
cost_symbol("Access Denied",1,u).
cost_symbol("Access Denied",2,u).
identity("Access Denied",u).
printed("Access Denied",type(instant)).
printed("Access Denied",color(u)).
printed("Access Denied",ability(("Access Denied",1))).
ability(("Access Denied",1),spell).
targeted(("Access Denied",1)).
target(("Access Denied",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Access Denied",1),1,slot(1),cancel).
instruction(("Access Denied",1),2,game,might(newcomers)).

card("Access Maze").
legal("Access Maze").
mana_value("Access Maze",7).
cost_symbol("Access Maze",1,b).
cost_symbol("Access Maze",2,b).
identity("Access Maze",b).
printed("Access Maze",type(enchantment)).
printed("Access Maze",subtype(enchantment,"Room")).
printed("Access Maze",color(b)).
printed("Access Maze",ability(("Access Maze",1))).
ability(("Access Maze",1),static).
face_of("Access Maze","Cramped Vents // Access Maze",2).

card("Access Tunnel").
legal("Access Tunnel").
printed("Access Tunnel",type(land)).
printed("Access Tunnel",ability(("Access Tunnel",1))).
ability(("Access Tunnel",1),activated).
tap_cost(("Access Tunnel",1)).
adds(("Access Tunnel",1),mana(c,1)).
instruction(("Access Tunnel",1),1,game,might(mana)).
printed("Access Tunnel",ability(("Access Tunnel",2))).
ability(("Access Tunnel",2),activated).
tap_cost(("Access Tunnel",2)).
targeted(("Access Tunnel",2)).
target(("Access Tunnel",2),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),non(at_least(power,4)))))).

card("Accessories to Murder").
printed("Accessories to Murder",type(artifact)).
printed("Accessories to Murder",subtype(artifact,"Contraption")).
printed("Accessories to Murder",ability(("Accessories to Murder",1))).
ability(("Accessories to Murder",1),triggered).
targeted(("Accessories to Murder",1)).
lasting(("Accessories to Murder",1)).
unmodelled(("Accessories to Murder",1),size,filter(target,anything)).

card("Accident-Prone Apprentice").
printed_size("Accident-Prone Apprentice",1,1).
mana_value("Accident-Prone Apprentice",2).
cost_symbol("Accident-Prone Apprentice",1,r).
identity("Accident-Prone Apprentice",u).
identity("Accident-Prone Apprentice",r).
printed("Accident-Prone Apprentice",type(creature)).
printed("Accident-Prone Apprentice",subtype(creature,"Otter")).
printed("Accident-Prone Apprentice",subtype(creature,"Wizard")).
printed("Accident-Prone Apprentice",color(r)).
printed("Accident-Prone Apprentice",ability(("Accident-Prone Apprentice",1))).
ability(("Accident-Prone Apprentice",1),triggered).
lasting(("Accident-Prone Apprentice",1)).
unmodelled(("Accident-Prone Apprentice",1),size,filter(target,anything)).
triggers(("Accident-Prone Apprentice",1),cast(you,filter(self,non(type(creature))))).
instruction(("Accident-Prone Apprentice",1),1,self,might(size)).
instruction(("Accident-Prone Apprentice",1),1,all,might(presence)).
instruction(("Accident-Prone Apprentice",1),1,game,might(cards)).
face_of("Accident-Prone Apprentice","Accident-Prone Apprentice // Amphibian Accident",1).

card("Acclaimed Contender").
legal("Acclaimed Contender").
printed_size("Acclaimed Contender",3,3).
mana_value("Acclaimed Contender",3).
cost_symbol("Acclaimed Contender",1,w).
identity("Acclaimed Contender",w).
printed("Acclaimed Contender",type(creature)).
printed("Acclaimed Contender",subtype(creature,"Human")).
printed("Acclaimed Contender",subtype(creature,"Knight")).
printed("Acclaimed Contender",color(w)).
printed("Acclaimed Contender",ability(("Acclaimed Contender",1))).
ability(("Acclaimed Contender",1),triggered).
triggers(("Acclaimed Contender",1),enters(filter(self,anything))).
triggers_if(("Acclaimed Contender",1),exists(filter(except(battlefield(you),self),subtype(creature,"Knight")))).
instruction(("Acclaimed Contender",1),1,all,might(presence)).
instruction(("Acclaimed Contender",1),1,game,might(cards)).

card("Accomplished Alchemist").
legal("Accomplished Alchemist").
printed_size("Accomplished Alchemist",2,5).
mana_value("Accomplished Alchemist",4).
cost_symbol("Accomplished Alchemist",1,g).
identity("Accomplished Alchemist",g).
printed("Accomplished Alchemist",type(creature)).
printed("Accomplished Alchemist",subtype(creature,"Elf")).
printed("Accomplished Alchemist",subtype(creature,"Druid")).
printed("Accomplished Alchemist",color(g)).
printed("Accomplished Alchemist",ability(("Accomplished Alchemist",1))).
ability(("Accomplished Alchemist",1),activated).
tap_cost(("Accomplished Alchemist",1)).
adds(("Accomplished Alchemist",1),mana(any_color,1)).
instruction(("Accomplished Alchemist",1),1,game,might(mana)).
printed("Accomplished Alchemist",ability(("Accomplished Alchemist",2))).
ability(("Accomplished Alchemist",2),activated).
tap_cost(("Accomplished Alchemist",2)).
adds(("Accomplished Alchemist",2),mana(any_color,stat(you,"life_gained"))).
instruction(("Accomplished Alchemist",2),1,game,might(mana)).

card("Accomplished Automaton").
legal("Accomplished Automaton").
printed_size("Accomplished Automaton",5,7).
mana_value("Accomplished Automaton",7).
printed("Accomplished Automaton",type(artifact)).
printed("Accomplished Automaton",type(creature)).
printed("Accomplished Automaton",subtype(creature,"Construct")).
printed("Accomplished Automaton",keyword("fabricate")).
triggers(keyword("fabricate"),enters(filter(self,anything))).
instruction(keyword("fabricate"),1,self,might(counters)).
instruction(keyword("fabricate"),1,game,might(newcomers)).

card("Accorder Paladin").
legal("Accorder Paladin").
printed_size("Accorder Paladin",3,1).
mana_value("Accorder Paladin",2).
cost_symbol("Accorder Paladin",1,w).
identity("Accorder Paladin",w).
printed("Accorder Paladin",type(creature)).
printed("Accorder Paladin",subtype(creature,"Human")).
printed("Accorder Paladin",subtype(creature,"Knight")).
printed("Accorder Paladin",color(w)).
printed("Accorder Paladin",keyword("battle cry")).

card("Accorder's Shield").
legal("Accorder's Shield").
printed("Accorder's Shield",type(artifact)).
printed("Accorder's Shield",subtype(artifact,"Equipment")).
printed("Accorder's Shield",keyword("equip")).
printed("Accorder's Shield",ability(("Accorder's Shield",1))).
ability(("Accorder's Shield",1),static).
continuous(("Accorder's Shield",1),1,filter(attached,anything),always).
change(("Accorder's Shield",1),1,boost(0,3)).
change(("Accorder's Shield",1),1,add(keyword("vigilance"))).
printed("Accorder's Shield",ability(("Accorder's Shield",2))).
ability(("Accorder's Shield",2),activated).
targeted(("Accorder's Shield",2)).
target(("Accorder's Shield",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Accorder's Shield",2),1,slot(1),attach).

card("Accumulate Wisdom").
mana_value("Accumulate Wisdom",2).
cost_symbol("Accumulate Wisdom",1,u).
identity("Accumulate Wisdom",u).
printed("Accumulate Wisdom",type(instant)).
printed("Accumulate Wisdom",subtype(instant,"Lesson")).
printed("Accumulate Wisdom",color(u)).
printed("Accumulate Wisdom",ability(("Accumulate Wisdom",1))).
ability(("Accumulate Wisdom",1),spell).
instruction(("Accumulate Wisdom",1),1,game,might(cards)).

card("Accumulated Knowledge").
legal("Accumulated Knowledge").
mana_value("Accumulated Knowledge",2).
cost_symbol("Accumulated Knowledge",1,u).
identity("Accumulated Knowledge",u).
printed("Accumulated Knowledge",type(instant)).
printed("Accumulated Knowledge",color(u)).
printed("Accumulated Knowledge",ability(("Accumulated Knowledge",1))).
ability(("Accumulated Knowledge",1),spell).
instruction(("Accumulated Knowledge",1),1,game,draw).
instruction(("Accumulated Knowledge",1),2,game,might(cards)).

card("Accursed Centaur").
legal("Accursed Centaur").
printed_size("Accursed Centaur",2,2).
mana_value("Accursed Centaur",1).
cost_symbol("Accursed Centaur",1,b).
identity("Accursed Centaur",b).
printed("Accursed Centaur",type(creature)).
printed("Accursed Centaur",subtype(creature,"Zombie")).
printed("Accursed Centaur",subtype(creature,"Centaur")).
printed("Accursed Centaur",color(b)).
printed("Accursed Centaur",ability(("Accursed Centaur",1))).
ability(("Accursed Centaur",1),triggered).
triggers(("Accursed Centaur",1),enters(filter(self,anything))).
instruction(("Accursed Centaur",1),1,each(filter(battlefield(you),type(creature))),might(presence)).
instruction(("Accursed Centaur",1),1,game,might(cards)).

card("Accursed Duneyard").
legal("Accursed Duneyard").
printed("Accursed Duneyard",type(land)).
printed("Accursed Duneyard",ability(("Accursed Duneyard",1))).
ability(("Accursed Duneyard",1),activated).
tap_cost(("Accursed Duneyard",1)).
adds(("Accursed Duneyard",1),mana(c,1)).
instruction(("Accursed Duneyard",1),1,game,might(mana)).
printed("Accursed Duneyard",ability(("Accursed Duneyard",2))).
ability(("Accursed Duneyard",2),activated).
tap_cost(("Accursed Duneyard",2)).
targeted(("Accursed Duneyard",2)).
target(("Accursed Duneyard",2),1,1,1,permanent(filter(battlefield(everyone),either(either(either(either(either(either(subtype(creature,"Shade"),subtype(creature,"Skeleton")),subtype(creature,"Specter")),subtype(creature,"Spirit")),subtype(creature,"Vampire")),subtype(creature,"Wraith")),subtype(creature,"Zombie"))))).
instruction(("Accursed Duneyard",2),1,slot(1),might(shield)).

card("Accursed Horde").
legal("Accursed Horde").
printed_size("Accursed Horde",3,3).
mana_value("Accursed Horde",4).
cost_symbol("Accursed Horde",1,b).
identity("Accursed Horde",b).
printed("Accursed Horde",type(creature)).
printed("Accursed Horde",subtype(creature,"Zombie")).
printed("Accursed Horde",color(b)).
printed("Accursed Horde",ability(("Accursed Horde",1))).
ability(("Accursed Horde",1),activated).
targeted(("Accursed Horde",1)).
lasting(("Accursed Horde",1)).
continuous(("Accursed Horde",1),1,filter(target,anything),always).
change(("Accursed Horde",1),1,add(keyword("indestructible"))).
target(("Accursed Horde",1),1,1,1,permanent(filter(only(battlefield(everyone),attacking),subtype(creature,"Zombie")))).
instruction(("Accursed Horde",1),1,slot(1),grant("indestructible")).

card("Accursed Marauder").
legal("Accursed Marauder").
printed_size("Accursed Marauder",2,1).
mana_value("Accursed Marauder",2).
cost_symbol("Accursed Marauder",1,b).
identity("Accursed Marauder",b).
printed("Accursed Marauder",type(creature)).
printed("Accursed Marauder",subtype(creature,"Zombie")).
printed("Accursed Marauder",subtype(creature,"Warrior")).
printed("Accursed Marauder",color(b)).
printed("Accursed Marauder",ability(("Accursed Marauder",1))).
ability(("Accursed Marauder",1),triggered).
triggers(("Accursed Marauder",1),enters(filter(self,anything))).
instruction(("Accursed Marauder",1),1,each(filter(battlefield(everyone),type(creature))),might(presence)).
instruction(("Accursed Marauder",1),1,game,might(cards)).

card("Accursed Spirit").
legal("Accursed Spirit").
printed_size("Accursed Spirit",3,2).
mana_value("Accursed Spirit",4).
cost_symbol("Accursed Spirit",1,b).
identity("Accursed Spirit",b).
printed("Accursed Spirit",type(creature)).
printed("Accursed Spirit",subtype(creature,"Spirit")).
printed("Accursed Spirit",color(b)).
printed("Accursed Spirit",keyword("intimidate")).

card("Accursed Witch").
legal("Accursed Witch").
printed_size("Accursed Witch",4,2).
mana_value("Accursed Witch",4).
cost_symbol("Accursed Witch",1,b).
identity("Accursed Witch",b).
printed("Accursed Witch",type(creature)).
printed("Accursed Witch",subtype(creature,"Human")).
printed("Accursed Witch",subtype(creature,"Shaman")).
printed("Accursed Witch",color(b)).
printed("Accursed Witch",ability(("Accursed Witch",1))).
ability(("Accursed Witch",1),static).
printed("Accursed Witch",ability(("Accursed Witch",2))).
ability(("Accursed Witch",2),triggered).
targeted(("Accursed Witch",2)).
triggers(("Accursed Witch",2),dies(filter(self,anything))).
target(("Accursed Witch",2),1,1,1,player(opponents)).
instruction(("Accursed Witch",2),1,future,might(anything)).
face_of("Accursed Witch","Accursed Witch // Infectious Curse",1).

card("Ace, Fearless Rebel").
legal("Ace, Fearless Rebel").
printed_size("Ace, Fearless Rebel",2,2).
mana_value("Ace, Fearless Rebel",4).
cost_symbol("Ace, Fearless Rebel",1,g).
identity("Ace, Fearless Rebel",g).
printed("Ace, Fearless Rebel",supertype(legendary)).
printed("Ace, Fearless Rebel",type(creature)).
printed("Ace, Fearless Rebel",subtype(creature,"Human")).
printed("Ace, Fearless Rebel",subtype(creature,"Rebel")).
printed("Ace, Fearless Rebel",color(g)).
printed("Ace, Fearless Rebel",keyword("doctor's companion")).
printed("Ace, Fearless Rebel",ability(("Ace, Fearless Rebel",1))).
ability(("Ace, Fearless Rebel",1),triggered).

card("Ace Flockbringer").
printed_size("Ace Flockbringer",3,3).
mana_value("Ace Flockbringer",3).
cost_symbol("Ace Flockbringer",1,w).
cost_symbol("Ace Flockbringer",2,u).
identity("Ace Flockbringer",w).
identity("Ace Flockbringer",u).
printed("Ace Flockbringer",type(creature)).
printed("Ace Flockbringer",subtype(creature,"Bird")).
printed("Ace Flockbringer",subtype(creature,"Scout")).
printed("Ace Flockbringer",color(w)).
printed("Ace Flockbringer",color(u)).
printed("Ace Flockbringer",keyword("flying")).
printed("Ace Flockbringer",ability(("Ace Flockbringer",1))).
ability(("Ace Flockbringer",1),triggered).
lasting(("Ace Flockbringer",1)).
unmodelled(("Ace Flockbringer",1),keyword("flying"),filter(target,anything)).
may_trigger(("Ace Flockbringer",1),cast(you,filter(self,anything))).
instruction(("Ace Flockbringer",1),1,game,might(cards)).
instruction(("Ace Flockbringer",1),1,self,might(traits)).

card("Acererak the Archlich").
legal("Acererak the Archlich").
printed_size("Acererak the Archlich",5,5).
mana_value("Acererak the Archlich",3).
cost_symbol("Acererak the Archlich",1,b).
identity("Acererak the Archlich",b).
printed("Acererak the Archlich",supertype(legendary)).
printed("Acererak the Archlich",type(creature)).
printed("Acererak the Archlich",subtype(creature,"Zombie")).
printed("Acererak the Archlich",subtype(creature,"Wizard")).
printed("Acererak the Archlich",color(b)).
printed("Acererak the Archlich",ability(("Acererak the Archlich",1))).
ability(("Acererak the Archlich",1),triggered).
triggers(("Acererak the Archlich",1),enters(filter(self,anything))).
triggers_if(("Acererak the Archlich",1),unknown).
instruction(("Acererak the Archlich",1),1,future,might(anything)).
printed("Acererak the Archlich",ability(("Acererak the Archlich",2))).
ability(("Acererak the Archlich",2),triggered).

card("Ace's Baseball Bat").
legal("Ace's Baseball Bat").
mana_value("Ace's Baseball Bat",2).
printed("Ace's Baseball Bat",supertype(legendary)).
printed("Ace's Baseball Bat",type(artifact)).
printed("Ace's Baseball Bat",subtype(artifact,"Equipment")).
printed("Ace's Baseball Bat",keyword("equip")).
printed("Ace's Baseball Bat",ability(("Ace's Baseball Bat",1))).
ability(("Ace's Baseball Bat",1),static).
continuous(("Ace's Baseball Bat",1),1,filter(attached,anything),always).
change(("Ace's Baseball Bat",1),1,boost(3,0)).
printed("Ace's Baseball Bat",ability(("Ace's Baseball Bat",2))).
ability(("Ace's Baseball Bat",2),static).
continuous(("Ace's Baseball Bat",2),1,filter(attached,anything),exists(filter(only(attached,attacking),anything))).
change(("Ace's Baseball Bat",2),1,add(keyword("first strike"))).
printed("Ace's Baseball Bat",ability(("Ace's Baseball Bat",3))).
ability(("Ace's Baseball Bat",3),activated).
targeted(("Ace's Baseball Bat",3)).
target(("Ace's Baseball Bat",3),1,1,1,permanent(filter(battlefield(you),both(supertype(legendary),type(creature))))).
instruction(("Ace's Baseball Bat",3),1,slot(1),attach).
printed("Ace's Baseball Bat",ability(("Ace's Baseball Bat",4))).
ability(("Ace's Baseball Bat",4),activated).
targeted(("Ace's Baseball Bat",4)).
target(("Ace's Baseball Bat",4),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Ace's Baseball Bat",4),1,slot(1),attach).

card("\"Ach! Hans, Run!\"").
mana_value("\"Ach! Hans, Run!\"",6).
cost_symbol("\"Ach! Hans, Run!\"",1,r).
cost_symbol("\"Ach! Hans, Run!\"",2,r).
cost_symbol("\"Ach! Hans, Run!\"",3,g).
cost_symbol("\"Ach! Hans, Run!\"",4,g).
identity("\"Ach! Hans, Run!\"",r).
identity("\"Ach! Hans, Run!\"",g).
printed("\"Ach! Hans, Run!\"",type(enchantment)).
printed("\"Ach! Hans, Run!\"",color(r)).
printed("\"Ach! Hans, Run!\"",color(g)).
printed("\"Ach! Hans, Run!\"",ability(("\"Ach! Hans, Run!\"",1))).
ability(("\"Ach! Hans, Run!\"",1),triggered).
lasting(("\"Ach! Hans, Run!\"",1)).
continuous(("\"Ach! Hans, Run!\"",1),1,filter(target,anything),always).
change(("\"Ach! Hans, Run!\"",1),1,add(keyword("haste"))).
may_trigger(("\"Ach! Hans, Run!\"",1),turn_begins(you)).
instruction(("\"Ach! Hans, Run!\"",1),1,future,might(anything)).

card("Achilles Davenport").
legal("Achilles Davenport").
printed_size("Achilles Davenport",3,3).
mana_value("Achilles Davenport",4).
cost_symbol("Achilles Davenport",1,u).
cost_symbol("Achilles Davenport",2,b).
identity("Achilles Davenport",u).
identity("Achilles Davenport",b).
printed("Achilles Davenport",supertype(legendary)).
printed("Achilles Davenport",type(creature)).
printed("Achilles Davenport",subtype(creature,"Human")).
printed("Achilles Davenport",subtype(creature,"Assassin")).
printed("Achilles Davenport",color(u)).
printed("Achilles Davenport",color(b)).
printed("Achilles Davenport",keyword("freerunning")).
printed("Achilles Davenport",keyword("menace")).
printed("Achilles Davenport",ability(("Achilles Davenport",1))).
ability(("Achilles Davenport",1),static).
continuous(("Achilles Davenport",1),1,filter(except(battlefield(you),self),subtype(creature,"Assassin")),always).
change(("Achilles Davenport",1),1,boost(1,1)).

card("Acid Rain").
legal("Acid Rain").
mana_value("Acid Rain",4).
cost_symbol("Acid Rain",1,u).
identity("Acid Rain",u).
printed("Acid Rain",type(sorcery)).
printed("Acid Rain",color(u)).
printed("Acid Rain",ability(("Acid Rain",1))).
ability(("Acid Rain",1),spell).
instruction(("Acid Rain",1),1,each(filter(battlefield(everyone),subtype(land,"Forest"))),move(destroy)).

card("Acid-Spewer Dragon").
legal("Acid-Spewer Dragon").
printed_size("Acid-Spewer Dragon",3,3).
mana_value("Acid-Spewer Dragon",6).
cost_symbol("Acid-Spewer Dragon",1,b).
identity("Acid-Spewer Dragon",b).
printed("Acid-Spewer Dragon",type(creature)).
printed("Acid-Spewer Dragon",subtype(creature,"Dragon")).
printed("Acid-Spewer Dragon",color(b)).
printed("Acid-Spewer Dragon",keyword("flying")).
printed("Acid-Spewer Dragon",keyword("deathtouch")).
printed("Acid-Spewer Dragon",keyword("megamorph")).
printed("Acid-Spewer Dragon",ability(("Acid-Spewer Dragon",1))).
ability(("Acid-Spewer Dragon",1),triggered).

card("Acid Web Spider").
legal("Acid Web Spider").
printed_size("Acid Web Spider",3,5).
mana_value("Acid Web Spider",5).
cost_symbol("Acid Web Spider",1,g).
cost_symbol("Acid Web Spider",2,g).
identity("Acid Web Spider",g).
printed("Acid Web Spider",type(creature)).
printed("Acid Web Spider",subtype(creature,"Spider")).
printed("Acid Web Spider",color(g)).
printed("Acid Web Spider",keyword("reach")).
printed("Acid Web Spider",ability(("Acid Web Spider",1))).
ability(("Acid Web Spider",1),triggered).
targeted(("Acid Web Spider",1)).
triggers(("Acid Web Spider",1),enters(filter(self,anything))).
target(("Acid Web Spider",1),1,1,1,permanent(filter(battlefield(everyone),subtype(artifact,"Equipment")))).
instruction(("Acid Web Spider",1),1,slot(1),might(presence)).
instruction(("Acid Web Spider",1),1,game,might(cards)).

card("Acidic Dagger").
legal("Acidic Dagger").
mana_value("Acidic Dagger",4).
printed("Acidic Dagger",type(artifact)).
printed("Acidic Dagger",ability(("Acidic Dagger",1))).
ability(("Acidic Dagger",1),activated).
tap_cost(("Acidic Dagger",1)).
target(("Acidic Dagger",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Acidic Dagger",1),1,future,might(presence)).
instruction(("Acidic Dagger",1),1,game,might(cards)).
instruction(("Acidic Dagger",1),1,future,might(damage)).
instruction(("Acidic Dagger",1),1,game,might(life)).

card("Acidic Slime").
legal("Acidic Slime").
printed_size("Acidic Slime",2,2).
mana_value("Acidic Slime",5).
cost_symbol("Acidic Slime",1,g).
cost_symbol("Acidic Slime",2,g).
identity("Acidic Slime",g).
printed("Acidic Slime",type(creature)).
printed("Acidic Slime",subtype(creature,"Ooze")).
printed("Acidic Slime",color(g)).
printed("Acidic Slime",keyword("deathtouch")).
printed("Acidic Slime",ability(("Acidic Slime",1))).
ability(("Acidic Slime",1),triggered).
targeted(("Acidic Slime",1)).
triggers(("Acidic Slime",1),enters(filter(self,anything))).
target(("Acidic Slime",1),1,1,1,permanent(filter(battlefield(everyone),either(either(type(artifact),type(enchantment)),type(land))))).
instruction(("Acidic Slime",1),1,slot(1),move(destroy)).

card("Acidic Sliver").
legal("Acidic Sliver").
printed_size("Acidic Sliver",2,2).
mana_value("Acidic Sliver",2).
cost_symbol("Acidic Sliver",1,b).
cost_symbol("Acidic Sliver",2,r).
identity("Acidic Sliver",b).
identity("Acidic Sliver",r).
printed("Acidic Sliver",type(creature)).
printed("Acidic Sliver",subtype(creature,"Sliver")).
printed("Acidic Sliver",color(b)).
printed("Acidic Sliver",color(r)).
printed("Acidic Sliver",ability(("Acidic Sliver",1))).
ability(("Acidic Sliver",1),static).
ability(("Acidic Sliver",2),activated).
targeted(("Acidic Sliver",2)).
cost(("Acidic Sliver",2),give(sacrifice,1,filter(self,anything))).
target(("Acidic Sliver",2),1,1,1,any).
instruction(("Acidic Sliver",2),1,slot(1),damage(2)).
continuous(("Acidic Sliver",1),1,filter(battlefield(everyone),subtype(creature,"Sliver")),always).
change(("Acidic Sliver",1),1,add(ability(("Acidic Sliver",2)))).

card("Acidic Soil").
legal("Acidic Soil").
mana_value("Acidic Soil",3).
cost_symbol("Acidic Soil",1,r).
identity("Acidic Soil",r).
printed("Acidic Soil",type(sorcery)).
printed("Acidic Soil",color(r)).
printed("Acidic Soil",ability(("Acidic Soil",1))).
ability(("Acidic Soil",1),spell).
instruction(("Acidic Soil",1),1,self,might(damage)).
instruction(("Acidic Soil",1),1,game,might(life)).

card("Aclazotz, Deepest Betrayal").
legal("Aclazotz, Deepest Betrayal").
printed_size("Aclazotz, Deepest Betrayal",4,4).
mana_value("Aclazotz, Deepest Betrayal",5).
cost_symbol("Aclazotz, Deepest Betrayal",1,b).
cost_symbol("Aclazotz, Deepest Betrayal",2,b).
identity("Aclazotz, Deepest Betrayal",b).
printed("Aclazotz, Deepest Betrayal",supertype(legendary)).
printed("Aclazotz, Deepest Betrayal",type(creature)).
printed("Aclazotz, Deepest Betrayal",subtype(creature,"Bat")).
printed("Aclazotz, Deepest Betrayal",subtype(creature,"God")).
printed("Aclazotz, Deepest Betrayal",color(b)).
printed("Aclazotz, Deepest Betrayal",keyword("flying")).
printed("Aclazotz, Deepest Betrayal",keyword("lifelink")).
printed("Aclazotz, Deepest Betrayal",ability(("Aclazotz, Deepest Betrayal",1))).
ability(("Aclazotz, Deepest Betrayal",1),triggered).
printed("Aclazotz, Deepest Betrayal",ability(("Aclazotz, Deepest Betrayal",2))).
ability(("Aclazotz, Deepest Betrayal",2),triggered).
may_trigger(("Aclazotz, Deepest Betrayal",2),cards).
instruction(("Aclazotz, Deepest Betrayal",2),1,game,might(newcomers)).
printed("Aclazotz, Deepest Betrayal",ability(("Aclazotz, Deepest Betrayal",3))).
ability(("Aclazotz, Deepest Betrayal",3),triggered).
triggers(("Aclazotz, Deepest Betrayal",3),dies(filter(self,anything))).
instruction(("Aclazotz, Deepest Betrayal",3),1,future,might(anything)).
face_of("Aclazotz, Deepest Betrayal","Aclazotz, Deepest Betrayal // Temple of the Dead",1).

card("Acolyte Hybrid").
legal("Acolyte Hybrid").
printed_size("Acolyte Hybrid",2,2).
mana_value("Acolyte Hybrid",3).
cost_symbol("Acolyte Hybrid",1,r).
identity("Acolyte Hybrid",r).
printed("Acolyte Hybrid",type(creature)).
printed("Acolyte Hybrid",subtype(creature,"Tyranid")).
printed("Acolyte Hybrid",subtype(creature,"Human")).
printed("Acolyte Hybrid",color(r)).
printed("Acolyte Hybrid",ability(("Acolyte Hybrid",1))).
ability(("Acolyte Hybrid",1),triggered).
targeted(("Acolyte Hybrid",1)).

card("Acolyte of Aclazotz").
legal("Acolyte of Aclazotz").
printed_size("Acolyte of Aclazotz",1,4).
mana_value("Acolyte of Aclazotz",3).
cost_symbol("Acolyte of Aclazotz",1,b).
identity("Acolyte of Aclazotz",b).
printed("Acolyte of Aclazotz",type(creature)).
printed("Acolyte of Aclazotz",subtype(creature,"Vampire")).
printed("Acolyte of Aclazotz",subtype(creature,"Cleric")).
printed("Acolyte of Aclazotz",color(b)).
printed("Acolyte of Aclazotz",ability(("Acolyte of Aclazotz",1))).
ability(("Acolyte of Aclazotz",1),activated).
tap_cost(("Acolyte of Aclazotz",1)).
cost(("Acolyte of Aclazotz",1),give(sacrifice,1,filter(except(battlefield(everyone),self),either(type(creature),type(artifact))))).
instruction(("Acolyte of Aclazotz",1),1,players(opponents),lose_life(1)).
instruction(("Acolyte of Aclazotz",1),2,players(you),gain_life(1)).

card("Acolyte of Affliction").
legal("Acolyte of Affliction").
printed_size("Acolyte of Affliction",2,3).
mana_value("Acolyte of Affliction",4).
cost_symbol("Acolyte of Affliction",1,b).
cost_symbol("Acolyte of Affliction",2,g).
identity("Acolyte of Affliction",b).
identity("Acolyte of Affliction",g).
printed("Acolyte of Affliction",type(creature)).
printed("Acolyte of Affliction",subtype(creature,"Human")).
printed("Acolyte of Affliction",subtype(creature,"Cleric")).
printed("Acolyte of Affliction",color(b)).
printed("Acolyte of Affliction",color(g)).
printed("Acolyte of Affliction",ability(("Acolyte of Affliction",1))).
ability(("Acolyte of Affliction",1),triggered).
triggers(("Acolyte of Affliction",1),enters(filter(self,anything))).
instruction(("Acolyte of Affliction",1),1,game,might(cards)).

card("Acolyte of Bahamut").
legal("Acolyte of Bahamut").
mana_value("Acolyte of Bahamut",2).
cost_symbol("Acolyte of Bahamut",1,g).
identity("Acolyte of Bahamut",g).
printed("Acolyte of Bahamut",supertype(legendary)).
printed("Acolyte of Bahamut",type(enchantment)).
printed("Acolyte of Bahamut",subtype(enchantment,"Background")).
printed("Acolyte of Bahamut",color(g)).
printed("Acolyte of Bahamut",ability(("Acolyte of Bahamut",1))).
ability(("Acolyte of Bahamut",1),static).
ability(("Acolyte of Bahamut",2),static).
continuous(("Acolyte of Bahamut",1),1,filter(only(only(battlefield(everyone),owned),commander),type(creature)),always).
change(("Acolyte of Bahamut",1),1,add(ability(("Acolyte of Bahamut",2)))).

card("Acolyte of the Inferno").
legal("Acolyte of the Inferno").
printed_size("Acolyte of the Inferno",3,1).
mana_value("Acolyte of the Inferno",3).
cost_symbol("Acolyte of the Inferno",1,r).
identity("Acolyte of the Inferno",r).
printed("Acolyte of the Inferno",type(creature)).
printed("Acolyte of the Inferno",subtype(creature,"Human")).
printed("Acolyte of the Inferno",subtype(creature,"Monk")).
printed("Acolyte of the Inferno",color(r)).
printed("Acolyte of the Inferno",keyword("renown")).
printed("Acolyte of the Inferno",ability(("Acolyte of the Inferno",1))).
ability(("Acolyte of the Inferno",1),triggered).

card("Acolyte of Xathrid").
legal("Acolyte of Xathrid").
printed_size("Acolyte of Xathrid",0,1).
mana_value("Acolyte of Xathrid",1).
cost_symbol("Acolyte of Xathrid",1,b).
identity("Acolyte of Xathrid",b).
printed("Acolyte of Xathrid",type(creature)).
printed("Acolyte of Xathrid",subtype(creature,"Human")).
printed("Acolyte of Xathrid",subtype(creature,"Cleric")).
printed("Acolyte of Xathrid",color(b)).
printed("Acolyte of Xathrid",ability(("Acolyte of Xathrid",1))).
ability(("Acolyte of Xathrid",1),activated).
tap_cost(("Acolyte of Xathrid",1)).
targeted(("Acolyte of Xathrid",1)).
target(("Acolyte of Xathrid",1),1,1,1,player(everyone)).
instruction(("Acolyte of Xathrid",1),1,slot(1),lose_life(1)).

card("Acolyte's Reward").
legal("Acolyte's Reward").
mana_value("Acolyte's Reward",2).
cost_symbol("Acolyte's Reward",1,w).
identity("Acolyte's Reward",w).
printed("Acolyte's Reward",type(instant)).
printed("Acolyte's Reward",color(w)).
printed("Acolyte's Reward",ability(("Acolyte's Reward",1))).
ability(("Acolyte's Reward",1),spell).
targeted(("Acolyte's Reward",1)).
target(("Acolyte's Reward",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Acolyte's Reward",1),2,1,1,any).
instruction(("Acolyte's Reward",1),1,future,might(shield)).
instruction(("Acolyte's Reward",1),1,slot(2),might(damage)).
instruction(("Acolyte's Reward",1),1,slot(1),might(damage)).
instruction(("Acolyte's Reward",1),1,game,might(life)).

card("Acorn Catapult").
legal("Acorn Catapult").
mana_value("Acorn Catapult",4).
printed("Acorn Catapult",type(artifact)).
printed("Acorn Catapult",ability(("Acorn Catapult",1))).
ability(("Acorn Catapult",1),activated).
tap_cost(("Acorn Catapult",1)).
targeted(("Acorn Catapult",1)).
target(("Acorn Catapult",1),1,1,1,any).
instruction(("Acorn Catapult",1),1,slot(1),damage(1)).
instruction(("Acorn Catapult",1),2,game,might(newcomers)).

card("Acorn Harvest").
legal("Acorn Harvest").
mana_value("Acorn Harvest",4).
cost_symbol("Acorn Harvest",1,g).
identity("Acorn Harvest",g).
printed("Acorn Harvest",type(sorcery)).
printed("Acorn Harvest",color(g)).
printed("Acorn Harvest",keyword("flashback")).
printed("Acorn Harvest",ability(("Acorn Harvest",1))).
ability(("Acorn Harvest",1),spell).
instruction(("Acorn Harvest",1),1,game,might(newcomers)).

card("Acornelia, Fashionable Filcher").
printed_size("Acornelia, Fashionable Filcher",3,3).
mana_value("Acornelia, Fashionable Filcher",4).
cost_symbol("Acornelia, Fashionable Filcher",1,b).
identity("Acornelia, Fashionable Filcher",b).
identity("Acornelia, Fashionable Filcher",g).
printed("Acornelia, Fashionable Filcher",supertype(legendary)).
printed("Acornelia, Fashionable Filcher",type(creature)).
printed("Acornelia, Fashionable Filcher",subtype(creature,"Squirrel")).
printed("Acornelia, Fashionable Filcher",color(b)).
printed("Acornelia, Fashionable Filcher",ability(("Acornelia, Fashionable Filcher",1))).
ability(("Acornelia, Fashionable Filcher",1),triggered).
may_trigger(("Acornelia, Fashionable Filcher",1),cast(you,filter(self,anything))).
instruction(("Acornelia, Fashionable Filcher",1),1,future,might(anything)).
printed("Acornelia, Fashionable Filcher",ability(("Acornelia, Fashionable Filcher",2))).
ability(("Acornelia, Fashionable Filcher",2),triggered).
triggers(("Acornelia, Fashionable Filcher",2),enters(filter(battlefield(you),subtype(creature,"Squirrel")))).
triggers(("Acornelia, Fashionable Filcher",2),dies(filter(battlefield(you),subtype(creature,"Squirrel")))).
instruction(("Acornelia, Fashionable Filcher",2),1,future,might(anything)).
printed("Acornelia, Fashionable Filcher",ability(("Acornelia, Fashionable Filcher",3))).
ability(("Acornelia, Fashionable Filcher",3),activated).
targeted(("Acornelia, Fashionable Filcher",3)).
lasting(("Acornelia, Fashionable Filcher",3)).
unmodelled(("Acornelia, Fashionable Filcher",3),size,filter(target,anything)).
cost(("Acornelia, Fashionable Filcher",3),x).
cost(("Acornelia, Fashionable Filcher",3),unknown).
target(("Acornelia, Fashionable Filcher",3),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Acornelia, Fashionable Filcher",3),1,slot(1),boost(difference(0,x),difference(0,x))).
printed("Acornelia, Fashionable Filcher",ability(("Acornelia, Fashionable Filcher",4))).
ability(("Acornelia, Fashionable Filcher",4),activated).
targeted(("Acornelia, Fashionable Filcher",4)).
lasting(("Acornelia, Fashionable Filcher",4)).
unmodelled(("Acornelia, Fashionable Filcher",4),size,filter(target,anything)).
cost(("Acornelia, Fashionable Filcher",4),x).
cost(("Acornelia, Fashionable Filcher",4),unknown).
target(("Acornelia, Fashionable Filcher",4),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Acornelia, Fashionable Filcher",4),1,slot(1),boost(x,x)).

card("Acquire").
legal("Acquire").
mana_value("Acquire",5).
cost_symbol("Acquire",1,u).
cost_symbol("Acquire",2,u).
identity("Acquire",u).
printed("Acquire",type(sorcery)).
printed("Acquire",color(u)).
printed("Acquire",ability(("Acquire",1))).
ability(("Acquire",1),spell).
targeted(("Acquire",1)).
target(("Acquire",1),1,1,1,player(opponents)).
instruction(("Acquire",1),1,future,might(anything)).

card("Acquired Mutation").
legal("Acquired Mutation").
mana_value("Acquired Mutation",3).
cost_symbol("Acquired Mutation",1,r).
identity("Acquired Mutation",r).
printed("Acquired Mutation",type(enchantment)).
printed("Acquired Mutation",subtype(enchantment,"Aura")).
printed("Acquired Mutation",color(r)).
printed("Acquired Mutation",keyword("enchant")).
printed("Acquired Mutation",ability(("Acquired Mutation",1))).
ability(("Acquired Mutation",1),static).
enchants(("Acquired Mutation",1)).
target(("Acquired Mutation",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Acquired Mutation",ability(("Acquired Mutation",2))).
ability(("Acquired Mutation",2),static).
continuous(("Acquired Mutation",2),1,filter(attached,anything),always).
change(("Acquired Mutation",2),1,boost(2,2)).
printed("Acquired Mutation",ability(("Acquired Mutation",3))).
ability(("Acquired Mutation",3),triggered).

card("Acquisition Octopus").
legal("Acquisition Octopus").
printed_size("Acquisition Octopus",2,2).
mana_value("Acquisition Octopus",3).
cost_symbol("Acquisition Octopus",1,u).
identity("Acquisition Octopus",u).
printed("Acquisition Octopus",type(artifact)).
printed("Acquisition Octopus",type(creature)).
printed("Acquisition Octopus",subtype(artifact,"Equipment")).
printed("Acquisition Octopus",subtype(creature,"Octopus")).
printed("Acquisition Octopus",color(u)).
printed("Acquisition Octopus",keyword("reconfigure")).
printed("Acquisition Octopus",ability(("Acquisition Octopus",1))).
ability(("Acquisition Octopus",1),triggered).
printed("Acquisition Octopus",ability(("Acquisition Octopus",2))).
ability(("Acquisition Octopus",2),activated).
targeted(("Acquisition Octopus",2)).
target(("Acquisition Octopus",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Acquisition Octopus",2),1,not_source).
instruction(("Acquisition Octopus",2),1,slot(1),attach).
printed("Acquisition Octopus",ability(("Acquisition Octopus",3))).
ability(("Acquisition Octopus",3),activated).
restriction(("Acquisition Octopus",3),only_if(exists(filter(attached,type(creature))))).
instruction(("Acquisition Octopus",3),1,all,might(traits)).
instruction(("Acquisition Octopus",3),1,all,might(size)).
instruction(("Acquisition Octopus",3),1,all,might(presence)).
printed("Acquisition Octopus",ability(("Acquisition Octopus",4))).
ability(("Acquisition Octopus",4),static).
continuous(("Acquisition Octopus",4),1,filter(self,anything),exists(filter(attached,type(creature)))).
change(("Acquisition Octopus",4),1,remove(type(creature))).

card("Acquisitions Expert").
legal("Acquisitions Expert").
printed_size("Acquisitions Expert",1,2).
mana_value("Acquisitions Expert",2).
cost_symbol("Acquisitions Expert",1,b).
identity("Acquisitions Expert",b).
printed("Acquisitions Expert",type(creature)).
printed("Acquisitions Expert",subtype(creature,"Human")).
printed("Acquisitions Expert",subtype(creature,"Rogue")).
printed("Acquisitions Expert",color(b)).
printed("Acquisitions Expert",ability(("Acquisitions Expert",1))).
ability(("Acquisitions Expert",1),triggered).
targeted(("Acquisitions Expert",1)).
triggers(("Acquisitions Expert",1),enters(filter(self,anything))).
target(("Acquisitions Expert",1),1,1,1,player(opponents)).
instruction(("Acquisitions Expert",1),1,game,might(cards)).

card("Acridian").
legal("Acridian").
printed_size("Acridian",2,4).
mana_value("Acridian",2).
cost_symbol("Acridian",1,g).
identity("Acridian",g).
printed("Acridian",type(creature)).
printed("Acridian",subtype(creature,"Insect")).
printed("Acridian",color(g)).
printed("Acridian",keyword("echo")).
may_trigger(keyword("echo"),turn_begins(you)).
instruction(keyword("echo"),1,self,might(presence)).

card("Acrobatic Cheerleader").
legal("Acrobatic Cheerleader").
printed_size("Acrobatic Cheerleader",2,2).
mana_value("Acrobatic Cheerleader",2).
cost_symbol("Acrobatic Cheerleader",1,w).
identity("Acrobatic Cheerleader",w).
printed("Acrobatic Cheerleader",type(creature)).
printed("Acrobatic Cheerleader",subtype(creature,"Human")).
printed("Acrobatic Cheerleader",subtype(creature,"Survivor")).
printed("Acrobatic Cheerleader",color(w)).
printed("Acrobatic Cheerleader",ability(("Acrobatic Cheerleader",1))).
ability(("Acrobatic Cheerleader",1),triggered).
may_trigger(("Acrobatic Cheerleader",1),turn_ends(you)).
triggers_if(("Acrobatic Cheerleader",1),exists(filter(only(self,tapped),anything))).
instruction(("Acrobatic Cheerleader",1),1,self,put("flying",1)).

card("Acrobatic Leap").
legal("Acrobatic Leap").
mana_value("Acrobatic Leap",1).
cost_symbol("Acrobatic Leap",1,w).
identity("Acrobatic Leap",w).
printed("Acrobatic Leap",type(instant)).
printed("Acrobatic Leap",color(w)).
printed("Acrobatic Leap",ability(("Acrobatic Leap",1))).
ability(("Acrobatic Leap",1),spell).
targeted(("Acrobatic Leap",1)).
lasting(("Acrobatic Leap",1)).
continuous(("Acrobatic Leap",1),1,filter(target,anything),always).
change(("Acrobatic Leap",1),1,boost(1,3)).
change(("Acrobatic Leap",1),1,add(keyword("flying"))).
target(("Acrobatic Leap",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Acrobatic Leap",1),1,slot(1),boost(1,3)).
instruction(("Acrobatic Leap",1),1,slot(1),grant("flying")).
instruction(("Acrobatic Leap",1),2,slot(1),untap).

card("Acrobatic Maneuver").
legal("Acrobatic Maneuver").
mana_value("Acrobatic Maneuver",3).
cost_symbol("Acrobatic Maneuver",1,w).
identity("Acrobatic Maneuver",w).
printed("Acrobatic Maneuver",type(instant)).
printed("Acrobatic Maneuver",color(w)).
printed("Acrobatic Maneuver",ability(("Acrobatic Maneuver",1))).
ability(("Acrobatic Maneuver",1),spell).
targeted(("Acrobatic Maneuver",1)).
target(("Acrobatic Maneuver",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Acrobatic Maneuver",1),1,future,might(anything)).
instruction(("Acrobatic Maneuver",1),2,game,draw).

card("Across the Multiverse").
mana_value("Across the Multiverse",3).
cost_symbol("Across the Multiverse",1,r).
identity("Across the Multiverse",r).
printed("Across the Multiverse",type(enchantment)).
printed("Across the Multiverse",color(r)).
printed("Across the Multiverse",ability(("Across the Multiverse",1))).
ability(("Across the Multiverse",1),static).
unmodelled(("Across the Multiverse",1),size,filter(except(battlefield(everyone),token),type(creature))).
unmodelled(("Across the Multiverse",1),keyword("haste"),filter(except(battlefield(everyone),token),type(creature))).

card("Act of Aggression").
legal("Act of Aggression").
mana_value("Act of Aggression",5).
cost_symbol("Act of Aggression",1,r).
cost_symbol("Act of Aggression",2,r).
identity("Act of Aggression",r).
printed("Act of Aggression",type(instant)).
printed("Act of Aggression",color(r)).
printed("Act of Aggression",ability(("Act of Aggression",1))).
ability(("Act of Aggression",1),spell).
targeted(("Act of Aggression",1)).
lasting(("Act of Aggression",1)).
continuous(("Act of Aggression",1),1,filter(target,anything),always).
change(("Act of Aggression",1),1,take_control).
change(("Act of Aggression",1),1,add(keyword("haste"))).
target(("Act of Aggression",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Act of Aggression",1),1,slot(1),seize(turn)).
instruction(("Act of Aggression",1),2,slot(1),untap).
instruction(("Act of Aggression",1),3,slot(1),grant("haste")).

card("Act of Authority").
legal("Act of Authority").
mana_value("Act of Authority",3).
cost_symbol("Act of Authority",1,w).
cost_symbol("Act of Authority",2,w).
identity("Act of Authority",w).
printed("Act of Authority",type(enchantment)).
printed("Act of Authority",color(w)).
printed("Act of Authority",ability(("Act of Authority",1))).
ability(("Act of Authority",1),triggered).
targeted(("Act of Authority",1)).
triggers(("Act of Authority",1),enters(filter(self,anything))).
target(("Act of Authority",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Act of Authority",1),1,slot(1),might(presence)).
instruction(("Act of Authority",1),1,game,might(cards)).
printed("Act of Authority",ability(("Act of Authority",2))).
ability(("Act of Authority",2),triggered).
targeted(("Act of Authority",2)).
lasting(("Act of Authority",2)).
unmodelled(("Act of Authority",2),control,filter(target,anything)).
may_trigger(("Act of Authority",2),turn_begins(you)).
target(("Act of Authority",2),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Act of Authority",2),1,slot(1),might(presence)).
instruction(("Act of Authority",2),1,game,might(cards)).
instruction(("Act of Authority",2),1,self,might(control)).
instruction(("Act of Authority",2),1,slot(1),might(control)).

card("Act of Heroism").
legal("Act of Heroism").
mana_value("Act of Heroism",2).
cost_symbol("Act of Heroism",1,w).
identity("Act of Heroism",w).
printed("Act of Heroism",type(instant)).
printed("Act of Heroism",color(w)).
printed("Act of Heroism",ability(("Act of Heroism",1))).
ability(("Act of Heroism",1),spell).
targeted(("Act of Heroism",1)).
lasting(("Act of Heroism",1)).
continuous(("Act of Heroism",1),1,filter(target,anything),always).
change(("Act of Heroism",1),1,boost(2,2)).
target(("Act of Heroism",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Act of Heroism",1),1,slot(1),untap).
instruction(("Act of Heroism",1),2,all,might(brief(size))).

card("Act of Treason").
legal("Act of Treason").
mana_value("Act of Treason",3).
cost_symbol("Act of Treason",1,r).
identity("Act of Treason",r).
printed("Act of Treason",type(sorcery)).
printed("Act of Treason",color(r)).
printed("Act of Treason",ability(("Act of Treason",1))).
ability(("Act of Treason",1),spell).
targeted(("Act of Treason",1)).
lasting(("Act of Treason",1)).
continuous(("Act of Treason",1),1,filter(target,anything),always).
change(("Act of Treason",1),1,take_control).
change(("Act of Treason",1),1,add(keyword("haste"))).
target(("Act of Treason",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Act of Treason",1),1,slot(1),seize(turn)).
instruction(("Act of Treason",1),2,slot(1),untap).
instruction(("Act of Treason",1),3,slot(1),grant("haste")).

card("Act on Impulse").
legal("Act on Impulse").
mana_value("Act on Impulse",3).
cost_symbol("Act on Impulse",1,r).
identity("Act on Impulse",r).
printed("Act on Impulse",type(sorcery)).
printed("Act on Impulse",color(r)).
printed("Act on Impulse",ability(("Act on Impulse",1))).
ability(("Act on Impulse",1),spell).
instruction(("Act on Impulse",1),1,game,might(cards)).

card("Action News Crew").
printed_size("Action News Crew",2,2).
mana_value("Action News Crew",2).
cost_symbol("Action News Crew",1,w).
identity("Action News Crew",w).
printed("Action News Crew",type(creature)).
printed("Action News Crew",subtype(creature,"Human")).
printed("Action News Crew",subtype(creature,"Citizen")).
printed("Action News Crew",color(w)).
printed("Action News Crew",keyword("vigilance")).
printed("Action News Crew",ability(("Action News Crew",1))).
ability(("Action News Crew",1),activated).
cost(("Action News Crew",1),give(discard,1,filter(self,anything))).
restriction(("Action News Crew",1),elsewhere).

card("Activated Sleeper").
legal("Activated Sleeper").
printed_size("Activated Sleeper",0,0).
mana_value("Activated Sleeper",3).
cost_symbol("Activated Sleeper",1,b).
identity("Activated Sleeper",b).
printed("Activated Sleeper",type(creature)).
printed("Activated Sleeper",subtype(creature,"Phyrexian")).
printed("Activated Sleeper",subtype(creature,"Shapeshifter")).
printed("Activated Sleeper",color(b)).
printed("Activated Sleeper",keyword("flash")).
printed("Activated Sleeper",ability(("Activated Sleeper",1))).
ability(("Activated Sleeper",1),static).
on_entering(("Activated Sleeper",1)).
enters_as_copy(("Activated Sleeper",1),unknown).
copy_exception("Activated Sleeper",add(subtype(creature,"Phyrexian"))).
frail("Activated Sleeper").

card("Active Volcano").
legal("Active Volcano").
mana_value("Active Volcano",1).
cost_symbol("Active Volcano",1,r).
identity("Active Volcano",r).
printed("Active Volcano",type(instant)).
printed("Active Volcano",color(r)).
printed("Active Volcano",ability(("Active Volcano",1))).
ability(("Active Volcano",1),spell).
targeted(("Active Volcano",1)).
mode_target(("Active Volcano",1),1,permanent(filter(battlefield(everyone),color(u)))).
mode_target(("Active Volcano",1),2,permanent(filter(battlefield(everyone),subtype(land,"Island")))).
target(("Active Volcano",1),1,1,1,permanent(filter(battlefield(everyone),color(u)))).
target(("Active Volcano",1),1,1,1,permanent(filter(battlefield(everyone),subtype(land,"Island")))).
target_limit(("Active Volcano",1),1,modal).
instruction(("Active Volcano",1),1,slot(1),might(presence)).
instruction(("Active Volcano",1),1,game,might(cards)).

card("Ad Nauseam").
legal("Ad Nauseam").
mana_value("Ad Nauseam",5).
cost_symbol("Ad Nauseam",1,b).
cost_symbol("Ad Nauseam",2,b).
identity("Ad Nauseam",b).
printed("Ad Nauseam",type(instant)).
printed("Ad Nauseam",color(b)).
printed("Ad Nauseam",ability(("Ad Nauseam",1))).
ability(("Ad Nauseam",1),spell).
instruction(("Ad Nauseam",1),1,future,might(anything)).

card("Adagia, Windswept Bastion").
legal("Adagia, Windswept Bastion").
identity("Adagia, Windswept Bastion",w).
printed("Adagia, Windswept Bastion",type(land)).
printed("Adagia, Windswept Bastion",subtype(land,"Planet")).
printed("Adagia, Windswept Bastion",keyword("station")).
printed("Adagia, Windswept Bastion",ability(("Adagia, Windswept Bastion",1))).
ability(("Adagia, Windswept Bastion",1),static).
on_entering(("Adagia, Windswept Bastion",1)).
instruction(("Adagia, Windswept Bastion",1),1,self,tap).
printed("Adagia, Windswept Bastion",ability(("Adagia, Windswept Bastion",2))).
ability(("Adagia, Windswept Bastion",2),activated).
tap_cost(("Adagia, Windswept Bastion",2)).
adds(("Adagia, Windswept Bastion",2),mana(w,1)).
instruction(("Adagia, Windswept Bastion",2),1,game,might(mana)).
printed("Adagia, Windswept Bastion",ability(("Adagia, Windswept Bastion",3))).
ability(("Adagia, Windswept Bastion",3),activated).
cost(("Adagia, Windswept Bastion",3),give(tap,1,filter(except(battlefield(you),self),type(creature)))).
instruction(("Adagia, Windswept Bastion",3),1,self,might(counters)).
printed("Adagia, Windswept Bastion",ability(("Adagia, Windswept Bastion",4))).
ability(("Adagia, Windswept Bastion",4),static).
ability(("Adagia, Windswept Bastion",5),activated).
tap_cost(("Adagia, Windswept Bastion",5)).
targeted(("Adagia, Windswept Bastion",5)).
target(("Adagia, Windswept Bastion",5),1,1,1,permanent(filter(battlefield(you),either(type(artifact),type(enchantment))))).
instruction(("Adagia, Windswept Bastion",5),1,future,might(anything)).
continuous(("Adagia, Windswept Bastion",4),1,filter(self,anything),at_least(total(counters("charge"),filter(self,anything)),12)).
change(("Adagia, Windswept Bastion",4),1,add(ability(("Adagia, Windswept Bastion",5)))).

card("Adamant Will").
legal("Adamant Will").
mana_value("Adamant Will",2).
cost_symbol("Adamant Will",1,w).
identity("Adamant Will",w).
printed("Adamant Will",type(instant)).
printed("Adamant Will",color(w)).
printed("Adamant Will",ability(("Adamant Will",1))).
ability(("Adamant Will",1),spell).
targeted(("Adamant Will",1)).
lasting(("Adamant Will",1)).
continuous(("Adamant Will",1),1,filter(target,anything),always).
change(("Adamant Will",1),1,boost(2,2)).
change(("Adamant Will",1),1,add(keyword("indestructible"))).
target(("Adamant Will",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Adamant Will",1),1,slot(1),boost(2,2)).
instruction(("Adamant Will",1),1,slot(1),grant("indestructible")).

card("Adamaro, First to Desire").
legal("Adamaro, First to Desire").
printed_size("Adamaro, First to Desire",0,0).
mana_value("Adamaro, First to Desire",3).
cost_symbol("Adamaro, First to Desire",1,r).
cost_symbol("Adamaro, First to Desire",2,r).
identity("Adamaro, First to Desire",r).
printed("Adamaro, First to Desire",supertype(legendary)).
printed("Adamaro, First to Desire",type(creature)).
printed("Adamaro, First to Desire",subtype(creature,"Spirit")).
printed("Adamaro, First to Desire",color(r)).
printed("Adamaro, First to Desire",ability(("Adamaro, First to Desire",1))).
ability(("Adamaro, First to Desire",1),static).
unmodelled(("Adamaro, First to Desire",1),size,filter(self,anything)).
frail("Adamaro, First to Desire").

card("Adanto, the First Fort").
legal("Adanto, the First Fort").
mana_value("Adanto, the First Fort",1).
costless("Adanto, the First Fort").
identity("Adanto, the First Fort",w).
printed("Adanto, the First Fort",supertype(legendary)).
printed("Adanto, the First Fort",type(land)).
printed("Adanto, the First Fort",ability(("Adanto, the First Fort",1))).
ability(("Adanto, the First Fort",1),activated).
tap_cost(("Adanto, the First Fort",1)).
adds(("Adanto, the First Fort",1),mana(w,1)).
instruction(("Adanto, the First Fort",1),1,game,might(mana)).
printed("Adanto, the First Fort",ability(("Adanto, the First Fort",2))).
ability(("Adanto, the First Fort",2),activated).
tap_cost(("Adanto, the First Fort",2)).
instruction(("Adanto, the First Fort",2),1,game,might(newcomers)).
face_of("Adanto, the First Fort","Legion's Landing // Adanto, the First Fort",2).

card("Adanto Vanguard").
legal("Adanto Vanguard").
printed_size("Adanto Vanguard",1,1).
mana_value("Adanto Vanguard",2).
cost_symbol("Adanto Vanguard",1,w).
identity("Adanto Vanguard",w).
printed("Adanto Vanguard",type(creature)).
printed("Adanto Vanguard",subtype(creature,"Vampire")).
printed("Adanto Vanguard",subtype(creature,"Soldier")).
printed("Adanto Vanguard",color(w)).
printed("Adanto Vanguard",ability(("Adanto Vanguard",1))).
ability(("Adanto Vanguard",1),static).
continuous(("Adanto Vanguard",1),1,filter(self,anything),exists(filter(only(self,attacking),anything))).
change(("Adanto Vanguard",1),1,boost(2,0)).
printed("Adanto Vanguard",ability(("Adanto Vanguard",2))).
ability(("Adanto Vanguard",2),activated).
lasting(("Adanto Vanguard",2)).
on_source(("Adanto Vanguard",2)).
continuous(("Adanto Vanguard",2),1,filter(target,anything),always).
change(("Adanto Vanguard",2),1,add(keyword("indestructible"))).
cost(("Adanto Vanguard",2),pay("life",4)).
instruction(("Adanto Vanguard",2),1,self,grant("indestructible")).

card("Adaptive Armorer").
printed_size("Adaptive Armorer",4,3).
mana_value("Adaptive Armorer",4).
cost_symbol("Adaptive Armorer",1,w).
cost_symbol("Adaptive Armorer",2,w).
identity("Adaptive Armorer",w).
printed("Adaptive Armorer",type(creature)).
printed("Adaptive Armorer",subtype(creature,"Giant")).
printed("Adaptive Armorer",subtype(creature,"Warrior")).
printed("Adaptive Armorer",color(w)).
printed("Adaptive Armorer",keyword("vigilance")).
printed("Adaptive Armorer",ability(("Adaptive Armorer",1))).
ability(("Adaptive Armorer",1),triggered).
triggers(("Adaptive Armorer",1),enters(filter(self,anything))).
instruction(("Adaptive Armorer",1),1,future,might(anything)).

card("Adaptive Automaton").
legal("Adaptive Automaton").
printed_size("Adaptive Automaton",2,2).
mana_value("Adaptive Automaton",3).
printed("Adaptive Automaton",type(artifact)).
printed("Adaptive Automaton",type(creature)).
printed("Adaptive Automaton",subtype(creature,"Construct")).
choice("Adaptive Automaton",type,creature_types).
printed("Adaptive Automaton",ability(("Adaptive Automaton",1))).
ability(("Adaptive Automaton",1),static).
printed("Adaptive Automaton",ability(("Adaptive Automaton",2))).
ability(("Adaptive Automaton",2),static).
continuous(("Adaptive Automaton",2),1,filter(self,anything),always).
change(("Adaptive Automaton",2),1,add_chosen(type,subtypes(creature))).
printed("Adaptive Automaton",ability(("Adaptive Automaton",3))).
ability(("Adaptive Automaton",3),static).
continuous(("Adaptive Automaton",3),1,of_chosen(type,subtypes(creature),except(battlefield(you),self),type(creature)),always).
change(("Adaptive Automaton",3),1,boost(1,1)).

card("Adaptive Gemguard").
legal("Adaptive Gemguard").
printed_size("Adaptive Gemguard",3,3).
mana_value("Adaptive Gemguard",4).
cost_symbol("Adaptive Gemguard",1,w).
identity("Adaptive Gemguard",w).
printed("Adaptive Gemguard",type(artifact)).
printed("Adaptive Gemguard",type(creature)).
printed("Adaptive Gemguard",subtype(creature,"Gnome")).
printed("Adaptive Gemguard",color(w)).
printed("Adaptive Gemguard",ability(("Adaptive Gemguard",1))).
ability(("Adaptive Gemguard",1),activated).
cost(("Adaptive Gemguard",1),give(tap,2,filter(battlefield(you),either(type(artifact),type(creature))))).
instruction(("Adaptive Gemguard",1),1,self,put("+1/+1",1)).

card("Adaptive Omnitool").
legal("Adaptive Omnitool").
mana_value("Adaptive Omnitool",2).
printed("Adaptive Omnitool",type(artifact)).
printed("Adaptive Omnitool",subtype(artifact,"Equipment")).
printed("Adaptive Omnitool",keyword("equip")).
printed("Adaptive Omnitool",ability(("Adaptive Omnitool",1))).
ability(("Adaptive Omnitool",1),static).
continuous(("Adaptive Omnitool",1),1,filter(attached,anything),always).
change(("Adaptive Omnitool",1),1,boost(count(filter(battlefield(you),type(artifact))),count(filter(battlefield(you),type(artifact))))).
printed("Adaptive Omnitool",ability(("Adaptive Omnitool",2))).
ability(("Adaptive Omnitool",2),triggered).
printed("Adaptive Omnitool",ability(("Adaptive Omnitool",3))).
ability(("Adaptive Omnitool",3),activated).
targeted(("Adaptive Omnitool",3)).
target(("Adaptive Omnitool",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Adaptive Omnitool",3),1,slot(1),attach).

card("Adaptive Shimmerer").
legal("Adaptive Shimmerer").
printed_size("Adaptive Shimmerer",0,0).
mana_value("Adaptive Shimmerer",5).
printed("Adaptive Shimmerer",type(creature)).
printed("Adaptive Shimmerer",subtype(creature,"Insect")).
printed("Adaptive Shimmerer",keyword("flash")).
printed("Adaptive Shimmerer",ability(("Adaptive Shimmerer",1))).
ability(("Adaptive Shimmerer",1),static).
on_entering(("Adaptive Shimmerer",1)).
instruction(("Adaptive Shimmerer",1),1,self,put("+1/+1",3)).
frail("Adaptive Shimmerer").

card("Adaptive Snapjaw").
legal("Adaptive Snapjaw").
printed_size("Adaptive Snapjaw",6,2).
mana_value("Adaptive Snapjaw",5).
cost_symbol("Adaptive Snapjaw",1,g).
identity("Adaptive Snapjaw",g).
printed("Adaptive Snapjaw",type(creature)).
printed("Adaptive Snapjaw",subtype(creature,"Lizard")).
printed("Adaptive Snapjaw",subtype(creature,"Beast")).
printed("Adaptive Snapjaw",color(g)).
printed("Adaptive Snapjaw",keyword("evolve")).
may_trigger(keyword("evolve"),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(keyword("evolve"),1,self,might(counters)).

card("Adaptive Sporesinger").
legal("Adaptive Sporesinger").
printed_size("Adaptive Sporesinger",2,2).
mana_value("Adaptive Sporesinger",3).
cost_symbol("Adaptive Sporesinger",1,g).
identity("Adaptive Sporesinger",g).
printed("Adaptive Sporesinger",type(creature)).
printed("Adaptive Sporesinger",subtype(creature,"Phyrexian")).
printed("Adaptive Sporesinger",subtype(creature,"Druid")).
printed("Adaptive Sporesinger",color(g)).
printed("Adaptive Sporesinger",keyword("vigilance")).
printed("Adaptive Sporesinger",ability(("Adaptive Sporesinger",1))).
ability(("Adaptive Sporesinger",1),triggered).
lasting(("Adaptive Sporesinger",1)).
continuous(("Adaptive Sporesinger",1),1,filter(target,anything),always).
change(("Adaptive Sporesinger",1),1,boost(2,2)).
change(("Adaptive Sporesinger",1),1,add(keyword("vigilance"))).
triggers(("Adaptive Sporesinger",1),enters(filter(self,anything))).
mode_target(("Adaptive Sporesinger",1),1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Adaptive Sporesinger",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Adaptive Sporesinger",1),1,modal).
instruction(("Adaptive Sporesinger",1),1,slot(1),might(brief(size))).
instruction(("Adaptive Sporesinger",1),1,slot(1),might(brief(traits))).
instruction(("Adaptive Sporesinger",1),1,all,might(counters)).
instruction(("Adaptive Sporesinger",1),1,all,might(presence)).
instruction(("Adaptive Sporesinger",1),1,game,might(life)).

card("Adaptive Training Post").
legal("Adaptive Training Post").
mana_value("Adaptive Training Post",3).
cost_symbol("Adaptive Training Post",1,u).
identity("Adaptive Training Post",u).
printed("Adaptive Training Post",type(artifact)).
printed("Adaptive Training Post",color(u)).
printed("Adaptive Training Post",ability(("Adaptive Training Post",1))).
ability(("Adaptive Training Post",1),triggered).
triggers(("Adaptive Training Post",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
triggers_if(("Adaptive Training Post",1),unknown).
instruction(("Adaptive Training Post",1),1,all,might(counters)).
printed("Adaptive Training Post",ability(("Adaptive Training Post",2))).
ability(("Adaptive Training Post",2),activated).
cost(("Adaptive Training Post",2),remove("charge",3)).
instruction(("Adaptive Training Post",2),1,future,might(anything)).

card("Adarkar Sentinel").
legal("Adarkar Sentinel").
printed_size("Adarkar Sentinel",3,3).
mana_value("Adarkar Sentinel",5).
printed("Adarkar Sentinel",type(artifact)).
printed("Adarkar Sentinel",type(creature)).
printed("Adarkar Sentinel",subtype(creature,"Soldier")).
printed("Adarkar Sentinel",ability(("Adarkar Sentinel",1))).
ability(("Adarkar Sentinel",1),activated).
lasting(("Adarkar Sentinel",1)).
on_source(("Adarkar Sentinel",1)).
continuous(("Adarkar Sentinel",1),1,filter(target,anything),always).
change(("Adarkar Sentinel",1),1,boost(0,1)).
instruction(("Adarkar Sentinel",1),1,self,boost(0,1)).

card("Adarkar Unicorn").
legal("Adarkar Unicorn").
printed_size("Adarkar Unicorn",2,2).
mana_value("Adarkar Unicorn",3).
cost_symbol("Adarkar Unicorn",1,w).
cost_symbol("Adarkar Unicorn",2,w).
identity("Adarkar Unicorn",w).
identity("Adarkar Unicorn",u).
printed("Adarkar Unicorn",type(creature)).
printed("Adarkar Unicorn",subtype(creature,"Unicorn")).
printed("Adarkar Unicorn",color(w)).
printed("Adarkar Unicorn",ability(("Adarkar Unicorn",1))).
ability(("Adarkar Unicorn",1),activated).
tap_cost(("Adarkar Unicorn",1)).
adds(("Adarkar Unicorn",1),choose(mana(u,1),plus(mana(c,1),mana(u,1)))).
spending(("Adarkar Unicorn",1),only_to(other)).
instruction(("Adarkar Unicorn",1),1,game,might(mana)).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

card("Adarkar Valkyrie").
legal("Adarkar Valkyrie").
printed_size("Adarkar Valkyrie",4,5).
mana_value("Adarkar Valkyrie",6).
cost_symbol("Adarkar Valkyrie",1,w).
cost_symbol("Adarkar Valkyrie",2,w).
identity("Adarkar Valkyrie",w).
printed("Adarkar Valkyrie",supertype(snow)).
printed("Adarkar Valkyrie",type(creature)).
printed("Adarkar Valkyrie",subtype(creature,"Angel")).
printed("Adarkar Valkyrie",color(w)).
printed("Adarkar Valkyrie",keyword("flying")).
printed("Adarkar Valkyrie",keyword("vigilance")).
printed("Adarkar Valkyrie",ability(("Adarkar Valkyrie",1))).
ability(("Adarkar Valkyrie",1),activated).
tap_cost(("Adarkar Valkyrie",1)).
target(("Adarkar Valkyrie",1),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Adarkar Valkyrie",1),1,future,might(anything)).

card("Adarkar Wastes").
legal("Adarkar Wastes").
identity("Adarkar Wastes",w).
identity("Adarkar Wastes",u).
printed("Adarkar Wastes",type(land)).
printed("Adarkar Wastes",ability(("Adarkar Wastes",1))).
ability(("Adarkar Wastes",1),activated).
tap_cost(("Adarkar Wastes",1)).
adds(("Adarkar Wastes",1),mana(c,1)).
instruction(("Adarkar Wastes",1),1,game,might(mana)).
printed("Adarkar Wastes",ability(("Adarkar Wastes",2))).
ability(("Adarkar Wastes",2),activated).
tap_cost(("Adarkar Wastes",2)).
adds(("Adarkar Wastes",2),mana(or(w,u),1)).
instruction(("Adarkar Wastes",2),1,game,might(mana)).
instruction(("Adarkar Wastes",2),2,players(you),damage(1)).

card("Adarkar Windform").
legal("Adarkar Windform").
printed_size("Adarkar Windform",3,3).
mana_value("Adarkar Windform",5).
cost_symbol("Adarkar Windform",1,u).
identity("Adarkar Windform",u).
printed("Adarkar Windform",supertype(snow)).
printed("Adarkar Windform",type(creature)).
printed("Adarkar Windform",subtype(creature,"Illusion")).
printed("Adarkar Windform",color(u)).
printed("Adarkar Windform",keyword("flying")).
printed("Adarkar Windform",ability(("Adarkar Windform",1))).
ability(("Adarkar Windform",1),activated).
targeted(("Adarkar Windform",1)).
lasting(("Adarkar Windform",1)).
continuous(("Adarkar Windform",1),1,filter(target,anything),always).
change(("Adarkar Windform",1),1,remove(keyword("flying"))).
target(("Adarkar Windform",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Adarkar Windform",1),1,slot(1),begin(turn)).
instruction(("Adarkar Windform",1),1,slot(1),otherwise(brief(traits))).

card("Adder-Staff Boggart").
legal("Adder-Staff Boggart").
printed_size("Adder-Staff Boggart",2,1).
mana_value("Adder-Staff Boggart",2).
cost_symbol("Adder-Staff Boggart",1,r).
identity("Adder-Staff Boggart",r).
printed("Adder-Staff Boggart",type(creature)).
printed("Adder-Staff Boggart",subtype(creature,"Goblin")).
printed("Adder-Staff Boggart",subtype(creature,"Warrior")).
printed("Adder-Staff Boggart",color(r)).
printed("Adder-Staff Boggart",ability(("Adder-Staff Boggart",1))).
ability(("Adder-Staff Boggart",1),triggered).
triggers(("Adder-Staff Boggart",1),enters(filter(self,anything))).
instruction(("Adder-Staff Boggart",1),1,self,might(counters)).

card("Additive Evolution").
mana_value("Additive Evolution",5).
cost_symbol("Additive Evolution",1,g).
cost_symbol("Additive Evolution",2,g).
identity("Additive Evolution",g).
printed("Additive Evolution",type(enchantment)).
printed("Additive Evolution",color(g)).
printed("Additive Evolution",ability(("Additive Evolution",1))).
ability(("Additive Evolution",1),triggered).
triggers(("Additive Evolution",1),enters(filter(self,anything))).
instruction(("Additive Evolution",1),1,game,might(newcomers)).
instruction(("Additive Evolution",1),2,self,put("+1/+1",3)).
printed("Additive Evolution",ability(("Additive Evolution",2))).
ability(("Additive Evolution",2),triggered).
targeted(("Additive Evolution",2)).
lasting(("Additive Evolution",2)).
continuous(("Additive Evolution",2),1,filter(target,anything),always).
change(("Additive Evolution",2),1,add(keyword("vigilance"))).
may_trigger(("Additive Evolution",2),turn_ends(you)).
target(("Additive Evolution",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Additive Evolution",2),1,slot(1),put("+1/+1",1)).
instruction(("Additive Evolution",2),2,slot(1),grant("vigilance")).

card("Addle").
legal("Addle").
mana_value("Addle",2).
cost_symbol("Addle",1,b).
identity("Addle",b).
printed("Addle",type(sorcery)).
printed("Addle",color(b)).
printed("Addle",ability(("Addle",1))).
ability(("Addle",1),spell).
targeted(("Addle",1)).
target(("Addle",1),1,1,1,player(everyone)).
instruction(("Addle",1),1,game,might(cards)).

card("Adelbert Steiner").
legal("Adelbert Steiner").
printed_size("Adelbert Steiner",2,1).
mana_value("Adelbert Steiner",2).
cost_symbol("Adelbert Steiner",1,w).
identity("Adelbert Steiner",w).
printed("Adelbert Steiner",supertype(legendary)).
printed("Adelbert Steiner",type(creature)).
printed("Adelbert Steiner",subtype(creature,"Human")).
printed("Adelbert Steiner",subtype(creature,"Knight")).
printed("Adelbert Steiner",color(w)).
printed("Adelbert Steiner",keyword("lifelink")).
printed("Adelbert Steiner",ability(("Adelbert Steiner",1))).
ability(("Adelbert Steiner",1),static).
continuous(("Adelbert Steiner",1),1,filter(self,anything),always).
change(("Adelbert Steiner",1),1,boost(count(filter(battlefield(you),subtype(artifact,"Equipment"))),count(filter(battlefield(you),subtype(artifact,"Equipment"))))).

card("Adeline, Resplendent Cathar").
legal("Adeline, Resplendent Cathar").
printed_size("Adeline, Resplendent Cathar",0,4).
mana_value("Adeline, Resplendent Cathar",3).
cost_symbol("Adeline, Resplendent Cathar",1,w).
cost_symbol("Adeline, Resplendent Cathar",2,w).
identity("Adeline, Resplendent Cathar",w).
printed("Adeline, Resplendent Cathar",supertype(legendary)).
printed("Adeline, Resplendent Cathar",type(creature)).
printed("Adeline, Resplendent Cathar",subtype(creature,"Human")).
printed("Adeline, Resplendent Cathar",subtype(creature,"Knight")).
printed("Adeline, Resplendent Cathar",color(w)).
printed("Adeline, Resplendent Cathar",keyword("vigilance")).
printed("Adeline, Resplendent Cathar",ability(("Adeline, Resplendent Cathar",1))).
ability(("Adeline, Resplendent Cathar",1),static).
continuous(("Adeline, Resplendent Cathar",1),1,filter(self,anything),always).
change(("Adeline, Resplendent Cathar",1),1,define_size(count(filter(battlefield(you),type(creature))),same)).
printed("Adeline, Resplendent Cathar",ability(("Adeline, Resplendent Cathar",2))).
ability(("Adeline, Resplendent Cathar",2),triggered).

card("Adeliz, the Cinder Wind").
legal("Adeliz, the Cinder Wind").
printed_size("Adeliz, the Cinder Wind",2,2).
mana_value("Adeliz, the Cinder Wind",3).
cost_symbol("Adeliz, the Cinder Wind",1,u).
cost_symbol("Adeliz, the Cinder Wind",2,r).
identity("Adeliz, the Cinder Wind",u).
identity("Adeliz, the Cinder Wind",r).
printed("Adeliz, the Cinder Wind",supertype(legendary)).
printed("Adeliz, the Cinder Wind",type(creature)).
printed("Adeliz, the Cinder Wind",subtype(creature,"Human")).
printed("Adeliz, the Cinder Wind",subtype(creature,"Wizard")).
printed("Adeliz, the Cinder Wind",color(u)).
printed("Adeliz, the Cinder Wind",color(r)).
printed("Adeliz, the Cinder Wind",keyword("flying")).
printed("Adeliz, the Cinder Wind",keyword("haste")).
printed("Adeliz, the Cinder Wind",ability(("Adeliz, the Cinder Wind",1))).
ability(("Adeliz, the Cinder Wind",1),triggered).
lasting(("Adeliz, the Cinder Wind",1)).
continuous(("Adeliz, the Cinder Wind",1),1,filter(battlefield(you),subtype(creature,"Wizard")),always).
change(("Adeliz, the Cinder Wind",1),1,boost(1,1)).
triggers(("Adeliz, the Cinder Wind",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Adeliz, the Cinder Wind",1),1,each(filter(battlefield(you),subtype(creature,"Wizard"))),boost(1,1)).

card("Adept Watershaper").
printed_size("Adept Watershaper",3,4).
mana_value("Adept Watershaper",3).
cost_symbol("Adept Watershaper",1,w).
identity("Adept Watershaper",w).
printed("Adept Watershaper",type(creature)).
printed("Adept Watershaper",subtype(creature,"Merfolk")).
printed("Adept Watershaper",subtype(creature,"Cleric")).
printed("Adept Watershaper",color(w)).
printed("Adept Watershaper",ability(("Adept Watershaper",1))).
ability(("Adept Watershaper",1),static).
continuous(("Adept Watershaper",1),1,filter(only(except(battlefield(you),self),tapped),type(creature)),always).
change(("Adept Watershaper",1),1,add(keyword("indestructible"))).

card("Adéwalé, Breaker of Chains").
legal("Adéwalé, Breaker of Chains").
printed_size("Adéwalé, Breaker of Chains",4,1).
mana_value("Adéwalé, Breaker of Chains",3).
cost_symbol("Adéwalé, Breaker of Chains",1,u).
cost_symbol("Adéwalé, Breaker of Chains",2,b).
identity("Adéwalé, Breaker of Chains",u).
identity("Adéwalé, Breaker of Chains",b).
printed("Adéwalé, Breaker of Chains",supertype(legendary)).
printed("Adéwalé, Breaker of Chains",type(creature)).
printed("Adéwalé, Breaker of Chains",subtype(creature,"Human")).
printed("Adéwalé, Breaker of Chains",subtype(creature,"Assassin")).
printed("Adéwalé, Breaker of Chains",subtype(creature,"Pirate")).
printed("Adéwalé, Breaker of Chains",color(u)).
printed("Adéwalé, Breaker of Chains",color(b)).
printed("Adéwalé, Breaker of Chains",ability(("Adéwalé, Breaker of Chains",1))).
ability(("Adéwalé, Breaker of Chains",1),triggered).
triggers(("Adéwalé, Breaker of Chains",1),enters(filter(self,anything))).
instruction(("Adéwalé, Breaker of Chains",1),1,game,might(cards)).
printed("Adéwalé, Breaker of Chains",ability(("Adéwalé, Breaker of Chains",2))).
ability(("Adéwalé, Breaker of Chains",2),triggered).

card("Adherent of Hope").
legal("Adherent of Hope").
printed_size("Adherent of Hope",2,1).
mana_value("Adherent of Hope",2).
cost_symbol("Adherent of Hope",1,w).
identity("Adherent of Hope",w).
printed("Adherent of Hope",type(creature)).
printed("Adherent of Hope",subtype(creature,"Human")).
printed("Adherent of Hope",subtype(creature,"Soldier")).
printed("Adherent of Hope",color(w)).
printed("Adherent of Hope",ability(("Adherent of Hope",1))).
ability(("Adherent of Hope",1),triggered).
may_trigger(("Adherent of Hope",1),turn_ends(you)).
triggers_if(("Adherent of Hope",1),exists(filter(battlefield(you),both(subtype(planeswalker,"Basri"),type(planeswalker))))).
instruction(("Adherent of Hope",1),1,self,put("+1/+1",1)).

card("Adherent's Heirloom").
mana_value("Adherent's Heirloom",3).
printed("Adherent's Heirloom",type(artifact)).
printed("Adherent's Heirloom",ability(("Adherent's Heirloom",1))).
ability(("Adherent's Heirloom",1),triggered).
triggers(("Adherent's Heirloom",1),enters(filter(self,anything))).
instruction(("Adherent's Heirloom",1),1,game,might(cards)).
printed("Adherent's Heirloom",ability(("Adherent's Heirloom",2))).
ability(("Adherent's Heirloom",2),activated).
tap_cost(("Adherent's Heirloom",2)).
adds(("Adherent's Heirloom",2),mana(any_color,1)).
spending(("Adherent's Heirloom",2),only_to(cast(type(creature)))).
instruction(("Adherent's Heirloom",2),1,game,might(mana)).

card("Adipose Offspring").
legal("Adipose Offspring").
printed_size("Adipose Offspring",2,2).
mana_value("Adipose Offspring",4).
cost_symbol("Adipose Offspring",1,w).
identity("Adipose Offspring",w).
printed("Adipose Offspring",type(creature)).
printed("Adipose Offspring",subtype(creature,"Alien")).
printed("Adipose Offspring",color(w)).
printed("Adipose Offspring",keyword("emerge")).
printed("Adipose Offspring",ability(("Adipose Offspring",1))).
ability(("Adipose Offspring",1),triggered).
triggers(("Adipose Offspring",1),enters(filter(self,anything))).
instruction(("Adipose Offspring",1),1,game,might(newcomers)).

card("Admiral Beckett Brass").
legal("Admiral Beckett Brass").
printed_size("Admiral Beckett Brass",3,3).
mana_value("Admiral Beckett Brass",4).
cost_symbol("Admiral Beckett Brass",1,u).
cost_symbol("Admiral Beckett Brass",2,b).
cost_symbol("Admiral Beckett Brass",3,r).
identity("Admiral Beckett Brass",u).
identity("Admiral Beckett Brass",b).
identity("Admiral Beckett Brass",r).
printed("Admiral Beckett Brass",supertype(legendary)).
printed("Admiral Beckett Brass",type(creature)).
printed("Admiral Beckett Brass",subtype(creature,"Human")).
printed("Admiral Beckett Brass",subtype(creature,"Pirate")).
printed("Admiral Beckett Brass",color(u)).
printed("Admiral Beckett Brass",color(b)).
printed("Admiral Beckett Brass",color(r)).
printed("Admiral Beckett Brass",ability(("Admiral Beckett Brass",1))).
ability(("Admiral Beckett Brass",1),static).
continuous(("Admiral Beckett Brass",1),1,filter(except(battlefield(you),self),subtype(creature,"Pirate")),always).
change(("Admiral Beckett Brass",1),1,boost(1,1)).
printed("Admiral Beckett Brass",ability(("Admiral Beckett Brass",2))).
ability(("Admiral Beckett Brass",2),triggered).
targeted(("Admiral Beckett Brass",2)).
lasting(("Admiral Beckett Brass",2)).
continuous(("Admiral Beckett Brass",2),1,filter(target,anything),always).
change(("Admiral Beckett Brass",2),1,take_control).
may_trigger(("Admiral Beckett Brass",2),turn_ends(you)).
target(("Admiral Beckett Brass",2),1,1,1,roughly(permanent(filter(battlefield(everyone),non(type(land)))))).
instruction(("Admiral Beckett Brass",2),1,slot(1),might(control)).

card("Admiral Brass, Unsinkable").
legal("Admiral Brass, Unsinkable").
printed_size("Admiral Brass, Unsinkable",3,3).
mana_value("Admiral Brass, Unsinkable",5).
cost_symbol("Admiral Brass, Unsinkable",1,u).
cost_symbol("Admiral Brass, Unsinkable",2,b).
cost_symbol("Admiral Brass, Unsinkable",3,r).
identity("Admiral Brass, Unsinkable",u).
identity("Admiral Brass, Unsinkable",b).
identity("Admiral Brass, Unsinkable",r).
printed("Admiral Brass, Unsinkable",supertype(legendary)).
printed("Admiral Brass, Unsinkable",type(creature)).
printed("Admiral Brass, Unsinkable",subtype(creature,"Human")).
printed("Admiral Brass, Unsinkable",subtype(creature,"Pirate")).
printed("Admiral Brass, Unsinkable",color(u)).
printed("Admiral Brass, Unsinkable",color(b)).
printed("Admiral Brass, Unsinkable",color(r)).
printed("Admiral Brass, Unsinkable",ability(("Admiral Brass, Unsinkable",1))).
ability(("Admiral Brass, Unsinkable",1),triggered).
triggers(("Admiral Brass, Unsinkable",1),enters(filter(self,anything))).
instruction(("Admiral Brass, Unsinkable",1),1,game,might(cards)).
printed("Admiral Brass, Unsinkable",ability(("Admiral Brass, Unsinkable",2))).
ability(("Admiral Brass, Unsinkable",2),triggered).
targeted(("Admiral Brass, Unsinkable",2)).
lasting(("Admiral Brass, Unsinkable",2)).
continuous(("Admiral Brass, Unsinkable",2),1,filter(target,anything),always).
change(("Admiral Brass, Unsinkable",2),1,set_size(4,4)).
change(("Admiral Brass, Unsinkable",2),1,add(keyword("haste"))).
may_trigger(("Admiral Brass, Unsinkable",2),turn_ends(you)).
target(("Admiral Brass, Unsinkable",2),1,1,1,card(filter(graveyard(you),both(subtype(creature,"Pirate"),type(creature))))).
instruction(("Admiral Brass, Unsinkable",2),1,future,might(anything)).

card("Admiral's Order").
legal("Admiral's Order").
mana_value("Admiral's Order",3).
cost_symbol("Admiral's Order",1,u).
cost_symbol("Admiral's Order",2,u).
identity("Admiral's Order",u).
printed("Admiral's Order",type(instant)).
printed("Admiral's Order",color(u)).
printed("Admiral's Order",ability(("Admiral's Order",1))).
ability(("Admiral's Order",1),spell).
targeted(("Admiral's Order",1)).
target(("Admiral's Order",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Admiral's Order",1),1,slot(1),cancel).

card("Admonition Angel").
legal("Admonition Angel").
printed_size("Admonition Angel",6,6).
mana_value("Admonition Angel",6).
cost_symbol("Admonition Angel",1,w).
cost_symbol("Admonition Angel",2,w).
cost_symbol("Admonition Angel",3,w).
identity("Admonition Angel",w).
printed("Admonition Angel",type(creature)).
printed("Admonition Angel",subtype(creature,"Angel")).
printed("Admonition Angel",color(w)).
printed("Admonition Angel",keyword("flying")).
printed("Admonition Angel",ability(("Admonition Angel",1))).
ability(("Admonition Angel",1),triggered).
targeted(("Admonition Angel",1)).
triggers(("Admonition Angel",1),enters(filter(battlefield(you),type(land)))).
target(("Admonition Angel",1),1,1,1,permanent(filter(except(battlefield(everyone),self),non(type(land))))).
instruction(("Admonition Angel",1),1,slot(1),might(presence)).
instruction(("Admonition Angel",1),1,game,might(cards)).
printed("Admonition Angel",ability(("Admonition Angel",2))).
ability(("Admonition Angel",2),triggered).
triggers(("Admonition Angel",2),leaves(filter(self,anything))).
instruction(("Admonition Angel",2),1,future,might(anything)).

card("Adorable Kitten").
printed_size("Adorable Kitten",1,1).
mana_value("Adorable Kitten",1).
cost_symbol("Adorable Kitten",1,w).
identity("Adorable Kitten",w).
printed("Adorable Kitten",type(creature)).
printed("Adorable Kitten",subtype(creature,"Cat")).
printed("Adorable Kitten",color(w)).
printed("Adorable Kitten",ability(("Adorable Kitten",1))).
ability(("Adorable Kitten",1),triggered).
triggers(("Adorable Kitten",1),enters(filter(self,anything))).
instruction(("Adorable Kitten",1),1,game,might(life)).

card("Adorned Crocodile").
legal("Adorned Crocodile").
printed_size("Adorned Crocodile",5,3).
mana_value("Adorned Crocodile",5).
cost_symbol("Adorned Crocodile",1,b).
identity("Adorned Crocodile",b).
printed("Adorned Crocodile",type(creature)).
printed("Adorned Crocodile",subtype(creature,"Crocodile")).
printed("Adorned Crocodile",color(b)).
printed("Adorned Crocodile",ability(("Adorned Crocodile",1))).
ability(("Adorned Crocodile",1),triggered).
triggers(("Adorned Crocodile",1),dies(filter(self,anything))).
instruction(("Adorned Crocodile",1),1,game,might(newcomers)).
printed("Adorned Crocodile",ability(("Adorned Crocodile",2))).
ability(("Adorned Crocodile",2),activated).
targeted(("Adorned Crocodile",2)).
cost(("Adorned Crocodile",2),give(exile,1,filter(self,anything))).
restriction(("Adorned Crocodile",2),elsewhere).

card("Adorned Pouncer").
legal("Adorned Pouncer").
printed_size("Adorned Pouncer",1,1).
mana_value("Adorned Pouncer",2).
cost_symbol("Adorned Pouncer",1,w).
identity("Adorned Pouncer",w).
printed("Adorned Pouncer",type(creature)).
printed("Adorned Pouncer",subtype(creature,"Cat")).
printed("Adorned Pouncer",color(w)).
printed("Adorned Pouncer",keyword("double strike")).
printed("Adorned Pouncer",keyword("eternalize")).

card("Adorned Pouncer Token").
true_name("Adorned Pouncer Token","Adorned Pouncer").
token_card("Adorned Pouncer Token").
printed_size("Adorned Pouncer Token",4,4).
printed("Adorned Pouncer Token",type(creature)).
printed("Adorned Pouncer Token",subtype(creature,"Zombie")).
printed("Adorned Pouncer Token",subtype(creature,"Cat")).
printed("Adorned Pouncer Token",color(b)).
printed("Adorned Pouncer Token",keyword("double strike")).

card("Adrenaline Jockey").
legal("Adrenaline Jockey").
printed_size("Adrenaline Jockey",3,3).
mana_value("Adrenaline Jockey",3).
cost_symbol("Adrenaline Jockey",1,r).
identity("Adrenaline Jockey",r).
printed("Adrenaline Jockey",type(creature)).
printed("Adrenaline Jockey",subtype(creature,"Minotaur")).
printed("Adrenaline Jockey",subtype(creature,"Pilot")).
printed("Adrenaline Jockey",color(r)).
printed("Adrenaline Jockey",ability(("Adrenaline Jockey",1))).
ability(("Adrenaline Jockey",1),triggered).
triggers(("Adrenaline Jockey",1),cast(everyone,filter(self,anything))).
triggers_if(("Adrenaline Jockey",1),unknown).
instruction(("Adrenaline Jockey",1),1,all,might(damage)).
instruction(("Adrenaline Jockey",1),1,game,might(life)).
printed("Adrenaline Jockey",ability(("Adrenaline Jockey",2))).
ability(("Adrenaline Jockey",2),triggered).
may_trigger(("Adrenaline Jockey",2),activated).
instruction(("Adrenaline Jockey",2),1,self,put("+1/+1",1)).

card("Adrestia").
legal("Adrestia").
printed_size("Adrestia",4,3).
mana_value("Adrestia",3).
printed("Adrestia",supertype(legendary)).
printed("Adrestia",type(artifact)).
printed("Adrestia",subtype(artifact,"Vehicle")).
printed("Adrestia",keyword("islandwalk")).
printed("Adrestia",keyword("crew")).
printed("Adrestia",ability(("Adrestia",1))).
ability(("Adrestia",1),triggered).
lasting(("Adrestia",1)).
on_source(("Adrestia",1)).
continuous(("Adrestia",1),1,filter(target,anything),always).
change(("Adrestia",1),1,add(subtype(creature,"Assassin"))).
printed("Adrestia",ability(("Adrestia",2))).
ability(("Adrestia",2),activated).
lasting(("Adrestia",2)).
on_source(("Adrestia",2)).
continuous(("Adrestia",2),1,filter(target,anything),always).
change(("Adrestia",2),1,add(type(artifact))).
change(("Adrestia",2),1,add(type(creature))).
cost(("Adrestia",2),crew(1,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Adrestia",2),1,self,begin(turn)).
instruction(("Adrestia",2),1,self,otherwise(brief(traits))).
instruction(("Adrestia",2),1,self,otherwise(brief(size))).
instruction(("Adrestia",2),1,self,otherwise(presence)).
instruction(("Adrestia",2),1,self,otherwise(counters)).

card("Adriana, Captain of the Guard").
legal("Adriana, Captain of the Guard").
printed_size("Adriana, Captain of the Guard",4,4).
mana_value("Adriana, Captain of the Guard",5).
cost_symbol("Adriana, Captain of the Guard",1,r).
cost_symbol("Adriana, Captain of the Guard",2,w).
identity("Adriana, Captain of the Guard",w).
identity("Adriana, Captain of the Guard",r).
printed("Adriana, Captain of the Guard",supertype(legendary)).
printed("Adriana, Captain of the Guard",type(creature)).
printed("Adriana, Captain of the Guard",subtype(creature,"Human")).
printed("Adriana, Captain of the Guard",subtype(creature,"Knight")).
printed("Adriana, Captain of the Guard",color(w)).
printed("Adriana, Captain of the Guard",color(r)).
printed("Adriana, Captain of the Guard",keyword("melee")).
printed("Adriana, Captain of the Guard",ability(("Adriana, Captain of the Guard",1))).
ability(("Adriana, Captain of the Guard",1),static).
continuous(("Adriana, Captain of the Guard",1),1,filter(except(battlefield(you),self),type(creature)),always).
change(("Adriana, Captain of the Guard",1),1,add(keyword("melee"))).

card("Adriana's Valor").
legal("Adriana's Valor").
identity("Adriana's Valor",w).
printed("Adriana's Valor",type(conspiracy)).
printed("Adriana's Valor",keyword("hidden agenda")).
printed("Adriana's Valor",ability(("Adriana's Valor",1))).
ability(("Adriana's Valor",1),triggered).
lasting(("Adriana's Valor",1)).
continuous(("Adriana's Valor",1),1,filter(target,anything),always).
change(("Adriana's Valor",1),1,add(keyword("indestructible"))).

card("Adric, Mathematical Genius").
legal("Adric, Mathematical Genius").
printed_size("Adric, Mathematical Genius",1,1).
mana_value("Adric, Mathematical Genius",2).
cost_symbol("Adric, Mathematical Genius",1,u).
identity("Adric, Mathematical Genius",u).
printed("Adric, Mathematical Genius",supertype(legendary)).
printed("Adric, Mathematical Genius",type(creature)).
printed("Adric, Mathematical Genius",subtype(creature,"Human")).
printed("Adric, Mathematical Genius",subtype(creature,"Artificer")).
printed("Adric, Mathematical Genius",color(u)).
printed("Adric, Mathematical Genius",keyword("doctor's companion")).
printed("Adric, Mathematical Genius",ability(("Adric, Mathematical Genius",1))).
ability(("Adric, Mathematical Genius",1),activated).
tap_cost(("Adric, Mathematical Genius",1)).
targeted(("Adric, Mathematical Genius",1)).
target(("Adric, Mathematical Genius",1),1,1,1,ability(you,activated)).
target(("Adric, Mathematical Genius",1),1,1,1,ability(you,triggered)).
instruction(("Adric, Mathematical Genius",1),1,future,might(anything)).
printed("Adric, Mathematical Genius",ability(("Adric, Mathematical Genius",2))).
ability(("Adric, Mathematical Genius",2),activated).
targeted(("Adric, Mathematical Genius",2)).
cost(("Adric, Mathematical Genius",2),give(sacrifice,1,filter(self,anything))).
target(("Adric, Mathematical Genius",2),1,1,1,ability(everyone,activated)).
target(("Adric, Mathematical Genius",2),1,1,1,ability(everyone,triggered)).
instruction(("Adric, Mathematical Genius",2),1,slot(1),cancel).

card("Adrix and Nev, Twincasters").
legal("Adrix and Nev, Twincasters").
printed_size("Adrix and Nev, Twincasters",2,2).
mana_value("Adrix and Nev, Twincasters",4).
cost_symbol("Adrix and Nev, Twincasters",1,g).
cost_symbol("Adrix and Nev, Twincasters",2,u).
identity("Adrix and Nev, Twincasters",u).
identity("Adrix and Nev, Twincasters",g).
printed("Adrix and Nev, Twincasters",supertype(legendary)).
printed("Adrix and Nev, Twincasters",type(creature)).
printed("Adrix and Nev, Twincasters",subtype(creature,"Merfolk")).
printed("Adrix and Nev, Twincasters",subtype(creature,"Wizard")).
printed("Adrix and Nev, Twincasters",color(u)).
printed("Adrix and Nev, Twincasters",color(g)).
printed("Adrix and Nev, Twincasters",keyword("ward")).
printed("Adrix and Nev, Twincasters",ability(("Adrix and Nev, Twincasters",1))).
ability(("Adrix and Nev, Twincasters",1),static).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Adult Gold Dragon").
legal("Adult Gold Dragon").
printed_size("Adult Gold Dragon",4,3).
mana_value("Adult Gold Dragon",5).
cost_symbol("Adult Gold Dragon",1,r).
cost_symbol("Adult Gold Dragon",2,w).
identity("Adult Gold Dragon",w).
identity("Adult Gold Dragon",r).
printed("Adult Gold Dragon",type(creature)).
printed("Adult Gold Dragon",subtype(creature,"Dragon")).
printed("Adult Gold Dragon",color(w)).
printed("Adult Gold Dragon",color(r)).
printed("Adult Gold Dragon",keyword("flying")).
printed("Adult Gold Dragon",keyword("lifelink")).
printed("Adult Gold Dragon",keyword("haste")).

card("Adun Oakenshield").
legal("Adun Oakenshield").
printed_size("Adun Oakenshield",1,2).
mana_value("Adun Oakenshield",3).
cost_symbol("Adun Oakenshield",1,b).
cost_symbol("Adun Oakenshield",2,r).
cost_symbol("Adun Oakenshield",3,g).
identity("Adun Oakenshield",b).
identity("Adun Oakenshield",r).
identity("Adun Oakenshield",g).
printed("Adun Oakenshield",supertype(legendary)).
printed("Adun Oakenshield",type(creature)).
printed("Adun Oakenshield",subtype(creature,"Human")).
printed("Adun Oakenshield",subtype(creature,"Knight")).
printed("Adun Oakenshield",color(b)).
printed("Adun Oakenshield",color(r)).
printed("Adun Oakenshield",color(g)).
printed("Adun Oakenshield",ability(("Adun Oakenshield",1))).
ability(("Adun Oakenshield",1),activated).
tap_cost(("Adun Oakenshield",1)).
targeted(("Adun Oakenshield",1)).
target(("Adun Oakenshield",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Adun Oakenshield",1),1,slot(1),might(presence)).
instruction(("Adun Oakenshield",1),1,game,might(cards)).

card("Advance Scout").
legal("Advance Scout").
printed_size("Advance Scout",1,1).
mana_value("Advance Scout",2).
cost_symbol("Advance Scout",1,w).
identity("Advance Scout",w).
printed("Advance Scout",type(creature)).
printed("Advance Scout",subtype(creature,"Human")).
printed("Advance Scout",subtype(creature,"Soldier")).
printed("Advance Scout",subtype(creature,"Scout")).
printed("Advance Scout",color(w)).
printed("Advance Scout",keyword("first strike")).
printed("Advance Scout",ability(("Advance Scout",1))).
ability(("Advance Scout",1),activated).
targeted(("Advance Scout",1)).
lasting(("Advance Scout",1)).
continuous(("Advance Scout",1),1,filter(target,anything),always).
change(("Advance Scout",1),1,add(keyword("first strike"))).
target(("Advance Scout",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Advance Scout",1),1,slot(1),grant("first strike")).

card("Advanced Floral Invocations").
mana_value("Advanced Floral Invocations",1).
cost_symbol("Advanced Floral Invocations",1,b).
cost_symbol("Advanced Floral Invocations",1,g).
identity("Advanced Floral Invocations",b).
identity("Advanced Floral Invocations",g).
printed("Advanced Floral Invocations",type(enchantment)).
printed("Advanced Floral Invocations",subtype(enchantment,"Class")).
printed("Advanced Floral Invocations",color(b)).
printed("Advanced Floral Invocations",color(g)).
printed("Advanced Floral Invocations",ability(("Advanced Floral Invocations",1))).
ability(("Advanced Floral Invocations",1),triggered).
triggers(("Advanced Floral Invocations",1),enters(filter(battlefield(you),type(land)))).
instruction(("Advanced Floral Invocations",1),1,game,might(cards)).
printed("Advanced Floral Invocations",ability(("Advanced Floral Invocations",2))).
ability(("Advanced Floral Invocations",2),activated).
instruction(("Advanced Floral Invocations",2),1,future,might(anything)).
printed("Advanced Floral Invocations",ability(("Advanced Floral Invocations",3))).
ability(("Advanced Floral Invocations",3),static).
ability(("Advanced Floral Invocations",6),triggered).
lasting(("Advanced Floral Invocations",6)).
unmodelled(("Advanced Floral Invocations",6),size,filter(elsewhere(everyone),type(creature))).
triggers(("Advanced Floral Invocations",6),enters(filter(battlefield(you),type(land)))).
continuous(("Advanced Floral Invocations",3),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),2)).
change(("Advanced Floral Invocations",3),1,add(ability(("Advanced Floral Invocations",6)))).
printed("Advanced Floral Invocations",ability(("Advanced Floral Invocations",4))).
ability(("Advanced Floral Invocations",4),activated).
instruction(("Advanced Floral Invocations",4),1,future,might(anything)).
printed("Advanced Floral Invocations",ability(("Advanced Floral Invocations",5))).
ability(("Advanced Floral Invocations",5),static).
governs(("Advanced Floral Invocations",5),unread(entering_counters),all,always).

card("Advanced Hoverguard").
legal("Advanced Hoverguard").
printed_size("Advanced Hoverguard",2,2).
mana_value("Advanced Hoverguard",4).
cost_symbol("Advanced Hoverguard",1,u).
identity("Advanced Hoverguard",u).
printed("Advanced Hoverguard",type(creature)).
printed("Advanced Hoverguard",subtype(creature,"Drone")).
printed("Advanced Hoverguard",color(u)).
printed("Advanced Hoverguard",keyword("flying")).
printed("Advanced Hoverguard",ability(("Advanced Hoverguard",1))).
ability(("Advanced Hoverguard",1),activated).
lasting(("Advanced Hoverguard",1)).
on_source(("Advanced Hoverguard",1)).
continuous(("Advanced Hoverguard",1),1,filter(target,anything),always).
change(("Advanced Hoverguard",1),1,add(keyword("shroud"))).
instruction(("Advanced Hoverguard",1),1,self,grant("shroud")).

card("Advanced Reconstruction").
mana_value("Advanced Reconstruction",4).
cost_symbol("Advanced Reconstruction",1,r).
identity("Advanced Reconstruction",r).
printed("Advanced Reconstruction",type(enchantment)).
printed("Advanced Reconstruction",subtype(enchantment,"Class")).
printed("Advanced Reconstruction",color(r)).
printed("Advanced Reconstruction",ability(("Advanced Reconstruction",1))).
ability(("Advanced Reconstruction",1),triggered).
may_trigger(("Advanced Reconstruction",1),turn_begins(you)).
instruction(("Advanced Reconstruction",1),1,game,might(cards)).
printed("Advanced Reconstruction",ability(("Advanced Reconstruction",2))).
ability(("Advanced Reconstruction",2),activated).
instruction(("Advanced Reconstruction",2),1,future,might(anything)).
printed("Advanced Reconstruction",ability(("Advanced Reconstruction",3))).
ability(("Advanced Reconstruction",3),static).
ability(("Advanced Reconstruction",6),triggered).
may_trigger(("Advanced Reconstruction",6),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Advanced Reconstruction",6),cards).
instruction(("Advanced Reconstruction",6),1,players(opponents),damage(2)).
continuous(("Advanced Reconstruction",3),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),2)).
change(("Advanced Reconstruction",3),1,add(ability(("Advanced Reconstruction",6)))).
printed("Advanced Reconstruction",ability(("Advanced Reconstruction",4))).
ability(("Advanced Reconstruction",4),activated).
instruction(("Advanced Reconstruction",4),1,future,might(anything)).
printed("Advanced Reconstruction",ability(("Advanced Reconstruction",5))).
ability(("Advanced Reconstruction",5),static).

card("Advanced Stitchwing").
legal("Advanced Stitchwing").
printed_size("Advanced Stitchwing",3,4).
mana_value("Advanced Stitchwing",5).
cost_symbol("Advanced Stitchwing",1,u).
cost_symbol("Advanced Stitchwing",2,u).
identity("Advanced Stitchwing",u).
printed("Advanced Stitchwing",type(creature)).
printed("Advanced Stitchwing",subtype(creature,"Zombie")).
printed("Advanced Stitchwing",subtype(creature,"Horror")).
printed("Advanced Stitchwing",color(u)).
printed("Advanced Stitchwing",keyword("flying")).
printed("Advanced Stitchwing",ability(("Advanced Stitchwing",1))).
ability(("Advanced Stitchwing",1),activated).
cost(("Advanced Stitchwing",1),give(discard,2,filter(hand(you),anything))).
restriction(("Advanced Stitchwing",1),elsewhere).

card("Advanced Tactics").
mana_value("Advanced Tactics",4).
cost_symbol("Advanced Tactics",1,r).
identity("Advanced Tactics",r).
printed("Advanced Tactics",type(enchantment)).
printed("Advanced Tactics",color(r)).
printed("Advanced Tactics",ability(("Advanced Tactics",1))).
ability(("Advanced Tactics",1),triggered).
triggers(("Advanced Tactics",1),enters(filter(self,anything))).
instruction(("Advanced Tactics",1),1,future,might(anything)).
printed("Advanced Tactics",ability(("Advanced Tactics",2))).
ability(("Advanced Tactics",2),static).
printed("Advanced Tactics",ability(("Advanced Tactics",3))).
ability(("Advanced Tactics",3),activated).
targeted(("Advanced Tactics",3)).
restriction(("Advanced Tactics",3),activator(everyone)).
target(("Advanced Tactics",3),1,1,1,unknown).
instruction(("Advanced Tactics",3),1,future,might(anything)).

card("Advancing the Spirit").
mana_value("Advancing the Spirit",3).
cost_symbol("Advancing the Spirit",1,g).
identity("Advancing the Spirit",g).
printed("Advancing the Spirit",type(enchantment)).
printed("Advancing the Spirit",color(g)).
printed("Advancing the Spirit",ability(("Advancing the Spirit",1))).
ability(("Advancing the Spirit",1),triggered).
triggers(("Advancing the Spirit",1),enters(filter(self,anything))).
instruction(("Advancing the Spirit",1),1,game,draw).
printed("Advancing the Spirit",ability(("Advancing the Spirit",2))).
ability(("Advancing the Spirit",2),static).

card("Advantageous Proclamation").
legal("Advantageous Proclamation").
printed("Advantageous Proclamation",type(conspiracy)).
printed("Advantageous Proclamation",ability(("Advantageous Proclamation",1))).
ability(("Advantageous Proclamation",1),static).

card("Advent of the Wurm").
legal("Advent of the Wurm").
mana_value("Advent of the Wurm",4).
cost_symbol("Advent of the Wurm",1,g).
cost_symbol("Advent of the Wurm",2,g).
cost_symbol("Advent of the Wurm",3,w).
identity("Advent of the Wurm",w).
identity("Advent of the Wurm",g).
printed("Advent of the Wurm",type(instant)).
printed("Advent of the Wurm",color(w)).
printed("Advent of the Wurm",color(g)).
printed("Advent of the Wurm",ability(("Advent of the Wurm",1))).
ability(("Advent of the Wurm",1),spell).
instruction(("Advent of the Wurm",1),1,game,might(newcomers)).

card("Adventure Awaits").
legal("Adventure Awaits").
mana_value("Adventure Awaits",2).
cost_symbol("Adventure Awaits",1,g).
identity("Adventure Awaits",g).
printed("Adventure Awaits",type(sorcery)).
printed("Adventure Awaits",color(g)).
printed("Adventure Awaits",ability(("Adventure Awaits",1))).
ability(("Adventure Awaits",1),spell).
instruction(("Adventure Awaits",1),1,game,might(cards)).

card("Adventurer Beguiler").
printed_size("Adventurer Beguiler",4,5).
mana_value("Adventurer Beguiler",5).
cost_symbol("Adventurer Beguiler",1,u).
identity("Adventurer Beguiler",u).
printed("Adventurer Beguiler",type(creature)).
printed("Adventurer Beguiler",subtype(creature,"Human")).
printed("Adventurer Beguiler",subtype(creature,"Warlock")).
printed("Adventurer Beguiler",color(u)).
printed("Adventurer Beguiler",ability(("Adventurer Beguiler",1))).
ability(("Adventurer Beguiler",1),triggered).
targeted(("Adventurer Beguiler",1)).
may_trigger(("Adventurer Beguiler",1),enters(filter(self,anything))).
target(("Adventurer Beguiler",1),1,1,1,roughly(card(unknown))).
instruction(("Adventurer Beguiler",1),1,future,might(anything)).

card("Adventurer's Airship").
legal("Adventurer's Airship").
printed_size("Adventurer's Airship",3,2).
mana_value("Adventurer's Airship",3).
printed("Adventurer's Airship",type(artifact)).
printed("Adventurer's Airship",subtype(artifact,"Vehicle")).
printed("Adventurer's Airship",keyword("flying")).
printed("Adventurer's Airship",keyword("crew")).
printed("Adventurer's Airship",ability(("Adventurer's Airship",1))).
ability(("Adventurer's Airship",1),triggered).
printed("Adventurer's Airship",ability(("Adventurer's Airship",2))).
ability(("Adventurer's Airship",2),activated).
lasting(("Adventurer's Airship",2)).
on_source(("Adventurer's Airship",2)).
continuous(("Adventurer's Airship",2),1,filter(target,anything),always).
change(("Adventurer's Airship",2),1,add(type(artifact))).
change(("Adventurer's Airship",2),1,add(type(creature))).
cost(("Adventurer's Airship",2),crew(2,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Adventurer's Airship",2),1,self,begin(turn)).
instruction(("Adventurer's Airship",2),1,self,otherwise(brief(traits))).
instruction(("Adventurer's Airship",2),1,self,otherwise(brief(size))).
instruction(("Adventurer's Airship",2),1,self,otherwise(presence)).
instruction(("Adventurer's Airship",2),1,self,otherwise(counters)).

card("Adventurers' Guildhouse").
legal("Adventurers' Guildhouse").
printed("Adventurers' Guildhouse",type(land)).
printed("Adventurers' Guildhouse",ability(("Adventurers' Guildhouse",1))).
ability(("Adventurers' Guildhouse",1),static).
continuous(("Adventurers' Guildhouse",1),1,filter(battlefield(you),both(both(color(g),supertype(legendary)),type(creature))),always).
change(("Adventurers' Guildhouse",1),1,add(keyword("bands with other"))).

card("Adventurer's Inn").
legal("Adventurer's Inn").
printed("Adventurer's Inn",type(land)).
printed("Adventurer's Inn",subtype(land,"Town")).
printed("Adventurer's Inn",ability(("Adventurer's Inn",1))).
ability(("Adventurer's Inn",1),triggered).
triggers(("Adventurer's Inn",1),enters(filter(self,anything))).
instruction(("Adventurer's Inn",1),1,players(you),gain_life(2)).
printed("Adventurer's Inn",ability(("Adventurer's Inn",2))).
ability(("Adventurer's Inn",2),activated).
tap_cost(("Adventurer's Inn",2)).
adds(("Adventurer's Inn",2),mana(c,1)).
instruction(("Adventurer's Inn",2),1,game,might(mana)).

card("Adventuring Gear").
legal("Adventuring Gear").
mana_value("Adventuring Gear",1).
printed("Adventuring Gear",type(artifact)).
printed("Adventuring Gear",subtype(artifact,"Equipment")).
printed("Adventuring Gear",keyword("equip")).
printed("Adventuring Gear",ability(("Adventuring Gear",1))).
ability(("Adventuring Gear",1),triggered).
lasting(("Adventuring Gear",1)).
continuous(("Adventuring Gear",1),1,filter(target,anything),always).
change(("Adventuring Gear",1),1,boost(2,2)).
triggers(("Adventuring Gear",1),enters(filter(battlefield(you),type(land)))).
instruction(("Adventuring Gear",1),1,each(filter(attached,anything)),boost(2,2)).
printed("Adventuring Gear",ability(("Adventuring Gear",2))).
ability(("Adventuring Gear",2),activated).
targeted(("Adventuring Gear",2)).
target(("Adventuring Gear",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Adventuring Gear",2),1,slot(1),attach).

card("Adventurous Eater").
printed_size("Adventurous Eater",3,2).
mana_value("Adventurous Eater",3).
cost_symbol("Adventurous Eater",1,b).
identity("Adventurous Eater",b).
printed("Adventurous Eater",type(creature)).
printed("Adventurous Eater",subtype(creature,"Human")).
printed("Adventurous Eater",subtype(creature,"Warlock")).
printed("Adventurous Eater",color(b)).
printed("Adventurous Eater",ability(("Adventurous Eater",1))).
ability(("Adventurous Eater",1),static).
face_of("Adventurous Eater","Adventurous Eater // Have a Bite",1).

card("Adventurous Impulse").
legal("Adventurous Impulse").
mana_value("Adventurous Impulse",1).
cost_symbol("Adventurous Impulse",1,g).
identity("Adventurous Impulse",g).
printed("Adventurous Impulse",type(sorcery)).
printed("Adventurous Impulse",color(g)).
printed("Adventurous Impulse",ability(("Adventurous Impulse",1))).
ability(("Adventurous Impulse",1),spell).
instruction(("Adventurous Impulse",1),1,game,might(cards)).

card("Adverse Conditions").
legal("Adverse Conditions").
mana_value("Adverse Conditions",4).
cost_symbol("Adverse Conditions",1,u).
identity("Adverse Conditions",u).
printed("Adverse Conditions",type(instant)).
printed("Adverse Conditions",keyword("devoid")).
printed("Adverse Conditions",ability(("Adverse Conditions",1))).
ability(("Adverse Conditions",1),spell).
targeted(("Adverse Conditions",1)).
target(("Adverse Conditions",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Adverse Conditions",1),1,slot(1),tap).
instruction(("Adverse Conditions",1),2,slot(1),hold).
instruction(("Adverse Conditions",1),3,game,might(newcomers)).

card("Advice from the Fae").
legal("Advice from the Fae").
mana_value("Advice from the Fae",6).
cost_symbol("Advice from the Fae",1,u).
cost_symbol("Advice from the Fae",1,generic(2)).
cost_symbol("Advice from the Fae",2,u).
cost_symbol("Advice from the Fae",2,generic(2)).
cost_symbol("Advice from the Fae",3,u).
cost_symbol("Advice from the Fae",3,generic(2)).
identity("Advice from the Fae",u).
printed("Advice from the Fae",type(sorcery)).
printed("Advice from the Fae",color(u)).
printed("Advice from the Fae",ability(("Advice from the Fae",1))).
ability(("Advice from the Fae",1),spell).
instruction(("Advice from the Fae",1),1,game,might(cards)).

card("Advocate of the Beast").
legal("Advocate of the Beast").
printed_size("Advocate of the Beast",2,3).
mana_value("Advocate of the Beast",3).
cost_symbol("Advocate of the Beast",1,g).
identity("Advocate of the Beast",g).
printed("Advocate of the Beast",type(creature)).
printed("Advocate of the Beast",subtype(creature,"Elf")).
printed("Advocate of the Beast",subtype(creature,"Shaman")).
printed("Advocate of the Beast",color(g)).
printed("Advocate of the Beast",ability(("Advocate of the Beast",1))).
ability(("Advocate of the Beast",1),triggered).
targeted(("Advocate of the Beast",1)).
may_trigger(("Advocate of the Beast",1),turn_ends(you)).
target(("Advocate of the Beast",1),1,1,1,permanent(filter(battlefield(you),both(subtype(creature,"Beast"),type(creature))))).
instruction(("Advocate of the Beast",1),1,slot(1),put("+1/+1",1)).

