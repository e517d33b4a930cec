% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Guac & Marshmallow Pizza").
mana_value("Guac & Marshmallow Pizza",1).
cost_symbol("Guac & Marshmallow Pizza",1,g).
identity("Guac & Marshmallow Pizza",g).
printed("Guac & Marshmallow Pizza",type(artifact)).
printed("Guac & Marshmallow Pizza",subtype(artifact,"Food")).
printed("Guac & Marshmallow Pizza",color(g)).
printed("Guac & Marshmallow Pizza",keyword("flash")).
printed("Guac & Marshmallow Pizza",ability(("Guac & Marshmallow Pizza",1))).
ability(("Guac & Marshmallow Pizza",1),triggered).
targeted(("Guac & Marshmallow Pizza",1)).
lasting(("Guac & Marshmallow Pizza",1)).
continuous(("Guac & Marshmallow Pizza",1),1,filter(target,anything),always).
change(("Guac & Marshmallow Pizza",1),1,boost(2,2)).
triggers(("Guac & Marshmallow Pizza",1),enters(filter(self,anything))).
target(("Guac & Marshmallow Pizza",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Guac & Marshmallow Pizza",1),1,slot(1),boost(2,2)).
instruction(("Guac & Marshmallow Pizza",1),2,self,might(tapped)).
instruction(("Guac & Marshmallow Pizza",1),2,slot(1),might(tapped)).
printed("Guac & Marshmallow Pizza",ability(("Guac & Marshmallow Pizza",2))).
ability(("Guac & Marshmallow Pizza",2),activated).
tap_cost(("Guac & Marshmallow Pizza",2)).
cost(("Guac & Marshmallow Pizza",2),give(sacrifice,1,filter(self,anything))).
instruction(("Guac & Marshmallow Pizza",2),1,players(you),gain_life(3)).

card("Guadosalam, Farplane Gateway").
legal("Guadosalam, Farplane Gateway").
identity("Guadosalam, Farplane Gateway",u).
identity("Guadosalam, Farplane Gateway",g).
printed("Guadosalam, Farplane Gateway",type(land)).
printed("Guadosalam, Farplane Gateway",subtype(land,"Town")).
printed("Guadosalam, Farplane Gateway",ability(("Guadosalam, Farplane Gateway",1))).
ability(("Guadosalam, Farplane Gateway",1),static).
on_entering(("Guadosalam, Farplane Gateway",1)).
instruction(("Guadosalam, Farplane Gateway",1),1,self,tap).
printed("Guadosalam, Farplane Gateway",ability(("Guadosalam, Farplane Gateway",2))).
ability(("Guadosalam, Farplane Gateway",2),activated).
tap_cost(("Guadosalam, Farplane Gateway",2)).
adds(("Guadosalam, Farplane Gateway",2),mana(or(g,u),1)).
instruction(("Guadosalam, Farplane Gateway",2),1,game,might(mana)).

card("Guan Yu, Sainted Warrior").
legal("Guan Yu, Sainted Warrior").
printed_size("Guan Yu, Sainted Warrior",3,5).
mana_value("Guan Yu, Sainted Warrior",5).
cost_symbol("Guan Yu, Sainted Warrior",1,w).
cost_symbol("Guan Yu, Sainted Warrior",2,w).
identity("Guan Yu, Sainted Warrior",w).
printed("Guan Yu, Sainted Warrior",supertype(legendary)).
printed("Guan Yu, Sainted Warrior",type(creature)).
printed("Guan Yu, Sainted Warrior",subtype(creature,"Human")).
printed("Guan Yu, Sainted Warrior",subtype(creature,"Soldier")).
printed("Guan Yu, Sainted Warrior",subtype(creature,"Warrior")).
printed("Guan Yu, Sainted Warrior",color(w)).
printed("Guan Yu, Sainted Warrior",keyword("horsemanship")).
printed("Guan Yu, Sainted Warrior",ability(("Guan Yu, Sainted Warrior",1))).
ability(("Guan Yu, Sainted Warrior",1),triggered).
may_trigger(("Guan Yu, Sainted Warrior",1),leaves(filter(self,anything))).
may_trigger(("Guan Yu, Sainted Warrior",1),cards).
instruction(("Guan Yu, Sainted Warrior",1),1,self,might(presence)).
instruction(("Guan Yu, Sainted Warrior",1),1,game,might(cards)).

card("Guan Yu's 1,000-Li March").
legal("Guan Yu's 1,000-Li March").
mana_value("Guan Yu's 1,000-Li March",6).
cost_symbol("Guan Yu's 1,000-Li March",1,w).
cost_symbol("Guan Yu's 1,000-Li March",2,w).
identity("Guan Yu's 1,000-Li March",w).
printed("Guan Yu's 1,000-Li March",type(sorcery)).
printed("Guan Yu's 1,000-Li March",color(w)).
printed("Guan Yu's 1,000-Li March",ability(("Guan Yu's 1,000-Li March",1))).
ability(("Guan Yu's 1,000-Li March",1),spell).
instruction(("Guan Yu's 1,000-Li March",1),1,each(filter(only(battlefield(everyone),tapped),type(creature))),move(destroy)).

card("Guard Change").
legal("Guard Change").
mana_value("Guard Change",2).
cost_symbol("Guard Change",1,g).
identity("Guard Change",g).
printed("Guard Change",type(instant)).
printed("Guard Change",subtype(instant,"Adventure")).
printed("Guard Change",color(g)).
printed("Guard Change",ability(("Guard Change",1))).
ability(("Guard Change",1),spell).
targeted(("Guard Change",1)).
target(("Guard Change",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Guard Change",1),1,future,might(anything)).
face_of("Guard Change","Ferocious Werefox // Guard Change",2).

card("Guard Dogs").
legal("Guard Dogs").
printed_size("Guard Dogs",2,2).
mana_value("Guard Dogs",4).
cost_symbol("Guard Dogs",1,w).
identity("Guard Dogs",w).
printed("Guard Dogs",type(creature)).
printed("Guard Dogs",subtype(creature,"Dog")).
printed("Guard Dogs",color(w)).
printed("Guard Dogs",ability(("Guard Dogs",1))).
ability(("Guard Dogs",1),activated).
tap_cost(("Guard Dogs",1)).
targeted(("Guard Dogs",1)).
target(("Guard Dogs",1),1,1,1,unknown).
instruction(("Guard Dogs",1),1,future,might(brief(shield))).

card("Guard Duty").
legal("Guard Duty").
mana_value("Guard Duty",1).
cost_symbol("Guard Duty",1,w).
identity("Guard Duty",w).
printed("Guard Duty",type(enchantment)).
printed("Guard Duty",subtype(enchantment,"Aura")).
printed("Guard Duty",color(w)).
printed("Guard Duty",keyword("enchant")).
printed("Guard Duty",ability(("Guard Duty",1))).
ability(("Guard Duty",1),static).
enchants(("Guard Duty",1)).
target(("Guard Duty",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Guard Duty",ability(("Guard Duty",2))).
ability(("Guard Duty",2),static).
continuous(("Guard Duty",2),1,filter(attached,anything),always).
change(("Guard Duty",2),1,add(keyword("defender"))).

card("Guard Gomazoa").
legal("Guard Gomazoa").
printed_size("Guard Gomazoa",1,3).
mana_value("Guard Gomazoa",3).
cost_symbol("Guard Gomazoa",1,u).
identity("Guard Gomazoa",u).
printed("Guard Gomazoa",type(creature)).
printed("Guard Gomazoa",subtype(creature,"Jellyfish")).
printed("Guard Gomazoa",color(u)).
printed("Guard Gomazoa",keyword("defender")).
printed("Guard Gomazoa",keyword("flying")).
printed("Guard Gomazoa",ability(("Guard Gomazoa",1))).
ability(("Guard Gomazoa",1),static).
governs(("Guard Gomazoa",1),unread(damage),filter(self,anything),always).

card("Guarded Heir").
legal("Guarded Heir").
printed_size("Guarded Heir",1,1).
mana_value("Guarded Heir",6).
cost_symbol("Guarded Heir",1,w).
identity("Guarded Heir",w).
printed("Guarded Heir",type(creature)).
printed("Guarded Heir",subtype(creature,"Human")).
printed("Guarded Heir",subtype(creature,"Noble")).
printed("Guarded Heir",color(w)).
printed("Guarded Heir",keyword("lifelink")).
printed("Guarded Heir",ability(("Guarded Heir",1))).
ability(("Guarded Heir",1),triggered).
triggers(("Guarded Heir",1),enters(filter(self,anything))).
instruction(("Guarded Heir",1),1,game,might(newcomers)).

card("Guardian Angel").
legal("Guardian Angel").
mana_value("Guardian Angel",1).
cost_symbol("Guardian Angel",1,w).
identity("Guardian Angel",w).
printed("Guardian Angel",type(instant)).
printed("Guardian Angel",color(w)).
printed("Guardian Angel",ability(("Guardian Angel",1))).
ability(("Guardian Angel",1),spell).
targeted(("Guardian Angel",1)).
target(("Guardian Angel",1),1,1,1,any).
instruction(("Guardian Angel",1),1,future,might(shield)).
x_symbols("Guardian Angel",1).

card("Guardian Archon").
legal("Guardian Archon").
printed_size("Guardian Archon",5,5).
mana_value("Guardian Archon",6).
cost_symbol("Guardian Archon",1,w).
cost_symbol("Guardian Archon",2,w).
identity("Guardian Archon",w).
printed("Guardian Archon",type(creature)).
printed("Guardian Archon",subtype(creature,"Archon")).
printed("Guardian Archon",color(w)).
printed("Guardian Archon",keyword("flying")).
choice("Guardian Archon",player,opponents).
printed("Guardian Archon",ability(("Guardian Archon",1))).
ability(("Guardian Archon",1),static).
on_entering(("Guardian Archon",1)).
instruction(("Guardian Archon",1),1,self,choose_secretly).
printed("Guardian Archon",ability(("Guardian Archon",2))).
ability(("Guardian Archon",2),activated).
targeted(("Guardian Archon",2)).
lasting(("Guardian Archon",2)).
continuous(("Guardian Archon",2),1,filter(target,anything),always).
change(("Guardian Archon",2),1,add(keyword("protection from the chosen player"))).
cost(("Guardian Archon",2),reveal_choice).
restriction(("Guardian Archon",2),once).
target(("Guardian Archon",2),1,1,1,permanent(filter(battlefield(you),anything))).
instruction(("Guardian Archon",2),1,players(you),protect).
instruction(("Guardian Archon",2),1,slot(1),protect).
shield(keyword("protection from the chosen player"),protection,its_choice).

card("Guardian Augmenter").
legal("Guardian Augmenter").
printed_size("Guardian Augmenter",2,2).
mana_value("Guardian Augmenter",3).
cost_symbol("Guardian Augmenter",1,g).
identity("Guardian Augmenter",g).
printed("Guardian Augmenter",type(creature)).
printed("Guardian Augmenter",subtype(creature,"Troll")).
printed("Guardian Augmenter",subtype(creature,"Wizard")).
printed("Guardian Augmenter",color(g)).
printed("Guardian Augmenter",keyword("flash")).
printed("Guardian Augmenter",ability(("Guardian Augmenter",1))).
ability(("Guardian Augmenter",1),static).
continuous(("Guardian Augmenter",1),1,filter(only(battlefield(you),commander),type(creature)),always).
change(("Guardian Augmenter",1),1,boost(2,2)).
printed("Guardian Augmenter",ability(("Guardian Augmenter",2))).
ability(("Guardian Augmenter",2),static).
continuous(("Guardian Augmenter",2),1,filter(only(battlefield(you),commander),anything),always).
change(("Guardian Augmenter",2),1,add(keyword("hexproof"))).

card("Guardian Automaton").
legal("Guardian Automaton").
printed_size("Guardian Automaton",3,3).
mana_value("Guardian Automaton",4).
printed("Guardian Automaton",type(artifact)).
printed("Guardian Automaton",type(creature)).
printed("Guardian Automaton",subtype(creature,"Construct")).
printed("Guardian Automaton",ability(("Guardian Automaton",1))).
ability(("Guardian Automaton",1),triggered).
triggers(("Guardian Automaton",1),dies(filter(self,anything))).
instruction(("Guardian Automaton",1),1,players(you),gain_life(3)).

card("Guardian Beast").
legal("Guardian Beast").
printed_size("Guardian Beast",2,4).
mana_value("Guardian Beast",4).
cost_symbol("Guardian Beast",1,b).
identity("Guardian Beast",b).
printed("Guardian Beast",type(creature)).
printed("Guardian Beast",subtype(creature,"Beast")).
printed("Guardian Beast",color(b)).
printed("Guardian Beast",ability(("Guardian Beast",1))).
ability(("Guardian Beast",1),static).
continuous(("Guardian Beast",1),1,filter(battlefield(you),both(non(type(creature)),type(artifact))),exists(filter(except(self,tapped),anything))).
change(("Guardian Beast",1),1,add(keyword("indestructible"))).
governs(("Guardian Beast",1),unread(targeting),all,always).
governs(("Guardian Beast",1),unread(control),all,always).
governs(("Guardian Beast",1),unread(detaching),all,always).

card("Guardian Gladewalker").
legal("Guardian Gladewalker").
printed_size("Guardian Gladewalker",1,1).
mana_value("Guardian Gladewalker",2).
cost_symbol("Guardian Gladewalker",1,g).
identity("Guardian Gladewalker",g).
printed("Guardian Gladewalker",type(creature)).
printed("Guardian Gladewalker",subtype(creature,"Shapeshifter")).
printed("Guardian Gladewalker",color(g)).
printed("Guardian Gladewalker",keyword("changeling")).
printed("Guardian Gladewalker",every(creature)).
printed("Guardian Gladewalker",ability(("Guardian Gladewalker",1))).
ability(("Guardian Gladewalker",1),triggered).
targeted(("Guardian Gladewalker",1)).
triggers(("Guardian Gladewalker",1),enters(filter(self,anything))).
target(("Guardian Gladewalker",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Guardian Gladewalker",1),1,slot(1),put("+1/+1",1)).

card("Guardian Idol").
legal("Guardian Idol").
mana_value("Guardian Idol",2).
printed("Guardian Idol",type(artifact)).
printed("Guardian Idol",ability(("Guardian Idol",1))).
ability(("Guardian Idol",1),static).
on_entering(("Guardian Idol",1)).
instruction(("Guardian Idol",1),1,self,tap).
printed("Guardian Idol",ability(("Guardian Idol",2))).
ability(("Guardian Idol",2),activated).
tap_cost(("Guardian Idol",2)).
adds(("Guardian Idol",2),mana(c,1)).
instruction(("Guardian Idol",2),1,game,might(mana)).
printed("Guardian Idol",ability(("Guardian Idol",3))).
ability(("Guardian Idol",3),activated).
lasting(("Guardian Idol",3)).
on_source(("Guardian Idol",3)).
continuous(("Guardian Idol",3),1,filter(target,anything),always).
change(("Guardian Idol",3),1,clear(subtypes(creature))).
change(("Guardian Idol",3),1,add(subtype(creature,"Golem"))).
change(("Guardian Idol",3),1,add(type(artifact))).
change(("Guardian Idol",3),1,add(type(creature))).
change(("Guardian Idol",3),1,set_size(2,2)).
instruction(("Guardian Idol",3),1,self,begin(turn)).
instruction(("Guardian Idol",3),1,self,otherwise(brief(traits))).
instruction(("Guardian Idol",3),1,self,otherwise(brief(size))).
instruction(("Guardian Idol",3),1,self,otherwise(presence)).
instruction(("Guardian Idol",3),1,self,otherwise(counters)).

card("Guardian Kirin").
legal("Guardian Kirin").
printed_size("Guardian Kirin",2,3).
mana_value("Guardian Kirin",4).
cost_symbol("Guardian Kirin",1,w).
identity("Guardian Kirin",w).
printed("Guardian Kirin",type(creature)).
printed("Guardian Kirin",subtype(creature,"Kirin")).
printed("Guardian Kirin",color(w)).
printed("Guardian Kirin",keyword("flying")).
printed("Guardian Kirin",ability(("Guardian Kirin",1))).
ability(("Guardian Kirin",1),triggered).
triggers(("Guardian Kirin",1),dies(filter(except(battlefield(you),self),type(creature)))).
instruction(("Guardian Kirin",1),1,self,put("+1/+1",1)).

card("Guardian Lions").
legal("Guardian Lions").
printed_size("Guardian Lions",1,6).
mana_value("Guardian Lions",5).
cost_symbol("Guardian Lions",1,w).
identity("Guardian Lions",w).
printed("Guardian Lions",type(creature)).
printed("Guardian Lions",subtype(creature,"Cat")).
printed("Guardian Lions",color(w)).
printed("Guardian Lions",keyword("vigilance")).

card("Guardian Naga").
legal("Guardian Naga").
printed_size("Guardian Naga",5,6).
mana_value("Guardian Naga",7).
cost_symbol("Guardian Naga",1,w).
cost_symbol("Guardian Naga",2,w).
identity("Guardian Naga",w).
printed("Guardian Naga",type(creature)).
printed("Guardian Naga",subtype(creature,"Snake")).
printed("Guardian Naga",color(w)).
printed("Guardian Naga",keyword("vigilance")).
printed("Guardian Naga",ability(("Guardian Naga",1))).
ability(("Guardian Naga",1),static).
governs(("Guardian Naga",1),unread(damage),filter(self,anything),always).
face_of("Guardian Naga","Guardian Naga // Banishing Coils",1).

card("Guardian of Cloverdell").
legal("Guardian of Cloverdell").
printed_size("Guardian of Cloverdell",4,5).
mana_value("Guardian of Cloverdell",7).
cost_symbol("Guardian of Cloverdell",1,g).
cost_symbol("Guardian of Cloverdell",2,g).
identity("Guardian of Cloverdell",g).
printed("Guardian of Cloverdell",type(creature)).
printed("Guardian of Cloverdell",subtype(creature,"Treefolk")).
printed("Guardian of Cloverdell",subtype(creature,"Shaman")).
printed("Guardian of Cloverdell",color(g)).
printed("Guardian of Cloverdell",ability(("Guardian of Cloverdell",1))).
ability(("Guardian of Cloverdell",1),triggered).
triggers(("Guardian of Cloverdell",1),enters(filter(self,anything))).
instruction(("Guardian of Cloverdell",1),1,game,might(newcomers)).
printed("Guardian of Cloverdell",ability(("Guardian of Cloverdell",2))).
ability(("Guardian of Cloverdell",2),activated).
cost(("Guardian of Cloverdell",2),give(sacrifice,1,filter(battlefield(everyone),subtype(creature,"Kithkin")))).
instruction(("Guardian of Cloverdell",2),1,players(you),gain_life(1)).

card("Guardian of Faith").
legal("Guardian of Faith").
printed_size("Guardian of Faith",3,2).
mana_value("Guardian of Faith",3).
cost_symbol("Guardian of Faith",1,w).
cost_symbol("Guardian of Faith",2,w).
identity("Guardian of Faith",w).
printed("Guardian of Faith",type(creature)).
printed("Guardian of Faith",subtype(creature,"Spirit")).
printed("Guardian of Faith",subtype(creature,"Knight")).
printed("Guardian of Faith",color(w)).
printed("Guardian of Faith",keyword("flash")).
printed("Guardian of Faith",keyword("vigilance")).
printed("Guardian of Faith",ability(("Guardian of Faith",1))).
ability(("Guardian of Faith",1),triggered).
targeted(("Guardian of Faith",1)).
triggers(("Guardian of Faith",1),enters(filter(self,anything))).
target(("Guardian of Faith",1),1,0,many,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Guardian of Faith",1),1,not_source).
instruction(("Guardian of Faith",1),1,slot(1),might(presence)).
instruction(("Guardian of Faith",1),1,game,might(cards)).

card("Guardian of Ghirapur").
legal("Guardian of Ghirapur").
printed_size("Guardian of Ghirapur",3,3).
mana_value("Guardian of Ghirapur",3).
cost_symbol("Guardian of Ghirapur",1,w).
identity("Guardian of Ghirapur",w).
printed("Guardian of Ghirapur",type(creature)).
printed("Guardian of Ghirapur",subtype(creature,"Angel")).
printed("Guardian of Ghirapur",color(w)).
printed("Guardian of Ghirapur",keyword("flying")).
printed("Guardian of Ghirapur",ability(("Guardian of Ghirapur",1))).
ability(("Guardian of Ghirapur",1),triggered).
targeted(("Guardian of Ghirapur",1)).
triggers(("Guardian of Ghirapur",1),enters(filter(self,anything))).
target(("Guardian of Ghirapur",1),1,0,1,permanent(filter(battlefield(you),either(type(creature),type(artifact))))).
target_limit(("Guardian of Ghirapur",1),1,not_source).
instruction(("Guardian of Ghirapur",1),1,slot(1),move(exile)).
instruction(("Guardian of Ghirapur",1),2,future,might(anything)).

card("Guardian of New Benalia").
legal("Guardian of New Benalia").
printed_size("Guardian of New Benalia",2,2).
mana_value("Guardian of New Benalia",2).
cost_symbol("Guardian of New Benalia",1,w).
identity("Guardian of New Benalia",w).
printed("Guardian of New Benalia",type(creature)).
printed("Guardian of New Benalia",subtype(creature,"Human")).
printed("Guardian of New Benalia",subtype(creature,"Soldier")).
printed("Guardian of New Benalia",color(w)).
printed("Guardian of New Benalia",keyword("enlist")).
printed("Guardian of New Benalia",ability(("Guardian of New Benalia",1))).
ability(("Guardian of New Benalia",1),triggered).
may_trigger(("Guardian of New Benalia",1),state(unknown)).
printed("Guardian of New Benalia",ability(("Guardian of New Benalia",2))).
ability(("Guardian of New Benalia",2),activated).
lasting(("Guardian of New Benalia",2)).
on_source(("Guardian of New Benalia",2)).
continuous(("Guardian of New Benalia",2),1,filter(target,anything),always).
change(("Guardian of New Benalia",2),1,add(keyword("indestructible"))).
cost(("Guardian of New Benalia",2),give(discard,1,filter(hand(you),anything))).
instruction(("Guardian of New Benalia",2),1,self,grant("indestructible")).
instruction(("Guardian of New Benalia",2),2,self,tap).

card("Guardian of Pilgrims").
legal("Guardian of Pilgrims").
printed_size("Guardian of Pilgrims",2,2).
mana_value("Guardian of Pilgrims",2).
cost_symbol("Guardian of Pilgrims",1,w).
identity("Guardian of Pilgrims",w).
printed("Guardian of Pilgrims",type(creature)).
printed("Guardian of Pilgrims",subtype(creature,"Spirit")).
printed("Guardian of Pilgrims",subtype(creature,"Cleric")).
printed("Guardian of Pilgrims",color(w)).
printed("Guardian of Pilgrims",ability(("Guardian of Pilgrims",1))).
ability(("Guardian of Pilgrims",1),triggered).
targeted(("Guardian of Pilgrims",1)).
lasting(("Guardian of Pilgrims",1)).
continuous(("Guardian of Pilgrims",1),1,filter(target,anything),always).
change(("Guardian of Pilgrims",1),1,boost(1,1)).
triggers(("Guardian of Pilgrims",1),enters(filter(self,anything))).
target(("Guardian of Pilgrims",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Guardian of Pilgrims",1),1,slot(1),boost(1,1)).

card("Guardian of Solitude").
legal("Guardian of Solitude").
printed_size("Guardian of Solitude",1,2).
mana_value("Guardian of Solitude",2).
cost_symbol("Guardian of Solitude",1,u).
identity("Guardian of Solitude",u).
printed("Guardian of Solitude",type(creature)).
printed("Guardian of Solitude",subtype(creature,"Spirit")).
printed("Guardian of Solitude",color(u)).
printed("Guardian of Solitude",ability(("Guardian of Solitude",1))).
ability(("Guardian of Solitude",1),triggered).
targeted(("Guardian of Solitude",1)).
lasting(("Guardian of Solitude",1)).
continuous(("Guardian of Solitude",1),1,filter(target,anything),always).
change(("Guardian of Solitude",1),1,add(keyword("flying"))).
triggers(("Guardian of Solitude",1),cast(you,filter(self,either(subtype(creature,"Spirit"),subtype(instant,"Arcane"))))).
target(("Guardian of Solitude",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Guardian of Solitude",1),1,slot(1),grant("flying")).

card("Guardian of Tazeem").
legal("Guardian of Tazeem").
printed_size("Guardian of Tazeem",4,5).
mana_value("Guardian of Tazeem",5).
cost_symbol("Guardian of Tazeem",1,u).
cost_symbol("Guardian of Tazeem",2,u).
identity("Guardian of Tazeem",u).
printed("Guardian of Tazeem",type(creature)).
printed("Guardian of Tazeem",subtype(creature,"Sphinx")).
printed("Guardian of Tazeem",color(u)).
printed("Guardian of Tazeem",keyword("flying")).
printed("Guardian of Tazeem",ability(("Guardian of Tazeem",1))).
ability(("Guardian of Tazeem",1),triggered).
targeted(("Guardian of Tazeem",1)).
triggers(("Guardian of Tazeem",1),enters(filter(battlefield(you),type(land)))).
target(("Guardian of Tazeem",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Guardian of Tazeem",1),1,slot(1),tap).
instruction(("Guardian of Tazeem",1),2,subject,might(tapped)).
instruction(("Guardian of Tazeem",1),2,slot(1),might(tapped)).
instruction(("Guardian of Tazeem",1),2,subject,might(untapping)).
instruction(("Guardian of Tazeem",1),2,slot(1),might(untapping)).

card("Guardian of the Ages").
legal("Guardian of the Ages").
printed_size("Guardian of the Ages",7,7).
mana_value("Guardian of the Ages",7).
printed("Guardian of the Ages",type(artifact)).
printed("Guardian of the Ages",type(creature)).
printed("Guardian of the Ages",subtype(creature,"Golem")).
printed("Guardian of the Ages",keyword("defender")).
printed("Guardian of the Ages",ability(("Guardian of the Ages",1))).
ability(("Guardian of the Ages",1),triggered).
lasting(("Guardian of the Ages",1)).
continuous(("Guardian of the Ages",1),1,filter(target,anything),always).
change(("Guardian of the Ages",1),1,remove(keyword("defender"))).
change(("Guardian of the Ages",1),1,add(keyword("trample"))).

card("Guardian of the Forgotten").
legal("Guardian of the Forgotten").
printed_size("Guardian of the Forgotten",4,4).
mana_value("Guardian of the Forgotten",4).
cost_symbol("Guardian of the Forgotten",1,w).
identity("Guardian of the Forgotten",w).
printed("Guardian of the Forgotten",type(creature)).
printed("Guardian of the Forgotten",subtype(creature,"Elephant")).
printed("Guardian of the Forgotten",subtype(creature,"Warrior")).
printed("Guardian of the Forgotten",color(w)).
printed("Guardian of the Forgotten",keyword("vigilance")).
printed("Guardian of the Forgotten",ability(("Guardian of the Forgotten",1))).
ability(("Guardian of the Forgotten",1),triggered).
triggers(("Guardian of the Forgotten",1),dies(filter(only(battlefield(you),modified),type(creature)))).
instruction(("Guardian of the Forgotten",1),1,game,might(newcomers)).
instruction(("Guardian of the Forgotten",1),1,game,might(cards)).

card("Guardian of the Gateless").
legal("Guardian of the Gateless").
printed_size("Guardian of the Gateless",3,3).
mana_value("Guardian of the Gateless",5).
cost_symbol("Guardian of the Gateless",1,w).
identity("Guardian of the Gateless",w).
printed("Guardian of the Gateless",type(creature)).
printed("Guardian of the Gateless",subtype(creature,"Angel")).
printed("Guardian of the Gateless",color(w)).
printed("Guardian of the Gateless",keyword("flying")).
printed("Guardian of the Gateless",ability(("Guardian of the Gateless",1))).
ability(("Guardian of the Gateless",1),static).
printed("Guardian of the Gateless",ability(("Guardian of the Gateless",2))).
ability(("Guardian of the Gateless",2),triggered).
lasting(("Guardian of the Gateless",2)).
on_source(("Guardian of the Gateless",2)).
unmodelled(("Guardian of the Gateless",2),size,filter(target,anything)).

card("Guardian of the Great Conduit").
legal("Guardian of the Great Conduit").
printed_size("Guardian of the Great Conduit",2,4).
mana_value("Guardian of the Great Conduit",4).
cost_symbol("Guardian of the Great Conduit",1,g).
identity("Guardian of the Great Conduit",g).
printed("Guardian of the Great Conduit",type(creature)).
printed("Guardian of the Great Conduit",subtype(creature,"Elemental")).
printed("Guardian of the Great Conduit",color(g)).
printed("Guardian of the Great Conduit",keyword("reach")).
printed("Guardian of the Great Conduit",ability(("Guardian of the Great Conduit",1))).
ability(("Guardian of the Great Conduit",1),static).
continuous(("Guardian of the Great Conduit",1),1,filter(self,anything),exists(filter(battlefield(you),both(subtype(planeswalker,"Nissa"),type(planeswalker))))).
change(("Guardian of the Great Conduit",1),1,boost(2,0)).
change(("Guardian of the Great Conduit",1),1,add(keyword("vigilance"))).

card("Guardian of the Great Door").
legal("Guardian of the Great Door").
printed_size("Guardian of the Great Door",4,4).
mana_value("Guardian of the Great Door",2).
cost_symbol("Guardian of the Great Door",1,w).
cost_symbol("Guardian of the Great Door",2,w).
identity("Guardian of the Great Door",w).
printed("Guardian of the Great Door",type(creature)).
printed("Guardian of the Great Door",subtype(creature,"Angel")).
printed("Guardian of the Great Door",color(w)).
printed("Guardian of the Great Door",keyword("flying")).
printed("Guardian of the Great Door",ability(("Guardian of the Great Door",1))).
ability(("Guardian of the Great Door",1),static).
on_casting(("Guardian of the Great Door",1)).
cost(("Guardian of the Great Door",1),give(tap,4,filter(battlefield(you),either(either(type(artifact),type(creature)),type(land))))).

card("Guardian of the Guildpact").
legal("Guardian of the Guildpact").
printed_size("Guardian of the Guildpact",2,3).
mana_value("Guardian of the Guildpact",4).
cost_symbol("Guardian of the Guildpact",1,w).
identity("Guardian of the Guildpact",w).
printed("Guardian of the Guildpact",type(creature)).
printed("Guardian of the Guildpact",subtype(creature,"Spirit")).
printed("Guardian of the Guildpact",color(w)).
printed("Guardian of the Guildpact",keyword("protection from monocolored")).
shield(keyword("protection from monocolored"),protection,filter(self,both(at_least(color_count,1),non(at_least(color_count,2))))).

card("Guardian of Vitu-Ghazi").
legal("Guardian of Vitu-Ghazi").
printed_size("Guardian of Vitu-Ghazi",4,7).
mana_value("Guardian of Vitu-Ghazi",8).
cost_symbol("Guardian of Vitu-Ghazi",1,g).
cost_symbol("Guardian of Vitu-Ghazi",2,w).
identity("Guardian of Vitu-Ghazi",w).
identity("Guardian of Vitu-Ghazi",g).
printed("Guardian of Vitu-Ghazi",type(creature)).
printed("Guardian of Vitu-Ghazi",subtype(creature,"Elemental")).
printed("Guardian of Vitu-Ghazi",color(w)).
printed("Guardian of Vitu-Ghazi",color(g)).
printed("Guardian of Vitu-Ghazi",keyword("convoke")).
printed("Guardian of Vitu-Ghazi",keyword("vigilance")).

card("Guardian Project").
legal("Guardian Project").
mana_value("Guardian Project",4).
cost_symbol("Guardian Project",1,g).
identity("Guardian Project",g).
printed("Guardian Project",type(enchantment)).
printed("Guardian Project",color(g)).
printed("Guardian Project",ability(("Guardian Project",1))).
ability(("Guardian Project",1),triggered).
triggers(("Guardian Project",1),enters(filter(except(battlefield(you),token),type(creature)))).
triggers_if(("Guardian Project",1),unknown).
instruction(("Guardian Project",1),1,game,draw).

card("Guardian Scalelord").
legal("Guardian Scalelord").
printed_size("Guardian Scalelord",3,4).
mana_value("Guardian Scalelord",5).
cost_symbol("Guardian Scalelord",1,w).
identity("Guardian Scalelord",w).
printed("Guardian Scalelord",type(creature)).
printed("Guardian Scalelord",subtype(creature,"Dragon")).
printed("Guardian Scalelord",color(w)).
printed("Guardian Scalelord",keyword("backup")).
printed("Guardian Scalelord",keyword("flying")).
printed("Guardian Scalelord",ability(("Guardian Scalelord",1))).
ability(("Guardian Scalelord",1),triggered).
targeted(("Guardian Scalelord",1)).
lasting(("Guardian Scalelord",1)).
unmodelled(("Guardian Scalelord",1),abilities,filter(target,anything)).
triggers(("Guardian Scalelord",1),enters(filter(self,anything))).
target(("Guardian Scalelord",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Guardian Scalelord",1),1,all,might(counters)).
instruction(("Guardian Scalelord",1),1,game,might(newcomers)).
instruction(("Guardian Scalelord",1),1,all,might(traits)).
printed("Guardian Scalelord",ability(("Guardian Scalelord",2))).
ability(("Guardian Scalelord",2),triggered).
targeted(("Guardian Scalelord",2)).

card("Guardian Seraph").
legal("Guardian Seraph").
printed_size("Guardian Seraph",3,4).
mana_value("Guardian Seraph",4).
cost_symbol("Guardian Seraph",1,w).
cost_symbol("Guardian Seraph",2,w).
identity("Guardian Seraph",w).
printed("Guardian Seraph",type(creature)).
printed("Guardian Seraph",subtype(creature,"Angel")).
printed("Guardian Seraph",color(w)).
printed("Guardian Seraph",keyword("flying")).
printed("Guardian Seraph",ability(("Guardian Seraph",1))).
ability(("Guardian Seraph",1),static).
governs(("Guardian Seraph",1),unread(damage),all,always).

card("Guardian Shield-Bearer").
legal("Guardian Shield-Bearer").
printed_size("Guardian Shield-Bearer",2,1).
mana_value("Guardian Shield-Bearer",2).
cost_symbol("Guardian Shield-Bearer",1,g).
identity("Guardian Shield-Bearer",g).
printed("Guardian Shield-Bearer",type(creature)).
printed("Guardian Shield-Bearer",subtype(creature,"Human")).
printed("Guardian Shield-Bearer",subtype(creature,"Soldier")).
printed("Guardian Shield-Bearer",color(g)).
printed("Guardian Shield-Bearer",keyword("megamorph")).
printed("Guardian Shield-Bearer",ability(("Guardian Shield-Bearer",1))).
ability(("Guardian Shield-Bearer",1),triggered).
targeted(("Guardian Shield-Bearer",1)).

card("Guardian Sunmare").
legal("Guardian Sunmare").
printed_size("Guardian Sunmare",5,5).
mana_value("Guardian Sunmare",5).
cost_symbol("Guardian Sunmare",1,w).
cost_symbol("Guardian Sunmare",2,w).
identity("Guardian Sunmare",w).
printed("Guardian Sunmare",type(creature)).
printed("Guardian Sunmare",subtype(creature,"Horse")).
printed("Guardian Sunmare",subtype(creature,"Mount")).
printed("Guardian Sunmare",color(w)).
printed("Guardian Sunmare",keyword("ward")).
printed("Guardian Sunmare",keyword("saddle")).
printed("Guardian Sunmare",ability(("Guardian Sunmare",1))).
ability(("Guardian Sunmare",1),triggered).
printed("Guardian Sunmare",ability(("Guardian Sunmare",2))).
ability(("Guardian Sunmare",2),activated).
cost(("Guardian Sunmare",2),crew(4,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Guardian Sunmare",2),1,self,might(brief(traits))).
instruction(("Guardian Sunmare",2),1,self,might(brief(size))).
instruction(("Guardian Sunmare",2),1,self,might(presence)).
instruction(("Guardian Sunmare",2),1,self,might(counters)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Guardian Zendikon").
legal("Guardian Zendikon").
mana_value("Guardian Zendikon",3).
cost_symbol("Guardian Zendikon",1,w).
identity("Guardian Zendikon",w).
printed("Guardian Zendikon",type(enchantment)).
printed("Guardian Zendikon",subtype(enchantment,"Aura")).
printed("Guardian Zendikon",color(w)).
printed("Guardian Zendikon",keyword("enchant")).
printed("Guardian Zendikon",ability(("Guardian Zendikon",1))).
ability(("Guardian Zendikon",1),static).
enchants(("Guardian Zendikon",1)).
target(("Guardian Zendikon",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
printed("Guardian Zendikon",ability(("Guardian Zendikon",2))).
ability(("Guardian Zendikon",2),static).
continuous(("Guardian Zendikon",2),1,filter(attached,anything),always).
change(("Guardian Zendikon",2),1,clear(colors)).
change(("Guardian Zendikon",2),1,add(color(w))).
change(("Guardian Zendikon",2),1,add(subtype(creature,"Wall"))).
change(("Guardian Zendikon",2),1,add(type(creature))).
change(("Guardian Zendikon",2),1,set_size(2,6)).
change(("Guardian Zendikon",2),1,add(keyword("defender"))).
printed("Guardian Zendikon",ability(("Guardian Zendikon",3))).
ability(("Guardian Zendikon",3),triggered).
triggers(("Guardian Zendikon",3),dies(filter(attached,anything))).
instruction(("Guardian Zendikon",3),1,game,might(cards)).

card("Guardian's Magemark").
legal("Guardian's Magemark").
mana_value("Guardian's Magemark",3).
cost_symbol("Guardian's Magemark",1,w).
identity("Guardian's Magemark",w).
printed("Guardian's Magemark",type(enchantment)).
printed("Guardian's Magemark",subtype(enchantment,"Aura")).
printed("Guardian's Magemark",color(w)).
printed("Guardian's Magemark",keyword("flash")).
printed("Guardian's Magemark",keyword("enchant")).
printed("Guardian's Magemark",ability(("Guardian's Magemark",1))).
ability(("Guardian's Magemark",1),static).
enchants(("Guardian's Magemark",1)).
target(("Guardian's Magemark",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Guardian's Magemark",ability(("Guardian's Magemark",2))).
ability(("Guardian's Magemark",2),static).
continuous(("Guardian's Magemark",2),1,filter(only(battlefield(you),enchanted),type(creature)),always).
change(("Guardian's Magemark",2),1,boost(1,1)).

card("Guardians of Akrasa").
legal("Guardians of Akrasa").
printed_size("Guardians of Akrasa",0,4).
mana_value("Guardians of Akrasa",3).
cost_symbol("Guardians of Akrasa",1,w).
identity("Guardians of Akrasa",w).
printed("Guardians of Akrasa",type(creature)).
printed("Guardians of Akrasa",subtype(creature,"Human")).
printed("Guardians of Akrasa",subtype(creature,"Soldier")).
printed("Guardians of Akrasa",color(w)).
printed("Guardians of Akrasa",keyword("defender")).
printed("Guardians of Akrasa",keyword("exalted")).

card("Guardians of Koilos").
legal("Guardians of Koilos").
printed_size("Guardians of Koilos",4,4).
mana_value("Guardians of Koilos",5).
printed("Guardians of Koilos",type(artifact)).
printed("Guardians of Koilos",type(creature)).
printed("Guardians of Koilos",subtype(creature,"Construct")).
printed("Guardians of Koilos",ability(("Guardians of Koilos",1))).
ability(("Guardians of Koilos",1),triggered).
targeted(("Guardians of Koilos",1)).
triggers(("Guardians of Koilos",1),enters(filter(self,anything))).
target(("Guardians of Koilos",1),1,1,1,permanent(filter(battlefield(you),either(type(artifact),either(supertype(legendary),subtype(enchantment,"Saga")))))).
target_limit(("Guardians of Koilos",1),1,not_source).
instruction(("Guardians of Koilos",1),1,slot(1),might(presence)).
instruction(("Guardians of Koilos",1),1,game,might(cards)).

card("Guardians of Meletis").
legal("Guardians of Meletis").
printed_size("Guardians of Meletis",0,6).
mana_value("Guardians of Meletis",3).
printed("Guardians of Meletis",type(artifact)).
printed("Guardians of Meletis",type(creature)).
printed("Guardians of Meletis",subtype(creature,"Golem")).
printed("Guardians of Meletis",keyword("defender")).

card("Guardians of Oboro").
legal("Guardians of Oboro").
printed_size("Guardians of Oboro",3,4).
mana_value("Guardians of Oboro",3).
cost_symbol("Guardians of Oboro",1,u).
identity("Guardians of Oboro",u).
printed("Guardians of Oboro",type(creature)).
printed("Guardians of Oboro",subtype(creature,"Moonfolk")).
printed("Guardians of Oboro",subtype(creature,"Samurai")).
printed("Guardians of Oboro",color(u)).
printed("Guardians of Oboro",keyword("defender")).
printed("Guardians of Oboro",ability(("Guardians of Oboro",1))).
ability(("Guardians of Oboro",1),static).

card("Guardians' Pledge").
legal("Guardians' Pledge").
mana_value("Guardians' Pledge",3).
cost_symbol("Guardians' Pledge",1,w).
cost_symbol("Guardians' Pledge",2,w).
identity("Guardians' Pledge",w).
printed("Guardians' Pledge",type(instant)).
printed("Guardians' Pledge",color(w)).
printed("Guardians' Pledge",ability(("Guardians' Pledge",1))).
ability(("Guardians' Pledge",1),spell).
lasting(("Guardians' Pledge",1)).
continuous(("Guardians' Pledge",1),1,filter(battlefield(you),both(color(w),type(creature))),always).
change(("Guardians' Pledge",1),1,boost(2,2)).
instruction(("Guardians' Pledge",1),1,each(filter(battlefield(you),both(color(w),type(creature)))),boost(2,2)).

card("Gudul Lurker").
legal("Gudul Lurker").
printed_size("Gudul Lurker",1,1).
mana_value("Gudul Lurker",1).
cost_symbol("Gudul Lurker",1,u).
identity("Gudul Lurker",u).
printed("Gudul Lurker",type(creature)).
printed("Gudul Lurker",subtype(creature,"Salamander")).
printed("Gudul Lurker",color(u)).
printed("Gudul Lurker",keyword("megamorph")).
printed("Gudul Lurker",ability(("Gudul Lurker",1))).
ability(("Gudul Lurker",1),static).

card("Guenhwyvar").
token_card("Guenhwyvar").
printed_size("Guenhwyvar",4,1).
printed("Guenhwyvar",supertype(legendary)).
printed("Guenhwyvar",type(creature)).
printed("Guenhwyvar",subtype(creature,"Cat")).
printed("Guenhwyvar",color(g)).
printed("Guenhwyvar",keyword("trample")).

card("Guerrilla Gorilla").
printed_size("Guerrilla Gorilla",2,2).
mana_value("Guerrilla Gorilla",2).
cost_symbol("Guerrilla Gorilla",1,g).
identity("Guerrilla Gorilla",g).
printed("Guerrilla Gorilla",type(creature)).
printed("Guerrilla Gorilla",subtype(creature,"Ape")).
printed("Guerrilla Gorilla",subtype(creature,"Soldier")).
printed("Guerrilla Gorilla",subtype(creature,"Hero")).
printed("Guerrilla Gorilla",color(g)).
printed("Guerrilla Gorilla",keyword("reach")).
printed("Guerrilla Gorilla",ability(("Guerrilla Gorilla",1))).
ability(("Guerrilla Gorilla",1),activated).
targeted(("Guerrilla Gorilla",1)).
cost(("Guerrilla Gorilla",1),give(sacrifice,1,filter(self,anything))).
target(("Guerrilla Gorilla",1),1,1,1,permanent(filter(battlefield(everyone),either(both(non(type(creature)),type(artifact)),both(non(type(creature)),type(enchantment)))))).
instruction(("Guerrilla Gorilla",1),1,slot(1),move(destroy)).

card("Guerrilla Tactics").
legal("Guerrilla Tactics").
mana_value("Guerrilla Tactics",2).
cost_symbol("Guerrilla Tactics",1,r).
identity("Guerrilla Tactics",r).
printed("Guerrilla Tactics",type(instant)).
printed("Guerrilla Tactics",color(r)).
printed("Guerrilla Tactics",ability(("Guerrilla Tactics",1))).
ability(("Guerrilla Tactics",1),spell).
targeted(("Guerrilla Tactics",1)).
target(("Guerrilla Tactics",1),1,1,1,any).
instruction(("Guerrilla Tactics",1),1,slot(1),damage(2)).
printed("Guerrilla Tactics",ability(("Guerrilla Tactics",2))).
ability(("Guerrilla Tactics",2),triggered).
targeted(("Guerrilla Tactics",2)).
may_trigger(("Guerrilla Tactics",2),cards).
target(("Guerrilla Tactics",2),1,1,1,any).
instruction(("Guerrilla Tactics",2),1,slot(1),might(damage)).
instruction(("Guerrilla Tactics",2),1,game,might(life)).

card("Guess Who it Is!").
mana_value("Guess Who it Is!",5).
cost_symbol("Guess Who it Is!",1,r).
identity("Guess Who it Is!",r).
printed("Guess Who it Is!",type(sorcery)).
printed("Guess Who it Is!",color(r)).
printed("Guess Who it Is!",ability(("Guess Who it Is!",1))).
ability(("Guess Who it Is!",1),spell).
targeted(("Guess Who it Is!",1)).
target(("Guess Who it Is!",1),1,1,1,player(opponents)).
instruction(("Guess Who it Is!",1),1,future,might(anything)).

card("Guess Your Fate").
printed("Guess Your Fate",type(artifact)).
printed("Guess Your Fate",subtype(artifact,"Attraction")).
printed("Guess Your Fate",ability(("Guess Your Fate",1))).
ability(("Guess Your Fate",1),static).
printed("Guess Your Fate",ability(("Guess Your Fate",2))).
ability(("Guess Your Fate",2),static).

card("Guest List").
printed("Guest List",type(artifact)).
printed("Guest List",subtype(artifact,"Contraption")).
printed("Guest List",ability(("Guest List",1))).
ability(("Guest List",1),triggered).
targeted(("Guest List",1)).
lasting(("Guest List",1)).
unmodelled(("Guest List",1),size,filter(target,anything)).

card("Guff Rewrites History").
legal("Guff Rewrites History").
mana_value("Guff Rewrites History",3).
cost_symbol("Guff Rewrites History",1,r).
identity("Guff Rewrites History",r).
printed("Guff Rewrites History",type(instant)).
printed("Guff Rewrites History",color(r)).
printed("Guff Rewrites History",ability(("Guff Rewrites History",1))).
ability(("Guff Rewrites History",1),spell).
targeted(("Guff Rewrites History",1)).
target(("Guff Rewrites History",1),1,0,many,roughly(permanent(filter(battlefield(everyone),both(non(type(enchantment)),non(type(land))))))).
target_limit(("Guff Rewrites History",1),1,uncounted).
instruction(("Guff Rewrites History",1),1,future,might(anything)).

card("Guide of Souls").
legal("Guide of Souls").
printed_size("Guide of Souls",1,2).
mana_value("Guide of Souls",1).
cost_symbol("Guide of Souls",1,w).
identity("Guide of Souls",w).
printed("Guide of Souls",type(creature)).
printed("Guide of Souls",subtype(creature,"Human")).
printed("Guide of Souls",subtype(creature,"Cleric")).
printed("Guide of Souls",color(w)).
printed("Guide of Souls",ability(("Guide of Souls",1))).
ability(("Guide of Souls",1),triggered).
triggers(("Guide of Souls",1),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(("Guide of Souls",1),1,game,might(life)).
printed("Guide of Souls",ability(("Guide of Souls",2))).
ability(("Guide of Souls",2),triggered).
lasting(("Guide of Souls",2)).
continuous(("Guide of Souls",2),1,filter(target,anything),always).
change(("Guide of Souls",2),1,add(subtype(creature,"Angel"))).

card("Guided Passage").
legal("Guided Passage").
mana_value("Guided Passage",3).
cost_symbol("Guided Passage",1,g).
cost_symbol("Guided Passage",2,u).
cost_symbol("Guided Passage",3,r).
identity("Guided Passage",u).
identity("Guided Passage",r).
identity("Guided Passage",g).
printed("Guided Passage",type(sorcery)).
printed("Guided Passage",color(u)).
printed("Guided Passage",color(r)).
printed("Guided Passage",color(g)).
printed("Guided Passage",ability(("Guided Passage",1))).
ability(("Guided Passage",1),spell).
instruction(("Guided Passage",1),1,game,might(cards)).

card("Guided Strike").
legal("Guided Strike").
mana_value("Guided Strike",2).
cost_symbol("Guided Strike",1,w).
identity("Guided Strike",w).
printed("Guided Strike",type(instant)).
printed("Guided Strike",color(w)).
printed("Guided Strike",ability(("Guided Strike",1))).
ability(("Guided Strike",1),spell).
targeted(("Guided Strike",1)).
lasting(("Guided Strike",1)).
continuous(("Guided Strike",1),1,filter(target,anything),always).
change(("Guided Strike",1),1,boost(1,0)).
change(("Guided Strike",1),1,add(keyword("first strike"))).
target(("Guided Strike",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Guided Strike",1),1,slot(1),boost(1,0)).
instruction(("Guided Strike",1),1,slot(1),grant("first strike")).
instruction(("Guided Strike",1),2,game,draw).

card("Guidelight Matrix").
legal("Guidelight Matrix").
mana_value("Guidelight Matrix",2).
printed("Guidelight Matrix",type(artifact)).
printed("Guidelight Matrix",ability(("Guidelight Matrix",1))).
ability(("Guidelight Matrix",1),triggered).
triggers(("Guidelight Matrix",1),enters(filter(self,anything))).
instruction(("Guidelight Matrix",1),1,game,draw).
printed("Guidelight Matrix",ability(("Guidelight Matrix",2))).
ability(("Guidelight Matrix",2),activated).
tap_cost(("Guidelight Matrix",2)).
targeted(("Guidelight Matrix",2)).
target(("Guidelight Matrix",2),1,1,1,permanent(filter(battlefield(you),subtype(creature,"Mount")))).
instruction(("Guidelight Matrix",2),1,slot(1),might(brief(traits))).
instruction(("Guidelight Matrix",2),1,slot(1),might(brief(size))).
instruction(("Guidelight Matrix",2),1,slot(1),might(presence)).
instruction(("Guidelight Matrix",2),1,slot(1),might(counters)).
printed("Guidelight Matrix",ability(("Guidelight Matrix",3))).
ability(("Guidelight Matrix",3),activated).
tap_cost(("Guidelight Matrix",3)).
targeted(("Guidelight Matrix",3)).
lasting(("Guidelight Matrix",3)).
continuous(("Guidelight Matrix",3),1,filter(target,anything),always).
change(("Guidelight Matrix",3),1,add(type(artifact))).
change(("Guidelight Matrix",3),1,add(type(creature))).
target(("Guidelight Matrix",3),1,1,1,permanent(filter(battlefield(you),subtype(artifact,"Vehicle")))).
instruction(("Guidelight Matrix",3),1,slot(1),begin(turn)).
instruction(("Guidelight Matrix",3),1,slot(1),otherwise(brief(traits))).
instruction(("Guidelight Matrix",3),1,slot(1),otherwise(brief(size))).
instruction(("Guidelight Matrix",3),1,slot(1),otherwise(presence)).
instruction(("Guidelight Matrix",3),1,slot(1),otherwise(counters)).

card("Guidelight Optimizer").
legal("Guidelight Optimizer").
printed_size("Guidelight Optimizer",2,1).
mana_value("Guidelight Optimizer",2).
cost_symbol("Guidelight Optimizer",1,u).
identity("Guidelight Optimizer",u).
printed("Guidelight Optimizer",type(artifact)).
printed("Guidelight Optimizer",type(creature)).
printed("Guidelight Optimizer",subtype(creature,"Robot")).
printed("Guidelight Optimizer",color(u)).
printed("Guidelight Optimizer",ability(("Guidelight Optimizer",1))).
ability(("Guidelight Optimizer",1),activated).
tap_cost(("Guidelight Optimizer",1)).
adds(("Guidelight Optimizer",1),mana(u,1)).
spending(("Guidelight Optimizer",1),only_to(either(cast(type(artifact)),activate(anything)))).
instruction(("Guidelight Optimizer",1),1,game,might(mana)).

card("Guidelight Pathmaker").
legal("Guidelight Pathmaker").
printed_size("Guidelight Pathmaker",6,5).
mana_value("Guidelight Pathmaker",6).
cost_symbol("Guidelight Pathmaker",1,w).
cost_symbol("Guidelight Pathmaker",2,u).
identity("Guidelight Pathmaker",w).
identity("Guidelight Pathmaker",u).
printed("Guidelight Pathmaker",type(artifact)).
printed("Guidelight Pathmaker",subtype(artifact,"Vehicle")).
printed("Guidelight Pathmaker",color(w)).
printed("Guidelight Pathmaker",color(u)).
printed("Guidelight Pathmaker",keyword("vigilance")).
printed("Guidelight Pathmaker",keyword("crew")).
printed("Guidelight Pathmaker",ability(("Guidelight Pathmaker",1))).
ability(("Guidelight Pathmaker",1),triggered).
triggers(("Guidelight Pathmaker",1),enters(filter(self,anything))).
instruction(("Guidelight Pathmaker",1),1,future,might(anything)).
printed("Guidelight Pathmaker",ability(("Guidelight Pathmaker",2))).
ability(("Guidelight Pathmaker",2),activated).
lasting(("Guidelight Pathmaker",2)).
on_source(("Guidelight Pathmaker",2)).
continuous(("Guidelight Pathmaker",2),1,filter(target,anything),always).
change(("Guidelight Pathmaker",2),1,add(type(artifact))).
change(("Guidelight Pathmaker",2),1,add(type(creature))).
cost(("Guidelight Pathmaker",2),crew(2,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Guidelight Pathmaker",2),1,self,begin(turn)).
instruction(("Guidelight Pathmaker",2),1,self,otherwise(brief(traits))).
instruction(("Guidelight Pathmaker",2),1,self,otherwise(brief(size))).
instruction(("Guidelight Pathmaker",2),1,self,otherwise(presence)).
instruction(("Guidelight Pathmaker",2),1,self,otherwise(counters)).

card("Guidelight Synergist").
legal("Guidelight Synergist").
printed_size("Guidelight Synergist",0,4).
mana_value("Guidelight Synergist",4).
cost_symbol("Guidelight Synergist",1,w).
identity("Guidelight Synergist",w).
printed("Guidelight Synergist",type(artifact)).
printed("Guidelight Synergist",type(creature)).
printed("Guidelight Synergist",subtype(creature,"Robot")).
printed("Guidelight Synergist",subtype(creature,"Artificer")).
printed("Guidelight Synergist",color(w)).
printed("Guidelight Synergist",keyword("flying")).
printed("Guidelight Synergist",ability(("Guidelight Synergist",1))).
ability(("Guidelight Synergist",1),static).
continuous(("Guidelight Synergist",1),1,filter(self,anything),always).
change(("Guidelight Synergist",1),1,boost(count(filter(battlefield(you),type(artifact))),0)).

card("Guidestone Compass").
legal("Guidestone Compass").
mana_value("Guidestone Compass",2).
costless("Guidestone Compass").
identity("Guidestone Compass",u).
printed("Guidestone Compass",type(artifact)).
printed("Guidestone Compass",color(u)).
printed("Guidestone Compass",ability(("Guidestone Compass",1))).
ability(("Guidestone Compass",1),activated).
tap_cost(("Guidestone Compass",1)).
targeted(("Guidestone Compass",1)).
target(("Guidestone Compass",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Guidestone Compass",1),1,game,might(cards)).
instruction(("Guidestone Compass",1),1,slot(1),might(counters)).
face_of("Guidestone Compass","Lodestone Needle // Guidestone Compass",2).

card("Guiding Bolt").
legal("Guiding Bolt").
mana_value("Guiding Bolt",3).
cost_symbol("Guiding Bolt",1,w).
identity("Guiding Bolt",w).
printed("Guiding Bolt",type(instant)).
printed("Guiding Bolt",color(w)).
printed("Guiding Bolt",ability(("Guiding Bolt",1))).
ability(("Guiding Bolt",1),spell).
targeted(("Guiding Bolt",1)).
target(("Guiding Bolt",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),at_least(power,4))))).
instruction(("Guiding Bolt",1),1,slot(1),move(destroy)).

card("Guiding Spirit").
legal("Guiding Spirit").
printed_size("Guiding Spirit",1,2).
mana_value("Guiding Spirit",3).
cost_symbol("Guiding Spirit",1,w).
cost_symbol("Guiding Spirit",2,u).
identity("Guiding Spirit",w).
identity("Guiding Spirit",u).
printed("Guiding Spirit",type(creature)).
printed("Guiding Spirit",subtype(creature,"Angel")).
printed("Guiding Spirit",subtype(creature,"Spirit")).
printed("Guiding Spirit",color(w)).
printed("Guiding Spirit",color(u)).
printed("Guiding Spirit",keyword("flying")).
printed("Guiding Spirit",ability(("Guiding Spirit",1))).
ability(("Guiding Spirit",1),activated).
tap_cost(("Guiding Spirit",1)).
targeted(("Guiding Spirit",1)).
target(("Guiding Spirit",1),1,1,1,player(everyone)).
instruction(("Guiding Spirit",1),1,game,might(cards)).

card("Guiding Voice").
legal("Guiding Voice").
mana_value("Guiding Voice",1).
cost_symbol("Guiding Voice",1,w).
identity("Guiding Voice",w).
printed("Guiding Voice",type(sorcery)).
printed("Guiding Voice",color(w)).
printed("Guiding Voice",ability(("Guiding Voice",1))).
ability(("Guiding Voice",1),spell).
targeted(("Guiding Voice",1)).
target(("Guiding Voice",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Guiding Voice",1),1,slot(1),put("+1/+1",1)).
instruction(("Guiding Voice",1),2,game,might(cards)).

card("Guild Artisan").
legal("Guild Artisan").
mana_value("Guild Artisan",2).
cost_symbol("Guild Artisan",1,r).
identity("Guild Artisan",r).
printed("Guild Artisan",supertype(legendary)).
printed("Guild Artisan",type(enchantment)).
printed("Guild Artisan",subtype(enchantment,"Background")).
printed("Guild Artisan",color(r)).
printed("Guild Artisan",ability(("Guild Artisan",1))).
ability(("Guild Artisan",1),static).
ability(("Guild Artisan",2),triggered).
continuous(("Guild Artisan",1),1,filter(only(only(battlefield(everyone),owned),commander),type(creature)),always).
change(("Guild Artisan",1),1,add(ability(("Guild Artisan",2)))).

card("Guild Feud").
legal("Guild Feud").
mana_value("Guild Feud",6).
cost_symbol("Guild Feud",1,r).
identity("Guild Feud",r).
printed("Guild Feud",type(enchantment)).
printed("Guild Feud",color(r)).
printed("Guild Feud",ability(("Guild Feud",1))).
ability(("Guild Feud",1),triggered).
targeted(("Guild Feud",1)).
may_trigger(("Guild Feud",1),turn_begins(you)).
target(("Guild Feud",1),1,1,1,player(opponents)).
instruction(("Guild Feud",1),1,future,might(anything)).

card("Guild Globe").
legal("Guild Globe").
mana_value("Guild Globe",2).
printed("Guild Globe",type(artifact)).
printed("Guild Globe",ability(("Guild Globe",1))).
ability(("Guild Globe",1),triggered).
triggers(("Guild Globe",1),enters(filter(self,anything))).
instruction(("Guild Globe",1),1,game,draw).
printed("Guild Globe",ability(("Guild Globe",2))).
ability(("Guild Globe",2),activated).
tap_cost(("Guild Globe",2)).
adds(("Guild Globe",2),different(any_color,2)).
sacrifices_source(("Guild Globe",2)).
cost(("Guild Globe",2),give(sacrifice,1,filter(self,anything))).
instruction(("Guild Globe",2),1,game,might(mana)).

card("Guild Pact").
printed("Guild Pact",type(instant)).
printed("Guild Pact",ability(("Guild Pact",1))).
ability(("Guild Pact",1),spell).
unmodelled(("Guild Pact",1),mana,filter(self,anything)).
instruction(("Guild Pact",1),1,game,might(mana)).
instruction(("Guild Pact",1),1,game,might(rules)).

card("Guild Summit").
legal("Guild Summit").
mana_value("Guild Summit",3).
cost_symbol("Guild Summit",1,u).
identity("Guild Summit",u).
printed("Guild Summit",type(enchantment)).
printed("Guild Summit",color(u)).
printed("Guild Summit",ability(("Guild Summit",1))).
ability(("Guild Summit",1),triggered).
triggers(("Guild Summit",1),enters(filter(self,anything))).
instruction(("Guild Summit",1),1,all,might(tapped)).
instruction(("Guild Summit",1),1,game,might(cards)).
printed("Guild Summit",ability(("Guild Summit",2))).
ability(("Guild Summit",2),triggered).
triggers(("Guild Summit",2),enters(filter(battlefield(you),subtype(land,"Gate")))).
instruction(("Guild Summit",2),1,game,draw).

card("Guild Thief").
legal("Guild Thief").
printed_size("Guild Thief",1,1).
mana_value("Guild Thief",2).
cost_symbol("Guild Thief",1,u).
identity("Guild Thief",u).
printed("Guild Thief",type(creature)).
printed("Guild Thief",subtype(creature,"Orc")).
printed("Guild Thief",subtype(creature,"Rogue")).
printed("Guild Thief",color(u)).
printed("Guild Thief",ability(("Guild Thief",1))).
ability(("Guild Thief",1),triggered).
printed("Guild Thief",ability(("Guild Thief",2))).
ability(("Guild Thief",2),activated).

card("Guilded Lotus").
mana_value("Guilded Lotus",5).
printed("Guilded Lotus",type(artifact)).
printed("Guilded Lotus",ability(("Guilded Lotus",1))).
ability(("Guilded Lotus",1),static).
printed("Guilded Lotus",ability(("Guilded Lotus",2))).
ability(("Guilded Lotus",2),activated).
tap_cost(("Guilded Lotus",2)).
unmodelled(("Guilded Lotus",2),mana,filter(self,anything)).
instruction(("Guilded Lotus",2),1,game,might(mana)).

card("Guildless Commons").
legal("Guildless Commons").
printed("Guildless Commons",type(land)).
printed("Guildless Commons",ability(("Guildless Commons",1))).
ability(("Guildless Commons",1),static).
on_entering(("Guildless Commons",1)).
instruction(("Guildless Commons",1),1,self,tap).
printed("Guildless Commons",ability(("Guildless Commons",2))).
ability(("Guildless Commons",2),triggered).
triggers(("Guildless Commons",2),enters(filter(self,anything))).
instruction(("Guildless Commons",2),1,each(filter(battlefield(you),type(land))),might(presence)).
instruction(("Guildless Commons",2),1,game,might(cards)).
printed("Guildless Commons",ability(("Guildless Commons",3))).
ability(("Guildless Commons",3),activated).
tap_cost(("Guildless Commons",3)).
adds(("Guildless Commons",3),mana(c,2)).
instruction(("Guildless Commons",3),1,game,might(mana)).

card("Guildmages' Forum").
legal("Guildmages' Forum").
printed("Guildmages' Forum",type(land)).
printed("Guildmages' Forum",ability(("Guildmages' Forum",1))).
ability(("Guildmages' Forum",1),activated).
tap_cost(("Guildmages' Forum",1)).
adds(("Guildmages' Forum",1),mana(c,1)).
instruction(("Guildmages' Forum",1),1,game,might(mana)).
printed("Guildmages' Forum",ability(("Guildmages' Forum",2))).
ability(("Guildmages' Forum",2),activated).
tap_cost(("Guildmages' Forum",2)).
adds(("Guildmages' Forum",2),mana(any_color,1)).
instruction(("Guildmages' Forum",2),1,game,might(mana)).
instruction(("Guildmages' Forum",2),1,future,might(counters)).

card("Guildmark").
mana_value("Guildmark",2).
printed("Guildmark",type(artifact)).
printed("Guildmark",ability(("Guildmark",1))).
ability(("Guildmark",1),static).
printed("Guildmark",ability(("Guildmark",2))).
ability(("Guildmark",2),activated).
tap_cost(("Guildmark",2)).
unmodelled(("Guildmark",2),mana,filter(self,anything)).
instruction(("Guildmark",2),1,game,might(mana)).

card("Guildpact Greenwalker").
printed_size("Guildpact Greenwalker",4,4).
mana_value("Guildpact Greenwalker",3).
cost_symbol("Guildpact Greenwalker",1,g).
identity("Guildpact Greenwalker",g).
printed("Guildpact Greenwalker",type(creature)).
printed("Guildpact Greenwalker",subtype(creature,"Plant")).
printed("Guildpact Greenwalker",subtype(creature,"Rhino")).
printed("Guildpact Greenwalker",color(g)).
printed("Guildpact Greenwalker",ability(("Guildpact Greenwalker",1))).
ability(("Guildpact Greenwalker",1),triggered).
lasting(("Guildpact Greenwalker",1)).
unmodelled(("Guildpact Greenwalker",1),size,filter(target,anything)).
triggers(("Guildpact Greenwalker",1),enters(filter(self,anything))).
printed("Guildpact Greenwalker",ability(("Guildpact Greenwalker",2))).
ability(("Guildpact Greenwalker",2),static).
continuous(("Guildpact Greenwalker",2),1,filter(battlefield(you),both(at_least(color_count,2),type(creature))),always).
change(("Guildpact Greenwalker",2),1,add(keyword("ward"))).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Guildpact Informant").
legal("Guildpact Informant").
printed_size("Guildpact Informant",1,1).
mana_value("Guildpact Informant",3).
cost_symbol("Guildpact Informant",1,u).
identity("Guildpact Informant",u).
printed("Guildpact Informant",type(creature)).
printed("Guildpact Informant",subtype(creature,"Faerie")).
printed("Guildpact Informant",subtype(creature,"Rogue")).
printed("Guildpact Informant",color(u)).
printed("Guildpact Informant",keyword("flying")).
printed("Guildpact Informant",ability(("Guildpact Informant",1))).
ability(("Guildpact Informant",1),triggered).

card("Guildpact Paragon").
legal("Guildpact Paragon").
printed_size("Guildpact Paragon",5,5).
mana_value("Guildpact Paragon",5).
costless("Guildpact Paragon").
printed("Guildpact Paragon",type(artifact)).
printed("Guildpact Paragon",type(creature)).
printed("Guildpact Paragon",subtype(creature,"Construct")).
printed("Guildpact Paragon",ability(("Guildpact Paragon",1))).
ability(("Guildpact Paragon",1),triggered).
may_trigger(("Guildpact Paragon",1),cast(you,filter(self,anything))).
instruction(("Guildpact Paragon",1),1,game,might(cards)).
face_of("Guildpact Paragon","Invasion of Ravnica // Guildpact Paragon",2).

card("Guildscorn Ward").
legal("Guildscorn Ward").
mana_value("Guildscorn Ward",1).
cost_symbol("Guildscorn Ward",1,w).
identity("Guildscorn Ward",w).
printed("Guildscorn Ward",type(enchantment)).
printed("Guildscorn Ward",subtype(enchantment,"Aura")).
printed("Guildscorn Ward",color(w)).
printed("Guildscorn Ward",keyword("enchant")).
printed("Guildscorn Ward",ability(("Guildscorn Ward",1))).
ability(("Guildscorn Ward",1),static).
enchants(("Guildscorn Ward",1)).
target(("Guildscorn Ward",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Guildscorn Ward",ability(("Guildscorn Ward",2))).
ability(("Guildscorn Ward",2),static).
continuous(("Guildscorn Ward",2),1,filter(attached,anything),always).
change(("Guildscorn Ward",2),1,add(keyword("protection from multicolored"))).
shield(keyword("protection from multicolored"),protection,filter(self,at_least(color_count,2))).

card("Guildsworn Prowler").
legal("Guildsworn Prowler").
printed_size("Guildsworn Prowler",2,1).
mana_value("Guildsworn Prowler",2).
cost_symbol("Guildsworn Prowler",1,b).
identity("Guildsworn Prowler",b).
printed("Guildsworn Prowler",type(creature)).
printed("Guildsworn Prowler",subtype(creature,"Tiefling")).
printed("Guildsworn Prowler",subtype(creature,"Rogue")).
printed("Guildsworn Prowler",subtype(creature,"Assassin")).
printed("Guildsworn Prowler",color(b)).
printed("Guildsworn Prowler",keyword("deathtouch")).
printed("Guildsworn Prowler",ability(("Guildsworn Prowler",1))).
ability(("Guildsworn Prowler",1),triggered).
triggers(("Guildsworn Prowler",1),dies(filter(self,anything))).
triggers_if(("Guildsworn Prowler",1),unknown).
instruction(("Guildsworn Prowler",1),1,game,draw).

card("Guile").
legal("Guile").
printed_size("Guile",6,6).
mana_value("Guile",6).
cost_symbol("Guile",1,u).
cost_symbol("Guile",2,u).
cost_symbol("Guile",3,u).
identity("Guile",u).
printed("Guile",type(creature)).
printed("Guile",subtype(creature,"Elemental")).
printed("Guile",subtype(creature,"Incarnation")).
printed("Guile",color(u)).
printed("Guile",ability(("Guile",1))).
ability(("Guile",1),static).
printed("Guile",ability(("Guile",2))).
ability(("Guile",2),static).
printed("Guile",ability(("Guile",3))).
ability(("Guile",3),triggered).
triggers(("Guile",3),dies(filter(self,anything))).
instruction(("Guile",3),1,game,might(cards)).

card("Guiltfeeder").
legal("Guiltfeeder").
printed_size("Guiltfeeder",0,4).
mana_value("Guiltfeeder",5).
cost_symbol("Guiltfeeder",1,b).
cost_symbol("Guiltfeeder",2,b).
identity("Guiltfeeder",b).
printed("Guiltfeeder",type(creature)).
printed("Guiltfeeder",subtype(creature,"Horror")).
printed("Guiltfeeder",color(b)).
printed("Guiltfeeder",keyword("fear")).
printed("Guiltfeeder",ability(("Guiltfeeder",1))).
ability(("Guiltfeeder",1),triggered).

card("Guilty Conscience").
legal("Guilty Conscience").
mana_value("Guilty Conscience",1).
cost_symbol("Guilty Conscience",1,w).
identity("Guilty Conscience",w).
printed("Guilty Conscience",type(enchantment)).
printed("Guilty Conscience",subtype(enchantment,"Aura")).
printed("Guilty Conscience",color(w)).
printed("Guilty Conscience",keyword("enchant")).
printed("Guilty Conscience",ability(("Guilty Conscience",1))).
ability(("Guilty Conscience",1),static).
enchants(("Guilty Conscience",1)).
target(("Guilty Conscience",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Guilty Conscience",ability(("Guilty Conscience",2))).
ability(("Guilty Conscience",2),triggered).
may_trigger(("Guilty Conscience",2),damage).
instruction(("Guilty Conscience",2),1,all,might(damage)).
instruction(("Guilty Conscience",2),1,game,might(life)).

card("Guise of Fire").
legal("Guise of Fire").
mana_value("Guise of Fire",1).
cost_symbol("Guise of Fire",1,r).
identity("Guise of Fire",r).
printed("Guise of Fire",type(enchantment)).
printed("Guise of Fire",subtype(enchantment,"Aura")).
printed("Guise of Fire",color(r)).
printed("Guise of Fire",keyword("enchant")).
printed("Guise of Fire",ability(("Guise of Fire",1))).
ability(("Guise of Fire",1),static).
enchants(("Guise of Fire",1)).
target(("Guise of Fire",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Guise of Fire",ability(("Guise of Fire",2))).
ability(("Guise of Fire",2),static).
continuous(("Guise of Fire",2),1,filter(attached,anything),always).
change(("Guise of Fire",2),1,boost(1,-1)).
governs(("Guise of Fire",2),unread(shrinking),all,always).

card("Gulf Squid").
legal("Gulf Squid").
printed_size("Gulf Squid",2,2).
mana_value("Gulf Squid",4).
cost_symbol("Gulf Squid",1,u).
identity("Gulf Squid",u).
printed("Gulf Squid",type(creature)).
printed("Gulf Squid",subtype(creature,"Squid")).
printed("Gulf Squid",subtype(creature,"Beast")).
printed("Gulf Squid",color(u)).
printed("Gulf Squid",ability(("Gulf Squid",1))).
ability(("Gulf Squid",1),triggered).
targeted(("Gulf Squid",1)).
triggers(("Gulf Squid",1),enters(filter(self,anything))).
target(("Gulf Squid",1),1,1,1,unknown).
instruction(("Gulf Squid",1),1,all,might(tapped)).

card("Gulping Scraptrap").
legal("Gulping Scraptrap").
printed_size("Gulping Scraptrap",4,4).
mana_value("Gulping Scraptrap",5).
cost_symbol("Gulping Scraptrap",1,b).
identity("Gulping Scraptrap",b).
printed("Gulping Scraptrap",type(creature)).
printed("Gulping Scraptrap",subtype(creature,"Phyrexian")).
printed("Gulping Scraptrap",subtype(creature,"Horror")).
printed("Gulping Scraptrap",color(b)).
printed("Gulping Scraptrap",ability(("Gulping Scraptrap",1))).
ability(("Gulping Scraptrap",1),triggered).
triggers(("Gulping Scraptrap",1),enters(filter(self,anything))).
triggers(("Gulping Scraptrap",1),dies(filter(self,anything))).
instruction(("Gulping Scraptrap",1),1,all,might(counters)).
instruction(("Gulping Scraptrap",1),1,all,might(presence)).
instruction(("Gulping Scraptrap",1),1,game,might(life)).

card("Guma").
legal("Guma").
printed_size("Guma",2,2).
mana_value("Guma",3).
cost_symbol("Guma",1,r).
identity("Guma",r).
printed("Guma",type(creature)).
printed("Guma",subtype(creature,"Cat")).
printed("Guma",color(r)).
printed("Guma",keyword("protection from blue")).
shield(keyword("protection from blue"),protection,filter(self,color(u))).

card("Gumdrop Poisoner").
legal("Gumdrop Poisoner").
printed_size("Gumdrop Poisoner",3,2).
mana_value("Gumdrop Poisoner",3).
cost_symbol("Gumdrop Poisoner",1,b).
identity("Gumdrop Poisoner",b).
printed("Gumdrop Poisoner",type(creature)).
printed("Gumdrop Poisoner",subtype(creature,"Human")).
printed("Gumdrop Poisoner",subtype(creature,"Warlock")).
printed("Gumdrop Poisoner",color(b)).
printed("Gumdrop Poisoner",keyword("lifelink")).
printed("Gumdrop Poisoner",ability(("Gumdrop Poisoner",1))).
ability(("Gumdrop Poisoner",1),triggered).
targeted(("Gumdrop Poisoner",1)).
lasting(("Gumdrop Poisoner",1)).
unmodelled(("Gumdrop Poisoner",1),size,filter(target,anything)).
triggers(("Gumdrop Poisoner",1),enters(filter(self,anything))).
target(("Gumdrop Poisoner",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Gumdrop Poisoner",1),1,slot(1),might(brief(size))).
instruction(("Gumdrop Poisoner",1),1,slot(1),might(presence)).
face_of("Gumdrop Poisoner","Gumdrop Poisoner // Tempt with Treats",1).

card("Gunk Slug").
printed_size("Gunk Slug",2,3).
mana_value("Gunk Slug",3).
cost_symbol("Gunk Slug",1,b).
identity("Gunk Slug",b).
printed("Gunk Slug",type(creature)).
printed("Gunk Slug",subtype(creature,"Slug")).
printed("Gunk Slug",color(b)).
printed("Gunk Slug",ability(("Gunk Slug",1))).
ability(("Gunk Slug",1),triggered).
targeted(("Gunk Slug",1)).
triggers(("Gunk Slug",1),enters(filter(self,anything))).
target(("Gunk Slug",1),1,1,1,player(opponents)).
instruction(("Gunk Slug",1),1,slot(1),might(presence)).
instruction(("Gunk Slug",1),1,game,might(cards)).
instruction(("Gunk Slug",1),1,game,might(newcomers)).

card("Gunner Conscript").
legal("Gunner Conscript").
printed_size("Gunner Conscript",2,2).
mana_value("Gunner Conscript",2).
cost_symbol("Gunner Conscript",1,g).
identity("Gunner Conscript",g).
printed("Gunner Conscript",type(creature)).
printed("Gunner Conscript",subtype(creature,"Human")).
printed("Gunner Conscript",subtype(creature,"Mercenary")).
printed("Gunner Conscript",color(g)).
printed("Gunner Conscript",keyword("trample")).
printed("Gunner Conscript",ability(("Gunner Conscript",1))).
ability(("Gunner Conscript",1),static).
continuous(("Gunner Conscript",1),1,filter(self,anything),always).
change(("Gunner Conscript",1),1,boost(count(filter(attachments,either(subtype(enchantment,"Aura"),subtype(artifact,"Equipment")))),count(filter(attachments,either(subtype(enchantment,"Aura"),subtype(artifact,"Equipment")))))).
printed("Gunner Conscript",ability(("Gunner Conscript",2))).
ability(("Gunner Conscript",2),triggered).
triggers(("Gunner Conscript",2),dies(filter(self,anything))).
triggers_if(("Gunner Conscript",2),unknown).
instruction(("Gunner Conscript",2),1,game,might(newcomers)).
printed("Gunner Conscript",ability(("Gunner Conscript",3))).
ability(("Gunner Conscript",3),triggered).
triggers(("Gunner Conscript",3),dies(filter(self,anything))).
triggers_if(("Gunner Conscript",3),unknown).
instruction(("Gunner Conscript",3),1,game,might(newcomers)).

card("Gurgling Anointer").
legal("Gurgling Anointer").
printed_size("Gurgling Anointer",1,3).
mana_value("Gurgling Anointer",3).
cost_symbol("Gurgling Anointer",1,b).
identity("Gurgling Anointer",b).
printed("Gurgling Anointer",type(creature)).
printed("Gurgling Anointer",subtype(creature,"Phyrexian")).
printed("Gurgling Anointer",subtype(creature,"Horror")).
printed("Gurgling Anointer",color(b)).
printed("Gurgling Anointer",keyword("flying")).
printed("Gurgling Anointer",ability(("Gurgling Anointer",1))).
ability(("Gurgling Anointer",1),triggered).
may_trigger(("Gurgling Anointer",1),drawing).
instruction(("Gurgling Anointer",1),1,self,put("+1/+1",1)).
printed("Gurgling Anointer",ability(("Gurgling Anointer",2))).
ability(("Gurgling Anointer",2),triggered).
targeted(("Gurgling Anointer",2)).
triggers(("Gurgling Anointer",2),dies(filter(self,anything))).
target(("Gurgling Anointer",2),1,1,1,roughly(card(unknown))).
target_limit(("Gurgling Anointer",2),1,not_source).
instruction(("Gurgling Anointer",2),1,future,might(anything)).

card("Gurmag Angler").
legal("Gurmag Angler").
printed_size("Gurmag Angler",5,5).
mana_value("Gurmag Angler",7).
cost_symbol("Gurmag Angler",1,b).
identity("Gurmag Angler",b).
printed("Gurmag Angler",type(creature)).
printed("Gurmag Angler",subtype(creature,"Zombie")).
printed("Gurmag Angler",subtype(creature,"Fish")).
printed("Gurmag Angler",color(b)).
printed("Gurmag Angler",keyword("delve")).

card("Gurmag Drowner").
legal("Gurmag Drowner").
printed_size("Gurmag Drowner",2,4).
mana_value("Gurmag Drowner",4).
cost_symbol("Gurmag Drowner",1,u).
identity("Gurmag Drowner",u).
printed("Gurmag Drowner",type(creature)).
printed("Gurmag Drowner",subtype(creature,"Snake")).
printed("Gurmag Drowner",subtype(creature,"Wizard")).
printed("Gurmag Drowner",color(u)).
printed("Gurmag Drowner",keyword("exploit")).
printed("Gurmag Drowner",ability(("Gurmag Drowner",1))).
ability(("Gurmag Drowner",1),triggered).
may_trigger(("Gurmag Drowner",1),leaves(filter(battlefield(everyone),anything))).
instruction(("Gurmag Drowner",1),1,game,might(cards)).
triggers(keyword("exploit"),enters(filter(self,anything))).
instruction(keyword("exploit"),1,all,might(presence)).
instruction(keyword("exploit"),1,game,might(cards)).

card("Gurmag Nightwatch").
legal("Gurmag Nightwatch").
printed_size("Gurmag Nightwatch",3,3).
mana_value("Gurmag Nightwatch",6).
cost_symbol("Gurmag Nightwatch",1,b).
cost_symbol("Gurmag Nightwatch",1,generic(2)).
cost_symbol("Gurmag Nightwatch",2,g).
cost_symbol("Gurmag Nightwatch",2,generic(2)).
cost_symbol("Gurmag Nightwatch",3,u).
cost_symbol("Gurmag Nightwatch",3,generic(2)).
identity("Gurmag Nightwatch",u).
identity("Gurmag Nightwatch",b).
identity("Gurmag Nightwatch",g).
printed("Gurmag Nightwatch",type(creature)).
printed("Gurmag Nightwatch",subtype(creature,"Human")).
printed("Gurmag Nightwatch",subtype(creature,"Ranger")).
printed("Gurmag Nightwatch",color(u)).
printed("Gurmag Nightwatch",color(b)).
printed("Gurmag Nightwatch",color(g)).
printed("Gurmag Nightwatch",ability(("Gurmag Nightwatch",1))).
ability(("Gurmag Nightwatch",1),triggered).
triggers(("Gurmag Nightwatch",1),enters(filter(self,anything))).
instruction(("Gurmag Nightwatch",1),1,game,might(cards)).

card("Gurmag Rakshasa").
legal("Gurmag Rakshasa").
printed_size("Gurmag Rakshasa",5,5).
mana_value("Gurmag Rakshasa",6).
cost_symbol("Gurmag Rakshasa",1,b).
cost_symbol("Gurmag Rakshasa",2,b).
identity("Gurmag Rakshasa",b).
printed("Gurmag Rakshasa",type(creature)).
printed("Gurmag Rakshasa",subtype(creature,"Demon")).
printed("Gurmag Rakshasa",color(b)).
printed("Gurmag Rakshasa",keyword("menace")).
printed("Gurmag Rakshasa",ability(("Gurmag Rakshasa",1))).
ability(("Gurmag Rakshasa",1),triggered).
targeted(("Gurmag Rakshasa",1)).
lasting(("Gurmag Rakshasa",1)).
unmodelled(("Gurmag Rakshasa",1),size,filter(target,anything)).
triggers(("Gurmag Rakshasa",1),enters(filter(self,anything))).
target(("Gurmag Rakshasa",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
target(("Gurmag Rakshasa",1),2,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Gurmag Rakshasa",1),1,slot(1),might(brief(size))).
instruction(("Gurmag Rakshasa",1),1,slot(2),might(brief(size))).
instruction(("Gurmag Rakshasa",1),1,slot(1),might(presence)).
instruction(("Gurmag Rakshasa",1),1,slot(2),might(presence)).

card("Gurmag Swiftwing").
legal("Gurmag Swiftwing").
printed_size("Gurmag Swiftwing",1,2).
mana_value("Gurmag Swiftwing",2).
cost_symbol("Gurmag Swiftwing",1,b).
identity("Gurmag Swiftwing",b).
printed("Gurmag Swiftwing",type(creature)).
printed("Gurmag Swiftwing",subtype(creature,"Bat")).
printed("Gurmag Swiftwing",color(b)).
printed("Gurmag Swiftwing",keyword("flying")).
printed("Gurmag Swiftwing",keyword("first strike")).
printed("Gurmag Swiftwing",keyword("haste")).

card("Guru Pathik").
printed_size("Guru Pathik",2,4).
mana_value("Guru Pathik",4).
cost_symbol("Guru Pathik",1,g).
cost_symbol("Guru Pathik",1,u).
cost_symbol("Guru Pathik",2,g).
cost_symbol("Guru Pathik",2,u).
identity("Guru Pathik",u).
identity("Guru Pathik",g).
printed("Guru Pathik",supertype(legendary)).
printed("Guru Pathik",type(creature)).
printed("Guru Pathik",subtype(creature,"Human")).
printed("Guru Pathik",subtype(creature,"Monk")).
printed("Guru Pathik",subtype(creature,"Ally")).
printed("Guru Pathik",color(u)).
printed("Guru Pathik",color(g)).
printed("Guru Pathik",ability(("Guru Pathik",1))).
ability(("Guru Pathik",1),triggered).
triggers(("Guru Pathik",1),enters(filter(self,anything))).
instruction(("Guru Pathik",1),1,game,might(cards)).
printed("Guru Pathik",ability(("Guru Pathik",2))).
ability(("Guru Pathik",2),triggered).
targeted(("Guru Pathik",2)).
triggers(("Guru Pathik",2),cast(you,filter(self,either(either(subtype(instant,"Lesson"),subtype(enchantment,"Saga")),subtype(enchantment,"Shrine"))))).
target(("Guru Pathik",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Guru Pathik",2),1,not_source).
instruction(("Guru Pathik",2),1,slot(1),put("+1/+1",1)).

card("Gurzigost").
legal("Gurzigost").
printed_size("Gurzigost",6,8).
mana_value("Gurzigost",5).
cost_symbol("Gurzigost",1,g).
cost_symbol("Gurzigost",2,g).
identity("Gurzigost",g).
printed("Gurzigost",type(creature)).
printed("Gurzigost",subtype(creature,"Beast")).
printed("Gurzigost",color(g)).
printed("Gurzigost",ability(("Gurzigost",1))).
ability(("Gurzigost",1),triggered).
may_trigger(("Gurzigost",1),turn_begins(you)).
instruction(("Gurzigost",1),1,self,might(presence)).
instruction(("Gurzigost",1),1,game,might(cards)).
printed("Gurzigost",ability(("Gurzigost",2))).
ability(("Gurzigost",2),activated).
cost(("Gurzigost",2),give(discard,1,filter(hand(you),anything))).

card("Gus").
printed_size("Gus",2,2).
mana_value("Gus",3).
cost_symbol("Gus",1,g).
identity("Gus",g).
printed("Gus",type(creature)).
printed("Gus",subtype(creature,"Gus")).
printed("Gus",color(g)).
printed("Gus",ability(("Gus",1))).
ability(("Gus",1),static).
on_entering(("Gus",1)).
instruction(("Gus",1),1,self,might(counters)).

card("Gush").
legal("Gush").
mana_value("Gush",5).
cost_symbol("Gush",1,u).
identity("Gush",u).
printed("Gush",type(instant)).
printed("Gush",color(u)).
printed("Gush",ability(("Gush",1))).
ability(("Gush",1),spell).
instruction(("Gush",1),1,game,draw).

card("Gust of Wind").
legal("Gust of Wind").
mana_value("Gust of Wind",4).
cost_symbol("Gust of Wind",1,u).
identity("Gust of Wind",u).
printed("Gust of Wind",type(sorcery)).
printed("Gust of Wind",color(u)).
printed("Gust of Wind",ability(("Gust of Wind",1))).
ability(("Gust of Wind",1),spell).
targeted(("Gust of Wind",1)).
target(("Gust of Wind",1),1,1,1,permanent(filter(battlefield(opponents),non(type(land))))).
instruction(("Gust of Wind",1),1,slot(1),move(bounce)).
instruction(("Gust of Wind",1),2,game,draw).

card("Gust-Skimmer").
legal("Gust-Skimmer").
printed_size("Gust-Skimmer",2,1).
mana_value("Gust-Skimmer",2).
identity("Gust-Skimmer",u).
printed("Gust-Skimmer",type(artifact)).
printed("Gust-Skimmer",type(creature)).
printed("Gust-Skimmer",subtype(creature,"Insect")).
printed("Gust-Skimmer",ability(("Gust-Skimmer",1))).
ability(("Gust-Skimmer",1),activated).
lasting(("Gust-Skimmer",1)).
on_source(("Gust-Skimmer",1)).
continuous(("Gust-Skimmer",1),1,filter(target,anything),always).
change(("Gust-Skimmer",1),1,add(keyword("flying"))).
instruction(("Gust-Skimmer",1),1,self,grant("flying")).

card("Gust Walker").
legal("Gust Walker").
printed_size("Gust Walker",2,2).
mana_value("Gust Walker",2).
cost_symbol("Gust Walker",1,w).
identity("Gust Walker",w).
printed("Gust Walker",type(creature)).
printed("Gust Walker",subtype(creature,"Human")).
printed("Gust Walker",subtype(creature,"Wizard")).
printed("Gust Walker",color(w)).
printed("Gust Walker",ability(("Gust Walker",1))).
ability(("Gust Walker",1),static).
ability(("Gust Walker",2),static).
lasting(("Gust Walker",2)).
continuous(("Gust Walker",2),1,filter(target,anything),always).
change(("Gust Walker",2),1,boost(1,1)).
change(("Gust Walker",2),1,add(keyword("flying"))).

card("Gustcloak Cavalier").
legal("Gustcloak Cavalier").
printed_size("Gustcloak Cavalier",2,2).
mana_value("Gustcloak Cavalier",5).
cost_symbol("Gustcloak Cavalier",1,w).
cost_symbol("Gustcloak Cavalier",2,w).
identity("Gustcloak Cavalier",w).
printed("Gustcloak Cavalier",type(creature)).
printed("Gustcloak Cavalier",subtype(creature,"Human")).
printed("Gustcloak Cavalier",subtype(creature,"Knight")).
printed("Gustcloak Cavalier",color(w)).
printed("Gustcloak Cavalier",keyword("flanking")).
printed("Gustcloak Cavalier",ability(("Gustcloak Cavalier",1))).
ability(("Gustcloak Cavalier",1),triggered).
targeted(("Gustcloak Cavalier",1)).
printed("Gustcloak Cavalier",ability(("Gustcloak Cavalier",2))).
ability(("Gustcloak Cavalier",2),triggered).

card("Gustcloak Harrier").
legal("Gustcloak Harrier").
printed_size("Gustcloak Harrier",2,2).
mana_value("Gustcloak Harrier",3).
cost_symbol("Gustcloak Harrier",1,w).
cost_symbol("Gustcloak Harrier",2,w).
identity("Gustcloak Harrier",w).
printed("Gustcloak Harrier",type(creature)).
printed("Gustcloak Harrier",subtype(creature,"Bird")).
printed("Gustcloak Harrier",subtype(creature,"Soldier")).
printed("Gustcloak Harrier",color(w)).
printed("Gustcloak Harrier",keyword("flying")).
printed("Gustcloak Harrier",ability(("Gustcloak Harrier",1))).
ability(("Gustcloak Harrier",1),triggered).

card("Gustcloak Runner").
legal("Gustcloak Runner").
printed_size("Gustcloak Runner",1,1).
mana_value("Gustcloak Runner",1).
cost_symbol("Gustcloak Runner",1,w).
identity("Gustcloak Runner",w).
printed("Gustcloak Runner",type(creature)).
printed("Gustcloak Runner",subtype(creature,"Human")).
printed("Gustcloak Runner",subtype(creature,"Soldier")).
printed("Gustcloak Runner",color(w)).
printed("Gustcloak Runner",ability(("Gustcloak Runner",1))).
ability(("Gustcloak Runner",1),triggered).

card("Gustcloak Savior").
legal("Gustcloak Savior").
printed_size("Gustcloak Savior",3,4).
mana_value("Gustcloak Savior",5).
cost_symbol("Gustcloak Savior",1,w).
identity("Gustcloak Savior",w).
printed("Gustcloak Savior",type(creature)).
printed("Gustcloak Savior",subtype(creature,"Bird")).
printed("Gustcloak Savior",subtype(creature,"Soldier")).
printed("Gustcloak Savior",color(w)).
printed("Gustcloak Savior",keyword("flying")).
printed("Gustcloak Savior",ability(("Gustcloak Savior",1))).
ability(("Gustcloak Savior",1),triggered).

card("Gustcloak Sentinel").
legal("Gustcloak Sentinel").
printed_size("Gustcloak Sentinel",3,3).
mana_value("Gustcloak Sentinel",4).
cost_symbol("Gustcloak Sentinel",1,w).
cost_symbol("Gustcloak Sentinel",2,w).
identity("Gustcloak Sentinel",w).
printed("Gustcloak Sentinel",type(creature)).
printed("Gustcloak Sentinel",subtype(creature,"Human")).
printed("Gustcloak Sentinel",subtype(creature,"Soldier")).
printed("Gustcloak Sentinel",color(w)).
printed("Gustcloak Sentinel",ability(("Gustcloak Sentinel",1))).
ability(("Gustcloak Sentinel",1),triggered).

card("Gustcloak Skirmisher").
legal("Gustcloak Skirmisher").
printed_size("Gustcloak Skirmisher",2,3).
mana_value("Gustcloak Skirmisher",4).
cost_symbol("Gustcloak Skirmisher",1,w).
identity("Gustcloak Skirmisher",w).
printed("Gustcloak Skirmisher",type(creature)).
printed("Gustcloak Skirmisher",subtype(creature,"Bird")).
printed("Gustcloak Skirmisher",subtype(creature,"Soldier")).
printed("Gustcloak Skirmisher",color(w)).
printed("Gustcloak Skirmisher",keyword("flying")).
printed("Gustcloak Skirmisher",ability(("Gustcloak Skirmisher",1))).
ability(("Gustcloak Skirmisher",1),triggered).

card("Gustha's Scepter").
legal("Gustha's Scepter").
printed("Gustha's Scepter",type(artifact)).
printed("Gustha's Scepter",ability(("Gustha's Scepter",1))).
ability(("Gustha's Scepter",1),activated).
tap_cost(("Gustha's Scepter",1)).
instruction(("Gustha's Scepter",1),1,game,might(cards)).
printed("Gustha's Scepter",ability(("Gustha's Scepter",2))).
ability(("Gustha's Scepter",2),activated).
tap_cost(("Gustha's Scepter",2)).
instruction(("Gustha's Scepter",2),1,self,might(presence)).
instruction(("Gustha's Scepter",2),1,game,might(cards)).
printed("Gustha's Scepter",ability(("Gustha's Scepter",3))).
ability(("Gustha's Scepter",3),triggered).
may_trigger(("Gustha's Scepter",3),control).
instruction(("Gustha's Scepter",3),1,self,might(presence)).
instruction(("Gustha's Scepter",3),1,game,might(cards)).

card("Gustrider Exuberant").
legal("Gustrider Exuberant").
printed_size("Gustrider Exuberant",1,2).
mana_value("Gustrider Exuberant",3).
cost_symbol("Gustrider Exuberant",1,w).
identity("Gustrider Exuberant",w).
printed("Gustrider Exuberant",type(creature)).
printed("Gustrider Exuberant",subtype(creature,"Human")).
printed("Gustrider Exuberant",subtype(creature,"Wizard")).
printed("Gustrider Exuberant",color(w)).
printed("Gustrider Exuberant",keyword("flying")).
printed("Gustrider Exuberant",ability(("Gustrider Exuberant",1))).
ability(("Gustrider Exuberant",1),activated).
lasting(("Gustrider Exuberant",1)).
unmodelled(("Gustrider Exuberant",1),keyword("flying"),filter(battlefield(you),type(creature))).
cost(("Gustrider Exuberant",1),give(sacrifice,1,filter(self,anything))).
instruction(("Gustrider Exuberant",1),1,each(filter(battlefield(you),both(type(creature),at_least(power,5)))),grant("flying")).

card("Gut, Bestial Fanatic").
printed_size("Gut, Bestial Fanatic",5,4).
mana_value("Gut, Bestial Fanatic",7).
cost_symbol("Gut, Bestial Fanatic",1,r).
cost_symbol("Gut, Bestial Fanatic",2,r).
cost_symbol("Gut, Bestial Fanatic",3,g).
identity("Gut, Bestial Fanatic",r).
identity("Gut, Bestial Fanatic",g).
printed("Gut, Bestial Fanatic",supertype(legendary)).
printed("Gut, Bestial Fanatic",type(creature)).
printed("Gut, Bestial Fanatic",subtype(creature,"Goblin")).
printed("Gut, Bestial Fanatic",subtype(creature,"Shaman")).
printed("Gut, Bestial Fanatic",color(r)).
printed("Gut, Bestial Fanatic",color(g)).
printed("Gut, Bestial Fanatic",ability(("Gut, Bestial Fanatic",1))).
ability(("Gut, Bestial Fanatic",1),triggered).

card("Gut, Brutal Fanatic").
printed_size("Gut, Brutal Fanatic",5,4).
mana_value("Gut, Brutal Fanatic",7).
cost_symbol("Gut, Brutal Fanatic",1,b).
cost_symbol("Gut, Brutal Fanatic",2,r).
cost_symbol("Gut, Brutal Fanatic",3,r).
identity("Gut, Brutal Fanatic",b).
identity("Gut, Brutal Fanatic",r).
printed("Gut, Brutal Fanatic",supertype(legendary)).
printed("Gut, Brutal Fanatic",type(creature)).
printed("Gut, Brutal Fanatic",subtype(creature,"Goblin")).
printed("Gut, Brutal Fanatic",subtype(creature,"Shaman")).
printed("Gut, Brutal Fanatic",color(b)).
printed("Gut, Brutal Fanatic",color(r)).
printed("Gut, Brutal Fanatic",ability(("Gut, Brutal Fanatic",1))).
ability(("Gut, Brutal Fanatic",1),triggered).

card("Gut, Devious Fanatic").
printed_size("Gut, Devious Fanatic",5,4).
mana_value("Gut, Devious Fanatic",7).
cost_symbol("Gut, Devious Fanatic",1,u).
cost_symbol("Gut, Devious Fanatic",2,r).
cost_symbol("Gut, Devious Fanatic",3,r).
identity("Gut, Devious Fanatic",u).
identity("Gut, Devious Fanatic",r).
printed("Gut, Devious Fanatic",supertype(legendary)).
printed("Gut, Devious Fanatic",type(creature)).
printed("Gut, Devious Fanatic",subtype(creature,"Goblin")).
printed("Gut, Devious Fanatic",subtype(creature,"Shaman")).
printed("Gut, Devious Fanatic",color(u)).
printed("Gut, Devious Fanatic",color(r)).
printed("Gut, Devious Fanatic",ability(("Gut, Devious Fanatic",1))).
ability(("Gut, Devious Fanatic",1),triggered).

card("Gut, Fanatical Priestess").
printed_size("Gut, Fanatical Priestess",4,3).
mana_value("Gut, Fanatical Priestess",6).
cost_symbol("Gut, Fanatical Priestess",1,r).
cost_symbol("Gut, Fanatical Priestess",2,r).
identity("Gut, Fanatical Priestess",r).
printed("Gut, Fanatical Priestess",supertype(legendary)).
printed("Gut, Fanatical Priestess",type(creature)).
printed("Gut, Fanatical Priestess",subtype(creature,"Goblin")).
printed("Gut, Fanatical Priestess",subtype(creature,"Shaman")).
printed("Gut, Fanatical Priestess",color(r)).
printed("Gut, Fanatical Priestess",keyword("specialize")).
printed("Gut, Fanatical Priestess",ability(("Gut, Fanatical Priestess",1))).
ability(("Gut, Fanatical Priestess",1),triggered).
targeted(("Gut, Fanatical Priestess",1)).
triggers(("Gut, Fanatical Priestess",1),enters(filter(self,anything))).
target(("Gut, Fanatical Priestess",1),1,0,1,permanent(filter(battlefield(you),type(creature)))).
target(("Gut, Fanatical Priestess",1),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Gut, Fanatical Priestess",1),1,slot(1),might(presence)).
instruction(("Gut, Fanatical Priestess",1),1,slot(2),might(presence)).
instruction(("Gut, Fanatical Priestess",1),1,game,might(cards)).
instruction(("Gut, Fanatical Priestess",1),1,self,might(presence)).

card("Gut, Furious Fanatic").
printed_size("Gut, Furious Fanatic",5,4).
mana_value("Gut, Furious Fanatic",7).
cost_symbol("Gut, Furious Fanatic",1,r).
cost_symbol("Gut, Furious Fanatic",2,r).
cost_symbol("Gut, Furious Fanatic",3,r).
identity("Gut, Furious Fanatic",r).
printed("Gut, Furious Fanatic",supertype(legendary)).
printed("Gut, Furious Fanatic",type(creature)).
printed("Gut, Furious Fanatic",subtype(creature,"Goblin")).
printed("Gut, Furious Fanatic",subtype(creature,"Shaman")).
printed("Gut, Furious Fanatic",color(r)).
printed("Gut, Furious Fanatic",ability(("Gut, Furious Fanatic",1))).
ability(("Gut, Furious Fanatic",1),triggered).

card("Gut Shot").
legal("Gut Shot").
mana_value("Gut Shot",1).
cost_symbol("Gut Shot",1,r).
identity("Gut Shot",r).
printed("Gut Shot",type(instant)).
printed("Gut Shot",color(r)).
printed("Gut Shot",ability(("Gut Shot",1))).
ability(("Gut Shot",1),spell).
targeted(("Gut Shot",1)).
target(("Gut Shot",1),1,1,1,any).
instruction(("Gut Shot",1),1,slot(1),damage(1)).

card("Gut, True Soul Zealot").
legal("Gut, True Soul Zealot").
printed_size("Gut, True Soul Zealot",2,2).
mana_value("Gut, True Soul Zealot",3).
cost_symbol("Gut, True Soul Zealot",1,r).
identity("Gut, True Soul Zealot",r).
printed("Gut, True Soul Zealot",supertype(legendary)).
printed("Gut, True Soul Zealot",type(creature)).
printed("Gut, True Soul Zealot",subtype(creature,"Goblin")).
printed("Gut, True Soul Zealot",subtype(creature,"Shaman")).
printed("Gut, True Soul Zealot",color(r)).
printed("Gut, True Soul Zealot",keyword("choose a background")).
printed("Gut, True Soul Zealot",ability(("Gut, True Soul Zealot",1))).
ability(("Gut, True Soul Zealot",1),triggered).

card("Gut, Zealous Fanatic").
printed_size("Gut, Zealous Fanatic",5,4).
mana_value("Gut, Zealous Fanatic",7).
cost_symbol("Gut, Zealous Fanatic",1,r).
cost_symbol("Gut, Zealous Fanatic",2,r).
cost_symbol("Gut, Zealous Fanatic",3,w).
identity("Gut, Zealous Fanatic",w).
identity("Gut, Zealous Fanatic",r).
printed("Gut, Zealous Fanatic",supertype(legendary)).
printed("Gut, Zealous Fanatic",type(creature)).
printed("Gut, Zealous Fanatic",subtype(creature,"Goblin")).
printed("Gut, Zealous Fanatic",subtype(creature,"Shaman")).
printed("Gut, Zealous Fanatic",color(w)).
printed("Gut, Zealous Fanatic",color(r)).
printed("Gut, Zealous Fanatic",ability(("Gut, Zealous Fanatic",1))).
ability(("Gut, Zealous Fanatic",1),triggered).

card("Gutless Ghoul").
legal("Gutless Ghoul").
printed_size("Gutless Ghoul",2,2).
mana_value("Gutless Ghoul",3).
cost_symbol("Gutless Ghoul",1,b).
identity("Gutless Ghoul",b).
printed("Gutless Ghoul",supertype(snow)).
printed("Gutless Ghoul",type(creature)).
printed("Gutless Ghoul",subtype(creature,"Zombie")).
printed("Gutless Ghoul",color(b)).
printed("Gutless Ghoul",ability(("Gutless Ghoul",1))).
ability(("Gutless Ghoul",1),activated).
cost(("Gutless Ghoul",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Gutless Ghoul",1),1,players(you),gain_life(2)).

card("Gutless Plunderer").
legal("Gutless Plunderer").
printed_size("Gutless Plunderer",2,2).
mana_value("Gutless Plunderer",3).
cost_symbol("Gutless Plunderer",1,b).
identity("Gutless Plunderer",b).
printed("Gutless Plunderer",type(creature)).
printed("Gutless Plunderer",subtype(creature,"Skeleton")).
printed("Gutless Plunderer",subtype(creature,"Pirate")).
printed("Gutless Plunderer",color(b)).
printed("Gutless Plunderer",keyword("deathtouch")).
printed("Gutless Plunderer",ability(("Gutless Plunderer",1))).
ability(("Gutless Plunderer",1),triggered).
triggers(("Gutless Plunderer",1),enters(filter(self,anything))).
triggers_if(("Gutless Plunderer",1),at_least(stat(you,"attackers"),1)).
instruction(("Gutless Plunderer",1),1,game,might(cards)).

card("Gutmorn, Pactbound Servant").
printed_size("Gutmorn, Pactbound Servant",1,3).
mana_value("Gutmorn, Pactbound Servant",3).
cost_symbol("Gutmorn, Pactbound Servant",1,b).
identity("Gutmorn, Pactbound Servant",b).
printed("Gutmorn, Pactbound Servant",supertype(legendary)).
printed("Gutmorn, Pactbound Servant",type(creature)).
printed("Gutmorn, Pactbound Servant",subtype(creature,"Demon")).
printed("Gutmorn, Pactbound Servant",color(b)).
printed("Gutmorn, Pactbound Servant",keyword("flying")).
printed("Gutmorn, Pactbound Servant",keyword("deathtouch")).
printed("Gutmorn, Pactbound Servant",ability(("Gutmorn, Pactbound Servant",1))).
ability(("Gutmorn, Pactbound Servant",1),triggered).
may_trigger(("Gutmorn, Pactbound Servant",1),enters(filter(self,anything))).
instruction(("Gutmorn, Pactbound Servant",1),1,game,might(cards)).
printed("Gutmorn, Pactbound Servant",ability(("Gutmorn, Pactbound Servant",2))).
ability(("Gutmorn, Pactbound Servant",2),triggered).
lasting(("Gutmorn, Pactbound Servant",2)).
unmodelled(("Gutmorn, Pactbound Servant",2),nonmana_abilities,filter(target,anything)).
may_trigger(("Gutmorn, Pactbound Servant",2),cards).
instruction(("Gutmorn, Pactbound Servant",2),1,game,might(cards)).
instruction(("Gutmorn, Pactbound Servant",2),1,all,might(traits)).

card("Gutsplitter Gang").
printed_size("Gutsplitter Gang",6,6).
mana_value("Gutsplitter Gang",4).
cost_symbol("Gutsplitter Gang",1,b).
identity("Gutsplitter Gang",b).
printed("Gutsplitter Gang",type(creature)).
printed("Gutsplitter Gang",subtype(creature,"Goblin")).
printed("Gutsplitter Gang",subtype(creature,"Berserker")).
printed("Gutsplitter Gang",color(b)).
printed("Gutsplitter Gang",ability(("Gutsplitter Gang",1))).
ability(("Gutsplitter Gang",1),triggered).
may_trigger(("Gutsplitter Gang",1),turn_begins(you)).
instruction(("Gutsplitter Gang",1),1,all,might(counters)).
instruction(("Gutsplitter Gang",1),1,all,might(presence)).
instruction(("Gutsplitter Gang",1),1,game,might(life)).

card("Gutter Grime").
legal("Gutter Grime").
mana_value("Gutter Grime",5).
cost_symbol("Gutter Grime",1,g).
identity("Gutter Grime",g).
printed("Gutter Grime",type(enchantment)).
printed("Gutter Grime",color(g)).
printed("Gutter Grime",ability(("Gutter Grime",1))).
ability(("Gutter Grime",1),triggered).
triggers(("Gutter Grime",1),dies(filter(except(battlefield(you),token),type(creature)))).
instruction(("Gutter Grime",1),1,self,put("slime",1)).
instruction(("Gutter Grime",1),2,game,might(newcomers)).

card("Gutter Shortcut").
legal("Gutter Shortcut").
mana_value("Gutter Shortcut",4).
costless("Gutter Shortcut").
identity("Gutter Shortcut",u).
printed("Gutter Shortcut",type(enchantment)).
printed("Gutter Shortcut",subtype(enchantment,"Aura")).
printed("Gutter Shortcut",color(u)).
printed("Gutter Shortcut",keyword("enchant")).
printed("Gutter Shortcut",ability(("Gutter Shortcut",1))).
ability(("Gutter Shortcut",1),static).
enchants(("Gutter Shortcut",1)).
target(("Gutter Shortcut",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Gutter Shortcut",ability(("Gutter Shortcut",2))).
ability(("Gutter Shortcut",2),static).
printed("Gutter Shortcut",ability(("Gutter Shortcut",3))).
ability(("Gutter Shortcut",3),static).
governs(("Gutter Shortcut",3),unread(leaving),filter(self,anything),always).
face_of("Gutter Shortcut","Gutter Skulker // Gutter Shortcut",2).

card("Gutter Skulk").
legal("Gutter Skulk").
printed_size("Gutter Skulk",2,2).
mana_value("Gutter Skulk",2).
cost_symbol("Gutter Skulk",1,b).
identity("Gutter Skulk",b).
printed("Gutter Skulk",type(creature)).
printed("Gutter Skulk",subtype(creature,"Zombie")).
printed("Gutter Skulk",subtype(creature,"Rat")).
printed("Gutter Skulk",color(b)).

card("Gutter Skulker").
legal("Gutter Skulker").
printed_size("Gutter Skulker",3,3).
mana_value("Gutter Skulker",4).
cost_symbol("Gutter Skulker",1,u).
identity("Gutter Skulker",u).
printed("Gutter Skulker",type(creature)).
printed("Gutter Skulker",subtype(creature,"Spirit")).
printed("Gutter Skulker",color(u)).
printed("Gutter Skulker",keyword("disturb")).
printed("Gutter Skulker",ability(("Gutter Skulker",1))).
ability(("Gutter Skulker",1),static).
face_of("Gutter Skulker","Gutter Skulker // Gutter Shortcut",1).

card("Gutterbones").
legal("Gutterbones").
printed_size("Gutterbones",2,1).
mana_value("Gutterbones",1).
cost_symbol("Gutterbones",1,b).
identity("Gutterbones",b).
printed("Gutterbones",type(creature)).
printed("Gutterbones",subtype(creature,"Skeleton")).
printed("Gutterbones",subtype(creature,"Warrior")).
printed("Gutterbones",color(b)).
printed("Gutterbones",ability(("Gutterbones",1))).
ability(("Gutterbones",1),static).
on_entering(("Gutterbones",1)).
instruction(("Gutterbones",1),1,self,tap).
printed("Gutterbones",ability(("Gutterbones",2))).
ability(("Gutterbones",2),activated).
restriction(("Gutterbones",2),elsewhere).
restriction(("Gutterbones",2),only_if(your_turn)).
restriction(("Gutterbones",2),only_if(at_least(players_with(opponents,"life_lost"),1))).

card("Guttersnipe").
legal("Guttersnipe").
printed_size("Guttersnipe",2,2).
mana_value("Guttersnipe",3).
cost_symbol("Guttersnipe",1,r).
identity("Guttersnipe",r).
printed("Guttersnipe",type(creature)).
printed("Guttersnipe",subtype(creature,"Goblin")).
printed("Guttersnipe",subtype(creature,"Shaman")).
printed("Guttersnipe",color(r)).
printed("Guttersnipe",ability(("Guttersnipe",1))).
ability(("Guttersnipe",1),triggered).
triggers(("Guttersnipe",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Guttersnipe",1),1,players(opponents),damage(2)).

card("Guttural Response").
legal("Guttural Response").
mana_value("Guttural Response",1).
cost_symbol("Guttural Response",1,r).
cost_symbol("Guttural Response",1,g).
identity("Guttural Response",r).
identity("Guttural Response",g).
printed("Guttural Response",type(instant)).
printed("Guttural Response",color(r)).
printed("Guttural Response",color(g)).
printed("Guttural Response",ability(("Guttural Response",1))).
ability(("Guttural Response",1),spell).
targeted(("Guttural Response",1)).
target(("Guttural Response",1),1,1,1,spell(everyone,filter(self,both(color(u),type(instant))))).
instruction(("Guttural Response",1),1,slot(1),cancel).

card("Gutwrencher Oni").
legal("Gutwrencher Oni").
printed_size("Gutwrencher Oni",5,4).
mana_value("Gutwrencher Oni",5).
cost_symbol("Gutwrencher Oni",1,b).
cost_symbol("Gutwrencher Oni",2,b).
identity("Gutwrencher Oni",b).
printed("Gutwrencher Oni",type(creature)).
printed("Gutwrencher Oni",subtype(creature,"Demon")).
printed("Gutwrencher Oni",subtype(creature,"Spirit")).
printed("Gutwrencher Oni",color(b)).
printed("Gutwrencher Oni",keyword("trample")).
printed("Gutwrencher Oni",ability(("Gutwrencher Oni",1))).
ability(("Gutwrencher Oni",1),triggered).
may_trigger(("Gutwrencher Oni",1),turn_begins(you)).
instruction(("Gutwrencher Oni",1),1,game,might(cards)).

card("Guul Draz Assassin").
legal("Guul Draz Assassin").
printed_size("Guul Draz Assassin",1,1).
mana_value("Guul Draz Assassin",1).
cost_symbol("Guul Draz Assassin",1,b).
identity("Guul Draz Assassin",b).
printed("Guul Draz Assassin",type(creature)).
printed("Guul Draz Assassin",subtype(creature,"Vampire")).
printed("Guul Draz Assassin",subtype(creature,"Assassin")).
printed("Guul Draz Assassin",color(b)).
printed("Guul Draz Assassin",keyword("level up")).
printed("Guul Draz Assassin",ability(("Guul Draz Assassin",1))).
ability(("Guul Draz Assassin",1),activated).
instruction(("Guul Draz Assassin",1),1,self,put("level",1)).
printed("Guul Draz Assassin",ability(("Guul Draz Assassin",2))).
ability(("Guul Draz Assassin",2),static).
continuous(("Guul Draz Assassin",2),1,filter(self,anything),both(at_least(total(counters("level"),filter(self,anything)),2),non(at_least(total(counters("level"),filter(self,anything)),4)))).
change(("Guul Draz Assassin",2),1,set_size(2,2)).
governs(("Guul Draz Assassin",2),unread(shrinking),filter(self,anything),always).
printed("Guul Draz Assassin",ability(("Guul Draz Assassin",3))).
ability(("Guul Draz Assassin",3),static).
ability(("Guul Draz Assassin",6),activated).
tap_cost(("Guul Draz Assassin",6)).
targeted(("Guul Draz Assassin",6)).
lasting(("Guul Draz Assassin",6)).
continuous(("Guul Draz Assassin",6),1,filter(target,anything),always).
change(("Guul Draz Assassin",6),1,boost(-2,-2)).
target(("Guul Draz Assassin",6),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Guul Draz Assassin",6),1,slot(1),boost(-2,-2)).
continuous(("Guul Draz Assassin",3),1,filter(self,anything),both(at_least(total(counters("level"),filter(self,anything)),2),non(at_least(total(counters("level"),filter(self,anything)),4)))).
change(("Guul Draz Assassin",3),1,add(ability(("Guul Draz Assassin",6)))).
printed("Guul Draz Assassin",ability(("Guul Draz Assassin",4))).
ability(("Guul Draz Assassin",4),static).
continuous(("Guul Draz Assassin",4),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),4)).
change(("Guul Draz Assassin",4),1,set_size(4,4)).
governs(("Guul Draz Assassin",4),unread(shrinking),filter(self,anything),always).
printed("Guul Draz Assassin",ability(("Guul Draz Assassin",5))).
ability(("Guul Draz Assassin",5),static).
ability(("Guul Draz Assassin",7),activated).
tap_cost(("Guul Draz Assassin",7)).
targeted(("Guul Draz Assassin",7)).
lasting(("Guul Draz Assassin",7)).
continuous(("Guul Draz Assassin",7),1,filter(target,anything),always).
change(("Guul Draz Assassin",7),1,boost(-4,-4)).
target(("Guul Draz Assassin",7),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Guul Draz Assassin",7),1,slot(1),boost(-4,-4)).
continuous(("Guul Draz Assassin",5),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),4)).
change(("Guul Draz Assassin",5),1,add(ability(("Guul Draz Assassin",7)))).

card("Guul Draz Mucklord").
legal("Guul Draz Mucklord").
printed_size("Guul Draz Mucklord",2,3).
mana_value("Guul Draz Mucklord",3).
cost_symbol("Guul Draz Mucklord",1,b).
identity("Guul Draz Mucklord",b).
printed("Guul Draz Mucklord",type(creature)).
printed("Guul Draz Mucklord",subtype(creature,"Crocodile")).
printed("Guul Draz Mucklord",color(b)).
printed("Guul Draz Mucklord",ability(("Guul Draz Mucklord",1))).
ability(("Guul Draz Mucklord",1),triggered).
targeted(("Guul Draz Mucklord",1)).
triggers(("Guul Draz Mucklord",1),dies(filter(self,anything))).
target(("Guul Draz Mucklord",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Guul Draz Mucklord",1),1,slot(1),put("+1/+1",1)).

card("Guul Draz Overseer").
legal("Guul Draz Overseer").
printed_size("Guul Draz Overseer",3,4).
mana_value("Guul Draz Overseer",6).
cost_symbol("Guul Draz Overseer",1,b).
cost_symbol("Guul Draz Overseer",2,b).
identity("Guul Draz Overseer",b).
printed("Guul Draz Overseer",type(creature)).
printed("Guul Draz Overseer",subtype(creature,"Vampire")).
printed("Guul Draz Overseer",color(b)).
printed("Guul Draz Overseer",keyword("flying")).
printed("Guul Draz Overseer",ability(("Guul Draz Overseer",1))).
ability(("Guul Draz Overseer",1),triggered).
lasting(("Guul Draz Overseer",1)).
unmodelled(("Guul Draz Overseer",1),size,filter(except(battlefield(you),self),type(creature))).
triggers(("Guul Draz Overseer",1),enters(filter(battlefield(you),type(land)))).
instruction(("Guul Draz Overseer",1),1,all,might(brief(size))).
instruction(("Guul Draz Overseer",1),1,subject,might(brief(size))).

card("Guul Draz Specter").
legal("Guul Draz Specter").
printed_size("Guul Draz Specter",2,2).
mana_value("Guul Draz Specter",4).
cost_symbol("Guul Draz Specter",1,b).
cost_symbol("Guul Draz Specter",2,b).
identity("Guul Draz Specter",b).
printed("Guul Draz Specter",type(creature)).
printed("Guul Draz Specter",subtype(creature,"Specter")).
printed("Guul Draz Specter",color(b)).
printed("Guul Draz Specter",keyword("flying")).
printed("Guul Draz Specter",ability(("Guul Draz Specter",1))).
ability(("Guul Draz Specter",1),static).
unmodelled(("Guul Draz Specter",1),size,filter(self,anything)).
printed("Guul Draz Specter",ability(("Guul Draz Specter",2))).
ability(("Guul Draz Specter",2),triggered).

card("Guul Draz Vampire").
legal("Guul Draz Vampire").
printed_size("Guul Draz Vampire",1,1).
mana_value("Guul Draz Vampire",1).
cost_symbol("Guul Draz Vampire",1,b).
identity("Guul Draz Vampire",b).
printed("Guul Draz Vampire",type(creature)).
printed("Guul Draz Vampire",subtype(creature,"Vampire")).
printed("Guul Draz Vampire",subtype(creature,"Rogue")).
printed("Guul Draz Vampire",color(b)).
printed("Guul Draz Vampire",ability(("Guul Draz Vampire",1))).
ability(("Guul Draz Vampire",1),static).
unmodelled(("Guul Draz Vampire",1),size,filter(self,anything)).
unmodelled(("Guul Draz Vampire",1),keyword("intimidate"),filter(self,anything)).

card("Guy in the Chair").
legal("Guy in the Chair").
printed_size("Guy in the Chair",2,3).
mana_value("Guy in the Chair",3).
cost_symbol("Guy in the Chair",1,g).
identity("Guy in the Chair",g).
printed("Guy in the Chair",type(creature)).
printed("Guy in the Chair",subtype(creature,"Human")).
printed("Guy in the Chair",subtype(creature,"Advisor")).
printed("Guy in the Chair",color(g)).
printed("Guy in the Chair",ability(("Guy in the Chair",1))).
ability(("Guy in the Chair",1),activated).
tap_cost(("Guy in the Chair",1)).
adds(("Guy in the Chair",1),mana(any_color,1)).
instruction(("Guy in the Chair",1),1,game,might(mana)).
printed("Guy in the Chair",ability(("Guy in the Chair",2))).
ability(("Guy in the Chair",2),activated).
tap_cost(("Guy in the Chair",2)).
targeted(("Guy in the Chair",2)).
target(("Guy in the Chair",2),1,1,1,permanent(filter(battlefield(everyone),subtype(creature,"Spider")))).
instruction(("Guy in the Chair",2),1,slot(1),put("+1/+1",1)).

card("Gwafa Hazid, Profiteer").
legal("Gwafa Hazid, Profiteer").
printed_size("Gwafa Hazid, Profiteer",2,2).
mana_value("Gwafa Hazid, Profiteer",3).
cost_symbol("Gwafa Hazid, Profiteer",1,w).
cost_symbol("Gwafa Hazid, Profiteer",2,u).
identity("Gwafa Hazid, Profiteer",w).
identity("Gwafa Hazid, Profiteer",u).
printed("Gwafa Hazid, Profiteer",supertype(legendary)).
printed("Gwafa Hazid, Profiteer",type(creature)).
printed("Gwafa Hazid, Profiteer",subtype(creature,"Human")).
printed("Gwafa Hazid, Profiteer",subtype(creature,"Rogue")).
printed("Gwafa Hazid, Profiteer",color(w)).
printed("Gwafa Hazid, Profiteer",color(u)).
printed("Gwafa Hazid, Profiteer",ability(("Gwafa Hazid, Profiteer",1))).
ability(("Gwafa Hazid, Profiteer",1),activated).
tap_cost(("Gwafa Hazid, Profiteer",1)).
targeted(("Gwafa Hazid, Profiteer",1)).
target(("Gwafa Hazid, Profiteer",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Gwafa Hazid, Profiteer",1),1,slot(1),put("bribery",1)).
instruction(("Gwafa Hazid, Profiteer",1),2,game,might(cards)).
printed("Gwafa Hazid, Profiteer",ability(("Gwafa Hazid, Profiteer",2))).
ability(("Gwafa Hazid, Profiteer",2),static).

card("Gwaihir, Greatest of the Eagles").
legal("Gwaihir, Greatest of the Eagles").
printed_size("Gwaihir, Greatest of the Eagles",5,5).
mana_value("Gwaihir, Greatest of the Eagles",5).
cost_symbol("Gwaihir, Greatest of the Eagles",1,w).
identity("Gwaihir, Greatest of the Eagles",w).
printed("Gwaihir, Greatest of the Eagles",supertype(legendary)).
printed("Gwaihir, Greatest of the Eagles",type(creature)).
printed("Gwaihir, Greatest of the Eagles",subtype(creature,"Bird")).
printed("Gwaihir, Greatest of the Eagles",subtype(creature,"Noble")).
printed("Gwaihir, Greatest of the Eagles",color(w)).
printed("Gwaihir, Greatest of the Eagles",keyword("flying")).
printed("Gwaihir, Greatest of the Eagles",ability(("Gwaihir, Greatest of the Eagles",1))).
ability(("Gwaihir, Greatest of the Eagles",1),triggered).
targeted(("Gwaihir, Greatest of the Eagles",1)).
lasting(("Gwaihir, Greatest of the Eagles",1)).
continuous(("Gwaihir, Greatest of the Eagles",1),1,filter(target,anything),always).
change(("Gwaihir, Greatest of the Eagles",1),1,add(keyword("flying"))).
printed("Gwaihir, Greatest of the Eagles",ability(("Gwaihir, Greatest of the Eagles",2))).
ability(("Gwaihir, Greatest of the Eagles",2),triggered).
may_trigger(("Gwaihir, Greatest of the Eagles",2),turn_ends(everyone)).
triggers_if(("Gwaihir, Greatest of the Eagles",2),at_least(stat(you,"life_gained"),3)).
instruction(("Gwaihir, Greatest of the Eagles",2),1,game,might(newcomers)).

card("Gwaihir the Windlord").
legal("Gwaihir the Windlord").
printed_size("Gwaihir the Windlord",4,4).
mana_value("Gwaihir the Windlord",6).
cost_symbol("Gwaihir the Windlord",1,w).
cost_symbol("Gwaihir the Windlord",2,u).
identity("Gwaihir the Windlord",w).
identity("Gwaihir the Windlord",u).
printed("Gwaihir the Windlord",supertype(legendary)).
printed("Gwaihir the Windlord",type(creature)).
printed("Gwaihir the Windlord",subtype(creature,"Bird")).
printed("Gwaihir the Windlord",subtype(creature,"Noble")).
printed("Gwaihir the Windlord",color(w)).
printed("Gwaihir the Windlord",color(u)).
printed("Gwaihir the Windlord",keyword("flying")).
printed("Gwaihir the Windlord",keyword("vigilance")).
printed("Gwaihir the Windlord",ability(("Gwaihir the Windlord",1))).
ability(("Gwaihir the Windlord",1),static).
printed("Gwaihir the Windlord",ability(("Gwaihir the Windlord",2))).
ability(("Gwaihir the Windlord",2),static).
continuous(("Gwaihir the Windlord",2),1,filter(except(battlefield(you),self),subtype(creature,"Bird")),always).
change(("Gwaihir the Windlord",2),1,add(keyword("vigilance"))).

card("Gwen Stacy").
legal("Gwen Stacy").
printed_size("Gwen Stacy",2,1).
mana_value("Gwen Stacy",2).
cost_symbol("Gwen Stacy",1,r).
identity("Gwen Stacy",w).
identity("Gwen Stacy",u).
identity("Gwen Stacy",r).
printed("Gwen Stacy",supertype(legendary)).
printed("Gwen Stacy",type(creature)).
printed("Gwen Stacy",subtype(creature,"Human")).
printed("Gwen Stacy",subtype(creature,"Performer")).
printed("Gwen Stacy",subtype(creature,"Hero")).
printed("Gwen Stacy",color(r)).
printed("Gwen Stacy",ability(("Gwen Stacy",1))).
ability(("Gwen Stacy",1),triggered).
triggers(("Gwen Stacy",1),enters(filter(self,anything))).
instruction(("Gwen Stacy",1),1,game,might(cards)).
printed("Gwen Stacy",ability(("Gwen Stacy",2))).
ability(("Gwen Stacy",2),activated).
instruction(("Gwen Stacy",2),1,self,might(traits)).
instruction(("Gwen Stacy",2),1,self,might(size)).
instruction(("Gwen Stacy",2),1,self,might(presence)).
instruction(("Gwen Stacy",2),1,self,might(counters)).
face_of("Gwen Stacy","Gwen Stacy // Ghost-Spider",1).

card("Gwendlyn Di Corci").
legal("Gwendlyn Di Corci").
printed_size("Gwendlyn Di Corci",3,5).
mana_value("Gwendlyn Di Corci",4).
cost_symbol("Gwendlyn Di Corci",1,u).
cost_symbol("Gwendlyn Di Corci",2,b).
cost_symbol("Gwendlyn Di Corci",3,b).
cost_symbol("Gwendlyn Di Corci",4,r).
identity("Gwendlyn Di Corci",u).
identity("Gwendlyn Di Corci",b).
identity("Gwendlyn Di Corci",r).
printed("Gwendlyn Di Corci",supertype(legendary)).
printed("Gwendlyn Di Corci",type(creature)).
printed("Gwendlyn Di Corci",subtype(creature,"Human")).
printed("Gwendlyn Di Corci",subtype(creature,"Rogue")).
printed("Gwendlyn Di Corci",color(u)).
printed("Gwendlyn Di Corci",color(b)).
printed("Gwendlyn Di Corci",color(r)).
printed("Gwendlyn Di Corci",ability(("Gwendlyn Di Corci",1))).
ability(("Gwendlyn Di Corci",1),activated).
tap_cost(("Gwendlyn Di Corci",1)).
targeted(("Gwendlyn Di Corci",1)).
restriction(("Gwendlyn Di Corci",1),only_if(your_turn)).
target(("Gwendlyn Di Corci",1),1,1,1,player(everyone)).
instruction(("Gwendlyn Di Corci",1),1,game,might(cards)).

card("Gwenna, Eyes of Gaea").
legal("Gwenna, Eyes of Gaea").
printed_size("Gwenna, Eyes of Gaea",2,3).
mana_value("Gwenna, Eyes of Gaea",3).
cost_symbol("Gwenna, Eyes of Gaea",1,g).
identity("Gwenna, Eyes of Gaea",g).
printed("Gwenna, Eyes of Gaea",supertype(legendary)).
printed("Gwenna, Eyes of Gaea",type(creature)).
printed("Gwenna, Eyes of Gaea",subtype(creature,"Elf")).
printed("Gwenna, Eyes of Gaea",subtype(creature,"Druid")).
printed("Gwenna, Eyes of Gaea",subtype(creature,"Scout")).
printed("Gwenna, Eyes of Gaea",color(g)).
printed("Gwenna, Eyes of Gaea",ability(("Gwenna, Eyes of Gaea",1))).
ability(("Gwenna, Eyes of Gaea",1),activated).
tap_cost(("Gwenna, Eyes of Gaea",1)).
adds(("Gwenna, Eyes of Gaea",1),combination(any_color,2)).
spending(("Gwenna, Eyes of Gaea",1),only_to(either(cast(type(creature)),activate(type(creature))))).
instruction(("Gwenna, Eyes of Gaea",1),1,game,might(mana)).
printed("Gwenna, Eyes of Gaea",ability(("Gwenna, Eyes of Gaea",2))).
ability(("Gwenna, Eyes of Gaea",2),triggered).
may_trigger(("Gwenna, Eyes of Gaea",2),cast(you,filter(self,anything))).
instruction(("Gwenna, Eyes of Gaea",2),1,self,put("+1/+1",1)).
instruction(("Gwenna, Eyes of Gaea",2),2,all,might(tapped)).
instruction(("Gwenna, Eyes of Gaea",2),2,self,might(tapped)).

card("Gwenom, Remorseless").
legal("Gwenom, Remorseless").
printed_size("Gwenom, Remorseless",4,4).
mana_value("Gwenom, Remorseless",5).
cost_symbol("Gwenom, Remorseless",1,b).
cost_symbol("Gwenom, Remorseless",2,b).
identity("Gwenom, Remorseless",b).
printed("Gwenom, Remorseless",supertype(legendary)).
printed("Gwenom, Remorseless",type(creature)).
printed("Gwenom, Remorseless",subtype(creature,"Symbiote")).
printed("Gwenom, Remorseless",subtype(creature,"Spider")).
printed("Gwenom, Remorseless",subtype(creature,"Hero")).
printed("Gwenom, Remorseless",color(b)).
printed("Gwenom, Remorseless",keyword("deathtouch")).
printed("Gwenom, Remorseless",keyword("lifelink")).
printed("Gwenom, Remorseless",ability(("Gwenom, Remorseless",1))).
ability(("Gwenom, Remorseless",1),triggered).

card("Gwyllion Hedge-Mage").
legal("Gwyllion Hedge-Mage").
printed_size("Gwyllion Hedge-Mage",2,2).
mana_value("Gwyllion Hedge-Mage",3).
cost_symbol("Gwyllion Hedge-Mage",1,w).
cost_symbol("Gwyllion Hedge-Mage",1,b).
identity("Gwyllion Hedge-Mage",w).
identity("Gwyllion Hedge-Mage",b).
printed("Gwyllion Hedge-Mage",type(creature)).
printed("Gwyllion Hedge-Mage",subtype(creature,"Hag")).
printed("Gwyllion Hedge-Mage",subtype(creature,"Wizard")).
printed("Gwyllion Hedge-Mage",color(w)).
printed("Gwyllion Hedge-Mage",color(b)).
printed("Gwyllion Hedge-Mage",ability(("Gwyllion Hedge-Mage",1))).
ability(("Gwyllion Hedge-Mage",1),triggered).
triggers(("Gwyllion Hedge-Mage",1),enters(filter(self,anything))).
triggers_if(("Gwyllion Hedge-Mage",1),at_least(count(filter(battlefield(you),subtype(land,"Plains"))),2)).
instruction(("Gwyllion Hedge-Mage",1),1,game,might(newcomers)).
printed("Gwyllion Hedge-Mage",ability(("Gwyllion Hedge-Mage",2))).
ability(("Gwyllion Hedge-Mage",2),triggered).
targeted(("Gwyllion Hedge-Mage",2)).
triggers(("Gwyllion Hedge-Mage",2),enters(filter(self,anything))).
triggers_if(("Gwyllion Hedge-Mage",2),at_least(count(filter(battlefield(you),subtype(land,"Swamp"))),2)).
target(("Gwyllion Hedge-Mage",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Gwyllion Hedge-Mage",2),1,slot(1),might(counters)).

card("Gylwain, Casting Director").
legal("Gylwain, Casting Director").
printed_size("Gylwain, Casting Director",2,3).
mana_value("Gylwain, Casting Director",3).
cost_symbol("Gylwain, Casting Director",1,g).
cost_symbol("Gylwain, Casting Director",2,w).
identity("Gylwain, Casting Director",w).
identity("Gylwain, Casting Director",g).
printed("Gylwain, Casting Director",supertype(legendary)).
printed("Gylwain, Casting Director",type(creature)).
printed("Gylwain, Casting Director",subtype(creature,"Human")).
printed("Gylwain, Casting Director",subtype(creature,"Bard")).
printed("Gylwain, Casting Director",color(w)).
printed("Gylwain, Casting Director",color(g)).
printed("Gylwain, Casting Director",ability(("Gylwain, Casting Director",1))).
ability(("Gylwain, Casting Director",1),triggered).
triggers(("Gylwain, Casting Director",1),enters(filter(self,anything))).
triggers(("Gylwain, Casting Director",1),enters(filter(except(except(battlefield(you),self),token),type(creature)))).
instruction(("Gylwain, Casting Director",1),1,future,might(anything)).

card("Gyome, Master Chef").
legal("Gyome, Master Chef").
printed_size("Gyome, Master Chef",5,3).
mana_value("Gyome, Master Chef",4).
cost_symbol("Gyome, Master Chef",1,b).
cost_symbol("Gyome, Master Chef",2,g).
identity("Gyome, Master Chef",b).
identity("Gyome, Master Chef",g).
printed("Gyome, Master Chef",supertype(legendary)).
printed("Gyome, Master Chef",type(creature)).
printed("Gyome, Master Chef",subtype(creature,"Troll")).
printed("Gyome, Master Chef",subtype(creature,"Warlock")).
printed("Gyome, Master Chef",color(b)).
printed("Gyome, Master Chef",color(g)).
printed("Gyome, Master Chef",keyword("trample")).
printed("Gyome, Master Chef",ability(("Gyome, Master Chef",1))).
ability(("Gyome, Master Chef",1),triggered).
may_trigger(("Gyome, Master Chef",1),turn_ends(you)).
instruction(("Gyome, Master Chef",1),1,game,might(newcomers)).
printed("Gyome, Master Chef",ability(("Gyome, Master Chef",2))).
ability(("Gyome, Master Chef",2),activated).
targeted(("Gyome, Master Chef",2)).
lasting(("Gyome, Master Chef",2)).
continuous(("Gyome, Master Chef",2),1,filter(target,anything),always).
change(("Gyome, Master Chef",2),1,add(keyword("indestructible"))).
cost(("Gyome, Master Chef",2),give(sacrifice,1,filter(battlefield(everyone),subtype(artifact,"Food")))).
target(("Gyome, Master Chef",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Gyome, Master Chef",2),1,slot(1),grant("indestructible")).
instruction(("Gyome, Master Chef",2),2,slot(1),tap).

card("Gyox, Brutal Carnivora").
printed_size("Gyox, Brutal Carnivora",2,4).
mana_value("Gyox, Brutal Carnivora",3).
cost_symbol("Gyox, Brutal Carnivora",1,b).
cost_symbol("Gyox, Brutal Carnivora",2,g).
identity("Gyox, Brutal Carnivora",b).
identity("Gyox, Brutal Carnivora",g).
printed("Gyox, Brutal Carnivora",supertype(legendary)).
printed("Gyox, Brutal Carnivora",type(creature)).
printed("Gyox, Brutal Carnivora",subtype(creature,"Phyrexian")).
printed("Gyox, Brutal Carnivora",subtype(creature,"Warlock")).
printed("Gyox, Brutal Carnivora",color(b)).
printed("Gyox, Brutal Carnivora",color(g)).
printed("Gyox, Brutal Carnivora",ability(("Gyox, Brutal Carnivora",1))).
ability(("Gyox, Brutal Carnivora",1),triggered).
targeted(("Gyox, Brutal Carnivora",1)).
may_trigger(("Gyox, Brutal Carnivora",1),turn_ends(you)).
target(("Gyox, Brutal Carnivora",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Gyox, Brutal Carnivora",1),1,slot(1),put("oil",1)).
printed("Gyox, Brutal Carnivora",ability(("Gyox, Brutal Carnivora",2))).
ability(("Gyox, Brutal Carnivora",2),triggered).
lasting(("Gyox, Brutal Carnivora",2)).
unmodelled(("Gyox, Brutal Carnivora",2),size,filter(target,anything)).
triggers(("Gyox, Brutal Carnivora",2),dies(filter(only(except(battlefield(you),token),counter("oil")),type(creature)))).
instruction(("Gyox, Brutal Carnivora",2),1,all,might(presence)).
instruction(("Gyox, Brutal Carnivora",2),1,game,might(cards)).
instruction(("Gyox, Brutal Carnivora",2),1,all,might(size)).

card("Gyre Engineer").
legal("Gyre Engineer").
printed_size("Gyre Engineer",1,1).
mana_value("Gyre Engineer",3).
cost_symbol("Gyre Engineer",1,g).
cost_symbol("Gyre Engineer",2,u).
identity("Gyre Engineer",u).
identity("Gyre Engineer",g).
printed("Gyre Engineer",type(creature)).
printed("Gyre Engineer",subtype(creature,"Vedalken")).
printed("Gyre Engineer",subtype(creature,"Wizard")).
printed("Gyre Engineer",color(u)).
printed("Gyre Engineer",color(g)).
printed("Gyre Engineer",ability(("Gyre Engineer",1))).
ability(("Gyre Engineer",1),activated).
tap_cost(("Gyre Engineer",1)).
adds(("Gyre Engineer",1),plus(mana(g,1),mana(u,1))).
instruction(("Gyre Engineer",1),1,game,might(mana)).

card("Gyre Sage").
legal("Gyre Sage").
printed_size("Gyre Sage",1,2).
mana_value("Gyre Sage",2).
cost_symbol("Gyre Sage",1,g).
identity("Gyre Sage",g).
printed("Gyre Sage",type(creature)).
printed("Gyre Sage",subtype(creature,"Elf")).
printed("Gyre Sage",subtype(creature,"Druid")).
printed("Gyre Sage",color(g)).
printed("Gyre Sage",keyword("evolve")).
printed("Gyre Sage",ability(("Gyre Sage",1))).
ability(("Gyre Sage",1),activated).
tap_cost(("Gyre Sage",1)).
adds(("Gyre Sage",1),mana(g,total(counters("+1/+1"),filter(self,anything)))).
instruction(("Gyre Sage",1),1,game,might(mana)).
may_trigger(keyword("evolve"),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(keyword("evolve"),1,self,might(counters)).

card("Gyruda, Doom of Depths").
legal("Gyruda, Doom of Depths").
printed_size("Gyruda, Doom of Depths",6,6).
mana_value("Gyruda, Doom of Depths",6).
cost_symbol("Gyruda, Doom of Depths",1,u).
cost_symbol("Gyruda, Doom of Depths",1,b).
cost_symbol("Gyruda, Doom of Depths",2,u).
cost_symbol("Gyruda, Doom of Depths",2,b).
identity("Gyruda, Doom of Depths",u).
identity("Gyruda, Doom of Depths",b).
printed("Gyruda, Doom of Depths",supertype(legendary)).
printed("Gyruda, Doom of Depths",type(creature)).
printed("Gyruda, Doom of Depths",subtype(creature,"Demon")).
printed("Gyruda, Doom of Depths",subtype(creature,"Kraken")).
printed("Gyruda, Doom of Depths",color(u)).
printed("Gyruda, Doom of Depths",color(b)).
printed("Gyruda, Doom of Depths",keyword("companion")).
printed("Gyruda, Doom of Depths",ability(("Gyruda, Doom of Depths",1))).
ability(("Gyruda, Doom of Depths",1),triggered).
triggers(("Gyruda, Doom of Depths",1),enters(filter(self,anything))).
instruction(("Gyruda, Doom of Depths",1),1,future,might(anything)).

card("Gyrus, Waker of Corpses").
legal("Gyrus, Waker of Corpses").
printed_size("Gyrus, Waker of Corpses",0,0).
mana_value("Gyrus, Waker of Corpses",3).
cost_symbol("Gyrus, Waker of Corpses",1,b).
cost_symbol("Gyrus, Waker of Corpses",2,r).
cost_symbol("Gyrus, Waker of Corpses",3,g).
identity("Gyrus, Waker of Corpses",b).
identity("Gyrus, Waker of Corpses",r).
identity("Gyrus, Waker of Corpses",g).
printed("Gyrus, Waker of Corpses",supertype(legendary)).
printed("Gyrus, Waker of Corpses",type(creature)).
printed("Gyrus, Waker of Corpses",subtype(creature,"Hydra")).
printed("Gyrus, Waker of Corpses",color(b)).
printed("Gyrus, Waker of Corpses",color(r)).
printed("Gyrus, Waker of Corpses",color(g)).
printed("Gyrus, Waker of Corpses",ability(("Gyrus, Waker of Corpses",1))).
ability(("Gyrus, Waker of Corpses",1),static).
on_entering(("Gyrus, Waker of Corpses",1)).
instruction(("Gyrus, Waker of Corpses",1),1,self,might(counters)).
printed("Gyrus, Waker of Corpses",ability(("Gyrus, Waker of Corpses",2))).
ability(("Gyrus, Waker of Corpses",2),triggered).
targeted(("Gyrus, Waker of Corpses",2)).
x_symbols("Gyrus, Waker of Corpses",1).
frail("Gyrus, Waker of Corpses").

card("Gysahl Greens").
legal("Gysahl Greens").
mana_value("Gysahl Greens",2).
cost_symbol("Gysahl Greens",1,g).
identity("Gysahl Greens",g).
printed("Gysahl Greens",type(sorcery)).
printed("Gysahl Greens",color(g)).
printed("Gysahl Greens",keyword("flashback")).
printed("Gysahl Greens",ability(("Gysahl Greens",1))).
ability(("Gysahl Greens",1),spell).
instruction(("Gysahl Greens",1),1,game,might(newcomers)).

