% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Near-Death Experience").
legal("Near-Death Experience").
mana_value("Near-Death Experience",5).
cost_symbol("Near-Death Experience",1,w).
cost_symbol("Near-Death Experience",2,w).
cost_symbol("Near-Death Experience",3,w).
identity("Near-Death Experience",w).
printed("Near-Death Experience",type(enchantment)).
printed("Near-Death Experience",color(w)).
printed("Near-Death Experience",ability(("Near-Death Experience",1))).
ability(("Near-Death Experience",1),triggered).
may_trigger(("Near-Death Experience",1),turn_begins(you)).
triggers_if(("Near-Death Experience",1),both(at_least(stat(you,"life"),1),non(at_least(stat(you,"life"),2)))).
instruction(("Near-Death Experience",1),1,game,might(rules)).

card("Nearby Planet").
identity("Nearby Planet",w).
identity("Nearby Planet",u).
identity("Nearby Planet",b).
identity("Nearby Planet",r).
identity("Nearby Planet",g).
printed("Nearby Planet",type(land)).
printed("Nearby Planet",ability(("Nearby Planet",1))).
ability(("Nearby Planet",1),static).
unmodelled(("Nearby Planet",1),subtypes(land),filter(self,anything)).
printed("Nearby Planet",ability(("Nearby Planet",2))).
ability(("Nearby Planet",2),static).
on_entering(("Nearby Planet",2)).
instruction(("Nearby Planet",2),1,self,tap).
printed("Nearby Planet",ability(("Nearby Planet",3))).
ability(("Nearby Planet",3),triggered).
triggers(("Nearby Planet",3),enters(filter(self,anything))).
instruction(("Nearby Planet",3),1,self,might(presence)).
instruction(("Nearby Planet",3),1,game,might(cards)).

card("Nearheath Chaplain").
legal("Nearheath Chaplain").
printed_size("Nearheath Chaplain",3,1).
mana_value("Nearheath Chaplain",4).
cost_symbol("Nearheath Chaplain",1,w).
identity("Nearheath Chaplain",w).
printed("Nearheath Chaplain",type(creature)).
printed("Nearheath Chaplain",subtype(creature,"Human")).
printed("Nearheath Chaplain",subtype(creature,"Cleric")).
printed("Nearheath Chaplain",color(w)).
printed("Nearheath Chaplain",keyword("lifelink")).
printed("Nearheath Chaplain",ability(("Nearheath Chaplain",1))).
ability(("Nearheath Chaplain",1),activated).
cost(("Nearheath Chaplain",1),give(exile,1,filter(self,anything))).
restriction(("Nearheath Chaplain",1),elsewhere).

card("Nearheath Pilgrim").
legal("Nearheath Pilgrim").
printed_size("Nearheath Pilgrim",2,1).
mana_value("Nearheath Pilgrim",2).
cost_symbol("Nearheath Pilgrim",1,w).
identity("Nearheath Pilgrim",w).
printed("Nearheath Pilgrim",type(creature)).
printed("Nearheath Pilgrim",subtype(creature,"Human")).
printed("Nearheath Pilgrim",subtype(creature,"Cleric")).
printed("Nearheath Pilgrim",color(w)).
printed("Nearheath Pilgrim",keyword("soulbond")).
printed("Nearheath Pilgrim",ability(("Nearheath Pilgrim",1))).
ability(("Nearheath Pilgrim",1),static).
unmodelled(("Nearheath Pilgrim",1),keyword("lifelink"),filter(only(battlefield(you),mark("paired")),type(creature))).

card("Nearheath Stalker").
legal("Nearheath Stalker").
printed_size("Nearheath Stalker",4,1).
mana_value("Nearheath Stalker",5).
cost_symbol("Nearheath Stalker",1,r).
identity("Nearheath Stalker",r).
printed("Nearheath Stalker",type(creature)).
printed("Nearheath Stalker",subtype(creature,"Vampire")).
printed("Nearheath Stalker",subtype(creature,"Rogue")).
printed("Nearheath Stalker",color(r)).
printed("Nearheath Stalker",keyword("undying")).
triggers(keyword("undying"),dies(filter(self,anything))).
instruction(keyword("undying"),1,future,might(anything)).

card("Nebelgast Beguiler").
legal("Nebelgast Beguiler").
printed_size("Nebelgast Beguiler",2,5).
mana_value("Nebelgast Beguiler",5).
cost_symbol("Nebelgast Beguiler",1,w).
identity("Nebelgast Beguiler",w).
printed("Nebelgast Beguiler",type(creature)).
printed("Nebelgast Beguiler",subtype(creature,"Spirit")).
printed("Nebelgast Beguiler",color(w)).
printed("Nebelgast Beguiler",ability(("Nebelgast Beguiler",1))).
ability(("Nebelgast Beguiler",1),activated).
tap_cost(("Nebelgast Beguiler",1)).
targeted(("Nebelgast Beguiler",1)).
target(("Nebelgast Beguiler",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Nebelgast Beguiler",1),1,slot(1),tap).

card("Nebelgast Herald").
legal("Nebelgast Herald").
printed_size("Nebelgast Herald",2,1).
mana_value("Nebelgast Herald",3).
cost_symbol("Nebelgast Herald",1,u).
identity("Nebelgast Herald",u).
printed("Nebelgast Herald",type(creature)).
printed("Nebelgast Herald",subtype(creature,"Spirit")).
printed("Nebelgast Herald",color(u)).
printed("Nebelgast Herald",keyword("flash")).
printed("Nebelgast Herald",keyword("flying")).
printed("Nebelgast Herald",ability(("Nebelgast Herald",1))).
ability(("Nebelgast Herald",1),triggered).
targeted(("Nebelgast Herald",1)).
triggers(("Nebelgast Herald",1),enters(filter(self,anything))).
triggers(("Nebelgast Herald",1),enters(filter(except(battlefield(you),self),subtype(creature,"Spirit")))).
target(("Nebelgast Herald",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Nebelgast Herald",1),1,slot(1),tap).

card("Nebelgast Intruder").
legal("Nebelgast Intruder").
printed_size("Nebelgast Intruder",2,1).
mana_value("Nebelgast Intruder",3).
cost_symbol("Nebelgast Intruder",1,u).
identity("Nebelgast Intruder",u).
printed("Nebelgast Intruder",type(creature)).
printed("Nebelgast Intruder",subtype(creature,"Spirit")).
printed("Nebelgast Intruder",color(u)).
printed("Nebelgast Intruder",keyword("flash")).
printed("Nebelgast Intruder",keyword("flying")).
printed("Nebelgast Intruder",ability(("Nebelgast Intruder",1))).
ability(("Nebelgast Intruder",1),triggered).
targeted(("Nebelgast Intruder",1)).
lasting(("Nebelgast Intruder",1)).
continuous(("Nebelgast Intruder",1),1,filter(target,anything),always).
change(("Nebelgast Intruder",1),1,boost(-2,0)).
triggers(("Nebelgast Intruder",1),enters(filter(self,anything))).
target(("Nebelgast Intruder",1),1,0,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Nebelgast Intruder",1),1,slot(1),boost(-2,0)).

card("Nebuchadnezzar").
legal("Nebuchadnezzar").
printed_size("Nebuchadnezzar",3,3).
mana_value("Nebuchadnezzar",5).
cost_symbol("Nebuchadnezzar",1,u).
cost_symbol("Nebuchadnezzar",2,b).
identity("Nebuchadnezzar",u).
identity("Nebuchadnezzar",b).
printed("Nebuchadnezzar",supertype(legendary)).
printed("Nebuchadnezzar",type(creature)).
printed("Nebuchadnezzar",subtype(creature,"Human")).
printed("Nebuchadnezzar",subtype(creature,"Wizard")).
printed("Nebuchadnezzar",color(u)).
printed("Nebuchadnezzar",color(b)).
printed("Nebuchadnezzar",ability(("Nebuchadnezzar",1))).
ability(("Nebuchadnezzar",1),activated).
tap_cost(("Nebuchadnezzar",1)).
targeted(("Nebuchadnezzar",1)).
cost(("Nebuchadnezzar",1),x).
restriction(("Nebuchadnezzar",1),only_if(your_turn)).
target(("Nebuchadnezzar",1),1,1,1,player(opponents)).
instruction(("Nebuchadnezzar",1),1,game,might(cards)).

card("Nebula Dragon").
legal("Nebula Dragon").
printed_size("Nebula Dragon",4,4).
mana_value("Nebula Dragon",7).
cost_symbol("Nebula Dragon",1,r).
identity("Nebula Dragon",r).
printed("Nebula Dragon",type(creature)).
printed("Nebula Dragon",subtype(creature,"Dragon")).
printed("Nebula Dragon",color(r)).
printed("Nebula Dragon",keyword("flying")).
printed("Nebula Dragon",ability(("Nebula Dragon",1))).
ability(("Nebula Dragon",1),triggered).
targeted(("Nebula Dragon",1)).
triggers(("Nebula Dragon",1),enters(filter(self,anything))).
target(("Nebula Dragon",1),1,1,1,any).
instruction(("Nebula Dragon",1),1,slot(1),damage(3)).

card("Neck Breaker").
legal("Neck Breaker").
printed_size("Neck Breaker",4,3).
mana_value("Neck Breaker",3).
costless("Neck Breaker").
identity("Neck Breaker",r).
printed("Neck Breaker",type(creature)).
printed("Neck Breaker",subtype(creature,"Werewolf")).
printed("Neck Breaker",color(r)).
printed("Neck Breaker",ability(("Neck Breaker",1))).
ability(("Neck Breaker",1),static).
continuous(("Neck Breaker",1),1,filter(only(battlefield(you),attacking),type(creature)),always).
change(("Neck Breaker",1),1,boost(1,0)).
change(("Neck Breaker",1),1,add(keyword("trample"))).
printed("Neck Breaker",ability(("Neck Breaker",2))).
ability(("Neck Breaker",2),triggered).
may_trigger(("Neck Breaker",2),turn_begins(everyone)).
triggers_if(("Neck Breaker",2),unknown).
instruction(("Neck Breaker",2),1,self,might(traits)).
instruction(("Neck Breaker",2),1,self,might(size)).
instruction(("Neck Breaker",2),1,self,might(presence)).
instruction(("Neck Breaker",2),1,self,might(counters)).
face_of("Neck Breaker","Breakneck Rider // Neck Breaker",2).

card("Neck Snap").
legal("Neck Snap").
mana_value("Neck Snap",4).
cost_symbol("Neck Snap",1,w).
identity("Neck Snap",w).
printed("Neck Snap",type(instant)).
printed("Neck Snap",color(w)).
printed("Neck Snap",ability(("Neck Snap",1))).
ability(("Neck Snap",1),spell).
targeted(("Neck Snap",1)).
target(("Neck Snap",1),1,1,1,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),type(creature)))).
instruction(("Neck Snap",1),1,slot(1),move(destroy)).

card("Neck Tangle").
printed("Neck Tangle",type(sorcery)).
printed("Neck Tangle",ability(("Neck Tangle",1))).
ability(("Neck Tangle",1),spell).
instruction(("Neck Tangle",1),1,all,might(tapped)).
instruction(("Neck Tangle",1),1,all,might(untapping)).

card("Necra Disciple").
legal("Necra Disciple").
printed_size("Necra Disciple",1,1).
mana_value("Necra Disciple",1).
cost_symbol("Necra Disciple",1,b).
identity("Necra Disciple",w).
identity("Necra Disciple",b).
identity("Necra Disciple",g).
printed("Necra Disciple",type(creature)).
printed("Necra Disciple",subtype(creature,"Human")).
printed("Necra Disciple",subtype(creature,"Wizard")).
printed("Necra Disciple",color(b)).
printed("Necra Disciple",ability(("Necra Disciple",1))).
ability(("Necra Disciple",1),activated).
tap_cost(("Necra Disciple",1)).
adds(("Necra Disciple",1),mana(any_color,1)).
instruction(("Necra Disciple",1),1,game,might(mana)).
printed("Necra Disciple",ability(("Necra Disciple",2))).
ability(("Necra Disciple",2),activated).
tap_cost(("Necra Disciple",2)).
targeted(("Necra Disciple",2)).
target(("Necra Disciple",2),1,1,1,any).
instruction(("Necra Disciple",2),1,future,might(shield)).

card("Necra Sanctuary").
legal("Necra Sanctuary").
mana_value("Necra Sanctuary",3).
cost_symbol("Necra Sanctuary",1,b).
identity("Necra Sanctuary",b).
printed("Necra Sanctuary",type(enchantment)).
printed("Necra Sanctuary",color(b)).
printed("Necra Sanctuary",ability(("Necra Sanctuary",1))).
ability(("Necra Sanctuary",1),triggered).
targeted(("Necra Sanctuary",1)).
may_trigger(("Necra Sanctuary",1),turn_begins(you)).
triggers_if(("Necra Sanctuary",1),either(exists(filter(battlefield(you),color(g))),exists(filter(battlefield(you),color(w))))).
target(("Necra Sanctuary",1),1,1,1,player(everyone)).
instruction(("Necra Sanctuary",1),1,game,might(life)).

card("Necratog").
legal("Necratog").
printed_size("Necratog",1,2).
mana_value("Necratog",3).
cost_symbol("Necratog",1,b).
cost_symbol("Necratog",2,b).
identity("Necratog",b).
printed("Necratog",type(creature)).
printed("Necratog",subtype(creature,"Atog")).
printed("Necratog",color(b)).
printed("Necratog",ability(("Necratog",1))).
ability(("Necratog",1),activated).
lasting(("Necratog",1)).
on_source(("Necratog",1)).
continuous(("Necratog",1),1,filter(target,anything),always).
change(("Necratog",1),1,boost(2,2)).
cost(("Necratog",1),unknown).
instruction(("Necratog",1),1,self,boost(2,2)).

card("Necravolver").
legal("Necravolver").
printed_size("Necravolver",2,2).
mana_value("Necravolver",3).
cost_symbol("Necravolver",1,b).
identity("Necravolver",w).
identity("Necravolver",b).
identity("Necravolver",g).
printed("Necravolver",type(creature)).
printed("Necravolver",subtype(creature,"Volver")).
printed("Necravolver",color(b)).
printed("Necravolver",keyword("kicker")).
printed("Necravolver",ability(("Necravolver",1))).
ability(("Necravolver",1),static).
unmodelled(("Necravolver",1),keyword("trample"),filter(self,anything)).
on_entering(("Necravolver",1)).
instruction(("Necravolver",1),1,self,might(counters)).
instruction(("Necravolver",1),1,self,might(traits)).
guard(("Necravolver",1),1,only_if(unknown)).
printed("Necravolver",ability(("Necravolver",2))).
ability(("Necravolver",2),static).
unmodelled(("Necravolver",2),nonmana_abilities,filter(self,anything)).
on_entering(("Necravolver",2)).
instruction(("Necravolver",2),1,self,might(counters)).
instruction(("Necravolver",2),1,self,might(traits)).
guard(("Necravolver",2),1,only_if(unknown)).

card("Necrite").
legal("Necrite").
printed_size("Necrite",2,2).
mana_value("Necrite",3).
cost_symbol("Necrite",1,b).
cost_symbol("Necrite",2,b).
identity("Necrite",b).
printed("Necrite",type(creature)).
printed("Necrite",subtype(creature,"Thrull")).
printed("Necrite",color(b)).
printed("Necrite",ability(("Necrite",1))).
ability(("Necrite",1),triggered).
targeted(("Necrite",1)).

card("Necro-Impotence").
mana_value("Necro-Impotence",3).
cost_symbol("Necro-Impotence",1,b).
cost_symbol("Necro-Impotence",2,b).
cost_symbol("Necro-Impotence",3,b).
identity("Necro-Impotence",b).
printed("Necro-Impotence",type(enchantment)).
printed("Necro-Impotence",color(b)).
printed("Necro-Impotence",ability(("Necro-Impotence",1))).
ability(("Necro-Impotence",1),static).
governs(("Necro-Impotence",1),unread(untapping),all,always).
printed("Necro-Impotence",ability(("Necro-Impotence",2))).
ability(("Necro-Impotence",2),triggered).
may_trigger(("Necro-Impotence",2),turn_begins(you)).
instruction(("Necro-Impotence",2),1,game,might(life)).
instruction(("Necro-Impotence",2),1,all,might(tapped)).
printed("Necro-Impotence",ability(("Necro-Impotence",3))).
ability(("Necro-Impotence",3),activated).
cost(("Necro-Impotence",3),unknown).
instruction(("Necro-Impotence",3),1,game,might(cards)).
instruction(("Necro-Impotence",3),1,future,might(presence)).

card("Necrobite").
legal("Necrobite").
mana_value("Necrobite",3).
cost_symbol("Necrobite",1,b).
identity("Necrobite",b).
printed("Necrobite",type(instant)).
printed("Necrobite",color(b)).
printed("Necrobite",ability(("Necrobite",1))).
ability(("Necrobite",1),spell).
targeted(("Necrobite",1)).
lasting(("Necrobite",1)).
continuous(("Necrobite",1),1,filter(target,anything),always).
change(("Necrobite",1),1,add(keyword("deathtouch"))).
target(("Necrobite",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Necrobite",1),1,slot(1),grant("deathtouch")).
instruction(("Necrobite",1),2,slot(1),might(shield)).

card("Necroblossom Snarl").
legal("Necroblossom Snarl").
identity("Necroblossom Snarl",b).
identity("Necroblossom Snarl",g).
printed("Necroblossom Snarl",type(land)).
printed("Necroblossom Snarl",ability(("Necroblossom Snarl",1))).
ability(("Necroblossom Snarl",1),static).
on_entering(("Necroblossom Snarl",1)).
instruction(("Necroblossom Snarl",1),2,self,tap).
guard(("Necroblossom Snarl",1),2,only_if(unknown)).
printed("Necroblossom Snarl",ability(("Necroblossom Snarl",2))).
ability(("Necroblossom Snarl",2),activated).
tap_cost(("Necroblossom Snarl",2)).
adds(("Necroblossom Snarl",2),mana(or(b,g),1)).
instruction(("Necroblossom Snarl",2),1,game,might(mana)).

card("Necrodominance").
legal("Necrodominance").
mana_value("Necrodominance",3).
cost_symbol("Necrodominance",1,b).
cost_symbol("Necrodominance",2,b).
cost_symbol("Necrodominance",3,b).
identity("Necrodominance",b).
printed("Necrodominance",supertype(legendary)).
printed("Necrodominance",type(enchantment)).
printed("Necrodominance",color(b)).
printed("Necrodominance",ability(("Necrodominance",1))).
ability(("Necrodominance",1),static).
printed("Necrodominance",ability(("Necrodominance",2))).
ability(("Necrodominance",2),triggered).
may_trigger(("Necrodominance",2),turn_ends(you)).
instruction(("Necrodominance",2),1,game,might(life)).
instruction(("Necrodominance",2),1,game,might(cards)).
printed("Necrodominance",ability(("Necrodominance",3))).
ability(("Necrodominance",3),static).
printed("Necrodominance",ability(("Necrodominance",4))).
ability(("Necrodominance",4),static).
governs(("Necrodominance",4),unread(leaving),all,always).

card("Necroduality").
legal("Necroduality").
mana_value("Necroduality",4).
cost_symbol("Necroduality",1,u).
identity("Necroduality",u).
printed("Necroduality",type(enchantment)).
printed("Necroduality",color(u)).
printed("Necroduality",ability(("Necroduality",1))).
ability(("Necroduality",1),triggered).
triggers(("Necroduality",1),enters(filter(except(battlefield(you),token),subtype(creature,"Zombie")))).
instruction(("Necroduality",1),1,future,might(anything)).

card("Necrogen Censer").
legal("Necrogen Censer").
mana_value("Necrogen Censer",3).
printed("Necrogen Censer",type(artifact)).
printed("Necrogen Censer",ability(("Necrogen Censer",1))).
ability(("Necrogen Censer",1),static).
on_entering(("Necrogen Censer",1)).
instruction(("Necrogen Censer",1),1,self,put("charge",2)).
printed("Necrogen Censer",ability(("Necrogen Censer",2))).
ability(("Necrogen Censer",2),activated).
tap_cost(("Necrogen Censer",2)).
targeted(("Necrogen Censer",2)).
cost(("Necrogen Censer",2),remove("charge",1)).
target(("Necrogen Censer",2),1,1,1,player(everyone)).
instruction(("Necrogen Censer",2),1,slot(1),lose_life(2)).

card("Necrogen Communion").
legal("Necrogen Communion").
mana_value("Necrogen Communion",2).
cost_symbol("Necrogen Communion",1,b).
identity("Necrogen Communion",b).
printed("Necrogen Communion",type(enchantment)).
printed("Necrogen Communion",subtype(enchantment,"Aura")).
printed("Necrogen Communion",color(b)).
printed("Necrogen Communion",keyword("enchant")).
printed("Necrogen Communion",ability(("Necrogen Communion",1))).
ability(("Necrogen Communion",1),static).
enchants(("Necrogen Communion",1)).
target(("Necrogen Communion",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
printed("Necrogen Communion",ability(("Necrogen Communion",2))).
ability(("Necrogen Communion",2),static).
continuous(("Necrogen Communion",2),1,filter(attached,anything),always).
change(("Necrogen Communion",2),1,add(keyword("toxic"))).
printed("Necrogen Communion",ability(("Necrogen Communion",3))).
ability(("Necrogen Communion",3),triggered).
triggers(("Necrogen Communion",3),dies(filter(attached,anything))).
instruction(("Necrogen Communion",3),1,future,might(anything)).

card("Necrogen Mists").
legal("Necrogen Mists").
mana_value("Necrogen Mists",3).
cost_symbol("Necrogen Mists",1,b).
identity("Necrogen Mists",b).
printed("Necrogen Mists",type(enchantment)).
printed("Necrogen Mists",color(b)).
printed("Necrogen Mists",ability(("Necrogen Mists",1))).
ability(("Necrogen Mists",1),triggered).
may_trigger(("Necrogen Mists",1),turn_begins(everyone)).
instruction(("Necrogen Mists",1),1,game,might(cards)).

card("Necrogen Rotpriest").
legal("Necrogen Rotpriest").
printed_size("Necrogen Rotpriest",1,5).
mana_value("Necrogen Rotpriest",4).
cost_symbol("Necrogen Rotpriest",1,b).
cost_symbol("Necrogen Rotpriest",2,g).
identity("Necrogen Rotpriest",b).
identity("Necrogen Rotpriest",g).
printed("Necrogen Rotpriest",type(creature)).
printed("Necrogen Rotpriest",subtype(creature,"Phyrexian")).
printed("Necrogen Rotpriest",subtype(creature,"Zombie")).
printed("Necrogen Rotpriest",subtype(creature,"Cleric")).
printed("Necrogen Rotpriest",color(b)).
printed("Necrogen Rotpriest",color(g)).
printed("Necrogen Rotpriest",keyword("toxic")).
printed("Necrogen Rotpriest",ability(("Necrogen Rotpriest",1))).
ability(("Necrogen Rotpriest",1),triggered).
printed("Necrogen Rotpriest",ability(("Necrogen Rotpriest",2))).
ability(("Necrogen Rotpriest",2),activated).
targeted(("Necrogen Rotpriest",2)).
lasting(("Necrogen Rotpriest",2)).
continuous(("Necrogen Rotpriest",2),1,filter(target,anything),always).
change(("Necrogen Rotpriest",2),1,add(keyword("deathtouch"))).
target(("Necrogen Rotpriest",2),1,1,1,permanent(filter(battlefield(you),both(type(creature),keyword("toxic"))))).
instruction(("Necrogen Rotpriest",2),1,slot(1),grant("deathtouch")).

card("Necrogen Scudder").
legal("Necrogen Scudder").
printed_size("Necrogen Scudder",3,3).
mana_value("Necrogen Scudder",3).
cost_symbol("Necrogen Scudder",1,b).
identity("Necrogen Scudder",b).
printed("Necrogen Scudder",type(creature)).
printed("Necrogen Scudder",subtype(creature,"Phyrexian")).
printed("Necrogen Scudder",subtype(creature,"Horror")).
printed("Necrogen Scudder",color(b)).
printed("Necrogen Scudder",keyword("flying")).
printed("Necrogen Scudder",ability(("Necrogen Scudder",1))).
ability(("Necrogen Scudder",1),triggered).
triggers(("Necrogen Scudder",1),enters(filter(self,anything))).
instruction(("Necrogen Scudder",1),1,players(you),lose_life(3)).

card("Necrogen Spellbomb").
legal("Necrogen Spellbomb").
mana_value("Necrogen Spellbomb",1).
identity("Necrogen Spellbomb",b).
printed("Necrogen Spellbomb",type(artifact)).
printed("Necrogen Spellbomb",ability(("Necrogen Spellbomb",1))).
ability(("Necrogen Spellbomb",1),activated).
targeted(("Necrogen Spellbomb",1)).
cost(("Necrogen Spellbomb",1),give(sacrifice,1,filter(self,anything))).
target(("Necrogen Spellbomb",1),1,1,1,player(everyone)).
instruction(("Necrogen Spellbomb",1),1,game,might(cards)).
printed("Necrogen Spellbomb",ability(("Necrogen Spellbomb",2))).
ability(("Necrogen Spellbomb",2),activated).
cost(("Necrogen Spellbomb",2),give(sacrifice,1,filter(self,anything))).
instruction(("Necrogen Spellbomb",2),1,game,draw).

card("Necrogenesis").
legal("Necrogenesis").
mana_value("Necrogenesis",2).
cost_symbol("Necrogenesis",1,b).
cost_symbol("Necrogenesis",2,g).
identity("Necrogenesis",b).
identity("Necrogenesis",g).
printed("Necrogenesis",type(enchantment)).
printed("Necrogenesis",color(b)).
printed("Necrogenesis",color(g)).
printed("Necrogenesis",ability(("Necrogenesis",1))).
ability(("Necrogenesis",1),activated).
targeted(("Necrogenesis",1)).
target(("Necrogenesis",1),1,1,1,card(filter(graveyard(everyone),type(creature)))).
instruction(("Necrogenesis",1),1,slot(1),move(exile)).
instruction(("Necrogenesis",1),2,game,might(newcomers)).

card("Necrogoyf").
legal("Necrogoyf").
printed_size("Necrogoyf",0,4).
mana_value("Necrogoyf",5).
cost_symbol("Necrogoyf",1,b).
cost_symbol("Necrogoyf",2,b).
identity("Necrogoyf",b).
printed("Necrogoyf",type(creature)).
printed("Necrogoyf",subtype(creature,"Lhurgoyf")).
printed("Necrogoyf",color(b)).
printed("Necrogoyf",keyword("madness")).
printed("Necrogoyf",ability(("Necrogoyf",1))).
ability(("Necrogoyf",1),static).
continuous(("Necrogoyf",1),1,filter(self,anything),always).
change(("Necrogoyf",1),1,define_size(count(filter(graveyard(everyone),type(creature))),same)).
printed("Necrogoyf",ability(("Necrogoyf",2))).
ability(("Necrogoyf",2),triggered).
may_trigger(("Necrogoyf",2),turn_begins(everyone)).
instruction(("Necrogoyf",2),1,game,might(cards)).

card("Necrologia").
legal("Necrologia").
mana_value("Necrologia",5).
cost_symbol("Necrologia",1,b).
cost_symbol("Necrologia",2,b).
identity("Necrologia",b).
printed("Necrologia",type(instant)).
printed("Necrologia",color(b)).
printed("Necrologia",ability(("Necrologia",1))).
ability(("Necrologia",1),spell).
on_casting(("Necrologia",1)).
restriction(("Necrologia",1),only_if(your_turn)).
cost(("Necrologia",1),x).
cost(("Necrologia",1),pay("life",x)).
instruction(("Necrologia",1),1,game,draw).

card("Necromancer's Assistant").
legal("Necromancer's Assistant").
printed_size("Necromancer's Assistant",3,1).
mana_value("Necromancer's Assistant",3).
cost_symbol("Necromancer's Assistant",1,b).
identity("Necromancer's Assistant",b).
printed("Necromancer's Assistant",type(creature)).
printed("Necromancer's Assistant",subtype(creature,"Zombie")).
printed("Necromancer's Assistant",color(b)).
printed("Necromancer's Assistant",ability(("Necromancer's Assistant",1))).
ability(("Necromancer's Assistant",1),triggered).
triggers(("Necromancer's Assistant",1),enters(filter(self,anything))).
instruction(("Necromancer's Assistant",1),1,game,might(cards)).

card("Necromancer's Covenant").
legal("Necromancer's Covenant").
mana_value("Necromancer's Covenant",6).
cost_symbol("Necromancer's Covenant",1,w).
cost_symbol("Necromancer's Covenant",2,b).
cost_symbol("Necromancer's Covenant",3,b).
identity("Necromancer's Covenant",w).
identity("Necromancer's Covenant",b).
printed("Necromancer's Covenant",type(enchantment)).
printed("Necromancer's Covenant",color(w)).
printed("Necromancer's Covenant",color(b)).
printed("Necromancer's Covenant",ability(("Necromancer's Covenant",1))).
ability(("Necromancer's Covenant",1),triggered).
targeted(("Necromancer's Covenant",1)).
triggers(("Necromancer's Covenant",1),enters(filter(self,anything))).
target(("Necromancer's Covenant",1),1,1,1,player(everyone)).
instruction(("Necromancer's Covenant",1),1,slot(1),might(presence)).
instruction(("Necromancer's Covenant",1),1,game,might(cards)).
instruction(("Necromancer's Covenant",1),1,game,might(newcomers)).
printed("Necromancer's Covenant",ability(("Necromancer's Covenant",2))).
ability(("Necromancer's Covenant",2),static).
continuous(("Necromancer's Covenant",2),1,filter(battlefield(you),subtype(creature,"Zombie")),always).
change(("Necromancer's Covenant",2),1,add(keyword("lifelink"))).

card("Necromancer's Familiar").
legal("Necromancer's Familiar").
printed_size("Necromancer's Familiar",3,1).
mana_value("Necromancer's Familiar",4).
cost_symbol("Necromancer's Familiar",1,b).
identity("Necromancer's Familiar",b).
printed("Necromancer's Familiar",type(creature)).
printed("Necromancer's Familiar",subtype(creature,"Bird")).
printed("Necromancer's Familiar",subtype(creature,"Spirit")).
printed("Necromancer's Familiar",color(b)).
printed("Necromancer's Familiar",keyword("flying")).
printed("Necromancer's Familiar",ability(("Necromancer's Familiar",1))).
ability(("Necromancer's Familiar",1),static).
continuous(("Necromancer's Familiar",1),1,filter(self,anything),non(exists(filter(hand(you),anything)))).
change(("Necromancer's Familiar",1),1,add(keyword("lifelink"))).
printed("Necromancer's Familiar",ability(("Necromancer's Familiar",2))).
ability(("Necromancer's Familiar",2),activated).
lasting(("Necromancer's Familiar",2)).
on_source(("Necromancer's Familiar",2)).
continuous(("Necromancer's Familiar",2),1,filter(target,anything),always).
change(("Necromancer's Familiar",2),1,add(keyword("indestructible"))).
cost(("Necromancer's Familiar",2),give(discard,1,filter(hand(you),anything))).
instruction(("Necromancer's Familiar",2),1,self,grant("indestructible")).
instruction(("Necromancer's Familiar",2),2,self,tap).

card("Necromancer's Magemark").
legal("Necromancer's Magemark").
mana_value("Necromancer's Magemark",3).
cost_symbol("Necromancer's Magemark",1,b).
identity("Necromancer's Magemark",b).
printed("Necromancer's Magemark",type(enchantment)).
printed("Necromancer's Magemark",subtype(enchantment,"Aura")).
printed("Necromancer's Magemark",color(b)).
printed("Necromancer's Magemark",keyword("enchant")).
printed("Necromancer's Magemark",ability(("Necromancer's Magemark",1))).
ability(("Necromancer's Magemark",1),static).
enchants(("Necromancer's Magemark",1)).
target(("Necromancer's Magemark",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Necromancer's Magemark",ability(("Necromancer's Magemark",2))).
ability(("Necromancer's Magemark",2),static).
continuous(("Necromancer's Magemark",2),1,filter(only(battlefield(you),enchanted),type(creature)),always).
change(("Necromancer's Magemark",2),1,boost(1,1)).
printed("Necromancer's Magemark",ability(("Necromancer's Magemark",3))).
ability(("Necromancer's Magemark",3),static).
governs(("Necromancer's Magemark",3),unread(leaving),filter(only(battlefield(you),enchanted),type(creature)),always).

card("Necromancer's Stockpile").
legal("Necromancer's Stockpile").
mana_value("Necromancer's Stockpile",2).
cost_symbol("Necromancer's Stockpile",1,b).
identity("Necromancer's Stockpile",b).
printed("Necromancer's Stockpile",type(enchantment)).
printed("Necromancer's Stockpile",color(b)).
printed("Necromancer's Stockpile",ability(("Necromancer's Stockpile",1))).
ability(("Necromancer's Stockpile",1),activated).
cost(("Necromancer's Stockpile",1),give(discard,1,filter(hand(you),type(creature)))).
instruction(("Necromancer's Stockpile",1),1,game,draw).
instruction(("Necromancer's Stockpile",1),2,game,might(newcomers)).

card("Necromancy").
legal("Necromancy").
mana_value("Necromancy",3).
cost_symbol("Necromancy",1,b).
identity("Necromancy",b).
printed("Necromancy",type(enchantment)).
printed("Necromancy",color(b)).
printed("Necromancy",ability(("Necromancy",1))).
ability(("Necromancy",1),static).
printed("Necromancy",ability(("Necromancy",2))).
ability(("Necromancy",2),triggered).
targeted(("Necromancy",2)).
lasting(("Necromancy",2)).
on_source(("Necromancy",2)).
ability(("Necromancy",3),static).
continuous(("Necromancy",2),1,filter(target,anything),always).
change(("Necromancy",2),1,clear(subtypes(enchantment))).
change(("Necromancy",2),1,add(subtype(enchantment,"Aura"))).
change(("Necromancy",2),1,add(ability(("Necromancy",3)))).
triggers(("Necromancy",2),enters(filter(self,anything))).
triggers_if(("Necromancy",2),unknown).
target(("Necromancy",2),1,1,1,card(filter(graveyard(everyone),type(creature)))).
instruction(("Necromancy",2),1,future,might(anything)).

card("Necromantic Selection").
legal("Necromantic Selection").
mana_value("Necromantic Selection",7).
cost_symbol("Necromantic Selection",1,b).
cost_symbol("Necromantic Selection",2,b).
cost_symbol("Necromantic Selection",3,b).
identity("Necromantic Selection",b).
printed("Necromantic Selection",type(sorcery)).
printed("Necromantic Selection",color(b)).
printed("Necromantic Selection",ability(("Necromantic Selection",1))).
ability(("Necromantic Selection",1),spell).
lasting(("Necromantic Selection",1)).
continuous(("Necromantic Selection",1),1,filter(target,anything),always).
change(("Necromantic Selection",1),1,add(color(b))).
change(("Necromantic Selection",1),1,add(subtype(creature,"Zombie"))).
instruction(("Necromantic Selection",1),1,future,might(anything)).
instruction(("Necromantic Selection",1),2,self,move(exile)).

card("Necromantic Summons").
legal("Necromantic Summons").
mana_value("Necromantic Summons",5).
cost_symbol("Necromantic Summons",1,b).
identity("Necromantic Summons",b).
printed("Necromantic Summons",type(sorcery)).
printed("Necromantic Summons",color(b)).
printed("Necromantic Summons",ability(("Necromantic Summons",1))).
ability(("Necromantic Summons",1),spell).
targeted(("Necromantic Summons",1)).
target(("Necromantic Summons",1),1,1,1,card(filter(graveyard(everyone),type(creature)))).
instruction(("Necromantic Summons",1),1,future,might(anything)).
instruction(("Necromantic Summons",1),2,future,might(counters)).
guard(("Necromantic Summons",1),2,only_if(at_least(count(filter(graveyard(you),either(type(instant),type(sorcery)))),2))).

card("Necromantic Thirst").
legal("Necromantic Thirst").
mana_value("Necromantic Thirst",4).
cost_symbol("Necromantic Thirst",1,b).
cost_symbol("Necromantic Thirst",2,b).
identity("Necromantic Thirst",b).
printed("Necromantic Thirst",type(enchantment)).
printed("Necromantic Thirst",subtype(enchantment,"Aura")).
printed("Necromantic Thirst",color(b)).
printed("Necromantic Thirst",keyword("enchant")).
printed("Necromantic Thirst",ability(("Necromantic Thirst",1))).
ability(("Necromantic Thirst",1),static).
enchants(("Necromantic Thirst",1)).
target(("Necromantic Thirst",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Necromantic Thirst",ability(("Necromantic Thirst",2))).
ability(("Necromantic Thirst",2),triggered).
targeted(("Necromantic Thirst",2)).

card("Necromaster Dragon").
legal("Necromaster Dragon").
printed_size("Necromaster Dragon",4,4).
mana_value("Necromaster Dragon",5).
cost_symbol("Necromaster Dragon",1,u).
cost_symbol("Necromaster Dragon",2,b).
identity("Necromaster Dragon",u).
identity("Necromaster Dragon",b).
printed("Necromaster Dragon",type(creature)).
printed("Necromaster Dragon",subtype(creature,"Dragon")).
printed("Necromaster Dragon",color(u)).
printed("Necromaster Dragon",color(b)).
printed("Necromaster Dragon",keyword("flying")).
printed("Necromaster Dragon",ability(("Necromaster Dragon",1))).
ability(("Necromaster Dragon",1),triggered).

card("Necromentia").
legal("Necromentia").
mana_value("Necromentia",3).
cost_symbol("Necromentia",1,b).
cost_symbol("Necromentia",2,b).
identity("Necromentia",b).
printed("Necromentia",type(sorcery)).
printed("Necromentia",color(b)).
printed("Necromentia",ability(("Necromentia",1))).
ability(("Necromentia",1),spell).
targeted(("Necromentia",1)).
target(("Necromentia",1),1,1,1,player(opponents)).
instruction(("Necromentia",1),1,slot(1),might(presence)).
instruction(("Necromentia",1),1,game,might(cards)).
instruction(("Necromentia",1),1,game,might(newcomers)).

card("Necron Deathmark").
legal("Necron Deathmark").
printed_size("Necron Deathmark",5,3).
mana_value("Necron Deathmark",5).
cost_symbol("Necron Deathmark",1,b).
cost_symbol("Necron Deathmark",2,b).
identity("Necron Deathmark",b).
printed("Necron Deathmark",type(artifact)).
printed("Necron Deathmark",type(creature)).
printed("Necron Deathmark",subtype(creature,"Necron")).
printed("Necron Deathmark",color(b)).
printed("Necron Deathmark",keyword("flash")).
printed("Necron Deathmark",ability(("Necron Deathmark",1))).
ability(("Necron Deathmark",1),triggered).
targeted(("Necron Deathmark",1)).
triggers(("Necron Deathmark",1),enters(filter(self,anything))).
target(("Necron Deathmark",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Necron Deathmark",1),2,1,1,player(everyone)).
instruction(("Necron Deathmark",1),1,slot(1),move(destroy)).
instruction(("Necron Deathmark",1),2,game,might(cards)).

card("Necron Monolith").
legal("Necron Monolith").
printed_size("Necron Monolith",7,7).
mana_value("Necron Monolith",7).
printed("Necron Monolith",type(artifact)).
printed("Necron Monolith",subtype(artifact,"Vehicle")).
printed("Necron Monolith",keyword("flying")).
printed("Necron Monolith",keyword("indestructible")).
printed("Necron Monolith",keyword("crew")).
printed("Necron Monolith",ability(("Necron Monolith",1))).
ability(("Necron Monolith",1),triggered).
printed("Necron Monolith",ability(("Necron Monolith",2))).
ability(("Necron Monolith",2),activated).
lasting(("Necron Monolith",2)).
on_source(("Necron Monolith",2)).
continuous(("Necron Monolith",2),1,filter(target,anything),always).
change(("Necron Monolith",2),1,add(type(artifact))).
change(("Necron Monolith",2),1,add(type(creature))).
cost(("Necron Monolith",2),crew(4,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Necron Monolith",2),1,self,begin(turn)).
instruction(("Necron Monolith",2),1,self,otherwise(brief(traits))).
instruction(("Necron Monolith",2),1,self,otherwise(brief(size))).
instruction(("Necron Monolith",2),1,self,otherwise(presence)).
instruction(("Necron Monolith",2),1,self,otherwise(counters)).

card("Necron Overlord").
legal("Necron Overlord").
printed_size("Necron Overlord",2,5).
mana_value("Necron Overlord",4).
cost_symbol("Necron Overlord",1,b).
cost_symbol("Necron Overlord",2,b).
identity("Necron Overlord",b).
printed("Necron Overlord",type(artifact)).
printed("Necron Overlord",type(creature)).
printed("Necron Overlord",subtype(creature,"Necron")).
printed("Necron Overlord",subtype(creature,"Noble")).
printed("Necron Overlord",color(b)).
printed("Necron Overlord",ability(("Necron Overlord",1))).
ability(("Necron Overlord",1),activated).
tap_cost(("Necron Overlord",1)).
targeted(("Necron Overlord",1)).
cost(("Necron Overlord",1),x).
cost(("Necron Overlord",1),give(tap,x,filter(battlefield(you),type(artifact)))).
target(("Necron Overlord",1),1,1,1,player(opponents)).
instruction(("Necron Overlord",1),1,slot(1),lose_life(x)).

card("Necron Warrior").
token_card("Necron Warrior").
printed_size("Necron Warrior",2,2).
printed("Necron Warrior",type(artifact)).
printed("Necron Warrior",type(creature)).
printed("Necron Warrior",subtype(creature,"Necron")).
printed("Necron Warrior",subtype(creature,"Warrior")).
printed("Necron Warrior",color(b)).

card("Necropanther").
legal("Necropanther").
printed_size("Necropanther",3,3).
mana_value("Necropanther",3).
cost_symbol("Necropanther",1,w).
cost_symbol("Necropanther",2,b).
identity("Necropanther",w).
identity("Necropanther",b).
printed("Necropanther",type(creature)).
printed("Necropanther",subtype(creature,"Cat")).
printed("Necropanther",subtype(creature,"Nightmare")).
printed("Necropanther",color(w)).
printed("Necropanther",color(b)).
printed("Necropanther",keyword("mutate")).
printed("Necropanther",ability(("Necropanther",1))).
ability(("Necropanther",1),triggered).
targeted(("Necropanther",1)).

card("Necropede").
legal("Necropede").
printed_size("Necropede",1,1).
mana_value("Necropede",2).
printed("Necropede",type(artifact)).
printed("Necropede",type(creature)).
printed("Necropede",subtype(creature,"Phyrexian")).
printed("Necropede",subtype(creature,"Insect")).
printed("Necropede",keyword("infect")).
printed("Necropede",ability(("Necropede",1))).
ability(("Necropede",1),triggered).
targeted(("Necropede",1)).
triggers(("Necropede",1),dies(filter(self,anything))).
target(("Necropede",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Necropede",1),1,slot(1),might(counters)).

card("Necroplasm").
legal("Necroplasm").
printed_size("Necroplasm",1,1).
mana_value("Necroplasm",3).
cost_symbol("Necroplasm",1,b).
cost_symbol("Necroplasm",2,b).
identity("Necroplasm",b).
printed("Necroplasm",type(creature)).
printed("Necroplasm",subtype(creature,"Ooze")).
printed("Necroplasm",color(b)).
printed("Necroplasm",keyword("dredge")).
printed("Necroplasm",ability(("Necroplasm",1))).
ability(("Necroplasm",1),triggered).
may_trigger(("Necroplasm",1),turn_begins(you)).
instruction(("Necroplasm",1),1,self,put("+1/+1",1)).
printed("Necroplasm",ability(("Necroplasm",2))).
ability(("Necroplasm",2),triggered).
may_trigger(("Necroplasm",2),turn_ends(you)).
instruction(("Necroplasm",2),1,all,might(presence)).
instruction(("Necroplasm",2),1,game,might(cards)).

card("Necropolis").
legal("Necropolis").
printed_size("Necropolis",0,1).
mana_value("Necropolis",5).
printed("Necropolis",type(artifact)).
printed("Necropolis",type(creature)).
printed("Necropolis",subtype(creature,"Wall")).
printed("Necropolis",keyword("defender")).
printed("Necropolis",ability(("Necropolis",1))).
ability(("Necropolis",1),activated).
cost(("Necropolis",1),give(exile,1,filter(graveyard(you),type(creature)))).
instruction(("Necropolis",1),1,self,might(counters)).

card("Necropolis Fiend").
legal("Necropolis Fiend").
printed_size("Necropolis Fiend",4,5).
mana_value("Necropolis Fiend",9).
cost_symbol("Necropolis Fiend",1,b).
cost_symbol("Necropolis Fiend",2,b).
identity("Necropolis Fiend",b).
printed("Necropolis Fiend",type(creature)).
printed("Necropolis Fiend",subtype(creature,"Demon")).
printed("Necropolis Fiend",color(b)).
printed("Necropolis Fiend",keyword("delve")).
printed("Necropolis Fiend",keyword("flying")).
printed("Necropolis Fiend",ability(("Necropolis Fiend",1))).
ability(("Necropolis Fiend",1),activated).
tap_cost(("Necropolis Fiend",1)).
targeted(("Necropolis Fiend",1)).
lasting(("Necropolis Fiend",1)).
unmodelled(("Necropolis Fiend",1),size,filter(target,anything)).
cost(("Necropolis Fiend",1),x).
cost(("Necropolis Fiend",1),give(exile,x,filter(graveyard(you),anything))).
target(("Necropolis Fiend",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Necropolis Fiend",1),1,slot(1),boost(difference(0,x),difference(0,x))).

card("Necropolis of Azar").
mana_value("Necropolis of Azar",4).
cost_symbol("Necropolis of Azar",1,b).
cost_symbol("Necropolis of Azar",2,b).
identity("Necropolis of Azar",b).
printed("Necropolis of Azar",type(enchantment)).
printed("Necropolis of Azar",color(b)).
printed("Necropolis of Azar",ability(("Necropolis of Azar",1))).
ability(("Necropolis of Azar",1),triggered).
may_trigger(("Necropolis of Azar",1),enters(filter(battlefield(everyone),both(non(color(b)),type(creature))))).
may_trigger(("Necropolis of Azar",1),leaves(filter(battlefield(everyone),both(non(color(b)),type(creature))))).
may_trigger(("Necropolis of Azar",1),cards).
instruction(("Necropolis of Azar",1),1,self,put("husk",1)).
printed("Necropolis of Azar",ability(("Necropolis of Azar",2))).
ability(("Necropolis of Azar",2),activated).
cost(("Necropolis of Azar",2),remove("husk",1)).
instruction(("Necropolis of Azar",2),1,future,might(anything)).

card("Necropolis Regent").
legal("Necropolis Regent").
printed_size("Necropolis Regent",6,5).
mana_value("Necropolis Regent",6).
cost_symbol("Necropolis Regent",1,b).
cost_symbol("Necropolis Regent",2,b).
cost_symbol("Necropolis Regent",3,b).
identity("Necropolis Regent",b).
printed("Necropolis Regent",type(creature)).
printed("Necropolis Regent",subtype(creature,"Vampire")).
printed("Necropolis Regent",color(b)).
printed("Necropolis Regent",keyword("flying")).
printed("Necropolis Regent",ability(("Necropolis Regent",1))).
ability(("Necropolis Regent",1),triggered).

card("Necropotence").
legal("Necropotence").
mana_value("Necropotence",3).
cost_symbol("Necropotence",1,b).
cost_symbol("Necropotence",2,b).
cost_symbol("Necropotence",3,b).
identity("Necropotence",b).
printed("Necropotence",type(enchantment)).
printed("Necropotence",color(b)).
printed("Necropotence",ability(("Necropotence",1))).
ability(("Necropotence",1),static).
printed("Necropotence",ability(("Necropotence",2))).
ability(("Necropotence",2),triggered).
may_trigger(("Necropotence",2),cards).
instruction(("Necropotence",2),1,game,might(cards)).
printed("Necropotence",ability(("Necropotence",3))).
ability(("Necropotence",3),activated).
cost(("Necropotence",3),pay("life",1)).
instruction(("Necropotence",3),1,game,might(cards)).
instruction(("Necropotence",3),1,future,might(presence)).

card("Necropotence Avatar").
printed("Necropotence Avatar",type(vanguard)).
printed("Necropotence Avatar",ability(("Necropotence Avatar",1))).
ability(("Necropotence Avatar",1),static).
printed("Necropotence Avatar",ability(("Necropotence Avatar",2))).
ability(("Necropotence Avatar",2),triggered).
may_trigger(("Necropotence Avatar",2),turn_ends(you)).
triggers_if(("Necropotence Avatar",2),unknown).
instruction(("Necropotence Avatar",2),1,self,put("death",1)).
instruction(("Necropotence Avatar",2),2,game,might(life)).
instruction(("Necropotence Avatar",2),2,game,might(cards)).

card("Necropouncer").
legal("Necropouncer").
mana_value("Necropouncer",6).
printed("Necropouncer",type(artifact)).
printed("Necropouncer",subtype(artifact,"Equipment")).
printed("Necropouncer",keyword("living weapon")).
printed("Necropouncer",keyword("equip")).
printed("Necropouncer",ability(("Necropouncer",1))).
ability(("Necropouncer",1),static).
continuous(("Necropouncer",1),1,filter(attached,anything),always).
change(("Necropouncer",1),1,boost(3,1)).
change(("Necropouncer",1),1,add(keyword("haste"))).
printed("Necropouncer",ability(("Necropouncer",2))).
ability(("Necropouncer",2),activated).
targeted(("Necropouncer",2)).
target(("Necropouncer",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Necropouncer",2),1,slot(1),attach).
triggers(keyword("living weapon"),enters(filter(self,anything))).
instruction(keyword("living weapon"),1,game,might(newcomers)).

card("Necrosavant").
legal("Necrosavant").
printed_size("Necrosavant",5,5).
mana_value("Necrosavant",6).
cost_symbol("Necrosavant",1,b).
cost_symbol("Necrosavant",2,b).
cost_symbol("Necrosavant",3,b).
identity("Necrosavant",b).
printed("Necrosavant",type(creature)).
printed("Necrosavant",subtype(creature,"Zombie")).
printed("Necrosavant",subtype(creature,"Giant")).
printed("Necrosavant",color(b)).
printed("Necrosavant",ability(("Necrosavant",1))).
ability(("Necrosavant",1),activated).
cost(("Necrosavant",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
restriction(("Necrosavant",1),elsewhere).
restriction(("Necrosavant",1),only_if(your_turn)).

card("Necroskitter").
legal("Necroskitter").
printed_size("Necroskitter",1,4).
mana_value("Necroskitter",3).
cost_symbol("Necroskitter",1,b).
cost_symbol("Necroskitter",2,b).
identity("Necroskitter",b).
printed("Necroskitter",type(creature)).
printed("Necroskitter",subtype(creature,"Elemental")).
printed("Necroskitter",color(b)).
printed("Necroskitter",keyword("wither")).
printed("Necroskitter",ability(("Necroskitter",1))).
ability(("Necroskitter",1),triggered).
triggers(("Necroskitter",1),dies(filter(only(battlefield(opponents),counter("-1/-1")),type(creature)))).
instruction(("Necroskitter",1),1,future,might(anything)).

card("Necrosquito").
legal("Necrosquito").
printed_size("Necrosquito",0,0).
mana_value("Necrosquito",4).
cost_symbol("Necrosquito",1,b).
identity("Necrosquito",b).
printed("Necrosquito",type(creature)).
printed("Necrosquito",subtype(creature,"Phyrexian")).
printed("Necrosquito",subtype(creature,"Insect")).
printed("Necrosquito",color(b)).
printed("Necrosquito",keyword("flying")).
printed("Necrosquito",ability(("Necrosquito",1))).
ability(("Necrosquito",1),static).
on_entering(("Necrosquito",1)).
instruction(("Necrosquito",1),1,self,put("oil",2)).
printed("Necrosquito",ability(("Necrosquito",2))).
ability(("Necrosquito",2),static).
continuous(("Necrosquito",2),1,filter(self,anything),always).
change(("Necrosquito",2),1,boost(total(counters("oil"),filter(self,anything)),total(counters("oil"),filter(self,anything)))).
printed("Necrosquito",ability(("Necrosquito",3))).
ability(("Necrosquito",3),triggered).
triggers(("Necrosquito",3),dies(filter(except(battlefield(you),self),either(type(creature),type(artifact))))).
instruction(("Necrosquito",3),1,self,put("oil",1)).
frail("Necrosquito").

card("Necrosynthesis").
legal("Necrosynthesis").
mana_value("Necrosynthesis",2).
cost_symbol("Necrosynthesis",1,b).
identity("Necrosynthesis",b).
printed("Necrosynthesis",type(enchantment)).
printed("Necrosynthesis",subtype(enchantment,"Aura")).
printed("Necrosynthesis",color(b)).
printed("Necrosynthesis",keyword("enchant")).
printed("Necrosynthesis",ability(("Necrosynthesis",1))).
ability(("Necrosynthesis",1),static).
enchants(("Necrosynthesis",1)).
target(("Necrosynthesis",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Necrosynthesis",ability(("Necrosynthesis",2))).
ability(("Necrosynthesis",2),static).
ability(("Necrosynthesis",4),triggered).
triggers(("Necrosynthesis",4),dies(filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Necrosynthesis",4),1,self,put("+1/+1",1)).
continuous(("Necrosynthesis",2),1,filter(attached,anything),always).
change(("Necrosynthesis",2),1,add(ability(("Necrosynthesis",4)))).
printed("Necrosynthesis",ability(("Necrosynthesis",3))).
ability(("Necrosynthesis",3),triggered).
triggers(("Necrosynthesis",3),dies(filter(attached,anything))).
instruction(("Necrosynthesis",3),1,game,might(cards)).

card("Necrotic Fumes").
legal("Necrotic Fumes").
mana_value("Necrotic Fumes",3).
cost_symbol("Necrotic Fumes",1,b).
cost_symbol("Necrotic Fumes",2,b).
identity("Necrotic Fumes",b).
printed("Necrotic Fumes",type(sorcery)).
printed("Necrotic Fumes",subtype(instant,"Lesson")).
printed("Necrotic Fumes",color(b)).
printed("Necrotic Fumes",ability(("Necrotic Fumes",1))).
ability(("Necrotic Fumes",1),spell).
targeted(("Necrotic Fumes",1)).
on_casting(("Necrotic Fumes",1)).
cost(("Necrotic Fumes",1),give(exile,1,filter(battlefield(you),type(creature)))).
target(("Necrotic Fumes",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Necrotic Fumes",1),1,slot(1),move(exile)).

card("Necrotic Hex").
legal("Necrotic Hex").
mana_value("Necrotic Hex",7).
cost_symbol("Necrotic Hex",1,b).
identity("Necrotic Hex",b).
printed("Necrotic Hex",type(sorcery)).
printed("Necrotic Hex",color(b)).
printed("Necrotic Hex",ability(("Necrotic Hex",1))).
ability(("Necrotic Hex",1),spell).
instruction(("Necrotic Hex",1),1,all,might(presence)).
instruction(("Necrotic Hex",1),1,game,might(cards)).
instruction(("Necrotic Hex",1),1,game,might(newcomers)).

card("Necrotic Ooze").
legal("Necrotic Ooze").
printed_size("Necrotic Ooze",4,3).
mana_value("Necrotic Ooze",4).
cost_symbol("Necrotic Ooze",1,b).
cost_symbol("Necrotic Ooze",2,b).
identity("Necrotic Ooze",b).
printed("Necrotic Ooze",type(creature)).
printed("Necrotic Ooze",subtype(creature,"Ooze")).
printed("Necrotic Ooze",color(b)).
printed("Necrotic Ooze",ability(("Necrotic Ooze",1))).
ability(("Necrotic Ooze",1),static).
continuous(("Necrotic Ooze",1),1,filter(self,anything),always).
change(("Necrotic Ooze",1),1,borrow(filter(graveyard(everyone),type(creature)),activated)).

card("Necrotic Plague").
legal("Necrotic Plague").
mana_value("Necrotic Plague",4).
cost_symbol("Necrotic Plague",1,b).
cost_symbol("Necrotic Plague",2,b).
identity("Necrotic Plague",b).
printed("Necrotic Plague",type(enchantment)).
printed("Necrotic Plague",subtype(enchantment,"Aura")).
printed("Necrotic Plague",color(b)).
printed("Necrotic Plague",keyword("enchant")).
printed("Necrotic Plague",ability(("Necrotic Plague",1))).
ability(("Necrotic Plague",1),static).
enchants(("Necrotic Plague",1)).
target(("Necrotic Plague",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Necrotic Plague",ability(("Necrotic Plague",2))).
ability(("Necrotic Plague",2),static).
ability(("Necrotic Plague",4),triggered).
may_trigger(("Necrotic Plague",4),turn_begins(you)).
instruction(("Necrotic Plague",4),1,self,move(sacrifice)).
continuous(("Necrotic Plague",2),1,filter(attached,anything),always).
change(("Necrotic Plague",2),1,add(ability(("Necrotic Plague",4)))).
printed("Necrotic Plague",ability(("Necrotic Plague",3))).
ability(("Necrotic Plague",3),triggered).
targeted(("Necrotic Plague",3)).
triggers(("Necrotic Plague",3),dies(filter(attached,anything))).
target(("Necrotic Plague",3),1,1,1,unknown).
instruction(("Necrotic Plague",3),1,future,might(anything)).

card("Necrotic Sliver").
legal("Necrotic Sliver").
printed_size("Necrotic Sliver",2,2).
mana_value("Necrotic Sliver",3).
cost_symbol("Necrotic Sliver",1,w).
cost_symbol("Necrotic Sliver",2,b).
identity("Necrotic Sliver",w).
identity("Necrotic Sliver",b).
printed("Necrotic Sliver",type(creature)).
printed("Necrotic Sliver",subtype(creature,"Sliver")).
printed("Necrotic Sliver",color(w)).
printed("Necrotic Sliver",color(b)).
printed("Necrotic Sliver",ability(("Necrotic Sliver",1))).
ability(("Necrotic Sliver",1),static).
ability(("Necrotic Sliver",2),activated).
targeted(("Necrotic Sliver",2)).
cost(("Necrotic Sliver",2),give(sacrifice,1,filter(self,anything))).
target(("Necrotic Sliver",2),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Necrotic Sliver",2),1,slot(1),move(destroy)).
continuous(("Necrotic Sliver",1),1,filter(battlefield(everyone),subtype(creature,"Sliver")),always).
change(("Necrotic Sliver",1),1,add(ability(("Necrotic Sliver",2)))).

card("Necrotic Wound").
legal("Necrotic Wound").
mana_value("Necrotic Wound",1).
cost_symbol("Necrotic Wound",1,b).
identity("Necrotic Wound",b).
printed("Necrotic Wound",type(instant)).
printed("Necrotic Wound",color(b)).
printed("Necrotic Wound",ability(("Necrotic Wound",1))).
ability(("Necrotic Wound",1),spell).
targeted(("Necrotic Wound",1)).
lasting(("Necrotic Wound",1)).
unmodelled(("Necrotic Wound",1),size,filter(target,anything)).
target(("Necrotic Wound",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Necrotic Wound",1),1,slot(1),might(brief(size))).
instruction(("Necrotic Wound",1),1,slot(1),might(presence)).
instruction(("Necrotic Wound",1),1,game,might(cards)).

card("Nectar Faerie").
legal("Nectar Faerie").
printed_size("Nectar Faerie",1,1).
mana_value("Nectar Faerie",2).
cost_symbol("Nectar Faerie",1,b).
identity("Nectar Faerie",b).
printed("Nectar Faerie",type(creature)).
printed("Nectar Faerie",subtype(creature,"Faerie")).
printed("Nectar Faerie",subtype(creature,"Wizard")).
printed("Nectar Faerie",color(b)).
printed("Nectar Faerie",keyword("flying")).
printed("Nectar Faerie",ability(("Nectar Faerie",1))).
ability(("Nectar Faerie",1),activated).
tap_cost(("Nectar Faerie",1)).
targeted(("Nectar Faerie",1)).
lasting(("Nectar Faerie",1)).
continuous(("Nectar Faerie",1),1,filter(target,anything),always).
change(("Nectar Faerie",1),1,add(keyword("lifelink"))).
target(("Nectar Faerie",1),1,1,1,permanent(filter(battlefield(everyone),either(subtype(creature,"Faerie"),subtype(creature,"Elf"))))).
instruction(("Nectar Faerie",1),1,slot(1),grant("lifelink")).

card("Need for Speed").
legal("Need for Speed").
mana_value("Need for Speed",1).
cost_symbol("Need for Speed",1,r).
identity("Need for Speed",r).
printed("Need for Speed",type(enchantment)).
printed("Need for Speed",color(r)).
printed("Need for Speed",ability(("Need for Speed",1))).
ability(("Need for Speed",1),activated).
targeted(("Need for Speed",1)).
lasting(("Need for Speed",1)).
continuous(("Need for Speed",1),1,filter(target,anything),always).
change(("Need for Speed",1),1,add(keyword("haste"))).
cost(("Need for Speed",1),give(sacrifice,1,filter(battlefield(everyone),type(land)))).
target(("Need for Speed",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Need for Speed",1),1,slot(1),grant("haste")).

card("Need for Speed (Not the Odyssey One)").
mana_value("Need for Speed (Not the Odyssey One)",4).
cost_symbol("Need for Speed (Not the Odyssey One)",1,r).
identity("Need for Speed (Not the Odyssey One)",r).
printed("Need for Speed (Not the Odyssey One)",type(enchantment)).
printed("Need for Speed (Not the Odyssey One)",color(r)).
printed("Need for Speed (Not the Odyssey One)",keyword("start your engines")).
printed("Need for Speed (Not the Odyssey One)",ability(("Need for Speed (Not the Odyssey One)",1))).
ability(("Need for Speed (Not the Odyssey One)",1),static).
unmodelled(("Need for Speed (Not the Odyssey One)",1),keyword("haste"),filter(battlefield(you),type(creature))).
unmodelled(("Need for Speed (Not the Odyssey One)",1),keyword("haste"),filter(battlefield(everyone),anything)).
on_entering(keyword("start your engines")).
instruction(keyword("start your engines"),1,game,might(life)).

card("Needle Drop").
legal("Needle Drop").
mana_value("Needle Drop",1).
cost_symbol("Needle Drop",1,r).
identity("Needle Drop",r).
printed("Needle Drop",type(instant)).
printed("Needle Drop",color(r)).
printed("Needle Drop",ability(("Needle Drop",1))).
ability(("Needle Drop",1),spell).
targeted(("Needle Drop",1)).
target(("Needle Drop",1),1,1,1,roughly(any)).
instruction(("Needle Drop",1),1,slot(1),might(damage)).
instruction(("Needle Drop",1),1,game,might(life)).
instruction(("Needle Drop",1),2,game,draw).

card("Needle Specter").
legal("Needle Specter").
printed_size("Needle Specter",1,1).
mana_value("Needle Specter",3).
cost_symbol("Needle Specter",1,b).
cost_symbol("Needle Specter",2,b).
identity("Needle Specter",b).
printed("Needle Specter",type(creature)).
printed("Needle Specter",subtype(creature,"Specter")).
printed("Needle Specter",color(b)).
printed("Needle Specter",keyword("flying")).
printed("Needle Specter",keyword("wither")).
printed("Needle Specter",ability(("Needle Specter",1))).
ability(("Needle Specter",1),triggered).

card("Needle Spires").
legal("Needle Spires").
identity("Needle Spires",w).
identity("Needle Spires",r).
printed("Needle Spires",type(land)).
printed("Needle Spires",ability(("Needle Spires",1))).
ability(("Needle Spires",1),static).
on_entering(("Needle Spires",1)).
instruction(("Needle Spires",1),1,self,tap).
printed("Needle Spires",ability(("Needle Spires",2))).
ability(("Needle Spires",2),activated).
tap_cost(("Needle Spires",2)).
adds(("Needle Spires",2),mana(or(r,w),1)).
instruction(("Needle Spires",2),1,game,might(mana)).
printed("Needle Spires",ability(("Needle Spires",3))).
ability(("Needle Spires",3),activated).
lasting(("Needle Spires",3)).
on_source(("Needle Spires",3)).
continuous(("Needle Spires",3),1,filter(target,anything),always).
change(("Needle Spires",3),1,clear(colors)).
change(("Needle Spires",3),1,add(color(r))).
change(("Needle Spires",3),1,add(color(w))).
change(("Needle Spires",3),1,add(subtype(creature,"Elemental"))).
change(("Needle Spires",3),1,add(type(creature))).
change(("Needle Spires",3),1,set_size(2,1)).
change(("Needle Spires",3),1,add(keyword("double strike"))).
instruction(("Needle Spires",3),1,self,begin(turn)).
instruction(("Needle Spires",3),1,self,otherwise(brief(traits))).
instruction(("Needle Spires",3),1,self,otherwise(brief(size))).
instruction(("Needle Spires",3),1,self,otherwise(presence)).
instruction(("Needle Spires",3),1,self,otherwise(counters)).

card("Needle Storm").
legal("Needle Storm").
mana_value("Needle Storm",3).
cost_symbol("Needle Storm",1,g).
identity("Needle Storm",g).
printed("Needle Storm",type(sorcery)).
printed("Needle Storm",color(g)).
printed("Needle Storm",ability(("Needle Storm",1))).
ability(("Needle Storm",1),spell).
instruction(("Needle Storm",1),1,each(filter(battlefield(everyone),both(type(creature),keyword("flying")))),damage(4)).

card("Needlebite Trap").
legal("Needlebite Trap").
mana_value("Needlebite Trap",7).
cost_symbol("Needlebite Trap",1,b).
cost_symbol("Needlebite Trap",2,b).
identity("Needlebite Trap",b).
printed("Needlebite Trap",type(instant)).
printed("Needlebite Trap",subtype(instant,"Trap")).
printed("Needlebite Trap",color(b)).
printed("Needlebite Trap",ability(("Needlebite Trap",1))).
ability(("Needlebite Trap",1),spell).
targeted(("Needlebite Trap",1)).
target(("Needlebite Trap",1),1,1,1,player(everyone)).
instruction(("Needlebite Trap",1),1,slot(1),lose_life(5)).
instruction(("Needlebite Trap",1),2,players(you),gain_life(5)).

card("Needlebug").
legal("Needlebug").
printed_size("Needlebug",2,2).
mana_value("Needlebug",4).
printed("Needlebug",type(artifact)).
printed("Needlebug",type(creature)).
printed("Needlebug",subtype(creature,"Insect")).
printed("Needlebug",keyword("flash")).
printed("Needlebug",keyword("protection from artifacts")).
shield(keyword("protection from artifacts"),protection,filter(self,type(artifact))).

card("Needlepeak Spider").
legal("Needlepeak Spider").
printed_size("Needlepeak Spider",4,2).
mana_value("Needlepeak Spider",4).
cost_symbol("Needlepeak Spider",1,r).
identity("Needlepeak Spider",r).
printed("Needlepeak Spider",type(creature)).
printed("Needlepeak Spider",subtype(creature,"Spider")).
printed("Needlepeak Spider",color(r)).
printed("Needlepeak Spider",keyword("reach")).

card("Needleshot Gourna").
legal("Needleshot Gourna").
printed_size("Needleshot Gourna",3,6).
mana_value("Needleshot Gourna",6).
cost_symbol("Needleshot Gourna",1,g).
cost_symbol("Needleshot Gourna",2,g).
identity("Needleshot Gourna",g).
printed("Needleshot Gourna",type(creature)).
printed("Needleshot Gourna",subtype(creature,"Beast")).
printed("Needleshot Gourna",color(g)).
printed("Needleshot Gourna",keyword("reach")).

card("Needlethorn Drake").
legal("Needlethorn Drake").
printed_size("Needlethorn Drake",1,1).
mana_value("Needlethorn Drake",2).
cost_symbol("Needlethorn Drake",1,g).
cost_symbol("Needlethorn Drake",2,u).
identity("Needlethorn Drake",u).
identity("Needlethorn Drake",g).
printed("Needlethorn Drake",type(creature)).
printed("Needlethorn Drake",subtype(creature,"Drake")).
printed("Needlethorn Drake",color(u)).
printed("Needlethorn Drake",color(g)).
printed("Needlethorn Drake",keyword("flying")).
printed("Needlethorn Drake",keyword("deathtouch")).

card("Needletooth Pack").
legal("Needletooth Pack").
printed_size("Needletooth Pack",4,5).
mana_value("Needletooth Pack",5).
cost_symbol("Needletooth Pack",1,g).
cost_symbol("Needletooth Pack",2,g).
identity("Needletooth Pack",g).
printed("Needletooth Pack",type(creature)).
printed("Needletooth Pack",subtype(creature,"Dinosaur")).
printed("Needletooth Pack",color(g)).
printed("Needletooth Pack",ability(("Needletooth Pack",1))).
ability(("Needletooth Pack",1),triggered).
targeted(("Needletooth Pack",1)).
may_trigger(("Needletooth Pack",1),turn_ends(you)).
triggers_if(("Needletooth Pack",1),unknown).
target(("Needletooth Pack",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Needletooth Pack",1),1,slot(1),put("+1/+1",2)).

card("Needletooth Raptor").
legal("Needletooth Raptor").
printed_size("Needletooth Raptor",2,2).
mana_value("Needletooth Raptor",4).
cost_symbol("Needletooth Raptor",1,r).
identity("Needletooth Raptor",r).
printed("Needletooth Raptor",type(creature)).
printed("Needletooth Raptor",subtype(creature,"Dinosaur")).
printed("Needletooth Raptor",color(r)).
printed("Needletooth Raptor",ability(("Needletooth Raptor",1))).
ability(("Needletooth Raptor",1),triggered).
targeted(("Needletooth Raptor",1)).
may_trigger(("Needletooth Raptor",1),damage).
target(("Needletooth Raptor",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Needletooth Raptor",1),1,slot(1),might(damage)).
instruction(("Needletooth Raptor",1),1,game,might(life)).

card("Needleverge Pathway").
legal("Needleverge Pathway").
identity("Needleverge Pathway",w).
identity("Needleverge Pathway",r).
printed("Needleverge Pathway",type(land)).
printed("Needleverge Pathway",ability(("Needleverge Pathway",1))).
ability(("Needleverge Pathway",1),activated).
tap_cost(("Needleverge Pathway",1)).
adds(("Needleverge Pathway",1),mana(r,1)).
instruction(("Needleverge Pathway",1),1,game,might(mana)).
face_of("Needleverge Pathway","Needleverge Pathway // Pillarverge Pathway",1).

card("Neera, Wild Mage").
legal("Neera, Wild Mage").
printed_size("Neera, Wild Mage",2,7).
mana_value("Neera, Wild Mage",6).
cost_symbol("Neera, Wild Mage",1,u).
cost_symbol("Neera, Wild Mage",2,r).
identity("Neera, Wild Mage",u).
identity("Neera, Wild Mage",r).
printed("Neera, Wild Mage",supertype(legendary)).
printed("Neera, Wild Mage",type(creature)).
printed("Neera, Wild Mage",subtype(creature,"Human")).
printed("Neera, Wild Mage",subtype(creature,"Elf")).
printed("Neera, Wild Mage",subtype(creature,"Shaman")).
printed("Neera, Wild Mage",color(u)).
printed("Neera, Wild Mage",color(r)).
printed("Neera, Wild Mage",ability(("Neera, Wild Mage",1))).
ability(("Neera, Wild Mage",1),triggered).
may_trigger(("Neera, Wild Mage",1),cast(you,filter(self,anything))).
instruction(("Neera, Wild Mage",1),1,future,might(anything)).

card("Neerdiv, Devious Diver").
legal("Neerdiv, Devious Diver").
printed_size("Neerdiv, Devious Diver",2,2).
mana_value("Neerdiv, Devious Diver",3).
cost_symbol("Neerdiv, Devious Diver",1,u).
identity("Neerdiv, Devious Diver",u).
printed("Neerdiv, Devious Diver",supertype(legendary)).
printed("Neerdiv, Devious Diver",type(creature)).
printed("Neerdiv, Devious Diver",subtype(creature,"Merfolk")).
printed("Neerdiv, Devious Diver",subtype(creature,"Rogue")).
printed("Neerdiv, Devious Diver",color(u)).
printed("Neerdiv, Devious Diver",ability(("Neerdiv, Devious Diver",1))).
ability(("Neerdiv, Devious Diver",1),triggered).
targeted(("Neerdiv, Devious Diver",1)).
triggers(("Neerdiv, Devious Diver",1),taps(filter(self,anything))).
target(("Neerdiv, Devious Diver",1),1,1,1,player(everyone)).
instruction(("Neerdiv, Devious Diver",1),1,game,might(cards)).
other_trigger(("Neerdiv, Devious Diver",1),filter(self,anything),always,becomes_tapped).
trigger_effect(("Neerdiv, Devious Diver",1),1,other).
printed("Neerdiv, Devious Diver",ability(("Neerdiv, Devious Diver",2))).
ability(("Neerdiv, Devious Diver",2),triggered).
may_trigger(("Neerdiv, Devious Diver",2),cast(you,filter(self,anything))).
may_trigger(("Neerdiv, Devious Diver",2),activated).
may_trigger(("Neerdiv, Devious Diver",2),cards).
instruction(("Neerdiv, Devious Diver",2),1,game,draw).
instruction(("Neerdiv, Devious Diver",2),2,self,put("+1/+1",1)).

card("Nef-Crop Entangler").
legal("Nef-Crop Entangler").
printed_size("Nef-Crop Entangler",2,1).
mana_value("Nef-Crop Entangler",2).
cost_symbol("Nef-Crop Entangler",1,r).
identity("Nef-Crop Entangler",r).
printed("Nef-Crop Entangler",type(creature)).
printed("Nef-Crop Entangler",subtype(creature,"Human")).
printed("Nef-Crop Entangler",subtype(creature,"Warrior")).
printed("Nef-Crop Entangler",color(r)).
printed("Nef-Crop Entangler",keyword("trample")).
printed("Nef-Crop Entangler",ability(("Nef-Crop Entangler",1))).
ability(("Nef-Crop Entangler",1),static).
ability(("Nef-Crop Entangler",2),static).
lasting(("Nef-Crop Entangler",2)).
continuous(("Nef-Crop Entangler",2),1,filter(target,anything),always).
change(("Nef-Crop Entangler",2),1,boost(1,2)).

card("Nefarious Imp").
legal("Nefarious Imp").
printed_size("Nefarious Imp",2,1).
mana_value("Nefarious Imp",3).
cost_symbol("Nefarious Imp",1,b).
identity("Nefarious Imp",b).
printed("Nefarious Imp",type(creature)).
printed("Nefarious Imp",subtype(creature,"Imp")).
printed("Nefarious Imp",color(b)).
printed("Nefarious Imp",keyword("flying")).
printed("Nefarious Imp",ability(("Nefarious Imp",1))).
ability(("Nefarious Imp",1),triggered).
may_trigger(("Nefarious Imp",1),leaves(filter(battlefield(you),anything))).

card("Nefarious Lich").
legal("Nefarious Lich").
mana_value("Nefarious Lich",4).
cost_symbol("Nefarious Lich",1,b).
cost_symbol("Nefarious Lich",2,b).
cost_symbol("Nefarious Lich",3,b).
cost_symbol("Nefarious Lich",4,b).
identity("Nefarious Lich",b).
printed("Nefarious Lich",type(enchantment)).
printed("Nefarious Lich",color(b)).
printed("Nefarious Lich",ability(("Nefarious Lich",1))).
ability(("Nefarious Lich",1),static).
governs(("Nefarious Lich",1),unread(damage),all,always).
printed("Nefarious Lich",ability(("Nefarious Lich",2))).
ability(("Nefarious Lich",2),static).
governs(("Nefarious Lich",2),unread(life),all,always).
printed("Nefarious Lich",ability(("Nefarious Lich",3))).
ability(("Nefarious Lich",3),triggered).
triggers(("Nefarious Lich",3),leaves(filter(self,anything))).
instruction(("Nefarious Lich",3),1,game,might(rules)).

card("Nefarox, Overlord of Grixis").
legal("Nefarox, Overlord of Grixis").
printed_size("Nefarox, Overlord of Grixis",5,5).
mana_value("Nefarox, Overlord of Grixis",6).
cost_symbol("Nefarox, Overlord of Grixis",1,b).
cost_symbol("Nefarox, Overlord of Grixis",2,b).
identity("Nefarox, Overlord of Grixis",b).
printed("Nefarox, Overlord of Grixis",supertype(legendary)).
printed("Nefarox, Overlord of Grixis",type(creature)).
printed("Nefarox, Overlord of Grixis",subtype(creature,"Demon")).
printed("Nefarox, Overlord of Grixis",color(b)).
printed("Nefarox, Overlord of Grixis",keyword("flying")).
printed("Nefarox, Overlord of Grixis",keyword("exalted")).
printed("Nefarox, Overlord of Grixis",ability(("Nefarox, Overlord of Grixis",1))).
ability(("Nefarox, Overlord of Grixis",1),triggered).

card("Nefashu").
legal("Nefashu").
printed_size("Nefashu",5,3).
mana_value("Nefashu",6).
cost_symbol("Nefashu",1,b).
cost_symbol("Nefashu",2,b).
identity("Nefashu",b).
printed("Nefashu",type(creature)).
printed("Nefashu",subtype(creature,"Zombie")).
printed("Nefashu",subtype(creature,"Mutant")).
printed("Nefashu",color(b)).
printed("Nefashu",ability(("Nefashu",1))).
ability(("Nefashu",1),triggered).
targeted(("Nefashu",1)).
lasting(("Nefashu",1)).
continuous(("Nefashu",1),1,filter(target,anything),always).
change(("Nefashu",1),1,boost(-1,-1)).

card("Negate").
legal("Negate").
mana_value("Negate",2).
cost_symbol("Negate",1,u).
identity("Negate",u).
printed("Negate",type(instant)).
printed("Negate",color(u)).
printed("Negate",ability(("Negate",1))).
ability(("Negate",1),spell).
targeted(("Negate",1)).
target(("Negate",1),1,1,1,spell(everyone,filter(self,non(type(creature))))).
instruction(("Negate",1),1,slot(1),cancel).

card("Negative Zone Portal").
mana_value("Negative Zone Portal",2).
printed("Negative Zone Portal",type(artifact)).
printed("Negative Zone Portal",ability(("Negative Zone Portal",1))).
ability(("Negative Zone Portal",1),activated).
tap_cost(("Negative Zone Portal",1)).
targeted(("Negative Zone Portal",1)).
target(("Negative Zone Portal",1),1,1,1,roughly(card(unknown))).
instruction(("Negative Zone Portal",1),1,slot(1),might(presence)).
instruction(("Negative Zone Portal",1),1,game,might(cards)).
printed("Negative Zone Portal",ability(("Negative Zone Portal",2))).
ability(("Negative Zone Portal",2),triggered).
may_trigger(("Negative Zone Portal",2),turn_begins(you)).
triggers_if(("Negative Zone Portal",2),at_least(count(filter(exiled_with,type(creature))),4)).
instruction(("Negative Zone Portal",2),1,self,might(presence)).
instruction(("Negative Zone Portal",2),1,game,might(cards)).

card("Neglected Heirloom").
legal("Neglected Heirloom").
mana_value("Neglected Heirloom",1).
printed("Neglected Heirloom",type(artifact)).
printed("Neglected Heirloom",subtype(artifact,"Equipment")).
printed("Neglected Heirloom",keyword("equip")).
printed("Neglected Heirloom",ability(("Neglected Heirloom",1))).
ability(("Neglected Heirloom",1),static).
continuous(("Neglected Heirloom",1),1,filter(attached,anything),always).
change(("Neglected Heirloom",1),1,boost(1,1)).
printed("Neglected Heirloom",ability(("Neglected Heirloom",2))).
ability(("Neglected Heirloom",2),triggered).
printed("Neglected Heirloom",ability(("Neglected Heirloom",3))).
ability(("Neglected Heirloom",3),activated).
targeted(("Neglected Heirloom",3)).
target(("Neglected Heirloom",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Neglected Heirloom",3),1,slot(1),attach).
face_of("Neglected Heirloom","Neglected Heirloom // Ashmouth Blade",1).

card("Neglected Manor").
legal("Neglected Manor").
identity("Neglected Manor",w).
identity("Neglected Manor",b).
printed("Neglected Manor",type(land)).
printed("Neglected Manor",ability(("Neglected Manor",1))).
ability(("Neglected Manor",1),static).
on_entering(("Neglected Manor",1)).
instruction(("Neglected Manor",1),1,self,tap).
guard(("Neglected Manor",1),1,only_if(unknown)).
printed("Neglected Manor",ability(("Neglected Manor",2))).
ability(("Neglected Manor",2),activated).
tap_cost(("Neglected Manor",2)).
adds(("Neglected Manor",2),mana(or(w,b),1)).
instruction(("Neglected Manor",2),1,game,might(mana)).

card("Neheb, Dreadhorde Champion").
legal("Neheb, Dreadhorde Champion").
printed_size("Neheb, Dreadhorde Champion",5,4).
mana_value("Neheb, Dreadhorde Champion",4).
cost_symbol("Neheb, Dreadhorde Champion",1,r).
cost_symbol("Neheb, Dreadhorde Champion",2,r).
identity("Neheb, Dreadhorde Champion",r).
printed("Neheb, Dreadhorde Champion",supertype(legendary)).
printed("Neheb, Dreadhorde Champion",type(creature)).
printed("Neheb, Dreadhorde Champion",subtype(creature,"Zombie")).
printed("Neheb, Dreadhorde Champion",subtype(creature,"Minotaur")).
printed("Neheb, Dreadhorde Champion",subtype(creature,"Warrior")).
printed("Neheb, Dreadhorde Champion",color(r)).
printed("Neheb, Dreadhorde Champion",keyword("trample")).
printed("Neheb, Dreadhorde Champion",ability(("Neheb, Dreadhorde Champion",1))).
ability(("Neheb, Dreadhorde Champion",1),triggered).
moves_library(("Neheb, Dreadhorde Champion",1)).
adds(("Neheb, Dreadhorde Champion",1),choose(if(at_least(count(filter(hand(you),anything)),1),mana(r,paid(up_to(count(filter(hand(you),anything))))),nothing),nothing)).

card("Neheb, the Eternal").
legal("Neheb, the Eternal").
printed_size("Neheb, the Eternal",4,6).
mana_value("Neheb, the Eternal",5).
cost_symbol("Neheb, the Eternal",1,r).
cost_symbol("Neheb, the Eternal",2,r).
identity("Neheb, the Eternal",r).
printed("Neheb, the Eternal",supertype(legendary)).
printed("Neheb, the Eternal",type(creature)).
printed("Neheb, the Eternal",subtype(creature,"Zombie")).
printed("Neheb, the Eternal",subtype(creature,"Minotaur")).
printed("Neheb, the Eternal",subtype(creature,"Warrior")).
printed("Neheb, the Eternal",color(r)).
printed("Neheb, the Eternal",keyword("afflict")).
printed("Neheb, the Eternal",ability(("Neheb, the Eternal",1))).
ability(("Neheb, the Eternal",1),triggered).
adds(("Neheb, the Eternal",1),mana(r,stat(opponents,"life_lost"))).
may_trigger(("Neheb, the Eternal",1),turn_begins(you)).
instruction(("Neheb, the Eternal",1),1,game,might(mana)).

card("Neheb, the Worthy").
legal("Neheb, the Worthy").
printed_size("Neheb, the Worthy",2,2).
mana_value("Neheb, the Worthy",3).
cost_symbol("Neheb, the Worthy",1,b).
cost_symbol("Neheb, the Worthy",2,r).
identity("Neheb, the Worthy",b).
identity("Neheb, the Worthy",r).
printed("Neheb, the Worthy",supertype(legendary)).
printed("Neheb, the Worthy",type(creature)).
printed("Neheb, the Worthy",subtype(creature,"Minotaur")).
printed("Neheb, the Worthy",subtype(creature,"Warrior")).
printed("Neheb, the Worthy",color(b)).
printed("Neheb, the Worthy",color(r)).
printed("Neheb, the Worthy",keyword("first strike")).
printed("Neheb, the Worthy",ability(("Neheb, the Worthy",1))).
ability(("Neheb, the Worthy",1),static).
continuous(("Neheb, the Worthy",1),1,filter(except(battlefield(you),self),subtype(creature,"Minotaur")),always).
change(("Neheb, the Worthy",1),1,add(keyword("first strike"))).
printed("Neheb, the Worthy",ability(("Neheb, the Worthy",2))).
ability(("Neheb, the Worthy",2),static).
continuous(("Neheb, the Worthy",2),1,filter(battlefield(you),subtype(creature,"Minotaur")),non(at_least(count(filter(hand(you),anything)),2))).
change(("Neheb, the Worthy",2),1,boost(2,0)).
printed("Neheb, the Worthy",ability(("Neheb, the Worthy",3))).
ability(("Neheb, the Worthy",3),triggered).

card("Neighborhood Guardian").
legal("Neighborhood Guardian").
printed_size("Neighborhood Guardian",2,2).
mana_value("Neighborhood Guardian",2).
cost_symbol("Neighborhood Guardian",1,w).
identity("Neighborhood Guardian",w).
printed("Neighborhood Guardian",type(creature)).
printed("Neighborhood Guardian",subtype(creature,"Unicorn")).
printed("Neighborhood Guardian",color(w)).
printed("Neighborhood Guardian",ability(("Neighborhood Guardian",1))).
ability(("Neighborhood Guardian",1),triggered).
targeted(("Neighborhood Guardian",1)).
lasting(("Neighborhood Guardian",1)).
continuous(("Neighborhood Guardian",1),1,filter(target,anything),always).
change(("Neighborhood Guardian",1),1,boost(1,1)).
triggers(("Neighborhood Guardian",1),enters(filter(except(battlefield(you),self),both(type(creature),non(at_least(power,3)))))).
target(("Neighborhood Guardian",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Neighborhood Guardian",1),1,slot(1),boost(1,1)).

card("Neko-Te").
legal("Neko-Te").
mana_value("Neko-Te",3).
printed("Neko-Te",type(artifact)).
printed("Neko-Te",subtype(artifact,"Equipment")).
printed("Neko-Te",keyword("equip")).
printed("Neko-Te",ability(("Neko-Te",1))).
ability(("Neko-Te",1),triggered).
may_trigger(("Neko-Te",1),damage).
instruction(("Neko-Te",1),1,all,might(tapped)).
instruction(("Neko-Te",1),1,all,might(untapping)).
printed("Neko-Te",ability(("Neko-Te",2))).
ability(("Neko-Te",2),triggered).
may_trigger(("Neko-Te",2),damage).
instruction(("Neko-Te",2),1,game,might(life)).
printed("Neko-Te",ability(("Neko-Te",3))).
ability(("Neko-Te",3),activated).
targeted(("Neko-Te",3)).
target(("Neko-Te",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Neko-Te",3),1,slot(1),attach).

card("Nekrataal").
legal("Nekrataal").
printed_size("Nekrataal",2,1).
mana_value("Nekrataal",4).
cost_symbol("Nekrataal",1,b).
cost_symbol("Nekrataal",2,b).
identity("Nekrataal",b).
printed("Nekrataal",type(creature)).
printed("Nekrataal",subtype(creature,"Human")).
printed("Nekrataal",subtype(creature,"Assassin")).
printed("Nekrataal",color(b)).
printed("Nekrataal",keyword("first strike")).
printed("Nekrataal",ability(("Nekrataal",1))).
ability(("Nekrataal",1),triggered).
targeted(("Nekrataal",1)).
triggers(("Nekrataal",1),enters(filter(self,anything))).
target(("Nekrataal",1),1,1,1,permanent(filter(battlefield(everyone),both(both(non(type(artifact)),non(color(b))),type(creature))))).
instruction(("Nekrataal",1),1,slot(1),move(destroy)).

card("Nekrataal Avatar").
printed("Nekrataal Avatar",type(vanguard)).
printed("Nekrataal Avatar",ability(("Nekrataal Avatar",1))).
ability(("Nekrataal Avatar",1),static).

card("Nekusar, the Mindrazer").
legal("Nekusar, the Mindrazer").
printed_size("Nekusar, the Mindrazer",2,4).
mana_value("Nekusar, the Mindrazer",5).
cost_symbol("Nekusar, the Mindrazer",1,u).
cost_symbol("Nekusar, the Mindrazer",2,b).
cost_symbol("Nekusar, the Mindrazer",3,r).
identity("Nekusar, the Mindrazer",u).
identity("Nekusar, the Mindrazer",b).
identity("Nekusar, the Mindrazer",r).
printed("Nekusar, the Mindrazer",supertype(legendary)).
printed("Nekusar, the Mindrazer",type(creature)).
printed("Nekusar, the Mindrazer",subtype(creature,"Zombie")).
printed("Nekusar, the Mindrazer",subtype(creature,"Wizard")).
printed("Nekusar, the Mindrazer",color(u)).
printed("Nekusar, the Mindrazer",color(b)).
printed("Nekusar, the Mindrazer",color(r)).
printed("Nekusar, the Mindrazer",ability(("Nekusar, the Mindrazer",1))).
ability(("Nekusar, the Mindrazer",1),triggered).
may_trigger(("Nekusar, the Mindrazer",1),turn_begins(everyone)).
instruction(("Nekusar, the Mindrazer",1),1,game,might(cards)).
printed("Nekusar, the Mindrazer",ability(("Nekusar, the Mindrazer",2))).
ability(("Nekusar, the Mindrazer",2),triggered).
may_trigger(("Nekusar, the Mindrazer",2),drawing).
may_trigger(("Nekusar, the Mindrazer",2),turn_begins(opponents)).
instruction(("Nekusar, the Mindrazer",2),1,self,might(damage)).
instruction(("Nekusar, the Mindrazer",2),1,game,might(life)).

card("Nelly Borca, Impulsive Accuser").
legal("Nelly Borca, Impulsive Accuser").
printed_size("Nelly Borca, Impulsive Accuser",2,4).
mana_value("Nelly Borca, Impulsive Accuser",4).
cost_symbol("Nelly Borca, Impulsive Accuser",1,r).
cost_symbol("Nelly Borca, Impulsive Accuser",2,w).
identity("Nelly Borca, Impulsive Accuser",w).
identity("Nelly Borca, Impulsive Accuser",r).
printed("Nelly Borca, Impulsive Accuser",supertype(legendary)).
printed("Nelly Borca, Impulsive Accuser",type(creature)).
printed("Nelly Borca, Impulsive Accuser",subtype(creature,"Human")).
printed("Nelly Borca, Impulsive Accuser",subtype(creature,"Detective")).
printed("Nelly Borca, Impulsive Accuser",color(w)).
printed("Nelly Borca, Impulsive Accuser",color(r)).
printed("Nelly Borca, Impulsive Accuser",keyword("vigilance")).
printed("Nelly Borca, Impulsive Accuser",ability(("Nelly Borca, Impulsive Accuser",1))).
ability(("Nelly Borca, Impulsive Accuser",1),triggered).
targeted(("Nelly Borca, Impulsive Accuser",1)).
printed("Nelly Borca, Impulsive Accuser",ability(("Nelly Borca, Impulsive Accuser",2))).
ability(("Nelly Borca, Impulsive Accuser",2),triggered).

card("Nema Siltlurker").
legal("Nema Siltlurker").
printed_size("Nema Siltlurker",3,5).
mana_value("Nema Siltlurker",5).
cost_symbol("Nema Siltlurker",1,g).
identity("Nema Siltlurker",g).
printed("Nema Siltlurker",type(creature)).
printed("Nema Siltlurker",subtype(creature,"Lizard")).
printed("Nema Siltlurker",color(g)).

card("Nemata, Grove Guardian").
legal("Nemata, Grove Guardian").
printed_size("Nemata, Grove Guardian",4,5).
mana_value("Nemata, Grove Guardian",6).
cost_symbol("Nemata, Grove Guardian",1,g).
cost_symbol("Nemata, Grove Guardian",2,g).
identity("Nemata, Grove Guardian",g).
printed("Nemata, Grove Guardian",supertype(legendary)).
printed("Nemata, Grove Guardian",type(creature)).
printed("Nemata, Grove Guardian",subtype(creature,"Treefolk")).
printed("Nemata, Grove Guardian",color(g)).
printed("Nemata, Grove Guardian",ability(("Nemata, Grove Guardian",1))).
ability(("Nemata, Grove Guardian",1),activated).
instruction(("Nemata, Grove Guardian",1),1,game,might(newcomers)).
printed("Nemata, Grove Guardian",ability(("Nemata, Grove Guardian",2))).
ability(("Nemata, Grove Guardian",2),activated).
lasting(("Nemata, Grove Guardian",2)).
continuous(("Nemata, Grove Guardian",2),1,filter(battlefield(everyone),both(subtype(creature,"Saproling"),type(creature))),always).
change(("Nemata, Grove Guardian",2),1,boost(1,1)).
cost(("Nemata, Grove Guardian",2),give(sacrifice,1,filter(battlefield(everyone),subtype(creature,"Saproling")))).
instruction(("Nemata, Grove Guardian",2),1,each(filter(battlefield(everyone),both(subtype(creature,"Saproling"),type(creature)))),boost(1,1)).

card("Nemata, Primeval Warden").
legal("Nemata, Primeval Warden").
printed_size("Nemata, Primeval Warden",3,4).
mana_value("Nemata, Primeval Warden",4).
cost_symbol("Nemata, Primeval Warden",1,b).
cost_symbol("Nemata, Primeval Warden",2,g).
identity("Nemata, Primeval Warden",b).
identity("Nemata, Primeval Warden",g).
printed("Nemata, Primeval Warden",supertype(legendary)).
printed("Nemata, Primeval Warden",type(creature)).
printed("Nemata, Primeval Warden",subtype(creature,"Treefolk")).
printed("Nemata, Primeval Warden",color(b)).
printed("Nemata, Primeval Warden",color(g)).
printed("Nemata, Primeval Warden",keyword("reach")).
printed("Nemata, Primeval Warden",ability(("Nemata, Primeval Warden",1))).
ability(("Nemata, Primeval Warden",1),static).
governs(("Nemata, Primeval Warden",1),unread(leaving),filter(battlefield(opponents),type(creature)),always).
printed("Nemata, Primeval Warden",ability(("Nemata, Primeval Warden",2))).
ability(("Nemata, Primeval Warden",2),activated).
lasting(("Nemata, Primeval Warden",2)).
on_source(("Nemata, Primeval Warden",2)).
continuous(("Nemata, Primeval Warden",2),1,filter(target,anything),always).
change(("Nemata, Primeval Warden",2),1,boost(2,2)).
cost(("Nemata, Primeval Warden",2),give(sacrifice,1,filter(battlefield(everyone),subtype(creature,"Saproling")))).
instruction(("Nemata, Primeval Warden",2),1,self,boost(2,2)).
printed("Nemata, Primeval Warden",ability(("Nemata, Primeval Warden",3))).
ability(("Nemata, Primeval Warden",3),activated).
cost(("Nemata, Primeval Warden",3),give(sacrifice,2,filter(battlefield(everyone),subtype(creature,"Saproling")))).
instruction(("Nemata, Primeval Warden",3),1,game,draw).

card("Nemesis Mask").
legal("Nemesis Mask").
mana_value("Nemesis Mask",3).
printed("Nemesis Mask",type(artifact)).
printed("Nemesis Mask",subtype(artifact,"Equipment")).
printed("Nemesis Mask",keyword("equip")).
printed("Nemesis Mask",ability(("Nemesis Mask",1))).
ability(("Nemesis Mask",1),static).
printed("Nemesis Mask",ability(("Nemesis Mask",2))).
ability(("Nemesis Mask",2),activated).
targeted(("Nemesis Mask",2)).
target(("Nemesis Mask",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Nemesis Mask",2),1,slot(1),attach).

card("Nemesis of Mortals").
legal("Nemesis of Mortals").
printed_size("Nemesis of Mortals",5,5).
mana_value("Nemesis of Mortals",6).
cost_symbol("Nemesis of Mortals",1,g).
cost_symbol("Nemesis of Mortals",2,g).
identity("Nemesis of Mortals",g).
printed("Nemesis of Mortals",type(creature)).
printed("Nemesis of Mortals",subtype(creature,"Snake")).
printed("Nemesis of Mortals",color(g)).
printed("Nemesis of Mortals",ability(("Nemesis of Mortals",1))).
ability(("Nemesis of Mortals",1),static).
printed("Nemesis of Mortals",ability(("Nemesis of Mortals",2))).
ability(("Nemesis of Mortals",2),activated).
instruction(("Nemesis of Mortals",2),1,self,might(traits)).
instruction(("Nemesis of Mortals",2),1,self,might(size)).
instruction(("Nemesis of Mortals",2),1,self,might(presence)).
instruction(("Nemesis of Mortals",2),1,self,might(counters)).

card("Nemesis of Reason").
legal("Nemesis of Reason").
printed_size("Nemesis of Reason",3,7).
mana_value("Nemesis of Reason",5).
cost_symbol("Nemesis of Reason",1,u).
cost_symbol("Nemesis of Reason",2,b).
identity("Nemesis of Reason",u).
identity("Nemesis of Reason",b).
printed("Nemesis of Reason",type(creature)).
printed("Nemesis of Reason",subtype(creature,"Leviathan")).
printed("Nemesis of Reason",subtype(creature,"Horror")).
printed("Nemesis of Reason",color(u)).
printed("Nemesis of Reason",color(b)).
printed("Nemesis of Reason",ability(("Nemesis of Reason",1))).
ability(("Nemesis of Reason",1),triggered).

card("Nemesis Phoenix").
legal("Nemesis Phoenix").
printed_size("Nemesis Phoenix",4,2).
mana_value("Nemesis Phoenix",5).
cost_symbol("Nemesis Phoenix",1,r).
cost_symbol("Nemesis Phoenix",2,r).
identity("Nemesis Phoenix",r).
printed("Nemesis Phoenix",type(creature)).
printed("Nemesis Phoenix",subtype(creature,"Phoenix")).
printed("Nemesis Phoenix",color(r)).
printed("Nemesis Phoenix",keyword("flying")).
printed("Nemesis Phoenix",ability(("Nemesis Phoenix",1))).
ability(("Nemesis Phoenix",1),activated).
restriction(("Nemesis Phoenix",1),elsewhere).
restriction(("Nemesis Phoenix",1),only_if(unknown)).

card("Nemesis Trap").
legal("Nemesis Trap").
mana_value("Nemesis Trap",6).
cost_symbol("Nemesis Trap",1,b).
cost_symbol("Nemesis Trap",2,b).
identity("Nemesis Trap",b).
printed("Nemesis Trap",type(instant)).
printed("Nemesis Trap",subtype(instant,"Trap")).
printed("Nemesis Trap",color(b)).
printed("Nemesis Trap",ability(("Nemesis Trap",1))).
ability(("Nemesis Trap",1),spell).
targeted(("Nemesis Trap",1)).
target(("Nemesis Trap",1),1,1,1,permanent(filter(only(battlefield(everyone),attacking),type(creature)))).
instruction(("Nemesis Trap",1),1,slot(1),move(exile)).
instruction(("Nemesis Trap",1),2,future,might(anything)).

card("Neo Exdeath, Dimension's End").
legal("Neo Exdeath, Dimension's End").
printed_size("Neo Exdeath, Dimension's End",0,3).
mana_value("Neo Exdeath, Dimension's End",3).
costless("Neo Exdeath, Dimension's End").
identity("Neo Exdeath, Dimension's End",b).
identity("Neo Exdeath, Dimension's End",g).
printed("Neo Exdeath, Dimension's End",supertype(legendary)).
printed("Neo Exdeath, Dimension's End",type(creature)).
printed("Neo Exdeath, Dimension's End",subtype(creature,"Spirit")).
printed("Neo Exdeath, Dimension's End",subtype(creature,"Avatar")).
printed("Neo Exdeath, Dimension's End",color(b)).
printed("Neo Exdeath, Dimension's End",color(g)).
printed("Neo Exdeath, Dimension's End",keyword("trample")).
printed("Neo Exdeath, Dimension's End",ability(("Neo Exdeath, Dimension's End",1))).
ability(("Neo Exdeath, Dimension's End",1),static).
continuous(("Neo Exdeath, Dimension's End",1),1,filter(self,anything),always).
change(("Neo Exdeath, Dimension's End",1),1,define_size(count(filter(graveyard(you),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker)))),same)).
face_of("Neo Exdeath, Dimension's End","Exdeath, Void Warlock // Neo Exdeath, Dimension's End",2).

card("Neoform").
legal("Neoform").
mana_value("Neoform",2).
cost_symbol("Neoform",1,g).
cost_symbol("Neoform",2,u).
identity("Neoform",u).
identity("Neoform",g).
printed("Neoform",type(sorcery)).
printed("Neoform",color(u)).
printed("Neoform",color(g)).
printed("Neoform",ability(("Neoform",1))).
ability(("Neoform",1),spell).
on_casting(("Neoform",1)).
cost(("Neoform",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Neoform",1),1,future,might(anything)).

card("Neonate's Rush").
legal("Neonate's Rush").
mana_value("Neonate's Rush",3).
cost_symbol("Neonate's Rush",1,r).
identity("Neonate's Rush",r).
printed("Neonate's Rush",type(instant)).
printed("Neonate's Rush",color(r)).
printed("Neonate's Rush",ability(("Neonate's Rush",1))).
ability(("Neonate's Rush",1),spell).
targeted(("Neonate's Rush",1)).
target(("Neonate's Rush",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Neonate's Rush",1),1,slot(1),damage(1)).
instruction(("Neonate's Rush",1),2,slot(1),might(damage)).
instruction(("Neonate's Rush",1),2,self,might(damage)).
instruction(("Neonate's Rush",1),2,game,might(life)).
instruction(("Neonate's Rush",1),3,game,draw).

card("Nephalia").
printed("Nephalia",type(plane)).
printed("Nephalia",subtype(plane,"Innistrad")).
printed("Nephalia",ability(("Nephalia",1))).
ability(("Nephalia",1),triggered).
may_trigger(("Nephalia",1),turn_ends(you)).
instruction(("Nephalia",1),1,game,might(cards)).
printed("Nephalia",ability(("Nephalia",2))).
ability(("Nephalia",2),triggered).
targeted(("Nephalia",2)).

card("Nephalia Academy").
legal("Nephalia Academy").
printed("Nephalia Academy",type(land)).
printed("Nephalia Academy",ability(("Nephalia Academy",1))).
ability(("Nephalia Academy",1),static).
printed("Nephalia Academy",ability(("Nephalia Academy",2))).
ability(("Nephalia Academy",2),activated).
tap_cost(("Nephalia Academy",2)).
adds(("Nephalia Academy",2),mana(c,1)).
instruction(("Nephalia Academy",2),1,game,might(mana)).

card("Nephalia Drownyard").
legal("Nephalia Drownyard").
identity("Nephalia Drownyard",u).
identity("Nephalia Drownyard",b).
printed("Nephalia Drownyard",type(land)).
printed("Nephalia Drownyard",ability(("Nephalia Drownyard",1))).
ability(("Nephalia Drownyard",1),activated).
tap_cost(("Nephalia Drownyard",1)).
adds(("Nephalia Drownyard",1),mana(c,1)).
instruction(("Nephalia Drownyard",1),1,game,might(mana)).
printed("Nephalia Drownyard",ability(("Nephalia Drownyard",2))).
ability(("Nephalia Drownyard",2),activated).
tap_cost(("Nephalia Drownyard",2)).
targeted(("Nephalia Drownyard",2)).
target(("Nephalia Drownyard",2),1,1,1,player(everyone)).
instruction(("Nephalia Drownyard",2),1,game,might(cards)).

card("Nephalia Moondrakes").
legal("Nephalia Moondrakes").
printed_size("Nephalia Moondrakes",5,5).
mana_value("Nephalia Moondrakes",7).
cost_symbol("Nephalia Moondrakes",1,u).
cost_symbol("Nephalia Moondrakes",2,u).
identity("Nephalia Moondrakes",u).
printed("Nephalia Moondrakes",type(creature)).
printed("Nephalia Moondrakes",subtype(creature,"Drake")).
printed("Nephalia Moondrakes",color(u)).
printed("Nephalia Moondrakes",keyword("flying")).
printed("Nephalia Moondrakes",ability(("Nephalia Moondrakes",1))).
ability(("Nephalia Moondrakes",1),triggered).
targeted(("Nephalia Moondrakes",1)).
lasting(("Nephalia Moondrakes",1)).
continuous(("Nephalia Moondrakes",1),1,filter(target,anything),always).
change(("Nephalia Moondrakes",1),1,add(keyword("flying"))).
triggers(("Nephalia Moondrakes",1),enters(filter(self,anything))).
target(("Nephalia Moondrakes",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Nephalia Moondrakes",1),1,slot(1),grant("flying")).
printed("Nephalia Moondrakes",ability(("Nephalia Moondrakes",2))).
ability(("Nephalia Moondrakes",2),activated).
lasting(("Nephalia Moondrakes",2)).
continuous(("Nephalia Moondrakes",2),1,filter(battlefield(you),type(creature)),always).
change(("Nephalia Moondrakes",2),1,add(keyword("flying"))).
cost(("Nephalia Moondrakes",2),give(exile,1,filter(self,anything))).
restriction(("Nephalia Moondrakes",2),elsewhere).

card("Nephalia Seakite").
legal("Nephalia Seakite").
printed_size("Nephalia Seakite",2,3).
mana_value("Nephalia Seakite",4).
cost_symbol("Nephalia Seakite",1,u).
identity("Nephalia Seakite",u).
printed("Nephalia Seakite",type(creature)).
printed("Nephalia Seakite",subtype(creature,"Bird")).
printed("Nephalia Seakite",color(u)).
printed("Nephalia Seakite",keyword("flash")).
printed("Nephalia Seakite",keyword("flying")).

card("Nephalia Smuggler").
legal("Nephalia Smuggler").
printed_size("Nephalia Smuggler",1,1).
mana_value("Nephalia Smuggler",1).
cost_symbol("Nephalia Smuggler",1,u).
identity("Nephalia Smuggler",u).
printed("Nephalia Smuggler",type(creature)).
printed("Nephalia Smuggler",subtype(creature,"Human")).
printed("Nephalia Smuggler",subtype(creature,"Rogue")).
printed("Nephalia Smuggler",color(u)).
printed("Nephalia Smuggler",ability(("Nephalia Smuggler",1))).
ability(("Nephalia Smuggler",1),activated).
tap_cost(("Nephalia Smuggler",1)).
targeted(("Nephalia Smuggler",1)).
target(("Nephalia Smuggler",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Nephalia Smuggler",1),1,not_source).
instruction(("Nephalia Smuggler",1),1,future,might(anything)).

card("Nerd Rage").
legal("Nerd Rage").
mana_value("Nerd Rage",3).
cost_symbol("Nerd Rage",1,u).
identity("Nerd Rage",u).
printed("Nerd Rage",type(enchantment)).
printed("Nerd Rage",subtype(enchantment,"Aura")).
printed("Nerd Rage",color(u)).
printed("Nerd Rage",keyword("enchant")).
printed("Nerd Rage",ability(("Nerd Rage",1))).
ability(("Nerd Rage",1),static).
enchants(("Nerd Rage",1)).
target(("Nerd Rage",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Nerd Rage",ability(("Nerd Rage",2))).
ability(("Nerd Rage",2),triggered).
triggers(("Nerd Rage",2),enters(filter(self,anything))).
instruction(("Nerd Rage",2),1,game,draw).
printed("Nerd Rage",ability(("Nerd Rage",3))).
ability(("Nerd Rage",3),static).
ability(("Nerd Rage",4),static).
ability(("Nerd Rage",5),triggered).
lasting(("Nerd Rage",5)).
on_source(("Nerd Rage",5)).
continuous(("Nerd Rage",5),1,filter(target,anything),always).
change(("Nerd Rage",5),1,boost(10,10)).
continuous(("Nerd Rage",3),1,filter(attached,anything),always).
change(("Nerd Rage",3),1,add(ability(("Nerd Rage",4)))).
change(("Nerd Rage",3),1,add(ability(("Nerd Rage",5)))).

card("Nerf War").
mana_value("Nerf War",5).
cost_symbol("Nerf War",1,u).
cost_symbol("Nerf War",2,r).
identity("Nerf War",u).
identity("Nerf War",r).
printed("Nerf War",type(sorcery)).
printed("Nerf War",color(u)).
printed("Nerf War",color(r)).
printed("Nerf War",ability(("Nerf War",1))).
ability(("Nerf War",1),spell).
targeted(("Nerf War",1)).
target(("Nerf War",1),1,1,1,unknown).
instruction(("Nerf War",1),1,future,might(anything)).

card("Neriv, Crackling Vanguard").
legal("Neriv, Crackling Vanguard").
printed_size("Neriv, Crackling Vanguard",4,4).
mana_value("Neriv, Crackling Vanguard",5).
cost_symbol("Neriv, Crackling Vanguard",1,r).
cost_symbol("Neriv, Crackling Vanguard",2,w).
cost_symbol("Neriv, Crackling Vanguard",3,b).
identity("Neriv, Crackling Vanguard",w).
identity("Neriv, Crackling Vanguard",b).
identity("Neriv, Crackling Vanguard",r).
printed("Neriv, Crackling Vanguard",supertype(legendary)).
printed("Neriv, Crackling Vanguard",type(creature)).
printed("Neriv, Crackling Vanguard",subtype(creature,"Spirit")).
printed("Neriv, Crackling Vanguard",subtype(creature,"Dragon")).
printed("Neriv, Crackling Vanguard",color(w)).
printed("Neriv, Crackling Vanguard",color(b)).
printed("Neriv, Crackling Vanguard",color(r)).
printed("Neriv, Crackling Vanguard",keyword("flying")).
printed("Neriv, Crackling Vanguard",keyword("deathtouch")).
printed("Neriv, Crackling Vanguard",ability(("Neriv, Crackling Vanguard",1))).
ability(("Neriv, Crackling Vanguard",1),triggered).
triggers(("Neriv, Crackling Vanguard",1),enters(filter(self,anything))).
instruction(("Neriv, Crackling Vanguard",1),1,game,might(newcomers)).
printed("Neriv, Crackling Vanguard",ability(("Neriv, Crackling Vanguard",2))).
ability(("Neriv, Crackling Vanguard",2),triggered).

card("Neriv, Heart of the Storm").
legal("Neriv, Heart of the Storm").
printed_size("Neriv, Heart of the Storm",4,5).
mana_value("Neriv, Heart of the Storm",4).
cost_symbol("Neriv, Heart of the Storm",1,r).
cost_symbol("Neriv, Heart of the Storm",2,w).
cost_symbol("Neriv, Heart of the Storm",3,b).
identity("Neriv, Heart of the Storm",w).
identity("Neriv, Heart of the Storm",b).
identity("Neriv, Heart of the Storm",r).
printed("Neriv, Heart of the Storm",supertype(legendary)).
printed("Neriv, Heart of the Storm",type(creature)).
printed("Neriv, Heart of the Storm",subtype(creature,"Spirit")).
printed("Neriv, Heart of the Storm",subtype(creature,"Dragon")).
printed("Neriv, Heart of the Storm",color(w)).
printed("Neriv, Heart of the Storm",color(b)).
printed("Neriv, Heart of the Storm",color(r)).
printed("Neriv, Heart of the Storm",keyword("flying")).
printed("Neriv, Heart of the Storm",ability(("Neriv, Heart of the Storm",1))).
ability(("Neriv, Heart of the Storm",1),static).
governs(("Neriv, Heart of the Storm",1),unread(damage),all,always).

card("Nervous Gardener").
legal("Nervous Gardener").
printed_size("Nervous Gardener",2,2).
mana_value("Nervous Gardener",2).
cost_symbol("Nervous Gardener",1,g).
identity("Nervous Gardener",g).
printed("Nervous Gardener",type(creature)).
printed("Nervous Gardener",subtype(creature,"Dryad")).
printed("Nervous Gardener",color(g)).
printed("Nervous Gardener",keyword("disguise")).
printed("Nervous Gardener",ability(("Nervous Gardener",1))).
ability(("Nervous Gardener",1),triggered).

card("Nessian Asp").
legal("Nessian Asp").
printed_size("Nessian Asp",4,5).
mana_value("Nessian Asp",5).
cost_symbol("Nessian Asp",1,g).
identity("Nessian Asp",g).
printed("Nessian Asp",type(creature)).
printed("Nessian Asp",subtype(creature,"Snake")).
printed("Nessian Asp",color(g)).
printed("Nessian Asp",keyword("reach")).
printed("Nessian Asp",ability(("Nessian Asp",1))).
ability(("Nessian Asp",1),activated).
instruction(("Nessian Asp",1),1,self,might(traits)).
instruction(("Nessian Asp",1),1,self,might(size)).
instruction(("Nessian Asp",1),1,self,might(presence)).
instruction(("Nessian Asp",1),1,self,might(counters)).

card("Nessian Boar").
legal("Nessian Boar").
printed_size("Nessian Boar",10,6).
mana_value("Nessian Boar",5).
cost_symbol("Nessian Boar",1,g).
cost_symbol("Nessian Boar",2,g).
identity("Nessian Boar",g).
printed("Nessian Boar",type(creature)).
printed("Nessian Boar",subtype(creature,"Boar")).
printed("Nessian Boar",color(g)).
printed("Nessian Boar",ability(("Nessian Boar",1))).
ability(("Nessian Boar",1),static).
printed("Nessian Boar",ability(("Nessian Boar",2))).
ability(("Nessian Boar",2),triggered).

card("Nessian Courser").
legal("Nessian Courser").
printed_size("Nessian Courser",3,3).
mana_value("Nessian Courser",3).
cost_symbol("Nessian Courser",1,g).
identity("Nessian Courser",g).
printed("Nessian Courser",type(creature)).
printed("Nessian Courser",subtype(creature,"Centaur")).
printed("Nessian Courser",subtype(creature,"Warrior")).
printed("Nessian Courser",color(g)).

card("Nessian Demolok").
legal("Nessian Demolok").
printed_size("Nessian Demolok",3,3).
mana_value("Nessian Demolok",5).
cost_symbol("Nessian Demolok",1,g).
cost_symbol("Nessian Demolok",2,g).
identity("Nessian Demolok",g).
printed("Nessian Demolok",type(creature)).
printed("Nessian Demolok",subtype(creature,"Beast")).
printed("Nessian Demolok",color(g)).
printed("Nessian Demolok",keyword("tribute")).
printed("Nessian Demolok",ability(("Nessian Demolok",1))).
ability(("Nessian Demolok",1),triggered).
targeted(("Nessian Demolok",1)).
triggers(("Nessian Demolok",1),enters(filter(self,anything))).
triggers_if(("Nessian Demolok",1),unknown).
target(("Nessian Demolok",1),1,1,1,permanent(filter(battlefield(everyone),non(type(creature))))).
instruction(("Nessian Demolok",1),1,slot(1),move(destroy)).
on_entering(keyword("tribute")).
instruction(keyword("tribute"),1,self,might(counters)).

card("Nessian Game Warden").
legal("Nessian Game Warden").
printed_size("Nessian Game Warden",4,5).
mana_value("Nessian Game Warden",5).
cost_symbol("Nessian Game Warden",1,g).
cost_symbol("Nessian Game Warden",2,g).
identity("Nessian Game Warden",g).
printed("Nessian Game Warden",type(creature)).
printed("Nessian Game Warden",subtype(creature,"Beast")).
printed("Nessian Game Warden",color(g)).
printed("Nessian Game Warden",ability(("Nessian Game Warden",1))).
ability(("Nessian Game Warden",1),triggered).
triggers(("Nessian Game Warden",1),enters(filter(self,anything))).
instruction(("Nessian Game Warden",1),1,game,might(cards)).

card("Nessian Hornbeetle").
legal("Nessian Hornbeetle").
printed_size("Nessian Hornbeetle",2,2).
mana_value("Nessian Hornbeetle",2).
cost_symbol("Nessian Hornbeetle",1,g).
identity("Nessian Hornbeetle",g).
printed("Nessian Hornbeetle",type(creature)).
printed("Nessian Hornbeetle",subtype(creature,"Insect")).
printed("Nessian Hornbeetle",color(g)).
printed("Nessian Hornbeetle",ability(("Nessian Hornbeetle",1))).
ability(("Nessian Hornbeetle",1),triggered).
may_trigger(("Nessian Hornbeetle",1),turn_ends(you)).
triggers_if(("Nessian Hornbeetle",1),exists(filter(except(battlefield(you),self),both(type(creature),at_least(power,4))))).
instruction(("Nessian Hornbeetle",1),1,self,put("+1/+1",1)).

card("Nessian Wanderer").
legal("Nessian Wanderer").
printed_size("Nessian Wanderer",1,3).
mana_value("Nessian Wanderer",2).
cost_symbol("Nessian Wanderer",1,g).
identity("Nessian Wanderer",g).
printed("Nessian Wanderer",type(creature)).
printed("Nessian Wanderer",subtype(creature,"Satyr")).
printed("Nessian Wanderer",subtype(creature,"Scout")).
printed("Nessian Wanderer",color(g)).
printed("Nessian Wanderer",ability(("Nessian Wanderer",1))).
ability(("Nessian Wanderer",1),triggered).
triggers(("Nessian Wanderer",1),enters(filter(battlefield(you),type(enchantment)))).
instruction(("Nessian Wanderer",1),1,game,might(cards)).

card("Nessian Wilds Ravager").
legal("Nessian Wilds Ravager").
printed_size("Nessian Wilds Ravager",6,6).
mana_value("Nessian Wilds Ravager",6).
cost_symbol("Nessian Wilds Ravager",1,g).
cost_symbol("Nessian Wilds Ravager",2,g).
identity("Nessian Wilds Ravager",g).
printed("Nessian Wilds Ravager",type(creature)).
printed("Nessian Wilds Ravager",subtype(creature,"Hydra")).
printed("Nessian Wilds Ravager",color(g)).
printed("Nessian Wilds Ravager",keyword("tribute")).
printed("Nessian Wilds Ravager",ability(("Nessian Wilds Ravager",1))).
ability(("Nessian Wilds Ravager",1),triggered).
targeted(("Nessian Wilds Ravager",1)).
triggers(("Nessian Wilds Ravager",1),enters(filter(self,anything))).
triggers_if(("Nessian Wilds Ravager",1),unknown).
target(("Nessian Wilds Ravager",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Nessian Wilds Ravager",1),1,not_source).
instruction(("Nessian Wilds Ravager",1),1,slot(1),might(presence)).
instruction(("Nessian Wilds Ravager",1),1,self,might(presence)).
instruction(("Nessian Wilds Ravager",1),1,game,might(cards)).
on_entering(keyword("tribute")).
instruction(keyword("tribute"),1,self,might(counters)).

card("Nest Invader").
legal("Nest Invader").
printed_size("Nest Invader",2,2).
mana_value("Nest Invader",2).
cost_symbol("Nest Invader",1,g).
identity("Nest Invader",g).
printed("Nest Invader",type(creature)).
printed("Nest Invader",subtype(creature,"Eldrazi")).
printed("Nest Invader",subtype(creature,"Drone")).
printed("Nest Invader",color(g)).
printed("Nest Invader",ability(("Nest Invader",1))).
ability(("Nest Invader",1),triggered).
triggers(("Nest Invader",1),enters(filter(self,anything))).
instruction(("Nest Invader",1),1,game,might(newcomers)).

card("Nest of Scarabs").
legal("Nest of Scarabs").
mana_value("Nest of Scarabs",3).
cost_symbol("Nest of Scarabs",1,b).
identity("Nest of Scarabs",b).
printed("Nest of Scarabs",type(enchantment)).
printed("Nest of Scarabs",color(b)).
printed("Nest of Scarabs",ability(("Nest of Scarabs",1))).
ability(("Nest of Scarabs",1),triggered).
may_trigger(("Nest of Scarabs",1),gets_counters(filter(battlefield(everyone),type(creature)))).
instruction(("Nest of Scarabs",1),1,game,might(newcomers)).

card("Nest Robber").
legal("Nest Robber").
printed_size("Nest Robber",2,1).
mana_value("Nest Robber",2).
cost_symbol("Nest Robber",1,r).
identity("Nest Robber",r).
printed("Nest Robber",type(creature)).
printed("Nest Robber",subtype(creature,"Dinosaur")).
printed("Nest Robber",color(r)).
printed("Nest Robber",keyword("haste")).

card("Nested Ghoul").
legal("Nested Ghoul").
printed_size("Nested Ghoul",4,2).
mana_value("Nested Ghoul",5).
cost_symbol("Nested Ghoul",1,b).
cost_symbol("Nested Ghoul",2,b).
identity("Nested Ghoul",b).
printed("Nested Ghoul",type(creature)).
printed("Nested Ghoul",subtype(creature,"Phyrexian")).
printed("Nested Ghoul",subtype(creature,"Zombie")).
printed("Nested Ghoul",subtype(creature,"Warrior")).
printed("Nested Ghoul",color(b)).
printed("Nested Ghoul",ability(("Nested Ghoul",1))).
ability(("Nested Ghoul",1),triggered).
may_trigger(("Nested Ghoul",1),damage).
instruction(("Nested Ghoul",1),1,game,might(newcomers)).

card("Nested Shambler").
legal("Nested Shambler").
printed_size("Nested Shambler",1,1).
mana_value("Nested Shambler",1).
cost_symbol("Nested Shambler",1,b).
identity("Nested Shambler",b).
printed("Nested Shambler",type(creature)).
printed("Nested Shambler",subtype(creature,"Zombie")).
printed("Nested Shambler",color(b)).
printed("Nested Shambler",ability(("Nested Shambler",1))).
ability(("Nested Shambler",1),triggered).
triggers(("Nested Shambler",1),dies(filter(self,anything))).
instruction(("Nested Shambler",1),1,game,might(newcomers)).

card("Nesting Bot").
legal("Nesting Bot").
printed_size("Nesting Bot",1,1).
mana_value("Nesting Bot",1).
cost_symbol("Nesting Bot",1,w).
identity("Nesting Bot",w).
printed("Nesting Bot",type(artifact)).
printed("Nesting Bot",type(creature)).
printed("Nesting Bot",subtype(creature,"Robot")).
printed("Nesting Bot",color(w)).
printed("Nesting Bot",keyword("start your engines")).
printed("Nesting Bot",ability(("Nesting Bot",1))).
ability(("Nesting Bot",1),triggered).
triggers(("Nesting Bot",1),dies(filter(self,anything))).
instruction(("Nesting Bot",1),1,game,might(newcomers)).
printed("Nesting Bot",ability(("Nesting Bot",2))).
ability(("Nesting Bot",2),static).
continuous(("Nesting Bot",2),1,filter(self,anything),at_least(stat(you,"speed"),4)).
change(("Nesting Bot",2),1,boost(1,0)).
on_entering(keyword("start your engines")).
instruction(keyword("start your engines"),1,game,might(life)).

card("Nesting Dovehawk").
legal("Nesting Dovehawk").
printed_size("Nesting Dovehawk",2,2).
mana_value("Nesting Dovehawk",4).
cost_symbol("Nesting Dovehawk",1,w).
identity("Nesting Dovehawk",w).
printed("Nesting Dovehawk",type(creature)).
printed("Nesting Dovehawk",subtype(creature,"Bird")).
printed("Nesting Dovehawk",color(w)).
printed("Nesting Dovehawk",keyword("flying")).
printed("Nesting Dovehawk",ability(("Nesting Dovehawk",1))).
ability(("Nesting Dovehawk",1),triggered).
may_trigger(("Nesting Dovehawk",1),turn_ends(you)).
instruction(("Nesting Dovehawk",1),1,future,might(anything)).
printed("Nesting Dovehawk",ability(("Nesting Dovehawk",2))).
ability(("Nesting Dovehawk",2),triggered).
triggers(("Nesting Dovehawk",2),enters(filter(only(battlefield(you),token),type(creature)))).
instruction(("Nesting Dovehawk",2),1,self,put("+1/+1",1)).

card("Nesting Dragon").
legal("Nesting Dragon").
printed_size("Nesting Dragon",5,4).
mana_value("Nesting Dragon",5).
cost_symbol("Nesting Dragon",1,r).
cost_symbol("Nesting Dragon",2,r).
identity("Nesting Dragon",r).
printed("Nesting Dragon",type(creature)).
printed("Nesting Dragon",subtype(creature,"Dragon")).
printed("Nesting Dragon",color(r)).
printed("Nesting Dragon",keyword("flying")).
printed("Nesting Dragon",ability(("Nesting Dragon",1))).
ability(("Nesting Dragon",1),triggered).
triggers(("Nesting Dragon",1),enters(filter(battlefield(you),type(land)))).
instruction(("Nesting Dragon",1),1,game,might(newcomers)).

card("Nesting Grounds").
legal("Nesting Grounds").
printed("Nesting Grounds",type(land)).
printed("Nesting Grounds",ability(("Nesting Grounds",1))).
ability(("Nesting Grounds",1),activated).
tap_cost(("Nesting Grounds",1)).
adds(("Nesting Grounds",1),mana(c,1)).
instruction(("Nesting Grounds",1),1,game,might(mana)).
printed("Nesting Grounds",ability(("Nesting Grounds",2))).
ability(("Nesting Grounds",2),activated).
tap_cost(("Nesting Grounds",2)).
targeted(("Nesting Grounds",2)).
target(("Nesting Grounds",2),1,1,1,permanent(filter(battlefield(you),anything))).
target(("Nesting Grounds",2),2,1,1,permanent(filter(battlefield(everyone),anything))).
target_limit(("Nesting Grounds",2),2,distinct).
instruction(("Nesting Grounds",2),1,slot(1),might(counters)).
instruction(("Nesting Grounds",2),1,slot(2),might(counters)).
instruction(("Nesting Grounds",2),1,slot(1),might(presence)).
instruction(("Nesting Grounds",2),1,slot(2),might(presence)).

card("Nesting Instinct").
identity("Nesting Instinct",u).
identity("Nesting Instinct",g).
unreadable("Nesting Instinct").
printed("Nesting Instinct",ability(("Nesting Instinct",1))).
ability(("Nesting Instinct",1),static).
unmodelled(("Nesting Instinct",1),colors,filter(self,anything)).
unmodelled(("Nesting Instinct",1),types,filter(self,anything)).
printed("Nesting Instinct",ability(("Nesting Instinct",2))).
ability(("Nesting Instinct",2),static).
unmodelled(("Nesting Instinct",2),mana,filter(self,anything)).
unmodelled(("Nesting Instinct",2),types,filter(battlefield(everyone),anything)).
unmodelled(("Nesting Instinct",2),colors,filter(battlefield(everyone),anything)).
unmodelled(("Nesting Instinct",2),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Nesting Instinct",2),size,filter(battlefield(everyone),anything)).
unmodelled(("Nesting Instinct",2),name,filter(battlefield(everyone),anything)).
unmodelled(("Nesting Instinct",2),control,filter(battlefield(everyone),anything)).
unmodelled(("Nesting Instinct",2),mana_of_others,filter(battlefield(everyone),anything)).
face_of("Nesting Instinct","Pearl Lake Warden // Nesting Instinct",2).

card("Nesting Wurm").
legal("Nesting Wurm").
printed_size("Nesting Wurm",4,3).
mana_value("Nesting Wurm",6).
cost_symbol("Nesting Wurm",1,g).
cost_symbol("Nesting Wurm",2,g).
identity("Nesting Wurm",g).
printed("Nesting Wurm",type(creature)).
printed("Nesting Wurm",subtype(creature,"Wurm")).
printed("Nesting Wurm",color(g)).
printed("Nesting Wurm",keyword("trample")).
printed("Nesting Wurm",ability(("Nesting Wurm",1))).
ability(("Nesting Wurm",1),triggered).
triggers(("Nesting Wurm",1),enters(filter(self,anything))).
instruction(("Nesting Wurm",1),1,self,might(presence)).
instruction(("Nesting Wurm",1),1,game,might(cards)).

card("Netcaster Spider").
legal("Netcaster Spider").
printed_size("Netcaster Spider",2,3).
mana_value("Netcaster Spider",3).
cost_symbol("Netcaster Spider",1,g).
identity("Netcaster Spider",g).
printed("Netcaster Spider",type(creature)).
printed("Netcaster Spider",subtype(creature,"Spider")).
printed("Netcaster Spider",color(g)).
printed("Netcaster Spider",keyword("reach")).
printed("Netcaster Spider",ability(("Netcaster Spider",1))).
ability(("Netcaster Spider",1),triggered).
lasting(("Netcaster Spider",1)).
on_source(("Netcaster Spider",1)).
continuous(("Netcaster Spider",1),1,filter(target,anything),always).
change(("Netcaster Spider",1),1,boost(2,0)).

card("Nether Horror").
legal("Nether Horror").
printed_size("Nether Horror",4,2).
mana_value("Nether Horror",4).
cost_symbol("Nether Horror",1,b).
identity("Nether Horror",b).
printed("Nether Horror",type(creature)).
printed("Nether Horror",subtype(creature,"Horror")).
printed("Nether Horror",color(b)).

card("Nether Shadow").
legal("Nether Shadow").
printed_size("Nether Shadow",1,1).
mana_value("Nether Shadow",2).
cost_symbol("Nether Shadow",1,b).
cost_symbol("Nether Shadow",2,b).
identity("Nether Shadow",b).
printed("Nether Shadow",type(creature)).
printed("Nether Shadow",subtype(creature,"Spirit")).
printed("Nether Shadow",color(b)).
printed("Nether Shadow",keyword("haste")).
printed("Nether Shadow",ability(("Nether Shadow",1))).
ability(("Nether Shadow",1),triggered).
may_trigger(("Nether Shadow",1),turn_begins(you)).
works_elsewhere(("Nether Shadow",1)).
triggers_if(("Nether Shadow",1),unknown).
instruction(("Nether Shadow",1),1,future,might(anything)).

card("Nether Spirit").
legal("Nether Spirit").
printed_size("Nether Spirit",2,2).
mana_value("Nether Spirit",3).
cost_symbol("Nether Spirit",1,b).
cost_symbol("Nether Spirit",2,b).
identity("Nether Spirit",b).
printed("Nether Spirit",type(creature)).
printed("Nether Spirit",subtype(creature,"Spirit")).
printed("Nether Spirit",color(b)).
printed("Nether Spirit",ability(("Nether Spirit",1))).
ability(("Nether Spirit",1),triggered).
may_trigger(("Nether Spirit",1),turn_begins(you)).
triggers_if(("Nether Spirit",1),unknown).
instruction(("Nether Spirit",1),1,future,might(anything)).

card("Nether Traitor").
legal("Nether Traitor").
printed_size("Nether Traitor",1,1).
mana_value("Nether Traitor",2).
cost_symbol("Nether Traitor",1,b).
cost_symbol("Nether Traitor",2,b).
identity("Nether Traitor",b).
printed("Nether Traitor",type(creature)).
printed("Nether Traitor",subtype(creature,"Spirit")).
printed("Nether Traitor",color(b)).
printed("Nether Traitor",keyword("haste")).
printed("Nether Traitor",keyword("shadow")).
printed("Nether Traitor",ability(("Nether Traitor",1))).
ability(("Nether Traitor",1),triggered).
may_trigger(("Nether Traitor",1),leaves(filter(except(battlefield(everyone),self),type(creature)))).
may_trigger(("Nether Traitor",1),cards).
instruction(("Nether Traitor",1),1,future,might(anything)).

card("Nether Void").
legal("Nether Void").
mana_value("Nether Void",4).
cost_symbol("Nether Void",1,b).
identity("Nether Void",b).
printed("Nether Void",supertype(world)).
printed("Nether Void",type(enchantment)).
printed("Nether Void",color(b)).
printed("Nether Void",ability(("Nether Void",1))).
ability(("Nether Void",1),triggered).
triggers(("Nether Void",1),cast(everyone,filter(self,anything))).
instruction(("Nether Void",1),1,all,might(stack)).

card("Netherborn Altar").
legal("Netherborn Altar").
mana_value("Netherborn Altar",2).
cost_symbol("Netherborn Altar",1,b).
identity("Netherborn Altar",b).
printed("Netherborn Altar",type(artifact)).
printed("Netherborn Altar",color(b)).
printed("Netherborn Altar",ability(("Netherborn Altar",1))).
ability(("Netherborn Altar",1),activated).
tap_cost(("Netherborn Altar",1)).
cost(("Netherborn Altar",1),put("soul",1)).
instruction(("Netherborn Altar",1),1,all,might(presence)).
instruction(("Netherborn Altar",1),1,game,might(cards)).
instruction(("Netherborn Altar",1),1,game,might(life)).

card("Netherborn Phalanx").
legal("Netherborn Phalanx").
printed_size("Netherborn Phalanx",2,4).
mana_value("Netherborn Phalanx",6).
cost_symbol("Netherborn Phalanx",1,b).
identity("Netherborn Phalanx",b).
printed("Netherborn Phalanx",type(creature)).
printed("Netherborn Phalanx",subtype(creature,"Horror")).
printed("Netherborn Phalanx",color(b)).
printed("Netherborn Phalanx",keyword("transmute")).
printed("Netherborn Phalanx",ability(("Netherborn Phalanx",1))).
ability(("Netherborn Phalanx",1),triggered).
triggers(("Netherborn Phalanx",1),enters(filter(self,anything))).
instruction(("Netherborn Phalanx",1),1,game,might(life)).

card("Netherese Puzzle-Ward").
legal("Netherese Puzzle-Ward").
mana_value("Netherese Puzzle-Ward",4).
cost_symbol("Netherese Puzzle-Ward",1,u).
identity("Netherese Puzzle-Ward",u).
printed("Netherese Puzzle-Ward",type(enchantment)).
printed("Netherese Puzzle-Ward",color(u)).
printed("Netherese Puzzle-Ward",ability(("Netherese Puzzle-Ward",1))).
ability(("Netherese Puzzle-Ward",1),triggered).
may_trigger(("Netherese Puzzle-Ward",1),turn_begins(you)).
printed("Netherese Puzzle-Ward",ability(("Netherese Puzzle-Ward",2))).
ability(("Netherese Puzzle-Ward",2),triggered).
may_trigger(("Netherese Puzzle-Ward",2),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Netherese Puzzle-Ward",2),effect).
instruction(("Netherese Puzzle-Ward",2),1,game,draw).

card("Nethergoyf").
legal("Nethergoyf").
printed_size("Nethergoyf",0,1).
mana_value("Nethergoyf",1).
cost_symbol("Nethergoyf",1,b).
identity("Nethergoyf",b).
printed("Nethergoyf",type(creature)).
printed("Nethergoyf",subtype(creature,"Lhurgoyf")).
printed("Nethergoyf",color(b)).
printed("Nethergoyf",keyword("escape")).
printed("Nethergoyf",ability(("Nethergoyf",1))).
ability(("Nethergoyf",1),static).
continuous(("Nethergoyf",1),1,filter(self,anything),always).
change(("Nethergoyf",1),1,define_size(variety(card_types,filter(graveyard(you),anything)),sum(variety(card_types,filter(graveyard(you),anything)),1))).
frail("Nethergoyf").

card("Nethroi, Apex of Death").
legal("Nethroi, Apex of Death").
printed_size("Nethroi, Apex of Death",5,5).
mana_value("Nethroi, Apex of Death",5).
cost_symbol("Nethroi, Apex of Death",1,w).
cost_symbol("Nethroi, Apex of Death",2,b).
cost_symbol("Nethroi, Apex of Death",3,g).
identity("Nethroi, Apex of Death",w).
identity("Nethroi, Apex of Death",b).
identity("Nethroi, Apex of Death",g).
printed("Nethroi, Apex of Death",supertype(legendary)).
printed("Nethroi, Apex of Death",type(creature)).
printed("Nethroi, Apex of Death",subtype(creature,"Cat")).
printed("Nethroi, Apex of Death",subtype(creature,"Nightmare")).
printed("Nethroi, Apex of Death",subtype(creature,"Beast")).
printed("Nethroi, Apex of Death",color(w)).
printed("Nethroi, Apex of Death",color(b)).
printed("Nethroi, Apex of Death",color(g)).
printed("Nethroi, Apex of Death",keyword("mutate")).
printed("Nethroi, Apex of Death",keyword("deathtouch")).
printed("Nethroi, Apex of Death",keyword("lifelink")).
printed("Nethroi, Apex of Death",ability(("Nethroi, Apex of Death",1))).
ability(("Nethroi, Apex of Death",1),triggered).
targeted(("Nethroi, Apex of Death",1)).

card("Netter en-Dal").
legal("Netter en-Dal").
printed_size("Netter en-Dal",1,1).
mana_value("Netter en-Dal",1).
cost_symbol("Netter en-Dal",1,w).
identity("Netter en-Dal",w).
printed("Netter en-Dal",type(creature)).
printed("Netter en-Dal",subtype(creature,"Human")).
printed("Netter en-Dal",subtype(creature,"Spellshaper")).
printed("Netter en-Dal",color(w)).
printed("Netter en-Dal",ability(("Netter en-Dal",1))).
ability(("Netter en-Dal",1),activated).
tap_cost(("Netter en-Dal",1)).
targeted(("Netter en-Dal",1)).
cost(("Netter en-Dal",1),give(discard,1,filter(hand(you),anything))).
target(("Netter en-Dal",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Nettle Drone").
legal("Nettle Drone").
printed_size("Nettle Drone",3,1).
mana_value("Nettle Drone",3).
cost_symbol("Nettle Drone",1,r).
identity("Nettle Drone",r).
printed("Nettle Drone",type(creature)).
printed("Nettle Drone",subtype(creature,"Eldrazi")).
printed("Nettle Drone",subtype(creature,"Drone")).
printed("Nettle Drone",keyword("devoid")).
printed("Nettle Drone",ability(("Nettle Drone",1))).
ability(("Nettle Drone",1),activated).
tap_cost(("Nettle Drone",1)).
instruction(("Nettle Drone",1),1,players(opponents),damage(1)).
printed("Nettle Drone",ability(("Nettle Drone",2))).
ability(("Nettle Drone",2),triggered).
triggers(("Nettle Drone",2),cast(you,filter(self,non(at_least(color_count,1))))).
instruction(("Nettle Drone",2),1,self,untap).

card("Nettle Guard").
legal("Nettle Guard").
printed_size("Nettle Guard",3,1).
mana_value("Nettle Guard",2).
cost_symbol("Nettle Guard",1,w).
identity("Nettle Guard",w).
printed("Nettle Guard",type(creature)).
printed("Nettle Guard",subtype(creature,"Mouse")).
printed("Nettle Guard",subtype(creature,"Soldier")).
printed("Nettle Guard",color(w)).
printed("Nettle Guard",ability(("Nettle Guard",1))).
ability(("Nettle Guard",1),triggered).
lasting(("Nettle Guard",1)).
continuous(("Nettle Guard",1),1,filter(target,anything),always).
change(("Nettle Guard",1),1,boost(0,2)).
may_trigger(("Nettle Guard",1),targeted(filter(self,anything),everyone)).
instruction(("Nettle Guard",1),1,self,boost(0,2)).
printed("Nettle Guard",ability(("Nettle Guard",2))).
ability(("Nettle Guard",2),activated).
targeted(("Nettle Guard",2)).
cost(("Nettle Guard",2),give(sacrifice,1,filter(self,anything))).
target(("Nettle Guard",2),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Nettle Guard",2),1,slot(1),move(destroy)).

card("Nettle Sentinel").
legal("Nettle Sentinel").
printed_size("Nettle Sentinel",2,2).
mana_value("Nettle Sentinel",1).
cost_symbol("Nettle Sentinel",1,g).
identity("Nettle Sentinel",g).
printed("Nettle Sentinel",type(creature)).
printed("Nettle Sentinel",subtype(creature,"Elf")).
printed("Nettle Sentinel",subtype(creature,"Warrior")).
printed("Nettle Sentinel",color(g)).
printed("Nettle Sentinel",ability(("Nettle Sentinel",1))).
ability(("Nettle Sentinel",1),static).
governs(("Nettle Sentinel",1),stays_tapped,filter(self,anything),always).
printed("Nettle Sentinel",ability(("Nettle Sentinel",2))).
ability(("Nettle Sentinel",2),triggered).
triggers(("Nettle Sentinel",2),cast(you,filter(self,color(g)))).
instruction(("Nettle Sentinel",2),1,self,might(tapped)).

card("Nettle Swine").
legal("Nettle Swine").
printed_size("Nettle Swine",4,3).
mana_value("Nettle Swine",4).
cost_symbol("Nettle Swine",1,g).
identity("Nettle Swine",g).
printed("Nettle Swine",type(creature)).
printed("Nettle Swine",subtype(creature,"Boar")).
printed("Nettle Swine",color(g)).

card("Nettlecyst").
legal("Nettlecyst").
mana_value("Nettlecyst",3).
printed("Nettlecyst",type(artifact)).
printed("Nettlecyst",subtype(artifact,"Equipment")).
printed("Nettlecyst",keyword("living weapon")).
printed("Nettlecyst",keyword("equip")).
printed("Nettlecyst",ability(("Nettlecyst",1))).
ability(("Nettlecyst",1),static).
continuous(("Nettlecyst",1),1,filter(attached,anything),always).
change(("Nettlecyst",1),1,boost(count(filter(battlefield(you),either(type(artifact),type(enchantment)))),count(filter(battlefield(you),either(type(artifact),type(enchantment)))))).
printed("Nettlecyst",ability(("Nettlecyst",2))).
ability(("Nettlecyst",2),activated).
targeted(("Nettlecyst",2)).
target(("Nettlecyst",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Nettlecyst",2),1,slot(1),attach).
triggers(keyword("living weapon"),enters(filter(self,anything))).
instruction(keyword("living weapon"),1,game,might(newcomers)).

card("Nettletooth Djinn").
legal("Nettletooth Djinn").
printed_size("Nettletooth Djinn",4,4).
mana_value("Nettletooth Djinn",4).
cost_symbol("Nettletooth Djinn",1,g).
identity("Nettletooth Djinn",g).
printed("Nettletooth Djinn",type(creature)).
printed("Nettletooth Djinn",subtype(creature,"Djinn")).
printed("Nettletooth Djinn",color(g)).
printed("Nettletooth Djinn",ability(("Nettletooth Djinn",1))).
ability(("Nettletooth Djinn",1),triggered).
may_trigger(("Nettletooth Djinn",1),turn_begins(you)).
instruction(("Nettletooth Djinn",1),1,players(you),damage(1)).

card("Nettlevine Blight").
legal("Nettlevine Blight").
mana_value("Nettlevine Blight",6).
cost_symbol("Nettlevine Blight",1,b).
cost_symbol("Nettlevine Blight",2,b).
identity("Nettlevine Blight",b).
printed("Nettlevine Blight",type(enchantment)).
printed("Nettlevine Blight",subtype(enchantment,"Aura")).
printed("Nettlevine Blight",color(b)).
printed("Nettlevine Blight",keyword("enchant")).
printed("Nettlevine Blight",ability(("Nettlevine Blight",1))).
ability(("Nettlevine Blight",1),static).
enchants(("Nettlevine Blight",1)).
target(("Nettlevine Blight",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(land))))).
printed("Nettlevine Blight",ability(("Nettlevine Blight",2))).
ability(("Nettlevine Blight",2),static).
ability(("Nettlevine Blight",3),triggered).
may_trigger(("Nettlevine Blight",3),turn_ends(you)).
instruction(("Nettlevine Blight",3),1,all,might(presence)).
instruction(("Nettlevine Blight",3),1,game,might(cards)).
instruction(("Nettlevine Blight",3),1,all,might(traits)).
instruction(("Nettlevine Blight",3),1,all,might(size)).
continuous(("Nettlevine Blight",2),1,filter(attached,anything),always).
change(("Nettlevine Blight",2),1,add(ability(("Nettlevine Blight",3)))).

card("Nettling Curse").
legal("Nettling Curse").
mana_value("Nettling Curse",3).
cost_symbol("Nettling Curse",1,b).
identity("Nettling Curse",b).
identity("Nettling Curse",r).
printed("Nettling Curse",type(enchantment)).
printed("Nettling Curse",subtype(enchantment,"Aura")).
printed("Nettling Curse",color(b)).
printed("Nettling Curse",keyword("enchant")).
printed("Nettling Curse",ability(("Nettling Curse",1))).
ability(("Nettling Curse",1),static).
enchants(("Nettling Curse",1)).
target(("Nettling Curse",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Nettling Curse",ability(("Nettling Curse",2))).
ability(("Nettling Curse",2),triggered).
printed("Nettling Curse",ability(("Nettling Curse",3))).
ability(("Nettling Curse",3),activated).

card("Nettling Host").
printed_size("Nettling Host",3,3).
mana_value("Nettling Host",3).
cost_symbol("Nettling Host",1,w).
identity("Nettling Host",w).
printed("Nettling Host",type(creature)).
printed("Nettling Host",subtype(creature,"Phyrexian")).
printed("Nettling Host",subtype(creature,"Horror")).
printed("Nettling Host",color(w)).
printed("Nettling Host",keyword("toxic")).
printed("Nettling Host",ability(("Nettling Host",1))).
ability(("Nettling Host",1),activated).
cost(("Nettling Host",1),give(exile,1,filter(self,anything))).
restriction(("Nettling Host",1),elsewhere).
restriction(("Nettling Host",1),only_if(unknown)).

card("Nettling Imp").
legal("Nettling Imp").
printed_size("Nettling Imp",1,1).
mana_value("Nettling Imp",3).
cost_symbol("Nettling Imp",1,b).
identity("Nettling Imp",b).
printed("Nettling Imp",type(creature)).
printed("Nettling Imp",subtype(creature,"Imp")).
printed("Nettling Imp",color(b)).
printed("Nettling Imp",ability(("Nettling Imp",1))).
ability(("Nettling Imp",1),activated).
tap_cost(("Nettling Imp",1)).
targeted(("Nettling Imp",1)).
restriction(("Nettling Imp",1),only_if(non(your_turn))).
target(("Nettling Imp",1),1,1,1,roughly(permanent(filter(battlefield(everyone),both(non(subtype(creature,"Wall")),type(creature)))))).
instruction(("Nettling Imp",1),1,future,might(presence)).
instruction(("Nettling Imp",1),1,game,might(cards)).

card("Nettling Nuisance").
legal("Nettling Nuisance").
printed_size("Nettling Nuisance",3,1).
mana_value("Nettling Nuisance",3).
cost_symbol("Nettling Nuisance",1,b).
identity("Nettling Nuisance",b).
printed("Nettling Nuisance",type(creature)).
printed("Nettling Nuisance",subtype(creature,"Faerie")).
printed("Nettling Nuisance",subtype(creature,"Rogue")).
printed("Nettling Nuisance",color(b)).
printed("Nettling Nuisance",keyword("flying")).
printed("Nettling Nuisance",ability(("Nettling Nuisance",1))).
ability(("Nettling Nuisance",1),triggered).

card("Network Disruptor").
legal("Network Disruptor").
printed_size("Network Disruptor",1,1).
mana_value("Network Disruptor",1).
cost_symbol("Network Disruptor",1,u).
identity("Network Disruptor",u).
printed("Network Disruptor",type(artifact)).
printed("Network Disruptor",type(creature)).
printed("Network Disruptor",subtype(creature,"Moonfolk")).
printed("Network Disruptor",subtype(creature,"Rogue")).
printed("Network Disruptor",color(u)).
printed("Network Disruptor",keyword("flying")).
printed("Network Disruptor",ability(("Network Disruptor",1))).
ability(("Network Disruptor",1),triggered).
targeted(("Network Disruptor",1)).
triggers(("Network Disruptor",1),enters(filter(self,anything))).
target(("Network Disruptor",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Network Disruptor",1),1,slot(1),tap).

card("Network Marauder").
printed_size("Network Marauder",1,2).
mana_value("Network Marauder",3).
cost_symbol("Network Marauder",1,u).
identity("Network Marauder",u).
printed("Network Marauder",type(artifact)).
printed("Network Marauder",type(creature)).
printed("Network Marauder",subtype(creature,"Robot")).
printed("Network Marauder",subtype(creature,"Pirate")).
printed("Network Marauder",color(u)).
printed("Network Marauder",keyword("warp")).
printed("Network Marauder",ability(("Network Marauder",1))).
ability(("Network Marauder",1),triggered).
lasting(("Network Marauder",1)).
unmodelled(("Network Marauder",1),size,filter(elsewhere(everyone),either(both(type(artifact),type(creature)),subtype(artifact,"Spacecraft")))).
triggers(("Network Marauder",1),enters(filter(self,anything))).
triggers(("Network Marauder",1),enters(filter(except(battlefield(you),self),both(type(artifact),at_least(mana_value,3))))).

card("Network Terminal").
legal("Network Terminal").
mana_value("Network Terminal",3).
printed("Network Terminal",type(artifact)).
printed("Network Terminal",ability(("Network Terminal",1))).
ability(("Network Terminal",1),activated).
tap_cost(("Network Terminal",1)).
adds(("Network Terminal",1),mana(any_color,1)).
instruction(("Network Terminal",1),1,game,might(mana)).
printed("Network Terminal",ability(("Network Terminal",2))).
ability(("Network Terminal",2),activated).
tap_cost(("Network Terminal",2)).
cost(("Network Terminal",2),give(tap,1,filter(except(battlefield(you),self),type(artifact)))).
instruction(("Network Terminal",2),1,game,draw).
instruction(("Network Terminal",2),2,game,might(cards)).

card("Neural Network").
printed("Neural Network",type(artifact)).
printed("Neural Network",subtype(artifact,"Contraption")).
printed("Neural Network",ability(("Neural Network",1))).
ability(("Neural Network",1),triggered).
targeted(("Neural Network",1)).
lasting(("Neural Network",1)).
continuous(("Neural Network",1),1,filter(target,anything),always).
change(("Neural Network",1),1,take_control).
change(("Neural Network",1),1,add(keyword("haste"))).

card("Neurok Commando").
legal("Neurok Commando").
printed_size("Neurok Commando",2,1).
mana_value("Neurok Commando",3).
cost_symbol("Neurok Commando",1,u).
cost_symbol("Neurok Commando",2,u).
identity("Neurok Commando",u).
printed("Neurok Commando",type(creature)).
printed("Neurok Commando",subtype(creature,"Human")).
printed("Neurok Commando",subtype(creature,"Rogue")).
printed("Neurok Commando",color(u)).
printed("Neurok Commando",keyword("shroud")).
printed("Neurok Commando",ability(("Neurok Commando",1))).
ability(("Neurok Commando",1),triggered).

card("Neurok Familiar").
legal("Neurok Familiar").
printed_size("Neurok Familiar",1,1).
mana_value("Neurok Familiar",2).
cost_symbol("Neurok Familiar",1,u).
identity("Neurok Familiar",u).
printed("Neurok Familiar",type(creature)).
printed("Neurok Familiar",subtype(creature,"Bird")).
printed("Neurok Familiar",color(u)).
printed("Neurok Familiar",keyword("flying")).
printed("Neurok Familiar",ability(("Neurok Familiar",1))).
ability(("Neurok Familiar",1),triggered).
triggers(("Neurok Familiar",1),enters(filter(self,anything))).
instruction(("Neurok Familiar",1),1,game,might(cards)).

card("Neurok Hoversail").
legal("Neurok Hoversail").
mana_value("Neurok Hoversail",1).
printed("Neurok Hoversail",type(artifact)).
printed("Neurok Hoversail",subtype(artifact,"Equipment")).
printed("Neurok Hoversail",keyword("equip")).
printed("Neurok Hoversail",ability(("Neurok Hoversail",1))).
ability(("Neurok Hoversail",1),static).
continuous(("Neurok Hoversail",1),1,filter(attached,anything),always).
change(("Neurok Hoversail",1),1,add(keyword("flying"))).
printed("Neurok Hoversail",ability(("Neurok Hoversail",2))).
ability(("Neurok Hoversail",2),activated).
targeted(("Neurok Hoversail",2)).
target(("Neurok Hoversail",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Neurok Hoversail",2),1,slot(1),attach).

card("Neurok Invisimancer").
legal("Neurok Invisimancer").
printed_size("Neurok Invisimancer",2,1).
mana_value("Neurok Invisimancer",3).
cost_symbol("Neurok Invisimancer",1,u).
cost_symbol("Neurok Invisimancer",2,u).
identity("Neurok Invisimancer",u).
printed("Neurok Invisimancer",type(creature)).
printed("Neurok Invisimancer",subtype(creature,"Human")).
printed("Neurok Invisimancer",subtype(creature,"Wizard")).
printed("Neurok Invisimancer",color(u)).
printed("Neurok Invisimancer",ability(("Neurok Invisimancer",1))).
ability(("Neurok Invisimancer",1),static).
printed("Neurok Invisimancer",ability(("Neurok Invisimancer",2))).
ability(("Neurok Invisimancer",2),triggered).
targeted(("Neurok Invisimancer",2)).
triggers(("Neurok Invisimancer",2),enters(filter(self,anything))).
target(("Neurok Invisimancer",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Neurok Prodigy").
legal("Neurok Prodigy").
printed_size("Neurok Prodigy",2,1).
mana_value("Neurok Prodigy",3).
cost_symbol("Neurok Prodigy",1,u).
identity("Neurok Prodigy",u).
printed("Neurok Prodigy",type(creature)).
printed("Neurok Prodigy",subtype(creature,"Human")).
printed("Neurok Prodigy",subtype(creature,"Wizard")).
printed("Neurok Prodigy",color(u)).
printed("Neurok Prodigy",keyword("flying")).
printed("Neurok Prodigy",ability(("Neurok Prodigy",1))).
ability(("Neurok Prodigy",1),activated).
cost(("Neurok Prodigy",1),give(discard,1,filter(hand(you),type(artifact)))).
instruction(("Neurok Prodigy",1),1,self,move(bounce)).

card("Neurok Replica").
legal("Neurok Replica").
printed_size("Neurok Replica",1,4).
mana_value("Neurok Replica",3).
identity("Neurok Replica",u).
printed("Neurok Replica",type(artifact)).
printed("Neurok Replica",type(creature)).
printed("Neurok Replica",subtype(creature,"Wizard")).
printed("Neurok Replica",ability(("Neurok Replica",1))).
ability(("Neurok Replica",1),activated).
targeted(("Neurok Replica",1)).
cost(("Neurok Replica",1),give(sacrifice,1,filter(self,anything))).
target(("Neurok Replica",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Neurok Replica",1),1,slot(1),move(bounce)).

card("Neurok Spy").
legal("Neurok Spy").
printed_size("Neurok Spy",2,2).
mana_value("Neurok Spy",3).
cost_symbol("Neurok Spy",1,u).
identity("Neurok Spy",u).
printed("Neurok Spy",type(creature)).
printed("Neurok Spy",subtype(creature,"Human")).
printed("Neurok Spy",subtype(creature,"Rogue")).
printed("Neurok Spy",color(u)).
printed("Neurok Spy",ability(("Neurok Spy",1))).
ability(("Neurok Spy",1),static).

card("Neurok Stealthsuit").
legal("Neurok Stealthsuit").
mana_value("Neurok Stealthsuit",2).
identity("Neurok Stealthsuit",u).
printed("Neurok Stealthsuit",type(artifact)).
printed("Neurok Stealthsuit",subtype(artifact,"Equipment")).
printed("Neurok Stealthsuit",keyword("equip")).
printed("Neurok Stealthsuit",ability(("Neurok Stealthsuit",1))).
ability(("Neurok Stealthsuit",1),static).
continuous(("Neurok Stealthsuit",1),1,filter(attached,anything),always).
change(("Neurok Stealthsuit",1),1,add(keyword("shroud"))).
printed("Neurok Stealthsuit",ability(("Neurok Stealthsuit",2))).
ability(("Neurok Stealthsuit",2),activated).
targeted(("Neurok Stealthsuit",2)).
target(("Neurok Stealthsuit",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Neurok Stealthsuit",2),1,slot(1),attach).
printed("Neurok Stealthsuit",ability(("Neurok Stealthsuit",3))).
ability(("Neurok Stealthsuit",3),activated).
targeted(("Neurok Stealthsuit",3)).
target(("Neurok Stealthsuit",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Neurok Stealthsuit",3),1,slot(1),attach).

card("Neurok Transmuter").
legal("Neurok Transmuter").
printed_size("Neurok Transmuter",2,2).
mana_value("Neurok Transmuter",3).
cost_symbol("Neurok Transmuter",1,u).
identity("Neurok Transmuter",u).
printed("Neurok Transmuter",type(creature)).
printed("Neurok Transmuter",subtype(creature,"Human")).
printed("Neurok Transmuter",subtype(creature,"Wizard")).
printed("Neurok Transmuter",color(u)).
printed("Neurok Transmuter",ability(("Neurok Transmuter",1))).
ability(("Neurok Transmuter",1),activated).
targeted(("Neurok Transmuter",1)).
lasting(("Neurok Transmuter",1)).
continuous(("Neurok Transmuter",1),1,filter(target,anything),always).
change(("Neurok Transmuter",1),1,add(type(artifact))).
target(("Neurok Transmuter",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Neurok Transmuter",1),1,slot(1),begin(turn)).
instruction(("Neurok Transmuter",1),1,slot(1),otherwise(brief(traits))).
instruction(("Neurok Transmuter",1),1,slot(1),otherwise(brief(size))).
instruction(("Neurok Transmuter",1),1,slot(1),otherwise(presence)).
instruction(("Neurok Transmuter",1),1,slot(1),otherwise(counters)).
printed("Neurok Transmuter",ability(("Neurok Transmuter",2))).
ability(("Neurok Transmuter",2),activated).
targeted(("Neurok Transmuter",2)).
lasting(("Neurok Transmuter",2)).
continuous(("Neurok Transmuter",2),1,filter(target,anything),always).
change(("Neurok Transmuter",2),1,clear(colors)).
change(("Neurok Transmuter",2),1,add(color(u))).
change(("Neurok Transmuter",2),1,remove(type(artifact))).
target(("Neurok Transmuter",2),1,1,1,permanent(filter(battlefield(everyone),both(type(artifact),type(creature))))).
instruction(("Neurok Transmuter",2),1,slot(1),begin(turn)).
instruction(("Neurok Transmuter",2),1,all,otherwise(brief(traits))).
instruction(("Neurok Transmuter",2),1,all,otherwise(brief(size))).
instruction(("Neurok Transmuter",2),1,all,otherwise(presence)).
instruction(("Neurok Transmuter",2),1,all,otherwise(counters)).

card("Neutralize").
legal("Neutralize").
mana_value("Neutralize",3).
cost_symbol("Neutralize",1,u).
cost_symbol("Neutralize",2,u).
identity("Neutralize",u).
printed("Neutralize",type(instant)).
printed("Neutralize",color(u)).
printed("Neutralize",keyword("cycling")).
printed("Neutralize",ability(("Neutralize",1))).
ability(("Neutralize",1),spell).
targeted(("Neutralize",1)).
target(("Neutralize",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Neutralize",1),1,slot(1),cancel).
printed("Neutralize",ability(("Neutralize",2))).
ability(("Neutralize",2),activated).
cost(("Neutralize",2),give(discard,1,filter(self,anything))).
restriction(("Neutralize",2),elsewhere).

card("Neutralize the Guards").
legal("Neutralize the Guards").
mana_value("Neutralize the Guards",3).
cost_symbol("Neutralize the Guards",1,b).
identity("Neutralize the Guards",b).
printed("Neutralize the Guards",type(instant)).
printed("Neutralize the Guards",color(b)).
printed("Neutralize the Guards",ability(("Neutralize the Guards",1))).
ability(("Neutralize the Guards",1),spell).
targeted(("Neutralize the Guards",1)).
lasting(("Neutralize the Guards",1)).
continuous(("Neutralize the Guards",1),1,filter(battlefield(target_player),type(creature)),always).
change(("Neutralize the Guards",1),1,boost(-1,-1)).
target(("Neutralize the Guards",1),1,1,1,unknown).
instruction(("Neutralize the Guards",1),1,all,might(brief(size))).
instruction(("Neutralize the Guards",1),1,all,might(presence)).
instruction(("Neutralize the Guards",1),1,game,might(cards)).

card("Neutralizing Blast").
legal("Neutralizing Blast").
mana_value("Neutralizing Blast",2).
cost_symbol("Neutralizing Blast",1,u).
identity("Neutralizing Blast",u).
printed("Neutralizing Blast",type(instant)).
printed("Neutralizing Blast",color(u)).
printed("Neutralizing Blast",ability(("Neutralizing Blast",1))).
ability(("Neutralizing Blast",1),spell).
targeted(("Neutralizing Blast",1)).
target(("Neutralizing Blast",1),1,1,1,spell(everyone,filter(self,at_least(color_count,2)))).
instruction(("Neutralizing Blast",1),1,slot(1),cancel).

card("Nev, the Practical Dean").
printed_size("Nev, the Practical Dean",2,2).
mana_value("Nev, the Practical Dean",3).
cost_symbol("Nev, the Practical Dean",1,g).
identity("Nev, the Practical Dean",g).
printed("Nev, the Practical Dean",supertype(legendary)).
printed("Nev, the Practical Dean",type(creature)).
printed("Nev, the Practical Dean",subtype(creature,"Merfolk")).
printed("Nev, the Practical Dean",subtype(creature,"Wizard")).
printed("Nev, the Practical Dean",color(g)).
printed("Nev, the Practical Dean",ability(("Nev, the Practical Dean",1))).
ability(("Nev, the Practical Dean",1),static).
continuous(("Nev, the Practical Dean",1),1,filter(only(battlefield(you),counter(any)),type(creature)),always).
change(("Nev, the Practical Dean",1),1,add(keyword("trample"))).
printed("Nev, the Practical Dean",ability(("Nev, the Practical Dean",2))).
ability(("Nev, the Practical Dean",2),triggered).
may_trigger(("Nev, the Practical Dean",2),cast(you,filter(self,anything))).
instruction(("Nev, the Practical Dean",2),1,self,might(counters)).

card("Neva, Stalked by Nightmares").
legal("Neva, Stalked by Nightmares").
printed_size("Neva, Stalked by Nightmares",2,2).
mana_value("Neva, Stalked by Nightmares",4).
cost_symbol("Neva, Stalked by Nightmares",1,w).
cost_symbol("Neva, Stalked by Nightmares",2,b).
identity("Neva, Stalked by Nightmares",w).
identity("Neva, Stalked by Nightmares",b).
printed("Neva, Stalked by Nightmares",supertype(legendary)).
printed("Neva, Stalked by Nightmares",type(creature)).
printed("Neva, Stalked by Nightmares",subtype(creature,"Human")).
printed("Neva, Stalked by Nightmares",subtype(creature,"Noble")).
printed("Neva, Stalked by Nightmares",color(w)).
printed("Neva, Stalked by Nightmares",color(b)).
printed("Neva, Stalked by Nightmares",keyword("menace")).
printed("Neva, Stalked by Nightmares",ability(("Neva, Stalked by Nightmares",1))).
ability(("Neva, Stalked by Nightmares",1),triggered).
targeted(("Neva, Stalked by Nightmares",1)).
triggers(("Neva, Stalked by Nightmares",1),enters(filter(self,anything))).
target(("Neva, Stalked by Nightmares",1),1,1,1,card(filter(graveyard(you),either(type(creature),type(enchantment))))).
instruction(("Neva, Stalked by Nightmares",1),1,slot(1),might(presence)).
instruction(("Neva, Stalked by Nightmares",1),1,game,might(cards)).
printed("Neva, Stalked by Nightmares",ability(("Neva, Stalked by Nightmares",2))).
ability(("Neva, Stalked by Nightmares",2),triggered).
triggers(("Neva, Stalked by Nightmares",2),dies(filter(battlefield(you),type(enchantment)))).
instruction(("Neva, Stalked by Nightmares",2),1,self,put("+1/+1",1)).

card("Never").
legal("Never").
mana_value("Never",3).
cost_symbol("Never",1,b).
cost_symbol("Never",2,b).
identity("Never",b).
printed("Never",type(sorcery)).
printed("Never",color(b)).
printed("Never",ability(("Never",1))).
ability(("Never",1),spell).
targeted(("Never",1)).
target(("Never",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Never",1),1,slot(1),move(destroy)).
face_of("Never","Never // Return",1).

card("Never Happened").
legal("Never Happened").
mana_value("Never Happened",3).
cost_symbol("Never Happened",1,b).
identity("Never Happened",b).
printed("Never Happened",type(sorcery)).
printed("Never Happened",color(b)).
printed("Never Happened",ability(("Never Happened",1))).
ability(("Never Happened",1),spell).
targeted(("Never Happened",1)).
target(("Never Happened",1),1,1,1,player(opponents)).
instruction(("Never Happened",1),1,game,might(cards)).

card("Never // Return").
legal("Never // Return").
mana_value("Never // Return",7).
cost_symbol("Never // Return",1,b).
cost_symbol("Never // Return",2,b).
cost_symbol("Never // Return",3,b).
identity("Never // Return",b).
printed("Never // Return",type(sorcery)).
printed("Never // Return",color(b)).

card("Neverending Torment").
legal("Neverending Torment").
mana_value("Neverending Torment",6).
cost_symbol("Neverending Torment",1,b).
cost_symbol("Neverending Torment",2,b).
identity("Neverending Torment",b).
printed("Neverending Torment",type(sorcery)).
printed("Neverending Torment",color(b)).
printed("Neverending Torment",keyword("epic")).
printed("Neverending Torment",ability(("Neverending Torment",1))).
ability(("Neverending Torment",1),spell).
targeted(("Neverending Torment",1)).
target(("Neverending Torment",1),1,1,1,player(everyone)).
instruction(("Neverending Torment",1),1,slot(1),might(presence)).
instruction(("Neverending Torment",1),1,game,might(cards)).

card("Nevermaker").
legal("Nevermaker").
printed_size("Nevermaker",2,3).
mana_value("Nevermaker",4).
cost_symbol("Nevermaker",1,u).
identity("Nevermaker",u).
printed("Nevermaker",type(creature)).
printed("Nevermaker",subtype(creature,"Elemental")).
printed("Nevermaker",color(u)).
printed("Nevermaker",keyword("flying")).
printed("Nevermaker",keyword("evoke")).
printed("Nevermaker",ability(("Nevermaker",1))).
ability(("Nevermaker",1),triggered).
targeted(("Nevermaker",1)).
triggers(("Nevermaker",1),leaves(filter(self,anything))).
target(("Nevermaker",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Nevermaker",1),1,slot(1),might(presence)).
instruction(("Nevermaker",1),1,self,might(presence)).
instruction(("Nevermaker",1),1,game,might(cards)).

card("Nevermind").
identity("Nevermind",r).
printed("Nevermind",type(instant)).
printed("Nevermind",subtype(instant,"Arcane")).
printed("Nevermind",color(r)).
printed("Nevermind",keyword("splice")).
printed("Nevermind",ability(("Nevermind",1))).
ability(("Nevermind",1),triggered).
may_trigger(("Nevermind",1),effect).
instruction(("Nevermind",1),1,game,might(cards)).
instruction(("Nevermind",1),2,game,draw).

card("Nevermore").
legal("Nevermore").
mana_value("Nevermore",3).
cost_symbol("Nevermore",1,w).
cost_symbol("Nevermore",2,w).
identity("Nevermore",w).
printed("Nevermore",type(enchantment)).
printed("Nevermore",color(w)).
choice("Nevermore",name,names(non(type(land)))).
printed("Nevermore",ability(("Nevermore",1))).
ability(("Nevermore",1),static).
printed("Nevermore",ability(("Nevermore",2))).
ability(("Nevermore",2),static).
governs(("Nevermore",2),no_casting_named,players(everyone),always).

card("Neverwinter Dryad").
legal("Neverwinter Dryad").
printed_size("Neverwinter Dryad",1,1).
mana_value("Neverwinter Dryad",1).
cost_symbol("Neverwinter Dryad",1,g).
identity("Neverwinter Dryad",g).
printed("Neverwinter Dryad",type(creature)).
printed("Neverwinter Dryad",subtype(creature,"Dryad")).
printed("Neverwinter Dryad",color(g)).
printed("Neverwinter Dryad",ability(("Neverwinter Dryad",1))).
ability(("Neverwinter Dryad",1),activated).
cost(("Neverwinter Dryad",1),give(sacrifice,1,filter(self,anything))).
instruction(("Neverwinter Dryad",1),1,game,might(newcomers)).
instruction(("Neverwinter Dryad",1),1,game,might(cards)).

card("Neverwinter Hydra").
legal("Neverwinter Hydra").
printed_size("Neverwinter Hydra",0,0).
mana_value("Neverwinter Hydra",2).
cost_symbol("Neverwinter Hydra",1,g).
cost_symbol("Neverwinter Hydra",2,g).
identity("Neverwinter Hydra",g).
printed("Neverwinter Hydra",type(creature)).
printed("Neverwinter Hydra",subtype(creature,"Hydra")).
printed("Neverwinter Hydra",color(g)).
printed("Neverwinter Hydra",keyword("trample")).
printed("Neverwinter Hydra",keyword("ward")).
printed("Neverwinter Hydra",ability(("Neverwinter Hydra",1))).
ability(("Neverwinter Hydra",1),static).
on_entering(("Neverwinter Hydra",1)).
instruction(("Neverwinter Hydra",1),2,self,might(counters)).
x_symbols("Neverwinter Hydra",2).
frail("Neverwinter Hydra").
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Nevinyrral, Urborg Tyrant").
legal("Nevinyrral, Urborg Tyrant").
printed_size("Nevinyrral, Urborg Tyrant",3,6).
mana_value("Nevinyrral, Urborg Tyrant",6).
cost_symbol("Nevinyrral, Urborg Tyrant",1,w).
cost_symbol("Nevinyrral, Urborg Tyrant",2,u).
cost_symbol("Nevinyrral, Urborg Tyrant",3,b).
identity("Nevinyrral, Urborg Tyrant",w).
identity("Nevinyrral, Urborg Tyrant",u).
identity("Nevinyrral, Urborg Tyrant",b).
printed("Nevinyrral, Urborg Tyrant",supertype(legendary)).
printed("Nevinyrral, Urborg Tyrant",type(creature)).
printed("Nevinyrral, Urborg Tyrant",subtype(creature,"Zombie")).
printed("Nevinyrral, Urborg Tyrant",subtype(creature,"Wizard")).
printed("Nevinyrral, Urborg Tyrant",color(w)).
printed("Nevinyrral, Urborg Tyrant",color(u)).
printed("Nevinyrral, Urborg Tyrant",color(b)).
printed("Nevinyrral, Urborg Tyrant",keyword("hexproof from artifacts, creatures, and enchantments")).
printed("Nevinyrral, Urborg Tyrant",ability(("Nevinyrral, Urborg Tyrant",1))).
ability(("Nevinyrral, Urborg Tyrant",1),triggered).
triggers(("Nevinyrral, Urborg Tyrant",1),enters(filter(self,anything))).
instruction(("Nevinyrral, Urborg Tyrant",1),1,game,might(newcomers)).
printed("Nevinyrral, Urborg Tyrant",ability(("Nevinyrral, Urborg Tyrant",2))).
ability(("Nevinyrral, Urborg Tyrant",2),triggered).
triggers(("Nevinyrral, Urborg Tyrant",2),dies(filter(self,anything))).
instruction(("Nevinyrral, Urborg Tyrant",2),1,all,might(presence)).
instruction(("Nevinyrral, Urborg Tyrant",2),1,game,might(cards)).
shield(keyword("hexproof from artifacts"),hexproof,filter(self,type(artifact))).

card("Nevinyrral's Disk").
legal("Nevinyrral's Disk").
mana_value("Nevinyrral's Disk",4).
printed("Nevinyrral's Disk",type(artifact)).
printed("Nevinyrral's Disk",ability(("Nevinyrral's Disk",1))).
ability(("Nevinyrral's Disk",1),static).
on_entering(("Nevinyrral's Disk",1)).
instruction(("Nevinyrral's Disk",1),1,self,tap).
printed("Nevinyrral's Disk",ability(("Nevinyrral's Disk",2))).
ability(("Nevinyrral's Disk",2),activated).
tap_cost(("Nevinyrral's Disk",2)).
instruction(("Nevinyrral's Disk",2),1,each(filter(battlefield(everyone),either(either(type(artifact),type(creature)),type(enchantment)))),move(destroy)).

card("New Argive").
printed("New Argive",type(plane)).
printed("New Argive",subtype(plane,"Dominaria")).
printed("New Argive",ability(("New Argive",1))).
ability(("New Argive",1),triggered).
lasting(("New Argive",1)).
continuous(("New Argive",1),1,filter(target,anything),always).
change(("New Argive",1),1,boost(2,2)).
printed("New Argive",ability(("New Argive",2))).
ability(("New Argive",2),triggered).

card("New Benalia").
legal("New Benalia").
identity("New Benalia",w).
printed("New Benalia",type(land)).
printed("New Benalia",ability(("New Benalia",1))).
ability(("New Benalia",1),static).
on_entering(("New Benalia",1)).
instruction(("New Benalia",1),1,self,tap).
printed("New Benalia",ability(("New Benalia",2))).
ability(("New Benalia",2),triggered).
triggers(("New Benalia",2),enters(filter(self,anything))).
printed("New Benalia",ability(("New Benalia",3))).
ability(("New Benalia",3),activated).
tap_cost(("New Benalia",3)).
adds(("New Benalia",3),mana(w,1)).
instruction(("New Benalia",3),1,game,might(mana)).

card("New Blood").
legal("New Blood").
mana_value("New Blood",4).
cost_symbol("New Blood",1,b).
cost_symbol("New Blood",2,b).
identity("New Blood",b).
printed("New Blood",type(sorcery)).
printed("New Blood",color(b)).
printed("New Blood",ability(("New Blood",1))).
ability(("New Blood",1),spell).
targeted(("New Blood",1)).
lasting(("New Blood",1)).
continuous(("New Blood",1),1,filter(target,anything),always).
change(("New Blood",1),1,take_control).
unmodelled(("New Blood",1),types,filter(battlefield(everyone),anything)).
unmodelled(("New Blood",1),colors,filter(battlefield(everyone),anything)).
unmodelled(("New Blood",1),abilities,filter(battlefield(everyone),anything)).
unmodelled(("New Blood",1),size,filter(battlefield(everyone),anything)).
unmodelled(("New Blood",1),name,filter(battlefield(everyone),anything)).
unmodelled(("New Blood",1),mana,filter(battlefield(everyone),anything)).
on_casting(("New Blood",1)).
cost(("New Blood",1),give(tap,1,filter(battlefield(you),subtype(creature,"Vampire")))).
target(("New Blood",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("New Blood",1),1,slot(1),seize(game)).
instruction(("New Blood",1),2,future,might(anything)).

card("New Frontiers").
legal("New Frontiers").
mana_value("New Frontiers",1).
cost_symbol("New Frontiers",1,g).
identity("New Frontiers",g).
printed("New Frontiers",type(sorcery)).
printed("New Frontiers",color(g)).
printed("New Frontiers",ability(("New Frontiers",1))).
ability(("New Frontiers",1),spell).
instruction(("New Frontiers",1),1,game,might(newcomers)).
instruction(("New Frontiers",1),1,game,might(cards)).
x_symbols("New Frontiers",1).

card("New Generation's Technique").
mana_value("New Generation's Technique",4).
cost_symbol("New Generation's Technique",1,g).
identity("New Generation's Technique",g).
printed("New Generation's Technique",type(sorcery)).
printed("New Generation's Technique",color(g)).
printed("New Generation's Technique",keyword("sneak")).
printed("New Generation's Technique",ability(("New Generation's Technique",1))).
ability(("New Generation's Technique",1),spell).
instruction(("New Generation's Technique",1),1,game,might(newcomers)).
instruction(("New Generation's Technique",1),1,game,might(cards)).

card("New Horizons").
legal("New Horizons").
mana_value("New Horizons",3).
cost_symbol("New Horizons",1,g).
identity("New Horizons",g).
printed("New Horizons",type(enchantment)).
printed("New Horizons",subtype(enchantment,"Aura")).
printed("New Horizons",color(g)).
printed("New Horizons",keyword("enchant")).
printed("New Horizons",ability(("New Horizons",1))).
ability(("New Horizons",1),static).
enchants(("New Horizons",1)).
target(("New Horizons",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
printed("New Horizons",ability(("New Horizons",2))).
ability(("New Horizons",2),triggered).
targeted(("New Horizons",2)).
triggers(("New Horizons",2),enters(filter(self,anything))).
target(("New Horizons",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("New Horizons",2),1,slot(1),put("+1/+1",1)).
printed("New Horizons",ability(("New Horizons",3))).
ability(("New Horizons",3),static).
ability(("New Horizons",4),activated).
tap_cost(("New Horizons",4)).
adds(("New Horizons",4),mana(any_color,2)).
instruction(("New Horizons",4),1,game,might(mana)).
continuous(("New Horizons",3),1,filter(attached,anything),always).
change(("New Horizons",3),1,add(ability(("New Horizons",4)))).

card("New Magic Game Plus").
mana_value("New Magic Game Plus",8).
printed("New Magic Game Plus",type(sorcery)).
printed("New Magic Game Plus",ability(("New Magic Game Plus",1))).
ability(("New Magic Game Plus",1),spell).
instruction(("New Magic Game Plus",1),1,future,might(anything)).

card("New Master of Arms").
printed_size("New Master of Arms",2,2).
mana_value("New Master of Arms",3).
cost_symbol("New Master of Arms",1,w).
identity("New Master of Arms",w).
printed("New Master of Arms",type(creature)).
printed("New Master of Arms",subtype(creature,"Human")).
printed("New Master of Arms",subtype(creature,"Soldier")).
printed("New Master of Arms",color(w)).
printed("New Master of Arms",keyword("first strike")).
printed("New Master of Arms",ability(("New Master of Arms",1))).
ability(("New Master of Arms",1),static).
governs(("New Master of Arms",1),unread(damage),all,always).
printed("New Master of Arms",ability(("New Master of Arms",2))).
ability(("New Master of Arms",2),activated).
targeted(("New Master of Arms",2)).
target(("New Master of Arms",2),1,1,1,permanent(filter(self,anything))).
instruction(("New Master of Arms",2),1,slot(1),tap).

card("New New York").
printed("New New York",type(plane)).
printed("New New York",subtype(plane,"New")).
printed("New New York",subtype(plane,"Earth")).
printed("New New York",ability(("New New York",1))).
ability(("New New York",1),triggered).
lasting(("New New York",1)).
ability(("New New York",3),activated).
lasting(("New New York",3)).
on_source(("New New York",3)).
continuous(("New New York",3),1,filter(target,anything),always).
change(("New New York",3),1,add(type(artifact))).
change(("New New York",3),1,add(type(creature))).
cost(("New New York",3),crew(1,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("New New York",3),1,self,begin(turn)).
instruction(("New New York",3),1,self,otherwise(brief(traits))).
instruction(("New New York",3),1,self,otherwise(brief(size))).
instruction(("New New York",3),1,self,otherwise(presence)).
instruction(("New New York",3),1,self,otherwise(counters)).
continuous(("New New York",1),1,filter(battlefield(you),both(non(type(creature)),type(artifact))),always).
change(("New New York",1),1,add(subtype(artifact,"Vehicle"))).
change(("New New York",1),1,set_size(3,3)).
change(("New New York",1),1,add(keyword("flying"))).
change(("New New York",1),1,add(keyword("haste"))).
change(("New New York",1),1,add(keyword("crew"))).
change(("New New York",1),1,add(ability(("New New York",3)))).
may_trigger(("New New York",1),turn_ends(you)).
instruction(("New New York",1),1,game,begin(turn)).
instruction(("New New York",1),1,all,otherwise(brief(traits))).
instruction(("New New York",1),1,all,otherwise(brief(size))).
instruction(("New New York",1),1,all,otherwise(presence)).
instruction(("New New York",1),1,all,otherwise(counters)).
printed("New New York",ability(("New New York",2))).
ability(("New New York",2),triggered).

card("New Perspectives").
legal("New Perspectives").
mana_value("New Perspectives",6).
cost_symbol("New Perspectives",1,u).
identity("New Perspectives",u).
printed("New Perspectives",type(enchantment)).
printed("New Perspectives",color(u)).
printed("New Perspectives",ability(("New Perspectives",1))).
ability(("New Perspectives",1),triggered).
triggers(("New Perspectives",1),enters(filter(self,anything))).
instruction(("New Perspectives",1),1,game,draw).
printed("New Perspectives",ability(("New Perspectives",2))).
ability(("New Perspectives",2),static).

card("New Player's Journey").
printed("New Player's Journey",type(plane)).
printed("New Player's Journey",subtype(plane,"Foundations")).
printed("New Player's Journey",ability(("New Player's Journey",1))).
ability(("New Player's Journey",1),triggered).
printed("New Player's Journey",ability(("New Player's Journey",2))).
ability(("New Player's Journey",2),triggered).
may_trigger(("New Player's Journey",2),enters(filter(battlefield(everyone),anything))).
may_trigger(("New Player's Journey",2),cast(everyone,filter(self,anything))).
instruction(("New Player's Journey",2),1,game,draw).
printed("New Player's Journey",ability(("New Player's Journey",3))).
ability(("New Player's Journey",3),triggered).

card("New Prahv Guildmage").
legal("New Prahv Guildmage").
printed_size("New Prahv Guildmage",2,2).
mana_value("New Prahv Guildmage",2).
cost_symbol("New Prahv Guildmage",1,w).
cost_symbol("New Prahv Guildmage",2,u).
identity("New Prahv Guildmage",w).
identity("New Prahv Guildmage",u).
printed("New Prahv Guildmage",type(creature)).
printed("New Prahv Guildmage",subtype(creature,"Human")).
printed("New Prahv Guildmage",subtype(creature,"Wizard")).
printed("New Prahv Guildmage",color(w)).
printed("New Prahv Guildmage",color(u)).
printed("New Prahv Guildmage",ability(("New Prahv Guildmage",1))).
ability(("New Prahv Guildmage",1),activated).
targeted(("New Prahv Guildmage",1)).
lasting(("New Prahv Guildmage",1)).
continuous(("New Prahv Guildmage",1),1,filter(target,anything),always).
change(("New Prahv Guildmage",1),1,add(keyword("flying"))).
target(("New Prahv Guildmage",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("New Prahv Guildmage",1),1,slot(1),grant("flying")).
printed("New Prahv Guildmage",ability(("New Prahv Guildmage",2))).
ability(("New Prahv Guildmage",2),activated).
targeted(("New Prahv Guildmage",2)).
lasting(("New Prahv Guildmage",2)).
governs(("New Prahv Guildmage",2),forbid(all),filter(target,anything),always).
target(("New Prahv Guildmage",2),1,1,1,permanent(filter(battlefield(opponents),non(type(land))))).
instruction(("New Prahv Guildmage",2),1,slot(1),might(traits)).
instruction(("New Prahv Guildmage",2),1,slot(1),might(size)).
instruction(("New Prahv Guildmage",2),1,slot(1),might(presence)).
instruction(("New Prahv Guildmage",2),1,slot(1),might(counters)).

card("New Way Forward").
legal("New Way Forward").
mana_value("New Way Forward",5).
cost_symbol("New Way Forward",1,u).
cost_symbol("New Way Forward",2,r).
cost_symbol("New Way Forward",3,w).
identity("New Way Forward",w).
identity("New Way Forward",u).
identity("New Way Forward",r).
printed("New Way Forward",type(instant)).
printed("New Way Forward",color(w)).
printed("New Way Forward",color(u)).
printed("New Way Forward",color(r)).
printed("New Way Forward",ability(("New Way Forward",1))).
ability(("New Way Forward",1),spell).
instruction(("New Way Forward",1),1,future,might(damage)).
instruction(("New Way Forward",1),1,game,might(life)).
instruction(("New Way Forward",1),1,future,might(shield)).
instruction(("New Way Forward",1),1,game,might(cards)).

card("News Helicopter").
legal("News Helicopter").
printed_size("News Helicopter",1,1).
mana_value("News Helicopter",3).
printed("News Helicopter",type(artifact)).
printed("News Helicopter",type(creature)).
printed("News Helicopter",subtype(creature,"Construct")).
printed("News Helicopter",keyword("flying")).
printed("News Helicopter",ability(("News Helicopter",1))).
ability(("News Helicopter",1),triggered).
triggers(("News Helicopter",1),enters(filter(self,anything))).
instruction(("News Helicopter",1),1,game,might(newcomers)).

card("Nexos").
legal("Nexos").
printed_size("Nexos",2,2).
mana_value("Nexos",2).
cost_symbol("Nexos",1,g).
identity("Nexos",g).
printed("Nexos",type(creature)).
printed("Nexos",subtype(creature,"Human")).
printed("Nexos",subtype(creature,"Tyranid")).
printed("Nexos",subtype(creature,"Advisor")).
printed("Nexos",color(g)).
printed("Nexos",ability(("Nexos",1))).
ability(("Nexos",1),static).
ability(("Nexos",2),activated).
tap_cost(("Nexos",2)).
adds(("Nexos",2),mana(c,2)).
spending(("Nexos",2),only_to(other)).
instruction(("Nexos",2),1,game,might(mana)).
continuous(("Nexos",1),1,filter(battlefield(you),both(supertype(basic),type(land))),always).
change(("Nexos",1),1,add(ability(("Nexos",2)))).

card("Next of Kin").
legal("Next of Kin").
mana_value("Next of Kin",3).
cost_symbol("Next of Kin",1,g).
identity("Next of Kin",g).
printed("Next of Kin",type(enchantment)).
printed("Next of Kin",subtype(enchantment,"Aura")).
printed("Next of Kin",color(g)).
printed("Next of Kin",keyword("enchant")).
printed("Next of Kin",ability(("Next of Kin",1))).
ability(("Next of Kin",1),static).
enchants(("Next of Kin",1)).
target(("Next of Kin",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Next of Kin",ability(("Next of Kin",2))).
ability(("Next of Kin",2),triggered).
triggers(("Next of Kin",2),dies(filter(attached,anything))).
instruction(("Next of Kin",2),1,future,might(anything)).

card("Nexus Mentality").
mana_value("Nexus Mentality",4).
cost_symbol("Nexus Mentality",1,u).
identity("Nexus Mentality",u).
printed("Nexus Mentality",type(instant)).
printed("Nexus Mentality",color(u)).
printed("Nexus Mentality",ability(("Nexus Mentality",1))).
ability(("Nexus Mentality",1),spell).
targeted(("Nexus Mentality",1)).
target(("Nexus Mentality",1),1,0,many,permanent(filter(battlefield(you),non(type(land))))).
target_limit(("Nexus Mentality",1),1,uncounted).
instruction(("Nexus Mentality",1),1,slot(1),might(counters)).
instruction(("Nexus Mentality",1),1,slot(1),might(presence)).
instruction(("Nexus Mentality",1),1,game,might(cards)).

card("Nexus of Becoming").
legal("Nexus of Becoming").
mana_value("Nexus of Becoming",6).
printed("Nexus of Becoming",type(artifact)).
printed("Nexus of Becoming",ability(("Nexus of Becoming",1))).
ability(("Nexus of Becoming",1),triggered).
may_trigger(("Nexus of Becoming",1),turn_ends(you)).
instruction(("Nexus of Becoming",1),1,game,draw).
instruction(("Nexus of Becoming",1),2,future,might(anything)).

card("Nexus of Fate").
legal("Nexus of Fate").
mana_value("Nexus of Fate",7).
cost_symbol("Nexus of Fate",1,u).
cost_symbol("Nexus of Fate",2,u).
identity("Nexus of Fate",u).
printed("Nexus of Fate",type(instant)).
printed("Nexus of Fate",color(u)).
printed("Nexus of Fate",ability(("Nexus of Fate",1))).
ability(("Nexus of Fate",1),spell).
instruction(("Nexus of Fate",1),1,self,might(presence)).
instruction(("Nexus of Fate",1),1,game,might(cards)).

card("Nexus Wardens").
legal("Nexus Wardens").
printed_size("Nexus Wardens",1,4).
mana_value("Nexus Wardens",3).
cost_symbol("Nexus Wardens",1,g).
identity("Nexus Wardens",g).
printed("Nexus Wardens",type(creature)).
printed("Nexus Wardens",subtype(creature,"Satyr")).
printed("Nexus Wardens",subtype(creature,"Archer")).
printed("Nexus Wardens",color(g)).
printed("Nexus Wardens",keyword("reach")).
printed("Nexus Wardens",ability(("Nexus Wardens",1))).
ability(("Nexus Wardens",1),triggered).
triggers(("Nexus Wardens",1),enters(filter(battlefield(you),type(enchantment)))).
instruction(("Nexus Wardens",1),1,players(you),gain_life(2)).

card("Neyali, Suns' Vanguard").
legal("Neyali, Suns' Vanguard").
printed_size("Neyali, Suns' Vanguard",3,3).
mana_value("Neyali, Suns' Vanguard",4).
cost_symbol("Neyali, Suns' Vanguard",1,r).
cost_symbol("Neyali, Suns' Vanguard",2,w).
identity("Neyali, Suns' Vanguard",w).
identity("Neyali, Suns' Vanguard",r).
printed("Neyali, Suns' Vanguard",supertype(legendary)).
printed("Neyali, Suns' Vanguard",type(creature)).
printed("Neyali, Suns' Vanguard",subtype(creature,"Human")).
printed("Neyali, Suns' Vanguard",subtype(creature,"Rebel")).
printed("Neyali, Suns' Vanguard",color(w)).
printed("Neyali, Suns' Vanguard",color(r)).
printed("Neyali, Suns' Vanguard",ability(("Neyali, Suns' Vanguard",1))).
ability(("Neyali, Suns' Vanguard",1),static).
continuous(("Neyali, Suns' Vanguard",1),1,filter(only(only(battlefield(you),attacking),token),anything),always).
change(("Neyali, Suns' Vanguard",1),1,add(keyword("double strike"))).
printed("Neyali, Suns' Vanguard",ability(("Neyali, Suns' Vanguard",2))).
ability(("Neyali, Suns' Vanguard",2),triggered).

card("Neyam Shai Murad").
legal("Neyam Shai Murad").
printed_size("Neyam Shai Murad",3,3).
mana_value("Neyam Shai Murad",4).
cost_symbol("Neyam Shai Murad",1,w).
cost_symbol("Neyam Shai Murad",2,b).
identity("Neyam Shai Murad",w).
identity("Neyam Shai Murad",b).
printed("Neyam Shai Murad",supertype(legendary)).
printed("Neyam Shai Murad",type(creature)).
printed("Neyam Shai Murad",subtype(creature,"Human")).
printed("Neyam Shai Murad",subtype(creature,"Rogue")).
printed("Neyam Shai Murad",color(w)).
printed("Neyam Shai Murad",color(b)).
printed("Neyam Shai Murad",ability(("Neyam Shai Murad",1))).
ability(("Neyam Shai Murad",1),triggered).
targeted(("Neyam Shai Murad",1)).

card("Neyith of the Dire Hunt").
legal("Neyith of the Dire Hunt").
printed_size("Neyith of the Dire Hunt",3,3).
mana_value("Neyith of the Dire Hunt",4).
cost_symbol("Neyith of the Dire Hunt",1,g).
cost_symbol("Neyith of the Dire Hunt",2,g).
identity("Neyith of the Dire Hunt",r).
identity("Neyith of the Dire Hunt",g).
printed("Neyith of the Dire Hunt",supertype(legendary)).
printed("Neyith of the Dire Hunt",type(creature)).
printed("Neyith of the Dire Hunt",subtype(creature,"Human")).
printed("Neyith of the Dire Hunt",subtype(creature,"Warrior")).
printed("Neyith of the Dire Hunt",color(g)).
printed("Neyith of the Dire Hunt",ability(("Neyith of the Dire Hunt",1))).
ability(("Neyith of the Dire Hunt",1),triggered).
may_trigger(("Neyith of the Dire Hunt",1),effect).
instruction(("Neyith of the Dire Hunt",1),1,game,draw).
printed("Neyith of the Dire Hunt",ability(("Neyith of the Dire Hunt",2))).
ability(("Neyith of the Dire Hunt",2),triggered).
targeted(("Neyith of the Dire Hunt",2)).
lasting(("Neyith of the Dire Hunt",2)).
unmodelled(("Neyith of the Dire Hunt",2),size,filter(target,anything)).
may_trigger(("Neyith of the Dire Hunt",2),turn_ends(you)).
target(("Neyith of the Dire Hunt",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Neyith of the Dire Hunt",2),1,slot(1),might(brief(size))).
instruction(("Neyith of the Dire Hunt",2),1,slot(1),might(presence)).

card("Nezahal, Primal Tide").
legal("Nezahal, Primal Tide").
printed_size("Nezahal, Primal Tide",7,7).
mana_value("Nezahal, Primal Tide",7).
cost_symbol("Nezahal, Primal Tide",1,u).
cost_symbol("Nezahal, Primal Tide",2,u).
identity("Nezahal, Primal Tide",u).
printed("Nezahal, Primal Tide",supertype(legendary)).
printed("Nezahal, Primal Tide",type(creature)).
printed("Nezahal, Primal Tide",subtype(creature,"Elder")).
printed("Nezahal, Primal Tide",subtype(creature,"Dinosaur")).
printed("Nezahal, Primal Tide",color(u)).
printed("Nezahal, Primal Tide",ability(("Nezahal, Primal Tide",1))).
ability(("Nezahal, Primal Tide",1),static).
governs(("Nezahal, Primal Tide",1),unread(countering),filter(self,anything),always).
printed("Nezahal, Primal Tide",ability(("Nezahal, Primal Tide",2))).
ability(("Nezahal, Primal Tide",2),static).
printed("Nezahal, Primal Tide",ability(("Nezahal, Primal Tide",3))).
ability(("Nezahal, Primal Tide",3),triggered).
triggers(("Nezahal, Primal Tide",3),cast(opponents,filter(self,non(type(creature))))).
instruction(("Nezahal, Primal Tide",3),1,game,draw).
printed("Nezahal, Primal Tide",ability(("Nezahal, Primal Tide",4))).
ability(("Nezahal, Primal Tide",4),activated).
cost(("Nezahal, Primal Tide",4),give(discard,3,filter(hand(you),anything))).
instruction(("Nezahal, Primal Tide",4),1,self,move(exile)).
instruction(("Nezahal, Primal Tide",4),2,future,might(anything)).

card("Nezumi Bladeblesser").
legal("Nezumi Bladeblesser").
printed_size("Nezumi Bladeblesser",3,2).
mana_value("Nezumi Bladeblesser",3).
cost_symbol("Nezumi Bladeblesser",1,b).
identity("Nezumi Bladeblesser",b).
printed("Nezumi Bladeblesser",type(creature)).
printed("Nezumi Bladeblesser",subtype(creature,"Rat")).
printed("Nezumi Bladeblesser",subtype(creature,"Samurai")).
printed("Nezumi Bladeblesser",color(b)).
printed("Nezumi Bladeblesser",ability(("Nezumi Bladeblesser",1))).
ability(("Nezumi Bladeblesser",1),static).
continuous(("Nezumi Bladeblesser",1),1,filter(self,anything),exists(filter(battlefield(you),type(artifact)))).
change(("Nezumi Bladeblesser",1),1,add(keyword("deathtouch"))).
printed("Nezumi Bladeblesser",ability(("Nezumi Bladeblesser",2))).
ability(("Nezumi Bladeblesser",2),static).
continuous(("Nezumi Bladeblesser",2),1,filter(self,anything),exists(filter(battlefield(you),type(enchantment)))).
change(("Nezumi Bladeblesser",2),1,add(keyword("menace"))).

card("Nezumi Bone-Reader").
legal("Nezumi Bone-Reader").
printed_size("Nezumi Bone-Reader",1,1).
mana_value("Nezumi Bone-Reader",2).
cost_symbol("Nezumi Bone-Reader",1,b).
identity("Nezumi Bone-Reader",b).
printed("Nezumi Bone-Reader",type(creature)).
printed("Nezumi Bone-Reader",subtype(creature,"Rat")).
printed("Nezumi Bone-Reader",subtype(creature,"Shaman")).
printed("Nezumi Bone-Reader",color(b)).
printed("Nezumi Bone-Reader",ability(("Nezumi Bone-Reader",1))).
ability(("Nezumi Bone-Reader",1),activated).
targeted(("Nezumi Bone-Reader",1)).
cost(("Nezumi Bone-Reader",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
target(("Nezumi Bone-Reader",1),1,1,1,player(everyone)).
instruction(("Nezumi Bone-Reader",1),1,game,might(cards)).

card("Nezumi Cutthroat").
legal("Nezumi Cutthroat").
printed_size("Nezumi Cutthroat",2,1).
mana_value("Nezumi Cutthroat",2).
cost_symbol("Nezumi Cutthroat",1,b).
identity("Nezumi Cutthroat",b).
printed("Nezumi Cutthroat",type(creature)).
printed("Nezumi Cutthroat",subtype(creature,"Rat")).
printed("Nezumi Cutthroat",subtype(creature,"Warrior")).
printed("Nezumi Cutthroat",color(b)).
printed("Nezumi Cutthroat",keyword("fear")).
printed("Nezumi Cutthroat",ability(("Nezumi Cutthroat",1))).
ability(("Nezumi Cutthroat",1),static).

card("Nezumi Freewheeler").
legal("Nezumi Freewheeler").
printed_size("Nezumi Freewheeler",3,3).
mana_value("Nezumi Freewheeler",4).
cost_symbol("Nezumi Freewheeler",1,b).
identity("Nezumi Freewheeler",w).
identity("Nezumi Freewheeler",b).
printed("Nezumi Freewheeler",type(creature)).
printed("Nezumi Freewheeler",subtype(creature,"Rat")).
printed("Nezumi Freewheeler",subtype(creature,"Samurai")).
printed("Nezumi Freewheeler",color(b)).
printed("Nezumi Freewheeler",keyword("menace")).
printed("Nezumi Freewheeler",ability(("Nezumi Freewheeler",1))).
ability(("Nezumi Freewheeler",1),triggered).
triggers(("Nezumi Freewheeler",1),enters(filter(self,anything))).
instruction(("Nezumi Freewheeler",1),1,game,might(cards)).
printed("Nezumi Freewheeler",ability(("Nezumi Freewheeler",2))).
ability(("Nezumi Freewheeler",2),activated).
instruction(("Nezumi Freewheeler",2),1,self,might(traits)).
instruction(("Nezumi Freewheeler",2),1,self,might(size)).
instruction(("Nezumi Freewheeler",2),1,self,might(presence)).
instruction(("Nezumi Freewheeler",2),1,self,might(counters)).
face_of("Nezumi Freewheeler","Nezumi Freewheeler // Hideous Fleshwheeler",1).

card("Nezumi Graverobber").
legal("Nezumi Graverobber").
printed_size("Nezumi Graverobber",2,1).
mana_value("Nezumi Graverobber",2).
cost_symbol("Nezumi Graverobber",1,b).
identity("Nezumi Graverobber",b).
printed("Nezumi Graverobber",type(creature)).
printed("Nezumi Graverobber",subtype(creature,"Rat")).
printed("Nezumi Graverobber",subtype(creature,"Rogue")).
printed("Nezumi Graverobber",color(b)).
printed("Nezumi Graverobber",ability(("Nezumi Graverobber",1))).
ability(("Nezumi Graverobber",1),activated).
targeted(("Nezumi Graverobber",1)).
target(("Nezumi Graverobber",1),1,1,1,roughly(card(unknown))).
instruction(("Nezumi Graverobber",1),1,slot(1),might(presence)).
instruction(("Nezumi Graverobber",1),1,game,might(cards)).
instruction(("Nezumi Graverobber",1),1,self,might(traits)).
instruction(("Nezumi Graverobber",1),1,self,might(size)).
instruction(("Nezumi Graverobber",1),1,self,might(presence)).
instruction(("Nezumi Graverobber",1),1,self,might(counters)).
face_of("Nezumi Graverobber","Nezumi Graverobber // Nighteyes the Desecrator",1).

card("Nezumi Informant").
legal("Nezumi Informant").
printed_size("Nezumi Informant",1,1).
mana_value("Nezumi Informant",2).
cost_symbol("Nezumi Informant",1,b).
identity("Nezumi Informant",b).
printed("Nezumi Informant",type(creature)).
printed("Nezumi Informant",subtype(creature,"Rat")).
printed("Nezumi Informant",subtype(creature,"Rogue")).
printed("Nezumi Informant",color(b)).
printed("Nezumi Informant",ability(("Nezumi Informant",1))).
ability(("Nezumi Informant",1),triggered).
triggers(("Nezumi Informant",1),enters(filter(self,anything))).
instruction(("Nezumi Informant",1),1,game,might(cards)).

card("Nezumi Linkbreaker").
legal("Nezumi Linkbreaker").
printed_size("Nezumi Linkbreaker",1,1).
mana_value("Nezumi Linkbreaker",1).
cost_symbol("Nezumi Linkbreaker",1,b).
identity("Nezumi Linkbreaker",b).
printed("Nezumi Linkbreaker",type(creature)).
printed("Nezumi Linkbreaker",subtype(creature,"Rat")).
printed("Nezumi Linkbreaker",subtype(creature,"Warlock")).
printed("Nezumi Linkbreaker",color(b)).
printed("Nezumi Linkbreaker",ability(("Nezumi Linkbreaker",1))).
ability(("Nezumi Linkbreaker",1),triggered).
triggers(("Nezumi Linkbreaker",1),dies(filter(self,anything))).
instruction(("Nezumi Linkbreaker",1),1,game,might(newcomers)).

card("Nezumi Prowler").
legal("Nezumi Prowler").
printed_size("Nezumi Prowler",3,1).
mana_value("Nezumi Prowler",2).
cost_symbol("Nezumi Prowler",1,b).
identity("Nezumi Prowler",b).
printed("Nezumi Prowler",type(artifact)).
printed("Nezumi Prowler",type(creature)).
printed("Nezumi Prowler",subtype(creature,"Rat")).
printed("Nezumi Prowler",subtype(creature,"Ninja")).
printed("Nezumi Prowler",color(b)).
printed("Nezumi Prowler",keyword("ninjutsu")).
printed("Nezumi Prowler",ability(("Nezumi Prowler",1))).
ability(("Nezumi Prowler",1),triggered).
targeted(("Nezumi Prowler",1)).
lasting(("Nezumi Prowler",1)).
continuous(("Nezumi Prowler",1),1,filter(target,anything),always).
change(("Nezumi Prowler",1),1,add(keyword("deathtouch"))).
change(("Nezumi Prowler",1),1,add(keyword("lifelink"))).
triggers(("Nezumi Prowler",1),enters(filter(self,anything))).
target(("Nezumi Prowler",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Nezumi Prowler",1),1,slot(1),grant("deathtouch")).
instruction(("Nezumi Prowler",1),1,slot(1),grant("lifelink")).

card("Nezumi Road Captain").
legal("Nezumi Road Captain").
printed_size("Nezumi Road Captain",2,2).
mana_value("Nezumi Road Captain",1).
costless("Nezumi Road Captain").
identity("Nezumi Road Captain",b).
printed("Nezumi Road Captain",type(enchantment)).
printed("Nezumi Road Captain",type(creature)).
printed("Nezumi Road Captain",subtype(creature,"Rat")).
printed("Nezumi Road Captain",subtype(creature,"Rogue")).
printed("Nezumi Road Captain",color(b)).
printed("Nezumi Road Captain",keyword("menace")).
printed("Nezumi Road Captain",ability(("Nezumi Road Captain",1))).
ability(("Nezumi Road Captain",1),static).
continuous(("Nezumi Road Captain",1),1,filter(battlefield(you),subtype(artifact,"Vehicle")),always).
change(("Nezumi Road Captain",1),1,add(keyword("menace"))).
face_of("Nezumi Road Captain","Okiba Reckoner Raid // Nezumi Road Captain",2).

card("Nezumi Ronin").
legal("Nezumi Ronin").
printed_size("Nezumi Ronin",3,1).
mana_value("Nezumi Ronin",3).
cost_symbol("Nezumi Ronin",1,b).
identity("Nezumi Ronin",b).
printed("Nezumi Ronin",type(creature)).
printed("Nezumi Ronin",subtype(creature,"Rat")).
printed("Nezumi Ronin",subtype(creature,"Samurai")).
printed("Nezumi Ronin",color(b)).
printed("Nezumi Ronin",keyword("bushido")).

card("Nezumi Shadow-Watcher").
legal("Nezumi Shadow-Watcher").
printed_size("Nezumi Shadow-Watcher",1,1).
mana_value("Nezumi Shadow-Watcher",1).
cost_symbol("Nezumi Shadow-Watcher",1,b).
identity("Nezumi Shadow-Watcher",b).
printed("Nezumi Shadow-Watcher",type(creature)).
printed("Nezumi Shadow-Watcher",subtype(creature,"Rat")).
printed("Nezumi Shadow-Watcher",subtype(creature,"Warrior")).
printed("Nezumi Shadow-Watcher",color(b)).
printed("Nezumi Shadow-Watcher",ability(("Nezumi Shadow-Watcher",1))).
ability(("Nezumi Shadow-Watcher",1),activated).
targeted(("Nezumi Shadow-Watcher",1)).
cost(("Nezumi Shadow-Watcher",1),give(sacrifice,1,filter(self,anything))).
target(("Nezumi Shadow-Watcher",1),1,1,1,permanent(filter(battlefield(everyone),subtype(creature,"Ninja")))).
instruction(("Nezumi Shadow-Watcher",1),1,slot(1),move(destroy)).

card("Nezumi Shortfang").
legal("Nezumi Shortfang").
printed_size("Nezumi Shortfang",1,1).
mana_value("Nezumi Shortfang",2).
cost_symbol("Nezumi Shortfang",1,b).
identity("Nezumi Shortfang",b).
printed("Nezumi Shortfang",type(creature)).
printed("Nezumi Shortfang",subtype(creature,"Rat")).
printed("Nezumi Shortfang",subtype(creature,"Rogue")).
printed("Nezumi Shortfang",color(b)).
printed("Nezumi Shortfang",ability(("Nezumi Shortfang",1))).
ability(("Nezumi Shortfang",1),activated).
tap_cost(("Nezumi Shortfang",1)).
targeted(("Nezumi Shortfang",1)).
target(("Nezumi Shortfang",1),1,1,1,player(opponents)).
instruction(("Nezumi Shortfang",1),1,game,might(cards)).
instruction(("Nezumi Shortfang",1),1,self,might(traits)).
instruction(("Nezumi Shortfang",1),1,self,might(size)).
instruction(("Nezumi Shortfang",1),1,self,might(presence)).
instruction(("Nezumi Shortfang",1),1,self,might(counters)).
face_of("Nezumi Shortfang","Nezumi Shortfang // Stabwhisker the Odious",1).

