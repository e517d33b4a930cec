% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Oil-Gorger Troll").
legal("Oil-Gorger Troll").
printed_size("Oil-Gorger Troll",3,4).
mana_value("Oil-Gorger Troll",5).
cost_symbol("Oil-Gorger Troll",1,g).
cost_symbol("Oil-Gorger Troll",2,g).
identity("Oil-Gorger Troll",g).
printed("Oil-Gorger Troll",type(creature)).
printed("Oil-Gorger Troll",subtype(creature,"Phyrexian")).
printed("Oil-Gorger Troll",subtype(creature,"Troll")).
printed("Oil-Gorger Troll",subtype(creature,"Warrior")).
printed("Oil-Gorger Troll",color(g)).
printed("Oil-Gorger Troll",ability(("Oil-Gorger Troll",1))).
ability(("Oil-Gorger Troll",1),triggered).
triggers(("Oil-Gorger Troll",1),enters(filter(self,anything))).
instruction(("Oil-Gorger Troll",1),1,players(you),gain_life(3)).
instruction(("Oil-Gorger Troll",1),2,game,draw).
guard(("Oil-Gorger Troll",1),2,only_if(exists(filter(only(battlefield(you),counter("oil")),anything)))).

card("Oildeep Gearhulk").
legal("Oildeep Gearhulk").
printed_size("Oildeep Gearhulk",4,4).
mana_value("Oildeep Gearhulk",4).
cost_symbol("Oildeep Gearhulk",1,u).
cost_symbol("Oildeep Gearhulk",2,u).
cost_symbol("Oildeep Gearhulk",3,b).
cost_symbol("Oildeep Gearhulk",4,b).
identity("Oildeep Gearhulk",u).
identity("Oildeep Gearhulk",b).
printed("Oildeep Gearhulk",type(artifact)).
printed("Oildeep Gearhulk",type(creature)).
printed("Oildeep Gearhulk",subtype(creature,"Construct")).
printed("Oildeep Gearhulk",color(u)).
printed("Oildeep Gearhulk",color(b)).
printed("Oildeep Gearhulk",keyword("lifelink")).
printed("Oildeep Gearhulk",keyword("ward")).
printed("Oildeep Gearhulk",ability(("Oildeep Gearhulk",1))).
ability(("Oildeep Gearhulk",1),triggered).
targeted(("Oildeep Gearhulk",1)).
triggers(("Oildeep Gearhulk",1),enters(filter(self,anything))).
target(("Oildeep Gearhulk",1),1,1,1,player(everyone)).
instruction(("Oildeep Gearhulk",1),1,game,might(cards)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Oilskelion").
printed_size("Oilskelion",4,4).
mana_value("Oilskelion",5).
printed("Oilskelion",type(creature)).
printed("Oilskelion",subtype(creature,"Construct")).
printed("Oilskelion",ability(("Oilskelion",1))).
ability(("Oilskelion",1),static).
governs(("Oilskelion",1),unread(entering_counters),all,always).
printed("Oilskelion",ability(("Oilskelion",2))).
ability(("Oilskelion",2),activated).
targeted(("Oilskelion",2)).
cost(("Oilskelion",2),remove("oil",1)).
target(("Oilskelion",2),1,1,1,any).
instruction(("Oilskelion",2),1,slot(1),damage(1)).

card("Ojer Axonil, Deepest Might").
legal("Ojer Axonil, Deepest Might").
printed_size("Ojer Axonil, Deepest Might",4,4).
mana_value("Ojer Axonil, Deepest Might",4).
cost_symbol("Ojer Axonil, Deepest Might",1,r).
cost_symbol("Ojer Axonil, Deepest Might",2,r).
identity("Ojer Axonil, Deepest Might",r).
printed("Ojer Axonil, Deepest Might",supertype(legendary)).
printed("Ojer Axonil, Deepest Might",type(creature)).
printed("Ojer Axonil, Deepest Might",subtype(creature,"God")).
printed("Ojer Axonil, Deepest Might",color(r)).
printed("Ojer Axonil, Deepest Might",keyword("trample")).
printed("Ojer Axonil, Deepest Might",ability(("Ojer Axonil, Deepest Might",1))).
ability(("Ojer Axonil, Deepest Might",1),static).
governs(("Ojer Axonil, Deepest Might",1),unread(damage),all,always).
printed("Ojer Axonil, Deepest Might",ability(("Ojer Axonil, Deepest Might",2))).
ability(("Ojer Axonil, Deepest Might",2),triggered).
triggers(("Ojer Axonil, Deepest Might",2),dies(filter(self,anything))).
instruction(("Ojer Axonil, Deepest Might",2),1,future,might(anything)).
face_of("Ojer Axonil, Deepest Might","Ojer Axonil, Deepest Might // Temple of Power",1).

card("Ojer Kaslem, Deepest Growth").
legal("Ojer Kaslem, Deepest Growth").
printed_size("Ojer Kaslem, Deepest Growth",6,5).
mana_value("Ojer Kaslem, Deepest Growth",5).
cost_symbol("Ojer Kaslem, Deepest Growth",1,g).
cost_symbol("Ojer Kaslem, Deepest Growth",2,g).
identity("Ojer Kaslem, Deepest Growth",g).
printed("Ojer Kaslem, Deepest Growth",supertype(legendary)).
printed("Ojer Kaslem, Deepest Growth",type(creature)).
printed("Ojer Kaslem, Deepest Growth",subtype(creature,"God")).
printed("Ojer Kaslem, Deepest Growth",color(g)).
printed("Ojer Kaslem, Deepest Growth",keyword("trample")).
printed("Ojer Kaslem, Deepest Growth",ability(("Ojer Kaslem, Deepest Growth",1))).
ability(("Ojer Kaslem, Deepest Growth",1),triggered).
printed("Ojer Kaslem, Deepest Growth",ability(("Ojer Kaslem, Deepest Growth",2))).
ability(("Ojer Kaslem, Deepest Growth",2),triggered).
triggers(("Ojer Kaslem, Deepest Growth",2),dies(filter(self,anything))).
instruction(("Ojer Kaslem, Deepest Growth",2),1,future,might(anything)).
face_of("Ojer Kaslem, Deepest Growth","Ojer Kaslem, Deepest Growth // Temple of Cultivation",1).

card("Ojer Pakpatiq, Deepest Epoch").
legal("Ojer Pakpatiq, Deepest Epoch").
printed_size("Ojer Pakpatiq, Deepest Epoch",4,3).
mana_value("Ojer Pakpatiq, Deepest Epoch",4).
cost_symbol("Ojer Pakpatiq, Deepest Epoch",1,u).
cost_symbol("Ojer Pakpatiq, Deepest Epoch",2,u).
identity("Ojer Pakpatiq, Deepest Epoch",u).
printed("Ojer Pakpatiq, Deepest Epoch",supertype(legendary)).
printed("Ojer Pakpatiq, Deepest Epoch",type(creature)).
printed("Ojer Pakpatiq, Deepest Epoch",subtype(creature,"God")).
printed("Ojer Pakpatiq, Deepest Epoch",color(u)).
printed("Ojer Pakpatiq, Deepest Epoch",keyword("flying")).
printed("Ojer Pakpatiq, Deepest Epoch",ability(("Ojer Pakpatiq, Deepest Epoch",1))).
ability(("Ojer Pakpatiq, Deepest Epoch",1),triggered).
lasting(("Ojer Pakpatiq, Deepest Epoch",1)).
continuous(("Ojer Pakpatiq, Deepest Epoch",1),1,filter(target,anything),always).
change(("Ojer Pakpatiq, Deepest Epoch",1),1,add(keyword("rebound"))).
may_trigger(("Ojer Pakpatiq, Deepest Epoch",1),cast(you,filter(self,anything))).
instruction(("Ojer Pakpatiq, Deepest Epoch",1),1,all,might(traits)).
printed("Ojer Pakpatiq, Deepest Epoch",ability(("Ojer Pakpatiq, Deepest Epoch",2))).
ability(("Ojer Pakpatiq, Deepest Epoch",2),triggered).
triggers(("Ojer Pakpatiq, Deepest Epoch",2),dies(filter(self,anything))).
instruction(("Ojer Pakpatiq, Deepest Epoch",2),1,future,might(anything)).
face_of("Ojer Pakpatiq, Deepest Epoch","Ojer Pakpatiq, Deepest Epoch // Temple of Cyclical Time",1).

card("Ojer Taq, Deepest Foundation").
legal("Ojer Taq, Deepest Foundation").
printed_size("Ojer Taq, Deepest Foundation",6,6).
mana_value("Ojer Taq, Deepest Foundation",6).
cost_symbol("Ojer Taq, Deepest Foundation",1,w).
cost_symbol("Ojer Taq, Deepest Foundation",2,w).
identity("Ojer Taq, Deepest Foundation",w).
printed("Ojer Taq, Deepest Foundation",supertype(legendary)).
printed("Ojer Taq, Deepest Foundation",type(creature)).
printed("Ojer Taq, Deepest Foundation",subtype(creature,"God")).
printed("Ojer Taq, Deepest Foundation",color(w)).
printed("Ojer Taq, Deepest Foundation",keyword("vigilance")).
printed("Ojer Taq, Deepest Foundation",ability(("Ojer Taq, Deepest Foundation",1))).
ability(("Ojer Taq, Deepest Foundation",1),static).
printed("Ojer Taq, Deepest Foundation",ability(("Ojer Taq, Deepest Foundation",2))).
ability(("Ojer Taq, Deepest Foundation",2),triggered).
triggers(("Ojer Taq, Deepest Foundation",2),dies(filter(self,anything))).
instruction(("Ojer Taq, Deepest Foundation",2),1,future,might(anything)).
face_of("Ojer Taq, Deepest Foundation","Ojer Taq, Deepest Foundation // Temple of Civilization",1).

card("Oji, the Exquisite Blade").
legal("Oji, the Exquisite Blade").
printed_size("Oji, the Exquisite Blade",2,3).
mana_value("Oji, the Exquisite Blade",4).
cost_symbol("Oji, the Exquisite Blade",1,w).
cost_symbol("Oji, the Exquisite Blade",2,u).
identity("Oji, the Exquisite Blade",w).
identity("Oji, the Exquisite Blade",u).
printed("Oji, the Exquisite Blade",supertype(legendary)).
printed("Oji, the Exquisite Blade",type(creature)).
printed("Oji, the Exquisite Blade",subtype(creature,"Human")).
printed("Oji, the Exquisite Blade",subtype(creature,"Monk")).
printed("Oji, the Exquisite Blade",color(w)).
printed("Oji, the Exquisite Blade",color(u)).
printed("Oji, the Exquisite Blade",ability(("Oji, the Exquisite Blade",1))).
ability(("Oji, the Exquisite Blade",1),triggered).
triggers(("Oji, the Exquisite Blade",1),enters(filter(self,anything))).
instruction(("Oji, the Exquisite Blade",1),1,players(you),gain_life(2)).
printed("Oji, the Exquisite Blade",ability(("Oji, the Exquisite Blade",2))).
ability(("Oji, the Exquisite Blade",2),triggered).
targeted(("Oji, the Exquisite Blade",2)).
may_trigger(("Oji, the Exquisite Blade",2),cast(you,filter(self,anything))).
target(("Oji, the Exquisite Blade",2),1,0,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Oji, the Exquisite Blade",2),1,future,might(anything)).

card("Ojutai Exemplars").
legal("Ojutai Exemplars").
printed_size("Ojutai Exemplars",4,4).
mana_value("Ojutai Exemplars",4).
cost_symbol("Ojutai Exemplars",1,w).
cost_symbol("Ojutai Exemplars",2,w).
identity("Ojutai Exemplars",w).
printed("Ojutai Exemplars",type(creature)).
printed("Ojutai Exemplars",subtype(creature,"Human")).
printed("Ojutai Exemplars",subtype(creature,"Monk")).
printed("Ojutai Exemplars",color(w)).
printed("Ojutai Exemplars",ability(("Ojutai Exemplars",1))).
ability(("Ojutai Exemplars",1),triggered).
targeted(("Ojutai Exemplars",1)).
lasting(("Ojutai Exemplars",1)).
on_source(("Ojutai Exemplars",1)).
continuous(("Ojutai Exemplars",1),1,filter(target,anything),always).
change(("Ojutai Exemplars",1),1,add(keyword("first strike"))).
change(("Ojutai Exemplars",1),1,add(keyword("lifelink"))).
triggers(("Ojutai Exemplars",1),cast(you,filter(self,non(type(creature))))).
mode_target(("Ojutai Exemplars",1),1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Ojutai Exemplars",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Ojutai Exemplars",1),1,modal).
instruction(("Ojutai Exemplars",1),1,future,might(anything)).

card("Ojutai Interceptor").
legal("Ojutai Interceptor").
printed_size("Ojutai Interceptor",3,1).
mana_value("Ojutai Interceptor",4).
cost_symbol("Ojutai Interceptor",1,u).
identity("Ojutai Interceptor",u).
printed("Ojutai Interceptor",type(creature)).
printed("Ojutai Interceptor",subtype(creature,"Bird")).
printed("Ojutai Interceptor",subtype(creature,"Soldier")).
printed("Ojutai Interceptor",color(u)).
printed("Ojutai Interceptor",keyword("flying")).
printed("Ojutai Interceptor",keyword("megamorph")).

card("Ojutai Monument").
legal("Ojutai Monument").
mana_value("Ojutai Monument",3).
identity("Ojutai Monument",w).
identity("Ojutai Monument",u).
printed("Ojutai Monument",type(artifact)).
printed("Ojutai Monument",ability(("Ojutai Monument",1))).
ability(("Ojutai Monument",1),activated).
tap_cost(("Ojutai Monument",1)).
adds(("Ojutai Monument",1),mana(or(w,u),1)).
instruction(("Ojutai Monument",1),1,game,might(mana)).
printed("Ojutai Monument",ability(("Ojutai Monument",2))).
ability(("Ojutai Monument",2),activated).
lasting(("Ojutai Monument",2)).
on_source(("Ojutai Monument",2)).
continuous(("Ojutai Monument",2),1,filter(target,anything),always).
change(("Ojutai Monument",2),1,clear(colors)).
change(("Ojutai Monument",2),1,clear(subtypes(creature))).
change(("Ojutai Monument",2),1,add(color(w))).
change(("Ojutai Monument",2),1,add(color(u))).
change(("Ojutai Monument",2),1,add(subtype(creature,"Dragon"))).
change(("Ojutai Monument",2),1,add(type(artifact))).
change(("Ojutai Monument",2),1,add(type(creature))).
change(("Ojutai Monument",2),1,set_size(4,4)).
change(("Ojutai Monument",2),1,add(keyword("flying"))).
instruction(("Ojutai Monument",2),1,self,begin(turn)).
instruction(("Ojutai Monument",2),1,self,otherwise(brief(traits))).
instruction(("Ojutai Monument",2),1,self,otherwise(brief(size))).
instruction(("Ojutai Monument",2),1,self,otherwise(presence)).
instruction(("Ojutai Monument",2),1,self,otherwise(counters)).

card("Ojutai, Soul of Winter").
legal("Ojutai, Soul of Winter").
printed_size("Ojutai, Soul of Winter",5,6).
mana_value("Ojutai, Soul of Winter",7).
cost_symbol("Ojutai, Soul of Winter",1,w).
cost_symbol("Ojutai, Soul of Winter",2,u).
identity("Ojutai, Soul of Winter",w).
identity("Ojutai, Soul of Winter",u).
printed("Ojutai, Soul of Winter",supertype(legendary)).
printed("Ojutai, Soul of Winter",type(creature)).
printed("Ojutai, Soul of Winter",subtype(creature,"Dragon")).
printed("Ojutai, Soul of Winter",color(w)).
printed("Ojutai, Soul of Winter",color(u)).
printed("Ojutai, Soul of Winter",keyword("flying")).
printed("Ojutai, Soul of Winter",keyword("vigilance")).
printed("Ojutai, Soul of Winter",ability(("Ojutai, Soul of Winter",1))).
ability(("Ojutai, Soul of Winter",1),triggered).
targeted(("Ojutai, Soul of Winter",1)).

card("Ojutai's Breath").
legal("Ojutai's Breath").
mana_value("Ojutai's Breath",3).
cost_symbol("Ojutai's Breath",1,u).
identity("Ojutai's Breath",u).
printed("Ojutai's Breath",type(instant)).
printed("Ojutai's Breath",color(u)).
printed("Ojutai's Breath",keyword("rebound")).
printed("Ojutai's Breath",ability(("Ojutai's Breath",1))).
ability(("Ojutai's Breath",1),spell).
targeted(("Ojutai's Breath",1)).
target(("Ojutai's Breath",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ojutai's Breath",1),1,slot(1),tap).
instruction(("Ojutai's Breath",1),2,slot(1),hold).

card("Ojutai's Command").
legal("Ojutai's Command").
mana_value("Ojutai's Command",4).
cost_symbol("Ojutai's Command",1,w).
cost_symbol("Ojutai's Command",2,u).
identity("Ojutai's Command",w).
identity("Ojutai's Command",u).
printed("Ojutai's Command",type(instant)).
printed("Ojutai's Command",color(w)).
printed("Ojutai's Command",color(u)).
printed("Ojutai's Command",ability(("Ojutai's Command",1))).
ability(("Ojutai's Command",1),spell).
targeted(("Ojutai's Command",1)).
mode_target(("Ojutai's Command",1),1,card(filter(graveyard(you),both(type(creature),non(at_least(mana_value,3)))))).
mode_target(("Ojutai's Command",1),2,spell(everyone,filter(self,type(creature)))).
target(("Ojutai's Command",1),1,0,2,card(filter(graveyard(you),both(type(creature),non(at_least(mana_value,3)))))).
target(("Ojutai's Command",1),1,0,2,spell(everyone,filter(self,type(creature)))).
target_limit(("Ojutai's Command",1),1,modal).
instruction(("Ojutai's Command",1),1,future,might(anything)).

card("Ojutai's Summons").
legal("Ojutai's Summons").
mana_value("Ojutai's Summons",5).
cost_symbol("Ojutai's Summons",1,u).
cost_symbol("Ojutai's Summons",2,u).
identity("Ojutai's Summons",u).
printed("Ojutai's Summons",type(sorcery)).
printed("Ojutai's Summons",color(u)).
printed("Ojutai's Summons",keyword("rebound")).
printed("Ojutai's Summons",ability(("Ojutai's Summons",1))).
ability(("Ojutai's Summons",1),spell).
instruction(("Ojutai's Summons",1),1,game,might(newcomers)).

card("Okaun, Eye of Chaos").
legal("Okaun, Eye of Chaos").
printed_size("Okaun, Eye of Chaos",3,3).
mana_value("Okaun, Eye of Chaos",5).
cost_symbol("Okaun, Eye of Chaos",1,r).
identity("Okaun, Eye of Chaos",r).
printed("Okaun, Eye of Chaos",supertype(legendary)).
printed("Okaun, Eye of Chaos",type(creature)).
printed("Okaun, Eye of Chaos",subtype(creature,"Cyclops")).
printed("Okaun, Eye of Chaos",subtype(creature,"Berserker")).
printed("Okaun, Eye of Chaos",color(r)).
printed("Okaun, Eye of Chaos",keyword("partner")).
printed("Okaun, Eye of Chaos",ability(("Okaun, Eye of Chaos",1))).
ability(("Okaun, Eye of Chaos",1),triggered).
may_trigger(("Okaun, Eye of Chaos",1),turn_ends(you)).
instruction(("Okaun, Eye of Chaos",1),1,self,might(traits)).
printed("Okaun, Eye of Chaos",ability(("Okaun, Eye of Chaos",2))).
ability(("Okaun, Eye of Chaos",2),triggered).
lasting(("Okaun, Eye of Chaos",2)).
unmodelled(("Okaun, Eye of Chaos",2),size,filter(target,anything)).
may_trigger(("Okaun, Eye of Chaos",2),effect).
instruction(("Okaun, Eye of Chaos",2),1,self,might(brief(size))).
instruction(("Okaun, Eye of Chaos",2),1,self,might(presence)).

card("Oketra the True").
legal("Oketra the True").
printed_size("Oketra the True",3,6).
mana_value("Oketra the True",4).
cost_symbol("Oketra the True",1,w).
identity("Oketra the True",w).
printed("Oketra the True",supertype(legendary)).
printed("Oketra the True",type(creature)).
printed("Oketra the True",subtype(creature,"God")).
printed("Oketra the True",color(w)).
printed("Oketra the True",keyword("double strike")).
printed("Oketra the True",keyword("indestructible")).
printed("Oketra the True",ability(("Oketra the True",1))).
ability(("Oketra the True",1),static).
printed("Oketra the True",ability(("Oketra the True",2))).
ability(("Oketra the True",2),activated).
instruction(("Oketra the True",2),1,game,might(newcomers)).

card("Oketra's Attendant").
legal("Oketra's Attendant").
printed_size("Oketra's Attendant",3,3).
mana_value("Oketra's Attendant",5).
cost_symbol("Oketra's Attendant",1,w).
cost_symbol("Oketra's Attendant",2,w).
identity("Oketra's Attendant",w).
printed("Oketra's Attendant",type(creature)).
printed("Oketra's Attendant",subtype(creature,"Bird")).
printed("Oketra's Attendant",subtype(creature,"Soldier")).
printed("Oketra's Attendant",color(w)).
printed("Oketra's Attendant",keyword("flying")).
printed("Oketra's Attendant",keyword("cycling")).
printed("Oketra's Attendant",keyword("embalm")).
printed("Oketra's Attendant",ability(("Oketra's Attendant",1))).
ability(("Oketra's Attendant",1),activated).
cost(("Oketra's Attendant",1),give(discard,1,filter(self,anything))).
restriction(("Oketra's Attendant",1),elsewhere).

card("Oketra's Attendant Token").
true_name("Oketra's Attendant Token","Oketra's Attendant").
token_card("Oketra's Attendant Token").
printed_size("Oketra's Attendant Token",3,3).
printed("Oketra's Attendant Token",type(creature)).
printed("Oketra's Attendant Token",subtype(creature,"Zombie")).
printed("Oketra's Attendant Token",subtype(creature,"Bird")).
printed("Oketra's Attendant Token",subtype(creature,"Soldier")).
printed("Oketra's Attendant Token",color(w)).
printed("Oketra's Attendant Token",keyword("flying")).

card("Oketra's Avenger").
legal("Oketra's Avenger").
printed_size("Oketra's Avenger",3,1).
mana_value("Oketra's Avenger",2).
cost_symbol("Oketra's Avenger",1,w).
identity("Oketra's Avenger",w).
printed("Oketra's Avenger",type(creature)).
printed("Oketra's Avenger",subtype(creature,"Human")).
printed("Oketra's Avenger",subtype(creature,"Warrior")).
printed("Oketra's Avenger",color(w)).
printed("Oketra's Avenger",ability(("Oketra's Avenger",1))).
ability(("Oketra's Avenger",1),static).
governs(("Oketra's Avenger",1),unread(damage),all,always).

card("Oketra's Last Mercy").
legal("Oketra's Last Mercy").
mana_value("Oketra's Last Mercy",3).
cost_symbol("Oketra's Last Mercy",1,w).
cost_symbol("Oketra's Last Mercy",2,w).
identity("Oketra's Last Mercy",w).
printed("Oketra's Last Mercy",type(sorcery)).
printed("Oketra's Last Mercy",color(w)).
printed("Oketra's Last Mercy",ability(("Oketra's Last Mercy",1))).
ability(("Oketra's Last Mercy",1),spell).
instruction(("Oketra's Last Mercy",1),1,game,might(life)).
instruction(("Oketra's Last Mercy",1),1,all,might(tapped)).
instruction(("Oketra's Last Mercy",1),1,all,might(untapping)).

card("Oketra's Monument").
legal("Oketra's Monument").
mana_value("Oketra's Monument",3).
printed("Oketra's Monument",supertype(legendary)).
printed("Oketra's Monument",type(artifact)).
printed("Oketra's Monument",ability(("Oketra's Monument",1))).
ability(("Oketra's Monument",1),static).
printed("Oketra's Monument",ability(("Oketra's Monument",2))).
ability(("Oketra's Monument",2),triggered).
triggers(("Oketra's Monument",2),cast(you,filter(self,type(creature)))).
instruction(("Oketra's Monument",2),1,game,might(newcomers)).

card("Okiba-Gang Shinobi").
legal("Okiba-Gang Shinobi").
printed_size("Okiba-Gang Shinobi",3,2).
mana_value("Okiba-Gang Shinobi",5).
cost_symbol("Okiba-Gang Shinobi",1,b).
cost_symbol("Okiba-Gang Shinobi",2,b).
identity("Okiba-Gang Shinobi",b).
printed("Okiba-Gang Shinobi",type(creature)).
printed("Okiba-Gang Shinobi",subtype(creature,"Rat")).
printed("Okiba-Gang Shinobi",subtype(creature,"Ninja")).
printed("Okiba-Gang Shinobi",color(b)).
printed("Okiba-Gang Shinobi",keyword("ninjutsu")).
printed("Okiba-Gang Shinobi",ability(("Okiba-Gang Shinobi",1))).
ability(("Okiba-Gang Shinobi",1),triggered).

card("Okiba Reckoner Raid").
legal("Okiba Reckoner Raid").
mana_value("Okiba Reckoner Raid",1).
cost_symbol("Okiba Reckoner Raid",1,b).
identity("Okiba Reckoner Raid",b).
printed("Okiba Reckoner Raid",type(enchantment)).
printed("Okiba Reckoner Raid",subtype(enchantment,"Saga")).
printed("Okiba Reckoner Raid",color(b)).
printed("Okiba Reckoner Raid",ability(("Okiba Reckoner Raid",1))).
ability(("Okiba Reckoner Raid",1),triggered).
triggers(("Okiba Reckoner Raid",1),enters(filter(self,anything))).
may_trigger(("Okiba Reckoner Raid",1),turn_begins(you)).
may_trigger(("Okiba Reckoner Raid",1),more_lore).
instruction(("Okiba Reckoner Raid",1),1,players(opponents),lose_life(1)).
instruction(("Okiba Reckoner Raid",1),2,players(you),gain_life(1)).
printed("Okiba Reckoner Raid",ability(("Okiba Reckoner Raid",2))).
ability(("Okiba Reckoner Raid",2),triggered).
may_trigger(("Okiba Reckoner Raid",2),turn_begins(you)).
may_trigger(("Okiba Reckoner Raid",2),more_lore).
instruction(("Okiba Reckoner Raid",2),1,future,might(anything)).
starts_with("Okiba Reckoner Raid","lore",1).
face_of("Okiba Reckoner Raid","Okiba Reckoner Raid // Nezumi Road Captain",1).

card("Okiba Salvage").
legal("Okiba Salvage").
mana_value("Okiba Salvage",5).
cost_symbol("Okiba Salvage",1,b).
identity("Okiba Salvage",b).
printed("Okiba Salvage",type(sorcery)).
printed("Okiba Salvage",color(b)).
printed("Okiba Salvage",ability(("Okiba Salvage",1))).
ability(("Okiba Salvage",1),spell).
targeted(("Okiba Salvage",1)).
target(("Okiba Salvage",1),1,1,1,card(filter(graveyard(you),either(type(creature),subtype(artifact,"Vehicle"))))).
instruction(("Okiba Salvage",1),1,future,might(anything)).

card("Okina Nightwatch").
legal("Okina Nightwatch").
printed_size("Okina Nightwatch",4,3).
mana_value("Okina Nightwatch",5).
cost_symbol("Okina Nightwatch",1,g).
identity("Okina Nightwatch",g).
printed("Okina Nightwatch",type(creature)).
printed("Okina Nightwatch",subtype(creature,"Human")).
printed("Okina Nightwatch",subtype(creature,"Monk")).
printed("Okina Nightwatch",color(g)).
printed("Okina Nightwatch",ability(("Okina Nightwatch",1))).
ability(("Okina Nightwatch",1),static).
unmodelled(("Okina Nightwatch",1),size,filter(self,anything)).

card("Okina, Temple to the Grandfathers").
legal("Okina, Temple to the Grandfathers").
identity("Okina, Temple to the Grandfathers",g).
printed("Okina, Temple to the Grandfathers",supertype(legendary)).
printed("Okina, Temple to the Grandfathers",type(land)).
printed("Okina, Temple to the Grandfathers",ability(("Okina, Temple to the Grandfathers",1))).
ability(("Okina, Temple to the Grandfathers",1),activated).
tap_cost(("Okina, Temple to the Grandfathers",1)).
adds(("Okina, Temple to the Grandfathers",1),mana(g,1)).
instruction(("Okina, Temple to the Grandfathers",1),1,game,might(mana)).
printed("Okina, Temple to the Grandfathers",ability(("Okina, Temple to the Grandfathers",2))).
ability(("Okina, Temple to the Grandfathers",2),activated).
tap_cost(("Okina, Temple to the Grandfathers",2)).
targeted(("Okina, Temple to the Grandfathers",2)).
lasting(("Okina, Temple to the Grandfathers",2)).
continuous(("Okina, Temple to the Grandfathers",2),1,filter(target,anything),always).
change(("Okina, Temple to the Grandfathers",2),1,boost(1,1)).
target(("Okina, Temple to the Grandfathers",2),1,1,1,permanent(filter(battlefield(everyone),both(supertype(legendary),type(creature))))).
instruction(("Okina, Temple to the Grandfathers",2),1,slot(1),boost(1,1)).

card("Okk").
legal("Okk").
printed_size("Okk",4,4).
mana_value("Okk",2).
cost_symbol("Okk",1,r).
identity("Okk",r).
printed("Okk",type(creature)).
printed("Okk",subtype(creature,"Goblin")).
printed("Okk",color(r)).
printed("Okk",ability(("Okk",1))).
ability(("Okk",1),static).
printed("Okk",ability(("Okk",2))).
ability(("Okk",2),static).

card("Oko, Lorwyn Liege").
mana_value("Oko, Lorwyn Liege",3).
cost_symbol("Oko, Lorwyn Liege",1,u).
identity("Oko, Lorwyn Liege",u).
identity("Oko, Lorwyn Liege",g).
printed("Oko, Lorwyn Liege",supertype(legendary)).
printed("Oko, Lorwyn Liege",type(planeswalker)).
printed("Oko, Lorwyn Liege",subtype(planeswalker,"Oko")).
printed("Oko, Lorwyn Liege",color(u)).
printed("Oko, Lorwyn Liege",ability(("Oko, Lorwyn Liege",1))).
ability(("Oko, Lorwyn Liege",1),triggered).
may_trigger(("Oko, Lorwyn Liege",1),turn_begins(you)).
instruction(("Oko, Lorwyn Liege",1),1,self,might(traits)).
instruction(("Oko, Lorwyn Liege",1),1,self,might(size)).
instruction(("Oko, Lorwyn Liege",1),1,self,might(presence)).
instruction(("Oko, Lorwyn Liege",1),1,self,might(counters)).
printed("Oko, Lorwyn Liege",ability(("Oko, Lorwyn Liege",2))).
ability(("Oko, Lorwyn Liege",2),loyalty).
targeted(("Oko, Lorwyn Liege",2)).
lasting(("Oko, Lorwyn Liege",2)).
continuous(("Oko, Lorwyn Liege",2),1,filter(target,anything),always).
change(("Oko, Lorwyn Liege",2),1,add(every(creature))).
cost(("Oko, Lorwyn Liege",2),put("loyalty",2)).
target(("Oko, Lorwyn Liege",2),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Oko, Lorwyn Liege",2),1,all,might(traits)).
printed("Oko, Lorwyn Liege",ability(("Oko, Lorwyn Liege",3))).
ability(("Oko, Lorwyn Liege",3),loyalty).
targeted(("Oko, Lorwyn Liege",3)).
lasting(("Oko, Lorwyn Liege",3)).
continuous(("Oko, Lorwyn Liege",3),1,filter(target,anything),always).
change(("Oko, Lorwyn Liege",3),1,boost(-2,0)).
cost(("Oko, Lorwyn Liege",3),put("loyalty",1)).
target(("Oko, Lorwyn Liege",3),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Oko, Lorwyn Liege",3),1,slot(1),might(size)).
instruction(("Oko, Lorwyn Liege",3),1,slot(1),might(presence)).
starts_with("Oko, Lorwyn Liege","loyalty",3).
face_of("Oko, Lorwyn Liege","Oko, Lorwyn Liege // Oko, Shadowmoor Scion",1).

card("Oko, Shadowmoor Scion").
mana_value("Oko, Shadowmoor Scion",3).
costless("Oko, Shadowmoor Scion").
identity("Oko, Shadowmoor Scion",u).
identity("Oko, Shadowmoor Scion",g).
printed("Oko, Shadowmoor Scion",supertype(legendary)).
printed("Oko, Shadowmoor Scion",type(planeswalker)).
printed("Oko, Shadowmoor Scion",subtype(planeswalker,"Oko")).
printed("Oko, Shadowmoor Scion",ability(("Oko, Shadowmoor Scion",1))).
ability(("Oko, Shadowmoor Scion",1),triggered).
may_trigger(("Oko, Shadowmoor Scion",1),turn_begins(you)).
instruction(("Oko, Shadowmoor Scion",1),1,self,might(traits)).
instruction(("Oko, Shadowmoor Scion",1),1,self,might(size)).
instruction(("Oko, Shadowmoor Scion",1),1,self,might(presence)).
instruction(("Oko, Shadowmoor Scion",1),1,self,might(counters)).
printed("Oko, Shadowmoor Scion",ability(("Oko, Shadowmoor Scion",2))).
ability(("Oko, Shadowmoor Scion",2),loyalty).
cost(("Oko, Shadowmoor Scion",2),remove("loyalty",1)).
instruction(("Oko, Shadowmoor Scion",2),1,game,might(cards)).
printed("Oko, Shadowmoor Scion",ability(("Oko, Shadowmoor Scion",3))).
ability(("Oko, Shadowmoor Scion",3),loyalty).
cost(("Oko, Shadowmoor Scion",3),remove("loyalty",3)).
instruction(("Oko, Shadowmoor Scion",3),1,game,might(newcomers)).
printed("Oko, Shadowmoor Scion",ability(("Oko, Shadowmoor Scion",4))).
ability(("Oko, Shadowmoor Scion",4),loyalty).
lasting(("Oko, Shadowmoor Scion",4)).
emblem(("Oko, Shadowmoor Scion",4)).
unmodelled(("Oko, Shadowmoor Scion",4),size,filter(battlefield(you),type(creature))).
unmodelled(("Oko, Shadowmoor Scion",4),keyword("vigilance"),filter(battlefield(you),type(creature))).
unmodelled(("Oko, Shadowmoor Scion",4),keyword("hexproof"),filter(battlefield(you),type(creature))).
cost(("Oko, Shadowmoor Scion",4),remove("loyalty",6)).
instruction(("Oko, Shadowmoor Scion",4),1,future,might(anything)).
starts_with("Oko, Shadowmoor Scion","loyalty",3).
printed("Oko, Shadowmoor Scion",ability(("Oko, Shadowmoor Scion",5))).
ability(("Oko, Shadowmoor Scion",5),static).
unmodelled(("Oko, Shadowmoor Scion",5),colors,filter(self,anything)).
face_of("Oko, Shadowmoor Scion","Oko, Lorwyn Liege // Oko, Shadowmoor Scion",2).

card("Oko, the Ringleader").
legal("Oko, the Ringleader").
mana_value("Oko, the Ringleader",4).
cost_symbol("Oko, the Ringleader",1,g).
cost_symbol("Oko, the Ringleader",2,u).
identity("Oko, the Ringleader",u).
identity("Oko, the Ringleader",g).
printed("Oko, the Ringleader",supertype(legendary)).
printed("Oko, the Ringleader",type(planeswalker)).
printed("Oko, the Ringleader",subtype(planeswalker,"Oko")).
printed("Oko, the Ringleader",color(u)).
printed("Oko, the Ringleader",color(g)).
printed("Oko, the Ringleader",ability(("Oko, the Ringleader",1))).
ability(("Oko, the Ringleader",1),triggered).
targeted(("Oko, the Ringleader",1)).
lasting(("Oko, the Ringleader",1)).
on_source(("Oko, the Ringleader",1)).
unmodelled(("Oko, the Ringleader",1),types,filter(target,anything)).
unmodelled(("Oko, the Ringleader",1),colors,filter(target,anything)).
unmodelled(("Oko, the Ringleader",1),abilities,filter(target,anything)).
unmodelled(("Oko, the Ringleader",1),size,filter(target,anything)).
unmodelled(("Oko, the Ringleader",1),name,filter(target,anything)).
may_trigger(("Oko, the Ringleader",1),turn_ends(you)).
target(("Oko, the Ringleader",1),1,0,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Oko, the Ringleader",1),1,future,might(anything)).
copy_exception("Oko, the Ringleader",add(keyword("hexproof"))).
printed("Oko, the Ringleader",ability(("Oko, the Ringleader",2))).
ability(("Oko, the Ringleader",2),loyalty).
cost(("Oko, the Ringleader",2),put("loyalty",1)).
instruction(("Oko, the Ringleader",2),1,game,might(cards)).
printed("Oko, the Ringleader",ability(("Oko, the Ringleader",3))).
ability(("Oko, the Ringleader",3),loyalty).
cost(("Oko, the Ringleader",3),remove("loyalty",1)).
instruction(("Oko, the Ringleader",3),1,game,might(newcomers)).
printed("Oko, the Ringleader",ability(("Oko, the Ringleader",4))).
ability(("Oko, the Ringleader",4),loyalty).
cost(("Oko, the Ringleader",4),remove("loyalty",5)).
instruction(("Oko, the Ringleader",4),1,future,might(anything)).
starts_with("Oko, the Ringleader","loyalty",3).

card("Oko, the Trickster").
legal("Oko, the Trickster").
mana_value("Oko, the Trickster",6).
cost_symbol("Oko, the Trickster",1,g).
cost_symbol("Oko, the Trickster",2,u).
identity("Oko, the Trickster",u).
identity("Oko, the Trickster",g).
printed("Oko, the Trickster",supertype(legendary)).
printed("Oko, the Trickster",type(planeswalker)).
printed("Oko, the Trickster",subtype(planeswalker,"Oko")).
printed("Oko, the Trickster",color(u)).
printed("Oko, the Trickster",color(g)).
printed("Oko, the Trickster",ability(("Oko, the Trickster",1))).
ability(("Oko, the Trickster",1),loyalty).
targeted(("Oko, the Trickster",1)).
cost(("Oko, the Trickster",1),put("loyalty",1)).
target(("Oko, the Trickster",1),1,0,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Oko, the Trickster",1),1,slot(1),put("+1/+1",2)).
printed("Oko, the Trickster",ability(("Oko, the Trickster",2))).
ability(("Oko, the Trickster",2),loyalty).
targeted(("Oko, the Trickster",2)).
lasting(("Oko, the Trickster",2)).
on_source(("Oko, the Trickster",2)).
unmodelled(("Oko, the Trickster",2),types,filter(target,anything)).
unmodelled(("Oko, the Trickster",2),colors,filter(target,anything)).
unmodelled(("Oko, the Trickster",2),abilities,filter(target,anything)).
unmodelled(("Oko, the Trickster",2),size,filter(target,anything)).
unmodelled(("Oko, the Trickster",2),name,filter(target,anything)).
target(("Oko, the Trickster",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Oko, the Trickster",2),1,future,might(anything)).
printed("Oko, the Trickster",ability(("Oko, the Trickster",3))).
ability(("Oko, the Trickster",3),loyalty).
lasting(("Oko, the Trickster",3)).
continuous(("Oko, the Trickster",3),1,filter(battlefield(you),type(creature)),always).
change(("Oko, the Trickster",3),1,set_size(10,10)).
change(("Oko, the Trickster",3),1,add(keyword("trample"))).
cost(("Oko, the Trickster",3),remove("loyalty",7)).
instruction(("Oko, the Trickster",3),1,all,might(brief(size))).
instruction(("Oko, the Trickster",3),1,all,might(presence)).
instruction(("Oko, the Trickster",3),1,all,might(brief(traits))).
starts_with("Oko, the Trickster","loyalty",4).

card("Oko, Thief of Crowns").
legal("Oko, Thief of Crowns").
mana_value("Oko, Thief of Crowns",3).
cost_symbol("Oko, Thief of Crowns",1,g).
cost_symbol("Oko, Thief of Crowns",2,u).
identity("Oko, Thief of Crowns",u).
identity("Oko, Thief of Crowns",g).
printed("Oko, Thief of Crowns",supertype(legendary)).
printed("Oko, Thief of Crowns",type(planeswalker)).
printed("Oko, Thief of Crowns",subtype(planeswalker,"Oko")).
printed("Oko, Thief of Crowns",color(u)).
printed("Oko, Thief of Crowns",color(g)).
printed("Oko, Thief of Crowns",ability(("Oko, Thief of Crowns",1))).
ability(("Oko, Thief of Crowns",1),loyalty).
cost(("Oko, Thief of Crowns",1),put("loyalty",2)).
instruction(("Oko, Thief of Crowns",1),1,game,might(newcomers)).
printed("Oko, Thief of Crowns",ability(("Oko, Thief of Crowns",2))).
ability(("Oko, Thief of Crowns",2),loyalty).
targeted(("Oko, Thief of Crowns",2)).
lasting(("Oko, Thief of Crowns",2)).
continuous(("Oko, Thief of Crowns",2),1,filter(target,anything),always).
change(("Oko, Thief of Crowns",2),1,clear(abilities)).
change(("Oko, Thief of Crowns",2),1,clear(types)).
change(("Oko, Thief of Crowns",2),1,clear(colors)).
change(("Oko, Thief of Crowns",2),1,clear(subtypes(creature))).
change(("Oko, Thief of Crowns",2),1,add(color(g))).
change(("Oko, Thief of Crowns",2),1,add(subtype(creature,"Elk"))).
change(("Oko, Thief of Crowns",2),1,add(type(creature))).
change(("Oko, Thief of Crowns",2),1,set_size(3,3)).
cost(("Oko, Thief of Crowns",2),put("loyalty",1)).
target(("Oko, Thief of Crowns",2),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(creature))))).
instruction(("Oko, Thief of Crowns",2),1,slot(1),begin(game)).
instruction(("Oko, Thief of Crowns",2),1,all,otherwise(size)).
instruction(("Oko, Thief of Crowns",2),1,all,otherwise(presence)).
instruction(("Oko, Thief of Crowns",2),1,all,otherwise(traits)).
instruction(("Oko, Thief of Crowns",2),1,all,otherwise(counters)).
printed("Oko, Thief of Crowns",ability(("Oko, Thief of Crowns",3))).
ability(("Oko, Thief of Crowns",3),loyalty).
targeted(("Oko, Thief of Crowns",3)).
lasting(("Oko, Thief of Crowns",3)).
unmodelled(("Oko, Thief of Crowns",3),size,filter(target,anything)).
unmodelled(("Oko, Thief of Crowns",3),control,filter(target,anything)).
cost(("Oko, Thief of Crowns",3),remove("loyalty",5)).
target(("Oko, Thief of Crowns",3),1,1,1,permanent(filter(battlefield(you),either(type(artifact),type(creature))))).
target(("Oko, Thief of Crowns",3),2,1,1,permanent(filter(battlefield(opponents),both(type(creature),non(at_least(power,4)))))).
instruction(("Oko, Thief of Crowns",3),1,slot(1),might(control)).
instruction(("Oko, Thief of Crowns",3),1,slot(2),might(control)).
starts_with("Oko, Thief of Crowns","loyalty",4).

card("Oko's Accomplices").
legal("Oko's Accomplices").
printed_size("Oko's Accomplices",2,3).
mana_value("Oko's Accomplices",3).
cost_symbol("Oko's Accomplices",1,u).
identity("Oko's Accomplices",u).
printed("Oko's Accomplices",type(creature)).
printed("Oko's Accomplices",subtype(creature,"Faerie")).
printed("Oko's Accomplices",color(u)).
printed("Oko's Accomplices",keyword("flying")).

card("Oko's Hospitality").
legal("Oko's Hospitality").
mana_value("Oko's Hospitality",5).
cost_symbol("Oko's Hospitality",1,g).
cost_symbol("Oko's Hospitality",2,u).
identity("Oko's Hospitality",u).
identity("Oko's Hospitality",g).
printed("Oko's Hospitality",type(instant)).
printed("Oko's Hospitality",color(u)).
printed("Oko's Hospitality",color(g)).
printed("Oko's Hospitality",ability(("Oko's Hospitality",1))).
ability(("Oko's Hospitality",1),spell).
lasting(("Oko's Hospitality",1)).
continuous(("Oko's Hospitality",1),1,filter(battlefield(you),type(creature)),always).
change(("Oko's Hospitality",1),1,set_size(3,3)).
instruction(("Oko's Hospitality",1),1,all,might(brief(size))).
instruction(("Oko's Hospitality",1),1,all,might(presence)).
instruction(("Oko's Hospitality",1),1,all,might(brief(traits))).
instruction(("Oko's Hospitality",1),1,game,might(cards)).

card("Okoye, Dora Milaje Leader").
printed_size("Okoye, Dora Milaje Leader",3,2).
mana_value("Okoye, Dora Milaje Leader",4).
cost_symbol("Okoye, Dora Milaje Leader",1,w).
identity("Okoye, Dora Milaje Leader",w).
printed("Okoye, Dora Milaje Leader",supertype(legendary)).
printed("Okoye, Dora Milaje Leader",type(creature)).
printed("Okoye, Dora Milaje Leader",subtype(creature,"Human")).
printed("Okoye, Dora Milaje Leader",subtype(creature,"Warrior")).
printed("Okoye, Dora Milaje Leader",subtype(creature,"Hero")).
printed("Okoye, Dora Milaje Leader",color(w)).
printed("Okoye, Dora Milaje Leader",ability(("Okoye, Dora Milaje Leader",1))).
ability(("Okoye, Dora Milaje Leader",1),triggered).
triggers(("Okoye, Dora Milaje Leader",1),enters(filter(self,anything))).
instruction(("Okoye, Dora Milaje Leader",1),1,game,might(newcomers)).
printed("Okoye, Dora Milaje Leader",ability(("Okoye, Dora Milaje Leader",2))).
ability(("Okoye, Dora Milaje Leader",2),static).
continuous(("Okoye, Dora Milaje Leader",2),1,filter(only(only(battlefield(you),attacking),token),type(creature)),always).
change(("Okoye, Dora Milaje Leader",2),1,add(keyword("first strike"))).

card("Okoye, Mighty and Adored").
printed_size("Okoye, Mighty and Adored",3,3).
mana_value("Okoye, Mighty and Adored",4).
cost_symbol("Okoye, Mighty and Adored",1,g).
cost_symbol("Okoye, Mighty and Adored",2,w).
identity("Okoye, Mighty and Adored",w).
identity("Okoye, Mighty and Adored",g).
printed("Okoye, Mighty and Adored",supertype(legendary)).
printed("Okoye, Mighty and Adored",type(creature)).
printed("Okoye, Mighty and Adored",subtype(creature,"Human")).
printed("Okoye, Mighty and Adored",subtype(creature,"Warrior")).
printed("Okoye, Mighty and Adored",subtype(creature,"Hero")).
printed("Okoye, Mighty and Adored",color(w)).
printed("Okoye, Mighty and Adored",color(g)).
printed("Okoye, Mighty and Adored",ability(("Okoye, Mighty and Adored",1))).
ability(("Okoye, Mighty and Adored",1),triggered).
triggers(("Okoye, Mighty and Adored",1),enters(filter(self,anything))).
instruction(("Okoye, Mighty and Adored",1),1,game,might(life)).
printed("Okoye, Mighty and Adored",ability(("Okoye, Mighty and Adored",2))).
ability(("Okoye, Mighty and Adored",2),triggered).
targeted(("Okoye, Mighty and Adored",2)).
lasting(("Okoye, Mighty and Adored",2)).
continuous(("Okoye, Mighty and Adored",2),1,filter(target,anything),always).
change(("Okoye, Mighty and Adored",2),1,add(keyword("double strike"))).
change(("Okoye, Mighty and Adored",2),1,add(keyword("trample"))).
may_trigger(("Okoye, Mighty and Adored",2),turn_ends(you)).
target(("Okoye, Mighty and Adored",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Okoye, Mighty and Adored",2),1,slot(1),put("+1/+1",1)).
instruction(("Okoye, Mighty and Adored",2),2,future,might(traits)).
instruction(("Okoye, Mighty and Adored",2),2,game,might(life)).

card("Ol' Buzzbark").
printed_size("Ol' Buzzbark",3,3).
mana_value("Ol' Buzzbark",2).
cost_symbol("Ol' Buzzbark",1,r).
cost_symbol("Ol' Buzzbark",2,g).
identity("Ol' Buzzbark",r).
identity("Ol' Buzzbark",g).
printed("Ol' Buzzbark",supertype(legendary)).
printed("Ol' Buzzbark",type(creature)).
printed("Ol' Buzzbark",subtype(creature,"Goblin")).
printed("Ol' Buzzbark",subtype(creature,"Warrior")).
printed("Ol' Buzzbark",color(r)).
printed("Ol' Buzzbark",color(g)).
printed("Ol' Buzzbark",ability(("Ol' Buzzbark",1))).
ability(("Ol' Buzzbark",1),triggered).
triggers(("Ol' Buzzbark",1),enters(filter(self,anything))).
instruction(("Ol' Buzzbark",1),1,future,might(anything)).
x_symbols("Ol' Buzzbark",1).

card("Olag, Ludevic's Hubris").
legal("Olag, Ludevic's Hubris").
printed_size("Olag, Ludevic's Hubris",4,4).
mana_value("Olag, Ludevic's Hubris",2).
costless("Olag, Ludevic's Hubris").
identity("Olag, Ludevic's Hubris",u).
identity("Olag, Ludevic's Hubris",b).
printed("Olag, Ludevic's Hubris",supertype(legendary)).
printed("Olag, Ludevic's Hubris",type(creature)).
printed("Olag, Ludevic's Hubris",subtype(creature,"Zombie")).
printed("Olag, Ludevic's Hubris",color(u)).
printed("Olag, Ludevic's Hubris",color(b)).
printed("Olag, Ludevic's Hubris",ability(("Olag, Ludevic's Hubris",1))).
ability(("Olag, Ludevic's Hubris",1),static).
unmodelled(("Olag, Ludevic's Hubris",1),types,filter(self,anything)).
unmodelled(("Olag, Ludevic's Hubris",1),colors,filter(self,anything)).
unmodelled(("Olag, Ludevic's Hubris",1),abilities,filter(self,anything)).
unmodelled(("Olag, Ludevic's Hubris",1),size,filter(self,anything)).
unmodelled(("Olag, Ludevic's Hubris",1),name,filter(self,anything)).
copy_exception("Olag, Ludevic's Hubris",keep_name).
copy_exception("Olag, Ludevic's Hubris",set_size(4,4)).
copy_exception("Olag, Ludevic's Hubris",add(supertype(legendary))).
copy_exception("Olag, Ludevic's Hubris",add(color(u))).
copy_exception("Olag, Ludevic's Hubris",add(color(b))).
copy_exception("Olag, Ludevic's Hubris",add(subtype(creature,"Zombie"))).
face_of("Olag, Ludevic's Hubris","Ludevic, Necrogenius // Olag, Ludevic's Hubris",2).

card("Old-Fashioned Vampire").
printed_size("Old-Fashioned Vampire",3,3).
mana_value("Old-Fashioned Vampire",5).
cost_symbol("Old-Fashioned Vampire",1,b).
cost_symbol("Old-Fashioned Vampire",2,b).
identity("Old-Fashioned Vampire",b).
printed("Old-Fashioned Vampire",type(creature)).
printed("Old-Fashioned Vampire",subtype(creature,"Vampyre")).
printed("Old-Fashioned Vampire",color(b)).
printed("Old-Fashioned Vampire",keyword("flying")).
printed("Old-Fashioned Vampire",ability(("Old-Fashioned Vampire",1))).
ability(("Old-Fashioned Vampire",1),static).
unmodelled(("Old-Fashioned Vampire",1),size,filter(self,anything)).
unmodelled(("Old-Fashioned Vampire",1),keyword("deathtouch"),filter(self,anything)).

card("Old Flitterfang").
legal("Old Flitterfang").
printed_size("Old Flitterfang",3,4).
mana_value("Old Flitterfang",5).
cost_symbol("Old Flitterfang",1,b).
identity("Old Flitterfang",b).
printed("Old Flitterfang",supertype(legendary)).
printed("Old Flitterfang",type(creature)).
printed("Old Flitterfang",subtype(creature,"Rat")).
printed("Old Flitterfang",subtype(creature,"Faerie")).
printed("Old Flitterfang",color(b)).
printed("Old Flitterfang",keyword("flying")).
printed("Old Flitterfang",ability(("Old Flitterfang",1))).
ability(("Old Flitterfang",1),triggered).
may_trigger(("Old Flitterfang",1),turn_ends(everyone)).
triggers_if(("Old Flitterfang",1),unknown).
instruction(("Old Flitterfang",1),1,game,might(newcomers)).
printed("Old Flitterfang",ability(("Old Flitterfang",2))).
ability(("Old Flitterfang",2),activated).
lasting(("Old Flitterfang",2)).
on_source(("Old Flitterfang",2)).
continuous(("Old Flitterfang",2),1,filter(target,anything),always).
change(("Old Flitterfang",2),1,boost(2,2)).
cost(("Old Flitterfang",2),give(sacrifice,1,filter(except(battlefield(everyone),self),either(type(creature),type(artifact))))).
instruction(("Old Flitterfang",2),1,self,boost(2,2)).

card("Old Fogey").
printed_size("Old Fogey",7,7).
mana_value("Old Fogey",2).
cost_symbol("Old Fogey",1,g).
cost_symbol("Old Fogey",2,g).
identity("Old Fogey",g).
printed("Old Fogey",color(g)).
printed("Old Fogey",keyword("phasing")).
printed("Old Fogey",keyword("cumulative upkeep")).
printed("Old Fogey",keyword("echo")).
printed("Old Fogey",keyword("fading")).
printed("Old Fogey",keyword("bands with other")).
printed("Old Fogey",keyword("protection from homarids, snow-covered plainswalk")).
printed("Old Fogey",keyword("flanking")).
printed("Old Fogey",keyword("rampage")).
may_trigger(keyword("phasing"),turn_begins(you)).
instruction(keyword("phasing"),1,self,might(presence)).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).
may_trigger(keyword("echo"),turn_begins(you)).
instruction(keyword("echo"),1,self,might(presence)).
may_trigger(keyword("fading"),turn_begins(you)).
instruction(keyword("fading"),1,self,might(counters)).
instruction(keyword("fading"),1,self,might(presence)).
starts_with("Old Fogey","fade",3).
shield(keyword("protection from homarids"),protection,filter(self,subtype(creature,"Homarid"))).

card("Old Ghastbark").
legal("Old Ghastbark").
printed_size("Old Ghastbark",3,6).
mana_value("Old Ghastbark",5).
cost_symbol("Old Ghastbark",1,g).
cost_symbol("Old Ghastbark",1,w).
cost_symbol("Old Ghastbark",2,g).
cost_symbol("Old Ghastbark",2,w).
identity("Old Ghastbark",w).
identity("Old Ghastbark",g).
printed("Old Ghastbark",type(creature)).
printed("Old Ghastbark",subtype(creature,"Treefolk")).
printed("Old Ghastbark",subtype(creature,"Warrior")).
printed("Old Ghastbark",color(w)).
printed("Old Ghastbark",color(g)).

card("Old Gnawbone").
legal("Old Gnawbone").
printed_size("Old Gnawbone",7,7).
mana_value("Old Gnawbone",7).
cost_symbol("Old Gnawbone",1,g).
cost_symbol("Old Gnawbone",2,g).
identity("Old Gnawbone",g).
printed("Old Gnawbone",supertype(legendary)).
printed("Old Gnawbone",type(creature)).
printed("Old Gnawbone",subtype(creature,"Dragon")).
printed("Old Gnawbone",color(g)).
printed("Old Gnawbone",keyword("flying")).
printed("Old Gnawbone",ability(("Old Gnawbone",1))).
ability(("Old Gnawbone",1),triggered).

card("Old-Growth Dryads").
legal("Old-Growth Dryads").
printed_size("Old-Growth Dryads",3,3).
mana_value("Old-Growth Dryads",1).
cost_symbol("Old-Growth Dryads",1,g).
identity("Old-Growth Dryads",g).
printed("Old-Growth Dryads",type(creature)).
printed("Old-Growth Dryads",subtype(creature,"Dryad")).
printed("Old-Growth Dryads",color(g)).
printed("Old-Growth Dryads",ability(("Old-Growth Dryads",1))).
ability(("Old-Growth Dryads",1),triggered).
triggers(("Old-Growth Dryads",1),enters(filter(self,anything))).
instruction(("Old-Growth Dryads",1),1,game,might(newcomers)).
instruction(("Old-Growth Dryads",1),1,game,might(cards)).

card("Old-Growth Educator").
printed_size("Old-Growth Educator",4,4).
mana_value("Old-Growth Educator",4).
cost_symbol("Old-Growth Educator",1,b).
cost_symbol("Old-Growth Educator",2,g).
identity("Old-Growth Educator",b).
identity("Old-Growth Educator",g).
printed("Old-Growth Educator",type(creature)).
printed("Old-Growth Educator",subtype(creature,"Treefolk")).
printed("Old-Growth Educator",subtype(creature,"Druid")).
printed("Old-Growth Educator",color(b)).
printed("Old-Growth Educator",color(g)).
printed("Old-Growth Educator",keyword("vigilance")).
printed("Old-Growth Educator",keyword("reach")).
printed("Old-Growth Educator",ability(("Old-Growth Educator",1))).
ability(("Old-Growth Educator",1),triggered).
triggers(("Old-Growth Educator",1),enters(filter(self,anything))).
instruction(("Old-Growth Educator",1),1,self,might(counters)).
instruction(("Old-Growth Educator",1),1,game,might(life)).

card("Old-Growth Grove").
legal("Old-Growth Grove").
identity("Old-Growth Grove",b).
identity("Old-Growth Grove",g).
printed("Old-Growth Grove",type(land)).
printed("Old-Growth Grove",ability(("Old-Growth Grove",1))).
ability(("Old-Growth Grove",1),static).
on_entering(("Old-Growth Grove",1)).
instruction(("Old-Growth Grove",1),1,self,tap).
printed("Old-Growth Grove",ability(("Old-Growth Grove",2))).
ability(("Old-Growth Grove",2),activated).
tap_cost(("Old-Growth Grove",2)).
adds(("Old-Growth Grove",2),mana(or(b,g),1)).
instruction(("Old-Growth Grove",2),1,game,might(mana)).
face_of("Old-Growth Grove","Revitalizing Repast // Old-Growth Grove",2).

card("Old-Growth Troll").
legal("Old-Growth Troll").
printed_size("Old-Growth Troll",4,4).
mana_value("Old-Growth Troll",3).
cost_symbol("Old-Growth Troll",1,g).
cost_symbol("Old-Growth Troll",2,g).
cost_symbol("Old-Growth Troll",3,g).
identity("Old-Growth Troll",g).
printed("Old-Growth Troll",type(creature)).
printed("Old-Growth Troll",subtype(creature,"Troll")).
printed("Old-Growth Troll",subtype(creature,"Warrior")).
printed("Old-Growth Troll",color(g)).
printed("Old-Growth Troll",keyword("trample")).
printed("Old-Growth Troll",ability(("Old-Growth Troll",1))).
ability(("Old-Growth Troll",1),triggered).
lasting(("Old-Growth Troll",1)).
unmodelled(("Old-Growth Troll",1),subtypes(enchantment),filter(target,anything)).
unmodelled(("Old-Growth Troll",1),types,filter(target,anything)).
unmodelled(("Old-Growth Troll",1),nonmana_abilities,filter(target,anything)).
unmodelled(("Old-Growth Troll",1),keyword("enchant"),filter(target,anything)).
unmodelled(("Old-Growth Troll",1),mana,filter(target,anything)).
unmodelled(("Old-Growth Troll",1),mana,filter(union(only(battlefield(everyone),equipped),only(battlefield(everyone),enchanted)),anything)).
unmodelled(("Old-Growth Troll",1),nonmana_abilities,filter(union(only(battlefield(everyone),equipped),only(battlefield(everyone),enchanted)),anything)).
triggers(("Old-Growth Troll",1),dies(filter(self,anything))).
triggers_if(("Old-Growth Troll",1),unknown).
instruction(("Old-Growth Troll",1),1,future,might(anything)).

card("Old Guard").
printed_size("Old Guard",2,1).
mana_value("Old Guard",2).
cost_symbol("Old Guard",1,w).
identity("Old Guard",w).
printed("Old Guard",type(artifact)).
printed("Old Guard",type(creature)).
printed("Old Guard",subtype(creature,"Cyborg")).
printed("Old Guard",subtype(creature,"Soldier")).
printed("Old Guard",color(w)).
printed("Old Guard",ability(("Old Guard",1))).
ability(("Old Guard",1),activated).
tap_cost(("Old Guard",1)).
targeted(("Old Guard",1)).
target(("Old Guard",1),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Old Guard",1),1,slot(1),tap).

card("Old Hob, Alleycat Blues").
printed_size("Old Hob, Alleycat Blues",4,4).
mana_value("Old Hob, Alleycat Blues",5).
cost_symbol("Old Hob, Alleycat Blues",1,r).
identity("Old Hob, Alleycat Blues",w).
identity("Old Hob, Alleycat Blues",r).
printed("Old Hob, Alleycat Blues",supertype(legendary)).
printed("Old Hob, Alleycat Blues",type(creature)).
printed("Old Hob, Alleycat Blues",subtype(creature,"Cat")).
printed("Old Hob, Alleycat Blues",subtype(creature,"Mutant")).
printed("Old Hob, Alleycat Blues",subtype(creature,"Rebel")).
printed("Old Hob, Alleycat Blues",color(r)).
printed("Old Hob, Alleycat Blues",ability(("Old Hob, Alleycat Blues",1))).
ability(("Old Hob, Alleycat Blues",1),triggered).
lasting(("Old Hob, Alleycat Blues",1)).
continuous(("Old Hob, Alleycat Blues",1),1,filter(target,anything),always).
change(("Old Hob, Alleycat Blues",1),1,add(keyword("haste"))).
may_trigger(("Old Hob, Alleycat Blues",1),turn_ends(you)).
instruction(("Old Hob, Alleycat Blues",1),1,game,might(newcomers)).
instruction(("Old Hob, Alleycat Blues",1),1,self,might(brief(traits))).
instruction(("Old Hob, Alleycat Blues",1),1,future,might(presence)).
instruction(("Old Hob, Alleycat Blues",1),1,game,might(cards)).
printed("Old Hob, Alleycat Blues",ability(("Old Hob, Alleycat Blues",2))).
ability(("Old Hob, Alleycat Blues",2),activated).
targeted(("Old Hob, Alleycat Blues",2)).
lasting(("Old Hob, Alleycat Blues",2)).
continuous(("Old Hob, Alleycat Blues",2),1,filter(target,anything),always).
change(("Old Hob, Alleycat Blues",2),1,add(keyword("indestructible"))).
target(("Old Hob, Alleycat Blues",2),1,1,1,permanent(filter(only(only(battlefield(everyone),attacking),token),type(creature)))).
instruction(("Old Hob, Alleycat Blues",2),1,slot(1),grant("indestructible")).

card("Old Man of the Sea").
legal("Old Man of the Sea").
printed_size("Old Man of the Sea",2,3).
mana_value("Old Man of the Sea",3).
cost_symbol("Old Man of the Sea",1,u).
cost_symbol("Old Man of the Sea",2,u).
identity("Old Man of the Sea",u).
printed("Old Man of the Sea",type(creature)).
printed("Old Man of the Sea",subtype(creature,"Djinn")).
printed("Old Man of the Sea",color(u)).
printed("Old Man of the Sea",ability(("Old Man of the Sea",1))).
ability(("Old Man of the Sea",1),static).
governs(("Old Man of the Sea",1),unread(untapping),filter(self,anything),always).
printed("Old Man of the Sea",ability(("Old Man of the Sea",2))).
ability(("Old Man of the Sea",2),activated).
tap_cost(("Old Man of the Sea",2)).
targeted(("Old Man of the Sea",2)).
lasting(("Old Man of the Sea",2)).
continuous(("Old Man of the Sea",2),1,filter(target,anything),always).
change(("Old Man of the Sea",2),1,take_control).
target(("Old Man of the Sea",2),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Old Man of the Sea",2),1,slot(1),might(control)).
instruction(("Old Man of the Sea",2),1,self,might(control)).

card("Old Man Willow").
legal("Old Man Willow").
printed_size("Old Man Willow",0,0).
mana_value("Old Man Willow",4).
cost_symbol("Old Man Willow",1,b).
cost_symbol("Old Man Willow",2,g).
identity("Old Man Willow",b).
identity("Old Man Willow",g).
printed("Old Man Willow",supertype(legendary)).
printed("Old Man Willow",type(creature)).
printed("Old Man Willow",subtype(creature,"Treefolk")).
printed("Old Man Willow",color(b)).
printed("Old Man Willow",color(g)).
printed("Old Man Willow",ability(("Old Man Willow",1))).
ability(("Old Man Willow",1),static).
continuous(("Old Man Willow",1),1,filter(self,anything),always).
change(("Old Man Willow",1),1,define_size(count(filter(battlefield(you),type(land))),count(filter(battlefield(you),type(land))))).
printed("Old Man Willow",ability(("Old Man Willow",2))).
ability(("Old Man Willow",2),triggered).
lasting(("Old Man Willow",2)).
continuous(("Old Man Willow",2),1,filter(target,anything),always).
change(("Old Man Willow",2),1,boost(-2,-2)).
frail("Old Man Willow").

card("Old One Eye").
legal("Old One Eye").
printed_size("Old One Eye",6,6).
mana_value("Old One Eye",6).
cost_symbol("Old One Eye",1,g).
identity("Old One Eye",g).
printed("Old One Eye",supertype(legendary)).
printed("Old One Eye",type(creature)).
printed("Old One Eye",subtype(creature,"Tyranid")).
printed("Old One Eye",color(g)).
printed("Old One Eye",keyword("trample")).
printed("Old One Eye",ability(("Old One Eye",1))).
ability(("Old One Eye",1),static).
continuous(("Old One Eye",1),1,filter(except(battlefield(you),self),type(creature)),always).
change(("Old One Eye",1),1,add(keyword("trample"))).
printed("Old One Eye",ability(("Old One Eye",2))).
ability(("Old One Eye",2),triggered).
triggers(("Old One Eye",2),enters(filter(self,anything))).
instruction(("Old One Eye",2),1,game,might(newcomers)).
printed("Old One Eye",ability(("Old One Eye",3))).
ability(("Old One Eye",3),triggered).
may_trigger(("Old One Eye",3),turn_begins(you)).
instruction(("Old One Eye",3),1,game,might(cards)).
instruction(("Old One Eye",3),1,self,might(presence)).

card("Old Rutstein").
legal("Old Rutstein").
printed_size("Old Rutstein",1,4).
mana_value("Old Rutstein",3).
cost_symbol("Old Rutstein",1,b).
cost_symbol("Old Rutstein",2,g).
identity("Old Rutstein",b).
identity("Old Rutstein",g).
printed("Old Rutstein",supertype(legendary)).
printed("Old Rutstein",type(creature)).
printed("Old Rutstein",subtype(creature,"Human")).
printed("Old Rutstein",subtype(creature,"Peasant")).
printed("Old Rutstein",color(b)).
printed("Old Rutstein",color(g)).
printed("Old Rutstein",ability(("Old Rutstein",1))).
ability(("Old Rutstein",1),triggered).
triggers(("Old Rutstein",1),enters(filter(self,anything))).
may_trigger(("Old Rutstein",1),turn_begins(you)).
instruction(("Old Rutstein",1),1,game,might(cards)).
instruction(("Old Rutstein",1),1,game,might(newcomers)).

card("Old Stickfingers").
legal("Old Stickfingers").
printed_size("Old Stickfingers",0,0).
mana_value("Old Stickfingers",2).
cost_symbol("Old Stickfingers",1,b).
cost_symbol("Old Stickfingers",2,g).
identity("Old Stickfingers",b).
identity("Old Stickfingers",g).
printed("Old Stickfingers",supertype(legendary)).
printed("Old Stickfingers",type(creature)).
printed("Old Stickfingers",subtype(creature,"Horror")).
printed("Old Stickfingers",color(b)).
printed("Old Stickfingers",color(g)).
printed("Old Stickfingers",ability(("Old Stickfingers",1))).
ability(("Old Stickfingers",1),triggered).
triggers(("Old Stickfingers",1),cast_itself).
instruction(("Old Stickfingers",1),1,game,might(cards)).
printed("Old Stickfingers",ability(("Old Stickfingers",2))).
ability(("Old Stickfingers",2),static).
continuous(("Old Stickfingers",2),1,filter(self,anything),always).
change(("Old Stickfingers",2),1,define_size(count(filter(graveyard(you),type(creature))),count(filter(graveyard(you),type(creature))))).
x_symbols("Old Stickfingers",1).
frail("Old Stickfingers").

card("Old Way Phyrexian").
printed_size("Old Way Phyrexian",2,2).
mana_value("Old Way Phyrexian",3).
cost_symbol("Old Way Phyrexian",1,b).
identity("Old Way Phyrexian",b).
printed("Old Way Phyrexian",type(creature)).
printed("Old Way Phyrexian",subtype(creature,"Phyrexian")).
printed("Old Way Phyrexian",subtype(creature,"Cleric")).
printed("Old Way Phyrexian",color(b)).
printed("Old Way Phyrexian",keyword("infect")).
printed("Old Way Phyrexian",ability(("Old Way Phyrexian",1))).
ability(("Old Way Phyrexian",1),static).
continuous(("Old Way Phyrexian",1),1,filter(battlefield(you),both(type(creature),keyword("toxic"))),always).
change(("Old Way Phyrexian",1),1,remove(keyword("toxic"))).
change(("Old Way Phyrexian",1),1,add(keyword("infect"))).

card("Oliphaunt").
legal("Oliphaunt").
printed_size("Oliphaunt",6,4).
mana_value("Oliphaunt",6).
cost_symbol("Oliphaunt",1,r).
identity("Oliphaunt",r).
printed("Oliphaunt",type(creature)).
printed("Oliphaunt",subtype(creature,"Elephant")).
printed("Oliphaunt",color(r)).
printed("Oliphaunt",keyword("trample")).
printed("Oliphaunt",keyword("mountaincycling")).
printed("Oliphaunt",ability(("Oliphaunt",1))).
ability(("Oliphaunt",1),triggered).
targeted(("Oliphaunt",1)).
lasting(("Oliphaunt",1)).
continuous(("Oliphaunt",1),1,filter(target,anything),always).
change(("Oliphaunt",1),1,boost(2,0)).
change(("Oliphaunt",1),1,add(keyword("trample"))).
printed("Oliphaunt",ability(("Oliphaunt",2))).
ability(("Oliphaunt",2),activated).
cost(("Oliphaunt",2),give(discard,1,filter(self,anything))).
restriction(("Oliphaunt",2),elsewhere).

card("Olivia, Crimson Bride").
legal("Olivia, Crimson Bride").
printed_size("Olivia, Crimson Bride",3,4).
mana_value("Olivia, Crimson Bride",6).
cost_symbol("Olivia, Crimson Bride",1,b).
cost_symbol("Olivia, Crimson Bride",2,r).
identity("Olivia, Crimson Bride",b).
identity("Olivia, Crimson Bride",r).
printed("Olivia, Crimson Bride",supertype(legendary)).
printed("Olivia, Crimson Bride",type(creature)).
printed("Olivia, Crimson Bride",subtype(creature,"Vampire")).
printed("Olivia, Crimson Bride",subtype(creature,"Noble")).
printed("Olivia, Crimson Bride",color(b)).
printed("Olivia, Crimson Bride",color(r)).
printed("Olivia, Crimson Bride",keyword("flying")).
printed("Olivia, Crimson Bride",keyword("haste")).
printed("Olivia, Crimson Bride",ability(("Olivia, Crimson Bride",1))).
ability(("Olivia, Crimson Bride",1),triggered).
targeted(("Olivia, Crimson Bride",1)).
lasting(("Olivia, Crimson Bride",1)).
ability(("Olivia, Crimson Bride",2),triggered).
may_trigger(("Olivia, Crimson Bride",2),state(non(exists(filter(battlefield(you),both(supertype(legendary),subtype(creature,"Vampire"))))))).
instruction(("Olivia, Crimson Bride",2),1,self,move(exile)).
continuous(("Olivia, Crimson Bride",1),1,filter(target,anything),always).
change(("Olivia, Crimson Bride",1),1,add(ability(("Olivia, Crimson Bride",2)))).

card("Olivia, Mobilized for War").
legal("Olivia, Mobilized for War").
printed_size("Olivia, Mobilized for War",3,3).
mana_value("Olivia, Mobilized for War",3).
cost_symbol("Olivia, Mobilized for War",1,b).
cost_symbol("Olivia, Mobilized for War",2,r).
identity("Olivia, Mobilized for War",b).
identity("Olivia, Mobilized for War",r).
printed("Olivia, Mobilized for War",supertype(legendary)).
printed("Olivia, Mobilized for War",type(creature)).
printed("Olivia, Mobilized for War",subtype(creature,"Vampire")).
printed("Olivia, Mobilized for War",subtype(creature,"Knight")).
printed("Olivia, Mobilized for War",color(b)).
printed("Olivia, Mobilized for War",color(r)).
printed("Olivia, Mobilized for War",keyword("flying")).
printed("Olivia, Mobilized for War",ability(("Olivia, Mobilized for War",1))).
ability(("Olivia, Mobilized for War",1),triggered).
lasting(("Olivia, Mobilized for War",1)).
continuous(("Olivia, Mobilized for War",1),1,filter(target,anything),always).
change(("Olivia, Mobilized for War",1),1,add(keyword("haste"))).
change(("Olivia, Mobilized for War",1),1,add(subtype(creature,"Vampire"))).
triggers(("Olivia, Mobilized for War",1),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(("Olivia, Mobilized for War",1),1,game,might(cards)).
instruction(("Olivia, Mobilized for War",1),1,subject,might(counters)).
instruction(("Olivia, Mobilized for War",1),1,subject,might(brief(traits))).
instruction(("Olivia, Mobilized for War",1),1,subject,might(brief(size))).
instruction(("Olivia, Mobilized for War",1),1,subject,might(presence)).

card("Olivia, Opulent Outlaw").
legal("Olivia, Opulent Outlaw").
printed_size("Olivia, Opulent Outlaw",3,3).
mana_value("Olivia, Opulent Outlaw",4).
cost_symbol("Olivia, Opulent Outlaw",1,r).
cost_symbol("Olivia, Opulent Outlaw",2,w).
cost_symbol("Olivia, Opulent Outlaw",3,b).
identity("Olivia, Opulent Outlaw",w).
identity("Olivia, Opulent Outlaw",b).
identity("Olivia, Opulent Outlaw",r).
printed("Olivia, Opulent Outlaw",supertype(legendary)).
printed("Olivia, Opulent Outlaw",type(creature)).
printed("Olivia, Opulent Outlaw",subtype(creature,"Vampire")).
printed("Olivia, Opulent Outlaw",subtype(creature,"Assassin")).
printed("Olivia, Opulent Outlaw",color(w)).
printed("Olivia, Opulent Outlaw",color(b)).
printed("Olivia, Opulent Outlaw",color(r)).
printed("Olivia, Opulent Outlaw",keyword("flying")).
printed("Olivia, Opulent Outlaw",keyword("lifelink")).
printed("Olivia, Opulent Outlaw",ability(("Olivia, Opulent Outlaw",1))).
ability(("Olivia, Opulent Outlaw",1),triggered).
printed("Olivia, Opulent Outlaw",ability(("Olivia, Opulent Outlaw",2))).
ability(("Olivia, Opulent Outlaw",2),activated).
cost(("Olivia, Opulent Outlaw",2),give(sacrifice,2,filter(battlefield(everyone),subtype(artifact,"Treasure")))).
instruction(("Olivia, Opulent Outlaw",2),1,each(filter(battlefield(you),type(creature))),put("+1/+1",2)).

card("Olivia Voldaren").
legal("Olivia Voldaren").
printed_size("Olivia Voldaren",3,3).
mana_value("Olivia Voldaren",4).
cost_symbol("Olivia Voldaren",1,b).
cost_symbol("Olivia Voldaren",2,r).
identity("Olivia Voldaren",b).
identity("Olivia Voldaren",r).
printed("Olivia Voldaren",supertype(legendary)).
printed("Olivia Voldaren",type(creature)).
printed("Olivia Voldaren",subtype(creature,"Vampire")).
printed("Olivia Voldaren",color(b)).
printed("Olivia Voldaren",color(r)).
printed("Olivia Voldaren",keyword("flying")).
printed("Olivia Voldaren",ability(("Olivia Voldaren",1))).
ability(("Olivia Voldaren",1),activated).
targeted(("Olivia Voldaren",1)).
lasting(("Olivia Voldaren",1)).
continuous(("Olivia Voldaren",1),1,filter(target,anything),always).
change(("Olivia Voldaren",1),1,add(subtype(creature,"Vampire"))).
target(("Olivia Voldaren",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Olivia Voldaren",1),1,not_source).
instruction(("Olivia Voldaren",1),1,slot(1),damage(1)).
instruction(("Olivia Voldaren",1),2,slot(1),might(traits)).
instruction(("Olivia Voldaren",1),2,self,might(traits)).
instruction(("Olivia Voldaren",1),2,slot(1),might(size)).
instruction(("Olivia Voldaren",1),2,self,might(size)).
instruction(("Olivia Voldaren",1),2,slot(1),might(presence)).
instruction(("Olivia Voldaren",1),2,self,might(presence)).
instruction(("Olivia Voldaren",1),2,slot(1),might(counters)).
instruction(("Olivia Voldaren",1),2,self,might(counters)).
instruction(("Olivia Voldaren",1),3,self,put("+1/+1",1)).
printed("Olivia Voldaren",ability(("Olivia Voldaren",2))).
ability(("Olivia Voldaren",2),activated).
targeted(("Olivia Voldaren",2)).
lasting(("Olivia Voldaren",2)).
continuous(("Olivia Voldaren",2),1,filter(target,anything),always).
change(("Olivia Voldaren",2),1,take_control).
target(("Olivia Voldaren",2),1,1,1,permanent(filter(battlefield(everyone),subtype(creature,"Vampire")))).
instruction(("Olivia Voldaren",2),1,slot(1),might(control)).
instruction(("Olivia Voldaren",2),1,self,might(control)).

card("Olivia's Attendants").
legal("Olivia's Attendants").
printed_size("Olivia's Attendants",6,6).
mana_value("Olivia's Attendants",6).
cost_symbol("Olivia's Attendants",1,r).
cost_symbol("Olivia's Attendants",2,r).
identity("Olivia's Attendants",r).
printed("Olivia's Attendants",type(creature)).
printed("Olivia's Attendants",subtype(creature,"Vampire")).
printed("Olivia's Attendants",color(r)).
printed("Olivia's Attendants",keyword("menace")).
printed("Olivia's Attendants",ability(("Olivia's Attendants",1))).
ability(("Olivia's Attendants",1),triggered).
may_trigger(("Olivia's Attendants",1),damage).
instruction(("Olivia's Attendants",1),1,game,might(newcomers)).
printed("Olivia's Attendants",ability(("Olivia's Attendants",2))).
ability(("Olivia's Attendants",2),activated).
targeted(("Olivia's Attendants",2)).
target(("Olivia's Attendants",2),1,1,1,any).
instruction(("Olivia's Attendants",2),1,slot(1),damage(1)).

card("Olivia's Bloodsworn").
legal("Olivia's Bloodsworn").
printed_size("Olivia's Bloodsworn",2,1).
mana_value("Olivia's Bloodsworn",2).
cost_symbol("Olivia's Bloodsworn",1,b).
identity("Olivia's Bloodsworn",b).
identity("Olivia's Bloodsworn",r).
printed("Olivia's Bloodsworn",type(creature)).
printed("Olivia's Bloodsworn",subtype(creature,"Vampire")).
printed("Olivia's Bloodsworn",subtype(creature,"Soldier")).
printed("Olivia's Bloodsworn",color(b)).
printed("Olivia's Bloodsworn",keyword("flying")).
printed("Olivia's Bloodsworn",ability(("Olivia's Bloodsworn",1))).
ability(("Olivia's Bloodsworn",1),static).
printed("Olivia's Bloodsworn",ability(("Olivia's Bloodsworn",2))).
ability(("Olivia's Bloodsworn",2),activated).
targeted(("Olivia's Bloodsworn",2)).
lasting(("Olivia's Bloodsworn",2)).
continuous(("Olivia's Bloodsworn",2),1,filter(target,anything),always).
change(("Olivia's Bloodsworn",2),1,add(keyword("haste"))).
target(("Olivia's Bloodsworn",2),1,1,1,permanent(filter(battlefield(everyone),subtype(creature,"Vampire")))).
instruction(("Olivia's Bloodsworn",2),1,slot(1),grant("haste")).

card("Olivia's Dragoon").
legal("Olivia's Dragoon").
printed_size("Olivia's Dragoon",2,2).
mana_value("Olivia's Dragoon",2).
cost_symbol("Olivia's Dragoon",1,b).
identity("Olivia's Dragoon",b).
printed("Olivia's Dragoon",type(creature)).
printed("Olivia's Dragoon",subtype(creature,"Vampire")).
printed("Olivia's Dragoon",subtype(creature,"Berserker")).
printed("Olivia's Dragoon",color(b)).
printed("Olivia's Dragoon",ability(("Olivia's Dragoon",1))).
ability(("Olivia's Dragoon",1),activated).
lasting(("Olivia's Dragoon",1)).
on_source(("Olivia's Dragoon",1)).
continuous(("Olivia's Dragoon",1),1,filter(target,anything),always).
change(("Olivia's Dragoon",1),1,add(keyword("flying"))).
cost(("Olivia's Dragoon",1),give(discard,1,filter(hand(you),anything))).
instruction(("Olivia's Dragoon",1),1,self,grant("flying")).

card("Olivia's Midnight Ambush").
legal("Olivia's Midnight Ambush").
mana_value("Olivia's Midnight Ambush",2).
cost_symbol("Olivia's Midnight Ambush",1,b).
identity("Olivia's Midnight Ambush",b).
printed("Olivia's Midnight Ambush",type(instant)).
printed("Olivia's Midnight Ambush",color(b)).
printed("Olivia's Midnight Ambush",ability(("Olivia's Midnight Ambush",1))).
ability(("Olivia's Midnight Ambush",1),spell).
targeted(("Olivia's Midnight Ambush",1)).
lasting(("Olivia's Midnight Ambush",1)).
unmodelled(("Olivia's Midnight Ambush",1),size,filter(target,anything)).
target(("Olivia's Midnight Ambush",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Olivia's Midnight Ambush",1),1,slot(1),might(brief(size))).
instruction(("Olivia's Midnight Ambush",1),1,slot(1),might(presence)).

card("Olivia's Wrath").
legal("Olivia's Wrath").
mana_value("Olivia's Wrath",5).
cost_symbol("Olivia's Wrath",1,b).
identity("Olivia's Wrath",b).
printed("Olivia's Wrath",type(sorcery)).
printed("Olivia's Wrath",color(b)).
printed("Olivia's Wrath",ability(("Olivia's Wrath",1))).
ability(("Olivia's Wrath",1),spell).
lasting(("Olivia's Wrath",1)).
unmodelled(("Olivia's Wrath",1),size,filter(battlefield(everyone),both(non(subtype(creature,"Vampire")),type(creature)))).
instruction(("Olivia's Wrath",1),1,all,might(brief(size))).
instruction(("Olivia's Wrath",1),1,all,might(presence)).

card("Ollenbock Escort").
legal("Ollenbock Escort").
printed_size("Ollenbock Escort",1,1).
mana_value("Ollenbock Escort",1).
cost_symbol("Ollenbock Escort",1,w).
identity("Ollenbock Escort",w).
printed("Ollenbock Escort",type(creature)).
printed("Ollenbock Escort",subtype(creature,"Human")).
printed("Ollenbock Escort",subtype(creature,"Cleric")).
printed("Ollenbock Escort",color(w)).
printed("Ollenbock Escort",keyword("vigilance")).
printed("Ollenbock Escort",ability(("Ollenbock Escort",1))).
ability(("Ollenbock Escort",1),activated).
targeted(("Ollenbock Escort",1)).
lasting(("Ollenbock Escort",1)).
continuous(("Ollenbock Escort",1),1,filter(target,anything),always).
change(("Ollenbock Escort",1),1,add(keyword("lifelink"))).
change(("Ollenbock Escort",1),1,add(keyword("indestructible"))).
cost(("Ollenbock Escort",1),give(sacrifice,1,filter(self,anything))).
target(("Ollenbock Escort",1),1,1,1,permanent(filter(only(battlefield(you),counter("+1/+1")),type(creature)))).
instruction(("Ollenbock Escort",1),1,slot(1),grant("lifelink")).
instruction(("Ollenbock Escort",1),1,slot(1),grant("indestructible")).

card("Olog-hai Crusher").
legal("Olog-hai Crusher").
printed_size("Olog-hai Crusher",4,4).
mana_value("Olog-hai Crusher",4).
cost_symbol("Olog-hai Crusher",1,r).
identity("Olog-hai Crusher",r).
printed("Olog-hai Crusher",type(creature)).
printed("Olog-hai Crusher",subtype(creature,"Troll")).
printed("Olog-hai Crusher",subtype(creature,"Soldier")).
printed("Olog-hai Crusher",color(r)).
printed("Olog-hai Crusher",keyword("trample")).
printed("Olog-hai Crusher",ability(("Olog-hai Crusher",1))).
ability(("Olog-hai Crusher",1),static).

card("Olórin's Searing Light").
legal("Olórin's Searing Light").
mana_value("Olórin's Searing Light",4).
cost_symbol("Olórin's Searing Light",1,r).
cost_symbol("Olórin's Searing Light",2,w).
identity("Olórin's Searing Light",w).
identity("Olórin's Searing Light",r).
printed("Olórin's Searing Light",type(instant)).
printed("Olórin's Searing Light",color(w)).
printed("Olórin's Searing Light",color(r)).
printed("Olórin's Searing Light",ability(("Olórin's Searing Light",1))).
ability(("Olórin's Searing Light",1),spell).
instruction(("Olórin's Searing Light",1),1,all,might(presence)).
instruction(("Olórin's Searing Light",1),1,game,might(cards)).
instruction(("Olórin's Searing Light",1),2,self,might(damage)).
instruction(("Olórin's Searing Light",1),2,game,might(life)).
guard(("Olórin's Searing Light",1),2,only_if(at_least(count(filter(graveyard(you),either(type(instant),type(sorcery)))),2))).

card("Oloro, Ageless Ascetic").
legal("Oloro, Ageless Ascetic").
printed_size("Oloro, Ageless Ascetic",4,5).
mana_value("Oloro, Ageless Ascetic",6).
cost_symbol("Oloro, Ageless Ascetic",1,w).
cost_symbol("Oloro, Ageless Ascetic",2,u).
cost_symbol("Oloro, Ageless Ascetic",3,b).
identity("Oloro, Ageless Ascetic",w).
identity("Oloro, Ageless Ascetic",u).
identity("Oloro, Ageless Ascetic",b).
printed("Oloro, Ageless Ascetic",supertype(legendary)).
printed("Oloro, Ageless Ascetic",type(creature)).
printed("Oloro, Ageless Ascetic",subtype(creature,"Giant")).
printed("Oloro, Ageless Ascetic",subtype(creature,"Soldier")).
printed("Oloro, Ageless Ascetic",color(w)).
printed("Oloro, Ageless Ascetic",color(u)).
printed("Oloro, Ageless Ascetic",color(b)).
printed("Oloro, Ageless Ascetic",ability(("Oloro, Ageless Ascetic",1))).
ability(("Oloro, Ageless Ascetic",1),triggered).
may_trigger(("Oloro, Ageless Ascetic",1),turn_begins(you)).
instruction(("Oloro, Ageless Ascetic",1),1,players(you),gain_life(2)).
printed("Oloro, Ageless Ascetic",ability(("Oloro, Ageless Ascetic",2))).
ability(("Oloro, Ageless Ascetic",2),triggered).
may_trigger(("Oloro, Ageless Ascetic",2),life).
instruction(("Oloro, Ageless Ascetic",2),1,game,might(life)).
instruction(("Oloro, Ageless Ascetic",2),1,game,might(cards)).
printed("Oloro, Ageless Ascetic",ability(("Oloro, Ageless Ascetic",3))).
ability(("Oloro, Ageless Ascetic",3),triggered).
may_trigger(("Oloro, Ageless Ascetic",3),turn_begins(you)).
works_elsewhere(("Oloro, Ageless Ascetic",3)).
triggers_if(("Oloro, Ageless Ascetic",3),unknown).
instruction(("Oloro, Ageless Ascetic",3),1,players(you),gain_life(2)).

card("Oltec Archaeologists").
legal("Oltec Archaeologists").
printed_size("Oltec Archaeologists",4,4).
mana_value("Oltec Archaeologists",5).
cost_symbol("Oltec Archaeologists",1,w).
identity("Oltec Archaeologists",w).
printed("Oltec Archaeologists",type(creature)).
printed("Oltec Archaeologists",subtype(creature,"Human")).
printed("Oltec Archaeologists",subtype(creature,"Artificer")).
printed("Oltec Archaeologists",subtype(creature,"Scout")).
printed("Oltec Archaeologists",color(w)).
printed("Oltec Archaeologists",ability(("Oltec Archaeologists",1))).
ability(("Oltec Archaeologists",1),triggered).
targeted(("Oltec Archaeologists",1)).
triggers(("Oltec Archaeologists",1),enters(filter(self,anything))).
mode_target(("Oltec Archaeologists",1),1,card(filter(graveyard(you),type(artifact)))).
target(("Oltec Archaeologists",1),1,0,1,card(filter(graveyard(you),type(artifact)))).
target_limit(("Oltec Archaeologists",1),1,modal).
instruction(("Oltec Archaeologists",1),1,slot(1),might(presence)).
instruction(("Oltec Archaeologists",1),1,game,might(cards)).

card("Oltec Cloud Guard").
legal("Oltec Cloud Guard").
printed_size("Oltec Cloud Guard",3,2).
mana_value("Oltec Cloud Guard",4).
cost_symbol("Oltec Cloud Guard",1,w).
identity("Oltec Cloud Guard",w).
printed("Oltec Cloud Guard",type(creature)).
printed("Oltec Cloud Guard",subtype(creature,"Human")).
printed("Oltec Cloud Guard",subtype(creature,"Soldier")).
printed("Oltec Cloud Guard",color(w)).
printed("Oltec Cloud Guard",keyword("flying")).
printed("Oltec Cloud Guard",ability(("Oltec Cloud Guard",1))).
ability(("Oltec Cloud Guard",1),triggered).
triggers(("Oltec Cloud Guard",1),enters(filter(self,anything))).
instruction(("Oltec Cloud Guard",1),1,game,might(newcomers)).

card("Oltec Matterweaver").
legal("Oltec Matterweaver").
printed_size("Oltec Matterweaver",2,4).
mana_value("Oltec Matterweaver",3).
cost_symbol("Oltec Matterweaver",1,w).
identity("Oltec Matterweaver",w).
printed("Oltec Matterweaver",type(creature)).
printed("Oltec Matterweaver",subtype(creature,"Human")).
printed("Oltec Matterweaver",subtype(creature,"Artificer")).
printed("Oltec Matterweaver",color(w)).
printed("Oltec Matterweaver",ability(("Oltec Matterweaver",1))).
ability(("Oltec Matterweaver",1),triggered).
targeted(("Oltec Matterweaver",1)).
triggers(("Oltec Matterweaver",1),cast(you,filter(self,type(creature)))).
mode_target(("Oltec Matterweaver",1),1,permanent(filter(only(battlefield(you),token),type(artifact)))).
target(("Oltec Matterweaver",1),1,0,1,permanent(filter(only(battlefield(you),token),type(artifact)))).
target_limit(("Oltec Matterweaver",1),1,modal).
instruction(("Oltec Matterweaver",1),1,future,might(anything)).

card("Omarthis, Ghostfire Initiate").
legal("Omarthis, Ghostfire Initiate").
printed_size("Omarthis, Ghostfire Initiate",0,0).
printed("Omarthis, Ghostfire Initiate",supertype(legendary)).
printed("Omarthis, Ghostfire Initiate",type(creature)).
printed("Omarthis, Ghostfire Initiate",subtype(creature,"Spirit")).
printed("Omarthis, Ghostfire Initiate",subtype(creature,"Snake")).
printed("Omarthis, Ghostfire Initiate",ability(("Omarthis, Ghostfire Initiate",1))).
ability(("Omarthis, Ghostfire Initiate",1),static).
on_entering(("Omarthis, Ghostfire Initiate",1)).
instruction(("Omarthis, Ghostfire Initiate",1),1,self,put("+1/+1",x)).
printed("Omarthis, Ghostfire Initiate",ability(("Omarthis, Ghostfire Initiate",2))).
ability(("Omarthis, Ghostfire Initiate",2),triggered).
may_trigger(("Omarthis, Ghostfire Initiate",2),gets_counters(filter(except(battlefield(everyone),self),both(non(at_least(color_count,1)),type(creature))))).
instruction(("Omarthis, Ghostfire Initiate",2),1,self,might(counters)).
printed("Omarthis, Ghostfire Initiate",ability(("Omarthis, Ghostfire Initiate",3))).
ability(("Omarthis, Ghostfire Initiate",3),triggered).
triggers(("Omarthis, Ghostfire Initiate",3),dies(filter(self,anything))).
instruction(("Omarthis, Ghostfire Initiate",3),1,game,might(newcomers)).
instruction(("Omarthis, Ghostfire Initiate",3),1,game,might(cards)).
x_symbols("Omarthis, Ghostfire Initiate",2).
frail("Omarthis, Ghostfire Initiate").

card("Omashu City").
identity("Omashu City",r).
identity("Omashu City",g).
printed("Omashu City",type(land)).
printed("Omashu City",ability(("Omashu City",1))).
ability(("Omashu City",1),static).
on_entering(("Omashu City",1)).
instruction(("Omashu City",1),1,self,tap).
printed("Omashu City",ability(("Omashu City",2))).
ability(("Omashu City",2),activated).
tap_cost(("Omashu City",2)).
adds(("Omashu City",2),mana(or(r,g),1)).
instruction(("Omashu City",2),1,game,might(mana)).
printed("Omashu City",ability(("Omashu City",3))).
ability(("Omashu City",3),activated).
tap_cost(("Omashu City",3)).
cost(("Omashu City",3),give(sacrifice,1,filter(self,anything))).
instruction(("Omashu City",3),1,game,draw).

card("Omega, Heartless Evolution").
legal("Omega, Heartless Evolution").
printed_size("Omega, Heartless Evolution",8,8).
mana_value("Omega, Heartless Evolution",7).
cost_symbol("Omega, Heartless Evolution",1,g).
cost_symbol("Omega, Heartless Evolution",2,u).
identity("Omega, Heartless Evolution",u).
identity("Omega, Heartless Evolution",g).
printed("Omega, Heartless Evolution",supertype(legendary)).
printed("Omega, Heartless Evolution",type(artifact)).
printed("Omega, Heartless Evolution",type(creature)).
printed("Omega, Heartless Evolution",subtype(creature,"Robot")).
printed("Omega, Heartless Evolution",color(u)).
printed("Omega, Heartless Evolution",color(g)).
printed("Omega, Heartless Evolution",ability(("Omega, Heartless Evolution",1))).
ability(("Omega, Heartless Evolution",1),triggered).
targeted(("Omega, Heartless Evolution",1)).
triggers(("Omega, Heartless Evolution",1),enters(filter(self,anything))).
target(("Omega, Heartless Evolution",1),1,0,many,roughly(permanent(filter(battlefield(everyone),non(type(land)))))).
target_limit(("Omega, Heartless Evolution",1),1,uncounted).
instruction(("Omega, Heartless Evolution",1),1,slot(1),might(tapped)).
instruction(("Omega, Heartless Evolution",1),1,slot(1),might(untapping)).
instruction(("Omega, Heartless Evolution",1),1,slot(1),might(counters)).
instruction(("Omega, Heartless Evolution",1),1,game,might(life)).

card("Omega Myr").
legal("Omega Myr").
printed_size("Omega Myr",1,2).
mana_value("Omega Myr",2).
printed("Omega Myr",type(artifact)).
printed("Omega Myr",type(creature)).
printed("Omega Myr",subtype(creature,"Myr")).

card("Omen").
legal("Omen").
mana_value("Omen",2).
cost_symbol("Omen",1,u).
identity("Omen",u).
printed("Omen",type(sorcery)).
printed("Omen",color(u)).
printed("Omen",ability(("Omen",1))).
ability(("Omen",1),spell).
instruction(("Omen",1),1,game,draw).

card("Omen Hawker").
legal("Omen Hawker").
printed_size("Omen Hawker",1,1).
mana_value("Omen Hawker",1).
cost_symbol("Omen Hawker",1,u).
identity("Omen Hawker",u).
printed("Omen Hawker",type(creature)).
printed("Omen Hawker",subtype(creature,"Octopus")).
printed("Omen Hawker",subtype(creature,"Advisor")).
printed("Omen Hawker",color(u)).
printed("Omen Hawker",ability(("Omen Hawker",1))).
ability(("Omen Hawker",1),activated).
tap_cost(("Omen Hawker",1)).
adds(("Omen Hawker",1),plus(mana(c,1),mana(u,1))).
spending(("Omen Hawker",1),only_to(activate(anything))).
instruction(("Omen Hawker",1),1,game,might(mana)).

card("Omen Machine").
legal("Omen Machine").
mana_value("Omen Machine",6).
printed("Omen Machine",type(artifact)).
printed("Omen Machine",ability(("Omen Machine",1))).
ability(("Omen Machine",1),static).
printed("Omen Machine",ability(("Omen Machine",2))).
ability(("Omen Machine",2),triggered).
may_trigger(("Omen Machine",2),turn_begins(everyone)).
instruction(("Omen Machine",2),1,future,might(anything)).

card("Omen of Fire").
legal("Omen of Fire").
mana_value("Omen of Fire",5).
cost_symbol("Omen of Fire",1,r).
cost_symbol("Omen of Fire",2,r).
identity("Omen of Fire",r).
printed("Omen of Fire",type(instant)).
printed("Omen of Fire",color(r)).
printed("Omen of Fire",ability(("Omen of Fire",1))).
ability(("Omen of Fire",1),spell).
instruction(("Omen of Fire",1),1,each(filter(battlefield(everyone),subtype(land,"Island"))),move(bounce)).
instruction(("Omen of Fire",1),2,all,might(presence)).
instruction(("Omen of Fire",1),2,game,might(cards)).

card("Omen of the Dead").
legal("Omen of the Dead").
mana_value("Omen of the Dead",1).
cost_symbol("Omen of the Dead",1,b).
identity("Omen of the Dead",b).
printed("Omen of the Dead",type(enchantment)).
printed("Omen of the Dead",color(b)).
printed("Omen of the Dead",keyword("flash")).
printed("Omen of the Dead",ability(("Omen of the Dead",1))).
ability(("Omen of the Dead",1),triggered).
targeted(("Omen of the Dead",1)).
triggers(("Omen of the Dead",1),enters(filter(self,anything))).
target(("Omen of the Dead",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Omen of the Dead",1),1,slot(1),might(presence)).
instruction(("Omen of the Dead",1),1,game,might(cards)).
printed("Omen of the Dead",ability(("Omen of the Dead",2))).
ability(("Omen of the Dead",2),activated).
cost(("Omen of the Dead",2),give(sacrifice,1,filter(self,anything))).

card("Omen of the Forge").
legal("Omen of the Forge").
mana_value("Omen of the Forge",2).
cost_symbol("Omen of the Forge",1,r).
identity("Omen of the Forge",r).
printed("Omen of the Forge",type(enchantment)).
printed("Omen of the Forge",color(r)).
printed("Omen of the Forge",keyword("flash")).
printed("Omen of the Forge",ability(("Omen of the Forge",1))).
ability(("Omen of the Forge",1),triggered).
targeted(("Omen of the Forge",1)).
triggers(("Omen of the Forge",1),enters(filter(self,anything))).
target(("Omen of the Forge",1),1,1,1,any).
instruction(("Omen of the Forge",1),1,slot(1),damage(2)).
printed("Omen of the Forge",ability(("Omen of the Forge",2))).
ability(("Omen of the Forge",2),activated).
cost(("Omen of the Forge",2),give(sacrifice,1,filter(self,anything))).

card("Omen of the Hunt").
legal("Omen of the Hunt").
mana_value("Omen of the Hunt",3).
cost_symbol("Omen of the Hunt",1,g).
identity("Omen of the Hunt",g).
printed("Omen of the Hunt",type(enchantment)).
printed("Omen of the Hunt",color(g)).
printed("Omen of the Hunt",keyword("flash")).
printed("Omen of the Hunt",ability(("Omen of the Hunt",1))).
ability(("Omen of the Hunt",1),triggered).
triggers(("Omen of the Hunt",1),enters(filter(self,anything))).
instruction(("Omen of the Hunt",1),1,game,might(newcomers)).
instruction(("Omen of the Hunt",1),1,game,might(cards)).
printed("Omen of the Hunt",ability(("Omen of the Hunt",2))).
ability(("Omen of the Hunt",2),activated).
cost(("Omen of the Hunt",2),give(sacrifice,1,filter(self,anything))).

card("Omen of the Sea").
legal("Omen of the Sea").
mana_value("Omen of the Sea",2).
cost_symbol("Omen of the Sea",1,u).
identity("Omen of the Sea",u).
printed("Omen of the Sea",type(enchantment)).
printed("Omen of the Sea",color(u)).
printed("Omen of the Sea",keyword("flash")).
printed("Omen of the Sea",ability(("Omen of the Sea",1))).
ability(("Omen of the Sea",1),triggered).
triggers(("Omen of the Sea",1),enters(filter(self,anything))).
instruction(("Omen of the Sea",1),1,game,draw).
printed("Omen of the Sea",ability(("Omen of the Sea",2))).
ability(("Omen of the Sea",2),activated).
cost(("Omen of the Sea",2),give(sacrifice,1,filter(self,anything))).

card("Omen of the Sun").
legal("Omen of the Sun").
mana_value("Omen of the Sun",3).
cost_symbol("Omen of the Sun",1,w).
identity("Omen of the Sun",w).
printed("Omen of the Sun",type(enchantment)).
printed("Omen of the Sun",color(w)).
printed("Omen of the Sun",keyword("flash")).
printed("Omen of the Sun",ability(("Omen of the Sun",1))).
ability(("Omen of the Sun",1),triggered).
triggers(("Omen of the Sun",1),enters(filter(self,anything))).
instruction(("Omen of the Sun",1),1,game,might(newcomers)).
instruction(("Omen of the Sun",1),2,players(you),gain_life(2)).
printed("Omen of the Sun",ability(("Omen of the Sun",2))).
ability(("Omen of the Sun",2),activated).
cost(("Omen of the Sun",2),give(sacrifice,1,filter(self,anything))).

card("Omenpath Instability").
printed("Omenpath Instability",type(phenomenon)).
printed("Omenpath Instability",ability(("Omenpath Instability",1))).
ability(("Omenpath Instability",1),triggered).

card("Omenpath Journey").
legal("Omenpath Journey").
mana_value("Omenpath Journey",4).
cost_symbol("Omenpath Journey",1,g).
identity("Omenpath Journey",g).
printed("Omenpath Journey",type(enchantment)).
printed("Omenpath Journey",color(g)).
printed("Omenpath Journey",ability(("Omenpath Journey",1))).
ability(("Omenpath Journey",1),triggered).
triggers(("Omenpath Journey",1),enters(filter(self,anything))).
instruction(("Omenpath Journey",1),1,game,might(cards)).
printed("Omenpath Journey",ability(("Omenpath Journey",2))).
ability(("Omenpath Journey",2),triggered).
may_trigger(("Omenpath Journey",2),turn_ends(you)).
instruction(("Omenpath Journey",2),1,future,might(anything)).

card("Omenpath to Naya").
identity("Omenpath to Naya",w).
identity("Omenpath to Naya",r).
identity("Omenpath to Naya",g).
printed("Omenpath to Naya",type(land)).
printed("Omenpath to Naya",subtype(land,"Omenpath")).
printed("Omenpath to Naya",keyword("vanishing")).
printed("Omenpath to Naya",ability(("Omenpath to Naya",1))).
ability(("Omenpath to Naya",1),activated).
tap_cost(("Omenpath to Naya",1)).
adds(("Omenpath to Naya",1),mana(or(or(r,g),w),1)).
instruction(("Omenpath to Naya",1),1,game,might(mana)).
may_trigger(keyword("vanishing"),turn_begins(you)).
instruction(keyword("vanishing"),1,self,might(counters)).
instruction(keyword("vanishing"),1,self,might(presence)).
starts_with("Omenpath to Naya","time",4).

card("Omenport Vigilante").
legal("Omenport Vigilante").
printed_size("Omenport Vigilante",2,2).
mana_value("Omenport Vigilante",2).
cost_symbol("Omenport Vigilante",1,w).
identity("Omenport Vigilante",w).
printed("Omenport Vigilante",type(creature)).
printed("Omenport Vigilante",subtype(creature,"Human")).
printed("Omenport Vigilante",subtype(creature,"Mercenary")).
printed("Omenport Vigilante",color(w)).
printed("Omenport Vigilante",ability(("Omenport Vigilante",1))).
ability(("Omenport Vigilante",1),static).
unmodelled(("Omenport Vigilante",1),keyword("double strike"),filter(self,anything)).

card("Omenspeaker").
legal("Omenspeaker").
printed_size("Omenspeaker",1,3).
mana_value("Omenspeaker",2).
cost_symbol("Omenspeaker",1,u).
identity("Omenspeaker",u).
printed("Omenspeaker",type(creature)).
printed("Omenspeaker",subtype(creature,"Human")).
printed("Omenspeaker",subtype(creature,"Wizard")).
printed("Omenspeaker",color(u)).
printed("Omenspeaker",ability(("Omenspeaker",1))).
ability(("Omenspeaker",1),triggered).
triggers(("Omenspeaker",1),enters(filter(self,anything))).

card("Ominous Asylum").
legal("Ominous Asylum").
identity("Ominous Asylum",b).
identity("Ominous Asylum",r).
printed("Ominous Asylum",type(land)).
printed("Ominous Asylum",ability(("Ominous Asylum",1))).
ability(("Ominous Asylum",1),static).
on_entering(("Ominous Asylum",1)).
instruction(("Ominous Asylum",1),1,self,tap).
printed("Ominous Asylum",ability(("Ominous Asylum",2))).
ability(("Ominous Asylum",2),activated).
tap_cost(("Ominous Asylum",2)).
adds(("Ominous Asylum",2),mana(or(b,r),1)).
instruction(("Ominous Asylum",2),1,game,might(mana)).
printed("Ominous Asylum",ability(("Ominous Asylum",3))).
ability(("Ominous Asylum",3),activated).
tap_cost(("Ominous Asylum",3)).
instruction(("Ominous Asylum",3),1,game,might(cards)).

card("Ominous Cemetery").
legal("Ominous Cemetery").
printed("Ominous Cemetery",type(land)).
printed("Ominous Cemetery",ability(("Ominous Cemetery",1))).
ability(("Ominous Cemetery",1),activated).
tap_cost(("Ominous Cemetery",1)).
adds(("Ominous Cemetery",1),mana(c,1)).
instruction(("Ominous Cemetery",1),1,game,might(mana)).
printed("Ominous Cemetery",ability(("Ominous Cemetery",2))).
ability(("Ominous Cemetery",2),activated).
tap_cost(("Ominous Cemetery",2)).
targeted(("Ominous Cemetery",2)).
cost(("Ominous Cemetery",2),give(exile,1,filter(self,anything))).
target(("Ominous Cemetery",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ominous Cemetery",2),1,slot(1),might(presence)).
instruction(("Ominous Cemetery",2),1,game,might(cards)).

card("Ominous Harvest").
mana_value("Ominous Harvest",3).
cost_symbol("Ominous Harvest",1,b).
identity("Ominous Harvest",b).
printed("Ominous Harvest",type(sorcery)).
printed("Ominous Harvest",color(b)).
printed("Ominous Harvest",keyword("gravestorm")).
printed("Ominous Harvest",ability(("Ominous Harvest",1))).
ability(("Ominous Harvest",1),spell).
targeted(("Ominous Harvest",1)).
target(("Ominous Harvest",1),1,1,1,player(everyone)).
instruction(("Ominous Harvest",1),1,game,might(life)).
instruction(("Ominous Harvest",1),1,game,might(cards)).
may_trigger(keyword("gravestorm"),cast_itself).
instruction(keyword("gravestorm"),1,future,might(anything)).

card("Ominous Lockbox").
mana_value("Ominous Lockbox",2).
cost_symbol("Ominous Lockbox",1,u).
identity("Ominous Lockbox",u).
printed("Ominous Lockbox",type(artifact)).
printed("Ominous Lockbox",subtype(artifact,"Clue")).
printed("Ominous Lockbox",color(u)).
printed("Ominous Lockbox",ability(("Ominous Lockbox",1))).
ability(("Ominous Lockbox",1),static).
printed("Ominous Lockbox",ability(("Ominous Lockbox",2))).
ability(("Ominous Lockbox",2),triggered).
may_trigger(("Ominous Lockbox",2),cast(opponents,filter(self,anything))).
instruction(("Ominous Lockbox",2),1,self,move(sacrifice)).
instruction(("Ominous Lockbox",2),2,future,might(anything)).
printed("Ominous Lockbox",ability(("Ominous Lockbox",3))).
ability(("Ominous Lockbox",3),activated).
cost(("Ominous Lockbox",3),give(sacrifice,1,filter(self,anything))).
instruction(("Ominous Lockbox",3),1,game,draw).

card("Ominous Parcel").
legal("Ominous Parcel").
mana_value("Ominous Parcel",1).
printed("Ominous Parcel",type(artifact)).
printed("Ominous Parcel",ability(("Ominous Parcel",1))).
ability(("Ominous Parcel",1),activated).
tap_cost(("Ominous Parcel",1)).
cost(("Ominous Parcel",1),give(sacrifice,1,filter(self,anything))).
instruction(("Ominous Parcel",1),1,game,might(cards)).
printed("Ominous Parcel",ability(("Ominous Parcel",2))).
ability(("Ominous Parcel",2),activated).
tap_cost(("Ominous Parcel",2)).
targeted(("Ominous Parcel",2)).
cost(("Ominous Parcel",2),give(sacrifice,1,filter(self,anything))).
target(("Ominous Parcel",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ominous Parcel",2),1,slot(1),damage(4)).

card("Ominous Roost").
legal("Ominous Roost").
mana_value("Ominous Roost",3).
cost_symbol("Ominous Roost",1,u).
identity("Ominous Roost",u).
printed("Ominous Roost",type(enchantment)).
printed("Ominous Roost",color(u)).
printed("Ominous Roost",ability(("Ominous Roost",1))).
ability(("Ominous Roost",1),triggered).
triggers(("Ominous Roost",1),enters(filter(self,anything))).
may_trigger(("Ominous Roost",1),cast(you,filter(self,anything))).
instruction(("Ominous Roost",1),1,game,might(newcomers)).

card("Ominous Seas").
legal("Ominous Seas").
mana_value("Ominous Seas",2).
cost_symbol("Ominous Seas",1,u).
identity("Ominous Seas",u).
printed("Ominous Seas",type(enchantment)).
printed("Ominous Seas",color(u)).
printed("Ominous Seas",keyword("cycling")).
printed("Ominous Seas",ability(("Ominous Seas",1))).
ability(("Ominous Seas",1),triggered).
may_trigger(("Ominous Seas",1),drawing).
may_trigger(("Ominous Seas",1),turn_begins(you)).
instruction(("Ominous Seas",1),1,self,put("foreshadow",1)).
printed("Ominous Seas",ability(("Ominous Seas",2))).
ability(("Ominous Seas",2),activated).
cost(("Ominous Seas",2),remove("foreshadow",8)).
instruction(("Ominous Seas",2),1,game,might(newcomers)).
printed("Ominous Seas",ability(("Ominous Seas",3))).
ability(("Ominous Seas",3),activated).
cost(("Ominous Seas",3),give(discard,1,filter(self,anything))).
restriction(("Ominous Seas",3),elsewhere).

card("Ominous Sphinx").
legal("Ominous Sphinx").
printed_size("Ominous Sphinx",4,4).
mana_value("Ominous Sphinx",5).
cost_symbol("Ominous Sphinx",1,u).
cost_symbol("Ominous Sphinx",2,u).
identity("Ominous Sphinx",u).
printed("Ominous Sphinx",type(creature)).
printed("Ominous Sphinx",subtype(creature,"Sphinx")).
printed("Ominous Sphinx",color(u)).
printed("Ominous Sphinx",keyword("flying")).
printed("Ominous Sphinx",ability(("Ominous Sphinx",1))).
ability(("Ominous Sphinx",1),triggered).
targeted(("Ominous Sphinx",1)).
lasting(("Ominous Sphinx",1)).
continuous(("Ominous Sphinx",1),1,filter(target,anything),always).
change(("Ominous Sphinx",1),1,boost(-2,0)).
may_trigger(("Ominous Sphinx",1),cards).
target(("Ominous Sphinx",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Ominous Sphinx",1),1,slot(1),boost(-2,0)).

card("Ominous Traveler").
printed_size("Ominous Traveler",1,1).
mana_value("Ominous Traveler",2).
printed("Ominous Traveler",type(creature)).
printed("Ominous Traveler",subtype(creature,"Human")).
printed("Ominous Traveler",ability(("Ominous Traveler",1))).
ability(("Ominous Traveler",1),triggered).
lasting(("Ominous Traveler",1)).
unmodelled(("Ominous Traveler",1),nonmana_abilities,filter(target,anything)).
may_trigger(("Ominous Traveler",1),enters(filter(self,anything))).
instruction(("Ominous Traveler",1),1,future,might(anything)).

card("Omnath, Locus of All").
legal("Omnath, Locus of All").
printed_size("Omnath, Locus of All",4,4).
mana_value("Omnath, Locus of All",5).
cost_symbol("Omnath, Locus of All",1,w).
cost_symbol("Omnath, Locus of All",2,u).
cost_symbol("Omnath, Locus of All",3,b).
cost_symbol("Omnath, Locus of All",4,r).
cost_symbol("Omnath, Locus of All",5,g).
identity("Omnath, Locus of All",w).
identity("Omnath, Locus of All",u).
identity("Omnath, Locus of All",b).
identity("Omnath, Locus of All",r).
identity("Omnath, Locus of All",g).
printed("Omnath, Locus of All",supertype(legendary)).
printed("Omnath, Locus of All",type(creature)).
printed("Omnath, Locus of All",subtype(creature,"Phyrexian")).
printed("Omnath, Locus of All",subtype(creature,"Elemental")).
printed("Omnath, Locus of All",color(w)).
printed("Omnath, Locus of All",color(u)).
printed("Omnath, Locus of All",color(b)).
printed("Omnath, Locus of All",color(r)).
printed("Omnath, Locus of All",color(g)).
printed("Omnath, Locus of All",ability(("Omnath, Locus of All",1))).
ability(("Omnath, Locus of All",1),static).
ability(("Omnath, Locus of All",3),static).
lasting(("Omnath, Locus of All",3)).
unmodelled(("Omnath, Locus of All",3),colors,filter(target,anything)).
governs(("Omnath, Locus of All",1),unread(emptying),all,always).
printed("Omnath, Locus of All",ability(("Omnath, Locus of All",2))).
ability(("Omnath, Locus of All",2),triggered).
unmodelled(("Omnath, Locus of All",2),mana,filter(self,anything)).
may_trigger(("Omnath, Locus of All",2),turn_begins(you)).
instruction(("Omnath, Locus of All",2),1,self,might(presence)).
instruction(("Omnath, Locus of All",2),1,game,might(cards)).
instruction(("Omnath, Locus of All",2),1,game,might(mana)).

card("Omnath, Locus of Creation").
legal("Omnath, Locus of Creation").
printed_size("Omnath, Locus of Creation",4,4).
mana_value("Omnath, Locus of Creation",4).
cost_symbol("Omnath, Locus of Creation",1,r).
cost_symbol("Omnath, Locus of Creation",2,g).
cost_symbol("Omnath, Locus of Creation",3,w).
cost_symbol("Omnath, Locus of Creation",4,u).
identity("Omnath, Locus of Creation",w).
identity("Omnath, Locus of Creation",u).
identity("Omnath, Locus of Creation",r).
identity("Omnath, Locus of Creation",g).
printed("Omnath, Locus of Creation",supertype(legendary)).
printed("Omnath, Locus of Creation",type(creature)).
printed("Omnath, Locus of Creation",subtype(creature,"Elemental")).
printed("Omnath, Locus of Creation",color(w)).
printed("Omnath, Locus of Creation",color(u)).
printed("Omnath, Locus of Creation",color(r)).
printed("Omnath, Locus of Creation",color(g)).
printed("Omnath, Locus of Creation",ability(("Omnath, Locus of Creation",1))).
ability(("Omnath, Locus of Creation",1),triggered).
triggers(("Omnath, Locus of Creation",1),enters(filter(self,anything))).
instruction(("Omnath, Locus of Creation",1),1,game,draw).
printed("Omnath, Locus of Creation",ability(("Omnath, Locus of Creation",2))).
ability(("Omnath, Locus of Creation",2),triggered).
adds(("Omnath, Locus of Creation",2),if(exists(filter(only(self,mark("resolved_once")),anything)),plus(plus(plus(mana(r,1),mana(g,1)),mana(w,1)),mana(u,1)),nothing)).
triggers(("Omnath, Locus of Creation",2),enters(filter(battlefield(you),type(land)))).
instruction(("Omnath, Locus of Creation",2),1,all,might(brief(traits))).
instruction(("Omnath, Locus of Creation",2),1,game,might(life)).
instruction(("Omnath, Locus of Creation",2),1,game,might(mana)).
instruction(("Omnath, Locus of Creation",2),1,all,might(damage)).

card("Omnath, Locus of Mana").
legal("Omnath, Locus of Mana").
printed_size("Omnath, Locus of Mana",1,1).
mana_value("Omnath, Locus of Mana",3).
cost_symbol("Omnath, Locus of Mana",1,g).
identity("Omnath, Locus of Mana",g).
printed("Omnath, Locus of Mana",supertype(legendary)).
printed("Omnath, Locus of Mana",type(creature)).
printed("Omnath, Locus of Mana",subtype(creature,"Elemental")).
printed("Omnath, Locus of Mana",color(g)).
printed("Omnath, Locus of Mana",ability(("Omnath, Locus of Mana",1))).
ability(("Omnath, Locus of Mana",1),static).
governs(("Omnath, Locus of Mana",1),unread(emptying),all,always).
printed("Omnath, Locus of Mana",ability(("Omnath, Locus of Mana",2))).
ability(("Omnath, Locus of Mana",2),static).
unmodelled(("Omnath, Locus of Mana",2),size,filter(self,anything)).

card("Omnath, Locus of Rage").
legal("Omnath, Locus of Rage").
printed_size("Omnath, Locus of Rage",5,5).
mana_value("Omnath, Locus of Rage",7).
cost_symbol("Omnath, Locus of Rage",1,r).
cost_symbol("Omnath, Locus of Rage",2,r).
cost_symbol("Omnath, Locus of Rage",3,g).
cost_symbol("Omnath, Locus of Rage",4,g).
identity("Omnath, Locus of Rage",r).
identity("Omnath, Locus of Rage",g).
printed("Omnath, Locus of Rage",supertype(legendary)).
printed("Omnath, Locus of Rage",type(creature)).
printed("Omnath, Locus of Rage",subtype(creature,"Elemental")).
printed("Omnath, Locus of Rage",color(r)).
printed("Omnath, Locus of Rage",color(g)).
printed("Omnath, Locus of Rage",ability(("Omnath, Locus of Rage",1))).
ability(("Omnath, Locus of Rage",1),triggered).
triggers(("Omnath, Locus of Rage",1),enters(filter(battlefield(you),type(land)))).
instruction(("Omnath, Locus of Rage",1),1,game,might(newcomers)).
printed("Omnath, Locus of Rage",ability(("Omnath, Locus of Rage",2))).
ability(("Omnath, Locus of Rage",2),triggered).
targeted(("Omnath, Locus of Rage",2)).
triggers(("Omnath, Locus of Rage",2),dies(filter(self,anything))).
triggers(("Omnath, Locus of Rage",2),dies(filter(except(battlefield(you),self),subtype(creature,"Elemental")))).
target(("Omnath, Locus of Rage",2),1,1,1,any).
instruction(("Omnath, Locus of Rage",2),1,slot(1),damage(3)).

card("Omnath, Locus of the Roil").
legal("Omnath, Locus of the Roil").
printed_size("Omnath, Locus of the Roil",3,3).
mana_value("Omnath, Locus of the Roil",4).
cost_symbol("Omnath, Locus of the Roil",1,g).
cost_symbol("Omnath, Locus of the Roil",2,u).
cost_symbol("Omnath, Locus of the Roil",3,r).
identity("Omnath, Locus of the Roil",u).
identity("Omnath, Locus of the Roil",r).
identity("Omnath, Locus of the Roil",g).
printed("Omnath, Locus of the Roil",supertype(legendary)).
printed("Omnath, Locus of the Roil",type(creature)).
printed("Omnath, Locus of the Roil",subtype(creature,"Elemental")).
printed("Omnath, Locus of the Roil",color(u)).
printed("Omnath, Locus of the Roil",color(r)).
printed("Omnath, Locus of the Roil",color(g)).
printed("Omnath, Locus of the Roil",ability(("Omnath, Locus of the Roil",1))).
ability(("Omnath, Locus of the Roil",1),triggered).
targeted(("Omnath, Locus of the Roil",1)).
triggers(("Omnath, Locus of the Roil",1),enters(filter(self,anything))).
target(("Omnath, Locus of the Roil",1),1,1,1,any).
instruction(("Omnath, Locus of the Roil",1),1,slot(1),might(damage)).
instruction(("Omnath, Locus of the Roil",1),1,game,might(life)).
printed("Omnath, Locus of the Roil",ability(("Omnath, Locus of the Roil",2))).
ability(("Omnath, Locus of the Roil",2),triggered).
targeted(("Omnath, Locus of the Roil",2)).
triggers(("Omnath, Locus of the Roil",2),enters(filter(battlefield(you),type(land)))).
target(("Omnath, Locus of the Roil",2),1,1,1,permanent(filter(battlefield(you),subtype(creature,"Elemental")))).
instruction(("Omnath, Locus of the Roil",2),1,slot(1),put("+1/+1",1)).
instruction(("Omnath, Locus of the Roil",2),2,game,draw).
guard(("Omnath, Locus of the Roil",2),2,only_if(at_least(count(filter(battlefield(you),type(land))),8))).

card("Omni-Changeling").
printed_size("Omni-Changeling",0,0).
mana_value("Omni-Changeling",5).
cost_symbol("Omni-Changeling",1,u).
cost_symbol("Omni-Changeling",2,u).
identity("Omni-Changeling",u).
printed("Omni-Changeling",type(creature)).
printed("Omni-Changeling",subtype(creature,"Shapeshifter")).
printed("Omni-Changeling",color(u)).
printed("Omni-Changeling",keyword("changeling")).
printed("Omni-Changeling",every(creature)).
printed("Omni-Changeling",keyword("convoke")).
printed("Omni-Changeling",ability(("Omni-Changeling",1))).
ability(("Omni-Changeling",1),static).
on_entering(("Omni-Changeling",1)).
enters_as_copy(("Omni-Changeling",1),filter(battlefield(everyone),type(creature))).
copy_exception("Omni-Changeling",add(keyword("changeling"))).
copy_exception("Omni-Changeling",add(every(creature))).
frail("Omni-Changeling").

card("Omni-Cheese Pizza").
mana_value("Omni-Cheese Pizza",2).
printed("Omni-Cheese Pizza",type(artifact)).
printed("Omni-Cheese Pizza",subtype(artifact,"Food")).
printed("Omni-Cheese Pizza",ability(("Omni-Cheese Pizza",1))).
ability(("Omni-Cheese Pizza",1),triggered).
triggers(("Omni-Cheese Pizza",1),enters(filter(self,anything))).
instruction(("Omni-Cheese Pizza",1),1,game,draw).
printed("Omni-Cheese Pizza",ability(("Omni-Cheese Pizza",2))).
ability(("Omni-Cheese Pizza",2),activated).
tap_cost(("Omni-Cheese Pizza",2)).
adds(("Omni-Cheese Pizza",2),mana(any_color,1)).
sacrifices_source(("Omni-Cheese Pizza",2)).
cost(("Omni-Cheese Pizza",2),give(sacrifice,1,filter(self,anything))).
instruction(("Omni-Cheese Pizza",2),1,game,might(mana)).
printed("Omni-Cheese Pizza",ability(("Omni-Cheese Pizza",3))).
ability(("Omni-Cheese Pizza",3),activated).
tap_cost(("Omni-Cheese Pizza",3)).
cost(("Omni-Cheese Pizza",3),give(sacrifice,1,filter(self,anything))).
instruction(("Omni-Cheese Pizza",3),1,players(you),gain_life(3)).

card("Omnibian").
legal("Omnibian").
printed_size("Omnibian",3,3).
mana_value("Omnibian",4).
cost_symbol("Omnibian",1,g).
cost_symbol("Omnibian",2,g).
cost_symbol("Omnibian",3,u).
identity("Omnibian",u).
identity("Omnibian",g).
printed("Omnibian",type(creature)).
printed("Omnibian",subtype(creature,"Frog")).
printed("Omnibian",color(u)).
printed("Omnibian",color(g)).
printed("Omnibian",ability(("Omnibian",1))).
ability(("Omnibian",1),activated).
tap_cost(("Omnibian",1)).
targeted(("Omnibian",1)).
lasting(("Omnibian",1)).
continuous(("Omnibian",1),1,filter(target,anything),always).
change(("Omnibian",1),1,clear(subtypes(creature))).
change(("Omnibian",1),1,add(subtype(creature,"Frog"))).
change(("Omnibian",1),1,set_size(3,3)).
target(("Omnibian",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Omnibian",1),1,slot(1),begin(turn)).
instruction(("Omnibian",1),1,slot(1),otherwise(brief(size))).
instruction(("Omnibian",1),1,slot(1),otherwise(presence)).
instruction(("Omnibian",1),1,slot(1),otherwise(brief(traits))).
instruction(("Omnibian",1),1,slot(1),otherwise(counters)).

card("Omniclown Colossus").
printed_size("Omniclown Colossus",7,7).
mana_value("Omniclown Colossus",10).
cost_symbol("Omniclown Colossus",1,r).
cost_symbol("Omniclown Colossus",2,r).
identity("Omniclown Colossus",r).
printed("Omniclown Colossus",type(artifact)).
printed("Omniclown Colossus",type(creature)).
printed("Omniclown Colossus",subtype(creature,"Clown")).
printed("Omniclown Colossus",subtype(creature,"Robot")).
printed("Omniclown Colossus",color(r)).
printed("Omniclown Colossus",keyword("affinity")).
printed("Omniclown Colossus",keyword("trample")).
face_of("Omniclown Colossus","Omniclown Colossus // Pie-roclasm",1).

card("Omnipresent Impostor").
printed_size("Omnipresent Impostor",2,1).
mana_value("Omnipresent Impostor",2).
printed("Omnipresent Impostor",supertype(basic)).
printed("Omnipresent Impostor",type(creature)).
printed("Omnipresent Impostor",subtype(creature,"Shapeshifter")).
printed("Omnipresent Impostor",keyword("changeling")).
printed("Omnipresent Impostor",every(creature)).
printed("Omnipresent Impostor",ability(("Omnipresent Impostor",1))).
ability(("Omnipresent Impostor",1),static).
unmodelled(("Omnipresent Impostor",1),abilities,filter(self,anything)).
unmodelled(("Omnipresent Impostor",1),size,filter(self,anything)).
printed("Omnipresent Impostor",ability(("Omnipresent Impostor",2))).
ability(("Omnipresent Impostor",2),static).

card("Omniscience").
legal("Omniscience").
mana_value("Omniscience",10).
cost_symbol("Omniscience",1,u).
cost_symbol("Omniscience",2,u).
cost_symbol("Omniscience",3,u).
identity("Omniscience",u).
printed("Omniscience",type(enchantment)).
printed("Omniscience",color(u)).
printed("Omniscience",ability(("Omniscience",1))).
ability(("Omniscience",1),static).

card("Omnispell Adept").
legal("Omnispell Adept").
printed_size("Omnispell Adept",3,4).
mana_value("Omnispell Adept",5).
cost_symbol("Omnispell Adept",1,u).
identity("Omnispell Adept",u).
printed("Omnispell Adept",type(creature)).
printed("Omnispell Adept",subtype(creature,"Human")).
printed("Omnispell Adept",subtype(creature,"Wizard")).
printed("Omnispell Adept",color(u)).
printed("Omnispell Adept",ability(("Omnispell Adept",1))).
ability(("Omnispell Adept",1),activated).
tap_cost(("Omnispell Adept",1)).
instruction(("Omnispell Adept",1),1,future,might(anything)).

card("Omnivorous Flytrap").
legal("Omnivorous Flytrap").
printed_size("Omnivorous Flytrap",2,4).
mana_value("Omnivorous Flytrap",3).
cost_symbol("Omnivorous Flytrap",1,g).
identity("Omnivorous Flytrap",g).
printed("Omnivorous Flytrap",type(creature)).
printed("Omnivorous Flytrap",subtype(creature,"Plant")).
printed("Omnivorous Flytrap",color(g)).
printed("Omnivorous Flytrap",ability(("Omnivorous Flytrap",1))).
ability(("Omnivorous Flytrap",1),triggered).
targeted(("Omnivorous Flytrap",1)).
triggers(("Omnivorous Flytrap",1),enters(filter(self,anything))).
triggers_if(("Omnivorous Flytrap",1),at_least(variety(card_types,filter(graveyard(you),anything)),4)).
target(("Omnivorous Flytrap",1),1,1,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Omnivorous Flytrap",1),1,slot(1),might(counters)).
instruction(("Omnivorous Flytrap",1),2,slot(1),might(counters)).
guard(("Omnivorous Flytrap",1),2,only_if(at_least(variety(card_types,filter(graveyard(you),anything)),6))).

card("Omo, Queen of Vesuva").
legal("Omo, Queen of Vesuva").
printed_size("Omo, Queen of Vesuva",1,5).
mana_value("Omo, Queen of Vesuva",3).
cost_symbol("Omo, Queen of Vesuva",1,g).
cost_symbol("Omo, Queen of Vesuva",1,u).
identity("Omo, Queen of Vesuva",u).
identity("Omo, Queen of Vesuva",g).
printed("Omo, Queen of Vesuva",supertype(legendary)).
printed("Omo, Queen of Vesuva",type(creature)).
printed("Omo, Queen of Vesuva",subtype(creature,"Shapeshifter")).
printed("Omo, Queen of Vesuva",subtype(creature,"Noble")).
printed("Omo, Queen of Vesuva",color(u)).
printed("Omo, Queen of Vesuva",color(g)).
printed("Omo, Queen of Vesuva",ability(("Omo, Queen of Vesuva",1))).
ability(("Omo, Queen of Vesuva",1),triggered).
targeted(("Omo, Queen of Vesuva",1)).
triggers(("Omo, Queen of Vesuva",1),enters(filter(self,anything))).
target(("Omo, Queen of Vesuva",1),1,0,many,permanent(filter(battlefield(everyone),type(land)))).
target(("Omo, Queen of Vesuva",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Omo, Queen of Vesuva",1),1,uncounted).
instruction(("Omo, Queen of Vesuva",1),1,slot(1),might(counters)).
printed("Omo, Queen of Vesuva",ability(("Omo, Queen of Vesuva",2))).
ability(("Omo, Queen of Vesuva",2),static).
continuous(("Omo, Queen of Vesuva",2),1,filter(only(battlefield(everyone),counter("everything")),type(land)),always).
change(("Omo, Queen of Vesuva",2),1,add(every(land))).
printed("Omo, Queen of Vesuva",ability(("Omo, Queen of Vesuva",3))).
ability(("Omo, Queen of Vesuva",3),static).
continuous(("Omo, Queen of Vesuva",3),1,filter(only(battlefield(everyone),counter("everything")),both(non(type(land)),type(creature))),always).
change(("Omo, Queen of Vesuva",3),1,add(every(creature))).

card("On Alert").
legal("On Alert").
mana_value("On Alert",3).
cost_symbol("On Alert",1,w).
identity("On Alert",w).
printed("On Alert",type(instant)).
printed("On Alert",subtype(instant,"Adventure")).
printed("On Alert",color(w)).
printed("On Alert",ability(("On Alert",1))).
ability(("On Alert",1),spell).
targeted(("On Alert",1)).
lasting(("On Alert",1)).
continuous(("On Alert",1),1,filter(target,anything),always).
change(("On Alert",1),1,boost(2,2)).
target(("On Alert",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("On Alert",1),1,slot(1),boost(2,2)).
instruction(("On Alert",1),2,slot(1),untap).
face_of("On Alert","Silverflame Squire // On Alert",2).

card("On Serra's Wings").
legal("On Serra's Wings").
mana_value("On Serra's Wings",4).
cost_symbol("On Serra's Wings",1,w).
identity("On Serra's Wings",w).
printed("On Serra's Wings",supertype(legendary)).
printed("On Serra's Wings",type(enchantment)).
printed("On Serra's Wings",subtype(enchantment,"Aura")).
printed("On Serra's Wings",color(w)).
printed("On Serra's Wings",keyword("enchant")).
printed("On Serra's Wings",ability(("On Serra's Wings",1))).
ability(("On Serra's Wings",1),static).
enchants(("On Serra's Wings",1)).
target(("On Serra's Wings",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("On Serra's Wings",ability(("On Serra's Wings",2))).
ability(("On Serra's Wings",2),static).
continuous(("On Serra's Wings",2),1,filter(attached,anything),always).
change(("On Serra's Wings",2),1,add(supertype(legendary))).
change(("On Serra's Wings",2),1,boost(1,1)).
change(("On Serra's Wings",2),1,add(keyword("flying"))).
change(("On Serra's Wings",2),1,add(keyword("vigilance"))).
change(("On Serra's Wings",2),1,add(keyword("lifelink"))).

card("On the Job").
legal("On the Job").
mana_value("On the Job",4).
cost_symbol("On the Job",1,w).
cost_symbol("On the Job",2,w).
identity("On the Job",w).
printed("On the Job",type(instant)).
printed("On the Job",color(w)).
printed("On the Job",ability(("On the Job",1))).
ability(("On the Job",1),spell).
lasting(("On the Job",1)).
continuous(("On the Job",1),1,filter(battlefield(you),type(creature)),always).
change(("On the Job",1),1,boost(2,1)).
instruction(("On the Job",1),1,each(filter(battlefield(you),type(creature))),boost(2,1)).
instruction(("On the Job",1),2,game,might(newcomers)).

card("On the Trail").
legal("On the Trail").
mana_value("On the Trail",2).
cost_symbol("On the Trail",1,g).
identity("On the Trail",g).
printed("On the Trail",type(enchantment)).
printed("On the Trail",color(g)).
printed("On the Trail",ability(("On the Trail",1))).
ability(("On the Trail",1),triggered).
may_trigger(("On the Trail",1),drawing).
instruction(("On the Trail",1),1,future,might(anything)).

card("On Thin Ice").
legal("On Thin Ice").
mana_value("On Thin Ice",1).
cost_symbol("On Thin Ice",1,w).
identity("On Thin Ice",w).
printed("On Thin Ice",supertype(snow)).
printed("On Thin Ice",type(enchantment)).
printed("On Thin Ice",subtype(enchantment,"Aura")).
printed("On Thin Ice",color(w)).
printed("On Thin Ice",keyword("enchant")).
printed("On Thin Ice",ability(("On Thin Ice",1))).
ability(("On Thin Ice",1),static).
enchants(("On Thin Ice",1)).
target(("On Thin Ice",1),1,1,1,permanent(filter(battlefield(you),both(supertype(snow),type(land))))).
printed("On Thin Ice",ability(("On Thin Ice",2))).
ability(("On Thin Ice",2),triggered).
targeted(("On Thin Ice",2)).
triggers(("On Thin Ice",2),enters(filter(self,anything))).
target(("On Thin Ice",2),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("On Thin Ice",2),1,slot(1),might(presence)).
instruction(("On Thin Ice",2),1,game,might(cards)).
returns_exiled("On Thin Ice").

card("On Wings of Gold").
legal("On Wings of Gold").
mana_value("On Wings of Gold",4).
cost_symbol("On Wings of Gold",1,w).
identity("On Wings of Gold",w).
printed("On Wings of Gold",type(enchantment)).
printed("On Wings of Gold",color(w)).
printed("On Wings of Gold",ability(("On Wings of Gold",1))).
ability(("On Wings of Gold",1),static).
unmodelled(("On Wings of Gold",1),size,filter(battlefield(everyone),anything)).
unmodelled(("On Wings of Gold",1),keyword("flying"),filter(battlefield(everyone),anything)).
printed("On Wings of Gold",ability(("On Wings of Gold",2))).
ability(("On Wings of Gold",2),triggered).
may_trigger(("On Wings of Gold",2),leaves(filter(battlefield(everyone),anything))).
may_trigger(("On Wings of Gold",2),cards).
instruction(("On Wings of Gold",2),1,game,might(newcomers)).

card("Onakke Catacomb").
printed("Onakke Catacomb",type(plane)).
printed("Onakke Catacomb",subtype(plane,"Shandalar")).
printed("Onakke Catacomb",ability(("Onakke Catacomb",1))).
ability(("Onakke Catacomb",1),static).
continuous(("Onakke Catacomb",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Onakke Catacomb",1),1,clear(colors)).
change(("Onakke Catacomb",1),1,add(color(b))).
change(("Onakke Catacomb",1),1,add(keyword("deathtouch"))).
printed("Onakke Catacomb",ability(("Onakke Catacomb",2))).
ability(("Onakke Catacomb",2),triggered).
lasting(("Onakke Catacomb",2)).
continuous(("Onakke Catacomb",2),1,filter(battlefield(you),type(creature)),always).
change(("Onakke Catacomb",2),1,boost(1,0)).
change(("Onakke Catacomb",2),1,add(keyword("first strike"))).

card("Onakke Javelineer").
legal("Onakke Javelineer").
printed_size("Onakke Javelineer",5,4).
mana_value("Onakke Javelineer",5).
cost_symbol("Onakke Javelineer",1,r).
identity("Onakke Javelineer",r).
printed("Onakke Javelineer",type(creature)).
printed("Onakke Javelineer",subtype(creature,"Ogre")).
printed("Onakke Javelineer",subtype(creature,"Spirit")).
printed("Onakke Javelineer",color(r)).
printed("Onakke Javelineer",keyword("reach")).
printed("Onakke Javelineer",ability(("Onakke Javelineer",1))).
ability(("Onakke Javelineer",1),activated).
tap_cost(("Onakke Javelineer",1)).
targeted(("Onakke Javelineer",1)).
target(("Onakke Javelineer",1),1,1,1,player(everyone)).
target(("Onakke Javelineer",1),1,1,1,permanent(filter(battlefield(everyone),type(battle)))).
instruction(("Onakke Javelineer",1),1,slot(1),damage(2)).

card("Onakke Oathkeeper").
legal("Onakke Oathkeeper").
printed_size("Onakke Oathkeeper",0,4).
mana_value("Onakke Oathkeeper",2).
cost_symbol("Onakke Oathkeeper",1,w).
identity("Onakke Oathkeeper",w).
printed("Onakke Oathkeeper",type(creature)).
printed("Onakke Oathkeeper",subtype(creature,"Ogre")).
printed("Onakke Oathkeeper",subtype(creature,"Spirit")).
printed("Onakke Oathkeeper",color(w)).
printed("Onakke Oathkeeper",ability(("Onakke Oathkeeper",1))).
ability(("Onakke Oathkeeper",1),static).
printed("Onakke Oathkeeper",ability(("Onakke Oathkeeper",2))).
ability(("Onakke Oathkeeper",2),activated).
targeted(("Onakke Oathkeeper",2)).
cost(("Onakke Oathkeeper",2),give(exile,1,filter(self,anything))).
restriction(("Onakke Oathkeeper",2),elsewhere).

card("Onakke Ogre").
legal("Onakke Ogre").
printed_size("Onakke Ogre",4,2).
mana_value("Onakke Ogre",3).
cost_symbol("Onakke Ogre",1,r).
identity("Onakke Ogre",r).
printed("Onakke Ogre",type(creature)).
printed("Onakke Ogre",subtype(creature,"Ogre")).
printed("Onakke Ogre",subtype(creature,"Warrior")).
printed("Onakke Ogre",color(r)).

card("Once and Future").
legal("Once and Future").
mana_value("Once and Future",4).
cost_symbol("Once and Future",1,g).
identity("Once and Future",g).
printed("Once and Future",type(instant)).
printed("Once and Future",color(g)).
printed("Once and Future",ability(("Once and Future",1))).
ability(("Once and Future",1),spell).
targeted(("Once and Future",1)).
target(("Once and Future",1),1,1,1,card(filter(graveyard(you),anything))).
target(("Once and Future",1),2,0,1,card(filter(graveyard(you),anything))).
target_limit(("Once and Future",1),2,distinct).
instruction(("Once and Future",1),1,slot(1),might(presence)).
instruction(("Once and Future",1),1,game,might(cards)).
instruction(("Once and Future",1),1,slot(2),might(presence)).
instruction(("Once and Future",1),1,self,might(presence)).

card("Once More with Feeling").
mana_value("Once More with Feeling",4).
cost_symbol("Once More with Feeling",1,w).
cost_symbol("Once More with Feeling",2,w).
cost_symbol("Once More with Feeling",3,w).
cost_symbol("Once More with Feeling",4,w).
identity("Once More with Feeling",w).
printed("Once More with Feeling",type(sorcery)).
printed("Once More with Feeling",color(w)).
printed("Once More with Feeling",ability(("Once More with Feeling",1))).
ability(("Once More with Feeling",1),spell).
instruction(("Once More with Feeling",1),1,game,might(cards)).
instruction(("Once More with Feeling",1),1,self,might(traits)).
instruction(("Once More with Feeling",1),1,self,might(size)).
instruction(("Once More with Feeling",1),1,self,might(presence)).
instruction(("Once More with Feeling",1),1,self,might(counters)).
instruction(("Once More with Feeling",1),1,game,might(life)).
instruction(("Once More with Feeling",1),2,self,move(exile)).

card("Once Upon a Time").
legal("Once Upon a Time").
mana_value("Once Upon a Time",2).
cost_symbol("Once Upon a Time",1,g).
identity("Once Upon a Time",g).
printed("Once Upon a Time",type(instant)).
printed("Once Upon a Time",color(g)).
printed("Once Upon a Time",ability(("Once Upon a Time",1))).
ability(("Once Upon a Time",1),spell).
instruction(("Once Upon a Time",1),1,future,might(anything)).

card("Ondu Champion").
legal("Ondu Champion").
printed_size("Ondu Champion",4,3).
mana_value("Ondu Champion",4).
cost_symbol("Ondu Champion",1,r).
cost_symbol("Ondu Champion",2,r).
identity("Ondu Champion",r).
printed("Ondu Champion",type(creature)).
printed("Ondu Champion",subtype(creature,"Minotaur")).
printed("Ondu Champion",subtype(creature,"Warrior")).
printed("Ondu Champion",subtype(creature,"Ally")).
printed("Ondu Champion",color(r)).
printed("Ondu Champion",ability(("Ondu Champion",1))).
ability(("Ondu Champion",1),triggered).
lasting(("Ondu Champion",1)).
continuous(("Ondu Champion",1),1,filter(battlefield(you),type(creature)),always).
change(("Ondu Champion",1),1,add(keyword("trample"))).
triggers(("Ondu Champion",1),enters(filter(self,anything))).
triggers(("Ondu Champion",1),enters(filter(except(battlefield(you),self),subtype(creature,"Ally")))).
instruction(("Ondu Champion",1),1,each(filter(battlefield(you),type(creature))),grant("trample")).

card("Ondu Cleric").
legal("Ondu Cleric").
printed_size("Ondu Cleric",1,1).
mana_value("Ondu Cleric",2).
cost_symbol("Ondu Cleric",1,w).
identity("Ondu Cleric",w).
printed("Ondu Cleric",type(creature)).
printed("Ondu Cleric",subtype(creature,"Kor")).
printed("Ondu Cleric",subtype(creature,"Cleric")).
printed("Ondu Cleric",subtype(creature,"Ally")).
printed("Ondu Cleric",color(w)).
printed("Ondu Cleric",ability(("Ondu Cleric",1))).
ability(("Ondu Cleric",1),triggered).
triggers(("Ondu Cleric",1),enters(filter(self,anything))).
triggers(("Ondu Cleric",1),enters(filter(except(battlefield(you),self),subtype(creature,"Ally")))).
instruction(("Ondu Cleric",1),1,game,might(life)).

card("Ondu Giant").
legal("Ondu Giant").
printed_size("Ondu Giant",2,4).
mana_value("Ondu Giant",4).
cost_symbol("Ondu Giant",1,g).
identity("Ondu Giant",g).
printed("Ondu Giant",type(creature)).
printed("Ondu Giant",subtype(creature,"Giant")).
printed("Ondu Giant",subtype(creature,"Druid")).
printed("Ondu Giant",color(g)).
printed("Ondu Giant",ability(("Ondu Giant",1))).
ability(("Ondu Giant",1),triggered).
triggers(("Ondu Giant",1),enters(filter(self,anything))).
instruction(("Ondu Giant",1),1,game,might(newcomers)).
instruction(("Ondu Giant",1),1,game,might(cards)).

card("Ondu Greathorn").
legal("Ondu Greathorn").
printed_size("Ondu Greathorn",2,3).
mana_value("Ondu Greathorn",4).
cost_symbol("Ondu Greathorn",1,w).
identity("Ondu Greathorn",w).
printed("Ondu Greathorn",type(creature)).
printed("Ondu Greathorn",subtype(creature,"Beast")).
printed("Ondu Greathorn",color(w)).
printed("Ondu Greathorn",keyword("first strike")).
printed("Ondu Greathorn",ability(("Ondu Greathorn",1))).
ability(("Ondu Greathorn",1),triggered).
lasting(("Ondu Greathorn",1)).
on_source(("Ondu Greathorn",1)).
continuous(("Ondu Greathorn",1),1,filter(target,anything),always).
change(("Ondu Greathorn",1),1,boost(2,2)).
triggers(("Ondu Greathorn",1),enters(filter(battlefield(you),type(land)))).
instruction(("Ondu Greathorn",1),1,self,boost(2,2)).

card("Ondu Inversion").
legal("Ondu Inversion").
mana_value("Ondu Inversion",8).
cost_symbol("Ondu Inversion",1,w).
cost_symbol("Ondu Inversion",2,w).
identity("Ondu Inversion",w).
printed("Ondu Inversion",type(sorcery)).
printed("Ondu Inversion",color(w)).
printed("Ondu Inversion",ability(("Ondu Inversion",1))).
ability(("Ondu Inversion",1),spell).
instruction(("Ondu Inversion",1),1,each(filter(battlefield(everyone),non(type(land)))),move(destroy)).
face_of("Ondu Inversion","Ondu Inversion // Ondu Skyruins",1).

card("Ondu Knotmaster").
legal("Ondu Knotmaster").
printed_size("Ondu Knotmaster",2,2).
mana_value("Ondu Knotmaster",4).
cost_symbol("Ondu Knotmaster",1,w).
cost_symbol("Ondu Knotmaster",2,b).
identity("Ondu Knotmaster",w).
identity("Ondu Knotmaster",b).
printed("Ondu Knotmaster",type(creature)).
printed("Ondu Knotmaster",subtype(creature,"Kor")).
printed("Ondu Knotmaster",subtype(creature,"Rogue")).
printed("Ondu Knotmaster",color(w)).
printed("Ondu Knotmaster",color(b)).
printed("Ondu Knotmaster",keyword("lifelink")).
printed("Ondu Knotmaster",ability(("Ondu Knotmaster",1))).
ability(("Ondu Knotmaster",1),triggered).
triggers(("Ondu Knotmaster",1),dies(filter(only(except(battlefield(you),self),modified),type(creature)))).
instruction(("Ondu Knotmaster",1),1,self,put("+1/+1",2)).
face_of("Ondu Knotmaster","Ondu Knotmaster // Throw a Line",1).

card("Ondu Rising").
legal("Ondu Rising").
mana_value("Ondu Rising",2).
cost_symbol("Ondu Rising",1,w).
identity("Ondu Rising",w).
printed("Ondu Rising",type(sorcery)).
printed("Ondu Rising",color(w)).
printed("Ondu Rising",keyword("awaken")).
printed("Ondu Rising",ability(("Ondu Rising",1))).
ability(("Ondu Rising",1),spell).
lasting(("Ondu Rising",1)).
unmodelled(("Ondu Rising",1),keyword("lifelink"),filter(target,anything)).
unmodelled(("Ondu Rising",1),subtypes(creature),filter(target,anything)).
unmodelled(("Ondu Rising",1),type(creature),filter(target,anything)).
unmodelled(("Ondu Rising",1),size,filter(target,anything)).
unmodelled(("Ondu Rising",1),keyword("haste"),filter(target,anything)).
instruction(("Ondu Rising",1),1,future,might(anything)).

card("Ondu Skyruins").
legal("Ondu Skyruins").
identity("Ondu Skyruins",w).
printed("Ondu Skyruins",type(land)).
printed("Ondu Skyruins",ability(("Ondu Skyruins",1))).
ability(("Ondu Skyruins",1),static).
on_entering(("Ondu Skyruins",1)).
instruction(("Ondu Skyruins",1),1,self,tap).
printed("Ondu Skyruins",ability(("Ondu Skyruins",2))).
ability(("Ondu Skyruins",2),activated).
tap_cost(("Ondu Skyruins",2)).
adds(("Ondu Skyruins",2),mana(w,1)).
instruction(("Ondu Skyruins",2),1,game,might(mana)).
face_of("Ondu Skyruins","Ondu Inversion // Ondu Skyruins",2).

card("Ondu Spiritdancer").
legal("Ondu Spiritdancer").
printed_size("Ondu Spiritdancer",3,3).
mana_value("Ondu Spiritdancer",5).
cost_symbol("Ondu Spiritdancer",1,w).
identity("Ondu Spiritdancer",w).
printed("Ondu Spiritdancer",type(creature)).
printed("Ondu Spiritdancer",subtype(creature,"Kor")).
printed("Ondu Spiritdancer",subtype(creature,"Cleric")).
printed("Ondu Spiritdancer",color(w)).
printed("Ondu Spiritdancer",ability(("Ondu Spiritdancer",1))).
ability(("Ondu Spiritdancer",1),triggered).
may_trigger(("Ondu Spiritdancer",1),enters(filter(battlefield(you),type(enchantment)))).
instruction(("Ondu Spiritdancer",1),1,future,might(anything)).

card("Ondu War Cleric").
legal("Ondu War Cleric").
printed_size("Ondu War Cleric",2,2).
mana_value("Ondu War Cleric",2).
cost_symbol("Ondu War Cleric",1,w).
identity("Ondu War Cleric",w).
printed("Ondu War Cleric",type(creature)).
printed("Ondu War Cleric",subtype(creature,"Human")).
printed("Ondu War Cleric",subtype(creature,"Cleric")).
printed("Ondu War Cleric",subtype(creature,"Ally")).
printed("Ondu War Cleric",color(w)).
printed("Ondu War Cleric",ability(("Ondu War Cleric",1))).
ability(("Ondu War Cleric",1),activated).
tap_cost(("Ondu War Cleric",1)).
cost(("Ondu War Cleric",1),give(tap,1,filter(battlefield(you),subtype(creature,"Ally")))).
instruction(("Ondu War Cleric",1),1,players(you),gain_life(2)).

card("One-Clown Band").
legal("One-Clown Band").
printed_size("One-Clown Band",1,3).
mana_value("One-Clown Band",2).
cost_symbol("One-Clown Band",1,r).
identity("One-Clown Band",r).
printed("One-Clown Band",type(artifact)).
printed("One-Clown Band",type(creature)).
printed("One-Clown Band",subtype(creature,"Clown")).
printed("One-Clown Band",subtype(creature,"Robot")).
printed("One-Clown Band",subtype(creature,"Bard")).
printed("One-Clown Band",color(r)).
printed("One-Clown Band",ability(("One-Clown Band",1))).
ability(("One-Clown Band",1),activated).
targeted(("One-Clown Band",1)).
lasting(("One-Clown Band",1)).
continuous(("One-Clown Band",1),1,filter(target,anything),always).
change(("One-Clown Band",1),1,boost(2,0)).
target(("One-Clown Band",1),1,1,1,permanent(filter(battlefield(everyone),subtype(creature,"Robot")))).
instruction(("One-Clown Band",1),1,slot(1),boost(2,0)).

card("One Does Not").
mana_value("One Does Not",2).
cost_symbol("One Does Not",1,u).
identity("One Does Not",u).
printed("One Does Not",type(enchantment)).
printed("One Does Not",subtype(enchantment,"Aura")).
printed("One Does Not",color(u)).
printed("One Does Not",keyword("enchant")).
printed("One Does Not",ability(("One Does Not",1))).
ability(("One Does Not",1),static).
enchants(("One Does Not",1)).
target(("One Does Not",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("One Does Not",ability(("One Does Not",2))).
ability(("One Does Not",2),static).
governs(("One Does Not",2),unread(untapping),filter(attached,anything),always).
printed("One Does Not",ability(("One Does Not",3))).
ability(("One Does Not",3),static).
continuous(("One Does Not",3),1,filter(attached,anything),always).
change(("One Does Not",3),1,add(keyword("nonbasic landwalk"))).

card("One Dozen Eyes").
legal("One Dozen Eyes").
mana_value("One Dozen Eyes",6).
cost_symbol("One Dozen Eyes",1,g).
identity("One Dozen Eyes",g).
printed("One Dozen Eyes",type(sorcery)).
printed("One Dozen Eyes",color(g)).
printed("One Dozen Eyes",keyword("entwine")).
printed("One Dozen Eyes",ability(("One Dozen Eyes",1))).
ability(("One Dozen Eyes",1),spell).
instruction(("One Dozen Eyes",1),1,game,might(newcomers)).

card("One-Eyed Scarecrow").
legal("One-Eyed Scarecrow").
printed_size("One-Eyed Scarecrow",2,3).
mana_value("One-Eyed Scarecrow",3).
printed("One-Eyed Scarecrow",type(artifact)).
printed("One-Eyed Scarecrow",type(creature)).
printed("One-Eyed Scarecrow",subtype(creature,"Scarecrow")).
printed("One-Eyed Scarecrow",keyword("defender")).
printed("One-Eyed Scarecrow",ability(("One-Eyed Scarecrow",1))).
ability(("One-Eyed Scarecrow",1),static).
continuous(("One-Eyed Scarecrow",1),1,filter(battlefield(opponents),both(type(creature),keyword("flying"))),always).
change(("One-Eyed Scarecrow",1),1,boost(-1,0)).
governs(("One-Eyed Scarecrow",1),unread(shrinking),all,always).

card("One Last Job").
legal("One Last Job").
mana_value("One Last Job",3).
cost_symbol("One Last Job",1,w).
identity("One Last Job",w).
printed("One Last Job",type(sorcery)).
printed("One Last Job",color(w)).
printed("One Last Job",keyword("spree")).
printed("One Last Job",ability(("One Last Job",1))).
ability(("One Last Job",1),spell).
targeted(("One Last Job",1)).
mode_target(("One Last Job",1),1,card(filter(graveyard(you),type(creature)))).
mode_target(("One Last Job",1),2,card(filter(graveyard(you),either(subtype(creature,"Mount"),subtype(artifact,"Vehicle"))))).
mode_target(("One Last Job",1),3,card(filter(graveyard(you),either(subtype(enchantment,"Aura"),subtype(artifact,"Equipment"))))).
target(("One Last Job",1),1,1,3,card(filter(graveyard(you),type(creature)))).
target(("One Last Job",1),1,1,3,card(filter(graveyard(you),either(subtype(creature,"Mount"),subtype(artifact,"Vehicle"))))).
target(("One Last Job",1),1,1,3,card(filter(graveyard(you),either(subtype(enchantment,"Aura"),subtype(artifact,"Equipment"))))).
target_limit(("One Last Job",1),1,modal).
instruction(("One Last Job",1),1,future,might(anything)).

card("One of the Pack").
legal("One of the Pack").
printed_size("One of the Pack",5,6).
mana_value("One of the Pack",4).
costless("One of the Pack").
identity("One of the Pack",g).
printed("One of the Pack",type(creature)).
printed("One of the Pack",subtype(creature,"Werewolf")).
printed("One of the Pack",color(g)).
printed("One of the Pack",ability(("One of the Pack",1))).
ability(("One of the Pack",1),triggered).
may_trigger(("One of the Pack",1),turn_begins(everyone)).
triggers_if(("One of the Pack",1),unknown).
instruction(("One of the Pack",1),1,self,might(traits)).
instruction(("One of the Pack",1),1,self,might(size)).
instruction(("One of the Pack",1),1,self,might(presence)).
instruction(("One of the Pack",1),1,self,might(counters)).
face_of("One of the Pack","Solitary Hunter // One of the Pack",2).

card("One Ring to Rule Them All").
legal("One Ring to Rule Them All").
mana_value("One Ring to Rule Them All",4).
cost_symbol("One Ring to Rule Them All",1,b).
cost_symbol("One Ring to Rule Them All",2,b).
identity("One Ring to Rule Them All",b).
printed("One Ring to Rule Them All",type(enchantment)).
printed("One Ring to Rule Them All",subtype(enchantment,"Saga")).
printed("One Ring to Rule Them All",color(b)).
printed("One Ring to Rule Them All",ability(("One Ring to Rule Them All",1))).
ability(("One Ring to Rule Them All",1),triggered).
lasting(("One Ring to Rule Them All",1)).
unmodelled(("One Ring to Rule Them All",1),supertype(legendary),filter(target,anything)).
triggers(("One Ring to Rule Them All",1),enters(filter(self,anything))).
instruction(("One Ring to Rule Them All",1),1,future,might(anything)).
printed("One Ring to Rule Them All",ability(("One Ring to Rule Them All",2))).
ability(("One Ring to Rule Them All",2),triggered).
may_trigger(("One Ring to Rule Them All",2),turn_begins(you)).
may_trigger(("One Ring to Rule Them All",2),more_lore).
instruction(("One Ring to Rule Them All",2),1,each(filter(battlefield(everyone),both(non(supertype(legendary)),type(creature)))),move(destroy)).
printed("One Ring to Rule Them All",ability(("One Ring to Rule Them All",3))).
ability(("One Ring to Rule Them All",3),triggered).
may_trigger(("One Ring to Rule Them All",3),turn_begins(you)).
may_trigger(("One Ring to Rule Them All",3),more_lore).
instruction(("One Ring to Rule Them All",3),1,game,might(life)).
starts_with("One Ring to Rule Them All","lore",1).

card("One Thousand Lashes").
legal("One Thousand Lashes").
mana_value("One Thousand Lashes",4).
cost_symbol("One Thousand Lashes",1,w).
cost_symbol("One Thousand Lashes",2,b).
identity("One Thousand Lashes",w).
identity("One Thousand Lashes",b).
printed("One Thousand Lashes",type(enchantment)).
printed("One Thousand Lashes",subtype(enchantment,"Aura")).
printed("One Thousand Lashes",color(w)).
printed("One Thousand Lashes",color(b)).
printed("One Thousand Lashes",keyword("enchant")).
printed("One Thousand Lashes",ability(("One Thousand Lashes",1))).
ability(("One Thousand Lashes",1),static).
enchants(("One Thousand Lashes",1)).
target(("One Thousand Lashes",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("One Thousand Lashes",ability(("One Thousand Lashes",2))).
ability(("One Thousand Lashes",2),static).
governs(("One Thousand Lashes",2),forbid(all),filter(attached,anything),always).
printed("One Thousand Lashes",ability(("One Thousand Lashes",3))).
ability(("One Thousand Lashes",3),triggered).
may_trigger(("One Thousand Lashes",3),turn_begins(everyone)).
instruction(("One Thousand Lashes",3),1,game,might(life)).

card("One with Death").
mana_value("One with Death",1).
cost_symbol("One with Death",1,b).
identity("One with Death",b).
printed("One with Death",type(instant)).
printed("One with Death",color(b)).
printed("One with Death",ability(("One with Death",1))).
ability(("One with Death",1),spell).
instruction(("One with Death",1),1,game,might(rules)).

card("One with Nature").
legal("One with Nature").
mana_value("One with Nature",1).
cost_symbol("One with Nature",1,g).
identity("One with Nature",g).
printed("One with Nature",type(enchantment)).
printed("One with Nature",subtype(enchantment,"Aura")).
printed("One with Nature",color(g)).
printed("One with Nature",keyword("enchant")).
printed("One with Nature",ability(("One with Nature",1))).
ability(("One with Nature",1),static).
enchants(("One with Nature",1)).
target(("One with Nature",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("One with Nature",ability(("One with Nature",2))).
ability(("One with Nature",2),triggered).

card("One with Nothing").
legal("One with Nothing").
mana_value("One with Nothing",1).
cost_symbol("One with Nothing",1,b).
identity("One with Nothing",b).
printed("One with Nothing",type(instant)).
printed("One with Nothing",color(b)).
printed("One with Nothing",ability(("One with Nothing",1))).
ability(("One with Nothing",1),spell).
instruction(("One with Nothing",1),1,game,might(cards)).

card("One with the Kami").
legal("One with the Kami").
mana_value("One with the Kami",4).
cost_symbol("One with the Kami",1,g).
identity("One with the Kami",g).
printed("One with the Kami",type(enchantment)).
printed("One with the Kami",subtype(enchantment,"Aura")).
printed("One with the Kami",color(g)).
printed("One with the Kami",keyword("flash")).
printed("One with the Kami",keyword("enchant")).
printed("One with the Kami",ability(("One with the Kami",1))).
ability(("One with the Kami",1),static).
enchants(("One with the Kami",1)).
target(("One with the Kami",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
printed("One with the Kami",ability(("One with the Kami",2))).
ability(("One with the Kami",2),triggered).
triggers(("One with the Kami",2),dies(filter(union(only(battlefield(you),enchanted),only(except(battlefield(you),self),modified)),type(creature)))).
instruction(("One with the Kami",2),1,game,might(newcomers)).

card("One with the Machine").
legal("One with the Machine").
mana_value("One with the Machine",4).
cost_symbol("One with the Machine",1,u).
identity("One with the Machine",u).
printed("One with the Machine",type(sorcery)).
printed("One with the Machine",color(u)).
printed("One with the Machine",ability(("One with the Machine",1))).
ability(("One with the Machine",1),spell).
instruction(("One with the Machine",1),1,game,might(cards)).

card("One with the Multiverse").
legal("One with the Multiverse").
mana_value("One with the Multiverse",8).
cost_symbol("One with the Multiverse",1,u).
cost_symbol("One with the Multiverse",2,u).
identity("One with the Multiverse",u).
printed("One with the Multiverse",type(enchantment)).
printed("One with the Multiverse",color(u)).
printed("One with the Multiverse",ability(("One with the Multiverse",1))).
ability(("One with the Multiverse",1),static).
printed("One with the Multiverse",ability(("One with the Multiverse",2))).
ability(("One with the Multiverse",2),static).
printed("One with the Multiverse",ability(("One with the Multiverse",3))).
ability(("One with the Multiverse",3),static).

card("One with the Stars").
legal("One with the Stars").
mana_value("One with the Stars",4).
cost_symbol("One with the Stars",1,u).
identity("One with the Stars",u).
printed("One with the Stars",type(enchantment)).
printed("One with the Stars",subtype(enchantment,"Aura")).
printed("One with the Stars",color(u)).
printed("One with the Stars",keyword("enchant")).
printed("One with the Stars",ability(("One with the Stars",1))).
ability(("One with the Stars",1),static).
enchants(("One with the Stars",1)).
target(("One with the Stars",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(enchantment))))).
printed("One with the Stars",ability(("One with the Stars",2))).
ability(("One with the Stars",2),static).
continuous(("One with the Stars",2),1,filter(attached,anything),always).
change(("One with the Stars",2),1,clear(types)).
change(("One with the Stars",2),1,add(type(enchantment))).

card("One With the Wind").
legal("One With the Wind").
mana_value("One With the Wind",2).
cost_symbol("One With the Wind",1,u).
identity("One With the Wind",u).
printed("One With the Wind",type(enchantment)).
printed("One With the Wind",subtype(enchantment,"Aura")).
printed("One With the Wind",color(u)).
printed("One With the Wind",keyword("enchant")).
printed("One With the Wind",ability(("One With the Wind",1))).
ability(("One With the Wind",1),static).
enchants(("One With the Wind",1)).
target(("One With the Wind",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("One With the Wind",ability(("One With the Wind",2))).
ability(("One With the Wind",2),static).
continuous(("One With the Wind",2),1,filter(attached,anything),always).
change(("One With the Wind",2),1,boost(2,2)).
change(("One With the Wind",2),1,add(keyword("flying"))).

card("Oneirophage").
legal("Oneirophage").
printed_size("Oneirophage",1,2).
mana_value("Oneirophage",4).
cost_symbol("Oneirophage",1,u).
identity("Oneirophage",u).
printed("Oneirophage",type(creature)).
printed("Oneirophage",subtype(creature,"Squid")).
printed("Oneirophage",subtype(creature,"Illusion")).
printed("Oneirophage",color(u)).
printed("Oneirophage",keyword("flying")).
printed("Oneirophage",ability(("Oneirophage",1))).
ability(("Oneirophage",1),triggered).
may_trigger(("Oneirophage",1),drawing).
may_trigger(("Oneirophage",1),turn_begins(you)).
instruction(("Oneirophage",1),1,self,put("+1/+1",1)).

card("Ongoing Investigation").
legal("Ongoing Investigation").
mana_value("Ongoing Investigation",2).
cost_symbol("Ongoing Investigation",1,u).
identity("Ongoing Investigation",u).
identity("Ongoing Investigation",g).
printed("Ongoing Investigation",type(enchantment)).
printed("Ongoing Investigation",color(u)).
printed("Ongoing Investigation",ability(("Ongoing Investigation",1))).
ability(("Ongoing Investigation",1),triggered).
printed("Ongoing Investigation",ability(("Ongoing Investigation",2))).
ability(("Ongoing Investigation",2),activated).
cost(("Ongoing Investigation",2),give(exile,1,filter(graveyard(you),type(creature)))).
instruction(("Ongoing Investigation",2),1,game,might(newcomers)).
instruction(("Ongoing Investigation",2),2,players(you),gain_life(2)).

card("Oni-Cult Anvil").
legal("Oni-Cult Anvil").
mana_value("Oni-Cult Anvil",2).
cost_symbol("Oni-Cult Anvil",1,b).
cost_symbol("Oni-Cult Anvil",2,r).
identity("Oni-Cult Anvil",b).
identity("Oni-Cult Anvil",r).
printed("Oni-Cult Anvil",type(artifact)).
printed("Oni-Cult Anvil",color(b)).
printed("Oni-Cult Anvil",color(r)).
printed("Oni-Cult Anvil",ability(("Oni-Cult Anvil",1))).
ability(("Oni-Cult Anvil",1),triggered).
may_trigger(("Oni-Cult Anvil",1),leaves(filter(battlefield(you),type(artifact)))).
instruction(("Oni-Cult Anvil",1),1,game,might(newcomers)).
printed("Oni-Cult Anvil",ability(("Oni-Cult Anvil",2))).
ability(("Oni-Cult Anvil",2),activated).
tap_cost(("Oni-Cult Anvil",2)).
cost(("Oni-Cult Anvil",2),give(sacrifice,1,filter(battlefield(everyone),type(artifact)))).
instruction(("Oni-Cult Anvil",2),1,players(opponents),damage(1)).
instruction(("Oni-Cult Anvil",2),2,players(you),gain_life(1)).

card("Oni of Wild Places").
legal("Oni of Wild Places").
printed_size("Oni of Wild Places",6,5).
mana_value("Oni of Wild Places",6).
cost_symbol("Oni of Wild Places",1,r).
identity("Oni of Wild Places",r).
printed("Oni of Wild Places",type(creature)).
printed("Oni of Wild Places",subtype(creature,"Demon")).
printed("Oni of Wild Places",subtype(creature,"Spirit")).
printed("Oni of Wild Places",color(r)).
printed("Oni of Wild Places",keyword("haste")).
printed("Oni of Wild Places",ability(("Oni of Wild Places",1))).
ability(("Oni of Wild Places",1),triggered).
may_trigger(("Oni of Wild Places",1),turn_begins(you)).
instruction(("Oni of Wild Places",1),1,each(filter(battlefield(you),type(creature))),might(presence)).
instruction(("Oni of Wild Places",1),1,game,might(cards)).

card("Oni of Wild Places Avatar").
printed("Oni of Wild Places Avatar",type(vanguard)).
printed("Oni of Wild Places Avatar",ability(("Oni of Wild Places Avatar",1))).
ability(("Oni of Wild Places Avatar",1),static).
continuous(("Oni of Wild Places Avatar",1),1,filter(battlefield(you),type(creature)),always).
change(("Oni of Wild Places Avatar",1),1,add(keyword("haste"))).
printed("Oni of Wild Places Avatar",ability(("Oni of Wild Places Avatar",2))).
ability(("Oni of Wild Places Avatar",2),triggered).
may_trigger(("Oni of Wild Places Avatar",2),turn_begins(you)).
instruction(("Oni of Wild Places Avatar",2),1,each(filter(battlefield(you),type(creature))),might(presence)).
instruction(("Oni of Wild Places Avatar",2),1,game,might(cards)).

card("Oni Possession").
legal("Oni Possession").
mana_value("Oni Possession",3).
cost_symbol("Oni Possession",1,b).
identity("Oni Possession",b).
printed("Oni Possession",type(enchantment)).
printed("Oni Possession",subtype(enchantment,"Aura")).
printed("Oni Possession",color(b)).
printed("Oni Possession",keyword("enchant")).
printed("Oni Possession",ability(("Oni Possession",1))).
ability(("Oni Possession",1),static).
enchants(("Oni Possession",1)).
target(("Oni Possession",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Oni Possession",ability(("Oni Possession",2))).
ability(("Oni Possession",2),triggered).
may_trigger(("Oni Possession",2),turn_begins(you)).
instruction(("Oni Possession",2),1,each(filter(battlefield(you),type(creature))),might(presence)).
instruction(("Oni Possession",2),1,game,might(cards)).
printed("Oni Possession",ability(("Oni Possession",3))).
ability(("Oni Possession",3),static).
continuous(("Oni Possession",3),1,filter(attached,anything),always).
change(("Oni Possession",3),1,boost(3,3)).
change(("Oni Possession",3),1,add(keyword("trample"))).
printed("Oni Possession",ability(("Oni Possession",4))).
ability(("Oni Possession",4),static).
continuous(("Oni Possession",4),1,filter(attached,anything),always).
change(("Oni Possession",4),1,clear(subtypes(creature))).
change(("Oni Possession",4),1,add(subtype(creature,"Demon"))).
change(("Oni Possession",4),1,add(subtype(creature,"Spirit"))).

card("Only Blood Ends Your Nightmares").
printed("Only Blood Ends Your Nightmares",type(scheme)).
printed("Only Blood Ends Your Nightmares",ability(("Only Blood Ends Your Nightmares",1))).
ability(("Only Blood Ends Your Nightmares",1),triggered).

card("Only I Know What Awaits").
printed("Only I Know What Awaits",type(scheme)).
printed("Only I Know What Awaits",ability(("Only I Know What Awaits",1))).
ability(("Only I Know What Awaits",1),triggered).

card("Only the Best").
mana_value("Only the Best",2).
cost_symbol("Only the Best",1,w).
identity("Only the Best",w).
printed("Only the Best",type(sorcery)).
printed("Only the Best",subtype(instant,"Adventure")).
printed("Only the Best",color(w)).
printed("Only the Best",ability(("Only the Best",1))).
ability(("Only the Best",1),spell).
targeted(("Only the Best",1)).
target(("Only the Best",1),1,1,1,roughly(card(unknown))).
instruction(("Only the Best",1),1,slot(1),might(presence)).
instruction(("Only the Best",1),1,game,might(cards)).
face_of("Only the Best","Collectigull // Only the Best",2).

card("Onslaught").
legal("Onslaught").
mana_value("Onslaught",1).
cost_symbol("Onslaught",1,r).
identity("Onslaught",r).
printed("Onslaught",type(enchantment)).
printed("Onslaught",color(r)).
printed("Onslaught",ability(("Onslaught",1))).
ability(("Onslaught",1),triggered).
targeted(("Onslaught",1)).
triggers(("Onslaught",1),cast(you,filter(self,type(creature)))).
target(("Onslaught",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Onslaught",1),1,slot(1),tap).

card("Onulet").
legal("Onulet").
printed_size("Onulet",2,2).
mana_value("Onulet",3).
printed("Onulet",type(artifact)).
printed("Onulet",type(creature)).
printed("Onulet",subtype(creature,"Construct")).
printed("Onulet",ability(("Onulet",1))).
ability(("Onulet",1),triggered).
triggers(("Onulet",1),dies(filter(self,anything))).
instruction(("Onulet",1),1,players(you),gain_life(2)).

card("Onward").
legal("Onward").
mana_value("Onward",3).
cost_symbol("Onward",1,r).
identity("Onward",w).
identity("Onward",r).
printed("Onward",type(instant)).
printed("Onward",color(r)).
printed("Onward",ability(("Onward",1))).
ability(("Onward",1),spell).
targeted(("Onward",1)).
lasting(("Onward",1)).
unmodelled(("Onward",1),size,filter(target,anything)).
target(("Onward",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Onward",1),1,slot(1),might(brief(size))).
face_of("Onward","Onward // Victory",1).

card("Onward // Victory").
legal("Onward // Victory").
mana_value("Onward // Victory",6).
cost_symbol("Onward // Victory",1,r).
cost_symbol("Onward // Victory",2,w).
identity("Onward // Victory",w).
identity("Onward // Victory",r).
printed("Onward // Victory",type(instant)).
printed("Onward // Victory",type(sorcery)).
printed("Onward // Victory",color(w)).
printed("Onward // Victory",color(r)).

card("Onyx Goblet").
legal("Onyx Goblet").
mana_value("Onyx Goblet",3).
cost_symbol("Onyx Goblet",1,b).
identity("Onyx Goblet",b).
printed("Onyx Goblet",type(artifact)).
printed("Onyx Goblet",color(b)).
printed("Onyx Goblet",ability(("Onyx Goblet",1))).
ability(("Onyx Goblet",1),activated).
tap_cost(("Onyx Goblet",1)).
targeted(("Onyx Goblet",1)).
target(("Onyx Goblet",1),1,1,1,player(everyone)).
instruction(("Onyx Goblet",1),1,slot(1),lose_life(1)).

card("Onyx Mage").
legal("Onyx Mage").
printed_size("Onyx Mage",2,1).
mana_value("Onyx Mage",2).
cost_symbol("Onyx Mage",1,b).
identity("Onyx Mage",b).
printed("Onyx Mage",type(creature)).
printed("Onyx Mage",subtype(creature,"Human")).
printed("Onyx Mage",subtype(creature,"Wizard")).
printed("Onyx Mage",color(b)).
printed("Onyx Mage",ability(("Onyx Mage",1))).
ability(("Onyx Mage",1),activated).
targeted(("Onyx Mage",1)).
lasting(("Onyx Mage",1)).
continuous(("Onyx Mage",1),1,filter(target,anything),always).
change(("Onyx Mage",1),1,add(keyword("deathtouch"))).
target(("Onyx Mage",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Onyx Mage",1),1,slot(1),grant("deathtouch")).

card("Onyx Talisman").
legal("Onyx Talisman").
mana_value("Onyx Talisman",2).
printed("Onyx Talisman",type(artifact)).
printed("Onyx Talisman",ability(("Onyx Talisman",1))).
ability(("Onyx Talisman",1),triggered).
targeted(("Onyx Talisman",1)).
triggers(("Onyx Talisman",1),cast(everyone,filter(self,color(b)))).
target(("Onyx Talisman",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Onyx Talisman",1),1,slot(1),might(tapped)).

