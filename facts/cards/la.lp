% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Lab Rats").
legal("Lab Rats").
mana_value("Lab Rats",1).
cost_symbol("Lab Rats",1,b).
identity("Lab Rats",b).
printed("Lab Rats",type(sorcery)).
printed("Lab Rats",color(b)).
printed("Lab Rats",keyword("buyback")).
printed("Lab Rats",ability(("Lab Rats",1))).
ability(("Lab Rats",1),spell).
instruction(("Lab Rats",1),1,game,might(newcomers)).

card("Laboratory Brute").
legal("Laboratory Brute").
printed_size("Laboratory Brute",3,3).
mana_value("Laboratory Brute",4).
cost_symbol("Laboratory Brute",1,u).
identity("Laboratory Brute",u).
printed("Laboratory Brute",type(creature)).
printed("Laboratory Brute",subtype(creature,"Zombie")).
printed("Laboratory Brute",subtype(creature,"Horror")).
printed("Laboratory Brute",color(u)).
printed("Laboratory Brute",ability(("Laboratory Brute",1))).
ability(("Laboratory Brute",1),triggered).
triggers(("Laboratory Brute",1),enters(filter(self,anything))).
instruction(("Laboratory Brute",1),1,game,might(cards)).

card("Laboratory Drudge").
legal("Laboratory Drudge").
printed_size("Laboratory Drudge",3,4).
mana_value("Laboratory Drudge",4).
cost_symbol("Laboratory Drudge",1,u).
identity("Laboratory Drudge",u).
printed("Laboratory Drudge",type(creature)).
printed("Laboratory Drudge",subtype(creature,"Zombie")).
printed("Laboratory Drudge",subtype(creature,"Horror")).
printed("Laboratory Drudge",color(u)).
printed("Laboratory Drudge",ability(("Laboratory Drudge",1))).
ability(("Laboratory Drudge",1),triggered).
may_trigger(("Laboratory Drudge",1),turn_ends(everyone)).
instruction(("Laboratory Drudge",1),1,game,might(cards)).

card("Laboratory Maniac").
legal("Laboratory Maniac").
printed_size("Laboratory Maniac",2,2).
mana_value("Laboratory Maniac",3).
cost_symbol("Laboratory Maniac",1,u).
identity("Laboratory Maniac",u).
printed("Laboratory Maniac",type(creature)).
printed("Laboratory Maniac",subtype(creature,"Human")).
printed("Laboratory Maniac",subtype(creature,"Wizard")).
printed("Laboratory Maniac",color(u)).
printed("Laboratory Maniac",ability(("Laboratory Maniac",1))).
ability(("Laboratory Maniac",1),static).

card("Labro Bot").
printed_size("Labro Bot",3,3).
mana_value("Labro Bot",5).
printed("Labro Bot",type(artifact)).
printed("Labro Bot",type(creature)).
printed("Labro Bot",subtype(creature,"Dog")).
printed("Labro Bot",ability(("Labro Bot",1))).
ability(("Labro Bot",1),triggered).
targeted(("Labro Bot",1)).
triggers(("Labro Bot",1),enters(filter(self,anything))).
target(("Labro Bot",1),1,1,1,roughly(card(unknown))).
instruction(("Labro Bot",1),1,slot(1),might(presence)).
instruction(("Labro Bot",1),1,game,might(cards)).

card("Labyrinth Adversary").
legal("Labyrinth Adversary").
printed_size("Labyrinth Adversary",4,3).
mana_value("Labyrinth Adversary",4).
cost_symbol("Labyrinth Adversary",1,r).
identity("Labyrinth Adversary",r).
printed("Labyrinth Adversary",type(creature)).
printed("Labyrinth Adversary",subtype(creature,"Minotaur")).
printed("Labyrinth Adversary",color(r)).
printed("Labyrinth Adversary",keyword("trample")).
printed("Labyrinth Adversary",ability(("Labyrinth Adversary",1))).
ability(("Labyrinth Adversary",1),triggered).

card("Labyrinth Champion").
legal("Labyrinth Champion").
printed_size("Labyrinth Champion",2,2).
mana_value("Labyrinth Champion",4).
cost_symbol("Labyrinth Champion",1,r).
identity("Labyrinth Champion",r).
printed("Labyrinth Champion",type(creature)).
printed("Labyrinth Champion",subtype(creature,"Human")).
printed("Labyrinth Champion",subtype(creature,"Warrior")).
printed("Labyrinth Champion",color(r)).
printed("Labyrinth Champion",ability(("Labyrinth Champion",1))).
ability(("Labyrinth Champion",1),triggered).
targeted(("Labyrinth Champion",1)).
may_trigger(("Labyrinth Champion",1),cast(you,filter(self,anything))).
target(("Labyrinth Champion",1),1,1,1,any).
instruction(("Labyrinth Champion",1),1,slot(1),damage(2)).

card("Labyrinth Guardian").
legal("Labyrinth Guardian").
printed_size("Labyrinth Guardian",2,3).
mana_value("Labyrinth Guardian",2).
cost_symbol("Labyrinth Guardian",1,u).
identity("Labyrinth Guardian",u).
printed("Labyrinth Guardian",type(creature)).
printed("Labyrinth Guardian",subtype(creature,"Illusion")).
printed("Labyrinth Guardian",subtype(creature,"Warrior")).
printed("Labyrinth Guardian",color(u)).
printed("Labyrinth Guardian",keyword("embalm")).
printed("Labyrinth Guardian",ability(("Labyrinth Guardian",1))).
ability(("Labyrinth Guardian",1),triggered).
may_trigger(("Labyrinth Guardian",1),targeted(filter(self,anything),everyone)).
instruction(("Labyrinth Guardian",1),1,self,move(sacrifice)).

card("Labyrinth Guardian Token").
true_name("Labyrinth Guardian Token","Labyrinth Guardian").
token_card("Labyrinth Guardian Token").
printed_size("Labyrinth Guardian Token",2,3).
printed("Labyrinth Guardian Token",type(creature)).
printed("Labyrinth Guardian Token",subtype(creature,"Zombie")).
printed("Labyrinth Guardian Token",subtype(creature,"Illusion")).
printed("Labyrinth Guardian Token",subtype(creature,"Warrior")).
printed("Labyrinth Guardian Token",color(w)).
printed("Labyrinth Guardian Token",ability(("Labyrinth Guardian Token",1))).
ability(("Labyrinth Guardian Token",1),triggered).
may_trigger(("Labyrinth Guardian Token",1),targeted(filter(self,anything),everyone)).
instruction(("Labyrinth Guardian Token",1),1,self,move(sacrifice)).

card("Labyrinth Minotaur").
legal("Labyrinth Minotaur").
printed_size("Labyrinth Minotaur",1,4).
mana_value("Labyrinth Minotaur",4).
cost_symbol("Labyrinth Minotaur",1,u).
identity("Labyrinth Minotaur",u).
printed("Labyrinth Minotaur",type(creature)).
printed("Labyrinth Minotaur",subtype(creature,"Minotaur")).
printed("Labyrinth Minotaur",color(u)).
printed("Labyrinth Minotaur",ability(("Labyrinth Minotaur",1))).
ability(("Labyrinth Minotaur",1),triggered).

card("Labyrinth of Skophos").
legal("Labyrinth of Skophos").
printed("Labyrinth of Skophos",type(land)).
printed("Labyrinth of Skophos",ability(("Labyrinth of Skophos",1))).
ability(("Labyrinth of Skophos",1),activated).
tap_cost(("Labyrinth of Skophos",1)).
adds(("Labyrinth of Skophos",1),mana(c,1)).
instruction(("Labyrinth of Skophos",1),1,game,might(mana)).
printed("Labyrinth of Skophos",ability(("Labyrinth of Skophos",2))).
ability(("Labyrinth of Skophos",2),activated).
tap_cost(("Labyrinth of Skophos",2)).
targeted(("Labyrinth of Skophos",2)).
target(("Labyrinth of Skophos",2),1,1,1,roughly(permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),type(creature))))).
instruction(("Labyrinth of Skophos",2),1,future,might(anything)).

card("Labyrinth Raptor").
legal("Labyrinth Raptor").
printed_size("Labyrinth Raptor",2,2).
mana_value("Labyrinth Raptor",2).
cost_symbol("Labyrinth Raptor",1,b).
cost_symbol("Labyrinth Raptor",2,r).
identity("Labyrinth Raptor",b).
identity("Labyrinth Raptor",r).
printed("Labyrinth Raptor",type(creature)).
printed("Labyrinth Raptor",subtype(creature,"Nightmare")).
printed("Labyrinth Raptor",subtype(creature,"Dinosaur")).
printed("Labyrinth Raptor",color(b)).
printed("Labyrinth Raptor",color(r)).
printed("Labyrinth Raptor",keyword("menace")).
printed("Labyrinth Raptor",ability(("Labyrinth Raptor",1))).
ability(("Labyrinth Raptor",1),triggered).
printed("Labyrinth Raptor",ability(("Labyrinth Raptor",2))).
ability(("Labyrinth Raptor",2),activated).
lasting(("Labyrinth Raptor",2)).
continuous(("Labyrinth Raptor",2),1,filter(battlefield(you),both(type(creature),keyword("menace"))),always).
change(("Labyrinth Raptor",2),1,boost(1,0)).
instruction(("Labyrinth Raptor",2),1,each(filter(battlefield(you),both(type(creature),keyword("menace")))),boost(1,0)).

card("Laccolith Grunt").
legal("Laccolith Grunt").
printed_size("Laccolith Grunt",2,2).
mana_value("Laccolith Grunt",3).
cost_symbol("Laccolith Grunt",1,r).
identity("Laccolith Grunt",r).
printed("Laccolith Grunt",type(creature)).
printed("Laccolith Grunt",subtype(creature,"Beast")).
printed("Laccolith Grunt",color(r)).
printed("Laccolith Grunt",ability(("Laccolith Grunt",1))).
ability(("Laccolith Grunt",1),triggered).
targeted(("Laccolith Grunt",1)).

card("Laccolith Rig").
legal("Laccolith Rig").
mana_value("Laccolith Rig",1).
cost_symbol("Laccolith Rig",1,r).
identity("Laccolith Rig",r).
printed("Laccolith Rig",type(enchantment)).
printed("Laccolith Rig",subtype(enchantment,"Aura")).
printed("Laccolith Rig",color(r)).
printed("Laccolith Rig",keyword("enchant")).
printed("Laccolith Rig",ability(("Laccolith Rig",1))).
ability(("Laccolith Rig",1),static).
enchants(("Laccolith Rig",1)).
target(("Laccolith Rig",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Laccolith Rig",ability(("Laccolith Rig",2))).
ability(("Laccolith Rig",2),triggered).
targeted(("Laccolith Rig",2)).

card("Laccolith Titan").
legal("Laccolith Titan").
printed_size("Laccolith Titan",6,6).
mana_value("Laccolith Titan",7).
cost_symbol("Laccolith Titan",1,r).
cost_symbol("Laccolith Titan",2,r).
identity("Laccolith Titan",r).
printed("Laccolith Titan",type(creature)).
printed("Laccolith Titan",subtype(creature,"Beast")).
printed("Laccolith Titan",color(r)).
printed("Laccolith Titan",ability(("Laccolith Titan",1))).
ability(("Laccolith Titan",1),triggered).
targeted(("Laccolith Titan",1)).

card("Laccolith Warrior").
legal("Laccolith Warrior").
printed_size("Laccolith Warrior",3,3).
mana_value("Laccolith Warrior",4).
cost_symbol("Laccolith Warrior",1,r).
cost_symbol("Laccolith Warrior",2,r).
identity("Laccolith Warrior",r).
printed("Laccolith Warrior",type(creature)).
printed("Laccolith Warrior",subtype(creature,"Beast")).
printed("Laccolith Warrior",subtype(creature,"Warrior")).
printed("Laccolith Warrior",color(r)).
printed("Laccolith Warrior",ability(("Laccolith Warrior",1))).
ability(("Laccolith Warrior",1),triggered).
targeted(("Laccolith Warrior",1)).

card("Laccolith Whelp").
legal("Laccolith Whelp").
printed_size("Laccolith Whelp",1,1).
mana_value("Laccolith Whelp",1).
cost_symbol("Laccolith Whelp",1,r).
identity("Laccolith Whelp",r).
printed("Laccolith Whelp",type(creature)).
printed("Laccolith Whelp",subtype(creature,"Beast")).
printed("Laccolith Whelp",color(r)).
printed("Laccolith Whelp",ability(("Laccolith Whelp",1))).
ability(("Laccolith Whelp",1),triggered).
targeted(("Laccolith Whelp",1)).

card("Lace with Moonglove").
legal("Lace with Moonglove").
mana_value("Lace with Moonglove",3).
cost_symbol("Lace with Moonglove",1,g).
identity("Lace with Moonglove",g).
printed("Lace with Moonglove",type(instant)).
printed("Lace with Moonglove",color(g)).
printed("Lace with Moonglove",ability(("Lace with Moonglove",1))).
ability(("Lace with Moonglove",1),spell).
targeted(("Lace with Moonglove",1)).
lasting(("Lace with Moonglove",1)).
continuous(("Lace with Moonglove",1),1,filter(target,anything),always).
change(("Lace with Moonglove",1),1,add(keyword("deathtouch"))).
target(("Lace with Moonglove",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Lace with Moonglove",1),1,slot(1),grant("deathtouch")).
instruction(("Lace with Moonglove",1),2,game,draw).

card("Lacerate Flesh").
legal("Lacerate Flesh").
mana_value("Lacerate Flesh",5).
cost_symbol("Lacerate Flesh",1,r).
identity("Lacerate Flesh",r).
printed("Lacerate Flesh",type(sorcery)).
printed("Lacerate Flesh",color(r)).
printed("Lacerate Flesh",ability(("Lacerate Flesh",1))).
ability(("Lacerate Flesh",1),spell).
targeted(("Lacerate Flesh",1)).
target(("Lacerate Flesh",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Lacerate Flesh",1),1,slot(1),damage(4)).
instruction(("Lacerate Flesh",1),2,game,might(newcomers)).

card("Lackey Recycler").
printed("Lackey Recycler",type(artifact)).
printed("Lackey Recycler",subtype(artifact,"Contraption")).
printed("Lackey Recycler",ability(("Lackey Recycler",1))).
ability(("Lackey Recycler",1),triggered).
targeted(("Lackey Recycler",1)).

card("Ladies' Knight").
printed_size("Ladies' Knight",2,2).
mana_value("Ladies' Knight",4).
cost_symbol("Ladies' Knight",1,w).
identity("Ladies' Knight",w).
printed("Ladies' Knight",type(creature)).
printed("Ladies' Knight",subtype(creature,"Human")).
printed("Ladies' Knight",subtype(creature,"Knight")).
printed("Ladies' Knight",color(w)).
printed("Ladies' Knight",keyword("flying")).
printed("Ladies' Knight",ability(("Ladies' Knight",1))).
ability(("Ladies' Knight",1),static).

card("Lady Caleria").
legal("Lady Caleria").
printed_size("Lady Caleria",3,6).
mana_value("Lady Caleria",7).
cost_symbol("Lady Caleria",1,g).
cost_symbol("Lady Caleria",2,g).
cost_symbol("Lady Caleria",3,w).
cost_symbol("Lady Caleria",4,w).
identity("Lady Caleria",w).
identity("Lady Caleria",g).
printed("Lady Caleria",supertype(legendary)).
printed("Lady Caleria",type(creature)).
printed("Lady Caleria",subtype(creature,"Elf")).
printed("Lady Caleria",subtype(creature,"Archer")).
printed("Lady Caleria",color(w)).
printed("Lady Caleria",color(g)).
printed("Lady Caleria",ability(("Lady Caleria",1))).
ability(("Lady Caleria",1),activated).
tap_cost(("Lady Caleria",1)).
targeted(("Lady Caleria",1)).
target(("Lady Caleria",1),1,1,1,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),type(creature)))).
instruction(("Lady Caleria",1),1,slot(1),damage(3)).

card("Lady Evangela").
legal("Lady Evangela").
printed_size("Lady Evangela",1,2).
mana_value("Lady Evangela",3).
cost_symbol("Lady Evangela",1,w).
cost_symbol("Lady Evangela",2,u).
cost_symbol("Lady Evangela",3,b).
identity("Lady Evangela",w).
identity("Lady Evangela",u).
identity("Lady Evangela",b).
printed("Lady Evangela",supertype(legendary)).
printed("Lady Evangela",type(creature)).
printed("Lady Evangela",subtype(creature,"Human")).
printed("Lady Evangela",subtype(creature,"Cleric")).
printed("Lady Evangela",color(w)).
printed("Lady Evangela",color(u)).
printed("Lady Evangela",color(b)).
printed("Lady Evangela",ability(("Lady Evangela",1))).
ability(("Lady Evangela",1),activated).
tap_cost(("Lady Evangela",1)).
targeted(("Lady Evangela",1)).
target(("Lady Evangela",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Lady Evangela",1),1,future,might(shield)).

card("Lady Loki, Agent of Chaos").
printed_size("Lady Loki, Agent of Chaos",5,5).
mana_value("Lady Loki, Agent of Chaos",6).
cost_symbol("Lady Loki, Agent of Chaos",1,r).
identity("Lady Loki, Agent of Chaos",r).
printed("Lady Loki, Agent of Chaos",supertype(legendary)).
printed("Lady Loki, Agent of Chaos",type(creature)).
printed("Lady Loki, Agent of Chaos",subtype(creature,"God")).
printed("Lady Loki, Agent of Chaos",subtype(creature,"Sorcerer")).
printed("Lady Loki, Agent of Chaos",subtype(creature,"Villain")).
printed("Lady Loki, Agent of Chaos",color(r)).
printed("Lady Loki, Agent of Chaos",ability(("Lady Loki, Agent of Chaos",1))).
ability(("Lady Loki, Agent of Chaos",1),triggered).
may_trigger(("Lady Loki, Agent of Chaos",1),cast(you,filter(self,anything))).
instruction(("Lady Loki, Agent of Chaos",1),1,future,might(anything)).

card("Lady Octopus, Inspired Inventor").
legal("Lady Octopus, Inspired Inventor").
printed_size("Lady Octopus, Inspired Inventor",0,2).
mana_value("Lady Octopus, Inspired Inventor",1).
cost_symbol("Lady Octopus, Inspired Inventor",1,u).
identity("Lady Octopus, Inspired Inventor",u).
printed("Lady Octopus, Inspired Inventor",supertype(legendary)).
printed("Lady Octopus, Inspired Inventor",type(creature)).
printed("Lady Octopus, Inspired Inventor",subtype(creature,"Human")).
printed("Lady Octopus, Inspired Inventor",subtype(creature,"Scientist")).
printed("Lady Octopus, Inspired Inventor",subtype(creature,"Villain")).
printed("Lady Octopus, Inspired Inventor",color(u)).
printed("Lady Octopus, Inspired Inventor",ability(("Lady Octopus, Inspired Inventor",1))).
ability(("Lady Octopus, Inspired Inventor",1),triggered).
may_trigger(("Lady Octopus, Inspired Inventor",1),drawing).
instruction(("Lady Octopus, Inspired Inventor",1),1,self,put("ingenuity",1)).
printed("Lady Octopus, Inspired Inventor",ability(("Lady Octopus, Inspired Inventor",2))).
ability(("Lady Octopus, Inspired Inventor",2),activated).
tap_cost(("Lady Octopus, Inspired Inventor",2)).
instruction(("Lady Octopus, Inspired Inventor",2),1,future,might(anything)).

card("Lady of Laughter").
legal("Lady of Laughter").
printed_size("Lady of Laughter",4,5).
mana_value("Lady of Laughter",5).
cost_symbol("Lady of Laughter",1,w).
cost_symbol("Lady of Laughter",2,w).
identity("Lady of Laughter",w).
printed("Lady of Laughter",type(creature)).
printed("Lady of Laughter",subtype(creature,"Faerie")).
printed("Lady of Laughter",subtype(creature,"Noble")).
printed("Lady of Laughter",color(w)).
printed("Lady of Laughter",keyword("flying")).
printed("Lady of Laughter",ability(("Lady of Laughter",1))).
ability(("Lady of Laughter",1),triggered).
may_trigger(("Lady of Laughter",1),turn_ends(you)).
triggers_if(("Lady of Laughter",1),unknown).
instruction(("Lady of Laughter",1),1,game,draw).

card("Lady Orca").
legal("Lady Orca").
printed_size("Lady Orca",7,4).
mana_value("Lady Orca",7).
cost_symbol("Lady Orca",1,b).
cost_symbol("Lady Orca",2,r).
identity("Lady Orca",b).
identity("Lady Orca",r).
printed("Lady Orca",supertype(legendary)).
printed("Lady Orca",type(creature)).
printed("Lady Orca",subtype(creature,"Demon")).
printed("Lady Orca",color(b)).
printed("Lady Orca",color(r)).

card("Lady Spider, Maybelle Reilly").
printed_size("Lady Spider, Maybelle Reilly",1,3).
mana_value("Lady Spider, Maybelle Reilly",2).
cost_symbol("Lady Spider, Maybelle Reilly",1,r).
identity("Lady Spider, Maybelle Reilly",r).
printed("Lady Spider, Maybelle Reilly",supertype(legendary)).
printed("Lady Spider, Maybelle Reilly",type(creature)).
printed("Lady Spider, Maybelle Reilly",subtype(creature,"Spider")).
printed("Lady Spider, Maybelle Reilly",subtype(creature,"Human")).
printed("Lady Spider, Maybelle Reilly",subtype(creature,"Hero")).
printed("Lady Spider, Maybelle Reilly",color(r)).
printed("Lady Spider, Maybelle Reilly",keyword("reach")).
printed("Lady Spider, Maybelle Reilly",ability(("Lady Spider, Maybelle Reilly",1))).
ability(("Lady Spider, Maybelle Reilly",1),triggered).
targeted(("Lady Spider, Maybelle Reilly",1)).
may_trigger(("Lady Spider, Maybelle Reilly",1),cards).
target(("Lady Spider, Maybelle Reilly",1),1,1,1,permanent(filter(battlefield(you),subtype(creature,"Spider")))).
instruction(("Lady Spider, Maybelle Reilly",1),1,slot(1),put("+1/+1",1)).

card("Lady Sun").
legal("Lady Sun").
printed_size("Lady Sun",1,1).
mana_value("Lady Sun",3).
cost_symbol("Lady Sun",1,u).
cost_symbol("Lady Sun",2,u).
identity("Lady Sun",u).
printed("Lady Sun",supertype(legendary)).
printed("Lady Sun",type(creature)).
printed("Lady Sun",subtype(creature,"Human")).
printed("Lady Sun",subtype(creature,"Advisor")).
printed("Lady Sun",color(u)).
printed("Lady Sun",ability(("Lady Sun",1))).
ability(("Lady Sun",1),activated).
tap_cost(("Lady Sun",1)).
targeted(("Lady Sun",1)).
restriction(("Lady Sun",1),only_if(your_turn)).
target(("Lady Sun",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Lady Sun",1),1,not_source).
instruction(("Lady Sun",1),1,self,move(bounce)).
instruction(("Lady Sun",1),1,slot(1),move(bounce)).

card("Lady Zhurong, Warrior Queen").
legal("Lady Zhurong, Warrior Queen").
printed_size("Lady Zhurong, Warrior Queen",4,3).
mana_value("Lady Zhurong, Warrior Queen",5).
cost_symbol("Lady Zhurong, Warrior Queen",1,g).
identity("Lady Zhurong, Warrior Queen",g).
printed("Lady Zhurong, Warrior Queen",supertype(legendary)).
printed("Lady Zhurong, Warrior Queen",type(creature)).
printed("Lady Zhurong, Warrior Queen",subtype(creature,"Human")).
printed("Lady Zhurong, Warrior Queen",subtype(creature,"Soldier")).
printed("Lady Zhurong, Warrior Queen",subtype(creature,"Warrior")).
printed("Lady Zhurong, Warrior Queen",color(g)).
printed("Lady Zhurong, Warrior Queen",keyword("horsemanship")).

card("Laelia, the Blade Reforged").
legal("Laelia, the Blade Reforged").
printed_size("Laelia, the Blade Reforged",2,2).
mana_value("Laelia, the Blade Reforged",3).
cost_symbol("Laelia, the Blade Reforged",1,r).
identity("Laelia, the Blade Reforged",r).
printed("Laelia, the Blade Reforged",supertype(legendary)).
printed("Laelia, the Blade Reforged",type(creature)).
printed("Laelia, the Blade Reforged",subtype(creature,"Spirit")).
printed("Laelia, the Blade Reforged",subtype(creature,"Warrior")).
printed("Laelia, the Blade Reforged",color(r)).
printed("Laelia, the Blade Reforged",keyword("haste")).
printed("Laelia, the Blade Reforged",ability(("Laelia, the Blade Reforged",1))).
ability(("Laelia, the Blade Reforged",1),triggered).
printed("Laelia, the Blade Reforged",ability(("Laelia, the Blade Reforged",2))).
ability(("Laelia, the Blade Reforged",2),triggered).
may_trigger(("Laelia, the Blade Reforged",2),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Laelia, the Blade Reforged",2),cards).
may_trigger(("Laelia, the Blade Reforged",2),effect).
instruction(("Laelia, the Blade Reforged",2),1,self,put("+1/+1",1)).

card("Lae'zel, Blessed Warrior").
printed_size("Lae'zel, Blessed Warrior",3,6).
mana_value("Lae'zel, Blessed Warrior",5).
cost_symbol("Lae'zel, Blessed Warrior",1,w).
cost_symbol("Lae'zel, Blessed Warrior",2,w).
identity("Lae'zel, Blessed Warrior",w).
printed("Lae'zel, Blessed Warrior",supertype(legendary)).
printed("Lae'zel, Blessed Warrior",type(creature)).
printed("Lae'zel, Blessed Warrior",subtype(creature,"Gith")).
printed("Lae'zel, Blessed Warrior",subtype(creature,"Warrior")).
printed("Lae'zel, Blessed Warrior",color(w)).
printed("Lae'zel, Blessed Warrior",keyword("double strike")).
printed("Lae'zel, Blessed Warrior",ability(("Lae'zel, Blessed Warrior",1))).
ability(("Lae'zel, Blessed Warrior",1),triggered).
triggers(("Lae'zel, Blessed Warrior",1),enters(filter(self,anything))).
instruction(("Lae'zel, Blessed Warrior",1),1,game,might(cards)).

card("Lae'zel, Callous Warrior").
printed_size("Lae'zel, Callous Warrior",3,6).
mana_value("Lae'zel, Callous Warrior",5).
cost_symbol("Lae'zel, Callous Warrior",1,w).
cost_symbol("Lae'zel, Callous Warrior",2,b).
identity("Lae'zel, Callous Warrior",w).
identity("Lae'zel, Callous Warrior",b).
printed("Lae'zel, Callous Warrior",supertype(legendary)).
printed("Lae'zel, Callous Warrior",type(creature)).
printed("Lae'zel, Callous Warrior",subtype(creature,"Gith")).
printed("Lae'zel, Callous Warrior",subtype(creature,"Warrior")).
printed("Lae'zel, Callous Warrior",color(w)).
printed("Lae'zel, Callous Warrior",color(b)).
printed("Lae'zel, Callous Warrior",keyword("double strike")).
printed("Lae'zel, Callous Warrior",ability(("Lae'zel, Callous Warrior",1))).
ability(("Lae'zel, Callous Warrior",1),triggered).
targeted(("Lae'zel, Callous Warrior",1)).
triggers(("Lae'zel, Callous Warrior",1),enters(filter(self,anything))).
target(("Lae'zel, Callous Warrior",1),1,0,2,roughly(card(unknown))).
instruction(("Lae'zel, Callous Warrior",1),1,future,might(anything)).

card("Lae'zel, Githyanki Warrior").
printed_size("Lae'zel, Githyanki Warrior",2,4).
mana_value("Lae'zel, Githyanki Warrior",4).
cost_symbol("Lae'zel, Githyanki Warrior",1,w).
identity("Lae'zel, Githyanki Warrior",w).
printed("Lae'zel, Githyanki Warrior",supertype(legendary)).
printed("Lae'zel, Githyanki Warrior",type(creature)).
printed("Lae'zel, Githyanki Warrior",subtype(creature,"Gith")).
printed("Lae'zel, Githyanki Warrior",subtype(creature,"Warrior")).
printed("Lae'zel, Githyanki Warrior",color(w)).
printed("Lae'zel, Githyanki Warrior",keyword("double strike")).
printed("Lae'zel, Githyanki Warrior",keyword("specialize")).
printed("Lae'zel, Githyanki Warrior",ability(("Lae'zel, Githyanki Warrior",1))).
ability(("Lae'zel, Githyanki Warrior",1),triggered).
lasting(("Lae'zel, Githyanki Warrior",1)).
ability(("Lae'zel, Githyanki Warrior",2),triggered).
triggers(("Lae'zel, Githyanki Warrior",2),targeted(filter(self,anything),opponents)).
instruction(("Lae'zel, Githyanki Warrior",2),1,future,might(anything)).
continuous(("Lae'zel, Githyanki Warrior",1),1,filter(target,anything),always).
change(("Lae'zel, Githyanki Warrior",1),1,add(ability(("Lae'zel, Githyanki Warrior",2)))).
triggers(("Lae'zel, Githyanki Warrior",1),cast_itself).
instruction(("Lae'zel, Githyanki Warrior",1),1,self,might(traits)).

card("Lae'zel, Illithid Thrall").
printed_size("Lae'zel, Illithid Thrall",3,6).
mana_value("Lae'zel, Illithid Thrall",5).
cost_symbol("Lae'zel, Illithid Thrall",1,w).
cost_symbol("Lae'zel, Illithid Thrall",2,u).
identity("Lae'zel, Illithid Thrall",w).
identity("Lae'zel, Illithid Thrall",u).
printed("Lae'zel, Illithid Thrall",supertype(legendary)).
printed("Lae'zel, Illithid Thrall",type(creature)).
printed("Lae'zel, Illithid Thrall",subtype(creature,"Gith")).
printed("Lae'zel, Illithid Thrall",subtype(creature,"Horror")).
printed("Lae'zel, Illithid Thrall",subtype(creature,"Warrior")).
printed("Lae'zel, Illithid Thrall",color(w)).
printed("Lae'zel, Illithid Thrall",color(u)).
printed("Lae'zel, Illithid Thrall",keyword("double strike")).
printed("Lae'zel, Illithid Thrall",ability(("Lae'zel, Illithid Thrall",1))).
ability(("Lae'zel, Illithid Thrall",1),triggered).
lasting(("Lae'zel, Illithid Thrall",1)).
unmodelled(("Lae'zel, Illithid Thrall",1),nonmana_abilities,filter(target,anything)).
triggers(("Lae'zel, Illithid Thrall",1),enters(filter(self,anything))).
instruction(("Lae'zel, Illithid Thrall",1),1,game,might(cards)).
instruction(("Lae'zel, Illithid Thrall",1),1,self,might(traits)).

card("Lae'zel, Primal Warrior").
printed_size("Lae'zel, Primal Warrior",3,6).
mana_value("Lae'zel, Primal Warrior",5).
cost_symbol("Lae'zel, Primal Warrior",1,g).
cost_symbol("Lae'zel, Primal Warrior",2,w).
identity("Lae'zel, Primal Warrior",w).
identity("Lae'zel, Primal Warrior",g).
printed("Lae'zel, Primal Warrior",supertype(legendary)).
printed("Lae'zel, Primal Warrior",type(creature)).
printed("Lae'zel, Primal Warrior",subtype(creature,"Gith")).
printed("Lae'zel, Primal Warrior",subtype(creature,"Warrior")).
printed("Lae'zel, Primal Warrior",color(w)).
printed("Lae'zel, Primal Warrior",color(g)).
printed("Lae'zel, Primal Warrior",keyword("double strike")).
printed("Lae'zel, Primal Warrior",ability(("Lae'zel, Primal Warrior",1))).
ability(("Lae'zel, Primal Warrior",1),triggered).
lasting(("Lae'zel, Primal Warrior",1)).
unmodelled(("Lae'zel, Primal Warrior",1),size,filter(elsewhere(everyone),type(creature))).
triggers(("Lae'zel, Primal Warrior",1),enters(filter(self,anything))).
instruction(("Lae'zel, Primal Warrior",1),1,all,might(size)).

card("Lae'zel, Vlaakith's Champion").
legal("Lae'zel, Vlaakith's Champion").
printed_size("Lae'zel, Vlaakith's Champion",3,3).
mana_value("Lae'zel, Vlaakith's Champion",3).
cost_symbol("Lae'zel, Vlaakith's Champion",1,w).
identity("Lae'zel, Vlaakith's Champion",w).
printed("Lae'zel, Vlaakith's Champion",supertype(legendary)).
printed("Lae'zel, Vlaakith's Champion",type(creature)).
printed("Lae'zel, Vlaakith's Champion",subtype(creature,"Gith")).
printed("Lae'zel, Vlaakith's Champion",subtype(creature,"Warrior")).
printed("Lae'zel, Vlaakith's Champion",color(w)).
printed("Lae'zel, Vlaakith's Champion",keyword("choose a background")).
printed("Lae'zel, Vlaakith's Champion",ability(("Lae'zel, Vlaakith's Champion",1))).
ability(("Lae'zel, Vlaakith's Champion",1),static).
governs(("Lae'zel, Vlaakith's Champion",1),unread(counters),all,always).

card("Lae'zel, Wrathful Warrior").
printed_size("Lae'zel, Wrathful Warrior",3,6).
mana_value("Lae'zel, Wrathful Warrior",5).
cost_symbol("Lae'zel, Wrathful Warrior",1,r).
cost_symbol("Lae'zel, Wrathful Warrior",2,w).
identity("Lae'zel, Wrathful Warrior",w).
identity("Lae'zel, Wrathful Warrior",r).
printed("Lae'zel, Wrathful Warrior",supertype(legendary)).
printed("Lae'zel, Wrathful Warrior",type(creature)).
printed("Lae'zel, Wrathful Warrior",subtype(creature,"Gith")).
printed("Lae'zel, Wrathful Warrior",subtype(creature,"Warrior")).
printed("Lae'zel, Wrathful Warrior",color(w)).
printed("Lae'zel, Wrathful Warrior",color(r)).
printed("Lae'zel, Wrathful Warrior",keyword("double strike")).
printed("Lae'zel, Wrathful Warrior",ability(("Lae'zel, Wrathful Warrior",1))).
ability(("Lae'zel, Wrathful Warrior",1),triggered).
triggers(("Lae'zel, Wrathful Warrior",1),enters(filter(self,anything))).
instruction(("Lae'zel, Wrathful Warrior",1),1,game,might(newcomers)).

card("Lae'zel's Acrobatics").
legal("Lae'zel's Acrobatics").
mana_value("Lae'zel's Acrobatics",4).
cost_symbol("Lae'zel's Acrobatics",1,w).
identity("Lae'zel's Acrobatics",w).
printed("Lae'zel's Acrobatics",type(instant)).
printed("Lae'zel's Acrobatics",color(w)).
printed("Lae'zel's Acrobatics",ability(("Lae'zel's Acrobatics",1))).
ability(("Lae'zel's Acrobatics",1),spell).
instruction(("Lae'zel's Acrobatics",1),1,future,might(anything)).

card("Lagac Lizard").
legal("Lagac Lizard").
printed_size("Lagac Lizard",3,3).
mana_value("Lagac Lizard",4).
cost_symbol("Lagac Lizard",1,r).
identity("Lagac Lizard",r).
printed("Lagac Lizard",type(creature)).
printed("Lagac Lizard",subtype(creature,"Lizard")).
printed("Lagac Lizard",color(r)).

card("Lagomos, Hand of Hatred").
legal("Lagomos, Hand of Hatred").
printed_size("Lagomos, Hand of Hatred",1,3).
mana_value("Lagomos, Hand of Hatred",3).
cost_symbol("Lagomos, Hand of Hatred",1,b).
cost_symbol("Lagomos, Hand of Hatred",2,r).
identity("Lagomos, Hand of Hatred",b).
identity("Lagomos, Hand of Hatred",r).
printed("Lagomos, Hand of Hatred",supertype(legendary)).
printed("Lagomos, Hand of Hatred",type(creature)).
printed("Lagomos, Hand of Hatred",subtype(creature,"Human")).
printed("Lagomos, Hand of Hatred",subtype(creature,"Shaman")).
printed("Lagomos, Hand of Hatred",color(b)).
printed("Lagomos, Hand of Hatred",color(r)).
printed("Lagomos, Hand of Hatred",ability(("Lagomos, Hand of Hatred",1))).
ability(("Lagomos, Hand of Hatred",1),triggered).
may_trigger(("Lagomos, Hand of Hatred",1),turn_ends(you)).
instruction(("Lagomos, Hand of Hatred",1),1,game,might(newcomers)).
instruction(("Lagomos, Hand of Hatred",1),1,future,might(presence)).
instruction(("Lagomos, Hand of Hatred",1),1,game,might(cards)).
printed("Lagomos, Hand of Hatred",ability(("Lagomos, Hand of Hatred",2))).
ability(("Lagomos, Hand of Hatred",2),activated).
tap_cost(("Lagomos, Hand of Hatred",2)).
restriction(("Lagomos, Hand of Hatred",2),only_if(unknown)).
instruction(("Lagomos, Hand of Hatred",2),1,game,might(cards)).

card("Lagonna-Band Elder").
legal("Lagonna-Band Elder").
printed_size("Lagonna-Band Elder",3,2).
mana_value("Lagonna-Band Elder",3).
cost_symbol("Lagonna-Band Elder",1,w).
identity("Lagonna-Band Elder",w).
printed("Lagonna-Band Elder",type(creature)).
printed("Lagonna-Band Elder",subtype(creature,"Centaur")).
printed("Lagonna-Band Elder",subtype(creature,"Advisor")).
printed("Lagonna-Band Elder",color(w)).
printed("Lagonna-Band Elder",ability(("Lagonna-Band Elder",1))).
ability(("Lagonna-Band Elder",1),triggered).
triggers(("Lagonna-Band Elder",1),enters(filter(self,anything))).
triggers_if(("Lagonna-Band Elder",1),exists(filter(battlefield(you),type(enchantment)))).
instruction(("Lagonna-Band Elder",1),1,players(you),gain_life(3)).

card("Lagonna-Band Storyteller").
legal("Lagonna-Band Storyteller").
printed_size("Lagonna-Band Storyteller",3,4).
mana_value("Lagonna-Band Storyteller",4).
cost_symbol("Lagonna-Band Storyteller",1,w).
identity("Lagonna-Band Storyteller",w).
printed("Lagonna-Band Storyteller",type(creature)).
printed("Lagonna-Band Storyteller",subtype(creature,"Centaur")).
printed("Lagonna-Band Storyteller",subtype(creature,"Advisor")).
printed("Lagonna-Band Storyteller",color(w)).
printed("Lagonna-Band Storyteller",ability(("Lagonna-Band Storyteller",1))).
ability(("Lagonna-Band Storyteller",1),triggered).
targeted(("Lagonna-Band Storyteller",1)).
triggers(("Lagonna-Band Storyteller",1),enters(filter(self,anything))).
target(("Lagonna-Band Storyteller",1),1,1,1,card(filter(graveyard(you),type(enchantment)))).
instruction(("Lagonna-Band Storyteller",1),1,slot(1),might(presence)).
instruction(("Lagonna-Band Storyteller",1),1,game,might(cards)).
instruction(("Lagonna-Band Storyteller",1),1,game,might(life)).

card("Lagonna-Band Trailblazer").
legal("Lagonna-Band Trailblazer").
printed_size("Lagonna-Band Trailblazer",0,4).
mana_value("Lagonna-Band Trailblazer",1).
cost_symbol("Lagonna-Band Trailblazer",1,w).
identity("Lagonna-Band Trailblazer",w).
printed("Lagonna-Band Trailblazer",type(creature)).
printed("Lagonna-Band Trailblazer",subtype(creature,"Centaur")).
printed("Lagonna-Band Trailblazer",subtype(creature,"Scout")).
printed("Lagonna-Band Trailblazer",color(w)).
printed("Lagonna-Band Trailblazer",ability(("Lagonna-Band Trailblazer",1))).
ability(("Lagonna-Band Trailblazer",1),triggered).
may_trigger(("Lagonna-Band Trailblazer",1),cast(you,filter(self,anything))).
instruction(("Lagonna-Band Trailblazer",1),1,all,might(counters)).

card("Lagoon Breach").
legal("Lagoon Breach").
mana_value("Lagoon Breach",2).
cost_symbol("Lagoon Breach",1,u).
identity("Lagoon Breach",u).
printed("Lagoon Breach",type(instant)).
printed("Lagoon Breach",subtype(instant,"Adventure")).
printed("Lagoon Breach",color(u)).
printed("Lagoon Breach",ability(("Lagoon Breach",1))).
ability(("Lagoon Breach",1),spell).
targeted(("Lagoon Breach",1)).
target(("Lagoon Breach",1),1,1,1,permanent(filter(only(battlefield(opponents),attacking),type(creature)))).
instruction(("Lagoon Breach",1),1,slot(1),might(presence)).
instruction(("Lagoon Breach",1),1,game,might(cards)).
face_of("Lagoon Breach","Horned Loch-Whale // Lagoon Breach",2).

card("Lagorin, Soul of Alacria").
legal("Lagorin, Soul of Alacria").
printed_size("Lagorin, Soul of Alacria",1,1).
mana_value("Lagorin, Soul of Alacria",2).
cost_symbol("Lagorin, Soul of Alacria",1,g).
cost_symbol("Lagorin, Soul of Alacria",2,w).
identity("Lagorin, Soul of Alacria",w).
identity("Lagorin, Soul of Alacria",g).
printed("Lagorin, Soul of Alacria",supertype(legendary)).
printed("Lagorin, Soul of Alacria",type(creature)).
printed("Lagorin, Soul of Alacria",subtype(creature,"Beast")).
printed("Lagorin, Soul of Alacria",subtype(creature,"Mount")).
printed("Lagorin, Soul of Alacria",color(w)).
printed("Lagorin, Soul of Alacria",color(g)).
printed("Lagorin, Soul of Alacria",keyword("flying")).
printed("Lagorin, Soul of Alacria",keyword("saddle")).
printed("Lagorin, Soul of Alacria",ability(("Lagorin, Soul of Alacria",1))).
ability(("Lagorin, Soul of Alacria",1),triggered).
targeted(("Lagorin, Soul of Alacria",1)).
printed("Lagorin, Soul of Alacria",ability(("Lagorin, Soul of Alacria",2))).
ability(("Lagorin, Soul of Alacria",2),activated).
cost(("Lagorin, Soul of Alacria",2),crew(1,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Lagorin, Soul of Alacria",2),1,self,might(brief(traits))).
instruction(("Lagorin, Soul of Alacria",2),1,self,might(brief(size))).
instruction(("Lagorin, Soul of Alacria",2),1,self,might(presence)).
instruction(("Lagorin, Soul of Alacria",2),1,self,might(counters)).

card("Lagrella, the Magpie").
legal("Lagrella, the Magpie").
printed_size("Lagrella, the Magpie",2,3).
mana_value("Lagrella, the Magpie",3).
cost_symbol("Lagrella, the Magpie",1,g).
cost_symbol("Lagrella, the Magpie",2,w).
cost_symbol("Lagrella, the Magpie",3,u).
identity("Lagrella, the Magpie",w).
identity("Lagrella, the Magpie",u).
identity("Lagrella, the Magpie",g).
printed("Lagrella, the Magpie",supertype(legendary)).
printed("Lagrella, the Magpie",type(creature)).
printed("Lagrella, the Magpie",subtype(creature,"Human")).
printed("Lagrella, the Magpie",subtype(creature,"Soldier")).
printed("Lagrella, the Magpie",color(w)).
printed("Lagrella, the Magpie",color(u)).
printed("Lagrella, the Magpie",color(g)).
printed("Lagrella, the Magpie",ability(("Lagrella, the Magpie",1))).
ability(("Lagrella, the Magpie",1),triggered).
targeted(("Lagrella, the Magpie",1)).
triggers(("Lagrella, the Magpie",1),enters(filter(self,anything))).
target(("Lagrella, the Magpie",1),1,0,many,roughly(permanent(filter(battlefield(everyone),type(creature))))).
target_limit(("Lagrella, the Magpie",1),1,not_source).
instruction(("Lagrella, the Magpie",1),1,slot(1),might(presence)).
instruction(("Lagrella, the Magpie",1),1,game,might(cards)).
instruction(("Lagrella, the Magpie",1),1,future,might(counters)).
returns_exiled("Lagrella, the Magpie").

card("Laid to Rest").
legal("Laid to Rest").
mana_value("Laid to Rest",4).
cost_symbol("Laid to Rest",1,g).
identity("Laid to Rest",g).
printed("Laid to Rest",type(enchantment)).
printed("Laid to Rest",color(g)).
printed("Laid to Rest",ability(("Laid to Rest",1))).
ability(("Laid to Rest",1),triggered).
triggers(("Laid to Rest",1),dies(filter(battlefield(you),subtype(creature,"Human")))).
instruction(("Laid to Rest",1),1,game,draw).
printed("Laid to Rest",ability(("Laid to Rest",2))).
ability(("Laid to Rest",2),triggered).
triggers(("Laid to Rest",2),dies(filter(only(battlefield(you),counter("+1/+1")),type(creature)))).
instruction(("Laid to Rest",2),1,players(you),gain_life(2)).

card("Lair Delve").
legal("Lair Delve").
mana_value("Lair Delve",3).
cost_symbol("Lair Delve",1,g).
identity("Lair Delve",g).
printed("Lair Delve",type(sorcery)).
printed("Lair Delve",color(g)).
printed("Lair Delve",ability(("Lair Delve",1))).
ability(("Lair Delve",1),spell).
instruction(("Lair Delve",1),1,game,might(cards)).

card("Lair of the Ashen Idol").
printed("Lair of the Ashen Idol",type(plane)).
printed("Lair of the Ashen Idol",subtype(plane,"Azgol")).
printed("Lair of the Ashen Idol",ability(("Lair of the Ashen Idol",1))).
ability(("Lair of the Ashen Idol",1),triggered).
may_trigger(("Lair of the Ashen Idol",1),turn_begins(you)).
instruction(("Lair of the Ashen Idol",1),1,future,might(anything)).
printed("Lair of the Ashen Idol",ability(("Lair of the Ashen Idol",2))).
ability(("Lair of the Ashen Idol",2),triggered).
targeted(("Lair of the Ashen Idol",2)).

card("Lair of the Hydra").
legal("Lair of the Hydra").
identity("Lair of the Hydra",g).
printed("Lair of the Hydra",type(land)).
printed("Lair of the Hydra",ability(("Lair of the Hydra",1))).
ability(("Lair of the Hydra",1),static).
on_entering(("Lair of the Hydra",1)).
instruction(("Lair of the Hydra",1),1,self,tap).
guard(("Lair of the Hydra",1),1,only_if(at_least(count(filter(except(except(battlefield(you),self),self),type(land))),2))).
printed("Lair of the Hydra",ability(("Lair of the Hydra",2))).
ability(("Lair of the Hydra",2),activated).
tap_cost(("Lair of the Hydra",2)).
adds(("Lair of the Hydra",2),mana(g,1)).
instruction(("Lair of the Hydra",2),1,game,might(mana)).
printed("Lair of the Hydra",ability(("Lair of the Hydra",3))).
ability(("Lair of the Hydra",3),activated).
lasting(("Lair of the Hydra",3)).
on_source(("Lair of the Hydra",3)).
continuous(("Lair of the Hydra",3),1,filter(target,anything),always).
change(("Lair of the Hydra",3),1,clear(colors)).
change(("Lair of the Hydra",3),1,add(color(g))).
change(("Lair of the Hydra",3),1,add(subtype(creature,"Hydra"))).
change(("Lair of the Hydra",3),1,add(type(creature))).
unmodelled(("Lair of the Hydra",3),size,filter(target,anything)).
cost(("Lair of the Hydra",3),x).
restriction(("Lair of the Hydra",3),positive_x).
instruction(("Lair of the Hydra",3),1,self,might(brief(traits))).
instruction(("Lair of the Hydra",3),1,self,might(brief(size))).
instruction(("Lair of the Hydra",3),1,self,might(presence)).
instruction(("Lair of the Hydra",3),1,self,might(counters)).
instruction(("Lair of the Hydra",3),1,self,might(traits)).
instruction(("Lair of the Hydra",3),1,self,might(size)).

card("Lairwatch Giant").
legal("Lairwatch Giant").
printed_size("Lairwatch Giant",5,3).
mana_value("Lairwatch Giant",6).
cost_symbol("Lairwatch Giant",1,w).
identity("Lairwatch Giant",w).
printed("Lairwatch Giant",type(creature)).
printed("Lairwatch Giant",subtype(creature,"Giant")).
printed("Lairwatch Giant",subtype(creature,"Warrior")).
printed("Lairwatch Giant",color(w)).
printed("Lairwatch Giant",ability(("Lairwatch Giant",1))).
ability(("Lairwatch Giant",1),static).
printed("Lairwatch Giant",ability(("Lairwatch Giant",2))).
ability(("Lairwatch Giant",2),triggered).
lasting(("Lairwatch Giant",2)).
continuous(("Lairwatch Giant",2),1,filter(target,anything),always).
change(("Lairwatch Giant",2),1,add(keyword("first strike"))).

card("Lake of the Dead").
legal("Lake of the Dead").
identity("Lake of the Dead",b).
printed("Lake of the Dead",type(land)).
printed("Lake of the Dead",ability(("Lake of the Dead",1))).
ability(("Lake of the Dead",1),static).
on_entering(("Lake of the Dead",1)).
instruction(("Lake of the Dead",1),1,self,might(presence)).
instruction(("Lake of the Dead",1),1,all,might(presence)).
instruction(("Lake of the Dead",1),1,game,might(cards)).
guard(("Lake of the Dead",1),1,only_if(unknown)).
guard(("Lake of the Dead",1),2,only_if(unknown)).
instruction(("Lake of the Dead",1),3,self,might(presence)).
guard(("Lake of the Dead",1),3,only_if(unknown)).
printed("Lake of the Dead",ability(("Lake of the Dead",2))).
ability(("Lake of the Dead",2),activated).
tap_cost(("Lake of the Dead",2)).
adds(("Lake of the Dead",2),mana(b,1)).
instruction(("Lake of the Dead",2),1,game,might(mana)).
printed("Lake of the Dead",ability(("Lake of the Dead",3))).
ability(("Lake of the Dead",3),activated).
tap_cost(("Lake of the Dead",3)).
adds(("Lake of the Dead",3),mana(b,4)).
cost(("Lake of the Dead",3),give(sacrifice,1,filter(battlefield(everyone),subtype(land,"Swamp")))).
instruction(("Lake of the Dead",3),1,game,might(mana)).

card("Lake Silencio").
printed("Lake Silencio",type(plane)).
printed("Lake Silencio",subtype(plane,"Earth")).
printed("Lake Silencio",ability(("Lake Silencio",1))).
ability(("Lake Silencio",1),static).
governs(("Lake Silencio",1),unread(responding),all,always).
printed("Lake Silencio",ability(("Lake Silencio",2))).
ability(("Lake Silencio",2),triggered).
targeted(("Lake Silencio",2)).

card("Lakeside Shack").
legal("Lakeside Shack").
identity("Lakeside Shack",u).
identity("Lakeside Shack",g).
printed("Lakeside Shack",type(land)).
printed("Lakeside Shack",ability(("Lakeside Shack",1))).
ability(("Lakeside Shack",1),static).
on_entering(("Lakeside Shack",1)).
instruction(("Lakeside Shack",1),1,self,tap).
guard(("Lakeside Shack",1),1,only_if(unknown)).
printed("Lakeside Shack",ability(("Lakeside Shack",2))).
ability(("Lakeside Shack",2),activated).
tap_cost(("Lakeside Shack",2)).
adds(("Lakeside Shack",2),mana(or(g,u),1)).
instruction(("Lakeside Shack",2),1,game,might(mana)).

card("Lam, Storm Crane Elder").
printed_size("Lam, Storm Crane Elder",3,3).
mana_value("Lam, Storm Crane Elder",4).
cost_symbol("Lam, Storm Crane Elder",1,w).
cost_symbol("Lam, Storm Crane Elder",2,w).
identity("Lam, Storm Crane Elder",w).
printed("Lam, Storm Crane Elder",supertype(legendary)).
printed("Lam, Storm Crane Elder",type(creature)).
printed("Lam, Storm Crane Elder",subtype(creature,"Human")).
printed("Lam, Storm Crane Elder",subtype(creature,"Monk")).
printed("Lam, Storm Crane Elder",color(w)).
printed("Lam, Storm Crane Elder",keyword("prowess")).
printed("Lam, Storm Crane Elder",ability(("Lam, Storm Crane Elder",1))).
ability(("Lam, Storm Crane Elder",1),triggered).
triggers(("Lam, Storm Crane Elder",1),cast(you,filter(self,non(type(creature))))).
instruction(("Lam, Storm Crane Elder",1),1,future,might(anything)).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Lambholt Butcher").
legal("Lambholt Butcher").
printed_size("Lambholt Butcher",4,4).
mana_value("Lambholt Butcher",2).
costless("Lambholt Butcher").
identity("Lambholt Butcher",g).
printed("Lambholt Butcher",type(creature)).
printed("Lambholt Butcher",subtype(creature,"Werewolf")).
printed("Lambholt Butcher",color(g)).
printed("Lambholt Butcher",ability(("Lambholt Butcher",1))).
ability(("Lambholt Butcher",1),triggered).
may_trigger(("Lambholt Butcher",1),turn_begins(everyone)).
triggers_if(("Lambholt Butcher",1),unknown).
instruction(("Lambholt Butcher",1),1,self,might(traits)).
instruction(("Lambholt Butcher",1),1,self,might(size)).
instruction(("Lambholt Butcher",1),1,self,might(presence)).
instruction(("Lambholt Butcher",1),1,self,might(counters)).
face_of("Lambholt Butcher","Lambholt Pacifist // Lambholt Butcher",2).

card("Lambholt Elder").
legal("Lambholt Elder").
printed_size("Lambholt Elder",1,2).
mana_value("Lambholt Elder",3).
cost_symbol("Lambholt Elder",1,g).
identity("Lambholt Elder",g).
printed("Lambholt Elder",type(creature)).
printed("Lambholt Elder",subtype(creature,"Human")).
printed("Lambholt Elder",subtype(creature,"Werewolf")).
printed("Lambholt Elder",color(g)).
printed("Lambholt Elder",ability(("Lambholt Elder",1))).
ability(("Lambholt Elder",1),triggered).
may_trigger(("Lambholt Elder",1),turn_begins(everyone)).
triggers_if(("Lambholt Elder",1),unknown).
instruction(("Lambholt Elder",1),1,self,might(traits)).
instruction(("Lambholt Elder",1),1,self,might(size)).
instruction(("Lambholt Elder",1),1,self,might(presence)).
instruction(("Lambholt Elder",1),1,self,might(counters)).
face_of("Lambholt Elder","Lambholt Elder // Silverpelt Werewolf",1).

card("Lambholt Harrier").
legal("Lambholt Harrier").
printed_size("Lambholt Harrier",2,2).
mana_value("Lambholt Harrier",2).
cost_symbol("Lambholt Harrier",1,r).
identity("Lambholt Harrier",r).
printed("Lambholt Harrier",type(creature)).
printed("Lambholt Harrier",subtype(creature,"Wolf")).
printed("Lambholt Harrier",color(r)).
printed("Lambholt Harrier",ability(("Lambholt Harrier",1))).
ability(("Lambholt Harrier",1),activated).
targeted(("Lambholt Harrier",1)).
target(("Lambholt Harrier",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Lambholt Pacifist").
legal("Lambholt Pacifist").
printed_size("Lambholt Pacifist",3,3).
mana_value("Lambholt Pacifist",2).
cost_symbol("Lambholt Pacifist",1,g).
identity("Lambholt Pacifist",g).
printed("Lambholt Pacifist",type(creature)).
printed("Lambholt Pacifist",subtype(creature,"Human")).
printed("Lambholt Pacifist",subtype(creature,"Shaman")).
printed("Lambholt Pacifist",subtype(creature,"Werewolf")).
printed("Lambholt Pacifist",color(g)).
printed("Lambholt Pacifist",ability(("Lambholt Pacifist",1))).
ability(("Lambholt Pacifist",1),static).
printed("Lambholt Pacifist",ability(("Lambholt Pacifist",2))).
ability(("Lambholt Pacifist",2),triggered).
may_trigger(("Lambholt Pacifist",2),turn_begins(everyone)).
triggers_if(("Lambholt Pacifist",2),unknown).
instruction(("Lambholt Pacifist",2),1,self,might(traits)).
instruction(("Lambholt Pacifist",2),1,self,might(size)).
instruction(("Lambholt Pacifist",2),1,self,might(presence)).
instruction(("Lambholt Pacifist",2),1,self,might(counters)).
face_of("Lambholt Pacifist","Lambholt Pacifist // Lambholt Butcher",1).

card("Lambholt Raconteur").
legal("Lambholt Raconteur").
printed_size("Lambholt Raconteur",2,4).
mana_value("Lambholt Raconteur",4).
cost_symbol("Lambholt Raconteur",1,r).
identity("Lambholt Raconteur",r).
printed("Lambholt Raconteur",type(creature)).
printed("Lambholt Raconteur",subtype(creature,"Human")).
printed("Lambholt Raconteur",subtype(creature,"Werewolf")).
printed("Lambholt Raconteur",color(r)).
printed("Lambholt Raconteur",keyword("daybound")).
printed("Lambholt Raconteur",ability(("Lambholt Raconteur",1))).
ability(("Lambholt Raconteur",1),triggered).
triggers(("Lambholt Raconteur",1),cast(you,filter(self,non(type(creature))))).
instruction(("Lambholt Raconteur",1),1,players(opponents),damage(1)).
may_trigger(keyword("daybound"),turn_begins(everyone)).
instruction(keyword("daybound"),1,self,might(traits)).
instruction(keyword("daybound"),1,self,might(size)).
face_of("Lambholt Raconteur","Lambholt Raconteur // Lambholt Ravager",1).

card("Lambholt Ravager").
legal("Lambholt Ravager").
printed_size("Lambholt Ravager",4,4).
mana_value("Lambholt Ravager",4).
costless("Lambholt Ravager").
identity("Lambholt Ravager",r).
printed("Lambholt Ravager",type(creature)).
printed("Lambholt Ravager",subtype(creature,"Werewolf")).
printed("Lambholt Ravager",color(r)).
printed("Lambholt Ravager",keyword("nightbound")).
printed("Lambholt Ravager",ability(("Lambholt Ravager",1))).
ability(("Lambholt Ravager",1),triggered).
triggers(("Lambholt Ravager",1),cast(you,filter(self,non(type(creature))))).
instruction(("Lambholt Ravager",1),1,players(opponents),damage(2)).
may_trigger(keyword("nightbound"),turn_begins(everyone)).
instruction(keyword("nightbound"),1,self,might(traits)).
instruction(keyword("nightbound"),1,self,might(size)).
face_of("Lambholt Ravager","Lambholt Raconteur // Lambholt Ravager",2).

card("Lamentation").
printed_size("Lamentation",5,4).
mana_value("Lamentation",6).
cost_symbol("Lamentation",1,b).
identity("Lamentation",b).
printed("Lamentation",type(creature)).
printed("Lamentation",subtype(creature,"Elemental")).
printed("Lamentation",subtype(creature,"Incarnation")).
printed("Lamentation",color(b)).
printed("Lamentation",keyword("encore")).
printed("Lamentation",ability(("Lamentation",1))).
ability(("Lamentation",1),triggered).
targeted(("Lamentation",1)).
triggers(("Lamentation",1),enters(filter(self,anything))).
target(("Lamentation",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Lamentation",1),1,slot(1),move(destroy)).
instruction(("Lamentation",1),2,players(you),gain_life(3)).

card("Lammastide Weave").
legal("Lammastide Weave").
mana_value("Lammastide Weave",2).
cost_symbol("Lammastide Weave",1,g).
identity("Lammastide Weave",g).
printed("Lammastide Weave",type(instant)).
printed("Lammastide Weave",color(g)).
printed("Lammastide Weave",ability(("Lammastide Weave",1))).
ability(("Lammastide Weave",1),spell).
targeted(("Lammastide Weave",1)).
target(("Lammastide Weave",1),1,1,1,player(everyone)).
instruction(("Lammastide Weave",1),1,game,might(cards)).
instruction(("Lammastide Weave",1),1,game,might(life)).
instruction(("Lammastide Weave",1),2,game,draw).

card("Lampad of Death's Vigil").
legal("Lampad of Death's Vigil").
printed_size("Lampad of Death's Vigil",1,3).
mana_value("Lampad of Death's Vigil",2).
cost_symbol("Lampad of Death's Vigil",1,b).
identity("Lampad of Death's Vigil",b).
printed("Lampad of Death's Vigil",type(enchantment)).
printed("Lampad of Death's Vigil",type(creature)).
printed("Lampad of Death's Vigil",subtype(creature,"Nymph")).
printed("Lampad of Death's Vigil",color(b)).
printed("Lampad of Death's Vigil",ability(("Lampad of Death's Vigil",1))).
ability(("Lampad of Death's Vigil",1),activated).
cost(("Lampad of Death's Vigil",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Lampad of Death's Vigil",1),1,players(opponents),lose_life(1)).
instruction(("Lampad of Death's Vigil",1),2,players(you),gain_life(1)).

card("Lamplight Phoenix").
legal("Lamplight Phoenix").
printed_size("Lamplight Phoenix",3,3).
mana_value("Lamplight Phoenix",3).
cost_symbol("Lamplight Phoenix",1,r).
cost_symbol("Lamplight Phoenix",2,r).
identity("Lamplight Phoenix",r).
printed("Lamplight Phoenix",type(creature)).
printed("Lamplight Phoenix",subtype(creature,"Phoenix")).
printed("Lamplight Phoenix",color(r)).
printed("Lamplight Phoenix",keyword("flying")).
printed("Lamplight Phoenix",ability(("Lamplight Phoenix",1))).
ability(("Lamplight Phoenix",1),triggered).
triggers(("Lamplight Phoenix",1),dies(filter(self,anything))).
instruction(("Lamplight Phoenix",1),1,future,might(anything)).

card("Lamplighter of Selhoff").
legal("Lamplighter of Selhoff").
printed_size("Lamplighter of Selhoff",3,5).
mana_value("Lamplighter of Selhoff",5).
cost_symbol("Lamplighter of Selhoff",1,u).
identity("Lamplighter of Selhoff",u).
printed("Lamplighter of Selhoff",type(creature)).
printed("Lamplighter of Selhoff",subtype(creature,"Zombie")).
printed("Lamplighter of Selhoff",subtype(creature,"Horror")).
printed("Lamplighter of Selhoff",color(u)).
printed("Lamplighter of Selhoff",ability(("Lamplighter of Selhoff",1))).
ability(("Lamplighter of Selhoff",1),triggered).
triggers(("Lamplighter of Selhoff",1),enters(filter(self,anything))).
triggers_if(("Lamplighter of Selhoff",1),exists(filter(except(battlefield(you),self),subtype(creature,"Zombie")))).
instruction(("Lamplighter of Selhoff",1),1,game,might(cards)).

card("Lance").
legal("Lance").
mana_value("Lance",1).
cost_symbol("Lance",1,w).
identity("Lance",w).
printed("Lance",type(enchantment)).
printed("Lance",subtype(enchantment,"Aura")).
printed("Lance",color(w)).
printed("Lance",keyword("enchant")).
printed("Lance",ability(("Lance",1))).
ability(("Lance",1),static).
enchants(("Lance",1)).
target(("Lance",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Lance",ability(("Lance",2))).
ability(("Lance",2),static).
continuous(("Lance",2),1,filter(attached,anything),always).
change(("Lance",2),1,add(keyword("first strike"))).

card("Lancer Sliver").
legal("Lancer Sliver").
printed_size("Lancer Sliver",2,2).
mana_value("Lancer Sliver",3).
cost_symbol("Lancer Sliver",1,w).
identity("Lancer Sliver",w).
printed("Lancer Sliver",type(creature)).
printed("Lancer Sliver",subtype(creature,"Sliver")).
printed("Lancer Sliver",color(w)).
printed("Lancer Sliver",ability(("Lancer Sliver",1))).
ability(("Lancer Sliver",1),static).
continuous(("Lancer Sliver",1),1,filter(battlefield(you),both(subtype(creature,"Sliver"),type(creature))),always).
change(("Lancer Sliver",1),1,add(keyword("first strike"))).

card("Lancers en-Kor").
legal("Lancers en-Kor").
printed_size("Lancers en-Kor",3,3).
mana_value("Lancers en-Kor",5).
cost_symbol("Lancers en-Kor",1,w).
cost_symbol("Lancers en-Kor",2,w).
identity("Lancers en-Kor",w).
printed("Lancers en-Kor",type(creature)).
printed("Lancers en-Kor",subtype(creature,"Kor")).
printed("Lancers en-Kor",subtype(creature,"Soldier")).
printed("Lancers en-Kor",color(w)).
printed("Lancers en-Kor",keyword("trample")).
printed("Lancers en-Kor",ability(("Lancers en-Kor",1))).
ability(("Lancers en-Kor",1),activated).
targeted(("Lancers en-Kor",1)).
target(("Lancers en-Kor",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Lancers en-Kor",1),1,future,might(shield)).
instruction(("Lancers en-Kor",1),1,slot(1),might(redirecting)).

card("Land Aid '04").
mana_value("Land Aid '04",2).
cost_symbol("Land Aid '04",1,g).
cost_symbol("Land Aid '04",2,g).
identity("Land Aid '04",g).
printed("Land Aid '04",type(sorcery)).
printed("Land Aid '04",color(g)).
printed("Land Aid '04",ability(("Land Aid '04",1))).
ability(("Land Aid '04",1),spell).
instruction(("Land Aid '04",1),1,game,might(newcomers)).
instruction(("Land Aid '04",1),1,game,might(cards)).
instruction(("Land Aid '04",1),1,all,might(tapped)).

card("Land Cap").
legal("Land Cap").
identity("Land Cap",w).
identity("Land Cap",u).
printed("Land Cap",type(land)).
printed("Land Cap",ability(("Land Cap",1))).
ability(("Land Cap",1),static).
governs(("Land Cap",1),stays_tapped,filter(self,anything),unknown).
printed("Land Cap",ability(("Land Cap",2))).
ability(("Land Cap",2),triggered).
may_trigger(("Land Cap",2),turn_begins(you)).
instruction(("Land Cap",2),1,self,might(counters)).
instruction(("Land Cap",2),1,self,might(presence)).
printed("Land Cap",ability(("Land Cap",3))).
ability(("Land Cap",3),activated).
tap_cost(("Land Cap",3)).
adds(("Land Cap",3),mana(or(w,u),1)).
instruction(("Land Cap",3),1,game,might(mana)).
instruction(("Land Cap",3),2,self,put("depletion",1)).

card("Land Equilibrium").
legal("Land Equilibrium").
mana_value("Land Equilibrium",4).
cost_symbol("Land Equilibrium",1,u).
cost_symbol("Land Equilibrium",2,u).
identity("Land Equilibrium",u).
printed("Land Equilibrium",type(enchantment)).
printed("Land Equilibrium",color(u)).
printed("Land Equilibrium",ability(("Land Equilibrium",1))).
ability(("Land Equilibrium",1),static).

card("Land Grant").
legal("Land Grant").
mana_value("Land Grant",2).
cost_symbol("Land Grant",1,g).
identity("Land Grant",g).
printed("Land Grant",type(sorcery)).
printed("Land Grant",color(g)).
printed("Land Grant",ability(("Land Grant",1))).
ability(("Land Grant",1),spell).
instruction(("Land Grant",1),1,game,might(cards)).

card("Land Leeches").
legal("Land Leeches").
printed_size("Land Leeches",2,2).
mana_value("Land Leeches",3).
cost_symbol("Land Leeches",1,g).
cost_symbol("Land Leeches",2,g).
identity("Land Leeches",g).
printed("Land Leeches",type(creature)).
printed("Land Leeches",subtype(creature,"Leech")).
printed("Land Leeches",color(g)).
printed("Land Leeches",keyword("first strike")).

card("Land Mine").
token_card("Land Mine").
printed("Land Mine",type(artifact)).
printed("Land Mine",ability(("Land Mine",1))).
ability(("Land Mine",1),activated).
targeted(("Land Mine",1)).
cost(("Land Mine",1),give(sacrifice,1,filter(self,anything))).
target(("Land Mine",1),1,1,1,permanent(filter(only(battlefield(everyone),attacking),both(type(creature),non(keyword("flying")))))).
instruction(("Land Mine",1),1,slot(1),damage(2)).

card("Land Station").
printed_size("Land Station",0,0).
mana_value("Land Station",3).
cost_symbol("Land Station",1,g).
identity("Land Station",g).
printed("Land Station",type(artifact)).
printed("Land Station",subtype(artifact,"Spacecraft")).
printed("Land Station",color(g)).
printed("Land Station",keyword("station")).
printed("Land Station",ability(("Land Station",1))).
ability(("Land Station",1),triggered).
triggers(("Land Station",1),enters(filter(self,anything))).
instruction(("Land Station",1),1,game,might(cards)).
printed("Land Station",ability(("Land Station",2))).
ability(("Land Station",2),activated).
cost(("Land Station",2),give(tap,1,filter(except(battlefield(you),self),type(creature)))).
instruction(("Land Station",2),1,self,might(counters)).
printed("Land Station",ability(("Land Station",3))).
ability(("Land Station",3),static).
continuous(("Land Station",3),1,filter(self,anything),at_least(total(counters("charge"),filter(self,anything)),10)).
change(("Land Station",3),1,add(type(creature))).
printed("Land Station",ability(("Land Station",4))).
ability(("Land Station",4),static).
continuous(("Land Station",4),1,filter(self,anything),at_least(total(counters("charge"),filter(self,anything)),10)).
change(("Land Station",4),1,add(keyword("flying"))).
printed("Land Station",ability(("Land Station",5))).
ability(("Land Station",5),static).
continuous(("Land Station",5),1,filter(self,anything),at_least(total(counters("charge"),filter(self,anything)),10)).
change(("Land Station",5),1,boost(count(filter(battlefield(you),both(supertype(basic),type(land)))),count(filter(battlefield(you),both(supertype(basic),type(land)))))).
frail("Land Station").

card("Land Tax").
legal("Land Tax").
mana_value("Land Tax",1).
cost_symbol("Land Tax",1,w).
identity("Land Tax",w).
printed("Land Tax",type(enchantment)).
printed("Land Tax",color(w)).
printed("Land Tax",ability(("Land Tax",1))).
ability(("Land Tax",1),triggered).
may_trigger(("Land Tax",1),turn_begins(you)).
triggers_if(("Land Tax",1),unknown).
instruction(("Land Tax",1),1,game,might(cards)).

card("Landbind Ritual").
legal("Landbind Ritual").
mana_value("Landbind Ritual",5).
cost_symbol("Landbind Ritual",1,w).
cost_symbol("Landbind Ritual",2,w).
identity("Landbind Ritual",w).
printed("Landbind Ritual",type(sorcery)).
printed("Landbind Ritual",color(w)).
printed("Landbind Ritual",ability(("Landbind Ritual",1))).
ability(("Landbind Ritual",1),spell).
instruction(("Landbind Ritual",1),1,game,might(life)).

card("Lander").
token_card("Lander").
printed("Lander",type(artifact)).
printed("Lander",subtype(artifact,"Lander")).
printed("Lander",ability(("Lander",1))).
ability(("Lander",1),activated).
tap_cost(("Lander",1)).
cost(("Lander",1),give(sacrifice,1,filter(self,anything))).
instruction(("Lander",1),1,game,might(newcomers)).
instruction(("Lander",1),1,game,might(cards)).

card("Lander Rizzi").
printed_size("Lander Rizzi",1,1).
mana_value("Lander Rizzi",2).
cost_symbol("Lander Rizzi",1,g).
cost_symbol("Lander Rizzi",2,g).
identity("Lander Rizzi",g).
printed("Lander Rizzi",supertype(legendary)).
printed("Lander Rizzi",type(artifact)).
printed("Lander Rizzi",type(creature)).
printed("Lander Rizzi",subtype(artifact,"Lander")).
printed("Lander Rizzi",subtype(creature,"Rogue")).
printed("Lander Rizzi",color(g)).
printed("Lander Rizzi",ability(("Lander Rizzi",1))).
ability(("Lander Rizzi",1),triggered).
triggers(("Lander Rizzi",1),enters(filter(battlefield(everyone),subtype(artifact,"Lander")))).
instruction(("Lander Rizzi",1),1,game,might(newcomers)).
printed("Lander Rizzi",ability(("Lander Rizzi",2))).
ability(("Lander Rizzi",2),triggered).
triggers(("Lander Rizzi",2),enters(filter(battlefield(you),subtype(artifact,"Lander")))).
instruction(("Lander Rizzi",2),1,all,might(counters)).
printed("Lander Rizzi",ability(("Lander Rizzi",3))).
ability(("Lander Rizzi",3),activated).
tap_cost(("Lander Rizzi",3)).
cost(("Lander Rizzi",3),give(sacrifice,1,filter(battlefield(everyone),subtype(artifact,"Lander")))).
instruction(("Lander Rizzi",3),1,game,might(newcomers)).
instruction(("Lander Rizzi",3),1,game,might(cards)).
x_symbols("Lander Rizzi",1).

card("Landfill").
mana_value("Landfill",5).
cost_symbol("Landfill",1,r).
identity("Landfill",r).
printed("Landfill",type(sorcery)).
printed("Landfill",color(r)).
printed("Landfill",ability(("Landfill",1))).
ability(("Landfill",1),spell).
instruction(("Landfill",1),1,future,might(anything)).

card("Landlore Navigator").
printed_size("Landlore Navigator",2,1).
mana_value("Landlore Navigator",2).
cost_symbol("Landlore Navigator",1,u).
identity("Landlore Navigator",u).
printed("Landlore Navigator",type(creature)).
printed("Landlore Navigator",subtype(creature,"Orc")).
printed("Landlore Navigator",subtype(creature,"Pirate")).
printed("Landlore Navigator",color(u)).
printed("Landlore Navigator",ability(("Landlore Navigator",1))).
ability(("Landlore Navigator",1),triggered).
printed("Landlore Navigator",ability(("Landlore Navigator",2))).
ability(("Landlore Navigator",2),triggered).
may_trigger(("Landlore Navigator",2),turn_ends(you)).
triggers_if(("Landlore Navigator",2),unknown).
instruction(("Landlore Navigator",2),1,future,might(anything)).

card("Landroval, Horizon Witness").
legal("Landroval, Horizon Witness").
printed_size("Landroval, Horizon Witness",3,4).
mana_value("Landroval, Horizon Witness",5).
cost_symbol("Landroval, Horizon Witness",1,w).
identity("Landroval, Horizon Witness",w).
printed("Landroval, Horizon Witness",supertype(legendary)).
printed("Landroval, Horizon Witness",type(creature)).
printed("Landroval, Horizon Witness",subtype(creature,"Bird")).
printed("Landroval, Horizon Witness",subtype(creature,"Noble")).
printed("Landroval, Horizon Witness",color(w)).
printed("Landroval, Horizon Witness",keyword("flying")).
printed("Landroval, Horizon Witness",ability(("Landroval, Horizon Witness",1))).
ability(("Landroval, Horizon Witness",1),triggered).
targeted(("Landroval, Horizon Witness",1)).
lasting(("Landroval, Horizon Witness",1)).
continuous(("Landroval, Horizon Witness",1),1,filter(target,anything),always).
change(("Landroval, Horizon Witness",1),1,add(keyword("flying"))).

card("Land's Edge").
legal("Land's Edge").
mana_value("Land's Edge",3).
cost_symbol("Land's Edge",1,r).
cost_symbol("Land's Edge",2,r).
identity("Land's Edge",r).
printed("Land's Edge",supertype(world)).
printed("Land's Edge",type(enchantment)).
printed("Land's Edge",color(r)).
printed("Land's Edge",ability(("Land's Edge",1))).
ability(("Land's Edge",1),activated).
targeted(("Land's Edge",1)).
cost(("Land's Edge",1),give(discard,1,filter(hand(you),anything))).
restriction(("Land's Edge",1),activator(everyone)).
target(("Land's Edge",1),1,1,1,player(everyone)).
target(("Land's Edge",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Land's Edge",1),1,slot(1),might(damage)).
instruction(("Land's Edge",1),1,game,might(life)).

card("Landscape Painter").
printed_size("Landscape Painter",2,1).
mana_value("Landscape Painter",2).
cost_symbol("Landscape Painter",1,u).
identity("Landscape Painter",u).
printed("Landscape Painter",type(creature)).
printed("Landscape Painter",subtype(creature,"Merfolk")).
printed("Landscape Painter",subtype(creature,"Wizard")).
printed("Landscape Painter",color(u)).
printed("Landscape Painter",ability(("Landscape Painter",1))).
ability(("Landscape Painter",1),static).
face_of("Landscape Painter","Landscape Painter // Vibrant Idea",1).

card("Landscaper Colos").
legal("Landscaper Colos").
printed_size("Landscaper Colos",4,6).
mana_value("Landscaper Colos",6).
cost_symbol("Landscaper Colos",1,w).
identity("Landscaper Colos",w).
printed("Landscaper Colos",type(creature)).
printed("Landscaper Colos",subtype(creature,"Goat")).
printed("Landscaper Colos",subtype(creature,"Beast")).
printed("Landscaper Colos",color(w)).
printed("Landscaper Colos",keyword("basic landcycling")).
printed("Landscaper Colos",ability(("Landscaper Colos",1))).
ability(("Landscaper Colos",1),triggered).
targeted(("Landscaper Colos",1)).
triggers(("Landscaper Colos",1),enters(filter(self,anything))).
target(("Landscaper Colos",1),1,1,1,roughly(card(unknown))).
instruction(("Landscaper Colos",1),1,slot(1),might(presence)).
instruction(("Landscaper Colos",1),1,game,might(cards)).
printed("Landscaper Colos",ability(("Landscaper Colos",2))).
ability(("Landscaper Colos",2),activated).
cost(("Landscaper Colos",2),give(discard,1,filter(self,anything))).
restriction(("Landscaper Colos",2),elsewhere).

card("Landslide").
legal("Landslide").
mana_value("Landslide",1).
cost_symbol("Landslide",1,r).
identity("Landslide",r).
printed("Landslide",type(sorcery)).
printed("Landslide",color(r)).
printed("Landslide",ability(("Landslide",1))).
ability(("Landslide",1),spell).
targeted(("Landslide",1)).
target(("Landslide",1),1,1,1,player(everyone)).
target(("Landslide",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Landslide",1),1,all,might(presence)).
instruction(("Landslide",1),1,game,might(cards)).
instruction(("Landslide",1),1,slot(1),might(damage)).
instruction(("Landslide",1),1,all,might(damage)).
instruction(("Landslide",1),1,game,might(life)).

card("Languish").
legal("Languish").
mana_value("Languish",4).
cost_symbol("Languish",1,b).
cost_symbol("Languish",2,b).
identity("Languish",b).
printed("Languish",type(sorcery)).
printed("Languish",color(b)).
printed("Languish",ability(("Languish",1))).
ability(("Languish",1),spell).
lasting(("Languish",1)).
continuous(("Languish",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Languish",1),1,boost(-4,-4)).
instruction(("Languish",1),1,each(filter(battlefield(everyone),type(creature))),boost(-4,-4)).

card("Lantern Bearer").
legal("Lantern Bearer").
printed_size("Lantern Bearer",1,1).
mana_value("Lantern Bearer",1).
cost_symbol("Lantern Bearer",1,u).
identity("Lantern Bearer",u).
printed("Lantern Bearer",type(creature)).
printed("Lantern Bearer",subtype(creature,"Spirit")).
printed("Lantern Bearer",color(u)).
printed("Lantern Bearer",keyword("flying")).
printed("Lantern Bearer",keyword("disturb")).
face_of("Lantern Bearer","Lantern Bearer // Lanterns' Lift",1).

card("Lantern Flare").
legal("Lantern Flare").
mana_value("Lantern Flare",2).
cost_symbol("Lantern Flare",1,w).
identity("Lantern Flare",w).
identity("Lantern Flare",r).
printed("Lantern Flare",type(instant)).
printed("Lantern Flare",color(w)).
printed("Lantern Flare",keyword("cleave")).
printed("Lantern Flare",ability(("Lantern Flare",1))).
ability(("Lantern Flare",1),spell).
targeted(("Lantern Flare",1)).
target(("Lantern Flare",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Lantern Flare",1),1,future,might(anything)).

card("Lantern Kami").
legal("Lantern Kami").
printed_size("Lantern Kami",1,1).
mana_value("Lantern Kami",1).
cost_symbol("Lantern Kami",1,w).
identity("Lantern Kami",w).
printed("Lantern Kami",type(creature)).
printed("Lantern Kami",subtype(creature,"Spirit")).
printed("Lantern Kami",color(w)).
printed("Lantern Kami",keyword("flying")).

card("Lantern-Lit Graveyard").
legal("Lantern-Lit Graveyard").
identity("Lantern-Lit Graveyard",b).
identity("Lantern-Lit Graveyard",r).
printed("Lantern-Lit Graveyard",type(land)).
printed("Lantern-Lit Graveyard",ability(("Lantern-Lit Graveyard",1))).
ability(("Lantern-Lit Graveyard",1),activated).
tap_cost(("Lantern-Lit Graveyard",1)).
adds(("Lantern-Lit Graveyard",1),mana(c,1)).
instruction(("Lantern-Lit Graveyard",1),1,game,might(mana)).
printed("Lantern-Lit Graveyard",ability(("Lantern-Lit Graveyard",2))).
ability(("Lantern-Lit Graveyard",2),activated).
tap_cost(("Lantern-Lit Graveyard",2)).
adds(("Lantern-Lit Graveyard",2),mana(or(b,r),1)).
instruction(("Lantern-Lit Graveyard",2),1,game,might(mana)).
instruction(("Lantern-Lit Graveyard",2),1,self,might(tapped)).
instruction(("Lantern-Lit Graveyard",2),1,self,might(untapping)).

card("Lantern of Insight").
legal("Lantern of Insight").
mana_value("Lantern of Insight",1).
printed("Lantern of Insight",type(artifact)).
printed("Lantern of Insight",ability(("Lantern of Insight",1))).
ability(("Lantern of Insight",1),static).
printed("Lantern of Insight",ability(("Lantern of Insight",2))).
ability(("Lantern of Insight",2),activated).
tap_cost(("Lantern of Insight",2)).
targeted(("Lantern of Insight",2)).
cost(("Lantern of Insight",2),give(sacrifice,1,filter(self,anything))).
target(("Lantern of Insight",2),1,1,1,player(everyone)).

card("Lantern of Revealing").
legal("Lantern of Revealing").
mana_value("Lantern of Revealing",3).
printed("Lantern of Revealing",type(artifact)).
printed("Lantern of Revealing",ability(("Lantern of Revealing",1))).
ability(("Lantern of Revealing",1),activated).
tap_cost(("Lantern of Revealing",1)).
adds(("Lantern of Revealing",1),mana(any_color,1)).
instruction(("Lantern of Revealing",1),1,game,might(mana)).
printed("Lantern of Revealing",ability(("Lantern of Revealing",2))).
ability(("Lantern of Revealing",2),activated).
tap_cost(("Lantern of Revealing",2)).
instruction(("Lantern of Revealing",2),1,future,might(anything)).

card("Lantern of the Lost").
legal("Lantern of the Lost").
mana_value("Lantern of the Lost",1).
printed("Lantern of the Lost",type(artifact)).
printed("Lantern of the Lost",ability(("Lantern of the Lost",1))).
ability(("Lantern of the Lost",1),triggered).
targeted(("Lantern of the Lost",1)).
triggers(("Lantern of the Lost",1),enters(filter(self,anything))).
target(("Lantern of the Lost",1),1,1,1,card(filter(graveyard(everyone),anything))).
instruction(("Lantern of the Lost",1),1,slot(1),move(exile)).
printed("Lantern of the Lost",ability(("Lantern of the Lost",2))).
ability(("Lantern of the Lost",2),activated).
tap_cost(("Lantern of the Lost",2)).
cost(("Lantern of the Lost",2),give(exile,1,filter(self,anything))).
instruction(("Lantern of the Lost",2),1,game,might(cards)).
instruction(("Lantern of the Lost",2),2,game,draw).

card("Lantern of Undersight").
mana_value("Lantern of Undersight",1).
printed("Lantern of Undersight",type(artifact)).
printed("Lantern of Undersight",ability(("Lantern of Undersight",1))).
ability(("Lantern of Undersight",1),static).

card("Lantern Scout").
legal("Lantern Scout").
printed_size("Lantern Scout",3,2).
mana_value("Lantern Scout",3).
cost_symbol("Lantern Scout",1,w).
identity("Lantern Scout",w).
printed("Lantern Scout",type(creature)).
printed("Lantern Scout",subtype(creature,"Human")).
printed("Lantern Scout",subtype(creature,"Scout")).
printed("Lantern Scout",subtype(creature,"Ally")).
printed("Lantern Scout",color(w)).
printed("Lantern Scout",ability(("Lantern Scout",1))).
ability(("Lantern Scout",1),triggered).
lasting(("Lantern Scout",1)).
continuous(("Lantern Scout",1),1,filter(battlefield(you),type(creature)),always).
change(("Lantern Scout",1),1,add(keyword("lifelink"))).
triggers(("Lantern Scout",1),enters(filter(self,anything))).
triggers(("Lantern Scout",1),enters(filter(except(battlefield(you),self),subtype(creature,"Ally")))).
instruction(("Lantern Scout",1),1,each(filter(battlefield(you),type(creature))),grant("lifelink")).

card("Lantern Spirit").
legal("Lantern Spirit").
printed_size("Lantern Spirit",2,1).
mana_value("Lantern Spirit",3).
cost_symbol("Lantern Spirit",1,u).
identity("Lantern Spirit",u).
printed("Lantern Spirit",type(creature)).
printed("Lantern Spirit",subtype(creature,"Spirit")).
printed("Lantern Spirit",color(u)).
printed("Lantern Spirit",keyword("flying")).
printed("Lantern Spirit",ability(("Lantern Spirit",1))).
ability(("Lantern Spirit",1),activated).
instruction(("Lantern Spirit",1),1,self,move(bounce)).

card("Lanterns' Lift").
legal("Lanterns' Lift").
mana_value("Lanterns' Lift",1).
costless("Lanterns' Lift").
identity("Lanterns' Lift",u).
printed("Lanterns' Lift",type(enchantment)).
printed("Lanterns' Lift",subtype(enchantment,"Aura")).
printed("Lanterns' Lift",color(u)).
printed("Lanterns' Lift",keyword("enchant")).
printed("Lanterns' Lift",ability(("Lanterns' Lift",1))).
ability(("Lanterns' Lift",1),static).
enchants(("Lanterns' Lift",1)).
target(("Lanterns' Lift",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Lanterns' Lift",ability(("Lanterns' Lift",2))).
ability(("Lanterns' Lift",2),static).
continuous(("Lanterns' Lift",2),1,filter(attached,anything),always).
change(("Lanterns' Lift",2),1,boost(1,1)).
change(("Lanterns' Lift",2),1,add(keyword("flying"))).
printed("Lanterns' Lift",ability(("Lanterns' Lift",3))).
ability(("Lanterns' Lift",3),static).
governs(("Lanterns' Lift",3),unread(leaving),filter(self,anything),always).
face_of("Lanterns' Lift","Lantern Bearer // Lanterns' Lift",2).

card("Lapis Lazuli Talisman").
legal("Lapis Lazuli Talisman").
mana_value("Lapis Lazuli Talisman",2).
printed("Lapis Lazuli Talisman",type(artifact)).
printed("Lapis Lazuli Talisman",ability(("Lapis Lazuli Talisman",1))).
ability(("Lapis Lazuli Talisman",1),triggered).
targeted(("Lapis Lazuli Talisman",1)).
triggers(("Lapis Lazuli Talisman",1),cast(everyone,filter(self,color(u)))).
target(("Lapis Lazuli Talisman",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Lapis Lazuli Talisman",1),1,slot(1),might(tapped)).

card("Lapis Orb of Dragonkind").
legal("Lapis Orb of Dragonkind").
mana_value("Lapis Orb of Dragonkind",3).
cost_symbol("Lapis Orb of Dragonkind",1,u).
identity("Lapis Orb of Dragonkind",u).
printed("Lapis Orb of Dragonkind",type(artifact)).
printed("Lapis Orb of Dragonkind",color(u)).
printed("Lapis Orb of Dragonkind",ability(("Lapis Orb of Dragonkind",1))).
ability(("Lapis Orb of Dragonkind",1),activated).
tap_cost(("Lapis Orb of Dragonkind",1)).
adds(("Lapis Orb of Dragonkind",1),mana(u,1)).
instruction(("Lapis Orb of Dragonkind",1),1,game,might(mana)).

card("Lapse of Certainty").
legal("Lapse of Certainty").
mana_value("Lapse of Certainty",3).
cost_symbol("Lapse of Certainty",1,w).
identity("Lapse of Certainty",w).
printed("Lapse of Certainty",type(instant)).
printed("Lapse of Certainty",color(w)).
printed("Lapse of Certainty",ability(("Lapse of Certainty",1))).
ability(("Lapse of Certainty",1),spell).
targeted(("Lapse of Certainty",1)).
target(("Lapse of Certainty",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Lapse of Certainty",1),1,slot(1),might(stack)).
instruction(("Lapse of Certainty",1),1,slot(1),might(presence)).
instruction(("Lapse of Certainty",1),1,game,might(cards)).

card("Laquatus's Champion").
legal("Laquatus's Champion").
printed_size("Laquatus's Champion",6,3).
mana_value("Laquatus's Champion",6).
cost_symbol("Laquatus's Champion",1,b).
cost_symbol("Laquatus's Champion",2,b).
identity("Laquatus's Champion",b).
printed("Laquatus's Champion",type(creature)).
printed("Laquatus's Champion",subtype(creature,"Nightmare")).
printed("Laquatus's Champion",subtype(creature,"Horror")).
printed("Laquatus's Champion",color(b)).
printed("Laquatus's Champion",ability(("Laquatus's Champion",1))).
ability(("Laquatus's Champion",1),triggered).
targeted(("Laquatus's Champion",1)).
triggers(("Laquatus's Champion",1),enters(filter(self,anything))).
target(("Laquatus's Champion",1),1,1,1,player(everyone)).
instruction(("Laquatus's Champion",1),1,slot(1),lose_life(6)).
printed("Laquatus's Champion",ability(("Laquatus's Champion",2))).
ability(("Laquatus's Champion",2),triggered).
triggers(("Laquatus's Champion",2),leaves(filter(self,anything))).
instruction(("Laquatus's Champion",2),1,game,might(life)).
printed("Laquatus's Champion",ability(("Laquatus's Champion",3))).
ability(("Laquatus's Champion",3),activated).
instruction(("Laquatus's Champion",3),1,self,might(shield)).

card("Laquatus's Creativity").
legal("Laquatus's Creativity").
mana_value("Laquatus's Creativity",5).
cost_symbol("Laquatus's Creativity",1,u).
identity("Laquatus's Creativity",u).
printed("Laquatus's Creativity",type(sorcery)).
printed("Laquatus's Creativity",color(u)).
printed("Laquatus's Creativity",ability(("Laquatus's Creativity",1))).
ability(("Laquatus's Creativity",1),spell).
targeted(("Laquatus's Creativity",1)).
target(("Laquatus's Creativity",1),1,1,1,player(everyone)).
instruction(("Laquatus's Creativity",1),1,game,might(cards)).

card("Laquatus's Disdain").
legal("Laquatus's Disdain").
mana_value("Laquatus's Disdain",2).
cost_symbol("Laquatus's Disdain",1,u).
identity("Laquatus's Disdain",u).
printed("Laquatus's Disdain",type(instant)).
printed("Laquatus's Disdain",color(u)).
printed("Laquatus's Disdain",ability(("Laquatus's Disdain",1))).
ability(("Laquatus's Disdain",1),spell).
targeted(("Laquatus's Disdain",1)).
target(("Laquatus's Disdain",1),1,1,1,unknown).
instruction(("Laquatus's Disdain",1),1,slot(1),cancel).
instruction(("Laquatus's Disdain",1),2,game,draw).

card("Lara Croft, Tomb Raider").
printed_size("Lara Croft, Tomb Raider",3,4).
mana_value("Lara Croft, Tomb Raider",3).
cost_symbol("Lara Croft, Tomb Raider",1,g).
cost_symbol("Lara Croft, Tomb Raider",2,u).
cost_symbol("Lara Croft, Tomb Raider",3,r).
identity("Lara Croft, Tomb Raider",u).
identity("Lara Croft, Tomb Raider",r).
identity("Lara Croft, Tomb Raider",g).
printed("Lara Croft, Tomb Raider",supertype(legendary)).
printed("Lara Croft, Tomb Raider",type(creature)).
printed("Lara Croft, Tomb Raider",subtype(creature,"Human")).
printed("Lara Croft, Tomb Raider",subtype(creature,"Ranger")).
printed("Lara Croft, Tomb Raider",color(u)).
printed("Lara Croft, Tomb Raider",color(r)).
printed("Lara Croft, Tomb Raider",color(g)).
printed("Lara Croft, Tomb Raider",keyword("first strike")).
printed("Lara Croft, Tomb Raider",keyword("reach")).
printed("Lara Croft, Tomb Raider",ability(("Lara Croft, Tomb Raider",1))).
ability(("Lara Croft, Tomb Raider",1),triggered).
targeted(("Lara Croft, Tomb Raider",1)).
printed("Lara Croft, Tomb Raider",ability(("Lara Croft, Tomb Raider",2))).
ability(("Lara Croft, Tomb Raider",2),triggered).

card("Larceny").
legal("Larceny").
mana_value("Larceny",5).
cost_symbol("Larceny",1,b).
cost_symbol("Larceny",2,b).
identity("Larceny",b).
printed("Larceny",type(enchantment)).
printed("Larceny",color(b)).
printed("Larceny",ability(("Larceny",1))).
ability(("Larceny",1),triggered).

card("Larder Zombie").
legal("Larder Zombie").
printed_size("Larder Zombie",1,3).
mana_value("Larder Zombie",1).
cost_symbol("Larder Zombie",1,u).
identity("Larder Zombie",u).
printed("Larder Zombie",type(creature)).
printed("Larder Zombie",subtype(creature,"Zombie")).
printed("Larder Zombie",color(u)).
printed("Larder Zombie",keyword("defender")).
printed("Larder Zombie",ability(("Larder Zombie",1))).
ability(("Larder Zombie",1),activated).
cost(("Larder Zombie",1),give(tap,3,filter(battlefield(you),type(creature)))).
instruction(("Larder Zombie",1),1,game,might(cards)).

card("Largepox").
mana_value("Largepox",4).
cost_symbol("Largepox",1,b).
cost_symbol("Largepox",2,b).
cost_symbol("Largepox",3,b).
cost_symbol("Largepox",4,b).
identity("Largepox",b).
printed("Largepox",type(sorcery)).
printed("Largepox",color(b)).
printed("Largepox",ability(("Largepox",1))).
ability(("Largepox",1),spell).
instruction(("Largepox",1),1,all,might(presence)).
instruction(("Largepox",1),1,game,might(cards)).
instruction(("Largepox",1),1,game,might(life)).
instruction(("Largepox",1),1,all,might(counters)).

card("Larger Than Life").
legal("Larger Than Life").
mana_value("Larger Than Life",2).
cost_symbol("Larger Than Life",1,g).
identity("Larger Than Life",g).
printed("Larger Than Life",type(sorcery)).
printed("Larger Than Life",color(g)).
printed("Larger Than Life",ability(("Larger Than Life",1))).
ability(("Larger Than Life",1),spell).
targeted(("Larger Than Life",1)).
lasting(("Larger Than Life",1)).
continuous(("Larger Than Life",1),1,filter(target,anything),always).
change(("Larger Than Life",1),1,boost(4,4)).
change(("Larger Than Life",1),1,add(keyword("trample"))).
target(("Larger Than Life",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Larger Than Life",1),1,slot(1),boost(4,4)).
instruction(("Larger Than Life",1),1,slot(1),grant("trample")).

card("Larval Scoutlander").
legal("Larval Scoutlander").
printed_size("Larval Scoutlander",3,3).
mana_value("Larval Scoutlander",3).
cost_symbol("Larval Scoutlander",1,g).
identity("Larval Scoutlander",g).
printed("Larval Scoutlander",type(artifact)).
printed("Larval Scoutlander",subtype(artifact,"Spacecraft")).
printed("Larval Scoutlander",color(g)).
printed("Larval Scoutlander",keyword("station")).
printed("Larval Scoutlander",ability(("Larval Scoutlander",1))).
ability(("Larval Scoutlander",1),triggered).
triggers(("Larval Scoutlander",1),enters(filter(self,anything))).
instruction(("Larval Scoutlander",1),1,all,might(presence)).
instruction(("Larval Scoutlander",1),1,game,might(cards)).
instruction(("Larval Scoutlander",1),1,game,might(newcomers)).
printed("Larval Scoutlander",ability(("Larval Scoutlander",2))).
ability(("Larval Scoutlander",2),activated).
cost(("Larval Scoutlander",2),give(tap,1,filter(except(battlefield(you),self),type(creature)))).
instruction(("Larval Scoutlander",2),1,self,might(counters)).
printed("Larval Scoutlander",ability(("Larval Scoutlander",3))).
ability(("Larval Scoutlander",3),static).
continuous(("Larval Scoutlander",3),1,filter(self,anything),at_least(total(counters("charge"),filter(self,anything)),7)).
change(("Larval Scoutlander",3),1,add(type(creature))).
printed("Larval Scoutlander",ability(("Larval Scoutlander",4))).
ability(("Larval Scoutlander",4),static).
continuous(("Larval Scoutlander",4),1,filter(self,anything),at_least(total(counters("charge"),filter(self,anything)),7)).
change(("Larval Scoutlander",4),1,add(keyword("flying"))).

card("Laser Screwdriver").
legal("Laser Screwdriver").
mana_value("Laser Screwdriver",3).
printed("Laser Screwdriver",type(artifact)).
printed("Laser Screwdriver",ability(("Laser Screwdriver",1))).
ability(("Laser Screwdriver",1),activated).
tap_cost(("Laser Screwdriver",1)).
adds(("Laser Screwdriver",1),mana(any_color,1)).
instruction(("Laser Screwdriver",1),1,game,might(mana)).
printed("Laser Screwdriver",ability(("Laser Screwdriver",2))).
ability(("Laser Screwdriver",2),activated).
tap_cost(("Laser Screwdriver",2)).
targeted(("Laser Screwdriver",2)).
target(("Laser Screwdriver",2),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Laser Screwdriver",2),1,slot(1),tap).
printed("Laser Screwdriver",ability(("Laser Screwdriver",3))).
ability(("Laser Screwdriver",3),activated).
tap_cost(("Laser Screwdriver",3)).
instruction(("Laser Screwdriver",3),1,game,might(cards)).
printed("Laser Screwdriver",ability(("Laser Screwdriver",4))).
ability(("Laser Screwdriver",4),activated).
tap_cost(("Laser Screwdriver",4)).
targeted(("Laser Screwdriver",4)).
target(("Laser Screwdriver",4),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Laserbeak").
token_card("Laserbeak").
printed_size("Laserbeak",2,2).
printed("Laserbeak",supertype(legendary)).
printed("Laserbeak",type(artifact)).
printed("Laserbeak",type(creature)).
printed("Laserbeak",subtype(creature,"Robot")).
printed("Laserbeak",color(u)).
printed("Laserbeak",keyword("flying")).
printed("Laserbeak",keyword("hexproof")).

card("Lash of Malice").
legal("Lash of Malice").
mana_value("Lash of Malice",1).
cost_symbol("Lash of Malice",1,b).
identity("Lash of Malice",b).
printed("Lash of Malice",type(instant)).
printed("Lash of Malice",color(b)).
printed("Lash of Malice",ability(("Lash of Malice",1))).
ability(("Lash of Malice",1),spell).
targeted(("Lash of Malice",1)).
lasting(("Lash of Malice",1)).
continuous(("Lash of Malice",1),1,filter(target,anything),always).
change(("Lash of Malice",1),1,boost(2,-2)).
target(("Lash of Malice",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Lash of Malice",1),1,slot(1),boost(2,-2)).

card("Lash of the Balrog").
legal("Lash of the Balrog").
mana_value("Lash of the Balrog",1).
cost_symbol("Lash of the Balrog",1,b).
identity("Lash of the Balrog",b).
printed("Lash of the Balrog",type(sorcery)).
printed("Lash of the Balrog",color(b)).
printed("Lash of the Balrog",ability(("Lash of the Balrog",1))).
ability(("Lash of the Balrog",1),spell).
targeted(("Lash of the Balrog",1)).
on_casting(("Lash of the Balrog",1)).
cost(("Lash of the Balrog",1),unknown).
target(("Lash of the Balrog",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Lash of the Balrog",1),1,slot(1),move(destroy)).

card("Lash of the Tyrant").
printed("Lash of the Tyrant",type(artifact)).
printed("Lash of the Tyrant",subtype(artifact,"Equipment")).
printed("Lash of the Tyrant",keyword("equip")).
printed("Lash of the Tyrant",ability(("Lash of the Tyrant",1))).
ability(("Lash of the Tyrant",1),static).
continuous(("Lash of the Tyrant",1),1,filter(attached,anything),always).
change(("Lash of the Tyrant",1),1,boost(1,2)).
change(("Lash of the Tyrant",1),1,add(keyword("deathtouch"))).
printed("Lash of the Tyrant",ability(("Lash of the Tyrant",2))).
ability(("Lash of the Tyrant",2),activated).
targeted(("Lash of the Tyrant",2)).
target(("Lash of the Tyrant",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Lash of the Tyrant",2),1,slot(1),attach).

card("Lash of the Whip").
legal("Lash of the Whip").
mana_value("Lash of the Whip",5).
cost_symbol("Lash of the Whip",1,b).
identity("Lash of the Whip",b).
printed("Lash of the Whip",type(instant)).
printed("Lash of the Whip",color(b)).
printed("Lash of the Whip",ability(("Lash of the Whip",1))).
ability(("Lash of the Whip",1),spell).
targeted(("Lash of the Whip",1)).
lasting(("Lash of the Whip",1)).
continuous(("Lash of the Whip",1),1,filter(target,anything),always).
change(("Lash of the Whip",1),1,boost(-4,-4)).
target(("Lash of the Whip",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Lash of the Whip",1),1,slot(1),boost(-4,-4)).

card("Lash of Thorns").
legal("Lash of Thorns").
mana_value("Lash of Thorns",1).
cost_symbol("Lash of Thorns",1,b).
identity("Lash of Thorns",b).
printed("Lash of Thorns",type(instant)).
printed("Lash of Thorns",color(b)).
printed("Lash of Thorns",ability(("Lash of Thorns",1))).
ability(("Lash of Thorns",1),spell).
targeted(("Lash of Thorns",1)).
lasting(("Lash of Thorns",1)).
continuous(("Lash of Thorns",1),1,filter(target,anything),always).
change(("Lash of Thorns",1),1,boost(2,1)).
change(("Lash of Thorns",1),1,add(keyword("deathtouch"))).
target(("Lash of Thorns",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Lash of Thorns",1),1,slot(1),boost(2,1)).
instruction(("Lash of Thorns",1),1,slot(1),grant("deathtouch")).

card("Lash Out").
legal("Lash Out").
mana_value("Lash Out",2).
cost_symbol("Lash Out",1,r).
identity("Lash Out",r).
printed("Lash Out",type(instant)).
printed("Lash Out",color(r)).
printed("Lash Out",ability(("Lash Out",1))).
ability(("Lash Out",1),spell).
targeted(("Lash Out",1)).
target(("Lash Out",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Lash Out",1),1,slot(1),damage(3)).
instruction(("Lash Out",1),2,slot(1),might(damage)).
instruction(("Lash Out",1),2,game,might(life)).

card("Lashknife").
legal("Lashknife").
mana_value("Lashknife",2).
cost_symbol("Lashknife",1,w).
identity("Lashknife",w).
printed("Lashknife",type(enchantment)).
printed("Lashknife",subtype(enchantment,"Aura")).
printed("Lashknife",color(w)).
printed("Lashknife",keyword("enchant")).
printed("Lashknife",ability(("Lashknife",1))).
ability(("Lashknife",1),static).
printed("Lashknife",ability(("Lashknife",2))).
ability(("Lashknife",2),static).
enchants(("Lashknife",2)).
target(("Lashknife",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Lashknife",ability(("Lashknife",3))).
ability(("Lashknife",3),static).
continuous(("Lashknife",3),1,filter(attached,anything),always).
change(("Lashknife",3),1,add(keyword("first strike"))).

card("Lashknife Barrier").
legal("Lashknife Barrier").
mana_value("Lashknife Barrier",3).
cost_symbol("Lashknife Barrier",1,w).
identity("Lashknife Barrier",w).
printed("Lashknife Barrier",type(enchantment)).
printed("Lashknife Barrier",color(w)).
printed("Lashknife Barrier",ability(("Lashknife Barrier",1))).
ability(("Lashknife Barrier",1),triggered).
triggers(("Lashknife Barrier",1),enters(filter(self,anything))).
instruction(("Lashknife Barrier",1),1,game,draw).
printed("Lashknife Barrier",ability(("Lashknife Barrier",2))).
ability(("Lashknife Barrier",2),static).
governs(("Lashknife Barrier",2),unread(damage),all,always).

card("Lashweed Lurker").
legal("Lashweed Lurker").
printed_size("Lashweed Lurker",5,4).
mana_value("Lashweed Lurker",8).
identity("Lashweed Lurker",u).
identity("Lashweed Lurker",g).
printed("Lashweed Lurker",type(creature)).
printed("Lashweed Lurker",subtype(creature,"Eldrazi")).
printed("Lashweed Lurker",subtype(creature,"Horror")).
printed("Lashweed Lurker",keyword("emerge")).
printed("Lashweed Lurker",ability(("Lashweed Lurker",1))).
ability(("Lashweed Lurker",1),triggered).
targeted(("Lashweed Lurker",1)).
triggers(("Lashweed Lurker",1),cast_itself).
target(("Lashweed Lurker",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Lashweed Lurker",1),1,slot(1),might(presence)).
instruction(("Lashweed Lurker",1),1,self,might(presence)).
instruction(("Lashweed Lurker",1),1,game,might(cards)).

card("Lashwhip Predator").
legal("Lashwhip Predator").
printed_size("Lashwhip Predator",5,7).
mana_value("Lashwhip Predator",6).
cost_symbol("Lashwhip Predator",1,g).
cost_symbol("Lashwhip Predator",2,g).
identity("Lashwhip Predator",g).
printed("Lashwhip Predator",type(creature)).
printed("Lashwhip Predator",subtype(creature,"Plant")).
printed("Lashwhip Predator",subtype(creature,"Beast")).
printed("Lashwhip Predator",color(g)).
printed("Lashwhip Predator",keyword("reach")).
printed("Lashwhip Predator",ability(("Lashwhip Predator",1))).
ability(("Lashwhip Predator",1),static).

card("Lashwrithe").
legal("Lashwrithe").
mana_value("Lashwrithe",4).
identity("Lashwrithe",b).
printed("Lashwrithe",type(artifact)).
printed("Lashwrithe",subtype(artifact,"Equipment")).
printed("Lashwrithe",keyword("living weapon")).
printed("Lashwrithe",keyword("equip")).
printed("Lashwrithe",ability(("Lashwrithe",1))).
ability(("Lashwrithe",1),static).
continuous(("Lashwrithe",1),1,filter(attached,anything),always).
change(("Lashwrithe",1),1,boost(count(filter(battlefield(you),subtype(land,"Swamp"))),count(filter(battlefield(you),subtype(land,"Swamp"))))).
printed("Lashwrithe",ability(("Lashwrithe",2))).
ability(("Lashwrithe",2),activated).
targeted(("Lashwrithe",2)).
target(("Lashwrithe",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Lashwrithe",2),1,slot(1),attach).
triggers(keyword("living weapon"),enters(filter(self,anything))).
instruction(keyword("living weapon"),1,game,might(newcomers)).

card("Lassoed by the Law").
legal("Lassoed by the Law").
mana_value("Lassoed by the Law",4).
cost_symbol("Lassoed by the Law",1,w).
identity("Lassoed by the Law",w).
printed("Lassoed by the Law",type(enchantment)).
printed("Lassoed by the Law",color(w)).
printed("Lassoed by the Law",ability(("Lassoed by the Law",1))).
ability(("Lassoed by the Law",1),triggered).
targeted(("Lassoed by the Law",1)).
triggers(("Lassoed by the Law",1),enters(filter(self,anything))).
target(("Lassoed by the Law",1),1,1,1,permanent(filter(battlefield(opponents),non(type(land))))).
instruction(("Lassoed by the Law",1),1,slot(1),might(presence)).
instruction(("Lassoed by the Law",1),1,game,might(cards)).
printed("Lassoed by the Law",ability(("Lassoed by the Law",2))).
ability(("Lassoed by the Law",2),triggered).
triggers(("Lassoed by the Law",2),enters(filter(self,anything))).
instruction(("Lassoed by the Law",2),1,game,might(newcomers)).
returns_exiled("Lassoed by the Law").

card("Last Breath").
legal("Last Breath").
mana_value("Last Breath",2).
cost_symbol("Last Breath",1,w).
identity("Last Breath",w).
printed("Last Breath",type(instant)).
printed("Last Breath",color(w)).
printed("Last Breath",ability(("Last Breath",1))).
ability(("Last Breath",1),spell).
targeted(("Last Breath",1)).
target(("Last Breath",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),non(at_least(power,3)))))).
instruction(("Last Breath",1),1,slot(1),move(exile)).
instruction(("Last Breath",1),2,game,might(life)).

card("Last Caress").
legal("Last Caress").
mana_value("Last Caress",3).
cost_symbol("Last Caress",1,b).
identity("Last Caress",b).
printed("Last Caress",type(sorcery)).
printed("Last Caress",color(b)).
printed("Last Caress",ability(("Last Caress",1))).
ability(("Last Caress",1),spell).
targeted(("Last Caress",1)).
target(("Last Caress",1),1,1,1,player(everyone)).
instruction(("Last Caress",1),1,slot(1),lose_life(1)).
instruction(("Last Caress",1),2,players(you),gain_life(1)).
instruction(("Last Caress",1),3,game,draw).

card("Last Chance").
legal("Last Chance").
mana_value("Last Chance",2).
cost_symbol("Last Chance",1,r).
cost_symbol("Last Chance",2,r).
identity("Last Chance",r).
printed("Last Chance",type(sorcery)).
printed("Last Chance",color(r)).
printed("Last Chance",ability(("Last Chance",1))).
ability(("Last Chance",1),spell).
instruction(("Last Chance",1),1,game,might(rules)).

card("Last-Ditch Effort").
legal("Last-Ditch Effort").
mana_value("Last-Ditch Effort",1).
cost_symbol("Last-Ditch Effort",1,r).
identity("Last-Ditch Effort",r).
printed("Last-Ditch Effort",type(instant)).
printed("Last-Ditch Effort",color(r)).
printed("Last-Ditch Effort",ability(("Last-Ditch Effort",1))).
ability(("Last-Ditch Effort",1),spell).
targeted(("Last-Ditch Effort",1)).
target(("Last-Ditch Effort",1),1,1,1,any).
instruction(("Last-Ditch Effort",1),1,all,might(presence)).
instruction(("Last-Ditch Effort",1),1,game,might(cards)).
instruction(("Last-Ditch Effort",1),1,slot(1),might(damage)).
instruction(("Last-Ditch Effort",1),1,all,might(damage)).
instruction(("Last-Ditch Effort",1),1,game,might(life)).

card("Last Gasp").
legal("Last Gasp").
mana_value("Last Gasp",2).
cost_symbol("Last Gasp",1,b).
identity("Last Gasp",b).
printed("Last Gasp",type(instant)).
printed("Last Gasp",color(b)).
printed("Last Gasp",ability(("Last Gasp",1))).
ability(("Last Gasp",1),spell).
targeted(("Last Gasp",1)).
lasting(("Last Gasp",1)).
continuous(("Last Gasp",1),1,filter(target,anything),always).
change(("Last Gasp",1),1,boost(-3,-3)).
target(("Last Gasp",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Last Gasp",1),1,slot(1),boost(-3,-3)).

card("Last Kiss").
legal("Last Kiss").
mana_value("Last Kiss",3).
cost_symbol("Last Kiss",1,b).
identity("Last Kiss",b).
printed("Last Kiss",type(instant)).
printed("Last Kiss",color(b)).
printed("Last Kiss",ability(("Last Kiss",1))).
ability(("Last Kiss",1),spell).
targeted(("Last Kiss",1)).
target(("Last Kiss",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Last Kiss",1),1,slot(1),damage(2)).
instruction(("Last Kiss",1),2,players(you),gain_life(2)).

card("Last Laugh").
legal("Last Laugh").
mana_value("Last Laugh",4).
cost_symbol("Last Laugh",1,b).
cost_symbol("Last Laugh",2,b).
identity("Last Laugh",b).
printed("Last Laugh",type(enchantment)).
printed("Last Laugh",color(b)).
printed("Last Laugh",ability(("Last Laugh",1))).
ability(("Last Laugh",1),triggered).
triggers(("Last Laugh",1),dies(filter(except(battlefield(everyone),self),anything))).
instruction(("Last Laugh",1),1,each(filter(battlefield(everyone),type(creature))),damage(1)).
instruction(("Last Laugh",1),1,players(everyone),damage(1)).
printed("Last Laugh",ability(("Last Laugh",2))).
ability(("Last Laugh",2),triggered).
may_trigger(("Last Laugh",2),state(non(exists(filter(battlefield(everyone),type(creature)))))).
instruction(("Last Laugh",2),1,self,move(sacrifice)).

card("Last March of the Ents").
legal("Last March of the Ents").
mana_value("Last March of the Ents",8).
cost_symbol("Last March of the Ents",1,g).
cost_symbol("Last March of the Ents",2,g).
identity("Last March of the Ents",g).
printed("Last March of the Ents",type(sorcery)).
printed("Last March of the Ents",color(g)).
printed("Last March of the Ents",ability(("Last March of the Ents",1))).
ability(("Last March of the Ents",1),spell).
governs(("Last March of the Ents",1),unread(countering),filter(self,anything),always).
instruction(("Last March of the Ents",1),1,future,might(anything)).

card("Last-Minute Chopping").
mana_value("Last-Minute Chopping",3).
cost_symbol("Last-Minute Chopping",1,u).
cost_symbol("Last-Minute Chopping",2,b).
identity("Last-Minute Chopping",u).
identity("Last-Minute Chopping",b).
printed("Last-Minute Chopping",type(sorcery)).
printed("Last-Minute Chopping",color(u)).
printed("Last-Minute Chopping",color(b)).
printed("Last-Minute Chopping",ability(("Last-Minute Chopping",1))).
ability(("Last-Minute Chopping",1),spell).
targeted(("Last-Minute Chopping",1)).
lasting(("Last-Minute Chopping",1)).
unmodelled(("Last-Minute Chopping",1),control,filter(target,anything)).
target(("Last-Minute Chopping",1),1,1,1,player(opponents)).
target(("Last-Minute Chopping",1),2,1,1,unknown).
instruction(("Last-Minute Chopping",1),1,future,might(anything)).

card("Last Night Together").
legal("Last Night Together").
mana_value("Last Night Together",5).
cost_symbol("Last Night Together",1,r).
cost_symbol("Last Night Together",2,g).
identity("Last Night Together",r).
identity("Last Night Together",g).
printed("Last Night Together",type(sorcery)).
printed("Last Night Together",color(r)).
printed("Last Night Together",color(g)).
printed("Last Night Together",ability(("Last Night Together",1))).
ability(("Last Night Together",1),spell).
targeted(("Last Night Together",1)).
lasting(("Last Night Together",1)).
continuous(("Last Night Together",1),1,filter(target,anything),always).
change(("Last Night Together",1),1,add(keyword("vigilance"))).
change(("Last Night Together",1),1,add(keyword("indestructible"))).
change(("Last Night Together",1),1,add(keyword("haste"))).
target(("Last Night Together",1),1,2,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Last Night Together",1),1,slot(1),untap).
instruction(("Last Night Together",1),2,slot(1),put("+1/+1",2)).
instruction(("Last Night Together",1),3,slot(1),might(brief(traits))).
instruction(("Last Night Together",1),3,self,might(traits)).
instruction(("Last Night Together",1),3,self,might(size)).
instruction(("Last Night Together",1),3,self,might(presence)).
instruction(("Last Night Together",1),3,self,might(counters)).

card("Last One Standing").
legal("Last One Standing").
mana_value("Last One Standing",3).
cost_symbol("Last One Standing",1,b).
cost_symbol("Last One Standing",2,r).
identity("Last One Standing",b).
identity("Last One Standing",r).
printed("Last One Standing",type(sorcery)).
printed("Last One Standing",color(b)).
printed("Last One Standing",color(r)).
printed("Last One Standing",ability(("Last One Standing",1))).
ability(("Last One Standing",1),spell).
instruction(("Last One Standing",1),1,all,might(presence)).
instruction(("Last One Standing",1),1,game,might(cards)).

card("Last Rites").
legal("Last Rites").
mana_value("Last Rites",3).
cost_symbol("Last Rites",1,b).
identity("Last Rites",b).
printed("Last Rites",type(sorcery)).
printed("Last Rites",color(b)).
printed("Last Rites",ability(("Last Rites",1))).
ability(("Last Rites",1),spell).
targeted(("Last Rites",1)).
target(("Last Rites",1),1,1,1,player(everyone)).
instruction(("Last Rites",1),1,game,might(cards)).

card("Last Stand").
legal("Last Stand").
mana_value("Last Stand",5).
cost_symbol("Last Stand",1,w).
cost_symbol("Last Stand",2,u).
cost_symbol("Last Stand",3,b).
cost_symbol("Last Stand",4,r).
cost_symbol("Last Stand",5,g).
identity("Last Stand",w).
identity("Last Stand",u).
identity("Last Stand",b).
identity("Last Stand",r).
identity("Last Stand",g).
printed("Last Stand",type(sorcery)).
printed("Last Stand",color(w)).
printed("Last Stand",color(u)).
printed("Last Stand",color(b)).
printed("Last Stand",color(r)).
printed("Last Stand",color(g)).
printed("Last Stand",ability(("Last Stand",1))).
ability(("Last Stand",1),spell).
targeted(("Last Stand",1)).
target(("Last Stand",1),1,1,1,player(opponents)).
target(("Last Stand",1),2,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Last Stand",1),1,game,might(life)).
instruction(("Last Stand",1),1,slot(2),might(damage)).
instruction(("Last Stand",1),1,game,might(newcomers)).
instruction(("Last Stand",1),1,game,might(cards)).

card("Last Thoughts").
legal("Last Thoughts").
mana_value("Last Thoughts",4).
cost_symbol("Last Thoughts",1,u).
identity("Last Thoughts",u).
printed("Last Thoughts",type(sorcery)).
printed("Last Thoughts",color(u)).
printed("Last Thoughts",keyword("cipher")).
printed("Last Thoughts",ability(("Last Thoughts",1))).
ability(("Last Thoughts",1),spell).
instruction(("Last Thoughts",1),1,game,draw).

card("Last Voyage of the _____").
legal("Last Voyage of the _____").
mana_value("Last Voyage of the _____",4).
cost_symbol("Last Voyage of the _____",1,b).
identity("Last Voyage of the _____",b).
printed("Last Voyage of the _____",type(enchantment)).
printed("Last Voyage of the _____",color(b)).
printed("Last Voyage of the _____",ability(("Last Voyage of the _____",1))).
ability(("Last Voyage of the _____",1),triggered).
lasting(("Last Voyage of the _____",1)).
unmodelled(("Last Voyage of the _____",1),subtypes(enchantment),filter(target,anything)).
unmodelled(("Last Voyage of the _____",1),nonmana_abilities,filter(target,anything)).
unmodelled(("Last Voyage of the _____",1),keyword("enchant"),filter(target,anything)).
triggers(("Last Voyage of the _____",1),enters(filter(self,anything))).
instruction(("Last Voyage of the _____",1),1,future,might(anything)).
printed("Last Voyage of the _____",ability(("Last Voyage of the _____",2))).
ability(("Last Voyage of the _____",2),static).
unmodelled(("Last Voyage of the _____",2),size,filter(attached,anything)).
printed("Last Voyage of the _____",ability(("Last Voyage of the _____",3))).
ability(("Last Voyage of the _____",3),triggered).
triggers(("Last Voyage of the _____",3),leaves(filter(self,anything))).
instruction(("Last Voyage of the _____",3),1,each(filter(attached,anything)),move(sacrifice)).

card("Last Word").
legal("Last Word").
mana_value("Last Word",4).
cost_symbol("Last Word",1,u).
cost_symbol("Last Word",2,u).
identity("Last Word",u).
printed("Last Word",type(instant)).
printed("Last Word",color(u)).
printed("Last Word",ability(("Last Word",1))).
ability(("Last Word",1),spell).
targeted(("Last Word",1)).
governs(("Last Word",1),unread(countering),filter(self,anything),always).
target(("Last Word",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Last Word",1),1,slot(1),cancel).

card("Lasting Fayth").
legal("Lasting Fayth").
identity("Lasting Fayth",g).
printed("Lasting Fayth",type(sorcery)).
printed("Lasting Fayth",subtype(instant,"Adventure")).
printed("Lasting Fayth",ability(("Lasting Fayth",1))).
ability(("Lasting Fayth",1),spell).
instruction(("Lasting Fayth",1),1,game,might(newcomers)).
instruction(("Lasting Fayth",1),1,self,might(counters)).
printed("Lasting Fayth",ability(("Lasting Fayth",2))).
ability(("Lasting Fayth",2),static).
unmodelled(("Lasting Fayth",2),colors,filter(self,anything)).
face_of("Lasting Fayth","Zanarkand, Ancient Metropolis // Lasting Fayth",2).

card("Lasting Tarfire").
mana_value("Lasting Tarfire",2).
cost_symbol("Lasting Tarfire",1,r).
identity("Lasting Tarfire",r).
printed("Lasting Tarfire",type(enchantment)).
printed("Lasting Tarfire",color(r)).
printed("Lasting Tarfire",ability(("Lasting Tarfire",1))).
ability(("Lasting Tarfire",1),triggered).
may_trigger(("Lasting Tarfire",1),turn_ends(everyone)).
triggers_if(("Lasting Tarfire",1),unknown).
instruction(("Lasting Tarfire",1),1,players(opponents),damage(2)).

card("Lasyd Prowler").
legal("Lasyd Prowler").
printed_size("Lasyd Prowler",5,5).
mana_value("Lasyd Prowler",4).
cost_symbol("Lasyd Prowler",1,g).
cost_symbol("Lasyd Prowler",2,g).
identity("Lasyd Prowler",g).
printed("Lasyd Prowler",type(creature)).
printed("Lasyd Prowler",subtype(creature,"Snake")).
printed("Lasyd Prowler",subtype(creature,"Ranger")).
printed("Lasyd Prowler",color(g)).
printed("Lasyd Prowler",ability(("Lasyd Prowler",1))).
ability(("Lasyd Prowler",1),triggered).
triggers(("Lasyd Prowler",1),enters(filter(self,anything))).
instruction(("Lasyd Prowler",1),1,game,might(cards)).
printed("Lasyd Prowler",ability(("Lasyd Prowler",2))).
ability(("Lasyd Prowler",2),activated).
targeted(("Lasyd Prowler",2)).
cost(("Lasyd Prowler",2),give(exile,1,filter(self,anything))).
restriction(("Lasyd Prowler",2),elsewhere).

card("Lat-Nam Adept").
legal("Lat-Nam Adept").
printed_size("Lat-Nam Adept",3,3).
mana_value("Lat-Nam Adept",4).
cost_symbol("Lat-Nam Adept",1,u).
identity("Lat-Nam Adept",u).
printed("Lat-Nam Adept",type(creature)).
printed("Lat-Nam Adept",subtype(creature,"Human")).
printed("Lat-Nam Adept",subtype(creature,"Wizard")).
printed("Lat-Nam Adept",color(u)).
printed("Lat-Nam Adept",ability(("Lat-Nam Adept",1))).
ability(("Lat-Nam Adept",1),triggered).
may_trigger(("Lat-Nam Adept",1),drawing).
instruction(("Lat-Nam Adept",1),1,self,put("+1/+1",1)).

card("Lat-Nam's Legacy").
legal("Lat-Nam's Legacy").
mana_value("Lat-Nam's Legacy",2).
cost_symbol("Lat-Nam's Legacy",1,u).
identity("Lat-Nam's Legacy",u).
printed("Lat-Nam's Legacy",type(instant)).
printed("Lat-Nam's Legacy",color(u)).
printed("Lat-Nam's Legacy",ability(("Lat-Nam's Legacy",1))).
ability(("Lat-Nam's Legacy",1),spell).
instruction(("Lat-Nam's Legacy",1),1,game,might(cards)).

card("Latch Seeker").
legal("Latch Seeker").
printed_size("Latch Seeker",3,1).
mana_value("Latch Seeker",3).
cost_symbol("Latch Seeker",1,u).
cost_symbol("Latch Seeker",2,u).
identity("Latch Seeker",u).
printed("Latch Seeker",type(creature)).
printed("Latch Seeker",subtype(creature,"Spirit")).
printed("Latch Seeker",color(u)).
printed("Latch Seeker",ability(("Latch Seeker",1))).
ability(("Latch Seeker",1),static).

card("Latchkey Faerie").
legal("Latchkey Faerie").
printed_size("Latchkey Faerie",3,1).
mana_value("Latchkey Faerie",4).
cost_symbol("Latchkey Faerie",1,u).
identity("Latchkey Faerie",u).
printed("Latchkey Faerie",type(creature)).
printed("Latchkey Faerie",subtype(creature,"Faerie")).
printed("Latchkey Faerie",subtype(creature,"Rogue")).
printed("Latchkey Faerie",color(u)).
printed("Latchkey Faerie",keyword("flying")).
printed("Latchkey Faerie",keyword("prowl")).
printed("Latchkey Faerie",ability(("Latchkey Faerie",1))).
ability(("Latchkey Faerie",1),triggered).
triggers(("Latchkey Faerie",1),enters(filter(self,anything))).
triggers_if(("Latchkey Faerie",1),unknown).
instruction(("Latchkey Faerie",1),1,game,draw).

card("Late to Dinner").
legal("Late to Dinner").
mana_value("Late to Dinner",4).
cost_symbol("Late to Dinner",1,w).
identity("Late to Dinner",w).
printed("Late to Dinner",type(sorcery)).
printed("Late to Dinner",color(w)).
printed("Late to Dinner",ability(("Late to Dinner",1))).
ability(("Late to Dinner",1),spell).
targeted(("Late to Dinner",1)).
target(("Late to Dinner",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Late to Dinner",1),1,future,might(anything)).

card("Lathiel, the Bounteous Dawn").
legal("Lathiel, the Bounteous Dawn").
printed_size("Lathiel, the Bounteous Dawn",2,2).
mana_value("Lathiel, the Bounteous Dawn",4).
cost_symbol("Lathiel, the Bounteous Dawn",1,g).
cost_symbol("Lathiel, the Bounteous Dawn",2,w).
identity("Lathiel, the Bounteous Dawn",w).
identity("Lathiel, the Bounteous Dawn",g).
printed("Lathiel, the Bounteous Dawn",supertype(legendary)).
printed("Lathiel, the Bounteous Dawn",type(creature)).
printed("Lathiel, the Bounteous Dawn",subtype(creature,"Unicorn")).
printed("Lathiel, the Bounteous Dawn",color(w)).
printed("Lathiel, the Bounteous Dawn",color(g)).
printed("Lathiel, the Bounteous Dawn",keyword("lifelink")).
printed("Lathiel, the Bounteous Dawn",ability(("Lathiel, the Bounteous Dawn",1))).
ability(("Lathiel, the Bounteous Dawn",1),triggered).
targeted(("Lathiel, the Bounteous Dawn",1)).
may_trigger(("Lathiel, the Bounteous Dawn",1),turn_ends(everyone)).
triggers_if(("Lathiel, the Bounteous Dawn",1),at_least(stat(you,"life_gained"),1)).
target(("Lathiel, the Bounteous Dawn",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Lathiel, the Bounteous Dawn",1),1,not_source).
instruction(("Lathiel, the Bounteous Dawn",1),1,slot(1),might(counters)).
instruction(("Lathiel, the Bounteous Dawn",1),1,all,might(counters)).

card("Lathliss, Dragon Queen").
legal("Lathliss, Dragon Queen").
printed_size("Lathliss, Dragon Queen",6,6).
mana_value("Lathliss, Dragon Queen",6).
cost_symbol("Lathliss, Dragon Queen",1,r).
cost_symbol("Lathliss, Dragon Queen",2,r).
identity("Lathliss, Dragon Queen",r).
printed("Lathliss, Dragon Queen",supertype(legendary)).
printed("Lathliss, Dragon Queen",type(creature)).
printed("Lathliss, Dragon Queen",subtype(creature,"Dragon")).
printed("Lathliss, Dragon Queen",color(r)).
printed("Lathliss, Dragon Queen",keyword("flying")).
printed("Lathliss, Dragon Queen",ability(("Lathliss, Dragon Queen",1))).
ability(("Lathliss, Dragon Queen",1),triggered).
triggers(("Lathliss, Dragon Queen",1),enters(filter(except(except(battlefield(you),self),token),subtype(creature,"Dragon")))).
instruction(("Lathliss, Dragon Queen",1),1,game,might(newcomers)).
printed("Lathliss, Dragon Queen",ability(("Lathliss, Dragon Queen",2))).
ability(("Lathliss, Dragon Queen",2),activated).
lasting(("Lathliss, Dragon Queen",2)).
continuous(("Lathliss, Dragon Queen",2),1,filter(battlefield(you),subtype(creature,"Dragon")),always).
change(("Lathliss, Dragon Queen",2),1,boost(1,0)).
instruction(("Lathliss, Dragon Queen",2),1,each(filter(battlefield(you),subtype(creature,"Dragon"))),boost(1,0)).

card("Lathnu Hellion").
legal("Lathnu Hellion").
printed_size("Lathnu Hellion",4,4).
mana_value("Lathnu Hellion",3).
cost_symbol("Lathnu Hellion",1,r).
identity("Lathnu Hellion",r).
printed("Lathnu Hellion",type(creature)).
printed("Lathnu Hellion",subtype(creature,"Hellion")).
printed("Lathnu Hellion",color(r)).
printed("Lathnu Hellion",keyword("haste")).
printed("Lathnu Hellion",ability(("Lathnu Hellion",1))).
ability(("Lathnu Hellion",1),triggered).
triggers(("Lathnu Hellion",1),enters(filter(self,anything))).
instruction(("Lathnu Hellion",1),1,game,might(life)).
printed("Lathnu Hellion",ability(("Lathnu Hellion",2))).
ability(("Lathnu Hellion",2),triggered).
may_trigger(("Lathnu Hellion",2),turn_ends(you)).
instruction(("Lathnu Hellion",2),1,self,might(presence)).
instruction(("Lathnu Hellion",2),1,game,might(cards)).
instruction(("Lathnu Hellion",2),1,game,might(life)).

card("Lathnu Sailback").
legal("Lathnu Sailback").
printed_size("Lathnu Sailback",5,4).
mana_value("Lathnu Sailback",5).
cost_symbol("Lathnu Sailback",1,r).
identity("Lathnu Sailback",r).
printed("Lathnu Sailback",type(creature)).
printed("Lathnu Sailback",subtype(creature,"Lizard")).
printed("Lathnu Sailback",color(r)).

card("Lathril, Blade of the Elves").
legal("Lathril, Blade of the Elves").
printed_size("Lathril, Blade of the Elves",2,3).
mana_value("Lathril, Blade of the Elves",4).
cost_symbol("Lathril, Blade of the Elves",1,b).
cost_symbol("Lathril, Blade of the Elves",2,g).
identity("Lathril, Blade of the Elves",b).
identity("Lathril, Blade of the Elves",g).
printed("Lathril, Blade of the Elves",supertype(legendary)).
printed("Lathril, Blade of the Elves",type(creature)).
printed("Lathril, Blade of the Elves",subtype(creature,"Elf")).
printed("Lathril, Blade of the Elves",subtype(creature,"Noble")).
printed("Lathril, Blade of the Elves",color(b)).
printed("Lathril, Blade of the Elves",color(g)).
printed("Lathril, Blade of the Elves",keyword("menace")).
printed("Lathril, Blade of the Elves",ability(("Lathril, Blade of the Elves",1))).
ability(("Lathril, Blade of the Elves",1),triggered).
printed("Lathril, Blade of the Elves",ability(("Lathril, Blade of the Elves",2))).
ability(("Lathril, Blade of the Elves",2),activated).
tap_cost(("Lathril, Blade of the Elves",2)).
cost(("Lathril, Blade of the Elves",2),give(tap,10,filter(battlefield(you),subtype(creature,"Elf")))).
instruction(("Lathril, Blade of the Elves",2),1,players(opponents),lose_life(10)).
instruction(("Lathril, Blade of the Elves",2),2,players(you),gain_life(10)).

card("Lattice-Blade Mantis").
legal("Lattice-Blade Mantis").
printed_size("Lattice-Blade Mantis",4,3).
mana_value("Lattice-Blade Mantis",4).
cost_symbol("Lattice-Blade Mantis",1,g).
identity("Lattice-Blade Mantis",g).
printed("Lattice-Blade Mantis",type(creature)).
printed("Lattice-Blade Mantis",subtype(creature,"Phyrexian")).
printed("Lattice-Blade Mantis",subtype(creature,"Insect")).
printed("Lattice-Blade Mantis",color(g)).
printed("Lattice-Blade Mantis",ability(("Lattice-Blade Mantis",1))).
ability(("Lattice-Blade Mantis",1),static).
on_entering(("Lattice-Blade Mantis",1)).
instruction(("Lattice-Blade Mantis",1),1,self,put("oil",2)).
printed("Lattice-Blade Mantis",ability(("Lattice-Blade Mantis",2))).
ability(("Lattice-Blade Mantis",2),triggered).
lasting(("Lattice-Blade Mantis",2)).
continuous(("Lattice-Blade Mantis",2),1,filter(target,anything),always).
change(("Lattice-Blade Mantis",2),1,boost(1,1)).

card("Lattice Library").
mana_value("Lattice Library",2).
cost_symbol("Lattice Library",1,g).
cost_symbol("Lattice Library",2,g).
identity("Lattice Library",g).
printed("Lattice Library",type(enchantment)).
printed("Lattice Library",color(g)).
printed("Lattice Library",ability(("Lattice Library",1))).
ability(("Lattice Library",1),static).
on_entering(("Lattice Library",1)).
instruction(("Lattice Library",1),1,self,put("study",x)).
printed("Lattice Library",ability(("Lattice Library",2))).
ability(("Lattice Library",2),triggered).
triggers(("Lattice Library",2),enters(filter(self,anything))).
may_trigger(("Lattice Library",2),cast(you,filter(self,anything))).
instruction(("Lattice Library",2),1,game,might(newcomers)).
instruction(("Lattice Library",2),1,self,might(counters)).
instruction(("Lattice Library",2),1,all,might(counters)).
x_symbols("Lattice Library",1).

card("Latulla, Keldon Overseer").
legal("Latulla, Keldon Overseer").
printed_size("Latulla, Keldon Overseer",3,3).
mana_value("Latulla, Keldon Overseer",5).
cost_symbol("Latulla, Keldon Overseer",1,r).
cost_symbol("Latulla, Keldon Overseer",2,r).
identity("Latulla, Keldon Overseer",r).
printed("Latulla, Keldon Overseer",supertype(legendary)).
printed("Latulla, Keldon Overseer",type(creature)).
printed("Latulla, Keldon Overseer",subtype(creature,"Human")).
printed("Latulla, Keldon Overseer",subtype(creature,"Spellshaper")).
printed("Latulla, Keldon Overseer",color(r)).
printed("Latulla, Keldon Overseer",ability(("Latulla, Keldon Overseer",1))).
ability(("Latulla, Keldon Overseer",1),activated).
tap_cost(("Latulla, Keldon Overseer",1)).
targeted(("Latulla, Keldon Overseer",1)).
cost(("Latulla, Keldon Overseer",1),x).
cost(("Latulla, Keldon Overseer",1),give(discard,2,filter(hand(you),anything))).
target(("Latulla, Keldon Overseer",1),1,1,1,any).
instruction(("Latulla, Keldon Overseer",1),1,slot(1),damage(x)).

card("Latulla's Orders").
legal("Latulla's Orders").
mana_value("Latulla's Orders",2).
cost_symbol("Latulla's Orders",1,r).
identity("Latulla's Orders",r).
printed("Latulla's Orders",type(enchantment)).
printed("Latulla's Orders",subtype(enchantment,"Aura")).
printed("Latulla's Orders",color(r)).
printed("Latulla's Orders",keyword("flash")).
printed("Latulla's Orders",keyword("enchant")).
printed("Latulla's Orders",ability(("Latulla's Orders",1))).
ability(("Latulla's Orders",1),static).
enchants(("Latulla's Orders",1)).
target(("Latulla's Orders",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Latulla's Orders",ability(("Latulla's Orders",2))).
ability(("Latulla's Orders",2),triggered).
targeted(("Latulla's Orders",2)).

card("Laughing Hyena").
printed_size("Laughing Hyena",2,2).
mana_value("Laughing Hyena",2).
cost_symbol("Laughing Hyena",1,g).
identity("Laughing Hyena",g).
printed("Laughing Hyena",type(creature)).
printed("Laughing Hyena",subtype(creature,"Hyena")).
printed("Laughing Hyena",color(g)).
printed("Laughing Hyena",ability(("Laughing Hyena",1))).
ability(("Laughing Hyena",1),static).

card("Laughing Jasper Flint").
legal("Laughing Jasper Flint").
printed_size("Laughing Jasper Flint",4,3).
mana_value("Laughing Jasper Flint",3).
cost_symbol("Laughing Jasper Flint",1,b).
cost_symbol("Laughing Jasper Flint",2,r).
identity("Laughing Jasper Flint",b).
identity("Laughing Jasper Flint",r).
printed("Laughing Jasper Flint",supertype(legendary)).
printed("Laughing Jasper Flint",type(creature)).
printed("Laughing Jasper Flint",subtype(creature,"Lizard")).
printed("Laughing Jasper Flint",subtype(creature,"Rogue")).
printed("Laughing Jasper Flint",color(b)).
printed("Laughing Jasper Flint",color(r)).
printed("Laughing Jasper Flint",ability(("Laughing Jasper Flint",1))).
ability(("Laughing Jasper Flint",1),static).
continuous(("Laughing Jasper Flint",1),1,filter(except(battlefield(you),owned),type(creature)),always).
change(("Laughing Jasper Flint",1),1,add(subtype(creature,"Mercenary"))).
printed("Laughing Jasper Flint",ability(("Laughing Jasper Flint",2))).
ability(("Laughing Jasper Flint",2),triggered).
targeted(("Laughing Jasper Flint",2)).
may_trigger(("Laughing Jasper Flint",2),turn_begins(you)).
target(("Laughing Jasper Flint",2),1,1,1,player(opponents)).
instruction(("Laughing Jasper Flint",2),1,future,might(anything)).

card("Laughing Mad").
legal("Laughing Mad").
mana_value("Laughing Mad",3).
cost_symbol("Laughing Mad",1,r).
identity("Laughing Mad",r).
printed("Laughing Mad",type(instant)).
printed("Laughing Mad",color(r)).
printed("Laughing Mad",keyword("flashback")).
printed("Laughing Mad",ability(("Laughing Mad",1))).
ability(("Laughing Mad",1),spell).
on_casting(("Laughing Mad",1)).
cost(("Laughing Mad",1),give(discard,1,filter(hand(you),anything))).
instruction(("Laughing Mad",1),1,game,draw).

card("Launch").
legal("Launch").
mana_value("Launch",2).
cost_symbol("Launch",1,u).
identity("Launch",u).
printed("Launch",type(enchantment)).
printed("Launch",subtype(enchantment,"Aura")).
printed("Launch",color(u)).
printed("Launch",keyword("enchant")).
printed("Launch",ability(("Launch",1))).
ability(("Launch",1),static).
enchants(("Launch",1)).
target(("Launch",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Launch",ability(("Launch",2))).
ability(("Launch",2),static).
continuous(("Launch",2),1,filter(attached,anything),always).
change(("Launch",2),1,add(keyword("flying"))).
printed("Launch",ability(("Launch",3))).
ability(("Launch",3),triggered).
triggers(("Launch",3),dies(filter(self,anything))).
instruction(("Launch",3),1,self,move(bounce)).

card("Launch Mishap").
mana_value("Launch Mishap",3).
cost_symbol("Launch Mishap",1,u).
identity("Launch Mishap",u).
printed("Launch Mishap",type(instant)).
printed("Launch Mishap",color(u)).
printed("Launch Mishap",ability(("Launch Mishap",1))).
ability(("Launch Mishap",1),spell).
targeted(("Launch Mishap",1)).
target(("Launch Mishap",1),1,1,1,spell(everyone,filter(self,either(type(creature),type(planeswalker))))).
instruction(("Launch Mishap",1),1,slot(1),cancel).
instruction(("Launch Mishap",1),2,game,might(newcomers)).

card("Launch Party").
legal("Launch Party").
mana_value("Launch Party",4).
cost_symbol("Launch Party",1,b).
identity("Launch Party",b).
printed("Launch Party",type(instant)).
printed("Launch Party",color(b)).
printed("Launch Party",ability(("Launch Party",1))).
ability(("Launch Party",1),spell).
targeted(("Launch Party",1)).
on_casting(("Launch Party",1)).
cost(("Launch Party",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
target(("Launch Party",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Launch Party",1),1,slot(1),move(destroy)).
instruction(("Launch Party",1),2,game,might(life)).

card("Launch the Fleet").
legal("Launch the Fleet").
mana_value("Launch the Fleet",1).
cost_symbol("Launch the Fleet",1,w).
identity("Launch the Fleet",w).
printed("Launch the Fleet",type(sorcery)).
printed("Launch the Fleet",color(w)).
printed("Launch the Fleet",ability(("Launch the Fleet",1))).
ability(("Launch the Fleet",1),spell).
targeted(("Launch the Fleet",1)).
lasting(("Launch the Fleet",1)).
unmodelled(("Launch the Fleet",1),nonmana_abilities,filter(target,anything)).
target(("Launch the Fleet",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Launch the Fleet",1),1,slot(1),might(brief(traits))).

card("Laurine, the Diversion").
legal("Laurine, the Diversion").
printed_size("Laurine, the Diversion",3,3).
mana_value("Laurine, the Diversion",3).
cost_symbol("Laurine, the Diversion",1,r).
identity("Laurine, the Diversion",r).
printed("Laurine, the Diversion",supertype(legendary)).
printed("Laurine, the Diversion",type(creature)).
printed("Laurine, the Diversion",subtype(creature,"Human")).
printed("Laurine, the Diversion",subtype(creature,"Rogue")).
printed("Laurine, the Diversion",color(r)).
printed("Laurine, the Diversion",keyword("partner")).
printed("Laurine, the Diversion",keyword("first strike")).
printed("Laurine, the Diversion",ability(("Laurine, the Diversion",1))).
ability(("Laurine, the Diversion",1),activated).
targeted(("Laurine, the Diversion",1)).
cost(("Laurine, the Diversion",1),give(sacrifice,1,filter(battlefield(everyone),either(type(artifact),type(creature))))).
target(("Laurine, the Diversion",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Lava Axe").
legal("Lava Axe").
mana_value("Lava Axe",5).
cost_symbol("Lava Axe",1,r).
identity("Lava Axe",r).
printed("Lava Axe",type(sorcery)).
printed("Lava Axe",color(r)).
printed("Lava Axe",ability(("Lava Axe",1))).
ability(("Lava Axe",1),spell).
targeted(("Lava Axe",1)).
target(("Lava Axe",1),1,1,1,player(everyone)).
target(("Lava Axe",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Lava Axe",1),1,slot(1),damage(5)).

card("Lava, Axe").
mana_value("Lava, Axe",5).
cost_symbol("Lava, Axe",1,r).
identity("Lava, Axe",r).
printed("Lava, Axe",type(sorcery)).
printed("Lava, Axe",color(r)).
printed("Lava, Axe",ability(("Lava, Axe",1))).
ability(("Lava, Axe",1),spell).
targeted(("Lava, Axe",1)).
target(("Lava, Axe",1),1,1,1,player(everyone)).
target(("Lava, Axe",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Lava, Axe",1),1,future,might(anything)).
instruction(("Lava, Axe",1),2,slot(1),damage(5)).

card("Lava Blister").
legal("Lava Blister").
mana_value("Lava Blister",2).
cost_symbol("Lava Blister",1,r).
identity("Lava Blister",r).
printed("Lava Blister",type(sorcery)).
printed("Lava Blister",color(r)).
printed("Lava Blister",ability(("Lava Blister",1))).
ability(("Lava Blister",1),spell).
targeted(("Lava Blister",1)).
target(("Lava Blister",1),1,1,1,permanent(filter(battlefield(everyone),both(non(supertype(basic)),type(land))))).
instruction(("Lava Blister",1),1,slot(1),might(presence)).
instruction(("Lava Blister",1),1,self,might(presence)).
instruction(("Lava Blister",1),1,game,might(cards)).
instruction(("Lava Blister",1),1,slot(1),might(damage)).
instruction(("Lava Blister",1),1,self,might(damage)).
instruction(("Lava Blister",1),1,game,might(life)).

card("Lava Burst").
legal("Lava Burst").
mana_value("Lava Burst",1).
cost_symbol("Lava Burst",1,r).
identity("Lava Burst",r).
printed("Lava Burst",type(sorcery)).
printed("Lava Burst",color(r)).
printed("Lava Burst",ability(("Lava Burst",1))).
ability(("Lava Burst",1),spell).
targeted(("Lava Burst",1)).
target(("Lava Burst",1),1,1,1,any).
instruction(("Lava Burst",1),1,slot(1),might(damage)).
instruction(("Lava Burst",1),1,game,might(life)).
instruction(("Lava Burst",1),1,all,might(shield)).
instruction(("Lava Burst",1),1,self,might(shield)).
x_symbols("Lava Burst",1).

card("Lava Coil").
legal("Lava Coil").
mana_value("Lava Coil",2).
cost_symbol("Lava Coil",1,r).
identity("Lava Coil",r).
printed("Lava Coil",type(sorcery)).
printed("Lava Coil",color(r)).
printed("Lava Coil",ability(("Lava Coil",1))).
ability(("Lava Coil",1),spell).
targeted(("Lava Coil",1)).
target(("Lava Coil",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Lava Coil",1),1,slot(1),might(damage)).
instruction(("Lava Coil",1),1,game,might(life)).
instruction(("Lava Coil",1),1,slot(1),might(presence)).
instruction(("Lava Coil",1),1,self,might(presence)).
instruction(("Lava Coil",1),1,game,might(cards)).

card("Lava Dart").
legal("Lava Dart").
mana_value("Lava Dart",1).
cost_symbol("Lava Dart",1,r).
identity("Lava Dart",r).
printed("Lava Dart",type(instant)).
printed("Lava Dart",color(r)).
printed("Lava Dart",keyword("flashback")).
printed("Lava Dart",ability(("Lava Dart",1))).
ability(("Lava Dart",1),spell).
targeted(("Lava Dart",1)).
target(("Lava Dart",1),1,1,1,any).
instruction(("Lava Dart",1),1,slot(1),damage(1)).

card("Lava-Field Overlord").
legal("Lava-Field Overlord").
printed_size("Lava-Field Overlord",5,4).
mana_value("Lava-Field Overlord",9).
cost_symbol("Lava-Field Overlord",1,r).
cost_symbol("Lava-Field Overlord",2,r).
identity("Lava-Field Overlord",r).
printed("Lava-Field Overlord",type(creature)).
printed("Lava-Field Overlord",subtype(creature,"Dragon")).
printed("Lava-Field Overlord",color(r)).
printed("Lava-Field Overlord",keyword("assist")).
printed("Lava-Field Overlord",keyword("flying")).
printed("Lava-Field Overlord",ability(("Lava-Field Overlord",1))).
ability(("Lava-Field Overlord",1),triggered).
targeted(("Lava-Field Overlord",1)).
triggers(("Lava-Field Overlord",1),enters(filter(self,anything))).
target(("Lava-Field Overlord",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Lava-Field Overlord",1),1,slot(1),damage(4)).

card("Lava Flow").
legal("Lava Flow").
mana_value("Lava Flow",5).
cost_symbol("Lava Flow",1,r).
cost_symbol("Lava Flow",2,r).
identity("Lava Flow",r).
printed("Lava Flow",type(sorcery)).
printed("Lava Flow",color(r)).
printed("Lava Flow",ability(("Lava Flow",1))).
ability(("Lava Flow",1),spell).
targeted(("Lava Flow",1)).
target(("Lava Flow",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(land))))).
instruction(("Lava Flow",1),1,slot(1),move(destroy)).

card("Lava Hounds").
legal("Lava Hounds").
printed_size("Lava Hounds",4,4).
mana_value("Lava Hounds",4).
cost_symbol("Lava Hounds",1,r).
cost_symbol("Lava Hounds",2,r).
identity("Lava Hounds",r).
printed("Lava Hounds",type(creature)).
printed("Lava Hounds",subtype(creature,"Dog")).
printed("Lava Hounds",color(r)).
printed("Lava Hounds",keyword("haste")).
printed("Lava Hounds",ability(("Lava Hounds",1))).
ability(("Lava Hounds",1),triggered).
triggers(("Lava Hounds",1),enters(filter(self,anything))).
instruction(("Lava Hounds",1),1,players(you),damage(4)).

card("Lava Runner").
legal("Lava Runner").
printed_size("Lava Runner",2,2).
mana_value("Lava Runner",3).
cost_symbol("Lava Runner",1,r).
cost_symbol("Lava Runner",2,r).
identity("Lava Runner",r).
printed("Lava Runner",type(creature)).
printed("Lava Runner",subtype(creature,"Lizard")).
printed("Lava Runner",color(r)).
printed("Lava Runner",keyword("haste")).
printed("Lava Runner",ability(("Lava Runner",1))).
ability(("Lava Runner",1),triggered).
triggers(("Lava Runner",1),targeted(filter(self,anything),everyone)).
instruction(("Lava Runner",1),1,all,might(presence)).
instruction(("Lava Runner",1),1,game,might(cards)).

card("Lava Serpent").
legal("Lava Serpent").
printed_size("Lava Serpent",5,5).
mana_value("Lava Serpent",6).
cost_symbol("Lava Serpent",1,r).
identity("Lava Serpent",r).
printed("Lava Serpent",type(creature)).
printed("Lava Serpent",subtype(creature,"Elemental")).
printed("Lava Serpent",subtype(creature,"Serpent")).
printed("Lava Serpent",color(r)).
printed("Lava Serpent",keyword("haste")).
printed("Lava Serpent",keyword("cycling")).
printed("Lava Serpent",ability(("Lava Serpent",1))).
ability(("Lava Serpent",1),activated).
cost(("Lava Serpent",1),give(discard,1,filter(self,anything))).
restriction(("Lava Serpent",1),elsewhere).

card("Lava Spike").
legal("Lava Spike").
mana_value("Lava Spike",1).
cost_symbol("Lava Spike",1,r).
identity("Lava Spike",r).
printed("Lava Spike",type(sorcery)).
printed("Lava Spike",subtype(instant,"Arcane")).
printed("Lava Spike",color(r)).
printed("Lava Spike",ability(("Lava Spike",1))).
ability(("Lava Spike",1),spell).
targeted(("Lava Spike",1)).
target(("Lava Spike",1),1,1,1,player(everyone)).
target(("Lava Spike",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Lava Spike",1),1,slot(1),damage(3)).

card("Lava Storm").
legal("Lava Storm").
mana_value("Lava Storm",5).
cost_symbol("Lava Storm",1,r).
cost_symbol("Lava Storm",2,r).
identity("Lava Storm",r).
printed("Lava Storm",type(instant)).
printed("Lava Storm",color(r)).
printed("Lava Storm",ability(("Lava Storm",1))).
ability(("Lava Storm",1),spell).
instruction(("Lava Storm",1),1,all,might(damage)).
instruction(("Lava Storm",1),1,game,might(life)).

card("Lava Tubes").
legal("Lava Tubes").
identity("Lava Tubes",b).
identity("Lava Tubes",r).
printed("Lava Tubes",type(land)).
printed("Lava Tubes",ability(("Lava Tubes",1))).
ability(("Lava Tubes",1),static).
governs(("Lava Tubes",1),stays_tapped,filter(self,anything),unknown).
printed("Lava Tubes",ability(("Lava Tubes",2))).
ability(("Lava Tubes",2),triggered).
may_trigger(("Lava Tubes",2),turn_begins(you)).
instruction(("Lava Tubes",2),1,self,might(counters)).
instruction(("Lava Tubes",2),1,self,might(presence)).
printed("Lava Tubes",ability(("Lava Tubes",3))).
ability(("Lava Tubes",3),activated).
tap_cost(("Lava Tubes",3)).
adds(("Lava Tubes",3),mana(or(b,r),1)).
instruction(("Lava Tubes",3),1,game,might(mana)).
instruction(("Lava Tubes",3),2,self,put("depletion",1)).

card("Lava Zombie").
legal("Lava Zombie").
printed_size("Lava Zombie",4,3).
mana_value("Lava Zombie",3).
cost_symbol("Lava Zombie",1,b).
cost_symbol("Lava Zombie",2,r).
identity("Lava Zombie",b).
identity("Lava Zombie",r).
printed("Lava Zombie",type(creature)).
printed("Lava Zombie",subtype(creature,"Zombie")).
printed("Lava Zombie",color(b)).
printed("Lava Zombie",color(r)).
printed("Lava Zombie",ability(("Lava Zombie",1))).
ability(("Lava Zombie",1),triggered).
triggers(("Lava Zombie",1),enters(filter(self,anything))).
instruction(("Lava Zombie",1),1,all,might(presence)).
instruction(("Lava Zombie",1),1,game,might(cards)).
printed("Lava Zombie",ability(("Lava Zombie",2))).
ability(("Lava Zombie",2),activated).
lasting(("Lava Zombie",2)).
on_source(("Lava Zombie",2)).
continuous(("Lava Zombie",2),1,filter(target,anything),always).
change(("Lava Zombie",2),1,boost(1,0)).
instruction(("Lava Zombie",2),1,self,boost(1,0)).

card("Lavaball Trap").
legal("Lavaball Trap").
mana_value("Lavaball Trap",8).
cost_symbol("Lavaball Trap",1,r).
cost_symbol("Lavaball Trap",2,r).
identity("Lavaball Trap",r).
printed("Lavaball Trap",type(instant)).
printed("Lavaball Trap",subtype(instant,"Trap")).
printed("Lavaball Trap",color(r)).
printed("Lavaball Trap",ability(("Lavaball Trap",1))).
ability(("Lavaball Trap",1),spell).
targeted(("Lavaball Trap",1)).
target(("Lavaball Trap",1),1,2,2,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Lavaball Trap",1),1,slot(1),move(destroy)).
instruction(("Lavaball Trap",1),2,each(filter(battlefield(everyone),type(creature))),damage(4)).

card("Lavabelly Sliver").
legal("Lavabelly Sliver").
printed_size("Lavabelly Sliver",2,2).
mana_value("Lavabelly Sliver",3).
cost_symbol("Lavabelly Sliver",1,r).
cost_symbol("Lavabelly Sliver",2,w).
identity("Lavabelly Sliver",w).
identity("Lavabelly Sliver",r).
printed("Lavabelly Sliver",type(creature)).
printed("Lavabelly Sliver",subtype(creature,"Sliver")).
printed("Lavabelly Sliver",color(w)).
printed("Lavabelly Sliver",color(r)).
printed("Lavabelly Sliver",ability(("Lavabelly Sliver",1))).
ability(("Lavabelly Sliver",1),static).
ability(("Lavabelly Sliver",2),triggered).
targeted(("Lavabelly Sliver",2)).
triggers(("Lavabelly Sliver",2),enters(filter(self,anything))).
target(("Lavabelly Sliver",2),1,1,1,player(everyone)).
target(("Lavabelly Sliver",2),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Lavabelly Sliver",2),1,slot(1),damage(1)).
instruction(("Lavabelly Sliver",2),2,players(you),gain_life(1)).
continuous(("Lavabelly Sliver",1),1,filter(battlefield(you),both(subtype(creature,"Sliver"),type(creature))),always).
change(("Lavabelly Sliver",1),1,add(ability(("Lavabelly Sliver",2)))).

card("Lavaborn Muse").
legal("Lavaborn Muse").
printed_size("Lavaborn Muse",3,3).
mana_value("Lavaborn Muse",4).
cost_symbol("Lavaborn Muse",1,r).
identity("Lavaborn Muse",r).
printed("Lavaborn Muse",type(creature)).
printed("Lavaborn Muse",subtype(creature,"Spirit")).
printed("Lavaborn Muse",color(r)).
printed("Lavaborn Muse",ability(("Lavaborn Muse",1))).
ability(("Lavaborn Muse",1),triggered).
may_trigger(("Lavaborn Muse",1),turn_begins(opponents)).
triggers_if(("Lavaborn Muse",1),unknown).
instruction(("Lavaborn Muse",1),1,self,might(damage)).
instruction(("Lavaborn Muse",1),1,game,might(life)).

card("Lavabrink Floodgates").
legal("Lavabrink Floodgates").
mana_value("Lavabrink Floodgates",4).
cost_symbol("Lavabrink Floodgates",1,r).
identity("Lavabrink Floodgates",r).
printed("Lavabrink Floodgates",type(artifact)).
printed("Lavabrink Floodgates",color(r)).
printed("Lavabrink Floodgates",ability(("Lavabrink Floodgates",1))).
ability(("Lavabrink Floodgates",1),activated).
tap_cost(("Lavabrink Floodgates",1)).
adds(("Lavabrink Floodgates",1),mana(r,2)).
instruction(("Lavabrink Floodgates",1),1,game,might(mana)).
printed("Lavabrink Floodgates",ability(("Lavabrink Floodgates",2))).
ability(("Lavabrink Floodgates",2),triggered).
may_trigger(("Lavabrink Floodgates",2),turn_begins(everyone)).
instruction(("Lavabrink Floodgates",2),1,self,might(counters)).
instruction(("Lavabrink Floodgates",2),1,self,might(presence)).
instruction(("Lavabrink Floodgates",2),1,game,might(cards)).
instruction(("Lavabrink Floodgates",2),1,all,might(damage)).
instruction(("Lavabrink Floodgates",2),1,game,might(life)).

card("Lavabrink Venturer").
legal("Lavabrink Venturer").
printed_size("Lavabrink Venturer",3,3).
mana_value("Lavabrink Venturer",3).
cost_symbol("Lavabrink Venturer",1,w).
identity("Lavabrink Venturer",w).
printed("Lavabrink Venturer",type(creature)).
printed("Lavabrink Venturer",subtype(creature,"Human")).
printed("Lavabrink Venturer",subtype(creature,"Soldier")).
printed("Lavabrink Venturer",color(w)).
choice("Lavabrink Venturer",mode,value("odd")).
choice("Lavabrink Venturer",mode,value("even")).
printed("Lavabrink Venturer",ability(("Lavabrink Venturer",1))).
ability(("Lavabrink Venturer",1),static).
printed("Lavabrink Venturer",ability(("Lavabrink Venturer",2))).
ability(("Lavabrink Venturer",2),static).
continuous(("Lavabrink Venturer",2),1,filter(self,anything),always).
change(("Lavabrink Venturer",2),1,add(keyword("protection from each mana value of the chosen quality"))).
shield(keyword("protection from each mana value of the chosen quality"),protection,unknown).

card("Lavaclaw Reaches").
legal("Lavaclaw Reaches").
identity("Lavaclaw Reaches",b).
identity("Lavaclaw Reaches",r).
printed("Lavaclaw Reaches",type(land)).
printed("Lavaclaw Reaches",ability(("Lavaclaw Reaches",1))).
ability(("Lavaclaw Reaches",1),static).
on_entering(("Lavaclaw Reaches",1)).
instruction(("Lavaclaw Reaches",1),1,self,tap).
printed("Lavaclaw Reaches",ability(("Lavaclaw Reaches",2))).
ability(("Lavaclaw Reaches",2),activated).
tap_cost(("Lavaclaw Reaches",2)).
adds(("Lavaclaw Reaches",2),mana(or(b,r),1)).
instruction(("Lavaclaw Reaches",2),1,game,might(mana)).
printed("Lavaclaw Reaches",ability(("Lavaclaw Reaches",3))).
ability(("Lavaclaw Reaches",3),activated).
lasting(("Lavaclaw Reaches",3)).
on_source(("Lavaclaw Reaches",3)).
ability(("Lavaclaw Reaches",4),activated).
lasting(("Lavaclaw Reaches",4)).
on_source(("Lavaclaw Reaches",4)).
unmodelled(("Lavaclaw Reaches",4),size,filter(target,anything)).
cost(("Lavaclaw Reaches",4),x).
instruction(("Lavaclaw Reaches",4),1,self,boost(x,0)).
continuous(("Lavaclaw Reaches",3),1,filter(target,anything),always).
change(("Lavaclaw Reaches",3),1,clear(colors)).
change(("Lavaclaw Reaches",3),1,add(color(b))).
change(("Lavaclaw Reaches",3),1,add(color(r))).
change(("Lavaclaw Reaches",3),1,add(subtype(creature,"Elemental"))).
change(("Lavaclaw Reaches",3),1,add(type(creature))).
change(("Lavaclaw Reaches",3),1,set_size(2,2)).
change(("Lavaclaw Reaches",3),1,add(ability(("Lavaclaw Reaches",4)))).
instruction(("Lavaclaw Reaches",3),1,self,begin(turn)).
instruction(("Lavaclaw Reaches",3),1,self,otherwise(brief(traits))).
instruction(("Lavaclaw Reaches",3),1,self,otherwise(brief(size))).
instruction(("Lavaclaw Reaches",3),1,self,otherwise(presence)).
instruction(("Lavaclaw Reaches",3),1,self,otherwise(counters)).

card("Lavacore Elemental").
legal("Lavacore Elemental").
printed_size("Lavacore Elemental",5,3).
mana_value("Lavacore Elemental",3).
cost_symbol("Lavacore Elemental",1,r).
identity("Lavacore Elemental",r).
printed("Lavacore Elemental",type(creature)).
printed("Lavacore Elemental",subtype(creature,"Elemental")).
printed("Lavacore Elemental",color(r)).
printed("Lavacore Elemental",keyword("vanishing")).
printed("Lavacore Elemental",ability(("Lavacore Elemental",1))).
ability(("Lavacore Elemental",1),triggered).
may_trigger(keyword("vanishing"),turn_begins(you)).
instruction(keyword("vanishing"),1,self,might(counters)).
instruction(keyword("vanishing"),1,self,might(presence)).
starts_with("Lavacore Elemental","time",1).

card("Lavafume Invoker").
legal("Lavafume Invoker").
printed_size("Lavafume Invoker",2,2).
mana_value("Lavafume Invoker",3).
cost_symbol("Lavafume Invoker",1,r).
identity("Lavafume Invoker",r).
printed("Lavafume Invoker",type(creature)).
printed("Lavafume Invoker",subtype(creature,"Goblin")).
printed("Lavafume Invoker",subtype(creature,"Shaman")).
printed("Lavafume Invoker",color(r)).
printed("Lavafume Invoker",ability(("Lavafume Invoker",1))).
ability(("Lavafume Invoker",1),activated).
lasting(("Lavafume Invoker",1)).
continuous(("Lavafume Invoker",1),1,filter(battlefield(you),type(creature)),always).
change(("Lavafume Invoker",1),1,boost(3,0)).
instruction(("Lavafume Invoker",1),1,each(filter(battlefield(you),type(creature))),boost(3,0)).

card("Lavaglide Pathway").
legal("Lavaglide Pathway").
identity("Lavaglide Pathway",u).
identity("Lavaglide Pathway",r).
printed("Lavaglide Pathway",type(land)).
printed("Lavaglide Pathway",ability(("Lavaglide Pathway",1))).
ability(("Lavaglide Pathway",1),activated).
tap_cost(("Lavaglide Pathway",1)).
adds(("Lavaglide Pathway",1),mana(r,1)).
instruction(("Lavaglide Pathway",1),1,game,might(mana)).
face_of("Lavaglide Pathway","Riverglide Pathway // Lavaglide Pathway",2).

card("Lavakin Brawler").
legal("Lavakin Brawler").
printed_size("Lavakin Brawler",2,4).
mana_value("Lavakin Brawler",4).
cost_symbol("Lavakin Brawler",1,r).
identity("Lavakin Brawler",r).
printed("Lavakin Brawler",type(creature)).
printed("Lavakin Brawler",subtype(creature,"Elemental")).
printed("Lavakin Brawler",subtype(creature,"Warrior")).
printed("Lavakin Brawler",color(r)).
printed("Lavakin Brawler",ability(("Lavakin Brawler",1))).
ability(("Lavakin Brawler",1),triggered).
lasting(("Lavakin Brawler",1)).
on_source(("Lavakin Brawler",1)).
unmodelled(("Lavakin Brawler",1),size,filter(target,anything)).

card("Lavalanche").
legal("Lavalanche").
mana_value("Lavalanche",3).
cost_symbol("Lavalanche",1,b).
cost_symbol("Lavalanche",2,r).
cost_symbol("Lavalanche",3,g).
identity("Lavalanche",b).
identity("Lavalanche",r).
identity("Lavalanche",g).
printed("Lavalanche",type(sorcery)).
printed("Lavalanche",color(b)).
printed("Lavalanche",color(r)).
printed("Lavalanche",color(g)).
printed("Lavalanche",ability(("Lavalanche",1))).
ability(("Lavalanche",1),spell).
targeted(("Lavalanche",1)).
target(("Lavalanche",1),1,1,1,player(everyone)).
target(("Lavalanche",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Lavalanche",1),1,all,might(damage)).
instruction(("Lavalanche",1),1,game,might(life)).
x_symbols("Lavalanche",1).

card("Lavaleaper").
printed_size("Lavaleaper",4,4).
mana_value("Lavaleaper",4).
cost_symbol("Lavaleaper",1,r).
identity("Lavaleaper",r).
printed("Lavaleaper",type(creature)).
printed("Lavaleaper",subtype(creature,"Elemental")).
printed("Lavaleaper",color(r)).
printed("Lavaleaper",ability(("Lavaleaper",1))).
ability(("Lavaleaper",1),static).
continuous(("Lavaleaper",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Lavaleaper",1),1,add(keyword("haste"))).
printed("Lavaleaper",ability(("Lavaleaper",2))).
ability(("Lavaleaper",2),triggered).
adds(("Lavaleaper",2),mana(produced,1)).
tap_trigger(("Lavaleaper",2),filter(battlefield(everyone),both(supertype(basic),type(land))),always,tapped).
may_trigger(("Lavaleaper",2),mana).
instruction(("Lavaleaper",2),1,game,might(mana)).
receiver(("Lavaleaper",2),tapper).
unread_trigger(("Lavaleaper",2),filter(battlefield(everyone),anything),mana).

card("Lavamancer's Skill").
legal("Lavamancer's Skill").
mana_value("Lavamancer's Skill",2).
cost_symbol("Lavamancer's Skill",1,r).
identity("Lavamancer's Skill",r).
printed("Lavamancer's Skill",type(enchantment)).
printed("Lavamancer's Skill",subtype(enchantment,"Aura")).
printed("Lavamancer's Skill",color(r)).
printed("Lavamancer's Skill",keyword("enchant")).
printed("Lavamancer's Skill",ability(("Lavamancer's Skill",1))).
ability(("Lavamancer's Skill",1),static).
enchants(("Lavamancer's Skill",1)).
target(("Lavamancer's Skill",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Lavamancer's Skill",ability(("Lavamancer's Skill",2))).
ability(("Lavamancer's Skill",2),static).
ability(("Lavamancer's Skill",4),activated).
tap_cost(("Lavamancer's Skill",4)).
targeted(("Lavamancer's Skill",4)).
target(("Lavamancer's Skill",4),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Lavamancer's Skill",4),1,slot(1),damage(1)).
continuous(("Lavamancer's Skill",2),1,filter(attached,anything),always).
change(("Lavamancer's Skill",2),1,add(ability(("Lavamancer's Skill",4)))).
printed("Lavamancer's Skill",ability(("Lavamancer's Skill",3))).
ability(("Lavamancer's Skill",3),static).
ability(("Lavamancer's Skill",5),activated).
tap_cost(("Lavamancer's Skill",5)).
targeted(("Lavamancer's Skill",5)).
target(("Lavamancer's Skill",5),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Lavamancer's Skill",5),1,slot(1),damage(2)).
continuous(("Lavamancer's Skill",3),1,filter(attached,anything),exists(filter(attached,subtype(creature,"Wizard")))).
change(("Lavamancer's Skill",3),1,add(ability(("Lavamancer's Skill",5)))).

card("Lavaspur Boots").
legal("Lavaspur Boots").
mana_value("Lavaspur Boots",1).
printed("Lavaspur Boots",type(artifact)).
printed("Lavaspur Boots",subtype(artifact,"Equipment")).
printed("Lavaspur Boots",keyword("equip")).
printed("Lavaspur Boots",ability(("Lavaspur Boots",1))).
ability(("Lavaspur Boots",1),static).
continuous(("Lavaspur Boots",1),1,filter(attached,anything),always).
change(("Lavaspur Boots",1),1,boost(1,0)).
change(("Lavaspur Boots",1),1,add(keyword("haste"))).
change(("Lavaspur Boots",1),1,add(keyword("ward"))).
printed("Lavaspur Boots",ability(("Lavaspur Boots",2))).
ability(("Lavaspur Boots",2),activated).
targeted(("Lavaspur Boots",2)).
target(("Lavaspur Boots",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Lavaspur Boots",2),1,slot(1),attach).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Lavastep Raider").
legal("Lavastep Raider").
printed_size("Lavastep Raider",1,2).
mana_value("Lavastep Raider",1).
cost_symbol("Lavastep Raider",1,r).
identity("Lavastep Raider",r).
printed("Lavastep Raider",type(creature)).
printed("Lavastep Raider",subtype(creature,"Goblin")).
printed("Lavastep Raider",subtype(creature,"Warrior")).
printed("Lavastep Raider",color(r)).
printed("Lavastep Raider",ability(("Lavastep Raider",1))).
ability(("Lavastep Raider",1),activated).
lasting(("Lavastep Raider",1)).
on_source(("Lavastep Raider",1)).
continuous(("Lavastep Raider",1),1,filter(target,anything),always).
change(("Lavastep Raider",1),1,boost(2,0)).
instruction(("Lavastep Raider",1),1,self,boost(2,0)).

card("Lavinia, Azorius Renegade").
legal("Lavinia, Azorius Renegade").
printed_size("Lavinia, Azorius Renegade",2,2).
mana_value("Lavinia, Azorius Renegade",2).
cost_symbol("Lavinia, Azorius Renegade",1,w).
cost_symbol("Lavinia, Azorius Renegade",2,u).
identity("Lavinia, Azorius Renegade",w).
identity("Lavinia, Azorius Renegade",u).
printed("Lavinia, Azorius Renegade",supertype(legendary)).
printed("Lavinia, Azorius Renegade",type(creature)).
printed("Lavinia, Azorius Renegade",subtype(creature,"Human")).
printed("Lavinia, Azorius Renegade",subtype(creature,"Soldier")).
printed("Lavinia, Azorius Renegade",color(w)).
printed("Lavinia, Azorius Renegade",color(u)).
printed("Lavinia, Azorius Renegade",ability(("Lavinia, Azorius Renegade",1))).
ability(("Lavinia, Azorius Renegade",1),static).
governs(("Lavinia, Azorius Renegade",1),unread(casting),all,always).
printed("Lavinia, Azorius Renegade",ability(("Lavinia, Azorius Renegade",2))).
ability(("Lavinia, Azorius Renegade",2),triggered).
triggers(("Lavinia, Azorius Renegade",2),cast(opponents,filter(self,anything))).
triggers_if(("Lavinia, Azorius Renegade",2),unknown).
instruction(("Lavinia, Azorius Renegade",2),1,all,might(stack)).

card("Lavinia, Foil to Conspiracy").
legal("Lavinia, Foil to Conspiracy").
printed_size("Lavinia, Foil to Conspiracy",2,3).
mana_value("Lavinia, Foil to Conspiracy",3).
cost_symbol("Lavinia, Foil to Conspiracy",1,w).
cost_symbol("Lavinia, Foil to Conspiracy",1,u).
cost_symbol("Lavinia, Foil to Conspiracy",2,w).
cost_symbol("Lavinia, Foil to Conspiracy",2,u).
identity("Lavinia, Foil to Conspiracy",w).
identity("Lavinia, Foil to Conspiracy",u).
printed("Lavinia, Foil to Conspiracy",supertype(legendary)).
printed("Lavinia, Foil to Conspiracy",type(creature)).
printed("Lavinia, Foil to Conspiracy",subtype(creature,"Human")).
printed("Lavinia, Foil to Conspiracy",subtype(creature,"Detective")).
printed("Lavinia, Foil to Conspiracy",color(w)).
printed("Lavinia, Foil to Conspiracy",color(u)).
printed("Lavinia, Foil to Conspiracy",keyword("vigilance")).
printed("Lavinia, Foil to Conspiracy",ability(("Lavinia, Foil to Conspiracy",1))).
ability(("Lavinia, Foil to Conspiracy",1),triggered).
may_trigger(("Lavinia, Foil to Conspiracy",1),cast(you,filter(self,anything))).
instruction(("Lavinia, Foil to Conspiracy",1),1,game,might(newcomers)).
printed("Lavinia, Foil to Conspiracy",ability(("Lavinia, Foil to Conspiracy",2))).
ability(("Lavinia, Foil to Conspiracy",2),activated).
tap_cost(("Lavinia, Foil to Conspiracy",2)).
adds(("Lavinia, Foil to Conspiracy",2),mana(c,2)).
restriction(("Lavinia, Foil to Conspiracy",2),only_if(non(your_turn))).
instruction(("Lavinia, Foil to Conspiracy",2),1,game,might(mana)).

card("Lavinia of the Tenth").
legal("Lavinia of the Tenth").
printed_size("Lavinia of the Tenth",4,4).
mana_value("Lavinia of the Tenth",5).
cost_symbol("Lavinia of the Tenth",1,w).
cost_symbol("Lavinia of the Tenth",2,u).
identity("Lavinia of the Tenth",w).
identity("Lavinia of the Tenth",u).
printed("Lavinia of the Tenth",supertype(legendary)).
printed("Lavinia of the Tenth",type(creature)).
printed("Lavinia of the Tenth",subtype(creature,"Human")).
printed("Lavinia of the Tenth",subtype(creature,"Soldier")).
printed("Lavinia of the Tenth",color(w)).
printed("Lavinia of the Tenth",color(u)).
printed("Lavinia of the Tenth",keyword("protection from red")).
printed("Lavinia of the Tenth",ability(("Lavinia of the Tenth",1))).
ability(("Lavinia of the Tenth",1),triggered).
lasting(("Lavinia of the Tenth",1)).
governs(("Lavinia of the Tenth",1),unread(activating),all,always).
triggers(("Lavinia of the Tenth",1),enters(filter(self,anything))).
instruction(("Lavinia of the Tenth",1),1,all,might(traits)).
instruction(("Lavinia of the Tenth",1),1,all,might(size)).
instruction(("Lavinia of the Tenth",1),1,all,might(presence)).
instruction(("Lavinia of the Tenth",1),1,all,might(counters)).
shield(keyword("protection from red"),protection,filter(self,color(r))).

card("Law-Rune Enforcer").
legal("Law-Rune Enforcer").
printed_size("Law-Rune Enforcer",1,2).
mana_value("Law-Rune Enforcer",1).
cost_symbol("Law-Rune Enforcer",1,w).
identity("Law-Rune Enforcer",w).
printed("Law-Rune Enforcer",type(creature)).
printed("Law-Rune Enforcer",subtype(creature,"Human")).
printed("Law-Rune Enforcer",subtype(creature,"Soldier")).
printed("Law-Rune Enforcer",color(w)).
printed("Law-Rune Enforcer",ability(("Law-Rune Enforcer",1))).
ability(("Law-Rune Enforcer",1),activated).
tap_cost(("Law-Rune Enforcer",1)).
targeted(("Law-Rune Enforcer",1)).
target(("Law-Rune Enforcer",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),at_least(mana_value,2))))).
instruction(("Law-Rune Enforcer",1),1,slot(1),tap).

card("Lawbringer").
legal("Lawbringer").
printed_size("Lawbringer",2,2).
mana_value("Lawbringer",3).
cost_symbol("Lawbringer",1,w).
identity("Lawbringer",w).
printed("Lawbringer",type(creature)).
printed("Lawbringer",subtype(creature,"Kor")).
printed("Lawbringer",subtype(creature,"Rebel")).
printed("Lawbringer",color(w)).
printed("Lawbringer",ability(("Lawbringer",1))).
ability(("Lawbringer",1),activated).
tap_cost(("Lawbringer",1)).
targeted(("Lawbringer",1)).
cost(("Lawbringer",1),give(sacrifice,1,filter(self,anything))).
target(("Lawbringer",1),1,1,1,permanent(filter(battlefield(everyone),both(color(r),type(creature))))).
instruction(("Lawbringer",1),1,slot(1),move(exile)).

card("Lawless Broker").
legal("Lawless Broker").
printed_size("Lawless Broker",3,2).
mana_value("Lawless Broker",3).
cost_symbol("Lawless Broker",1,b).
identity("Lawless Broker",b).
printed("Lawless Broker",type(creature)).
printed("Lawless Broker",subtype(creature,"Aetherborn")).
printed("Lawless Broker",subtype(creature,"Rogue")).
printed("Lawless Broker",color(b)).
printed("Lawless Broker",ability(("Lawless Broker",1))).
ability(("Lawless Broker",1),triggered).
targeted(("Lawless Broker",1)).
triggers(("Lawless Broker",1),dies(filter(self,anything))).
target(("Lawless Broker",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Lawless Broker",1),1,slot(1),put("+1/+1",1)).

card("Lawmage's Binding").
legal("Lawmage's Binding").
mana_value("Lawmage's Binding",3).
cost_symbol("Lawmage's Binding",1,w).
cost_symbol("Lawmage's Binding",2,u).
identity("Lawmage's Binding",w).
identity("Lawmage's Binding",u).
printed("Lawmage's Binding",type(enchantment)).
printed("Lawmage's Binding",subtype(enchantment,"Aura")).
printed("Lawmage's Binding",color(w)).
printed("Lawmage's Binding",color(u)).
printed("Lawmage's Binding",keyword("flash")).
printed("Lawmage's Binding",keyword("enchant")).
printed("Lawmage's Binding",ability(("Lawmage's Binding",1))).
ability(("Lawmage's Binding",1),static).
enchants(("Lawmage's Binding",1)).
target(("Lawmage's Binding",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Lawmage's Binding",ability(("Lawmage's Binding",2))).
ability(("Lawmage's Binding",2),static).
governs(("Lawmage's Binding",2),forbid(all),filter(attached,anything),always).

card("Lay Bare").
legal("Lay Bare").
mana_value("Lay Bare",4).
cost_symbol("Lay Bare",1,u).
cost_symbol("Lay Bare",2,u).
identity("Lay Bare",u).
printed("Lay Bare",type(instant)).
printed("Lay Bare",color(u)).
printed("Lay Bare",ability(("Lay Bare",1))).
ability(("Lay Bare",1),spell).
targeted(("Lay Bare",1)).
target(("Lay Bare",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Lay Bare",1),1,slot(1),cancel).

card("Lay Bare the Heart").
legal("Lay Bare the Heart").
mana_value("Lay Bare the Heart",2).
cost_symbol("Lay Bare the Heart",1,b).
identity("Lay Bare the Heart",b).
printed("Lay Bare the Heart",type(sorcery)).
printed("Lay Bare the Heart",color(b)).
printed("Lay Bare the Heart",ability(("Lay Bare the Heart",1))).
ability(("Lay Bare the Heart",1),spell).
targeted(("Lay Bare the Heart",1)).
target(("Lay Bare the Heart",1),1,1,1,player(opponents)).
instruction(("Lay Bare the Heart",1),1,game,might(cards)).

card("Lay Claim").
legal("Lay Claim").
mana_value("Lay Claim",7).
cost_symbol("Lay Claim",1,u).
cost_symbol("Lay Claim",2,u).
identity("Lay Claim",u).
printed("Lay Claim",type(enchantment)).
printed("Lay Claim",subtype(enchantment,"Aura")).
printed("Lay Claim",color(u)).
printed("Lay Claim",keyword("enchant")).
printed("Lay Claim",keyword("cycling")).
printed("Lay Claim",ability(("Lay Claim",1))).
ability(("Lay Claim",1),static).
enchants(("Lay Claim",1)).
target(("Lay Claim",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
printed("Lay Claim",ability(("Lay Claim",2))).
ability(("Lay Claim",2),static).
continuous(("Lay Claim",2),1,filter(attached,anything),always).
change(("Lay Claim",2),1,take_control).
printed("Lay Claim",ability(("Lay Claim",3))).
ability(("Lay Claim",3),activated).
cost(("Lay Claim",3),give(discard,1,filter(self,anything))).
restriction(("Lay Claim",3),elsewhere).

card("Lay Down Arms").
legal("Lay Down Arms").
mana_value("Lay Down Arms",1).
cost_symbol("Lay Down Arms",1,w).
identity("Lay Down Arms",w).
printed("Lay Down Arms",type(sorcery)).
printed("Lay Down Arms",color(w)).
printed("Lay Down Arms",ability(("Lay Down Arms",1))).
ability(("Lay Down Arms",1),spell).
targeted(("Lay Down Arms",1)).
target(("Lay Down Arms",1),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Lay Down Arms",1),1,slot(1),might(presence)).
instruction(("Lay Down Arms",1),1,game,might(cards)).
instruction(("Lay Down Arms",1),1,game,might(life)).

card("Lay of the Land").
legal("Lay of the Land").
mana_value("Lay of the Land",1).
cost_symbol("Lay of the Land",1,g).
identity("Lay of the Land",g).
printed("Lay of the Land",type(sorcery)).
printed("Lay of the Land",color(g)).
printed("Lay of the Land",ability(("Lay of the Land",1))).
ability(("Lay of the Land",1),spell).
instruction(("Lay of the Land",1),1,game,might(cards)).

card("Lay Waste").
legal("Lay Waste").
mana_value("Lay Waste",4).
cost_symbol("Lay Waste",1,r).
identity("Lay Waste",r).
printed("Lay Waste",type(sorcery)).
printed("Lay Waste",color(r)).
printed("Lay Waste",keyword("cycling")).
printed("Lay Waste",ability(("Lay Waste",1))).
ability(("Lay Waste",1),spell).
targeted(("Lay Waste",1)).
target(("Lay Waste",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Lay Waste",1),1,slot(1),move(destroy)).
printed("Lay Waste",ability(("Lay Waste",2))).
ability(("Lay Waste",2),activated).
cost(("Lay Waste",2),give(discard,1,filter(self,anything))).
restriction(("Lay Waste",2),elsewhere).

card("Layla Hassan").
legal("Layla Hassan").
printed_size("Layla Hassan",3,4).
mana_value("Layla Hassan",4).
cost_symbol("Layla Hassan",1,w).
identity("Layla Hassan",w).
printed("Layla Hassan",supertype(legendary)).
printed("Layla Hassan",type(creature)).
printed("Layla Hassan",subtype(creature,"Human")).
printed("Layla Hassan",subtype(creature,"Assassin")).
printed("Layla Hassan",color(w)).
printed("Layla Hassan",keyword("first strike")).
printed("Layla Hassan",ability(("Layla Hassan",1))).
ability(("Layla Hassan",1),triggered).
targeted(("Layla Hassan",1)).
triggers(("Layla Hassan",1),enters(filter(self,anything))).
target(("Layla Hassan",1),1,1,1,card(filter(graveyard(you),either(type(artifact),either(supertype(legendary),subtype(enchantment,"Saga")))))).
instruction(("Layla Hassan",1),1,slot(1),might(presence)).
instruction(("Layla Hassan",1),1,game,might(cards)).

card("Lazav, Dimir Mastermind").
legal("Lazav, Dimir Mastermind").
printed_size("Lazav, Dimir Mastermind",3,3).
mana_value("Lazav, Dimir Mastermind",4).
cost_symbol("Lazav, Dimir Mastermind",1,u).
cost_symbol("Lazav, Dimir Mastermind",2,u).
cost_symbol("Lazav, Dimir Mastermind",3,b).
cost_symbol("Lazav, Dimir Mastermind",4,b).
identity("Lazav, Dimir Mastermind",u).
identity("Lazav, Dimir Mastermind",b).
printed("Lazav, Dimir Mastermind",supertype(legendary)).
printed("Lazav, Dimir Mastermind",type(creature)).
printed("Lazav, Dimir Mastermind",subtype(creature,"Shapeshifter")).
printed("Lazav, Dimir Mastermind",color(u)).
printed("Lazav, Dimir Mastermind",color(b)).
printed("Lazav, Dimir Mastermind",keyword("hexproof")).
printed("Lazav, Dimir Mastermind",ability(("Lazav, Dimir Mastermind",1))).
ability(("Lazav, Dimir Mastermind",1),triggered).
lasting(("Lazav, Dimir Mastermind",1)).
on_source(("Lazav, Dimir Mastermind",1)).
unmodelled(("Lazav, Dimir Mastermind",1),types,filter(target,anything)).
unmodelled(("Lazav, Dimir Mastermind",1),colors,filter(target,anything)).
unmodelled(("Lazav, Dimir Mastermind",1),abilities,filter(target,anything)).
unmodelled(("Lazav, Dimir Mastermind",1),size,filter(target,anything)).
unmodelled(("Lazav, Dimir Mastermind",1),name,filter(target,anything)).
may_trigger(("Lazav, Dimir Mastermind",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Lazav, Dimir Mastermind",1),cards).
instruction(("Lazav, Dimir Mastermind",1),1,future,might(anything)).
copy_exception("Lazav, Dimir Mastermind",keep_name).
copy_exception("Lazav, Dimir Mastermind",add(supertype(legendary))).
copy_exception("Lazav, Dimir Mastermind",add(keyword("hexproof"))).
copy_exception("Lazav, Dimir Mastermind",add(ability(("Lazav, Dimir Mastermind",1)))).

card("Lazav, Familiar Stranger").
legal("Lazav, Familiar Stranger").
printed_size("Lazav, Familiar Stranger",1,4).
mana_value("Lazav, Familiar Stranger",3).
cost_symbol("Lazav, Familiar Stranger",1,u).
cost_symbol("Lazav, Familiar Stranger",2,b).
identity("Lazav, Familiar Stranger",u).
identity("Lazav, Familiar Stranger",b).
printed("Lazav, Familiar Stranger",supertype(legendary)).
printed("Lazav, Familiar Stranger",type(creature)).
printed("Lazav, Familiar Stranger",subtype(creature,"Shapeshifter")).
printed("Lazav, Familiar Stranger",color(u)).
printed("Lazav, Familiar Stranger",color(b)).
printed("Lazav, Familiar Stranger",ability(("Lazav, Familiar Stranger",1))).
ability(("Lazav, Familiar Stranger",1),triggered).
lasting(("Lazav, Familiar Stranger",1)).
on_source(("Lazav, Familiar Stranger",1)).
unmodelled(("Lazav, Familiar Stranger",1),types,filter(target,anything)).
unmodelled(("Lazav, Familiar Stranger",1),colors,filter(target,anything)).
unmodelled(("Lazav, Familiar Stranger",1),abilities,filter(target,anything)).
unmodelled(("Lazav, Familiar Stranger",1),size,filter(target,anything)).
unmodelled(("Lazav, Familiar Stranger",1),name,filter(target,anything)).
may_trigger(("Lazav, Familiar Stranger",1),targeted).
instruction(("Lazav, Familiar Stranger",1),1,self,put("+1/+1",1)).
instruction(("Lazav, Familiar Stranger",1),2,future,might(anything)).

card("Lazav, the Multifarious").
legal("Lazav, the Multifarious").
printed_size("Lazav, the Multifarious",1,3).
mana_value("Lazav, the Multifarious",2).
cost_symbol("Lazav, the Multifarious",1,u).
cost_symbol("Lazav, the Multifarious",2,b).
identity("Lazav, the Multifarious",u).
identity("Lazav, the Multifarious",b).
printed("Lazav, the Multifarious",supertype(legendary)).
printed("Lazav, the Multifarious",type(creature)).
printed("Lazav, the Multifarious",subtype(creature,"Shapeshifter")).
printed("Lazav, the Multifarious",color(u)).
printed("Lazav, the Multifarious",color(b)).
printed("Lazav, the Multifarious",ability(("Lazav, the Multifarious",1))).
ability(("Lazav, the Multifarious",1),triggered).
triggers(("Lazav, the Multifarious",1),enters(filter(self,anything))).
instruction(("Lazav, the Multifarious",1),1,game,might(cards)).
printed("Lazav, the Multifarious",ability(("Lazav, the Multifarious",2))).
ability(("Lazav, the Multifarious",2),activated).
targeted(("Lazav, the Multifarious",2)).
lasting(("Lazav, the Multifarious",2)).
on_source(("Lazav, the Multifarious",2)).
unmodelled(("Lazav, the Multifarious",2),types,filter(target,anything)).
unmodelled(("Lazav, the Multifarious",2),colors,filter(target,anything)).
unmodelled(("Lazav, the Multifarious",2),abilities,filter(target,anything)).
unmodelled(("Lazav, the Multifarious",2),size,filter(target,anything)).
unmodelled(("Lazav, the Multifarious",2),name,filter(target,anything)).
cost(("Lazav, the Multifarious",2),x).
target(("Lazav, the Multifarious",2),1,1,1,roughly(card(filter(graveyard(you),type(creature))))).
instruction(("Lazav, the Multifarious",2),1,future,might(anything)).
copy_exception("Lazav, the Multifarious",keep_name).
copy_exception("Lazav, the Multifarious",add(supertype(legendary))).
copy_exception("Lazav, the Multifarious",add(ability(("Lazav, the Multifarious",2)))).

card("Lazav, Wearer of Faces").
legal("Lazav, Wearer of Faces").
printed_size("Lazav, Wearer of Faces",2,3).
mana_value("Lazav, Wearer of Faces",2).
cost_symbol("Lazav, Wearer of Faces",1,u).
cost_symbol("Lazav, Wearer of Faces",2,b).
identity("Lazav, Wearer of Faces",u).
identity("Lazav, Wearer of Faces",b).
printed("Lazav, Wearer of Faces",supertype(legendary)).
printed("Lazav, Wearer of Faces",type(creature)).
printed("Lazav, Wearer of Faces",subtype(creature,"Shapeshifter")).
printed("Lazav, Wearer of Faces",subtype(creature,"Detective")).
printed("Lazav, Wearer of Faces",color(u)).
printed("Lazav, Wearer of Faces",color(b)).
printed("Lazav, Wearer of Faces",ability(("Lazav, Wearer of Faces",1))).
ability(("Lazav, Wearer of Faces",1),triggered).
targeted(("Lazav, Wearer of Faces",1)).
printed("Lazav, Wearer of Faces",ability(("Lazav, Wearer of Faces",2))).
ability(("Lazav, Wearer of Faces",2),triggered).
lasting(("Lazav, Wearer of Faces",2)).
on_source(("Lazav, Wearer of Faces",2)).
unmodelled(("Lazav, Wearer of Faces",2),types,filter(target,anything)).
unmodelled(("Lazav, Wearer of Faces",2),colors,filter(target,anything)).
unmodelled(("Lazav, Wearer of Faces",2),abilities,filter(target,anything)).
unmodelled(("Lazav, Wearer of Faces",2),size,filter(target,anything)).
unmodelled(("Lazav, Wearer of Faces",2),name,filter(target,anything)).
may_trigger(("Lazav, Wearer of Faces",2),leaves(filter(battlefield(everyone),anything))).
instruction(("Lazav, Wearer of Faces",2),1,future,might(anything)).

card("Lazier Goblin").
printed_size("Lazier Goblin",2,1).
mana_value("Lazier Goblin",1).
cost_symbol("Lazier Goblin",1,r).
identity("Lazier Goblin",r).
printed("Lazier Goblin",type(creature)).
printed("Lazier Goblin",subtype(creature,"Goblin")).
printed("Lazier Goblin",color(r)).
printed("Lazier Goblin",ability(("Lazier Goblin",1))).
ability(("Lazier Goblin",1),static).
unmodelled(("Lazier Goblin",1),types,filter(battlefield(everyone),anything)).
printed("Lazier Goblin",ability(("Lazier Goblin",2))).
ability(("Lazier Goblin",2),triggered).
targeted(("Lazier Goblin",2)).
triggers(("Lazier Goblin",2),enters(filter(self,anything))).
target(("Lazier Goblin",2),1,1,1,any).
instruction(("Lazier Goblin",2),1,slot(1),damage(2)).

card("Lazotep Archway").
identity("Lazotep Archway",w).
identity("Lazotep Archway",b).
printed("Lazotep Archway",type(land)).
printed("Lazotep Archway",keyword("eternalize")).
printed("Lazotep Archway",ability(("Lazotep Archway",1))).
ability(("Lazotep Archway",1),static).
on_entering(("Lazotep Archway",1)).
instruction(("Lazotep Archway",1),1,self,tap).
printed("Lazotep Archway",ability(("Lazotep Archway",2))).
ability(("Lazotep Archway",2),activated).
tap_cost(("Lazotep Archway",2)).
adds(("Lazotep Archway",2),mana(or(w,b),1)).
instruction(("Lazotep Archway",2),1,game,might(mana)).

card("Lazotep Behemoth").
legal("Lazotep Behemoth").
printed_size("Lazotep Behemoth",5,4).
mana_value("Lazotep Behemoth",5).
cost_symbol("Lazotep Behemoth",1,b).
identity("Lazotep Behemoth",b).
printed("Lazotep Behemoth",type(creature)).
printed("Lazotep Behemoth",subtype(creature,"Zombie")).
printed("Lazotep Behemoth",subtype(creature,"Hippo")).
printed("Lazotep Behemoth",color(b)).

card("Lazotep Chancellor").
legal("Lazotep Chancellor").
printed_size("Lazotep Chancellor",1,3).
mana_value("Lazotep Chancellor",2).
cost_symbol("Lazotep Chancellor",1,u).
cost_symbol("Lazotep Chancellor",2,b).
identity("Lazotep Chancellor",u).
identity("Lazotep Chancellor",b).
printed("Lazotep Chancellor",type(creature)).
printed("Lazotep Chancellor",subtype(creature,"Zombie")).
printed("Lazotep Chancellor",subtype(creature,"Wizard")).
printed("Lazotep Chancellor",color(u)).
printed("Lazotep Chancellor",color(b)).
printed("Lazotep Chancellor",ability(("Lazotep Chancellor",1))).
ability(("Lazotep Chancellor",1),triggered).
lasting(("Lazotep Chancellor",1)).
continuous(("Lazotep Chancellor",1),1,filter(target,anything),always).
change(("Lazotep Chancellor",1),1,add(subtype(creature,"Zombie"))).
may_trigger(("Lazotep Chancellor",1),cards).
instruction(("Lazotep Chancellor",1),1,all,might(counters)).
instruction(("Lazotep Chancellor",1),1,game,might(newcomers)).

card("Lazotep Convert").
legal("Lazotep Convert").
printed_size("Lazotep Convert",4,4).
mana_value("Lazotep Convert",3).
costless("Lazotep Convert").
identity("Lazotep Convert",u).
identity("Lazotep Convert",b).
printed("Lazotep Convert",type(creature)).
printed("Lazotep Convert",subtype(creature,"Zombie")).
printed("Lazotep Convert",color(u)).
printed("Lazotep Convert",color(b)).
printed("Lazotep Convert",ability(("Lazotep Convert",1))).
ability(("Lazotep Convert",1),static).
on_entering(("Lazotep Convert",1)).
enters_as_copy(("Lazotep Convert",1),unknown).
copy_exception("Lazotep Convert",add(color(b))).
copy_exception("Lazotep Convert",add(subtype(creature,"Zombie"))).
copy_exception("Lazotep Convert",set_size(4,4)).
face_of("Lazotep Convert","Invasion of Amonkhet // Lazotep Convert",2).

card("Lazotep Plating").
legal("Lazotep Plating").
mana_value("Lazotep Plating",2).
cost_symbol("Lazotep Plating",1,u).
identity("Lazotep Plating",u).
printed("Lazotep Plating",type(instant)).
printed("Lazotep Plating",color(u)).
printed("Lazotep Plating",ability(("Lazotep Plating",1))).
ability(("Lazotep Plating",1),spell).
lasting(("Lazotep Plating",1)).
continuous(("Lazotep Plating",1),1,filter(target,anything),always).
change(("Lazotep Plating",1),1,add(subtype(creature,"Zombie"))).
continuous(("Lazotep Plating",1),2,filter(battlefield(you),anything),always).
change(("Lazotep Plating",1),2,add(keyword("hexproof"))).
instruction(("Lazotep Plating",1),1,all,might(counters)).
instruction(("Lazotep Plating",1),1,game,might(newcomers)).
instruction(("Lazotep Plating",1),2,players(you),grant("hexproof")).
instruction(("Lazotep Plating",1),2,each(filter(battlefield(you),anything)),grant("hexproof")).

card("Lazotep Quarry").
legal("Lazotep Quarry").
printed("Lazotep Quarry",type(land)).
printed("Lazotep Quarry",subtype(land,"Desert")).
printed("Lazotep Quarry",ability(("Lazotep Quarry",1))).
ability(("Lazotep Quarry",1),activated).
tap_cost(("Lazotep Quarry",1)).
adds(("Lazotep Quarry",1),mana(c,1)).
instruction(("Lazotep Quarry",1),1,game,might(mana)).
printed("Lazotep Quarry",ability(("Lazotep Quarry",2))).
ability(("Lazotep Quarry",2),activated).
tap_cost(("Lazotep Quarry",2)).
adds(("Lazotep Quarry",2),mana(any_color,1)).
cost(("Lazotep Quarry",2),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Lazotep Quarry",2),1,game,might(mana)).
printed("Lazotep Quarry",ability(("Lazotep Quarry",3))).
ability(("Lazotep Quarry",3),activated).
tap_cost(("Lazotep Quarry",3)).
targeted(("Lazotep Quarry",3)).
cost(("Lazotep Quarry",3),x).
cost(("Lazotep Quarry",3),give(sacrifice,1,filter(battlefield(everyone),subtype(land,"Desert")))).
target(("Lazotep Quarry",3),1,1,1,roughly(card(unknown))).
instruction(("Lazotep Quarry",3),1,slot(1),move(exile)).
instruction(("Lazotep Quarry",3),2,future,might(anything)).

card("Lazotep Reaver").
legal("Lazotep Reaver").
printed_size("Lazotep Reaver",1,2).
mana_value("Lazotep Reaver",2).
cost_symbol("Lazotep Reaver",1,b).
identity("Lazotep Reaver",b).
printed("Lazotep Reaver",type(creature)).
printed("Lazotep Reaver",subtype(creature,"Zombie")).
printed("Lazotep Reaver",subtype(creature,"Beast")).
printed("Lazotep Reaver",color(b)).
printed("Lazotep Reaver",ability(("Lazotep Reaver",1))).
ability(("Lazotep Reaver",1),triggered).
lasting(("Lazotep Reaver",1)).
continuous(("Lazotep Reaver",1),1,filter(target,anything),always).
change(("Lazotep Reaver",1),1,add(subtype(creature,"Zombie"))).
triggers(("Lazotep Reaver",1),enters(filter(self,anything))).
instruction(("Lazotep Reaver",1),1,all,might(counters)).
instruction(("Lazotep Reaver",1),1,game,might(newcomers)).

card("Lazotep Sliver").
legal("Lazotep Sliver").
printed_size("Lazotep Sliver",4,4).
mana_value("Lazotep Sliver",4).
cost_symbol("Lazotep Sliver",1,b).
identity("Lazotep Sliver",b).
printed("Lazotep Sliver",type(creature)).
printed("Lazotep Sliver",subtype(creature,"Zombie")).
printed("Lazotep Sliver",subtype(creature,"Sliver")).
printed("Lazotep Sliver",color(b)).
printed("Lazotep Sliver",ability(("Lazotep Sliver",1))).
ability(("Lazotep Sliver",1),static).
continuous(("Lazotep Sliver",1),1,filter(battlefield(you),both(subtype(creature,"Sliver"),type(creature))),always).
change(("Lazotep Sliver",1),1,add(keyword("afflict"))).
printed("Lazotep Sliver",ability(("Lazotep Sliver",2))).
ability(("Lazotep Sliver",2),triggered).
lasting(("Lazotep Sliver",2)).
continuous(("Lazotep Sliver",2),1,filter(target,anything),always).
change(("Lazotep Sliver",2),1,add(subtype(creature,"Sliver"))).
triggers(("Lazotep Sliver",2),dies(filter(except(battlefield(you),token),subtype(creature,"Sliver")))).
instruction(("Lazotep Sliver",2),1,all,might(counters)).
instruction(("Lazotep Sliver",2),1,game,might(newcomers)).

