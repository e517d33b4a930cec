% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Zabaz, the Glimmerwasp").
legal("Zabaz, the Glimmerwasp").
printed_size("Zabaz, the Glimmerwasp",0,0).
mana_value("Zabaz, the Glimmerwasp",1).
identity("Zabaz, the Glimmerwasp",w).
identity("Zabaz, the Glimmerwasp",r).
printed("Zabaz, the Glimmerwasp",supertype(legendary)).
printed("Zabaz, the Glimmerwasp",type(artifact)).
printed("Zabaz, the Glimmerwasp",type(creature)).
printed("Zabaz, the Glimmerwasp",subtype(creature,"Insect")).
printed("Zabaz, the Glimmerwasp",keyword("modular")).
printed("Zabaz, the Glimmerwasp",ability(("Zabaz, the Glimmerwasp",1))).
ability(("Zabaz, the Glimmerwasp",1),static).
governs(("Zabaz, the Glimmerwasp",1),unread(counters),all,always).
printed("Zabaz, the Glimmerwasp",ability(("Zabaz, the Glimmerwasp",2))).
ability(("Zabaz, the Glimmerwasp",2),activated).
targeted(("Zabaz, the Glimmerwasp",2)).
target(("Zabaz, the Glimmerwasp",2),1,1,1,permanent(filter(battlefield(you),type(artifact)))).
instruction(("Zabaz, the Glimmerwasp",2),1,slot(1),move(destroy)).
printed("Zabaz, the Glimmerwasp",ability(("Zabaz, the Glimmerwasp",3))).
ability(("Zabaz, the Glimmerwasp",3),activated).
lasting(("Zabaz, the Glimmerwasp",3)).
on_source(("Zabaz, the Glimmerwasp",3)).
continuous(("Zabaz, the Glimmerwasp",3),1,filter(target,anything),always).
change(("Zabaz, the Glimmerwasp",3),1,add(keyword("flying"))).
instruction(("Zabaz, the Glimmerwasp",3),1,self,grant("flying")).
frail("Zabaz, the Glimmerwasp").
triggers(keyword("modular"),dies(filter(self,anything))).
instruction(keyword("modular"),1,all,might(counters)).
starts_with("Zabaz, the Glimmerwasp","+1/+1",1).

card("Zacama, Primal Calamity").
legal("Zacama, Primal Calamity").
printed_size("Zacama, Primal Calamity",9,9).
mana_value("Zacama, Primal Calamity",9).
cost_symbol("Zacama, Primal Calamity",1,r).
cost_symbol("Zacama, Primal Calamity",2,g).
cost_symbol("Zacama, Primal Calamity",3,w).
identity("Zacama, Primal Calamity",w).
identity("Zacama, Primal Calamity",r).
identity("Zacama, Primal Calamity",g).
printed("Zacama, Primal Calamity",supertype(legendary)).
printed("Zacama, Primal Calamity",type(creature)).
printed("Zacama, Primal Calamity",subtype(creature,"Elder")).
printed("Zacama, Primal Calamity",subtype(creature,"Dinosaur")).
printed("Zacama, Primal Calamity",color(w)).
printed("Zacama, Primal Calamity",color(r)).
printed("Zacama, Primal Calamity",color(g)).
printed("Zacama, Primal Calamity",keyword("vigilance")).
printed("Zacama, Primal Calamity",keyword("reach")).
printed("Zacama, Primal Calamity",keyword("trample")).
printed("Zacama, Primal Calamity",ability(("Zacama, Primal Calamity",1))).
ability(("Zacama, Primal Calamity",1),triggered).
triggers(("Zacama, Primal Calamity",1),enters(filter(self,anything))).
triggers_if(("Zacama, Primal Calamity",1),exists(filter(only(self,mark("cast")),anything))).
instruction(("Zacama, Primal Calamity",1),1,each(filter(battlefield(you),type(land))),untap).
printed("Zacama, Primal Calamity",ability(("Zacama, Primal Calamity",2))).
ability(("Zacama, Primal Calamity",2),activated).
targeted(("Zacama, Primal Calamity",2)).
target(("Zacama, Primal Calamity",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Zacama, Primal Calamity",2),1,slot(1),damage(3)).
printed("Zacama, Primal Calamity",ability(("Zacama, Primal Calamity",3))).
ability(("Zacama, Primal Calamity",3),activated).
targeted(("Zacama, Primal Calamity",3)).
target(("Zacama, Primal Calamity",3),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Zacama, Primal Calamity",3),1,slot(1),move(destroy)).
printed("Zacama, Primal Calamity",ability(("Zacama, Primal Calamity",4))).
ability(("Zacama, Primal Calamity",4),activated).
instruction(("Zacama, Primal Calamity",4),1,players(you),gain_life(3)).

card("Zack Fair").
legal("Zack Fair").
printed_size("Zack Fair",0,1).
mana_value("Zack Fair",1).
cost_symbol("Zack Fair",1,w).
identity("Zack Fair",w).
printed("Zack Fair",supertype(legendary)).
printed("Zack Fair",type(creature)).
printed("Zack Fair",subtype(creature,"Human")).
printed("Zack Fair",subtype(creature,"Soldier")).
printed("Zack Fair",color(w)).
printed("Zack Fair",ability(("Zack Fair",1))).
ability(("Zack Fair",1),static).
on_entering(("Zack Fair",1)).
instruction(("Zack Fair",1),1,self,put("+1/+1",1)).
printed("Zack Fair",ability(("Zack Fair",2))).
ability(("Zack Fair",2),activated).
targeted(("Zack Fair",2)).
lasting(("Zack Fair",2)).
continuous(("Zack Fair",2),1,filter(target,anything),always).
change(("Zack Fair",2),1,add(keyword("indestructible"))).
cost(("Zack Fair",2),give(sacrifice,1,filter(self,anything))).
target(("Zack Fair",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Zack Fair",2),1,slot(1),grant("indestructible")).
instruction(("Zack Fair",2),2,all,might(counters)).
instruction(("Zack Fair",2),2,all,might(traits)).
instruction(("Zack Fair",2),2,all,might(size)).
instruction(("Zack Fair",2),2,all,might(presence)).

card("Zada, Hedron Grinder").
legal("Zada, Hedron Grinder").
printed_size("Zada, Hedron Grinder",3,3).
mana_value("Zada, Hedron Grinder",4).
cost_symbol("Zada, Hedron Grinder",1,r).
identity("Zada, Hedron Grinder",r).
printed("Zada, Hedron Grinder",supertype(legendary)).
printed("Zada, Hedron Grinder",type(creature)).
printed("Zada, Hedron Grinder",subtype(creature,"Goblin")).
printed("Zada, Hedron Grinder",subtype(creature,"Ally")).
printed("Zada, Hedron Grinder",color(r)).
printed("Zada, Hedron Grinder",ability(("Zada, Hedron Grinder",1))).
ability(("Zada, Hedron Grinder",1),triggered).
targeted(("Zada, Hedron Grinder",1)).
may_trigger(("Zada, Hedron Grinder",1),cast(you,filter(self,anything))).
instruction(("Zada, Hedron Grinder",1),1,future,might(anything)).

card("Zada's Commando").
legal("Zada's Commando").
printed_size("Zada's Commando",2,1).
mana_value("Zada's Commando",2).
cost_symbol("Zada's Commando",1,r).
identity("Zada's Commando",r).
printed("Zada's Commando",type(creature)).
printed("Zada's Commando",subtype(creature,"Goblin")).
printed("Zada's Commando",subtype(creature,"Archer")).
printed("Zada's Commando",subtype(creature,"Ally")).
printed("Zada's Commando",color(r)).
printed("Zada's Commando",keyword("first strike")).
printed("Zada's Commando",ability(("Zada's Commando",1))).
ability(("Zada's Commando",1),activated).
tap_cost(("Zada's Commando",1)).
targeted(("Zada's Commando",1)).
cost(("Zada's Commando",1),give(tap,1,filter(battlefield(you),subtype(creature,"Ally")))).
target(("Zada's Commando",1),1,1,1,player(opponents)).
target(("Zada's Commando",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Zada's Commando",1),1,slot(1),damage(1)).

card("Zaffai and the Tempests").
printed_size("Zaffai and the Tempests",5,7).
mana_value("Zaffai and the Tempests",7).
cost_symbol("Zaffai and the Tempests",1,u).
cost_symbol("Zaffai and the Tempests",2,r).
identity("Zaffai and the Tempests",u).
identity("Zaffai and the Tempests",r).
printed("Zaffai and the Tempests",supertype(legendary)).
printed("Zaffai and the Tempests",type(creature)).
printed("Zaffai and the Tempests",subtype(creature,"Human")).
printed("Zaffai and the Tempests",subtype(creature,"Bard")).
printed("Zaffai and the Tempests",subtype(creature,"Sorcerer")).
printed("Zaffai and the Tempests",color(u)).
printed("Zaffai and the Tempests",color(r)).
printed("Zaffai and the Tempests",ability(("Zaffai and the Tempests",1))).
ability(("Zaffai and the Tempests",1),static).

card("Zaffai, Thunder Conductor").
legal("Zaffai, Thunder Conductor").
printed_size("Zaffai, Thunder Conductor",1,4).
mana_value("Zaffai, Thunder Conductor",4).
cost_symbol("Zaffai, Thunder Conductor",1,u).
cost_symbol("Zaffai, Thunder Conductor",2,r).
identity("Zaffai, Thunder Conductor",u).
identity("Zaffai, Thunder Conductor",r).
printed("Zaffai, Thunder Conductor",supertype(legendary)).
printed("Zaffai, Thunder Conductor",type(creature)).
printed("Zaffai, Thunder Conductor",subtype(creature,"Human")).
printed("Zaffai, Thunder Conductor",subtype(creature,"Shaman")).
printed("Zaffai, Thunder Conductor",color(u)).
printed("Zaffai, Thunder Conductor",color(r)).
printed("Zaffai, Thunder Conductor",ability(("Zaffai, Thunder Conductor",1))).
ability(("Zaffai, Thunder Conductor",1),triggered).
triggers(("Zaffai, Thunder Conductor",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
triggers(("Zaffai, Thunder Conductor",1),copied(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Zaffai, Thunder Conductor",1),1,game,might(newcomers)).
instruction(("Zaffai, Thunder Conductor",1),1,self,might(damage)).
instruction(("Zaffai, Thunder Conductor",1),1,game,might(life)).

card("Zagoth Crystal").
legal("Zagoth Crystal").
mana_value("Zagoth Crystal",3).
identity("Zagoth Crystal",u).
identity("Zagoth Crystal",b).
identity("Zagoth Crystal",g).
printed("Zagoth Crystal",type(artifact)).
printed("Zagoth Crystal",keyword("cycling")).
printed("Zagoth Crystal",ability(("Zagoth Crystal",1))).
ability(("Zagoth Crystal",1),activated).
tap_cost(("Zagoth Crystal",1)).
adds(("Zagoth Crystal",1),mana(or(or(b,g),u),1)).
instruction(("Zagoth Crystal",1),1,game,might(mana)).
printed("Zagoth Crystal",ability(("Zagoth Crystal",2))).
ability(("Zagoth Crystal",2),activated).
cost(("Zagoth Crystal",2),give(discard,1,filter(self,anything))).
restriction(("Zagoth Crystal",2),elsewhere).

card("Zagoth Mamba").
legal("Zagoth Mamba").
printed_size("Zagoth Mamba",1,1).
mana_value("Zagoth Mamba",1).
cost_symbol("Zagoth Mamba",1,b).
identity("Zagoth Mamba",b).
printed("Zagoth Mamba",type(creature)).
printed("Zagoth Mamba",subtype(creature,"Nightmare")).
printed("Zagoth Mamba",subtype(creature,"Snake")).
printed("Zagoth Mamba",color(b)).
printed("Zagoth Mamba",ability(("Zagoth Mamba",1))).
ability(("Zagoth Mamba",1),triggered).
targeted(("Zagoth Mamba",1)).
lasting(("Zagoth Mamba",1)).
continuous(("Zagoth Mamba",1),1,filter(target,anything),always).
change(("Zagoth Mamba",1),1,boost(-2,-2)).

card("Zagoth Triome").
legal("Zagoth Triome").
identity("Zagoth Triome",u).
identity("Zagoth Triome",b).
identity("Zagoth Triome",g).
printed("Zagoth Triome",type(land)).
printed("Zagoth Triome",subtype(land,"Swamp")).
printed("Zagoth Triome",subtype(land,"Forest")).
printed("Zagoth Triome",subtype(land,"Island")).
printed("Zagoth Triome",keyword("cycling")).
printed("Zagoth Triome",ability(("Zagoth Triome",1))).
ability(("Zagoth Triome",1),static).
on_entering(("Zagoth Triome",1)).
instruction(("Zagoth Triome",1),1,self,tap).
printed("Zagoth Triome",ability(("Zagoth Triome",2))).
ability(("Zagoth Triome",2),activated).
cost(("Zagoth Triome",2),give(discard,1,filter(self,anything))).
restriction(("Zagoth Triome",2),elsewhere).

card("Zagras, Thief of Heartbeats").
legal("Zagras, Thief of Heartbeats").
printed_size("Zagras, Thief of Heartbeats",4,4).
mana_value("Zagras, Thief of Heartbeats",6).
cost_symbol("Zagras, Thief of Heartbeats",1,b).
cost_symbol("Zagras, Thief of Heartbeats",2,r).
identity("Zagras, Thief of Heartbeats",b).
identity("Zagras, Thief of Heartbeats",r).
printed("Zagras, Thief of Heartbeats",supertype(legendary)).
printed("Zagras, Thief of Heartbeats",type(creature)).
printed("Zagras, Thief of Heartbeats",subtype(creature,"Vampire")).
printed("Zagras, Thief of Heartbeats",subtype(creature,"Rogue")).
printed("Zagras, Thief of Heartbeats",color(b)).
printed("Zagras, Thief of Heartbeats",color(r)).
printed("Zagras, Thief of Heartbeats",keyword("flying")).
printed("Zagras, Thief of Heartbeats",keyword("deathtouch")).
printed("Zagras, Thief of Heartbeats",keyword("haste")).
printed("Zagras, Thief of Heartbeats",ability(("Zagras, Thief of Heartbeats",1))).
ability(("Zagras, Thief of Heartbeats",1),static).
printed("Zagras, Thief of Heartbeats",ability(("Zagras, Thief of Heartbeats",2))).
ability(("Zagras, Thief of Heartbeats",2),static).
continuous(("Zagras, Thief of Heartbeats",2),1,filter(except(battlefield(you),self),type(creature)),always).
change(("Zagras, Thief of Heartbeats",2),1,add(keyword("deathtouch"))).
printed("Zagras, Thief of Heartbeats",ability(("Zagras, Thief of Heartbeats",3))).
ability(("Zagras, Thief of Heartbeats",3),triggered).

card("Zahid, Djinn of the Lamp").
legal("Zahid, Djinn of the Lamp").
printed_size("Zahid, Djinn of the Lamp",5,6).
mana_value("Zahid, Djinn of the Lamp",6).
cost_symbol("Zahid, Djinn of the Lamp",1,u).
cost_symbol("Zahid, Djinn of the Lamp",2,u).
identity("Zahid, Djinn of the Lamp",u).
printed("Zahid, Djinn of the Lamp",supertype(legendary)).
printed("Zahid, Djinn of the Lamp",type(creature)).
printed("Zahid, Djinn of the Lamp",subtype(creature,"Djinn")).
printed("Zahid, Djinn of the Lamp",color(u)).
printed("Zahid, Djinn of the Lamp",keyword("flying")).
printed("Zahid, Djinn of the Lamp",ability(("Zahid, Djinn of the Lamp",1))).
ability(("Zahid, Djinn of the Lamp",1),static).

card("Zahur, Glory's Past").
legal("Zahur, Glory's Past").
printed_size("Zahur, Glory's Past",3,2).
mana_value("Zahur, Glory's Past",2).
cost_symbol("Zahur, Glory's Past",1,w).
cost_symbol("Zahur, Glory's Past",2,b).
identity("Zahur, Glory's Past",w).
identity("Zahur, Glory's Past",b).
printed("Zahur, Glory's Past",supertype(legendary)).
printed("Zahur, Glory's Past",type(creature)).
printed("Zahur, Glory's Past",subtype(creature,"Zombie")).
printed("Zahur, Glory's Past",subtype(creature,"Cat")).
printed("Zahur, Glory's Past",subtype(creature,"Warrior")).
printed("Zahur, Glory's Past",color(w)).
printed("Zahur, Glory's Past",color(b)).
printed("Zahur, Glory's Past",keyword("start your engines")).
printed("Zahur, Glory's Past",ability(("Zahur, Glory's Past",1))).
ability(("Zahur, Glory's Past",1),activated).
cost(("Zahur, Glory's Past",1),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
restriction(("Zahur, Glory's Past",1),each_turn(1)).
instruction(("Zahur, Glory's Past",1),1,game,might(cards)).
printed("Zahur, Glory's Past",ability(("Zahur, Glory's Past",2))).
ability(("Zahur, Glory's Past",2),static).
ability(("Zahur, Glory's Past",3),triggered).
triggers(("Zahur, Glory's Past",3),dies(filter(except(battlefield(you),token),type(creature)))).
instruction(("Zahur, Glory's Past",3),1,game,might(newcomers)).
continuous(("Zahur, Glory's Past",2),1,filter(self,anything),at_least(stat(you,"speed"),4)).
change(("Zahur, Glory's Past",2),1,add(ability(("Zahur, Glory's Past",3)))).
on_entering(keyword("start your engines")).
instruction(keyword("start your engines"),1,game,might(life)).

card("Zalto, Fire Giant Duke").
legal("Zalto, Fire Giant Duke").
printed_size("Zalto, Fire Giant Duke",7,3).
mana_value("Zalto, Fire Giant Duke",5).
cost_symbol("Zalto, Fire Giant Duke",1,r).
cost_symbol("Zalto, Fire Giant Duke",2,r).
identity("Zalto, Fire Giant Duke",r).
printed("Zalto, Fire Giant Duke",supertype(legendary)).
printed("Zalto, Fire Giant Duke",type(creature)).
printed("Zalto, Fire Giant Duke",subtype(creature,"Giant")).
printed("Zalto, Fire Giant Duke",subtype(creature,"Barbarian")).
printed("Zalto, Fire Giant Duke",color(r)).
printed("Zalto, Fire Giant Duke",keyword("trample")).
printed("Zalto, Fire Giant Duke",ability(("Zalto, Fire Giant Duke",1))).
ability(("Zalto, Fire Giant Duke",1),triggered).
may_trigger(("Zalto, Fire Giant Duke",1),damage).
instruction(("Zalto, Fire Giant Duke",1),1,future,might(anything)).

card("Zameck Guildmage").
legal("Zameck Guildmage").
printed_size("Zameck Guildmage",2,2).
mana_value("Zameck Guildmage",2).
cost_symbol("Zameck Guildmage",1,g).
cost_symbol("Zameck Guildmage",2,u).
identity("Zameck Guildmage",u).
identity("Zameck Guildmage",g).
printed("Zameck Guildmage",type(creature)).
printed("Zameck Guildmage",subtype(creature,"Elf")).
printed("Zameck Guildmage",subtype(creature,"Wizard")).
printed("Zameck Guildmage",color(u)).
printed("Zameck Guildmage",color(g)).
printed("Zameck Guildmage",ability(("Zameck Guildmage",1))).
ability(("Zameck Guildmage",1),activated).
instruction(("Zameck Guildmage",1),1,all,might(counters)).
printed("Zameck Guildmage",ability(("Zameck Guildmage",2))).
ability(("Zameck Guildmage",2),activated).
cost(("Zameck Guildmage",2),unknown).
instruction(("Zameck Guildmage",2),1,game,draw).

card("Zamriel, Seraph of Steel").
legal("Zamriel, Seraph of Steel").
printed_size("Zamriel, Seraph of Steel",3,4).
mana_value("Zamriel, Seraph of Steel",4).
cost_symbol("Zamriel, Seraph of Steel",1,w).
cost_symbol("Zamriel, Seraph of Steel",2,w).
identity("Zamriel, Seraph of Steel",w).
printed("Zamriel, Seraph of Steel",supertype(legendary)).
printed("Zamriel, Seraph of Steel",type(creature)).
printed("Zamriel, Seraph of Steel",subtype(creature,"Angel")).
printed("Zamriel, Seraph of Steel",color(w)).
printed("Zamriel, Seraph of Steel",keyword("flying")).
printed("Zamriel, Seraph of Steel",ability(("Zamriel, Seraph of Steel",1))).
ability(("Zamriel, Seraph of Steel",1),static).
continuous(("Zamriel, Seraph of Steel",1),1,filter(only(battlefield(you),equipped),type(creature)),your_turn).
change(("Zamriel, Seraph of Steel",1),1,add(keyword("indestructible"))).

card("Zanam Djinn").
legal("Zanam Djinn").
printed_size("Zanam Djinn",5,6).
mana_value("Zanam Djinn",6).
cost_symbol("Zanam Djinn",1,u).
identity("Zanam Djinn",u).
printed("Zanam Djinn",type(creature)).
printed("Zanam Djinn",subtype(creature,"Djinn")).
printed("Zanam Djinn",color(u)).
printed("Zanam Djinn",keyword("flying")).
printed("Zanam Djinn",ability(("Zanam Djinn",1))).
ability(("Zanam Djinn",1),static).
unmodelled(("Zanam Djinn",1),size,filter(self,anything)).
governs(("Zanam Djinn",1),unread(shrinking),all,always).

card("Zanarkand, Ancient Metropolis").
legal("Zanarkand, Ancient Metropolis").
mana_value("Zanarkand, Ancient Metropolis",6).
cost_symbol("Zanarkand, Ancient Metropolis",1,g).
cost_symbol("Zanarkand, Ancient Metropolis",2,g).
identity("Zanarkand, Ancient Metropolis",g).
printed("Zanarkand, Ancient Metropolis",type(land)).
printed("Zanarkand, Ancient Metropolis",subtype(land,"Town")).
printed("Zanarkand, Ancient Metropolis",color(g)).
printed("Zanarkand, Ancient Metropolis",ability(("Zanarkand, Ancient Metropolis",1))).
ability(("Zanarkand, Ancient Metropolis",1),static).
on_entering(("Zanarkand, Ancient Metropolis",1)).
instruction(("Zanarkand, Ancient Metropolis",1),1,self,tap).
printed("Zanarkand, Ancient Metropolis",ability(("Zanarkand, Ancient Metropolis",2))).
ability(("Zanarkand, Ancient Metropolis",2),activated).
tap_cost(("Zanarkand, Ancient Metropolis",2)).
adds(("Zanarkand, Ancient Metropolis",2),mana(g,1)).
instruction(("Zanarkand, Ancient Metropolis",2),1,game,might(mana)).
face_of("Zanarkand, Ancient Metropolis","Zanarkand, Ancient Metropolis // Lasting Fayth",1).

card("Zanikev Locust").
legal("Zanikev Locust").
printed_size("Zanikev Locust",3,3).
mana_value("Zanikev Locust",6).
cost_symbol("Zanikev Locust",1,b).
identity("Zanikev Locust",b).
printed("Zanikev Locust",type(creature)).
printed("Zanikev Locust",subtype(creature,"Insect")).
printed("Zanikev Locust",color(b)).
printed("Zanikev Locust",keyword("flying")).
printed("Zanikev Locust",keyword("scavenge")).

card("Zap").
legal("Zap").
mana_value("Zap",3).
cost_symbol("Zap",1,r).
identity("Zap",r).
printed("Zap",type(instant)).
printed("Zap",color(r)).
printed("Zap",ability(("Zap",1))).
ability(("Zap",1),spell).
targeted(("Zap",1)).
target(("Zap",1),1,1,1,any).
instruction(("Zap",1),1,slot(1),damage(1)).
instruction(("Zap",1),2,game,draw).

card("Zar Ojanen, Scion of Efrava").
legal("Zar Ojanen, Scion of Efrava").
printed_size("Zar Ojanen, Scion of Efrava",4,4).
mana_value("Zar Ojanen, Scion of Efrava",5).
cost_symbol("Zar Ojanen, Scion of Efrava",1,g).
cost_symbol("Zar Ojanen, Scion of Efrava",2,w).
identity("Zar Ojanen, Scion of Efrava",w).
identity("Zar Ojanen, Scion of Efrava",g).
printed("Zar Ojanen, Scion of Efrava",supertype(legendary)).
printed("Zar Ojanen, Scion of Efrava",type(creature)).
printed("Zar Ojanen, Scion of Efrava",subtype(creature,"Cat")).
printed("Zar Ojanen, Scion of Efrava",subtype(creature,"Warrior")).
printed("Zar Ojanen, Scion of Efrava",color(w)).
printed("Zar Ojanen, Scion of Efrava",color(g)).
printed("Zar Ojanen, Scion of Efrava",ability(("Zar Ojanen, Scion of Efrava",1))).
ability(("Zar Ojanen, Scion of Efrava",1),triggered).
triggers(("Zar Ojanen, Scion of Efrava",1),taps(filter(self,anything))).
instruction(("Zar Ojanen, Scion of Efrava",1),1,all,might(counters)).
other_trigger(("Zar Ojanen, Scion of Efrava",1),filter(self,anything),always,becomes_tapped).
trigger_effect(("Zar Ojanen, Scion of Efrava",1),1,counter(put,"+1/+1")).

card("Zara, Renegade Recruiter").
legal("Zara, Renegade Recruiter").
printed_size("Zara, Renegade Recruiter",4,3).
mana_value("Zara, Renegade Recruiter",5).
cost_symbol("Zara, Renegade Recruiter",1,u).
cost_symbol("Zara, Renegade Recruiter",2,r).
identity("Zara, Renegade Recruiter",u).
identity("Zara, Renegade Recruiter",r).
printed("Zara, Renegade Recruiter",supertype(legendary)).
printed("Zara, Renegade Recruiter",type(creature)).
printed("Zara, Renegade Recruiter",subtype(creature,"Human")).
printed("Zara, Renegade Recruiter",subtype(creature,"Pirate")).
printed("Zara, Renegade Recruiter",color(u)).
printed("Zara, Renegade Recruiter",color(r)).
printed("Zara, Renegade Recruiter",keyword("flying")).
printed("Zara, Renegade Recruiter",ability(("Zara, Renegade Recruiter",1))).
ability(("Zara, Renegade Recruiter",1),triggered).

card("Zarda, the Power Princess").
printed_size("Zarda, the Power Princess",2,4).
mana_value("Zarda, the Power Princess",4).
cost_symbol("Zarda, the Power Princess",1,w).
identity("Zarda, the Power Princess",w).
printed("Zarda, the Power Princess",supertype(legendary)).
printed("Zarda, the Power Princess",type(creature)).
printed("Zarda, the Power Princess",subtype(creature,"Human")).
printed("Zarda, the Power Princess",subtype(creature,"Warrior")).
printed("Zarda, the Power Princess",subtype(creature,"Hero")).
printed("Zarda, the Power Princess",color(w)).
printed("Zarda, the Power Princess",keyword("flying")).
printed("Zarda, the Power Princess",ability(("Zarda, the Power Princess",1))).
ability(("Zarda, the Power Princess",1),static).
continuous(("Zarda, the Power Princess",1),1,filter(except(battlefield(you),self),subtype(creature,"Hero")),always).
change(("Zarda, the Power Princess",1),1,add(keyword("exalted"))).

card("Zareth San, the Trickster").
legal("Zareth San, the Trickster").
printed_size("Zareth San, the Trickster",4,4).
mana_value("Zareth San, the Trickster",5).
cost_symbol("Zareth San, the Trickster",1,u).
cost_symbol("Zareth San, the Trickster",2,b).
identity("Zareth San, the Trickster",u).
identity("Zareth San, the Trickster",b).
printed("Zareth San, the Trickster",supertype(legendary)).
printed("Zareth San, the Trickster",type(creature)).
printed("Zareth San, the Trickster",subtype(creature,"Merfolk")).
printed("Zareth San, the Trickster",subtype(creature,"Rogue")).
printed("Zareth San, the Trickster",color(u)).
printed("Zareth San, the Trickster",color(b)).
printed("Zareth San, the Trickster",keyword("flash")).
printed("Zareth San, the Trickster",ability(("Zareth San, the Trickster",1))).
ability(("Zareth San, the Trickster",1),activated).
cost(("Zareth San, the Trickster",1),unknown).
restriction(("Zareth San, the Trickster",1),elsewhere).
printed("Zareth San, the Trickster",ability(("Zareth San, the Trickster",2))).
ability(("Zareth San, the Trickster",2),triggered).
targeted(("Zareth San, the Trickster",2)).

card("Zarichi Tiger").
legal("Zarichi Tiger").
printed_size("Zarichi Tiger",2,3).
mana_value("Zarichi Tiger",4).
cost_symbol("Zarichi Tiger",1,w).
identity("Zarichi Tiger",w).
printed("Zarichi Tiger",type(creature)).
printed("Zarichi Tiger",subtype(creature,"Cat")).
printed("Zarichi Tiger",color(w)).
printed("Zarichi Tiger",ability(("Zarichi Tiger",1))).
ability(("Zarichi Tiger",1),activated).
tap_cost(("Zarichi Tiger",1)).
instruction(("Zarichi Tiger",1),1,players(you),gain_life(2)).

card("Zariel, Archduke of Avernus").
legal("Zariel, Archduke of Avernus").
mana_value("Zariel, Archduke of Avernus",4).
cost_symbol("Zariel, Archduke of Avernus",1,r).
cost_symbol("Zariel, Archduke of Avernus",2,r).
identity("Zariel, Archduke of Avernus",r).
printed("Zariel, Archduke of Avernus",supertype(legendary)).
printed("Zariel, Archduke of Avernus",type(planeswalker)).
printed("Zariel, Archduke of Avernus",subtype(planeswalker,"Zariel")).
printed("Zariel, Archduke of Avernus",color(r)).
printed("Zariel, Archduke of Avernus",ability(("Zariel, Archduke of Avernus",1))).
ability(("Zariel, Archduke of Avernus",1),loyalty).
lasting(("Zariel, Archduke of Avernus",1)).
continuous(("Zariel, Archduke of Avernus",1),1,filter(battlefield(you),type(creature)),always).
change(("Zariel, Archduke of Avernus",1),1,boost(1,0)).
change(("Zariel, Archduke of Avernus",1),1,add(keyword("haste"))).
cost(("Zariel, Archduke of Avernus",1),put("loyalty",1)).
instruction(("Zariel, Archduke of Avernus",1),1,each(filter(battlefield(you),type(creature))),boost(1,0)).
instruction(("Zariel, Archduke of Avernus",1),1,each(filter(battlefield(you),type(creature))),grant("haste")).
printed("Zariel, Archduke of Avernus",ability(("Zariel, Archduke of Avernus",2))).
ability(("Zariel, Archduke of Avernus",2),loyalty).
instruction(("Zariel, Archduke of Avernus",2),1,future,might(anything)).
printed("Zariel, Archduke of Avernus",ability(("Zariel, Archduke of Avernus",3))).
ability(("Zariel, Archduke of Avernus",3),loyalty).
cost(("Zariel, Archduke of Avernus",3),remove("loyalty",6)).
instruction(("Zariel, Archduke of Avernus",3),1,future,might(anything)).
starts_with("Zariel, Archduke of Avernus","loyalty",4).

card("Zariel, Archduke of Avernus Emblem").
token_card("Zariel, Archduke of Avernus Emblem").
printed("Zariel, Archduke of Avernus Emblem",ability(("Zariel, Archduke of Avernus Emblem",1))).
ability(("Zariel, Archduke of Avernus Emblem",1),triggered).

card("Zask, Skittering Swarmlord").
printed_size("Zask, Skittering Swarmlord",5,5).
mana_value("Zask, Skittering Swarmlord",5).
cost_symbol("Zask, Skittering Swarmlord",1,g).
cost_symbol("Zask, Skittering Swarmlord",2,g).
identity("Zask, Skittering Swarmlord",b).
identity("Zask, Skittering Swarmlord",g).
printed("Zask, Skittering Swarmlord",supertype(legendary)).
printed("Zask, Skittering Swarmlord",type(creature)).
printed("Zask, Skittering Swarmlord",subtype(creature,"Insect")).
printed("Zask, Skittering Swarmlord",color(g)).
printed("Zask, Skittering Swarmlord",ability(("Zask, Skittering Swarmlord",1))).
ability(("Zask, Skittering Swarmlord",1),static).
printed("Zask, Skittering Swarmlord",ability(("Zask, Skittering Swarmlord",2))).
ability(("Zask, Skittering Swarmlord",2),triggered).
triggers(("Zask, Skittering Swarmlord",2),dies(filter(except(battlefield(you),self),subtype(creature,"Insect")))).
instruction(("Zask, Skittering Swarmlord",2),1,all,might(presence)).
instruction(("Zask, Skittering Swarmlord",2),1,game,might(cards)).
printed("Zask, Skittering Swarmlord",ability(("Zask, Skittering Swarmlord",3))).
ability(("Zask, Skittering Swarmlord",3),activated).
targeted(("Zask, Skittering Swarmlord",3)).
lasting(("Zask, Skittering Swarmlord",3)).
continuous(("Zask, Skittering Swarmlord",3),1,filter(target,anything),always).
change(("Zask, Skittering Swarmlord",3),1,boost(1,0)).
change(("Zask, Skittering Swarmlord",3),1,add(keyword("deathtouch"))).
target(("Zask, Skittering Swarmlord",3),1,1,1,permanent(filter(battlefield(everyone),subtype(creature,"Insect")))).
instruction(("Zask, Skittering Swarmlord",3),1,slot(1),boost(1,0)).
instruction(("Zask, Skittering Swarmlord",3),1,slot(1),grant("deathtouch")).

card("Zaxara, the Exemplary").
legal("Zaxara, the Exemplary").
printed_size("Zaxara, the Exemplary",2,3).
mana_value("Zaxara, the Exemplary",4).
cost_symbol("Zaxara, the Exemplary",1,b).
cost_symbol("Zaxara, the Exemplary",2,g).
cost_symbol("Zaxara, the Exemplary",3,u).
identity("Zaxara, the Exemplary",u).
identity("Zaxara, the Exemplary",b).
identity("Zaxara, the Exemplary",g).
printed("Zaxara, the Exemplary",supertype(legendary)).
printed("Zaxara, the Exemplary",type(creature)).
printed("Zaxara, the Exemplary",subtype(creature,"Nightmare")).
printed("Zaxara, the Exemplary",subtype(creature,"Hydra")).
printed("Zaxara, the Exemplary",color(u)).
printed("Zaxara, the Exemplary",color(b)).
printed("Zaxara, the Exemplary",color(g)).
printed("Zaxara, the Exemplary",keyword("deathtouch")).
printed("Zaxara, the Exemplary",ability(("Zaxara, the Exemplary",1))).
ability(("Zaxara, the Exemplary",1),activated).
tap_cost(("Zaxara, the Exemplary",1)).
adds(("Zaxara, the Exemplary",1),mana(any_color,2)).
instruction(("Zaxara, the Exemplary",1),1,game,might(mana)).
printed("Zaxara, the Exemplary",ability(("Zaxara, the Exemplary",2))).
ability(("Zaxara, the Exemplary",2),triggered).
may_trigger(("Zaxara, the Exemplary",2),cast(you,filter(self,anything))).
instruction(("Zaxara, the Exemplary",2),1,game,might(newcomers)).
instruction(("Zaxara, the Exemplary",2),1,all,might(counters)).

