% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Nucklavee").
legal("Nucklavee").
printed_size("Nucklavee",4,4).
mana_value("Nucklavee",6).
cost_symbol("Nucklavee",1,u).
cost_symbol("Nucklavee",1,r).
cost_symbol("Nucklavee",2,u).
cost_symbol("Nucklavee",2,r).
identity("Nucklavee",u).
identity("Nucklavee",r).
printed("Nucklavee",type(creature)).
printed("Nucklavee",subtype(creature,"Beast")).
printed("Nucklavee",color(u)).
printed("Nucklavee",color(r)).
printed("Nucklavee",ability(("Nucklavee",1))).
ability(("Nucklavee",1),triggered).
targeted(("Nucklavee",1)).
triggers(("Nucklavee",1),enters(filter(self,anything))).
target(("Nucklavee",1),1,1,1,card(filter(graveyard(you),both(color(r),type(sorcery))))).
instruction(("Nucklavee",1),1,slot(1),might(presence)).
instruction(("Nucklavee",1),1,game,might(cards)).
printed("Nucklavee",ability(("Nucklavee",2))).
ability(("Nucklavee",2),triggered).
targeted(("Nucklavee",2)).
triggers(("Nucklavee",2),enters(filter(self,anything))).
target(("Nucklavee",2),1,1,1,card(filter(graveyard(you),both(color(u),type(instant))))).
instruction(("Nucklavee",2),1,slot(1),might(presence)).
instruction(("Nucklavee",2),1,game,might(cards)).

card("Nuclear Fallout").
legal("Nuclear Fallout").
mana_value("Nuclear Fallout",2).
cost_symbol("Nuclear Fallout",1,b).
cost_symbol("Nuclear Fallout",2,b).
identity("Nuclear Fallout",b).
printed("Nuclear Fallout",type(sorcery)).
printed("Nuclear Fallout",color(b)).
printed("Nuclear Fallout",ability(("Nuclear Fallout",1))).
ability(("Nuclear Fallout",1),spell).
lasting(("Nuclear Fallout",1)).
unmodelled(("Nuclear Fallout",1),size,filter(battlefield(everyone),type(creature))).
instruction(("Nuclear Fallout",1),1,future,might(anything)).
x_symbols("Nuclear Fallout",1).

card("Nuisance Engine").
legal("Nuisance Engine").
mana_value("Nuisance Engine",3).
printed("Nuisance Engine",type(artifact)).
printed("Nuisance Engine",ability(("Nuisance Engine",1))).
ability(("Nuisance Engine",1),activated).
tap_cost(("Nuisance Engine",1)).
instruction(("Nuisance Engine",1),1,game,might(newcomers)).

card("Nuka-Cola Vending Machine").
legal("Nuka-Cola Vending Machine").
mana_value("Nuka-Cola Vending Machine",3).
printed("Nuka-Cola Vending Machine",type(artifact)).
printed("Nuka-Cola Vending Machine",ability(("Nuka-Cola Vending Machine",1))).
ability(("Nuka-Cola Vending Machine",1),activated).
tap_cost(("Nuka-Cola Vending Machine",1)).
instruction(("Nuka-Cola Vending Machine",1),1,game,might(newcomers)).
printed("Nuka-Cola Vending Machine",ability(("Nuka-Cola Vending Machine",2))).
ability(("Nuka-Cola Vending Machine",2),triggered).
may_trigger(("Nuka-Cola Vending Machine",2),leaves(filter(battlefield(everyone),anything))).
instruction(("Nuka-Cola Vending Machine",2),1,game,might(newcomers)).

card("Nuka-Nuke Launcher").
legal("Nuka-Nuke Launcher").
mana_value("Nuka-Nuke Launcher",2).
printed("Nuka-Nuke Launcher",type(artifact)).
printed("Nuka-Nuke Launcher",subtype(artifact,"Equipment")).
printed("Nuka-Nuke Launcher",keyword("equip")).
printed("Nuka-Nuke Launcher",ability(("Nuka-Nuke Launcher",1))).
ability(("Nuka-Nuke Launcher",1),static).
continuous(("Nuka-Nuke Launcher",1),1,filter(attached,anything),always).
change(("Nuka-Nuke Launcher",1),1,boost(3,0)).
change(("Nuka-Nuke Launcher",1),1,add(keyword("intimidate"))).
printed("Nuka-Nuke Launcher",ability(("Nuka-Nuke Launcher",2))).
ability(("Nuka-Nuke Launcher",2),triggered).
printed("Nuka-Nuke Launcher",ability(("Nuka-Nuke Launcher",3))).
ability(("Nuka-Nuke Launcher",3),activated).
targeted(("Nuka-Nuke Launcher",3)).
target(("Nuka-Nuke Launcher",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Nuka-Nuke Launcher",3),1,slot(1),attach).

card("Null Brooch").
legal("Null Brooch").
mana_value("Null Brooch",4).
printed("Null Brooch",type(artifact)).
printed("Null Brooch",ability(("Null Brooch",1))).
ability(("Null Brooch",1),activated).
tap_cost(("Null Brooch",1)).
targeted(("Null Brooch",1)).
cost(("Null Brooch",1),discard_hand).
target(("Null Brooch",1),1,1,1,spell(everyone,filter(self,non(type(creature))))).
instruction(("Null Brooch",1),1,slot(1),cancel).

card("Null Caller").
legal("Null Caller").
printed_size("Null Caller",2,4).
mana_value("Null Caller",4).
cost_symbol("Null Caller",1,b).
identity("Null Caller",b).
printed("Null Caller",type(creature)).
printed("Null Caller",subtype(creature,"Vampire")).
printed("Null Caller",subtype(creature,"Shaman")).
printed("Null Caller",color(b)).
printed("Null Caller",ability(("Null Caller",1))).
ability(("Null Caller",1),activated).
cost(("Null Caller",1),give(exile,1,filter(graveyard(you),type(creature)))).
instruction(("Null Caller",1),1,game,might(newcomers)).

card("Null Chamber").
legal("Null Chamber").
mana_value("Null Chamber",4).
cost_symbol("Null Chamber",1,w).
identity("Null Chamber",w).
printed("Null Chamber",supertype(world)).
printed("Null Chamber",type(enchantment)).
printed("Null Chamber",color(w)).
choice("Null Chamber",name,names).
printed("Null Chamber",ability(("Null Chamber",1))).
ability(("Null Chamber",1),static).
printed("Null Chamber",ability(("Null Chamber",2))).
ability(("Null Chamber",2),static).
governs(("Null Chamber",2),unread(casting),all,always).

card("Null Champion").
legal("Null Champion").
printed_size("Null Champion",1,1).
mana_value("Null Champion",2).
cost_symbol("Null Champion",1,b).
identity("Null Champion",b).
printed("Null Champion",type(creature)).
printed("Null Champion",subtype(creature,"Zombie")).
printed("Null Champion",subtype(creature,"Warrior")).
printed("Null Champion",color(b)).
printed("Null Champion",keyword("level up")).
printed("Null Champion",ability(("Null Champion",1))).
ability(("Null Champion",1),activated).
instruction(("Null Champion",1),1,self,put("level",1)).
printed("Null Champion",ability(("Null Champion",2))).
ability(("Null Champion",2),static).
continuous(("Null Champion",2),1,filter(self,anything),both(at_least(total(counters("level"),filter(self,anything)),1),non(at_least(total(counters("level"),filter(self,anything)),4)))).
change(("Null Champion",2),1,set_size(4,2)).
governs(("Null Champion",2),unread(shrinking),filter(self,anything),always).
printed("Null Champion",ability(("Null Champion",3))).
ability(("Null Champion",3),static).
continuous(("Null Champion",3),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),4)).
change(("Null Champion",3),1,set_size(7,3)).
governs(("Null Champion",3),unread(shrinking),filter(self,anything),always).
printed("Null Champion",ability(("Null Champion",4))).
ability(("Null Champion",4),static).
ability(("Null Champion",5),activated).
instruction(("Null Champion",5),1,self,might(shield)).
continuous(("Null Champion",4),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),4)).
change(("Null Champion",4),1,add(ability(("Null Champion",5)))).

card("Null Elemental Blast").
legal("Null Elemental Blast").
mana_value("Null Elemental Blast",1).
cost_symbol("Null Elemental Blast",1,c).
printed("Null Elemental Blast",type(instant)).
printed("Null Elemental Blast",ability(("Null Elemental Blast",1))).
ability(("Null Elemental Blast",1),spell).
targeted(("Null Elemental Blast",1)).
mode_target(("Null Elemental Blast",1),1,spell(everyone,filter(self,at_least(color_count,2)))).
mode_target(("Null Elemental Blast",1),2,permanent(filter(battlefield(everyone),at_least(color_count,2)))).
target(("Null Elemental Blast",1),1,1,1,spell(everyone,filter(self,at_least(color_count,2)))).
target(("Null Elemental Blast",1),1,1,1,permanent(filter(battlefield(everyone),at_least(color_count,2)))).
target_limit(("Null Elemental Blast",1),1,modal).
instruction(("Null Elemental Blast",1),1,slot(1),might(stack)).
instruction(("Null Elemental Blast",1),1,slot(1),might(presence)).
instruction(("Null Elemental Blast",1),1,game,might(cards)).

card("Null Group Biological Assets").
printed_size("Null Group Biological Assets",3,1).
mana_value("Null Group Biological Assets",3).
cost_symbol("Null Group Biological Assets",1,r).
identity("Null Group Biological Assets",r).
printed("Null Group Biological Assets",type(creature)).
printed("Null Group Biological Assets",subtype(creature,"Mutant")).
printed("Null Group Biological Assets",subtype(creature,"Mercenary")).
printed("Null Group Biological Assets",color(r)).
printed("Null Group Biological Assets",ability(("Null Group Biological Assets",1))).
ability(("Null Group Biological Assets",1),static).
continuous(("Null Group Biological Assets",1),1,filter(self,anything),your_turn).
change(("Null Group Biological Assets",1),1,add(keyword("first strike"))).
printed("Null Group Biological Assets",ability(("Null Group Biological Assets",2))).
ability(("Null Group Biological Assets",2),triggered).

card("Null Profusion").
legal("Null Profusion").
mana_value("Null Profusion",6).
cost_symbol("Null Profusion",1,b).
cost_symbol("Null Profusion",2,b).
identity("Null Profusion",b).
printed("Null Profusion",type(enchantment)).
printed("Null Profusion",color(b)).
printed("Null Profusion",ability(("Null Profusion",1))).
ability(("Null Profusion",1),static).
printed("Null Profusion",ability(("Null Profusion",2))).
ability(("Null Profusion",2),triggered).
may_trigger(("Null Profusion",2),enters(filter(battlefield(everyone),anything))).
may_trigger(("Null Profusion",2),cast(everyone,filter(self,anything))).
instruction(("Null Profusion",2),1,game,draw).
printed("Null Profusion",ability(("Null Profusion",3))).
ability(("Null Profusion",3),static).

card("Null Rod").
legal("Null Rod").
mana_value("Null Rod",2).
printed("Null Rod",type(artifact)).
printed("Null Rod",ability(("Null Rod",1))).
ability(("Null Rod",1),static).
governs(("Null Rod",1),forbid(all),filter(battlefield(everyone),type(artifact)),always).

card("Nulldrifter").
legal("Nulldrifter").
printed_size("Nulldrifter",4,4).
mana_value("Nulldrifter",7).
identity("Nulldrifter",u).
printed("Nulldrifter",type(creature)).
printed("Nulldrifter",subtype(creature,"Eldrazi")).
printed("Nulldrifter",subtype(creature,"Elemental")).
printed("Nulldrifter",keyword("flying")).
printed("Nulldrifter",keyword("annihilator")).
printed("Nulldrifter",keyword("evoke")).
printed("Nulldrifter",ability(("Nulldrifter",1))).
ability(("Nulldrifter",1),triggered).
triggers(("Nulldrifter",1),cast_itself).
instruction(("Nulldrifter",1),1,game,draw).

card("Nullhide Ferox").
legal("Nullhide Ferox").
printed_size("Nullhide Ferox",6,6).
mana_value("Nullhide Ferox",4).
cost_symbol("Nullhide Ferox",1,g).
cost_symbol("Nullhide Ferox",2,g).
identity("Nullhide Ferox",g).
printed("Nullhide Ferox",type(creature)).
printed("Nullhide Ferox",subtype(creature,"Beast")).
printed("Nullhide Ferox",color(g)).
printed("Nullhide Ferox",keyword("hexproof")).
printed("Nullhide Ferox",ability(("Nullhide Ferox",1))).
ability(("Nullhide Ferox",1),static).
governs(("Nullhide Ferox",1),no_casting(filter(self,non(type(creature)))),players(you),always).
printed("Nullhide Ferox",ability(("Nullhide Ferox",2))).
ability(("Nullhide Ferox",2),activated).
lasting(("Nullhide Ferox",2)).
on_source(("Nullhide Ferox",2)).
continuous(("Nullhide Ferox",2),1,filter(target,anything),always).
change(("Nullhide Ferox",2),1,clear(abilities)).
restriction(("Nullhide Ferox",2),activator(everyone)).
instruction(("Nullhide Ferox",2),1,self,begin(turn)).
instruction(("Nullhide Ferox",2),1,all,otherwise(brief(traits))).
printed("Nullhide Ferox",ability(("Nullhide Ferox",3))).
ability(("Nullhide Ferox",3),static).

card("Nullify").
legal("Nullify").
mana_value("Nullify",2).
cost_symbol("Nullify",1,u).
cost_symbol("Nullify",2,u).
identity("Nullify",u).
printed("Nullify",type(instant)).
printed("Nullify",color(u)).
printed("Nullify",ability(("Nullify",1))).
ability(("Nullify",1),spell).
targeted(("Nullify",1)).
target(("Nullify",1),1,1,1,spell(everyone,filter(self,either(type(creature),subtype(enchantment,"Aura"))))).
instruction(("Nullify",1),1,slot(1),cancel).

card("Nullmage Advocate").
legal("Nullmage Advocate").
printed_size("Nullmage Advocate",2,3).
mana_value("Nullmage Advocate",3).
cost_symbol("Nullmage Advocate",1,g).
identity("Nullmage Advocate",g).
printed("Nullmage Advocate",type(creature)).
printed("Nullmage Advocate",subtype(creature,"Insect")).
printed("Nullmage Advocate",subtype(creature,"Druid")).
printed("Nullmage Advocate",color(g)).
printed("Nullmage Advocate",ability(("Nullmage Advocate",1))).
ability(("Nullmage Advocate",1),activated).
tap_cost(("Nullmage Advocate",1)).
targeted(("Nullmage Advocate",1)).
target(("Nullmage Advocate",1),1,2,2,roughly(card(unknown))).
target(("Nullmage Advocate",1),2,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Nullmage Advocate",1),1,slot(1),might(presence)).
instruction(("Nullmage Advocate",1),1,game,might(cards)).
instruction(("Nullmage Advocate",1),2,slot(2),move(destroy)).

card("Nullmage Shepherd").
legal("Nullmage Shepherd").
printed_size("Nullmage Shepherd",2,4).
mana_value("Nullmage Shepherd",4).
cost_symbol("Nullmage Shepherd",1,g).
identity("Nullmage Shepherd",g).
printed("Nullmage Shepherd",type(creature)).
printed("Nullmage Shepherd",subtype(creature,"Elf")).
printed("Nullmage Shepherd",subtype(creature,"Shaman")).
printed("Nullmage Shepherd",color(g)).
printed("Nullmage Shepherd",ability(("Nullmage Shepherd",1))).
ability(("Nullmage Shepherd",1),activated).
targeted(("Nullmage Shepherd",1)).
cost(("Nullmage Shepherd",1),give(tap,4,filter(battlefield(you),type(creature)))).
target(("Nullmage Shepherd",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Nullmage Shepherd",1),1,slot(1),move(destroy)).

card("Nullpriest of Oblivion").
legal("Nullpriest of Oblivion").
printed_size("Nullpriest of Oblivion",2,1).
mana_value("Nullpriest of Oblivion",2).
cost_symbol("Nullpriest of Oblivion",1,b).
identity("Nullpriest of Oblivion",b).
printed("Nullpriest of Oblivion",type(creature)).
printed("Nullpriest of Oblivion",subtype(creature,"Vampire")).
printed("Nullpriest of Oblivion",subtype(creature,"Cleric")).
printed("Nullpriest of Oblivion",color(b)).
printed("Nullpriest of Oblivion",keyword("kicker")).
printed("Nullpriest of Oblivion",keyword("lifelink")).
printed("Nullpriest of Oblivion",keyword("menace")).
printed("Nullpriest of Oblivion",ability(("Nullpriest of Oblivion",1))).
ability(("Nullpriest of Oblivion",1),triggered).
targeted(("Nullpriest of Oblivion",1)).
triggers(("Nullpriest of Oblivion",1),enters(filter(self,anything))).
triggers_if(("Nullpriest of Oblivion",1),exists(filter(only(self,mark("kicked")),anything))).
target(("Nullpriest of Oblivion",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Nullpriest of Oblivion",1),1,future,might(anything)).

card("Nullstone Gargoyle").
legal("Nullstone Gargoyle").
printed_size("Nullstone Gargoyle",4,5).
mana_value("Nullstone Gargoyle",9).
printed("Nullstone Gargoyle",type(artifact)).
printed("Nullstone Gargoyle",type(creature)).
printed("Nullstone Gargoyle",subtype(creature,"Gargoyle")).
printed("Nullstone Gargoyle",keyword("flying")).
printed("Nullstone Gargoyle",ability(("Nullstone Gargoyle",1))).
ability(("Nullstone Gargoyle",1),triggered).
may_trigger(("Nullstone Gargoyle",1),cast(everyone,filter(self,anything))).
instruction(("Nullstone Gargoyle",1),1,all,might(stack)).

card("Nulltread Gargantuan").
legal("Nulltread Gargantuan").
printed_size("Nulltread Gargantuan",5,6).
mana_value("Nulltread Gargantuan",3).
cost_symbol("Nulltread Gargantuan",1,g).
cost_symbol("Nulltread Gargantuan",2,u).
identity("Nulltread Gargantuan",u).
identity("Nulltread Gargantuan",g).
printed("Nulltread Gargantuan",type(creature)).
printed("Nulltread Gargantuan",subtype(creature,"Beast")).
printed("Nulltread Gargantuan",color(u)).
printed("Nulltread Gargantuan",color(g)).
printed("Nulltread Gargantuan",ability(("Nulltread Gargantuan",1))).
ability(("Nulltread Gargantuan",1),triggered).
triggers(("Nulltread Gargantuan",1),enters(filter(self,anything))).
instruction(("Nulltread Gargantuan",1),1,all,might(presence)).
instruction(("Nulltread Gargantuan",1),1,game,might(cards)).

card("Numa, Joraga Chieftain").
legal("Numa, Joraga Chieftain").
printed_size("Numa, Joraga Chieftain",2,2).
mana_value("Numa, Joraga Chieftain",3).
cost_symbol("Numa, Joraga Chieftain",1,g).
identity("Numa, Joraga Chieftain",g).
printed("Numa, Joraga Chieftain",supertype(legendary)).
printed("Numa, Joraga Chieftain",type(creature)).
printed("Numa, Joraga Chieftain",subtype(creature,"Elf")).
printed("Numa, Joraga Chieftain",subtype(creature,"Warrior")).
printed("Numa, Joraga Chieftain",color(g)).
printed("Numa, Joraga Chieftain",keyword("partner")).
printed("Numa, Joraga Chieftain",ability(("Numa, Joraga Chieftain",1))).
ability(("Numa, Joraga Chieftain",1),triggered).
may_trigger(("Numa, Joraga Chieftain",1),turn_ends(you)).
instruction(("Numa, Joraga Chieftain",1),1,all,might(counters)).

card("Numai Outcast").
legal("Numai Outcast").
printed_size("Numai Outcast",1,1).
mana_value("Numai Outcast",4).
cost_symbol("Numai Outcast",1,b).
identity("Numai Outcast",b).
printed("Numai Outcast",type(creature)).
printed("Numai Outcast",subtype(creature,"Human")).
printed("Numai Outcast",subtype(creature,"Samurai")).
printed("Numai Outcast",color(b)).
printed("Numai Outcast",keyword("bushido")).
printed("Numai Outcast",ability(("Numai Outcast",1))).
ability(("Numai Outcast",1),activated).
cost(("Numai Outcast",1),pay("life",5)).
instruction(("Numai Outcast",1),1,self,might(shield)).

card("Number Crunch").
mana_value("Number Crunch",3).
cost_symbol("Number Crunch",1,u).
identity("Number Crunch",u).
printed("Number Crunch",type(instant)).
printed("Number Crunch",color(u)).
printed("Number Crunch",ability(("Number Crunch",1))).
ability(("Number Crunch",1),spell).
targeted(("Number Crunch",1)).
target(("Number Crunch",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Number Crunch",1),1,slot(1),move(bounce)).
instruction(("Number Crunch",1),2,all,might(presence)).
instruction(("Number Crunch",1),2,game,might(cards)).

card("Numbing Dose").
legal("Numbing Dose").
mana_value("Numbing Dose",5).
cost_symbol("Numbing Dose",1,u).
cost_symbol("Numbing Dose",2,u).
identity("Numbing Dose",u).
printed("Numbing Dose",type(enchantment)).
printed("Numbing Dose",subtype(enchantment,"Aura")).
printed("Numbing Dose",color(u)).
printed("Numbing Dose",keyword("enchant")).
printed("Numbing Dose",ability(("Numbing Dose",1))).
ability(("Numbing Dose",1),static).
enchants(("Numbing Dose",1)).
target(("Numbing Dose",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(creature))))).
printed("Numbing Dose",ability(("Numbing Dose",2))).
ability(("Numbing Dose",2),static).
governs(("Numbing Dose",2),stays_tapped,filter(attached,anything),always).
printed("Numbing Dose",ability(("Numbing Dose",3))).
ability(("Numbing Dose",3),triggered).
may_trigger(("Numbing Dose",3),turn_begins(everyone)).
instruction(("Numbing Dose",3),1,game,might(life)).

card("Numbing Jellyfish").
printed_size("Numbing Jellyfish",2,3).
mana_value("Numbing Jellyfish",4).
cost_symbol("Numbing Jellyfish",1,u).
identity("Numbing Jellyfish",u).
printed("Numbing Jellyfish",type(creature)).
printed("Numbing Jellyfish",subtype(creature,"Jellyfish")).
printed("Numbing Jellyfish",color(u)).
printed("Numbing Jellyfish",ability(("Numbing Jellyfish",1))).
ability(("Numbing Jellyfish",1),triggered).
targeted(("Numbing Jellyfish",1)).
triggers(("Numbing Jellyfish",1),enters(filter(self,anything))).
target(("Numbing Jellyfish",1),1,1,1,player(everyone)).
instruction(("Numbing Jellyfish",1),1,game,might(cards)).

card("Numot, the Devastator").
legal("Numot, the Devastator").
printed_size("Numot, the Devastator",6,6).
mana_value("Numot, the Devastator",6).
cost_symbol("Numot, the Devastator",1,u).
cost_symbol("Numot, the Devastator",2,r).
cost_symbol("Numot, the Devastator",3,w).
identity("Numot, the Devastator",w).
identity("Numot, the Devastator",u).
identity("Numot, the Devastator",r).
printed("Numot, the Devastator",supertype(legendary)).
printed("Numot, the Devastator",type(creature)).
printed("Numot, the Devastator",subtype(creature,"Dragon")).
printed("Numot, the Devastator",color(w)).
printed("Numot, the Devastator",color(u)).
printed("Numot, the Devastator",color(r)).
printed("Numot, the Devastator",keyword("flying")).
printed("Numot, the Devastator",ability(("Numot, the Devastator",1))).
ability(("Numot, the Devastator",1),triggered).
targeted(("Numot, the Devastator",1)).

card("Nurgle's Conscription").
legal("Nurgle's Conscription").
mana_value("Nurgle's Conscription",5).
cost_symbol("Nurgle's Conscription",1,b).
identity("Nurgle's Conscription",b).
printed("Nurgle's Conscription",type(instant)).
printed("Nurgle's Conscription",color(b)).
printed("Nurgle's Conscription",ability(("Nurgle's Conscription",1))).
ability(("Nurgle's Conscription",1),spell).
targeted(("Nurgle's Conscription",1)).
target(("Nurgle's Conscription",1),1,1,1,roughly(card(unknown))).
instruction(("Nurgle's Conscription",1),1,future,might(anything)).

card("Nurgle's Rot").
legal("Nurgle's Rot").
mana_value("Nurgle's Rot",1).
cost_symbol("Nurgle's Rot",1,b).
identity("Nurgle's Rot",b).
printed("Nurgle's Rot",type(enchantment)).
printed("Nurgle's Rot",subtype(enchantment,"Aura")).
printed("Nurgle's Rot",color(b)).
printed("Nurgle's Rot",keyword("enchant")).
printed("Nurgle's Rot",ability(("Nurgle's Rot",1))).
ability(("Nurgle's Rot",1),static).
enchants(("Nurgle's Rot",1)).
target(("Nurgle's Rot",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
printed("Nurgle's Rot",ability(("Nurgle's Rot",2))).
ability(("Nurgle's Rot",2),triggered).
triggers(("Nurgle's Rot",2),dies(filter(attached,anything))).
instruction(("Nurgle's Rot",2),1,self,move(bounce)).
instruction(("Nurgle's Rot",2),2,game,might(newcomers)).

card("Nurturer Initiate").
legal("Nurturer Initiate").
printed_size("Nurturer Initiate",1,1).
mana_value("Nurturer Initiate",1).
cost_symbol("Nurturer Initiate",1,g).
identity("Nurturer Initiate",g).
printed("Nurturer Initiate",type(creature)).
printed("Nurturer Initiate",subtype(creature,"Elf")).
printed("Nurturer Initiate",subtype(creature,"Shaman")).
printed("Nurturer Initiate",color(g)).
printed("Nurturer Initiate",ability(("Nurturer Initiate",1))).
ability(("Nurturer Initiate",1),triggered).
targeted(("Nurturer Initiate",1)).
lasting(("Nurturer Initiate",1)).
continuous(("Nurturer Initiate",1),1,filter(target,anything),always).
change(("Nurturer Initiate",1),1,boost(1,1)).
triggers(("Nurturer Initiate",1),cast(everyone,filter(self,color(g)))).
target(("Nurturer Initiate",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Nurturer Initiate",1),1,slot(1),might(brief(size))).

card("Nurturing Bristleback").
legal("Nurturing Bristleback").
printed_size("Nurturing Bristleback",5,5).
mana_value("Nurturing Bristleback",7).
cost_symbol("Nurturing Bristleback",1,g).
cost_symbol("Nurturing Bristleback",2,g).
identity("Nurturing Bristleback",g).
printed("Nurturing Bristleback",type(creature)).
printed("Nurturing Bristleback",subtype(creature,"Dinosaur")).
printed("Nurturing Bristleback",color(g)).
printed("Nurturing Bristleback",keyword("forestcycling")).
printed("Nurturing Bristleback",ability(("Nurturing Bristleback",1))).
ability(("Nurturing Bristleback",1),triggered).
triggers(("Nurturing Bristleback",1),enters(filter(self,anything))).
instruction(("Nurturing Bristleback",1),1,game,might(newcomers)).
printed("Nurturing Bristleback",ability(("Nurturing Bristleback",2))).
ability(("Nurturing Bristleback",2),activated).
cost(("Nurturing Bristleback",2),give(discard,1,filter(self,anything))).
restriction(("Nurturing Bristleback",2),elsewhere).

card("Nurturing Licid").
legal("Nurturing Licid").
printed_size("Nurturing Licid",1,1).
mana_value("Nurturing Licid",2).
cost_symbol("Nurturing Licid",1,g).
identity("Nurturing Licid",g).
printed("Nurturing Licid",type(creature)).
printed("Nurturing Licid",subtype(creature,"Licid")).
printed("Nurturing Licid",color(g)).
printed("Nurturing Licid",ability(("Nurturing Licid",1))).
ability(("Nurturing Licid",1),activated).
tap_cost(("Nurturing Licid",1)).
targeted(("Nurturing Licid",1)).
lasting(("Nurturing Licid",1)).
on_source(("Nurturing Licid",1)).
unmodelled(("Nurturing Licid",1),abilities,filter(target,anything)).
unmodelled(("Nurturing Licid",1),subtypes(enchantment),filter(target,anything)).
unmodelled(("Nurturing Licid",1),types,filter(target,anything)).
unmodelled(("Nurturing Licid",1),nonmana_abilities,filter(target,anything)).
unmodelled(("Nurturing Licid",1),keyword("enchant"),filter(target,anything)).
target(("Nurturing Licid",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Nurturing Licid",1),1,all,might(traits)).
instruction(("Nurturing Licid",1),1,all,might(size)).
instruction(("Nurturing Licid",1),1,all,might(presence)).
instruction(("Nurturing Licid",1),1,all,might(counters)).
printed("Nurturing Licid",ability(("Nurturing Licid",2))).
ability(("Nurturing Licid",2),activated).
instruction(("Nurturing Licid",2),1,all,might(shield)).

card("Nurturing Peatland").
legal("Nurturing Peatland").
identity("Nurturing Peatland",b).
identity("Nurturing Peatland",g).
printed("Nurturing Peatland",type(land)).
printed("Nurturing Peatland",ability(("Nurturing Peatland",1))).
ability(("Nurturing Peatland",1),activated).
tap_cost(("Nurturing Peatland",1)).
adds(("Nurturing Peatland",1),mana(or(b,g),1)).
cost(("Nurturing Peatland",1),pay("life",1)).
instruction(("Nurturing Peatland",1),1,game,might(mana)).
printed("Nurturing Peatland",ability(("Nurturing Peatland",2))).
ability(("Nurturing Peatland",2),activated).
tap_cost(("Nurturing Peatland",2)).
cost(("Nurturing Peatland",2),give(sacrifice,1,filter(self,anything))).
instruction(("Nurturing Peatland",2),1,game,draw).

card("Nurturing Pixie").
legal("Nurturing Pixie").
printed_size("Nurturing Pixie",1,1).
mana_value("Nurturing Pixie",1).
cost_symbol("Nurturing Pixie",1,w).
identity("Nurturing Pixie",w).
printed("Nurturing Pixie",type(creature)).
printed("Nurturing Pixie",subtype(creature,"Faerie")).
printed("Nurturing Pixie",subtype(creature,"Rogue")).
printed("Nurturing Pixie",color(w)).
printed("Nurturing Pixie",keyword("flying")).
printed("Nurturing Pixie",ability(("Nurturing Pixie",1))).
ability(("Nurturing Pixie",1),triggered).
targeted(("Nurturing Pixie",1)).
triggers(("Nurturing Pixie",1),enters(filter(self,anything))).
target(("Nurturing Pixie",1),1,0,1,permanent(filter(battlefield(you),both(non(subtype(creature,"Faerie")),non(type(land)))))).
instruction(("Nurturing Pixie",1),1,slot(1),move(bounce)).
instruction(("Nurturing Pixie",1),2,self,might(counters)).

card("Nurturing Presence").
legal("Nurturing Presence").
mana_value("Nurturing Presence",2).
cost_symbol("Nurturing Presence",1,w).
identity("Nurturing Presence",w).
printed("Nurturing Presence",type(enchantment)).
printed("Nurturing Presence",subtype(enchantment,"Aura")).
printed("Nurturing Presence",color(w)).
printed("Nurturing Presence",keyword("enchant")).
printed("Nurturing Presence",ability(("Nurturing Presence",1))).
ability(("Nurturing Presence",1),static).
enchants(("Nurturing Presence",1)).
target(("Nurturing Presence",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Nurturing Presence",ability(("Nurturing Presence",2))).
ability(("Nurturing Presence",2),static).
ability(("Nurturing Presence",4),triggered).
lasting(("Nurturing Presence",4)).
on_source(("Nurturing Presence",4)).
continuous(("Nurturing Presence",4),1,filter(target,anything),always).
change(("Nurturing Presence",4),1,boost(1,1)).
triggers(("Nurturing Presence",4),enters(filter(battlefield(you),type(creature)))).
instruction(("Nurturing Presence",4),1,self,boost(1,1)).
continuous(("Nurturing Presence",2),1,filter(attached,anything),always).
change(("Nurturing Presence",2),1,add(ability(("Nurturing Presence",4)))).
printed("Nurturing Presence",ability(("Nurturing Presence",3))).
ability(("Nurturing Presence",3),triggered).
triggers(("Nurturing Presence",3),enters(filter(self,anything))).
instruction(("Nurturing Presence",3),1,game,might(newcomers)).

card("Nut Collector").
legal("Nut Collector").
printed_size("Nut Collector",1,1).
mana_value("Nut Collector",6).
cost_symbol("Nut Collector",1,g).
identity("Nut Collector",g).
printed("Nut Collector",type(creature)).
printed("Nut Collector",subtype(creature,"Human")).
printed("Nut Collector",subtype(creature,"Druid")).
printed("Nut Collector",color(g)).
printed("Nut Collector",ability(("Nut Collector",1))).
ability(("Nut Collector",1),triggered).
may_trigger(("Nut Collector",1),turn_begins(you)).
instruction(("Nut Collector",1),1,game,might(newcomers)).
printed("Nut Collector",ability(("Nut Collector",2))).
ability(("Nut Collector",2),static).
continuous(("Nut Collector",2),1,filter(battlefield(everyone),subtype(creature,"Squirrel")),at_least(count(filter(graveyard(you),anything)),7)).
change(("Nut Collector",2),1,boost(2,2)).

card("Nutrient Block").
legal("Nutrient Block").
mana_value("Nutrient Block",1).
printed("Nutrient Block",type(artifact)).
printed("Nutrient Block",subtype(artifact,"Food")).
printed("Nutrient Block",keyword("indestructible")).
printed("Nutrient Block",ability(("Nutrient Block",1))).
ability(("Nutrient Block",1),activated).
tap_cost(("Nutrient Block",1)).
cost(("Nutrient Block",1),give(sacrifice,1,filter(self,anything))).
instruction(("Nutrient Block",1),1,players(you),gain_life(3)).
printed("Nutrient Block",ability(("Nutrient Block",2))).
ability(("Nutrient Block",2),triggered).
triggers(("Nutrient Block",2),dies(filter(self,anything))).
instruction(("Nutrient Block",2),1,game,draw).

card("N'Yami-Class Mother Ship").
printed_size("N'Yami-Class Mother Ship",5,7).
mana_value("N'Yami-Class Mother Ship",6).
printed("N'Yami-Class Mother Ship",type(artifact)).
printed("N'Yami-Class Mother Ship",subtype(artifact,"Vehicle")).
printed("N'Yami-Class Mother Ship",keyword("flying")).
printed("N'Yami-Class Mother Ship",keyword("vigilance")).
printed("N'Yami-Class Mother Ship",keyword("haste")).
printed("N'Yami-Class Mother Ship",keyword("crew")).
printed("N'Yami-Class Mother Ship",ability(("N'Yami-Class Mother Ship",1))).
ability(("N'Yami-Class Mother Ship",1),triggered).
printed("N'Yami-Class Mother Ship",ability(("N'Yami-Class Mother Ship",2))).
ability(("N'Yami-Class Mother Ship",2),activated).
lasting(("N'Yami-Class Mother Ship",2)).
on_source(("N'Yami-Class Mother Ship",2)).
continuous(("N'Yami-Class Mother Ship",2),1,filter(target,anything),always).
change(("N'Yami-Class Mother Ship",2),1,add(type(artifact))).
change(("N'Yami-Class Mother Ship",2),1,add(type(creature))).
cost(("N'Yami-Class Mother Ship",2),crew(3,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("N'Yami-Class Mother Ship",2),1,self,begin(turn)).
instruction(("N'Yami-Class Mother Ship",2),1,self,otherwise(brief(traits))).
instruction(("N'Yami-Class Mother Ship",2),1,self,otherwise(brief(size))).
instruction(("N'Yami-Class Mother Ship",2),1,self,otherwise(presence)).
instruction(("N'Yami-Class Mother Ship",2),1,self,otherwise(counters)).

card("Nykthos Paragon").
legal("Nykthos Paragon").
printed_size("Nykthos Paragon",4,6).
mana_value("Nykthos Paragon",6).
cost_symbol("Nykthos Paragon",1,w).
cost_symbol("Nykthos Paragon",2,w).
identity("Nykthos Paragon",w).
printed("Nykthos Paragon",type(enchantment)).
printed("Nykthos Paragon",type(creature)).
printed("Nykthos Paragon",subtype(creature,"Human")).
printed("Nykthos Paragon",subtype(creature,"Soldier")).
printed("Nykthos Paragon",color(w)).
printed("Nykthos Paragon",ability(("Nykthos Paragon",1))).
ability(("Nykthos Paragon",1),triggered).
may_trigger(("Nykthos Paragon",1),life).
instruction(("Nykthos Paragon",1),1,future,might(anything)).

card("Nykthos, Shrine to Nyx").
legal("Nykthos, Shrine to Nyx").
printed("Nykthos, Shrine to Nyx",supertype(legendary)).
printed("Nykthos, Shrine to Nyx",type(land)).
printed("Nykthos, Shrine to Nyx",ability(("Nykthos, Shrine to Nyx",1))).
ability(("Nykthos, Shrine to Nyx",1),activated).
tap_cost(("Nykthos, Shrine to Nyx",1)).
adds(("Nykthos, Shrine to Nyx",1),mana(c,1)).
instruction(("Nykthos, Shrine to Nyx",1),1,game,might(mana)).
printed("Nykthos, Shrine to Nyx",ability(("Nykthos, Shrine to Nyx",2))).
ability(("Nykthos, Shrine to Nyx",2),activated).
tap_cost(("Nykthos, Shrine to Nyx",2)).
adds(("Nykthos, Shrine to Nyx",2),devoted(any_color)).
instruction(("Nykthos, Shrine to Nyx",2),1,game,might(mana)).

card("Nyla, Shirshu Sleuth").
printed_size("Nyla, Shirshu Sleuth",4,5).
mana_value("Nyla, Shirshu Sleuth",5).
cost_symbol("Nyla, Shirshu Sleuth",1,b).
identity("Nyla, Shirshu Sleuth",b).
printed("Nyla, Shirshu Sleuth",supertype(legendary)).
printed("Nyla, Shirshu Sleuth",type(creature)).
printed("Nyla, Shirshu Sleuth",subtype(creature,"Mole")).
printed("Nyla, Shirshu Sleuth",subtype(creature,"Beast")).
printed("Nyla, Shirshu Sleuth",color(b)).
printed("Nyla, Shirshu Sleuth",ability(("Nyla, Shirshu Sleuth",1))).
ability(("Nyla, Shirshu Sleuth",1),triggered).
targeted(("Nyla, Shirshu Sleuth",1)).
triggers(("Nyla, Shirshu Sleuth",1),enters(filter(self,anything))).
target(("Nyla, Shirshu Sleuth",1),1,0,1,card(filter(graveyard(you),type(creature)))).
instruction(("Nyla, Shirshu Sleuth",1),1,slot(1),move(exile)).
instruction(("Nyla, Shirshu Sleuth",1),2,game,might(life)).
instruction(("Nyla, Shirshu Sleuth",1),2,game,might(newcomers)).
printed("Nyla, Shirshu Sleuth",ability(("Nyla, Shirshu Sleuth",2))).
ability(("Nyla, Shirshu Sleuth",2),triggered).
targeted(("Nyla, Shirshu Sleuth",2)).
may_trigger(("Nyla, Shirshu Sleuth",2),turn_ends(you)).
triggers_if(("Nyla, Shirshu Sleuth",2),non(exists(filter(battlefield(you),subtype(artifact,"Clue"))))).
target(("Nyla, Shirshu Sleuth",2),1,1,1,card(filter(exiled_with,anything))).
instruction(("Nyla, Shirshu Sleuth",2),1,slot(1),move(bounce)).

card("Nylea, God of the Hunt").
legal("Nylea, God of the Hunt").
printed_size("Nylea, God of the Hunt",6,6).
mana_value("Nylea, God of the Hunt",4).
cost_symbol("Nylea, God of the Hunt",1,g).
identity("Nylea, God of the Hunt",g).
printed("Nylea, God of the Hunt",supertype(legendary)).
printed("Nylea, God of the Hunt",type(enchantment)).
printed("Nylea, God of the Hunt",type(creature)).
printed("Nylea, God of the Hunt",subtype(creature,"God")).
printed("Nylea, God of the Hunt",color(g)).
printed("Nylea, God of the Hunt",keyword("indestructible")).
printed("Nylea, God of the Hunt",ability(("Nylea, God of the Hunt",1))).
ability(("Nylea, God of the Hunt",1),static).
continuous(("Nylea, God of the Hunt",1),1,filter(self,anything),non(at_least(sum(total(symbols(g),filter(battlefield(you),anything)),devotion_bonus),5))).
change(("Nylea, God of the Hunt",1),1,remove(type(creature))).
printed("Nylea, God of the Hunt",ability(("Nylea, God of the Hunt",2))).
ability(("Nylea, God of the Hunt",2),static).
continuous(("Nylea, God of the Hunt",2),1,filter(except(battlefield(you),self),type(creature)),always).
change(("Nylea, God of the Hunt",2),1,add(keyword("trample"))).
printed("Nylea, God of the Hunt",ability(("Nylea, God of the Hunt",3))).
ability(("Nylea, God of the Hunt",3),activated).
targeted(("Nylea, God of the Hunt",3)).
lasting(("Nylea, God of the Hunt",3)).
continuous(("Nylea, God of the Hunt",3),1,filter(target,anything),always).
change(("Nylea, God of the Hunt",3),1,boost(2,2)).
target(("Nylea, God of the Hunt",3),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Nylea, God of the Hunt",3),1,slot(1),boost(2,2)).

card("Nylea, Keen-Eyed").
legal("Nylea, Keen-Eyed").
printed_size("Nylea, Keen-Eyed",5,6).
mana_value("Nylea, Keen-Eyed",4).
cost_symbol("Nylea, Keen-Eyed",1,g).
identity("Nylea, Keen-Eyed",g).
printed("Nylea, Keen-Eyed",supertype(legendary)).
printed("Nylea, Keen-Eyed",type(enchantment)).
printed("Nylea, Keen-Eyed",type(creature)).
printed("Nylea, Keen-Eyed",subtype(creature,"God")).
printed("Nylea, Keen-Eyed",color(g)).
printed("Nylea, Keen-Eyed",keyword("indestructible")).
printed("Nylea, Keen-Eyed",ability(("Nylea, Keen-Eyed",1))).
ability(("Nylea, Keen-Eyed",1),static).
continuous(("Nylea, Keen-Eyed",1),1,filter(self,anything),non(at_least(sum(total(symbols(g),filter(battlefield(you),anything)),devotion_bonus),5))).
change(("Nylea, Keen-Eyed",1),1,remove(type(creature))).
printed("Nylea, Keen-Eyed",ability(("Nylea, Keen-Eyed",2))).
ability(("Nylea, Keen-Eyed",2),static).
printed("Nylea, Keen-Eyed",ability(("Nylea, Keen-Eyed",3))).
ability(("Nylea, Keen-Eyed",3),activated).
instruction(("Nylea, Keen-Eyed",3),1,game,might(cards)).

card("Nylea's Colossus").
legal("Nylea's Colossus").
printed_size("Nylea's Colossus",6,6).
mana_value("Nylea's Colossus",7).
cost_symbol("Nylea's Colossus",1,g).
identity("Nylea's Colossus",g).
printed("Nylea's Colossus",type(enchantment)).
printed("Nylea's Colossus",type(creature)).
printed("Nylea's Colossus",subtype(creature,"Giant")).
printed("Nylea's Colossus",color(g)).
printed("Nylea's Colossus",ability(("Nylea's Colossus",1))).
ability(("Nylea's Colossus",1),triggered).
targeted(("Nylea's Colossus",1)).
lasting(("Nylea's Colossus",1)).
unmodelled(("Nylea's Colossus",1),size,filter(target,anything)).
triggers(("Nylea's Colossus",1),enters(filter(self,anything))).
triggers(("Nylea's Colossus",1),enters(filter(except(battlefield(you),self),type(enchantment)))).
target(("Nylea's Colossus",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Nylea's Colossus",1),1,slot(1),might(brief(size))).
instruction(("Nylea's Colossus",1),1,slot(1),might(presence)).

card("Nylea's Disciple").
legal("Nylea's Disciple").
printed_size("Nylea's Disciple",3,3).
mana_value("Nylea's Disciple",4).
cost_symbol("Nylea's Disciple",1,g).
cost_symbol("Nylea's Disciple",2,g).
identity("Nylea's Disciple",g).
printed("Nylea's Disciple",type(creature)).
printed("Nylea's Disciple",subtype(creature,"Centaur")).
printed("Nylea's Disciple",subtype(creature,"Archer")).
printed("Nylea's Disciple",color(g)).
printed("Nylea's Disciple",ability(("Nylea's Disciple",1))).
ability(("Nylea's Disciple",1),triggered).
triggers(("Nylea's Disciple",1),enters(filter(self,anything))).
instruction(("Nylea's Disciple",1),1,game,might(life)).

card("Nylea's Emissary").
legal("Nylea's Emissary").
printed_size("Nylea's Emissary",3,3).
mana_value("Nylea's Emissary",4).
cost_symbol("Nylea's Emissary",1,g).
identity("Nylea's Emissary",g).
printed("Nylea's Emissary",type(enchantment)).
printed("Nylea's Emissary",type(creature)).
printed("Nylea's Emissary",subtype(creature,"Cat")).
printed("Nylea's Emissary",color(g)).
printed("Nylea's Emissary",keyword("bestow")).
printed("Nylea's Emissary",keyword("trample")).
printed("Nylea's Emissary",ability(("Nylea's Emissary",1))).
ability(("Nylea's Emissary",1),static).
continuous(("Nylea's Emissary",1),1,filter(self,anything),exists(filter(attached,anything))).
change(("Nylea's Emissary",1),1,clear(types)).
change(("Nylea's Emissary",1),1,clear(subtypes(enchantment))).
change(("Nylea's Emissary",1),1,add(subtype(enchantment,"Aura"))).
change(("Nylea's Emissary",1),1,add(type(enchantment))).
printed("Nylea's Emissary",ability(("Nylea's Emissary",2))).
ability(("Nylea's Emissary",2),static).
continuous(("Nylea's Emissary",2),1,filter(attached,anything),always).
change(("Nylea's Emissary",2),1,boost(3,3)).
change(("Nylea's Emissary",2),1,add(keyword("trample"))).

card("Nylea's Forerunner").
legal("Nylea's Forerunner").
printed_size("Nylea's Forerunner",5,3).
mana_value("Nylea's Forerunner",5).
cost_symbol("Nylea's Forerunner",1,g).
identity("Nylea's Forerunner",g).
printed("Nylea's Forerunner",type(enchantment)).
printed("Nylea's Forerunner",type(creature)).
printed("Nylea's Forerunner",subtype(creature,"Beast")).
printed("Nylea's Forerunner",color(g)).
printed("Nylea's Forerunner",keyword("trample")).
printed("Nylea's Forerunner",ability(("Nylea's Forerunner",1))).
ability(("Nylea's Forerunner",1),static).
continuous(("Nylea's Forerunner",1),1,filter(except(battlefield(you),self),type(creature)),always).
change(("Nylea's Forerunner",1),1,add(keyword("trample"))).

card("Nylea's Huntmaster").
legal("Nylea's Huntmaster").
printed_size("Nylea's Huntmaster",4,3).
mana_value("Nylea's Huntmaster",4).
cost_symbol("Nylea's Huntmaster",1,g).
identity("Nylea's Huntmaster",g).
printed("Nylea's Huntmaster",type(creature)).
printed("Nylea's Huntmaster",subtype(creature,"Centaur")).
printed("Nylea's Huntmaster",subtype(creature,"Shaman")).
printed("Nylea's Huntmaster",color(g)).
printed("Nylea's Huntmaster",ability(("Nylea's Huntmaster",1))).
ability(("Nylea's Huntmaster",1),triggered).
targeted(("Nylea's Huntmaster",1)).
lasting(("Nylea's Huntmaster",1)).
unmodelled(("Nylea's Huntmaster",1),size,filter(target,anything)).
triggers(("Nylea's Huntmaster",1),enters(filter(self,anything))).
target(("Nylea's Huntmaster",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Nylea's Huntmaster",1),1,slot(1),might(brief(size))).

card("Nylea's Intervention").
legal("Nylea's Intervention").
mana_value("Nylea's Intervention",2).
cost_symbol("Nylea's Intervention",1,g).
cost_symbol("Nylea's Intervention",2,g).
identity("Nylea's Intervention",g).
printed("Nylea's Intervention",type(sorcery)).
printed("Nylea's Intervention",color(g)).
printed("Nylea's Intervention",ability(("Nylea's Intervention",1))).
ability(("Nylea's Intervention",1),spell).
instruction(("Nylea's Intervention",1),1,game,might(cards)).
instruction(("Nylea's Intervention",1),1,all,might(damage)).
instruction(("Nylea's Intervention",1),1,game,might(life)).
x_symbols("Nylea's Intervention",1).

card("Nylea's Presence").
legal("Nylea's Presence").
mana_value("Nylea's Presence",2).
cost_symbol("Nylea's Presence",1,g).
identity("Nylea's Presence",g).
printed("Nylea's Presence",type(enchantment)).
printed("Nylea's Presence",subtype(enchantment,"Aura")).
printed("Nylea's Presence",color(g)).
printed("Nylea's Presence",keyword("enchant")).
printed("Nylea's Presence",ability(("Nylea's Presence",1))).
ability(("Nylea's Presence",1),static).
enchants(("Nylea's Presence",1)).
target(("Nylea's Presence",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
printed("Nylea's Presence",ability(("Nylea's Presence",2))).
ability(("Nylea's Presence",2),triggered).
triggers(("Nylea's Presence",2),enters(filter(self,anything))).
instruction(("Nylea's Presence",2),1,game,draw).
printed("Nylea's Presence",ability(("Nylea's Presence",3))).
ability(("Nylea's Presence",3),static).
continuous(("Nylea's Presence",3),1,filter(attached,anything),always).
change(("Nylea's Presence",3),1,add(subtype(land,"Plains"))).
change(("Nylea's Presence",3),1,add(subtype(land,"Island"))).
change(("Nylea's Presence",3),1,add(subtype(land,"Swamp"))).
change(("Nylea's Presence",3),1,add(subtype(land,"Mountain"))).
change(("Nylea's Presence",3),1,add(subtype(land,"Forest"))).

card("Nymris, Oona's Trickster").
legal("Nymris, Oona's Trickster").
printed_size("Nymris, Oona's Trickster",1,6).
mana_value("Nymris, Oona's Trickster",5).
cost_symbol("Nymris, Oona's Trickster",1,u).
cost_symbol("Nymris, Oona's Trickster",2,b).
identity("Nymris, Oona's Trickster",u).
identity("Nymris, Oona's Trickster",b).
printed("Nymris, Oona's Trickster",supertype(legendary)).
printed("Nymris, Oona's Trickster",type(creature)).
printed("Nymris, Oona's Trickster",subtype(creature,"Faerie")).
printed("Nymris, Oona's Trickster",subtype(creature,"Knight")).
printed("Nymris, Oona's Trickster",color(u)).
printed("Nymris, Oona's Trickster",color(b)).
printed("Nymris, Oona's Trickster",keyword("flash")).
printed("Nymris, Oona's Trickster",keyword("flying")).
printed("Nymris, Oona's Trickster",ability(("Nymris, Oona's Trickster",1))).
ability(("Nymris, Oona's Trickster",1),triggered).
may_trigger(("Nymris, Oona's Trickster",1),cast(you,filter(self,anything))).
instruction(("Nymris, Oona's Trickster",1),1,game,might(cards)).

card("Nyssa of Traken").
legal("Nyssa of Traken").
printed_size("Nyssa of Traken",3,4).
mana_value("Nyssa of Traken",4).
cost_symbol("Nyssa of Traken",1,u).
identity("Nyssa of Traken",u).
printed("Nyssa of Traken",supertype(legendary)).
printed("Nyssa of Traken",type(creature)).
printed("Nyssa of Traken",subtype(creature,"Human")).
printed("Nyssa of Traken",subtype(creature,"Scientist")).
printed("Nyssa of Traken",color(u)).
printed("Nyssa of Traken",keyword("doctor's companion")).
printed("Nyssa of Traken",ability(("Nyssa of Traken",1))).
ability(("Nyssa of Traken",1),static).
printed("Nyssa of Traken",ability(("Nyssa of Traken",2))).
ability(("Nyssa of Traken",2),triggered).

card("Nyx").
printed("Nyx",type(plane)).
printed("Nyx",subtype(plane,"Theros")).
printed("Nyx",ability(("Nyx",1))).
ability(("Nyx",1),static).
continuous(("Nyx",1),1,filter(except(battlefield(everyone),token),type(creature)),always).
change(("Nyx",1),1,add(type(enchantment))).
printed("Nyx",ability(("Nyx",2))).
ability(("Nyx",2),triggered).
triggers(("Nyx",2),enters(filter(battlefield(you),type(enchantment)))).
instruction(("Nyx",2),1,players(you),gain_life(1)).
printed("Nyx",ability(("Nyx",3))).
ability(("Nyx",3),triggered).
adds(("Nyx",3),devoted(any_color)).

card("Nyx-Fleece Ram").
legal("Nyx-Fleece Ram").
printed_size("Nyx-Fleece Ram",0,5).
mana_value("Nyx-Fleece Ram",2).
cost_symbol("Nyx-Fleece Ram",1,w).
identity("Nyx-Fleece Ram",w).
printed("Nyx-Fleece Ram",type(enchantment)).
printed("Nyx-Fleece Ram",type(creature)).
printed("Nyx-Fleece Ram",subtype(creature,"Sheep")).
printed("Nyx-Fleece Ram",color(w)).
printed("Nyx-Fleece Ram",ability(("Nyx-Fleece Ram",1))).
ability(("Nyx-Fleece Ram",1),triggered).
may_trigger(("Nyx-Fleece Ram",1),turn_begins(you)).
instruction(("Nyx-Fleece Ram",1),1,players(you),gain_life(1)).

card("Nyx Herald").
legal("Nyx Herald").
printed_size("Nyx Herald",2,3).
mana_value("Nyx Herald",3).
cost_symbol("Nyx Herald",1,g).
identity("Nyx Herald",g).
printed("Nyx Herald",type(enchantment)).
printed("Nyx Herald",type(creature)).
printed("Nyx Herald",subtype(creature,"Centaur")).
printed("Nyx Herald",subtype(creature,"Shaman")).
printed("Nyx Herald",color(g)).
printed("Nyx Herald",ability(("Nyx Herald",1))).
ability(("Nyx Herald",1),triggered).
targeted(("Nyx Herald",1)).
lasting(("Nyx Herald",1)).
continuous(("Nyx Herald",1),1,filter(target,anything),always).
change(("Nyx Herald",1),1,boost(1,1)).
change(("Nyx Herald",1),1,add(keyword("trample"))).
may_trigger(("Nyx Herald",1),turn_ends(you)).
target(("Nyx Herald",1),1,1,1,roughly(permanent(filter(battlefield(you),either(type(creature),both(type(enchantment),type(creature))))))).
instruction(("Nyx Herald",1),1,slot(1),boost(1,1)).
instruction(("Nyx Herald",1),1,slot(1),grant("trample")).

card("Nyx Infusion").
legal("Nyx Infusion").
mana_value("Nyx Infusion",3).
cost_symbol("Nyx Infusion",1,b).
identity("Nyx Infusion",b).
printed("Nyx Infusion",type(enchantment)).
printed("Nyx Infusion",subtype(enchantment,"Aura")).
printed("Nyx Infusion",color(b)).
printed("Nyx Infusion",keyword("enchant")).
printed("Nyx Infusion",ability(("Nyx Infusion",1))).
ability(("Nyx Infusion",1),static).
enchants(("Nyx Infusion",1)).
target(("Nyx Infusion",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Nyx Infusion",ability(("Nyx Infusion",2))).
ability(("Nyx Infusion",2),static).
continuous(("Nyx Infusion",2),1,filter(attached,anything),exists(filter(attached,type(enchantment)))).
change(("Nyx Infusion",2),1,boost(2,2)).
continuous(("Nyx Infusion",2),2,filter(attached,anything),non(exists(filter(attached,type(enchantment))))).
change(("Nyx Infusion",2),2,boost(-2,-2)).
governs(("Nyx Infusion",2),unread(shrinking),all,always).

card("Nyx Lotus").
legal("Nyx Lotus").
mana_value("Nyx Lotus",4).
printed("Nyx Lotus",supertype(legendary)).
printed("Nyx Lotus",type(artifact)).
printed("Nyx Lotus",ability(("Nyx Lotus",1))).
ability(("Nyx Lotus",1),static).
on_entering(("Nyx Lotus",1)).
instruction(("Nyx Lotus",1),1,self,tap).
printed("Nyx Lotus",ability(("Nyx Lotus",2))).
ability(("Nyx Lotus",2),activated).
tap_cost(("Nyx Lotus",2)).
adds(("Nyx Lotus",2),devoted(any_color)).
instruction(("Nyx Lotus",2),1,game,might(mana)).

card("Nyx Weaver").
legal("Nyx Weaver").
printed_size("Nyx Weaver",2,3).
mana_value("Nyx Weaver",3).
cost_symbol("Nyx Weaver",1,b).
cost_symbol("Nyx Weaver",2,g).
identity("Nyx Weaver",b).
identity("Nyx Weaver",g).
printed("Nyx Weaver",type(enchantment)).
printed("Nyx Weaver",type(creature)).
printed("Nyx Weaver",subtype(creature,"Spider")).
printed("Nyx Weaver",color(b)).
printed("Nyx Weaver",color(g)).
printed("Nyx Weaver",keyword("reach")).
printed("Nyx Weaver",ability(("Nyx Weaver",1))).
ability(("Nyx Weaver",1),triggered).
may_trigger(("Nyx Weaver",1),turn_begins(you)).
instruction(("Nyx Weaver",1),1,game,might(cards)).
printed("Nyx Weaver",ability(("Nyx Weaver",2))).
ability(("Nyx Weaver",2),activated).
targeted(("Nyx Weaver",2)).
cost(("Nyx Weaver",2),give(exile,1,filter(self,anything))).
target(("Nyx Weaver",2),1,1,1,card(filter(graveyard(you),anything))).
instruction(("Nyx Weaver",2),1,slot(1),might(presence)).
instruction(("Nyx Weaver",2),1,game,might(cards)).

card("Nyxathid").
legal("Nyxathid").
printed_size("Nyxathid",7,7).
mana_value("Nyxathid",3).
cost_symbol("Nyxathid",1,b).
cost_symbol("Nyxathid",2,b).
identity("Nyxathid",b).
printed("Nyxathid",type(creature)).
printed("Nyxathid",subtype(creature,"Elemental")).
printed("Nyxathid",color(b)).
choice("Nyxathid",player,opponents).
printed("Nyxathid",ability(("Nyxathid",1))).
ability(("Nyxathid",1),static).
printed("Nyxathid",ability(("Nyxathid",2))).
ability(("Nyxathid",2),static).
unmodelled(("Nyxathid",2),size,filter(self,anything)).
governs(("Nyxathid",2),unread(shrinking),all,always).

card("Nyxbloom Ancient").
legal("Nyxbloom Ancient").
printed_size("Nyxbloom Ancient",5,5).
mana_value("Nyxbloom Ancient",7).
cost_symbol("Nyxbloom Ancient",1,g).
cost_symbol("Nyxbloom Ancient",2,g).
cost_symbol("Nyxbloom Ancient",3,g).
identity("Nyxbloom Ancient",g).
printed("Nyxbloom Ancient",type(enchantment)).
printed("Nyxbloom Ancient",type(creature)).
printed("Nyxbloom Ancient",subtype(creature,"Elemental")).
printed("Nyxbloom Ancient",color(g)).
printed("Nyxbloom Ancient",keyword("trample")).
printed("Nyxbloom Ancient",ability(("Nyxbloom Ancient",1))).
ability(("Nyxbloom Ancient",1),static).
replaces(("Nyxbloom Ancient",1),filter(battlefield(you),anything),always,tapped,times(3)).

card("Nyxborn Behemoth").
legal("Nyxborn Behemoth").
printed_size("Nyxborn Behemoth",10,10).
mana_value("Nyxborn Behemoth",12).
cost_symbol("Nyxborn Behemoth",1,g).
cost_symbol("Nyxborn Behemoth",2,g).
identity("Nyxborn Behemoth",g).
printed("Nyxborn Behemoth",type(enchantment)).
printed("Nyxborn Behemoth",type(creature)).
printed("Nyxborn Behemoth",subtype(creature,"Beast")).
printed("Nyxborn Behemoth",color(g)).
printed("Nyxborn Behemoth",keyword("trample")).
printed("Nyxborn Behemoth",ability(("Nyxborn Behemoth",1))).
ability(("Nyxborn Behemoth",1),static).
printed("Nyxborn Behemoth",ability(("Nyxborn Behemoth",2))).
ability(("Nyxborn Behemoth",2),activated).
lasting(("Nyxborn Behemoth",2)).
on_source(("Nyxborn Behemoth",2)).
continuous(("Nyxborn Behemoth",2),1,filter(target,anything),always).
change(("Nyxborn Behemoth",2),1,add(keyword("indestructible"))).
cost(("Nyxborn Behemoth",2),give(sacrifice,1,filter(except(battlefield(everyone),self),type(enchantment)))).
instruction(("Nyxborn Behemoth",2),1,self,grant("indestructible")).

card("Nyxborn Brute").
legal("Nyxborn Brute").
printed_size("Nyxborn Brute",7,3).
mana_value("Nyxborn Brute",5).
cost_symbol("Nyxborn Brute",1,r).
cost_symbol("Nyxborn Brute",2,r).
identity("Nyxborn Brute",r).
printed("Nyxborn Brute",type(enchantment)).
printed("Nyxborn Brute",type(creature)).
printed("Nyxborn Brute",subtype(creature,"Cyclops")).
printed("Nyxborn Brute",color(r)).

card("Nyxborn Colossus").
legal("Nyxborn Colossus").
printed_size("Nyxborn Colossus",6,7).
mana_value("Nyxborn Colossus",6).
cost_symbol("Nyxborn Colossus",1,g).
cost_symbol("Nyxborn Colossus",2,g).
cost_symbol("Nyxborn Colossus",3,g).
identity("Nyxborn Colossus",g).
printed("Nyxborn Colossus",type(enchantment)).
printed("Nyxborn Colossus",type(creature)).
printed("Nyxborn Colossus",subtype(creature,"Giant")).
printed("Nyxborn Colossus",color(g)).

card("Nyxborn Courser").
legal("Nyxborn Courser").
printed_size("Nyxborn Courser",2,4).
mana_value("Nyxborn Courser",3).
cost_symbol("Nyxborn Courser",1,w).
cost_symbol("Nyxborn Courser",2,w).
identity("Nyxborn Courser",w).
printed("Nyxborn Courser",type(enchantment)).
printed("Nyxborn Courser",type(creature)).
printed("Nyxborn Courser",subtype(creature,"Centaur")).
printed("Nyxborn Courser",subtype(creature,"Scout")).
printed("Nyxborn Courser",color(w)).

card("Nyxborn Eidolon").
legal("Nyxborn Eidolon").
printed_size("Nyxborn Eidolon",2,1).
mana_value("Nyxborn Eidolon",2).
cost_symbol("Nyxborn Eidolon",1,b).
identity("Nyxborn Eidolon",b).
printed("Nyxborn Eidolon",type(enchantment)).
printed("Nyxborn Eidolon",type(creature)).
printed("Nyxborn Eidolon",subtype(creature,"Spirit")).
printed("Nyxborn Eidolon",color(b)).
printed("Nyxborn Eidolon",keyword("bestow")).
printed("Nyxborn Eidolon",ability(("Nyxborn Eidolon",1))).
ability(("Nyxborn Eidolon",1),static).
continuous(("Nyxborn Eidolon",1),1,filter(self,anything),exists(filter(attached,anything))).
change(("Nyxborn Eidolon",1),1,clear(types)).
change(("Nyxborn Eidolon",1),1,clear(subtypes(enchantment))).
change(("Nyxborn Eidolon",1),1,add(subtype(enchantment,"Aura"))).
change(("Nyxborn Eidolon",1),1,add(type(enchantment))).
printed("Nyxborn Eidolon",ability(("Nyxborn Eidolon",2))).
ability(("Nyxborn Eidolon",2),static).
continuous(("Nyxborn Eidolon",2),1,filter(attached,anything),always).
change(("Nyxborn Eidolon",2),1,boost(2,1)).

card("Nyxborn Hydra").
legal("Nyxborn Hydra").
printed_size("Nyxborn Hydra",0,1).
mana_value("Nyxborn Hydra",1).
cost_symbol("Nyxborn Hydra",1,g).
identity("Nyxborn Hydra",g).
printed("Nyxborn Hydra",type(enchantment)).
printed("Nyxborn Hydra",type(creature)).
printed("Nyxborn Hydra",subtype(creature,"Hydra")).
printed("Nyxborn Hydra",color(g)).
printed("Nyxborn Hydra",keyword("bestow")).
printed("Nyxborn Hydra",keyword("reach")).
printed("Nyxborn Hydra",keyword("trample")).
printed("Nyxborn Hydra",ability(("Nyxborn Hydra",1))).
ability(("Nyxborn Hydra",1),static).
continuous(("Nyxborn Hydra",1),1,filter(self,anything),exists(filter(attached,anything))).
change(("Nyxborn Hydra",1),1,clear(types)).
change(("Nyxborn Hydra",1),1,clear(subtypes(enchantment))).
change(("Nyxborn Hydra",1),1,add(subtype(enchantment,"Aura"))).
change(("Nyxborn Hydra",1),1,add(type(enchantment))).
printed("Nyxborn Hydra",ability(("Nyxborn Hydra",2))).
ability(("Nyxborn Hydra",2),static).
on_entering(("Nyxborn Hydra",2)).
instruction(("Nyxborn Hydra",2),1,self,put("+1/+1",x)).
printed("Nyxborn Hydra",ability(("Nyxborn Hydra",3))).
ability(("Nyxborn Hydra",3),static).
continuous(("Nyxborn Hydra",3),1,filter(attached,anything),always).
change(("Nyxborn Hydra",3),1,boost(total(counters("+1/+1"),filter(self,anything)),total(counters("+1/+1"),filter(self,anything)))).
change(("Nyxborn Hydra",3),1,add(keyword("reach"))).
change(("Nyxborn Hydra",3),1,add(keyword("trample"))).
x_symbols("Nyxborn Hydra",1).

card("Nyxborn Marauder").
legal("Nyxborn Marauder").
printed_size("Nyxborn Marauder",4,3).
mana_value("Nyxborn Marauder",4).
cost_symbol("Nyxborn Marauder",1,b).
cost_symbol("Nyxborn Marauder",2,b).
identity("Nyxborn Marauder",b).
printed("Nyxborn Marauder",type(enchantment)).
printed("Nyxborn Marauder",type(creature)).
printed("Nyxborn Marauder",subtype(creature,"Minotaur")).
printed("Nyxborn Marauder",color(b)).

card("Nyxborn Rollicker").
legal("Nyxborn Rollicker").
printed_size("Nyxborn Rollicker",1,1).
mana_value("Nyxborn Rollicker",1).
cost_symbol("Nyxborn Rollicker",1,r).
identity("Nyxborn Rollicker",r).
printed("Nyxborn Rollicker",type(enchantment)).
printed("Nyxborn Rollicker",type(creature)).
printed("Nyxborn Rollicker",subtype(creature,"Satyr")).
printed("Nyxborn Rollicker",color(r)).
printed("Nyxborn Rollicker",keyword("bestow")).
printed("Nyxborn Rollicker",ability(("Nyxborn Rollicker",1))).
ability(("Nyxborn Rollicker",1),static).
continuous(("Nyxborn Rollicker",1),1,filter(self,anything),exists(filter(attached,anything))).
change(("Nyxborn Rollicker",1),1,clear(types)).
change(("Nyxborn Rollicker",1),1,clear(subtypes(enchantment))).
change(("Nyxborn Rollicker",1),1,add(subtype(enchantment,"Aura"))).
change(("Nyxborn Rollicker",1),1,add(type(enchantment))).
printed("Nyxborn Rollicker",ability(("Nyxborn Rollicker",2))).
ability(("Nyxborn Rollicker",2),static).
continuous(("Nyxborn Rollicker",2),1,filter(attached,anything),always).
change(("Nyxborn Rollicker",2),1,boost(1,1)).

card("Nyxborn Seaguard").
legal("Nyxborn Seaguard").
printed_size("Nyxborn Seaguard",2,5).
mana_value("Nyxborn Seaguard",4).
cost_symbol("Nyxborn Seaguard",1,u).
cost_symbol("Nyxborn Seaguard",2,u).
identity("Nyxborn Seaguard",u).
printed("Nyxborn Seaguard",type(enchantment)).
printed("Nyxborn Seaguard",type(creature)).
printed("Nyxborn Seaguard",subtype(creature,"Merfolk")).
printed("Nyxborn Seaguard",subtype(creature,"Soldier")).
printed("Nyxborn Seaguard",color(u)).

card("Nyxborn Shieldmate").
legal("Nyxborn Shieldmate").
printed_size("Nyxborn Shieldmate",1,2).
mana_value("Nyxborn Shieldmate",1).
cost_symbol("Nyxborn Shieldmate",1,w).
identity("Nyxborn Shieldmate",w).
printed("Nyxborn Shieldmate",type(enchantment)).
printed("Nyxborn Shieldmate",type(creature)).
printed("Nyxborn Shieldmate",subtype(creature,"Human")).
printed("Nyxborn Shieldmate",subtype(creature,"Soldier")).
printed("Nyxborn Shieldmate",color(w)).
printed("Nyxborn Shieldmate",keyword("bestow")).
printed("Nyxborn Shieldmate",ability(("Nyxborn Shieldmate",1))).
ability(("Nyxborn Shieldmate",1),static).
continuous(("Nyxborn Shieldmate",1),1,filter(self,anything),exists(filter(attached,anything))).
change(("Nyxborn Shieldmate",1),1,clear(types)).
change(("Nyxborn Shieldmate",1),1,clear(subtypes(enchantment))).
change(("Nyxborn Shieldmate",1),1,add(subtype(enchantment,"Aura"))).
change(("Nyxborn Shieldmate",1),1,add(type(enchantment))).
printed("Nyxborn Shieldmate",ability(("Nyxborn Shieldmate",2))).
ability(("Nyxborn Shieldmate",2),static).
continuous(("Nyxborn Shieldmate",2),1,filter(attached,anything),always).
change(("Nyxborn Shieldmate",2),1,boost(1,2)).

card("Nyxborn Triton").
legal("Nyxborn Triton").
printed_size("Nyxborn Triton",2,3).
mana_value("Nyxborn Triton",3).
cost_symbol("Nyxborn Triton",1,u).
identity("Nyxborn Triton",u).
printed("Nyxborn Triton",type(enchantment)).
printed("Nyxborn Triton",type(creature)).
printed("Nyxborn Triton",subtype(creature,"Merfolk")).
printed("Nyxborn Triton",color(u)).
printed("Nyxborn Triton",keyword("bestow")).
printed("Nyxborn Triton",ability(("Nyxborn Triton",1))).
ability(("Nyxborn Triton",1),static).
continuous(("Nyxborn Triton",1),1,filter(self,anything),exists(filter(attached,anything))).
change(("Nyxborn Triton",1),1,clear(types)).
change(("Nyxborn Triton",1),1,clear(subtypes(enchantment))).
change(("Nyxborn Triton",1),1,add(subtype(enchantment,"Aura"))).
change(("Nyxborn Triton",1),1,add(type(enchantment))).
printed("Nyxborn Triton",ability(("Nyxborn Triton",2))).
ability(("Nyxborn Triton",2),static).
continuous(("Nyxborn Triton",2),1,filter(attached,anything),always).
change(("Nyxborn Triton",2),1,boost(2,3)).

card("Nyxborn Unicorn").
legal("Nyxborn Unicorn").
printed_size("Nyxborn Unicorn",2,2).
mana_value("Nyxborn Unicorn",2).
cost_symbol("Nyxborn Unicorn",1,w).
identity("Nyxborn Unicorn",w).
printed("Nyxborn Unicorn",type(enchantment)).
printed("Nyxborn Unicorn",type(creature)).
printed("Nyxborn Unicorn",subtype(creature,"Unicorn")).
printed("Nyxborn Unicorn",color(w)).
printed("Nyxborn Unicorn",keyword("bestow")).
printed("Nyxborn Unicorn",keyword("mentor")).
printed("Nyxborn Unicorn",ability(("Nyxborn Unicorn",1))).
ability(("Nyxborn Unicorn",1),static).
continuous(("Nyxborn Unicorn",1),1,filter(self,anything),exists(filter(attached,anything))).
change(("Nyxborn Unicorn",1),1,clear(types)).
change(("Nyxborn Unicorn",1),1,clear(subtypes(enchantment))).
change(("Nyxborn Unicorn",1),1,add(subtype(enchantment,"Aura"))).
change(("Nyxborn Unicorn",1),1,add(type(enchantment))).
printed("Nyxborn Unicorn",ability(("Nyxborn Unicorn",2))).
ability(("Nyxborn Unicorn",2),static).
continuous(("Nyxborn Unicorn",2),1,filter(attached,anything),always).
change(("Nyxborn Unicorn",2),1,boost(2,2)).
change(("Nyxborn Unicorn",2),1,add(keyword("mentor"))).

card("Nyxborn Wolf").
legal("Nyxborn Wolf").
printed_size("Nyxborn Wolf",3,1).
mana_value("Nyxborn Wolf",3).
cost_symbol("Nyxborn Wolf",1,g).
identity("Nyxborn Wolf",g).
printed("Nyxborn Wolf",type(enchantment)).
printed("Nyxborn Wolf",type(creature)).
printed("Nyxborn Wolf",subtype(creature,"Wolf")).
printed("Nyxborn Wolf",color(g)).
printed("Nyxborn Wolf",keyword("bestow")).
printed("Nyxborn Wolf",ability(("Nyxborn Wolf",1))).
ability(("Nyxborn Wolf",1),static).
continuous(("Nyxborn Wolf",1),1,filter(self,anything),exists(filter(attached,anything))).
change(("Nyxborn Wolf",1),1,clear(types)).
change(("Nyxborn Wolf",1),1,clear(subtypes(enchantment))).
change(("Nyxborn Wolf",1),1,add(subtype(enchantment,"Aura"))).
change(("Nyxborn Wolf",1),1,add(type(enchantment))).
printed("Nyxborn Wolf",ability(("Nyxborn Wolf",2))).
ability(("Nyxborn Wolf",2),static).
continuous(("Nyxborn Wolf",2),1,filter(attached,anything),always).
change(("Nyxborn Wolf",2),1,boost(3,1)).

