% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Tiamat").
legal("Tiamat").
printed_size("Tiamat",7,7).
mana_value("Tiamat",7).
cost_symbol("Tiamat",1,w).
cost_symbol("Tiamat",2,u).
cost_symbol("Tiamat",3,b).
cost_symbol("Tiamat",4,r).
cost_symbol("Tiamat",5,g).
identity("Tiamat",w).
identity("Tiamat",u).
identity("Tiamat",b).
identity("Tiamat",r).
identity("Tiamat",g).
printed("Tiamat",supertype(legendary)).
printed("Tiamat",type(creature)).
printed("Tiamat",subtype(creature,"Dragon")).
printed("Tiamat",subtype(creature,"God")).
printed("Tiamat",color(w)).
printed("Tiamat",color(u)).
printed("Tiamat",color(b)).
printed("Tiamat",color(r)).
printed("Tiamat",color(g)).
printed("Tiamat",keyword("flying")).
printed("Tiamat",ability(("Tiamat",1))).
ability(("Tiamat",1),triggered).
triggers(("Tiamat",1),enters(filter(self,anything))).
triggers_if(("Tiamat",1),exists(filter(only(self,mark("cast")),anything))).
instruction(("Tiamat",1),1,self,might(presence)).
instruction(("Tiamat",1),1,game,might(cards)).
instruction(("Tiamat",1),1,self,might(traits)).

card("Tiamat's Fanatics").
legal("Tiamat's Fanatics").
printed_size("Tiamat's Fanatics",4,3).
mana_value("Tiamat's Fanatics",5).
cost_symbol("Tiamat's Fanatics",1,r).
identity("Tiamat's Fanatics",r).
printed("Tiamat's Fanatics",type(creature)).
printed("Tiamat's Fanatics",subtype(creature,"Dragon")).
printed("Tiamat's Fanatics",subtype(creature,"Warrior")).
printed("Tiamat's Fanatics",color(r)).
printed("Tiamat's Fanatics",keyword("haste")).
printed("Tiamat's Fanatics",keyword("myriad")).

card("Tiana, Angelic Mechanic").
printed_size("Tiana, Angelic Mechanic",3,2).
mana_value("Tiana, Angelic Mechanic",3).
cost_symbol("Tiana, Angelic Mechanic",1,r).
cost_symbol("Tiana, Angelic Mechanic",2,w).
identity("Tiana, Angelic Mechanic",w).
identity("Tiana, Angelic Mechanic",r).
printed("Tiana, Angelic Mechanic",supertype(legendary)).
printed("Tiana, Angelic Mechanic",type(creature)).
printed("Tiana, Angelic Mechanic",subtype(creature,"Angel")).
printed("Tiana, Angelic Mechanic",subtype(creature,"Artificer")).
printed("Tiana, Angelic Mechanic",color(w)).
printed("Tiana, Angelic Mechanic",color(r)).
printed("Tiana, Angelic Mechanic",keyword("flying")).
printed("Tiana, Angelic Mechanic",ability(("Tiana, Angelic Mechanic",1))).
ability(("Tiana, Angelic Mechanic",1),triggered).
lasting(("Tiana, Angelic Mechanic",1)).
unmodelled(("Tiana, Angelic Mechanic",1),size,filter(target,anything)).
may_trigger(("Tiana, Angelic Mechanic",1),tapping).
instruction(("Tiana, Angelic Mechanic",1),1,all,might(size)).

card("Tiana, Ship's Caretaker").
legal("Tiana, Ship's Caretaker").
printed_size("Tiana, Ship's Caretaker",3,3).
mana_value("Tiana, Ship's Caretaker",5).
cost_symbol("Tiana, Ship's Caretaker",1,r).
cost_symbol("Tiana, Ship's Caretaker",2,w).
identity("Tiana, Ship's Caretaker",w).
identity("Tiana, Ship's Caretaker",r).
printed("Tiana, Ship's Caretaker",supertype(legendary)).
printed("Tiana, Ship's Caretaker",type(creature)).
printed("Tiana, Ship's Caretaker",subtype(creature,"Angel")).
printed("Tiana, Ship's Caretaker",subtype(creature,"Artificer")).
printed("Tiana, Ship's Caretaker",color(w)).
printed("Tiana, Ship's Caretaker",color(r)).
printed("Tiana, Ship's Caretaker",keyword("flying")).
printed("Tiana, Ship's Caretaker",keyword("first strike")).
printed("Tiana, Ship's Caretaker",ability(("Tiana, Ship's Caretaker",1))).
ability(("Tiana, Ship's Caretaker",1),triggered).
triggers(("Tiana, Ship's Caretaker",1),dies(filter(battlefield(you),either(subtype(enchantment,"Aura"),subtype(artifact,"Equipment"))))).
instruction(("Tiana, Ship's Caretaker",1),1,future,might(presence)).
instruction(("Tiana, Ship's Caretaker",1),1,game,might(cards)).

card("Tibalt, Cosmic Impostor").
legal("Tibalt, Cosmic Impostor").
mana_value("Tibalt, Cosmic Impostor",7).
cost_symbol("Tibalt, Cosmic Impostor",1,b).
cost_symbol("Tibalt, Cosmic Impostor",2,r).
identity("Tibalt, Cosmic Impostor",b).
identity("Tibalt, Cosmic Impostor",r).
printed("Tibalt, Cosmic Impostor",supertype(legendary)).
printed("Tibalt, Cosmic Impostor",type(planeswalker)).
printed("Tibalt, Cosmic Impostor",subtype(planeswalker,"Tibalt")).
printed("Tibalt, Cosmic Impostor",color(b)).
printed("Tibalt, Cosmic Impostor",color(r)).
printed("Tibalt, Cosmic Impostor",ability(("Tibalt, Cosmic Impostor",1))).
ability(("Tibalt, Cosmic Impostor",1),static).
on_entering(("Tibalt, Cosmic Impostor",1)).
instruction(("Tibalt, Cosmic Impostor",1),1,self,might(traits)).
printed("Tibalt, Cosmic Impostor",ability(("Tibalt, Cosmic Impostor",2))).
ability(("Tibalt, Cosmic Impostor",2),loyalty).
cost(("Tibalt, Cosmic Impostor",2),put("loyalty",2)).
instruction(("Tibalt, Cosmic Impostor",2),1,game,might(cards)).
printed("Tibalt, Cosmic Impostor",ability(("Tibalt, Cosmic Impostor",3))).
ability(("Tibalt, Cosmic Impostor",3),loyalty).
targeted(("Tibalt, Cosmic Impostor",3)).
cost(("Tibalt, Cosmic Impostor",3),remove("loyalty",3)).
target(("Tibalt, Cosmic Impostor",3),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(creature))))).
instruction(("Tibalt, Cosmic Impostor",3),1,slot(1),move(exile)).
printed("Tibalt, Cosmic Impostor",ability(("Tibalt, Cosmic Impostor",4))).
ability(("Tibalt, Cosmic Impostor",4),loyalty).
adds(("Tibalt, Cosmic Impostor",4),mana(r,3)).
cost(("Tibalt, Cosmic Impostor",4),remove("loyalty",8)).
instruction(("Tibalt, Cosmic Impostor",4),1,game,might(cards)).
instruction(("Tibalt, Cosmic Impostor",4),1,game,might(mana)).
starts_with("Tibalt, Cosmic Impostor","loyalty",5).
face_of("Tibalt, Cosmic Impostor","Valki, God of Lies // Tibalt, Cosmic Impostor",2).

card("Tibalt, Cosmic Impostor Emblem").
token_card("Tibalt, Cosmic Impostor Emblem").
printed("Tibalt, Cosmic Impostor Emblem",ability(("Tibalt, Cosmic Impostor Emblem",1))).
ability(("Tibalt, Cosmic Impostor Emblem",1),static).

card("Tibalt, Rakish Instigator").
legal("Tibalt, Rakish Instigator").
mana_value("Tibalt, Rakish Instigator",3).
cost_symbol("Tibalt, Rakish Instigator",1,r).
identity("Tibalt, Rakish Instigator",r).
printed("Tibalt, Rakish Instigator",supertype(legendary)).
printed("Tibalt, Rakish Instigator",type(planeswalker)).
printed("Tibalt, Rakish Instigator",subtype(planeswalker,"Tibalt")).
printed("Tibalt, Rakish Instigator",color(r)).
printed("Tibalt, Rakish Instigator",ability(("Tibalt, Rakish Instigator",1))).
ability(("Tibalt, Rakish Instigator",1),static).
governs(("Tibalt, Rakish Instigator",1),unread(life),all,always).
printed("Tibalt, Rakish Instigator",ability(("Tibalt, Rakish Instigator",2))).
ability(("Tibalt, Rakish Instigator",2),loyalty).
cost(("Tibalt, Rakish Instigator",2),remove("loyalty",2)).
instruction(("Tibalt, Rakish Instigator",2),1,future,might(anything)).
starts_with("Tibalt, Rakish Instigator","loyalty",5).

card("Tibalt the Chaotic").
mana_value("Tibalt the Chaotic",3).
cost_symbol("Tibalt the Chaotic",1,r).
cost_symbol("Tibalt the Chaotic",2,r).
identity("Tibalt the Chaotic",r).
printed("Tibalt the Chaotic",supertype(legendary)).
printed("Tibalt the Chaotic",type(planeswalker)).
printed("Tibalt the Chaotic",subtype(planeswalker,"Tibalt")).
printed("Tibalt the Chaotic",color(r)).
printed("Tibalt the Chaotic",ability(("Tibalt the Chaotic",1))).
ability(("Tibalt the Chaotic",1),loyalty).
cost(("Tibalt the Chaotic",1),put("loyalty",1)).
instruction(("Tibalt the Chaotic",1),1,future,might(anything)).
printed("Tibalt the Chaotic",ability(("Tibalt the Chaotic",2))).
ability(("Tibalt the Chaotic",2),loyalty).
cost(("Tibalt the Chaotic",2),remove("loyalty",3)).
instruction(("Tibalt the Chaotic",2),1,future,might(anything)).
printed("Tibalt the Chaotic",ability(("Tibalt the Chaotic",3))).
ability(("Tibalt the Chaotic",3),loyalty).
cost(("Tibalt the Chaotic",3),remove("loyalty",6)).
instruction(("Tibalt the Chaotic",3),1,future,might(anything)).
starts_with("Tibalt the Chaotic","loyalty",4).

card("Tibalt, the Fiend-Blooded").
legal("Tibalt, the Fiend-Blooded").
mana_value("Tibalt, the Fiend-Blooded",2).
cost_symbol("Tibalt, the Fiend-Blooded",1,r).
cost_symbol("Tibalt, the Fiend-Blooded",2,r).
identity("Tibalt, the Fiend-Blooded",r).
printed("Tibalt, the Fiend-Blooded",supertype(legendary)).
printed("Tibalt, the Fiend-Blooded",type(planeswalker)).
printed("Tibalt, the Fiend-Blooded",subtype(planeswalker,"Tibalt")).
printed("Tibalt, the Fiend-Blooded",color(r)).
printed("Tibalt, the Fiend-Blooded",ability(("Tibalt, the Fiend-Blooded",1))).
ability(("Tibalt, the Fiend-Blooded",1),loyalty).
cost(("Tibalt, the Fiend-Blooded",1),put("loyalty",1)).
instruction(("Tibalt, the Fiend-Blooded",1),1,game,draw).
instruction(("Tibalt, the Fiend-Blooded",1),2,game,might(cards)).
printed("Tibalt, the Fiend-Blooded",ability(("Tibalt, the Fiend-Blooded",2))).
ability(("Tibalt, the Fiend-Blooded",2),loyalty).
targeted(("Tibalt, the Fiend-Blooded",2)).
cost(("Tibalt, the Fiend-Blooded",2),remove("loyalty",4)).
target(("Tibalt, the Fiend-Blooded",2),1,1,1,player(everyone)).
instruction(("Tibalt, the Fiend-Blooded",2),1,slot(1),might(damage)).
instruction(("Tibalt, the Fiend-Blooded",2),1,game,might(life)).
printed("Tibalt, the Fiend-Blooded",ability(("Tibalt, the Fiend-Blooded",3))).
ability(("Tibalt, the Fiend-Blooded",3),loyalty).
lasting(("Tibalt, the Fiend-Blooded",3)).
continuous(("Tibalt, the Fiend-Blooded",3),1,filter(battlefield(everyone),type(creature)),always).
change(("Tibalt, the Fiend-Blooded",3),1,take_control).
change(("Tibalt, the Fiend-Blooded",3),1,add(keyword("haste"))).
cost(("Tibalt, the Fiend-Blooded",3),remove("loyalty",6)).
instruction(("Tibalt, the Fiend-Blooded",3),1,each(filter(battlefield(everyone),type(creature))),seize(turn)).
instruction(("Tibalt, the Fiend-Blooded",3),2,all,might(tapped)).
instruction(("Tibalt, the Fiend-Blooded",3),2,all,might(brief(traits))).
starts_with("Tibalt, the Fiend-Blooded","loyalty",2).

card("Tibalt, Wicked Tormentor").
mana_value("Tibalt, Wicked Tormentor",5).
cost_symbol("Tibalt, Wicked Tormentor",1,r).
cost_symbol("Tibalt, Wicked Tormentor",2,r).
identity("Tibalt, Wicked Tormentor",r).
printed("Tibalt, Wicked Tormentor",supertype(legendary)).
printed("Tibalt, Wicked Tormentor",type(planeswalker)).
printed("Tibalt, Wicked Tormentor",subtype(planeswalker,"Tibalt")).
printed("Tibalt, Wicked Tormentor",color(r)).
printed("Tibalt, Wicked Tormentor",ability(("Tibalt, Wicked Tormentor",1))).
ability(("Tibalt, Wicked Tormentor",1),loyalty).
adds(("Tibalt, Wicked Tormentor",1),mana(r,2)).
cost(("Tibalt, Wicked Tormentor",1),put("loyalty",1)).
instruction(("Tibalt, Wicked Tormentor",1),1,future,might(anything)).
printed("Tibalt, Wicked Tormentor",ability(("Tibalt, Wicked Tormentor",2))).
ability(("Tibalt, Wicked Tormentor",2),loyalty).
targeted(("Tibalt, Wicked Tormentor",2)).
cost(("Tibalt, Wicked Tormentor",2),put("loyalty",1)).
target(("Tibalt, Wicked Tormentor",2),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Tibalt, Wicked Tormentor",2),1,slot(1),might(damage)).
instruction(("Tibalt, Wicked Tormentor",2),1,self,might(damage)).
instruction(("Tibalt, Wicked Tormentor",2),1,game,might(life)).
instruction(("Tibalt, Wicked Tormentor",2),1,game,might(cards)).
printed("Tibalt, Wicked Tormentor",ability(("Tibalt, Wicked Tormentor",3))).
ability(("Tibalt, Wicked Tormentor",3),loyalty).
cost(("Tibalt, Wicked Tormentor",3),x).
cost(("Tibalt, Wicked Tormentor",3),remove("loyalty",x)).
instruction(("Tibalt, Wicked Tormentor",3),1,future,might(anything)).
starts_with("Tibalt, Wicked Tormentor","loyalty",3).

card("Tibalt's Rager").
legal("Tibalt's Rager").
printed_size("Tibalt's Rager",1,2).
mana_value("Tibalt's Rager",2).
cost_symbol("Tibalt's Rager",1,r).
identity("Tibalt's Rager",r).
printed("Tibalt's Rager",type(creature)).
printed("Tibalt's Rager",subtype(creature,"Devil")).
printed("Tibalt's Rager",color(r)).
printed("Tibalt's Rager",ability(("Tibalt's Rager",1))).
ability(("Tibalt's Rager",1),triggered).
targeted(("Tibalt's Rager",1)).
triggers(("Tibalt's Rager",1),dies(filter(self,anything))).
target(("Tibalt's Rager",1),1,1,1,any).
instruction(("Tibalt's Rager",1),1,slot(1),damage(1)).
printed("Tibalt's Rager",ability(("Tibalt's Rager",2))).
ability(("Tibalt's Rager",2),activated).
lasting(("Tibalt's Rager",2)).
on_source(("Tibalt's Rager",2)).
continuous(("Tibalt's Rager",2),1,filter(target,anything),always).
change(("Tibalt's Rager",2),1,boost(2,0)).
instruction(("Tibalt's Rager",2),1,self,boost(2,0)).

card("Tibalt's Trickery").
legal("Tibalt's Trickery").
mana_value("Tibalt's Trickery",2).
cost_symbol("Tibalt's Trickery",1,r).
identity("Tibalt's Trickery",r).
printed("Tibalt's Trickery",type(instant)).
printed("Tibalt's Trickery",color(r)).
printed("Tibalt's Trickery",ability(("Tibalt's Trickery",1))).
ability(("Tibalt's Trickery",1),spell).
targeted(("Tibalt's Trickery",1)).
target(("Tibalt's Trickery",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Tibalt's Trickery",1),1,slot(1),cancel).
instruction(("Tibalt's Trickery",1),2,future,might(anything)).

card("Tibor and Lumia").
legal("Tibor and Lumia").
printed_size("Tibor and Lumia",3,3).
mana_value("Tibor and Lumia",4).
cost_symbol("Tibor and Lumia",1,u).
cost_symbol("Tibor and Lumia",2,r).
identity("Tibor and Lumia",u).
identity("Tibor and Lumia",r).
printed("Tibor and Lumia",supertype(legendary)).
printed("Tibor and Lumia",type(creature)).
printed("Tibor and Lumia",subtype(creature,"Human")).
printed("Tibor and Lumia",subtype(creature,"Wizard")).
printed("Tibor and Lumia",color(u)).
printed("Tibor and Lumia",color(r)).
printed("Tibor and Lumia",ability(("Tibor and Lumia",1))).
ability(("Tibor and Lumia",1),triggered).
targeted(("Tibor and Lumia",1)).
lasting(("Tibor and Lumia",1)).
continuous(("Tibor and Lumia",1),1,filter(target,anything),always).
change(("Tibor and Lumia",1),1,add(keyword("flying"))).
triggers(("Tibor and Lumia",1),cast(you,filter(self,color(u)))).
target(("Tibor and Lumia",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Tibor and Lumia",1),1,slot(1),grant("flying")).
printed("Tibor and Lumia",ability(("Tibor and Lumia",2))).
ability(("Tibor and Lumia",2),triggered).
triggers(("Tibor and Lumia",2),cast(you,filter(self,color(r)))).
instruction(("Tibor and Lumia",2),1,each(filter(battlefield(everyone),both(type(creature),non(keyword("flying"))))),damage(1)).

card("Ticked Off").
mana_value("Ticked Off",2).
cost_symbol("Ticked Off",1,r).
identity("Ticked Off",r).
printed("Ticked Off",type(sorcery)).
printed("Ticked Off",color(r)).
printed("Ticked Off",ability(("Ticked Off",1))).
ability(("Ticked Off",1),spell).
targeted(("Ticked Off",1)).
lasting(("Ticked Off",1)).
continuous(("Ticked Off",1),1,filter(target,anything),always).
change(("Ticked Off",1),1,add(keyword("double strike"))).
target(("Ticked Off",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ticked Off",1),1,slot(1),grant("double strike")).

card("Ticket Booth").
legal("Ticket Booth").
mana_value("Ticket Booth",3).
cost_symbol("Ticket Booth",1,r).
identity("Ticket Booth",r).
printed("Ticket Booth",type(enchantment)).
printed("Ticket Booth",subtype(enchantment,"Room")).
printed("Ticket Booth",color(r)).
printed("Ticket Booth",ability(("Ticket Booth",1))).
ability(("Ticket Booth",1),triggered).
triggers(("Ticket Booth",1),enters(filter(self,anything))).
instruction(("Ticket Booth",1),1,game,might(newcomers)).
instruction(("Ticket Booth",1),1,game,might(cards)).
face_of("Ticket Booth","Ticket Booth // Tunnel of Hate",1).

card("Ticket Booth // Tunnel of Hate").
legal("Ticket Booth // Tunnel of Hate").
mana_value("Ticket Booth // Tunnel of Hate",9).
cost_symbol("Ticket Booth // Tunnel of Hate",1,r).
cost_symbol("Ticket Booth // Tunnel of Hate",2,r).
cost_symbol("Ticket Booth // Tunnel of Hate",3,r).
identity("Ticket Booth // Tunnel of Hate",r).
printed("Ticket Booth // Tunnel of Hate",type(enchantment)).
printed("Ticket Booth // Tunnel of Hate",subtype(enchantment,"Room")).
printed("Ticket Booth // Tunnel of Hate",color(r)).
printed("Ticket Booth // Tunnel of Hate",ability(("Ticket Booth // Tunnel of Hate",1))).
ability(("Ticket Booth // Tunnel of Hate",1),triggered).
triggers(("Ticket Booth // Tunnel of Hate",1),enters(filter(self,anything))).
instruction(("Ticket Booth // Tunnel of Hate",1),1,game,might(newcomers)).
instruction(("Ticket Booth // Tunnel of Hate",1),1,game,might(cards)).
printed("Ticket Booth // Tunnel of Hate",ability(("Ticket Booth // Tunnel of Hate",2))).
ability(("Ticket Booth // Tunnel of Hate",2),triggered).
targeted(("Ticket Booth // Tunnel of Hate",2)).
lasting(("Ticket Booth // Tunnel of Hate",2)).
continuous(("Ticket Booth // Tunnel of Hate",2),1,filter(target,anything),always).
change(("Ticket Booth // Tunnel of Hate",2),1,add(keyword("double strike"))).

card("Ticket Tortoise").
legal("Ticket Tortoise").
printed_size("Ticket Tortoise",3,1).
mana_value("Ticket Tortoise",2).
printed("Ticket Tortoise",type(artifact)).
printed("Ticket Tortoise",type(creature)).
printed("Ticket Tortoise",subtype(creature,"Turtle")).
printed("Ticket Tortoise",keyword("defender")).
printed("Ticket Tortoise",ability(("Ticket Tortoise",1))).
ability(("Ticket Tortoise",1),triggered).
triggers(("Ticket Tortoise",1),enters(filter(self,anything))).
triggers_if(("Ticket Tortoise",1),unknown).
instruction(("Ticket Tortoise",1),1,game,might(newcomers)).

card("Ticket Turbotubes").
legal("Ticket Turbotubes").
mana_value("Ticket Turbotubes",3).
printed("Ticket Turbotubes",type(artifact)).
printed("Ticket Turbotubes",ability(("Ticket Turbotubes",1))).
ability(("Ticket Turbotubes",1),activated).
tap_cost(("Ticket Turbotubes",1)).
adds(("Ticket Turbotubes",1),mana(any_color,1)).
instruction(("Ticket Turbotubes",1),1,game,might(mana)).
printed("Ticket Turbotubes",ability(("Ticket Turbotubes",2))).
ability(("Ticket Turbotubes",2),activated).
tap_cost(("Ticket Turbotubes",2)).
instruction(("Ticket Turbotubes",2),1,future,might(anything)).

card("Ticketomaton").
legal("Ticketomaton").
printed_size("Ticketomaton",2,2).
mana_value("Ticketomaton",3).
printed("Ticketomaton",type(artifact)).
printed("Ticketomaton",type(creature)).
printed("Ticketomaton",subtype(creature,"Robot")).
printed("Ticketomaton",ability(("Ticketomaton",1))).
ability(("Ticketomaton",1),triggered).
triggers(("Ticketomaton",1),enters(filter(self,anything))).
instruction(("Ticketomaton",1),1,future,might(anything)).

card("Ticking Gnomes").
legal("Ticking Gnomes").
printed_size("Ticking Gnomes",3,3).
mana_value("Ticking Gnomes",3).
printed("Ticking Gnomes",type(artifact)).
printed("Ticking Gnomes",type(creature)).
printed("Ticking Gnomes",subtype(creature,"Gnome")).
printed("Ticking Gnomes",keyword("echo")).
printed("Ticking Gnomes",ability(("Ticking Gnomes",1))).
ability(("Ticking Gnomes",1),activated).
targeted(("Ticking Gnomes",1)).
cost(("Ticking Gnomes",1),give(sacrifice,1,filter(self,anything))).
target(("Ticking Gnomes",1),1,1,1,any).
instruction(("Ticking Gnomes",1),1,slot(1),damage(1)).
may_trigger(keyword("echo"),turn_begins(you)).
instruction(keyword("echo"),1,self,might(presence)).

card("Ticking Mime Bomb").
printed_size("Ticking Mime Bomb",2,2).
mana_value("Ticking Mime Bomb",4).
cost_symbol("Ticking Mime Bomb",1,r).
identity("Ticking Mime Bomb",r).
printed("Ticking Mime Bomb",type(artifact)).
printed("Ticking Mime Bomb",type(creature)).
printed("Ticking Mime Bomb",subtype(creature,"Clown")).
printed("Ticking Mime Bomb",subtype(creature,"Robot")).
printed("Ticking Mime Bomb",subtype(creature,"Mime")).
printed("Ticking Mime Bomb",color(r)).
printed("Ticking Mime Bomb",ability(("Ticking Mime Bomb",1))).
ability(("Ticking Mime Bomb",1),triggered).
triggers(("Ticking Mime Bomb",1),enters(filter(self,anything))).
instruction(("Ticking Mime Bomb",1),1,all,might(damage)).
instruction(("Ticking Mime Bomb",1),1,game,might(life)).

card("Tidal Barracuda").
legal("Tidal Barracuda").
printed_size("Tidal Barracuda",3,4).
mana_value("Tidal Barracuda",4).
cost_symbol("Tidal Barracuda",1,u).
identity("Tidal Barracuda",u).
printed("Tidal Barracuda",type(creature)).
printed("Tidal Barracuda",subtype(creature,"Fish")).
printed("Tidal Barracuda",color(u)).
printed("Tidal Barracuda",ability(("Tidal Barracuda",1))).
ability(("Tidal Barracuda",1),static).
printed("Tidal Barracuda",ability(("Tidal Barracuda",2))).
ability(("Tidal Barracuda",2),static).
governs(("Tidal Barracuda",2),unread(casting),all,always).

card("Tidal Bore").
legal("Tidal Bore").
mana_value("Tidal Bore",2).
cost_symbol("Tidal Bore",1,u).
identity("Tidal Bore",u).
printed("Tidal Bore",type(instant)).
printed("Tidal Bore",color(u)).
printed("Tidal Bore",ability(("Tidal Bore",1))).
ability(("Tidal Bore",1),spell).
targeted(("Tidal Bore",1)).
target(("Tidal Bore",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Tidal Bore",1),1,slot(1),might(tapped)).

card("Tidal Control").
legal("Tidal Control").
mana_value("Tidal Control",3).
cost_symbol("Tidal Control",1,u).
cost_symbol("Tidal Control",2,u).
identity("Tidal Control",u).
printed("Tidal Control",type(enchantment)).
printed("Tidal Control",color(u)).
printed("Tidal Control",keyword("cumulative upkeep")).
printed("Tidal Control",ability(("Tidal Control",1))).
ability(("Tidal Control",1),activated).
targeted(("Tidal Control",1)).
cost(("Tidal Control",1),unknown).
restriction(("Tidal Control",1),activator(everyone)).
target(("Tidal Control",1),1,1,1,spell(everyone,filter(self,either(color(r),color(g))))).
instruction(("Tidal Control",1),1,slot(1),cancel).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

card("Tidal Courier").
legal("Tidal Courier").
printed_size("Tidal Courier",1,2).
mana_value("Tidal Courier",4).
cost_symbol("Tidal Courier",1,u).
identity("Tidal Courier",u).
printed("Tidal Courier",type(creature)).
printed("Tidal Courier",subtype(creature,"Merfolk")).
printed("Tidal Courier",color(u)).
printed("Tidal Courier",ability(("Tidal Courier",1))).
ability(("Tidal Courier",1),triggered).
triggers(("Tidal Courier",1),enters(filter(self,anything))).
instruction(("Tidal Courier",1),1,game,might(cards)).
printed("Tidal Courier",ability(("Tidal Courier",2))).
ability(("Tidal Courier",2),activated).
lasting(("Tidal Courier",2)).
on_source(("Tidal Courier",2)).
continuous(("Tidal Courier",2),1,filter(target,anything),always).
change(("Tidal Courier",2),1,add(keyword("flying"))).
instruction(("Tidal Courier",2),1,self,grant("flying")).

card("Tidal Flats").
legal("Tidal Flats").
mana_value("Tidal Flats",1).
cost_symbol("Tidal Flats",1,u).
identity("Tidal Flats",u).
printed("Tidal Flats",type(enchantment)).
printed("Tidal Flats",color(u)).
printed("Tidal Flats",ability(("Tidal Flats",1))).
ability(("Tidal Flats",1),activated).
lasting(("Tidal Flats",1)).
unmodelled(("Tidal Flats",1),keyword("first strike"),filter(battlefield(you),type(creature))).
instruction(("Tidal Flats",1),1,all,might(brief(traits))).

card("Tidal Force").
legal("Tidal Force").
printed_size("Tidal Force",7,7).
mana_value("Tidal Force",8).
cost_symbol("Tidal Force",1,u).
cost_symbol("Tidal Force",2,u).
cost_symbol("Tidal Force",3,u).
identity("Tidal Force",u).
printed("Tidal Force",type(creature)).
printed("Tidal Force",subtype(creature,"Elemental")).
printed("Tidal Force",color(u)).
printed("Tidal Force",ability(("Tidal Force",1))).
ability(("Tidal Force",1),triggered).
targeted(("Tidal Force",1)).
may_trigger(("Tidal Force",1),turn_begins(everyone)).
target(("Tidal Force",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Tidal Force",1),1,slot(1),might(tapped)).

card("Tidal Influence").
legal("Tidal Influence").
mana_value("Tidal Influence",3).
cost_symbol("Tidal Influence",1,u).
identity("Tidal Influence",u).
printed("Tidal Influence",type(enchantment)).
printed("Tidal Influence",color(u)).
printed("Tidal Influence",ability(("Tidal Influence",1))).
ability(("Tidal Influence",1),static).
on_casting(("Tidal Influence",1)).
restriction(("Tidal Influence",1),only_if(unknown)).
printed("Tidal Influence",ability(("Tidal Influence",2))).
ability(("Tidal Influence",2),static).
on_entering(("Tidal Influence",2)).
instruction(("Tidal Influence",2),1,self,put("tide",1)).
printed("Tidal Influence",ability(("Tidal Influence",3))).
ability(("Tidal Influence",3),triggered).
may_trigger(("Tidal Influence",3),turn_begins(you)).
instruction(("Tidal Influence",3),1,self,put("tide",1)).
printed("Tidal Influence",ability(("Tidal Influence",4))).
ability(("Tidal Influence",4),static).
continuous(("Tidal Influence",4),1,filter(battlefield(everyone),both(color(u),type(creature))),both(at_least(total(counters("tide"),filter(self,anything)),1),non(at_least(total(counters("tide"),filter(self,anything)),2)))).
change(("Tidal Influence",4),1,boost(-2,0)).
governs(("Tidal Influence",4),unread(shrinking),all,always).
printed("Tidal Influence",ability(("Tidal Influence",5))).
ability(("Tidal Influence",5),static).
continuous(("Tidal Influence",5),1,filter(battlefield(everyone),both(color(u),type(creature))),both(at_least(total(counters("tide"),filter(self,anything)),3),non(at_least(total(counters("tide"),filter(self,anything)),4)))).
change(("Tidal Influence",5),1,boost(2,0)).
printed("Tidal Influence",ability(("Tidal Influence",6))).
ability(("Tidal Influence",6),triggered).
may_trigger(("Tidal Influence",6),counters).
instruction(("Tidal Influence",6),1,all,might(counters)).
instruction(("Tidal Influence",6),1,all,might(presence)).

card("Tidal Kraken").
legal("Tidal Kraken").
printed_size("Tidal Kraken",6,6).
mana_value("Tidal Kraken",8).
cost_symbol("Tidal Kraken",1,u).
cost_symbol("Tidal Kraken",2,u).
cost_symbol("Tidal Kraken",3,u).
identity("Tidal Kraken",u).
printed("Tidal Kraken",type(creature)).
printed("Tidal Kraken",subtype(creature,"Kraken")).
printed("Tidal Kraken",color(u)).
printed("Tidal Kraken",ability(("Tidal Kraken",1))).
ability(("Tidal Kraken",1),static).

card("Tidal Surge").
legal("Tidal Surge").
mana_value("Tidal Surge",2).
cost_symbol("Tidal Surge",1,u).
identity("Tidal Surge",u).
printed("Tidal Surge",type(sorcery)).
printed("Tidal Surge",color(u)).
printed("Tidal Surge",ability(("Tidal Surge",1))).
ability(("Tidal Surge",1),spell).
targeted(("Tidal Surge",1)).
target(("Tidal Surge",1),1,0,3,permanent(filter(battlefield(everyone),both(type(creature),non(keyword("flying")))))).
instruction(("Tidal Surge",1),1,slot(1),tap).

card("Tidal Terror").
legal("Tidal Terror").
printed_size("Tidal Terror",5,6).
mana_value("Tidal Terror",6).
cost_symbol("Tidal Terror",1,u).
cost_symbol("Tidal Terror",2,u).
identity("Tidal Terror",u).
printed("Tidal Terror",type(creature)).
printed("Tidal Terror",subtype(creature,"Octopus")).
printed("Tidal Terror",color(u)).
printed("Tidal Terror",keyword("islandcycling")).
printed("Tidal Terror",ability(("Tidal Terror",1))).
ability(("Tidal Terror",1),triggered).
printed("Tidal Terror",ability(("Tidal Terror",2))).
ability(("Tidal Terror",2),activated).
cost(("Tidal Terror",2),give(discard,1,filter(self,anything))).
restriction(("Tidal Terror",2),elsewhere).

card("Tidal Visionary").
legal("Tidal Visionary").
printed_size("Tidal Visionary",1,1).
mana_value("Tidal Visionary",1).
cost_symbol("Tidal Visionary",1,u).
identity("Tidal Visionary",u).
printed("Tidal Visionary",type(creature)).
printed("Tidal Visionary",subtype(creature,"Merfolk")).
printed("Tidal Visionary",subtype(creature,"Wizard")).
printed("Tidal Visionary",color(u)).
printed("Tidal Visionary",ability(("Tidal Visionary",1))).
ability(("Tidal Visionary",1),activated).
tap_cost(("Tidal Visionary",1)).
targeted(("Tidal Visionary",1)).
lasting(("Tidal Visionary",1)).
choice("Tidal Visionary",color,colors).
continuous(("Tidal Visionary",1),1,filter(target,anything),always).
change(("Tidal Visionary",1),1,clear(colors)).
change(("Tidal Visionary",1),1,add_chosen(color,colors)).
target(("Tidal Visionary",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Tidal Visionary",1),1,slot(1),begin(turn)).
instruction(("Tidal Visionary",1),1,slot(1),otherwise(brief(traits))).
instruction(("Tidal Visionary",1),1,slot(1),otherwise(brief(size))).
instruction(("Tidal Visionary",1),1,slot(1),otherwise(presence)).
instruction(("Tidal Visionary",1),1,slot(1),otherwise(counters)).

card("Tidal Warrior").
legal("Tidal Warrior").
printed_size("Tidal Warrior",1,1).
mana_value("Tidal Warrior",1).
cost_symbol("Tidal Warrior",1,u).
identity("Tidal Warrior",u).
printed("Tidal Warrior",type(creature)).
printed("Tidal Warrior",subtype(creature,"Merfolk")).
printed("Tidal Warrior",subtype(creature,"Warrior")).
printed("Tidal Warrior",color(u)).
printed("Tidal Warrior",ability(("Tidal Warrior",1))).
ability(("Tidal Warrior",1),activated).
tap_cost(("Tidal Warrior",1)).
targeted(("Tidal Warrior",1)).
lasting(("Tidal Warrior",1)).
continuous(("Tidal Warrior",1),1,filter(target,anything),always).
change(("Tidal Warrior",1),1,clear(subtypes(land))).
change(("Tidal Warrior",1),1,add(subtype(land,"Island"))).
target(("Tidal Warrior",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Tidal Warrior",1),1,slot(1),begin(turn)).
instruction(("Tidal Warrior",1),1,slot(1),otherwise(brief(traits))).
instruction(("Tidal Warrior",1),1,slot(1),otherwise(brief(size))).
instruction(("Tidal Warrior",1),1,slot(1),otherwise(presence)).
instruction(("Tidal Warrior",1),1,slot(1),otherwise(counters)).

card("Tidal Wave").
legal("Tidal Wave").
mana_value("Tidal Wave",3).
cost_symbol("Tidal Wave",1,u).
identity("Tidal Wave",u).
printed("Tidal Wave",type(instant)).
printed("Tidal Wave",color(u)).
printed("Tidal Wave",ability(("Tidal Wave",1))).
ability(("Tidal Wave",1),spell).
instruction(("Tidal Wave",1),1,game,might(newcomers)).
instruction(("Tidal Wave",1),1,future,might(presence)).
instruction(("Tidal Wave",1),1,game,might(cards)).

card("Tide Drifter").
legal("Tide Drifter").
printed_size("Tide Drifter",0,5).
mana_value("Tide Drifter",2).
cost_symbol("Tide Drifter",1,u).
identity("Tide Drifter",u).
printed("Tide Drifter",type(creature)).
printed("Tide Drifter",subtype(creature,"Eldrazi")).
printed("Tide Drifter",subtype(creature,"Drone")).
printed("Tide Drifter",keyword("devoid")).
printed("Tide Drifter",ability(("Tide Drifter",1))).
ability(("Tide Drifter",1),static).
continuous(("Tide Drifter",1),1,filter(except(battlefield(you),self),both(non(at_least(color_count,1)),type(creature))),always).
change(("Tide Drifter",1),1,boost(0,1)).

card("Tide of War").
legal("Tide of War").
mana_value("Tide of War",6).
cost_symbol("Tide of War",1,r).
cost_symbol("Tide of War",2,r).
identity("Tide of War",r).
printed("Tide of War",type(enchantment)).
printed("Tide of War",color(r)).
printed("Tide of War",ability(("Tide of War",1))).
ability(("Tide of War",1),triggered).

card("Tide Shaper").
legal("Tide Shaper").
printed_size("Tide Shaper",1,1).
mana_value("Tide Shaper",1).
cost_symbol("Tide Shaper",1,u).
identity("Tide Shaper",u).
printed("Tide Shaper",type(creature)).
printed("Tide Shaper",subtype(creature,"Merfolk")).
printed("Tide Shaper",subtype(creature,"Wizard")).
printed("Tide Shaper",color(u)).
printed("Tide Shaper",keyword("kicker")).
printed("Tide Shaper",ability(("Tide Shaper",1))).
ability(("Tide Shaper",1),triggered).
targeted(("Tide Shaper",1)).
lasting(("Tide Shaper",1)).
continuous(("Tide Shaper",1),1,filter(target,anything),always).
change(("Tide Shaper",1),1,clear(subtypes(land))).
change(("Tide Shaper",1),1,add(subtype(land,"Island"))).
triggers(("Tide Shaper",1),enters(filter(self,anything))).
triggers_if(("Tide Shaper",1),exists(filter(only(self,mark("kicked")),anything))).
target(("Tide Shaper",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Tide Shaper",1),1,all,might(traits)).
instruction(("Tide Shaper",1),1,all,might(size)).
instruction(("Tide Shaper",1),1,all,might(presence)).
instruction(("Tide Shaper",1),1,all,might(counters)).
printed("Tide Shaper",ability(("Tide Shaper",2))).
ability(("Tide Shaper",2),static).
continuous(("Tide Shaper",2),1,filter(self,anything),exists(filter(battlefield(opponents),subtype(land,"Island")))).
change(("Tide Shaper",2),1,boost(1,1)).

card("Tide Skimmer").
legal("Tide Skimmer").
printed_size("Tide Skimmer",2,3).
mana_value("Tide Skimmer",4).
cost_symbol("Tide Skimmer",1,u).
identity("Tide Skimmer",u).
printed("Tide Skimmer",type(creature)).
printed("Tide Skimmer",subtype(creature,"Drake")).
printed("Tide Skimmer",color(u)).
printed("Tide Skimmer",keyword("flying")).
printed("Tide Skimmer",ability(("Tide Skimmer",1))).
ability(("Tide Skimmer",1),triggered).

card("Tidebinder Mage").
legal("Tidebinder Mage").
printed_size("Tidebinder Mage",2,2).
mana_value("Tidebinder Mage",2).
cost_symbol("Tidebinder Mage",1,u).
cost_symbol("Tidebinder Mage",2,u).
identity("Tidebinder Mage",u).
printed("Tidebinder Mage",type(creature)).
printed("Tidebinder Mage",subtype(creature,"Merfolk")).
printed("Tidebinder Mage",subtype(creature,"Wizard")).
printed("Tidebinder Mage",color(u)).
printed("Tidebinder Mage",ability(("Tidebinder Mage",1))).
ability(("Tidebinder Mage",1),triggered).
targeted(("Tidebinder Mage",1)).
triggers(("Tidebinder Mage",1),enters(filter(self,anything))).
target(("Tidebinder Mage",1),1,1,1,permanent(filter(battlefield(opponents),either(both(color(r),type(creature)),both(color(g),type(creature)))))).
instruction(("Tidebinder Mage",1),1,slot(1),tap).
instruction(("Tidebinder Mage",1),2,self,might(tapped)).
instruction(("Tidebinder Mage",1),2,slot(1),might(tapped)).
instruction(("Tidebinder Mage",1),2,self,might(untapping)).
instruction(("Tidebinder Mage",1),2,slot(1),might(untapping)).

card("Tidecaller Mentor").
legal("Tidecaller Mentor").
printed_size("Tidecaller Mentor",3,3).
mana_value("Tidecaller Mentor",3).
cost_symbol("Tidecaller Mentor",1,u).
cost_symbol("Tidecaller Mentor",2,b).
identity("Tidecaller Mentor",u).
identity("Tidecaller Mentor",b).
printed("Tidecaller Mentor",type(creature)).
printed("Tidecaller Mentor",subtype(creature,"Rat")).
printed("Tidecaller Mentor",subtype(creature,"Wizard")).
printed("Tidecaller Mentor",color(u)).
printed("Tidecaller Mentor",color(b)).
printed("Tidecaller Mentor",keyword("menace")).
printed("Tidecaller Mentor",ability(("Tidecaller Mentor",1))).
ability(("Tidecaller Mentor",1),triggered).
targeted(("Tidecaller Mentor",1)).
triggers(("Tidecaller Mentor",1),enters(filter(self,anything))).
triggers_if(("Tidecaller Mentor",1),at_least(count(filter(graveyard(you),anything)),7)).
target(("Tidecaller Mentor",1),1,0,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Tidecaller Mentor",1),1,slot(1),move(bounce)).

card("Tidechannel Pathway").
legal("Tidechannel Pathway").
identity("Tidechannel Pathway",u).
identity("Tidechannel Pathway",g).
printed("Tidechannel Pathway",type(land)).
printed("Tidechannel Pathway",ability(("Tidechannel Pathway",1))).
ability(("Tidechannel Pathway",1),activated).
tap_cost(("Tidechannel Pathway",1)).
adds(("Tidechannel Pathway",1),mana(u,1)).
instruction(("Tidechannel Pathway",1),1,game,might(mana)).
face_of("Tidechannel Pathway","Barkchannel Pathway // Tidechannel Pathway",2).

card("Tideforce Elemental").
legal("Tideforce Elemental").
printed_size("Tideforce Elemental",2,1).
mana_value("Tideforce Elemental",3).
cost_symbol("Tideforce Elemental",1,u).
identity("Tideforce Elemental",u).
printed("Tideforce Elemental",type(creature)).
printed("Tideforce Elemental",subtype(creature,"Elemental")).
printed("Tideforce Elemental",color(u)).
printed("Tideforce Elemental",ability(("Tideforce Elemental",1))).
ability(("Tideforce Elemental",1),activated).
tap_cost(("Tideforce Elemental",1)).
targeted(("Tideforce Elemental",1)).
target(("Tideforce Elemental",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Tideforce Elemental",1),1,not_source).
instruction(("Tideforce Elemental",1),1,slot(1),might(tapped)).
printed("Tideforce Elemental",ability(("Tideforce Elemental",2))).
ability(("Tideforce Elemental",2),triggered).
triggers(("Tideforce Elemental",2),enters(filter(battlefield(you),type(land)))).
instruction(("Tideforce Elemental",2),1,self,might(tapped)).

card("Tidehollow Sculler").
legal("Tidehollow Sculler").
printed_size("Tidehollow Sculler",2,2).
mana_value("Tidehollow Sculler",2).
cost_symbol("Tidehollow Sculler",1,w).
cost_symbol("Tidehollow Sculler",2,b).
identity("Tidehollow Sculler",w).
identity("Tidehollow Sculler",b).
printed("Tidehollow Sculler",type(artifact)).
printed("Tidehollow Sculler",type(creature)).
printed("Tidehollow Sculler",subtype(creature,"Zombie")).
printed("Tidehollow Sculler",color(w)).
printed("Tidehollow Sculler",color(b)).
printed("Tidehollow Sculler",ability(("Tidehollow Sculler",1))).
ability(("Tidehollow Sculler",1),triggered).
targeted(("Tidehollow Sculler",1)).
triggers(("Tidehollow Sculler",1),enters(filter(self,anything))).
target(("Tidehollow Sculler",1),1,1,1,player(opponents)).
instruction(("Tidehollow Sculler",1),1,game,might(cards)).
printed("Tidehollow Sculler",ability(("Tidehollow Sculler",2))).
ability(("Tidehollow Sculler",2),triggered).
triggers(("Tidehollow Sculler",2),leaves(filter(self,anything))).
instruction(("Tidehollow Sculler",2),1,game,might(cards)).

card("Tidehollow Strix").
legal("Tidehollow Strix").
printed_size("Tidehollow Strix",2,1).
mana_value("Tidehollow Strix",2).
cost_symbol("Tidehollow Strix",1,u).
cost_symbol("Tidehollow Strix",2,b).
identity("Tidehollow Strix",u).
identity("Tidehollow Strix",b).
printed("Tidehollow Strix",type(artifact)).
printed("Tidehollow Strix",type(creature)).
printed("Tidehollow Strix",subtype(creature,"Bird")).
printed("Tidehollow Strix",color(u)).
printed("Tidehollow Strix",color(b)).
printed("Tidehollow Strix",keyword("flying")).
printed("Tidehollow Strix",keyword("deathtouch")).

card("Tidepool Turtle").
legal("Tidepool Turtle").
printed_size("Tidepool Turtle",2,5).
mana_value("Tidepool Turtle",4).
cost_symbol("Tidepool Turtle",1,u).
identity("Tidepool Turtle",u).
printed("Tidepool Turtle",type(creature)).
printed("Tidepool Turtle",subtype(creature,"Turtle")).
printed("Tidepool Turtle",color(u)).
printed("Tidepool Turtle",ability(("Tidepool Turtle",1))).
ability(("Tidepool Turtle",1),activated).

card("Tideshaper Mystic").
legal("Tideshaper Mystic").
printed_size("Tideshaper Mystic",1,1).
mana_value("Tideshaper Mystic",1).
cost_symbol("Tideshaper Mystic",1,u).
identity("Tideshaper Mystic",u).
printed("Tideshaper Mystic",type(creature)).
printed("Tideshaper Mystic",subtype(creature,"Merfolk")).
printed("Tideshaper Mystic",subtype(creature,"Wizard")).
printed("Tideshaper Mystic",color(u)).
printed("Tideshaper Mystic",ability(("Tideshaper Mystic",1))).
ability(("Tideshaper Mystic",1),activated).
tap_cost(("Tideshaper Mystic",1)).
targeted(("Tideshaper Mystic",1)).
lasting(("Tideshaper Mystic",1)).
choice("Tideshaper Mystic",type,basic_land_types).
continuous(("Tideshaper Mystic",1),1,filter(target,anything),always).
change(("Tideshaper Mystic",1),1,clear(subtypes(land))).
change(("Tideshaper Mystic",1),1,add_chosen(type,subtypes(land))).
restriction(("Tideshaper Mystic",1),only_if(your_turn)).
target(("Tideshaper Mystic",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Tideshaper Mystic",1),1,slot(1),begin(turn)).
instruction(("Tideshaper Mystic",1),1,all,otherwise(brief(traits))).
instruction(("Tideshaper Mystic",1),1,all,otherwise(brief(size))).
instruction(("Tideshaper Mystic",1),1,all,otherwise(presence)).
instruction(("Tideshaper Mystic",1),1,all,otherwise(counters)).

card("Tidespout Tyrant").
legal("Tidespout Tyrant").
printed_size("Tidespout Tyrant",5,5).
mana_value("Tidespout Tyrant",8).
cost_symbol("Tidespout Tyrant",1,u).
cost_symbol("Tidespout Tyrant",2,u).
cost_symbol("Tidespout Tyrant",3,u).
identity("Tidespout Tyrant",u).
printed("Tidespout Tyrant",type(creature)).
printed("Tidespout Tyrant",subtype(creature,"Djinn")).
printed("Tidespout Tyrant",color(u)).
printed("Tidespout Tyrant",keyword("flying")).
printed("Tidespout Tyrant",ability(("Tidespout Tyrant",1))).
ability(("Tidespout Tyrant",1),triggered).
targeted(("Tidespout Tyrant",1)).
triggers(("Tidespout Tyrant",1),cast(you,filter(self,anything))).
target(("Tidespout Tyrant",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Tidespout Tyrant",1),1,slot(1),move(bounce)).

card("Tidewalker").
legal("Tidewalker").
printed_size("Tidewalker",0,0).
mana_value("Tidewalker",3).
cost_symbol("Tidewalker",1,u).
identity("Tidewalker",u).
printed("Tidewalker",type(creature)).
printed("Tidewalker",subtype(creature,"Elemental")).
printed("Tidewalker",color(u)).
printed("Tidewalker",keyword("vanishing")).
printed("Tidewalker",ability(("Tidewalker",1))).
ability(("Tidewalker",1),static).
on_entering(("Tidewalker",1)).
instruction(("Tidewalker",1),1,self,put("time",count(filter(except(battlefield(you),self),subtype(land,"Island"))))).
printed("Tidewalker",ability(("Tidewalker",2))).
ability(("Tidewalker",2),static).
continuous(("Tidewalker",2),1,filter(self,anything),always).
change(("Tidewalker",2),1,define_size(total(counters("time"),filter(self,anything)),total(counters("time"),filter(self,anything)))).
frail("Tidewalker").
may_trigger(keyword("vanishing"),turn_begins(you)).
instruction(keyword("vanishing"),1,self,might(counters)).
instruction(keyword("vanishing"),1,self,might(presence)).

card("Tidewater Minion").
legal("Tidewater Minion").
printed_size("Tidewater Minion",4,4).
mana_value("Tidewater Minion",5).
cost_symbol("Tidewater Minion",1,u).
cost_symbol("Tidewater Minion",2,u).
identity("Tidewater Minion",u).
printed("Tidewater Minion",type(creature)).
printed("Tidewater Minion",subtype(creature,"Elemental")).
printed("Tidewater Minion",subtype(creature,"Minion")).
printed("Tidewater Minion",color(u)).
printed("Tidewater Minion",keyword("defender")).
printed("Tidewater Minion",ability(("Tidewater Minion",1))).
ability(("Tidewater Minion",1),activated).
lasting(("Tidewater Minion",1)).
on_source(("Tidewater Minion",1)).
continuous(("Tidewater Minion",1),1,filter(target,anything),always).
change(("Tidewater Minion",1),1,remove(keyword("defender"))).
instruction(("Tidewater Minion",1),1,self,begin(turn)).
instruction(("Tidewater Minion",1),1,self,otherwise(brief(traits))).
printed("Tidewater Minion",ability(("Tidewater Minion",2))).
ability(("Tidewater Minion",2),activated).
tap_cost(("Tidewater Minion",2)).
targeted(("Tidewater Minion",2)).
target(("Tidewater Minion",2),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Tidewater Minion",2),1,slot(1),untap).

card("Tidings").
legal("Tidings").
mana_value("Tidings",5).
cost_symbol("Tidings",1,u).
cost_symbol("Tidings",2,u).
identity("Tidings",u).
printed("Tidings",type(sorcery)).
printed("Tidings",color(u)).
printed("Tidings",ability(("Tidings",1))).
ability(("Tidings",1),spell).
instruction(("Tidings",1),1,game,draw).

card("Tidus, Blitzball Star").
legal("Tidus, Blitzball Star").
printed_size("Tidus, Blitzball Star",2,1).
mana_value("Tidus, Blitzball Star",3).
cost_symbol("Tidus, Blitzball Star",1,w).
cost_symbol("Tidus, Blitzball Star",2,u).
identity("Tidus, Blitzball Star",w).
identity("Tidus, Blitzball Star",u).
printed("Tidus, Blitzball Star",supertype(legendary)).
printed("Tidus, Blitzball Star",type(creature)).
printed("Tidus, Blitzball Star",subtype(creature,"Human")).
printed("Tidus, Blitzball Star",subtype(creature,"Warrior")).
printed("Tidus, Blitzball Star",color(w)).
printed("Tidus, Blitzball Star",color(u)).
printed("Tidus, Blitzball Star",ability(("Tidus, Blitzball Star",1))).
ability(("Tidus, Blitzball Star",1),triggered).
triggers(("Tidus, Blitzball Star",1),enters(filter(battlefield(you),type(artifact)))).
instruction(("Tidus, Blitzball Star",1),1,self,put("+1/+1",1)).
printed("Tidus, Blitzball Star",ability(("Tidus, Blitzball Star",2))).
ability(("Tidus, Blitzball Star",2),triggered).
targeted(("Tidus, Blitzball Star",2)).

card("Tidus, Yuna's Guardian").
legal("Tidus, Yuna's Guardian").
printed_size("Tidus, Yuna's Guardian",3,3).
mana_value("Tidus, Yuna's Guardian",3).
cost_symbol("Tidus, Yuna's Guardian",1,g).
cost_symbol("Tidus, Yuna's Guardian",2,w).
cost_symbol("Tidus, Yuna's Guardian",3,u).
identity("Tidus, Yuna's Guardian",w).
identity("Tidus, Yuna's Guardian",u).
identity("Tidus, Yuna's Guardian",g).
printed("Tidus, Yuna's Guardian",supertype(legendary)).
printed("Tidus, Yuna's Guardian",type(creature)).
printed("Tidus, Yuna's Guardian",subtype(creature,"Human")).
printed("Tidus, Yuna's Guardian",subtype(creature,"Warrior")).
printed("Tidus, Yuna's Guardian",color(w)).
printed("Tidus, Yuna's Guardian",color(u)).
printed("Tidus, Yuna's Guardian",color(g)).
printed("Tidus, Yuna's Guardian",ability(("Tidus, Yuna's Guardian",1))).
ability(("Tidus, Yuna's Guardian",1),triggered).
targeted(("Tidus, Yuna's Guardian",1)).
may_trigger(("Tidus, Yuna's Guardian",1),turn_ends(you)).
target(("Tidus, Yuna's Guardian",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Tidus, Yuna's Guardian",1),2,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Tidus, Yuna's Guardian",1),2,distinct).
instruction(("Tidus, Yuna's Guardian",1),1,slot(1),might(counters)).
instruction(("Tidus, Yuna's Guardian",1),1,slot(2),might(counters)).
instruction(("Tidus, Yuna's Guardian",1),1,slot(1),might(presence)).
instruction(("Tidus, Yuna's Guardian",1),1,slot(2),might(presence)).
printed("Tidus, Yuna's Guardian",ability(("Tidus, Yuna's Guardian",2))).
ability(("Tidus, Yuna's Guardian",2),triggered).
may_trigger(("Tidus, Yuna's Guardian",2),counters).
instruction(("Tidus, Yuna's Guardian",2),1,future,might(anything)).

card("Tidy Conclusion").
legal("Tidy Conclusion").
mana_value("Tidy Conclusion",5).
cost_symbol("Tidy Conclusion",1,b).
cost_symbol("Tidy Conclusion",2,b).
identity("Tidy Conclusion",b).
printed("Tidy Conclusion",type(instant)).
printed("Tidy Conclusion",color(b)).
printed("Tidy Conclusion",ability(("Tidy Conclusion",1))).
ability(("Tidy Conclusion",1),spell).
targeted(("Tidy Conclusion",1)).
target(("Tidy Conclusion",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Tidy Conclusion",1),1,slot(1),move(destroy)).
instruction(("Tidy Conclusion",1),2,game,might(life)).

card("Tiefling Outcasts").
printed_size("Tiefling Outcasts",1,1).
mana_value("Tiefling Outcasts",1).
cost_symbol("Tiefling Outcasts",1,r).
identity("Tiefling Outcasts",r).
printed("Tiefling Outcasts",type(creature)).
printed("Tiefling Outcasts",subtype(creature,"Tiefling")).
printed("Tiefling Outcasts",subtype(creature,"Peasant")).
printed("Tiefling Outcasts",color(r)).
printed("Tiefling Outcasts",keyword("double team")).
printed("Tiefling Outcasts",ability(("Tiefling Outcasts",1))).
ability(("Tiefling Outcasts",1),static).
continuous(("Tiefling Outcasts",1),1,filter(except(battlefield(you),self),either(either(either(subtype(creature,"Demon"),subtype(creature,"Devil")),subtype(creature,"Imp")),subtype(creature,"Tiefling"))),always).
change(("Tiefling Outcasts",1),1,boost(1,0)).

card("Tifa Lockhart").
legal("Tifa Lockhart").
printed_size("Tifa Lockhart",1,2).
mana_value("Tifa Lockhart",2).
cost_symbol("Tifa Lockhart",1,g).
identity("Tifa Lockhart",g).
printed("Tifa Lockhart",supertype(legendary)).
printed("Tifa Lockhart",type(creature)).
printed("Tifa Lockhart",subtype(creature,"Human")).
printed("Tifa Lockhart",subtype(creature,"Monk")).
printed("Tifa Lockhart",color(g)).
printed("Tifa Lockhart",keyword("trample")).
printed("Tifa Lockhart",ability(("Tifa Lockhart",1))).
ability(("Tifa Lockhart",1),triggered).
lasting(("Tifa Lockhart",1)).
unmodelled(("Tifa Lockhart",1),size,filter(target,anything)).
triggers(("Tifa Lockhart",1),enters(filter(battlefield(you),type(land)))).
instruction(("Tifa Lockhart",1),1,self,might(brief(size))).
instruction(("Tifa Lockhart",1),1,self,might(presence)).

card("Tifa, Martial Artist").
legal("Tifa, Martial Artist").
printed_size("Tifa, Martial Artist",4,4).
mana_value("Tifa, Martial Artist",4).
cost_symbol("Tifa, Martial Artist",1,r).
cost_symbol("Tifa, Martial Artist",2,g).
cost_symbol("Tifa, Martial Artist",3,w).
identity("Tifa, Martial Artist",w).
identity("Tifa, Martial Artist",r).
identity("Tifa, Martial Artist",g).
printed("Tifa, Martial Artist",supertype(legendary)).
printed("Tifa, Martial Artist",type(creature)).
printed("Tifa, Martial Artist",subtype(creature,"Human")).
printed("Tifa, Martial Artist",subtype(creature,"Monk")).
printed("Tifa, Martial Artist",color(w)).
printed("Tifa, Martial Artist",color(r)).
printed("Tifa, Martial Artist",color(g)).
printed("Tifa, Martial Artist",keyword("melee")).
printed("Tifa, Martial Artist",ability(("Tifa, Martial Artist",1))).
ability(("Tifa, Martial Artist",1),triggered).

card("Tifa's Limit Break").
legal("Tifa's Limit Break").
mana_value("Tifa's Limit Break",1).
cost_symbol("Tifa's Limit Break",1,g).
identity("Tifa's Limit Break",g).
printed("Tifa's Limit Break",type(instant)).
printed("Tifa's Limit Break",color(g)).
printed("Tifa's Limit Break",keyword("tiered")).
printed("Tifa's Limit Break",ability(("Tifa's Limit Break",1))).
ability(("Tifa's Limit Break",1),spell).
targeted(("Tifa's Limit Break",1)).
ability(("Tifa's Limit Break",2),spell).
lasting(("Tifa's Limit Break",2)).
continuous(("Tifa's Limit Break",2),1,filter(target,anything),always).
change(("Tifa's Limit Break",2),1,boost(2,2)).
ability(("Tifa's Limit Break",3),spell).
lasting(("Tifa's Limit Break",3)).
unmodelled(("Tifa's Limit Break",3),size,filter(target,anything)).
ability(("Tifa's Limit Break",4),spell).
lasting(("Tifa's Limit Break",4)).
unmodelled(("Tifa's Limit Break",4),size,filter(target,anything)).
mode_target(("Tifa's Limit Break",1),1,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Tifa's Limit Break",1),2,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Tifa's Limit Break",1),3,permanent(filter(battlefield(everyone),type(creature)))).
target(("Tifa's Limit Break",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Tifa's Limit Break",1),1,modal).
instruction(("Tifa's Limit Break",1),1,future,might(anything)).

card("Tiger Claws").
legal("Tiger Claws").
mana_value("Tiger Claws",3).
cost_symbol("Tiger Claws",1,g).
identity("Tiger Claws",g).
printed("Tiger Claws",type(enchantment)).
printed("Tiger Claws",subtype(enchantment,"Aura")).
printed("Tiger Claws",color(g)).
printed("Tiger Claws",keyword("flash")).
printed("Tiger Claws",keyword("enchant")).
printed("Tiger Claws",ability(("Tiger Claws",1))).
ability(("Tiger Claws",1),static).
enchants(("Tiger Claws",1)).
target(("Tiger Claws",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Tiger Claws",ability(("Tiger Claws",2))).
ability(("Tiger Claws",2),static).
continuous(("Tiger Claws",2),1,filter(attached,anything),always).
change(("Tiger Claws",2),1,boost(1,1)).
change(("Tiger Claws",2),1,add(keyword("trample"))).

card("Tiger-Dillo").
printed_size("Tiger-Dillo",4,3).
mana_value("Tiger-Dillo",2).
cost_symbol("Tiger-Dillo",1,r).
identity("Tiger-Dillo",r).
printed("Tiger-Dillo",type(creature)).
printed("Tiger-Dillo",subtype(creature,"Cat")).
printed("Tiger-Dillo",subtype(creature,"Armadillo")).
printed("Tiger-Dillo",color(r)).
printed("Tiger-Dillo",ability(("Tiger-Dillo",1))).
ability(("Tiger-Dillo",1),static).

card("Tiger-Seal").
printed_size("Tiger-Seal",3,3).
mana_value("Tiger-Seal",1).
cost_symbol("Tiger-Seal",1,u).
identity("Tiger-Seal",u).
printed("Tiger-Seal",type(creature)).
printed("Tiger-Seal",subtype(creature,"Cat")).
printed("Tiger-Seal",subtype(creature,"Seal")).
printed("Tiger-Seal",color(u)).
printed("Tiger-Seal",keyword("vigilance")).
printed("Tiger-Seal",ability(("Tiger-Seal",1))).
ability(("Tiger-Seal",1),triggered).
may_trigger(("Tiger-Seal",1),turn_begins(you)).
instruction(("Tiger-Seal",1),1,self,tap).
printed("Tiger-Seal",ability(("Tiger-Seal",2))).
ability(("Tiger-Seal",2),triggered).
may_trigger(("Tiger-Seal",2),drawing).
instruction(("Tiger-Seal",2),1,self,untap).

card("Tiger Shark, Abyssal Hunter").
printed_size("Tiger Shark, Abyssal Hunter",2,3).
mana_value("Tiger Shark, Abyssal Hunter",4).
cost_symbol("Tiger Shark, Abyssal Hunter",1,u).
cost_symbol("Tiger Shark, Abyssal Hunter",1,b).
cost_symbol("Tiger Shark, Abyssal Hunter",2,u).
cost_symbol("Tiger Shark, Abyssal Hunter",2,b).
identity("Tiger Shark, Abyssal Hunter",u).
identity("Tiger Shark, Abyssal Hunter",b).
printed("Tiger Shark, Abyssal Hunter",supertype(legendary)).
printed("Tiger Shark, Abyssal Hunter",type(creature)).
printed("Tiger Shark, Abyssal Hunter",subtype(creature,"Shark")).
printed("Tiger Shark, Abyssal Hunter",subtype(creature,"Human")).
printed("Tiger Shark, Abyssal Hunter",subtype(creature,"Villain")).
printed("Tiger Shark, Abyssal Hunter",color(u)).
printed("Tiger Shark, Abyssal Hunter",color(b)).
printed("Tiger Shark, Abyssal Hunter",ability(("Tiger Shark, Abyssal Hunter",1))).
ability(("Tiger Shark, Abyssal Hunter",1),triggered).
triggers(("Tiger Shark, Abyssal Hunter",1),enters(filter(self,anything))).
instruction(("Tiger Shark, Abyssal Hunter",1),1,game,might(cards)).
instruction(("Tiger Shark, Abyssal Hunter",1),1,self,might(counters)).
printed("Tiger Shark, Abyssal Hunter",ability(("Tiger Shark, Abyssal Hunter",2))).
ability(("Tiger Shark, Abyssal Hunter",2),activated).

card("Tiger-Tribe Hunter").
legal("Tiger-Tribe Hunter").
printed_size("Tiger-Tribe Hunter",4,4).
mana_value("Tiger-Tribe Hunter",5).
cost_symbol("Tiger-Tribe Hunter",1,r).
cost_symbol("Tiger-Tribe Hunter",2,r).
identity("Tiger-Tribe Hunter",r).
printed("Tiger-Tribe Hunter",type(creature)).
printed("Tiger-Tribe Hunter",subtype(creature,"Human")).
printed("Tiger-Tribe Hunter",subtype(creature,"Barbarian")).
printed("Tiger-Tribe Hunter",color(r)).
printed("Tiger-Tribe Hunter",keyword("trample")).
printed("Tiger-Tribe Hunter",ability(("Tiger-Tribe Hunter",1))).
ability(("Tiger-Tribe Hunter",1),triggered).

card("Tigereye Cameo").
legal("Tigereye Cameo").
mana_value("Tigereye Cameo",3).
identity("Tigereye Cameo",w).
identity("Tigereye Cameo",g).
printed("Tigereye Cameo",type(artifact)).
printed("Tigereye Cameo",ability(("Tigereye Cameo",1))).
ability(("Tigereye Cameo",1),activated).
tap_cost(("Tigereye Cameo",1)).
adds(("Tigereye Cameo",1),mana(or(g,w),1)).
instruction(("Tigereye Cameo",1),1,game,might(mana)).

card("Tightening Coils").
legal("Tightening Coils").
mana_value("Tightening Coils",2).
cost_symbol("Tightening Coils",1,u).
identity("Tightening Coils",u).
printed("Tightening Coils",type(enchantment)).
printed("Tightening Coils",subtype(enchantment,"Aura")).
printed("Tightening Coils",color(u)).
printed("Tightening Coils",keyword("enchant")).
printed("Tightening Coils",ability(("Tightening Coils",1))).
ability(("Tightening Coils",1),static).
enchants(("Tightening Coils",1)).
target(("Tightening Coils",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Tightening Coils",ability(("Tightening Coils",2))).
ability(("Tightening Coils",2),static).
continuous(("Tightening Coils",2),1,filter(attached,anything),always).
change(("Tightening Coils",2),1,boost(-6,0)).
change(("Tightening Coils",2),1,remove(keyword("flying"))).
governs(("Tightening Coils",2),unread(shrinking),filter(attached,anything),always).

card("Tigra, Feline Fury").
printed_size("Tigra, Feline Fury",2,1).
mana_value("Tigra, Feline Fury",2).
cost_symbol("Tigra, Feline Fury",1,g).
identity("Tigra, Feline Fury",g).
printed("Tigra, Feline Fury",supertype(legendary)).
printed("Tigra, Feline Fury",type(creature)).
printed("Tigra, Feline Fury",subtype(creature,"Cat")).
printed("Tigra, Feline Fury",subtype(creature,"Human")).
printed("Tigra, Feline Fury",subtype(creature,"Hero")).
printed("Tigra, Feline Fury",color(g)).
printed("Tigra, Feline Fury",keyword("flash")).
printed("Tigra, Feline Fury",keyword("trample")).
printed("Tigra, Feline Fury",ability(("Tigra, Feline Fury",1))).
ability(("Tigra, Feline Fury",1),triggered).
may_trigger(("Tigra, Feline Fury",1),life).
instruction(("Tigra, Feline Fury",1),1,self,put("+1/+1",1)).

card("Tiller Engine").
legal("Tiller Engine").
printed_size("Tiller Engine",1,3).
mana_value("Tiller Engine",2).
printed("Tiller Engine",type(artifact)).
printed("Tiller Engine",type(creature)).
printed("Tiller Engine",subtype(creature,"Construct")).
printed("Tiller Engine",ability(("Tiller Engine",1))).
ability(("Tiller Engine",1),triggered).
targeted(("Tiller Engine",1)).
triggers(("Tiller Engine",1),enters(filter(only(battlefield(you),tapped),type(land)))).
mode_target(("Tiller Engine",1),1,permanent(filter(battlefield(opponents),non(type(land))))).
target(("Tiller Engine",1),1,0,1,permanent(filter(battlefield(opponents),non(type(land))))).
target_limit(("Tiller Engine",1),1,modal).
instruction(("Tiller Engine",1),1,subject,might(tapped)).
instruction(("Tiller Engine",1),1,slot(1),might(tapped)).

card("Tiller of Flesh").
legal("Tiller of Flesh").
printed_size("Tiller of Flesh",2,4).
mana_value("Tiller of Flesh",4).
cost_symbol("Tiller of Flesh",1,w).
identity("Tiller of Flesh",w).
printed("Tiller of Flesh",type(creature)).
printed("Tiller of Flesh",subtype(creature,"Phyrexian")).
printed("Tiller of Flesh",subtype(creature,"Knight")).
printed("Tiller of Flesh",color(w)).
printed("Tiller of Flesh",ability(("Tiller of Flesh",1))).
ability(("Tiller of Flesh",1),triggered).
may_trigger(("Tiller of Flesh",1),cast(you,filter(self,anything))).
instruction(("Tiller of Flesh",1),1,game,might(newcomers)).

card("Tilling Treefolk").
legal("Tilling Treefolk").
printed_size("Tilling Treefolk",1,3).
mana_value("Tilling Treefolk",3).
cost_symbol("Tilling Treefolk",1,g).
identity("Tilling Treefolk",g).
printed("Tilling Treefolk",type(creature)).
printed("Tilling Treefolk",subtype(creature,"Treefolk")).
printed("Tilling Treefolk",subtype(creature,"Druid")).
printed("Tilling Treefolk",color(g)).
printed("Tilling Treefolk",ability(("Tilling Treefolk",1))).
ability(("Tilling Treefolk",1),triggered).
targeted(("Tilling Treefolk",1)).
triggers(("Tilling Treefolk",1),enters(filter(self,anything))).
target(("Tilling Treefolk",1),1,0,2,card(filter(graveyard(you),type(land)))).
instruction(("Tilling Treefolk",1),1,slot(1),might(presence)).
instruction(("Tilling Treefolk",1),1,game,might(cards)).

card("Tilonalli's Crown").
legal("Tilonalli's Crown").
mana_value("Tilonalli's Crown",2).
cost_symbol("Tilonalli's Crown",1,r).
identity("Tilonalli's Crown",r).
printed("Tilonalli's Crown",type(enchantment)).
printed("Tilonalli's Crown",subtype(enchantment,"Aura")).
printed("Tilonalli's Crown",color(r)).
printed("Tilonalli's Crown",keyword("enchant")).
printed("Tilonalli's Crown",ability(("Tilonalli's Crown",1))).
ability(("Tilonalli's Crown",1),static).
enchants(("Tilonalli's Crown",1)).
target(("Tilonalli's Crown",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Tilonalli's Crown",ability(("Tilonalli's Crown",2))).
ability(("Tilonalli's Crown",2),triggered).
triggers(("Tilonalli's Crown",2),enters(filter(self,anything))).
instruction(("Tilonalli's Crown",2),1,each(filter(attached,anything)),damage(1)).
printed("Tilonalli's Crown",ability(("Tilonalli's Crown",3))).
ability(("Tilonalli's Crown",3),static).
continuous(("Tilonalli's Crown",3),1,filter(attached,anything),always).
change(("Tilonalli's Crown",3),1,boost(3,0)).
change(("Tilonalli's Crown",3),1,add(keyword("trample"))).

card("Tilonalli's Knight").
legal("Tilonalli's Knight").
printed_size("Tilonalli's Knight",2,2).
mana_value("Tilonalli's Knight",2).
cost_symbol("Tilonalli's Knight",1,r).
identity("Tilonalli's Knight",r).
printed("Tilonalli's Knight",type(creature)).
printed("Tilonalli's Knight",subtype(creature,"Human")).
printed("Tilonalli's Knight",subtype(creature,"Knight")).
printed("Tilonalli's Knight",color(r)).
printed("Tilonalli's Knight",ability(("Tilonalli's Knight",1))).
ability(("Tilonalli's Knight",1),triggered).
lasting(("Tilonalli's Knight",1)).
on_source(("Tilonalli's Knight",1)).
continuous(("Tilonalli's Knight",1),1,filter(target,anything),always).
change(("Tilonalli's Knight",1),1,boost(1,1)).

card("Tilonalli's Skinshifter").
legal("Tilonalli's Skinshifter").
printed_size("Tilonalli's Skinshifter",0,1).
mana_value("Tilonalli's Skinshifter",3).
cost_symbol("Tilonalli's Skinshifter",1,r).
identity("Tilonalli's Skinshifter",r).
printed("Tilonalli's Skinshifter",type(creature)).
printed("Tilonalli's Skinshifter",subtype(creature,"Human")).
printed("Tilonalli's Skinshifter",subtype(creature,"Shaman")).
printed("Tilonalli's Skinshifter",color(r)).
printed("Tilonalli's Skinshifter",keyword("haste")).
printed("Tilonalli's Skinshifter",ability(("Tilonalli's Skinshifter",1))).
ability(("Tilonalli's Skinshifter",1),triggered).
targeted(("Tilonalli's Skinshifter",1)).
lasting(("Tilonalli's Skinshifter",1)).
on_source(("Tilonalli's Skinshifter",1)).
unmodelled(("Tilonalli's Skinshifter",1),types,filter(target,anything)).
unmodelled(("Tilonalli's Skinshifter",1),colors,filter(target,anything)).
unmodelled(("Tilonalli's Skinshifter",1),abilities,filter(target,anything)).
unmodelled(("Tilonalli's Skinshifter",1),size,filter(target,anything)).
unmodelled(("Tilonalli's Skinshifter",1),name,filter(target,anything)).

card("Tilonalli's Summoner").
legal("Tilonalli's Summoner").
printed_size("Tilonalli's Summoner",1,1).
mana_value("Tilonalli's Summoner",2).
cost_symbol("Tilonalli's Summoner",1,r).
identity("Tilonalli's Summoner",r).
printed("Tilonalli's Summoner",type(creature)).
printed("Tilonalli's Summoner",subtype(creature,"Human")).
printed("Tilonalli's Summoner",subtype(creature,"Shaman")).
printed("Tilonalli's Summoner",color(r)).
printed("Tilonalli's Summoner",keyword("ascend")).
printed("Tilonalli's Summoner",ability(("Tilonalli's Summoner",1))).
ability(("Tilonalli's Summoner",1),triggered).
may_trigger(keyword("ascend"),enters(filter(battlefield(you),anything))).
instruction(keyword("ascend"),1,game,might(life)).

card("Timber Gorge").
legal("Timber Gorge").
identity("Timber Gorge",r).
identity("Timber Gorge",g).
printed("Timber Gorge",type(land)).
printed("Timber Gorge",ability(("Timber Gorge",1))).
ability(("Timber Gorge",1),static).
on_entering(("Timber Gorge",1)).
instruction(("Timber Gorge",1),1,self,tap).
printed("Timber Gorge",ability(("Timber Gorge",2))).
ability(("Timber Gorge",2),activated).
tap_cost(("Timber Gorge",2)).
adds(("Timber Gorge",2),mana(or(r,g),1)).
instruction(("Timber Gorge",2),1,game,might(mana)).

card("Timber Paladin").
legal("Timber Paladin").
printed_size("Timber Paladin",1,1).
mana_value("Timber Paladin",2).
cost_symbol("Timber Paladin",1,g).
identity("Timber Paladin",g).
printed("Timber Paladin",type(artifact)).
printed("Timber Paladin",type(creature)).
printed("Timber Paladin",subtype(creature,"Knight")).
printed("Timber Paladin",color(g)).
printed("Timber Paladin",ability(("Timber Paladin",1))).
ability(("Timber Paladin",1),static).
unmodelled(("Timber Paladin",1),size,filter(self,anything)).
governs(("Timber Paladin",1),unread(shrinking),all,always).
printed("Timber Paladin",ability(("Timber Paladin",2))).
ability(("Timber Paladin",2),static).
unmodelled(("Timber Paladin",2),size,filter(self,anything)).
unmodelled(("Timber Paladin",2),keyword("vigilance"),filter(self,anything)).
governs(("Timber Paladin",2),unread(shrinking),all,always).
printed("Timber Paladin",ability(("Timber Paladin",3))).
ability(("Timber Paladin",3),static).
unmodelled(("Timber Paladin",3),size,filter(self,anything)).
unmodelled(("Timber Paladin",3),keyword("vigilance"),filter(self,anything)).
unmodelled(("Timber Paladin",3),keyword("trample"),filter(self,anything)).
governs(("Timber Paladin",3),unread(shrinking),all,always).

card("Timber Protector").
legal("Timber Protector").
printed_size("Timber Protector",4,6).
mana_value("Timber Protector",5).
cost_symbol("Timber Protector",1,g).
identity("Timber Protector",g).
printed("Timber Protector",type(creature)).
printed("Timber Protector",subtype(creature,"Treefolk")).
printed("Timber Protector",subtype(creature,"Warrior")).
printed("Timber Protector",color(g)).
printed("Timber Protector",ability(("Timber Protector",1))).
ability(("Timber Protector",1),static).
continuous(("Timber Protector",1),1,filter(except(battlefield(you),self),both(subtype(creature,"Treefolk"),type(creature))),always).
change(("Timber Protector",1),1,boost(1,1)).
printed("Timber Protector",ability(("Timber Protector",2))).
ability(("Timber Protector",2),static).
continuous(("Timber Protector",2),1,filter(except(battlefield(you),self),either(subtype(creature,"Treefolk"),subtype(land,"Forest"))),always).
change(("Timber Protector",2),1,add(keyword("indestructible"))).

card("Timber Shredder").
legal("Timber Shredder").
printed_size("Timber Shredder",4,2).
mana_value("Timber Shredder",2).
costless("Timber Shredder").
identity("Timber Shredder",g).
printed("Timber Shredder",type(creature)).
printed("Timber Shredder",subtype(creature,"Werewolf")).
printed("Timber Shredder",color(g)).
printed("Timber Shredder",keyword("trample")).
printed("Timber Shredder",ability(("Timber Shredder",1))).
ability(("Timber Shredder",1),triggered).
may_trigger(("Timber Shredder",1),turn_begins(everyone)).
triggers_if(("Timber Shredder",1),unknown).
instruction(("Timber Shredder",1),1,self,might(traits)).
instruction(("Timber Shredder",1),1,self,might(size)).
instruction(("Timber Shredder",1),1,self,might(presence)).
instruction(("Timber Shredder",1),1,self,might(counters)).
face_of("Timber Shredder","Hinterland Logger // Timber Shredder",2).

card("Timber Wolves").
legal("Timber Wolves").
printed_size("Timber Wolves",1,1).
mana_value("Timber Wolves",1).
cost_symbol("Timber Wolves",1,g).
identity("Timber Wolves",g).
printed("Timber Wolves",type(creature)).
printed("Timber Wolves",subtype(creature,"Wolf")).
printed("Timber Wolves",color(g)).
printed("Timber Wolves",keyword("banding")).

card("Timbercrown Pathway").
legal("Timbercrown Pathway").
identity("Timbercrown Pathway",r).
identity("Timbercrown Pathway",g).
printed("Timbercrown Pathway",type(land)).
printed("Timbercrown Pathway",ability(("Timbercrown Pathway",1))).
ability(("Timbercrown Pathway",1),activated).
tap_cost(("Timbercrown Pathway",1)).
adds(("Timbercrown Pathway",1),mana(g,1)).
instruction(("Timbercrown Pathway",1),1,game,might(mana)).
face_of("Timbercrown Pathway","Cragcrown Pathway // Timbercrown Pathway",2).

card("Timberland Ancient").
legal("Timberland Ancient").
printed_size("Timberland Ancient",6,5).
mana_value("Timberland Ancient",6).
cost_symbol("Timberland Ancient",1,g).
cost_symbol("Timberland Ancient",2,g).
identity("Timberland Ancient",g).
printed("Timberland Ancient",type(creature)).
printed("Timberland Ancient",subtype(creature,"Treefolk")).
printed("Timberland Ancient",color(g)).
printed("Timberland Ancient",keyword("reach")).
printed("Timberland Ancient",keyword("trample")).
printed("Timberland Ancient",keyword("forestcycling")).
printed("Timberland Ancient",ability(("Timberland Ancient",1))).
ability(("Timberland Ancient",1),activated).
cost(("Timberland Ancient",1),give(discard,1,filter(self,anything))).
restriction(("Timberland Ancient",1),elsewhere).

card("Timberland Guide").
legal("Timberland Guide").
printed_size("Timberland Guide",1,1).
mana_value("Timberland Guide",2).
cost_symbol("Timberland Guide",1,g).
identity("Timberland Guide",g).
printed("Timberland Guide",type(creature)).
printed("Timberland Guide",subtype(creature,"Human")).
printed("Timberland Guide",subtype(creature,"Scout")).
printed("Timberland Guide",color(g)).
printed("Timberland Guide",ability(("Timberland Guide",1))).
ability(("Timberland Guide",1),triggered).
targeted(("Timberland Guide",1)).
triggers(("Timberland Guide",1),enters(filter(self,anything))).
target(("Timberland Guide",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Timberland Guide",1),1,slot(1),put("+1/+1",1)).

card("Timberland Ruins").
legal("Timberland Ruins").
identity("Timberland Ruins",g).
printed("Timberland Ruins",type(land)).
printed("Timberland Ruins",ability(("Timberland Ruins",1))).
ability(("Timberland Ruins",1),static).
on_entering(("Timberland Ruins",1)).
instruction(("Timberland Ruins",1),1,self,tap).
printed("Timberland Ruins",ability(("Timberland Ruins",2))).
ability(("Timberland Ruins",2),activated).
tap_cost(("Timberland Ruins",2)).
adds(("Timberland Ruins",2),mana(g,1)).
instruction(("Timberland Ruins",2),1,game,might(mana)).
printed("Timberland Ruins",ability(("Timberland Ruins",3))).
ability(("Timberland Ruins",3),activated).
tap_cost(("Timberland Ruins",3)).
adds(("Timberland Ruins",3),mana(any_color,1)).
sacrifices_source(("Timberland Ruins",3)).
cost(("Timberland Ruins",3),give(sacrifice,1,filter(self,anything))).
instruction(("Timberland Ruins",3),1,game,might(mana)).

card("Timberline Ridge").
legal("Timberline Ridge").
identity("Timberline Ridge",r).
identity("Timberline Ridge",g).
printed("Timberline Ridge",type(land)).
printed("Timberline Ridge",ability(("Timberline Ridge",1))).
ability(("Timberline Ridge",1),static).
governs(("Timberline Ridge",1),stays_tapped,filter(self,anything),unknown).
printed("Timberline Ridge",ability(("Timberline Ridge",2))).
ability(("Timberline Ridge",2),triggered).
may_trigger(("Timberline Ridge",2),turn_begins(you)).
instruction(("Timberline Ridge",2),1,self,might(counters)).
instruction(("Timberline Ridge",2),1,self,might(presence)).
printed("Timberline Ridge",ability(("Timberline Ridge",3))).
ability(("Timberline Ridge",3),activated).
tap_cost(("Timberline Ridge",3)).
adds(("Timberline Ridge",3),mana(or(r,g),1)).
instruction(("Timberline Ridge",3),1,game,might(mana)).
instruction(("Timberline Ridge",3),2,self,put("depletion",1)).

card("Timbermare").
legal("Timbermare").
printed_size("Timbermare",5,5).
mana_value("Timbermare",4).
cost_symbol("Timbermare",1,g).
identity("Timbermare",g).
printed("Timbermare",type(creature)).
printed("Timbermare",subtype(creature,"Elemental")).
printed("Timbermare",subtype(creature,"Horse")).
printed("Timbermare",color(g)).
printed("Timbermare",keyword("haste")).
printed("Timbermare",keyword("echo")).
printed("Timbermare",ability(("Timbermare",1))).
ability(("Timbermare",1),triggered).
triggers(("Timbermare",1),enters(filter(self,anything))).
instruction(("Timbermare",1),1,each(filter(except(battlefield(everyone),self),type(creature))),tap).
may_trigger(keyword("echo"),turn_begins(you)).
instruction(keyword("echo"),1,self,might(presence)).

card("Timbermaw Larva").
legal("Timbermaw Larva").
printed_size("Timbermaw Larva",2,2).
mana_value("Timbermaw Larva",4).
cost_symbol("Timbermaw Larva",1,g).
identity("Timbermaw Larva",g).
printed("Timbermaw Larva",type(creature)).
printed("Timbermaw Larva",subtype(creature,"Beast")).
printed("Timbermaw Larva",color(g)).
printed("Timbermaw Larva",ability(("Timbermaw Larva",1))).
ability(("Timbermaw Larva",1),triggered).
lasting(("Timbermaw Larva",1)).
on_source(("Timbermaw Larva",1)).
unmodelled(("Timbermaw Larva",1),size,filter(target,anything)).

card("Timberpack Wolf").
legal("Timberpack Wolf").
printed_size("Timberpack Wolf",2,2).
mana_value("Timberpack Wolf",2).
cost_symbol("Timberpack Wolf",1,g).
identity("Timberpack Wolf",g).
printed("Timberpack Wolf",type(creature)).
printed("Timberpack Wolf",subtype(creature,"Wolf")).
printed("Timberpack Wolf",color(g)).
printed("Timberpack Wolf",ability(("Timberpack Wolf",1))).
ability(("Timberpack Wolf",1),static).
continuous(("Timberpack Wolf",1),1,filter(self,anything),always).
change(("Timberpack Wolf",1),1,boost(count(filter(only(except(battlefield(you),self),named("Timberpack Wolf")),type(creature))),count(filter(only(except(battlefield(you),self),named("Timberpack Wolf")),type(creature))))).

card("Timberwatch Elf").
legal("Timberwatch Elf").
printed_size("Timberwatch Elf",1,2).
mana_value("Timberwatch Elf",3).
cost_symbol("Timberwatch Elf",1,g).
identity("Timberwatch Elf",g).
printed("Timberwatch Elf",type(creature)).
printed("Timberwatch Elf",subtype(creature,"Elf")).
printed("Timberwatch Elf",color(g)).
printed("Timberwatch Elf",ability(("Timberwatch Elf",1))).
ability(("Timberwatch Elf",1),activated).
tap_cost(("Timberwatch Elf",1)).
targeted(("Timberwatch Elf",1)).
lasting(("Timberwatch Elf",1)).
unmodelled(("Timberwatch Elf",1),size,filter(target,anything)).
target(("Timberwatch Elf",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Timberwatch Elf",1),1,all,might(brief(size))).

card("Time and Tide").
legal("Time and Tide").
mana_value("Time and Tide",2).
cost_symbol("Time and Tide",1,u).
cost_symbol("Time and Tide",2,u).
identity("Time and Tide",u).
printed("Time and Tide",type(instant)).
printed("Time and Tide",color(u)).
printed("Time and Tide",ability(("Time and Tide",1))).
ability(("Time and Tide",1),spell).
instruction(("Time and Tide",1),1,all,might(presence)).
instruction(("Time and Tide",1),1,game,might(cards)).
may_trigger(keyword("phasing"),turn_begins(you)).
instruction(keyword("phasing"),1,self,might(presence)).

card("Time Beetle").
legal("Time Beetle").
printed_size("Time Beetle",1,1).
mana_value("Time Beetle",2).
cost_symbol("Time Beetle",1,u).
identity("Time Beetle",u).
printed("Time Beetle",type(creature)).
printed("Time Beetle",subtype(creature,"Alien")).
printed("Time Beetle",subtype(creature,"Insect")).
printed("Time Beetle",color(u)).
printed("Time Beetle",keyword("skulk")).
printed("Time Beetle",ability(("Time Beetle",1))).
ability(("Time Beetle",1),triggered).

card("Time Bends to My Will").
printed("Time Bends to My Will",type(scheme)).
printed("Time Bends to My Will",ability(("Time Bends to My Will",1))).
ability(("Time Bends to My Will",1),triggered).

card("Time Bomb").
legal("Time Bomb").
mana_value("Time Bomb",4).
printed("Time Bomb",type(artifact)).
printed("Time Bomb",ability(("Time Bomb",1))).
ability(("Time Bomb",1),triggered).
may_trigger(("Time Bomb",1),turn_begins(you)).
instruction(("Time Bomb",1),1,self,put("time",1)).
printed("Time Bomb",ability(("Time Bomb",2))).
ability(("Time Bomb",2),activated).
tap_cost(("Time Bomb",2)).
cost(("Time Bomb",2),give(sacrifice,1,filter(self,anything))).
instruction(("Time Bomb",2),1,all,might(damage)).
instruction(("Time Bomb",2),1,game,might(life)).

card("Time Distortion").
printed("Time Distortion",type(phenomenon)).
printed("Time Distortion",ability(("Time Distortion",1))).
ability(("Time Distortion",1),triggered).

card("Time Ebb").
legal("Time Ebb").
mana_value("Time Ebb",3).
cost_symbol("Time Ebb",1,u).
identity("Time Ebb",u).
printed("Time Ebb",type(sorcery)).
printed("Time Ebb",color(u)).
printed("Time Ebb",ability(("Time Ebb",1))).
ability(("Time Ebb",1),spell).
targeted(("Time Ebb",1)).
target(("Time Ebb",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Time Ebb",1),1,slot(1),might(presence)).
instruction(("Time Ebb",1),1,game,might(cards)).

card("Time Elemental").
legal("Time Elemental").
printed_size("Time Elemental",0,2).
mana_value("Time Elemental",3).
cost_symbol("Time Elemental",1,u).
identity("Time Elemental",u).
printed("Time Elemental",type(creature)).
printed("Time Elemental",subtype(creature,"Elemental")).
printed("Time Elemental",color(u)).
printed("Time Elemental",ability(("Time Elemental",1))).
ability(("Time Elemental",1),triggered).
printed("Time Elemental",ability(("Time Elemental",2))).
ability(("Time Elemental",2),activated).
tap_cost(("Time Elemental",2)).
targeted(("Time Elemental",2)).
target(("Time Elemental",2),1,1,1,permanent(filter(except(battlefield(everyone),enchanted),anything))).
instruction(("Time Elemental",2),1,slot(1),move(bounce)).

card("Time Lord Regeneration").
legal("Time Lord Regeneration").
mana_value("Time Lord Regeneration",1).
cost_symbol("Time Lord Regeneration",1,u).
identity("Time Lord Regeneration",u).
printed("Time Lord Regeneration",type(instant)).
printed("Time Lord Regeneration",color(u)).
printed("Time Lord Regeneration",ability(("Time Lord Regeneration",1))).
ability(("Time Lord Regeneration",1),spell).
targeted(("Time Lord Regeneration",1)).
lasting(("Time Lord Regeneration",1)).
ability(("Time Lord Regeneration",2),triggered).
triggers(("Time Lord Regeneration",2),dies(filter(self,anything))).
instruction(("Time Lord Regeneration",2),1,future,might(anything)).
continuous(("Time Lord Regeneration",1),1,filter(target,anything),always).
change(("Time Lord Regeneration",1),1,add(ability(("Time Lord Regeneration",2)))).
target(("Time Lord Regeneration",1),1,1,1,permanent(filter(battlefield(you),subtype(creature,"Time Lord")))).
instruction(("Time Lord Regeneration",1),1,slot(1),begin(turn)).
instruction(("Time Lord Regeneration",1),1,slot(1),otherwise(brief(traits))).

card("Time Machine").
mana_value("Time Machine",5).
printed("Time Machine",type(artifact)).
printed("Time Machine",ability(("Time Machine",1))).
ability(("Time Machine",1),activated).
tap_cost(("Time Machine",1)).
targeted(("Time Machine",1)).
target(("Time Machine",1),1,1,1,permanent(filter(except(only(battlefield(everyone),owned),token),type(creature)))).
instruction(("Time Machine",1),1,self,move(exile)).
instruction(("Time Machine",1),1,slot(1),move(exile)).
instruction(("Time Machine",1),2,future,might(anything)).

card("Time of Heroes").
legal("Time of Heroes").
mana_value("Time of Heroes",2).
cost_symbol("Time of Heroes",1,w).
identity("Time of Heroes",w).
printed("Time of Heroes",type(enchantment)).
printed("Time of Heroes",color(w)).
printed("Time of Heroes",ability(("Time of Heroes",1))).
ability(("Time of Heroes",1),static).
continuous(("Time of Heroes",1),1,filter(only(battlefield(you),counter("level")),type(creature)),always).
change(("Time of Heroes",1),1,boost(2,2)).

card("Time of Ice").
legal("Time of Ice").
mana_value("Time of Ice",4).
cost_symbol("Time of Ice",1,u).
identity("Time of Ice",u).
printed("Time of Ice",type(enchantment)).
printed("Time of Ice",subtype(enchantment,"Saga")).
printed("Time of Ice",color(u)).
printed("Time of Ice",ability(("Time of Ice",1))).
ability(("Time of Ice",1),triggered).
targeted(("Time of Ice",1)).
triggers(("Time of Ice",1),enters(filter(self,anything))).
may_trigger(("Time of Ice",1),turn_begins(you)).
may_trigger(("Time of Ice",1),more_lore).
target(("Time of Ice",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Time of Ice",1),1,slot(1),tap).
instruction(("Time of Ice",1),2,self,might(tapped)).
instruction(("Time of Ice",1),2,all,might(tapped)).
instruction(("Time of Ice",1),2,slot(1),might(tapped)).
instruction(("Time of Ice",1),2,self,might(untapping)).
instruction(("Time of Ice",1),2,all,might(untapping)).
instruction(("Time of Ice",1),2,slot(1),might(untapping)).
printed("Time of Ice",ability(("Time of Ice",2))).
ability(("Time of Ice",2),triggered).
may_trigger(("Time of Ice",2),turn_begins(you)).
may_trigger(("Time of Ice",2),more_lore).
instruction(("Time of Ice",2),1,each(filter(only(battlefield(everyone),tapped),type(creature))),move(bounce)).
starts_with("Time of Ice","lore",1).

card("Time of Need").
legal("Time of Need").
mana_value("Time of Need",2).
cost_symbol("Time of Need",1,g).
identity("Time of Need",g).
printed("Time of Need",type(sorcery)).
printed("Time of Need",color(g)).
printed("Time of Need",ability(("Time of Need",1))).
ability(("Time of Need",1),spell).
instruction(("Time of Need",1),1,game,might(cards)).

card("Time Out").
mana_value("Time Out",5).
cost_symbol("Time Out",1,u).
identity("Time Out",u).
printed("Time Out",type(instant)).
printed("Time Out",color(u)).
printed("Time Out",ability(("Time Out",1))).
ability(("Time Out",1),spell).
targeted(("Time Out",1)).
target(("Time Out",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Time Out",1),1,slot(1),might(presence)).
instruction(("Time Out",1),1,game,might(cards)).

card("Time Reaper").
legal("Time Reaper").
printed_size("Time Reaper",4,4).
mana_value("Time Reaper",5).
cost_symbol("Time Reaper",1,b).
cost_symbol("Time Reaper",2,b).
identity("Time Reaper",b).
printed("Time Reaper",type(creature)).
printed("Time Reaper",subtype(creature,"Alien")).
printed("Time Reaper",subtype(creature,"Horror")).
printed("Time Reaper",color(b)).
printed("Time Reaper",keyword("flying")).
printed("Time Reaper",keyword("haste")).
printed("Time Reaper",ability(("Time Reaper",1))).
ability(("Time Reaper",1),triggered).
targeted(("Time Reaper",1)).

card("Time Reversal").
legal("Time Reversal").
mana_value("Time Reversal",5).
cost_symbol("Time Reversal",1,u).
cost_symbol("Time Reversal",2,u).
identity("Time Reversal",u).
printed("Time Reversal",type(sorcery)).
printed("Time Reversal",color(u)).
printed("Time Reversal",ability(("Time Reversal",1))).
ability(("Time Reversal",1),spell).
instruction(("Time Reversal",1),1,game,might(cards)).
instruction(("Time Reversal",1),2,self,move(exile)).

card("Time Sidewalk").
mana_value("Time Sidewalk",8).
cost_symbol("Time Sidewalk",1,u).
cost_symbol("Time Sidewalk",2,u).
cost_symbol("Time Sidewalk",3,u).
cost_symbol("Time Sidewalk",4,u).
identity("Time Sidewalk",u).
printed("Time Sidewalk",type(sorcery)).
printed("Time Sidewalk",color(u)).
printed("Time Sidewalk",ability(("Time Sidewalk",1))).
ability(("Time Sidewalk",1),spell).
instruction(("Time Sidewalk",1),1,self,might(presence)).
instruction(("Time Sidewalk",1),1,game,might(cards)).
instruction(("Time Sidewalk",1),1,game,might(newcomers)).

card("Time Sieve").
legal("Time Sieve").
mana_value("Time Sieve",2).
cost_symbol("Time Sieve",1,u).
cost_symbol("Time Sieve",2,b).
identity("Time Sieve",u).
identity("Time Sieve",b).
printed("Time Sieve",type(artifact)).
printed("Time Sieve",color(u)).
printed("Time Sieve",color(b)).
printed("Time Sieve",ability(("Time Sieve",1))).
ability(("Time Sieve",1),activated).
tap_cost(("Time Sieve",1)).
cost(("Time Sieve",1),give(sacrifice,5,filter(battlefield(everyone),type(artifact)))).

card("Time Spiral").
legal("Time Spiral").
mana_value("Time Spiral",6).
cost_symbol("Time Spiral",1,u).
cost_symbol("Time Spiral",2,u).
identity("Time Spiral",u).
printed("Time Spiral",type(sorcery)).
printed("Time Spiral",color(u)).
printed("Time Spiral",ability(("Time Spiral",1))).
ability(("Time Spiral",1),spell).
instruction(("Time Spiral",1),1,self,move(exile)).
instruction(("Time Spiral",1),2,game,might(cards)).
instruction(("Time Spiral",1),2,all,might(tapped)).

card("Time Stop").
legal("Time Stop").
mana_value("Time Stop",6).
cost_symbol("Time Stop",1,u).
cost_symbol("Time Stop",2,u).
identity("Time Stop",u).
printed("Time Stop",type(instant)).
printed("Time Stop",color(u)).
printed("Time Stop",ability(("Time Stop",1))).
ability(("Time Stop",1),spell).
instruction(("Time Stop",1),1,future,might(anything)).

card("Time Stretch").
legal("Time Stretch").
mana_value("Time Stretch",10).
cost_symbol("Time Stretch",1,u).
cost_symbol("Time Stretch",2,u).
identity("Time Stretch",u).
printed("Time Stretch",type(sorcery)).
printed("Time Stretch",color(u)).
printed("Time Stretch",ability(("Time Stretch",1))).
ability(("Time Stretch",1),spell).
targeted(("Time Stretch",1)).
target(("Time Stretch",1),1,1,1,player(everyone)).

card("Time to Feed").
legal("Time to Feed").
mana_value("Time to Feed",3).
cost_symbol("Time to Feed",1,g).
identity("Time to Feed",g).
printed("Time to Feed",type(sorcery)).
printed("Time to Feed",color(g)).
printed("Time to Feed",ability(("Time to Feed",1))).
ability(("Time to Feed",1),spell).
targeted(("Time to Feed",1)).
target(("Time to Feed",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
target(("Time to Feed",1),2,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Time to Feed",1),1,game,might(life)).
instruction(("Time to Feed",1),1,slot(2),might(presence)).
instruction(("Time to Feed",1),1,slot(1),might(presence)).
instruction(("Time to Feed",1),1,game,might(cards)).

card("Time to Reflect").
legal("Time to Reflect").
mana_value("Time to Reflect",1).
cost_symbol("Time to Reflect",1,w).
identity("Time to Reflect",w).
printed("Time to Reflect",type(instant)).
printed("Time to Reflect",color(w)).
printed("Time to Reflect",ability(("Time to Reflect",1))).
ability(("Time to Reflect",1),spell).
targeted(("Time to Reflect",1)).
target(("Time to Reflect",1),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Time to Reflect",1),1,slot(1),might(presence)).
instruction(("Time to Reflect",1),1,game,might(cards)).

card("Time Vault").
legal("Time Vault").
mana_value("Time Vault",2).
printed("Time Vault",type(artifact)).
printed("Time Vault",ability(("Time Vault",1))).
ability(("Time Vault",1),static).
on_entering(("Time Vault",1)).
instruction(("Time Vault",1),1,self,tap).
printed("Time Vault",ability(("Time Vault",2))).
ability(("Time Vault",2),static).
governs(("Time Vault",2),stays_tapped,filter(self,anything),always).
printed("Time Vault",ability(("Time Vault",3))).
ability(("Time Vault",3),static).
printed("Time Vault",ability(("Time Vault",4))).
ability(("Time Vault",4),activated).
tap_cost(("Time Vault",4)).

card("Time Walk").
legal("Time Walk").
mana_value("Time Walk",2).
cost_symbol("Time Walk",1,u).
identity("Time Walk",u).
printed("Time Walk",type(sorcery)).
printed("Time Walk",color(u)).
printed("Time Walk",ability(("Time Walk",1))).
ability(("Time Walk",1),spell).

card("Time Warp").
legal("Time Warp").
mana_value("Time Warp",5).
cost_symbol("Time Warp",1,u).
cost_symbol("Time Warp",2,u).
identity("Time Warp",u).
printed("Time Warp",type(sorcery)).
printed("Time Warp",color(u)).
printed("Time Warp",ability(("Time Warp",1))).
ability(("Time Warp",1),spell).
targeted(("Time Warp",1)).
target(("Time Warp",1),1,1,1,player(everyone)).

card("Time Wipe").
legal("Time Wipe").
mana_value("Time Wipe",5).
cost_symbol("Time Wipe",1,w).
cost_symbol("Time Wipe",2,w).
cost_symbol("Time Wipe",3,u).
identity("Time Wipe",w).
identity("Time Wipe",u).
printed("Time Wipe",type(sorcery)).
printed("Time Wipe",color(w)).
printed("Time Wipe",color(u)).
printed("Time Wipe",ability(("Time Wipe",1))).
ability(("Time Wipe",1),spell).
instruction(("Time Wipe",1),1,all,might(presence)).
instruction(("Time Wipe",1),1,game,might(cards)).

card("Timebender").
legal("Timebender").
printed_size("Timebender",1,1).
mana_value("Timebender",1).
cost_symbol("Timebender",1,u).
identity("Timebender",u).
printed("Timebender",type(creature)).
printed("Timebender",subtype(creature,"Human")).
printed("Timebender",subtype(creature,"Wizard")).
printed("Timebender",color(u)).
printed("Timebender",keyword("morph")).
printed("Timebender",ability(("Timebender",1))).
ability(("Timebender",1),triggered).
targeted(("Timebender",1)).

card("Timecrafting").
legal("Timecrafting").
mana_value("Timecrafting",1).
cost_symbol("Timecrafting",1,r).
identity("Timecrafting",r).
printed("Timecrafting",type(instant)).
printed("Timecrafting",color(r)).
printed("Timecrafting",ability(("Timecrafting",1))).
ability(("Timecrafting",1),spell).
targeted(("Timecrafting",1)).
mode_target(("Timecrafting",1),1,card(unknown)).
mode_target(("Timecrafting",1),2,card(unknown)).
target(("Timecrafting",1),1,1,1,roughly(card(unknown))).
target_limit(("Timecrafting",1),1,modal).
instruction(("Timecrafting",1),1,slot(1),might(counters)).
instruction(("Timecrafting",1),1,slot(1),might(presence)).
x_symbols("Timecrafting",1).

card("Timeless Dragon").
legal("Timeless Dragon").
printed_size("Timeless Dragon",5,5).
mana_value("Timeless Dragon",5).
cost_symbol("Timeless Dragon",1,w).
cost_symbol("Timeless Dragon",2,w).
identity("Timeless Dragon",w).
printed("Timeless Dragon",type(creature)).
printed("Timeless Dragon",subtype(creature,"Dragon")).
printed("Timeless Dragon",color(w)).
printed("Timeless Dragon",keyword("flying")).
printed("Timeless Dragon",keyword("plainscycling")).
printed("Timeless Dragon",keyword("eternalize")).
printed("Timeless Dragon",ability(("Timeless Dragon",1))).
ability(("Timeless Dragon",1),activated).
cost(("Timeless Dragon",1),give(discard,1,filter(self,anything))).
restriction(("Timeless Dragon",1),elsewhere).

card("Timeless Dragon Token").
true_name("Timeless Dragon Token","Timeless Dragon").
token_card("Timeless Dragon Token").
printed_size("Timeless Dragon Token",4,4).
printed("Timeless Dragon Token",type(creature)).
printed("Timeless Dragon Token",subtype(creature,"Zombie")).
printed("Timeless Dragon Token",subtype(creature,"Dragon")).
printed("Timeless Dragon Token",color(b)).
printed("Timeless Dragon Token",keyword("flying")).

card("Timeless Lotus").
legal("Timeless Lotus").
mana_value("Timeless Lotus",5).
identity("Timeless Lotus",w).
identity("Timeless Lotus",u).
identity("Timeless Lotus",b).
identity("Timeless Lotus",r).
identity("Timeless Lotus",g).
printed("Timeless Lotus",supertype(legendary)).
printed("Timeless Lotus",type(artifact)).
printed("Timeless Lotus",ability(("Timeless Lotus",1))).
ability(("Timeless Lotus",1),static).
on_entering(("Timeless Lotus",1)).
instruction(("Timeless Lotus",1),1,self,tap).
printed("Timeless Lotus",ability(("Timeless Lotus",2))).
ability(("Timeless Lotus",2),activated).
tap_cost(("Timeless Lotus",2)).
adds(("Timeless Lotus",2),plus(plus(plus(plus(mana(w,1),mana(u,1)),mana(b,1)),mana(r,1)),mana(g,1))).
instruction(("Timeless Lotus",2),1,game,might(mana)).

card("Timeless Witness").
legal("Timeless Witness").
printed_size("Timeless Witness",2,1).
mana_value("Timeless Witness",4).
cost_symbol("Timeless Witness",1,g).
cost_symbol("Timeless Witness",2,g).
identity("Timeless Witness",g).
printed("Timeless Witness",type(creature)).
printed("Timeless Witness",subtype(creature,"Human")).
printed("Timeless Witness",subtype(creature,"Shaman")).
printed("Timeless Witness",color(g)).
printed("Timeless Witness",keyword("eternalize")).
printed("Timeless Witness",ability(("Timeless Witness",1))).
ability(("Timeless Witness",1),triggered).
targeted(("Timeless Witness",1)).
triggers(("Timeless Witness",1),enters(filter(self,anything))).
target(("Timeless Witness",1),1,1,1,card(filter(graveyard(you),anything))).
instruction(("Timeless Witness",1),1,slot(1),might(presence)).
instruction(("Timeless Witness",1),1,game,might(cards)).

card("Timeless Witness Token").
true_name("Timeless Witness Token","Timeless Witness").
token_card("Timeless Witness Token").
printed_size("Timeless Witness Token",4,4).
printed("Timeless Witness Token",type(creature)).
printed("Timeless Witness Token",subtype(creature,"Zombie")).
printed("Timeless Witness Token",subtype(creature,"Human")).
printed("Timeless Witness Token",subtype(creature,"Shaman")).
printed("Timeless Witness Token",color(b)).
printed("Timeless Witness Token",ability(("Timeless Witness Token",1))).
ability(("Timeless Witness Token",1),triggered).
targeted(("Timeless Witness Token",1)).
may_trigger(("Timeless Witness Token",1),enters(filter(self,anything))).
target(("Timeless Witness Token",1),1,1,1,card(filter(graveyard(you),anything))).
instruction(("Timeless Witness Token",1),1,slot(1),might(presence)).
instruction(("Timeless Witness Token",1),1,game,might(cards)).

card("Timeline Culler").
legal("Timeline Culler").
printed_size("Timeline Culler",2,2).
mana_value("Timeline Culler",2).
cost_symbol("Timeline Culler",1,b).
cost_symbol("Timeline Culler",2,b).
identity("Timeline Culler",b).
printed("Timeline Culler",type(creature)).
printed("Timeline Culler",subtype(creature,"Drix")).
printed("Timeline Culler",subtype(creature,"Warlock")).
printed("Timeline Culler",color(b)).
printed("Timeline Culler",keyword("haste")).
printed("Timeline Culler",keyword("warp")).
printed("Timeline Culler",ability(("Timeline Culler",1))).
ability(("Timeline Culler",1),static).

card("Timeline Inquiry").
mana_value("Timeline Inquiry",4).
cost_symbol("Timeline Inquiry",1,u).
identity("Timeline Inquiry",u).
printed("Timeline Inquiry",type(instant)).
printed("Timeline Inquiry",color(u)).
printed("Timeline Inquiry",keyword("teamwork")).
printed("Timeline Inquiry",ability(("Timeline Inquiry",1))).
ability(("Timeline Inquiry",1),spell).
instruction(("Timeline Inquiry",1),1,game,draw).
instruction(("Timeline Inquiry",1),2,game,might(cards)).

card("Timely Hordemate").
legal("Timely Hordemate").
printed_size("Timely Hordemate",3,2).
mana_value("Timely Hordemate",4).
cost_symbol("Timely Hordemate",1,w).
identity("Timely Hordemate",w).
printed("Timely Hordemate",type(creature)).
printed("Timely Hordemate",subtype(creature,"Human")).
printed("Timely Hordemate",subtype(creature,"Warrior")).
printed("Timely Hordemate",color(w)).
printed("Timely Hordemate",ability(("Timely Hordemate",1))).
ability(("Timely Hordemate",1),triggered).
targeted(("Timely Hordemate",1)).
triggers(("Timely Hordemate",1),enters(filter(self,anything))).
triggers_if(("Timely Hordemate",1),at_least(stat(you,"attackers"),1)).
target(("Timely Hordemate",1),1,1,1,card(filter(graveyard(you),both(type(creature),non(at_least(mana_value,3)))))).
instruction(("Timely Hordemate",1),1,future,might(anything)).

card("Timely Interference").
legal("Timely Interference").
mana_value("Timely Interference",1).
cost_symbol("Timely Interference",1,u).
identity("Timely Interference",u).
identity("Timely Interference",r).
printed("Timely Interference",type(instant)).
printed("Timely Interference",color(u)).
printed("Timely Interference",keyword("kicker")).
printed("Timely Interference",ability(("Timely Interference",1))).
ability(("Timely Interference",1),spell).
targeted(("Timely Interference",1)).
lasting(("Timely Interference",1)).
continuous(("Timely Interference",1),1,filter(target,anything),always).
change(("Timely Interference",1),1,boost(-1,0)).
target(("Timely Interference",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Timely Interference",1),1,slot(1),boost(-1,0)).
instruction(("Timely Interference",1),2,game,draw).

card("Timely Reinforcements").
legal("Timely Reinforcements").
mana_value("Timely Reinforcements",3).
cost_symbol("Timely Reinforcements",1,w).
identity("Timely Reinforcements",w).
printed("Timely Reinforcements",type(sorcery)).
printed("Timely Reinforcements",color(w)).
printed("Timely Reinforcements",ability(("Timely Reinforcements",1))).
ability(("Timely Reinforcements",1),spell).
instruction(("Timely Reinforcements",1),1,game,might(life)).
instruction(("Timely Reinforcements",1),1,game,might(newcomers)).

card("Timely Ward").
legal("Timely Ward").
mana_value("Timely Ward",3).
cost_symbol("Timely Ward",1,w).
identity("Timely Ward",w).
printed("Timely Ward",type(enchantment)).
printed("Timely Ward",subtype(enchantment,"Aura")).
printed("Timely Ward",color(w)).
printed("Timely Ward",keyword("enchant")).
printed("Timely Ward",ability(("Timely Ward",1))).
ability(("Timely Ward",1),static).
printed("Timely Ward",ability(("Timely Ward",2))).
ability(("Timely Ward",2),static).
enchants(("Timely Ward",2)).
target(("Timely Ward",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Timely Ward",ability(("Timely Ward",3))).
ability(("Timely Ward",3),static).
continuous(("Timely Ward",3),1,filter(attached,anything),always).
change(("Timely Ward",3),1,add(keyword("indestructible"))).

card("Timesifter").
legal("Timesifter").
mana_value("Timesifter",5).
printed("Timesifter",type(artifact)).
printed("Timesifter",ability(("Timesifter",1))).
ability(("Timesifter",1),triggered).
may_trigger(("Timesifter",1),turn_begins(everyone)).
instruction(("Timesifter",1),1,future,might(anything)).

card("Timestream Navigator").
legal("Timestream Navigator").
printed_size("Timestream Navigator",1,1).
mana_value("Timestream Navigator",2).
cost_symbol("Timestream Navigator",1,u).
identity("Timestream Navigator",u).
printed("Timestream Navigator",type(creature)).
printed("Timestream Navigator",subtype(creature,"Human")).
printed("Timestream Navigator",subtype(creature,"Pirate")).
printed("Timestream Navigator",subtype(creature,"Wizard")).
printed("Timestream Navigator",color(u)).
printed("Timestream Navigator",keyword("ascend")).
printed("Timestream Navigator",ability(("Timestream Navigator",1))).
ability(("Timestream Navigator",1),activated).
tap_cost(("Timestream Navigator",1)).
cost(("Timestream Navigator",1),unknown).
restriction(("Timestream Navigator",1),only_if(either(at_least(stat(you,"citys_blessing"),1),at_least(count(filter(battlefield(you),anything)),10)))).
may_trigger(keyword("ascend"),enters(filter(battlefield(you),anything))).
instruction(keyword("ascend"),1,game,might(life)).

card("Timetwister").
legal("Timetwister").
mana_value("Timetwister",3).
cost_symbol("Timetwister",1,u).
identity("Timetwister",u).
printed("Timetwister",type(sorcery)).
printed("Timetwister",color(u)).
printed("Timetwister",ability(("Timetwister",1))).
ability(("Timetwister",1),spell).
instruction(("Timetwister",1),1,game,might(cards)).

card("Timid Drake").
legal("Timid Drake").
printed_size("Timid Drake",3,3).
mana_value("Timid Drake",3).
cost_symbol("Timid Drake",1,u).
identity("Timid Drake",u).
printed("Timid Drake",type(creature)).
printed("Timid Drake",subtype(creature,"Drake")).
printed("Timid Drake",color(u)).
printed("Timid Drake",keyword("flying")).
printed("Timid Drake",ability(("Timid Drake",1))).
ability(("Timid Drake",1),triggered).
triggers(("Timid Drake",1),enters(filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Timid Drake",1),1,self,move(bounce)).

card("Timid Shieldbearer").
printed_size("Timid Shieldbearer",2,2).
mana_value("Timid Shieldbearer",2).
cost_symbol("Timid Shieldbearer",1,w).
identity("Timid Shieldbearer",w).
printed("Timid Shieldbearer",type(creature)).
printed("Timid Shieldbearer",subtype(creature,"Kithkin")).
printed("Timid Shieldbearer",subtype(creature,"Soldier")).
printed("Timid Shieldbearer",color(w)).
printed("Timid Shieldbearer",ability(("Timid Shieldbearer",1))).
ability(("Timid Shieldbearer",1),activated).
lasting(("Timid Shieldbearer",1)).
continuous(("Timid Shieldbearer",1),1,filter(battlefield(you),type(creature)),always).
change(("Timid Shieldbearer",1),1,boost(1,1)).
instruction(("Timid Shieldbearer",1),1,each(filter(battlefield(you),type(creature))),boost(1,1)).

card("Timin, Youthful Geist").
legal("Timin, Youthful Geist").
printed_size("Timin, Youthful Geist",3,4).
mana_value("Timin, Youthful Geist",5).
cost_symbol("Timin, Youthful Geist",1,u).
identity("Timin, Youthful Geist",u).
printed("Timin, Youthful Geist",supertype(legendary)).
printed("Timin, Youthful Geist",type(creature)).
printed("Timin, Youthful Geist",subtype(creature,"Spirit")).
printed("Timin, Youthful Geist",color(u)).
printed("Timin, Youthful Geist",keyword("partner")).
printed("Timin, Youthful Geist",keyword("flying")).
printed("Timin, Youthful Geist",ability(("Timin, Youthful Geist",1))).
ability(("Timin, Youthful Geist",1),triggered).
targeted(("Timin, Youthful Geist",1)).
may_trigger(("Timin, Youthful Geist",1),turn_ends(everyone)).
target(("Timin, Youthful Geist",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Timin, Youthful Geist",1),1,slot(1),tap).

card("Timmerian Fiends").
legal("Timmerian Fiends").
printed_size("Timmerian Fiends",1,1).
mana_value("Timmerian Fiends",3).
cost_symbol("Timmerian Fiends",1,b).
cost_symbol("Timmerian Fiends",2,b).
identity("Timmerian Fiends",b).
printed("Timmerian Fiends",type(creature)).
printed("Timmerian Fiends",subtype(creature,"Horror")).
printed("Timmerian Fiends",color(b)).
printed("Timmerian Fiends",ability(("Timmerian Fiends",1))).
ability(("Timmerian Fiends",1),static).
printed("Timmerian Fiends",ability(("Timmerian Fiends",2))).
ability(("Timmerian Fiends",2),activated).
targeted(("Timmerian Fiends",2)).
cost(("Timmerian Fiends",2),give(sacrifice,1,filter(self,anything))).
target(("Timmerian Fiends",2),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Timmerian Fiends",2),1,future,might(anything)).

card("Timmy, Power Gamer").
printed_size("Timmy, Power Gamer",1,1).
mana_value("Timmy, Power Gamer",4).
cost_symbol("Timmy, Power Gamer",1,g).
cost_symbol("Timmy, Power Gamer",2,g).
identity("Timmy, Power Gamer",g).
printed("Timmy, Power Gamer",supertype(legendary)).
printed("Timmy, Power Gamer",type(creature)).
printed("Timmy, Power Gamer",subtype(creature,"Human")).
printed("Timmy, Power Gamer",subtype(creature,"Gamer")).
printed("Timmy, Power Gamer",color(g)).
printed("Timmy, Power Gamer",ability(("Timmy, Power Gamer",1))).
ability(("Timmy, Power Gamer",1),activated).
instruction(("Timmy, Power Gamer",1),1,future,might(anything)).

card("Timothar, Baron of Bats").
legal("Timothar, Baron of Bats").
printed_size("Timothar, Baron of Bats",4,4).
mana_value("Timothar, Baron of Bats",6).
cost_symbol("Timothar, Baron of Bats",1,b).
cost_symbol("Timothar, Baron of Bats",2,b).
identity("Timothar, Baron of Bats",b).
printed("Timothar, Baron of Bats",supertype(legendary)).
printed("Timothar, Baron of Bats",type(creature)).
printed("Timothar, Baron of Bats",subtype(creature,"Vampire")).
printed("Timothar, Baron of Bats",subtype(creature,"Noble")).
printed("Timothar, Baron of Bats",color(b)).
printed("Timothar, Baron of Bats",keyword("ward")).
printed("Timothar, Baron of Bats",ability(("Timothar, Baron of Bats",1))).
ability(("Timothar, Baron of Bats",1),triggered).
lasting(("Timothar, Baron of Bats",1)).
ability(("Timothar, Baron of Bats",2),triggered).
continuous(("Timothar, Baron of Bats",1),1,filter(target,anything),always).
change(("Timothar, Baron of Bats",1),1,add(ability(("Timothar, Baron of Bats",2)))).
triggers(("Timothar, Baron of Bats",1),dies(filter(except(except(battlefield(you),self),token),subtype(creature,"Vampire")))).
instruction(("Timothar, Baron of Bats",1),1,future,might(anything)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Tin Street Cadet").
printed_size("Tin Street Cadet",1,1).
mana_value("Tin Street Cadet",1).
cost_symbol("Tin Street Cadet",1,r).
identity("Tin Street Cadet",r).
printed("Tin Street Cadet",type(creature)).
printed("Tin Street Cadet",subtype(creature,"Goblin")).
printed("Tin Street Cadet",color(r)).
printed("Tin Street Cadet",ability(("Tin Street Cadet",1))).
ability(("Tin Street Cadet",1),triggered).

card("Tin Street Dodger").
legal("Tin Street Dodger").
printed_size("Tin Street Dodger",1,1).
mana_value("Tin Street Dodger",1).
cost_symbol("Tin Street Dodger",1,r).
identity("Tin Street Dodger",r).
printed("Tin Street Dodger",type(creature)).
printed("Tin Street Dodger",subtype(creature,"Goblin")).
printed("Tin Street Dodger",subtype(creature,"Rogue")).
printed("Tin Street Dodger",color(r)).
printed("Tin Street Dodger",keyword("haste")).
printed("Tin Street Dodger",ability(("Tin Street Dodger",1))).
ability(("Tin Street Dodger",1),activated).

card("Tin Street Gossip").
legal("Tin Street Gossip").
printed_size("Tin Street Gossip",4,4).
mana_value("Tin Street Gossip",4).
cost_symbol("Tin Street Gossip",1,r).
cost_symbol("Tin Street Gossip",2,g).
identity("Tin Street Gossip",r).
identity("Tin Street Gossip",g).
printed("Tin Street Gossip",type(creature)).
printed("Tin Street Gossip",subtype(creature,"Lizard")).
printed("Tin Street Gossip",subtype(creature,"Advisor")).
printed("Tin Street Gossip",color(r)).
printed("Tin Street Gossip",color(g)).
printed("Tin Street Gossip",keyword("vigilance")).
printed("Tin Street Gossip",ability(("Tin Street Gossip",1))).
ability(("Tin Street Gossip",1),activated).
tap_cost(("Tin Street Gossip",1)).
adds(("Tin Street Gossip",1),plus(mana(r,1),mana(g,1))).
spending(("Tin Street Gossip",1),only_to(other)).
instruction(("Tin Street Gossip",1),1,game,might(mana)).

card("Tin Street Hooligan").
legal("Tin Street Hooligan").
printed_size("Tin Street Hooligan",2,1).
mana_value("Tin Street Hooligan",2).
cost_symbol("Tin Street Hooligan",1,r).
identity("Tin Street Hooligan",r).
identity("Tin Street Hooligan",g).
printed("Tin Street Hooligan",type(creature)).
printed("Tin Street Hooligan",subtype(creature,"Goblin")).
printed("Tin Street Hooligan",subtype(creature,"Rogue")).
printed("Tin Street Hooligan",color(r)).
printed("Tin Street Hooligan",ability(("Tin Street Hooligan",1))).
ability(("Tin Street Hooligan",1),triggered).
targeted(("Tin Street Hooligan",1)).
triggers(("Tin Street Hooligan",1),enters(filter(self,anything))).
triggers_if(("Tin Street Hooligan",1),unknown).
target(("Tin Street Hooligan",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Tin Street Hooligan",1),1,slot(1),move(destroy)).

card("Tin Street Market").
legal("Tin Street Market").
mana_value("Tin Street Market",5).
cost_symbol("Tin Street Market",1,r).
identity("Tin Street Market",r).
printed("Tin Street Market",type(enchantment)).
printed("Tin Street Market",subtype(enchantment,"Aura")).
printed("Tin Street Market",color(r)).
printed("Tin Street Market",keyword("enchant")).
printed("Tin Street Market",ability(("Tin Street Market",1))).
ability(("Tin Street Market",1),static).
enchants(("Tin Street Market",1)).
target(("Tin Street Market",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
printed("Tin Street Market",ability(("Tin Street Market",2))).
ability(("Tin Street Market",2),static).
ability(("Tin Street Market",3),activated).
tap_cost(("Tin Street Market",3)).
cost(("Tin Street Market",3),give(discard,1,filter(hand(you),anything))).
instruction(("Tin Street Market",3),1,game,draw).
continuous(("Tin Street Market",2),1,filter(attached,anything),always).
change(("Tin Street Market",2),1,add(ability(("Tin Street Market",3)))).

card("Tin-Wing Chimera").
legal("Tin-Wing Chimera").
printed_size("Tin-Wing Chimera",2,2).
mana_value("Tin-Wing Chimera",4).
printed("Tin-Wing Chimera",type(artifact)).
printed("Tin-Wing Chimera",type(creature)).
printed("Tin-Wing Chimera",subtype(creature,"Chimera")).
printed("Tin-Wing Chimera",keyword("flying")).
printed("Tin-Wing Chimera",ability(("Tin-Wing Chimera",1))).
ability(("Tin-Wing Chimera",1),activated).
targeted(("Tin-Wing Chimera",1)).
lasting(("Tin-Wing Chimera",1)).
continuous(("Tin-Wing Chimera",1),1,filter(target,anything),always).
change(("Tin-Wing Chimera",1),1,add(keyword("flying"))).
cost(("Tin-Wing Chimera",1),give(sacrifice,1,filter(self,anything))).
target(("Tin-Wing Chimera",1),1,1,1,permanent(filter(battlefield(everyone),both(subtype(creature,"Chimera"),type(creature))))).
instruction(("Tin-Wing Chimera",1),1,slot(1),put("+2/+2",1)).
instruction(("Tin-Wing Chimera",1),2,self,might(traits)).
instruction(("Tin-Wing Chimera",1),2,slot(1),might(traits)).

card("Tinder Farm").
legal("Tinder Farm").
identity("Tinder Farm",w).
identity("Tinder Farm",r).
identity("Tinder Farm",g).
printed("Tinder Farm",type(land)).
printed("Tinder Farm",ability(("Tinder Farm",1))).
ability(("Tinder Farm",1),static).
on_entering(("Tinder Farm",1)).
instruction(("Tinder Farm",1),1,self,tap).
printed("Tinder Farm",ability(("Tinder Farm",2))).
ability(("Tinder Farm",2),activated).
tap_cost(("Tinder Farm",2)).
adds(("Tinder Farm",2),mana(g,1)).
instruction(("Tinder Farm",2),1,game,might(mana)).
printed("Tinder Farm",ability(("Tinder Farm",3))).
ability(("Tinder Farm",3),activated).
tap_cost(("Tinder Farm",3)).
adds(("Tinder Farm",3),plus(mana(r,1),mana(w,1))).
sacrifices_source(("Tinder Farm",3)).
cost(("Tinder Farm",3),give(sacrifice,1,filter(self,anything))).
instruction(("Tinder Farm",3),1,game,might(mana)).

card("Tinder Wall").
legal("Tinder Wall").
printed_size("Tinder Wall",0,3).
mana_value("Tinder Wall",1).
cost_symbol("Tinder Wall",1,g).
identity("Tinder Wall",r).
identity("Tinder Wall",g).
printed("Tinder Wall",type(creature)).
printed("Tinder Wall",subtype(creature,"Plant")).
printed("Tinder Wall",subtype(creature,"Wall")).
printed("Tinder Wall",color(g)).
printed("Tinder Wall",keyword("defender")).
printed("Tinder Wall",ability(("Tinder Wall",1))).
ability(("Tinder Wall",1),activated).
adds(("Tinder Wall",1),mana(r,2)).
sacrifices_source(("Tinder Wall",1)).
cost(("Tinder Wall",1),give(sacrifice,1,filter(self,anything))).
instruction(("Tinder Wall",1),1,game,might(mana)).
printed("Tinder Wall",ability(("Tinder Wall",2))).
ability(("Tinder Wall",2),activated).
targeted(("Tinder Wall",2)).
cost(("Tinder Wall",2),give(sacrifice,1,filter(self,anything))).
target(("Tinder Wall",2),1,1,1,unknown).
instruction(("Tinder Wall",2),1,slot(1),damage(2)).

card("Tine Shrike").
legal("Tine Shrike").
printed_size("Tine Shrike",2,1).
mana_value("Tine Shrike",4).
cost_symbol("Tine Shrike",1,w).
identity("Tine Shrike",w).
printed("Tine Shrike",type(creature)).
printed("Tine Shrike",subtype(creature,"Phyrexian")).
printed("Tine Shrike",subtype(creature,"Bird")).
printed("Tine Shrike",color(w)).
printed("Tine Shrike",keyword("flying")).
printed("Tine Shrike",keyword("infect")).

card("Tinfoil Helm").
mana_value("Tinfoil Helm",2).
printed("Tinfoil Helm",type(artifact)).
printed("Tinfoil Helm",subtype(artifact,"Equipment")).
printed("Tinfoil Helm",keyword("equip")).
printed("Tinfoil Helm",ability(("Tinfoil Helm",1))).
ability(("Tinfoil Helm",1),static).
unmodelled(("Tinfoil Helm",1),mana_of_others,filter(battlefield(everyone),anything)).
unmodelled(("Tinfoil Helm",1),mana,filter(battlefield(everyone),anything)).
printed("Tinfoil Helm",ability(("Tinfoil Helm",2))).
ability(("Tinfoil Helm",2),triggered).
may_trigger(("Tinfoil Helm",2),damage).
instruction(("Tinfoil Helm",2),1,game,draw).
printed("Tinfoil Helm",ability(("Tinfoil Helm",3))).
ability(("Tinfoil Helm",3),activated).
targeted(("Tinfoil Helm",3)).
target(("Tinfoil Helm",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Tinfoil Helm",3),1,slot(1),attach).
shield(keyword("protection from aliens"),protection,filter(self,subtype(creature,"Alien"))).

card("Tinker").
legal("Tinker").
mana_value("Tinker",3).
cost_symbol("Tinker",1,u).
identity("Tinker",u).
printed("Tinker",type(sorcery)).
printed("Tinker",color(u)).
printed("Tinker",ability(("Tinker",1))).
ability(("Tinker",1),spell).
on_casting(("Tinker",1)).
cost(("Tinker",1),give(sacrifice,1,filter(battlefield(everyone),type(artifact)))).
instruction(("Tinker",1),1,future,might(anything)).

card("Tinker's Tote").
legal("Tinker's Tote").
mana_value("Tinker's Tote",3).
cost_symbol("Tinker's Tote",1,w).
identity("Tinker's Tote",w).
printed("Tinker's Tote",type(artifact)).
printed("Tinker's Tote",color(w)).
printed("Tinker's Tote",ability(("Tinker's Tote",1))).
ability(("Tinker's Tote",1),triggered).
triggers(("Tinker's Tote",1),enters(filter(self,anything))).
instruction(("Tinker's Tote",1),1,game,might(newcomers)).
printed("Tinker's Tote",ability(("Tinker's Tote",2))).
ability(("Tinker's Tote",2),activated).
cost(("Tinker's Tote",2),give(sacrifice,1,filter(self,anything))).
instruction(("Tinker's Tote",2),1,players(you),gain_life(3)).

card("Tiny").
token_card("Tiny").
printed_size("Tiny",2,2).
printed("Tiny",supertype(legendary)).
printed("Tiny",type(creature)).
printed("Tiny",subtype(creature,"Dog")).
printed("Tiny",subtype(creature,"Detective")).
printed("Tiny",color(g)).
printed("Tiny",keyword("trample")).

card("Tinybones, Bauble Burglar").
legal("Tinybones, Bauble Burglar").
printed_size("Tinybones, Bauble Burglar",1,3).
mana_value("Tinybones, Bauble Burglar",2).
cost_symbol("Tinybones, Bauble Burglar",1,b).
identity("Tinybones, Bauble Burglar",b).
printed("Tinybones, Bauble Burglar",supertype(legendary)).
printed("Tinybones, Bauble Burglar",type(creature)).
printed("Tinybones, Bauble Burglar",subtype(creature,"Skeleton")).
printed("Tinybones, Bauble Burglar",subtype(creature,"Rogue")).
printed("Tinybones, Bauble Burglar",color(b)).
printed("Tinybones, Bauble Burglar",ability(("Tinybones, Bauble Burglar",1))).
ability(("Tinybones, Bauble Burglar",1),triggered).
may_trigger(("Tinybones, Bauble Burglar",1),cards).
instruction(("Tinybones, Bauble Burglar",1),1,all,might(counters)).
instruction(("Tinybones, Bauble Burglar",1),1,all,might(presence)).
instruction(("Tinybones, Bauble Burglar",1),1,game,might(cards)).
printed("Tinybones, Bauble Burglar",ability(("Tinybones, Bauble Burglar",2))).
ability(("Tinybones, Bauble Burglar",2),static).
printed("Tinybones, Bauble Burglar",ability(("Tinybones, Bauble Burglar",3))).
ability(("Tinybones, Bauble Burglar",3),activated).
tap_cost(("Tinybones, Bauble Burglar",3)).
instruction(("Tinybones, Bauble Burglar",3),1,game,might(cards)).

card("Tinybones Joins Up").
legal("Tinybones Joins Up").
mana_value("Tinybones Joins Up",1).
cost_symbol("Tinybones Joins Up",1,b).
identity("Tinybones Joins Up",b).
printed("Tinybones Joins Up",supertype(legendary)).
printed("Tinybones Joins Up",type(enchantment)).
printed("Tinybones Joins Up",color(b)).
printed("Tinybones Joins Up",ability(("Tinybones Joins Up",1))).
ability(("Tinybones Joins Up",1),triggered).
targeted(("Tinybones Joins Up",1)).
triggers(("Tinybones Joins Up",1),enters(filter(self,anything))).
target(("Tinybones Joins Up",1),1,0,many,player(everyone)).
instruction(("Tinybones Joins Up",1),1,game,might(cards)).
printed("Tinybones Joins Up",ability(("Tinybones Joins Up",2))).
ability(("Tinybones Joins Up",2),triggered).
targeted(("Tinybones Joins Up",2)).
triggers(("Tinybones Joins Up",2),enters(filter(battlefield(you),both(supertype(legendary),type(creature))))).
target(("Tinybones Joins Up",2),1,0,many,player(everyone)).
instruction(("Tinybones Joins Up",2),1,game,might(cards)).
instruction(("Tinybones Joins Up",2),1,game,might(life)).

card("Tinybones, the Pickpocket").
legal("Tinybones, the Pickpocket").
printed_size("Tinybones, the Pickpocket",1,1).
mana_value("Tinybones, the Pickpocket",1).
cost_symbol("Tinybones, the Pickpocket",1,b).
identity("Tinybones, the Pickpocket",b).
printed("Tinybones, the Pickpocket",supertype(legendary)).
printed("Tinybones, the Pickpocket",type(creature)).
printed("Tinybones, the Pickpocket",subtype(creature,"Skeleton")).
printed("Tinybones, the Pickpocket",subtype(creature,"Rogue")).
printed("Tinybones, the Pickpocket",color(b)).
printed("Tinybones, the Pickpocket",keyword("deathtouch")).
printed("Tinybones, the Pickpocket",ability(("Tinybones, the Pickpocket",1))).
ability(("Tinybones, the Pickpocket",1),triggered).
targeted(("Tinybones, the Pickpocket",1)).

card("Tinybones, Trinket Thief").
legal("Tinybones, Trinket Thief").
printed_size("Tinybones, Trinket Thief",1,2).
mana_value("Tinybones, Trinket Thief",2).
cost_symbol("Tinybones, Trinket Thief",1,b).
identity("Tinybones, Trinket Thief",b).
printed("Tinybones, Trinket Thief",supertype(legendary)).
printed("Tinybones, Trinket Thief",type(creature)).
printed("Tinybones, Trinket Thief",subtype(creature,"Skeleton")).
printed("Tinybones, Trinket Thief",subtype(creature,"Rogue")).
printed("Tinybones, Trinket Thief",color(b)).
printed("Tinybones, Trinket Thief",ability(("Tinybones, Trinket Thief",1))).
ability(("Tinybones, Trinket Thief",1),triggered).
may_trigger(("Tinybones, Trinket Thief",1),turn_ends(everyone)).
triggers_if(("Tinybones, Trinket Thief",1),unknown).
instruction(("Tinybones, Trinket Thief",1),1,game,draw).
instruction(("Tinybones, Trinket Thief",1),2,players(you),lose_life(1)).
printed("Tinybones, Trinket Thief",ability(("Tinybones, Trinket Thief",2))).
ability(("Tinybones, Trinket Thief",2),activated).
instruction(("Tinybones, Trinket Thief",2),1,game,might(life)).

card("Tip the Scales").
legal("Tip the Scales").
mana_value("Tip the Scales",3).
cost_symbol("Tip the Scales",1,b).
identity("Tip the Scales",b).
printed("Tip the Scales",type(sorcery)).
printed("Tip the Scales",color(b)).
printed("Tip the Scales",ability(("Tip the Scales",1))).
ability(("Tip the Scales",1),spell).
lasting(("Tip the Scales",1)).
unmodelled(("Tip the Scales",1),size,filter(battlefield(everyone),type(creature))).
instruction(("Tip the Scales",1),1,each(filter(battlefield(you),type(creature))),might(presence)).
instruction(("Tip the Scales",1),1,game,might(cards)).
instruction(("Tip the Scales",1),1,all,might(brief(size))).
instruction(("Tip the Scales",1),1,all,might(presence)).

card("Tippy-Toe, Terrific Partner").
printed_size("Tippy-Toe, Terrific Partner",2,4).
mana_value("Tippy-Toe, Terrific Partner",4).
cost_symbol("Tippy-Toe, Terrific Partner",1,g).
identity("Tippy-Toe, Terrific Partner",g).
printed("Tippy-Toe, Terrific Partner",supertype(legendary)).
printed("Tippy-Toe, Terrific Partner",type(creature)).
printed("Tippy-Toe, Terrific Partner",subtype(creature,"Squirrel")).
printed("Tippy-Toe, Terrific Partner",subtype(creature,"Hero")).
printed("Tippy-Toe, Terrific Partner",color(g)).
printed("Tippy-Toe, Terrific Partner",ability(("Tippy-Toe, Terrific Partner",1))).
ability(("Tippy-Toe, Terrific Partner",1),static).
printed("Tippy-Toe, Terrific Partner",ability(("Tippy-Toe, Terrific Partner",2))).
ability(("Tippy-Toe, Terrific Partner",2),triggered).
may_trigger(("Tippy-Toe, Terrific Partner",2),turn_ends(you)).
triggers_if(("Tippy-Toe, Terrific Partner",2),at_least(stat(you,"life_gained"),1)).
instruction(("Tippy-Toe, Terrific Partner",2),1,game,draw).

card("Tireless Angler").
printed_size("Tireless Angler",2,4).
mana_value("Tireless Angler",3).
cost_symbol("Tireless Angler",1,u).
identity("Tireless Angler",u).
printed("Tireless Angler",type(creature)).
printed("Tireless Angler",subtype(creature,"Human")).
printed("Tireless Angler",subtype(creature,"Rogue")).
printed("Tireless Angler",color(u)).
printed("Tireless Angler",ability(("Tireless Angler",1))).
ability(("Tireless Angler",1),triggered).
may_trigger(("Tireless Angler",1),enters(filter(battlefield(everyone),either(subtype(land,"Island"),subtype(land,"Swamp"))))).
instruction(("Tireless Angler",1),1,future,might(anything)).

card("Tireless Hauler").
legal("Tireless Hauler").
printed_size("Tireless Hauler",4,5).
mana_value("Tireless Hauler",5).
cost_symbol("Tireless Hauler",1,g).
identity("Tireless Hauler",g).
printed("Tireless Hauler",type(creature)).
printed("Tireless Hauler",subtype(creature,"Human")).
printed("Tireless Hauler",subtype(creature,"Werewolf")).
printed("Tireless Hauler",color(g)).
printed("Tireless Hauler",keyword("vigilance")).
printed("Tireless Hauler",keyword("daybound")).
may_trigger(keyword("daybound"),turn_begins(everyone)).
instruction(keyword("daybound"),1,self,might(traits)).
instruction(keyword("daybound"),1,self,might(size)).
face_of("Tireless Hauler","Tireless Hauler // Dire-Strain Brawler",1).

card("Tireless Missionaries").
legal("Tireless Missionaries").
printed_size("Tireless Missionaries",2,3).
mana_value("Tireless Missionaries",5).
cost_symbol("Tireless Missionaries",1,w).
identity("Tireless Missionaries",w).
printed("Tireless Missionaries",type(creature)).
printed("Tireless Missionaries",subtype(creature,"Human")).
printed("Tireless Missionaries",subtype(creature,"Cleric")).
printed("Tireless Missionaries",color(w)).
printed("Tireless Missionaries",ability(("Tireless Missionaries",1))).
ability(("Tireless Missionaries",1),triggered).
triggers(("Tireless Missionaries",1),enters(filter(self,anything))).
instruction(("Tireless Missionaries",1),1,players(you),gain_life(3)).

card("Tireless Provisioner").
legal("Tireless Provisioner").
printed_size("Tireless Provisioner",3,2).
mana_value("Tireless Provisioner",3).
cost_symbol("Tireless Provisioner",1,g).
identity("Tireless Provisioner",g).
printed("Tireless Provisioner",type(creature)).
printed("Tireless Provisioner",subtype(creature,"Elf")).
printed("Tireless Provisioner",subtype(creature,"Scout")).
printed("Tireless Provisioner",color(g)).
printed("Tireless Provisioner",ability(("Tireless Provisioner",1))).
ability(("Tireless Provisioner",1),triggered).
triggers(("Tireless Provisioner",1),enters(filter(battlefield(you),type(land)))).
instruction(("Tireless Provisioner",1),1,game,might(newcomers)).

card("Tireless Tracker").
legal("Tireless Tracker").
printed_size("Tireless Tracker",3,2).
mana_value("Tireless Tracker",3).
cost_symbol("Tireless Tracker",1,g).
identity("Tireless Tracker",g).
printed("Tireless Tracker",type(creature)).
printed("Tireless Tracker",subtype(creature,"Human")).
printed("Tireless Tracker",subtype(creature,"Scout")).
printed("Tireless Tracker",color(g)).
printed("Tireless Tracker",ability(("Tireless Tracker",1))).
ability(("Tireless Tracker",1),triggered).
triggers(("Tireless Tracker",1),enters(filter(battlefield(you),type(land)))).
instruction(("Tireless Tracker",1),1,game,might(newcomers)).
printed("Tireless Tracker",ability(("Tireless Tracker",2))).
ability(("Tireless Tracker",2),triggered).
may_trigger(("Tireless Tracker",2),leaves(filter(battlefield(everyone),anything))).
instruction(("Tireless Tracker",2),1,self,put("+1/+1",1)).

card("Tireless Tribe").
legal("Tireless Tribe").
printed_size("Tireless Tribe",1,1).
mana_value("Tireless Tribe",1).
cost_symbol("Tireless Tribe",1,w).
identity("Tireless Tribe",w).
printed("Tireless Tribe",type(creature)).
printed("Tireless Tribe",subtype(creature,"Human")).
printed("Tireless Tribe",subtype(creature,"Nomad")).
printed("Tireless Tribe",color(w)).
printed("Tireless Tribe",ability(("Tireless Tribe",1))).
ability(("Tireless Tribe",1),activated).
lasting(("Tireless Tribe",1)).
on_source(("Tireless Tribe",1)).
continuous(("Tireless Tribe",1),1,filter(target,anything),always).
change(("Tireless Tribe",1),1,boost(0,4)).
cost(("Tireless Tribe",1),give(discard,1,filter(hand(you),anything))).
instruction(("Tireless Tribe",1),1,self,boost(0,4)).

card("Tishana, Voice of Thunder").
legal("Tishana, Voice of Thunder").
printed_size("Tishana, Voice of Thunder",0,0).
mana_value("Tishana, Voice of Thunder",7).
cost_symbol("Tishana, Voice of Thunder",1,g).
cost_symbol("Tishana, Voice of Thunder",2,u).
identity("Tishana, Voice of Thunder",u).
identity("Tishana, Voice of Thunder",g).
printed("Tishana, Voice of Thunder",supertype(legendary)).
printed("Tishana, Voice of Thunder",type(creature)).
printed("Tishana, Voice of Thunder",subtype(creature,"Merfolk")).
printed("Tishana, Voice of Thunder",subtype(creature,"Shaman")).
printed("Tishana, Voice of Thunder",color(u)).
printed("Tishana, Voice of Thunder",color(g)).
printed("Tishana, Voice of Thunder",ability(("Tishana, Voice of Thunder",1))).
ability(("Tishana, Voice of Thunder",1),static).
continuous(("Tishana, Voice of Thunder",1),1,filter(self,anything),always).
change(("Tishana, Voice of Thunder",1),1,define_size(count(filter(hand(you),anything)),count(filter(hand(you),anything)))).
printed("Tishana, Voice of Thunder",ability(("Tishana, Voice of Thunder",2))).
ability(("Tishana, Voice of Thunder",2),static).
printed("Tishana, Voice of Thunder",ability(("Tishana, Voice of Thunder",3))).
ability(("Tishana, Voice of Thunder",3),triggered).
triggers(("Tishana, Voice of Thunder",3),enters(filter(self,anything))).
instruction(("Tishana, Voice of Thunder",3),1,game,might(cards)).
frail("Tishana, Voice of Thunder").

card("Tishana's Tidebinder").
legal("Tishana's Tidebinder").
printed_size("Tishana's Tidebinder",3,2).
mana_value("Tishana's Tidebinder",3).
cost_symbol("Tishana's Tidebinder",1,u).
identity("Tishana's Tidebinder",u).
printed("Tishana's Tidebinder",type(creature)).
printed("Tishana's Tidebinder",subtype(creature,"Merfolk")).
printed("Tishana's Tidebinder",subtype(creature,"Wizard")).
printed("Tishana's Tidebinder",color(u)).
printed("Tishana's Tidebinder",keyword("flash")).
printed("Tishana's Tidebinder",ability(("Tishana's Tidebinder",1))).
ability(("Tishana's Tidebinder",1),triggered).
targeted(("Tishana's Tidebinder",1)).
lasting(("Tishana's Tidebinder",1)).
continuous(("Tishana's Tidebinder",1),1,filter(target,anything),always).
change(("Tishana's Tidebinder",1),1,clear(abilities)).
triggers(("Tishana's Tidebinder",1),enters(filter(self,anything))).
target(("Tishana's Tidebinder",1),1,0,1,ability(everyone,activated)).
target(("Tishana's Tidebinder",1),1,0,1,ability(everyone,triggered)).
instruction(("Tishana's Tidebinder",1),1,slot(1),cancel).
instruction(("Tishana's Tidebinder",1),2,all,might(traits)).

card("Tishana's Wayfinder").
legal("Tishana's Wayfinder").
printed_size("Tishana's Wayfinder",2,2).
mana_value("Tishana's Wayfinder",3).
cost_symbol("Tishana's Wayfinder",1,g).
identity("Tishana's Wayfinder",g).
printed("Tishana's Wayfinder",type(creature)).
printed("Tishana's Wayfinder",subtype(creature,"Merfolk")).
printed("Tishana's Wayfinder",subtype(creature,"Scout")).
printed("Tishana's Wayfinder",color(g)).
printed("Tishana's Wayfinder",ability(("Tishana's Wayfinder",1))).
ability(("Tishana's Wayfinder",1),triggered).
triggers(("Tishana's Wayfinder",1),enters(filter(self,anything))).
instruction(("Tishana's Wayfinder",1),1,game,might(cards)).
instruction(("Tishana's Wayfinder",1),1,self,might(counters)).

card("Titan Forge").
legal("Titan Forge").
mana_value("Titan Forge",3).
printed("Titan Forge",type(artifact)).
printed("Titan Forge",ability(("Titan Forge",1))).
ability(("Titan Forge",1),activated).
tap_cost(("Titan Forge",1)).
instruction(("Titan Forge",1),1,self,put("charge",1)).
printed("Titan Forge",ability(("Titan Forge",2))).
ability(("Titan Forge",2),activated).
tap_cost(("Titan Forge",2)).
cost(("Titan Forge",2),remove("charge",3)).
instruction(("Titan Forge",2),1,game,might(newcomers)).

card("Titan Hunter").
legal("Titan Hunter").
printed_size("Titan Hunter",4,5).
mana_value("Titan Hunter",5).
cost_symbol("Titan Hunter",1,b).
identity("Titan Hunter",b).
printed("Titan Hunter",type(creature)).
printed("Titan Hunter",subtype(creature,"Human")).
printed("Titan Hunter",subtype(creature,"Warrior")).
printed("Titan Hunter",color(b)).
printed("Titan Hunter",ability(("Titan Hunter",1))).
ability(("Titan Hunter",1),triggered).
may_trigger(("Titan Hunter",1),turn_ends(everyone)).
triggers_if(("Titan Hunter",1),unknown).
instruction(("Titan Hunter",1),1,self,might(damage)).
instruction(("Titan Hunter",1),1,game,might(life)).
printed("Titan Hunter",ability(("Titan Hunter",2))).
ability(("Titan Hunter",2),activated).
cost(("Titan Hunter",2),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Titan Hunter",2),1,players(you),gain_life(4)).

card("Titan of Eternal Fire").
legal("Titan of Eternal Fire").
printed_size("Titan of Eternal Fire",5,6).
mana_value("Titan of Eternal Fire",6).
cost_symbol("Titan of Eternal Fire",1,r).
identity("Titan of Eternal Fire",r).
printed("Titan of Eternal Fire",type(creature)).
printed("Titan of Eternal Fire",subtype(creature,"Giant")).
printed("Titan of Eternal Fire",color(r)).
printed("Titan of Eternal Fire",ability(("Titan of Eternal Fire",1))).
ability(("Titan of Eternal Fire",1),static).
ability(("Titan of Eternal Fire",2),activated).
tap_cost(("Titan of Eternal Fire",2)).
targeted(("Titan of Eternal Fire",2)).
target(("Titan of Eternal Fire",2),1,1,1,any).
instruction(("Titan of Eternal Fire",2),1,slot(1),damage(1)).
continuous(("Titan of Eternal Fire",1),1,filter(battlefield(you),both(subtype(creature,"Human"),type(creature))),always).
change(("Titan of Eternal Fire",1),1,add(ability(("Titan of Eternal Fire",2)))).

card("Titan of Industry").
legal("Titan of Industry").
printed_size("Titan of Industry",7,7).
mana_value("Titan of Industry",7).
cost_symbol("Titan of Industry",1,g).
cost_symbol("Titan of Industry",2,g).
cost_symbol("Titan of Industry",3,g).
identity("Titan of Industry",g).
printed("Titan of Industry",type(creature)).
printed("Titan of Industry",subtype(creature,"Elemental")).
printed("Titan of Industry",color(g)).
printed("Titan of Industry",keyword("reach")).
printed("Titan of Industry",keyword("trample")).
printed("Titan of Industry",ability(("Titan of Industry",1))).
ability(("Titan of Industry",1),triggered).
targeted(("Titan of Industry",1)).
triggers(("Titan of Industry",1),enters(filter(self,anything))).
mode_target(("Titan of Industry",1),1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
mode_target(("Titan of Industry",1),2,player(everyone)).
target(("Titan of Industry",1),1,0,2,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
target(("Titan of Industry",1),1,0,2,player(everyone)).
target_limit(("Titan of Industry",1),1,modal).
instruction(("Titan of Industry",1),1,slot(1),might(presence)).
instruction(("Titan of Industry",1),1,game,might(cards)).
instruction(("Titan of Industry",1),1,game,might(life)).
instruction(("Titan of Industry",1),1,game,might(newcomers)).
instruction(("Titan of Industry",1),1,all,might(counters)).

card("Titan of Littjara").
legal("Titan of Littjara").
printed_size("Titan of Littjara",6,6).
mana_value("Titan of Littjara",6).
cost_symbol("Titan of Littjara",1,u).
cost_symbol("Titan of Littjara",2,u).
identity("Titan of Littjara",u).
printed("Titan of Littjara",type(creature)).
printed("Titan of Littjara",subtype(creature,"Illusion")).
printed("Titan of Littjara",color(u)).
choice("Titan of Littjara",type,creature_types).
printed("Titan of Littjara",ability(("Titan of Littjara",1))).
ability(("Titan of Littjara",1),static).
printed("Titan of Littjara",ability(("Titan of Littjara",2))).
ability(("Titan of Littjara",2),static).
continuous(("Titan of Littjara",2),1,filter(self,anything),always).
change(("Titan of Littjara",2),1,add_chosen(type,subtypes(creature))).
printed("Titan of Littjara",ability(("Titan of Littjara",3))).
ability(("Titan of Littjara",3),triggered).
triggers(("Titan of Littjara",3),enters(filter(self,anything))).
instruction(("Titan of Littjara",3),1,game,might(cards)).

card("Titania").
printed("Titania",type(vanguard)).
printed("Titania",ability(("Titania",1))).
ability(("Titania",1),static).

card("Titania, Gaea Incarnate").
legal("Titania, Gaea Incarnate").
printed_size("Titania, Gaea Incarnate",0,0).
mana_value("Titania, Gaea Incarnate",3).
costless("Titania, Gaea Incarnate").
identity("Titania, Gaea Incarnate",g).
printed("Titania, Gaea Incarnate",supertype(legendary)).
printed("Titania, Gaea Incarnate",type(creature)).
printed("Titania, Gaea Incarnate",subtype(creature,"Elemental")).
printed("Titania, Gaea Incarnate",subtype(creature,"Avatar")).
printed("Titania, Gaea Incarnate",color(g)).
printed("Titania, Gaea Incarnate",keyword("vigilance")).
printed("Titania, Gaea Incarnate",keyword("reach")).
printed("Titania, Gaea Incarnate",keyword("trample")).
printed("Titania, Gaea Incarnate",keyword("haste")).
printed("Titania, Gaea Incarnate",ability(("Titania, Gaea Incarnate",1))).
ability(("Titania, Gaea Incarnate",1),static).
continuous(("Titania, Gaea Incarnate",1),1,filter(self,anything),always).
change(("Titania, Gaea Incarnate",1),1,define_size(count(filter(battlefield(you),type(land))),count(filter(battlefield(you),type(land))))).
printed("Titania, Gaea Incarnate",ability(("Titania, Gaea Incarnate",2))).
ability(("Titania, Gaea Incarnate",2),triggered).
triggers(("Titania, Gaea Incarnate",2),enters(filter(self,anything))).
instruction(("Titania, Gaea Incarnate",2),1,future,might(anything)).
printed("Titania, Gaea Incarnate",ability(("Titania, Gaea Incarnate",3))).
ability(("Titania, Gaea Incarnate",3),activated).
targeted(("Titania, Gaea Incarnate",3)).
lasting(("Titania, Gaea Incarnate",3)).
continuous(("Titania, Gaea Incarnate",3),1,filter(target,anything),always).
change(("Titania, Gaea Incarnate",3),1,add(subtype(creature,"Elemental"))).
change(("Titania, Gaea Incarnate",3),1,add(type(creature))).
change(("Titania, Gaea Incarnate",3),1,set_size(0,0)).
change(("Titania, Gaea Incarnate",3),1,add(keyword("haste"))).
target(("Titania, Gaea Incarnate",3),1,1,1,permanent(filter(battlefield(you),type(land)))).
instruction(("Titania, Gaea Incarnate",3),1,slot(1),put("+1/+1",4)).
instruction(("Titania, Gaea Incarnate",3),2,slot(1),might(traits)).
instruction(("Titania, Gaea Incarnate",3),2,slot(1),might(size)).
instruction(("Titania, Gaea Incarnate",3),2,slot(1),might(presence)).
instruction(("Titania, Gaea Incarnate",3),2,slot(1),might(counters)).
frail("Titania, Gaea Incarnate").

card("Titania, Nature's Force").
legal("Titania, Nature's Force").
printed_size("Titania, Nature's Force",6,6).
mana_value("Titania, Nature's Force",6).
cost_symbol("Titania, Nature's Force",1,g).
cost_symbol("Titania, Nature's Force",2,g).
identity("Titania, Nature's Force",g).
printed("Titania, Nature's Force",supertype(legendary)).
printed("Titania, Nature's Force",type(creature)).
printed("Titania, Nature's Force",subtype(creature,"Elemental")).
printed("Titania, Nature's Force",color(g)).
printed("Titania, Nature's Force",ability(("Titania, Nature's Force",1))).
ability(("Titania, Nature's Force",1),static).
printed("Titania, Nature's Force",ability(("Titania, Nature's Force",2))).
ability(("Titania, Nature's Force",2),triggered).
triggers(("Titania, Nature's Force",2),enters(filter(battlefield(you),subtype(land,"Forest")))).
instruction(("Titania, Nature's Force",2),1,game,might(newcomers)).
printed("Titania, Nature's Force",ability(("Titania, Nature's Force",3))).
ability(("Titania, Nature's Force",3),triggered).
triggers(("Titania, Nature's Force",3),dies(filter(battlefield(you),subtype(creature,"Elemental")))).
instruction(("Titania, Nature's Force",3),1,game,might(cards)).

card("Titania, Protector of Argoth").
legal("Titania, Protector of Argoth").
printed_size("Titania, Protector of Argoth",5,3).
mana_value("Titania, Protector of Argoth",5).
cost_symbol("Titania, Protector of Argoth",1,g).
cost_symbol("Titania, Protector of Argoth",2,g).
identity("Titania, Protector of Argoth",g).
printed("Titania, Protector of Argoth",supertype(legendary)).
printed("Titania, Protector of Argoth",type(creature)).
printed("Titania, Protector of Argoth",subtype(creature,"Elemental")).
printed("Titania, Protector of Argoth",color(g)).
printed("Titania, Protector of Argoth",ability(("Titania, Protector of Argoth",1))).
ability(("Titania, Protector of Argoth",1),triggered).
targeted(("Titania, Protector of Argoth",1)).
triggers(("Titania, Protector of Argoth",1),enters(filter(self,anything))).
target(("Titania, Protector of Argoth",1),1,1,1,card(filter(graveyard(you),type(land)))).
instruction(("Titania, Protector of Argoth",1),1,future,might(anything)).
printed("Titania, Protector of Argoth",ability(("Titania, Protector of Argoth",2))).
ability(("Titania, Protector of Argoth",2),triggered).
triggers(("Titania, Protector of Argoth",2),dies(filter(battlefield(you),type(land)))).
instruction(("Titania, Protector of Argoth",2),1,game,might(newcomers)).

card("Titania, Proud Pummeler").
printed_size("Titania, Proud Pummeler",3,3).
mana_value("Titania, Proud Pummeler",4).
cost_symbol("Titania, Proud Pummeler",1,r).
identity("Titania, Proud Pummeler",r).
printed("Titania, Proud Pummeler",supertype(legendary)).
printed("Titania, Proud Pummeler",type(creature)).
printed("Titania, Proud Pummeler",subtype(creature,"Human")).
printed("Titania, Proud Pummeler",subtype(creature,"Villain")).
printed("Titania, Proud Pummeler",color(r)).
printed("Titania, Proud Pummeler",keyword("first strike")).
printed("Titania, Proud Pummeler",keyword("melee")).
printed("Titania, Proud Pummeler",ability(("Titania, Proud Pummeler",1))).
ability(("Titania, Proud Pummeler",1),static).
continuous(("Titania, Proud Pummeler",1),1,filter(except(battlefield(you),self),type(creature)),always).
change(("Titania, Proud Pummeler",1),1,add(keyword("melee"))).

card("Titania, Rugged Rumbler").
printed_size("Titania, Rugged Rumbler",5,5).
mana_value("Titania, Rugged Rumbler",3).
cost_symbol("Titania, Rugged Rumbler",1,b).
cost_symbol("Titania, Rugged Rumbler",1,g).
identity("Titania, Rugged Rumbler",b).
identity("Titania, Rugged Rumbler",g).
printed("Titania, Rugged Rumbler",supertype(legendary)).
printed("Titania, Rugged Rumbler",type(creature)).
printed("Titania, Rugged Rumbler",subtype(creature,"Human")).
printed("Titania, Rugged Rumbler",subtype(creature,"Villain")).
printed("Titania, Rugged Rumbler",color(b)).
printed("Titania, Rugged Rumbler",color(g)).
printed("Titania, Rugged Rumbler",keyword("ward")).
printed("Titania, Rugged Rumbler",ability(("Titania, Rugged Rumbler",1))).
ability(("Titania, Rugged Rumbler",1),static).
on_casting(("Titania, Rugged Rumbler",1)).
cost(("Titania, Rugged Rumbler",1),unknown).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Titania, Voice of Gaea").
legal("Titania, Voice of Gaea").
printed_size("Titania, Voice of Gaea",3,4).
mana_value("Titania, Voice of Gaea",3).
cost_symbol("Titania, Voice of Gaea",1,g).
cost_symbol("Titania, Voice of Gaea",2,g).
identity("Titania, Voice of Gaea",g).
printed("Titania, Voice of Gaea",supertype(legendary)).
printed("Titania, Voice of Gaea",type(creature)).
printed("Titania, Voice of Gaea",subtype(creature,"Elemental")).
printed("Titania, Voice of Gaea",color(g)).
printed("Titania, Voice of Gaea",keyword("reach")).
printed("Titania, Voice of Gaea",ability(("Titania, Voice of Gaea",1))).
ability(("Titania, Voice of Gaea",1),triggered).
may_trigger(("Titania, Voice of Gaea",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Titania, Voice of Gaea",1),cards).
instruction(("Titania, Voice of Gaea",1),1,players(you),gain_life(2)).
printed("Titania, Voice of Gaea",ability(("Titania, Voice of Gaea",2))).
ability(("Titania, Voice of Gaea",2),triggered).
may_trigger(("Titania, Voice of Gaea",2),turn_begins(you)).
triggers_if(("Titania, Voice of Gaea",2),unknown).
instruction(("Titania, Voice of Gaea",2),1,future,might(anything)).

card("Titania's Boon").
legal("Titania's Boon").
mana_value("Titania's Boon",4).
cost_symbol("Titania's Boon",1,g).
identity("Titania's Boon",g).
printed("Titania's Boon",type(sorcery)).
printed("Titania's Boon",color(g)).
printed("Titania's Boon",ability(("Titania's Boon",1))).
ability(("Titania's Boon",1),spell).
instruction(("Titania's Boon",1),1,each(filter(battlefield(you),type(creature))),put("+1/+1",1)).

card("Titania's Chosen").
legal("Titania's Chosen").
printed_size("Titania's Chosen",1,1).
mana_value("Titania's Chosen",3).
cost_symbol("Titania's Chosen",1,g).
identity("Titania's Chosen",g).
printed("Titania's Chosen",type(creature)).
printed("Titania's Chosen",subtype(creature,"Elf")).
printed("Titania's Chosen",subtype(creature,"Archer")).
printed("Titania's Chosen",color(g)).
printed("Titania's Chosen",ability(("Titania's Chosen",1))).
ability(("Titania's Chosen",1),triggered).
triggers(("Titania's Chosen",1),cast(everyone,filter(self,color(g)))).
instruction(("Titania's Chosen",1),1,self,put("+1/+1",1)).

card("Titania's Command").
legal("Titania's Command").
mana_value("Titania's Command",6).
cost_symbol("Titania's Command",1,g).
cost_symbol("Titania's Command",2,g).
identity("Titania's Command",g).
printed("Titania's Command",type(sorcery)).
printed("Titania's Command",color(g)).
printed("Titania's Command",ability(("Titania's Command",1))).
ability(("Titania's Command",1),spell).
targeted(("Titania's Command",1)).
mode_target(("Titania's Command",1),1,player(everyone)).
target(("Titania's Command",1),1,0,1,player(everyone)).
target_limit(("Titania's Command",1),1,modal).
instruction(("Titania's Command",1),1,future,might(anything)).

card("Titania's Song").
legal("Titania's Song").
mana_value("Titania's Song",4).
cost_symbol("Titania's Song",1,g).
identity("Titania's Song",g).
printed("Titania's Song",type(enchantment)).
printed("Titania's Song",color(g)).
printed("Titania's Song",ability(("Titania's Song",1))).
ability(("Titania's Song",1),static).
continuous(("Titania's Song",1),1,filter(battlefield(everyone),both(non(type(creature)),type(artifact))),always).
change(("Titania's Song",1),1,clear(abilities)).
change(("Titania's Song",1),1,add(type(artifact))).
change(("Titania's Song",1),1,add(type(creature))).
change(("Titania's Song",1),1,set_size(own_mana_value,own_mana_value)).

card("Titanic Brawl").
legal("Titanic Brawl").
mana_value("Titanic Brawl",2).
cost_symbol("Titanic Brawl",1,g).
identity("Titanic Brawl",g).
printed("Titanic Brawl",type(instant)).
printed("Titanic Brawl",color(g)).
printed("Titanic Brawl",ability(("Titanic Brawl",1))).
ability(("Titanic Brawl",1),spell).
targeted(("Titanic Brawl",1)).
target(("Titanic Brawl",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Titanic Brawl",1),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Titanic Brawl",1),1,slot(1),might(presence)).
instruction(("Titanic Brawl",1),1,slot(2),might(presence)).
instruction(("Titanic Brawl",1),1,game,might(cards)).

card("Titanic Bulvox").
legal("Titanic Bulvox").
printed_size("Titanic Bulvox",7,4).
mana_value("Titanic Bulvox",8).
cost_symbol("Titanic Bulvox",1,g).
cost_symbol("Titanic Bulvox",2,g).
identity("Titanic Bulvox",g).
printed("Titanic Bulvox",type(creature)).
printed("Titanic Bulvox",subtype(creature,"Beast")).
printed("Titanic Bulvox",color(g)).
printed("Titanic Bulvox",keyword("trample")).
printed("Titanic Bulvox",keyword("morph")).

card("Titanic Growth").
legal("Titanic Growth").
mana_value("Titanic Growth",2).
cost_symbol("Titanic Growth",1,g).
identity("Titanic Growth",g).
printed("Titanic Growth",type(instant)).
printed("Titanic Growth",color(g)).
printed("Titanic Growth",ability(("Titanic Growth",1))).
ability(("Titanic Growth",1),spell).
targeted(("Titanic Growth",1)).
lasting(("Titanic Growth",1)).
continuous(("Titanic Growth",1),1,filter(target,anything),always).
change(("Titanic Growth",1),1,boost(4,4)).
target(("Titanic Growth",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Titanic Growth",1),1,slot(1),boost(4,4)).

card("Titanic Ultimatum").
legal("Titanic Ultimatum").
mana_value("Titanic Ultimatum",7).
cost_symbol("Titanic Ultimatum",1,r).
cost_symbol("Titanic Ultimatum",2,r).
cost_symbol("Titanic Ultimatum",3,g).
cost_symbol("Titanic Ultimatum",4,g).
cost_symbol("Titanic Ultimatum",5,g).
cost_symbol("Titanic Ultimatum",6,w).
cost_symbol("Titanic Ultimatum",7,w).
identity("Titanic Ultimatum",w).
identity("Titanic Ultimatum",r).
identity("Titanic Ultimatum",g).
printed("Titanic Ultimatum",type(sorcery)).
printed("Titanic Ultimatum",color(w)).
printed("Titanic Ultimatum",color(r)).
printed("Titanic Ultimatum",color(g)).
printed("Titanic Ultimatum",ability(("Titanic Ultimatum",1))).
ability(("Titanic Ultimatum",1),spell).
lasting(("Titanic Ultimatum",1)).
continuous(("Titanic Ultimatum",1),1,filter(battlefield(you),type(creature)),always).
change(("Titanic Ultimatum",1),1,boost(5,5)).
change(("Titanic Ultimatum",1),1,add(keyword("first strike"))).
change(("Titanic Ultimatum",1),1,add(keyword("trample"))).
change(("Titanic Ultimatum",1),1,add(keyword("lifelink"))).
instruction(("Titanic Ultimatum",1),1,all,might(brief(size))).
instruction(("Titanic Ultimatum",1),1,all,might(brief(traits))).

card("Titanium Golem").
legal("Titanium Golem").
printed_size("Titanium Golem",3,3).
mana_value("Titanium Golem",5).
identity("Titanium Golem",w).
printed("Titanium Golem",type(artifact)).
printed("Titanium Golem",type(creature)).
printed("Titanium Golem",subtype(creature,"Golem")).
printed("Titanium Golem",ability(("Titanium Golem",1))).
ability(("Titanium Golem",1),activated).
lasting(("Titanium Golem",1)).
on_source(("Titanium Golem",1)).
continuous(("Titanium Golem",1),1,filter(target,anything),always).
change(("Titanium Golem",1),1,add(keyword("first strike"))).
instruction(("Titanium Golem",1),1,self,grant("first strike")).

card("Titanium Man").
printed_size("Titanium Man",3,4).
mana_value("Titanium Man",4).
cost_symbol("Titanium Man",1,b).
cost_symbol("Titanium Man",2,b).
identity("Titanium Man",b).
printed("Titanium Man",supertype(legendary)).
printed("Titanium Man",type(artifact)).
printed("Titanium Man",type(creature)).
printed("Titanium Man",subtype(creature,"Human")).
printed("Titanium Man",subtype(creature,"Villain")).
printed("Titanium Man",color(b)).
printed("Titanium Man",ability(("Titanium Man",1))).
ability(("Titanium Man",1),triggered).
targeted(("Titanium Man",1)).
lasting(("Titanium Man",1)).
on_source(("Titanium Man",1)).
continuous(("Titanium Man",1),1,filter(target,anything),always).
change(("Titanium Man",1),1,add(keyword("flying"))).

card("Titanoth Rex").
legal("Titanoth Rex").
printed_size("Titanoth Rex",11,11).
mana_value("Titanoth Rex",9).
cost_symbol("Titanoth Rex",1,g).
cost_symbol("Titanoth Rex",2,g).
identity("Titanoth Rex",g).
printed("Titanoth Rex",type(creature)).
printed("Titanoth Rex",subtype(creature,"Dinosaur")).
printed("Titanoth Rex",subtype(creature,"Beast")).
printed("Titanoth Rex",color(g)).
printed("Titanoth Rex",keyword("trample")).
printed("Titanoth Rex",keyword("cycling")).
printed("Titanoth Rex",ability(("Titanoth Rex",1))).
ability(("Titanoth Rex",1),activated).
cost(("Titanoth Rex",1),give(discard,1,filter(self,anything))).
restriction(("Titanoth Rex",1),elsewhere).
printed("Titanoth Rex",ability(("Titanoth Rex",2))).
ability(("Titanoth Rex",2),triggered).
targeted(("Titanoth Rex",2)).

card("Titan's Grave").
identity("Titan's Grave",b).
identity("Titan's Grave",g).
printed("Titan's Grave",type(land)).
printed("Titan's Grave",ability(("Titan's Grave",1))).
ability(("Titan's Grave",1),static).
on_entering(("Titan's Grave",1)).
instruction(("Titan's Grave",1),1,self,tap).
printed("Titan's Grave",ability(("Titan's Grave",2))).
ability(("Titan's Grave",2),activated).
tap_cost(("Titan's Grave",2)).
adds(("Titan's Grave",2),mana(or(b,g),1)).
instruction(("Titan's Grave",2),1,game,might(mana)).
printed("Titan's Grave",ability(("Titan's Grave",3))).
ability(("Titan's Grave",3),activated).
tap_cost(("Titan's Grave",3)).
instruction(("Titan's Grave",3),1,game,might(cards)).

card("Titans' Nest").
legal("Titans' Nest").
mana_value("Titans' Nest",4).
cost_symbol("Titans' Nest",1,b).
cost_symbol("Titans' Nest",2,g).
cost_symbol("Titans' Nest",3,u).
identity("Titans' Nest",u).
identity("Titans' Nest",b).
identity("Titans' Nest",g).
printed("Titans' Nest",type(enchantment)).
printed("Titans' Nest",color(u)).
printed("Titans' Nest",color(b)).
printed("Titans' Nest",color(g)).
printed("Titans' Nest",ability(("Titans' Nest",1))).
ability(("Titans' Nest",1),triggered).
may_trigger(("Titans' Nest",1),turn_begins(you)).
instruction(("Titans' Nest",1),1,game,might(cards)).
printed("Titans' Nest",ability(("Titans' Nest",2))).
ability(("Titans' Nest",2),activated).
adds(("Titans' Nest",2),mana(c,1)).
spending(("Titans' Nest",2),only_to(other)).
cost(("Titans' Nest",2),give(exile,1,filter(graveyard(you),anything))).
instruction(("Titans' Nest",2),1,game,might(mana)).

card("Titan's Presence").
legal("Titan's Presence").
mana_value("Titan's Presence",3).
printed("Titan's Presence",type(instant)).
printed("Titan's Presence",ability(("Titan's Presence",1))).
ability(("Titan's Presence",1),spell).
targeted(("Titan's Presence",1)).
on_casting(("Titan's Presence",1)).
cost(("Titan's Presence",1),give(reveal,1,filter(hand(you),both(non(at_least(color_count,1)),type(creature))))).
target(("Titan's Presence",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Titan's Presence",1),1,slot(1),might(presence)).
instruction(("Titan's Presence",1),1,game,might(cards)).

card("Titan's Revenge").
legal("Titan's Revenge").
mana_value("Titan's Revenge",2).
cost_symbol("Titan's Revenge",1,r).
cost_symbol("Titan's Revenge",2,r).
identity("Titan's Revenge",r).
printed("Titan's Revenge",type(sorcery)).
printed("Titan's Revenge",color(r)).
printed("Titan's Revenge",ability(("Titan's Revenge",1))).
ability(("Titan's Revenge",1),spell).
targeted(("Titan's Revenge",1)).
target(("Titan's Revenge",1),1,1,1,any).
instruction(("Titan's Revenge",1),1,slot(1),damage(x)).
instruction(("Titan's Revenge",1),2,self,might(presence)).
instruction(("Titan's Revenge",1),2,game,might(cards)).
x_symbols("Titan's Revenge",1).

card("Titan's Strength").
legal("Titan's Strength").
mana_value("Titan's Strength",1).
cost_symbol("Titan's Strength",1,r).
identity("Titan's Strength",r).
printed("Titan's Strength",type(instant)).
printed("Titan's Strength",color(r)).
printed("Titan's Strength",ability(("Titan's Strength",1))).
ability(("Titan's Strength",1),spell).
targeted(("Titan's Strength",1)).
lasting(("Titan's Strength",1)).
continuous(("Titan's Strength",1),1,filter(target,anything),always).
change(("Titan's Strength",1),1,boost(3,1)).
target(("Titan's Strength",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Titan's Strength",1),1,slot(1),boost(3,1)).

card("Titans' Vanguard").
legal("Titans' Vanguard").
printed_size("Titans' Vanguard",5,5).
mana_value("Titans' Vanguard",5).
cost_symbol("Titans' Vanguard",1,r).
cost_symbol("Titans' Vanguard",2,g).
identity("Titans' Vanguard",r).
identity("Titans' Vanguard",g).
printed("Titans' Vanguard",type(creature)).
printed("Titans' Vanguard",subtype(creature,"Eldrazi")).
printed("Titans' Vanguard",keyword("devoid")).
printed("Titans' Vanguard",keyword("trample")).
printed("Titans' Vanguard",ability(("Titans' Vanguard",1))).
ability(("Titans' Vanguard",1),triggered).
triggers(("Titans' Vanguard",1),cast_itself).
instruction(("Titans' Vanguard",1),1,each(filter(battlefield(you),both(non(at_least(color_count,1)),type(creature)))),put("+1/+1",1)).

card("Tithe").
legal("Tithe").
mana_value("Tithe",1).
cost_symbol("Tithe",1,w).
identity("Tithe",w).
printed("Tithe",type(instant)).
printed("Tithe",color(w)).
printed("Tithe",ability(("Tithe",1))).
ability(("Tithe",1),spell).
targeted(("Tithe",1)).
target(("Tithe",1),1,1,1,unknown).
instruction(("Tithe",1),1,game,might(cards)).

card("Tithe Drinker").
legal("Tithe Drinker").
printed_size("Tithe Drinker",2,1).
mana_value("Tithe Drinker",2).
cost_symbol("Tithe Drinker",1,w).
cost_symbol("Tithe Drinker",2,b).
identity("Tithe Drinker",w).
identity("Tithe Drinker",b).
printed("Tithe Drinker",type(creature)).
printed("Tithe Drinker",subtype(creature,"Vampire")).
printed("Tithe Drinker",color(w)).
printed("Tithe Drinker",color(b)).
printed("Tithe Drinker",keyword("lifelink")).
printed("Tithe Drinker",keyword("extort")).
triggers(keyword("extort"),cast(you,filter(self,anything))).
instruction(keyword("extort"),1,game,might(life)).

card("Tithe Taker").
legal("Tithe Taker").
printed_size("Tithe Taker",2,1).
mana_value("Tithe Taker",2).
cost_symbol("Tithe Taker",1,w).
identity("Tithe Taker",w).
printed("Tithe Taker",type(creature)).
printed("Tithe Taker",subtype(creature,"Human")).
printed("Tithe Taker",subtype(creature,"Soldier")).
printed("Tithe Taker",color(w)).
printed("Tithe Taker",keyword("afterlife")).
printed("Tithe Taker",ability(("Tithe Taker",1))).
ability(("Tithe Taker",1),static).
triggers(keyword("afterlife"),dies(filter(self,anything))).
instruction(keyword("afterlife"),1,game,might(newcomers)).

card("Tithebearer Giant").
legal("Tithebearer Giant").
printed_size("Tithebearer Giant",4,5).
mana_value("Tithebearer Giant",6).
cost_symbol("Tithebearer Giant",1,b).
identity("Tithebearer Giant",b).
printed("Tithebearer Giant",type(creature)).
printed("Tithebearer Giant",subtype(creature,"Giant")).
printed("Tithebearer Giant",subtype(creature,"Warrior")).
printed("Tithebearer Giant",color(b)).
printed("Tithebearer Giant",ability(("Tithebearer Giant",1))).
ability(("Tithebearer Giant",1),triggered).
triggers(("Tithebearer Giant",1),enters(filter(self,anything))).
instruction(("Tithebearer Giant",1),1,game,draw).
instruction(("Tithebearer Giant",1),2,players(you),lose_life(1)).

card("Tithing Blade").
legal("Tithing Blade").
mana_value("Tithing Blade",2).
cost_symbol("Tithing Blade",1,b).
identity("Tithing Blade",b).
printed("Tithing Blade",type(artifact)).
printed("Tithing Blade",color(b)).
printed("Tithing Blade",keyword("craft")).
printed("Tithing Blade",ability(("Tithing Blade",1))).
ability(("Tithing Blade",1),triggered).
triggers(("Tithing Blade",1),enters(filter(self,anything))).
instruction(("Tithing Blade",1),1,each(filter(battlefield(opponents),type(creature))),might(presence)).
instruction(("Tithing Blade",1),1,game,might(cards)).
face_of("Tithing Blade","Tithing Blade // Consuming Sepulcher",1).

card("Tivadar of Thorn").
legal("Tivadar of Thorn").
printed_size("Tivadar of Thorn",2,2).
mana_value("Tivadar of Thorn",3).
cost_symbol("Tivadar of Thorn",1,w).
cost_symbol("Tivadar of Thorn",2,w).
identity("Tivadar of Thorn",w).
printed("Tivadar of Thorn",supertype(legendary)).
printed("Tivadar of Thorn",type(creature)).
printed("Tivadar of Thorn",subtype(creature,"Human")).
printed("Tivadar of Thorn",subtype(creature,"Knight")).
printed("Tivadar of Thorn",color(w)).
printed("Tivadar of Thorn",keyword("first strike")).
printed("Tivadar of Thorn",keyword("protection from red")).
printed("Tivadar of Thorn",ability(("Tivadar of Thorn",1))).
ability(("Tivadar of Thorn",1),triggered).
targeted(("Tivadar of Thorn",1)).
triggers(("Tivadar of Thorn",1),enters(filter(self,anything))).
target(("Tivadar of Thorn",1),1,1,1,permanent(filter(battlefield(everyone),subtype(creature,"Goblin")))).
instruction(("Tivadar of Thorn",1),1,slot(1),move(destroy)).
shield(keyword("protection from red"),protection,filter(self,color(r))).

card("Tivadar's Crusade").
legal("Tivadar's Crusade").
mana_value("Tivadar's Crusade",3).
cost_symbol("Tivadar's Crusade",1,w).
cost_symbol("Tivadar's Crusade",2,w).
identity("Tivadar's Crusade",w).
printed("Tivadar's Crusade",type(sorcery)).
printed("Tivadar's Crusade",color(w)).
printed("Tivadar's Crusade",ability(("Tivadar's Crusade",1))).
ability(("Tivadar's Crusade",1),spell).
instruction(("Tivadar's Crusade",1),1,each(filter(battlefield(everyone),subtype(creature,"Goblin"))),move(destroy)).

card("Tivash, Gloom Summoner").
legal("Tivash, Gloom Summoner").
printed_size("Tivash, Gloom Summoner",4,4).
mana_value("Tivash, Gloom Summoner",5).
cost_symbol("Tivash, Gloom Summoner",1,b).
identity("Tivash, Gloom Summoner",b).
printed("Tivash, Gloom Summoner",supertype(legendary)).
printed("Tivash, Gloom Summoner",type(creature)).
printed("Tivash, Gloom Summoner",subtype(creature,"Human")).
printed("Tivash, Gloom Summoner",subtype(creature,"Warlock")).
printed("Tivash, Gloom Summoner",color(b)).
printed("Tivash, Gloom Summoner",keyword("lifelink")).
printed("Tivash, Gloom Summoner",ability(("Tivash, Gloom Summoner",1))).
ability(("Tivash, Gloom Summoner",1),triggered).
may_trigger(("Tivash, Gloom Summoner",1),turn_ends(you)).
triggers_if(("Tivash, Gloom Summoner",1),at_least(stat(you,"life_gained"),1)).
instruction(("Tivash, Gloom Summoner",1),1,game,might(life)).
instruction(("Tivash, Gloom Summoner",1),1,game,might(newcomers)).

card("Tivit, Seller of Secrets").
legal("Tivit, Seller of Secrets").
printed_size("Tivit, Seller of Secrets",6,6).
mana_value("Tivit, Seller of Secrets",6).
cost_symbol("Tivit, Seller of Secrets",1,w).
cost_symbol("Tivit, Seller of Secrets",2,u).
cost_symbol("Tivit, Seller of Secrets",3,b).
identity("Tivit, Seller of Secrets",w).
identity("Tivit, Seller of Secrets",u).
identity("Tivit, Seller of Secrets",b).
printed("Tivit, Seller of Secrets",supertype(legendary)).
printed("Tivit, Seller of Secrets",type(creature)).
printed("Tivit, Seller of Secrets",subtype(creature,"Sphinx")).
printed("Tivit, Seller of Secrets",subtype(creature,"Rogue")).
printed("Tivit, Seller of Secrets",color(w)).
printed("Tivit, Seller of Secrets",color(u)).
printed("Tivit, Seller of Secrets",color(b)).
printed("Tivit, Seller of Secrets",keyword("flying")).
printed("Tivit, Seller of Secrets",keyword("ward")).
printed("Tivit, Seller of Secrets",ability(("Tivit, Seller of Secrets",1))).
ability(("Tivit, Seller of Secrets",1),triggered).
triggers(("Tivit, Seller of Secrets",1),enters(filter(self,anything))).
instruction(("Tivit, Seller of Secrets",1),1,game,might(newcomers)).
printed("Tivit, Seller of Secrets",ability(("Tivit, Seller of Secrets",2))).
ability(("Tivit, Seller of Secrets",2),static).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Tizerus Charger").
legal("Tizerus Charger").
printed_size("Tizerus Charger",3,2).
mana_value("Tizerus Charger",3).
cost_symbol("Tizerus Charger",1,b).
identity("Tizerus Charger",b).
printed("Tizerus Charger",type(creature)).
printed("Tizerus Charger",subtype(creature,"Pegasus")).
printed("Tizerus Charger",color(b)).
printed("Tizerus Charger",keyword("escape")).
printed("Tizerus Charger",ability(("Tizerus Charger",1))).
ability(("Tizerus Charger",1),static).

card("TL;DR").
mana_value("TL;DR",2).
cost_symbol("TL;DR",1,b).
cost_symbol("TL;DR",2,b).
identity("TL;DR",b).
printed("TL;DR",type(instant)).
printed("TL;DR",color(b)).
printed("TL;DR",ability(("TL;DR",1))).
ability(("TL;DR",1),spell).
targeted(("TL;DR",1)).
target(("TL;DR",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("TL;DR",1),1,all,might(presence)).
instruction(("TL;DR",1),1,game,might(cards)).
instruction(("TL;DR",1),1,all,might(traits)).

card("Tlincalli Hunter").
legal("Tlincalli Hunter").
printed_size("Tlincalli Hunter",7,7).
mana_value("Tlincalli Hunter",7).
cost_symbol("Tlincalli Hunter",1,g).
cost_symbol("Tlincalli Hunter",2,g).
identity("Tlincalli Hunter",g).
printed("Tlincalli Hunter",type(creature)).
printed("Tlincalli Hunter",subtype(creature,"Scorpion")).
printed("Tlincalli Hunter",subtype(creature,"Scout")).
printed("Tlincalli Hunter",color(g)).
printed("Tlincalli Hunter",keyword("trample")).
printed("Tlincalli Hunter",ability(("Tlincalli Hunter",1))).
ability(("Tlincalli Hunter",1),static).
face_of("Tlincalli Hunter","Tlincalli Hunter // Retrieve Prey",1).

