% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("To Arms!").
legal("To Arms!").
mana_value("To Arms!",2).
cost_symbol("To Arms!",1,w).
identity("To Arms!",w).
printed("To Arms!",type(instant)).
printed("To Arms!",color(w)).
printed("To Arms!",ability(("To Arms!",1))).
ability(("To Arms!",1),spell).
instruction(("To Arms!",1),1,each(filter(battlefield(you),type(creature))),untap).
instruction(("To Arms!",1),2,game,draw).

card("To the Slaughter").
legal("To the Slaughter").
mana_value("To the Slaughter",3).
cost_symbol("To the Slaughter",1,b).
identity("To the Slaughter",b).
printed("To the Slaughter",type(instant)).
printed("To the Slaughter",color(b)).
printed("To the Slaughter",ability(("To the Slaughter",1))).
ability(("To the Slaughter",1),spell).
targeted(("To the Slaughter",1)).
target(("To the Slaughter",1),1,1,1,player(everyone)).
instruction(("To the Slaughter",1),1,all,might(presence)).
instruction(("To the Slaughter",1),1,game,might(cards)).

card("Toadstool Admirer").
legal("Toadstool Admirer").
printed_size("Toadstool Admirer",1,1).
mana_value("Toadstool Admirer",1).
cost_symbol("Toadstool Admirer",1,g).
identity("Toadstool Admirer",g).
printed("Toadstool Admirer",type(creature)).
printed("Toadstool Admirer",subtype(creature,"Ouphe")).
printed("Toadstool Admirer",color(g)).
printed("Toadstool Admirer",keyword("ward")).
printed("Toadstool Admirer",ability(("Toadstool Admirer",1))).
ability(("Toadstool Admirer",1),activated).
instruction(("Toadstool Admirer",1),1,self,put("+1/+1",1)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Tobias Andrion").
legal("Tobias Andrion").
printed_size("Tobias Andrion",4,4).
mana_value("Tobias Andrion",5).
cost_symbol("Tobias Andrion",1,w).
cost_symbol("Tobias Andrion",2,u).
identity("Tobias Andrion",w).
identity("Tobias Andrion",u).
printed("Tobias Andrion",supertype(legendary)).
printed("Tobias Andrion",type(creature)).
printed("Tobias Andrion",subtype(creature,"Human")).
printed("Tobias Andrion",subtype(creature,"Advisor")).
printed("Tobias Andrion",color(w)).
printed("Tobias Andrion",color(u)).

card("Tobias, Doomed Conqueror").
legal("Tobias, Doomed Conqueror").
printed_size("Tobias, Doomed Conqueror",3,2).
mana_value("Tobias, Doomed Conqueror",4).
cost_symbol("Tobias, Doomed Conqueror",1,w).
cost_symbol("Tobias, Doomed Conqueror",2,u).
identity("Tobias, Doomed Conqueror",w).
identity("Tobias, Doomed Conqueror",u).
printed("Tobias, Doomed Conqueror",supertype(legendary)).
printed("Tobias, Doomed Conqueror",type(creature)).
printed("Tobias, Doomed Conqueror",subtype(creature,"Human")).
printed("Tobias, Doomed Conqueror",subtype(creature,"Soldier")).
printed("Tobias, Doomed Conqueror",color(w)).
printed("Tobias, Doomed Conqueror",color(u)).
printed("Tobias, Doomed Conqueror",keyword("flash")).
printed("Tobias, Doomed Conqueror",ability(("Tobias, Doomed Conqueror",1))).
ability(("Tobias, Doomed Conqueror",1),triggered).
triggers(("Tobias, Doomed Conqueror",1),dies(filter(self,anything))).
instruction(("Tobias, Doomed Conqueror",1),1,game,might(newcomers)).

card("Tobita, Master of Winds").
legal("Tobita, Master of Winds").
printed_size("Tobita, Master of Winds",3,3).
mana_value("Tobita, Master of Winds",2).
cost_symbol("Tobita, Master of Winds",1,u).
identity("Tobita, Master of Winds",u).
printed("Tobita, Master of Winds",supertype(legendary)).
printed("Tobita, Master of Winds",type(creature)).
printed("Tobita, Master of Winds",subtype(creature,"Human")).
printed("Tobita, Master of Winds",subtype(creature,"Wizard")).
printed("Tobita, Master of Winds",color(u)).
printed("Tobita, Master of Winds",ability(("Tobita, Master of Winds",1))).
ability(("Tobita, Master of Winds",1),static).
continuous(("Tobita, Master of Winds",1),1,filter(battlefield(you),type(creature)),always).
change(("Tobita, Master of Winds",1),1,add(keyword("flying"))).
face_of("Tobita, Master of Winds","Student of Elements // Tobita, Master of Winds",2).

card("Toby, Beastie Befriender").
legal("Toby, Beastie Befriender").
printed_size("Toby, Beastie Befriender",1,1).
mana_value("Toby, Beastie Befriender",3).
cost_symbol("Toby, Beastie Befriender",1,w).
identity("Toby, Beastie Befriender",w).
printed("Toby, Beastie Befriender",supertype(legendary)).
printed("Toby, Beastie Befriender",type(creature)).
printed("Toby, Beastie Befriender",subtype(creature,"Human")).
printed("Toby, Beastie Befriender",subtype(creature,"Wizard")).
printed("Toby, Beastie Befriender",color(w)).
printed("Toby, Beastie Befriender",ability(("Toby, Beastie Befriender",1))).
ability(("Toby, Beastie Befriender",1),triggered).
triggers(("Toby, Beastie Befriender",1),enters(filter(self,anything))).
instruction(("Toby, Beastie Befriender",1),1,game,might(newcomers)).
printed("Toby, Beastie Befriender",ability(("Toby, Beastie Befriender",2))).
ability(("Toby, Beastie Befriender",2),static).
continuous(("Toby, Beastie Befriender",2),1,filter(only(battlefield(you),token),type(creature)),at_least(count(filter(only(battlefield(you),token),type(creature))),4)).
change(("Toby, Beastie Befriender",2),1,add(keyword("flying"))).

card("Tocasia, Dig Site Mentor").
legal("Tocasia, Dig Site Mentor").
printed_size("Tocasia, Dig Site Mentor",4,3).
mana_value("Tocasia, Dig Site Mentor",4).
cost_symbol("Tocasia, Dig Site Mentor",1,g).
cost_symbol("Tocasia, Dig Site Mentor",2,w).
cost_symbol("Tocasia, Dig Site Mentor",3,u).
identity("Tocasia, Dig Site Mentor",w).
identity("Tocasia, Dig Site Mentor",u).
identity("Tocasia, Dig Site Mentor",g).
printed("Tocasia, Dig Site Mentor",supertype(legendary)).
printed("Tocasia, Dig Site Mentor",type(creature)).
printed("Tocasia, Dig Site Mentor",subtype(creature,"Human")).
printed("Tocasia, Dig Site Mentor",subtype(creature,"Artificer")).
printed("Tocasia, Dig Site Mentor",color(w)).
printed("Tocasia, Dig Site Mentor",color(u)).
printed("Tocasia, Dig Site Mentor",color(g)).
printed("Tocasia, Dig Site Mentor",ability(("Tocasia, Dig Site Mentor",1))).
ability(("Tocasia, Dig Site Mentor",1),static).
ability(("Tocasia, Dig Site Mentor",3),activated).
tap_cost(("Tocasia, Dig Site Mentor",3)).
instruction(("Tocasia, Dig Site Mentor",3),1,game,might(cards)).
continuous(("Tocasia, Dig Site Mentor",1),1,filter(battlefield(you),type(creature)),always).
change(("Tocasia, Dig Site Mentor",1),1,add(keyword("vigilance"))).
change(("Tocasia, Dig Site Mentor",1),1,add(ability(("Tocasia, Dig Site Mentor",3)))).
printed("Tocasia, Dig Site Mentor",ability(("Tocasia, Dig Site Mentor",2))).
ability(("Tocasia, Dig Site Mentor",2),activated).
targeted(("Tocasia, Dig Site Mentor",2)).
cost(("Tocasia, Dig Site Mentor",2),give(exile,1,filter(self,anything))).
restriction(("Tocasia, Dig Site Mentor",2),elsewhere).

card("Tocasia's Dig Site").
legal("Tocasia's Dig Site").
printed("Tocasia's Dig Site",type(land)).
printed("Tocasia's Dig Site",ability(("Tocasia's Dig Site",1))).
ability(("Tocasia's Dig Site",1),activated).
tap_cost(("Tocasia's Dig Site",1)).
adds(("Tocasia's Dig Site",1),mana(c,1)).
instruction(("Tocasia's Dig Site",1),1,game,might(mana)).
printed("Tocasia's Dig Site",ability(("Tocasia's Dig Site",2))).
ability(("Tocasia's Dig Site",2),activated).
tap_cost(("Tocasia's Dig Site",2)).
instruction(("Tocasia's Dig Site",2),1,game,might(cards)).

card("Tocasia's Onulet").
legal("Tocasia's Onulet").
printed_size("Tocasia's Onulet",4,4).
mana_value("Tocasia's Onulet",5).
identity("Tocasia's Onulet",w).
printed("Tocasia's Onulet",type(artifact)).
printed("Tocasia's Onulet",type(creature)).
printed("Tocasia's Onulet",subtype(creature,"Construct")).
printed("Tocasia's Onulet",keyword("unearth")).
printed("Tocasia's Onulet",ability(("Tocasia's Onulet",1))).
ability(("Tocasia's Onulet",1),triggered).
triggers(("Tocasia's Onulet",1),leaves(filter(self,anything))).
instruction(("Tocasia's Onulet",1),1,players(you),gain_life(2)).

card("Tocasia's Welcome").
legal("Tocasia's Welcome").
mana_value("Tocasia's Welcome",3).
cost_symbol("Tocasia's Welcome",1,w).
identity("Tocasia's Welcome",w).
printed("Tocasia's Welcome",type(enchantment)).
printed("Tocasia's Welcome",color(w)).
printed("Tocasia's Welcome",ability(("Tocasia's Welcome",1))).
ability(("Tocasia's Welcome",1),triggered).
may_trigger(("Tocasia's Welcome",1),enters(filter(battlefield(everyone),anything))).
instruction(("Tocasia's Welcome",1),1,game,draw).

card("Tocatli Honor Guard").
legal("Tocatli Honor Guard").
printed_size("Tocatli Honor Guard",1,3).
mana_value("Tocatli Honor Guard",2).
cost_symbol("Tocatli Honor Guard",1,w).
identity("Tocatli Honor Guard",w).
printed("Tocatli Honor Guard",type(creature)).
printed("Tocatli Honor Guard",subtype(creature,"Human")).
printed("Tocatli Honor Guard",subtype(creature,"Soldier")).
printed("Tocatli Honor Guard",color(w)).
printed("Tocatli Honor Guard",ability(("Tocatli Honor Guard",1))).
ability(("Tocatli Honor Guard",1),static).
governs(("Tocatli Honor Guard",1),enters_unnoticed,filter(battlefield(everyone),type(creature)),always).

card("Toddler's Rage").
mana_value("Toddler's Rage",2).
cost_symbol("Toddler's Rage",1,r).
identity("Toddler's Rage",r).
printed("Toddler's Rage",type(enchantment)).
printed("Toddler's Rage",subtype(enchantment,"Aura")).
printed("Toddler's Rage",color(r)).
printed("Toddler's Rage",keyword("flash")).
printed("Toddler's Rage",keyword("enchant")).
printed("Toddler's Rage",ability(("Toddler's Rage",1))).
ability(("Toddler's Rage",1),static).
enchants(("Toddler's Rage",1)).
target(("Toddler's Rage",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Toddler's Rage",ability(("Toddler's Rage",2))).
ability(("Toddler's Rage",2),static).
continuous(("Toddler's Rage",2),1,filter(attached,anything),always).
change(("Toddler's Rage",2),1,boost(2,1)).
unmodelled(("Toddler's Rage",2),abilities,filter(attached,anything)).
unmodelled(("Toddler's Rage",2),size,filter(attached,anything)).

card("Toe-Breaking Helmet").
mana_value("Toe-Breaking Helmet",1).
printed("Toe-Breaking Helmet",type(artifact)).
printed("Toe-Breaking Helmet",subtype(artifact,"Equipment")).
printed("Toe-Breaking Helmet",keyword("equip")).
printed("Toe-Breaking Helmet",ability(("Toe-Breaking Helmet",1))).
ability(("Toe-Breaking Helmet",1),static).
continuous(("Toe-Breaking Helmet",1),1,filter(attached,anything),always).
change(("Toe-Breaking Helmet",1),1,boost(1,1)).
printed("Toe-Breaking Helmet",ability(("Toe-Breaking Helmet",2))).
ability(("Toe-Breaking Helmet",2),activated).
tap_cost(("Toe-Breaking Helmet",2)).
targeted(("Toe-Breaking Helmet",2)).
cost(("Toe-Breaking Helmet",2),give(sacrifice,1,filter(self,anything))).
target(("Toe-Breaking Helmet",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Toe-Breaking Helmet",2),1,slot(1),put("-1/-1",2)).
printed("Toe-Breaking Helmet",ability(("Toe-Breaking Helmet",3))).
ability(("Toe-Breaking Helmet",3),activated).
targeted(("Toe-Breaking Helmet",3)).
target(("Toe-Breaking Helmet",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Toe-Breaking Helmet",3),1,slot(1),attach).

card("Together as One").
mana_value("Together as One",6).
printed("Together as One",type(sorcery)).
printed("Together as One",ability(("Together as One",1))).
ability(("Together as One",1),spell).
targeted(("Together as One",1)).
target(("Together as One",1),1,1,1,player(everyone)).
target(("Together as One",1),2,1,1,any).
instruction(("Together as One",1),1,slot(1),might(damage)).
instruction(("Together as One",1),1,slot(2),might(damage)).
instruction(("Together as One",1),1,self,might(damage)).
instruction(("Together as One",1),1,game,might(life)).
instruction(("Together as One",1),1,game,might(cards)).

card("Together Forever").
legal("Together Forever").
mana_value("Together Forever",2).
cost_symbol("Together Forever",1,w).
cost_symbol("Together Forever",2,w).
identity("Together Forever",w).
printed("Together Forever",type(enchantment)).
printed("Together Forever",color(w)).
printed("Together Forever",ability(("Together Forever",1))).
ability(("Together Forever",1),triggered).
triggers(("Together Forever",1),enters(filter(self,anything))).
instruction(("Together Forever",1),1,all,might(counters)).
instruction(("Together Forever",1),1,game,might(newcomers)).
printed("Together Forever",ability(("Together Forever",2))).
ability(("Together Forever",2),activated).
targeted(("Together Forever",2)).
target(("Together Forever",2),1,1,1,permanent(filter(only(battlefield(everyone),counter(any)),type(creature)))).
instruction(("Together Forever",2),1,future,might(presence)).
instruction(("Together Forever",2),1,game,might(cards)).

card("Togglodyte").
printed_size("Togglodyte",4,4).
mana_value("Togglodyte",3).
printed("Togglodyte",type(artifact)).
printed("Togglodyte",type(creature)).
printed("Togglodyte",subtype(creature,"Golem")).
printed("Togglodyte",ability(("Togglodyte",1))).
ability(("Togglodyte",1),static).
printed("Togglodyte",ability(("Togglodyte",2))).
ability(("Togglodyte",2),triggered).
triggers(("Togglodyte",2),cast(everyone,filter(self,anything))).
instruction(("Togglodyte",2),1,self,might(size)).
instruction(("Togglodyte",2),1,self,might(presence)).
printed("Togglodyte",ability(("Togglodyte",3))).
ability(("Togglodyte",3),static).
governs(("Togglodyte",3),unread(damage),filter(self,anything),always).

card("Toggo, Goblin Weaponsmith").
legal("Toggo, Goblin Weaponsmith").
printed_size("Toggo, Goblin Weaponsmith",2,2).
mana_value("Toggo, Goblin Weaponsmith",3).
cost_symbol("Toggo, Goblin Weaponsmith",1,r).
identity("Toggo, Goblin Weaponsmith",r).
printed("Toggo, Goblin Weaponsmith",supertype(legendary)).
printed("Toggo, Goblin Weaponsmith",type(creature)).
printed("Toggo, Goblin Weaponsmith",subtype(creature,"Goblin")).
printed("Toggo, Goblin Weaponsmith",subtype(creature,"Artificer")).
printed("Toggo, Goblin Weaponsmith",color(r)).
printed("Toggo, Goblin Weaponsmith",keyword("partner")).
printed("Toggo, Goblin Weaponsmith",ability(("Toggo, Goblin Weaponsmith",1))).
ability(("Toggo, Goblin Weaponsmith",1),triggered).
triggers(("Toggo, Goblin Weaponsmith",1),enters(filter(battlefield(you),type(land)))).
instruction(("Toggo, Goblin Weaponsmith",1),1,game,might(newcomers)).

card("Toil").
legal("Toil").
mana_value("Toil",3).
cost_symbol("Toil",1,b).
identity("Toil",b).
identity("Toil",r).
printed("Toil",type(sorcery)).
printed("Toil",color(b)).
printed("Toil",keyword("fuse")).
printed("Toil",ability(("Toil",1))).
ability(("Toil",1),spell).
targeted(("Toil",1)).
target(("Toil",1),1,1,1,player(everyone)).
instruction(("Toil",1),1,game,might(life)).
instruction(("Toil",1),1,game,might(cards)).
face_of("Toil","Toil // Trouble",1).

card("Toil to Renown").
legal("Toil to Renown").
mana_value("Toil to Renown",2).
cost_symbol("Toil to Renown",1,g).
identity("Toil to Renown",g).
printed("Toil to Renown",type(sorcery)).
printed("Toil to Renown",color(g)).
printed("Toil to Renown",ability(("Toil to Renown",1))).
ability(("Toil to Renown",1),spell).
instruction(("Toil to Renown",1),1,game,might(life)).

card("Toil // Trouble").
legal("Toil // Trouble").
mana_value("Toil // Trouble",6).
cost_symbol("Toil // Trouble",1,b).
cost_symbol("Toil // Trouble",2,r).
identity("Toil // Trouble",b).
identity("Toil // Trouble",r).
printed("Toil // Trouble",type(sorcery)).
printed("Toil // Trouble",color(b)).
printed("Toil // Trouble",color(r)).

card("Toils of Night and Day").
legal("Toils of Night and Day").
mana_value("Toils of Night and Day",3).
cost_symbol("Toils of Night and Day",1,u).
identity("Toils of Night and Day",u).
printed("Toils of Night and Day",type(instant)).
printed("Toils of Night and Day",subtype(instant,"Arcane")).
printed("Toils of Night and Day",color(u)).
printed("Toils of Night and Day",ability(("Toils of Night and Day",1))).
ability(("Toils of Night and Day",1),spell).
targeted(("Toils of Night and Day",1)).
target(("Toils of Night and Day",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
target(("Toils of Night and Day",1),2,1,1,permanent(filter(battlefield(everyone),anything))).
target_limit(("Toils of Night and Day",1),2,distinct).
instruction(("Toils of Night and Day",1),1,slot(1),might(tapped)).
instruction(("Toils of Night and Day",1),1,slot(2),might(tapped)).

card("Tok-Tok, Volcano Born").
legal("Tok-Tok, Volcano Born").
printed_size("Tok-Tok, Volcano Born",2,2).
mana_value("Tok-Tok, Volcano Born",4).
cost_symbol("Tok-Tok, Volcano Born",1,r).
identity("Tok-Tok, Volcano Born",r).
printed("Tok-Tok, Volcano Born",supertype(legendary)).
printed("Tok-Tok, Volcano Born",type(creature)).
printed("Tok-Tok, Volcano Born",subtype(creature,"Goblin")).
printed("Tok-Tok, Volcano Born",subtype(creature,"Shaman")).
printed("Tok-Tok, Volcano Born",color(r)).
printed("Tok-Tok, Volcano Born",keyword("protection from red")).
printed("Tok-Tok, Volcano Born",ability(("Tok-Tok, Volcano Born",1))).
ability(("Tok-Tok, Volcano Born",1),static).
governs(("Tok-Tok, Volcano Born",1),unread(damage),all,always).
shield(keyword("protection from red"),protection,filter(self,color(r))).
face_of("Tok-Tok, Volcano Born","Akki Lavarunner // Tok-Tok, Volcano Born",2).

card("Tokka & Rahzar, Terrible Twos").
printed_size("Tokka & Rahzar, Terrible Twos",3,2).
mana_value("Tokka & Rahzar, Terrible Twos",2).
cost_symbol("Tokka & Rahzar, Terrible Twos",1,b).
cost_symbol("Tokka & Rahzar, Terrible Twos",1,r).
cost_symbol("Tokka & Rahzar, Terrible Twos",2,b).
cost_symbol("Tokka & Rahzar, Terrible Twos",2,r).
identity("Tokka & Rahzar, Terrible Twos",b).
identity("Tokka & Rahzar, Terrible Twos",r).
printed("Tokka & Rahzar, Terrible Twos",supertype(legendary)).
printed("Tokka & Rahzar, Terrible Twos",type(creature)).
printed("Tokka & Rahzar, Terrible Twos",subtype(creature,"Turtle")).
printed("Tokka & Rahzar, Terrible Twos",subtype(creature,"Wolf")).
printed("Tokka & Rahzar, Terrible Twos",subtype(creature,"Mutant")).
printed("Tokka & Rahzar, Terrible Twos",color(b)).
printed("Tokka & Rahzar, Terrible Twos",color(r)).
printed("Tokka & Rahzar, Terrible Twos",keyword("menace")).
printed("Tokka & Rahzar, Terrible Twos",ability(("Tokka & Rahzar, Terrible Twos",1))).
ability(("Tokka & Rahzar, Terrible Twos",1),static).
governs(("Tokka & Rahzar, Terrible Twos",1),unread(countering),filter(self,anything),always).
printed("Tokka & Rahzar, Terrible Twos",ability(("Tokka & Rahzar, Terrible Twos",2))).
ability(("Tokka & Rahzar, Terrible Twos",2),triggered).
triggers(("Tokka & Rahzar, Terrible Twos",2),cast(everyone,filter(self,anything))).
triggers_if(("Tokka & Rahzar, Terrible Twos",2),unknown).
instruction(("Tokka & Rahzar, Terrible Twos",2),1,self,might(damage)).
instruction(("Tokka & Rahzar, Terrible Twos",2),1,game,might(life)).

card("Tokka & Rahzar, Unsupervised").
printed_size("Tokka & Rahzar, Unsupervised",3,3).
mana_value("Tokka & Rahzar, Unsupervised",3).
cost_symbol("Tokka & Rahzar, Unsupervised",1,r).
identity("Tokka & Rahzar, Unsupervised",r).
printed("Tokka & Rahzar, Unsupervised",supertype(legendary)).
printed("Tokka & Rahzar, Unsupervised",type(creature)).
printed("Tokka & Rahzar, Unsupervised",subtype(creature,"Turtle")).
printed("Tokka & Rahzar, Unsupervised",subtype(creature,"Wolf")).
printed("Tokka & Rahzar, Unsupervised",subtype(creature,"Mutant")).
printed("Tokka & Rahzar, Unsupervised",color(r)).
printed("Tokka & Rahzar, Unsupervised",keyword("first strike")).
printed("Tokka & Rahzar, Unsupervised",ability(("Tokka & Rahzar, Unsupervised",1))).
ability(("Tokka & Rahzar, Unsupervised",1),triggered).
may_trigger(("Tokka & Rahzar, Unsupervised",1),leaves(filter(except(except(battlefield(you),self),token),type(creature)))).
instruction(("Tokka & Rahzar, Unsupervised",1),1,self,put("+1/+1",1)).
instruction(("Tokka & Rahzar, Unsupervised",1),2,game,might(newcomers)).

card("Tolaria").
legal("Tolaria").
identity("Tolaria",u).
printed("Tolaria",supertype(legendary)).
printed("Tolaria",type(land)).
printed("Tolaria",ability(("Tolaria",1))).
ability(("Tolaria",1),activated).
tap_cost(("Tolaria",1)).
adds(("Tolaria",1),mana(u,1)).
instruction(("Tolaria",1),1,game,might(mana)).
printed("Tolaria",ability(("Tolaria",2))).
ability(("Tolaria",2),activated).
tap_cost(("Tolaria",2)).
targeted(("Tolaria",2)).
lasting(("Tolaria",2)).
unmodelled(("Tolaria",2),keyword("banding"),filter(target,anything)).
unmodelled(("Tolaria",2),keyword("bands with other"),filter(target,anything)).
unmodelled(("Tolaria",2),abilities,filter(target,anything)).
target(("Tolaria",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Tolaria",2),1,slot(1),begin(turn)).
instruction(("Tolaria",2),1,all,otherwise(brief(traits))).

card("Tolaria West").
legal("Tolaria West").
identity("Tolaria West",u).
printed("Tolaria West",type(land)).
printed("Tolaria West",keyword("transmute")).
printed("Tolaria West",ability(("Tolaria West",1))).
ability(("Tolaria West",1),static).
on_entering(("Tolaria West",1)).
instruction(("Tolaria West",1),1,self,tap).
printed("Tolaria West",ability(("Tolaria West",2))).
ability(("Tolaria West",2),activated).
tap_cost(("Tolaria West",2)).
adds(("Tolaria West",2),mana(u,1)).
instruction(("Tolaria West",2),1,game,might(mana)).

card("Tolarian Academy").
legal("Tolarian Academy").
identity("Tolarian Academy",u).
printed("Tolarian Academy",supertype(legendary)).
printed("Tolarian Academy",type(land)).
printed("Tolarian Academy",ability(("Tolarian Academy",1))).
ability(("Tolarian Academy",1),activated).
tap_cost(("Tolarian Academy",1)).
adds(("Tolarian Academy",1),mana(u,count(filter(battlefield(you),type(artifact))))).
instruction(("Tolarian Academy",1),1,game,might(mana)).

card("Tolarian Contempt").
legal("Tolarian Contempt").
mana_value("Tolarian Contempt",5).
cost_symbol("Tolarian Contempt",1,u).
cost_symbol("Tolarian Contempt",2,u).
identity("Tolarian Contempt",u).
printed("Tolarian Contempt",type(enchantment)).
printed("Tolarian Contempt",color(u)).
printed("Tolarian Contempt",ability(("Tolarian Contempt",1))).
ability(("Tolarian Contempt",1),triggered).
triggers(("Tolarian Contempt",1),enters(filter(self,anything))).
instruction(("Tolarian Contempt",1),1,each(filter(battlefield(opponents),type(creature))),put("rejection",1)).
printed("Tolarian Contempt",ability(("Tolarian Contempt",2))).
ability(("Tolarian Contempt",2),triggered).
targeted(("Tolarian Contempt",2)).
may_trigger(("Tolarian Contempt",2),turn_ends(you)).
target(("Tolarian Contempt",2),1,0,many,unknown).
target_limit(("Tolarian Contempt",2),1,uncounted).
instruction(("Tolarian Contempt",2),1,game,might(cards)).

card("Tolarian Drake").
legal("Tolarian Drake").
printed_size("Tolarian Drake",2,4).
mana_value("Tolarian Drake",3).
cost_symbol("Tolarian Drake",1,u).
identity("Tolarian Drake",u).
printed("Tolarian Drake",type(creature)).
printed("Tolarian Drake",subtype(creature,"Drake")).
printed("Tolarian Drake",color(u)).
printed("Tolarian Drake",keyword("flying")).
printed("Tolarian Drake",keyword("phasing")).
may_trigger(keyword("phasing"),turn_begins(you)).
instruction(keyword("phasing"),1,self,might(presence)).

card("Tolarian Emissary").
legal("Tolarian Emissary").
printed_size("Tolarian Emissary",1,2).
mana_value("Tolarian Emissary",3).
cost_symbol("Tolarian Emissary",1,u).
identity("Tolarian Emissary",w).
identity("Tolarian Emissary",u).
printed("Tolarian Emissary",type(creature)).
printed("Tolarian Emissary",subtype(creature,"Human")).
printed("Tolarian Emissary",subtype(creature,"Wizard")).
printed("Tolarian Emissary",color(u)).
printed("Tolarian Emissary",keyword("kicker")).
printed("Tolarian Emissary",keyword("flying")).
printed("Tolarian Emissary",ability(("Tolarian Emissary",1))).
ability(("Tolarian Emissary",1),triggered).
targeted(("Tolarian Emissary",1)).
triggers(("Tolarian Emissary",1),enters(filter(self,anything))).
triggers_if(("Tolarian Emissary",1),exists(filter(only(self,mark("kicked")),anything))).
target(("Tolarian Emissary",1),1,1,1,permanent(filter(battlefield(everyone),type(enchantment)))).
instruction(("Tolarian Emissary",1),1,slot(1),move(destroy)).

card("Tolarian Entrancer").
legal("Tolarian Entrancer").
printed_size("Tolarian Entrancer",1,1).
mana_value("Tolarian Entrancer",2).
cost_symbol("Tolarian Entrancer",1,u).
identity("Tolarian Entrancer",u).
printed("Tolarian Entrancer",type(creature)).
printed("Tolarian Entrancer",subtype(creature,"Human")).
printed("Tolarian Entrancer",subtype(creature,"Wizard")).
printed("Tolarian Entrancer",color(u)).
printed("Tolarian Entrancer",ability(("Tolarian Entrancer",1))).
ability(("Tolarian Entrancer",1),triggered).
lasting(("Tolarian Entrancer",1)).
unmodelled(("Tolarian Entrancer",1),control,filter(target,anything)).

card("Tolarian Geyser").
legal("Tolarian Geyser").
mana_value("Tolarian Geyser",3).
cost_symbol("Tolarian Geyser",1,u).
identity("Tolarian Geyser",w).
identity("Tolarian Geyser",u).
printed("Tolarian Geyser",type(sorcery)).
printed("Tolarian Geyser",color(u)).
printed("Tolarian Geyser",keyword("kicker")).
printed("Tolarian Geyser",ability(("Tolarian Geyser",1))).
ability(("Tolarian Geyser",1),spell).
targeted(("Tolarian Geyser",1)).
target(("Tolarian Geyser",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Tolarian Geyser",1),1,slot(1),move(bounce)).
instruction(("Tolarian Geyser",1),2,game,draw).
instruction(("Tolarian Geyser",1),3,players(you),gain_life(3)).
guard(("Tolarian Geyser",1),3,only_if(exists(filter(only(self,mark("kicked")),anything)))).

card("Tolarian Kraken").
legal("Tolarian Kraken").
printed_size("Tolarian Kraken",4,6).
mana_value("Tolarian Kraken",6).
cost_symbol("Tolarian Kraken",1,u).
cost_symbol("Tolarian Kraken",2,u).
identity("Tolarian Kraken",u).
printed("Tolarian Kraken",type(creature)).
printed("Tolarian Kraken",subtype(creature,"Kraken")).
printed("Tolarian Kraken",color(u)).
printed("Tolarian Kraken",ability(("Tolarian Kraken",1))).
ability(("Tolarian Kraken",1),triggered).
may_trigger(("Tolarian Kraken",1),drawing).
may_trigger(("Tolarian Kraken",1),turn_begins(you)).
instruction(("Tolarian Kraken",1),1,all,might(tapped)).

card("Tolarian Scholar").
legal("Tolarian Scholar").
printed_size("Tolarian Scholar",2,3).
mana_value("Tolarian Scholar",3).
cost_symbol("Tolarian Scholar",1,u).
identity("Tolarian Scholar",u).
printed("Tolarian Scholar",type(creature)).
printed("Tolarian Scholar",subtype(creature,"Human")).
printed("Tolarian Scholar",subtype(creature,"Wizard")).
printed("Tolarian Scholar",color(u)).

card("Tolarian Sentinel").
legal("Tolarian Sentinel").
printed_size("Tolarian Sentinel",1,3).
mana_value("Tolarian Sentinel",4).
cost_symbol("Tolarian Sentinel",1,u).
identity("Tolarian Sentinel",u).
printed("Tolarian Sentinel",type(creature)).
printed("Tolarian Sentinel",subtype(creature,"Human")).
printed("Tolarian Sentinel",subtype(creature,"Spellshaper")).
printed("Tolarian Sentinel",color(u)).
printed("Tolarian Sentinel",keyword("flying")).
printed("Tolarian Sentinel",ability(("Tolarian Sentinel",1))).
ability(("Tolarian Sentinel",1),activated).
tap_cost(("Tolarian Sentinel",1)).
targeted(("Tolarian Sentinel",1)).
cost(("Tolarian Sentinel",1),give(discard,1,filter(hand(you),anything))).
target(("Tolarian Sentinel",1),1,1,1,permanent(filter(battlefield(you),anything))).
instruction(("Tolarian Sentinel",1),1,slot(1),move(bounce)).

card("Tolarian Serpent").
legal("Tolarian Serpent").
printed_size("Tolarian Serpent",7,7).
mana_value("Tolarian Serpent",7).
cost_symbol("Tolarian Serpent",1,u).
cost_symbol("Tolarian Serpent",2,u).
identity("Tolarian Serpent",u).
printed("Tolarian Serpent",type(creature)).
printed("Tolarian Serpent",subtype(creature,"Serpent")).
printed("Tolarian Serpent",color(u)).
printed("Tolarian Serpent",ability(("Tolarian Serpent",1))).
ability(("Tolarian Serpent",1),triggered).
may_trigger(("Tolarian Serpent",1),turn_begins(you)).
instruction(("Tolarian Serpent",1),1,game,might(cards)).

card("Tolarian Terror").
legal("Tolarian Terror").
printed_size("Tolarian Terror",5,5).
mana_value("Tolarian Terror",7).
cost_symbol("Tolarian Terror",1,u).
identity("Tolarian Terror",u).
printed("Tolarian Terror",type(creature)).
printed("Tolarian Terror",subtype(creature,"Serpent")).
printed("Tolarian Terror",color(u)).
printed("Tolarian Terror",keyword("ward")).
printed("Tolarian Terror",ability(("Tolarian Terror",1))).
ability(("Tolarian Terror",1),static).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Tolarian Winds").
legal("Tolarian Winds").
mana_value("Tolarian Winds",2).
cost_symbol("Tolarian Winds",1,u).
identity("Tolarian Winds",u).
printed("Tolarian Winds",type(instant)).
printed("Tolarian Winds",color(u)).
printed("Tolarian Winds",ability(("Tolarian Winds",1))).
ability(("Tolarian Winds",1),spell).
instruction(("Tolarian Winds",1),1,game,might(cards)).

card("Toll of the Invasion").
legal("Toll of the Invasion").
mana_value("Toll of the Invasion",3).
cost_symbol("Toll of the Invasion",1,b).
identity("Toll of the Invasion",b).
printed("Toll of the Invasion",type(sorcery)).
printed("Toll of the Invasion",color(b)).
printed("Toll of the Invasion",ability(("Toll of the Invasion",1))).
ability(("Toll of the Invasion",1),spell).
targeted(("Toll of the Invasion",1)).
lasting(("Toll of the Invasion",1)).
continuous(("Toll of the Invasion",1),1,filter(target,anything),always).
change(("Toll of the Invasion",1),1,add(subtype(creature,"Zombie"))).
target(("Toll of the Invasion",1),1,1,1,player(opponents)).
instruction(("Toll of the Invasion",1),1,game,might(cards)).
instruction(("Toll of the Invasion",1),1,all,might(counters)).
instruction(("Toll of the Invasion",1),1,game,might(newcomers)).

card("Tolls of War").
mana_value("Tolls of War",2).
cost_symbol("Tolls of War",1,w).
cost_symbol("Tolls of War",2,b).
identity("Tolls of War",w).
identity("Tolls of War",b).
printed("Tolls of War",type(enchantment)).
printed("Tolls of War",color(w)).
printed("Tolls of War",color(b)).
printed("Tolls of War",ability(("Tolls of War",1))).
ability(("Tolls of War",1),triggered).
triggers(("Tolls of War",1),enters(filter(self,anything))).
instruction(("Tolls of War",1),1,game,might(newcomers)).
printed("Tolls of War",ability(("Tolls of War",2))).
ability(("Tolls of War",2),triggered).
may_trigger(("Tolls of War",2),leaves(filter(battlefield(everyone),anything))).
instruction(("Tolls of War",2),1,game,might(newcomers)).

card("Tolsimir, Friend to Wolves").
legal("Tolsimir, Friend to Wolves").
printed_size("Tolsimir, Friend to Wolves",3,3).
mana_value("Tolsimir, Friend to Wolves",5).
cost_symbol("Tolsimir, Friend to Wolves",1,g).
cost_symbol("Tolsimir, Friend to Wolves",2,g).
cost_symbol("Tolsimir, Friend to Wolves",3,w).
identity("Tolsimir, Friend to Wolves",w).
identity("Tolsimir, Friend to Wolves",g).
printed("Tolsimir, Friend to Wolves",supertype(legendary)).
printed("Tolsimir, Friend to Wolves",type(creature)).
printed("Tolsimir, Friend to Wolves",subtype(creature,"Elf")).
printed("Tolsimir, Friend to Wolves",subtype(creature,"Scout")).
printed("Tolsimir, Friend to Wolves",color(w)).
printed("Tolsimir, Friend to Wolves",color(g)).
printed("Tolsimir, Friend to Wolves",ability(("Tolsimir, Friend to Wolves",1))).
ability(("Tolsimir, Friend to Wolves",1),triggered).
triggers(("Tolsimir, Friend to Wolves",1),enters(filter(self,anything))).
instruction(("Tolsimir, Friend to Wolves",1),1,game,might(newcomers)).
printed("Tolsimir, Friend to Wolves",ability(("Tolsimir, Friend to Wolves",2))).
ability(("Tolsimir, Friend to Wolves",2),triggered).
targeted(("Tolsimir, Friend to Wolves",2)).
triggers(("Tolsimir, Friend to Wolves",2),enters(filter(battlefield(you),subtype(creature,"Wolf")))).
target(("Tolsimir, Friend to Wolves",2),1,0,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Tolsimir, Friend to Wolves",2),1,slot(1),might(presence)).
instruction(("Tolsimir, Friend to Wolves",2),1,subject,might(presence)).
instruction(("Tolsimir, Friend to Wolves",2),1,game,might(cards)).
instruction(("Tolsimir, Friend to Wolves",2),1,game,might(life)).

card("Tolsimir, Midnight's Light").
legal("Tolsimir, Midnight's Light").
printed_size("Tolsimir, Midnight's Light",3,2).
mana_value("Tolsimir, Midnight's Light",5).
cost_symbol("Tolsimir, Midnight's Light",1,g).
cost_symbol("Tolsimir, Midnight's Light",2,w).
cost_symbol("Tolsimir, Midnight's Light",3,w).
identity("Tolsimir, Midnight's Light",w).
identity("Tolsimir, Midnight's Light",g).
printed("Tolsimir, Midnight's Light",supertype(legendary)).
printed("Tolsimir, Midnight's Light",type(creature)).
printed("Tolsimir, Midnight's Light",subtype(creature,"Elf")).
printed("Tolsimir, Midnight's Light",subtype(creature,"Scout")).
printed("Tolsimir, Midnight's Light",color(w)).
printed("Tolsimir, Midnight's Light",color(g)).
printed("Tolsimir, Midnight's Light",keyword("lifelink")).
printed("Tolsimir, Midnight's Light",ability(("Tolsimir, Midnight's Light",1))).
ability(("Tolsimir, Midnight's Light",1),triggered).
triggers(("Tolsimir, Midnight's Light",1),enters(filter(self,anything))).
instruction(("Tolsimir, Midnight's Light",1),1,game,might(newcomers)).
printed("Tolsimir, Midnight's Light",ability(("Tolsimir, Midnight's Light",2))).
ability(("Tolsimir, Midnight's Light",2),triggered).
targeted(("Tolsimir, Midnight's Light",2)).

card("Tolsimir Wolfblood").
legal("Tolsimir Wolfblood").
printed_size("Tolsimir Wolfblood",3,4).
mana_value("Tolsimir Wolfblood",6).
cost_symbol("Tolsimir Wolfblood",1,g).
cost_symbol("Tolsimir Wolfblood",2,w).
identity("Tolsimir Wolfblood",w).
identity("Tolsimir Wolfblood",g).
printed("Tolsimir Wolfblood",supertype(legendary)).
printed("Tolsimir Wolfblood",type(creature)).
printed("Tolsimir Wolfblood",subtype(creature,"Elf")).
printed("Tolsimir Wolfblood",subtype(creature,"Warrior")).
printed("Tolsimir Wolfblood",color(w)).
printed("Tolsimir Wolfblood",color(g)).
printed("Tolsimir Wolfblood",ability(("Tolsimir Wolfblood",1))).
ability(("Tolsimir Wolfblood",1),static).
continuous(("Tolsimir Wolfblood",1),1,filter(except(battlefield(you),self),both(color(g),type(creature))),always).
change(("Tolsimir Wolfblood",1),1,boost(1,1)).
printed("Tolsimir Wolfblood",ability(("Tolsimir Wolfblood",2))).
ability(("Tolsimir Wolfblood",2),static).
continuous(("Tolsimir Wolfblood",2),1,filter(except(battlefield(you),self),both(color(w),type(creature))),always).
change(("Tolsimir Wolfblood",2),1,boost(1,1)).
printed("Tolsimir Wolfblood",ability(("Tolsimir Wolfblood",3))).
ability(("Tolsimir Wolfblood",3),activated).
tap_cost(("Tolsimir Wolfblood",3)).
instruction(("Tolsimir Wolfblood",3),1,game,might(newcomers)).

card("Toluz, Clever Conductor").
legal("Toluz, Clever Conductor").
printed_size("Toluz, Clever Conductor",3,1).
mana_value("Toluz, Clever Conductor",3).
cost_symbol("Toluz, Clever Conductor",1,w).
cost_symbol("Toluz, Clever Conductor",1,u).
cost_symbol("Toluz, Clever Conductor",2,u).
cost_symbol("Toluz, Clever Conductor",3,u).
cost_symbol("Toluz, Clever Conductor",3,b).
identity("Toluz, Clever Conductor",w).
identity("Toluz, Clever Conductor",u).
identity("Toluz, Clever Conductor",b).
printed("Toluz, Clever Conductor",supertype(legendary)).
printed("Toluz, Clever Conductor",type(creature)).
printed("Toluz, Clever Conductor",subtype(creature,"Human")).
printed("Toluz, Clever Conductor",subtype(creature,"Rogue")).
printed("Toluz, Clever Conductor",color(w)).
printed("Toluz, Clever Conductor",color(u)).
printed("Toluz, Clever Conductor",color(b)).
printed("Toluz, Clever Conductor",ability(("Toluz, Clever Conductor",1))).
ability(("Toluz, Clever Conductor",1),triggered).
triggers(("Toluz, Clever Conductor",1),enters(filter(self,anything))).
instruction(("Toluz, Clever Conductor",1),1,game,might(cards)).
instruction(("Toluz, Clever Conductor",1),1,self,might(counters)).
printed("Toluz, Clever Conductor",ability(("Toluz, Clever Conductor",2))).
ability(("Toluz, Clever Conductor",2),triggered).
may_trigger(("Toluz, Clever Conductor",2),cards).
instruction(("Toluz, Clever Conductor",2),1,game,might(cards)).
printed("Toluz, Clever Conductor",ability(("Toluz, Clever Conductor",3))).
ability(("Toluz, Clever Conductor",3),triggered).
triggers(("Toluz, Clever Conductor",3),dies(filter(self,anything))).
instruction(("Toluz, Clever Conductor",3),1,game,might(cards)).

card("Tom, Bert, and William").
printed_size("Tom, Bert, and William",5,5).
mana_value("Tom, Bert, and William",5).
cost_symbol("Tom, Bert, and William",1,b).
cost_symbol("Tom, Bert, and William",2,g).
identity("Tom, Bert, and William",b).
identity("Tom, Bert, and William",g).
printed("Tom, Bert, and William",supertype(legendary)).
printed("Tom, Bert, and William",type(creature)).
printed("Tom, Bert, and William",subtype(creature,"Troll")).
printed("Tom, Bert, and William",color(b)).
printed("Tom, Bert, and William",color(g)).
printed("Tom, Bert, and William",ability(("Tom, Bert, and William",1))).
ability(("Tom, Bert, and William",1),activated).
cost(("Tom, Bert, and William",1),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Tom, Bert, and William",1),1,game,might(cards)).
printed("Tom, Bert, and William",ability(("Tom, Bert, and William",2))).
ability(("Tom, Bert, and William",2),triggered).
lasting(("Tom, Bert, and William",2)).
continuous(("Tom, Bert, and William",2),1,filter(target,anything),always).
change(("Tom, Bert, and William",2),1,clear(types)).
change(("Tom, Bert, and William",2),1,add(type(artifact))).
may_trigger(("Tom, Bert, and William",2),leaves(filter(self,anything))).
triggers_if(("Tom, Bert, and William",2),unknown).
instruction(("Tom, Bert, and William",2),1,future,might(anything)).

card("Tom Bombadil").
legal("Tom Bombadil").
printed_size("Tom Bombadil",4,4).
mana_value("Tom Bombadil",5).
cost_symbol("Tom Bombadil",1,w).
cost_symbol("Tom Bombadil",2,u).
cost_symbol("Tom Bombadil",3,b).
cost_symbol("Tom Bombadil",4,r).
cost_symbol("Tom Bombadil",5,g).
identity("Tom Bombadil",w).
identity("Tom Bombadil",u).
identity("Tom Bombadil",b).
identity("Tom Bombadil",r).
identity("Tom Bombadil",g).
printed("Tom Bombadil",supertype(legendary)).
printed("Tom Bombadil",type(creature)).
printed("Tom Bombadil",subtype(creature,"God")).
printed("Tom Bombadil",subtype(creature,"Bard")).
printed("Tom Bombadil",color(w)).
printed("Tom Bombadil",color(u)).
printed("Tom Bombadil",color(b)).
printed("Tom Bombadil",color(r)).
printed("Tom Bombadil",color(g)).
printed("Tom Bombadil",ability(("Tom Bombadil",1))).
ability(("Tom Bombadil",1),static).
continuous(("Tom Bombadil",1),1,filter(self,anything),at_least(total(counters("lore"),filter(battlefield(you),subtype(enchantment,"Saga"))),4)).
change(("Tom Bombadil",1),1,add(keyword("hexproof"))).
change(("Tom Bombadil",1),1,add(keyword("indestructible"))).
printed("Tom Bombadil",ability(("Tom Bombadil",2))).
ability(("Tom Bombadil",2),triggered).
may_trigger(("Tom Bombadil",2),effect).
instruction(("Tom Bombadil",2),1,future,might(anything)).

card("Tomakul Honor Guard").
legal("Tomakul Honor Guard").
printed_size("Tomakul Honor Guard",3,1).
mana_value("Tomakul Honor Guard",2).
cost_symbol("Tomakul Honor Guard",1,g).
identity("Tomakul Honor Guard",g).
printed("Tomakul Honor Guard",type(creature)).
printed("Tomakul Honor Guard",subtype(creature,"Human")).
printed("Tomakul Honor Guard",subtype(creature,"Soldier")).
printed("Tomakul Honor Guard",color(g)).
printed("Tomakul Honor Guard",keyword("ward")).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Tomakul Phoenix").
printed_size("Tomakul Phoenix",2,2).
mana_value("Tomakul Phoenix",3).
cost_symbol("Tomakul Phoenix",1,r).
cost_symbol("Tomakul Phoenix",2,r).
identity("Tomakul Phoenix",r).
printed("Tomakul Phoenix",type(creature)).
printed("Tomakul Phoenix",subtype(creature,"Phoenix")).
printed("Tomakul Phoenix",color(r)).
printed("Tomakul Phoenix",keyword("flying")).
printed("Tomakul Phoenix",keyword("haste")).
printed("Tomakul Phoenix",ability(("Tomakul Phoenix",1))).
ability(("Tomakul Phoenix",1),triggered).
lasting(("Tomakul Phoenix",1)).
unmodelled(("Tomakul Phoenix",1),size,filter(target,anything)).
triggers(("Tomakul Phoenix",1),dies(filter(self,anything))).
instruction(("Tomakul Phoenix",1),1,self,might(size)).
printed("Tomakul Phoenix",ability(("Tomakul Phoenix",2))).
ability(("Tomakul Phoenix",2),triggered).
may_trigger(("Tomakul Phoenix",2),turn_ends(you)).
instruction(("Tomakul Phoenix",2),1,future,might(anything)).

card("Tomakul Scrapsmith").
legal("Tomakul Scrapsmith").
printed_size("Tomakul Scrapsmith",2,1).
mana_value("Tomakul Scrapsmith",3).
cost_symbol("Tomakul Scrapsmith",1,r).
identity("Tomakul Scrapsmith",r).
printed("Tomakul Scrapsmith",type(creature)).
printed("Tomakul Scrapsmith",subtype(creature,"Human")).
printed("Tomakul Scrapsmith",subtype(creature,"Artificer")).
printed("Tomakul Scrapsmith",color(r)).
printed("Tomakul Scrapsmith",ability(("Tomakul Scrapsmith",1))).
ability(("Tomakul Scrapsmith",1),triggered).
triggers(("Tomakul Scrapsmith",1),enters(filter(self,anything))).
instruction(("Tomakul Scrapsmith",1),1,game,might(cards)).
instruction(("Tomakul Scrapsmith",1),1,self,might(counters)).

card("Tomb Blade").
legal("Tomb Blade").
printed_size("Tomb Blade",5,4).
mana_value("Tomb Blade",6).
cost_symbol("Tomb Blade",1,b).
cost_symbol("Tomb Blade",2,b).
identity("Tomb Blade",b).
printed("Tomb Blade",type(artifact)).
printed("Tomb Blade",type(creature)).
printed("Tomb Blade",subtype(creature,"Necron")).
printed("Tomb Blade",color(b)).
printed("Tomb Blade",keyword("flying")).
printed("Tomb Blade",keyword("unearth")).
printed("Tomb Blade",ability(("Tomb Blade",1))).
ability(("Tomb Blade",1),triggered).

card("Tomb Fortress").
legal("Tomb Fortress").
identity("Tomb Fortress",b).
printed("Tomb Fortress",type(land)).
printed("Tomb Fortress",ability(("Tomb Fortress",1))).
ability(("Tomb Fortress",1),static).
on_entering(("Tomb Fortress",1)).
instruction(("Tomb Fortress",1),1,self,tap).
printed("Tomb Fortress",ability(("Tomb Fortress",2))).
ability(("Tomb Fortress",2),activated).
tap_cost(("Tomb Fortress",2)).
adds(("Tomb Fortress",2),mana(b,1)).
instruction(("Tomb Fortress",2),1,game,might(mana)).
printed("Tomb Fortress",ability(("Tomb Fortress",3))).
ability(("Tomb Fortress",3),activated).
tap_cost(("Tomb Fortress",3)).
cost(("Tomb Fortress",3),give(exile,1,filter(self,anything))).
instruction(("Tomb Fortress",3),1,future,might(anything)).

card("Tomb Hex").
legal("Tomb Hex").
mana_value("Tomb Hex",3).
cost_symbol("Tomb Hex",1,b).
identity("Tomb Hex",b).
printed("Tomb Hex",type(instant)).
printed("Tomb Hex",color(b)).
printed("Tomb Hex",ability(("Tomb Hex",1))).
ability(("Tomb Hex",1),spell).
targeted(("Tomb Hex",1)).
lasting(("Tomb Hex",1)).
unmodelled(("Tomb Hex",1),size,filter(target,anything)).
target(("Tomb Hex",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Tomb Hex",1),1,slot(1),might(brief(size))).
instruction(("Tomb Hex",1),1,slot(1),might(presence)).

card("Tomb of Annihilation").
printed("Tomb of Annihilation",type(dungeon)).
printed("Tomb of Annihilation",ability(("Tomb of Annihilation",1))).
ability(("Tomb of Annihilation",1),static).
printed("Tomb of Annihilation",ability(("Tomb of Annihilation",2))).
ability(("Tomb of Annihilation",2),static).
printed("Tomb of Annihilation",ability(("Tomb of Annihilation",3))).
ability(("Tomb of Annihilation",3),static).
printed("Tomb of Annihilation",ability(("Tomb of Annihilation",4))).
ability(("Tomb of Annihilation",4),static).
printed("Tomb of Annihilation",ability(("Tomb of Annihilation",5))).
ability(("Tomb of Annihilation",5),static).

card("Tomb of Horrors Adventurer").
legal("Tomb of Horrors Adventurer").
printed_size("Tomb of Horrors Adventurer",4,4).
mana_value("Tomb of Horrors Adventurer",6).
cost_symbol("Tomb of Horrors Adventurer",1,u).
identity("Tomb of Horrors Adventurer",u).
printed("Tomb of Horrors Adventurer",type(creature)).
printed("Tomb of Horrors Adventurer",subtype(creature,"Elf")).
printed("Tomb of Horrors Adventurer",subtype(creature,"Monk")).
printed("Tomb of Horrors Adventurer",color(u)).
printed("Tomb of Horrors Adventurer",ability(("Tomb of Horrors Adventurer",1))).
ability(("Tomb of Horrors Adventurer",1),triggered).
triggers(("Tomb of Horrors Adventurer",1),enters(filter(self,anything))).
instruction(("Tomb of Horrors Adventurer",1),1,future,might(anything)).
printed("Tomb of Horrors Adventurer",ability(("Tomb of Horrors Adventurer",2))).
ability(("Tomb of Horrors Adventurer",2),triggered).
may_trigger(("Tomb of Horrors Adventurer",2),cast(you,filter(self,anything))).
instruction(("Tomb of Horrors Adventurer",2),1,future,might(anything)).

card("Tomb of the Dusk Rose").
legal("Tomb of the Dusk Rose").
mana_value("Tomb of the Dusk Rose",3).
costless("Tomb of the Dusk Rose").
identity("Tomb of the Dusk Rose",w).
identity("Tomb of the Dusk Rose",b).
printed("Tomb of the Dusk Rose",supertype(legendary)).
printed("Tomb of the Dusk Rose",type(land)).
printed("Tomb of the Dusk Rose",ability(("Tomb of the Dusk Rose",1))).
ability(("Tomb of the Dusk Rose",1),activated).
tap_cost(("Tomb of the Dusk Rose",1)).
adds(("Tomb of the Dusk Rose",1),mana(any_color,1)).
instruction(("Tomb of the Dusk Rose",1),1,game,might(mana)).
printed("Tomb of the Dusk Rose",ability(("Tomb of the Dusk Rose",2))).
ability(("Tomb of the Dusk Rose",2),activated).
tap_cost(("Tomb of the Dusk Rose",2)).
instruction(("Tomb of the Dusk Rose",2),1,future,might(anything)).
face_of("Tomb of the Dusk Rose","Profane Procession // Tomb of the Dusk Rose",2).

card("Tomb of the Spirit Dragon").
legal("Tomb of the Spirit Dragon").
printed("Tomb of the Spirit Dragon",type(land)).
printed("Tomb of the Spirit Dragon",ability(("Tomb of the Spirit Dragon",1))).
ability(("Tomb of the Spirit Dragon",1),activated).
tap_cost(("Tomb of the Spirit Dragon",1)).
adds(("Tomb of the Spirit Dragon",1),mana(c,1)).
instruction(("Tomb of the Spirit Dragon",1),1,game,might(mana)).
printed("Tomb of the Spirit Dragon",ability(("Tomb of the Spirit Dragon",2))).
ability(("Tomb of the Spirit Dragon",2),activated).
tap_cost(("Tomb of the Spirit Dragon",2)).
instruction(("Tomb of the Spirit Dragon",2),1,game,might(life)).

card("Tomb of Urami").
legal("Tomb of Urami").
identity("Tomb of Urami",b).
printed("Tomb of Urami",supertype(legendary)).
printed("Tomb of Urami",type(land)).
printed("Tomb of Urami",ability(("Tomb of Urami",1))).
ability(("Tomb of Urami",1),activated).
tap_cost(("Tomb of Urami",1)).
adds(("Tomb of Urami",1),mana(b,1)).
instruction(("Tomb of Urami",1),1,game,might(mana)).
instruction(("Tomb of Urami",1),1,all,might(damage)).
instruction(("Tomb of Urami",1),1,game,might(life)).
printed("Tomb of Urami",ability(("Tomb of Urami",2))).
ability(("Tomb of Urami",2),activated).
tap_cost(("Tomb of Urami",2)).
cost(("Tomb of Urami",2),unknown).
instruction(("Tomb of Urami",2),1,game,might(newcomers)).

card("Tomb Robber").
legal("Tomb Robber").
printed_size("Tomb Robber",1,1).
mana_value("Tomb Robber",3).
cost_symbol("Tomb Robber",1,b).
identity("Tomb Robber",b).
printed("Tomb Robber",type(creature)).
printed("Tomb Robber",subtype(creature,"Human")).
printed("Tomb Robber",subtype(creature,"Pirate")).
printed("Tomb Robber",color(b)).
printed("Tomb Robber",keyword("menace")).
printed("Tomb Robber",ability(("Tomb Robber",1))).
ability(("Tomb Robber",1),activated).
cost(("Tomb Robber",1),give(discard,1,filter(hand(you),anything))).
instruction(("Tomb Robber",1),1,game,might(cards)).
instruction(("Tomb Robber",1),1,self,might(counters)).

card("Tomb Trawler").
legal("Tomb Trawler").
printed_size("Tomb Trawler",0,4).
mana_value("Tomb Trawler",2).
printed("Tomb Trawler",type(artifact)).
printed("Tomb Trawler",type(creature)).
printed("Tomb Trawler",subtype(creature,"Golem")).
printed("Tomb Trawler",ability(("Tomb Trawler",1))).
ability(("Tomb Trawler",1),activated).
targeted(("Tomb Trawler",1)).
target(("Tomb Trawler",1),1,1,1,card(filter(graveyard(you),anything))).
instruction(("Tomb Trawler",1),1,slot(1),might(presence)).
instruction(("Tomb Trawler",1),1,game,might(cards)).

card("Tomb Tyrant").
legal("Tomb Tyrant").
printed_size("Tomb Tyrant",3,3).
mana_value("Tomb Tyrant",4).
cost_symbol("Tomb Tyrant",1,b).
identity("Tomb Tyrant",b).
printed("Tomb Tyrant",type(creature)).
printed("Tomb Tyrant",subtype(creature,"Zombie")).
printed("Tomb Tyrant",subtype(creature,"Noble")).
printed("Tomb Tyrant",color(b)).
printed("Tomb Tyrant",ability(("Tomb Tyrant",1))).
ability(("Tomb Tyrant",1),static).
continuous(("Tomb Tyrant",1),1,filter(except(battlefield(you),self),subtype(creature,"Zombie")),always).
change(("Tomb Tyrant",1),1,boost(1,1)).
printed("Tomb Tyrant",ability(("Tomb Tyrant",2))).
ability(("Tomb Tyrant",2),activated).
tap_cost(("Tomb Tyrant",2)).
cost(("Tomb Tyrant",2),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
restriction(("Tomb Tyrant",2),only_if(your_turn)).
restriction(("Tomb Tyrant",2),only_if(at_least(count(filter(graveyard(you),both(subtype(creature,"Zombie"),type(creature)))),3))).
instruction(("Tomb Tyrant",2),1,future,might(anything)).

card("Tombfire").
legal("Tombfire").
mana_value("Tombfire",1).
cost_symbol("Tombfire",1,b).
identity("Tombfire",b).
printed("Tombfire",type(sorcery)).
printed("Tombfire",color(b)).
printed("Tombfire",ability(("Tombfire",1))).
ability(("Tombfire",1),spell).
targeted(("Tombfire",1)).
target(("Tombfire",1),1,1,1,player(everyone)).
instruction(("Tombfire",1),1,slot(1),might(presence)).
instruction(("Tombfire",1),1,game,might(cards)).

card("Tombstalker").
legal("Tombstalker").
printed_size("Tombstalker",5,5).
mana_value("Tombstalker",8).
cost_symbol("Tombstalker",1,b).
cost_symbol("Tombstalker",2,b).
identity("Tombstalker",b).
printed("Tombstalker",type(creature)).
printed("Tombstalker",subtype(creature,"Demon")).
printed("Tombstalker",color(b)).
printed("Tombstalker",keyword("flying")).
printed("Tombstalker",keyword("delve")).

card("Tombstone, Career Criminal").
legal("Tombstone, Career Criminal").
printed_size("Tombstone, Career Criminal",2,2).
mana_value("Tombstone, Career Criminal",3).
cost_symbol("Tombstone, Career Criminal",1,b).
identity("Tombstone, Career Criminal",b).
printed("Tombstone, Career Criminal",supertype(legendary)).
printed("Tombstone, Career Criminal",type(creature)).
printed("Tombstone, Career Criminal",subtype(creature,"Human")).
printed("Tombstone, Career Criminal",subtype(creature,"Villain")).
printed("Tombstone, Career Criminal",color(b)).
printed("Tombstone, Career Criminal",ability(("Tombstone, Career Criminal",1))).
ability(("Tombstone, Career Criminal",1),triggered).
targeted(("Tombstone, Career Criminal",1)).
triggers(("Tombstone, Career Criminal",1),enters(filter(self,anything))).
target(("Tombstone, Career Criminal",1),1,1,1,card(filter(graveyard(you),subtype(creature,"Villain")))).
instruction(("Tombstone, Career Criminal",1),1,slot(1),might(presence)).
instruction(("Tombstone, Career Criminal",1),1,game,might(cards)).
printed("Tombstone, Career Criminal",ability(("Tombstone, Career Criminal",2))).
ability(("Tombstone, Career Criminal",2),static).

card("Tombstone Stairwell").
legal("Tombstone Stairwell").
mana_value("Tombstone Stairwell",4).
cost_symbol("Tombstone Stairwell",1,b).
cost_symbol("Tombstone Stairwell",2,b).
identity("Tombstone Stairwell",b).
printed("Tombstone Stairwell",supertype(world)).
printed("Tombstone Stairwell",type(enchantment)).
printed("Tombstone Stairwell",color(b)).
printed("Tombstone Stairwell",keyword("cumulative upkeep")).
printed("Tombstone Stairwell",ability(("Tombstone Stairwell",1))).
ability(("Tombstone Stairwell",1),triggered).
may_trigger(("Tombstone Stairwell",1),turn_begins(everyone)).
triggers_if(("Tombstone Stairwell",1),always).
instruction(("Tombstone Stairwell",1),1,game,might(newcomers)).
printed("Tombstone Stairwell",ability(("Tombstone Stairwell",2))).
ability(("Tombstone Stairwell",2),triggered).
may_trigger(("Tombstone Stairwell",2),turn_ends(everyone)).
triggers(("Tombstone Stairwell",2),leaves(filter(self,anything))).
instruction(("Tombstone Stairwell",2),1,all,might(presence)).
instruction(("Tombstone Stairwell",2),1,game,might(cards)).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

card("Tome Anima").
legal("Tome Anima").
printed_size("Tome Anima",3,3).
mana_value("Tome Anima",4).
cost_symbol("Tome Anima",1,u).
identity("Tome Anima",u).
printed("Tome Anima",type(creature)).
printed("Tome Anima",subtype(creature,"Spirit")).
printed("Tome Anima",color(u)).
printed("Tome Anima",ability(("Tome Anima",1))).
ability(("Tome Anima",1),static).

card("Tome Blast").
mana_value("Tome Blast",2).
cost_symbol("Tome Blast",1,r).
identity("Tome Blast",r).
printed("Tome Blast",type(sorcery)).
printed("Tome Blast",color(r)).
printed("Tome Blast",keyword("flashback")).
printed("Tome Blast",ability(("Tome Blast",1))).
ability(("Tome Blast",1),spell).
targeted(("Tome Blast",1)).
target(("Tome Blast",1),1,1,1,any).
instruction(("Tome Blast",1),1,slot(1),damage(2)).

card("Tome of Gadwick").
mana_value("Tome of Gadwick",1).
cost_symbol("Tome of Gadwick",1,u).
identity("Tome of Gadwick",u).
printed("Tome of Gadwick",type(artifact)).
printed("Tome of Gadwick",subtype(artifact,"Book")).
printed("Tome of Gadwick",subtype(artifact,"Equipment")).
printed("Tome of Gadwick",color(u)).
printed("Tome of Gadwick",keyword("equip")).
printed("Tome of Gadwick",ability(("Tome of Gadwick",1))).
ability(("Tome of Gadwick",1),static).
continuous(("Tome of Gadwick",1),1,filter(attached,anything),always).
change(("Tome of Gadwick",1),1,boost(1,0)).
change(("Tome of Gadwick",1),1,add(keyword("ward"))).
printed("Tome of Gadwick",ability(("Tome of Gadwick",2))).
ability(("Tome of Gadwick",2),triggered).
printed("Tome of Gadwick",ability(("Tome of Gadwick",3))).
ability(("Tome of Gadwick",3),activated).
targeted(("Tome of Gadwick",3)).
target(("Tome of Gadwick",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Tome of Gadwick",3),1,slot(1),attach).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Tome of Legends").
legal("Tome of Legends").
mana_value("Tome of Legends",2).
printed("Tome of Legends",type(artifact)).
printed("Tome of Legends",subtype(artifact,"Book")).
printed("Tome of Legends",ability(("Tome of Legends",1))).
ability(("Tome of Legends",1),static).
on_entering(("Tome of Legends",1)).
instruction(("Tome of Legends",1),1,self,put("page",1)).
printed("Tome of Legends",ability(("Tome of Legends",2))).
ability(("Tome of Legends",2),triggered).
triggers(("Tome of Legends",2),enters(filter(only(only(battlefield(everyone),commander),owned),anything))).
instruction(("Tome of Legends",2),1,self,put("page",1)).
printed("Tome of Legends",ability(("Tome of Legends",3))).
ability(("Tome of Legends",3),activated).
tap_cost(("Tome of Legends",3)).
cost(("Tome of Legends",3),remove("page",1)).
instruction(("Tome of Legends",3),1,game,draw).

card("Tome of the Guildpact").
legal("Tome of the Guildpact").
mana_value("Tome of the Guildpact",5).
printed("Tome of the Guildpact",type(artifact)).
printed("Tome of the Guildpact",subtype(artifact,"Book")).
printed("Tome of the Guildpact",ability(("Tome of the Guildpact",1))).
ability(("Tome of the Guildpact",1),triggered).
triggers(("Tome of the Guildpact",1),cast(you,filter(self,at_least(color_count,2)))).
instruction(("Tome of the Guildpact",1),1,game,draw).
printed("Tome of the Guildpact",ability(("Tome of the Guildpact",2))).
ability(("Tome of the Guildpact",2),activated).
tap_cost(("Tome of the Guildpact",2)).
adds(("Tome of the Guildpact",2),mana(any_color,1)).
instruction(("Tome of the Guildpact",2),1,game,might(mana)).

card("Tome of the Infinite").
mana_value("Tome of the Infinite",3).
cost_symbol("Tome of the Infinite",1,u).
identity("Tome of the Infinite",u).
printed("Tome of the Infinite",supertype(legendary)).
printed("Tome of the Infinite",type(artifact)).
printed("Tome of the Infinite",subtype(artifact,"Book")).
printed("Tome of the Infinite",color(u)).
printed("Tome of the Infinite",ability(("Tome of the Infinite",1))).
ability(("Tome of the Infinite",1),activated).
tap_cost(("Tome of the Infinite",1)).
lasting(("Tome of the Infinite",1)).
unmodelled(("Tome of the Infinite",1),nonmana_abilities,filter(target,anything)).
instruction(("Tome of the Infinite",1),1,game,might(cards)).
instruction(("Tome of the Infinite",1),1,all,might(traits)).

card("Tome Raider").
legal("Tome Raider").
printed_size("Tome Raider",1,1).
mana_value("Tome Raider",3).
cost_symbol("Tome Raider",1,u).
identity("Tome Raider",u).
printed("Tome Raider",type(creature)).
printed("Tome Raider",subtype(creature,"Faerie")).
printed("Tome Raider",color(u)).
printed("Tome Raider",keyword("flying")).
printed("Tome Raider",ability(("Tome Raider",1))).
ability(("Tome Raider",1),triggered).
triggers(("Tome Raider",1),enters(filter(self,anything))).
instruction(("Tome Raider",1),1,game,draw).

card("Tome Scour").
legal("Tome Scour").
mana_value("Tome Scour",1).
cost_symbol("Tome Scour",1,u).
identity("Tome Scour",u).
printed("Tome Scour",type(sorcery)).
printed("Tome Scour",color(u)).
printed("Tome Scour",ability(("Tome Scour",1))).
ability(("Tome Scour",1),spell).
targeted(("Tome Scour",1)).
target(("Tome Scour",1),1,1,1,player(everyone)).
instruction(("Tome Scour",1),1,game,might(cards)).

card("Tome Shredder").
legal("Tome Shredder").
printed_size("Tome Shredder",2,2).
mana_value("Tome Shredder",3).
cost_symbol("Tome Shredder",1,r).
identity("Tome Shredder",r).
printed("Tome Shredder",type(creature)).
printed("Tome Shredder",subtype(creature,"Wolf")).
printed("Tome Shredder",color(r)).
printed("Tome Shredder",keyword("haste")).
printed("Tome Shredder",ability(("Tome Shredder",1))).
ability(("Tome Shredder",1),activated).
tap_cost(("Tome Shredder",1)).
cost(("Tome Shredder",1),give(exile,1,filter(graveyard(you),either(type(instant),type(sorcery))))).
instruction(("Tome Shredder",1),1,self,put("+1/+1",1)).

card("Tomebound Lich").
legal("Tomebound Lich").
printed_size("Tomebound Lich",1,3).
mana_value("Tomebound Lich",3).
cost_symbol("Tomebound Lich",1,u).
cost_symbol("Tomebound Lich",2,b).
identity("Tomebound Lich",u).
identity("Tomebound Lich",b).
printed("Tomebound Lich",type(creature)).
printed("Tomebound Lich",subtype(creature,"Zombie")).
printed("Tomebound Lich",subtype(creature,"Wizard")).
printed("Tomebound Lich",color(u)).
printed("Tomebound Lich",color(b)).
printed("Tomebound Lich",keyword("deathtouch")).
printed("Tomebound Lich",keyword("lifelink")).
printed("Tomebound Lich",ability(("Tomebound Lich",1))).
ability(("Tomebound Lich",1),triggered).
triggers(("Tomebound Lich",1),enters(filter(self,anything))).
instruction(("Tomebound Lich",1),1,game,draw).
instruction(("Tomebound Lich",1),2,game,might(cards)).

card("Tomik, Distinguished Advokist").
legal("Tomik, Distinguished Advokist").
printed_size("Tomik, Distinguished Advokist",2,3).
mana_value("Tomik, Distinguished Advokist",2).
cost_symbol("Tomik, Distinguished Advokist",1,w).
cost_symbol("Tomik, Distinguished Advokist",2,w).
identity("Tomik, Distinguished Advokist",w).
printed("Tomik, Distinguished Advokist",supertype(legendary)).
printed("Tomik, Distinguished Advokist",type(creature)).
printed("Tomik, Distinguished Advokist",subtype(creature,"Human")).
printed("Tomik, Distinguished Advokist",subtype(creature,"Advisor")).
printed("Tomik, Distinguished Advokist",color(w)).
printed("Tomik, Distinguished Advokist",keyword("flying")).
printed("Tomik, Distinguished Advokist",ability(("Tomik, Distinguished Advokist",1))).
ability(("Tomik, Distinguished Advokist",1),static).
governs(("Tomik, Distinguished Advokist",1),unread(targeting),all,always).
printed("Tomik, Distinguished Advokist",ability(("Tomik, Distinguished Advokist",2))).
ability(("Tomik, Distinguished Advokist",2),static).

card("Tomik, Wielder of Law").
legal("Tomik, Wielder of Law").
printed_size("Tomik, Wielder of Law",2,4).
mana_value("Tomik, Wielder of Law",3).
cost_symbol("Tomik, Wielder of Law",1,w).
cost_symbol("Tomik, Wielder of Law",2,b).
identity("Tomik, Wielder of Law",w).
identity("Tomik, Wielder of Law",b).
printed("Tomik, Wielder of Law",supertype(legendary)).
printed("Tomik, Wielder of Law",type(creature)).
printed("Tomik, Wielder of Law",subtype(creature,"Human")).
printed("Tomik, Wielder of Law",subtype(creature,"Advisor")).
printed("Tomik, Wielder of Law",color(w)).
printed("Tomik, Wielder of Law",color(b)).
printed("Tomik, Wielder of Law",keyword("affinity")).
printed("Tomik, Wielder of Law",keyword("flying")).
printed("Tomik, Wielder of Law",keyword("vigilance")).
printed("Tomik, Wielder of Law",ability(("Tomik, Wielder of Law",1))).
ability(("Tomik, Wielder of Law",1),triggered).

card("Tomorrow, Azami's Familiar").
legal("Tomorrow, Azami's Familiar").
printed_size("Tomorrow, Azami's Familiar",1,5).
mana_value("Tomorrow, Azami's Familiar",6).
cost_symbol("Tomorrow, Azami's Familiar",1,u).
identity("Tomorrow, Azami's Familiar",u).
printed("Tomorrow, Azami's Familiar",supertype(legendary)).
printed("Tomorrow, Azami's Familiar",type(creature)).
printed("Tomorrow, Azami's Familiar",subtype(creature,"Spirit")).
printed("Tomorrow, Azami's Familiar",color(u)).
printed("Tomorrow, Azami's Familiar",ability(("Tomorrow, Azami's Familiar",1))).
ability(("Tomorrow, Azami's Familiar",1),static).

card("Tomoya the Revealer").
legal("Tomoya the Revealer").
printed_size("Tomoya the Revealer",2,3).
mana_value("Tomoya the Revealer",2).
cost_symbol("Tomoya the Revealer",1,u).
identity("Tomoya the Revealer",u).
printed("Tomoya the Revealer",supertype(legendary)).
printed("Tomoya the Revealer",type(creature)).
printed("Tomoya the Revealer",subtype(creature,"Human")).
printed("Tomoya the Revealer",subtype(creature,"Wizard")).
printed("Tomoya the Revealer",color(u)).
printed("Tomoya the Revealer",ability(("Tomoya the Revealer",1))).
ability(("Tomoya the Revealer",1),activated).
tap_cost(("Tomoya the Revealer",1)).
targeted(("Tomoya the Revealer",1)).
target(("Tomoya the Revealer",1),1,1,1,player(everyone)).
instruction(("Tomoya the Revealer",1),1,game,might(cards)).
face_of("Tomoya the Revealer","Jushi Apprentice // Tomoya the Revealer",2).

card("Tonberry").
legal("Tonberry").
printed_size("Tonberry",2,1).
mana_value("Tonberry",1).
cost_symbol("Tonberry",1,b).
identity("Tonberry",b).
printed("Tonberry",type(creature)).
printed("Tonberry",subtype(creature,"Salamander")).
printed("Tonberry",subtype(creature,"Horror")).
printed("Tonberry",color(b)).
printed("Tonberry",ability(("Tonberry",1))).
ability(("Tonberry",1),static).
on_entering(("Tonberry",1)).
instruction(("Tonberry",1),1,self,put("stun",1)).
instruction(("Tonberry",1),1,self,tap).
printed("Tonberry",ability(("Tonberry",2))).
ability(("Tonberry",2),static).
continuous(("Tonberry",2),1,filter(self,anything),your_turn).
change(("Tonberry",2),1,add(keyword("first strike"))).
change(("Tonberry",2),1,add(keyword("deathtouch"))).

card("Tonic Peddler").
legal("Tonic Peddler").
printed_size("Tonic Peddler",1,1).
mana_value("Tonic Peddler",2).
cost_symbol("Tonic Peddler",1,w).
identity("Tonic Peddler",w).
printed("Tonic Peddler",type(creature)).
printed("Tonic Peddler",subtype(creature,"Human")).
printed("Tonic Peddler",subtype(creature,"Spellshaper")).
printed("Tonic Peddler",color(w)).
printed("Tonic Peddler",ability(("Tonic Peddler",1))).
ability(("Tonic Peddler",1),activated).
tap_cost(("Tonic Peddler",1)).
targeted(("Tonic Peddler",1)).
cost(("Tonic Peddler",1),give(discard,1,filter(hand(you),anything))).
target(("Tonic Peddler",1),1,1,1,player(everyone)).
instruction(("Tonic Peddler",1),1,slot(1),gain_life(3)).

card("Tony Stark").
printed_size("Tony Stark",1,3).
mana_value("Tony Stark",2).
cost_symbol("Tony Stark",1,u).
identity("Tony Stark",u).
identity("Tony Stark",r).
printed("Tony Stark",supertype(legendary)).
printed("Tony Stark",type(creature)).
printed("Tony Stark",subtype(creature,"Human")).
printed("Tony Stark",subtype(creature,"Artificer")).
printed("Tony Stark",subtype(creature,"Hero")).
printed("Tony Stark",color(u)).
printed("Tony Stark",ability(("Tony Stark",1))).
ability(("Tony Stark",1),activated).
tap_cost(("Tony Stark",1)).
instruction(("Tony Stark",1),1,game,might(cards)).
printed("Tony Stark",ability(("Tony Stark",2))).
ability(("Tony Stark",2),activated).
instruction(("Tony Stark",2),1,self,might(traits)).
instruction(("Tony Stark",2),1,self,might(size)).
instruction(("Tony Stark",2),1,self,might(presence)).
instruction(("Tony Stark",2),1,self,might(counters)).
face_of("Tony Stark","Tony Stark // The Invincible Iron Man",1).

card("Too Evil to Stay Dead").
mana_value("Too Evil to Stay Dead",3).
cost_symbol("Too Evil to Stay Dead",1,b).
identity("Too Evil to Stay Dead",b).
printed("Too Evil to Stay Dead",type(sorcery)).
printed("Too Evil to Stay Dead",color(b)).
printed("Too Evil to Stay Dead",keyword("teamwork")).
printed("Too Evil to Stay Dead",ability(("Too Evil to Stay Dead",1))).
ability(("Too Evil to Stay Dead",1),spell).
targeted(("Too Evil to Stay Dead",1)).
target(("Too Evil to Stay Dead",1),1,1,1,card(filter(graveyard(you),both(type(creature),non(at_least(mana_value,5)))))).
target(("Too Evil to Stay Dead",1),2,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Too Evil to Stay Dead",1),1,future,might(anything)).

card("Too Greedily, Too Deep").
legal("Too Greedily, Too Deep").
mana_value("Too Greedily, Too Deep",7).
cost_symbol("Too Greedily, Too Deep",1,b).
cost_symbol("Too Greedily, Too Deep",2,r).
identity("Too Greedily, Too Deep",b).
identity("Too Greedily, Too Deep",r).
printed("Too Greedily, Too Deep",type(sorcery)).
printed("Too Greedily, Too Deep",color(b)).
printed("Too Greedily, Too Deep",color(r)).
printed("Too Greedily, Too Deep",ability(("Too Greedily, Too Deep",1))).
ability(("Too Greedily, Too Deep",1),spell).
targeted(("Too Greedily, Too Deep",1)).
target(("Too Greedily, Too Deep",1),1,1,1,card(filter(graveyard(everyone),type(creature)))).
instruction(("Too Greedily, Too Deep",1),1,future,might(anything)).

card("Toofer, Keeper of the Full Grip").
printed_size("Toofer, Keeper of the Full Grip",2,1).
mana_value("Toofer, Keeper of the Full Grip",2).
cost_symbol("Toofer, Keeper of the Full Grip",1,b).
identity("Toofer, Keeper of the Full Grip",b).
printed("Toofer, Keeper of the Full Grip",supertype(legendary)).
printed("Toofer, Keeper of the Full Grip",type(creature)).
printed("Toofer, Keeper of the Full Grip",subtype(creature,"Human")).
printed("Toofer, Keeper of the Full Grip",subtype(creature,"Gamer")).
printed("Toofer, Keeper of the Full Grip",color(b)).
printed("Toofer, Keeper of the Full Grip",ability(("Toofer, Keeper of the Full Grip",1))).
ability(("Toofer, Keeper of the Full Grip",1),triggered).
may_trigger(("Toofer, Keeper of the Full Grip",1),state(unknown)).
instruction(("Toofer, Keeper of the Full Grip",1),1,players(opponents),lose_life(2)).

card("Took Reaper").
legal("Took Reaper").
printed_size("Took Reaper",2,1).
mana_value("Took Reaper",2).
cost_symbol("Took Reaper",1,w).
identity("Took Reaper",w).
printed("Took Reaper",type(creature)).
printed("Took Reaper",subtype(creature,"Halfling")).
printed("Took Reaper",subtype(creature,"Peasant")).
printed("Took Reaper",color(w)).
printed("Took Reaper",ability(("Took Reaper",1))).
ability(("Took Reaper",1),triggered).
lasting(("Took Reaper",1)).
continuous(("Took Reaper",1),1,filter(target,anything),always).
change(("Took Reaper",1),1,add(supertype(legendary))).
triggers(("Took Reaper",1),dies(filter(self,anything))).
instruction(("Took Reaper",1),1,future,might(anything)).

card("Toolcraft Exemplar").
legal("Toolcraft Exemplar").
printed_size("Toolcraft Exemplar",1,1).
mana_value("Toolcraft Exemplar",1).
cost_symbol("Toolcraft Exemplar",1,w).
identity("Toolcraft Exemplar",w).
printed("Toolcraft Exemplar",type(creature)).
printed("Toolcraft Exemplar",subtype(creature,"Dwarf")).
printed("Toolcraft Exemplar",subtype(creature,"Artificer")).
printed("Toolcraft Exemplar",color(w)).
printed("Toolcraft Exemplar",ability(("Toolcraft Exemplar",1))).
ability(("Toolcraft Exemplar",1),triggered).
lasting(("Toolcraft Exemplar",1)).
on_source(("Toolcraft Exemplar",1)).
unmodelled(("Toolcraft Exemplar",1),size,filter(target,anything)).
unmodelled(("Toolcraft Exemplar",1),keyword("first strike"),filter(target,anything)).
may_trigger(("Toolcraft Exemplar",1),turn_ends(you)).
triggers_if(("Toolcraft Exemplar",1),exists(filter(battlefield(you),type(artifact)))).
instruction(("Toolcraft Exemplar",1),1,self,boost(2,1)).
instruction(("Toolcraft Exemplar",1),2,all,might(brief(traits))).
instruction(("Toolcraft Exemplar",1),2,self,might(brief(traits))).
guard(("Toolcraft Exemplar",1),2,only_if(at_least(count(filter(battlefield(you),type(artifact))),3))).

card("Tooth and Claw").
legal("Tooth and Claw").
mana_value("Tooth and Claw",4).
cost_symbol("Tooth and Claw",1,r).
identity("Tooth and Claw",r).
printed("Tooth and Claw",type(enchantment)).
printed("Tooth and Claw",color(r)).
printed("Tooth and Claw",ability(("Tooth and Claw",1))).
ability(("Tooth and Claw",1),activated).
cost(("Tooth and Claw",1),give(sacrifice,2,filter(battlefield(everyone),type(creature)))).
instruction(("Tooth and Claw",1),1,game,might(newcomers)).

card("Tooth and Nail").
legal("Tooth and Nail").
mana_value("Tooth and Nail",7).
cost_symbol("Tooth and Nail",1,g).
cost_symbol("Tooth and Nail",2,g).
identity("Tooth and Nail",g).
printed("Tooth and Nail",type(sorcery)).
printed("Tooth and Nail",color(g)).
printed("Tooth and Nail",keyword("entwine")).
printed("Tooth and Nail",ability(("Tooth and Nail",1))).
ability(("Tooth and Nail",1),spell).
instruction(("Tooth and Nail",1),1,future,might(anything)).

card("Tooth, Claw, and Tail").
printed("Tooth, Claw, and Tail",type(scheme)).
printed("Tooth, Claw, and Tail",ability(("Tooth, Claw, and Tail",1))).
ability(("Tooth, Claw, and Tail",1),triggered).
targeted(("Tooth, Claw, and Tail",1)).

card("Tooth Collector").
legal("Tooth Collector").
printed_size("Tooth Collector",3,2).
mana_value("Tooth Collector",3).
cost_symbol("Tooth Collector",1,b).
identity("Tooth Collector",b).
printed("Tooth Collector",type(creature)).
printed("Tooth Collector",subtype(creature,"Human")).
printed("Tooth Collector",subtype(creature,"Rogue")).
printed("Tooth Collector",color(b)).
printed("Tooth Collector",ability(("Tooth Collector",1))).
ability(("Tooth Collector",1),triggered).
targeted(("Tooth Collector",1)).
lasting(("Tooth Collector",1)).
continuous(("Tooth Collector",1),1,filter(target,anything),always).
change(("Tooth Collector",1),1,boost(-1,-1)).
triggers(("Tooth Collector",1),enters(filter(self,anything))).
target(("Tooth Collector",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Tooth Collector",1),1,slot(1),boost(-1,-1)).
printed("Tooth Collector",ability(("Tooth Collector",2))).
ability(("Tooth Collector",2),triggered).
targeted(("Tooth Collector",2)).
lasting(("Tooth Collector",2)).
continuous(("Tooth Collector",2),1,filter(target,anything),always).
change(("Tooth Collector",2),1,boost(-1,-1)).
may_trigger(("Tooth Collector",2),turn_begins(opponents)).
triggers_if(("Tooth Collector",2),at_least(variety(card_types,filter(graveyard(you),anything)),4)).
target(("Tooth Collector",2),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Tooth Collector",2),1,slot(1),boost(-1,-1)).

card("Tooth of Chiss-Goria").
legal("Tooth of Chiss-Goria").
mana_value("Tooth of Chiss-Goria",3).
printed("Tooth of Chiss-Goria",type(artifact)).
printed("Tooth of Chiss-Goria",keyword("flash")).
printed("Tooth of Chiss-Goria",keyword("affinity")).
printed("Tooth of Chiss-Goria",ability(("Tooth of Chiss-Goria",1))).
ability(("Tooth of Chiss-Goria",1),activated).
tap_cost(("Tooth of Chiss-Goria",1)).
targeted(("Tooth of Chiss-Goria",1)).
lasting(("Tooth of Chiss-Goria",1)).
continuous(("Tooth of Chiss-Goria",1),1,filter(target,anything),always).
change(("Tooth of Chiss-Goria",1),1,boost(1,0)).
target(("Tooth of Chiss-Goria",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Tooth of Chiss-Goria",1),1,slot(1),boost(1,0)).

card("Tooth of Ramos").
legal("Tooth of Ramos").
mana_value("Tooth of Ramos",3).
identity("Tooth of Ramos",w).
printed("Tooth of Ramos",type(artifact)).
printed("Tooth of Ramos",ability(("Tooth of Ramos",1))).
ability(("Tooth of Ramos",1),activated).
tap_cost(("Tooth of Ramos",1)).
adds(("Tooth of Ramos",1),mana(w,1)).
instruction(("Tooth of Ramos",1),1,game,might(mana)).
printed("Tooth of Ramos",ability(("Tooth of Ramos",2))).
ability(("Tooth of Ramos",2),activated).
adds(("Tooth of Ramos",2),mana(w,1)).
sacrifices_source(("Tooth of Ramos",2)).
cost(("Tooth of Ramos",2),give(sacrifice,1,filter(self,anything))).
instruction(("Tooth of Ramos",2),1,game,might(mana)).

card("Toothy and Zndrsplt").
printed_size("Toothy and Zndrsplt",2,2).
mana_value("Toothy and Zndrsplt",4).
cost_symbol("Toothy and Zndrsplt",1,u).
identity("Toothy and Zndrsplt",u).
printed("Toothy and Zndrsplt",supertype(legendary)).
printed("Toothy and Zndrsplt",type(creature)).
printed("Toothy and Zndrsplt",subtype(creature,"Homunculus")).
printed("Toothy and Zndrsplt",subtype(creature,"Illusion")).
printed("Toothy and Zndrsplt",color(u)).
printed("Toothy and Zndrsplt",ability(("Toothy and Zndrsplt",1))).
ability(("Toothy and Zndrsplt",1),triggered).
may_trigger(("Toothy and Zndrsplt",1),effect).
instruction(("Toothy and Zndrsplt",1),1,self,put("+1/+1",1)).
printed("Toothy and Zndrsplt",ability(("Toothy and Zndrsplt",2))).
ability(("Toothy and Zndrsplt",2),triggered).
may_trigger(("Toothy and Zndrsplt",2),turn_ends(you)).
instruction(("Toothy and Zndrsplt",2),1,self,might(traits)).
printed("Toothy and Zndrsplt",ability(("Toothy and Zndrsplt",3))).
ability(("Toothy and Zndrsplt",3),triggered).
triggers(("Toothy and Zndrsplt",3),leaves(filter(self,anything))).
instruction(("Toothy and Zndrsplt",3),1,game,might(cards)).

card("Toothy, Imaginary Friend").
legal("Toothy, Imaginary Friend").
printed_size("Toothy, Imaginary Friend",1,1).
mana_value("Toothy, Imaginary Friend",4).
cost_symbol("Toothy, Imaginary Friend",1,u).
identity("Toothy, Imaginary Friend",u).
printed("Toothy, Imaginary Friend",supertype(legendary)).
printed("Toothy, Imaginary Friend",type(creature)).
printed("Toothy, Imaginary Friend",subtype(creature,"Illusion")).
printed("Toothy, Imaginary Friend",color(u)).
printed("Toothy, Imaginary Friend",keyword("partner")).
printed("Toothy, Imaginary Friend",ability(("Toothy, Imaginary Friend",1))).
ability(("Toothy, Imaginary Friend",1),triggered).
may_trigger(("Toothy, Imaginary Friend",1),drawing).
may_trigger(("Toothy, Imaginary Friend",1),turn_begins(you)).
instruction(("Toothy, Imaginary Friend",1),1,self,put("+1/+1",1)).
printed("Toothy, Imaginary Friend",ability(("Toothy, Imaginary Friend",2))).
ability(("Toothy, Imaginary Friend",2),triggered).
triggers(("Toothy, Imaginary Friend",2),leaves(filter(self,anything))).
instruction(("Toothy, Imaginary Friend",2),1,game,might(cards)).

card("Top-Secret Tunnel").
printed("Top-Secret Tunnel",type(artifact)).
printed("Top-Secret Tunnel",subtype(artifact,"Contraption")).
printed("Top-Secret Tunnel",ability(("Top-Secret Tunnel",1))).
ability(("Top-Secret Tunnel",1),triggered).
targeted(("Top-Secret Tunnel",1)).

card("Topan Ascetic").
legal("Topan Ascetic").
printed_size("Topan Ascetic",2,2).
mana_value("Topan Ascetic",3).
cost_symbol("Topan Ascetic",1,g).
identity("Topan Ascetic",g).
printed("Topan Ascetic",type(creature)).
printed("Topan Ascetic",subtype(creature,"Human")).
printed("Topan Ascetic",subtype(creature,"Monk")).
printed("Topan Ascetic",color(g)).
printed("Topan Ascetic",ability(("Topan Ascetic",1))).
ability(("Topan Ascetic",1),activated).
lasting(("Topan Ascetic",1)).
on_source(("Topan Ascetic",1)).
continuous(("Topan Ascetic",1),1,filter(target,anything),always).
change(("Topan Ascetic",1),1,boost(1,1)).
cost(("Topan Ascetic",1),give(tap,1,filter(battlefield(you),type(creature)))).
instruction(("Topan Ascetic",1),1,self,boost(1,1)).

card("Topan Freeblade").
legal("Topan Freeblade").
printed_size("Topan Freeblade",2,2).
mana_value("Topan Freeblade",2).
cost_symbol("Topan Freeblade",1,w).
identity("Topan Freeblade",w).
printed("Topan Freeblade",type(creature)).
printed("Topan Freeblade",subtype(creature,"Human")).
printed("Topan Freeblade",subtype(creature,"Soldier")).
printed("Topan Freeblade",color(w)).
printed("Topan Freeblade",keyword("vigilance")).
printed("Topan Freeblade",keyword("renown")).

card("Topaz Dragon").
legal("Topaz Dragon").
printed_size("Topaz Dragon",4,4).
mana_value("Topaz Dragon",6).
cost_symbol("Topaz Dragon",1,b).
cost_symbol("Topaz Dragon",2,b).
identity("Topaz Dragon",b).
printed("Topaz Dragon",type(creature)).
printed("Topaz Dragon",subtype(creature,"Dragon")).
printed("Topaz Dragon",color(b)).
printed("Topaz Dragon",keyword("flying")).
printed("Topaz Dragon",keyword("deathtouch")).
face_of("Topaz Dragon","Topaz Dragon // Entropic Cloud",1).

card("Topdeck the Halls").
mana_value("Topdeck the Halls",5).
cost_symbol("Topdeck the Halls",1,r).
cost_symbol("Topdeck the Halls",2,w).
identity("Topdeck the Halls",w).
identity("Topdeck the Halls",r).
printed("Topdeck the Halls",type(enchantment)).
printed("Topdeck the Halls",color(w)).
printed("Topdeck the Halls",color(r)).
printed("Topdeck the Halls",ability(("Topdeck the Halls",1))).
ability(("Topdeck the Halls",1),static).
unmodelled(("Topdeck the Halls",1),keyword("miracle"),filter(battlefield(everyone),anything)).
unmodelled(("Topdeck the Halls",1),keyword("miracle"),filter(elsewhere(everyone),anything)).
printed("Topdeck the Halls",ability(("Topdeck the Halls",2))).
ability(("Topdeck the Halls",2),triggered).
may_trigger(("Topdeck the Halls",2),turn_begins(you)).
triggers_if(("Topdeck the Halls",2),unknown).
instruction(("Topdeck the Halls",2),1,game,might(rules)).

card("Toph, Earthbending Master").
printed_size("Toph, Earthbending Master",2,4).
mana_value("Toph, Earthbending Master",4).
cost_symbol("Toph, Earthbending Master",1,g).
identity("Toph, Earthbending Master",g).
printed("Toph, Earthbending Master",supertype(legendary)).
printed("Toph, Earthbending Master",type(creature)).
printed("Toph, Earthbending Master",subtype(creature,"Human")).
printed("Toph, Earthbending Master",subtype(creature,"Warrior")).
printed("Toph, Earthbending Master",subtype(creature,"Ally")).
printed("Toph, Earthbending Master",color(g)).
printed("Toph, Earthbending Master",ability(("Toph, Earthbending Master",1))).
ability(("Toph, Earthbending Master",1),triggered).
triggers(("Toph, Earthbending Master",1),enters(filter(battlefield(you),type(land)))).
instruction(("Toph, Earthbending Master",1),1,self,might(counters)).
instruction(("Toph, Earthbending Master",1),1,game,might(life)).
printed("Toph, Earthbending Master",ability(("Toph, Earthbending Master",2))).
ability(("Toph, Earthbending Master",2),triggered).
lasting(("Toph, Earthbending Master",2)).
continuous(("Toph, Earthbending Master",2),1,filter(target,anything),always).
change(("Toph, Earthbending Master",2),1,add(type(creature))).
change(("Toph, Earthbending Master",2),1,set_size(0,0)).
change(("Toph, Earthbending Master",2),1,add(keyword("haste"))).

card("Toph, Greatest Earthbender").
printed_size("Toph, Greatest Earthbender",3,3).
mana_value("Toph, Greatest Earthbender",4).
cost_symbol("Toph, Greatest Earthbender",1,r).
cost_symbol("Toph, Greatest Earthbender",2,g).
identity("Toph, Greatest Earthbender",r).
identity("Toph, Greatest Earthbender",g).
printed("Toph, Greatest Earthbender",supertype(legendary)).
printed("Toph, Greatest Earthbender",type(creature)).
printed("Toph, Greatest Earthbender",subtype(creature,"Human")).
printed("Toph, Greatest Earthbender",subtype(creature,"Warrior")).
printed("Toph, Greatest Earthbender",subtype(creature,"Ally")).
printed("Toph, Greatest Earthbender",color(r)).
printed("Toph, Greatest Earthbender",color(g)).
printed("Toph, Greatest Earthbender",ability(("Toph, Greatest Earthbender",1))).
ability(("Toph, Greatest Earthbender",1),triggered).
lasting(("Toph, Greatest Earthbender",1)).
continuous(("Toph, Greatest Earthbender",1),1,filter(target,anything),always).
change(("Toph, Greatest Earthbender",1),1,add(type(creature))).
change(("Toph, Greatest Earthbender",1),1,set_size(0,0)).
change(("Toph, Greatest Earthbender",1),1,add(keyword("haste"))).
triggers(("Toph, Greatest Earthbender",1),enters(filter(self,anything))).
instruction(("Toph, Greatest Earthbender",1),1,self,might(traits)).
instruction(("Toph, Greatest Earthbender",1),1,self,might(size)).
instruction(("Toph, Greatest Earthbender",1),1,self,might(presence)).
instruction(("Toph, Greatest Earthbender",1),1,self,might(counters)).
printed("Toph, Greatest Earthbender",ability(("Toph, Greatest Earthbender",2))).
ability(("Toph, Greatest Earthbender",2),static).
continuous(("Toph, Greatest Earthbender",2),1,filter(battlefield(you),both(type(land),type(creature))),always).
change(("Toph, Greatest Earthbender",2),1,add(keyword("double strike"))).

card("Toph, Hardheaded Teacher").
printed_size("Toph, Hardheaded Teacher",3,4).
mana_value("Toph, Hardheaded Teacher",4).
cost_symbol("Toph, Hardheaded Teacher",1,r).
cost_symbol("Toph, Hardheaded Teacher",2,g).
identity("Toph, Hardheaded Teacher",r).
identity("Toph, Hardheaded Teacher",g).
printed("Toph, Hardheaded Teacher",supertype(legendary)).
printed("Toph, Hardheaded Teacher",type(creature)).
printed("Toph, Hardheaded Teacher",subtype(creature,"Human")).
printed("Toph, Hardheaded Teacher",subtype(creature,"Warrior")).
printed("Toph, Hardheaded Teacher",subtype(creature,"Ally")).
printed("Toph, Hardheaded Teacher",color(r)).
printed("Toph, Hardheaded Teacher",color(g)).
printed("Toph, Hardheaded Teacher",ability(("Toph, Hardheaded Teacher",1))).
ability(("Toph, Hardheaded Teacher",1),triggered).
targeted(("Toph, Hardheaded Teacher",1)).
triggers(("Toph, Hardheaded Teacher",1),enters(filter(self,anything))).
target(("Toph, Hardheaded Teacher",1),1,1,1,card(filter(graveyard(you),either(type(instant),type(sorcery))))).
instruction(("Toph, Hardheaded Teacher",1),1,game,might(cards)).
instruction(("Toph, Hardheaded Teacher",1),1,slot(1),might(presence)).
printed("Toph, Hardheaded Teacher",ability(("Toph, Hardheaded Teacher",2))).
ability(("Toph, Hardheaded Teacher",2),triggered).
lasting(("Toph, Hardheaded Teacher",2)).
continuous(("Toph, Hardheaded Teacher",2),1,filter(target,anything),always).
change(("Toph, Hardheaded Teacher",2),1,add(type(creature))).
change(("Toph, Hardheaded Teacher",2),1,set_size(0,0)).
change(("Toph, Hardheaded Teacher",2),1,add(keyword("haste"))).
triggers(("Toph, Hardheaded Teacher",2),cast(you,filter(self,anything))).
instruction(("Toph, Hardheaded Teacher",2),1,self,might(traits)).
instruction(("Toph, Hardheaded Teacher",2),1,self,might(size)).
instruction(("Toph, Hardheaded Teacher",2),1,self,might(presence)).
instruction(("Toph, Hardheaded Teacher",2),1,self,might(counters)).
instruction(("Toph, Hardheaded Teacher",2),1,all,might(counters)).

card("Toph, the Blind Bandit").
printed_size("Toph, the Blind Bandit",0,3).
mana_value("Toph, the Blind Bandit",3).
cost_symbol("Toph, the Blind Bandit",1,g).
identity("Toph, the Blind Bandit",g).
printed("Toph, the Blind Bandit",supertype(legendary)).
printed("Toph, the Blind Bandit",type(creature)).
printed("Toph, the Blind Bandit",subtype(creature,"Human")).
printed("Toph, the Blind Bandit",subtype(creature,"Warrior")).
printed("Toph, the Blind Bandit",subtype(creature,"Ally")).
printed("Toph, the Blind Bandit",color(g)).
printed("Toph, the Blind Bandit",ability(("Toph, the Blind Bandit",1))).
ability(("Toph, the Blind Bandit",1),triggered).
lasting(("Toph, the Blind Bandit",1)).
continuous(("Toph, the Blind Bandit",1),1,filter(target,anything),always).
change(("Toph, the Blind Bandit",1),1,add(type(creature))).
change(("Toph, the Blind Bandit",1),1,set_size(0,0)).
change(("Toph, the Blind Bandit",1),1,add(keyword("haste"))).
triggers(("Toph, the Blind Bandit",1),enters(filter(self,anything))).
instruction(("Toph, the Blind Bandit",1),1,self,might(traits)).
instruction(("Toph, the Blind Bandit",1),1,self,might(size)).
instruction(("Toph, the Blind Bandit",1),1,self,might(presence)).
instruction(("Toph, the Blind Bandit",1),1,self,might(counters)).
printed("Toph, the Blind Bandit",ability(("Toph, the Blind Bandit",2))).
ability(("Toph, the Blind Bandit",2),static).
continuous(("Toph, the Blind Bandit",2),1,filter(self,anything),always).
change(("Toph, the Blind Bandit",2),1,define_size(total(counters("+1/+1"),filter(battlefield(you),type(land))),same)).

card("Toph, the First Metalbender").
printed_size("Toph, the First Metalbender",3,3).
mana_value("Toph, the First Metalbender",4).
cost_symbol("Toph, the First Metalbender",1,r).
cost_symbol("Toph, the First Metalbender",2,g).
cost_symbol("Toph, the First Metalbender",3,w).
identity("Toph, the First Metalbender",w).
identity("Toph, the First Metalbender",r).
identity("Toph, the First Metalbender",g).
printed("Toph, the First Metalbender",supertype(legendary)).
printed("Toph, the First Metalbender",type(creature)).
printed("Toph, the First Metalbender",subtype(creature,"Human")).
printed("Toph, the First Metalbender",subtype(creature,"Warrior")).
printed("Toph, the First Metalbender",subtype(creature,"Ally")).
printed("Toph, the First Metalbender",color(w)).
printed("Toph, the First Metalbender",color(r)).
printed("Toph, the First Metalbender",color(g)).
printed("Toph, the First Metalbender",ability(("Toph, the First Metalbender",1))).
ability(("Toph, the First Metalbender",1),static).
continuous(("Toph, the First Metalbender",1),1,filter(except(battlefield(you),token),type(artifact)),always).
change(("Toph, the First Metalbender",1),1,add(type(land))).
printed("Toph, the First Metalbender",ability(("Toph, the First Metalbender",2))).
ability(("Toph, the First Metalbender",2),triggered).
lasting(("Toph, the First Metalbender",2)).
continuous(("Toph, the First Metalbender",2),1,filter(target,anything),always).
change(("Toph, the First Metalbender",2),1,add(type(creature))).
change(("Toph, the First Metalbender",2),1,set_size(0,0)).
change(("Toph, the First Metalbender",2),1,add(keyword("haste"))).
may_trigger(("Toph, the First Metalbender",2),turn_ends(you)).
instruction(("Toph, the First Metalbender",2),1,self,might(traits)).
instruction(("Toph, the First Metalbender",2),1,self,might(size)).
instruction(("Toph, the First Metalbender",2),1,self,might(presence)).
instruction(("Toph, the First Metalbender",2),1,self,might(counters)).

card("Topiary Lecturer").
printed_size("Topiary Lecturer",1,2).
mana_value("Topiary Lecturer",3).
cost_symbol("Topiary Lecturer",1,g).
identity("Topiary Lecturer",g).
printed("Topiary Lecturer",type(creature)).
printed("Topiary Lecturer",subtype(creature,"Elf")).
printed("Topiary Lecturer",subtype(creature,"Druid")).
printed("Topiary Lecturer",color(g)).
printed("Topiary Lecturer",keyword("increment")).
printed("Topiary Lecturer",ability(("Topiary Lecturer",1))).
ability(("Topiary Lecturer",1),activated).
tap_cost(("Topiary Lecturer",1)).
adds(("Topiary Lecturer",1),mana(g,total(power,filter(self,anything)))).
instruction(("Topiary Lecturer",1),1,game,might(mana)).
may_trigger(keyword("increment"),cast(you,filter(self,anything))).
instruction(keyword("increment"),1,self,might(counters)).

card("Topiary Panther").
legal("Topiary Panther").
printed_size("Topiary Panther",6,5).
mana_value("Topiary Panther",6).
cost_symbol("Topiary Panther",1,g).
cost_symbol("Topiary Panther",2,g).
identity("Topiary Panther",g).
printed("Topiary Panther",type(creature)).
printed("Topiary Panther",subtype(creature,"Plant")).
printed("Topiary Panther",subtype(creature,"Cat")).
printed("Topiary Panther",color(g)).
printed("Topiary Panther",keyword("trample")).
printed("Topiary Panther",keyword("basic landcycling")).
printed("Topiary Panther",ability(("Topiary Panther",1))).
ability(("Topiary Panther",1),activated).
cost(("Topiary Panther",1),give(discard,1,filter(self,anything))).
restriction(("Topiary Panther",1),elsewhere).

card("Topiary Stomper").
legal("Topiary Stomper").
printed_size("Topiary Stomper",4,4).
mana_value("Topiary Stomper",3).
cost_symbol("Topiary Stomper",1,g).
cost_symbol("Topiary Stomper",2,g).
identity("Topiary Stomper",g).
printed("Topiary Stomper",type(creature)).
printed("Topiary Stomper",subtype(creature,"Plant")).
printed("Topiary Stomper",subtype(creature,"Dinosaur")).
printed("Topiary Stomper",color(g)).
printed("Topiary Stomper",keyword("vigilance")).
printed("Topiary Stomper",ability(("Topiary Stomper",1))).
ability(("Topiary Stomper",1),triggered).
triggers(("Topiary Stomper",1),enters(filter(self,anything))).
instruction(("Topiary Stomper",1),1,game,might(newcomers)).
instruction(("Topiary Stomper",1),1,game,might(cards)).
printed("Topiary Stomper",ability(("Topiary Stomper",2))).
ability(("Topiary Stomper",2),static).

card("Topography Tracker").
legal("Topography Tracker").
printed_size("Topography Tracker",2,2).
mana_value("Topography Tracker",3).
cost_symbol("Topography Tracker",1,g).
identity("Topography Tracker",g).
printed("Topography Tracker",type(creature)).
printed("Topography Tracker",subtype(creature,"Merfolk")).
printed("Topography Tracker",subtype(creature,"Scout")).
printed("Topography Tracker",color(g)).
printed("Topography Tracker",ability(("Topography Tracker",1))).
ability(("Topography Tracker",1),triggered).
triggers(("Topography Tracker",1),enters(filter(self,anything))).
instruction(("Topography Tracker",1),1,game,might(newcomers)).
printed("Topography Tracker",ability(("Topography Tracker",2))).
ability(("Topography Tracker",2),static).

card("Topple").
legal("Topple").
mana_value("Topple",3).
cost_symbol("Topple",1,w).
identity("Topple",w).
printed("Topple",type(sorcery)).
printed("Topple",color(w)).
printed("Topple",ability(("Topple",1))).
ability(("Topple",1),spell).
targeted(("Topple",1)).
target(("Topple",1),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Topple",1),1,all,might(presence)).
instruction(("Topple",1),1,game,might(cards)).

card("Topple the Statue").
legal("Topple the Statue").
mana_value("Topple the Statue",3).
cost_symbol("Topple the Statue",1,w).
identity("Topple the Statue",w).
printed("Topple the Statue",type(instant)).
printed("Topple the Statue",color(w)).
printed("Topple the Statue",ability(("Topple the Statue",1))).
ability(("Topple the Statue",1),spell).
targeted(("Topple the Statue",1)).
target(("Topple the Statue",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Topple the Statue",1),1,slot(1),tap).
instruction(("Topple the Statue",1),2,slot(1),might(presence)).
instruction(("Topple the Statue",1),2,game,might(cards)).
instruction(("Topple the Statue",1),3,game,draw).

card("Topplegeist").
legal("Topplegeist").
printed_size("Topplegeist",1,1).
mana_value("Topplegeist",1).
cost_symbol("Topplegeist",1,w).
identity("Topplegeist",w).
printed("Topplegeist",type(creature)).
printed("Topplegeist",subtype(creature,"Spirit")).
printed("Topplegeist",color(w)).
printed("Topplegeist",keyword("flying")).
printed("Topplegeist",ability(("Topplegeist",1))).
ability(("Topplegeist",1),triggered).
targeted(("Topplegeist",1)).
triggers(("Topplegeist",1),enters(filter(self,anything))).
target(("Topplegeist",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Topplegeist",1),1,slot(1),tap).
printed("Topplegeist",ability(("Topplegeist",2))).
ability(("Topplegeist",2),triggered).
targeted(("Topplegeist",2)).
may_trigger(("Topplegeist",2),turn_begins(opponents)).
triggers_if(("Topplegeist",2),at_least(variety(card_types,filter(graveyard(you),anything)),4)).
target(("Topplegeist",2),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Topplegeist",2),1,slot(1),tap).

card("Topsoil Turner").
printed_size("Topsoil Turner",2,4).
mana_value("Topsoil Turner",3).
cost_symbol("Topsoil Turner",1,g).
identity("Topsoil Turner",g).
printed("Topsoil Turner",type(creature)).
printed("Topsoil Turner",subtype(creature,"Treefolk")).
printed("Topsoil Turner",subtype(creature,"Druid")).
printed("Topsoil Turner",color(g)).
printed("Topsoil Turner",keyword("reach")).
printed("Topsoil Turner",ability(("Topsoil Turner",1))).
ability(("Topsoil Turner",1),triggered).
lasting(("Topsoil Turner",1)).
unmodelled(("Topsoil Turner",1),mana,filter(elsewhere(everyone),either(subtype(land,"Forest"),subtype(creature,"Treefolk")))).
triggers(("Topsoil Turner",1),enters(filter(self,anything))).

card("Topsy Turvy").
mana_value("Topsy Turvy",3).
cost_symbol("Topsy Turvy",1,u).
identity("Topsy Turvy",u).
printed("Topsy Turvy",type(enchantment)).
printed("Topsy Turvy",color(u)).
printed("Topsy Turvy",ability(("Topsy Turvy",1))).
ability(("Topsy Turvy",1),static).
printed("Topsy Turvy",ability(("Topsy Turvy",2))).
ability(("Topsy Turvy",2),static).

card("Tor Giant").
legal("Tor Giant").
printed_size("Tor Giant",3,3).
mana_value("Tor Giant",4).
cost_symbol("Tor Giant",1,r).
identity("Tor Giant",r).
printed("Tor Giant",type(creature)).
printed("Tor Giant",subtype(creature,"Giant")).
printed("Tor Giant",color(r)).

card("Tor Wauki").
legal("Tor Wauki").
printed_size("Tor Wauki",3,3).
mana_value("Tor Wauki",5).
cost_symbol("Tor Wauki",1,b).
cost_symbol("Tor Wauki",2,b).
cost_symbol("Tor Wauki",3,r).
identity("Tor Wauki",b).
identity("Tor Wauki",r).
printed("Tor Wauki",supertype(legendary)).
printed("Tor Wauki",type(creature)).
printed("Tor Wauki",subtype(creature,"Human")).
printed("Tor Wauki",subtype(creature,"Archer")).
printed("Tor Wauki",color(b)).
printed("Tor Wauki",color(r)).
printed("Tor Wauki",ability(("Tor Wauki",1))).
ability(("Tor Wauki",1),activated).
tap_cost(("Tor Wauki",1)).
targeted(("Tor Wauki",1)).
target(("Tor Wauki",1),1,1,1,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),type(creature)))).
instruction(("Tor Wauki",1),1,slot(1),damage(2)).

card("Tor Wauki the Younger").
legal("Tor Wauki the Younger").
printed_size("Tor Wauki the Younger",3,3).
mana_value("Tor Wauki the Younger",5).
cost_symbol("Tor Wauki the Younger",1,b).
cost_symbol("Tor Wauki the Younger",2,r).
identity("Tor Wauki the Younger",b).
identity("Tor Wauki the Younger",r).
printed("Tor Wauki the Younger",supertype(legendary)).
printed("Tor Wauki the Younger",type(creature)).
printed("Tor Wauki the Younger",subtype(creature,"Human")).
printed("Tor Wauki the Younger",subtype(creature,"Archer")).
printed("Tor Wauki the Younger",color(b)).
printed("Tor Wauki the Younger",color(r)).
printed("Tor Wauki the Younger",keyword("reach")).
printed("Tor Wauki the Younger",keyword("lifelink")).
printed("Tor Wauki the Younger",ability(("Tor Wauki the Younger",1))).
ability(("Tor Wauki the Younger",1),static).
governs(("Tor Wauki the Younger",1),unread(damage),all,always).
printed("Tor Wauki the Younger",ability(("Tor Wauki the Younger",2))).
ability(("Tor Wauki the Younger",2),triggered).
targeted(("Tor Wauki the Younger",2)).
triggers(("Tor Wauki the Younger",2),cast(you,filter(self,either(type(instant),type(sorcery))))).
target(("Tor Wauki the Younger",2),1,1,1,any).
instruction(("Tor Wauki the Younger",2),1,slot(1),damage(2)).

card("Toralf, God of Fury").
legal("Toralf, God of Fury").
printed_size("Toralf, God of Fury",5,4).
mana_value("Toralf, God of Fury",4).
cost_symbol("Toralf, God of Fury",1,r).
cost_symbol("Toralf, God of Fury",2,r).
identity("Toralf, God of Fury",r).
printed("Toralf, God of Fury",supertype(legendary)).
printed("Toralf, God of Fury",type(creature)).
printed("Toralf, God of Fury",subtype(creature,"God")).
printed("Toralf, God of Fury",color(r)).
printed("Toralf, God of Fury",keyword("trample")).
printed("Toralf, God of Fury",ability(("Toralf, God of Fury",1))).
ability(("Toralf, God of Fury",1),triggered).
targeted(("Toralf, God of Fury",1)).
may_trigger(("Toralf, God of Fury",1),damage).
target(("Toralf, God of Fury",1),1,1,1,roughly(any)).
instruction(("Toralf, God of Fury",1),1,slot(1),might(damage)).
instruction(("Toralf, God of Fury",1),1,all,might(damage)).
instruction(("Toralf, God of Fury",1),1,game,might(life)).
face_of("Toralf, God of Fury","Toralf, God of Fury // Toralf's Hammer",1).

card("Toralf's Disciple").
printed_size("Toralf's Disciple",3,3).
mana_value("Toralf's Disciple",3).
cost_symbol("Toralf's Disciple",1,r).
identity("Toralf's Disciple",r).
printed("Toralf's Disciple",type(creature)).
printed("Toralf's Disciple",subtype(creature,"Human")).
printed("Toralf's Disciple",subtype(creature,"Warrior")).
printed("Toralf's Disciple",color(r)).
printed("Toralf's Disciple",keyword("haste")).
printed("Toralf's Disciple",ability(("Toralf's Disciple",1))).
ability(("Toralf's Disciple",1),triggered).

card("Toralf's Hammer").
legal("Toralf's Hammer").
mana_value("Toralf's Hammer",2).
cost_symbol("Toralf's Hammer",1,r).
identity("Toralf's Hammer",r).
printed("Toralf's Hammer",supertype(legendary)).
printed("Toralf's Hammer",type(artifact)).
printed("Toralf's Hammer",subtype(artifact,"Equipment")).
printed("Toralf's Hammer",color(r)).
printed("Toralf's Hammer",keyword("equip")).
printed("Toralf's Hammer",ability(("Toralf's Hammer",1))).
ability(("Toralf's Hammer",1),static).
ability(("Toralf's Hammer",4),activated).
tap_cost(("Toralf's Hammer",4)).
targeted(("Toralf's Hammer",4)).
cost(("Toralf's Hammer",4),unknown).
target(("Toralf's Hammer",4),1,1,1,any).
instruction(("Toralf's Hammer",4),1,slot(1),might(damage)).
instruction(("Toralf's Hammer",4),1,game,might(life)).
instruction(("Toralf's Hammer",4),1,all,might(presence)).
instruction(("Toralf's Hammer",4),1,game,might(cards)).
continuous(("Toralf's Hammer",1),1,filter(attached,anything),always).
change(("Toralf's Hammer",1),1,add(ability(("Toralf's Hammer",4)))).
printed("Toralf's Hammer",ability(("Toralf's Hammer",2))).
ability(("Toralf's Hammer",2),static).
continuous(("Toralf's Hammer",2),1,filter(attached,anything),exists(filter(attached,supertype(legendary)))).
change(("Toralf's Hammer",2),1,boost(3,0)).
printed("Toralf's Hammer",ability(("Toralf's Hammer",3))).
ability(("Toralf's Hammer",3),activated).
targeted(("Toralf's Hammer",3)).
target(("Toralf's Hammer",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Toralf's Hammer",3),1,slot(1),attach).
face_of("Toralf's Hammer","Toralf, God of Fury // Toralf's Hammer",2).

card("Torbran, Thane of Red Fell").
legal("Torbran, Thane of Red Fell").
printed_size("Torbran, Thane of Red Fell",2,4).
mana_value("Torbran, Thane of Red Fell",4).
cost_symbol("Torbran, Thane of Red Fell",1,r).
cost_symbol("Torbran, Thane of Red Fell",2,r).
cost_symbol("Torbran, Thane of Red Fell",3,r).
identity("Torbran, Thane of Red Fell",r).
printed("Torbran, Thane of Red Fell",supertype(legendary)).
printed("Torbran, Thane of Red Fell",type(creature)).
printed("Torbran, Thane of Red Fell",subtype(creature,"Dwarf")).
printed("Torbran, Thane of Red Fell",subtype(creature,"Noble")).
printed("Torbran, Thane of Red Fell",color(r)).
printed("Torbran, Thane of Red Fell",ability(("Torbran, Thane of Red Fell",1))).
ability(("Torbran, Thane of Red Fell",1),static).
governs(("Torbran, Thane of Red Fell",1),unread(damage),all,always).

card("Torch Breath").
legal("Torch Breath").
mana_value("Torch Breath",1).
cost_symbol("Torch Breath",1,r).
identity("Torch Breath",r).
printed("Torch Breath",type(instant)).
printed("Torch Breath",color(r)).
printed("Torch Breath",ability(("Torch Breath",1))).
ability(("Torch Breath",1),spell).
targeted(("Torch Breath",1)).
governs(("Torch Breath",1),unread(countering),filter(self,anything),always).
target(("Torch Breath",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Torch Breath",1),1,slot(1),damage(x)).
x_symbols("Torch Breath",1).

card("Torch Courier").
legal("Torch Courier").
printed_size("Torch Courier",1,1).
mana_value("Torch Courier",1).
cost_symbol("Torch Courier",1,r).
identity("Torch Courier",r).
printed("Torch Courier",type(creature)).
printed("Torch Courier",subtype(creature,"Goblin")).
printed("Torch Courier",color(r)).
printed("Torch Courier",keyword("haste")).
printed("Torch Courier",ability(("Torch Courier",1))).
ability(("Torch Courier",1),activated).
targeted(("Torch Courier",1)).
lasting(("Torch Courier",1)).
continuous(("Torch Courier",1),1,filter(target,anything),always).
change(("Torch Courier",1),1,add(keyword("haste"))).
cost(("Torch Courier",1),give(sacrifice,1,filter(self,anything))).
target(("Torch Courier",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Torch Courier",1),1,not_source).
instruction(("Torch Courier",1),1,slot(1),grant("haste")).

card("Torch Drake").
legal("Torch Drake").
printed_size("Torch Drake",2,2).
mana_value("Torch Drake",4).
cost_symbol("Torch Drake",1,u).
identity("Torch Drake",u).
identity("Torch Drake",r).
printed("Torch Drake",type(creature)).
printed("Torch Drake",subtype(creature,"Drake")).
printed("Torch Drake",color(u)).
printed("Torch Drake",keyword("flying")).
printed("Torch Drake",ability(("Torch Drake",1))).
ability(("Torch Drake",1),activated).
lasting(("Torch Drake",1)).
on_source(("Torch Drake",1)).
continuous(("Torch Drake",1),1,filter(target,anything),always).
change(("Torch Drake",1),1,boost(1,0)).
instruction(("Torch Drake",1),1,self,boost(1,0)).

card("Torch Fiend").
legal("Torch Fiend").
printed_size("Torch Fiend",2,1).
mana_value("Torch Fiend",2).
cost_symbol("Torch Fiend",1,r).
identity("Torch Fiend",r).
printed("Torch Fiend",type(creature)).
printed("Torch Fiend",subtype(creature,"Devil")).
printed("Torch Fiend",color(r)).
printed("Torch Fiend",ability(("Torch Fiend",1))).
ability(("Torch Fiend",1),activated).
targeted(("Torch Fiend",1)).
cost(("Torch Fiend",1),give(sacrifice,1,filter(self,anything))).
target(("Torch Fiend",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Torch Fiend",1),1,slot(1),move(destroy)).

card("Torch Gauntlet").
legal("Torch Gauntlet").
mana_value("Torch Gauntlet",2).
printed("Torch Gauntlet",type(artifact)).
printed("Torch Gauntlet",subtype(artifact,"Equipment")).
printed("Torch Gauntlet",keyword("equip")).
printed("Torch Gauntlet",ability(("Torch Gauntlet",1))).
ability(("Torch Gauntlet",1),static).
continuous(("Torch Gauntlet",1),1,filter(attached,anything),always).
change(("Torch Gauntlet",1),1,boost(2,0)).
printed("Torch Gauntlet",ability(("Torch Gauntlet",2))).
ability(("Torch Gauntlet",2),activated).
targeted(("Torch Gauntlet",2)).
target(("Torch Gauntlet",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Torch Gauntlet",2),1,slot(1),attach).

card("Torch Slinger").
legal("Torch Slinger").
printed_size("Torch Slinger",2,2).
mana_value("Torch Slinger",3).
cost_symbol("Torch Slinger",1,r).
identity("Torch Slinger",r).
printed("Torch Slinger",type(creature)).
printed("Torch Slinger",subtype(creature,"Goblin")).
printed("Torch Slinger",subtype(creature,"Shaman")).
printed("Torch Slinger",color(r)).
printed("Torch Slinger",keyword("kicker")).
printed("Torch Slinger",ability(("Torch Slinger",1))).
ability(("Torch Slinger",1),triggered).
targeted(("Torch Slinger",1)).
triggers(("Torch Slinger",1),enters(filter(self,anything))).
triggers_if(("Torch Slinger",1),exists(filter(only(self,mark("kicked")),anything))).
target(("Torch Slinger",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Torch Slinger",1),1,slot(1),damage(2)).

card("Torch Song").
legal("Torch Song").
mana_value("Torch Song",3).
cost_symbol("Torch Song",1,r).
identity("Torch Song",r).
printed("Torch Song",type(enchantment)).
printed("Torch Song",color(r)).
printed("Torch Song",ability(("Torch Song",1))).
ability(("Torch Song",1),triggered).
may_trigger(("Torch Song",1),turn_begins(you)).
instruction(("Torch Song",1),1,self,might(counters)).
printed("Torch Song",ability(("Torch Song",2))).
ability(("Torch Song",2),activated).
targeted(("Torch Song",2)).
cost(("Torch Song",2),give(sacrifice,1,filter(self,anything))).
target(("Torch Song",2),1,1,1,any).
instruction(("Torch Song",2),1,slot(1),might(damage)).
instruction(("Torch Song",2),1,self,might(damage)).
instruction(("Torch Song",2),1,game,might(life)).

card("Torch the Tower").
legal("Torch the Tower").
mana_value("Torch the Tower",1).
cost_symbol("Torch the Tower",1,r).
identity("Torch the Tower",r).
printed("Torch the Tower",type(instant)).
printed("Torch the Tower",color(r)).
printed("Torch the Tower",keyword("bargain")).
printed("Torch the Tower",ability(("Torch the Tower",1))).
ability(("Torch the Tower",1),spell).
targeted(("Torch the Tower",1)).
target(("Torch the Tower",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Torch the Tower",1),1,slot(1),might(damage)).
instruction(("Torch the Tower",1),1,game,might(life)).
instruction(("Torch the Tower",1),1,self,might(damage)).
instruction(("Torch the Tower",1),1,slot(1),might(presence)).
instruction(("Torch the Tower",1),1,self,might(presence)).
instruction(("Torch the Tower",1),1,game,might(cards)).

card("Torch the Witness").
legal("Torch the Witness").
mana_value("Torch the Witness",1).
cost_symbol("Torch the Witness",1,r).
identity("Torch the Witness",r).
printed("Torch the Witness",type(sorcery)).
printed("Torch the Witness",color(r)).
printed("Torch the Witness",ability(("Torch the Witness",1))).
ability(("Torch the Witness",1),spell).
targeted(("Torch the Witness",1)).
target(("Torch the Witness",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Torch the Witness",1),1,slot(1),damage(product(2,x))).
instruction(("Torch the Witness",1),2,game,might(newcomers)).
x_symbols("Torch the Witness",1).

card("Torchling").
legal("Torchling").
printed_size("Torchling",3,3).
mana_value("Torchling",5).
cost_symbol("Torchling",1,r).
cost_symbol("Torchling",2,r).
identity("Torchling",r).
printed("Torchling",type(creature)).
printed("Torchling",subtype(creature,"Shapeshifter")).
printed("Torchling",color(r)).
printed("Torchling",ability(("Torchling",1))).
ability(("Torchling",1),activated).
instruction(("Torchling",1),1,self,untap).
printed("Torchling",ability(("Torchling",2))).
ability(("Torchling",2),activated).
targeted(("Torchling",2)).
target(("Torchling",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Torchling",ability(("Torchling",3))).
ability(("Torchling",3),activated).
targeted(("Torchling",3)).
target(("Torchling",3),1,1,1,roughly(spell(everyone,filter(self,anything)))).
instruction(("Torchling",3),1,all,might(stack)).
printed("Torchling",ability(("Torchling",4))).
ability(("Torchling",4),activated).
lasting(("Torchling",4)).
on_source(("Torchling",4)).
continuous(("Torchling",4),1,filter(target,anything),always).
change(("Torchling",4),1,boost(1,-1)).
instruction(("Torchling",4),1,self,boost(1,-1)).
printed("Torchling",ability(("Torchling",5))).
ability(("Torchling",5),activated).
lasting(("Torchling",5)).
on_source(("Torchling",5)).
continuous(("Torchling",5),1,filter(target,anything),always).
change(("Torchling",5),1,boost(-1,1)).
instruction(("Torchling",5),1,self,boost(-1,1)).

card("Torens, Fist of the Angels").
legal("Torens, Fist of the Angels").
printed_size("Torens, Fist of the Angels",2,2).
mana_value("Torens, Fist of the Angels",3).
cost_symbol("Torens, Fist of the Angels",1,g).
cost_symbol("Torens, Fist of the Angels",2,w).
identity("Torens, Fist of the Angels",w).
identity("Torens, Fist of the Angels",g).
printed("Torens, Fist of the Angels",supertype(legendary)).
printed("Torens, Fist of the Angels",type(creature)).
printed("Torens, Fist of the Angels",subtype(creature,"Human")).
printed("Torens, Fist of the Angels",subtype(creature,"Cleric")).
printed("Torens, Fist of the Angels",color(w)).
printed("Torens, Fist of the Angels",color(g)).
printed("Torens, Fist of the Angels",keyword("training")).
printed("Torens, Fist of the Angels",ability(("Torens, Fist of the Angels",1))).
ability(("Torens, Fist of the Angels",1),triggered).
triggers(("Torens, Fist of the Angels",1),cast(you,filter(self,type(creature)))).
instruction(("Torens, Fist of the Angels",1),1,game,might(newcomers)).

card("Torgaar, Famine Incarnate").
legal("Torgaar, Famine Incarnate").
printed_size("Torgaar, Famine Incarnate",7,6).
mana_value("Torgaar, Famine Incarnate",8).
cost_symbol("Torgaar, Famine Incarnate",1,b).
cost_symbol("Torgaar, Famine Incarnate",2,b).
identity("Torgaar, Famine Incarnate",b).
printed("Torgaar, Famine Incarnate",supertype(legendary)).
printed("Torgaar, Famine Incarnate",type(creature)).
printed("Torgaar, Famine Incarnate",subtype(creature,"Avatar")).
printed("Torgaar, Famine Incarnate",color(b)).
printed("Torgaar, Famine Incarnate",ability(("Torgaar, Famine Incarnate",1))).
ability(("Torgaar, Famine Incarnate",1),static).
printed("Torgaar, Famine Incarnate",ability(("Torgaar, Famine Incarnate",2))).
ability(("Torgaar, Famine Incarnate",2),triggered).
targeted(("Torgaar, Famine Incarnate",2)).
triggers(("Torgaar, Famine Incarnate",2),enters(filter(self,anything))).
target(("Torgaar, Famine Incarnate",2),1,0,1,player(everyone)).
instruction(("Torgaar, Famine Incarnate",2),1,slot(1),might(traits)).
instruction(("Torgaar, Famine Incarnate",2),1,slot(1),might(size)).
instruction(("Torgaar, Famine Incarnate",2),1,slot(1),might(presence)).
instruction(("Torgaar, Famine Incarnate",2),1,slot(1),might(counters)).
instruction(("Torgaar, Famine Incarnate",2),1,game,might(life)).

card("Torgal, A Fine Hound").
legal("Torgal, A Fine Hound").
printed_size("Torgal, A Fine Hound",2,2).
mana_value("Torgal, A Fine Hound",2).
cost_symbol("Torgal, A Fine Hound",1,g).
identity("Torgal, A Fine Hound",g).
printed("Torgal, A Fine Hound",supertype(legendary)).
printed("Torgal, A Fine Hound",type(creature)).
printed("Torgal, A Fine Hound",subtype(creature,"Wolf")).
printed("Torgal, A Fine Hound",color(g)).
printed("Torgal, A Fine Hound",ability(("Torgal, A Fine Hound",1))).
ability(("Torgal, A Fine Hound",1),triggered).
may_trigger(("Torgal, A Fine Hound",1),cast(you,filter(self,anything))).
instruction(("Torgal, A Fine Hound",1),1,future,might(counters)).
printed("Torgal, A Fine Hound",ability(("Torgal, A Fine Hound",2))).
ability(("Torgal, A Fine Hound",2),activated).
tap_cost(("Torgal, A Fine Hound",2)).
adds(("Torgal, A Fine Hound",2),mana(any_color,1)).
instruction(("Torgal, A Fine Hound",2),1,game,might(mana)).

card("Tori D'Avenant, Fury Rider").
legal("Tori D'Avenant, Fury Rider").
printed_size("Tori D'Avenant, Fury Rider",3,3).
mana_value("Tori D'Avenant, Fury Rider",4).
cost_symbol("Tori D'Avenant, Fury Rider",1,r).
cost_symbol("Tori D'Avenant, Fury Rider",2,r).
cost_symbol("Tori D'Avenant, Fury Rider",3,w).
identity("Tori D'Avenant, Fury Rider",w).
identity("Tori D'Avenant, Fury Rider",r).
printed("Tori D'Avenant, Fury Rider",supertype(legendary)).
printed("Tori D'Avenant, Fury Rider",type(creature)).
printed("Tori D'Avenant, Fury Rider",subtype(creature,"Human")).
printed("Tori D'Avenant, Fury Rider",subtype(creature,"Knight")).
printed("Tori D'Avenant, Fury Rider",color(w)).
printed("Tori D'Avenant, Fury Rider",color(r)).
printed("Tori D'Avenant, Fury Rider",keyword("vigilance")).
printed("Tori D'Avenant, Fury Rider",keyword("trample")).
printed("Tori D'Avenant, Fury Rider",ability(("Tori D'Avenant, Fury Rider",1))).
ability(("Tori D'Avenant, Fury Rider",1),triggered).
lasting(("Tori D'Avenant, Fury Rider",1)).
unmodelled(("Tori D'Avenant, Fury Rider",1),size,filter(only(except(battlefield(you),self),attacking),type(creature))).
unmodelled(("Tori D'Avenant, Fury Rider",1),keyword("trample"),filter(only(except(battlefield(you),self),attacking),both(color(r),type(creature)))).

card("Torii Watchward").
legal("Torii Watchward").
printed_size("Torii Watchward",3,3).
mana_value("Torii Watchward",5).
cost_symbol("Torii Watchward",1,w).
identity("Torii Watchward",w).
printed("Torii Watchward",type(creature)).
printed("Torii Watchward",subtype(creature,"Spirit")).
printed("Torii Watchward",color(w)).
printed("Torii Watchward",keyword("vigilance")).
printed("Torii Watchward",keyword("soulshift")).
triggers(keyword("soulshift"),dies(filter(self,anything))).
instruction(keyword("soulshift"),1,game,might(cards)).

card("Torment").
legal("Torment").
mana_value("Torment",2).
cost_symbol("Torment",1,b).
identity("Torment",b).
printed("Torment",type(enchantment)).
printed("Torment",subtype(enchantment,"Aura")).
printed("Torment",color(b)).
printed("Torment",keyword("enchant")).
printed("Torment",ability(("Torment",1))).
ability(("Torment",1),static).
enchants(("Torment",1)).
target(("Torment",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Torment",ability(("Torment",2))).
ability(("Torment",2),static).
continuous(("Torment",2),1,filter(attached,anything),always).
change(("Torment",2),1,boost(-3,0)).
governs(("Torment",2),unread(shrinking),filter(attached,anything),always).

card("Torment of Hailfire").
legal("Torment of Hailfire").
mana_value("Torment of Hailfire",2).
cost_symbol("Torment of Hailfire",1,b).
cost_symbol("Torment of Hailfire",2,b).
identity("Torment of Hailfire",b).
printed("Torment of Hailfire",type(sorcery)).
printed("Torment of Hailfire",color(b)).
printed("Torment of Hailfire",ability(("Torment of Hailfire",1))).
ability(("Torment of Hailfire",1),spell).
instruction(("Torment of Hailfire",1),1,future,might(anything)).
x_symbols("Torment of Hailfire",1).

card("Torment of Scarabs").
legal("Torment of Scarabs").
mana_value("Torment of Scarabs",4).
cost_symbol("Torment of Scarabs",1,b).
identity("Torment of Scarabs",b).
printed("Torment of Scarabs",type(enchantment)).
printed("Torment of Scarabs",subtype(enchantment,"Aura")).
printed("Torment of Scarabs",subtype(enchantment,"Curse")).
printed("Torment of Scarabs",color(b)).
printed("Torment of Scarabs",keyword("enchant")).
printed("Torment of Scarabs",ability(("Torment of Scarabs",1))).
ability(("Torment of Scarabs",1),static).
enchants(("Torment of Scarabs",1)).
target(("Torment of Scarabs",1),1,1,1,player(everyone)).
printed("Torment of Scarabs",ability(("Torment of Scarabs",2))).
ability(("Torment of Scarabs",2),triggered).
may_trigger(("Torment of Scarabs",2),turn_begins(everyone)).
instruction(("Torment of Scarabs",2),1,all,might(presence)).
instruction(("Torment of Scarabs",2),1,game,might(cards)).
instruction(("Torment of Scarabs",2),1,game,might(life)).

card("Torment of Venom").
legal("Torment of Venom").
mana_value("Torment of Venom",4).
cost_symbol("Torment of Venom",1,b).
cost_symbol("Torment of Venom",2,b).
identity("Torment of Venom",b).
printed("Torment of Venom",type(instant)).
printed("Torment of Venom",color(b)).
printed("Torment of Venom",ability(("Torment of Venom",1))).
ability(("Torment of Venom",1),spell).
targeted(("Torment of Venom",1)).
target(("Torment of Venom",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Torment of Venom",1),1,slot(1),put("-1/-1",3)).
instruction(("Torment of Venom",1),2,all,might(presence)).
instruction(("Torment of Venom",1),2,game,might(cards)).
instruction(("Torment of Venom",1),2,game,might(life)).

card("Tormented Angel").
legal("Tormented Angel").
printed_size("Tormented Angel",1,5).
mana_value("Tormented Angel",4).
cost_symbol("Tormented Angel",1,w).
identity("Tormented Angel",w).
printed("Tormented Angel",type(creature)).
printed("Tormented Angel",subtype(creature,"Angel")).
printed("Tormented Angel",color(w)).
printed("Tormented Angel",keyword("flying")).

card("Tormented Hero").
legal("Tormented Hero").
printed_size("Tormented Hero",2,1).
mana_value("Tormented Hero",1).
cost_symbol("Tormented Hero",1,b).
identity("Tormented Hero",b).
printed("Tormented Hero",type(creature)).
printed("Tormented Hero",subtype(creature,"Human")).
printed("Tormented Hero",subtype(creature,"Warrior")).
printed("Tormented Hero",color(b)).
printed("Tormented Hero",ability(("Tormented Hero",1))).
ability(("Tormented Hero",1),static).
on_entering(("Tormented Hero",1)).
instruction(("Tormented Hero",1),1,self,tap).
printed("Tormented Hero",ability(("Tormented Hero",2))).
ability(("Tormented Hero",2),triggered).
may_trigger(("Tormented Hero",2),cast(you,filter(self,anything))).
instruction(("Tormented Hero",2),1,players(opponents),lose_life(1)).
instruction(("Tormented Hero",2),2,game,might(life)).

card("Tormented Pariah").
legal("Tormented Pariah").
printed_size("Tormented Pariah",3,2).
mana_value("Tormented Pariah",4).
cost_symbol("Tormented Pariah",1,r).
identity("Tormented Pariah",r).
printed("Tormented Pariah",type(creature)).
printed("Tormented Pariah",subtype(creature,"Human")).
printed("Tormented Pariah",subtype(creature,"Warrior")).
printed("Tormented Pariah",subtype(creature,"Werewolf")).
printed("Tormented Pariah",color(r)).
printed("Tormented Pariah",ability(("Tormented Pariah",1))).
ability(("Tormented Pariah",1),triggered).
may_trigger(("Tormented Pariah",1),turn_begins(everyone)).
triggers_if(("Tormented Pariah",1),unknown).
instruction(("Tormented Pariah",1),1,self,might(traits)).
instruction(("Tormented Pariah",1),1,self,might(size)).
instruction(("Tormented Pariah",1),1,self,might(presence)).
instruction(("Tormented Pariah",1),1,self,might(counters)).
face_of("Tormented Pariah","Tormented Pariah // Rampaging Werewolf",1).

card("Tormented Soul").
legal("Tormented Soul").
printed_size("Tormented Soul",1,1).
mana_value("Tormented Soul",1).
cost_symbol("Tormented Soul",1,b).
identity("Tormented Soul",b).
printed("Tormented Soul",type(creature)).
printed("Tormented Soul",subtype(creature,"Spirit")).
printed("Tormented Soul",color(b)).
printed("Tormented Soul",ability(("Tormented Soul",1))).
ability(("Tormented Soul",1),static).

card("Tormented Thoughts").
legal("Tormented Thoughts").
mana_value("Tormented Thoughts",3).
cost_symbol("Tormented Thoughts",1,b).
identity("Tormented Thoughts",b).
printed("Tormented Thoughts",type(sorcery)).
printed("Tormented Thoughts",color(b)).
printed("Tormented Thoughts",ability(("Tormented Thoughts",1))).
ability(("Tormented Thoughts",1),spell).
targeted(("Tormented Thoughts",1)).
on_casting(("Tormented Thoughts",1)).
cost(("Tormented Thoughts",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
target(("Tormented Thoughts",1),1,1,1,player(everyone)).
instruction(("Tormented Thoughts",1),1,game,might(cards)).

card("Tormenting Voice").
legal("Tormenting Voice").
mana_value("Tormenting Voice",2).
cost_symbol("Tormenting Voice",1,r).
identity("Tormenting Voice",r).
printed("Tormenting Voice",type(sorcery)).
printed("Tormenting Voice",color(r)).
printed("Tormenting Voice",ability(("Tormenting Voice",1))).
ability(("Tormenting Voice",1),spell).
on_casting(("Tormenting Voice",1)).
cost(("Tormenting Voice",1),give(discard,1,filter(hand(you),anything))).
instruction(("Tormenting Voice",1),1,game,draw).

card("Tormentor Exarch").
legal("Tormentor Exarch").
printed_size("Tormentor Exarch",2,2).
mana_value("Tormentor Exarch",4).
cost_symbol("Tormentor Exarch",1,r).
identity("Tormentor Exarch",r).
printed("Tormentor Exarch",type(creature)).
printed("Tormentor Exarch",subtype(creature,"Phyrexian")).
printed("Tormentor Exarch",subtype(creature,"Cleric")).
printed("Tormentor Exarch",color(r)).
printed("Tormentor Exarch",ability(("Tormentor Exarch",1))).
ability(("Tormentor Exarch",1),triggered).
ability(("Tormentor Exarch",2),triggered).
lasting(("Tormentor Exarch",2)).
continuous(("Tormentor Exarch",2),1,filter(target,anything),always).
change(("Tormentor Exarch",2),1,boost(2,0)).
ability(("Tormentor Exarch",3),triggered).
lasting(("Tormentor Exarch",3)).
continuous(("Tormentor Exarch",3),1,filter(target,anything),always).
change(("Tormentor Exarch",3),1,boost(0,-2)).
triggers(("Tormentor Exarch",1),enters(filter(self,anything))).
mode_target(("Tormentor Exarch",1),1,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Tormentor Exarch",1),2,permanent(filter(battlefield(everyone),type(creature)))).
target(("Tormentor Exarch",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Tormentor Exarch",1),1,modal).
instruction(("Tormentor Exarch",1),1,slot(1),might(brief(size))).
instruction(("Tormentor Exarch",1),1,slot(1),might(presence)).

card("Tormentor's Helm").
legal("Tormentor's Helm").
mana_value("Tormentor's Helm",1).
cost_symbol("Tormentor's Helm",1,r).
identity("Tormentor's Helm",r).
printed("Tormentor's Helm",type(artifact)).
printed("Tormentor's Helm",subtype(artifact,"Equipment")).
printed("Tormentor's Helm",color(r)).
printed("Tormentor's Helm",keyword("equip")).
printed("Tormentor's Helm",ability(("Tormentor's Helm",1))).
ability(("Tormentor's Helm",1),static).
continuous(("Tormentor's Helm",1),1,filter(attached,anything),always).
change(("Tormentor's Helm",1),1,boost(1,1)).
printed("Tormentor's Helm",ability(("Tormentor's Helm",2))).
ability(("Tormentor's Helm",2),triggered).
printed("Tormentor's Helm",ability(("Tormentor's Helm",3))).
ability(("Tormentor's Helm",3),activated).
targeted(("Tormentor's Helm",3)).
target(("Tormentor's Helm",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Tormentor's Helm",3),1,slot(1),attach).

card("Tormentor's Trident").
legal("Tormentor's Trident").
mana_value("Tormentor's Trident",2).
printed("Tormentor's Trident",type(artifact)).
printed("Tormentor's Trident",subtype(artifact,"Equipment")).
printed("Tormentor's Trident",keyword("equip")).
printed("Tormentor's Trident",ability(("Tormentor's Trident",1))).
ability(("Tormentor's Trident",1),static).
continuous(("Tormentor's Trident",1),1,filter(attached,anything),always).
change(("Tormentor's Trident",1),1,boost(3,0)).
printed("Tormentor's Trident",ability(("Tormentor's Trident",2))).
ability(("Tormentor's Trident",2),activated).
targeted(("Tormentor's Trident",2)).
target(("Tormentor's Trident",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Tormentor's Trident",2),1,slot(1),attach).

card("Tormod, the Desecrator").
legal("Tormod, the Desecrator").
printed_size("Tormod, the Desecrator",4,2).
mana_value("Tormod, the Desecrator",4).
cost_symbol("Tormod, the Desecrator",1,b).
identity("Tormod, the Desecrator",b).
printed("Tormod, the Desecrator",supertype(legendary)).
printed("Tormod, the Desecrator",type(creature)).
printed("Tormod, the Desecrator",subtype(creature,"Zombie")).
printed("Tormod, the Desecrator",subtype(creature,"Wizard")).
printed("Tormod, the Desecrator",color(b)).
printed("Tormod, the Desecrator",keyword("partner")).
printed("Tormod, the Desecrator",ability(("Tormod, the Desecrator",1))).
ability(("Tormod, the Desecrator",1),triggered).
may_trigger(("Tormod, the Desecrator",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Tormod, the Desecrator",1),cards).
instruction(("Tormod, the Desecrator",1),1,game,might(newcomers)).

card("Tormod's Crypt").
legal("Tormod's Crypt").
printed("Tormod's Crypt",type(artifact)).
printed("Tormod's Crypt",ability(("Tormod's Crypt",1))).
ability(("Tormod's Crypt",1),activated).
tap_cost(("Tormod's Crypt",1)).
targeted(("Tormod's Crypt",1)).
cost(("Tormod's Crypt",1),give(sacrifice,1,filter(self,anything))).
target(("Tormod's Crypt",1),1,1,1,player(everyone)).
instruction(("Tormod's Crypt",1),1,slot(1),might(presence)).
instruction(("Tormod's Crypt",1),1,game,might(cards)).

card("Tormod's Cryptkeeper").
legal("Tormod's Cryptkeeper").
printed_size("Tormod's Cryptkeeper",3,2).
mana_value("Tormod's Cryptkeeper",3).
printed("Tormod's Cryptkeeper",type(artifact)).
printed("Tormod's Cryptkeeper",type(creature)).
printed("Tormod's Cryptkeeper",subtype(creature,"Golem")).
printed("Tormod's Cryptkeeper",keyword("vigilance")).
printed("Tormod's Cryptkeeper",ability(("Tormod's Cryptkeeper",1))).
ability(("Tormod's Cryptkeeper",1),activated).
tap_cost(("Tormod's Cryptkeeper",1)).
targeted(("Tormod's Cryptkeeper",1)).
cost(("Tormod's Cryptkeeper",1),give(sacrifice,1,filter(self,anything))).
target(("Tormod's Cryptkeeper",1),1,1,1,player(everyone)).
instruction(("Tormod's Cryptkeeper",1),1,slot(1),might(presence)).
instruction(("Tormod's Cryptkeeper",1),1,game,might(cards)).

card("Torn Between Heads").
printed("Torn Between Heads",type(sorcery)).
printed("Torn Between Heads",ability(("Torn Between Heads",1))).
ability(("Torn Between Heads",1),spell).
instruction(("Torn Between Heads",1),1,all,might(tapped)).
instruction(("Torn Between Heads",1),1,all,might(untapping)).
instruction(("Torn Between Heads",1),2,players(everyone),damage(5)).

card("Tornado").
legal("Tornado").
mana_value("Tornado",5).
cost_symbol("Tornado",1,g).
identity("Tornado",g).
printed("Tornado",type(enchantment)).
printed("Tornado",color(g)).
printed("Tornado",keyword("cumulative upkeep")).
printed("Tornado",ability(("Tornado",1))).
ability(("Tornado",1),activated).
targeted(("Tornado",1)).
cost(("Tornado",1),unknown).
restriction(("Tornado",1),each_turn(1)).
target(("Tornado",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Tornado",1),1,slot(1),move(destroy)).
instruction(("Tornado",1),2,self,put("velocity",1)).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

card("Tornado Elemental").
legal("Tornado Elemental").
printed_size("Tornado Elemental",6,6).
mana_value("Tornado Elemental",7).
cost_symbol("Tornado Elemental",1,g).
cost_symbol("Tornado Elemental",2,g).
identity("Tornado Elemental",g).
printed("Tornado Elemental",type(creature)).
printed("Tornado Elemental",subtype(creature,"Elemental")).
printed("Tornado Elemental",color(g)).
printed("Tornado Elemental",ability(("Tornado Elemental",1))).
ability(("Tornado Elemental",1),triggered).
triggers(("Tornado Elemental",1),enters(filter(self,anything))).
instruction(("Tornado Elemental",1),1,each(filter(battlefield(everyone),both(type(creature),keyword("flying")))),damage(6)).
printed("Tornado Elemental",ability(("Tornado Elemental",2))).
ability(("Tornado Elemental",2),static).

card("Tornellan Protector").
printed_size("Tornellan Protector",1,2).
mana_value("Tornellan Protector",3).
cost_symbol("Tornellan Protector",1,w).
identity("Tornellan Protector",w).
printed("Tornellan Protector",type(creature)).
printed("Tornellan Protector",subtype(creature,"Cleric")).
printed("Tornellan Protector",color(w)).
printed("Tornellan Protector",ability(("Tornellan Protector",1))).
ability(("Tornellan Protector",1),activated).
tap_cost(("Tornellan Protector",1)).
targeted(("Tornellan Protector",1)).
target(("Tornellan Protector",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Tornellan Protector",1),1,1,1,player(everyone)).
instruction(("Tornellan Protector",1),1,slot(1),might(brief(shield))).

card("Torpid Moloch").
legal("Torpid Moloch").
printed_size("Torpid Moloch",3,2).
mana_value("Torpid Moloch",1).
cost_symbol("Torpid Moloch",1,r).
identity("Torpid Moloch",r).
printed("Torpid Moloch",type(creature)).
printed("Torpid Moloch",subtype(creature,"Lizard")).
printed("Torpid Moloch",color(r)).
printed("Torpid Moloch",keyword("defender")).
printed("Torpid Moloch",ability(("Torpid Moloch",1))).
ability(("Torpid Moloch",1),activated).
lasting(("Torpid Moloch",1)).
on_source(("Torpid Moloch",1)).
continuous(("Torpid Moloch",1),1,filter(target,anything),always).
change(("Torpid Moloch",1),1,remove(keyword("defender"))).
cost(("Torpid Moloch",1),give(sacrifice,3,filter(battlefield(everyone),type(land)))).
instruction(("Torpid Moloch",1),1,self,begin(turn)).
instruction(("Torpid Moloch",1),1,self,otherwise(brief(traits))).

card("Torpor Dust").
legal("Torpor Dust").
mana_value("Torpor Dust",3).
cost_symbol("Torpor Dust",1,u).
cost_symbol("Torpor Dust",1,b).
identity("Torpor Dust",u).
identity("Torpor Dust",b).
printed("Torpor Dust",type(enchantment)).
printed("Torpor Dust",subtype(enchantment,"Aura")).
printed("Torpor Dust",color(u)).
printed("Torpor Dust",color(b)).
printed("Torpor Dust",keyword("flash")).
printed("Torpor Dust",keyword("enchant")).
printed("Torpor Dust",ability(("Torpor Dust",1))).
ability(("Torpor Dust",1),static).
enchants(("Torpor Dust",1)).
target(("Torpor Dust",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Torpor Dust",ability(("Torpor Dust",2))).
ability(("Torpor Dust",2),static).
continuous(("Torpor Dust",2),1,filter(attached,anything),always).
change(("Torpor Dust",2),1,boost(-3,0)).
governs(("Torpor Dust",2),unread(shrinking),filter(attached,anything),always).

card("Torpor Orb").
legal("Torpor Orb").
mana_value("Torpor Orb",2).
printed("Torpor Orb",type(artifact)).
printed("Torpor Orb",ability(("Torpor Orb",1))).
ability(("Torpor Orb",1),static).
governs(("Torpor Orb",1),enters_unnoticed,filter(battlefield(everyone),type(creature)),always).

card("Torrent Elemental").
legal("Torrent Elemental").
printed_size("Torrent Elemental",3,5).
mana_value("Torrent Elemental",5).
cost_symbol("Torrent Elemental",1,u).
identity("Torrent Elemental",u).
identity("Torrent Elemental",b).
identity("Torrent Elemental",g).
printed("Torrent Elemental",type(creature)).
printed("Torrent Elemental",subtype(creature,"Elemental")).
printed("Torrent Elemental",color(u)).
printed("Torrent Elemental",keyword("flying")).
printed("Torrent Elemental",ability(("Torrent Elemental",1))).
ability(("Torrent Elemental",1),triggered).
printed("Torrent Elemental",ability(("Torrent Elemental",2))).
ability(("Torrent Elemental",2),activated).
restriction(("Torrent Elemental",2),elsewhere).

card("Torrent of Fire").
legal("Torrent of Fire").
mana_value("Torrent of Fire",5).
cost_symbol("Torrent of Fire",1,r).
cost_symbol("Torrent of Fire",2,r).
identity("Torrent of Fire",r).
printed("Torrent of Fire",type(sorcery)).
printed("Torrent of Fire",color(r)).
printed("Torrent of Fire",ability(("Torrent of Fire",1))).
ability(("Torrent of Fire",1),spell).
targeted(("Torrent of Fire",1)).
target(("Torrent of Fire",1),1,1,1,any).
instruction(("Torrent of Fire",1),1,slot(1),might(damage)).
instruction(("Torrent of Fire",1),1,game,might(life)).

card("Torrent of Lava").
legal("Torrent of Lava").
mana_value("Torrent of Lava",2).
cost_symbol("Torrent of Lava",1,r).
cost_symbol("Torrent of Lava",2,r).
identity("Torrent of Lava",r).
printed("Torrent of Lava",type(sorcery)).
printed("Torrent of Lava",color(r)).
printed("Torrent of Lava",ability(("Torrent of Lava",1))).
ability(("Torrent of Lava",1),spell).
instruction(("Torrent of Lava",1),1,each(filter(battlefield(everyone),both(type(creature),non(keyword("flying"))))),damage(x)).
instruction(("Torrent of Lava",1),2,all,might(traits)).
x_symbols("Torrent of Lava",1).

card("Torrent of Souls").
legal("Torrent of Souls").
mana_value("Torrent of Souls",5).
cost_symbol("Torrent of Souls",1,b).
cost_symbol("Torrent of Souls",1,r).
identity("Torrent of Souls",b).
identity("Torrent of Souls",r).
printed("Torrent of Souls",type(sorcery)).
printed("Torrent of Souls",color(b)).
printed("Torrent of Souls",color(r)).
printed("Torrent of Souls",ability(("Torrent of Souls",1))).
ability(("Torrent of Souls",1),spell).
targeted(("Torrent of Souls",1)).
lasting(("Torrent of Souls",1)).
unmodelled(("Torrent of Souls",1),size,filter(battlefield(target_player),type(creature))).
unmodelled(("Torrent of Souls",1),keyword("haste"),filter(battlefield(target_player),type(creature))).
target(("Torrent of Souls",1),1,0,1,card(filter(graveyard(you),type(creature)))).
target(("Torrent of Souls",1),2,1,1,unknown).
instruction(("Torrent of Souls",1),1,future,might(anything)).

card("Torrent of Stone").
legal("Torrent of Stone").
mana_value("Torrent of Stone",4).
cost_symbol("Torrent of Stone",1,r).
identity("Torrent of Stone",r).
printed("Torrent of Stone",type(instant)).
printed("Torrent of Stone",subtype(instant,"Arcane")).
printed("Torrent of Stone",color(r)).
printed("Torrent of Stone",ability(("Torrent of Stone",1))).
ability(("Torrent of Stone",1),spell).
targeted(("Torrent of Stone",1)).
target(("Torrent of Stone",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Torrent of Stone",1),1,slot(1),damage(4)).
instruction(("Torrent of Stone",1),2,all,might(presence)).
instruction(("Torrent of Stone",1),2,game,might(cards)).

card("Torrent Sculptor").
legal("Torrent Sculptor").
printed_size("Torrent Sculptor",2,2).
mana_value("Torrent Sculptor",4).
cost_symbol("Torrent Sculptor",1,u).
cost_symbol("Torrent Sculptor",2,u).
identity("Torrent Sculptor",u).
identity("Torrent Sculptor",r).
printed("Torrent Sculptor",type(creature)).
printed("Torrent Sculptor",subtype(creature,"Merfolk")).
printed("Torrent Sculptor",subtype(creature,"Wizard")).
printed("Torrent Sculptor",color(u)).
printed("Torrent Sculptor",keyword("ward")).
printed("Torrent Sculptor",ability(("Torrent Sculptor",1))).
ability(("Torrent Sculptor",1),triggered).
triggers(("Torrent Sculptor",1),enters(filter(self,anything))).
instruction(("Torrent Sculptor",1),1,game,might(cards)).
instruction(("Torrent Sculptor",1),1,self,might(counters)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).
face_of("Torrent Sculptor","Torrent Sculptor // Flamethrower Sonata",1).

card("Torrential Gearhulk").
legal("Torrential Gearhulk").
printed_size("Torrential Gearhulk",5,6).
mana_value("Torrential Gearhulk",6).
cost_symbol("Torrential Gearhulk",1,u).
cost_symbol("Torrential Gearhulk",2,u).
identity("Torrential Gearhulk",u).
printed("Torrential Gearhulk",type(artifact)).
printed("Torrential Gearhulk",type(creature)).
printed("Torrential Gearhulk",subtype(creature,"Construct")).
printed("Torrential Gearhulk",color(u)).
printed("Torrential Gearhulk",keyword("flash")).
printed("Torrential Gearhulk",ability(("Torrential Gearhulk",1))).
ability(("Torrential Gearhulk",1),triggered).
targeted(("Torrential Gearhulk",1)).
triggers(("Torrential Gearhulk",1),enters(filter(self,anything))).
target(("Torrential Gearhulk",1),1,1,1,roughly(card(filter(graveyard(you),type(instant))))).
instruction(("Torrential Gearhulk",1),1,future,might(anything)).

card("Torsten, Founder of Benalia").
legal("Torsten, Founder of Benalia").
printed_size("Torsten, Founder of Benalia",7,7).
mana_value("Torsten, Founder of Benalia",7).
cost_symbol("Torsten, Founder of Benalia",1,g).
cost_symbol("Torsten, Founder of Benalia",2,w).
identity("Torsten, Founder of Benalia",w).
identity("Torsten, Founder of Benalia",g).
printed("Torsten, Founder of Benalia",supertype(legendary)).
printed("Torsten, Founder of Benalia",type(creature)).
printed("Torsten, Founder of Benalia",subtype(creature,"Human")).
printed("Torsten, Founder of Benalia",subtype(creature,"Soldier")).
printed("Torsten, Founder of Benalia",color(w)).
printed("Torsten, Founder of Benalia",color(g)).
printed("Torsten, Founder of Benalia",ability(("Torsten, Founder of Benalia",1))).
ability(("Torsten, Founder of Benalia",1),triggered).
triggers(("Torsten, Founder of Benalia",1),enters(filter(self,anything))).
instruction(("Torsten, Founder of Benalia",1),1,all,might(presence)).
instruction(("Torsten, Founder of Benalia",1),1,game,might(cards)).
printed("Torsten, Founder of Benalia",ability(("Torsten, Founder of Benalia",2))).
ability(("Torsten, Founder of Benalia",2),triggered).
triggers(("Torsten, Founder of Benalia",2),dies(filter(self,anything))).
instruction(("Torsten, Founder of Benalia",2),1,game,might(newcomers)).

card("Torsten Von Ursus").
legal("Torsten Von Ursus").
printed_size("Torsten Von Ursus",5,5).
mana_value("Torsten Von Ursus",6).
cost_symbol("Torsten Von Ursus",1,g).
cost_symbol("Torsten Von Ursus",2,g).
cost_symbol("Torsten Von Ursus",3,w).
identity("Torsten Von Ursus",w).
identity("Torsten Von Ursus",g).
printed("Torsten Von Ursus",supertype(legendary)).
printed("Torsten Von Ursus",type(creature)).
printed("Torsten Von Ursus",subtype(creature,"Human")).
printed("Torsten Von Ursus",subtype(creature,"Soldier")).
printed("Torsten Von Ursus",color(w)).
printed("Torsten Von Ursus",color(g)).

card("Tortoise Formation").
legal("Tortoise Formation").
mana_value("Tortoise Formation",4).
cost_symbol("Tortoise Formation",1,u).
identity("Tortoise Formation",u).
printed("Tortoise Formation",type(instant)).
printed("Tortoise Formation",color(u)).
printed("Tortoise Formation",ability(("Tortoise Formation",1))).
ability(("Tortoise Formation",1),spell).
lasting(("Tortoise Formation",1)).
continuous(("Tortoise Formation",1),1,filter(battlefield(you),type(creature)),always).
change(("Tortoise Formation",1),1,add(keyword("shroud"))).
instruction(("Tortoise Formation",1),1,each(filter(battlefield(you),type(creature))),grant("shroud")).

card("Torture").
legal("Torture").
mana_value("Torture",1).
cost_symbol("Torture",1,b).
identity("Torture",b).
printed("Torture",type(enchantment)).
printed("Torture",subtype(enchantment,"Aura")).
printed("Torture",color(b)).
printed("Torture",keyword("enchant")).
printed("Torture",ability(("Torture",1))).
ability(("Torture",1),static).
enchants(("Torture",1)).
target(("Torture",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Torture",ability(("Torture",2))).
ability(("Torture",2),activated).
instruction(("Torture",2),1,each(filter(attached,anything)),put("-1/-1",1)).

card("Torture Chamber").
legal("Torture Chamber").
mana_value("Torture Chamber",3).
printed("Torture Chamber",type(artifact)).
printed("Torture Chamber",ability(("Torture Chamber",1))).
ability(("Torture Chamber",1),triggered).
may_trigger(("Torture Chamber",1),turn_begins(you)).
instruction(("Torture Chamber",1),1,self,put("pain",1)).
printed("Torture Chamber",ability(("Torture Chamber",2))).
ability(("Torture Chamber",2),triggered).
may_trigger(("Torture Chamber",2),turn_ends(you)).
instruction(("Torture Chamber",2),1,self,might(damage)).
instruction(("Torture Chamber",2),1,game,might(life)).
printed("Torture Chamber",ability(("Torture Chamber",3))).
ability(("Torture Chamber",3),activated).
tap_cost(("Torture Chamber",3)).
targeted(("Torture Chamber",3)).
cost(("Torture Chamber",3),remove("pain",all)).
target(("Torture Chamber",3),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Torture Chamber",3),1,slot(1),might(damage)).
instruction(("Torture Chamber",3),1,game,might(life)).

card("Torture Pit").
legal("Torture Pit").
mana_value("Torture Pit",4).
cost_symbol("Torture Pit",1,r).
identity("Torture Pit",r).
printed("Torture Pit",type(enchantment)).
printed("Torture Pit",subtype(enchantment,"Room")).
printed("Torture Pit",color(r)).
printed("Torture Pit",ability(("Torture Pit",1))).
ability(("Torture Pit",1),static).
governs(("Torture Pit",1),unread(damage),all,always).
face_of("Torture Pit","Spiked Corridor // Torture Pit",2).

card("Tortured Existence").
legal("Tortured Existence").
mana_value("Tortured Existence",1).
cost_symbol("Tortured Existence",1,b).
identity("Tortured Existence",b).
printed("Tortured Existence",type(enchantment)).
printed("Tortured Existence",color(b)).
printed("Tortured Existence",ability(("Tortured Existence",1))).
ability(("Tortured Existence",1),activated).
targeted(("Tortured Existence",1)).
cost(("Tortured Existence",1),give(discard,1,filter(hand(you),type(creature)))).
target(("Tortured Existence",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Tortured Existence",1),1,slot(1),might(presence)).
instruction(("Tortured Existence",1),1,game,might(cards)).

card("Toshiro Umezawa").
legal("Toshiro Umezawa").
printed_size("Toshiro Umezawa",2,2).
mana_value("Toshiro Umezawa",3).
cost_symbol("Toshiro Umezawa",1,b).
cost_symbol("Toshiro Umezawa",2,b).
identity("Toshiro Umezawa",b).
printed("Toshiro Umezawa",supertype(legendary)).
printed("Toshiro Umezawa",type(creature)).
printed("Toshiro Umezawa",subtype(creature,"Human")).
printed("Toshiro Umezawa",subtype(creature,"Samurai")).
printed("Toshiro Umezawa",color(b)).
printed("Toshiro Umezawa",keyword("bushido")).
printed("Toshiro Umezawa",ability(("Toshiro Umezawa",1))).
ability(("Toshiro Umezawa",1),triggered).
targeted(("Toshiro Umezawa",1)).
triggers(("Toshiro Umezawa",1),dies(filter(battlefield(opponents),type(creature)))).
target(("Toshiro Umezawa",1),1,1,1,card(filter(graveyard(you),type(instant)))).
instruction(("Toshiro Umezawa",1),1,future,might(anything)).

card("Toski, Bearer of Secrets").
legal("Toski, Bearer of Secrets").
printed_size("Toski, Bearer of Secrets",1,1).
mana_value("Toski, Bearer of Secrets",4).
cost_symbol("Toski, Bearer of Secrets",1,g).
identity("Toski, Bearer of Secrets",g).
printed("Toski, Bearer of Secrets",supertype(legendary)).
printed("Toski, Bearer of Secrets",type(creature)).
printed("Toski, Bearer of Secrets",subtype(creature,"Squirrel")).
printed("Toski, Bearer of Secrets",color(g)).
printed("Toski, Bearer of Secrets",keyword("indestructible")).
printed("Toski, Bearer of Secrets",ability(("Toski, Bearer of Secrets",1))).
ability(("Toski, Bearer of Secrets",1),static).
governs(("Toski, Bearer of Secrets",1),unread(countering),filter(self,anything),always).
printed("Toski, Bearer of Secrets",ability(("Toski, Bearer of Secrets",2))).
ability(("Toski, Bearer of Secrets",2),static).
printed("Toski, Bearer of Secrets",ability(("Toski, Bearer of Secrets",3))).
ability(("Toski, Bearer of Secrets",3),triggered).

card("Total War").
legal("Total War").
mana_value("Total War",4).
cost_symbol("Total War",1,r).
identity("Total War",r).
printed("Total War",type(enchantment)).
printed("Total War",color(r)).
printed("Total War",ability(("Total War",1))).
ability(("Total War",1),triggered).

card("Totally Lost").
legal("Totally Lost").
mana_value("Totally Lost",5).
cost_symbol("Totally Lost",1,u).
identity("Totally Lost",u).
printed("Totally Lost",type(instant)).
printed("Totally Lost",color(u)).
printed("Totally Lost",ability(("Totally Lost",1))).
ability(("Totally Lost",1),spell).
targeted(("Totally Lost",1)).
target(("Totally Lost",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Totally Lost",1),1,slot(1),might(presence)).
instruction(("Totally Lost",1),1,game,might(cards)).

card("Totem-Guide Hartebeest").
legal("Totem-Guide Hartebeest").
printed_size("Totem-Guide Hartebeest",2,5).
mana_value("Totem-Guide Hartebeest",5).
cost_symbol("Totem-Guide Hartebeest",1,w).
identity("Totem-Guide Hartebeest",w).
printed("Totem-Guide Hartebeest",type(creature)).
printed("Totem-Guide Hartebeest",subtype(creature,"Antelope")).
printed("Totem-Guide Hartebeest",color(w)).
printed("Totem-Guide Hartebeest",ability(("Totem-Guide Hartebeest",1))).
ability(("Totem-Guide Hartebeest",1),triggered).
triggers(("Totem-Guide Hartebeest",1),enters(filter(self,anything))).
instruction(("Totem-Guide Hartebeest",1),1,game,might(cards)).

card("Totem Speaker").
legal("Totem Speaker").
printed_size("Totem Speaker",3,3).
mana_value("Totem Speaker",5).
cost_symbol("Totem Speaker",1,g).
identity("Totem Speaker",g).
printed("Totem Speaker",type(creature)).
printed("Totem Speaker",subtype(creature,"Elf")).
printed("Totem Speaker",subtype(creature,"Druid")).
printed("Totem Speaker",color(g)).
printed("Totem Speaker",ability(("Totem Speaker",1))).
ability(("Totem Speaker",1),triggered).
triggers(("Totem Speaker",1),enters(filter(battlefield(everyone),subtype(creature,"Beast")))).
instruction(("Totem Speaker",1),1,game,might(life)).

card("Totentanz, Swarm Piper").
legal("Totentanz, Swarm Piper").
printed_size("Totentanz, Swarm Piper",2,3).
mana_value("Totentanz, Swarm Piper",3).
cost_symbol("Totentanz, Swarm Piper",1,b).
cost_symbol("Totentanz, Swarm Piper",2,r).
identity("Totentanz, Swarm Piper",b).
identity("Totentanz, Swarm Piper",r).
printed("Totentanz, Swarm Piper",supertype(legendary)).
printed("Totentanz, Swarm Piper",type(creature)).
printed("Totentanz, Swarm Piper",subtype(creature,"Human")).
printed("Totentanz, Swarm Piper",subtype(creature,"Warlock")).
printed("Totentanz, Swarm Piper",subtype(creature,"Bard")).
printed("Totentanz, Swarm Piper",color(b)).
printed("Totentanz, Swarm Piper",color(r)).
printed("Totentanz, Swarm Piper",ability(("Totentanz, Swarm Piper",1))).
ability(("Totentanz, Swarm Piper",1),triggered).
triggers(("Totentanz, Swarm Piper",1),dies(filter(self,anything))).
triggers(("Totentanz, Swarm Piper",1),dies(filter(except(except(battlefield(you),self),token),type(creature)))).
instruction(("Totentanz, Swarm Piper",1),1,game,might(newcomers)).
printed("Totentanz, Swarm Piper",ability(("Totentanz, Swarm Piper",2))).
ability(("Totentanz, Swarm Piper",2),activated).
targeted(("Totentanz, Swarm Piper",2)).
lasting(("Totentanz, Swarm Piper",2)).
continuous(("Totentanz, Swarm Piper",2),1,filter(target,anything),always).
change(("Totentanz, Swarm Piper",2),1,add(keyword("deathtouch"))).
target(("Totentanz, Swarm Piper",2),1,1,1,permanent(filter(only(battlefield(you),attacking),subtype(creature,"Rat")))).
instruction(("Totentanz, Swarm Piper",2),1,slot(1),grant("deathtouch")).

card("Toucan-Puffin").
printed_size("Toucan-Puffin",2,2).
mana_value("Toucan-Puffin",3).
cost_symbol("Toucan-Puffin",1,w).
identity("Toucan-Puffin",w).
printed("Toucan-Puffin",type(creature)).
printed("Toucan-Puffin",subtype(creature,"Bird")).
printed("Toucan-Puffin",color(w)).
printed("Toucan-Puffin",keyword("flying")).
printed("Toucan-Puffin",ability(("Toucan-Puffin",1))).
ability(("Toucan-Puffin",1),triggered).
targeted(("Toucan-Puffin",1)).
lasting(("Toucan-Puffin",1)).
continuous(("Toucan-Puffin",1),1,filter(target,anything),always).
change(("Toucan-Puffin",1),1,boost(2,0)).
triggers(("Toucan-Puffin",1),enters(filter(self,anything))).
target(("Toucan-Puffin",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Toucan-Puffin",1),1,slot(1),boost(2,0)).

card("Touch and Go").
mana_value("Touch and Go",4).
cost_symbol("Touch and Go",1,r).
identity("Touch and Go",r).
printed("Touch and Go",type(sorcery)).
printed("Touch and Go",color(r)).
printed("Touch and Go",ability(("Touch and Go",1))).
ability(("Touch and Go",1),spell).
targeted(("Touch and Go",1)).
target(("Touch and Go",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Touch and Go",1),1,slot(1),move(destroy)).
instruction(("Touch and Go",1),2,all,might(presence)).
instruction(("Touch and Go",1),2,game,might(cards)).

card("Touch of Brilliance").
legal("Touch of Brilliance").
mana_value("Touch of Brilliance",4).
cost_symbol("Touch of Brilliance",1,u).
identity("Touch of Brilliance",u).
printed("Touch of Brilliance",type(sorcery)).
printed("Touch of Brilliance",color(u)).
printed("Touch of Brilliance",ability(("Touch of Brilliance",1))).
ability(("Touch of Brilliance",1),spell).
instruction(("Touch of Brilliance",1),1,game,draw).

card("Touch of Darkness").
legal("Touch of Darkness").
mana_value("Touch of Darkness",1).
cost_symbol("Touch of Darkness",1,b).
identity("Touch of Darkness",b).
printed("Touch of Darkness",type(instant)).
printed("Touch of Darkness",color(b)).
printed("Touch of Darkness",ability(("Touch of Darkness",1))).
ability(("Touch of Darkness",1),spell).
targeted(("Touch of Darkness",1)).
lasting(("Touch of Darkness",1)).
continuous(("Touch of Darkness",1),1,filter(target,anything),always).
change(("Touch of Darkness",1),1,clear(colors)).
change(("Touch of Darkness",1),1,add(color(b))).
target(("Touch of Darkness",1),1,1,many,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Touch of Darkness",1),1,slot(1),begin(turn)).
instruction(("Touch of Darkness",1),1,slot(1),otherwise(brief(traits))).
instruction(("Touch of Darkness",1),1,slot(1),otherwise(brief(size))).
instruction(("Touch of Darkness",1),1,slot(1),otherwise(presence)).
instruction(("Touch of Darkness",1),1,slot(1),otherwise(counters)).

card("Touch of Death").
legal("Touch of Death").
mana_value("Touch of Death",3).
cost_symbol("Touch of Death",1,b).
identity("Touch of Death",b).
printed("Touch of Death",type(sorcery)).
printed("Touch of Death",color(b)).
printed("Touch of Death",ability(("Touch of Death",1))).
ability(("Touch of Death",1),spell).
targeted(("Touch of Death",1)).
target(("Touch of Death",1),1,1,1,player(everyone)).
target(("Touch of Death",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Touch of Death",1),1,slot(1),damage(1)).
instruction(("Touch of Death",1),2,players(you),gain_life(1)).
instruction(("Touch of Death",1),3,game,might(cards)).

card("Touch of Invisibility").
legal("Touch of Invisibility").
mana_value("Touch of Invisibility",4).
cost_symbol("Touch of Invisibility",1,u).
identity("Touch of Invisibility",u).
printed("Touch of Invisibility",type(sorcery)).
printed("Touch of Invisibility",color(u)).
printed("Touch of Invisibility",ability(("Touch of Invisibility",1))).
ability(("Touch of Invisibility",1),spell).
targeted(("Touch of Invisibility",1)).
target(("Touch of Invisibility",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Touch of Invisibility",1),1,game,draw).

card("Touch of Moonglove").
legal("Touch of Moonglove").
mana_value("Touch of Moonglove",1).
cost_symbol("Touch of Moonglove",1,b).
identity("Touch of Moonglove",b).
printed("Touch of Moonglove",type(instant)).
printed("Touch of Moonglove",color(b)).
printed("Touch of Moonglove",ability(("Touch of Moonglove",1))).
ability(("Touch of Moonglove",1),spell).
targeted(("Touch of Moonglove",1)).
lasting(("Touch of Moonglove",1)).
continuous(("Touch of Moonglove",1),1,filter(target,anything),always).
change(("Touch of Moonglove",1),1,boost(1,0)).
change(("Touch of Moonglove",1),1,add(keyword("deathtouch"))).
target(("Touch of Moonglove",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Touch of Moonglove",1),1,slot(1),boost(1,0)).
instruction(("Touch of Moonglove",1),1,slot(1),grant("deathtouch")).
instruction(("Touch of Moonglove",1),2,game,might(life)).

card("Touch of the Eternal").
legal("Touch of the Eternal").
mana_value("Touch of the Eternal",7).
cost_symbol("Touch of the Eternal",1,w).
cost_symbol("Touch of the Eternal",2,w).
identity("Touch of the Eternal",w).
printed("Touch of the Eternal",type(enchantment)).
printed("Touch of the Eternal",color(w)).
printed("Touch of the Eternal",ability(("Touch of the Eternal",1))).
ability(("Touch of the Eternal",1),triggered).
may_trigger(("Touch of the Eternal",1),turn_begins(you)).
instruction(("Touch of the Eternal",1),1,future,might(anything)).

card("Touch of the Horned God").
printed("Touch of the Horned God",type(sorcery)).
printed("Touch of the Horned God",ability(("Touch of the Horned God",1))).
ability(("Touch of the Horned God",1),spell).
lasting(("Touch of the Horned God",1)).
continuous(("Touch of the Horned God",1),1,filter(target,anything),always).
change(("Touch of the Horned God",1),1,add(keyword("deathtouch"))).
instruction(("Touch of the Horned God",1),1,future,might(traits)).

card("Touch of the Void").
legal("Touch of the Void").
mana_value("Touch of the Void",3).
cost_symbol("Touch of the Void",1,r).
identity("Touch of the Void",r).
printed("Touch of the Void",type(sorcery)).
printed("Touch of the Void",keyword("devoid")).
printed("Touch of the Void",ability(("Touch of the Void",1))).
ability(("Touch of the Void",1),spell).
targeted(("Touch of the Void",1)).
target(("Touch of the Void",1),1,1,1,any).
instruction(("Touch of the Void",1),1,slot(1),might(damage)).
instruction(("Touch of the Void",1),1,game,might(life)).
instruction(("Touch of the Void",1),1,slot(1),might(presence)).
instruction(("Touch of the Void",1),1,self,might(presence)).
instruction(("Touch of the Void",1),1,game,might(cards)).

card("Touch of Vitae").
legal("Touch of Vitae").
mana_value("Touch of Vitae",3).
cost_symbol("Touch of Vitae",1,g).
identity("Touch of Vitae",g).
printed("Touch of Vitae",type(instant)).
printed("Touch of Vitae",color(g)).
printed("Touch of Vitae",ability(("Touch of Vitae",1))).
ability(("Touch of Vitae",1),spell).
targeted(("Touch of Vitae",1)).
lasting(("Touch of Vitae",1)).
ability(("Touch of Vitae",2),activated).
restriction(("Touch of Vitae",2),once).
instruction(("Touch of Vitae",2),1,self,untap).
continuous(("Touch of Vitae",1),1,filter(target,anything),always).
change(("Touch of Vitae",1),1,add(keyword("haste"))).
change(("Touch of Vitae",1),1,add(ability(("Touch of Vitae",2)))).
target(("Touch of Vitae",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Touch of Vitae",1),1,slot(1),might(brief(traits))).
instruction(("Touch of Vitae",1),1,game,might(cards)).

card("Touch the Spirit Realm").
legal("Touch the Spirit Realm").
mana_value("Touch the Spirit Realm",3).
cost_symbol("Touch the Spirit Realm",1,w).
identity("Touch the Spirit Realm",w).
printed("Touch the Spirit Realm",type(enchantment)).
printed("Touch the Spirit Realm",color(w)).
printed("Touch the Spirit Realm",ability(("Touch the Spirit Realm",1))).
ability(("Touch the Spirit Realm",1),triggered).
targeted(("Touch the Spirit Realm",1)).
triggers(("Touch the Spirit Realm",1),enters(filter(self,anything))).
target(("Touch the Spirit Realm",1),1,0,1,permanent(filter(battlefield(everyone),either(type(artifact),type(creature))))).
instruction(("Touch the Spirit Realm",1),1,slot(1),might(presence)).
instruction(("Touch the Spirit Realm",1),1,game,might(cards)).
printed("Touch the Spirit Realm",ability(("Touch the Spirit Realm",2))).
ability(("Touch the Spirit Realm",2),activated).
targeted(("Touch the Spirit Realm",2)).
cost(("Touch the Spirit Realm",2),give(discard,1,filter(self,anything))).
restriction(("Touch the Spirit Realm",2),elsewhere).
returns_exiled("Touch the Spirit Realm").

card("Touchstone").
legal("Touchstone").
mana_value("Touchstone",2).
printed("Touchstone",type(artifact)).
printed("Touchstone",ability(("Touchstone",1))).
ability(("Touchstone",1),activated).
tap_cost(("Touchstone",1)).
targeted(("Touchstone",1)).
target(("Touchstone",1),1,1,1,permanent(filter(battlefield(opponents),type(artifact)))).
instruction(("Touchstone",1),1,slot(1),tap).

card("Tough Cookie").
legal("Tough Cookie").
printed_size("Tough Cookie",2,2).
mana_value("Tough Cookie",2).
cost_symbol("Tough Cookie",1,g).
identity("Tough Cookie",g).
printed("Tough Cookie",type(artifact)).
printed("Tough Cookie",type(creature)).
printed("Tough Cookie",subtype(artifact,"Food")).
printed("Tough Cookie",subtype(creature,"Golem")).
printed("Tough Cookie",color(g)).
printed("Tough Cookie",ability(("Tough Cookie",1))).
ability(("Tough Cookie",1),triggered).
triggers(("Tough Cookie",1),enters(filter(self,anything))).
instruction(("Tough Cookie",1),1,game,might(newcomers)).
printed("Tough Cookie",ability(("Tough Cookie",2))).
ability(("Tough Cookie",2),activated).
targeted(("Tough Cookie",2)).
lasting(("Tough Cookie",2)).
continuous(("Tough Cookie",2),1,filter(target,anything),always).
change(("Tough Cookie",2),1,add(type(artifact))).
change(("Tough Cookie",2),1,add(type(creature))).
change(("Tough Cookie",2),1,set_size(4,4)).
target(("Tough Cookie",2),1,1,1,permanent(filter(battlefield(you),both(non(type(creature)),type(artifact))))).
instruction(("Tough Cookie",2),1,slot(1),begin(turn)).
instruction(("Tough Cookie",2),1,slot(1),otherwise(brief(traits))).
instruction(("Tough Cookie",2),1,slot(1),otherwise(brief(size))).
instruction(("Tough Cookie",2),1,slot(1),otherwise(presence)).
instruction(("Tough Cookie",2),1,slot(1),otherwise(counters)).
printed("Tough Cookie",ability(("Tough Cookie",3))).
ability(("Tough Cookie",3),activated).
tap_cost(("Tough Cookie",3)).
cost(("Tough Cookie",3),give(sacrifice,1,filter(self,anything))).
instruction(("Tough Cookie",3),1,players(you),gain_life(3)).

card("Tourach, Dread Cantor").
legal("Tourach, Dread Cantor").
printed_size("Tourach, Dread Cantor",2,1).
mana_value("Tourach, Dread Cantor",2).
cost_symbol("Tourach, Dread Cantor",1,b).
identity("Tourach, Dread Cantor",b).
printed("Tourach, Dread Cantor",supertype(legendary)).
printed("Tourach, Dread Cantor",type(creature)).
printed("Tourach, Dread Cantor",subtype(creature,"Human")).
printed("Tourach, Dread Cantor",subtype(creature,"Cleric")).
printed("Tourach, Dread Cantor",color(b)).
printed("Tourach, Dread Cantor",keyword("kicker")).
printed("Tourach, Dread Cantor",keyword("protection from white")).
printed("Tourach, Dread Cantor",ability(("Tourach, Dread Cantor",1))).
ability(("Tourach, Dread Cantor",1),triggered).
may_trigger(("Tourach, Dread Cantor",1),cards).
instruction(("Tourach, Dread Cantor",1),1,self,put("+1/+1",1)).
printed("Tourach, Dread Cantor",ability(("Tourach, Dread Cantor",2))).
ability(("Tourach, Dread Cantor",2),triggered).
targeted(("Tourach, Dread Cantor",2)).
triggers(("Tourach, Dread Cantor",2),enters(filter(self,anything))).
triggers_if(("Tourach, Dread Cantor",2),exists(filter(only(self,mark("kicked")),anything))).
target(("Tourach, Dread Cantor",2),1,1,1,player(opponents)).
instruction(("Tourach, Dread Cantor",2),1,game,might(cards)).
shield(keyword("protection from white"),protection,filter(self,color(w))).

card("Tourach's Canticle").
legal("Tourach's Canticle").
mana_value("Tourach's Canticle",4).
cost_symbol("Tourach's Canticle",1,b).
identity("Tourach's Canticle",b).
printed("Tourach's Canticle",type(sorcery)).
printed("Tourach's Canticle",color(b)).
printed("Tourach's Canticle",ability(("Tourach's Canticle",1))).
ability(("Tourach's Canticle",1),spell).
targeted(("Tourach's Canticle",1)).
target(("Tourach's Canticle",1),1,1,1,player(opponents)).
instruction(("Tourach's Canticle",1),1,game,might(cards)).

card("Tourach's Chant").
legal("Tourach's Chant").
mana_value("Tourach's Chant",3).
cost_symbol("Tourach's Chant",1,b).
cost_symbol("Tourach's Chant",2,b).
identity("Tourach's Chant",b).
printed("Tourach's Chant",type(enchantment)).
printed("Tourach's Chant",color(b)).
printed("Tourach's Chant",ability(("Tourach's Chant",1))).
ability(("Tourach's Chant",1),triggered).
may_trigger(("Tourach's Chant",1),turn_begins(you)).
instruction(("Tourach's Chant",1),1,self,might(presence)).
instruction(("Tourach's Chant",1),1,game,might(cards)).
printed("Tourach's Chant",ability(("Tourach's Chant",2))).
ability(("Tourach's Chant",2),triggered).
may_trigger(("Tourach's Chant",2),enters(filter(battlefield(everyone),anything))).
instruction(("Tourach's Chant",2),1,all,might(counters)).
instruction(("Tourach's Chant",2),1,all,might(damage)).
instruction(("Tourach's Chant",2),1,game,might(life)).

card("Tourach's Gate").
legal("Tourach's Gate").
mana_value("Tourach's Gate",3).
cost_symbol("Tourach's Gate",1,b).
cost_symbol("Tourach's Gate",2,b).
identity("Tourach's Gate",b).
printed("Tourach's Gate",type(enchantment)).
printed("Tourach's Gate",subtype(enchantment,"Aura")).
printed("Tourach's Gate",color(b)).
printed("Tourach's Gate",keyword("enchant")).
printed("Tourach's Gate",ability(("Tourach's Gate",1))).
ability(("Tourach's Gate",1),static).
enchants(("Tourach's Gate",1)).
target(("Tourach's Gate",1),1,1,1,permanent(filter(battlefield(you),type(land)))).
printed("Tourach's Gate",ability(("Tourach's Gate",2))).
ability(("Tourach's Gate",2),activated).
cost(("Tourach's Gate",2),give(sacrifice,1,filter(battlefield(everyone),subtype(creature,"Thrull")))).
instruction(("Tourach's Gate",2),1,self,put("time",3)).
printed("Tourach's Gate",ability(("Tourach's Gate",3))).
ability(("Tourach's Gate",3),triggered).
may_trigger(("Tourach's Gate",3),turn_begins(you)).
instruction(("Tourach's Gate",3),1,self,might(counters)).
instruction(("Tourach's Gate",3),1,self,might(presence)).
instruction(("Tourach's Gate",3),2,self,move(sacrifice)).
guard(("Tourach's Gate",3),2,only_if(non(at_least(total(counters("time"),filter(self,anything)),1)))).
printed("Tourach's Gate",ability(("Tourach's Gate",4))).
ability(("Tourach's Gate",4),activated).
lasting(("Tourach's Gate",4)).
continuous(("Tourach's Gate",4),1,filter(only(battlefield(you),attacking),type(creature)),always).
change(("Tourach's Gate",4),1,boost(2,-1)).
cost(("Tourach's Gate",4),give(tap,1,filter(attached,anything))).
restriction(("Tourach's Gate",4),only_if(exists(filter(except(attached,tapped),anything)))).
instruction(("Tourach's Gate",4),1,each(filter(only(battlefield(you),attacking),type(creature))),boost(2,-1)).

card("Tournament Grounds").
legal("Tournament Grounds").
identity("Tournament Grounds",w).
identity("Tournament Grounds",b).
identity("Tournament Grounds",r).
printed("Tournament Grounds",type(land)).
printed("Tournament Grounds",ability(("Tournament Grounds",1))).
ability(("Tournament Grounds",1),activated).
tap_cost(("Tournament Grounds",1)).
adds(("Tournament Grounds",1),mana(c,1)).
instruction(("Tournament Grounds",1),1,game,might(mana)).
printed("Tournament Grounds",ability(("Tournament Grounds",2))).
ability(("Tournament Grounds",2),activated).
tap_cost(("Tournament Grounds",2)).
adds(("Tournament Grounds",2),mana(or(or(r,w),b),1)).
spending(("Tournament Grounds",2),only_to(cast(either(subtype(creature,"Knight"),subtype(artifact,"Equipment"))))).
instruction(("Tournament Grounds",2),1,game,might(mana)).

card("Tovolar, Dire Overlord").
legal("Tovolar, Dire Overlord").
printed_size("Tovolar, Dire Overlord",3,3).
mana_value("Tovolar, Dire Overlord",3).
cost_symbol("Tovolar, Dire Overlord",1,r).
cost_symbol("Tovolar, Dire Overlord",2,g).
identity("Tovolar, Dire Overlord",r).
identity("Tovolar, Dire Overlord",g).
printed("Tovolar, Dire Overlord",supertype(legendary)).
printed("Tovolar, Dire Overlord",type(creature)).
printed("Tovolar, Dire Overlord",subtype(creature,"Human")).
printed("Tovolar, Dire Overlord",subtype(creature,"Werewolf")).
printed("Tovolar, Dire Overlord",color(r)).
printed("Tovolar, Dire Overlord",color(g)).
printed("Tovolar, Dire Overlord",keyword("daybound")).
printed("Tovolar, Dire Overlord",ability(("Tovolar, Dire Overlord",1))).
ability(("Tovolar, Dire Overlord",1),triggered).
printed("Tovolar, Dire Overlord",ability(("Tovolar, Dire Overlord",2))).
ability(("Tovolar, Dire Overlord",2),triggered).
may_trigger(("Tovolar, Dire Overlord",2),turn_begins(you)).
triggers_if(("Tovolar, Dire Overlord",2),at_least(count(filter(battlefield(you),either(subtype(creature,"Wolf"),subtype(creature,"Werewolf")))),3)).
instruction(("Tovolar, Dire Overlord",2),1,future,might(anything)).
may_trigger(keyword("daybound"),turn_begins(everyone)).
instruction(keyword("daybound"),1,self,might(traits)).
instruction(keyword("daybound"),1,self,might(size)).
face_of("Tovolar, Dire Overlord","Tovolar, Dire Overlord // Tovolar, the Midnight Scourge",1).

card("Tovolar, the Midnight Scourge").
legal("Tovolar, the Midnight Scourge").
printed_size("Tovolar, the Midnight Scourge",4,4).
mana_value("Tovolar, the Midnight Scourge",3).
costless("Tovolar, the Midnight Scourge").
identity("Tovolar, the Midnight Scourge",r).
identity("Tovolar, the Midnight Scourge",g).
printed("Tovolar, the Midnight Scourge",supertype(legendary)).
printed("Tovolar, the Midnight Scourge",type(creature)).
printed("Tovolar, the Midnight Scourge",subtype(creature,"Werewolf")).
printed("Tovolar, the Midnight Scourge",color(r)).
printed("Tovolar, the Midnight Scourge",color(g)).
printed("Tovolar, the Midnight Scourge",keyword("nightbound")).
printed("Tovolar, the Midnight Scourge",ability(("Tovolar, the Midnight Scourge",1))).
ability(("Tovolar, the Midnight Scourge",1),triggered).
printed("Tovolar, the Midnight Scourge",ability(("Tovolar, the Midnight Scourge",2))).
ability(("Tovolar, the Midnight Scourge",2),activated).
targeted(("Tovolar, the Midnight Scourge",2)).
lasting(("Tovolar, the Midnight Scourge",2)).
continuous(("Tovolar, the Midnight Scourge",2),1,filter(target,anything),always).
change(("Tovolar, the Midnight Scourge",2),1,add(keyword("trample"))).
unmodelled(("Tovolar, the Midnight Scourge",2),size,filter(target,anything)).
cost(("Tovolar, the Midnight Scourge",2),x).
target(("Tovolar, the Midnight Scourge",2),1,1,1,permanent(filter(battlefield(you),either(subtype(creature,"Wolf"),subtype(creature,"Werewolf"))))).
instruction(("Tovolar, the Midnight Scourge",2),1,slot(1),boost(x,0)).
instruction(("Tovolar, the Midnight Scourge",2),1,slot(1),grant("trample")).
may_trigger(keyword("nightbound"),turn_begins(everyone)).
instruction(keyword("nightbound"),1,self,might(traits)).
instruction(keyword("nightbound"),1,self,might(size)).
face_of("Tovolar, the Midnight Scourge","Tovolar, Dire Overlord // Tovolar, the Midnight Scourge",2).

card("Tovolar's Huntmaster").
legal("Tovolar's Huntmaster").
printed_size("Tovolar's Huntmaster",6,6).
mana_value("Tovolar's Huntmaster",6).
cost_symbol("Tovolar's Huntmaster",1,g).
cost_symbol("Tovolar's Huntmaster",2,g).
identity("Tovolar's Huntmaster",g).
printed("Tovolar's Huntmaster",type(creature)).
printed("Tovolar's Huntmaster",subtype(creature,"Human")).
printed("Tovolar's Huntmaster",subtype(creature,"Werewolf")).
printed("Tovolar's Huntmaster",color(g)).
printed("Tovolar's Huntmaster",keyword("daybound")).
printed("Tovolar's Huntmaster",ability(("Tovolar's Huntmaster",1))).
ability(("Tovolar's Huntmaster",1),triggered).
triggers(("Tovolar's Huntmaster",1),enters(filter(self,anything))).
instruction(("Tovolar's Huntmaster",1),1,game,might(newcomers)).
may_trigger(keyword("daybound"),turn_begins(everyone)).
instruction(keyword("daybound"),1,self,might(traits)).
instruction(keyword("daybound"),1,self,might(size)).
face_of("Tovolar's Huntmaster","Tovolar's Huntmaster // Tovolar's Packleader",1).

card("Tovolar's Magehunter").
legal("Tovolar's Magehunter").
printed_size("Tovolar's Magehunter",5,5).
mana_value("Tovolar's Magehunter",4).
costless("Tovolar's Magehunter").
identity("Tovolar's Magehunter",r).
printed("Tovolar's Magehunter",type(creature)).
printed("Tovolar's Magehunter",subtype(creature,"Werewolf")).
printed("Tovolar's Magehunter",color(r)).
printed("Tovolar's Magehunter",ability(("Tovolar's Magehunter",1))).
ability(("Tovolar's Magehunter",1),triggered).
triggers(("Tovolar's Magehunter",1),cast(opponents,filter(self,anything))).
instruction(("Tovolar's Magehunter",1),1,self,might(damage)).
instruction(("Tovolar's Magehunter",1),1,game,might(life)).
printed("Tovolar's Magehunter",ability(("Tovolar's Magehunter",2))).
ability(("Tovolar's Magehunter",2),triggered).
may_trigger(("Tovolar's Magehunter",2),turn_begins(everyone)).
triggers_if(("Tovolar's Magehunter",2),unknown).
instruction(("Tovolar's Magehunter",2),1,self,might(traits)).
instruction(("Tovolar's Magehunter",2),1,self,might(size)).
instruction(("Tovolar's Magehunter",2),1,self,might(presence)).
instruction(("Tovolar's Magehunter",2),1,self,might(counters)).
face_of("Tovolar's Magehunter","Mondronen Shaman // Tovolar's Magehunter",2).

card("Tovolar's Packleader").
legal("Tovolar's Packleader").
printed_size("Tovolar's Packleader",7,7).
mana_value("Tovolar's Packleader",6).
costless("Tovolar's Packleader").
identity("Tovolar's Packleader",g).
printed("Tovolar's Packleader",type(creature)).
printed("Tovolar's Packleader",subtype(creature,"Werewolf")).
printed("Tovolar's Packleader",color(g)).
printed("Tovolar's Packleader",keyword("nightbound")).
printed("Tovolar's Packleader",ability(("Tovolar's Packleader",1))).
ability(("Tovolar's Packleader",1),triggered).
triggers(("Tovolar's Packleader",1),enters(filter(self,anything))).
instruction(("Tovolar's Packleader",1),1,game,might(newcomers)).
printed("Tovolar's Packleader",ability(("Tovolar's Packleader",2))).
ability(("Tovolar's Packleader",2),activated).
targeted(("Tovolar's Packleader",2)).
target(("Tovolar's Packleader",2),1,1,1,permanent(filter(battlefield(you),either(subtype(creature,"Wolf"),subtype(creature,"Werewolf"))))).
target_limit(("Tovolar's Packleader",2),1,not_source).
target(("Tovolar's Packleader",2),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Tovolar's Packleader",2),1,slot(1),might(presence)).
instruction(("Tovolar's Packleader",2),1,slot(2),might(presence)).
instruction(("Tovolar's Packleader",2),1,game,might(cards)).
may_trigger(keyword("nightbound"),turn_begins(everyone)).
instruction(keyword("nightbound"),1,self,might(traits)).
instruction(keyword("nightbound"),1,self,might(size)).
face_of("Tovolar's Packleader","Tovolar's Huntmaster // Tovolar's Packleader",2).

card("Towashi").
printed("Towashi",type(plane)).
printed("Towashi",subtype(plane,"Kamigawa")).
printed("Towashi",ability(("Towashi",1))).
ability(("Towashi",1),static).
ability(("Towashi",3),triggered).
continuous(("Towashi",1),1,filter(only(battlefield(you),modified),type(creature)),always).
change(("Towashi",1),1,add(keyword("trample"))).
change(("Towashi",1),1,add(ability(("Towashi",3)))).
printed("Towashi",ability(("Towashi",2))).
ability(("Towashi",2),triggered).
targeted(("Towashi",2)).

card("Towashi Guide-Bot").
legal("Towashi Guide-Bot").
printed_size("Towashi Guide-Bot",2,1).
mana_value("Towashi Guide-Bot",4).
printed("Towashi Guide-Bot",type(artifact)).
printed("Towashi Guide-Bot",type(creature)).
printed("Towashi Guide-Bot",subtype(creature,"Construct")).
printed("Towashi Guide-Bot",ability(("Towashi Guide-Bot",1))).
ability(("Towashi Guide-Bot",1),triggered).
targeted(("Towashi Guide-Bot",1)).
triggers(("Towashi Guide-Bot",1),enters(filter(self,anything))).
target(("Towashi Guide-Bot",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Towashi Guide-Bot",1),1,slot(1),put("+1/+1",1)).
printed("Towashi Guide-Bot",ability(("Towashi Guide-Bot",2))).
ability(("Towashi Guide-Bot",2),activated).
tap_cost(("Towashi Guide-Bot",2)).
instruction(("Towashi Guide-Bot",2),1,game,draw).

card("Towashi Songshaper").
legal("Towashi Songshaper").
printed_size("Towashi Songshaper",2,2).
mana_value("Towashi Songshaper",2).
cost_symbol("Towashi Songshaper",1,r).
identity("Towashi Songshaper",r).
printed("Towashi Songshaper",type(artifact)).
printed("Towashi Songshaper",type(creature)).
printed("Towashi Songshaper",subtype(creature,"Human")).
printed("Towashi Songshaper",subtype(creature,"Artificer")).
printed("Towashi Songshaper",color(r)).
printed("Towashi Songshaper",ability(("Towashi Songshaper",1))).
ability(("Towashi Songshaper",1),triggered).
lasting(("Towashi Songshaper",1)).
on_source(("Towashi Songshaper",1)).
continuous(("Towashi Songshaper",1),1,filter(target,anything),always).
change(("Towashi Songshaper",1),1,boost(1,0)).
triggers(("Towashi Songshaper",1),enters(filter(except(battlefield(you),self),type(artifact)))).
instruction(("Towashi Songshaper",1),1,self,boost(1,0)).

card("Tower Above").
legal("Tower Above").
mana_value("Tower Above",6).
cost_symbol("Tower Above",1,g).
cost_symbol("Tower Above",1,generic(2)).
cost_symbol("Tower Above",2,g).
cost_symbol("Tower Above",2,generic(2)).
cost_symbol("Tower Above",3,g).
cost_symbol("Tower Above",3,generic(2)).
identity("Tower Above",g).
printed("Tower Above",type(sorcery)).
printed("Tower Above",color(g)).
printed("Tower Above",ability(("Tower Above",1))).
ability(("Tower Above",1),spell).
targeted(("Tower Above",1)).
lasting(("Tower Above",1)).
ability(("Tower Above",2),triggered).
targeted(("Tower Above",2)).
continuous(("Tower Above",1),1,filter(target,anything),always).
change(("Tower Above",1),1,boost(4,4)).
change(("Tower Above",1),1,add(keyword("trample"))).
change(("Tower Above",1),1,add(keyword("wither"))).
change(("Tower Above",1),1,add(ability(("Tower Above",2)))).
target(("Tower Above",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Tower Above",1),1,slot(1),might(brief(size))).
instruction(("Tower Above",1),1,slot(1),might(brief(traits))).

card("Tower Defense").
legal("Tower Defense").
mana_value("Tower Defense",2).
cost_symbol("Tower Defense",1,g).
identity("Tower Defense",g).
printed("Tower Defense",type(instant)).
printed("Tower Defense",color(g)).
printed("Tower Defense",ability(("Tower Defense",1))).
ability(("Tower Defense",1),spell).
lasting(("Tower Defense",1)).
continuous(("Tower Defense",1),1,filter(battlefield(you),type(creature)),always).
change(("Tower Defense",1),1,boost(0,5)).
change(("Tower Defense",1),1,add(keyword("reach"))).
instruction(("Tower Defense",1),1,each(filter(battlefield(you),type(creature))),boost(0,5)).
instruction(("Tower Defense",1),1,each(filter(battlefield(you),type(creature))),grant("reach")).

card("Tower Drake").
legal("Tower Drake").
printed_size("Tower Drake",2,1).
mana_value("Tower Drake",3).
cost_symbol("Tower Drake",1,u).
identity("Tower Drake",w).
identity("Tower Drake",u).
printed("Tower Drake",type(creature)).
printed("Tower Drake",subtype(creature,"Drake")).
printed("Tower Drake",color(u)).
printed("Tower Drake",keyword("flying")).
printed("Tower Drake",ability(("Tower Drake",1))).
ability(("Tower Drake",1),activated).
lasting(("Tower Drake",1)).
on_source(("Tower Drake",1)).
continuous(("Tower Drake",1),1,filter(target,anything),always).
change(("Tower Drake",1),1,boost(0,1)).
instruction(("Tower Drake",1),1,self,boost(0,1)).

card("Tower Gargoyle").
legal("Tower Gargoyle").
printed_size("Tower Gargoyle",4,4).
mana_value("Tower Gargoyle",4).
cost_symbol("Tower Gargoyle",1,w).
cost_symbol("Tower Gargoyle",2,u).
cost_symbol("Tower Gargoyle",3,b).
identity("Tower Gargoyle",w).
identity("Tower Gargoyle",u).
identity("Tower Gargoyle",b).
printed("Tower Gargoyle",type(artifact)).
printed("Tower Gargoyle",type(creature)).
printed("Tower Gargoyle",subtype(creature,"Gargoyle")).
printed("Tower Gargoyle",color(w)).
printed("Tower Gargoyle",color(u)).
printed("Tower Gargoyle",color(b)).
printed("Tower Gargoyle",keyword("flying")).

card("Tower Geist").
legal("Tower Geist").
printed_size("Tower Geist",2,2).
mana_value("Tower Geist",4).
cost_symbol("Tower Geist",1,u).
identity("Tower Geist",u).
printed("Tower Geist",type(creature)).
printed("Tower Geist",subtype(creature,"Spirit")).
printed("Tower Geist",color(u)).
printed("Tower Geist",keyword("flying")).
printed("Tower Geist",ability(("Tower Geist",1))).
ability(("Tower Geist",1),triggered).
triggers(("Tower Geist",1),enters(filter(self,anything))).
instruction(("Tower Geist",1),1,game,might(cards)).

card("Tower of Calamities").
legal("Tower of Calamities").
mana_value("Tower of Calamities",4).
printed("Tower of Calamities",type(artifact)).
printed("Tower of Calamities",ability(("Tower of Calamities",1))).
ability(("Tower of Calamities",1),activated).
tap_cost(("Tower of Calamities",1)).
targeted(("Tower of Calamities",1)).
target(("Tower of Calamities",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Tower of Calamities",1),1,slot(1),damage(12)).

card("Tower of Champions").
legal("Tower of Champions").
mana_value("Tower of Champions",4).
printed("Tower of Champions",type(artifact)).
printed("Tower of Champions",ability(("Tower of Champions",1))).
ability(("Tower of Champions",1),activated).
tap_cost(("Tower of Champions",1)).
targeted(("Tower of Champions",1)).
lasting(("Tower of Champions",1)).
continuous(("Tower of Champions",1),1,filter(target,anything),always).
change(("Tower of Champions",1),1,boost(6,6)).
target(("Tower of Champions",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Tower of Champions",1),1,slot(1),boost(6,6)).

card("Tower of Coireall").
legal("Tower of Coireall").
mana_value("Tower of Coireall",2).
printed("Tower of Coireall",type(artifact)).
printed("Tower of Coireall",ability(("Tower of Coireall",1))).
ability(("Tower of Coireall",1),activated).
tap_cost(("Tower of Coireall",1)).
targeted(("Tower of Coireall",1)).
target(("Tower of Coireall",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Tower of Eons").
legal("Tower of Eons").
mana_value("Tower of Eons",4).
printed("Tower of Eons",type(artifact)).
printed("Tower of Eons",ability(("Tower of Eons",1))).
ability(("Tower of Eons",1),activated).
tap_cost(("Tower of Eons",1)).
instruction(("Tower of Eons",1),1,players(you),gain_life(10)).

card("Tower of Fortunes").
legal("Tower of Fortunes").
mana_value("Tower of Fortunes",4).
printed("Tower of Fortunes",type(artifact)).
printed("Tower of Fortunes",ability(("Tower of Fortunes",1))).
ability(("Tower of Fortunes",1),activated).
tap_cost(("Tower of Fortunes",1)).
instruction(("Tower of Fortunes",1),1,game,draw).

card("Tower of Murmurs").
legal("Tower of Murmurs").
mana_value("Tower of Murmurs",4).
printed("Tower of Murmurs",type(artifact)).
printed("Tower of Murmurs",ability(("Tower of Murmurs",1))).
ability(("Tower of Murmurs",1),activated).
tap_cost(("Tower of Murmurs",1)).
targeted(("Tower of Murmurs",1)).
target(("Tower of Murmurs",1),1,1,1,player(everyone)).
instruction(("Tower of Murmurs",1),1,game,might(cards)).

card("Tower of the Magistrate").
legal("Tower of the Magistrate").
printed("Tower of the Magistrate",type(land)).
printed("Tower of the Magistrate",ability(("Tower of the Magistrate",1))).
ability(("Tower of the Magistrate",1),activated).
tap_cost(("Tower of the Magistrate",1)).
adds(("Tower of the Magistrate",1),mana(c,1)).
instruction(("Tower of the Magistrate",1),1,game,might(mana)).
printed("Tower of the Magistrate",ability(("Tower of the Magistrate",2))).
ability(("Tower of the Magistrate",2),activated).
tap_cost(("Tower of the Magistrate",2)).
targeted(("Tower of the Magistrate",2)).
lasting(("Tower of the Magistrate",2)).
continuous(("Tower of the Magistrate",2),1,filter(target,anything),always).
change(("Tower of the Magistrate",2),1,add(keyword("protection from artifacts"))).
target(("Tower of the Magistrate",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Tower of the Magistrate",2),1,slot(1),might(brief(traits))).
shield(keyword("protection from artifacts"),protection,filter(self,type(artifact))).

card("Tower Winder").
legal("Tower Winder").
printed_size("Tower Winder",1,1).
mana_value("Tower Winder",2).
cost_symbol("Tower Winder",1,g).
identity("Tower Winder",g).
printed("Tower Winder",type(creature)).
printed("Tower Winder",subtype(creature,"Snake")).
printed("Tower Winder",color(g)).
printed("Tower Winder",keyword("reach")).
printed("Tower Winder",keyword("deathtouch")).
printed("Tower Winder",ability(("Tower Winder",1))).
ability(("Tower Winder",1),triggered).
triggers(("Tower Winder",1),enters(filter(self,anything))).
instruction(("Tower Winder",1),1,game,might(cards)).

card("Tower Worker").
legal("Tower Worker").
printed_size("Tower Worker",1,3).
mana_value("Tower Worker",3).
printed("Tower Worker",type(artifact)).
printed("Tower Worker",type(creature)).
printed("Tower Worker",subtype(creature,"Assembly-Worker")).
printed("Tower Worker",keyword("reach")).
printed("Tower Worker",ability(("Tower Worker",1))).
ability(("Tower Worker",1),activated).
tap_cost(("Tower Worker",1)).
adds(("Tower Worker",1),if(both(exists(filter(only(battlefield(you),named("Mine Worker")),type(creature))),exists(filter(only(battlefield(you),named("Power Plant Worker")),type(creature)))),mana(c,3),mana(c,1))).
instruction(("Tower Worker",1),1,game,might(mana)).

card("Towering Baloth").
legal("Towering Baloth").
printed_size("Towering Baloth",7,6).
mana_value("Towering Baloth",8).
cost_symbol("Towering Baloth",1,g).
cost_symbol("Towering Baloth",2,g).
identity("Towering Baloth",g).
printed("Towering Baloth",type(creature)).
printed("Towering Baloth",subtype(creature,"Beast")).
printed("Towering Baloth",color(g)).
printed("Towering Baloth",keyword("morph")).

card("Towering Gibbon").
printed_size("Towering Gibbon",0,4).
mana_value("Towering Gibbon",4).
cost_symbol("Towering Gibbon",1,g).
identity("Towering Gibbon",g).
printed("Towering Gibbon",type(creature)).
printed("Towering Gibbon",subtype(creature,"Ape")).
printed("Towering Gibbon",color(g)).
printed("Towering Gibbon",keyword("reach")).
printed("Towering Gibbon",ability(("Towering Gibbon",1))).
ability(("Towering Gibbon",1),static).
continuous(("Towering Gibbon",1),1,filter(self,anything),always).
change(("Towering Gibbon",1),1,define_size(greatest(mana_value,filter(battlefield(you),type(creature))),same)).

card("Towering Indrik").
legal("Towering Indrik").
printed_size("Towering Indrik",2,4).
mana_value("Towering Indrik",4).
cost_symbol("Towering Indrik",1,g).
identity("Towering Indrik",g).
printed("Towering Indrik",type(creature)).
printed("Towering Indrik",subtype(creature,"Beast")).
printed("Towering Indrik",color(g)).
printed("Towering Indrik",keyword("reach")).

card("Towering Thunderfist").
legal("Towering Thunderfist").
printed_size("Towering Thunderfist",4,4).
mana_value("Towering Thunderfist",5).
cost_symbol("Towering Thunderfist",1,r).
identity("Towering Thunderfist",w).
identity("Towering Thunderfist",r).
printed("Towering Thunderfist",type(creature)).
printed("Towering Thunderfist",subtype(creature,"Giant")).
printed("Towering Thunderfist",subtype(creature,"Soldier")).
printed("Towering Thunderfist",color(r)).
printed("Towering Thunderfist",ability(("Towering Thunderfist",1))).
ability(("Towering Thunderfist",1),activated).
lasting(("Towering Thunderfist",1)).
on_source(("Towering Thunderfist",1)).
continuous(("Towering Thunderfist",1),1,filter(target,anything),always).
change(("Towering Thunderfist",1),1,add(keyword("vigilance"))).
instruction(("Towering Thunderfist",1),1,self,grant("vigilance")).

card("Towering Titan").
legal("Towering Titan").
printed_size("Towering Titan",0,0).
mana_value("Towering Titan",6).
cost_symbol("Towering Titan",1,g).
cost_symbol("Towering Titan",2,g).
identity("Towering Titan",g).
printed("Towering Titan",type(creature)).
printed("Towering Titan",subtype(creature,"Giant")).
printed("Towering Titan",color(g)).
printed("Towering Titan",ability(("Towering Titan",1))).
ability(("Towering Titan",1),static).
on_entering(("Towering Titan",1)).
instruction(("Towering Titan",1),1,self,put("+1/+1",total(toughness,filter(except(except(battlefield(you),self),self),type(creature))))).
printed("Towering Titan",ability(("Towering Titan",2))).
ability(("Towering Titan",2),activated).
lasting(("Towering Titan",2)).
continuous(("Towering Titan",2),1,filter(battlefield(everyone),type(creature)),always).
change(("Towering Titan",2),1,add(keyword("trample"))).
cost(("Towering Titan",2),give(sacrifice,1,filter(battlefield(everyone),both(type(creature),keyword("defender"))))).
instruction(("Towering Titan",2),1,each(filter(battlefield(everyone),type(creature))),grant("trample")).
frail("Towering Titan").

card("Towering Viewpoint").
legal("Towering Viewpoint").
printed_size("Towering Viewpoint",0,4).
mana_value("Towering Viewpoint",2).
printed("Towering Viewpoint",type(artifact)).
printed("Towering Viewpoint",type(creature)).
printed("Towering Viewpoint",subtype(creature,"Wall")).
printed("Towering Viewpoint",keyword("defender")).
printed("Towering Viewpoint",keyword("reach")).
printed("Towering Viewpoint",ability(("Towering Viewpoint",1))).
ability(("Towering Viewpoint",1),activated).
targeted(("Towering Viewpoint",1)).
lasting(("Towering Viewpoint",1)).
continuous(("Towering Viewpoint",1),1,filter(target,anything),always).
change(("Towering Viewpoint",1),1,add(keyword("flying"))).
target(("Towering Viewpoint",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Towering Viewpoint",1),1,slot(1),grant("flying")).

card("Towering-Wave Mystic").
legal("Towering-Wave Mystic").
printed_size("Towering-Wave Mystic",2,1).
mana_value("Towering-Wave Mystic",2).
cost_symbol("Towering-Wave Mystic",1,u).
identity("Towering-Wave Mystic",u).
printed("Towering-Wave Mystic",type(creature)).
printed("Towering-Wave Mystic",subtype(creature,"Merfolk")).
printed("Towering-Wave Mystic",subtype(creature,"Wizard")).
printed("Towering-Wave Mystic",color(u)).
printed("Towering-Wave Mystic",ability(("Towering-Wave Mystic",1))).
ability(("Towering-Wave Mystic",1),triggered).
targeted(("Towering-Wave Mystic",1)).
may_trigger(("Towering-Wave Mystic",1),damage).
target(("Towering-Wave Mystic",1),1,1,1,player(everyone)).
instruction(("Towering-Wave Mystic",1),1,game,might(cards)).

card("Town Gossipmonger").
legal("Town Gossipmonger").
printed_size("Town Gossipmonger",1,1).
mana_value("Town Gossipmonger",1).
cost_symbol("Town Gossipmonger",1,w).
identity("Town Gossipmonger",w).
identity("Town Gossipmonger",r).
printed("Town Gossipmonger",type(creature)).
printed("Town Gossipmonger",subtype(creature,"Human")).
printed("Town Gossipmonger",color(w)).
printed("Town Gossipmonger",ability(("Town Gossipmonger",1))).
ability(("Town Gossipmonger",1),activated).
tap_cost(("Town Gossipmonger",1)).
cost(("Town Gossipmonger",1),give(tap,1,filter(battlefield(you),type(creature)))).
instruction(("Town Gossipmonger",1),1,self,might(traits)).
instruction(("Town Gossipmonger",1),1,self,might(size)).
instruction(("Town Gossipmonger",1),1,self,might(presence)).
instruction(("Town Gossipmonger",1),1,self,might(counters)).
face_of("Town Gossipmonger","Town Gossipmonger // Incited Rabble",1).

card("Town Greeter").
legal("Town Greeter").
printed_size("Town Greeter",1,1).
mana_value("Town Greeter",2).
cost_symbol("Town Greeter",1,g).
identity("Town Greeter",g).
printed("Town Greeter",type(creature)).
printed("Town Greeter",subtype(creature,"Human")).
printed("Town Greeter",subtype(creature,"Citizen")).
printed("Town Greeter",color(g)).
printed("Town Greeter",ability(("Town Greeter",1))).
ability(("Town Greeter",1),triggered).
triggers(("Town Greeter",1),enters(filter(self,anything))).
instruction(("Town Greeter",1),1,game,might(cards)).
instruction(("Town Greeter",1),1,game,might(life)).

card("Town-Razer Tyrant").
printed_size("Town-Razer Tyrant",4,4).
mana_value("Town-Razer Tyrant",4).
cost_symbol("Town-Razer Tyrant",1,r).
cost_symbol("Town-Razer Tyrant",2,r).
identity("Town-Razer Tyrant",r).
printed("Town-Razer Tyrant",type(creature)).
printed("Town-Razer Tyrant",subtype(creature,"Dragon")).
printed("Town-Razer Tyrant",color(r)).
printed("Town-Razer Tyrant",keyword("flying")).
printed("Town-Razer Tyrant",ability(("Town-Razer Tyrant",1))).
ability(("Town-Razer Tyrant",1),triggered).
targeted(("Town-Razer Tyrant",1)).
lasting(("Town-Razer Tyrant",1)).
ability(("Town-Razer Tyrant",2),triggered).
may_trigger(("Town-Razer Tyrant",2),turn_begins(you)).
instruction(("Town-Razer Tyrant",2),1,self,might(presence)).
instruction(("Town-Razer Tyrant",2),1,game,might(cards)).
instruction(("Town-Razer Tyrant",2),1,self,might(damage)).
instruction(("Town-Razer Tyrant",2),1,game,might(life)).
continuous(("Town-Razer Tyrant",1),1,filter(target,anything),always).
change(("Town-Razer Tyrant",1),1,clear(nonmana_abilities)).
change(("Town-Razer Tyrant",1),1,add(ability(("Town-Razer Tyrant",2)))).
may_trigger(("Town-Razer Tyrant",1),enters(filter(self,anything))).
target(("Town-Razer Tyrant",1),1,1,1,permanent(filter(battlefield(opponents),both(non(supertype(basic)),type(land))))).
instruction(("Town-Razer Tyrant",1),1,slot(1),begin(game)).
instruction(("Town-Razer Tyrant",1),1,all,otherwise(traits)).

card("Town Sentry").
legal("Town Sentry").
printed_size("Town Sentry",2,2).
mana_value("Town Sentry",3).
cost_symbol("Town Sentry",1,w).
identity("Town Sentry",w).
printed("Town Sentry",type(creature)).
printed("Town Sentry",subtype(creature,"Human")).
printed("Town Sentry",subtype(creature,"Soldier")).
printed("Town Sentry",color(w)).
printed("Town Sentry",ability(("Town Sentry",1))).
ability(("Town Sentry",1),triggered).
lasting(("Town Sentry",1)).
on_source(("Town Sentry",1)).
continuous(("Town Sentry",1),1,filter(target,anything),always).
change(("Town Sentry",1),1,boost(0,2)).

card("Toxic Abomination").
legal("Toxic Abomination").
printed_size("Toxic Abomination",3,2).
mana_value("Toxic Abomination",2).
cost_symbol("Toxic Abomination",1,b).
identity("Toxic Abomination",b).
printed("Toxic Abomination",type(creature)).
printed("Toxic Abomination",subtype(creature,"Phyrexian")).
printed("Toxic Abomination",subtype(creature,"Zombie")).
printed("Toxic Abomination",color(b)).
printed("Toxic Abomination",ability(("Toxic Abomination",1))).
ability(("Toxic Abomination",1),triggered).
triggers(("Toxic Abomination",1),enters(filter(self,anything))).
instruction(("Toxic Abomination",1),1,players(you),lose_life(2)).

card("Toxic Deluge").
legal("Toxic Deluge").
mana_value("Toxic Deluge",3).
cost_symbol("Toxic Deluge",1,b).
identity("Toxic Deluge",b).
printed("Toxic Deluge",type(sorcery)).
printed("Toxic Deluge",color(b)).
printed("Toxic Deluge",ability(("Toxic Deluge",1))).
ability(("Toxic Deluge",1),spell).
lasting(("Toxic Deluge",1)).
unmodelled(("Toxic Deluge",1),size,filter(battlefield(everyone),type(creature))).
on_casting(("Toxic Deluge",1)).
cost(("Toxic Deluge",1),x).
cost(("Toxic Deluge",1),pay("life",x)).
instruction(("Toxic Deluge",1),1,each(filter(battlefield(everyone),type(creature))),boost(difference(0,x),difference(0,x))).

card("Toxic Iguanar").
legal("Toxic Iguanar").
printed_size("Toxic Iguanar",1,1).
mana_value("Toxic Iguanar",1).
cost_symbol("Toxic Iguanar",1,r).
identity("Toxic Iguanar",r).
printed("Toxic Iguanar",type(creature)).
printed("Toxic Iguanar",subtype(creature,"Lizard")).
printed("Toxic Iguanar",color(r)).
printed("Toxic Iguanar",ability(("Toxic Iguanar",1))).
ability(("Toxic Iguanar",1),static).
continuous(("Toxic Iguanar",1),1,filter(self,anything),exists(filter(battlefield(you),color(g)))).
change(("Toxic Iguanar",1),1,add(keyword("deathtouch"))).

card("Toxic Nim").
legal("Toxic Nim").
printed_size("Toxic Nim",4,1).
mana_value("Toxic Nim",6).
cost_symbol("Toxic Nim",1,b).
cost_symbol("Toxic Nim",2,b).
identity("Toxic Nim",b).
printed("Toxic Nim",type(creature)).
printed("Toxic Nim",subtype(creature,"Phyrexian")).
printed("Toxic Nim",subtype(creature,"Zombie")).
printed("Toxic Nim",color(b)).
printed("Toxic Nim",keyword("infect")).
printed("Toxic Nim",ability(("Toxic Nim",1))).
ability(("Toxic Nim",1),activated).
instruction(("Toxic Nim",1),1,self,might(shield)).

card("Toxic Scorpion").
legal("Toxic Scorpion").
printed_size("Toxic Scorpion",1,1).
mana_value("Toxic Scorpion",2).
cost_symbol("Toxic Scorpion",1,g).
identity("Toxic Scorpion",g).
printed("Toxic Scorpion",type(creature)).
printed("Toxic Scorpion",subtype(creature,"Scorpion")).
printed("Toxic Scorpion",color(g)).
printed("Toxic Scorpion",keyword("deathtouch")).
printed("Toxic Scorpion",ability(("Toxic Scorpion",1))).
ability(("Toxic Scorpion",1),triggered).
targeted(("Toxic Scorpion",1)).
lasting(("Toxic Scorpion",1)).
continuous(("Toxic Scorpion",1),1,filter(target,anything),always).
change(("Toxic Scorpion",1),1,add(keyword("deathtouch"))).
triggers(("Toxic Scorpion",1),enters(filter(self,anything))).
target(("Toxic Scorpion",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Toxic Scorpion",1),1,not_source).
instruction(("Toxic Scorpion",1),1,slot(1),grant("deathtouch")).

card("Toxic Stench").
legal("Toxic Stench").
mana_value("Toxic Stench",2).
cost_symbol("Toxic Stench",1,b).
identity("Toxic Stench",b).
printed("Toxic Stench",type(instant)).
printed("Toxic Stench",color(b)).
printed("Toxic Stench",ability(("Toxic Stench",1))).
ability(("Toxic Stench",1),spell).
targeted(("Toxic Stench",1)).
lasting(("Toxic Stench",1)).
continuous(("Toxic Stench",1),1,filter(target,anything),always).
change(("Toxic Stench",1),1,boost(-1,-1)).
target(("Toxic Stench",1),1,1,1,permanent(filter(battlefield(everyone),both(non(color(b)),type(creature))))).
instruction(("Toxic Stench",1),1,slot(1),might(brief(size))).
instruction(("Toxic Stench",1),1,slot(1),might(presence)).
instruction(("Toxic Stench",1),1,game,might(cards)).

card("Toxicrene").
legal("Toxicrene").
printed_size("Toxicrene",2,4).
mana_value("Toxicrene",4).
cost_symbol("Toxicrene",1,g).
identity("Toxicrene",g).
printed("Toxicrene",type(creature)).
printed("Toxicrene",subtype(creature,"Tyranid")).
printed("Toxicrene",color(g)).
printed("Toxicrene",keyword("reach")).
printed("Toxicrene",keyword("deathtouch")).
printed("Toxicrene",ability(("Toxicrene",1))).
ability(("Toxicrene",1),static).
ability(("Toxicrene",2),activated).
tap_cost(("Toxicrene",2)).
adds(("Toxicrene",2),mana(any_color,1)).
instruction(("Toxicrene",2),1,game,might(mana)).
continuous(("Toxicrene",1),1,filter(battlefield(everyone),type(land)),always).
change(("Toxicrene",1),1,add(ability(("Toxicrene",2)))).
change(("Toxicrene",1),1,clear(abilities)).

card("Toxin Analysis").
legal("Toxin Analysis").
mana_value("Toxin Analysis",1).
cost_symbol("Toxin Analysis",1,b).
identity("Toxin Analysis",b).
printed("Toxin Analysis",type(instant)).
printed("Toxin Analysis",color(b)).
printed("Toxin Analysis",ability(("Toxin Analysis",1))).
ability(("Toxin Analysis",1),spell).
targeted(("Toxin Analysis",1)).
lasting(("Toxin Analysis",1)).
continuous(("Toxin Analysis",1),1,filter(target,anything),always).
change(("Toxin Analysis",1),1,add(keyword("deathtouch"))).
change(("Toxin Analysis",1),1,add(keyword("lifelink"))).
target(("Toxin Analysis",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Toxin Analysis",1),1,slot(1),grant("deathtouch")).
instruction(("Toxin Analysis",1),1,slot(1),grant("lifelink")).
instruction(("Toxin Analysis",1),2,game,might(newcomers)).

card("Toxin Sliver").
legal("Toxin Sliver").
printed_size("Toxin Sliver",3,3).
mana_value("Toxin Sliver",4).
cost_symbol("Toxin Sliver",1,b).
identity("Toxin Sliver",b).
printed("Toxin Sliver",type(creature)).
printed("Toxin Sliver",subtype(creature,"Sliver")).
printed("Toxin Sliver",color(b)).
printed("Toxin Sliver",ability(("Toxin Sliver",1))).
ability(("Toxin Sliver",1),triggered).

card("Toxrill, the Corrosive").
legal("Toxrill, the Corrosive").
printed_size("Toxrill, the Corrosive",7,7).
mana_value("Toxrill, the Corrosive",7).
cost_symbol("Toxrill, the Corrosive",1,b).
cost_symbol("Toxrill, the Corrosive",2,b).
identity("Toxrill, the Corrosive",u).
identity("Toxrill, the Corrosive",b).
printed("Toxrill, the Corrosive",supertype(legendary)).
printed("Toxrill, the Corrosive",type(creature)).
printed("Toxrill, the Corrosive",subtype(creature,"Slug")).
printed("Toxrill, the Corrosive",subtype(creature,"Horror")).
printed("Toxrill, the Corrosive",color(b)).
printed("Toxrill, the Corrosive",ability(("Toxrill, the Corrosive",1))).
ability(("Toxrill, the Corrosive",1),triggered).
may_trigger(("Toxrill, the Corrosive",1),turn_ends(everyone)).
instruction(("Toxrill, the Corrosive",1),1,each(filter(battlefield(opponents),type(creature))),put("slime",1)).
printed("Toxrill, the Corrosive",ability(("Toxrill, the Corrosive",2))).
ability(("Toxrill, the Corrosive",2),static).
unmodelled(("Toxrill, the Corrosive",2),size,filter(battlefield(opponents),type(creature))).
governs(("Toxrill, the Corrosive",2),unread(shrinking),all,always).
printed("Toxrill, the Corrosive",ability(("Toxrill, the Corrosive",3))).
ability(("Toxrill, the Corrosive",3),triggered).
triggers(("Toxrill, the Corrosive",3),dies(filter(only(battlefield(opponents),counter("slime")),type(creature)))).
instruction(("Toxrill, the Corrosive",3),1,game,might(newcomers)).
printed("Toxrill, the Corrosive",ability(("Toxrill, the Corrosive",4))).
ability(("Toxrill, the Corrosive",4),activated).
cost(("Toxrill, the Corrosive",4),give(sacrifice,1,filter(battlefield(everyone),subtype(creature,"Slug")))).
instruction(("Toxrill, the Corrosive",4),1,game,draw).

card("Toy").
token_card("Toy").
printed_size("Toy",1,1).
printed("Toy",type(artifact)).
printed("Toy",type(creature)).
printed("Toy",subtype(creature,"Toy")).
printed("Toy",color(w)).

card("Toy Boat").
printed_size("Toy Boat",3,3).
mana_value("Toy Boat",3).
printed("Toy Boat",type(artifact)).
printed("Toy Boat",type(creature)).
printed("Toy Boat",subtype(creature,"Ship")).
printed("Toy Boat",ability(("Toy Boat",1))).
ability(("Toy Boat",1),static).
unmodelled(("Toy Boat",1),abilities,filter(battlefield(everyone),anything)).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

card("Toymaker").
legal("Toymaker").
printed_size("Toymaker",1,1).
mana_value("Toymaker",2).
printed("Toymaker",type(artifact)).
printed("Toymaker",type(creature)).
printed("Toymaker",subtype(creature,"Spellshaper")).
printed("Toymaker",ability(("Toymaker",1))).
ability(("Toymaker",1),activated).
tap_cost(("Toymaker",1)).
targeted(("Toymaker",1)).
lasting(("Toymaker",1)).
continuous(("Toymaker",1),1,filter(target,anything),always).
change(("Toymaker",1),1,add(type(artifact))).
change(("Toymaker",1),1,add(type(creature))).
change(("Toymaker",1),1,set_size(own_mana_value,own_mana_value)).
cost(("Toymaker",1),give(discard,1,filter(hand(you),anything))).
target(("Toymaker",1),1,1,1,permanent(filter(battlefield(everyone),both(non(type(creature)),type(artifact))))).
instruction(("Toymaker",1),1,slot(1),might(brief(traits))).
instruction(("Toymaker",1),1,slot(1),might(brief(size))).
instruction(("Toymaker",1),1,slot(1),might(presence)).
instruction(("Toymaker",1),1,slot(1),might(counters)).

card("Trace of Abundance").
legal("Trace of Abundance").
mana_value("Trace of Abundance",2).
cost_symbol("Trace of Abundance",1,r).
cost_symbol("Trace of Abundance",1,w).
cost_symbol("Trace of Abundance",2,g).
identity("Trace of Abundance",w).
identity("Trace of Abundance",r).
identity("Trace of Abundance",g).
printed("Trace of Abundance",type(enchantment)).
printed("Trace of Abundance",subtype(enchantment,"Aura")).
printed("Trace of Abundance",color(w)).
printed("Trace of Abundance",color(r)).
printed("Trace of Abundance",color(g)).
printed("Trace of Abundance",keyword("enchant")).
printed("Trace of Abundance",ability(("Trace of Abundance",1))).
ability(("Trace of Abundance",1),static).
enchants(("Trace of Abundance",1)).
target(("Trace of Abundance",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
printed("Trace of Abundance",ability(("Trace of Abundance",2))).
ability(("Trace of Abundance",2),static).
continuous(("Trace of Abundance",2),1,filter(attached,anything),always).
change(("Trace of Abundance",2),1,add(keyword("shroud"))).
printed("Trace of Abundance",ability(("Trace of Abundance",3))).
ability(("Trace of Abundance",3),triggered).
adds(("Trace of Abundance",3),mana(any_color,1)).
tap_trigger(("Trace of Abundance",3),filter(attached,anything),always,tapped).
may_trigger(("Trace of Abundance",3),mana).
instruction(("Trace of Abundance",3),1,game,might(mana)).
receiver(("Trace of Abundance",3),tapper).
unread_trigger(("Trace of Abundance",3),filter(battlefield(everyone),anything),mana).

card("Track Down").
legal("Track Down").
mana_value("Track Down",2).
cost_symbol("Track Down",1,g).
identity("Track Down",g).
printed("Track Down",type(sorcery)).
printed("Track Down",color(g)).
printed("Track Down",ability(("Track Down",1))).
ability(("Track Down",1),spell).
instruction(("Track Down",1),1,game,might(cards)).

card("Tracker").
legal("Tracker").
printed_size("Tracker",2,2).
mana_value("Tracker",3).
cost_symbol("Tracker",1,g).
identity("Tracker",g).
printed("Tracker",type(creature)).
printed("Tracker",subtype(creature,"Human")).
printed("Tracker",color(g)).
printed("Tracker",ability(("Tracker",1))).
ability(("Tracker",1),activated).
tap_cost(("Tracker",1)).
targeted(("Tracker",1)).
target(("Tracker",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Tracker",1),1,slot(1),damage(total(power,filter(self,anything)))).
instruction(("Tracker",1),2,self,might(damage)).
instruction(("Tracker",1),2,slot(1),might(damage)).
instruction(("Tracker",1),2,game,might(life)).

card("Tracker's Instincts").
legal("Tracker's Instincts").
mana_value("Tracker's Instincts",2).
cost_symbol("Tracker's Instincts",1,g).
identity("Tracker's Instincts",u).
identity("Tracker's Instincts",g).
printed("Tracker's Instincts",type(sorcery)).
printed("Tracker's Instincts",color(g)).
printed("Tracker's Instincts",keyword("flashback")).
printed("Tracker's Instincts",ability(("Tracker's Instincts",1))).
ability(("Tracker's Instincts",1),spell).
instruction(("Tracker's Instincts",1),1,game,might(cards)).

card("Trackhand Trainer").
printed_size("Trackhand Trainer",1,2).
mana_value("Trackhand Trainer",1).
cost_symbol("Trackhand Trainer",1,u).
identity("Trackhand Trainer",u).
printed("Trackhand Trainer",type(creature)).
printed("Trackhand Trainer",subtype(creature,"Merfolk")).
printed("Trackhand Trainer",color(u)).
printed("Trackhand Trainer",ability(("Trackhand Trainer",1))).
ability(("Trackhand Trainer",1),activated).
instruction(("Trackhand Trainer",1),1,game,draw).
printed("Trackhand Trainer",ability(("Trackhand Trainer",2))).
ability(("Trackhand Trainer",2),activated).
restriction(("Trackhand Trainer",2),once).
instruction(("Trackhand Trainer",2),1,future,might(anything)).

card("Tractor Beam").
legal("Tractor Beam").
mana_value("Tractor Beam",4).
cost_symbol("Tractor Beam",1,u).
cost_symbol("Tractor Beam",2,u).
identity("Tractor Beam",u).
printed("Tractor Beam",type(enchantment)).
printed("Tractor Beam",subtype(enchantment,"Aura")).
printed("Tractor Beam",color(u)).
printed("Tractor Beam",keyword("enchant")).
printed("Tractor Beam",ability(("Tractor Beam",1))).
ability(("Tractor Beam",1),static).
enchants(("Tractor Beam",1)).
target(("Tractor Beam",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),subtype(artifact,"Spacecraft"))))).
printed("Tractor Beam",ability(("Tractor Beam",2))).
ability(("Tractor Beam",2),triggered).
triggers(("Tractor Beam",2),enters(filter(self,anything))).
instruction(("Tractor Beam",2),1,each(filter(attached,anything)),tap).
printed("Tractor Beam",ability(("Tractor Beam",3))).
ability(("Tractor Beam",3),static).
continuous(("Tractor Beam",3),1,filter(attached,anything),always).
change(("Tractor Beam",3),1,take_control).
printed("Tractor Beam",ability(("Tractor Beam",4))).
ability(("Tractor Beam",4),static).
governs(("Tractor Beam",4),stays_tapped,filter(attached,anything),always).

card("Trade Caravan").
legal("Trade Caravan").
printed_size("Trade Caravan",1,1).
mana_value("Trade Caravan",1).
cost_symbol("Trade Caravan",1,w).
identity("Trade Caravan",w).
printed("Trade Caravan",type(creature)).
printed("Trade Caravan",subtype(creature,"Human")).
printed("Trade Caravan",subtype(creature,"Nomad")).
printed("Trade Caravan",color(w)).
printed("Trade Caravan",ability(("Trade Caravan",1))).
ability(("Trade Caravan",1),triggered).
may_trigger(("Trade Caravan",1),turn_begins(you)).
instruction(("Trade Caravan",1),1,self,put("currency",1)).
printed("Trade Caravan",ability(("Trade Caravan",2))).
ability(("Trade Caravan",2),activated).
targeted(("Trade Caravan",2)).
cost(("Trade Caravan",2),remove("currency",2)).
restriction(("Trade Caravan",2),only_if(non(your_turn))).
target(("Trade Caravan",2),1,1,1,permanent(filter(battlefield(everyone),both(supertype(basic),type(land))))).
instruction(("Trade Caravan",2),1,slot(1),untap).

card("Trade Route Envoy").
legal("Trade Route Envoy").
printed_size("Trade Route Envoy",4,3).
mana_value("Trade Route Envoy",4).
cost_symbol("Trade Route Envoy",1,g).
identity("Trade Route Envoy",g).
printed("Trade Route Envoy",type(creature)).
printed("Trade Route Envoy",subtype(creature,"Dog")).
printed("Trade Route Envoy",subtype(creature,"Soldier")).
printed("Trade Route Envoy",color(g)).
printed("Trade Route Envoy",ability(("Trade Route Envoy",1))).
ability(("Trade Route Envoy",1),triggered).
triggers(("Trade Route Envoy",1),enters(filter(self,anything))).
instruction(("Trade Route Envoy",1),1,all,might(counters)).
instruction(("Trade Route Envoy",1),1,game,might(cards)).
instruction(("Trade Route Envoy",1),1,self,might(counters)).

card("Trade Routes").
legal("Trade Routes").
mana_value("Trade Routes",2).
cost_symbol("Trade Routes",1,u).
identity("Trade Routes",u).
printed("Trade Routes",type(enchantment)).
printed("Trade Routes",color(u)).
printed("Trade Routes",ability(("Trade Routes",1))).
ability(("Trade Routes",1),activated).
targeted(("Trade Routes",1)).
target(("Trade Routes",1),1,1,1,permanent(filter(battlefield(you),type(land)))).
instruction(("Trade Routes",1),1,slot(1),move(bounce)).
printed("Trade Routes",ability(("Trade Routes",2))).
ability(("Trade Routes",2),activated).
cost(("Trade Routes",2),give(discard,1,filter(hand(you),type(land)))).
instruction(("Trade Routes",2),1,game,draw).

card("Trade Secrets").
legal("Trade Secrets").
mana_value("Trade Secrets",3).
cost_symbol("Trade Secrets",1,u).
cost_symbol("Trade Secrets",2,u).
identity("Trade Secrets",u).
printed("Trade Secrets",type(sorcery)).
printed("Trade Secrets",color(u)).
printed("Trade Secrets",ability(("Trade Secrets",1))).
ability(("Trade Secrets",1),spell).
targeted(("Trade Secrets",1)).
target(("Trade Secrets",1),1,1,1,player(opponents)).
instruction(("Trade Secrets",1),1,future,might(anything)).

card("Trade the Helm").
legal("Trade the Helm").
mana_value("Trade the Helm",5).
cost_symbol("Trade the Helm",1,u).
identity("Trade the Helm",u).
printed("Trade the Helm",type(sorcery)).
printed("Trade the Helm",color(u)).
printed("Trade the Helm",keyword("cycling")).
printed("Trade the Helm",ability(("Trade the Helm",1))).
ability(("Trade the Helm",1),spell).
targeted(("Trade the Helm",1)).
lasting(("Trade the Helm",1)).
unmodelled(("Trade the Helm",1),control,filter(target,anything)).
target(("Trade the Helm",1),1,1,1,permanent(filter(battlefield(you),either(type(artifact),type(creature))))).
target(("Trade the Helm",1),2,1,1,permanent(filter(battlefield(opponents),either(type(artifact),type(creature))))).
instruction(("Trade the Helm",1),1,slot(1),might(control)).
instruction(("Trade the Helm",1),1,slot(2),might(control)).
printed("Trade the Helm",ability(("Trade the Helm",2))).
ability(("Trade the Helm",2),activated).
cost(("Trade the Helm",2),give(discard,1,filter(self,anything))).
restriction(("Trade the Helm",2),elsewhere).

card("Tradewind Rider").
legal("Tradewind Rider").
printed_size("Tradewind Rider",1,4).
mana_value("Tradewind Rider",4).
cost_symbol("Tradewind Rider",1,u).
identity("Tradewind Rider",u).
printed("Tradewind Rider",type(creature)).
printed("Tradewind Rider",subtype(creature,"Spirit")).
printed("Tradewind Rider",color(u)).
printed("Tradewind Rider",keyword("flying")).
printed("Tradewind Rider",ability(("Tradewind Rider",1))).
ability(("Tradewind Rider",1),activated).
tap_cost(("Tradewind Rider",1)).
targeted(("Tradewind Rider",1)).
cost(("Tradewind Rider",1),give(tap,2,filter(battlefield(you),type(creature)))).
target(("Tradewind Rider",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Tradewind Rider",1),1,slot(1),move(bounce)).

card("Tradewind Rider Avatar").
printed("Tradewind Rider Avatar",type(vanguard)).
printed("Tradewind Rider Avatar",ability(("Tradewind Rider Avatar",1))).
ability(("Tradewind Rider Avatar",1),activated).
instruction(("Tradewind Rider Avatar",1),1,all,might(presence)).
instruction(("Tradewind Rider Avatar",1),1,game,might(cards)).
instruction(("Tradewind Rider Avatar",1),1,game,might(life)).

card("Trading Post").
legal("Trading Post").
mana_value("Trading Post",4).
printed("Trading Post",type(artifact)).
printed("Trading Post",ability(("Trading Post",1))).
ability(("Trading Post",1),activated).
tap_cost(("Trading Post",1)).
cost(("Trading Post",1),give(discard,1,filter(hand(you),anything))).
instruction(("Trading Post",1),1,players(you),gain_life(4)).
printed("Trading Post",ability(("Trading Post",2))).
ability(("Trading Post",2),activated).
tap_cost(("Trading Post",2)).
cost(("Trading Post",2),pay("life",1)).
instruction(("Trading Post",2),1,game,might(newcomers)).
printed("Trading Post",ability(("Trading Post",3))).
ability(("Trading Post",3),activated).
tap_cost(("Trading Post",3)).
targeted(("Trading Post",3)).
cost(("Trading Post",3),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
target(("Trading Post",3),1,1,1,card(filter(graveyard(you),type(artifact)))).
instruction(("Trading Post",3),1,slot(1),might(presence)).
instruction(("Trading Post",3),1,game,might(cards)).
printed("Trading Post",ability(("Trading Post",4))).
ability(("Trading Post",4),activated).
tap_cost(("Trading Post",4)).
cost(("Trading Post",4),give(sacrifice,1,filter(battlefield(everyone),type(artifact)))).
instruction(("Trading Post",4),1,game,draw).

card("Tragda, the Burner").
printed_size("Tragda, the Burner",6,6).
mana_value("Tragda, the Burner",7).
cost_symbol("Tragda, the Burner",1,r).
cost_symbol("Tragda, the Burner",2,r).
cost_symbol("Tragda, the Burner",3,r).
identity("Tragda, the Burner",r).
printed("Tragda, the Burner",supertype(legendary)).
printed("Tragda, the Burner",type(creature)).
printed("Tragda, the Burner",subtype(creature,"Dragon")).
printed("Tragda, the Burner",subtype(creature,"Human")).
printed("Tragda, the Burner",color(r)).
printed("Tragda, the Burner",keyword("flying")).
printed("Tragda, the Burner",ability(("Tragda, the Burner",1))).
ability(("Tragda, the Burner",1),triggered).
may_trigger(("Tragda, the Burner",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Tragda, the Burner",1),cards).
instruction(("Tragda, the Burner",1),1,self,put("+1/+1",2)).
printed("Tragda, the Burner",ability(("Tragda, the Burner",2))).
ability(("Tragda, the Burner",2),triggered).
targeted(("Tragda, the Burner",2)).

card("Tragedy Feaster").
printed_size("Tragedy Feaster",7,6).
mana_value("Tragedy Feaster",4).
cost_symbol("Tragedy Feaster",1,b).
cost_symbol("Tragedy Feaster",2,b).
identity("Tragedy Feaster",b).
printed("Tragedy Feaster",type(creature)).
printed("Tragedy Feaster",subtype(creature,"Demon")).
printed("Tragedy Feaster",color(b)).
printed("Tragedy Feaster",keyword("trample")).
printed("Tragedy Feaster",keyword("ward")).
printed("Tragedy Feaster",ability(("Tragedy Feaster",1))).
ability(("Tragedy Feaster",1),triggered).
may_trigger(("Tragedy Feaster",1),turn_ends(you)).
instruction(("Tragedy Feaster",1),1,all,might(presence)).
instruction(("Tragedy Feaster",1),1,game,might(cards)).
instruction(("Tragedy Feaster",1),1,game,might(life)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Tragic Arrogance").
legal("Tragic Arrogance").
mana_value("Tragic Arrogance",5).
cost_symbol("Tragic Arrogance",1,w).
cost_symbol("Tragic Arrogance",2,w).
identity("Tragic Arrogance",w).
printed("Tragic Arrogance",type(sorcery)).
printed("Tragic Arrogance",color(w)).
printed("Tragic Arrogance",ability(("Tragic Arrogance",1))).
ability(("Tragic Arrogance",1),spell).
instruction(("Tragic Arrogance",1),1,all,might(presence)).
instruction(("Tragic Arrogance",1),1,game,might(cards)).

card("Tragic Banshee").
legal("Tragic Banshee").
printed_size("Tragic Banshee",5,3).
mana_value("Tragic Banshee",5).
cost_symbol("Tragic Banshee",1,b).
identity("Tragic Banshee",b).
printed("Tragic Banshee",type(creature)).
printed("Tragic Banshee",subtype(creature,"Spirit")).
printed("Tragic Banshee",color(b)).
printed("Tragic Banshee",ability(("Tragic Banshee",1))).
ability(("Tragic Banshee",1),triggered).
targeted(("Tragic Banshee",1)).
lasting(("Tragic Banshee",1)).
unmodelled(("Tragic Banshee",1),size,filter(target,anything)).
triggers(("Tragic Banshee",1),enters(filter(self,anything))).
target(("Tragic Banshee",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Tragic Banshee",1),1,slot(1),might(brief(size))).
instruction(("Tragic Banshee",1),1,slot(1),might(presence)).

card("Tragic Fall").
legal("Tragic Fall").
mana_value("Tragic Fall",2).
cost_symbol("Tragic Fall",1,b).
identity("Tragic Fall",b).
printed("Tragic Fall",type(instant)).
printed("Tragic Fall",color(b)).
printed("Tragic Fall",ability(("Tragic Fall",1))).
ability(("Tragic Fall",1),spell).
targeted(("Tragic Fall",1)).
lasting(("Tragic Fall",1)).
unmodelled(("Tragic Fall",1),size,filter(target,anything)).
target(("Tragic Fall",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Tragic Fall",1),1,slot(1),might(brief(size))).
instruction(("Tragic Fall",1),1,slot(1),might(presence)).

card("Tragic Lesson").
legal("Tragic Lesson").
mana_value("Tragic Lesson",3).
cost_symbol("Tragic Lesson",1,u).
identity("Tragic Lesson",u).
printed("Tragic Lesson",type(instant)).
printed("Tragic Lesson",color(u)).
printed("Tragic Lesson",ability(("Tragic Lesson",1))).
ability(("Tragic Lesson",1),spell).
instruction(("Tragic Lesson",1),1,game,draw).
instruction(("Tragic Lesson",1),2,all,might(presence)).
instruction(("Tragic Lesson",1),2,game,might(cards)).

card("Tragic Poet").
legal("Tragic Poet").
printed_size("Tragic Poet",1,1).
mana_value("Tragic Poet",1).
cost_symbol("Tragic Poet",1,w).
identity("Tragic Poet",w).
printed("Tragic Poet",type(creature)).
printed("Tragic Poet",subtype(creature,"Human")).
printed("Tragic Poet",color(w)).
printed("Tragic Poet",ability(("Tragic Poet",1))).
ability(("Tragic Poet",1),activated).
tap_cost(("Tragic Poet",1)).
targeted(("Tragic Poet",1)).
cost(("Tragic Poet",1),give(sacrifice,1,filter(self,anything))).
target(("Tragic Poet",1),1,1,1,card(filter(graveyard(you),type(enchantment)))).
instruction(("Tragic Poet",1),1,slot(1),might(presence)).
instruction(("Tragic Poet",1),1,game,might(cards)).

card("Tragic Slip").
legal("Tragic Slip").
mana_value("Tragic Slip",1).
cost_symbol("Tragic Slip",1,b).
identity("Tragic Slip",b).
printed("Tragic Slip",type(instant)).
printed("Tragic Slip",color(b)).
printed("Tragic Slip",ability(("Tragic Slip",1))).
ability(("Tragic Slip",1),spell).
targeted(("Tragic Slip",1)).
lasting(("Tragic Slip",1)).
unmodelled(("Tragic Slip",1),size,filter(target,anything)).
target(("Tragic Slip",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Tragic Slip",1),1,slot(1),might(brief(size))).
instruction(("Tragic Slip",1),1,slot(1),might(presence)).
instruction(("Tragic Slip",1),1,all,might(brief(size))).
instruction(("Tragic Slip",1),1,all,might(presence)).

card("Tragic Trajectory").
legal("Tragic Trajectory").
mana_value("Tragic Trajectory",1).
cost_symbol("Tragic Trajectory",1,b).
identity("Tragic Trajectory",b).
printed("Tragic Trajectory",type(sorcery)).
printed("Tragic Trajectory",color(b)).
printed("Tragic Trajectory",ability(("Tragic Trajectory",1))).
ability(("Tragic Trajectory",1),spell).
targeted(("Tragic Trajectory",1)).
lasting(("Tragic Trajectory",1)).
unmodelled(("Tragic Trajectory",1),size,filter(target,anything)).
target(("Tragic Trajectory",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Tragic Trajectory",1),1,slot(1),might(brief(size))).
instruction(("Tragic Trajectory",1),1,slot(1),might(presence)).
instruction(("Tragic Trajectory",1),1,all,might(brief(size))).
instruction(("Tragic Trajectory",1),1,all,might(presence)).

card("Trail of Crumbs").
legal("Trail of Crumbs").
mana_value("Trail of Crumbs",2).
cost_symbol("Trail of Crumbs",1,g).
identity("Trail of Crumbs",g).
printed("Trail of Crumbs",type(enchantment)).
printed("Trail of Crumbs",color(g)).
printed("Trail of Crumbs",ability(("Trail of Crumbs",1))).
ability(("Trail of Crumbs",1),triggered).
triggers(("Trail of Crumbs",1),enters(filter(self,anything))).
instruction(("Trail of Crumbs",1),1,game,might(newcomers)).
printed("Trail of Crumbs",ability(("Trail of Crumbs",2))).
ability(("Trail of Crumbs",2),triggered).
may_trigger(("Trail of Crumbs",2),leaves(filter(battlefield(everyone),anything))).
instruction(("Trail of Crumbs",2),1,game,might(cards)).

card("Trail of Evidence").
legal("Trail of Evidence").
mana_value("Trail of Evidence",3).
cost_symbol("Trail of Evidence",1,u).
identity("Trail of Evidence",u).
printed("Trail of Evidence",type(enchantment)).
printed("Trail of Evidence",color(u)).
printed("Trail of Evidence",ability(("Trail of Evidence",1))).
ability(("Trail of Evidence",1),triggered).
triggers(("Trail of Evidence",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Trail of Evidence",1),1,game,might(newcomers)).

card("Trail of Mystery").
legal("Trail of Mystery").
mana_value("Trail of Mystery",2).
cost_symbol("Trail of Mystery",1,g).
identity("Trail of Mystery",g).
printed("Trail of Mystery",type(enchantment)).
printed("Trail of Mystery",color(g)).
printed("Trail of Mystery",ability(("Trail of Mystery",1))).
ability(("Trail of Mystery",1),triggered).
triggers(("Trail of Mystery",1),enters(filter(only(battlefield(you),face_down),type(creature)))).
instruction(("Trail of Mystery",1),1,game,might(cards)).
printed("Trail of Mystery",ability(("Trail of Mystery",2))).
ability(("Trail of Mystery",2),triggered).
lasting(("Trail of Mystery",2)).
continuous(("Trail of Mystery",2),1,filter(target,anything),always).
change(("Trail of Mystery",2),1,boost(2,2)).

card("Trail of the Mage-Rings").
printed("Trail of the Mage-Rings",type(plane)).
printed("Trail of the Mage-Rings",subtype(plane,"Vryn")).
printed("Trail of the Mage-Rings",ability(("Trail of the Mage-Rings",1))).
ability(("Trail of the Mage-Rings",1),static).
printed("Trail of the Mage-Rings",ability(("Trail of the Mage-Rings",2))).
ability(("Trail of the Mage-Rings",2),triggered).

card("Trailblazer").
legal("Trailblazer").
mana_value("Trailblazer",4).
cost_symbol("Trailblazer",1,g).
cost_symbol("Trailblazer",2,g).
identity("Trailblazer",g).
printed("Trailblazer",type(instant)).
printed("Trailblazer",color(g)).
printed("Trailblazer",ability(("Trailblazer",1))).
ability(("Trailblazer",1),spell).
targeted(("Trailblazer",1)).
target(("Trailblazer",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Trailblazer's Boots").
legal("Trailblazer's Boots").
mana_value("Trailblazer's Boots",2).
printed("Trailblazer's Boots",type(artifact)).
printed("Trailblazer's Boots",subtype(artifact,"Equipment")).
printed("Trailblazer's Boots",keyword("equip")).
printed("Trailblazer's Boots",ability(("Trailblazer's Boots",1))).
ability(("Trailblazer's Boots",1),static).
continuous(("Trailblazer's Boots",1),1,filter(attached,anything),always).
change(("Trailblazer's Boots",1),1,add(keyword("nonbasic landwalk"))).
printed("Trailblazer's Boots",ability(("Trailblazer's Boots",2))).
ability(("Trailblazer's Boots",2),activated).
targeted(("Trailblazer's Boots",2)).
target(("Trailblazer's Boots",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Trailblazer's Boots",2),1,slot(1),attach).

card("Trailblazer's Torch").
legal("Trailblazer's Torch").
mana_value("Trailblazer's Torch",4).
printed("Trailblazer's Torch",type(artifact)).
printed("Trailblazer's Torch",subtype(artifact,"Equipment")).
printed("Trailblazer's Torch",keyword("equip")).
printed("Trailblazer's Torch",ability(("Trailblazer's Torch",1))).
ability(("Trailblazer's Torch",1),triggered).
triggers(("Trailblazer's Torch",1),enters(filter(self,anything))).
instruction(("Trailblazer's Torch",1),1,future,might(anything)).
printed("Trailblazer's Torch",ability(("Trailblazer's Torch",2))).
ability(("Trailblazer's Torch",2),triggered).
printed("Trailblazer's Torch",ability(("Trailblazer's Torch",3))).
ability(("Trailblazer's Torch",3),activated).
targeted(("Trailblazer's Torch",3)).
target(("Trailblazer's Torch",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Trailblazer's Torch",3),1,slot(1),attach).

card("Trailblazing Historian").
legal("Trailblazing Historian").
printed_size("Trailblazing Historian",1,3).
mana_value("Trailblazing Historian",2).
cost_symbol("Trailblazing Historian",1,r).
identity("Trailblazing Historian",r).
printed("Trailblazing Historian",type(creature)).
printed("Trailblazing Historian",subtype(creature,"Human")).
printed("Trailblazing Historian",subtype(creature,"Shaman")).
printed("Trailblazing Historian",color(r)).
printed("Trailblazing Historian",keyword("haste")).
printed("Trailblazing Historian",ability(("Trailblazing Historian",1))).
ability(("Trailblazing Historian",1),activated).
tap_cost(("Trailblazing Historian",1)).
targeted(("Trailblazing Historian",1)).
lasting(("Trailblazing Historian",1)).
continuous(("Trailblazing Historian",1),1,filter(target,anything),always).
change(("Trailblazing Historian",1),1,add(keyword("haste"))).
target(("Trailblazing Historian",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Trailblazing Historian",1),1,not_source).
instruction(("Trailblazing Historian",1),1,slot(1),grant("haste")).

card("Trailtracker Scout").
legal("Trailtracker Scout").
printed_size("Trailtracker Scout",1,3).
mana_value("Trailtracker Scout",2).
cost_symbol("Trailtracker Scout",1,g).
identity("Trailtracker Scout",g).
printed("Trailtracker Scout",type(creature)).
printed("Trailtracker Scout",subtype(creature,"Raccoon")).
printed("Trailtracker Scout",subtype(creature,"Scout")).
printed("Trailtracker Scout",color(g)).
printed("Trailtracker Scout",ability(("Trailtracker Scout",1))).
ability(("Trailtracker Scout",1),activated).
tap_cost(("Trailtracker Scout",1)).
adds(("Trailtracker Scout",1),mana(any_color,1)).
instruction(("Trailtracker Scout",1),1,game,might(mana)).
printed("Trailtracker Scout",ability(("Trailtracker Scout",2))).
ability(("Trailtracker Scout",2),triggered).
targeted(("Trailtracker Scout",2)).
may_trigger(("Trailtracker Scout",2),cast(everyone,filter(self,anything))).
target(("Trailtracker Scout",2),1,0,1,card(filter(graveyard(you),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker))))).
instruction(("Trailtracker Scout",2),1,slot(1),might(presence)).
instruction(("Trailtracker Scout",2),1,game,might(cards)).

card("Train of Thought").
legal("Train of Thought").
mana_value("Train of Thought",2).
cost_symbol("Train of Thought",1,u).
identity("Train of Thought",u).
printed("Train of Thought",type(sorcery)).
printed("Train of Thought",color(u)).
printed("Train of Thought",keyword("replicate")).
printed("Train of Thought",ability(("Train of Thought",1))).
ability(("Train of Thought",1),spell).
instruction(("Train of Thought",1),1,game,draw).

card("Train Troops").
legal("Train Troops").
mana_value("Train Troops",5).
cost_symbol("Train Troops",1,w).
identity("Train Troops",w).
identity("Train Troops",r).
printed("Train Troops",type(sorcery)).
printed("Train Troops",subtype(instant,"Adventure")).
printed("Train Troops",color(w)).
printed("Train Troops",ability(("Train Troops",1))).
ability(("Train Troops",1),spell).
instruction(("Train Troops",1),1,game,might(newcomers)).
face_of("Train Troops","Imodane's Recruiter // Train Troops",2).

card("Trained Armodon").
legal("Trained Armodon").
printed_size("Trained Armodon",3,3).
mana_value("Trained Armodon",3).
cost_symbol("Trained Armodon",1,g).
cost_symbol("Trained Armodon",2,g).
identity("Trained Armodon",g).
printed("Trained Armodon",type(creature)).
printed("Trained Armodon",subtype(creature,"Elephant")).
printed("Trained Armodon",color(g)).

card("Trained Arynx").
legal("Trained Arynx").
printed_size("Trained Arynx",3,1).
mana_value("Trained Arynx",2).
cost_symbol("Trained Arynx",1,w).
identity("Trained Arynx",w).
printed("Trained Arynx",type(creature)).
printed("Trained Arynx",subtype(creature,"Cat")).
printed("Trained Arynx",subtype(creature,"Beast")).
printed("Trained Arynx",subtype(creature,"Mount")).
printed("Trained Arynx",color(w)).
printed("Trained Arynx",keyword("saddle")).
printed("Trained Arynx",ability(("Trained Arynx",1))).
ability(("Trained Arynx",1),triggered).
lasting(("Trained Arynx",1)).
continuous(("Trained Arynx",1),1,filter(target,anything),always).
change(("Trained Arynx",1),1,add(keyword("first strike"))).
printed("Trained Arynx",ability(("Trained Arynx",2))).
ability(("Trained Arynx",2),activated).
cost(("Trained Arynx",2),crew(2,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Trained Arynx",2),1,self,might(brief(traits))).
instruction(("Trained Arynx",2),1,self,might(brief(size))).
instruction(("Trained Arynx",2),1,self,might(presence)).
instruction(("Trained Arynx",2),1,self,might(counters)).

card("Trained Blessed Mind").
printed("Trained Blessed Mind",ability(("Trained Blessed Mind",1))).
ability(("Trained Blessed Mind",1),activated).
tap_cost(("Trained Blessed Mind",1)).
targeted(("Trained Blessed Mind",1)).
target(("Trained Blessed Mind",1),1,1,1,card(filter(graveyard(everyone),anything))).
instruction(("Trained Blessed Mind",1),1,slot(1),move(exile)).
printed("Trained Blessed Mind",ability(("Trained Blessed Mind",2))).
ability(("Trained Blessed Mind",2),static).
continuous(("Trained Blessed Mind",2),1,filter(self,anything),at_least(count(filter(graveyard(you),anything)),7)).
change(("Trained Blessed Mind",2),1,boost(4,0)).
change(("Trained Blessed Mind",2),1,add(keyword("trample"))).
printed("Trained Blessed Mind",ability(("Trained Blessed Mind",3))).
ability(("Trained Blessed Mind",3),static).
unmodelled(("Trained Blessed Mind",3),size,filter(battlefield(everyone),anything)).
printed("Trained Blessed Mind",ability(("Trained Blessed Mind",4))).
ability(("Trained Blessed Mind",4),static).
unmodelled(("Trained Blessed Mind",4),size,filter(battlefield(everyone),anything)).

card("Trained Caracal").
legal("Trained Caracal").
printed_size("Trained Caracal",1,1).
mana_value("Trained Caracal",1).
cost_symbol("Trained Caracal",1,w).
identity("Trained Caracal",w).
printed("Trained Caracal",type(creature)).
printed("Trained Caracal",subtype(creature,"Cat")).
printed("Trained Caracal",color(w)).
printed("Trained Caracal",keyword("lifelink")).

card("Trained Cheetah").
legal("Trained Cheetah").
printed_size("Trained Cheetah",2,2).
mana_value("Trained Cheetah",3).
cost_symbol("Trained Cheetah",1,g).
identity("Trained Cheetah",g).
printed("Trained Cheetah",type(creature)).
printed("Trained Cheetah",subtype(creature,"Cat")).
printed("Trained Cheetah",color(g)).
printed("Trained Cheetah",ability(("Trained Cheetah",1))).
ability(("Trained Cheetah",1),triggered).
lasting(("Trained Cheetah",1)).
on_source(("Trained Cheetah",1)).
continuous(("Trained Cheetah",1),1,filter(target,anything),always).
change(("Trained Cheetah",1),1,boost(1,1)).

card("Trained Condor").
legal("Trained Condor").
printed_size("Trained Condor",2,1).
mana_value("Trained Condor",3).
cost_symbol("Trained Condor",1,u).
identity("Trained Condor",u).
printed("Trained Condor",type(creature)).
printed("Trained Condor",subtype(creature,"Bird")).
printed("Trained Condor",color(u)).
printed("Trained Condor",keyword("flying")).
printed("Trained Condor",ability(("Trained Condor",1))).
ability(("Trained Condor",1),triggered).
targeted(("Trained Condor",1)).
lasting(("Trained Condor",1)).
continuous(("Trained Condor",1),1,filter(target,anything),always).
change(("Trained Condor",1),1,add(keyword("flying"))).

card("Trained Jackal").
legal("Trained Jackal").
printed_size("Trained Jackal",1,2).
mana_value("Trained Jackal",1).
cost_symbol("Trained Jackal",1,g).
identity("Trained Jackal",g).
printed("Trained Jackal",type(creature)).
printed("Trained Jackal",subtype(creature,"Jackal")).
printed("Trained Jackal",color(g)).

card("Trained Orgg").
legal("Trained Orgg").
printed_size("Trained Orgg",6,6).
mana_value("Trained Orgg",7).
cost_symbol("Trained Orgg",1,r).
identity("Trained Orgg",r).
printed("Trained Orgg",type(creature)).
printed("Trained Orgg",subtype(creature,"Orgg")).
printed("Trained Orgg",color(r)).

card("Trained Pronghorn").
legal("Trained Pronghorn").
printed_size("Trained Pronghorn",1,1).
mana_value("Trained Pronghorn",2).
cost_symbol("Trained Pronghorn",1,w).
identity("Trained Pronghorn",w).
printed("Trained Pronghorn",type(creature)).
printed("Trained Pronghorn",subtype(creature,"Antelope")).
printed("Trained Pronghorn",color(w)).
printed("Trained Pronghorn",ability(("Trained Pronghorn",1))).
ability(("Trained Pronghorn",1),activated).
cost(("Trained Pronghorn",1),give(discard,1,filter(hand(you),anything))).
instruction(("Trained Pronghorn",1),1,future,might(shield)).

card("Training Center").
legal("Training Center").
identity("Training Center",u).
identity("Training Center",r).
printed("Training Center",type(land)).
printed("Training Center",ability(("Training Center",1))).
ability(("Training Center",1),static).
on_entering(("Training Center",1)).
instruction(("Training Center",1),1,self,tap).
guard(("Training Center",1),1,only_if(non(at_least(players(opponents),2)))).
printed("Training Center",ability(("Training Center",2))).
ability(("Training Center",2),activated).
tap_cost(("Training Center",2)).
adds(("Training Center",2),mana(or(u,r),1)).
instruction(("Training Center",2),1,game,might(mana)).

card("Training Compound").
identity("Training Compound",r).
identity("Training Compound",g).
printed("Training Compound",type(land)).
printed("Training Compound",ability(("Training Compound",1))).
ability(("Training Compound",1),activated).
tap_cost(("Training Compound",1)).
adds(("Training Compound",1),mana(c,1)).
instruction(("Training Compound",1),1,game,might(mana)).
printed("Training Compound",ability(("Training Compound",2))).
ability(("Training Compound",2),activated).
tap_cost(("Training Compound",2)).
adds(("Training Compound",2),mana(or(r,g),1)).
restriction(("Training Compound",2),only_if(either(exists(filter(only(self,mark("entered_this_turn")),anything)),exists(filter(battlefield(you),both(supertype(basic),type(land))))))).
instruction(("Training Compound",2),1,game,might(mana)).

card("Training Drone").
legal("Training Drone").
printed_size("Training Drone",4,4).
mana_value("Training Drone",3).
printed("Training Drone",type(artifact)).
printed("Training Drone",type(creature)).
printed("Training Drone",subtype(creature,"Drone")).
printed("Training Drone",ability(("Training Drone",1))).
ability(("Training Drone",1),static).

card("Training Grounds").
legal("Training Grounds").
mana_value("Training Grounds",1).
cost_symbol("Training Grounds",1,u).
identity("Training Grounds",u).
printed("Training Grounds",type(enchantment)).
printed("Training Grounds",color(u)).
printed("Training Grounds",ability(("Training Grounds",1))).
ability(("Training Grounds",1),static).

card("Training Regimen").
mana_value("Training Regimen",4).
cost_symbol("Training Regimen",1,g).
identity("Training Regimen",g).
printed("Training Regimen",type(enchantment)).
printed("Training Regimen",color(g)).
printed("Training Regimen",ability(("Training Regimen",1))).
ability(("Training Regimen",1),static).
continuous(("Training Regimen",1),1,filter(only(battlefield(you),counter("+1/+1")),type(creature)),always).
change(("Training Regimen",1),1,add(keyword("trample"))).
printed("Training Regimen",ability(("Training Regimen",2))).
ability(("Training Regimen",2),triggered).
targeted(("Training Regimen",2)).
may_trigger(("Training Regimen",2),turn_ends(you)).
target(("Training Regimen",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Training Regimen",2),1,slot(1),put("+1/+1",1)).

card("Trait Doctoring").
legal("Trait Doctoring").
mana_value("Trait Doctoring",1).
cost_symbol("Trait Doctoring",1,u).
identity("Trait Doctoring",u).
printed("Trait Doctoring",type(sorcery)).
printed("Trait Doctoring",color(u)).
printed("Trait Doctoring",keyword("cipher")).
printed("Trait Doctoring",ability(("Trait Doctoring",1))).
ability(("Trait Doctoring",1),spell).
targeted(("Trait Doctoring",1)).
lasting(("Trait Doctoring",1)).
unmodelled(("Trait Doctoring",1),types,filter(battlefield(everyone),anything)).
unmodelled(("Trait Doctoring",1),colors,filter(battlefield(everyone),anything)).
unmodelled(("Trait Doctoring",1),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Trait Doctoring",1),size,filter(battlefield(everyone),anything)).
unmodelled(("Trait Doctoring",1),name,filter(battlefield(everyone),anything)).
unmodelled(("Trait Doctoring",1),mana,filter(battlefield(everyone),anything)).
target(("Trait Doctoring",1),1,1,1,unknown).
instruction(("Trait Doctoring",1),1,future,might(anything)).

card("Traitorous Blood").
legal("Traitorous Blood").
mana_value("Traitorous Blood",3).
cost_symbol("Traitorous Blood",1,r).
cost_symbol("Traitorous Blood",2,r).
identity("Traitorous Blood",r).
printed("Traitorous Blood",type(sorcery)).
printed("Traitorous Blood",color(r)).
printed("Traitorous Blood",ability(("Traitorous Blood",1))).
ability(("Traitorous Blood",1),spell).
targeted(("Traitorous Blood",1)).
lasting(("Traitorous Blood",1)).
continuous(("Traitorous Blood",1),1,filter(target,anything),always).
change(("Traitorous Blood",1),1,take_control).
change(("Traitorous Blood",1),1,add(keyword("trample"))).
change(("Traitorous Blood",1),1,add(keyword("haste"))).
target(("Traitorous Blood",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Traitorous Blood",1),1,slot(1),seize(turn)).
instruction(("Traitorous Blood",1),2,slot(1),untap).
instruction(("Traitorous Blood",1),3,slot(1),grant("trample")).
instruction(("Traitorous Blood",1),3,slot(1),grant("haste")).

card("Traitorous Greed").
legal("Traitorous Greed").
mana_value("Traitorous Greed",4).
cost_symbol("Traitorous Greed",1,r).
identity("Traitorous Greed",r).
printed("Traitorous Greed",type(sorcery)).
printed("Traitorous Greed",color(r)).
printed("Traitorous Greed",ability(("Traitorous Greed",1))).
ability(("Traitorous Greed",1),spell).
targeted(("Traitorous Greed",1)).
adds(("Traitorous Greed",1),mana(any_color,2)).
lasting(("Traitorous Greed",1)).
continuous(("Traitorous Greed",1),1,filter(target,anything),always).
change(("Traitorous Greed",1),1,take_control).
change(("Traitorous Greed",1),1,add(keyword("haste"))).
target(("Traitorous Greed",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Traitorous Greed",1),1,slot(1),seize(turn)).
instruction(("Traitorous Greed",1),2,slot(1),untap).
instruction(("Traitorous Greed",1),3,slot(1),grant("haste")).
instruction(("Traitorous Greed",1),4,game,might(mana)).

card("Traitorous Instinct").
legal("Traitorous Instinct").
mana_value("Traitorous Instinct",4).
cost_symbol("Traitorous Instinct",1,r).
identity("Traitorous Instinct",r).
printed("Traitorous Instinct",type(sorcery)).
printed("Traitorous Instinct",color(r)).
printed("Traitorous Instinct",ability(("Traitorous Instinct",1))).
ability(("Traitorous Instinct",1),spell).
targeted(("Traitorous Instinct",1)).
lasting(("Traitorous Instinct",1)).
continuous(("Traitorous Instinct",1),1,filter(target,anything),always).
change(("Traitorous Instinct",1),1,take_control).
change(("Traitorous Instinct",1),1,boost(2,0)).
change(("Traitorous Instinct",1),1,add(keyword("haste"))).
target(("Traitorous Instinct",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Traitorous Instinct",1),1,slot(1),seize(turn)).
instruction(("Traitorous Instinct",1),2,slot(1),untap).
instruction(("Traitorous Instinct",1),3,slot(1),might(brief(size))).
instruction(("Traitorous Instinct",1),3,slot(1),might(brief(traits))).

card("Traitor's Clutch").
legal("Traitor's Clutch").
mana_value("Traitor's Clutch",5).
cost_symbol("Traitor's Clutch",1,b).
identity("Traitor's Clutch",b).
printed("Traitor's Clutch",type(instant)).
printed("Traitor's Clutch",color(b)).
printed("Traitor's Clutch",keyword("flashback")).
printed("Traitor's Clutch",ability(("Traitor's Clutch",1))).
ability(("Traitor's Clutch",1),spell).
targeted(("Traitor's Clutch",1)).
lasting(("Traitor's Clutch",1)).
continuous(("Traitor's Clutch",1),1,filter(target,anything),always).
change(("Traitor's Clutch",1),1,boost(1,0)).
change(("Traitor's Clutch",1),1,clear(colors)).
change(("Traitor's Clutch",1),1,add(color(b))).
change(("Traitor's Clutch",1),1,add(keyword("shadow"))).
target(("Traitor's Clutch",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Traitor's Clutch",1),1,slot(1),might(brief(size))).
instruction(("Traitor's Clutch",1),1,slot(1),might(brief(traits))).
instruction(("Traitor's Clutch",1),1,slot(1),might(presence)).
instruction(("Traitor's Clutch",1),1,slot(1),might(counters)).

card("Traitor's Roar").
legal("Traitor's Roar").
mana_value("Traitor's Roar",5).
cost_symbol("Traitor's Roar",1,b).
cost_symbol("Traitor's Roar",1,r).
identity("Traitor's Roar",b).
identity("Traitor's Roar",r).
printed("Traitor's Roar",type(sorcery)).
printed("Traitor's Roar",color(b)).
printed("Traitor's Roar",color(r)).
printed("Traitor's Roar",keyword("conspire")).
printed("Traitor's Roar",ability(("Traitor's Roar",1))).
ability(("Traitor's Roar",1),spell).
targeted(("Traitor's Roar",1)).
target(("Traitor's Roar",1),1,1,1,permanent(filter(except(battlefield(everyone),tapped),type(creature)))).
instruction(("Traitor's Roar",1),1,slot(1),tap).
instruction(("Traitor's Roar",1),2,slot(1),might(damage)).
instruction(("Traitor's Roar",1),2,game,might(life)).

card("Trampled Lotus").
mana_value("Trampled Lotus",2).
printed("Trampled Lotus",type(artifact)).
printed("Trampled Lotus",ability(("Trampled Lotus",1))).
ability(("Trampled Lotus",1),activated).
tap_cost(("Trampled Lotus",1)).
lasting(("Trampled Lotus",1)).
unmodelled(("Trampled Lotus",1),mana_of_others,filter(battlefield(everyone),anything)).
cost(("Trampled Lotus",1),give(sacrifice,1,filter(self,anything))).
instruction(("Trampled Lotus",1),1,all,might(tapped)).
instruction(("Trampled Lotus",1),1,future,might(mana_rules)).
instruction(("Trampled Lotus",1),1,all,might(traits)).

card("Tramway Station").
legal("Tramway Station").
identity("Tramway Station",b).
identity("Tramway Station",r).
printed("Tramway Station",type(land)).
printed("Tramway Station",ability(("Tramway Station",1))).
ability(("Tramway Station",1),static).
on_entering(("Tramway Station",1)).
instruction(("Tramway Station",1),1,self,tap).
printed("Tramway Station",ability(("Tramway Station",2))).
ability(("Tramway Station",2),activated).
tap_cost(("Tramway Station",2)).
adds(("Tramway Station",2),mana(or(b,r),1)).
instruction(("Tramway Station",2),1,game,might(mana)).
printed("Tramway Station",ability(("Tramway Station",3))).
ability(("Tramway Station",3),activated).
tap_cost(("Tramway Station",3)).
cost(("Tramway Station",3),give(sacrifice,1,filter(self,anything))).
instruction(("Tramway Station",3),1,game,draw).

card("Trance Kuja, Fate Defied").
legal("Trance Kuja, Fate Defied").
printed_size("Trance Kuja, Fate Defied",4,6).
mana_value("Trance Kuja, Fate Defied",4).
costless("Trance Kuja, Fate Defied").
identity("Trance Kuja, Fate Defied",b).
identity("Trance Kuja, Fate Defied",r).
printed("Trance Kuja, Fate Defied",supertype(legendary)).
printed("Trance Kuja, Fate Defied",type(creature)).
printed("Trance Kuja, Fate Defied",subtype(creature,"Avatar")).
printed("Trance Kuja, Fate Defied",subtype(creature,"Wizard")).
printed("Trance Kuja, Fate Defied",color(b)).
printed("Trance Kuja, Fate Defied",color(r)).
printed("Trance Kuja, Fate Defied",ability(("Trance Kuja, Fate Defied",1))).
ability(("Trance Kuja, Fate Defied",1),static).
governs(("Trance Kuja, Fate Defied",1),unread(damage),all,always).
face_of("Trance Kuja, Fate Defied","Kuja, Genome Sorcerer // Trance Kuja, Fate Defied",2).

card("Tranquil Cove").
legal("Tranquil Cove").
identity("Tranquil Cove",w).
identity("Tranquil Cove",u).
printed("Tranquil Cove",type(land)).
printed("Tranquil Cove",ability(("Tranquil Cove",1))).
ability(("Tranquil Cove",1),static).
on_entering(("Tranquil Cove",1)).
instruction(("Tranquil Cove",1),1,self,tap).
printed("Tranquil Cove",ability(("Tranquil Cove",2))).
ability(("Tranquil Cove",2),triggered).
triggers(("Tranquil Cove",2),enters(filter(self,anything))).
instruction(("Tranquil Cove",2),1,players(you),gain_life(1)).
printed("Tranquil Cove",ability(("Tranquil Cove",3))).
ability(("Tranquil Cove",3),activated).
tap_cost(("Tranquil Cove",3)).
adds(("Tranquil Cove",3),mana(or(w,u),1)).
instruction(("Tranquil Cove",3),1,game,might(mana)).

card("Tranquil Domain").
legal("Tranquil Domain").
mana_value("Tranquil Domain",2).
cost_symbol("Tranquil Domain",1,g).
identity("Tranquil Domain",g).
printed("Tranquil Domain",type(instant)).
printed("Tranquil Domain",color(g)).
printed("Tranquil Domain",ability(("Tranquil Domain",1))).
ability(("Tranquil Domain",1),spell).
instruction(("Tranquil Domain",1),1,each(filter(battlefield(everyone),both(non(subtype(enchantment,"Aura")),type(enchantment)))),move(destroy)).

card("Tranquil Expanse").
legal("Tranquil Expanse").
identity("Tranquil Expanse",w).
identity("Tranquil Expanse",g).
printed("Tranquil Expanse",type(land)).
printed("Tranquil Expanse",ability(("Tranquil Expanse",1))).
ability(("Tranquil Expanse",1),static).
on_entering(("Tranquil Expanse",1)).
instruction(("Tranquil Expanse",1),1,self,tap).
printed("Tranquil Expanse",ability(("Tranquil Expanse",2))).
ability(("Tranquil Expanse",2),activated).
tap_cost(("Tranquil Expanse",2)).
adds(("Tranquil Expanse",2),mana(or(g,w),1)).
instruction(("Tranquil Expanse",2),1,game,might(mana)).

card("Tranquil Frillback").
legal("Tranquil Frillback").
printed_size("Tranquil Frillback",3,3).
mana_value("Tranquil Frillback",3).
cost_symbol("Tranquil Frillback",1,g).
identity("Tranquil Frillback",g).
printed("Tranquil Frillback",type(creature)).
printed("Tranquil Frillback",subtype(creature,"Dinosaur")).
printed("Tranquil Frillback",color(g)).
printed("Tranquil Frillback",ability(("Tranquil Frillback",1))).
ability(("Tranquil Frillback",1),triggered).
triggers(("Tranquil Frillback",1),enters(filter(self,anything))).
target(("Tranquil Frillback",1),1,0,many,player(everyone)).
target_limit(("Tranquil Frillback",1),1,uncounted).
instruction(("Tranquil Frillback",1),1,all,might(presence)).
instruction(("Tranquil Frillback",1),1,game,might(cards)).
instruction(("Tranquil Frillback",1),1,slot(1),might(presence)).
instruction(("Tranquil Frillback",1),1,game,might(life)).

card("Tranquil Garden").
legal("Tranquil Garden").
identity("Tranquil Garden",w).
identity("Tranquil Garden",g).
printed("Tranquil Garden",type(land)).
printed("Tranquil Garden",ability(("Tranquil Garden",1))).
ability(("Tranquil Garden",1),activated).
tap_cost(("Tranquil Garden",1)).
adds(("Tranquil Garden",1),mana(c,1)).
instruction(("Tranquil Garden",1),1,game,might(mana)).
printed("Tranquil Garden",ability(("Tranquil Garden",2))).
ability(("Tranquil Garden",2),activated).
tap_cost(("Tranquil Garden",2)).
adds(("Tranquil Garden",2),mana(or(g,w),1)).
instruction(("Tranquil Garden",2),1,game,might(mana)).
instruction(("Tranquil Garden",2),1,self,might(tapped)).
instruction(("Tranquil Garden",2),1,self,might(untapping)).

card("Tranquil Grove").
legal("Tranquil Grove").
mana_value("Tranquil Grove",2).
cost_symbol("Tranquil Grove",1,g).
identity("Tranquil Grove",g).
printed("Tranquil Grove",type(enchantment)).
printed("Tranquil Grove",color(g)).
printed("Tranquil Grove",ability(("Tranquil Grove",1))).
ability(("Tranquil Grove",1),activated).
instruction(("Tranquil Grove",1),1,each(filter(except(battlefield(everyone),self),type(enchantment))),move(destroy)).

card("Tranquil Landscape").
legal("Tranquil Landscape").
identity("Tranquil Landscape",w).
identity("Tranquil Landscape",u).
identity("Tranquil Landscape",g).
printed("Tranquil Landscape",type(land)).
printed("Tranquil Landscape",keyword("cycling")).
printed("Tranquil Landscape",ability(("Tranquil Landscape",1))).
ability(("Tranquil Landscape",1),activated).
tap_cost(("Tranquil Landscape",1)).
adds(("Tranquil Landscape",1),mana(c,1)).
instruction(("Tranquil Landscape",1),1,game,might(mana)).
printed("Tranquil Landscape",ability(("Tranquil Landscape",2))).
ability(("Tranquil Landscape",2),activated).
tap_cost(("Tranquil Landscape",2)).
cost(("Tranquil Landscape",2),give(sacrifice,1,filter(self,anything))).
instruction(("Tranquil Landscape",2),1,future,might(anything)).
printed("Tranquil Landscape",ability(("Tranquil Landscape",3))).
ability(("Tranquil Landscape",3),activated).
cost(("Tranquil Landscape",3),give(discard,1,filter(self,anything))).
restriction(("Tranquil Landscape",3),elsewhere).

card("Tranquil Path").
legal("Tranquil Path").
mana_value("Tranquil Path",5).
cost_symbol("Tranquil Path",1,g).
identity("Tranquil Path",g).
printed("Tranquil Path",type(sorcery)).
printed("Tranquil Path",color(g)).
printed("Tranquil Path",ability(("Tranquil Path",1))).
ability(("Tranquil Path",1),spell).
instruction(("Tranquil Path",1),1,each(filter(battlefield(everyone),type(enchantment))),move(destroy)).
instruction(("Tranquil Path",1),2,game,draw).

card("Tranquil Thicket").
legal("Tranquil Thicket").
identity("Tranquil Thicket",g).
printed("Tranquil Thicket",type(land)).
printed("Tranquil Thicket",keyword("cycling")).
printed("Tranquil Thicket",ability(("Tranquil Thicket",1))).
ability(("Tranquil Thicket",1),static).
on_entering(("Tranquil Thicket",1)).
instruction(("Tranquil Thicket",1),1,self,tap).
printed("Tranquil Thicket",ability(("Tranquil Thicket",2))).
ability(("Tranquil Thicket",2),activated).
tap_cost(("Tranquil Thicket",2)).
adds(("Tranquil Thicket",2),mana(g,1)).
instruction(("Tranquil Thicket",2),1,game,might(mana)).
printed("Tranquil Thicket",ability(("Tranquil Thicket",3))).
ability(("Tranquil Thicket",3),activated).
cost(("Tranquil Thicket",3),give(discard,1,filter(self,anything))).
restriction(("Tranquil Thicket",3),elsewhere).

card("Tranquility").
legal("Tranquility").
mana_value("Tranquility",3).
cost_symbol("Tranquility",1,g).
identity("Tranquility",g).
printed("Tranquility",type(sorcery)).
printed("Tranquility",color(g)).
printed("Tranquility",ability(("Tranquility",1))).
ability(("Tranquility",1),spell).
instruction(("Tranquility",1),1,each(filter(battlefield(everyone),type(enchantment))),move(destroy)).

card("Tranquilize").
legal("Tranquilize").
mana_value("Tranquilize",2).
cost_symbol("Tranquilize",1,u).
identity("Tranquilize",u).
printed("Tranquilize",type(sorcery)).
printed("Tranquilize",color(u)).
printed("Tranquilize",ability(("Tranquilize",1))).
ability(("Tranquilize",1),spell).
targeted(("Tranquilize",1)).
target(("Tranquilize",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Tranquilize",1),1,slot(1),tap).
instruction(("Tranquilize",1),2,slot(1),put("stun",3)).

card("Transcantation").
mana_value("Transcantation",2).
cost_symbol("Transcantation",1,r).
identity("Transcantation",r).
printed("Transcantation",type(instant)).
printed("Transcantation",color(r)).
printed("Transcantation",ability(("Transcantation",1))).
ability(("Transcantation",1),spell).
targeted(("Transcantation",1)).
target(("Transcantation",1),1,1,1,spell(everyone,filter(self,either(type(instant),type(sorcery))))).
instruction(("Transcantation",1),1,future,might(anything)).

card("Transcendence").
legal("Transcendence").
mana_value("Transcendence",6).
cost_symbol("Transcendence",1,w).
cost_symbol("Transcendence",2,w).
cost_symbol("Transcendence",3,w).
identity("Transcendence",w).
printed("Transcendence",type(enchantment)).
printed("Transcendence",color(w)).
printed("Transcendence",ability(("Transcendence",1))).
ability(("Transcendence",1),static).
printed("Transcendence",ability(("Transcendence",2))).
ability(("Transcendence",2),triggered).
may_trigger(("Transcendence",2),life).
instruction(("Transcendence",2),1,game,might(rules)).
printed("Transcendence",ability(("Transcendence",3))).
ability(("Transcendence",3),triggered).
may_trigger(("Transcendence",3),life).
instruction(("Transcendence",3),1,game,might(life)).

card("Transcendent Archaic").
printed_size("Transcendent Archaic",6,6).
mana_value("Transcendent Archaic",7).
printed("Transcendent Archaic",type(creature)).
printed("Transcendent Archaic",subtype(creature,"Avatar")).
printed("Transcendent Archaic",keyword("vigilance")).
printed("Transcendent Archaic",ability(("Transcendent Archaic",1))).
ability(("Transcendent Archaic",1),triggered).
triggers(("Transcendent Archaic",1),enters(filter(self,anything))).
instruction(("Transcendent Archaic",1),1,game,might(cards)).

card("Transcendent Dragon").
legal("Transcendent Dragon").
printed_size("Transcendent Dragon",4,3).
mana_value("Transcendent Dragon",6).
cost_symbol("Transcendent Dragon",1,u).
cost_symbol("Transcendent Dragon",2,u).
identity("Transcendent Dragon",u).
printed("Transcendent Dragon",type(creature)).
printed("Transcendent Dragon",subtype(creature,"Dragon")).
printed("Transcendent Dragon",color(u)).
printed("Transcendent Dragon",keyword("flash")).
printed("Transcendent Dragon",keyword("flying")).
printed("Transcendent Dragon",ability(("Transcendent Dragon",1))).
ability(("Transcendent Dragon",1),triggered).
targeted(("Transcendent Dragon",1)).
triggers(("Transcendent Dragon",1),enters(filter(self,anything))).
triggers_if(("Transcendent Dragon",1),exists(filter(only(self,mark("cast")),anything))).
target(("Transcendent Dragon",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Transcendent Dragon",1),1,future,might(anything)).

card("Transcendent Envoy").
legal("Transcendent Envoy").
printed_size("Transcendent Envoy",1,2).
mana_value("Transcendent Envoy",2).
cost_symbol("Transcendent Envoy",1,w).
identity("Transcendent Envoy",w).
printed("Transcendent Envoy",type(enchantment)).
printed("Transcendent Envoy",type(creature)).
printed("Transcendent Envoy",subtype(creature,"Griffin")).
printed("Transcendent Envoy",color(w)).
printed("Transcendent Envoy",keyword("flying")).
printed("Transcendent Envoy",ability(("Transcendent Envoy",1))).
ability(("Transcendent Envoy",1),static).

card("Transcendent Master").
legal("Transcendent Master").
printed_size("Transcendent Master",3,3).
mana_value("Transcendent Master",3).
cost_symbol("Transcendent Master",1,w).
cost_symbol("Transcendent Master",2,w).
identity("Transcendent Master",w).
printed("Transcendent Master",type(creature)).
printed("Transcendent Master",subtype(creature,"Human")).
printed("Transcendent Master",subtype(creature,"Cleric")).
printed("Transcendent Master",subtype(creature,"Avatar")).
printed("Transcendent Master",color(w)).
printed("Transcendent Master",keyword("level up")).
printed("Transcendent Master",ability(("Transcendent Master",1))).
ability(("Transcendent Master",1),activated).
instruction(("Transcendent Master",1),1,self,put("level",1)).
printed("Transcendent Master",ability(("Transcendent Master",2))).
ability(("Transcendent Master",2),static).
continuous(("Transcendent Master",2),1,filter(self,anything),both(at_least(total(counters("level"),filter(self,anything)),6),non(at_least(total(counters("level"),filter(self,anything)),12)))).
change(("Transcendent Master",2),1,set_size(6,6)).
governs(("Transcendent Master",2),unread(shrinking),filter(self,anything),always).
printed("Transcendent Master",ability(("Transcendent Master",3))).
ability(("Transcendent Master",3),static).
continuous(("Transcendent Master",3),1,filter(self,anything),both(at_least(total(counters("level"),filter(self,anything)),6),non(at_least(total(counters("level"),filter(self,anything)),12)))).
change(("Transcendent Master",3),1,add(keyword("lifelink"))).
printed("Transcendent Master",ability(("Transcendent Master",4))).
ability(("Transcendent Master",4),static).
continuous(("Transcendent Master",4),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),12)).
change(("Transcendent Master",4),1,set_size(9,9)).
governs(("Transcendent Master",4),unread(shrinking),filter(self,anything),always).
printed("Transcendent Master",ability(("Transcendent Master",5))).
ability(("Transcendent Master",5),static).
continuous(("Transcendent Master",5),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),12)).
change(("Transcendent Master",5),1,add(keyword("lifelink"))).
change(("Transcendent Master",5),1,add(keyword("indestructible"))).

card("Transcendent Message").
legal("Transcendent Message").
mana_value("Transcendent Message",4).
cost_symbol("Transcendent Message",1,u).
cost_symbol("Transcendent Message",2,u).
cost_symbol("Transcendent Message",3,u).
cost_symbol("Transcendent Message",4,u).
identity("Transcendent Message",u).
printed("Transcendent Message",type(instant)).
printed("Transcendent Message",color(u)).
printed("Transcendent Message",keyword("convoke")).
printed("Transcendent Message",ability(("Transcendent Message",1))).
ability(("Transcendent Message",1),spell).
instruction(("Transcendent Message",1),1,game,draw).
x_symbols("Transcendent Message",1).

card("Transdimensional Bovine").
printed_size("Transdimensional Bovine",0,4).
mana_value("Transdimensional Bovine",3).
cost_symbol("Transdimensional Bovine",1,g).
identity("Transdimensional Bovine",g).
printed("Transdimensional Bovine",type(creature)).
printed("Transdimensional Bovine",subtype(creature,"Ox")).
printed("Transdimensional Bovine",subtype(creature,"Avatar")).
printed("Transdimensional Bovine",color(g)).
printed("Transdimensional Bovine",keyword("flying")).
printed("Transdimensional Bovine",ability(("Transdimensional Bovine",1))).
ability(("Transdimensional Bovine",1),activated).
tap_cost(("Transdimensional Bovine",1)).
adds(("Transdimensional Bovine",1),mana(any_color,2)).
instruction(("Transdimensional Bovine",1),1,game,might(mana)).

card("Transforming Flourish").
legal("Transforming Flourish").
mana_value("Transforming Flourish",3).
cost_symbol("Transforming Flourish",1,r).
identity("Transforming Flourish",r).
printed("Transforming Flourish",type(instant)).
printed("Transforming Flourish",color(r)).
printed("Transforming Flourish",keyword("demonstrate")).
printed("Transforming Flourish",ability(("Transforming Flourish",1))).
ability(("Transforming Flourish",1),spell).
targeted(("Transforming Flourish",1)).
target(("Transforming Flourish",1),1,1,1,permanent(filter(battlefield(opponents),either(type(artifact),type(creature))))).
instruction(("Transforming Flourish",1),1,slot(1),move(destroy)).
instruction(("Transforming Flourish",1),2,future,might(anything)).
may_trigger(keyword("demonstrate"),cast_itself).
instruction(keyword("demonstrate"),1,future,might(anything)).

card("Transgress the Mind").
legal("Transgress the Mind").
mana_value("Transgress the Mind",2).
cost_symbol("Transgress the Mind",1,b).
identity("Transgress the Mind",b).
printed("Transgress the Mind",type(sorcery)).
printed("Transgress the Mind",keyword("devoid")).
printed("Transgress the Mind",ability(("Transgress the Mind",1))).
ability(("Transgress the Mind",1),spell).
targeted(("Transgress the Mind",1)).
target(("Transgress the Mind",1),1,1,1,player(everyone)).
instruction(("Transgress the Mind",1),1,game,might(cards)).

card("Transguild Courier").
legal("Transguild Courier").
printed_size("Transguild Courier",3,3).
mana_value("Transguild Courier",4).
identity("Transguild Courier",w).
identity("Transguild Courier",u).
identity("Transguild Courier",b).
identity("Transguild Courier",r).
identity("Transguild Courier",g).
printed("Transguild Courier",type(artifact)).
printed("Transguild Courier",type(creature)).
printed("Transguild Courier",subtype(creature,"Golem")).
printed("Transguild Courier",color(w)).
printed("Transguild Courier",color(u)).
printed("Transguild Courier",color(b)).
printed("Transguild Courier",color(r)).
printed("Transguild Courier",color(g)).
printed("Transguild Courier",ability(("Transguild Courier",1))).
ability(("Transguild Courier",1),static).

card("Transguild Promenade").
legal("Transguild Promenade").
printed("Transguild Promenade",type(land)).
printed("Transguild Promenade",ability(("Transguild Promenade",1))).
ability(("Transguild Promenade",1),static).
on_entering(("Transguild Promenade",1)).
instruction(("Transguild Promenade",1),1,self,tap).
printed("Transguild Promenade",ability(("Transguild Promenade",2))).
ability(("Transguild Promenade",2),triggered).
triggers(("Transguild Promenade",2),enters(filter(self,anything))).
instruction(("Transguild Promenade",2),1,self,might(presence)).
instruction(("Transguild Promenade",2),1,game,might(cards)).
printed("Transguild Promenade",ability(("Transguild Promenade",3))).
ability(("Transguild Promenade",3),activated).
tap_cost(("Transguild Promenade",3)).
adds(("Transguild Promenade",3),mana(any_color,1)).
instruction(("Transguild Promenade",3),1,game,might(mana)).

card("Transit Mage").
legal("Transit Mage").
printed_size("Transit Mage",2,2).
mana_value("Transit Mage",3).
cost_symbol("Transit Mage",1,u).
identity("Transit Mage",u).
printed("Transit Mage",type(creature)).
printed("Transit Mage",subtype(creature,"Human")).
printed("Transit Mage",subtype(creature,"Wizard")).
printed("Transit Mage",color(u)).
printed("Transit Mage",ability(("Transit Mage",1))).
ability(("Transit Mage",1),triggered).
triggers(("Transit Mage",1),enters(filter(self,anything))).
instruction(("Transit Mage",1),1,game,might(cards)).

card("Transluminant").
legal("Transluminant").
printed_size("Transluminant",2,2).
mana_value("Transluminant",2).
cost_symbol("Transluminant",1,g).
identity("Transluminant",w).
identity("Transluminant",g).
printed("Transluminant",type(creature)).
printed("Transluminant",subtype(creature,"Dryad")).
printed("Transluminant",subtype(creature,"Shaman")).
printed("Transluminant",color(g)).
printed("Transluminant",ability(("Transluminant",1))).
ability(("Transluminant",1),activated).
cost(("Transluminant",1),give(sacrifice,1,filter(self,anything))).
instruction(("Transluminant",1),1,game,might(newcomers)).

card("Transmogrant Altar").
legal("Transmogrant Altar").
mana_value("Transmogrant Altar",3).
identity("Transmogrant Altar",b).
printed("Transmogrant Altar",type(artifact)).
printed("Transmogrant Altar",ability(("Transmogrant Altar",1))).
ability(("Transmogrant Altar",1),activated).
tap_cost(("Transmogrant Altar",1)).
adds(("Transmogrant Altar",1),mana(c,3)).
cost(("Transmogrant Altar",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Transmogrant Altar",1),1,game,might(mana)).
printed("Transmogrant Altar",ability(("Transmogrant Altar",2))).
ability(("Transmogrant Altar",2),activated).
tap_cost(("Transmogrant Altar",2)).
cost(("Transmogrant Altar",2),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Transmogrant Altar",2),1,game,might(newcomers)).

card("Transmogrant's Crown").
legal("Transmogrant's Crown").
mana_value("Transmogrant's Crown",2).
identity("Transmogrant's Crown",b).
printed("Transmogrant's Crown",type(artifact)).
printed("Transmogrant's Crown",subtype(artifact,"Equipment")).
printed("Transmogrant's Crown",keyword("equip")).
printed("Transmogrant's Crown",ability(("Transmogrant's Crown",1))).
ability(("Transmogrant's Crown",1),static).
continuous(("Transmogrant's Crown",1),1,filter(attached,anything),always).
change(("Transmogrant's Crown",1),1,boost(2,0)).
printed("Transmogrant's Crown",ability(("Transmogrant's Crown",2))).
ability(("Transmogrant's Crown",2),triggered).
triggers(("Transmogrant's Crown",2),dies(filter(attached,anything))).
instruction(("Transmogrant's Crown",2),1,game,draw).
printed("Transmogrant's Crown",ability(("Transmogrant's Crown",3))).
ability(("Transmogrant's Crown",3),activated).
targeted(("Transmogrant's Crown",3)).
target(("Transmogrant's Crown",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Transmogrant's Crown",3),1,slot(1),attach).

card("Transmogrify").
legal("Transmogrify").
mana_value("Transmogrify",4).
cost_symbol("Transmogrify",1,r).
identity("Transmogrify",r).
printed("Transmogrify",type(sorcery)).
printed("Transmogrify",color(r)).
printed("Transmogrify",ability(("Transmogrify",1))).
ability(("Transmogrify",1),spell).
targeted(("Transmogrify",1)).
target(("Transmogrify",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Transmogrify",1),1,slot(1),move(exile)).
instruction(("Transmogrify",1),2,future,might(anything)).

card("Transmogrifying Licid").
legal("Transmogrifying Licid").
printed_size("Transmogrifying Licid",2,2).
mana_value("Transmogrifying Licid",3).
printed("Transmogrifying Licid",type(artifact)).
printed("Transmogrifying Licid",type(creature)).
printed("Transmogrifying Licid",subtype(creature,"Licid")).
printed("Transmogrifying Licid",ability(("Transmogrifying Licid",1))).
ability(("Transmogrifying Licid",1),activated).
tap_cost(("Transmogrifying Licid",1)).
targeted(("Transmogrifying Licid",1)).
lasting(("Transmogrifying Licid",1)).
on_source(("Transmogrifying Licid",1)).
unmodelled(("Transmogrifying Licid",1),abilities,filter(target,anything)).
unmodelled(("Transmogrifying Licid",1),subtypes(enchantment),filter(target,anything)).
unmodelled(("Transmogrifying Licid",1),types,filter(target,anything)).
unmodelled(("Transmogrifying Licid",1),nonmana_abilities,filter(target,anything)).
unmodelled(("Transmogrifying Licid",1),keyword("enchant"),filter(target,anything)).
target(("Transmogrifying Licid",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Transmogrifying Licid",1),1,all,might(traits)).
instruction(("Transmogrifying Licid",1),1,all,might(size)).
instruction(("Transmogrifying Licid",1),1,all,might(presence)).
instruction(("Transmogrifying Licid",1),1,all,might(counters)).
printed("Transmogrifying Licid",ability(("Transmogrifying Licid",2))).
ability(("Transmogrifying Licid",2),static).
continuous(("Transmogrifying Licid",2),1,filter(attached,anything),always).
change(("Transmogrifying Licid",2),1,boost(1,1)).
change(("Transmogrifying Licid",2),1,add(type(artifact))).

card("Transmogrifying Wand").
legal("Transmogrifying Wand").
mana_value("Transmogrifying Wand",3).
printed("Transmogrifying Wand",type(artifact)).
printed("Transmogrifying Wand",ability(("Transmogrifying Wand",1))).
ability(("Transmogrifying Wand",1),static).
on_entering(("Transmogrifying Wand",1)).
instruction(("Transmogrifying Wand",1),1,self,put("charge",3)).
printed("Transmogrifying Wand",ability(("Transmogrifying Wand",2))).
ability(("Transmogrifying Wand",2),activated).
tap_cost(("Transmogrifying Wand",2)).
targeted(("Transmogrifying Wand",2)).
cost(("Transmogrifying Wand",2),remove("charge",1)).
target(("Transmogrifying Wand",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Transmogrifying Wand",2),1,slot(1),move(destroy)).
instruction(("Transmogrifying Wand",2),2,game,might(newcomers)).

card("Transmutation").
legal("Transmutation").
mana_value("Transmutation",2).
cost_symbol("Transmutation",1,b).
identity("Transmutation",b).
printed("Transmutation",type(instant)).
printed("Transmutation",color(b)).
printed("Transmutation",ability(("Transmutation",1))).
ability(("Transmutation",1),spell).
targeted(("Transmutation",1)).
lasting(("Transmutation",1)).
continuous(("Transmutation",1),1,filter(target,anything),always).
change(("Transmutation",1),1,switch_size).
target(("Transmutation",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Transmutation",1),1,slot(1),might(brief(size))).
instruction(("Transmutation",1),1,slot(1),might(presence)).

card("Transmutation Font").
legal("Transmutation Font").
mana_value("Transmutation Font",5).
printed("Transmutation Font",type(artifact)).
printed("Transmutation Font",ability(("Transmutation Font",1))).
ability(("Transmutation Font",1),activated).
tap_cost(("Transmutation Font",1)).
instruction(("Transmutation Font",1),1,game,might(newcomers)).
printed("Transmutation Font",ability(("Transmutation Font",2))).
ability(("Transmutation Font",2),activated).
tap_cost(("Transmutation Font",2)).
cost(("Transmutation Font",2),unknown).
instruction(("Transmutation Font",2),1,future,might(anything)).

card("Transmute Artifact").
legal("Transmute Artifact").
mana_value("Transmute Artifact",2).
cost_symbol("Transmute Artifact",1,u).
cost_symbol("Transmute Artifact",2,u).
identity("Transmute Artifact",u).
printed("Transmute Artifact",type(sorcery)).
printed("Transmute Artifact",color(u)).
printed("Transmute Artifact",ability(("Transmute Artifact",1))).
ability(("Transmute Artifact",1),spell).
instruction(("Transmute Artifact",1),1,future,might(anything)).

card("Transplant Theorist").
legal("Transplant Theorist").
printed_size("Transplant Theorist",2,4).
mana_value("Transplant Theorist",4).
cost_symbol("Transplant Theorist",1,u).
identity("Transplant Theorist",u).
printed("Transplant Theorist",type(artifact)).
printed("Transplant Theorist",type(creature)).
printed("Transplant Theorist",subtype(creature,"Phyrexian")).
printed("Transplant Theorist",subtype(creature,"Artificer")).
printed("Transplant Theorist",color(u)).
printed("Transplant Theorist",ability(("Transplant Theorist",1))).
ability(("Transplant Theorist",1),triggered).
triggers(("Transplant Theorist",1),enters(filter(self,anything))).
triggers(("Transplant Theorist",1),enters(filter(except(battlefield(you),self),type(artifact)))).
instruction(("Transplant Theorist",1),1,game,might(cards)).
printed("Transplant Theorist",ability(("Transplant Theorist",2))).
ability(("Transplant Theorist",2),activated).
targeted(("Transplant Theorist",2)).
target(("Transplant Theorist",2),1,1,1,card(filter(graveyard(you),anything))).
instruction(("Transplant Theorist",2),1,slot(1),might(presence)).
instruction(("Transplant Theorist",2),1,game,might(cards)).

card("Transpose").
legal("Transpose").
mana_value("Transpose",3).
cost_symbol("Transpose",1,b).
identity("Transpose",b).
printed("Transpose",type(instant)).
printed("Transpose",color(b)).
printed("Transpose",keyword("rebound")).
printed("Transpose",ability(("Transpose",1))).
ability(("Transpose",1),spell).
instruction(("Transpose",1),1,future,might(anything)).

card("Trap Digger").
legal("Trap Digger").
printed_size("Trap Digger",1,3).
mana_value("Trap Digger",4).
cost_symbol("Trap Digger",1,w).
identity("Trap Digger",w).
printed("Trap Digger",type(creature)).
printed("Trap Digger",subtype(creature,"Human")).
printed("Trap Digger",subtype(creature,"Soldier")).
printed("Trap Digger",color(w)).
printed("Trap Digger",ability(("Trap Digger",1))).
ability(("Trap Digger",1),activated).
tap_cost(("Trap Digger",1)).
targeted(("Trap Digger",1)).
target(("Trap Digger",1),1,1,1,permanent(filter(battlefield(you),type(land)))).
instruction(("Trap Digger",1),1,slot(1),put("trap",1)).
printed("Trap Digger",ability(("Trap Digger",2))).
ability(("Trap Digger",2),activated).
targeted(("Trap Digger",2)).
cost(("Trap Digger",2),give(sacrifice,1,filter(only(battlefield(everyone),counter("trap")),type(land)))).
target(("Trap Digger",2),1,1,1,permanent(filter(only(battlefield(everyone),attacking),both(type(creature),non(keyword("flying")))))).
instruction(("Trap Digger",2),1,slot(1),damage(3)).

card("Trap Essence").
legal("Trap Essence").
mana_value("Trap Essence",3).
cost_symbol("Trap Essence",1,g).
cost_symbol("Trap Essence",2,u).
cost_symbol("Trap Essence",3,r).
identity("Trap Essence",u).
identity("Trap Essence",r).
identity("Trap Essence",g).
printed("Trap Essence",type(instant)).
printed("Trap Essence",color(u)).
printed("Trap Essence",color(r)).
printed("Trap Essence",color(g)).
printed("Trap Essence",ability(("Trap Essence",1))).
ability(("Trap Essence",1),spell).
targeted(("Trap Essence",1)).
target(("Trap Essence",1),1,1,1,spell(everyone,filter(self,type(creature)))).
target(("Trap Essence",1),2,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Trap Essence",1),1,slot(1),cancel).
instruction(("Trap Essence",1),2,slot(2),put("+1/+1",2)).

card("Trap Runner").
legal("Trap Runner").
printed_size("Trap Runner",2,3).
mana_value("Trap Runner",4).
cost_symbol("Trap Runner",1,w).
cost_symbol("Trap Runner",2,w).
identity("Trap Runner",w).
printed("Trap Runner",type(creature)).
printed("Trap Runner",subtype(creature,"Human")).
printed("Trap Runner",subtype(creature,"Soldier")).
printed("Trap Runner",color(w)).
printed("Trap Runner",ability(("Trap Runner",1))).
ability(("Trap Runner",1),activated).
tap_cost(("Trap Runner",1)).
targeted(("Trap Runner",1)).
target(("Trap Runner",1),1,1,1,unknown).
instruction(("Trap Runner",1),1,future,might(anything)).

card("Trap the Trespassers").
legal("Trap the Trespassers").
mana_value("Trap the Trespassers",3).
cost_symbol("Trap the Trespassers",1,u).
identity("Trap the Trespassers",u).
printed("Trap the Trespassers",type(instant)).
printed("Trap the Trespassers",color(u)).
printed("Trap the Trespassers",ability(("Trap the Trespassers",1))).
ability(("Trap the Trespassers",1),spell).
instruction(("Trap the Trespassers",1),1,all,might(tapped)).
instruction(("Trap the Trespassers",1),1,all,might(untapping)).
instruction(("Trap the Trespassers",1),1,all,might(counters)).

card("Trapeze Artist").
printed_size("Trapeze Artist",2,1).
mana_value("Trapeze Artist",1).
cost_symbol("Trapeze Artist",1,w).
identity("Trapeze Artist",w).
printed("Trapeze Artist",type(creature)).
printed("Trapeze Artist",subtype(creature,"Human")).
printed("Trapeze Artist",subtype(creature,"Performer")).
printed("Trapeze Artist",color(w)).
printed("Trapeze Artist",keyword("flying")).
printed("Trapeze Artist",ability(("Trapeze Artist",1))).
ability(("Trapeze Artist",1),static).
on_entering(("Trapeze Artist",1)).
instruction(("Trapeze Artist",1),2,game,might(cards)).
guard(("Trapeze Artist",1),2,only_if(unknown)).

card("Trapfinder's Trick").
legal("Trapfinder's Trick").
mana_value("Trapfinder's Trick",2).
cost_symbol("Trapfinder's Trick",1,u).
identity("Trapfinder's Trick",u).
printed("Trapfinder's Trick",type(sorcery)).
printed("Trapfinder's Trick",color(u)).
printed("Trapfinder's Trick",ability(("Trapfinder's Trick",1))).
ability(("Trapfinder's Trick",1),spell).
targeted(("Trapfinder's Trick",1)).
target(("Trapfinder's Trick",1),1,1,1,player(everyone)).
instruction(("Trapfinder's Trick",1),1,game,might(cards)).

card("Trapjaw Kelpie").
legal("Trapjaw Kelpie").
printed_size("Trapjaw Kelpie",3,3).
mana_value("Trapjaw Kelpie",6).
cost_symbol("Trapjaw Kelpie",1,g).
cost_symbol("Trapjaw Kelpie",1,u).
cost_symbol("Trapjaw Kelpie",2,g).
cost_symbol("Trapjaw Kelpie",2,u).
identity("Trapjaw Kelpie",u).
identity("Trapjaw Kelpie",g).
printed("Trapjaw Kelpie",type(creature)).
printed("Trapjaw Kelpie",subtype(creature,"Beast")).
printed("Trapjaw Kelpie",color(u)).
printed("Trapjaw Kelpie",color(g)).
printed("Trapjaw Kelpie",keyword("flash")).
printed("Trapjaw Kelpie",keyword("persist")).
triggers(keyword("persist"),dies(filter(self,anything))).
instruction(keyword("persist"),1,future,might(anything)).

card("Trapjaw Tyrant").
legal("Trapjaw Tyrant").
printed_size("Trapjaw Tyrant",5,5).
mana_value("Trapjaw Tyrant",5).
cost_symbol("Trapjaw Tyrant",1,w).
cost_symbol("Trapjaw Tyrant",2,w).
identity("Trapjaw Tyrant",w).
printed("Trapjaw Tyrant",type(creature)).
printed("Trapjaw Tyrant",subtype(creature,"Dinosaur")).
printed("Trapjaw Tyrant",color(w)).
printed("Trapjaw Tyrant",ability(("Trapjaw Tyrant",1))).
ability(("Trapjaw Tyrant",1),triggered).
targeted(("Trapjaw Tyrant",1)).
may_trigger(("Trapjaw Tyrant",1),damage).
target(("Trapjaw Tyrant",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Trapjaw Tyrant",1),1,slot(1),might(presence)).
instruction(("Trapjaw Tyrant",1),1,game,might(cards)).
returns_exiled("Trapjaw Tyrant").

card("Trapmaker's Snare").
legal("Trapmaker's Snare").
mana_value("Trapmaker's Snare",2).
cost_symbol("Trapmaker's Snare",1,u).
identity("Trapmaker's Snare",u).
printed("Trapmaker's Snare",type(instant)).
printed("Trapmaker's Snare",color(u)).
printed("Trapmaker's Snare",ability(("Trapmaker's Snare",1))).
ability(("Trapmaker's Snare",1),spell).
instruction(("Trapmaker's Snare",1),1,game,might(cards)).

card("Trapped in the Screen").
legal("Trapped in the Screen").
mana_value("Trapped in the Screen",3).
cost_symbol("Trapped in the Screen",1,w).
identity("Trapped in the Screen",w).
printed("Trapped in the Screen",type(enchantment)).
printed("Trapped in the Screen",color(w)).
printed("Trapped in the Screen",keyword("ward")).
printed("Trapped in the Screen",ability(("Trapped in the Screen",1))).
ability(("Trapped in the Screen",1),triggered).
targeted(("Trapped in the Screen",1)).
triggers(("Trapped in the Screen",1),enters(filter(self,anything))).
target(("Trapped in the Screen",1),1,1,1,permanent(filter(battlefield(opponents),either(either(type(artifact),type(creature)),type(enchantment))))).
instruction(("Trapped in the Screen",1),1,slot(1),might(presence)).
instruction(("Trapped in the Screen",1),1,game,might(cards)).
returns_exiled("Trapped in the Screen").
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Trapped in the Tower").
legal("Trapped in the Tower").
mana_value("Trapped in the Tower",2).
cost_symbol("Trapped in the Tower",1,w).
identity("Trapped in the Tower",w).
printed("Trapped in the Tower",type(enchantment)).
printed("Trapped in the Tower",subtype(enchantment,"Aura")).
printed("Trapped in the Tower",color(w)).
printed("Trapped in the Tower",keyword("enchant")).
printed("Trapped in the Tower",ability(("Trapped in the Tower",1))).
ability(("Trapped in the Tower",1),static).
enchants(("Trapped in the Tower",1)).
target(("Trapped in the Tower",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),non(keyword("flying")))))).
printed("Trapped in the Tower",ability(("Trapped in the Tower",2))).
ability(("Trapped in the Tower",2),static).
governs(("Trapped in the Tower",2),forbid(all),filter(attached,anything),always).

card("Traproot Kami").
legal("Traproot Kami").
printed_size("Traproot Kami",0,0).
mana_value("Traproot Kami",1).
cost_symbol("Traproot Kami",1,g).
identity("Traproot Kami",g).
printed("Traproot Kami",type(creature)).
printed("Traproot Kami",subtype(creature,"Spirit")).
printed("Traproot Kami",color(g)).
printed("Traproot Kami",keyword("defender")).
printed("Traproot Kami",keyword("reach")).
printed("Traproot Kami",ability(("Traproot Kami",1))).
ability(("Traproot Kami",1),static).
continuous(("Traproot Kami",1),1,filter(self,anything),always).
change(("Traproot Kami",1),1,define_size(same,count(filter(battlefield(everyone),subtype(land,"Forest"))))).
frail("Traproot Kami").

card("Trash Bin").
printed("Trash Bin",type(artifact)).
printed("Trash Bin",subtype(artifact,"Attraction")).
printed("Trash Bin",ability(("Trash Bin",1))).
ability(("Trash Bin",1),static).

card("Trash for Treasure").
legal("Trash for Treasure").
mana_value("Trash for Treasure",3).
cost_symbol("Trash for Treasure",1,r).
identity("Trash for Treasure",r).
printed("Trash for Treasure",type(sorcery)).
printed("Trash for Treasure",color(r)).
printed("Trash for Treasure",ability(("Trash for Treasure",1))).
ability(("Trash for Treasure",1),spell).
targeted(("Trash for Treasure",1)).
on_casting(("Trash for Treasure",1)).
cost(("Trash for Treasure",1),give(sacrifice,1,filter(battlefield(everyone),type(artifact)))).
target(("Trash for Treasure",1),1,1,1,card(filter(graveyard(you),type(artifact)))).
instruction(("Trash for Treasure",1),1,future,might(anything)).

card("Trash Panda").
printed_size("Trash Panda",5,5).
mana_value("Trash Panda",6).
cost_symbol("Trash Panda",1,b).
cost_symbol("Trash Panda",2,g).
identity("Trash Panda",b).
identity("Trash Panda",g).
printed("Trash Panda",type(creature)).
printed("Trash Panda",subtype(creature,"Raccoon")).
printed("Trash Panda",subtype(creature,"Bear")).
printed("Trash Panda",color(b)).
printed("Trash Panda",color(g)).
printed("Trash Panda",ability(("Trash Panda",1))).
ability(("Trash Panda",1),triggered).
targeted(("Trash Panda",1)).
may_trigger(("Trash Panda",1),enters(filter(self,anything))).
target(("Trash Panda",1),1,1,1,player(opponents)).
instruction(("Trash Panda",1),1,slot(1),might(presence)).
instruction(("Trash Panda",1),1,game,might(cards)).
instruction(("Trash Panda",1),1,game,might(newcomers)).
printed("Trash Panda",ability(("Trash Panda",2))).
ability(("Trash Panda",2),triggered).
targeted(("Trash Panda",2)).
triggers(("Trash Panda",2),dies(filter(self,anything))).
target(("Trash Panda",2),1,1,1,player(opponents)).
instruction(("Trash Panda",2),1,slot(1),might(presence)).
instruction(("Trash Panda",2),1,game,might(cards)).
printed("Trash Panda",ability(("Trash Panda",3))).
ability(("Trash Panda",3),static).

card("Trash the Town").
legal("Trash the Town").
mana_value("Trash the Town",1).
cost_symbol("Trash the Town",1,g).
identity("Trash the Town",g).
printed("Trash the Town",type(instant)).
printed("Trash the Town",color(g)).
printed("Trash the Town",keyword("spree")).
printed("Trash the Town",ability(("Trash the Town",1))).
ability(("Trash the Town",1),spell).
targeted(("Trash the Town",1)).
ability(("Trash the Town",2),spell).
lasting(("Trash the Town",2)).
continuous(("Trash the Town",2),1,filter(target,anything),always).
change(("Trash the Town",2),1,add(keyword("trample"))).
ability(("Trash the Town",3),spell).
lasting(("Trash the Town",3)).
ability(("Trash the Town",4),triggered).
continuous(("Trash the Town",3),1,filter(target,anything),always).
change(("Trash the Town",3),1,add(ability(("Trash the Town",4)))).
mode_target(("Trash the Town",1),1,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Trash the Town",1),2,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Trash the Town",1),3,permanent(filter(battlefield(everyone),type(creature)))).
target(("Trash the Town",1),1,1,3,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Trash the Town",1),1,modal).
instruction(("Trash the Town",1),1,slot(1),might(counters)).
instruction(("Trash the Town",1),1,slot(1),might(brief(traits))).

card("Traumatic Critique").
mana_value("Traumatic Critique",2).
cost_symbol("Traumatic Critique",1,u).
cost_symbol("Traumatic Critique",2,r).
identity("Traumatic Critique",u).
identity("Traumatic Critique",r).
printed("Traumatic Critique",type(instant)).
printed("Traumatic Critique",color(u)).
printed("Traumatic Critique",color(r)).
printed("Traumatic Critique",ability(("Traumatic Critique",1))).
ability(("Traumatic Critique",1),spell).
targeted(("Traumatic Critique",1)).
target(("Traumatic Critique",1),1,1,1,any).
instruction(("Traumatic Critique",1),1,slot(1),damage(x)).
instruction(("Traumatic Critique",1),2,game,draw).
instruction(("Traumatic Critique",1),3,game,might(cards)).
x_symbols("Traumatic Critique",1).

card("Traumatic Prank").
mana_value("Traumatic Prank",3).
cost_symbol("Traumatic Prank",1,r).
identity("Traumatic Prank",r).
printed("Traumatic Prank",type(sorcery)).
printed("Traumatic Prank",color(r)).
printed("Traumatic Prank",ability(("Traumatic Prank",1))).
ability(("Traumatic Prank",1),spell).
targeted(("Traumatic Prank",1)).
lasting(("Traumatic Prank",1)).
unmodelled(("Traumatic Prank",1),control,filter(target,anything)).
unmodelled(("Traumatic Prank",1),keyword("haste"),filter(target,anything)).
unmodelled(("Traumatic Prank",1),nonmana_abilities,filter(target,anything)).
target(("Traumatic Prank",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Traumatic Prank",1),1,slot(1),seize(turn)).
instruction(("Traumatic Prank",1),2,slot(1),untap).
instruction(("Traumatic Prank",1),3,slot(1),might(traits)).

card("Traumatic Revelation").
legal("Traumatic Revelation").
mana_value("Traumatic Revelation",2).
cost_symbol("Traumatic Revelation",1,b).
identity("Traumatic Revelation",b).
printed("Traumatic Revelation",type(sorcery)).
printed("Traumatic Revelation",color(b)).
printed("Traumatic Revelation",ability(("Traumatic Revelation",1))).
ability(("Traumatic Revelation",1),spell).
targeted(("Traumatic Revelation",1)).
target(("Traumatic Revelation",1),1,1,1,player(opponents)).
instruction(("Traumatic Revelation",1),1,game,might(cards)).
instruction(("Traumatic Revelation",1),1,game,might(newcomers)).

card("Traumatic Visions").
legal("Traumatic Visions").
mana_value("Traumatic Visions",5).
cost_symbol("Traumatic Visions",1,u).
cost_symbol("Traumatic Visions",2,u).
identity("Traumatic Visions",u).
printed("Traumatic Visions",type(instant)).
printed("Traumatic Visions",color(u)).
printed("Traumatic Visions",keyword("basic landcycling")).
printed("Traumatic Visions",ability(("Traumatic Visions",1))).
ability(("Traumatic Visions",1),spell).
targeted(("Traumatic Visions",1)).
target(("Traumatic Visions",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Traumatic Visions",1),1,slot(1),cancel).
printed("Traumatic Visions",ability(("Traumatic Visions",2))).
ability(("Traumatic Visions",2),activated).
cost(("Traumatic Visions",2),give(discard,1,filter(self,anything))).
restriction(("Traumatic Visions",2),elsewhere).

card("Traumatize").
legal("Traumatize").
mana_value("Traumatize",5).
cost_symbol("Traumatize",1,u).
cost_symbol("Traumatize",2,u).
identity("Traumatize",u).
printed("Traumatize",type(sorcery)).
printed("Traumatize",color(u)).
printed("Traumatize",ability(("Traumatize",1))).
ability(("Traumatize",1),spell).
targeted(("Traumatize",1)).
target(("Traumatize",1),1,1,1,player(everyone)).
instruction(("Traumatize",1),1,game,might(cards)).

card("Travel Preparations").
legal("Travel Preparations").
mana_value("Travel Preparations",2).
cost_symbol("Travel Preparations",1,g).
identity("Travel Preparations",w).
identity("Travel Preparations",g).
printed("Travel Preparations",type(sorcery)).
printed("Travel Preparations",color(g)).
printed("Travel Preparations",keyword("flashback")).
printed("Travel Preparations",ability(("Travel Preparations",1))).
ability(("Travel Preparations",1),spell).
targeted(("Travel Preparations",1)).
target(("Travel Preparations",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Travel Preparations",1),1,slot(1),put("+1/+1",1)).

card("Travel the Overworld").
legal("Travel the Overworld").
mana_value("Travel the Overworld",7).
cost_symbol("Travel the Overworld",1,u).
cost_symbol("Travel the Overworld",2,u).
identity("Travel the Overworld",u).
printed("Travel the Overworld",type(sorcery)).
printed("Travel the Overworld",color(u)).
printed("Travel the Overworld",keyword("affinity")).
printed("Travel the Overworld",ability(("Travel the Overworld",1))).
ability(("Travel the Overworld",1),spell).
instruction(("Travel the Overworld",1),1,game,draw).

card("Travel Through Caradhras").
legal("Travel Through Caradhras").
mana_value("Travel Through Caradhras",6).
cost_symbol("Travel Through Caradhras",1,g).
identity("Travel Through Caradhras",g).
printed("Travel Through Caradhras",type(sorcery)).
printed("Travel Through Caradhras",color(g)).
printed("Travel Through Caradhras",ability(("Travel Through Caradhras",1))).
ability(("Travel Through Caradhras",1),spell).
instruction(("Travel Through Caradhras",1),1,game,might(newcomers)).
instruction(("Travel Through Caradhras",1),1,game,might(cards)).
instruction(("Travel Through Caradhras",1),1,all,might(presence)).
instruction(("Travel Through Caradhras",1),2,self,move(exile)).

card("Traveler's Amulet").
legal("Traveler's Amulet").
mana_value("Traveler's Amulet",1).
printed("Traveler's Amulet",type(artifact)).
printed("Traveler's Amulet",ability(("Traveler's Amulet",1))).
ability(("Traveler's Amulet",1),activated).
cost(("Traveler's Amulet",1),give(sacrifice,1,filter(self,anything))).
instruction(("Traveler's Amulet",1),1,game,might(cards)).

card("Traveler's Cloak").
legal("Traveler's Cloak").
mana_value("Traveler's Cloak",3).
cost_symbol("Traveler's Cloak",1,u).
identity("Traveler's Cloak",u).
printed("Traveler's Cloak",type(enchantment)).
printed("Traveler's Cloak",subtype(enchantment,"Aura")).
printed("Traveler's Cloak",color(u)).
printed("Traveler's Cloak",keyword("enchant")).
choice("Traveler's Cloak",type,land_types).
printed("Traveler's Cloak",ability(("Traveler's Cloak",1))).
ability(("Traveler's Cloak",1),static).
enchants(("Traveler's Cloak",1)).
target(("Traveler's Cloak",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Traveler's Cloak",ability(("Traveler's Cloak",2))).
ability(("Traveler's Cloak",2),static).
printed("Traveler's Cloak",ability(("Traveler's Cloak",3))).
ability(("Traveler's Cloak",3),triggered).
triggers(("Traveler's Cloak",3),enters(filter(self,anything))).
instruction(("Traveler's Cloak",3),1,game,draw).
printed("Traveler's Cloak",ability(("Traveler's Cloak",4))).
ability(("Traveler's Cloak",4),static).
unmodelled(("Traveler's Cloak",4),keywords,filter(attached,anything)).

card("Traveling Botanist").
legal("Traveling Botanist").
printed_size("Traveling Botanist",2,3).
mana_value("Traveling Botanist",2).
cost_symbol("Traveling Botanist",1,g).
identity("Traveling Botanist",g).
printed("Traveling Botanist",type(creature)).
printed("Traveling Botanist",subtype(creature,"Dog")).
printed("Traveling Botanist",subtype(creature,"Scout")).
printed("Traveling Botanist",color(g)).
printed("Traveling Botanist",ability(("Traveling Botanist",1))).
ability(("Traveling Botanist",1),triggered).
triggers(("Traveling Botanist",1),taps(filter(self,anything))).
instruction(("Traveling Botanist",1),1,game,might(cards)).
other_trigger(("Traveling Botanist",1),filter(self,anything),always,becomes_tapped).
trigger_effect(("Traveling Botanist",1),1,other).

card("Traveling Chocobo").
legal("Traveling Chocobo").
printed_size("Traveling Chocobo",3,2).
mana_value("Traveling Chocobo",3).
cost_symbol("Traveling Chocobo",1,g).
identity("Traveling Chocobo",g).
printed("Traveling Chocobo",type(creature)).
printed("Traveling Chocobo",subtype(creature,"Bird")).
printed("Traveling Chocobo",color(g)).
printed("Traveling Chocobo",ability(("Traveling Chocobo",1))).
ability(("Traveling Chocobo",1),static).
printed("Traveling Chocobo",ability(("Traveling Chocobo",2))).
ability(("Traveling Chocobo",2),static).
printed("Traveling Chocobo",ability(("Traveling Chocobo",3))).
ability(("Traveling Chocobo",3),static).
governs(("Traveling Chocobo",3),unread(triggering),all,always).

card("Traveling Minister").
legal("Traveling Minister").
printed_size("Traveling Minister",1,1).
mana_value("Traveling Minister",1).
cost_symbol("Traveling Minister",1,w).
identity("Traveling Minister",w).
printed("Traveling Minister",type(creature)).
printed("Traveling Minister",subtype(creature,"Human")).
printed("Traveling Minister",subtype(creature,"Cleric")).
printed("Traveling Minister",color(w)).
printed("Traveling Minister",ability(("Traveling Minister",1))).
ability(("Traveling Minister",1),activated).
tap_cost(("Traveling Minister",1)).
targeted(("Traveling Minister",1)).
lasting(("Traveling Minister",1)).
continuous(("Traveling Minister",1),1,filter(target,anything),always).
change(("Traveling Minister",1),1,boost(1,0)).
target(("Traveling Minister",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Traveling Minister",1),1,slot(1),boost(1,0)).
instruction(("Traveling Minister",1),2,players(you),gain_life(1)).

card("Traveling Philosopher").
legal("Traveling Philosopher").
printed_size("Traveling Philosopher",2,2).
mana_value("Traveling Philosopher",2).
cost_symbol("Traveling Philosopher",1,w).
identity("Traveling Philosopher",w).
printed("Traveling Philosopher",type(creature)).
printed("Traveling Philosopher",subtype(creature,"Human")).
printed("Traveling Philosopher",subtype(creature,"Advisor")).
printed("Traveling Philosopher",color(w)).

card("Traveling Plague").
legal("Traveling Plague").
mana_value("Traveling Plague",5).
cost_symbol("Traveling Plague",1,b).
cost_symbol("Traveling Plague",2,b).
identity("Traveling Plague",b).
printed("Traveling Plague",type(enchantment)).
printed("Traveling Plague",subtype(enchantment,"Aura")).
printed("Traveling Plague",color(b)).
printed("Traveling Plague",keyword("enchant")).
printed("Traveling Plague",ability(("Traveling Plague",1))).
ability(("Traveling Plague",1),static).
enchants(("Traveling Plague",1)).
target(("Traveling Plague",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Traveling Plague",ability(("Traveling Plague",2))).
ability(("Traveling Plague",2),triggered).
may_trigger(("Traveling Plague",2),turn_begins(everyone)).
instruction(("Traveling Plague",2),1,self,put("plague",1)).
printed("Traveling Plague",ability(("Traveling Plague",3))).
ability(("Traveling Plague",3),static).
continuous(("Traveling Plague",3),1,filter(attached,anything),always).
change(("Traveling Plague",3),1,boost(product(-1,total(counters("plague"),filter(self,anything))),product(-1,total(counters("plague"),filter(self,anything))))).
governs(("Traveling Plague",3),unread(shrinking),all,always).
printed("Traveling Plague",ability(("Traveling Plague",4))).
ability(("Traveling Plague",4),triggered).
triggers(("Traveling Plague",4),leaves(filter(attached,anything))).
instruction(("Traveling Plague",4),1,future,might(anything)).

card("Traverse Eternity").
legal("Traverse Eternity").
mana_value("Traverse Eternity",4).
cost_symbol("Traverse Eternity",1,u).
cost_symbol("Traverse Eternity",2,u).
identity("Traverse Eternity",u).
printed("Traverse Eternity",type(sorcery)).
printed("Traverse Eternity",color(u)).
printed("Traverse Eternity",ability(("Traverse Eternity",1))).
ability(("Traverse Eternity",1),spell).
instruction(("Traverse Eternity",1),1,game,might(cards)).

card("Traverse the Outlands").
legal("Traverse the Outlands").
mana_value("Traverse the Outlands",5).
cost_symbol("Traverse the Outlands",1,g).
identity("Traverse the Outlands",g).
printed("Traverse the Outlands",type(sorcery)).
printed("Traverse the Outlands",color(g)).
printed("Traverse the Outlands",ability(("Traverse the Outlands",1))).
ability(("Traverse the Outlands",1),spell).
instruction(("Traverse the Outlands",1),1,future,might(anything)).

card("Traverse the Ulvenwald").
legal("Traverse the Ulvenwald").
mana_value("Traverse the Ulvenwald",1).
cost_symbol("Traverse the Ulvenwald",1,g).
identity("Traverse the Ulvenwald",g).
printed("Traverse the Ulvenwald",type(sorcery)).
printed("Traverse the Ulvenwald",color(g)).
printed("Traverse the Ulvenwald",ability(("Traverse the Ulvenwald",1))).
ability(("Traverse the Ulvenwald",1),spell).
instruction(("Traverse the Ulvenwald",1),1,game,might(cards)).

card("Traverse Valley").
mana_value("Traverse Valley",1).
cost_symbol("Traverse Valley",1,g).
identity("Traverse Valley",g).
printed("Traverse Valley",type(sorcery)).
printed("Traverse Valley",color(g)).
printed("Traverse Valley",keyword("kicker")).
printed("Traverse Valley",ability(("Traverse Valley",1))).
ability(("Traverse Valley",1),spell).
instruction(("Traverse Valley",1),1,game,might(cards)).
instruction(("Traverse Valley",1),2,future,might(anything)).
guard(("Traverse Valley",1),2,only_if(exists(filter(only(self,mark("kicked")),anything)))).

card("Trawler Drake").
legal("Trawler Drake").
printed_size("Trawler Drake",0,0).
mana_value("Trawler Drake",3).
cost_symbol("Trawler Drake",1,u).
identity("Trawler Drake",u).
printed("Trawler Drake",type(creature)).
printed("Trawler Drake",subtype(creature,"Phyrexian")).
printed("Trawler Drake",subtype(creature,"Drake")).
printed("Trawler Drake",color(u)).
printed("Trawler Drake",keyword("flying")).
printed("Trawler Drake",ability(("Trawler Drake",1))).
ability(("Trawler Drake",1),static).
on_entering(("Trawler Drake",1)).
instruction(("Trawler Drake",1),1,self,put("oil",1)).
printed("Trawler Drake",ability(("Trawler Drake",2))).
ability(("Trawler Drake",2),static).
continuous(("Trawler Drake",2),1,filter(self,anything),always).
change(("Trawler Drake",2),1,boost(total(counters("oil"),filter(self,anything)),total(counters("oil"),filter(self,anything)))).
printed("Trawler Drake",ability(("Trawler Drake",3))).
ability(("Trawler Drake",3),triggered).
triggers(("Trawler Drake",3),cast(you,filter(self,non(type(creature))))).
instruction(("Trawler Drake",3),1,self,put("oil",1)).
frail("Trawler Drake").

card("Traxos, Scourge of Kroog").
legal("Traxos, Scourge of Kroog").
printed_size("Traxos, Scourge of Kroog",7,7).
mana_value("Traxos, Scourge of Kroog",4).
printed("Traxos, Scourge of Kroog",supertype(legendary)).
printed("Traxos, Scourge of Kroog",type(artifact)).
printed("Traxos, Scourge of Kroog",type(creature)).
printed("Traxos, Scourge of Kroog",subtype(creature,"Construct")).
printed("Traxos, Scourge of Kroog",keyword("trample")).
printed("Traxos, Scourge of Kroog",ability(("Traxos, Scourge of Kroog",1))).
ability(("Traxos, Scourge of Kroog",1),static).
on_entering(("Traxos, Scourge of Kroog",1)).
instruction(("Traxos, Scourge of Kroog",1),1,self,might(tapped)).
printed("Traxos, Scourge of Kroog",ability(("Traxos, Scourge of Kroog",2))).
ability(("Traxos, Scourge of Kroog",2),triggered).
triggers(("Traxos, Scourge of Kroog",2),cast(you,filter(self,either(type(artifact),either(supertype(legendary),subtype(enchantment,"Saga")))))).
instruction(("Traxos, Scourge of Kroog",2),1,self,untap).

card("Trazyn the Infinite").
legal("Trazyn the Infinite").
printed_size("Trazyn the Infinite",4,6).
mana_value("Trazyn the Infinite",6).
cost_symbol("Trazyn the Infinite",1,b).
cost_symbol("Trazyn the Infinite",2,b).
identity("Trazyn the Infinite",b).
printed("Trazyn the Infinite",supertype(legendary)).
printed("Trazyn the Infinite",type(artifact)).
printed("Trazyn the Infinite",type(creature)).
printed("Trazyn the Infinite",subtype(creature,"Necron")).
printed("Trazyn the Infinite",color(b)).
printed("Trazyn the Infinite",keyword("deathtouch")).
printed("Trazyn the Infinite",ability(("Trazyn the Infinite",1))).
ability(("Trazyn the Infinite",1),static).
continuous(("Trazyn the Infinite",1),1,filter(self,anything),always).
change(("Trazyn the Infinite",1),1,borrow(filter(graveyard(you),type(artifact)),activated)).

card("Treacherous Blessing").
legal("Treacherous Blessing").
mana_value("Treacherous Blessing",3).
cost_symbol("Treacherous Blessing",1,b).
identity("Treacherous Blessing",b).
printed("Treacherous Blessing",type(enchantment)).
printed("Treacherous Blessing",color(b)).
printed("Treacherous Blessing",ability(("Treacherous Blessing",1))).
ability(("Treacherous Blessing",1),triggered).
triggers(("Treacherous Blessing",1),enters(filter(self,anything))).
instruction(("Treacherous Blessing",1),1,game,draw).
printed("Treacherous Blessing",ability(("Treacherous Blessing",2))).
ability(("Treacherous Blessing",2),triggered).
triggers(("Treacherous Blessing",2),cast(you,filter(self,anything))).
instruction(("Treacherous Blessing",2),1,players(you),lose_life(1)).
printed("Treacherous Blessing",ability(("Treacherous Blessing",3))).
ability(("Treacherous Blessing",3),triggered).
triggers(("Treacherous Blessing",3),targeted(filter(self,anything),everyone)).
instruction(("Treacherous Blessing",3),1,self,move(sacrifice)).

card("Treacherous Greed").
legal("Treacherous Greed").
mana_value("Treacherous Greed",3).
cost_symbol("Treacherous Greed",1,w).
cost_symbol("Treacherous Greed",2,b).
identity("Treacherous Greed",w).
identity("Treacherous Greed",b).
printed("Treacherous Greed",type(instant)).
printed("Treacherous Greed",color(w)).
printed("Treacherous Greed",color(b)).
printed("Treacherous Greed",ability(("Treacherous Greed",1))).
ability(("Treacherous Greed",1),spell).
on_casting(("Treacherous Greed",1)).
cost(("Treacherous Greed",1),unknown).
instruction(("Treacherous Greed",1),1,game,draw).
instruction(("Treacherous Greed",1),2,players(opponents),lose_life(3)).
instruction(("Treacherous Greed",1),3,players(you),gain_life(3)).

card("Treacherous Link").
legal("Treacherous Link").
mana_value("Treacherous Link",2).
cost_symbol("Treacherous Link",1,b).
identity("Treacherous Link",b).
printed("Treacherous Link",type(enchantment)).
printed("Treacherous Link",subtype(enchantment,"Aura")).
printed("Treacherous Link",color(b)).
printed("Treacherous Link",keyword("enchant")).
printed("Treacherous Link",ability(("Treacherous Link",1))).
ability(("Treacherous Link",1),static).
enchants(("Treacherous Link",1)).
target(("Treacherous Link",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Treacherous Link",ability(("Treacherous Link",2))).
ability(("Treacherous Link",2),static).
governs(("Treacherous Link",2),unread(damage),filter(attached,anything),always).

card("Treacherous Pit-Dweller").
legal("Treacherous Pit-Dweller").
printed_size("Treacherous Pit-Dweller",4,3).
mana_value("Treacherous Pit-Dweller",2).
cost_symbol("Treacherous Pit-Dweller",1,b).
cost_symbol("Treacherous Pit-Dweller",2,b).
identity("Treacherous Pit-Dweller",b).
printed("Treacherous Pit-Dweller",type(creature)).
printed("Treacherous Pit-Dweller",subtype(creature,"Demon")).
printed("Treacherous Pit-Dweller",color(b)).
printed("Treacherous Pit-Dweller",keyword("undying")).
printed("Treacherous Pit-Dweller",ability(("Treacherous Pit-Dweller",1))).
ability(("Treacherous Pit-Dweller",1),triggered).
targeted(("Treacherous Pit-Dweller",1)).
lasting(("Treacherous Pit-Dweller",1)).
unmodelled(("Treacherous Pit-Dweller",1),control,filter(battlefield(everyone),anything)).
may_trigger(("Treacherous Pit-Dweller",1),enters(filter(self,anything))).
may_trigger(("Treacherous Pit-Dweller",1),cards).
target(("Treacherous Pit-Dweller",1),1,1,1,player(opponents)).
instruction(("Treacherous Pit-Dweller",1),1,slot(1),might(control)).
instruction(("Treacherous Pit-Dweller",1),1,all,might(control)).
triggers(keyword("undying"),dies(filter(self,anything))).
instruction(keyword("undying"),1,future,might(anything)).

card("Treacherous Terrain").
legal("Treacherous Terrain").
mana_value("Treacherous Terrain",8).
cost_symbol("Treacherous Terrain",1,r).
cost_symbol("Treacherous Terrain",2,g).
identity("Treacherous Terrain",r).
identity("Treacherous Terrain",g).
printed("Treacherous Terrain",type(sorcery)).
printed("Treacherous Terrain",color(r)).
printed("Treacherous Terrain",color(g)).
printed("Treacherous Terrain",keyword("basic landcycling")).
printed("Treacherous Terrain",ability(("Treacherous Terrain",1))).
ability(("Treacherous Terrain",1),spell).
instruction(("Treacherous Terrain",1),1,self,might(damage)).
instruction(("Treacherous Terrain",1),1,game,might(life)).
printed("Treacherous Terrain",ability(("Treacherous Terrain",2))).
ability(("Treacherous Terrain",2),activated).
cost(("Treacherous Terrain",2),give(discard,1,filter(self,anything))).
restriction(("Treacherous Terrain",2),elsewhere).

card("Treacherous Trapezist").
printed_size("Treacherous Trapezist",2,3).
mana_value("Treacherous Trapezist",3).
cost_symbol("Treacherous Trapezist",1,u).
cost_symbol("Treacherous Trapezist",2,u).
identity("Treacherous Trapezist",u).
printed("Treacherous Trapezist",type(creature)).
printed("Treacherous Trapezist",subtype(creature,"Porcupine")).
printed("Treacherous Trapezist",subtype(creature,"Performer")).
printed("Treacherous Trapezist",color(u)).
printed("Treacherous Trapezist",keyword("flying")).
printed("Treacherous Trapezist",ability(("Treacherous Trapezist",1))).
ability(("Treacherous Trapezist",1),triggered).
may_trigger(("Treacherous Trapezist",1),cast(you,filter(self,anything))).
printed("Treacherous Trapezist",ability(("Treacherous Trapezist",2))).
ability(("Treacherous Trapezist",2),static).
unmodelled(("Treacherous Trapezist",2),keyword("flying"),filter(battlefield(everyone),anything)).

card("Treacherous Urge").
legal("Treacherous Urge").
mana_value("Treacherous Urge",5).
cost_symbol("Treacherous Urge",1,b).
identity("Treacherous Urge",b).
printed("Treacherous Urge",type(instant)).
printed("Treacherous Urge",color(b)).
printed("Treacherous Urge",ability(("Treacherous Urge",1))).
ability(("Treacherous Urge",1),spell).
targeted(("Treacherous Urge",1)).
lasting(("Treacherous Urge",1)).
continuous(("Treacherous Urge",1),1,filter(target,anything),always).
change(("Treacherous Urge",1),1,add(keyword("haste"))).
target(("Treacherous Urge",1),1,1,1,player(opponents)).
instruction(("Treacherous Urge",1),1,future,might(anything)).

card("Treacherous Vampire").
legal("Treacherous Vampire").
printed_size("Treacherous Vampire",4,4).
mana_value("Treacherous Vampire",5).
cost_symbol("Treacherous Vampire",1,b).
identity("Treacherous Vampire",b).
printed("Treacherous Vampire",type(creature)).
printed("Treacherous Vampire",subtype(creature,"Vampire")).
printed("Treacherous Vampire",color(b)).
printed("Treacherous Vampire",keyword("flying")).
printed("Treacherous Vampire",ability(("Treacherous Vampire",1))).
ability(("Treacherous Vampire",1),triggered).
printed("Treacherous Vampire",ability(("Treacherous Vampire",2))).
ability(("Treacherous Vampire",2),static).
ability(("Treacherous Vampire",3),triggered).
triggers(("Treacherous Vampire",3),dies(filter(self,anything))).
instruction(("Treacherous Vampire",3),1,players(you),lose_life(6)).
continuous(("Treacherous Vampire",2),1,filter(self,anything),at_least(count(filter(graveyard(you),anything)),7)).
change(("Treacherous Vampire",2),1,boost(2,2)).
change(("Treacherous Vampire",2),1,add(ability(("Treacherous Vampire",3)))).

card("Treacherous Werewolf").
legal("Treacherous Werewolf").
printed_size("Treacherous Werewolf",2,2).
mana_value("Treacherous Werewolf",3).
cost_symbol("Treacherous Werewolf",1,b).
identity("Treacherous Werewolf",b).
printed("Treacherous Werewolf",type(creature)).
printed("Treacherous Werewolf",subtype(creature,"Werewolf")).
printed("Treacherous Werewolf",subtype(creature,"Minion")).
printed("Treacherous Werewolf",color(b)).
printed("Treacherous Werewolf",ability(("Treacherous Werewolf",1))).
ability(("Treacherous Werewolf",1),static).
ability(("Treacherous Werewolf",2),triggered).
triggers(("Treacherous Werewolf",2),dies(filter(self,anything))).
instruction(("Treacherous Werewolf",2),1,players(you),lose_life(4)).
continuous(("Treacherous Werewolf",1),1,filter(self,anything),at_least(count(filter(graveyard(you),anything)),7)).
change(("Treacherous Werewolf",1),1,boost(2,2)).
change(("Treacherous Werewolf",1),1,add(ability(("Treacherous Werewolf",2)))).

card("Treachery").
legal("Treachery").
mana_value("Treachery",5).
cost_symbol("Treachery",1,u).
cost_symbol("Treachery",2,u).
identity("Treachery",u).
printed("Treachery",type(enchantment)).
printed("Treachery",subtype(enchantment,"Aura")).
printed("Treachery",color(u)).
printed("Treachery",keyword("enchant")).
printed("Treachery",ability(("Treachery",1))).
ability(("Treachery",1),static).
enchants(("Treachery",1)).
target(("Treachery",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Treachery",ability(("Treachery",2))).
ability(("Treachery",2),triggered).
triggers(("Treachery",2),enters(filter(self,anything))).
instruction(("Treachery",2),1,all,might(tapped)).
printed("Treachery",ability(("Treachery",3))).
ability(("Treachery",3),static).
continuous(("Treachery",3),1,filter(attached,anything),always).
change(("Treachery",3),1,take_control).

card("Tread Mill").
printed("Tread Mill",type(artifact)).
printed("Tread Mill",subtype(artifact,"Contraption")).
printed("Tread Mill",ability(("Tread Mill",1))).
ability(("Tread Mill",1),triggered).
targeted(("Tread Mill",1)).
lasting(("Tread Mill",1)).
continuous(("Tread Mill",1),1,filter(target,anything),always).
change(("Tread Mill",1),1,boost(1,2)).
change(("Tread Mill",1),1,add(keyword("vigilance"))).
change(("Tread Mill",1),1,add(type(artifact))).

card("Tread Upon").
legal("Tread Upon").
mana_value("Tread Upon",2).
cost_symbol("Tread Upon",1,g).
identity("Tread Upon",g).
printed("Tread Upon",type(instant)).
printed("Tread Upon",color(g)).
printed("Tread Upon",ability(("Tread Upon",1))).
ability(("Tread Upon",1),spell).
targeted(("Tread Upon",1)).
lasting(("Tread Upon",1)).
continuous(("Tread Upon",1),1,filter(target,anything),always).
change(("Tread Upon",1),1,boost(2,2)).
change(("Tread Upon",1),1,add(keyword("trample"))).
target(("Tread Upon",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Tread Upon",1),1,slot(1),boost(2,2)).
instruction(("Tread Upon",1),1,slot(1),grant("trample")).

card("Treason of Isengard").
legal("Treason of Isengard").
mana_value("Treason of Isengard",3).
cost_symbol("Treason of Isengard",1,u).
identity("Treason of Isengard",u).
printed("Treason of Isengard",type(sorcery)).
printed("Treason of Isengard",color(u)).
printed("Treason of Isengard",ability(("Treason of Isengard",1))).
ability(("Treason of Isengard",1),spell).
targeted(("Treason of Isengard",1)).
lasting(("Treason of Isengard",1)).
continuous(("Treason of Isengard",1),1,filter(target,anything),always).
change(("Treason of Isengard",1),1,add(subtype(creature,"Orc"))).
target(("Treason of Isengard",1),1,0,1,card(filter(graveyard(you),either(type(instant),type(sorcery))))).
instruction(("Treason of Isengard",1),1,slot(1),might(presence)).
instruction(("Treason of Isengard",1),1,game,might(cards)).
instruction(("Treason of Isengard",1),1,all,might(counters)).
instruction(("Treason of Isengard",1),1,game,might(newcomers)).

card("Treasonous Ogre").
legal("Treasonous Ogre").
printed_size("Treasonous Ogre",2,3).
mana_value("Treasonous Ogre",4).
cost_symbol("Treasonous Ogre",1,r).
identity("Treasonous Ogre",r).
printed("Treasonous Ogre",type(creature)).
printed("Treasonous Ogre",subtype(creature,"Ogre")).
printed("Treasonous Ogre",subtype(creature,"Shaman")).
printed("Treasonous Ogre",color(r)).
printed("Treasonous Ogre",keyword("dethrone")).
printed("Treasonous Ogre",ability(("Treasonous Ogre",1))).
ability(("Treasonous Ogre",1),activated).
adds(("Treasonous Ogre",1),mana(r,1)).
cost(("Treasonous Ogre",1),pay("life",3)).
instruction(("Treasonous Ogre",1),1,game,might(mana)).

card("Treasure").
token_card("Treasure").
printed("Treasure",type(artifact)).
printed("Treasure",subtype(artifact,"Treasure")).
printed("Treasure",ability(("Treasure",1))).
ability(("Treasure",1),activated).
tap_cost(("Treasure",1)).
adds(("Treasure",1),mana(any_color,1)).
sacrifices_source(("Treasure",1)).
cost(("Treasure",1),give(sacrifice,1,filter(self,anything))).
instruction(("Treasure",1),1,game,might(mana)).

card("Treasure Chest").
legal("Treasure Chest").
mana_value("Treasure Chest",3).
printed("Treasure Chest",type(artifact)).
printed("Treasure Chest",ability(("Treasure Chest",1))).
ability(("Treasure Chest",1),activated).
cost(("Treasure Chest",1),give(sacrifice,1,filter(self,anything))).
instruction(("Treasure Chest",1),1,future,might(anything)).

card("Treasure Cove").
legal("Treasure Cove").
mana_value("Treasure Cove",2).
costless("Treasure Cove").
printed("Treasure Cove",type(land)).
printed("Treasure Cove",ability(("Treasure Cove",1))).
ability(("Treasure Cove",1),activated).
tap_cost(("Treasure Cove",1)).
adds(("Treasure Cove",1),mana(c,1)).
instruction(("Treasure Cove",1),1,game,might(mana)).
printed("Treasure Cove",ability(("Treasure Cove",2))).
ability(("Treasure Cove",2),activated).
tap_cost(("Treasure Cove",2)).
cost(("Treasure Cove",2),give(sacrifice,1,filter(battlefield(everyone),subtype(artifact,"Treasure")))).
instruction(("Treasure Cove",2),1,game,draw).
face_of("Treasure Cove","Treasure Map // Treasure Cove",2).

card("Treasure Cruise").
legal("Treasure Cruise").
mana_value("Treasure Cruise",8).
cost_symbol("Treasure Cruise",1,u).
identity("Treasure Cruise",u).
printed("Treasure Cruise",type(sorcery)).
printed("Treasure Cruise",color(u)).
printed("Treasure Cruise",keyword("delve")).
printed("Treasure Cruise",ability(("Treasure Cruise",1))).
ability(("Treasure Cruise",1),spell).
instruction(("Treasure Cruise",1),1,game,draw).

card("Treasure Dredger").
legal("Treasure Dredger").
printed_size("Treasure Dredger",2,2).
mana_value("Treasure Dredger",2).
cost_symbol("Treasure Dredger",1,b).
identity("Treasure Dredger",b).
printed("Treasure Dredger",type(creature)).
printed("Treasure Dredger",subtype(creature,"Human")).
printed("Treasure Dredger",subtype(creature,"Rogue")).
printed("Treasure Dredger",color(b)).
printed("Treasure Dredger",ability(("Treasure Dredger",1))).
ability(("Treasure Dredger",1),activated).
tap_cost(("Treasure Dredger",1)).
cost(("Treasure Dredger",1),pay("life",1)).
instruction(("Treasure Dredger",1),1,game,might(newcomers)).

card("Treasure Hunt").
legal("Treasure Hunt").
mana_value("Treasure Hunt",2).
cost_symbol("Treasure Hunt",1,u).
identity("Treasure Hunt",u).
printed("Treasure Hunt",type(sorcery)).
printed("Treasure Hunt",color(u)).
printed("Treasure Hunt",ability(("Treasure Hunt",1))).
ability(("Treasure Hunt",1),spell).
instruction(("Treasure Hunt",1),1,game,might(cards)).

card("Treasure Hunter").
legal("Treasure Hunter").
printed_size("Treasure Hunter",2,2).
mana_value("Treasure Hunter",3).
cost_symbol("Treasure Hunter",1,w).
identity("Treasure Hunter",w).
printed("Treasure Hunter",type(creature)).
printed("Treasure Hunter",subtype(creature,"Human")).
printed("Treasure Hunter",color(w)).
printed("Treasure Hunter",ability(("Treasure Hunter",1))).
ability(("Treasure Hunter",1),triggered).
targeted(("Treasure Hunter",1)).
triggers(("Treasure Hunter",1),enters(filter(self,anything))).
target(("Treasure Hunter",1),1,1,1,card(filter(graveyard(you),type(artifact)))).
instruction(("Treasure Hunter",1),1,slot(1),might(presence)).
instruction(("Treasure Hunter",1),1,game,might(cards)).

card("Treasure Keeper").
legal("Treasure Keeper").
printed_size("Treasure Keeper",3,3).
mana_value("Treasure Keeper",4).
printed("Treasure Keeper",type(artifact)).
printed("Treasure Keeper",type(creature)).
printed("Treasure Keeper",subtype(creature,"Construct")).
printed("Treasure Keeper",ability(("Treasure Keeper",1))).
ability(("Treasure Keeper",1),triggered).
triggers(("Treasure Keeper",1),dies(filter(self,anything))).
instruction(("Treasure Keeper",1),1,future,might(anything)).

card("Treasure Mage").
legal("Treasure Mage").
printed_size("Treasure Mage",2,2).
mana_value("Treasure Mage",3).
cost_symbol("Treasure Mage",1,u).
identity("Treasure Mage",u).
printed("Treasure Mage",type(creature)).
printed("Treasure Mage",subtype(creature,"Human")).
printed("Treasure Mage",subtype(creature,"Wizard")).
printed("Treasure Mage",color(u)).
printed("Treasure Mage",ability(("Treasure Mage",1))).
ability(("Treasure Mage",1),triggered).
triggers(("Treasure Mage",1),enters(filter(self,anything))).
instruction(("Treasure Mage",1),1,game,might(cards)).

card("Treasure Map").
legal("Treasure Map").
mana_value("Treasure Map",2).
printed("Treasure Map",type(artifact)).
printed("Treasure Map",ability(("Treasure Map",1))).
ability(("Treasure Map",1),activated).
tap_cost(("Treasure Map",1)).
instruction(("Treasure Map",1),1,self,put("landmark",1)).
instruction(("Treasure Map",1),2,self,might(counters)).
instruction(("Treasure Map",1),2,all,might(counters)).
instruction(("Treasure Map",1),2,self,might(presence)).
instruction(("Treasure Map",1),2,all,might(presence)).
instruction(("Treasure Map",1),2,self,might(traits)).
instruction(("Treasure Map",1),2,all,might(traits)).
instruction(("Treasure Map",1),2,self,might(size)).
instruction(("Treasure Map",1),2,all,might(size)).
instruction(("Treasure Map",1),2,game,might(newcomers)).
face_of("Treasure Map","Treasure Map // Treasure Cove",1).

card("Treasure Nabber").
legal("Treasure Nabber").
printed_size("Treasure Nabber",3,2).
mana_value("Treasure Nabber",3).
cost_symbol("Treasure Nabber",1,r).
identity("Treasure Nabber",r).
printed("Treasure Nabber",type(creature)).
printed("Treasure Nabber",subtype(creature,"Goblin")).
printed("Treasure Nabber",subtype(creature,"Rogue")).
printed("Treasure Nabber",color(r)).
printed("Treasure Nabber",ability(("Treasure Nabber",1))).
ability(("Treasure Nabber",1),triggered).
tap_trigger(("Treasure Nabber",1),filter(battlefield(opponents),type(artifact)),always,tapped).
ability(("Treasure Nabber",2),triggered).
lasting(("Treasure Nabber",2)).
continuous(("Treasure Nabber",2),1,filter(target,anything),always).
change(("Treasure Nabber",2),1,take_control).
may_trigger(("Treasure Nabber",1),mana).
instruction(("Treasure Nabber",1),1,subject,might(control)).
trigger_effect(("Treasure Nabber",1),1,take_control).
unread_trigger(("Treasure Nabber",1),filter(battlefield(everyone),anything),other).

card("Treasure Trove").
legal("Treasure Trove").
mana_value("Treasure Trove",4).
cost_symbol("Treasure Trove",1,u).
cost_symbol("Treasure Trove",2,u).
identity("Treasure Trove",u).
printed("Treasure Trove",type(enchantment)).
printed("Treasure Trove",color(u)).
printed("Treasure Trove",ability(("Treasure Trove",1))).
ability(("Treasure Trove",1),activated).
instruction(("Treasure Trove",1),1,game,draw).

card("Treasure Vault").
legal("Treasure Vault").
printed("Treasure Vault",type(artifact)).
printed("Treasure Vault",type(land)).
printed("Treasure Vault",ability(("Treasure Vault",1))).
ability(("Treasure Vault",1),activated).
tap_cost(("Treasure Vault",1)).
adds(("Treasure Vault",1),mana(c,1)).
instruction(("Treasure Vault",1),1,game,might(mana)).
printed("Treasure Vault",ability(("Treasure Vault",2))).
ability(("Treasure Vault",2),activated).
tap_cost(("Treasure Vault",2)).
cost(("Treasure Vault",2),x).
cost(("Treasure Vault",2),give(sacrifice,1,filter(self,anything))).
instruction(("Treasure Vault",2),1,game,might(newcomers)).

card("Treasured Find").
legal("Treasured Find").
mana_value("Treasured Find",2).
cost_symbol("Treasured Find",1,b).
cost_symbol("Treasured Find",2,g).
identity("Treasured Find",b).
identity("Treasured Find",g).
printed("Treasured Find",type(sorcery)).
printed("Treasured Find",color(b)).
printed("Treasured Find",color(g)).
printed("Treasured Find",ability(("Treasured Find",1))).
ability(("Treasured Find",1),spell).
targeted(("Treasured Find",1)).
target(("Treasured Find",1),1,1,1,card(filter(graveyard(you),anything))).
instruction(("Treasured Find",1),1,slot(1),might(presence)).
instruction(("Treasured Find",1),1,game,might(cards)).
instruction(("Treasured Find",1),2,self,move(exile)).

card("Treasury Thrull").
legal("Treasury Thrull").
printed_size("Treasury Thrull",4,4).
mana_value("Treasury Thrull",6).
cost_symbol("Treasury Thrull",1,w).
cost_symbol("Treasury Thrull",2,b).
identity("Treasury Thrull",w).
identity("Treasury Thrull",b).
printed("Treasury Thrull",type(creature)).
printed("Treasury Thrull",subtype(creature,"Thrull")).
printed("Treasury Thrull",color(w)).
printed("Treasury Thrull",color(b)).
printed("Treasury Thrull",keyword("extort")).
printed("Treasury Thrull",ability(("Treasury Thrull",1))).
ability(("Treasury Thrull",1),triggered).
targeted(("Treasury Thrull",1)).
triggers(keyword("extort"),cast(you,filter(self,anything))).
instruction(keyword("extort"),1,game,might(life)).

card("Treats to Share").
legal("Treats to Share").
mana_value("Treats to Share",1).
cost_symbol("Treats to Share",1,g).
identity("Treats to Share",g).
printed("Treats to Share",type(sorcery)).
printed("Treats to Share",subtype(instant,"Adventure")).
printed("Treats to Share",color(g)).
printed("Treats to Share",ability(("Treats to Share",1))).
ability(("Treats to Share",1),spell).
instruction(("Treats to Share",1),1,game,might(newcomers)).
face_of("Treats to Share","Curious Pair // Treats to Share",2).

card("Tree Monkey").
legal("Tree Monkey").
printed_size("Tree Monkey",1,1).
mana_value("Tree Monkey",1).
cost_symbol("Tree Monkey",1,g).
identity("Tree Monkey",g).
printed("Tree Monkey",type(creature)).
printed("Tree Monkey",subtype(creature,"Monkey")).
printed("Tree Monkey",color(g)).
printed("Tree Monkey",keyword("reach")).

card("Tree of Perdition").
legal("Tree of Perdition").
printed_size("Tree of Perdition",0,13).
mana_value("Tree of Perdition",4).
cost_symbol("Tree of Perdition",1,b).
identity("Tree of Perdition",b).
printed("Tree of Perdition",type(creature)).
printed("Tree of Perdition",subtype(creature,"Plant")).
printed("Tree of Perdition",color(b)).
printed("Tree of Perdition",keyword("defender")).
printed("Tree of Perdition",ability(("Tree of Perdition",1))).
ability(("Tree of Perdition",1),activated).
tap_cost(("Tree of Perdition",1)).
targeted(("Tree of Perdition",1)).
lasting(("Tree of Perdition",1)).
unmodelled(("Tree of Perdition",1),size,filter(target,anything)).
target(("Tree of Perdition",1),1,1,1,player(opponents)).
instruction(("Tree of Perdition",1),1,future,might(anything)).

card("Tree of Redemption").
legal("Tree of Redemption").
printed_size("Tree of Redemption",0,13).
mana_value("Tree of Redemption",4).
cost_symbol("Tree of Redemption",1,g).
identity("Tree of Redemption",g).
printed("Tree of Redemption",type(creature)).
printed("Tree of Redemption",subtype(creature,"Plant")).
printed("Tree of Redemption",color(g)).
printed("Tree of Redemption",keyword("defender")).
printed("Tree of Redemption",ability(("Tree of Redemption",1))).
ability(("Tree of Redemption",1),activated).
tap_cost(("Tree of Redemption",1)).
lasting(("Tree of Redemption",1)).
unmodelled(("Tree of Redemption",1),size,filter(target,anything)).
instruction(("Tree of Redemption",1),1,future,might(anything)).

card("Tree of Tales").
legal("Tree of Tales").
identity("Tree of Tales",g).
printed("Tree of Tales",type(artifact)).
printed("Tree of Tales",type(land)).
printed("Tree of Tales",ability(("Tree of Tales",1))).
ability(("Tree of Tales",1),activated).
tap_cost(("Tree of Tales",1)).
adds(("Tree of Tales",1),mana(g,1)).
instruction(("Tree of Tales",1),1,game,might(mana)).

card("Treebeard, Gracious Host").
legal("Treebeard, Gracious Host").
printed_size("Treebeard, Gracious Host",0,5).
mana_value("Treebeard, Gracious Host",4).
cost_symbol("Treebeard, Gracious Host",1,g).
cost_symbol("Treebeard, Gracious Host",2,w).
identity("Treebeard, Gracious Host",w).
identity("Treebeard, Gracious Host",g).
printed("Treebeard, Gracious Host",supertype(legendary)).
printed("Treebeard, Gracious Host",type(creature)).
printed("Treebeard, Gracious Host",subtype(creature,"Treefolk")).
printed("Treebeard, Gracious Host",color(w)).
printed("Treebeard, Gracious Host",color(g)).
printed("Treebeard, Gracious Host",keyword("trample")).
printed("Treebeard, Gracious Host",keyword("ward")).
printed("Treebeard, Gracious Host",ability(("Treebeard, Gracious Host",1))).
ability(("Treebeard, Gracious Host",1),triggered).
triggers(("Treebeard, Gracious Host",1),enters(filter(self,anything))).
instruction(("Treebeard, Gracious Host",1),1,game,might(newcomers)).
printed("Treebeard, Gracious Host",ability(("Treebeard, Gracious Host",2))).
ability(("Treebeard, Gracious Host",2),triggered).
targeted(("Treebeard, Gracious Host",2)).
may_trigger(("Treebeard, Gracious Host",2),life).
target(("Treebeard, Gracious Host",2),1,1,1,permanent(filter(battlefield(everyone),either(subtype(creature,"Halfling"),subtype(creature,"Treefolk"))))).
instruction(("Treebeard, Gracious Host",2),1,slot(1),might(counters)).
instruction(("Treebeard, Gracious Host",2),1,all,might(counters)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Treefolk").
token_card("Treefolk").
printed_size("Treefolk",0,0).
printed("Treefolk",type(creature)).
printed("Treefolk",subtype(creature,"Treefolk")).
printed("Treefolk",color(g)).
frail("Treefolk").
variant("Treefolk","Treefolk (0/0 green)").
variant("Treefolk","Treefolk (*/* green)").
printed("Treefolk",ability(("Treefolk",0))).
ability(("Treefolk",0),static).
unmodelled(("Treefolk",0),keyword("reach"),filter(self,anything)).
unmodelled(("Treefolk",0),nonmana_abilities,filter(self,anything)).
unmodelled(("Treefolk",0),size,filter(self,anything)).

card("Treefolk (0/0 green)").
true_name("Treefolk (0/0 green)","Treefolk").
token_card("Treefolk (0/0 green)").
printed_size("Treefolk (0/0 green)",0,0).
printed("Treefolk (0/0 green)",type(creature)).
printed("Treefolk (0/0 green)",subtype(creature,"Treefolk")).
printed("Treefolk (0/0 green)",color(g)).
frail("Treefolk (0/0 green)").
printed("Treefolk (0/0 green)",ability(("Treefolk (0/0 green)",1))).
ability(("Treefolk (0/0 green)",1),static).
unmodelled(("Treefolk (0/0 green)",1),size,filter(self,anything)).

card("Treefolk (*/* green)").
true_name("Treefolk (*/* green)","Treefolk").
token_card("Treefolk (*/* green)").
printed_size("Treefolk (*/* green)",0,0).
printed("Treefolk (*/* green)",type(creature)).
printed("Treefolk (*/* green)",subtype(creature,"Treefolk")).
printed("Treefolk (*/* green)",color(g)).
printed("Treefolk (*/* green)",keyword("reach")).
printed("Treefolk (*/* green)",ability(("Treefolk (*/* green)",1))).
ability(("Treefolk (*/* green)",1),static).
continuous(("Treefolk (*/* green)",1),1,filter(self,anything),always).
change(("Treefolk (*/* green)",1),1,define_size(count(filter(battlefield(you),type(land))),count(filter(battlefield(you),type(land))))).
frail("Treefolk (*/* green)").

card("Treefolk Harbinger").
legal("Treefolk Harbinger").
printed_size("Treefolk Harbinger",0,3).
mana_value("Treefolk Harbinger",1).
cost_symbol("Treefolk Harbinger",1,g).
identity("Treefolk Harbinger",g).
printed("Treefolk Harbinger",type(creature)).
printed("Treefolk Harbinger",subtype(creature,"Treefolk")).
printed("Treefolk Harbinger",subtype(creature,"Druid")).
printed("Treefolk Harbinger",color(g)).
printed("Treefolk Harbinger",ability(("Treefolk Harbinger",1))).
ability(("Treefolk Harbinger",1),triggered).
triggers(("Treefolk Harbinger",1),enters(filter(self,anything))).
instruction(("Treefolk Harbinger",1),1,game,might(cards)).

card("Treefolk Healer").
legal("Treefolk Healer").
printed_size("Treefolk Healer",2,3).
mana_value("Treefolk Healer",5).
cost_symbol("Treefolk Healer",1,g).
identity("Treefolk Healer",w).
identity("Treefolk Healer",g).
printed("Treefolk Healer",type(creature)).
printed("Treefolk Healer",subtype(creature,"Treefolk")).
printed("Treefolk Healer",subtype(creature,"Cleric")).
printed("Treefolk Healer",color(g)).
printed("Treefolk Healer",ability(("Treefolk Healer",1))).
ability(("Treefolk Healer",1),activated).
tap_cost(("Treefolk Healer",1)).
targeted(("Treefolk Healer",1)).
target(("Treefolk Healer",1),1,1,1,any).
instruction(("Treefolk Healer",1),1,future,might(shield)).

card("Treefolk Mystic").
legal("Treefolk Mystic").
printed_size("Treefolk Mystic",2,4).
mana_value("Treefolk Mystic",4).
cost_symbol("Treefolk Mystic",1,g).
identity("Treefolk Mystic",g).
printed("Treefolk Mystic",type(creature)).
printed("Treefolk Mystic",subtype(creature,"Treefolk")).
printed("Treefolk Mystic",color(g)).
printed("Treefolk Mystic",ability(("Treefolk Mystic",1))).
ability(("Treefolk Mystic",1),triggered).

card("Treefolk Seedlings").
legal("Treefolk Seedlings").
printed_size("Treefolk Seedlings",2,0).
mana_value("Treefolk Seedlings",3).
cost_symbol("Treefolk Seedlings",1,g).
identity("Treefolk Seedlings",g).
printed("Treefolk Seedlings",type(creature)).
printed("Treefolk Seedlings",subtype(creature,"Treefolk")).
printed("Treefolk Seedlings",color(g)).
printed("Treefolk Seedlings",ability(("Treefolk Seedlings",1))).
ability(("Treefolk Seedlings",1),static).
continuous(("Treefolk Seedlings",1),1,filter(self,anything),always).
change(("Treefolk Seedlings",1),1,define_size(same,count(filter(battlefield(you),subtype(land,"Forest"))))).
frail("Treefolk Seedlings").

card("Treefolk Shaman").
token_card("Treefolk Shaman").
printed_size("Treefolk Shaman",2,5).
printed("Treefolk Shaman",type(creature)).
printed("Treefolk Shaman",subtype(creature,"Treefolk")).
printed("Treefolk Shaman",subtype(creature,"Shaman")).
printed("Treefolk Shaman",color(g)).

card("Treefolk Umbra").
legal("Treefolk Umbra").
mana_value("Treefolk Umbra",3).
cost_symbol("Treefolk Umbra",1,g).
identity("Treefolk Umbra",g).
printed("Treefolk Umbra",type(enchantment)).
printed("Treefolk Umbra",subtype(enchantment,"Aura")).
printed("Treefolk Umbra",color(g)).
printed("Treefolk Umbra",keyword("enchant")).
printed("Treefolk Umbra",keyword("umbra armor")).
printed("Treefolk Umbra",ability(("Treefolk Umbra",1))).
ability(("Treefolk Umbra",1),static).
enchants(("Treefolk Umbra",1)).
target(("Treefolk Umbra",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Treefolk Umbra",ability(("Treefolk Umbra",2))).
ability(("Treefolk Umbra",2),static).
continuous(("Treefolk Umbra",2),1,filter(attached,anything),always).
change(("Treefolk Umbra",2),1,boost(0,2)).
governs(keyword("umbra armor"),unread(destroying),filter(attached,anything),always).

card("Treefolk Warrior").
token_card("Treefolk Warrior").
printed_size("Treefolk Warrior",0,0).
printed("Treefolk Warrior",type(creature)).
printed("Treefolk Warrior",subtype(creature,"Treefolk")).
printed("Treefolk Warrior",subtype(creature,"Warrior")).
printed("Treefolk Warrior",color(g)).
printed("Treefolk Warrior",ability(("Treefolk Warrior",1))).
ability(("Treefolk Warrior",1),static).
continuous(("Treefolk Warrior",1),1,filter(self,anything),always).
change(("Treefolk Warrior",1),1,define_size(count(filter(battlefield(you),subtype(land,"Forest"))),count(filter(battlefield(you),subtype(land,"Forest"))))).
frail("Treefolk Warrior").

card("Treeguard Duo").
legal("Treeguard Duo").
printed_size("Treeguard Duo",3,4).
mana_value("Treeguard Duo",4).
cost_symbol("Treeguard Duo",1,g).
identity("Treeguard Duo",g).
printed("Treeguard Duo",type(creature)).
printed("Treeguard Duo",subtype(creature,"Frog")).
printed("Treeguard Duo",subtype(creature,"Rabbit")).
printed("Treeguard Duo",color(g)).
printed("Treeguard Duo",ability(("Treeguard Duo",1))).
ability(("Treeguard Duo",1),triggered).
targeted(("Treeguard Duo",1)).
lasting(("Treeguard Duo",1)).
continuous(("Treeguard Duo",1),1,filter(target,anything),always).
change(("Treeguard Duo",1),1,add(keyword("vigilance"))).
unmodelled(("Treeguard Duo",1),size,filter(target,anything)).
triggers(("Treeguard Duo",1),enters(filter(self,anything))).
target(("Treeguard Duo",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Treeguard Duo",1),1,slot(1),might(brief(size))).
instruction(("Treeguard Duo",1),1,slot(1),might(brief(traits))).

card("Treeshaker Chimera").
legal("Treeshaker Chimera").
printed_size("Treeshaker Chimera",8,5).
mana_value("Treeshaker Chimera",7).
cost_symbol("Treeshaker Chimera",1,g).
cost_symbol("Treeshaker Chimera",2,g).
identity("Treeshaker Chimera",g).
printed("Treeshaker Chimera",type(creature)).
printed("Treeshaker Chimera",subtype(creature,"Chimera")).
printed("Treeshaker Chimera",color(g)).
printed("Treeshaker Chimera",ability(("Treeshaker Chimera",1))).
ability(("Treeshaker Chimera",1),static).
printed("Treeshaker Chimera",ability(("Treeshaker Chimera",2))).
ability(("Treeshaker Chimera",2),triggered).
triggers(("Treeshaker Chimera",2),dies(filter(self,anything))).
instruction(("Treeshaker Chimera",2),1,game,draw).

card("Treespring Lorian").
legal("Treespring Lorian").
printed_size("Treespring Lorian",5,4).
mana_value("Treespring Lorian",6).
cost_symbol("Treespring Lorian",1,g).
identity("Treespring Lorian",g).
printed("Treespring Lorian",type(creature)).
printed("Treespring Lorian",subtype(creature,"Beast")).
printed("Treespring Lorian",color(g)).
printed("Treespring Lorian",keyword("morph")).

card("Treetop Ambusher").
legal("Treetop Ambusher").
printed_size("Treetop Ambusher",2,1).
mana_value("Treetop Ambusher",2).
cost_symbol("Treetop Ambusher",1,g).
identity("Treetop Ambusher",g).
printed("Treetop Ambusher",type(creature)).
printed("Treetop Ambusher",subtype(creature,"Elf")).
printed("Treetop Ambusher",subtype(creature,"Berserker")).
printed("Treetop Ambusher",color(g)).
printed("Treetop Ambusher",keyword("dash")).
printed("Treetop Ambusher",ability(("Treetop Ambusher",1))).
ability(("Treetop Ambusher",1),triggered).
targeted(("Treetop Ambusher",1)).
lasting(("Treetop Ambusher",1)).
continuous(("Treetop Ambusher",1),1,filter(target,anything),always).
change(("Treetop Ambusher",1),1,boost(1,1)).

card("Treetop Bracers").
legal("Treetop Bracers").
mana_value("Treetop Bracers",2).
cost_symbol("Treetop Bracers",1,g).
identity("Treetop Bracers",g).
printed("Treetop Bracers",type(enchantment)).
printed("Treetop Bracers",subtype(enchantment,"Aura")).
printed("Treetop Bracers",color(g)).
printed("Treetop Bracers",keyword("enchant")).
printed("Treetop Bracers",ability(("Treetop Bracers",1))).
ability(("Treetop Bracers",1),static).
enchants(("Treetop Bracers",1)).
target(("Treetop Bracers",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Treetop Bracers",ability(("Treetop Bracers",2))).
ability(("Treetop Bracers",2),static).
continuous(("Treetop Bracers",2),1,filter(attached,anything),always).
change(("Treetop Bracers",2),1,boost(1,1)).

card("Treetop Defense").
legal("Treetop Defense").
mana_value("Treetop Defense",2).
cost_symbol("Treetop Defense",1,g).
identity("Treetop Defense",g).
printed("Treetop Defense",type(instant)).
printed("Treetop Defense",color(g)).
printed("Treetop Defense",ability(("Treetop Defense",1))).
ability(("Treetop Defense",1),spell).
lasting(("Treetop Defense",1)).
continuous(("Treetop Defense",1),1,filter(battlefield(you),type(creature)),always).
change(("Treetop Defense",1),1,add(keyword("reach"))).
on_casting(("Treetop Defense",1)).
restriction(("Treetop Defense",1),only_if(unknown)).
instruction(("Treetop Defense",1),1,each(filter(battlefield(you),type(creature))),grant("reach")).

card("Treetop Freedom Fighters").
printed_size("Treetop Freedom Fighters",2,1).
mana_value("Treetop Freedom Fighters",3).
cost_symbol("Treetop Freedom Fighters",1,r).
identity("Treetop Freedom Fighters",r).
printed("Treetop Freedom Fighters",type(creature)).
printed("Treetop Freedom Fighters",subtype(creature,"Human")).
printed("Treetop Freedom Fighters",subtype(creature,"Rebel")).
printed("Treetop Freedom Fighters",subtype(creature,"Ally")).
printed("Treetop Freedom Fighters",color(r)).
printed("Treetop Freedom Fighters",keyword("haste")).
printed("Treetop Freedom Fighters",ability(("Treetop Freedom Fighters",1))).
ability(("Treetop Freedom Fighters",1),triggered).
triggers(("Treetop Freedom Fighters",1),enters(filter(self,anything))).
instruction(("Treetop Freedom Fighters",1),1,game,might(newcomers)).

card("Treetop Rangers").
legal("Treetop Rangers").
printed_size("Treetop Rangers",2,2).
mana_value("Treetop Rangers",3).
cost_symbol("Treetop Rangers",1,g).
identity("Treetop Rangers",g).
printed("Treetop Rangers",type(creature)).
printed("Treetop Rangers",subtype(creature,"Elf")).
printed("Treetop Rangers",subtype(creature,"Ranger")).
printed("Treetop Rangers",color(g)).
printed("Treetop Rangers",ability(("Treetop Rangers",1))).
ability(("Treetop Rangers",1),static).

card("Treetop Scout").
legal("Treetop Scout").
printed_size("Treetop Scout",1,1).
mana_value("Treetop Scout",1).
cost_symbol("Treetop Scout",1,g).
identity("Treetop Scout",g).
printed("Treetop Scout",type(creature)).
printed("Treetop Scout",subtype(creature,"Elf")).
printed("Treetop Scout",subtype(creature,"Scout")).
printed("Treetop Scout",color(g)).
printed("Treetop Scout",ability(("Treetop Scout",1))).
ability(("Treetop Scout",1),static).

card("Treetop Sentinel").
legal("Treetop Sentinel").
printed_size("Treetop Sentinel",2,3).
mana_value("Treetop Sentinel",4).
cost_symbol("Treetop Sentinel",1,u).
cost_symbol("Treetop Sentinel",2,u).
identity("Treetop Sentinel",u).
printed("Treetop Sentinel",type(creature)).
printed("Treetop Sentinel",subtype(creature,"Bird")).
printed("Treetop Sentinel",subtype(creature,"Soldier")).
printed("Treetop Sentinel",color(u)).
printed("Treetop Sentinel",keyword("flying")).
printed("Treetop Sentinel",keyword("protection from green")).
shield(keyword("protection from green"),protection,filter(self,color(g))).

card("Treetop Sentries").
legal("Treetop Sentries").
printed_size("Treetop Sentries",2,4).
mana_value("Treetop Sentries",4).
cost_symbol("Treetop Sentries",1,g).
identity("Treetop Sentries",g).
printed("Treetop Sentries",type(creature)).
printed("Treetop Sentries",subtype(creature,"Squirrel")).
printed("Treetop Sentries",subtype(creature,"Archer")).
printed("Treetop Sentries",color(g)).
printed("Treetop Sentries",keyword("reach")).
printed("Treetop Sentries",ability(("Treetop Sentries",1))).
ability(("Treetop Sentries",1),triggered).
triggers(("Treetop Sentries",1),enters(filter(self,anything))).
instruction(("Treetop Sentries",1),1,all,might(presence)).
instruction(("Treetop Sentries",1),1,game,might(cards)).

card("Treetop Snarespinner").
legal("Treetop Snarespinner").
printed_size("Treetop Snarespinner",1,4).
mana_value("Treetop Snarespinner",4).
cost_symbol("Treetop Snarespinner",1,g).
identity("Treetop Snarespinner",g).
printed("Treetop Snarespinner",type(creature)).
printed("Treetop Snarespinner",subtype(creature,"Spider")).
printed("Treetop Snarespinner",color(g)).
printed("Treetop Snarespinner",keyword("reach")).
printed("Treetop Snarespinner",keyword("deathtouch")).
printed("Treetop Snarespinner",ability(("Treetop Snarespinner",1))).
ability(("Treetop Snarespinner",1),activated).
targeted(("Treetop Snarespinner",1)).
target(("Treetop Snarespinner",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Treetop Snarespinner",1),1,slot(1),put("+1/+1",1)).

card("Treetop Village").
legal("Treetop Village").
identity("Treetop Village",g).
printed("Treetop Village",type(land)).
printed("Treetop Village",ability(("Treetop Village",1))).
ability(("Treetop Village",1),static).
on_entering(("Treetop Village",1)).
instruction(("Treetop Village",1),1,self,tap).
printed("Treetop Village",ability(("Treetop Village",2))).
ability(("Treetop Village",2),activated).
tap_cost(("Treetop Village",2)).
adds(("Treetop Village",2),mana(g,1)).
instruction(("Treetop Village",2),1,game,might(mana)).
printed("Treetop Village",ability(("Treetop Village",3))).
ability(("Treetop Village",3),activated).
lasting(("Treetop Village",3)).
on_source(("Treetop Village",3)).
continuous(("Treetop Village",3),1,filter(target,anything),always).
change(("Treetop Village",3),1,clear(colors)).
change(("Treetop Village",3),1,add(color(g))).
change(("Treetop Village",3),1,add(subtype(creature,"Ape"))).
change(("Treetop Village",3),1,add(type(creature))).
change(("Treetop Village",3),1,set_size(3,3)).
change(("Treetop Village",3),1,add(keyword("trample"))).
instruction(("Treetop Village",3),1,self,begin(turn)).
instruction(("Treetop Village",3),1,self,otherwise(brief(traits))).
instruction(("Treetop Village",3),1,self,otherwise(brief(size))).
instruction(("Treetop Village",3),1,self,otherwise(presence)).
instruction(("Treetop Village",3),1,self,otherwise(counters)).

card("Treetop Warden").
printed_size("Treetop Warden",2,2).
mana_value("Treetop Warden",2).
cost_symbol("Treetop Warden",1,g).
identity("Treetop Warden",g).
printed("Treetop Warden",type(creature)).
printed("Treetop Warden",subtype(creature,"Elf")).
printed("Treetop Warden",subtype(creature,"Warrior")).
printed("Treetop Warden",color(g)).

card("Treizeci, Sun of Serra").
printed_size("Treizeci, Sun of Serra",3,3).
mana_value("Treizeci, Sun of Serra",4).
cost_symbol("Treizeci, Sun of Serra",1,w).
identity("Treizeci, Sun of Serra",w).
printed("Treizeci, Sun of Serra",supertype(legendary)).
printed("Treizeci, Sun of Serra",type(creature)).
printed("Treizeci, Sun of Serra",subtype(creature,"Human")).
printed("Treizeci, Sun of Serra",subtype(creature,"Knight")).
printed("Treizeci, Sun of Serra",color(w)).
printed("Treizeci, Sun of Serra",keyword("companion")).
printed("Treizeci, Sun of Serra",keyword("vigilance")).
printed("Treizeci, Sun of Serra",ability(("Treizeci, Sun of Serra",1))).
ability(("Treizeci, Sun of Serra",1),triggered).
may_trigger(("Treizeci, Sun of Serra",1),cast(you,filter(self,anything))).
instruction(("Treizeci, Sun of Serra",1),1,self,might(counters)).
instruction(("Treizeci, Sun of Serra",1),1,all,might(counters)).
instruction(("Treizeci, Sun of Serra",1),1,game,might(newcomers)).

card("Trelasarra, Moon Dancer").
legal("Trelasarra, Moon Dancer").
printed_size("Trelasarra, Moon Dancer",2,2).
mana_value("Trelasarra, Moon Dancer",2).
cost_symbol("Trelasarra, Moon Dancer",1,g).
cost_symbol("Trelasarra, Moon Dancer",2,w).
identity("Trelasarra, Moon Dancer",w).
identity("Trelasarra, Moon Dancer",g).
printed("Trelasarra, Moon Dancer",supertype(legendary)).
printed("Trelasarra, Moon Dancer",type(creature)).
printed("Trelasarra, Moon Dancer",subtype(creature,"Elf")).
printed("Trelasarra, Moon Dancer",subtype(creature,"Cleric")).
printed("Trelasarra, Moon Dancer",color(w)).
printed("Trelasarra, Moon Dancer",color(g)).
printed("Trelasarra, Moon Dancer",ability(("Trelasarra, Moon Dancer",1))).
ability(("Trelasarra, Moon Dancer",1),triggered).
may_trigger(("Trelasarra, Moon Dancer",1),life).
instruction(("Trelasarra, Moon Dancer",1),1,self,put("+1/+1",1)).

card("Tremble").
legal("Tremble").
mana_value("Tremble",2).
cost_symbol("Tremble",1,r).
identity("Tremble",r).
printed("Tremble",type(sorcery)).
printed("Tremble",color(r)).
printed("Tremble",ability(("Tremble",1))).
ability(("Tremble",1),spell).
instruction(("Tremble",1),1,each(filter(battlefield(everyone),type(land))),might(presence)).
instruction(("Tremble",1),1,game,might(cards)).

card("Tremor").
legal("Tremor").
mana_value("Tremor",1).
cost_symbol("Tremor",1,r).
identity("Tremor",r).
printed("Tremor",type(sorcery)).
printed("Tremor",color(r)).
printed("Tremor",ability(("Tremor",1))).
ability(("Tremor",1),spell).
instruction(("Tremor",1),1,each(filter(battlefield(everyone),both(type(creature),non(keyword("flying"))))),damage(1)).

card("Trench Behemoth").
legal("Trench Behemoth").
printed_size("Trench Behemoth",7,7).
mana_value("Trench Behemoth",7).
cost_symbol("Trench Behemoth",1,u).
cost_symbol("Trench Behemoth",2,u).
identity("Trench Behemoth",u).
printed("Trench Behemoth",type(creature)).
printed("Trench Behemoth",subtype(creature,"Kraken")).
printed("Trench Behemoth",color(u)).
printed("Trench Behemoth",ability(("Trench Behemoth",1))).
ability(("Trench Behemoth",1),activated).
lasting(("Trench Behemoth",1)).
continuous(("Trench Behemoth",1),1,filter(target,anything),always).
change(("Trench Behemoth",1),1,add(keyword("hexproof"))).
cost(("Trench Behemoth",1),give(bounce,1,filter(battlefield(you),type(land)))).
instruction(("Trench Behemoth",1),1,self,untap).
instruction(("Trench Behemoth",1),2,all,might(brief(traits))).
instruction(("Trench Behemoth",1),2,self,might(brief(traits))).
printed("Trench Behemoth",ability(("Trench Behemoth",2))).
ability(("Trench Behemoth",2),triggered).
targeted(("Trench Behemoth",2)).
triggers(("Trench Behemoth",2),enters(filter(battlefield(you),type(land)))).
target(("Trench Behemoth",2),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).

card("Trench Gorger").
legal("Trench Gorger").
printed_size("Trench Gorger",6,6).
mana_value("Trench Gorger",8).
cost_symbol("Trench Gorger",1,u).
cost_symbol("Trench Gorger",2,u).
identity("Trench Gorger",u).
printed("Trench Gorger",type(creature)).
printed("Trench Gorger",subtype(creature,"Leviathan")).
printed("Trench Gorger",color(u)).
printed("Trench Gorger",keyword("trample")).
printed("Trench Gorger",ability(("Trench Gorger",1))).
ability(("Trench Gorger",1),triggered).
lasting(("Trench Gorger",1)).
on_source(("Trench Gorger",1)).
unmodelled(("Trench Gorger",1),size,filter(target,anything)).
triggers(("Trench Gorger",1),enters(filter(self,anything))).
instruction(("Trench Gorger",1),1,game,might(cards)).
instruction(("Trench Gorger",1),1,self,might(size)).
instruction(("Trench Gorger",1),1,self,might(presence)).
instruction(("Trench Gorger",1),1,self,might(traits)).

card("Trench Stalker").
legal("Trench Stalker").
printed_size("Trench Stalker",4,5).
mana_value("Trench Stalker",5).
cost_symbol("Trench Stalker",1,b).
identity("Trench Stalker",b).
printed("Trench Stalker",type(creature)).
printed("Trench Stalker",subtype(creature,"Beast")).
printed("Trench Stalker",subtype(creature,"Horror")).
printed("Trench Stalker",color(b)).
printed("Trench Stalker",ability(("Trench Stalker",1))).
ability(("Trench Stalker",1),static).
continuous(("Trench Stalker",1),1,filter(self,anything),at_least(stat(you,"cards_drawn"),2)).
change(("Trench Stalker",1),1,add(keyword("deathtouch"))).
change(("Trench Stalker",1),1,add(keyword("lifelink"))).

card("Trench Wurm").
legal("Trench Wurm").
printed_size("Trench Wurm",3,3).
mana_value("Trench Wurm",4).
cost_symbol("Trench Wurm",1,b).
identity("Trench Wurm",b).
identity("Trench Wurm",r).
printed("Trench Wurm",type(creature)).
printed("Trench Wurm",subtype(creature,"Wurm")).
printed("Trench Wurm",color(b)).
printed("Trench Wurm",ability(("Trench Wurm",1))).
ability(("Trench Wurm",1),activated).
tap_cost(("Trench Wurm",1)).
targeted(("Trench Wurm",1)).
target(("Trench Wurm",1),1,1,1,permanent(filter(battlefield(everyone),both(non(supertype(basic)),type(land))))).
instruction(("Trench Wurm",1),1,slot(1),move(destroy)).

card("Trenching Steed").
legal("Trenching Steed").
printed_size("Trenching Steed",2,3).
mana_value("Trenching Steed",4).
cost_symbol("Trenching Steed",1,w).
identity("Trenching Steed",w).
printed("Trenching Steed",type(creature)).
printed("Trenching Steed",subtype(creature,"Horse")).
printed("Trenching Steed",subtype(creature,"Rebel")).
printed("Trenching Steed",color(w)).
printed("Trenching Steed",ability(("Trenching Steed",1))).
ability(("Trenching Steed",1),activated).
lasting(("Trenching Steed",1)).
on_source(("Trenching Steed",1)).
continuous(("Trenching Steed",1),1,filter(target,anything),always).
change(("Trenching Steed",1),1,boost(0,3)).
cost(("Trenching Steed",1),give(sacrifice,1,filter(battlefield(everyone),type(land)))).
instruction(("Trenching Steed",1),1,self,boost(0,3)).

card("Trenchpost").
legal("Trenchpost").
printed("Trenchpost",type(land)).
printed("Trenchpost",subtype(land,"Locus")).
printed("Trenchpost",ability(("Trenchpost",1))).
ability(("Trenchpost",1),activated).
tap_cost(("Trenchpost",1)).
adds(("Trenchpost",1),mana(c,1)).
instruction(("Trenchpost",1),1,game,might(mana)).
printed("Trenchpost",ability(("Trenchpost",2))).
ability(("Trenchpost",2),activated).
tap_cost(("Trenchpost",2)).
targeted(("Trenchpost",2)).
target(("Trenchpost",2),1,1,1,player(everyone)).
instruction(("Trenchpost",2),1,game,might(cards)).

card("Trendy Circus Pirate").
printed("Trendy Circus Pirate",keyword("deathtouch")).
printed("Trendy Circus Pirate",ability(("Trendy Circus Pirate",1))).
ability(("Trendy Circus Pirate",1),triggered).
printed("Trendy Circus Pirate",ability(("Trendy Circus Pirate",2))).
ability(("Trendy Circus Pirate",2),static).
unmodelled(("Trendy Circus Pirate",2),size,filter(battlefield(everyone),anything)).
printed("Trendy Circus Pirate",ability(("Trendy Circus Pirate",3))).
ability(("Trendy Circus Pirate",3),static).
unmodelled(("Trendy Circus Pirate",3),size,filter(battlefield(everyone),anything)).

card("Treno, Dark City").
legal("Treno, Dark City").
identity("Treno, Dark City",u).
identity("Treno, Dark City",b).
printed("Treno, Dark City",type(land)).
printed("Treno, Dark City",subtype(land,"Town")).
printed("Treno, Dark City",ability(("Treno, Dark City",1))).
ability(("Treno, Dark City",1),static).
on_entering(("Treno, Dark City",1)).
instruction(("Treno, Dark City",1),1,self,tap).
printed("Treno, Dark City",ability(("Treno, Dark City",2))).
ability(("Treno, Dark City",2),activated).
tap_cost(("Treno, Dark City",2)).
adds(("Treno, Dark City",2),mana(or(u,b),1)).
instruction(("Treno, Dark City",2),1,game,might(mana)).

card("Trenzalore Clocktower").
legal("Trenzalore Clocktower").
identity("Trenzalore Clocktower",u).
printed("Trenzalore Clocktower",supertype(legendary)).
printed("Trenzalore Clocktower",type(land)).
printed("Trenzalore Clocktower",ability(("Trenzalore Clocktower",1))).
ability(("Trenzalore Clocktower",1),activated).
tap_cost(("Trenzalore Clocktower",1)).
adds(("Trenzalore Clocktower",1),mana(u,1)).
instruction(("Trenzalore Clocktower",1),1,game,might(mana)).
instruction(("Trenzalore Clocktower",1),2,self,put("time",1)).
printed("Trenzalore Clocktower",ability(("Trenzalore Clocktower",2))).
ability(("Trenzalore Clocktower",2),activated).
tap_cost(("Trenzalore Clocktower",2)).
cost(("Trenzalore Clocktower",2),remove("time",12)).
cost(("Trenzalore Clocktower",2),give(exile,1,filter(self,anything))).
restriction(("Trenzalore Clocktower",2),only_if(exists(filter(battlefield(you),subtype(creature,"Time Lord"))))).
instruction(("Trenzalore Clocktower",2),1,game,might(cards)).
instruction(("Trenzalore Clocktower",2),2,game,draw).

card("Trepanation Blade").
legal("Trepanation Blade").
mana_value("Trepanation Blade",3).
printed("Trepanation Blade",type(artifact)).
printed("Trepanation Blade",subtype(artifact,"Equipment")).
printed("Trepanation Blade",keyword("equip")).
printed("Trepanation Blade",ability(("Trepanation Blade",1))).
ability(("Trepanation Blade",1),triggered).
lasting(("Trepanation Blade",1)).
unmodelled(("Trepanation Blade",1),size,filter(target,anything)).
printed("Trepanation Blade",ability(("Trepanation Blade",2))).
ability(("Trepanation Blade",2),activated).
targeted(("Trepanation Blade",2)).
target(("Trepanation Blade",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Trepanation Blade",2),1,slot(1),attach).

card("Trespasser il-Vec").
legal("Trespasser il-Vec").
printed_size("Trespasser il-Vec",3,1).
mana_value("Trespasser il-Vec",3).
cost_symbol("Trespasser il-Vec",1,b).
identity("Trespasser il-Vec",b).
printed("Trespasser il-Vec",type(creature)).
printed("Trespasser il-Vec",subtype(creature,"Human")).
printed("Trespasser il-Vec",subtype(creature,"Rogue")).
printed("Trespasser il-Vec",color(b)).
printed("Trespasser il-Vec",ability(("Trespasser il-Vec",1))).
ability(("Trespasser il-Vec",1),activated).
lasting(("Trespasser il-Vec",1)).
on_source(("Trespasser il-Vec",1)).
continuous(("Trespasser il-Vec",1),1,filter(target,anything),always).
change(("Trespasser il-Vec",1),1,add(keyword("shadow"))).
cost(("Trespasser il-Vec",1),give(discard,1,filter(hand(you),anything))).
instruction(("Trespasser il-Vec",1),1,self,grant("shadow")).

card("Trespasser's Curse").
legal("Trespasser's Curse").
mana_value("Trespasser's Curse",2).
cost_symbol("Trespasser's Curse",1,b).
identity("Trespasser's Curse",b).
printed("Trespasser's Curse",type(enchantment)).
printed("Trespasser's Curse",subtype(enchantment,"Aura")).
printed("Trespasser's Curse",subtype(enchantment,"Curse")).
printed("Trespasser's Curse",color(b)).
printed("Trespasser's Curse",keyword("enchant")).
printed("Trespasser's Curse",ability(("Trespasser's Curse",1))).
ability(("Trespasser's Curse",1),static).
enchants(("Trespasser's Curse",1)).
target(("Trespasser's Curse",1),1,1,1,player(everyone)).
printed("Trespasser's Curse",ability(("Trespasser's Curse",2))).
ability(("Trespasser's Curse",2),triggered).
triggers(("Trespasser's Curse",2),enters(filter(battlefield(attached_player),type(creature)))).
instruction(("Trespasser's Curse",2),1,game,might(life)).
instruction(("Trespasser's Curse",2),2,players(you),gain_life(1)).

card("Trespassing Souleater").
legal("Trespassing Souleater").
printed_size("Trespassing Souleater",2,2).
mana_value("Trespassing Souleater",3).
identity("Trespassing Souleater",u).
printed("Trespassing Souleater",type(artifact)).
printed("Trespassing Souleater",type(creature)).
printed("Trespassing Souleater",subtype(creature,"Phyrexian")).
printed("Trespassing Souleater",subtype(creature,"Construct")).
printed("Trespassing Souleater",ability(("Trespassing Souleater",1))).
ability(("Trespassing Souleater",1),activated).

card("Tresserhorn Sinks").
legal("Tresserhorn Sinks").
identity("Tresserhorn Sinks",b).
identity("Tresserhorn Sinks",r).
printed("Tresserhorn Sinks",supertype(snow)).
printed("Tresserhorn Sinks",type(land)).
printed("Tresserhorn Sinks",ability(("Tresserhorn Sinks",1))).
ability(("Tresserhorn Sinks",1),static).
on_entering(("Tresserhorn Sinks",1)).
instruction(("Tresserhorn Sinks",1),1,self,tap).
printed("Tresserhorn Sinks",ability(("Tresserhorn Sinks",2))).
ability(("Tresserhorn Sinks",2),activated).
tap_cost(("Tresserhorn Sinks",2)).
adds(("Tresserhorn Sinks",2),mana(or(b,r),1)).
instruction(("Tresserhorn Sinks",2),1,game,might(mana)).

card("Tresserhorn Skyknight").
legal("Tresserhorn Skyknight").
printed_size("Tresserhorn Skyknight",5,3).
mana_value("Tresserhorn Skyknight",7).
cost_symbol("Tresserhorn Skyknight",1,b).
cost_symbol("Tresserhorn Skyknight",2,b).
identity("Tresserhorn Skyknight",b).
printed("Tresserhorn Skyknight",type(creature)).
printed("Tresserhorn Skyknight",subtype(creature,"Zombie")).
printed("Tresserhorn Skyknight",subtype(creature,"Knight")).
printed("Tresserhorn Skyknight",color(b)).
printed("Tresserhorn Skyknight",keyword("flying")).
printed("Tresserhorn Skyknight",ability(("Tresserhorn Skyknight",1))).
ability(("Tresserhorn Skyknight",1),static).
governs(("Tresserhorn Skyknight",1),unread(damage),all,always).

card("Trestle Troll").
legal("Trestle Troll").
printed_size("Trestle Troll",1,4).
mana_value("Trestle Troll",3).
cost_symbol("Trestle Troll",1,b).
cost_symbol("Trestle Troll",2,g).
identity("Trestle Troll",b).
identity("Trestle Troll",g).
printed("Trestle Troll",type(creature)).
printed("Trestle Troll",subtype(creature,"Troll")).
printed("Trestle Troll",color(b)).
printed("Trestle Troll",color(g)).
printed("Trestle Troll",keyword("defender")).
printed("Trestle Troll",keyword("reach")).
printed("Trestle Troll",ability(("Trestle Troll",1))).
ability(("Trestle Troll",1),activated).
instruction(("Trestle Troll",1),1,self,might(shield)).

card("Treva, the Renewer").
legal("Treva, the Renewer").
printed_size("Treva, the Renewer",6,6).
mana_value("Treva, the Renewer",6).
cost_symbol("Treva, the Renewer",1,g).
cost_symbol("Treva, the Renewer",2,w).
cost_symbol("Treva, the Renewer",3,u).
identity("Treva, the Renewer",w).
identity("Treva, the Renewer",u).
identity("Treva, the Renewer",g).
printed("Treva, the Renewer",supertype(legendary)).
printed("Treva, the Renewer",type(creature)).
printed("Treva, the Renewer",subtype(creature,"Dragon")).
printed("Treva, the Renewer",color(w)).
printed("Treva, the Renewer",color(u)).
printed("Treva, the Renewer",color(g)).
printed("Treva, the Renewer",keyword("flying")).
printed("Treva, the Renewer",ability(("Treva, the Renewer",1))).
ability(("Treva, the Renewer",1),triggered).

card("Treva's Attendant").
legal("Treva's Attendant").
printed_size("Treva's Attendant",3,3).
mana_value("Treva's Attendant",5).
identity("Treva's Attendant",w).
identity("Treva's Attendant",u).
identity("Treva's Attendant",g).
printed("Treva's Attendant",type(artifact)).
printed("Treva's Attendant",type(creature)).
printed("Treva's Attendant",subtype(creature,"Golem")).
printed("Treva's Attendant",ability(("Treva's Attendant",1))).
ability(("Treva's Attendant",1),activated).
adds(("Treva's Attendant",1),plus(plus(mana(g,1),mana(w,1)),mana(u,1))).
sacrifices_source(("Treva's Attendant",1)).
cost(("Treva's Attendant",1),give(sacrifice,1,filter(self,anything))).
instruction(("Treva's Attendant",1),1,game,might(mana)).

card("Treva's Charm").
legal("Treva's Charm").
mana_value("Treva's Charm",3).
cost_symbol("Treva's Charm",1,g).
cost_symbol("Treva's Charm",2,w).
cost_symbol("Treva's Charm",3,u).
identity("Treva's Charm",w).
identity("Treva's Charm",u).
identity("Treva's Charm",g).
printed("Treva's Charm",type(instant)).
printed("Treva's Charm",color(w)).
printed("Treva's Charm",color(u)).
printed("Treva's Charm",color(g)).
printed("Treva's Charm",ability(("Treva's Charm",1))).
ability(("Treva's Charm",1),spell).
targeted(("Treva's Charm",1)).
mode_target(("Treva's Charm",1),1,permanent(filter(battlefield(everyone),type(enchantment)))).
mode_target(("Treva's Charm",1),2,permanent(filter(only(battlefield(everyone),attacking),type(creature)))).
target(("Treva's Charm",1),1,0,1,permanent(filter(battlefield(everyone),type(enchantment)))).
target(("Treva's Charm",1),1,0,1,permanent(filter(only(battlefield(everyone),attacking),type(creature)))).
target_limit(("Treva's Charm",1),1,modal).
instruction(("Treva's Charm",1),1,slot(1),might(presence)).
instruction(("Treva's Charm",1),1,game,might(cards)).

card("Treva's Ruins").
legal("Treva's Ruins").
identity("Treva's Ruins",w).
identity("Treva's Ruins",u).
identity("Treva's Ruins",g).
printed("Treva's Ruins",type(land)).
printed("Treva's Ruins",subtype(land,"Lair")).
printed("Treva's Ruins",ability(("Treva's Ruins",1))).
ability(("Treva's Ruins",1),triggered).
triggers(("Treva's Ruins",1),enters(filter(self,anything))).
instruction(("Treva's Ruins",1),1,all,might(presence)).
instruction(("Treva's Ruins",1),1,game,might(cards)).
printed("Treva's Ruins",ability(("Treva's Ruins",2))).
ability(("Treva's Ruins",2),activated).
tap_cost(("Treva's Ruins",2)).
adds(("Treva's Ruins",2),mana(or(or(g,w),u),1)).
instruction(("Treva's Ruins",2),1,game,might(mana)).

card("Tri-Sentinel, Act of Vengeance").
printed_size("Tri-Sentinel, Act of Vengeance",7,7).
mana_value("Tri-Sentinel, Act of Vengeance",7).
printed("Tri-Sentinel, Act of Vengeance",supertype(legendary)).
printed("Tri-Sentinel, Act of Vengeance",type(artifact)).
printed("Tri-Sentinel, Act of Vengeance",type(creature)).
printed("Tri-Sentinel, Act of Vengeance",subtype(creature,"Robot")).
printed("Tri-Sentinel, Act of Vengeance",subtype(creature,"Villain")).
printed("Tri-Sentinel, Act of Vengeance",keyword("flying")).
printed("Tri-Sentinel, Act of Vengeance",keyword("menace")).
printed("Tri-Sentinel, Act of Vengeance",keyword("trample")).
printed("Tri-Sentinel, Act of Vengeance",keyword("unearth")).
printed("Tri-Sentinel, Act of Vengeance",ability(("Tri-Sentinel, Act of Vengeance",1))).
ability(("Tri-Sentinel, Act of Vengeance",1),triggered).
targeted(("Tri-Sentinel, Act of Vengeance",1)).
triggers(("Tri-Sentinel, Act of Vengeance",1),enters(filter(self,anything))).
target(("Tri-Sentinel, Act of Vengeance",1),1,0,many,roughly(permanent(filter(battlefield(everyone),type(creature))))).
target_limit(("Tri-Sentinel, Act of Vengeance",1),1,uncounted).
instruction(("Tri-Sentinel, Act of Vengeance",1),1,slot(1),might(damage)).
instruction(("Tri-Sentinel, Act of Vengeance",1),1,self,might(damage)).
instruction(("Tri-Sentinel, Act of Vengeance",1),1,game,might(life)).

card("Triad of Fates").
legal("Triad of Fates").
printed_size("Triad of Fates",3,3).
mana_value("Triad of Fates",4).
cost_symbol("Triad of Fates",1,w).
cost_symbol("Triad of Fates",2,b).
identity("Triad of Fates",w).
identity("Triad of Fates",b).
printed("Triad of Fates",supertype(legendary)).
printed("Triad of Fates",type(creature)).
printed("Triad of Fates",subtype(creature,"Human")).
printed("Triad of Fates",subtype(creature,"Wizard")).
printed("Triad of Fates",color(w)).
printed("Triad of Fates",color(b)).
printed("Triad of Fates",ability(("Triad of Fates",1))).
ability(("Triad of Fates",1),activated).
tap_cost(("Triad of Fates",1)).
targeted(("Triad of Fates",1)).
target(("Triad of Fates",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Triad of Fates",1),1,not_source).
instruction(("Triad of Fates",1),1,slot(1),put("fate",1)).
printed("Triad of Fates",ability(("Triad of Fates",2))).
ability(("Triad of Fates",2),activated).
tap_cost(("Triad of Fates",2)).
targeted(("Triad of Fates",2)).
target(("Triad of Fates",2),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Triad of Fates",2),1,future,might(anything)).
printed("Triad of Fates",ability(("Triad of Fates",3))).
ability(("Triad of Fates",3),activated).
tap_cost(("Triad of Fates",3)).
targeted(("Triad of Fates",3)).
target(("Triad of Fates",3),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Triad of Fates",3),1,slot(1),might(counters)).
instruction(("Triad of Fates",3),1,slot(1),might(presence)).
instruction(("Triad of Fates",3),1,game,might(cards)).
instruction(("Triad of Fates",3),1,slot(1),might(traits)).

card("Trial").
legal("Trial").
mana_value("Trial",2).
cost_symbol("Trial",1,w).
cost_symbol("Trial",2,u).
identity("Trial",w).
identity("Trial",u).
identity("Trial",b).
printed("Trial",type(instant)).
printed("Trial",color(w)).
printed("Trial",color(u)).
printed("Trial",ability(("Trial",1))).
ability(("Trial",1),spell).
targeted(("Trial",1)).
target(("Trial",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Trial",1),1,all,might(presence)).
instruction(("Trial",1),1,game,might(cards)).
face_of("Trial","Trial // Error",1).

card("Trial and Error").
mana_value("Trial and Error",2).
cost_symbol("Trial and Error",1,r).
cost_symbol("Trial and Error",2,r).
identity("Trial and Error",r).
printed("Trial and Error",type(instant)).
printed("Trial and Error",subtype(instant,"Fire")).
printed("Trial and Error",color(r)).
printed("Trial and Error",ability(("Trial and Error",1))).
ability(("Trial and Error",1),triggered).
may_trigger(("Trial and Error",1),state(unknown)).
instruction(("Trial and Error",1),1,future,might(anything)).
printed("Trial and Error",ability(("Trial and Error",2))).
ability(("Trial and Error",2),spell).
targeted(("Trial and Error",2)).
target(("Trial and Error",2),1,1,1,any).
instruction(("Trial and Error",2),1,slot(1),damage(3)).

card("Trial // Error").
legal("Trial // Error").
mana_value("Trial // Error",4).
cost_symbol("Trial // Error",1,w).
cost_symbol("Trial // Error",2,u).
cost_symbol("Trial // Error",3,u).
cost_symbol("Trial // Error",4,b).
identity("Trial // Error",w).
identity("Trial // Error",u).
identity("Trial // Error",b).
printed("Trial // Error",type(instant)).
printed("Trial // Error",color(w)).
printed("Trial // Error",color(u)).
printed("Trial // Error",color(b)).

card("Trial of a Time Lord").
legal("Trial of a Time Lord").
mana_value("Trial of a Time Lord",3).
cost_symbol("Trial of a Time Lord",1,w).
cost_symbol("Trial of a Time Lord",2,w).
identity("Trial of a Time Lord",w).
printed("Trial of a Time Lord",type(enchantment)).
printed("Trial of a Time Lord",subtype(enchantment,"Saga")).
printed("Trial of a Time Lord",color(w)).
printed("Trial of a Time Lord",ability(("Trial of a Time Lord",1))).
ability(("Trial of a Time Lord",1),triggered).
targeted(("Trial of a Time Lord",1)).
triggers(("Trial of a Time Lord",1),enters(filter(self,anything))).
may_trigger(("Trial of a Time Lord",1),turn_begins(you)).
may_trigger(("Trial of a Time Lord",1),more_lore).
target(("Trial of a Time Lord",1),1,1,1,permanent(filter(except(battlefield(opponents),token),type(creature)))).
instruction(("Trial of a Time Lord",1),1,slot(1),might(presence)).
instruction(("Trial of a Time Lord",1),1,game,might(cards)).
printed("Trial of a Time Lord",ability(("Trial of a Time Lord",2))).
ability(("Trial of a Time Lord",2),triggered).
may_trigger(("Trial of a Time Lord",2),turn_begins(you)).
may_trigger(("Trial of a Time Lord",2),more_lore).
instruction(("Trial of a Time Lord",2),1,self,might(presence)).
instruction(("Trial of a Time Lord",2),1,game,might(cards)).
starts_with("Trial of a Time Lord","lore",1).
returns_exiled("Trial of a Time Lord").

card("Trial of Agony").
legal("Trial of Agony").
mana_value("Trial of Agony",1).
cost_symbol("Trial of Agony",1,r).
identity("Trial of Agony",r).
printed("Trial of Agony",type(sorcery)).
printed("Trial of Agony",color(r)).
printed("Trial of Agony",ability(("Trial of Agony",1))).
ability(("Trial of Agony",1),spell).
targeted(("Trial of Agony",1)).
target(("Trial of Agony",1),1,2,2,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Trial of Agony",1),1,slot(1),might(damage)).
instruction(("Trial of Agony",1),1,game,might(life)).

card("Trial of Ambition").
legal("Trial of Ambition").
mana_value("Trial of Ambition",2).
cost_symbol("Trial of Ambition",1,b).
identity("Trial of Ambition",b).
printed("Trial of Ambition",type(enchantment)).
printed("Trial of Ambition",color(b)).
printed("Trial of Ambition",ability(("Trial of Ambition",1))).
ability(("Trial of Ambition",1),triggered).
targeted(("Trial of Ambition",1)).
triggers(("Trial of Ambition",1),enters(filter(self,anything))).
target(("Trial of Ambition",1),1,1,1,player(opponents)).
instruction(("Trial of Ambition",1),1,each(filter(battlefield(everyone),type(creature))),might(presence)).
instruction(("Trial of Ambition",1),1,game,might(cards)).
printed("Trial of Ambition",ability(("Trial of Ambition",2))).
ability(("Trial of Ambition",2),triggered).
triggers(("Trial of Ambition",2),enters(filter(battlefield(you),subtype(enchantment,"Cartouche")))).
instruction(("Trial of Ambition",2),1,self,move(bounce)).

card("Trial of Knowledge").
legal("Trial of Knowledge").
mana_value("Trial of Knowledge",4).
cost_symbol("Trial of Knowledge",1,u).
identity("Trial of Knowledge",u).
printed("Trial of Knowledge",type(enchantment)).
printed("Trial of Knowledge",color(u)).
printed("Trial of Knowledge",ability(("Trial of Knowledge",1))).
ability(("Trial of Knowledge",1),triggered).
triggers(("Trial of Knowledge",1),enters(filter(self,anything))).
instruction(("Trial of Knowledge",1),1,game,draw).
instruction(("Trial of Knowledge",1),2,game,might(cards)).
printed("Trial of Knowledge",ability(("Trial of Knowledge",2))).
ability(("Trial of Knowledge",2),triggered).
triggers(("Trial of Knowledge",2),enters(filter(battlefield(you),subtype(enchantment,"Cartouche")))).
instruction(("Trial of Knowledge",2),1,self,move(bounce)).

card("Trial of Solidarity").
legal("Trial of Solidarity").
mana_value("Trial of Solidarity",3).
cost_symbol("Trial of Solidarity",1,w).
identity("Trial of Solidarity",w).
printed("Trial of Solidarity",type(enchantment)).
printed("Trial of Solidarity",color(w)).
printed("Trial of Solidarity",ability(("Trial of Solidarity",1))).
ability(("Trial of Solidarity",1),triggered).
lasting(("Trial of Solidarity",1)).
continuous(("Trial of Solidarity",1),1,filter(battlefield(you),type(creature)),always).
change(("Trial of Solidarity",1),1,boost(2,1)).
change(("Trial of Solidarity",1),1,add(keyword("vigilance"))).
triggers(("Trial of Solidarity",1),enters(filter(self,anything))).
instruction(("Trial of Solidarity",1),1,each(filter(battlefield(you),type(creature))),boost(2,1)).
instruction(("Trial of Solidarity",1),1,each(filter(battlefield(you),type(creature))),grant("vigilance")).
printed("Trial of Solidarity",ability(("Trial of Solidarity",2))).
ability(("Trial of Solidarity",2),triggered).
triggers(("Trial of Solidarity",2),enters(filter(battlefield(you),subtype(enchantment,"Cartouche")))).
instruction(("Trial of Solidarity",2),1,self,move(bounce)).

card("Trial of Strength").
legal("Trial of Strength").
mana_value("Trial of Strength",3).
cost_symbol("Trial of Strength",1,g).
identity("Trial of Strength",g).
printed("Trial of Strength",type(enchantment)).
printed("Trial of Strength",color(g)).
printed("Trial of Strength",ability(("Trial of Strength",1))).
ability(("Trial of Strength",1),triggered).
triggers(("Trial of Strength",1),enters(filter(self,anything))).
instruction(("Trial of Strength",1),1,game,might(newcomers)).
printed("Trial of Strength",ability(("Trial of Strength",2))).
ability(("Trial of Strength",2),triggered).
triggers(("Trial of Strength",2),enters(filter(battlefield(you),subtype(enchantment,"Cartouche")))).
instruction(("Trial of Strength",2),1,self,move(bounce)).

card("Trial of Zeal").
legal("Trial of Zeal").
mana_value("Trial of Zeal",3).
cost_symbol("Trial of Zeal",1,r).
identity("Trial of Zeal",r).
printed("Trial of Zeal",type(enchantment)).
printed("Trial of Zeal",color(r)).
printed("Trial of Zeal",ability(("Trial of Zeal",1))).
ability(("Trial of Zeal",1),triggered).
targeted(("Trial of Zeal",1)).
triggers(("Trial of Zeal",1),enters(filter(self,anything))).
target(("Trial of Zeal",1),1,1,1,any).
instruction(("Trial of Zeal",1),1,slot(1),damage(3)).
printed("Trial of Zeal",ability(("Trial of Zeal",2))).
ability(("Trial of Zeal",2),triggered).
triggers(("Trial of Zeal",2),enters(filter(battlefield(you),subtype(enchantment,"Cartouche")))).
instruction(("Trial of Zeal",2),1,self,move(bounce)).

card("Triangle of War").
legal("Triangle of War").
mana_value("Triangle of War",1).
printed("Triangle of War",type(artifact)).
printed("Triangle of War",ability(("Triangle of War",1))).
ability(("Triangle of War",1),activated).
targeted(("Triangle of War",1)).
cost(("Triangle of War",1),give(sacrifice,1,filter(self,anything))).
target(("Triangle of War",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Triangle of War",1),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Triangle of War",1),1,slot(1),might(presence)).
instruction(("Triangle of War",1),1,slot(2),might(presence)).
instruction(("Triangle of War",1),1,game,might(cards)).

card("Triarch Praetorian").
legal("Triarch Praetorian").
printed_size("Triarch Praetorian",2,1).
mana_value("Triarch Praetorian",2).
cost_symbol("Triarch Praetorian",1,b).
identity("Triarch Praetorian",b).
printed("Triarch Praetorian",type(artifact)).
printed("Triarch Praetorian",type(creature)).
printed("Triarch Praetorian",subtype(creature,"Necron")).
printed("Triarch Praetorian",color(b)).
printed("Triarch Praetorian",keyword("flying")).
printed("Triarch Praetorian",keyword("unearth")).
printed("Triarch Praetorian",ability(("Triarch Praetorian",1))).
ability(("Triarch Praetorian",1),triggered).
may_trigger(("Triarch Praetorian",1),enters(filter(self,anything))).
may_trigger(("Triarch Praetorian",1),cards).
instruction(("Triarch Praetorian",1),1,game,draw).
instruction(("Triarch Praetorian",1),2,players(you),lose_life(2)).

card("Triarch Stalker").
legal("Triarch Stalker").
printed_size("Triarch Stalker",4,5).
mana_value("Triarch Stalker",5).
cost_symbol("Triarch Stalker",1,b).
cost_symbol("Triarch Stalker",2,b).
identity("Triarch Stalker",b).
printed("Triarch Stalker",type(artifact)).
printed("Triarch Stalker",type(creature)).
printed("Triarch Stalker",subtype(creature,"Necron")).
printed("Triarch Stalker",color(b)).
printed("Triarch Stalker",ability(("Triarch Stalker",1))).
ability(("Triarch Stalker",1),triggered).
may_trigger(("Triarch Stalker",1),turn_ends(you)).
printed("Triarch Stalker",ability(("Triarch Stalker",2))).
ability(("Triarch Stalker",2),static).
unmodelled(("Triarch Stalker",2),keyword("menace"),filter(battlefield(everyone),type(creature))).

card("Triassic Egg").
legal("Triassic Egg").
mana_value("Triassic Egg",4).
printed("Triassic Egg",type(artifact)).
printed("Triassic Egg",ability(("Triassic Egg",1))).
ability(("Triassic Egg",1),activated).
tap_cost(("Triassic Egg",1)).
instruction(("Triassic Egg",1),1,self,put("hatchling",1)).
printed("Triassic Egg",ability(("Triassic Egg",2))).
ability(("Triassic Egg",2),activated).
targeted(("Triassic Egg",2)).
cost(("Triassic Egg",2),give(sacrifice,1,filter(self,anything))).
restriction(("Triassic Egg",2),only_if(at_least(total(counters("hatchling"),filter(self,anything)),2))).
target(("Triassic Egg",2),1,0,many,card(filter(graveyard(you),type(creature)))).
target_limit(("Triassic Egg",2),1,uncounted).
instruction(("Triassic Egg",2),1,future,might(anything)).

card("Tribal Flames").
legal("Tribal Flames").
mana_value("Tribal Flames",2).
cost_symbol("Tribal Flames",1,r).
identity("Tribal Flames",r).
printed("Tribal Flames",type(sorcery)).
printed("Tribal Flames",color(r)).
printed("Tribal Flames",ability(("Tribal Flames",1))).
ability(("Tribal Flames",1),spell).
targeted(("Tribal Flames",1)).
target(("Tribal Flames",1),1,1,1,any).
instruction(("Tribal Flames",1),1,slot(1),might(damage)).
instruction(("Tribal Flames",1),1,game,might(life)).

card("Tribal Forcemage").
legal("Tribal Forcemage").
printed_size("Tribal Forcemage",1,1).
mana_value("Tribal Forcemage",2).
cost_symbol("Tribal Forcemage",1,g).
identity("Tribal Forcemage",g).
printed("Tribal Forcemage",type(creature)).
printed("Tribal Forcemage",subtype(creature,"Elf")).
printed("Tribal Forcemage",subtype(creature,"Wizard")).
printed("Tribal Forcemage",color(g)).
printed("Tribal Forcemage",keyword("morph")).
printed("Tribal Forcemage",ability(("Tribal Forcemage",1))).
ability(("Tribal Forcemage",1),triggered).
lasting(("Tribal Forcemage",1)).
unmodelled(("Tribal Forcemage",1),size,filter(battlefield(everyone),type(creature))).
unmodelled(("Tribal Forcemage",1),keyword("trample"),filter(battlefield(everyone),type(creature))).

card("Tribal Golem").
legal("Tribal Golem").
printed_size("Tribal Golem",4,4).
mana_value("Tribal Golem",6).
identity("Tribal Golem",b).
printed("Tribal Golem",type(artifact)).
printed("Tribal Golem",type(creature)).
printed("Tribal Golem",subtype(creature,"Golem")).
printed("Tribal Golem",ability(("Tribal Golem",1))).
ability(("Tribal Golem",1),static).
unmodelled(("Tribal Golem",1),keyword("trample"),filter(self,anything)).

card("Tribal Unity").
legal("Tribal Unity").
mana_value("Tribal Unity",3).
cost_symbol("Tribal Unity",1,g).
identity("Tribal Unity",g).
printed("Tribal Unity",type(instant)).
printed("Tribal Unity",color(g)).
printed("Tribal Unity",ability(("Tribal Unity",1))).
ability(("Tribal Unity",1),spell).
lasting(("Tribal Unity",1)).
unmodelled(("Tribal Unity",1),size,filter(battlefield(everyone),type(creature))).
instruction(("Tribal Unity",1),1,all,might(brief(size))).
x_symbols("Tribal Unity",1).

card("Tribune of Rot").
legal("Tribune of Rot").
printed_size("Tribune of Rot",3,3).
mana_value("Tribune of Rot",3).
cost_symbol("Tribune of Rot",1,b).
cost_symbol("Tribune of Rot",1,g).
cost_symbol("Tribune of Rot",2,b).
cost_symbol("Tribune of Rot",2,g).
identity("Tribune of Rot",b).
identity("Tribune of Rot",g).
printed("Tribune of Rot",type(creature)).
printed("Tribune of Rot",subtype(creature,"Elf")).
printed("Tribune of Rot",subtype(creature,"Shaman")).
printed("Tribune of Rot",color(b)).
printed("Tribune of Rot",color(g)).
printed("Tribune of Rot",ability(("Tribune of Rot",1))).
ability(("Tribune of Rot",1),triggered).

card("Tributary Instructor").
legal("Tributary Instructor").
printed_size("Tributary Instructor",4,4).
mana_value("Tributary Instructor",4).
cost_symbol("Tributary Instructor",1,g).
identity("Tributary Instructor",g).
printed("Tributary Instructor",type(creature)).
printed("Tributary Instructor",subtype(creature,"Merfolk")).
printed("Tributary Instructor",subtype(creature,"Shaman")).
printed("Tributary Instructor",color(g)).
printed("Tributary Instructor",keyword("mentor")).
printed("Tributary Instructor",ability(("Tributary Instructor",1))).
ability(("Tributary Instructor",1),triggered).
triggers(("Tributary Instructor",1),dies(filter(only(battlefield(you),counter("+1/+1")),type(creature)))).
instruction(("Tributary Instructor",1),1,game,draw).

card("Tributary Vaulter").
printed_size("Tributary Vaulter",1,3).
mana_value("Tributary Vaulter",3).
cost_symbol("Tributary Vaulter",1,w).
identity("Tributary Vaulter",w).
printed("Tributary Vaulter",type(creature)).
printed("Tributary Vaulter",subtype(creature,"Merfolk")).
printed("Tributary Vaulter",subtype(creature,"Warrior")).
printed("Tributary Vaulter",color(w)).
printed("Tributary Vaulter",keyword("flying")).
printed("Tributary Vaulter",ability(("Tributary Vaulter",1))).
ability(("Tributary Vaulter",1),triggered).
targeted(("Tributary Vaulter",1)).
lasting(("Tributary Vaulter",1)).
continuous(("Tributary Vaulter",1),1,filter(target,anything),always).
change(("Tributary Vaulter",1),1,boost(2,0)).
triggers(("Tributary Vaulter",1),taps(filter(self,anything))).
target(("Tributary Vaulter",1),1,1,1,permanent(filter(battlefield(you),subtype(creature,"Merfolk")))).
target_limit(("Tributary Vaulter",1),1,not_source).
instruction(("Tributary Vaulter",1),1,slot(1),boost(2,0)).
other_trigger(("Tributary Vaulter",1),filter(self,anything),always,becomes_tapped).
trigger_effect(("Tributary Vaulter",1),1,other).

card("Tribute Mage").
legal("Tribute Mage").
printed_size("Tribute Mage",2,2).
mana_value("Tribute Mage",3).
cost_symbol("Tribute Mage",1,u).
identity("Tribute Mage",u).
printed("Tribute Mage",type(creature)).
printed("Tribute Mage",subtype(creature,"Human")).
printed("Tribute Mage",subtype(creature,"Wizard")).
printed("Tribute Mage",color(u)).
printed("Tribute Mage",ability(("Tribute Mage",1))).
ability(("Tribute Mage",1),triggered).
triggers(("Tribute Mage",1),enters(filter(self,anything))).
instruction(("Tribute Mage",1),1,game,might(cards)).

card("Tribute to Horobi").
legal("Tribute to Horobi").
mana_value("Tribute to Horobi",2).
cost_symbol("Tribute to Horobi",1,b).
identity("Tribute to Horobi",b).
printed("Tribute to Horobi",type(enchantment)).
printed("Tribute to Horobi",subtype(enchantment,"Saga")).
printed("Tribute to Horobi",color(b)).
printed("Tribute to Horobi",ability(("Tribute to Horobi",1))).
ability(("Tribute to Horobi",1),triggered).
triggers(("Tribute to Horobi",1),enters(filter(self,anything))).
may_trigger(("Tribute to Horobi",1),turn_begins(you)).
may_trigger(("Tribute to Horobi",1),more_lore).
instruction(("Tribute to Horobi",1),1,game,might(newcomers)).
printed("Tribute to Horobi",ability(("Tribute to Horobi",2))).
ability(("Tribute to Horobi",2),triggered).
may_trigger(("Tribute to Horobi",2),turn_begins(you)).
may_trigger(("Tribute to Horobi",2),more_lore).
instruction(("Tribute to Horobi",2),1,future,might(anything)).
starts_with("Tribute to Horobi","lore",1).
face_of("Tribute to Horobi","Tribute to Horobi // Echo of Death's Wail",1).

card("Tribute to Hunger").
legal("Tribute to Hunger").
mana_value("Tribute to Hunger",3).
cost_symbol("Tribute to Hunger",1,b).
identity("Tribute to Hunger",b).
printed("Tribute to Hunger",type(instant)).
printed("Tribute to Hunger",color(b)).
printed("Tribute to Hunger",ability(("Tribute to Hunger",1))).
ability(("Tribute to Hunger",1),spell).
targeted(("Tribute to Hunger",1)).
target(("Tribute to Hunger",1),1,1,1,player(opponents)).
instruction(("Tribute to Hunger",1),1,each(filter(battlefield(everyone),type(creature))),might(presence)).
instruction(("Tribute to Hunger",1),1,game,might(cards)).
instruction(("Tribute to Hunger",1),1,game,might(life)).

card("Tribute to the Wild").
legal("Tribute to the Wild").
mana_value("Tribute to the Wild",2).
cost_symbol("Tribute to the Wild",1,g).
identity("Tribute to the Wild",g).
printed("Tribute to the Wild",type(instant)).
printed("Tribute to the Wild",color(g)).
printed("Tribute to the Wild",ability(("Tribute to the Wild",1))).
ability(("Tribute to the Wild",1),spell).
instruction(("Tribute to the Wild",1),1,all,might(presence)).
instruction(("Tribute to the Wild",1),1,game,might(cards)).

card("Tribute to the World Tree").
legal("Tribute to the World Tree").
mana_value("Tribute to the World Tree",3).
cost_symbol("Tribute to the World Tree",1,g).
cost_symbol("Tribute to the World Tree",2,g).
cost_symbol("Tribute to the World Tree",3,g).
identity("Tribute to the World Tree",g).
printed("Tribute to the World Tree",type(enchantment)).
printed("Tribute to the World Tree",color(g)).
printed("Tribute to the World Tree",ability(("Tribute to the World Tree",1))).
ability(("Tribute to the World Tree",1),triggered).
triggers(("Tribute to the World Tree",1),enters(filter(battlefield(you),type(creature)))).
instruction(("Tribute to the World Tree",1),1,game,might(cards)).
instruction(("Tribute to the World Tree",1),1,subject,might(counters)).

card("Tribute to Urborg").
legal("Tribute to Urborg").
mana_value("Tribute to Urborg",2).
cost_symbol("Tribute to Urborg",1,b).
identity("Tribute to Urborg",u).
identity("Tribute to Urborg",b).
printed("Tribute to Urborg",type(instant)).
printed("Tribute to Urborg",color(b)).
printed("Tribute to Urborg",keyword("kicker")).
printed("Tribute to Urborg",ability(("Tribute to Urborg",1))).
ability(("Tribute to Urborg",1),spell).
targeted(("Tribute to Urborg",1)).
lasting(("Tribute to Urborg",1)).
unmodelled(("Tribute to Urborg",1),size,filter(target,anything)).
target(("Tribute to Urborg",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Tribute to Urborg",1),1,slot(1),boost(-2,-2)).
instruction(("Tribute to Urborg",1),2,future,might(anything)).
guard(("Tribute to Urborg",1),2,only_if(exists(filter(only(self,mark("kicked")),anything)))).

card("Triceraton Commander").
printed_size("Triceraton Commander",2,2).
mana_value("Triceraton Commander",2).
cost_symbol("Triceraton Commander",1,w).
cost_symbol("Triceraton Commander",2,w).
identity("Triceraton Commander",w).
printed("Triceraton Commander",type(creature)).
printed("Triceraton Commander",subtype(creature,"Dinosaur")).
printed("Triceraton Commander",subtype(creature,"Soldier")).
printed("Triceraton Commander",color(w)).
printed("Triceraton Commander",keyword("flying")).
printed("Triceraton Commander",ability(("Triceraton Commander",1))).
ability(("Triceraton Commander",1),triggered).
lasting(("Triceraton Commander",1)).
unmodelled(("Triceraton Commander",1),size,filter(except(battlefield(you),self),subtype(creature,"Dinosaur"))).
unmodelled(("Triceraton Commander",1),keyword("flying"),filter(except(battlefield(you),self),subtype(creature,"Dinosaur"))).
printed("Triceraton Commander",ability(("Triceraton Commander",2))).
ability(("Triceraton Commander",2),triggered).
triggers(("Triceraton Commander",2),enters(filter(self,anything))).
instruction(("Triceraton Commander",2),1,game,might(newcomers)).
x_symbols("Triceraton Commander",2).

card("Triceraton Regenta").
printed_size("Triceraton Regenta",2,3).
mana_value("Triceraton Regenta",3).
cost_symbol("Triceraton Regenta",1,w).
identity("Triceraton Regenta",w).
printed("Triceraton Regenta",type(creature)).
printed("Triceraton Regenta",subtype(creature,"Dinosaur")).
printed("Triceraton Regenta",subtype(creature,"Noble")).
printed("Triceraton Regenta",color(w)).
printed("Triceraton Regenta",keyword("vigilance")).
printed("Triceraton Regenta",ability(("Triceraton Regenta",1))).
ability(("Triceraton Regenta",1),triggered).
targeted(("Triceraton Regenta",1)).

card("Trick Shot").
legal("Trick Shot").
mana_value("Trick Shot",5).
cost_symbol("Trick Shot",1,r).
identity("Trick Shot",r).
printed("Trick Shot",type(instant)).
printed("Trick Shot",color(r)).
printed("Trick Shot",ability(("Trick Shot",1))).
ability(("Trick Shot",1),spell).
targeted(("Trick Shot",1)).
target(("Trick Shot",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Trick Shot",1),2,0,1,permanent(filter(only(battlefield(everyone),token),type(creature)))).
target_limit(("Trick Shot",1),2,distinct).
instruction(("Trick Shot",1),1,slot(1),damage(6)).
instruction(("Trick Shot",1),2,slot(2),damage(2)).

card("Trickbind").
legal("Trickbind").
mana_value("Trickbind",2).
cost_symbol("Trickbind",1,u).
identity("Trickbind",u).
printed("Trickbind",type(instant)).
printed("Trickbind",color(u)).
printed("Trickbind",keyword("split second")).
printed("Trickbind",ability(("Trickbind",1))).
ability(("Trickbind",1),spell).
targeted(("Trickbind",1)).
lasting(("Trickbind",1)).
governs(("Trickbind",1),forbid(all),filter(target,anything),always).
target(("Trickbind",1),1,1,1,ability(everyone,activated)).
target(("Trickbind",1),1,1,1,ability(everyone,triggered)).
instruction(("Trickbind",1),1,slot(1),cancel).
instruction(("Trickbind",1),2,future,might(brief(traits))).

card("Trickery Charm").
legal("Trickery Charm").
mana_value("Trickery Charm",1).
cost_symbol("Trickery Charm",1,u).
identity("Trickery Charm",u).
printed("Trickery Charm",type(instant)).
printed("Trickery Charm",color(u)).
printed("Trickery Charm",ability(("Trickery Charm",1))).
ability(("Trickery Charm",1),spell).
ability(("Trickery Charm",2),spell).
lasting(("Trickery Charm",2)).
continuous(("Trickery Charm",2),1,filter(target,anything),always).
change(("Trickery Charm",2),1,add(keyword("flying"))).
ability(("Trickery Charm",3),spell).
lasting(("Trickery Charm",3)).
choice("Trickery Charm",type,creature_types).
continuous(("Trickery Charm",3),1,filter(target,anything),always).
change(("Trickery Charm",3),1,clear(subtypes(creature))).
change(("Trickery Charm",3),1,add_chosen(type,subtypes(creature))).
mode_target(("Trickery Charm",1),1,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Trickery Charm",1),2,permanent(filter(battlefield(everyone),type(creature)))).
target(("Trickery Charm",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Trickery Charm",1),1,modal).
instruction(("Trickery Charm",1),1,slot(1),might(brief(traits))).
instruction(("Trickery Charm",1),1,all,might(brief(traits))).
instruction(("Trickery Charm",1),1,all,might(brief(size))).
instruction(("Trickery Charm",1),1,all,might(presence)).
instruction(("Trickery Charm",1),1,all,might(counters)).

card("Tricks of the Trade").
legal("Tricks of the Trade").
mana_value("Tricks of the Trade",4).
cost_symbol("Tricks of the Trade",1,u).
identity("Tricks of the Trade",u).
printed("Tricks of the Trade",type(enchantment)).
printed("Tricks of the Trade",subtype(enchantment,"Aura")).
printed("Tricks of the Trade",color(u)).
printed("Tricks of the Trade",keyword("enchant")).
printed("Tricks of the Trade",ability(("Tricks of the Trade",1))).
ability(("Tricks of the Trade",1),static).
enchants(("Tricks of the Trade",1)).
target(("Tricks of the Trade",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Tricks of the Trade",ability(("Tricks of the Trade",2))).
ability(("Tricks of the Trade",2),static).
continuous(("Tricks of the Trade",2),1,filter(attached,anything),always).
change(("Tricks of the Trade",2),1,boost(2,0)).

card("Trickster Mage").
legal("Trickster Mage").
printed_size("Trickster Mage",1,1).
mana_value("Trickster Mage",1).
cost_symbol("Trickster Mage",1,u).
identity("Trickster Mage",u).
printed("Trickster Mage",type(creature)).
printed("Trickster Mage",subtype(creature,"Human")).
printed("Trickster Mage",subtype(creature,"Spellshaper")).
printed("Trickster Mage",color(u)).
printed("Trickster Mage",ability(("Trickster Mage",1))).
ability(("Trickster Mage",1),activated).
tap_cost(("Trickster Mage",1)).
targeted(("Trickster Mage",1)).
cost(("Trickster Mage",1),give(discard,1,filter(hand(you),anything))).
target(("Trickster Mage",1),1,1,1,permanent(filter(battlefield(everyone),either(either(type(artifact),type(creature)),type(land))))).
instruction(("Trickster Mage",1),1,slot(1),might(tapped)).

card("Trickster's Elk").
legal("Trickster's Elk").
printed_size("Trickster's Elk",3,3).
mana_value("Trickster's Elk",3).
cost_symbol("Trickster's Elk",1,g).
identity("Trickster's Elk",g).
printed("Trickster's Elk",type(enchantment)).
printed("Trickster's Elk",type(creature)).
printed("Trickster's Elk",subtype(creature,"Elk")).
printed("Trickster's Elk",color(g)).
printed("Trickster's Elk",keyword("bestow")).
printed("Trickster's Elk",ability(("Trickster's Elk",1))).
ability(("Trickster's Elk",1),static).
continuous(("Trickster's Elk",1),1,filter(self,anything),exists(filter(attached,anything))).
change(("Trickster's Elk",1),1,clear(types)).
change(("Trickster's Elk",1),1,clear(subtypes(enchantment))).
change(("Trickster's Elk",1),1,add(subtype(enchantment,"Aura"))).
change(("Trickster's Elk",1),1,add(type(enchantment))).
printed("Trickster's Elk",ability(("Trickster's Elk",2))).
ability(("Trickster's Elk",2),static).
continuous(("Trickster's Elk",2),1,filter(attached,anything),always).
change(("Trickster's Elk",2),1,clear(abilities)).
change(("Trickster's Elk",2),1,clear(types)).
change(("Trickster's Elk",2),1,clear(colors)).
change(("Trickster's Elk",2),1,clear(subtypes(creature))).
change(("Trickster's Elk",2),1,add(color(g))).
change(("Trickster's Elk",2),1,add(subtype(creature,"Elk"))).
change(("Trickster's Elk",2),1,add(type(creature))).
change(("Trickster's Elk",2),1,set_size(3,3)).
governs(("Trickster's Elk",2),unread(shrinking),filter(attached,anything),always).

card("Trickster's Stratagem").
mana_value("Trickster's Stratagem",4).
cost_symbol("Trickster's Stratagem",1,u).
identity("Trickster's Stratagem",u).
printed("Trickster's Stratagem",type(sorcery)).
printed("Trickster's Stratagem",color(u)).
printed("Trickster's Stratagem",ability(("Trickster's Stratagem",1))).
ability(("Trickster's Stratagem",1),spell).
targeted(("Trickster's Stratagem",1)).
target(("Trickster's Stratagem",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
target(("Trickster's Stratagem",1),2,0,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Trickster's Stratagem",1),1,slot(1),might(presence)).
instruction(("Trickster's Stratagem",1),1,game,might(cards)).
instruction(("Trickster's Stratagem",1),1,slot(2),might(counters)).

card("Trickster's Talisman").
legal("Trickster's Talisman").
mana_value("Trickster's Talisman",1).
cost_symbol("Trickster's Talisman",1,u).
identity("Trickster's Talisman",u).
printed("Trickster's Talisman",type(artifact)).
printed("Trickster's Talisman",subtype(artifact,"Equipment")).
printed("Trickster's Talisman",color(u)).
printed("Trickster's Talisman",keyword("equip")).
printed("Trickster's Talisman",ability(("Trickster's Talisman",1))).
ability(("Trickster's Talisman",1),static).
ability(("Trickster's Talisman",3),triggered).
continuous(("Trickster's Talisman",1),1,filter(attached,anything),always).
change(("Trickster's Talisman",1),1,boost(1,1)).
change(("Trickster's Talisman",1),1,add(ability(("Trickster's Talisman",3)))).
printed("Trickster's Talisman",ability(("Trickster's Talisman",2))).
ability(("Trickster's Talisman",2),activated).
targeted(("Trickster's Talisman",2)).
target(("Trickster's Talisman",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Trickster's Talisman",2),1,slot(1),attach).

card("Tricky Mage").
printed_size("Tricky Mage",2,2).
mana_value("Tricky Mage",3).
cost_symbol("Tricky Mage",1,u).
identity("Tricky Mage",u).
printed("Tricky Mage",type(creature)).
printed("Tricky Mage",subtype(creature,"Human")).
printed("Tricky Mage",subtype(creature,"Wizard")).
printed("Tricky Mage",color(u)).
printed("Tricky Mage",ability(("Tricky Mage",1))).
ability(("Tricky Mage",1),triggered).
may_trigger(("Tricky Mage",1),enters(filter(self,anything))).
triggers_if(("Tricky Mage",1),unknown).
instruction(("Tricky Mage",1),1,game,might(cards)).

card("Triclopean Sight").
legal("Triclopean Sight").
mana_value("Triclopean Sight",2).
cost_symbol("Triclopean Sight",1,w).
identity("Triclopean Sight",w).
printed("Triclopean Sight",type(enchantment)).
printed("Triclopean Sight",subtype(enchantment,"Aura")).
printed("Triclopean Sight",color(w)).
printed("Triclopean Sight",keyword("flash")).
printed("Triclopean Sight",keyword("enchant")).
printed("Triclopean Sight",ability(("Triclopean Sight",1))).
ability(("Triclopean Sight",1),static).
enchants(("Triclopean Sight",1)).
target(("Triclopean Sight",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Triclopean Sight",ability(("Triclopean Sight",2))).
ability(("Triclopean Sight",2),triggered).
triggers(("Triclopean Sight",2),enters(filter(self,anything))).
instruction(("Triclopean Sight",2),1,each(filter(attached,anything)),untap).
printed("Triclopean Sight",ability(("Triclopean Sight",3))).
ability(("Triclopean Sight",3),static).
continuous(("Triclopean Sight",3),1,filter(attached,anything),always).
change(("Triclopean Sight",3),1,boost(1,1)).
change(("Triclopean Sight",3),1,add(keyword("vigilance"))).

card("Trigger Happy").
mana_value("Trigger Happy",2).
cost_symbol("Trigger Happy",1,r).
identity("Trigger Happy",r).
printed("Trigger Happy",type(instant)).
printed("Trigger Happy",color(r)).
printed("Trigger Happy",ability(("Trigger Happy",1))).
ability(("Trigger Happy",1),spell).
targeted(("Trigger Happy",1)).
target(("Trigger Happy",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Trigger Happy",1),1,future,might(anything)).

card("Trigon of Corruption").
legal("Trigon of Corruption").
mana_value("Trigon of Corruption",4).
identity("Trigon of Corruption",b).
printed("Trigon of Corruption",type(artifact)).
printed("Trigon of Corruption",ability(("Trigon of Corruption",1))).
ability(("Trigon of Corruption",1),static).
on_entering(("Trigon of Corruption",1)).
instruction(("Trigon of Corruption",1),1,self,put("charge",3)).
printed("Trigon of Corruption",ability(("Trigon of Corruption",2))).
ability(("Trigon of Corruption",2),activated).
tap_cost(("Trigon of Corruption",2)).
instruction(("Trigon of Corruption",2),1,self,put("charge",1)).
printed("Trigon of Corruption",ability(("Trigon of Corruption",3))).
ability(("Trigon of Corruption",3),activated).
tap_cost(("Trigon of Corruption",3)).
targeted(("Trigon of Corruption",3)).
cost(("Trigon of Corruption",3),remove("charge",1)).
target(("Trigon of Corruption",3),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Trigon of Corruption",3),1,slot(1),put("-1/-1",1)).

card("Trigon of Infestation").
legal("Trigon of Infestation").
mana_value("Trigon of Infestation",4).
identity("Trigon of Infestation",g).
printed("Trigon of Infestation",type(artifact)).
printed("Trigon of Infestation",ability(("Trigon of Infestation",1))).
ability(("Trigon of Infestation",1),static).
on_entering(("Trigon of Infestation",1)).
instruction(("Trigon of Infestation",1),1,self,put("charge",3)).
printed("Trigon of Infestation",ability(("Trigon of Infestation",2))).
ability(("Trigon of Infestation",2),activated).
tap_cost(("Trigon of Infestation",2)).
instruction(("Trigon of Infestation",2),1,self,put("charge",1)).
printed("Trigon of Infestation",ability(("Trigon of Infestation",3))).
ability(("Trigon of Infestation",3),activated).
tap_cost(("Trigon of Infestation",3)).
cost(("Trigon of Infestation",3),remove("charge",1)).
instruction(("Trigon of Infestation",3),1,game,might(newcomers)).

card("Trigon of Mending").
legal("Trigon of Mending").
mana_value("Trigon of Mending",2).
identity("Trigon of Mending",w).
printed("Trigon of Mending",type(artifact)).
printed("Trigon of Mending",ability(("Trigon of Mending",1))).
ability(("Trigon of Mending",1),static).
on_entering(("Trigon of Mending",1)).
instruction(("Trigon of Mending",1),1,self,put("charge",3)).
printed("Trigon of Mending",ability(("Trigon of Mending",2))).
ability(("Trigon of Mending",2),activated).
tap_cost(("Trigon of Mending",2)).
instruction(("Trigon of Mending",2),1,self,put("charge",1)).
printed("Trigon of Mending",ability(("Trigon of Mending",3))).
ability(("Trigon of Mending",3),activated).
tap_cost(("Trigon of Mending",3)).
targeted(("Trigon of Mending",3)).
cost(("Trigon of Mending",3),remove("charge",1)).
target(("Trigon of Mending",3),1,1,1,player(everyone)).
instruction(("Trigon of Mending",3),1,slot(1),gain_life(3)).

card("Trigon of Rage").
legal("Trigon of Rage").
mana_value("Trigon of Rage",2).
identity("Trigon of Rage",r).
printed("Trigon of Rage",type(artifact)).
printed("Trigon of Rage",ability(("Trigon of Rage",1))).
ability(("Trigon of Rage",1),static).
on_entering(("Trigon of Rage",1)).
instruction(("Trigon of Rage",1),1,self,put("charge",3)).
printed("Trigon of Rage",ability(("Trigon of Rage",2))).
ability(("Trigon of Rage",2),activated).
tap_cost(("Trigon of Rage",2)).
instruction(("Trigon of Rage",2),1,self,put("charge",1)).
printed("Trigon of Rage",ability(("Trigon of Rage",3))).
ability(("Trigon of Rage",3),activated).
tap_cost(("Trigon of Rage",3)).
targeted(("Trigon of Rage",3)).
lasting(("Trigon of Rage",3)).
continuous(("Trigon of Rage",3),1,filter(target,anything),always).
change(("Trigon of Rage",3),1,boost(3,0)).
cost(("Trigon of Rage",3),remove("charge",1)).
target(("Trigon of Rage",3),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Trigon of Rage",3),1,slot(1),boost(3,0)).

card("Trigon of Thought").
legal("Trigon of Thought").
mana_value("Trigon of Thought",5).
identity("Trigon of Thought",u).
printed("Trigon of Thought",type(artifact)).
printed("Trigon of Thought",ability(("Trigon of Thought",1))).
ability(("Trigon of Thought",1),static).
on_entering(("Trigon of Thought",1)).
instruction(("Trigon of Thought",1),1,self,put("charge",3)).
printed("Trigon of Thought",ability(("Trigon of Thought",2))).
ability(("Trigon of Thought",2),activated).
tap_cost(("Trigon of Thought",2)).
instruction(("Trigon of Thought",2),1,self,put("charge",1)).
printed("Trigon of Thought",ability(("Trigon of Thought",3))).
ability(("Trigon of Thought",3),activated).
tap_cost(("Trigon of Thought",3)).
cost(("Trigon of Thought",3),remove("charge",1)).
instruction(("Trigon of Thought",3),1,game,draw).

card("Trinisphere").
legal("Trinisphere").
mana_value("Trinisphere",3).
printed("Trinisphere",type(artifact)).
printed("Trinisphere",ability(("Trinisphere",1))).
ability(("Trinisphere",1),static).

card("Trinket Mage").
legal("Trinket Mage").
printed_size("Trinket Mage",2,2).
mana_value("Trinket Mage",3).
cost_symbol("Trinket Mage",1,u).
identity("Trinket Mage",u).
printed("Trinket Mage",type(creature)).
printed("Trinket Mage",subtype(creature,"Human")).
printed("Trinket Mage",subtype(creature,"Wizard")).
printed("Trinket Mage",color(u)).
printed("Trinket Mage",ability(("Trinket Mage",1))).
ability(("Trinket Mage",1),triggered).
triggers(("Trinket Mage",1),enters(filter(self,anything))).
instruction(("Trinket Mage",1),1,game,might(cards)).

card("Trip Noose").
legal("Trip Noose").
mana_value("Trip Noose",2).
printed("Trip Noose",type(artifact)).
printed("Trip Noose",ability(("Trip Noose",1))).
ability(("Trip Noose",1),activated).
tap_cost(("Trip Noose",1)).
targeted(("Trip Noose",1)).
target(("Trip Noose",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Trip Noose",1),1,slot(1),tap).

card("Trip Up").
legal("Trip Up").
mana_value("Trip Up",4).
cost_symbol("Trip Up",1,u).
identity("Trip Up",u).
printed("Trip Up",type(instant)).
printed("Trip Up",color(u)).
printed("Trip Up",keyword("cycling")).
printed("Trip Up",ability(("Trip Up",1))).
ability(("Trip Up",1),spell).
targeted(("Trip Up",1)).
target(("Trip Up",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Trip Up",1),1,slot(1),might(presence)).
instruction(("Trip Up",1),1,game,might(cards)).
printed("Trip Up",ability(("Trip Up",2))).
ability(("Trip Up",2),activated).
cost(("Trip Up",2),give(discard,1,filter(self,anything))).
restriction(("Trip Up",2),elsewhere).

card("Trip Wire").
legal("Trip Wire").
mana_value("Trip Wire",3).
cost_symbol("Trip Wire",1,g).
identity("Trip Wire",g).
printed("Trip Wire",type(sorcery)).
printed("Trip Wire",color(g)).
printed("Trip Wire",ability(("Trip Wire",1))).
ability(("Trip Wire",1),spell).
targeted(("Trip Wire",1)).
target(("Trip Wire",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),keyword("horsemanship"))))).
instruction(("Trip Wire",1),1,slot(1),move(destroy)).

card("Triple Threat").
mana_value("Triple Threat",3).
cost_symbol("Triple Threat",1,r).
identity("Triple Threat",r).
printed("Triple Threat",type(enchantment)).
printed("Triple Threat",color(r)).
printed("Triple Threat",ability(("Triple Threat",1))).
ability(("Triple Threat",1),static).
governs(("Triple Threat",1),unread(damage),all,always).

card("Triple Triad").
legal("Triple Triad").
mana_value("Triple Triad",6).
cost_symbol("Triple Triad",1,r).
cost_symbol("Triple Triad",2,r).
cost_symbol("Triple Triad",3,r).
identity("Triple Triad",r).
printed("Triple Triad",type(enchantment)).
printed("Triple Triad",color(r)).
printed("Triple Triad",ability(("Triple Triad",1))).
ability(("Triple Triad",1),triggered).
may_trigger(("Triple Triad",1),turn_begins(you)).
instruction(("Triple Triad",1),1,game,might(cards)).

card("Triplicate Spirits").
legal("Triplicate Spirits").
mana_value("Triplicate Spirits",6).
cost_symbol("Triplicate Spirits",1,w).
cost_symbol("Triplicate Spirits",2,w).
identity("Triplicate Spirits",w).
printed("Triplicate Spirits",type(sorcery)).
printed("Triplicate Spirits",color(w)).
printed("Triplicate Spirits",keyword("convoke")).
printed("Triplicate Spirits",ability(("Triplicate Spirits",1))).
ability(("Triplicate Spirits",1),spell).
instruction(("Triplicate Spirits",1),1,game,might(newcomers)).

card("Triplicate Titan").
legal("Triplicate Titan").
printed_size("Triplicate Titan",9,9).
mana_value("Triplicate Titan",9).
printed("Triplicate Titan",type(artifact)).
printed("Triplicate Titan",type(creature)).
printed("Triplicate Titan",subtype(creature,"Golem")).
printed("Triplicate Titan",keyword("flying")).
printed("Triplicate Titan",keyword("vigilance")).
printed("Triplicate Titan",keyword("trample")).
printed("Triplicate Titan",ability(("Triplicate Titan",1))).
ability(("Triplicate Titan",1),triggered).
triggers(("Triplicate Titan",1),dies(filter(self,anything))).
instruction(("Triplicate Titan",1),1,game,might(newcomers)).

card("Triskaidekaphile").
legal("Triskaidekaphile").
printed_size("Triskaidekaphile",1,3).
mana_value("Triskaidekaphile",2).
cost_symbol("Triskaidekaphile",1,u).
identity("Triskaidekaphile",u).
printed("Triskaidekaphile",type(creature)).
printed("Triskaidekaphile",subtype(creature,"Human")).
printed("Triskaidekaphile",subtype(creature,"Wizard")).
printed("Triskaidekaphile",color(u)).
printed("Triskaidekaphile",ability(("Triskaidekaphile",1))).
ability(("Triskaidekaphile",1),static).
printed("Triskaidekaphile",ability(("Triskaidekaphile",2))).
ability(("Triskaidekaphile",2),triggered).
may_trigger(("Triskaidekaphile",2),turn_begins(you)).
triggers_if(("Triskaidekaphile",2),both(at_least(count(filter(hand(you),anything)),13),non(at_least(count(filter(hand(you),anything)),14)))).
instruction(("Triskaidekaphile",2),1,game,might(rules)).
printed("Triskaidekaphile",ability(("Triskaidekaphile",3))).
ability(("Triskaidekaphile",3),activated).
instruction(("Triskaidekaphile",3),1,game,draw).

card("Triskaidekaphobia").
legal("Triskaidekaphobia").
mana_value("Triskaidekaphobia",4).
cost_symbol("Triskaidekaphobia",1,b).
identity("Triskaidekaphobia",b).
printed("Triskaidekaphobia",type(enchantment)).
printed("Triskaidekaphobia",color(b)).
printed("Triskaidekaphobia",ability(("Triskaidekaphobia",1))).
ability(("Triskaidekaphobia",1),triggered).
may_trigger(("Triskaidekaphobia",1),turn_begins(you)).
instruction(("Triskaidekaphobia",1),1,game,might(life)).
instruction(("Triskaidekaphobia",1),1,game,might(rules)).

card("Triskelavite").
token_card("Triskelavite").
printed_size("Triskelavite",1,1).
printed("Triskelavite",type(artifact)).
printed("Triskelavite",type(creature)).
printed("Triskelavite",subtype(creature,"Triskelavite")).
printed("Triskelavite",keyword("flying")).

card("Triskelavus").
legal("Triskelavus").
printed_size("Triskelavus",1,1).
mana_value("Triskelavus",7).
printed("Triskelavus",type(artifact)).
printed("Triskelavus",type(creature)).
printed("Triskelavus",subtype(creature,"Construct")).
printed("Triskelavus",keyword("flying")).
printed("Triskelavus",ability(("Triskelavus",1))).
ability(("Triskelavus",1),static).
on_entering(("Triskelavus",1)).
instruction(("Triskelavus",1),1,self,put("+1/+1",3)).
printed("Triskelavus",ability(("Triskelavus",2))).
ability(("Triskelavus",2),activated).
lasting(("Triskelavus",2)).
ability(("Triskelavus",3),activated).
targeted(("Triskelavus",3)).
cost(("Triskelavus",3),give(sacrifice,1,filter(self,anything))).
target(("Triskelavus",3),1,1,1,any).
instruction(("Triskelavus",3),1,slot(1),damage(1)).
continuous(("Triskelavus",2),1,filter(target,anything),always).
change(("Triskelavus",2),1,add(ability(("Triskelavus",3)))).
cost(("Triskelavus",2),remove("+1/+1",1)).
instruction(("Triskelavus",2),1,game,might(newcomers)).

card("Triskelion").
legal("Triskelion").
printed_size("Triskelion",1,1).
mana_value("Triskelion",6).
printed("Triskelion",type(artifact)).
printed("Triskelion",type(creature)).
printed("Triskelion",subtype(creature,"Construct")).
printed("Triskelion",ability(("Triskelion",1))).
ability(("Triskelion",1),static).
on_entering(("Triskelion",1)).
instruction(("Triskelion",1),1,self,put("+1/+1",3)).
printed("Triskelion",ability(("Triskelion",2))).
ability(("Triskelion",2),activated).
targeted(("Triskelion",2)).
cost(("Triskelion",2),remove("+1/+1",1)).
target(("Triskelion",2),1,1,1,any).
instruction(("Triskelion",2),1,slot(1),damage(1)).

card("Triton Cavalry").
legal("Triton Cavalry").
printed_size("Triton Cavalry",2,4).
mana_value("Triton Cavalry",4).
cost_symbol("Triton Cavalry",1,u).
identity("Triton Cavalry",u).
printed("Triton Cavalry",type(creature)).
printed("Triton Cavalry",subtype(creature,"Merfolk")).
printed("Triton Cavalry",subtype(creature,"Soldier")).
printed("Triton Cavalry",color(u)).
printed("Triton Cavalry",ability(("Triton Cavalry",1))).
ability(("Triton Cavalry",1),triggered).
targeted(("Triton Cavalry",1)).
may_trigger(("Triton Cavalry",1),cast(you,filter(self,anything))).
target(("Triton Cavalry",1),1,1,1,permanent(filter(battlefield(everyone),type(enchantment)))).
instruction(("Triton Cavalry",1),1,slot(1),might(presence)).
instruction(("Triton Cavalry",1),1,game,might(cards)).

card("Triton Fortune Hunter").
legal("Triton Fortune Hunter").
printed_size("Triton Fortune Hunter",2,2).
mana_value("Triton Fortune Hunter",3).
cost_symbol("Triton Fortune Hunter",1,u).
identity("Triton Fortune Hunter",u).
printed("Triton Fortune Hunter",type(creature)).
printed("Triton Fortune Hunter",subtype(creature,"Merfolk")).
printed("Triton Fortune Hunter",subtype(creature,"Soldier")).
printed("Triton Fortune Hunter",color(u)).
printed("Triton Fortune Hunter",ability(("Triton Fortune Hunter",1))).
ability(("Triton Fortune Hunter",1),triggered).
may_trigger(("Triton Fortune Hunter",1),cast(you,filter(self,anything))).
instruction(("Triton Fortune Hunter",1),1,game,draw).

card("Triton Shorestalker").
legal("Triton Shorestalker").
printed_size("Triton Shorestalker",1,1).
mana_value("Triton Shorestalker",1).
cost_symbol("Triton Shorestalker",1,u).
identity("Triton Shorestalker",u).
printed("Triton Shorestalker",type(creature)).
printed("Triton Shorestalker",subtype(creature,"Merfolk")).
printed("Triton Shorestalker",subtype(creature,"Rogue")).
printed("Triton Shorestalker",color(u)).
printed("Triton Shorestalker",ability(("Triton Shorestalker",1))).
ability(("Triton Shorestalker",1),static).

card("Triton Shorethief").
legal("Triton Shorethief").
printed_size("Triton Shorethief",1,2).
mana_value("Triton Shorethief",1).
cost_symbol("Triton Shorethief",1,u).
identity("Triton Shorethief",u).
printed("Triton Shorethief",type(creature)).
printed("Triton Shorethief",subtype(creature,"Merfolk")).
printed("Triton Shorethief",subtype(creature,"Rogue")).
printed("Triton Shorethief",color(u)).

card("Triton Tactics").
legal("Triton Tactics").
mana_value("Triton Tactics",1).
cost_symbol("Triton Tactics",1,u).
identity("Triton Tactics",u).
printed("Triton Tactics",type(instant)).
printed("Triton Tactics",color(u)).
printed("Triton Tactics",ability(("Triton Tactics",1))).
ability(("Triton Tactics",1),spell).
targeted(("Triton Tactics",1)).
lasting(("Triton Tactics",1)).
continuous(("Triton Tactics",1),1,filter(target,anything),always).
change(("Triton Tactics",1),1,boost(0,3)).
target(("Triton Tactics",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Triton Tactics",1),1,slot(1),boost(0,3)).
instruction(("Triton Tactics",1),2,slot(1),untap).
instruction(("Triton Tactics",1),3,all,might(tapped)).
instruction(("Triton Tactics",1),3,all,might(untapping)).

card("Triton Wavebreaker").
legal("Triton Wavebreaker").
printed_size("Triton Wavebreaker",1,1).
mana_value("Triton Wavebreaker",1).
cost_symbol("Triton Wavebreaker",1,u).
identity("Triton Wavebreaker",u).
printed("Triton Wavebreaker",type(enchantment)).
printed("Triton Wavebreaker",type(creature)).
printed("Triton Wavebreaker",subtype(creature,"Merfolk")).
printed("Triton Wavebreaker",subtype(creature,"Wizard")).
printed("Triton Wavebreaker",color(u)).
printed("Triton Wavebreaker",keyword("bestow")).
printed("Triton Wavebreaker",ability(("Triton Wavebreaker",1))).
ability(("Triton Wavebreaker",1),static).
continuous(("Triton Wavebreaker",1),1,filter(self,anything),exists(filter(attached,anything))).
change(("Triton Wavebreaker",1),1,clear(types)).
change(("Triton Wavebreaker",1),1,clear(subtypes(enchantment))).
change(("Triton Wavebreaker",1),1,add(subtype(enchantment,"Aura"))).
change(("Triton Wavebreaker",1),1,add(type(enchantment))).
printed("Triton Wavebreaker",ability(("Triton Wavebreaker",2))).
ability(("Triton Wavebreaker",2),static).
continuous(("Triton Wavebreaker",2),1,filter(self,anything),exists(filter(self,type(creature)))).
change(("Triton Wavebreaker",2),1,add(keyword("prowess"))).
printed("Triton Wavebreaker",ability(("Triton Wavebreaker",3))).
ability(("Triton Wavebreaker",3),static).
continuous(("Triton Wavebreaker",3),1,filter(attached,anything),always).
change(("Triton Wavebreaker",3),1,boost(1,1)).
change(("Triton Wavebreaker",3),1,add(keyword("prowess"))).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Triton Waverider").
legal("Triton Waverider").
printed_size("Triton Waverider",3,3).
mana_value("Triton Waverider",4).
cost_symbol("Triton Waverider",1,u).
identity("Triton Waverider",u).
printed("Triton Waverider",type(creature)).
printed("Triton Waverider",subtype(creature,"Merfolk")).
printed("Triton Waverider",subtype(creature,"Wizard")).
printed("Triton Waverider",color(u)).
printed("Triton Waverider",ability(("Triton Waverider",1))).
ability(("Triton Waverider",1),triggered).
lasting(("Triton Waverider",1)).
on_source(("Triton Waverider",1)).
continuous(("Triton Waverider",1),1,filter(target,anything),always).
change(("Triton Waverider",1),1,add(keyword("flying"))).
triggers(("Triton Waverider",1),enters(filter(battlefield(you),type(enchantment)))).
instruction(("Triton Waverider",1),1,self,grant("flying")).

card("Triumph of Cruelty").
legal("Triumph of Cruelty").
mana_value("Triumph of Cruelty",3).
cost_symbol("Triumph of Cruelty",1,b).
identity("Triumph of Cruelty",b).
printed("Triumph of Cruelty",type(enchantment)).
printed("Triumph of Cruelty",color(b)).
printed("Triumph of Cruelty",ability(("Triumph of Cruelty",1))).
ability(("Triumph of Cruelty",1),triggered).
targeted(("Triumph of Cruelty",1)).
may_trigger(("Triumph of Cruelty",1),turn_begins(you)).
target(("Triumph of Cruelty",1),1,1,1,player(opponents)).
instruction(("Triumph of Cruelty",1),1,game,might(cards)).

card("Triumph of Ferocity").
legal("Triumph of Ferocity").
mana_value("Triumph of Ferocity",3).
cost_symbol("Triumph of Ferocity",1,g).
identity("Triumph of Ferocity",g).
printed("Triumph of Ferocity",type(enchantment)).
printed("Triumph of Ferocity",color(g)).
printed("Triumph of Ferocity",ability(("Triumph of Ferocity",1))).
ability(("Triumph of Ferocity",1),triggered).
may_trigger(("Triumph of Ferocity",1),turn_begins(you)).
instruction(("Triumph of Ferocity",1),1,game,might(cards)).

card("Triumph of Gerrard").
legal("Triumph of Gerrard").
mana_value("Triumph of Gerrard",2).
cost_symbol("Triumph of Gerrard",1,w).
identity("Triumph of Gerrard",w).
printed("Triumph of Gerrard",type(enchantment)).
printed("Triumph of Gerrard",subtype(enchantment,"Saga")).
printed("Triumph of Gerrard",color(w)).
printed("Triumph of Gerrard",ability(("Triumph of Gerrard",1))).
ability(("Triumph of Gerrard",1),triggered).
targeted(("Triumph of Gerrard",1)).
triggers(("Triumph of Gerrard",1),enters(filter(self,anything))).
may_trigger(("Triumph of Gerrard",1),turn_begins(you)).
may_trigger(("Triumph of Gerrard",1),more_lore).
target(("Triumph of Gerrard",1),1,1,1,roughly(permanent(filter(battlefield(you),type(creature))))).
instruction(("Triumph of Gerrard",1),1,slot(1),put("+1/+1",1)).
printed("Triumph of Gerrard",ability(("Triumph of Gerrard",2))).
ability(("Triumph of Gerrard",2),triggered).
targeted(("Triumph of Gerrard",2)).
lasting(("Triumph of Gerrard",2)).
continuous(("Triumph of Gerrard",2),1,filter(target,anything),always).
change(("Triumph of Gerrard",2),1,add(keyword("flying"))).
change(("Triumph of Gerrard",2),1,add(keyword("first strike"))).
change(("Triumph of Gerrard",2),1,add(keyword("lifelink"))).
may_trigger(("Triumph of Gerrard",2),turn_begins(you)).
may_trigger(("Triumph of Gerrard",2),more_lore).
target(("Triumph of Gerrard",2),1,1,1,roughly(permanent(filter(battlefield(you),type(creature))))).
instruction(("Triumph of Gerrard",2),1,slot(1),grant("flying")).
instruction(("Triumph of Gerrard",2),1,slot(1),grant("first strike")).
instruction(("Triumph of Gerrard",2),1,slot(1),grant("lifelink")).
starts_with("Triumph of Gerrard","lore",1).

card("Triumph of Saint Katherine").
legal("Triumph of Saint Katherine").
printed_size("Triumph of Saint Katherine",5,5).
mana_value("Triumph of Saint Katherine",5).
cost_symbol("Triumph of Saint Katherine",1,w).
identity("Triumph of Saint Katherine",w).
printed("Triumph of Saint Katherine",type(creature)).
printed("Triumph of Saint Katherine",subtype(creature,"Human")).
printed("Triumph of Saint Katherine",subtype(creature,"Warrior")).
printed("Triumph of Saint Katherine",color(w)).
printed("Triumph of Saint Katherine",keyword("lifelink")).
printed("Triumph of Saint Katherine",keyword("miracle")).
printed("Triumph of Saint Katherine",ability(("Triumph of Saint Katherine",1))).
ability(("Triumph of Saint Katherine",1),triggered).
may_trigger(("Triumph of Saint Katherine",1),leaves(filter(self,anything))).
may_trigger(("Triumph of Saint Katherine",1),cards).
instruction(("Triumph of Saint Katherine",1),1,game,might(cards)).

card("Triumph of the Hordes").
legal("Triumph of the Hordes").
mana_value("Triumph of the Hordes",4).
cost_symbol("Triumph of the Hordes",1,g).
cost_symbol("Triumph of the Hordes",2,g).
identity("Triumph of the Hordes",g).
printed("Triumph of the Hordes",type(sorcery)).
printed("Triumph of the Hordes",color(g)).
printed("Triumph of the Hordes",ability(("Triumph of the Hordes",1))).
ability(("Triumph of the Hordes",1),spell).
lasting(("Triumph of the Hordes",1)).
continuous(("Triumph of the Hordes",1),1,filter(battlefield(you),type(creature)),always).
change(("Triumph of the Hordes",1),1,boost(1,1)).
change(("Triumph of the Hordes",1),1,add(keyword("trample"))).
change(("Triumph of the Hordes",1),1,add(keyword("infect"))).
instruction(("Triumph of the Hordes",1),1,all,might(brief(size))).
instruction(("Triumph of the Hordes",1),1,all,might(brief(traits))).

card("Triumphant Adventurer").
legal("Triumphant Adventurer").
printed_size("Triumphant Adventurer",1,1).
mana_value("Triumphant Adventurer",2).
cost_symbol("Triumphant Adventurer",1,w).
cost_symbol("Triumphant Adventurer",2,b).
identity("Triumphant Adventurer",w).
identity("Triumphant Adventurer",b).
printed("Triumphant Adventurer",type(creature)).
printed("Triumphant Adventurer",subtype(creature,"Human")).
printed("Triumphant Adventurer",subtype(creature,"Knight")).
printed("Triumphant Adventurer",color(w)).
printed("Triumphant Adventurer",color(b)).
printed("Triumphant Adventurer",keyword("deathtouch")).
printed("Triumphant Adventurer",ability(("Triumphant Adventurer",1))).
ability(("Triumphant Adventurer",1),static).
continuous(("Triumphant Adventurer",1),1,filter(self,anything),your_turn).
change(("Triumphant Adventurer",1),1,add(keyword("first strike"))).
printed("Triumphant Adventurer",ability(("Triumphant Adventurer",2))).
ability(("Triumphant Adventurer",2),triggered).

card("Triumphant Chomp").
legal("Triumphant Chomp").
mana_value("Triumphant Chomp",1).
cost_symbol("Triumphant Chomp",1,r).
identity("Triumphant Chomp",r).
printed("Triumphant Chomp",type(sorcery)).
printed("Triumphant Chomp",color(r)).
printed("Triumphant Chomp",ability(("Triumphant Chomp",1))).
ability(("Triumphant Chomp",1),spell).
targeted(("Triumphant Chomp",1)).
target(("Triumphant Chomp",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Triumphant Chomp",1),1,slot(1),might(damage)).
instruction(("Triumphant Chomp",1),1,game,might(life)).

card("Triumphant Getaway").
mana_value("Triumphant Getaway",4).
cost_symbol("Triumphant Getaway",1,u).
cost_symbol("Triumphant Getaway",2,b).
cost_symbol("Triumphant Getaway",3,r).
identity("Triumphant Getaway",u).
identity("Triumphant Getaway",b).
identity("Triumphant Getaway",r).
printed("Triumphant Getaway",type(enchantment)).
printed("Triumphant Getaway",color(u)).
printed("Triumphant Getaway",color(b)).
printed("Triumphant Getaway",color(r)).
printed("Triumphant Getaway",keyword("flash")).
printed("Triumphant Getaway",ability(("Triumphant Getaway",1))).
ability(("Triumphant Getaway",1),triggered).
targeted(("Triumphant Getaway",1)).
triggers(("Triumphant Getaway",1),enters(filter(self,anything))).
target(("Triumphant Getaway",1),1,1,1,player(opponents)).
instruction(("Triumphant Getaway",1),1,future,might(anything)).
printed("Triumphant Getaway",ability(("Triumphant Getaway",2))).
ability(("Triumphant Getaway",2),triggered).
may_trigger(("Triumphant Getaway",2),cast(you,filter(self,anything))).
instruction(("Triumphant Getaway",2),1,players(opponents),lose_life(2)).
instruction(("Triumphant Getaway",2),2,players(you),gain_life(2)).

card("Triumphant Reckoning").
legal("Triumphant Reckoning").
mana_value("Triumphant Reckoning",9).
cost_symbol("Triumphant Reckoning",1,w).
cost_symbol("Triumphant Reckoning",2,w).
cost_symbol("Triumphant Reckoning",3,w).
identity("Triumphant Reckoning",w).
printed("Triumphant Reckoning",type(sorcery)).
printed("Triumphant Reckoning",color(w)).
printed("Triumphant Reckoning",ability(("Triumphant Reckoning",1))).
ability(("Triumphant Reckoning",1),spell).
instruction(("Triumphant Reckoning",1),1,future,might(anything)).

card("Triumphant Surge").
legal("Triumphant Surge").
mana_value("Triumphant Surge",4).
cost_symbol("Triumphant Surge",1,w).
identity("Triumphant Surge",w).
printed("Triumphant Surge",type(instant)).
printed("Triumphant Surge",color(w)).
printed("Triumphant Surge",ability(("Triumphant Surge",1))).
ability(("Triumphant Surge",1),spell).
targeted(("Triumphant Surge",1)).
target(("Triumphant Surge",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),at_least(power,4))))).
instruction(("Triumphant Surge",1),1,slot(1),move(destroy)).
instruction(("Triumphant Surge",1),2,players(you),gain_life(3)).

card("Trivia Contest").
printed("Trivia Contest",type(artifact)).
printed("Trivia Contest",subtype(artifact,"Attraction")).
printed("Trivia Contest",ability(("Trivia Contest",1))).
ability(("Trivia Contest",1),static).
printed("Trivia Contest",ability(("Trivia Contest",2))).
ability(("Trivia Contest",2),static).

card("Trokin High Guard").
legal("Trokin High Guard").
printed_size("Trokin High Guard",3,3).
mana_value("Trokin High Guard",4).
cost_symbol("Trokin High Guard",1,w).
identity("Trokin High Guard",w).
printed("Trokin High Guard",type(creature)).
printed("Trokin High Guard",subtype(creature,"Human")).
printed("Trokin High Guard",subtype(creature,"Knight")).
printed("Trokin High Guard",color(w)).

card("Troll Ascetic").
legal("Troll Ascetic").
printed_size("Troll Ascetic",3,2).
mana_value("Troll Ascetic",3).
cost_symbol("Troll Ascetic",1,g).
cost_symbol("Troll Ascetic",2,g).
identity("Troll Ascetic",g).
printed("Troll Ascetic",type(creature)).
printed("Troll Ascetic",subtype(creature,"Troll")).
printed("Troll Ascetic",subtype(creature,"Shaman")).
printed("Troll Ascetic",color(g)).
printed("Troll Ascetic",keyword("hexproof")).
printed("Troll Ascetic",ability(("Troll Ascetic",1))).
ability(("Troll Ascetic",1),activated).
instruction(("Troll Ascetic",1),1,self,might(shield)).

card("Troll-Horn Cameo").
legal("Troll-Horn Cameo").
mana_value("Troll-Horn Cameo",3).
identity("Troll-Horn Cameo",r).
identity("Troll-Horn Cameo",g).
printed("Troll-Horn Cameo",type(artifact)).
printed("Troll-Horn Cameo",ability(("Troll-Horn Cameo",1))).
ability(("Troll-Horn Cameo",1),activated).
tap_cost(("Troll-Horn Cameo",1)).
adds(("Troll-Horn Cameo",1),mana(or(r,g),1)).
instruction(("Troll-Horn Cameo",1),1,game,might(mana)).

card("Troll of Khazad-dûm").
legal("Troll of Khazad-dûm").
printed_size("Troll of Khazad-dûm",6,5).
mana_value("Troll of Khazad-dûm",6).
cost_symbol("Troll of Khazad-dûm",1,b).
identity("Troll of Khazad-dûm",b).
printed("Troll of Khazad-dûm",type(creature)).
printed("Troll of Khazad-dûm",subtype(creature,"Troll")).
printed("Troll of Khazad-dûm",color(b)).
printed("Troll of Khazad-dûm",keyword("swampcycling")).
printed("Troll of Khazad-dûm",ability(("Troll of Khazad-dûm",1))).
ability(("Troll of Khazad-dûm",1),static).
printed("Troll of Khazad-dûm",ability(("Troll of Khazad-dûm",2))).
ability(("Troll of Khazad-dûm",2),activated).
cost(("Troll of Khazad-dûm",2),give(discard,1,filter(self,anything))).
restriction(("Troll of Khazad-dûm",2),elsewhere).

card("Troll Warrior").
token_card("Troll Warrior").
printed_size("Troll Warrior",4,4).
printed("Troll Warrior",type(creature)).
printed("Troll Warrior",subtype(creature,"Troll")).
printed("Troll Warrior",subtype(creature,"Warrior")).
printed("Troll Warrior",color(g)).
printed("Troll Warrior",keyword("trample")).

card("Trollbred Guardian").
legal("Trollbred Guardian").
printed_size("Trollbred Guardian",5,5).
mana_value("Trollbred Guardian",5).
cost_symbol("Trollbred Guardian",1,g).
identity("Trollbred Guardian",g).
printed("Trollbred Guardian",type(creature)).
printed("Trollbred Guardian",subtype(creature,"Troll")).
printed("Trollbred Guardian",subtype(creature,"Frog")).
printed("Trollbred Guardian",subtype(creature,"Warrior")).
printed("Trollbred Guardian",color(g)).
printed("Trollbred Guardian",ability(("Trollbred Guardian",1))).
ability(("Trollbred Guardian",1),activated).
instruction(("Trollbred Guardian",1),1,self,might(counters)).
printed("Trollbred Guardian",ability(("Trollbred Guardian",2))).
ability(("Trollbred Guardian",2),static).
continuous(("Trollbred Guardian",2),1,filter(only(battlefield(you),counter("+1/+1")),type(creature)),always).
change(("Trollbred Guardian",2),1,add(keyword("trample"))).

card("Trollhide").
legal("Trollhide").
mana_value("Trollhide",3).
cost_symbol("Trollhide",1,g).
identity("Trollhide",g).
printed("Trollhide",type(enchantment)).
printed("Trollhide",subtype(enchantment,"Aura")).
printed("Trollhide",color(g)).
printed("Trollhide",keyword("enchant")).
printed("Trollhide",ability(("Trollhide",1))).
ability(("Trollhide",1),static).
enchants(("Trollhide",1)).
target(("Trollhide",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Trollhide",ability(("Trollhide",2))).
ability(("Trollhide",2),static).
ability(("Trollhide",3),activated).
instruction(("Trollhide",3),1,self,might(shield)).
continuous(("Trollhide",2),1,filter(attached,anything),always).
change(("Trollhide",2),1,boost(2,2)).
change(("Trollhide",2),1,add(ability(("Trollhide",3)))).

card("Trolls of Tel-Jilad").
legal("Trolls of Tel-Jilad").
printed_size("Trolls of Tel-Jilad",5,6).
mana_value("Trolls of Tel-Jilad",7).
cost_symbol("Trolls of Tel-Jilad",1,g).
cost_symbol("Trolls of Tel-Jilad",2,g).
identity("Trolls of Tel-Jilad",g).
printed("Trolls of Tel-Jilad",type(creature)).
printed("Trolls of Tel-Jilad",subtype(creature,"Troll")).
printed("Trolls of Tel-Jilad",subtype(creature,"Shaman")).
printed("Trolls of Tel-Jilad",color(g)).
printed("Trolls of Tel-Jilad",ability(("Trolls of Tel-Jilad",1))).
ability(("Trolls of Tel-Jilad",1),activated).
targeted(("Trolls of Tel-Jilad",1)).
target(("Trolls of Tel-Jilad",1),1,1,1,permanent(filter(battlefield(everyone),both(color(g),type(creature))))).
instruction(("Trolls of Tel-Jilad",1),1,slot(1),might(shield)).

card("Tromell, Seymour's Butler").
legal("Tromell, Seymour's Butler").
printed_size("Tromell, Seymour's Butler",2,3).
mana_value("Tromell, Seymour's Butler",3).
cost_symbol("Tromell, Seymour's Butler",1,g).
identity("Tromell, Seymour's Butler",g).
printed("Tromell, Seymour's Butler",supertype(legendary)).
printed("Tromell, Seymour's Butler",type(creature)).
printed("Tromell, Seymour's Butler",subtype(creature,"Elf")).
printed("Tromell, Seymour's Butler",subtype(creature,"Advisor")).
printed("Tromell, Seymour's Butler",color(g)).
printed("Tromell, Seymour's Butler",ability(("Tromell, Seymour's Butler",1))).
ability(("Tromell, Seymour's Butler",1),static).
governs(("Tromell, Seymour's Butler",1),enters_with("+1/+1"),filter(except(except(battlefield(you),self),token),type(creature)),always).
printed("Tromell, Seymour's Butler",ability(("Tromell, Seymour's Butler",2))).
ability(("Tromell, Seymour's Butler",2),activated).
tap_cost(("Tromell, Seymour's Butler",2)).
instruction(("Tromell, Seymour's Butler",2),1,all,might(counters)).
instruction(("Tromell, Seymour's Butler",2),1,all,might(presence)).
instruction(("Tromell, Seymour's Butler",2),1,game,might(life)).

card("Tromokratis").
legal("Tromokratis").
printed_size("Tromokratis",8,8).
mana_value("Tromokratis",7).
cost_symbol("Tromokratis",1,u).
cost_symbol("Tromokratis",2,u).
identity("Tromokratis",u).
printed("Tromokratis",supertype(legendary)).
printed("Tromokratis",type(creature)).
printed("Tromokratis",subtype(creature,"Kraken")).
printed("Tromokratis",color(u)).
printed("Tromokratis",ability(("Tromokratis",1))).
ability(("Tromokratis",1),static).
unmodelled(("Tromokratis",1),keyword("hexproof"),filter(self,anything)).
printed("Tromokratis",ability(("Tromokratis",2))).
ability(("Tromokratis",2),static).

card("Tromp the Domains").
legal("Tromp the Domains").
mana_value("Tromp the Domains",6).
cost_symbol("Tromp the Domains",1,g).
identity("Tromp the Domains",g).
printed("Tromp the Domains",type(sorcery)).
printed("Tromp the Domains",color(g)).
printed("Tromp the Domains",ability(("Tromp the Domains",1))).
ability(("Tromp the Domains",1),spell).
lasting(("Tromp the Domains",1)).
continuous(("Tromp the Domains",1),1,filter(battlefield(you),type(creature)),always).
change(("Tromp the Domains",1),1,add(keyword("trample"))).
unmodelled(("Tromp the Domains",1),size,filter(battlefield(you),type(creature))).
instruction(("Tromp the Domains",1),1,all,might(brief(size))).
instruction(("Tromp the Domains",1),1,all,might(brief(traits))).

card("Trophy Hunter").
legal("Trophy Hunter").
printed_size("Trophy Hunter",2,3).
mana_value("Trophy Hunter",3).
cost_symbol("Trophy Hunter",1,g).
identity("Trophy Hunter",g).
printed("Trophy Hunter",type(creature)).
printed("Trophy Hunter",subtype(creature,"Human")).
printed("Trophy Hunter",subtype(creature,"Archer")).
printed("Trophy Hunter",color(g)).
printed("Trophy Hunter",ability(("Trophy Hunter",1))).
ability(("Trophy Hunter",1),activated).
targeted(("Trophy Hunter",1)).
target(("Trophy Hunter",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),keyword("flying"))))).
instruction(("Trophy Hunter",1),1,slot(1),damage(1)).
printed("Trophy Hunter",ability(("Trophy Hunter",2))).
ability(("Trophy Hunter",2),triggered).
may_trigger(("Trophy Hunter",2),leaves(filter(battlefield(everyone),type(creature)))).
may_trigger(("Trophy Hunter",2),damage).
instruction(("Trophy Hunter",2),1,self,put("+1/+1",1)).

card("Trophy Mage").
legal("Trophy Mage").
printed_size("Trophy Mage",2,2).
mana_value("Trophy Mage",3).
cost_symbol("Trophy Mage",1,u).
identity("Trophy Mage",u).
printed("Trophy Mage",type(creature)).
printed("Trophy Mage",subtype(creature,"Human")).
printed("Trophy Mage",subtype(creature,"Wizard")).
printed("Trophy Mage",color(u)).
printed("Trophy Mage",ability(("Trophy Mage",1))).
ability(("Trophy Mage",1),triggered).
triggers(("Trophy Mage",1),enters(filter(self,anything))).
instruction(("Trophy Mage",1),1,game,might(cards)).

card("Tropical Island").
legal("Tropical Island").
identity("Tropical Island",u).
identity("Tropical Island",g).
printed("Tropical Island",type(land)).
printed("Tropical Island",subtype(land,"Forest")).
printed("Tropical Island",subtype(land,"Island")).

card("Tropical Storm").
legal("Tropical Storm").
mana_value("Tropical Storm",1).
cost_symbol("Tropical Storm",1,g).
identity("Tropical Storm",g).
printed("Tropical Storm",type(sorcery)).
printed("Tropical Storm",color(g)).
printed("Tropical Storm",ability(("Tropical Storm",1))).
ability(("Tropical Storm",1),spell).
instruction(("Tropical Storm",1),1,all,might(damage)).
instruction(("Tropical Storm",1),1,game,might(life)).
x_symbols("Tropical Storm",1).

card("Trostani Discordant").
legal("Trostani Discordant").
printed_size("Trostani Discordant",1,4).
mana_value("Trostani Discordant",5).
cost_symbol("Trostani Discordant",1,g).
cost_symbol("Trostani Discordant",2,w).
identity("Trostani Discordant",w).
identity("Trostani Discordant",g).
printed("Trostani Discordant",supertype(legendary)).
printed("Trostani Discordant",type(creature)).
printed("Trostani Discordant",subtype(creature,"Dryad")).
printed("Trostani Discordant",color(w)).
printed("Trostani Discordant",color(g)).
printed("Trostani Discordant",ability(("Trostani Discordant",1))).
ability(("Trostani Discordant",1),static).
continuous(("Trostani Discordant",1),1,filter(except(battlefield(you),self),type(creature)),always).
change(("Trostani Discordant",1),1,boost(1,1)).
printed("Trostani Discordant",ability(("Trostani Discordant",2))).
ability(("Trostani Discordant",2),triggered).
triggers(("Trostani Discordant",2),enters(filter(self,anything))).
instruction(("Trostani Discordant",2),1,game,might(newcomers)).
printed("Trostani Discordant",ability(("Trostani Discordant",3))).
ability(("Trostani Discordant",3),triggered).
lasting(("Trostani Discordant",3)).
unmodelled(("Trostani Discordant",3),control,filter(battlefield(everyone),anything)).
may_trigger(("Trostani Discordant",3),turn_ends(you)).
instruction(("Trostani Discordant",3),1,all,might(control)).

card("Trostani, Selesnya's Voice").
legal("Trostani, Selesnya's Voice").
printed_size("Trostani, Selesnya's Voice",2,5).
mana_value("Trostani, Selesnya's Voice",4).
cost_symbol("Trostani, Selesnya's Voice",1,g).
cost_symbol("Trostani, Selesnya's Voice",2,g).
cost_symbol("Trostani, Selesnya's Voice",3,w).
cost_symbol("Trostani, Selesnya's Voice",4,w).
identity("Trostani, Selesnya's Voice",w).
identity("Trostani, Selesnya's Voice",g).
printed("Trostani, Selesnya's Voice",supertype(legendary)).
printed("Trostani, Selesnya's Voice",type(creature)).
printed("Trostani, Selesnya's Voice",subtype(creature,"Dryad")).
printed("Trostani, Selesnya's Voice",color(w)).
printed("Trostani, Selesnya's Voice",color(g)).
printed("Trostani, Selesnya's Voice",ability(("Trostani, Selesnya's Voice",1))).
ability(("Trostani, Selesnya's Voice",1),triggered).
triggers(("Trostani, Selesnya's Voice",1),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(("Trostani, Selesnya's Voice",1),1,game,might(life)).
printed("Trostani, Selesnya's Voice",ability(("Trostani, Selesnya's Voice",2))).
ability(("Trostani, Selesnya's Voice",2),activated).
tap_cost(("Trostani, Selesnya's Voice",2)).
instruction(("Trostani, Selesnya's Voice",2),1,future,might(anything)).

card("Trostani, Three Whispers").
legal("Trostani, Three Whispers").
printed_size("Trostani, Three Whispers",4,4).
mana_value("Trostani, Three Whispers",3).
cost_symbol("Trostani, Three Whispers",1,g).
cost_symbol("Trostani, Three Whispers",2,g).
cost_symbol("Trostani, Three Whispers",2,w).
cost_symbol("Trostani, Three Whispers",3,w).
identity("Trostani, Three Whispers",w).
identity("Trostani, Three Whispers",g).
printed("Trostani, Three Whispers",supertype(legendary)).
printed("Trostani, Three Whispers",type(creature)).
printed("Trostani, Three Whispers",subtype(creature,"Dryad")).
printed("Trostani, Three Whispers",color(w)).
printed("Trostani, Three Whispers",color(g)).
printed("Trostani, Three Whispers",ability(("Trostani, Three Whispers",1))).
ability(("Trostani, Three Whispers",1),activated).
targeted(("Trostani, Three Whispers",1)).
lasting(("Trostani, Three Whispers",1)).
continuous(("Trostani, Three Whispers",1),1,filter(target,anything),always).
change(("Trostani, Three Whispers",1),1,add(keyword("deathtouch"))).
target(("Trostani, Three Whispers",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Trostani, Three Whispers",1),1,slot(1),grant("deathtouch")).
printed("Trostani, Three Whispers",ability(("Trostani, Three Whispers",2))).
ability(("Trostani, Three Whispers",2),activated).
targeted(("Trostani, Three Whispers",2)).
lasting(("Trostani, Three Whispers",2)).
continuous(("Trostani, Three Whispers",2),1,filter(target,anything),always).
change(("Trostani, Three Whispers",2),1,add(keyword("vigilance"))).
target(("Trostani, Three Whispers",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Trostani, Three Whispers",2),1,slot(1),grant("vigilance")).
printed("Trostani, Three Whispers",ability(("Trostani, Three Whispers",3))).
ability(("Trostani, Three Whispers",3),activated).
targeted(("Trostani, Three Whispers",3)).
lasting(("Trostani, Three Whispers",3)).
continuous(("Trostani, Three Whispers",3),1,filter(target,anything),always).
change(("Trostani, Three Whispers",3),1,add(keyword("double strike"))).
target(("Trostani, Three Whispers",3),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Trostani, Three Whispers",3),1,slot(1),grant("double strike")).

card("Trostani's Judgment").
legal("Trostani's Judgment").
mana_value("Trostani's Judgment",6).
cost_symbol("Trostani's Judgment",1,w).
identity("Trostani's Judgment",w).
printed("Trostani's Judgment",type(instant)).
printed("Trostani's Judgment",color(w)).
printed("Trostani's Judgment",ability(("Trostani's Judgment",1))).
ability(("Trostani's Judgment",1),spell).
targeted(("Trostani's Judgment",1)).
target(("Trostani's Judgment",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Trostani's Judgment",1),1,future,might(anything)).

card("Trostani's Summoner").
legal("Trostani's Summoner").
printed_size("Trostani's Summoner",1,1).
mana_value("Trostani's Summoner",7).
cost_symbol("Trostani's Summoner",1,g).
cost_symbol("Trostani's Summoner",2,w).
identity("Trostani's Summoner",w).
identity("Trostani's Summoner",g).
printed("Trostani's Summoner",type(creature)).
printed("Trostani's Summoner",subtype(creature,"Elf")).
printed("Trostani's Summoner",subtype(creature,"Shaman")).
printed("Trostani's Summoner",color(w)).
printed("Trostani's Summoner",color(g)).
printed("Trostani's Summoner",ability(("Trostani's Summoner",1))).
ability(("Trostani's Summoner",1),triggered).
triggers(("Trostani's Summoner",1),enters(filter(self,anything))).
instruction(("Trostani's Summoner",1),1,game,might(newcomers)).

card("Trouble").
legal("Trouble").
mana_value("Trouble",3).
cost_symbol("Trouble",1,r).
identity("Trouble",b).
identity("Trouble",r).
printed("Trouble",type(sorcery)).
printed("Trouble",color(r)).
printed("Trouble",keyword("fuse")).
printed("Trouble",ability(("Trouble",1))).
ability(("Trouble",1),spell).
targeted(("Trouble",1)).
target(("Trouble",1),1,1,1,player(everyone)).
instruction(("Trouble",1),1,slot(1),might(damage)).
instruction(("Trouble",1),1,game,might(life)).
face_of("Trouble","Toil // Trouble",2).

card("Trouble in Pairs").
legal("Trouble in Pairs").
mana_value("Trouble in Pairs",4).
cost_symbol("Trouble in Pairs",1,w).
cost_symbol("Trouble in Pairs",2,w).
identity("Trouble in Pairs",w).
printed("Trouble in Pairs",type(enchantment)).
printed("Trouble in Pairs",color(w)).
printed("Trouble in Pairs",ability(("Trouble in Pairs",1))).
ability(("Trouble in Pairs",1),static).
printed("Trouble in Pairs",ability(("Trouble in Pairs",2))).
ability(("Trouble in Pairs",2),triggered).

card("Troubled Healer").
legal("Troubled Healer").
printed_size("Troubled Healer",1,2).
mana_value("Troubled Healer",3).
cost_symbol("Troubled Healer",1,w).
identity("Troubled Healer",w).
printed("Troubled Healer",type(creature)).
printed("Troubled Healer",subtype(creature,"Human")).
printed("Troubled Healer",subtype(creature,"Cleric")).
printed("Troubled Healer",color(w)).
printed("Troubled Healer",ability(("Troubled Healer",1))).
ability(("Troubled Healer",1),activated).
targeted(("Troubled Healer",1)).
cost(("Troubled Healer",1),give(sacrifice,1,filter(battlefield(everyone),type(land)))).
target(("Troubled Healer",1),1,1,1,any).
instruction(("Troubled Healer",1),1,future,might(shield)).

card("Troublemaker Ouphe").
legal("Troublemaker Ouphe").
printed_size("Troublemaker Ouphe",2,2).
mana_value("Troublemaker Ouphe",2).
cost_symbol("Troublemaker Ouphe",1,g).
identity("Troublemaker Ouphe",g).
printed("Troublemaker Ouphe",type(creature)).
printed("Troublemaker Ouphe",subtype(creature,"Ouphe")).
printed("Troublemaker Ouphe",color(g)).
printed("Troublemaker Ouphe",keyword("bargain")).
printed("Troublemaker Ouphe",ability(("Troublemaker Ouphe",1))).
ability(("Troublemaker Ouphe",1),triggered).
targeted(("Troublemaker Ouphe",1)).
triggers(("Troublemaker Ouphe",1),enters(filter(self,anything))).
triggers_if(("Troublemaker Ouphe",1),unknown).
target(("Troublemaker Ouphe",1),1,1,1,permanent(filter(battlefield(opponents),either(type(artifact),type(enchantment))))).
instruction(("Troublemaker Ouphe",1),1,slot(1),move(exile)).

card("Troublesome Spirit").
legal("Troublesome Spirit").
printed_size("Troublesome Spirit",3,4).
mana_value("Troublesome Spirit",4).
cost_symbol("Troublesome Spirit",1,u).
cost_symbol("Troublesome Spirit",2,u).
identity("Troublesome Spirit",u).
printed("Troublesome Spirit",type(creature)).
printed("Troublesome Spirit",subtype(creature,"Spirit")).
printed("Troublesome Spirit",color(u)).
printed("Troublesome Spirit",keyword("flying")).
printed("Troublesome Spirit",ability(("Troublesome Spirit",1))).
ability(("Troublesome Spirit",1),triggered).
may_trigger(("Troublesome Spirit",1),turn_ends(you)).
instruction(("Troublesome Spirit",1),1,each(filter(battlefield(you),type(land))),tap).

card("Trove Mage").
printed_size("Trove Mage",2,2).
mana_value("Trove Mage",3).
cost_symbol("Trove Mage",1,u).
identity("Trove Mage",u).
printed("Trove Mage",type(creature)).
printed("Trove Mage",subtype(creature,"Human")).
printed("Trove Mage",subtype(creature,"Wizard")).
printed("Trove Mage",color(u)).
printed("Trove Mage",ability(("Trove Mage",1))).
ability(("Trove Mage",1),triggered).
triggers(("Trove Mage",1),enters(filter(self,anything))).
instruction(("Trove Mage",1),1,game,might(cards)).

card("Trove of Temptation").
legal("Trove of Temptation").
mana_value("Trove of Temptation",4).
cost_symbol("Trove of Temptation",1,r).
identity("Trove of Temptation",r).
printed("Trove of Temptation",type(enchantment)).
printed("Trove of Temptation",color(r)).
printed("Trove of Temptation",ability(("Trove of Temptation",1))).
ability(("Trove of Temptation",1),static).
printed("Trove of Temptation",ability(("Trove of Temptation",2))).
ability(("Trove of Temptation",2),triggered).
may_trigger(("Trove of Temptation",2),turn_ends(you)).
instruction(("Trove of Temptation",2),1,game,might(newcomers)).

card("Trove Tracker").
legal("Trove Tracker").
printed_size("Trove Tracker",2,2).
mana_value("Trove Tracker",3).
cost_symbol("Trove Tracker",1,u).
identity("Trove Tracker",u).
printed("Trove Tracker",type(creature)).
printed("Trove Tracker",subtype(creature,"Human")).
printed("Trove Tracker",subtype(creature,"Pirate")).
printed("Trove Tracker",color(u)).
printed("Trove Tracker",keyword("encore")).
printed("Trove Tracker",ability(("Trove Tracker",1))).
ability(("Trove Tracker",1),triggered).
triggers(("Trove Tracker",1),dies(filter(self,anything))).
instruction(("Trove Tracker",1),1,game,draw).

card("Trove Warden").
legal("Trove Warden").
printed_size("Trove Warden",3,4).
mana_value("Trove Warden",4).
cost_symbol("Trove Warden",1,w).
cost_symbol("Trove Warden",2,w).
identity("Trove Warden",w).
printed("Trove Warden",type(creature)).
printed("Trove Warden",subtype(creature,"Cat")).
printed("Trove Warden",subtype(creature,"Beast")).
printed("Trove Warden",color(w)).
printed("Trove Warden",keyword("vigilance")).
printed("Trove Warden",ability(("Trove Warden",1))).
ability(("Trove Warden",1),triggered).
targeted(("Trove Warden",1)).
triggers(("Trove Warden",1),enters(filter(battlefield(you),type(land)))).
target(("Trove Warden",1),1,1,1,card(filter(graveyard(you),both(non(at_least(mana_value,4)),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker)))))).
instruction(("Trove Warden",1),1,slot(1),move(exile)).
printed("Trove Warden",ability(("Trove Warden",2))).
ability(("Trove Warden",2),triggered).
triggers(("Trove Warden",2),dies(filter(self,anything))).
instruction(("Trove Warden",2),1,future,might(anything)).

card("Troyan, Gutsy Explorer").
legal("Troyan, Gutsy Explorer").
printed_size("Troyan, Gutsy Explorer",1,3).
mana_value("Troyan, Gutsy Explorer",3).
cost_symbol("Troyan, Gutsy Explorer",1,g).
cost_symbol("Troyan, Gutsy Explorer",2,u).
identity("Troyan, Gutsy Explorer",u).
identity("Troyan, Gutsy Explorer",g).
printed("Troyan, Gutsy Explorer",supertype(legendary)).
printed("Troyan, Gutsy Explorer",type(creature)).
printed("Troyan, Gutsy Explorer",subtype(creature,"Vedalken")).
printed("Troyan, Gutsy Explorer",subtype(creature,"Scout")).
printed("Troyan, Gutsy Explorer",color(u)).
printed("Troyan, Gutsy Explorer",color(g)).
printed("Troyan, Gutsy Explorer",ability(("Troyan, Gutsy Explorer",1))).
ability(("Troyan, Gutsy Explorer",1),activated).
tap_cost(("Troyan, Gutsy Explorer",1)).
adds(("Troyan, Gutsy Explorer",1),plus(mana(g,1),mana(u,1))).
spending(("Troyan, Gutsy Explorer",1),only_to(other)).
instruction(("Troyan, Gutsy Explorer",1),1,game,might(mana)).
printed("Troyan, Gutsy Explorer",ability(("Troyan, Gutsy Explorer",2))).
ability(("Troyan, Gutsy Explorer",2),activated).
tap_cost(("Troyan, Gutsy Explorer",2)).
instruction(("Troyan, Gutsy Explorer",2),1,game,draw).
instruction(("Troyan, Gutsy Explorer",2),2,game,might(cards)).

card("Truce").
legal("Truce").
mana_value("Truce",3).
cost_symbol("Truce",1,w).
identity("Truce",w).
printed("Truce",type(instant)).
printed("Truce",color(w)).
printed("Truce",ability(("Truce",1))).
ability(("Truce",1),spell).
instruction(("Truce",1),1,game,might(cards)).
instruction(("Truce",1),1,game,might(life)).

card("Truck Toss").
mana_value("Truck Toss",4).
cost_symbol("Truck Toss",1,r).
cost_symbol("Truck Toss",2,r).
identity("Truck Toss",r).
printed("Truck Toss",type(instant)).
printed("Truck Toss",color(r)).
printed("Truck Toss",ability(("Truck Toss",1))).
ability(("Truck Toss",1),spell).
targeted(("Truck Toss",1)).
target(("Truck Toss",1),1,1,1,any).
instruction(("Truck Toss",1),1,slot(1),damage(4)).

card("Trudge Garden").
legal("Trudge Garden").
mana_value("Trudge Garden",3).
cost_symbol("Trudge Garden",1,g).
identity("Trudge Garden",g).
printed("Trudge Garden",type(enchantment)).
printed("Trudge Garden",color(g)).
printed("Trudge Garden",ability(("Trudge Garden",1))).
ability(("Trudge Garden",1),triggered).
may_trigger(("Trudge Garden",1),life).
instruction(("Trudge Garden",1),1,game,might(newcomers)).

card("True Ancestry").
mana_value("True Ancestry",2).
cost_symbol("True Ancestry",1,g).
identity("True Ancestry",g).
printed("True Ancestry",type(sorcery)).
printed("True Ancestry",subtype(instant,"Lesson")).
printed("True Ancestry",color(g)).
printed("True Ancestry",ability(("True Ancestry",1))).
ability(("True Ancestry",1),spell).
targeted(("True Ancestry",1)).
target(("True Ancestry",1),1,0,1,card(filter(graveyard(you),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker))))).
instruction(("True Ancestry",1),1,slot(1),might(presence)).
instruction(("True Ancestry",1),1,game,might(cards)).
instruction(("True Ancestry",1),1,game,might(newcomers)).

card("True Believer").
legal("True Believer").
printed_size("True Believer",2,2).
mana_value("True Believer",2).
cost_symbol("True Believer",1,w).
cost_symbol("True Believer",2,w).
identity("True Believer",w).
printed("True Believer",type(creature)).
printed("True Believer",subtype(creature,"Human")).
printed("True Believer",subtype(creature,"Cleric")).
printed("True Believer",color(w)).
printed("True Believer",ability(("True Believer",1))).
ability(("True Believer",1),static).
governs(("True Believer",1),shroud,players(you),always).

card("True Conviction").
legal("True Conviction").
mana_value("True Conviction",6).
cost_symbol("True Conviction",1,w).
cost_symbol("True Conviction",2,w).
cost_symbol("True Conviction",3,w).
identity("True Conviction",w).
printed("True Conviction",type(enchantment)).
printed("True Conviction",color(w)).
printed("True Conviction",ability(("True Conviction",1))).
ability(("True Conviction",1),static).
continuous(("True Conviction",1),1,filter(battlefield(you),type(creature)),always).
change(("True Conviction",1),1,add(keyword("double strike"))).
change(("True Conviction",1),1,add(keyword("lifelink"))).

card("True-Faith Censer").
legal("True-Faith Censer").
mana_value("True-Faith Censer",2).
printed("True-Faith Censer",type(artifact)).
printed("True-Faith Censer",subtype(artifact,"Equipment")).
printed("True-Faith Censer",keyword("equip")).
printed("True-Faith Censer",ability(("True-Faith Censer",1))).
ability(("True-Faith Censer",1),static).
continuous(("True-Faith Censer",1),1,filter(attached,anything),always).
change(("True-Faith Censer",1),1,boost(1,1)).
change(("True-Faith Censer",1),1,add(keyword("vigilance"))).
printed("True-Faith Censer",ability(("True-Faith Censer",2))).
ability(("True-Faith Censer",2),static).
continuous(("True-Faith Censer",2),1,filter(attached,anything),exists(filter(attached,subtype(creature,"Human")))).
change(("True-Faith Censer",2),1,boost(1,0)).
printed("True-Faith Censer",ability(("True-Faith Censer",3))).
ability(("True-Faith Censer",3),activated).
targeted(("True-Faith Censer",3)).
target(("True-Faith Censer",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("True-Faith Censer",3),1,slot(1),attach).

card("True Identity").
legal("True Identity").
mana_value("True Identity",2).
cost_symbol("True Identity",1,w).
identity("True Identity",w).
printed("True Identity",type(enchantment)).
printed("True Identity",color(w)).
printed("True Identity",keyword("disguise")).
printed("True Identity",ability(("True Identity",1))).
ability(("True Identity",1),triggered).

card("True Love's Kiss").
legal("True Love's Kiss").
mana_value("True Love's Kiss",4).
cost_symbol("True Love's Kiss",1,w).
cost_symbol("True Love's Kiss",2,w).
identity("True Love's Kiss",w).
printed("True Love's Kiss",type(instant)).
printed("True Love's Kiss",color(w)).
printed("True Love's Kiss",ability(("True Love's Kiss",1))).
ability(("True Love's Kiss",1),spell).
targeted(("True Love's Kiss",1)).
target(("True Love's Kiss",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("True Love's Kiss",1),1,slot(1),move(exile)).
instruction(("True Love's Kiss",1),2,game,draw).

card("True-Name Nemesis").
legal("True-Name Nemesis").
printed_size("True-Name Nemesis",3,1).
mana_value("True-Name Nemesis",3).
cost_symbol("True-Name Nemesis",1,u).
cost_symbol("True-Name Nemesis",2,u).
identity("True-Name Nemesis",u).
printed("True-Name Nemesis",type(creature)).
printed("True-Name Nemesis",subtype(creature,"Merfolk")).
printed("True-Name Nemesis",subtype(creature,"Rogue")).
printed("True-Name Nemesis",color(u)).
choice("True-Name Nemesis",player,players).
printed("True-Name Nemesis",ability(("True-Name Nemesis",1))).
ability(("True-Name Nemesis",1),static).
printed("True-Name Nemesis",ability(("True-Name Nemesis",2))).
ability(("True-Name Nemesis",2),static).
continuous(("True-Name Nemesis",2),1,filter(self,anything),always).
change(("True-Name Nemesis",2),1,add(keyword("protection from the chosen player"))).
shield(keyword("protection from the chosen player"),protection,its_choice).

card("True Polymorph").
legal("True Polymorph").
mana_value("True Polymorph",6).
cost_symbol("True Polymorph",1,u).
cost_symbol("True Polymorph",2,u).
identity("True Polymorph",u).
printed("True Polymorph",type(instant)).
printed("True Polymorph",color(u)).
printed("True Polymorph",ability(("True Polymorph",1))).
ability(("True Polymorph",1),spell).
targeted(("True Polymorph",1)).
lasting(("True Polymorph",1)).
unmodelled(("True Polymorph",1),types,filter(target,anything)).
unmodelled(("True Polymorph",1),colors,filter(target,anything)).
unmodelled(("True Polymorph",1),abilities,filter(target,anything)).
unmodelled(("True Polymorph",1),size,filter(target,anything)).
unmodelled(("True Polymorph",1),name,filter(target,anything)).
target(("True Polymorph",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(creature))))).
target(("True Polymorph",1),2,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(creature))))).
target_limit(("True Polymorph",1),2,distinct).
instruction(("True Polymorph",1),1,future,might(anything)).

card("Truefire Captain").
legal("Truefire Captain").
printed_size("Truefire Captain",4,3).
mana_value("Truefire Captain",4).
cost_symbol("Truefire Captain",1,r).
cost_symbol("Truefire Captain",2,r).
cost_symbol("Truefire Captain",3,w).
cost_symbol("Truefire Captain",4,w).
identity("Truefire Captain",w).
identity("Truefire Captain",r).
printed("Truefire Captain",type(creature)).
printed("Truefire Captain",subtype(creature,"Human")).
printed("Truefire Captain",subtype(creature,"Knight")).
printed("Truefire Captain",color(w)).
printed("Truefire Captain",color(r)).
printed("Truefire Captain",keyword("mentor")).
printed("Truefire Captain",ability(("Truefire Captain",1))).
ability(("Truefire Captain",1),triggered).
targeted(("Truefire Captain",1)).
may_trigger(("Truefire Captain",1),damage).
target(("Truefire Captain",1),1,1,1,player(everyone)).
instruction(("Truefire Captain",1),1,slot(1),might(damage)).
instruction(("Truefire Captain",1),1,all,might(damage)).
instruction(("Truefire Captain",1),1,game,might(life)).

card("Truefire Paladin").
legal("Truefire Paladin").
printed_size("Truefire Paladin",2,2).
mana_value("Truefire Paladin",2).
cost_symbol("Truefire Paladin",1,r).
cost_symbol("Truefire Paladin",2,w).
identity("Truefire Paladin",w).
identity("Truefire Paladin",r).
printed("Truefire Paladin",type(creature)).
printed("Truefire Paladin",subtype(creature,"Human")).
printed("Truefire Paladin",subtype(creature,"Knight")).
printed("Truefire Paladin",color(w)).
printed("Truefire Paladin",color(r)).
printed("Truefire Paladin",keyword("vigilance")).
printed("Truefire Paladin",ability(("Truefire Paladin",1))).
ability(("Truefire Paladin",1),activated).
lasting(("Truefire Paladin",1)).
on_source(("Truefire Paladin",1)).
continuous(("Truefire Paladin",1),1,filter(target,anything),always).
change(("Truefire Paladin",1),1,boost(2,0)).
instruction(("Truefire Paladin",1),1,self,boost(2,0)).
printed("Truefire Paladin",ability(("Truefire Paladin",2))).
ability(("Truefire Paladin",2),activated).
lasting(("Truefire Paladin",2)).
on_source(("Truefire Paladin",2)).
continuous(("Truefire Paladin",2),1,filter(target,anything),always).
change(("Truefire Paladin",2),1,add(keyword("first strike"))).
instruction(("Truefire Paladin",2),1,self,grant("first strike")).

card("Trueheart Duelist").
legal("Trueheart Duelist").
printed_size("Trueheart Duelist",2,2).
mana_value("Trueheart Duelist",2).
cost_symbol("Trueheart Duelist",1,w).
identity("Trueheart Duelist",w).
printed("Trueheart Duelist",type(creature)).
printed("Trueheart Duelist",subtype(creature,"Human")).
printed("Trueheart Duelist",subtype(creature,"Warrior")).
printed("Trueheart Duelist",color(w)).
printed("Trueheart Duelist",keyword("embalm")).
printed("Trueheart Duelist",ability(("Trueheart Duelist",1))).
ability(("Trueheart Duelist",1),static).

card("Trueheart Duelist Token").
true_name("Trueheart Duelist Token","Trueheart Duelist").
token_card("Trueheart Duelist Token").
printed_size("Trueheart Duelist Token",2,2).
printed("Trueheart Duelist Token",type(creature)).
printed("Trueheart Duelist Token",subtype(creature,"Zombie")).
printed("Trueheart Duelist Token",subtype(creature,"Human")).
printed("Trueheart Duelist Token",subtype(creature,"Warrior")).
printed("Trueheart Duelist Token",color(w)).
printed("Trueheart Duelist Token",ability(("Trueheart Duelist Token",1))).
ability(("Trueheart Duelist Token",1),static).

card("Trueheart Twins").
legal("Trueheart Twins").
printed_size("Trueheart Twins",4,4).
mana_value("Trueheart Twins",5).
cost_symbol("Trueheart Twins",1,r).
identity("Trueheart Twins",r).
printed("Trueheart Twins",type(creature)).
printed("Trueheart Twins",subtype(creature,"Jackal")).
printed("Trueheart Twins",subtype(creature,"Warrior")).
printed("Trueheart Twins",color(r)).
printed("Trueheart Twins",ability(("Trueheart Twins",1))).
ability(("Trueheart Twins",1),static).
printed("Trueheart Twins",ability(("Trueheart Twins",2))).
ability(("Trueheart Twins",2),triggered).
lasting(("Trueheart Twins",2)).
continuous(("Trueheart Twins",2),1,filter(battlefield(you),type(creature)),always).
change(("Trueheart Twins",2),1,boost(1,0)).
may_trigger(("Trueheart Twins",2),tapping).
instruction(("Trueheart Twins",2),1,each(filter(battlefield(you),type(creature))),boost(1,0)).

card("Trufflesnout").
legal("Trufflesnout").
printed_size("Trufflesnout",2,2).
mana_value("Trufflesnout",3).
cost_symbol("Trufflesnout",1,g).
identity("Trufflesnout",g).
printed("Trufflesnout",type(creature)).
printed("Trufflesnout",subtype(creature,"Boar")).
printed("Trufflesnout",color(g)).
printed("Trufflesnout",ability(("Trufflesnout",1))).
ability(("Trufflesnout",1),triggered).
triggers(("Trufflesnout",1),enters(filter(self,anything))).
instruction(("Trufflesnout",1),1,self,might(counters)).
instruction(("Trufflesnout",1),1,game,might(life)).

card("Truga Cliffcharger").
legal("Truga Cliffcharger").
printed_size("Truga Cliffcharger",3,4).
mana_value("Truga Cliffcharger",2).
costless("Truga Cliffcharger").
identity("Truga Cliffcharger",r).
identity("Truga Cliffcharger",g).
printed("Truga Cliffcharger",type(creature)).
printed("Truga Cliffcharger",subtype(creature,"Rhino")).
printed("Truga Cliffcharger",color(r)).
printed("Truga Cliffcharger",color(g)).
printed("Truga Cliffcharger",keyword("trample")).
printed("Truga Cliffcharger",ability(("Truga Cliffcharger",1))).
ability(("Truga Cliffcharger",1),triggered).
triggers(("Truga Cliffcharger",1),enters(filter(self,anything))).
instruction(("Truga Cliffcharger",1),1,game,might(cards)).
face_of("Truga Cliffcharger","Invasion of Ergamon // Truga Cliffcharger",2).

card("Truga Jungle").
printed("Truga Jungle",type(plane)).
printed("Truga Jungle",subtype(plane,"Ergamon")).
printed("Truga Jungle",ability(("Truga Jungle",1))).
ability(("Truga Jungle",1),static).
ability(("Truga Jungle",3),activated).
tap_cost(("Truga Jungle",3)).
adds(("Truga Jungle",3),mana(any_color,1)).
instruction(("Truga Jungle",3),1,game,might(mana)).
continuous(("Truga Jungle",1),1,filter(battlefield(everyone),type(land)),always).
change(("Truga Jungle",1),1,add(ability(("Truga Jungle",3)))).
printed("Truga Jungle",ability(("Truga Jungle",2))).
ability(("Truga Jungle",2),triggered).

card("Trumpet Blast").
legal("Trumpet Blast").
mana_value("Trumpet Blast",3).
cost_symbol("Trumpet Blast",1,r).
identity("Trumpet Blast",r).
printed("Trumpet Blast",type(instant)).
printed("Trumpet Blast",color(r)).
printed("Trumpet Blast",ability(("Trumpet Blast",1))).
ability(("Trumpet Blast",1),spell).
lasting(("Trumpet Blast",1)).
continuous(("Trumpet Blast",1),1,filter(only(battlefield(everyone),attacking),type(creature)),always).
change(("Trumpet Blast",1),1,boost(2,0)).
instruction(("Trumpet Blast",1),1,each(filter(only(battlefield(everyone),attacking),type(creature))),boost(2,0)).

card("Trumpeting Armodon").
legal("Trumpeting Armodon").
printed_size("Trumpeting Armodon",3,3).
mana_value("Trumpeting Armodon",4).
cost_symbol("Trumpeting Armodon",1,g).
identity("Trumpeting Armodon",g).
printed("Trumpeting Armodon",type(creature)).
printed("Trumpeting Armodon",subtype(creature,"Elephant")).
printed("Trumpeting Armodon",color(g)).
printed("Trumpeting Armodon",ability(("Trumpeting Armodon",1))).
ability(("Trumpeting Armodon",1),activated).
targeted(("Trumpeting Armodon",1)).
target(("Trumpeting Armodon",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Trumpeting Carnosaur").
legal("Trumpeting Carnosaur").
printed_size("Trumpeting Carnosaur",7,6).
mana_value("Trumpeting Carnosaur",6).
cost_symbol("Trumpeting Carnosaur",1,r).
cost_symbol("Trumpeting Carnosaur",2,r).
identity("Trumpeting Carnosaur",r).
printed("Trumpeting Carnosaur",type(creature)).
printed("Trumpeting Carnosaur",subtype(creature,"Dinosaur")).
printed("Trumpeting Carnosaur",color(r)).
printed("Trumpeting Carnosaur",keyword("trample")).
printed("Trumpeting Carnosaur",ability(("Trumpeting Carnosaur",1))).
ability(("Trumpeting Carnosaur",1),triggered).
triggers(("Trumpeting Carnosaur",1),enters(filter(self,anything))).
instruction(("Trumpeting Carnosaur",1),1,future,might(anything)).
printed("Trumpeting Carnosaur",ability(("Trumpeting Carnosaur",2))).
ability(("Trumpeting Carnosaur",2),activated).
targeted(("Trumpeting Carnosaur",2)).
cost(("Trumpeting Carnosaur",2),give(discard,1,filter(self,anything))).
restriction(("Trumpeting Carnosaur",2),elsewhere).

card("Trumpeting Gnarr").
legal("Trumpeting Gnarr").
printed_size("Trumpeting Gnarr",3,3).
mana_value("Trumpeting Gnarr",3).
cost_symbol("Trumpeting Gnarr",1,g).
cost_symbol("Trumpeting Gnarr",2,u).
identity("Trumpeting Gnarr",u).
identity("Trumpeting Gnarr",g).
printed("Trumpeting Gnarr",type(creature)).
printed("Trumpeting Gnarr",subtype(creature,"Beast")).
printed("Trumpeting Gnarr",color(u)).
printed("Trumpeting Gnarr",color(g)).
printed("Trumpeting Gnarr",keyword("mutate")).
printed("Trumpeting Gnarr",ability(("Trumpeting Gnarr",1))).
ability(("Trumpeting Gnarr",1),triggered).

card("Trumpeting Herd").
legal("Trumpeting Herd").
mana_value("Trumpeting Herd",4).
cost_symbol("Trumpeting Herd",1,g).
cost_symbol("Trumpeting Herd",2,g).
identity("Trumpeting Herd",g).
printed("Trumpeting Herd",type(sorcery)).
printed("Trumpeting Herd",color(g)).
printed("Trumpeting Herd",keyword("rebound")).
printed("Trumpeting Herd",ability(("Trumpeting Herd",1))).
ability(("Trumpeting Herd",1),spell).
instruction(("Trumpeting Herd",1),1,game,might(newcomers)).

card("Truss, Chief Engineer").
printed_size("Truss, Chief Engineer",1,3).
mana_value("Truss, Chief Engineer",2).
cost_symbol("Truss, Chief Engineer",1,u).
cost_symbol("Truss, Chief Engineer",2,b).
identity("Truss, Chief Engineer",u).
identity("Truss, Chief Engineer",b).
printed("Truss, Chief Engineer",supertype(legendary)).
printed("Truss, Chief Engineer",type(creature)).
printed("Truss, Chief Engineer",subtype(creature,"Vedalken")).
printed("Truss, Chief Engineer",subtype(creature,"Rogue")).
printed("Truss, Chief Engineer",subtype(creature,"Employee")).
printed("Truss, Chief Engineer",color(u)).
printed("Truss, Chief Engineer",color(b)).
printed("Truss, Chief Engineer",ability(("Truss, Chief Engineer",1))).
ability(("Truss, Chief Engineer",1),triggered).
may_trigger(("Truss, Chief Engineer",1),enters(filter(battlefield(everyone),anything))).
may_trigger(("Truss, Chief Engineer",1),leaves(filter(battlefield(everyone),anything))).
instruction(("Truss, Chief Engineer",1),1,self,put("hack",1)).
printed("Truss, Chief Engineer",ability(("Truss, Chief Engineer",2))).
ability(("Truss, Chief Engineer",2),activated).
tap_cost(("Truss, Chief Engineer",2)).
targeted(("Truss, Chief Engineer",2)).
cost(("Truss, Chief Engineer",2),x).
cost(("Truss, Chief Engineer",2),remove("hack",x)).
target(("Truss, Chief Engineer",2),1,1,1,spell(everyone,filter(self,anything))).
target(("Truss, Chief Engineer",2),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Truss, Chief Engineer",2),1,future,might(anything)).

card("Trusted Advisor").
legal("Trusted Advisor").
printed_size("Trusted Advisor",1,2).
mana_value("Trusted Advisor",1).
cost_symbol("Trusted Advisor",1,u).
identity("Trusted Advisor",u).
printed("Trusted Advisor",type(creature)).
printed("Trusted Advisor",subtype(creature,"Human")).
printed("Trusted Advisor",subtype(creature,"Advisor")).
printed("Trusted Advisor",color(u)).
printed("Trusted Advisor",ability(("Trusted Advisor",1))).
ability(("Trusted Advisor",1),static).
printed("Trusted Advisor",ability(("Trusted Advisor",2))).
ability(("Trusted Advisor",2),triggered).
may_trigger(("Trusted Advisor",2),turn_begins(you)).
instruction(("Trusted Advisor",2),1,each(filter(battlefield(you),type(creature))),might(presence)).
instruction(("Trusted Advisor",2),1,game,might(cards)).

card("Trusted Forcemage").
legal("Trusted Forcemage").
printed_size("Trusted Forcemage",2,2).
mana_value("Trusted Forcemage",3).
cost_symbol("Trusted Forcemage",1,g).
identity("Trusted Forcemage",g).
printed("Trusted Forcemage",type(creature)).
printed("Trusted Forcemage",subtype(creature,"Human")).
printed("Trusted Forcemage",subtype(creature,"Shaman")).
printed("Trusted Forcemage",color(g)).
printed("Trusted Forcemage",keyword("soulbond")).
printed("Trusted Forcemage",ability(("Trusted Forcemage",1))).
ability(("Trusted Forcemage",1),static).
unmodelled(("Trusted Forcemage",1),size,filter(only(battlefield(you),mark("paired")),type(creature))).

card("Trusted Pegasus").
legal("Trusted Pegasus").
printed_size("Trusted Pegasus",2,2).
mana_value("Trusted Pegasus",3).
cost_symbol("Trusted Pegasus",1,w).
identity("Trusted Pegasus",w).
printed("Trusted Pegasus",type(creature)).
printed("Trusted Pegasus",subtype(creature,"Pegasus")).
printed("Trusted Pegasus",color(w)).
printed("Trusted Pegasus",keyword("flying")).
printed("Trusted Pegasus",ability(("Trusted Pegasus",1))).
ability(("Trusted Pegasus",1),triggered).
targeted(("Trusted Pegasus",1)).
lasting(("Trusted Pegasus",1)).
continuous(("Trusted Pegasus",1),1,filter(target,anything),always).
change(("Trusted Pegasus",1),1,add(keyword("flying"))).

card("Trustworthy Scout").
legal("Trustworthy Scout").
printed_size("Trustworthy Scout",2,2).
mana_value("Trustworthy Scout",2).
cost_symbol("Trustworthy Scout",1,w).
identity("Trustworthy Scout",w).
printed("Trustworthy Scout",type(creature)).
printed("Trustworthy Scout",subtype(creature,"Human")).
printed("Trustworthy Scout",subtype(creature,"Scout")).
printed("Trustworthy Scout",color(w)).
printed("Trustworthy Scout",ability(("Trustworthy Scout",1))).
ability(("Trustworthy Scout",1),activated).
cost(("Trustworthy Scout",1),give(exile,1,filter(self,anything))).
restriction(("Trustworthy Scout",1),elsewhere).

card("Trusty Boomerang").
mana_value("Trusty Boomerang",1).
printed("Trusty Boomerang",type(artifact)).
printed("Trusty Boomerang",subtype(artifact,"Equipment")).
printed("Trusty Boomerang",keyword("equip")).
printed("Trusty Boomerang",ability(("Trusty Boomerang",1))).
ability(("Trusty Boomerang",1),static).
ability(("Trusty Boomerang",3),activated).
tap_cost(("Trusty Boomerang",3)).
targeted(("Trusty Boomerang",3)).
target(("Trusty Boomerang",3),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Trusty Boomerang",3),1,slot(1),tap).
instruction(("Trusty Boomerang",3),2,all,might(presence)).
instruction(("Trusty Boomerang",3),2,game,might(cards)).
continuous(("Trusty Boomerang",1),1,filter(attached,anything),always).
change(("Trusty Boomerang",1),1,add(ability(("Trusty Boomerang",3)))).
printed("Trusty Boomerang",ability(("Trusty Boomerang",2))).
ability(("Trusty Boomerang",2),activated).
targeted(("Trusty Boomerang",2)).
target(("Trusty Boomerang",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Trusty Boomerang",2),1,slot(1),attach).

card("Trusty Companion").
legal("Trusty Companion").
printed_size("Trusty Companion",3,2).
mana_value("Trusty Companion",2).
cost_symbol("Trusty Companion",1,w).
identity("Trusty Companion",w).
printed("Trusty Companion",type(creature)).
printed("Trusty Companion",subtype(creature,"Hyena")).
printed("Trusty Companion",color(w)).
printed("Trusty Companion",keyword("vigilance")).
printed("Trusty Companion",ability(("Trusty Companion",1))).
ability(("Trusty Companion",1),static).

card("Trusty Machete").
legal("Trusty Machete").
mana_value("Trusty Machete",1).
printed("Trusty Machete",type(artifact)).
printed("Trusty Machete",subtype(artifact,"Equipment")).
printed("Trusty Machete",keyword("equip")).
printed("Trusty Machete",ability(("Trusty Machete",1))).
ability(("Trusty Machete",1),static).
continuous(("Trusty Machete",1),1,filter(attached,anything),always).
change(("Trusty Machete",1),1,boost(2,1)).
printed("Trusty Machete",ability(("Trusty Machete",2))).
ability(("Trusty Machete",2),activated).
targeted(("Trusty Machete",2)).
target(("Trusty Machete",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Trusty Machete",2),1,slot(1),attach).

card("Trusty Packbeast").
legal("Trusty Packbeast").
printed_size("Trusty Packbeast",2,3).
mana_value("Trusty Packbeast",3).
cost_symbol("Trusty Packbeast",1,w).
identity("Trusty Packbeast",w).
printed("Trusty Packbeast",type(creature)).
printed("Trusty Packbeast",subtype(creature,"Beast")).
printed("Trusty Packbeast",color(w)).
printed("Trusty Packbeast",ability(("Trusty Packbeast",1))).
ability(("Trusty Packbeast",1),triggered).
targeted(("Trusty Packbeast",1)).
triggers(("Trusty Packbeast",1),enters(filter(self,anything))).
target(("Trusty Packbeast",1),1,1,1,card(filter(graveyard(you),type(artifact)))).
instruction(("Trusty Packbeast",1),1,slot(1),might(presence)).
instruction(("Trusty Packbeast",1),1,game,might(cards)).

card("Trusty Retriever").
legal("Trusty Retriever").
printed_size("Trusty Retriever",2,3).
mana_value("Trusty Retriever",4).
cost_symbol("Trusty Retriever",1,w).
identity("Trusty Retriever",w).
printed("Trusty Retriever",type(creature)).
printed("Trusty Retriever",subtype(creature,"Dog")).
printed("Trusty Retriever",color(w)).
printed("Trusty Retriever",ability(("Trusty Retriever",1))).
ability(("Trusty Retriever",1),triggered).
targeted(("Trusty Retriever",1)).
triggers(("Trusty Retriever",1),enters(filter(self,anything))).
mode_target(("Trusty Retriever",1),1,card(filter(graveyard(you),either(type(artifact),type(enchantment))))).
target(("Trusty Retriever",1),1,0,1,card(filter(graveyard(you),either(type(artifact),type(enchantment))))).
target_limit(("Trusty Retriever",1),1,modal).
instruction(("Trusty Retriever",1),1,self,might(counters)).
instruction(("Trusty Retriever",1),1,slot(1),might(presence)).
instruction(("Trusty Retriever",1),1,game,might(cards)).

card("Truth or Consequences").
legal("Truth or Consequences").
mana_value("Truth or Consequences",4).
cost_symbol("Truth or Consequences",1,u).
cost_symbol("Truth or Consequences",2,r).
identity("Truth or Consequences",u).
identity("Truth or Consequences",r).
printed("Truth or Consequences",type(sorcery)).
printed("Truth or Consequences",color(u)).
printed("Truth or Consequences",color(r)).
printed("Truth or Consequences",ability(("Truth or Consequences",1))).
ability(("Truth or Consequences",1),spell).
instruction(("Truth or Consequences",1),1,game,might(cards)).
instruction(("Truth or Consequences",1),1,self,might(damage)).
instruction(("Truth or Consequences",1),1,game,might(life)).

card("Truth or Dare").
mana_value("Truth or Dare",3).
cost_symbol("Truth or Dare",1,u).
cost_symbol("Truth or Dare",2,u).
identity("Truth or Dare",u).
printed("Truth or Dare",type(sorcery)).
printed("Truth or Dare",color(u)).
printed("Truth or Dare",ability(("Truth or Dare",1))).
ability(("Truth or Dare",1),spell).
targeted(("Truth or Dare",1)).
target(("Truth or Dare",1),1,0,many,player(opponents)).
target_limit(("Truth or Dare",1),1,uncounted).
instruction(("Truth or Dare",1),1,game,might(cards)).

card("Truth or Tale").
legal("Truth or Tale").
mana_value("Truth or Tale",2).
cost_symbol("Truth or Tale",1,u).
identity("Truth or Tale",u).
printed("Truth or Tale",type(instant)).
printed("Truth or Tale",color(u)).
printed("Truth or Tale",ability(("Truth or Tale",1))).
ability(("Truth or Tale",1),spell).
instruction(("Truth or Tale",1),1,game,might(cards)).

card("Try-My-Deck Elemental").
printed_size("Try-My-Deck Elemental",4,3).
mana_value("Try-My-Deck Elemental",4).
cost_symbol("Try-My-Deck Elemental",1,w).
identity("Try-My-Deck Elemental",w).
printed("Try-My-Deck Elemental",type(creature)).
printed("Try-My-Deck Elemental",subtype(creature,"Elemental")).
printed("Try-My-Deck Elemental",color(w)).
printed("Try-My-Deck Elemental",keyword("flying")).
printed("Try-My-Deck Elemental",ability(("Try-My-Deck Elemental",1))).
ability(("Try-My-Deck Elemental",1),static).
printed("Try-My-Deck Elemental",ability(("Try-My-Deck Elemental",2))).
ability(("Try-My-Deck Elemental",2),static).
may_trigger(keyword("demonstrate"),cast_itself).
instruction(keyword("demonstrate"),1,future,might(anything)).

card("Trygon Predator").
legal("Trygon Predator").
printed_size("Trygon Predator",2,3).
mana_value("Trygon Predator",3).
cost_symbol("Trygon Predator",1,g).
cost_symbol("Trygon Predator",2,u).
identity("Trygon Predator",u).
identity("Trygon Predator",g).
printed("Trygon Predator",type(creature)).
printed("Trygon Predator",subtype(creature,"Beast")).
printed("Trygon Predator",color(u)).
printed("Trygon Predator",color(g)).
printed("Trygon Predator",keyword("flying")).
printed("Trygon Predator",ability(("Trygon Predator",1))).
ability(("Trygon Predator",1),triggered).
targeted(("Trygon Predator",1)).

card("Trygon Prime").
legal("Trygon Prime").
printed_size("Trygon Prime",4,4).
mana_value("Trygon Prime",4).
cost_symbol("Trygon Prime",1,g).
cost_symbol("Trygon Prime",2,u).
identity("Trygon Prime",u).
identity("Trygon Prime",g).
printed("Trygon Prime",type(creature)).
printed("Trygon Prime",subtype(creature,"Tyranid")).
printed("Trygon Prime",color(u)).
printed("Trygon Prime",color(g)).
printed("Trygon Prime",ability(("Trygon Prime",1))).
ability(("Trygon Prime",1),triggered).
targeted(("Trygon Prime",1)).

card("Trynn, Champion of Freedom").
legal("Trynn, Champion of Freedom").
printed_size("Trynn, Champion of Freedom",3,3).
mana_value("Trynn, Champion of Freedom",4).
cost_symbol("Trynn, Champion of Freedom",1,w).
identity("Trynn, Champion of Freedom",w).
printed("Trynn, Champion of Freedom",supertype(legendary)).
printed("Trynn, Champion of Freedom",type(creature)).
printed("Trynn, Champion of Freedom",subtype(creature,"Human")).
printed("Trynn, Champion of Freedom",subtype(creature,"Soldier")).
printed("Trynn, Champion of Freedom",color(w)).
printed("Trynn, Champion of Freedom",keyword("partner")).
printed("Trynn, Champion of Freedom",ability(("Trynn, Champion of Freedom",1))).
ability(("Trynn, Champion of Freedom",1),triggered).
may_trigger(("Trynn, Champion of Freedom",1),turn_ends(you)).
triggers_if(("Trynn, Champion of Freedom",1),at_least(stat(you,"attackers"),1)).
instruction(("Trynn, Champion of Freedom",1),1,game,might(newcomers)).

card("Trystan, Callous Cultivator").
printed_size("Trystan, Callous Cultivator",3,4).
mana_value("Trystan, Callous Cultivator",3).
cost_symbol("Trystan, Callous Cultivator",1,g).
identity("Trystan, Callous Cultivator",b).
identity("Trystan, Callous Cultivator",g).
printed("Trystan, Callous Cultivator",supertype(legendary)).
printed("Trystan, Callous Cultivator",type(creature)).
printed("Trystan, Callous Cultivator",subtype(creature,"Elf")).
printed("Trystan, Callous Cultivator",subtype(creature,"Druid")).
printed("Trystan, Callous Cultivator",color(g)).
printed("Trystan, Callous Cultivator",keyword("deathtouch")).
printed("Trystan, Callous Cultivator",ability(("Trystan, Callous Cultivator",1))).
ability(("Trystan, Callous Cultivator",1),triggered).
triggers(("Trystan, Callous Cultivator",1),enters(filter(self,anything))).
may_trigger(("Trystan, Callous Cultivator",1),effect).
instruction(("Trystan, Callous Cultivator",1),1,game,might(cards)).
instruction(("Trystan, Callous Cultivator",1),2,players(you),gain_life(2)).
guard(("Trystan, Callous Cultivator",1),2,only_if(exists(filter(graveyard(you),subtype(creature,"Elf"))))).
printed("Trystan, Callous Cultivator",ability(("Trystan, Callous Cultivator",2))).
ability(("Trystan, Callous Cultivator",2),triggered).
may_trigger(("Trystan, Callous Cultivator",2),turn_begins(you)).
instruction(("Trystan, Callous Cultivator",2),1,self,might(traits)).
instruction(("Trystan, Callous Cultivator",2),1,self,might(size)).
instruction(("Trystan, Callous Cultivator",2),1,self,might(presence)).
instruction(("Trystan, Callous Cultivator",2),1,self,might(counters)).
face_of("Trystan, Callous Cultivator","Trystan, Callous Cultivator // Trystan, Penitent Culler",1).

card("Trystan, Penitent Culler").
printed_size("Trystan, Penitent Culler",3,4).
mana_value("Trystan, Penitent Culler",3).
costless("Trystan, Penitent Culler").
identity("Trystan, Penitent Culler",b).
identity("Trystan, Penitent Culler",g).
printed("Trystan, Penitent Culler",supertype(legendary)).
printed("Trystan, Penitent Culler",type(creature)).
printed("Trystan, Penitent Culler",subtype(creature,"Elf")).
printed("Trystan, Penitent Culler",subtype(creature,"Warlock")).
printed("Trystan, Penitent Culler",keyword("deathtouch")).
printed("Trystan, Penitent Culler",ability(("Trystan, Penitent Culler",1))).
ability(("Trystan, Penitent Culler",1),triggered).
printed("Trystan, Penitent Culler",ability(("Trystan, Penitent Culler",2))).
ability(("Trystan, Penitent Culler",2),triggered).
may_trigger(("Trystan, Penitent Culler",2),turn_begins(you)).
instruction(("Trystan, Penitent Culler",2),1,self,might(traits)).
instruction(("Trystan, Penitent Culler",2),1,self,might(size)).
instruction(("Trystan, Penitent Culler",2),1,self,might(presence)).
instruction(("Trystan, Penitent Culler",2),1,self,might(counters)).
printed("Trystan, Penitent Culler",ability(("Trystan, Penitent Culler",3))).
ability(("Trystan, Penitent Culler",3),static).
unmodelled(("Trystan, Penitent Culler",3),colors,filter(self,anything)).
face_of("Trystan, Penitent Culler","Trystan, Callous Cultivator // Trystan, Penitent Culler",2).

card("Trystan's Command").
mana_value("Trystan's Command",6).
cost_symbol("Trystan's Command",1,b).
cost_symbol("Trystan's Command",2,g).
identity("Trystan's Command",b).
identity("Trystan's Command",g).
printed("Trystan's Command",type(kindred)).
printed("Trystan's Command",type(sorcery)).
printed("Trystan's Command",subtype(creature,"Elf")).
printed("Trystan's Command",color(b)).
printed("Trystan's Command",color(g)).
printed("Trystan's Command",ability(("Trystan's Command",1))).
ability(("Trystan's Command",1),spell).
targeted(("Trystan's Command",1)).
lasting(("Trystan's Command",1)).
continuous(("Trystan's Command",1),1,filter(battlefield(target_player),type(creature)),always).
change(("Trystan's Command",1),1,boost(3,3)).
target(("Trystan's Command",1),1,0,many,permanent(filter(battlefield(you),subtype(creature,"Elf")))).
target(("Trystan's Command",1),1,0,many,card(filter(graveyard(you),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker))))).
target(("Trystan's Command",1),1,0,many,permanent(filter(battlefield(everyone),either(type(creature),type(enchantment))))).
target(("Trystan's Command",1),1,0,many,unknown).
target_limit(("Trystan's Command",1),1,uncounted).
instruction(("Trystan's Command",1),1,future,might(anything)).

card("Tsabo Tavoc").
legal("Tsabo Tavoc").
printed_size("Tsabo Tavoc",7,4).
mana_value("Tsabo Tavoc",7).
cost_symbol("Tsabo Tavoc",1,b).
cost_symbol("Tsabo Tavoc",2,r).
identity("Tsabo Tavoc",b).
identity("Tsabo Tavoc",r).
printed("Tsabo Tavoc",supertype(legendary)).
printed("Tsabo Tavoc",type(creature)).
printed("Tsabo Tavoc",subtype(creature,"Phyrexian")).
printed("Tsabo Tavoc",subtype(creature,"Horror")).
printed("Tsabo Tavoc",color(b)).
printed("Tsabo Tavoc",color(r)).
printed("Tsabo Tavoc",keyword("first strike")).
printed("Tsabo Tavoc",keyword("protection from legendary creatures")).
printed("Tsabo Tavoc",ability(("Tsabo Tavoc",1))).
ability(("Tsabo Tavoc",1),activated).
tap_cost(("Tsabo Tavoc",1)).
targeted(("Tsabo Tavoc",1)).
target(("Tsabo Tavoc",1),1,1,1,permanent(filter(battlefield(everyone),both(supertype(legendary),type(creature))))).
instruction(("Tsabo Tavoc",1),1,slot(1),move(destroy)).
shield(keyword("protection from legendary creatures"),protection,filter(self,both(supertype(legendary),type(creature)))).

card("Tsabo's Assassin").
legal("Tsabo's Assassin").
printed_size("Tsabo's Assassin",1,1).
mana_value("Tsabo's Assassin",4).
cost_symbol("Tsabo's Assassin",1,b).
cost_symbol("Tsabo's Assassin",2,b).
identity("Tsabo's Assassin",b).
printed("Tsabo's Assassin",type(creature)).
printed("Tsabo's Assassin",subtype(creature,"Phyrexian")).
printed("Tsabo's Assassin",subtype(creature,"Zombie")).
printed("Tsabo's Assassin",subtype(creature,"Assassin")).
printed("Tsabo's Assassin",color(b)).
printed("Tsabo's Assassin",ability(("Tsabo's Assassin",1))).
ability(("Tsabo's Assassin",1),activated).
tap_cost(("Tsabo's Assassin",1)).
targeted(("Tsabo's Assassin",1)).
target(("Tsabo's Assassin",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Tsabo's Assassin",1),1,all,might(presence)).
instruction(("Tsabo's Assassin",1),1,game,might(cards)).

card("Tsabo's Decree").
legal("Tsabo's Decree").
mana_value("Tsabo's Decree",6).
cost_symbol("Tsabo's Decree",1,b).
identity("Tsabo's Decree",b).
printed("Tsabo's Decree",type(instant)).
printed("Tsabo's Decree",color(b)).
printed("Tsabo's Decree",ability(("Tsabo's Decree",1))).
ability(("Tsabo's Decree",1),spell).
targeted(("Tsabo's Decree",1)).
target(("Tsabo's Decree",1),1,1,1,player(everyone)).
instruction(("Tsabo's Decree",1),1,game,might(cards)).
instruction(("Tsabo's Decree",1),1,all,might(presence)).

card("Tsabo's Web").
legal("Tsabo's Web").
mana_value("Tsabo's Web",2).
printed("Tsabo's Web",type(artifact)).
printed("Tsabo's Web",ability(("Tsabo's Web",1))).
ability(("Tsabo's Web",1),triggered).
triggers(("Tsabo's Web",1),enters(filter(self,anything))).
instruction(("Tsabo's Web",1),1,game,draw).
printed("Tsabo's Web",ability(("Tsabo's Web",2))).
ability(("Tsabo's Web",2),static).
governs(("Tsabo's Web",2),unread(untapping),all,always).

card("Tsagan, Raider Warlord").
printed_size("Tsagan, Raider Warlord",1,4).
mana_value("Tsagan, Raider Warlord",3).
cost_symbol("Tsagan, Raider Warlord",1,r).
cost_symbol("Tsagan, Raider Warlord",2,w).
cost_symbol("Tsagan, Raider Warlord",3,b).
identity("Tsagan, Raider Warlord",w).
identity("Tsagan, Raider Warlord",b).
identity("Tsagan, Raider Warlord",r).
printed("Tsagan, Raider Warlord",supertype(legendary)).
printed("Tsagan, Raider Warlord",type(creature)).
printed("Tsagan, Raider Warlord",subtype(creature,"Dinosaur")).
printed("Tsagan, Raider Warlord",subtype(creature,"Berserker")).
printed("Tsagan, Raider Warlord",color(w)).
printed("Tsagan, Raider Warlord",color(b)).
printed("Tsagan, Raider Warlord",color(r)).
printed("Tsagan, Raider Warlord",keyword("double strike")).
printed("Tsagan, Raider Warlord",keyword("start your engines")).
printed("Tsagan, Raider Warlord",ability(("Tsagan, Raider Warlord",1))).
ability(("Tsagan, Raider Warlord",1),triggered).
lasting(("Tsagan, Raider Warlord",1)).
unmodelled(("Tsagan, Raider Warlord",1),size,filter(battlefield(you),type(creature))).
printed("Tsagan, Raider Warlord",ability(("Tsagan, Raider Warlord",2))).
ability(("Tsagan, Raider Warlord",2),static).
continuous(("Tsagan, Raider Warlord",2),1,filter(self,anything),at_least(stat(you,"speed"),4)).
change(("Tsagan, Raider Warlord",2),1,add(keyword("deathtouch"))).
continuous(("Tsagan, Raider Warlord",2),2,filter(except(battlefield(you),self),type(creature)),at_least(stat(you,"speed"),4)).
change(("Tsagan, Raider Warlord",2),2,add(keyword("first strike"))).
on_entering(keyword("start your engines")).
instruction(keyword("start your engines"),1,game,might(life)).

card("Tsunami").
legal("Tsunami").
mana_value("Tsunami",4).
cost_symbol("Tsunami",1,g).
identity("Tsunami",g).
printed("Tsunami",type(sorcery)).
printed("Tsunami",color(g)).
printed("Tsunami",ability(("Tsunami",1))).
ability(("Tsunami",1),spell).
instruction(("Tsunami",1),1,each(filter(battlefield(everyone),subtype(land,"Island"))),move(destroy)).

