% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("O-Kagachi Made Manifest").
legal("O-Kagachi Made Manifest").
printed_size("O-Kagachi Made Manifest",6,6).
mana_value("O-Kagachi Made Manifest",6).
costless("O-Kagachi Made Manifest").
identity("O-Kagachi Made Manifest",w).
identity("O-Kagachi Made Manifest",u).
identity("O-Kagachi Made Manifest",b).
identity("O-Kagachi Made Manifest",r).
identity("O-Kagachi Made Manifest",g).
printed("O-Kagachi Made Manifest",type(enchantment)).
printed("O-Kagachi Made Manifest",type(creature)).
printed("O-Kagachi Made Manifest",subtype(creature,"Dragon")).
printed("O-Kagachi Made Manifest",subtype(creature,"Spirit")).
printed("O-Kagachi Made Manifest",color(w)).
printed("O-Kagachi Made Manifest",color(u)).
printed("O-Kagachi Made Manifest",color(b)).
printed("O-Kagachi Made Manifest",color(r)).
printed("O-Kagachi Made Manifest",color(g)).
printed("O-Kagachi Made Manifest",keyword("flying")).
printed("O-Kagachi Made Manifest",keyword("trample")).
printed("O-Kagachi Made Manifest",ability(("O-Kagachi Made Manifest",1))).
ability(("O-Kagachi Made Manifest",1),static).
printed("O-Kagachi Made Manifest",ability(("O-Kagachi Made Manifest",2))).
ability(("O-Kagachi Made Manifest",2),triggered).
lasting(("O-Kagachi Made Manifest",2)).
on_source(("O-Kagachi Made Manifest",2)).
unmodelled(("O-Kagachi Made Manifest",2),size,filter(target,anything)).
face_of("O-Kagachi Made Manifest","The Kami War // O-Kagachi Made Manifest",2).

card("O-Kagachi, Vengeful Kami").
legal("O-Kagachi, Vengeful Kami").
printed_size("O-Kagachi, Vengeful Kami",6,6).
mana_value("O-Kagachi, Vengeful Kami",6).
cost_symbol("O-Kagachi, Vengeful Kami",1,w).
cost_symbol("O-Kagachi, Vengeful Kami",2,u).
cost_symbol("O-Kagachi, Vengeful Kami",3,b).
cost_symbol("O-Kagachi, Vengeful Kami",4,r).
cost_symbol("O-Kagachi, Vengeful Kami",5,g).
identity("O-Kagachi, Vengeful Kami",w).
identity("O-Kagachi, Vengeful Kami",u).
identity("O-Kagachi, Vengeful Kami",b).
identity("O-Kagachi, Vengeful Kami",r).
identity("O-Kagachi, Vengeful Kami",g).
printed("O-Kagachi, Vengeful Kami",supertype(legendary)).
printed("O-Kagachi, Vengeful Kami",type(creature)).
printed("O-Kagachi, Vengeful Kami",subtype(creature,"Dragon")).
printed("O-Kagachi, Vengeful Kami",subtype(creature,"Spirit")).
printed("O-Kagachi, Vengeful Kami",color(w)).
printed("O-Kagachi, Vengeful Kami",color(u)).
printed("O-Kagachi, Vengeful Kami",color(b)).
printed("O-Kagachi, Vengeful Kami",color(r)).
printed("O-Kagachi, Vengeful Kami",color(g)).
printed("O-Kagachi, Vengeful Kami",keyword("flying")).
printed("O-Kagachi, Vengeful Kami",keyword("trample")).
printed("O-Kagachi, Vengeful Kami",ability(("O-Kagachi, Vengeful Kami",1))).
ability(("O-Kagachi, Vengeful Kami",1),triggered).
targeted(("O-Kagachi, Vengeful Kami",1)).

card("O-Naginata").
legal("O-Naginata").
mana_value("O-Naginata",1).
printed("O-Naginata",type(artifact)).
printed("O-Naginata",subtype(artifact,"Equipment")).
printed("O-Naginata",keyword("equip")).
printed("O-Naginata",ability(("O-Naginata",1))).
ability(("O-Naginata",1),static).
printed("O-Naginata",ability(("O-Naginata",2))).
ability(("O-Naginata",2),static).
continuous(("O-Naginata",2),1,filter(attached,anything),always).
change(("O-Naginata",2),1,boost(3,0)).
change(("O-Naginata",2),1,add(keyword("trample"))).
printed("O-Naginata",ability(("O-Naginata",3))).
ability(("O-Naginata",3),activated).
targeted(("O-Naginata",3)).
target(("O-Naginata",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("O-Naginata",3),1,slot(1),attach).

card("Oak Street Innkeeper").
legal("Oak Street Innkeeper").
printed_size("Oak Street Innkeeper",1,2).
mana_value("Oak Street Innkeeper",3).
cost_symbol("Oak Street Innkeeper",1,g).
identity("Oak Street Innkeeper",g).
printed("Oak Street Innkeeper",type(creature)).
printed("Oak Street Innkeeper",subtype(creature,"Elf")).
printed("Oak Street Innkeeper",color(g)).
printed("Oak Street Innkeeper",ability(("Oak Street Innkeeper",1))).
ability(("Oak Street Innkeeper",1),static).
continuous(("Oak Street Innkeeper",1),1,filter(only(battlefield(you),tapped),type(creature)),non(your_turn)).
change(("Oak Street Innkeeper",1),1,add(keyword("hexproof"))).

card("O'aka, Traveling Merchant").
legal("O'aka, Traveling Merchant").
printed_size("O'aka, Traveling Merchant",1,2).
mana_value("O'aka, Traveling Merchant",2).
cost_symbol("O'aka, Traveling Merchant",1,u).
identity("O'aka, Traveling Merchant",u).
printed("O'aka, Traveling Merchant",supertype(legendary)).
printed("O'aka, Traveling Merchant",type(creature)).
printed("O'aka, Traveling Merchant",subtype(creature,"Human")).
printed("O'aka, Traveling Merchant",subtype(creature,"Citizen")).
printed("O'aka, Traveling Merchant",color(u)).
printed("O'aka, Traveling Merchant",ability(("O'aka, Traveling Merchant",1))).
ability(("O'aka, Traveling Merchant",1),activated).
tap_cost(("O'aka, Traveling Merchant",1)).
cost(("O'aka, Traveling Merchant",1),unknown).
instruction(("O'aka, Traveling Merchant",1),1,game,draw).

card("Oaken Boon").
legal("Oaken Boon").
mana_value("Oaken Boon",4).
cost_symbol("Oaken Boon",1,g).
identity("Oaken Boon",g).
printed("Oaken Boon",type(sorcery)).
printed("Oaken Boon",subtype(instant,"Adventure")).
printed("Oaken Boon",color(g)).
printed("Oaken Boon",ability(("Oaken Boon",1))).
ability(("Oaken Boon",1),spell).
targeted(("Oaken Boon",1)).
target(("Oaken Boon",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Oaken Boon",1),1,slot(1),put("+1/+1",2)).
face_of("Oaken Boon","Tuinvale Treefolk // Oaken Boon",2).

card("Oaken Brawler").
legal("Oaken Brawler").
printed_size("Oaken Brawler",2,4).
mana_value("Oaken Brawler",4).
cost_symbol("Oaken Brawler",1,w).
identity("Oaken Brawler",w).
printed("Oaken Brawler",type(creature)).
printed("Oaken Brawler",subtype(creature,"Treefolk")).
printed("Oaken Brawler",subtype(creature,"Warrior")).
printed("Oaken Brawler",color(w)).
printed("Oaken Brawler",ability(("Oaken Brawler",1))).
ability(("Oaken Brawler",1),triggered).
triggers(("Oaken Brawler",1),enters(filter(self,anything))).
instruction(("Oaken Brawler",1),1,self,might(counters)).

card("Oaken Power Suit").
printed("Oaken Power Suit",type(artifact)).
printed("Oaken Power Suit",subtype(artifact,"Contraption")).
printed("Oaken Power Suit",ability(("Oaken Power Suit",1))).
ability(("Oaken Power Suit",1),triggered).
targeted(("Oaken Power Suit",1)).
lasting(("Oaken Power Suit",1)).
unmodelled(("Oaken Power Suit",1),size,filter(target,anything)).

card("Oaken Siren").
legal("Oaken Siren").
printed_size("Oaken Siren",1,2).
mana_value("Oaken Siren",2).
cost_symbol("Oaken Siren",1,u).
identity("Oaken Siren",u).
printed("Oaken Siren",type(artifact)).
printed("Oaken Siren",type(creature)).
printed("Oaken Siren",subtype(creature,"Siren")).
printed("Oaken Siren",subtype(creature,"Pirate")).
printed("Oaken Siren",color(u)).
printed("Oaken Siren",keyword("flying")).
printed("Oaken Siren",keyword("vigilance")).
printed("Oaken Siren",ability(("Oaken Siren",1))).
ability(("Oaken Siren",1),activated).
tap_cost(("Oaken Siren",1)).
adds(("Oaken Siren",1),mana(u,1)).
spending(("Oaken Siren",1),only_to(either(cast(type(artifact)),activate(type(artifact))))).
instruction(("Oaken Siren",1),1,game,might(mana)).

card("Oakenform").
legal("Oakenform").
mana_value("Oakenform",3).
cost_symbol("Oakenform",1,g).
identity("Oakenform",g).
printed("Oakenform",type(enchantment)).
printed("Oakenform",subtype(enchantment,"Aura")).
printed("Oakenform",color(g)).
printed("Oakenform",keyword("enchant")).
printed("Oakenform",ability(("Oakenform",1))).
ability(("Oakenform",1),static).
enchants(("Oakenform",1)).
target(("Oakenform",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Oakenform",ability(("Oakenform",2))).
ability(("Oakenform",2),static).
continuous(("Oakenform",2),1,filter(attached,anything),always).
change(("Oakenform",2),1,boost(3,3)).

card("Oakgnarl Warrior").
legal("Oakgnarl Warrior").
printed_size("Oakgnarl Warrior",5,7).
mana_value("Oakgnarl Warrior",7).
cost_symbol("Oakgnarl Warrior",1,g).
cost_symbol("Oakgnarl Warrior",2,g).
identity("Oakgnarl Warrior",g).
printed("Oakgnarl Warrior",type(creature)).
printed("Oakgnarl Warrior",subtype(creature,"Treefolk")).
printed("Oakgnarl Warrior",subtype(creature,"Warrior")).
printed("Oakgnarl Warrior",color(g)).
printed("Oakgnarl Warrior",keyword("vigilance")).
printed("Oakgnarl Warrior",keyword("trample")).

card("Oakhame Adversary").
legal("Oakhame Adversary").
printed_size("Oakhame Adversary",2,3).
mana_value("Oakhame Adversary",4).
cost_symbol("Oakhame Adversary",1,g).
identity("Oakhame Adversary",g).
printed("Oakhame Adversary",type(creature)).
printed("Oakhame Adversary",subtype(creature,"Elf")).
printed("Oakhame Adversary",subtype(creature,"Warrior")).
printed("Oakhame Adversary",color(g)).
printed("Oakhame Adversary",keyword("deathtouch")).
printed("Oakhame Adversary",ability(("Oakhame Adversary",1))).
ability(("Oakhame Adversary",1),static).
printed("Oakhame Adversary",ability(("Oakhame Adversary",2))).
ability(("Oakhame Adversary",2),triggered).

card("Oakhame Ranger").
legal("Oakhame Ranger").
printed_size("Oakhame Ranger",2,2).
mana_value("Oakhame Ranger",4).
cost_symbol("Oakhame Ranger",1,g).
cost_symbol("Oakhame Ranger",1,w).
cost_symbol("Oakhame Ranger",2,g).
cost_symbol("Oakhame Ranger",2,w).
cost_symbol("Oakhame Ranger",3,g).
cost_symbol("Oakhame Ranger",3,w).
cost_symbol("Oakhame Ranger",4,g).
cost_symbol("Oakhame Ranger",4,w).
identity("Oakhame Ranger",w).
identity("Oakhame Ranger",g).
printed("Oakhame Ranger",type(creature)).
printed("Oakhame Ranger",subtype(creature,"Elf")).
printed("Oakhame Ranger",subtype(creature,"Knight")).
printed("Oakhame Ranger",subtype(creature,"Ranger")).
printed("Oakhame Ranger",color(w)).
printed("Oakhame Ranger",color(g)).
printed("Oakhame Ranger",ability(("Oakhame Ranger",1))).
ability(("Oakhame Ranger",1),activated).
tap_cost(("Oakhame Ranger",1)).
lasting(("Oakhame Ranger",1)).
continuous(("Oakhame Ranger",1),1,filter(battlefield(you),type(creature)),always).
change(("Oakhame Ranger",1),1,boost(1,1)).
instruction(("Oakhame Ranger",1),1,each(filter(battlefield(you),type(creature))),boost(1,1)).
face_of("Oakhame Ranger","Oakhame Ranger // Bring Back",1).

card("Oakheart Dryads").
legal("Oakheart Dryads").
printed_size("Oakheart Dryads",2,3).
mana_value("Oakheart Dryads",3).
cost_symbol("Oakheart Dryads",1,g).
identity("Oakheart Dryads",g).
printed("Oakheart Dryads",type(enchantment)).
printed("Oakheart Dryads",type(creature)).
printed("Oakheart Dryads",subtype(creature,"Nymph")).
printed("Oakheart Dryads",subtype(creature,"Dryad")).
printed("Oakheart Dryads",color(g)).
printed("Oakheart Dryads",ability(("Oakheart Dryads",1))).
ability(("Oakheart Dryads",1),triggered).
targeted(("Oakheart Dryads",1)).
lasting(("Oakheart Dryads",1)).
continuous(("Oakheart Dryads",1),1,filter(target,anything),always).
change(("Oakheart Dryads",1),1,boost(1,1)).
triggers(("Oakheart Dryads",1),enters(filter(self,anything))).
triggers(("Oakheart Dryads",1),enters(filter(except(battlefield(you),self),type(enchantment)))).
target(("Oakheart Dryads",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Oakheart Dryads",1),1,slot(1),boost(1,1)).

card("Oakhollow Village").
legal("Oakhollow Village").
identity("Oakhollow Village",g).
printed("Oakhollow Village",type(land)).
printed("Oakhollow Village",ability(("Oakhollow Village",1))).
ability(("Oakhollow Village",1),activated).
tap_cost(("Oakhollow Village",1)).
adds(("Oakhollow Village",1),mana(c,1)).
instruction(("Oakhollow Village",1),1,game,might(mana)).
printed("Oakhollow Village",ability(("Oakhollow Village",2))).
ability(("Oakhollow Village",2),activated).
tap_cost(("Oakhollow Village",2)).
adds(("Oakhollow Village",2),mana(g,1)).
spending(("Oakhollow Village",2),only_to(cast(type(creature)))).
instruction(("Oakhollow Village",2),1,game,might(mana)).
printed("Oakhollow Village",ability(("Oakhollow Village",3))).
ability(("Oakhollow Village",3),activated).
tap_cost(("Oakhollow Village",3)).
instruction(("Oakhollow Village",3),1,each(filter(only(battlefield(you),mark("entered_this_turn")),either(either(either(subtype(creature,"Frog"),subtype(creature,"Rabbit")),subtype(creature,"Raccoon")),subtype(creature,"Squirrel")))),put("+1/+1",1)).

card("Oakshade Stalker").
legal("Oakshade Stalker").
printed_size("Oakshade Stalker",3,3).
mana_value("Oakshade Stalker",3).
cost_symbol("Oakshade Stalker",1,g).
identity("Oakshade Stalker",g).
printed("Oakshade Stalker",type(creature)).
printed("Oakshade Stalker",subtype(creature,"Human")).
printed("Oakshade Stalker",subtype(creature,"Ranger")).
printed("Oakshade Stalker",subtype(creature,"Werewolf")).
printed("Oakshade Stalker",color(g)).
printed("Oakshade Stalker",keyword("daybound")).
printed("Oakshade Stalker",ability(("Oakshade Stalker",1))).
ability(("Oakshade Stalker",1),static).
may_trigger(keyword("daybound"),turn_begins(everyone)).
instruction(keyword("daybound"),1,self,might(traits)).
instruction(keyword("daybound"),1,self,might(size)).
face_of("Oakshade Stalker","Oakshade Stalker // Moonlit Ambusher",1).

card("Oashra Cultivator").
legal("Oashra Cultivator").
printed_size("Oashra Cultivator",0,3).
mana_value("Oashra Cultivator",1).
cost_symbol("Oashra Cultivator",1,g).
identity("Oashra Cultivator",g).
printed("Oashra Cultivator",type(creature)).
printed("Oashra Cultivator",subtype(creature,"Human")).
printed("Oashra Cultivator",subtype(creature,"Druid")).
printed("Oashra Cultivator",color(g)).
printed("Oashra Cultivator",ability(("Oashra Cultivator",1))).
ability(("Oashra Cultivator",1),activated).
tap_cost(("Oashra Cultivator",1)).
cost(("Oashra Cultivator",1),give(sacrifice,1,filter(self,anything))).
instruction(("Oashra Cultivator",1),1,game,might(newcomers)).
instruction(("Oashra Cultivator",1),1,game,might(cards)).

card("Oasis").
legal("Oasis").
printed("Oasis",type(land)).
printed("Oasis",ability(("Oasis",1))).
ability(("Oasis",1),activated).
tap_cost(("Oasis",1)).
targeted(("Oasis",1)).
target(("Oasis",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Oasis",1),1,future,might(shield)).

card("Oasis Gardener").
legal("Oasis Gardener").
printed_size("Oasis Gardener",2,2).
mana_value("Oasis Gardener",3).
printed("Oasis Gardener",type(artifact)).
printed("Oasis Gardener",type(creature)).
printed("Oasis Gardener",subtype(creature,"Scarecrow")).
printed("Oasis Gardener",ability(("Oasis Gardener",1))).
ability(("Oasis Gardener",1),triggered).
triggers(("Oasis Gardener",1),enters(filter(self,anything))).
instruction(("Oasis Gardener",1),1,players(you),gain_life(2)).
printed("Oasis Gardener",ability(("Oasis Gardener",2))).
ability(("Oasis Gardener",2),activated).
tap_cost(("Oasis Gardener",2)).
adds(("Oasis Gardener",2),mana(any_color,1)).
instruction(("Oasis Gardener",2),1,game,might(mana)).

card("Oasis of Renewal").
mana_value("Oasis of Renewal",3).
cost_symbol("Oasis of Renewal",1,b).
cost_symbol("Oasis of Renewal",2,g).
cost_symbol("Oasis of Renewal",3,u).
identity("Oasis of Renewal",u).
identity("Oasis of Renewal",b).
identity("Oasis of Renewal",g).
printed("Oasis of Renewal",supertype(legendary)).
printed("Oasis of Renewal",type(enchantment)).
printed("Oasis of Renewal",color(u)).
printed("Oasis of Renewal",color(b)).
printed("Oasis of Renewal",color(g)).
printed("Oasis of Renewal",ability(("Oasis of Renewal",1))).
ability(("Oasis of Renewal",1),triggered).
may_trigger(("Oasis of Renewal",1),enters(filter(self,anything))).
may_trigger(("Oasis of Renewal",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Oasis of Renewal",1),cards).
instruction(("Oasis of Renewal",1),1,game,might(cards)).
printed("Oasis of Renewal",ability(("Oasis of Renewal",2))).
ability(("Oasis of Renewal",2),triggered).
may_trigger(("Oasis of Renewal",2),enters(filter(self,anything))).
may_trigger(("Oasis of Renewal",2),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Oasis of Renewal",2),cards).
instruction(("Oasis of Renewal",2),1,game,might(cards)).

card("Oasis Ritualist").
legal("Oasis Ritualist").
printed_size("Oasis Ritualist",2,4).
mana_value("Oasis Ritualist",4).
cost_symbol("Oasis Ritualist",1,g).
identity("Oasis Ritualist",g).
printed("Oasis Ritualist",type(creature)).
printed("Oasis Ritualist",subtype(creature,"Snake")).
printed("Oasis Ritualist",subtype(creature,"Druid")).
printed("Oasis Ritualist",color(g)).
printed("Oasis Ritualist",ability(("Oasis Ritualist",1))).
ability(("Oasis Ritualist",1),activated).
tap_cost(("Oasis Ritualist",1)).
adds(("Oasis Ritualist",1),mana(any_color,1)).
instruction(("Oasis Ritualist",1),1,game,might(mana)).
printed("Oasis Ritualist",ability(("Oasis Ritualist",2))).
ability(("Oasis Ritualist",2),activated).
tap_cost(("Oasis Ritualist",2)).
adds(("Oasis Ritualist",2),mana(any_color,2)).
cost(("Oasis Ritualist",2),exert).
instruction(("Oasis Ritualist",2),1,game,might(mana)).

card("Oath of Ajani").
legal("Oath of Ajani").
mana_value("Oath of Ajani",2).
cost_symbol("Oath of Ajani",1,g).
cost_symbol("Oath of Ajani",2,w).
identity("Oath of Ajani",w).
identity("Oath of Ajani",g).
printed("Oath of Ajani",supertype(legendary)).
printed("Oath of Ajani",type(enchantment)).
printed("Oath of Ajani",color(w)).
printed("Oath of Ajani",color(g)).
printed("Oath of Ajani",ability(("Oath of Ajani",1))).
ability(("Oath of Ajani",1),triggered).
triggers(("Oath of Ajani",1),enters(filter(self,anything))).
instruction(("Oath of Ajani",1),1,each(filter(battlefield(you),type(creature))),put("+1/+1",1)).
printed("Oath of Ajani",ability(("Oath of Ajani",2))).
ability(("Oath of Ajani",2),static).

card("Oath of Chandra").
legal("Oath of Chandra").
mana_value("Oath of Chandra",2).
cost_symbol("Oath of Chandra",1,r).
identity("Oath of Chandra",r).
printed("Oath of Chandra",supertype(legendary)).
printed("Oath of Chandra",type(enchantment)).
printed("Oath of Chandra",color(r)).
printed("Oath of Chandra",ability(("Oath of Chandra",1))).
ability(("Oath of Chandra",1),triggered).
targeted(("Oath of Chandra",1)).
triggers(("Oath of Chandra",1),enters(filter(self,anything))).
target(("Oath of Chandra",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Oath of Chandra",1),1,slot(1),damage(3)).
printed("Oath of Chandra",ability(("Oath of Chandra",2))).
ability(("Oath of Chandra",2),triggered).
may_trigger(("Oath of Chandra",2),turn_ends(everyone)).
triggers_if(("Oath of Chandra",2),unknown).
instruction(("Oath of Chandra",2),1,players(opponents),damage(2)).

card("Oath of Druids").
legal("Oath of Druids").
mana_value("Oath of Druids",2).
cost_symbol("Oath of Druids",1,g).
identity("Oath of Druids",g).
printed("Oath of Druids",type(enchantment)).
printed("Oath of Druids",color(g)).
printed("Oath of Druids",ability(("Oath of Druids",1))).
ability(("Oath of Druids",1),triggered).
targeted(("Oath of Druids",1)).
may_trigger(("Oath of Druids",1),turn_begins(everyone)).
target(("Oath of Druids",1),1,1,1,roughly(player(everyone))).
instruction(("Oath of Druids",1),1,future,might(anything)).

card("Oath of Eorl").
legal("Oath of Eorl").
mana_value("Oath of Eorl",5).
cost_symbol("Oath of Eorl",1,r).
cost_symbol("Oath of Eorl",2,w).
identity("Oath of Eorl",w).
identity("Oath of Eorl",r).
printed("Oath of Eorl",type(enchantment)).
printed("Oath of Eorl",subtype(enchantment,"Saga")).
printed("Oath of Eorl",color(w)).
printed("Oath of Eorl",color(r)).
printed("Oath of Eorl",ability(("Oath of Eorl",1))).
ability(("Oath of Eorl",1),triggered).
triggers(("Oath of Eorl",1),enters(filter(self,anything))).
instruction(("Oath of Eorl",1),1,game,might(newcomers)).
printed("Oath of Eorl",ability(("Oath of Eorl",2))).
ability(("Oath of Eorl",2),triggered).
may_trigger(("Oath of Eorl",2),turn_begins(you)).
may_trigger(("Oath of Eorl",2),more_lore).
instruction(("Oath of Eorl",2),1,game,might(newcomers)).
printed("Oath of Eorl",ability(("Oath of Eorl",3))).
ability(("Oath of Eorl",3),triggered).
targeted(("Oath of Eorl",3)).
may_trigger(("Oath of Eorl",3),turn_begins(you)).
may_trigger(("Oath of Eorl",3),more_lore).
target(("Oath of Eorl",3),1,0,1,permanent(filter(battlefield(everyone),subtype(creature,"Human")))).
instruction(("Oath of Eorl",3),1,slot(1),put("indestructible",1)).
instruction(("Oath of Eorl",3),2,game,might(life)).
starts_with("Oath of Eorl","lore",1).

card("Oath of Ghouls").
legal("Oath of Ghouls").
mana_value("Oath of Ghouls",2).
cost_symbol("Oath of Ghouls",1,b).
identity("Oath of Ghouls",b).
printed("Oath of Ghouls",type(enchantment)).
printed("Oath of Ghouls",color(b)).
printed("Oath of Ghouls",ability(("Oath of Ghouls",1))).
ability(("Oath of Ghouls",1),triggered).
targeted(("Oath of Ghouls",1)).
may_trigger(("Oath of Ghouls",1),turn_begins(everyone)).
target(("Oath of Ghouls",1),1,1,1,roughly(player(everyone))).
instruction(("Oath of Ghouls",1),1,slot(1),might(traits)).
instruction(("Oath of Ghouls",1),1,game,might(cards)).

card("Oath of Gideon").
legal("Oath of Gideon").
mana_value("Oath of Gideon",3).
cost_symbol("Oath of Gideon",1,w).
identity("Oath of Gideon",w).
printed("Oath of Gideon",supertype(legendary)).
printed("Oath of Gideon",type(enchantment)).
printed("Oath of Gideon",color(w)).
printed("Oath of Gideon",ability(("Oath of Gideon",1))).
ability(("Oath of Gideon",1),triggered).
triggers(("Oath of Gideon",1),enters(filter(self,anything))).
instruction(("Oath of Gideon",1),1,game,might(newcomers)).
printed("Oath of Gideon",ability(("Oath of Gideon",2))).
ability(("Oath of Gideon",2),static).
governs(("Oath of Gideon",2),enters_with("loyalty"),filter(battlefield(you),type(planeswalker)),always).

card("Oath of Jace").
legal("Oath of Jace").
mana_value("Oath of Jace",3).
cost_symbol("Oath of Jace",1,u).
identity("Oath of Jace",u).
printed("Oath of Jace",supertype(legendary)).
printed("Oath of Jace",type(enchantment)).
printed("Oath of Jace",color(u)).
printed("Oath of Jace",ability(("Oath of Jace",1))).
ability(("Oath of Jace",1),triggered).
triggers(("Oath of Jace",1),enters(filter(self,anything))).
instruction(("Oath of Jace",1),1,game,draw).
instruction(("Oath of Jace",1),2,game,might(cards)).
printed("Oath of Jace",ability(("Oath of Jace",2))).
ability(("Oath of Jace",2),triggered).
may_trigger(("Oath of Jace",2),turn_begins(you)).

card("Oath of Kaya").
legal("Oath of Kaya").
mana_value("Oath of Kaya",3).
cost_symbol("Oath of Kaya",1,w).
cost_symbol("Oath of Kaya",2,b).
identity("Oath of Kaya",w).
identity("Oath of Kaya",b).
printed("Oath of Kaya",supertype(legendary)).
printed("Oath of Kaya",type(enchantment)).
printed("Oath of Kaya",color(w)).
printed("Oath of Kaya",color(b)).
printed("Oath of Kaya",ability(("Oath of Kaya",1))).
ability(("Oath of Kaya",1),triggered).
targeted(("Oath of Kaya",1)).
triggers(("Oath of Kaya",1),enters(filter(self,anything))).
target(("Oath of Kaya",1),1,1,1,any).
instruction(("Oath of Kaya",1),1,slot(1),damage(3)).
instruction(("Oath of Kaya",1),2,players(you),gain_life(3)).
printed("Oath of Kaya",ability(("Oath of Kaya",2))).
ability(("Oath of Kaya",2),triggered).

card("Oath of Lieges").
legal("Oath of Lieges").
mana_value("Oath of Lieges",2).
cost_symbol("Oath of Lieges",1,w).
identity("Oath of Lieges",w).
printed("Oath of Lieges",type(enchantment)).
printed("Oath of Lieges",color(w)).
printed("Oath of Lieges",ability(("Oath of Lieges",1))).
ability(("Oath of Lieges",1),triggered).
targeted(("Oath of Lieges",1)).
may_trigger(("Oath of Lieges",1),turn_begins(everyone)).
target(("Oath of Lieges",1),1,1,1,roughly(player(everyone))).
instruction(("Oath of Lieges",1),1,game,might(newcomers)).
instruction(("Oath of Lieges",1),1,game,might(cards)).

card("Oath of Liliana").
legal("Oath of Liliana").
mana_value("Oath of Liliana",3).
cost_symbol("Oath of Liliana",1,b).
identity("Oath of Liliana",b).
printed("Oath of Liliana",supertype(legendary)).
printed("Oath of Liliana",type(enchantment)).
printed("Oath of Liliana",color(b)).
printed("Oath of Liliana",ability(("Oath of Liliana",1))).
ability(("Oath of Liliana",1),triggered).
triggers(("Oath of Liliana",1),enters(filter(self,anything))).
instruction(("Oath of Liliana",1),1,each(filter(battlefield(opponents),type(creature))),might(presence)).
instruction(("Oath of Liliana",1),1,game,might(cards)).
printed("Oath of Liliana",ability(("Oath of Liliana",2))).
ability(("Oath of Liliana",2),triggered).
may_trigger(("Oath of Liliana",2),turn_ends(everyone)).
triggers_if(("Oath of Liliana",2),unknown).
instruction(("Oath of Liliana",2),1,game,might(newcomers)).

card("Oath of Lim-Dûl").
legal("Oath of Lim-Dûl").
mana_value("Oath of Lim-Dûl",4).
cost_symbol("Oath of Lim-Dûl",1,b).
identity("Oath of Lim-Dûl",b).
printed("Oath of Lim-Dûl",type(enchantment)).
printed("Oath of Lim-Dûl",color(b)).
printed("Oath of Lim-Dûl",ability(("Oath of Lim-Dûl",1))).
ability(("Oath of Lim-Dûl",1),triggered).
may_trigger(("Oath of Lim-Dûl",1),life).
instruction(("Oath of Lim-Dûl",1),1,all,might(presence)).
instruction(("Oath of Lim-Dûl",1),1,game,might(cards)).
instruction(("Oath of Lim-Dûl",1),1,game,might(life)).
printed("Oath of Lim-Dûl",ability(("Oath of Lim-Dûl",2))).
ability(("Oath of Lim-Dûl",2),activated).
instruction(("Oath of Lim-Dûl",2),1,game,draw).

card("Oath of Mages").
legal("Oath of Mages").
mana_value("Oath of Mages",2).
cost_symbol("Oath of Mages",1,r).
identity("Oath of Mages",r).
printed("Oath of Mages",type(enchantment)).
printed("Oath of Mages",color(r)).
printed("Oath of Mages",ability(("Oath of Mages",1))).
ability(("Oath of Mages",1),triggered).
targeted(("Oath of Mages",1)).
may_trigger(("Oath of Mages",1),turn_begins(everyone)).
target(("Oath of Mages",1),1,1,1,roughly(player(everyone))).
instruction(("Oath of Mages",1),1,game,might(life)).
instruction(("Oath of Mages",1),1,self,might(damage)).

card("Oath of Nissa").
legal("Oath of Nissa").
mana_value("Oath of Nissa",1).
cost_symbol("Oath of Nissa",1,g).
identity("Oath of Nissa",g).
printed("Oath of Nissa",supertype(legendary)).
printed("Oath of Nissa",type(enchantment)).
printed("Oath of Nissa",color(g)).
printed("Oath of Nissa",ability(("Oath of Nissa",1))).
ability(("Oath of Nissa",1),triggered).
triggers(("Oath of Nissa",1),enters(filter(self,anything))).
instruction(("Oath of Nissa",1),1,game,might(cards)).
printed("Oath of Nissa",ability(("Oath of Nissa",2))).
ability(("Oath of Nissa",2),static).

card("Oath of Scholars").
legal("Oath of Scholars").
mana_value("Oath of Scholars",4).
cost_symbol("Oath of Scholars",1,u).
identity("Oath of Scholars",u).
printed("Oath of Scholars",type(enchantment)).
printed("Oath of Scholars",color(u)).
printed("Oath of Scholars",ability(("Oath of Scholars",1))).
ability(("Oath of Scholars",1),triggered).
targeted(("Oath of Scholars",1)).
may_trigger(("Oath of Scholars",1),turn_begins(everyone)).
target(("Oath of Scholars",1),1,1,1,roughly(player(everyone))).
instruction(("Oath of Scholars",1),1,slot(1),might(traits)).
instruction(("Oath of Scholars",1),1,game,might(cards)).

card("Oath of Teferi").
legal("Oath of Teferi").
mana_value("Oath of Teferi",5).
cost_symbol("Oath of Teferi",1,w).
cost_symbol("Oath of Teferi",2,u).
identity("Oath of Teferi",w).
identity("Oath of Teferi",u).
printed("Oath of Teferi",supertype(legendary)).
printed("Oath of Teferi",type(enchantment)).
printed("Oath of Teferi",color(w)).
printed("Oath of Teferi",color(u)).
printed("Oath of Teferi",ability(("Oath of Teferi",1))).
ability(("Oath of Teferi",1),triggered).
targeted(("Oath of Teferi",1)).
triggers(("Oath of Teferi",1),enters(filter(self,anything))).
target(("Oath of Teferi",1),1,1,1,permanent(filter(battlefield(you),anything))).
target_limit(("Oath of Teferi",1),1,not_source).
instruction(("Oath of Teferi",1),1,slot(1),move(exile)).
instruction(("Oath of Teferi",1),2,future,might(anything)).
printed("Oath of Teferi",ability(("Oath of Teferi",2))).
ability(("Oath of Teferi",2),static).
governs(("Oath of Teferi",2),unread(permitting),all,always).

card("Oath of the Ancient Wood").
legal("Oath of the Ancient Wood").
mana_value("Oath of the Ancient Wood",3).
cost_symbol("Oath of the Ancient Wood",1,g).
identity("Oath of the Ancient Wood",g).
printed("Oath of the Ancient Wood",type(enchantment)).
printed("Oath of the Ancient Wood",color(g)).
printed("Oath of the Ancient Wood",ability(("Oath of the Ancient Wood",1))).
ability(("Oath of the Ancient Wood",1),triggered).
targeted(("Oath of the Ancient Wood",1)).
triggers(("Oath of the Ancient Wood",1),enters(filter(self,anything))).
triggers(("Oath of the Ancient Wood",1),enters(filter(except(battlefield(you),self),type(enchantment)))).
target(("Oath of the Ancient Wood",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Oath of the Ancient Wood",1),1,slot(1),might(counters)).

card("Oath of the Grey Host").
legal("Oath of the Grey Host").
mana_value("Oath of the Grey Host",4).
cost_symbol("Oath of the Grey Host",1,b).
identity("Oath of the Grey Host",b).
printed("Oath of the Grey Host",type(enchantment)).
printed("Oath of the Grey Host",subtype(enchantment,"Saga")).
printed("Oath of the Grey Host",color(b)).
printed("Oath of the Grey Host",ability(("Oath of the Grey Host",1))).
ability(("Oath of the Grey Host",1),triggered).
targeted(("Oath of the Grey Host",1)).
triggers(("Oath of the Grey Host",1),enters(filter(self,anything))).
target(("Oath of the Grey Host",1),1,1,1,player(opponents)).
instruction(("Oath of the Grey Host",1),1,game,might(newcomers)).
printed("Oath of the Grey Host",ability(("Oath of the Grey Host",2))).
ability(("Oath of the Grey Host",2),triggered).
may_trigger(("Oath of the Grey Host",2),turn_begins(you)).
may_trigger(("Oath of the Grey Host",2),more_lore).
instruction(("Oath of the Grey Host",2),1,players(opponents),lose_life(3)).
instruction(("Oath of the Grey Host",2),2,game,might(newcomers)).
printed("Oath of the Grey Host",ability(("Oath of the Grey Host",3))).
ability(("Oath of the Grey Host",3),triggered).
may_trigger(("Oath of the Grey Host",3),turn_begins(you)).
may_trigger(("Oath of the Grey Host",3),more_lore).
instruction(("Oath of the Grey Host",3),1,game,might(newcomers)).
starts_with("Oath of the Grey Host","lore",1).

card("Oathkeeper, Takeno's Daisho").
legal("Oathkeeper, Takeno's Daisho").
mana_value("Oathkeeper, Takeno's Daisho",3).
printed("Oathkeeper, Takeno's Daisho",supertype(legendary)).
printed("Oathkeeper, Takeno's Daisho",type(artifact)).
printed("Oathkeeper, Takeno's Daisho",subtype(artifact,"Equipment")).
printed("Oathkeeper, Takeno's Daisho",keyword("equip")).
printed("Oathkeeper, Takeno's Daisho",ability(("Oathkeeper, Takeno's Daisho",1))).
ability(("Oathkeeper, Takeno's Daisho",1),static).
continuous(("Oathkeeper, Takeno's Daisho",1),1,filter(attached,anything),always).
change(("Oathkeeper, Takeno's Daisho",1),1,boost(3,1)).
printed("Oathkeeper, Takeno's Daisho",ability(("Oathkeeper, Takeno's Daisho",2))).
ability(("Oathkeeper, Takeno's Daisho",2),triggered).
triggers(("Oathkeeper, Takeno's Daisho",2),dies(filter(attached,anything))).
instruction(("Oathkeeper, Takeno's Daisho",2),1,future,might(anything)).
printed("Oathkeeper, Takeno's Daisho",ability(("Oathkeeper, Takeno's Daisho",3))).
ability(("Oathkeeper, Takeno's Daisho",3),triggered).
triggers(("Oathkeeper, Takeno's Daisho",3),dies(filter(self,anything))).
instruction(("Oathkeeper, Takeno's Daisho",3),1,each(filter(attached,anything)),move(exile)).
printed("Oathkeeper, Takeno's Daisho",ability(("Oathkeeper, Takeno's Daisho",4))).
ability(("Oathkeeper, Takeno's Daisho",4),activated).
targeted(("Oathkeeper, Takeno's Daisho",4)).
target(("Oathkeeper, Takeno's Daisho",4),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Oathkeeper, Takeno's Daisho",4),1,slot(1),attach).

card("Oathsworn Giant").
legal("Oathsworn Giant").
printed_size("Oathsworn Giant",3,4).
mana_value("Oathsworn Giant",6).
cost_symbol("Oathsworn Giant",1,w).
cost_symbol("Oathsworn Giant",2,w).
identity("Oathsworn Giant",w).
printed("Oathsworn Giant",type(creature)).
printed("Oathsworn Giant",subtype(creature,"Giant")).
printed("Oathsworn Giant",subtype(creature,"Soldier")).
printed("Oathsworn Giant",color(w)).
printed("Oathsworn Giant",keyword("vigilance")).
printed("Oathsworn Giant",ability(("Oathsworn Giant",1))).
ability(("Oathsworn Giant",1),static).
continuous(("Oathsworn Giant",1),1,filter(except(battlefield(you),self),type(creature)),always).
change(("Oathsworn Giant",1),1,boost(0,2)).
change(("Oathsworn Giant",1),1,add(keyword("vigilance"))).

card("Oathsworn Knight").
legal("Oathsworn Knight").
printed_size("Oathsworn Knight",0,0).
mana_value("Oathsworn Knight",3).
cost_symbol("Oathsworn Knight",1,b).
cost_symbol("Oathsworn Knight",2,b).
identity("Oathsworn Knight",b).
printed("Oathsworn Knight",type(creature)).
printed("Oathsworn Knight",subtype(creature,"Human")).
printed("Oathsworn Knight",subtype(creature,"Knight")).
printed("Oathsworn Knight",color(b)).
printed("Oathsworn Knight",ability(("Oathsworn Knight",1))).
ability(("Oathsworn Knight",1),static).
on_entering(("Oathsworn Knight",1)).
instruction(("Oathsworn Knight",1),1,self,put("+1/+1",4)).
printed("Oathsworn Knight",ability(("Oathsworn Knight",2))).
ability(("Oathsworn Knight",2),static).
printed("Oathsworn Knight",ability(("Oathsworn Knight",3))).
ability(("Oathsworn Knight",3),static).
governs(("Oathsworn Knight",3),unread(damage),filter(self,anything),always).
frail("Oathsworn Knight").

card("Oathsworn Vampire").
legal("Oathsworn Vampire").
printed_size("Oathsworn Vampire",2,2).
mana_value("Oathsworn Vampire",2).
cost_symbol("Oathsworn Vampire",1,b).
identity("Oathsworn Vampire",b).
printed("Oathsworn Vampire",type(creature)).
printed("Oathsworn Vampire",subtype(creature,"Vampire")).
printed("Oathsworn Vampire",subtype(creature,"Knight")).
printed("Oathsworn Vampire",color(b)).
printed("Oathsworn Vampire",ability(("Oathsworn Vampire",1))).
ability(("Oathsworn Vampire",1),static).
on_entering(("Oathsworn Vampire",1)).
instruction(("Oathsworn Vampire",1),1,self,tap).
printed("Oathsworn Vampire",ability(("Oathsworn Vampire",2))).
ability(("Oathsworn Vampire",2),static).

card("Ob Nixilis, Captive Kingpin").
legal("Ob Nixilis, Captive Kingpin").
printed_size("Ob Nixilis, Captive Kingpin",4,3).
mana_value("Ob Nixilis, Captive Kingpin",4).
cost_symbol("Ob Nixilis, Captive Kingpin",1,b).
cost_symbol("Ob Nixilis, Captive Kingpin",2,r).
identity("Ob Nixilis, Captive Kingpin",b).
identity("Ob Nixilis, Captive Kingpin",r).
printed("Ob Nixilis, Captive Kingpin",supertype(legendary)).
printed("Ob Nixilis, Captive Kingpin",type(creature)).
printed("Ob Nixilis, Captive Kingpin",subtype(creature,"Demon")).
printed("Ob Nixilis, Captive Kingpin",color(b)).
printed("Ob Nixilis, Captive Kingpin",color(r)).
printed("Ob Nixilis, Captive Kingpin",keyword("flying")).
printed("Ob Nixilis, Captive Kingpin",keyword("trample")).
printed("Ob Nixilis, Captive Kingpin",ability(("Ob Nixilis, Captive Kingpin",1))).
ability(("Ob Nixilis, Captive Kingpin",1),triggered).
may_trigger(("Ob Nixilis, Captive Kingpin",1),life).
instruction(("Ob Nixilis, Captive Kingpin",1),1,self,put("+1/+1",1)).
instruction(("Ob Nixilis, Captive Kingpin",1),2,game,might(cards)).

card("Ob Nixilis of the Black Oath").
legal("Ob Nixilis of the Black Oath").
mana_value("Ob Nixilis of the Black Oath",5).
cost_symbol("Ob Nixilis of the Black Oath",1,b).
cost_symbol("Ob Nixilis of the Black Oath",2,b).
identity("Ob Nixilis of the Black Oath",b).
printed("Ob Nixilis of the Black Oath",supertype(legendary)).
printed("Ob Nixilis of the Black Oath",type(planeswalker)).
printed("Ob Nixilis of the Black Oath",subtype(planeswalker,"Nixilis")).
printed("Ob Nixilis of the Black Oath",color(b)).
printed("Ob Nixilis of the Black Oath",ability(("Ob Nixilis of the Black Oath",1))).
ability(("Ob Nixilis of the Black Oath",1),loyalty).
cost(("Ob Nixilis of the Black Oath",1),put("loyalty",2)).
instruction(("Ob Nixilis of the Black Oath",1),1,players(opponents),lose_life(1)).
instruction(("Ob Nixilis of the Black Oath",1),2,game,might(life)).
printed("Ob Nixilis of the Black Oath",ability(("Ob Nixilis of the Black Oath",2))).
ability(("Ob Nixilis of the Black Oath",2),loyalty).
cost(("Ob Nixilis of the Black Oath",2),remove("loyalty",2)).
instruction(("Ob Nixilis of the Black Oath",2),1,game,might(newcomers)).
instruction(("Ob Nixilis of the Black Oath",2),2,players(you),lose_life(2)).
printed("Ob Nixilis of the Black Oath",ability(("Ob Nixilis of the Black Oath",3))).
ability(("Ob Nixilis of the Black Oath",3),loyalty).
cost(("Ob Nixilis of the Black Oath",3),remove("loyalty",8)).
instruction(("Ob Nixilis of the Black Oath",3),1,future,might(anything)).
printed("Ob Nixilis of the Black Oath",ability(("Ob Nixilis of the Black Oath",4))).
ability(("Ob Nixilis of the Black Oath",4),static).
starts_with("Ob Nixilis of the Black Oath","loyalty",3).

card("Ob Nixilis of the Black Oath Emblem").
token_card("Ob Nixilis of the Black Oath Emblem").
printed("Ob Nixilis of the Black Oath Emblem",ability(("Ob Nixilis of the Black Oath Emblem",1))).
ability(("Ob Nixilis of the Black Oath Emblem",1),activated).

card("Ob Nixilis Reignited").
legal("Ob Nixilis Reignited").
mana_value("Ob Nixilis Reignited",5).
cost_symbol("Ob Nixilis Reignited",1,b).
cost_symbol("Ob Nixilis Reignited",2,b).
identity("Ob Nixilis Reignited",b).
printed("Ob Nixilis Reignited",supertype(legendary)).
printed("Ob Nixilis Reignited",type(planeswalker)).
printed("Ob Nixilis Reignited",subtype(planeswalker,"Nixilis")).
printed("Ob Nixilis Reignited",color(b)).
printed("Ob Nixilis Reignited",ability(("Ob Nixilis Reignited",1))).
ability(("Ob Nixilis Reignited",1),loyalty).
cost(("Ob Nixilis Reignited",1),put("loyalty",1)).
instruction(("Ob Nixilis Reignited",1),1,game,draw).
instruction(("Ob Nixilis Reignited",1),2,players(you),lose_life(1)).
printed("Ob Nixilis Reignited",ability(("Ob Nixilis Reignited",2))).
ability(("Ob Nixilis Reignited",2),loyalty).
targeted(("Ob Nixilis Reignited",2)).
cost(("Ob Nixilis Reignited",2),remove("loyalty",3)).
target(("Ob Nixilis Reignited",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ob Nixilis Reignited",2),1,slot(1),move(destroy)).
printed("Ob Nixilis Reignited",ability(("Ob Nixilis Reignited",3))).
ability(("Ob Nixilis Reignited",3),loyalty).
targeted(("Ob Nixilis Reignited",3)).
cost(("Ob Nixilis Reignited",3),remove("loyalty",8)).
target(("Ob Nixilis Reignited",3),1,1,1,player(opponents)).
instruction(("Ob Nixilis Reignited",3),1,future,might(anything)).
starts_with("Ob Nixilis Reignited","loyalty",5).

card("Ob Nixilis Reignited Emblem").
token_card("Ob Nixilis Reignited Emblem").
printed("Ob Nixilis Reignited Emblem",ability(("Ob Nixilis Reignited Emblem",1))).
ability(("Ob Nixilis Reignited Emblem",1),triggered).

card("Ob Nixilis, the Adversary").
legal("Ob Nixilis, the Adversary").
mana_value("Ob Nixilis, the Adversary",3).
cost_symbol("Ob Nixilis, the Adversary",1,b).
cost_symbol("Ob Nixilis, the Adversary",2,r).
identity("Ob Nixilis, the Adversary",b).
identity("Ob Nixilis, the Adversary",r).
printed("Ob Nixilis, the Adversary",supertype(legendary)).
printed("Ob Nixilis, the Adversary",type(planeswalker)).
printed("Ob Nixilis, the Adversary",subtype(planeswalker,"Nixilis")).
printed("Ob Nixilis, the Adversary",color(b)).
printed("Ob Nixilis, the Adversary",color(r)).
printed("Ob Nixilis, the Adversary",keyword("casualty")).
printed("Ob Nixilis, the Adversary",ability(("Ob Nixilis, the Adversary",1))).
ability(("Ob Nixilis, the Adversary",1),loyalty).
cost(("Ob Nixilis, the Adversary",1),put("loyalty",1)).
instruction(("Ob Nixilis, the Adversary",1),1,game,might(life)).
instruction(("Ob Nixilis, the Adversary",1),1,game,might(cards)).
instruction(("Ob Nixilis, the Adversary",1),2,players(you),gain_life(2)).
guard(("Ob Nixilis, the Adversary",1),2,only_if(either(exists(filter(battlefield(you),subtype(creature,"Demon"))),exists(filter(battlefield(you),subtype(creature,"Devil")))))).
printed("Ob Nixilis, the Adversary",ability(("Ob Nixilis, the Adversary",2))).
ability(("Ob Nixilis, the Adversary",2),loyalty).
cost(("Ob Nixilis, the Adversary",2),remove("loyalty",2)).
instruction(("Ob Nixilis, the Adversary",2),1,future,might(anything)).
printed("Ob Nixilis, the Adversary",ability(("Ob Nixilis, the Adversary",3))).
ability(("Ob Nixilis, the Adversary",3),loyalty).
targeted(("Ob Nixilis, the Adversary",3)).
cost(("Ob Nixilis, the Adversary",3),remove("loyalty",7)).
target(("Ob Nixilis, the Adversary",3),1,1,1,player(everyone)).
instruction(("Ob Nixilis, the Adversary",3),1,game,might(life)).
instruction(("Ob Nixilis, the Adversary",3),1,game,might(cards)).
starts_with("Ob Nixilis, the Adversary","loyalty",3).

card("Ob Nixilis, the Fallen").
legal("Ob Nixilis, the Fallen").
printed_size("Ob Nixilis, the Fallen",3,3).
mana_value("Ob Nixilis, the Fallen",5).
cost_symbol("Ob Nixilis, the Fallen",1,b).
cost_symbol("Ob Nixilis, the Fallen",2,b).
identity("Ob Nixilis, the Fallen",b).
printed("Ob Nixilis, the Fallen",supertype(legendary)).
printed("Ob Nixilis, the Fallen",type(creature)).
printed("Ob Nixilis, the Fallen",subtype(creature,"Demon")).
printed("Ob Nixilis, the Fallen",color(b)).
printed("Ob Nixilis, the Fallen",ability(("Ob Nixilis, the Fallen",1))).
ability(("Ob Nixilis, the Fallen",1),triggered).
targeted(("Ob Nixilis, the Fallen",1)).
triggers(("Ob Nixilis, the Fallen",1),enters(filter(battlefield(you),type(land)))).
target(("Ob Nixilis, the Fallen",1),1,1,1,player(everyone)).
instruction(("Ob Nixilis, the Fallen",1),1,game,might(life)).
instruction(("Ob Nixilis, the Fallen",1),1,self,might(counters)).

card("Ob Nixilis, the Hate-Twisted").
legal("Ob Nixilis, the Hate-Twisted").
mana_value("Ob Nixilis, the Hate-Twisted",5).
cost_symbol("Ob Nixilis, the Hate-Twisted",1,b).
cost_symbol("Ob Nixilis, the Hate-Twisted",2,b).
identity("Ob Nixilis, the Hate-Twisted",b).
printed("Ob Nixilis, the Hate-Twisted",supertype(legendary)).
printed("Ob Nixilis, the Hate-Twisted",type(planeswalker)).
printed("Ob Nixilis, the Hate-Twisted",subtype(planeswalker,"Nixilis")).
printed("Ob Nixilis, the Hate-Twisted",color(b)).
printed("Ob Nixilis, the Hate-Twisted",ability(("Ob Nixilis, the Hate-Twisted",1))).
ability(("Ob Nixilis, the Hate-Twisted",1),triggered).
may_trigger(("Ob Nixilis, the Hate-Twisted",1),drawing).
may_trigger(("Ob Nixilis, the Hate-Twisted",1),turn_begins(opponents)).
instruction(("Ob Nixilis, the Hate-Twisted",1),1,self,might(damage)).
instruction(("Ob Nixilis, the Hate-Twisted",1),1,game,might(life)).
printed("Ob Nixilis, the Hate-Twisted",ability(("Ob Nixilis, the Hate-Twisted",2))).
ability(("Ob Nixilis, the Hate-Twisted",2),loyalty).
targeted(("Ob Nixilis, the Hate-Twisted",2)).
cost(("Ob Nixilis, the Hate-Twisted",2),remove("loyalty",2)).
target(("Ob Nixilis, the Hate-Twisted",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ob Nixilis, the Hate-Twisted",2),1,slot(1),move(destroy)).
instruction(("Ob Nixilis, the Hate-Twisted",2),2,game,might(cards)).
starts_with("Ob Nixilis, the Hate-Twisted","loyalty",5).

card("Ob Nixilis, Unshackled").
legal("Ob Nixilis, Unshackled").
printed_size("Ob Nixilis, Unshackled",4,4).
mana_value("Ob Nixilis, Unshackled",6).
cost_symbol("Ob Nixilis, Unshackled",1,b).
cost_symbol("Ob Nixilis, Unshackled",2,b).
identity("Ob Nixilis, Unshackled",b).
printed("Ob Nixilis, Unshackled",supertype(legendary)).
printed("Ob Nixilis, Unshackled",type(creature)).
printed("Ob Nixilis, Unshackled",subtype(creature,"Demon")).
printed("Ob Nixilis, Unshackled",color(b)).
printed("Ob Nixilis, Unshackled",keyword("flying")).
printed("Ob Nixilis, Unshackled",keyword("trample")).
printed("Ob Nixilis, Unshackled",ability(("Ob Nixilis, Unshackled",1))).
ability(("Ob Nixilis, Unshackled",1),triggered).
may_trigger(("Ob Nixilis, Unshackled",1),effect).
instruction(("Ob Nixilis, Unshackled",1),1,all,might(presence)).
instruction(("Ob Nixilis, Unshackled",1),1,game,might(cards)).
instruction(("Ob Nixilis, Unshackled",1),1,game,might(life)).
printed("Ob Nixilis, Unshackled",ability(("Ob Nixilis, Unshackled",2))).
ability(("Ob Nixilis, Unshackled",2),triggered).
triggers(("Ob Nixilis, Unshackled",2),dies(filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Ob Nixilis, Unshackled",2),1,self,put("+1/+1",1)).

card("Ob Nixilis's Cruelty").
legal("Ob Nixilis's Cruelty").
mana_value("Ob Nixilis's Cruelty",3).
cost_symbol("Ob Nixilis's Cruelty",1,b).
identity("Ob Nixilis's Cruelty",b).
printed("Ob Nixilis's Cruelty",type(instant)).
printed("Ob Nixilis's Cruelty",color(b)).
printed("Ob Nixilis's Cruelty",ability(("Ob Nixilis's Cruelty",1))).
ability(("Ob Nixilis's Cruelty",1),spell).
targeted(("Ob Nixilis's Cruelty",1)).
lasting(("Ob Nixilis's Cruelty",1)).
continuous(("Ob Nixilis's Cruelty",1),1,filter(target,anything),always).
change(("Ob Nixilis's Cruelty",1),1,boost(-5,-5)).
target(("Ob Nixilis's Cruelty",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ob Nixilis's Cruelty",1),1,slot(1),might(brief(size))).
instruction(("Ob Nixilis's Cruelty",1),1,slot(1),might(presence)).
instruction(("Ob Nixilis's Cruelty",1),1,game,might(cards)).

card("Obeka, Brute Chronologist").
legal("Obeka, Brute Chronologist").
printed_size("Obeka, Brute Chronologist",3,4).
mana_value("Obeka, Brute Chronologist",4).
cost_symbol("Obeka, Brute Chronologist",1,u).
cost_symbol("Obeka, Brute Chronologist",2,b).
cost_symbol("Obeka, Brute Chronologist",3,r).
identity("Obeka, Brute Chronologist",u).
identity("Obeka, Brute Chronologist",b).
identity("Obeka, Brute Chronologist",r).
printed("Obeka, Brute Chronologist",supertype(legendary)).
printed("Obeka, Brute Chronologist",type(creature)).
printed("Obeka, Brute Chronologist",subtype(creature,"Ogre")).
printed("Obeka, Brute Chronologist",subtype(creature,"Wizard")).
printed("Obeka, Brute Chronologist",color(u)).
printed("Obeka, Brute Chronologist",color(b)).
printed("Obeka, Brute Chronologist",color(r)).
printed("Obeka, Brute Chronologist",ability(("Obeka, Brute Chronologist",1))).
ability(("Obeka, Brute Chronologist",1),activated).
tap_cost(("Obeka, Brute Chronologist",1)).
instruction(("Obeka, Brute Chronologist",1),1,future,might(anything)).

card("Obeka, Splitter of Seconds").
legal("Obeka, Splitter of Seconds").
printed_size("Obeka, Splitter of Seconds",2,5).
mana_value("Obeka, Splitter of Seconds",4).
cost_symbol("Obeka, Splitter of Seconds",1,u).
cost_symbol("Obeka, Splitter of Seconds",2,b).
cost_symbol("Obeka, Splitter of Seconds",3,r).
identity("Obeka, Splitter of Seconds",u).
identity("Obeka, Splitter of Seconds",b).
identity("Obeka, Splitter of Seconds",r).
printed("Obeka, Splitter of Seconds",supertype(legendary)).
printed("Obeka, Splitter of Seconds",type(creature)).
printed("Obeka, Splitter of Seconds",subtype(creature,"Ogre")).
printed("Obeka, Splitter of Seconds",subtype(creature,"Warlock")).
printed("Obeka, Splitter of Seconds",color(u)).
printed("Obeka, Splitter of Seconds",color(b)).
printed("Obeka, Splitter of Seconds",color(r)).
printed("Obeka, Splitter of Seconds",keyword("menace")).
printed("Obeka, Splitter of Seconds",ability(("Obeka, Splitter of Seconds",1))).
ability(("Obeka, Splitter of Seconds",1),triggered).

card("Obelisk of Alara").
legal("Obelisk of Alara").
mana_value("Obelisk of Alara",6).
identity("Obelisk of Alara",w).
identity("Obelisk of Alara",u).
identity("Obelisk of Alara",b).
identity("Obelisk of Alara",r).
identity("Obelisk of Alara",g).
printed("Obelisk of Alara",type(artifact)).
printed("Obelisk of Alara",ability(("Obelisk of Alara",1))).
ability(("Obelisk of Alara",1),activated).
tap_cost(("Obelisk of Alara",1)).
instruction(("Obelisk of Alara",1),1,players(you),gain_life(5)).
printed("Obelisk of Alara",ability(("Obelisk of Alara",2))).
ability(("Obelisk of Alara",2),activated).
tap_cost(("Obelisk of Alara",2)).
instruction(("Obelisk of Alara",2),1,game,draw).
instruction(("Obelisk of Alara",2),2,game,might(cards)).
printed("Obelisk of Alara",ability(("Obelisk of Alara",3))).
ability(("Obelisk of Alara",3),activated).
tap_cost(("Obelisk of Alara",3)).
targeted(("Obelisk of Alara",3)).
lasting(("Obelisk of Alara",3)).
continuous(("Obelisk of Alara",3),1,filter(target,anything),always).
change(("Obelisk of Alara",3),1,boost(-2,-2)).
target(("Obelisk of Alara",3),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Obelisk of Alara",3),1,slot(1),boost(-2,-2)).
printed("Obelisk of Alara",ability(("Obelisk of Alara",4))).
ability(("Obelisk of Alara",4),activated).
tap_cost(("Obelisk of Alara",4)).
targeted(("Obelisk of Alara",4)).
target(("Obelisk of Alara",4),1,1,1,player(everyone)).
target(("Obelisk of Alara",4),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Obelisk of Alara",4),1,slot(1),damage(3)).
printed("Obelisk of Alara",ability(("Obelisk of Alara",5))).
ability(("Obelisk of Alara",5),activated).
tap_cost(("Obelisk of Alara",5)).
targeted(("Obelisk of Alara",5)).
lasting(("Obelisk of Alara",5)).
continuous(("Obelisk of Alara",5),1,filter(target,anything),always).
change(("Obelisk of Alara",5),1,boost(4,4)).
target(("Obelisk of Alara",5),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Obelisk of Alara",5),1,slot(1),boost(4,4)).

card("Obelisk of Bant").
legal("Obelisk of Bant").
mana_value("Obelisk of Bant",3).
identity("Obelisk of Bant",w).
identity("Obelisk of Bant",u).
identity("Obelisk of Bant",g).
printed("Obelisk of Bant",type(artifact)).
printed("Obelisk of Bant",ability(("Obelisk of Bant",1))).
ability(("Obelisk of Bant",1),activated).
tap_cost(("Obelisk of Bant",1)).
adds(("Obelisk of Bant",1),mana(or(or(g,w),u),1)).
instruction(("Obelisk of Bant",1),1,game,might(mana)).

card("Obelisk of Esper").
legal("Obelisk of Esper").
mana_value("Obelisk of Esper",3).
identity("Obelisk of Esper",w).
identity("Obelisk of Esper",u).
identity("Obelisk of Esper",b).
printed("Obelisk of Esper",type(artifact)).
printed("Obelisk of Esper",ability(("Obelisk of Esper",1))).
ability(("Obelisk of Esper",1),activated).
tap_cost(("Obelisk of Esper",1)).
adds(("Obelisk of Esper",1),mana(or(or(w,u),b),1)).
instruction(("Obelisk of Esper",1),1,game,might(mana)).

card("Obelisk of Grixis").
legal("Obelisk of Grixis").
mana_value("Obelisk of Grixis",3).
identity("Obelisk of Grixis",u).
identity("Obelisk of Grixis",b).
identity("Obelisk of Grixis",r).
printed("Obelisk of Grixis",type(artifact)).
printed("Obelisk of Grixis",ability(("Obelisk of Grixis",1))).
ability(("Obelisk of Grixis",1),activated).
tap_cost(("Obelisk of Grixis",1)).
adds(("Obelisk of Grixis",1),mana(or(or(u,b),r),1)).
instruction(("Obelisk of Grixis",1),1,game,might(mana)).

card("Obelisk of Jund").
legal("Obelisk of Jund").
mana_value("Obelisk of Jund",3).
identity("Obelisk of Jund",b).
identity("Obelisk of Jund",r).
identity("Obelisk of Jund",g).
printed("Obelisk of Jund",type(artifact)).
printed("Obelisk of Jund",ability(("Obelisk of Jund",1))).
ability(("Obelisk of Jund",1),activated).
tap_cost(("Obelisk of Jund",1)).
adds(("Obelisk of Jund",1),mana(or(or(b,r),g),1)).
instruction(("Obelisk of Jund",1),1,game,might(mana)).

card("Obelisk of Naya").
legal("Obelisk of Naya").
mana_value("Obelisk of Naya",3).
identity("Obelisk of Naya",w).
identity("Obelisk of Naya",r).
identity("Obelisk of Naya",g).
printed("Obelisk of Naya",type(artifact)).
printed("Obelisk of Naya",ability(("Obelisk of Naya",1))).
ability(("Obelisk of Naya",1),activated).
tap_cost(("Obelisk of Naya",1)).
adds(("Obelisk of Naya",1),mana(or(or(r,g),w),1)).
instruction(("Obelisk of Naya",1),1,game,might(mana)).

card("Obelisk of Undoing").
legal("Obelisk of Undoing").
mana_value("Obelisk of Undoing",1).
printed("Obelisk of Undoing",type(artifact)).
printed("Obelisk of Undoing",ability(("Obelisk of Undoing",1))).
ability(("Obelisk of Undoing",1),activated).
tap_cost(("Obelisk of Undoing",1)).
targeted(("Obelisk of Undoing",1)).
target(("Obelisk of Undoing",1),1,1,1,unknown).
instruction(("Obelisk of Undoing",1),1,slot(1),might(presence)).
instruction(("Obelisk of Undoing",1),1,game,might(cards)).

card("Obelisk of Urd").
legal("Obelisk of Urd").
mana_value("Obelisk of Urd",6).
printed("Obelisk of Urd",type(artifact)).
printed("Obelisk of Urd",keyword("convoke")).
choice("Obelisk of Urd",type,creature_types).
printed("Obelisk of Urd",ability(("Obelisk of Urd",1))).
ability(("Obelisk of Urd",1),static).
printed("Obelisk of Urd",ability(("Obelisk of Urd",2))).
ability(("Obelisk of Urd",2),static).
continuous(("Obelisk of Urd",2),1,of_chosen(type,subtypes(creature),battlefield(you),type(creature)),always).
change(("Obelisk of Urd",2),1,boost(2,2)).

card("Obelisk Spider").
legal("Obelisk Spider").
printed_size("Obelisk Spider",1,4).
mana_value("Obelisk Spider",3).
cost_symbol("Obelisk Spider",1,b).
cost_symbol("Obelisk Spider",2,g).
identity("Obelisk Spider",b).
identity("Obelisk Spider",g).
printed("Obelisk Spider",type(creature)).
printed("Obelisk Spider",subtype(creature,"Spider")).
printed("Obelisk Spider",color(b)).
printed("Obelisk Spider",color(g)).
printed("Obelisk Spider",keyword("reach")).
printed("Obelisk Spider",ability(("Obelisk Spider",1))).
ability(("Obelisk Spider",1),triggered).
printed("Obelisk Spider",ability(("Obelisk Spider",2))).
ability(("Obelisk Spider",2),triggered).
may_trigger(("Obelisk Spider",2),gets_counters(filter(battlefield(everyone),type(creature)))).
instruction(("Obelisk Spider",2),1,players(opponents),lose_life(1)).
instruction(("Obelisk Spider",2),2,players(you),gain_life(1)).

card("Oblation").
legal("Oblation").
mana_value("Oblation",3).
cost_symbol("Oblation",1,w).
identity("Oblation",w).
printed("Oblation",type(instant)).
printed("Oblation",color(w)).
printed("Oblation",ability(("Oblation",1))).
ability(("Oblation",1),spell).
targeted(("Oblation",1)).
target(("Oblation",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Oblation",1),1,slot(1),might(presence)).
instruction(("Oblation",1),1,game,might(cards)).

card("Obliterate").
legal("Obliterate").
mana_value("Obliterate",8).
cost_symbol("Obliterate",1,r).
cost_symbol("Obliterate",2,r).
identity("Obliterate",r).
printed("Obliterate",type(sorcery)).
printed("Obliterate",color(r)).
printed("Obliterate",ability(("Obliterate",1))).
ability(("Obliterate",1),spell).
governs(("Obliterate",1),unread(countering),filter(self,anything),always).
instruction(("Obliterate",1),1,each(filter(battlefield(everyone),either(either(type(artifact),type(creature)),type(land)))),move(destroy)).

card("Obliterating Bolt").
legal("Obliterating Bolt").
mana_value("Obliterating Bolt",2).
cost_symbol("Obliterating Bolt",1,r).
identity("Obliterating Bolt",r).
printed("Obliterating Bolt",type(sorcery)).
printed("Obliterating Bolt",color(r)).
printed("Obliterating Bolt",ability(("Obliterating Bolt",1))).
ability(("Obliterating Bolt",1),spell).
targeted(("Obliterating Bolt",1)).
target(("Obliterating Bolt",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Obliterating Bolt",1),1,slot(1),might(damage)).
instruction(("Obliterating Bolt",1),1,game,might(life)).
instruction(("Obliterating Bolt",1),1,slot(1),might(presence)).
instruction(("Obliterating Bolt",1),1,self,might(presence)).
instruction(("Obliterating Bolt",1),1,game,might(cards)).

card("Oblivion").
legal("Oblivion").
mana_value("Oblivion",5).
cost_symbol("Oblivion",1,b).
identity("Oblivion",u).
identity("Oblivion",b).
printed("Oblivion",type(sorcery)).
printed("Oblivion",color(b)).
printed("Oblivion",keyword("aftermath")).
printed("Oblivion",ability(("Oblivion",1))).
ability(("Oblivion",1),spell).
targeted(("Oblivion",1)).
target(("Oblivion",1),1,1,1,player(opponents)).
instruction(("Oblivion",1),1,game,might(cards)).
face_of("Oblivion","Consign // Oblivion",2).

card("Oblivion Crown").
legal("Oblivion Crown").
mana_value("Oblivion Crown",2).
cost_symbol("Oblivion Crown",1,b).
identity("Oblivion Crown",b).
printed("Oblivion Crown",type(enchantment)).
printed("Oblivion Crown",subtype(enchantment,"Aura")).
printed("Oblivion Crown",color(b)).
printed("Oblivion Crown",keyword("flash")).
printed("Oblivion Crown",keyword("enchant")).
printed("Oblivion Crown",ability(("Oblivion Crown",1))).
ability(("Oblivion Crown",1),static).
enchants(("Oblivion Crown",1)).
target(("Oblivion Crown",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Oblivion Crown",ability(("Oblivion Crown",2))).
ability(("Oblivion Crown",2),static).
ability(("Oblivion Crown",3),activated).
lasting(("Oblivion Crown",3)).
on_source(("Oblivion Crown",3)).
continuous(("Oblivion Crown",3),1,filter(target,anything),always).
change(("Oblivion Crown",3),1,boost(1,1)).
cost(("Oblivion Crown",3),give(discard,1,filter(hand(you),anything))).
instruction(("Oblivion Crown",3),1,self,boost(1,1)).
continuous(("Oblivion Crown",2),1,filter(attached,anything),always).
change(("Oblivion Crown",2),1,add(ability(("Oblivion Crown",3)))).

card("Oblivion Ring").
legal("Oblivion Ring").
mana_value("Oblivion Ring",3).
cost_symbol("Oblivion Ring",1,w).
identity("Oblivion Ring",w).
printed("Oblivion Ring",type(enchantment)).
printed("Oblivion Ring",color(w)).
printed("Oblivion Ring",ability(("Oblivion Ring",1))).
ability(("Oblivion Ring",1),triggered).
targeted(("Oblivion Ring",1)).
triggers(("Oblivion Ring",1),enters(filter(self,anything))).
target(("Oblivion Ring",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
target_limit(("Oblivion Ring",1),1,not_source).
instruction(("Oblivion Ring",1),1,slot(1),move(exile)).
printed("Oblivion Ring",ability(("Oblivion Ring",2))).
ability(("Oblivion Ring",2),triggered).
triggers(("Oblivion Ring",2),leaves(filter(self,anything))).
instruction(("Oblivion Ring",2),1,future,might(anything)).

card("Oblivion Sower").
legal("Oblivion Sower").
printed_size("Oblivion Sower",5,8).
mana_value("Oblivion Sower",6).
printed("Oblivion Sower",type(creature)).
printed("Oblivion Sower",subtype(creature,"Eldrazi")).
printed("Oblivion Sower",ability(("Oblivion Sower",1))).
ability(("Oblivion Sower",1),triggered).
targeted(("Oblivion Sower",1)).
triggers(("Oblivion Sower",1),cast_itself).
target(("Oblivion Sower",1),1,1,1,player(opponents)).
instruction(("Oblivion Sower",1),1,future,might(anything)).

card("Oblivion Stone").
legal("Oblivion Stone").
mana_value("Oblivion Stone",3).
printed("Oblivion Stone",type(artifact)).
printed("Oblivion Stone",ability(("Oblivion Stone",1))).
ability(("Oblivion Stone",1),activated).
tap_cost(("Oblivion Stone",1)).
targeted(("Oblivion Stone",1)).
target(("Oblivion Stone",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Oblivion Stone",1),1,slot(1),put("fate",1)).
printed("Oblivion Stone",ability(("Oblivion Stone",2))).
ability(("Oblivion Stone",2),activated).
tap_cost(("Oblivion Stone",2)).
cost(("Oblivion Stone",2),give(sacrifice,1,filter(self,anything))).
instruction(("Oblivion Stone",2),1,all,might(counters)).
instruction(("Oblivion Stone",2),1,all,might(presence)).
instruction(("Oblivion Stone",2),1,game,might(cards)).

card("Oblivion Strike").
legal("Oblivion Strike").
mana_value("Oblivion Strike",4).
cost_symbol("Oblivion Strike",1,b).
identity("Oblivion Strike",b).
printed("Oblivion Strike",type(sorcery)).
printed("Oblivion Strike",keyword("devoid")).
printed("Oblivion Strike",ability(("Oblivion Strike",1))).
ability(("Oblivion Strike",1),spell).
targeted(("Oblivion Strike",1)).
target(("Oblivion Strike",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Oblivion Strike",1),1,slot(1),move(exile)).

card("Oblivion's Hunger").
legal("Oblivion's Hunger").
mana_value("Oblivion's Hunger",2).
cost_symbol("Oblivion's Hunger",1,b).
identity("Oblivion's Hunger",b).
printed("Oblivion's Hunger",type(instant)).
printed("Oblivion's Hunger",color(b)).
printed("Oblivion's Hunger",ability(("Oblivion's Hunger",1))).
ability(("Oblivion's Hunger",1),spell).
targeted(("Oblivion's Hunger",1)).
lasting(("Oblivion's Hunger",1)).
continuous(("Oblivion's Hunger",1),1,filter(target,anything),always).
change(("Oblivion's Hunger",1),1,add(keyword("indestructible"))).
target(("Oblivion's Hunger",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Oblivion's Hunger",1),1,slot(1),grant("indestructible")).
instruction(("Oblivion's Hunger",1),2,slot(1),might(counters)).
instruction(("Oblivion's Hunger",1),2,slot(1),might(traits)).
instruction(("Oblivion's Hunger",1),2,game,might(cards)).

card("Oblivious Bookworm").
legal("Oblivious Bookworm").
printed_size("Oblivious Bookworm",2,3).
mana_value("Oblivious Bookworm",2).
cost_symbol("Oblivious Bookworm",1,g).
cost_symbol("Oblivious Bookworm",2,u).
identity("Oblivious Bookworm",u).
identity("Oblivious Bookworm",g).
printed("Oblivious Bookworm",type(creature)).
printed("Oblivious Bookworm",subtype(creature,"Human")).
printed("Oblivious Bookworm",subtype(creature,"Wizard")).
printed("Oblivious Bookworm",color(u)).
printed("Oblivious Bookworm",color(g)).
printed("Oblivious Bookworm",ability(("Oblivious Bookworm",1))).
ability(("Oblivious Bookworm",1),triggered).
may_trigger(("Oblivious Bookworm",1),turn_ends(you)).
instruction(("Oblivious Bookworm",1),1,game,might(cards)).
instruction(("Oblivious Bookworm",1),1,all,might(brief(traits))).
instruction(("Oblivious Bookworm",1),1,all,might(brief(size))).
instruction(("Oblivious Bookworm",1),1,all,might(presence)).
instruction(("Oblivious Bookworm",1),1,all,might(counters)).

card("Oboro Breezecaller").
legal("Oboro Breezecaller").
printed_size("Oboro Breezecaller",1,1).
mana_value("Oboro Breezecaller",2).
cost_symbol("Oboro Breezecaller",1,u).
identity("Oboro Breezecaller",u).
printed("Oboro Breezecaller",type(creature)).
printed("Oboro Breezecaller",subtype(creature,"Moonfolk")).
printed("Oboro Breezecaller",subtype(creature,"Wizard")).
printed("Oboro Breezecaller",color(u)).
printed("Oboro Breezecaller",keyword("flying")).
printed("Oboro Breezecaller",ability(("Oboro Breezecaller",1))).
ability(("Oboro Breezecaller",1),activated).
targeted(("Oboro Breezecaller",1)).
cost(("Oboro Breezecaller",1),give(bounce,1,filter(battlefield(you),type(land)))).
target(("Oboro Breezecaller",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Oboro Breezecaller",1),1,slot(1),untap).

card("Oboro Envoy").
legal("Oboro Envoy").
printed_size("Oboro Envoy",1,3).
mana_value("Oboro Envoy",4).
cost_symbol("Oboro Envoy",1,u).
identity("Oboro Envoy",u).
printed("Oboro Envoy",type(creature)).
printed("Oboro Envoy",subtype(creature,"Moonfolk")).
printed("Oboro Envoy",subtype(creature,"Wizard")).
printed("Oboro Envoy",color(u)).
printed("Oboro Envoy",keyword("flying")).
printed("Oboro Envoy",ability(("Oboro Envoy",1))).
ability(("Oboro Envoy",1),activated).
targeted(("Oboro Envoy",1)).
lasting(("Oboro Envoy",1)).
unmodelled(("Oboro Envoy",1),size,filter(target,anything)).
cost(("Oboro Envoy",1),give(bounce,1,filter(battlefield(you),type(land)))).
target(("Oboro Envoy",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Oboro Envoy",1),1,slot(1),might(brief(size))).
instruction(("Oboro Envoy",1),1,slot(1),might(presence)).

card("Oboro, Palace in the Clouds").
legal("Oboro, Palace in the Clouds").
identity("Oboro, Palace in the Clouds",u).
printed("Oboro, Palace in the Clouds",supertype(legendary)).
printed("Oboro, Palace in the Clouds",type(land)).
printed("Oboro, Palace in the Clouds",ability(("Oboro, Palace in the Clouds",1))).
ability(("Oboro, Palace in the Clouds",1),activated).
tap_cost(("Oboro, Palace in the Clouds",1)).
adds(("Oboro, Palace in the Clouds",1),mana(u,1)).
instruction(("Oboro, Palace in the Clouds",1),1,game,might(mana)).
printed("Oboro, Palace in the Clouds",ability(("Oboro, Palace in the Clouds",2))).
ability(("Oboro, Palace in the Clouds",2),activated).
instruction(("Oboro, Palace in the Clouds",2),1,self,move(bounce)).

card("Obosh, the Preypiercer").
legal("Obosh, the Preypiercer").
printed_size("Obosh, the Preypiercer",3,5).
mana_value("Obosh, the Preypiercer",5).
cost_symbol("Obosh, the Preypiercer",1,b).
cost_symbol("Obosh, the Preypiercer",1,r).
cost_symbol("Obosh, the Preypiercer",2,b).
cost_symbol("Obosh, the Preypiercer",2,r).
identity("Obosh, the Preypiercer",b).
identity("Obosh, the Preypiercer",r).
printed("Obosh, the Preypiercer",supertype(legendary)).
printed("Obosh, the Preypiercer",type(creature)).
printed("Obosh, the Preypiercer",subtype(creature,"Hellion")).
printed("Obosh, the Preypiercer",subtype(creature,"Horror")).
printed("Obosh, the Preypiercer",color(b)).
printed("Obosh, the Preypiercer",color(r)).
printed("Obosh, the Preypiercer",keyword("companion")).
printed("Obosh, the Preypiercer",ability(("Obosh, the Preypiercer",1))).
ability(("Obosh, the Preypiercer",1),static).
governs(("Obosh, the Preypiercer",1),unread(damage),all,always).

card("Obscura Ascendancy").
legal("Obscura Ascendancy").
mana_value("Obscura Ascendancy",3).
cost_symbol("Obscura Ascendancy",1,w).
cost_symbol("Obscura Ascendancy",2,u).
cost_symbol("Obscura Ascendancy",3,b).
identity("Obscura Ascendancy",w).
identity("Obscura Ascendancy",u).
identity("Obscura Ascendancy",b).
printed("Obscura Ascendancy",type(enchantment)).
printed("Obscura Ascendancy",color(w)).
printed("Obscura Ascendancy",color(u)).
printed("Obscura Ascendancy",color(b)).
printed("Obscura Ascendancy",ability(("Obscura Ascendancy",1))).
ability(("Obscura Ascendancy",1),triggered).
triggers(("Obscura Ascendancy",1),cast(you,filter(self,anything))).
triggers_if(("Obscura Ascendancy",1),unknown).
instruction(("Obscura Ascendancy",1),1,self,put("soul",1)).
instruction(("Obscura Ascendancy",1),2,game,might(newcomers)).
printed("Obscura Ascendancy",ability(("Obscura Ascendancy",2))).
ability(("Obscura Ascendancy",2),static).
continuous(("Obscura Ascendancy",2),1,filter(battlefield(you),subtype(creature,"Spirit")),at_least(total(counters("soul"),filter(self,anything)),5)).
change(("Obscura Ascendancy",2),1,boost(3,3)).

card("Obscura Charm").
legal("Obscura Charm").
mana_value("Obscura Charm",3).
cost_symbol("Obscura Charm",1,w).
cost_symbol("Obscura Charm",2,u).
cost_symbol("Obscura Charm",3,b).
identity("Obscura Charm",w).
identity("Obscura Charm",u).
identity("Obscura Charm",b).
printed("Obscura Charm",type(instant)).
printed("Obscura Charm",color(w)).
printed("Obscura Charm",color(u)).
printed("Obscura Charm",color(b)).
printed("Obscura Charm",ability(("Obscura Charm",1))).
ability(("Obscura Charm",1),spell).
targeted(("Obscura Charm",1)).
mode_target(("Obscura Charm",1),1,card(filter(graveyard(you),both(both(at_least(color_count,2),non(at_least(mana_value,4))),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker)))))).
mode_target(("Obscura Charm",1),2,spell(everyone,filter(self,either(type(instant),type(sorcery))))).
mode_target(("Obscura Charm",1),3,permanent(filter(battlefield(everyone),either(both(type(creature),non(at_least(mana_value,4))),both(type(planeswalker),non(at_least(mana_value,4))))))).
target(("Obscura Charm",1),1,1,1,card(filter(graveyard(you),both(both(at_least(color_count,2),non(at_least(mana_value,4))),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker)))))).
target(("Obscura Charm",1),1,1,1,spell(everyone,filter(self,either(type(instant),type(sorcery))))).
target(("Obscura Charm",1),1,1,1,permanent(filter(battlefield(everyone),either(both(type(creature),non(at_least(mana_value,4))),both(type(planeswalker),non(at_least(mana_value,4))))))).
target_limit(("Obscura Charm",1),1,modal).
instruction(("Obscura Charm",1),1,future,might(anything)).

card("Obscura Confluence").
legal("Obscura Confluence").
mana_value("Obscura Confluence",4).
cost_symbol("Obscura Confluence",1,w).
cost_symbol("Obscura Confluence",2,u).
cost_symbol("Obscura Confluence",3,b).
identity("Obscura Confluence",w).
identity("Obscura Confluence",u).
identity("Obscura Confluence",b).
printed("Obscura Confluence",type(instant)).
printed("Obscura Confluence",color(w)).
printed("Obscura Confluence",color(u)).
printed("Obscura Confluence",color(b)).
printed("Obscura Confluence",ability(("Obscura Confluence",1))).
ability(("Obscura Confluence",1),spell).
targeted(("Obscura Confluence",1)).
lasting(("Obscura Confluence",1)).
continuous(("Obscura Confluence",1),1,filter(target,anything),always).
change(("Obscura Confluence",1),1,clear(abilities)).
change(("Obscura Confluence",1),1,set_size(1,1)).
target(("Obscura Confluence",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target(("Obscura Confluence",1),1,0,many,player(everyone)).
target_limit(("Obscura Confluence",1),1,uncounted).
instruction(("Obscura Confluence",1),1,all,might(brief(size))).
instruction(("Obscura Confluence",1),1,all,might(presence)).
instruction(("Obscura Confluence",1),1,all,might(brief(traits))).
instruction(("Obscura Confluence",1),1,game,might(cards)).
instruction(("Obscura Confluence",1),1,slot(1),might(counters)).
instruction(("Obscura Confluence",1),1,slot(1),might(presence)).

card("Obscura Initiate").
legal("Obscura Initiate").
printed_size("Obscura Initiate",2,2).
mana_value("Obscura Initiate",3).
cost_symbol("Obscura Initiate",1,u).
identity("Obscura Initiate",w).
identity("Obscura Initiate",u).
identity("Obscura Initiate",b).
printed("Obscura Initiate",type(creature)).
printed("Obscura Initiate",subtype(creature,"Bird")).
printed("Obscura Initiate",subtype(creature,"Citizen")).
printed("Obscura Initiate",color(u)).
printed("Obscura Initiate",keyword("flying")).
printed("Obscura Initiate",ability(("Obscura Initiate",1))).
ability(("Obscura Initiate",1),activated).
lasting(("Obscura Initiate",1)).
on_source(("Obscura Initiate",1)).
continuous(("Obscura Initiate",1),1,filter(target,anything),always).
change(("Obscura Initiate",1),1,add(keyword("lifelink"))).
instruction(("Obscura Initiate",1),1,self,grant("lifelink")).

card("Obscura Interceptor").
legal("Obscura Interceptor").
printed_size("Obscura Interceptor",3,1).
mana_value("Obscura Interceptor",4).
cost_symbol("Obscura Interceptor",1,w).
cost_symbol("Obscura Interceptor",2,u).
cost_symbol("Obscura Interceptor",3,b).
identity("Obscura Interceptor",w).
identity("Obscura Interceptor",u).
identity("Obscura Interceptor",b).
printed("Obscura Interceptor",type(creature)).
printed("Obscura Interceptor",subtype(creature,"Octopus")).
printed("Obscura Interceptor",subtype(creature,"Wizard")).
printed("Obscura Interceptor",color(w)).
printed("Obscura Interceptor",color(u)).
printed("Obscura Interceptor",color(b)).
printed("Obscura Interceptor",keyword("flash")).
printed("Obscura Interceptor",keyword("lifelink")).
printed("Obscura Interceptor",ability(("Obscura Interceptor",1))).
ability(("Obscura Interceptor",1),triggered).
triggers(("Obscura Interceptor",1),enters(filter(self,anything))).
instruction(("Obscura Interceptor",1),1,game,might(cards)).
instruction(("Obscura Interceptor",1),1,self,might(counters)).
instruction(("Obscura Interceptor",1),1,future,might(presence)).
instruction(("Obscura Interceptor",1),1,future,might(counters)).

card("Obscura Polymorphist").
printed_size("Obscura Polymorphist",2,2).
mana_value("Obscura Polymorphist",3).
cost_symbol("Obscura Polymorphist",1,w).
cost_symbol("Obscura Polymorphist",2,u).
identity("Obscura Polymorphist",w).
identity("Obscura Polymorphist",u).
printed("Obscura Polymorphist",type(creature)).
printed("Obscura Polymorphist",subtype(creature,"Octopus")).
printed("Obscura Polymorphist",subtype(creature,"Wizard")).
printed("Obscura Polymorphist",color(w)).
printed("Obscura Polymorphist",color(u)).
printed("Obscura Polymorphist",ability(("Obscura Polymorphist",1))).
ability(("Obscura Polymorphist",1),triggered).
targeted(("Obscura Polymorphist",1)).
may_trigger(("Obscura Polymorphist",1),enters(filter(self,anything))).
target(("Obscura Polymorphist",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Obscura Polymorphist",1),1,slot(1),move(exile)).
instruction(("Obscura Polymorphist",1),2,game,might(cards)).

card("Obscura Storefront").
legal("Obscura Storefront").
printed("Obscura Storefront",type(land)).
printed("Obscura Storefront",ability(("Obscura Storefront",1))).
ability(("Obscura Storefront",1),triggered).
triggers(("Obscura Storefront",1),enters(filter(self,anything))).
instruction(("Obscura Storefront",1),1,self,move(sacrifice)).
instruction(("Obscura Storefront",1),2,future,might(anything)).

card("Obscuring Aether").
legal("Obscuring Aether").
mana_value("Obscuring Aether",1).
cost_symbol("Obscuring Aether",1,g).
identity("Obscuring Aether",g).
printed("Obscuring Aether",type(enchantment)).
printed("Obscuring Aether",color(g)).
printed("Obscuring Aether",ability(("Obscuring Aether",1))).
ability(("Obscuring Aether",1),static).
printed("Obscuring Aether",ability(("Obscuring Aether",2))).
ability(("Obscuring Aether",2),activated).
instruction(("Obscuring Aether",2),1,self,might(traits)).
instruction(("Obscuring Aether",2),1,self,might(size)).
instruction(("Obscuring Aether",2),1,self,might(presence)).
instruction(("Obscuring Aether",2),1,self,might(counters)).

card("Obscuring Haze").
legal("Obscuring Haze").
mana_value("Obscuring Haze",3).
cost_symbol("Obscuring Haze",1,g).
identity("Obscuring Haze",g).
printed("Obscuring Haze",type(instant)).
printed("Obscuring Haze",color(g)).
printed("Obscuring Haze",ability(("Obscuring Haze",1))).
ability(("Obscuring Haze",1),spell).
instruction(("Obscuring Haze",1),1,future,might(shield)).

card("Observant Alseid").
legal("Observant Alseid").
printed_size("Observant Alseid",2,2).
mana_value("Observant Alseid",3).
cost_symbol("Observant Alseid",1,w).
identity("Observant Alseid",w).
printed("Observant Alseid",type(enchantment)).
printed("Observant Alseid",type(creature)).
printed("Observant Alseid",subtype(creature,"Nymph")).
printed("Observant Alseid",color(w)).
printed("Observant Alseid",keyword("bestow")).
printed("Observant Alseid",keyword("vigilance")).
printed("Observant Alseid",ability(("Observant Alseid",1))).
ability(("Observant Alseid",1),static).
continuous(("Observant Alseid",1),1,filter(self,anything),exists(filter(attached,anything))).
change(("Observant Alseid",1),1,clear(types)).
change(("Observant Alseid",1),1,clear(subtypes(enchantment))).
change(("Observant Alseid",1),1,add(subtype(enchantment,"Aura"))).
change(("Observant Alseid",1),1,add(type(enchantment))).
printed("Observant Alseid",ability(("Observant Alseid",2))).
ability(("Observant Alseid",2),static).
continuous(("Observant Alseid",2),1,filter(attached,anything),always).
change(("Observant Alseid",2),1,boost(2,2)).
change(("Observant Alseid",2),1,add(keyword("vigilance"))).

card("Observed Stasis").
legal("Observed Stasis").
mana_value("Observed Stasis",4).
cost_symbol("Observed Stasis",1,u).
identity("Observed Stasis",u).
printed("Observed Stasis",type(enchantment)).
printed("Observed Stasis",subtype(enchantment,"Aura")).
printed("Observed Stasis",color(u)).
printed("Observed Stasis",keyword("flash")).
printed("Observed Stasis",keyword("enchant")).
printed("Observed Stasis",ability(("Observed Stasis",1))).
ability(("Observed Stasis",1),static).
enchants(("Observed Stasis",1)).
target(("Observed Stasis",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
printed("Observed Stasis",ability(("Observed Stasis",2))).
ability(("Observed Stasis",2),triggered).
triggers(("Observed Stasis",2),enters(filter(self,anything))).
instruction(("Observed Stasis",2),1,future,might(anything)).
printed("Observed Stasis",ability(("Observed Stasis",3))).
ability(("Observed Stasis",3),static).
continuous(("Observed Stasis",3),1,filter(attached,anything),always).
change(("Observed Stasis",3),1,clear(abilities)).

card("Obsessive Astronomer").
legal("Obsessive Astronomer").
printed_size("Obsessive Astronomer",2,2).
mana_value("Obsessive Astronomer",2).
cost_symbol("Obsessive Astronomer",1,r).
identity("Obsessive Astronomer",r).
printed("Obsessive Astronomer",type(creature)).
printed("Obsessive Astronomer",subtype(creature,"Human")).
printed("Obsessive Astronomer",subtype(creature,"Wizard")).
printed("Obsessive Astronomer",color(r)).
printed("Obsessive Astronomer",ability(("Obsessive Astronomer",1))).
ability(("Obsessive Astronomer",1),static).
on_entering(("Obsessive Astronomer",1)).
instruction(("Obsessive Astronomer",1),1,self,might(traits)).
instruction(("Obsessive Astronomer",1),1,self,might(size)).
guard(("Obsessive Astronomer",1),1,only_if(unknown)).
printed("Obsessive Astronomer",ability(("Obsessive Astronomer",2))).
ability(("Obsessive Astronomer",2),triggered).
may_trigger(("Obsessive Astronomer",2),effect).
instruction(("Obsessive Astronomer",2),1,game,might(cards)).

card("Obsessive Collector").
printed_size("Obsessive Collector",4,4).
mana_value("Obsessive Collector",4).
cost_symbol("Obsessive Collector",1,u).
identity("Obsessive Collector",u).
printed("Obsessive Collector",type(creature)).
printed("Obsessive Collector",subtype(creature,"Spirit")).
printed("Obsessive Collector",color(u)).
printed("Obsessive Collector",keyword("flying")).
printed("Obsessive Collector",keyword("ward")).
printed("Obsessive Collector",ability(("Obsessive Collector",1))).
ability(("Obsessive Collector",1),triggered).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Obsessive Pursuit").
mana_value("Obsessive Pursuit",2).
cost_symbol("Obsessive Pursuit",1,b).
identity("Obsessive Pursuit",b).
printed("Obsessive Pursuit",type(enchantment)).
printed("Obsessive Pursuit",color(b)).
printed("Obsessive Pursuit",ability(("Obsessive Pursuit",1))).
ability(("Obsessive Pursuit",1),triggered).
triggers(("Obsessive Pursuit",1),enters(filter(self,anything))).
may_trigger(("Obsessive Pursuit",1),turn_begins(you)).
instruction(("Obsessive Pursuit",1),1,players(you),lose_life(1)).
instruction(("Obsessive Pursuit",1),2,game,might(newcomers)).
printed("Obsessive Pursuit",ability(("Obsessive Pursuit",2))).
ability(("Obsessive Pursuit",2),triggered).
targeted(("Obsessive Pursuit",2)).
lasting(("Obsessive Pursuit",2)).
continuous(("Obsessive Pursuit",2),1,filter(target,anything),always).
change(("Obsessive Pursuit",2),1,add(keyword("lifelink"))).

card("Obsessive Search").
legal("Obsessive Search").
mana_value("Obsessive Search",1).
cost_symbol("Obsessive Search",1,u).
identity("Obsessive Search",u).
printed("Obsessive Search",type(instant)).
printed("Obsessive Search",color(u)).
printed("Obsessive Search",keyword("madness")).
printed("Obsessive Search",ability(("Obsessive Search",1))).
ability(("Obsessive Search",1),spell).
instruction(("Obsessive Search",1),1,game,draw).

card("Obsessive Skinner").
legal("Obsessive Skinner").
printed_size("Obsessive Skinner",1,1).
mana_value("Obsessive Skinner",2).
cost_symbol("Obsessive Skinner",1,g).
identity("Obsessive Skinner",g).
printed("Obsessive Skinner",type(creature)).
printed("Obsessive Skinner",subtype(creature,"Human")).
printed("Obsessive Skinner",subtype(creature,"Rogue")).
printed("Obsessive Skinner",color(g)).
printed("Obsessive Skinner",ability(("Obsessive Skinner",1))).
ability(("Obsessive Skinner",1),triggered).
targeted(("Obsessive Skinner",1)).
triggers(("Obsessive Skinner",1),enters(filter(self,anything))).
target(("Obsessive Skinner",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Obsessive Skinner",1),1,slot(1),put("+1/+1",1)).
printed("Obsessive Skinner",ability(("Obsessive Skinner",2))).
ability(("Obsessive Skinner",2),triggered).
targeted(("Obsessive Skinner",2)).
may_trigger(("Obsessive Skinner",2),turn_begins(opponents)).
triggers_if(("Obsessive Skinner",2),at_least(variety(card_types,filter(graveyard(you),anything)),4)).
target(("Obsessive Skinner",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Obsessive Skinner",2),1,slot(1),put("+1/+1",1)).

card("Obsessive Stitcher").
legal("Obsessive Stitcher").
printed_size("Obsessive Stitcher",0,3).
mana_value("Obsessive Stitcher",3).
cost_symbol("Obsessive Stitcher",1,u).
cost_symbol("Obsessive Stitcher",2,b).
identity("Obsessive Stitcher",u).
identity("Obsessive Stitcher",b).
printed("Obsessive Stitcher",type(creature)).
printed("Obsessive Stitcher",subtype(creature,"Human")).
printed("Obsessive Stitcher",subtype(creature,"Wizard")).
printed("Obsessive Stitcher",color(u)).
printed("Obsessive Stitcher",color(b)).
printed("Obsessive Stitcher",ability(("Obsessive Stitcher",1))).
ability(("Obsessive Stitcher",1),activated).
tap_cost(("Obsessive Stitcher",1)).
instruction(("Obsessive Stitcher",1),1,game,draw).
instruction(("Obsessive Stitcher",1),2,game,might(cards)).
printed("Obsessive Stitcher",ability(("Obsessive Stitcher",2))).
ability(("Obsessive Stitcher",2),activated).
tap_cost(("Obsessive Stitcher",2)).
targeted(("Obsessive Stitcher",2)).
cost(("Obsessive Stitcher",2),give(sacrifice,1,filter(self,anything))).
target(("Obsessive Stitcher",2),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Obsessive Stitcher",2),1,future,might(anything)).

card("Obsianus Golem").
legal("Obsianus Golem").
printed_size("Obsianus Golem",4,6).
mana_value("Obsianus Golem",6).
printed("Obsianus Golem",type(artifact)).
printed("Obsianus Golem",type(creature)).
printed("Obsianus Golem",subtype(creature,"Golem")).

card("Obsidian Acolyte").
legal("Obsidian Acolyte").
printed_size("Obsidian Acolyte",1,1).
mana_value("Obsidian Acolyte",2).
cost_symbol("Obsidian Acolyte",1,w).
identity("Obsidian Acolyte",w).
printed("Obsidian Acolyte",type(creature)).
printed("Obsidian Acolyte",subtype(creature,"Human")).
printed("Obsidian Acolyte",subtype(creature,"Cleric")).
printed("Obsidian Acolyte",color(w)).
printed("Obsidian Acolyte",keyword("protection from black")).
printed("Obsidian Acolyte",ability(("Obsidian Acolyte",1))).
ability(("Obsidian Acolyte",1),activated).
targeted(("Obsidian Acolyte",1)).
lasting(("Obsidian Acolyte",1)).
continuous(("Obsidian Acolyte",1),1,filter(target,anything),always).
change(("Obsidian Acolyte",1),1,add(keyword("protection from black"))).
target(("Obsidian Acolyte",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Obsidian Acolyte",1),1,slot(1),grant("protection from black")).
shield(keyword("protection from black"),protection,filter(self,color(b))).

card("Obsidian Battle-Axe").
legal("Obsidian Battle-Axe").
mana_value("Obsidian Battle-Axe",3).
printed("Obsidian Battle-Axe",type(kindred)).
printed("Obsidian Battle-Axe",type(artifact)).
printed("Obsidian Battle-Axe",subtype(creature,"Warrior")).
printed("Obsidian Battle-Axe",subtype(artifact,"Equipment")).
printed("Obsidian Battle-Axe",keyword("equip")).
printed("Obsidian Battle-Axe",ability(("Obsidian Battle-Axe",1))).
ability(("Obsidian Battle-Axe",1),static).
continuous(("Obsidian Battle-Axe",1),1,filter(attached,anything),always).
change(("Obsidian Battle-Axe",1),1,boost(2,1)).
change(("Obsidian Battle-Axe",1),1,add(keyword("haste"))).
printed("Obsidian Battle-Axe",ability(("Obsidian Battle-Axe",2))).
ability(("Obsidian Battle-Axe",2),triggered).
triggers(("Obsidian Battle-Axe",2),enters(filter(battlefield(everyone),both(subtype(creature,"Warrior"),type(creature))))).
instruction(("Obsidian Battle-Axe",2),1,all,might(traits)).
instruction(("Obsidian Battle-Axe",2),1,all,might(size)).
instruction(("Obsidian Battle-Axe",2),1,all,might(presence)).
printed("Obsidian Battle-Axe",ability(("Obsidian Battle-Axe",3))).
ability(("Obsidian Battle-Axe",3),activated).
targeted(("Obsidian Battle-Axe",3)).
target(("Obsidian Battle-Axe",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Obsidian Battle-Axe",3),1,slot(1),attach).

card("Obsidian Charmaw").
legal("Obsidian Charmaw").
printed_size("Obsidian Charmaw",4,4).
mana_value("Obsidian Charmaw",5).
cost_symbol("Obsidian Charmaw",1,r).
cost_symbol("Obsidian Charmaw",2,r).
identity("Obsidian Charmaw",r).
printed("Obsidian Charmaw",type(creature)).
printed("Obsidian Charmaw",subtype(creature,"Dragon")).
printed("Obsidian Charmaw",color(r)).
printed("Obsidian Charmaw",keyword("flying")).
printed("Obsidian Charmaw",ability(("Obsidian Charmaw",1))).
ability(("Obsidian Charmaw",1),static).
printed("Obsidian Charmaw",ability(("Obsidian Charmaw",2))).
ability(("Obsidian Charmaw",2),triggered).
targeted(("Obsidian Charmaw",2)).
triggers(("Obsidian Charmaw",2),enters(filter(self,anything))).
target(("Obsidian Charmaw",2),1,1,1,permanent(filter(battlefield(opponents),both(non(supertype(basic)),type(land))))).
instruction(("Obsidian Charmaw",2),1,slot(1),move(destroy)).

card("Obsidian Fireheart").
legal("Obsidian Fireheart").
printed_size("Obsidian Fireheart",4,4).
mana_value("Obsidian Fireheart",4).
cost_symbol("Obsidian Fireheart",1,r).
cost_symbol("Obsidian Fireheart",2,r).
cost_symbol("Obsidian Fireheart",3,r).
identity("Obsidian Fireheart",r).
printed("Obsidian Fireheart",type(creature)).
printed("Obsidian Fireheart",subtype(creature,"Elemental")).
printed("Obsidian Fireheart",color(r)).
printed("Obsidian Fireheart",ability(("Obsidian Fireheart",1))).
ability(("Obsidian Fireheart",1),activated).
targeted(("Obsidian Fireheart",1)).
lasting(("Obsidian Fireheart",1)).
ability(("Obsidian Fireheart",2),triggered).
may_trigger(("Obsidian Fireheart",2),turn_begins(you)).
instruction(("Obsidian Fireheart",2),1,players(you),damage(1)).
continuous(("Obsidian Fireheart",1),1,filter(only(target,counter("blaze")),anything),always).
change(("Obsidian Fireheart",1),1,add(ability(("Obsidian Fireheart",2)))).
printed("Obsidian Fireheart",ability(("Obsidian Fireheart",3))).
ability(("Obsidian Fireheart",3),static).
ability(("Obsidian Fireheart",4),triggered).
may_trigger(("Obsidian Fireheart",4),turn_begins(you)).
instruction(("Obsidian Fireheart",4),1,players(you),damage(1)).
continuous(("Obsidian Fireheart",3),1,filter(only(battlefield(everyone),counter("blaze")),type(land)),always).
change(("Obsidian Fireheart",3),1,add(ability(("Obsidian Fireheart",4)))).
target(("Obsidian Fireheart",1),1,1,1,permanent(filter(except(battlefield(everyone),counter("blaze")),type(land)))).
instruction(("Obsidian Fireheart",1),1,slot(1),put("blaze",1)).
instruction(("Obsidian Fireheart",1),2,slot(1),might(counters)).
instruction(("Obsidian Fireheart",1),2,slot(1),might(traits)).

card("Obsidian Giant").
legal("Obsidian Giant").
printed_size("Obsidian Giant",4,4).
mana_value("Obsidian Giant",5).
cost_symbol("Obsidian Giant",1,r).
identity("Obsidian Giant",r).
printed("Obsidian Giant",type(creature)).
printed("Obsidian Giant",subtype(creature,"Giant")).
printed("Obsidian Giant",color(r)).

card("Obsidian Obelisk").
legal("Obsidian Obelisk").
mana_value("Obsidian Obelisk",2).
printed("Obsidian Obelisk",type(artifact)).
printed("Obsidian Obelisk",ability(("Obsidian Obelisk",1))).
ability(("Obsidian Obelisk",1),static).
on_entering(("Obsidian Obelisk",1)).
instruction(("Obsidian Obelisk",1),1,self,tap).
printed("Obsidian Obelisk",ability(("Obsidian Obelisk",2))).
ability(("Obsidian Obelisk",2),activated).
tap_cost(("Obsidian Obelisk",2)).
adds(("Obsidian Obelisk",2),mana(c,1)).
instruction(("Obsidian Obelisk",2),1,game,might(mana)).
printed("Obsidian Obelisk",ability(("Obsidian Obelisk",3))).
ability(("Obsidian Obelisk",3),activated).
tap_cost(("Obsidian Obelisk",3)).
adds(("Obsidian Obelisk",3),mana(any_color,1)).
spending(("Obsidian Obelisk",3),only_to(cast(at_least(color_count,2)))).
instruction(("Obsidian Obelisk",3),1,game,might(mana)).

card("Obstinate Baloth").
legal("Obstinate Baloth").
printed_size("Obstinate Baloth",4,4).
mana_value("Obstinate Baloth",4).
cost_symbol("Obstinate Baloth",1,g).
cost_symbol("Obstinate Baloth",2,g).
identity("Obstinate Baloth",g).
printed("Obstinate Baloth",type(creature)).
printed("Obstinate Baloth",subtype(creature,"Beast")).
printed("Obstinate Baloth",color(g)).
printed("Obstinate Baloth",ability(("Obstinate Baloth",1))).
ability(("Obstinate Baloth",1),triggered).
triggers(("Obstinate Baloth",1),enters(filter(self,anything))).
instruction(("Obstinate Baloth",1),1,players(you),gain_life(4)).
printed("Obstinate Baloth",ability(("Obstinate Baloth",2))).
ability(("Obstinate Baloth",2),static).

card("Obstinate Familiar").
legal("Obstinate Familiar").
printed_size("Obstinate Familiar",1,1).
mana_value("Obstinate Familiar",1).
cost_symbol("Obstinate Familiar",1,r).
identity("Obstinate Familiar",r).
printed("Obstinate Familiar",type(creature)).
printed("Obstinate Familiar",subtype(creature,"Lizard")).
printed("Obstinate Familiar",color(r)).
printed("Obstinate Familiar",ability(("Obstinate Familiar",1))).
ability(("Obstinate Familiar",1),static).

card("Obstinate Gargoyle").
legal("Obstinate Gargoyle").
printed_size("Obstinate Gargoyle",2,2).
mana_value("Obstinate Gargoyle",3).
cost_symbol("Obstinate Gargoyle",1,w).
cost_symbol("Obstinate Gargoyle",2,b).
identity("Obstinate Gargoyle",w).
identity("Obstinate Gargoyle",b).
printed("Obstinate Gargoyle",type(artifact)).
printed("Obstinate Gargoyle",type(creature)).
printed("Obstinate Gargoyle",subtype(creature,"Gargoyle")).
printed("Obstinate Gargoyle",color(w)).
printed("Obstinate Gargoyle",color(b)).
printed("Obstinate Gargoyle",keyword("persist")).
printed("Obstinate Gargoyle",ability(("Obstinate Gargoyle",1))).
ability(("Obstinate Gargoyle",1),static).
continuous(("Obstinate Gargoyle",1),1,filter(self,anything),exists(filter(only(self,modified),anything))).
change(("Obstinate Gargoyle",1),1,add(keyword("flying"))).
triggers(keyword("persist"),dies(filter(self,anything))).
instruction(keyword("persist"),1,future,might(anything)).

card("Obuun, Mul Daya Ancestor").
legal("Obuun, Mul Daya Ancestor").
printed_size("Obuun, Mul Daya Ancestor",3,3).
mana_value("Obuun, Mul Daya Ancestor",4).
cost_symbol("Obuun, Mul Daya Ancestor",1,r).
cost_symbol("Obuun, Mul Daya Ancestor",2,g).
cost_symbol("Obuun, Mul Daya Ancestor",3,w).
identity("Obuun, Mul Daya Ancestor",w).
identity("Obuun, Mul Daya Ancestor",r).
identity("Obuun, Mul Daya Ancestor",g).
printed("Obuun, Mul Daya Ancestor",supertype(legendary)).
printed("Obuun, Mul Daya Ancestor",type(creature)).
printed("Obuun, Mul Daya Ancestor",subtype(creature,"Elf")).
printed("Obuun, Mul Daya Ancestor",subtype(creature,"Spirit")).
printed("Obuun, Mul Daya Ancestor",color(w)).
printed("Obuun, Mul Daya Ancestor",color(r)).
printed("Obuun, Mul Daya Ancestor",color(g)).
printed("Obuun, Mul Daya Ancestor",ability(("Obuun, Mul Daya Ancestor",1))).
ability(("Obuun, Mul Daya Ancestor",1),triggered).
targeted(("Obuun, Mul Daya Ancestor",1)).
lasting(("Obuun, Mul Daya Ancestor",1)).
continuous(("Obuun, Mul Daya Ancestor",1),1,filter(target,anything),always).
change(("Obuun, Mul Daya Ancestor",1),1,add(subtype(creature,"Elemental"))).
change(("Obuun, Mul Daya Ancestor",1),1,add(type(creature))).
change(("Obuun, Mul Daya Ancestor",1),1,add(keyword("trample"))).
change(("Obuun, Mul Daya Ancestor",1),1,add(keyword("haste"))).
unmodelled(("Obuun, Mul Daya Ancestor",1),size,filter(target,anything)).
may_trigger(("Obuun, Mul Daya Ancestor",1),turn_ends(you)).
target(("Obuun, Mul Daya Ancestor",1),1,0,1,permanent(filter(battlefield(you),type(land)))).
instruction(("Obuun, Mul Daya Ancestor",1),1,slot(1),might(brief(traits))).
instruction(("Obuun, Mul Daya Ancestor",1),1,slot(1),might(brief(size))).
instruction(("Obuun, Mul Daya Ancestor",1),1,slot(1),might(presence)).
instruction(("Obuun, Mul Daya Ancestor",1),1,slot(1),might(counters)).
instruction(("Obuun, Mul Daya Ancestor",1),1,slot(1),might(traits)).
instruction(("Obuun, Mul Daya Ancestor",1),1,self,might(traits)).
instruction(("Obuun, Mul Daya Ancestor",1),1,slot(1),might(size)).
instruction(("Obuun, Mul Daya Ancestor",1),1,self,might(size)).
instruction(("Obuun, Mul Daya Ancestor",1),1,self,might(presence)).
instruction(("Obuun, Mul Daya Ancestor",1),1,self,might(counters)).
printed("Obuun, Mul Daya Ancestor",ability(("Obuun, Mul Daya Ancestor",2))).
ability(("Obuun, Mul Daya Ancestor",2),triggered).
targeted(("Obuun, Mul Daya Ancestor",2)).
triggers(("Obuun, Mul Daya Ancestor",2),enters(filter(battlefield(you),type(land)))).
target(("Obuun, Mul Daya Ancestor",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Obuun, Mul Daya Ancestor",2),1,slot(1),put("+1/+1",1)).

card("Obyra, Dreaming Duelist").
legal("Obyra, Dreaming Duelist").
printed_size("Obyra, Dreaming Duelist",2,2).
mana_value("Obyra, Dreaming Duelist",2).
cost_symbol("Obyra, Dreaming Duelist",1,u).
cost_symbol("Obyra, Dreaming Duelist",2,b).
identity("Obyra, Dreaming Duelist",u).
identity("Obyra, Dreaming Duelist",b).
printed("Obyra, Dreaming Duelist",supertype(legendary)).
printed("Obyra, Dreaming Duelist",type(creature)).
printed("Obyra, Dreaming Duelist",subtype(creature,"Faerie")).
printed("Obyra, Dreaming Duelist",subtype(creature,"Warrior")).
printed("Obyra, Dreaming Duelist",color(u)).
printed("Obyra, Dreaming Duelist",color(b)).
printed("Obyra, Dreaming Duelist",keyword("flash")).
printed("Obyra, Dreaming Duelist",keyword("flying")).
printed("Obyra, Dreaming Duelist",ability(("Obyra, Dreaming Duelist",1))).
ability(("Obyra, Dreaming Duelist",1),triggered).
triggers(("Obyra, Dreaming Duelist",1),enters(filter(except(battlefield(you),self),subtype(creature,"Faerie")))).
instruction(("Obyra, Dreaming Duelist",1),1,players(opponents),lose_life(1)).

card("Obyra's Attendants").
legal("Obyra's Attendants").
printed_size("Obyra's Attendants",3,4).
mana_value("Obyra's Attendants",5).
cost_symbol("Obyra's Attendants",1,u).
identity("Obyra's Attendants",u).
printed("Obyra's Attendants",type(creature)).
printed("Obyra's Attendants",subtype(creature,"Faerie")).
printed("Obyra's Attendants",subtype(creature,"Wizard")).
printed("Obyra's Attendants",color(u)).
printed("Obyra's Attendants",keyword("flying")).
face_of("Obyra's Attendants","Obyra's Attendants // Desperate Parry",1).

card("Obzedat, Ghost Council").
legal("Obzedat, Ghost Council").
printed_size("Obzedat, Ghost Council",5,5).
mana_value("Obzedat, Ghost Council",5).
cost_symbol("Obzedat, Ghost Council",1,w).
cost_symbol("Obzedat, Ghost Council",2,w).
cost_symbol("Obzedat, Ghost Council",3,b).
cost_symbol("Obzedat, Ghost Council",4,b).
identity("Obzedat, Ghost Council",w).
identity("Obzedat, Ghost Council",b).
printed("Obzedat, Ghost Council",supertype(legendary)).
printed("Obzedat, Ghost Council",type(creature)).
printed("Obzedat, Ghost Council",subtype(creature,"Spirit")).
printed("Obzedat, Ghost Council",subtype(creature,"Advisor")).
printed("Obzedat, Ghost Council",color(w)).
printed("Obzedat, Ghost Council",color(b)).
printed("Obzedat, Ghost Council",ability(("Obzedat, Ghost Council",1))).
ability(("Obzedat, Ghost Council",1),triggered).
targeted(("Obzedat, Ghost Council",1)).
triggers(("Obzedat, Ghost Council",1),enters(filter(self,anything))).
target(("Obzedat, Ghost Council",1),1,1,1,player(opponents)).
instruction(("Obzedat, Ghost Council",1),1,slot(1),lose_life(2)).
instruction(("Obzedat, Ghost Council",1),2,players(you),gain_life(2)).
printed("Obzedat, Ghost Council",ability(("Obzedat, Ghost Council",2))).
ability(("Obzedat, Ghost Council",2),triggered).
lasting(("Obzedat, Ghost Council",2)).
continuous(("Obzedat, Ghost Council",2),1,filter(target,anything),always).
change(("Obzedat, Ghost Council",2),1,add(keyword("haste"))).
may_trigger(("Obzedat, Ghost Council",2),turn_ends(you)).
instruction(("Obzedat, Ghost Council",2),1,future,might(anything)).

card("Obzedat's Aid").
legal("Obzedat's Aid").
mana_value("Obzedat's Aid",5).
cost_symbol("Obzedat's Aid",1,w).
cost_symbol("Obzedat's Aid",2,b).
identity("Obzedat's Aid",w).
identity("Obzedat's Aid",b).
printed("Obzedat's Aid",type(sorcery)).
printed("Obzedat's Aid",color(w)).
printed("Obzedat's Aid",color(b)).
printed("Obzedat's Aid",ability(("Obzedat's Aid",1))).
ability(("Obzedat's Aid",1),spell).
targeted(("Obzedat's Aid",1)).
target(("Obzedat's Aid",1),1,1,1,card(filter(graveyard(you),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker))))).
instruction(("Obzedat's Aid",1),1,future,might(anything)).

card("Occult Epiphany").
legal("Occult Epiphany").
mana_value("Occult Epiphany",1).
cost_symbol("Occult Epiphany",1,u).
identity("Occult Epiphany",u).
printed("Occult Epiphany",type(instant)).
printed("Occult Epiphany",color(u)).
printed("Occult Epiphany",ability(("Occult Epiphany",1))).
ability(("Occult Epiphany",1),spell).
instruction(("Occult Epiphany",1),1,game,draw).
instruction(("Occult Epiphany",1),2,game,might(cards)).
instruction(("Occult Epiphany",1),2,game,might(newcomers)).
x_symbols("Occult Epiphany",1).

card("Occupation of Kulrath").
mana_value("Occupation of Kulrath",2).
cost_symbol("Occupation of Kulrath",1,r).
identity("Occupation of Kulrath",r).
printed("Occupation of Kulrath",type(battle)).
printed("Occupation of Kulrath",subtype(battle,"Control")).
printed("Occupation of Kulrath",subtype(battle,"Point")).
printed("Occupation of Kulrath",color(r)).
printed("Occupation of Kulrath",ability(("Occupation of Kulrath",1))).
ability(("Occupation of Kulrath",1),triggered).
triggers(("Occupation of Kulrath",1),enters(filter(self,anything))).
instruction(("Occupation of Kulrath",1),1,game,might(cards)).
printed("Occupation of Kulrath",ability(("Occupation of Kulrath",2))).
ability(("Occupation of Kulrath",2),activated).
tap_cost(("Occupation of Kulrath",2)).
adds(("Occupation of Kulrath",2),mana(r,1)).
instruction(("Occupation of Kulrath",2),1,game,might(mana)).

card("Occupation of Llanowar").
mana_value("Occupation of Llanowar",2).
cost_symbol("Occupation of Llanowar",1,g).
identity("Occupation of Llanowar",g).
printed("Occupation of Llanowar",type(battle)).
printed("Occupation of Llanowar",subtype(battle,"Control")).
printed("Occupation of Llanowar",subtype(battle,"Point")).
printed("Occupation of Llanowar",color(g)).
printed("Occupation of Llanowar",ability(("Occupation of Llanowar",1))).
ability(("Occupation of Llanowar",1),triggered).
targeted(("Occupation of Llanowar",1)).
may_trigger(("Occupation of Llanowar",1),turn_ends(you)).
target(("Occupation of Llanowar",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Occupation of Llanowar",1),1,slot(1),put("+1/+1",1)).
starts_with("Occupation of Llanowar","defense",4).

card("Oceanus Dragon").
legal("Oceanus Dragon").
printed_size("Oceanus Dragon",3,5).
mana_value("Oceanus Dragon",6).
cost_symbol("Oceanus Dragon",1,u).
cost_symbol("Oceanus Dragon",2,u).
identity("Oceanus Dragon",u).
printed("Oceanus Dragon",type(creature)).
printed("Oceanus Dragon",subtype(creature,"Dragon")).
printed("Oceanus Dragon",color(u)).
printed("Oceanus Dragon",keyword("flying")).
printed("Oceanus Dragon",ability(("Oceanus Dragon",1))).
ability(("Oceanus Dragon",1),triggered).
targeted(("Oceanus Dragon",1)).
triggers(("Oceanus Dragon",1),enters(filter(self,anything))).
target(("Oceanus Dragon",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Oceanus Dragon",1),1,slot(1),tap).

card("Ocelot Pride").
legal("Ocelot Pride").
printed_size("Ocelot Pride",1,1).
mana_value("Ocelot Pride",1).
cost_symbol("Ocelot Pride",1,w).
identity("Ocelot Pride",w).
printed("Ocelot Pride",type(creature)).
printed("Ocelot Pride",subtype(creature,"Cat")).
printed("Ocelot Pride",color(w)).
printed("Ocelot Pride",keyword("first strike")).
printed("Ocelot Pride",keyword("lifelink")).
printed("Ocelot Pride",keyword("ascend")).
printed("Ocelot Pride",ability(("Ocelot Pride",1))).
ability(("Ocelot Pride",1),triggered).
may_trigger(("Ocelot Pride",1),turn_ends(you)).
triggers_if(("Ocelot Pride",1),at_least(stat(you,"life_gained"),1)).
instruction(("Ocelot Pride",1),1,game,might(newcomers)).
instruction(("Ocelot Pride",1),2,future,might(anything)).
guard(("Ocelot Pride",1),2,only_if(either(at_least(stat(you,"citys_blessing"),1),at_least(count(filter(battlefield(you),anything)),10)))).
may_trigger(keyword("ascend"),enters(filter(battlefield(you),anything))).
instruction(keyword("ascend"),1,game,might(life)).

card("Ochran Assassin").
legal("Ochran Assassin").
printed_size("Ochran Assassin",1,1).
mana_value("Ochran Assassin",3).
cost_symbol("Ochran Assassin",1,b).
cost_symbol("Ochran Assassin",2,g).
identity("Ochran Assassin",b).
identity("Ochran Assassin",g).
printed("Ochran Assassin",type(creature)).
printed("Ochran Assassin",subtype(creature,"Elf")).
printed("Ochran Assassin",subtype(creature,"Assassin")).
printed("Ochran Assassin",color(b)).
printed("Ochran Assassin",color(g)).
printed("Ochran Assassin",keyword("deathtouch")).
printed("Ochran Assassin",ability(("Ochran Assassin",1))).
ability(("Ochran Assassin",1),static).

card("Ochre Jelly").
legal("Ochre Jelly").
printed_size("Ochre Jelly",0,0).
mana_value("Ochre Jelly",1).
cost_symbol("Ochre Jelly",1,g).
identity("Ochre Jelly",g).
printed("Ochre Jelly",type(creature)).
printed("Ochre Jelly",subtype(creature,"Ooze")).
printed("Ochre Jelly",color(g)).
printed("Ochre Jelly",keyword("trample")).
printed("Ochre Jelly",ability(("Ochre Jelly",1))).
ability(("Ochre Jelly",1),static).
on_entering(("Ochre Jelly",1)).
instruction(("Ochre Jelly",1),1,self,put("+1/+1",x)).
printed("Ochre Jelly",ability(("Ochre Jelly",2))).
ability(("Ochre Jelly",2),triggered).
triggers(("Ochre Jelly",2),dies(filter(self,anything))).
triggers_if(("Ochre Jelly",2),unknown).
instruction(("Ochre Jelly",2),1,future,might(anything)).
x_symbols("Ochre Jelly",1).
frail("Ochre Jelly").

card("Octavia, Living Thesis").
legal("Octavia, Living Thesis").
printed_size("Octavia, Living Thesis",8,8).
mana_value("Octavia, Living Thesis",10).
cost_symbol("Octavia, Living Thesis",1,u).
cost_symbol("Octavia, Living Thesis",2,u).
identity("Octavia, Living Thesis",u).
printed("Octavia, Living Thesis",supertype(legendary)).
printed("Octavia, Living Thesis",type(creature)).
printed("Octavia, Living Thesis",subtype(creature,"Elemental")).
printed("Octavia, Living Thesis",subtype(creature,"Octopus")).
printed("Octavia, Living Thesis",color(u)).
printed("Octavia, Living Thesis",keyword("ward")).
printed("Octavia, Living Thesis",ability(("Octavia, Living Thesis",1))).
ability(("Octavia, Living Thesis",1),static).
printed("Octavia, Living Thesis",ability(("Octavia, Living Thesis",2))).
ability(("Octavia, Living Thesis",2),triggered).
targeted(("Octavia, Living Thesis",2)).
lasting(("Octavia, Living Thesis",2)).
continuous(("Octavia, Living Thesis",2),1,filter(target,anything),always).
change(("Octavia, Living Thesis",2),1,set_size(8,8)).
triggers(("Octavia, Living Thesis",2),cast(you,filter(self,either(type(instant),type(sorcery))))).
triggers(("Octavia, Living Thesis",2),copied(you,filter(self,either(type(instant),type(sorcery))))).
target(("Octavia, Living Thesis",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Octavia, Living Thesis",2),1,slot(1),might(brief(size))).
instruction(("Octavia, Living Thesis",2),1,slot(1),might(presence)).
instruction(("Octavia, Living Thesis",2),1,slot(1),might(brief(traits))).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Octo Opus").
mana_value("Octo Opus",5).
cost_symbol("Octo Opus",1,u).
cost_symbol("Octo Opus",2,u).
identity("Octo Opus",u).
printed("Octo Opus",type(enchantment)).
printed("Octo Opus",color(u)).
printed("Octo Opus",ability(("Octo Opus",1))).
ability(("Octo Opus",1),triggered).
triggers(("Octo Opus",1),enters(filter(self,anything))).
instruction(("Octo Opus",1),1,future,might(anything)).
printed("Octo Opus",ability(("Octo Opus",2))).
ability(("Octo Opus",2),activated).
cost(("Octo Opus",2),give(sacrifice,1,filter(self,anything))).
instruction(("Octo Opus",2),1,game,might(cards)).

card("Octomancer").
legal("Octomancer").
printed_size("Octomancer",3,3).
mana_value("Octomancer",5).
cost_symbol("Octomancer",1,g).
cost_symbol("Octomancer",2,u).
identity("Octomancer",u).
identity("Octomancer",g).
printed("Octomancer",type(creature)).
printed("Octomancer",subtype(creature,"Frog")).
printed("Octomancer",subtype(creature,"Druid")).
printed("Octomancer",color(u)).
printed("Octomancer",color(g)).
printed("Octomancer",keyword("gift")).
printed("Octomancer",ability(("Octomancer",1))).
ability(("Octomancer",1),triggered).
targeted(("Octomancer",1)).
may_trigger(("Octomancer",1),turn_ends(everyone)).
target(("Octomancer",1),1,1,1,roughly(permanent(filter(only(battlefield(everyone),token),type(creature))))).
instruction(("Octomancer",1),1,future,might(anything)).

card("Octoprophet").
legal("Octoprophet").
printed_size("Octoprophet",3,3).
mana_value("Octoprophet",4).
cost_symbol("Octoprophet",1,u).
identity("Octoprophet",u).
printed("Octoprophet",type(creature)).
printed("Octoprophet",subtype(creature,"Octopus")).
printed("Octoprophet",color(u)).
printed("Octoprophet",ability(("Octoprophet",1))).
ability(("Octoprophet",1),triggered).
triggers(("Octoprophet",1),enters(filter(self,anything))).

card("Octopus").
token_card("Octopus").
printed_size("Octopus",8,8).
printed("Octopus",type(creature)).
printed("Octopus",subtype(creature,"Octopus")).
printed("Octopus",color(u)).

card("Octopus Form").
mana_value("Octopus Form",1).
cost_symbol("Octopus Form",1,u).
identity("Octopus Form",u).
printed("Octopus Form",type(instant)).
printed("Octopus Form",subtype(instant,"Lesson")).
printed("Octopus Form",color(u)).
printed("Octopus Form",ability(("Octopus Form",1))).
ability(("Octopus Form",1),spell).
targeted(("Octopus Form",1)).
lasting(("Octopus Form",1)).
continuous(("Octopus Form",1),1,filter(target,anything),always).
change(("Octopus Form",1),1,boost(1,1)).
change(("Octopus Form",1),1,add(keyword("hexproof"))).
target(("Octopus Form",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Octopus Form",1),1,slot(1),boost(1,1)).
instruction(("Octopus Form",1),1,slot(1),grant("hexproof")).
instruction(("Octopus Form",1),2,slot(1),untap).

card("Octopus Umbra").
legal("Octopus Umbra").
mana_value("Octopus Umbra",5).
cost_symbol("Octopus Umbra",1,u).
cost_symbol("Octopus Umbra",2,u).
identity("Octopus Umbra",u).
printed("Octopus Umbra",type(enchantment)).
printed("Octopus Umbra",subtype(enchantment,"Aura")).
printed("Octopus Umbra",color(u)).
printed("Octopus Umbra",keyword("enchant")).
printed("Octopus Umbra",keyword("umbra armor")).
printed("Octopus Umbra",ability(("Octopus Umbra",1))).
ability(("Octopus Umbra",1),static).
enchants(("Octopus Umbra",1)).
target(("Octopus Umbra",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Octopus Umbra",ability(("Octopus Umbra",2))).
ability(("Octopus Umbra",2),static).
ability(("Octopus Umbra",3),triggered).
targeted(("Octopus Umbra",3)).
continuous(("Octopus Umbra",2),1,filter(attached,anything),always).
change(("Octopus Umbra",2),1,set_size(8,8)).
change(("Octopus Umbra",2),1,add(ability(("Octopus Umbra",3)))).
governs(("Octopus Umbra",2),unread(shrinking),filter(attached,anything),always).
governs(keyword("umbra armor"),unread(destroying),filter(attached,anything),always).

card("Ocular Halo").
legal("Ocular Halo").
mana_value("Ocular Halo",4).
cost_symbol("Ocular Halo",1,u).
identity("Ocular Halo",w).
identity("Ocular Halo",u).
printed("Ocular Halo",type(enchantment)).
printed("Ocular Halo",subtype(enchantment,"Aura")).
printed("Ocular Halo",color(u)).
printed("Ocular Halo",keyword("enchant")).
printed("Ocular Halo",ability(("Ocular Halo",1))).
ability(("Ocular Halo",1),static).
enchants(("Ocular Halo",1)).
target(("Ocular Halo",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Ocular Halo",ability(("Ocular Halo",2))).
ability(("Ocular Halo",2),static).
ability(("Ocular Halo",4),activated).
tap_cost(("Ocular Halo",4)).
instruction(("Ocular Halo",4),1,game,draw).
continuous(("Ocular Halo",2),1,filter(attached,anything),always).
change(("Ocular Halo",2),1,add(ability(("Ocular Halo",4)))).
printed("Ocular Halo",ability(("Ocular Halo",3))).
ability(("Ocular Halo",3),activated).
lasting(("Ocular Halo",3)).
continuous(("Ocular Halo",3),1,filter(target,anything),always).
change(("Ocular Halo",3),1,add(keyword("vigilance"))).
instruction(("Ocular Halo",3),1,each(filter(attached,anything)),grant("vigilance")).

card("Oculus").
legal("Oculus").
printed_size("Oculus",1,1).
mana_value("Oculus",2).
cost_symbol("Oculus",1,u).
identity("Oculus",u).
printed("Oculus",type(creature)).
printed("Oculus",subtype(creature,"Phyrexian")).
printed("Oculus",subtype(creature,"Homunculus")).
printed("Oculus",color(u)).
printed("Oculus",ability(("Oculus",1))).
ability(("Oculus",1),triggered).
triggers(("Oculus",1),dies(filter(self,anything))).
instruction(("Oculus",1),1,game,might(cards)).

card("Oculus Whelp").
legal("Oculus Whelp").
printed_size("Oculus Whelp",3,2).
mana_value("Oculus Whelp",4).
cost_symbol("Oculus Whelp",1,u).
identity("Oculus Whelp",u).
printed("Oculus Whelp",type(creature)).
printed("Oculus Whelp",subtype(creature,"Phyrexian")).
printed("Oculus Whelp",subtype(creature,"Dragon")).
printed("Oculus Whelp",color(u)).
printed("Oculus Whelp",keyword("flying")).
printed("Oculus Whelp",ability(("Oculus Whelp",1))).
ability(("Oculus Whelp",1),static).
unmodelled(("Oculus Whelp",1),nonmana_abilities,filter(self,anything)).

card("Oddly Uneven").
mana_value("Oddly Uneven",5).
cost_symbol("Oddly Uneven",1,w).
cost_symbol("Oddly Uneven",2,w).
identity("Oddly Uneven",w).
printed("Oddly Uneven",type(sorcery)).
printed("Oddly Uneven",color(w)).
printed("Oddly Uneven",ability(("Oddly Uneven",1))).
ability(("Oddly Uneven",1),spell).
instruction(("Oddly Uneven",1),1,all,might(presence)).
instruction(("Oddly Uneven",1),1,game,might(cards)).

card("Oddric, Lunar Marquis").
printed_size("Oddric, Lunar Marquis",3,3).
mana_value("Oddric, Lunar Marquis",3).
cost_symbol("Oddric, Lunar Marquis",1,b).
identity("Oddric, Lunar Marquis",b).
printed("Oddric, Lunar Marquis",supertype(legendary)).
printed("Oddric, Lunar Marquis",type(creature)).
printed("Oddric, Lunar Marquis",subtype(creature,"Human")).
printed("Oddric, Lunar Marquis",subtype(creature,"Soldier")).
printed("Oddric, Lunar Marquis",color(b)).
printed("Oddric, Lunar Marquis",ability(("Oddric, Lunar Marquis",1))).
ability(("Oddric, Lunar Marquis",1),triggered).
lasting(("Oddric, Lunar Marquis",1)).
continuous(("Oddric, Lunar Marquis",1),1,filter(battlefield(you),type(creature)),always).
change(("Oddric, Lunar Marquis",1),1,add(keyword("banding"))).
unmodelled(("Oddric, Lunar Marquis",1),abilities,filter(battlefield(you),type(creature))).
may_trigger(("Oddric, Lunar Marquis",1),turn_ends(everyone)).
instruction(("Oddric, Lunar Marquis",1),1,future,might(anything)).

card("Odds").
legal("Odds").
mana_value("Odds",2).
cost_symbol("Odds",1,u).
cost_symbol("Odds",2,r).
identity("Odds",w).
identity("Odds",u).
identity("Odds",r).
printed("Odds",type(instant)).
printed("Odds",color(u)).
printed("Odds",color(r)).
printed("Odds",ability(("Odds",1))).
ability(("Odds",1),spell).
targeted(("Odds",1)).
target(("Odds",1),1,1,1,spell(everyone,filter(self,either(type(instant),type(sorcery))))).
instruction(("Odds",1),1,future,might(anything)).
face_of("Odds","Odds // Ends",1).

card("Odds // Ends").
legal("Odds // Ends").
mana_value("Odds // Ends",7).
cost_symbol("Odds // Ends",1,u).
cost_symbol("Odds // Ends",2,r).
cost_symbol("Odds // Ends",3,r).
cost_symbol("Odds // Ends",4,w).
identity("Odds // Ends",w).
identity("Odds // Ends",u).
identity("Odds // Ends",r).
printed("Odds // Ends",type(instant)).
printed("Odds // Ends",color(w)).
printed("Odds // Ends",color(u)).
printed("Odds // Ends",color(r)).

card("Odious Trow").
legal("Odious Trow").
printed_size("Odious Trow",1,1).
mana_value("Odious Trow",1).
cost_symbol("Odious Trow",1,b).
cost_symbol("Odious Trow",1,g).
identity("Odious Trow",b).
identity("Odious Trow",g).
printed("Odious Trow",type(creature)).
printed("Odious Trow",subtype(creature,"Troll")).
printed("Odious Trow",color(b)).
printed("Odious Trow",color(g)).
printed("Odious Trow",ability(("Odious Trow",1))).
ability(("Odious Trow",1),activated).
instruction(("Odious Trow",1),1,self,might(shield)).

card("Odious Witch").
legal("Odious Witch").
printed_size("Odious Witch",3,3).
mana_value("Odious Witch",2).
costless("Odious Witch").
identity("Odious Witch",b).
printed("Odious Witch",type(creature)).
printed("Odious Witch",subtype(creature,"Human")).
printed("Odious Witch",subtype(creature,"Warlock")).
printed("Odious Witch",color(b)).
printed("Odious Witch",ability(("Odious Witch",1))).
ability(("Odious Witch",1),triggered).
face_of("Odious Witch","Ragged Recluse // Odious Witch",2).

card("Odric, Blood-Cursed").
legal("Odric, Blood-Cursed").
printed_size("Odric, Blood-Cursed",3,3).
mana_value("Odric, Blood-Cursed",3).
cost_symbol("Odric, Blood-Cursed",1,r).
cost_symbol("Odric, Blood-Cursed",2,w).
identity("Odric, Blood-Cursed",w).
identity("Odric, Blood-Cursed",r).
printed("Odric, Blood-Cursed",supertype(legendary)).
printed("Odric, Blood-Cursed",type(creature)).
printed("Odric, Blood-Cursed",subtype(creature,"Vampire")).
printed("Odric, Blood-Cursed",subtype(creature,"Soldier")).
printed("Odric, Blood-Cursed",color(w)).
printed("Odric, Blood-Cursed",color(r)).
printed("Odric, Blood-Cursed",ability(("Odric, Blood-Cursed",1))).
ability(("Odric, Blood-Cursed",1),triggered).
triggers(("Odric, Blood-Cursed",1),enters(filter(self,anything))).
instruction(("Odric, Blood-Cursed",1),1,game,might(newcomers)).

card("Odric, Lunarch Marshal").
legal("Odric, Lunarch Marshal").
printed_size("Odric, Lunarch Marshal",3,3).
mana_value("Odric, Lunarch Marshal",4).
cost_symbol("Odric, Lunarch Marshal",1,w).
identity("Odric, Lunarch Marshal",w).
printed("Odric, Lunarch Marshal",supertype(legendary)).
printed("Odric, Lunarch Marshal",type(creature)).
printed("Odric, Lunarch Marshal",subtype(creature,"Human")).
printed("Odric, Lunarch Marshal",subtype(creature,"Soldier")).
printed("Odric, Lunarch Marshal",color(w)).
printed("Odric, Lunarch Marshal",ability(("Odric, Lunarch Marshal",1))).
ability(("Odric, Lunarch Marshal",1),triggered).
lasting(("Odric, Lunarch Marshal",1)).
continuous(("Odric, Lunarch Marshal",1),1,filter(battlefield(you),type(creature)),always).
change(("Odric, Lunarch Marshal",1),1,add(keyword("first strike"))).
unmodelled(("Odric, Lunarch Marshal",1),keywords,filter(battlefield(you),type(creature))).
may_trigger(("Odric, Lunarch Marshal",1),turn_ends(everyone)).
instruction(("Odric, Lunarch Marshal",1),1,future,might(anything)).

card("Odric, Master Tactician").
legal("Odric, Master Tactician").
printed_size("Odric, Master Tactician",3,4).
mana_value("Odric, Master Tactician",4).
cost_symbol("Odric, Master Tactician",1,w).
cost_symbol("Odric, Master Tactician",2,w).
identity("Odric, Master Tactician",w).
printed("Odric, Master Tactician",supertype(legendary)).
printed("Odric, Master Tactician",type(creature)).
printed("Odric, Master Tactician",subtype(creature,"Human")).
printed("Odric, Master Tactician",subtype(creature,"Soldier")).
printed("Odric, Master Tactician",color(w)).
printed("Odric, Master Tactician",keyword("first strike")).
printed("Odric, Master Tactician",ability(("Odric, Master Tactician",1))).
ability(("Odric, Master Tactician",1),triggered).

card("Odric's Outrider").
legal("Odric's Outrider").
printed_size("Odric's Outrider",2,4).
mana_value("Odric's Outrider",4).
cost_symbol("Odric's Outrider",1,w).
identity("Odric's Outrider",w).
printed("Odric's Outrider",type(creature)).
printed("Odric's Outrider",subtype(creature,"Human")).
printed("Odric's Outrider",subtype(creature,"Knight")).
printed("Odric's Outrider",color(w)).
printed("Odric's Outrider",ability(("Odric's Outrider",1))).
ability(("Odric's Outrider",1),triggered).
targeted(("Odric's Outrider",1)).
triggers(("Odric's Outrider",1),dies(filter(self,anything))).
triggers(("Odric's Outrider",1),dies(filter(except(battlefield(you),self),type(creature)))).
target(("Odric's Outrider",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Odric's Outrider",1),1,slot(1),put("+1/+1",1)).

card("Odunos River Trawler").
legal("Odunos River Trawler").
printed_size("Odunos River Trawler",2,2).
mana_value("Odunos River Trawler",3).
cost_symbol("Odunos River Trawler",1,b).
identity("Odunos River Trawler",w).
identity("Odunos River Trawler",b).
printed("Odunos River Trawler",type(creature)).
printed("Odunos River Trawler",subtype(creature,"Zombie")).
printed("Odunos River Trawler",color(b)).
printed("Odunos River Trawler",ability(("Odunos River Trawler",1))).
ability(("Odunos River Trawler",1),triggered).
targeted(("Odunos River Trawler",1)).
triggers(("Odunos River Trawler",1),enters(filter(self,anything))).
target(("Odunos River Trawler",1),1,1,1,card(filter(graveyard(you),both(type(enchantment),type(creature))))).
instruction(("Odunos River Trawler",1),1,slot(1),might(presence)).
instruction(("Odunos River Trawler",1),1,game,might(cards)).
printed("Odunos River Trawler",ability(("Odunos River Trawler",2))).
ability(("Odunos River Trawler",2),activated).
targeted(("Odunos River Trawler",2)).
cost(("Odunos River Trawler",2),give(sacrifice,1,filter(self,anything))).
target(("Odunos River Trawler",2),1,1,1,card(filter(graveyard(you),both(type(enchantment),type(creature))))).
instruction(("Odunos River Trawler",2),1,slot(1),might(presence)).
instruction(("Odunos River Trawler",2),1,game,might(cards)).

card("Odylic Wraith").
legal("Odylic Wraith").
printed_size("Odylic Wraith",2,2).
mana_value("Odylic Wraith",4).
cost_symbol("Odylic Wraith",1,b).
identity("Odylic Wraith",b).
printed("Odylic Wraith",type(creature)).
printed("Odylic Wraith",subtype(creature,"Wraith")).
printed("Odylic Wraith",color(b)).
printed("Odylic Wraith",keyword("swampwalk")).
printed("Odylic Wraith",ability(("Odylic Wraith",1))).
ability(("Odylic Wraith",1),triggered).
may_trigger(("Odylic Wraith",1),damage).
instruction(("Odylic Wraith",1),1,game,might(cards)).

