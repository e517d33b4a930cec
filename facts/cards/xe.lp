% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Xenagos Ascended").
token_card("Xenagos Ascended").
printed_size("Xenagos Ascended",6,5).
printed("Xenagos Ascended",supertype(legendary)).
printed("Xenagos Ascended",type(enchantment)).
printed("Xenagos Ascended",type(creature)).
printed("Xenagos Ascended",subtype(creature,"God")).
printed("Xenagos Ascended",ability(("Xenagos Ascended",1))).
ability(("Xenagos Ascended",1),static).
printed("Xenagos Ascended",ability(("Xenagos Ascended",2))).
ability(("Xenagos Ascended",2),triggered).
triggers(("Xenagos Ascended",2),leaves(filter(self,anything))).
instruction(("Xenagos Ascended",2),1,game,might(rules)).

card("Xenagos, God of Revels").
legal("Xenagos, God of Revels").
printed_size("Xenagos, God of Revels",6,5).
mana_value("Xenagos, God of Revels",5).
cost_symbol("Xenagos, God of Revels",1,r).
cost_symbol("Xenagos, God of Revels",2,g).
identity("Xenagos, God of Revels",r).
identity("Xenagos, God of Revels",g).
printed("Xenagos, God of Revels",supertype(legendary)).
printed("Xenagos, God of Revels",type(enchantment)).
printed("Xenagos, God of Revels",type(creature)).
printed("Xenagos, God of Revels",subtype(creature,"God")).
printed("Xenagos, God of Revels",color(r)).
printed("Xenagos, God of Revels",color(g)).
printed("Xenagos, God of Revels",keyword("indestructible")).
printed("Xenagos, God of Revels",ability(("Xenagos, God of Revels",1))).
ability(("Xenagos, God of Revels",1),static).
continuous(("Xenagos, God of Revels",1),1,filter(self,anything),non(at_least(sum(total(symbols(or(r,g)),filter(battlefield(you),anything)),devotion_bonus),7))).
change(("Xenagos, God of Revels",1),1,remove(type(creature))).
printed("Xenagos, God of Revels",ability(("Xenagos, God of Revels",2))).
ability(("Xenagos, God of Revels",2),triggered).
targeted(("Xenagos, God of Revels",2)).
lasting(("Xenagos, God of Revels",2)).
continuous(("Xenagos, God of Revels",2),1,filter(target,anything),always).
change(("Xenagos, God of Revels",2),1,add(keyword("haste"))).
unmodelled(("Xenagos, God of Revels",2),size,filter(target,anything)).
may_trigger(("Xenagos, God of Revels",2),turn_ends(you)).
target(("Xenagos, God of Revels",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Xenagos, God of Revels",2),1,not_source).
instruction(("Xenagos, God of Revels",2),1,slot(1),might(brief(size))).
instruction(("Xenagos, God of Revels",2),1,slot(1),might(brief(traits))).

card("Xenagos, the Reveler").
legal("Xenagos, the Reveler").
mana_value("Xenagos, the Reveler",4).
cost_symbol("Xenagos, the Reveler",1,r).
cost_symbol("Xenagos, the Reveler",2,g).
identity("Xenagos, the Reveler",r).
identity("Xenagos, the Reveler",g).
printed("Xenagos, the Reveler",supertype(legendary)).
printed("Xenagos, the Reveler",type(planeswalker)).
printed("Xenagos, the Reveler",subtype(planeswalker,"Xenagos")).
printed("Xenagos, the Reveler",color(r)).
printed("Xenagos, the Reveler",color(g)).
printed("Xenagos, the Reveler",ability(("Xenagos, the Reveler",1))).
ability(("Xenagos, the Reveler",1),loyalty).
adds(("Xenagos, the Reveler",1),combination(or(r,g),count(filter(battlefield(you),type(creature))))).
cost(("Xenagos, the Reveler",1),put("loyalty",1)).
instruction(("Xenagos, the Reveler",1),1,game,might(mana)).
printed("Xenagos, the Reveler",ability(("Xenagos, the Reveler",2))).
ability(("Xenagos, the Reveler",2),loyalty).
instruction(("Xenagos, the Reveler",2),1,game,might(newcomers)).
printed("Xenagos, the Reveler",ability(("Xenagos, the Reveler",3))).
ability(("Xenagos, the Reveler",3),loyalty).
cost(("Xenagos, the Reveler",3),remove("loyalty",6)).
instruction(("Xenagos, the Reveler",3),1,future,might(anything)).
starts_with("Xenagos, the Reveler","loyalty",3).

card("Xenagos's Scorn").
printed("Xenagos's Scorn",type(sorcery)).
printed("Xenagos's Scorn",ability(("Xenagos's Scorn",1))).
ability(("Xenagos's Scorn",1),spell).
lasting(("Xenagos's Scorn",1)).
unmodelled(("Xenagos's Scorn",1),keyword("trample"),filter(battlefield(everyone),subtype(planeswalker,"Xenagos"))).
instruction(("Xenagos's Scorn",1),1,all,might(brief(traits))).

card("Xenagos's Strike").
printed("Xenagos's Strike",type(sorcery)).
printed("Xenagos's Strike",ability(("Xenagos's Strike",1))).
ability(("Xenagos's Strike",1),spell).
instruction(("Xenagos's Strike",1),1,players(everyone),damage(4)).

card("Xenic Poltergeist").
legal("Xenic Poltergeist").
printed_size("Xenic Poltergeist",1,1).
mana_value("Xenic Poltergeist",3).
cost_symbol("Xenic Poltergeist",1,b).
cost_symbol("Xenic Poltergeist",2,b).
identity("Xenic Poltergeist",b).
printed("Xenic Poltergeist",type(creature)).
printed("Xenic Poltergeist",subtype(creature,"Spirit")).
printed("Xenic Poltergeist",color(b)).
printed("Xenic Poltergeist",ability(("Xenic Poltergeist",1))).
ability(("Xenic Poltergeist",1),activated).
tap_cost(("Xenic Poltergeist",1)).
targeted(("Xenic Poltergeist",1)).
lasting(("Xenic Poltergeist",1)).
continuous(("Xenic Poltergeist",1),1,filter(target,anything),always).
change(("Xenic Poltergeist",1),1,add(type(artifact))).
change(("Xenic Poltergeist",1),1,add(type(creature))).
change(("Xenic Poltergeist",1),1,set_size(own_mana_value,own_mana_value)).
target(("Xenic Poltergeist",1),1,1,1,permanent(filter(battlefield(everyone),both(non(type(creature)),type(artifact))))).
instruction(("Xenic Poltergeist",1),1,slot(1),might(traits)).
instruction(("Xenic Poltergeist",1),1,slot(1),might(size)).
instruction(("Xenic Poltergeist",1),1,slot(1),might(presence)).
instruction(("Xenic Poltergeist",1),1,slot(1),might(counters)).

card("Xenograft").
legal("Xenograft").
mana_value("Xenograft",5).
cost_symbol("Xenograft",1,u).
identity("Xenograft",u).
printed("Xenograft",type(enchantment)).
printed("Xenograft",color(u)).
choice("Xenograft",type,creature_types).
printed("Xenograft",ability(("Xenograft",1))).
ability(("Xenograft",1),static).
printed("Xenograft",ability(("Xenograft",2))).
ability(("Xenograft",2),static).
continuous(("Xenograft",2),1,filter(battlefield(you),type(creature)),always).
change(("Xenograft",2),1,add_chosen(type,subtypes(creature))).

card("Xenosquirrels").
legal("Xenosquirrels").
printed_size("Xenosquirrels",0,0).
mana_value("Xenosquirrels",2).
cost_symbol("Xenosquirrels",1,b).
identity("Xenosquirrels",b).
printed("Xenosquirrels",type(creature)).
printed("Xenosquirrels",subtype(creature,"Alien")).
printed("Xenosquirrels",subtype(creature,"Squirrel")).
printed("Xenosquirrels",color(b)).
printed("Xenosquirrels",ability(("Xenosquirrels",1))).
ability(("Xenosquirrels",1),static).
on_entering(("Xenosquirrels",1)).
instruction(("Xenosquirrels",1),1,self,put("+1/+1",2)).
printed("Xenosquirrels",ability(("Xenosquirrels",2))).
ability(("Xenosquirrels",2),static).
frail("Xenosquirrels").

card("Xerex Squire").
printed_size("Xerex Squire",1,1).
mana_value("Xerex Squire",3).
cost_symbol("Xerex Squire",1,u).
identity("Xerex Squire",u).
printed("Xerex Squire",type(creature)).
printed("Xerex Squire",subtype(creature,"Human")).
printed("Xerex Squire",subtype(creature,"Knight")).
printed("Xerex Squire",color(u)).
printed("Xerex Squire",ability(("Xerex Squire",1))).
ability(("Xerex Squire",1),triggered).
lasting(("Xerex Squire",1)).
unmodelled(("Xerex Squire",1),size,filter(target,anything)).

card("Xerex Strobe-Knight").
legal("Xerex Strobe-Knight").
printed_size("Xerex Strobe-Knight",2,2).
mana_value("Xerex Strobe-Knight",3).
cost_symbol("Xerex Strobe-Knight",1,u).
identity("Xerex Strobe-Knight",u).
printed("Xerex Strobe-Knight",type(creature)).
printed("Xerex Strobe-Knight",subtype(creature,"Human")).
printed("Xerex Strobe-Knight",subtype(creature,"Knight")).
printed("Xerex Strobe-Knight",color(u)).
printed("Xerex Strobe-Knight",keyword("flying")).
printed("Xerex Strobe-Knight",keyword("vigilance")).
printed("Xerex Strobe-Knight",ability(("Xerex Strobe-Knight",1))).
ability(("Xerex Strobe-Knight",1),activated).
tap_cost(("Xerex Strobe-Knight",1)).
restriction(("Xerex Strobe-Knight",1),only_if(at_least(stat(you,"spells_cast"),2))).
instruction(("Xerex Strobe-Knight",1),1,game,might(newcomers)).

card("Xho Cai, Flickering Talon").
printed_size("Xho Cai, Flickering Talon",2,4).
mana_value("Xho Cai, Flickering Talon",3).
cost_symbol("Xho Cai, Flickering Talon",1,u).
cost_symbol("Xho Cai, Flickering Talon",2,r).
cost_symbol("Xho Cai, Flickering Talon",3,w).
identity("Xho Cai, Flickering Talon",w).
identity("Xho Cai, Flickering Talon",u).
identity("Xho Cai, Flickering Talon",r).
printed("Xho Cai, Flickering Talon",supertype(legendary)).
printed("Xho Cai, Flickering Talon",type(creature)).
printed("Xho Cai, Flickering Talon",subtype(creature,"Bird")).
printed("Xho Cai, Flickering Talon",subtype(creature,"Monk")).
printed("Xho Cai, Flickering Talon",color(w)).
printed("Xho Cai, Flickering Talon",color(u)).
printed("Xho Cai, Flickering Talon",color(r)).
printed("Xho Cai, Flickering Talon",keyword("flying")).
printed("Xho Cai, Flickering Talon",keyword("vigilance")).
printed("Xho Cai, Flickering Talon",keyword("haste")).
printed("Xho Cai, Flickering Talon",ability(("Xho Cai, Flickering Talon",1))).
ability(("Xho Cai, Flickering Talon",1),triggered).
triggers(("Xho Cai, Flickering Talon",1),enters(filter(self,anything))).
printed("Xho Cai, Flickering Talon",ability(("Xho Cai, Flickering Talon",2))).
ability(("Xho Cai, Flickering Talon",2),triggered).
targeted(("Xho Cai, Flickering Talon",2)).
may_trigger(("Xho Cai, Flickering Talon",2),cast(you,filter(self,anything))).
target(("Xho Cai, Flickering Talon",2),1,0,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Xho Cai, Flickering Talon",2),1,future,might(anything)).

