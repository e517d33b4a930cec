% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Miara, Thorn of the Glade").
legal("Miara, Thorn of the Glade").
printed_size("Miara, Thorn of the Glade",1,2).
mana_value("Miara, Thorn of the Glade",2).
cost_symbol("Miara, Thorn of the Glade",1,b).
identity("Miara, Thorn of the Glade",b).
printed("Miara, Thorn of the Glade",supertype(legendary)).
printed("Miara, Thorn of the Glade",type(creature)).
printed("Miara, Thorn of the Glade",subtype(creature,"Elf")).
printed("Miara, Thorn of the Glade",subtype(creature,"Scout")).
printed("Miara, Thorn of the Glade",color(b)).
printed("Miara, Thorn of the Glade",keyword("partner")).
printed("Miara, Thorn of the Glade",ability(("Miara, Thorn of the Glade",1))).
ability(("Miara, Thorn of the Glade",1),triggered).
triggers(("Miara, Thorn of the Glade",1),dies(filter(self,anything))).
triggers(("Miara, Thorn of the Glade",1),dies(filter(except(battlefield(you),self),subtype(creature,"Elf")))).
instruction(("Miara, Thorn of the Glade",1),1,game,might(life)).
instruction(("Miara, Thorn of the Glade",1),1,game,might(cards)).

card("Miasma Demon").
legal("Miasma Demon").
printed_size("Miasma Demon",5,4).
mana_value("Miasma Demon",6).
cost_symbol("Miasma Demon",1,b).
cost_symbol("Miasma Demon",2,b).
identity("Miasma Demon",b).
printed("Miasma Demon",type(creature)).
printed("Miasma Demon",subtype(creature,"Demon")).
printed("Miasma Demon",color(b)).
printed("Miasma Demon",keyword("flying")).
printed("Miasma Demon",ability(("Miasma Demon",1))).
ability(("Miasma Demon",1),triggered).
lasting(("Miasma Demon",1)).
continuous(("Miasma Demon",1),1,filter(target,anything),always).
change(("Miasma Demon",1),1,boost(-2,-2)).
triggers(("Miasma Demon",1),enters(filter(self,anything))).
instruction(("Miasma Demon",1),1,game,might(cards)).
instruction(("Miasma Demon",1),1,all,might(brief(size))).
instruction(("Miasma Demon",1),1,all,might(presence)).

card("Miasmic Mummy").
legal("Miasmic Mummy").
printed_size("Miasmic Mummy",2,2).
mana_value("Miasmic Mummy",2).
cost_symbol("Miasmic Mummy",1,b).
identity("Miasmic Mummy",b).
printed("Miasmic Mummy",type(creature)).
printed("Miasmic Mummy",subtype(creature,"Zombie")).
printed("Miasmic Mummy",subtype(creature,"Jackal")).
printed("Miasmic Mummy",color(b)).
printed("Miasmic Mummy",ability(("Miasmic Mummy",1))).
ability(("Miasmic Mummy",1),triggered).
triggers(("Miasmic Mummy",1),enters(filter(self,anything))).
instruction(("Miasmic Mummy",1),1,game,might(cards)).

card("Mica, Reader of Ruins").
printed_size("Mica, Reader of Ruins",4,4).
mana_value("Mica, Reader of Ruins",4).
cost_symbol("Mica, Reader of Ruins",1,r).
identity("Mica, Reader of Ruins",r).
printed("Mica, Reader of Ruins",supertype(legendary)).
printed("Mica, Reader of Ruins",type(creature)).
printed("Mica, Reader of Ruins",subtype(creature,"Human")).
printed("Mica, Reader of Ruins",subtype(creature,"Artificer")).
printed("Mica, Reader of Ruins",color(r)).
printed("Mica, Reader of Ruins",keyword("ward")).
printed("Mica, Reader of Ruins",ability(("Mica, Reader of Ruins",1))).
ability(("Mica, Reader of Ruins",1),triggered).
triggers(("Mica, Reader of Ruins",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Mica, Reader of Ruins",1),1,future,might(anything)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Michelangelo, Game Master").
printed_size("Michelangelo, Game Master",3,3).
mana_value("Michelangelo, Game Master",3).
cost_symbol("Michelangelo, Game Master",1,g).
identity("Michelangelo, Game Master",g).
printed("Michelangelo, Game Master",supertype(legendary)).
printed("Michelangelo, Game Master",type(creature)).
printed("Michelangelo, Game Master",subtype(creature,"Mutant")).
printed("Michelangelo, Game Master",subtype(creature,"Ninja")).
printed("Michelangelo, Game Master",subtype(creature,"Turtle")).
printed("Michelangelo, Game Master",color(g)).
printed("Michelangelo, Game Master",ability(("Michelangelo, Game Master",1))).
ability(("Michelangelo, Game Master",1),triggered).
may_trigger(("Michelangelo, Game Master",1),turn_ends(you)).
triggers_if(("Michelangelo, Game Master",1),at_least(stat(you,"permanents_left"),1)).
instruction(("Michelangelo, Game Master",1),1,self,put("+1/+1",1)).

card("Michelangelo, Improviser").
printed_size("Michelangelo, Improviser",4,4).
mana_value("Michelangelo, Improviser",4).
cost_symbol("Michelangelo, Improviser",1,g).
identity("Michelangelo, Improviser",g).
printed("Michelangelo, Improviser",supertype(legendary)).
printed("Michelangelo, Improviser",type(creature)).
printed("Michelangelo, Improviser",subtype(creature,"Mutant")).
printed("Michelangelo, Improviser",subtype(creature,"Ninja")).
printed("Michelangelo, Improviser",subtype(creature,"Turtle")).
printed("Michelangelo, Improviser",color(g)).
printed("Michelangelo, Improviser",keyword("sneak")).
printed("Michelangelo, Improviser",ability(("Michelangelo, Improviser",1))).
ability(("Michelangelo, Improviser",1),triggered).

card("Michelangelo, Mutant BFF").
printed_size("Michelangelo, Mutant BFF",4,4).
mana_value("Michelangelo, Mutant BFF",4).
cost_symbol("Michelangelo, Mutant BFF",1,g).
cost_symbol("Michelangelo, Mutant BFF",2,g).
identity("Michelangelo, Mutant BFF",g).
printed("Michelangelo, Mutant BFF",supertype(legendary)).
printed("Michelangelo, Mutant BFF",type(creature)).
printed("Michelangelo, Mutant BFF",subtype(creature,"Mutant")).
printed("Michelangelo, Mutant BFF",subtype(creature,"Ninja")).
printed("Michelangelo, Mutant BFF",subtype(creature,"Turtle")).
printed("Michelangelo, Mutant BFF",color(g)).
printed("Michelangelo, Mutant BFF",ability(("Michelangelo, Mutant BFF",1))).
ability(("Michelangelo, Mutant BFF",1),static).
printed("Michelangelo, Mutant BFF",ability(("Michelangelo, Mutant BFF",2))).
ability(("Michelangelo, Mutant BFF",2),triggered).
triggers(("Michelangelo, Mutant BFF",2),enters(filter(self,anything))).
instruction(("Michelangelo, Mutant BFF",2),1,game,might(newcomers)).

card("Michelangelo, On the Scene").
printed_size("Michelangelo, On the Scene",2,2).
mana_value("Michelangelo, On the Scene",6).
cost_symbol("Michelangelo, On the Scene",1,g).
cost_symbol("Michelangelo, On the Scene",2,g).
identity("Michelangelo, On the Scene",g).
printed("Michelangelo, On the Scene",supertype(legendary)).
printed("Michelangelo, On the Scene",type(creature)).
printed("Michelangelo, On the Scene",subtype(creature,"Mutant")).
printed("Michelangelo, On the Scene",subtype(creature,"Ninja")).
printed("Michelangelo, On the Scene",subtype(creature,"Turtle")).
printed("Michelangelo, On the Scene",color(g)).
printed("Michelangelo, On the Scene",keyword("trample")).
printed("Michelangelo, On the Scene",ability(("Michelangelo, On the Scene",1))).
ability(("Michelangelo, On the Scene",1),static).
on_entering(("Michelangelo, On the Scene",1)).
instruction(("Michelangelo, On the Scene",1),1,self,put("+1/+1",count(filter(except(battlefield(you),self),type(land))))).
printed("Michelangelo, On the Scene",ability(("Michelangelo, On the Scene",2))).
ability(("Michelangelo, On the Scene",2),triggered).
triggers(("Michelangelo, On the Scene",2),dies(filter(self,anything))).
instruction(("Michelangelo, On the Scene",2),1,self,might(presence)).
instruction(("Michelangelo, On the Scene",2),1,game,might(cards)).

card("Michelangelo, the Heart").
printed_size("Michelangelo, the Heart",2,1).
mana_value("Michelangelo, the Heart",2).
cost_symbol("Michelangelo, the Heart",1,g).
identity("Michelangelo, the Heart",g).
printed("Michelangelo, the Heart",supertype(legendary)).
printed("Michelangelo, the Heart",type(creature)).
printed("Michelangelo, the Heart",subtype(creature,"Mutant")).
printed("Michelangelo, the Heart",subtype(creature,"Ninja")).
printed("Michelangelo, the Heart",subtype(creature,"Turtle")).
printed("Michelangelo, the Heart",color(g)).
printed("Michelangelo, the Heart",keyword("trample")).
printed("Michelangelo, the Heart",keyword("partner")).
printed("Michelangelo, the Heart",ability(("Michelangelo, the Heart",1))).
ability(("Michelangelo, the Heart",1),triggered).
targeted(("Michelangelo, the Heart",1)).
may_trigger(("Michelangelo, the Heart",1),turn_ends(you)).
triggers_if(("Michelangelo, the Heart",1),at_least(stat(you,"attackers"),1)).
target(("Michelangelo, the Heart",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Michelangelo, the Heart",1),1,slot(1),put("+1/+1",1)).
instruction(("Michelangelo, the Heart",1),2,game,might(newcomers)).

card("Michelangelo, Weirdness to 11").
printed_size("Michelangelo, Weirdness to 11",1,1).
mana_value("Michelangelo, Weirdness to 11",2).
cost_symbol("Michelangelo, Weirdness to 11",1,g).
identity("Michelangelo, Weirdness to 11",g).
printed("Michelangelo, Weirdness to 11",supertype(legendary)).
printed("Michelangelo, Weirdness to 11",type(creature)).
printed("Michelangelo, Weirdness to 11",subtype(creature,"Mutant")).
printed("Michelangelo, Weirdness to 11",subtype(creature,"Ninja")).
printed("Michelangelo, Weirdness to 11",subtype(creature,"Turtle")).
printed("Michelangelo, Weirdness to 11",color(g)).
printed("Michelangelo, Weirdness to 11",ability(("Michelangelo, Weirdness to 11",1))).
ability(("Michelangelo, Weirdness to 11",1),triggered).
triggers(("Michelangelo, Weirdness to 11",1),enters(filter(self,anything))).
instruction(("Michelangelo, Weirdness to 11",1),1,game,might(newcomers)).
printed("Michelangelo, Weirdness to 11",ability(("Michelangelo, Weirdness to 11",2))).
ability(("Michelangelo, Weirdness to 11",2),static).
governs(("Michelangelo, Weirdness to 11",2),more_counters("+1/+1",plus_one),filter(battlefield(you),type(creature)),always).

card("Michelangelo's Technique").
mana_value("Michelangelo's Technique",5).
cost_symbol("Michelangelo's Technique",1,g).
identity("Michelangelo's Technique",g).
printed("Michelangelo's Technique",type(sorcery)).
printed("Michelangelo's Technique",color(g)).
printed("Michelangelo's Technique",keyword("sneak")).
printed("Michelangelo's Technique",ability(("Michelangelo's Technique",1))).
ability(("Michelangelo's Technique",1),spell).
instruction(("Michelangelo's Technique",1),1,future,might(anything)).

card("Michiko Konda, Truth Seeker").
legal("Michiko Konda, Truth Seeker").
printed_size("Michiko Konda, Truth Seeker",2,2).
mana_value("Michiko Konda, Truth Seeker",4).
cost_symbol("Michiko Konda, Truth Seeker",1,w).
identity("Michiko Konda, Truth Seeker",w).
printed("Michiko Konda, Truth Seeker",supertype(legendary)).
printed("Michiko Konda, Truth Seeker",type(creature)).
printed("Michiko Konda, Truth Seeker",subtype(creature,"Human")).
printed("Michiko Konda, Truth Seeker",subtype(creature,"Advisor")).
printed("Michiko Konda, Truth Seeker",color(w)).
printed("Michiko Konda, Truth Seeker",ability(("Michiko Konda, Truth Seeker",1))).
ability(("Michiko Konda, Truth Seeker",1),triggered).
may_trigger(("Michiko Konda, Truth Seeker",1),damage).
instruction(("Michiko Konda, Truth Seeker",1),1,all,might(presence)).
instruction(("Michiko Konda, Truth Seeker",1),1,game,might(cards)).

card("Michiko's Reign of Truth").
legal("Michiko's Reign of Truth").
mana_value("Michiko's Reign of Truth",2).
cost_symbol("Michiko's Reign of Truth",1,w).
identity("Michiko's Reign of Truth",w).
printed("Michiko's Reign of Truth",type(enchantment)).
printed("Michiko's Reign of Truth",subtype(enchantment,"Saga")).
printed("Michiko's Reign of Truth",color(w)).
printed("Michiko's Reign of Truth",ability(("Michiko's Reign of Truth",1))).
ability(("Michiko's Reign of Truth",1),triggered).
targeted(("Michiko's Reign of Truth",1)).
lasting(("Michiko's Reign of Truth",1)).
unmodelled(("Michiko's Reign of Truth",1),size,filter(target,anything)).
triggers(("Michiko's Reign of Truth",1),enters(filter(self,anything))).
may_trigger(("Michiko's Reign of Truth",1),turn_begins(you)).
may_trigger(("Michiko's Reign of Truth",1),more_lore).
target(("Michiko's Reign of Truth",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Michiko's Reign of Truth",1),1,slot(1),might(brief(size))).
printed("Michiko's Reign of Truth",ability(("Michiko's Reign of Truth",2))).
ability(("Michiko's Reign of Truth",2),triggered).
may_trigger(("Michiko's Reign of Truth",2),turn_begins(you)).
may_trigger(("Michiko's Reign of Truth",2),more_lore).
instruction(("Michiko's Reign of Truth",2),1,future,might(anything)).
starts_with("Michiko's Reign of Truth","lore",1).
face_of("Michiko's Reign of Truth","Michiko's Reign of Truth // Portrait of Michiko",1).

card("Micromancer").
legal("Micromancer").
printed_size("Micromancer",3,3).
mana_value("Micromancer",4).
cost_symbol("Micromancer",1,u).
identity("Micromancer",u).
printed("Micromancer",type(creature)).
printed("Micromancer",subtype(creature,"Human")).
printed("Micromancer",subtype(creature,"Wizard")).
printed("Micromancer",color(u)).
printed("Micromancer",ability(("Micromancer",1))).
ability(("Micromancer",1),triggered).
triggers(("Micromancer",1),enters(filter(self,anything))).
instruction(("Micromancer",1),1,game,might(cards)).

card("Microscope").
mana_value("Microscope",2).
printed("Microscope",type(artifact)).
printed("Microscope",ability(("Microscope",1))).
ability(("Microscope",1),activated).
tap_cost(("Microscope",1)).
instruction(("Microscope",1),1,game,might(cards)).
printed("Microscope",ability(("Microscope",2))).
ability(("Microscope",2),activated).
tap_cost(("Microscope",2)).
targeted(("Microscope",2)).
lasting(("Microscope",2)).
continuous(("Microscope",2),1,filter(target,anything),always).
change(("Microscope",2),1,add(color(b))).
change(("Microscope",2),1,add(subtype(creature,"Germ"))).
change(("Microscope",2),1,add(type(creature))).
change(("Microscope",2),1,set_size(0,0)).
target(("Microscope",2),1,1,1,card(filter(graveyard(everyone),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker))))).
instruction(("Microscope",2),1,slot(1),begin(turn)).
instruction(("Microscope",2),1,slot(1),otherwise(brief(traits))).
instruction(("Microscope",2),1,slot(1),otherwise(brief(size))).
instruction(("Microscope",2),1,slot(1),otherwise(presence)).
instruction(("Microscope",2),1,slot(1),otherwise(counters)).

card("Midgar, City of Mako").
legal("Midgar, City of Mako").
mana_value("Midgar, City of Mako",3).
cost_symbol("Midgar, City of Mako",1,b).
identity("Midgar, City of Mako",b).
printed("Midgar, City of Mako",type(land)).
printed("Midgar, City of Mako",subtype(land,"Town")).
printed("Midgar, City of Mako",color(b)).
printed("Midgar, City of Mako",ability(("Midgar, City of Mako",1))).
ability(("Midgar, City of Mako",1),static).
on_entering(("Midgar, City of Mako",1)).
instruction(("Midgar, City of Mako",1),1,self,tap).
printed("Midgar, City of Mako",ability(("Midgar, City of Mako",2))).
ability(("Midgar, City of Mako",2),activated).
tap_cost(("Midgar, City of Mako",2)).
adds(("Midgar, City of Mako",2),mana(b,1)).
instruction(("Midgar, City of Mako",2),1,game,might(mana)).
face_of("Midgar, City of Mako","Midgar, City of Mako // Reactor Raid",1).

card("Midlife Upgrade").
mana_value("Midlife Upgrade",4).
cost_symbol("Midlife Upgrade",1,w).
identity("Midlife Upgrade",w).
printed("Midlife Upgrade",type(sorcery)).
printed("Midlife Upgrade",color(w)).
printed("Midlife Upgrade",ability(("Midlife Upgrade",1))).
ability(("Midlife Upgrade",1),spell).
on_casting(("Midlife Upgrade",1)).
cost(("Midlife Upgrade",1),x).
cost(("Midlife Upgrade",1),give(sacrifice,x,filter(battlefield(everyone),subtype(artifact,"Contraption")))).
instruction(("Midlife Upgrade",1),1,future,might(anything)).

card("Midnight Angel Armor").
mana_value("Midnight Angel Armor",5).
cost_symbol("Midnight Angel Armor",1,w).
cost_symbol("Midnight Angel Armor",2,w).
identity("Midnight Angel Armor",w).
printed("Midnight Angel Armor",type(artifact)).
printed("Midnight Angel Armor",subtype(artifact,"Equipment")).
printed("Midnight Angel Armor",color(w)).
printed("Midnight Angel Armor",keyword("equip")).
printed("Midnight Angel Armor",ability(("Midnight Angel Armor",1))).
ability(("Midnight Angel Armor",1),triggered).
triggers(("Midnight Angel Armor",1),enters(filter(self,anything))).
instruction(("Midnight Angel Armor",1),1,game,might(newcomers)).
instruction(("Midnight Angel Armor",1),1,all,might(traits)).
instruction(("Midnight Angel Armor",1),1,all,might(size)).
instruction(("Midnight Angel Armor",1),1,all,might(presence)).
printed("Midnight Angel Armor",ability(("Midnight Angel Armor",2))).
ability(("Midnight Angel Armor",2),static).
continuous(("Midnight Angel Armor",2),1,filter(attached,anything),always).
change(("Midnight Angel Armor",2),1,boost(3,3)).
change(("Midnight Angel Armor",2),1,add(keyword("flying"))).
change(("Midnight Angel Armor",2),1,add(keyword("vigilance"))).
printed("Midnight Angel Armor",ability(("Midnight Angel Armor",3))).
ability(("Midnight Angel Armor",3),activated).
targeted(("Midnight Angel Armor",3)).
target(("Midnight Angel Armor",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Midnight Angel Armor",3),1,slot(1),attach).

card("Midnight Arsonist").
legal("Midnight Arsonist").
printed_size("Midnight Arsonist",3,2).
mana_value("Midnight Arsonist",4).
cost_symbol("Midnight Arsonist",1,r).
identity("Midnight Arsonist",r).
printed("Midnight Arsonist",type(creature)).
printed("Midnight Arsonist",subtype(creature,"Vampire")).
printed("Midnight Arsonist",color(r)).
printed("Midnight Arsonist",ability(("Midnight Arsonist",1))).
ability(("Midnight Arsonist",1),triggered).
targeted(("Midnight Arsonist",1)).
triggers(("Midnight Arsonist",1),enters(filter(self,anything))).
target(("Midnight Arsonist",1),1,0,many,roughly(permanent(filter(battlefield(everyone),type(artifact))))).
target_limit(("Midnight Arsonist",1),1,uncounted).
instruction(("Midnight Arsonist",1),1,slot(1),might(presence)).
instruction(("Midnight Arsonist",1),1,game,might(cards)).

card("Midnight Assassin").
legal("Midnight Assassin").
printed_size("Midnight Assassin",1,2).
mana_value("Midnight Assassin",3).
cost_symbol("Midnight Assassin",1,b).
identity("Midnight Assassin",b).
printed("Midnight Assassin",type(creature)).
printed("Midnight Assassin",subtype(creature,"Vampire")).
printed("Midnight Assassin",subtype(creature,"Assassin")).
printed("Midnight Assassin",color(b)).
printed("Midnight Assassin",keyword("flying")).
printed("Midnight Assassin",keyword("deathtouch")).

card("Midnight Banshee").
legal("Midnight Banshee").
printed_size("Midnight Banshee",5,5).
mana_value("Midnight Banshee",6).
cost_symbol("Midnight Banshee",1,b).
cost_symbol("Midnight Banshee",2,b).
cost_symbol("Midnight Banshee",3,b).
identity("Midnight Banshee",b).
printed("Midnight Banshee",type(creature)).
printed("Midnight Banshee",subtype(creature,"Spirit")).
printed("Midnight Banshee",color(b)).
printed("Midnight Banshee",keyword("wither")).
printed("Midnight Banshee",ability(("Midnight Banshee",1))).
ability(("Midnight Banshee",1),triggered).
may_trigger(("Midnight Banshee",1),turn_begins(you)).
instruction(("Midnight Banshee",1),1,each(filter(battlefield(everyone),both(non(color(b)),type(creature)))),put("-1/-1",1)).

card("Midnight Charm").
legal("Midnight Charm").
mana_value("Midnight Charm",1).
cost_symbol("Midnight Charm",1,b).
identity("Midnight Charm",b).
printed("Midnight Charm",type(instant)).
printed("Midnight Charm",color(b)).
printed("Midnight Charm",ability(("Midnight Charm",1))).
ability(("Midnight Charm",1),spell).
targeted(("Midnight Charm",1)).
lasting(("Midnight Charm",1)).
continuous(("Midnight Charm",1),1,filter(target,anything),always).
change(("Midnight Charm",1),1,add(keyword("first strike"))).
mode_target(("Midnight Charm",1),1,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Midnight Charm",1),2,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Midnight Charm",1),3,permanent(filter(battlefield(everyone),type(creature)))).
target(("Midnight Charm",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Midnight Charm",1),1,modal).
instruction(("Midnight Charm",1),1,slot(1),might(damage)).
instruction(("Midnight Charm",1),1,game,might(life)).
instruction(("Midnight Charm",1),1,slot(1),might(brief(traits))).
instruction(("Midnight Charm",1),1,slot(1),might(tapped)).

card("Midnight Clock").
legal("Midnight Clock").
mana_value("Midnight Clock",3).
cost_symbol("Midnight Clock",1,u).
identity("Midnight Clock",u).
printed("Midnight Clock",type(artifact)).
printed("Midnight Clock",color(u)).
printed("Midnight Clock",ability(("Midnight Clock",1))).
ability(("Midnight Clock",1),activated).
tap_cost(("Midnight Clock",1)).
adds(("Midnight Clock",1),mana(u,1)).
instruction(("Midnight Clock",1),1,game,might(mana)).
printed("Midnight Clock",ability(("Midnight Clock",2))).
ability(("Midnight Clock",2),activated).
instruction(("Midnight Clock",2),1,self,put("hour",1)).
printed("Midnight Clock",ability(("Midnight Clock",3))).
ability(("Midnight Clock",3),triggered).
may_trigger(("Midnight Clock",3),turn_begins(everyone)).
instruction(("Midnight Clock",3),1,self,put("hour",1)).
printed("Midnight Clock",ability(("Midnight Clock",4))).
ability(("Midnight Clock",4),triggered).
may_trigger(("Midnight Clock",4),gets_counters(filter(self,anything))).
instruction(("Midnight Clock",4),1,game,might(cards)).
instruction(("Midnight Clock",4),2,game,draw).
instruction(("Midnight Clock",4),3,self,move(exile)).

card("Midnight Covenant").
legal("Midnight Covenant").
mana_value("Midnight Covenant",2).
cost_symbol("Midnight Covenant",1,b).
identity("Midnight Covenant",b).
printed("Midnight Covenant",type(enchantment)).
printed("Midnight Covenant",subtype(enchantment,"Aura")).
printed("Midnight Covenant",color(b)).
printed("Midnight Covenant",keyword("enchant")).
printed("Midnight Covenant",ability(("Midnight Covenant",1))).
ability(("Midnight Covenant",1),static).
enchants(("Midnight Covenant",1)).
target(("Midnight Covenant",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Midnight Covenant",ability(("Midnight Covenant",2))).
ability(("Midnight Covenant",2),static).
ability(("Midnight Covenant",3),activated).
lasting(("Midnight Covenant",3)).
on_source(("Midnight Covenant",3)).
continuous(("Midnight Covenant",3),1,filter(target,anything),always).
change(("Midnight Covenant",3),1,boost(1,1)).
instruction(("Midnight Covenant",3),1,self,boost(1,1)).
continuous(("Midnight Covenant",2),1,filter(attached,anything),always).
change(("Midnight Covenant",2),1,add(ability(("Midnight Covenant",3)))).

card("Midnight Crusader Shuttle").
legal("Midnight Crusader Shuttle").
printed_size("Midnight Crusader Shuttle",3,4).
mana_value("Midnight Crusader Shuttle",4).
printed("Midnight Crusader Shuttle",type(artifact)).
printed("Midnight Crusader Shuttle",subtype(artifact,"Vehicle")).
printed("Midnight Crusader Shuttle",keyword("crew")).
printed("Midnight Crusader Shuttle",ability(("Midnight Crusader Shuttle",1))).
ability(("Midnight Crusader Shuttle",1),triggered).
lasting(("Midnight Crusader Shuttle",1)).
unmodelled(("Midnight Crusader Shuttle",1),control,filter(target,anything)).
printed("Midnight Crusader Shuttle",ability(("Midnight Crusader Shuttle",2))).
ability(("Midnight Crusader Shuttle",2),activated).
lasting(("Midnight Crusader Shuttle",2)).
on_source(("Midnight Crusader Shuttle",2)).
continuous(("Midnight Crusader Shuttle",2),1,filter(target,anything),always).
change(("Midnight Crusader Shuttle",2),1,add(type(artifact))).
change(("Midnight Crusader Shuttle",2),1,add(type(creature))).
cost(("Midnight Crusader Shuttle",2),crew(2,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Midnight Crusader Shuttle",2),1,self,begin(turn)).
instruction(("Midnight Crusader Shuttle",2),1,self,otherwise(brief(traits))).
instruction(("Midnight Crusader Shuttle",2),1,self,otherwise(brief(size))).
instruction(("Midnight Crusader Shuttle",2),1,self,otherwise(presence)).
instruction(("Midnight Crusader Shuttle",2),1,self,otherwise(counters)).

card("Midnight Duelist").
legal("Midnight Duelist").
printed_size("Midnight Duelist",1,2).
mana_value("Midnight Duelist",1).
cost_symbol("Midnight Duelist",1,w).
identity("Midnight Duelist",w).
printed("Midnight Duelist",type(creature)).
printed("Midnight Duelist",subtype(creature,"Human")).
printed("Midnight Duelist",subtype(creature,"Soldier")).
printed("Midnight Duelist",color(w)).
printed("Midnight Duelist",keyword("protection from vampires")).
shield(keyword("protection from vampires"),protection,filter(self,subtype(creature,"Vampire"))).

card("Midnight Entourage").
legal("Midnight Entourage").
printed_size("Midnight Entourage",3,3).
mana_value("Midnight Entourage",4).
cost_symbol("Midnight Entourage",1,b).
cost_symbol("Midnight Entourage",2,b).
identity("Midnight Entourage",b).
printed("Midnight Entourage",type(creature)).
printed("Midnight Entourage",subtype(creature,"Aetherborn")).
printed("Midnight Entourage",subtype(creature,"Rogue")).
printed("Midnight Entourage",color(b)).
printed("Midnight Entourage",ability(("Midnight Entourage",1))).
ability(("Midnight Entourage",1),static).
continuous(("Midnight Entourage",1),1,filter(except(battlefield(you),self),subtype(creature,"Aetherborn")),always).
change(("Midnight Entourage",1),1,boost(1,1)).
printed("Midnight Entourage",ability(("Midnight Entourage",2))).
ability(("Midnight Entourage",2),triggered).
triggers(("Midnight Entourage",2),dies(filter(self,anything))).
triggers(("Midnight Entourage",2),dies(filter(except(battlefield(you),self),subtype(creature,"Aetherborn")))).
instruction(("Midnight Entourage",2),1,game,draw).
instruction(("Midnight Entourage",2),2,players(you),lose_life(1)).

card("Midnight Guard").
legal("Midnight Guard").
printed_size("Midnight Guard",2,3).
mana_value("Midnight Guard",3).
cost_symbol("Midnight Guard",1,w).
identity("Midnight Guard",w).
printed("Midnight Guard",type(creature)).
printed("Midnight Guard",subtype(creature,"Human")).
printed("Midnight Guard",subtype(creature,"Soldier")).
printed("Midnight Guard",color(w)).
printed("Midnight Guard",ability(("Midnight Guard",1))).
ability(("Midnight Guard",1),triggered).
triggers(("Midnight Guard",1),enters(filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Midnight Guard",1),1,self,untap).

card("Midnight Haunting").
legal("Midnight Haunting").
mana_value("Midnight Haunting",3).
cost_symbol("Midnight Haunting",1,w).
identity("Midnight Haunting",w).
printed("Midnight Haunting",type(instant)).
printed("Midnight Haunting",color(w)).
printed("Midnight Haunting",ability(("Midnight Haunting",1))).
ability(("Midnight Haunting",1),spell).
instruction(("Midnight Haunting",1),1,game,might(newcomers)).

card("Midnight Mangler").
legal("Midnight Mangler").
printed_size("Midnight Mangler",3,3).
mana_value("Midnight Mangler",2).
cost_symbol("Midnight Mangler",1,u).
identity("Midnight Mangler",u).
printed("Midnight Mangler",type(artifact)).
printed("Midnight Mangler",subtype(artifact,"Vehicle")).
printed("Midnight Mangler",color(u)).
printed("Midnight Mangler",keyword("crew")).
printed("Midnight Mangler",ability(("Midnight Mangler",1))).
ability(("Midnight Mangler",1),static).
continuous(("Midnight Mangler",1),1,filter(self,anything),non(your_turn)).
change(("Midnight Mangler",1),1,add(type(artifact))).
change(("Midnight Mangler",1),1,add(type(creature))).
printed("Midnight Mangler",ability(("Midnight Mangler",2))).
ability(("Midnight Mangler",2),activated).
lasting(("Midnight Mangler",2)).
on_source(("Midnight Mangler",2)).
continuous(("Midnight Mangler",2),1,filter(target,anything),always).
change(("Midnight Mangler",2),1,add(type(artifact))).
change(("Midnight Mangler",2),1,add(type(creature))).
cost(("Midnight Mangler",2),crew(2,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Midnight Mangler",2),1,self,begin(turn)).
instruction(("Midnight Mangler",2),1,self,otherwise(brief(traits))).
instruction(("Midnight Mangler",2),1,self,otherwise(brief(size))).
instruction(("Midnight Mangler",2),1,self,otherwise(presence)).
instruction(("Midnight Mangler",2),1,self,otherwise(counters)).

card("Midnight Mayhem").
legal("Midnight Mayhem").
mana_value("Midnight Mayhem",4).
cost_symbol("Midnight Mayhem",1,r).
cost_symbol("Midnight Mayhem",2,w).
identity("Midnight Mayhem",w).
identity("Midnight Mayhem",r).
printed("Midnight Mayhem",type(sorcery)).
printed("Midnight Mayhem",color(w)).
printed("Midnight Mayhem",color(r)).
printed("Midnight Mayhem",ability(("Midnight Mayhem",1))).
ability(("Midnight Mayhem",1),spell).
lasting(("Midnight Mayhem",1)).
continuous(("Midnight Mayhem",1),1,filter(battlefield(you),subtype(creature,"Gremlin")),always).
change(("Midnight Mayhem",1),1,add(keyword("menace"))).
change(("Midnight Mayhem",1),1,add(keyword("lifelink"))).
change(("Midnight Mayhem",1),1,add(keyword("haste"))).
instruction(("Midnight Mayhem",1),1,game,might(newcomers)).
instruction(("Midnight Mayhem",1),2,each(filter(battlefield(you),subtype(creature,"Gremlin"))),grant("menace")).
instruction(("Midnight Mayhem",1),2,each(filter(battlefield(you),subtype(creature,"Gremlin"))),grant("lifelink")).
instruction(("Midnight Mayhem",1),2,each(filter(battlefield(you),subtype(creature,"Gremlin"))),grant("haste")).

card("Midnight Oil").
legal("Midnight Oil").
mana_value("Midnight Oil",4).
cost_symbol("Midnight Oil",1,b).
cost_symbol("Midnight Oil",2,b).
identity("Midnight Oil",b).
printed("Midnight Oil",type(enchantment)).
printed("Midnight Oil",color(b)).
printed("Midnight Oil",ability(("Midnight Oil",1))).
ability(("Midnight Oil",1),static).
on_entering(("Midnight Oil",1)).
instruction(("Midnight Oil",1),1,self,put("hour",7)).
printed("Midnight Oil",ability(("Midnight Oil",2))).
ability(("Midnight Oil",2),triggered).
may_trigger(("Midnight Oil",2),turn_begins(you)).
instruction(("Midnight Oil",2),1,self,might(counters)).
instruction(("Midnight Oil",2),1,self,might(presence)).
instruction(("Midnight Oil",2),1,game,might(cards)).
printed("Midnight Oil",ability(("Midnight Oil",3))).
ability(("Midnight Oil",3),static).
printed("Midnight Oil",ability(("Midnight Oil",4))).
ability(("Midnight Oil",4),triggered).
may_trigger(("Midnight Oil",4),cards).
instruction(("Midnight Oil",4),1,players(you),lose_life(1)).

card("Midnight Pathlighter").
legal("Midnight Pathlighter").
printed_size("Midnight Pathlighter",2,3).
mana_value("Midnight Pathlighter",4).
cost_symbol("Midnight Pathlighter",1,w).
cost_symbol("Midnight Pathlighter",2,u).
identity("Midnight Pathlighter",w).
identity("Midnight Pathlighter",u).
printed("Midnight Pathlighter",type(creature)).
printed("Midnight Pathlighter",subtype(creature,"Human")).
printed("Midnight Pathlighter",subtype(creature,"Wizard")).
printed("Midnight Pathlighter",color(w)).
printed("Midnight Pathlighter",color(u)).
printed("Midnight Pathlighter",ability(("Midnight Pathlighter",1))).
ability(("Midnight Pathlighter",1),static).
printed("Midnight Pathlighter",ability(("Midnight Pathlighter",2))).
ability(("Midnight Pathlighter",2),triggered).

card("Midnight Reaper").
legal("Midnight Reaper").
printed_size("Midnight Reaper",3,2).
mana_value("Midnight Reaper",3).
cost_symbol("Midnight Reaper",1,b).
identity("Midnight Reaper",b).
printed("Midnight Reaper",type(creature)).
printed("Midnight Reaper",subtype(creature,"Zombie")).
printed("Midnight Reaper",subtype(creature,"Knight")).
printed("Midnight Reaper",color(b)).
printed("Midnight Reaper",ability(("Midnight Reaper",1))).
ability(("Midnight Reaper",1),triggered).
triggers(("Midnight Reaper",1),dies(filter(except(battlefield(you),token),type(creature)))).
instruction(("Midnight Reaper",1),1,players(you),damage(1)).
instruction(("Midnight Reaper",1),2,game,draw).

card("Midnight Recovery").
legal("Midnight Recovery").
mana_value("Midnight Recovery",4).
cost_symbol("Midnight Recovery",1,b).
identity("Midnight Recovery",b).
printed("Midnight Recovery",type(sorcery)).
printed("Midnight Recovery",color(b)).
printed("Midnight Recovery",keyword("cipher")).
printed("Midnight Recovery",ability(("Midnight Recovery",1))).
ability(("Midnight Recovery",1),spell).
targeted(("Midnight Recovery",1)).
target(("Midnight Recovery",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Midnight Recovery",1),1,slot(1),might(presence)).
instruction(("Midnight Recovery",1),1,game,might(cards)).

card("Midnight Ritual").
legal("Midnight Ritual").
mana_value("Midnight Ritual",3).
cost_symbol("Midnight Ritual",1,b).
identity("Midnight Ritual",b).
printed("Midnight Ritual",type(sorcery)).
printed("Midnight Ritual",color(b)).
printed("Midnight Ritual",ability(("Midnight Ritual",1))).
ability(("Midnight Ritual",1),spell).
targeted(("Midnight Ritual",1)).
target(("Midnight Ritual",1),1,x,x,card(filter(graveyard(you),type(creature)))).
instruction(("Midnight Ritual",1),1,slot(1),move(exile)).
instruction(("Midnight Ritual",1),2,game,might(newcomers)).
x_symbols("Midnight Ritual",1).

card("Midnight Scavengers").
legal("Midnight Scavengers").
printed_size("Midnight Scavengers",3,3).
mana_value("Midnight Scavengers",5).
cost_symbol("Midnight Scavengers",1,b).
identity("Midnight Scavengers",b).
printed("Midnight Scavengers",type(creature)).
printed("Midnight Scavengers",subtype(creature,"Human")).
printed("Midnight Scavengers",subtype(creature,"Rogue")).
printed("Midnight Scavengers",color(b)).
printed("Midnight Scavengers",ability(("Midnight Scavengers",1))).
ability(("Midnight Scavengers",1),triggered).
targeted(("Midnight Scavengers",1)).
triggers(("Midnight Scavengers",1),enters(filter(self,anything))).
target(("Midnight Scavengers",1),1,1,1,card(filter(graveyard(you),both(type(creature),non(at_least(mana_value,4)))))).
instruction(("Midnight Scavengers",1),1,slot(1),might(presence)).
instruction(("Midnight Scavengers",1),1,game,might(cards)).

card("Midnight Snack").
legal("Midnight Snack").
mana_value("Midnight Snack",3).
cost_symbol("Midnight Snack",1,b).
identity("Midnight Snack",b).
printed("Midnight Snack",type(enchantment)).
printed("Midnight Snack",color(b)).
printed("Midnight Snack",ability(("Midnight Snack",1))).
ability(("Midnight Snack",1),triggered).
may_trigger(("Midnight Snack",1),turn_ends(you)).
triggers_if(("Midnight Snack",1),at_least(stat(you,"attackers"),1)).
instruction(("Midnight Snack",1),1,game,might(newcomers)).
printed("Midnight Snack",ability(("Midnight Snack",2))).
ability(("Midnight Snack",2),activated).
targeted(("Midnight Snack",2)).
cost(("Midnight Snack",2),give(sacrifice,1,filter(self,anything))).
target(("Midnight Snack",2),1,1,1,player(opponents)).
instruction(("Midnight Snack",2),1,game,might(life)).

card("Midnight Tilling").
mana_value("Midnight Tilling",2).
cost_symbol("Midnight Tilling",1,g).
identity("Midnight Tilling",g).
printed("Midnight Tilling",type(instant)).
printed("Midnight Tilling",color(g)).
printed("Midnight Tilling",ability(("Midnight Tilling",1))).
ability(("Midnight Tilling",1),spell).
instruction(("Midnight Tilling",1),1,game,might(cards)).

card("Midsummer Revel").
legal("Midsummer Revel").
mana_value("Midsummer Revel",5).
cost_symbol("Midsummer Revel",1,g).
cost_symbol("Midsummer Revel",2,g).
identity("Midsummer Revel",g).
printed("Midsummer Revel",type(enchantment)).
printed("Midsummer Revel",color(g)).
printed("Midsummer Revel",ability(("Midsummer Revel",1))).
ability(("Midsummer Revel",1),triggered).
may_trigger(("Midsummer Revel",1),turn_begins(you)).
instruction(("Midsummer Revel",1),1,self,might(counters)).
printed("Midsummer Revel",ability(("Midsummer Revel",2))).
ability(("Midsummer Revel",2),activated).
cost(("Midsummer Revel",2),give(sacrifice,1,filter(self,anything))).
instruction(("Midsummer Revel",2),1,game,might(newcomers)).

card("Midvast Protector").
legal("Midvast Protector").
printed_size("Midvast Protector",2,3).
mana_value("Midvast Protector",4).
cost_symbol("Midvast Protector",1,w).
identity("Midvast Protector",w).
printed("Midvast Protector",type(creature)).
printed("Midvast Protector",subtype(creature,"Human")).
printed("Midvast Protector",subtype(creature,"Wizard")).
printed("Midvast Protector",color(w)).
printed("Midvast Protector",ability(("Midvast Protector",1))).
ability(("Midvast Protector",1),triggered).
targeted(("Midvast Protector",1)).
lasting(("Midvast Protector",1)).
continuous(("Midvast Protector",1),1,filter(target,anything),always).
change(("Midvast Protector",1),1,add(keyword("protection from the color of your choice"))).
triggers(("Midvast Protector",1),enters(filter(self,anything))).
target(("Midvast Protector",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Midvast Protector",1),1,slot(1),might(brief(traits))).
shield(keyword("protection from the color of your choice"),protection,unknown).

card("Might Beyond Reason").
legal("Might Beyond Reason").
mana_value("Might Beyond Reason",4).
cost_symbol("Might Beyond Reason",1,g).
identity("Might Beyond Reason",g).
printed("Might Beyond Reason",type(instant)).
printed("Might Beyond Reason",color(g)).
printed("Might Beyond Reason",ability(("Might Beyond Reason",1))).
ability(("Might Beyond Reason",1),spell).
targeted(("Might Beyond Reason",1)).
target(("Might Beyond Reason",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Might Beyond Reason",1),1,slot(1),might(counters)).
instruction(("Might Beyond Reason",1),1,game,might(cards)).

card("Might Makes Right").
legal("Might Makes Right").
mana_value("Might Makes Right",6).
cost_symbol("Might Makes Right",1,r).
identity("Might Makes Right",r).
printed("Might Makes Right",type(enchantment)).
printed("Might Makes Right",color(r)).
printed("Might Makes Right",ability(("Might Makes Right",1))).
ability(("Might Makes Right",1),triggered).
targeted(("Might Makes Right",1)).
lasting(("Might Makes Right",1)).
continuous(("Might Makes Right",1),1,filter(target,anything),always).
change(("Might Makes Right",1),1,take_control).
change(("Might Makes Right",1),1,add(keyword("haste"))).
may_trigger(("Might Makes Right",1),turn_ends(you)).
triggers_if(("Might Makes Right",1),unknown).
target(("Might Makes Right",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Might Makes Right",1),1,slot(1),seize(turn)).
instruction(("Might Makes Right",1),2,all,might(tapped)).
instruction(("Might Makes Right",1),2,slot(1),might(tapped)).
instruction(("Might Makes Right",1),2,all,might(brief(traits))).
instruction(("Might Makes Right",1),2,slot(1),might(brief(traits))).

card("Might of Alara").
legal("Might of Alara").
mana_value("Might of Alara",1).
cost_symbol("Might of Alara",1,g).
identity("Might of Alara",g).
printed("Might of Alara",type(instant)).
printed("Might of Alara",color(g)).
printed("Might of Alara",ability(("Might of Alara",1))).
ability(("Might of Alara",1),spell).
targeted(("Might of Alara",1)).
lasting(("Might of Alara",1)).
unmodelled(("Might of Alara",1),size,filter(target,anything)).
target(("Might of Alara",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Might of Alara",1),1,slot(1),might(brief(size))).

card("Might of Murasa").
legal("Might of Murasa").
mana_value("Might of Murasa",2).
cost_symbol("Might of Murasa",1,g).
identity("Might of Murasa",g).
printed("Might of Murasa",type(instant)).
printed("Might of Murasa",color(g)).
printed("Might of Murasa",keyword("kicker")).
printed("Might of Murasa",ability(("Might of Murasa",1))).
ability(("Might of Murasa",1),spell).
targeted(("Might of Murasa",1)).
lasting(("Might of Murasa",1)).
unmodelled(("Might of Murasa",1),size,filter(target,anything)).
target(("Might of Murasa",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Might of Murasa",1),1,slot(1),might(brief(size))).
instruction(("Might of Murasa",1),1,self,might(brief(size))).

card("Might of Oaks").
legal("Might of Oaks").
mana_value("Might of Oaks",4).
cost_symbol("Might of Oaks",1,g).
identity("Might of Oaks",g).
printed("Might of Oaks",type(instant)).
printed("Might of Oaks",color(g)).
printed("Might of Oaks",ability(("Might of Oaks",1))).
ability(("Might of Oaks",1),spell).
targeted(("Might of Oaks",1)).
lasting(("Might of Oaks",1)).
continuous(("Might of Oaks",1),1,filter(target,anything),always).
change(("Might of Oaks",1),1,boost(7,7)).
target(("Might of Oaks",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Might of Oaks",1),1,slot(1),boost(7,7)).

card("Might of Old Krosa").
legal("Might of Old Krosa").
mana_value("Might of Old Krosa",1).
cost_symbol("Might of Old Krosa",1,g).
identity("Might of Old Krosa",g).
printed("Might of Old Krosa",type(instant)).
printed("Might of Old Krosa",color(g)).
printed("Might of Old Krosa",ability(("Might of Old Krosa",1))).
ability(("Might of Old Krosa",1),spell).
targeted(("Might of Old Krosa",1)).
lasting(("Might of Old Krosa",1)).
unmodelled(("Might of Old Krosa",1),size,filter(target,anything)).
target(("Might of Old Krosa",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Might of Old Krosa",1),1,slot(1),might(brief(size))).
instruction(("Might of Old Krosa",1),1,self,might(brief(size))).

card("Might of the Ancestors").
legal("Might of the Ancestors").
mana_value("Might of the Ancestors",3).
cost_symbol("Might of the Ancestors",1,w).
identity("Might of the Ancestors",w).
printed("Might of the Ancestors",type(enchantment)).
printed("Might of the Ancestors",color(w)).
printed("Might of the Ancestors",ability(("Might of the Ancestors",1))).
ability(("Might of the Ancestors",1),triggered).
targeted(("Might of the Ancestors",1)).
lasting(("Might of the Ancestors",1)).
continuous(("Might of the Ancestors",1),1,filter(target,anything),always).
change(("Might of the Ancestors",1),1,boost(2,0)).
change(("Might of the Ancestors",1),1,add(keyword("vigilance"))).
may_trigger(("Might of the Ancestors",1),turn_ends(you)).
target(("Might of the Ancestors",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Might of the Ancestors",1),1,slot(1),boost(2,0)).
instruction(("Might of the Ancestors",1),1,slot(1),grant("vigilance")).

card("Might of the Masses").
legal("Might of the Masses").
mana_value("Might of the Masses",1).
cost_symbol("Might of the Masses",1,g).
identity("Might of the Masses",g).
printed("Might of the Masses",type(instant)).
printed("Might of the Masses",color(g)).
printed("Might of the Masses",ability(("Might of the Masses",1))).
ability(("Might of the Masses",1),spell).
targeted(("Might of the Masses",1)).
lasting(("Might of the Masses",1)).
unmodelled(("Might of the Masses",1),size,filter(target,anything)).
target(("Might of the Masses",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Might of the Masses",1),1,slot(1),might(brief(size))).

card("Might of the Meek").
legal("Might of the Meek").
mana_value("Might of the Meek",1).
cost_symbol("Might of the Meek",1,r).
identity("Might of the Meek",r).
printed("Might of the Meek",type(instant)).
printed("Might of the Meek",color(r)).
printed("Might of the Meek",ability(("Might of the Meek",1))).
ability(("Might of the Meek",1),spell).
targeted(("Might of the Meek",1)).
lasting(("Might of the Meek",1)).
unmodelled(("Might of the Meek",1),keyword("trample"),filter(target,anything)).
unmodelled(("Might of the Meek",1),size,filter(target,anything)).
target(("Might of the Meek",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Might of the Meek",1),1,slot(1),grant("trample")).
instruction(("Might of the Meek",1),2,all,might(brief(size))).
instruction(("Might of the Meek",1),3,game,draw).

card("Might of the Nephilim").
legal("Might of the Nephilim").
mana_value("Might of the Nephilim",2).
cost_symbol("Might of the Nephilim",1,g).
identity("Might of the Nephilim",g).
printed("Might of the Nephilim",type(instant)).
printed("Might of the Nephilim",color(g)).
printed("Might of the Nephilim",ability(("Might of the Nephilim",1))).
ability(("Might of the Nephilim",1),spell).
targeted(("Might of the Nephilim",1)).
lasting(("Might of the Nephilim",1)).
unmodelled(("Might of the Nephilim",1),size,filter(target,anything)).
target(("Might of the Nephilim",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Might of the Nephilim",1),1,slot(1),might(brief(size))).

card("Might of the Old Ways").
legal("Might of the Old Ways").
mana_value("Might of the Old Ways",2).
cost_symbol("Might of the Old Ways",1,g).
identity("Might of the Old Ways",g).
printed("Might of the Old Ways",type(instant)).
printed("Might of the Old Ways",color(g)).
printed("Might of the Old Ways",ability(("Might of the Old Ways",1))).
ability(("Might of the Old Ways",1),spell).
targeted(("Might of the Old Ways",1)).
lasting(("Might of the Old Ways",1)).
continuous(("Might of the Old Ways",1),1,filter(target,anything),always).
change(("Might of the Old Ways",1),1,boost(2,2)).
target(("Might of the Old Ways",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Might of the Old Ways",1),1,slot(1),boost(2,2)).
instruction(("Might of the Old Ways",1),2,game,might(cards)).

card("Might Sliver").
legal("Might Sliver").
printed_size("Might Sliver",2,2).
mana_value("Might Sliver",5).
cost_symbol("Might Sliver",1,g).
identity("Might Sliver",g).
printed("Might Sliver",type(creature)).
printed("Might Sliver",subtype(creature,"Sliver")).
printed("Might Sliver",color(g)).
printed("Might Sliver",ability(("Might Sliver",1))).
ability(("Might Sliver",1),static).
continuous(("Might Sliver",1),1,filter(battlefield(everyone),both(subtype(creature,"Sliver"),type(creature))),always).
change(("Might Sliver",1),1,boost(2,2)).

card("Might Weaver").
legal("Might Weaver").
printed_size("Might Weaver",2,1).
mana_value("Might Weaver",2).
cost_symbol("Might Weaver",1,g).
identity("Might Weaver",g).
printed("Might Weaver",type(creature)).
printed("Might Weaver",subtype(creature,"Human")).
printed("Might Weaver",subtype(creature,"Wizard")).
printed("Might Weaver",color(g)).
printed("Might Weaver",ability(("Might Weaver",1))).
ability(("Might Weaver",1),activated).
targeted(("Might Weaver",1)).
lasting(("Might Weaver",1)).
continuous(("Might Weaver",1),1,filter(target,anything),always).
change(("Might Weaver",1),1,add(keyword("trample"))).
target(("Might Weaver",1),1,1,1,permanent(filter(battlefield(everyone),either(both(color(r),type(creature)),both(color(w),type(creature)))))).
instruction(("Might Weaver",1),1,slot(1),grant("trample")).

card("Mightform Harmonizer").
legal("Mightform Harmonizer").
printed_size("Mightform Harmonizer",4,4).
mana_value("Mightform Harmonizer",4).
cost_symbol("Mightform Harmonizer",1,g).
cost_symbol("Mightform Harmonizer",2,g).
identity("Mightform Harmonizer",g).
printed("Mightform Harmonizer",type(creature)).
printed("Mightform Harmonizer",subtype(creature,"Insect")).
printed("Mightform Harmonizer",subtype(creature,"Druid")).
printed("Mightform Harmonizer",color(g)).
printed("Mightform Harmonizer",keyword("warp")).
printed("Mightform Harmonizer",ability(("Mightform Harmonizer",1))).
ability(("Mightform Harmonizer",1),triggered).
targeted(("Mightform Harmonizer",1)).
lasting(("Mightform Harmonizer",1)).
unmodelled(("Mightform Harmonizer",1),size,filter(target,anything)).
triggers(("Mightform Harmonizer",1),enters(filter(battlefield(you),type(land)))).
target(("Mightform Harmonizer",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Mightform Harmonizer",1),1,slot(1),might(brief(size))).
instruction(("Mightform Harmonizer",1),1,slot(1),might(presence)).

card("Mightstone").
legal("Mightstone").
mana_value("Mightstone",4).
printed("Mightstone",type(artifact)).
printed("Mightstone",ability(("Mightstone",1))).
ability(("Mightstone",1),static).
continuous(("Mightstone",1),1,filter(only(battlefield(everyone),attacking),type(creature)),always).
change(("Mightstone",1),1,boost(1,0)).

card("Mightstone's Animation").
legal("Mightstone's Animation").
mana_value("Mightstone's Animation",4).
cost_symbol("Mightstone's Animation",1,u).
identity("Mightstone's Animation",u).
printed("Mightstone's Animation",type(enchantment)).
printed("Mightstone's Animation",subtype(enchantment,"Aura")).
printed("Mightstone's Animation",color(u)).
printed("Mightstone's Animation",keyword("enchant")).
printed("Mightstone's Animation",ability(("Mightstone's Animation",1))).
ability(("Mightstone's Animation",1),static).
enchants(("Mightstone's Animation",1)).
target(("Mightstone's Animation",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
printed("Mightstone's Animation",ability(("Mightstone's Animation",2))).
ability(("Mightstone's Animation",2),triggered).
triggers(("Mightstone's Animation",2),enters(filter(self,anything))).
instruction(("Mightstone's Animation",2),1,game,draw).
printed("Mightstone's Animation",ability(("Mightstone's Animation",3))).
ability(("Mightstone's Animation",3),static).
continuous(("Mightstone's Animation",3),1,filter(attached,anything),always).
change(("Mightstone's Animation",3),1,add(type(creature))).
change(("Mightstone's Animation",3),1,set_size(4,4)).
governs(("Mightstone's Animation",3),unread(shrinking),all,always).

card("Mighty Emergence").
legal("Mighty Emergence").
mana_value("Mighty Emergence",3).
cost_symbol("Mighty Emergence",1,g).
identity("Mighty Emergence",g).
printed("Mighty Emergence",type(enchantment)).
printed("Mighty Emergence",color(g)).
printed("Mighty Emergence",ability(("Mighty Emergence",1))).
ability(("Mighty Emergence",1),triggered).
triggers(("Mighty Emergence",1),enters(filter(battlefield(you),both(type(creature),at_least(power,5))))).
instruction(("Mighty Emergence",1),1,subject,might(counters)).

card("Mighty Leap").
legal("Mighty Leap").
mana_value("Mighty Leap",2).
cost_symbol("Mighty Leap",1,w).
identity("Mighty Leap",w).
printed("Mighty Leap",type(instant)).
printed("Mighty Leap",color(w)).
printed("Mighty Leap",ability(("Mighty Leap",1))).
ability(("Mighty Leap",1),spell).
targeted(("Mighty Leap",1)).
lasting(("Mighty Leap",1)).
continuous(("Mighty Leap",1),1,filter(target,anything),always).
change(("Mighty Leap",1),1,boost(2,2)).
change(("Mighty Leap",1),1,add(keyword("flying"))).
target(("Mighty Leap",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Mighty Leap",1),1,slot(1),boost(2,2)).
instruction(("Mighty Leap",1),1,slot(1),grant("flying")).

card("Mighty Mutanimals").
printed_size("Mighty Mutanimals",2,1).
mana_value("Mighty Mutanimals",4).
cost_symbol("Mighty Mutanimals",1,w).
cost_symbol("Mighty Mutanimals",2,w).
identity("Mighty Mutanimals",w).
printed("Mighty Mutanimals",type(creature)).
printed("Mighty Mutanimals",subtype(creature,"Mutant")).
printed("Mighty Mutanimals",subtype(creature,"Rebel")).
printed("Mighty Mutanimals",color(w)).
printed("Mighty Mutanimals",ability(("Mighty Mutanimals",1))).
ability(("Mighty Mutanimals",1),triggered).
triggers(("Mighty Mutanimals",1),enters(filter(self,anything))).
instruction(("Mighty Mutanimals",1),1,game,might(newcomers)).
printed("Mighty Mutanimals",ability(("Mighty Mutanimals",2))).
ability(("Mighty Mutanimals",2),triggered).
targeted(("Mighty Mutanimals",2)).
triggers(("Mighty Mutanimals",2),enters(filter(except(battlefield(you),self),type(creature)))).
target(("Mighty Mutanimals",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Mighty Mutanimals",2),1,slot(1),put("+1/+1",1)).

card("Mighty Servant of Leuk-o").
legal("Mighty Servant of Leuk-o").
printed_size("Mighty Servant of Leuk-o",6,6).
mana_value("Mighty Servant of Leuk-o",3).
printed("Mighty Servant of Leuk-o",type(artifact)).
printed("Mighty Servant of Leuk-o",subtype(artifact,"Vehicle")).
printed("Mighty Servant of Leuk-o",keyword("trample")).
printed("Mighty Servant of Leuk-o",keyword("ward")).
printed("Mighty Servant of Leuk-o",keyword("crew")).
printed("Mighty Servant of Leuk-o",ability(("Mighty Servant of Leuk-o",1))).
ability(("Mighty Servant of Leuk-o",1),triggered).
lasting(("Mighty Servant of Leuk-o",1)).
ability(("Mighty Servant of Leuk-o",3),triggered).
continuous(("Mighty Servant of Leuk-o",1),1,filter(target,anything),always).
change(("Mighty Servant of Leuk-o",1),1,add(ability(("Mighty Servant of Leuk-o",3)))).
may_trigger(("Mighty Servant of Leuk-o",1),state(unknown)).
triggers_if(("Mighty Servant of Leuk-o",1),unknown).
instruction(("Mighty Servant of Leuk-o",1),1,all,might(brief(traits))).
printed("Mighty Servant of Leuk-o",ability(("Mighty Servant of Leuk-o",2))).
ability(("Mighty Servant of Leuk-o",2),activated).
lasting(("Mighty Servant of Leuk-o",2)).
on_source(("Mighty Servant of Leuk-o",2)).
continuous(("Mighty Servant of Leuk-o",2),1,filter(target,anything),always).
change(("Mighty Servant of Leuk-o",2),1,add(type(artifact))).
change(("Mighty Servant of Leuk-o",2),1,add(type(creature))).
cost(("Mighty Servant of Leuk-o",2),crew(4,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Mighty Servant of Leuk-o",2),1,self,begin(turn)).
instruction(("Mighty Servant of Leuk-o",2),1,self,otherwise(brief(traits))).
instruction(("Mighty Servant of Leuk-o",2),1,self,otherwise(brief(size))).
instruction(("Mighty Servant of Leuk-o",2),1,self,otherwise(presence)).
instruction(("Mighty Servant of Leuk-o",2),1,self,otherwise(counters)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Migloz, Maze Crusher").
legal("Migloz, Maze Crusher").
printed_size("Migloz, Maze Crusher",4,4).
mana_value("Migloz, Maze Crusher",3).
cost_symbol("Migloz, Maze Crusher",1,r).
cost_symbol("Migloz, Maze Crusher",2,g).
identity("Migloz, Maze Crusher",r).
identity("Migloz, Maze Crusher",g).
printed("Migloz, Maze Crusher",supertype(legendary)).
printed("Migloz, Maze Crusher",type(creature)).
printed("Migloz, Maze Crusher",subtype(creature,"Phyrexian")).
printed("Migloz, Maze Crusher",subtype(creature,"Beast")).
printed("Migloz, Maze Crusher",color(r)).
printed("Migloz, Maze Crusher",color(g)).
printed("Migloz, Maze Crusher",ability(("Migloz, Maze Crusher",1))).
ability(("Migloz, Maze Crusher",1),static).
on_entering(("Migloz, Maze Crusher",1)).
instruction(("Migloz, Maze Crusher",1),1,self,put("oil",5)).
printed("Migloz, Maze Crusher",ability(("Migloz, Maze Crusher",2))).
ability(("Migloz, Maze Crusher",2),activated).
lasting(("Migloz, Maze Crusher",2)).
continuous(("Migloz, Maze Crusher",2),1,filter(target,anything),always).
change(("Migloz, Maze Crusher",2),1,add(keyword("vigilance"))).
change(("Migloz, Maze Crusher",2),1,add(keyword("menace"))).
cost(("Migloz, Maze Crusher",2),remove("oil",1)).
instruction(("Migloz, Maze Crusher",2),1,self,grant("vigilance")).
instruction(("Migloz, Maze Crusher",2),1,self,grant("menace")).
printed("Migloz, Maze Crusher",ability(("Migloz, Maze Crusher",3))).
ability(("Migloz, Maze Crusher",3),activated).
lasting(("Migloz, Maze Crusher",3)).
continuous(("Migloz, Maze Crusher",3),1,filter(target,anything),always).
change(("Migloz, Maze Crusher",3),1,boost(2,2)).
cost(("Migloz, Maze Crusher",3),remove("oil",2)).
instruction(("Migloz, Maze Crusher",3),1,self,boost(2,2)).
printed("Migloz, Maze Crusher",ability(("Migloz, Maze Crusher",4))).
ability(("Migloz, Maze Crusher",4),activated).
targeted(("Migloz, Maze Crusher",4)).
cost(("Migloz, Maze Crusher",4),remove("oil",3)).
target(("Migloz, Maze Crusher",4),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Migloz, Maze Crusher",4),1,slot(1),move(destroy)).

card("Migrating Ketradon").
legal("Migrating Ketradon").
printed_size("Migrating Ketradon",6,6).
mana_value("Migrating Ketradon",6).
cost_symbol("Migrating Ketradon",1,g).
cost_symbol("Migrating Ketradon",2,g).
identity("Migrating Ketradon",g).
printed("Migrating Ketradon",type(creature)).
printed("Migrating Ketradon",subtype(creature,"Dinosaur")).
printed("Migrating Ketradon",color(g)).
printed("Migrating Ketradon",keyword("reach")).
printed("Migrating Ketradon",keyword("cycling")).
printed("Migrating Ketradon",ability(("Migrating Ketradon",1))).
ability(("Migrating Ketradon",1),triggered).
triggers(("Migrating Ketradon",1),enters(filter(self,anything))).
instruction(("Migrating Ketradon",1),1,players(you),gain_life(4)).
printed("Migrating Ketradon",ability(("Migrating Ketradon",2))).
ability(("Migrating Ketradon",2),activated).
cost(("Migrating Ketradon",2),give(discard,1,filter(self,anything))).
restriction(("Migrating Ketradon",2),elsewhere).

card("Migration Path").
legal("Migration Path").
mana_value("Migration Path",4).
cost_symbol("Migration Path",1,g).
identity("Migration Path",g).
printed("Migration Path",type(sorcery)).
printed("Migration Path",color(g)).
printed("Migration Path",keyword("cycling")).
printed("Migration Path",ability(("Migration Path",1))).
ability(("Migration Path",1),spell).
instruction(("Migration Path",1),1,game,might(newcomers)).
instruction(("Migration Path",1),1,game,might(cards)).
printed("Migration Path",ability(("Migration Path",2))).
ability(("Migration Path",2),activated).
cost(("Migration Path",2),give(discard,1,filter(self,anything))).
restriction(("Migration Path",2),elsewhere).

card("Migratory Greathorn").
legal("Migratory Greathorn").
printed_size("Migratory Greathorn",3,4).
mana_value("Migratory Greathorn",4).
cost_symbol("Migratory Greathorn",1,g).
identity("Migratory Greathorn",g).
printed("Migratory Greathorn",type(creature)).
printed("Migratory Greathorn",subtype(creature,"Beast")).
printed("Migratory Greathorn",color(g)).
printed("Migratory Greathorn",keyword("mutate")).
printed("Migratory Greathorn",ability(("Migratory Greathorn",1))).
ability(("Migratory Greathorn",1),triggered).

card("Migratory Route").
legal("Migratory Route").
mana_value("Migratory Route",5).
cost_symbol("Migratory Route",1,w).
cost_symbol("Migratory Route",2,u).
identity("Migratory Route",w).
identity("Migratory Route",u).
printed("Migratory Route",type(sorcery)).
printed("Migratory Route",color(w)).
printed("Migratory Route",color(u)).
printed("Migratory Route",keyword("basic landcycling")).
printed("Migratory Route",ability(("Migratory Route",1))).
ability(("Migratory Route",1),spell).
instruction(("Migratory Route",1),1,game,might(newcomers)).
printed("Migratory Route",ability(("Migratory Route",2))).
ability(("Migratory Route",2),activated).
cost(("Migratory Route",2),give(discard,1,filter(self,anything))).
restriction(("Migratory Route",2),elsewhere).

card("Miirym, Sentinel Wyrm").
legal("Miirym, Sentinel Wyrm").
printed_size("Miirym, Sentinel Wyrm",6,6).
mana_value("Miirym, Sentinel Wyrm",6).
cost_symbol("Miirym, Sentinel Wyrm",1,g).
cost_symbol("Miirym, Sentinel Wyrm",2,u).
cost_symbol("Miirym, Sentinel Wyrm",3,r).
identity("Miirym, Sentinel Wyrm",u).
identity("Miirym, Sentinel Wyrm",r).
identity("Miirym, Sentinel Wyrm",g).
printed("Miirym, Sentinel Wyrm",supertype(legendary)).
printed("Miirym, Sentinel Wyrm",type(creature)).
printed("Miirym, Sentinel Wyrm",subtype(creature,"Dragon")).
printed("Miirym, Sentinel Wyrm",subtype(creature,"Spirit")).
printed("Miirym, Sentinel Wyrm",color(u)).
printed("Miirym, Sentinel Wyrm",color(r)).
printed("Miirym, Sentinel Wyrm",color(g)).
printed("Miirym, Sentinel Wyrm",keyword("flying")).
printed("Miirym, Sentinel Wyrm",keyword("ward")).
printed("Miirym, Sentinel Wyrm",ability(("Miirym, Sentinel Wyrm",1))).
ability(("Miirym, Sentinel Wyrm",1),triggered).
triggers(("Miirym, Sentinel Wyrm",1),enters(filter(except(except(battlefield(you),self),token),subtype(creature,"Dragon")))).
instruction(("Miirym, Sentinel Wyrm",1),1,future,might(anything)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Mijae Djinn").
legal("Mijae Djinn").
printed_size("Mijae Djinn",6,3).
mana_value("Mijae Djinn",3).
cost_symbol("Mijae Djinn",1,r).
cost_symbol("Mijae Djinn",2,r).
cost_symbol("Mijae Djinn",3,r).
identity("Mijae Djinn",r).
printed("Mijae Djinn",type(creature)).
printed("Mijae Djinn",subtype(creature,"Djinn")).
printed("Mijae Djinn",color(r)).
printed("Mijae Djinn",ability(("Mijae Djinn",1))).
ability(("Mijae Djinn",1),triggered).

card("Mijo, the Bull").
printed_size("Mijo, the Bull",2,3).
mana_value("Mijo, the Bull",3).
cost_symbol("Mijo, the Bull",1,r).
identity("Mijo, the Bull",r).
printed("Mijo, the Bull",supertype(legendary)).
printed("Mijo, the Bull",type(creature)).
printed("Mijo, the Bull",subtype(creature,"Ox")).
printed("Mijo, the Bull",subtype(creature,"Athlete")).
printed("Mijo, the Bull",color(r)).
printed("Mijo, the Bull",ability(("Mijo, the Bull",1))).
ability(("Mijo, the Bull",1),triggered).
targeted(("Mijo, the Bull",1)).
triggers(("Mijo, the Bull",1),enters(filter(self,anything))).
target(("Mijo, the Bull",1),1,1,1,any).
instruction(("Mijo, the Bull",1),1,future,might(anything)).
printed("Mijo, the Bull",ability(("Mijo, the Bull",2))).
ability(("Mijo, the Bull",2),static).
governs(("Mijo, the Bull",2),unread(damage),all,always).

card("Mikaeus, the Lunarch").
legal("Mikaeus, the Lunarch").
printed_size("Mikaeus, the Lunarch",0,0).
mana_value("Mikaeus, the Lunarch",1).
cost_symbol("Mikaeus, the Lunarch",1,w).
identity("Mikaeus, the Lunarch",w).
printed("Mikaeus, the Lunarch",supertype(legendary)).
printed("Mikaeus, the Lunarch",type(creature)).
printed("Mikaeus, the Lunarch",subtype(creature,"Human")).
printed("Mikaeus, the Lunarch",subtype(creature,"Cleric")).
printed("Mikaeus, the Lunarch",color(w)).
printed("Mikaeus, the Lunarch",ability(("Mikaeus, the Lunarch",1))).
ability(("Mikaeus, the Lunarch",1),static).
on_entering(("Mikaeus, the Lunarch",1)).
instruction(("Mikaeus, the Lunarch",1),1,self,put("+1/+1",x)).
printed("Mikaeus, the Lunarch",ability(("Mikaeus, the Lunarch",2))).
ability(("Mikaeus, the Lunarch",2),activated).
tap_cost(("Mikaeus, the Lunarch",2)).
instruction(("Mikaeus, the Lunarch",2),1,self,put("+1/+1",1)).
printed("Mikaeus, the Lunarch",ability(("Mikaeus, the Lunarch",3))).
ability(("Mikaeus, the Lunarch",3),activated).
tap_cost(("Mikaeus, the Lunarch",3)).
cost(("Mikaeus, the Lunarch",3),remove("+1/+1",1)).
instruction(("Mikaeus, the Lunarch",3),1,each(filter(except(battlefield(you),self),type(creature))),put("+1/+1",1)).
x_symbols("Mikaeus, the Lunarch",1).
frail("Mikaeus, the Lunarch").

card("Mikaeus, the Unhallowed").
legal("Mikaeus, the Unhallowed").
printed_size("Mikaeus, the Unhallowed",5,5).
mana_value("Mikaeus, the Unhallowed",6).
cost_symbol("Mikaeus, the Unhallowed",1,b).
cost_symbol("Mikaeus, the Unhallowed",2,b).
cost_symbol("Mikaeus, the Unhallowed",3,b).
identity("Mikaeus, the Unhallowed",b).
printed("Mikaeus, the Unhallowed",supertype(legendary)).
printed("Mikaeus, the Unhallowed",type(creature)).
printed("Mikaeus, the Unhallowed",subtype(creature,"Zombie")).
printed("Mikaeus, the Unhallowed",subtype(creature,"Cleric")).
printed("Mikaeus, the Unhallowed",color(b)).
printed("Mikaeus, the Unhallowed",keyword("intimidate")).
printed("Mikaeus, the Unhallowed",ability(("Mikaeus, the Unhallowed",1))).
ability(("Mikaeus, the Unhallowed",1),triggered).
may_trigger(("Mikaeus, the Unhallowed",1),damage).
instruction(("Mikaeus, the Unhallowed",1),1,all,might(presence)).
instruction(("Mikaeus, the Unhallowed",1),1,game,might(cards)).
printed("Mikaeus, the Unhallowed",ability(("Mikaeus, the Unhallowed",2))).
ability(("Mikaeus, the Unhallowed",2),static).
continuous(("Mikaeus, the Unhallowed",2),1,filter(except(battlefield(you),self),both(non(subtype(creature,"Human")),type(creature))),always).
change(("Mikaeus, the Unhallowed",2),1,boost(1,1)).
change(("Mikaeus, the Unhallowed",2),1,add(keyword("undying"))).
triggers(keyword("undying"),dies(filter(self,anything))).
instruction(keyword("undying"),1,future,might(anything)).

card("Mikey & Don, Party Planners").
printed_size("Mikey & Don, Party Planners",3,3).
mana_value("Mikey & Don, Party Planners",4).
cost_symbol("Mikey & Don, Party Planners",1,g).
cost_symbol("Mikey & Don, Party Planners",1,u).
cost_symbol("Mikey & Don, Party Planners",2,g).
cost_symbol("Mikey & Don, Party Planners",2,u).
identity("Mikey & Don, Party Planners",u).
identity("Mikey & Don, Party Planners",g).
printed("Mikey & Don, Party Planners",supertype(legendary)).
printed("Mikey & Don, Party Planners",type(creature)).
printed("Mikey & Don, Party Planners",subtype(creature,"Mutant")).
printed("Mikey & Don, Party Planners",subtype(creature,"Ninja")).
printed("Mikey & Don, Party Planners",subtype(creature,"Turtle")).
printed("Mikey & Don, Party Planners",color(u)).
printed("Mikey & Don, Party Planners",color(g)).
printed("Mikey & Don, Party Planners",keyword("ward")).
printed("Mikey & Don, Party Planners",ability(("Mikey & Don, Party Planners",1))).
ability(("Mikey & Don, Party Planners",1),static).
printed("Mikey & Don, Party Planners",ability(("Mikey & Don, Party Planners",2))).
ability(("Mikey & Don, Party Planners",2),static).
governs(("Mikey & Don, Party Planners",2),unread(entering_counters),all,always).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Mikey & Leo, Chaos & Order").
printed_size("Mikey & Leo, Chaos & Order",2,2).
mana_value("Mikey & Leo, Chaos & Order",2).
cost_symbol("Mikey & Leo, Chaos & Order",1,g).
cost_symbol("Mikey & Leo, Chaos & Order",1,w).
cost_symbol("Mikey & Leo, Chaos & Order",2,g).
cost_symbol("Mikey & Leo, Chaos & Order",2,w).
identity("Mikey & Leo, Chaos & Order",w).
identity("Mikey & Leo, Chaos & Order",g).
printed("Mikey & Leo, Chaos & Order",supertype(legendary)).
printed("Mikey & Leo, Chaos & Order",type(creature)).
printed("Mikey & Leo, Chaos & Order",subtype(creature,"Mutant")).
printed("Mikey & Leo, Chaos & Order",subtype(creature,"Ninja")).
printed("Mikey & Leo, Chaos & Order",subtype(creature,"Turtle")).
printed("Mikey & Leo, Chaos & Order",color(w)).
printed("Mikey & Leo, Chaos & Order",color(g)).
printed("Mikey & Leo, Chaos & Order",ability(("Mikey & Leo, Chaos & Order",1))).
ability(("Mikey & Leo, Chaos & Order",1),triggered).
may_trigger(("Mikey & Leo, Chaos & Order",1),gets_counters(filter(battlefield(you),type(creature)))).
instruction(("Mikey & Leo, Chaos & Order",1),1,game,draw).

card("Mikey & Mona, Mutant Sitters").
printed_size("Mikey & Mona, Mutant Sitters",2,2).
mana_value("Mikey & Mona, Mutant Sitters",3).
cost_symbol("Mikey & Mona, Mutant Sitters",1,g).
identity("Mikey & Mona, Mutant Sitters",g).
printed("Mikey & Mona, Mutant Sitters",supertype(legendary)).
printed("Mikey & Mona, Mutant Sitters",type(creature)).
printed("Mikey & Mona, Mutant Sitters",subtype(creature,"Mutant")).
printed("Mikey & Mona, Mutant Sitters",subtype(creature,"Ninja")).
printed("Mikey & Mona, Mutant Sitters",subtype(creature,"Turtle")).
printed("Mikey & Mona, Mutant Sitters",subtype(creature,"Lizard")).
printed("Mikey & Mona, Mutant Sitters",color(g)).
printed("Mikey & Mona, Mutant Sitters",ability(("Mikey & Mona, Mutant Sitters",1))).
ability(("Mikey & Mona, Mutant Sitters",1),triggered).
targeted(("Mikey & Mona, Mutant Sitters",1)).
may_trigger(("Mikey & Mona, Mutant Sitters",1),enters(filter(self,anything))).
target(("Mikey & Mona, Mutant Sitters",1),1,0,many,player(everyone)).
target_limit(("Mikey & Mona, Mutant Sitters",1),1,uncounted).
instruction(("Mikey & Mona, Mutant Sitters",1),1,future,might(anything)).

card("Mikokoro, Center of the Sea").
legal("Mikokoro, Center of the Sea").
printed("Mikokoro, Center of the Sea",supertype(legendary)).
printed("Mikokoro, Center of the Sea",type(land)).
printed("Mikokoro, Center of the Sea",ability(("Mikokoro, Center of the Sea",1))).
ability(("Mikokoro, Center of the Sea",1),activated).
tap_cost(("Mikokoro, Center of the Sea",1)).
adds(("Mikokoro, Center of the Sea",1),mana(c,1)).
instruction(("Mikokoro, Center of the Sea",1),1,game,might(mana)).
printed("Mikokoro, Center of the Sea",ability(("Mikokoro, Center of the Sea",2))).
ability(("Mikokoro, Center of the Sea",2),activated).
tap_cost(("Mikokoro, Center of the Sea",2)).
instruction(("Mikokoro, Center of the Sea",2),1,game,might(cards)).

card("Mila, Crafty Companion").
legal("Mila, Crafty Companion").
printed_size("Mila, Crafty Companion",2,3).
mana_value("Mila, Crafty Companion",3).
cost_symbol("Mila, Crafty Companion",1,w).
cost_symbol("Mila, Crafty Companion",2,w).
identity("Mila, Crafty Companion",w).
identity("Mila, Crafty Companion",r).
printed("Mila, Crafty Companion",supertype(legendary)).
printed("Mila, Crafty Companion",type(creature)).
printed("Mila, Crafty Companion",subtype(creature,"Fox")).
printed("Mila, Crafty Companion",color(w)).
printed("Mila, Crafty Companion",ability(("Mila, Crafty Companion",1))).
ability(("Mila, Crafty Companion",1),triggered).
printed("Mila, Crafty Companion",ability(("Mila, Crafty Companion",2))).
ability(("Mila, Crafty Companion",2),triggered).
triggers(("Mila, Crafty Companion",2),targeted(filter(battlefield(you),anything),opponents)).
instruction(("Mila, Crafty Companion",2),1,game,might(cards)).
face_of("Mila, Crafty Companion","Mila, Crafty Companion // Lukka, Wayward Bonder",1).

card("Mild-Mannered Librarian").
legal("Mild-Mannered Librarian").
printed_size("Mild-Mannered Librarian",1,1).
mana_value("Mild-Mannered Librarian",1).
cost_symbol("Mild-Mannered Librarian",1,g).
identity("Mild-Mannered Librarian",g).
printed("Mild-Mannered Librarian",type(creature)).
printed("Mild-Mannered Librarian",subtype(creature,"Human")).
printed("Mild-Mannered Librarian",color(g)).
printed("Mild-Mannered Librarian",ability(("Mild-Mannered Librarian",1))).
ability(("Mild-Mannered Librarian",1),activated).
lasting(("Mild-Mannered Librarian",1)).
on_source(("Mild-Mannered Librarian",1)).
continuous(("Mild-Mannered Librarian",1),1,filter(target,anything),always).
change(("Mild-Mannered Librarian",1),1,clear(subtypes(creature))).
change(("Mild-Mannered Librarian",1),1,add(subtype(creature,"Werewolf"))).
restriction(("Mild-Mannered Librarian",1),once).
instruction(("Mild-Mannered Librarian",1),1,self,might(traits)).
instruction(("Mild-Mannered Librarian",1),1,self,might(size)).
instruction(("Mild-Mannered Librarian",1),1,self,might(presence)).
instruction(("Mild-Mannered Librarian",1),1,self,might(counters)).
instruction(("Mild-Mannered Librarian",1),2,self,put("+1/+1",2)).
instruction(("Mild-Mannered Librarian",1),3,game,draw).

card("Miles Morales").
legal("Miles Morales").
printed_size("Miles Morales",1,2).
mana_value("Miles Morales",2).
cost_symbol("Miles Morales",1,g).
identity("Miles Morales",w).
identity("Miles Morales",r).
identity("Miles Morales",g).
printed("Miles Morales",supertype(legendary)).
printed("Miles Morales",type(creature)).
printed("Miles Morales",subtype(creature,"Human")).
printed("Miles Morales",subtype(creature,"Citizen")).
printed("Miles Morales",subtype(creature,"Hero")).
printed("Miles Morales",color(g)).
printed("Miles Morales",ability(("Miles Morales",1))).
ability(("Miles Morales",1),triggered).
targeted(("Miles Morales",1)).
triggers(("Miles Morales",1),enters(filter(self,anything))).
target(("Miles Morales",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Miles Morales",1),1,slot(1),put("+1/+1",1)).
printed("Miles Morales",ability(("Miles Morales",2))).
ability(("Miles Morales",2),activated).
instruction(("Miles Morales",2),1,self,might(traits)).
instruction(("Miles Morales",2),1,self,might(size)).
instruction(("Miles Morales",2),1,self,might(presence)).
instruction(("Miles Morales",2),1,self,might(counters)).
face_of("Miles Morales","Miles Morales // Ultimate Spider-Man",1).

card("Miles \"Tails\" Prower").
printed_size("Miles \"Tails\" Prower",3,1).
mana_value("Miles \"Tails\" Prower",3).
cost_symbol("Miles \"Tails\" Prower",1,w).
cost_symbol("Miles \"Tails\" Prower",2,u).
identity("Miles \"Tails\" Prower",w).
identity("Miles \"Tails\" Prower",u).
printed("Miles \"Tails\" Prower",supertype(legendary)).
printed("Miles \"Tails\" Prower",type(creature)).
printed("Miles \"Tails\" Prower",subtype(creature,"Fox")).
printed("Miles \"Tails\" Prower",subtype(creature,"Artificer")).
printed("Miles \"Tails\" Prower",color(w)).
printed("Miles \"Tails\" Prower",color(u)).
printed("Miles \"Tails\" Prower",keyword("flash")).
printed("Miles \"Tails\" Prower",keyword("flying")).
printed("Miles \"Tails\" Prower",ability(("Miles \"Tails\" Prower",1))).
ability(("Miles \"Tails\" Prower",1),triggered).
triggers(("Miles \"Tails\" Prower",1),enters(filter(battlefield(you),subtype(artifact,"Vehicle")))).
instruction(("Miles \"Tails\" Prower",1),1,game,might(cards)).
instruction(("Miles \"Tails\" Prower",1),1,subject,might(counters)).

card("Militant Angel").
legal("Militant Angel").
printed_size("Militant Angel",3,4).
mana_value("Militant Angel",5).
cost_symbol("Militant Angel",1,w).
cost_symbol("Militant Angel",2,w).
identity("Militant Angel",w).
printed("Militant Angel",type(creature)).
printed("Militant Angel",subtype(creature,"Angel")).
printed("Militant Angel",color(w)).
printed("Militant Angel",keyword("flying")).
printed("Militant Angel",keyword("lifelink")).
printed("Militant Angel",ability(("Militant Angel",1))).
ability(("Militant Angel",1),triggered).
triggers(("Militant Angel",1),enters(filter(self,anything))).
instruction(("Militant Angel",1),1,game,might(newcomers)).

card("Militant Inquisitor").
legal("Militant Inquisitor").
printed_size("Militant Inquisitor",2,3).
mana_value("Militant Inquisitor",3).
cost_symbol("Militant Inquisitor",1,w).
identity("Militant Inquisitor",w).
printed("Militant Inquisitor",type(creature)).
printed("Militant Inquisitor",subtype(creature,"Human")).
printed("Militant Inquisitor",subtype(creature,"Cleric")).
printed("Militant Inquisitor",color(w)).
printed("Militant Inquisitor",ability(("Militant Inquisitor",1))).
ability(("Militant Inquisitor",1),static).
continuous(("Militant Inquisitor",1),1,filter(self,anything),always).
change(("Militant Inquisitor",1),1,boost(count(filter(battlefield(you),subtype(artifact,"Equipment"))),0)).

card("Militant Monk").
legal("Militant Monk").
printed_size("Militant Monk",2,1).
mana_value("Militant Monk",3).
cost_symbol("Militant Monk",1,w).
cost_symbol("Militant Monk",2,w).
identity("Militant Monk",w).
printed("Militant Monk",type(creature)).
printed("Militant Monk",subtype(creature,"Human")).
printed("Militant Monk",subtype(creature,"Monk")).
printed("Militant Monk",subtype(creature,"Cleric")).
printed("Militant Monk",color(w)).
printed("Militant Monk",keyword("vigilance")).
printed("Militant Monk",ability(("Militant Monk",1))).
ability(("Militant Monk",1),activated).
tap_cost(("Militant Monk",1)).
targeted(("Militant Monk",1)).
target(("Militant Monk",1),1,1,1,any).
instruction(("Militant Monk",1),1,future,might(shield)).

card("Military Discipline").
legal("Military Discipline").
mana_value("Military Discipline",1).
cost_symbol("Military Discipline",1,w).
identity("Military Discipline",w).
printed("Military Discipline",type(enchantment)).
printed("Military Discipline",subtype(enchantment,"Aura")).
printed("Military Discipline",color(w)).
printed("Military Discipline",keyword("flash")).
printed("Military Discipline",keyword("enchant")).
printed("Military Discipline",ability(("Military Discipline",1))).
ability(("Military Discipline",1),static).
enchants(("Military Discipline",1)).
target(("Military Discipline",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Military Discipline",ability(("Military Discipline",2))).
ability(("Military Discipline",2),triggered).
lasting(("Military Discipline",2)).
continuous(("Military Discipline",2),1,filter(target,anything),always).
change(("Military Discipline",2),1,add(keyword("first strike"))).
triggers(("Military Discipline",2),enters(filter(self,anything))).
instruction(("Military Discipline",2),1,each(filter(attached,anything)),grant("first strike")).
printed("Military Discipline",ability(("Military Discipline",3))).
ability(("Military Discipline",3),static).
continuous(("Military Discipline",3),1,filter(attached,anything),always).
change(("Military Discipline",3),1,boost(1,0)).

card("Military Intelligence").
legal("Military Intelligence").
mana_value("Military Intelligence",2).
cost_symbol("Military Intelligence",1,u).
identity("Military Intelligence",u).
printed("Military Intelligence",type(enchantment)).
printed("Military Intelligence",color(u)).
printed("Military Intelligence",ability(("Military Intelligence",1))).
ability(("Military Intelligence",1),triggered).

card("Militia Bugler").
legal("Militia Bugler").
printed_size("Militia Bugler",2,3).
mana_value("Militia Bugler",3).
cost_symbol("Militia Bugler",1,w).
identity("Militia Bugler",w).
printed("Militia Bugler",type(creature)).
printed("Militia Bugler",subtype(creature,"Human")).
printed("Militia Bugler",subtype(creature,"Soldier")).
printed("Militia Bugler",color(w)).
printed("Militia Bugler",keyword("vigilance")).
printed("Militia Bugler",ability(("Militia Bugler",1))).
ability(("Militia Bugler",1),triggered).
triggers(("Militia Bugler",1),enters(filter(self,anything))).
instruction(("Militia Bugler",1),1,game,might(cards)).

card("Militia Rallier").
legal("Militia Rallier").
printed_size("Militia Rallier",3,3).
mana_value("Militia Rallier",3).
cost_symbol("Militia Rallier",1,w).
identity("Militia Rallier",w).
printed("Militia Rallier",type(creature)).
printed("Militia Rallier",subtype(creature,"Human")).
printed("Militia Rallier",subtype(creature,"Soldier")).
printed("Militia Rallier",color(w)).
printed("Militia Rallier",ability(("Militia Rallier",1))).
ability(("Militia Rallier",1),static).
printed("Militia Rallier",ability(("Militia Rallier",2))).
ability(("Militia Rallier",2),triggered).
targeted(("Militia Rallier",2)).

card("Militia's Pride").
legal("Militia's Pride").
mana_value("Militia's Pride",2).
cost_symbol("Militia's Pride",1,w).
identity("Militia's Pride",w).
printed("Militia's Pride",type(kindred)).
printed("Militia's Pride",type(enchantment)).
printed("Militia's Pride",subtype(creature,"Kithkin")).
printed("Militia's Pride",color(w)).
printed("Militia's Pride",ability(("Militia's Pride",1))).
ability(("Militia's Pride",1),triggered).

card("Millennial Gargoyle").
legal("Millennial Gargoyle").
printed_size("Millennial Gargoyle",2,2).
mana_value("Millennial Gargoyle",4).
printed("Millennial Gargoyle",type(artifact)).
printed("Millennial Gargoyle",type(creature)).
printed("Millennial Gargoyle",subtype(creature,"Gargoyle")).
printed("Millennial Gargoyle",keyword("flying")).

card("Millicent, Restless Revenant").
legal("Millicent, Restless Revenant").
printed_size("Millicent, Restless Revenant",4,4).
mana_value("Millicent, Restless Revenant",7).
cost_symbol("Millicent, Restless Revenant",1,w).
cost_symbol("Millicent, Restless Revenant",2,u).
identity("Millicent, Restless Revenant",w).
identity("Millicent, Restless Revenant",u).
printed("Millicent, Restless Revenant",supertype(legendary)).
printed("Millicent, Restless Revenant",type(creature)).
printed("Millicent, Restless Revenant",subtype(creature,"Spirit")).
printed("Millicent, Restless Revenant",subtype(creature,"Soldier")).
printed("Millicent, Restless Revenant",color(w)).
printed("Millicent, Restless Revenant",color(u)).
printed("Millicent, Restless Revenant",keyword("affinity")).
printed("Millicent, Restless Revenant",keyword("flying")).
printed("Millicent, Restless Revenant",ability(("Millicent, Restless Revenant",1))).
ability(("Millicent, Restless Revenant",1),triggered).
triggers(("Millicent, Restless Revenant",1),dies(filter(self,anything))).
triggers(("Millicent, Restless Revenant",1),dies(filter(except(except(battlefield(you),self),token),subtype(creature,"Spirit")))).
instruction(("Millicent, Restless Revenant",1),1,game,might(newcomers)).

card("Millikin").
legal("Millikin").
printed_size("Millikin",0,1).
mana_value("Millikin",2).
printed("Millikin",type(artifact)).
printed("Millikin",type(creature)).
printed("Millikin",subtype(creature,"Construct")).
printed("Millikin",ability(("Millikin",1))).
ability(("Millikin",1),activated).
tap_cost(("Millikin",1)).
moves_library(("Millikin",1)).
adds(("Millikin",1),mana(c,1)).
cost(("Millikin",1),mill).
instruction(("Millikin",1),1,game,might(mana)).

card("Millstone").
legal("Millstone").
mana_value("Millstone",2).
printed("Millstone",type(artifact)).
printed("Millstone",ability(("Millstone",1))).
ability(("Millstone",1),activated).
tap_cost(("Millstone",1)).
targeted(("Millstone",1)).
target(("Millstone",1),1,1,1,player(everyone)).
instruction(("Millstone",1),1,game,might(cards)).

card("Mimeofacture").
legal("Mimeofacture").
mana_value("Mimeofacture",4).
cost_symbol("Mimeofacture",1,u).
identity("Mimeofacture",u).
printed("Mimeofacture",type(sorcery)).
printed("Mimeofacture",color(u)).
printed("Mimeofacture",keyword("replicate")).
printed("Mimeofacture",ability(("Mimeofacture",1))).
ability(("Mimeofacture",1),spell).
targeted(("Mimeofacture",1)).
target(("Mimeofacture",1),1,1,1,permanent(filter(battlefield(opponents),anything))).
instruction(("Mimeofacture",1),1,future,might(anything)).

card("Mimeoplasm, Revered One").
legal("Mimeoplasm, Revered One").
printed_size("Mimeoplasm, Revered One",0,0).
mana_value("Mimeoplasm, Revered One",3).
cost_symbol("Mimeoplasm, Revered One",1,b).
cost_symbol("Mimeoplasm, Revered One",2,g).
cost_symbol("Mimeoplasm, Revered One",3,u).
identity("Mimeoplasm, Revered One",u).
identity("Mimeoplasm, Revered One",b).
identity("Mimeoplasm, Revered One",g).
printed("Mimeoplasm, Revered One",supertype(legendary)).
printed("Mimeoplasm, Revered One",type(creature)).
printed("Mimeoplasm, Revered One",subtype(creature,"Ooze")).
printed("Mimeoplasm, Revered One",color(u)).
printed("Mimeoplasm, Revered One",color(b)).
printed("Mimeoplasm, Revered One",color(g)).
printed("Mimeoplasm, Revered One",ability(("Mimeoplasm, Revered One",1))).
ability(("Mimeoplasm, Revered One",1),static).
on_entering(("Mimeoplasm, Revered One",1)).
instruction(("Mimeoplasm, Revered One",1),1,self,might(presence)).
instruction(("Mimeoplasm, Revered One",1),1,game,might(cards)).
instruction(("Mimeoplasm, Revered One",1),2,self,might(counters)).
printed("Mimeoplasm, Revered One",ability(("Mimeoplasm, Revered One",2))).
ability(("Mimeoplasm, Revered One",2),activated).
targeted(("Mimeoplasm, Revered One",2)).
lasting(("Mimeoplasm, Revered One",2)).
on_source(("Mimeoplasm, Revered One",2)).
unmodelled(("Mimeoplasm, Revered One",2),types,filter(target,anything)).
unmodelled(("Mimeoplasm, Revered One",2),colors,filter(target,anything)).
unmodelled(("Mimeoplasm, Revered One",2),abilities,filter(target,anything)).
unmodelled(("Mimeoplasm, Revered One",2),size,filter(target,anything)).
unmodelled(("Mimeoplasm, Revered One",2),name,filter(target,anything)).
target(("Mimeoplasm, Revered One",2),1,1,1,card(filter(exiled_with,type(creature)))).
instruction(("Mimeoplasm, Revered One",2),1,future,might(anything)).
copy_exception("Mimeoplasm, Revered One",set_size(0,0)).
copy_exception("Mimeoplasm, Revered One",add(ability(("Mimeoplasm, Revered One",2)))).
x_symbols("Mimeoplasm, Revered One",1).
frail("Mimeoplasm, Revered One").

card("Mimic").
legal("Mimic").
mana_value("Mimic",2).
printed("Mimic",type(artifact)).
printed("Mimic",subtype(artifact,"Treasure")).
printed("Mimic",ability(("Mimic",1))).
ability(("Mimic",1),activated).
tap_cost(("Mimic",1)).
adds(("Mimic",1),mana(any_color,1)).
sacrifices_source(("Mimic",1)).
cost(("Mimic",1),give(sacrifice,1,filter(self,anything))).
instruction(("Mimic",1),1,game,might(mana)).
printed("Mimic",ability(("Mimic",2))).
ability(("Mimic",2),activated).
lasting(("Mimic",2)).
on_source(("Mimic",2)).
continuous(("Mimic",2),1,filter(target,anything),always).
change(("Mimic",2),1,clear(subtypes(creature))).
change(("Mimic",2),1,add(subtype(creature,"Shapeshifter"))).
change(("Mimic",2),1,add(type(artifact))).
change(("Mimic",2),1,add(type(creature))).
change(("Mimic",2),1,set_size(3,3)).
instruction(("Mimic",2),1,self,begin(turn)).
instruction(("Mimic",2),1,self,otherwise(brief(size))).
instruction(("Mimic",2),1,self,otherwise(presence)).
instruction(("Mimic",2),1,self,otherwise(brief(traits))).
instruction(("Mimic",2),1,self,otherwise(counters)).

card("Mimic Vat").
legal("Mimic Vat").
mana_value("Mimic Vat",3).
printed("Mimic Vat",type(artifact)).
printed("Mimic Vat",ability(("Mimic Vat",1))).
ability(("Mimic Vat",1),triggered).
triggers(("Mimic Vat",1),dies(filter(except(battlefield(everyone),token),type(creature)))).
instruction(("Mimic Vat",1),1,game,might(cards)).
instruction(("Mimic Vat",1),1,self,might(presence)).
printed("Mimic Vat",ability(("Mimic Vat",2))).
ability(("Mimic Vat",2),activated).
tap_cost(("Mimic Vat",2)).
lasting(("Mimic Vat",2)).
continuous(("Mimic Vat",2),1,filter(target,anything),always).
change(("Mimic Vat",2),1,add(keyword("haste"))).
instruction(("Mimic Vat",2),1,future,might(anything)).

card("Miming Slime").
legal("Miming Slime").
mana_value("Miming Slime",3).
cost_symbol("Miming Slime",1,g).
identity("Miming Slime",g).
printed("Miming Slime",type(sorcery)).
printed("Miming Slime",color(g)).
printed("Miming Slime",ability(("Miming Slime",1))).
ability(("Miming Slime",1),spell).
instruction(("Miming Slime",1),1,game,might(newcomers)).

card("Mina and Denn, Wildborn").
legal("Mina and Denn, Wildborn").
printed_size("Mina and Denn, Wildborn",4,4).
mana_value("Mina and Denn, Wildborn",4).
cost_symbol("Mina and Denn, Wildborn",1,r).
cost_symbol("Mina and Denn, Wildborn",2,g).
identity("Mina and Denn, Wildborn",r).
identity("Mina and Denn, Wildborn",g).
printed("Mina and Denn, Wildborn",supertype(legendary)).
printed("Mina and Denn, Wildborn",type(creature)).
printed("Mina and Denn, Wildborn",subtype(creature,"Elf")).
printed("Mina and Denn, Wildborn",subtype(creature,"Ally")).
printed("Mina and Denn, Wildborn",color(r)).
printed("Mina and Denn, Wildborn",color(g)).
printed("Mina and Denn, Wildborn",ability(("Mina and Denn, Wildborn",1))).
ability(("Mina and Denn, Wildborn",1),static).
printed("Mina and Denn, Wildborn",ability(("Mina and Denn, Wildborn",2))).
ability(("Mina and Denn, Wildborn",2),activated).
targeted(("Mina and Denn, Wildborn",2)).
lasting(("Mina and Denn, Wildborn",2)).
continuous(("Mina and Denn, Wildborn",2),1,filter(target,anything),always).
change(("Mina and Denn, Wildborn",2),1,add(keyword("trample"))).
cost(("Mina and Denn, Wildborn",2),give(bounce,1,filter(battlefield(you),type(land)))).
target(("Mina and Denn, Wildborn",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Mina and Denn, Wildborn",2),1,slot(1),grant("trample")).

card("Minamo").
printed("Minamo",type(plane)).
printed("Minamo",subtype(plane,"Kamigawa")).
printed("Minamo",ability(("Minamo",1))).
ability(("Minamo",1),triggered).
triggers(("Minamo",1),cast(everyone,filter(self,anything))).
instruction(("Minamo",1),1,game,might(cards)).
printed("Minamo",ability(("Minamo",2))).
ability(("Minamo",2),triggered).

card("Minamo, School at Water's Edge").
legal("Minamo, School at Water's Edge").
identity("Minamo, School at Water's Edge",u).
printed("Minamo, School at Water's Edge",supertype(legendary)).
printed("Minamo, School at Water's Edge",type(land)).
printed("Minamo, School at Water's Edge",ability(("Minamo, School at Water's Edge",1))).
ability(("Minamo, School at Water's Edge",1),activated).
tap_cost(("Minamo, School at Water's Edge",1)).
adds(("Minamo, School at Water's Edge",1),mana(u,1)).
instruction(("Minamo, School at Water's Edge",1),1,game,might(mana)).
printed("Minamo, School at Water's Edge",ability(("Minamo, School at Water's Edge",2))).
ability(("Minamo, School at Water's Edge",2),activated).
tap_cost(("Minamo, School at Water's Edge",2)).
targeted(("Minamo, School at Water's Edge",2)).
target(("Minamo, School at Water's Edge",2),1,1,1,permanent(filter(battlefield(everyone),supertype(legendary)))).
instruction(("Minamo, School at Water's Edge",2),1,slot(1),untap).

card("Minamo Scrollkeeper").
legal("Minamo Scrollkeeper").
printed_size("Minamo Scrollkeeper",2,3).
mana_value("Minamo Scrollkeeper",2).
cost_symbol("Minamo Scrollkeeper",1,u).
identity("Minamo Scrollkeeper",u).
printed("Minamo Scrollkeeper",type(creature)).
printed("Minamo Scrollkeeper",subtype(creature,"Human")).
printed("Minamo Scrollkeeper",subtype(creature,"Wizard")).
printed("Minamo Scrollkeeper",color(u)).
printed("Minamo Scrollkeeper",keyword("defender")).
printed("Minamo Scrollkeeper",ability(("Minamo Scrollkeeper",1))).
ability(("Minamo Scrollkeeper",1),static).

card("Minamo Sightbender").
legal("Minamo Sightbender").
printed_size("Minamo Sightbender",1,2).
mana_value("Minamo Sightbender",2).
cost_symbol("Minamo Sightbender",1,u).
identity("Minamo Sightbender",u).
printed("Minamo Sightbender",type(creature)).
printed("Minamo Sightbender",subtype(creature,"Human")).
printed("Minamo Sightbender",subtype(creature,"Wizard")).
printed("Minamo Sightbender",color(u)).
printed("Minamo Sightbender",ability(("Minamo Sightbender",1))).
ability(("Minamo Sightbender",1),activated).
tap_cost(("Minamo Sightbender",1)).
targeted(("Minamo Sightbender",1)).
cost(("Minamo Sightbender",1),x).
target(("Minamo Sightbender",1),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).

card("Minamo's Meddling").
legal("Minamo's Meddling").
mana_value("Minamo's Meddling",4).
cost_symbol("Minamo's Meddling",1,u).
cost_symbol("Minamo's Meddling",2,u).
identity("Minamo's Meddling",u).
printed("Minamo's Meddling",type(instant)).
printed("Minamo's Meddling",color(u)).
printed("Minamo's Meddling",ability(("Minamo's Meddling",1))).
ability(("Minamo's Meddling",1),spell).
targeted(("Minamo's Meddling",1)).
target(("Minamo's Meddling",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Minamo's Meddling",1),1,slot(1),cancel).
instruction(("Minamo's Meddling",1),2,game,might(cards)).

card("Minas Morgul, Dark Fortress").
legal("Minas Morgul, Dark Fortress").
identity("Minas Morgul, Dark Fortress",b).
printed("Minas Morgul, Dark Fortress",supertype(legendary)).
printed("Minas Morgul, Dark Fortress",type(land)).
printed("Minas Morgul, Dark Fortress",ability(("Minas Morgul, Dark Fortress",1))).
ability(("Minas Morgul, Dark Fortress",1),static).
on_entering(("Minas Morgul, Dark Fortress",1)).
instruction(("Minas Morgul, Dark Fortress",1),1,self,tap).
printed("Minas Morgul, Dark Fortress",ability(("Minas Morgul, Dark Fortress",2))).
ability(("Minas Morgul, Dark Fortress",2),activated).
tap_cost(("Minas Morgul, Dark Fortress",2)).
adds(("Minas Morgul, Dark Fortress",2),mana(b,1)).
instruction(("Minas Morgul, Dark Fortress",2),1,game,might(mana)).
printed("Minas Morgul, Dark Fortress",ability(("Minas Morgul, Dark Fortress",3))).
ability(("Minas Morgul, Dark Fortress",3),activated).
tap_cost(("Minas Morgul, Dark Fortress",3)).
targeted(("Minas Morgul, Dark Fortress",3)).
lasting(("Minas Morgul, Dark Fortress",3)).
continuous(("Minas Morgul, Dark Fortress",3),1,filter(only(target,counter("shadow")),anything),always).
change(("Minas Morgul, Dark Fortress",3),1,add(subtype(creature,"Wraith"))).
target(("Minas Morgul, Dark Fortress",3),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Minas Morgul, Dark Fortress",3),1,slot(1),put("shadow",1)).
instruction(("Minas Morgul, Dark Fortress",3),2,all,might(counters)).
instruction(("Minas Morgul, Dark Fortress",3),2,all,might(traits)).
instruction(("Minas Morgul, Dark Fortress",3),2,all,might(size)).
instruction(("Minas Morgul, Dark Fortress",3),2,all,might(presence)).

card("Minas Tirith").
legal("Minas Tirith").
identity("Minas Tirith",w).
printed("Minas Tirith",supertype(legendary)).
printed("Minas Tirith",type(land)).
printed("Minas Tirith",ability(("Minas Tirith",1))).
ability(("Minas Tirith",1),static).
on_entering(("Minas Tirith",1)).
instruction(("Minas Tirith",1),1,self,tap).
guard(("Minas Tirith",1),1,only_if(non(exists(filter(except(battlefield(you),self),both(supertype(legendary),type(creature))))))).
printed("Minas Tirith",ability(("Minas Tirith",2))).
ability(("Minas Tirith",2),activated).
tap_cost(("Minas Tirith",2)).
adds(("Minas Tirith",2),mana(w,1)).
instruction(("Minas Tirith",2),1,game,might(mana)).
printed("Minas Tirith",ability(("Minas Tirith",3))).
ability(("Minas Tirith",3),activated).
tap_cost(("Minas Tirith",3)).
restriction(("Minas Tirith",3),only_if(unknown)).
instruction(("Minas Tirith",3),1,game,draw).

card("Minas Tirith Garrison").
legal("Minas Tirith Garrison").
printed_size("Minas Tirith Garrison",0,5).
mana_value("Minas Tirith Garrison",4).
cost_symbol("Minas Tirith Garrison",1,u).
identity("Minas Tirith Garrison",u).
printed("Minas Tirith Garrison",type(creature)).
printed("Minas Tirith Garrison",subtype(creature,"Human")).
printed("Minas Tirith Garrison",subtype(creature,"Soldier")).
printed("Minas Tirith Garrison",color(u)).
printed("Minas Tirith Garrison",ability(("Minas Tirith Garrison",1))).
ability(("Minas Tirith Garrison",1),static).
continuous(("Minas Tirith Garrison",1),1,filter(self,anything),always).
change(("Minas Tirith Garrison",1),1,define_size(count(filter(hand(you),anything)),same)).
printed("Minas Tirith Garrison",ability(("Minas Tirith Garrison",2))).
ability(("Minas Tirith Garrison",2),triggered).

card("Mind").
legal("Mind").
mana_value("Mind",6).
cost_symbol("Mind",1,u).
cost_symbol("Mind",2,u).
identity("Mind",u).
identity("Mind",g).
printed("Mind",type(instant)).
printed("Mind",color(u)).
printed("Mind",keyword("aftermath")).
printed("Mind",ability(("Mind",1))).
ability(("Mind",1),spell).
instruction(("Mind",1),1,game,draw).
face_of("Mind","Spring // Mind",2).

card("Mind Bend").
legal("Mind Bend").
mana_value("Mind Bend",1).
cost_symbol("Mind Bend",1,u).
identity("Mind Bend",u).
printed("Mind Bend",type(instant)).
printed("Mind Bend",color(u)).
printed("Mind Bend",ability(("Mind Bend",1))).
ability(("Mind Bend",1),spell).
targeted(("Mind Bend",1)).
lasting(("Mind Bend",1)).
unmodelled(("Mind Bend",1),types,filter(battlefield(everyone),anything)).
unmodelled(("Mind Bend",1),colors,filter(battlefield(everyone),anything)).
unmodelled(("Mind Bend",1),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Mind Bend",1),size,filter(battlefield(everyone),anything)).
unmodelled(("Mind Bend",1),name,filter(battlefield(everyone),anything)).
unmodelled(("Mind Bend",1),mana,filter(battlefield(everyone),anything)).
target(("Mind Bend",1),1,1,1,unknown).
instruction(("Mind Bend",1),1,future,might(anything)).

card("Mind Bomb").
legal("Mind Bomb").
mana_value("Mind Bomb",1).
cost_symbol("Mind Bomb",1,u).
identity("Mind Bomb",u).
printed("Mind Bomb",type(sorcery)).
printed("Mind Bomb",color(u)).
printed("Mind Bomb",ability(("Mind Bomb",1))).
ability(("Mind Bomb",1),spell).
instruction(("Mind Bomb",1),1,game,might(cards)).
instruction(("Mind Bomb",1),1,self,might(damage)).
instruction(("Mind Bomb",1),1,game,might(life)).

card("Mind Burst").
legal("Mind Burst").
mana_value("Mind Burst",2).
cost_symbol("Mind Burst",1,b).
identity("Mind Burst",b).
printed("Mind Burst",type(sorcery)).
printed("Mind Burst",color(b)).
printed("Mind Burst",ability(("Mind Burst",1))).
ability(("Mind Burst",1),spell).
targeted(("Mind Burst",1)).
target(("Mind Burst",1),1,1,1,player(everyone)).
instruction(("Mind Burst",1),1,game,might(cards)).

card("Mind Carver").
legal("Mind Carver").
mana_value("Mind Carver",1).
cost_symbol("Mind Carver",1,b).
identity("Mind Carver",b).
printed("Mind Carver",type(artifact)).
printed("Mind Carver",subtype(artifact,"Equipment")).
printed("Mind Carver",color(b)).
printed("Mind Carver",keyword("equip")).
printed("Mind Carver",ability(("Mind Carver",1))).
ability(("Mind Carver",1),triggered).
targeted(("Mind Carver",1)).
triggers(("Mind Carver",1),enters(filter(self,anything))).
target(("Mind Carver",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Mind Carver",1),1,all,might(traits)).
instruction(("Mind Carver",1),1,all,might(size)).
instruction(("Mind Carver",1),1,all,might(presence)).
printed("Mind Carver",ability(("Mind Carver",2))).
ability(("Mind Carver",2),static).
continuous(("Mind Carver",2),1,filter(attached,anything),always).
change(("Mind Carver",2),1,boost(1,0)).
unmodelled(("Mind Carver",2),size,filter(attached,anything)).
printed("Mind Carver",ability(("Mind Carver",3))).
ability(("Mind Carver",3),activated).
targeted(("Mind Carver",3)).
target(("Mind Carver",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Mind Carver",3),1,slot(1),attach).

card("Mind Control").
legal("Mind Control").
mana_value("Mind Control",5).
cost_symbol("Mind Control",1,u).
cost_symbol("Mind Control",2,u).
identity("Mind Control",u).
printed("Mind Control",type(enchantment)).
printed("Mind Control",subtype(enchantment,"Aura")).
printed("Mind Control",color(u)).
printed("Mind Control",keyword("enchant")).
printed("Mind Control",ability(("Mind Control",1))).
ability(("Mind Control",1),static).
enchants(("Mind Control",1)).
target(("Mind Control",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Mind Control",ability(("Mind Control",2))).
ability(("Mind Control",2),static).
continuous(("Mind Control",2),1,filter(attached,anything),always).
change(("Mind Control",2),1,take_control).

card("Mind Drain").
legal("Mind Drain").
mana_value("Mind Drain",3).
cost_symbol("Mind Drain",1,b).
identity("Mind Drain",b).
printed("Mind Drain",type(sorcery)).
printed("Mind Drain",color(b)).
printed("Mind Drain",ability(("Mind Drain",1))).
ability(("Mind Drain",1),spell).
targeted(("Mind Drain",1)).
target(("Mind Drain",1),1,1,1,player(opponents)).
instruction(("Mind Drain",1),1,game,might(life)).
instruction(("Mind Drain",1),1,game,might(cards)).
instruction(("Mind Drain",1),2,players(you),gain_life(1)).

card("Mind Drill Assailant").
legal("Mind Drill Assailant").
printed_size("Mind Drill Assailant",2,5).
mana_value("Mind Drill Assailant",4).
cost_symbol("Mind Drill Assailant",1,u).
cost_symbol("Mind Drill Assailant",1,b).
cost_symbol("Mind Drill Assailant",2,u).
cost_symbol("Mind Drill Assailant",2,b).
identity("Mind Drill Assailant",u).
identity("Mind Drill Assailant",b).
printed("Mind Drill Assailant",type(creature)).
printed("Mind Drill Assailant",subtype(creature,"Rat")).
printed("Mind Drill Assailant",subtype(creature,"Warlock")).
printed("Mind Drill Assailant",color(u)).
printed("Mind Drill Assailant",color(b)).
printed("Mind Drill Assailant",ability(("Mind Drill Assailant",1))).
ability(("Mind Drill Assailant",1),static).
continuous(("Mind Drill Assailant",1),1,filter(self,anything),at_least(count(filter(graveyard(you),anything)),7)).
change(("Mind Drill Assailant",1),1,boost(3,0)).
printed("Mind Drill Assailant",ability(("Mind Drill Assailant",2))).
ability(("Mind Drill Assailant",2),activated).
instruction(("Mind Drill Assailant",2),1,game,might(cards)).

card("Mind Extraction").
legal("Mind Extraction").
mana_value("Mind Extraction",3).
cost_symbol("Mind Extraction",1,b).
identity("Mind Extraction",b).
printed("Mind Extraction",type(sorcery)).
printed("Mind Extraction",color(b)).
printed("Mind Extraction",ability(("Mind Extraction",1))).
ability(("Mind Extraction",1),spell).
targeted(("Mind Extraction",1)).
on_casting(("Mind Extraction",1)).
cost(("Mind Extraction",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
target(("Mind Extraction",1),1,1,1,player(everyone)).
instruction(("Mind Extraction",1),1,game,might(cards)).

card("Mind Flayer").
legal("Mind Flayer").
printed_size("Mind Flayer",3,3).
mana_value("Mind Flayer",5).
cost_symbol("Mind Flayer",1,u).
cost_symbol("Mind Flayer",2,u).
identity("Mind Flayer",u).
printed("Mind Flayer",type(creature)).
printed("Mind Flayer",subtype(creature,"Horror")).
printed("Mind Flayer",color(u)).
printed("Mind Flayer",ability(("Mind Flayer",1))).
ability(("Mind Flayer",1),triggered).
targeted(("Mind Flayer",1)).
lasting(("Mind Flayer",1)).
continuous(("Mind Flayer",1),1,filter(target,anything),always).
change(("Mind Flayer",1),1,take_control).
triggers(("Mind Flayer",1),enters(filter(self,anything))).
target(("Mind Flayer",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Mind Flayer",1),1,slot(1),might(control)).
instruction(("Mind Flayer",1),1,self,might(control)).

card("Mind Funeral").
legal("Mind Funeral").
mana_value("Mind Funeral",3).
cost_symbol("Mind Funeral",1,u).
cost_symbol("Mind Funeral",2,b).
identity("Mind Funeral",u).
identity("Mind Funeral",b).
printed("Mind Funeral",type(sorcery)).
printed("Mind Funeral",color(u)).
printed("Mind Funeral",color(b)).
printed("Mind Funeral",ability(("Mind Funeral",1))).
ability(("Mind Funeral",1),spell).
targeted(("Mind Funeral",1)).
target(("Mind Funeral",1),1,1,1,player(opponents)).
instruction(("Mind Funeral",1),1,game,might(cards)).

card("Mind Games").
legal("Mind Games").
mana_value("Mind Games",1).
cost_symbol("Mind Games",1,u).
identity("Mind Games",u).
printed("Mind Games",type(instant)).
printed("Mind Games",color(u)).
printed("Mind Games",keyword("buyback")).
printed("Mind Games",ability(("Mind Games",1))).
ability(("Mind Games",1),spell).
targeted(("Mind Games",1)).
target(("Mind Games",1),1,1,1,permanent(filter(battlefield(everyone),either(either(type(artifact),type(creature)),type(land))))).
instruction(("Mind Games",1),1,slot(1),tap).

card("Mind Grind").
legal("Mind Grind").
mana_value("Mind Grind",2).
cost_symbol("Mind Grind",1,u).
cost_symbol("Mind Grind",2,b).
identity("Mind Grind",u).
identity("Mind Grind",b).
printed("Mind Grind",type(sorcery)).
printed("Mind Grind",color(u)).
printed("Mind Grind",color(b)).
printed("Mind Grind",ability(("Mind Grind",1))).
ability(("Mind Grind",1),spell).
on_casting(("Mind Grind",1)).
restriction(("Mind Grind",1),positive_x).
instruction(("Mind Grind",1),1,game,might(cards)).
x_symbols("Mind Grind",1).

card("Mind Harness").
legal("Mind Harness").
mana_value("Mind Harness",1).
cost_symbol("Mind Harness",1,u).
identity("Mind Harness",u).
printed("Mind Harness",type(enchantment)).
printed("Mind Harness",subtype(enchantment,"Aura")).
printed("Mind Harness",color(u)).
printed("Mind Harness",keyword("enchant")).
printed("Mind Harness",keyword("cumulative upkeep")).
printed("Mind Harness",ability(("Mind Harness",1))).
ability(("Mind Harness",1),static).
enchants(("Mind Harness",1)).
target(("Mind Harness",1),1,1,1,permanent(filter(battlefield(everyone),either(both(color(r),type(creature)),both(color(g),type(creature)))))).
printed("Mind Harness",ability(("Mind Harness",2))).
ability(("Mind Harness",2),static).
continuous(("Mind Harness",2),1,filter(attached,anything),always).
change(("Mind Harness",2),1,take_control).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

card("Mind into Matter").
mana_value("Mind into Matter",2).
cost_symbol("Mind into Matter",1,g).
cost_symbol("Mind into Matter",2,u).
identity("Mind into Matter",u).
identity("Mind into Matter",g).
printed("Mind into Matter",type(sorcery)).
printed("Mind into Matter",color(u)).
printed("Mind into Matter",color(g)).
printed("Mind into Matter",ability(("Mind into Matter",1))).
ability(("Mind into Matter",1),spell).
instruction(("Mind into Matter",1),1,game,draw).
instruction(("Mind into Matter",1),2,future,might(anything)).
x_symbols("Mind into Matter",1).

card("Mind Knives").
legal("Mind Knives").
mana_value("Mind Knives",2).
cost_symbol("Mind Knives",1,b).
identity("Mind Knives",b).
printed("Mind Knives",type(sorcery)).
printed("Mind Knives",color(b)).
printed("Mind Knives",ability(("Mind Knives",1))).
ability(("Mind Knives",1),spell).
targeted(("Mind Knives",1)).
target(("Mind Knives",1),1,1,1,player(opponents)).
instruction(("Mind Knives",1),1,game,might(cards)).

card("Mind Maggots").
legal("Mind Maggots").
printed_size("Mind Maggots",2,2).
mana_value("Mind Maggots",4).
cost_symbol("Mind Maggots",1,b).
identity("Mind Maggots",b).
printed("Mind Maggots",type(creature)).
printed("Mind Maggots",subtype(creature,"Insect")).
printed("Mind Maggots",color(b)).
printed("Mind Maggots",ability(("Mind Maggots",1))).
ability(("Mind Maggots",1),triggered).
triggers(("Mind Maggots",1),enters(filter(self,anything))).
instruction(("Mind Maggots",1),1,game,might(cards)).
instruction(("Mind Maggots",1),1,self,might(counters)).

card("Mind Over Matter").
legal("Mind Over Matter").
mana_value("Mind Over Matter",6).
cost_symbol("Mind Over Matter",1,u).
cost_symbol("Mind Over Matter",2,u).
cost_symbol("Mind Over Matter",3,u).
cost_symbol("Mind Over Matter",4,u).
identity("Mind Over Matter",u).
printed("Mind Over Matter",type(enchantment)).
printed("Mind Over Matter",color(u)).
printed("Mind Over Matter",ability(("Mind Over Matter",1))).
ability(("Mind Over Matter",1),activated).
targeted(("Mind Over Matter",1)).
cost(("Mind Over Matter",1),give(discard,1,filter(hand(you),anything))).
target(("Mind Over Matter",1),1,1,1,permanent(filter(battlefield(everyone),either(either(type(artifact),type(creature)),type(land))))).
instruction(("Mind Over Matter",1),1,slot(1),might(tapped)).

card("Mind Peel").
legal("Mind Peel").
mana_value("Mind Peel",1).
cost_symbol("Mind Peel",1,b).
identity("Mind Peel",b).
printed("Mind Peel",type(sorcery)).
printed("Mind Peel",color(b)).
printed("Mind Peel",keyword("buyback")).
printed("Mind Peel",ability(("Mind Peel",1))).
ability(("Mind Peel",1),spell).
targeted(("Mind Peel",1)).
target(("Mind Peel",1),1,1,1,player(everyone)).
instruction(("Mind Peel",1),1,game,might(cards)).

card("Mind Rake").
legal("Mind Rake").
mana_value("Mind Rake",3).
cost_symbol("Mind Rake",1,b).
identity("Mind Rake",b).
printed("Mind Rake",type(sorcery)).
printed("Mind Rake",color(b)).
printed("Mind Rake",keyword("overload")).
printed("Mind Rake",ability(("Mind Rake",1))).
ability(("Mind Rake",1),spell).
targeted(("Mind Rake",1)).
target(("Mind Rake",1),1,1,1,player(everyone)).
instruction(("Mind Rake",1),1,game,might(cards)).

card("Mind Raker").
legal("Mind Raker").
printed_size("Mind Raker",3,3).
mana_value("Mind Raker",4).
cost_symbol("Mind Raker",1,b).
identity("Mind Raker",b).
printed("Mind Raker",type(creature)).
printed("Mind Raker",subtype(creature,"Eldrazi")).
printed("Mind Raker",subtype(creature,"Processor")).
printed("Mind Raker",keyword("devoid")).
printed("Mind Raker",ability(("Mind Raker",1))).
ability(("Mind Raker",1),triggered).
triggers(("Mind Raker",1),enters(filter(self,anything))).
instruction(("Mind Raker",1),1,game,might(cards)).

card("Mind Ravel").
legal("Mind Ravel").
mana_value("Mind Ravel",3).
cost_symbol("Mind Ravel",1,b).
identity("Mind Ravel",b).
printed("Mind Ravel",type(sorcery)).
printed("Mind Ravel",color(b)).
printed("Mind Ravel",ability(("Mind Ravel",1))).
ability(("Mind Ravel",1),spell).
targeted(("Mind Ravel",1)).
target(("Mind Ravel",1),1,1,1,player(everyone)).
instruction(("Mind Ravel",1),1,game,might(cards)).

card("Mind Roots").
mana_value("Mind Roots",3).
cost_symbol("Mind Roots",1,b).
cost_symbol("Mind Roots",2,g).
identity("Mind Roots",b).
identity("Mind Roots",g).
printed("Mind Roots",type(sorcery)).
printed("Mind Roots",color(b)).
printed("Mind Roots",color(g)).
printed("Mind Roots",ability(("Mind Roots",1))).
ability(("Mind Roots",1),spell).
targeted(("Mind Roots",1)).
target(("Mind Roots",1),1,1,1,player(everyone)).
instruction(("Mind Roots",1),1,future,might(anything)).

card("Mind Rot").
legal("Mind Rot").
mana_value("Mind Rot",3).
cost_symbol("Mind Rot",1,b).
identity("Mind Rot",b).
printed("Mind Rot",type(sorcery)).
printed("Mind Rot",color(b)).
printed("Mind Rot",ability(("Mind Rot",1))).
ability(("Mind Rot",1),spell).
targeted(("Mind Rot",1)).
target(("Mind Rot",1),1,1,1,player(everyone)).
instruction(("Mind Rot",1),1,game,might(cards)).

card("Mind Sculpt").
legal("Mind Sculpt").
mana_value("Mind Sculpt",2).
cost_symbol("Mind Sculpt",1,u).
identity("Mind Sculpt",u).
printed("Mind Sculpt",type(sorcery)).
printed("Mind Sculpt",color(u)).
printed("Mind Sculpt",ability(("Mind Sculpt",1))).
ability(("Mind Sculpt",1),spell).
targeted(("Mind Sculpt",1)).
target(("Mind Sculpt",1),1,1,1,player(opponents)).
instruction(("Mind Sculpt",1),1,game,might(cards)).

card("Mind Shatter").
legal("Mind Shatter").
mana_value("Mind Shatter",2).
cost_symbol("Mind Shatter",1,b).
cost_symbol("Mind Shatter",2,b).
identity("Mind Shatter",b).
printed("Mind Shatter",type(sorcery)).
printed("Mind Shatter",color(b)).
printed("Mind Shatter",ability(("Mind Shatter",1))).
ability(("Mind Shatter",1),spell).
targeted(("Mind Shatter",1)).
target(("Mind Shatter",1),1,1,1,player(everyone)).
instruction(("Mind Shatter",1),1,game,might(cards)).
x_symbols("Mind Shatter",1).

card("Mind Slash").
legal("Mind Slash").
mana_value("Mind Slash",3).
cost_symbol("Mind Slash",1,b).
cost_symbol("Mind Slash",2,b).
identity("Mind Slash",b).
printed("Mind Slash",type(enchantment)).
printed("Mind Slash",color(b)).
printed("Mind Slash",ability(("Mind Slash",1))).
ability(("Mind Slash",1),activated).
targeted(("Mind Slash",1)).
cost(("Mind Slash",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
target(("Mind Slash",1),1,1,1,player(opponents)).
instruction(("Mind Slash",1),1,game,might(cards)).

card("Mind Sludge").
legal("Mind Sludge").
mana_value("Mind Sludge",5).
cost_symbol("Mind Sludge",1,b).
identity("Mind Sludge",b).
printed("Mind Sludge",type(sorcery)).
printed("Mind Sludge",color(b)).
printed("Mind Sludge",ability(("Mind Sludge",1))).
ability(("Mind Sludge",1),spell).
targeted(("Mind Sludge",1)).
target(("Mind Sludge",1),1,1,1,player(everyone)).
instruction(("Mind Sludge",1),1,game,might(cards)).

card("Mind Spike").
mana_value("Mind Spike",1).
cost_symbol("Mind Spike",1,b).
identity("Mind Spike",b).
printed("Mind Spike",type(sorcery)).
printed("Mind Spike",color(b)).
printed("Mind Spike",ability(("Mind Spike",1))).
ability(("Mind Spike",1),spell).
targeted(("Mind Spike",1)).
target(("Mind Spike",1),1,1,1,player(opponents)).
instruction(("Mind Spike",1),1,game,might(cards)).
instruction(("Mind Spike",1),2,players(you),lose_life(2)).

card("Mind Spiral").
legal("Mind Spiral").
mana_value("Mind Spiral",5).
cost_symbol("Mind Spiral",1,u).
identity("Mind Spiral",u).
printed("Mind Spiral",type(sorcery)).
printed("Mind Spiral",color(u)).
printed("Mind Spiral",keyword("gift")).
printed("Mind Spiral",ability(("Mind Spiral",1))).
ability(("Mind Spiral",1),spell).
targeted(("Mind Spiral",1)).
target(("Mind Spiral",1),1,0,many,player(everyone)).
target(("Mind Spiral",1),1,0,many,permanent(filter(battlefield(opponents),type(creature)))).
target_limit(("Mind Spiral",1),1,uncounted).
instruction(("Mind Spiral",1),1,game,might(cards)).
instruction(("Mind Spiral",1),1,slot(1),might(tapped)).
instruction(("Mind Spiral",1),1,slot(1),might(untapping)).
instruction(("Mind Spiral",1),1,slot(1),might(counters)).

card("Mind Spring").
legal("Mind Spring").
mana_value("Mind Spring",2).
cost_symbol("Mind Spring",1,u).
cost_symbol("Mind Spring",2,u).
identity("Mind Spring",u).
printed("Mind Spring",type(sorcery)).
printed("Mind Spring",color(u)).
printed("Mind Spring",ability(("Mind Spring",1))).
ability(("Mind Spring",1),spell).
instruction(("Mind Spring",1),1,game,draw).
x_symbols("Mind Spring",1).

card("Mind Stone").
legal("Mind Stone").
mana_value("Mind Stone",2).
printed("Mind Stone",type(artifact)).
printed("Mind Stone",ability(("Mind Stone",1))).
ability(("Mind Stone",1),activated).
tap_cost(("Mind Stone",1)).
adds(("Mind Stone",1),mana(c,1)).
instruction(("Mind Stone",1),1,game,might(mana)).
printed("Mind Stone",ability(("Mind Stone",2))).
ability(("Mind Stone",2),activated).
tap_cost(("Mind Stone",2)).
cost(("Mind Stone",2),give(sacrifice,1,filter(self,anything))).
instruction(("Mind Stone",2),1,game,draw).

card("Mind Swords").
legal("Mind Swords").
mana_value("Mind Swords",2).
cost_symbol("Mind Swords",1,b).
identity("Mind Swords",b).
printed("Mind Swords",type(sorcery)).
printed("Mind Swords",color(b)).
printed("Mind Swords",ability(("Mind Swords",1))).
ability(("Mind Swords",1),spell).
instruction(("Mind Swords",1),1,game,might(cards)).

card("Mind Transfer Protocol").
mana_value("Mind Transfer Protocol",3).
cost_symbol("Mind Transfer Protocol",1,u).
identity("Mind Transfer Protocol",u).
printed("Mind Transfer Protocol",type(instant)).
printed("Mind Transfer Protocol",color(u)).
printed("Mind Transfer Protocol",ability(("Mind Transfer Protocol",1))).
ability(("Mind Transfer Protocol",1),spell).
targeted(("Mind Transfer Protocol",1)).
lasting(("Mind Transfer Protocol",1)).
continuous(("Mind Transfer Protocol",1),1,filter(target,anything),always).
change(("Mind Transfer Protocol",1),1,add(type(artifact))).
change(("Mind Transfer Protocol",1),1,add(type(creature))).
change(("Mind Transfer Protocol",1),1,set_size(4,5)).
target(("Mind Transfer Protocol",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(creature))))).
instruction(("Mind Transfer Protocol",1),1,slot(1),might(brief(size))).
instruction(("Mind Transfer Protocol",1),1,slot(1),might(presence)).
instruction(("Mind Transfer Protocol",1),1,slot(1),might(brief(traits))).
instruction(("Mind Transfer Protocol",1),1,slot(1),might(counters)).
instruction(("Mind Transfer Protocol",1),2,game,draw).

card("Mind Twist").
legal("Mind Twist").
mana_value("Mind Twist",1).
cost_symbol("Mind Twist",1,b).
identity("Mind Twist",b).
printed("Mind Twist",type(sorcery)).
printed("Mind Twist",color(b)).
printed("Mind Twist",ability(("Mind Twist",1))).
ability(("Mind Twist",1),spell).
targeted(("Mind Twist",1)).
target(("Mind Twist",1),1,1,1,player(everyone)).
instruction(("Mind Twist",1),1,game,might(cards)).
x_symbols("Mind Twist",1).

card("Mind Unbound").
legal("Mind Unbound").
mana_value("Mind Unbound",6).
cost_symbol("Mind Unbound",1,u).
cost_symbol("Mind Unbound",2,u).
identity("Mind Unbound",u).
printed("Mind Unbound",type(enchantment)).
printed("Mind Unbound",color(u)).
printed("Mind Unbound",ability(("Mind Unbound",1))).
ability(("Mind Unbound",1),triggered).
may_trigger(("Mind Unbound",1),turn_begins(you)).
instruction(("Mind Unbound",1),1,self,might(counters)).
instruction(("Mind Unbound",1),1,game,might(cards)).

card("Mind Warp").
legal("Mind Warp").
mana_value("Mind Warp",4).
cost_symbol("Mind Warp",1,b).
identity("Mind Warp",b).
printed("Mind Warp",type(sorcery)).
printed("Mind Warp",color(b)).
printed("Mind Warp",ability(("Mind Warp",1))).
ability(("Mind Warp",1),spell).
targeted(("Mind Warp",1)).
target(("Mind Warp",1),1,1,1,player(everyone)).
instruction(("Mind Warp",1),1,game,might(cards)).
x_symbols("Mind Warp",1).

card("Mind Whip").
legal("Mind Whip").
mana_value("Mind Whip",4).
cost_symbol("Mind Whip",1,b).
cost_symbol("Mind Whip",2,b).
identity("Mind Whip",b).
printed("Mind Whip",type(enchantment)).
printed("Mind Whip",subtype(enchantment,"Aura")).
printed("Mind Whip",color(b)).
printed("Mind Whip",keyword("enchant")).
printed("Mind Whip",ability(("Mind Whip",1))).
ability(("Mind Whip",1),static).
enchants(("Mind Whip",1)).
target(("Mind Whip",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Mind Whip",ability(("Mind Whip",2))).
ability(("Mind Whip",2),triggered).
may_trigger(("Mind Whip",2),turn_begins(everyone)).
instruction(("Mind Whip",2),1,self,might(tapped)).
instruction(("Mind Whip",2),1,self,might(damage)).
instruction(("Mind Whip",2),1,game,might(life)).

card("Mindbender Spores").
legal("Mindbender Spores").
printed_size("Mindbender Spores",0,1).
mana_value("Mindbender Spores",3).
cost_symbol("Mindbender Spores",1,g).
identity("Mindbender Spores",g).
printed("Mindbender Spores",type(creature)).
printed("Mindbender Spores",subtype(creature,"Fungus")).
printed("Mindbender Spores",subtype(creature,"Wall")).
printed("Mindbender Spores",color(g)).
printed("Mindbender Spores",keyword("defender")).
printed("Mindbender Spores",keyword("flying")).
printed("Mindbender Spores",ability(("Mindbender Spores",1))).
ability(("Mindbender Spores",1),triggered).
lasting(("Mindbender Spores",1)).
ability(("Mindbender Spores",2),static).
governs(("Mindbender Spores",2),stays_tapped,filter(self,anything),unknown).
ability(("Mindbender Spores",3),triggered).
may_trigger(("Mindbender Spores",3),turn_begins(you)).
instruction(("Mindbender Spores",3),1,self,might(counters)).
instruction(("Mindbender Spores",3),1,self,might(presence)).
continuous(("Mindbender Spores",1),1,filter(target,anything),always).
change(("Mindbender Spores",1),1,add(ability(("Mindbender Spores",2)))).
change(("Mindbender Spores",1),1,add(ability(("Mindbender Spores",3)))).

card("Mindblade Render").
legal("Mindblade Render").
printed_size("Mindblade Render",1,3).
mana_value("Mindblade Render",2).
cost_symbol("Mindblade Render",1,b).
identity("Mindblade Render",b).
printed("Mindblade Render",type(creature)).
printed("Mindblade Render",subtype(creature,"Azra")).
printed("Mindblade Render",subtype(creature,"Warrior")).
printed("Mindblade Render",color(b)).
printed("Mindblade Render",ability(("Mindblade Render",1))).
ability(("Mindblade Render",1),triggered).

card("Mindblaze").
legal("Mindblaze").
mana_value("Mindblaze",6).
cost_symbol("Mindblaze",1,r).
identity("Mindblaze",r).
printed("Mindblaze",type(sorcery)).
printed("Mindblaze",color(r)).
printed("Mindblaze",ability(("Mindblaze",1))).
ability(("Mindblaze",1),spell).
targeted(("Mindblaze",1)).
target(("Mindblaze",1),1,1,1,player(everyone)).
instruction(("Mindblaze",1),1,self,might(damage)).
instruction(("Mindblaze",1),1,game,might(life)).

card("Mindbreak Trap").
legal("Mindbreak Trap").
mana_value("Mindbreak Trap",4).
cost_symbol("Mindbreak Trap",1,u).
cost_symbol("Mindbreak Trap",2,u).
identity("Mindbreak Trap",u).
printed("Mindbreak Trap",type(instant)).
printed("Mindbreak Trap",subtype(instant,"Trap")).
printed("Mindbreak Trap",color(u)).
printed("Mindbreak Trap",ability(("Mindbreak Trap",1))).
ability(("Mindbreak Trap",1),spell).
targeted(("Mindbreak Trap",1)).
target(("Mindbreak Trap",1),1,0,many,spell(everyone,filter(self,anything))).
instruction(("Mindbreak Trap",1),1,slot(1),move(exile)).

card("Mindclaw Shaman").
legal("Mindclaw Shaman").
printed_size("Mindclaw Shaman",2,2).
mana_value("Mindclaw Shaman",5).
cost_symbol("Mindclaw Shaman",1,r).
identity("Mindclaw Shaman",r).
printed("Mindclaw Shaman",type(creature)).
printed("Mindclaw Shaman",subtype(creature,"Lizard")).
printed("Mindclaw Shaman",subtype(creature,"Shaman")).
printed("Mindclaw Shaman",color(r)).
printed("Mindclaw Shaman",ability(("Mindclaw Shaman",1))).
ability(("Mindclaw Shaman",1),triggered).
targeted(("Mindclaw Shaman",1)).
triggers(("Mindclaw Shaman",1),enters(filter(self,anything))).
target(("Mindclaw Shaman",1),1,1,1,player(opponents)).
instruction(("Mindclaw Shaman",1),1,future,might(anything)).

card("Mindcrank").
legal("Mindcrank").
mana_value("Mindcrank",2).
printed("Mindcrank",type(artifact)).
printed("Mindcrank",ability(("Mindcrank",1))).
ability(("Mindcrank",1),triggered).
may_trigger(("Mindcrank",1),life).
instruction(("Mindcrank",1),1,game,might(cards)).

card("Mindculling").
legal("Mindculling").
mana_value("Mindculling",6).
cost_symbol("Mindculling",1,u).
identity("Mindculling",u).
printed("Mindculling",type(sorcery)).
printed("Mindculling",color(u)).
printed("Mindculling",ability(("Mindculling",1))).
ability(("Mindculling",1),spell).
targeted(("Mindculling",1)).
target(("Mindculling",1),1,1,1,player(opponents)).
instruction(("Mindculling",1),1,game,draw).
instruction(("Mindculling",1),2,game,might(cards)).

card("Mindeye Drake").
legal("Mindeye Drake").
printed_size("Mindeye Drake",2,5).
mana_value("Mindeye Drake",5).
cost_symbol("Mindeye Drake",1,u).
identity("Mindeye Drake",u).
printed("Mindeye Drake",type(creature)).
printed("Mindeye Drake",subtype(creature,"Drake")).
printed("Mindeye Drake",color(u)).
printed("Mindeye Drake",keyword("flying")).
printed("Mindeye Drake",ability(("Mindeye Drake",1))).
ability(("Mindeye Drake",1),triggered).
targeted(("Mindeye Drake",1)).
triggers(("Mindeye Drake",1),dies(filter(self,anything))).
target(("Mindeye Drake",1),1,1,1,player(everyone)).
instruction(("Mindeye Drake",1),1,game,might(cards)).

card("Mindful Biomancer").
printed_size("Mindful Biomancer",2,2).
mana_value("Mindful Biomancer",2).
cost_symbol("Mindful Biomancer",1,g).
identity("Mindful Biomancer",g).
printed("Mindful Biomancer",type(creature)).
printed("Mindful Biomancer",subtype(creature,"Dryad")).
printed("Mindful Biomancer",subtype(creature,"Druid")).
printed("Mindful Biomancer",color(g)).
printed("Mindful Biomancer",ability(("Mindful Biomancer",1))).
ability(("Mindful Biomancer",1),triggered).
triggers(("Mindful Biomancer",1),enters(filter(self,anything))).
instruction(("Mindful Biomancer",1),1,players(you),gain_life(1)).
printed("Mindful Biomancer",ability(("Mindful Biomancer",2))).
ability(("Mindful Biomancer",2),activated).
lasting(("Mindful Biomancer",2)).
on_source(("Mindful Biomancer",2)).
continuous(("Mindful Biomancer",2),1,filter(target,anything),always).
change(("Mindful Biomancer",2),1,boost(2,2)).
restriction(("Mindful Biomancer",2),each_turn(1)).
instruction(("Mindful Biomancer",2),1,self,boost(2,2)).

card("Mindlash Sliver").
legal("Mindlash Sliver").
printed_size("Mindlash Sliver",1,1).
mana_value("Mindlash Sliver",1).
cost_symbol("Mindlash Sliver",1,b).
identity("Mindlash Sliver",b).
printed("Mindlash Sliver",type(creature)).
printed("Mindlash Sliver",subtype(creature,"Sliver")).
printed("Mindlash Sliver",color(b)).
printed("Mindlash Sliver",ability(("Mindlash Sliver",1))).
ability(("Mindlash Sliver",1),static).
ability(("Mindlash Sliver",2),activated).
cost(("Mindlash Sliver",2),give(sacrifice,1,filter(self,anything))).
instruction(("Mindlash Sliver",2),1,game,might(cards)).
continuous(("Mindlash Sliver",1),1,filter(battlefield(everyone),subtype(creature,"Sliver")),always).
change(("Mindlash Sliver",1),1,add(ability(("Mindlash Sliver",2)))).

card("Mindleech Ghoul").
legal("Mindleech Ghoul").
printed_size("Mindleech Ghoul",2,2).
mana_value("Mindleech Ghoul",2).
cost_symbol("Mindleech Ghoul",1,b).
identity("Mindleech Ghoul",b).
printed("Mindleech Ghoul",type(creature)).
printed("Mindleech Ghoul",subtype(creature,"Zombie")).
printed("Mindleech Ghoul",color(b)).
printed("Mindleech Ghoul",keyword("exploit")).
printed("Mindleech Ghoul",ability(("Mindleech Ghoul",1))).
ability(("Mindleech Ghoul",1),triggered).
may_trigger(("Mindleech Ghoul",1),leaves(filter(battlefield(everyone),anything))).
instruction(("Mindleech Ghoul",1),1,game,might(cards)).
triggers(keyword("exploit"),enters(filter(self,anything))).
instruction(keyword("exploit"),1,all,might(presence)).
instruction(keyword("exploit"),1,game,might(cards)).

card("Mindleech Mass").
legal("Mindleech Mass").
printed_size("Mindleech Mass",6,6).
mana_value("Mindleech Mass",8).
cost_symbol("Mindleech Mass",1,u).
cost_symbol("Mindleech Mass",2,b).
cost_symbol("Mindleech Mass",3,b).
identity("Mindleech Mass",u).
identity("Mindleech Mass",b).
printed("Mindleech Mass",type(creature)).
printed("Mindleech Mass",subtype(creature,"Horror")).
printed("Mindleech Mass",color(u)).
printed("Mindleech Mass",color(b)).
printed("Mindleech Mass",keyword("trample")).
printed("Mindleech Mass",ability(("Mindleech Mass",1))).
ability(("Mindleech Mass",1),triggered).

card("Mindleecher").
legal("Mindleecher").
printed_size("Mindleecher",5,5).
mana_value("Mindleecher",6).
cost_symbol("Mindleecher",1,b).
cost_symbol("Mindleecher",2,b).
identity("Mindleecher",b).
printed("Mindleecher",type(creature)).
printed("Mindleecher",subtype(creature,"Nightmare")).
printed("Mindleecher",color(b)).
printed("Mindleecher",keyword("mutate")).
printed("Mindleecher",keyword("flying")).
printed("Mindleecher",ability(("Mindleecher",1))).
ability(("Mindleecher",1),triggered).

card("Mindless Automaton").
legal("Mindless Automaton").
printed_size("Mindless Automaton",0,0).
mana_value("Mindless Automaton",4).
printed("Mindless Automaton",type(artifact)).
printed("Mindless Automaton",type(creature)).
printed("Mindless Automaton",subtype(creature,"Construct")).
printed("Mindless Automaton",ability(("Mindless Automaton",1))).
ability(("Mindless Automaton",1),static).
on_entering(("Mindless Automaton",1)).
instruction(("Mindless Automaton",1),1,self,put("+1/+1",2)).
printed("Mindless Automaton",ability(("Mindless Automaton",2))).
ability(("Mindless Automaton",2),activated).
cost(("Mindless Automaton",2),give(discard,1,filter(hand(you),anything))).
instruction(("Mindless Automaton",2),1,self,put("+1/+1",1)).
printed("Mindless Automaton",ability(("Mindless Automaton",3))).
ability(("Mindless Automaton",3),activated).
cost(("Mindless Automaton",3),remove("+1/+1",2)).
instruction(("Mindless Automaton",3),1,game,draw).
frail("Mindless Automaton").

card("Mindless Conscription").
legal("Mindless Conscription").
mana_value("Mindless Conscription",3).
cost_symbol("Mindless Conscription",1,b).
identity("Mindless Conscription",b).
printed("Mindless Conscription",type(enchantment)).
printed("Mindless Conscription",color(b)).
printed("Mindless Conscription",ability(("Mindless Conscription",1))).
ability(("Mindless Conscription",1),triggered).
lasting(("Mindless Conscription",1)).
continuous(("Mindless Conscription",1),1,filter(target,anything),always).
change(("Mindless Conscription",1),1,add(subtype(creature,"Zombie"))).
triggers(("Mindless Conscription",1),enters(filter(self,anything))).
may_trigger(("Mindless Conscription",1),drawing).
instruction(("Mindless Conscription",1),1,all,might(counters)).
instruction(("Mindless Conscription",1),1,game,might(newcomers)).

card("Mindless Null").
legal("Mindless Null").
printed_size("Mindless Null",2,2).
mana_value("Mindless Null",3).
cost_symbol("Mindless Null",1,b).
identity("Mindless Null",b).
printed("Mindless Null",type(creature)).
printed("Mindless Null",subtype(creature,"Zombie")).
printed("Mindless Null",color(b)).
printed("Mindless Null",ability(("Mindless Null",1))).
ability(("Mindless Null",1),static).

card("Mindlink Mech").
legal("Mindlink Mech").
printed_size("Mindlink Mech",4,3).
mana_value("Mindlink Mech",3).
cost_symbol("Mindlink Mech",1,u).
identity("Mindlink Mech",u).
printed("Mindlink Mech",type(artifact)).
printed("Mindlink Mech",subtype(artifact,"Vehicle")).
printed("Mindlink Mech",color(u)).
printed("Mindlink Mech",keyword("flying")).
printed("Mindlink Mech",keyword("crew")).
printed("Mindlink Mech",ability(("Mindlink Mech",1))).
ability(("Mindlink Mech",1),triggered).
targeted(("Mindlink Mech",1)).
lasting(("Mindlink Mech",1)).
on_source(("Mindlink Mech",1)).
unmodelled(("Mindlink Mech",1),types,filter(target,anything)).
unmodelled(("Mindlink Mech",1),colors,filter(target,anything)).
unmodelled(("Mindlink Mech",1),abilities,filter(target,anything)).
unmodelled(("Mindlink Mech",1),size,filter(target,anything)).
unmodelled(("Mindlink Mech",1),name,filter(target,anything)).
may_trigger(("Mindlink Mech",1),state(unknown)).
target(("Mindlink Mech",1),1,1,1,roughly(permanent(filter(battlefield(everyone),both(non(supertype(legendary)),type(creature)))))).
instruction(("Mindlink Mech",1),1,future,might(anything)).
copy_exception("Mindlink Mech",set_size(4,3)).
copy_exception("Mindlink Mech",add(subtype(artifact,"Vehicle"))).
copy_exception("Mindlink Mech",add(type(artifact))).
copy_exception("Mindlink Mech",add(keyword("flying"))).
printed("Mindlink Mech",ability(("Mindlink Mech",2))).
ability(("Mindlink Mech",2),activated).
lasting(("Mindlink Mech",2)).
on_source(("Mindlink Mech",2)).
continuous(("Mindlink Mech",2),1,filter(target,anything),always).
change(("Mindlink Mech",2),1,add(type(artifact))).
change(("Mindlink Mech",2),1,add(type(creature))).
cost(("Mindlink Mech",2),crew(1,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Mindlink Mech",2),1,self,begin(turn)).
instruction(("Mindlink Mech",2),1,self,otherwise(brief(traits))).
instruction(("Mindlink Mech",2),1,self,otherwise(brief(size))).
instruction(("Mindlink Mech",2),1,self,otherwise(presence)).
instruction(("Mindlink Mech",2),1,self,otherwise(counters)).

card("Mindlock Orb").
legal("Mindlock Orb").
mana_value("Mindlock Orb",4).
cost_symbol("Mindlock Orb",1,u).
identity("Mindlock Orb",u).
printed("Mindlock Orb",type(artifact)).
printed("Mindlock Orb",color(u)).
printed("Mindlock Orb",ability(("Mindlock Orb",1))).
ability(("Mindlock Orb",1),static).

card("Mindmelter").
legal("Mindmelter").
printed_size("Mindmelter",2,2).
mana_value("Mindmelter",3).
cost_symbol("Mindmelter",1,u).
cost_symbol("Mindmelter",2,b).
identity("Mindmelter",u).
identity("Mindmelter",b).
printed("Mindmelter",type(creature)).
printed("Mindmelter",subtype(creature,"Eldrazi")).
printed("Mindmelter",subtype(creature,"Drone")).
printed("Mindmelter",keyword("devoid")).
printed("Mindmelter",ability(("Mindmelter",1))).
ability(("Mindmelter",1),static).
printed("Mindmelter",ability(("Mindmelter",2))).
ability(("Mindmelter",2),activated).
targeted(("Mindmelter",2)).
target(("Mindmelter",2),1,1,1,player(opponents)).
instruction(("Mindmelter",2),1,slot(1),might(presence)).
instruction(("Mindmelter",2),1,game,might(cards)).

card("Mindmoil").
legal("Mindmoil").
mana_value("Mindmoil",5).
cost_symbol("Mindmoil",1,r).
identity("Mindmoil",r).
printed("Mindmoil",type(enchantment)).
printed("Mindmoil",color(r)).
printed("Mindmoil",ability(("Mindmoil",1))).
ability(("Mindmoil",1),triggered).
triggers(("Mindmoil",1),cast(you,filter(self,anything))).
instruction(("Mindmoil",1),1,game,might(cards)).

card("Mindreaver").
legal("Mindreaver").
printed_size("Mindreaver",2,1).
mana_value("Mindreaver",2).
cost_symbol("Mindreaver",1,u).
cost_symbol("Mindreaver",2,u).
identity("Mindreaver",u).
printed("Mindreaver",type(creature)).
printed("Mindreaver",subtype(creature,"Human")).
printed("Mindreaver",subtype(creature,"Wizard")).
printed("Mindreaver",color(u)).
printed("Mindreaver",ability(("Mindreaver",1))).
ability(("Mindreaver",1),triggered).
targeted(("Mindreaver",1)).
may_trigger(("Mindreaver",1),cast(you,filter(self,anything))).
target(("Mindreaver",1),1,1,1,player(everyone)).
instruction(("Mindreaver",1),1,slot(1),might(presence)).
instruction(("Mindreaver",1),1,game,might(cards)).
printed("Mindreaver",ability(("Mindreaver",2))).
ability(("Mindreaver",2),activated).
targeted(("Mindreaver",2)).
cost(("Mindreaver",2),give(sacrifice,1,filter(self,anything))).
target(("Mindreaver",2),1,1,1,roughly(spell(everyone,filter(self,anything)))).
instruction(("Mindreaver",2),1,slot(1),might(stack)).
instruction(("Mindreaver",2),1,self,might(stack)).

card("Minds Aglow").
legal("Minds Aglow").
mana_value("Minds Aglow",1).
cost_symbol("Minds Aglow",1,u).
identity("Minds Aglow",u).
printed("Minds Aglow",type(sorcery)).
printed("Minds Aglow",color(u)).
printed("Minds Aglow",ability(("Minds Aglow",1))).
ability(("Minds Aglow",1),spell).
instruction(("Minds Aglow",1),1,game,might(cards)).

card("Mind's Desire").
legal("Mind's Desire").
mana_value("Mind's Desire",6).
cost_symbol("Mind's Desire",1,u).
cost_symbol("Mind's Desire",2,u).
identity("Mind's Desire",u).
printed("Mind's Desire",type(sorcery)).
printed("Mind's Desire",color(u)).
printed("Mind's Desire",keyword("storm")).
printed("Mind's Desire",ability(("Mind's Desire",1))).
ability(("Mind's Desire",1),spell).
instruction(("Mind's Desire",1),1,game,might(cards)).
may_trigger(keyword("storm"),cast_itself).
instruction(keyword("storm"),1,future,might(anything)).

card("Mind's Dilation").
legal("Mind's Dilation").
mana_value("Mind's Dilation",7).
cost_symbol("Mind's Dilation",1,u).
cost_symbol("Mind's Dilation",2,u).
identity("Mind's Dilation",u).
printed("Mind's Dilation",type(enchantment)).
printed("Mind's Dilation",color(u)).
printed("Mind's Dilation",ability(("Mind's Dilation",1))).
ability(("Mind's Dilation",1),triggered).
may_trigger(("Mind's Dilation",1),cast(opponents,filter(self,anything))).
instruction(("Mind's Dilation",1),1,future,might(anything)).

card("Mind's Eye").
legal("Mind's Eye").
mana_value("Mind's Eye",5).
printed("Mind's Eye",type(artifact)).
printed("Mind's Eye",ability(("Mind's Eye",1))).
ability(("Mind's Eye",1),triggered).
may_trigger(("Mind's Eye",1),drawing).
may_trigger(("Mind's Eye",1),turn_begins(opponents)).
instruction(("Mind's Eye",1),1,game,might(cards)).

card("Mindscour Dragon").
legal("Mindscour Dragon").
printed_size("Mindscour Dragon",4,4).
mana_value("Mindscour Dragon",6).
cost_symbol("Mindscour Dragon",1,u).
cost_symbol("Mindscour Dragon",2,u).
identity("Mindscour Dragon",u).
printed("Mindscour Dragon",type(creature)).
printed("Mindscour Dragon",subtype(creature,"Dragon")).
printed("Mindscour Dragon",color(u)).
printed("Mindscour Dragon",keyword("flying")).
printed("Mindscour Dragon",ability(("Mindscour Dragon",1))).
ability(("Mindscour Dragon",1),triggered).
targeted(("Mindscour Dragon",1)).

card("Mindshrieker").
legal("Mindshrieker").
printed_size("Mindshrieker",1,1).
mana_value("Mindshrieker",2).
cost_symbol("Mindshrieker",1,u).
identity("Mindshrieker",u).
printed("Mindshrieker",type(creature)).
printed("Mindshrieker",subtype(creature,"Spirit")).
printed("Mindshrieker",subtype(creature,"Bird")).
printed("Mindshrieker",color(u)).
printed("Mindshrieker",keyword("flying")).
printed("Mindshrieker",ability(("Mindshrieker",1))).
ability(("Mindshrieker",1),activated).
targeted(("Mindshrieker",1)).
lasting(("Mindshrieker",1)).
on_source(("Mindshrieker",1)).
unmodelled(("Mindshrieker",1),size,filter(target,anything)).
target(("Mindshrieker",1),1,1,1,player(everyone)).
instruction(("Mindshrieker",1),1,game,might(cards)).
instruction(("Mindshrieker",1),1,self,might(brief(size))).

card("Mindslaver").
legal("Mindslaver").
mana_value("Mindslaver",6).
printed("Mindslaver",supertype(legendary)).
printed("Mindslaver",type(artifact)).
printed("Mindslaver",ability(("Mindslaver",1))).
ability(("Mindslaver",1),activated).
tap_cost(("Mindslaver",1)).
targeted(("Mindslaver",1)).
cost(("Mindslaver",1),give(sacrifice,1,filter(self,anything))).
target(("Mindslaver",1),1,1,1,unknown).
instruction(("Mindslaver",1),1,future,might(anything)).

card("Mindslaver Toolkit").
printed("Mindslaver Toolkit",type(artifact)).
printed("Mindslaver Toolkit",ability(("Mindslaver Toolkit",1))).
ability(("Mindslaver Toolkit",1),activated).
tap_cost(("Mindslaver Toolkit",1)).
targeted(("Mindslaver Toolkit",1)).
lasting(("Mindslaver Toolkit",1)).
unmodelled(("Mindslaver Toolkit",1),control,filter(battlefield(everyone),anything)).
target(("Mindslaver Toolkit",1),1,1,1,player(opponents)).
instruction(("Mindslaver Toolkit",1),1,slot(1),might(control)).
instruction(("Mindslaver Toolkit",1),1,self,might(control)).
printed("Mindslaver Toolkit",ability(("Mindslaver Toolkit",2))).
ability(("Mindslaver Toolkit",2),activated).
tap_cost(("Mindslaver Toolkit",2)).
cost(("Mindslaver Toolkit",2),x).
instruction(("Mindslaver Toolkit",2),1,game,might(life)).
instruction(("Mindslaver Toolkit",2),1,game,might(cards)).
instruction(("Mindslaver Toolkit",2),1,all,might(presence)).

card("Mindslicer").
legal("Mindslicer").
printed_size("Mindslicer",4,3).
mana_value("Mindslicer",4).
cost_symbol("Mindslicer",1,b).
cost_symbol("Mindslicer",2,b).
identity("Mindslicer",b).
printed("Mindslicer",type(creature)).
printed("Mindslicer",subtype(creature,"Horror")).
printed("Mindslicer",color(b)).
printed("Mindslicer",ability(("Mindslicer",1))).
ability(("Mindslicer",1),triggered).
triggers(("Mindslicer",1),dies(filter(self,anything))).
instruction(("Mindslicer",1),1,game,might(cards)).

card("Mindsparker").
legal("Mindsparker").
printed_size("Mindsparker",3,2).
mana_value("Mindsparker",3).
cost_symbol("Mindsparker",1,r).
cost_symbol("Mindsparker",2,r).
identity("Mindsparker",r).
printed("Mindsparker",type(creature)).
printed("Mindsparker",subtype(creature,"Elemental")).
printed("Mindsparker",color(r)).
printed("Mindsparker",keyword("first strike")).
printed("Mindsparker",ability(("Mindsparker",1))).
ability(("Mindsparker",1),triggered).
triggers(("Mindsparker",1),cast(opponents,filter(self,either(either(color(w),both(color(u),type(instant))),type(sorcery))))).
instruction(("Mindsparker",1),1,self,might(damage)).
instruction(("Mindsparker",1),1,game,might(life)).

card("Mindsplice Apparatus").
legal("Mindsplice Apparatus").
mana_value("Mindsplice Apparatus",4).
cost_symbol("Mindsplice Apparatus",1,u).
identity("Mindsplice Apparatus",u).
printed("Mindsplice Apparatus",type(artifact)).
printed("Mindsplice Apparatus",color(u)).
printed("Mindsplice Apparatus",keyword("flash")).
printed("Mindsplice Apparatus",ability(("Mindsplice Apparatus",1))).
ability(("Mindsplice Apparatus",1),triggered).
may_trigger(("Mindsplice Apparatus",1),turn_begins(you)).
instruction(("Mindsplice Apparatus",1),1,self,put("oil",1)).
printed("Mindsplice Apparatus",ability(("Mindsplice Apparatus",2))).
ability(("Mindsplice Apparatus",2),static).

card("Mindspring Merfolk").
legal("Mindspring Merfolk").
printed_size("Mindspring Merfolk",1,1).
mana_value("Mindspring Merfolk",1).
cost_symbol("Mindspring Merfolk",1,u).
identity("Mindspring Merfolk",u).
printed("Mindspring Merfolk",type(creature)).
printed("Mindspring Merfolk",subtype(creature,"Merfolk")).
printed("Mindspring Merfolk",subtype(creature,"Wizard")).
printed("Mindspring Merfolk",color(u)).
printed("Mindspring Merfolk",ability(("Mindspring Merfolk",1))).
ability(("Mindspring Merfolk",1),activated).
tap_cost(("Mindspring Merfolk",1)).
cost(("Mindspring Merfolk",1),x).
restriction(("Mindspring Merfolk",1),once).
instruction(("Mindspring Merfolk",1),1,game,draw).
instruction(("Mindspring Merfolk",1),2,each(filter(battlefield(you),both(subtype(creature,"Merfolk"),type(creature)))),put("+1/+1",1)).

card("Mindstab").
legal("Mindstab").
mana_value("Mindstab",6).
cost_symbol("Mindstab",1,b).
identity("Mindstab",b).
printed("Mindstab",type(sorcery)).
printed("Mindstab",color(b)).
printed("Mindstab",keyword("suspend")).
printed("Mindstab",ability(("Mindstab",1))).
ability(("Mindstab",1),spell).
targeted(("Mindstab",1)).
target(("Mindstab",1),1,1,1,player(everyone)).
instruction(("Mindstab",1),1,game,might(cards)).

card("Mindstab Thrull").
legal("Mindstab Thrull").
printed_size("Mindstab Thrull",2,2).
mana_value("Mindstab Thrull",3).
cost_symbol("Mindstab Thrull",1,b).
cost_symbol("Mindstab Thrull",2,b).
identity("Mindstab Thrull",b).
printed("Mindstab Thrull",type(creature)).
printed("Mindstab Thrull",subtype(creature,"Thrull")).
printed("Mindstab Thrull",color(b)).
printed("Mindstab Thrull",ability(("Mindstab Thrull",1))).
ability(("Mindstab Thrull",1),triggered).

card("Mindstatic").
legal("Mindstatic").
mana_value("Mindstatic",4).
cost_symbol("Mindstatic",1,u).
identity("Mindstatic",u).
printed("Mindstatic",type(instant)).
printed("Mindstatic",color(u)).
printed("Mindstatic",ability(("Mindstatic",1))).
ability(("Mindstatic",1),spell).
targeted(("Mindstatic",1)).
target(("Mindstatic",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Mindstatic",1),1,slot(1),might(stack)).

card("Mindstorm Crown").
legal("Mindstorm Crown").
mana_value("Mindstorm Crown",3).
printed("Mindstorm Crown",type(artifact)).
printed("Mindstorm Crown",ability(("Mindstorm Crown",1))).
ability(("Mindstorm Crown",1),triggered).
may_trigger(("Mindstorm Crown",1),turn_begins(you)).
instruction(("Mindstorm Crown",1),1,game,might(cards)).
instruction(("Mindstorm Crown",1),1,self,might(damage)).
instruction(("Mindstorm Crown",1),1,game,might(life)).

card("Mindswipe").
legal("Mindswipe").
mana_value("Mindswipe",2).
cost_symbol("Mindswipe",1,u).
cost_symbol("Mindswipe",2,r).
identity("Mindswipe",u).
identity("Mindswipe",r).
printed("Mindswipe",type(instant)).
printed("Mindswipe",color(u)).
printed("Mindswipe",color(r)).
printed("Mindswipe",ability(("Mindswipe",1))).
ability(("Mindswipe",1),spell).
targeted(("Mindswipe",1)).
target(("Mindswipe",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Mindswipe",1),1,slot(1),might(stack)).
instruction(("Mindswipe",1),1,slot(1),might(damage)).
instruction(("Mindswipe",1),1,game,might(life)).
x_symbols("Mindswipe",1).

card("Mindwarper").
legal("Mindwarper").
printed_size("Mindwarper",0,0).
mana_value("Mindwarper",4).
cost_symbol("Mindwarper",1,b).
cost_symbol("Mindwarper",2,b).
identity("Mindwarper",b).
printed("Mindwarper",type(creature)).
printed("Mindwarper",subtype(creature,"Spirit")).
printed("Mindwarper",color(b)).
printed("Mindwarper",ability(("Mindwarper",1))).
ability(("Mindwarper",1),static).
on_entering(("Mindwarper",1)).
instruction(("Mindwarper",1),1,self,put("+1/+1",3)).
printed("Mindwarper",ability(("Mindwarper",2))).
ability(("Mindwarper",2),activated).
targeted(("Mindwarper",2)).
cost(("Mindwarper",2),remove("+1/+1",1)).
target(("Mindwarper",2),1,1,1,player(everyone)).
instruction(("Mindwarper",2),1,game,might(cards)).
frail("Mindwarper").

card("Mindwhip Sliver").
legal("Mindwhip Sliver").
printed_size("Mindwhip Sliver",2,2).
mana_value("Mindwhip Sliver",3).
cost_symbol("Mindwhip Sliver",1,b).
identity("Mindwhip Sliver",b).
printed("Mindwhip Sliver",type(creature)).
printed("Mindwhip Sliver",subtype(creature,"Sliver")).
printed("Mindwhip Sliver",color(b)).
printed("Mindwhip Sliver",ability(("Mindwhip Sliver",1))).
ability(("Mindwhip Sliver",1),static).
ability(("Mindwhip Sliver",2),activated).
targeted(("Mindwhip Sliver",2)).
cost(("Mindwhip Sliver",2),give(sacrifice,1,filter(self,anything))).
target(("Mindwhip Sliver",2),1,1,1,player(everyone)).
instruction(("Mindwhip Sliver",2),1,game,might(cards)).
continuous(("Mindwhip Sliver",1),1,filter(battlefield(everyone),subtype(creature,"Sliver")),always).
change(("Mindwhip Sliver",1),1,add(ability(("Mindwhip Sliver",2)))).

card("Mindwhisker").
legal("Mindwhisker").
printed_size("Mindwhisker",3,2).
mana_value("Mindwhisker",3).
cost_symbol("Mindwhisker",1,u).
identity("Mindwhisker",u).
printed("Mindwhisker",type(creature)).
printed("Mindwhisker",subtype(creature,"Rat")).
printed("Mindwhisker",subtype(creature,"Wizard")).
printed("Mindwhisker",color(u)).
printed("Mindwhisker",ability(("Mindwhisker",1))).
ability(("Mindwhisker",1),triggered).
may_trigger(("Mindwhisker",1),turn_begins(you)).
instruction(("Mindwhisker",1),1,game,might(cards)).
printed("Mindwhisker",ability(("Mindwhisker",2))).
ability(("Mindwhisker",2),static).
continuous(("Mindwhisker",2),1,filter(battlefield(opponents),type(creature)),at_least(count(filter(graveyard(you),anything)),7)).
change(("Mindwhisker",2),1,boost(-1,0)).
governs(("Mindwhisker",2),unread(shrinking),all,always).

card("Mindwrack Demon").
legal("Mindwrack Demon").
printed_size("Mindwrack Demon",4,5).
mana_value("Mindwrack Demon",4).
cost_symbol("Mindwrack Demon",1,b).
cost_symbol("Mindwrack Demon",2,b).
identity("Mindwrack Demon",b).
printed("Mindwrack Demon",type(creature)).
printed("Mindwrack Demon",subtype(creature,"Demon")).
printed("Mindwrack Demon",color(b)).
printed("Mindwrack Demon",keyword("flying")).
printed("Mindwrack Demon",keyword("trample")).
printed("Mindwrack Demon",ability(("Mindwrack Demon",1))).
ability(("Mindwrack Demon",1),triggered).
triggers(("Mindwrack Demon",1),enters(filter(self,anything))).
instruction(("Mindwrack Demon",1),1,game,might(cards)).
printed("Mindwrack Demon",ability(("Mindwrack Demon",2))).
ability(("Mindwrack Demon",2),triggered).
may_trigger(("Mindwrack Demon",2),turn_begins(you)).
instruction(("Mindwrack Demon",2),1,game,might(life)).

card("Mindwrack Harpy").
legal("Mindwrack Harpy").
printed_size("Mindwrack Harpy",3,2).
mana_value("Mindwrack Harpy",4).
cost_symbol("Mindwrack Harpy",1,b).
identity("Mindwrack Harpy",b).
printed("Mindwrack Harpy",type(enchantment)).
printed("Mindwrack Harpy",type(creature)).
printed("Mindwrack Harpy",subtype(creature,"Harpy")).
printed("Mindwrack Harpy",color(b)).
printed("Mindwrack Harpy",keyword("flying")).
printed("Mindwrack Harpy",ability(("Mindwrack Harpy",1))).
ability(("Mindwrack Harpy",1),triggered).
may_trigger(("Mindwrack Harpy",1),turn_ends(you)).
instruction(("Mindwrack Harpy",1),1,game,might(cards)).

card("Mindwrack Liege").
legal("Mindwrack Liege").
printed_size("Mindwrack Liege",4,4).
mana_value("Mindwrack Liege",6).
cost_symbol("Mindwrack Liege",1,u).
cost_symbol("Mindwrack Liege",1,r).
cost_symbol("Mindwrack Liege",2,u).
cost_symbol("Mindwrack Liege",2,r).
cost_symbol("Mindwrack Liege",3,u).
cost_symbol("Mindwrack Liege",3,r).
identity("Mindwrack Liege",u).
identity("Mindwrack Liege",r).
printed("Mindwrack Liege",type(creature)).
printed("Mindwrack Liege",subtype(creature,"Horror")).
printed("Mindwrack Liege",color(u)).
printed("Mindwrack Liege",color(r)).
printed("Mindwrack Liege",ability(("Mindwrack Liege",1))).
ability(("Mindwrack Liege",1),static).
continuous(("Mindwrack Liege",1),1,filter(except(battlefield(you),self),both(color(u),type(creature))),always).
change(("Mindwrack Liege",1),1,boost(1,1)).
printed("Mindwrack Liege",ability(("Mindwrack Liege",2))).
ability(("Mindwrack Liege",2),static).
continuous(("Mindwrack Liege",2),1,filter(except(battlefield(you),self),both(color(r),type(creature))),always).
change(("Mindwrack Liege",2),1,boost(1,1)).
printed("Mindwrack Liege",ability(("Mindwrack Liege",3))).
ability(("Mindwrack Liege",3),activated).
instruction(("Mindwrack Liege",3),1,future,might(anything)).

card("Mine Bearer").
legal("Mine Bearer").
printed_size("Mine Bearer",1,1).
mana_value("Mine Bearer",3).
cost_symbol("Mine Bearer",1,w).
identity("Mine Bearer",w).
printed("Mine Bearer",type(creature)).
printed("Mine Bearer",subtype(creature,"Human")).
printed("Mine Bearer",subtype(creature,"Soldier")).
printed("Mine Bearer",color(w)).
printed("Mine Bearer",ability(("Mine Bearer",1))).
ability(("Mine Bearer",1),activated).
tap_cost(("Mine Bearer",1)).
targeted(("Mine Bearer",1)).
cost(("Mine Bearer",1),give(sacrifice,1,filter(self,anything))).
target(("Mine Bearer",1),1,1,1,permanent(filter(only(battlefield(everyone),attacking),type(creature)))).
instruction(("Mine Bearer",1),1,slot(1),move(destroy)).

card("Mine Collapse").
legal("Mine Collapse").
mana_value("Mine Collapse",4).
cost_symbol("Mine Collapse",1,r).
identity("Mine Collapse",r).
printed("Mine Collapse",type(instant)).
printed("Mine Collapse",color(r)).
printed("Mine Collapse",ability(("Mine Collapse",1))).
ability(("Mine Collapse",1),spell).
targeted(("Mine Collapse",1)).
target(("Mine Collapse",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Mine Collapse",1),1,slot(1),damage(5)).

card("Mine Excavation").
legal("Mine Excavation").
mana_value("Mine Excavation",2).
cost_symbol("Mine Excavation",1,w).
identity("Mine Excavation",w).
printed("Mine Excavation",type(sorcery)).
printed("Mine Excavation",color(w)).
printed("Mine Excavation",keyword("conspire")).
printed("Mine Excavation",ability(("Mine Excavation",1))).
ability(("Mine Excavation",1),spell).
targeted(("Mine Excavation",1)).
target(("Mine Excavation",1),1,1,1,card(filter(graveyard(everyone),either(type(artifact),type(enchantment))))).
instruction(("Mine Excavation",1),1,slot(1),move(bounce)).

card("Mine Is the Only Truth").
printed("Mine Is the Only Truth",supertype(ongoing)).
printed("Mine Is the Only Truth",type(scheme)).
printed("Mine Is the Only Truth",ability(("Mine Is the Only Truth",1))).
ability(("Mine Is the Only Truth",1),triggered).
triggers(("Mine Is the Only Truth",1),cast(everyone,filter(self,anything))).
instruction(("Mine Is the Only Truth",1),1,game,draw).
printed("Mine Is the Only Truth",ability(("Mine Is the Only Truth",2))).
ability(("Mine Is the Only Truth",2),triggered).
may_trigger(("Mine Is the Only Truth",2),turn_begins(you)).
triggers_if(("Mine Is the Only Truth",2),unknown).
instruction(("Mine Is the Only Truth",2),1,future,might(anything)).

card("Mine Layer").
legal("Mine Layer").
printed_size("Mine Layer",1,1).
mana_value("Mine Layer",4).
cost_symbol("Mine Layer",1,r).
identity("Mine Layer",r).
printed("Mine Layer",type(creature)).
printed("Mine Layer",subtype(creature,"Dwarf")).
printed("Mine Layer",color(r)).
printed("Mine Layer",ability(("Mine Layer",1))).
ability(("Mine Layer",1),activated).
tap_cost(("Mine Layer",1)).
targeted(("Mine Layer",1)).
target(("Mine Layer",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Mine Layer",1),1,slot(1),put("mine",1)).
printed("Mine Layer",ability(("Mine Layer",2))).
ability(("Mine Layer",2),triggered).
triggers(("Mine Layer",2),taps(filter(only(battlefield(everyone),counter("mine")),type(land)))).
instruction(("Mine Layer",2),1,subject,move(destroy)).
other_trigger(("Mine Layer",2),filter(only(battlefield(everyone),counter("mine")),type(land)),always,becomes_tapped).
trigger_effect(("Mine Layer",2),1,other).
printed("Mine Layer",ability(("Mine Layer",3))).
ability(("Mine Layer",3),triggered).
triggers(("Mine Layer",3),leaves(filter(self,anything))).
instruction(("Mine Layer",3),1,all,might(counters)).
instruction(("Mine Layer",3),1,all,might(presence)).

card("Mine, Mine, Mine!").
mana_value("Mine, Mine, Mine!",6).
cost_symbol("Mine, Mine, Mine!",1,g).
cost_symbol("Mine, Mine, Mine!",2,g).
identity("Mine, Mine, Mine!",g).
printed("Mine, Mine, Mine!",type(enchantment)).
printed("Mine, Mine, Mine!",color(g)).
printed("Mine, Mine, Mine!",ability(("Mine, Mine, Mine!",1))).
ability(("Mine, Mine, Mine!",1),triggered).
triggers(("Mine, Mine, Mine!",1),enters(filter(self,anything))).
instruction(("Mine, Mine, Mine!",1),1,game,might(cards)).
printed("Mine, Mine, Mine!",ability(("Mine, Mine, Mine!",2))).
ability(("Mine, Mine, Mine!",2),static).
printed("Mine, Mine, Mine!",ability(("Mine, Mine, Mine!",3))).
ability(("Mine, Mine, Mine!",3),static).
governs(("Mine, Mine, Mine!",3),one_spell,players(everyone),always).
printed("Mine, Mine, Mine!",ability(("Mine, Mine, Mine!",4))).
ability(("Mine, Mine, Mine!",4),triggered).
triggers(("Mine, Mine, Mine!",4),leaves(filter(self,anything))).
instruction(("Mine, Mine, Mine!",4),1,game,might(cards)).

card("Mine Raider").
legal("Mine Raider").
printed_size("Mine Raider",3,2).
mana_value("Mine Raider",3).
cost_symbol("Mine Raider",1,r).
identity("Mine Raider",r).
printed("Mine Raider",type(creature)).
printed("Mine Raider",subtype(creature,"Human")).
printed("Mine Raider",subtype(creature,"Rogue")).
printed("Mine Raider",color(r)).
printed("Mine Raider",keyword("trample")).
printed("Mine Raider",ability(("Mine Raider",1))).
ability(("Mine Raider",1),triggered).
triggers(("Mine Raider",1),enters(filter(self,anything))).
triggers_if(("Mine Raider",1),exists(filter(except(battlefield(you),self),either(subtype(creature,"Assassin"),either(subtype(creature,"Mercenary"),either(subtype(creature,"Pirate"),either(subtype(creature,"Rogue"),subtype(creature,"Warlock")))))))).
instruction(("Mine Raider",1),1,game,might(newcomers)).

card("Mine Security").
printed_size("Mine Security",3,1).
mana_value("Mine Security",2).
cost_symbol("Mine Security",1,r).
identity("Mine Security",r).
printed("Mine Security",type(creature)).
printed("Mine Security",subtype(creature,"Kavu")).
printed("Mine Security",subtype(creature,"Soldier")).
printed("Mine Security",color(r)).
printed("Mine Security",keyword("trample")).
printed("Mine Security",ability(("Mine Security",1))).
ability(("Mine Security",1),triggered).
lasting(("Mine Security",1)).
unmodelled(("Mine Security",1),nonmana_abilities,filter(target,anything)).
triggers(("Mine Security",1),enters(filter(self,anything))).
instruction(("Mine Security",1),1,game,might(cards)).
instruction(("Mine Security",1),1,self,might(traits)).
instruction(("Mine Security",1),1,all,might(traits)).

card("Mine Worker").
legal("Mine Worker").
printed_size("Mine Worker",2,1).
mana_value("Mine Worker",2).
printed("Mine Worker",type(artifact)).
printed("Mine Worker",type(creature)).
printed("Mine Worker",subtype(creature,"Assembly-Worker")).
printed("Mine Worker",ability(("Mine Worker",1))).
ability(("Mine Worker",1),activated).
tap_cost(("Mine Worker",1)).
instruction(("Mine Worker",1),1,game,might(life)).

card("Minecart Daredevil").
legal("Minecart Daredevil").
printed_size("Minecart Daredevil",4,2).
mana_value("Minecart Daredevil",3).
cost_symbol("Minecart Daredevil",1,r).
identity("Minecart Daredevil",r).
printed("Minecart Daredevil",type(creature)).
printed("Minecart Daredevil",subtype(creature,"Dwarf")).
printed("Minecart Daredevil",subtype(creature,"Knight")).
printed("Minecart Daredevil",color(r)).
face_of("Minecart Daredevil","Minecart Daredevil // Ride the Rails",1).

card("Miner's Bane").
legal("Miner's Bane").
printed_size("Miner's Bane",6,3).
mana_value("Miner's Bane",6).
cost_symbol("Miner's Bane",1,r).
cost_symbol("Miner's Bane",2,r).
identity("Miner's Bane",r).
printed("Miner's Bane",type(creature)).
printed("Miner's Bane",subtype(creature,"Elemental")).
printed("Miner's Bane",color(r)).
printed("Miner's Bane",ability(("Miner's Bane",1))).
ability(("Miner's Bane",1),activated).
lasting(("Miner's Bane",1)).
on_source(("Miner's Bane",1)).
continuous(("Miner's Bane",1),1,filter(target,anything),always).
change(("Miner's Bane",1),1,boost(1,0)).
change(("Miner's Bane",1),1,add(keyword("trample"))).
instruction(("Miner's Bane",1),1,self,boost(1,0)).
instruction(("Miner's Bane",1),1,self,grant("trample")).

card("Miner's Guidewing").
legal("Miner's Guidewing").
printed_size("Miner's Guidewing",1,1).
mana_value("Miner's Guidewing",1).
cost_symbol("Miner's Guidewing",1,w).
identity("Miner's Guidewing",w).
printed("Miner's Guidewing",type(creature)).
printed("Miner's Guidewing",subtype(creature,"Bird")).
printed("Miner's Guidewing",color(w)).
printed("Miner's Guidewing",keyword("flying")).
printed("Miner's Guidewing",keyword("vigilance")).
printed("Miner's Guidewing",ability(("Miner's Guidewing",1))).
ability(("Miner's Guidewing",1),triggered).
targeted(("Miner's Guidewing",1)).
triggers(("Miner's Guidewing",1),dies(filter(self,anything))).
target(("Miner's Guidewing",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Miner's Guidewing",1),1,game,might(cards)).
instruction(("Miner's Guidewing",1),1,slot(1),might(counters)).

card("Mines of Moria").
legal("Mines of Moria").
identity("Mines of Moria",r).
printed("Mines of Moria",supertype(legendary)).
printed("Mines of Moria",type(land)).
printed("Mines of Moria",ability(("Mines of Moria",1))).
ability(("Mines of Moria",1),static).
on_entering(("Mines of Moria",1)).
instruction(("Mines of Moria",1),1,self,tap).
guard(("Mines of Moria",1),1,only_if(non(exists(filter(except(battlefield(you),self),both(supertype(legendary),type(creature))))))).
printed("Mines of Moria",ability(("Mines of Moria",2))).
ability(("Mines of Moria",2),activated).
tap_cost(("Mines of Moria",2)).
adds(("Mines of Moria",2),mana(r,1)).
instruction(("Mines of Moria",2),1,game,might(mana)).
printed("Mines of Moria",ability(("Mines of Moria",3))).
ability(("Mines of Moria",3),activated).
tap_cost(("Mines of Moria",3)).
cost(("Mines of Moria",3),give(exile,3,filter(graveyard(you),anything))).
instruction(("Mines of Moria",3),1,game,might(newcomers)).

card("Mineshaft Spider").
legal("Mineshaft Spider").
printed_size("Mineshaft Spider",3,4).
mana_value("Mineshaft Spider",4).
cost_symbol("Mineshaft Spider",1,g).
identity("Mineshaft Spider",g).
printed("Mineshaft Spider",type(creature)).
printed("Mineshaft Spider",subtype(creature,"Spider")).
printed("Mineshaft Spider",color(g)).
printed("Mineshaft Spider",keyword("reach")).
printed("Mineshaft Spider",ability(("Mineshaft Spider",1))).
ability(("Mineshaft Spider",1),triggered).
triggers(("Mineshaft Spider",1),enters(filter(self,anything))).
instruction(("Mineshaft Spider",1),1,game,might(cards)).

card("Minimus Containment").
legal("Minimus Containment").
mana_value("Minimus Containment",3).
cost_symbol("Minimus Containment",1,w).
identity("Minimus Containment",w).
printed("Minimus Containment",type(enchantment)).
printed("Minimus Containment",subtype(enchantment,"Aura")).
printed("Minimus Containment",color(w)).
printed("Minimus Containment",keyword("enchant")).
printed("Minimus Containment",ability(("Minimus Containment",1))).
ability(("Minimus Containment",1),static).
enchants(("Minimus Containment",1)).
target(("Minimus Containment",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
printed("Minimus Containment",ability(("Minimus Containment",2))).
ability(("Minimus Containment",2),static).
ability(("Minimus Containment",3),activated).
tap_cost(("Minimus Containment",3)).
adds(("Minimus Containment",3),mana(any_color,1)).
sacrifices_source(("Minimus Containment",3)).
cost(("Minimus Containment",3),give(sacrifice,1,filter(self,anything))).
instruction(("Minimus Containment",3),1,game,might(mana)).
continuous(("Minimus Containment",2),1,filter(attached,anything),always).
change(("Minimus Containment",2),1,clear(types)).
change(("Minimus Containment",2),1,clear(subtypes(artifact))).
change(("Minimus Containment",2),1,add(subtype(artifact,"Treasure"))).
change(("Minimus Containment",2),1,add(type(artifact))).
change(("Minimus Containment",2),1,add(ability(("Minimus Containment",3)))).
change(("Minimus Containment",2),1,clear(abilities)).

card("Minion").
token_card("Minion").
printed_size("Minion",0,0).
printed("Minion",type(creature)).
printed("Minion",subtype(creature,"Minion")).
printed("Minion",color(b)).
frail("Minion").
printed("Minion",ability(("Minion",1))).
ability(("Minion",1),static).
unmodelled(("Minion",1),size,filter(self,anything)).

card("Minion Missile").
mana_value("Minion Missile",2).
cost_symbol("Minion Missile",1,b).
identity("Minion Missile",b).
printed("Minion Missile",type(sorcery)).
printed("Minion Missile",color(b)).
printed("Minion Missile",ability(("Minion Missile",1))).
ability(("Minion Missile",1),spell).
targeted(("Minion Missile",1)).
on_casting(("Minion Missile",1)).
cost(("Minion Missile",1),unknown).
target(("Minion Missile",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Minion Missile",1),1,slot(1),move(destroy)).
instruction(("Minion Missile",1),2,slot(1),might(damage)).
instruction(("Minion Missile",1),2,game,might(life)).

card("Minion of Leshrac").
legal("Minion of Leshrac").
printed_size("Minion of Leshrac",5,5).
mana_value("Minion of Leshrac",7).
cost_symbol("Minion of Leshrac",1,b).
cost_symbol("Minion of Leshrac",2,b).
cost_symbol("Minion of Leshrac",3,b).
identity("Minion of Leshrac",b).
printed("Minion of Leshrac",type(creature)).
printed("Minion of Leshrac",subtype(creature,"Demon")).
printed("Minion of Leshrac",subtype(creature,"Minion")).
printed("Minion of Leshrac",color(b)).
printed("Minion of Leshrac",keyword("protection from black")).
printed("Minion of Leshrac",ability(("Minion of Leshrac",1))).
ability(("Minion of Leshrac",1),triggered).
may_trigger(("Minion of Leshrac",1),turn_begins(you)).
instruction(("Minion of Leshrac",1),1,all,might(presence)).
instruction(("Minion of Leshrac",1),1,game,might(cards)).
instruction(("Minion of Leshrac",1),1,all,might(damage)).
instruction(("Minion of Leshrac",1),1,game,might(life)).
instruction(("Minion of Leshrac",1),1,all,might(tapped)).
instruction(("Minion of Leshrac",1),1,self,might(tapped)).
printed("Minion of Leshrac",ability(("Minion of Leshrac",2))).
ability(("Minion of Leshrac",2),activated).
tap_cost(("Minion of Leshrac",2)).
targeted(("Minion of Leshrac",2)).
target(("Minion of Leshrac",2),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(land))))).
instruction(("Minion of Leshrac",2),1,slot(1),move(destroy)).
shield(keyword("protection from black"),protection,filter(self,color(b))).

card("Minion of Tevesh Szat").
legal("Minion of Tevesh Szat").
printed_size("Minion of Tevesh Szat",4,4).
mana_value("Minion of Tevesh Szat",7).
cost_symbol("Minion of Tevesh Szat",1,b).
cost_symbol("Minion of Tevesh Szat",2,b).
cost_symbol("Minion of Tevesh Szat",3,b).
identity("Minion of Tevesh Szat",b).
printed("Minion of Tevesh Szat",type(creature)).
printed("Minion of Tevesh Szat",subtype(creature,"Demon")).
printed("Minion of Tevesh Szat",subtype(creature,"Minion")).
printed("Minion of Tevesh Szat",color(b)).
printed("Minion of Tevesh Szat",ability(("Minion of Tevesh Szat",1))).
ability(("Minion of Tevesh Szat",1),triggered).
may_trigger(("Minion of Tevesh Szat",1),turn_begins(you)).
instruction(("Minion of Tevesh Szat",1),1,self,might(damage)).
instruction(("Minion of Tevesh Szat",1),1,game,might(life)).
printed("Minion of Tevesh Szat",ability(("Minion of Tevesh Szat",2))).
ability(("Minion of Tevesh Szat",2),activated).
tap_cost(("Minion of Tevesh Szat",2)).
targeted(("Minion of Tevesh Szat",2)).
lasting(("Minion of Tevesh Szat",2)).
continuous(("Minion of Tevesh Szat",2),1,filter(target,anything),always).
change(("Minion of Tevesh Szat",2),1,boost(3,-2)).
target(("Minion of Tevesh Szat",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Minion of Tevesh Szat",2),1,slot(1),boost(3,-2)).

card("Minion of the Mighty").
legal("Minion of the Mighty").
printed_size("Minion of the Mighty",0,1).
mana_value("Minion of the Mighty",1).
cost_symbol("Minion of the Mighty",1,r).
identity("Minion of the Mighty",r).
printed("Minion of the Mighty",type(creature)).
printed("Minion of the Mighty",subtype(creature,"Kobold")).
printed("Minion of the Mighty",color(r)).
printed("Minion of the Mighty",keyword("menace")).
printed("Minion of the Mighty",ability(("Minion of the Mighty",1))).
ability(("Minion of the Mighty",1),triggered).

card("Minion of the Wastes").
legal("Minion of the Wastes").
printed_size("Minion of the Wastes",0,0).
mana_value("Minion of the Wastes",6).
cost_symbol("Minion of the Wastes",1,b).
cost_symbol("Minion of the Wastes",2,b).
cost_symbol("Minion of the Wastes",3,b).
identity("Minion of the Wastes",b).
printed("Minion of the Wastes",type(creature)).
printed("Minion of the Wastes",subtype(creature,"Minion")).
printed("Minion of the Wastes",color(b)).
printed("Minion of the Wastes",keyword("trample")).
printed("Minion of the Wastes",ability(("Minion of the Wastes",1))).
ability(("Minion of the Wastes",1),static).
on_entering(("Minion of the Wastes",1)).
instruction(("Minion of the Wastes",1),1,game,might(life)).
printed("Minion of the Wastes",ability(("Minion of the Wastes",2))).
ability(("Minion of the Wastes",2),static).
unmodelled(("Minion of the Wastes",2),size,filter(self,anything)).
frail("Minion of the Wastes").

card("Minion Reflector").
legal("Minion Reflector").
mana_value("Minion Reflector",5).
printed("Minion Reflector",type(artifact)).
printed("Minion Reflector",ability(("Minion Reflector",1))).
ability(("Minion Reflector",1),triggered).
triggers(("Minion Reflector",1),enters(filter(except(battlefield(you),token),type(creature)))).
instruction(("Minion Reflector",1),1,future,might(anything)).

card("Minions' Murmurs").
legal("Minions' Murmurs").
mana_value("Minions' Murmurs",4).
cost_symbol("Minions' Murmurs",1,b).
cost_symbol("Minions' Murmurs",2,b).
identity("Minions' Murmurs",b).
printed("Minions' Murmurs",type(sorcery)).
printed("Minions' Murmurs",color(b)).
printed("Minions' Murmurs",ability(("Minions' Murmurs",1))).
ability(("Minions' Murmurs",1),spell).
instruction(("Minions' Murmurs",1),1,game,might(life)).
instruction(("Minions' Murmurs",1),1,game,might(cards)).

card("Minion's Return").
legal("Minion's Return").
mana_value("Minion's Return",3).
cost_symbol("Minion's Return",1,b).
identity("Minion's Return",b).
printed("Minion's Return",type(enchantment)).
printed("Minion's Return",subtype(enchantment,"Aura")).
printed("Minion's Return",color(b)).
printed("Minion's Return",keyword("flash")).
printed("Minion's Return",keyword("enchant")).
printed("Minion's Return",ability(("Minion's Return",1))).
ability(("Minion's Return",1),static).
enchants(("Minion's Return",1)).
target(("Minion's Return",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Minion's Return",ability(("Minion's Return",2))).
ability(("Minion's Return",2),triggered).
triggers(("Minion's Return",2),dies(filter(attached,anything))).
instruction(("Minion's Return",2),1,future,might(anything)).

card("Minister of Impediments").
legal("Minister of Impediments").
printed_size("Minister of Impediments",1,1).
mana_value("Minister of Impediments",3).
cost_symbol("Minister of Impediments",1,w).
cost_symbol("Minister of Impediments",1,u).
identity("Minister of Impediments",w).
identity("Minister of Impediments",u).
printed("Minister of Impediments",type(creature)).
printed("Minister of Impediments",subtype(creature,"Human")).
printed("Minister of Impediments",subtype(creature,"Advisor")).
printed("Minister of Impediments",color(w)).
printed("Minister of Impediments",color(u)).
printed("Minister of Impediments",ability(("Minister of Impediments",1))).
ability(("Minister of Impediments",1),activated).
tap_cost(("Minister of Impediments",1)).
targeted(("Minister of Impediments",1)).
target(("Minister of Impediments",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Minister of Impediments",1),1,slot(1),tap).

card("Minister of Inquiries").
legal("Minister of Inquiries").
printed_size("Minister of Inquiries",1,2).
mana_value("Minister of Inquiries",1).
cost_symbol("Minister of Inquiries",1,u).
identity("Minister of Inquiries",u).
printed("Minister of Inquiries",type(creature)).
printed("Minister of Inquiries",subtype(creature,"Vedalken")).
printed("Minister of Inquiries",subtype(creature,"Advisor")).
printed("Minister of Inquiries",color(u)).
printed("Minister of Inquiries",ability(("Minister of Inquiries",1))).
ability(("Minister of Inquiries",1),triggered).
triggers(("Minister of Inquiries",1),enters(filter(self,anything))).
instruction(("Minister of Inquiries",1),1,game,might(life)).
printed("Minister of Inquiries",ability(("Minister of Inquiries",2))).
ability(("Minister of Inquiries",2),activated).
tap_cost(("Minister of Inquiries",2)).
targeted(("Minister of Inquiries",2)).
cost(("Minister of Inquiries",2),pay("energy",1)).
target(("Minister of Inquiries",2),1,1,1,player(everyone)).
instruction(("Minister of Inquiries",2),1,game,might(cards)).

card("Minister of Pain").
legal("Minister of Pain").
printed_size("Minister of Pain",2,3).
mana_value("Minister of Pain",3).
cost_symbol("Minister of Pain",1,b).
identity("Minister of Pain",b).
printed("Minister of Pain",type(creature)).
printed("Minister of Pain",subtype(creature,"Human")).
printed("Minister of Pain",subtype(creature,"Shaman")).
printed("Minister of Pain",color(b)).
printed("Minister of Pain",keyword("exploit")).
printed("Minister of Pain",ability(("Minister of Pain",1))).
ability(("Minister of Pain",1),triggered).
lasting(("Minister of Pain",1)).
continuous(("Minister of Pain",1),1,filter(battlefield(opponents),type(creature)),always).
change(("Minister of Pain",1),1,boost(-1,-1)).
may_trigger(("Minister of Pain",1),leaves(filter(battlefield(everyone),anything))).
instruction(("Minister of Pain",1),1,each(filter(battlefield(opponents),type(creature))),boost(-1,-1)).
triggers(keyword("exploit"),enters(filter(self,anything))).
instruction(keyword("exploit"),1,all,might(presence)).
instruction(keyword("exploit"),1,game,might(cards)).

card("Ministrant of Obligation").
legal("Ministrant of Obligation").
printed_size("Ministrant of Obligation",2,1).
mana_value("Ministrant of Obligation",3).
cost_symbol("Ministrant of Obligation",1,w).
identity("Ministrant of Obligation",w).
printed("Ministrant of Obligation",type(creature)).
printed("Ministrant of Obligation",subtype(creature,"Human")).
printed("Ministrant of Obligation",subtype(creature,"Cleric")).
printed("Ministrant of Obligation",color(w)).
printed("Ministrant of Obligation",keyword("afterlife")).
triggers(keyword("afterlife"),dies(filter(self,anything))).
instruction(keyword("afterlife"),1,game,might(newcomers)).

card("Minn, Wily Illusionist").
legal("Minn, Wily Illusionist").
printed_size("Minn, Wily Illusionist",1,3).
mana_value("Minn, Wily Illusionist",3).
cost_symbol("Minn, Wily Illusionist",1,u).
cost_symbol("Minn, Wily Illusionist",2,u).
identity("Minn, Wily Illusionist",u).
printed("Minn, Wily Illusionist",supertype(legendary)).
printed("Minn, Wily Illusionist",type(creature)).
printed("Minn, Wily Illusionist",subtype(creature,"Gnome")).
printed("Minn, Wily Illusionist",subtype(creature,"Wizard")).
printed("Minn, Wily Illusionist",color(u)).
printed("Minn, Wily Illusionist",ability(("Minn, Wily Illusionist",1))).
ability(("Minn, Wily Illusionist",1),triggered).
may_trigger(("Minn, Wily Illusionist",1),drawing).
instruction(("Minn, Wily Illusionist",1),1,game,might(newcomers)).
printed("Minn, Wily Illusionist",ability(("Minn, Wily Illusionist",2))).
ability(("Minn, Wily Illusionist",2),triggered).
triggers(("Minn, Wily Illusionist",2),dies(filter(battlefield(you),subtype(creature,"Illusion")))).
instruction(("Minn, Wily Illusionist",2),1,future,might(anything)).

card("Minnea, Planar Tourist").
printed_size("Minnea, Planar Tourist",3,4).
mana_value("Minnea, Planar Tourist",4).
cost_symbol("Minnea, Planar Tourist",1,g).
identity("Minnea, Planar Tourist",w).
identity("Minnea, Planar Tourist",u).
identity("Minnea, Planar Tourist",b).
identity("Minnea, Planar Tourist",r).
identity("Minnea, Planar Tourist",g).
printed("Minnea, Planar Tourist",supertype(legendary)).
printed("Minnea, Planar Tourist",type(creature)).
printed("Minnea, Planar Tourist",subtype(creature,"Human")).
printed("Minnea, Planar Tourist",subtype(creature,"Scout")).
printed("Minnea, Planar Tourist",color(g)).
printed("Minnea, Planar Tourist",ability(("Minnea, Planar Tourist",1))).
ability(("Minnea, Planar Tourist",1),static).
printed("Minnea, Planar Tourist",ability(("Minnea, Planar Tourist",2))).
ability(("Minnea, Planar Tourist",2),static).

card("Minor Misstep").
legal("Minor Misstep").
mana_value("Minor Misstep",1).
cost_symbol("Minor Misstep",1,u).
identity("Minor Misstep",u).
printed("Minor Misstep",type(instant)).
printed("Minor Misstep",color(u)).
printed("Minor Misstep",ability(("Minor Misstep",1))).
ability(("Minor Misstep",1),spell).
targeted(("Minor Misstep",1)).
target(("Minor Misstep",1),1,1,1,spell(everyone,filter(self,anything))).
target_limit(("Minor Misstep",1),1,mana_value(0,1)).
instruction(("Minor Misstep",1),1,slot(1),cancel).

card("Minotaur").
token_card("Minotaur").
printed_size("Minotaur",2,3).
printed("Minotaur",type(creature)).
printed("Minotaur",subtype(creature,"Minotaur")).
printed("Minotaur",color(r)).

card("Minotaur Abomination").
legal("Minotaur Abomination").
printed_size("Minotaur Abomination",4,6).
mana_value("Minotaur Abomination",6).
cost_symbol("Minotaur Abomination",1,b).
cost_symbol("Minotaur Abomination",2,b).
identity("Minotaur Abomination",b).
printed("Minotaur Abomination",type(creature)).
printed("Minotaur Abomination",subtype(creature,"Zombie")).
printed("Minotaur Abomination",subtype(creature,"Minotaur")).
printed("Minotaur Abomination",color(b)).

card("Minotaur Aggressor").
legal("Minotaur Aggressor").
printed_size("Minotaur Aggressor",6,2).
mana_value("Minotaur Aggressor",7).
cost_symbol("Minotaur Aggressor",1,r).
identity("Minotaur Aggressor",r).
printed("Minotaur Aggressor",type(creature)).
printed("Minotaur Aggressor",subtype(creature,"Minotaur")).
printed("Minotaur Aggressor",subtype(creature,"Berserker")).
printed("Minotaur Aggressor",color(r)).
printed("Minotaur Aggressor",keyword("first strike")).
printed("Minotaur Aggressor",keyword("haste")).

card("Minotaur de Force").
legal("Minotaur de Force").
printed_size("Minotaur de Force",2,1).
mana_value("Minotaur de Force",2).
cost_symbol("Minotaur de Force",1,r).
identity("Minotaur de Force",r).
printed("Minotaur de Force",type(creature)).
printed("Minotaur de Force",subtype(creature,"Minotaur")).
printed("Minotaur de Force",subtype(creature,"Performer")).
printed("Minotaur de Force",color(r)).
printed("Minotaur de Force",keyword("haste")).
printed("Minotaur de Force",ability(("Minotaur de Force",1))).
ability(("Minotaur de Force",1),triggered).
triggers(("Minotaur de Force",1),enters(filter(self,anything))).
instruction(("Minotaur de Force",1),1,future,might(anything)).

card("Minotaur Explorer").
legal("Minotaur Explorer").
printed_size("Minotaur Explorer",3,3).
mana_value("Minotaur Explorer",2).
cost_symbol("Minotaur Explorer",1,r).
identity("Minotaur Explorer",r).
printed("Minotaur Explorer",type(creature)).
printed("Minotaur Explorer",subtype(creature,"Minotaur")).
printed("Minotaur Explorer",subtype(creature,"Scout")).
printed("Minotaur Explorer",color(r)).
printed("Minotaur Explorer",ability(("Minotaur Explorer",1))).
ability(("Minotaur Explorer",1),triggered).
triggers(("Minotaur Explorer",1),enters(filter(self,anything))).
instruction(("Minotaur Explorer",1),1,game,might(cards)).

card("Minotaur Goreseeker").
token_card("Minotaur Goreseeker").
printed_size("Minotaur Goreseeker",3,2).
printed("Minotaur Goreseeker",type(creature)).
printed("Minotaur Goreseeker",subtype(creature,"Minotaur")).
printed("Minotaur Goreseeker",keyword("haste")).
printed("Minotaur Goreseeker",ability(("Minotaur Goreseeker",1))).
ability(("Minotaur Goreseeker",1),static).

card("Minotaur Illusionist").
legal("Minotaur Illusionist").
printed_size("Minotaur Illusionist",3,4).
mana_value("Minotaur Illusionist",5).
cost_symbol("Minotaur Illusionist",1,u).
cost_symbol("Minotaur Illusionist",2,r).
identity("Minotaur Illusionist",u).
identity("Minotaur Illusionist",r).
printed("Minotaur Illusionist",type(creature)).
printed("Minotaur Illusionist",subtype(creature,"Minotaur")).
printed("Minotaur Illusionist",subtype(creature,"Wizard")).
printed("Minotaur Illusionist",color(u)).
printed("Minotaur Illusionist",color(r)).
printed("Minotaur Illusionist",ability(("Minotaur Illusionist",1))).
ability(("Minotaur Illusionist",1),activated).
lasting(("Minotaur Illusionist",1)).
on_source(("Minotaur Illusionist",1)).
continuous(("Minotaur Illusionist",1),1,filter(target,anything),always).
change(("Minotaur Illusionist",1),1,add(keyword("shroud"))).
instruction(("Minotaur Illusionist",1),1,self,grant("shroud")).
printed("Minotaur Illusionist",ability(("Minotaur Illusionist",2))).
ability(("Minotaur Illusionist",2),activated).
targeted(("Minotaur Illusionist",2)).
cost(("Minotaur Illusionist",2),give(sacrifice,1,filter(self,anything))).
target(("Minotaur Illusionist",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Minotaur Illusionist",2),1,slot(1),might(damage)).
instruction(("Minotaur Illusionist",2),1,game,might(life)).

card("Minotaur, Roxxon CEO").
printed_size("Minotaur, Roxxon CEO",4,4).
mana_value("Minotaur, Roxxon CEO",6).
cost_symbol("Minotaur, Roxxon CEO",1,b).
cost_symbol("Minotaur, Roxxon CEO",2,b).
identity("Minotaur, Roxxon CEO",b).
printed("Minotaur, Roxxon CEO",supertype(legendary)).
printed("Minotaur, Roxxon CEO",type(creature)).
printed("Minotaur, Roxxon CEO",subtype(creature,"Minotaur")).
printed("Minotaur, Roxxon CEO",subtype(creature,"Villain")).
printed("Minotaur, Roxxon CEO",color(b)).
printed("Minotaur, Roxxon CEO",ability(("Minotaur, Roxxon CEO",1))).
ability(("Minotaur, Roxxon CEO",1),triggered).
triggers(("Minotaur, Roxxon CEO",1),dies(filter(self,anything))).
triggers(("Minotaur, Roxxon CEO",1),dies(filter(except(except(battlefield(everyone),self),token),type(creature)))).
instruction(("Minotaur, Roxxon CEO",1),1,game,might(newcomers)).

card("Minotaur Skullcleaver").
legal("Minotaur Skullcleaver").
printed_size("Minotaur Skullcleaver",2,2).
mana_value("Minotaur Skullcleaver",3).
cost_symbol("Minotaur Skullcleaver",1,r).
identity("Minotaur Skullcleaver",r).
printed("Minotaur Skullcleaver",type(creature)).
printed("Minotaur Skullcleaver",subtype(creature,"Minotaur")).
printed("Minotaur Skullcleaver",subtype(creature,"Berserker")).
printed("Minotaur Skullcleaver",color(r)).
printed("Minotaur Skullcleaver",keyword("haste")).
printed("Minotaur Skullcleaver",ability(("Minotaur Skullcleaver",1))).
ability(("Minotaur Skullcleaver",1),triggered).
lasting(("Minotaur Skullcleaver",1)).
on_source(("Minotaur Skullcleaver",1)).
continuous(("Minotaur Skullcleaver",1),1,filter(target,anything),always).
change(("Minotaur Skullcleaver",1),1,boost(2,0)).
triggers(("Minotaur Skullcleaver",1),enters(filter(self,anything))).
instruction(("Minotaur Skullcleaver",1),1,self,boost(2,0)).

card("Minotaur Sureshot").
legal("Minotaur Sureshot").
printed_size("Minotaur Sureshot",2,3).
mana_value("Minotaur Sureshot",3).
cost_symbol("Minotaur Sureshot",1,r).
identity("Minotaur Sureshot",r).
printed("Minotaur Sureshot",type(creature)).
printed("Minotaur Sureshot",subtype(creature,"Minotaur")).
printed("Minotaur Sureshot",subtype(creature,"Archer")).
printed("Minotaur Sureshot",color(r)).
printed("Minotaur Sureshot",keyword("reach")).
printed("Minotaur Sureshot",ability(("Minotaur Sureshot",1))).
ability(("Minotaur Sureshot",1),activated).
lasting(("Minotaur Sureshot",1)).
on_source(("Minotaur Sureshot",1)).
continuous(("Minotaur Sureshot",1),1,filter(target,anything),always).
change(("Minotaur Sureshot",1),1,boost(1,0)).
instruction(("Minotaur Sureshot",1),1,self,boost(1,0)).

card("Minotaur Tactician").
legal("Minotaur Tactician").
printed_size("Minotaur Tactician",1,1).
mana_value("Minotaur Tactician",4).
cost_symbol("Minotaur Tactician",1,r).
identity("Minotaur Tactician",r).
printed("Minotaur Tactician",type(creature)).
printed("Minotaur Tactician",subtype(creature,"Minotaur")).
printed("Minotaur Tactician",color(r)).
printed("Minotaur Tactician",keyword("haste")).
printed("Minotaur Tactician",ability(("Minotaur Tactician",1))).
ability(("Minotaur Tactician",1),static).
continuous(("Minotaur Tactician",1),1,filter(self,anything),exists(filter(battlefield(you),both(color(w),type(creature))))).
change(("Minotaur Tactician",1),1,boost(1,1)).
printed("Minotaur Tactician",ability(("Minotaur Tactician",2))).
ability(("Minotaur Tactician",2),static).
continuous(("Minotaur Tactician",2),1,filter(self,anything),exists(filter(battlefield(you),both(color(u),type(creature))))).
change(("Minotaur Tactician",2),1,boost(1,1)).

card("Minotaur Warrior").
legal("Minotaur Warrior").
printed_size("Minotaur Warrior",2,3).
mana_value("Minotaur Warrior",3).
cost_symbol("Minotaur Warrior",1,r).
identity("Minotaur Warrior",r).
printed("Minotaur Warrior",type(creature)).
printed("Minotaur Warrior",subtype(creature,"Minotaur")).
printed("Minotaur Warrior",subtype(creature,"Warrior")).
printed("Minotaur Warrior",color(r)).

card("Minotaur Younghorn").
token_card("Minotaur Younghorn").
printed_size("Minotaur Younghorn",2,2).
printed("Minotaur Younghorn",type(creature)).
printed("Minotaur Younghorn",subtype(creature,"Minotaur")).
printed("Minotaur Younghorn",keyword("haste")).
printed("Minotaur Younghorn",ability(("Minotaur Younghorn",1))).
ability(("Minotaur Younghorn",1),static).

card("Minsc, Beloved Ranger").
legal("Minsc, Beloved Ranger").
printed_size("Minsc, Beloved Ranger",3,3).
mana_value("Minsc, Beloved Ranger",3).
cost_symbol("Minsc, Beloved Ranger",1,r).
cost_symbol("Minsc, Beloved Ranger",2,g).
cost_symbol("Minsc, Beloved Ranger",3,w).
identity("Minsc, Beloved Ranger",w).
identity("Minsc, Beloved Ranger",r).
identity("Minsc, Beloved Ranger",g).
printed("Minsc, Beloved Ranger",supertype(legendary)).
printed("Minsc, Beloved Ranger",type(creature)).
printed("Minsc, Beloved Ranger",subtype(creature,"Human")).
printed("Minsc, Beloved Ranger",subtype(creature,"Ranger")).
printed("Minsc, Beloved Ranger",color(w)).
printed("Minsc, Beloved Ranger",color(r)).
printed("Minsc, Beloved Ranger",color(g)).
printed("Minsc, Beloved Ranger",ability(("Minsc, Beloved Ranger",1))).
ability(("Minsc, Beloved Ranger",1),triggered).
triggers(("Minsc, Beloved Ranger",1),enters(filter(self,anything))).
instruction(("Minsc, Beloved Ranger",1),1,game,might(newcomers)).
printed("Minsc, Beloved Ranger",ability(("Minsc, Beloved Ranger",2))).
ability(("Minsc, Beloved Ranger",2),activated).
targeted(("Minsc, Beloved Ranger",2)).
lasting(("Minsc, Beloved Ranger",2)).
continuous(("Minsc, Beloved Ranger",2),1,filter(target,anything),always).
change(("Minsc, Beloved Ranger",2),1,add(subtype(creature,"Giant"))).
unmodelled(("Minsc, Beloved Ranger",2),size,filter(target,anything)).
cost(("Minsc, Beloved Ranger",2),x).
target(("Minsc, Beloved Ranger",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Minsc, Beloved Ranger",2),1,slot(1),might(brief(size))).
instruction(("Minsc, Beloved Ranger",2),1,slot(1),might(presence)).
instruction(("Minsc, Beloved Ranger",2),1,slot(1),might(brief(traits))).
instruction(("Minsc, Beloved Ranger",2),1,slot(1),might(counters)).

card("Minsc & Boo, Timeless Heroes").
legal("Minsc & Boo, Timeless Heroes").
mana_value("Minsc & Boo, Timeless Heroes",4).
cost_symbol("Minsc & Boo, Timeless Heroes",1,r).
cost_symbol("Minsc & Boo, Timeless Heroes",2,g).
identity("Minsc & Boo, Timeless Heroes",r).
identity("Minsc & Boo, Timeless Heroes",g).
printed("Minsc & Boo, Timeless Heroes",supertype(legendary)).
printed("Minsc & Boo, Timeless Heroes",type(planeswalker)).
printed("Minsc & Boo, Timeless Heroes",subtype(planeswalker,"Minsc")).
printed("Minsc & Boo, Timeless Heroes",color(r)).
printed("Minsc & Boo, Timeless Heroes",color(g)).
printed("Minsc & Boo, Timeless Heroes",ability(("Minsc & Boo, Timeless Heroes",1))).
ability(("Minsc & Boo, Timeless Heroes",1),triggered).
triggers(("Minsc & Boo, Timeless Heroes",1),enters(filter(self,anything))).
may_trigger(("Minsc & Boo, Timeless Heroes",1),turn_begins(you)).
instruction(("Minsc & Boo, Timeless Heroes",1),1,game,might(newcomers)).
printed("Minsc & Boo, Timeless Heroes",ability(("Minsc & Boo, Timeless Heroes",2))).
ability(("Minsc & Boo, Timeless Heroes",2),loyalty).
targeted(("Minsc & Boo, Timeless Heroes",2)).
cost(("Minsc & Boo, Timeless Heroes",2),put("loyalty",1)).
target(("Minsc & Boo, Timeless Heroes",2),1,0,1,permanent(filter(battlefield(everyone),both(type(creature),either(keyword("trample"),keyword("haste")))))).
instruction(("Minsc & Boo, Timeless Heroes",2),1,slot(1),put("+1/+1",3)).
printed("Minsc & Boo, Timeless Heroes",ability(("Minsc & Boo, Timeless Heroes",3))).
ability(("Minsc & Boo, Timeless Heroes",3),loyalty).
cost(("Minsc & Boo, Timeless Heroes",3),remove("loyalty",2)).
instruction(("Minsc & Boo, Timeless Heroes",3),1,each(filter(battlefield(you),type(creature))),might(presence)).
instruction(("Minsc & Boo, Timeless Heroes",3),1,game,might(cards)).
instruction(("Minsc & Boo, Timeless Heroes",3),1,all,might(damage)).
instruction(("Minsc & Boo, Timeless Heroes",3),1,game,might(life)).
printed("Minsc & Boo, Timeless Heroes",ability(("Minsc & Boo, Timeless Heroes",4))).
ability(("Minsc & Boo, Timeless Heroes",4),static).
starts_with("Minsc & Boo, Timeless Heroes","loyalty",3).

card("Minthara, Merciless Soul").
legal("Minthara, Merciless Soul").
printed_size("Minthara, Merciless Soul",2,2).
mana_value("Minthara, Merciless Soul",4).
cost_symbol("Minthara, Merciless Soul",1,w).
cost_symbol("Minthara, Merciless Soul",2,b).
identity("Minthara, Merciless Soul",w).
identity("Minthara, Merciless Soul",b).
printed("Minthara, Merciless Soul",supertype(legendary)).
printed("Minthara, Merciless Soul",type(creature)).
printed("Minthara, Merciless Soul",subtype(creature,"Elf")).
printed("Minthara, Merciless Soul",subtype(creature,"Cleric")).
printed("Minthara, Merciless Soul",color(w)).
printed("Minthara, Merciless Soul",color(b)).
printed("Minthara, Merciless Soul",ability(("Minthara, Merciless Soul",1))).
ability(("Minthara, Merciless Soul",1),static).
continuous(("Minthara, Merciless Soul",1),1,filter(self,anything),always).
change(("Minthara, Merciless Soul",1),1,add(keyword("ward"))).
printed("Minthara, Merciless Soul",ability(("Minthara, Merciless Soul",2))).
ability(("Minthara, Merciless Soul",2),triggered).
may_trigger(("Minthara, Merciless Soul",2),turn_ends(you)).
triggers_if(("Minthara, Merciless Soul",2),at_least(stat(you,"permanents_left"),1)).
instruction(("Minthara, Merciless Soul",2),1,self,might(counters)).
instruction(("Minthara, Merciless Soul",2),1,game,might(life)).
printed("Minthara, Merciless Soul",ability(("Minthara, Merciless Soul",3))).
ability(("Minthara, Merciless Soul",3),static).
continuous(("Minthara, Merciless Soul",3),1,filter(battlefield(you),type(creature)),always).
change(("Minthara, Merciless Soul",3),1,boost(stat(you,"experience"),0)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Minthara of the Absolute").
printed_size("Minthara of the Absolute",2,4).
mana_value("Minthara of the Absolute",4).
cost_symbol("Minthara of the Absolute",1,w).
cost_symbol("Minthara of the Absolute",2,b).
identity("Minthara of the Absolute",w).
identity("Minthara of the Absolute",b).
printed("Minthara of the Absolute",supertype(legendary)).
printed("Minthara of the Absolute",type(creature)).
printed("Minthara of the Absolute",subtype(creature,"Elf")).
printed("Minthara of the Absolute",subtype(creature,"Cleric")).
printed("Minthara of the Absolute",color(w)).
printed("Minthara of the Absolute",color(b)).
printed("Minthara of the Absolute",keyword("starting intensity")).
printed("Minthara of the Absolute",ability(("Minthara of the Absolute",1))).
ability(("Minthara of the Absolute",1),static).
unmodelled(("Minthara of the Absolute",1),size,filter(battlefield(you),type(creature))).
printed("Minthara of the Absolute",ability(("Minthara of the Absolute",2))).
ability(("Minthara of the Absolute",2),triggered).
may_trigger(("Minthara of the Absolute",2),leaves(filter(battlefield(you),anything))).
instruction(("Minthara of the Absolute",2),1,future,might(anything)).

card("Mintstrosity").
legal("Mintstrosity").
printed_size("Mintstrosity",3,1).
mana_value("Mintstrosity",2).
cost_symbol("Mintstrosity",1,b).
identity("Mintstrosity",b).
printed("Mintstrosity",type(creature)).
printed("Mintstrosity",subtype(creature,"Horror")).
printed("Mintstrosity",color(b)).
printed("Mintstrosity",ability(("Mintstrosity",1))).
ability(("Mintstrosity",1),triggered).
triggers(("Mintstrosity",1),dies(filter(self,anything))).
instruction(("Mintstrosity",1),1,game,might(newcomers)).

card("Minwu, White Mage").
legal("Minwu, White Mage").
printed_size("Minwu, White Mage",3,3).
mana_value("Minwu, White Mage",5).
cost_symbol("Minwu, White Mage",1,w).
cost_symbol("Minwu, White Mage",2,w).
identity("Minwu, White Mage",w).
printed("Minwu, White Mage",supertype(legendary)).
printed("Minwu, White Mage",type(creature)).
printed("Minwu, White Mage",subtype(creature,"Human")).
printed("Minwu, White Mage",subtype(creature,"Cleric")).
printed("Minwu, White Mage",color(w)).
printed("Minwu, White Mage",keyword("vigilance")).
printed("Minwu, White Mage",keyword("lifelink")).
printed("Minwu, White Mage",ability(("Minwu, White Mage",1))).
ability(("Minwu, White Mage",1),triggered).
may_trigger(("Minwu, White Mage",1),life).
instruction(("Minwu, White Mage",1),1,each(filter(battlefield(you),subtype(creature,"Cleric"))),put("+1/+1",1)).

card("Miracle Worker").
legal("Miracle Worker").
printed_size("Miracle Worker",1,1).
mana_value("Miracle Worker",1).
cost_symbol("Miracle Worker",1,w).
identity("Miracle Worker",w).
printed("Miracle Worker",type(creature)).
printed("Miracle Worker",subtype(creature,"Human")).
printed("Miracle Worker",subtype(creature,"Cleric")).
printed("Miracle Worker",color(w)).
printed("Miracle Worker",ability(("Miracle Worker",1))).
ability(("Miracle Worker",1),activated).
tap_cost(("Miracle Worker",1)).
targeted(("Miracle Worker",1)).
target(("Miracle Worker",1),1,1,1,roughly(permanent(filter(battlefield(everyone),subtype(enchantment,"Aura"))))).
instruction(("Miracle Worker",1),1,all,might(presence)).
instruction(("Miracle Worker",1),1,game,might(cards)).

card("Miraculous Recovery").
legal("Miraculous Recovery").
mana_value("Miraculous Recovery",5).
cost_symbol("Miraculous Recovery",1,w).
identity("Miraculous Recovery",w).
printed("Miraculous Recovery",type(instant)).
printed("Miraculous Recovery",color(w)).
printed("Miraculous Recovery",ability(("Miraculous Recovery",1))).
ability(("Miraculous Recovery",1),spell).
targeted(("Miraculous Recovery",1)).
target(("Miraculous Recovery",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Miraculous Recovery",1),1,future,might(anything)).

card("Mirage Mesa").
legal("Mirage Mesa").
printed("Mirage Mesa",type(land)).
printed("Mirage Mesa",subtype(land,"Desert")).
choice("Mirage Mesa",color,colors).
printed("Mirage Mesa",ability(("Mirage Mesa",1))).
ability(("Mirage Mesa",1),static).
on_entering(("Mirage Mesa",1)).
instruction(("Mirage Mesa",1),1,self,tap).
printed("Mirage Mesa",ability(("Mirage Mesa",2))).
ability(("Mirage Mesa",2),activated).
tap_cost(("Mirage Mesa",2)).
adds(("Mirage Mesa",2),mana(chosen(color),1)).
instruction(("Mirage Mesa",2),1,game,might(mana)).

card("Mirage Mirror").
legal("Mirage Mirror").
mana_value("Mirage Mirror",3).
printed("Mirage Mirror",type(artifact)).
printed("Mirage Mirror",ability(("Mirage Mirror",1))).
ability(("Mirage Mirror",1),activated).
targeted(("Mirage Mirror",1)).
lasting(("Mirage Mirror",1)).
on_source(("Mirage Mirror",1)).
unmodelled(("Mirage Mirror",1),types,filter(target,anything)).
unmodelled(("Mirage Mirror",1),colors,filter(target,anything)).
unmodelled(("Mirage Mirror",1),abilities,filter(target,anything)).
unmodelled(("Mirage Mirror",1),size,filter(target,anything)).
unmodelled(("Mirage Mirror",1),name,filter(target,anything)).
target(("Mirage Mirror",1),1,1,1,permanent(filter(battlefield(everyone),either(either(either(type(artifact),type(creature)),type(enchantment)),type(land))))).
instruction(("Mirage Mirror",1),1,future,might(anything)).

card("Mirage Mockery").
legal("Mirage Mockery").
mana_value("Mirage Mockery",3).
cost_symbol("Mirage Mockery",1,u).
identity("Mirage Mockery",u).
printed("Mirage Mockery",type(sorcery)).
printed("Mirage Mockery",color(u)).
printed("Mirage Mockery",keyword("entwine")).
printed("Mirage Mockery",ability(("Mirage Mockery",1))).
ability(("Mirage Mockery",1),spell).
targeted(("Mirage Mockery",1)).
mode_target(("Mirage Mockery",1),1,permanent(filter(battlefield(you),both(type(artifact),type(creature))))).
mode_target(("Mirage Mockery",1),2,permanent(filter(battlefield(you),both(non(type(artifact)),type(creature))))).
target(("Mirage Mockery",1),1,1,1,permanent(filter(battlefield(you),both(type(artifact),type(creature))))).
target(("Mirage Mockery",1),1,1,1,permanent(filter(battlefield(you),both(non(type(artifact)),type(creature))))).
target_limit(("Mirage Mockery",1),1,modal).
instruction(("Mirage Mockery",1),1,future,might(anything)).

card("Mirage Phalanx").
legal("Mirage Phalanx").
printed_size("Mirage Phalanx",4,4).
mana_value("Mirage Phalanx",6).
cost_symbol("Mirage Phalanx",1,r).
cost_symbol("Mirage Phalanx",2,r).
identity("Mirage Phalanx",r).
printed("Mirage Phalanx",type(creature)).
printed("Mirage Phalanx",subtype(creature,"Human")).
printed("Mirage Phalanx",subtype(creature,"Soldier")).
printed("Mirage Phalanx",color(r)).
printed("Mirage Phalanx",keyword("soulbond")).
printed("Mirage Phalanx",ability(("Mirage Phalanx",1))).
ability(("Mirage Phalanx",1),static).
unmodelled(("Mirage Phalanx",1),nonmana_abilities,filter(only(battlefield(you),mark("paired")),type(creature))).

card("Mirari").
legal("Mirari").
mana_value("Mirari",5).
printed("Mirari",supertype(legendary)).
printed("Mirari",type(artifact)).
printed("Mirari",ability(("Mirari",1))).
ability(("Mirari",1),triggered).
triggers(("Mirari",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Mirari",1),1,future,might(anything)).

card("Mirari's Wake").
legal("Mirari's Wake").
mana_value("Mirari's Wake",5).
cost_symbol("Mirari's Wake",1,g).
cost_symbol("Mirari's Wake",2,w).
identity("Mirari's Wake",w).
identity("Mirari's Wake",g).
printed("Mirari's Wake",type(enchantment)).
printed("Mirari's Wake",color(w)).
printed("Mirari's Wake",color(g)).
printed("Mirari's Wake",ability(("Mirari's Wake",1))).
ability(("Mirari's Wake",1),static).
continuous(("Mirari's Wake",1),1,filter(battlefield(you),type(creature)),always).
change(("Mirari's Wake",1),1,boost(1,1)).
printed("Mirari's Wake",ability(("Mirari's Wake",2))).
ability(("Mirari's Wake",2),triggered).
adds(("Mirari's Wake",2),mana(produced,1)).
tap_trigger(("Mirari's Wake",2),filter(battlefield(you),type(land)),always,tapped).
may_trigger(("Mirari's Wake",2),mana).
instruction(("Mirari's Wake",2),1,game,might(mana)).
unread_trigger(("Mirari's Wake",2),filter(battlefield(everyone),anything),mana).

card("Mire Blight").
legal("Mire Blight").
mana_value("Mire Blight",1).
cost_symbol("Mire Blight",1,b).
identity("Mire Blight",b).
printed("Mire Blight",type(enchantment)).
printed("Mire Blight",subtype(enchantment,"Aura")).
printed("Mire Blight",color(b)).
printed("Mire Blight",keyword("enchant")).
printed("Mire Blight",ability(("Mire Blight",1))).
ability(("Mire Blight",1),static).
enchants(("Mire Blight",1)).
target(("Mire Blight",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Mire Blight",ability(("Mire Blight",2))).
ability(("Mire Blight",2),triggered).
may_trigger(("Mire Blight",2),damage).
instruction(("Mire Blight",2),1,all,might(presence)).
instruction(("Mire Blight",2),1,game,might(cards)).

card("Mire Boa").
legal("Mire Boa").
printed_size("Mire Boa",2,1).
mana_value("Mire Boa",2).
cost_symbol("Mire Boa",1,g).
identity("Mire Boa",g).
printed("Mire Boa",type(creature)).
printed("Mire Boa",subtype(creature,"Snake")).
printed("Mire Boa",color(g)).
printed("Mire Boa",keyword("swampwalk")).
printed("Mire Boa",ability(("Mire Boa",1))).
ability(("Mire Boa",1),activated).
instruction(("Mire Boa",1),1,self,might(shield)).

card("Mire in Misery").
legal("Mire in Misery").
mana_value("Mire in Misery",2).
cost_symbol("Mire in Misery",1,b).
identity("Mire in Misery",b).
printed("Mire in Misery",type(sorcery)).
printed("Mire in Misery",color(b)).
printed("Mire in Misery",ability(("Mire in Misery",1))).
ability(("Mire in Misery",1),spell).
instruction(("Mire in Misery",1),1,all,might(presence)).
instruction(("Mire in Misery",1),1,game,might(cards)).

card("Mire Kavu").
legal("Mire Kavu").
printed_size("Mire Kavu",3,2).
mana_value("Mire Kavu",4).
cost_symbol("Mire Kavu",1,r).
identity("Mire Kavu",r).
printed("Mire Kavu",type(creature)).
printed("Mire Kavu",subtype(creature,"Kavu")).
printed("Mire Kavu",color(r)).
printed("Mire Kavu",ability(("Mire Kavu",1))).
ability(("Mire Kavu",1),static).
continuous(("Mire Kavu",1),1,filter(self,anything),exists(filter(battlefield(you),subtype(land,"Swamp")))).
change(("Mire Kavu",1),1,boost(1,1)).

card("Mire Shade").
legal("Mire Shade").
printed_size("Mire Shade",1,1).
mana_value("Mire Shade",2).
cost_symbol("Mire Shade",1,b).
identity("Mire Shade",b).
printed("Mire Shade",type(creature)).
printed("Mire Shade",subtype(creature,"Shade")).
printed("Mire Shade",color(b)).
printed("Mire Shade",ability(("Mire Shade",1))).
ability(("Mire Shade",1),activated).
cost(("Mire Shade",1),give(sacrifice,1,filter(battlefield(everyone),subtype(land,"Swamp")))).
instruction(("Mire Shade",1),1,self,put("+1/+1",1)).

card("Mire Triton").
legal("Mire Triton").
printed_size("Mire Triton",2,1).
mana_value("Mire Triton",2).
cost_symbol("Mire Triton",1,b).
identity("Mire Triton",b).
printed("Mire Triton",type(creature)).
printed("Mire Triton",subtype(creature,"Zombie")).
printed("Mire Triton",subtype(creature,"Merfolk")).
printed("Mire Triton",color(b)).
printed("Mire Triton",keyword("deathtouch")).
printed("Mire Triton",ability(("Mire Triton",1))).
ability(("Mire Triton",1),triggered).
triggers(("Mire Triton",1),enters(filter(self,anything))).
instruction(("Mire Triton",1),1,game,might(cards)).
instruction(("Mire Triton",1),2,players(you),gain_life(2)).

card("Mirelurk Queen").
legal("Mirelurk Queen").
printed_size("Mirelurk Queen",4,4).
mana_value("Mirelurk Queen",5).
cost_symbol("Mirelurk Queen",1,u).
identity("Mirelurk Queen",u).
printed("Mirelurk Queen",type(creature)).
printed("Mirelurk Queen",subtype(creature,"Crab")).
printed("Mirelurk Queen",subtype(creature,"Mutant")).
printed("Mirelurk Queen",color(u)).
printed("Mirelurk Queen",keyword("vigilance")).
printed("Mirelurk Queen",ability(("Mirelurk Queen",1))).
ability(("Mirelurk Queen",1),triggered).
targeted(("Mirelurk Queen",1)).
triggers(("Mirelurk Queen",1),enters(filter(self,anything))).
target(("Mirelurk Queen",1),1,1,1,player(everyone)).
instruction(("Mirelurk Queen",1),1,slot(1),might(counters)).
instruction(("Mirelurk Queen",1),1,game,might(life)).
printed("Mirelurk Queen",ability(("Mirelurk Queen",2))).
ability(("Mirelurk Queen",2),triggered).
may_trigger(("Mirelurk Queen",2),cards).
instruction(("Mirelurk Queen",2),1,game,draw).
instruction(("Mirelurk Queen",2),2,self,put("+1/+1",1)).

card("Miren, the Moaning Well").
legal("Miren, the Moaning Well").
printed("Miren, the Moaning Well",supertype(legendary)).
printed("Miren, the Moaning Well",type(land)).
printed("Miren, the Moaning Well",ability(("Miren, the Moaning Well",1))).
ability(("Miren, the Moaning Well",1),activated).
tap_cost(("Miren, the Moaning Well",1)).
adds(("Miren, the Moaning Well",1),mana(c,1)).
instruction(("Miren, the Moaning Well",1),1,game,might(mana)).
printed("Miren, the Moaning Well",ability(("Miren, the Moaning Well",2))).
ability(("Miren, the Moaning Well",2),activated).
tap_cost(("Miren, the Moaning Well",2)).
cost(("Miren, the Moaning Well",2),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Miren, the Moaning Well",2),1,game,might(life)).

card("Mire's Grasp").
legal("Mire's Grasp").
mana_value("Mire's Grasp",2).
cost_symbol("Mire's Grasp",1,b).
identity("Mire's Grasp",b).
printed("Mire's Grasp",type(enchantment)).
printed("Mire's Grasp",subtype(enchantment,"Aura")).
printed("Mire's Grasp",color(b)).
printed("Mire's Grasp",keyword("enchant")).
printed("Mire's Grasp",ability(("Mire's Grasp",1))).
ability(("Mire's Grasp",1),static).
enchants(("Mire's Grasp",1)).
target(("Mire's Grasp",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Mire's Grasp",ability(("Mire's Grasp",2))).
ability(("Mire's Grasp",2),static).
continuous(("Mire's Grasp",2),1,filter(attached,anything),always).
change(("Mire's Grasp",2),1,boost(-3,-3)).
governs(("Mire's Grasp",2),unread(shrinking),filter(attached,anything),always).

card("Mire's Malice").
legal("Mire's Malice").
mana_value("Mire's Malice",4).
cost_symbol("Mire's Malice",1,b).
identity("Mire's Malice",b).
printed("Mire's Malice",type(sorcery)).
printed("Mire's Malice",color(b)).
printed("Mire's Malice",keyword("awaken")).
printed("Mire's Malice",ability(("Mire's Malice",1))).
ability(("Mire's Malice",1),spell).
targeted(("Mire's Malice",1)).
lasting(("Mire's Malice",1)).
continuous(("Mire's Malice",1),1,filter(target,anything),always).
change(("Mire's Malice",1),1,add(subtype(creature,"Elemental"))).
change(("Mire's Malice",1),1,add(type(creature))).
change(("Mire's Malice",1),1,set_size(0,0)).
change(("Mire's Malice",1),1,add(keyword("haste"))).
target(("Mire's Malice",1),1,1,1,player(opponents)).
instruction(("Mire's Malice",1),1,game,might(cards)).

card("Mire's Toll").
legal("Mire's Toll").
mana_value("Mire's Toll",1).
cost_symbol("Mire's Toll",1,b).
identity("Mire's Toll",b).
printed("Mire's Toll",type(sorcery)).
printed("Mire's Toll",color(b)).
printed("Mire's Toll",ability(("Mire's Toll",1))).
ability(("Mire's Toll",1),spell).
targeted(("Mire's Toll",1)).
target(("Mire's Toll",1),1,1,1,player(everyone)).
instruction(("Mire's Toll",1),1,game,might(cards)).

card("Miriam, Herd Whisperer").
legal("Miriam, Herd Whisperer").
printed_size("Miriam, Herd Whisperer",3,2).
mana_value("Miriam, Herd Whisperer",2).
cost_symbol("Miriam, Herd Whisperer",1,g).
cost_symbol("Miriam, Herd Whisperer",2,w).
identity("Miriam, Herd Whisperer",w).
identity("Miriam, Herd Whisperer",g).
printed("Miriam, Herd Whisperer",supertype(legendary)).
printed("Miriam, Herd Whisperer",type(creature)).
printed("Miriam, Herd Whisperer",subtype(creature,"Human")).
printed("Miriam, Herd Whisperer",subtype(creature,"Druid")).
printed("Miriam, Herd Whisperer",color(w)).
printed("Miriam, Herd Whisperer",color(g)).
printed("Miriam, Herd Whisperer",ability(("Miriam, Herd Whisperer",1))).
ability(("Miriam, Herd Whisperer",1),static).
continuous(("Miriam, Herd Whisperer",1),1,filter(battlefield(you),either(subtype(creature,"Mount"),subtype(artifact,"Vehicle"))),your_turn).
change(("Miriam, Herd Whisperer",1),1,add(keyword("hexproof"))).
printed("Miriam, Herd Whisperer",ability(("Miriam, Herd Whisperer",2))).
ability(("Miriam, Herd Whisperer",2),triggered).

card("Mirko, Obsessive Theorist").
legal("Mirko, Obsessive Theorist").
printed_size("Mirko, Obsessive Theorist",1,3).
mana_value("Mirko, Obsessive Theorist",3).
cost_symbol("Mirko, Obsessive Theorist",1,u).
cost_symbol("Mirko, Obsessive Theorist",2,b).
identity("Mirko, Obsessive Theorist",u).
identity("Mirko, Obsessive Theorist",b).
printed("Mirko, Obsessive Theorist",supertype(legendary)).
printed("Mirko, Obsessive Theorist",type(creature)).
printed("Mirko, Obsessive Theorist",subtype(creature,"Vampire")).
printed("Mirko, Obsessive Theorist",subtype(creature,"Detective")).
printed("Mirko, Obsessive Theorist",color(u)).
printed("Mirko, Obsessive Theorist",color(b)).
printed("Mirko, Obsessive Theorist",keyword("flying")).
printed("Mirko, Obsessive Theorist",keyword("vigilance")).
printed("Mirko, Obsessive Theorist",ability(("Mirko, Obsessive Theorist",1))).
ability(("Mirko, Obsessive Theorist",1),triggered).
may_trigger(("Mirko, Obsessive Theorist",1),cards).
instruction(("Mirko, Obsessive Theorist",1),1,self,put("+1/+1",1)).
printed("Mirko, Obsessive Theorist",ability(("Mirko, Obsessive Theorist",2))).
ability(("Mirko, Obsessive Theorist",2),triggered).
targeted(("Mirko, Obsessive Theorist",2)).
may_trigger(("Mirko, Obsessive Theorist",2),turn_ends(you)).
target(("Mirko, Obsessive Theorist",2),1,1,1,roughly(card(unknown))).
instruction(("Mirko, Obsessive Theorist",2),1,future,might(anything)).

card("Mirko Vosk, Mind Drinker").
legal("Mirko Vosk, Mind Drinker").
printed_size("Mirko Vosk, Mind Drinker",2,4).
mana_value("Mirko Vosk, Mind Drinker",5).
cost_symbol("Mirko Vosk, Mind Drinker",1,u).
cost_symbol("Mirko Vosk, Mind Drinker",2,b).
identity("Mirko Vosk, Mind Drinker",u).
identity("Mirko Vosk, Mind Drinker",b).
printed("Mirko Vosk, Mind Drinker",supertype(legendary)).
printed("Mirko Vosk, Mind Drinker",type(creature)).
printed("Mirko Vosk, Mind Drinker",subtype(creature,"Vampire")).
printed("Mirko Vosk, Mind Drinker",color(u)).
printed("Mirko Vosk, Mind Drinker",color(b)).
printed("Mirko Vosk, Mind Drinker",keyword("flying")).
printed("Mirko Vosk, Mind Drinker",ability(("Mirko Vosk, Mind Drinker",1))).
ability(("Mirko Vosk, Mind Drinker",1),triggered).

card("Mirkwood Bats").
legal("Mirkwood Bats").
printed_size("Mirkwood Bats",2,3).
mana_value("Mirkwood Bats",4).
cost_symbol("Mirkwood Bats",1,b).
identity("Mirkwood Bats",b).
printed("Mirkwood Bats",type(creature)).
printed("Mirkwood Bats",subtype(creature,"Bat")).
printed("Mirkwood Bats",color(b)).
printed("Mirkwood Bats",keyword("flying")).
printed("Mirkwood Bats",ability(("Mirkwood Bats",1))).
ability(("Mirkwood Bats",1),triggered).
may_trigger(("Mirkwood Bats",1),enters(filter(battlefield(everyone),anything))).
may_trigger(("Mirkwood Bats",1),leaves(filter(battlefield(everyone),anything))).
instruction(("Mirkwood Bats",1),1,players(opponents),lose_life(1)).

card("Mirkwood Channeler").
legal("Mirkwood Channeler").
printed_size("Mirkwood Channeler",3,3).
mana_value("Mirkwood Channeler",4).
cost_symbol("Mirkwood Channeler",1,g).
identity("Mirkwood Channeler",g).
printed("Mirkwood Channeler",type(creature)).
printed("Mirkwood Channeler",subtype(creature,"Elf")).
printed("Mirkwood Channeler",subtype(creature,"Druid")).
printed("Mirkwood Channeler",color(g)).
printed("Mirkwood Channeler",ability(("Mirkwood Channeler",1))).
ability(("Mirkwood Channeler",1),triggered).
targeted(("Mirkwood Channeler",1)).
lasting(("Mirkwood Channeler",1)).
continuous(("Mirkwood Channeler",1),1,filter(target,anything),always).
change(("Mirkwood Channeler",1),1,add(keyword("trample"))).
unmodelled(("Mirkwood Channeler",1),size,filter(target,anything)).
may_trigger(("Mirkwood Channeler",1),turn_ends(you)).
target(("Mirkwood Channeler",1),1,1,1,permanent(filter(battlefield(you),subtype(creature,"Elf")))).
instruction(("Mirkwood Channeler",1),1,slot(1),might(brief(size))).
instruction(("Mirkwood Channeler",1),1,slot(1),might(brief(traits))).

card("Mirkwood Elk").
legal("Mirkwood Elk").
printed_size("Mirkwood Elk",6,6).
mana_value("Mirkwood Elk",6).
cost_symbol("Mirkwood Elk",1,g).
identity("Mirkwood Elk",g).
printed("Mirkwood Elk",type(creature)).
printed("Mirkwood Elk",subtype(creature,"Elk")).
printed("Mirkwood Elk",color(g)).
printed("Mirkwood Elk",keyword("trample")).
printed("Mirkwood Elk",ability(("Mirkwood Elk",1))).
ability(("Mirkwood Elk",1),triggered).
targeted(("Mirkwood Elk",1)).
triggers(("Mirkwood Elk",1),enters(filter(self,anything))).
target(("Mirkwood Elk",1),1,1,1,card(filter(graveyard(you),subtype(creature,"Elf")))).
instruction(("Mirkwood Elk",1),1,slot(1),might(presence)).
instruction(("Mirkwood Elk",1),1,game,might(cards)).
instruction(("Mirkwood Elk",1),1,game,might(life)).

card("Mirkwood Spider").
legal("Mirkwood Spider").
printed_size("Mirkwood Spider",1,1).
mana_value("Mirkwood Spider",1).
cost_symbol("Mirkwood Spider",1,g).
identity("Mirkwood Spider",g).
printed("Mirkwood Spider",type(creature)).
printed("Mirkwood Spider",subtype(creature,"Spider")).
printed("Mirkwood Spider",color(g)).
printed("Mirkwood Spider",keyword("deathtouch")).
printed("Mirkwood Spider",ability(("Mirkwood Spider",1))).
ability(("Mirkwood Spider",1),triggered).
targeted(("Mirkwood Spider",1)).
lasting(("Mirkwood Spider",1)).
continuous(("Mirkwood Spider",1),1,filter(target,anything),always).
change(("Mirkwood Spider",1),1,add(keyword("deathtouch"))).

card("Mirkwood Trapper").
legal("Mirkwood Trapper").
printed_size("Mirkwood Trapper",1,4).
mana_value("Mirkwood Trapper",3).
cost_symbol("Mirkwood Trapper",1,g).
cost_symbol("Mirkwood Trapper",2,u).
identity("Mirkwood Trapper",u).
identity("Mirkwood Trapper",g).
printed("Mirkwood Trapper",type(creature)).
printed("Mirkwood Trapper",subtype(creature,"Elf")).
printed("Mirkwood Trapper",subtype(creature,"Scout")).
printed("Mirkwood Trapper",color(u)).
printed("Mirkwood Trapper",color(g)).
printed("Mirkwood Trapper",ability(("Mirkwood Trapper",1))).
ability(("Mirkwood Trapper",1),triggered).
targeted(("Mirkwood Trapper",1)).
lasting(("Mirkwood Trapper",1)).
continuous(("Mirkwood Trapper",1),1,filter(target,anything),always).
change(("Mirkwood Trapper",1),1,boost(-2,0)).
printed("Mirkwood Trapper",ability(("Mirkwood Trapper",2))).
ability(("Mirkwood Trapper",2),triggered).
lasting(("Mirkwood Trapper",2)).
continuous(("Mirkwood Trapper",2),1,filter(target,anything),always).
change(("Mirkwood Trapper",2),1,boost(2,0)).

card("Mirozel").
legal("Mirozel").
printed_size("Mirozel",2,3).
mana_value("Mirozel",4).
cost_symbol("Mirozel",1,u).
identity("Mirozel",u).
printed("Mirozel",type(creature)).
printed("Mirozel",subtype(creature,"Illusion")).
printed("Mirozel",color(u)).
printed("Mirozel",keyword("flying")).
printed("Mirozel",ability(("Mirozel",1))).
ability(("Mirozel",1),triggered).
triggers(("Mirozel",1),targeted(filter(self,anything),everyone)).
instruction(("Mirozel",1),1,self,move(bounce)).

card("Mirran Banesplitter").
legal("Mirran Banesplitter").
mana_value("Mirran Banesplitter",1).
cost_symbol("Mirran Banesplitter",1,r).
identity("Mirran Banesplitter",r).
printed("Mirran Banesplitter",type(artifact)).
printed("Mirran Banesplitter",subtype(artifact,"Equipment")).
printed("Mirran Banesplitter",color(r)).
printed("Mirran Banesplitter",keyword("flash")).
printed("Mirran Banesplitter",keyword("equip")).
printed("Mirran Banesplitter",ability(("Mirran Banesplitter",1))).
ability(("Mirran Banesplitter",1),triggered).
targeted(("Mirran Banesplitter",1)).
triggers(("Mirran Banesplitter",1),enters(filter(self,anything))).
target(("Mirran Banesplitter",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Mirran Banesplitter",1),1,all,might(traits)).
instruction(("Mirran Banesplitter",1),1,all,might(size)).
instruction(("Mirran Banesplitter",1),1,all,might(presence)).
printed("Mirran Banesplitter",ability(("Mirran Banesplitter",2))).
ability(("Mirran Banesplitter",2),static).
continuous(("Mirran Banesplitter",2),1,filter(attached,anything),always).
change(("Mirran Banesplitter",2),1,boost(2,0)).
printed("Mirran Banesplitter",ability(("Mirran Banesplitter",3))).
ability(("Mirran Banesplitter",3),activated).
targeted(("Mirran Banesplitter",3)).
target(("Mirran Banesplitter",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Mirran Banesplitter",3),1,slot(1),attach).

card("Mirran Bardiche").
legal("Mirran Bardiche").
mana_value("Mirran Bardiche",5).
cost_symbol("Mirran Bardiche",1,w).
identity("Mirran Bardiche",w).
printed("Mirran Bardiche",type(artifact)).
printed("Mirran Bardiche",subtype(artifact,"Equipment")).
printed("Mirran Bardiche",color(w)).
printed("Mirran Bardiche",keyword("for mirrodin")).
printed("Mirran Bardiche",keyword("equip")).
printed("Mirran Bardiche",ability(("Mirran Bardiche",1))).
ability(("Mirran Bardiche",1),static).
continuous(("Mirran Bardiche",1),1,filter(attached,anything),always).
change(("Mirran Bardiche",1),1,boost(2,1)).
change(("Mirran Bardiche",1),1,add(keyword("vigilance"))).
printed("Mirran Bardiche",ability(("Mirran Bardiche",2))).
ability(("Mirran Bardiche",2),activated).
targeted(("Mirran Bardiche",2)).
target(("Mirran Bardiche",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Mirran Bardiche",2),1,slot(1),attach).
triggers(keyword("for mirrodin"),enters(filter(self,anything))).
instruction(keyword("for mirrodin"),1,game,might(newcomers)).

card("Mirran Crusader").
legal("Mirran Crusader").
printed_size("Mirran Crusader",2,2).
mana_value("Mirran Crusader",3).
cost_symbol("Mirran Crusader",1,w).
cost_symbol("Mirran Crusader",2,w).
identity("Mirran Crusader",w).
printed("Mirran Crusader",type(creature)).
printed("Mirran Crusader",subtype(creature,"Human")).
printed("Mirran Crusader",subtype(creature,"Knight")).
printed("Mirran Crusader",color(w)).
printed("Mirran Crusader",keyword("double strike")).
printed("Mirran Crusader",keyword("protection from black")).
printed("Mirran Crusader",keyword("protection from green")).
shield(keyword("protection from black"),protection,filter(self,color(b))).
shield(keyword("protection from green"),protection,filter(self,color(g))).

card("Mirran Mettle").
legal("Mirran Mettle").
mana_value("Mirran Mettle",1).
cost_symbol("Mirran Mettle",1,g).
identity("Mirran Mettle",g).
printed("Mirran Mettle",type(instant)).
printed("Mirran Mettle",color(g)).
printed("Mirran Mettle",ability(("Mirran Mettle",1))).
ability(("Mirran Mettle",1),spell).
targeted(("Mirran Mettle",1)).
lasting(("Mirran Mettle",1)).
unmodelled(("Mirran Mettle",1),size,filter(target,anything)).
target(("Mirran Mettle",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Mirran Mettle",1),1,slot(1),might(brief(size))).
instruction(("Mirran Mettle",1),1,all,might(brief(size))).

card("Mirran Safehouse").
legal("Mirran Safehouse").
mana_value("Mirran Safehouse",3).
printed("Mirran Safehouse",type(artifact)).
printed("Mirran Safehouse",ability(("Mirran Safehouse",1))).
ability(("Mirran Safehouse",1),static).
continuous(("Mirran Safehouse",1),1,filter(self,anything),always).
change(("Mirran Safehouse",1),1,borrow(filter(graveyard(everyone),type(land)),activated)).

card("Mirran Spy").
legal("Mirran Spy").
printed_size("Mirran Spy",1,3).
mana_value("Mirran Spy",3).
cost_symbol("Mirran Spy",1,u).
identity("Mirran Spy",u).
printed("Mirran Spy",type(creature)).
printed("Mirran Spy",subtype(creature,"Drone")).
printed("Mirran Spy",color(u)).
printed("Mirran Spy",keyword("flying")).
printed("Mirran Spy",ability(("Mirran Spy",1))).
ability(("Mirran Spy",1),triggered).
targeted(("Mirran Spy",1)).
triggers(("Mirran Spy",1),cast(you,filter(self,type(artifact)))).
target(("Mirran Spy",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Mirran Spy",1),1,slot(1),might(tapped)).

card("Mirrex").
legal("Mirrex").
printed("Mirrex",type(land)).
printed("Mirrex",subtype(land,"Sphere")).
printed("Mirrex",ability(("Mirrex",1))).
ability(("Mirrex",1),activated).
tap_cost(("Mirrex",1)).
adds(("Mirrex",1),mana(c,1)).
instruction(("Mirrex",1),1,game,might(mana)).
printed("Mirrex",ability(("Mirrex",2))).
ability(("Mirrex",2),activated).
tap_cost(("Mirrex",2)).
adds(("Mirrex",2),mana(any_color,1)).
restriction(("Mirrex",2),only_if(exists(filter(only(self,mark("entered_this_turn")),anything)))).
instruction(("Mirrex",2),1,game,might(mana)).
printed("Mirrex",ability(("Mirrex",3))).
ability(("Mirrex",3),activated).
tap_cost(("Mirrex",3)).
instruction(("Mirrex",3),1,game,might(newcomers)).

card("Mirri").
printed("Mirri",type(vanguard)).
printed("Mirri",ability(("Mirri",1))).
ability(("Mirri",1),static).
replaces(("Mirri",1),filter(battlefield(you),both(supertype(basic),type(land))),always,tapped,become(any_color,same)).

card("Mirri, Cat Warrior").
legal("Mirri, Cat Warrior").
printed_size("Mirri, Cat Warrior",2,3).
mana_value("Mirri, Cat Warrior",3).
cost_symbol("Mirri, Cat Warrior",1,g).
cost_symbol("Mirri, Cat Warrior",2,g).
identity("Mirri, Cat Warrior",g).
printed("Mirri, Cat Warrior",supertype(legendary)).
printed("Mirri, Cat Warrior",type(creature)).
printed("Mirri, Cat Warrior",subtype(creature,"Cat")).
printed("Mirri, Cat Warrior",subtype(creature,"Warrior")).
printed("Mirri, Cat Warrior",color(g)).
printed("Mirri, Cat Warrior",keyword("first strike")).
printed("Mirri, Cat Warrior",keyword("forestwalk")).
printed("Mirri, Cat Warrior",keyword("vigilance")).

card("Mirri the Cursed").
legal("Mirri the Cursed").
printed_size("Mirri the Cursed",3,2).
mana_value("Mirri the Cursed",4).
cost_symbol("Mirri the Cursed",1,b).
cost_symbol("Mirri the Cursed",2,b).
identity("Mirri the Cursed",b).
printed("Mirri the Cursed",supertype(legendary)).
printed("Mirri the Cursed",type(creature)).
printed("Mirri the Cursed",subtype(creature,"Vampire")).
printed("Mirri the Cursed",subtype(creature,"Cat")).
printed("Mirri the Cursed",color(b)).
printed("Mirri the Cursed",keyword("flying")).
printed("Mirri the Cursed",keyword("first strike")).
printed("Mirri the Cursed",keyword("haste")).
printed("Mirri the Cursed",ability(("Mirri the Cursed",1))).
ability(("Mirri the Cursed",1),triggered).

card("Mirri the Cursed Avatar").
printed("Mirri the Cursed Avatar",type(vanguard)).
printed("Mirri the Cursed Avatar",ability(("Mirri the Cursed Avatar",1))).
ability(("Mirri the Cursed Avatar",1),static).
ability(("Mirri the Cursed Avatar",2),activated).
tap_cost(("Mirri the Cursed Avatar",2)).
targeted(("Mirri the Cursed Avatar",2)).
lasting(("Mirri the Cursed Avatar",2)).
continuous(("Mirri the Cursed Avatar",2),1,filter(target,anything),always).
change(("Mirri the Cursed Avatar",2),1,boost(-1,-1)).
target(("Mirri the Cursed Avatar",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Mirri the Cursed Avatar",2),1,not_source).
instruction(("Mirri the Cursed Avatar",2),1,slot(1),boost(-1,-1)).
instruction(("Mirri the Cursed Avatar",2),2,self,put("+1/+1",1)).
continuous(("Mirri the Cursed Avatar",1),1,filter(battlefield(you),type(creature)),always).
change(("Mirri the Cursed Avatar",1),1,add(ability(("Mirri the Cursed Avatar",2)))).

card("Mirri, Weatherlight Duelist").
legal("Mirri, Weatherlight Duelist").
printed_size("Mirri, Weatherlight Duelist",3,2).
mana_value("Mirri, Weatherlight Duelist",3).
cost_symbol("Mirri, Weatherlight Duelist",1,g).
cost_symbol("Mirri, Weatherlight Duelist",2,w).
identity("Mirri, Weatherlight Duelist",w).
identity("Mirri, Weatherlight Duelist",g).
printed("Mirri, Weatherlight Duelist",supertype(legendary)).
printed("Mirri, Weatherlight Duelist",type(creature)).
printed("Mirri, Weatherlight Duelist",subtype(creature,"Cat")).
printed("Mirri, Weatherlight Duelist",subtype(creature,"Warrior")).
printed("Mirri, Weatherlight Duelist",color(w)).
printed("Mirri, Weatherlight Duelist",color(g)).
printed("Mirri, Weatherlight Duelist",keyword("first strike")).
printed("Mirri, Weatherlight Duelist",ability(("Mirri, Weatherlight Duelist",1))).
ability(("Mirri, Weatherlight Duelist",1),triggered).
printed("Mirri, Weatherlight Duelist",ability(("Mirri, Weatherlight Duelist",2))).
ability(("Mirri, Weatherlight Duelist",2),static).

card("Mirri's Guile").
legal("Mirri's Guile").
mana_value("Mirri's Guile",1).
cost_symbol("Mirri's Guile",1,g).
identity("Mirri's Guile",g).
printed("Mirri's Guile",type(enchantment)).
printed("Mirri's Guile",color(g)).
printed("Mirri's Guile",ability(("Mirri's Guile",1))).
ability(("Mirri's Guile",1),triggered).
may_trigger(("Mirri's Guile",1),turn_begins(you)).

card("Mirrodin Avenged").
legal("Mirrodin Avenged").
mana_value("Mirrodin Avenged",1).
cost_symbol("Mirrodin Avenged",1,b).
identity("Mirrodin Avenged",b).
printed("Mirrodin Avenged",type(instant)).
printed("Mirrodin Avenged",color(b)).
printed("Mirrodin Avenged",ability(("Mirrodin Avenged",1))).
ability(("Mirrodin Avenged",1),spell).
targeted(("Mirrodin Avenged",1)).
target(("Mirrodin Avenged",1),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Mirrodin Avenged",1),1,slot(1),might(presence)).
instruction(("Mirrodin Avenged",1),1,game,might(cards)).
instruction(("Mirrodin Avenged",1),2,game,draw).

card("Mirrodin Besieged").
legal("Mirrodin Besieged").
mana_value("Mirrodin Besieged",3).
cost_symbol("Mirrodin Besieged",1,u).
identity("Mirrodin Besieged",u).
printed("Mirrodin Besieged",type(enchantment)).
printed("Mirrodin Besieged",color(u)).
choice("Mirrodin Besieged",mode,value("mirran")).
choice("Mirrodin Besieged",mode,value("phyrexian")).
printed("Mirrodin Besieged",ability(("Mirrodin Besieged",1))).
ability(("Mirrodin Besieged",1),static).
printed("Mirrodin Besieged",ability(("Mirrodin Besieged",2))).
ability(("Mirrodin Besieged",2),static).
ability(("Mirrodin Besieged",4),triggered).
triggers(("Mirrodin Besieged",4),cast(you,filter(self,type(artifact)))).
instruction(("Mirrodin Besieged",4),1,game,might(newcomers)).
continuous(("Mirrodin Besieged",2),1,filter(self,anything),chose(mode,"mirran")).
change(("Mirrodin Besieged",2),1,add(ability(("Mirrodin Besieged",4)))).
printed("Mirrodin Besieged",ability(("Mirrodin Besieged",3))).
ability(("Mirrodin Besieged",3),static).
ability(("Mirrodin Besieged",5),triggered).
targeted(("Mirrodin Besieged",5)).
may_trigger(("Mirrodin Besieged",5),turn_ends(you)).
target(("Mirrodin Besieged",5),1,1,1,player(opponents)).
instruction(("Mirrodin Besieged",5),1,game,draw).
instruction(("Mirrodin Besieged",5),2,game,might(cards)).
instruction(("Mirrodin Besieged",5),3,game,might(rules)).
guard(("Mirrodin Besieged",5),3,only_if(at_least(count(filter(graveyard(you),type(artifact))),15))).
continuous(("Mirrodin Besieged",3),1,filter(self,anything),chose(mode,"phyrexian")).
change(("Mirrodin Besieged",3),1,add(ability(("Mirrodin Besieged",5)))).

card("Mirrodin's Core").
legal("Mirrodin's Core").
printed("Mirrodin's Core",type(land)).
printed("Mirrodin's Core",ability(("Mirrodin's Core",1))).
ability(("Mirrodin's Core",1),activated).
tap_cost(("Mirrodin's Core",1)).
adds(("Mirrodin's Core",1),mana(c,1)).
instruction(("Mirrodin's Core",1),1,game,might(mana)).
printed("Mirrodin's Core",ability(("Mirrodin's Core",2))).
ability(("Mirrodin's Core",2),activated).
tap_cost(("Mirrodin's Core",2)).
instruction(("Mirrodin's Core",2),1,self,put("charge",1)).
printed("Mirrodin's Core",ability(("Mirrodin's Core",3))).
ability(("Mirrodin's Core",3),activated).
tap_cost(("Mirrodin's Core",3)).
adds(("Mirrodin's Core",3),mana(any_color,1)).
cost(("Mirrodin's Core",3),remove("charge",1)).
instruction(("Mirrodin's Core",3),1,game,might(mana)).

card("Mirror Box").
legal("Mirror Box").
mana_value("Mirror Box",3).
printed("Mirror Box",type(artifact)).
printed("Mirror Box",ability(("Mirror Box",1))).
ability(("Mirror Box",1),static).
printed("Mirror Box",ability(("Mirror Box",2))).
ability(("Mirror Box",2),static).
continuous(("Mirror Box",2),1,filter(battlefield(you),both(supertype(legendary),type(creature))),always).
change(("Mirror Box",2),1,boost(1,1)).
printed("Mirror Box",ability(("Mirror Box",3))).
ability(("Mirror Box",3),static).
unmodelled(("Mirror Box",3),size,filter(except(battlefield(you),token),type(creature))).

card("Mirror Entity").
legal("Mirror Entity").
printed_size("Mirror Entity",1,1).
mana_value("Mirror Entity",3).
cost_symbol("Mirror Entity",1,w).
identity("Mirror Entity",w).
printed("Mirror Entity",type(creature)).
printed("Mirror Entity",subtype(creature,"Shapeshifter")).
printed("Mirror Entity",color(w)).
printed("Mirror Entity",keyword("changeling")).
printed("Mirror Entity",every(creature)).
printed("Mirror Entity",ability(("Mirror Entity",1))).
ability(("Mirror Entity",1),activated).
lasting(("Mirror Entity",1)).
continuous(("Mirror Entity",1),1,filter(battlefield(you),type(creature)),always).
change(("Mirror Entity",1),1,add(every(creature))).
unmodelled(("Mirror Entity",1),size,filter(battlefield(you),type(creature))).
cost(("Mirror Entity",1),x).
instruction(("Mirror Entity",1),1,all,might(brief(size))).
instruction(("Mirror Entity",1),1,all,might(presence)).
instruction(("Mirror Entity",1),1,all,might(brief(traits))).

card("Mirror Entity Avatar").
printed("Mirror Entity Avatar",type(vanguard)).
printed("Mirror Entity Avatar",ability(("Mirror Entity Avatar",1))).
ability(("Mirror Entity Avatar",1),activated).
lasting(("Mirror Entity Avatar",1)).
choice("Mirror Entity Avatar",type,creature_types).
continuous(("Mirror Entity Avatar",1),1,of_chosen(type,subtypes(creature),battlefield(you),type(creature)),always).
change(("Mirror Entity Avatar",1),1,add(every(creature))).
unmodelled(("Mirror Entity Avatar",1),size,filter(battlefield(you),type(creature))).
cost(("Mirror Entity Avatar",1),x).
instruction(("Mirror Entity Avatar",1),1,all,might(brief(size))).
instruction(("Mirror Entity Avatar",1),1,all,might(presence)).
instruction(("Mirror Entity Avatar",1),1,all,might(brief(traits))).

card("Mirror Gallery").
legal("Mirror Gallery").
mana_value("Mirror Gallery",5).
printed("Mirror Gallery",type(artifact)).
printed("Mirror Gallery",ability(("Mirror Gallery",1))).
ability(("Mirror Gallery",1),static).

card("Mirror Golem").
legal("Mirror Golem").
printed_size("Mirror Golem",3,4).
mana_value("Mirror Golem",6).
printed("Mirror Golem",type(artifact)).
printed("Mirror Golem",type(creature)).
printed("Mirror Golem",subtype(creature,"Golem")).
printed("Mirror Golem",ability(("Mirror Golem",1))).
ability(("Mirror Golem",1),triggered).
targeted(("Mirror Golem",1)).
triggers(("Mirror Golem",1),enters(filter(self,anything))).
target(("Mirror Golem",1),1,1,1,card(filter(graveyard(everyone),anything))).
instruction(("Mirror Golem",1),1,slot(1),might(presence)).
instruction(("Mirror Golem",1),1,game,might(cards)).
printed("Mirror Golem",ability(("Mirror Golem",2))).
ability(("Mirror Golem",2),static).
continuous(("Mirror Golem",2),1,filter(self,anything),always).
change(("Mirror Golem",2),1,add(keyword("protection from each of the exiled card's card types"))).
shield(keyword("protection from each of the exiled card's card types"),protection,unknown).

card("Mirror Image").
legal("Mirror Image").
printed_size("Mirror Image",0,0).
mana_value("Mirror Image",3).
cost_symbol("Mirror Image",1,u).
identity("Mirror Image",u).
printed("Mirror Image",type(creature)).
printed("Mirror Image",subtype(creature,"Shapeshifter")).
printed("Mirror Image",color(u)).
printed("Mirror Image",ability(("Mirror Image",1))).
ability(("Mirror Image",1),static).
on_entering(("Mirror Image",1)).
enters_as_copy(("Mirror Image",1),filter(battlefield(you),type(creature))).
frail("Mirror Image").

card("Mirror-Mad Phantasm").
legal("Mirror-Mad Phantasm").
printed_size("Mirror-Mad Phantasm",5,1).
mana_value("Mirror-Mad Phantasm",5).
cost_symbol("Mirror-Mad Phantasm",1,u).
cost_symbol("Mirror-Mad Phantasm",2,u).
identity("Mirror-Mad Phantasm",u).
printed("Mirror-Mad Phantasm",type(creature)).
printed("Mirror-Mad Phantasm",subtype(creature,"Spirit")).
printed("Mirror-Mad Phantasm",color(u)).
printed("Mirror-Mad Phantasm",keyword("flying")).
printed("Mirror-Mad Phantasm",ability(("Mirror-Mad Phantasm",1))).
ability(("Mirror-Mad Phantasm",1),activated).
instruction(("Mirror-Mad Phantasm",1),1,future,might(anything)).

card("Mirror March").
legal("Mirror March").
mana_value("Mirror March",6).
cost_symbol("Mirror March",1,r).
identity("Mirror March",r).
printed("Mirror March",type(enchantment)).
printed("Mirror March",color(r)).
printed("Mirror March",ability(("Mirror March",1))).
ability(("Mirror March",1),triggered).
lasting(("Mirror March",1)).
continuous(("Mirror March",1),1,filter(target,anything),always).
change(("Mirror March",1),1,add(keyword("haste"))).
triggers(("Mirror March",1),enters(filter(except(battlefield(you),token),type(creature)))).
instruction(("Mirror March",1),1,future,might(anything)).

card("Mirror Match").
legal("Mirror Match").
mana_value("Mirror Match",6).
cost_symbol("Mirror Match",1,u).
cost_symbol("Mirror Match",2,u).
identity("Mirror Match",u).
printed("Mirror Match",type(instant)).
printed("Mirror Match",color(u)).
printed("Mirror Match",ability(("Mirror Match",1))).
ability(("Mirror Match",1),spell).
instruction(("Mirror Match",1),1,future,might(anything)).

card("Mirror Mirror").
mana_value("Mirror Mirror",7).
printed("Mirror Mirror",type(artifact)).
printed("Mirror Mirror",ability(("Mirror Mirror",1))).
ability(("Mirror Mirror",1),static).
on_entering(("Mirror Mirror",1)).
instruction(("Mirror Mirror",1),1,self,tap).
printed("Mirror Mirror",ability(("Mirror Mirror",2))).
ability(("Mirror Mirror",2),activated).
tap_cost(("Mirror Mirror",2)).
targeted(("Mirror Mirror",2)).
lasting(("Mirror Mirror",2)).
unmodelled(("Mirror Mirror",2),control,filter(battlefield(everyone),anything)).
cost(("Mirror Mirror",2),give(sacrifice,1,filter(self,anything))).
target(("Mirror Mirror",2),1,1,1,player(everyone)).
instruction(("Mirror Mirror",2),1,future,might(anything)).

card("Mirror Mockery").
legal("Mirror Mockery").
mana_value("Mirror Mockery",2).
cost_symbol("Mirror Mockery",1,u).
identity("Mirror Mockery",u).
printed("Mirror Mockery",type(enchantment)).
printed("Mirror Mockery",subtype(enchantment,"Aura")).
printed("Mirror Mockery",color(u)).
printed("Mirror Mockery",keyword("enchant")).
printed("Mirror Mockery",ability(("Mirror Mockery",1))).
ability(("Mirror Mockery",1),static).
enchants(("Mirror Mockery",1)).
target(("Mirror Mockery",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Mirror Mockery",ability(("Mirror Mockery",2))).
ability(("Mirror Mockery",2),triggered).

card("Mirror of Fate").
legal("Mirror of Fate").
mana_value("Mirror of Fate",5).
printed("Mirror of Fate",type(artifact)).
printed("Mirror of Fate",ability(("Mirror of Fate",1))).
ability(("Mirror of Fate",1),activated).
tap_cost(("Mirror of Fate",1)).
cost(("Mirror of Fate",1),give(sacrifice,1,filter(self,anything))).
instruction(("Mirror of Fate",1),1,game,might(cards)).

card("Mirror of Galadriel").
legal("Mirror of Galadriel").
mana_value("Mirror of Galadriel",2).
printed("Mirror of Galadriel",supertype(legendary)).
printed("Mirror of Galadriel",type(artifact)).
printed("Mirror of Galadriel",ability(("Mirror of Galadriel",1))).
ability(("Mirror of Galadriel",1),activated).
tap_cost(("Mirror of Galadriel",1)).
instruction(("Mirror of Galadriel",1),1,game,draw).

card("Mirror of Life Trapping").
legal("Mirror of Life Trapping").
mana_value("Mirror of Life Trapping",4).
printed("Mirror of Life Trapping",type(artifact)).
printed("Mirror of Life Trapping",ability(("Mirror of Life Trapping",1))).
ability(("Mirror of Life Trapping",1),triggered).
triggers(("Mirror of Life Trapping",1),enters(filter(battlefield(everyone),type(creature)))).
triggers_if(("Mirror of Life Trapping",1),unknown).
instruction(("Mirror of Life Trapping",1),1,future,might(anything)).

card("Mirror of the Forebears").
legal("Mirror of the Forebears").
mana_value("Mirror of the Forebears",2).
printed("Mirror of the Forebears",type(artifact)).
choice("Mirror of the Forebears",type,creature_types).
printed("Mirror of the Forebears",ability(("Mirror of the Forebears",1))).
ability(("Mirror of the Forebears",1),static).
printed("Mirror of the Forebears",ability(("Mirror of the Forebears",2))).
ability(("Mirror of the Forebears",2),activated).
targeted(("Mirror of the Forebears",2)).
lasting(("Mirror of the Forebears",2)).
on_source(("Mirror of the Forebears",2)).
unmodelled(("Mirror of the Forebears",2),types,filter(target,anything)).
unmodelled(("Mirror of the Forebears",2),colors,filter(target,anything)).
unmodelled(("Mirror of the Forebears",2),abilities,filter(target,anything)).
unmodelled(("Mirror of the Forebears",2),size,filter(target,anything)).
unmodelled(("Mirror of the Forebears",2),name,filter(target,anything)).
target(("Mirror of the Forebears",2),1,1,1,roughly(permanent(filter(battlefield(you),type(creature))))).
instruction(("Mirror of the Forebears",2),1,future,might(anything)).
copy_exception("Mirror of the Forebears",add(type(artifact))).

card("Mirror Room").
legal("Mirror Room").
mana_value("Mirror Room",3).
cost_symbol("Mirror Room",1,u).
identity("Mirror Room",u).
printed("Mirror Room",type(enchantment)).
printed("Mirror Room",subtype(enchantment,"Room")).
printed("Mirror Room",color(u)).
printed("Mirror Room",ability(("Mirror Room",1))).
ability(("Mirror Room",1),triggered).
targeted(("Mirror Room",1)).
triggers(("Mirror Room",1),enters(filter(self,anything))).
target(("Mirror Room",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Mirror Room",1),1,future,might(anything)).
face_of("Mirror Room","Mirror Room // Fractured Realm",1).

card("Mirror Room // Fractured Realm").
legal("Mirror Room // Fractured Realm").
mana_value("Mirror Room // Fractured Realm",10).
cost_symbol("Mirror Room // Fractured Realm",1,u).
cost_symbol("Mirror Room // Fractured Realm",2,u).
cost_symbol("Mirror Room // Fractured Realm",3,u).
identity("Mirror Room // Fractured Realm",u).
printed("Mirror Room // Fractured Realm",type(enchantment)).
printed("Mirror Room // Fractured Realm",subtype(enchantment,"Room")).
printed("Mirror Room // Fractured Realm",color(u)).
printed("Mirror Room // Fractured Realm",ability(("Mirror Room // Fractured Realm",1))).
ability(("Mirror Room // Fractured Realm",1),triggered).
targeted(("Mirror Room // Fractured Realm",1)).
triggers(("Mirror Room // Fractured Realm",1),enters(filter(self,anything))).
target(("Mirror Room // Fractured Realm",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Mirror Room // Fractured Realm",1),1,future,might(anything)).
printed("Mirror Room // Fractured Realm",ability(("Mirror Room // Fractured Realm",2))).
ability(("Mirror Room // Fractured Realm",2),static).
governs(("Mirror Room // Fractured Realm",2),unread(triggering),all,always).
triggers_again(("Mirror Room // Fractured Realm",2),filter(battlefield(you),anything),always).

card("Mirror Sheen").
legal("Mirror Sheen").
mana_value("Mirror Sheen",3).
cost_symbol("Mirror Sheen",1,u).
cost_symbol("Mirror Sheen",1,r).
cost_symbol("Mirror Sheen",2,u).
cost_symbol("Mirror Sheen",2,r).
identity("Mirror Sheen",u).
identity("Mirror Sheen",r).
printed("Mirror Sheen",type(enchantment)).
printed("Mirror Sheen",color(u)).
printed("Mirror Sheen",color(r)).
printed("Mirror Sheen",ability(("Mirror Sheen",1))).
ability(("Mirror Sheen",1),activated).
targeted(("Mirror Sheen",1)).
target(("Mirror Sheen",1),1,1,1,roughly(spell(everyone,filter(self,either(type(instant),type(sorcery)))))).
instruction(("Mirror Sheen",1),1,future,might(anything)).

card("Mirror Shield").
legal("Mirror Shield").
mana_value("Mirror Shield",2).
printed("Mirror Shield",type(artifact)).
printed("Mirror Shield",subtype(artifact,"Equipment")).
printed("Mirror Shield",keyword("equip")).
printed("Mirror Shield",ability(("Mirror Shield",1))).
ability(("Mirror Shield",1),static).
ability(("Mirror Shield",3),triggered).
continuous(("Mirror Shield",1),1,filter(attached,anything),always).
change(("Mirror Shield",1),1,boost(0,2)).
change(("Mirror Shield",1),1,add(keyword("hexproof"))).
change(("Mirror Shield",1),1,add(ability(("Mirror Shield",3)))).
printed("Mirror Shield",ability(("Mirror Shield",2))).
ability(("Mirror Shield",2),activated).
targeted(("Mirror Shield",2)).
target(("Mirror Shield",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Mirror Shield",2),1,slot(1),attach).

card("Mirror-Shield Hoplite").
legal("Mirror-Shield Hoplite").
printed_size("Mirror-Shield Hoplite",2,2).
mana_value("Mirror-Shield Hoplite",2).
cost_symbol("Mirror-Shield Hoplite",1,r).
cost_symbol("Mirror-Shield Hoplite",2,w).
identity("Mirror-Shield Hoplite",w).
identity("Mirror-Shield Hoplite",r).
printed("Mirror-Shield Hoplite",type(creature)).
printed("Mirror-Shield Hoplite",subtype(creature,"Human")).
printed("Mirror-Shield Hoplite",subtype(creature,"Soldier")).
printed("Mirror-Shield Hoplite",color(w)).
printed("Mirror-Shield Hoplite",color(r)).
printed("Mirror-Shield Hoplite",keyword("vigilance")).
printed("Mirror-Shield Hoplite",ability(("Mirror-Shield Hoplite",1))).
ability(("Mirror-Shield Hoplite",1),triggered).
may_trigger(("Mirror-Shield Hoplite",1),targeted(filter(battlefield(you),type(creature)),everyone)).
instruction(("Mirror-Shield Hoplite",1),1,future,might(anything)).

card("Mirror-Sigil Sergeant").
legal("Mirror-Sigil Sergeant").
printed_size("Mirror-Sigil Sergeant",4,4).
mana_value("Mirror-Sigil Sergeant",6).
cost_symbol("Mirror-Sigil Sergeant",1,w).
identity("Mirror-Sigil Sergeant",w).
printed("Mirror-Sigil Sergeant",type(creature)).
printed("Mirror-Sigil Sergeant",subtype(creature,"Rhino")).
printed("Mirror-Sigil Sergeant",subtype(creature,"Soldier")).
printed("Mirror-Sigil Sergeant",color(w)).
printed("Mirror-Sigil Sergeant",keyword("trample")).
printed("Mirror-Sigil Sergeant",ability(("Mirror-Sigil Sergeant",1))).
ability(("Mirror-Sigil Sergeant",1),triggered).
may_trigger(("Mirror-Sigil Sergeant",1),turn_begins(you)).
triggers_if(("Mirror-Sigil Sergeant",1),exists(filter(battlefield(you),color(u)))).
instruction(("Mirror-Sigil Sergeant",1),1,future,might(anything)).

card("Mirror Strike").
legal("Mirror Strike").
mana_value("Mirror Strike",4).
cost_symbol("Mirror Strike",1,w).
identity("Mirror Strike",w).
printed("Mirror Strike",type(instant)).
printed("Mirror Strike",color(w)).
printed("Mirror Strike",ability(("Mirror Strike",1))).
ability(("Mirror Strike",1),spell).
targeted(("Mirror Strike",1)).
target(("Mirror Strike",1),1,1,1,unknown).
instruction(("Mirror Strike",1),1,future,might(shield)).

card("Mirror-Style Master").
legal("Mirror-Style Master").
printed_size("Mirror-Style Master",3,3).
mana_value("Mirror-Style Master",6).
cost_symbol("Mirror-Style Master",1,r).
cost_symbol("Mirror-Style Master",2,r).
identity("Mirror-Style Master",r).
printed("Mirror-Style Master",type(creature)).
printed("Mirror-Style Master",subtype(creature,"Human")).
printed("Mirror-Style Master",subtype(creature,"Warrior")).
printed("Mirror-Style Master",color(r)).
printed("Mirror-Style Master",keyword("backup")).
printed("Mirror-Style Master",ability(("Mirror-Style Master",1))).
ability(("Mirror-Style Master",1),triggered).
targeted(("Mirror-Style Master",1)).
lasting(("Mirror-Style Master",1)).
unmodelled(("Mirror-Style Master",1),abilities,filter(target,anything)).
triggers(("Mirror-Style Master",1),enters(filter(self,anything))).
target(("Mirror-Style Master",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Mirror-Style Master",1),1,all,might(counters)).
instruction(("Mirror-Style Master",1),1,game,might(newcomers)).
instruction(("Mirror-Style Master",1),1,all,might(traits)).
printed("Mirror-Style Master",ability(("Mirror-Style Master",2))).
ability(("Mirror-Style Master",2),triggered).

card("Mirror Universe").
legal("Mirror Universe").
mana_value("Mirror Universe",6).
printed("Mirror Universe",type(artifact)).
printed("Mirror Universe",ability(("Mirror Universe",1))).
ability(("Mirror Universe",1),activated).
tap_cost(("Mirror Universe",1)).
targeted(("Mirror Universe",1)).
cost(("Mirror Universe",1),give(sacrifice,1,filter(self,anything))).
restriction(("Mirror Universe",1),only_if(your_turn)).
target(("Mirror Universe",1),1,1,1,player(opponents)).
instruction(("Mirror Universe",1),1,future,might(anything)).

card("Mirror Wall").
legal("Mirror Wall").
printed_size("Mirror Wall",3,4).
mana_value("Mirror Wall",4).
cost_symbol("Mirror Wall",1,u).
identity("Mirror Wall",w).
identity("Mirror Wall",u).
printed("Mirror Wall",type(creature)).
printed("Mirror Wall",subtype(creature,"Wall")).
printed("Mirror Wall",color(u)).
printed("Mirror Wall",keyword("defender")).
printed("Mirror Wall",ability(("Mirror Wall",1))).
ability(("Mirror Wall",1),activated).
instruction(("Mirror Wall",1),1,self,might(brief(traits))).

card("Mirrored Depths").
printed("Mirrored Depths",type(plane)).
printed("Mirrored Depths",subtype(plane,"Karsus")).
printed("Mirrored Depths",ability(("Mirrored Depths",1))).
ability(("Mirrored Depths",1),triggered).
triggers(("Mirrored Depths",1),cast(everyone,filter(self,anything))).
instruction(("Mirrored Depths",1),1,all,might(stack)).
printed("Mirrored Depths",ability(("Mirrored Depths",2))).
ability(("Mirrored Depths",2),triggered).
targeted(("Mirrored Depths",2)).

card("Mirrored Lotus").
printed("Mirrored Lotus",type(artifact)).
printed("Mirrored Lotus",ability(("Mirrored Lotus",1))).
ability(("Mirrored Lotus",1),static).
governs(("Mirrored Lotus",1),unread(entering),all,always).
printed("Mirrored Lotus",ability(("Mirrored Lotus",2))).
ability(("Mirrored Lotus",2),activated).
tap_cost(("Mirrored Lotus",2)).
adds(("Mirrored Lotus",2),mana(any_color,3)).
sacrifices_source(("Mirrored Lotus",2)).
cost(("Mirrored Lotus",2),give(exile,1,filter(self,anything))).
instruction(("Mirrored Lotus",2),1,game,might(mana)).

card("Mirrorform").
mana_value("Mirrorform",6).
cost_symbol("Mirrorform",1,u).
cost_symbol("Mirrorform",2,u).
identity("Mirrorform",u).
printed("Mirrorform",type(instant)).
printed("Mirrorform",color(u)).
printed("Mirrorform",ability(("Mirrorform",1))).
ability(("Mirrorform",1),spell).
targeted(("Mirrorform",1)).
lasting(("Mirrorform",1)).
unmodelled(("Mirrorform",1),types,filter(battlefield(you),non(type(land)))).
unmodelled(("Mirrorform",1),colors,filter(battlefield(you),non(type(land)))).
unmodelled(("Mirrorform",1),abilities,filter(battlefield(you),non(type(land)))).
unmodelled(("Mirrorform",1),size,filter(battlefield(you),non(type(land)))).
unmodelled(("Mirrorform",1),name,filter(battlefield(you),non(type(land)))).
target(("Mirrorform",1),1,1,1,permanent(filter(battlefield(everyone),non(subtype(enchantment,"Aura"))))).
instruction(("Mirrorform",1),1,future,might(anything)).

card("Mirrorhall Mimic").
legal("Mirrorhall Mimic").
printed_size("Mirrorhall Mimic",0,0).
mana_value("Mirrorhall Mimic",4).
cost_symbol("Mirrorhall Mimic",1,u).
identity("Mirrorhall Mimic",u).
printed("Mirrorhall Mimic",type(creature)).
printed("Mirrorhall Mimic",subtype(creature,"Spirit")).
printed("Mirrorhall Mimic",color(u)).
printed("Mirrorhall Mimic",keyword("disturb")).
printed("Mirrorhall Mimic",ability(("Mirrorhall Mimic",1))).
ability(("Mirrorhall Mimic",1),static).
on_entering(("Mirrorhall Mimic",1)).
enters_as_copy(("Mirrorhall Mimic",1),filter(battlefield(everyone),type(creature))).
copy_exception("Mirrorhall Mimic",add(subtype(creature,"Spirit"))).
frail("Mirrorhall Mimic").
face_of("Mirrorhall Mimic","Mirrorhall Mimic // Ghastly Mimicry",1).

card("Mirrormade").
legal("Mirrormade").
mana_value("Mirrormade",3).
cost_symbol("Mirrormade",1,u).
cost_symbol("Mirrormade",2,u).
identity("Mirrormade",u).
printed("Mirrormade",type(enchantment)).
printed("Mirrormade",color(u)).
printed("Mirrormade",ability(("Mirrormade",1))).
ability(("Mirrormade",1),static).
on_entering(("Mirrormade",1)).
enters_as_copy(("Mirrormade",1),filter(battlefield(everyone),either(type(artifact),type(enchantment)))).

card("Mirrormere Guardian").
legal("Mirrormere Guardian").
printed_size("Mirrormere Guardian",4,2).
mana_value("Mirrormere Guardian",3).
cost_symbol("Mirrormere Guardian",1,g).
identity("Mirrormere Guardian",g).
printed("Mirrormere Guardian",type(creature)).
printed("Mirrormere Guardian",subtype(creature,"Dwarf")).
printed("Mirrormere Guardian",subtype(creature,"Soldier")).
printed("Mirrormere Guardian",color(g)).
printed("Mirrormere Guardian",ability(("Mirrormere Guardian",1))).
ability(("Mirrormere Guardian",1),triggered).
lasting(("Mirrormere Guardian",1)).
continuous(("Mirrormere Guardian",1),1,filter(target,anything),always).
change(("Mirrormere Guardian",1),1,add(supertype(legendary))).
triggers(("Mirrormere Guardian",1),dies(filter(self,anything))).
instruction(("Mirrormere Guardian",1),1,future,might(anything)).

card("Mirrormind Crown").
mana_value("Mirrormind Crown",4).
printed("Mirrormind Crown",type(artifact)).
printed("Mirrormind Crown",subtype(artifact,"Equipment")).
printed("Mirrormind Crown",keyword("equip")).
printed("Mirrormind Crown",ability(("Mirrormind Crown",1))).
ability(("Mirrormind Crown",1),static).
printed("Mirrormind Crown",ability(("Mirrormind Crown",2))).
ability(("Mirrormind Crown",2),activated).
targeted(("Mirrormind Crown",2)).
target(("Mirrormind Crown",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Mirrormind Crown",2),1,slot(1),attach).

card("Mirrorpool").
legal("Mirrorpool").
printed("Mirrorpool",type(land)).
printed("Mirrorpool",ability(("Mirrorpool",1))).
ability(("Mirrorpool",1),static).
on_entering(("Mirrorpool",1)).
instruction(("Mirrorpool",1),1,self,tap).
printed("Mirrorpool",ability(("Mirrorpool",2))).
ability(("Mirrorpool",2),activated).
tap_cost(("Mirrorpool",2)).
adds(("Mirrorpool",2),mana(c,1)).
instruction(("Mirrorpool",2),1,game,might(mana)).
printed("Mirrorpool",ability(("Mirrorpool",3))).
ability(("Mirrorpool",3),activated).
tap_cost(("Mirrorpool",3)).
targeted(("Mirrorpool",3)).
cost(("Mirrorpool",3),give(sacrifice,1,filter(self,anything))).
target(("Mirrorpool",3),1,1,1,spell(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Mirrorpool",3),1,future,might(anything)).
printed("Mirrorpool",ability(("Mirrorpool",4))).
ability(("Mirrorpool",4),activated).
tap_cost(("Mirrorpool",4)).
targeted(("Mirrorpool",4)).
cost(("Mirrorpool",4),give(sacrifice,1,filter(self,anything))).
target(("Mirrorpool",4),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Mirrorpool",4),1,future,might(anything)).

card("Mirrorshell Crab").
legal("Mirrorshell Crab").
printed_size("Mirrorshell Crab",5,7).
mana_value("Mirrorshell Crab",7).
cost_symbol("Mirrorshell Crab",1,u).
cost_symbol("Mirrorshell Crab",2,u).
identity("Mirrorshell Crab",u).
printed("Mirrorshell Crab",type(artifact)).
printed("Mirrorshell Crab",type(creature)).
printed("Mirrorshell Crab",subtype(creature,"Crab")).
printed("Mirrorshell Crab",color(u)).
printed("Mirrorshell Crab",keyword("ward")).
printed("Mirrorshell Crab",ability(("Mirrorshell Crab",1))).
ability(("Mirrorshell Crab",1),activated).
targeted(("Mirrorshell Crab",1)).
cost(("Mirrorshell Crab",1),give(discard,1,filter(self,anything))).
restriction(("Mirrorshell Crab",1),elsewhere).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Mirrorweave").
legal("Mirrorweave").
mana_value("Mirrorweave",4).
cost_symbol("Mirrorweave",1,w).
cost_symbol("Mirrorweave",1,u).
cost_symbol("Mirrorweave",2,w).
cost_symbol("Mirrorweave",2,u).
identity("Mirrorweave",w).
identity("Mirrorweave",u).
printed("Mirrorweave",type(instant)).
printed("Mirrorweave",color(w)).
printed("Mirrorweave",color(u)).
printed("Mirrorweave",ability(("Mirrorweave",1))).
ability(("Mirrorweave",1),spell).
targeted(("Mirrorweave",1)).
lasting(("Mirrorweave",1)).
unmodelled(("Mirrorweave",1),types,filter(except(battlefield(everyone),self),type(creature))).
unmodelled(("Mirrorweave",1),colors,filter(except(battlefield(everyone),self),type(creature))).
unmodelled(("Mirrorweave",1),abilities,filter(except(battlefield(everyone),self),type(creature))).
unmodelled(("Mirrorweave",1),size,filter(except(battlefield(everyone),self),type(creature))).
unmodelled(("Mirrorweave",1),name,filter(except(battlefield(everyone),self),type(creature))).
target(("Mirrorweave",1),1,1,1,permanent(filter(battlefield(everyone),both(non(supertype(legendary)),type(creature))))).
instruction(("Mirrorweave",1),1,future,might(anything)).

card("Mirrorwing Dragon").
legal("Mirrorwing Dragon").
printed_size("Mirrorwing Dragon",4,5).
mana_value("Mirrorwing Dragon",5).
cost_symbol("Mirrorwing Dragon",1,r).
cost_symbol("Mirrorwing Dragon",2,r).
identity("Mirrorwing Dragon",r).
printed("Mirrorwing Dragon",type(creature)).
printed("Mirrorwing Dragon",subtype(creature,"Dragon")).
printed("Mirrorwing Dragon",color(r)).
printed("Mirrorwing Dragon",keyword("flying")).
printed("Mirrorwing Dragon",ability(("Mirrorwing Dragon",1))).
ability(("Mirrorwing Dragon",1),triggered).
targeted(("Mirrorwing Dragon",1)).
may_trigger(("Mirrorwing Dragon",1),cast(everyone,filter(self,anything))).
instruction(("Mirrorwing Dragon",1),1,future,might(anything)).

card("Mirrorwood Treefolk").
legal("Mirrorwood Treefolk").
printed_size("Mirrorwood Treefolk",2,4).
mana_value("Mirrorwood Treefolk",4).
cost_symbol("Mirrorwood Treefolk",1,g).
identity("Mirrorwood Treefolk",w).
identity("Mirrorwood Treefolk",r).
identity("Mirrorwood Treefolk",g).
printed("Mirrorwood Treefolk",type(creature)).
printed("Mirrorwood Treefolk",subtype(creature,"Treefolk")).
printed("Mirrorwood Treefolk",color(g)).
printed("Mirrorwood Treefolk",ability(("Mirrorwood Treefolk",1))).
ability(("Mirrorwood Treefolk",1),activated).
targeted(("Mirrorwood Treefolk",1)).
target(("Mirrorwood Treefolk",1),1,1,1,any).
instruction(("Mirrorwood Treefolk",1),1,future,might(shield)).
instruction(("Mirrorwood Treefolk",1),1,slot(1),might(redirecting)).

card("Mirrorworks").
legal("Mirrorworks").
mana_value("Mirrorworks",5).
printed("Mirrorworks",type(artifact)).
printed("Mirrorworks",ability(("Mirrorworks",1))).
ability(("Mirrorworks",1),triggered).
triggers(("Mirrorworks",1),enters(filter(except(except(battlefield(you),self),token),type(artifact)))).
instruction(("Mirrorworks",1),1,future,might(anything)).

card("Miscalculation").
legal("Miscalculation").
mana_value("Miscalculation",2).
cost_symbol("Miscalculation",1,u).
identity("Miscalculation",u).
printed("Miscalculation",type(instant)).
printed("Miscalculation",color(u)).
printed("Miscalculation",keyword("cycling")).
printed("Miscalculation",ability(("Miscalculation",1))).
ability(("Miscalculation",1),spell).
targeted(("Miscalculation",1)).
target(("Miscalculation",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Miscalculation",1),1,slot(1),might(stack)).
printed("Miscalculation",ability(("Miscalculation",2))).
ability(("Miscalculation",2),activated).
cost(("Miscalculation",2),give(discard,1,filter(self,anything))).
restriction(("Miscalculation",2),elsewhere).

card("Miscast").
legal("Miscast").
mana_value("Miscast",1).
cost_symbol("Miscast",1,u).
identity("Miscast",u).
printed("Miscast",type(instant)).
printed("Miscast",color(u)).
printed("Miscast",ability(("Miscast",1))).
ability(("Miscast",1),spell).
targeted(("Miscast",1)).
target(("Miscast",1),1,1,1,spell(everyone,filter(self,either(type(instant),type(sorcery))))).
instruction(("Miscast",1),1,slot(1),might(stack)).

card("Mischief and Mayhem").
legal("Mischief and Mayhem").
mana_value("Mischief and Mayhem",5).
cost_symbol("Mischief and Mayhem",1,g).
identity("Mischief and Mayhem",g).
printed("Mischief and Mayhem",type(sorcery)).
printed("Mischief and Mayhem",color(g)).
printed("Mischief and Mayhem",ability(("Mischief and Mayhem",1))).
ability(("Mischief and Mayhem",1),spell).
targeted(("Mischief and Mayhem",1)).
lasting(("Mischief and Mayhem",1)).
continuous(("Mischief and Mayhem",1),1,filter(target,anything),always).
change(("Mischief and Mayhem",1),1,boost(4,4)).
target(("Mischief and Mayhem",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Mischief and Mayhem",1),1,slot(1),boost(4,4)).

card("Mischievous Catgeist").
legal("Mischievous Catgeist").
printed_size("Mischievous Catgeist",1,1).
mana_value("Mischievous Catgeist",2).
cost_symbol("Mischievous Catgeist",1,u).
identity("Mischievous Catgeist",u).
printed("Mischievous Catgeist",type(creature)).
printed("Mischievous Catgeist",subtype(creature,"Cat")).
printed("Mischievous Catgeist",subtype(creature,"Spirit")).
printed("Mischievous Catgeist",color(u)).
printed("Mischievous Catgeist",keyword("disturb")).
printed("Mischievous Catgeist",ability(("Mischievous Catgeist",1))).
ability(("Mischievous Catgeist",1),triggered).
face_of("Mischievous Catgeist","Mischievous Catgeist // Catlike Curiosity",1).

card("Mischievous Chimera").
legal("Mischievous Chimera").
printed_size("Mischievous Chimera",2,2).
mana_value("Mischievous Chimera",2).
cost_symbol("Mischievous Chimera",1,u).
cost_symbol("Mischievous Chimera",2,r).
identity("Mischievous Chimera",u).
identity("Mischievous Chimera",r).
printed("Mischievous Chimera",type(enchantment)).
printed("Mischievous Chimera",type(creature)).
printed("Mischievous Chimera",subtype(creature,"Chimera")).
printed("Mischievous Chimera",color(u)).
printed("Mischievous Chimera",color(r)).
printed("Mischievous Chimera",keyword("flying")).
printed("Mischievous Chimera",ability(("Mischievous Chimera",1))).
ability(("Mischievous Chimera",1),triggered).
may_trigger(("Mischievous Chimera",1),cast(you,filter(self,anything))).
instruction(("Mischievous Chimera",1),1,players(opponents),damage(1)).

card("Mischievous Lookout").
printed_size("Mischievous Lookout",2,1).
mana_value("Mischievous Lookout",2).
cost_symbol("Mischievous Lookout",1,w).
cost_symbol("Mischievous Lookout",2,b).
identity("Mischievous Lookout",w).
identity("Mischievous Lookout",b).
printed("Mischievous Lookout",type(enchantment)).
printed("Mischievous Lookout",type(creature)).
printed("Mischievous Lookout",subtype(creature,"Rat")).
printed("Mischievous Lookout",subtype(creature,"Glimmer")).
printed("Mischievous Lookout",color(w)).
printed("Mischievous Lookout",color(b)).
printed("Mischievous Lookout",ability(("Mischievous Lookout",1))).
ability(("Mischievous Lookout",1),static).
ability(("Mischievous Lookout",2),static).
lasting(("Mischievous Lookout",2)).
unmodelled(("Mischievous Lookout",2),subtypes(creature),filter(target,anything)).
unmodelled(("Mischievous Lookout",2),type(creature),filter(target,anything)).
unmodelled(("Mischievous Lookout",2),size,filter(target,anything)).

card("Mischievous Mystic").
legal("Mischievous Mystic").
printed_size("Mischievous Mystic",2,1).
mana_value("Mischievous Mystic",2).
cost_symbol("Mischievous Mystic",1,u).
identity("Mischievous Mystic",u).
printed("Mischievous Mystic",type(creature)).
printed("Mischievous Mystic",subtype(creature,"Human")).
printed("Mischievous Mystic",subtype(creature,"Wizard")).
printed("Mischievous Mystic",color(u)).
printed("Mischievous Mystic",keyword("flying")).
printed("Mischievous Mystic",ability(("Mischievous Mystic",1))).
ability(("Mischievous Mystic",1),triggered).
may_trigger(("Mischievous Mystic",1),drawing).
instruction(("Mischievous Mystic",1),1,game,might(newcomers)).

card("Mischievous Poltergeist").
legal("Mischievous Poltergeist").
printed_size("Mischievous Poltergeist",1,1).
mana_value("Mischievous Poltergeist",3).
cost_symbol("Mischievous Poltergeist",1,b).
identity("Mischievous Poltergeist",b).
printed("Mischievous Poltergeist",type(creature)).
printed("Mischievous Poltergeist",subtype(creature,"Spirit")).
printed("Mischievous Poltergeist",color(b)).
printed("Mischievous Poltergeist",keyword("flying")).
printed("Mischievous Poltergeist",ability(("Mischievous Poltergeist",1))).
ability(("Mischievous Poltergeist",1),activated).
cost(("Mischievous Poltergeist",1),pay("life",1)).
instruction(("Mischievous Poltergeist",1),1,self,might(shield)).

card("Mischievous Pup").
legal("Mischievous Pup").
printed_size("Mischievous Pup",3,1).
mana_value("Mischievous Pup",3).
cost_symbol("Mischievous Pup",1,w).
identity("Mischievous Pup",w).
printed("Mischievous Pup",type(creature)).
printed("Mischievous Pup",subtype(creature,"Dog")).
printed("Mischievous Pup",color(w)).
printed("Mischievous Pup",keyword("flash")).
printed("Mischievous Pup",ability(("Mischievous Pup",1))).
ability(("Mischievous Pup",1),triggered).
targeted(("Mischievous Pup",1)).
triggers(("Mischievous Pup",1),enters(filter(self,anything))).
target(("Mischievous Pup",1),1,0,1,permanent(filter(battlefield(you),anything))).
target_limit(("Mischievous Pup",1),1,not_source).
instruction(("Mischievous Pup",1),1,slot(1),move(bounce)).

card("Mischievous Quanar").
legal("Mischievous Quanar").
printed_size("Mischievous Quanar",3,3).
mana_value("Mischievous Quanar",5).
cost_symbol("Mischievous Quanar",1,u).
identity("Mischievous Quanar",u).
printed("Mischievous Quanar",type(creature)).
printed("Mischievous Quanar",subtype(creature,"Beast")).
printed("Mischievous Quanar",color(u)).
printed("Mischievous Quanar",keyword("morph")).
printed("Mischievous Quanar",ability(("Mischievous Quanar",1))).
ability(("Mischievous Quanar",1),activated).
instruction(("Mischievous Quanar",1),1,self,might(traits)).
instruction(("Mischievous Quanar",1),1,self,might(size)).
instruction(("Mischievous Quanar",1),1,self,might(presence)).
instruction(("Mischievous Quanar",1),1,self,might(counters)).
printed("Mischievous Quanar",ability(("Mischievous Quanar",2))).
ability(("Mischievous Quanar",2),triggered).
targeted(("Mischievous Quanar",2)).

card("Mischievous Sneakling").
printed_size("Mischievous Sneakling",2,2).
mana_value("Mischievous Sneakling",2).
cost_symbol("Mischievous Sneakling",1,u).
cost_symbol("Mischievous Sneakling",1,b).
identity("Mischievous Sneakling",u).
identity("Mischievous Sneakling",b).
printed("Mischievous Sneakling",type(creature)).
printed("Mischievous Sneakling",subtype(creature,"Shapeshifter")).
printed("Mischievous Sneakling",color(u)).
printed("Mischievous Sneakling",color(b)).
printed("Mischievous Sneakling",keyword("changeling")).
printed("Mischievous Sneakling",every(creature)).
printed("Mischievous Sneakling",keyword("flash")).

card("Misdirection").
legal("Misdirection").
mana_value("Misdirection",5).
cost_symbol("Misdirection",1,u).
cost_symbol("Misdirection",2,u).
identity("Misdirection",u).
printed("Misdirection",type(instant)).
printed("Misdirection",color(u)).
printed("Misdirection",ability(("Misdirection",1))).
ability(("Misdirection",1),spell).
targeted(("Misdirection",1)).
target(("Misdirection",1),1,1,1,roughly(spell(everyone,filter(self,anything)))).
instruction(("Misdirection",1),1,all,might(stack)).

card("Mise").
mana_value("Mise",1).
cost_symbol("Mise",1,u).
identity("Mise",u).
printed("Mise",type(instant)).
printed("Mise",color(u)).
printed("Mise",ability(("Mise",1))).
ability(("Mise",1),spell).
instruction(("Mise",1),1,game,might(cards)).

card("Misers' Cage").
legal("Misers' Cage").
mana_value("Misers' Cage",3).
printed("Misers' Cage",type(artifact)).
printed("Misers' Cage",ability(("Misers' Cage",1))).
ability(("Misers' Cage",1),triggered).
may_trigger(("Misers' Cage",1),turn_begins(opponents)).
triggers_if(("Misers' Cage",1),unknown).
instruction(("Misers' Cage",1),1,self,might(damage)).
instruction(("Misers' Cage",1),1,game,might(life)).

card("Misery Charm").
legal("Misery Charm").
mana_value("Misery Charm",1).
cost_symbol("Misery Charm",1,b).
identity("Misery Charm",b).
printed("Misery Charm",type(instant)).
printed("Misery Charm",color(b)).
printed("Misery Charm",ability(("Misery Charm",1))).
ability(("Misery Charm",1),spell).
targeted(("Misery Charm",1)).
mode_target(("Misery Charm",1),1,permanent(filter(battlefield(everyone),subtype(creature,"Cleric")))).
mode_target(("Misery Charm",1),2,card(filter(graveyard(you),subtype(creature,"Cleric")))).
mode_target(("Misery Charm",1),3,player(everyone)).
target(("Misery Charm",1),1,1,1,permanent(filter(battlefield(everyone),subtype(creature,"Cleric")))).
target(("Misery Charm",1),1,1,1,card(filter(graveyard(you),subtype(creature,"Cleric")))).
target(("Misery Charm",1),1,1,1,player(everyone)).
target_limit(("Misery Charm",1),1,modal).
instruction(("Misery Charm",1),1,slot(1),might(presence)).
instruction(("Misery Charm",1),1,game,might(cards)).
instruction(("Misery Charm",1),1,game,might(life)).

card("Misery's Shadow").
legal("Misery's Shadow").
printed_size("Misery's Shadow",2,2).
mana_value("Misery's Shadow",2).
cost_symbol("Misery's Shadow",1,b).
identity("Misery's Shadow",b).
printed("Misery's Shadow",type(creature)).
printed("Misery's Shadow",subtype(creature,"Shade")).
printed("Misery's Shadow",color(b)).
printed("Misery's Shadow",ability(("Misery's Shadow",1))).
ability(("Misery's Shadow",1),static).
governs(("Misery's Shadow",1),unread(leaving),filter(battlefield(opponents),type(creature)),always).
printed("Misery's Shadow",ability(("Misery's Shadow",2))).
ability(("Misery's Shadow",2),activated).
lasting(("Misery's Shadow",2)).
on_source(("Misery's Shadow",2)).
continuous(("Misery's Shadow",2),1,filter(target,anything),always).
change(("Misery's Shadow",2),1,boost(1,1)).
instruction(("Misery's Shadow",2),1,self,boost(1,1)).

card("Misfortune").
legal("Misfortune").
mana_value("Misfortune",4).
cost_symbol("Misfortune",1,b).
cost_symbol("Misfortune",2,r).
cost_symbol("Misfortune",3,g).
identity("Misfortune",b).
identity("Misfortune",r).
identity("Misfortune",g).
printed("Misfortune",type(sorcery)).
printed("Misfortune",color(b)).
printed("Misfortune",color(r)).
printed("Misfortune",color(g)).
printed("Misfortune",ability(("Misfortune",1))).
ability(("Misfortune",1),spell).
instruction(("Misfortune",1),1,all,might(counters)).
instruction(("Misfortune",1),1,game,might(life)).
instruction(("Misfortune",1),1,all,might(damage)).

card("Misfortune Teller").
legal("Misfortune Teller").
printed_size("Misfortune Teller",3,1).
mana_value("Misfortune Teller",4).
cost_symbol("Misfortune Teller",1,b).
identity("Misfortune Teller",b).
printed("Misfortune Teller",type(creature)).
printed("Misfortune Teller",subtype(creature,"Human")).
printed("Misfortune Teller",subtype(creature,"Warlock")).
printed("Misfortune Teller",color(b)).
printed("Misfortune Teller",keyword("deathtouch")).
printed("Misfortune Teller",ability(("Misfortune Teller",1))).
ability(("Misfortune Teller",1),triggered).
targeted(("Misfortune Teller",1)).
triggers(("Misfortune Teller",1),enters(filter(self,anything))).
target(("Misfortune Teller",1),1,1,1,card(filter(graveyard(everyone),anything))).
instruction(("Misfortune Teller",1),1,slot(1),might(presence)).
instruction(("Misfortune Teller",1),1,game,might(cards)).
instruction(("Misfortune Teller",1),1,game,might(newcomers)).
instruction(("Misfortune Teller",1),1,game,might(life)).

card("Misfortune's Gain").
legal("Misfortune's Gain").
mana_value("Misfortune's Gain",4).
cost_symbol("Misfortune's Gain",1,w).
identity("Misfortune's Gain",w).
printed("Misfortune's Gain",type(sorcery)).
printed("Misfortune's Gain",color(w)).
printed("Misfortune's Gain",ability(("Misfortune's Gain",1))).
ability(("Misfortune's Gain",1),spell).
targeted(("Misfortune's Gain",1)).
target(("Misfortune's Gain",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Misfortune's Gain",1),1,slot(1),move(destroy)).
instruction(("Misfortune's Gain",1),2,game,might(life)).

card("Misguided Rage").
legal("Misguided Rage").
mana_value("Misguided Rage",3).
cost_symbol("Misguided Rage",1,r).
identity("Misguided Rage",r).
printed("Misguided Rage",type(sorcery)).
printed("Misguided Rage",color(r)).
printed("Misguided Rage",ability(("Misguided Rage",1))).
ability(("Misguided Rage",1),spell).
targeted(("Misguided Rage",1)).
target(("Misguided Rage",1),1,1,1,player(everyone)).
instruction(("Misguided Rage",1),1,all,might(presence)).
instruction(("Misguided Rage",1),1,game,might(cards)).

card("Mishra").
printed("Mishra",type(vanguard)).
printed("Mishra",ability(("Mishra",1))).
ability(("Mishra",1),static).
governs(("Mishra",1),unread(damage),all,always).

card("Mishra, Artificer Prodigy").
legal("Mishra, Artificer Prodigy").
printed_size("Mishra, Artificer Prodigy",4,4).
mana_value("Mishra, Artificer Prodigy",4).
cost_symbol("Mishra, Artificer Prodigy",1,u).
cost_symbol("Mishra, Artificer Prodigy",2,b).
cost_symbol("Mishra, Artificer Prodigy",3,r).
identity("Mishra, Artificer Prodigy",u).
identity("Mishra, Artificer Prodigy",b).
identity("Mishra, Artificer Prodigy",r).
printed("Mishra, Artificer Prodigy",supertype(legendary)).
printed("Mishra, Artificer Prodigy",type(creature)).
printed("Mishra, Artificer Prodigy",subtype(creature,"Human")).
printed("Mishra, Artificer Prodigy",subtype(creature,"Artificer")).
printed("Mishra, Artificer Prodigy",color(u)).
printed("Mishra, Artificer Prodigy",color(b)).
printed("Mishra, Artificer Prodigy",color(r)).
printed("Mishra, Artificer Prodigy",ability(("Mishra, Artificer Prodigy",1))).
ability(("Mishra, Artificer Prodigy",1),triggered).
triggers(("Mishra, Artificer Prodigy",1),cast(you,filter(self,type(artifact)))).
instruction(("Mishra, Artificer Prodigy",1),1,future,might(anything)).

card("Mishra, Claimed by Gix").
legal("Mishra, Claimed by Gix").
printed_size("Mishra, Claimed by Gix",3,5).
mana_value("Mishra, Claimed by Gix",4).
cost_symbol("Mishra, Claimed by Gix",1,b).
cost_symbol("Mishra, Claimed by Gix",2,r).
identity("Mishra, Claimed by Gix",b).
identity("Mishra, Claimed by Gix",r).
printed("Mishra, Claimed by Gix",supertype(legendary)).
printed("Mishra, Claimed by Gix",type(creature)).
printed("Mishra, Claimed by Gix",subtype(creature,"Phyrexian")).
printed("Mishra, Claimed by Gix",subtype(creature,"Human")).
printed("Mishra, Claimed by Gix",subtype(creature,"Artificer")).
printed("Mishra, Claimed by Gix",color(b)).
printed("Mishra, Claimed by Gix",color(r)).
printed("Mishra, Claimed by Gix",ability(("Mishra, Claimed by Gix",1))).
ability(("Mishra, Claimed by Gix",1),triggered).

card("Mishra, Eminent One").
legal("Mishra, Eminent One").
printed_size("Mishra, Eminent One",5,4).
mana_value("Mishra, Eminent One",5).
cost_symbol("Mishra, Eminent One",1,u).
cost_symbol("Mishra, Eminent One",2,b).
cost_symbol("Mishra, Eminent One",3,r).
identity("Mishra, Eminent One",u).
identity("Mishra, Eminent One",b).
identity("Mishra, Eminent One",r).
printed("Mishra, Eminent One",supertype(legendary)).
printed("Mishra, Eminent One",type(creature)).
printed("Mishra, Eminent One",subtype(creature,"Human")).
printed("Mishra, Eminent One",subtype(creature,"Artificer")).
printed("Mishra, Eminent One",color(u)).
printed("Mishra, Eminent One",color(b)).
printed("Mishra, Eminent One",color(r)).
printed("Mishra, Eminent One",ability(("Mishra, Eminent One",1))).
ability(("Mishra, Eminent One",1),triggered).
targeted(("Mishra, Eminent One",1)).
lasting(("Mishra, Eminent One",1)).
continuous(("Mishra, Eminent One",1),1,filter(target,anything),always).
change(("Mishra, Eminent One",1),1,add(keyword("haste"))).
may_trigger(("Mishra, Eminent One",1),turn_ends(you)).
target(("Mishra, Eminent One",1),1,1,1,permanent(filter(battlefield(you),both(non(type(creature)),type(artifact))))).
instruction(("Mishra, Eminent One",1),1,future,might(anything)).

card("Mishra, Excavation Prodigy").
legal("Mishra, Excavation Prodigy").
printed_size("Mishra, Excavation Prodigy",2,1).
mana_value("Mishra, Excavation Prodigy",3).
cost_symbol("Mishra, Excavation Prodigy",1,r).
identity("Mishra, Excavation Prodigy",r).
printed("Mishra, Excavation Prodigy",supertype(legendary)).
printed("Mishra, Excavation Prodigy",type(creature)).
printed("Mishra, Excavation Prodigy",subtype(creature,"Human")).
printed("Mishra, Excavation Prodigy",subtype(creature,"Artificer")).
printed("Mishra, Excavation Prodigy",color(r)).
printed("Mishra, Excavation Prodigy",keyword("haste")).
printed("Mishra, Excavation Prodigy",ability(("Mishra, Excavation Prodigy",1))).
ability(("Mishra, Excavation Prodigy",1),activated).
tap_cost(("Mishra, Excavation Prodigy",1)).
cost(("Mishra, Excavation Prodigy",1),give(discard,1,filter(hand(you),anything))).
instruction(("Mishra, Excavation Prodigy",1),1,game,draw).
printed("Mishra, Excavation Prodigy",ability(("Mishra, Excavation Prodigy",2))).
ability(("Mishra, Excavation Prodigy",2),triggered).
adds(("Mishra, Excavation Prodigy",2),mana(r,2)).
may_trigger(("Mishra, Excavation Prodigy",2),cards).
instruction(("Mishra, Excavation Prodigy",2),1,game,might(mana)).

card("Mishra, Lost to Phyrexia").
legal("Mishra, Lost to Phyrexia").
printed_size("Mishra, Lost to Phyrexia",9,9).
mana_value("Mishra, Lost to Phyrexia",7).
costless("Mishra, Lost to Phyrexia").
identity("Mishra, Lost to Phyrexia",b).
identity("Mishra, Lost to Phyrexia",r).
printed("Mishra, Lost to Phyrexia",supertype(legendary)).
printed("Mishra, Lost to Phyrexia",type(artifact)).
printed("Mishra, Lost to Phyrexia",type(creature)).
printed("Mishra, Lost to Phyrexia",subtype(creature,"Phyrexian")).
printed("Mishra, Lost to Phyrexia",subtype(creature,"Artificer")).
printed("Mishra, Lost to Phyrexia",color(b)).
printed("Mishra, Lost to Phyrexia",color(r)).
printed("Mishra, Lost to Phyrexia",ability(("Mishra, Lost to Phyrexia",1))).
ability(("Mishra, Lost to Phyrexia",1),triggered).
targeted(("Mishra, Lost to Phyrexia",1)).
ability(("Mishra, Lost to Phyrexia",2),triggered).
lasting(("Mishra, Lost to Phyrexia",2)).
continuous(("Mishra, Lost to Phyrexia",2),1,filter(battlefield(you),type(creature)),always).
change(("Mishra, Lost to Phyrexia",2),1,add(keyword("menace"))).
change(("Mishra, Lost to Phyrexia",2),1,add(keyword("trample"))).
ability(("Mishra, Lost to Phyrexia",3),triggered).
lasting(("Mishra, Lost to Phyrexia",3)).
continuous(("Mishra, Lost to Phyrexia",3),1,filter(battlefield(opponents),type(creature)),always).
change(("Mishra, Lost to Phyrexia",3),1,boost(-1,-1)).
triggers(("Mishra, Lost to Phyrexia",1),enters(filter(self,anything))).
target(("Mishra, Lost to Phyrexia",1),1,0,many,player(opponents)).
target(("Mishra, Lost to Phyrexia",1),1,0,many,any).
target(("Mishra, Lost to Phyrexia",1),1,0,many,permanent(filter(battlefield(everyone),either(type(artifact),type(planeswalker))))).
target_limit(("Mishra, Lost to Phyrexia",1),1,uncounted).
instruction(("Mishra, Lost to Phyrexia",1),1,game,might(cards)).
instruction(("Mishra, Lost to Phyrexia",1),1,slot(1),might(damage)).
instruction(("Mishra, Lost to Phyrexia",1),1,game,might(life)).
instruction(("Mishra, Lost to Phyrexia",1),1,slot(1),might(presence)).
instruction(("Mishra, Lost to Phyrexia",1),1,all,might(brief(traits))).
instruction(("Mishra, Lost to Phyrexia",1),1,all,might(brief(size))).
instruction(("Mishra, Lost to Phyrexia",1),1,all,might(presence)).
instruction(("Mishra, Lost to Phyrexia",1),1,game,might(newcomers)).

card("Mishra, Tamer of Mak Fawa").
legal("Mishra, Tamer of Mak Fawa").
printed_size("Mishra, Tamer of Mak Fawa",4,4).
mana_value("Mishra, Tamer of Mak Fawa",5).
cost_symbol("Mishra, Tamer of Mak Fawa",1,b).
cost_symbol("Mishra, Tamer of Mak Fawa",2,r).
identity("Mishra, Tamer of Mak Fawa",b).
identity("Mishra, Tamer of Mak Fawa",r).
printed("Mishra, Tamer of Mak Fawa",supertype(legendary)).
printed("Mishra, Tamer of Mak Fawa",type(creature)).
printed("Mishra, Tamer of Mak Fawa",subtype(creature,"Human")).
printed("Mishra, Tamer of Mak Fawa",subtype(creature,"Artificer")).
printed("Mishra, Tamer of Mak Fawa",color(b)).
printed("Mishra, Tamer of Mak Fawa",color(r)).
printed("Mishra, Tamer of Mak Fawa",ability(("Mishra, Tamer of Mak Fawa",1))).
ability(("Mishra, Tamer of Mak Fawa",1),static).
continuous(("Mishra, Tamer of Mak Fawa",1),1,filter(battlefield(you),anything),always).
change(("Mishra, Tamer of Mak Fawa",1),1,add(keyword("ward"))).
printed("Mishra, Tamer of Mak Fawa",ability(("Mishra, Tamer of Mak Fawa",2))).
ability(("Mishra, Tamer of Mak Fawa",2),static).
continuous(("Mishra, Tamer of Mak Fawa",2),1,filter(graveyard(you),type(artifact)),always).
change(("Mishra, Tamer of Mak Fawa",2),1,add(keyword("unearth"))).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Mishra's Bauble").
legal("Mishra's Bauble").
printed("Mishra's Bauble",type(artifact)).
printed("Mishra's Bauble",ability(("Mishra's Bauble",1))).
ability(("Mishra's Bauble",1),activated).
tap_cost(("Mishra's Bauble",1)).
targeted(("Mishra's Bauble",1)).
cost(("Mishra's Bauble",1),give(sacrifice,1,filter(self,anything))).
target(("Mishra's Bauble",1),1,1,1,player(everyone)).
instruction(("Mishra's Bauble",1),1,game,might(cards)).

card("Mishra's Command").
legal("Mishra's Command").
mana_value("Mishra's Command",1).
cost_symbol("Mishra's Command",1,r).
identity("Mishra's Command",r).
printed("Mishra's Command",type(sorcery)).
printed("Mishra's Command",color(r)).
printed("Mishra's Command",ability(("Mishra's Command",1))).
ability(("Mishra's Command",1),spell).
targeted(("Mishra's Command",1)).
lasting(("Mishra's Command",1)).
continuous(("Mishra's Command",1),1,filter(target,anything),always).
change(("Mishra's Command",1),1,add(keyword("haste"))).
unmodelled(("Mishra's Command",1),size,filter(target,anything)).
mode_target(("Mishra's Command",1),1,player(everyone)).
mode_target(("Mishra's Command",1),2,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Mishra's Command",1),3,permanent(filter(battlefield(everyone),type(planeswalker)))).
mode_target(("Mishra's Command",1),4,permanent(filter(battlefield(everyone),type(creature)))).
target(("Mishra's Command",1),1,2,2,player(everyone)).
target(("Mishra's Command",1),1,2,2,permanent(filter(battlefield(everyone),type(creature)))).
target(("Mishra's Command",1),1,2,2,permanent(filter(battlefield(everyone),type(planeswalker)))).
target_limit(("Mishra's Command",1),1,modal).
instruction(("Mishra's Command",1),1,game,might(cards)).
instruction(("Mishra's Command",1),1,slot(1),might(damage)).
instruction(("Mishra's Command",1),1,game,might(life)).
instruction(("Mishra's Command",1),1,slot(1),might(brief(size))).
instruction(("Mishra's Command",1),1,slot(1),might(brief(traits))).
x_symbols("Mishra's Command",1).

card("Mishra's Domination").
legal("Mishra's Domination").
mana_value("Mishra's Domination",2).
cost_symbol("Mishra's Domination",1,r).
identity("Mishra's Domination",r).
printed("Mishra's Domination",type(enchantment)).
printed("Mishra's Domination",subtype(enchantment,"Aura")).
printed("Mishra's Domination",color(r)).
printed("Mishra's Domination",keyword("enchant")).
printed("Mishra's Domination",ability(("Mishra's Domination",1))).
ability(("Mishra's Domination",1),static).
enchants(("Mishra's Domination",1)).
target(("Mishra's Domination",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Mishra's Domination",ability(("Mishra's Domination",2))).
ability(("Mishra's Domination",2),static).
unmodelled(("Mishra's Domination",2),size,filter(attached,anything)).

card("Mishra's Factory").
legal("Mishra's Factory").
printed("Mishra's Factory",type(land)).
printed("Mishra's Factory",ability(("Mishra's Factory",1))).
ability(("Mishra's Factory",1),activated).
tap_cost(("Mishra's Factory",1)).
adds(("Mishra's Factory",1),mana(c,1)).
instruction(("Mishra's Factory",1),1,game,might(mana)).
printed("Mishra's Factory",ability(("Mishra's Factory",2))).
ability(("Mishra's Factory",2),activated).
lasting(("Mishra's Factory",2)).
on_source(("Mishra's Factory",2)).
continuous(("Mishra's Factory",2),1,filter(target,anything),always).
change(("Mishra's Factory",2),1,add(subtype(creature,"Assembly-Worker"))).
change(("Mishra's Factory",2),1,add(type(artifact))).
change(("Mishra's Factory",2),1,add(type(creature))).
change(("Mishra's Factory",2),1,set_size(2,2)).
instruction(("Mishra's Factory",2),1,self,begin(turn)).
instruction(("Mishra's Factory",2),1,self,otherwise(brief(traits))).
instruction(("Mishra's Factory",2),1,self,otherwise(brief(size))).
instruction(("Mishra's Factory",2),1,self,otherwise(presence)).
instruction(("Mishra's Factory",2),1,self,otherwise(counters)).
printed("Mishra's Factory",ability(("Mishra's Factory",3))).
ability(("Mishra's Factory",3),activated).
tap_cost(("Mishra's Factory",3)).
targeted(("Mishra's Factory",3)).
lasting(("Mishra's Factory",3)).
continuous(("Mishra's Factory",3),1,filter(target,anything),always).
change(("Mishra's Factory",3),1,boost(1,1)).
target(("Mishra's Factory",3),1,1,1,permanent(filter(battlefield(everyone),both(subtype(creature,"Assembly-Worker"),type(creature))))).
instruction(("Mishra's Factory",3),1,slot(1),boost(1,1)).

card("Mishra's Foundry").
legal("Mishra's Foundry").
printed("Mishra's Foundry",type(land)).
printed("Mishra's Foundry",ability(("Mishra's Foundry",1))).
ability(("Mishra's Foundry",1),activated).
tap_cost(("Mishra's Foundry",1)).
adds(("Mishra's Foundry",1),mana(c,1)).
instruction(("Mishra's Foundry",1),1,game,might(mana)).
printed("Mishra's Foundry",ability(("Mishra's Foundry",2))).
ability(("Mishra's Foundry",2),activated).
lasting(("Mishra's Foundry",2)).
on_source(("Mishra's Foundry",2)).
continuous(("Mishra's Foundry",2),1,filter(target,anything),always).
change(("Mishra's Foundry",2),1,add(subtype(creature,"Assembly-Worker"))).
change(("Mishra's Foundry",2),1,add(type(artifact))).
change(("Mishra's Foundry",2),1,add(type(creature))).
change(("Mishra's Foundry",2),1,set_size(2,2)).
instruction(("Mishra's Foundry",2),1,self,begin(turn)).
instruction(("Mishra's Foundry",2),1,self,otherwise(brief(traits))).
instruction(("Mishra's Foundry",2),1,self,otherwise(brief(size))).
instruction(("Mishra's Foundry",2),1,self,otherwise(presence)).
instruction(("Mishra's Foundry",2),1,self,otherwise(counters)).
printed("Mishra's Foundry",ability(("Mishra's Foundry",3))).
ability(("Mishra's Foundry",3),activated).
tap_cost(("Mishra's Foundry",3)).
targeted(("Mishra's Foundry",3)).
lasting(("Mishra's Foundry",3)).
continuous(("Mishra's Foundry",3),1,filter(target,anything),always).
change(("Mishra's Foundry",3),1,boost(2,2)).
target(("Mishra's Foundry",3),1,1,1,permanent(filter(only(battlefield(everyone),attacking),subtype(creature,"Assembly-Worker")))).
instruction(("Mishra's Foundry",3),1,slot(1),boost(2,2)).

card("Mishra's Groundbreaker").
legal("Mishra's Groundbreaker").
mana_value("Mishra's Groundbreaker",4).
printed("Mishra's Groundbreaker",type(artifact)).
printed("Mishra's Groundbreaker",ability(("Mishra's Groundbreaker",1))).
ability(("Mishra's Groundbreaker",1),activated).
tap_cost(("Mishra's Groundbreaker",1)).
targeted(("Mishra's Groundbreaker",1)).
lasting(("Mishra's Groundbreaker",1)).
continuous(("Mishra's Groundbreaker",1),1,filter(target,anything),always).
change(("Mishra's Groundbreaker",1),1,add(type(artifact))).
change(("Mishra's Groundbreaker",1),1,add(type(creature))).
change(("Mishra's Groundbreaker",1),1,set_size(3,3)).
cost(("Mishra's Groundbreaker",1),give(sacrifice,1,filter(self,anything))).
target(("Mishra's Groundbreaker",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Mishra's Groundbreaker",1),1,slot(1),begin(game)).
instruction(("Mishra's Groundbreaker",1),1,slot(1),otherwise(traits)).
instruction(("Mishra's Groundbreaker",1),1,slot(1),otherwise(size)).
instruction(("Mishra's Groundbreaker",1),1,slot(1),otherwise(presence)).
instruction(("Mishra's Groundbreaker",1),1,slot(1),otherwise(counters)).

card("Mishra's Helix").
legal("Mishra's Helix").
mana_value("Mishra's Helix",5).
printed("Mishra's Helix",type(artifact)).
printed("Mishra's Helix",ability(("Mishra's Helix",1))).
ability(("Mishra's Helix",1),activated).
tap_cost(("Mishra's Helix",1)).
targeted(("Mishra's Helix",1)).
cost(("Mishra's Helix",1),x).
target(("Mishra's Helix",1),1,x,x,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Mishra's Helix",1),1,slot(1),tap).

card("Mishra's Juggernaut").
legal("Mishra's Juggernaut").
printed_size("Mishra's Juggernaut",5,3).
mana_value("Mishra's Juggernaut",5).
identity("Mishra's Juggernaut",r).
printed("Mishra's Juggernaut",type(artifact)).
printed("Mishra's Juggernaut",type(creature)).
printed("Mishra's Juggernaut",subtype(creature,"Juggernaut")).
printed("Mishra's Juggernaut",keyword("trample")).
printed("Mishra's Juggernaut",keyword("unearth")).
printed("Mishra's Juggernaut",ability(("Mishra's Juggernaut",1))).
ability(("Mishra's Juggernaut",1),static).

card("Mishra's Onslaught").
legal("Mishra's Onslaught").
mana_value("Mishra's Onslaught",4).
cost_symbol("Mishra's Onslaught",1,r).
identity("Mishra's Onslaught",r).
printed("Mishra's Onslaught",type(instant)).
printed("Mishra's Onslaught",color(r)).
printed("Mishra's Onslaught",ability(("Mishra's Onslaught",1))).
ability(("Mishra's Onslaught",1),spell).
lasting(("Mishra's Onslaught",1)).
continuous(("Mishra's Onslaught",1),1,filter(battlefield(you),type(creature)),always).
change(("Mishra's Onslaught",1),1,boost(2,0)).
instruction(("Mishra's Onslaught",1),1,game,might(newcomers)).
instruction(("Mishra's Onslaught",1),1,all,might(brief(size))).

card("Mishra's Research Desk").
legal("Mishra's Research Desk").
mana_value("Mishra's Research Desk",1).
identity("Mishra's Research Desk",r).
printed("Mishra's Research Desk",type(artifact)).
printed("Mishra's Research Desk",keyword("unearth")).
printed("Mishra's Research Desk",ability(("Mishra's Research Desk",1))).
ability(("Mishra's Research Desk",1),activated).
tap_cost(("Mishra's Research Desk",1)).
cost(("Mishra's Research Desk",1),give(sacrifice,1,filter(self,anything))).
instruction(("Mishra's Research Desk",1),1,game,might(cards)).

card("Mishra's Self-Replicator").
legal("Mishra's Self-Replicator").
printed_size("Mishra's Self-Replicator",2,2).
mana_value("Mishra's Self-Replicator",5).
printed("Mishra's Self-Replicator",type(artifact)).
printed("Mishra's Self-Replicator",type(creature)).
printed("Mishra's Self-Replicator",subtype(creature,"Assembly-Worker")).
printed("Mishra's Self-Replicator",ability(("Mishra's Self-Replicator",1))).
ability(("Mishra's Self-Replicator",1),triggered).
triggers(("Mishra's Self-Replicator",1),cast(you,filter(self,either(type(artifact),either(supertype(legendary),subtype(enchantment,"Saga")))))).
instruction(("Mishra's Self-Replicator",1),1,future,might(anything)).

card("Mishra's Toy Workshop").
printed("Mishra's Toy Workshop",type(land)).
printed("Mishra's Toy Workshop",ability(("Mishra's Toy Workshop",1))).
ability(("Mishra's Toy Workshop",1),activated).
tap_cost(("Mishra's Toy Workshop",1)).
unmodelled(("Mishra's Toy Workshop",1),mana,filter(self,anything)).
instruction(("Mishra's Toy Workshop",1),1,future,might(anything)).

card("Mishra's War Machine").
legal("Mishra's War Machine").
printed_size("Mishra's War Machine",5,5).
mana_value("Mishra's War Machine",7).
printed("Mishra's War Machine",type(artifact)).
printed("Mishra's War Machine",type(creature)).
printed("Mishra's War Machine",subtype(creature,"Juggernaut")).
printed("Mishra's War Machine",keyword("banding")).
printed("Mishra's War Machine",ability(("Mishra's War Machine",1))).
ability(("Mishra's War Machine",1),triggered).
may_trigger(("Mishra's War Machine",1),turn_begins(you)).
instruction(("Mishra's War Machine",1),1,game,might(life)).
instruction(("Mishra's War Machine",1),1,game,might(cards)).
instruction(("Mishra's War Machine",1),1,self,might(tapped)).

card("Mishra's Warform").
token_card("Mishra's Warform").
printed_size("Mishra's Warform",4,4).
printed("Mishra's Warform",type(artifact)).
printed("Mishra's Warform",type(creature)).
printed("Mishra's Warform",subtype(creature,"Construct")).

card("Mishra's Workshop").
legal("Mishra's Workshop").
printed("Mishra's Workshop",type(land)).
printed("Mishra's Workshop",ability(("Mishra's Workshop",1))).
ability(("Mishra's Workshop",1),activated).
tap_cost(("Mishra's Workshop",1)).
adds(("Mishra's Workshop",1),mana(c,3)).
spending(("Mishra's Workshop",1),only_to(cast(type(artifact)))).
instruction(("Mishra's Workshop",1),1,game,might(mana)).

card("Misinformation").
legal("Misinformation").
mana_value("Misinformation",1).
cost_symbol("Misinformation",1,b).
identity("Misinformation",b).
printed("Misinformation",type(instant)).
printed("Misinformation",color(b)).
printed("Misinformation",ability(("Misinformation",1))).
ability(("Misinformation",1),spell).
targeted(("Misinformation",1)).
target(("Misinformation",1),1,0,3,roughly(card(unknown))).
instruction(("Misinformation",1),1,slot(1),might(presence)).
instruction(("Misinformation",1),1,game,might(cards)).

card("Misleading Motes").
legal("Misleading Motes").
mana_value("Misleading Motes",4).
cost_symbol("Misleading Motes",1,u).
identity("Misleading Motes",u).
printed("Misleading Motes",type(instant)).
printed("Misleading Motes",color(u)).
printed("Misleading Motes",ability(("Misleading Motes",1))).
ability(("Misleading Motes",1),spell).
targeted(("Misleading Motes",1)).
target(("Misleading Motes",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Misleading Motes",1),1,slot(1),might(presence)).
instruction(("Misleading Motes",1),1,game,might(cards)).

card("Misleading Signpost").
legal("Misleading Signpost").
mana_value("Misleading Signpost",3).
cost_symbol("Misleading Signpost",1,u).
identity("Misleading Signpost",u).
printed("Misleading Signpost",type(artifact)).
printed("Misleading Signpost",color(u)).
printed("Misleading Signpost",keyword("flash")).
printed("Misleading Signpost",ability(("Misleading Signpost",1))).
ability(("Misleading Signpost",1),triggered).
targeted(("Misleading Signpost",1)).
may_trigger(("Misleading Signpost",1),enters(filter(self,anything))).
target(("Misleading Signpost",1),1,1,1,permanent(filter(only(battlefield(everyone),attacking),type(creature)))).
instruction(("Misleading Signpost",1),1,future,might(anything)).
printed("Misleading Signpost",ability(("Misleading Signpost",2))).
ability(("Misleading Signpost",2),activated).
tap_cost(("Misleading Signpost",2)).
adds(("Misleading Signpost",2),mana(u,1)).
instruction(("Misleading Signpost",2),1,game,might(mana)).

card("Miss Demeanor").
printed_size("Miss Demeanor",3,1).
mana_value("Miss Demeanor",4).
cost_symbol("Miss Demeanor",1,w).
identity("Miss Demeanor",w).
printed("Miss Demeanor",type(creature)).
printed("Miss Demeanor",subtype(creature,"Lady")).
printed("Miss Demeanor",subtype(creature,"of")).
printed("Miss Demeanor",subtype(creature,"Proper")).
printed("Miss Demeanor",subtype(creature,"Etiquette")).
printed("Miss Demeanor",color(w)).
printed("Miss Demeanor",keyword("flying")).
printed("Miss Demeanor",keyword("first strike")).
printed("Miss Demeanor",ability(("Miss Demeanor",1))).
ability(("Miss Demeanor",1),triggered).
may_trigger(("Miss Demeanor",1),turn_begins(everyone)).
instruction(("Miss Demeanor",1),1,future,might(anything)).

card("Misshapen Fiend").
legal("Misshapen Fiend").
printed_size("Misshapen Fiend",1,1).
mana_value("Misshapen Fiend",2).
cost_symbol("Misshapen Fiend",1,b).
identity("Misshapen Fiend",b).
printed("Misshapen Fiend",type(creature)).
printed("Misshapen Fiend",subtype(creature,"Horror")).
printed("Misshapen Fiend",subtype(creature,"Mercenary")).
printed("Misshapen Fiend",color(b)).
printed("Misshapen Fiend",keyword("flying")).

card("Mission Briefing").
legal("Mission Briefing").
mana_value("Mission Briefing",2).
cost_symbol("Mission Briefing",1,u).
cost_symbol("Mission Briefing",2,u).
identity("Mission Briefing",u).
printed("Mission Briefing",type(instant)).
printed("Mission Briefing",color(u)).
printed("Mission Briefing",ability(("Mission Briefing",1))).
ability(("Mission Briefing",1),spell).
instruction(("Mission Briefing",1),1,future,might(anything)).

card("Misstep").
legal("Misstep").
mana_value("Misstep",2).
cost_symbol("Misstep",1,u).
identity("Misstep",u).
printed("Misstep",type(sorcery)).
printed("Misstep",color(u)).
printed("Misstep",ability(("Misstep",1))).
ability(("Misstep",1),spell).
targeted(("Misstep",1)).
target(("Misstep",1),1,1,1,unknown).
instruction(("Misstep",1),1,all,might(tapped)).
instruction(("Misstep",1),1,all,might(untapping)).

card("Missy").
legal("Missy").
printed_size("Missy",4,5).
mana_value("Missy",6).
cost_symbol("Missy",1,u).
cost_symbol("Missy",2,b).
cost_symbol("Missy",3,r).
identity("Missy",u).
identity("Missy",b).
identity("Missy",r).
printed("Missy",supertype(legendary)).
printed("Missy",type(creature)).
printed("Missy",subtype(creature,"Time Lord")).
printed("Missy",subtype(creature,"Rogue")).
printed("Missy",color(u)).
printed("Missy",color(b)).
printed("Missy",color(r)).
printed("Missy",ability(("Missy",1))).
ability(("Missy",1),triggered).
lasting(("Missy",1)).
continuous(("Missy",1),1,filter(target,anything),always).
change(("Missy",1),1,clear(subtypes(creature))).
change(("Missy",1),1,add(subtype(creature,"Cyberman"))).
change(("Missy",1),1,add(type(artifact))).
change(("Missy",1),1,add(type(creature))).
change(("Missy",1),1,set_size(2,2)).
triggers(("Missy",1),dies(filter(except(battlefield(everyone),self),both(non(type(artifact)),type(creature))))).
instruction(("Missy",1),1,future,might(anything)).
printed("Missy",ability(("Missy",2))).
ability(("Missy",2),triggered).
may_trigger(("Missy",2),turn_ends(you)).
instruction(("Missy",2),1,future,might(anything)).

card("Mist-Cloaked Herald").
legal("Mist-Cloaked Herald").
printed_size("Mist-Cloaked Herald",1,1).
mana_value("Mist-Cloaked Herald",1).
cost_symbol("Mist-Cloaked Herald",1,u).
identity("Mist-Cloaked Herald",u).
printed("Mist-Cloaked Herald",type(creature)).
printed("Mist-Cloaked Herald",subtype(creature,"Merfolk")).
printed("Mist-Cloaked Herald",subtype(creature,"Warrior")).
printed("Mist-Cloaked Herald",color(u)).
printed("Mist-Cloaked Herald",ability(("Mist-Cloaked Herald",1))).
ability(("Mist-Cloaked Herald",1),static).

card("Mist Dancer").
legal("Mist Dancer").
printed_size("Mist Dancer",3,3).
mana_value("Mist Dancer",5).
cost_symbol("Mist Dancer",1,u).
identity("Mist Dancer",u).
printed("Mist Dancer",type(creature)).
printed("Mist Dancer",subtype(creature,"Merfolk")).
printed("Mist Dancer",subtype(creature,"Wizard")).
printed("Mist Dancer",color(u)).
printed("Mist Dancer",keyword("flying")).
printed("Mist Dancer",keyword("encore")).
printed("Mist Dancer",ability(("Mist Dancer",1))).
ability(("Mist Dancer",1),static).
continuous(("Mist Dancer",1),1,filter(except(battlefield(you),self),subtype(creature,"Merfolk")),always).
change(("Mist Dancer",1),1,boost(1,0)).
change(("Mist Dancer",1),1,add(keyword("flying"))).

card("Mist Dragon").
legal("Mist Dragon").
printed_size("Mist Dragon",4,4).
mana_value("Mist Dragon",6).
cost_symbol("Mist Dragon",1,u).
cost_symbol("Mist Dragon",2,u).
identity("Mist Dragon",u).
printed("Mist Dragon",type(creature)).
printed("Mist Dragon",subtype(creature,"Dragon")).
printed("Mist Dragon",color(u)).
printed("Mist Dragon",ability(("Mist Dragon",1))).
ability(("Mist Dragon",1),activated).
lasting(("Mist Dragon",1)).
on_source(("Mist Dragon",1)).
continuous(("Mist Dragon",1),1,filter(target,anything),always).
change(("Mist Dragon",1),1,add(keyword("flying"))).
instruction(("Mist Dragon",1),1,self,might(traits)).
printed("Mist Dragon",ability(("Mist Dragon",2))).
ability(("Mist Dragon",2),activated).
lasting(("Mist Dragon",2)).
on_source(("Mist Dragon",2)).
continuous(("Mist Dragon",2),1,filter(target,anything),always).
change(("Mist Dragon",2),1,remove(keyword("flying"))).
instruction(("Mist Dragon",2),1,self,begin(game)).
instruction(("Mist Dragon",2),1,self,otherwise(traits)).
printed("Mist Dragon",ability(("Mist Dragon",3))).
ability(("Mist Dragon",3),activated).
instruction(("Mist Dragon",3),1,self,might(presence)).
instruction(("Mist Dragon",3),1,game,might(cards)).

card("Mist Intruder").
legal("Mist Intruder").
printed_size("Mist Intruder",1,2).
mana_value("Mist Intruder",2).
cost_symbol("Mist Intruder",1,u).
identity("Mist Intruder",u).
printed("Mist Intruder",type(creature)).
printed("Mist Intruder",subtype(creature,"Eldrazi")).
printed("Mist Intruder",subtype(creature,"Drone")).
printed("Mist Intruder",keyword("devoid")).
printed("Mist Intruder",keyword("flying")).
printed("Mist Intruder",keyword("ingest")).

card("Mist Leopard").
legal("Mist Leopard").
printed_size("Mist Leopard",3,2).
mana_value("Mist Leopard",4).
cost_symbol("Mist Leopard",1,g).
identity("Mist Leopard",g).
printed("Mist Leopard",type(creature)).
printed("Mist Leopard",subtype(creature,"Cat")).
printed("Mist Leopard",color(g)).
printed("Mist Leopard",keyword("shroud")).

card("Mist of Stagnation").
legal("Mist of Stagnation").
mana_value("Mist of Stagnation",5).
cost_symbol("Mist of Stagnation",1,u).
cost_symbol("Mist of Stagnation",2,u).
identity("Mist of Stagnation",u).
printed("Mist of Stagnation",type(enchantment)).
printed("Mist of Stagnation",color(u)).
printed("Mist of Stagnation",ability(("Mist of Stagnation",1))).
ability(("Mist of Stagnation",1),static).
governs(("Mist of Stagnation",1),stays_tapped,filter(battlefield(everyone),anything),always).
printed("Mist of Stagnation",ability(("Mist of Stagnation",2))).
ability(("Mist of Stagnation",2),triggered).
may_trigger(("Mist of Stagnation",2),turn_begins(everyone)).
instruction(("Mist of Stagnation",2),1,all,might(tapped)).

card("Mist Raven").
legal("Mist Raven").
printed_size("Mist Raven",2,2).
mana_value("Mist Raven",4).
cost_symbol("Mist Raven",1,u).
cost_symbol("Mist Raven",2,u).
identity("Mist Raven",u).
printed("Mist Raven",type(creature)).
printed("Mist Raven",subtype(creature,"Bird")).
printed("Mist Raven",color(u)).
printed("Mist Raven",keyword("flying")).
printed("Mist Raven",ability(("Mist Raven",1))).
ability(("Mist Raven",1),triggered).
targeted(("Mist Raven",1)).
triggers(("Mist Raven",1),enters(filter(self,anything))).
target(("Mist Raven",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Mist Raven",1),1,slot(1),move(bounce)).

card("Mist-Syndicate Naga").
legal("Mist-Syndicate Naga").
printed_size("Mist-Syndicate Naga",3,1).
mana_value("Mist-Syndicate Naga",3).
cost_symbol("Mist-Syndicate Naga",1,u).
identity("Mist-Syndicate Naga",u).
printed("Mist-Syndicate Naga",type(creature)).
printed("Mist-Syndicate Naga",subtype(creature,"Snake")).
printed("Mist-Syndicate Naga",subtype(creature,"Ninja")).
printed("Mist-Syndicate Naga",color(u)).
printed("Mist-Syndicate Naga",keyword("ninjutsu")).
printed("Mist-Syndicate Naga",ability(("Mist-Syndicate Naga",1))).
ability(("Mist-Syndicate Naga",1),triggered).

card("Mistakes Were Made").
mana_value("Mistakes Were Made",2).
cost_symbol("Mistakes Were Made",1,g).
identity("Mistakes Were Made",g).
printed("Mistakes Were Made",type(instant)).
printed("Mistakes Were Made",color(g)).
printed("Mistakes Were Made",ability(("Mistakes Were Made",1))).
ability(("Mistakes Were Made",1),spell).
targeted(("Mistakes Were Made",1)).
target(("Mistakes Were Made",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Mistakes Were Made",1),1,slot(1),move(destroy)).
instruction(("Mistakes Were Made",1),2,game,might(newcomers)).

card("Mistbind Clique").
legal("Mistbind Clique").
printed_size("Mistbind Clique",4,4).
mana_value("Mistbind Clique",4).
cost_symbol("Mistbind Clique",1,u).
identity("Mistbind Clique",u).
printed("Mistbind Clique",type(creature)).
printed("Mistbind Clique",subtype(creature,"Faerie")).
printed("Mistbind Clique",subtype(creature,"Wizard")).
printed("Mistbind Clique",color(u)).
printed("Mistbind Clique",keyword("flash")).
printed("Mistbind Clique",keyword("flying")).
printed("Mistbind Clique",keyword("champion")).
printed("Mistbind Clique",ability(("Mistbind Clique",1))).
ability(("Mistbind Clique",1),triggered).
targeted(("Mistbind Clique",1)).
may_trigger(("Mistbind Clique",1),state(unknown)).
target(("Mistbind Clique",1),1,1,1,unknown).
instruction(("Mistbind Clique",1),1,all,might(tapped)).
returns_exiled("Mistbind Clique").
triggers(keyword("champion"),enters(filter(self,anything))).
instruction(keyword("champion"),1,all,might(presence)).
instruction(keyword("champion"),1,game,might(cards)).

card("Mistblade Shinobi").
legal("Mistblade Shinobi").
printed_size("Mistblade Shinobi",1,1).
mana_value("Mistblade Shinobi",3).
cost_symbol("Mistblade Shinobi",1,u).
identity("Mistblade Shinobi",u).
printed("Mistblade Shinobi",type(creature)).
printed("Mistblade Shinobi",subtype(creature,"Human")).
printed("Mistblade Shinobi",subtype(creature,"Ninja")).
printed("Mistblade Shinobi",color(u)).
printed("Mistblade Shinobi",keyword("ninjutsu")).
printed("Mistblade Shinobi",ability(("Mistblade Shinobi",1))).
ability(("Mistblade Shinobi",1),triggered).
targeted(("Mistblade Shinobi",1)).

card("Mistbreath Elder").
legal("Mistbreath Elder").
printed_size("Mistbreath Elder",2,2).
mana_value("Mistbreath Elder",1).
cost_symbol("Mistbreath Elder",1,g).
identity("Mistbreath Elder",g).
printed("Mistbreath Elder",type(creature)).
printed("Mistbreath Elder",subtype(creature,"Frog")).
printed("Mistbreath Elder",subtype(creature,"Warrior")).
printed("Mistbreath Elder",color(g)).
printed("Mistbreath Elder",ability(("Mistbreath Elder",1))).
ability(("Mistbreath Elder",1),triggered).
may_trigger(("Mistbreath Elder",1),turn_begins(you)).
instruction(("Mistbreath Elder",1),1,each(filter(battlefield(you),type(creature))),might(presence)).
instruction(("Mistbreath Elder",1),1,game,might(cards)).
instruction(("Mistbreath Elder",1),1,self,might(counters)).
instruction(("Mistbreath Elder",1),1,self,might(presence)).

card("Mistcaller").
legal("Mistcaller").
printed_size("Mistcaller",1,1).
mana_value("Mistcaller",1).
cost_symbol("Mistcaller",1,u).
identity("Mistcaller",u).
printed("Mistcaller",type(creature)).
printed("Mistcaller",subtype(creature,"Merfolk")).
printed("Mistcaller",subtype(creature,"Wizard")).
printed("Mistcaller",color(u)).
printed("Mistcaller",ability(("Mistcaller",1))).
ability(("Mistcaller",1),activated).
cost(("Mistcaller",1),give(sacrifice,1,filter(self,anything))).
instruction(("Mistcaller",1),1,future,might(presence)).
instruction(("Mistcaller",1),1,game,might(cards)).

card("Mistcutter Hydra").
legal("Mistcutter Hydra").
printed_size("Mistcutter Hydra",0,0).
mana_value("Mistcutter Hydra",1).
cost_symbol("Mistcutter Hydra",1,g).
identity("Mistcutter Hydra",g).
printed("Mistcutter Hydra",type(creature)).
printed("Mistcutter Hydra",subtype(creature,"Hydra")).
printed("Mistcutter Hydra",color(g)).
printed("Mistcutter Hydra",keyword("haste")).
printed("Mistcutter Hydra",keyword("protection from blue")).
printed("Mistcutter Hydra",ability(("Mistcutter Hydra",1))).
ability(("Mistcutter Hydra",1),static).
governs(("Mistcutter Hydra",1),unread(countering),filter(self,anything),always).
printed("Mistcutter Hydra",ability(("Mistcutter Hydra",2))).
ability(("Mistcutter Hydra",2),static).
on_entering(("Mistcutter Hydra",2)).
instruction(("Mistcutter Hydra",2),1,self,put("+1/+1",x)).
x_symbols("Mistcutter Hydra",1).
frail("Mistcutter Hydra").
shield(keyword("protection from blue"),protection,filter(self,color(u))).

card("Mister Cheddar, Cheese Sliver").
printed_size("Mister Cheddar, Cheese Sliver",5,5).
mana_value("Mister Cheddar, Cheese Sliver",5).
cost_symbol("Mister Cheddar, Cheese Sliver",1,b).
identity("Mister Cheddar, Cheese Sliver",b).
printed("Mister Cheddar, Cheese Sliver",supertype(legendary)).
printed("Mister Cheddar, Cheese Sliver",type(creature)).
printed("Mister Cheddar, Cheese Sliver",subtype(creature,"Rat")).
printed("Mister Cheddar, Cheese Sliver",subtype(creature,"Sliver")).
printed("Mister Cheddar, Cheese Sliver",color(b)).
printed("Mister Cheddar, Cheese Sliver",ability(("Mister Cheddar, Cheese Sliver",1))).
ability(("Mister Cheddar, Cheese Sliver",1),static).
continuous(("Mister Cheddar, Cheese Sliver",1),1,filter(battlefield(you),either(subtype(creature,"Rat"),subtype(creature,"Sliver"))),always).
change(("Mister Cheddar, Cheese Sliver",1),1,add(subtype(creature,"Rat"))).
change(("Mister Cheddar, Cheese Sliver",1),1,add(subtype(creature,"Sliver"))).
unmodelled(("Mister Cheddar, Cheese Sliver",1),abilities,filter(battlefield(you),either(subtype(creature,"Rat"),subtype(creature,"Sliver")))).
unmodelled(("Mister Cheddar, Cheese Sliver",1),size,filter(battlefield(you),either(subtype(creature,"Rat"),subtype(creature,"Sliver")))).
printed("Mister Cheddar, Cheese Sliver",ability(("Mister Cheddar, Cheese Sliver",2))).
ability(("Mister Cheddar, Cheese Sliver",2),static).
unmodelled(("Mister Cheddar, Cheese Sliver",2),nonmana_abilities,filter(elsewhere(everyone),subtype(creature,"Sliver"))).

card("Mister Fantastic").
printed_size("Mister Fantastic",2,4).
mana_value("Mister Fantastic",3).
cost_symbol("Mister Fantastic",1,u).
identity("Mister Fantastic",w).
identity("Mister Fantastic",u).
identity("Mister Fantastic",r).
identity("Mister Fantastic",g).
printed("Mister Fantastic",supertype(legendary)).
printed("Mister Fantastic",type(creature)).
printed("Mister Fantastic",subtype(creature,"Human")).
printed("Mister Fantastic",subtype(creature,"Scientist")).
printed("Mister Fantastic",subtype(creature,"Hero")).
printed("Mister Fantastic",color(u)).
printed("Mister Fantastic",keyword("vigilance")).
printed("Mister Fantastic",keyword("reach")).
printed("Mister Fantastic",ability(("Mister Fantastic",1))).
ability(("Mister Fantastic",1),triggered).
may_trigger(("Mister Fantastic",1),turn_ends(you)).
triggers_if(("Mister Fantastic",1),unknown).
instruction(("Mister Fantastic",1),1,game,draw).
printed("Mister Fantastic",ability(("Mister Fantastic",2))).
ability(("Mister Fantastic",2),activated).
tap_cost(("Mister Fantastic",2)).
targeted(("Mister Fantastic",2)).
target(("Mister Fantastic",2),1,1,1,unknown).
instruction(("Mister Fantastic",2),1,future,might(anything)).

card("Mister Fantastic, Reed Richards").
printed_size("Mister Fantastic, Reed Richards",2,4).
mana_value("Mister Fantastic, Reed Richards",4).
cost_symbol("Mister Fantastic, Reed Richards",1,u).
identity("Mister Fantastic, Reed Richards",u).
printed("Mister Fantastic, Reed Richards",supertype(legendary)).
printed("Mister Fantastic, Reed Richards",type(creature)).
printed("Mister Fantastic, Reed Richards",subtype(creature,"Human")).
printed("Mister Fantastic, Reed Richards",subtype(creature,"Scientist")).
printed("Mister Fantastic, Reed Richards",subtype(creature,"Hero")).
printed("Mister Fantastic, Reed Richards",color(u)).
printed("Mister Fantastic, Reed Richards",keyword("reach")).
printed("Mister Fantastic, Reed Richards",ability(("Mister Fantastic, Reed Richards",1))).
ability(("Mister Fantastic, Reed Richards",1),triggered).
may_trigger(("Mister Fantastic, Reed Richards",1),enters(filter(only(battlefield(you),token),anything))).
instruction(("Mister Fantastic, Reed Richards",1),1,game,might(cards)).

card("Mister Gutsy").
legal("Mister Gutsy").
printed_size("Mister Gutsy",1,1).
mana_value("Mister Gutsy",2).
printed("Mister Gutsy",type(artifact)).
printed("Mister Gutsy",type(creature)).
printed("Mister Gutsy",subtype(creature,"Robot")).
printed("Mister Gutsy",subtype(creature,"Soldier")).
printed("Mister Gutsy",ability(("Mister Gutsy",1))).
ability(("Mister Gutsy",1),triggered).
triggers(("Mister Gutsy",1),cast(you,filter(self,either(subtype(enchantment,"Aura"),subtype(artifact,"Equipment"))))).
instruction(("Mister Gutsy",1),1,self,put("+1/+1",1)).
printed("Mister Gutsy",ability(("Mister Gutsy",2))).
ability(("Mister Gutsy",2),triggered).
triggers(("Mister Gutsy",2),dies(filter(self,anything))).
instruction(("Mister Gutsy",2),1,game,might(newcomers)).

card("Mister Hyde, Monster Within").
printed_size("Mister Hyde, Monster Within",2,2).
mana_value("Mister Hyde, Monster Within",3).
cost_symbol("Mister Hyde, Monster Within",1,g).
identity("Mister Hyde, Monster Within",g).
printed("Mister Hyde, Monster Within",supertype(legendary)).
printed("Mister Hyde, Monster Within",type(creature)).
printed("Mister Hyde, Monster Within",subtype(creature,"Human")).
printed("Mister Hyde, Monster Within",subtype(creature,"Villain")).
printed("Mister Hyde, Monster Within",color(g)).
printed("Mister Hyde, Monster Within",ability(("Mister Hyde, Monster Within",1))).
ability(("Mister Hyde, Monster Within",1),triggered).
may_trigger(("Mister Hyde, Monster Within",1),turn_begins(you)).
instruction(("Mister Hyde, Monster Within",1),1,self,might(counters)).
instruction(("Mister Hyde, Monster Within",1),1,all,might(counters)).
instruction(("Mister Hyde, Monster Within",1),1,all,might(presence)).
instruction(("Mister Hyde, Monster Within",1),1,game,might(cards)).

card("Mister Immortal").
printed_size("Mister Immortal",2,1).
mana_value("Mister Immortal",2).
cost_symbol("Mister Immortal",1,g).
identity("Mister Immortal",g).
printed("Mister Immortal",supertype(legendary)).
printed("Mister Immortal",type(creature)).
printed("Mister Immortal",subtype(creature,"Mutant")).
printed("Mister Immortal",subtype(creature,"Hero")).
printed("Mister Immortal",color(g)).
printed("Mister Immortal",ability(("Mister Immortal",1))).
ability(("Mister Immortal",1),activated).
restriction(("Mister Immortal",1),elsewhere).

card("Mister Negative").
legal("Mister Negative").
printed_size("Mister Negative",5,5).
mana_value("Mister Negative",7).
cost_symbol("Mister Negative",1,w).
cost_symbol("Mister Negative",2,b).
identity("Mister Negative",w).
identity("Mister Negative",b).
printed("Mister Negative",supertype(legendary)).
printed("Mister Negative",type(creature)).
printed("Mister Negative",subtype(creature,"Human")).
printed("Mister Negative",subtype(creature,"Villain")).
printed("Mister Negative",color(w)).
printed("Mister Negative",color(b)).
printed("Mister Negative",keyword("vigilance")).
printed("Mister Negative",keyword("lifelink")).
printed("Mister Negative",ability(("Mister Negative",1))).
ability(("Mister Negative",1),triggered).
targeted(("Mister Negative",1)).
triggers(("Mister Negative",1),enters(filter(self,anything))).
target(("Mister Negative",1),1,1,1,player(opponents)).
instruction(("Mister Negative",1),1,future,might(anything)).

card("Mistfire Adept").
legal("Mistfire Adept").
printed_size("Mistfire Adept",3,3).
mana_value("Mistfire Adept",4).
cost_symbol("Mistfire Adept",1,u).
identity("Mistfire Adept",u).
printed("Mistfire Adept",type(creature)).
printed("Mistfire Adept",subtype(creature,"Human")).
printed("Mistfire Adept",subtype(creature,"Monk")).
printed("Mistfire Adept",color(u)).
printed("Mistfire Adept",keyword("prowess")).
printed("Mistfire Adept",ability(("Mistfire Adept",1))).
ability(("Mistfire Adept",1),triggered).
targeted(("Mistfire Adept",1)).
lasting(("Mistfire Adept",1)).
continuous(("Mistfire Adept",1),1,filter(target,anything),always).
change(("Mistfire Adept",1),1,add(keyword("flying"))).
triggers(("Mistfire Adept",1),cast(you,filter(self,non(type(creature))))).
target(("Mistfire Adept",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Mistfire Adept",1),1,slot(1),grant("flying")).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Mistfire Weaver").
legal("Mistfire Weaver").
printed_size("Mistfire Weaver",3,1).
mana_value("Mistfire Weaver",4).
cost_symbol("Mistfire Weaver",1,u).
identity("Mistfire Weaver",u).
printed("Mistfire Weaver",type(creature)).
printed("Mistfire Weaver",subtype(creature,"Djinn")).
printed("Mistfire Weaver",subtype(creature,"Wizard")).
printed("Mistfire Weaver",color(u)).
printed("Mistfire Weaver",keyword("flying")).
printed("Mistfire Weaver",keyword("morph")).
printed("Mistfire Weaver",ability(("Mistfire Weaver",1))).
ability(("Mistfire Weaver",1),triggered).
targeted(("Mistfire Weaver",1)).
lasting(("Mistfire Weaver",1)).
continuous(("Mistfire Weaver",1),1,filter(target,anything),always).
change(("Mistfire Weaver",1),1,add(keyword("hexproof"))).

card("Mistfolk").
legal("Mistfolk").
printed_size("Mistfolk",1,2).
mana_value("Mistfolk",2).
cost_symbol("Mistfolk",1,u).
cost_symbol("Mistfolk",2,u).
identity("Mistfolk",u).
printed("Mistfolk",type(creature)).
printed("Mistfolk",subtype(creature,"Illusion")).
printed("Mistfolk",color(u)).
printed("Mistfolk",ability(("Mistfolk",1))).
ability(("Mistfolk",1),activated).
targeted(("Mistfolk",1)).
target(("Mistfolk",1),1,1,1,roughly(spell(everyone,filter(self,anything)))).
instruction(("Mistfolk",1),1,slot(1),cancel).

card("Mistford River Turtle").
legal("Mistford River Turtle").
printed_size("Mistford River Turtle",1,5).
mana_value("Mistford River Turtle",4).
cost_symbol("Mistford River Turtle",1,u).
identity("Mistford River Turtle",u).
printed("Mistford River Turtle",type(creature)).
printed("Mistford River Turtle",subtype(creature,"Turtle")).
printed("Mistford River Turtle",color(u)).
printed("Mistford River Turtle",ability(("Mistford River Turtle",1))).
ability(("Mistford River Turtle",1),triggered).
targeted(("Mistford River Turtle",1)).

card("Mistform Dreamer").
legal("Mistform Dreamer").
printed_size("Mistform Dreamer",2,1).
mana_value("Mistform Dreamer",3).
cost_symbol("Mistform Dreamer",1,u).
identity("Mistform Dreamer",u).
printed("Mistform Dreamer",type(creature)).
printed("Mistform Dreamer",subtype(creature,"Illusion")).
printed("Mistform Dreamer",color(u)).
printed("Mistform Dreamer",keyword("flying")).
printed("Mistform Dreamer",ability(("Mistform Dreamer",1))).
ability(("Mistform Dreamer",1),activated).
lasting(("Mistform Dreamer",1)).
on_source(("Mistform Dreamer",1)).
choice("Mistform Dreamer",type,creature_types).
continuous(("Mistform Dreamer",1),1,filter(target,anything),always).
change(("Mistform Dreamer",1),1,clear(subtypes(creature))).
change(("Mistform Dreamer",1),1,add_chosen(type,subtypes(creature))).
instruction(("Mistform Dreamer",1),1,self,begin(turn)).
instruction(("Mistform Dreamer",1),1,all,otherwise(brief(traits))).
instruction(("Mistform Dreamer",1),1,all,otherwise(brief(size))).
instruction(("Mistform Dreamer",1),1,all,otherwise(presence)).
instruction(("Mistform Dreamer",1),1,all,otherwise(counters)).

card("Mistform Mask").
legal("Mistform Mask").
mana_value("Mistform Mask",2).
cost_symbol("Mistform Mask",1,u).
identity("Mistform Mask",u).
printed("Mistform Mask",type(enchantment)).
printed("Mistform Mask",subtype(enchantment,"Aura")).
printed("Mistform Mask",color(u)).
printed("Mistform Mask",keyword("enchant")).
printed("Mistform Mask",ability(("Mistform Mask",1))).
ability(("Mistform Mask",1),static).
enchants(("Mistform Mask",1)).
target(("Mistform Mask",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Mistform Mask",ability(("Mistform Mask",2))).
ability(("Mistform Mask",2),activated).
lasting(("Mistform Mask",2)).
choice("Mistform Mask",type,creature_types).
continuous(("Mistform Mask",2),1,filter(target,anything),always).
change(("Mistform Mask",2),1,clear(subtypes(creature))).
change(("Mistform Mask",2),1,add_chosen(type,subtypes(creature))).
instruction(("Mistform Mask",2),1,all,might(brief(traits))).
instruction(("Mistform Mask",2),1,all,might(brief(size))).
instruction(("Mistform Mask",2),1,all,might(presence)).
instruction(("Mistform Mask",2),1,all,might(counters)).

card("Mistform Mutant").
legal("Mistform Mutant").
printed_size("Mistform Mutant",3,4).
mana_value("Mistform Mutant",6).
cost_symbol("Mistform Mutant",1,u).
cost_symbol("Mistform Mutant",2,u).
identity("Mistform Mutant",u).
printed("Mistform Mutant",type(creature)).
printed("Mistform Mutant",subtype(creature,"Illusion")).
printed("Mistform Mutant",subtype(creature,"Mutant")).
printed("Mistform Mutant",color(u)).
printed("Mistform Mutant",ability(("Mistform Mutant",1))).
ability(("Mistform Mutant",1),activated).
targeted(("Mistform Mutant",1)).
lasting(("Mistform Mutant",1)).
choice("Mistform Mutant",type,creature_types).
continuous(("Mistform Mutant",1),1,filter(target,anything),always).
change(("Mistform Mutant",1),1,clear(subtypes(creature))).
change(("Mistform Mutant",1),1,add_chosen(type,subtypes(creature))).
target(("Mistform Mutant",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Mistform Mutant",1),1,slot(1),might(brief(traits))).
instruction(("Mistform Mutant",1),1,all,might(brief(traits))).
instruction(("Mistform Mutant",1),1,slot(1),might(brief(size))).
instruction(("Mistform Mutant",1),1,all,might(brief(size))).
instruction(("Mistform Mutant",1),1,slot(1),might(presence)).
instruction(("Mistform Mutant",1),1,all,might(presence)).
instruction(("Mistform Mutant",1),1,slot(1),might(counters)).
instruction(("Mistform Mutant",1),1,all,might(counters)).

card("Mistform Seaswift").
legal("Mistform Seaswift").
printed_size("Mistform Seaswift",3,1).
mana_value("Mistform Seaswift",4).
cost_symbol("Mistform Seaswift",1,u).
identity("Mistform Seaswift",u).
printed("Mistform Seaswift",type(creature)).
printed("Mistform Seaswift",subtype(creature,"Illusion")).
printed("Mistform Seaswift",color(u)).
printed("Mistform Seaswift",keyword("flying")).
printed("Mistform Seaswift",keyword("morph")).
printed("Mistform Seaswift",ability(("Mistform Seaswift",1))).
ability(("Mistform Seaswift",1),activated).
lasting(("Mistform Seaswift",1)).
on_source(("Mistform Seaswift",1)).
choice("Mistform Seaswift",type,creature_types).
continuous(("Mistform Seaswift",1),1,filter(target,anything),always).
change(("Mistform Seaswift",1),1,clear(subtypes(creature))).
change(("Mistform Seaswift",1),1,add_chosen(type,subtypes(creature))).
instruction(("Mistform Seaswift",1),1,self,begin(turn)).
instruction(("Mistform Seaswift",1),1,all,otherwise(brief(traits))).
instruction(("Mistform Seaswift",1),1,all,otherwise(brief(size))).
instruction(("Mistform Seaswift",1),1,all,otherwise(presence)).
instruction(("Mistform Seaswift",1),1,all,otherwise(counters)).

card("Mistform Shrieker").
legal("Mistform Shrieker").
printed_size("Mistform Shrieker",3,3).
mana_value("Mistform Shrieker",5).
cost_symbol("Mistform Shrieker",1,u).
cost_symbol("Mistform Shrieker",2,u).
identity("Mistform Shrieker",u).
printed("Mistform Shrieker",type(creature)).
printed("Mistform Shrieker",subtype(creature,"Illusion")).
printed("Mistform Shrieker",color(u)).
printed("Mistform Shrieker",keyword("flying")).
printed("Mistform Shrieker",keyword("morph")).
printed("Mistform Shrieker",ability(("Mistform Shrieker",1))).
ability(("Mistform Shrieker",1),activated).
lasting(("Mistform Shrieker",1)).
on_source(("Mistform Shrieker",1)).
choice("Mistform Shrieker",type,creature_types).
continuous(("Mistform Shrieker",1),1,filter(target,anything),always).
change(("Mistform Shrieker",1),1,clear(subtypes(creature))).
change(("Mistform Shrieker",1),1,add_chosen(type,subtypes(creature))).
instruction(("Mistform Shrieker",1),1,self,begin(turn)).
instruction(("Mistform Shrieker",1),1,all,otherwise(brief(traits))).
instruction(("Mistform Shrieker",1),1,all,otherwise(brief(size))).
instruction(("Mistform Shrieker",1),1,all,otherwise(presence)).
instruction(("Mistform Shrieker",1),1,all,otherwise(counters)).

card("Mistform Skyreaver").
legal("Mistform Skyreaver").
printed_size("Mistform Skyreaver",6,6).
mana_value("Mistform Skyreaver",7).
cost_symbol("Mistform Skyreaver",1,u).
cost_symbol("Mistform Skyreaver",2,u).
identity("Mistform Skyreaver",u).
printed("Mistform Skyreaver",type(creature)).
printed("Mistform Skyreaver",subtype(creature,"Illusion")).
printed("Mistform Skyreaver",color(u)).
printed("Mistform Skyreaver",keyword("flying")).
printed("Mistform Skyreaver",ability(("Mistform Skyreaver",1))).
ability(("Mistform Skyreaver",1),activated).
lasting(("Mistform Skyreaver",1)).
on_source(("Mistform Skyreaver",1)).
choice("Mistform Skyreaver",type,creature_types).
continuous(("Mistform Skyreaver",1),1,filter(target,anything),always).
change(("Mistform Skyreaver",1),1,clear(subtypes(creature))).
change(("Mistform Skyreaver",1),1,add_chosen(type,subtypes(creature))).
instruction(("Mistform Skyreaver",1),1,self,begin(turn)).
instruction(("Mistform Skyreaver",1),1,all,otherwise(brief(traits))).
instruction(("Mistform Skyreaver",1),1,all,otherwise(brief(size))).
instruction(("Mistform Skyreaver",1),1,all,otherwise(presence)).
instruction(("Mistform Skyreaver",1),1,all,otherwise(counters)).

card("Mistform Sliver").
legal("Mistform Sliver").
printed_size("Mistform Sliver",1,1).
mana_value("Mistform Sliver",2).
cost_symbol("Mistform Sliver",1,u).
identity("Mistform Sliver",u).
printed("Mistform Sliver",type(creature)).
printed("Mistform Sliver",subtype(creature,"Illusion")).
printed("Mistform Sliver",subtype(creature,"Sliver")).
printed("Mistform Sliver",color(u)).
printed("Mistform Sliver",ability(("Mistform Sliver",1))).
ability(("Mistform Sliver",1),static).
ability(("Mistform Sliver",2),activated).
lasting(("Mistform Sliver",2)).
on_source(("Mistform Sliver",2)).
choice("Mistform Sliver",type,creature_types).
continuous(("Mistform Sliver",2),1,filter(target,anything),always).
change(("Mistform Sliver",2),1,add_chosen(type,subtypes(creature))).
instruction(("Mistform Sliver",2),1,self,begin(turn)).
instruction(("Mistform Sliver",2),1,all,otherwise(brief(traits))).
instruction(("Mistform Sliver",2),1,all,otherwise(brief(size))).
instruction(("Mistform Sliver",2),1,all,otherwise(presence)).
instruction(("Mistform Sliver",2),1,all,otherwise(counters)).
continuous(("Mistform Sliver",1),1,filter(battlefield(everyone),subtype(creature,"Sliver")),always).
change(("Mistform Sliver",1),1,add(ability(("Mistform Sliver",2)))).

card("Mistform Stalker").
legal("Mistform Stalker").
printed_size("Mistform Stalker",1,1).
mana_value("Mistform Stalker",2).
cost_symbol("Mistform Stalker",1,u).
identity("Mistform Stalker",u).
printed("Mistform Stalker",type(creature)).
printed("Mistform Stalker",subtype(creature,"Illusion")).
printed("Mistform Stalker",color(u)).
printed("Mistform Stalker",ability(("Mistform Stalker",1))).
ability(("Mistform Stalker",1),activated).
lasting(("Mistform Stalker",1)).
on_source(("Mistform Stalker",1)).
choice("Mistform Stalker",type,creature_types).
continuous(("Mistform Stalker",1),1,filter(target,anything),always).
change(("Mistform Stalker",1),1,clear(subtypes(creature))).
change(("Mistform Stalker",1),1,add_chosen(type,subtypes(creature))).
instruction(("Mistform Stalker",1),1,self,begin(turn)).
instruction(("Mistform Stalker",1),1,all,otherwise(brief(traits))).
instruction(("Mistform Stalker",1),1,all,otherwise(brief(size))).
instruction(("Mistform Stalker",1),1,all,otherwise(presence)).
instruction(("Mistform Stalker",1),1,all,otherwise(counters)).
printed("Mistform Stalker",ability(("Mistform Stalker",2))).
ability(("Mistform Stalker",2),activated).
lasting(("Mistform Stalker",2)).
on_source(("Mistform Stalker",2)).
continuous(("Mistform Stalker",2),1,filter(target,anything),always).
change(("Mistform Stalker",2),1,boost(2,2)).
change(("Mistform Stalker",2),1,add(keyword("flying"))).
instruction(("Mistform Stalker",2),1,self,boost(2,2)).
instruction(("Mistform Stalker",2),1,self,grant("flying")).

card("Mistform Ultimus").
legal("Mistform Ultimus").
printed_size("Mistform Ultimus",3,3).
mana_value("Mistform Ultimus",4).
cost_symbol("Mistform Ultimus",1,u).
identity("Mistform Ultimus",u).
printed("Mistform Ultimus",supertype(legendary)).
printed("Mistform Ultimus",type(creature)).
printed("Mistform Ultimus",subtype(creature,"Illusion")).
printed("Mistform Ultimus",color(u)).
printed("Mistform Ultimus",ability(("Mistform Ultimus",1))).
ability(("Mistform Ultimus",1),static).
printed("Mistform Ultimus",every(creature)).

card("Mistform Wakecaster").
legal("Mistform Wakecaster").
printed_size("Mistform Wakecaster",2,3).
mana_value("Mistform Wakecaster",5).
cost_symbol("Mistform Wakecaster",1,u).
identity("Mistform Wakecaster",u).
printed("Mistform Wakecaster",type(creature)).
printed("Mistform Wakecaster",subtype(creature,"Illusion")).
printed("Mistform Wakecaster",color(u)).
printed("Mistform Wakecaster",keyword("flying")).
printed("Mistform Wakecaster",ability(("Mistform Wakecaster",1))).
ability(("Mistform Wakecaster",1),activated).
lasting(("Mistform Wakecaster",1)).
on_source(("Mistform Wakecaster",1)).
choice("Mistform Wakecaster",type,creature_types).
continuous(("Mistform Wakecaster",1),1,filter(target,anything),always).
change(("Mistform Wakecaster",1),1,clear(subtypes(creature))).
change(("Mistform Wakecaster",1),1,add_chosen(type,subtypes(creature))).
instruction(("Mistform Wakecaster",1),1,self,begin(turn)).
instruction(("Mistform Wakecaster",1),1,all,otherwise(brief(traits))).
instruction(("Mistform Wakecaster",1),1,all,otherwise(brief(size))).
instruction(("Mistform Wakecaster",1),1,all,otherwise(presence)).
instruction(("Mistform Wakecaster",1),1,all,otherwise(counters)).
printed("Mistform Wakecaster",ability(("Mistform Wakecaster",2))).
ability(("Mistform Wakecaster",2),activated).
tap_cost(("Mistform Wakecaster",2)).
lasting(("Mistform Wakecaster",2)).
continuous(("Mistform Wakecaster",2),1,filter(battlefield(you),type(creature)),always).
change(("Mistform Wakecaster",2),1,clear(subtypes(creature))).
change(("Mistform Wakecaster",2),1,add_chosen(type,subtypes(creature))).
instruction(("Mistform Wakecaster",2),1,all,might(brief(traits))).
instruction(("Mistform Wakecaster",2),1,all,might(brief(size))).
instruction(("Mistform Wakecaster",2),1,all,might(presence)).
instruction(("Mistform Wakecaster",2),1,all,might(counters)).

card("Mistform Wall").
legal("Mistform Wall").
printed_size("Mistform Wall",1,4).
mana_value("Mistform Wall",3).
cost_symbol("Mistform Wall",1,u).
identity("Mistform Wall",u).
printed("Mistform Wall",type(creature)).
printed("Mistform Wall",subtype(creature,"Illusion")).
printed("Mistform Wall",subtype(creature,"Wall")).
printed("Mistform Wall",color(u)).
printed("Mistform Wall",ability(("Mistform Wall",1))).
ability(("Mistform Wall",1),static).
continuous(("Mistform Wall",1),1,filter(self,anything),exists(filter(self,subtype(creature,"Wall")))).
change(("Mistform Wall",1),1,add(keyword("defender"))).
printed("Mistform Wall",ability(("Mistform Wall",2))).
ability(("Mistform Wall",2),activated).
lasting(("Mistform Wall",2)).
on_source(("Mistform Wall",2)).
choice("Mistform Wall",type,creature_types).
continuous(("Mistform Wall",2),1,filter(target,anything),always).
change(("Mistform Wall",2),1,clear(subtypes(creature))).
change(("Mistform Wall",2),1,add_chosen(type,subtypes(creature))).
instruction(("Mistform Wall",2),1,self,begin(turn)).
instruction(("Mistform Wall",2),1,all,otherwise(brief(traits))).
instruction(("Mistform Wall",2),1,all,otherwise(brief(size))).
instruction(("Mistform Wall",2),1,all,otherwise(presence)).
instruction(("Mistform Wall",2),1,all,otherwise(counters)).

card("Mistform Warchief").
legal("Mistform Warchief").
printed_size("Mistform Warchief",1,3).
mana_value("Mistform Warchief",3).
cost_symbol("Mistform Warchief",1,u).
identity("Mistform Warchief",u).
printed("Mistform Warchief",type(creature)).
printed("Mistform Warchief",subtype(creature,"Illusion")).
printed("Mistform Warchief",color(u)).
printed("Mistform Warchief",ability(("Mistform Warchief",1))).
ability(("Mistform Warchief",1),static).
printed("Mistform Warchief",ability(("Mistform Warchief",2))).
ability(("Mistform Warchief",2),activated).
tap_cost(("Mistform Warchief",2)).
lasting(("Mistform Warchief",2)).
on_source(("Mistform Warchief",2)).
choice("Mistform Warchief",type,creature_types).
continuous(("Mistform Warchief",2),1,filter(target,anything),always).
change(("Mistform Warchief",2),1,clear(subtypes(creature))).
change(("Mistform Warchief",2),1,add_chosen(type,subtypes(creature))).
instruction(("Mistform Warchief",2),1,self,begin(turn)).
instruction(("Mistform Warchief",2),1,all,otherwise(brief(traits))).
instruction(("Mistform Warchief",2),1,all,otherwise(brief(size))).
instruction(("Mistform Warchief",2),1,all,otherwise(presence)).
instruction(("Mistform Warchief",2),1,all,otherwise(counters)).

card("Mistgate Pathway").
legal("Mistgate Pathway").
identity("Mistgate Pathway",w).
identity("Mistgate Pathway",u).
printed("Mistgate Pathway",type(land)).
printed("Mistgate Pathway",ability(("Mistgate Pathway",1))).
ability(("Mistgate Pathway",1),activated).
tap_cost(("Mistgate Pathway",1)).
adds(("Mistgate Pathway",1),mana(u,1)).
instruction(("Mistgate Pathway",1),1,game,might(mana)).
face_of("Mistgate Pathway","Hengegate Pathway // Mistgate Pathway",2).

card("Misthios's Fury").
legal("Misthios's Fury").
mana_value("Misthios's Fury",2).
cost_symbol("Misthios's Fury",1,r).
identity("Misthios's Fury",r).
printed("Misthios's Fury",type(instant)).
printed("Misthios's Fury",color(r)).
printed("Misthios's Fury",ability(("Misthios's Fury",1))).
ability(("Misthios's Fury",1),spell).
targeted(("Misthios's Fury",1)).
target(("Misthios's Fury",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Misthios's Fury",1),1,slot(1),damage(3)).
instruction(("Misthios's Fury",1),2,self,might(damage)).
instruction(("Misthios's Fury",1),2,slot(1),might(damage)).
instruction(("Misthios's Fury",1),2,game,might(life)).
guard(("Misthios's Fury",1),2,only_if(exists(filter(battlefield(you),subtype(artifact,"Equipment"))))).

card("Misthollow Griffin").
legal("Misthollow Griffin").
printed_size("Misthollow Griffin",3,3).
mana_value("Misthollow Griffin",4).
cost_symbol("Misthollow Griffin",1,u).
cost_symbol("Misthollow Griffin",2,u).
identity("Misthollow Griffin",u).
printed("Misthollow Griffin",type(creature)).
printed("Misthollow Griffin",subtype(creature,"Griffin")).
printed("Misthollow Griffin",color(u)).
printed("Misthollow Griffin",keyword("flying")).
printed("Misthollow Griffin",ability(("Misthollow Griffin",1))).
ability(("Misthollow Griffin",1),static).

card("Misthoof Kirin").
legal("Misthoof Kirin").
printed_size("Misthoof Kirin",2,1).
mana_value("Misthoof Kirin",3).
cost_symbol("Misthoof Kirin",1,w).
identity("Misthoof Kirin",w).
printed("Misthoof Kirin",type(creature)).
printed("Misthoof Kirin",subtype(creature,"Kirin")).
printed("Misthoof Kirin",color(w)).
printed("Misthoof Kirin",keyword("flying")).
printed("Misthoof Kirin",keyword("vigilance")).
printed("Misthoof Kirin",keyword("megamorph")).

card("Mistmeadow Council").
printed_size("Mistmeadow Council",4,3).
mana_value("Mistmeadow Council",5).
cost_symbol("Mistmeadow Council",1,g).
identity("Mistmeadow Council",g).
printed("Mistmeadow Council",type(creature)).
printed("Mistmeadow Council",subtype(creature,"Kithkin")).
printed("Mistmeadow Council",subtype(creature,"Advisor")).
printed("Mistmeadow Council",color(g)).
printed("Mistmeadow Council",ability(("Mistmeadow Council",1))).
ability(("Mistmeadow Council",1),static).
printed("Mistmeadow Council",ability(("Mistmeadow Council",2))).
ability(("Mistmeadow Council",2),triggered).
triggers(("Mistmeadow Council",2),enters(filter(self,anything))).
instruction(("Mistmeadow Council",2),1,game,draw).

card("Mistmeadow Skulk").
legal("Mistmeadow Skulk").
printed_size("Mistmeadow Skulk",1,1).
mana_value("Mistmeadow Skulk",2).
cost_symbol("Mistmeadow Skulk",1,w).
identity("Mistmeadow Skulk",w).
printed("Mistmeadow Skulk",type(creature)).
printed("Mistmeadow Skulk",subtype(creature,"Kithkin")).
printed("Mistmeadow Skulk",subtype(creature,"Rogue")).
printed("Mistmeadow Skulk",color(w)).
printed("Mistmeadow Skulk",keyword("lifelink")).
printed("Mistmeadow Skulk",keyword("protection from mana value 3 or greater")).
shield(keyword("protection from mana value 3 or greater"),protection,unknown).

card("Mistmeadow Vanisher").
legal("Mistmeadow Vanisher").
printed_size("Mistmeadow Vanisher",3,2).
mana_value("Mistmeadow Vanisher",3).
cost_symbol("Mistmeadow Vanisher",1,w).
cost_symbol("Mistmeadow Vanisher",1,u).
identity("Mistmeadow Vanisher",w).
identity("Mistmeadow Vanisher",u).
printed("Mistmeadow Vanisher",type(creature)).
printed("Mistmeadow Vanisher",subtype(creature,"Kithkin")).
printed("Mistmeadow Vanisher",subtype(creature,"Wizard")).
printed("Mistmeadow Vanisher",color(w)).
printed("Mistmeadow Vanisher",color(u)).
printed("Mistmeadow Vanisher",ability(("Mistmeadow Vanisher",1))).
ability(("Mistmeadow Vanisher",1),triggered).
targeted(("Mistmeadow Vanisher",1)).
triggers(("Mistmeadow Vanisher",1),taps(filter(self,anything))).
target(("Mistmeadow Vanisher",1),1,0,1,permanent(filter(except(battlefield(everyone),token),non(type(land))))).
instruction(("Mistmeadow Vanisher",1),1,slot(1),move(exile)).
instruction(("Mistmeadow Vanisher",1),2,future,might(anything)).
other_trigger(("Mistmeadow Vanisher",1),filter(self,anything),always,becomes_tapped).
trigger_effect(("Mistmeadow Vanisher",1),1,other).

card("Mistmeadow Witch").
legal("Mistmeadow Witch").
printed_size("Mistmeadow Witch",1,1).
mana_value("Mistmeadow Witch",2).
cost_symbol("Mistmeadow Witch",1,w).
cost_symbol("Mistmeadow Witch",1,u).
identity("Mistmeadow Witch",w).
identity("Mistmeadow Witch",u).
printed("Mistmeadow Witch",type(creature)).
printed("Mistmeadow Witch",subtype(creature,"Kithkin")).
printed("Mistmeadow Witch",subtype(creature,"Wizard")).
printed("Mistmeadow Witch",color(w)).
printed("Mistmeadow Witch",color(u)).
printed("Mistmeadow Witch",ability(("Mistmeadow Witch",1))).
ability(("Mistmeadow Witch",1),activated).
targeted(("Mistmeadow Witch",1)).
target(("Mistmeadow Witch",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Mistmeadow Witch",1),1,slot(1),move(exile)).
instruction(("Mistmeadow Witch",1),2,future,might(anything)).

card("Mistmoon Griffin").
legal("Mistmoon Griffin").
printed_size("Mistmoon Griffin",2,2).
mana_value("Mistmoon Griffin",4).
cost_symbol("Mistmoon Griffin",1,w).
identity("Mistmoon Griffin",w).
printed("Mistmoon Griffin",type(creature)).
printed("Mistmoon Griffin",subtype(creature,"Griffin")).
printed("Mistmoon Griffin",color(w)).
printed("Mistmoon Griffin",keyword("flying")).
printed("Mistmoon Griffin",ability(("Mistmoon Griffin",1))).
ability(("Mistmoon Griffin",1),triggered).
triggers(("Mistmoon Griffin",1),dies(filter(self,anything))).
instruction(("Mistmoon Griffin",1),1,future,might(anything)).

card("Mistral Charger").
legal("Mistral Charger").
printed_size("Mistral Charger",2,1).
mana_value("Mistral Charger",2).
cost_symbol("Mistral Charger",1,w).
identity("Mistral Charger",w).
printed("Mistral Charger",type(creature)).
printed("Mistral Charger",subtype(creature,"Pegasus")).
printed("Mistral Charger",color(w)).
printed("Mistral Charger",keyword("flying")).

card("Mistral Singer").
legal("Mistral Singer").
printed_size("Mistral Singer",2,2).
mana_value("Mistral Singer",3).
cost_symbol("Mistral Singer",1,u).
identity("Mistral Singer",u).
printed("Mistral Singer",type(creature)).
printed("Mistral Singer",subtype(creature,"Siren")).
printed("Mistral Singer",color(u)).
printed("Mistral Singer",keyword("flying")).
printed("Mistral Singer",keyword("prowess")).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Mistrise Village").
legal("Mistrise Village").
identity("Mistrise Village",u).
printed("Mistrise Village",type(land)).
printed("Mistrise Village",ability(("Mistrise Village",1))).
ability(("Mistrise Village",1),static).
on_entering(("Mistrise Village",1)).
instruction(("Mistrise Village",1),1,self,tap).
guard(("Mistrise Village",1),1,only_if(non(either(exists(filter(except(battlefield(you),self),subtype(land,"Mountain"))),exists(filter(except(battlefield(you),self),subtype(land,"Forest"))))))).
printed("Mistrise Village",ability(("Mistrise Village",2))).
ability(("Mistrise Village",2),activated).
tap_cost(("Mistrise Village",2)).
adds(("Mistrise Village",2),mana(u,1)).
instruction(("Mistrise Village",2),1,game,might(mana)).
printed("Mistrise Village",ability(("Mistrise Village",3))).
ability(("Mistrise Village",3),activated).
tap_cost(("Mistrise Village",3)).
instruction(("Mistrise Village",3),1,all,might(stack)).

card("Mists of Littjara").
legal("Mists of Littjara").
mana_value("Mists of Littjara",2).
cost_symbol("Mists of Littjara",1,u).
identity("Mists of Littjara",u).
printed("Mists of Littjara",type(enchantment)).
printed("Mists of Littjara",subtype(enchantment,"Aura")).
printed("Mists of Littjara",color(u)).
printed("Mists of Littjara",keyword("flash")).
printed("Mists of Littjara",keyword("enchant")).
printed("Mists of Littjara",ability(("Mists of Littjara",1))).
ability(("Mists of Littjara",1),static).
enchants(("Mists of Littjara",1)).
target(("Mists of Littjara",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),subtype(artifact,"Vehicle"))))).
printed("Mists of Littjara",ability(("Mists of Littjara",2))).
ability(("Mists of Littjara",2),static).
continuous(("Mists of Littjara",2),1,filter(attached,anything),always).
change(("Mists of Littjara",2),1,boost(-3,0)).
governs(("Mists of Littjara",2),unread(shrinking),filter(attached,anything),always).

card("Mists of Lórien").
legal("Mists of Lórien").
mana_value("Mists of Lórien",3).
cost_symbol("Mists of Lórien",1,u).
identity("Mists of Lórien",u).
printed("Mists of Lórien",type(sorcery)).
printed("Mists of Lórien",color(u)).
printed("Mists of Lórien",keyword("replicate")).
printed("Mists of Lórien",ability(("Mists of Lórien",1))).
ability(("Mists of Lórien",1),spell).
targeted(("Mists of Lórien",1)).
target(("Mists of Lórien",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Mists of Lórien",1),1,all,might(presence)).
instruction(("Mists of Lórien",1),1,game,might(cards)).

card("Mistvault Bridge").
legal("Mistvault Bridge").
identity("Mistvault Bridge",u).
identity("Mistvault Bridge",b).
printed("Mistvault Bridge",type(artifact)).
printed("Mistvault Bridge",type(land)).
printed("Mistvault Bridge",keyword("indestructible")).
printed("Mistvault Bridge",ability(("Mistvault Bridge",1))).
ability(("Mistvault Bridge",1),static).
on_entering(("Mistvault Bridge",1)).
instruction(("Mistvault Bridge",1),1,self,tap).
printed("Mistvault Bridge",ability(("Mistvault Bridge",2))).
ability(("Mistvault Bridge",2),activated).
tap_cost(("Mistvault Bridge",2)).
adds(("Mistvault Bridge",2),mana(or(u,b),1)).
instruction(("Mistvault Bridge",2),1,game,might(mana)).

card("Mistveil Plains").
legal("Mistveil Plains").
identity("Mistveil Plains",w).
printed("Mistveil Plains",type(land)).
printed("Mistveil Plains",subtype(land,"Plains")).
printed("Mistveil Plains",ability(("Mistveil Plains",1))).
ability(("Mistveil Plains",1),static).
on_entering(("Mistveil Plains",1)).
instruction(("Mistveil Plains",1),1,self,tap).
printed("Mistveil Plains",ability(("Mistveil Plains",2))).
ability(("Mistveil Plains",2),activated).
tap_cost(("Mistveil Plains",2)).
targeted(("Mistveil Plains",2)).
restriction(("Mistveil Plains",2),only_if(at_least(count(filter(battlefield(you),color(w))),2))).
target(("Mistveil Plains",2),1,1,1,card(filter(graveyard(you),anything))).
instruction(("Mistveil Plains",2),1,slot(1),might(presence)).
instruction(("Mistveil Plains",2),1,game,might(cards)).

card("Mistvein Borderpost").
legal("Mistvein Borderpost").
mana_value("Mistvein Borderpost",3).
cost_symbol("Mistvein Borderpost",1,u).
cost_symbol("Mistvein Borderpost",2,b).
identity("Mistvein Borderpost",u).
identity("Mistvein Borderpost",b).
printed("Mistvein Borderpost",type(artifact)).
printed("Mistvein Borderpost",color(u)).
printed("Mistvein Borderpost",color(b)).
printed("Mistvein Borderpost",ability(("Mistvein Borderpost",1))).
ability(("Mistvein Borderpost",1),static).
printed("Mistvein Borderpost",ability(("Mistvein Borderpost",2))).
ability(("Mistvein Borderpost",2),static).
on_entering(("Mistvein Borderpost",2)).
instruction(("Mistvein Borderpost",2),1,self,tap).
printed("Mistvein Borderpost",ability(("Mistvein Borderpost",3))).
ability(("Mistvein Borderpost",3),activated).
tap_cost(("Mistvein Borderpost",3)).
adds(("Mistvein Borderpost",3),mana(or(u,b),1)).
instruction(("Mistvein Borderpost",3),1,game,might(mana)).

card("Mistwalker").
legal("Mistwalker").
printed_size("Mistwalker",1,4).
mana_value("Mistwalker",3).
cost_symbol("Mistwalker",1,u).
identity("Mistwalker",u).
printed("Mistwalker",type(creature)).
printed("Mistwalker",subtype(creature,"Shapeshifter")).
printed("Mistwalker",color(u)).
printed("Mistwalker",keyword("changeling")).
printed("Mistwalker",every(creature)).
printed("Mistwalker",keyword("flying")).
printed("Mistwalker",ability(("Mistwalker",1))).
ability(("Mistwalker",1),activated).
lasting(("Mistwalker",1)).
on_source(("Mistwalker",1)).
continuous(("Mistwalker",1),1,filter(target,anything),always).
change(("Mistwalker",1),1,boost(1,-1)).
instruction(("Mistwalker",1),1,self,boost(1,-1)).

card("Mistway Spy").
legal("Mistway Spy").
printed_size("Mistway Spy",1,1).
mana_value("Mistway Spy",1).
cost_symbol("Mistway Spy",1,u).
identity("Mistway Spy",u).
printed("Mistway Spy",type(creature)).
printed("Mistway Spy",subtype(creature,"Merfolk")).
printed("Mistway Spy",subtype(creature,"Detective")).
printed("Mistway Spy",color(u)).
printed("Mistway Spy",keyword("flying")).
printed("Mistway Spy",keyword("disguise")).
printed("Mistway Spy",ability(("Mistway Spy",1))).
ability(("Mistway Spy",1),triggered).

card("Misty Knight, Hero for Hire").
printed_size("Misty Knight, Hero for Hire",3,1).
mana_value("Misty Knight, Hero for Hire",2).
cost_symbol("Misty Knight, Hero for Hire",1,r).
identity("Misty Knight, Hero for Hire",r).
printed("Misty Knight, Hero for Hire",supertype(legendary)).
printed("Misty Knight, Hero for Hire",type(creature)).
printed("Misty Knight, Hero for Hire",subtype(creature,"Human")).
printed("Misty Knight, Hero for Hire",subtype(creature,"Detective")).
printed("Misty Knight, Hero for Hire",subtype(creature,"Hero")).
printed("Misty Knight, Hero for Hire",color(r)).
printed("Misty Knight, Hero for Hire",ability(("Misty Knight, Hero for Hire",1))).
ability(("Misty Knight, Hero for Hire",1),activated).
tap_cost(("Misty Knight, Hero for Hire",1)).
cost(("Misty Knight, Hero for Hire",1),give(discard,1,filter(hand(you),anything))).
instruction(("Misty Knight, Hero for Hire",1),1,game,might(cards)).

card("Misty Palms Oasis").
identity("Misty Palms Oasis",w).
identity("Misty Palms Oasis",b).
printed("Misty Palms Oasis",type(land)).
printed("Misty Palms Oasis",ability(("Misty Palms Oasis",1))).
ability(("Misty Palms Oasis",1),static).
on_entering(("Misty Palms Oasis",1)).
instruction(("Misty Palms Oasis",1),1,self,tap).
printed("Misty Palms Oasis",ability(("Misty Palms Oasis",2))).
ability(("Misty Palms Oasis",2),activated).
tap_cost(("Misty Palms Oasis",2)).
adds(("Misty Palms Oasis",2),mana(or(w,b),1)).
instruction(("Misty Palms Oasis",2),1,game,might(mana)).
printed("Misty Palms Oasis",ability(("Misty Palms Oasis",3))).
ability(("Misty Palms Oasis",3),activated).
tap_cost(("Misty Palms Oasis",3)).
cost(("Misty Palms Oasis",3),give(sacrifice,1,filter(self,anything))).
instruction(("Misty Palms Oasis",3),1,game,draw).

card("Misty Rainforest").
legal("Misty Rainforest").
printed("Misty Rainforest",type(land)).
printed("Misty Rainforest",ability(("Misty Rainforest",1))).
ability(("Misty Rainforest",1),activated).
tap_cost(("Misty Rainforest",1)).
cost(("Misty Rainforest",1),pay("life",1)).
cost(("Misty Rainforest",1),give(sacrifice,1,filter(self,anything))).
instruction(("Misty Rainforest",1),1,game,might(newcomers)).
instruction(("Misty Rainforest",1),1,game,might(cards)).
instruction(("Misty Rainforest",1),1,game,might(life)).

card("Misty Salon").
legal("Misty Salon").
mana_value("Misty Salon",4).
cost_symbol("Misty Salon",1,u).
identity("Misty Salon",u).
identity("Misty Salon",r).
printed("Misty Salon",type(enchantment)).
printed("Misty Salon",subtype(enchantment,"Room")).
printed("Misty Salon",color(u)).
printed("Misty Salon",ability(("Misty Salon",1))).
ability(("Misty Salon",1),triggered).
triggers(("Misty Salon",1),enters(filter(self,anything))).
instruction(("Misty Salon",1),1,future,might(anything)).
face_of("Misty Salon","Smoky Lounge // Misty Salon",2).

card("Misunderstood Trapeze Elf").
printed("Misunderstood Trapeze Elf",keyword("hexproof")).
printed("Misunderstood Trapeze Elf",ability(("Misunderstood Trapeze Elf",1))).
ability(("Misunderstood Trapeze Elf",1),triggered).
lasting(("Misunderstood Trapeze Elf",1)).
on_source(("Misunderstood Trapeze Elf",1)).
unmodelled(("Misunderstood Trapeze Elf",1),size,filter(target,anything)).
triggers(("Misunderstood Trapeze Elf",1),cast(you,filter(self,anything))).
instruction(("Misunderstood Trapeze Elf",1),1,self,might(brief(size))).
printed("Misunderstood Trapeze Elf",ability(("Misunderstood Trapeze Elf",2))).
ability(("Misunderstood Trapeze Elf",2),static).
unmodelled(("Misunderstood Trapeze Elf",2),size,filter(battlefield(everyone),anything)).
printed("Misunderstood Trapeze Elf",ability(("Misunderstood Trapeze Elf",3))).
ability(("Misunderstood Trapeze Elf",3),static).
unmodelled(("Misunderstood Trapeze Elf",3),size,filter(battlefield(everyone),anything)).

card("Mite Overseer").
legal("Mite Overseer").
printed_size("Mite Overseer",4,2).
mana_value("Mite Overseer",4).
cost_symbol("Mite Overseer",1,w).
identity("Mite Overseer",w).
printed("Mite Overseer",type(creature)).
printed("Mite Overseer",subtype(creature,"Phyrexian")).
printed("Mite Overseer",subtype(creature,"Soldier")).
printed("Mite Overseer",color(w)).
printed("Mite Overseer",keyword("first strike")).
printed("Mite Overseer",ability(("Mite Overseer",1))).
ability(("Mite Overseer",1),static).
continuous(("Mite Overseer",1),1,filter(only(battlefield(you),token),type(creature)),your_turn).
change(("Mite Overseer",1),1,boost(1,0)).
change(("Mite Overseer",1),1,add(keyword("first strike"))).
printed("Mite Overseer",ability(("Mite Overseer",2))).
ability(("Mite Overseer",2),activated).
instruction(("Mite Overseer",2),1,game,might(newcomers)).

card("Mithril Coat").
legal("Mithril Coat").
mana_value("Mithril Coat",3).
printed("Mithril Coat",supertype(legendary)).
printed("Mithril Coat",type(artifact)).
printed("Mithril Coat",subtype(artifact,"Equipment")).
printed("Mithril Coat",keyword("flash")).
printed("Mithril Coat",keyword("indestructible")).
printed("Mithril Coat",keyword("equip")).
printed("Mithril Coat",ability(("Mithril Coat",1))).
ability(("Mithril Coat",1),triggered).
targeted(("Mithril Coat",1)).
triggers(("Mithril Coat",1),enters(filter(self,anything))).
target(("Mithril Coat",1),1,1,1,permanent(filter(battlefield(you),both(supertype(legendary),type(creature))))).
instruction(("Mithril Coat",1),1,all,might(traits)).
instruction(("Mithril Coat",1),1,all,might(size)).
instruction(("Mithril Coat",1),1,all,might(presence)).
printed("Mithril Coat",ability(("Mithril Coat",2))).
ability(("Mithril Coat",2),static).
continuous(("Mithril Coat",2),1,filter(attached,anything),always).
change(("Mithril Coat",2),1,add(keyword("indestructible"))).
printed("Mithril Coat",ability(("Mithril Coat",3))).
ability(("Mithril Coat",3),activated).
targeted(("Mithril Coat",3)).
target(("Mithril Coat",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Mithril Coat",3),1,slot(1),attach).

card("Mitotic Manipulation").
legal("Mitotic Manipulation").
mana_value("Mitotic Manipulation",3).
cost_symbol("Mitotic Manipulation",1,u).
cost_symbol("Mitotic Manipulation",2,u).
identity("Mitotic Manipulation",u).
printed("Mitotic Manipulation",type(sorcery)).
printed("Mitotic Manipulation",color(u)).
printed("Mitotic Manipulation",ability(("Mitotic Manipulation",1))).
ability(("Mitotic Manipulation",1),spell).
instruction(("Mitotic Manipulation",1),1,future,might(anything)).

card("Mitotic Slime").
legal("Mitotic Slime").
printed_size("Mitotic Slime",4,4).
mana_value("Mitotic Slime",5).
cost_symbol("Mitotic Slime",1,g).
identity("Mitotic Slime",g).
printed("Mitotic Slime",type(creature)).
printed("Mitotic Slime",subtype(creature,"Ooze")).
printed("Mitotic Slime",color(g)).
printed("Mitotic Slime",ability(("Mitotic Slime",1))).
ability(("Mitotic Slime",1),triggered).
triggers(("Mitotic Slime",1),dies(filter(self,anything))).
instruction(("Mitotic Slime",1),1,future,might(anything)).

card("Mitotic Ultimus").
printed_size("Mitotic Ultimus",8,8).
mana_value("Mitotic Ultimus",9).
cost_symbol("Mitotic Ultimus",1,g).
cost_symbol("Mitotic Ultimus",2,g).
identity("Mitotic Ultimus",g).
printed("Mitotic Ultimus",supertype(legendary)).
printed("Mitotic Ultimus",type(creature)).
printed("Mitotic Ultimus",subtype(creature,"Ooze")).
printed("Mitotic Ultimus",subtype(creature,"Giant")).
printed("Mitotic Ultimus",color(g)).
printed("Mitotic Ultimus",keyword("trample")).
printed("Mitotic Ultimus",ability(("Mitotic Ultimus",1))).
ability(("Mitotic Ultimus",1),static).
printed("Mitotic Ultimus",ability(("Mitotic Ultimus",2))).
ability(("Mitotic Ultimus",2),triggered).
triggers(("Mitotic Ultimus",2),dies(filter(self,anything))).
instruction(("Mitotic Ultimus",2),1,future,might(anything)).

card("Mizzium Meddler").
legal("Mizzium Meddler").
printed_size("Mizzium Meddler",1,4).
mana_value("Mizzium Meddler",3).
cost_symbol("Mizzium Meddler",1,u).
identity("Mizzium Meddler",u).
printed("Mizzium Meddler",type(creature)).
printed("Mizzium Meddler",subtype(creature,"Vedalken")).
printed("Mizzium Meddler",subtype(creature,"Wizard")).
printed("Mizzium Meddler",color(u)).
printed("Mizzium Meddler",keyword("flash")).
printed("Mizzium Meddler",ability(("Mizzium Meddler",1))).
ability(("Mizzium Meddler",1),triggered).
targeted(("Mizzium Meddler",1)).
triggers(("Mizzium Meddler",1),enters(filter(self,anything))).
target(("Mizzium Meddler",1),1,1,1,spell(everyone,filter(self,anything))).
target(("Mizzium Meddler",1),1,1,1,ability(everyone,activated)).
target(("Mizzium Meddler",1),1,1,1,ability(everyone,triggered)).
instruction(("Mizzium Meddler",1),1,all,might(stack)).

card("Mizzium Mortars").
legal("Mizzium Mortars").
mana_value("Mizzium Mortars",2).
cost_symbol("Mizzium Mortars",1,r).
identity("Mizzium Mortars",r).
printed("Mizzium Mortars",type(sorcery)).
printed("Mizzium Mortars",color(r)).
printed("Mizzium Mortars",keyword("overload")).
printed("Mizzium Mortars",ability(("Mizzium Mortars",1))).
ability(("Mizzium Mortars",1),spell).
targeted(("Mizzium Mortars",1)).
target(("Mizzium Mortars",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Mizzium Mortars",1),1,slot(1),damage(4)).

card("Mizzium Skin").
legal("Mizzium Skin").
mana_value("Mizzium Skin",1).
cost_symbol("Mizzium Skin",1,u).
identity("Mizzium Skin",u).
printed("Mizzium Skin",type(instant)).
printed("Mizzium Skin",color(u)).
printed("Mizzium Skin",keyword("overload")).
printed("Mizzium Skin",ability(("Mizzium Skin",1))).
ability(("Mizzium Skin",1),spell).
targeted(("Mizzium Skin",1)).
lasting(("Mizzium Skin",1)).
continuous(("Mizzium Skin",1),1,filter(target,anything),always).
change(("Mizzium Skin",1),1,boost(0,1)).
change(("Mizzium Skin",1),1,add(keyword("hexproof"))).
target(("Mizzium Skin",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Mizzium Skin",1),1,slot(1),boost(0,1)).
instruction(("Mizzium Skin",1),1,slot(1),grant("hexproof")).

card("Mizzium Tank").
legal("Mizzium Tank").
printed_size("Mizzium Tank",3,2).
mana_value("Mizzium Tank",3).
cost_symbol("Mizzium Tank",1,r).
cost_symbol("Mizzium Tank",2,r).
identity("Mizzium Tank",r).
printed("Mizzium Tank",type(artifact)).
printed("Mizzium Tank",subtype(artifact,"Vehicle")).
printed("Mizzium Tank",color(r)).
printed("Mizzium Tank",keyword("trample")).
printed("Mizzium Tank",keyword("crew")).
printed("Mizzium Tank",ability(("Mizzium Tank",1))).
ability(("Mizzium Tank",1),triggered).
lasting(("Mizzium Tank",1)).
on_source(("Mizzium Tank",1)).
continuous(("Mizzium Tank",1),1,filter(target,anything),always).
change(("Mizzium Tank",1),1,add(type(artifact))).
change(("Mizzium Tank",1),1,add(type(creature))).
change(("Mizzium Tank",1),1,boost(1,1)).
triggers(("Mizzium Tank",1),cast(you,filter(self,non(type(creature))))).
instruction(("Mizzium Tank",1),1,self,begin(turn)).
instruction(("Mizzium Tank",1),1,self,otherwise(brief(size))).
instruction(("Mizzium Tank",1),1,self,otherwise(brief(traits))).
instruction(("Mizzium Tank",1),1,self,otherwise(presence)).
instruction(("Mizzium Tank",1),1,self,otherwise(counters)).
printed("Mizzium Tank",ability(("Mizzium Tank",2))).
ability(("Mizzium Tank",2),activated).
lasting(("Mizzium Tank",2)).
on_source(("Mizzium Tank",2)).
continuous(("Mizzium Tank",2),1,filter(target,anything),always).
change(("Mizzium Tank",2),1,add(type(artifact))).
change(("Mizzium Tank",2),1,add(type(creature))).
cost(("Mizzium Tank",2),crew(1,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Mizzium Tank",2),1,self,begin(turn)).
instruction(("Mizzium Tank",2),1,self,otherwise(brief(traits))).
instruction(("Mizzium Tank",2),1,self,otherwise(brief(size))).
instruction(("Mizzium Tank",2),1,self,otherwise(presence)).
instruction(("Mizzium Tank",2),1,self,otherwise(counters)).

card("Mizzium Transreliquat").
legal("Mizzium Transreliquat").
mana_value("Mizzium Transreliquat",3).
identity("Mizzium Transreliquat",u).
identity("Mizzium Transreliquat",r).
printed("Mizzium Transreliquat",type(artifact)).
printed("Mizzium Transreliquat",ability(("Mizzium Transreliquat",1))).
ability(("Mizzium Transreliquat",1),activated).
targeted(("Mizzium Transreliquat",1)).
lasting(("Mizzium Transreliquat",1)).
on_source(("Mizzium Transreliquat",1)).
unmodelled(("Mizzium Transreliquat",1),types,filter(target,anything)).
unmodelled(("Mizzium Transreliquat",1),colors,filter(target,anything)).
unmodelled(("Mizzium Transreliquat",1),abilities,filter(target,anything)).
unmodelled(("Mizzium Transreliquat",1),size,filter(target,anything)).
unmodelled(("Mizzium Transreliquat",1),name,filter(target,anything)).
target(("Mizzium Transreliquat",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Mizzium Transreliquat",1),1,future,might(anything)).
printed("Mizzium Transreliquat",ability(("Mizzium Transreliquat",2))).
ability(("Mizzium Transreliquat",2),activated).
targeted(("Mizzium Transreliquat",2)).
lasting(("Mizzium Transreliquat",2)).
on_source(("Mizzium Transreliquat",2)).
unmodelled(("Mizzium Transreliquat",2),types,filter(target,anything)).
unmodelled(("Mizzium Transreliquat",2),colors,filter(target,anything)).
unmodelled(("Mizzium Transreliquat",2),abilities,filter(target,anything)).
unmodelled(("Mizzium Transreliquat",2),size,filter(target,anything)).
unmodelled(("Mizzium Transreliquat",2),name,filter(target,anything)).
target(("Mizzium Transreliquat",2),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Mizzium Transreliquat",2),1,future,might(anything)).
copy_exception("Mizzium Transreliquat",add(ability(("Mizzium Transreliquat",2)))).

card("Mizzix of the Izmagnus").
legal("Mizzix of the Izmagnus").
printed_size("Mizzix of the Izmagnus",2,2).
mana_value("Mizzix of the Izmagnus",4).
cost_symbol("Mizzix of the Izmagnus",1,u).
cost_symbol("Mizzix of the Izmagnus",2,r).
identity("Mizzix of the Izmagnus",u).
identity("Mizzix of the Izmagnus",r).
printed("Mizzix of the Izmagnus",supertype(legendary)).
printed("Mizzix of the Izmagnus",type(creature)).
printed("Mizzix of the Izmagnus",subtype(creature,"Goblin")).
printed("Mizzix of the Izmagnus",subtype(creature,"Wizard")).
printed("Mizzix of the Izmagnus",color(u)).
printed("Mizzix of the Izmagnus",color(r)).
printed("Mizzix of the Izmagnus",ability(("Mizzix of the Izmagnus",1))).
ability(("Mizzix of the Izmagnus",1),triggered).
may_trigger(("Mizzix of the Izmagnus",1),cast(you,filter(self,anything))).
instruction(("Mizzix of the Izmagnus",1),1,self,might(counters)).
instruction(("Mizzix of the Izmagnus",1),1,game,might(life)).
printed("Mizzix of the Izmagnus",ability(("Mizzix of the Izmagnus",2))).
ability(("Mizzix of the Izmagnus",2),static).

card("Mizzix, Replica Rider").
printed_size("Mizzix, Replica Rider",4,5).
mana_value("Mizzix, Replica Rider",5).
cost_symbol("Mizzix, Replica Rider",1,r).
identity("Mizzix, Replica Rider",u).
identity("Mizzix, Replica Rider",r).
printed("Mizzix, Replica Rider",supertype(legendary)).
printed("Mizzix, Replica Rider",type(creature)).
printed("Mizzix, Replica Rider",subtype(creature,"Goblin")).
printed("Mizzix, Replica Rider",subtype(creature,"Wizard")).
printed("Mizzix, Replica Rider",color(r)).
printed("Mizzix, Replica Rider",keyword("flying")).
printed("Mizzix, Replica Rider",ability(("Mizzix, Replica Rider",1))).
ability(("Mizzix, Replica Rider",1),triggered).
lasting(("Mizzix, Replica Rider",1)).
ability(("Mizzix, Replica Rider",2),triggered).
may_trigger(("Mizzix, Replica Rider",2),turn_ends(you)).
instruction(("Mizzix, Replica Rider",2),1,self,move(sacrifice)).
continuous(("Mizzix, Replica Rider",1),1,filter(target,anything),always).
change(("Mizzix, Replica Rider",1),1,add(keyword("haste"))).
change(("Mizzix, Replica Rider",1),1,add(ability(("Mizzix, Replica Rider",2)))).
may_trigger(("Mizzix, Replica Rider",1),cast(you,filter(self,anything))).
instruction(("Mizzix, Replica Rider",1),1,future,might(anything)).

card("Mizzix's Mastery").
legal("Mizzix's Mastery").
mana_value("Mizzix's Mastery",4).
cost_symbol("Mizzix's Mastery",1,r).
identity("Mizzix's Mastery",r).
printed("Mizzix's Mastery",type(sorcery)).
printed("Mizzix's Mastery",color(r)).
printed("Mizzix's Mastery",keyword("overload")).
printed("Mizzix's Mastery",ability(("Mizzix's Mastery",1))).
ability(("Mizzix's Mastery",1),spell).
targeted(("Mizzix's Mastery",1)).
target(("Mizzix's Mastery",1),1,1,1,card(filter(graveyard(you),either(type(instant),type(sorcery))))).
instruction(("Mizzix's Mastery",1),1,slot(1),move(exile)).
instruction(("Mizzix's Mastery",1),2,future,might(anything)).
instruction(("Mizzix's Mastery",1),3,self,move(exile)).

card("MJ, Rising Star").
legal("MJ, Rising Star").
printed_size("MJ, Rising Star",2,3).
mana_value("MJ, Rising Star",3).
cost_symbol("MJ, Rising Star",1,w).
identity("MJ, Rising Star",w).
printed("MJ, Rising Star",supertype(legendary)).
printed("MJ, Rising Star",type(creature)).
printed("MJ, Rising Star",subtype(creature,"Human")).
printed("MJ, Rising Star",subtype(creature,"Performer")).
printed("MJ, Rising Star",color(w)).
printed("MJ, Rising Star",keyword("vigilance")).
printed("MJ, Rising Star",ability(("MJ, Rising Star",1))).
ability(("MJ, Rising Star",1),triggered).
may_trigger(("MJ, Rising Star",1),life).
instruction(("MJ, Rising Star",1),1,self,might(counters)).

card("Mjölnir, Hammer of Thor").
mana_value("Mjölnir, Hammer of Thor",4).
cost_symbol("Mjölnir, Hammer of Thor",1,r).
identity("Mjölnir, Hammer of Thor",r).
printed("Mjölnir, Hammer of Thor",supertype(legendary)).
printed("Mjölnir, Hammer of Thor",type(artifact)).
printed("Mjölnir, Hammer of Thor",subtype(artifact,"Equipment")).
printed("Mjölnir, Hammer of Thor",color(r)).
printed("Mjölnir, Hammer of Thor",keyword("equip")).
printed("Mjölnir, Hammer of Thor",ability(("Mjölnir, Hammer of Thor",1))).
ability(("Mjölnir, Hammer of Thor",1),triggered).
targeted(("Mjölnir, Hammer of Thor",1)).
triggers(("Mjölnir, Hammer of Thor",1),enters(filter(self,anything))).
target(("Mjölnir, Hammer of Thor",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Mjölnir, Hammer of Thor",1),1,slot(1),damage(4)).
printed("Mjölnir, Hammer of Thor",ability(("Mjölnir, Hammer of Thor",2))).
ability(("Mjölnir, Hammer of Thor",2),static).
printed("Mjölnir, Hammer of Thor",ability(("Mjölnir, Hammer of Thor",3))).
ability(("Mjölnir, Hammer of Thor",3),activated).
targeted(("Mjölnir, Hammer of Thor",3)).
target(("Mjölnir, Hammer of Thor",3),1,1,1,unknown).
instruction(("Mjölnir, Hammer of Thor",3),1,slot(1),attach).
printed("Mjölnir, Hammer of Thor",ability(("Mjölnir, Hammer of Thor",4))).
ability(("Mjölnir, Hammer of Thor",4),activated).
cost(("Mjölnir, Hammer of Thor",4),give(discard,1,filter(self,anything))).
restriction(("Mjölnir, Hammer of Thor",4),elsewhere).

card("Mjölnir, Storm Hammer").
legal("Mjölnir, Storm Hammer").
mana_value("Mjölnir, Storm Hammer",4).
printed("Mjölnir, Storm Hammer",supertype(legendary)).
printed("Mjölnir, Storm Hammer",type(artifact)).
printed("Mjölnir, Storm Hammer",subtype(artifact,"Equipment")).
printed("Mjölnir, Storm Hammer",keyword("equip")).
printed("Mjölnir, Storm Hammer",ability(("Mjölnir, Storm Hammer",1))).
ability(("Mjölnir, Storm Hammer",1),triggered).
targeted(("Mjölnir, Storm Hammer",1)).
triggers(("Mjölnir, Storm Hammer",1),enters(filter(self,anything))).
target(("Mjölnir, Storm Hammer",1),1,1,1,permanent(filter(battlefield(you),both(supertype(legendary),type(creature))))).
instruction(("Mjölnir, Storm Hammer",1),1,all,might(traits)).
instruction(("Mjölnir, Storm Hammer",1),1,all,might(size)).
instruction(("Mjölnir, Storm Hammer",1),1,all,might(presence)).
printed("Mjölnir, Storm Hammer",ability(("Mjölnir, Storm Hammer",2))).
ability(("Mjölnir, Storm Hammer",2),triggered).
targeted(("Mjölnir, Storm Hammer",2)).
printed("Mjölnir, Storm Hammer",ability(("Mjölnir, Storm Hammer",3))).
ability(("Mjölnir, Storm Hammer",3),activated).
targeted(("Mjölnir, Storm Hammer",3)).
target(("Mjölnir, Storm Hammer",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Mjölnir, Storm Hammer",3),1,slot(1),attach).

card("Mjölnir's Might").
mana_value("Mjölnir's Might",4).
cost_symbol("Mjölnir's Might",1,r).
identity("Mjölnir's Might",r).
printed("Mjölnir's Might",type(sorcery)).
printed("Mjölnir's Might",color(r)).
printed("Mjölnir's Might",ability(("Mjölnir's Might",1))).
ability(("Mjölnir's Might",1),spell).
targeted(("Mjölnir's Might",1)).
target(("Mjölnir's Might",1),1,1,1,player(everyone)).
instruction(("Mjölnir's Might",1),1,slot(1),damage(4)).
instruction(("Mjölnir's Might",1),2,game,might(cards)).

card("Mm'menon, the Right Hand").
legal("Mm'menon, the Right Hand").
printed_size("Mm'menon, the Right Hand",3,4).
mana_value("Mm'menon, the Right Hand",5).
cost_symbol("Mm'menon, the Right Hand",1,u).
cost_symbol("Mm'menon, the Right Hand",2,u).
identity("Mm'menon, the Right Hand",u).
printed("Mm'menon, the Right Hand",supertype(legendary)).
printed("Mm'menon, the Right Hand",type(creature)).
printed("Mm'menon, the Right Hand",subtype(creature,"Jellyfish")).
printed("Mm'menon, the Right Hand",subtype(creature,"Advisor")).
printed("Mm'menon, the Right Hand",color(u)).
printed("Mm'menon, the Right Hand",keyword("flying")).
printed("Mm'menon, the Right Hand",ability(("Mm'menon, the Right Hand",1))).
ability(("Mm'menon, the Right Hand",1),static).
printed("Mm'menon, the Right Hand",ability(("Mm'menon, the Right Hand",2))).
ability(("Mm'menon, the Right Hand",2),static).
printed("Mm'menon, the Right Hand",ability(("Mm'menon, the Right Hand",3))).
ability(("Mm'menon, the Right Hand",3),static).
ability(("Mm'menon, the Right Hand",4),activated).
tap_cost(("Mm'menon, the Right Hand",4)).
adds(("Mm'menon, the Right Hand",4),mana(u,1)).
spending(("Mm'menon, the Right Hand",4),only_to(other)).
instruction(("Mm'menon, the Right Hand",4),1,game,might(mana)).
continuous(("Mm'menon, the Right Hand",3),1,filter(battlefield(you),type(artifact)),always).
change(("Mm'menon, the Right Hand",3),1,add(ability(("Mm'menon, the Right Hand",4)))).

card("Mm'menon, Uthros Exile").
legal("Mm'menon, Uthros Exile").
printed_size("Mm'menon, Uthros Exile",1,3).
mana_value("Mm'menon, Uthros Exile",3).
cost_symbol("Mm'menon, Uthros Exile",1,u).
cost_symbol("Mm'menon, Uthros Exile",2,r).
identity("Mm'menon, Uthros Exile",u).
identity("Mm'menon, Uthros Exile",r).
printed("Mm'menon, Uthros Exile",supertype(legendary)).
printed("Mm'menon, Uthros Exile",type(creature)).
printed("Mm'menon, Uthros Exile",subtype(creature,"Jellyfish")).
printed("Mm'menon, Uthros Exile",subtype(creature,"Advisor")).
printed("Mm'menon, Uthros Exile",color(u)).
printed("Mm'menon, Uthros Exile",color(r)).
printed("Mm'menon, Uthros Exile",keyword("flying")).
printed("Mm'menon, Uthros Exile",ability(("Mm'menon, Uthros Exile",1))).
ability(("Mm'menon, Uthros Exile",1),triggered).
targeted(("Mm'menon, Uthros Exile",1)).
triggers(("Mm'menon, Uthros Exile",1),enters(filter(battlefield(you),type(artifact)))).
target(("Mm'menon, Uthros Exile",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Mm'menon, Uthros Exile",1),1,slot(1),put("+1/+1",1)).

card("Mnemonic Betrayal").
legal("Mnemonic Betrayal").
mana_value("Mnemonic Betrayal",3).
cost_symbol("Mnemonic Betrayal",1,u).
cost_symbol("Mnemonic Betrayal",2,b).
identity("Mnemonic Betrayal",u).
identity("Mnemonic Betrayal",b).
printed("Mnemonic Betrayal",type(sorcery)).
printed("Mnemonic Betrayal",color(u)).
printed("Mnemonic Betrayal",color(b)).
printed("Mnemonic Betrayal",ability(("Mnemonic Betrayal",1))).
ability(("Mnemonic Betrayal",1),spell).
instruction(("Mnemonic Betrayal",1),1,future,might(anything)).
instruction(("Mnemonic Betrayal",1),2,self,move(exile)).

card("Mnemonic Deluge").
legal("Mnemonic Deluge").
mana_value("Mnemonic Deluge",9).
cost_symbol("Mnemonic Deluge",1,u).
cost_symbol("Mnemonic Deluge",2,u).
cost_symbol("Mnemonic Deluge",3,u).
identity("Mnemonic Deluge",u).
printed("Mnemonic Deluge",type(sorcery)).
printed("Mnemonic Deluge",color(u)).
printed("Mnemonic Deluge",ability(("Mnemonic Deluge",1))).
ability(("Mnemonic Deluge",1),spell).
targeted(("Mnemonic Deluge",1)).
target(("Mnemonic Deluge",1),1,1,1,card(filter(graveyard(everyone),either(type(instant),type(sorcery))))).
instruction(("Mnemonic Deluge",1),1,slot(1),move(exile)).
instruction(("Mnemonic Deluge",1),2,future,might(anything)).
instruction(("Mnemonic Deluge",1),3,self,move(exile)).

card("Mnemonic Nexus").
legal("Mnemonic Nexus").
mana_value("Mnemonic Nexus",4).
cost_symbol("Mnemonic Nexus",1,u).
identity("Mnemonic Nexus",u).
printed("Mnemonic Nexus",type(instant)).
printed("Mnemonic Nexus",color(u)).
printed("Mnemonic Nexus",ability(("Mnemonic Nexus",1))).
ability(("Mnemonic Nexus",1),spell).
instruction(("Mnemonic Nexus",1),1,game,might(cards)).

card("Mnemonic Sliver").
legal("Mnemonic Sliver").
printed_size("Mnemonic Sliver",2,2).
mana_value("Mnemonic Sliver",3).
cost_symbol("Mnemonic Sliver",1,u).
identity("Mnemonic Sliver",u).
printed("Mnemonic Sliver",type(creature)).
printed("Mnemonic Sliver",subtype(creature,"Sliver")).
printed("Mnemonic Sliver",color(u)).
printed("Mnemonic Sliver",ability(("Mnemonic Sliver",1))).
ability(("Mnemonic Sliver",1),static).
ability(("Mnemonic Sliver",2),activated).
cost(("Mnemonic Sliver",2),give(sacrifice,1,filter(self,anything))).
instruction(("Mnemonic Sliver",2),1,game,draw).
continuous(("Mnemonic Sliver",1),1,filter(battlefield(everyone),subtype(creature,"Sliver")),always).
change(("Mnemonic Sliver",1),1,add(ability(("Mnemonic Sliver",2)))).

card("Mnemonic Sphere").
legal("Mnemonic Sphere").
mana_value("Mnemonic Sphere",2).
cost_symbol("Mnemonic Sphere",1,u).
identity("Mnemonic Sphere",u).
printed("Mnemonic Sphere",type(artifact)).
printed("Mnemonic Sphere",color(u)).
printed("Mnemonic Sphere",ability(("Mnemonic Sphere",1))).
ability(("Mnemonic Sphere",1),activated).
cost(("Mnemonic Sphere",1),give(sacrifice,1,filter(self,anything))).
instruction(("Mnemonic Sphere",1),1,game,draw).
printed("Mnemonic Sphere",ability(("Mnemonic Sphere",2))).
ability(("Mnemonic Sphere",2),activated).
cost(("Mnemonic Sphere",2),give(discard,1,filter(self,anything))).
restriction(("Mnemonic Sphere",2),elsewhere).

card("Mnemonic Wall").
legal("Mnemonic Wall").
printed_size("Mnemonic Wall",0,4).
mana_value("Mnemonic Wall",5).
cost_symbol("Mnemonic Wall",1,u).
identity("Mnemonic Wall",u).
printed("Mnemonic Wall",type(creature)).
printed("Mnemonic Wall",subtype(creature,"Wall")).
printed("Mnemonic Wall",color(u)).
printed("Mnemonic Wall",keyword("defender")).
printed("Mnemonic Wall",ability(("Mnemonic Wall",1))).
ability(("Mnemonic Wall",1),triggered).
targeted(("Mnemonic Wall",1)).
triggers(("Mnemonic Wall",1),enters(filter(self,anything))).
target(("Mnemonic Wall",1),1,1,1,card(filter(graveyard(you),either(type(instant),type(sorcery))))).
instruction(("Mnemonic Wall",1),1,slot(1),might(presence)).
instruction(("Mnemonic Wall",1),1,game,might(cards)).

