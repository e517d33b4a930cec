% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("K-9, Mark I").
legal("K-9, Mark I").
printed_size("K-9, Mark I",1,1).
mana_value("K-9, Mark I",1).
cost_symbol("K-9, Mark I",1,u).
identity("K-9, Mark I",u).
printed("K-9, Mark I",supertype(legendary)).
printed("K-9, Mark I",type(artifact)).
printed("K-9, Mark I",type(creature)).
printed("K-9, Mark I",subtype(creature,"Robot")).
printed("K-9, Mark I",subtype(creature,"Dog")).
printed("K-9, Mark I",color(u)).
printed("K-9, Mark I",keyword("doctor's companion")).
printed("K-9, Mark I",ability(("K-9, Mark I",1))).
ability(("K-9, Mark I",1),static).
continuous(("K-9, Mark I",1),1,filter(except(battlefield(you),self),both(supertype(legendary),type(creature))),exists(filter(except(self,tapped),anything))).
change(("K-9, Mark I",1),1,add(keyword("ward"))).
printed("K-9, Mark I",ability(("K-9, Mark I",2))).
ability(("K-9, Mark I",2),activated).
tap_cost(("K-9, Mark I",2)).
targeted(("K-9, Mark I",2)).
target(("K-9, Mark I",2),1,1,1,permanent(filter(battlefield(everyone),both(supertype(legendary),type(creature))))).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Ka-Zar of the Savage Land").
printed_size("Ka-Zar of the Savage Land",3,2).
mana_value("Ka-Zar of the Savage Land",5).
cost_symbol("Ka-Zar of the Savage Land",1,g).
identity("Ka-Zar of the Savage Land",g).
printed("Ka-Zar of the Savage Land",supertype(legendary)).
printed("Ka-Zar of the Savage Land",type(creature)).
printed("Ka-Zar of the Savage Land",subtype(creature,"Human")).
printed("Ka-Zar of the Savage Land",subtype(creature,"Barbarian")).
printed("Ka-Zar of the Savage Land",subtype(creature,"Hero")).
printed("Ka-Zar of the Savage Land",color(g)).
printed("Ka-Zar of the Savage Land",ability(("Ka-Zar of the Savage Land",1))).
ability(("Ka-Zar of the Savage Land",1),static).
printed("Ka-Zar of the Savage Land",ability(("Ka-Zar of the Savage Land",2))).
ability(("Ka-Zar of the Savage Land",2),static).
printed("Ka-Zar of the Savage Land",ability(("Ka-Zar of the Savage Land",3))).
ability(("Ka-Zar of the Savage Land",3),triggered).
triggers(("Ka-Zar of the Savage Land",3),enters(filter(self,anything))).
instruction(("Ka-Zar of the Savage Land",3),1,future,might(anything)).

card("Kaalia of the Vast").
legal("Kaalia of the Vast").
printed_size("Kaalia of the Vast",2,2).
mana_value("Kaalia of the Vast",4).
cost_symbol("Kaalia of the Vast",1,r).
cost_symbol("Kaalia of the Vast",2,w).
cost_symbol("Kaalia of the Vast",3,b).
identity("Kaalia of the Vast",w).
identity("Kaalia of the Vast",b).
identity("Kaalia of the Vast",r).
printed("Kaalia of the Vast",supertype(legendary)).
printed("Kaalia of the Vast",type(creature)).
printed("Kaalia of the Vast",subtype(creature,"Human")).
printed("Kaalia of the Vast",subtype(creature,"Cleric")).
printed("Kaalia of the Vast",color(w)).
printed("Kaalia of the Vast",color(b)).
printed("Kaalia of the Vast",color(r)).
printed("Kaalia of the Vast",keyword("flying")).
printed("Kaalia of the Vast",ability(("Kaalia of the Vast",1))).
ability(("Kaalia of the Vast",1),triggered).

card("Kaalia, Zenith Seeker").
legal("Kaalia, Zenith Seeker").
printed_size("Kaalia, Zenith Seeker",3,3).
mana_value("Kaalia, Zenith Seeker",3).
cost_symbol("Kaalia, Zenith Seeker",1,r).
cost_symbol("Kaalia, Zenith Seeker",2,w).
cost_symbol("Kaalia, Zenith Seeker",3,b).
identity("Kaalia, Zenith Seeker",w).
identity("Kaalia, Zenith Seeker",b).
identity("Kaalia, Zenith Seeker",r).
printed("Kaalia, Zenith Seeker",supertype(legendary)).
printed("Kaalia, Zenith Seeker",type(creature)).
printed("Kaalia, Zenith Seeker",subtype(creature,"Human")).
printed("Kaalia, Zenith Seeker",subtype(creature,"Cleric")).
printed("Kaalia, Zenith Seeker",color(w)).
printed("Kaalia, Zenith Seeker",color(b)).
printed("Kaalia, Zenith Seeker",color(r)).
printed("Kaalia, Zenith Seeker",keyword("flying")).
printed("Kaalia, Zenith Seeker",keyword("vigilance")).
printed("Kaalia, Zenith Seeker",ability(("Kaalia, Zenith Seeker",1))).
ability(("Kaalia, Zenith Seeker",1),triggered).
triggers(("Kaalia, Zenith Seeker",1),enters(filter(self,anything))).
instruction(("Kaalia, Zenith Seeker",1),1,game,might(cards)).

card("Kabira Crossroads").
legal("Kabira Crossroads").
identity("Kabira Crossroads",w).
printed("Kabira Crossroads",type(land)).
printed("Kabira Crossroads",ability(("Kabira Crossroads",1))).
ability(("Kabira Crossroads",1),static).
on_entering(("Kabira Crossroads",1)).
instruction(("Kabira Crossroads",1),1,self,tap).
printed("Kabira Crossroads",ability(("Kabira Crossroads",2))).
ability(("Kabira Crossroads",2),triggered).
triggers(("Kabira Crossroads",2),enters(filter(self,anything))).
instruction(("Kabira Crossroads",2),1,players(you),gain_life(2)).
printed("Kabira Crossroads",ability(("Kabira Crossroads",3))).
ability(("Kabira Crossroads",3),activated).
tap_cost(("Kabira Crossroads",3)).
adds(("Kabira Crossroads",3),mana(w,1)).
instruction(("Kabira Crossroads",3),1,game,might(mana)).

card("Kabira Evangel").
legal("Kabira Evangel").
printed_size("Kabira Evangel",2,3).
mana_value("Kabira Evangel",3).
cost_symbol("Kabira Evangel",1,w).
identity("Kabira Evangel",w).
printed("Kabira Evangel",type(creature)).
printed("Kabira Evangel",subtype(creature,"Human")).
printed("Kabira Evangel",subtype(creature,"Cleric")).
printed("Kabira Evangel",subtype(creature,"Ally")).
printed("Kabira Evangel",color(w)).
printed("Kabira Evangel",ability(("Kabira Evangel",1))).
ability(("Kabira Evangel",1),triggered).
lasting(("Kabira Evangel",1)).
choice("Kabira Evangel",color,colors).
continuous(("Kabira Evangel",1),1,filter(battlefield(you),subtype(creature,"Ally")),always).
change(("Kabira Evangel",1),1,add(keyword("protection from the chosen color"))).
triggers(("Kabira Evangel",1),enters(filter(self,anything))).
triggers(("Kabira Evangel",1),enters(filter(except(battlefield(you),self),subtype(creature,"Ally")))).
instruction(("Kabira Evangel",1),1,all,might(brief(traits))).
shield(keyword("protection from the chosen color"),protection,unknown).

card("Kabira Outrider").
legal("Kabira Outrider").
printed_size("Kabira Outrider",3,3).
mana_value("Kabira Outrider",4).
cost_symbol("Kabira Outrider",1,w).
identity("Kabira Outrider",w).
printed("Kabira Outrider",type(creature)).
printed("Kabira Outrider",subtype(creature,"Human")).
printed("Kabira Outrider",subtype(creature,"Warrior")).
printed("Kabira Outrider",color(w)).
printed("Kabira Outrider",ability(("Kabira Outrider",1))).
ability(("Kabira Outrider",1),triggered).
targeted(("Kabira Outrider",1)).
lasting(("Kabira Outrider",1)).
unmodelled(("Kabira Outrider",1),size,filter(target,anything)).
triggers(("Kabira Outrider",1),enters(filter(self,anything))).
target(("Kabira Outrider",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Kabira Outrider",1),1,slot(1),might(brief(size))).

card("Kabira Plateau").
legal("Kabira Plateau").
identity("Kabira Plateau",w).
printed("Kabira Plateau",type(land)).
printed("Kabira Plateau",ability(("Kabira Plateau",1))).
ability(("Kabira Plateau",1),static).
on_entering(("Kabira Plateau",1)).
instruction(("Kabira Plateau",1),1,self,tap).
printed("Kabira Plateau",ability(("Kabira Plateau",2))).
ability(("Kabira Plateau",2),activated).
tap_cost(("Kabira Plateau",2)).
adds(("Kabira Plateau",2),mana(w,1)).
instruction(("Kabira Plateau",2),1,game,might(mana)).
face_of("Kabira Plateau","Kabira Takedown // Kabira Plateau",2).

card("Kabira Takedown").
legal("Kabira Takedown").
mana_value("Kabira Takedown",2).
cost_symbol("Kabira Takedown",1,w).
identity("Kabira Takedown",w).
printed("Kabira Takedown",type(instant)).
printed("Kabira Takedown",color(w)).
printed("Kabira Takedown",ability(("Kabira Takedown",1))).
ability(("Kabira Takedown",1),spell).
targeted(("Kabira Takedown",1)).
target(("Kabira Takedown",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Kabira Takedown",1),1,slot(1),might(damage)).
instruction(("Kabira Takedown",1),1,game,might(life)).
face_of("Kabira Takedown","Kabira Takedown // Kabira Plateau",1).

card("Kabira Vindicator").
legal("Kabira Vindicator").
printed_size("Kabira Vindicator",2,4).
mana_value("Kabira Vindicator",4).
cost_symbol("Kabira Vindicator",1,w).
identity("Kabira Vindicator",w).
printed("Kabira Vindicator",type(creature)).
printed("Kabira Vindicator",subtype(creature,"Human")).
printed("Kabira Vindicator",subtype(creature,"Knight")).
printed("Kabira Vindicator",color(w)).
printed("Kabira Vindicator",keyword("level up")).
printed("Kabira Vindicator",ability(("Kabira Vindicator",1))).
ability(("Kabira Vindicator",1),activated).
instruction(("Kabira Vindicator",1),1,self,put("level",1)).
printed("Kabira Vindicator",ability(("Kabira Vindicator",2))).
ability(("Kabira Vindicator",2),static).
continuous(("Kabira Vindicator",2),1,filter(self,anything),both(at_least(total(counters("level"),filter(self,anything)),2),non(at_least(total(counters("level"),filter(self,anything)),5)))).
change(("Kabira Vindicator",2),1,set_size(3,6)).
governs(("Kabira Vindicator",2),unread(shrinking),filter(self,anything),always).
printed("Kabira Vindicator",ability(("Kabira Vindicator",3))).
ability(("Kabira Vindicator",3),static).
continuous(("Kabira Vindicator",3),1,filter(except(battlefield(you),self),type(creature)),both(at_least(total(counters("level"),filter(self,anything)),2),non(at_least(total(counters("level"),filter(self,anything)),5)))).
change(("Kabira Vindicator",3),1,boost(1,1)).
printed("Kabira Vindicator",ability(("Kabira Vindicator",4))).
ability(("Kabira Vindicator",4),static).
continuous(("Kabira Vindicator",4),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),5)).
change(("Kabira Vindicator",4),1,set_size(4,8)).
governs(("Kabira Vindicator",4),unread(shrinking),filter(self,anything),always).
printed("Kabira Vindicator",ability(("Kabira Vindicator",5))).
ability(("Kabira Vindicator",5),static).
continuous(("Kabira Vindicator",5),1,filter(except(battlefield(you),self),type(creature)),at_least(total(counters("level"),filter(self,anything)),5)).
change(("Kabira Vindicator",5),1,boost(2,2)).

card("Kaboom!").
legal("Kaboom!").
mana_value("Kaboom!",5).
cost_symbol("Kaboom!",1,r).
identity("Kaboom!",r).
printed("Kaboom!",type(sorcery)).
printed("Kaboom!",color(r)).
printed("Kaboom!",ability(("Kaboom!",1))).
ability(("Kaboom!",1),spell).
targeted(("Kaboom!",1)).
target(("Kaboom!",1),1,0,many,player(everyone)).
target(("Kaboom!",1),1,0,many,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Kaboom!",1),1,all,might(presence)).
instruction(("Kaboom!",1),1,game,might(cards)).
instruction(("Kaboom!",1),1,all,might(damage)).
instruction(("Kaboom!",1),1,game,might(life)).

card("Kabuto Moth").
legal("Kabuto Moth").
printed_size("Kabuto Moth",1,2).
mana_value("Kabuto Moth",3).
cost_symbol("Kabuto Moth",1,w).
identity("Kabuto Moth",w).
printed("Kabuto Moth",type(creature)).
printed("Kabuto Moth",subtype(creature,"Spirit")).
printed("Kabuto Moth",color(w)).
printed("Kabuto Moth",keyword("flying")).
printed("Kabuto Moth",ability(("Kabuto Moth",1))).
ability(("Kabuto Moth",1),activated).
tap_cost(("Kabuto Moth",1)).
targeted(("Kabuto Moth",1)).
lasting(("Kabuto Moth",1)).
continuous(("Kabuto Moth",1),1,filter(target,anything),always).
change(("Kabuto Moth",1),1,boost(1,2)).
target(("Kabuto Moth",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Kabuto Moth",1),1,slot(1),boost(1,2)).

card("Kadena, Slinking Sorcerer").
legal("Kadena, Slinking Sorcerer").
printed_size("Kadena, Slinking Sorcerer",3,3).
mana_value("Kadena, Slinking Sorcerer",4).
cost_symbol("Kadena, Slinking Sorcerer",1,b).
cost_symbol("Kadena, Slinking Sorcerer",2,g).
cost_symbol("Kadena, Slinking Sorcerer",3,u).
identity("Kadena, Slinking Sorcerer",u).
identity("Kadena, Slinking Sorcerer",b).
identity("Kadena, Slinking Sorcerer",g).
printed("Kadena, Slinking Sorcerer",supertype(legendary)).
printed("Kadena, Slinking Sorcerer",type(creature)).
printed("Kadena, Slinking Sorcerer",subtype(creature,"Snake")).
printed("Kadena, Slinking Sorcerer",subtype(creature,"Wizard")).
printed("Kadena, Slinking Sorcerer",subtype(creature,"Sorcerer")).
printed("Kadena, Slinking Sorcerer",color(u)).
printed("Kadena, Slinking Sorcerer",color(b)).
printed("Kadena, Slinking Sorcerer",color(g)).
printed("Kadena, Slinking Sorcerer",ability(("Kadena, Slinking Sorcerer",1))).
ability(("Kadena, Slinking Sorcerer",1),static).
printed("Kadena, Slinking Sorcerer",ability(("Kadena, Slinking Sorcerer",2))).
ability(("Kadena, Slinking Sorcerer",2),triggered).
triggers(("Kadena, Slinking Sorcerer",2),enters(filter(only(battlefield(you),face_down),type(creature)))).
instruction(("Kadena, Slinking Sorcerer",2),1,game,draw).

card("Kadena's Silencer").
legal("Kadena's Silencer").
printed_size("Kadena's Silencer",2,1).
mana_value("Kadena's Silencer",2).
cost_symbol("Kadena's Silencer",1,u).
identity("Kadena's Silencer",u).
printed("Kadena's Silencer",type(creature)).
printed("Kadena's Silencer",subtype(creature,"Snake")).
printed("Kadena's Silencer",subtype(creature,"Wizard")).
printed("Kadena's Silencer",color(u)).
printed("Kadena's Silencer",keyword("megamorph")).
printed("Kadena's Silencer",ability(("Kadena's Silencer",1))).
ability(("Kadena's Silencer",1),triggered).

card("Kaervek the Merciless").
legal("Kaervek the Merciless").
printed_size("Kaervek the Merciless",5,4).
mana_value("Kaervek the Merciless",7).
cost_symbol("Kaervek the Merciless",1,b).
cost_symbol("Kaervek the Merciless",2,r).
identity("Kaervek the Merciless",b).
identity("Kaervek the Merciless",r).
printed("Kaervek the Merciless",supertype(legendary)).
printed("Kaervek the Merciless",type(creature)).
printed("Kaervek the Merciless",subtype(creature,"Human")).
printed("Kaervek the Merciless",subtype(creature,"Shaman")).
printed("Kaervek the Merciless",color(b)).
printed("Kaervek the Merciless",color(r)).
printed("Kaervek the Merciless",ability(("Kaervek the Merciless",1))).
ability(("Kaervek the Merciless",1),triggered).
targeted(("Kaervek the Merciless",1)).
triggers(("Kaervek the Merciless",1),cast(opponents,filter(self,anything))).
target(("Kaervek the Merciless",1),1,1,1,any).
instruction(("Kaervek the Merciless",1),1,slot(1),might(damage)).
instruction(("Kaervek the Merciless",1),1,game,might(life)).

card("Kaervek, the Punisher").
legal("Kaervek, the Punisher").
printed_size("Kaervek, the Punisher",3,3).
mana_value("Kaervek, the Punisher",3).
cost_symbol("Kaervek, the Punisher",1,b).
cost_symbol("Kaervek, the Punisher",2,b).
identity("Kaervek, the Punisher",b).
printed("Kaervek, the Punisher",supertype(legendary)).
printed("Kaervek, the Punisher",type(creature)).
printed("Kaervek, the Punisher",subtype(creature,"Human")).
printed("Kaervek, the Punisher",subtype(creature,"Warlock")).
printed("Kaervek, the Punisher",color(b)).
printed("Kaervek, the Punisher",ability(("Kaervek, the Punisher",1))).
ability(("Kaervek, the Punisher",1),triggered).
targeted(("Kaervek, the Punisher",1)).
may_trigger(("Kaervek, the Punisher",1),targeted).
target(("Kaervek, the Punisher",1),1,0,1,card(filter(graveyard(you),color(b)))).
instruction(("Kaervek, the Punisher",1),1,future,might(anything)).

card("Kaervek, the Spiteful").
legal("Kaervek, the Spiteful").
printed_size("Kaervek, the Spiteful",3,2).
mana_value("Kaervek, the Spiteful",4).
cost_symbol("Kaervek, the Spiteful",1,b).
cost_symbol("Kaervek, the Spiteful",2,b).
identity("Kaervek, the Spiteful",b).
printed("Kaervek, the Spiteful",supertype(legendary)).
printed("Kaervek, the Spiteful",type(creature)).
printed("Kaervek, the Spiteful",subtype(creature,"Human")).
printed("Kaervek, the Spiteful",subtype(creature,"Warlock")).
printed("Kaervek, the Spiteful",color(b)).
printed("Kaervek, the Spiteful",ability(("Kaervek, the Spiteful",1))).
ability(("Kaervek, the Spiteful",1),static).
continuous(("Kaervek, the Spiteful",1),1,filter(except(battlefield(everyone),self),type(creature)),always).
change(("Kaervek, the Spiteful",1),1,boost(-1,-1)).
governs(("Kaervek, the Spiteful",1),unread(shrinking),all,always).

card("Kaervek's Hex").
legal("Kaervek's Hex").
mana_value("Kaervek's Hex",4).
cost_symbol("Kaervek's Hex",1,b).
identity("Kaervek's Hex",b).
printed("Kaervek's Hex",type(sorcery)).
printed("Kaervek's Hex",color(b)).
printed("Kaervek's Hex",ability(("Kaervek's Hex",1))).
ability(("Kaervek's Hex",1),spell).
instruction(("Kaervek's Hex",1),1,all,might(damage)).
instruction(("Kaervek's Hex",1),1,game,might(life)).

card("Kaervek's Purge").
legal("Kaervek's Purge").
mana_value("Kaervek's Purge",2).
cost_symbol("Kaervek's Purge",1,b).
cost_symbol("Kaervek's Purge",2,r).
identity("Kaervek's Purge",b).
identity("Kaervek's Purge",r).
printed("Kaervek's Purge",type(sorcery)).
printed("Kaervek's Purge",color(b)).
printed("Kaervek's Purge",color(r)).
printed("Kaervek's Purge",ability(("Kaervek's Purge",1))).
ability(("Kaervek's Purge",1),spell).
targeted(("Kaervek's Purge",1)).
target(("Kaervek's Purge",1),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Kaervek's Purge",1),1,slot(1),move(destroy)).
instruction(("Kaervek's Purge",1),2,all,might(damage)).
instruction(("Kaervek's Purge",1),2,game,might(life)).
x_symbols("Kaervek's Purge",1).

card("Kaervek's Spite").
legal("Kaervek's Spite").
mana_value("Kaervek's Spite",3).
cost_symbol("Kaervek's Spite",1,b).
cost_symbol("Kaervek's Spite",2,b).
cost_symbol("Kaervek's Spite",3,b).
identity("Kaervek's Spite",b).
printed("Kaervek's Spite",type(instant)).
printed("Kaervek's Spite",color(b)).
printed("Kaervek's Spite",ability(("Kaervek's Spite",1))).
ability(("Kaervek's Spite",1),spell).
targeted(("Kaervek's Spite",1)).
on_casting(("Kaervek's Spite",1)).
cost(("Kaervek's Spite",1),unknown).
target(("Kaervek's Spite",1),1,1,1,player(everyone)).
instruction(("Kaervek's Spite",1),1,slot(1),lose_life(5)).

card("Kaervek's Torch").
legal("Kaervek's Torch").
mana_value("Kaervek's Torch",1).
cost_symbol("Kaervek's Torch",1,r).
identity("Kaervek's Torch",r).
printed("Kaervek's Torch",type(sorcery)).
printed("Kaervek's Torch",color(r)).
printed("Kaervek's Torch",ability(("Kaervek's Torch",1))).
ability(("Kaervek's Torch",1),spell).
targeted(("Kaervek's Torch",1)).
target(("Kaervek's Torch",1),1,1,1,any).
instruction(("Kaervek's Torch",1),1,slot(1),damage(x)).
x_symbols("Kaervek's Torch",1).

card("Kagemaro, First to Suffer").
legal("Kagemaro, First to Suffer").
printed_size("Kagemaro, First to Suffer",0,0).
mana_value("Kagemaro, First to Suffer",5).
cost_symbol("Kagemaro, First to Suffer",1,b).
cost_symbol("Kagemaro, First to Suffer",2,b).
identity("Kagemaro, First to Suffer",b).
printed("Kagemaro, First to Suffer",supertype(legendary)).
printed("Kagemaro, First to Suffer",type(creature)).
printed("Kagemaro, First to Suffer",subtype(creature,"Demon")).
printed("Kagemaro, First to Suffer",subtype(creature,"Spirit")).
printed("Kagemaro, First to Suffer",color(b)).
printed("Kagemaro, First to Suffer",ability(("Kagemaro, First to Suffer",1))).
ability(("Kagemaro, First to Suffer",1),static).
continuous(("Kagemaro, First to Suffer",1),1,filter(self,anything),always).
change(("Kagemaro, First to Suffer",1),1,define_size(count(filter(hand(you),anything)),count(filter(hand(you),anything)))).
printed("Kagemaro, First to Suffer",ability(("Kagemaro, First to Suffer",2))).
ability(("Kagemaro, First to Suffer",2),activated).
lasting(("Kagemaro, First to Suffer",2)).
unmodelled(("Kagemaro, First to Suffer",2),size,filter(battlefield(everyone),type(creature))).
cost(("Kagemaro, First to Suffer",2),give(sacrifice,1,filter(self,anything))).
instruction(("Kagemaro, First to Suffer",2),1,all,might(brief(size))).
instruction(("Kagemaro, First to Suffer",2),1,all,might(presence)).
frail("Kagemaro, First to Suffer").

card("Kagemaro's Clutch").
legal("Kagemaro's Clutch").
mana_value("Kagemaro's Clutch",4).
cost_symbol("Kagemaro's Clutch",1,b).
identity("Kagemaro's Clutch",b).
printed("Kagemaro's Clutch",type(enchantment)).
printed("Kagemaro's Clutch",subtype(enchantment,"Aura")).
printed("Kagemaro's Clutch",color(b)).
printed("Kagemaro's Clutch",keyword("enchant")).
printed("Kagemaro's Clutch",ability(("Kagemaro's Clutch",1))).
ability(("Kagemaro's Clutch",1),static).
enchants(("Kagemaro's Clutch",1)).
target(("Kagemaro's Clutch",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Kagemaro's Clutch",ability(("Kagemaro's Clutch",2))).
ability(("Kagemaro's Clutch",2),static).
continuous(("Kagemaro's Clutch",2),1,filter(attached,anything),always).
change(("Kagemaro's Clutch",2),1,boost(product(-1,count(filter(hand(you),anything))),product(-1,count(filter(hand(you),anything))))).
governs(("Kagemaro's Clutch",2),unread(shrinking),filter(attached,anything),always).

card("Kagha, Shadow Archdruid").
legal("Kagha, Shadow Archdruid").
printed_size("Kagha, Shadow Archdruid",1,4).
mana_value("Kagha, Shadow Archdruid",4).
cost_symbol("Kagha, Shadow Archdruid",1,b).
cost_symbol("Kagha, Shadow Archdruid",2,g).
identity("Kagha, Shadow Archdruid",b).
identity("Kagha, Shadow Archdruid",g).
printed("Kagha, Shadow Archdruid",supertype(legendary)).
printed("Kagha, Shadow Archdruid",type(creature)).
printed("Kagha, Shadow Archdruid",subtype(creature,"Elf")).
printed("Kagha, Shadow Archdruid",subtype(creature,"Druid")).
printed("Kagha, Shadow Archdruid",color(b)).
printed("Kagha, Shadow Archdruid",color(g)).
printed("Kagha, Shadow Archdruid",ability(("Kagha, Shadow Archdruid",1))).
ability(("Kagha, Shadow Archdruid",1),triggered).
lasting(("Kagha, Shadow Archdruid",1)).
on_source(("Kagha, Shadow Archdruid",1)).
continuous(("Kagha, Shadow Archdruid",1),1,filter(target,anything),always).
change(("Kagha, Shadow Archdruid",1),1,add(keyword("deathtouch"))).
printed("Kagha, Shadow Archdruid",ability(("Kagha, Shadow Archdruid",2))).
ability(("Kagha, Shadow Archdruid",2),static).

card("Kaheera, the Orphanguard").
legal("Kaheera, the Orphanguard").
printed_size("Kaheera, the Orphanguard",3,2).
mana_value("Kaheera, the Orphanguard",3).
cost_symbol("Kaheera, the Orphanguard",1,g).
cost_symbol("Kaheera, the Orphanguard",1,w).
cost_symbol("Kaheera, the Orphanguard",2,g).
cost_symbol("Kaheera, the Orphanguard",2,w).
identity("Kaheera, the Orphanguard",w).
identity("Kaheera, the Orphanguard",g).
printed("Kaheera, the Orphanguard",supertype(legendary)).
printed("Kaheera, the Orphanguard",type(creature)).
printed("Kaheera, the Orphanguard",subtype(creature,"Cat")).
printed("Kaheera, the Orphanguard",subtype(creature,"Beast")).
printed("Kaheera, the Orphanguard",color(w)).
printed("Kaheera, the Orphanguard",color(g)).
printed("Kaheera, the Orphanguard",keyword("companion")).
printed("Kaheera, the Orphanguard",keyword("vigilance")).
printed("Kaheera, the Orphanguard",ability(("Kaheera, the Orphanguard",1))).
ability(("Kaheera, the Orphanguard",1),static).
continuous(("Kaheera, the Orphanguard",1),1,filter(except(battlefield(you),self),both(type(creature),either(either(either(either(subtype(creature,"Cat"),subtype(creature,"Elemental")),subtype(creature,"Nightmare")),subtype(creature,"Dinosaur")),subtype(creature,"Beast")))),always).
change(("Kaheera, the Orphanguard",1),1,boost(1,1)).
change(("Kaheera, the Orphanguard",1),1,add(keyword("vigilance"))).

card("Kaho, Minamo Historian").
legal("Kaho, Minamo Historian").
printed_size("Kaho, Minamo Historian",2,2).
mana_value("Kaho, Minamo Historian",4).
cost_symbol("Kaho, Minamo Historian",1,u).
cost_symbol("Kaho, Minamo Historian",2,u).
identity("Kaho, Minamo Historian",u).
printed("Kaho, Minamo Historian",supertype(legendary)).
printed("Kaho, Minamo Historian",type(creature)).
printed("Kaho, Minamo Historian",subtype(creature,"Human")).
printed("Kaho, Minamo Historian",subtype(creature,"Wizard")).
printed("Kaho, Minamo Historian",color(u)).
printed("Kaho, Minamo Historian",ability(("Kaho, Minamo Historian",1))).
ability(("Kaho, Minamo Historian",1),triggered).
triggers(("Kaho, Minamo Historian",1),enters(filter(self,anything))).
instruction(("Kaho, Minamo Historian",1),1,game,might(cards)).
printed("Kaho, Minamo Historian",ability(("Kaho, Minamo Historian",2))).
ability(("Kaho, Minamo Historian",2),activated).
tap_cost(("Kaho, Minamo Historian",2)).
cost(("Kaho, Minamo Historian",2),x).
instruction(("Kaho, Minamo Historian",2),1,future,might(anything)).

card("Kaijin of the Vanishing Touch").
legal("Kaijin of the Vanishing Touch").
printed_size("Kaijin of the Vanishing Touch",0,3).
mana_value("Kaijin of the Vanishing Touch",2).
cost_symbol("Kaijin of the Vanishing Touch",1,u).
identity("Kaijin of the Vanishing Touch",u).
printed("Kaijin of the Vanishing Touch",type(creature)).
printed("Kaijin of the Vanishing Touch",subtype(creature,"Spirit")).
printed("Kaijin of the Vanishing Touch",color(u)).
printed("Kaijin of the Vanishing Touch",keyword("defender")).
printed("Kaijin of the Vanishing Touch",ability(("Kaijin of the Vanishing Touch",1))).
ability(("Kaijin of the Vanishing Touch",1),triggered).

card("Kaima, the Fractured Calm").
legal("Kaima, the Fractured Calm").
printed_size("Kaima, the Fractured Calm",3,3).
mana_value("Kaima, the Fractured Calm",4).
cost_symbol("Kaima, the Fractured Calm",1,r).
cost_symbol("Kaima, the Fractured Calm",2,g).
identity("Kaima, the Fractured Calm",r).
identity("Kaima, the Fractured Calm",g).
printed("Kaima, the Fractured Calm",supertype(legendary)).
printed("Kaima, the Fractured Calm",type(creature)).
printed("Kaima, the Fractured Calm",subtype(creature,"Spirit")).
printed("Kaima, the Fractured Calm",color(r)).
printed("Kaima, the Fractured Calm",color(g)).
printed("Kaima, the Fractured Calm",ability(("Kaima, the Fractured Calm",1))).
ability(("Kaima, the Fractured Calm",1),triggered).
may_trigger(("Kaima, the Fractured Calm",1),turn_ends(you)).
instruction(("Kaima, the Fractured Calm",1),1,self,might(counters)).

card("Kain, Traitorous Dragoon").
legal("Kain, Traitorous Dragoon").
printed_size("Kain, Traitorous Dragoon",2,4).
mana_value("Kain, Traitorous Dragoon",3).
cost_symbol("Kain, Traitorous Dragoon",1,b).
identity("Kain, Traitorous Dragoon",b).
printed("Kain, Traitorous Dragoon",supertype(legendary)).
printed("Kain, Traitorous Dragoon",type(creature)).
printed("Kain, Traitorous Dragoon",subtype(creature,"Human")).
printed("Kain, Traitorous Dragoon",subtype(creature,"Knight")).
printed("Kain, Traitorous Dragoon",color(b)).
printed("Kain, Traitorous Dragoon",ability(("Kain, Traitorous Dragoon",1))).
ability(("Kain, Traitorous Dragoon",1),static).
continuous(("Kain, Traitorous Dragoon",1),1,filter(self,anything),your_turn).
change(("Kain, Traitorous Dragoon",1),1,add(keyword("flying"))).
printed("Kain, Traitorous Dragoon",ability(("Kain, Traitorous Dragoon",2))).
ability(("Kain, Traitorous Dragoon",2),triggered).
lasting(("Kain, Traitorous Dragoon",2)).
unmodelled(("Kain, Traitorous Dragoon",2),control,filter(target,anything)).

card("Kairi, the Swirling Sky").
legal("Kairi, the Swirling Sky").
printed_size("Kairi, the Swirling Sky",6,6).
mana_value("Kairi, the Swirling Sky",6).
cost_symbol("Kairi, the Swirling Sky",1,u).
cost_symbol("Kairi, the Swirling Sky",2,u).
identity("Kairi, the Swirling Sky",u).
printed("Kairi, the Swirling Sky",supertype(legendary)).
printed("Kairi, the Swirling Sky",type(creature)).
printed("Kairi, the Swirling Sky",subtype(creature,"Dragon")).
printed("Kairi, the Swirling Sky",subtype(creature,"Spirit")).
printed("Kairi, the Swirling Sky",color(u)).
printed("Kairi, the Swirling Sky",keyword("flying")).
printed("Kairi, the Swirling Sky",keyword("ward")).
printed("Kairi, the Swirling Sky",ability(("Kairi, the Swirling Sky",1))).
ability(("Kairi, the Swirling Sky",1),triggered).
targeted(("Kairi, the Swirling Sky",1)).
triggers(("Kairi, the Swirling Sky",1),dies(filter(self,anything))).
target(("Kairi, the Swirling Sky",1),1,0,many,roughly(permanent(filter(battlefield(everyone),non(type(land)))))).
target_limit(("Kairi, the Swirling Sky",1),1,uncounted).
instruction(("Kairi, the Swirling Sky",1),1,slot(1),might(presence)).
instruction(("Kairi, the Swirling Sky",1),1,game,might(cards)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Kaiso, Memory of Loyalty").
legal("Kaiso, Memory of Loyalty").
printed_size("Kaiso, Memory of Loyalty",3,4).
mana_value("Kaiso, Memory of Loyalty",3).
cost_symbol("Kaiso, Memory of Loyalty",1,w).
cost_symbol("Kaiso, Memory of Loyalty",2,w).
identity("Kaiso, Memory of Loyalty",w).
printed("Kaiso, Memory of Loyalty",supertype(legendary)).
printed("Kaiso, Memory of Loyalty",type(creature)).
printed("Kaiso, Memory of Loyalty",subtype(creature,"Spirit")).
printed("Kaiso, Memory of Loyalty",color(w)).
printed("Kaiso, Memory of Loyalty",keyword("flying")).
printed("Kaiso, Memory of Loyalty",ability(("Kaiso, Memory of Loyalty",1))).
ability(("Kaiso, Memory of Loyalty",1),activated).
targeted(("Kaiso, Memory of Loyalty",1)).
cost(("Kaiso, Memory of Loyalty",1),remove("ki",1)).
target(("Kaiso, Memory of Loyalty",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Kaiso, Memory of Loyalty",1),1,future,might(shield)).
face_of("Kaiso, Memory of Loyalty","Faithful Squire // Kaiso, Memory of Loyalty",2).

card("Kaito, Bane of Nightmares").
legal("Kaito, Bane of Nightmares").
mana_value("Kaito, Bane of Nightmares",4).
cost_symbol("Kaito, Bane of Nightmares",1,u).
cost_symbol("Kaito, Bane of Nightmares",2,b).
identity("Kaito, Bane of Nightmares",u).
identity("Kaito, Bane of Nightmares",b).
printed("Kaito, Bane of Nightmares",supertype(legendary)).
printed("Kaito, Bane of Nightmares",type(planeswalker)).
printed("Kaito, Bane of Nightmares",subtype(planeswalker,"Kaito")).
printed("Kaito, Bane of Nightmares",color(u)).
printed("Kaito, Bane of Nightmares",color(b)).
printed("Kaito, Bane of Nightmares",keyword("ninjutsu")).
printed("Kaito, Bane of Nightmares",ability(("Kaito, Bane of Nightmares",1))).
ability(("Kaito, Bane of Nightmares",1),static).
continuous(("Kaito, Bane of Nightmares",1),1,filter(self,anything),both(your_turn,at_least(total(counters("loyalty"),filter(self,anything)),1))).
change(("Kaito, Bane of Nightmares",1),1,clear(types)).
change(("Kaito, Bane of Nightmares",1),1,clear(subtypes(creature))).
change(("Kaito, Bane of Nightmares",1),1,add(subtype(creature,"Ninja"))).
change(("Kaito, Bane of Nightmares",1),1,add(type(creature))).
change(("Kaito, Bane of Nightmares",1),1,set_size(3,4)).
change(("Kaito, Bane of Nightmares",1),1,add(keyword("hexproof"))).
printed("Kaito, Bane of Nightmares",ability(("Kaito, Bane of Nightmares",2))).
ability(("Kaito, Bane of Nightmares",2),loyalty).
lasting(("Kaito, Bane of Nightmares",2)).
emblem(("Kaito, Bane of Nightmares",2)).
continuous(("Kaito, Bane of Nightmares",2),1,filter(battlefield(you),subtype(creature,"Ninja")),always).
change(("Kaito, Bane of Nightmares",2),1,boost(1,1)).
cost(("Kaito, Bane of Nightmares",2),put("loyalty",1)).
instruction(("Kaito, Bane of Nightmares",2),1,future,might(anything)).
printed("Kaito, Bane of Nightmares",ability(("Kaito, Bane of Nightmares",3))).
ability(("Kaito, Bane of Nightmares",3),loyalty).
instruction(("Kaito, Bane of Nightmares",3),1,game,might(cards)).
printed("Kaito, Bane of Nightmares",ability(("Kaito, Bane of Nightmares",4))).
ability(("Kaito, Bane of Nightmares",4),loyalty).
targeted(("Kaito, Bane of Nightmares",4)).
cost(("Kaito, Bane of Nightmares",4),remove("loyalty",2)).
target(("Kaito, Bane of Nightmares",4),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Kaito, Bane of Nightmares",4),1,slot(1),tap).
instruction(("Kaito, Bane of Nightmares",4),2,slot(1),put("stun",2)).
starts_with("Kaito, Bane of Nightmares","loyalty",4).

card("Kaito, Bane of Nightmares Emblem").
token_card("Kaito, Bane of Nightmares Emblem").
printed("Kaito, Bane of Nightmares Emblem",ability(("Kaito, Bane of Nightmares Emblem",1))).
ability(("Kaito, Bane of Nightmares Emblem",1),static).
lasting(("Kaito, Bane of Nightmares Emblem",1)).
emblem(("Kaito, Bane of Nightmares Emblem",1)).
continuous(("Kaito, Bane of Nightmares Emblem",1),1,filter(battlefield(you),subtype(creature,"Ninja")),always).
change(("Kaito, Bane of Nightmares Emblem",1),1,boost(1,1)).

card("Kaito, Cunning Infiltrator").
legal("Kaito, Cunning Infiltrator").
mana_value("Kaito, Cunning Infiltrator",3).
cost_symbol("Kaito, Cunning Infiltrator",1,u).
cost_symbol("Kaito, Cunning Infiltrator",2,u).
identity("Kaito, Cunning Infiltrator",u).
printed("Kaito, Cunning Infiltrator",supertype(legendary)).
printed("Kaito, Cunning Infiltrator",type(planeswalker)).
printed("Kaito, Cunning Infiltrator",subtype(planeswalker,"Kaito")).
printed("Kaito, Cunning Infiltrator",color(u)).
printed("Kaito, Cunning Infiltrator",ability(("Kaito, Cunning Infiltrator",1))).
ability(("Kaito, Cunning Infiltrator",1),triggered).
printed("Kaito, Cunning Infiltrator",ability(("Kaito, Cunning Infiltrator",2))).
ability(("Kaito, Cunning Infiltrator",2),loyalty).
targeted(("Kaito, Cunning Infiltrator",2)).
cost(("Kaito, Cunning Infiltrator",2),put("loyalty",1)).
target(("Kaito, Cunning Infiltrator",2),1,0,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Kaito, Cunning Infiltrator",2),1,game,draw).
instruction(("Kaito, Cunning Infiltrator",2),2,game,might(cards)).
printed("Kaito, Cunning Infiltrator",ability(("Kaito, Cunning Infiltrator",3))).
ability(("Kaito, Cunning Infiltrator",3),loyalty).
cost(("Kaito, Cunning Infiltrator",3),remove("loyalty",2)).
instruction(("Kaito, Cunning Infiltrator",3),1,game,might(newcomers)).
printed("Kaito, Cunning Infiltrator",ability(("Kaito, Cunning Infiltrator",4))).
ability(("Kaito, Cunning Infiltrator",4),loyalty).
cost(("Kaito, Cunning Infiltrator",4),remove("loyalty",9)).
instruction(("Kaito, Cunning Infiltrator",4),1,future,might(anything)).
starts_with("Kaito, Cunning Infiltrator","loyalty",3).

card("Kaito, Cunning Infiltrator Emblem").
token_card("Kaito, Cunning Infiltrator Emblem").
printed("Kaito, Cunning Infiltrator Emblem",ability(("Kaito, Cunning Infiltrator Emblem",1))).
ability(("Kaito, Cunning Infiltrator Emblem",1),triggered).

card("Kaito, Dancing Shadow").
legal("Kaito, Dancing Shadow").
mana_value("Kaito, Dancing Shadow",4).
cost_symbol("Kaito, Dancing Shadow",1,u).
cost_symbol("Kaito, Dancing Shadow",2,b).
identity("Kaito, Dancing Shadow",u).
identity("Kaito, Dancing Shadow",b).
printed("Kaito, Dancing Shadow",supertype(legendary)).
printed("Kaito, Dancing Shadow",type(planeswalker)).
printed("Kaito, Dancing Shadow",subtype(planeswalker,"Kaito")).
printed("Kaito, Dancing Shadow",color(u)).
printed("Kaito, Dancing Shadow",color(b)).
printed("Kaito, Dancing Shadow",ability(("Kaito, Dancing Shadow",1))).
ability(("Kaito, Dancing Shadow",1),triggered).
printed("Kaito, Dancing Shadow",ability(("Kaito, Dancing Shadow",2))).
ability(("Kaito, Dancing Shadow",2),loyalty).
targeted(("Kaito, Dancing Shadow",2)).
cost(("Kaito, Dancing Shadow",2),put("loyalty",1)).
target(("Kaito, Dancing Shadow",2),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Kaito, Dancing Shadow",ability(("Kaito, Dancing Shadow",3))).
ability(("Kaito, Dancing Shadow",3),loyalty).
instruction(("Kaito, Dancing Shadow",3),1,game,draw).
printed("Kaito, Dancing Shadow",ability(("Kaito, Dancing Shadow",4))).
ability(("Kaito, Dancing Shadow",4),loyalty).
cost(("Kaito, Dancing Shadow",4),remove("loyalty",2)).
instruction(("Kaito, Dancing Shadow",4),1,future,might(anything)).
starts_with("Kaito, Dancing Shadow","loyalty",3).

card("Kaito Shizuki").
legal("Kaito Shizuki").
mana_value("Kaito Shizuki",3).
cost_symbol("Kaito Shizuki",1,u).
cost_symbol("Kaito Shizuki",2,b).
identity("Kaito Shizuki",u).
identity("Kaito Shizuki",b).
printed("Kaito Shizuki",supertype(legendary)).
printed("Kaito Shizuki",type(planeswalker)).
printed("Kaito Shizuki",subtype(planeswalker,"Kaito")).
printed("Kaito Shizuki",color(u)).
printed("Kaito Shizuki",color(b)).
printed("Kaito Shizuki",ability(("Kaito Shizuki",1))).
ability(("Kaito Shizuki",1),triggered).
may_trigger(("Kaito Shizuki",1),turn_ends(you)).
triggers_if(("Kaito Shizuki",1),exists(filter(only(self,mark("entered_this_turn")),anything))).
instruction(("Kaito Shizuki",1),1,self,might(presence)).
instruction(("Kaito Shizuki",1),1,game,might(cards)).
printed("Kaito Shizuki",ability(("Kaito Shizuki",2))).
ability(("Kaito Shizuki",2),loyalty).
cost(("Kaito Shizuki",2),put("loyalty",1)).
instruction(("Kaito Shizuki",2),1,game,draw).
instruction(("Kaito Shizuki",2),2,game,might(cards)).
printed("Kaito Shizuki",ability(("Kaito Shizuki",3))).
ability(("Kaito Shizuki",3),loyalty).
cost(("Kaito Shizuki",3),remove("loyalty",2)).
instruction(("Kaito Shizuki",3),1,game,might(newcomers)).
printed("Kaito Shizuki",ability(("Kaito Shizuki",4))).
ability(("Kaito Shizuki",4),loyalty).
cost(("Kaito Shizuki",4),remove("loyalty",7)).
instruction(("Kaito Shizuki",4),1,future,might(anything)).
starts_with("Kaito Shizuki","loyalty",3).

card("Kaito Shizuki Emblem").
token_card("Kaito Shizuki Emblem").
printed("Kaito Shizuki Emblem",ability(("Kaito Shizuki Emblem",1))).
ability(("Kaito Shizuki Emblem",1),triggered).

card("Kaito's Pursuit").
legal("Kaito's Pursuit").
mana_value("Kaito's Pursuit",3).
cost_symbol("Kaito's Pursuit",1,b).
identity("Kaito's Pursuit",b).
printed("Kaito's Pursuit",type(sorcery)).
printed("Kaito's Pursuit",color(b)).
printed("Kaito's Pursuit",ability(("Kaito's Pursuit",1))).
ability(("Kaito's Pursuit",1),spell).
targeted(("Kaito's Pursuit",1)).
lasting(("Kaito's Pursuit",1)).
continuous(("Kaito's Pursuit",1),1,filter(battlefield(you),either(subtype(creature,"Ninja"),subtype(creature,"Rogue"))),always).
change(("Kaito's Pursuit",1),1,add(keyword("menace"))).
target(("Kaito's Pursuit",1),1,1,1,player(everyone)).
instruction(("Kaito's Pursuit",1),1,game,might(cards)).
instruction(("Kaito's Pursuit",1),2,each(filter(battlefield(you),either(subtype(creature,"Ninja"),subtype(creature,"Rogue")))),grant("menace")).

card("Kalain, Reclusive Painter").
legal("Kalain, Reclusive Painter").
printed_size("Kalain, Reclusive Painter",1,2).
mana_value("Kalain, Reclusive Painter",2).
cost_symbol("Kalain, Reclusive Painter",1,b).
cost_symbol("Kalain, Reclusive Painter",2,r).
identity("Kalain, Reclusive Painter",b).
identity("Kalain, Reclusive Painter",r).
printed("Kalain, Reclusive Painter",supertype(legendary)).
printed("Kalain, Reclusive Painter",type(creature)).
printed("Kalain, Reclusive Painter",subtype(creature,"Human")).
printed("Kalain, Reclusive Painter",subtype(creature,"Elf")).
printed("Kalain, Reclusive Painter",subtype(creature,"Bard")).
printed("Kalain, Reclusive Painter",color(b)).
printed("Kalain, Reclusive Painter",color(r)).
printed("Kalain, Reclusive Painter",ability(("Kalain, Reclusive Painter",1))).
ability(("Kalain, Reclusive Painter",1),triggered).
triggers(("Kalain, Reclusive Painter",1),enters(filter(self,anything))).
instruction(("Kalain, Reclusive Painter",1),1,game,might(newcomers)).
printed("Kalain, Reclusive Painter",ability(("Kalain, Reclusive Painter",2))).
ability(("Kalain, Reclusive Painter",2),static).
governs(("Kalain, Reclusive Painter",2),unread(entering_counters),filter(except(battlefield(you),self),type(creature)),always).

card("Kalakscion, Hunger Tyrant").
legal("Kalakscion, Hunger Tyrant").
printed_size("Kalakscion, Hunger Tyrant",7,2).
mana_value("Kalakscion, Hunger Tyrant",3).
cost_symbol("Kalakscion, Hunger Tyrant",1,b).
cost_symbol("Kalakscion, Hunger Tyrant",2,b).
identity("Kalakscion, Hunger Tyrant",b).
printed("Kalakscion, Hunger Tyrant",supertype(legendary)).
printed("Kalakscion, Hunger Tyrant",type(creature)).
printed("Kalakscion, Hunger Tyrant",subtype(creature,"Crocodile")).
printed("Kalakscion, Hunger Tyrant",color(b)).

card("Kalamax, the Stormsire").
legal("Kalamax, the Stormsire").
printed_size("Kalamax, the Stormsire",4,4).
mana_value("Kalamax, the Stormsire",4).
cost_symbol("Kalamax, the Stormsire",1,g).
cost_symbol("Kalamax, the Stormsire",2,u).
cost_symbol("Kalamax, the Stormsire",3,r).
identity("Kalamax, the Stormsire",u).
identity("Kalamax, the Stormsire",r).
identity("Kalamax, the Stormsire",g).
printed("Kalamax, the Stormsire",supertype(legendary)).
printed("Kalamax, the Stormsire",type(creature)).
printed("Kalamax, the Stormsire",subtype(creature,"Elemental")).
printed("Kalamax, the Stormsire",subtype(creature,"Dinosaur")).
printed("Kalamax, the Stormsire",color(u)).
printed("Kalamax, the Stormsire",color(r)).
printed("Kalamax, the Stormsire",color(g)).
printed("Kalamax, the Stormsire",ability(("Kalamax, the Stormsire",1))).
ability(("Kalamax, the Stormsire",1),triggered).
may_trigger(("Kalamax, the Stormsire",1),cast(you,filter(self,anything))).
triggers_if(("Kalamax, the Stormsire",1),exists(filter(only(self,tapped),anything))).
instruction(("Kalamax, the Stormsire",1),1,future,might(anything)).
printed("Kalamax, the Stormsire",ability(("Kalamax, the Stormsire",2))).
ability(("Kalamax, the Stormsire",2),triggered).
may_trigger(("Kalamax, the Stormsire",2),cast(everyone,filter(self,anything))).
instruction(("Kalamax, the Stormsire",2),1,self,put("+1/+1",1)).

card("Kalastria Healer").
legal("Kalastria Healer").
printed_size("Kalastria Healer",1,2).
mana_value("Kalastria Healer",2).
cost_symbol("Kalastria Healer",1,b).
identity("Kalastria Healer",b).
printed("Kalastria Healer",type(creature)).
printed("Kalastria Healer",subtype(creature,"Vampire")).
printed("Kalastria Healer",subtype(creature,"Cleric")).
printed("Kalastria Healer",subtype(creature,"Ally")).
printed("Kalastria Healer",color(b)).
printed("Kalastria Healer",ability(("Kalastria Healer",1))).
ability(("Kalastria Healer",1),triggered).
triggers(("Kalastria Healer",1),enters(filter(self,anything))).
triggers(("Kalastria Healer",1),enters(filter(except(battlefield(you),self),subtype(creature,"Ally")))).
instruction(("Kalastria Healer",1),1,players(opponents),lose_life(1)).
instruction(("Kalastria Healer",1),2,players(you),gain_life(1)).

card("Kalastria Highborn").
legal("Kalastria Highborn").
printed_size("Kalastria Highborn",2,2).
mana_value("Kalastria Highborn",2).
cost_symbol("Kalastria Highborn",1,b).
cost_symbol("Kalastria Highborn",2,b).
identity("Kalastria Highborn",b).
printed("Kalastria Highborn",type(creature)).
printed("Kalastria Highborn",subtype(creature,"Vampire")).
printed("Kalastria Highborn",subtype(creature,"Shaman")).
printed("Kalastria Highborn",color(b)).
printed("Kalastria Highborn",ability(("Kalastria Highborn",1))).
ability(("Kalastria Highborn",1),triggered).
targeted(("Kalastria Highborn",1)).
triggers(("Kalastria Highborn",1),dies(filter(self,anything))).
triggers(("Kalastria Highborn",1),dies(filter(except(battlefield(you),self),subtype(creature,"Vampire")))).
target(("Kalastria Highborn",1),1,1,1,player(everyone)).
instruction(("Kalastria Highborn",1),1,game,might(life)).

card("Kalastria Nightwatch").
legal("Kalastria Nightwatch").
printed_size("Kalastria Nightwatch",4,5).
mana_value("Kalastria Nightwatch",5).
cost_symbol("Kalastria Nightwatch",1,b).
identity("Kalastria Nightwatch",b).
printed("Kalastria Nightwatch",type(creature)).
printed("Kalastria Nightwatch",subtype(creature,"Vampire")).
printed("Kalastria Nightwatch",subtype(creature,"Warrior")).
printed("Kalastria Nightwatch",subtype(creature,"Ally")).
printed("Kalastria Nightwatch",color(b)).
printed("Kalastria Nightwatch",ability(("Kalastria Nightwatch",1))).
ability(("Kalastria Nightwatch",1),triggered).
lasting(("Kalastria Nightwatch",1)).
on_source(("Kalastria Nightwatch",1)).
continuous(("Kalastria Nightwatch",1),1,filter(target,anything),always).
change(("Kalastria Nightwatch",1),1,add(keyword("flying"))).
may_trigger(("Kalastria Nightwatch",1),life).
instruction(("Kalastria Nightwatch",1),1,self,grant("flying")).

card("Kaldra Compleat").
legal("Kaldra Compleat").
mana_value("Kaldra Compleat",7).
printed("Kaldra Compleat",supertype(legendary)).
printed("Kaldra Compleat",type(artifact)).
printed("Kaldra Compleat",subtype(artifact,"Equipment")).
printed("Kaldra Compleat",keyword("living weapon")).
printed("Kaldra Compleat",keyword("indestructible")).
printed("Kaldra Compleat",keyword("equip")).
printed("Kaldra Compleat",ability(("Kaldra Compleat",1))).
ability(("Kaldra Compleat",1),static).
ability(("Kaldra Compleat",3),triggered).
continuous(("Kaldra Compleat",1),1,filter(attached,anything),always).
change(("Kaldra Compleat",1),1,boost(5,5)).
change(("Kaldra Compleat",1),1,add(keyword("first strike"))).
change(("Kaldra Compleat",1),1,add(keyword("trample"))).
change(("Kaldra Compleat",1),1,add(keyword("indestructible"))).
change(("Kaldra Compleat",1),1,add(keyword("haste"))).
change(("Kaldra Compleat",1),1,add(ability(("Kaldra Compleat",3)))).
printed("Kaldra Compleat",ability(("Kaldra Compleat",2))).
ability(("Kaldra Compleat",2),activated).
targeted(("Kaldra Compleat",2)).
target(("Kaldra Compleat",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Kaldra Compleat",2),1,slot(1),attach).
triggers(keyword("living weapon"),enters(filter(self,anything))).
instruction(keyword("living weapon"),1,game,might(newcomers)).

card("Kaldring, the Rimestaff").
legal("Kaldring, the Rimestaff").
mana_value("Kaldring, the Rimestaff",3).
cost_symbol("Kaldring, the Rimestaff",1,u).
cost_symbol("Kaldring, the Rimestaff",2,b).
identity("Kaldring, the Rimestaff",u).
identity("Kaldring, the Rimestaff",b).
identity("Kaldring, the Rimestaff",g).
printed("Kaldring, the Rimestaff",supertype(legendary)).
printed("Kaldring, the Rimestaff",supertype(snow)).
printed("Kaldring, the Rimestaff",type(artifact)).
printed("Kaldring, the Rimestaff",color(u)).
printed("Kaldring, the Rimestaff",color(b)).
printed("Kaldring, the Rimestaff",ability(("Kaldring, the Rimestaff",1))).
ability(("Kaldring, the Rimestaff",1),activated).
tap_cost(("Kaldring, the Rimestaff",1)).
targeted(("Kaldring, the Rimestaff",1)).
target(("Kaldring, the Rimestaff",1),1,1,1,card(filter(graveyard(you),both(supertype(snow),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker)))))).
instruction(("Kaldring, the Rimestaff",1),1,future,might(anything)).
face_of("Kaldring, the Rimestaff","Jorn, God of Winter // Kaldring, the Rimestaff",2).

card("Kaleidoscorch").
legal("Kaleidoscorch").
mana_value("Kaleidoscorch",2).
cost_symbol("Kaleidoscorch",1,r).
identity("Kaleidoscorch",r).
printed("Kaleidoscorch",type(sorcery)).
printed("Kaleidoscorch",color(r)).
printed("Kaleidoscorch",keyword("flashback")).
printed("Kaleidoscorch",ability(("Kaleidoscorch",1))).
ability(("Kaleidoscorch",1),spell).
targeted(("Kaleidoscorch",1)).
target(("Kaleidoscorch",1),1,1,1,any).
instruction(("Kaleidoscorch",1),1,slot(1),might(damage)).
instruction(("Kaleidoscorch",1),1,self,might(damage)).
instruction(("Kaleidoscorch",1),1,game,might(life)).

card("Kaleidostone").
legal("Kaleidostone").
mana_value("Kaleidostone",2).
identity("Kaleidostone",w).
identity("Kaleidostone",u).
identity("Kaleidostone",b).
identity("Kaleidostone",r).
identity("Kaleidostone",g).
printed("Kaleidostone",type(artifact)).
printed("Kaleidostone",ability(("Kaleidostone",1))).
ability(("Kaleidostone",1),triggered).
triggers(("Kaleidostone",1),enters(filter(self,anything))).
instruction(("Kaleidostone",1),1,game,draw).
printed("Kaleidostone",ability(("Kaleidostone",2))).
ability(("Kaleidostone",2),activated).
tap_cost(("Kaleidostone",2)).
adds(("Kaleidostone",2),plus(plus(plus(plus(mana(w,1),mana(u,1)),mana(b,1)),mana(r,1)),mana(g,1))).
sacrifices_source(("Kaleidostone",2)).
cost(("Kaleidostone",2),give(sacrifice,1,filter(self,anything))).
instruction(("Kaleidostone",2),1,game,might(mana)).

card("Kalemne, Disciple of Iroas").
legal("Kalemne, Disciple of Iroas").
printed_size("Kalemne, Disciple of Iroas",3,3).
mana_value("Kalemne, Disciple of Iroas",4).
cost_symbol("Kalemne, Disciple of Iroas",1,r).
cost_symbol("Kalemne, Disciple of Iroas",2,w).
identity("Kalemne, Disciple of Iroas",w).
identity("Kalemne, Disciple of Iroas",r).
printed("Kalemne, Disciple of Iroas",supertype(legendary)).
printed("Kalemne, Disciple of Iroas",type(creature)).
printed("Kalemne, Disciple of Iroas",subtype(creature,"Giant")).
printed("Kalemne, Disciple of Iroas",subtype(creature,"Soldier")).
printed("Kalemne, Disciple of Iroas",color(w)).
printed("Kalemne, Disciple of Iroas",color(r)).
printed("Kalemne, Disciple of Iroas",keyword("double strike")).
printed("Kalemne, Disciple of Iroas",keyword("vigilance")).
printed("Kalemne, Disciple of Iroas",ability(("Kalemne, Disciple of Iroas",1))).
ability(("Kalemne, Disciple of Iroas",1),triggered).
may_trigger(("Kalemne, Disciple of Iroas",1),cast(you,filter(self,anything))).
instruction(("Kalemne, Disciple of Iroas",1),1,self,might(counters)).
instruction(("Kalemne, Disciple of Iroas",1),1,game,might(life)).
printed("Kalemne, Disciple of Iroas",ability(("Kalemne, Disciple of Iroas",2))).
ability(("Kalemne, Disciple of Iroas",2),static).
continuous(("Kalemne, Disciple of Iroas",2),1,filter(self,anything),always).
change(("Kalemne, Disciple of Iroas",2),1,boost(stat(you,"experience"),stat(you,"experience"))).

card("Kalemne's Captain").
legal("Kalemne's Captain").
printed_size("Kalemne's Captain",5,5).
mana_value("Kalemne's Captain",5).
cost_symbol("Kalemne's Captain",1,w).
cost_symbol("Kalemne's Captain",2,w).
identity("Kalemne's Captain",w).
printed("Kalemne's Captain",type(creature)).
printed("Kalemne's Captain",subtype(creature,"Giant")).
printed("Kalemne's Captain",subtype(creature,"Soldier")).
printed("Kalemne's Captain",color(w)).
printed("Kalemne's Captain",keyword("vigilance")).
printed("Kalemne's Captain",ability(("Kalemne's Captain",1))).
ability(("Kalemne's Captain",1),activated).
instruction(("Kalemne's Captain",1),1,self,might(traits)).
instruction(("Kalemne's Captain",1),1,self,might(size)).
instruction(("Kalemne's Captain",1),1,self,might(presence)).
instruction(("Kalemne's Captain",1),1,self,might(counters)).
printed("Kalemne's Captain",ability(("Kalemne's Captain",2))).
ability(("Kalemne's Captain",2),triggered).

card("Kalitas, Bloodchief of Ghet").
legal("Kalitas, Bloodchief of Ghet").
printed_size("Kalitas, Bloodchief of Ghet",5,5).
mana_value("Kalitas, Bloodchief of Ghet",7).
cost_symbol("Kalitas, Bloodchief of Ghet",1,b).
cost_symbol("Kalitas, Bloodchief of Ghet",2,b).
identity("Kalitas, Bloodchief of Ghet",b).
printed("Kalitas, Bloodchief of Ghet",supertype(legendary)).
printed("Kalitas, Bloodchief of Ghet",type(creature)).
printed("Kalitas, Bloodchief of Ghet",subtype(creature,"Vampire")).
printed("Kalitas, Bloodchief of Ghet",subtype(creature,"Warrior")).
printed("Kalitas, Bloodchief of Ghet",color(b)).
printed("Kalitas, Bloodchief of Ghet",ability(("Kalitas, Bloodchief of Ghet",1))).
ability(("Kalitas, Bloodchief of Ghet",1),activated).
tap_cost(("Kalitas, Bloodchief of Ghet",1)).
targeted(("Kalitas, Bloodchief of Ghet",1)).
lasting(("Kalitas, Bloodchief of Ghet",1)).
unmodelled(("Kalitas, Bloodchief of Ghet",1),size,filter(target,anything)).
target(("Kalitas, Bloodchief of Ghet",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Kalitas, Bloodchief of Ghet",1),1,slot(1),move(destroy)).
instruction(("Kalitas, Bloodchief of Ghet",1),2,future,might(anything)).

card("Kalitas, Traitor of Ghet").
legal("Kalitas, Traitor of Ghet").
printed_size("Kalitas, Traitor of Ghet",3,4).
mana_value("Kalitas, Traitor of Ghet",4).
cost_symbol("Kalitas, Traitor of Ghet",1,b).
cost_symbol("Kalitas, Traitor of Ghet",2,b).
identity("Kalitas, Traitor of Ghet",b).
printed("Kalitas, Traitor of Ghet",supertype(legendary)).
printed("Kalitas, Traitor of Ghet",type(creature)).
printed("Kalitas, Traitor of Ghet",subtype(creature,"Vampire")).
printed("Kalitas, Traitor of Ghet",subtype(creature,"Warrior")).
printed("Kalitas, Traitor of Ghet",color(b)).
printed("Kalitas, Traitor of Ghet",keyword("lifelink")).
printed("Kalitas, Traitor of Ghet",ability(("Kalitas, Traitor of Ghet",1))).
ability(("Kalitas, Traitor of Ghet",1),static).
governs(("Kalitas, Traitor of Ghet",1),unread(leaving),filter(except(battlefield(opponents),token),type(creature)),always).
printed("Kalitas, Traitor of Ghet",ability(("Kalitas, Traitor of Ghet",2))).
ability(("Kalitas, Traitor of Ghet",2),activated).
cost(("Kalitas, Traitor of Ghet",2),give(sacrifice,1,filter(except(battlefield(everyone),self),either(subtype(creature,"Vampire"),subtype(creature,"Zombie"))))).
instruction(("Kalitas, Traitor of Ghet",2),1,self,put("+1/+1",2)).

card("Kallist Rhoka").
printed_size("Kallist Rhoka",2,2).
mana_value("Kallist Rhoka",5).
cost_symbol("Kallist Rhoka",1,u).
cost_symbol("Kallist Rhoka",2,b).
identity("Kallist Rhoka",u).
identity("Kallist Rhoka",b).
printed("Kallist Rhoka",supertype(legendary)).
printed("Kallist Rhoka",type(creature)).
printed("Kallist Rhoka",subtype(creature,"Human")).
printed("Kallist Rhoka",subtype(creature,"Wizard")).
printed("Kallist Rhoka",color(u)).
printed("Kallist Rhoka",color(b)).
printed("Kallist Rhoka",keyword("prowess")).
printed("Kallist Rhoka",keyword("deathtouch")).
printed("Kallist Rhoka",ability(("Kallist Rhoka",1))).
ability(("Kallist Rhoka",1),triggered).
lasting(("Kallist Rhoka",1)).
on_source(("Kallist Rhoka",1)).
unmodelled(("Kallist Rhoka",1),types,filter(target,anything)).
unmodelled(("Kallist Rhoka",1),colors,filter(target,anything)).
unmodelled(("Kallist Rhoka",1),abilities,filter(target,anything)).
unmodelled(("Kallist Rhoka",1),size,filter(target,anything)).
unmodelled(("Kallist Rhoka",1),name,filter(target,anything)).
unmodelled(("Kallist Rhoka",1),types,filter(battlefield(everyone),anything)).
unmodelled(("Kallist Rhoka",1),colors,filter(battlefield(everyone),anything)).
unmodelled(("Kallist Rhoka",1),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Kallist Rhoka",1),size,filter(battlefield(everyone),anything)).
unmodelled(("Kallist Rhoka",1),name,filter(battlefield(everyone),anything)).
triggers(("Kallist Rhoka",1),cast_itself).
instruction(("Kallist Rhoka",1),1,future,might(anything)).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Kalonian Behemoth").
legal("Kalonian Behemoth").
printed_size("Kalonian Behemoth",9,9).
mana_value("Kalonian Behemoth",7).
cost_symbol("Kalonian Behemoth",1,g).
cost_symbol("Kalonian Behemoth",2,g).
identity("Kalonian Behemoth",g).
printed("Kalonian Behemoth",type(creature)).
printed("Kalonian Behemoth",subtype(creature,"Beast")).
printed("Kalonian Behemoth",color(g)).
printed("Kalonian Behemoth",keyword("shroud")).

card("Kalonian Hydra").
legal("Kalonian Hydra").
printed_size("Kalonian Hydra",0,0).
mana_value("Kalonian Hydra",5).
cost_symbol("Kalonian Hydra",1,g).
cost_symbol("Kalonian Hydra",2,g).
identity("Kalonian Hydra",g).
printed("Kalonian Hydra",type(creature)).
printed("Kalonian Hydra",subtype(creature,"Hydra")).
printed("Kalonian Hydra",color(g)).
printed("Kalonian Hydra",keyword("trample")).
printed("Kalonian Hydra",ability(("Kalonian Hydra",1))).
ability(("Kalonian Hydra",1),static).
on_entering(("Kalonian Hydra",1)).
instruction(("Kalonian Hydra",1),1,self,put("+1/+1",4)).
printed("Kalonian Hydra",ability(("Kalonian Hydra",2))).
ability(("Kalonian Hydra",2),triggered).
frail("Kalonian Hydra").

card("Kalonian Tusker").
legal("Kalonian Tusker").
printed_size("Kalonian Tusker",3,3).
mana_value("Kalonian Tusker",2).
cost_symbol("Kalonian Tusker",1,g).
cost_symbol("Kalonian Tusker",2,g).
identity("Kalonian Tusker",g).
printed("Kalonian Tusker",type(creature)).
printed("Kalonian Tusker",subtype(creature,"Beast")).
printed("Kalonian Tusker",color(g)).

card("Kalonian Twingrove").
legal("Kalonian Twingrove").
printed_size("Kalonian Twingrove",0,0).
mana_value("Kalonian Twingrove",6).
cost_symbol("Kalonian Twingrove",1,g).
identity("Kalonian Twingrove",g).
printed("Kalonian Twingrove",type(creature)).
printed("Kalonian Twingrove",subtype(creature,"Treefolk")).
printed("Kalonian Twingrove",subtype(creature,"Warrior")).
printed("Kalonian Twingrove",color(g)).
printed("Kalonian Twingrove",ability(("Kalonian Twingrove",1))).
ability(("Kalonian Twingrove",1),static).
continuous(("Kalonian Twingrove",1),1,filter(self,anything),always).
change(("Kalonian Twingrove",1),1,define_size(count(filter(battlefield(you),subtype(land,"Forest"))),count(filter(battlefield(you),subtype(land,"Forest"))))).
printed("Kalonian Twingrove",ability(("Kalonian Twingrove",2))).
ability(("Kalonian Twingrove",2),triggered).
triggers(("Kalonian Twingrove",2),enters(filter(self,anything))).
instruction(("Kalonian Twingrove",2),1,game,might(newcomers)).
frail("Kalonian Twingrove").

card("Kamachal, Ship's Mascot").
printed_size("Kamachal, Ship's Mascot",2,2).
mana_value("Kamachal, Ship's Mascot",3).
cost_symbol("Kamachal, Ship's Mascot",1,r).
identity("Kamachal, Ship's Mascot",r).
printed("Kamachal, Ship's Mascot",supertype(legendary)).
printed("Kamachal, Ship's Mascot",type(creature)).
printed("Kamachal, Ship's Mascot",subtype(creature,"Dinosaur")).
printed("Kamachal, Ship's Mascot",subtype(creature,"Pirate")).
printed("Kamachal, Ship's Mascot",color(r)).
printed("Kamachal, Ship's Mascot",keyword("menace")).
printed("Kamachal, Ship's Mascot",ability(("Kamachal, Ship's Mascot",1))).
ability(("Kamachal, Ship's Mascot",1),activated).
lasting(("Kamachal, Ship's Mascot",1)).
on_source(("Kamachal, Ship's Mascot",1)).
continuous(("Kamachal, Ship's Mascot",1),1,filter(target,anything),always).
change(("Kamachal, Ship's Mascot",1),1,boost(1,0)).
instruction(("Kamachal, Ship's Mascot",1),1,self,boost(1,0)).
printed("Kamachal, Ship's Mascot",ability(("Kamachal, Ship's Mascot",2))).
ability(("Kamachal, Ship's Mascot",2),triggered).

card("Kamahl, Fist of Krosa").
legal("Kamahl, Fist of Krosa").
printed_size("Kamahl, Fist of Krosa",4,3).
mana_value("Kamahl, Fist of Krosa",6).
cost_symbol("Kamahl, Fist of Krosa",1,g).
cost_symbol("Kamahl, Fist of Krosa",2,g).
identity("Kamahl, Fist of Krosa",g).
printed("Kamahl, Fist of Krosa",supertype(legendary)).
printed("Kamahl, Fist of Krosa",type(creature)).
printed("Kamahl, Fist of Krosa",subtype(creature,"Human")).
printed("Kamahl, Fist of Krosa",subtype(creature,"Druid")).
printed("Kamahl, Fist of Krosa",color(g)).
printed("Kamahl, Fist of Krosa",ability(("Kamahl, Fist of Krosa",1))).
ability(("Kamahl, Fist of Krosa",1),activated).
targeted(("Kamahl, Fist of Krosa",1)).
lasting(("Kamahl, Fist of Krosa",1)).
continuous(("Kamahl, Fist of Krosa",1),1,filter(target,anything),always).
change(("Kamahl, Fist of Krosa",1),1,add(type(creature))).
change(("Kamahl, Fist of Krosa",1),1,set_size(1,1)).
target(("Kamahl, Fist of Krosa",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Kamahl, Fist of Krosa",1),1,slot(1),begin(turn)).
instruction(("Kamahl, Fist of Krosa",1),1,slot(1),otherwise(brief(traits))).
instruction(("Kamahl, Fist of Krosa",1),1,slot(1),otherwise(brief(size))).
instruction(("Kamahl, Fist of Krosa",1),1,slot(1),otherwise(presence)).
instruction(("Kamahl, Fist of Krosa",1),1,slot(1),otherwise(counters)).
printed("Kamahl, Fist of Krosa",ability(("Kamahl, Fist of Krosa",2))).
ability(("Kamahl, Fist of Krosa",2),activated).
lasting(("Kamahl, Fist of Krosa",2)).
continuous(("Kamahl, Fist of Krosa",2),1,filter(battlefield(you),type(creature)),always).
change(("Kamahl, Fist of Krosa",2),1,boost(3,3)).
change(("Kamahl, Fist of Krosa",2),1,add(keyword("trample"))).
instruction(("Kamahl, Fist of Krosa",2),1,each(filter(battlefield(you),type(creature))),boost(3,3)).
instruction(("Kamahl, Fist of Krosa",2),1,each(filter(battlefield(you),type(creature))),grant("trample")).

card("Kamahl, Heart of Krosa").
legal("Kamahl, Heart of Krosa").
printed_size("Kamahl, Heart of Krosa",5,5).
mana_value("Kamahl, Heart of Krosa",8).
cost_symbol("Kamahl, Heart of Krosa",1,g).
cost_symbol("Kamahl, Heart of Krosa",2,g).
identity("Kamahl, Heart of Krosa",g).
printed("Kamahl, Heart of Krosa",supertype(legendary)).
printed("Kamahl, Heart of Krosa",type(creature)).
printed("Kamahl, Heart of Krosa",subtype(creature,"Human")).
printed("Kamahl, Heart of Krosa",subtype(creature,"Druid")).
printed("Kamahl, Heart of Krosa",color(g)).
printed("Kamahl, Heart of Krosa",keyword("partner")).
printed("Kamahl, Heart of Krosa",ability(("Kamahl, Heart of Krosa",1))).
ability(("Kamahl, Heart of Krosa",1),triggered).
lasting(("Kamahl, Heart of Krosa",1)).
continuous(("Kamahl, Heart of Krosa",1),1,filter(battlefield(you),type(creature)),always).
change(("Kamahl, Heart of Krosa",1),1,boost(3,3)).
change(("Kamahl, Heart of Krosa",1),1,add(keyword("trample"))).
may_trigger(("Kamahl, Heart of Krosa",1),turn_ends(you)).
instruction(("Kamahl, Heart of Krosa",1),1,each(filter(battlefield(you),type(creature))),boost(3,3)).
instruction(("Kamahl, Heart of Krosa",1),1,each(filter(battlefield(you),type(creature))),grant("trample")).
printed("Kamahl, Heart of Krosa",ability(("Kamahl, Heart of Krosa",2))).
ability(("Kamahl, Heart of Krosa",2),activated).
targeted(("Kamahl, Heart of Krosa",2)).
lasting(("Kamahl, Heart of Krosa",2)).
continuous(("Kamahl, Heart of Krosa",2),1,filter(target,anything),always).
change(("Kamahl, Heart of Krosa",2),1,add(subtype(creature,"Elemental"))).
change(("Kamahl, Heart of Krosa",2),1,add(type(creature))).
change(("Kamahl, Heart of Krosa",2),1,set_size(1,1)).
change(("Kamahl, Heart of Krosa",2),1,add(keyword("vigilance"))).
change(("Kamahl, Heart of Krosa",2),1,add(keyword("indestructible"))).
change(("Kamahl, Heart of Krosa",2),1,add(keyword("haste"))).
target(("Kamahl, Heart of Krosa",2),1,1,1,permanent(filter(battlefield(you),type(land)))).
instruction(("Kamahl, Heart of Krosa",2),1,slot(1),begin(turn)).
instruction(("Kamahl, Heart of Krosa",2),1,slot(1),otherwise(brief(traits))).
instruction(("Kamahl, Heart of Krosa",2),1,slot(1),otherwise(brief(size))).
instruction(("Kamahl, Heart of Krosa",2),1,slot(1),otherwise(presence)).
instruction(("Kamahl, Heart of Krosa",2),1,slot(1),otherwise(counters)).

card("Kamahl, Pit Fighter").
legal("Kamahl, Pit Fighter").
printed_size("Kamahl, Pit Fighter",6,1).
mana_value("Kamahl, Pit Fighter",6).
cost_symbol("Kamahl, Pit Fighter",1,r).
cost_symbol("Kamahl, Pit Fighter",2,r).
identity("Kamahl, Pit Fighter",r).
printed("Kamahl, Pit Fighter",supertype(legendary)).
printed("Kamahl, Pit Fighter",type(creature)).
printed("Kamahl, Pit Fighter",subtype(creature,"Human")).
printed("Kamahl, Pit Fighter",subtype(creature,"Barbarian")).
printed("Kamahl, Pit Fighter",color(r)).
printed("Kamahl, Pit Fighter",keyword("haste")).
printed("Kamahl, Pit Fighter",ability(("Kamahl, Pit Fighter",1))).
ability(("Kamahl, Pit Fighter",1),activated).
tap_cost(("Kamahl, Pit Fighter",1)).
targeted(("Kamahl, Pit Fighter",1)).
target(("Kamahl, Pit Fighter",1),1,1,1,any).
instruction(("Kamahl, Pit Fighter",1),1,slot(1),damage(3)).

card("Kamahl's Desire").
legal("Kamahl's Desire").
mana_value("Kamahl's Desire",2).
cost_symbol("Kamahl's Desire",1,r).
identity("Kamahl's Desire",r).
printed("Kamahl's Desire",type(enchantment)).
printed("Kamahl's Desire",subtype(enchantment,"Aura")).
printed("Kamahl's Desire",color(r)).
printed("Kamahl's Desire",keyword("enchant")).
printed("Kamahl's Desire",ability(("Kamahl's Desire",1))).
ability(("Kamahl's Desire",1),static).
enchants(("Kamahl's Desire",1)).
target(("Kamahl's Desire",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Kamahl's Desire",ability(("Kamahl's Desire",2))).
ability(("Kamahl's Desire",2),static).
continuous(("Kamahl's Desire",2),1,filter(attached,anything),always).
change(("Kamahl's Desire",2),1,add(keyword("first strike"))).
printed("Kamahl's Desire",ability(("Kamahl's Desire",3))).
ability(("Kamahl's Desire",3),static).
continuous(("Kamahl's Desire",3),1,filter(attached,anything),at_least(count(filter(graveyard(you),anything)),7)).
change(("Kamahl's Desire",3),1,boost(3,0)).

card("Kamahl's Druidic Vow").
legal("Kamahl's Druidic Vow").
mana_value("Kamahl's Druidic Vow",2).
cost_symbol("Kamahl's Druidic Vow",1,g).
cost_symbol("Kamahl's Druidic Vow",2,g).
identity("Kamahl's Druidic Vow",g).
printed("Kamahl's Druidic Vow",supertype(legendary)).
printed("Kamahl's Druidic Vow",type(sorcery)).
printed("Kamahl's Druidic Vow",color(g)).
printed("Kamahl's Druidic Vow",ability(("Kamahl's Druidic Vow",1))).
ability(("Kamahl's Druidic Vow",1),spell).
instruction(("Kamahl's Druidic Vow",1),1,future,might(anything)).
x_symbols("Kamahl's Druidic Vow",1).

card("Kamahl's Sledge").
legal("Kamahl's Sledge").
mana_value("Kamahl's Sledge",7).
cost_symbol("Kamahl's Sledge",1,r).
cost_symbol("Kamahl's Sledge",2,r).
identity("Kamahl's Sledge",r).
printed("Kamahl's Sledge",type(sorcery)).
printed("Kamahl's Sledge",color(r)).
printed("Kamahl's Sledge",ability(("Kamahl's Sledge",1))).
ability(("Kamahl's Sledge",1),spell).
targeted(("Kamahl's Sledge",1)).
target(("Kamahl's Sledge",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Kamahl's Sledge",1),1,slot(1),might(damage)).
instruction(("Kamahl's Sledge",1),1,game,might(life)).
instruction(("Kamahl's Sledge",1),1,self,might(damage)).

card("Kamahl's Summons").
legal("Kamahl's Summons").
mana_value("Kamahl's Summons",4).
cost_symbol("Kamahl's Summons",1,g).
identity("Kamahl's Summons",g).
printed("Kamahl's Summons",type(sorcery)).
printed("Kamahl's Summons",color(g)).
printed("Kamahl's Summons",ability(("Kamahl's Summons",1))).
ability(("Kamahl's Summons",1),spell).
instruction(("Kamahl's Summons",1),1,game,might(newcomers)).

card("Kamahl's Will").
legal("Kamahl's Will").
mana_value("Kamahl's Will",4).
cost_symbol("Kamahl's Will",1,g).
identity("Kamahl's Will",g).
printed("Kamahl's Will",type(instant)).
printed("Kamahl's Will",color(g)).
printed("Kamahl's Will",ability(("Kamahl's Will",1))).
ability(("Kamahl's Will",1),spell).
targeted(("Kamahl's Will",1)).
lasting(("Kamahl's Will",1)).
continuous(("Kamahl's Will",1),1,filter(target,anything),always).
change(("Kamahl's Will",1),1,add(subtype(creature,"Elemental"))).
change(("Kamahl's Will",1),1,add(type(creature))).
change(("Kamahl's Will",1),1,set_size(1,1)).
change(("Kamahl's Will",1),1,add(keyword("vigilance"))).
change(("Kamahl's Will",1),1,add(keyword("indestructible"))).
change(("Kamahl's Will",1),1,add(keyword("haste"))).
target(("Kamahl's Will",1),1,0,many,permanent(filter(battlefield(you),type(land)))).
target(("Kamahl's Will",1),1,0,many,permanent(filter(battlefield(opponents),type(creature)))).
target_limit(("Kamahl's Will",1),1,uncounted).
instruction(("Kamahl's Will",1),1,all,might(brief(traits))).
instruction(("Kamahl's Will",1),1,all,might(brief(size))).
instruction(("Kamahl's Will",1),1,all,might(presence)).
instruction(("Kamahl's Will",1),1,all,might(counters)).
instruction(("Kamahl's Will",1),1,all,might(traits)).
instruction(("Kamahl's Will",1),1,all,might(size)).
instruction(("Kamahl's Will",1),1,all,might(damage)).
instruction(("Kamahl's Will",1),1,game,might(life)).

card("Kambal, Consul of Allocation").
legal("Kambal, Consul of Allocation").
printed_size("Kambal, Consul of Allocation",2,3).
mana_value("Kambal, Consul of Allocation",3).
cost_symbol("Kambal, Consul of Allocation",1,w).
cost_symbol("Kambal, Consul of Allocation",2,b).
identity("Kambal, Consul of Allocation",w).
identity("Kambal, Consul of Allocation",b).
printed("Kambal, Consul of Allocation",supertype(legendary)).
printed("Kambal, Consul of Allocation",type(creature)).
printed("Kambal, Consul of Allocation",subtype(creature,"Human")).
printed("Kambal, Consul of Allocation",subtype(creature,"Advisor")).
printed("Kambal, Consul of Allocation",color(w)).
printed("Kambal, Consul of Allocation",color(b)).
printed("Kambal, Consul of Allocation",ability(("Kambal, Consul of Allocation",1))).
ability(("Kambal, Consul of Allocation",1),triggered).
triggers(("Kambal, Consul of Allocation",1),cast(opponents,filter(self,non(type(creature))))).
instruction(("Kambal, Consul of Allocation",1),1,game,might(life)).
instruction(("Kambal, Consul of Allocation",1),2,players(you),gain_life(2)).

card("Kambal, Profiteering Mayor").
legal("Kambal, Profiteering Mayor").
printed_size("Kambal, Profiteering Mayor",2,4).
mana_value("Kambal, Profiteering Mayor",3).
cost_symbol("Kambal, Profiteering Mayor",1,w).
cost_symbol("Kambal, Profiteering Mayor",2,b).
identity("Kambal, Profiteering Mayor",w).
identity("Kambal, Profiteering Mayor",b).
printed("Kambal, Profiteering Mayor",supertype(legendary)).
printed("Kambal, Profiteering Mayor",type(creature)).
printed("Kambal, Profiteering Mayor",subtype(creature,"Human")).
printed("Kambal, Profiteering Mayor",subtype(creature,"Advisor")).
printed("Kambal, Profiteering Mayor",color(w)).
printed("Kambal, Profiteering Mayor",color(b)).
printed("Kambal, Profiteering Mayor",ability(("Kambal, Profiteering Mayor",1))).
ability(("Kambal, Profiteering Mayor",1),triggered).
may_trigger(("Kambal, Profiteering Mayor",1),enters(filter(only(battlefield(opponents),token),anything))).
instruction(("Kambal, Profiteering Mayor",1),1,future,might(anything)).
printed("Kambal, Profiteering Mayor",ability(("Kambal, Profiteering Mayor",2))).
ability(("Kambal, Profiteering Mayor",2),triggered).
may_trigger(("Kambal, Profiteering Mayor",2),enters(filter(only(battlefield(you),token),anything))).
instruction(("Kambal, Profiteering Mayor",2),1,players(opponents),lose_life(1)).
instruction(("Kambal, Profiteering Mayor",2),2,players(you),gain_life(1)).

card("Kamber, the Plunderer").
legal("Kamber, the Plunderer").
printed_size("Kamber, the Plunderer",3,4).
mana_value("Kamber, the Plunderer",4).
cost_symbol("Kamber, the Plunderer",1,b).
identity("Kamber, the Plunderer",b).
printed("Kamber, the Plunderer",supertype(legendary)).
printed("Kamber, the Plunderer",type(creature)).
printed("Kamber, the Plunderer",subtype(creature,"Vampire")).
printed("Kamber, the Plunderer",subtype(creature,"Rogue")).
printed("Kamber, the Plunderer",color(b)).
printed("Kamber, the Plunderer",keyword("partner")).
printed("Kamber, the Plunderer",keyword("lifelink")).
printed("Kamber, the Plunderer",ability(("Kamber, the Plunderer",1))).
ability(("Kamber, the Plunderer",1),triggered).
triggers(("Kamber, the Plunderer",1),dies(filter(battlefield(opponents),type(creature)))).
instruction(("Kamber, the Plunderer",1),1,players(you),gain_life(1)).
instruction(("Kamber, the Plunderer",1),2,game,might(newcomers)).

card("Kami of Ancient Law").
legal("Kami of Ancient Law").
printed_size("Kami of Ancient Law",2,2).
mana_value("Kami of Ancient Law",2).
cost_symbol("Kami of Ancient Law",1,w).
identity("Kami of Ancient Law",w).
printed("Kami of Ancient Law",type(creature)).
printed("Kami of Ancient Law",subtype(creature,"Spirit")).
printed("Kami of Ancient Law",color(w)).
printed("Kami of Ancient Law",ability(("Kami of Ancient Law",1))).
ability(("Kami of Ancient Law",1),activated).
targeted(("Kami of Ancient Law",1)).
cost(("Kami of Ancient Law",1),give(sacrifice,1,filter(self,anything))).
target(("Kami of Ancient Law",1),1,1,1,permanent(filter(battlefield(everyone),type(enchantment)))).
instruction(("Kami of Ancient Law",1),1,slot(1),move(destroy)).

card("Kami of Bamboo Groves").
printed_size("Kami of Bamboo Groves",1,1).
mana_value("Kami of Bamboo Groves",1).
cost_symbol("Kami of Bamboo Groves",1,g).
identity("Kami of Bamboo Groves",g).
printed("Kami of Bamboo Groves",type(enchantment)).
printed("Kami of Bamboo Groves",type(creature)).
printed("Kami of Bamboo Groves",subtype(creature,"Spirit")).
printed("Kami of Bamboo Groves",color(g)).
printed("Kami of Bamboo Groves",ability(("Kami of Bamboo Groves",1))).
ability(("Kami of Bamboo Groves",1),triggered).
may_trigger(("Kami of Bamboo Groves",1),enters(filter(self,anything))).
instruction(("Kami of Bamboo Groves",1),1,future,might(anything)).
printed("Kami of Bamboo Groves",ability(("Kami of Bamboo Groves",2))).
ability(("Kami of Bamboo Groves",2),activated).
cost(("Kami of Bamboo Groves",2),give(discard,1,filter(self,anything))).
restriction(("Kami of Bamboo Groves",2),elsewhere).

card("Kami of Celebration").
legal("Kami of Celebration").
printed_size("Kami of Celebration",3,3).
mana_value("Kami of Celebration",5).
cost_symbol("Kami of Celebration",1,r).
identity("Kami of Celebration",r).
printed("Kami of Celebration",type(creature)).
printed("Kami of Celebration",subtype(creature,"Spirit")).
printed("Kami of Celebration",color(r)).
printed("Kami of Celebration",ability(("Kami of Celebration",1))).
ability(("Kami of Celebration",1),triggered).
printed("Kami of Celebration",ability(("Kami of Celebration",2))).
ability(("Kami of Celebration",2),triggered).
targeted(("Kami of Celebration",2)).
may_trigger(("Kami of Celebration",2),cast(you,filter(self,anything))).
target(("Kami of Celebration",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Kami of Celebration",2),1,slot(1),put("+1/+1",1)).

card("Kami of Empty Graves").
legal("Kami of Empty Graves").
printed_size("Kami of Empty Graves",4,1).
mana_value("Kami of Empty Graves",4).
cost_symbol("Kami of Empty Graves",1,b).
identity("Kami of Empty Graves",b).
printed("Kami of Empty Graves",type(creature)).
printed("Kami of Empty Graves",subtype(creature,"Spirit")).
printed("Kami of Empty Graves",color(b)).
printed("Kami of Empty Graves",keyword("soulshift")).
triggers(keyword("soulshift"),dies(filter(self,anything))).
instruction(keyword("soulshift"),1,game,might(cards)).

card("Kami of False Hope").
legal("Kami of False Hope").
printed_size("Kami of False Hope",1,1).
mana_value("Kami of False Hope",1).
cost_symbol("Kami of False Hope",1,w).
identity("Kami of False Hope",w).
printed("Kami of False Hope",type(creature)).
printed("Kami of False Hope",subtype(creature,"Spirit")).
printed("Kami of False Hope",color(w)).
printed("Kami of False Hope",ability(("Kami of False Hope",1))).
ability(("Kami of False Hope",1),activated).
cost(("Kami of False Hope",1),give(sacrifice,1,filter(self,anything))).
instruction(("Kami of False Hope",1),1,future,might(shield)).

card("Kami of Fire's Roar").
legal("Kami of Fire's Roar").
printed_size("Kami of Fire's Roar",2,3).
mana_value("Kami of Fire's Roar",4).
cost_symbol("Kami of Fire's Roar",1,r).
identity("Kami of Fire's Roar",r).
printed("Kami of Fire's Roar",type(creature)).
printed("Kami of Fire's Roar",subtype(creature,"Spirit")).
printed("Kami of Fire's Roar",color(r)).
printed("Kami of Fire's Roar",ability(("Kami of Fire's Roar",1))).
ability(("Kami of Fire's Roar",1),triggered).
targeted(("Kami of Fire's Roar",1)).
triggers(("Kami of Fire's Roar",1),cast(you,filter(self,either(subtype(creature,"Spirit"),subtype(instant,"Arcane"))))).
target(("Kami of Fire's Roar",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Kami of Industry").
legal("Kami of Industry").
printed_size("Kami of Industry",3,6).
mana_value("Kami of Industry",5).
cost_symbol("Kami of Industry",1,r).
identity("Kami of Industry",r).
printed("Kami of Industry",type(creature)).
printed("Kami of Industry",subtype(creature,"Spirit")).
printed("Kami of Industry",color(r)).
printed("Kami of Industry",ability(("Kami of Industry",1))).
ability(("Kami of Industry",1),triggered).
targeted(("Kami of Industry",1)).
lasting(("Kami of Industry",1)).
continuous(("Kami of Industry",1),1,filter(target,anything),always).
change(("Kami of Industry",1),1,add(keyword("haste"))).
triggers(("Kami of Industry",1),enters(filter(self,anything))).
target(("Kami of Industry",1),1,1,1,card(filter(graveyard(you),both(type(artifact),non(at_least(mana_value,4)))))).
instruction(("Kami of Industry",1),1,future,might(anything)).

card("Kami of Jealous Thirst").
legal("Kami of Jealous Thirst").
printed_size("Kami of Jealous Thirst",1,3).
mana_value("Kami of Jealous Thirst",3).
cost_symbol("Kami of Jealous Thirst",1,b).
identity("Kami of Jealous Thirst",b).
printed("Kami of Jealous Thirst",type(creature)).
printed("Kami of Jealous Thirst",subtype(creature,"Spirit")).
printed("Kami of Jealous Thirst",color(b)).
printed("Kami of Jealous Thirst",keyword("deathtouch")).
printed("Kami of Jealous Thirst",ability(("Kami of Jealous Thirst",1))).
ability(("Kami of Jealous Thirst",1),activated).
restriction(("Kami of Jealous Thirst",1),each_turn(1)).
instruction(("Kami of Jealous Thirst",1),1,players(opponents),lose_life(2)).
instruction(("Kami of Jealous Thirst",1),2,players(you),gain_life(2)).

card("Kami of Lunacy").
legal("Kami of Lunacy").
printed_size("Kami of Lunacy",4,1).
mana_value("Kami of Lunacy",6).
cost_symbol("Kami of Lunacy",1,b).
cost_symbol("Kami of Lunacy",2,b).
identity("Kami of Lunacy",b).
printed("Kami of Lunacy",type(creature)).
printed("Kami of Lunacy",subtype(creature,"Spirit")).
printed("Kami of Lunacy",color(b)).
printed("Kami of Lunacy",keyword("flying")).
printed("Kami of Lunacy",keyword("soulshift")).
triggers(keyword("soulshift"),dies(filter(self,anything))).
instruction(keyword("soulshift"),1,game,might(cards)).

card("Kami of Mourning").
printed_size("Kami of Mourning",3,2).
mana_value("Kami of Mourning",3).
cost_symbol("Kami of Mourning",1,b).
identity("Kami of Mourning",b).
printed("Kami of Mourning",type(creature)).
printed("Kami of Mourning",subtype(creature,"Spirit")).
printed("Kami of Mourning",color(b)).
printed("Kami of Mourning",ability(("Kami of Mourning",1))).
ability(("Kami of Mourning",1),triggered).
targeted(("Kami of Mourning",1)).
lasting(("Kami of Mourning",1)).
ability(("Kami of Mourning",2),triggered).
may_trigger(("Kami of Mourning",2),leaves(filter(battlefield(you),type(creature)))).
works_elsewhere(("Kami of Mourning",2)).
instruction(("Kami of Mourning",2),1,future,might(anything)).
continuous(("Kami of Mourning",1),1,filter(target,anything),always).
change(("Kami of Mourning",1),1,add(ability(("Kami of Mourning",2)))).
triggers(("Kami of Mourning",1),enters(filter(self,anything))).
target(("Kami of Mourning",1),1,1,1,card(filter(union(battlefield(you),graveyard(you)),type(creature)))).
instruction(("Kami of Mourning",1),1,slot(1),might(traits)).

card("Kami of Old Stone").
legal("Kami of Old Stone").
printed_size("Kami of Old Stone",1,7).
mana_value("Kami of Old Stone",4).
cost_symbol("Kami of Old Stone",1,w).
identity("Kami of Old Stone",w).
printed("Kami of Old Stone",type(creature)).
printed("Kami of Old Stone",subtype(creature,"Spirit")).
printed("Kami of Old Stone",color(w)).

card("Kami of Restless Shadows").
legal("Kami of Restless Shadows").
printed_size("Kami of Restless Shadows",3,3).
mana_value("Kami of Restless Shadows",5).
cost_symbol("Kami of Restless Shadows",1,b).
identity("Kami of Restless Shadows",b).
printed("Kami of Restless Shadows",type(creature)).
printed("Kami of Restless Shadows",subtype(creature,"Spirit")).
printed("Kami of Restless Shadows",color(b)).
printed("Kami of Restless Shadows",ability(("Kami of Restless Shadows",1))).
ability(("Kami of Restless Shadows",1),triggered).
targeted(("Kami of Restless Shadows",1)).
triggers(("Kami of Restless Shadows",1),enters(filter(self,anything))).
mode_target(("Kami of Restless Shadows",1),1,card(filter(graveyard(you),either(both(subtype(creature,"Ninja"),type(creature)),both(subtype(creature,"Rogue"),type(creature)))))).
mode_target(("Kami of Restless Shadows",1),2,card(filter(graveyard(you),type(creature)))).
target(("Kami of Restless Shadows",1),1,0,1,card(filter(graveyard(you),either(both(subtype(creature,"Ninja"),type(creature)),both(subtype(creature,"Rogue"),type(creature)))))).
target(("Kami of Restless Shadows",1),1,0,1,card(filter(graveyard(you),type(creature)))).
target_limit(("Kami of Restless Shadows",1),1,modal).
instruction(("Kami of Restless Shadows",1),1,slot(1),might(presence)).
instruction(("Kami of Restless Shadows",1),1,game,might(cards)).

card("Kami of Tattered Shoji").
legal("Kami of Tattered Shoji").
printed_size("Kami of Tattered Shoji",2,5).
mana_value("Kami of Tattered Shoji",5).
cost_symbol("Kami of Tattered Shoji",1,w).
identity("Kami of Tattered Shoji",w).
printed("Kami of Tattered Shoji",type(creature)).
printed("Kami of Tattered Shoji",subtype(creature,"Spirit")).
printed("Kami of Tattered Shoji",color(w)).
printed("Kami of Tattered Shoji",ability(("Kami of Tattered Shoji",1))).
ability(("Kami of Tattered Shoji",1),triggered).
lasting(("Kami of Tattered Shoji",1)).
on_source(("Kami of Tattered Shoji",1)).
continuous(("Kami of Tattered Shoji",1),1,filter(target,anything),always).
change(("Kami of Tattered Shoji",1),1,add(keyword("flying"))).
triggers(("Kami of Tattered Shoji",1),cast(you,filter(self,either(subtype(creature,"Spirit"),subtype(instant,"Arcane"))))).
instruction(("Kami of Tattered Shoji",1),1,self,grant("flying")).

card("Kami of Terrible Secrets").
legal("Kami of Terrible Secrets").
printed_size("Kami of Terrible Secrets",3,4).
mana_value("Kami of Terrible Secrets",4).
cost_symbol("Kami of Terrible Secrets",1,b).
identity("Kami of Terrible Secrets",b).
printed("Kami of Terrible Secrets",type(creature)).
printed("Kami of Terrible Secrets",subtype(creature,"Spirit")).
printed("Kami of Terrible Secrets",color(b)).
printed("Kami of Terrible Secrets",ability(("Kami of Terrible Secrets",1))).
ability(("Kami of Terrible Secrets",1),triggered).
triggers(("Kami of Terrible Secrets",1),enters(filter(self,anything))).
triggers_if(("Kami of Terrible Secrets",1),both(exists(filter(battlefield(you),type(artifact))),exists(filter(battlefield(you),type(enchantment))))).
instruction(("Kami of Terrible Secrets",1),1,game,draw).
instruction(("Kami of Terrible Secrets",1),2,players(you),gain_life(1)).

card("Kami of the Crescent Moon").
legal("Kami of the Crescent Moon").
printed_size("Kami of the Crescent Moon",1,3).
mana_value("Kami of the Crescent Moon",2).
cost_symbol("Kami of the Crescent Moon",1,u).
cost_symbol("Kami of the Crescent Moon",2,u).
identity("Kami of the Crescent Moon",u).
printed("Kami of the Crescent Moon",supertype(legendary)).
printed("Kami of the Crescent Moon",type(creature)).
printed("Kami of the Crescent Moon",subtype(creature,"Spirit")).
printed("Kami of the Crescent Moon",color(u)).
printed("Kami of the Crescent Moon",ability(("Kami of the Crescent Moon",1))).
ability(("Kami of the Crescent Moon",1),triggered).
may_trigger(("Kami of the Crescent Moon",1),turn_begins(everyone)).
instruction(("Kami of the Crescent Moon",1),1,game,might(cards)).

card("Kami of the Honored Dead").
legal("Kami of the Honored Dead").
printed_size("Kami of the Honored Dead",3,5).
mana_value("Kami of the Honored Dead",7).
cost_symbol("Kami of the Honored Dead",1,w).
cost_symbol("Kami of the Honored Dead",2,w).
identity("Kami of the Honored Dead",w).
printed("Kami of the Honored Dead",type(creature)).
printed("Kami of the Honored Dead",subtype(creature,"Spirit")).
printed("Kami of the Honored Dead",color(w)).
printed("Kami of the Honored Dead",keyword("flying")).
printed("Kami of the Honored Dead",keyword("soulshift")).
printed("Kami of the Honored Dead",ability(("Kami of the Honored Dead",1))).
ability(("Kami of the Honored Dead",1),triggered).
may_trigger(("Kami of the Honored Dead",1),damage).
instruction(("Kami of the Honored Dead",1),1,game,might(life)).
triggers(keyword("soulshift"),dies(filter(self,anything))).
instruction(keyword("soulshift"),1,game,might(cards)).

card("Kami of the Hunt").
legal("Kami of the Hunt").
printed_size("Kami of the Hunt",2,2).
mana_value("Kami of the Hunt",3).
cost_symbol("Kami of the Hunt",1,g).
identity("Kami of the Hunt",g).
printed("Kami of the Hunt",type(creature)).
printed("Kami of the Hunt",subtype(creature,"Spirit")).
printed("Kami of the Hunt",color(g)).
printed("Kami of the Hunt",ability(("Kami of the Hunt",1))).
ability(("Kami of the Hunt",1),triggered).
lasting(("Kami of the Hunt",1)).
on_source(("Kami of the Hunt",1)).
continuous(("Kami of the Hunt",1),1,filter(target,anything),always).
change(("Kami of the Hunt",1),1,boost(1,1)).
triggers(("Kami of the Hunt",1),cast(you,filter(self,either(subtype(creature,"Spirit"),subtype(instant,"Arcane"))))).
instruction(("Kami of the Hunt",1),1,self,boost(1,1)).

card("Kami of the Painted Road").
legal("Kami of the Painted Road").
printed_size("Kami of the Painted Road",3,3).
mana_value("Kami of the Painted Road",5).
cost_symbol("Kami of the Painted Road",1,w).
identity("Kami of the Painted Road",w).
printed("Kami of the Painted Road",type(creature)).
printed("Kami of the Painted Road",subtype(creature,"Spirit")).
printed("Kami of the Painted Road",color(w)).
printed("Kami of the Painted Road",ability(("Kami of the Painted Road",1))).
ability(("Kami of the Painted Road",1),triggered).
lasting(("Kami of the Painted Road",1)).
on_source(("Kami of the Painted Road",1)).
continuous(("Kami of the Painted Road",1),1,filter(target,anything),always).
change(("Kami of the Painted Road",1),1,add(keyword("protection from the color of your choice"))).
triggers(("Kami of the Painted Road",1),cast(you,filter(self,either(subtype(creature,"Spirit"),subtype(instant,"Arcane"))))).
instruction(("Kami of the Painted Road",1),1,self,might(brief(traits))).
shield(keyword("protection from the color of your choice"),protection,unknown).

card("Kami of the Palace Fields").
legal("Kami of the Palace Fields").
printed_size("Kami of the Palace Fields",3,2).
mana_value("Kami of the Palace Fields",6).
cost_symbol("Kami of the Palace Fields",1,w).
identity("Kami of the Palace Fields",w).
printed("Kami of the Palace Fields",type(creature)).
printed("Kami of the Palace Fields",subtype(creature,"Spirit")).
printed("Kami of the Palace Fields",color(w)).
printed("Kami of the Palace Fields",keyword("flying")).
printed("Kami of the Palace Fields",keyword("first strike")).
printed("Kami of the Palace Fields",keyword("soulshift")).
triggers(keyword("soulshift"),dies(filter(self,anything))).
instruction(keyword("soulshift"),1,game,might(cards)).

card("Kami of the Tended Garden").
legal("Kami of the Tended Garden").
printed_size("Kami of the Tended Garden",4,4).
mana_value("Kami of the Tended Garden",4).
cost_symbol("Kami of the Tended Garden",1,g).
identity("Kami of the Tended Garden",g).
printed("Kami of the Tended Garden",type(creature)).
printed("Kami of the Tended Garden",subtype(creature,"Spirit")).
printed("Kami of the Tended Garden",color(g)).
printed("Kami of the Tended Garden",keyword("soulshift")).
printed("Kami of the Tended Garden",ability(("Kami of the Tended Garden",1))).
ability(("Kami of the Tended Garden",1),triggered).
may_trigger(("Kami of the Tended Garden",1),turn_begins(you)).
instruction(("Kami of the Tended Garden",1),1,self,might(presence)).
instruction(("Kami of the Tended Garden",1),1,game,might(cards)).
triggers(keyword("soulshift"),dies(filter(self,anything))).
instruction(keyword("soulshift"),1,game,might(cards)).

card("Kami of the Waning Moon").
legal("Kami of the Waning Moon").
printed_size("Kami of the Waning Moon",1,1).
mana_value("Kami of the Waning Moon",3).
cost_symbol("Kami of the Waning Moon",1,b).
identity("Kami of the Waning Moon",b).
printed("Kami of the Waning Moon",type(creature)).
printed("Kami of the Waning Moon",subtype(creature,"Spirit")).
printed("Kami of the Waning Moon",color(b)).
printed("Kami of the Waning Moon",keyword("flying")).
printed("Kami of the Waning Moon",ability(("Kami of the Waning Moon",1))).
ability(("Kami of the Waning Moon",1),triggered).
targeted(("Kami of the Waning Moon",1)).
lasting(("Kami of the Waning Moon",1)).
continuous(("Kami of the Waning Moon",1),1,filter(target,anything),always).
change(("Kami of the Waning Moon",1),1,add(keyword("fear"))).
triggers(("Kami of the Waning Moon",1),cast(you,filter(self,either(subtype(creature,"Spirit"),subtype(instant,"Arcane"))))).
target(("Kami of the Waning Moon",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Kami of the Waning Moon",1),1,slot(1),grant("fear")).

card("Kami of Transience").
legal("Kami of Transience").
printed_size("Kami of Transience",2,2).
mana_value("Kami of Transience",2).
cost_symbol("Kami of Transience",1,g).
identity("Kami of Transience",g).
printed("Kami of Transience",type(creature)).
printed("Kami of Transience",subtype(creature,"Spirit")).
printed("Kami of Transience",color(g)).
printed("Kami of Transience",keyword("trample")).
printed("Kami of Transience",ability(("Kami of Transience",1))).
ability(("Kami of Transience",1),triggered).
triggers(("Kami of Transience",1),cast(you,filter(self,type(enchantment)))).
instruction(("Kami of Transience",1),1,self,put("+1/+1",1)).
printed("Kami of Transience",ability(("Kami of Transience",2))).
ability(("Kami of Transience",2),triggered).
may_trigger(("Kami of Transience",2),turn_ends(everyone)).
works_elsewhere(("Kami of Transience",2)).
triggers_if(("Kami of Transience",2),unknown).
instruction(("Kami of Transience",2),1,self,might(presence)).
instruction(("Kami of Transience",2),1,game,might(cards)).

card("Kami of Transmutation").
printed_size("Kami of Transmutation",2,2).
mana_value("Kami of Transmutation",2).
cost_symbol("Kami of Transmutation",1,w).
identity("Kami of Transmutation",w).
printed("Kami of Transmutation",type(creature)).
printed("Kami of Transmutation",subtype(creature,"Spirit")).
printed("Kami of Transmutation",color(w)).
printed("Kami of Transmutation",ability(("Kami of Transmutation",1))).
ability(("Kami of Transmutation",1),triggered).
ability(("Kami of Transmutation",2),triggered).
lasting(("Kami of Transmutation",2)).
unmodelled(("Kami of Transmutation",2),type(artifact),filter(elsewhere(everyone),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker)))).
ability(("Kami of Transmutation",3),triggered).
lasting(("Kami of Transmutation",3)).
unmodelled(("Kami of Transmutation",3),type(enchantment),filter(elsewhere(everyone),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker)))).
triggers(("Kami of Transmutation",1),enters(filter(self,anything))).
triggers(("Kami of Transmutation",1),leaves(filter(self,anything))).

card("Kami of Twisted Reflection").
legal("Kami of Twisted Reflection").
printed_size("Kami of Twisted Reflection",2,2).
mana_value("Kami of Twisted Reflection",3).
cost_symbol("Kami of Twisted Reflection",1,u).
cost_symbol("Kami of Twisted Reflection",2,u).
identity("Kami of Twisted Reflection",u).
printed("Kami of Twisted Reflection",type(creature)).
printed("Kami of Twisted Reflection",subtype(creature,"Spirit")).
printed("Kami of Twisted Reflection",color(u)).
printed("Kami of Twisted Reflection",ability(("Kami of Twisted Reflection",1))).
ability(("Kami of Twisted Reflection",1),activated).
targeted(("Kami of Twisted Reflection",1)).
cost(("Kami of Twisted Reflection",1),give(sacrifice,1,filter(self,anything))).
target(("Kami of Twisted Reflection",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Kami of Twisted Reflection",1),1,slot(1),move(bounce)).

card("Kami of Whispered Hopes").
legal("Kami of Whispered Hopes").
printed_size("Kami of Whispered Hopes",1,1).
mana_value("Kami of Whispered Hopes",3).
cost_symbol("Kami of Whispered Hopes",1,g).
identity("Kami of Whispered Hopes",g).
printed("Kami of Whispered Hopes",type(creature)).
printed("Kami of Whispered Hopes",subtype(creature,"Spirit")).
printed("Kami of Whispered Hopes",color(g)).
printed("Kami of Whispered Hopes",ability(("Kami of Whispered Hopes",1))).
ability(("Kami of Whispered Hopes",1),static).
governs(("Kami of Whispered Hopes",1),more_counters("+1/+1",plus_one),filter(battlefield(you),anything),always).
printed("Kami of Whispered Hopes",ability(("Kami of Whispered Hopes",2))).
ability(("Kami of Whispered Hopes",2),activated).
tap_cost(("Kami of Whispered Hopes",2)).
adds(("Kami of Whispered Hopes",2),mana(any_color,total(power,filter(self,anything)))).
instruction(("Kami of Whispered Hopes",2),1,game,might(mana)).

card("Kamigawa Charm").
mana_value("Kamigawa Charm",3).
cost_symbol("Kamigawa Charm",1,g).
cost_symbol("Kamigawa Charm",2,g).
identity("Kamigawa Charm",g).
printed("Kamigawa Charm",type(sorcery)).
printed("Kamigawa Charm",color(g)).
printed("Kamigawa Charm",ability(("Kamigawa Charm",1))).
ability(("Kamigawa Charm",1),spell).
instruction(("Kamigawa Charm",1),1,future,might(anything)).

card("Kami's Flare").
legal("Kami's Flare").
mana_value("Kami's Flare",2).
cost_symbol("Kami's Flare",1,r).
identity("Kami's Flare",r).
printed("Kami's Flare",type(instant)).
printed("Kami's Flare",color(r)).
printed("Kami's Flare",ability(("Kami's Flare",1))).
ability(("Kami's Flare",1),spell).
targeted(("Kami's Flare",1)).
target(("Kami's Flare",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Kami's Flare",1),1,slot(1),damage(3)).
instruction(("Kami's Flare",1),2,all,might(damage)).
instruction(("Kami's Flare",1),2,game,might(life)).

card("Kamiz, Obscura Oculus").
legal("Kamiz, Obscura Oculus").
printed_size("Kamiz, Obscura Oculus",2,4).
mana_value("Kamiz, Obscura Oculus",4).
cost_symbol("Kamiz, Obscura Oculus",1,w).
cost_symbol("Kamiz, Obscura Oculus",2,u).
cost_symbol("Kamiz, Obscura Oculus",3,b).
identity("Kamiz, Obscura Oculus",w).
identity("Kamiz, Obscura Oculus",u).
identity("Kamiz, Obscura Oculus",b).
printed("Kamiz, Obscura Oculus",supertype(legendary)).
printed("Kamiz, Obscura Oculus",type(creature)).
printed("Kamiz, Obscura Oculus",subtype(creature,"Octopus")).
printed("Kamiz, Obscura Oculus",subtype(creature,"Rogue")).
printed("Kamiz, Obscura Oculus",color(w)).
printed("Kamiz, Obscura Oculus",color(u)).
printed("Kamiz, Obscura Oculus",color(b)).
printed("Kamiz, Obscura Oculus",ability(("Kamiz, Obscura Oculus",1))).
ability(("Kamiz, Obscura Oculus",1),triggered).
targeted(("Kamiz, Obscura Oculus",1)).
lasting(("Kamiz, Obscura Oculus",1)).
unmodelled(("Kamiz, Obscura Oculus",1),keyword("double strike"),filter(target,anything)).

card("Kang Dynasty").
mana_value("Kang Dynasty",4).
cost_symbol("Kang Dynasty",1,u).
identity("Kang Dynasty",u).
printed("Kang Dynasty",type(enchantment)).
printed("Kang Dynasty",subtype(enchantment,"Saga")).
printed("Kang Dynasty",color(u)).
printed("Kang Dynasty",ability(("Kang Dynasty",1))).
ability(("Kang Dynasty",1),triggered).
targeted(("Kang Dynasty",1)).
triggers(("Kang Dynasty",1),enters(filter(self,anything))).
may_trigger(("Kang Dynasty",1),turn_begins(you)).
may_trigger(("Kang Dynasty",1),more_lore).
target(("Kang Dynasty",1),1,0,many,roughly(permanent(filter(battlefield(everyone),type(creature))))).
target_limit(("Kang Dynasty",1),1,uncounted).
instruction(("Kang Dynasty",1),1,slot(1),might(tapped)).
instruction(("Kang Dynasty",1),1,future,might(damage)).
instruction(("Kang Dynasty",1),1,game,might(life)).
instruction(("Kang Dynasty",1),1,game,might(cards)).
printed("Kang Dynasty",ability(("Kang Dynasty",2))).
ability(("Kang Dynasty",2),triggered).
targeted(("Kang Dynasty",2)).
lasting(("Kang Dynasty",2)).
unmodelled(("Kang Dynasty",2),size,filter(target,anything)).
may_trigger(("Kang Dynasty",2),turn_begins(you)).
may_trigger(("Kang Dynasty",2),more_lore).
target(("Kang Dynasty",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Kang Dynasty",2),1,slot(1),might(brief(size))).
starts_with("Kang Dynasty","lore",1).

card("Kang Prime").
printed_size("Kang Prime",3,5).
mana_value("Kang Prime",5).
cost_symbol("Kang Prime",1,u).
cost_symbol("Kang Prime",2,b).
identity("Kang Prime",u).
identity("Kang Prime",b).
printed("Kang Prime",supertype(legendary)).
printed("Kang Prime",type(creature)).
printed("Kang Prime",subtype(creature,"Human")).
printed("Kang Prime",subtype(creature,"Villain")).
printed("Kang Prime",color(u)).
printed("Kang Prime",color(b)).
printed("Kang Prime",keyword("flying")).
printed("Kang Prime",ability(("Kang Prime",1))).
ability(("Kang Prime",1),triggered).
lasting(("Kang Prime",1)).
continuous(("Kang Prime",1),1,filter(target,anything),always).
change(("Kang Prime",1),1,add(keyword("suspend"))).
triggers(("Kang Prime",1),enters(filter(self,anything))).
instruction(("Kang Prime",1),1,game,might(cards)).
instruction(("Kang Prime",1),1,self,might(traits)).

card("Kang, Temporal Tyrant").
printed_size("Kang, Temporal Tyrant",3,4).
mana_value("Kang, Temporal Tyrant",4).
cost_symbol("Kang, Temporal Tyrant",1,u).
cost_symbol("Kang, Temporal Tyrant",2,b).
identity("Kang, Temporal Tyrant",u).
identity("Kang, Temporal Tyrant",b).
printed("Kang, Temporal Tyrant",supertype(legendary)).
printed("Kang, Temporal Tyrant",type(creature)).
printed("Kang, Temporal Tyrant",subtype(creature,"Human")).
printed("Kang, Temporal Tyrant",subtype(creature,"Villain")).
printed("Kang, Temporal Tyrant",color(u)).
printed("Kang, Temporal Tyrant",color(b)).
printed("Kang, Temporal Tyrant",ability(("Kang, Temporal Tyrant",1))).
ability(("Kang, Temporal Tyrant",1),triggered).
printed("Kang, Temporal Tyrant",ability(("Kang, Temporal Tyrant",2))).
ability(("Kang, Temporal Tyrant",2),triggered).
may_trigger(("Kang, Temporal Tyrant",2),drawing).
instruction(("Kang, Temporal Tyrant",2),1,players(opponents),lose_life(1)).
instruction(("Kang, Temporal Tyrant",2),2,players(you),gain_life(1)).

card("Kang the Conqueror").
printed_size("Kang the Conqueror",4,5).
mana_value("Kang the Conqueror",4).
cost_symbol("Kang the Conqueror",1,u).
cost_symbol("Kang the Conqueror",2,u).
identity("Kang the Conqueror",u).
printed("Kang the Conqueror",supertype(legendary)).
printed("Kang the Conqueror",type(creature)).
printed("Kang the Conqueror",subtype(creature,"Human")).
printed("Kang the Conqueror",subtype(creature,"Villain")).
printed("Kang the Conqueror",color(u)).
printed("Kang the Conqueror",keyword("flying")).
printed("Kang the Conqueror",ability(("Kang the Conqueror",1))).
ability(("Kang the Conqueror",1),activated).
restriction(("Kang the Conqueror",1),once).
instruction(("Kang the Conqueror",1),1,self,put("+1/+1",1)).
instruction(("Kang the Conqueror",1),2,future,might(traits)).

card("Kangee, Aerie Keeper").
legal("Kangee, Aerie Keeper").
printed_size("Kangee, Aerie Keeper",2,2).
mana_value("Kangee, Aerie Keeper",4).
cost_symbol("Kangee, Aerie Keeper",1,w).
cost_symbol("Kangee, Aerie Keeper",2,u).
identity("Kangee, Aerie Keeper",w).
identity("Kangee, Aerie Keeper",u).
printed("Kangee, Aerie Keeper",supertype(legendary)).
printed("Kangee, Aerie Keeper",type(creature)).
printed("Kangee, Aerie Keeper",subtype(creature,"Bird")).
printed("Kangee, Aerie Keeper",subtype(creature,"Wizard")).
printed("Kangee, Aerie Keeper",color(w)).
printed("Kangee, Aerie Keeper",color(u)).
printed("Kangee, Aerie Keeper",keyword("kicker")).
printed("Kangee, Aerie Keeper",keyword("flying")).
printed("Kangee, Aerie Keeper",ability(("Kangee, Aerie Keeper",1))).
ability(("Kangee, Aerie Keeper",1),triggered).
triggers(("Kangee, Aerie Keeper",1),enters(filter(self,anything))).
triggers_if(("Kangee, Aerie Keeper",1),exists(filter(only(self,mark("kicked")),anything))).
instruction(("Kangee, Aerie Keeper",1),1,self,put("feather",x)).
printed("Kangee, Aerie Keeper",ability(("Kangee, Aerie Keeper",2))).
ability(("Kangee, Aerie Keeper",2),static).
continuous(("Kangee, Aerie Keeper",2),1,filter(except(battlefield(everyone),self),both(subtype(creature,"Bird"),type(creature))),always).
change(("Kangee, Aerie Keeper",2),1,boost(total(counters("feather"),filter(self,anything)),total(counters("feather"),filter(self,anything)))).
kicker_x("Kangee, Aerie Keeper").

card("Kangee, Sky Warden").
legal("Kangee, Sky Warden").
printed_size("Kangee, Sky Warden",3,3).
mana_value("Kangee, Sky Warden",5).
cost_symbol("Kangee, Sky Warden",1,w).
cost_symbol("Kangee, Sky Warden",2,u).
identity("Kangee, Sky Warden",w).
identity("Kangee, Sky Warden",u).
printed("Kangee, Sky Warden",supertype(legendary)).
printed("Kangee, Sky Warden",type(creature)).
printed("Kangee, Sky Warden",subtype(creature,"Bird")).
printed("Kangee, Sky Warden",subtype(creature,"Wizard")).
printed("Kangee, Sky Warden",color(w)).
printed("Kangee, Sky Warden",color(u)).
printed("Kangee, Sky Warden",keyword("flying")).
printed("Kangee, Sky Warden",keyword("vigilance")).
printed("Kangee, Sky Warden",ability(("Kangee, Sky Warden",1))).
ability(("Kangee, Sky Warden",1),triggered).
lasting(("Kangee, Sky Warden",1)).
continuous(("Kangee, Sky Warden",1),1,filter(only(battlefield(everyone),attacking),both(type(creature),keyword("flying"))),always).
change(("Kangee, Sky Warden",1),1,boost(2,0)).
printed("Kangee, Sky Warden",ability(("Kangee, Sky Warden",2))).
ability(("Kangee, Sky Warden",2),triggered).
lasting(("Kangee, Sky Warden",2)).
continuous(("Kangee, Sky Warden",2),1,filter(only(battlefield(everyone),mark("blocking")),both(type(creature),keyword("flying"))),always).
change(("Kangee, Sky Warden",2),1,boost(0,2)).

card("Kangee's Lieutenant").
legal("Kangee's Lieutenant").
printed_size("Kangee's Lieutenant",1,1).
mana_value("Kangee's Lieutenant",3).
cost_symbol("Kangee's Lieutenant",1,w).
identity("Kangee's Lieutenant",w).
printed("Kangee's Lieutenant",type(creature)).
printed("Kangee's Lieutenant",subtype(creature,"Bird")).
printed("Kangee's Lieutenant",subtype(creature,"Soldier")).
printed("Kangee's Lieutenant",color(w)).
printed("Kangee's Lieutenant",keyword("flying")).
printed("Kangee's Lieutenant",keyword("encore")).
printed("Kangee's Lieutenant",ability(("Kangee's Lieutenant",1))).
ability(("Kangee's Lieutenant",1),triggered).
lasting(("Kangee's Lieutenant",1)).
continuous(("Kangee's Lieutenant",1),1,filter(only(battlefield(everyone),attacking),both(type(creature),keyword("flying"))),always).
change(("Kangee's Lieutenant",1),1,boost(1,1)).

card("Kapow!").
legal("Kapow!").
mana_value("Kapow!",3).
cost_symbol("Kapow!",1,g).
identity("Kapow!",g).
printed("Kapow!",type(sorcery)).
printed("Kapow!",color(g)).
printed("Kapow!",ability(("Kapow!",1))).
ability(("Kapow!",1),spell).
targeted(("Kapow!",1)).
target(("Kapow!",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Kapow!",1),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Kapow!",1),1,slot(1),put("+1/+1",1)).
instruction(("Kapow!",1),2,slot(2),might(presence)).
instruction(("Kapow!",1),2,slot(1),might(presence)).
instruction(("Kapow!",1),2,game,might(cards)).

card("Kappa Cannoneer").
legal("Kappa Cannoneer").
printed_size("Kappa Cannoneer",4,4).
mana_value("Kappa Cannoneer",6).
cost_symbol("Kappa Cannoneer",1,u).
identity("Kappa Cannoneer",u).
printed("Kappa Cannoneer",type(artifact)).
printed("Kappa Cannoneer",type(creature)).
printed("Kappa Cannoneer",subtype(creature,"Turtle")).
printed("Kappa Cannoneer",subtype(creature,"Warrior")).
printed("Kappa Cannoneer",color(u)).
printed("Kappa Cannoneer",keyword("improvise")).
printed("Kappa Cannoneer",keyword("ward")).
printed("Kappa Cannoneer",ability(("Kappa Cannoneer",1))).
ability(("Kappa Cannoneer",1),triggered).
triggers(("Kappa Cannoneer",1),enters(filter(self,anything))).
triggers(("Kappa Cannoneer",1),enters(filter(except(battlefield(you),self),type(artifact)))).
instruction(("Kappa Cannoneer",1),1,self,put("+1/+1",1)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Kappa Tech-Wrecker").
legal("Kappa Tech-Wrecker").
printed_size("Kappa Tech-Wrecker",1,3).
mana_value("Kappa Tech-Wrecker",2).
cost_symbol("Kappa Tech-Wrecker",1,g).
identity("Kappa Tech-Wrecker",g).
printed("Kappa Tech-Wrecker",type(creature)).
printed("Kappa Tech-Wrecker",subtype(creature,"Turtle")).
printed("Kappa Tech-Wrecker",subtype(creature,"Ninja")).
printed("Kappa Tech-Wrecker",color(g)).
printed("Kappa Tech-Wrecker",keyword("ninjutsu")).
printed("Kappa Tech-Wrecker",ability(("Kappa Tech-Wrecker",1))).
ability(("Kappa Tech-Wrecker",1),static).
on_entering(("Kappa Tech-Wrecker",1)).
instruction(("Kappa Tech-Wrecker",1),1,self,put("deathtouch",1)).
printed("Kappa Tech-Wrecker",ability(("Kappa Tech-Wrecker",2))).
ability(("Kappa Tech-Wrecker",2),triggered).

card("Kapsho Kitefins").
legal("Kapsho Kitefins").
printed_size("Kapsho Kitefins",3,3).
mana_value("Kapsho Kitefins",6).
cost_symbol("Kapsho Kitefins",1,u).
cost_symbol("Kapsho Kitefins",2,u).
identity("Kapsho Kitefins",u).
printed("Kapsho Kitefins",type(creature)).
printed("Kapsho Kitefins",subtype(creature,"Fish")).
printed("Kapsho Kitefins",color(u)).
printed("Kapsho Kitefins",keyword("flying")).
printed("Kapsho Kitefins",ability(("Kapsho Kitefins",1))).
ability(("Kapsho Kitefins",1),triggered).
targeted(("Kapsho Kitefins",1)).
triggers(("Kapsho Kitefins",1),enters(filter(self,anything))).
triggers(("Kapsho Kitefins",1),enters(filter(except(battlefield(you),self),type(creature)))).
target(("Kapsho Kitefins",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Kapsho Kitefins",1),1,slot(1),tap).

card("Karador, Ghost Chieftain").
legal("Karador, Ghost Chieftain").
printed_size("Karador, Ghost Chieftain",3,4).
mana_value("Karador, Ghost Chieftain",8).
cost_symbol("Karador, Ghost Chieftain",1,w).
cost_symbol("Karador, Ghost Chieftain",2,b).
cost_symbol("Karador, Ghost Chieftain",3,g).
identity("Karador, Ghost Chieftain",w).
identity("Karador, Ghost Chieftain",b).
identity("Karador, Ghost Chieftain",g).
printed("Karador, Ghost Chieftain",supertype(legendary)).
printed("Karador, Ghost Chieftain",type(creature)).
printed("Karador, Ghost Chieftain",subtype(creature,"Centaur")).
printed("Karador, Ghost Chieftain",subtype(creature,"Spirit")).
printed("Karador, Ghost Chieftain",color(w)).
printed("Karador, Ghost Chieftain",color(b)).
printed("Karador, Ghost Chieftain",color(g)).
printed("Karador, Ghost Chieftain",ability(("Karador, Ghost Chieftain",1))).
ability(("Karador, Ghost Chieftain",1),static).
printed("Karador, Ghost Chieftain",ability(("Karador, Ghost Chieftain",2))).
ability(("Karador, Ghost Chieftain",2),static).

card("Karai, Future of the Foot").
printed_size("Karai, Future of the Foot",3,3).
mana_value("Karai, Future of the Foot",3).
cost_symbol("Karai, Future of the Foot",1,w).
cost_symbol("Karai, Future of the Foot",2,b).
identity("Karai, Future of the Foot",w).
identity("Karai, Future of the Foot",b).
printed("Karai, Future of the Foot",supertype(legendary)).
printed("Karai, Future of the Foot",type(creature)).
printed("Karai, Future of the Foot",subtype(creature,"Human")).
printed("Karai, Future of the Foot",subtype(creature,"Ninja")).
printed("Karai, Future of the Foot",color(w)).
printed("Karai, Future of the Foot",color(b)).
printed("Karai, Future of the Foot",keyword("sneak")).
printed("Karai, Future of the Foot",ability(("Karai, Future of the Foot",1))).
ability(("Karai, Future of the Foot",1),triggered).
targeted(("Karai, Future of the Foot",1)).

card("Karai's Technique").
mana_value("Karai's Technique",3).
cost_symbol("Karai's Technique",1,w).
cost_symbol("Karai's Technique",2,b).
identity("Karai's Technique",w).
identity("Karai's Technique",b).
printed("Karai's Technique",type(sorcery)).
printed("Karai's Technique",color(w)).
printed("Karai's Technique",color(b)).
printed("Karai's Technique",keyword("sneak")).
printed("Karai's Technique",ability(("Karai's Technique",1))).
ability(("Karai's Technique",1),spell).
ability(("Karai's Technique",2),spell).
lasting(("Karai's Technique",2)).
continuous(("Karai's Technique",2),1,filter(target,anything),always).
change(("Karai's Technique",2),1,boost(3,3)).
ability(("Karai's Technique",3),spell).
lasting(("Karai's Technique",3)).
continuous(("Karai's Technique",3),1,filter(target,anything),always).
change(("Karai's Technique",3),1,boost(-3,-3)).
mode_target(("Karai's Technique",1),1,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Karai's Technique",1),2,permanent(filter(battlefield(everyone),type(creature)))).
target(("Karai's Technique",1),1,1,2,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Karai's Technique",1),1,modal).
instruction(("Karai's Technique",1),1,slot(1),might(brief(size))).
instruction(("Karai's Technique",1),1,slot(1),might(presence)).

card("Karakas").
legal("Karakas").
identity("Karakas",w).
printed("Karakas",supertype(legendary)).
printed("Karakas",type(land)).
printed("Karakas",ability(("Karakas",1))).
ability(("Karakas",1),activated).
tap_cost(("Karakas",1)).
adds(("Karakas",1),mana(w,1)).
instruction(("Karakas",1),1,game,might(mana)).
printed("Karakas",ability(("Karakas",2))).
ability(("Karakas",2),activated).
tap_cost(("Karakas",2)).
targeted(("Karakas",2)).
target(("Karakas",2),1,1,1,permanent(filter(battlefield(everyone),both(supertype(legendary),type(creature))))).
instruction(("Karakas",2),1,slot(1),move(bounce)).

card("Karakyk Guardian").
legal("Karakyk Guardian").
printed_size("Karakyk Guardian",6,5).
mana_value("Karakyk Guardian",6).
cost_symbol("Karakyk Guardian",1,g).
cost_symbol("Karakyk Guardian",2,u).
cost_symbol("Karakyk Guardian",3,r).
identity("Karakyk Guardian",u).
identity("Karakyk Guardian",r).
identity("Karakyk Guardian",g).
printed("Karakyk Guardian",type(creature)).
printed("Karakyk Guardian",subtype(creature,"Dragon")).
printed("Karakyk Guardian",color(u)).
printed("Karakyk Guardian",color(r)).
printed("Karakyk Guardian",color(g)).
printed("Karakyk Guardian",keyword("flying")).
printed("Karakyk Guardian",keyword("vigilance")).
printed("Karakyk Guardian",keyword("trample")).
printed("Karakyk Guardian",ability(("Karakyk Guardian",1))).
ability(("Karakyk Guardian",1),static).
unmodelled(("Karakyk Guardian",1),keyword("hexproof"),filter(self,anything)).

card("Karametra, God of Harvests").
legal("Karametra, God of Harvests").
printed_size("Karametra, God of Harvests",6,7).
mana_value("Karametra, God of Harvests",5).
cost_symbol("Karametra, God of Harvests",1,g).
cost_symbol("Karametra, God of Harvests",2,w).
identity("Karametra, God of Harvests",w).
identity("Karametra, God of Harvests",g).
printed("Karametra, God of Harvests",supertype(legendary)).
printed("Karametra, God of Harvests",type(enchantment)).
printed("Karametra, God of Harvests",type(creature)).
printed("Karametra, God of Harvests",subtype(creature,"God")).
printed("Karametra, God of Harvests",color(w)).
printed("Karametra, God of Harvests",color(g)).
printed("Karametra, God of Harvests",keyword("indestructible")).
printed("Karametra, God of Harvests",ability(("Karametra, God of Harvests",1))).
ability(("Karametra, God of Harvests",1),static).
continuous(("Karametra, God of Harvests",1),1,filter(self,anything),non(at_least(sum(total(symbols(or(g,w)),filter(battlefield(you),anything)),devotion_bonus),7))).
change(("Karametra, God of Harvests",1),1,remove(type(creature))).
printed("Karametra, God of Harvests",ability(("Karametra, God of Harvests",2))).
ability(("Karametra, God of Harvests",2),triggered).
triggers(("Karametra, God of Harvests",2),cast(you,filter(self,type(creature)))).
instruction(("Karametra, God of Harvests",2),1,game,might(newcomers)).
instruction(("Karametra, God of Harvests",2),1,game,might(cards)).
instruction(("Karametra, God of Harvests",2),1,game,might(life)).
instruction(("Karametra, God of Harvests",2),1,all,might(counters)).

card("Karametra's Acolyte").
legal("Karametra's Acolyte").
printed_size("Karametra's Acolyte",1,4).
mana_value("Karametra's Acolyte",4).
cost_symbol("Karametra's Acolyte",1,g).
identity("Karametra's Acolyte",g).
printed("Karametra's Acolyte",type(creature)).
printed("Karametra's Acolyte",subtype(creature,"Human")).
printed("Karametra's Acolyte",subtype(creature,"Druid")).
printed("Karametra's Acolyte",color(g)).
printed("Karametra's Acolyte",ability(("Karametra's Acolyte",1))).
ability(("Karametra's Acolyte",1),activated).
tap_cost(("Karametra's Acolyte",1)).
adds(("Karametra's Acolyte",1),mana(g,sum(total(symbols(g),filter(battlefield(you),anything)),devotion_bonus))).
instruction(("Karametra's Acolyte",1),1,game,might(mana)).

card("Karametra's Blessing").
legal("Karametra's Blessing").
mana_value("Karametra's Blessing",1).
cost_symbol("Karametra's Blessing",1,w).
identity("Karametra's Blessing",w).
printed("Karametra's Blessing",type(instant)).
printed("Karametra's Blessing",color(w)).
printed("Karametra's Blessing",ability(("Karametra's Blessing",1))).
ability(("Karametra's Blessing",1),spell).
targeted(("Karametra's Blessing",1)).
lasting(("Karametra's Blessing",1)).
unmodelled(("Karametra's Blessing",1),size,filter(target,anything)).
unmodelled(("Karametra's Blessing",1),keyword("hexproof"),filter(target,anything)).
unmodelled(("Karametra's Blessing",1),keyword("indestructible"),filter(target,anything)).
target(("Karametra's Blessing",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Karametra's Blessing",1),1,slot(1),boost(2,2)).
instruction(("Karametra's Blessing",1),2,slot(1),might(brief(traits))).

card("Karametra's Favor").
legal("Karametra's Favor").
mana_value("Karametra's Favor",2).
cost_symbol("Karametra's Favor",1,g).
identity("Karametra's Favor",g).
printed("Karametra's Favor",type(enchantment)).
printed("Karametra's Favor",subtype(enchantment,"Aura")).
printed("Karametra's Favor",color(g)).
printed("Karametra's Favor",keyword("enchant")).
printed("Karametra's Favor",ability(("Karametra's Favor",1))).
ability(("Karametra's Favor",1),static).
enchants(("Karametra's Favor",1)).
target(("Karametra's Favor",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Karametra's Favor",ability(("Karametra's Favor",2))).
ability(("Karametra's Favor",2),triggered).
triggers(("Karametra's Favor",2),enters(filter(self,anything))).
instruction(("Karametra's Favor",2),1,game,draw).
printed("Karametra's Favor",ability(("Karametra's Favor",3))).
ability(("Karametra's Favor",3),static).
ability(("Karametra's Favor",4),activated).
tap_cost(("Karametra's Favor",4)).
adds(("Karametra's Favor",4),mana(any_color,1)).
instruction(("Karametra's Favor",4),1,game,might(mana)).
continuous(("Karametra's Favor",3),1,filter(attached,anything),always).
change(("Karametra's Favor",3),1,add(ability(("Karametra's Favor",4)))).

card("Karazikar, the Eye Tyrant").
legal("Karazikar, the Eye Tyrant").
printed_size("Karazikar, the Eye Tyrant",5,5).
mana_value("Karazikar, the Eye Tyrant",5).
cost_symbol("Karazikar, the Eye Tyrant",1,b).
cost_symbol("Karazikar, the Eye Tyrant",2,r).
identity("Karazikar, the Eye Tyrant",b).
identity("Karazikar, the Eye Tyrant",r).
printed("Karazikar, the Eye Tyrant",supertype(legendary)).
printed("Karazikar, the Eye Tyrant",type(creature)).
printed("Karazikar, the Eye Tyrant",subtype(creature,"Beholder")).
printed("Karazikar, the Eye Tyrant",color(b)).
printed("Karazikar, the Eye Tyrant",color(r)).
printed("Karazikar, the Eye Tyrant",ability(("Karazikar, the Eye Tyrant",1))).
ability(("Karazikar, the Eye Tyrant",1),triggered).
targeted(("Karazikar, the Eye Tyrant",1)).
printed("Karazikar, the Eye Tyrant",ability(("Karazikar, the Eye Tyrant",2))).
ability(("Karazikar, the Eye Tyrant",2),triggered).

card("Kardum, Patron of Flames").
printed_size("Kardum, Patron of Flames",4,3).
mana_value("Kardum, Patron of Flames",4).
cost_symbol("Kardum, Patron of Flames",1,r).
cost_symbol("Kardum, Patron of Flames",2,r).
identity("Kardum, Patron of Flames",r).
printed("Kardum, Patron of Flames",supertype(legendary)).
printed("Kardum, Patron of Flames",type(creature)).
printed("Kardum, Patron of Flames",subtype(creature,"Demon")).
printed("Kardum, Patron of Flames",color(r)).
printed("Kardum, Patron of Flames",keyword("haste")).
printed("Kardum, Patron of Flames",ability(("Kardum, Patron of Flames",1))).
ability(("Kardum, Patron of Flames",1),triggered).
printed("Kardum, Patron of Flames",ability(("Kardum, Patron of Flames",2))).
ability(("Kardum, Patron of Flames",2),triggered).
triggers(("Kardum, Patron of Flames",2),dies(filter(self,anything))).
instruction(("Kardum, Patron of Flames",2),1,game,might(cards)).

card("Kardur, Doomscourge").
legal("Kardur, Doomscourge").
printed_size("Kardur, Doomscourge",4,3).
mana_value("Kardur, Doomscourge",4).
cost_symbol("Kardur, Doomscourge",1,b).
cost_symbol("Kardur, Doomscourge",2,r).
identity("Kardur, Doomscourge",b).
identity("Kardur, Doomscourge",r).
printed("Kardur, Doomscourge",supertype(legendary)).
printed("Kardur, Doomscourge",type(creature)).
printed("Kardur, Doomscourge",subtype(creature,"Demon")).
printed("Kardur, Doomscourge",subtype(creature,"Berserker")).
printed("Kardur, Doomscourge",color(b)).
printed("Kardur, Doomscourge",color(r)).
printed("Kardur, Doomscourge",ability(("Kardur, Doomscourge",1))).
ability(("Kardur, Doomscourge",1),triggered).
triggers(("Kardur, Doomscourge",1),enters(filter(self,anything))).
printed("Kardur, Doomscourge",ability(("Kardur, Doomscourge",2))).
ability(("Kardur, Doomscourge",2),triggered).
triggers(("Kardur, Doomscourge",2),dies(filter(only(battlefield(everyone),attacking),type(creature)))).
instruction(("Kardur, Doomscourge",2),1,players(opponents),lose_life(1)).
instruction(("Kardur, Doomscourge",2),2,players(you),gain_life(1)).

card("Kardur's Vicious Return").
legal("Kardur's Vicious Return").
mana_value("Kardur's Vicious Return",4).
cost_symbol("Kardur's Vicious Return",1,b).
cost_symbol("Kardur's Vicious Return",2,r).
identity("Kardur's Vicious Return",b).
identity("Kardur's Vicious Return",r).
printed("Kardur's Vicious Return",type(enchantment)).
printed("Kardur's Vicious Return",subtype(enchantment,"Saga")).
printed("Kardur's Vicious Return",color(b)).
printed("Kardur's Vicious Return",color(r)).
printed("Kardur's Vicious Return",ability(("Kardur's Vicious Return",1))).
ability(("Kardur's Vicious Return",1),triggered).
triggers(("Kardur's Vicious Return",1),enters(filter(self,anything))).
instruction(("Kardur's Vicious Return",1),1,each(filter(battlefield(you),type(creature))),might(presence)).
instruction(("Kardur's Vicious Return",1),1,game,might(cards)).
instruction(("Kardur's Vicious Return",1),1,all,might(damage)).
instruction(("Kardur's Vicious Return",1),1,game,might(life)).
printed("Kardur's Vicious Return",ability(("Kardur's Vicious Return",2))).
ability(("Kardur's Vicious Return",2),triggered).
may_trigger(("Kardur's Vicious Return",2),turn_begins(you)).
may_trigger(("Kardur's Vicious Return",2),more_lore).
instruction(("Kardur's Vicious Return",2),1,game,might(cards)).
printed("Kardur's Vicious Return",ability(("Kardur's Vicious Return",3))).
ability(("Kardur's Vicious Return",3),triggered).
targeted(("Kardur's Vicious Return",3)).
lasting(("Kardur's Vicious Return",3)).
continuous(("Kardur's Vicious Return",3),1,filter(target,anything),always).
change(("Kardur's Vicious Return",3),1,add(keyword("haste"))).
may_trigger(("Kardur's Vicious Return",3),turn_begins(you)).
may_trigger(("Kardur's Vicious Return",3),more_lore).
target(("Kardur's Vicious Return",3),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Kardur's Vicious Return",3),1,future,might(anything)).
starts_with("Kardur's Vicious Return","lore",1).

card("Karfell Harbinger").
legal("Karfell Harbinger").
printed_size("Karfell Harbinger",1,3).
mana_value("Karfell Harbinger",2).
cost_symbol("Karfell Harbinger",1,u).
identity("Karfell Harbinger",u).
printed("Karfell Harbinger",type(creature)).
printed("Karfell Harbinger",subtype(creature,"Zombie")).
printed("Karfell Harbinger",subtype(creature,"Wizard")).
printed("Karfell Harbinger",color(u)).
printed("Karfell Harbinger",ability(("Karfell Harbinger",1))).
ability(("Karfell Harbinger",1),activated).
tap_cost(("Karfell Harbinger",1)).
adds(("Karfell Harbinger",1),mana(u,1)).
spending(("Karfell Harbinger",1),only_to(either(other,cast(either(type(instant),type(sorcery)))))).
instruction(("Karfell Harbinger",1),1,game,might(mana)).

card("Karfell Kennel-Master").
legal("Karfell Kennel-Master").
printed_size("Karfell Kennel-Master",4,4).
mana_value("Karfell Kennel-Master",5).
cost_symbol("Karfell Kennel-Master",1,b).
identity("Karfell Kennel-Master",b).
printed("Karfell Kennel-Master",type(creature)).
printed("Karfell Kennel-Master",subtype(creature,"Zombie")).
printed("Karfell Kennel-Master",subtype(creature,"Berserker")).
printed("Karfell Kennel-Master",color(b)).
printed("Karfell Kennel-Master",ability(("Karfell Kennel-Master",1))).
ability(("Karfell Kennel-Master",1),triggered).
targeted(("Karfell Kennel-Master",1)).
lasting(("Karfell Kennel-Master",1)).
continuous(("Karfell Kennel-Master",1),1,filter(target,anything),always).
change(("Karfell Kennel-Master",1),1,boost(1,0)).
change(("Karfell Kennel-Master",1),1,add(keyword("indestructible"))).
triggers(("Karfell Kennel-Master",1),enters(filter(self,anything))).
target(("Karfell Kennel-Master",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Karfell Kennel-Master",1),1,slot(1),boost(1,0)).
instruction(("Karfell Kennel-Master",1),1,slot(1),grant("indestructible")).

card("Kargan Dragonlord").
legal("Kargan Dragonlord").
printed_size("Kargan Dragonlord",2,2).
mana_value("Kargan Dragonlord",2).
cost_symbol("Kargan Dragonlord",1,r).
cost_symbol("Kargan Dragonlord",2,r).
identity("Kargan Dragonlord",r).
printed("Kargan Dragonlord",type(creature)).
printed("Kargan Dragonlord",subtype(creature,"Human")).
printed("Kargan Dragonlord",subtype(creature,"Warrior")).
printed("Kargan Dragonlord",color(r)).
printed("Kargan Dragonlord",keyword("level up")).
printed("Kargan Dragonlord",ability(("Kargan Dragonlord",1))).
ability(("Kargan Dragonlord",1),activated).
instruction(("Kargan Dragonlord",1),1,self,put("level",1)).
printed("Kargan Dragonlord",ability(("Kargan Dragonlord",2))).
ability(("Kargan Dragonlord",2),static).
continuous(("Kargan Dragonlord",2),1,filter(self,anything),both(at_least(total(counters("level"),filter(self,anything)),4),non(at_least(total(counters("level"),filter(self,anything)),8)))).
change(("Kargan Dragonlord",2),1,set_size(4,4)).
governs(("Kargan Dragonlord",2),unread(shrinking),filter(self,anything),always).
printed("Kargan Dragonlord",ability(("Kargan Dragonlord",3))).
ability(("Kargan Dragonlord",3),static).
continuous(("Kargan Dragonlord",3),1,filter(self,anything),both(at_least(total(counters("level"),filter(self,anything)),4),non(at_least(total(counters("level"),filter(self,anything)),8)))).
change(("Kargan Dragonlord",3),1,add(keyword("flying"))).
printed("Kargan Dragonlord",ability(("Kargan Dragonlord",4))).
ability(("Kargan Dragonlord",4),static).
continuous(("Kargan Dragonlord",4),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),8)).
change(("Kargan Dragonlord",4),1,set_size(8,8)).
governs(("Kargan Dragonlord",4),unread(shrinking),filter(self,anything),always).
printed("Kargan Dragonlord",ability(("Kargan Dragonlord",5))).
ability(("Kargan Dragonlord",5),static).
continuous(("Kargan Dragonlord",5),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),8)).
change(("Kargan Dragonlord",5),1,add(keyword("flying"))).
change(("Kargan Dragonlord",5),1,add(keyword("trample"))).
printed("Kargan Dragonlord",ability(("Kargan Dragonlord",6))).
ability(("Kargan Dragonlord",6),static).
ability(("Kargan Dragonlord",7),activated).
lasting(("Kargan Dragonlord",7)).
on_source(("Kargan Dragonlord",7)).
continuous(("Kargan Dragonlord",7),1,filter(target,anything),always).
change(("Kargan Dragonlord",7),1,boost(1,0)).
instruction(("Kargan Dragonlord",7),1,self,boost(1,0)).
continuous(("Kargan Dragonlord",6),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),8)).
change(("Kargan Dragonlord",6),1,add(ability(("Kargan Dragonlord",7)))).

card("Kargan Dragonrider").
legal("Kargan Dragonrider").
printed_size("Kargan Dragonrider",2,2).
mana_value("Kargan Dragonrider",2).
cost_symbol("Kargan Dragonrider",1,r).
identity("Kargan Dragonrider",r).
printed("Kargan Dragonrider",type(creature)).
printed("Kargan Dragonrider",subtype(creature,"Human")).
printed("Kargan Dragonrider",subtype(creature,"Warrior")).
printed("Kargan Dragonrider",color(r)).
printed("Kargan Dragonrider",ability(("Kargan Dragonrider",1))).
ability(("Kargan Dragonrider",1),static).
continuous(("Kargan Dragonrider",1),1,filter(self,anything),exists(filter(battlefield(you),subtype(creature,"Dragon")))).
change(("Kargan Dragonrider",1),1,add(keyword("flying"))).

card("Kargan Intimidator").
legal("Kargan Intimidator").
printed_size("Kargan Intimidator",3,1).
mana_value("Kargan Intimidator",2).
cost_symbol("Kargan Intimidator",1,r).
identity("Kargan Intimidator",r).
printed("Kargan Intimidator",type(creature)).
printed("Kargan Intimidator",subtype(creature,"Human")).
printed("Kargan Intimidator",subtype(creature,"Warrior")).
printed("Kargan Intimidator",color(r)).
printed("Kargan Intimidator",ability(("Kargan Intimidator",1))).
ability(("Kargan Intimidator",1),static).
printed("Kargan Intimidator",ability(("Kargan Intimidator",2))).
ability(("Kargan Intimidator",2),activated).
ability(("Kargan Intimidator",3),activated).
lasting(("Kargan Intimidator",3)).
on_source(("Kargan Intimidator",3)).
continuous(("Kargan Intimidator",3),1,filter(target,anything),always).
change(("Kargan Intimidator",3),1,boost(1,1)).
ability(("Kargan Intimidator",4),activated).
lasting(("Kargan Intimidator",4)).
continuous(("Kargan Intimidator",4),1,filter(target,anything),always).
change(("Kargan Intimidator",4),1,clear(subtypes(creature))).
change(("Kargan Intimidator",4),1,add(subtype(creature,"Coward"))).
ability(("Kargan Intimidator",5),activated).
lasting(("Kargan Intimidator",5)).
continuous(("Kargan Intimidator",5),1,filter(target,anything),always).
change(("Kargan Intimidator",5),1,add(keyword("trample"))).
target(("Kargan Intimidator",2),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target(("Kargan Intimidator",2),1,0,many,permanent(filter(battlefield(everyone),subtype(creature,"Warrior")))).
target_limit(("Kargan Intimidator",2),1,uncounted).
instruction(("Kargan Intimidator",2),1,self,might(brief(size))).
instruction(("Kargan Intimidator",2),1,slot(1),might(brief(traits))).
instruction(("Kargan Intimidator",2),1,slot(1),might(brief(size))).
instruction(("Kargan Intimidator",2),1,slot(1),might(presence)).
instruction(("Kargan Intimidator",2),1,slot(1),might(counters)).

card("Kargan Warleader").
legal("Kargan Warleader").
printed_size("Kargan Warleader",3,3).
mana_value("Kargan Warleader",3).
cost_symbol("Kargan Warleader",1,r).
cost_symbol("Kargan Warleader",2,w).
identity("Kargan Warleader",w).
identity("Kargan Warleader",r).
printed("Kargan Warleader",type(creature)).
printed("Kargan Warleader",subtype(creature,"Human")).
printed("Kargan Warleader",subtype(creature,"Warrior")).
printed("Kargan Warleader",color(w)).
printed("Kargan Warleader",color(r)).
printed("Kargan Warleader",ability(("Kargan Warleader",1))).
ability(("Kargan Warleader",1),static).
continuous(("Kargan Warleader",1),1,filter(except(battlefield(you),self),subtype(creature,"Warrior")),always).
change(("Kargan Warleader",1),1,boost(1,1)).

card("Kari Zev, Crew of Two").
printed_size("Kari Zev, Crew of Two",3,3).
mana_value("Kari Zev, Crew of Two",4).
cost_symbol("Kari Zev, Crew of Two",1,r).
cost_symbol("Kari Zev, Crew of Two",2,r).
identity("Kari Zev, Crew of Two",r).
printed("Kari Zev, Crew of Two",supertype(legendary)).
printed("Kari Zev, Crew of Two",type(creature)).
printed("Kari Zev, Crew of Two",subtype(creature,"Human")).
printed("Kari Zev, Crew of Two",subtype(creature,"Pirate")).
printed("Kari Zev, Crew of Two",color(r)).
printed("Kari Zev, Crew of Two",keyword("menace")).
printed("Kari Zev, Crew of Two",keyword("haste")).
printed("Kari Zev, Crew of Two",ability(("Kari Zev, Crew of Two",1))).
ability(("Kari Zev, Crew of Two",1),triggered).

card("Kari Zev, Skyship Raider").
legal("Kari Zev, Skyship Raider").
printed_size("Kari Zev, Skyship Raider",1,3).
mana_value("Kari Zev, Skyship Raider",2).
cost_symbol("Kari Zev, Skyship Raider",1,r).
identity("Kari Zev, Skyship Raider",r).
printed("Kari Zev, Skyship Raider",supertype(legendary)).
printed("Kari Zev, Skyship Raider",type(creature)).
printed("Kari Zev, Skyship Raider",subtype(creature,"Human")).
printed("Kari Zev, Skyship Raider",subtype(creature,"Pirate")).
printed("Kari Zev, Skyship Raider",color(r)).
printed("Kari Zev, Skyship Raider",keyword("first strike")).
printed("Kari Zev, Skyship Raider",keyword("menace")).
printed("Kari Zev, Skyship Raider",ability(("Kari Zev, Skyship Raider",1))).
ability(("Kari Zev, Skyship Raider",1),triggered).

card("Kari Zev's Expertise").
legal("Kari Zev's Expertise").
mana_value("Kari Zev's Expertise",3).
cost_symbol("Kari Zev's Expertise",1,r).
cost_symbol("Kari Zev's Expertise",2,r).
identity("Kari Zev's Expertise",r).
printed("Kari Zev's Expertise",type(sorcery)).
printed("Kari Zev's Expertise",color(r)).
printed("Kari Zev's Expertise",ability(("Kari Zev's Expertise",1))).
ability(("Kari Zev's Expertise",1),spell).
targeted(("Kari Zev's Expertise",1)).
lasting(("Kari Zev's Expertise",1)).
continuous(("Kari Zev's Expertise",1),1,filter(target,anything),always).
change(("Kari Zev's Expertise",1),1,take_control).
change(("Kari Zev's Expertise",1),1,add(keyword("haste"))).
target(("Kari Zev's Expertise",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),subtype(artifact,"Vehicle"))))).
instruction(("Kari Zev's Expertise",1),1,slot(1),seize(turn)).
instruction(("Kari Zev's Expertise",1),2,slot(1),untap).
instruction(("Kari Zev's Expertise",1),3,slot(1),grant("haste")).
instruction(("Kari Zev's Expertise",1),4,future,might(anything)).

card("Karlach, Fury of Avernus").
legal("Karlach, Fury of Avernus").
printed_size("Karlach, Fury of Avernus",5,4).
mana_value("Karlach, Fury of Avernus",5).
cost_symbol("Karlach, Fury of Avernus",1,r).
identity("Karlach, Fury of Avernus",r).
printed("Karlach, Fury of Avernus",supertype(legendary)).
printed("Karlach, Fury of Avernus",type(creature)).
printed("Karlach, Fury of Avernus",subtype(creature,"Tiefling")).
printed("Karlach, Fury of Avernus",subtype(creature,"Barbarian")).
printed("Karlach, Fury of Avernus",color(r)).
printed("Karlach, Fury of Avernus",keyword("choose a background")).
printed("Karlach, Fury of Avernus",ability(("Karlach, Fury of Avernus",1))).
ability(("Karlach, Fury of Avernus",1),triggered).
lasting(("Karlach, Fury of Avernus",1)).
continuous(("Karlach, Fury of Avernus",1),1,filter(target,anything),always).
change(("Karlach, Fury of Avernus",1),1,add(keyword("first strike"))).

card("Karlach, Raging Tiefling").
printed_size("Karlach, Raging Tiefling",2,2).
mana_value("Karlach, Raging Tiefling",2).
cost_symbol("Karlach, Raging Tiefling",1,r).
identity("Karlach, Raging Tiefling",r).
printed("Karlach, Raging Tiefling",supertype(legendary)).
printed("Karlach, Raging Tiefling",type(creature)).
printed("Karlach, Raging Tiefling",subtype(creature,"Tiefling")).
printed("Karlach, Raging Tiefling",subtype(creature,"Barbarian")).
printed("Karlach, Raging Tiefling",color(r)).
printed("Karlach, Raging Tiefling",keyword("first strike")).
printed("Karlach, Raging Tiefling",keyword("specialize")).

card("Karlach, Tiefling Berserker").
printed_size("Karlach, Tiefling Berserker",4,4).
mana_value("Karlach, Tiefling Berserker",3).
cost_symbol("Karlach, Tiefling Berserker",1,r).
cost_symbol("Karlach, Tiefling Berserker",2,r).
identity("Karlach, Tiefling Berserker",r).
printed("Karlach, Tiefling Berserker",supertype(legendary)).
printed("Karlach, Tiefling Berserker",type(creature)).
printed("Karlach, Tiefling Berserker",subtype(creature,"Tiefling")).
printed("Karlach, Tiefling Berserker",subtype(creature,"Barbarian")).
printed("Karlach, Tiefling Berserker",color(r)).
printed("Karlach, Tiefling Berserker",keyword("first strike")).
printed("Karlach, Tiefling Berserker",keyword("haste")).
printed("Karlach, Tiefling Berserker",ability(("Karlach, Tiefling Berserker",1))).
ability(("Karlach, Tiefling Berserker",1),triggered).
lasting(("Karlach, Tiefling Berserker",1)).
unmodelled(("Karlach, Tiefling Berserker",1),nonmana_abilities,filter(target,anything)).
printed("Karlach, Tiefling Berserker",ability(("Karlach, Tiefling Berserker",2))).
ability(("Karlach, Tiefling Berserker",2),triggered).
targeted(("Karlach, Tiefling Berserker",2)).

card("Karlach, Tiefling Guardian").
printed_size("Karlach, Tiefling Guardian",4,4).
mana_value("Karlach, Tiefling Guardian",3).
cost_symbol("Karlach, Tiefling Guardian",1,r).
cost_symbol("Karlach, Tiefling Guardian",2,g).
identity("Karlach, Tiefling Guardian",r).
identity("Karlach, Tiefling Guardian",g).
printed("Karlach, Tiefling Guardian",supertype(legendary)).
printed("Karlach, Tiefling Guardian",type(creature)).
printed("Karlach, Tiefling Guardian",subtype(creature,"Tiefling")).
printed("Karlach, Tiefling Guardian",subtype(creature,"Barbarian")).
printed("Karlach, Tiefling Guardian",color(r)).
printed("Karlach, Tiefling Guardian",color(g)).
printed("Karlach, Tiefling Guardian",keyword("first strike")).
printed("Karlach, Tiefling Guardian",keyword("haste")).
printed("Karlach, Tiefling Guardian",ability(("Karlach, Tiefling Guardian",1))).
ability(("Karlach, Tiefling Guardian",1),triggered).
lasting(("Karlach, Tiefling Guardian",1)).
unmodelled(("Karlach, Tiefling Guardian",1),nonmana_abilities,filter(target,anything)).
printed("Karlach, Tiefling Guardian",ability(("Karlach, Tiefling Guardian",2))).
ability(("Karlach, Tiefling Guardian",2),triggered).
targeted(("Karlach, Tiefling Guardian",2)).
lasting(("Karlach, Tiefling Guardian",2)).
continuous(("Karlach, Tiefling Guardian",2),1,filter(target,anything),always).
change(("Karlach, Tiefling Guardian",2),1,boost(4,4)).

card("Karlach, Tiefling Punisher").
printed_size("Karlach, Tiefling Punisher",4,4).
mana_value("Karlach, Tiefling Punisher",3).
cost_symbol("Karlach, Tiefling Punisher",1,b).
cost_symbol("Karlach, Tiefling Punisher",2,r).
identity("Karlach, Tiefling Punisher",b).
identity("Karlach, Tiefling Punisher",r).
printed("Karlach, Tiefling Punisher",supertype(legendary)).
printed("Karlach, Tiefling Punisher",type(creature)).
printed("Karlach, Tiefling Punisher",subtype(creature,"Tiefling")).
printed("Karlach, Tiefling Punisher",subtype(creature,"Barbarian")).
printed("Karlach, Tiefling Punisher",color(b)).
printed("Karlach, Tiefling Punisher",color(r)).
printed("Karlach, Tiefling Punisher",keyword("first strike")).
printed("Karlach, Tiefling Punisher",keyword("haste")).
printed("Karlach, Tiefling Punisher",ability(("Karlach, Tiefling Punisher",1))).
ability(("Karlach, Tiefling Punisher",1),triggered).
lasting(("Karlach, Tiefling Punisher",1)).
unmodelled(("Karlach, Tiefling Punisher",1),nonmana_abilities,filter(target,anything)).
printed("Karlach, Tiefling Punisher",ability(("Karlach, Tiefling Punisher",2))).
ability(("Karlach, Tiefling Punisher",2),triggered).

card("Karlach, Tiefling Spellrager").
printed_size("Karlach, Tiefling Spellrager",4,4).
mana_value("Karlach, Tiefling Spellrager",3).
cost_symbol("Karlach, Tiefling Spellrager",1,u).
cost_symbol("Karlach, Tiefling Spellrager",2,r).
identity("Karlach, Tiefling Spellrager",u).
identity("Karlach, Tiefling Spellrager",r).
printed("Karlach, Tiefling Spellrager",supertype(legendary)).
printed("Karlach, Tiefling Spellrager",type(creature)).
printed("Karlach, Tiefling Spellrager",subtype(creature,"Tiefling")).
printed("Karlach, Tiefling Spellrager",subtype(creature,"Barbarian")).
printed("Karlach, Tiefling Spellrager",color(u)).
printed("Karlach, Tiefling Spellrager",color(r)).
printed("Karlach, Tiefling Spellrager",keyword("first strike")).
printed("Karlach, Tiefling Spellrager",keyword("haste")).
printed("Karlach, Tiefling Spellrager",ability(("Karlach, Tiefling Spellrager",1))).
ability(("Karlach, Tiefling Spellrager",1),triggered).
lasting(("Karlach, Tiefling Spellrager",1)).
unmodelled(("Karlach, Tiefling Spellrager",1),nonmana_abilities,filter(target,anything)).
printed("Karlach, Tiefling Spellrager",ability(("Karlach, Tiefling Spellrager",2))).
ability(("Karlach, Tiefling Spellrager",2),triggered).

card("Karlach, Tiefling Zealot").
printed_size("Karlach, Tiefling Zealot",4,4).
mana_value("Karlach, Tiefling Zealot",3).
cost_symbol("Karlach, Tiefling Zealot",1,r).
cost_symbol("Karlach, Tiefling Zealot",2,w).
identity("Karlach, Tiefling Zealot",w).
identity("Karlach, Tiefling Zealot",r).
printed("Karlach, Tiefling Zealot",supertype(legendary)).
printed("Karlach, Tiefling Zealot",type(creature)).
printed("Karlach, Tiefling Zealot",subtype(creature,"Tiefling")).
printed("Karlach, Tiefling Zealot",subtype(creature,"Barbarian")).
printed("Karlach, Tiefling Zealot",color(w)).
printed("Karlach, Tiefling Zealot",color(r)).
printed("Karlach, Tiefling Zealot",keyword("first strike")).
printed("Karlach, Tiefling Zealot",keyword("haste")).
printed("Karlach, Tiefling Zealot",ability(("Karlach, Tiefling Zealot",1))).
ability(("Karlach, Tiefling Zealot",1),triggered).
lasting(("Karlach, Tiefling Zealot",1)).
unmodelled(("Karlach, Tiefling Zealot",1),nonmana_abilities,filter(target,anything)).
printed("Karlach, Tiefling Zealot",ability(("Karlach, Tiefling Zealot",2))).
ability(("Karlach, Tiefling Zealot",2),triggered).
lasting(("Karlach, Tiefling Zealot",2)).
continuous(("Karlach, Tiefling Zealot",2),1,filter(battlefield(you),type(creature)),always).
change(("Karlach, Tiefling Zealot",2),1,boost(1,1)).
change(("Karlach, Tiefling Zealot",2),1,add(keyword("haste"))).

card("Karlov of the Ghost Council").
legal("Karlov of the Ghost Council").
printed_size("Karlov of the Ghost Council",2,2).
mana_value("Karlov of the Ghost Council",2).
cost_symbol("Karlov of the Ghost Council",1,w).
cost_symbol("Karlov of the Ghost Council",2,b).
identity("Karlov of the Ghost Council",w).
identity("Karlov of the Ghost Council",b).
printed("Karlov of the Ghost Council",supertype(legendary)).
printed("Karlov of the Ghost Council",type(creature)).
printed("Karlov of the Ghost Council",subtype(creature,"Spirit")).
printed("Karlov of the Ghost Council",subtype(creature,"Advisor")).
printed("Karlov of the Ghost Council",color(w)).
printed("Karlov of the Ghost Council",color(b)).
printed("Karlov of the Ghost Council",ability(("Karlov of the Ghost Council",1))).
ability(("Karlov of the Ghost Council",1),triggered).
may_trigger(("Karlov of the Ghost Council",1),life).
instruction(("Karlov of the Ghost Council",1),1,self,put("+1/+1",2)).
printed("Karlov of the Ghost Council",ability(("Karlov of the Ghost Council",2))).
ability(("Karlov of the Ghost Council",2),activated).
targeted(("Karlov of the Ghost Council",2)).
cost(("Karlov of the Ghost Council",2),remove("+1/+1",6)).
target(("Karlov of the Ghost Council",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Karlov of the Ghost Council",2),1,slot(1),move(exile)).

card("Karlov Watchdog").
legal("Karlov Watchdog").
printed_size("Karlov Watchdog",3,2).
mana_value("Karlov Watchdog",4).
cost_symbol("Karlov Watchdog",1,w).
identity("Karlov Watchdog",w).
printed("Karlov Watchdog",type(creature)).
printed("Karlov Watchdog",subtype(creature,"Dog")).
printed("Karlov Watchdog",color(w)).
printed("Karlov Watchdog",keyword("vigilance")).
printed("Karlov Watchdog",ability(("Karlov Watchdog",1))).
ability(("Karlov Watchdog",1),static).
printed("Karlov Watchdog",ability(("Karlov Watchdog",2))).
ability(("Karlov Watchdog",2),triggered).
lasting(("Karlov Watchdog",2)).
continuous(("Karlov Watchdog",2),1,filter(battlefield(you),type(creature)),always).
change(("Karlov Watchdog",2),1,boost(1,1)).

card("Karlov's Crossbow").
mana_value("Karlov's Crossbow",5).
printed("Karlov's Crossbow",type(artifact)).
printed("Karlov's Crossbow",subtype(artifact,"Equipment")).
printed("Karlov's Crossbow",keyword("equip")).
printed("Karlov's Crossbow",ability(("Karlov's Crossbow",1))).
ability(("Karlov's Crossbow",1),triggered).
targeted(("Karlov's Crossbow",1)).
printed("Karlov's Crossbow",ability(("Karlov's Crossbow",2))).
ability(("Karlov's Crossbow",2),activated).
targeted(("Karlov's Crossbow",2)).
target(("Karlov's Crossbow",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Karlov's Crossbow",2),1,slot(1),attach).
printed("Karlov's Crossbow",ability(("Karlov's Crossbow",3))).
ability(("Karlov's Crossbow",3),activated).
cost(("Karlov's Crossbow",3),give(reveal,1,filter(self,anything))).
restriction(("Karlov's Crossbow",3),elsewhere).

card("Karma").
legal("Karma").
mana_value("Karma",4).
cost_symbol("Karma",1,w).
cost_symbol("Karma",2,w).
identity("Karma",w).
printed("Karma",type(enchantment)).
printed("Karma",color(w)).
printed("Karma",ability(("Karma",1))).
ability(("Karma",1),triggered).
may_trigger(("Karma",1),turn_begins(everyone)).
instruction(("Karma",1),1,self,might(damage)).
instruction(("Karma",1),1,game,might(life)).

card("Karmic Guide").
legal("Karmic Guide").
printed_size("Karmic Guide",2,2).
mana_value("Karmic Guide",5).
cost_symbol("Karmic Guide",1,w).
cost_symbol("Karmic Guide",2,w).
identity("Karmic Guide",w).
printed("Karmic Guide",type(creature)).
printed("Karmic Guide",subtype(creature,"Angel")).
printed("Karmic Guide",subtype(creature,"Spirit")).
printed("Karmic Guide",color(w)).
printed("Karmic Guide",keyword("flying")).
printed("Karmic Guide",keyword("protection from black")).
printed("Karmic Guide",keyword("echo")).
printed("Karmic Guide",ability(("Karmic Guide",1))).
ability(("Karmic Guide",1),triggered).
targeted(("Karmic Guide",1)).
triggers(("Karmic Guide",1),enters(filter(self,anything))).
target(("Karmic Guide",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Karmic Guide",1),1,future,might(anything)).
may_trigger(keyword("echo"),turn_begins(you)).
instruction(keyword("echo"),1,self,might(presence)).
shield(keyword("protection from black"),protection,filter(self,color(b))).

card("Karmic Justice").
legal("Karmic Justice").
mana_value("Karmic Justice",3).
cost_symbol("Karmic Justice",1,w).
identity("Karmic Justice",w).
printed("Karmic Justice",type(enchantment)).
printed("Karmic Justice",color(w)).
printed("Karmic Justice",ability(("Karmic Justice",1))).
ability(("Karmic Justice",1),triggered).
targeted(("Karmic Justice",1)).
may_trigger(("Karmic Justice",1),leaves(filter(battlefield(everyone),anything))).
target(("Karmic Justice",1),1,1,1,roughly(permanent(filter(battlefield(everyone),anything)))).
instruction(("Karmic Justice",1),1,slot(1),might(presence)).
instruction(("Karmic Justice",1),1,game,might(cards)).

card("Karn").
printed("Karn",type(vanguard)).
printed("Karn",ability(("Karn",1))).
ability(("Karn",1),static).
continuous(("Karn",1),1,filter(battlefield(you),both(non(type(creature)),type(artifact))),always).
change(("Karn",1),1,add(type(artifact))).
change(("Karn",1),1,add(type(creature))).
change(("Karn",1),1,set_size(own_mana_value,own_mana_value)).

card("Karn, Legacy Reforged").
legal("Karn, Legacy Reforged").
printed_size("Karn, Legacy Reforged",0,0).
mana_value("Karn, Legacy Reforged",5).
printed("Karn, Legacy Reforged",supertype(legendary)).
printed("Karn, Legacy Reforged",type(artifact)).
printed("Karn, Legacy Reforged",type(creature)).
printed("Karn, Legacy Reforged",subtype(creature,"Golem")).
printed("Karn, Legacy Reforged",ability(("Karn, Legacy Reforged",1))).
ability(("Karn, Legacy Reforged",1),static).
continuous(("Karn, Legacy Reforged",1),1,filter(self,anything),always).
change(("Karn, Legacy Reforged",1),1,define_size(greatest(mana_value,filter(battlefield(you),type(artifact))),greatest(mana_value,filter(battlefield(you),type(artifact))))).
printed("Karn, Legacy Reforged",ability(("Karn, Legacy Reforged",2))).
ability(("Karn, Legacy Reforged",2),triggered).
adds(("Karn, Legacy Reforged",2),mana(c,count(filter(battlefield(you),type(artifact))))).
spending(("Karn, Legacy Reforged",2),not_to(cast(non(type(artifact))))).
may_trigger(("Karn, Legacy Reforged",2),turn_begins(you)).
instruction(("Karn, Legacy Reforged",2),1,future,might(anything)).
frail("Karn, Legacy Reforged").

card("Karn Liberated").
legal("Karn Liberated").
mana_value("Karn Liberated",7).
printed("Karn Liberated",supertype(legendary)).
printed("Karn Liberated",type(planeswalker)).
printed("Karn Liberated",subtype(planeswalker,"Karn")).
printed("Karn Liberated",ability(("Karn Liberated",1))).
ability(("Karn Liberated",1),loyalty).
targeted(("Karn Liberated",1)).
cost(("Karn Liberated",1),put("loyalty",4)).
target(("Karn Liberated",1),1,1,1,player(everyone)).
instruction(("Karn Liberated",1),1,slot(1),might(presence)).
instruction(("Karn Liberated",1),1,game,might(cards)).
printed("Karn Liberated",ability(("Karn Liberated",2))).
ability(("Karn Liberated",2),loyalty).
targeted(("Karn Liberated",2)).
cost(("Karn Liberated",2),remove("loyalty",3)).
target(("Karn Liberated",2),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Karn Liberated",2),1,slot(1),move(exile)).
printed("Karn Liberated",ability(("Karn Liberated",3))).
ability(("Karn Liberated",3),loyalty).
cost(("Karn Liberated",3),remove("loyalty",14)).
instruction(("Karn Liberated",3),1,future,might(anything)).
starts_with("Karn Liberated","loyalty",6).

card("Karn, Living Legacy").
legal("Karn, Living Legacy").
mana_value("Karn, Living Legacy",4).
printed("Karn, Living Legacy",supertype(legendary)).
printed("Karn, Living Legacy",type(planeswalker)).
printed("Karn, Living Legacy",subtype(planeswalker,"Karn")).
printed("Karn, Living Legacy",ability(("Karn, Living Legacy",1))).
ability(("Karn, Living Legacy",1),loyalty).
cost(("Karn, Living Legacy",1),put("loyalty",1)).
instruction(("Karn, Living Legacy",1),1,game,might(newcomers)).
printed("Karn, Living Legacy",ability(("Karn, Living Legacy",2))).
ability(("Karn, Living Legacy",2),loyalty).
cost(("Karn, Living Legacy",2),remove("loyalty",1)).
instruction(("Karn, Living Legacy",2),1,game,might(cards)).
printed("Karn, Living Legacy",ability(("Karn, Living Legacy",3))).
ability(("Karn, Living Legacy",3),loyalty).
cost(("Karn, Living Legacy",3),remove("loyalty",7)).
instruction(("Karn, Living Legacy",3),1,future,might(anything)).
starts_with("Karn, Living Legacy","loyalty",4).

card("Karn, Scion of Urza").
legal("Karn, Scion of Urza").
mana_value("Karn, Scion of Urza",4).
printed("Karn, Scion of Urza",supertype(legendary)).
printed("Karn, Scion of Urza",type(planeswalker)).
printed("Karn, Scion of Urza",subtype(planeswalker,"Karn")).
printed("Karn, Scion of Urza",ability(("Karn, Scion of Urza",1))).
ability(("Karn, Scion of Urza",1),loyalty).
cost(("Karn, Scion of Urza",1),put("loyalty",1)).
instruction(("Karn, Scion of Urza",1),1,self,might(counters)).
instruction(("Karn, Scion of Urza",1),1,self,might(presence)).
instruction(("Karn, Scion of Urza",1),1,game,might(cards)).
printed("Karn, Scion of Urza",ability(("Karn, Scion of Urza",2))).
ability(("Karn, Scion of Urza",2),loyalty).
cost(("Karn, Scion of Urza",2),remove("loyalty",1)).
instruction(("Karn, Scion of Urza",2),1,self,might(counters)).
instruction(("Karn, Scion of Urza",2),1,self,might(presence)).
instruction(("Karn, Scion of Urza",2),1,game,might(cards)).
printed("Karn, Scion of Urza",ability(("Karn, Scion of Urza",3))).
ability(("Karn, Scion of Urza",3),loyalty).
cost(("Karn, Scion of Urza",3),remove("loyalty",2)).
instruction(("Karn, Scion of Urza",3),1,game,might(newcomers)).
starts_with("Karn, Scion of Urza","loyalty",5).

card("Karn, Silver Golem").
legal("Karn, Silver Golem").
printed_size("Karn, Silver Golem",4,4).
mana_value("Karn, Silver Golem",5).
printed("Karn, Silver Golem",supertype(legendary)).
printed("Karn, Silver Golem",type(artifact)).
printed("Karn, Silver Golem",type(creature)).
printed("Karn, Silver Golem",subtype(creature,"Golem")).
printed("Karn, Silver Golem",ability(("Karn, Silver Golem",1))).
ability(("Karn, Silver Golem",1),triggered).
lasting(("Karn, Silver Golem",1)).
continuous(("Karn, Silver Golem",1),1,filter(target,anything),always).
change(("Karn, Silver Golem",1),1,boost(-4,4)).
printed("Karn, Silver Golem",ability(("Karn, Silver Golem",2))).
ability(("Karn, Silver Golem",2),activated).
targeted(("Karn, Silver Golem",2)).
lasting(("Karn, Silver Golem",2)).
continuous(("Karn, Silver Golem",2),1,filter(target,anything),always).
change(("Karn, Silver Golem",2),1,add(type(artifact))).
change(("Karn, Silver Golem",2),1,add(type(creature))).
change(("Karn, Silver Golem",2),1,set_size(own_mana_value,own_mana_value)).
target(("Karn, Silver Golem",2),1,1,1,permanent(filter(battlefield(everyone),both(non(type(creature)),type(artifact))))).
instruction(("Karn, Silver Golem",2),1,slot(1),might(brief(traits))).
instruction(("Karn, Silver Golem",2),1,slot(1),might(brief(size))).
instruction(("Karn, Silver Golem",2),1,slot(1),might(presence)).
instruction(("Karn, Silver Golem",2),1,slot(1),might(counters)).

card("Karn, the Great Creator").
legal("Karn, the Great Creator").
mana_value("Karn, the Great Creator",4).
printed("Karn, the Great Creator",supertype(legendary)).
printed("Karn, the Great Creator",type(planeswalker)).
printed("Karn, the Great Creator",subtype(planeswalker,"Karn")).
printed("Karn, the Great Creator",ability(("Karn, the Great Creator",1))).
ability(("Karn, the Great Creator",1),static).
governs(("Karn, the Great Creator",1),forbid(all),filter(battlefield(opponents),type(artifact)),always).
printed("Karn, the Great Creator",ability(("Karn, the Great Creator",2))).
ability(("Karn, the Great Creator",2),loyalty).
targeted(("Karn, the Great Creator",2)).
lasting(("Karn, the Great Creator",2)).
continuous(("Karn, the Great Creator",2),1,filter(target,anything),always).
change(("Karn, the Great Creator",2),1,add(type(artifact))).
change(("Karn, the Great Creator",2),1,add(type(creature))).
change(("Karn, the Great Creator",2),1,set_size(own_mana_value,own_mana_value)).
cost(("Karn, the Great Creator",2),put("loyalty",1)).
target(("Karn, the Great Creator",2),1,0,1,permanent(filter(battlefield(everyone),both(non(type(creature)),type(artifact))))).
instruction(("Karn, the Great Creator",2),1,slot(1),might(traits)).
instruction(("Karn, the Great Creator",2),1,slot(1),might(size)).
instruction(("Karn, the Great Creator",2),1,slot(1),might(presence)).
instruction(("Karn, the Great Creator",2),1,slot(1),might(counters)).
printed("Karn, the Great Creator",ability(("Karn, the Great Creator",3))).
ability(("Karn, the Great Creator",3),loyalty).
cost(("Karn, the Great Creator",3),remove("loyalty",2)).
instruction(("Karn, the Great Creator",3),1,game,might(cards)).
starts_with("Karn, the Great Creator","loyalty",5).

card("Karn's Bastion").
legal("Karn's Bastion").
printed("Karn's Bastion",type(land)).
printed("Karn's Bastion",ability(("Karn's Bastion",1))).
ability(("Karn's Bastion",1),activated).
tap_cost(("Karn's Bastion",1)).
adds(("Karn's Bastion",1),mana(c,1)).
instruction(("Karn's Bastion",1),1,game,might(mana)).
printed("Karn's Bastion",ability(("Karn's Bastion",2))).
ability(("Karn's Bastion",2),activated).
tap_cost(("Karn's Bastion",2)).
instruction(("Karn's Bastion",2),1,all,might(counters)).
instruction(("Karn's Bastion",2),1,all,might(presence)).
instruction(("Karn's Bastion",2),1,game,might(life)).

card("Karn's Sylex").
legal("Karn's Sylex").
mana_value("Karn's Sylex",3).
printed("Karn's Sylex",supertype(legendary)).
printed("Karn's Sylex",type(artifact)).
printed("Karn's Sylex",ability(("Karn's Sylex",1))).
ability(("Karn's Sylex",1),static).
on_entering(("Karn's Sylex",1)).
instruction(("Karn's Sylex",1),1,self,tap).
printed("Karn's Sylex",ability(("Karn's Sylex",2))).
ability(("Karn's Sylex",2),static).
governs(("Karn's Sylex",2),unread(paying),all,always).
printed("Karn's Sylex",ability(("Karn's Sylex",3))).
ability(("Karn's Sylex",3),activated).
tap_cost(("Karn's Sylex",3)).
cost(("Karn's Sylex",3),x).
cost(("Karn's Sylex",3),give(exile,1,filter(self,anything))).
instruction(("Karn's Sylex",3),1,all,might(presence)).
instruction(("Karn's Sylex",3),1,game,might(cards)).

card("Karn's Temporal Sundering").
legal("Karn's Temporal Sundering").
mana_value("Karn's Temporal Sundering",6).
cost_symbol("Karn's Temporal Sundering",1,u).
cost_symbol("Karn's Temporal Sundering",2,u).
identity("Karn's Temporal Sundering",u).
printed("Karn's Temporal Sundering",supertype(legendary)).
printed("Karn's Temporal Sundering",type(sorcery)).
printed("Karn's Temporal Sundering",color(u)).
printed("Karn's Temporal Sundering",ability(("Karn's Temporal Sundering",1))).
ability(("Karn's Temporal Sundering",1),spell).
targeted(("Karn's Temporal Sundering",1)).
target(("Karn's Temporal Sundering",1),1,1,1,player(everyone)).
target(("Karn's Temporal Sundering",1),2,0,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Karn's Temporal Sundering",1),1,slot(2),move(bounce)).
instruction(("Karn's Temporal Sundering",1),2,self,move(exile)).

card("Karn's Touch").
legal("Karn's Touch").
mana_value("Karn's Touch",2).
cost_symbol("Karn's Touch",1,u).
cost_symbol("Karn's Touch",2,u).
identity("Karn's Touch",u).
printed("Karn's Touch",type(instant)).
printed("Karn's Touch",color(u)).
printed("Karn's Touch",ability(("Karn's Touch",1))).
ability(("Karn's Touch",1),spell).
targeted(("Karn's Touch",1)).
lasting(("Karn's Touch",1)).
continuous(("Karn's Touch",1),1,filter(target,anything),always).
change(("Karn's Touch",1),1,add(type(artifact))).
change(("Karn's Touch",1),1,add(type(creature))).
change(("Karn's Touch",1),1,set_size(own_mana_value,own_mana_value)).
target(("Karn's Touch",1),1,1,1,permanent(filter(battlefield(everyone),both(non(type(creature)),type(artifact))))).
instruction(("Karn's Touch",1),1,slot(1),might(brief(traits))).
instruction(("Karn's Touch",1),1,slot(1),might(brief(size))).
instruction(("Karn's Touch",1),1,slot(1),might(presence)).
instruction(("Karn's Touch",1),1,slot(1),might(counters)).

card("Karok Wrangler").
legal("Karok Wrangler").
printed_size("Karok Wrangler",3,3).
mana_value("Karok Wrangler",5).
cost_symbol("Karok Wrangler",1,g).
identity("Karok Wrangler",g).
printed("Karok Wrangler",type(creature)).
printed("Karok Wrangler",subtype(creature,"Elf")).
printed("Karok Wrangler",subtype(creature,"Druid")).
printed("Karok Wrangler",color(g)).
printed("Karok Wrangler",ability(("Karok Wrangler",1))).
ability(("Karok Wrangler",1),triggered).
targeted(("Karok Wrangler",1)).
triggers(("Karok Wrangler",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
triggers(("Karok Wrangler",1),copied(you,filter(self,either(type(instant),type(sorcery))))).
target(("Karok Wrangler",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Karok Wrangler",1),1,slot(1),put("+1/+1",1)).

card("Karolina Dean, Runaway").
printed_size("Karolina Dean, Runaway",3,3).
mana_value("Karolina Dean, Runaway",4).
cost_symbol("Karolina Dean, Runaway",1,r).
identity("Karolina Dean, Runaway",w).
identity("Karolina Dean, Runaway",u).
identity("Karolina Dean, Runaway",b).
identity("Karolina Dean, Runaway",r).
identity("Karolina Dean, Runaway",g).
printed("Karolina Dean, Runaway",supertype(legendary)).
printed("Karolina Dean, Runaway",type(creature)).
printed("Karolina Dean, Runaway",subtype(creature,"Alien")).
printed("Karolina Dean, Runaway",subtype(creature,"Hero")).
printed("Karolina Dean, Runaway",color(r)).
printed("Karolina Dean, Runaway",keyword("flying")).
printed("Karolina Dean, Runaway",ability(("Karolina Dean, Runaway",1))).
ability(("Karolina Dean, Runaway",1),triggered).
adds(("Karolina Dean, Runaway",1),plus(plus(plus(plus(mana(w,1),mana(u,1)),mana(b,1)),mana(r,1)),mana(g,1))).
spending(("Karolina Dean, Runaway",1),not_to(other)).
may_trigger(("Karolina Dean, Runaway",1),turn_begins(you)).
instruction(("Karolina Dean, Runaway",1),1,future,might(anything)).

card("Karona, False God").
legal("Karona, False God").
printed_size("Karona, False God",5,5).
mana_value("Karona, False God",6).
cost_symbol("Karona, False God",1,w).
cost_symbol("Karona, False God",2,u).
cost_symbol("Karona, False God",3,b).
cost_symbol("Karona, False God",4,r).
cost_symbol("Karona, False God",5,g).
identity("Karona, False God",w).
identity("Karona, False God",u).
identity("Karona, False God",b).
identity("Karona, False God",r).
identity("Karona, False God",g).
printed("Karona, False God",supertype(legendary)).
printed("Karona, False God",type(creature)).
printed("Karona, False God",subtype(creature,"Avatar")).
printed("Karona, False God",color(w)).
printed("Karona, False God",color(u)).
printed("Karona, False God",color(b)).
printed("Karona, False God",color(r)).
printed("Karona, False God",color(g)).
printed("Karona, False God",keyword("haste")).
printed("Karona, False God",ability(("Karona, False God",1))).
ability(("Karona, False God",1),triggered).
lasting(("Karona, False God",1)).
unmodelled(("Karona, False God",1),control,filter(target,anything)).
may_trigger(("Karona, False God",1),turn_begins(everyone)).
instruction(("Karona, False God",1),1,self,might(tapped)).
instruction(("Karona, False God",1),1,self,might(control)).
printed("Karona, False God",ability(("Karona, False God",2))).
ability(("Karona, False God",2),triggered).
lasting(("Karona, False God",2)).
unmodelled(("Karona, False God",2),size,filter(battlefield(everyone),type(creature))).

card("Karona, False God Avatar").
printed("Karona, False God Avatar",type(vanguard)).
printed("Karona, False God Avatar",ability(("Karona, False God Avatar",1))).
ability(("Karona, False God Avatar",1),triggered).
targeted(("Karona, False God Avatar",1)).
lasting(("Karona, False God Avatar",1)).
unmodelled(("Karona, False God Avatar",1),control,filter(target,anything)).
may_trigger(("Karona, False God Avatar",1),turn_begins(you)).
target(("Karona, False God Avatar",1),1,1,1,unknown).
instruction(("Karona, False God Avatar",1),1,all,might(control)).

card("Karona's Zealot").
legal("Karona's Zealot").
printed_size("Karona's Zealot",2,5).
mana_value("Karona's Zealot",5).
cost_symbol("Karona's Zealot",1,w).
identity("Karona's Zealot",w).
printed("Karona's Zealot",type(creature)).
printed("Karona's Zealot",subtype(creature,"Human")).
printed("Karona's Zealot",subtype(creature,"Cleric")).
printed("Karona's Zealot",color(w)).
printed("Karona's Zealot",keyword("morph")).
printed("Karona's Zealot",ability(("Karona's Zealot",1))).
ability(("Karona's Zealot",1),triggered).
targeted(("Karona's Zealot",1)).

card("Karoo").
legal("Karoo").
identity("Karoo",w).
printed("Karoo",type(land)).
printed("Karoo",ability(("Karoo",1))).
ability(("Karoo",1),static).
on_entering(("Karoo",1)).
instruction(("Karoo",1),1,self,tap).
printed("Karoo",ability(("Karoo",2))).
ability(("Karoo",2),triggered).
triggers(("Karoo",2),enters(filter(self,anything))).
instruction(("Karoo",2),1,all,might(presence)).
instruction(("Karoo",2),1,game,might(cards)).
printed("Karoo",ability(("Karoo",3))).
ability(("Karoo",3),activated).
tap_cost(("Karoo",3)).
adds(("Karoo",3),plus(mana(c,1),mana(w,1))).
instruction(("Karoo",3),1,game,might(mana)).

card("Karoo Meerkat").
legal("Karoo Meerkat").
printed_size("Karoo Meerkat",2,1).
mana_value("Karoo Meerkat",2).
cost_symbol("Karoo Meerkat",1,g).
identity("Karoo Meerkat",g).
printed("Karoo Meerkat",type(creature)).
printed("Karoo Meerkat",subtype(creature,"Mongoose")).
printed("Karoo Meerkat",color(g)).
printed("Karoo Meerkat",keyword("protection from blue")).
shield(keyword("protection from blue"),protection,filter(self,color(u))).

card("Karox Bladewing").
token_card("Karox Bladewing").
printed_size("Karox Bladewing",4,4).
printed("Karox Bladewing",supertype(legendary)).
printed("Karox Bladewing",type(creature)).
printed("Karox Bladewing",subtype(creature,"Dragon")).
printed("Karox Bladewing",color(r)).
printed("Karox Bladewing",keyword("flying")).

card("Karplusan Forest").
legal("Karplusan Forest").
identity("Karplusan Forest",r).
identity("Karplusan Forest",g).
printed("Karplusan Forest",type(land)).
printed("Karplusan Forest",ability(("Karplusan Forest",1))).
ability(("Karplusan Forest",1),activated).
tap_cost(("Karplusan Forest",1)).
adds(("Karplusan Forest",1),mana(c,1)).
instruction(("Karplusan Forest",1),1,game,might(mana)).
printed("Karplusan Forest",ability(("Karplusan Forest",2))).
ability(("Karplusan Forest",2),activated).
tap_cost(("Karplusan Forest",2)).
adds(("Karplusan Forest",2),mana(or(r,g),1)).
instruction(("Karplusan Forest",2),1,game,might(mana)).
instruction(("Karplusan Forest",2),2,players(you),damage(1)).

card("Karplusan Giant").
legal("Karplusan Giant").
printed_size("Karplusan Giant",3,3).
mana_value("Karplusan Giant",7).
cost_symbol("Karplusan Giant",1,r).
identity("Karplusan Giant",r).
printed("Karplusan Giant",type(creature)).
printed("Karplusan Giant",subtype(creature,"Giant")).
printed("Karplusan Giant",color(r)).
printed("Karplusan Giant",ability(("Karplusan Giant",1))).
ability(("Karplusan Giant",1),activated).
lasting(("Karplusan Giant",1)).
on_source(("Karplusan Giant",1)).
continuous(("Karplusan Giant",1),1,filter(target,anything),always).
change(("Karplusan Giant",1),1,boost(1,1)).
cost(("Karplusan Giant",1),give(tap,1,filter(battlefield(you),both(supertype(snow),type(land))))).
instruction(("Karplusan Giant",1),1,self,boost(1,1)).

card("Karplusan Hound").
legal("Karplusan Hound").
printed_size("Karplusan Hound",3,3).
mana_value("Karplusan Hound",4).
cost_symbol("Karplusan Hound",1,r).
identity("Karplusan Hound",r).
printed("Karplusan Hound",type(creature)).
printed("Karplusan Hound",subtype(creature,"Dog")).
printed("Karplusan Hound",color(r)).
printed("Karplusan Hound",ability(("Karplusan Hound",1))).
ability(("Karplusan Hound",1),triggered).
targeted(("Karplusan Hound",1)).

card("Karplusan Minotaur").
legal("Karplusan Minotaur").
printed_size("Karplusan Minotaur",3,3).
mana_value("Karplusan Minotaur",4).
cost_symbol("Karplusan Minotaur",1,r).
cost_symbol("Karplusan Minotaur",2,r).
identity("Karplusan Minotaur",r).
printed("Karplusan Minotaur",type(creature)).
printed("Karplusan Minotaur",subtype(creature,"Minotaur")).
printed("Karplusan Minotaur",subtype(creature,"Warrior")).
printed("Karplusan Minotaur",color(r)).
printed("Karplusan Minotaur",keyword("cumulative upkeep")).
printed("Karplusan Minotaur",ability(("Karplusan Minotaur",1))).
ability(("Karplusan Minotaur",1),triggered).
targeted(("Karplusan Minotaur",1)).
may_trigger(("Karplusan Minotaur",1),effect).
target(("Karplusan Minotaur",1),1,1,1,any).
instruction(("Karplusan Minotaur",1),1,slot(1),damage(1)).
printed("Karplusan Minotaur",ability(("Karplusan Minotaur",2))).
ability(("Karplusan Minotaur",2),triggered).
targeted(("Karplusan Minotaur",2)).
may_trigger(("Karplusan Minotaur",2),effect).
target(("Karplusan Minotaur",2),1,1,1,roughly(any)).
instruction(("Karplusan Minotaur",2),1,slot(1),might(damage)).
instruction(("Karplusan Minotaur",2),1,game,might(life)).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

card("Karplusan Strider").
legal("Karplusan Strider").
printed_size("Karplusan Strider",3,4).
mana_value("Karplusan Strider",4).
cost_symbol("Karplusan Strider",1,g).
identity("Karplusan Strider",g).
printed("Karplusan Strider",type(creature)).
printed("Karplusan Strider",subtype(creature,"Yeti")).
printed("Karplusan Strider",color(g)).
printed("Karplusan Strider",ability(("Karplusan Strider",1))).
ability(("Karplusan Strider",1),static).
governs(("Karplusan Strider",1),unread(targeting),filter(self,anything),always).

card("Karplusan Wolverine").
legal("Karplusan Wolverine").
printed_size("Karplusan Wolverine",1,1).
mana_value("Karplusan Wolverine",1).
cost_symbol("Karplusan Wolverine",1,r).
identity("Karplusan Wolverine",r).
printed("Karplusan Wolverine",supertype(snow)).
printed("Karplusan Wolverine",type(creature)).
printed("Karplusan Wolverine",subtype(creature,"Wolverine")).
printed("Karplusan Wolverine",subtype(creature,"Beast")).
printed("Karplusan Wolverine",color(r)).
printed("Karplusan Wolverine",ability(("Karplusan Wolverine",1))).
ability(("Karplusan Wolverine",1),triggered).
targeted(("Karplusan Wolverine",1)).

card("Karplusan Yeti").
legal("Karplusan Yeti").
printed_size("Karplusan Yeti",3,3).
mana_value("Karplusan Yeti",5).
cost_symbol("Karplusan Yeti",1,r).
cost_symbol("Karplusan Yeti",2,r).
identity("Karplusan Yeti",r).
printed("Karplusan Yeti",type(creature)).
printed("Karplusan Yeti",subtype(creature,"Yeti")).
printed("Karplusan Yeti",color(r)).
printed("Karplusan Yeti",ability(("Karplusan Yeti",1))).
ability(("Karplusan Yeti",1),activated).
tap_cost(("Karplusan Yeti",1)).
targeted(("Karplusan Yeti",1)).
target(("Karplusan Yeti",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Karplusan Yeti",1),1,slot(1),damage(total(power,filter(self,anything)))).
instruction(("Karplusan Yeti",1),2,self,might(damage)).
instruction(("Karplusan Yeti",1),2,slot(1),might(damage)).
instruction(("Karplusan Yeti",1),2,game,might(life)).

card("Karrthus, Tyrant of Jund").
legal("Karrthus, Tyrant of Jund").
printed_size("Karrthus, Tyrant of Jund",7,7).
mana_value("Karrthus, Tyrant of Jund",7).
cost_symbol("Karrthus, Tyrant of Jund",1,b).
cost_symbol("Karrthus, Tyrant of Jund",2,r).
cost_symbol("Karrthus, Tyrant of Jund",3,g).
identity("Karrthus, Tyrant of Jund",b).
identity("Karrthus, Tyrant of Jund",r).
identity("Karrthus, Tyrant of Jund",g).
printed("Karrthus, Tyrant of Jund",supertype(legendary)).
printed("Karrthus, Tyrant of Jund",type(creature)).
printed("Karrthus, Tyrant of Jund",subtype(creature,"Dragon")).
printed("Karrthus, Tyrant of Jund",color(b)).
printed("Karrthus, Tyrant of Jund",color(r)).
printed("Karrthus, Tyrant of Jund",color(g)).
printed("Karrthus, Tyrant of Jund",keyword("flying")).
printed("Karrthus, Tyrant of Jund",keyword("haste")).
printed("Karrthus, Tyrant of Jund",ability(("Karrthus, Tyrant of Jund",1))).
ability(("Karrthus, Tyrant of Jund",1),triggered).
lasting(("Karrthus, Tyrant of Jund",1)).
continuous(("Karrthus, Tyrant of Jund",1),1,filter(battlefield(everyone),subtype(creature,"Dragon")),always).
change(("Karrthus, Tyrant of Jund",1),1,take_control).
triggers(("Karrthus, Tyrant of Jund",1),enters(filter(self,anything))).
instruction(("Karrthus, Tyrant of Jund",1),1,each(filter(battlefield(everyone),subtype(creature,"Dragon"))),seize(game)).
instruction(("Karrthus, Tyrant of Jund",1),2,each(filter(battlefield(everyone),subtype(creature,"Dragon"))),untap).
printed("Karrthus, Tyrant of Jund",ability(("Karrthus, Tyrant of Jund",2))).
ability(("Karrthus, Tyrant of Jund",2),static).
continuous(("Karrthus, Tyrant of Jund",2),1,filter(except(battlefield(you),self),both(subtype(creature,"Dragon"),type(creature))),always).
change(("Karrthus, Tyrant of Jund",2),1,add(keyword("haste"))).

card("Karstoderm").
legal("Karstoderm").
printed_size("Karstoderm",0,0).
mana_value("Karstoderm",4).
cost_symbol("Karstoderm",1,g).
cost_symbol("Karstoderm",2,g).
identity("Karstoderm",g).
printed("Karstoderm",type(creature)).
printed("Karstoderm",subtype(creature,"Beast")).
printed("Karstoderm",color(g)).
printed("Karstoderm",ability(("Karstoderm",1))).
ability(("Karstoderm",1),static).
on_entering(("Karstoderm",1)).
instruction(("Karstoderm",1),1,self,put("+1/+1",5)).
printed("Karstoderm",ability(("Karstoderm",2))).
ability(("Karstoderm",2),triggered).
triggers(("Karstoderm",2),enters(filter(battlefield(everyone),type(artifact)))).
instruction(("Karstoderm",2),1,self,might(counters)).
instruction(("Karstoderm",2),1,self,might(presence)).
frail("Karstoderm").

card("Karsus Depthguard").
legal("Karsus Depthguard").
printed_size("Karsus Depthguard",4,3).
mana_value("Karsus Depthguard",3).
cost_symbol("Karsus Depthguard",1,r).
identity("Karsus Depthguard",r).
printed("Karsus Depthguard",type(creature)).
printed("Karsus Depthguard",subtype(creature,"Lizard")).
printed("Karsus Depthguard",subtype(creature,"Warrior")).
printed("Karsus Depthguard",color(r)).
printed("Karsus Depthguard",keyword("defender")).
printed("Karsus Depthguard",ability(("Karsus Depthguard",1))).
ability(("Karsus Depthguard",1),static).

card("Karumonix, the Rat King").
legal("Karumonix, the Rat King").
printed_size("Karumonix, the Rat King",3,3).
mana_value("Karumonix, the Rat King",3).
cost_symbol("Karumonix, the Rat King",1,b).
cost_symbol("Karumonix, the Rat King",2,b).
identity("Karumonix, the Rat King",b).
printed("Karumonix, the Rat King",supertype(legendary)).
printed("Karumonix, the Rat King",type(creature)).
printed("Karumonix, the Rat King",subtype(creature,"Phyrexian")).
printed("Karumonix, the Rat King",subtype(creature,"Rat")).
printed("Karumonix, the Rat King",color(b)).
printed("Karumonix, the Rat King",keyword("toxic")).
printed("Karumonix, the Rat King",ability(("Karumonix, the Rat King",1))).
ability(("Karumonix, the Rat King",1),static).
continuous(("Karumonix, the Rat King",1),1,filter(except(battlefield(you),self),subtype(creature,"Rat")),always).
change(("Karumonix, the Rat King",1),1,add(keyword("toxic"))).
printed("Karumonix, the Rat King",ability(("Karumonix, the Rat King",2))).
ability(("Karumonix, the Rat King",2),triggered).
triggers(("Karumonix, the Rat King",2),enters(filter(self,anything))).
instruction(("Karumonix, the Rat King",2),1,game,might(cards)).

card("Karvanista, Loyal Lupari").
legal("Karvanista, Loyal Lupari").
printed_size("Karvanista, Loyal Lupari",5,5).
mana_value("Karvanista, Loyal Lupari",5).
cost_symbol("Karvanista, Loyal Lupari",1,g).
identity("Karvanista, Loyal Lupari",g).
printed("Karvanista, Loyal Lupari",supertype(legendary)).
printed("Karvanista, Loyal Lupari",type(creature)).
printed("Karvanista, Loyal Lupari",subtype(creature,"Alien")).
printed("Karvanista, Loyal Lupari",subtype(creature,"Dog")).
printed("Karvanista, Loyal Lupari",subtype(creature,"Soldier")).
printed("Karvanista, Loyal Lupari",color(g)).
printed("Karvanista, Loyal Lupari",keyword("vigilance")).
printed("Karvanista, Loyal Lupari",keyword("trample")).
printed("Karvanista, Loyal Lupari",keyword("haste")).
printed("Karvanista, Loyal Lupari",ability(("Karvanista, Loyal Lupari",1))).
ability(("Karvanista, Loyal Lupari",1),triggered).
face_of("Karvanista, Loyal Lupari","Karvanista, Loyal Lupari // Lupari Shield",1).

card("Kaseto, Orochi Archmage").
legal("Kaseto, Orochi Archmage").
printed_size("Kaseto, Orochi Archmage",2,2).
mana_value("Kaseto, Orochi Archmage",3).
cost_symbol("Kaseto, Orochi Archmage",1,g).
cost_symbol("Kaseto, Orochi Archmage",2,u).
identity("Kaseto, Orochi Archmage",u).
identity("Kaseto, Orochi Archmage",g).
printed("Kaseto, Orochi Archmage",supertype(legendary)).
printed("Kaseto, Orochi Archmage",type(creature)).
printed("Kaseto, Orochi Archmage",subtype(creature,"Snake")).
printed("Kaseto, Orochi Archmage",subtype(creature,"Wizard")).
printed("Kaseto, Orochi Archmage",color(u)).
printed("Kaseto, Orochi Archmage",color(g)).
printed("Kaseto, Orochi Archmage",ability(("Kaseto, Orochi Archmage",1))).
ability(("Kaseto, Orochi Archmage",1),activated).
targeted(("Kaseto, Orochi Archmage",1)).
lasting(("Kaseto, Orochi Archmage",1)).
continuous(("Kaseto, Orochi Archmage",1),1,filter(target,anything),always).
change(("Kaseto, Orochi Archmage",1),1,boost(2,2)).
target(("Kaseto, Orochi Archmage",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Kaseto, Orochi Archmage",1),1,slot(1),might(brief(size))).

card("Kashi-Tribe Elite").
legal("Kashi-Tribe Elite").
printed_size("Kashi-Tribe Elite",2,3).
mana_value("Kashi-Tribe Elite",3).
cost_symbol("Kashi-Tribe Elite",1,g).
cost_symbol("Kashi-Tribe Elite",2,g).
identity("Kashi-Tribe Elite",g).
printed("Kashi-Tribe Elite",type(creature)).
printed("Kashi-Tribe Elite",subtype(creature,"Snake")).
printed("Kashi-Tribe Elite",subtype(creature,"Warrior")).
printed("Kashi-Tribe Elite",color(g)).
printed("Kashi-Tribe Elite",ability(("Kashi-Tribe Elite",1))).
ability(("Kashi-Tribe Elite",1),static).
continuous(("Kashi-Tribe Elite",1),1,filter(battlefield(you),both(supertype(legendary),subtype(creature,"Snake"))),always).
change(("Kashi-Tribe Elite",1),1,add(keyword("shroud"))).
printed("Kashi-Tribe Elite",ability(("Kashi-Tribe Elite",2))).
ability(("Kashi-Tribe Elite",2),triggered).

card("Kashi-Tribe Reaver").
legal("Kashi-Tribe Reaver").
printed_size("Kashi-Tribe Reaver",3,2).
mana_value("Kashi-Tribe Reaver",4).
cost_symbol("Kashi-Tribe Reaver",1,g).
identity("Kashi-Tribe Reaver",g).
printed("Kashi-Tribe Reaver",type(creature)).
printed("Kashi-Tribe Reaver",subtype(creature,"Snake")).
printed("Kashi-Tribe Reaver",subtype(creature,"Warrior")).
printed("Kashi-Tribe Reaver",color(g)).
printed("Kashi-Tribe Reaver",ability(("Kashi-Tribe Reaver",1))).
ability(("Kashi-Tribe Reaver",1),triggered).
printed("Kashi-Tribe Reaver",ability(("Kashi-Tribe Reaver",2))).
ability(("Kashi-Tribe Reaver",2),activated).
instruction(("Kashi-Tribe Reaver",2),1,self,might(shield)).

card("Kashi-Tribe Warriors").
legal("Kashi-Tribe Warriors").
printed_size("Kashi-Tribe Warriors",2,4).
mana_value("Kashi-Tribe Warriors",5).
cost_symbol("Kashi-Tribe Warriors",1,g).
cost_symbol("Kashi-Tribe Warriors",2,g).
identity("Kashi-Tribe Warriors",g).
printed("Kashi-Tribe Warriors",type(creature)).
printed("Kashi-Tribe Warriors",subtype(creature,"Snake")).
printed("Kashi-Tribe Warriors",subtype(creature,"Warrior")).
printed("Kashi-Tribe Warriors",color(g)).
printed("Kashi-Tribe Warriors",ability(("Kashi-Tribe Warriors",1))).
ability(("Kashi-Tribe Warriors",1),triggered).

card("Kasimir the Lone Wolf").
legal("Kasimir the Lone Wolf").
printed_size("Kasimir the Lone Wolf",5,3).
mana_value("Kasimir the Lone Wolf",6).
cost_symbol("Kasimir the Lone Wolf",1,w).
cost_symbol("Kasimir the Lone Wolf",2,u).
identity("Kasimir the Lone Wolf",w).
identity("Kasimir the Lone Wolf",u).
printed("Kasimir the Lone Wolf",supertype(legendary)).
printed("Kasimir the Lone Wolf",type(creature)).
printed("Kasimir the Lone Wolf",subtype(creature,"Human")).
printed("Kasimir the Lone Wolf",subtype(creature,"Warrior")).
printed("Kasimir the Lone Wolf",color(w)).
printed("Kasimir the Lone Wolf",color(u)).

card("Kasla, the Broken Halo").
legal("Kasla, the Broken Halo").
printed_size("Kasla, the Broken Halo",5,4).
mana_value("Kasla, the Broken Halo",6).
cost_symbol("Kasla, the Broken Halo",1,u).
cost_symbol("Kasla, the Broken Halo",2,r).
cost_symbol("Kasla, the Broken Halo",3,w).
identity("Kasla, the Broken Halo",w).
identity("Kasla, the Broken Halo",u).
identity("Kasla, the Broken Halo",r).
printed("Kasla, the Broken Halo",supertype(legendary)).
printed("Kasla, the Broken Halo",type(creature)).
printed("Kasla, the Broken Halo",subtype(creature,"Angel")).
printed("Kasla, the Broken Halo",subtype(creature,"Ally")).
printed("Kasla, the Broken Halo",color(w)).
printed("Kasla, the Broken Halo",color(u)).
printed("Kasla, the Broken Halo",color(r)).
printed("Kasla, the Broken Halo",keyword("convoke")).
printed("Kasla, the Broken Halo",keyword("flying")).
printed("Kasla, the Broken Halo",keyword("vigilance")).
printed("Kasla, the Broken Halo",keyword("haste")).
printed("Kasla, the Broken Halo",ability(("Kasla, the Broken Halo",1))).
ability(("Kasla, the Broken Halo",1),triggered).
may_trigger(("Kasla, the Broken Halo",1),cast(you,filter(self,anything))).
instruction(("Kasla, the Broken Halo",1),1,game,draw).

card("Kaslem's Stonetree").
legal("Kaslem's Stonetree").
mana_value("Kaslem's Stonetree",3).
cost_symbol("Kaslem's Stonetree",1,g).
identity("Kaslem's Stonetree",g).
printed("Kaslem's Stonetree",type(artifact)).
printed("Kaslem's Stonetree",color(g)).
printed("Kaslem's Stonetree",keyword("craft")).
printed("Kaslem's Stonetree",ability(("Kaslem's Stonetree",1))).
ability(("Kaslem's Stonetree",1),triggered).
triggers(("Kaslem's Stonetree",1),enters(filter(self,anything))).
instruction(("Kaslem's Stonetree",1),1,future,might(anything)).
face_of("Kaslem's Stonetree","Kaslem's Stonetree // Kaslem's Strider",1).

card("Kaslem's Strider").
legal("Kaslem's Strider").
printed_size("Kaslem's Strider",5,5).
mana_value("Kaslem's Strider",3).
costless("Kaslem's Strider").
identity("Kaslem's Strider",g).
printed("Kaslem's Strider",type(artifact)).
printed("Kaslem's Strider",type(creature)).
printed("Kaslem's Strider",subtype(creature,"Golem")).
printed("Kaslem's Strider",color(g)).
face_of("Kaslem's Strider","Kaslem's Stonetree // Kaslem's Strider",2).

card("Kasmina, Enigma Sage").
legal("Kasmina, Enigma Sage").
mana_value("Kasmina, Enigma Sage",3).
cost_symbol("Kasmina, Enigma Sage",1,g).
cost_symbol("Kasmina, Enigma Sage",2,u).
identity("Kasmina, Enigma Sage",u).
identity("Kasmina, Enigma Sage",g).
printed("Kasmina, Enigma Sage",supertype(legendary)).
printed("Kasmina, Enigma Sage",type(planeswalker)).
printed("Kasmina, Enigma Sage",subtype(planeswalker,"Kasmina")).
printed("Kasmina, Enigma Sage",color(u)).
printed("Kasmina, Enigma Sage",color(g)).
printed("Kasmina, Enigma Sage",ability(("Kasmina, Enigma Sage",1))).
ability(("Kasmina, Enigma Sage",1),static).
continuous(("Kasmina, Enigma Sage",1),1,filter(except(battlefield(you),self),type(planeswalker)),always).
change(("Kasmina, Enigma Sage",1),1,borrow(filter(self,anything),loyalty)).
printed("Kasmina, Enigma Sage",ability(("Kasmina, Enigma Sage",2))).
ability(("Kasmina, Enigma Sage",2),loyalty).
cost(("Kasmina, Enigma Sage",2),put("loyalty",2)).
printed("Kasmina, Enigma Sage",ability(("Kasmina, Enigma Sage",3))).
ability(("Kasmina, Enigma Sage",3),loyalty).
cost(("Kasmina, Enigma Sage",3),x).
cost(("Kasmina, Enigma Sage",3),remove("loyalty",x)).
instruction(("Kasmina, Enigma Sage",3),1,game,might(newcomers)).
instruction(("Kasmina, Enigma Sage",3),1,self,might(counters)).
printed("Kasmina, Enigma Sage",ability(("Kasmina, Enigma Sage",4))).
ability(("Kasmina, Enigma Sage",4),loyalty).
cost(("Kasmina, Enigma Sage",4),remove("loyalty",8)).
instruction(("Kasmina, Enigma Sage",4),1,future,might(anything)).
starts_with("Kasmina, Enigma Sage","loyalty",2).

card("Kasmina, Enigmatic Mentor").
legal("Kasmina, Enigmatic Mentor").
mana_value("Kasmina, Enigmatic Mentor",4).
cost_symbol("Kasmina, Enigmatic Mentor",1,u).
identity("Kasmina, Enigmatic Mentor",u).
printed("Kasmina, Enigmatic Mentor",supertype(legendary)).
printed("Kasmina, Enigmatic Mentor",type(planeswalker)).
printed("Kasmina, Enigmatic Mentor",subtype(planeswalker,"Kasmina")).
printed("Kasmina, Enigmatic Mentor",color(u)).
printed("Kasmina, Enigmatic Mentor",ability(("Kasmina, Enigmatic Mentor",1))).
ability(("Kasmina, Enigmatic Mentor",1),static).
printed("Kasmina, Enigmatic Mentor",ability(("Kasmina, Enigmatic Mentor",2))).
ability(("Kasmina, Enigmatic Mentor",2),loyalty).
cost(("Kasmina, Enigmatic Mentor",2),remove("loyalty",2)).
instruction(("Kasmina, Enigmatic Mentor",2),1,game,might(newcomers)).
instruction(("Kasmina, Enigmatic Mentor",2),2,game,draw).
instruction(("Kasmina, Enigmatic Mentor",2),3,game,might(cards)).
starts_with("Kasmina, Enigmatic Mentor","loyalty",5).

card("Kasmina's Transmutation").
legal("Kasmina's Transmutation").
mana_value("Kasmina's Transmutation",2).
cost_symbol("Kasmina's Transmutation",1,u).
identity("Kasmina's Transmutation",u).
printed("Kasmina's Transmutation",type(enchantment)).
printed("Kasmina's Transmutation",subtype(enchantment,"Aura")).
printed("Kasmina's Transmutation",color(u)).
printed("Kasmina's Transmutation",keyword("enchant")).
printed("Kasmina's Transmutation",ability(("Kasmina's Transmutation",1))).
ability(("Kasmina's Transmutation",1),static).
enchants(("Kasmina's Transmutation",1)).
target(("Kasmina's Transmutation",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Kasmina's Transmutation",ability(("Kasmina's Transmutation",2))).
ability(("Kasmina's Transmutation",2),static).
continuous(("Kasmina's Transmutation",2),1,filter(attached,anything),always).
change(("Kasmina's Transmutation",2),1,clear(abilities)).
change(("Kasmina's Transmutation",2),1,set_size(1,1)).
governs(("Kasmina's Transmutation",2),unread(shrinking),filter(attached,anything),always).

card("Kassandra, Eagle Bearer").
legal("Kassandra, Eagle Bearer").
printed_size("Kassandra, Eagle Bearer",2,2).
mana_value("Kassandra, Eagle Bearer",3).
cost_symbol("Kassandra, Eagle Bearer",1,r).
cost_symbol("Kassandra, Eagle Bearer",2,w).
identity("Kassandra, Eagle Bearer",w).
identity("Kassandra, Eagle Bearer",r).
printed("Kassandra, Eagle Bearer",supertype(legendary)).
printed("Kassandra, Eagle Bearer",type(creature)).
printed("Kassandra, Eagle Bearer",subtype(creature,"Human")).
printed("Kassandra, Eagle Bearer",subtype(creature,"Assassin")).
printed("Kassandra, Eagle Bearer",subtype(creature,"Warrior")).
printed("Kassandra, Eagle Bearer",color(w)).
printed("Kassandra, Eagle Bearer",color(r)).
printed("Kassandra, Eagle Bearer",keyword("haste")).
printed("Kassandra, Eagle Bearer",ability(("Kassandra, Eagle Bearer",1))).
ability(("Kassandra, Eagle Bearer",1),triggered).
may_trigger(("Kassandra, Eagle Bearer",1),enters(filter(self,anything))).
may_trigger(("Kassandra, Eagle Bearer",1),cards).
may_trigger(("Kassandra, Eagle Bearer",1),effect).
instruction(("Kassandra, Eagle Bearer",1),1,future,might(anything)).
printed("Kassandra, Eagle Bearer",ability(("Kassandra, Eagle Bearer",2))).
ability(("Kassandra, Eagle Bearer",2),triggered).

card("Kastral, the Windcrested").
legal("Kastral, the Windcrested").
printed_size("Kastral, the Windcrested",4,5).
mana_value("Kastral, the Windcrested",5).
cost_symbol("Kastral, the Windcrested",1,w).
cost_symbol("Kastral, the Windcrested",2,u).
identity("Kastral, the Windcrested",w).
identity("Kastral, the Windcrested",u).
printed("Kastral, the Windcrested",supertype(legendary)).
printed("Kastral, the Windcrested",type(creature)).
printed("Kastral, the Windcrested",subtype(creature,"Bird")).
printed("Kastral, the Windcrested",subtype(creature,"Scout")).
printed("Kastral, the Windcrested",color(w)).
printed("Kastral, the Windcrested",color(u)).
printed("Kastral, the Windcrested",keyword("flying")).
printed("Kastral, the Windcrested",ability(("Kastral, the Windcrested",1))).
ability(("Kastral, the Windcrested",1),triggered).

card("Katabatic Winds").
legal("Katabatic Winds").
mana_value("Katabatic Winds",3).
cost_symbol("Katabatic Winds",1,g).
identity("Katabatic Winds",g).
printed("Katabatic Winds",type(enchantment)).
printed("Katabatic Winds",color(g)).
printed("Katabatic Winds",keyword("phasing")).
printed("Katabatic Winds",ability(("Katabatic Winds",1))).
ability(("Katabatic Winds",1),static).
governs(("Katabatic Winds",1),unread(activating),filter(battlefield(everyone),both(type(creature),keyword("flying"))),always).
may_trigger(keyword("phasing"),turn_begins(you)).
instruction(keyword("phasing"),1,self,might(presence)).

card("Kataki, War's Wage").
legal("Kataki, War's Wage").
printed_size("Kataki, War's Wage",2,1).
mana_value("Kataki, War's Wage",2).
cost_symbol("Kataki, War's Wage",1,w).
identity("Kataki, War's Wage",w).
printed("Kataki, War's Wage",supertype(legendary)).
printed("Kataki, War's Wage",type(creature)).
printed("Kataki, War's Wage",subtype(creature,"Spirit")).
printed("Kataki, War's Wage",color(w)).
printed("Kataki, War's Wage",ability(("Kataki, War's Wage",1))).
ability(("Kataki, War's Wage",1),static).
ability(("Kataki, War's Wage",2),triggered).
may_trigger(("Kataki, War's Wage",2),turn_begins(you)).
instruction(("Kataki, War's Wage",2),1,self,might(presence)).
instruction(("Kataki, War's Wage",2),1,game,might(cards)).
continuous(("Kataki, War's Wage",1),1,filter(battlefield(everyone),type(artifact)),always).
change(("Kataki, War's Wage",1),1,add(ability(("Kataki, War's Wage",2)))).

card("Katara, Bending Prodigy").
printed_size("Katara, Bending Prodigy",2,3).
mana_value("Katara, Bending Prodigy",3).
cost_symbol("Katara, Bending Prodigy",1,u).
identity("Katara, Bending Prodigy",u).
printed("Katara, Bending Prodigy",supertype(legendary)).
printed("Katara, Bending Prodigy",type(creature)).
printed("Katara, Bending Prodigy",subtype(creature,"Human")).
printed("Katara, Bending Prodigy",subtype(creature,"Warrior")).
printed("Katara, Bending Prodigy",subtype(creature,"Ally")).
printed("Katara, Bending Prodigy",color(u)).
printed("Katara, Bending Prodigy",ability(("Katara, Bending Prodigy",1))).
ability(("Katara, Bending Prodigy",1),triggered).
may_trigger(("Katara, Bending Prodigy",1),turn_ends(you)).
triggers_if(("Katara, Bending Prodigy",1),exists(filter(only(self,tapped),anything))).
instruction(("Katara, Bending Prodigy",1),1,self,put("+1/+1",1)).
printed("Katara, Bending Prodigy",ability(("Katara, Bending Prodigy",2))).
ability(("Katara, Bending Prodigy",2),activated).
instruction(("Katara, Bending Prodigy",2),1,game,draw).

card("Katara, Heroic Healer").
printed_size("Katara, Heroic Healer",2,3).
mana_value("Katara, Heroic Healer",5).
cost_symbol("Katara, Heroic Healer",1,w).
identity("Katara, Heroic Healer",w).
printed("Katara, Heroic Healer",supertype(legendary)).
printed("Katara, Heroic Healer",type(creature)).
printed("Katara, Heroic Healer",subtype(creature,"Human")).
printed("Katara, Heroic Healer",subtype(creature,"Warrior")).
printed("Katara, Heroic Healer",subtype(creature,"Ally")).
printed("Katara, Heroic Healer",color(w)).
printed("Katara, Heroic Healer",keyword("lifelink")).
printed("Katara, Heroic Healer",ability(("Katara, Heroic Healer",1))).
ability(("Katara, Heroic Healer",1),triggered).
triggers(("Katara, Heroic Healer",1),enters(filter(self,anything))).
instruction(("Katara, Heroic Healer",1),1,each(filter(except(battlefield(you),self),type(creature))),put("+1/+1",1)).

card("Katara, Seeking Revenge").
printed_size("Katara, Seeking Revenge",3,3).
mana_value("Katara, Seeking Revenge",4).
cost_symbol("Katara, Seeking Revenge",1,u).
cost_symbol("Katara, Seeking Revenge",1,b).
identity("Katara, Seeking Revenge",u).
identity("Katara, Seeking Revenge",b).
printed("Katara, Seeking Revenge",supertype(legendary)).
printed("Katara, Seeking Revenge",type(creature)).
printed("Katara, Seeking Revenge",subtype(creature,"Human")).
printed("Katara, Seeking Revenge",subtype(creature,"Warrior")).
printed("Katara, Seeking Revenge",subtype(creature,"Ally")).
printed("Katara, Seeking Revenge",color(u)).
printed("Katara, Seeking Revenge",color(b)).
printed("Katara, Seeking Revenge",ability(("Katara, Seeking Revenge",1))).
ability(("Katara, Seeking Revenge",1),static).
printed("Katara, Seeking Revenge",ability(("Katara, Seeking Revenge",2))).
ability(("Katara, Seeking Revenge",2),triggered).
triggers(("Katara, Seeking Revenge",2),enters(filter(self,anything))).
instruction(("Katara, Seeking Revenge",2),1,game,might(cards)).
printed("Katara, Seeking Revenge",ability(("Katara, Seeking Revenge",3))).
ability(("Katara, Seeking Revenge",3),static).
continuous(("Katara, Seeking Revenge",3),1,filter(self,anything),always).
change(("Katara, Seeking Revenge",3),1,boost(count(filter(graveyard(you),subtype(instant,"Lesson"))),count(filter(graveyard(you),subtype(instant,"Lesson"))))).

card("Katara, the Fearless").
printed_size("Katara, the Fearless",3,3).
mana_value("Katara, the Fearless",3).
cost_symbol("Katara, the Fearless",1,g).
cost_symbol("Katara, the Fearless",2,w).
cost_symbol("Katara, the Fearless",3,u).
identity("Katara, the Fearless",w).
identity("Katara, the Fearless",u).
identity("Katara, the Fearless",g).
printed("Katara, the Fearless",supertype(legendary)).
printed("Katara, the Fearless",type(creature)).
printed("Katara, the Fearless",subtype(creature,"Human")).
printed("Katara, the Fearless",subtype(creature,"Warrior")).
printed("Katara, the Fearless",subtype(creature,"Ally")).
printed("Katara, the Fearless",color(w)).
printed("Katara, the Fearless",color(u)).
printed("Katara, the Fearless",color(g)).
printed("Katara, the Fearless",ability(("Katara, the Fearless",1))).
ability(("Katara, the Fearless",1),static).
governs(("Katara, the Fearless",1),unread(triggering),all,always).
triggers_again(("Katara, the Fearless",1),filter(battlefield(you),subtype(creature,"Ally")),always).

card("Katara, Water Tribe's Hope").
printed_size("Katara, Water Tribe's Hope",3,3).
mana_value("Katara, Water Tribe's Hope",5).
cost_symbol("Katara, Water Tribe's Hope",1,w).
cost_symbol("Katara, Water Tribe's Hope",2,u).
cost_symbol("Katara, Water Tribe's Hope",3,u).
identity("Katara, Water Tribe's Hope",w).
identity("Katara, Water Tribe's Hope",u).
printed("Katara, Water Tribe's Hope",supertype(legendary)).
printed("Katara, Water Tribe's Hope",type(creature)).
printed("Katara, Water Tribe's Hope",subtype(creature,"Human")).
printed("Katara, Water Tribe's Hope",subtype(creature,"Warrior")).
printed("Katara, Water Tribe's Hope",subtype(creature,"Ally")).
printed("Katara, Water Tribe's Hope",color(w)).
printed("Katara, Water Tribe's Hope",color(u)).
printed("Katara, Water Tribe's Hope",keyword("vigilance")).
printed("Katara, Water Tribe's Hope",ability(("Katara, Water Tribe's Hope",1))).
ability(("Katara, Water Tribe's Hope",1),triggered).
triggers(("Katara, Water Tribe's Hope",1),enters(filter(self,anything))).
instruction(("Katara, Water Tribe's Hope",1),1,game,might(newcomers)).
printed("Katara, Water Tribe's Hope",ability(("Katara, Water Tribe's Hope",2))).
ability(("Katara, Water Tribe's Hope",2),activated).
lasting(("Katara, Water Tribe's Hope",2)).
unmodelled(("Katara, Water Tribe's Hope",2),size,filter(battlefield(you),type(creature))).
cost(("Katara, Water Tribe's Hope",2),x).
restriction(("Katara, Water Tribe's Hope",2),positive_x).
restriction(("Katara, Water Tribe's Hope",2),only_if(your_turn)).
instruction(("Katara, Water Tribe's Hope",2),1,all,might(brief(size))).
instruction(("Katara, Water Tribe's Hope",2),1,all,might(presence)).
instruction(("Katara, Water Tribe's Hope",2),1,all,might(brief(traits))).

card("Katara, Waterbending Master").
printed_size("Katara, Waterbending Master",1,3).
mana_value("Katara, Waterbending Master",2).
cost_symbol("Katara, Waterbending Master",1,u).
identity("Katara, Waterbending Master",u).
printed("Katara, Waterbending Master",supertype(legendary)).
printed("Katara, Waterbending Master",type(creature)).
printed("Katara, Waterbending Master",subtype(creature,"Human")).
printed("Katara, Waterbending Master",subtype(creature,"Warrior")).
printed("Katara, Waterbending Master",subtype(creature,"Ally")).
printed("Katara, Waterbending Master",color(u)).
printed("Katara, Waterbending Master",ability(("Katara, Waterbending Master",1))).
ability(("Katara, Waterbending Master",1),triggered).
may_trigger(("Katara, Waterbending Master",1),cast(you,filter(self,anything))).
instruction(("Katara, Waterbending Master",1),1,self,might(counters)).
instruction(("Katara, Waterbending Master",1),1,game,might(life)).
printed("Katara, Waterbending Master",ability(("Katara, Waterbending Master",2))).
ability(("Katara, Waterbending Master",2),triggered).

card("Katara's Reversal").
mana_value("Katara's Reversal",4).
cost_symbol("Katara's Reversal",1,u).
cost_symbol("Katara's Reversal",2,u).
identity("Katara's Reversal",u).
printed("Katara's Reversal",type(instant)).
printed("Katara's Reversal",color(u)).
printed("Katara's Reversal",ability(("Katara's Reversal",1))).
ability(("Katara's Reversal",1),spell).
targeted(("Katara's Reversal",1)).
target(("Katara's Reversal",1),1,0,many,spell(everyone,filter(self,anything))).
target(("Katara's Reversal",1),1,0,many,permanent(filter(battlefield(everyone),type(artifact)))).
target_limit(("Katara's Reversal",1),1,uncounted).
instruction(("Katara's Reversal",1),1,all,might(stack)).
instruction(("Katara's Reversal",1),1,all,might(tapped)).

card("Kate Stewart").
legal("Kate Stewart").
printed_size("Kate Stewart",3,3).
mana_value("Kate Stewart",4).
cost_symbol("Kate Stewart",1,u).
cost_symbol("Kate Stewart",2,r).
cost_symbol("Kate Stewart",3,w).
identity("Kate Stewart",w).
identity("Kate Stewart",u).
identity("Kate Stewart",r).
printed("Kate Stewart",supertype(legendary)).
printed("Kate Stewart",type(creature)).
printed("Kate Stewart",subtype(creature,"Human")).
printed("Kate Stewart",subtype(creature,"Scientist")).
printed("Kate Stewart",color(w)).
printed("Kate Stewart",color(u)).
printed("Kate Stewart",color(r)).
printed("Kate Stewart",ability(("Kate Stewart",1))).
ability(("Kate Stewart",1),triggered).
may_trigger(("Kate Stewart",1),gets_counters(filter(battlefield(you),anything))).
instruction(("Kate Stewart",1),1,game,might(newcomers)).
printed("Kate Stewart",ability(("Kate Stewart",2))).
ability(("Kate Stewart",2),triggered).
lasting(("Kate Stewart",2)).
unmodelled(("Kate Stewart",2),size,filter(only(battlefield(everyone),attacking),type(creature))).

card("Katerina of Myra's Marvels").
printed_size("Katerina of Myra's Marvels",3,3).
mana_value("Katerina of Myra's Marvels",4).
cost_symbol("Katerina of Myra's Marvels",1,w).
cost_symbol("Katerina of Myra's Marvels",2,w).
identity("Katerina of Myra's Marvels",w).
printed("Katerina of Myra's Marvels",supertype(legendary)).
printed("Katerina of Myra's Marvels",type(creature)).
printed("Katerina of Myra's Marvels",subtype(creature,"Human")).
printed("Katerina of Myra's Marvels",subtype(creature,"Performer")).
printed("Katerina of Myra's Marvels",color(w)).
printed("Katerina of Myra's Marvels",keyword("partner")).
printed("Katerina of Myra's Marvels",ability(("Katerina of Myra's Marvels",1))).
ability(("Katerina of Myra's Marvels",1),static).
printed("Katerina of Myra's Marvels",ability(("Katerina of Myra's Marvels",2))).
ability(("Katerina of Myra's Marvels",2),triggered).
may_trigger(("Katerina of Myra's Marvels",2),cast(you,filter(self,anything))).
instruction(("Katerina of Myra's Marvels",2),1,game,might(newcomers)).

card("Kathari Bomber").
legal("Kathari Bomber").
printed_size("Kathari Bomber",2,2).
mana_value("Kathari Bomber",3).
cost_symbol("Kathari Bomber",1,b).
cost_symbol("Kathari Bomber",2,r).
identity("Kathari Bomber",b).
identity("Kathari Bomber",r).
printed("Kathari Bomber",type(creature)).
printed("Kathari Bomber",subtype(creature,"Bird")).
printed("Kathari Bomber",subtype(creature,"Shaman")).
printed("Kathari Bomber",color(b)).
printed("Kathari Bomber",color(r)).
printed("Kathari Bomber",keyword("flying")).
printed("Kathari Bomber",keyword("unearth")).
printed("Kathari Bomber",ability(("Kathari Bomber",1))).
ability(("Kathari Bomber",1),triggered).

card("Kathari Remnant").
legal("Kathari Remnant").
printed_size("Kathari Remnant",0,1).
mana_value("Kathari Remnant",4).
cost_symbol("Kathari Remnant",1,u).
cost_symbol("Kathari Remnant",2,b).
identity("Kathari Remnant",u).
identity("Kathari Remnant",b).
printed("Kathari Remnant",type(creature)).
printed("Kathari Remnant",subtype(creature,"Bird")).
printed("Kathari Remnant",subtype(creature,"Skeleton")).
printed("Kathari Remnant",color(u)).
printed("Kathari Remnant",color(b)).
printed("Kathari Remnant",keyword("flying")).
printed("Kathari Remnant",keyword("cascade")).
printed("Kathari Remnant",ability(("Kathari Remnant",1))).
ability(("Kathari Remnant",1),activated).
instruction(("Kathari Remnant",1),1,self,might(shield)).
triggers(keyword("cascade"),cast_itself).
instruction(keyword("cascade"),1,future,might(anything)).

card("Kathari Screecher").
legal("Kathari Screecher").
printed_size("Kathari Screecher",2,2).
mana_value("Kathari Screecher",3).
cost_symbol("Kathari Screecher",1,u).
identity("Kathari Screecher",u).
printed("Kathari Screecher",type(creature)).
printed("Kathari Screecher",subtype(creature,"Bird")).
printed("Kathari Screecher",subtype(creature,"Soldier")).
printed("Kathari Screecher",color(u)).
printed("Kathari Screecher",keyword("flying")).
printed("Kathari Screecher",keyword("unearth")).

card("Kathril, Aspect Warper").
legal("Kathril, Aspect Warper").
printed_size("Kathril, Aspect Warper",3,3).
mana_value("Kathril, Aspect Warper",5).
cost_symbol("Kathril, Aspect Warper",1,w).
cost_symbol("Kathril, Aspect Warper",2,b).
cost_symbol("Kathril, Aspect Warper",3,g).
identity("Kathril, Aspect Warper",w).
identity("Kathril, Aspect Warper",b).
identity("Kathril, Aspect Warper",g).
printed("Kathril, Aspect Warper",supertype(legendary)).
printed("Kathril, Aspect Warper",type(creature)).
printed("Kathril, Aspect Warper",subtype(creature,"Nightmare")).
printed("Kathril, Aspect Warper",subtype(creature,"Insect")).
printed("Kathril, Aspect Warper",color(w)).
printed("Kathril, Aspect Warper",color(b)).
printed("Kathril, Aspect Warper",color(g)).
printed("Kathril, Aspect Warper",ability(("Kathril, Aspect Warper",1))).
ability(("Kathril, Aspect Warper",1),triggered).
triggers(("Kathril, Aspect Warper",1),enters(filter(self,anything))).
instruction(("Kathril, Aspect Warper",1),1,future,might(anything)).

card("Katilda and Lier").
legal("Katilda and Lier").
printed_size("Katilda and Lier",3,3).
mana_value("Katilda and Lier",3).
cost_symbol("Katilda and Lier",1,g).
cost_symbol("Katilda and Lier",2,w).
cost_symbol("Katilda and Lier",3,u).
identity("Katilda and Lier",w).
identity("Katilda and Lier",u).
identity("Katilda and Lier",g).
printed("Katilda and Lier",supertype(legendary)).
printed("Katilda and Lier",type(creature)).
printed("Katilda and Lier",subtype(creature,"Human")).
printed("Katilda and Lier",color(w)).
printed("Katilda and Lier",color(u)).
printed("Katilda and Lier",color(g)).
printed("Katilda and Lier",ability(("Katilda and Lier",1))).
ability(("Katilda and Lier",1),triggered).
targeted(("Katilda and Lier",1)).
lasting(("Katilda and Lier",1)).
continuous(("Katilda and Lier",1),1,filter(target,anything),always).
change(("Katilda and Lier",1),1,add(keyword("flashback"))).
triggers(("Katilda and Lier",1),cast(you,filter(self,subtype(creature,"Human")))).
target(("Katilda and Lier",1),1,1,1,card(filter(graveyard(you),either(type(instant),type(sorcery))))).
instruction(("Katilda and Lier",1),1,slot(1),grant("flashback")).
instruction(("Katilda and Lier",1),2,future,might(anything)).

card("Katilda, Dawnhart Martyr").
legal("Katilda, Dawnhart Martyr").
printed_size("Katilda, Dawnhart Martyr",0,0).
mana_value("Katilda, Dawnhart Martyr",3).
cost_symbol("Katilda, Dawnhart Martyr",1,w).
cost_symbol("Katilda, Dawnhart Martyr",2,w).
identity("Katilda, Dawnhart Martyr",w).
printed("Katilda, Dawnhart Martyr",supertype(legendary)).
printed("Katilda, Dawnhart Martyr",type(creature)).
printed("Katilda, Dawnhart Martyr",subtype(creature,"Spirit")).
printed("Katilda, Dawnhart Martyr",subtype(creature,"Warlock")).
printed("Katilda, Dawnhart Martyr",color(w)).
printed("Katilda, Dawnhart Martyr",keyword("flying")).
printed("Katilda, Dawnhart Martyr",keyword("lifelink")).
printed("Katilda, Dawnhart Martyr",keyword("protection from vampires")).
printed("Katilda, Dawnhart Martyr",keyword("disturb")).
printed("Katilda, Dawnhart Martyr",ability(("Katilda, Dawnhart Martyr",1))).
ability(("Katilda, Dawnhart Martyr",1),static).
continuous(("Katilda, Dawnhart Martyr",1),1,filter(self,anything),always).
change(("Katilda, Dawnhart Martyr",1),1,define_size(count(filter(battlefield(you),either(subtype(creature,"Spirit"),type(enchantment)))),count(filter(battlefield(you),either(subtype(creature,"Spirit"),type(enchantment)))))).
frail("Katilda, Dawnhart Martyr").
shield(keyword("protection from vampires"),protection,filter(self,subtype(creature,"Vampire"))).
face_of("Katilda, Dawnhart Martyr","Katilda, Dawnhart Martyr // Katilda's Rising Dawn",1).

card("Katilda, Dawnhart Prime").
legal("Katilda, Dawnhart Prime").
printed_size("Katilda, Dawnhart Prime",1,1).
mana_value("Katilda, Dawnhart Prime",2).
cost_symbol("Katilda, Dawnhart Prime",1,g).
cost_symbol("Katilda, Dawnhart Prime",2,w).
identity("Katilda, Dawnhart Prime",w).
identity("Katilda, Dawnhart Prime",g).
printed("Katilda, Dawnhart Prime",supertype(legendary)).
printed("Katilda, Dawnhart Prime",type(creature)).
printed("Katilda, Dawnhart Prime",subtype(creature,"Human")).
printed("Katilda, Dawnhart Prime",subtype(creature,"Warlock")).
printed("Katilda, Dawnhart Prime",color(w)).
printed("Katilda, Dawnhart Prime",color(g)).
printed("Katilda, Dawnhart Prime",keyword("protection from werewolves")).
printed("Katilda, Dawnhart Prime",ability(("Katilda, Dawnhart Prime",1))).
ability(("Katilda, Dawnhart Prime",1),static).
ability(("Katilda, Dawnhart Prime",3),activated).
tap_cost(("Katilda, Dawnhart Prime",3)).
adds(("Katilda, Dawnhart Prime",3),mana(colors_among(filter(self,anything)),1)).
instruction(("Katilda, Dawnhart Prime",3),1,game,might(mana)).
continuous(("Katilda, Dawnhart Prime",1),1,filter(battlefield(you),both(subtype(creature,"Human"),type(creature))),always).
change(("Katilda, Dawnhart Prime",1),1,add(ability(("Katilda, Dawnhart Prime",3)))).
printed("Katilda, Dawnhart Prime",ability(("Katilda, Dawnhart Prime",2))).
ability(("Katilda, Dawnhart Prime",2),activated).
tap_cost(("Katilda, Dawnhart Prime",2)).
instruction(("Katilda, Dawnhart Prime",2),1,each(filter(battlefield(you),type(creature))),put("+1/+1",1)).
shield(keyword("protection from werewolves"),protection,filter(self,subtype(creature,"Werewolf"))).

card("Katilda's Rising Dawn").
legal("Katilda's Rising Dawn").
mana_value("Katilda's Rising Dawn",3).
costless("Katilda's Rising Dawn").
identity("Katilda's Rising Dawn",w).
printed("Katilda's Rising Dawn",supertype(legendary)).
printed("Katilda's Rising Dawn",type(enchantment)).
printed("Katilda's Rising Dawn",subtype(enchantment,"Aura")).
printed("Katilda's Rising Dawn",color(w)).
printed("Katilda's Rising Dawn",keyword("enchant")).
printed("Katilda's Rising Dawn",ability(("Katilda's Rising Dawn",1))).
ability(("Katilda's Rising Dawn",1),static).
enchants(("Katilda's Rising Dawn",1)).
target(("Katilda's Rising Dawn",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Katilda's Rising Dawn",ability(("Katilda's Rising Dawn",2))).
ability(("Katilda's Rising Dawn",2),static).
continuous(("Katilda's Rising Dawn",2),1,filter(attached,anything),always).
change(("Katilda's Rising Dawn",2),1,add(keyword("flying"))).
change(("Katilda's Rising Dawn",2),1,add(keyword("lifelink"))).
change(("Katilda's Rising Dawn",2),1,add(keyword("protection from vampires"))).
change(("Katilda's Rising Dawn",2),1,boost(count(filter(battlefield(you),either(subtype(creature,"Spirit"),type(enchantment)))),count(filter(battlefield(you),either(subtype(creature,"Spirit"),type(enchantment)))))).
printed("Katilda's Rising Dawn",ability(("Katilda's Rising Dawn",3))).
ability(("Katilda's Rising Dawn",3),static).
governs(("Katilda's Rising Dawn",3),unread(leaving),filter(self,anything),always).
shield(keyword("protection from vampires"),protection,filter(self,subtype(creature,"Vampire"))).
face_of("Katilda's Rising Dawn","Katilda, Dawnhart Martyr // Katilda's Rising Dawn",2).

card("Katsumasa, the Animator").
legal("Katsumasa, the Animator").
printed_size("Katsumasa, the Animator",3,3).
mana_value("Katsumasa, the Animator",4).
cost_symbol("Katsumasa, the Animator",1,u).
cost_symbol("Katsumasa, the Animator",2,u).
identity("Katsumasa, the Animator",u).
printed("Katsumasa, the Animator",supertype(legendary)).
printed("Katsumasa, the Animator",type(creature)).
printed("Katsumasa, the Animator",subtype(creature,"Moonfolk")).
printed("Katsumasa, the Animator",subtype(creature,"Artificer")).
printed("Katsumasa, the Animator",color(u)).
printed("Katsumasa, the Animator",keyword("flying")).
printed("Katsumasa, the Animator",ability(("Katsumasa, the Animator",1))).
ability(("Katsumasa, the Animator",1),activated).
targeted(("Katsumasa, the Animator",1)).
lasting(("Katsumasa, the Animator",1)).
unmodelled(("Katsumasa, the Animator",1),type(artifact),filter(target,anything)).
unmodelled(("Katsumasa, the Animator",1),type(creature),filter(target,anything)).
unmodelled(("Katsumasa, the Animator",1),keyword("flying"),filter(target,anything)).
unmodelled(("Katsumasa, the Animator",1),size,filter(target,anything)).
target(("Katsumasa, the Animator",1),1,1,1,permanent(filter(battlefield(you),both(non(type(creature)),type(artifact))))).
instruction(("Katsumasa, the Animator",1),1,slot(1),might(brief(traits))).
instruction(("Katsumasa, the Animator",1),1,slot(1),might(brief(size))).
instruction(("Katsumasa, the Animator",1),1,slot(1),might(presence)).
instruction(("Katsumasa, the Animator",1),1,slot(1),might(counters)).
printed("Katsumasa, the Animator",ability(("Katsumasa, the Animator",2))).
ability(("Katsumasa, the Animator",2),triggered).
targeted(("Katsumasa, the Animator",2)).
may_trigger(("Katsumasa, the Animator",2),turn_begins(you)).
target(("Katsumasa, the Animator",2),1,0,3,permanent(filter(battlefield(everyone),both(non(type(creature)),type(artifact))))).
instruction(("Katsumasa, the Animator",2),1,slot(1),put("+1/+1",1)).

card("Kaust, Eyes of the Glade").
legal("Kaust, Eyes of the Glade").
printed_size("Kaust, Eyes of the Glade",2,2).
mana_value("Kaust, Eyes of the Glade",2).
cost_symbol("Kaust, Eyes of the Glade",1,r).
cost_symbol("Kaust, Eyes of the Glade",1,w).
cost_symbol("Kaust, Eyes of the Glade",2,g).
identity("Kaust, Eyes of the Glade",w).
identity("Kaust, Eyes of the Glade",r).
identity("Kaust, Eyes of the Glade",g).
printed("Kaust, Eyes of the Glade",supertype(legendary)).
printed("Kaust, Eyes of the Glade",type(creature)).
printed("Kaust, Eyes of the Glade",subtype(creature,"Dryad")).
printed("Kaust, Eyes of the Glade",subtype(creature,"Detective")).
printed("Kaust, Eyes of the Glade",color(w)).
printed("Kaust, Eyes of the Glade",color(r)).
printed("Kaust, Eyes of the Glade",color(g)).
printed("Kaust, Eyes of the Glade",ability(("Kaust, Eyes of the Glade",1))).
ability(("Kaust, Eyes of the Glade",1),triggered).
printed("Kaust, Eyes of the Glade",ability(("Kaust, Eyes of the Glade",2))).
ability(("Kaust, Eyes of the Glade",2),activated).
tap_cost(("Kaust, Eyes of the Glade",2)).
targeted(("Kaust, Eyes of the Glade",2)).
target(("Kaust, Eyes of the Glade",2),1,1,1,roughly(permanent(filter(only(battlefield(everyone),face_down),anything)))).
instruction(("Kaust, Eyes of the Glade",2),1,future,might(anything)).

card("Kav Landseeker").
legal("Kav Landseeker").
printed_size("Kav Landseeker",4,3).
mana_value("Kav Landseeker",4).
cost_symbol("Kav Landseeker",1,r).
identity("Kav Landseeker",r).
printed("Kav Landseeker",type(creature)).
printed("Kav Landseeker",subtype(creature,"Kavu")).
printed("Kav Landseeker",subtype(creature,"Soldier")).
printed("Kav Landseeker",color(r)).
printed("Kav Landseeker",keyword("menace")).
printed("Kav Landseeker",ability(("Kav Landseeker",1))).
ability(("Kav Landseeker",1),triggered).
triggers(("Kav Landseeker",1),enters(filter(self,anything))).
instruction(("Kav Landseeker",1),1,game,might(newcomers)).
instruction(("Kav Landseeker",1),1,future,might(presence)).
instruction(("Kav Landseeker",1),1,game,might(cards)).

card("Kavaron Consumed").
mana_value("Kavaron Consumed",5).
cost_symbol("Kavaron Consumed",1,r).
cost_symbol("Kavaron Consumed",2,r).
identity("Kavaron Consumed",r).
printed("Kavaron Consumed",type(sorcery)).
printed("Kavaron Consumed",color(r)).
printed("Kavaron Consumed",ability(("Kavaron Consumed",1))).
ability(("Kavaron Consumed",1),spell).
lasting(("Kavaron Consumed",1)).
unmodelled(("Kavaron Consumed",1),type(artifact),filter(target,anything)).
unmodelled(("Kavaron Consumed",1),type(creature),filter(target,anything)).
unmodelled(("Kavaron Consumed",1),size,filter(target,anything)).
unmodelled(("Kavaron Consumed",1),keyword("haste"),filter(target,anything)).
instruction(("Kavaron Consumed",1),1,future,might(anything)).

card("Kavaron Harrier").
legal("Kavaron Harrier").
printed_size("Kavaron Harrier",2,1).
mana_value("Kavaron Harrier",1).
cost_symbol("Kavaron Harrier",1,r).
identity("Kavaron Harrier",r).
printed("Kavaron Harrier",type(artifact)).
printed("Kavaron Harrier",type(creature)).
printed("Kavaron Harrier",subtype(creature,"Robot")).
printed("Kavaron Harrier",subtype(creature,"Soldier")).
printed("Kavaron Harrier",color(r)).
printed("Kavaron Harrier",ability(("Kavaron Harrier",1))).
ability(("Kavaron Harrier",1),triggered).

card("Kavaron, Memorial World").
legal("Kavaron, Memorial World").
identity("Kavaron, Memorial World",r).
printed("Kavaron, Memorial World",type(land)).
printed("Kavaron, Memorial World",subtype(land,"Planet")).
printed("Kavaron, Memorial World",keyword("station")).
printed("Kavaron, Memorial World",ability(("Kavaron, Memorial World",1))).
ability(("Kavaron, Memorial World",1),static).
on_entering(("Kavaron, Memorial World",1)).
instruction(("Kavaron, Memorial World",1),1,self,tap).
printed("Kavaron, Memorial World",ability(("Kavaron, Memorial World",2))).
ability(("Kavaron, Memorial World",2),activated).
tap_cost(("Kavaron, Memorial World",2)).
adds(("Kavaron, Memorial World",2),mana(r,1)).
instruction(("Kavaron, Memorial World",2),1,game,might(mana)).
printed("Kavaron, Memorial World",ability(("Kavaron, Memorial World",3))).
ability(("Kavaron, Memorial World",3),activated).
cost(("Kavaron, Memorial World",3),give(tap,1,filter(except(battlefield(you),self),type(creature)))).
instruction(("Kavaron, Memorial World",3),1,self,might(counters)).
printed("Kavaron, Memorial World",ability(("Kavaron, Memorial World",4))).
ability(("Kavaron, Memorial World",4),static).
ability(("Kavaron, Memorial World",5),activated).
tap_cost(("Kavaron, Memorial World",5)).
lasting(("Kavaron, Memorial World",5)).
continuous(("Kavaron, Memorial World",5),1,filter(battlefield(you),type(creature)),always).
change(("Kavaron, Memorial World",5),1,boost(1,0)).
change(("Kavaron, Memorial World",5),1,add(keyword("haste"))).
cost(("Kavaron, Memorial World",5),give(sacrifice,1,filter(battlefield(everyone),type(land)))).
instruction(("Kavaron, Memorial World",5),1,all,might(brief(size))).
instruction(("Kavaron, Memorial World",5),1,all,might(brief(traits))).
instruction(("Kavaron, Memorial World",5),1,game,might(newcomers)).
continuous(("Kavaron, Memorial World",4),1,filter(self,anything),at_least(total(counters("charge"),filter(self,anything)),12)).
change(("Kavaron, Memorial World",4),1,add(ability(("Kavaron, Memorial World",5)))).

card("Kavaron Skywarden").
legal("Kavaron Skywarden").
printed_size("Kavaron Skywarden",4,5).
mana_value("Kavaron Skywarden",5).
cost_symbol("Kavaron Skywarden",1,r).
identity("Kavaron Skywarden",r).
printed("Kavaron Skywarden",type(creature)).
printed("Kavaron Skywarden",subtype(creature,"Kavu")).
printed("Kavaron Skywarden",subtype(creature,"Soldier")).
printed("Kavaron Skywarden",color(r)).
printed("Kavaron Skywarden",keyword("reach")).
printed("Kavaron Skywarden",ability(("Kavaron Skywarden",1))).
ability(("Kavaron Skywarden",1),triggered).
may_trigger(("Kavaron Skywarden",1),turn_ends(you)).
triggers_if(("Kavaron Skywarden",1),unknown).
instruction(("Kavaron Skywarden",1),1,self,put("+1/+1",1)).

card("Kavaron Turbodrone").
legal("Kavaron Turbodrone").
printed_size("Kavaron Turbodrone",2,3).
mana_value("Kavaron Turbodrone",3).
cost_symbol("Kavaron Turbodrone",1,r).
identity("Kavaron Turbodrone",r).
printed("Kavaron Turbodrone",type(artifact)).
printed("Kavaron Turbodrone",type(creature)).
printed("Kavaron Turbodrone",subtype(creature,"Robot")).
printed("Kavaron Turbodrone",subtype(creature,"Scout")).
printed("Kavaron Turbodrone",color(r)).
printed("Kavaron Turbodrone",ability(("Kavaron Turbodrone",1))).
ability(("Kavaron Turbodrone",1),activated).
tap_cost(("Kavaron Turbodrone",1)).
targeted(("Kavaron Turbodrone",1)).
lasting(("Kavaron Turbodrone",1)).
continuous(("Kavaron Turbodrone",1),1,filter(target,anything),always).
change(("Kavaron Turbodrone",1),1,boost(1,1)).
change(("Kavaron Turbodrone",1),1,add(keyword("haste"))).
target(("Kavaron Turbodrone",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Kavaron Turbodrone",1),1,slot(1),boost(1,1)).
instruction(("Kavaron Turbodrone",1),1,slot(1),grant("haste")).

card("Kavu").
token_card("Kavu").
printed_size("Kavu",3,3).
printed("Kavu",type(creature)).
printed("Kavu",subtype(creature,"Kavu")).
printed("Kavu",color(w)).
printed("Kavu",color(u)).
printed("Kavu",color(b)).
printed("Kavu",color(r)).
printed("Kavu",color(g)).
printed("Kavu",keyword("trample")).
printed("Kavu",ability(("Kavu",1))).
ability(("Kavu",1),static).

card("Kavu Aggressor").
legal("Kavu Aggressor").
printed_size("Kavu Aggressor",3,2).
mana_value("Kavu Aggressor",3).
cost_symbol("Kavu Aggressor",1,r).
identity("Kavu Aggressor",r).
printed("Kavu Aggressor",type(creature)).
printed("Kavu Aggressor",subtype(creature,"Kavu")).
printed("Kavu Aggressor",color(r)).
printed("Kavu Aggressor",keyword("kicker")).
printed("Kavu Aggressor",ability(("Kavu Aggressor",1))).
ability(("Kavu Aggressor",1),static).
printed("Kavu Aggressor",ability(("Kavu Aggressor",2))).
ability(("Kavu Aggressor",2),static).
on_entering(("Kavu Aggressor",2)).
instruction(("Kavu Aggressor",2),1,self,put("+1/+1",1)).
guard(("Kavu Aggressor",2),1,only_if(exists(filter(only(self,mark("kicked")),anything)))).

card("Kavu Chameleon").
legal("Kavu Chameleon").
printed_size("Kavu Chameleon",4,4).
mana_value("Kavu Chameleon",5).
cost_symbol("Kavu Chameleon",1,g).
cost_symbol("Kavu Chameleon",2,g).
identity("Kavu Chameleon",g).
printed("Kavu Chameleon",type(creature)).
printed("Kavu Chameleon",subtype(creature,"Kavu")).
printed("Kavu Chameleon",color(g)).
printed("Kavu Chameleon",ability(("Kavu Chameleon",1))).
ability(("Kavu Chameleon",1),static).
governs(("Kavu Chameleon",1),unread(countering),filter(self,anything),always).
printed("Kavu Chameleon",ability(("Kavu Chameleon",2))).
ability(("Kavu Chameleon",2),activated).
lasting(("Kavu Chameleon",2)).
on_source(("Kavu Chameleon",2)).
choice("Kavu Chameleon",color,colors).
continuous(("Kavu Chameleon",2),1,filter(target,anything),always).
change(("Kavu Chameleon",2),1,clear(colors)).
change(("Kavu Chameleon",2),1,add_chosen(color,colors)).
instruction(("Kavu Chameleon",2),1,self,begin(turn)).
instruction(("Kavu Chameleon",2),1,self,otherwise(brief(traits))).
instruction(("Kavu Chameleon",2),1,self,otherwise(brief(size))).
instruction(("Kavu Chameleon",2),1,self,otherwise(presence)).
instruction(("Kavu Chameleon",2),1,self,otherwise(counters)).

card("Kavu Climber").
legal("Kavu Climber").
printed_size("Kavu Climber",3,3).
mana_value("Kavu Climber",5).
cost_symbol("Kavu Climber",1,g).
cost_symbol("Kavu Climber",2,g).
identity("Kavu Climber",g).
printed("Kavu Climber",type(creature)).
printed("Kavu Climber",subtype(creature,"Kavu")).
printed("Kavu Climber",color(g)).
printed("Kavu Climber",ability(("Kavu Climber",1))).
ability(("Kavu Climber",1),triggered).
triggers(("Kavu Climber",1),enters(filter(self,anything))).
instruction(("Kavu Climber",1),1,game,draw).

card("Kavu Glider").
legal("Kavu Glider").
printed_size("Kavu Glider",2,1).
mana_value("Kavu Glider",3).
cost_symbol("Kavu Glider",1,r).
identity("Kavu Glider",w).
identity("Kavu Glider",u).
identity("Kavu Glider",r).
printed("Kavu Glider",type(creature)).
printed("Kavu Glider",subtype(creature,"Kavu")).
printed("Kavu Glider",color(r)).
printed("Kavu Glider",ability(("Kavu Glider",1))).
ability(("Kavu Glider",1),activated).
lasting(("Kavu Glider",1)).
on_source(("Kavu Glider",1)).
continuous(("Kavu Glider",1),1,filter(target,anything),always).
change(("Kavu Glider",1),1,boost(0,1)).
instruction(("Kavu Glider",1),1,self,boost(0,1)).
printed("Kavu Glider",ability(("Kavu Glider",2))).
ability(("Kavu Glider",2),activated).
lasting(("Kavu Glider",2)).
on_source(("Kavu Glider",2)).
continuous(("Kavu Glider",2),1,filter(target,anything),always).
change(("Kavu Glider",2),1,add(keyword("flying"))).
instruction(("Kavu Glider",2),1,self,grant("flying")).

card("Kavu Howler").
legal("Kavu Howler").
printed_size("Kavu Howler",4,5).
mana_value("Kavu Howler",6).
cost_symbol("Kavu Howler",1,g).
cost_symbol("Kavu Howler",2,g).
identity("Kavu Howler",g).
printed("Kavu Howler",type(creature)).
printed("Kavu Howler",subtype(creature,"Kavu")).
printed("Kavu Howler",color(g)).
printed("Kavu Howler",ability(("Kavu Howler",1))).
ability(("Kavu Howler",1),triggered).
triggers(("Kavu Howler",1),enters(filter(self,anything))).
instruction(("Kavu Howler",1),1,game,might(cards)).

card("Kavu Lair").
legal("Kavu Lair").
mana_value("Kavu Lair",3).
cost_symbol("Kavu Lair",1,g).
identity("Kavu Lair",g).
printed("Kavu Lair",type(enchantment)).
printed("Kavu Lair",color(g)).
printed("Kavu Lair",ability(("Kavu Lair",1))).
ability(("Kavu Lair",1),triggered).
triggers(("Kavu Lair",1),enters(filter(battlefield(everyone),both(type(creature),at_least(power,4))))).
instruction(("Kavu Lair",1),1,game,might(cards)).

card("Kavu Mauler").
legal("Kavu Mauler").
printed_size("Kavu Mauler",4,4).
mana_value("Kavu Mauler",6).
cost_symbol("Kavu Mauler",1,g).
cost_symbol("Kavu Mauler",2,g).
identity("Kavu Mauler",g).
printed("Kavu Mauler",type(creature)).
printed("Kavu Mauler",subtype(creature,"Kavu")).
printed("Kavu Mauler",color(g)).
printed("Kavu Mauler",keyword("trample")).
printed("Kavu Mauler",ability(("Kavu Mauler",1))).
ability(("Kavu Mauler",1),triggered).
lasting(("Kavu Mauler",1)).
on_source(("Kavu Mauler",1)).
unmodelled(("Kavu Mauler",1),size,filter(target,anything)).

card("Kavu Monarch").
legal("Kavu Monarch").
printed_size("Kavu Monarch",3,3).
mana_value("Kavu Monarch",4).
cost_symbol("Kavu Monarch",1,r).
cost_symbol("Kavu Monarch",2,r).
identity("Kavu Monarch",r).
printed("Kavu Monarch",type(creature)).
printed("Kavu Monarch",subtype(creature,"Kavu")).
printed("Kavu Monarch",color(r)).
printed("Kavu Monarch",ability(("Kavu Monarch",1))).
ability(("Kavu Monarch",1),static).
continuous(("Kavu Monarch",1),1,filter(battlefield(everyone),both(subtype(creature,"Kavu"),type(creature))),always).
change(("Kavu Monarch",1),1,add(keyword("trample"))).
printed("Kavu Monarch",ability(("Kavu Monarch",2))).
ability(("Kavu Monarch",2),triggered).
triggers(("Kavu Monarch",2),enters(filter(except(battlefield(everyone),self),subtype(creature,"Kavu")))).
instruction(("Kavu Monarch",2),1,self,put("+1/+1",1)).

card("Kavu Predator").
legal("Kavu Predator").
printed_size("Kavu Predator",2,2).
mana_value("Kavu Predator",2).
cost_symbol("Kavu Predator",1,g).
identity("Kavu Predator",g).
printed("Kavu Predator",type(creature)).
printed("Kavu Predator",subtype(creature,"Kavu")).
printed("Kavu Predator",color(g)).
printed("Kavu Predator",keyword("trample")).
printed("Kavu Predator",ability(("Kavu Predator",1))).
ability(("Kavu Predator",1),triggered).
may_trigger(("Kavu Predator",1),life).
instruction(("Kavu Predator",1),1,self,might(counters)).
instruction(("Kavu Predator",1),1,all,might(counters)).

card("Kavu Primarch").
legal("Kavu Primarch").
printed_size("Kavu Primarch",3,3).
mana_value("Kavu Primarch",4).
cost_symbol("Kavu Primarch",1,g).
identity("Kavu Primarch",g).
printed("Kavu Primarch",type(creature)).
printed("Kavu Primarch",subtype(creature,"Kavu")).
printed("Kavu Primarch",color(g)).
printed("Kavu Primarch",keyword("kicker")).
printed("Kavu Primarch",keyword("convoke")).
printed("Kavu Primarch",ability(("Kavu Primarch",1))).
ability(("Kavu Primarch",1),static).
on_entering(("Kavu Primarch",1)).
instruction(("Kavu Primarch",1),1,self,put("+1/+1",4)).
guard(("Kavu Primarch",1),1,only_if(exists(filter(only(self,mark("kicked")),anything)))).

card("Kavu Recluse").
legal("Kavu Recluse").
printed_size("Kavu Recluse",2,2).
mana_value("Kavu Recluse",3).
cost_symbol("Kavu Recluse",1,r).
identity("Kavu Recluse",r).
printed("Kavu Recluse",type(creature)).
printed("Kavu Recluse",subtype(creature,"Kavu")).
printed("Kavu Recluse",color(r)).
printed("Kavu Recluse",ability(("Kavu Recluse",1))).
ability(("Kavu Recluse",1),activated).
tap_cost(("Kavu Recluse",1)).
targeted(("Kavu Recluse",1)).
lasting(("Kavu Recluse",1)).
continuous(("Kavu Recluse",1),1,filter(target,anything),always).
change(("Kavu Recluse",1),1,clear(subtypes(land))).
change(("Kavu Recluse",1),1,add(subtype(land,"Forest"))).
target(("Kavu Recluse",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Kavu Recluse",1),1,slot(1),begin(turn)).
instruction(("Kavu Recluse",1),1,slot(1),otherwise(brief(traits))).
instruction(("Kavu Recluse",1),1,slot(1),otherwise(brief(size))).
instruction(("Kavu Recluse",1),1,slot(1),otherwise(presence)).
instruction(("Kavu Recluse",1),1,slot(1),otherwise(counters)).

card("Kavu Runner").
legal("Kavu Runner").
printed_size("Kavu Runner",3,3).
mana_value("Kavu Runner",4).
cost_symbol("Kavu Runner",1,r).
identity("Kavu Runner",r).
printed("Kavu Runner",type(creature)).
printed("Kavu Runner",subtype(creature,"Kavu")).
printed("Kavu Runner",color(r)).
printed("Kavu Runner",ability(("Kavu Runner",1))).
ability(("Kavu Runner",1),static).
continuous(("Kavu Runner",1),1,filter(self,anything),non(either(exists(filter(battlefield(opponents),both(color(w),type(creature)))),exists(filter(battlefield(opponents),both(color(u),type(creature))))))).
change(("Kavu Runner",1),1,add(keyword("haste"))).

card("Kavu Scout").
legal("Kavu Scout").
printed_size("Kavu Scout",0,2).
mana_value("Kavu Scout",3).
cost_symbol("Kavu Scout",1,r).
identity("Kavu Scout",r).
printed("Kavu Scout",type(creature)).
printed("Kavu Scout",subtype(creature,"Kavu")).
printed("Kavu Scout",subtype(creature,"Scout")).
printed("Kavu Scout",color(r)).
printed("Kavu Scout",ability(("Kavu Scout",1))).
ability(("Kavu Scout",1),static).
continuous(("Kavu Scout",1),1,filter(self,anything),always).
change(("Kavu Scout",1),1,boost(variety(basic_land_types,filter(battlefield(you),type(land))),0)).

card("Kavu Titan").
legal("Kavu Titan").
printed_size("Kavu Titan",2,2).
mana_value("Kavu Titan",2).
cost_symbol("Kavu Titan",1,g).
identity("Kavu Titan",g).
printed("Kavu Titan",type(creature)).
printed("Kavu Titan",subtype(creature,"Kavu")).
printed("Kavu Titan",color(g)).
printed("Kavu Titan",keyword("kicker")).
printed("Kavu Titan",ability(("Kavu Titan",1))).
ability(("Kavu Titan",1),static).
unmodelled(("Kavu Titan",1),keyword("trample"),filter(self,anything)).
on_entering(("Kavu Titan",1)).
instruction(("Kavu Titan",1),1,self,might(counters)).
instruction(("Kavu Titan",1),1,self,might(traits)).
guard(("Kavu Titan",1),1,only_if(exists(filter(only(self,mark("kicked")),anything)))).

card("Kaya, Bane of the Dead").
legal("Kaya, Bane of the Dead").
mana_value("Kaya, Bane of the Dead",6).
cost_symbol("Kaya, Bane of the Dead",1,w).
cost_symbol("Kaya, Bane of the Dead",1,b).
cost_symbol("Kaya, Bane of the Dead",2,w).
cost_symbol("Kaya, Bane of the Dead",2,b).
cost_symbol("Kaya, Bane of the Dead",3,w).
cost_symbol("Kaya, Bane of the Dead",3,b).
identity("Kaya, Bane of the Dead",w).
identity("Kaya, Bane of the Dead",b).
printed("Kaya, Bane of the Dead",supertype(legendary)).
printed("Kaya, Bane of the Dead",type(planeswalker)).
printed("Kaya, Bane of the Dead",subtype(planeswalker,"Kaya")).
printed("Kaya, Bane of the Dead",color(w)).
printed("Kaya, Bane of the Dead",color(b)).
printed("Kaya, Bane of the Dead",ability(("Kaya, Bane of the Dead",1))).
ability(("Kaya, Bane of the Dead",1),static).
governs(("Kaya, Bane of the Dead",1),unread(targeting),all,always).
printed("Kaya, Bane of the Dead",ability(("Kaya, Bane of the Dead",2))).
ability(("Kaya, Bane of the Dead",2),loyalty).
targeted(("Kaya, Bane of the Dead",2)).
cost(("Kaya, Bane of the Dead",2),remove("loyalty",3)).
target(("Kaya, Bane of the Dead",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Kaya, Bane of the Dead",2),1,slot(1),move(exile)).
starts_with("Kaya, Bane of the Dead","loyalty",7).

card("Kaya, Geist Hunter").
legal("Kaya, Geist Hunter").
mana_value("Kaya, Geist Hunter",3).
cost_symbol("Kaya, Geist Hunter",1,w).
cost_symbol("Kaya, Geist Hunter",2,b).
identity("Kaya, Geist Hunter",w).
identity("Kaya, Geist Hunter",b).
printed("Kaya, Geist Hunter",supertype(legendary)).
printed("Kaya, Geist Hunter",type(planeswalker)).
printed("Kaya, Geist Hunter",subtype(planeswalker,"Kaya")).
printed("Kaya, Geist Hunter",color(w)).
printed("Kaya, Geist Hunter",color(b)).
printed("Kaya, Geist Hunter",ability(("Kaya, Geist Hunter",1))).
ability(("Kaya, Geist Hunter",1),loyalty).
targeted(("Kaya, Geist Hunter",1)).
lasting(("Kaya, Geist Hunter",1)).
continuous(("Kaya, Geist Hunter",1),1,filter(battlefield(you),type(creature)),always).
change(("Kaya, Geist Hunter",1),1,add(keyword("deathtouch"))).
cost(("Kaya, Geist Hunter",1),put("loyalty",1)).
target(("Kaya, Geist Hunter",1),1,0,1,permanent(filter(only(battlefield(you),token),type(creature)))).
instruction(("Kaya, Geist Hunter",1),1,each(filter(battlefield(you),type(creature))),grant("deathtouch")).
instruction(("Kaya, Geist Hunter",1),2,slot(1),put("+1/+1",1)).
printed("Kaya, Geist Hunter",ability(("Kaya, Geist Hunter",2))).
ability(("Kaya, Geist Hunter",2),loyalty).
cost(("Kaya, Geist Hunter",2),remove("loyalty",2)).
instruction(("Kaya, Geist Hunter",2),1,future,might(anything)).
printed("Kaya, Geist Hunter",ability(("Kaya, Geist Hunter",3))).
ability(("Kaya, Geist Hunter",3),loyalty).
cost(("Kaya, Geist Hunter",3),remove("loyalty",6)).
instruction(("Kaya, Geist Hunter",3),1,game,might(cards)).
instruction(("Kaya, Geist Hunter",3),1,game,might(newcomers)).
starts_with("Kaya, Geist Hunter","loyalty",3).

card("Kaya, Ghost Assassin").
legal("Kaya, Ghost Assassin").
mana_value("Kaya, Ghost Assassin",4).
cost_symbol("Kaya, Ghost Assassin",1,w).
cost_symbol("Kaya, Ghost Assassin",2,b).
identity("Kaya, Ghost Assassin",w).
identity("Kaya, Ghost Assassin",b).
printed("Kaya, Ghost Assassin",supertype(legendary)).
printed("Kaya, Ghost Assassin",type(planeswalker)).
printed("Kaya, Ghost Assassin",subtype(planeswalker,"Kaya")).
printed("Kaya, Ghost Assassin",color(w)).
printed("Kaya, Ghost Assassin",color(b)).
printed("Kaya, Ghost Assassin",ability(("Kaya, Ghost Assassin",1))).
ability(("Kaya, Ghost Assassin",1),loyalty).
targeted(("Kaya, Ghost Assassin",1)).
target(("Kaya, Ghost Assassin",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Kaya, Ghost Assassin",1),1,future,might(anything)).
instruction(("Kaya, Ghost Assassin",1),2,players(you),lose_life(2)).
printed("Kaya, Ghost Assassin",ability(("Kaya, Ghost Assassin",2))).
ability(("Kaya, Ghost Assassin",2),loyalty).
cost(("Kaya, Ghost Assassin",2),remove("loyalty",1)).
instruction(("Kaya, Ghost Assassin",2),1,players(opponents),lose_life(2)).
instruction(("Kaya, Ghost Assassin",2),2,players(you),gain_life(2)).
printed("Kaya, Ghost Assassin",ability(("Kaya, Ghost Assassin",3))).
ability(("Kaya, Ghost Assassin",3),loyalty).
cost(("Kaya, Ghost Assassin",3),remove("loyalty",2)).
instruction(("Kaya, Ghost Assassin",3),1,game,might(cards)).
instruction(("Kaya, Ghost Assassin",3),2,game,draw).
starts_with("Kaya, Ghost Assassin","loyalty",5).

card("Kaya, Ghost Haunter").
mana_value("Kaya, Ghost Haunter",4).
cost_symbol("Kaya, Ghost Haunter",1,w).
cost_symbol("Kaya, Ghost Haunter",2,b).
identity("Kaya, Ghost Haunter",w).
identity("Kaya, Ghost Haunter",b).
printed("Kaya, Ghost Haunter",supertype(legendary)).
printed("Kaya, Ghost Haunter",type(planeswalker)).
printed("Kaya, Ghost Haunter",subtype(planeswalker,"Kaya")).
printed("Kaya, Ghost Haunter",color(w)).
printed("Kaya, Ghost Haunter",color(b)).
printed("Kaya, Ghost Haunter",ability(("Kaya, Ghost Haunter",1))).
ability(("Kaya, Ghost Haunter",1),loyalty).
targeted(("Kaya, Ghost Haunter",1)).
target(("Kaya, Ghost Haunter",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Kaya, Ghost Haunter",1),1,all,might(presence)).
instruction(("Kaya, Ghost Haunter",1),1,game,might(cards)).
printed("Kaya, Ghost Haunter",ability(("Kaya, Ghost Haunter",2))).
ability(("Kaya, Ghost Haunter",2),loyalty).
cost(("Kaya, Ghost Haunter",2),remove("loyalty",1)).
instruction(("Kaya, Ghost Haunter",2),1,future,might(anything)).
printed("Kaya, Ghost Haunter",ability(("Kaya, Ghost Haunter",3))).
ability(("Kaya, Ghost Haunter",3),loyalty).
cost(("Kaya, Ghost Haunter",3),remove("loyalty",2)).
instruction(("Kaya, Ghost Haunter",3),1,future,might(anything)).
starts_with("Kaya, Ghost Haunter","loyalty",3).

card("Kaya, Intangible Slayer").
legal("Kaya, Intangible Slayer").
mana_value("Kaya, Intangible Slayer",7).
cost_symbol("Kaya, Intangible Slayer",1,w).
cost_symbol("Kaya, Intangible Slayer",2,w).
cost_symbol("Kaya, Intangible Slayer",3,b).
cost_symbol("Kaya, Intangible Slayer",4,b).
identity("Kaya, Intangible Slayer",w).
identity("Kaya, Intangible Slayer",b).
printed("Kaya, Intangible Slayer",supertype(legendary)).
printed("Kaya, Intangible Slayer",type(planeswalker)).
printed("Kaya, Intangible Slayer",subtype(planeswalker,"Kaya")).
printed("Kaya, Intangible Slayer",color(w)).
printed("Kaya, Intangible Slayer",color(b)).
printed("Kaya, Intangible Slayer",keyword("hexproof")).
printed("Kaya, Intangible Slayer",ability(("Kaya, Intangible Slayer",1))).
ability(("Kaya, Intangible Slayer",1),loyalty).
cost(("Kaya, Intangible Slayer",1),put("loyalty",2)).
instruction(("Kaya, Intangible Slayer",1),1,players(opponents),lose_life(3)).
instruction(("Kaya, Intangible Slayer",1),2,players(you),gain_life(3)).
printed("Kaya, Intangible Slayer",ability(("Kaya, Intangible Slayer",2))).
ability(("Kaya, Intangible Slayer",2),loyalty).
instruction(("Kaya, Intangible Slayer",2),1,game,draw).
printed("Kaya, Intangible Slayer",ability(("Kaya, Intangible Slayer",3))).
ability(("Kaya, Intangible Slayer",3),loyalty).
targeted(("Kaya, Intangible Slayer",3)).
cost(("Kaya, Intangible Slayer",3),remove("loyalty",3)).
target(("Kaya, Intangible Slayer",3),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(enchantment))))).
instruction(("Kaya, Intangible Slayer",3),1,slot(1),move(exile)).
instruction(("Kaya, Intangible Slayer",3),2,future,might(anything)).
starts_with("Kaya, Intangible Slayer","loyalty",6).

card("Kaya, Orzhov Usurper").
legal("Kaya, Orzhov Usurper").
mana_value("Kaya, Orzhov Usurper",3).
cost_symbol("Kaya, Orzhov Usurper",1,w).
cost_symbol("Kaya, Orzhov Usurper",2,b).
identity("Kaya, Orzhov Usurper",w).
identity("Kaya, Orzhov Usurper",b).
printed("Kaya, Orzhov Usurper",supertype(legendary)).
printed("Kaya, Orzhov Usurper",type(planeswalker)).
printed("Kaya, Orzhov Usurper",subtype(planeswalker,"Kaya")).
printed("Kaya, Orzhov Usurper",color(w)).
printed("Kaya, Orzhov Usurper",color(b)).
printed("Kaya, Orzhov Usurper",ability(("Kaya, Orzhov Usurper",1))).
ability(("Kaya, Orzhov Usurper",1),loyalty).
targeted(("Kaya, Orzhov Usurper",1)).
cost(("Kaya, Orzhov Usurper",1),put("loyalty",1)).
target(("Kaya, Orzhov Usurper",1),1,0,2,roughly(card(unknown))).
instruction(("Kaya, Orzhov Usurper",1),1,slot(1),move(exile)).
instruction(("Kaya, Orzhov Usurper",1),2,game,might(life)).
printed("Kaya, Orzhov Usurper",ability(("Kaya, Orzhov Usurper",2))).
ability(("Kaya, Orzhov Usurper",2),loyalty).
targeted(("Kaya, Orzhov Usurper",2)).
cost(("Kaya, Orzhov Usurper",2),remove("loyalty",1)).
target(("Kaya, Orzhov Usurper",2),1,1,1,permanent(filter(battlefield(everyone),both(non(type(land)),non(at_least(mana_value,2)))))).
instruction(("Kaya, Orzhov Usurper",2),1,slot(1),move(exile)).
printed("Kaya, Orzhov Usurper",ability(("Kaya, Orzhov Usurper",3))).
ability(("Kaya, Orzhov Usurper",3),loyalty).
targeted(("Kaya, Orzhov Usurper",3)).
cost(("Kaya, Orzhov Usurper",3),remove("loyalty",5)).
target(("Kaya, Orzhov Usurper",3),1,1,1,player(everyone)).
instruction(("Kaya, Orzhov Usurper",3),1,slot(1),might(damage)).
instruction(("Kaya, Orzhov Usurper",3),1,game,might(life)).
starts_with("Kaya, Orzhov Usurper","loyalty",3).

card("Kaya, Spirits' Justice").
legal("Kaya, Spirits' Justice").
mana_value("Kaya, Spirits' Justice",4).
cost_symbol("Kaya, Spirits' Justice",1,w).
cost_symbol("Kaya, Spirits' Justice",2,b).
identity("Kaya, Spirits' Justice",w).
identity("Kaya, Spirits' Justice",b).
printed("Kaya, Spirits' Justice",supertype(legendary)).
printed("Kaya, Spirits' Justice",type(planeswalker)).
printed("Kaya, Spirits' Justice",subtype(planeswalker,"Kaya")).
printed("Kaya, Spirits' Justice",color(w)).
printed("Kaya, Spirits' Justice",color(b)).
printed("Kaya, Spirits' Justice",ability(("Kaya, Spirits' Justice",1))).
ability(("Kaya, Spirits' Justice",1),triggered).
targeted(("Kaya, Spirits' Justice",1)).
lasting(("Kaya, Spirits' Justice",1)).
unmodelled(("Kaya, Spirits' Justice",1),types,filter(target,anything)).
unmodelled(("Kaya, Spirits' Justice",1),colors,filter(target,anything)).
unmodelled(("Kaya, Spirits' Justice",1),abilities,filter(target,anything)).
unmodelled(("Kaya, Spirits' Justice",1),size,filter(target,anything)).
unmodelled(("Kaya, Spirits' Justice",1),name,filter(target,anything)).
may_trigger(("Kaya, Spirits' Justice",1),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Kaya, Spirits' Justice",1),cards).
target(("Kaya, Spirits' Justice",1),1,1,1,permanent(filter(only(battlefield(you),token),anything))).
instruction(("Kaya, Spirits' Justice",1),1,future,might(anything)).
printed("Kaya, Spirits' Justice",ability(("Kaya, Spirits' Justice",2))).
ability(("Kaya, Spirits' Justice",2),loyalty).
cost(("Kaya, Spirits' Justice",2),put("loyalty",2)).
instruction(("Kaya, Spirits' Justice",2),1,game,might(cards)).
printed("Kaya, Spirits' Justice",ability(("Kaya, Spirits' Justice",3))).
ability(("Kaya, Spirits' Justice",3),loyalty).
cost(("Kaya, Spirits' Justice",3),put("loyalty",1)).
instruction(("Kaya, Spirits' Justice",3),1,game,might(newcomers)).
printed("Kaya, Spirits' Justice",ability(("Kaya, Spirits' Justice",4))).
ability(("Kaya, Spirits' Justice",4),loyalty).
targeted(("Kaya, Spirits' Justice",4)).
cost(("Kaya, Spirits' Justice",4),remove("loyalty",2)).
target(("Kaya, Spirits' Justice",4),1,0,many,permanent(filter(battlefield(you),type(creature)))).
target(("Kaya, Spirits' Justice",4),1,0,many,roughly(permanent(filter(battlefield(everyone),type(creature))))).
target_limit(("Kaya, Spirits' Justice",4),1,uncounted).
instruction(("Kaya, Spirits' Justice",4),1,slot(1),might(presence)).
instruction(("Kaya, Spirits' Justice",4),1,game,might(cards)).
starts_with("Kaya, Spirits' Justice","loyalty",3).

card("Kaya the Inexorable").
legal("Kaya the Inexorable").
mana_value("Kaya the Inexorable",5).
cost_symbol("Kaya the Inexorable",1,w).
cost_symbol("Kaya the Inexorable",2,b).
identity("Kaya the Inexorable",w).
identity("Kaya the Inexorable",b).
printed("Kaya the Inexorable",supertype(legendary)).
printed("Kaya the Inexorable",type(planeswalker)).
printed("Kaya the Inexorable",subtype(planeswalker,"Kaya")).
printed("Kaya the Inexorable",color(w)).
printed("Kaya the Inexorable",color(b)).
printed("Kaya the Inexorable",ability(("Kaya the Inexorable",1))).
ability(("Kaya the Inexorable",1),loyalty).
targeted(("Kaya the Inexorable",1)).
lasting(("Kaya the Inexorable",1)).
ability(("Kaya the Inexorable",4),triggered).
may_trigger(("Kaya the Inexorable",4),leaves(filter(battlefield(everyone),anything))).
instruction(("Kaya the Inexorable",4),1,game,might(cards)).
instruction(("Kaya the Inexorable",4),1,game,might(newcomers)).
continuous(("Kaya the Inexorable",1),1,filter(target,anything),always).
change(("Kaya the Inexorable",1),1,add(ability(("Kaya the Inexorable",4)))).
cost(("Kaya the Inexorable",1),put("loyalty",1)).
target(("Kaya the Inexorable",1),1,0,1,permanent(filter(except(battlefield(everyone),token),type(creature)))).
instruction(("Kaya the Inexorable",1),1,future,might(anything)).
printed("Kaya the Inexorable",ability(("Kaya the Inexorable",2))).
ability(("Kaya the Inexorable",2),loyalty).
targeted(("Kaya the Inexorable",2)).
cost(("Kaya the Inexorable",2),remove("loyalty",3)).
target(("Kaya the Inexorable",2),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Kaya the Inexorable",2),1,slot(1),move(exile)).
printed("Kaya the Inexorable",ability(("Kaya the Inexorable",3))).
ability(("Kaya the Inexorable",3),loyalty).
cost(("Kaya the Inexorable",3),remove("loyalty",7)).
instruction(("Kaya the Inexorable",3),1,future,might(anything)).
starts_with("Kaya the Inexorable","loyalty",5).

card("Kaya the Inexorable Emblem").
token_card("Kaya the Inexorable Emblem").
printed("Kaya the Inexorable Emblem",ability(("Kaya the Inexorable Emblem",1))).
ability(("Kaya the Inexorable Emblem",1),triggered).

card("Kaya's Ghostform").
legal("Kaya's Ghostform").
mana_value("Kaya's Ghostform",1).
cost_symbol("Kaya's Ghostform",1,b).
identity("Kaya's Ghostform",b).
printed("Kaya's Ghostform",type(enchantment)).
printed("Kaya's Ghostform",subtype(enchantment,"Aura")).
printed("Kaya's Ghostform",color(b)).
printed("Kaya's Ghostform",keyword("enchant")).
printed("Kaya's Ghostform",ability(("Kaya's Ghostform",1))).
ability(("Kaya's Ghostform",1),static).
enchants(("Kaya's Ghostform",1)).
target(("Kaya's Ghostform",1),1,1,1,permanent(filter(battlefield(you),either(type(creature),type(planeswalker))))).
printed("Kaya's Ghostform",ability(("Kaya's Ghostform",2))).
ability(("Kaya's Ghostform",2),triggered).
may_trigger(("Kaya's Ghostform",2),leaves(filter(battlefield(everyone),anything))).
instruction(("Kaya's Ghostform",2),1,future,might(anything)).

card("Kaya's Guile").
legal("Kaya's Guile").
mana_value("Kaya's Guile",3).
cost_symbol("Kaya's Guile",1,w).
cost_symbol("Kaya's Guile",2,b).
identity("Kaya's Guile",w).
identity("Kaya's Guile",b).
printed("Kaya's Guile",type(instant)).
printed("Kaya's Guile",color(w)).
printed("Kaya's Guile",color(b)).
printed("Kaya's Guile",keyword("entwine")).
printed("Kaya's Guile",ability(("Kaya's Guile",1))).
ability(("Kaya's Guile",1),spell).
instruction(("Kaya's Guile",1),1,each(filter(battlefield(opponents),type(creature))),might(presence)).
instruction(("Kaya's Guile",1),1,game,might(cards)).
instruction(("Kaya's Guile",1),1,game,might(newcomers)).
instruction(("Kaya's Guile",1),1,game,might(life)).

card("Kaya's Onslaught").
legal("Kaya's Onslaught").
mana_value("Kaya's Onslaught",3).
cost_symbol("Kaya's Onslaught",1,w).
identity("Kaya's Onslaught",w).
printed("Kaya's Onslaught",type(instant)).
printed("Kaya's Onslaught",color(w)).
printed("Kaya's Onslaught",keyword("foretell")).
printed("Kaya's Onslaught",ability(("Kaya's Onslaught",1))).
ability(("Kaya's Onslaught",1),spell).
targeted(("Kaya's Onslaught",1)).
lasting(("Kaya's Onslaught",1)).
continuous(("Kaya's Onslaught",1),1,filter(target,anything),always).
change(("Kaya's Onslaught",1),1,boost(1,1)).
change(("Kaya's Onslaught",1),1,add(keyword("double strike"))).
target(("Kaya's Onslaught",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Kaya's Onslaught",1),1,slot(1),boost(1,1)).
instruction(("Kaya's Onslaught",1),1,slot(1),grant("double strike")).

card("Kaya's Wrath").
legal("Kaya's Wrath").
mana_value("Kaya's Wrath",4).
cost_symbol("Kaya's Wrath",1,w).
cost_symbol("Kaya's Wrath",2,w).
cost_symbol("Kaya's Wrath",3,b).
cost_symbol("Kaya's Wrath",4,b).
identity("Kaya's Wrath",w).
identity("Kaya's Wrath",b).
printed("Kaya's Wrath",type(sorcery)).
printed("Kaya's Wrath",color(w)).
printed("Kaya's Wrath",color(b)).
printed("Kaya's Wrath",ability(("Kaya's Wrath",1))).
ability(("Kaya's Wrath",1),spell).
instruction(("Kaya's Wrath",1),1,each(filter(battlefield(everyone),type(creature))),move(destroy)).
instruction(("Kaya's Wrath",1),2,game,might(life)).

card("Kayla's Command").
legal("Kayla's Command").
mana_value("Kayla's Command",3).
cost_symbol("Kayla's Command",1,w).
cost_symbol("Kayla's Command",2,w).
identity("Kayla's Command",w).
printed("Kayla's Command",type(sorcery)).
printed("Kayla's Command",color(w)).
printed("Kayla's Command",ability(("Kayla's Command",1))).
ability(("Kayla's Command",1),spell).
lasting(("Kayla's Command",1)).
continuous(("Kayla's Command",1),1,filter(target,anything),always).
change(("Kayla's Command",1),1,add(keyword("double strike"))).
instruction(("Kayla's Command",1),1,game,might(newcomers)).
instruction(("Kayla's Command",1),1,all,might(counters)).
instruction(("Kayla's Command",1),1,all,might(brief(traits))).
instruction(("Kayla's Command",1),1,game,might(cards)).
instruction(("Kayla's Command",1),1,game,might(life)).

card("Kayla's Kindling").
mana_value("Kayla's Kindling",5).
cost_symbol("Kayla's Kindling",1,r).
cost_symbol("Kayla's Kindling",2,r).
identity("Kayla's Kindling",r).
printed("Kayla's Kindling",type(enchantment)).
printed("Kayla's Kindling",color(r)).
printed("Kayla's Kindling",ability(("Kayla's Kindling",1))).
ability(("Kayla's Kindling",1),triggered).
targeted(("Kayla's Kindling",1)).
triggers(("Kayla's Kindling",1),enters(filter(self,anything))).
target(("Kayla's Kindling",1),1,1,1,any).
instruction(("Kayla's Kindling",1),1,slot(1),damage(2)).
printed("Kayla's Kindling",ability(("Kayla's Kindling",2))).
ability(("Kayla's Kindling",2),triggered).
may_trigger(("Kayla's Kindling",2),turn_begins(you)).
instruction(("Kayla's Kindling",2),1,future,might(anything)).

card("Kayla's Music Box").
legal("Kayla's Music Box").
mana_value("Kayla's Music Box",2).
identity("Kayla's Music Box",w).
printed("Kayla's Music Box",supertype(legendary)).
printed("Kayla's Music Box",type(artifact)).
printed("Kayla's Music Box",ability(("Kayla's Music Box",1))).
ability(("Kayla's Music Box",1),activated).
tap_cost(("Kayla's Music Box",1)).
instruction(("Kayla's Music Box",1),1,game,might(cards)).
printed("Kayla's Music Box",ability(("Kayla's Music Box",2))).
ability(("Kayla's Music Box",2),activated).
tap_cost(("Kayla's Music Box",2)).

card("Kayla's Reconstruction").
legal("Kayla's Reconstruction").
mana_value("Kayla's Reconstruction",3).
cost_symbol("Kayla's Reconstruction",1,w).
cost_symbol("Kayla's Reconstruction",2,w).
cost_symbol("Kayla's Reconstruction",3,w).
identity("Kayla's Reconstruction",w).
printed("Kayla's Reconstruction",type(sorcery)).
printed("Kayla's Reconstruction",color(w)).
printed("Kayla's Reconstruction",ability(("Kayla's Reconstruction",1))).
ability(("Kayla's Reconstruction",1),spell).
instruction(("Kayla's Reconstruction",1),1,future,might(anything)).
x_symbols("Kayla's Reconstruction",1).

card("Kaysa").
legal("Kaysa").
printed_size("Kaysa",2,3).
mana_value("Kaysa",5).
cost_symbol("Kaysa",1,g).
cost_symbol("Kaysa",2,g).
identity("Kaysa",g).
printed("Kaysa",supertype(legendary)).
printed("Kaysa",type(creature)).
printed("Kaysa",subtype(creature,"Elf")).
printed("Kaysa",subtype(creature,"Druid")).
printed("Kaysa",color(g)).
printed("Kaysa",ability(("Kaysa",1))).
ability(("Kaysa",1),static).
continuous(("Kaysa",1),1,filter(battlefield(you),both(color(g),type(creature))),always).
change(("Kaysa",1),1,boost(1,1)).

card("Kaza, Roil Chaser").
legal("Kaza, Roil Chaser").
printed_size("Kaza, Roil Chaser",1,2).
mana_value("Kaza, Roil Chaser",2).
cost_symbol("Kaza, Roil Chaser",1,u).
cost_symbol("Kaza, Roil Chaser",2,r).
identity("Kaza, Roil Chaser",u).
identity("Kaza, Roil Chaser",r).
printed("Kaza, Roil Chaser",supertype(legendary)).
printed("Kaza, Roil Chaser",type(creature)).
printed("Kaza, Roil Chaser",subtype(creature,"Human")).
printed("Kaza, Roil Chaser",subtype(creature,"Wizard")).
printed("Kaza, Roil Chaser",color(u)).
printed("Kaza, Roil Chaser",color(r)).
printed("Kaza, Roil Chaser",keyword("flying")).
printed("Kaza, Roil Chaser",keyword("haste")).
printed("Kaza, Roil Chaser",ability(("Kaza, Roil Chaser",1))).
ability(("Kaza, Roil Chaser",1),activated).
tap_cost(("Kaza, Roil Chaser",1)).

card("Kazandu Blademaster").
legal("Kazandu Blademaster").
printed_size("Kazandu Blademaster",1,1).
mana_value("Kazandu Blademaster",2).
cost_symbol("Kazandu Blademaster",1,w).
cost_symbol("Kazandu Blademaster",2,w).
identity("Kazandu Blademaster",w).
printed("Kazandu Blademaster",type(creature)).
printed("Kazandu Blademaster",subtype(creature,"Human")).
printed("Kazandu Blademaster",subtype(creature,"Soldier")).
printed("Kazandu Blademaster",subtype(creature,"Ally")).
printed("Kazandu Blademaster",color(w)).
printed("Kazandu Blademaster",keyword("first strike")).
printed("Kazandu Blademaster",keyword("vigilance")).
printed("Kazandu Blademaster",ability(("Kazandu Blademaster",1))).
ability(("Kazandu Blademaster",1),triggered).
triggers(("Kazandu Blademaster",1),enters(filter(self,anything))).
triggers(("Kazandu Blademaster",1),enters(filter(except(battlefield(you),self),subtype(creature,"Ally")))).
instruction(("Kazandu Blademaster",1),1,self,might(counters)).

card("Kazandu Mammoth").
legal("Kazandu Mammoth").
printed_size("Kazandu Mammoth",3,3).
mana_value("Kazandu Mammoth",3).
cost_symbol("Kazandu Mammoth",1,g).
cost_symbol("Kazandu Mammoth",2,g).
identity("Kazandu Mammoth",g).
printed("Kazandu Mammoth",type(creature)).
printed("Kazandu Mammoth",subtype(creature,"Elephant")).
printed("Kazandu Mammoth",color(g)).
printed("Kazandu Mammoth",ability(("Kazandu Mammoth",1))).
ability(("Kazandu Mammoth",1),triggered).
lasting(("Kazandu Mammoth",1)).
on_source(("Kazandu Mammoth",1)).
continuous(("Kazandu Mammoth",1),1,filter(target,anything),always).
change(("Kazandu Mammoth",1),1,boost(2,2)).
triggers(("Kazandu Mammoth",1),enters(filter(battlefield(you),type(land)))).
instruction(("Kazandu Mammoth",1),1,self,boost(2,2)).
face_of("Kazandu Mammoth","Kazandu Mammoth // Kazandu Valley",1).

card("Kazandu Nectarpot").
legal("Kazandu Nectarpot").
printed_size("Kazandu Nectarpot",1,3).
mana_value("Kazandu Nectarpot",2).
cost_symbol("Kazandu Nectarpot",1,g).
identity("Kazandu Nectarpot",g).
printed("Kazandu Nectarpot",type(creature)).
printed("Kazandu Nectarpot",subtype(creature,"Insect")).
printed("Kazandu Nectarpot",color(g)).
printed("Kazandu Nectarpot",ability(("Kazandu Nectarpot",1))).
ability(("Kazandu Nectarpot",1),triggered).
triggers(("Kazandu Nectarpot",1),enters(filter(battlefield(you),type(land)))).
instruction(("Kazandu Nectarpot",1),1,players(you),gain_life(1)).

card("Kazandu Refuge").
legal("Kazandu Refuge").
identity("Kazandu Refuge",r).
identity("Kazandu Refuge",g).
printed("Kazandu Refuge",type(land)).
printed("Kazandu Refuge",ability(("Kazandu Refuge",1))).
ability(("Kazandu Refuge",1),static).
on_entering(("Kazandu Refuge",1)).
instruction(("Kazandu Refuge",1),1,self,tap).
printed("Kazandu Refuge",ability(("Kazandu Refuge",2))).
ability(("Kazandu Refuge",2),triggered).
triggers(("Kazandu Refuge",2),enters(filter(self,anything))).
instruction(("Kazandu Refuge",2),1,players(you),gain_life(1)).
printed("Kazandu Refuge",ability(("Kazandu Refuge",3))).
ability(("Kazandu Refuge",3),activated).
tap_cost(("Kazandu Refuge",3)).
adds(("Kazandu Refuge",3),mana(or(r,g),1)).
instruction(("Kazandu Refuge",3),1,game,might(mana)).

card("Kazandu Stomper").
legal("Kazandu Stomper").
printed_size("Kazandu Stomper",6,5).
mana_value("Kazandu Stomper",6).
cost_symbol("Kazandu Stomper",1,g).
identity("Kazandu Stomper",g).
printed("Kazandu Stomper",type(creature)).
printed("Kazandu Stomper",subtype(creature,"Beast")).
printed("Kazandu Stomper",color(g)).
printed("Kazandu Stomper",keyword("trample")).
printed("Kazandu Stomper",ability(("Kazandu Stomper",1))).
ability(("Kazandu Stomper",1),triggered).
triggers(("Kazandu Stomper",1),enters(filter(self,anything))).
instruction(("Kazandu Stomper",1),1,all,might(presence)).
instruction(("Kazandu Stomper",1),1,game,might(cards)).

card("Kazandu Tuskcaller").
legal("Kazandu Tuskcaller").
printed_size("Kazandu Tuskcaller",1,1).
mana_value("Kazandu Tuskcaller",2).
cost_symbol("Kazandu Tuskcaller",1,g).
identity("Kazandu Tuskcaller",g).
printed("Kazandu Tuskcaller",type(creature)).
printed("Kazandu Tuskcaller",subtype(creature,"Human")).
printed("Kazandu Tuskcaller",subtype(creature,"Shaman")).
printed("Kazandu Tuskcaller",color(g)).
printed("Kazandu Tuskcaller",keyword("level up")).
printed("Kazandu Tuskcaller",ability(("Kazandu Tuskcaller",1))).
ability(("Kazandu Tuskcaller",1),activated).
instruction(("Kazandu Tuskcaller",1),1,self,put("level",1)).
printed("Kazandu Tuskcaller",ability(("Kazandu Tuskcaller",2))).
ability(("Kazandu Tuskcaller",2),static).
continuous(("Kazandu Tuskcaller",2),1,filter(self,anything),both(at_least(total(counters("level"),filter(self,anything)),2),non(at_least(total(counters("level"),filter(self,anything)),6)))).
change(("Kazandu Tuskcaller",2),1,set_size(1,1)).
governs(("Kazandu Tuskcaller",2),unread(shrinking),filter(self,anything),always).
printed("Kazandu Tuskcaller",ability(("Kazandu Tuskcaller",3))).
ability(("Kazandu Tuskcaller",3),static).
ability(("Kazandu Tuskcaller",6),activated).
tap_cost(("Kazandu Tuskcaller",6)).
instruction(("Kazandu Tuskcaller",6),1,game,might(newcomers)).
continuous(("Kazandu Tuskcaller",3),1,filter(self,anything),both(at_least(total(counters("level"),filter(self,anything)),2),non(at_least(total(counters("level"),filter(self,anything)),6)))).
change(("Kazandu Tuskcaller",3),1,add(ability(("Kazandu Tuskcaller",6)))).
printed("Kazandu Tuskcaller",ability(("Kazandu Tuskcaller",4))).
ability(("Kazandu Tuskcaller",4),static).
continuous(("Kazandu Tuskcaller",4),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),6)).
change(("Kazandu Tuskcaller",4),1,set_size(1,1)).
governs(("Kazandu Tuskcaller",4),unread(shrinking),filter(self,anything),always).
printed("Kazandu Tuskcaller",ability(("Kazandu Tuskcaller",5))).
ability(("Kazandu Tuskcaller",5),static).
ability(("Kazandu Tuskcaller",7),activated).
tap_cost(("Kazandu Tuskcaller",7)).
instruction(("Kazandu Tuskcaller",7),1,game,might(newcomers)).
continuous(("Kazandu Tuskcaller",5),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),6)).
change(("Kazandu Tuskcaller",5),1,add(ability(("Kazandu Tuskcaller",7)))).

card("Kazandu Valley").
legal("Kazandu Valley").
identity("Kazandu Valley",g).
printed("Kazandu Valley",type(land)).
printed("Kazandu Valley",ability(("Kazandu Valley",1))).
ability(("Kazandu Valley",1),static).
on_entering(("Kazandu Valley",1)).
instruction(("Kazandu Valley",1),1,self,tap).
printed("Kazandu Valley",ability(("Kazandu Valley",2))).
ability(("Kazandu Valley",2),activated).
tap_cost(("Kazandu Valley",2)).
adds(("Kazandu Valley",2),mana(g,1)).
instruction(("Kazandu Valley",2),1,game,might(mana)).
face_of("Kazandu Valley","Kazandu Mammoth // Kazandu Valley",2).

card("Kazarov, Sengir Pureblood").
legal("Kazarov, Sengir Pureblood").
printed_size("Kazarov, Sengir Pureblood",4,4).
mana_value("Kazarov, Sengir Pureblood",7).
cost_symbol("Kazarov, Sengir Pureblood",1,b).
cost_symbol("Kazarov, Sengir Pureblood",2,b).
identity("Kazarov, Sengir Pureblood",b).
identity("Kazarov, Sengir Pureblood",r).
printed("Kazarov, Sengir Pureblood",supertype(legendary)).
printed("Kazarov, Sengir Pureblood",type(creature)).
printed("Kazarov, Sengir Pureblood",subtype(creature,"Vampire")).
printed("Kazarov, Sengir Pureblood",color(b)).
printed("Kazarov, Sengir Pureblood",keyword("flying")).
printed("Kazarov, Sengir Pureblood",ability(("Kazarov, Sengir Pureblood",1))).
ability(("Kazarov, Sengir Pureblood",1),triggered).
may_trigger(("Kazarov, Sengir Pureblood",1),damage).
instruction(("Kazarov, Sengir Pureblood",1),1,self,put("+1/+1",1)).
printed("Kazarov, Sengir Pureblood",ability(("Kazarov, Sengir Pureblood",2))).
ability(("Kazarov, Sengir Pureblood",2),activated).
targeted(("Kazarov, Sengir Pureblood",2)).
target(("Kazarov, Sengir Pureblood",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Kazarov, Sengir Pureblood",2),1,slot(1),damage(2)).

card("Kazuul, Tyrant of the Cliffs").
legal("Kazuul, Tyrant of the Cliffs").
printed_size("Kazuul, Tyrant of the Cliffs",5,4).
mana_value("Kazuul, Tyrant of the Cliffs",5).
cost_symbol("Kazuul, Tyrant of the Cliffs",1,r).
cost_symbol("Kazuul, Tyrant of the Cliffs",2,r).
identity("Kazuul, Tyrant of the Cliffs",r).
printed("Kazuul, Tyrant of the Cliffs",supertype(legendary)).
printed("Kazuul, Tyrant of the Cliffs",type(creature)).
printed("Kazuul, Tyrant of the Cliffs",subtype(creature,"Ogre")).
printed("Kazuul, Tyrant of the Cliffs",subtype(creature,"Warrior")).
printed("Kazuul, Tyrant of the Cliffs",color(r)).
printed("Kazuul, Tyrant of the Cliffs",ability(("Kazuul, Tyrant of the Cliffs",1))).
ability(("Kazuul, Tyrant of the Cliffs",1),triggered).

card("Kazuul Warlord").
legal("Kazuul Warlord").
printed_size("Kazuul Warlord",3,3).
mana_value("Kazuul Warlord",5).
cost_symbol("Kazuul Warlord",1,r).
identity("Kazuul Warlord",r).
printed("Kazuul Warlord",type(creature)).
printed("Kazuul Warlord",subtype(creature,"Minotaur")).
printed("Kazuul Warlord",subtype(creature,"Warrior")).
printed("Kazuul Warlord",subtype(creature,"Ally")).
printed("Kazuul Warlord",color(r)).
printed("Kazuul Warlord",ability(("Kazuul Warlord",1))).
ability(("Kazuul Warlord",1),triggered).
triggers(("Kazuul Warlord",1),enters(filter(self,anything))).
triggers(("Kazuul Warlord",1),enters(filter(except(battlefield(you),self),subtype(creature,"Ally")))).
instruction(("Kazuul Warlord",1),1,all,might(counters)).

card("Kazuul's Cliffs").
legal("Kazuul's Cliffs").
identity("Kazuul's Cliffs",r).
printed("Kazuul's Cliffs",type(land)).
printed("Kazuul's Cliffs",ability(("Kazuul's Cliffs",1))).
ability(("Kazuul's Cliffs",1),static).
on_entering(("Kazuul's Cliffs",1)).
instruction(("Kazuul's Cliffs",1),1,self,tap).
printed("Kazuul's Cliffs",ability(("Kazuul's Cliffs",2))).
ability(("Kazuul's Cliffs",2),activated).
tap_cost(("Kazuul's Cliffs",2)).
adds(("Kazuul's Cliffs",2),mana(r,1)).
instruction(("Kazuul's Cliffs",2),1,game,might(mana)).
face_of("Kazuul's Cliffs","Kazuul's Fury // Kazuul's Cliffs",2).

card("Kazuul's Fury").
legal("Kazuul's Fury").
mana_value("Kazuul's Fury",3).
cost_symbol("Kazuul's Fury",1,r).
identity("Kazuul's Fury",r).
printed("Kazuul's Fury",type(instant)).
printed("Kazuul's Fury",color(r)).
printed("Kazuul's Fury",ability(("Kazuul's Fury",1))).
ability(("Kazuul's Fury",1),spell).
targeted(("Kazuul's Fury",1)).
on_casting(("Kazuul's Fury",1)).
cost(("Kazuul's Fury",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
target(("Kazuul's Fury",1),1,1,1,any).
instruction(("Kazuul's Fury",1),1,slot(1),might(damage)).
instruction(("Kazuul's Fury",1),1,game,might(life)).
face_of("Kazuul's Fury","Kazuul's Fury // Kazuul's Cliffs",1).

card("Kazuul's Toll Collector").
legal("Kazuul's Toll Collector").
printed_size("Kazuul's Toll Collector",3,2).
mana_value("Kazuul's Toll Collector",3).
cost_symbol("Kazuul's Toll Collector",1,r).
identity("Kazuul's Toll Collector",r).
printed("Kazuul's Toll Collector",type(creature)).
printed("Kazuul's Toll Collector",subtype(creature,"Ogre")).
printed("Kazuul's Toll Collector",subtype(creature,"Warrior")).
printed("Kazuul's Toll Collector",color(r)).
printed("Kazuul's Toll Collector",ability(("Kazuul's Toll Collector",1))).
ability(("Kazuul's Toll Collector",1),activated).
targeted(("Kazuul's Toll Collector",1)).
target(("Kazuul's Toll Collector",1),1,1,1,permanent(filter(battlefield(you),subtype(artifact,"Equipment")))).
instruction(("Kazuul's Toll Collector",1),1,all,might(traits)).
instruction(("Kazuul's Toll Collector",1),1,all,might(size)).
instruction(("Kazuul's Toll Collector",1),1,all,might(presence)).

